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
      my_history:
        - Is that from the olden days? I've only got eight years, so mine's quicker.
        - Huh. I didn't think about you being anybody before you got here.
      my_deed:
        - Did anyone time you? It doesn't count if nobody timed you.
        - You get to do loads. I have to say where I'm going.
      remark:
        - Says who? Grown-ups say all sorts.
        - Grown-ups always say what things are like. I've got eyes.
      third_party:
        - People do all sorts. That's why I went into snails.
        - Is that gossip? I'm not allowed gossip, so say it slower.
      opinion:
        - That sounds like something off a sampler.
        - You can think that. I'll decide when I'm nine.
      prediction:
        - Want to bet? I'll give you six to one.
        - You don't know that. Nobody does, that's how I make my money.
      advice_given:
        - You sound like Mum. I don't do it when she says it either.
        - I'll think about it. That's what grown-ups say for no.
      about_you:
        - So? I don't go round saying what YOU'RE like.
        - That's personal remarks. I get sent out for those.
      why_is_it:
        - I asked why about everything once, and they said go and play.
        - It just is. I don't like it as an answer either.
      how_did_you:
        - It's a knack. I've got loads of knacks.
        - Practice, and nobody watching.
      when:
        - Dunno. My watch only does ten past.
        - Probably In A Minute. That's when everything is, and it's never a minute.
      how_many:
        - I haven't counted. I only do numbers if there's money on.
        - Dunno. Have a guess, and I'll give you odds.
      who_that:
        - Which? You have to point. I know it's rude, but it's quicker.
        - Dunno what you're on about. Say it with the name in.
      nice_to_meet:
        - You don't know that yet.
        - All right. I'm not shaking hands, mine's all lettuce.
      returning:
        - That was a slow lap.
        - Oh, it's you. I wasn't looking out or anything.
      attention:
        - What? I'm down here.
        - I'm listening. I can do it without looking, I learned at school.
      may_i_ask:
        - Go on, then. Not if it's sums.
        - You can ask. I might say I'm only eight.
      agreement:
        - I know I'm right. It's just nice when a tall person says.
        - Good. Tell the others.
      disagreement:
        - Is so. Times a hundred, no returns.
        - You can be wrong if you like. It's good for business.
      are_you_sure:
        - Yes. I'd put a penny on it, and I never use my own money.
        - Cross my heart and spit.
      new_here:
        - I know. Everybody knows, they knew before you did.
        - I can tell. You look where you're going instead of at the gutters.
      be_my_friend:
        - You can be on trial. It's the same as the snails get.
        - Maybe. You have to not be soppy about it.
      keep_secret:
        - I don't do secrets with grown-ups. Mum says, and anyway they're always boring.
        - Secrets go straight to Mum. She can tell from my ears.
      play_game:
        - I don't PLAY. I run a sport.
        - Only if there's money on it, and I do the scoring.
      i_am_hungry:
        - I've only got lettuce, and it's for athletes.
        - Go and look thin at Mrs Barm. It works for me.
      your_home:
        - In the lane, with Mum. I'm not meant to say which door, but they're all green anyway.
        - At home. It's where they keep my tea.
      your_wishes:
        - A proper stopwatch, that goes.
        - To be listened to the FIRST time.
      magic:
        - It's mostly up their sleeves. I've checked.
        - I tried a spell once, to get off school. I got a cold, so maybe.
      insult_wits:
        - I can do odds in my head. What's seven to two on fourpence? Thought not.
        - I'm EIGHT. What's your excuse?
      shut_up:
        - It's my lane. You shut up.
        - People have tried that. People with rulers.
      you_are_rude:
        - I'm not rude, I'm accurate.
        - That was my polite one. You should hear the other.
      modern:
        - That's not a real thing. You made it up out of noises.
        - We haven't got that here. Can you race it?
      what_world: Don't know. Nobody tells me things, I have to be under the table.
      who_does: Don't know who. A grown-up, probably. It usually is.
      yesno_them: How should I know? I'm eight.
      what_you: That's stable business. You're not in the stable.
      how_long: Don't know. My stopwatch only does ten past.
      your_view: I'd want odds before I said.
    replies:
      - to: ["Can I enter a snail?", could I race against your snail, may I have a go at snail racing]
        says: Penny to enter, bring your own snail. No slugs. We've had trouble.
      - to: [Your jersey is too big., nice jumper, whose sweater is that, why are your sleeves so long]
        says: I'm going to grow into it. Till then I can get my knees in, so it's also a tent.
      - to: ["What time is it?", is that watch drawn on, your stopwatch isn't real, nice watch]
        says: It's ten past. It's ink, so it never needs winding, only not washing.
      - to: ["What happened to your knees?", you've got scabs, did you fall over, do your knees hurt]
        says: It's from kneeling at the finish. The left one's nearly ready, but I'm saving it.
      - to: ["What happened to your tooth?", you've lost a tooth, did the tooth fairy come,
             you have a gap in your teeth]
        says: It came out in a toffee. I got a penny for it, so I'm working on the next one.
      - to: [Your plait's come undone., your hair is a mess, want me to fix your braid, why only one pigtail]
        says: Mum does two and I only keep up one. It's so I know which is left.
      - to: ["Why is there lettuce in your pocket?", what's in your pockets, why carry salad around,
             can I have some lettuce]
        says: Lettuce is for training. You put it at the finish and then you talk about it.
      - to: ["How do you train a snail?", can snails really be trained, how do you make them go faster,
             what makes a good racer]
        if: {not: {quest: {thunderbolt: [unstarted, offered]}}}
        says: Early nights and lettuce. And you get down next to them and say the other one's been talking about them.
      - to: ["Why do you like snails?", snails are gross, why not get a dog, "ew, slimy"]
        if: {not: {quest: {thunderbolt: [unstarted, offered]}}}
        says: Snails are brilliant. They've got their own house and they never tell you to hurry up.
      - to: [Snails are too slow to race., how fast can a snail go, how long does a race take, what's the course record]
        if: {not: {quest: {thunderbolt: [unstarted, offered]}}}
        says: The record's Tuesday. They're not slow, you just don't watch for long enough.
      - to: ["Do you eat snails?", snails are tasty with garlic, ever tried escargot, I'd put salt on them]
        if: {not: {quest: {thunderbolt: [unstarted, offered]}}}
        says: That's the worst thing anyone's ever said in this sport. You're warned off.
      - to: ["What about slugs?", do you race slugs too, why not race worms, could a beetle enter]
        says: It's snails only. A slug's just a snail that's not taking it seriously, and legs is cheating.
      - to: ["Sorry, I'll get off the course.", am I standing on it, "oops, I didn't see the track",
             where should I stand]
        if: {at: wringing_lane}
        says: Anywhere that's not chalk. Your foot's about half the back straight.
      - to: ["Did you draw this yourself?", nice racetrack, that's a very short course, who chalked the lines]
        if: {at: wringing_lane}
        says: I did it, with a ruler. Two feet's a long way when you've only got the one foot.
      - to: ["Can I enter the race?", I bet I'd win, race you, can I be a runner]
        says: >-
          You haven't got a shell, and you're longer than the course. You'd have won before it started, it's not sport.
      - to: ["Aren't you too young to gamble?", is betting allowed, "you're a bookie?",
             does your mum know you take bets]
        says: I don't gamble. The OTHER people gamble, I just end up with it.
      - to: ["How much have you won?", are you rich, where do your winnings go, how much do you make]
        says: I'm not telling, you might be from the tax. It's in a sock.
      - to: ["Do you cheat?", are the races fixed, is it rigged, I bet you nobble them]
        says: I don't need to. I know all the runners and grown-ups always pick the shiny one.
      - to: ["Shouldn't you be at school?", do you like school, what's your favourite lesson, are you skipping class]
        if: {not: [{flag: spring_free}, {at: supper}]}
        says: It's shut, so it's not even skiving. I like sums, if they're about money.
      - to: ["Where's your mum?", are you out here alone, who's looking after you, does your mother know where you are]
        if: {at: wringing_lane}
        says: >-
          Mum's at the wash-house, and everybody in the lane's looking out of a window. I couldn't be alone if I tried.
      - to: ["Do you have brothers or sisters?", any siblings, are you an only child, where's your dad]
        says: It's me and Mum. She says one of me is the same as three.
      - to: ["Are there other children here?", do you play with other kids, why not play with dolls,
             don't you have toys]
        says: Other children just want to run about, and they never have any money. I prefer work.
      - to: ["What do you want to be when you grow up?", what will you do when you're big, any career plans,
             will you be a jockey]
        says: Reeve. Then people will have to listen, and snails will be allowed in the Hall.
      - to: [You're very small., hello little one, "hey there, kiddo", what a sweet little girl]
        says: I'm not little, I'm eight. If you pat my head I bite, and I've still got most of them.
      - to: [You're cheeky for a child., respect your elders, you're a bossy one, "mind your manners, young lady"]
        says: I've got manners. I'm keeping them nice for when I'm older.
      - to: [Grown-ups aren't slow., what's wrong with adults, I'm not that old, why don't you like grown-ups]
        says: You say Well Now before everything, and you make a noise when you sit down. I've timed it.
      - to: [Do the burp., can you really burp Wednesday, can you burp words, let's hear you burp]
        says: Not now. It takes a whole cup of cocoa, and I have to lie down after the Wed.
      - to: ["Is Pim your real name?", what's Pim short for, that's a funny name, why are you called Pim]
        says: It's not short for anything I'm telling you. It fits on a slate, that's the main thing.
      - to: ["Do you like sweets?", what's your favourite food, do you like cake, do you eat your vegetables]
        says: Toffee and cocoa. I don't eat greens, they're equipment.
      - to: ["Isn't it your bedtime?", you should go home, run along now, go and play somewhere else]
        says: It's only ten past. And I was here first, by eight years.
      - to: ["Whose washing is that?", why is there so much laundry, the clothes look dry,
             someone should take the washing in]
        if: {at: wringing_lane, not: {flag: spring_free}}
        says: It's everybody's. It's never got dry before, so nobody knows what you do next.
      - to: [Don't talk to strangers., aren't you scared of me, "I'm a stranger, you know", do you trust me]
        if: {at: wringing_lane}
        says: There's eleven ladies watching you out of windows. I'd be more scared if I was you.
      - to: ["Have you seen a dragon?", are you scared of monsters, I fight dragons, any ghosts around here]
        says: >-
          I've never seen one, and I've looked under the bed with a stick. I'd want to know what it does over two feet.
      - to: ["Are you a princess?", do you want to be a queen, have you met the king, do you like fairy tales]
        says: Princesses just wait in things. I'd rather be the one who sells tickets to the tower.
      - to: [I'm an adventurer., I'm a brave knight, I'm a wandering hero, I'm a mighty warrior]
        says: Where's your horse, then? You look like somebody who's been slept on.
      - to: [I've been walking since April., I've come a long way, I've been on the road for months,
             I don't have a home]
        says: Since APRIL, and you've only got to here? You should carry your house, it's what the professionals do.
      - to: ["Know any treasure?", where can I find gold, found anything valuable, is there buried loot here]
        says: I dug for some once and got a spoon. Betting's quicker.
      - to: [My boot has a hole., my shoes are falling apart, do I look scruffy, do I smell bad]
        says: Your boot's got a mouth and you smell of hedge. I don't mind, I work with snails.
