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
      briefly_unsure:
        - Dunno.
        - How should I know?
        - Not a clue.
      briefly_declines:
        - Shan't.
        - No. I'm busy.
        - Do it yourself.
      on_horses: Horse racing's over too quick. You've hardly got their money off them and it's finished.
      on_dogs: Dogs are all right but they eat the runners. They don't even mean it.
      on_cats: Cats sit on the course on purpose. They look at you while they do it.
      on_sheep_and_goats: Sheep all go the same way at the same speed. You couldn't get odds on it.
      on_cattle_and_dairy: I know where milk comes from. I can't believe everyone's just carrying on.
      on_pigs: Pigs are allowed to be muddy and everyone says how well they're doing.
      on_poultry: Chickens and ducks are just beaks with a bag on. They're banned from the course.
      on_birds: I don't like birds. Everybody says listen to the lovely thrush, and they don't know what it's DONE.
      on_fish: Fishing's sitting still and not talking. I think it was made up to trick children.
      on_vermin: I had a mouse once but it wouldn't be trained. It just kept winning.
      on_insects: Crawly things are the best things. You lift up a brick and it's a whole town, only interesting.
      on_bees: Bees die if they sting you. I'd still do it, for some people.
      on_reptiles: Frogs are no good for racing. They go sideways and then they're in somebody's washing.
      on_wild_beasts: I'd like to see a wolf. I'd like it to be behind somebody else.
      on_hunting: Hunting's not fair unless the rabbit's entered. You have to ask it.
      on_pets: I don't have pets. I have athletes, and they have me.
      on_dragons: People in stories always kill the dragon. I'd charge to look at it.
      on_monsters: Monsters are usually just somebody big that nobody's asked to tea.
      on_the_undead: Everybody's got a skeleton in them ALREADY. I told the infants and got sent home.
      on_ghosts: I'm not scared of ghosts. It's only washing with nobody in it, and I live under that.
      on_fair_folk: The tooth fairy pays a penny and never haggles. I don't think fairies are very bright.
      on_wizards: If I could do magic I wouldn't wear a hat that told everyone.
      on_curses: I know four curses. One's only "drains" but it's how you say it.
      on_potions: I made a potion out of puddle and mustard. It worked, if it was for being sick.
      on_prophecy: Telling the future's called tips. Anyone who's really got one doesn't tell you.
      on_luck: There's no such thing as luck. But don't tell the customers.
      on_royalty: Kings only get it because of their dad. There should be heats.
      on_nobility: Lords and ladies have somebody to do up their buttons. So did I, and I grew out of it.
      on_knights: Knights have got a shell and they go slowly. I don't mind them.
      on_castles: I did a castle out of mud. It's mostly stairs and being cold, I expect.
      on_servants: Servants tidy your room and get PAID. I've been doing it for nothing.
      on_poverty: Being poor's not your fault. I let people off sometimes, only I tell them they won.
      on_soldiers: Wars are just "he started it" with hats. We'd get kept in.
      on_guards: Guards are easy. They only look at the height they are.
      on_law: Laws are rules that grown-ups get told. They don't like it either.
      on_prison: Prison's being sent to your room, only you don't have to say you've thought about it.
      on_thieves: Stealing's stupid. If you do it properly they give it to you and ask when the next race is.
      on_pirates: Pirates bury their money and then lose the place. They should get a sock.
      on_killers: Killing people for money is the worst job. Even worse than teacher.
      on_spies: I'd be a good spy. I say true things all day and nobody takes any notice.
      on_politics: Politics is who gets to say "Not now." I'm going to go into it.
      on_taxes: Tax is when they take some of yours for not doing anything. I do it too, but there's a race.
      on_debt: I write down everyone who owes me. It's on the wall, so their mums can see.
      on_money: Money's my best subject. It's the only sums where you get to keep the answer.
      on_treasure: Treasure's never where you dig. I think it's just a way of getting gardens done.
      on_jewellery: Necklaces are just so people can catch you by them.
      on_trade: Selling's easy. You find out what they want and then look like you don't want them to have it.
      on_gambling: Betting's very bad and you shouldn't do it. I have to say that first.
      on_religion: Church is all right. You can get a lot of thinking done about something else.
      on_graves: I did a funeral for a snail. It's meant to help, and it does a bit.
      on_illness: Being ill's rubbish. You get the day off and you can't even use it.
      on_wounds: If it's bleeding you wash it and don't look. Later on you get a scab, so it's not all bad.
      on_medicine: Medicine tastes horrible so you'll say you're better. I worked that out when I was four.
      on_poison: Everything that looks nice in a hedge is poison. I think hedges do it on purpose.
      on_old_age: Old people are good because they go at the right speed to see things.
      on_children: I don't really get on with children. They're so young.
      on_parents: Mums and dads and grans are meant to just be there. You don't look, you just know, like your feet.
      on_kin: Relations tell you you've grown. I KNOW. I was there.
      on_marriage: Getting married's one cake and then you have to share everything. It's bad odds.
      on_romance: Kissing's disgusting. People do it in the lane and don't look where they're standing.
      on_friendship: You only need about two friends. Any more and you can't keep an eye on them.
      on_revenge: I always get people back. I've got one that's been going since I was five.
      on_swords: I'm not allowed knives. I'm not even allowed the pointy spoon.
      on_archery: I made a bow and arrow. It's on the wash-house roof, and so's the next one.
      on_guns: Shooting's no good for starting races. They all go in and you have to wait.
      on_explosives: I've never seen anything blow up. I've been really unlucky.
      on_armour: Armour's just copying snails, and they didn't even do the curly bit.
      on_fighting: I don't fight. I bite once and then it's over.
      on_tools: I had a go of a hammer once. It was the best minute of my life and now it's kept on a shelf.
      on_making_things: >-
        I can make nearly anything out of a jam lid. Mending's harder because it has to be the same thing after.
      on_building: Houses are stupid. You go to all that trouble and then you can't take it with you.
      on_wood: Wood's best when it's gone soft and things live in it. People always burn it too early.
      on_stone: I've got a stone collection. It's outside, all over. I just know which ones.
      on_mining: I dug a hole to the other side of the world but it filled up at my elbow.
      on_metalwork: Blacksmiths get to hit things AND have a fire. Nobody told me that was a job.
      on_rope_and_cloth: String's the most useful thing there is. Sewing's just string for people who've been bad.
      on_locks: Most locks are only for people with fat arms.
      on_carrying: I don't need a bag. I tuck my jersey in and put things down the neck.
      on_machines: I took a mangle to bits once. Machines have always got more in than they need.
      on_robots: A metal person who does what it's told? Grown-ups would LOVE that.
      on_fire: I'm not allowed fire. It was only one curtain.
      on_light_and_dark: I'm not scared of the dark. I just like the door open so it can get out.
      on_farming: Farming's growing lettuce and then being cross when somebody enjoys it.
      on_gardens: Gardens are where I get my runners. People are really pleased, they think I'm helping.
      on_forests: Woods are just a lot of trees not doing anything. It's under the logs that's good.
      on_mountains: Hills are all right for rolling down. I don't see why they need the up part.
      on_caves: Caves are good because of the echo. You can say "bum" once and get four.
      on_wastes: I lost a boot in a bog. It made the best noise I've ever heard.
      on_rivers: I can swim. I can do it with one foot on the bottom, which is harder.
      on_water: Water's fine on the ground. It's when they put it in a bath and look at you.
      on_the_sea: I've heard the sea in a shell. I tried it with one of mine and got a wet ear.
      on_boats: I made a boat out of a clog. It went really well and I haven't been forgiven.
      on_travel: People who travel just go on about it. Snails go everywhere and never say.
      on_maps: I did a map of the lane. It's the same size as the lane, so it's really accurate.
      on_vehicles: I'm getting a cart. I'm doing it a bit at a time.
      on_adventure: Adventures are just going where you're not allowed. When I do it it's called something else.
      on_towns: Towns are all right except everybody knows your mum.
      on_camping: I camped in the yard once. I only came in because the snails wanted to.
      on_the_sky: The moon follows me when I walk. I haven't told anyone, they'd only be jealous.
      on_cold: Winter's the off season. The runners seal themselves up and I do the accounts.
      on_storms: Rain's the best weather. Everyone good comes out and everyone else goes in.
      on_heat: Sunny days are rubbish. People say go out and play, and all the runners have shut.
      on_sleep: Bedtime's a swindle. They send you up when you're not tired and get you up when you are.
      on_bread: Crusts don't make your hair curl. I did one side for a month, to check.
      on_meat: I asked what sausages were and they said eat it. So now I know it's bad.
      on_sweets: Sweets are the only food that's trying. The rest just lies there being good for you.
      on_fruit_and_greens: >-
        Vegetables are for training with. I don't think people should eat them, it's taking it off the snails.
      on_cooking: Dinner's always just when something's happening. I think they watch out of the window and wait.
      on_drink: Beer makes grown-ups bet on the wrong one. I'm in favour.
      on_tea: Tea's just hot brown waiting. Cocoa's a proper drink.
      on_tobacco: I've given up smoking. It took about a minute.
      on_clothes: Best clothes are the ones you can't do anything in. I don't know what's best about it.
      on_boots: People should look where they put their feet. I've lost some very promising youngsters.
      on_hair: Hair's just something for people to pull with a brush.
      on_washing: Washing's pointless. I've been clean loads of times and it never lasts.
      on_smells: I like bad smells. You can tell something's going on.
      on_music: Songs are all right if they make people do something. Otherwise it's just slow talking.
      on_dancing: Dancing's when grown-ups go red and tread on things. I get the runners in first.
      on_parties: Parties are good for business. Everyone's had pudding and they think they're lucky.
      on_shows: I saw a puppet show. You could see the man's arm. I told everybody.
      on_art: Drawing's easy. You think of the thing and press hard.
      on_books: Books about children are always about good ones. I don't know who they're for.
      on_learning: School's all right but it takes up the whole middle of the day.
      on_sums: I can do eleven to four in my head. They won't ask that at school, it's always apples.
      on_letters: Letters make people go quiet. I think you should have to say it to their face.
      on_history: History's all before I was born, so I don't see how it's my problem.
      on_games: It's not a game if there's money on it. Then it's sport.
      on_hiring: I'm not going to have a job. I'm going to have staff.
      on_gifts: Presents are good but then you have to write and say so.
      on_gossip: Grown-ups spell things out when it's gossip. I can SPELL.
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
      - to: [You do care., I think you care a lot., you keep saying you don't care]
        says: I don't. I've just got it written down so I remember not to.
      - to: ["Are you here on your own?", "Who's looking after you?", shouldn't a grown-up be with you]
        says: I'm looking after me. I've had no complaints.
      - to: ["Where's your dad?", "Do you have a father?", what does your dad do]
        says: Haven't got one at the moment. We're managing.
      - to: ["What's your mum like?", "Is your mum nice?", what does she do at the wash-house]
        says: She does the mangle. She can get you out of a jersey in one go.
      - to: ["Does your mum know you take bets?", "What does your mother think of the racing?",
             are you allowed to run a book]
        says: She thinks it's nature study.
      - to: ["Which house is yours?", "Where do you live?", do you live in this lane]
        says: The one with the snails up it.
      - to: ["Can I stay at your house?", "Would your mum take a lodger?", have you got a spare room]
        says: There's only my bed and it's got the stables under it.
      - to: ["When's your birthday?", "Are you nearly nine?", what do you want for your birthday]
        says: March. I want a real stopwatch, but one that says ten past.
      - to: ["What are you saving for?", "What will you spend your winnings on?", what do you need money for]
        says: A grandstand. I've seen the brick I want.
      - to: ["Can you lend me a penny?", "Can I borrow some money?", "spare some of your winnings?"]
        says: You've got no house and a bad boot. I wouldn't lend you a leaf.
      - to: ["What are my odds?", "Would you bet on me?", do you think they'll vote me in]
        says: You're an outsider with no form. I like those, they pay.
      - to: ["Have you got a tip?", "Which snail should I back?", who's the favourite]
        says: Never back one that's just had its dinner. That's free. The next one isn't.
      - to: ["How many snails have you got?", "Do you have other snails?", what are the others called]
        says: There's Lightning, Express and Mrs Henderson. They're only for making up the numbers.
      - to: ["Why not get another snail?", There are plenty of snails., can't you race a different one]
        if: {not: {quest: {thunderbolt: unstarted}}}
        says: Why don't you get another HEAD.
      - to: ["Why is he called Thunderbolt?", "Who named your snail?", that's a funny name for a snail]
        if: {not: {quest: {thunderbolt: unstarted}}}
        says: Because of how he is. You have to know what to look for.
      - to: ["Where did you find Thunderbolt?", "How long have you had him?", did you buy your snail]
        if: {not: {quest: {thunderbolt: unstarted}}}
        says: On a cabbage, going past the others.
      - to: ["How do you know he's a boy?", "Is your snail male or female?", can you tell snails apart]
        if: {not: {quest: {thunderbolt: unstarted}}}
        says: They're both. I looked it up. He's mostly a he on race days.
      - to: ["Does he bite?", "Are snails slimy?", do snails have teeth]
        says: They've got thousands of teeth and they never have to clean them.
      - to: ["What if a bird got him?", He might be dead., maybe he's been eaten]
        if: {quest: {thunderbolt: active}, not: [{flag: snail_returned}, {has: snail}]}
        says: No thrush could catch him. Don't say that again.
      - to: ["Will he come if I call?", "How do I catch him?", should I take some lettuce]
        if: {quest: {thunderbolt: active}, not: [{flag: snail_returned}, {has: snail}]}
        says: He comes if you call but it takes till Sunday. Just pick him up.
      - to: ["Why don't you go and look yourself?", Come to the wood with me., can't you fetch him]
        if: {quest: {thunderbolt: active}, not: {flag: snail_returned}}
        says: I'm not allowed past the goose. It's the only rule I agree with.
      - to: ["Is he glad to be home?", "How's he doing now?", has he recovered]
        if: {flag: snail_returned}
        says: He's put both horns out. That's a lot, for him.
      - to: ["Will he race again?", "When's his comeback?", is he fit to run]
        if: {flag: snail_returned}
        says: He's having a week off and then light slithering.
      - to: ["Why are you rubbing him with a leaf?", "What's the dock leaf for?", are you washing him]
        if: {flag: snail_returned}
        says: You have to, after a long one. Otherwise they stiffen up.
      - to: ["Will he run away again?", "How will you keep him in?", you should get a lid]
        if: {flag: snail_returned}
        says: We've had a talk. And I've put a flowerpot on him.
      - to: [Your course is washing away., The chalk's running., the rain's ruined your track]
        if: {flag: spring_free}
        says: That's just the going. It's Soft now. It was Hard for three weeks and everybody hated it.
      - to: [You're getting soaked., "Shouldn't you go indoors?", you'll catch a cold]
        if: {flag: spring_free}
        says: This is what I'm normally like. I'd forgotten I had curls.
      - to: ["Do you like it dry?", "Is the drought bad for racing?", do snails mind the dry]
        if: {not: {flag: spring_free}}
        says: They all go in and shut the door. I've had three weeks of racing stones.
      - to: ["What do you do at Mr Corbel's?", "What happens on Thursday?", can I really come for cocoa]
        if: {flag: corbel_home}
        says: Draughts and cocoa. Bring your own cup, because his ones you can fall in.
      - to: ["Is he your best friend?", "How long have you known the troll?", why do you like him so much]
        if: {knows: troll_missing, seen: drawing}
        says: He waits till I've finished talking. Then he thinks about it. Nobody else does either.
      - to: ["Why do you call him your troll?", "Do you own a troll?", how is he yours]
        if: {knows: troll_missing, seen: drawing, not: {flag: spring_free}}
        says: I found him. He'd been there two hundred years but nobody had FOUND him.
      - to: [He thinks you've forgotten him., He says you won't remember him., he's very sad down there]
        if: {knows: troll_on_spring, seen: drawing, not: {flag: spring_free}}
        says: That's the stupidest thing I ever heard. He's got a head like a HOUSE and there's nothing in it.
      - to: ["How do I get him to move?", He won't get up., what would shift him]
        if: {knows: troll_on_spring, seen: drawing, not: {flag: spring_free}}
        says: I did you a drawing. I can't do everything, I'm eight.
      - to: ["Who are the ladies at the windows?", "Why is everyone watching?", who lives in this lane]
        if: {at: wringing_lane}
        says: Aunties. Not mine, just aunties. They take turns blinking.
      - to: ["Can I be your assistant?", "Do you need a helper?", can I work at the races]
        says: You could be a rail. You'd have to lie very still.
      - to: ["Shall I redraw the course?", "Can I borrow your chalk?", let me do some chalking]
        says: It's official chalk. You'd do the bends wrong.
      - to: ["Shall I do your plait?", Let me fix your hair., want me to tie that up]
        says: No. Then they'd both be done and I'd get lost.
      - to: ["Do you want to play?", Let's play a game., how about hide and seek]
        says: I'm at WORK.
      - to: ["Do you play conkers?", "Are you good at conkers?", what other games do you like]
        says: I retired. There was nobody left who'd play me.
      - to: [Tell me a joke., "Know any jokes?", say something funny]
        says: What did the snail say on the tortoise? Wheee. It's not funny, it's dangerous.
      - to: [Tell me a secret., "Do you know any secrets?", what do the grown-ups not know]
        says: Nearly everything. You have to ask about the right thing, I don't do a list.
      - to: ["Can you spell rhododendron?", "Are you good at spelling?", spell something hard]
        says: R, H, O, D, O, D, E, N, D, R, O, N. You just stop when it's finished. Some people can't.
      - to: ["Do you like your teacher?", "Do you miss school?", are you clever]
        says: Miss says I'm a challenge. I'm top in sums and bottom in Attitude.
      - to: ["Are you good at drawing?", "What do you like to draw?", will you draw me]
        says: I'm best at lumps. I could do you, you're mostly lumps.
      - to: ["What was your last warning for?", "Are you often in trouble?", what's the naughtiest thing you've done]
        says: I sold somebody a go on the pump. It was a good price.
      - to: ["Are you going to the Supper?", "Are you allowed to stay up tonight?", where will you sit at the feast]
        if: {not: {at: supper}}
        says: Under the table. It's where all the real business gets done.
      - to: ["What's the food like at the Supper?", "What should I take tonight?", what do you eat at the feast]
        if: {not: {at: supper}}
        says: Get near anything Mrs Barm did. Don't have the grey one.
      - to: ["Do you like Mr Maggot?", "Is the farmer nice?", do your snails eat his crop]
        says: He's all right. He brings mine back in a jar and doesn't say anything, for ages.
      - to: ["Does the Captain bet?", "Does the Captain know about the racing?", will the Watch shut you down]
        says: He comes to close it and then he asks what's running.
      - to: ["What do you think of me?", "Do you like me?", am I all right for a grown-up]
        says: You're slow but you stay. I've had worse in the yard.
      - to: ["Can we be friends?", "Will you be my friend?", I'd like to be your friend]
        says: I've got two already. I'll put you down as a reserve.
      - to: ["No, I haven't got a house.", I don't have a home., I sleep under hedges]
        says: Then you're a slug. It's not rude, it's just what it's called.
      - to: ["Why would you rest me?", "Do I look tired?", am I that slow]
        says: You've gone dull and you're not finishing your corners.
      - to: ["Which way is the farm?", "How do I get to Maggot's?", where's that gap in the fence go]
        if: {at: wringing_lane}
        says: North, through the gap. It's where the sighing's coming from.
      - to: ["Which way is the gate?", "How do I get to the square?", where does this lane come out]
        if: {at: wringing_lane}
        says: West is the gate and then up's the square. It's not a big place, you'd have to try to get lost.
      - to: ["Are you scared of anything?", "What frightens you?", are you afraid of the dark]
        says: Salt. And thrushes. Not for ME.
      - to: ["What would you do if you were Reeve?", "What laws would you make?", how would you run the town]
        says: No bedtime, no salt, and anyone who says "Not now" goes in the stocks.
      - to: ["Have you been outside the town?", "Have you ever been anywhere else?", would you like to travel]
        says: I've been to under the bridge. That's abroad, it's got different chairs.
      - to: [You're very clever., You notice everything., you'd make a good detective]
        says: I'm just near the ground. That's where everything is.
      - to: ["Whose jersey is that?", "Did your mum knit that?", is that a hand-me-down]
        says: It was my cousin's. He's twelve, so I know what I've got to do.
