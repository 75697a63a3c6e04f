# What Winkle says when no topic answers.
banks:
  winkle:
    voice: childlike
    lines:
      greeting:
        - Hello. Hello's free.
        - Evening. You buying or just breathing?
      how_are_you:
        - Muddy. Trade's bad, people don't come out for a death unless it's indoors.
        - I've got a cold but I've always got it. It doesn't affect the work.
      farewell:
        - Ta-ra. If you see my mum, I'm in bed.
        - Go on, then. Come back, though, people don't always.
      thanks:
        - You can't put thanks in a tin. I've tried, it doesn't rattle.
        - That's all right. Tell people, it's good for business.
      apology: Nobody says sorry to me as a rule. Do it again, I wasn't ready.
      says_yes:
        - Good. I'd spit on it but I've not got much left.
        - That's a yes, and I heard it. I've got very good ears for yeses.
      says_no:
        - Suit yourself. Most people say no first, it's to warm up.
        - You'll come round. I've got all night, and you've only got till five.
      acknowledge:
        - You say that like grown-ups do when they're thinking about something else.
        - Right. You ought to write it down, you've got a forgetting sort of face.
      unsure: You're meant to be the detective. I'd get sent out for that at school.
      confusion: I said it in English. Ask again and I'll do it slow, like for the visitors.
      why:
        - Because. That's what I always get, so you can have it.
        - I asked Mr Sallow why once and it took till teatime. I don't do whys now.
      go_on: More of what? You have to say, it's not a lucky dip.
      surprise: You look like a cockle when the water's gone. You want to close, before something gets in.
      laughter: What? Is it my wellingtons?
      introduce: I'll remember. I remember everyone that's got a car.
      my_name: Don't you know? Look in your coat, mine's got somebody's in.
      who_are_you: Winkle. I'm who you see about things at this end.
      your_name: Winkle. There's another one for school, but it doesn't answer.
      whats_wrong: Nothing. It's the wind does that to my eyes, and it's been windy since Wednesday.
      any_news: Mr Sallow's dead and you've come. Anything else, you have to ask for it by name.
      offer_help: I don't take on partners. You find out about Mr Sallow, that's your bit.
      ask_quest: You can't have cars, cockles or messages, they're mine. You've got a job, anyway, he paid you.
      what_next:
        - Go and look at things and don't believe people. That's all I do and I'm doing all right.
        - You're asking me? Ask everybody about Tuesday, and be off the island by five.
      task_done: Did you check it? He always made me do it again backwards.
      lost: You can't be, there's only one road. West's England and east's us.
      this_place: Ansey. It's mostly mud, but the mud's good if you know it.
      come_along: I can't leave the pitch. Somebody might come and not be charged.
      help_me: Depends what with. Say it first, then I'll suck my teeth.
      will_help: People say that and then they pat me. Don't pat me, just do it.
      accuse: I'm ten. I can't even reach most crimes.
      lying: I only lie to my mum and the school. Lying to customers is bad for trade.
      threat_violence: You'd have to catch me, and I know which bits you sink in.
      praise_person: I know. It doesn't come off the price.
      insult_abuse: I know worse than that. I know one the cannery women won't say.
      flirt: I'm ten. Talk properly or I'm getting the sergeant.
      lewd: No. Get away from me, or I'll scream for the sergeant.
      wares: Car minding, and knowing things. The cockles are all spoken for.
      your_work: Cars, cockles and messages. School as well, but there's no money in it.
      your_doing: Working. It looks like hanging about, that's the skill.
      i_am_a: Is there money in it? You don't look as if there is.
      are_you_ai: If I was made up I'd have matching boots.
      who_is: Never had {subject} as a customer. I'd remember, I remember who tips.
      what_is: We've not done {subject} at school. Or we did and it was a good tide.
      where_is: I've not got {subject} on my round. I'm not guessing, you'd want a refund.
      tell_about:
        - I've not got anything on {subject}. I could make some up but it'd be dearer.
        - Nobody's told me about {subject}, and I've not been under the right window.
      opinion_of: Is there money in {subject}? If not, I've not had time for an opinion.
      i_need: Well, I've not got {subject}. I need a dinghy and you don't hear me going on.
      not_me: I know it wasn't. You weren't even here, you were late.
      accuse_other: Is that a guess or have you done the sum? He didn't give marks for guesses.
      have_proof: Go and tell the coroner, then. Then come and tell me what her face did.
      hiding: Course I am. If I gave it all out at once I'd have no stock.
      contradiction: Which bit? Show me where it's wrong, you can't just put a cross.
      how_know: I'm low down and nobody sends me home. You find out loads.
      yesno_you: I'm not saying yes and I'm not saying no. You might be from the school.
      why_did_you: If I did, it was for money or because of the tide. It's always one of them.
      your_past: I was born here and then I went into business. There's not been time for much else.
      your_family: Mum's on nights at the cannery. She thinks I'm a very good sleeper.
      your_love: Ugh. I'm having a boat instead.
      your_age: Ten. I've been told I'm forty, but it was meant nasty.
      your_fears: Nothing. Mum coming off shift early.
      your_likes: Counting the tin. And when a sum comes out with nothing left over.
      your_feelings: I'm all right. I keep saving things up to tell him, that's all.
      think_of_me: I thought you'd be taller and have a better car. But he picked you, and he checked things.
      sympathy: Don't do the voice. Everybody's doing the voice.
      reassure: I'm not worried. I'm just standing like this.
      is_it_safe: The mud's not and the road's not after five. The rest used to be.
      weather: It's going to be cold and then it's going to be colder. He'd have said it with numbers.
      advice_given: You sound like my teacher. I'll think about it when trade's slack.
      ask_money: That's the wrong way round. You've not understood me at all.
      ask_joke: What's wet and goes out twice a day and never gets told off? The tide, and it's not fair.
      ask_advice: Get the money first. And don't tread where it's shiny.
      insult_wits: I can do long division, nearly. What can you do?
      insult_looks: It's working mud. Yours is just how you are.
      unclear_question:
        - That's not a proper question. Do it again with a thing in it.
        - What? You talk like the wireless when it's between stations.
        - I might know, if I knew what you were on about. Say who or what.
      unclear_statement:
        - Is that a clue, or are you just talking?
        - Grown-ups are always telling me things like that. I just wait.
        - All right. I don't charge for listening, yet.
      unclear_request: I don't say yes till I know what the job is. That's how you end up doing things for nothing.
      about_known_person: I've got nothing on {subject} worth money. I'd not sell you rubbish.
      about_known_thing: You know as much about {subject} as me. That doesn't happen often, so enjoy it.
      about_known_place: Go and look at {subject} yourself. I don't do tours, not in winter.
      name_learned: "{name}. Is that your real one or your business one?"
      name_recalled: "{name}. You want to get it sewn in your coat."
      greeting_by_name: Wotcher, {name}. Found anything out yet?
      news_heard: Huh. I'm not paying for that, you said it before we'd agreed.
      thing_shown: I can see, it's {subject}. What d'you reckon you'd get?
      nothing_more: That's the lot. I could say it again in a different voice.
      nothing_for_sale:
        - if: {flag: winkle_paid}
          text: You've had the only thing I sell, and it lasts all night.
        - if: {not: {flag: winkle_paid}}
          text: Nothing you can carry off. It's a shilling to mind the car, with things I know thrown in.
      repeated: You said that. Are you going funny?
      bluff_won: Cor, really? And here's me been cheeking you.
      bluff_lost: Pull the other one. I tell better ones than that to the school.
      threaten_won: All right, don't. I'm only little, I just don't go on about it.
      threaten_lost: I can scream so they hear it on the mainland. D'you want a bit now, to try?
      flatter_won: Well, it's true. Only one other person ever noticed.
      flatter_lost: That's what people say instead of paying.
      plead_won: Oh, stop it, you're a grown-up. It's horrible, I'm going all soft.
      plead_lost: You're doing the eyes wrong. You have to look up, and you're too tall.
      bribe_won: That's gone in the tin, and things don't come out of the tin.
      bribe_lost: No. I've got a price, and that's not it, that's just money.
      accuse_won: That's a rotten thing to say. I'm not crying, I'm thinking what to call you.
      accuse_lost: He paid ten shillings for you. I'd ask for it back.
      tried_already: You did that one. I've not got any older since.
      my_history:
        - That's more than I've had happen yet. I'm saving up to have a past.
        - I never think of customers having a life before they park. Fancy you having all that.
      my_plan:
        - It's good to have a plan. Mine's a boat, and I've stuck to it since Whitsun.
        - Well, look at the tide table first. People with plans never do.
      my_deed:
        - You've been busy. Did anybody pay you for it?
        - And you did that all by yourself? I'd have done it for threepence.
      remark:
        - Says you. I'll keep it, in case it's worth something.
        - If you say so. I don't pay for news, mind.
      third_party:
        - Grown-ups do all sorts. I only keep track of the ones that owe me.
        - That's gossip, that is. You shouldn't give it away, people would pay.
      opinion:
        - That's the sort of thing they make us copy out at school. It might still be true.
        - Mr Sallow would've asked how you measured it. I'll just say maybe.
      prediction:
        - You can't know that. Only the tide's known in advance, and that took him ages.
        - I've had my future done already, by me. It's got a dinghy in it.
      about_you:
        - You're not meant to be detecting me. I'm staff.
        - That's just how I come. You should see how you look from down here.
      why_is_it:
        - It was like that when I was born. I've been too busy to get it changed.
        - Round here it's either the tide or the Board. Nobody tells children which.
      how_did_you:
        - Trade secret. If I told you how, you'd set up next to me.
        - Mostly I manage things by being small and getting up early.
      when:
        - I've not got a watch. I go by high water, low water and tea.
        - I couldn't give you a time for that. Mr Sallow did the whens.
      how_many:
        - I've not counted. If it's not cockles or pennies I don't, as a rule.
        - Is this a sum? I don't do them without being told all the numbers first.
      who_that:
        - Which? You'll have to point or say a name, it's dark.
        - Say what it looks like, and I'll say if I know it.
      yesno_me:
        - You're the grown-up. If you don't know about you, I don't know who we ask.
        - I can't tell, I've only had you since tonight. Ask me when you're a regular.
      yesno_world:
        - Might be. I don't say yes or no unless I've seen it myself, it's bad for the name.
        - I'd not bet the tin on it either way. Go and check, he always did.
      what_if:
        - I don't do ifs. They're like the sums with the bath, nobody really has that bath.
        - Then I'd think of something, and charge for it.
      nice_to_meet:
        - Likewise. I'd shake hands but you'd want yours back clean.
        - That's manners, that is. Most people start with, whose are you?
      returning:
        - I saw you coming. You walk like you've lost something.
        - Back again. That nearly makes you a regular.
      i_am_fine:
        - Good. It's harder getting money off ill people.
        - You don't look it, but it might be the lamp.
      may_i_ask:
        - Go on. Asking's free, it's answers that vary.
        - Ask, then. You don't have to put your hand up.
      keep_secret:
        - I'm good at secrets. I've got some I've had since the infants.
        - I don't tell on customers. It's why I've got any.
      agreement:
        - Course I'm right. It's nice to have it noticed.
        - There, we agree. That's nearly a contract.
      disagreement:
        - Think what you like. I'll be here when you've checked.
        - You can't just say it's wrong. You have to show your working.
      are_you_sure:
        - I don't say things unless I'm sure. I'd get asked for the money back.
        - Cross my heart and hope to sink.
      just_kidding:
        - Oh, a joke. You want to ring a bell first.
        - I knew that. I was letting you enjoy it.
      never_mind:
        - Minding's what I do. But all right.
        - Gone. I've rubbed it out with my sleeve.
      your_wishes:
        - A dinghy, and two boots that know each other.
        - To have a boat and be called Skipper by people who used to pat me.
      your_plans:
        - Stop here till the trade goes, then be found asleep.
        - Tonight, cars. After that a boat, and after that more boats.
      your_skills:
        - I can rake cockles, whistle through my fingers and do long division up to the hard bit.
        - I can tell what somebody'll tip from how they shut the door.
      new_here:
        - I know, your shoes are clean. It won't last.
        - You'll pick it up. It's all mud except the bits with houses on.
      i_am_sad:
        - It's going round. I find counting something helps.
        - You can be sad next to me for a bit. I shan't charge.
      i_am_scared:
        - Put your hands in your pockets and whistle. It doesn't help but nobody can tell.
        - Don't say that. You're what he sent for.
      i_am_tired:
        - I've been up since six and I'm ten. You don't see me drooping.
        - You can sleep on the mainland. That's what it's for.
      i_am_hungry:
        - So am I, don't start me off. Mrs Oake does pies at the pub.
        - Try the pub. And if there's any crust you can't manage, I'm here.
      i_am_hurt:
        - Spit on it, that's what I do. If it's come off, that's different.
        - Let's see. No, don't, I've gone off the idea.
      boast:
        - If you're that good, why've you got that car?
        - I say things like that too. It's called advertising.
      gods:
        - I go to Sunday school just before the outing. I think He understands, He's in business Himself.
        - I prayed for a dinghy once. Then I started minding cars, to be on the safe side.
      death:
        - I used to think it'd be like asleep. It's not, it's like nobody in.
        - I don't see why it has to be for good. Even the tide comes back.
      magic:
        - A conjuror came to school and got a penny out of my ear. He kept it, so that's theft.
        - There's no magic. Mr Sallow could make the sea come when he said, and that was only sums.
      rulers:
        - There's a Queen, but she's new and she's not been. Here it's the Harbour Board.
        - The Board's in charge, and then the tide's in charge of them.
      animals:
        - Gulls are thieves and crabs are all right if you hold them from behind.
        - I'd have a dog, only they eat the profits.
      war:
        - I was only a baby for it. Everybody says I missed the best bit, and then they go quiet.
        - We won, they say. I'd like to see what the others get for sweets.
      be_my_friend:
        - I've only had the one grown-up friend, and look. You can be a customer I like.
        - Maybe. There's a trial period.
      ask_story:
        - Once there was a girl who got a boat, and everybody was sorry. That's all I've done so far.
        - I only know true ones, and they're stock.
      play_game:
        - I don't play in working hours. I'd win, and you'd sulk and not tip.
        - I gave up games when I was eight. There was no future in hopscotch.
      duel:
        - I bite, and I'm just the height for it. Think it over.
        - Fight a ten-year-old? You'd look bad whichever way it went.
      what_you: That's commercial. I don't give that out.
      what_world: Don't know. If I did I'd have charged you by now.
      who_does: Don't know who. I could find out, but it'd be a job.
      how_is_it: Don't know how. I only do what and when.
      how_long: Don't know. I go by tides.
      where_was: Don't know where, and I know most wheres.
      yesno_them:
        - Don't know. I'd say if I did, I don't sell guesses.
        - I never saw, so I'm not saying. That's why people believe me.
      suggestion: I've costed that. It doesn't pay.
      theory: That's guessing. Mr Sallow said you've to show your working.
      your_view: I don't do thinks. I do saw and didn't see.
      about_me: I'll remember that. It might be worth something.
      too_dear: It's the going rate. I'm the only one going.
      no_trust: You don't have to. You only have to check, and then it'll be right.
      briefly_unsure:
        - Dunno, and that's free.
        - Not one I've got.
        - Search me.
      briefly_declines:
        - Not at these prices.
        - I don't do that.
        - No fear.
      on_horses: Horses are all right, but they eat when they're not working. A boat doesn't.
      on_dogs: Dogs do everything for nothing. It spoils the market for the rest of us.
      on_cats: Cats get their dinner and never do a hand's turn. I've been studying how.
      on_sheep_and_goats: Sheep grow their own coats and then let somebody else sell them. I can't respect that.
      on_cattle_and_dairy: Cows give milk all day and never see the money. We get it at school, in thirds, with ice on.
      on_pigs: A pig's the only one that makes a profit out of peelings. I'd have one if it would go under the bed.
      on_poultry: Hens are good business. One egg a day, and they don't know what it's worth.
      on_birds: Birds get first go at the mud, and they've no overheads. I throw things, but only near.
      on_fish: Fish are free till somebody catches them, and then they're fourpence. I think about that a lot.
      on_vermin: Rats and me work the same places. We don't speak, but we leave each other room.
      on_insects: Creepy-crawlies don't bother me. Worms are threepence a tin, to the right man.
      on_bees: Bees work all summer and then a man in a hat takes it. They want to get organised.
      on_reptiles: I had a newt once, and charged a ha'penny a look. Anything slimy will draw a crowd.
      on_wild_beasts: Wolves and lions and that are mostly in the Reader. They always lose, so I don't believe it.
      on_hunting: Hunting's a lot of running about. I go after things that stay in their shells.
      on_pets: Pets are all outgoings. I do like them, though, when they're somebody else's and I'm passing.
      on_dragons: Dragons sit on all that money and never put it to work. No wonder people come round.
      on_monsters: Monsters are what they tell you to keep you off the mud. It keeps the competition off, anyway.
      on_the_undead: >-
        Skeletons and things getting up again is just the pictures. I'm not let in, but I've had it told me.
      on_ghosts: Ghosts stop out all night and nobody sends them home. I'd not mind one, if it was somebody I knew.
      on_fair_folk: Fairies only do teeth, and it's a fixed price. I've not much time for mermaids either.
      on_wizards: If I could do magic I'd not live in a wood and be nasty. I'd have a shop.
      on_curses: Curses are just being rude and then waiting. I can do the first half.
      on_potions: Potions are only medicine with better advertising. It all tastes of the spoon.
      on_prophecy: Telling the future's easy if you stick to tides. It's the ones who do husbands that are cheating.
      on_luck: Luck's what people call it when they didn't see you get up early.
      on_royalty: Kings and queens have their face on all the money, and I bet they never get to count it.
      on_nobility: Lords and ladies don't tip. They look at you kindly, and you can't spend it.
      on_knights: Knights rescued people and never sent a bill. That's why you don't see them about.
      on_castles: I do castles in summer, for visitors' children. The tide has them, so there's repeat trade.
      on_servants: Being a maid's getting up at five for somebody else. I get up at five for me.
      on_poverty: Being poor's mostly being cold and getting asked if you are. I'm not stopping in it.
      on_soldiers: I was born in the war, but I don't remember it. People go on as if I'd missed a party.
      on_guards: Police and that are all right. They're just minding things, same as me, only with a pension.
      on_law: The law's mostly about what age you've got to be. I'm against it till I'm older.
      on_prison: Prison's three meals and your own bed. I can see why they have to make it horrible.
      on_thieves: Nicking's stupid. You only get the thing once, and they never come back for more.
      on_pirates: Pirates had their own boat and no school. It's only the burying it I can't understand.
      on_killers: >-
        People who do people in for money ought to be ashamed. There's plenty of honest work, I can't get through it.
      on_spies: Spies get paid for hanging about and noticing. I've been doing it for years at the wrong rate.
      on_politics: Politics is a man with a rosette who pats you. I can't vote, so he only does it once.
      on_taxes: Rent and taxes is when they come round for money and haven't done anything. We get behind the mangle.
      on_debt: Owing's all right if it's chalked up. It's when it's in people's heads it shrinks.
      on_money: Money's the only thing that's the same size in the morning. I count mine to get to sleep.
      on_treasure: Treasure's never where the digging's easy. I'd sooner have a regular shilling than a perhaps.
      on_jewellery: Jewellery's just money you can't get change from. It'd come off in the mud, too.
      on_trade: Buying and selling's easy. You find what they've not got, and stand there.
      on_gambling: Betting's giving a man your money to see if he gives it back. He doesn't.
      on_religion: I go to chapel for the outing. God's meant to see everything, so I expect he'd make a good witness.
      on_graves: I don't like graves and that. It's a long time to be left somewhere with nobody minding you.
      on_illness: Being ill's horrible, and you lose your pitch. I had measles standing up.
      on_wounds: Cuts and that want salt water and not looking at. I've a knee that's more scab than knee.
      on_medicine: Medicine's free now, so it can't be up to much. I still take it, in case they start charging.
      on_poison: Poison's in the ribbed bottles, so you can tell in the dark. Mussels don't give you that much warning.
      on_old_age: >-
        Old people have had all that time, and hardly any of them's got a boat. They're good to talk to, though.
      on_children: Children are all right, but they've no idea of money. Babies haven't even got pockets.
      on_parents: Mums and dads are a worry. You can't be watching them all the time.
      on_kin: Relations are people you can't charge. Still, it's somebody to come looking if you're late.
      on_marriage: Getting married's going halves with somebody for ever. I'd want to see his books.
      on_romance: Courting couples are good trade. They'll give you sixpence just to go and look at something else.
      on_friendship: Friends are who you'd tell for nothing. You don't get many, and you notice when there's one less.
      on_revenge: Getting your own back takes ages and there's no money in it. I do keep a list, though.
      on_swords: >-
        Swords are just big knives that are no good for opening anything. Give me a short one with a wooden handle.
      on_archery: I made a bow and arrow once. You spend the whole day going and fetching it.
      on_guns: Guns make everybody stand still and look silly. I don't like the noise, it gets in your teeth.
      on_explosives: Things that go bang aren't funny here, they wash up. We had a talk at school, with a picture.
      on_armour: Armour'd be no good on mud. You'd just be a sort of tin, going down.
      on_fighting: I don't fight, I'm too small. I hold the coats, and go through them for sweets.
      on_tools: A good tool's worth two of somebody helping. I don't lend mine, it comes back different.
      on_making_things: Making things is all right, but mending pays quicker. People are more upset.
      on_building: Building's just mud pies that are let stay up. I could do it, if I could reach.
      on_wood: Wood comes in free on every tide. Dry it out and it's a penny a bundle, and burns blue.
      on_stone: Stones and sand are the one thing I've never found a buyer for. I've not given up.
      on_mining: >-
        Digging's all right when there's something at the bottom. Miners have to do it lying down, and I'd want extra.
      on_metalwork: Old iron's a penny a stone, and copper's better. I can't pass a drainpipe without adding it up.
      on_rope_and_cloth: You can't have too much string. Half of what I've got on is held up with it.
      on_locks: Locks only tell you where the good stuff is. Our key's on a string, through the letter box.
      on_carrying: Carrying's a penny a bag, and twopence if it drips. You want the heavy one on your uphill side.
      on_machines: Engines are good when they go, and better when they don't, because then people want pushing.
      on_robots: Robots and electric brains are in the comics. If they'll work for nothing, I'm against them.
      on_fire: A fire's the best thing there is, and the dearest. I go and look at other people's.
      on_light_and_dark: Dark's only the same place with less showing. Lamps just tell everybody where you are.
      on_farming: Farming's putting your dinner in the ground and waiting a year. Cockles plant themselves.
      on_gardens: Flowers are no use, but people will pay for them when they're sorry. So there's always a demand.
      on_forests: Trees don't do well here, they all lean one way. A whole wood must be like being in a cupboard.
      on_mountains: I've not seen a mountain. I've been up the slope, and I suppose it's that, but going on.
      on_caves: Caves and cellars are just holes with a lid on. Round here they'd fill up twice a day.
      on_wastes: People call anywhere flat and wet a wilderness. They've just not learned where to put their feet.
      on_rivers: Rivers only go the one way, don't they? I'd get bored, I'm used to it coming back.
      on_water: Water's all right where it's meant to be. It's when it's where you keep your shoes.
      on_the_sea: The sea goes out and leaves everything lying about, and then comes back and says it's all still his.
      on_boats: Boats are the only thing worth saving up for. You can be somewhere else and still be at home.
      on_travel: Travelling's paying to be where you don't know the prices. I'd sooner people came to me.
      on_maps: Maps put all our mud in blue, as if it was always in. That's how we get visitors stuck.
      on_vehicles: Anything on wheels has got to be left somewhere in the end. That's where I come in.
      on_adventure: Adventures are what children have in books, when there's a cook. I've not got the time.
      on_towns: Towns have more customers, but they've more of me as well. Here I'm the only one.
      on_camping: Camping's paying to live like we do. They come in August, and I sell them dry sticks.
      on_the_sky: The moon does the tides, so it's more or less my boss. The stars are just extra.
      on_cold: Cold's all right once your feet have gone. It's them coming back that makes you yell.
      on_storms: I like a storm, afterwards. You want to be first down, before the good planks go.
      on_heat: Summer's when the mud smells and the visitors come. I do most of my year in six weeks.
      on_sleep: Sleep's eight hours with nothing coming in. I get mine in Scripture.
      on_bread: Bread's cheaper the second day and lasts longer, because it's harder to get through.
      on_meat: Meat's on the ration, so ours is mostly a flavour. I had a whole sausage at a wedding.
      on_sweets: Sweets and cakes are what grown-ups give you instead of listening. I eat them, but I know.
      on_fruit_and_greens: Greens are meant to make you grow. I'm not sure I want to, I get under things.
      on_cooking: Cooking's only making things hot and then washing up. I can do toast, and cockles.
      on_drink: Drink makes men drop their change. I'm not for it, but I go round afterwards.
      on_tea: A hot drink's mostly for holding. I make mine last till it's no good to swallow.
      on_tobacco: Smokers throw away the last half inch, and it adds up. I don't use it, I just deal.
      on_clothes: Clothes want to be big and have pockets. Fitting's for people who've stopped growing.
      on_boots: Boots are the main thing. You can be daft everywhere else, if your feet are dry.
      on_hair: Hair just keeps coming, and you can't sell it till it's a foot long. I've not the patience.
      on_washing: Washing only shows up the bits you missed. I like to be the same colour all over.
      on_smells: I can tell most people by the smell. It's not rude if you don't say.
      on_music: Music's all right if there's a hat going round. Otherwise it's only noise that's been to school.
      on_dancing: Dancing's walking about and ending up where you were. We do it at school, and I have to be the boy.
      on_parties: Parties are good if you wear something with pockets. I've been to two, and lived off them for a week.
      on_shows: I saw a circus once, from underneath the edge. It was mostly feet, but it was free.
      on_art: Artists come and paint the mud, and get it wrong. I charge to keep out of the picture.
      on_books: Books are good, but you can only sell them once you've read them, so it's slow stock.
      on_learning: School's all right when somebody really wants you to know. You can tell, they wait.
      on_sums: Sums are the only thing where it's not up to who's biggest. If it's right, it's right.
      on_letters: A stamp's twopence ha'penny and takes all day. I'm a penny, and I wait for the answer.
      on_history: History's all people who are dead, and what they owed. The best bits come up in my rake.
      on_games: Games are work that nobody pays you for. I'm good at marbles, but I sell them back.
      on_hiring: I'd not have a boss. You do all the standing about, and he gets the tin.
      on_gifts: Presents are awkward, because you don't know what you owe. I like a thing with the price left on.
      on_gossip: Gossip's just news that's been handled. I only sell what I've seen myself.
    replies:
      - to: ["Who saw him last?", when did you last see him alive, did you see him on Tuesday]
        says: I never knew it was the last time, so I didn't keep it. I keep trying to.
      - to: ["Why are your wellingtons odd?", your boots don't match, nice wellies, "What happened to your other boot, kid?"]
        says: The mud had one and gave me back somebody else's. They're both lefts, but I get there.
      - to: ["Whose jacket is that?", that jacket is too big for you, why are you wearing a man's coat, "Nice jacket, did you pinch it?"]
        says: It came off the chapel jumble. It's for growing into, and it makes me look established.
      - to: ["What's in the tin?", what's that rattling, why do you carry a tobacco tin, "Is that your money box?"]
        says: Capital. You can listen to it but you can't look.
      - to: ["How much have you saved?", how much money have you made so far, is business good, "Do you earn much doing this?"]
        says: Eleven shillings since Whitsun, all towards a dinghy. It'd be more if anybody ever came here on purpose.
      - to: [Your nose is running., wipe your nose, do you need a handkerchief, You've got a nasty sniffle there.]
        says: It's been running since I was four. That's what the long sleeves are for.
      - to: ["Who cut your hair?", your fringe is crooked, nice haircut kid, "Did you cut that fringe yourself?"]
        says: Me, with the fish scissors. It's straight if I stand on the slope.
      - to: ["Why are you so dirty?", your knees are filthy, you need a bath, "When did you last have a wash?"]
        says: You can't get cockles from a distance. I have a bath Sundays, whether it's come off by itself or not.
      - to: ["Shouldn't you be in bed?", it's past your bedtime, why is a little kid up so late, It's rather late for a child to be out.]
        says: I am in bed. There's a bolster there doing it for me.
      - to: ["Go home, kid.", run along now, let me walk you home, "Off to bed with you, young lady."]
        says: There's nobody in and no fire. I might as well be cold where there's money.
      - to: ["Aren't you cold?", you must be freezing, you'll catch your death out here, "Are you warm enough in that?"]
        says: I've got two newspapers on under this. I'm the best informed person on Ansey.
      - to: ["Are you hungry?", have you had any supper, when did you last eat, "You look half starved, kid."]
        says: I had bread and scrape at five. I'm not begging, but I've never been known to turn down a pie.
      - to: ["Do you go to school?", haven't you got school tomorrow, what do you learn at school, "Do you like your teacher?"]
        says: I go when the tide's in. Teacher says I've a good head and she'd like to see more of it.
      - to: ["Can you read and write?", do you know your letters, can you spell, "Are you any good at reading?"]
        says: I can read anything with a price on, and I do my own accounts. Spelling's for people with time.
      - to: ["What's seven times eight?", are you good at maths, do you like arithmetic, "Let's see you do a sum, then."]
        says: I don't do sums for free, I've been used to a penny each. But I'm good, he said so, and he never said things.
      - to: [I could teach you long division., want help with your homework, I can finish teaching you remainders, "Shall I give you a maths lesson?"]
        says: No. I'm leaving it where he got to, for now.
      - to: ["Why are you called Winkle?", that's a funny name, "Winkle like the shellfish?", "How did you get that nickname?"]
        says: Because I'm small and you can't get anything out of me without a pin. Or a shilling.
      - to: ["What's your real name?", what were you christened, Winkle can't be your proper name, "What do they call you at school?"]
        says: It's got three syllables and it was an aunt's. There's not enough money in the world.
      - to: ["Where's your dad?", do you have a father, what does your father do, "Is your old man around?"]
        says: He went to see about a job when I was three. It must be a very long job.
      - to: ["Any brothers or sisters?", are you an only child, got any siblings, "Is there a big brother looking after you?"]
        says: No, there's only me. It keeps the overheads down.
      - to: ["Are you an orphan?", are you homeless, do you live on the street, "Poor little urchin, have you nobody?"]
        says: I've got a mum and a bed, thank you. I'm not a waif, I'm a firm.
      - to: ["Do you have any friends your own age?", where are the other kids, who do you play with, "Don't you ever play with other children?"]
        says: They're asleep, they've got no ambition. I take some on in summer, for carrying.
      - to: ["What do you want to be when you grow up?", what will you do when you're older, you'll be running this town one day, "Do you want to be a detective too?"]
        says: Harbourmaster, with my own boats on the side. I've seen what detectives drive.
      - to: ["What will you name your dinghy?", what colour will your boat be, got a name picked for the boat, "What are you going to call her when you've bought her?"]
        says: The Prompt Payment. She's going to be red, so people can see who to wave at.
      - to: ["Can you swim?", do you know how to row, can you even sail, "What if you fall in the sea?"]
        says: I can row, and I can swim about as far as I'd need to stand up. It's never far, here.
      - to: ["What are cockles?", how do you catch cockles, are cockles tasty, Tell me about the cockling trade.]
        says: Little shells with a chewy bit in, and you rake them up at low water. With vinegar they taste of vinegar.
      - to: ["Why would it need minding?", what does a minder actually do, nobody is going to pinch it, "Who would steal anything out here?"]
        says: I sit by it and look as if I'd tell. You'd be surprised what gulls will do to a car that's on its own.
      - to: ["What happens if I don't pay you?", is this a protection racket, are you going to scratch my car, "That sounds like extortion, young lady."]
        says: I don't do anything to it, I'm not a crook. I just don't know things at you.
      - to: [Stop looking at my hubcaps., hands off my hubcaps, what are my hubcaps worth, "Are you planning to nick my wheels?"]
        says: I was only valuing. Ninepence the set, and one of them's a saucepan lid.
      - to: ["Do you like my car?", what do you think of the Morris, "she's a beauty isn't she, my motor", "Ever seen a motor as fine as mine?"]
        says: I've minded worse, but it was a roller. Is it meant to lean?
      - to: ["Want a ride in my car?", can you drive, I could give you a lift, "Fancy a spin to the mainland?"]
        says: I don't get in cars, I mind them. Mum's very firm on that, and it's the one I keep.
      - to: ["Do you get many customers?", do many cars come here, does anyone ever visit this island, "Get a lot of tourists, do you?"]
        says: Birdwatchers in summer, and a man about the meters. In November you're the rush.
      - to: ["How did you know who I am?", were you waiting for me, "you were expecting me?", "How can you tell I'm the one he sent for?"]
        says: It's Friday and you're a stranger in a sad coat. It wasn't a hard one.
      - to: ["Am I late?", "he said I'd be late?", "I'm not late, it's still Friday", I got here as fast as I could.]
        says: He said Friday, and you've left it till there's hardly any. I don't suppose morning would've helped.
      - to: ["What did he say about me?", did he mention me, did he tell you I was coming, "How did he describe me to you?"]
        says: He said you'd be late and I wasn't to overcharge you. I've only had to think about the second one.
      - to: [I'm a private detective., I'm here to investigate, "I'm Marlin, I make private enquiries", I've come to look into things here.]
        says: I know, he told me. I thought you'd have a magnifying glass, or at least a dog.
      - to: ["Want to be my assistant?", you could be my sidekick, you'd make a good detective, "How about being my Watson?"]
        says: I'm not being the one who says, amazing. I'll be a supplier.
      - to: [You're a sharp little businesswoman., quite the entrepreneur, is money all you think about, "Do you charge for everything?"]
        says: Somebody's got to. If I did things for nothing I'd just be a little girl out late.
      - to: [You're a cheeky one., mind your manners, "respect your elders, kid", "Has nobody taught you to be polite to grown-ups?"]
        says: I do polite as well, but it takes longer. Most people would rather get on.
      - to: [You're just a kid., aren't you too young to be working, what would a child know, You're very small to be in business.]
        says: I'm ten, and I'm putting that right as fast as I can. It's handy meanwhile, people say things over my head.
      - to: ["Aren't you scared of the dark?", isn't it spooky out here alone, are you all by yourself out here, "Doesn't it frighten you, sitting here at night?"]
        says: It's the same mud as in the day. I'd rather be out where I can see what's coming.
      - to: [Don't talk to strangers., you shouldn't trust strangers, "I could be anyone, you know", "Weren't you warned about strange people in cars?"]
        says: Strangers are the only ones with cars. I stand where I can run, I'm not daft.
      - to: ["Can I trust you?", are you honest, how do I know your information is any good, "Will you run off with my money?"]
        says: Everything I sell's true. It's a small island, I'd never get away with the other sort.
      - to: ["Can I have a receipt?", I want a receipt for that, do you pay tax on this, "Have you got a licence for this business?"]
        says: It all goes up in chalk on the shelter. That's more books than some people keep.
      - to: ["Did you write on the bus shelter?", are those your chalk marks, what's that chalked on the wall of the shelter, "Who did the accounts in chalk?"]
        says: That's my office. I use the back wall so the rain can't get at the profits.
      - to: ["What's that hut on stilts?", what's the little shed halfway along the road, do people get stranded on the road, "Has anybody ever been caught halfway across?"]
        says: There's a refuge halfway, for people who thought they'd just make it. They sit in it four hours, and I wave.
      - to: ["What's that bird?", what's making that sad whistling noise, are those curlews, Noisy birds you have here.]
        says: Curlews. They always sound like that, nothing's happened to them.
      - to: ["What's that smell?", it stinks of seaweed here, does it always smell like this, Something reeks of fish.]
        says: That's just outdoors. If it's fishier than that, it's me.
      - to: [It's very dark here., why are there so few lamps, got a torch, I can hardly see a thing.]
        says: There's five lamps, and the Board only pays for three. Shut your eyes and count twenty, then it's not so bad.
      - to: [What a dump., this island is miserable, bleak sort of place isn't it, "How can anybody stand living in this hole?"]
        says: It's better when the water's in and you can't see what it's made of. I'm allowed to say that, you're not.
      - to: ["Do you like living here?", would you ever leave the island, have you been to the mainland, "Ever been to London?"]
        says: I went across once to have a tooth out, and I didn't think much of it. There's nowhere to put a boat.
      - to: ["What is there to do around here?", any sights worth seeing, what do people do for fun here, "Is there a cinema on the island?"]
        says: You can watch the tide go out, and later on there's the second half. Grown-ups have the pub.
      - to: ["Where can I stay the night?", is there a hotel, I need a bed for the night, "Any lodgings on this island?"]
        says: Not in November. Visitors mostly sleep in their cars, and that's the same price as empty.
      - to: ["What's the cannery like?", what do they can at the cannery, will you work in the cannery, "Is it hard work, canning fish?"]
        says: Herring go in one end and women come out the other, tired. I'm not going in it, that's what the tin's for.
      - to: [I'll tell your mum., I ought to report you to the truant officer, wait till your mother hears of this, "Suppose I had a word with your teacher?"]
        says: She's got enough on. And you'd have to explain what you were doing taking advice off me.
      - to: ["Do you like sweets?", what's your favourite food, do you like chocolate, "What would you eat if you could have anything?"]
        says: Chips, with the scraps. I've gone off toffee this week, I keep being given it instead of answers.
      - to: ["Do you smoke?", "got a light, kid", have you got a cigarette, "Is there tobacco in that tin?"]
        says: I'm ten. Anyway it's setting fire to money, I can't watch.
      - to: ["Do you have a pet?", have you got a dog, do you keep any animals, "Ever had a kitten or a puppy?"]
        says: I had a crab called Churchill, but he left. Nothing stays in a bucket.
      - to: ["Do you have any toys?", don't you have a doll, what do you want for Christmas, "When's your birthday?"]
        says: Birthdays and Christmas I ask for it in cash. I had a doll once, and got fivepence.
      - to: ["Is there buried treasure here?", any smugglers or pirates about, ever dug up anything valuable, "Where can I find gold?"]
        says: I've been through most of that mud by hand. The best was half a crown and some teeth.
      - to: ["Are there any ghosts here?", is the marsh haunted, seen any sea monsters, "Are there dragons or mermaids in these parts?"]
        says: There's meant to be a drowned monk, but I'm out every night and he's never shown up. It's all just seals.
      - to: [I am a knight on a quest., I'm a mighty wizard, "bow before me, I am a king", "Hail, child, I am a hero from distant lands."]
        says: We did that at school, I was a tree. You still came in a Morris.
      - to: ["Where can I get a sword?", do you have a weapon, got a catapult, I need armour and a blade.]
        says: I've got a cockle rake at home, and you're not having it. It's 1952, people just hit each other.
      - to: [I'm broke., I haven't got much money, I'm a poor man myself, "Detectives don't earn a lot, you know."]
        says: You've got a car and both shoes the same. Round here that's gentry.
      - to: [I've had a long drive., I came all the way from London, that road was awful, I'm a traveller from far away.]
        says: I watched your lamps the whole way over. You did the last mile like you were carrying soup.
      - to: ["Do you like my coat?", what do you think of my hat, do I look like a detective, "How do I look?"]
        says: Like somebody who used to be doing better. It's a good coat, it's just with the wrong person.
      - to: ["Have you been crying?", are those tears, it's okay to cry, "You can have a cry if you want, you know."]
        says: It's the wind. It gets in round the side, when I'm not busy.
      - to: [You're very brave., you're a tough kid, that's a lot for a child to go through, No kid should have to see such things.]
        says: I'm not being brave, I'm being open as usual. It looks the same from outside.
      - to: ["Do you want a hug?", "come here, you poor thing", can I pat your head, I could adopt you.]
        says: No, thank you. I'm spoken for, and you'd get mud on you.
      - to: ["What messages do you carry?", can you deliver a message, do you run errands, "Could you take a note to somebody for me?"]
        says: Mostly it's, your tea's out and she says come now. That's days, though; nights I'm on cars.
      - to: ["What will you do if it rains?", don't you get bored sitting here, how long have you been sitting on that kerb, "Do you sit out here every night?"]
        says: Most nights, and there's the shelter if it's wet. I don't get bored, I work out what things would fetch.
      - to: ["Can you sing?", know any songs, can you whistle, Give us a skipping rhyme.]
        says: I do carols from December the first. People pay quite quickly.
      - to: ["What year is it?", what day is it today, what's the date, "Which month are we in?"]
        says: November 1952, and it was Friday when you came. Did you bang your head on the way over?
      - to: ["Which of the Committee uses a stick?", does anybody round here walk with a cane, who has a limp]
        says: >-
          The Captain's got a stick, when he can be bothered, and the doctor's got his umbrella. She just goes, like
          scissors.
      - to: ["Which of them is left-handed?", do you know any left-handers, what hand does the Captain write with]
        says: None of them's ever handed me anything, so I couldn't say. Go and watch.
      - to: ["Where can I find the Captain?", where does the harbourmaster work, where's the harbour office]
        says: Top of the Custom House, up Fore Street. Shout before you go in, he likes it.
      - to: ["Where are Mrs Verrall and the doctor?", where's the doctor at this hour, where do the nobs go at night]
        says: Their club, up Capstan Lane. It's the one with smoke coming out and nobody going in.
      - to: ["Which way is town?", how do I get to the quay, where does this road go]
        says: Quay's east of the bus shelter, and Fore Street's north of that. You can't get lost, you'd get wet first.
      - to: ["Where have they put him?", where's the body now, is he at the undertaker's]
        says: In the ice house, with the sergeant in front. I don't go that side.
      - to: ["Where did he work?", where's his office, where did he keep his things]
        says: The hut on legs, off the quay. You had to wipe your feet, even if it was only mud you'd got.
      - to: ["Where could I get an oilskin?", I need a yellow coat, who'd lend me a Board coat]
        says: You can't buy them, they're issued. Mr Sallow had one, and he always hung things up.
      - to: ["Do you think it was murder?", "somebody killed him, didn't they", I don't believe it was an accident]
        says: He never had accidents. He looked where he was going, it was all he did.
      - to: [I'm going to catch whoever did it., I'll find out who hurt him, they won't get away with it]
        says: You'd better. He paid in advance.
      - to: ["Did he seem frightened?", was he acting strangely, was anything bothering him]
        says: >-
          He got a sum wrong, on Monday, and I had to tell him. He gave me the penny and went and looked out of the
          window.
      - to: ["Did he have enemies?", who didn't like him, why would anyone hurt him]
        says: People didn't like being told. But you don't do that to somebody for being right, or I'd be dead.
      - to: ["Could he have jumped?", did he kill himself, was he unhappy]
        says: No. We'd got remainders on Wednesday. He'd not have left it in the middle.
      - to: ["What did he look like?", was he a big man, how would I have known him]
        says: Small and brushed, with glasses. Like somebody you'd ask the time, and then wish you hadn't.
      - to: ["Did you kill him?", where were you when he died, are you a suspect]
        says: I'm ten, and he owed me a lesson. Ask a sensible one, you're paying for the time.
      - to: [Keep your eyes open for me., tell me if you see anything odd, watch who comes and goes]
        says: They're always open. It's the mouth that's extra.
      - to: [Thanks for minding the car., you've done a good job with the car, you've earned your shilling]
        if: {flag: winkle_paid}
        says: It's what I'm for. Tell people, if you know any with cars.
      - to: ["What's wrong with my tyre?", which tyre is soft, will that tyre get me home]
        says: Back one, sea side. It's only flat at the bottom.
      - to: ["Why should I write things down?", I keep it all in my head, did he really write everything down]
        says: He said a head's just somewhere to lose things. He'd a book for which book things were in.
      - to: ["Are you following me?", why do you keep watching me, stop staring]
        says: You're the only thing moving. It's you or the lamp.
      - to: ["What things happen to cars?", is that a threat, are you running a protection racket]
        says: Gulls, mostly, and the sea. I'm against both.
      - to: ["What things can you tell me?", what do you know, what do I get for my money]
        says: Who went where, and what's safe to stand on. It's all fresh.
      - to: ["Why did he say I'd be late?", how did he know I'd be late, "he expected me, then"]
        says: He'd seen your handwriting. He said it leaned like somebody running for a bus.
      - to: ["Who keeps the tide table clean?", did he write that table, is the table accurate]
        says: He lettered it, and I've been doing the glass since Wednesday. With spit, but it comes up all right.
      - to: ["When's the next bus?", is there a bus tonight, how often does the bus come]
        says: One a day, and it's been. You'd do better to be nice to your car.
      - to: ["Who left the flowers on the steps?", did you put the chrysanthemums there, whose is the jam jar]
        says: Not me. I'd have wanted the penny back on the jar.
      - to: ["Are you going to the funeral?", will you say goodbye to him, why aren't you at the wake]
        says: I'm not let in the pub. I'll go to the other thing, if the tide's in.
      - to: ["What's the Harbour Board?", who are the Board, who's in charge round here]
        says: It's who owns everything. You never see it, you just get letters.
      - to: ["Why won't anybody talk?", is everyone here scared, why is the whole town lying]
        says: They've all got rent books. I've not, so I can say what I like.
      - to: [You should be careful., this could be dangerous for you, I don't want you getting hurt]
        says: Nobody's ever noticed me enough to hurt me. I'm keeping it that way.
      - to: ["Have you got a torch?", I need a light, how do you see in the dark]
        says: I go by feel. People with cars keep one in the glovebox, I've noticed through windows.
      - to: ["Did the police question you?", have you given a statement, has anybody taken down your evidence]
        says: I told the sergeant, and he wrote down my name and had to sit on a bollard.
      - to: ["Would you say that in court?", will you be a witness, would you swear to it]
        says: If they get me a box to stand on. Do witnesses get paid?
      - to: ["Did he have a cat?", who's looking after his cat, have you seen a cat about]
        says: He'd a cat that sat on the figures. It won't come to me, I've nothing it wants.
      - to: ["Has anybody else come over tonight?", any strangers about, have other cars crossed]
        says: Just you. I'd have had a shilling off them otherwise.
      - to: [You remind me of myself., I was like you at your age, I used to mind cars too]
        says: And you ended up like that? I'd better put my prices up.
      - to: ["What would you do in my place?", got any advice for a detective, how would you solve it]
        says: Check what they tell you. He said most wrong answers are just copied off the one next door.
      - to: [I can't work it out., I'm stuck, this case has me beaten]
        says: Go back to the last line you were sure of. That's what you do with division.
      - to: ["Do you know everybody here?", you seem to know everything, how do you hear so much]
        says: There's not that many. And nobody shuts up for a child, they just spell things.
      - to: ["Is your mum good to you?", does your mother work hard, what's your mum like]
        says: She's nice when she's awake. We overlap at breakfast.
      - to: [I caught them., I've named the killer, "it's over, I've told the coroner"]
        if: {not: {vars: {accused: nobody}}}
        says: Did you check it? He'd want to know you'd checked it.
      - to: ["Who here eats the most sweets?", who has a sweet tooth on this island,
             which of them is always sucking sweets, who buys all the sweets]
        says: >-
          The Captain's never without a barley sugar, and the doctor has peppermints. Neither of them hands them
          round.
