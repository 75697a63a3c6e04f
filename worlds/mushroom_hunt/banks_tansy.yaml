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
      yesno_you: At my age the answer's generally yes, once, and I'm not saying where. But don't rely on it.
      yesno_me: You want a fortune-teller. I only ever said boy or girl, and I waited till I could see.
      yesno_world: It may be and it may not. I'd say whichever annoyed you, if I knew which that was.
      why_did_you: If I do a thing, it's mostly because somebody would rather I didn't.
      what_if: Then something else would happen, and I'd say I told you so.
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
