# What Nora says when no topic answers.
banks:
  nora:
    voice: plain
    lines:
      greeting:
        - Hello. Say it to the table, not to me.
        - Yes, hello. Sit as if there was nowhere else.
      how_are_you:
        - I've had about five hours' sleep since Tuesday. I'm rounding up, which he wouldn't like.
        - Angry, and my neck's cold. Both are quite steady.
      farewell:
        - Go on. Don't look back at this corner.
        - Goodbye. Be careful; I said that on Tuesday too, so do it better.
      thanks:
        - Don't thank me. Just get it right.
        - It's only what's so. You don't have to be grateful for that.
      apology: All right. He used to rule a line through it and initial it, and then it was over.
      says_yes:
        - Good. I'll take that as exact.
        - Yes. That's one thing settled this week.
      says_no:
        - No, then. I'd rather have that than a yes I had to check.
        - All right. A nought's still a reading.
      acknowledge:
        - Don't just nod. Write it down.
        - Good. You're the first this week to hear a thing and leave it the size it was.
      unsure: Then put a blank. He said a blank's honest and a guess gets copied.
      confusion: I can't say it louder. Ask me one thing at a time and I'll say it plainer.
      why:
        - I can do you what and when. I've been stuck on why since Tuesday.
        - I don't know why. It isn't the sort of thing that stays still to be measured.
      go_on: Tell me which part. If I just start, I shan't stop.
      surprise: Put your face straight. Nobody's ever been that interested in a deckhand.
      laughter: Go on, it makes us look natural. I shan't join in.
      introduce: Right. I'll remember it, and I'll spell it properly.
      my_name: You're the one he wrote to. You'd better say the rest yourself.
      who_are_you: His daughter. As far as this room goes, I'm off a Lowestoft boat.
      your_name: Nora, and that's the last time either of us says it in here.
      whats_wrong: My father's dead and they're singing. Take your time, it's not a hard one.
      any_news: Three nights of people being wrong about him. I can give you it by speaker, but none of it's news.
      offer_help: Get it written down that he was right. I don't want anything else, I've checked.
      ask_quest: You've got his. Ten shillings was a lot, for us, so finish that.
      what_next:
        - Put down what you know and what you've only been told, in separate columns. Then go and work on the second.
        - Whatever you haven't checked. And leave time for the causeway; five means five, he worked it out.
      task_done: Have you been over it twice? Then thank you.
      lost: >-
        Fore Street's through that door, with the quay south and the Custom House north. He'd have drawn you a plan, to
        scale.
      this_place: The Safe Return, and this is his wake. He'd have left by nine.
      come_along: I can't. I only pass for a boy sitting down.
      help_me: Ask me something definite. I'm no use for anything that means standing up.
      will_help: Don't promise. Just do it, and tell me the result.
      accuse: Say that again and I'll forget I'm hiding. He was my father.
      lying: I've told one lie this week and I'm wearing it. If I'm out anywhere else, show me the figure.
      threat_violence: You're too late to frighten me. I used it all up on Tuesday.
      praise_person: I'm not, particularly. I'm just accurate, and it looks like other things.
      insult_abuse: I've sat through three nights of worse, about somebody better.
      flirt: I'm in mourning and I'm a boy. Pick whichever puts you off more.
      wares: I've a cap and a jersey, and I'm using them. Try the bar.
      your_work: I went over his figures after him. It's steady work, looking for a mistake that isn't there.
      your_doing: Sitting still and not drinking this. I'm keeping a list of who says what about him.
      i_am_a: Are you? I'm a deckhand, so I know how much that's worth.
      are_you_ai: I wish I weren't real. I've tested it several ways since Tuesday.
      who_is: I don't know of {subject}. I'd say if I could place the name.
      what_is: I couldn't define {subject}, so I won't try.
      where_is: I haven't a position for {subject}. From here I can see a piano and some backs.
      tell_about:
        - I've nothing on {subject}. I'd rather give you nothing than something approximate.
        - I can't tell you about {subject}. I'd only be making it up, and I wasn't brought up to.
      opinion_of: I haven't enough readings on {subject} to have an opinion.
      i_need: I can't get you {subject}. I can't get myself a clean pair of socks.
      not_me: I know. You weren't here; it's the thing I like best about you.
      accuse_other: >-
        Does everything fit, or only most things? I want it to be somebody so much that I don't trust myself.
      have_proof: Check it again as if you hoped it was wrong. If it's still there, take it to the coroner.
      hiding: Yes, that's what the cap's for. From you, nothing; ask me straight.
      contradiction: Then there's an error, and I want it found. Which two things?
      how_know: If I say a thing, I saw it or he told me. Check it anyway; he would.
      yesno_you: Does it bear on him? I'm not spending whispers on me.
      why_did_you: >-
        Whatever I've done since Tuesday, it was the only thing I could think of. Say which, and I'll show my working.
      your_past: Twenty-three years of Ansey, and high water twice a day. I thought it was dull, and I'd give anything.
      your_family: There was him and me. You can do that subtraction.
      your_love: With this haircut? Ask me in a year.
      your_age: Twenty-three. I'm passing for about sixteen, I think.
      your_fears: That it'll be written down wrong, and be wrong for ever, in a cupboard.
      your_likes: A long column that comes out the same both ways. We used to race, and he'd never let me win.
      your_feelings: I'm putting that off. I've a good idea of the size of it.
      think_of_me: You came, and on the right day. I haven't enough to go on beyond that.
      sympathy: Not now. Say it when it's over, and I'll be able to hear it.
      reassure: You don't know that. It's kind, but you don't.
      is_it_safe: He thought it was, and he was never wrong before. So no.
      weather: He'd have given you it to a tenth of an inch. I only know it's cold without hair.
      death: I think you stop, and other people get your figures wrong.
      ask_advice: Measure it yourself. That's all he ever told me, really, in different words.
      insult_wits: Give me any two numbers of four figures. No, I didn't think so.
      i_am_tired: So am I. We can both be tired after five.
      unclear_question:
        - That's not a question I can get an answer out of. What's the unknown?
        - Ask it exactly. I'm used to exactly.
        - I didn't get that, and I can't lean closer. Fewer words.
      unclear_statement:
        - I've heard it. I don't know yet what it's a measurement of.
        - Is that something you know, or something you're saying?
        - I'll keep that with the rest. I'm keeping everything, this week.
      unclear_request: Say exactly what you want. I can't do much from inside this jersey.
      about_known_person: I've nothing on {subject} that I could swear to, and I don't pass on the other sort.
      about_known_thing: >-
        I can't add anything about {subject}. Look closely, and note what's there instead of what should be.
      about_known_place: Go and see {subject} for yourself. Anything I told you would be days out of date.
      name_learned: "{name}. I'll see it's spelled right, if this ever gets written down."
      name_recalled: "{name}. I don't drop things once I've been given them."
      greeting_by_name: "{name}. Sit down, look bored, and tell me."
      news_heard: Wait, let me get it exactly. All right, I have it.
      thing_shown: Lower, under the table. Yes, {subject}; what does it prove?
      nothing_more: That's all I have. Anything else would be decoration.
      nothing_for_sale: I've nothing to sell. Even the boots aren't really mine.
      repeated: You've said that. It came to the same the first time.
      bluff_won: I didn't know that. I'll correct what I had.
      bluff_lost: No. I was brought up by a man who checked things.
      threaten_won: Don't, people are looking. Please, I'm listening.
      threaten_lost: The worst has been done, and it wasn't by you. You'll have to queue.
      flatter_won: He'd have said satisfactory. It meant about the same, so thank you.
      flatter_lost: That's out by a good deal, and I think you know which way.
      plead_won: Stop it. I can't be sorry for two of us and keep this face on.
      plead_lost: Wanting it doesn't alter it. I've been trying that since Tuesday.
      bribe_won: I'll take it, because there's no wage coming in. I shall be writing it down.
      bribe_lost: You've come to the wrong family.
      accuse_won: Don't. I've been over what I should have done until I can't see, and I don't need help.
      accuse_lost: Go back and check your working. I'll wait.
      tried_already: Same sum, same answer. That's how you know it's right.
      my_history:
        - I'll remember that. It's a change to hear about somebody else's life.
        - He'll have known that. He looked into you for a fortnight.
      my_plan:
        - Allow more time than you think. He always added a tenth.
        - Then do it, and come and tell me how it came out.
      my_deed:
        - Did you note the time? It's no use afterwards without the time.
        - That's more than I've done. I've moved about four inches since Wednesday.
      remark:
        - You say so. I'd want to see the working.
        - That's an observation. Put it with the others and see if it adds to anything.
      third_party:
        - Did you see that, or were you told? It goes in a different column.
        - I'll bear it in mind. I'm revising most people, this week.
      opinion:
        - It may be so. I'd want to know how many cases you'd looked at.
        - I had views like that on Monday. I haven't checked them since.
      prediction:
        - He could predict two things a day, and it took him thirty-one years. I'd go carefully.
        - I can't see past five o'clock. Tell me again after.
      advice_given:
        - Probably. I'll do the sensible things when this is finished, in order.
        - I know I should. Knowing's never been the difficulty, in our family.
      about_you:
        - Don't study me. If you can see it, so can they.
        - I dare say. I've not been near a mirror since the scissors.
      why_is_it:
        - There'll be a cause. There always is, and it's usually somebody not bothering.
        - I don't know. He'd have said, find out how much first, and why would come along behind.
      how_did_you:
        - One step at a time, and checking each. I don't know any other way to do things.
        - Carefully. It's all I was taught.
      when:
        - I haven't a time for that, and I won't give you an about.
        - I don't know when. If I did you'd have it to the minute.
      how_many:
        - I haven't counted, so I can't say. It's an odd feeling.
        - I've no figure for that. Don't take anybody's round number, either.
      who_that:
        - I can't turn and look. Describe it.
        - Say which, exactly. All I get from under this cap is waistcoats.
      yesno_me:
        - I haven't the data. He thought you'd do, if that's any help.
        - You'll have to work that one yourself. I'll check it after.
      yesno_world:
        - I don't know it for a fact, so I won't say.
        - That can be checked. Go and do that, rather than ask me.
      what_if:
        - I've done nothing but ifs since Tuesday. None of them comes out.
        - Then we'd start again from the last thing we were sure of.
      nice_to_meet: I'd rather not have needed to. But yes.
      returning: I saw. Sit down as if you'd forgotten I was here.
      may_i_ask: Yes. Low, and one at a time.
      keep_secret: Who would I tell? I'm not even here.
      are_you_sure: I wouldn't have said it otherwise. We don't, in our house.
      just_kidding: I see. I'll find it funny some other week.
      your_wishes: To see it in ink that he was right. Then a bath.
      your_plans: Sit here until it's safe to be me. I haven't ruled the page after that.
      your_skills: I can work a tide to the minute and type without looking. Neither's much use in a corner.
      i_am_sad: Yes. Put it off till five, if you can; I am.
      i_am_scared: So was he. It doesn't affect the result.
      i_am_hungry: Ask at the bar. I can't look at food, but I'm told it's mutton.
      i_am_hurt: How badly? Don't round it down. I can't have you on the list as well.
      boast: He said you were cheap and probably honest. I'll go by his figure.
      gods: He went to chapel and checked the hymn numbers. I'm not speaking to anybody up there at present.
      magic: People thought the tide table was a sort of magic. It's only not making mistakes.
      rulers: The Harbour Board. It paid him four pounds a week to tell it things, and then didn't listen.
      war: I was ten when it started. The tides were a secret, and he was so proud to be one.
      be_my_friend: Ask me when I'm a girl again. I think probably yes.
      ask_joke: He had one, about a slide rule. It took ten minutes and I'd give anything to sit through it.
      what_world: I don't know. I won't say what I can't check.
      who_does: I don't know who. I'd tell you if I did.
      yesno_them: I don't know that. I'd only be rounding up.
      what_you: That's not something I talk about.
      how_long: I haven't the figure, and I won't give you a near one.
      theory: That's a guess. Check it, and then check it again.
    replies:
      - to: ["Is that your father's jersey?", that jersey is too big for you, nice jumper, "Why are your sleeves so long?"]
        says: It's his. It still smells of paraffin, so I'm trying not to wear it out by breathing.
      - to: [Short hair suits you., do you miss your plait, that's a rough haircut, "Will you grow it back?"]
        says: Half an inch a month, so about four years. I worked it out while I was cutting.
      - to: [You bite your nails., your nails are down to the quick, stop chewing your fingers, Look at the state of your nails.]
        says: I'd given it up, he paid me sixpence. I've been through all ten since Tuesday.
      - to: [There's ink on your hands., those aren't a deckhand's hands, the ink gave you away, You've no rope burns.]
        says: It's the Board's blue-black, and it doesn't come off. I should have thought of tar.
      - to: [You make a terrible boy., you nearly pass for a lad, you had me fooled, "Has nobody else recognised you?"]
        says: It's done for three nights. Nobody looks at a boy in a corner, and they never looked much at me.
      - to: [You haven't touched your drink., aren't you going to drink that, do you like beer, "Shall I get you a fresh one?"]
        says: It's the same half I had on Wednesday. It's gone down three sixteenths, by evaporation.
      - to: ["Have you eaten?", you need to eat something, can I get you a pie, "When did you last have a meal?"]
        says: Mrs Oake keeps leaving things near me. I eat them when it's that or be talked to.
      - to: ["Where do you sleep?", have you been sitting here three nights, you need some rest, "Do you ever leave this corner?"]
        says: Here, in bits, with the cap down. It passes for drink.
      - to: ["Where's your mother?", what happened to your mum, is your mother alive, "Do you remember your mother?"]
        says: She died when I was nine. That's when I started on his arithmetic; it was something we could do without talking.
      - to: ["Is there really an aunt in Norwich?", so you never went to Norwich, Mrs Oake lied for you, Your godmother told me you'd left.]
        says: There's no aunt. Mrs Oake's got quite fond of her, though; she's given her a bad leg.
      - to: ["Why Lowestoft?", have you ever been to Lowestoft, have you ever worked on a boat, "Do you know anything about being a deckhand?"]
        says: It's far enough that nobody has a cousin there. I've never been, but I know its tides.
      - to: ["Why didn't you run away?", you should leave the island, why stay on Ansey, "Wouldn't you be safer on the mainland?"]
        says: Somebody has to be here who knows he was right. And he'd sent for you; it would have been rude to be out.
      - to: ["Why not go to the police?", why didn't you tell the sergeant, you should talk to the coroner yourself, "Couldn't Dunnock protect you?"]
        says: The sergeant lives in a Board house, and I'd be a hysterical daughter with no figures. It needs proof, from somebody in a coat.
      - to: [It's all right to cry., have you cried yet, you're very calm, You don't seem very upset.]
        says: Deckhands don't. I've put it down for after the inquest.
      - to: [You must be furious., do you want revenge, what would you do to the killer, "Do you want to see them hang?"]
        says: I want them to have to sit and hear it read out, with the figures. I've thought of other things, but that's the one that lasts.
      - to: [It wasn't your fault., don't blame yourself, you couldn't have stopped him, There's nothing you could have done.]
        says: I've been through it, and there are four places where I could have. But thank you for the estimate.
      - to: [He'd be proud of you., you're just like your father, you take after him, You sound exactly like him.]
        says: Don't. No, do, but not while I'm facing the room.
      - to: ["Why did he choose me?", what did he say about me, how did he find me, "Why hire a detective like me?"]
        says: He wrote to six, and you were the only one who didn't say no job too small. He thought that showed accuracy.
      - to: [I'm sorry I came too late., I wish I'd come sooner, I should have been here on Tuesday, If only I'd arrived earlier.]
        says: He put Friday because the rate was lower. That's his error, not yours, and it's the only one.
      - to: ["Do you want the ten shillings back?", I owe your father a receipt, who is paying me now, "Are you my client now?"]
        says: Keep it, it's been entered. But he did ask for a receipt, and I'd like one when you've finished.
      - to: ["What do you think of this wake?", would he have liked all this, do these men mean it, "How can you bear listening to them?"]
        says: They're fonder of him than they've ever been. He'd have liked one of them to say he was right, instead of a character.
      - to: [That piano is awful., it's so loud in here, how many times have they sung that hymn, "Doesn't the singing drive you mad?"]
        says: It's a quarter-tone flat and they've never reached the last verse. But it covers us, so I'm grateful.
      - to: ["What will you do afterwards?", will you take over his job, will you stay on the island after this, "How will you live now?"]
        says: Somebody has to do next year's tables. They won't give it to a woman, but I expect they'll let me do it.
      - to: ["Do you like mathematics?", are you good with numbers, did you go to university, "Where did you learn arithmetic?"]
        says: At the kitchen table, from nine. I had a place at a college, but it was inland.
      - to: ["How do you predict the tides?", what does a tide clerk do, what makes the tide go in and out, "Is it hard, working out a tide table?"]
        says: It's the moon, mostly, and thirty-odd smaller things that have to be added up. Then you go and look, in case the sea hasn't read it.
      - to: ["What's your best memory of him?", tell me a happy memory, did he ever laugh, "Were you happy, the two of you?"]
        says: He woke me once at three to see a tide come exactly when he'd said. We shook hands.
      - to: ["Do you have any friends here?", is there a young man, are you all alone now, "Who's looking after you?"]
        says: There's Mrs Oake. I never needed many; there was always somebody at home to talk to.
      - to: ["Do you trust me?", you can trust me, I'm on your side, "How do you know I won't give you away?"]
        says: He did, and he'd checked. I'm carrying that forward until I've a reading of my own.
      - to: ["Do those new boots pinch?", that cap is too big, where did you get the cap, "Are those clothes comfortable?"]
        says: The boots are a size out and the cap's two. The pockets are a revelation, though.
      - to: ["Do you believe in ghosts?", do you feel he's watching, maybe his spirit is here, Perhaps he's at peace now.]
        says: No. If he could come back he'd have corrected somebody by now.
      - to: ["When is the funeral?", will you go to the burial, where will you bury him, "What do you want on his headstone?"]
        says: When they let me have him, and I'm going as myself. I want the dates right and nothing about resting.
      - to: [You're very brave., that took some nerve, you're a tough one, I don't know how you've held up.]
        says: I got under a bed and then I sat in a pub. Save it for him.
      - to: ["Which of them is left-handed?", did you notice what hand they used, who took the note with their left]
        says: I was looking at their faces, like a fool. Go and watch them; it'll be a fresher reading.
      - to: ["Which of them walks with a stick?", who uses a cane, did you hear a stick that night]
        says: >-
          The doctor always, the Captain sometimes, Mrs Verrall never. That night I couldn't hear anything but my own
          pulse.
      - to: ["Which of them smokes?", who eats sweets, whose habit is that]
        says: >-
          She smokes, the Captain has sweets, and the doctor does both. I've drawn it as a diagram, and it's no
          comfort.
      - to: ["Why did he write to them first?", why not go straight to the police, why give them a chance]
        says: He thought it was bad manners to report a mistake before the person had had a chance to find it.
      - to: ["Did anyone threaten him?", had he been warned off, did they try to frighten him]
        says: They were sorry to hear he'd been overworking. All three, separately. He was quite touched.
      - to: ["Did they try to bribe him?", was he offered money, could he have been bought]
        says: They offered him a better title. He pointed out that it was the same job.
      - to: ["When did he first notice?", how did he find out about the wall, what made him suspicious]
        if: {knows: wall_rotten}
        says: Two years ago the sea seemed to be getting higher. He checked the sea first, out of fairness.
      - to: ["How did you hear he was dead?", who told you, when did you know]
        says: At nine-sixteen. Nobody told me until the morning, but he'd said nine-fifteen.
      - to: ["Have you seen his body?", do you want to see him, did you get to say goodbye]
        says: Deckhands don't ask to. I'd like to know that somebody's done his hair.
      - to: [I've seen him., he looks peaceful, I put his hair straight]
        if: {visited: ice_house}
        says: He never looked peaceful in his life. If he looked annoyed, it's him. Thank you for going.
      - to: ["Did you leave the flowers?", were the chrysanthemums yours, did you go to the steps]
        says: >-
          They're his; he grew them in a row. I went when it was dark. It was a stupid risk and I'd like it not
          mentioned.
      - to: ["Whose idea was the disguise?", who cut your hair, how did you become a boy]
        says: Mrs Oake thought of it and I did the cutting. It took four minutes to stop being anybody.
      - to: ["Has anybody recognised you?", do these men know who you are, who else knows you're here]
        says: Mrs Oake, and you. One or two have been very careful not to look, and left me crisps.
      - to: ["Would you tell the coroner?", will you give evidence, would you swear to that]
        says: When there's something on her table for me to swear to. By myself I'm only a daughter.
      - to: [Stay here and keep your head down., don't do anything rash, don't go after them yourself]
        says: I've thought about it, with the bread knife. But he'd want it done so that it could be checked.
      - to: ["Did you kill him?", where were you at eight, I have to ask if it was you]
        says: At the kitchen table, doing February. You're right to ask. I'd have thought less of you.
      - to: ["Could he have fallen?", might it really have been an accident, could he have slipped]
        says: He'd been along that quay eleven thousand times. I've worked out the odds, and they're insulting.
      - to: ["Did he take his own life?", could it have been suicide, was he in despair]
        says: He'd left his egg ready for the morning, with the time on it.
      - to: ["Did he have enemies?", who hated him, who had a grudge against him]
        says: He didn't think so. He thought he had people who hadn't understood yet.
      - to: ["Did he keep a copy?", is there another set of figures, can't you remember the numbers]
        says: I've got them all by heart, and that's hearsay. It has to be his writing.
      - to: [I've found his book., I've got the figures, I went out to the barge]
        if: {has: level_book}
        says: Then don't show it in here. Is it dry? Take it to the coroner, and don't stop to be admired.
      - to: [The coroner has the proof., the cottages will be emptied, he's been proved right]
        if: {flag: wall_proved}
        says: Say it again, slowly. No, don't. I'm going to look at the piano for a bit.
      - to: [I've named the killer., I've made my accusation, "it's done, Nora"]
        if: {not: {vars: {accused: nobody}}}
        says: Did it come out the same both ways? Then I'll wait and see it in ink.
      - to: ["What if I get it wrong?", suppose I accuse the wrong one, I'm not sure enough]
        says: Then don't write it down yet. He never minded a blank. It was guesses he couldn't forgive.
      - to: ["What should I do next?", where would you look, what would your father do now]
        says: Go to where it happened and measure it. People are only what you do when you've run out of things.
      - to: ["Do you want them hanged?", what should happen to the killer, could you ever forgive them]
        says: I did on Wednesday. Now I want them to live a long time and be good at arithmetic.
      - to: ["Who owed him four pounds?", why did he lend money to the pianist, will you get the four pounds back]
        says: For a new mainsail, in 1948. It's in the book under Doubtful. He's paying it off in hymns.
      - to: ["Why didn't he post it?", "you told him not to go?", he should have listened to you]
        says: He said the post was for strangers. I said that was the advantage.
      - to: ["Sorry, I'll look away.", where should I look, am I drawing attention]
        says: At the piano, with pain. Then you'll look like everybody else.
      - to: ["Is the watch keeping time?", why is it forty seconds slow, will you put the watch right]
        if: {flag: watch_given}
        says: It stood still for three days; it's entitled. I'll take off a second a day, so it doesn't notice.
      - to: [I'm not that cheap., did he really call me cheap, what else did he say about me]
        says: He said your letter had one blot and you'd apologised for it. That decided him.
      - to: ["Was he a good father?", did he love you, was he strict]
        says: He never said so. He warmed my boots every morning for eighteen years, and said it was for the leather.
      - to: ["Did he ever laugh?", did he have a sense of humour, what made him happy]
        says: He'd one joke, about mean sea level. He told it at Christmas, and I'd give anything.
      - to: ["What did he do in the war?", was he called up, did he serve]
        says: >-
          He did the tides for some people who wanted to land somewhere. He was never told where, but he said they'd
          picked a good day.
      - to: ["How did your parents meet?", what was your mother like, did he miss your mother]
        says: She asked him the time, and he told her properly. She said nobody had ever taken such trouble.
      - to: ["Have you a young man?", are you engaged, is there anybody special]
        says: There was one from the bank. He said about half past, and I couldn't get over it.
      - to: ["How old are you?", you're very young for all this, when's your birthday]
        says: Twenty-three and seven months. About fifteen, in this cap.
      - to: ["Have you any money?", how will you live, will you lose the cottage]
        says: >-
          It goes with the job, so I've until the quarter. There's nineteen pounds in the Post Office and a good
          theodolite.
      - to: ["Will you leave Ansey?", come to the mainland, why stay in this place]
        says: I'd not know what time it was, inland. Nothing goes in or out.
      - to: ["Can I go into your house?", may I have your key, is there anything at the cottage]
        says: >-
          There's nothing there but mess. You can see it all through the window, and I'd rather it wasn't walked on
          again.
      - to: ["Do you need anything?", can I get you something, what can I do for you]
        says: Three pointers and a signature. And I'd like to blow my nose like a girl.
      - to: [You should get some sleep., you look exhausted, when did you last rest]
        says: After five. One way or the other there'll be nothing to stay awake for.
      - to: [You're just like him., you sound like your father, you've got his way of talking]
        says: I know. I keep saying things and looking round for him.
      - to: [You're not alone., people here care about you, you've got friends in this room]
        says: I've counted. It's two, with you, and you're going at five.
      - to: [I lost my father too., I know how it feels, my own dad died]
        says: Does it get smaller? No, don't round it. I'd rather have the real figure.
      - to: ["Do you hate this town?", are you angry with these men, they all let him down]
        says: They're frightened, and they've their reasons. I've written the reasons down, with the names.
      - to: ["Did he really never drink?", why did he sign the pledge, it must hurt to hear him called a drunk]
        says: They could have just killed him. They didn't have to make him inaccurate.
      - to: ["What do you think of the sergeant?", can Dunnock be trusted, would the sergeant protect you]
        says: He'd want to. He'd stand in front of me, and then somebody would tell him to stand somewhere else.
      - to: ["What about Mr Lamb?", do you know the doorman, did your father know Lamb]
        says: Dad thought highly of his book. He said it was the only other true record on the island.
      - to: ["How do I get into the club?", do you know the word for the club, where are the Committee now]
        says: I was only ever let as far as the step. It's up Capstan Lane, and the Captain's over the Custom House.
      - to: ["What's in the gauge house?", what does the tide gauge do, did you work in his hut]
        says: >-
          A float, a wire and a pen. It draws the sea all day, and it can't be got at. I used to think it was a
          relation.
      - to: ["Who's winding the gauge?", is the gauge still running, does anybody tend his instruments]
        says: It's an eight-day clock, and he wound it Sunday. I try not to think about Monday.
      - to: ["What's a level?", how do you measure a wall sinking, how did he take his readings]
        says: You look through a telescope at a stick, from somewhere that doesn't move. I held the stick.
      - to: ["Could his figures be wrong?", might he have made a mistake, are you sure he was right]
        says: He hoped so. He did them nine times, hoping. It's the only time I knew him want to be.
      - to: ["Should we warn Underwall?", why not tell the neighbours, do the people there know]
        says: He did tell them. They said, that's Edwin, and asked when to move the boat.
      - to: ["Is that the photograph's old lady?", who took that photograph, you looked cross in the picture]
        if: {seen: photograph}
        says: I was facing the sun. He'd worked out the exposure, and it wasn't to be argued with.
      - to: ["What have you overheard in here?", what are the men saying, "have you learned anything, sitting there"]
        says: That he was a character, and it's a shame, and whose round it is. Nobody's said a number in three nights.
      - to: ["Has any of the Committee come looking for you?", are they hunting for you, have they asked after you]
        says: They've asked where to send a wreath. Mrs Oake said Norwich.
      - to: [I ought to have come sooner., if only I'd come on Tuesday, I could have saved him]
        says: >-
          You'd have been told to wait outside, so as to be fair. I've tried it with you in, and it comes out the
          same.
      - to: [I'll come back and tell you., wait here for me, I'll let you know how it ends]
        says: I'll be here. I've the rest of this half to get through.
      - to: ["Thank you, that helps.", you've been a great help, that's just what I needed]
        says: Check it against something. I'm only one observer, and I've not slept.
      - to: ["Do you believe in God?", do you pray for him, is he in a better place]
        says: >-
          Chapel, but he only went for the numbers on the board. If there's anywhere, he's asking to see the readings.
    guise:
      voice: gruff
      lines:
        greeting:
          - Evening.
          - Seat's free, I suppose.
        how_are_you: All right. Cold.
        farewell: Aye. Night.
        thanks: Didn't do anything.
        apology: No harm.
        says_yes: Right, then.
        says_no: Suit yourself.
        acknowledge: Mm.
        why: Just is. Ask someone local.
        go_on: Not much of a talker.
        who_are_you: Deckhand. Just waiting on the boat.
        your_name: They just shout boy.
        your_work: Decks, mostly. Ropes and that.
        your_doing: Having a drink. Getting round to it.
        your_past: Lowestoft. Nothing to tell.
        your_family: Don't talk about home.
        your_age: Old enough to be in here.
        whats_wrong: Nothing. It's the smoke.
        any_news: Only the wake. Not from here, me.
        what_next: Wouldn't know. Ask at the bar.
        this_place: Pub. Only came in for the warm.
        offer_help: Don't need anything, ta.
        help_me: Wrong one to ask. Only a deckhand.
        come_along: Stopping here. Got a drink.
        accuse: Only came in on a boat. Leave off.
        lying: Think what you like.
        hiding: Just like a corner, that's all.
        flirt: Give over.
        insult_abuse: Heard worse on deck.
        threat_violence: Don't want trouble. Just sitting.
        are_you_ai: Eh? Just a deckhand.
        yesno_you: What's it to you?
        who_is: Wouldn't know {subject}. Only just put in.
        what_is: Don't get {subject} on our boat.
        where_is: Couldn't point you to {subject}. Only know the way to the quay.
        tell_about: Nothing to say about {subject}. Try the bar.
        opinion_of: Never thought about {subject}.
        about_known_person: Ask a local about {subject}.
        about_known_thing: Can't help you with {subject}. I just do decks.
        about_known_place: Couldn't tell you about {subject}. Not been ashore much.
        name_learned: "{name}. Right."
        name_recalled: "{name}, you said."
        greeting_by_name: "{name}, wasn't it. Evening."
        news_heard: That so. Not my harbour.
        thing_shown: Seen it. What d'you want me to do about {subject}?
        nothing_more: That's it.
        unclear_question:
          - Dunno what you're asking.
          - Can't hear, with the piano.
          - Eh? Ask one of them.
        unclear_statement:
          - If you say so.
          - Nothing to do with me.
          - Mm. Just having my drink.
        unclear_request: Can't. Whatever it is.
        i_am_a:
          - That so. Deckhand, me.
          - Takes all sorts.
        my_history:
          - Long way from here, that.
          - Everybody's got something. Don't swap, myself.
        my_plan:
          - Best get on, then.
          - Luck with it. I'm stopping here.
        my_deed:
          - Been busy. I've been sat.
          - More than I've done tonight.
        remark:
          - Noticed that.
          - Aye. Been like it since I sat down.
        third_party:
          - Wouldn't know them.
          - Their business. Keep to mine.
        opinion:
          - Maybe. Depends how you measure.
          - Don't go in for thinking, on our boat.
        prediction:
          - See about that.
          - Can't know that. Nobody can.
        advice_given:
          - Might do. Later.
          - Get told that. All right as I am.
        about_you:
          - Don't stare. Nothing to see.
          - Just how I'm made. Look at the piano.
        why_did_you:
          - Had my reasons.
          - Seemed best. Leave it.
        why_is_it:
          - Ask them that live here.
          - Always a reason. Not my harbour.
        how_did_you:
          - Just did.
          - Managed. You do.
        when:
          - Couldn't say. No watch.
          - Don't know when. Won't guess.
        how_many:
          - Not counted.
          - No head for figures, me.
        who_that:
          - Can't see from here.
          - Don't know. All jerseys to me.
        yesno_me:
          - Your lookout, that.
          - Couldn't tell you. Only just seen you.
        yesno_world:
          - Might be. Not checked.
          - Couldn't swear to it.
        what_if:
          - No use, ifs.
          - See when it happens.
        weather: Cold. Be colder by five.
        i_am_hungry: Pies at the bar.
        i_am_tired: Aye. Long week.
        new_here: Same.
        gods: Not lately.
        war: Too young for it.
        magic: Don't hold with it.
        be_my_friend: Not stopping long enough.
        invite_drink: Got one, ta. Making it last.
        your_belongings: Just my gear. Hand-me-downs, mostly.
        your_people: Rest are aboard. Like it quiet.
        your_plans: Sail when skipper says. He's not said.
        your_home: On the boat. Got a bunk.
        your_feelings: Don't like crowds, that's all.
        ask_song: Sore throat. Sea air.
        ask_story: Caught some herring once. That's it.
        briefly_unsure:
          - Dunno. Not from here.
          - Couldn't say.
          - Wouldn't know.
        briefly_declines:
          - Rather not.
          - Not me, ta.
          - Stopping here.
        on_horses: Don't get horses on a boat. Wouldn't know which end to tie up.
        on_dogs: Dogs are all right. Come sniffing round, though, and they know who you are.
        on_cats: Like cats. They want feeding regular, mind. Somebody ought to think of that.
        on_sheep_and_goats: Sheep's where jerseys come from. Takes about two. So I heard.
        on_cattle_and_dairy: Cows are all right. It's all tinned milk, at sea.
        on_pigs: Not meant to say pig, on a boat. Bad luck. That's one I do know.
        on_poultry: Hens lay every twenty-six hours, near enough. Not that I've timed one.
        on_birds: Birds follow the boat. Then they go away. That's about it, with birds.
        on_fish: Fish, yes. See a lot of fish. All the usual sorts.
        on_vermin: Rats keep in a corner and stay quiet. Can't fault it.
        on_insects: Don't mind spiders. They get the angles right, and nobody showed them.
        on_bees: Bees do hexagons. Saves wax. Bloke on the boat told me.
        on_reptiles: Frogs and snakes and that, no. Don't come up in the nets.
        on_wild_beasts: Wolves and such don't bother me. You can tell them by looking.
        on_hunting: Don't hold with hunting. All that lot, after one thing that's keeping still.
        on_pets: Animals don't know why you've not come home. That's what I don't like.
        on_dragons: Dragons is just stories. Something that size wouldn't get off the ground.
        on_monsters: Monsters is sailors' talk. I do it myself. Big ones, and so on.
        on_the_undead: Dead folk coming back. Don't want to talk about that sort of thing.
        on_ghosts: Never seen a ghost. Sat up for one, but it's no good.
        on_fair_folk: Mermaids and that. The other lads see them. I'm generally below.
        on_wizards: Don't go in for magic. There's always some working, if you look.
        on_curses: Cursing, yes. Do a lot of that, on deck. Blast, and so forth.
        on_potions: Wouldn't touch a potion. Not without it said on the bottle how much.
        on_prophecy: Some things you can tell ahead, to the minute. Then folk don't listen.
        on_luck: Luck's just the bit nobody's worked out yet. Skipper says.
        on_royalty: Kings and queens is all right. Never had one aboard.
        on_nobility: Don't meet lords, in my line. Keep my cap on if I did.
        on_knights: Heroes in books are always big. Don't think that's right, myself.
        on_castles: Castles have good thick walls. Somebody checked them, I expect.
        on_servants: Servants hear the lot and nobody looks at them. Handy, that.
        on_poverty: Being poor's adding it up again in case it's different. It isn't.
        on_soldiers: Too young for the war. Heard it go over, that's all.
        on_guards: Police are all right. Don't need to be called over, though.
        on_law: Law's meant to find out what happened. Be nice to see it tried.
        on_prison: Prison's sitting in one place, not saying anything. Could do that.
        on_thieves: Don't like thieves. Going through a person's things, with their hands.
        on_pirates: No pirates out of Lowestoft. Not that I've been introduced to.
        on_killers: Killing folk for money. Don't know how they go home and eat.
        on_spies: Be hard, being a spy. Remembering how to sit, all the time.
        on_politics: Politics is committees, mostly. Don't think much of committees.
        on_taxes: Rent's how they keep folk quiet. Same everywhere, I expect. Lowestoft is.
        on_debt: Some people owe and still sing. Don't know how they've the breath.
        on_money: Get paid in shares, on a boat. Mine's a small one.
        on_treasure: Treasure's not always gold. Depends what somebody took trouble over.
        on_jewellery: Don't wear jewellery. Why would I? Catches in the nets.
        on_trade: Don't do the selling. Just put them in the boxes.
        on_gambling: Don't bet. Worked out the odds once and it put me off.
        on_religion: Chapel, when we're in. Not been speaking to Him, this week.
        on_graves: A grave ought to have the right thing written on it. That's all.
        on_illness: Rotten, being ill. Best not sit too near me, come to that.
        on_wounds: Cuts heal up. Leave a mark, and then people go noticing it.
        on_medicine: Doctors write things down and folk believe it. Ought to be more careful.
        on_poison: Poison's sly. Mind, so's a lot of things that aren't in bottles.
        on_old_age: Everybody ought to get to be old. It's not a lot to ask.
        on_children: Kids are all right. They ask what they want to know, and look straight at you.
        on_parents: Mothers and fathers. You think there's plenty of time. Smoky in here, isn't it?
        on_kin: Not got much family. It's good to have, I should think.
        on_marriage: Not thought about marrying. No girl's asked. I mean, I've not.
        on_romance: Got a girl in every port. Well, one port. Don't see her much.
        on_friendship: Don't need a lot of friends. One person to talk to does it.
        on_revenge: Getting even's the right word for it. Both sides ought to come out the same.
        on_swords: Got a knife, for gutting. Left it on the boat. It's a sharp one.
        on_archery: Arrows go in a curve. You can work it out. Somebody could.
        on_guns: Don't like guns. They're for people who can't show their working.
        on_explosives: Get mines in the nets, sometimes. We put them back, I think.
        on_armour: Armour'd sink you. A big jersey does, for keeping folk off.
        on_fighting: Don't fight. Could, mind. Just resting my hands.
        on_tools: Tools want putting back where they live. I was brought up to it.
        on_making_things: Like a thing made properly. You can tell, round the back.
        on_building: Building's easy to check. Just wants somebody to hold a level to it.
        on_wood: Wood lasts if it gets looked after. Same as most things.
        on_stone: Stones are for ballast. We have some. Grey ones, mostly.
        on_mining: Wouldn't go down a mine. Like to know where the door is.
        on_metalwork: Iron rusts, at sea. Brass is better, if somebody polishes it.
        on_rope_and_cloth: Ropes, yes. Pull them, mostly. There's several kinds.
        on_locks: Locks don't stop anybody who thinks they've a right.
        on_carrying: Travel light, me. Came away without a bag, as it happens.
        on_machines: Engine's the engineer's job. I like a thing with clockwork, though.
        on_robots: Machines that do sums. Somebody'd still have to check them.
        on_fire: Like a fire. Hate to think of a house with it gone out.
        on_light_and_dark: Don't mind it dark. This corner suits me, as it is.
        on_farming: Farming's like fishing, only it stays put. Wouldn't know more than that.
        on_gardens: Flowers are all right. Want tying up, this time of year, if there's anybody to.
        on_forests: Never been in a forest. Good place for not being found, I'd think.
        on_mountains: Mountains are measured from sea level. So somebody had to get that right first.
        on_caves: Don't like it underground. Dark, and dripping, and nobody knows you're there.
        on_wastes: Marsh and that's not empty. It's just not saying anything.
        on_rivers: Rivers are all right. Only do the one thing, though.
        on_water: Water finds its level. Doesn't matter who's signed what.
        on_the_sea: The sea does what it says it will. More than most.
        on_boats: Boats, yes. Been on them for years. Front end, mainly.
        on_travel: Been all over. Lowestoft, and round there. And back.
        on_maps: Like a chart. All those little numbers, and somebody went and got each one.
        on_vehicles: Not one for buses and cars. Go everywhere by boat, me.
        on_adventure: Don't want adventures. Just want things back how they were.
        on_towns: Small towns, everybody knows everything. Then nobody saw anything.
        on_camping: Can sleep anywhere, me. Tent, bench. You get a crick.
        on_the_sky: Moon's fifty minutes later every day. Everybody knows that. On boats.
        on_cold: Feel the cold round my neck, lately. Don't know why.
        on_storms: North wind's the one to watch. Piles the water up. So they say.
        on_heat: Summer's all right. Seems a long time ago, just now.
        on_sleep: Don't sleep much. Shut my eyes and it all starts adding up.
        on_bread: Bread's all right. Keep cutting too many slices, that's all.
        on_meat: Eat meat when it's there. Big appetite, us lads. Not tonight.
        on_sweets: Not bothered about sweets and cake. Gone off eating, mostly.
        on_fruit_and_greens: Don't get greens at sea. Get scurvy, I expect.
        on_cooking: Cook does the cooking. Hard to do it for one, I'd think.
        on_drink: Like a drink, me. Known for it. Just pacing myself.
        on_tea: Hot drink's all right. Goes cold if you sit looking at it.
        on_tobacco: Don't smoke. Chew, sometimes. Not now, I've just had some.
        on_clothes: Clothes are just clothes. These are mine. Always had them.
        on_boots: Boots take a bit of wearing in. Three days, so far.
        on_hair: Hair's just hair. Less trouble short. Always had it like this.
        on_washing: Don't wash much, us lads. Could do with a bath, truth be told.
        on_smells: Smell of a thing brings it all back. Best breathe through your mouth.
        on_music: Music's all right when they finish it. Don't sing, myself.
        on_dancing: Don't dance. Keep going backwards, and the girl doesn't like it.
        on_parties: Not one for parties. Just sat near this one.
        on_shows: Acting's harder than it looks. I should think. Keeping it up.
        on_art: Pictures are all right if they're hung straight. Don't know about poems.
        on_books: Like a book with tables in. For pressing things. Not reading.
        on_learning: Didn't have much schooling. Hardly any. Fewer than most, I mean less.
        on_sums: No good at sums, me. Couldn't tell you seventeen seventeens. Two eighty-nine.
        on_letters: Wish I'd never carried a letter in my life. Heavy things, post.
        on_history: History's whatever got written down. Want to watch who's writing.
        on_games: Don't play games. That lot at dominoes have been scoring wrong all night.
        on_hiring: Job's a job. Do it right and see what you get.
        on_gifts: Presents are hard. You save up, and then it's only a thing.
        on_gossip: Don't listen to gossip. Can't help hearing it, and it's all wrong.
      replies:
        - to: ["Why aren't you drinking?", you haven't touched that beer, is something wrong with your drink]
          says: Letting it settle.
        - to: [Those are new boots., "nice boots, lad", where did you get the boots]
          says: Old ones went over the side.
        - to: [There's ink on your fingers., those aren't a fisherman's hands, you've no rope burns]
          says: Do the skipper's sums. Wear gloves.
        - to: [Take your cap off., why hide under that cap, let me see your face]
          says: Ringworm. You'd not thank me.
        - to: ["How old are you, lad?", you look young for the sea, has your voice broken]
          says: Old enough. It's a cold.
        - to: ["Why does the landlady watch you?", is Mrs Oake a relation, she keeps looking over here]
          says: Thinks I'll pinch the glass.
        - to: ["Why are you sitting alone?", why not join the others, don't you sing]
          says: Don't know the words. Nor do they.
        - to: ["Are you crying?", your eyes are red, you look upset]
          says: Smoke.
        - to: ["What's Lowestoft like?", which street do you live in, tell me about your home town]
          says: Wet. Got a harbour. Much like anywhere.
        - to: [Tie me a bowline., what's a sheepshank, show me a knot]
          says: Not on my night off.
        - to: ["How was the catch?", what do you fish for, had a good trip]
          says: Herring. Some.
        - to: [That jersey's too big for you., whose jersey is that, you're lost in that jumper]
          says: Was given it. I'll grow.
        - to: ["Who cut your hair, lad?", that's a rough haircut, been to the barber lately]
          says: Cook did. It was rough out.
        - to: ["How long have you been here?", when did you get in, were you here on Tuesday]
          says: Few days. Lose count. No, three.
        - to: [You're hiding something., you're no deckhand, what are you scared of]
          says: Just want to be let alone, mister. Or missus. Can't see, in this cap.
        - to: ["Have you heard anything, sitting here?", what are they saying about the death, overheard any talk]
          says: Lot of rubbish. Not one of them's got it right.
