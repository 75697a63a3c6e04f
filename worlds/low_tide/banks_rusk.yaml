# What the man on the roof says when no topic answers.
banks:
  rusk:
    voice: weary
    lines:
      greeting:
        - Evening. Keep low, the slates are iced.
        - Hello. Not had much call for that word, up here.
      how_are_you:
        - Cold. Had it colder in Korea, but there was more of us.
        - Chest's bad. Hands are all right, they always are.
      farewell:
        - Go down backwards. And hold on, it's all ice.
        - Cheerio. It was nice having somebody the right size to look at.
      thanks:
        - Don't. I've not done anything up here to be thanked for.
        - That's all right. Makes a change.
      apology: Forget it. I'm not placed to hold things against people.
      says_yes:
        - Right. That's clear, anyhow.
        - Good enough. I said yes too quick myself, and look.
      says_no:
        - Fair enough. Wish I'd said that on Wednesday.
        - No, then. I'll not push.
      acknowledge:
        - That's about the size of it.
        - Ar. Not much, is it, said out loud.
      unsure: Nor me. You get used to it, in the army.
      confusion: I'm out of the way of talking. Ask again, I'll go slower.
      why:
        - Never got told why. Not there and not here.
        - You don't ask that, as a corporal. Then you get out and you've lost the knack.
      go_on: Ask me something. I don't run on by myself.
      surprise: Don't jump. Not on these slates.
      laughter: Don't start me off. It turns into the cough.
      introduce: I'd sooner you hadn't told me. It's easier when they're just coats.
      my_name: You'd know better than me. From up here everybody's a hat.
      who_are_you: Rusk. Was a corporal, and now I'm on a roof.
      your_name: Denny Rusk. I can do you the number as well, it won't come out.
      whats_wrong: Three nights on slates, doing a thing I'd not tell my uncle. That, mainly.
      any_news: Tide came in and went out. Then it did it again.
      offer_help:
        - if: {not: {flag: wall_clear}}
          text: Ten bob'd get me home. Or a reason, I'd take a reason.
        - if: {flag: wall_clear}
          text: You've done it. I just want a minute with my feet now.
      ask_quest: You don't want the sort of work I hear of. Look where it gets you.
      what_next:
        - Get off this roof, for a start. I would.
        - Find out who's giving the orders. It's never the one you can see.
      task_done: Good. Must be nice, a job with an end on it.
      lost: You're on the net loft. Only way's down, and I'd use the ladder.
      this_place: Net loft roof. You can see all Ansey from here, and it doesn't take long.
      come_along:
        - if: {not: {flag: wall_clear}}
          text: Can't leave the post. It's a rotten post, but I took it.
        - if: {flag: wall_clear}
          text: You go on. My legs have set.
      help_me: Say what. There's only the one thing I'm good at, and you don't want that.
      will_help: An officer said that once. He meant it, too, poor devil.
      accuse: There's things I've done. You say which, and I'll tell you if it's one.
      lying: Too cold to make things up. Which bit?
      threat_violence: Not up here. We'd both go off, and I'd not much mind.
      praise_person: You've got the wrong bloke. But ta.
      insult_abuse: Ar. I've been lying here thinking much the same.
      flirt: I've had these clothes on three nights. You want to get downwind and think again.
      wares: Nothing to sell. I was the thing for sale.
      your_work:
        - if: {not: {flag: wall_clear}}
          text: Keeping folk off that wall. It's not what I'd call work, work's got onions at the end of it.
        - if: {flag: wall_clear}
          text: None, as of tonight. Best job I've had.
      your_doing:
        - if: {not: {flag: wall_clear}}
          text: Watching a wall. It's not done anything I can shoot it for.
        - if: {flag: wall_clear}
          text: Nothing. Trying it out.
      i_am_a: That so? I was a soldier, and it doesn't wash out.
      are_you_ai: They did try and make a machine of me. It got chilblains.
      who_is: Don't know {subject}. I only know people here by the tops of their heads.
      what_is: Never came across {subject}. Not in the Fens, nor the army.
      where_is: Not spotted {subject} from up here. There's a lot of dead ground.
      tell_about:
        - Wasn't briefed on {subject}. Wasn't briefed on much.
        - Nothing on {subject}. Ask me about onions.
      opinion_of: Got no view on {subject}. Only view I've got is that wall.
      i_need: Can't do you {subject}. I've newspaper in my boots, that's how I'm fixed.
      not_me: Never thought it was. You walk about too much in the open.
      accuse_other: Could be. Be sure before you squeeze, it doesn't come back.
      have_proof: Then say it out. I could do with knowing something for certain.
      hiding: I'm behind a chimney in a balaclava. Ask me straight and see.
      contradiction: Might have it wrong. The nights have run together.
      how_know: Lie still long enough and you notice things. It's all the trade is.
      yesno_you: Don't much like questions about me. I keep getting the answers.
      why_did_you: Whatever it was, I was skint and somebody told me to. It's not a reason, I know.
      your_past: Wisbech, then Korea, then a bus shelter. It's been downhill, bar this roof.
      your_family: An uncle, with four acres. I'd not like him to see me now.
      your_love: No. I'd want to be somebody else for a bit first.
      your_age: Twenty-four. I know, it's the balaclava.
      your_fears: That it'll get easy again. It did, out there.
      your_likes: Onions. You put them in a row and they stay there, and nobody's hurt.
      your_feelings: Ashamed, mostly. It's the only bit of me that's warm.
      think_of_me: You came up a ladder at a man with a rifle. You're brave or you're behind with the rent.
      sympathy: Don't waste it. I climbed up here on my own legs.
      reassure: I'm calm. That's what's the matter with me.
      is_it_safe:
        - if: {not: {flag: wall_clear}}
          text: Not on that wall, it isn't. I'm the reason.
        - if: {flag: wall_clear}
          text: From me it is. Can't answer for the rest of them.
      weather: Freezing, and a wind off the sea. Good for breaking up clay.
      war: Korea. It was hills, and we'd take one, and there'd be another behind it.
      ask_weapon: No. I'd not wish one on anybody.
      ask_advice: Don't be good at anything you don't like. They find out.
      insult_wits: Must be. Clever ones are indoors.
      unclear_question:
        - Say again? My ears have gone, under this.
        - Don't get you. Short words, I'm froze.
        - What's the target? Give me a name or a thing.
      unclear_statement:
        - Ar. Well.
        - Could be. Things look different from up here, mostly smaller.
        - I'll chew on that. There's not much else to.
      unclear_request: Last time I said yes without asking what, I got this roof. What is it?
      about_known_person: Can't tell you about {subject}. I try not to get to know people, in this line.
      about_known_thing: Nothing to tell you on {subject}. Not my part of the front.
      about_known_place: Couldn't tell you about {subject}. Give you the range, maybe.
      name_learned: "{name}. That's done it, now you're a person."
      name_recalled: "{name}. I've not had much else to remember."
      greeting_by_name: "{name}. Mind the gutter."
      news_heard: That so. I'll have to lie and look at that a bit.
      thing_shown: I see it, {subject}. Odd, seeing something close to.
      nothing_more: That's the lot. Magazine's empty.
      nothing_for_sale: Got nothing. If I had, I'd have sold it and gone home.
      repeated: Heard you. Sound carries, up here.
      bluff_won: Nobody told me. They never do; right you are.
      bluff_lost: No. I've heard real ones, and they sound more tired.
      threaten_won: All right. I've no fight in me that I want to let out.
      threaten_lost: Had a whole hillside of them say that, with bugles. I stopped where I was.
      flatter_won: Go on. That's the first warm thing I've had up here.
      flatter_lost: The recruiting sergeant talked like that.
      plead_won: Don't. I never could stand it when they came close enough to ask.
      plead_lost: Sorry. I've learned to let that go over.
      bribe_won: Ta. It's all going towards Wisbech.
      bribe_lost: No. Taking money's how I got up here.
      accuse_won: Don't say that. I say it myself, about this time of night.
      accuse_lost: Wide. You snatched it.
      tried_already: Same shot, same miss. Shift your ground.
      my_history:
        - That so. Nice, hearing about somebody else's. I've been over mine till it's wore through.
        - Ar. Everybody's from somewhere. You forget that, looking down a sight.
      my_plan:
        - You do that. Keep off the skyline.
        - Good to have a plan. Mine stopped at the top of the ladder.
      my_deed:
        - More than I've done. I turned over once, about six.
        - Did you. It all goes on, down there, doesn't it.
      remark:
        - So you say. Can't tell, from up here.
        - Dare say. I've stopped expecting much of the place.
      third_party:
        - Wouldn't know. I get the tops of their heads and no sound.
        - That's folk for you. I try not to take an interest, it spoils the aim.
      opinion:
        - We had a bloke talked like that, in Korea. I liked listening to him.
        - Could be. I've not had an opinion since I was called up.
      prediction:
        - Maybe. I don't look further than getting warm.
        - Had my fortune told at Wisbech fair. She never mentioned a roof.
      advice_given:
        - You're likely right. I'm better at orders than advice.
        - My uncle'd say the same. I didn't listen to him either.
      about_you:
        - Dare say. I've not seen a mirror since Wednesday.
        - Three nights on slates does that. I was nothing much before.
      why_is_it:
        - Somebody higher up wanted it so. That's the usual.
        - Couldn't say. Things just are, and then you're stood guard on them.
      how_did_you:
        - Slowly, and breathing out. Same as everything.
        - Got shown once and shouted at after. It sticks.
      when:
        - Couldn't tell you. I go by the tide and the sandwiches.
        - Don't know when. Nobody gives me times, only till.
      how_many:
        - Not counted. I gave up counting things, out there.
        - Couldn't put a number on it. I'm only good for yards.
      who_that:
        - Couldn't tell you from that. Give us a landmark.
        - Can't make it out from here. Narrow it down.
      yesno_me:
        - You'd know. You got up that ladder, so you're not past hope.
        - Don't ask me. Look what I decided for myself.
      yesno_world:
        - Might be. Can't see it from here.
        - Couldn't swear. You'd have to go down and look.
      what_if:
        - Then it happens. I did a lot of what-if the first night, it doesn't warm you.
        - Keep your head down and see. It's all I know for anything.
      nice_to_meet: Is it? That's a first, up here.
      may_i_ask: Go on. I'm not busy.
      ask_money: If I had any I'd be on a train.
      ask_food: Ate the last crust at dusk. There's the paper, if you want to smell it.
      ask_joke: Bloke comes home from a war and gets a job lying on a roof. I've not got the end yet.
      i_am_tired: Ar. Don't drop off up here, though. You would, and all.
      i_am_scared: That's sense. It's the ones that weren't I had to carry.
      dont_hurt_me: I'll not. Couldn't, this close. You've got a face.
      gods: Chapel, we were. I've kept out of His way since Korea.
      rulers: It was the King when I went out and the Queen when I got back. Neither's been in touch.
      death: It's quick or it isn't. I'd not say more than that.
      what_world: Don't know. Wasn't told.
      who_does: No names. I never got any.
      yesno_them: Couldn't say. I only see people from a long way off.
      what_you: Nothing I'm proud of.
      how_long: Don't know. You lose count.
      theory: Could be. Not my part of it.
      briefly_unsure:
        - Couldn't say.
        - Not been told.
        - Can't see that from here.
      briefly_declines:
        - Not doing that.
        - No. Sorry.
        - I've had enough orders.
      on_horses: Uncle's got a horse. Knows the rows better than he does. I'd like to lean on it a minute.
      on_dogs: A dog doesn't care what you've been doing. Just that you're back.
      on_cats: Cats come over the slates, nights. Look at me like I'm doing it wrong.
      on_sheep_and_goats: Sheep lie out in all weathers. Never thought about it before. I do now.
      on_cattle_and_dairy: Cows are warm. You put your head in the side, milking. I think about that.
      on_pigs: Pigs are good company. Scratch one with a stick and you've both had a nice time.
      on_poultry: Hens put themselves to bed. Nobody has to tell them. I always liked that.
      on_birds: Used to like birds. Now I can't see one without allowing for wind.
      on_fish: Fishing's keeping still and nothing dies, mostly. I'd be good at that.
      on_vermin: Rats only want to be warm and fed. Wish I'd seen that sooner.
      on_insects: Lie still long enough and insects take you for ground. I've been walked on by all sorts.
      on_bees: Bees go mad for an onion in flower. Whole field humming. You could sleep in it.
      on_reptiles: Frogs in the paddy went all night. It was when they stopped you worried.
      on_wild_beasts: They said there were tigers, out there. If so they'd had the sense to leave.
      on_hunting: Went after rabbits as a boy. Couldn't now. They sit up and look.
      on_pets: I'd like an animal about. Something that breathes slower than me.
      on_dragons: They had dragons on the temples, out there. Didn't help them any.
      on_monsters: Was told the other lot were monsters. Saw one close to. He'd a cold, same as me.
      on_the_undead: The dead don't get up. I've watched a long time, in case.
      on_ghosts: Ghosts don't need a house. They'll come anywhere you keep still.
      on_fair_folk: Fairies and that, we had lights on the fen. Uncle said gas. He still took his cap off.
      on_wizards: Don't know about magic. Put a dry little set in the ground and get an onion. That'll do me.
      on_curses: An old woman cursed us once, by a road. Didn't need it translating. Fair enough, too.
      on_potions: They gave us stuff in bottles, for everything. Turned you yellow. Never knew what it stopped.
      on_prophecy: Blokes said if it's got your number on. It's not like that. Somebody just picks you.
      on_luck: Lucky's what they call you when it was the next man. Doesn't feel like it.
      on_royalty: Went out for a King and came back to a Queen. Neither of them's mentioned it.
      on_nobility: Had an officer who was a lord's son. Cried the same as us. Better hanky.
      on_knights: Heroes are mostly who was nearest. The real ones I knew were cooks and that.
      on_castles: Castles have slits to shoot from, out of the wind. Somebody'd thought about the man.
      on_servants: Officers had servants. Cushy, we said. But you'd have to be pleasant.
      on_poverty: Being skint makes you say yes. That's the worst of it, not the hunger.
      on_soldiers: Soldiering's being cold somewhere, for a reason you'll be told later.
      on_guards: Guard duty's the same anywhere. You start hoping somebody'll come, and that's wrong.
      on_law: Same thing's a medal there and a crime here. I don't say it's wrong. Just wants explaining.
      on_prison: Prison's indoors. I know that's not the point, but it's what I keep coming back to.
      on_thieves: Everybody pinched things, in the army. Never off a mate, and never socks.
      on_pirates: Pirates and smugglers at least had each other. And a cabin.
      on_killers: Killing for pay. I used to think that was a different sort of person.
      on_spies: Spying's watching people who don't know. You get fond of them. That's the snag.
      on_politics: Politics is somebody warm deciding. I've not been old enough to vote for any of it, till lately.
      on_taxes: Uncle pays rent and drainage. Says the drainage at least does something.
      on_debt: Owe a man for a bowl of soup and see where it gets you. I'd sooner not borrow.
      on_money: Never wanted much money. Just the exact amount, and it's always that I've not got.
      on_treasure: Ploughed up a Roman penny once. Uncle said, that's him paid, and we went on.
      on_jewellery: Don't wear anything that shines. Rings, chains. It's how you get seen.
      on_trade: Selling's the bad part of growing. All year, and then a man in a hat sniffs it.
      on_gambling: Played cards on the troopship. Lost my pay by Suez. It passed the time.
      on_religion: Padre said God was with us. I thought, poor beggar, he'll want a better coat.
      on_graves: Everybody should get a proper grave. Dug square, near home. I've seen the other sort.
      on_illness: Being ill's bad enough in a bed. I'm sorry for anyone that is.
      on_wounds: With wounds you press on it and say it's nothing. Say it whatever it is.
      on_medicine: Medics were the best of us. Went towards it, with only a bag.
      on_poison: Don't like poison, even for rats. They go off somewhere and it takes all night.
      on_old_age: I'd like to be old. Sat by a shed, and it all a long time ago.
      on_children: Kids shouldn't be near any of it. They always are, though. They come for the tins.
      on_parents: Mums and dads. That's who they shout for, out there. Every one, both sides.
      on_kin: Family's whoever leaves the door on the latch. Only takes one.
      on_marriage: Married men had it worse, and better. They'd something to look at in their wallet.
      on_romance: Courting wants talk. I'm all right for the walking along part.
      on_friendship: Mates is the only good thing about it. Then you get home and there's nobody knows.
      on_revenge: Saw blokes get their own back. It was never off the same ones.
      on_swords: Had a bayonet. Opened milk with it. Hope that's all any blade's for.
      on_archery: Bow and arrow, you'd have to be near enough to see his face. Might be fewer wars.
      on_guns: A gun's a well-made thing. That's what's wrong with it. It makes it easy.
      on_explosives: Don't like anything that goes up. It doesn't even know who you are.
      on_armour: Tin hat's good for washing in. Never saw armour stop what was meant for you.
      on_fighting: Never been in a fist fight I wanted. It's all so close.
      on_tools: A hoe's the best tool there is. You can lean on it, and it points down.
      on_making_things: I'd like to make something. Or mend it. Have it be there after.
      on_building: You get to know building, lying on it. Some's done with care where nobody'd ever look.
      on_wood: Splitting logs is good. Warms you twice, and it's meant to come apart.
      on_stone: No stones where I'm from. Then I got Korea, and that's all it's made of.
      on_mining: Done a lot of digging. It's all right when something's going to come up after.
      on_metalwork: Metal takes your skin off, in a frost. You learn to hold it with your sleeve.
      on_rope_and_cloth: I can darn and sew a button. And string onions. That's a nice job, in a shed.
      on_locks: We never locked up at home. Nothing to take, and you'd see them coming two days.
      on_carrying: Carried sixty pounds up every hill they had. Never did use half of it.
      on_machines: Engines are warm on top. That's all I look for in a machine, now.
      on_robots: They'll get a machine to do my sort of job. Good. It won't dream.
      on_fire: I think about fires. Not big ones. Just a grate, with a kettle.
      on_light_and_dark: Dark's safer. But I do like a lit window, from outside. Somebody's in.
      on_farming: Farming's the only thing I know where you do it right and there's more.
      on_gardens: A garden's a field you can be fussy with. I'd have sweet peas, at the end of the rows.
      on_forests: Don't like woods. Too much cover. One tree's nice, on its own, a long way off.
      on_mountains: Had enough of hills. There's always another behind, with somebody on it.
      on_caves: Lived in a hole for a winter. You get fond of it, that's what's frightening.
      on_wastes: People call the fen a waste. It's just honest. Shows you all it's got.
      on_rivers: Rivers at home go straight, above the fields. Swam in them. Came out green.
      on_water: Where I'm from water's higher than you are. You get so you listen for the pump.
      on_the_sea: Five weeks of sea each way. It's like the fen, only it won't keep still or grow anything.
      on_boats: Only boat I've been on had two thousand men, all sick. Put me off.
      on_travel: Been halfway round the world. It's a long way to go to lie down.
      on_maps: Maps have it all flat and clean. Never shows the smell, or who lived there.
      on_vehicles: I like a train. Somebody else is steering, and it can only go home.
      on_adventure: The poster said adventure. It had a man skiing on it.
      on_towns: Towns have too many windows. I can't help counting them.
      on_camping: Done enough sleeping out. Can't see me ever doing it for a holiday.
      on_the_sky: Same stars, out there. I used to line the Plough up and think, that's over our shed.
      on_cold: Cold's not a feeling, after a bit. It's more like a place you've been posted.
      on_storms: Wind I always notice. Left to right, about ten mile an hour. Can't switch it off.
      on_heat: Summer, lifting onions, with your neck burning. I used to complain about that.
      on_sleep: Sleep's all right if it's just sleep. It's what comes with it.
      on_bread: Hot bread. I'd not even want anything on it. Just to put my face in.
      on_meat: Bacon's what I think of. You could smell ours from the far headland.
      on_sweets: Gave my sweet ration to the kids, out there. They didn't know to take the paper off.
      on_fruit_and_greens: Veg is what I know. People don't look at an onion. It's a lovely bit of work.
      on_cooking: Anything hot's good cooking. Start by frying an onion and people think you can.
      on_drink: Tried drink, when I got back. It just made it all nearer.
      on_tea: A brew's the best thing the army does. Anything can have happened, and somebody's got the tin on.
      on_tobacco: Fags were for sharing. Never liked the taste, it was just something to hand a bloke.
      on_clothes: Wear everything you've got, and then paper. That's all I know about clothes.
      on_boots: Look after your feet, they said. Only true thing they told us.
      on_hair: Army takes your hair off first thing. So you all look like nobody's.
      on_washing: I'd like a bath. Deep one. I'd stop in till it was all off.
      on_smells: Smells stay with you. Wet earth's the one I try and think of.
      on_music: Like a mouth organ, a good way off. Nothing brass.
      on_dancing: Went to dances at home. Stood by the urn. It was nice, watching them go round.
      on_parties: They did me a welcome home. I went and sat in the shed. Meant well.
      on_shows: A comic came out to us once. We laughed before he'd said anything. He'd come all that way.
      on_art: Don't know about art. I like the picture on a seed packet. It's hopeful.
      on_books: Not a reader. I like something with lists, where it all comes up.
      on_learning: Left school at fourteen, for the beet. Army taught me one thing. Wish it'd been French.
      on_sums: I can do sums if it's yards. Or fares. They come out the same however often you do them.
      on_letters: Letters were everything, out there. Even dull ones. Dull ones were best.
      on_history: It'll all be history, I suppose. Half a page. Some kid'll get it wrong in a test.
      on_games: Played in goal, at home. Stood by myself, watching things come. Should have seen it then.
      on_hiring: Ask what the job is before you say yes. That's all I've learned about work.
      on_gifts: Got a parcel once off a stranger. Kept the string. Somebody'd tied it.
      on_gossip: Army runs on rumours. We were going home every Tuesday for a year.
    replies:
      - to: ["Aren't you cold?", you must be freezing, You're shivering., how do you keep warm up here]
        says: Past cold. Chimney's the only thing with any heat in it, and I think I'm imagining that.
      - to: [That's a nasty cough., are you ill, You should see someone about that chest., you sound terrible]
        says: Had it since the troopship. It holds off when I'm aiming, that's the queer thing.
      - to: ["Why the balaclava?", take off the mask, Let me see your face., who knitted that thing on your head]
        says: It's not a disguise, it's for my ears. Came in a comforts parcel, off some lady in Hunstanton.
      - to: ["Why is there newspaper in your boots?", your boots are falling apart, "How are your feet?",
             is that paper in your shoes]
        says: Keeps the wet out, for an hour. I've read both feet twice.
      - to: [Nice mittens., aren't your fingers frozen, Your hands are very steady., why don't your hands shake]
        says: They never shake. Rest of me can be going like a jelly. I'd swap them, if I could.
      - to: ["Is that your army greatcoat?", nice greatcoat, "Still in uniform?", did they let you keep the kit]
        says: Should have handed it in. It's the only thing I got out of them that's been any use.
      - to: ["How long have you been up here?", "been here long?", "When did you come up?",
             how many nights have you done]
        says: Since Wednesday. Three nights. I know every slate by name.
      - to: ["Where do you sleep?", do you sleep up here, "Is that groundsheet your bed?", are you living on this roof]
        says: In the groundsheet, against the chimney. Ten minutes at a go, with one foot in the gutter.
      - to: ["Where do you go to the toilet?", how do you pee up here, "What about calls of nature?",
             is there a lavatory]
        says: There's a downpipe. I'd not lean on it.
      - to: ["Are you hungry?", have you had anything to eat, "When did you last have a hot meal?",
             you look half starved]
        says: Nothing hot since the soup. I think about pie a good deal.
      - to: [Nice view., you can see everything from here, What a view of the town., pretty up here at night]
        says: >-
          It's all right about dawn, when the mud goes pink. I'd like it better without the little cross in the middle.
      - to: ["Aren't you scared of heights?", it's a long way down, "What if you fall?", these slates are slippery]
        says: I'm from the Fens, a kerb makes me giddy. Keep your feet in the gutter and don't look at the yard.
      - to: ["Are you a good marksman?", how far can you hit from, "Do you ever miss?", where did you learn to aim]
        says: Started on rats, in my uncle's barn. I don't miss unless I mean to, and it's nothing to be proud of.
      - to: ["Have you killed people?", how many men have you killed, "What's it like to kill someone?",
             ever taken a life]
        says: In Korea. I know how many and I don't say it. They come round about this time of night.
      - to: ["Are you going to kill me?", am I your prisoner, "Should I put my hands up?",
             would you really pull the trigger on me]
        says: No. It's the wall I was given, not the roof. I don't do anything I've not been told to.
      - to: ["Are you lonely up here?", don't you get bored, "What do you think about all night?",
             how do you pass the time]
        says: I plant out four acres in my head, row by row. When I get to the dyke I start again.
      - to: ["Why did you take this on?", couldn't you find honest employment, "How did you end up like this?",
             you're better than this]
        says: Labour Exchange asked what I could do, and I told them. Then I was hungry for a bit.
      - to: ["What happens on Saturday?", why until Saturday, "What's special about Saturday?", how long must you stay]
        if: {not: {flag: wall_clear}}
        says: Saturday I get my fare and nobody's seen me. What's different by then I wasn't told.
      - to: ["What will you do now?", any plans after this, "What do you want out of life?", what's next for you]
        says: Get back to my uncle's and get a hoe in my hand. Then not look at anything further off than my feet.
      - to: ["How do you grow onions?", any gardening tips, "Do you like farming?",
             what's so good about growing vegetables]
        says: Firm ground, sets in March, keep them weeded. When the tops go over you lift them. Nobody shouts.
      - to: [Tell me about your uncle., does your uncle know you're here, "Is your uncle a good man?",
             have you written to your folks]
        says: He brought me up. Thinks I'm on a course. I've started a letter, but it's hard to get round the roof.
      - to: ["Do you have nightmares?", do you dream about the fighting, "Does it haunt you?",
             can you sleep after all that]
        says: Bugles, mostly. That's one thing about being up here, you don't get off long enough.
      - to: ["Did you lose friends out there?", do you miss your mates, "What happened to your platoon?",
             any of your comrades still about]
        says: Some stopped there. The rest said we'd all keep in touch, and we'd sooner not.
      - to: ["Did you get a medal?", are you a hero, Thank you for your service., you served your country]
        says: Two, same as everybody. Came home and a bloke asked if I'd been on holiday.
      - to: [I was a soldier too., I served as well, I did my bit in the last one., I know what it's like coming back]
        says: Then you know. Yours had a name people had heard of, at least.
      - to: ["Why did you join up?", were you conscripted, "Did you volunteer?", how did you make corporal]
        says: National Service. I hit the target the first morning, like a fool, and that was that.
      - to: ["Want a cigarette?", "got a light?", "Do you smoke?", fancy a fag]
        says: Not up here. You don't show a light, it's the first thing they teach you.
      - to: ["Mind if I sit?", can I stay a while, "Room for one more?", budge up]
        says: Have the chimney side. Don't sit on the skyline, it makes me itch.
      - to: ["Can I call you Denny?", what should I call you, "Do you prefer Corporal?", is Denny short for Dennis]
        says: Denny'll do. Nobody's used it since the boat.
      - to: ["What do you think of Ansey?", do you like this town, This island is a dump., are you from round here]
        says: Only came because the lift stopped here. It's like the Fens with the good bits washed off.
      - to: ["Do the police know you're here?", aren't you afraid of being arrested, This is against the law.,
             you could go to prison for this]
        says: I expect it's prison, if anybody looks up. I've thought about it. They have blankets.
      - to: ["Do you like animals?", ever had a dog, "Do the birds bother you?", got any pets]
        says: Had a terrier, for the rats. I'd give a lot for her on my feet just now.
      - to: ["Are you an assassin?", are you a mercenary, So you're a hired killer.,
             are you some kind of archer or guard]
        says: Sounds grand, put like that. I'm a farm boy who can lie still.
      - to: ["Seen any monsters?", any ghosts up here, I am a knight hunting dragons, is there magic in this place]
        says: Second night I saw a horse walk along that wall in a hat. That's no sleep, that is. There's only people.
      - to: [You've been missing on purpose., you never meant to hit anybody, "you aim wide, don't you"]
        says: Foot and a half, as a rule. Don't tell them. It's the only bit of the job I'm proud of.
      - to: [Put the rifle down., point that somewhere else, "lower the gun, son"]
        if: {not: {flag: wall_clear}}
        says: It's not on you. It's never been on you, not properly.
      - to: ["Is it loaded?", how many rounds have you got, is the safety on]
        if: {not: {flag: wall_clear}}
        says: It's always loaded. That's so you never have to wonder.
      - to: ["What sort of rifle is that?", is that a Lee-Enfield, nice telescopic sight]
        says: Number Four, with the sight. Better made than anything I'll ever own.
      - to: ["Why are you guarding a wall?", what's so important about that wall, didn't you ask why]
        says: Nobody's said. I've guarded a hill and a heap of coke, and they never said then.
      - to: [It isn't nothing much., I'm afraid it's serious, I can't tell you it's nothing]
        says: No. I'd thought not. If you know what, say it plain, and I'll know where I am.
      - to: ["Why till Saturday?", what's special about Saturday, why only three days]
        if: {not: {flag: wall_clear}}
        says: Somebody's going at five, I gather. After that it doesn't matter who looks.
      - to: ["How much are they paying you?", what do you get for this, is it worth ten bob]
        says: My fare and my sandwiches. I'd have asked more, but I'd had the soup by then.
      - to: [They're using you., you'll take the blame for this, they'll let you swing for them]
        says: I know. It's what I'm for. It was the same before, only with a band.
      - to: [Orders are no excuse., you could have said no, you don't have to obey them]
        says: I've heard that. I've never been anywhere it was said beforehand.
      - to: ["Will you tell the coroner?", would you give evidence, will you testify to that]
        if: {flag: wall_clear}
        says: If she asks. I'd want a wash first. I'd tell it the same as I told you.
      - to: [Give yourself up., go to the sergeant, turn yourself in]
        says: I've watched him through the sight. He looks as if it'd upset him.
      - to: [You did the right thing., I'm glad you've stopped, "that took guts, standing down"]
        if: {flag: wall_clear}
        says: It's only not doing something. But it's the best thing I've not done.
      - to: ["Can you get down all right?", how are your feet, can you feel your legs]
        says: They're there. I can see them. I'll give it a bit before I ask them anything.
      - to: ["Is the wall safe for me now?", can I go to the hatch, you won't fire if I go down there]
        if: {flag: wall_clear}
        says: Walk where you like. I've finished looking.
      - to: ["Who do you know on the Committee?", have you met the Captain, do you know Mrs Verrall or the doctor]
        says: Don't know any of them. I know the tops of some hats.
      - to: ["Were they left-handed?", which hand did they use, did you see their hands]
        if: {flag: wall_clear}
        says: Never saw a hand. It was all sleeve.
      - to: ["Did they smoke?", did they smell of anything, were they eating sweets]
        if: {flag: wall_clear}
        says: I was three floors up with a cold. Couldn't have smelt a pig.
      - to: ["How tall were they?", were they big or small, what build was your employer]
        if: {flag: wall_clear}
        says: Everybody's the same height from up here. About a hat.
      - to: ["Where's the money coming from?", have you been paid yet, did they give you anything in advance]
        says: Not seen any. It's all Saturday.
      - to: ["Am I the first to come up?", has nobody visited you, does anyone know you're here]
        says: First with a face. The whole street knows. They've took to hanging the washing lower.
      - to: ["It's not you, it's freezing.", it's always this cold here, it's a bitter night]
        says: That's something. I thought I'd brought it back with me.
      - to: ["Was Korea colder?", what was Korea like, tell me about the winter out there]
        says: Colder. Tea froze while you looked for the sugar. But there was somebody next to you.
      - to: ["Where did you fight?", were you at the Imjin, what battles were you in]
        says: Hills, with numbers. We'd take one and they'd give it a different number.
      - to: ["What was the war for?", did we win out there, was it worth it]
        says: There's a line, and it's about where it was. I did ask.
      - to: ["What about the bugles?", why bugles, what did the Chinese sound like]
        says: They blew them coming on, at night. I can't be near the Salvation Army.
      - to: ["How did you make corporal?", were you a good soldier, did you lead men]
        says: Other one got hit. It's how most do.
      - to: ["What's chalked on that slate?", are those ranges, what are those sums]
        says: Top's how far everything is. Bottom's how far Wisbech is.
      - to: ["Is that a seed catalogue?", what are you reading, why the catalogue]
        says: Had it since the boat. I've got it nearly by heart. Nobody dies in it, bar the odd lettuce.
      - to: ["What's the best onion?", which variety would you plant, why onions]
        says: Bedfordshire Champion. Keeps till May. You know where you are with something that keeps.
      - to: ["Have you got a girl?", anyone waiting for you, are you courting]
        says: Had one. She wrote for a year, and then she wrote.
      - to: ["Where are your parents?", is your mother alive, have you any family]
        says: Went when I was small. It's just Uncle. He doesn't say much, so I've not missed any.
      - to: ["How old are you?", you're just a boy, you look too young for this]
        says: Twenty-four. I was twenty-four for a good while before I got to it.
      - to: [You need a doctor., you'll catch your death, "you're ill, man"]
        says: Had one look, on the ship. He said it'd clear up at home. So I've not given it the chance.
      - to: [You're shivering., take my coat, you need a blanket]
        says: Keep yours on. It's when you stop shivering you want to worry.
      - to: ["Would you like a drink?", could you use some rum, fancy something hot]
        says: I'd not say no to anything warm. I'd not say much at all, I'd just hold it.
      - to: ["Why not light a fire?", can't you shelter inside, why not go down and get warm]
        says: Can't see the wall from anywhere warm. I've looked into it.
      - to: ["How do you stay awake?", haven't you slept at all, you must be exhausted]
        says: Stone under my hip. And when that wears off, I think.
      - to: ["How far is it to the wall?", what's the range, could you hit the hatch from here]
        says: Eighty yards. I could take the dot off an i.
      - to: ["Who put up the floodlight?", is that lamp for you, can you see in the dark]
        says: It was up when I came. Without it I'd just be a man on a roof.
      - to: ["What if I'd been a child?", suppose a kid went on the wall, would you fire at the little girl]
        says: No. I'd made my mind up on that before I'd got to the top of the ladder.
      - to: ["Did you see me coming?", did you hear me on the ladder, why didn't you stop me climbing]
        says: From the third rung. I thought, that's either trouble or company, and I'd have took either.
      - to: [I'm not armed., I only want to talk, "don't shoot, I'm a friend"]
        says: I know. You'd walk different. Talk, then. I'm out of practice.
      - to: [I'm a private detective., I'm looking into the clerk's death, the dead man hired me]
        says: Thought you were something. Everybody else here walks round things.
      - to: ["Go home, Denny.", you should be on that farm, get the first train out]
        says: First one's not till morning. I've been on it a good many times.
      - to: ["Will you keep the rifle?", what will you do with the gun, throw that thing in the sea]
        says: It's not mine. I'd like never to know where it went.
      - to: ["Are you sorry?", are you ashamed, how do you feel about this job]
        says: Yes. It keeps you a bit warm, shame. Not enough.
      - to: ["I could have you arrested, but I won't.", I won't turn you in, I never saw you]
        says: That's decent. I'd not blame you either way.
      - to: ["Can you hear the people below?", what do you hear from the cottages, do you watch the families]
        says: All of it. Prayers, rows, who's got a cough. It's like having a wireless.
      - to: ["What does the wall look like from here?", does it sag, is the wall straight]
        says: Like a bed that's been slept in. You'd not see it from the ground.
      - to: ["Can you see the pub?", can you hear the singing, do you wish you were at the wake]
        says: Hear it, when the wind's right. I keep waiting for them to get to the end.
      - to: ["What about the sergeant?", has the policeman been round, why hasn't Dunnock stopped you]
        says: He looks everywhere but up. Must be hard on the neck.
      - to: ["Do you pray?", do you believe in God, are you chapel]
        says: Did out there. It was more just saying please.
      - to: ["What will you tell your uncle?", will you finish that letter, does he know what you've done]
        says: That the course finished early. He'll say ah, and give me the hoe.
      - to: ["Could you find other work?", what else can you do, have you a trade]
        says: Hoe, lift, riddle and bag. It's only in towns they ask what else.
      - to: ["Were you ever wounded?", did you get hit, any scars from the war]
        says: Not a scratch. Bloke either side, but not me. You feel you've been left out of something.
      - to: ["Which way is down?", where did the ladder go, is that ladder safe]
        says: Way you came, and face it. Ninth rung's only there for show.
      - to: ["Have you been down the hatch?", what's inside the wall, where does that hatch lead]
        says: Says sluice gallery on the lid. I've read it a good many times. That's all I know.
      - to: [Help me catch them., will you cover me, I could use a man like you]
        says: No more covering. Not for anybody, not even the right side. Sorry.
      - to: [Sorry I hit you., did I hurt you, no hard feelings]
        if: {flag: rusk_beaten}
        says: First time I've been warm since Wednesday. Don't mention it.
