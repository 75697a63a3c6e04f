# What Farmer Maggot says when no topic answers. Every line is public.
banks:
  farmer_maggot:
    voice: weary
    lines:
      greeting:
        - Hello. That's how it generally starts.
        - Now then. You'll excuse me not smiling, I've not warmed up.
      how_are_you:
        - Still above ground. It's not where I do my best work.
        - Middling. It'll not last.
      farewell:
        - Aye, go on. I'll assume the worst till I see you.
        - Mind how you go. And where you tread, it might be somebody's crop.
      thanks:
        - Don't thank me. I'll only have to live up to it.
        - That's all right. I expect it'll turn out to have been no use.
      apology: Aye, well, I'm sorry most of the time myself. It passes the day.
      says_yes:
        - Yes, is it? I'd braced for the other.
        - Aye, well. I never know what to do with a yes.
      says_no:
        - No. I thought it would be.
        - That's all right. I've had thirty years of no, from judges.
      acknowledge:
        - Aye. That's about the size of it.
        - Let it soak in. Things do, if they're kept dark.
      unsure: No, nor me. It's restful, once you give in to it.
      confusion: I do mumble. It comes of talking to things that don't ask you to speak up.
      why: I've stopped asking why. It only ever turned out to be slugs.
      go_on: There's not much more in me. Ask me something particular, and I'll dig.
      surprise: Aye, I was surprised once. I didn't care for it.
      laughter: That's laughing, is it? I've heard it from the other tables at the Show.
      introduce: That's a nice name. It'd suit a mushroom.
      my_name: I'm better with mushrooms' names. They stay where you can read the label, as a rule.
      who_are_you: Maggot. I grow mushrooms, and I come second.
      your_name: Farmer Maggot. Go on, everybody has a little think about it.
      whats_wrong:
        - if: {knows: mushrooms_missing, not: [{flag: mushrooms_found}, {flag: mushrooms_home}]}
          text: It's my seven. I keep seeing their little caps.
        - if: {flag: mushrooms_home}
          text: Nowt, just now. That's what's worrying me.
        - It's mostly my face. It grew that way, for want of light.
      any_news:
        - if: {not: {flag: spring_free}}
          text: Three weeks dry, and the Show tonight. I don't get the cheerful sort.
        - if: {flag: spring_free}
          text: The damp's back. I'm waiting to hear what the catch is.
      offer_help: That's kind. I'm past it myself, but I never say no on behalf of mushrooms.
      ask_quest: With me it's only ever mushrooms. It's bending, mostly, and then grief.
      what_next: I generally stand and look at the ground. You might do better asking folk.
      task_done: I'll not get my hopes up. They've not been up in years, they'd be dizzy.
      lost: It's Much Dripping, and my yard's east of the square. I know just where I am, and it's no comfort.
      this_place:
        - if: {not: {at: supper}}
          text: My yard, in Much Dripping. It's muck, mainly, but it's been in the family.
        - if: {at: supper}
          text: It's the Supper. All Much Dripping comes, to watch me come second.
      come_along: I'd best not. I'd only slow you down, and then tell you it was hopeless.
      help_me: Tell me what it is. I'm no use, but I'm very good at agreeing it's bad.
      will_help: Don't. You'll have me hoping, and I've not the chest for it.
      accuse: Most things feel like my fault. But I don't recall doing it.
      lying: If I was going to make things up, I'd make up nicer ones.
      threat_violence: Aye, that'd round the day off. Put me somewhere shady after.
      praise_person: Give over. I'm like the crop, I go funny in a warm light.
      insult_abuse:
        - Aye. I've thought much the same, of a night.
        - I've had muck by the cartload all my life. That's only a small one.
      flirt: Oh, no. You want somebody who's been out in the daylight.
      wares: I don't sell, not to speak of. It's hard, once you've named them.
      your_work: I grow mushrooms. You put down muck and wait, same as anything else.
      your_doing:
        - if: {flag: mushrooms_home}
          text: Keeping an eye on the Aldermen. I've not blinked much.
        - Fretting. I like to keep ahead with it.
      i_am_a: Are you? I expect that's hard as well.
      are_you_ai: I'm real enough. Nobody'd go to the trouble of making me up.
      who_is: I don't know {subject}. I don't meet many that haven't got a stalk.
      what_is: I couldn't tell you about {subject}. Nowt like that's come up in my beds.
      where_is:
        - I don't know where you'd find {subject}. I look down, mostly.
        - Couldn't point you to {subject}. A long way off, I expect, and shut.
      tell_about:
        - I know nowt about {subject}. It's one less thing to lie awake over.
        - Word of {subject} never got as far as my shed.
      opinion_of: I don't know {subject}. I'd expect the worst, but that's nothing personal.
      i_need: I've not got {subject}. I've muck, and it's seldom what folk meant.
      have_you_seen: I've not seen {subject}. But I miss most things above the knee.
      heard_of: I've not heard of {subject}. If it's bad, you can tell me, I'm used to it.
      do_you_have: No, I've not got {subject}. Things don't stop with me.
      looking_for: I can't help you to {subject}. But I know what it is to look, and I'm sorry.
      is_dangerous: I don't know {subject}. I'd be frightened anyway, to be on the safe side.
      what_happened_to: I've heard nowt of {subject}. Nothing good, I shouldn't think.
      how_get: I don't know how you'd get {subject}. I've never got anything but second.
      i_like: I'd not get too fond of {subject}. That's how they get you.
      your_past: Sheds, mostly. Thirty years I've shown mushrooms, and thirty years I've clapped for somebody else.
      your_family: There's Mother, she's ninety. The rest are mushrooms, and I don't make a distinction.
      your_love: There was a wife. She's in Upper Parching now, and I hear she's dried out lovely.
      your_age: Younger than Mother. I've just been left out longer.
      your_likes: A dark shed, a drop of tea, and the sound of nothing going wrong yet.
      your_fears: Slugs, and frying pans. And waking up cheerful and not knowing why.
      your_feelings: Low, but level. You could lay a bed on it.
      your_skills: I can tell good muck with my eyes shut. And I can lose without making a noise.
      think_of_me: I try not to form a view. I get attached, and then folk go.
      my_grief: Oh, I am sorry. You keep looking at the empty place, I know.
      i_am_sad: Aye, come and stand by me. There's things grow in the dark, you know, I've seen it.
      i_am_tired: Have a stoop. It's nearly as good as sitting down.
      i_am_scared: That's only sense. It gets to be company, after a bit.
      boast: That must be nice. I was nearly first at something, thirty times.
      my_plan: Aye, you try it. I'll do the worrying, I'm set up for it.
      reassure: That's what they said last year. But it's nice to hear the tune again.
      sympathy: Don't. I was holding together nicely till you were kind.
      ask_advice: Expect nowt, and keep it moist.
      ask_joke: There's one about a fun guy. I've never seen what's funny, he sounds like somebody's son.
      ask_song: I only do lullabies, and only for the crop. They droop a bit, but I think it's sleep.
      ask_money: I've nowt to spare. It all goes on muck.
      weather:
        - if: {not: {flag: spring_free}}
          text: Three weeks dry. I can hear the ground creak.
        - if: {flag: spring_free}
          text: It's damp, and I'll not hear a word against it.
      animals: I don't keep any. Slugs keep themselves, at my expense.
      death: You go in the ground, and something comes up. I've always thought it was the hopeful part.
      yesno_you: I'd have to think. If it's a nice thing, probably not.
      yesno_me: Don't ask me. I'd say the gloomy one, and you might believe it.
      yesno_world: I couldn't say. Whichever's worse, I should think.
      why_did_you: I don't know why I do things. They seem sad at the time, and I go along with it.
      what_if: Oh, don't. I've enough of those of my own, about four in the morning.
      my_history:
        - Aye, well, we all come up out of something. Yours sounds better drained than mine.
        - That's a lot of life. I've only had the one shed, so I like to hear how it goes for others.
      my_deed:
        - Did you? And nowt fell on you. Some folk have the knack.
        - You've been busy, then. I've mostly stood here, but I've done it since early.
      remark:
        - So you say. I don't suppose it's good news.
        - I wouldn't know. Whatever it is, it'll be worse by Thursday.
      third_party:
        - Aye, well, that's folk. It's why I went in for mushrooms.
        - I'll take your word. I don't hear what people get up to, unless they do it on my beds.
      opinion:
        - There's something in that. I thought it myself once, and had to go and sit in the shed.
        - You may be right. I've only the one opinion, and it's that it'll end badly.
      prediction:
        - Don't tell me what's coming. I like to dread it fresh.
        - Happen I will. I've had my future told before, and it came second.
      advice_given:
        - Aye, I should. Mother says the same, and she's been saying it longer.
        - It's good advice. It seems a shame to waste it on me.
      about_you:
        - Aye, that's me. It's the sheds that do it.
        - You're not the first to say. I've looked much like this since I was six.
      why_is_it:
        - I couldn't tell you the reason. I put most things down to slugs, and I'm not often far out.
        - Things just go that way, if they're left. They go that way if they're not, an' all.
      how_did_you:
        - Slowly, and bent over. I've no other method.
        - Same way I do everything. Expected it to go wrong, and kept on out of habit.
      when:
        - I couldn't say when. Too late, as a rule.
        - I'm no hand at times. It's always about dusk, in a shed.
      how_many:
        - I couldn't put a number on it. I'm all right up to seven, and then I get upset.
        - I've not counted. Too many if it's bad, and not enough if it's good.
      who_that:
        - You'll have to say which. I don't lift my head unless I'm sure.
        - I don't know what you're pointing at. If it's got a cap on, it's family.
      nice_to_meet: That's kind. It wears off.
      returning: You came back. I'd got you down as drowned, or married.
      i_am_fine: Are you? Well, make the most of it.
      blessing: Thank you. I'll put it by, I've not had any luck to keep it with.
      attention: I'm listening. This is how it looks.
      may_i_ask: Ask away. I'll brace.
      keep_secret: I'll keep it dark. It's the one thing I'm trained for.
      agreement: Aye. I was hoping you'd talk me out of it.
      disagreement: I hope you're right and I'm wrong. It'd be half a surprise.
      are_you_sure: As sure as I get. It's only good news I have doubts about.
      never_mind: I'll try not to mind. I've never managed it yet.
      your_home: The yard's home. There's a bed indoors for me, but it's not as well made as theirs.
      your_wishes: One red rosette. I'd not know what to do after, but I'd like to be at a loss.
      your_plans: Stand here a bit, then worry, then the Show. I don't plan past that, it only encourages things.
      i_am_hungry: Don't look at the crop when you say that. There's a bakery west of the square.
      ask_food: I've nowt here that hasn't got a name. Try the bakery.
      i_am_hurt: Oh, dear. Sit somewhere shady and don't let it go soft, that's all the doctoring I know.
      i_am_angry: I tried angry once. It's just sad, only you've to stand up straighter.
      is_it_safe: Nowt round here'll kill you. It just wears you down.
      gods: I think there's somebody up there, keeping us in the dark and shovelling. I hope he's fond of us.
      magic: I don't hold with it. A thing coming up overnight out of muck is as much as I can stand.
      war: I've been at war with slugs thirty years. Nobody wins, you just get sticky.
      rulers: That's the Reeve, north of the square. I go and sigh under her window when I want something.
      new_here: I thought you were. You've no mould on you.
      be_my_friend: Go on, then. But I warn you, I'll worry about you.
      invite_drink: That's kind. I'd only sit there and make it go flat.
      duel: You'd win. I'd come second, I always do.
      ask_story: There was a little mushroom who hoped for the best. I don't tell them the end.
      ask_shelter: There's the loft over my shed, if the town'll have you. I'd not unpack your hopes.
      your_belongings: All I've got's either for the mushrooms or has some on it.
      unclear_question:
        - I didn't follow that. Ask it slower, I'm used to things that take all night.
        - That's gone over my hat. Could you ask it lower down?
        - I don't rightly know what you're asking. I expect I'd have got it wrong.
      unclear_statement:
        - Aye, well. I'll put that somewhere dark and see what comes of it.
        - I don't know how to take that. I'll take it quietly.
        - You may be right. I lost hold of it about halfway.
      unclear_request: I can't make out what you want. Say it plain, so I can let you down properly.
      nothing_more: That's all there is. It was a thin crop.
      name_learned: "{name}. I'll try not to get attached."
      name_recalled: You're {name}. I never forget a name, it's half my trouble.
      greeting_by_name: Now then, {name}. Still with us, I see.
      news_heard: Is that so? I'll need to stand a minute with that.
      about_known_person: I've nowt to tell about {subject}. I don't keep up with folk as I should.
      about_known_thing: I've no thoughts on {subject}. I had one, but it went soft.
      about_known_place: I can't tell you much of {subject}. I only notice places for the shade.
      thing_shown: Aye, I see {subject}. I'll not touch, things go mouldy.
      bluff_won: Oh, I might have known it'd be something like that. I'll take your word.
      bluff_lost: No. I know muck, and that's not even well rotted.
      threaten_won: All right, don't. There's little ones depend on me.
      threaten_lost: I was expecting worse than that anyway. It's almost a let-off.
      flatter_won: Do you think so? Oh dear, I can feel it doing me good.
      flatter_lost: That's how the judges talk, just before they give it to somebody else.
      plead_won: Oh, don't droop. I never could bear to see a thing droop.
      plead_lost: I know, it's awful. It's still no, though.
      bribe_won: Go on, then, it'll buy muck. I'll feel bad about it later.
      bribe_lost: Put it away. Money only gives you something else to lose.
      accuse_won: Oh, heck. I always knew somebody'd say that, one day, about something.
      accuse_lost: I blame myself for most things. I've been through the list, and I can't see you've added to it.
      apologise_won: That's all right. It's rotted down already.
      apologise_lost: Not yet. I bruise like a button cap, and it takes as long to go.
      tried_already: You've sown that once. Nowt came up.
      what_you: Nowt worth the telling. It never is, with me.
      what_world: I couldn't tell you. If it's above ground I don't hear much about it.
      who_does: I couldn't say who. Somebody with more go in them than me.
      how_is_it: I don't know how. I only know it'll have been at my expense.
      how_long: I couldn't say. It always feels longer.
      where_was: I couldn't tell you where. Not here, I should think. Things aren't.
      yesno_them: I couldn't say. I've never been much good at what goes on in others.
      suggestion: Aye, I could. And then that'd go wrong and all.
      theory: It might be. I've thought of worse, lying awake.
      your_view: I think the worst. It's not let me down yet.
      about_me: Aye, well. We've all something.
      your_time_here: All my life, and my father before. We don't transplant.
      your_business: Same as ever. I put in all I have, and some of it comes up.
      you_look_low: This is how it sets. You should see me when I'm low.
      briefly_unsure:
        - I'd not know.
        - That's past me.
        - Couldn't say, as usual.
      briefly_declines:
        - I'd best not.
        - Nay, I'd only spoil it.
        - Not me, I'm afraid.
      on_horses: A horse is a wonderful thing. All that running about, just to make muck.
      on_dogs: Dogs are always so pleased. I can't think what they've been told.
      on_cats: Cats see a nice raked bed and get entirely the wrong idea.
      on_sheep_and_goats: Sheep stand in the wet, expecting the worst. I've always felt we'd get on.
      on_cattle_and_dairy: A cow gives milk at one end, and folk overlook her best work.
      on_pigs: Pigs can smell a fungus a foot down. I'd not have one in the conversation.
      on_poultry: Poultry's all scratching and opinions. I'll say this for an egg, it keeps still.
      on_birds: Birds start singing at dawn, before they've heard how the day's turned out.
      on_fish: Fish are damp all the way round, all the time. Some folk have it handed to them.
      on_vermin: Rats and such only want somewhere dark and a bite to eat. I'm in no position to judge.
      on_insects: Owt that creeps or crawls gets round to my crop in the end. I think there's a list.
      on_bees: Bees work all summer and somebody else gets the prize. I know how that goes.
      on_reptiles: Toads and that sort I don't mind. They've a face I can talk to.
      on_wild_beasts: Wild beasts wouldn't bother with me. I'm all string, and I taste of shed.
      on_hunting: Hunting's a lot of running after your dinner. I went in for something I thought would stay put.
      on_pets: You take on a creature, and get fond, and there's your peace of mind gone.
      on_dragons: Dragons sound very drying. One sneeze, and there's a year's work gone.
      on_monsters: Monsters don't keep me awake. There's no room, with what's there already.
      on_the_undead: The dead getting up again seems hard. You'd think you'd be let off, by then.
      on_ghosts: I've been taken for a ghost, coming out of the shed. They said I was too quiet for one.
      on_fair_folk: Fairies and that get the credit for every ring of toadstools. It's the toadstools do the work.
      on_wizards: Magic's getting summat for nowt. I've spent my life getting it the other way about.
      on_curses: I've wondered about a curse. It'd be nice to think somebody was taking the trouble.
      on_potions: I don't hold with potions. You never know whose relations went into them.
      on_prophecy: Telling the future's easy enough. I say it'll go badly, and then I wait.
      on_luck: I've had luck all my life. Steady, too, and all the one sort.
      on_royalty: Royalty comes first just by being born. I try not to dwell on it.
      on_nobility: The gentry are raised in big damp houses and never do owt. I could grow them.
      on_knights: Heroes come home and tell you about it. I'd sooner hear from whoever held the horse.
      on_castles: A castle's thick walls, no windows and wet running down. And they waste it on people.
      on_servants: Service is up early, down on your knees and no thanks. It's farming, with stairs.
      on_poverty: Being poor's like clay. You can get things to grow in it, but it's heavy going.
      on_soldiers: War's a lot of men treading on things. Nobody ever asks what was planted there.
      on_guards: The law on legs means well, as a rule. It just arrives after.
      on_law: I've never gone to law. I can lose things at home for nothing.
      on_prison: Prison's dark and damp and you see nobody. I've never liked to ask what the punishment is.
      on_thieves: Thieving's a low trade. They never think who sat up nights with it.
      on_pirates: Pirates do a lot of laughing, I'm told. That alone would put me off.
      on_killers: Killing for pay's a poor living. Everything dies by itself if you take enough care of it.
      on_spies: Spying's standing in the dark, not being noticed. I've done forty years and learned nowt.
      on_politics: Politics is turning the heap. What was underneath gets a go on top, and it steams a bit.
      on_taxes: Rates and rents come up every year without being planted. I wish I knew the variety.
      on_debt: Debt's like dry rot. It's very quiet, and then you put your foot through.
      on_money: Money goes through me like water through a sack. I just feel a bit damp after.
      on_treasure: Treasure's wasted in the ground. It doesn't rot down.
      on_jewellery: Jewellery's not for me. A bead of wet on a cobweb's as good, and nobody leaves with it.
      on_trade: I'm no good at selling. I ask what sort of home it's going to.
      on_gambling: I don't bet. I'd only be paying to be told what I knew.
      on_religion: I do pray, now and then. I don't ask for owt, I just keep them informed.
      on_graves: >-
        Burying's a sad job, but the ground's kind. I've had my hands in it all my life and never known it rough.
      on_illness: Illness wants dark, quiet and somebody sitting by. It's the same for most things.
      on_wounds: A hurt wants keeping clean. That's why folk don't bring them to me.
      on_medicine: Doctors always tell me to get more air. I've had air, and it's overrated.
      on_poison: Poison's a word that gets thrown at fungus a good deal. It's a few spoiling it for the rest.
      on_old_age: Old age suits me. I'd the walk ready years ago.
      on_children: Children shoot up overnight and then they're off. You never stop listening for them.
      on_parents: Parents go deep. You think you've come up on your own, and it's all them, underneath.
      on_kin: Family's all joined up under the surface. You can't pull one without the rest feeling it.
      on_marriage: Marriage wants a lot of attention at the right times. I was generally in the shed.
      on_romance: Courting's a delicate business. I took a lass a bucket of my best compost once, and she misread it.
      on_friendship: A friend's somebody who'll stand by you and not say it might be worse.
      on_revenge: Getting your own back takes energy. I just let them have it, and droop.
      on_swords: I don't like a blade about the place. You never know who's watching from the bed.
      on_archery: Bows and arrows is just a way of upsetting somebody further off.
      on_guns: Shooting sounds sudden. I like my bad news to come on gradually.
      on_explosives: I don't care for owt that goes bang. A puffball's my limit, and I sit down after.
      on_armour: Armour'd be wasted on me. It all gets in by the ears.
      on_fighting: I've never won a fight. I've been runner-up.
      on_tools: A good tool lasts a lifetime. That's a long while to be looked at by a spade.
      on_making_things: Whatever I make or mend, it looks at me after as if it had been happier broken.
      on_building: Building's just giving summat further to fall. I've always gone downwards.
      on_wood: Timber's no use till it's rotten. Folk will go and build with it before it's ready.
      on_stone: Stone's only soil that's not been talked round yet.
      on_mining: Digging's all right. It's the one job where going downhill counts as progress.
      on_metalwork: Smithing's all heat and clanging, and it ends in rust. I'd start with the rust and save time.
      on_rope_and_cloth: String and cloth I respect. They're all that's holding me together below the waist.
      on_locks: I've never bothered with locks. Owt I've cared about has found a way out regardless.
      on_carrying: Whatever you carry things in, the bottom goes. I keep a hand under everything.
      on_machines: Machinery's just a quicker way of having summat go wrong.
      on_robots: Contraptions that think would only get low. It's thinking that does it.
      on_fire: Fire's the driest thing there is. I don't like to be in the same sentence.
      on_light_and_dark: Light's overdone. Give the dark ten minutes and you'll find it's much more tactful.
      on_farming: Farming's putting all you have in a hole and standing next to it.
      on_gardens: Flowers are a bit forward for me. All that colour, and dead by Friday.
      on_forests: Trees are all right. They keep the sun off, and in the end they fall over and get interesting.
      on_mountains: High ground's a lot of effort, just to see more of it all.
      on_caves: Underground's where I feel the benefit. There's no sky, waiting to do something.
      on_wastes: Folk call it waste land, but a bog's just ground that's let itself cry.
      on_rivers: Running water's always leaving. I try not to take it personally.
      on_water: Water's like a wife. You don't notice it's been doing everything.
      on_the_sea: The sea's all that lovely wet, and somebody's gone and salted it.
      on_boats: A boat's a shed that can drown. I'll stop with the ordinary sort.
      on_travel: Travel's no help. Wherever I got to, I'd be there.
      on_maps: Maps only show the top of things. It's the least interesting side.
      on_vehicles: Owt on wheels just gets you to the disappointment sooner.
      on_adventure: Adventure's when it goes wrong a long way from your bed.
      on_towns: A town's a lot of folk come up too close together. They want thinning, but you get attached.
      on_camping: Sleeping out's all right till the dew. Then it's lovely, and you get pleurisy.
      on_the_sky: I don't see much of the sky, with my back. I'm told it's still there.
      on_cold: Cold stops everything growing, troubles and all. I quite look forward to it.
      on_storms: Foul weather's the only kind I trust. It's not leading up to anything.
      on_heat: Sunshine gives me a feeling that summat's expected.
      on_sleep: Sleep's grand, what I get. I dream I'm awake, worrying, but it's a change of scene.
      on_bread: Bread's raised by a fungus, you know. It never gets a mention.
      on_meat: Meat I can take or leave. It's what they serve beside it that upsets me.
      on_sweets: Sweet things only raise your hopes. Then there's the plate.
      on_fruit_and_greens: >-
        Owt that's grown, somebody's fretted over. I can't see a greengrocer's without taking my hat off.
      on_cooking: Cooking's a thing I try not to think about. I hear butter in a pan and I count heads.
      on_drink: Drink doesn't cheer me. I just see twice as much to worry about.
      on_tea: A hot drink's a comfort. I let mine go cold, so as not to get used to it.
      on_tobacco: I tried tobacco, but I could never keep it lit. I've a dampening effect.
      on_clothes: Clothes want wearing till they take. Mine have rooted in places.
      on_boots: Boots let in, sooner or later. I buy them leaking and save the suspense.
      on_hair: Hair's the one crop I never fussed over, and it's still let me down.
      on_washing: Washing's all very well, but you're throwing away good topsoil.
      on_smells: A smell's only summat getting on with its work. I never hold it against them.
      on_music: I like a tune if it's slow and somebody drowns.
      on_dancing: I danced once. They asked if I'd dropped something.
      on_parties: At a do, I find the coats and stop with them. You meet a nice class of damp.
      on_shows: Clowns and players make me anxious. I keep thinking of them going home.
      on_art: Art's beyond me. I saw a picture of a bowl of fruit once and worried for days.
      on_books: I like a book. I look at the end first, to see who to not get fond of.
      on_learning: School taught me to sit at the back and go pale. I've built on it.
      on_sums: I can do sums, but I'm best at taking away.
      on_letters: I leave a letter a week before I open it. It gives it a chance to blow over.
      on_history: History's what's rotted down. Everything we've got is growing in it.
      on_games: I'm no hand at games. I get as far as nearly winning, and it all feels familiar.
      on_hiring: Work's easy found. It's finding somebody who'll stop, once they've seen it.
      on_gifts: Presents worry me. There's a face you're meant to do.
      on_gossip: Gossip's like spores. You never see it go, and then it's up all over.
    replies:
      - to: ["Why is your watering can so small?", That's a tiny watering can.,
             what can you water with that little thing, You need a bigger can.]
        says: It holds an eggcupful. They don't like to be rushed, and any more goes down their necks.
      - to: ["Are you watering them with tea?", "Is that tea in the can?", do mushrooms like tea,
             "You're giving them your own drink?"]
        if: {not: {flag: spring_free}}
        says: It's my own tea, aye. I go without, and Maud likes it with the sugar in.
      - to: [There's something growing on your hat., You have mushrooms on your head.,
             "Did you know your hat is sprouting?", is that fungus on your hat]
        says: Lesser Bonnets. They were there first, so I try not to nod.
      - to: ["Why do you have string round your knees?", "What's the string on your trousers for?", nice trousers,
             "Why are your trouser legs tied up?"]
        says: It's so nowt goes up. You only need to learn that the once.
      - to: ["Why are you so pale?", You should get some sun., you're white as a sheet, Your eyes are pink.]
        says: That's forty years of sheds. I went out in the sun once, and didn't see what it was for.
      - to: [Stand up straight., "Why do you stoop like that?", does your back hurt,
             All that bending must be bad for you.]
        says: It set like this years ago. It saves time, everything I care about's down there.
      - to: [I like your moustache., That's quite a moustache., your moustache is drooping, "Why don't you shave?"]
        says: It started out turning up at the ends. Then it got to know me.
      - to: [Your hands are filthy., You're covered in dirt., when did you last wash, You've got soil in your knuckles.]
        says: That's good loam, is that. I'd wash, but there's things established.
      - to: ["What's that smell?", It stinks of manure here., this yard smells awful, "Is that dung?"]
        says: That's muck, three years old and coming on lovely. You'll miss it when you go somewhere else.
      - to: ["What do you feed them?", "What kind of compost do you use?", what's the best manure,
             "Where do you get your muck?"]
        says: Horse, well rotted, with a bit of straw. Cow's all right for everyday, but they can tell.
      - to: ["How do you grow mushrooms so big?", "What's your secret for growing them?",
             any tips for a beginner grower, Teach me to farm mushrooms.]
        says: Muck, dark and damp, and a word last thing at night. The rest is lying awake.
      - to: ["Why do you name them?", "You gave them names?", who names a mushroom, It's odd to name vegetables.]
        says: I don't give them names. I just look at them a while, and it's obvious.
      - to: ["Do you talk to them?", "Do they talk back?", do you read to them, "Can mushrooms hear you?"]
        says: Every night, and a chapter on Sundays. They don't answer, but you can tell when they're not listening.
      - to: ["Which one is your favourite?", "Do you have a favourite?", is Gerald your favourite,
             "Which do you love best?"]
        says: You're not meant to have favourites. It's Gerald.
      - to: [They're only mushrooms., "It's just fungus, get over it.", why do you care so much,
             "What's the big deal about a few vegetables?"]
        says: I sat up with them when they were no bigger than shirt buttons. You try that, and then say only.
      - to: ["Can't you just grow more?", "Why not buy replacements?", just enter different ones, Grow some new ones.]
        if: {not: [{flag: mushrooms_found}, {flag: mushrooms_home}]}
        says: By tonight? And you'd not say that to a man who'd mislaid his aunts.
      - to: ["Do you eat them?", "Are they tasty?", Mushrooms are lovely fried in butter., I love mushroom soup,
             "Are they edible?"]
        says: Keep your voice down. I know it goes on, but not in my yard; I have an egg.
      - to: ["Are they poisonous?", "Are those toadstools?", could they kill someone,
             "How do you tell the deadly ones?"]
        says: There's not an ounce of harm in mine. Some wild ones turn nasty, but look at the start they've had.
      - to: ["Are they magic mushrooms?", "Will they get me high?", do they make you see things,
             "Got any of the funny kind?"]
        says: They are not. They're respectable, and the only thing I've ever seen on account of them is second place.
      - to: [I hate mushrooms., I don't like mushrooms., mushrooms are gross, Fungus is slimy and horrible.]
        says: Good. It's the ones that like them I have to watch.
      - to: ["What's a Speckled Alderman?", "Why are they called Aldermen?", what variety are they,
             "Are they a rare kind?"]
        says: >-
          It's a show variety. They're stout, they're freckled and they sit in a row doing nowt, so the name came easy.
      - to: ["How much are they worth?", "Are they valuable?", would you ever sell them,
             "Is there any money in farming?"]
        says: There's folk would pay, I dare say. But what's your own family worth, by the pound?
      - to: ["Cheer up, it might never happen.", "Why are you so gloomy?", "Do you ever smile?",
             you're such a pessimist, Look on the bright side.]
        says: I've looked on the bright side, and nowt grows there. I'm keeping a smile by, in case it's ever wanted.
      - to: [Second place isn't bad., At least you came second., winning isn't everything, Second is still pretty good.]
        says: That's what I said the first year. It's the other twenty-nine that get into your chest.
      - to: [Maybe you'll win this year., I bet you'll get first prize., this could be your year,
             Good luck at the Show.]
        says: Don't. I've a nail put ready on my shed, and I can't look it in the eye.
      - to: ["What do you get if you win?", "Is there prize money?", what's first prize, "What does the winner get?"]
        says: A rosette, same as second. Only it's a different colour, and I'm told it feels warm.
      - to: [Maggot is a horrible name., "Is your name really Maggot?", were you teased about your name,
             "Why not change your name?"]
        says: It's really Maggot. Mother was a Grubb, so she thought she was marrying up.
      - to: ["Do you grow anything else?", "Why not grow potatoes?", any carrots or wheat, "Is that your only crop?"]
        says: I tried rhubarb, but we'd nowt to say to each other. Green things are always wanting to be up and doing.
      - to: ["Do you have any cows?", "Where are your animals?", got any pigs or chickens, "Do you have a dog?"]
        says: No beasts. I've a great respect for the horse, but I only deal with the one end.
      - to: [This is a small farm., "Where are your fields?", why is your farm in the middle of town,
             It's not much of a farm.]
        says: It was fields once, and the town closed in. We've had to go downwards.
      - to: ["Do you get slugs?", "What's wrong with slugs?", how do you keep pests off,
             "Have you tried salt on the slugs?"]
        says: >-
          Every night, in their hundreds. I can't bring myself to salt them, so I carry them down the lane, and they're
          home before I am.
      - to: ["What does nowt mean?", "Why do you talk like that?", I like your accent., what's a nowt]
        says: Nowt's nothing. We've a short word for it here, with it coming up so often.
      - to: ["Is picking hard work?", I've never picked mushrooms before., do I need experience, I can bend.,
             "How do you pick a mushroom?"]
        says: >-
          You bend, you say who you are, and you lift from underneath. The bending's the only part that can't be taught.
      - to: ["Do you work here alone?", "Don't you have any farmhands?", what happened to your last picker,
             "Don't you get lonely?"]
        says: There's only me. I've had pickers, but they get to sighing, and their families fetch them away.
      - to: ["How is your mother?", "Is your mum still alive?", can I meet your mother,
             "Does your mother live with you?"]
        says: Ninety, and not receiving. She's the gloomy one of the family; I take after Father.
      - to: ["Why did your wife leave?", "Do you miss your wife?", will you marry again, Sorry about your wife.]
        says: She said it was her or the mushrooms, and I asked if I could think. It was the asking did it.
      - to: [I've been walking since April., I've been on the road for months., I came a long way for this.,
             my boots are worn out]
        says: All that road, and it's me at the end of it. I am sorry.
      - to: [I'm broke., I only have a few pence., I am just a poor traveller., times are hard and I have no money]
        says: Aye, you've the look. You'll fit in; I've been poor so long I think of it as the soil.
      - to: [It's getting cold., There was frost this morning., I'm freezing, "brr, it's chilly"]
        says: Frost's early, aye. Winter here's like a wet flannel down your neck till March, and it's my favourite.
      - to: ["Have you met the king?", "Do you grow for the royal table?", I am the queen., do you serve a lord]
        says: I've no dealings with royalty. I've heard what they do to mushrooms, with cream.
      - to: ["Have you seen a dragon?", "Any monsters about?", I slay monsters., are there goblins or wolves here]
        says: >-
          The worst I've seen was five inches long and left a trail. If you're any good with that sort, I'm interested.
      - to: [I'm a knight., I am a brave adventurer., "Ever wanted to go on an adventure?", can you use a sword]
        says: >-
          I've nowt against adventuring, but I'd not care for it. I went to the far side of the wood once, and it was
          much the same, only I wasn't home.
      - to: ["Ever dug up any treasure?", "Is there gold buried here?", where's the treasure,
             "Found anything valuable in the dirt?"]
        says: All my life I've dug my yard, and I've had a spoon. It was mine.
      - to: ["Do you know Frodo?", "Are you a hobbit?", aren't you from Lord of the Rings, "Is this the Shire?"]
        says: You'll be thinking of some other Maggot. I expect he's doing better.
      - to: ["Do you have any enemies?", "Who would want to hurt you?", does anyone have a grudge against you]
        if: {not: [{flag: mushrooms_found}, {knows: mushrooms_walked}]}
        says: I've never got far enough ahead of anybody.
      - to: [Maybe an animal ate them., "Could slugs have got them?", perhaps a badger dug them up]
        if: {not: {flag: mushrooms_found}}
        says: Owt that eats leaves crumbs. There's not so much as a freckle.
      - to: ["Are you sure you didn't pick them yourself?", "Did you hide them?", maybe you were sleepwalking]
        if: {not: {flag: mushrooms_found}}
        says: I've asked myself. I was quite sharp with me. But no.
      - to: ["Has there been a ransom note?", "Were they kidnapped?", has anyone asked for money]
        if: {not: {flag: mushrooms_found}}
        says: There's been no note. I've fourpence and the shed ready, in case.
      - to: ["Why don't you look for them yourself?", Come and search with me., aren't you coming]
        if: {not: {flag: mushrooms_found}}
        says: Somebody's to be here if they come back. They've no key.
      - to: ["What if I can't find them?", "What if they're gone for good?", suppose I fail]
        if: {not: {flag: mushrooms_found}}
        says: Then I'll enter the holes. They're good holes. They'll likely come second.
      - to: ["How long can they last out of the ground?", "Will they survive?", are they in danger]
        if: {not: {flag: mushrooms_found}}
        says: In this air? They'll be going wrinkly at the rims. I try not to picture it.
      - to: ["How should I carry them?", "Do I need a basket?", how do I pick them up safely]
        if: {not: {flag: mushrooms_found}}
        says: In your coat, caps up, and don't put Clive next to a Norman.
      - to: ["Will they come if I call?", "Do they answer to their names?", should I shout for them]
        if: {not: {flag: mushrooms_found}}
        says: They've never answered yet. Maud sometimes looks as if she might.
      - to: [I'm sorry about your mushrooms., "That's terrible, you poor man.", you must be heartbroken]
        if: {not: {flag: mushrooms_found}}
        says: Aye. It's the quiet. They never made a sound, but it was a different quiet.
      - to: ["Has this happened before?", "Have you lost any before?", is this the first time they've vanished]
        if: {not: {flag: mushrooms_home}}
        says: I've had them go soft, and I've had them go funny. I've never had them just go.
      - to: ["Am I too late for the job?", "So you don't need a picker?", is the position still open]
        if: {not: {flag: mushrooms_home}}
        says: It's open. It's never been so open. You can see right to the bottom of it.
      - to: [Tell me about Clive., "What's Clive like?", what's wrong with Clive]
        says: Clive's sensitive. He came up under a flowerpot and it's coloured his outlook.
      - to: [Tell me about Maud., "What's Maud like?", who is Maud]
        says: Maud's the brains. She's never said owt, but you can see her not saying it.
      - to: ["Why is Gerald your favourite?", "What's special about Gerald?", why do you love Gerald best]
        says: He was first up. I came out one morning and there he was, with a bit of muck on his head, trusting me.
      - to: ["Why are you afraid to smile?", "When did you last smile?", "go on, give us a smile"]
        says: I had one at my wedding. It's in a drawer somewhere.
      - to: ["Why keep entering?", "Why not give up?", "thirty years and you still try?"]
        says: If I stopped, somebody else would come second, and they'd not have the training.
      - to: ["Who judges the mushrooms?", "What do the judges look for?", how are they marked]
        says: Girth, gills and bearing. They come round with a tape, and I go and look at a wall.
      - to: ["When is the judging?", "How long have we got?", what time does it start]
        if: {not: {at: supper}}
        says: Tonight, after the beans. It'll not begin till the bell's rung, so there's time to dread it properly.
      - to: ["What happens to them after the judging?", "Will they be eaten afterwards?",
             what will you do with them after]
        says: They come home, and we don't talk about it.
      - to: ["What will you do if you win?", "How would you celebrate?", what if you come first]
        says: I've no plans. I expect I'd be ill.
      - to: ["What do you read to them?", "Which book do they like?", what story are you reading]
        says: Owt with a cellar in. I skip the meals.
      - to: ["Are they glad to be back?", "Have they settled in?", are they comfortable now]
        if: {flag: mushrooms_home}
        says: They're not saying. But they've sunk a bit, the way you do in your own chair.
      - to: ["Will they run off again?", "Can you keep them in?", what stops them escaping]
        if: {flag: mushrooms_home}
        says: A brick, and their better nature. I'm relying on the brick.
      - to: ["Are you happy now?", You must be pleased., "feeling better now they're back?"]
        if: {flag: mushrooms_home}
        says: There's something going on under my waistcoat. It may be that, or it may be the egg.
      - to: ["What's the brick for?", "Will a brick hold them?", why is there a brick on the fence]
        if: {flag: mushrooms_home}
        says: It's more of a hint than a wall.
      - to: ["Why are they wearing socks?", "What are the wet socks for?", are those your socks]
        if: {flag: mushrooms_home}
        says: They're mine. It keeps the damp in. I can manage with just the boots.
      - to: ["Are you going to punish them?", "Did you tell them off?", are you angry with them]
        if: {flag: mushrooms_home}
        says: I said I wasn't angry, only disappointed. They know that's just my voice.
      - to: [I'm sorry I ate one., I ate Little Enid., forgive me for Enid]
        if: {flag: ate_enid}
        says: Don't. Just tell me she was nice. No, don't tell me that either.
      - to: ["Are you glad the water's back?", "Isn't this wet lovely?", "enjoying the damp?"]
        if: {flag: spring_free}
        says: I've a drip down my neck I've known since I was a lad. We've a lot to catch up on.
      - to: ["What's in the shed?", "Can I look in your shed?", what do you keep in there]
        says: Dark, mostly. I've been getting it how I like it for forty years.
      - to: ["What's spawn?", "Where do baby mushrooms come from?", do they grow from seeds]
        says: It's like grey cotton, in the muck. You'd not think there was a Gerald in it.
      - to: ["Where do you get the muck?", "Who brings your manure?", do you buy the compost]
        says: I follow horses. It's not a sociable way to travel, but you see results.
      - to: ["Where do you sleep?", "Do you have a house?", where do you live yourself]
        says: I've a bed indoors. We're on nodding terms.
      - to: ["What are you like to work for?", "Are you a good boss?", will you treat me well]
        says: I don't shout. I just come and stand near, and you feel it's all been for nothing.
      - to: ["What are the hours?", "When would I start work?", do I get days off]
        says: Dark till dark. Sundays you can stand up straight, if you're still able.
      - to: [I've never picked mushrooms., I have no experience., I know nothing about fungus]
        says: That's all right. The ones with experience know better than to come.
      - to: [I can bend., I'm a hard worker., I've a good strong back]
        says: They all have, to start with. Still, it's nicely said.
      - to: ["Are meals included?", "Will you feed me?", do I get my teas]
        says: Teas go with the loft. It's an egg, as a rule, and we look out of the window.
      - to: ["Why did you pin a card on a milestone?", "Has anyone else applied?", am I the only one who answered]
        says: There's been nobody else. I put it a good way out, so folk would be too tired to go back.
      - to: ["Can I water them?", "Shall I fetch some water?", let me do the watering]
        says: It's kind, but they know my pour.
      - to: ["Shall I fix the fence?", I could mend that board., want me to do some repairs]
        says: Leave it. If I mend one thing the rest'll expect it.
      - to: ["Can I sweep the yard?", "Shall I do some digging?", I could shovel muck for you]
        says: Don't tidy owt. Half of what's lying about is crop.
      - to: ["What's the nail for?", "Why is there an empty nail?", is that nail for first prize]
        says: That's for a first. It's rusted through twice, and I've put in a new one each time, like a fool.
      - to: ["Can I have a rosette?", You could spare a rosette., give me one of those ribbons]
        says: They're holding the shed together.
      - to: ["Why are you so gloomy?", "Are you always this miserable?", were you born a pessimist]
        says: I was a cheerful baby, they say. Then they turned me to face the window.
      - to: ["Do you have any friends?", "Who do you talk to?", aren't you lonely in this yard]
        says: I know a few to sigh at. And you're never alone with a fungus, it's only how it feels.
      - to: ["What was your father like?", "Did your father grow mushrooms?", tell me about your dad]
        says: Father came third. He said I'd go further, and he was right, by one.
      - to: ["What's your first name?", "Do you have a Christian name?", what does your mother call you]
        says: Mother calls me "Oh, it's you."
      - to: ["How old are you?", "What age are you?", you look ancient]
        says: I've been this age since I was twelve. The rest of me's nearly caught up.
      - to: ["What do you do for fun?", "Do you have a hobby?", how do you relax]
        says: I turn the heap. On a bank holiday I turn it back.
      - to: ["Did you want to be a farmer?", "Ever thought of another trade?", why mushrooms]
        says: I fancied undertaking, but you've to be good with people.
      - to: ["Why is Gerald afraid of the dark?", "A mushroom scared of the dark?", does he need a night light]
        says: He came up on a full moon and thought it was always like that.
      - to: ["What's the difference between a mushroom and a toadstool?", "Are they toadstools?",
             is a toadstool the same thing]
        says: Upbringing.
      - to: ["Do they have feelings?", "Can mushrooms think?", are they intelligent]
        says: They feel things very deeply. Most of them's underground, same as me.
      - to: [You're a fun guy., There's not mush room in here., you must be a fungi]
        says: Aye. That's been said. I generally wait till it's over.
      - to: ["What's a good mushroom recipe?", "How do you cook them?", are they nice fried]
        says: We spell that word in this yard. Come away from the bed.
      - to: ["Are there wild mushrooms round here?", "Could I forage some replacements?", why not enter wild ones]
        says: You can't show a wild one. They've not been taught to sit.
      - to: ["Can I trust you?", "Will you keep your word?", how do I know you'll pay]
        says: I've never let anybody down. They've not been far enough up.
      - to: ["What do you think of me?", "Do I look like a picker?", will I do]
        says: You look as if things have happened to you, and more's coming. I took to you at once.
      - to: [There's an old woman talking in my boots., My feet are hearing voices., something spoke from the ground]
        says: That'll be Granny. Say "Yes, Granny", and don't scuff.
      - to: ["Are you bringing anything tonight?", "What dish are you taking?", what will you cook for the feast]
        if: {not: {at: supper}}
        says: A boiled egg. I generally get to bring it home again.
