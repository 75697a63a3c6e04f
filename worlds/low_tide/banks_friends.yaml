# What the fixer, the landlady and the deckhand say when no topic answers.
banks:
  viktor:
    voice: sly
    lines:
      greeting:
        - Good evening. Officially we are closed, so please, take your time.
        - Ah, a customer, or at least a person. At this hour I do not insist on the difference.
      how_are_you:
        - I am in the same country as yesterday. For me this is excellent health.
        - Not so bad, as the English say. It took me three years to learn that this is ecstasy.
      farewell:
        - Go carefully. If anybody asks, you were looking at the rope.
        - Good night. I never say goodbye; it has too often turned out to be accurate.
      thanks:
        - Please, not so loud. People will think I gave you something.
        - It is nothing. I know, because I tried to put a price on it.
      apology: An apology! From whole governments I am still waiting, so I shall put this one in the window.
      says_yes:
        - Yes. My favourite English word, and I have to wait so long between them.
        - Good. So quickly, too; I should have asked for more.
      says_no:
        - No is also an answer. I have it from several consulates, with stamps.
        - As you like. In my trade, no is only how the conversation takes off its coat.
      acknowledge:
        - So, we understand each other. It need not go any further.
        - You nod like an Englishman. I never know if I have been agreed with or buried.
      unsure: Keep it so as long as you can. The people who were sure, I have seen what they did with it.
      confusion: >-
        Forgive me, it is my fourth language and I keep it for business. Ask again and I will use smaller pieces.
      why:
        - Where I come from, the man who asked why was given a long journey to think about it.
        - There is always a reason, and behind it, in the back, the real one. I do not keep either on the counter.
      go_on: More of what, please? Name the article and I will look on the shelves.
      surprise: You can still be surprised. Look after this, it is not being made any more.
      laughter: You laugh, good. At home this was how we knew a thing was serious.
      introduce: Enchanted. I shall forget it at once, as a courtesy to a customer.
      my_name: You have mislaid it? It happens; I left most of mine at a frontier.
      who_are_you: Viktor, a dealer in marine stores. You would be surprised what is marine, on an island.
      your_name: Viktor, with a k. The k is all I was able to bring out.
      whats_wrong: >-
        I have lost my chess partner and, some time before, my country. It is the chess I notice in the evenings.
      any_news: Mr Sallow is dead and everybody is being very quiet. For anything smaller you must ask by name.
      offer_help: You wish to do something for me? Excuse me, I must sit a moment; it is usually the other way.
      ask_quest: You have already a client, and he cannot release you. I do not poach from the dead.
      what_next:
        - In chess, when I do not know, I look at what the other man does not want me to look at.
        - Ask people small questions and keep the change. And remember five o'clock; I have missed a frontier by less.
      task_done: Done, and you are still walking about. I congratulate you on both.
      lost: >-
        You are in my shop, the street is west, and the sea is everywhere else. I have been lost in much larger places.
      this_place: Viktor's Marine Stores, on Ansey. Twice a day nobody can get at it, which is why I chose it.
      come_along: Thank you, no. Each time I have gone with somebody who said that, it was several years.
      help_me: Tell me the difficulty. I promise nothing, but I have met most difficulties socially.
      will_help: That is handsome. I was once guaranteed by Britain and France, so forgive me if I keep on my coat.
      accuse: I have been accused by two great powers, of opposite things. What is yours, please, and have you a paper?
      lying: I wrap things, it is true. But show me which parcel, and we will open it together.
      threat_violence: Please, not near the samovar. And I should tell you that I have had this from people with tanks.
      praise_person: You are kind. Could you put it in writing, and are you by any chance a householder?
      insult_abuse: Yes, I know this one. It was among the first things I was taught here.
      flirt: I am sixty and I sleep in my overcoat. But it is a beautiful offer, and I shall not ask where you got it.
      wares: What is on the shelves has a ticket. What is not on the shelves, we have not yet discussed.
      your_work: Somebody has a thing and somebody has not. I stand in between, looking at the ceiling.
      your_doing: I sit, I drink tea through a sugar lump, I am available. It is more tiring than it looks.
      i_am_a: So? I also have been several things, according to who was asking.
      are_you_ai: The Home Office too is not convinced that I exist. You should compare notes.
      who_is: I do not have {subject} among my customers. Of course, I say this also about my customers.
      what_is: My English does not reach to {subject}. I learned it from price lists.
      where_is: For {subject} I have no address. It is embarrassing; I have a reputation.
      tell_about:
        - On {subject} the shelf is empty. You see, I do not even dust it.
        - About {subject} I have nothing, not even under the counter.
      opinion_of: I have no opinion of {subject}. I had opinions once, and had to leave them with the furniture.
      i_need: Everybody needs something, and with you it is {subject}. Alas, this one I cannot make appear.
      not_me: "Of course not. But a word from a friend: never say so before they ask."
      accuse_other: It may be. But I have seen what a name can do when it is said to an official, so weigh it twice.
      have_proof: Then keep it in an inside pocket, and do not tell shopkeepers.
      hiding: Naturally. If it were all in the window, who would come in?
      contradiction: Two stories, and they do not fit? Show me the join; perhaps it is only the translation.
      how_know: People come in for a small thing and stand a long time. I do not listen, but the shop is narrow.
      yesno_you: On forms I put, not applicable. It has been true surprisingly often.
      why_did_you: >-
        Whatever I have done, it was in order to be still here on the next day. It is not a beautiful reason, but it
        wears well.
      your_past: >-
        I was born in one country and, without moving, lived in three. Then I moved, and seven years ago the land ran
        out.
      your_family: This shelf I do not take down for customers. Ask me something else, please.
      your_love: I am courting the Home Office. Seven years, and she has acknowledged my letter.
      your_age: Sixty. Some of the years I would like to return as faulty.
      your_fears: A polite knock, very early. The rude ones are only customers.
      your_likes: Tea in a glass, and a slow opponent. The tea I can still get.
      your_feelings: I am a Balt in November. This is how we look also at weddings.
      think_of_me: >-
        You came all this way for ten shillings and a dead man. As a businessman I am appalled, and please come again.
      sympathy: Thank you. I do not know where to put this; it has no ticket.
      reassure: I have been told this on several railway platforms. But you say it nicely.
      is_it_safe: I have lived in places that were perfectly safe until a Thursday. Know always where is the other door.
      rulers: Here, the Harbour Board. As regimes go it is quite mild, and it closes for lunch.
      war: >-
        It came through my town from the left, then from the right, then again from the left. I did not wait for the
        fourth.
      ask_advice: Keep your boots on and your papers dry. Everything else one can buy.
      ask_money: I do not lend. It turns a friend into a man who crosses the street, and there is only the one street.
      insult_wits: It is the accent. In my own language I am quite intelligent.
      unclear_question:
        - Excuse me, I have all the words but they do not make a set. What is it you ask?
        - This question I cannot find in my size. Have you a simpler one?
        - Slowly, please, but not loudly. About whom, or about what?
      unclear_statement:
        - So. I shall put it on a shelf until I see what it is for.
        - This is perhaps the English humour? I keep a straight face, to be safe.
        - I hear it, I do not confirm it, I do not deny it. You see how well I would do in the government.
      unclear_request: You want something, this much I can smell. Say the name of it, and we shall see if I am sorry.
      about_known_person: About {subject} I have nothing for you. You would like me to be the same about you.
      about_known_thing: On {subject} I cannot improve. What you see, that is the whole catalogue.
      about_known_place: For {subject} you must use your own feet. I go out very little, in case it is noticed.
      name_learned: "{name}. You see, I ask myself at once how it is spelled; it is a thing one can do for people."
      name_recalled: To me you said {name}. What you say to others is your own stock.
      greeting_by_name: "{name}, good evening. You are still at liberty, I am so pleased."
      news_heard: So. I take this in, and you will notice that I do not say if I had one already.
      thing_shown: Yes, {subject}. I look, I do not touch, I do not ask from where.
      nothing_more: That was the last in the box. More I would have to manufacture.
      wares_listed: For you, tonight, {wares}. All perfectly marine.
      price_quoted: For {subject}, {price}. The silence is included.
      haggle_won: Very well, {price} for {subject}. Tell nobody; I have a bad name to keep up.
      haggle_lost: It was a nice try, and I enjoyed it. The ticket, unfortunately, was not listening.
      repeated: This you have said. I am foreign, not deaf, though here it is thought the same.
      bluff_won: Ah, so. Forgive me, I am always the last to be told and the first to stand up.
      bluff_lost: No, no. I have sold better stories than this, with the documents.
      threaten_won: I understand perfectly. It is like hearing one's own language again.
      threaten_lost: It is well meant, but I was frightened by the best in Europe. One is spoiled.
      flatter_won: Now you have found my price, and it is so low. I am ashamed, go on.
      flatter_lost: Butter, and off the ration. I know what it costs, so I wonder what it is for.
      plead_won: Please, stop. I have stood on that side of a counter, and I know what the knees are doing.
      plead_lost: I am desolated. But I have been desolated so long that I can work through it.
      bribe_won: I see no money. I see only that the counter is now a little happier.
      bribe_lost: You bribe me? No, please, it is like bringing herring to the sea.
      accuse_won: >-
        You will excuse me, it is only an old habit of the hands. People have said such things before, and then I had to
        pack.
      accuse_lost: It is a nice accusation, hardly worn. But I think it is not my size.
      tried_already: The same opening again? I have seen it, and I play the same reply.

  oake:
    voice: genial
    lines:
      greeting:
        - Evening, my dear. Come in out of the door, you're letting the hymn out.
        - Hello, my dear. Find a bit of bar and lean on it.
      how_are_you:
        - Three nights on my feet and not a glass broken. I'll feel it when I stop, so I shan't.
        - Bearing up, my dear. I've had the practice, with two in the churchyard.
      farewell:
        - Mind how you go, and do that coat up. I can't run to another wake.
        - Night, my dear. Step over anybody you find; they're all somebody's.
      thanks:
        - That's all right. It's nice to hear it from somebody who'll remember saying so.
        - You're welcome, my dear. Manners, at this hour; I'll have you stuffed and put over the bar.
      apology: That'll do. I get sorry by the bucket of a Sunday morning, and I can tell the fresh.
      says_yes:
        - That's what I like, somebody who knows their own mind before closing.
        - Right you are. I said that three times myself, in a hat.
      says_no:
        - Please yourself, my dear. I never pressed anything on anybody but a shirt.
        - No it is. I wish more of them in here could say it.
      acknowledge:
        - That's it. Let it settle, same as the beer.
        - There, you've got it. I generally have to say things twice and then point.
      unsure: Then don't say till you do. There's plenty in here could learn from you.
      confusion: It's this din, my dear. Lean in and ask me again.
      why:
        - Twenty-six years behind a bar, and I've never once got to the bottom of why. I just wipe round it.
        - There'll be a reason, my dear. There's generally two, and they tell you the nice one.
      go_on: About what, my dear? I don't pour till I'm told which tap.
      surprise: There, that's brought your colour up. Hold on to the bar till it passes.
      laughter: That's right, have your laugh. It's not a proper wake till somebody does.
      introduce: Pleased to know you, my dear. I like a name to go with a coat.
      my_name: Edwin's detective, to me. If you've forgotten the rest you've had enough, and I've hardly served you.
      who_are_you: Mrs Oake, licensee. I'm who they have to get past to fall over.
      your_name: Oake, with an e, and Mrs to you. I've earned the Mrs three times.
      whats_wrong: Edwin Sallow's dead, my dear, and I've to keep on drying glasses. That's all it is.
      any_news: >-
        There's only the one piece this week, and you're standing in its wake. Ask me about somebody and I'll see what
        I've heard.
      offer_help: Bless you, no, you'd only put things back wrong. Do what Edwin sent for you to do.
      ask_quest: You've a job, my dear, and he paid in advance. I'd not like him to have wasted it.
      what_next:
        - Go and look at things for yourself. What you're told on this island's been through a good many mouths.
        - Keep asking, and watch who goes quiet. And don't be this side of the causeway at five unless you mean to stop.
      task_done: Have you, now? Then you're the first to finish anything in here since Wednesday, hymns included.
      lost: You're in the Safe Return, so you can't be very. Street's out that door, and the quay's at the bottom of it.
      this_place: The Safe Return, Ansey. It's named in hope, like most things here.
      come_along: And leave this lot with the barrels? There'd be nothing to come back to but the piano.
      help_me: Tell me what it is, then. I don't say I will, but I've never been shocked yet.
      will_help: >-
        That's good to hear. I've had a lot promised across this bar, so I'll just keep it warm till you're back.
      accuse: You'll want to think about that, my dear. I've barred a man I was married to for less.
      lying: That's a big word in a small bar. You show me where, and then we'll see who's blushing.
      threat_violence: I lift my own barrels, my dear. Have a look at the arms and think again.
      praise_person: Get along with you. That's how the second one started.
      insult_abuse: We'll have none of that with a man lying dead. You can wash your mouth or take it outside.
      flirt: I've buried two and barred one, my dear. You have a think which you'd prefer.
      wares: It's pies and rum in this house, while they last. Anything fancier's across the causeway.
      your_work: I keep the house. That's one part pouring and nine parts knowing when to stop.
      your_doing: Drying this glass. It's been dry since Wednesday, but it gives me somewhere to look from.
      i_am_a: Are you, my dear? Well, we get all sorts, and they all stand the same way at a bar.
      are_you_ai: You tell my feet I'm not real. They'd be glad to hear it.
      who_is: I've not had {subject} in here, not under that name. And I get most people in the end.
      what_is: You've got me there, my dear. We don't get much call for {subject} on Ansey.
      where_is: I couldn't point you to {subject}. I only see as far as that door.
      tell_about:
        - Nobody's brought up {subject} across this bar, and they bring up most things.
        - I've nothing on the slate for {subject}, my dear. Try me on somebody local.
      opinion_of: >-
        I'd have to have {subject} in here of a Saturday night before I could say. That's how I judge everything.
      i_need: I dare say you do, my dear, but I can't do you {subject}. It's only a public house.
      not_me: Nobody thought it, my dear. I know a guilty face, and yours is just cold.
      accuse_other: >-
        Not so loud. Say a name in here and it's round the island before you've shut your mouth, right or wrong.
      have_proof: Then don't slop it about in here. Carry it up to the coroner, and carry it level.
      hiding: I'm a landlady, my dear. If I told all I knew there'd not be a marriage left on Ansey.
      contradiction: Doesn't it tally? Then put what you've got on the bar, quietly, and we'll both look at it.
      how_know: I stand here and they think I'm part of the fittings. You'd be surprised what gets said to a beer pump.
      yesno_you: That's a lot to ask a woman across her own bar. You can wonder, my dear; it's free.
      why_did_you: Whatever I do, I've my reasons, and I sleep on them all right. Which were you meaning?
      your_past: Twenty-six years in this house, and three husbands through it. The house has worn best.
      your_family: >-
        Two husbands buried and one mislaid on purpose. After that I went in for godchildren; you can send them home.
      your_love: Three times, my dear, and I meant it every one. I've retired undefeated.
      your_age: Older than the beer and younger than that flood mark. That's as near as you'll get.
      your_fears: A boat late, and the wives coming in one by one not to ask. You never get used to that.
      your_likes: Ten minutes after closing, with my shoes off and everybody safe home.
      your_feelings: I'm sad and I'm busy, my dear. The one keeps the other off.
      think_of_me: You want feeding and that coat wants burying. But you came when he asked, and I've noticed that.
      sympathy: Thank you, my dear. Don't go on, or I'll have to find a dry corner of this towel.
      reassure: Bless you, I'm not fretting. This is just my face for a full house.
      is_it_safe: In here it is, while I'm stood up. Outside I'd keep my wits about me, and away from edges.
      ask_food: Pie's a shilling and rum's two, while there is any. Say which you're buying.
      ask_shelter: I've no bed for you, my dear. There's men asleep in here standing up.
      ask_song: There's enough being done to music in here without me joining in.
      invite_drink: Not while I'm pouring, my dear, but it's nicely thought of.
      ask_advice: Eat when you can, and never believe a man who starts by saying he'll be honest with you.
      insult_wits: I can keep forty slates in my head, my dear, and I've just opened one for you.
      unclear_question:
        - I lost half of that to the piano. What is it you're asking?
        - >-
          You'll have to ask it plainer, my dear. I've been listening to drunks for three nights and I've lost the
          knack.
        - Is that a who or a what? Give me a name and I'll know where I am.
      unclear_statement:
        - Well, there it is. I get told all sorts, this time of night.
        - I dare say, my dear. I'll stand it to one side and see if it clears.
        - You get it off your chest. I'll not say I follow, but I'm a good place to put things.
      unclear_request: >-
        I don't say yes to anything till I know what it is, not since the third husband. What are you after?
      about_known_person: I've nothing to tell you about {subject}, my dear. People come in here to not be talked about.
      about_known_thing: I can't tell you more about {subject} than your own eyes would.
      about_known_place: >-
        You'd best go and see {subject} for yourself. I've not been the other side of this bar since Wednesday.
      name_learned: "{name}, is it? That'll go on a slate nicely, not that I'm offering."
      name_recalled: You're {name}, my dear. I never forget a name or a round.
      greeting_by_name: There you are, {name}. Come where I can hear you.
      news_heard: Well, now. I'll keep that behind the bar, my dear, with the other things.
      thing_shown: I see it, {subject}. Don't put it down in the wet.
      nothing_more: That's the barrel, my dear. Anything more would be the muck at the bottom.
      wares_listed: I can do you {wares}. There's no menu, you've just had it.
      price_quoted: That's {price} for {subject}, my dear, same as it is to everybody.
      repeated: I heard you, my dear. It's generally later on they start saying things twice.
      lie_dropped: I'll not serve you that one again. I'd my reasons, and I'd have them again.
      bluff_won: Is that right? Well, you might have said before I called you my dear.
      bluff_lost: They're all admirals and bishops in here, come closing time. Try another.
      threaten_won: All right, there's no call for that. I've a houseful to think of.
      threaten_lost: I've put bigger than you in the street with a glass in my other hand.
      flatter_won: Oh, go on. I know it's flannel, but it's a cold night for going without.
      flatter_lost: That's all head and no beer, my dear.
      plead_won: Oh, don't look at me like a dog outside a butcher's. I'm not made of teak.
      plead_lost: I've been begged by experts, every night at time. It's still no, my dear.
      bribe_won: I'll put that towards the wake. You've a feeling heart.
      bribe_lost: Money on this bar buys what's behind it, and I don't mean me.
      accuse_won: I very nearly dropped that glass. What a thing to say to a person.
      accuse_lost: Is that it? I've had worse said to me by people asking for credit.
      tried_already: You've had that one, my dear. I don't do the same again on those.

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
