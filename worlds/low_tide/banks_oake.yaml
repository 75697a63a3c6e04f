# What Mrs Oake says when no topic answers.
banks:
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
      my_history:
        - Everybody's come from something, my dear. You tell it quicker than most.
        - I thought there'd be a story under that coat. It'll go no further than this bar.
      my_plan:
        - Well, get something inside you first. I've seen a lot of plans go out of that door on an empty stomach.
        - You do that, my dear. It makes a change to hear one from somebody sober.
      my_deed:
        - You've not been idle, then. That puts you ahead of forty I could name.
        - Did you, my dear? I thought you'd the look of somebody who'd been doing things.
      remark:
        - You don't miss much, do you? I've stopped seeing it, myself.
        - If you say so, my dear. I'll think about it after the funeral.
      third_party:
        - People will, my dear. I've given up being surprised and just keep the cloth handy.
        - I'll not pass that on, and I'll not forget it. That's the licensed trade.
      opinion:
        - I hear that argued most Saturdays, my dear, and both sides go home the same way.
        - There's something in it. My second used to say so, and he was right about twice a year.
      prediction:
        - I had my leaves read once, and she only saw the two husbands. I don't go by it.
        - We'll see, my dear. I never look further than the next delivery.
      advice_given:
        - I dare say I should. It's generally me giving that out, so I'll see how it tastes.
        - That's kindly meant. I'll put it with the doctor's, behind the clock.
      about_you:
        - That's what twenty-six years of other people's evenings does, my dear.
        - You've been having a good look, haven't you? It's usually me does that.
      why_is_it:
        - Because it's Ansey, my dear, and nobody's ever stayed sober long enough to alter it.
        - It was so in my mother's day. Things here don't have reasons, they have habits.
      how_did_you:
        - "Same as I do everything, my dear: one-handed, with somebody talking at me."
        - You just get on with it. It only looks clever from that side of the bar.
      when:
        - I couldn't put a time to it, my dear. I've not looked at that clock since Wednesday.
        - I only know two times, opening and closing, and I've let one of those go.
      how_many:
        - If it's not on the slate, my dear, I've not counted it.
        - I couldn't give you a number. I'd only be pouring by eye.
      who_that:
        - Which, my dear? It's a full house, you'll have to do better than nod.
        - Say who or what you mean, and don't point. They take it for a round.
      yesno_me:
        - You'd know better than me, my dear. You're upright and you're civil, and that's all I ask.
        - People ask me that sort of thing about this hour. I tell them to see how it looks after breakfast.
      yesno_world:
        - I couldn't swear to it, my dear. You'll get both answers in here, with oaths.
        - It may be. I'd go and see for myself, if I were the one with my coat on.
      what_if:
        - Then we'd manage, my dear, and I'd make sandwiches. It's what generally happens.
        - I don't serve ifs. They go straight to people's heads.
      nice_to_meet:
        - And you, my dear. I could wish it was for a wedding.
        - Likewise. It's nice to have a face in that I've not seen christened.
      returning:
        - So you are, and you've brought the cold in with you.
        - They all come back, my dear. It's over the door.
      i_am_fine:
        - That's what they all say, and then they slide down the bar.
        - Good. You stay that way, there's been enough of the other.
      may_i_ask:
        - Ask away, my dear. I can dry and listen.
        - Go on, then. Lean in, unless you want it answered by forty.
      keep_secret:
        - It'll stop with me, my dear. I've things in here older than you are.
        - I never repeat anything. It's why they all tell me.
      agreement:
        - I generally am right, my dear. It's been the ruin of three marriages.
        - There, we're of a mind. That's the first time in here tonight.
      disagreement:
        - Have it your way, my dear. The customer's always allowed to think so.
        - Well, we'll not fall out. I've no room for it with this crowd in.
      are_you_sure:
        - I've said it, my dear, and I don't say things twice for the same money.
        - As sure as I need to be.
      just_kidding:
        - I thought you were, my dear, or you'd be outside by now.
        - That's all right. It's a wake, there's meant to be some.
      never_mind:
        - Wiped up and gone, my dear.
        - Right you are. It'll keep, if it's any good.
      your_home:
        - Over the shop, my dear. Fourteen stairs, and I've not been up them properly since Wednesday.
        - You're standing in it. I just let people in to drink.
      your_wishes:
        - This wake over and right done by Edwin. After that, a chair.
        - I'd like everybody home and in their own beds. It's all I've ever wanted, about this time of night.
      your_plans:
        - See this lot out, see Edwin buried, and then wash the floor.
        - I'll be here, my dear. I'm what other people's plans come back to.
      your_skills:
        - I can carry six pints and stop a fight with one eyebrow.
        - I can tell what a man's had and what he's done, from how he opens that door.
      new_here:
        - I know, my dear, you wiped your feet.
        - You'll soon have seen it all. It's the people take the time.
      i_am_sad:
        - Then you've come to the right do, my dear. Stand there as long as you like.
        - It takes you like that, this time of night. It's no shame.
      i_am_scared:
        - That shows sense, my dear. Nothing'll touch you this side of that door.
        - Get your back against the bar and your breath back. Then go and do it frightened, like everybody else.
      i_am_tired:
        - You look it, my dear. Don't sit down, or I'll be dusting round you on Sunday.
        - So are we all. Keep moving, it's the stopping that hurts.
      i_am_hungry:
        - Pie's a shilling, my dear, while there is one. You've only to say you're buying.
        - I can see that from here. It's mutton pie or go without, in this house.
      i_am_hurt:
        - Oh, my dear. Sit a minute, and don't drip on the mahogany.
        - You do look poorly. Get something hot inside you, it's all the medicine I hold with.
      boast:
        - I've a room full of men who've done wonders, my dear. You'll fit in nicely.
        - Is that so? Then you'll have no trouble getting that door shut behind you.
      gods:
        - I'm church for weddings and chapel for the singing. I expect He runs it much as I do, and hears more than He lets on.
        - I believe there's a slate kept, my dear. I don't go further than that.
      death:
        - It's time being called, my dear, and nobody's ever finished.
        - I've seen two husbands through it. It's hardest on whoever's left with the ham to cut.
      magic:
        - The only spirits here are on that shelf, my dear, and I can account for those.
        - My gran could charm warts. It's not come down to me, I only do drunks.
      rulers:
        - There's the Queen, bless her, and there's the Harbour Board. In here there's me.
        - The Board has the moorings and the cottages, my dear, so you can work out who gets good morning said to them.
      animals:
        - Dogs are welcome if they're with somebody sensible. It rules out most.
        - I had a parrot from my first, but it learned to call time and had to go.
      war:
        - We had the minesweepers in, and I watered nothing for six years. There's some tankards on those hooks I don't take down.
        - I've had the war fought across this bar every night since it stopped, my dear. We still win.
      be_my_friend:
        - You're Edwin's, my dear, and that's a good start. The rest takes about ten years.
        - I'm friends with anybody who wipes their feet and means well.
      ask_story:
        - My grandmother served right through the 1897 flood, from the stairs. She said it was the only night nobody complained of short measure.
        - I don't tell them, my dear, I get told them. Stand by any jersey and you'll have one.
      ask_joke:
        - I married three, my dear. I've not felt the need of any since.
        - I only know the ones I've put people out for.
      play_game:
        - The darts are put away, my dear, out of respect and because of the crush.
        - Not at a wake. Somebody'd win, and then there'd be feeling.
      duel:
        - Not in my house, and I don't go outside for anybody.
        - I've never had to fight, my dear. I just come round the bar, and it's over.
      what_you: That's my side of the bar, my dear, and you stop on yours.
      what_world: That's one that's not come across this bar, my dear, and most do.
      who_does: I couldn't give you a name, my dear, not and be sure of it.
      how_is_it: I couldn't tell you how, my dear. I only get things once they've happened.
      how_long: I couldn't say, my dear. It's all one long evening, from here.
      where_was: I couldn't tell you where, my dear. I don't get out from behind this much.
      yesno_them:
        - I couldn't swear to it, my dear. People tell a landlady everything but what matters.
        - If so, it was never said in here, my dear.
      suggestion: I dare say, my dear. I've been told how to run this house by experts, most of them lying down.
      theory: It might be, my dear. I'd not say it loud till you can stand it up.
      your_view: I think a good deal, my dear, and I dry glasses. You find out, and I'll tell you if I thought so.
      about_me: Is that so, my dear? I'd have guessed it by closing time.
      your_time_here: Twenty-six years I've had the house, my dear, and I was born upstairs.
      too_dear: It's all to come over the causeway, my dear, and it charges.
      briefly_unsure:
        - I couldn't say, my dear.
        - That's not reached this bar.
        - You've got me there.
      briefly_declines:
        - Not tonight, my dear.
        - Not in this house.
        - I think not.
      on_horses: The brewery horses were the best customers I had. Stood quiet, took their bucket, and went home.
      on_dogs: >-
        Dogs are welcome in my house. They bring the men home, and they never tell me what's wrong with the country.
      on_cats: A cat's like a good lodger, my dear. You don't know where it goes and it's clean about the place.
      on_sheep_and_goats: >-
        I'm grateful to sheep. There's hardly a man in here that isn't wearing one and full of another.
      on_cattle_and_dairy: I've a fellow feeling for cows. Stood in one spot, being drawn on from morning to night.
      on_pigs: I kept a pig through the war, on the slops. Happiest animal on Ansey, and never once sober.
      on_poultry: Hens are like a bar parlour, my dear. One says something, and they all say it.
      on_birds: Birds bring me the birdwatchers, and they make a half last two hours. I don't hold it against the birds.
      on_fish: Fish pays for everything here, my dear, when it's minded to. I've never seen one as long as it's told.
      on_vermin: Mice I don't stand for. I have a word with them last thing, and they go next door.
      on_insects: Wasps and flies come for the beer and fall in it. I've customers with no more plan than that.
      on_bees: You're meant to tell the bees when there's a death. I think it's just so you've said it out loud once.
      on_reptiles: Snakes and toads and such I only hear about, my dear, from gentlemen who've been mixing them.
      on_wild_beasts: I'd not be frightened of a wolf or a bear. It's only a matter of getting it to the door.
      on_hunting: What's been hunted or snared I don't enquire into. It comes to the back, and it goes under a crust.
      on_pets: People need something to feed, my dear. If it's not an animal it's a grievance.
      on_dragons: I've been called a dragon, at closing time. I took it as meaning that I'd been heard.
      on_monsters: Monsters get bigger with every pint, my dear. By ten o'clock they've had the boat as well.
      on_the_undead: I've seen the dead walk every Sunday morning, my dear. A pickled egg generally brings them round.
      on_ghosts: I'd not mind a ghost. There's one or two I'd be glad to see come in and sit where they used to.
      on_fair_folk: Mermaids and fairies are what a man's been with when he can't account for his wages.
      on_wizards: My gran was thought a witch, my dear. She only listened, and remembered, and had a wart.
      on_curses: Cursing's a penny in the lifeboat box. We've very nearly bought them a new one.
      on_potions: There's only one potion I know that makes folk handsome and brave, and it wears off by morning.
      on_prophecy: I can tell a man's fortune from how he puts his first one down. I don't, it's not kind.
      on_luck: Fishermen are all luck, my dear. No green, no whistling, no parsons, and then they go out in that.
      on_royalty: I'm fond of the Royal Family. It's living over the shop and being pleasant, same as me.
      on_nobility: We had a lord in once, sheltering. He drank it the same way as anybody, only he'd no money on him.
      on_knights: Heroes are all very well, my dear, but somebody's got to have them about the house afterwards.
      on_castles: I'd not have a castle as a gift. Think of the steps, and everybody knowing you'd room.
      on_servants: I've scrubbed for other people and I've scrubbed for myself. It's the same floor, but you hum.
      on_poverty: There's no shame in being hard up, my dear. I can always tell, and I give them the end with more in.
      on_soldiers: I've seen two lots go off to war from this bar. I kept their mugs up, and some are up there yet.
      on_guards: A policeman's a comfort, my dear, so long as he can't tell the time.
      on_law: The law and I get along by not looking at each other. It's how most marriages last.
      on_prison: I've had men back from prison. I put the usual in front of them and say it's turned cold.
      on_thieves: Thieving's a lonely sort of thing. They never enjoy it, you can see by how they drink.
      on_pirates: Every family here had a smuggler, my dear, and every one's stopped. I've that from their own lips.
      on_killers: Anybody who'd kill for wages has never laid somebody out. You'd not do it, once you'd seen the work.
      on_spies: We were told to look out for spies. As if a stranger could sneeze here without my knowing his mother.
      on_politics: Politics is two men agreeing at the tops of their voices. I take their glasses away till it's over.
      on_taxes: There's more tax than beer in a pint, my dear. I'm only a sort of collector with a tea towel.
      on_debt: Everybody owes somebody. It's what keeps a place together; you don't leave, and you say good morning.
      on_money: Money's only wet when it gets to me, my dear. I dry it off and send it to the brewery.
      on_treasure: >-
        I've heard of more treasure than the Bank's got. It's always just where the man can't go till he's had
        another.
      on_jewellery: Jewellery's for remembering who gave it you. I can go through mine like a churchyard.
      on_trade: Trade's being glad to see people, my dear, whether you are or not. After a while you are.
      on_gambling: I allow dominoes for matches. Once there's money on it, it's some child's boots.
      on_religion: Chapel has them Sunday morning and I have them after. Between us we get most of it out.
      on_graves: A funeral wants doing properly, my dear, with ham. It gives the living something to get to the end of.
      on_illness: Sickness in a house is a heavy thing. I send round something in a basin, and don't ask for the basin.
      on_wounds: I've dressed more cuts than the doctor. Rum on it or rum in it, according to the depth.
      on_medicine: I believe in doctors, my dear, up to a point. After that it's goose grease and somebody sitting up.
      on_poison: >-
        They say name your poison, and think it's new. The real thing's a coward's trick, done by somebody who's
        cooked for you.
      on_old_age: The old ones get the seats by the fire in my house. They've been cold on our account long enough.
      on_children: >-
        Children are everybody's, my dear. You've only to keep them fed and off the edge till they're silly enough to
        marry.
      on_parents: >-
        You're somebody's child till they go, whatever age you are. I've seen men of sixty look round for them.
      on_kin: >-
        We're all family here, one way or another. It's why I never say anything about anybody till I've seen who's
        in.
      on_marriage: Marriage is a good thing, my dear, and I've kept going back to make sure.
      on_romance: I can see courting coming a month off. He washes his neck and starts leaving some in the glass.
      on_friendship: Half of them don't come for the drink. They come so somebody'll notice if they don't.
      on_revenge: Grudges keep, in a small place, like pickles. I've known one handed down with the boat.
      on_swords: Every man in here has a knife, my dear, and it's for string and cheese. I've never had to say so twice.
      on_archery: Darts is as near as we come to bows and arrows. I stand behind the board, it's safest.
      on_guns: Guns stop outside with the wet dogs. There's nothing they can settle that won't wait till morning.
      on_explosives: We'd enough bangs in the war. I lost eleven glasses in one night, and never saw who to charge.
      on_armour: A good jersey's all the armour they have here. It'll turn a wind, a hook and most remarks.
      on_fighting: A fight's only two men who want their mothers. I get between them with the cloth.
      on_tools: I keep a mallet, for the barrels. It's wonderful how quiet it goes when I pick it up to dust it.
      on_making_things: I like a man who can mend things. You'll forgive a lot of conversation for a door that shuts.
      on_building: I like old building, my dear. If it was going to fall down it's had its chance.
      on_wood: Most of the timber in this house has been to sea. It still creaks when there's weather coming.
      on_stone: A stone floor's the thing for a public house. It swills down, and it discourages falling.
      on_mining: I never put coal on without thinking some woman's had to wash the man that got it.
      on_metalwork: Brass and copper are a life sentence, my dear. You've no sooner got round than it's time to start.
      on_rope_and_cloth: >-
        Knitting and net-mending's how we think, here. You can tell a bad winter by the length of the scarves.
      on_locks: I've a key to the front door somewhere. It's never been shut long enough to try.
      on_carrying: I can carry eight pints and an argument. It's all in not looking at them.
      on_machines: >-
        I don't hold with machines. They offered me one for the glasses, and I said, what would I do while I listened?
      on_robots: They can invent what clever machines they like, my dear. It'll not know when a man's had enough.
      on_fire: Keep a good fire and they'll forgive the beer. Mine's not been out since I came.
      on_light_and_dark: I keep a lamp in the seaward window. It's no use to navigation, but they like to see it.
      on_farming: Farmers grumble sitting down and fishermen standing up. Otherwise I can't tell them apart.
      on_gardens: I've no garden but a geranium. It gets the drip tray, and it's never looked back.
      on_forests: I don't care for a lot of trees. You can't see who's coming, and I like to have it poured.
      on_mountains: I've seen mountains on a calendar. Very nice, but I'd not like to get a barrel up one.
      on_caves: A cellar's the heart of a house, my dear. I go down to mine when I want to say something.
      on_wastes: Marsh looks like nothing, to strangers. It's like a plain face, you've to live with it.
      on_rivers: Rivers and ponds are tame sort of water. Though I never knew one of ours that could swim in either.
      on_water: Water's for washing, my dear, and for keeping an eye on. I don't serve it and I don't trust it.
      on_the_sea: The sea's like a big customer. We live off him, and we all go quiet when he stands up.
      on_boats: A boat's the other woman, here. She gets the paint and the best of his temper.
      on_travel: I've no need to travel. They all come back and tell me, and it's never as good as they'd thought.
      on_maps: I've had more maps drawn on this bar than the Admiralty owns. I wipe up whole coasts.
      on_vehicles: >-
        Cars and buses only take people off before they've finished. I liked it when they had to wait for the tide.
      on_adventure: Adventures are what men have, my dear, while somebody keeps their dinner hot.
      on_towns: In a town you could be dead a week. Here they'd know by the smoke, and be round with a cake.
      on_camping: Campers come in about nine, my dear, wet through, and tell me how they love it.
      on_the_sky: I know the moon by the trade. When it's full they're all out or all daft.
      on_cold: Cold's good for business and bad for the old folk. I'd sooner have it mild and be poorer.
      on_storms: When it blows, the wives come in and don't order. I keep the kettle on and count boats with them.
      on_heat: Hot weather turns the beer and the tempers. I'm always glad to see a jersey again.
      on_sleep: Sleep's the best thing for most troubles, my dear. I've sent more men to it than the doctor has.
      on_bread: Baking's the only time I get to hit something. You can tell what sort of week I've had by the crust.
      on_meat: >-
        Meat's a matter of knowing somebody, these days. I can make a shoulder go round forty, if they're talking.
      on_sweets: Pastry wants cold hands and a warm heart, they say. I put mine on the pump first.
      on_fruit_and_greens: >-
        An onion's the only vegetable I'd call a friend. It goes in everything, and it lets you have a cry.
      on_cooking: Feed them first, my dear, and ask after. Half of what's taken for wickedness is no dinner.
      on_drink: Drink doesn't put anything in a man that wasn't there. It only leaves the door open.
      on_tea: The kettle's for real trouble, my dear. Rum's only for the sort you can talk about.
      on_tobacco: That ceiling was white once. It's all tobacco, and I've come to think of it as theirs.
      on_clothes: I can tell most things from a coat. Who's looked after, who was once, and who's in somebody else's.
      on_boots: I know them all by their boots on the step. I've the glass down before the latch is up.
      on_hair: Hair and whiskers are how a man tells you he's had a change of heart. It seldom goes deeper.
      on_washing: >-
        Washing's never done, my dear, it's only got round. I find it a help, when there's something on my mind.
      on_smells: You stop smelling a place when it's home. I'm told this one's quite remarkable.
      on_music: Singing's how men cry, round here. That's why I put up with it.
      on_dancing: I was a lovely dancer, my dear, for my size. They used to clear a space, one way or the other.
      on_parties: Weddings, christenings and wakes, it's the same ham. I only change the face I carry it in with.
      on_shows: I don't need the theatre. I've the same cast every night, and I know who's going to fall over.
      on_art: A painter did our sign for his bill. It's a ship or a cow, according to the light.
      on_books: I've no time for books, my dear. I get them all told me, with the names left in.
      on_learning: Schooling's a fine thing. It takes the clever ones off to the mainland, and we're sent a card.
      on_sums: I can add a round of eleven with somebody singing in my ear. Put it on paper and I'm lost.
      on_letters: I read out a good many letters, for them that have left their glasses. I go gently over the bad bits.
      on_history: History's what the old men tell wrong. I've heard the same wreck get bigger for twenty-six years.
      on_games: Games keep men from talking, my dear. I'd give the inventor of dominoes a free pint.
      on_hiring: I've tried taking on help. They're either slow or they marry the customers.
      on_gifts: The best presents are left on the step with no name. Then you've to be nice to everybody.
      on_gossip: I never pass on gossip, my dear. I just put it down near somebody, and wipe round it.
    replies:
      - to: ["Which of the Committee is left-handed?", is any of them left-handed, which hand does the doctor use]
        says: I only ever watch the hand with the money in, my dear. Go and see them pick something up.
      - to: ["Did he seem worried lately?", was he himself last week, had he been acting strangely]
        says: He left half his lemonade on Saturday. I've thought about that half more than I can tell you.
      - to: ["Why the black armband?", who is the armband for, I see you're in mourning, "You're wearing black, Mrs Oake."]
        says: It's for Edwin, my dear. It's done two husbands, and I never thought I'd mind more the third time out.
      - to: [Nice earrings., are those earrings jet, where did you get your earrings, That's a handsome bit of jewellery.]
        says: Whitby jet, from my first. He bought them for his mother's funeral and I've had the wear of them since his.
      - to: [You've got strong arms., look at those forearms, do you lift the barrels yourself, I wouldn't arm wrestle you.]
        says: That's twenty-six years of barrels, my dear. The men come lighter, and they've more to get hold of.
      - to: [That glass must be dry by now., you keep polishing the same glass, why are you always drying glasses, "Do you ever put that tea towel down?"]
        says: If I put it down I'd have to think, my dear. And nobody minds what they say near a woman with a cloth.
      - to: [You have a loud voice., no need to shout, your voice certainly carries, I bet they can hear you on the mainland.]
        says: This is my quiet one, my dear. The other's been used to bring boats in.
      - to: ["You don't miss much, do you?", you seem to see everything, I hear you know everybody's business, They say nothing gets past you.]
        says: I only stand still, my dear, and it all comes to the bar in the end. Knowing's easy; it's the not saying that tires you.
      - to: ["Why is it called the Safe Return?", how did the pub get its name, odd name for a pub, "Who named this place?"]
        says: It's what the wives drink to, my dear. It was the Jolly Sailor once, but nobody could keep it up.
      - to: [Nice pub., cosy place you have here, how old is this inn, "I like your tavern, landlady."]
        says: It's two hundred years old and leans on the chapel. You should see it when there's floor showing.
      - to: ["Do you own this place?", do you run the pub on your own, haven't you got any staff, "Is there a landlord?"]
        says: It's my name over the door and my hands in the sink. I've tried it with a landlord three times, and it's quicker without.
      - to: [It's packed in here., busy night, is it always this crowded, Business looks good tonight.]
        says: Forty, my dear, and the room's meant for twenty-five. It's the best trade I've done in years, and I'd give it back.
      - to: [It's so noisy., I can't hear myself think, what a racket, "Can't you get them to quiet down?"]
        says: Let them roar, my dear. It's when they go quiet they start looking at each other.
      - to: [That music is terrible., who is that playing so badly, that thing needs tuning, "Can somebody stop the pianist?"]
        says: That piano was under water in 1897, and he plays it as if it still was. But it keeps both his hands off the drink.
      - to: ["What are they singing?", what hymn is that, I know this tune, "Do they only know the one song?"]
        says: For Those in Peril, my dear, or it set out to be. They get as far as the restless wave and somebody goes down.
      - to: [What a smell., it stinks of wet wool in here, it's very stuffy, "Could you open a window?"]
        says: That's forty jerseys drying with the men still in them. The window was painted shut for the Jubilee.
      - to: ["What's on the slate?", who owes you money, do they ever pay their tabs, That's a lot of names chalked up behind you.]
        says: Every name in town, my dear, bar Edwin's. They pay when the herring come, and the herring know it.
      - to: [This is a lovely bar top., is this mahogany, where did the counter come from, "Fine piece of wood, this."]
        says: It came off a wreck, my dear. It's had a good many more lean on it since.
      - to: ["Did the water really get that high?", what happened in 1897, what's that brass line over the bar, "Were you here for the great flood?"]
        says: The sea came in in 1897 and stood a foot over the tallest man's head. I polish the line so nobody takes it for a story.
      - to: ["What's in the pies?", are the pies any good, did you bake them yourself, "Is that real meat in the pie?"]
        says: Mutton, my dear, and I knew it by sight. I make the crust myself, so be careful what you say next.
      - to: ["Is the rum any good?", what's your strongest drink, do you water the rum, "Where do you get your rum from?"]
        says: It's Navy strength and I've never put a drop of water to it. The Navy's not asked for it back.
      - to: ["A pint of beer, please.", I'll have an ale, give me a mug of mead, Pour me a pint of your best bitter.]
        says: What beer's left is promised to the mourners, my dear. It's rum for visitors, at two shillings, while it lasts.
      - to: ["Got any whisky?", a glass of wine please, gin and tonic, I'll have a martini.]
        says: Not since Wednesday, my dear, and some of it not since 1939. It's rum or nothing.
      - to: ["Could I have a coffee?", just a glass of water for me, any milk, "Have you anything soft? I'm working."]
        says: The kettle's spoken for and I've not had the heart to touch the lemonade. It's pie or rum tonight, my dear.
      - to: ["Any soup or stew?", do you do fish and chips, got anything vegetarian, I'd like some bread and cheese.]
        says: It's pie, my dear, or the smell of pie. They ate everything else the first night.
      - to: ["What do you recommend?", what's good here, what's the house special, "What would you have, if you were me?"]
        says: The pie if you've work to do, and the rum if you've done it. You look like a pie to me.
      - to: [Drinks are on me!, a round for the house, I'll stand everyone a drink, Let me buy the whole room a round.]
        says: Hush, my dear, before they hear you. That's forty men, and I've seen your coat.
      - to: [Cheers!, to absent friends, let's raise a glass to him, Here's to the departed.]
        says: Absent friends, my dear. He'd have thanked you, and told you what it was doing to your liver.
      - to: ["Do you drink yourself?", what's your tipple, ever sample the stock, "Does the landlady take a drop?"]
        says: One port, at Christmas. You can't keep a house and be a customer of it.
      - to: ["When do you close?", isn't it past closing time, are you open all night, "Shouldn't you have called last orders?"]
        says: Half past ten, by law, my dear. But I've not said which day.
      - to: [Three nights is a long wake., how long will this go on, don't these men have homes to go to, "Are your wakes always this long?"]
        says: One night's the custom. But nobody likes to be first to go home and lie there thinking.
      - to: ["When is the funeral?", where will he be buried, who is arranging the burial, "Will you be going to the service?"]
        says: When the coroner's done with him, my dear. I've a ham put by, and he's to go where he can hear the tide.
      - to: ["Am I intruding?", is this a private party, may I join the wake, I hope a stranger is welcome tonight.]
        says: He sent for you, my dear, which is more than he did for any of these. You stop as long as you like.
      - to: ["Is there a free seat?", where can I sit, can I warm myself here a while, "Mind if I pull up a stool?"]
        says: If you can find room you can have it, my dear. The warm's free, there's forty of them giving it off.
      - to: ["Where's the toilet?", where's the gents, I need the loo, "May I use your lavatory?"]
        says: Across the yard, my dear, and sing, because there's no bolt.
      - to: ["Can I use your telephone?", is there a phone here, I need to ring someone, "Could I make a call from the bar?"]
        says: I've never had one put in, my dear. It'd only be wives.
      - to: ["Do you get many fights?", ever have trouble in here, how do you handle the drunks, "Have you had to throw anybody out?"]
        says: One a month, and I let them get their coats off first, it tires them. Then I say their mother's name.
      - to: ["Who have you barred?", why did you bar your third husband, what does it take to get barred, "What did the third one do?"]
        says: Only the one for life, my dear, and I'd married him. He put water in my rum and his hand in my till, and I could have forgiven the till.
      - to: ["How were you widowed twice?", did you poison your husbands, burying two husbands looks suspicious, "What became of your first two husbands?"]
        says: One his chest and one a ladder, my dear, and I was in here with witnesses both times. You can put your pencil away.
      - to: ["Would you marry again?", looking for a fourth husband, which husband was your favourite, "Do you miss being married?"]
        says: I miss the first on Sundays and the second when there's a shelf to go up. I'll not be having another, I've nowhere to put him.
      - to: ["Do you have children of your own?", any kids, are you a mother, "Did you never have sons or daughters?"]
        says: It never happened, my dear, with any of them. So I've had everybody else's, from the font to the first pint.
      - to: ["What's your first name?", what do your friends call you, may I use your Christian name, "Must I call you Mrs Oake?"]
        says: It's Dorcas, my dear, and the last three who used it had to marry me.
      - to: ["Why do you call me my dear?", I'm not your dear, do you call everybody dear, Stop calling me that.]
        says: Everybody's my dear till they're barred. It saves learning names I may not be keeping.
      - to: ["Were you born here?", have you always lived on Ansey, ever wanted to leave the island, "Have you travelled much?"]
        says: Born in the room over your head. I had a week at Cromer once, and spent it wanting to wipe things.
      - to: ["Do you like your work?", is it hard running a pub, don't you get sick of drunks, "Ever think of retiring?"]
        says: I like knowing where everybody is, my dear. If I gave it up I'd only lie awake wondering.
      - to: [You must be worn out., when did you last sleep, you should put your feet up, "Don't you ever get a rest?"]
        says: I had an hour on Thursday, against the mangle. I'll sleep when he's buried.
      - to: ["Shall I help with the washing up?", need a hand behind the bar, can I collect some glasses, "Are you hiring bar staff?"]
        says: Bless you, there's only room for me back here, and that's by arrangement. You've your own mess to clear up.
      - to: ["What did you mean, I'd look like that?", what did he say about me, how did you know I'm the detective, "Is it so obvious who I am?"]
        says: He said you'd look like something left on a train, my dear, and I wasn't to be put off. He was never out by much.
      - to: ["Yes, I'm the detective.", I'm a private investigator, Edwin hired me, "I'm Marlin, I've come to look into it."]
        says: I know you are, my dear, and so did the whole room before the door shut. I only wish he'd put an earlier day.
      - to: [I came too late., I wish I'd got here sooner, I never even met him, I feel I let him down.]
        says: He said Friday and you came Friday, my dear. He'd not have known what to do with anybody early.
      - to: [He only paid me ten shillings., I'm hardly being paid for this, I'm nearly broke, "I haven't much money, I'm afraid."]
        says: Nobody in here's got any, my dear, so you'll not stand out. And what Edwin paid you, he'll have gone without for.
      - to: ["What do you mean, talk's what I make it?", is talk free, do you charge for gossip, "What does information cost here?"]
        says: I don't charge for it, my dear. But I find I remember more for a customer, and more again for a civil one.
      - to: ["Why is everybody staring at me?", the locals don't seem friendly, "they don't like strangers here, do they", Nobody in here will talk to me.]
        says: It's not dislike, my dear, they look at weather the same way. They're wondering what you'll bring down.
      - to: ["Do you get many visitors?", "many strangers pass through?", do tourists ever come, "Much passing trade on the island?"]
        says: Nobody passes, my dear, there's nothing the other side of us. We get birdwatchers, and people who misread the tide.
      - to: ["Who are all these men?", are they all fishermen, why do they all wear blue jerseys, "Who are your regulars?"]
        says: That's the Ansey fleet, my dear, and its uncles. Each family's got its own stitch, so I know where to send them.
      - to: ["How's the fishing?", are the herring running, is the town doing well, "How do people make a living here?"]
        says: Herring, when they come, and the cannery to put them in. It's been a thin year, but I never heard of a fat one.
      - to: ["How are you managing with rationing?", is food still short, prices are shocking these days, Must be hard getting sugar and meat.]
        says: Seven years since we won, and I'm still counting lard. One manages, my dear, and doesn't ask the sheep for its papers.
      - to: ["What do you think of the young Queen?", God save the Queen, doing anything for the Coronation, Long live the king!]
        says: Poor lamb, twenty-six and just lost her father, and everybody looking. We're having a tea for her in June.
      - to: ["What do you make of the government?", who do you vote for, what about Churchill, Let's talk politics.]
        says: No politics and no religion at this bar, my dear. The hymn's only allowed because you can't tell what it is.
      - to: ["Is the pub haunted?", any ghosts here, do you believe in spirits, "Any local legends of sea monsters or dragons?"]
        says: I've had serpents, mermaids and a grey lady reported, my dear, and all after the sixth pint. I've never seen worse than a husband.
      - to: ["Any rats in your cellar?", got any monsters that need slaying, I'm an adventurer seeking a quest, "Innkeeper, have you work for a sword?"]
        says: Nothing in this house wants slaying, my dear, unless it's the pianist. You stick to what Edwin asked.
      - to: ["Heard of any treasure?", any smugglers drink here, are there pirates about, "Where can a fellow find gold round here?"]
        says: If there was a sovereign buried on Ansey, my dear, it'd have come across this bar by now.
      - to: [I am a noble knight., "I'm a wizard, you know", I am a prince in disguise, "Good wench, you address a lord."]
        says: That's nice, my dear. I've an Admiral of the Fleet under that table, and he guts herring the rest of the week.
      - to: [It's freezing outside., I'm soaked and frozen, filthy night out there, I've had a long cold drive.]
        says: You look like something the tide left, my dear. Stand in among the jerseys till you steam.
      - to: ["What do you think of my coat?", do I look that bad, how do I look, "Do I look like a detective to you?"]
        says: That was a good coat once, my dear, and I expect you were a good deal younger in it. You'll both do for tonight.
      - to: [I think I'm drunk., I've had too much, the room is spinning, "I'm a bit tipsy, landlady."]
        says: Then hold on to the bar and look at something that's not singing. You've till five to be sober in.
      - to: ["Can I trust you?", whose side are you on, are you an honest woman, "Who can I trust in this town?"]
        says: I'm on the side of my own, my dear, and Edwin was one. Do right by him and you'll have no trouble from me.
      - to: ["Do you miss him?", were you sweet on Edwin, "you were fond of him, weren't you", "It must be hard, losing a regular."]
        says: I keep looking up for him, my dear. It wasn't romance, it was more like having a good clock.
      - to: ["Who on the Committee has a stick?", which of them is lame, does the Captain use a cane]
        says: >-
          The doctor's got his gamp, and the Captain a blackthorn when it suits him. Connie Verrall never leaned on a
          thing but people.
      - to: ["Where did Edwin live?", where's his cottage, which house was his]
        says: Down in Underwall, my dear, with a rain gauge by the step. I can't go past it.
      - to: ["Where's the club?", where do the Committee drink, where would I find Mrs Verrall now]
        says: Up Capstan Lane, my dear, behind a green door and Cyril Lamb. It's the same drink with a carpet under it.
      - to: ["When did you last see him?", was he in on Saturday, what was the last thing he said to you]
        says: Saturday. He said, thank you, Mrs Oake, that was up to standard. I've had worse said at a parting.
      - to: ["What did he tell you about me?", did he say why he'd sent for me, how did you know I was coming]
        says: Only that he'd engaged somebody, as if it was a sweep. I ought to have asked what for.
      - to: ["Was he married?", what happened to his wife, did you know Mrs Sallow]
        says: >-
          A quiet little body, and gone these fourteen years. He never said much, but he kept her side of the step
          whitened.
      - to: ["Could he have done away with himself?", was it suicide, was he low in his spirits]
        says: He'd paid his coal to March, my dear. And he'd never have left a mess on the Board's steps.
      - to: ["Was he in debt?", did he have money troubles, did he leave anything]
        says: He never owed a farthing. There's several in here owed him, and they're singing loudest.
      - to: ["Could one of these men have done it?", is the killer in this room, might it be a fisherman]
        says: They'd not have the tide wrong, my dear. Whatever else, it'd have been done at high water.
      - to: [You're hiding something., what aren't you telling me, you know more than you let on]
        says: I'm a landlady, my dear. If I let on all I know there'd not be a marriage standing.
      - to: ["Did you have anything to do with it?", did you kill him, should I suspect you]
        says: I was behind this bar, my dear, where I always am. And I'd sooner have lost the piano.
      - to: ["Which of these men should I talk to?", will any of them speak to me, can you introduce me to somebody]
        says: You'll get nothing by asking, my dear. Stand still and listen, and it'll come by like weather.
      - to: ["Who's the pianist?", who's that at the piano, can't you stop him playing]
        says: That's one of mine, I'm sorry to say. He only knows the one, and he doesn't know that.
      - to: ["Why drink to a teetotaller?", he'd have hated this wake, what would he make of all this]
        says: It's the only way they know to be sorry, my dear. He'd have opened a window.
      - to: ["Did they listen to him about the boats?", was he always right about the tides,
             did the fishermen respect him]
        says: They'd laugh, and finish their pint, and go. We've not lost one off a mooring in thirty-one years.
      - to: ["What's that cutting on the wall?", who's in the newspaper picture, who pinned that up]
        says: >-
          The wall being opened, my dear. All three with a hand on the scissors, and none trusting the others to cut.
      - to: ["Will it flood again?", are you afraid of the sea coming in, what happens at the next big tide]
        says: I've moved the good glasses upstairs. That's all the opinion I can afford.
      - to: ["What's the Board ever done to you?", why is everyone afraid of the Board, who are the Harbour Board]
        says: Nothing, my dear, and we're all very careful that it should go on.
      - to: ["Will you speak at the inquest?", would you tell the coroner that, will you stand witness]
        says: If one of these goes first, I'll go second. I've been saying so since Wednesday, and so have they all.
      - to: [I'll find who did it., I mean to get justice for him, I won't let this drop]
        says: >-
          Then there'll be a pie in it for you, in a manner of speaking. Get along, the tide's not stopping for talk.
      - to: [I'm getting nowhere., I don't know who to believe, this has me beaten]
        says: Then go and look at something, my dear, instead of asking it. Things don't owe the Board rent.
      - to: [I'm sorry for your loss., you were fond of him, "my condolences, Mrs Oake"]
        says: Thank you, my dear. You're the first that's said it without wanting a drink after.
      - to: ["Were you sweet on him?", was there anything between you and Edwin, did he ever court you]
        says: He told me once my clock was the best kept on the island. I've had proposals that meant less.
      - to: ["Who looks after that child?", does Winkle's mother know she's out, shouldn't Winkle be in bed]
        says: We all do, my dear, without her noticing. She'd charge us if she knew.
      - to: ["What about Mr Lamb?", do you know the doorman, is Lamb dangerous]
        says: Cyril? He carries wasps out in his hat. It's wicked, keeping him on those cobbles.
      - to: ["Has the Committee been in since?", did they come to the wake, have any of them paid respects]
        says: They sent a bottle, my dear, between the three. It's on the shelf, and nobody's been that thirsty yet.
      - to: ["Has anyone been asking questions?", have any strangers been in, has the Board been snooping]
        says: A Board man's been in twice, looking under people. I sold him a pie from last week.
      - to: ["Can I have it on the slate?", will you give me credit, I'll pay you next time]
        says: The slate's for them that can't get away, my dear. You've a car.
      - to: ["Have you a room for the night?", can I sleep here, do you let rooms]
        says: There's a man in every bed and two in the bath. And you've not come here to sleep.
      - to: ["Whose am I, then?", have you placed me yet, do you know my family]
        if: {race: marsh}
        says: It's coming. You've somebody's ears, from up the coast, and I believe they owed me money.
      - to: ["Can we talk somewhere private?", is it safe to talk here, will they overhear us]
        says: This is the most private place on Ansey, my dear. I can't hear myself.
      - to: ["Why not call time?", send them home, when will you end the wake]
        says: When there's something to end it with. They can't go home on misadventure.
      - to: ["Why do I look like a wet week?", do I look that bad, I've had better nights]
        says: You look like you've been slept in, my dear. It's nothing a hot meal and a different life wouldn't cure.
      - to: ["Who patched his coat?", did you mend his oilskin, "sorry, I didn't mean to startle you in this"]
        if: {wearing: oilskin}
        says: He did it himself, with a bicycle outfit. Keep it on, my dear. It's nice to see it going about.
      - to: ["Who left flowers on the steps?", are those your chrysanthemums on the quay, who put the jam jar there]
        says: Somebody who minds, my dear. I'd leave it at that.
      - to: ["What did he do on Sundays?", did he have any hobbies, how did he spend his time]
        says: Chess on Thursdays, lemonade Saturdays, and Sundays he kept to himself. You could have run trains by it.
      - to: ["What happened to his cat?", who's feeding the cat, did he keep a pet]
        says: It's about somewhere. I put out a saucer, and it looks at the level and goes away.
      - to: [You've been very good to her., thank you for hiding her, that was a clever hiding place]
        if: {identified: nora}
        says: It's what I promised, my dear, though the vicar put it differently.
      - to: ["Do the men know who she is?", has nobody recognised her, can these men be trusted with her]
        if: {identified: nora}
        says: If they do, they've not told themselves. They're good at that; it's the one time it's come in useful.
      - to: ["Is the sergeant honest?", will Dunnock do his duty, is the sergeant in their pocket]
        says: He's honest, my dear, it just takes him a while to get it all turned round. Like a barge.
      - to: ["What will happen to the town after this?", will Ansey get over it, what happens when the truth comes out]
        says: We'll all say we knew, my dear. And the worst of it is we did.
      - to: ["Who'll do the tides now?", who'll take over his job, how will the boats manage without him]
        says: He's done them to New Year. After that I suppose we'll look out of the window, like savages.
