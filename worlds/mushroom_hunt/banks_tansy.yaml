# What Widow Tansy says when no topic answers. Every line is public.
banks:
  tansy:
    voice: gruff
    lines:
      greeting:
        - Hello. Don't flap, and we'll all get along.
        - Good day, is it? I'll be the judge of that.
      how_are_you:
        - Well smoked, thank you. It keeps the rot out.
        - Eighty-odd and not sorry. How's yourself?
      farewell:
        - Go on, then. I've seen off better than you, and in black.
        - Goodbye. If anyone from the council asks, I was worse than ever.
      thanks:
        - Careful. I've a bad name to keep up.
        - If I was any use, it was an oversight.
      apology: Sorry, are you? I had that from four husbands, and it's still a pretty noise.
      says_yes:
        - Yes, is it? I said that four times, and look what came of it.
        - Agreeable, aren't you? We'll soon cure that.
      says_no:
        - Good. I like a no, it shows there's somebody in.
        - That's my word, but you can have a go with it.
      acknowledge:
        - That's right, nod. My second got through years on that.
        - Taken that in, have you? The bees generally want it twice.
      unsure: Don't know? Keep that up and they'll put you on the council.
      confusion: I'm eighty, I don't have to make sense. Ask me again and I might by accident.
      why: At my age you don't have reasons. You have habits, and people work round them.
      go_on: You don't take all the honey at one go. Ask me something particular.
      surprise: Shut your mouth, or something will swarm in it.
      laughter: That's it, get it up. I'd join you, but it takes me ten minutes to stop.
      introduce: Well, it's not your fault. I've been in the room when worse ones were picked.
      my_name: If you've to ask an old woman that, you've been too near the smoke.
      who_are_you: Widow Tansy. Bees, formerly babies, and a standing item at the Moot Hall.
      your_name: Tansy. The Widow part I earned.
      whats_wrong: Nothing I'm not enjoying. A grievance is as good as a fire, at my age.
      any_news:
        - if: {not: {flag: spring_free}}
          text: The town's dried up and the council's looking into it. So that's that for the water.
        - if: {flag: spring_free}
          text: The water's back, and the council will be taking the credit by now.
      offer_help: Helpful, are you? The last one who said that to me ended up married.
      ask_quest: >-
        I've eighty thousand working for me already, and none of them asks for wages. Try the town, it's never short of
        a mess.
      what_next: Find out what you've been told not to do. It's generally the next thing.
      task_done: So you say. I'll hear from the bees whether it's true.
      lost: >-
        You're at Much Dripping, or as near as I can stand it. Fly in circles till something looks familiar, it works
        for bees.
      this_place:
        - if: {not: {at: supper}}
          text: My bee garden. It's just outside Much Dripping, which is the best way to see it.
        - if: {at: supper}
          text: The Supper. Everyone in Much Dripping at one table, and I've seen half of them with nothing on.
      come_along: I've gone off with four people who asked me that. I'm stopping where I am.
      help_me: Tell me what it is. If it's a swarm or a baby I'm your woman, and otherwise I'll just enjoy it.
      will_help: I've had vows before, in a hat. We'll see.
      accuse: Oh, I hope so. What am I meant to have done, and did it annoy anyone?
      lying: I don't bother lying. The truth upsets far more people.
      threat_violence: Four men have waited for me to die, and I've their boots.
      praise_person: You've got me mixed up with some nice old woman. Go on, though.
      insult_abuse:
        - Is that it? I was a midwife, I've been called worse by people who were pleased to see me.
        - I've been stung by professionals, dear. You've not broken the skin.
      flirt: I've buried four, you know. Have a think, and feel your chest.
      wares: I don't keep shop. What the bees make goes where I please, and I'm not often pleased.
      your_work: I keep bees, or they keep me. In my spare time I'm a nuisance to the council.
      your_doing:
        - if: {not: {at: supper}}
          text: Smoking at the bees. They do the work and I look on, it's like being the council.
        - if: {at: supper}
          text: Sitting where I shouldn't, and waiting to see who says so.
      i_am_a: Are you? Well, it's nothing I haven't seen, and I dare say it washes off.
      are_you_ai: If somebody'd made me up, they'd have made me nicer. And given me knees.
      who_is: I don't know {subject}. Not one I delivered, or married.
      what_is: Eighty years I've got by without knowing about {subject}. I'll not spoil it now.
      where_is:
        - I can't send you to {subject}. Not within a bee's flight, or I'd have heard.
        - No notion where you'd find {subject}. Ask the council, and then go the other way.
      tell_about:
        - The bees have brought in nothing on {subject}, and they get in everywhere.
        - I know nothing of {subject}. Tell me something discreditable and I'll take an interest.
      opinion_of: I don't know {subject}. Find out what the council thinks, and put me down for the opposite.
      i_need: You'll not get {subject} out of me. Try wanting something else, it's what I did between husbands.
      have_you_seen: I've not seen {subject}, and I sit where I can see most things I shouldn't.
      heard_of: Not a buzz about {subject}. Somebody's been slacking.
      do_you_have: I've not got {subject}. Four husbands, and not one left me anything of the sort.
      looking_for: I can't put you on to {subject}. Sit still long enough and most things come by.
      is_dangerous: I can't speak for {subject}. Move slowly and don't smell of fright, it does for most things.
      what_happened_to: I've had no word of {subject}. For once it wasn't me.
      how_get: I couldn't tell you how to get {subject}. All I've got, I got by outliving somebody.
      i_hate: I don't know {subject}, but you nurse that. A good grudge will see you through the winter.
      your_past: >-
        I brought half this town into the world, and saw four husbands out of it. Then I took up bees, for the quiet.
      your_family: Four husbands, all lying down. The rest of the family has stripes.
      your_love: Four times married, and fond of at least two. I'm resting now.
      your_age: Eighty or so. I stopped counting when it began to give people hope.
      your_likes: A pipe, a warm hive, and a letter from the council beginning It has come to our notice.
      your_fears: Being called a dear old soul. There's nothing else left that could shock me.
      your_feelings: Contented, mostly. I keep it quiet, or people would think they'd done something right.
      your_skills: I can take a swarm, turn a baby and empty a public meeting. Same tone of voice for all three.
      think_of_me: I've not decided. I generally don't, until the funeral.
      my_grief: Ah, that's hard, and it doesn't get smaller. You get bigger round it, in time, and I should know.
      i_am_sad: Then be sad, and don't let anyone jolly you. I tell mine to the bees, and it's lighter for it.
      i_am_tired: Then sit. I've been at it for years, and I can recommend it.
      i_am_hurt: Sit down and keep it still. And don't be brave at me, I've no patience with it.
      i_am_scared: Breathe out, slow. I've said that to a lot of frightened people, and it mostly came right.
      boast: Drones make that noise. Ask me what happens to them in autumn.
      my_plan: You do that. If it's forbidden, come back and tell me slowly.
      ask_advice: Stand still, say little, and outlive them.
      ask_joke: The council's looking into it. That one's kept me going since I was forty.
      ask_story: >-
        There was a girl who was told to behave, and she didn't, and she lived to be eighty. It's not got a moral, I saw
        to that.
      ask_song: I only hum, and the bees say I'm flat.
      ask_money: Not a penny. I'm saving up to be a disappointment in my will.
      lewd: I was a midwife, dear, I know where that leads. No.
      magic: They've called me a witch for years. It's only paying attention, and a pipe.
      rulers: There's a Reeve and a council. I think of them as my hobby.
      animals: Eighty thousand bees, who are colleagues, and a cat, who isn't.
      death: >-
        I've seen them in and I've seen them out, and there's less fuss going. I'm in no hurry, it would please too
        many.
      yesno_you: At my age I don't answer for myself. It only encourages people.
      yesno_me: You want a fortune-teller. I only ever said boy or girl, and I waited till I could see.
      yesno_world: It may be and it may not. I'd say whichever annoyed you, if I knew which that was.
      why_did_you: If I do a thing, it's mostly because somebody would rather I didn't.
      what_if: Then something else would happen, and I'd say I told you so.
      my_history:
        - Well, everybody's got to come from something. I've heard worse, and generally from the mother.
        - That explains a good deal about you. I'll give the bees the short version.
      my_deed:
        - Did you, now? At your age I'd have done it twice and denied it.
        - Busy little thing, aren't you? A bee does that much before breakfast, and doesn't come and tell me.
      remark:
        - So you say. Eighty years people have been telling me things, and look at me.
        - Sharp eyes. Report it to the council, it'll spoil their afternoon.
      third_party:
        - I can believe it. I can believe it of anybody, it's a great saving of time.
        - Do they, now? Keep talking, I like to have something on people.
      opinion:
        - My first thought that. He was wrong about most things, but he may have been due.
        - I'd agree with you, only I never do. It's nothing personal.
      prediction:
        - I've had my future told by three doctors, and been to all their funerals.
        - Shall I, now? Then I'll do the other thing, just to see your face.
      advice_given:
        - People have been telling me what I ought to do since before your mother was thought of. Look how well I am.
        - That's very sensible. I shan't.
      about_you:
        - I dare say. It's taken eighty years to get like this, and I'm not sending it back.
        - Had a good look, have you? It's all my own work.
      why_is_it:
        - Somebody was too polite to complain, I expect. That's why most things are.
        - Blame the council. It's not always right, but it's never wasted.
      how_did_you:
        - Patience and bad character. You can do most things with those.
        - Slowly, with a pipe going, and without asking anybody's leave.
      when:
        - I don't keep a clock. There's swarming time, honey time and funerals.
        - Don't ask me when. At my age it's all either just now or forty years ago.
      how_many:
        - I only ever counted bees and husbands, and I rounded the bees.
        - Count for yourself, you've the fingers. I'd only lie, to keep my hand in.
      who_that:
        - Say which. I've a lot to look at and I'm not turning round for a guess.
        - If it's buzzing it's mine, and if it's not you'll have to be plainer.
      nice_to_meet: You say that now. Most people who met me first thing screamed, but they were very young.
      returning: Back again? That's how wasps get a name.
      i_am_fine: Good. It's a poor way to get attention, but it's restful for the rest of us.
      blessing: Same to you. I've done very well on ill wishes, but I'll try anything.
      attention: I can hear you. I was seeing whether you'd go away.
      may_i_ask: Ask. You can't shock me, though I'd be glad if you tried.
      keep_secret: It'll go no further than me and eighty thousand bees.
      agreement: Don't agree with me, it makes me think I've got it wrong.
      disagreement: That's better. I was afraid we were going to get on.
      are_you_sure: I'm always sure. Being right's a separate matter.
      never_mind: I wasn't going to mind. I pick what I mind very carefully.
      your_home: >-
        There's a cottage under that honeysuckle of mine. I go in by the window, and so far it's let me out again.
      your_wishes: To see a hundred, and have the council obliged to send a cake.
      your_plans: Finish this pipe and start another. If there's time after, I'll object to something.
      i_am_hungry: You look it. There's blackberries for the picking back by Granny's stone, and they don't answer back.
      ask_food: I don't feed strays, they stay and you have to marry them. Go and pick blackberries.
      i_am_angry: Good, it warms the feet. Don't spend it all at once, a temper will keep for years.
      is_it_safe: I'm the worst thing for miles, and I'm sitting down.
      gods: I'm civil to Granny Underfoot, as one old woman to another. The rest can call if they want me.
      war: Men go off to it to get out of the house. Bees fight to the death too, but they've generally a reason.
      weather: My knees do the weather, and they've nothing good to say of any of it.
      new_here: I know you're new. I didn't deliver you, and I never forget a top of a head.
      be_my_friend: >-
        I don't take on friends just for the asking. Make yourself useful and I may stop noticing you're there.
      invite_drink: The last time I said yes to that, it was eleven years before I got the bed to myself.
      duel: Name your weapon. Mine's eighty thousand bees.
      sympathy: Save your pity, dear. I've had a lovely time, it's the others who died.
      reassure: I'm not worried. I'm what other people worry about.
      order_task: I might have, if you hadn't told me to.
      ask_shelter: Not under my roof, people who stop the night end up married. Try Maggot's loft.
      your_belongings: What I didn't get off a husband I got off the council, and neither's having it back.
      unclear_question:
        - You've buzzed all round that question. Now land on it.
        - Ask me that again in plain words. I'm not deaf, I'm just particular.
        - I can't find the head end of that question, and I've turned a few.
      unclear_statement:
        - I'll tell the bees you said so. They may make more of it than I did.
        - Hm. I'll put that in my pipe and see how it draws.
        - My third used to say things like that. I never asked him what he meant, either.
      unclear_request: Say plainly what you're after. I like to know what I'm being awkward about.
      nothing_more: That comb's empty. You can stop scraping.
      name_learned: "{name}. Well, I've heard worse shouted up a staircase."
      name_recalled: You're {name}. It's my knees that have gone, not my head.
      greeting_by_name: Well, {name}. Not dead yet, either of us.
      news_heard: Is that so? The bees shall have that at six.
      about_known_person: I've nothing to say about {subject} today. Let them wonder.
      about_known_thing: I've no wisdom on {subject}. People will think you get it with the wrinkles.
      about_known_place: Go and look at {subject} yourself. You've the knees for it.
      thing_shown: I see {subject}. You'll have to do better than that to make me take my pipe out.
      bluff_won: Is that so? Well, I'll believe you, it makes a change.
      bluff_lost: I've been lied to by four experts, at close range. Run along.
      threaten_won: All right, put your sting away. I didn't get to eighty by being brave every time.
      threaten_lost: Try it. I've outlived everyone who ever took that tone.
      flatter_won: Oh, you wicked article. That's just how my second began.
      flatter_lost: I keep bees, dear. I know when something's only sugar water.
      plead_won: Oh, stop it. I've one soft spot left, and you've sat right on it.
      plead_lost: I've been begged by women in labour, and it made no difference then either.
      bribe_won: Corruption, at my age! I'd begun to think nobody would ask.
      bribe_lost: Keep it. I'm awkward for love, I'd not like to turn professional.
      accuse_won: Who's been talking? Now look, you've made me let my pipe out.
      accuse_lost: Put it with the others. The council keeps a shelf.
      apologise_won: Go on, then, you're let off. I've no room for another grudge.
      apologise_lost: Not yet. I've hardly had any wear out of it.
      tried_already: You've been at that flower once. There's no more in it.
      what_world: The bees haven't mentioned it, so it can't be much.
      who_does: Couldn't say who. I only know them as babies.
      yesno_them: Ask them. I stopped being surprised by people at about the third husband.
      what_you: Wouldn't the council like to know.
      how_long: I don't count. At my age it only encourages it.
      your_view: I think plenty. It annoys people more if I don't say.
    replies:
      - to: ["Will the bees sting me?", "Do they sting?", "Are your bees dangerous?", I'm scared of bees.,
             I'm allergic to bee stings, Keep them away from me!]
        says: >-
          Not if you stand still and think well of them. It kills a bee to sting you, and I doubt they'll think you're
          worth it.
      - to: ["Do you ever get stung?", "Doesn't it hurt when they sting you?", how many times have you been stung,
             "Aren't you afraid of being stung?"]
        says: >-
          Most days. It's good for the rheumatics, and I think it does them more harm than me, with what I'm cured in.
      - to: [There's a bee on your ear., You have a bee on you., a bee is crawling on your face,
             "Hold still, there's a bee."]
        says: I know. She's in the middle of telling me something.
      - to: [There's a bee on me!, Get it off my neck!, one of them landed on me, "Ow, I got stung!"]
        says: >-
          Don't flap. She's only finding out what you are, and if she's left anything in you, scrape it, don't pinch.
      - to: ["Do you really talk to the bees?", "Can the bees understand you?", what do the bees say,
             "Why do you tell them the news?"]
        says: >-
          You have to tell bees the news or they take offence and leave. They answer, too; it's all one note, but so's
          the curate.
      - to: ["Do the bees have names?", "Which bee is your favourite?", can you tell them apart,
             "Have you named them all?"]
        says: They're all called Madam. It saves unpleasantness.
      - to: ["Can I see the queen bee?", "Which one is the queen?", tell me about the queen bee,
             "Are you the queen of the bees?"]
        says: >-
          There's one to a hive, and she's not at home to visitors. Lies in the dark being fed, with the men thrown out
          in autumn; I've always admired her.
      - to: ["How do bees make honey?", "How do you get the honey out?", teach me beekeeping,
             "Is it hard to keep bees?"]
        says: >-
          They do the work, and I come round with smoke and take a share. It's the same as rates, only I say thank you.
      - to: ["What happens to the bees in winter?", "Do bees hibernate?", won't they freeze,
             "Where do they go when it's cold?"]
        says: >-
          They get in a ball and shiver, and take turns on the outside. It's the only decent system of government I've
          met.
      - to: ["Why are the hives made of straw?", "Did you make those hives?", nice hives,
             "What are those straw things?"]
        says: >-
          Straw skeps, five of them, and I plaited every one. Better built than the Moot Hall, and more gets decided.
      - to: [That buzzing is loud., "What's that humming?", how do you stand the noise, "Why are they buzzing so much?"]
        if: {not: {at: supper}}
        says: That's them discussing you. If it goes up a note, I should step back.
      - to: [Smoking is bad for you., You should give up that pipe., that pipe will kill you, Your pipe stinks.]
        says: So the doctor said, God rest him. It keeps the bees quiet and the visits short.
      - to: ["What are you smoking?", "What's in the pipe?", "Can I have a puff?", got any tobacco]
        says: "My own mixture: coltsfoot, old sacking and spite. You couldn't manage it, it's felled grown drones."
      - to: ["Why do you blow smoke at the bees?", "Does smoke calm them down?", do the bees mind the smoke,
             "Why are you smoking at them?"]
        says: It makes them think the house is on fire, so they go and have a good meal. I'm the same.
      - to: ["Why don't you wear your veil down?", You look like a bride., what's the net on your head for,
             There's a hole in your veil.]
        says: >-
          The hole's for the pipe, and I wear it back so I can see who's coming. Four times I've had a veil down, and
          look what I walked into.
      - to: ["Why are you sitting on a bucket?", "Don't you own a chair?", is that bucket comfortable,
             "Did you steal that bucket?"]
        if: {not: {at: supper}}
        says: >-
          It's the council's bucket. It's not comfortable, but they've written twice, and that's as good as a cushion.
      - to: [Those boots are too big for you., "Whose boots are those?", why are you wearing men's boots, Nice boots.]
        says: My third's. It's the most use I ever had out of him, and they go where I tell them.
      - to: ["How did your husbands die?", "Did you kill your husbands?", Four dead husbands is suspicious.,
             did you poison them]
        says: Chest, chest, ladder and chest. People do talk, but I was only holding the ladder.
      - to: ["Which husband was your favourite?", "Do you miss your husbands?", did you love any of them,
             "Who was the best husband?"]
        says: >-
          The second, on the whole. I miss them all about bedtime, when my feet are cold, and it's passed off by
          morning.
      - to: ["Would you marry again?", "Are you looking for a fifth husband?", ever think of remarrying,
             "Is there a man in your life?"]
        says: I've not ruled it out. There's room in the plot for one more, if he's narrow.
      - to: ["Do you have children?", "Any grandchildren?", did you have kids of your own, "Who looks after you?"]
        says: >-
          I had my hands full of other people's. Once you've seen where they come from that often, you'd as soon have
          bees.
      - to: ["What was it like being a midwife?", "How many babies did you deliver?", do you still deliver babies,
             "You were the midwife?"]
        says: Half the town, and I slapped every one. It's a great comfort to me at public meetings.
      - to: ["Are you a witch?", You look like a witch., "Can you brew me a potion?", will you put a curse on me]
        says: No, but I don't deny it, it keeps the boys off the hives. All my curses are the ordinary kind.
      - to: ["Can you tell my fortune?", Read my palm., what does my future hold, "Can you see the future?"]
        says: You'll meet a number of damp people, and get older. I've never had a complaint about that one.
      - to: ["Do you know any remedies?", "Have you any herbs for a cold?", can you heal me, "Are you a healer?"]
        says: >-
          Keep it warm, keep it clean and stop picking at it. That's sixty years of medicine, and the rest is bedside
          manner.
      - to: ["What's the secret of a long life?", "How have you lived so long?", you're very spry for your age,
             "How do you stay so healthy?"]
        says: Smoke, stings and never letting a thing drop. Forgiving people is very lowering to the system.
      - to: ["Why do you hate the council?", "What have you got against the council?", why do you like annoying them,
             "Do you enjoy causing trouble?"]
        says: I don't hate them, I keep them, like the bees. A puff of smoke now and then, and they all rush about.
      - to: ["Why are you so grumpy?", You're a cranky old woman., are you always this difficult,
             You're not very friendly.]
        says: I was sweet till I was thirty, and all it got me was married. This is much less work.
      - to: ["Would you really hurt me?", "What do you mean, you might?", are you going to sting me,
             "Should I be scared of you?"]
        says: Only with remarks. But they go in deep, and I don't die afterwards.
      - to: ["Okay, I'm standing still.", I won't move., how long do I have to stand still, "Can I move now?"]
        if: {not: {at: supper}}
        says: That's it. You can breathe as well, if you do it without showing off.
      - to: ["Where is your front door?", "How do you get into your house?", Your cottage is overgrown.,
             you should cut back that honeysuckle]
        says: >-
          The door was last seen in June. I use the window; the bees like the honeysuckle, and it's done wonders for
          callers.
      - to: ["What flowers do you grow?", It smells lovely here., what do the bees feed on, "Can I pick a flower?"]
        says: Honeysuckle, and whatever else the bees have ordered. Nothing grows here for looks, me included.
      - to: ["Can I pet your cat?", "What's your cat called?", where's the cat, "Is the cat friendly?"]
        says: It's never told me its name, and I'd not try stroking. The bees at least feel bad afterwards.
      - to: ["Don't you get lonely out here?", "Do you live alone?", why do you live outside the walls,
             "Does anyone visit you?"]
        says: With eighty thousand in the garden? I was lonelier married, and had more washing.
      - to: ["Do you make mead?", "Have you anything strong to drink?", got any booze,
             "Do you make candles from the wax?"]
        says: >-
          What the bees and I get up to in the back kitchen is not the council's business, nor yours. None of it leaves
          the premises.
      - to: ["Can I help with the bees?", "Do you need an apprentice?", shall I weed your garden,
             I could chop your firewood.]
        says: The bees don't take apprentices, and I like my weeds. The last help I had, I'd to bury.
      - to: [I've been walking since April., I've been on the road for months., I'm a traveller from far away.,
             my boots are falling apart]
        says: I can tell, I heard that boot from the corner. Even a swarm settles by autumn.
      - to: [I'm broke., I am only a poor wanderer., I have no home., I've nothing to my name]
        says: Then nobody'll marry you for it. I've had nothing several times, and it's the quietest I've been.
      - to: ["Have you met the king?", "What do you think of the queen?", I am of royal blood., do you bow to royalty]
        says: I've five queens of my own, and they all work. I've no use for the other sort.
      - to: [I'm a knight., I am a mighty warrior., "Do you need a hero?", "I'll protect you, old woman."]
        says: I saw a bee get inside a suit of armour once. I've not been able to take heroes seriously since.
      - to: ["Have you ever seen a dragon?", "Any monsters round here?", are there wolves or bears,
             "Do bears come for the hives?"]
        says: >-
          Nothing with teeth has come up my path in years. There was talk of a thing that breathed smoke, but I traced
          that back to me.
      - to: ["Do you have any treasure?", "Did your husbands leave you rich?", where do you hide your gold,
             "Any buried treasure nearby?"]
        says: Everything I've buried is in the churchyard, and I'd not call it treasure.
      - to: ["What was it like in the old days?", "What were you like when you were young?", were you pretty once,
             "Were things better back then?"]
        says: Wetter, and I was a scandal. People say things were better, but it was only that their knees were.
      - to: [Buzz buzz., To bee or not to bee., you're the bee's knees, Bee happy!]
        says: I've heard every bee joke there is, dear, and so have they. That's why they sting.
