# What Pim says when no topic answers. Every line is public.
banks:
  pim:
    voice: childlike
    lines:
      greeting:
        - Hello. Look where you put your feet, some people have snails.
        - Hello, is this going to be long? Grown-ups are usually long.
      how_are_you:
        - Busy. I've got a whole sport to run.
        - I've got a scab nearly ready. Apart from that, normal.
      farewell:
        - Bye. I'll time you.
        - Go on, then. I wasn't going to say anything else anyway.
      thanks:
        - It's all right. You can owe me.
        - Don't go on about it. People will think I'm helpful.
      apology: You have to say it like you mean it and not look at the ceiling. That's what I get told.
      says_yes:
        - Good. That's quick, for a grown-up.
        - Right. No changing it after, that's the rules.
      says_no:
        - Fine. I didn't care which you said.
        - When I say no like that I get sent upstairs.
      acknowledge:
        - Finally. I've had snails get there quicker.
        - You're doing the nodding. Did it actually go in?
      unsure: You're a grown-up. What was all the growing FOR?
      confusion: It's not hard. I understand it and I'm eight.
      why: Because. That's what I always get, so now you can have it.
      go_on: You have to ask an actual thing. I'm not a story.
      surprise: Your face has gone all long. Do it again.
      laughter: It wasn't that funny. You've got a weird tooth at the back.
      introduce: That's all right, I suppose. I wouldn't call a snail it.
      my_name: Don't you KNOW? You should get it sewn in your coat.
      who_are_you: Pim. Trainer, timekeeper and person who takes the money.
      your_name: Pim. It's short so I can get on.
      whats_wrong: Nothing. This is my thinking face, and if it's wet that's a coincidence.
      any_news:
        - if: {not: {flag: spring_free}}
          text: Everything's dried up and school's shut. So it's about even.
        - if: {flag: spring_free}
          text: The water's back! The going's gone from hard to slimy.
      offer_help: I don't need help. I might have jobs, sometimes, but that's different.
      ask_quest: You want a job off someone who's EIGHT? I don't do wages, you know.
      what_next: Ask people things and look under stuff. Grown-ups never look under stuff.
      task_done: Says you. It doesn't count till a steward's seen it, and I'm the steward.
      lost: In Much DRIPPING? It's only got about four directions, go to the square and start again.
      this_place:
        - if: {not: {at: supper}}
          text: Wringing Lane, Much Dripping. It's a racecourse, but people will hang washing in it.
        - if: {at: supper}
          text: It's the Supper. It's mostly knees, from where I am.
      come_along: I'm not allowed to go off with people. Anyway, I've got a business.
      help_me: What with? Say it quick, I'll probably know.
      will_help: Grown-ups always say that. I'll give you five to one.
      accuse: Prove it. And it doesn't count if you just saw me near it.
      lying: I'm not. When I'm lying I'm much politer.
      threat_violence: I'm eight, and I can scream so it comes out of your ears. Want to see?
      praise_person: I know. You don't have to do the voice.
      insult_abuse:
        - I know worse ones than that. I'm saving them.
        - That's what you are. And I'm telling Mum, and she's got wash-house arms.
      flirt: No, I'm eight. Don't talk to me like that, or I'm fetching the Captain.
      lewd: No, go away. I'm telling my mum and the Captain.
      wares: I'm not a shop, I'm a racecourse. People just give me the money and go away sad.
      your_work: I train racing snails. It's mostly psychology, and lettuce.
      your_doing:
        - if: {flag: snail_returned, not: {at: supper}}
          text: Looking after my champion. You have to, after a long race.
        - if: {at: supper}
          text: Taking bets. Don't look down, you'll draw attention.
        - Working out odds. It only looks like sitting.
      i_am_a: Is that a real job? It doesn't sound like it's got any snails in.
      are_you_ai: I'm real. Look at my knees, you couldn't make those up.
      who_is: Don't know {subject}. Nobody called that owes me anything.
      what_is: We haven't done {subject} at school. Or we did and I was busy.
      where_is:
        - Dunno where you'd find {subject}. Probably somewhere I'm not allowed.
        - I've never found {subject}, and I've been under everything round here.
      tell_about:
        - I don't know anything about {subject}. A grown-up would've taken ages to tell you that.
        - Nobody's told me about {subject}. They probably spelled it over my head.
      opinion_of: I can't give you odds on {subject}. I haven't seen the form.
      i_need: Well, I haven't got {subject}. I've got lettuce, and it's spoken for.
      have_you_seen: I haven't seen {subject}, and I see everything. It's because nobody looks down.
      heard_of: Never heard of {subject}. It's all right if you made that up, I do it.
      do_you_have: No, why would I have {subject}? My pockets are all lettuce.
      looking_for: I don't know about {subject}. Have you looked properly, or just grown-up looked?
      is_dangerous: Don't know {subject}. Poke with a stick first, that's what I do.
      what_happened_to: Don't know about {subject}. It wasn't me, whatever it was.
      how_get: Dunno how you get {subject}. I get most things by betting people.
      i_like: You can like {subject} if you want. Snails are better.
      your_past: I was born, and then there was a boring bit, and then I got into snails.
      your_family: There's Mum. She works at the wash-house and she can hear through walls.
      your_love: I'm EIGHT. That's a stupid question, ask a different one.
      your_age: Eight. The jersey's twelve.
      your_likes: Snails, cocoa and winning. And when somebody important has to say I was right.
      your_fears: Nothing. Thrushes, a bit, but that's professional.
      your_feelings: I'm FINE. People keep asking, and it gets in my eyes.
      your_skills: I can do odds in my head and spell rhododendron. And I can spit through where my tooth was.
      think_of_me: You're slow, but you keep going. I've won money on worse.
      my_grief: Oh, that's really bad. You can sit by me and I won't look at you, that's what I like.
      i_am_sad: Say it's chalk in your eye. Then people leave you alone and you can get on with it.
      i_am_tired: Go in your shell for a bit. Oh, you haven't got one, bad luck.
      i_am_scared: Do it anyway and be cross the whole time. It's nearly the same as brave.
      i_am_hurt: Can I see? You should show a proper grown-up as well, but me first.
      boast: Everyone says that before the race. What's your time over two feet?
      my_plan: All right. I'll give you four to one, and that's being nice.
      reassure: I'm not WORRIED. You can say it again if you want, though.
      sympathy: Don't do the head on one side. I was all right till you did that.
      ask_advice: Never bet on the shiny one. And if you're going to be told off anyway, do it twice.
      ask_joke: What did the snail say, riding on the tortoise? Wheee, only it's not accurate, they don't say anything.
      ask_song: I don't do singing for people. Not unless it's going to annoy them.
      ask_story: >-
        Once there was a girl who was right, and nobody listened, and then they were all sorry. It's not finished yet.
      ask_money: You're asking a CHILD for money. No, it's all tied up in the business.
      invite_drink: No, I don't go for things with grown-ups I hardly know. Mum says, and for once she's right.
      praise_looks: I don't care what I look like. Talk about something else.
      animals: Snails are the best ones. Everything else is just showing off with legs.
      rulers: The Reeve. I'd be quicker, but you have to be old.
      weather:
        - if: {not: {flag: spring_free}}
          text: It's been dry for three weeks. It's ruined the going.
        - if: {flag: spring_free}
          text: It's all wet again. That's proper racing weather.
      yesno_you: Might have, might not. I don't give out tips on myself.
      yesno_me: How should I know, you're the one who's you. About evens.
      yesno_world: Dunno. Nobody tells me things, I have to listen at doors.
      why_did_you: I always have a reason. I just think of it after.
      what_if: That's only pretend. I don't take bets on pretend, people argue.
      unclear_question:
        - That's not a proper question. Do it again with less words.
        - What? Ask it like you're eight.
        - You went off the course halfway through that. Start again from the line.
      unclear_statement:
        - Is that a grown-up thing? It sounded like one.
        - Right. I'm going to nod, like you lot do to me.
        - I don't know what that means, and I don't think it's my fault.
      unclear_request: Do WHAT? Say it properly, and then I'll see if I'm allowed.
      nothing_more: That's it. That was the finish line, you can stop.
      name_learned: "{name}. All right, I'll put you down as an outsider."
      name_recalled: You're {name}. Honestly, do you need it chalked on you?
      greeting_by_name: Hello, {name}. You took your time.
      news_heard: Huh, that changes the odds. People don't usually tell me things.
      about_known_person: I've got nothing on {subject}. Nothing I'm giving away free, anyway.
      about_known_thing: I haven't got anything to say about {subject}. I can't do everything, I'm eight.
      about_known_place: Go and look at {subject} yourself. You're allowed everywhere.
      thing_shown: Yes, I can see {subject}. My eyes are newer than yours.
      bluff_won: Really? Oh, I wasn't doing anything, by the way.
      bluff_lost: No, you did the eyebrows. I stopped doing the eyebrows when I was five.
      threaten_won: All RIGHT. I'm not scared, I just don't want to any more.
      threaten_lost: Go on, then. I'll tell everyone, and I'll do the wobbly lip.
      flatter_won: Well, it's true. You're the first one who's noticed, that's all.
      flatter_lost: That's the voice people do before medicine.
      plead_won: Oh, stop it, it's embarrassing. I'm only being nice so you'll stop.
      plead_lost: That never works when I do it, and I'm much better at it.
      bribe_won: That's going in the business. You're more sensible than you look.
      bribe_lost: No. If it got out I could be nobbled, that's the end of the sport.
      accuse_won: Who told you that? I mean, I'm only eight.
      accuse_lost: You've got no witnesses. I always check.
      apologise_won: All right. We don't have to shake hands, mine's got snail on.
      apologise_lost: I'm still not speaking to you. This doesn't count, this is just telling you.
      tried_already: You did that one. You can't run the same race again just because you didn't like it.
