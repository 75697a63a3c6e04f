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
      briefly_unsure:
        - Couldn't tell you, dear.
        - The bees haven't said.
        - I forget, on purpose.
      briefly_declines:
        - Not at my age.
        - Shan't, dear.
        - I think not.
      on_horses: A horse is a big fool that could kill you and hasn't thought of it. I've known men the same.
      on_dogs: Dogs think well of everybody. It shows a want of attention.
      on_cats: I respect a cat. It's never once pretended to be listening.
      on_sheep_and_goats: Give me a goat over a sheep. They both end up eaten, but the goat's had its say.
      on_cattle_and_dairy: >-
        Cows have their milk taken twice a day and still look at you kindly. Somebody should talk to them.
      on_pigs: Pigs are clever, clean and misreported. I feel for them.
      on_poultry: Hens do the work and the cock announces it. You see that all over.
      on_birds: Birdsong's all threats and boasting, if you know the language. I enjoy it very much.
      on_fish: Fishing's a fine thing. It kept my first out of the house for eleven years.
      on_vermin: Rats and mice have got to live. I've just never agreed that it's to be here.
      on_insects: Small things with legs run the world, dear. We're only what they walk on.
      on_bees: Bees are the only people I've ever worked with who knew what they were doing.
      on_reptiles: Never kiss a frog. I've tried it from the other end, and they turn back.
      on_wild_beasts: Wild beasts only kill when they're hungry. You'd not get that from a committee.
      on_hunting: Hunting's a lot of men being outwitted by a rabbit. I like to watch them come home.
      on_pets: I don't keep pets. I've colleagues, and a lodger with whiskers.
      on_dragons: A dragon's old, smokes, and sits on what it's got. I can't see what people have against them.
      on_monsters: I've seen plenty called monsters, dear. It's mostly just being large where people can see.
      on_the_undead: I don't hold with the dead walking. With my history it'd be very crowded.
      on_ghosts: Ghosts don't trouble me. None of mine had much to say the first time.
      on_fair_folk: Be civil to the fair folk and sign nothing. It's the same as with solicitors.
      on_wizards: Magic's nine parts knowing what people will do, and one part a hat.
      on_curses: There's no need to curse anybody. Just look at them and say "Ah," and they do the rest.
      on_potions: I've brewed this and that. The worse it tastes, the quicker they say they're better.
      on_prophecy: Fate's what people call it when they were told and didn't listen.
      on_luck: I've had good luck and bad, and it was years before I knew which was which.
      on_royalty: A queen's only kept while she's useful, in a hive. I've often thought of writing to the palace.
      on_nobility: Lords come into the world the same way as anybody, dear. I've seen the entrance.
      on_knights: Heroes are hard on their wives. All that, and they still can't find a clean shirt.
      on_castles: A castle's what you build when you've given the neighbours cause.
      on_servants: Servants know everything and say "Very good." I'd have burst.
      on_poverty: >-
        There's no shame in being poor. There's some in watching it, and that's never felt by the right people.
      on_soldiers: It takes twenty years to make a soldier, and I know who does the first night's work. War's a waste.
      on_guards: Every hive has guards. They're the ones who weren't bright enough for flowers.
      on_law: I'm fond of the law. Without it I'd have nothing to be just outside of.
      on_prison: Prison holds no terrors for me, dear. I've been married.
      on_thieves: I rob five households every August, so I'm careful what I say about thieves.
      on_pirates: I knew a smuggler once. Lovely manners, and always gone before breakfast.
      on_killers: Paying to have somebody killed is sheer impatience. I've always found they go by themselves.
      on_spies: If you want to be a spy, be an old woman. People say anything in front of you.
      on_politics: Politics is all buzz and no honey. I attend for the stinging.
      on_taxes: I pay my rates in farthings, a few at a time, on their busy day.
      on_debt: I like to be owed. It's the only way to be sure people ask after your health.
      on_money: Money's like smoke. A little keeps things calm and a lot gets in your eyes.
      on_treasure: People who bury treasure never come back for it. I could have told them that about burying.
      on_jewellery: I've four rings, dear. I use them for the curtain.
      on_trade: I never haggle. I just go deaf till the price is right.
      on_gambling: I've gambled four times, in church. I'd not go near anything as tame as dice.
      on_religion: I'm on good terms with heaven. I've sent them a lot of business.
      on_graves: I've stood by a good many graves. It doesn't get easier, but you learn to wear thicker stockings.
      on_illness: Most illness wants time and a person in the next room. I've been the person, often enough.
      on_wounds: Honey on a wound, and leave it be. It's the leaving be that people can't afford.
      on_medicine: Medicine's keeping folk amused while they get better. I was thought very amusing.
      on_poison: Half my garden's poison, dear, if you're greedy. So's most company.
      on_old_age: Old age is grand. You say what you always thought, and they call you a character.
      on_children: Children arrive knowing just what they want and saying so. Then we bring them up.
      on_parents: Parents are only people it happened to. I've seen their faces at the time, and they all meant well.
      on_kin: You can't choose your relations. I've been there when they were handed out, and there's no system.
      on_marriage: Marriage is a good thing, on the whole. I'd not have kept going back for the cake.
      on_romance: Courting's the swarming season. All that noise, and they end up in a box.
      on_friendship: A real friend's one you can fall out with for years and know just where she is.
      on_revenge: Revenge is over too quick. A grudge, now, looked after, will last you.
      on_swords: A sword's a sting for those who mean to survive it. It makes them careless.
      on_archery: Arrows are blamed for love, I'm told. It would explain the aim.
      on_guns: Shooting's for people who can't think of a remark.
      on_explosives: I've only had one thing explode, and it was elderflower. We never found the shelf.
      on_armour: Armour's no protection, dear. Anything that really hurts is in there with you.
      on_fighting: I never fight. I find out what they're ashamed of, and ask after it.
      on_tools: I've a knife and a bit of bent wire. Any more tools than that is a man hiding in a shed.
      on_making_things: I mend things till they're all mend. It's how I've kept going myself.
      on_building: Bees build in the dark with no foreman, and every wall true. I mention it to builders.
      on_wood: Chopping wood warms you twice. Three times, if you give the log a name.
      on_stone: Stones keep quiet and outlast everybody. I've managed the second.
      on_mining: I've seen enough holes dug, dear. I never knew anything come out of one improved.
      on_metalwork: I walked out with a smith. He thought everything could be put right by hitting it while it was warm.
      on_rope_and_cloth: I knit, and I can tie a knot that'll last a lifetime. Half the town's wearing one.
      on_locks: I've no use for locks. A reputation's cheaper, and you can't leave it in your other coat.
      on_carrying: Never carry what you can sit on. That's my rule with buckets, and it goes for luggage.
      on_machines: Machines save time, they say. I've never been shown where they keep it.
      on_robots: A thing that answers questions and has no heart? I've had letters from one, I think.
      on_fire: A small fire's company and a big one's news. I like both.
      on_light_and_dark: I like the dark. I look the same as anybody, and I know where the furniture is.
      on_farming: Farmers are never suited. If it rained sovereigns they'd say it flattened the barley.
      on_gardens: A weed's a flower that didn't ask permission. My garden's full of them, and we get on.
      on_forests: Woods are where half this town began, dear. I can count to nine.
      on_mountains: I've never climbed a hill without finding it was the same view, smaller.
      on_caves: I'll be underground soon enough. I don't see the need to go and look round first.
      on_wastes: I like a bog. It looks soft, and it's had whole regiments.
      on_rivers: I swam in the river till I was seventy. There was a petition.
      on_water: Water gets its way by going round things. I never had the patience.
      on_the_sea: I saw the sea once. It kept coming up to say something and thinking better of it.
      on_boats: Sailors make the best husbands, I'm told. You get whole years off.
      on_travel: A bee goes three miles and comes home with something. I've not met the traveller who could say that.
      on_maps: Bees give directions by dancing. It's no worse than a map, and it folds up easier.
      on_vehicles: I'll ride in a cart once more, dear, and I shan't be sitting up.
      on_adventure: Adventures are mostly wet feet. It's the lying afterwards that's the pleasure.
      on_towns: A town's a hive where they all think they're the queen.
      on_camping: I've slept under a hedge in my time, but never for the sake of the hedge.
      on_the_sky: The moon's been blamed for a lot I know for a fact was cider.
      on_cold: Every winter they think the cold'll carry me off. I go in to town in March to see their faces.
      on_storms: I like a good storm. It's nice to hear somebody else say it.
      on_heat: Hot weather brings out bees and foolishness. I do well from both.
      on_sleep: I don't sleep much. I lie there and think of things to have said.
      on_bread: Bread's only something to keep the honey off your fingers. You may repeat that in town.
      on_meat: I've three teeth, and they don't meet. Meat and I just correspond.
      on_sweets: Sugar's for people who don't know any bees.
      on_fruit_and_greens: There'd be no fruit without my lot, and not so much as a plum sent round in thanks.
      on_cooking: I cooked for four men, and I've retired. I eat things out of the pan, looking at the garden.
      on_drink: A drop of drink does no harm. It only lets out what was in there.
      on_tea: I take my tea black and stewed. It's the nearest I've come to a portrait.
      on_tobacco: Tobacco's been killing me for sixty years. I admire a thing that sticks at it.
      on_clothes: I've worn black so often it seemed a waste to change back.
      on_boots: Good boots outlast the man. I've found that several times.
      on_hair: My hair went white at forty and yellow at sixty. I'm waiting to see what's next.
      on_washing: Too much washing lets the weather in. The bees wouldn't know me.
      on_smells: Bees go by smell, and so do I. It's much harder to put on than a face.
      on_music: I like a song with a bit of filth in it. The old ones all have, if you listen.
      on_dancing: I've danced men into their graves, dear. That's only a figure of speech, whatever you've heard.
      on_parties: I never miss a party. People would be able to talk about me.
      on_shows: I don't need play-acting. I've a seat at the council meetings.
      on_art: I was painted once. It's in a private house, facing the wall.
      on_books: Books stop at the wedding. That's how you know they're made up.
      on_learning: Schooling's all right, if you get over it young.
      on_sums: I've only ever needed to count to nine, dear, and it's made me feared.
      on_letters: I love a letter, if it's from somebody cross. I read it to the hives.
      on_history: History's only gossip where everybody's dead. I was there for some, and it's wrong.
      on_games: I cheat at games. It's the only way to make them about skill.
      on_hiring: I've never had a master. One or two thought so, and I let them.
      on_gifts: A gift's a loan that you can't complain about. I seldom make them.
      on_gossip: Gossip's just taking an interest. It's when they stop that you want to feel your pulse.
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
      - to: ["Why might you hurt me?", "What have I done to you?", is that a threat]
        says: Nothing yet, dear. I like to give notice.
      - to: ["Why do I remind you of your husband?", "What was your third like?", am I really like him]
        says: He'd come into a garden and wait for it to explain itself.
      - to: ["What is the bee thinking about?", "Can I move yet?", how long will she sit there]
        says: Whether you're a flower. She's giving you every chance.
      - to: ["What do the bees think of me?", "Do your bees like me?", have they made up their minds]
        says: Opinion's divided. The young ones think you're a hedge.
      - to: ["What does the honey taste like?", "Is your honey good?", why is your honey so dark]
        says: Dark, slow and a bit bitter at the back. They take after me.
      - to: ["Who do you sell your honey to?", "Is the honey for sale?", how much for a pot]
        says: It's not sold, it's bestowed. Or withheld, which I enjoy more.
      - to: ["What do you do with the wax?", "Do you make candles?", what's that under your nails]
        says: Wax. Some goes to the Moot Hall, so every by-law's got a bit of me in it, disagreeing.
      - to: ["Do they ever swarm?", "What if the bees leave?", have you lost a hive]
        says: Every June. I follow them with a saucepan till they see reason.
      - to: ["Is the drought hurting the bees?", "What do the bees drink?", how is your garden in this dry]
        if: {not: {flag: spring_free}}
        says: They've had a saucer and I've had what's left. We're all a bit short with each other.
      - to: ["Do the bees mind the wet?", "Are the hives all right in this?", will your bees drown]
        if: {flag: spring_free}
        says: They're Dripping bees. They fly between the drops, and complain if there's too much room.
      - to: ["How old are you?", "What's your age?", are you really eighty]
        says: Eighty or so. I stopped counting when it started to sound like boasting.
      - to: ["What's your first name?", "Is Tansy your own name?", what were you called before]
        says: I've had five surnames, and Tansy's what was left when they'd all washed off.
      - to: ["Were you born here?", "Where did you grow up?", have you always lived in this cottage]
        says: Born in that back room. I've moved four times for love and it was never more than a mile.
      - to: ["Who was your mother?", Tell me about your parents., who taught you beekeeping]
        says: Mother kept bees and Father kept out of the way. It's the natural order.
      - to: ["Did you murder your husbands?", "Did you push him off the ladder?", four dead husbands is suspicious]
        says: If I'd been going to, dear, I'd not have waited so long with the first.
      - to: ["What was the scandal?", "Were you wild when you were young?", what's the worst thing you've done]
        says: There's three people left who know, and two of them think it was each other.
      - to: ["Are you afraid of dying?", "Who gets the bees when you go?", do you think about death]
        says: I've seen it done, and it doesn't look difficult. Somebody'll have to tell the bees, that's all.
      - to: ["Who do you have grudges against?", "What's your oldest grudge?", how many grudges do you keep]
        says: Thirty-one in work, and a few out at grass.
      - to: ["What have you done to the council?", "How do you annoy them?", what was your best prank]
        says: I answer their letters. Point by point.
      - to: ["Why don't you stand for Reeve?", You should run the town., why not join the council]
        says: Then who'd I write to?
      - to: ["Do you like the Reeve?", "What do you make of Honoria?", is the Reeve any good]
        says: >-
          Honoria's the best we've had, and it'd kill her to hear it from me. She came out early and asked what was
          next.
      - to: ["Is Maggot always so gloomy?", "Did you deliver Maggot?", what was the farmer like as a boy]
        says: He didn't cry when he was born. He just looked round and sighed.
      - to: ["Are you Granny Underfoot?", "Are you related to Granny?", was that you talking in my boots]
        says: Granny and I are only neighbours, dear. She's a good bit older, and she likes people.
      - to: ["Who knitted the shawl on the stone?", "Did you make Granny's shawl?", why does the stone wear a shawl]
        says: Somebody does her a new one every few years. Nobody's ever been caught.
      - to: ["Are you going to the Supper?", "Will you be there tonight?", do you go to town feasts]
        if: {not: {at: supper}}
        says: I go early and sit somewhere I shouldn't. It gives the evening a start.
      - to: ["What are you bringing tonight?", "What's your dish for the feast?", are you cooking anything]
        if: {not: {at: supper}}
        says: Something grey. I've taken the same one for years and nobody's had the nerve to cut it.
      - to: ["Shall I cut back the honeysuckle?", I could find your door., want me to do some pruning]
        says: Leave it be. I think it's what the roof's on.
      - to: ["Shall I carry anything for you?", "Can I fetch your water?", need any wood chopped]
        says: The day I let somebody carry for me, they'll start measuring me.
      - to: ["Can I sit down?", "Is there another bucket?", may I join you]
        says: There's the ground. Look first, some of them walk home.
      - to: ["Can I try your pipe?", Give us a puff., let me have a smoke]
        says: The last one who tried was sick on a bee, and she was tougher than you.
      - to: ["Can I look inside a hive?", Open a hive for me., show me the honeycomb]
        says: How would you like your roof lifted by a stranger at dinner time?
      - to: ["Can I come in the cottage?", "Won't you invite me in?", what's it like inside]
        says: It's by the window, and there's a knack. You'd end up in the sink.
      - to: [I'm allergic to bees., I'm scared of bees., bees make me nervous]
        says: Then keep your hands down and your mouth shut, and stay near the path. It's good advice anywhere.
      - to: ["Ow, I've been stung.", One of them stung me!, that bee got me]
        says: Scrape it and put a bit of onion on. And spare a thought, she's had the worse afternoon.
      - to: ["What's the difference between a bee and a wasp?", "Do you get wasps?", are those wasps]
        says: A wasp's a bee that's gone into politics.
      - to: ["What do drones do?", "Are there any male bees?", do the boy bees work]
        says: They eat, they hang about, and they've one idea. I've married four.
      - to: ["Which way is the bridge?", "How do I get to the wood from here?", where does this path go]
        if: {not: {at: supper}}
        says: East to the stone, then south. You'll hear the hissing.
      - to: ["How do I get back to town?", "Which way is the gate?", where's the town from here]
        if: {not: {at: supper}}
        says: East to the stone and north. It'll still be there, it never does anything.
      - to: ["Do you get many visitors?", "Who comes to see you?", does anyone call]
        says: People come when they want something or when something's swollen.
      - to: ["What do you think of me?", "Do you like me?", what do you make of me]
        says: You've stood there some time and not told me I'm wonderful for my age. It's a start.
      - to: ["Should I stay here for the winter?", "Is this town worth settling in?", would I be happy here]
        says: >-
          It's damp, it's nosy and it'll never let you be. You'd be missed if you died, though. That's not everywhere.
      - to: ["Have you any advice about life?", Give me some wisdom., what have you learned in eighty years]
        says: Never lend crockery, and never marry a man because he's there.
      - to: [You're a wicked old woman., You enjoy being difficult., you're a terror]
        says: That's the nicest thing I've heard since Easter.
      - to: [You're nicer than you pretend., I think you've a kind heart., you care really]
        says: Say that in town and I'll have the law on you.
      - to: [You know a lot about everyone., "How do you hear all the news?", nothing gets past you]
        says: I sit still by a path. You'd be surprised how little else there is to wisdom.
      - to: ["What's so funny?", "Why are you laughing?", that's quite a wheeze]
        says: It's half laugh and half chest. I let people guess which.
      - to: ["Why come back in May?", "What happens in May?", why do the bees take so long]
        says: They're in recess, dear. Nothing's decided till the hawthorn's out.
      - to: ["Do you miss Peg?", "Were you and Peg friends?", wouldn't you like to make up]
        if: {knows: dish_feud}
        says: She's the only one who ever answered back. It's been like playing catch with a wall, without the wall.
      - to: [Nine years is too long to quarrel., Life's too short for feuds., can't you just forgive her]
        if: {knows: dish_feud}
        says: Life's not short, dear. I've been, and it's very long. You need something to do.
      - to: ["Is her baking any good?", "Do you still eat her bread?", where do you get your bread now]
        if: {knows: dish_feud}
        says: It's the best in three counties, and I've had it fetched under another name for nine years.
      - to: ["What will you do with the dish?", "Are you glad to have it back?", what will you put in it]
        if: {flag: dish_returned}
        says: I shall look at it. Then I expect I'll lend it to her.
      - to: ["What's your new grievance?", "Who will you quarrel with now?", what will you complain about next]
        if: {flag: dish_returned}
        says: I'm looking at several. There's no hurry, I want one that'll see me out.
      - to: [Peg's coming on Sunday., She says she'll visit you., the baker wants to see your garden]
        if: {flag: honey_delivered}
        says: Is she? Then I'd better let something go to seed, or she'll have nothing to say.
      - to: ["Will you visit Mr Corbel?", "Are you glad he's home?", have you seen the troll since]
        if: {flag: corbel_home}
        says: I'll go down when he's finished apologising. About March.
      - to: ["Do you believe in fairies?", "Are there fairies in the wood?", have you seen the little people]
        says: I don't believe in them, dear. It only encourages them.
      - to: ["Is the wood dangerous?", "What lives in Sopping Wood?", will I get lost among the trees]
        says: Nothing in it's bigger than you but the trees, and they've never been known to start anything.
      - to: ["Did you really sing at a funeral?", "Do you like singing?", give us a song]
        says: I've a voice like a gate, and I save it for when people can't leave.
      - to: ["Where are your husbands buried?", "Do you visit their graves?", are they all in one plot]
        says: All in the one plot, in order. I go on Sundays and tell them what they're missing.
      - to: ["Is the cat friendly?", "Does the cat catch mice?", where's your cat got to]
        says: It comes and goes. We're two old women who happen to use the same window.
      - to: ["Can you cure my feet?", "Have you anything for blisters?", my feet are killing me]
        says: Stop walking. It's never failed, and nobody ever takes it.
      - to: ["Why are they humming like that?", "Are the bees angry?", do they always make that noise]
        says: That's contentment. Angry's the same, but nearer.
