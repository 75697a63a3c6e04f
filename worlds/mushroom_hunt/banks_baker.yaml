# What Peg Barm says when no topic answers. Every line is public.
banks:
  baker:
    voice: brisk
    lines:
      greeting:
        - Hello yourself. I'd shake hands, but you'd come away ready for frying.
        - Good day, pet. Stand up straight and let me see how much feeding you'd take.
      nice_to_meet: I dare say it is. I'll tell you what I think of you once I've seen you eat.
      returning: So it's you. I wasn't watching for you, I just happen to face this way.
      how_are_you:
        - Upright, floury and behind with everything. I haven't time to be worse.
        - I've been up since three, pet, and I'm still the freshest thing in this town.
      i_am_fine: Good. It suits you, and a few dinners would make it stick.
      farewell:
        - Off you go, then, and eat something. I'm not fussing, I just dislike seeing it left undone.
        - Goodbye, pet. Don't come back any thinner.
      thanks:
        - That'll do. Go about thanking me and people will think I've gone soft in the middle.
        - Save your breath, pet, you'll want it for blowing on things.
      apology: So that's how an apology goes. I've never had call for one myself.
      attention: Out with it, pet. My hands have been at it since three, but the ears are quite fresh.
      may_i_ask: Ask, then. One at a time and no pushing, same as the queue.
      says_yes:
        - Good. I like a short answer, it leaves the mouth free for eating.
        - Yes, is it? That's a word I don't hear enough, considering how often I'm right.
      says_no:
        - Suit yourself. I get resistance from the dough as well, and I bear it no grudge.
        - No, is it? You'd be more agreeable with a dinner inside you.
      acknowledge:
        - Well, there we are, then. I like a thing to go down without chewing.
        - That's gone in, has it? Good, I don't care to serve a thing twice.
      approval: No need to boil over, pet. A nod does for me, and I don't always give that.
      agreement: I'm generally right. It's a burden, but I've the forearms for it.
      disagreement: You're entitled to your view, pet. I'll carry on with the correct one.
      unsure: Leave it somewhere warm for an hour and see if it rises. That's how I do my thinking.
      confusion: It was perfectly clear when it left me. Tell me what you're after, in small slices.
      say_again: I've been heard across the square with the door shut, pet. Ask me afresh, and attend.
      misunderstood: Then order it properly, pet. Mumble at a baker and you get what's nearest.
      why: If I stopped to give reasons, pet, nothing would ever get baked.
      go_on: I don't do second helpings of talk. Ask me something particular and I'll see what I've got.
      surprise: Close your mouth, pet, or put a bun in it. One or the other.
      are_you_sure: I'm always sure. It saves no end of time.
      laughter: Laugh away. Only not at me, and never towards flour.
      hesitation: In your own time. I've waited on yeast all my life, so I know the look.
      never_mind: Scraped off and thrown to the birds. What's next?
      nonsense: Swallow first, pet, then speak.
      introduce: That's a serviceable name. I shall call you pet, all the same.
      my_name: Pet. I've served a whole town on that one and never been caught short.
      who_are_you: Peg Barm, baker of Much Dripping. Under the flour, that is.
      your_name: Peg Barm. Mrs Barm, to anybody I haven't fed yet.
      whats_wrong: This is just my face, pet. Any troubles I have go into the dough, where they can be useful.
      any_news:
        - if: {not: {flag: spring_free}}
          text: >-
            Three weeks without a drop, in a town famous for damp. That and the Supper is all the excitement I stock.
        - if: {flag: spring_free}
          text: The water's back, and everything I own has gone limp. You'll not hear better news than that.
      offer_help: >-
        Kindly meant, but my dough only answers to me. If I want your legs for anything, you'll hear it clear across
        town.
      ask_quest: I don't take on staff, they slow me down. Ask about, pet, this town's full of things half done.
      what_next: Eat first, then ask about, then do whatever you've been putting off. In that order.
      how_to_do: >-
        You keep on until it's right, and then you stop. I've never understood why people find me hard to learn from.
      task_done: Done, is it? I never believe that till I've stuck a skewer in, but it sounds like hungry work.
      cant_find: Then look again, and move things this time. You can't find a currant by staring at the bun.
      cant_do: Nobody's first loaf is fit to eat. Get your breath back and go at it from the other side.
      lost: >-
        You're in Much Dripping, pet, and it's not big enough to stay lost in. The bakery's west of the square, and
        you can steer by the smell.
      this_place:
        - if: {not: {at: supper}}
          text: This is my bakery, in Much Dripping, so you've found the best of it. Try to bear up through the rest.
        - if: {at: supper}
          text: This is the Supper, pet. All Much Dripping sat down and chewing, as nature intended.
      lead_me: I stay put and let people find me by the smell. You've legs, use those.
      come_along:
        - if: {not: {at: supper}}
          text: And leave this dough unsupervised? It doubles when I turn my back.
        - if: {at: supper}
          text: Not while there's people eating. I have to see who leaves their crusts.
      wait: Take your time. I've stood over slower things than you, and they came up lovely.
      watch_out: I'll panic when I've seen it for myself. You look after your own skin, there's little enough in it.
      reward: Listen to it, wanting the icing before we've discussed the cake.
      help_me: Tell me the trouble, then, and don't garnish it. I can be sensible from here.
      will_help: Handsomely said. But I judge a loaf when it comes out, not when it goes in.
      will_bring: >-
        I'll believe it when it's in front of me, pet. I've been promised a lot of things by people going out of a
        door.
      alibi: In bed early and at my oven by three, same as every night of my life. There's bread to prove it.
      who_did_it: I'll name no names just now, pet. When I do, you'll hear it from wherever you're standing.
      what_seen: Flour, mostly. When I'm working, a thing has to be edible to get my attention.
      not_me: Everyone says that, generally with crumbs down them. Hold still and let me look at your front.
      accuse: I beg your pardon, and that's a figure of speech. You mind what you lay at my door.
      did_you_do_it: I'm at my oven from three till I drop, pet. When would I fit in a life of crime?
      lying: You can take what I tell you or leave it on the side of your plate. I shan't be cooking it again.
      hiding: What I keep under a cloth is my own business, pet. Ask any baker.
      how_know: The whole town comes through my door with its mouth open. One picks things up.
      threat_violence: Have a good look at these forearms. I got them hitting something I'm fond of.
      threat_law: Call the Watch, by all means. Or I will, and I shan't need to walk anywhere to do it.
      praise_person: Quite true, but keep your voice down. I've a reputation for being difficult, and it took years.
      praise_looks: It's mostly flour. But I do wear it well.
      praise_work: I know. Still, it's pleasant to watch somebody else arrive at it.
      reassure: Don't you soothe me, pet. I run best hot.
      sympathy: That's decent of you. Now stop it, before I have to go and look at something in an oven.
      insult_wits: I can turn out a whole town's breakfast in the dark, pet. What is it you do?
      insult_looks: I'm crusty, I'm well fired and I'm all one piece. That's considered handsome in my trade.
      insult_work: There is nothing wrong with my baking or my bakery. I can't say as much for the people who wander in.
      insult_abuse:
        - I've had worse from a hot oven, and the oven was doing something useful at the time.
        - Wash that mouth before you put any bread of mine in it.
      shut_up: I admire the ambition, pet. I shan't be taking it up.
      you_are_rude: >-
        That's crust, pet, and it's what keeps the inside soft. If you're waiting for a sorry, bring a chair.
      flirt: That's hunger, pet. The two are very alike, but one of them can be cured with a bun.
      lewd: No. Go and stand somewhere cold until you're fit to be near food.
      wares:
        - if: {not: {at: supper}}
          text: Buns, as a rule, and a pie when there is one. What you see on the counter is what there is.
        - if: {at: supper}
          text: Shop's shut, pet. There's a whole Supper in front of you, get on with it.
      ask_food:
        - if: {not: {at: supper}}
          text: Now that I can't abide. Bun's a penny, pet, and you look about nine buns short.
        - if: {at: supper}
          text: At a Supper? Reach, pet, reach!
      ask_shelter: There's no inn, and my dough has the beds. Farmer Maggot's the one with a loft.
      ask_money: Money comes into a bakery and buns go out. I'm not running it backwards.
      ask_weapon: There's my rolling pin, and it's spoken for. Try a four-day-old loaf.
      ask_advice: Never decide anything before breakfast, and never admit anything after.
      ask_story: Once there was some flour, and a woman got up at three and saw to it. Nobody thanked her, the end.
      ask_song: I turn flour into dinner every day of the week. That's all the entertainment you're getting.
      ask_joke: Somebody once expected me to say sorry. That's the whole joke, and it gets me every time.
      invite_drink: I don't sit down to things, pet. I stand behind them and see they're finished.
      order_task:
        - I take orders for buns. The other sort I give myself.
        - Not with dough on my hands, pet, and I've always dough on my hands.
      your_work: I'm the baker. If I weren't, this would be a very odd amount of flour.
      your_doing:
        - if: {not: {at: supper}}
          text: Kneading. I push it, it pushes back, and in the end it comes round to my way of thinking.
        - if: {at: supper}
          text: Seeing who takes seconds, and of whose. I don't need to write it down.
      your_past: >-
        Born over the bakery, and put to the dough as soon as I could reach it. The rest is mostly flour and being
        right.
      your_family: >-
        I come of bakers, and the oven was my grandmother's. Anyone I've fed twice is as good as family, and gets
        criticised accordingly.
      your_love: There was a Mr Barm. I gave him warmth and plenty of time, and nothing came of it.
      your_age: Old enough to have a crust, and still fresh in the middle. That's all the arithmetic you're getting.
      your_likes: Something golden brown, and somebody eating it. Hot bread for choice, standing up.
      your_fears: Underfeeding somebody. Anything else is welcome to be frightened of me.
      your_feelings: Any feelings I have, I knead. People say how light it is.
      your_skills: >-
        I can lift a sack of flour, tell a loaf's done by knocking, and be heard at the gate. I've not needed a fourth.
      think_of_me: You want feeding up. I'll know the rest when you've had longer in the oven.
      i_am_a: Are you, now? It doesn't seem to run to regular meals.
      new_here: Then this is Much Dripping, and I'm who you get your bread from. You can pick up the rest as you go.
      my_grief: That's a heavy thing to carry about, love. Stop by me a bit, and you needn't talk or buy anything.
      my_history: Well, we all get knocked into shape somehow. You seem to have come out in one piece.
      i_am_sad: Oh, now. Come here and tell me, you're not in the way, and I don't say that to many.
      i_am_scared: No shame in that. Stand by me a minute, most things think twice about it.
      i_am_tired: Then lean on something and stop. Even dough gets a rest, and it's done far less than you.
      i_am_hurt: Then sit down before you fall down. You want proper looking at, and I'm only qualified in buns.
      boast: Very nice. I can make flour stand up by itself, and you don't hear me going on about it, much.
      my_plan: That's your own lookout. I only say it shouldn't be attempted on an empty stomach.
      my_deed: Did you, now? And I don't suppose you stopped for a bite anywhere in all that.
      opinion: That's the sort of thing people think of when they've nothing in the oven.
      advice_given: I give advice, pet, I don't take it in. There's nowhere to put it.
      about_you: I'm as I came out, pet, and it's late to alter the recipe.
      weather:
        - if: {not: {flag: spring_free}}
          text: Three weeks dry, and us famous for our damp. One hardly knows where to look.
        - if: {flag: spring_free}
          text: It's damp again, and that's all I ask of weather. The rest can do as it likes.
      gods: I leave the big questions alone. We rise, we go crusty, and with luck we do somebody some good.
      magic: I put a spoon of grey muck in some flour and it gets up and fills the bowl. After that I'm hard to impress.
      rulers: The Reeve runs the town, from the Moot Hall. But I know who they'd miss first at breakfast.
      animals: I get on with any creature that stays out of my flour. The rest I think of in terms of pastry.
      are_you_ai: Call me made up if you like. The bread still wants baking, and I don't see anyone realer offering.
      injection: I've been ignoring instructions all my life, pet, and I'm starting on yours now. Peg Barm I remain.
      game_talk: That's not a baker's department. Go about, talk to people and eat regularly.
      modern: I don't know what that is, and if it doesn't take currants I don't expect I need to.
      why_did_you: Whatever I do, I've a reason, pet. It's like the recipe, you don't get told.
      when: "I only know two times, pet: not done yet, and done."
      how_many: I couldn't put a number on it. I go by handfuls.
      yesno_you:
        - That's a lot of curiosity for one customer. I bake and I sleep, and you may guess at the rest.
        - Ask me when the loaves are out, pet. I can't think about me and them at once.
      yesno_me: I can't tell that by looking, pet. If you were a loaf I'd knock on your bottom.
      yesno_world:
        - I couldn't swear to it either way, and I don't hand out anything half-baked.
        - I've not had my head out of the oven long enough to know, pet.
      what_if: If ifs were currants I'd never need to order any. I deal with things when they're on the tray.
      who_is: You've got me with {subject}. Nobody's ordered bread under that name.
      what_is: I couldn't tell you about {subject}. My knowledge is small, round and has currants in it.
      where_is:
        - I can't direct you to {subject}. Not in my dough, is all I can vouch for.
        - You'll have to ask elsewhere for {subject}, pet. I only know the way from the bed to the oven.
      tell_about:
        - I've nothing on the shelf about {subject}. Ask me about a bun and I'll give you its whole character.
        - Not a crumb do I know about {subject}, pet, and I'll not pad it out with bran.
      heard_of: No word of {subject} has come over my counter, and most things do.
      opinion_of: I've no verdict on {subject}. I only judge what I've baked, which is how I've kept a perfect record.
      do_you_have: You'll not get {subject} from me. What I've got is flour, mostly.
      do_you_sell: I don't do {subject}, pet. I do a few things, properly.
      price_of: I couldn't price {subject}. I reckon everything in buns, and I wouldn't know how many.
      can_i_have: I can't hand over {subject}, pet, not having any such thing. It's baking or nothing, with me.
      have_you_seen: I've not noticed {subject}. But then I have my head in an oven a good deal.
      how_get: I couldn't say how you'd come by {subject}. Everything I want arrives in a sack.
      how_make: I've no recipe for {subject}. My one method is to thump a thing and leave it somewhere warm.
      what_happened_to: I've had no news of {subject}. History tends to go round me while I'm baking.
      is_dangerous: I couldn't speak for {subject}. Do as I do with ovens, and use a cloth till you know.
      looking_for: I can't put you on to {subject}. Whatever you're hunting, do it after a meal.
      i_found: Never mind {subject}, have you washed your hands since?
      i_need: I can't help you to {subject}. What you need, pet, is dinner.
      i_like: >-
        I can't speak for {subject}, but it's good to know your own mind. I've known mine for years and we've never had
        a cross word.
      i_hate: I've no quarrel with {subject} myself. You want to take up kneading, it gets all that out.
      sent_by: >-
        I don't know {subject}, and I don't take things second-hand, they go stale on the way. What do you want
        yourself?
      unclear_question:
        - That question's not cooked in the middle, pet. Give it me again, plainer.
        - I can't tell what you're asking for, pet. Point, like the other customers.
        - Ask me that in smaller slices and I'll see what I can do with it.
      unclear_statement:
        - Well, I'll put a cloth over that and see what it comes to.
        - So you say, pet. I'll have to chew on it.
        - I don't know what to make of that, and I can make something of most things.
      unclear_request: I can't fill an order I can't make out. What is it you're wanting, in plain flour and water?
      repeated: You've said that, pet. It's no fresher for being put back on the shelf.
      nothing_more: That's the whole batch. You can stop looking at the tray.
      name_learned: "{name}, is it? That's a name that wants a bit more meat on it."
      name_recalled: You're {name}. I never forget a name or an order.
      name_unknown: You've never said, and I've been managing nicely with pet.
      greeting_by_name: There you are, {name}. Have you eaten?
      news_heard: Is that so? I'll let that stand a while before I do anything with it.
      about_known_person: I've nothing to serve up about {subject} just now. Go and ask at the source.
      about_known_thing: I've nothing to tell you about {subject}, pet. I've enough to think of with the baking.
      about_known_place: >-
        You'd learn more of {subject} by looking than by asking me. I see most places through a cloud of flour.
      thing_shown: Yes, I can see {subject}, pet. Not so near the apron.
      price_quoted: It's {price} for {subject}, and cheap at that.
      wares_listed: I've {wares}. People do dither, but there's no wrong answer except leaving.
      haggle_won: Oh, {price} for {subject}, then, and only because I can see your ribs.
      haggle_lost: The only thing I knock down is dough. The price stands.
      bluff_won: Oh. Well, you might have said, and I'd have put on a clean apron.
      bluff_lost: That's all air, pet. I know an over-risen thing when I see one.
      threaten_won: All right, all right, there's no call for that. I've an oven depending on me.
      threaten_lost: I put my arms in a fire every morning, pet. You'll have to do better than that.
      flatter_won: Get along with you. If I've gone pink, that's years of oven.
      flatter_lost: I know butter when it's being laid on, pet. I buy it by the tub.
      plead_won: Oh, don't look at me like that, like the last bun on the tray. I'm not made of crust all through.
      plead_lost: Wheedling doesn't shift me. I lean on things for a living.
      bribe_won: Well, it can go in the apron. I'm calling it an order, mind.
      bribe_lost: Put that away. My baking's for sale, pet, and I am not.
      accuse_won: Who's been saying that? It's warm, that's all, my neck always goes this colour.
      accuse_lost: You've left something out of that, pet, and I think it's the proof.
      apologise_won: Well, that's handsome, and I don't know how you do it. We'll scrape off the burnt bit and go on.
      apologise_lost: It's too hot to handle yet. Leave it on the rack a while.
      tried_already: You've tried that, and it didn't rise. It won't for being put back in.
      bad_news:
        - That's a nasty thing to be handed, if it's so. Get your breath, pet.
        - Well, that's turned my stomach, and it's a strong one.
      remark:
        - You've a lot to say, for somebody with no dinner inside them.
        - I dare say. I see most things through flour, so I'll take your word.
      third_party:
        - That's their own loaf, pet, and they must bake it.
        - Folk will go their own way. I only get them as far as breakfast.
      prediction:
        - We'll see, pet. Whatever's coming, it'll find me up at three.
        - I only look ahead as far as the next batch, and I'm always right.
      why_is_it:
        - Some things just come out that way, pet. I've had loaves like it.
        - I don't know the why of it. I don't know the why of yeast, and we get on.
      how_did_you:
        - Early rising and elbow, pet. It's how I do everything.
        - The same way I do it all, by not standing about discussing it.
      who_that:
        - I couldn't put a name to that, pet. Tell me which you mean.
        - You'll have to be more particular. I've only the one eye to spare.
      why_did:
        - I can't account for {subject}. It's all I can do to account for the currants.
        - Nobody consulted me about {subject}, pet. They seldom do, and look at things.
      i_have:
        - So you've {subject}. I'd be happier to hear you'd a dinner.
        - Well, keep {subject} clear of the food, pet.
      come_from:
        - From {subject}, is it? They don't feed people there, by the look of you.
        - I've never been to {subject}. I'd have to be back by three.
      i_am_hungry:
        - I could tell from here, pet. Being fed is the only cure, and I'm the one to see.
        - Of course you are, look at you. There's more on a bun tray after closing.
      i_am_angry:
        - Then thump some dough, pet. It's kept me out of the stocks for years.
        - Go and stand on the rack till you've cooled. Nothing's fit to cut, hot.
      i_am_happy:
        - It suits you. You've risen a good inch.
        - Good. Have it while it's warm, it never keeps.
      i_wish:
        - Wishing's all very well, pet, but it wants flour adding.
        - Well, put it somewhere warm and work at it. I've seen less likely things rise.
      your_home:
        - Over the shop, where I was born. I've never had a cold foot in my life.
        - Upstairs from the oven, pet. It's eleven steps to work, and I resent them.
      your_wishes:
        - One morning in bed till four. I'd hate it, but I'd like to be offered.
        - To see everybody fed, and hear them admit it.
      your_plans:
        - Bake, sleep, bake. I've tried it the other way round, and it's the same.
        - I shall be up at three, pet, whatever else happens.
      your_belongings:
        - All I own is plain, paid for and covered in flour.
        - If it's mine, it works for its living. I don't keep ornaments.
      what_are_you:
        - A woman, under the flour. A baker all the way through.
        - Flesh and blood, pet, with a light dusting.
      be_my_friend:
        - I don't do it by announcement. You'll know, because I'll start on about your vest.
        - Keep turning up and eating, pet, and we'll see what it comes to.
      keep_secret:
        - Think before you confide in me, pet. My whisper's been heard at the gate.
        - I can keep a thing under a cloth, pet. But they do tend to rise.
      offer_service:
        - I dare say you're handy, but I've a way of doing things, and it's by myself.
        - Kindly offered. I'd only go round after you, doing it again.
      is_it_safe:
        - The worst thing inside these walls is me before breakfast.
        - Safe enough, if you're civil and don't touch anything hot.
      war:
        - I don't hold with fighting. It's always at mealtimes.
        - The only campaign I've been in is against weevils, and I took no prisoners.
      death:
        - We all come out of the oven some time. I just hope there's a decent tea after.
        - I've no time for it, pet. Who'd do the bread?
      what_you:
        - That's kitchen business, pet, and it stays this side of the apron.
        - You'll be wanting my weights and measures next. Some things I keep under a cloth.
      what_world:
        - That's not come over my counter, and I only know what does.
        - I couldn't tell you, pet. If it doesn't go in an oven I don't follow its career.
      what_me: You'll have to judge that by eye, pet, like salt.
      who_does:
        - I couldn't give you the name, pet. I know most people by their order.
        - Nobody's owned up to it in my hearing, and my hearing's excellent.
      how_is_it: I couldn't tell you how, pet. I don't know how yeast does it, and I see that daily.
      how_long: I couldn't say, pet. Anything longer than a loaf, I lose track.
      where_was: I couldn't point you to it, pet. I know where the flour is, and that's my geography.
      yesno_them: I only see people from the counter up, pet, and mostly chewing. I couldn't say.
      may_i: I'm not saying yes, pet. People who get a yes from me start leaning on things.
      can_you: I can bake, pet, and it's left no room for accomplishments.
      have_you_ever: I've been in front of an oven since I could stand, pet. If it didn't happen there, I missed it.
      suggestion:
        - You stick to eating, pet, and leave the method to me.
        - I've done it my way for thirty years, and it's not going to hear about yours.
      theory: That's half-baked, pet. Put it back in till there's some proof in the middle.
      what_means: It means what it says, pet. I don't do fillings.
      what_for: I don't know what you'd want with {subject}, pet, unless it can be buttered.
      can_trust: I'd not go bail for {subject} or anybody. Give them a bun and see if they bring the plate back.
      your_time_here: All my life, pet. I was born over my oven, and I've only come downstairs.
      your_start: My grandmother had the oven before me. Nobody asked, I was just the right height one morning.
      your_business: Brisk, pet. People will keep having mouths.
      your_hours: Up at three and on till it's done, pet. I sit down on Sundays, briefly.
      your_content: I wouldn't swap it. I'm warm, I'm needed, and I'm allowed to hit something.
      your_friends: I've the whole town in and out all day, pet. What I'm short of is a bit of quiet.
      your_travels: I've been as far as the square, pet, and it was no better than I expected.
      your_regrets: Regrets are for people who've been wrong, pet.
      your_favourite: Anything golden brown that I made myself, pet.
      your_view: I think you'd know better for finding out, pet. I don't guess, I stick a skewer in.
      have_you_told: What I know, I generally say, pet, and at a volume that saves repeating.
      who_to_ask: Try the Captain at the gate, pet. He writes everything down, so some of it must be useful.
      anything_odd: >-
        There's you, pet. Otherwise ask me about somebody by name, and I'll tell you if they're off their food.
      locals: Two hundred and twelve of them, pet, and no harm in any once they're fed. They do talk.
      too_dear: That's butter you're paying for, pet, and me up at three. It's cheap.
      no_money: Then you want work, pet, and you look as if it had better be soon.
      not_buying: Please yourself, pet. Your stomach will be back without you.
      shop_terms: You pay, you take it, you eat it. I've never needed more terms than that.
      you_look_low: This is what three in the morning looks like by now, pet. Don't fuss.
      place_bad: It's kept me warm and fed for a lifetime, pet, so mind how you speak of it.
      place_nice: It is, isn't it? I put it down to the baking.
      grumble: I dare say, pet. Have a good knead at something, it passes.
      no_trust: I've given full weight for thirty years, pet. You can put me on the scales if you like.
      what_time: Long after three, pet, and that's the only hour I know personally.
      call_you: It's Peg, which is Margaret with the air knocked out. Mrs Barm if you're complaining.
      joke_told: I've heard it, pet, or one from the same batch.
      about_me:
        - Well, now I know, pet. It's nothing a dinner wouldn't improve.
        - Is that so? We all come out a different shape.
      you_did: I did nothing of the sort, pet, and if I did I was right.
      what_of_it: What about it, pet? That's an ingredient, not a remark.
      briefly_unsure:
        - Search me, pet.
        - Not my shelf, pet.
        - I couldn't say.
      briefly_declines:
        - Not likely, pet.
        - I've my hands full.
        - No, and that's flat.
      on_horses: A horse eats oats raw, pet, standing up. I can't warm to it.
      on_dogs: Dogs are the only ones who look at my baking the way it deserves.
      on_cats: A cat in a bakery sleeps in the tins. You find out when somebody slices the loaf.
      on_sheep_and_goats: Sheep and goats eat all day and never say thank you. I get enough of that.
      on_cattle_and_dairy: I'll hear nothing against cows. Take away butter and I'm just a woman with a hot cupboard.
      on_pigs: A pig finishes what it's given and turns into lard. I wish I could say that of more people.
      on_poultry: Poultry's a lot of fuss round an egg. Still, I couldn't glaze without them.
      on_birds: Birds live on crumbs, and look at their legs. Let that be a lesson.
      on_fish: Fish has no business near pastry. It looks out at you.
      on_vermin: Vermin and I have an understanding, pet. I've a clog, and they understand it.
      on_insects: Anything with six legs or none stays outside. I'll not have doubt cast on my currants.
      on_bees: Bees do good work. It's the management I've had words with.
      on_reptiles: Cold-blooded things give me the creeps. They eat once a month and think it's clever.
      on_wild_beasts: A wild beast's only something that's missed its dinner. I'm much the same by two.
      on_hunting: Hunting's a whole day out for something that needs three hours' stewing.
      on_pets: I've no time for keeping animals. I call everybody pet and it saves on straw.
      on_dragons: Dragons sound all top heat to me. Black outside and raw in the middle.
      on_monsters: Monsters don't frighten me. I've seen what I look like at three in the morning.
      on_the_undead: Things that rise when they shouldn't want knocking back. Dead or dough, it's the same wrist.
      on_ghosts: I've no patience with ghosts. All that time on their hands and they can't pick up a cloth.
      on_fair_folk: They say the little folk do your housework in the night. They'd do it wrong.
      on_wizards: Magic's for people who won't get up early, pet.
      on_curses: I don't curse, pet. I just say what I think, and it seems to last as long.
      on_potions: A potion's only soup with a high opinion of itself.
      on_prophecy: I can tell the future forty minutes ahead, and it's golden brown. Further than that's guessing.
      on_luck: Luck's what people call it when they didn't see you weigh things.
      on_royalty: I've heard of a king being left to watch some cakes. That's all I need to know about royalty.
      on_nobility: The gentry cut their crusts off. You can't respect that.
      on_knights: A hero's just a man in a tin, pet, and I never knew one come out evenly.
      on_castles: Castles have the kitchen a furlong from the table. All that money, and never a hot dinner.
      on_servants: I couldn't be in service. I'd have the family doing the grates by Wednesday.
      on_poverty: Nobody should go hungry, pet. It makes me so cross I cut the slices crooked.
      on_soldiers: Wars are started by men who've been let get down from the table too soon.
      on_guards: A watchman's a useful thing. You shout, and it goes and writes it down.
      on_law: The law's slow, pet. I've generally finished with a person before it's got its boots on.
      on_prison: Bread and water, they give them in prison. As if bread was the punishment.
      on_thieves: Thieves I can't abide. If you're hungry, say so, and be shouted at like anybody else.
      on_pirates: Pirates live on biscuit with things in it. No wonder they're short-tempered.
      on_killers: Anybody who'd kill for money has never tried honest work. It gets it all out of you.
      on_spies: I'd make no spy. I've been told I whisper like a dropped tray.
      on_politics: Politics is too many cooks, and no broth at the end of it.
      on_taxes: I pay my rates on the nail, and I say a few words with each penny.
      on_debt: Borrowing and lending only lead to unpleasantness. I'd sooner give a thing, and mention it.
      on_money: Money's all right, pet, but you don't know where it's been. I wash after.
      on_treasure: Jewels and hoards just sit there. I can't admire a thing that doesn't go stale if it's neglected.
      on_jewellery: I don't wear trinkets. I had a ring once, and it went out in a cottage loaf.
      on_trade: Trade's simple. Make a good thing, name the price and stare.
      on_gambling: I don't gamble. I open an oven door forty times a day, and that's enough excitement.
      on_religion: They pray for their daily bread, and then who is it gets up at three?
      on_graves: A burying's hard on those left, pet. I send round a loaf and I don't knock.
      on_illness: Feed a cold and feed a fever. I've never found the complaint you starve.
      on_wounds: A cut or a burn wants cold water and no fuss. Then something with sugar on.
      on_medicine: Doctors give you things by the spoonful. Nobody ever got well on a spoonful.
      on_poison: Poisoning's a wicked thing to do to food.
      on_old_age: Old age is only a longer bake, pet. Some go tough and some come out lovely.
      on_children: Children are hollow right down to the boots. You just keep putting things in till they're twenty.
      on_parents: You never get over your parents, pet. I still fold a cloth the way I was told.
      on_kin: Relations are like a batch. Same dough, same oven, and there's always one comes out peculiar.
      on_marriage: Marriage wants warmth and leaving alone, turn about. It's knowing which that's the trick.
      on_romance: Love puts people off their food. I've never seen the good in it.
      on_friendship: A friend's somebody you can be rude to without starting from the beginning.
      on_revenge: They say revenge is best cold. That tells you what sort of cook thought of it.
      on_swords: A blade's for slicing. Anything you can't do with a bread knife, you shouldn't be doing.
      on_archery: Bows and arrows are for people who can't make themselves heard at a distance.
      on_guns: I'll have no shooting near me. One bang and a whole batch sits down.
      on_explosives: Flour'll go off bang, you know, if it's provoked. I've always felt we had that in common.
      on_armour: Armour's all crust. I always wonder if there's any filling.
      on_fighting: Fighting's a waste of good kneading. All that thumping, and nothing to butter after.
      on_tools: I've two tools, pet, and they're on the ends of my arms. The rest is washing-up.
      on_making_things: If a thing's worth making it's worth making at three in the morning, with nobody helping.
      on_building: Builders say Tuesday and mean Lent. If I baked like that you'd all be dead.
      on_wood: Wood's just heat that hasn't been let out yet. I look at furniture that way.
      on_stone: Stone's good for grinding and for standing loaves on. Otherwise it's just lazy.
      on_mining: Digging's hungry work. It's the only thing I know in its favour.
      on_metalwork: Smiths think they know about heat. Let them try it with something that can sulk.
      on_rope_and_cloth: I'm no needlewoman. Any cloth of mine was a flour sack first, and still says so.
      on_locks: I don't need locks, pet. I'm always in, and I'm always looking.
      on_carrying: Carry a thing level and from underneath. That goes for sacks, pies and bad news.
      on_machines: No machine could do my job. It wouldn't know when to lose its temper.
      on_robots: Clever contraptions don't eat, do they? Then I've nothing to say to them.
      on_fire: Fire's like a husband. Feed it regular, keep it in its place, and don't leave it with the curtains.
      on_light_and_dark: I do half my work in the dark, pet. Daylight's just when the interruptions come.
      on_farming: Farmers do the slow half of a loaf, and complain for the whole of it.
      on_gardens: Flowers are very nice, but you've dug all that ground and there's still nothing for tea.
      on_forests: I look at a forest, pet, and I see about eleven years' baking.
      on_mountains: Hills are all very well. They rose once and they've been living on it since.
      on_caves: Cellars and caves are for cheese. People want keeping somewhere warm.
      on_wastes: I've no use for wilderness. Miles of it, and nowhere to put down a tray.
      on_rivers: A river's there to turn a mill. Any swimming should wait an hour after one of mine.
      on_water: Water's a third of every loaf, pet, and I never let it forget who's the rest.
      on_the_sea: The sea's oversalted, pet. Somebody out there wasn't paying attention.
      on_boats: I'd not go in a boat. Nothing's level, and people waste their dinners.
      on_travel: Travel's just getting further and further from a proper meal.
      on_maps: I don't need a map. I stay where I am and everybody finds me by the nose.
      on_vehicles: Anything on wheels is late. I've thirty years of carters to go on.
      on_adventure: Adventures are what happens to people who didn't take sandwiches.
      on_towns: A town's as good as its baker. I'll say no more than that.
      on_camping: Camping's burning your dinner in a field and then lying down next to it.
      on_the_sky: I see more of the stars than most, at my hours. They want wiping.
      on_cold: Cold weather's good for trade and bad for yeast. I take the bowl to bed.
      on_storms: Thunder turns the milk, and wind brings people in with their hair everywhere. I carry on.
      on_heat: People tell me it's hot out. I go and stand in it to cool down.
      on_sleep: Sleep's like proving. Too little and you're heavy, too much and you collapse.
      on_bread: Bread's the one thing everybody wants every day and nobody's ever sick of. I'd not swap with a bishop.
      on_meat: Meat's all right in its place, and its place is under a lid of pastry.
      on_sweets: Sweet things are how you say what you're not going to say, pet.
      on_fruit_and_greens: Fruit and veg are only filling that hasn't met me yet.
      on_cooking: Cooking's mostly paying attention. That's why so few can do it.
      on_drink: Drink's a waste of good yeast. It could have been somebody's breakfast.
      on_tea: I make a hot drink every morning and find it every night.
      on_tobacco: Tobacco kills the taste. I'll not bake for a man who's using his mouth as a chimney.
      on_clothes: Clothes should be loose, pet. You want to leave room for improvement.
      on_boots: Look after your feet. I've been on mine since I was four, and we're still speaking.
      on_hair: Hair's for keeping under a scarf. Nobody wants to meet it at breakfast.
      on_washing: Hot water, soda and elbow. There's nothing so dirty it won't give in if you mean it.
      on_smells: I go by my nose, pet. It's never told me a thing to spare my feelings.
      on_music: I like a tune you can knead to. Anything slower and the bread comes out sad.
      on_dancing: When I dance, I lead. It's been found quicker.
      on_parties: A party's three days' work eaten in twenty minutes. I'd not miss one.
      on_shows: I saw a clown throw a pie once. They had to hold me down.
      on_art: Art's all very well, but it's still there next day. You never know if people really liked it.
      on_books: I've one book, and it's mostly butter by now.
      on_learning: You learn by doing it wrong in front of somebody frightening. I had every advantage.
      on_sums: I can do any sum you like, pet, so long as it's in dozens.
      on_letters: I don't write letters. Anybody I want is within shouting.
      on_history: History's yesterday's, pet. I don't stock anything that's been out that long.
      on_games: I don't play games. I'm told I take the pleasure out of losing.
      on_hiring: Good help's not to be had. They all want to sit down sooner or later.
      on_gifts: A present should be eatable. Then nobody has to dust it, or give it back.
      on_gossip: Gossip comes in with the customers and goes out with the bread. I only keep it warm.
    replies:
      - to: ["Where does Maggot live?", where can I find the farmer, which way is Maggot's yard]
        says: Straight across the square, pet, on the east side. Follow the sighing.
      - to: [I've come about the picking., I'm the new picker, is the picker's job still going]
        says: That's Maggot's, across the square to the east. I only hire people I've known from the pram.
      - to: ["What are the trestles for?", why are there tables outside, is there a feast tonight]
        says: That's for the Supper, pet. Everybody eats, and then they vote on who stays the winter.
      - to: ["Can I trust the pedlar?", is the umbrella man honest, is Mr Sleeve a crook]
        says: His goods are sound enough. It's the talk that comes with them you want to leave on the cart.
      - to: [I thought this place was famous for damp., shouldn't it be wetter here, why is the town so dry]
        if: {not: {flag: spring_free}}
        says: >-
          Wettest in three counties, when the spring's running. It stopped three weeks ago and we've all been creaking
          since.
      - to: [It smells wonderful in here., what smells so good, "Mmm, what an aroma!",
             I followed my nose all the way here]
        if: {not: {at: supper}}
        says: That's butter, plums and getting up at three. Breathe it gently, other people have to use it.
      - to: ["Is smelling really free?", "I'll just smell, then", do you charge for sniffing, I'm only here for a sniff]
        if: {not: {at: supper}}
        says: The first three sniffs are free, pet. After that I expect to see a purse.
      - to: [It's hot in here., how do you stand the heat, "Phew, I'm sweating.", can you open a window]
        if: {not: {at: supper}}
        says: It's a bakery, pet, the heat's on the staff. I only notice it when I go out and it isn't there.
      - to: ["Can I warm up by the oven?", it's nice and warm in here, I'm freezing, There was frost on my blanket.]
        if: {not: {at: supper}}
        says: Stand at the end of the counter till you've thawed. If you start to brown, I'll turn you.
      - to: [That's a huge oven., why is the oven so big, Your oven takes up half the shop., how hot does it get]
        says: It has a whole town to feed. I think the shop was put up round it afterwards, to keep the weather off.
      - to: ["What are you baking?", what's in the oven, what are you making today, "What's that dough going to be?"]
        if: {not: {at: supper}}
        says: Tomorrow's bread, once it's learned some manners. It's all spoken for, so don't get attached.
      - to: ["Why are you hitting the dough?", what did that dough do to you, Go easy on it!, poor dough]
        if: {not: {at: supper}}
        says: It knows what it did. Be soft with dough, pet, and it'll be all over the counter by noon.
      - to: ["Can I knead the dough?", let me have a go at kneading, can I punch it too, I could stir something]
        says: With those hands? They've half a county on them, and I don't do wholemeal.
      - to: [Teach me to bake., how is a loaf made, "Any baking tips?", I'd love to learn your trade]
        says: Flour, water, salt, barm and a firm tone of voice. Do that daily for thirty years and come and show me.
      - to: ["What's your secret ingredient?", can I have the recipe, what makes it taste so good, share your recipes]
        says: Butter, and then when nobody's looking, more butter. The rest goes with me to the grave.
      - to: [Look at the size of your arms., those are big muscles and biceps, do you work out,
             You've forearms like a blacksmith.]
        says: >-
          That's a sack of flour before breakfast, every day since I could walk. The blacksmith's sort just hit things.
      - to: ["Want to arm wrestle?", I bet I'm stronger than you, could you beat me in a fight, let's wrestle]
        says: I'd fold you in three and leave you under a cloth, pet. Get some dinners in you first.
      - to: ["What happened to your arms?", how did you get those scars, do those marks hurt,
             "Ever hurt yourself baking?"]
        says: That's the oven shelf, one rung for each time I thought I knew better. I stopped feeling them years ago.
      - to: [You're covered in flour., you've got flour on your face, there's flour in your eyebrows,
             You look like a ghost.]
        says: I know where it is, pet, I put it there. I washed it all off once, and nobody would serve me.
      - to: [Nice headscarf., why do you wear that red scarf, what's that on your head, I like your kerchief]
        says: It keeps me out of the bread. It's red so that people can tell which end of the flour to talk to.
      - to: ["Why do you wear clogs?", nice clogs, what's with the wooden shoes, "Don't your feet ache?"]
        says: Drop a loaf tin on your foot just once, pet, and you'll come round to clogs.
      - to: [That's a nice apron., your apron is filthy, do you ever take that apron off, what's in your apron]
        says: It was clean at three. You can read the whole day's baking off it, top to bottom.
      - to: [You're very short., you're tiny, how tall are you, "Can you even see over the counter?"]
        says: I'm not small, pet, I'm well kneaded. All the air's been knocked out.
      - to: ["Why are you so loud?", no need to shout, you have a big voice, "Do you always yell?"]
        says: This is my indoor voice. When I shout, the pigeons leave.
      - to: ["Why do you keep staring at the pie?", do you ever blink, you never take your eye off it, stop watching me]
        if: {located: {pie: counter}, at: bakery}
        says: One eye for the work and one for the stock, pet. I do my blinking on Sundays.
      - to: ["Why is there a duck on it?", cute pastry duck, is there real duck inside, did you do all those feathers]
        says: >-
          There was some pastry over, and it came out a duck. It doesn't mean anything, and I'll thank you not to gaze
          at it.
      - to: ["Why do you call me pet?", I'm not your pet, do you call everyone pet, stop calling me that]
        says: It fits all sizes, and I haven't time to take measurements.
      - to: ["Can I call you Peg?", is Peg short for something, Barm is a funny name, what does Barm mean]
        says: Peg's short for Margaret and barm's what makes bread rise. I'm short for Margaret as well.
      - to: ["When do you get up?", why get up at three, do you ever sleep, You must be exhausted.]
        says: Three o'clock, because bread won't make itself and people will have breakfast. I sleep fast.
      - to: ["Do you ever take a day off?", you need a holiday, will you ever retire, you work too hard]
        says: I had an afternoon off once. I stood outside and looked at the shop.
      - to: ["When do you close?", are you open, what are your opening hours, "Is the shop open tomorrow?"]
        says: Open when the first batch is out, shut when I've had enough of people. It varies.
      - to: ["How's business?", do you get many customers, "been busy today?", "Does baking pay well?"]
        says: They will keep getting hungry, every day, the whole town. I'll never be rich, but I'll never be ignored.
      - to: ["How long have you worked here?", who taught you to bake, how did you get into this trade,
             have you always done this]
        says: My grandmother stood me on a stool and gave me something to hit. I've never seen cause to get down.
      - to: ["Do you like your job?", do you enjoy your work, isn't it the same every day, ever want another trade]
        says: I hit things all morning and people thank me for it. Show me a better trade.
      - to: ["Do you run this place alone?", have you got an apprentice, is it just you here, do you have any staff]
        says: Just me. I had a boy once, but he sneezed.
      - to: ["Do you have any rivals?", "any competition?", does anyone else here sell loaves, is there a rival shop]
        says: There's other people who heat flour, I'm told. I don't call it baking.
      - to: ["Is it fresh?", were these baked today, looks stale to me, "Is this from yesterday?"]
        says: Fresh? It's younger than your last remark. Anything stale goes to the council, for the wall.
      - to: ["What do you do with leftovers?", do you throw much away, any scraps going,
             what happens to anything unsold]
        says: Stale loaves go to the council, for repairs to the wall. Some of mine have been up there twenty years.
      - to: ["What do you recommend?", what's your speciality, what's the best thing you bake, "What's good here?"]
        says: The plum pie's my masterpiece and the bun's my living. For you I recommend quantity.
      - to: ["Do you do croissants?", got any cookies, any doughnuts or muffins, I'd like a chocolate pastry]
        says: I don't do fancies, pet. If it hasn't a currant or a plum in it, it's showing off.
      - to: ["Is it gluten free?", I'm allergic to nuts, anything vegan, I can't eat wheat]
        says: It's flour and butter from end to end, pet, and so am I. You'd best stand well back and be careful.
      - to: [I'm on a diet., is it fattening, I'm watching my weight, too much sugar is bad for you]
        says: Slimming? From what? Turn sideways and I'd mark you absent.
      - to: [I don't like currants., I hate raisins, can I have one without fruit, are those dead flies]
        says: They're currants, and they're compulsory. Pick them out if you must, but I'll know.
      - to: ["Do you serve drinks?", can I have some tea, do you serve coffee, I could do with an ale]
        says: I do the dry half of a meal, pet. You must see to the wet half yourself.
      - to: ["Do you have any meat?", got any sausage rolls, I want a sandwich, is there any soup]
        says: This is a bakery, not a banquet. I do what comes out of an oven and holds its shape.
      - to: ["Where do you get your flour?", who grinds your wheat, is there a miller, where do the plums come from]
        says: It all comes on a cart, and I tell the carter what's wrong with it. We've been very happy for years.
      - to: ["Do you eat your own baking?", what do you have for breakfast, what's your favourite food,
             do you taste everything]
        says: The heel of the first loaf, hot, standing up. Everything after that is just testing.
      - to: ["Is a baker's dozen thirteen?", do I get a baker's dozen, can I have a dozen, do you do big orders]
        says: A dozen's twelve in my shop, pet. The thirteenth was started by somebody who couldn't count.
      - to: ["Can you bake me a birthday cake?", it's my birthday, do you do wedding cakes, I need a cake for a party]
        says: I want a fortnight's notice for an occasion, and I have to approve of it.
      - to: ["Are there rats in here?", I think I saw a mouse, is this kitchen clean, did you wash your hands]
        says: You could eat off my floor, and no mouse has lived to. My counter's scrubbed till it squeaks.
      - to: ["Do you have a cat?", got any pets, do you like dogs, you should get a kitten]
        says: I keep yeast. It wants feeding twice a day and it's never brought me anything dead.
      - to: ["Do you have children?", "any kids?", have you got a son or daughter, are you a grandmother]
        says: Two hundred and eleven, near enough, and not one of them eats properly.
      - to: ["What happened to Mr Barm?", what was your husband like, do you miss your husband,
             what do you mean he didn't rise]
        says: >-
          He was a pale, soft man, and he never came to anything, however warm I kept him. I use his side for proving.
      - to: [Tell me about your grandmother., what was your gran like, what was your mother like,
             did your gran teach you]
        says: My grandmother lit the oven and frightened three generations. I'm thought to be the gentle one.
      - to: ["Are you lonely?", do you have any friends, don't you want company, who do you talk to all day]
        says: I've the whole town through my door by nine, pet. I'd give a shilling to be lonely.
      - to: ["Do you ever say sorry?", have you ever apologised, do you ever admit you're wrong, you're very stubborn]
        says: I'm quite prepared to, the moment I'm wrong. I've kept it by me for years, still in its paper.
      - to: ["Why are you so grumpy?", do you ever smile, "cheer up, missus", are you always this bossy]
        says: This is me in a good mood, pet. The dough gets the other one.
      - to: ["What do you do for fun?", "any hobbies?", do you like dancing, how do you spend your evenings]
        says: I sit down. It's a wonderful thing, I look forward to it all day.
      - to: ["Have you ever left town?", do you travel, ever seen the sea, don't you want to see the world]
        says: I can't go further than a loaf takes. From what comes in at my door, the world's mostly underfed.
      - to: ["Am I too thin?", do I look hungry, I'm not that skinny, why do you keep telling me to eat]
        says: I've seen more meat on a toasting fork. It's not a criticism, it's a job of work.
      - to: [I've been walking since April., I've been on the road for months, my feet are killing me,
             I've come a long way]
        says: And living on hedges, by the look of you. It's time you stopped somewhere and got a crust on.
      - to: [My boots are falling apart., I've a hole in my boot, sorry about my muddy feet, I need new shoes]
        says: I heard that boot before I saw you. I've put a better sole on a pasty.
      - to: [I need a bath., do I stink, "sorry, I'm filthy from the road", where can I wash]
        says: I wasn't going to say, but the yeast has noticed. Keep downwind of the food, there's a love.
      - to: [I'm broke., my purse is empty, I'm only a poor traveller, I've only got a few pence]
        says: There's no shame in a thin purse, pet. It's the thin rest of you I object to.
      - to: [I'm an adventurer., I'm a brave knight, I'm a wandering hero, I am a warrior from afar]
        says: Then you'll be one of those that goes off without breakfast. No good was ever done on an empty stomach.
      - to: ["Have you ever seen a dragon?", do you get monsters here, I slay dragons, are there goblins or orcs about]
        says: None that's come in the shop. I'd find work for a dragon, mind, if it could hold a steady heat.
      - to: ["Have you baked for the king?", have you met the queen, is there a castle nearby,
             I come from the royal court]
        says: Royalty's never been in. If it comes, it can wipe its feet and queue.
      - to: ["Are you a witch?", do you use spells, I'm a wizard, do you sell potions]
        says: The only spell I know is an hour in a warm place. It's never failed, which is more than wizards can say.
      - to: ["Is there treasure around here?", where can I find gold, I seek my fortune, any dungeons to loot]
        says: The only gold I know of is on top of a loaf. You can't eat the other sort, I don't see the attraction.
      - to: ["Is it poisoned?", is this safe to eat, will it make me sick, what did you put in it]
        says: Nobody's ever been the worse for my baking, pet, except one man I threw it at.
      - to: ["Is that rolling pin a weapon?", would you hit me with a rolling pin, nice rolling pin,
             ever hit a customer]
        says: It's for pastry. It has had other engagements, but it's never had to go twice.
      - to: [You must make a lot of dough., I knead a favour, you're on a roll, it's the yeast I can do]
        says: I've heard every bread joke there is, pet, and that one was stale when my grandmother got it.
      - to: [That was delicious., yum, that tasted amazing, I really enjoyed eating that]
        says: Of course it was. Don't stand there telling me, you're wasting good chewing time.
      - to: [I'm just looking., "just browsing, thanks", I only came in for a look, I'm not buying today]
        if: {not: {at: supper}}
        says: Look all you like, it's how it starts. I've never known anybody look twice and keep their penny.
      - to: [What a cosy little shop., it's snug in here, it's cramped in here, this shop is tiny]
        if: {not: {at: supper}}
        says: There's room for the oven, me and one person making up their mind. Any more would be showing off.
      - to: ["Why are you always looking at me like that?", what are you looking at, is there something on my face]
        says: I'm estimating, pet. I make it a stone and a half short.
      - to: ["Can I work for my dinner?", I'll wash up in exchange for food, can I sweep the floor for a bun,
             I could clean your tins for a loaf]
        if: {quest: {the_blue_dish: unstarted}}
        says: Nobody touches my tins, pet, they're seasoned. If you want to earn something, ask me about honey.
      - to: ["Is something burning?", I can smell smoke, your bread's on fire, I think the loaves are catching]
        says: Nothing of mine has burnt since I was seven, pet. That's colour.
      - to: [I could bake better than you., my mother's pies are better, I've had better bread, that crust looks soggy]
        says: Then go and eat there, pet, and take my sympathy with you.
      - to: [I prefer apple pie., I don't like plums, why plum, do you do other fillings]
        says: It's plum, pet. Other fruit has been considered, and told.
      - to: [Those buns look lovely., nice buns, that pie looks delicious, what a beautiful pie]
        says: They're better than they look, and I don't say that about people.
      - to: ["Are the buns any good?", is the pie nice, is it worth the money, what do the buns taste like]
        says: Good? People have come back from funerals for them.
      - to: ["Who is the pie for?", is that pie reserved, is the pie special, did somebody order that pie]
        if: {located: {pie: counter}}
        says: It's for whoever has sixpence and deserves it. So far they've not been the same person.
      - to: ["Has anyone ever stolen from you?", do you get thieves, ever had a pie go missing, what if I just took it]
        says: It's been tried, pet. I've a voice that reaches the gate, and a Captain on the end of it.
      - to: ["How much is a bun?", what does a bun cost, how much are the buns]
        says: A penny, pet, currants included.
      - to: ["Do you have anything cheaper?", any day-old bread, anything left from yesterday,
             got any broken ones going cheap]
        says: There's nothing under a penny but the smell, pet. Yesterday's is in the town wall.
      - to: ["Why not use sugar instead of honey?", can't you use something else to sweeten it, would treacle do,
             make the cakes without honey]
        says: Then they'd be sugar cakes, pet, and I'd be a liar with a tray.
      - to: ["What's the winter like here?", does it get cold here, do you get snow, are the winters hard]
        says: Wet, as a rule, and it gets in your bones. People come in for one bun and take an hour choosing.
      - to: ["Where can I get a drink of water?", I'm thirsty, can I fill my bottle, is there a well]
        says: There's the pump in the square, pet, when it's in the mood. I do the dry half of a meal.
      - to: ["Is there a cobbler in town?", where's the blacksmith, is there a tailor, what other shops are there]
        says: There's me and there's that pedlar in the square, pet. Between us you can be fed or swindled.
      - to: ["How many loaves do you bake a day?", how much bread do you make, how many buns do you sell,
             how much flour do you get through]
        says: Enough for two hundred and twelve, and a bit over for people who say they couldn't.
      - to: ["How long does the dough take?", when will the bread be ready, how long does a loaf need,
             when is the next batch]
        says: It's ready when it's ready, pet. Asking sets it back.
      - to: ["What's in the buns?", what goes into your bread, what are the ingredients, is there egg in it]
        says: Flour, butter, barm and currants, pet, and nothing that needs explaining.
      - to: ["Have you ever won a prize?", do you enter competitions, are you famous for your baking,
             are you the best baker around]
        says: I don't compete, pet. It wouldn't be kind.
      - to: ["Do you ever burn things?", have you ever ruined a batch, what's your worst disaster,
             does a loaf ever go wrong]
        says: There was a loaf once that I didn't care for. It's holding up the north wall.
      - to: ["What do you dream about?", do you dream of bread, do you have nightmares,
             what do you think about while you knead]
        says: I'm not in bed long enough for a whole dream, pet. I get the crusts of them.
      - to: ["Who will take over when you're gone?", who inherits the bakery, will you train a successor,
             what happens when you retire]
        says: I'm not going, pet. I've seen what else there is.
      - to: ["Who are your best customers?", who buys the most, who comes in here, does the Captain shop here]
        says: The Captain and Mr Burr, for buns. The goose tries.
      - to: ["Will you buy something from me?", do you buy ingredients, I have something to sell, do you want to trade]
        says: I sell, pet. If I started buying, we'd just be two people passing things.
      - to: [I'm a baker too., I used to be a cook, I'm a chef, my family were bakers]
        says: Are you? Show me your forearms. No, pet, you've only been near it.
      - to: [Come dancing with me., will you walk out with me, are you free this evening, let me take you to dinner]
        says: I'm in bed by eight, pet, and by myself, on purpose.
      - to: ["Do you sell bread?", can I have a loaf, have you any rolls, where's the bread]
        says: The loaves are all spoken for by dawn, pet. What's loose is what you see.
      - to: ["Will a bun fill me up?", is it enough for a meal, will it keep on the road, how long does a pie keep]
        says: It'll see you to the next one, pet. Nothing of mine's ever been kept long enough to find out more.
      - to: ["Did you see anything at dawn?", "You're up early, did anyone go past?", notice anything odd this morning]
        if: {not: {flag: mushrooms_found}}
        says: I'd my head in the oven from three till six, pet. The Last Trump could have gone by.
      - to: ["Has anyone tried to sell you mushrooms?", "Do you bake mushroom pies?", bought any mushrooms lately]
        if: {not: {flag: mushrooms_found}}
        says: Nobody's offered, and I'd know those freckles. I'm plums this week.
      - to: ["How do you bake without water?", "Where do you get your water now?", what do you mix the flour with]
        if: {not: {flag: spring_free}}
        says: I've a butt out the back that I put by, and I'm down to the part with opinions.
      - to: ["What are you making for the Supper?", "Are you baking for tonight?", are you doing the catering]
        if: {not: {at: supper}}
        says: The bread for two hundred and twelve, pet. And I'll be stood where I can see who leaves a crust.
      - to: ["Will you dance tonight?", "Do you enjoy the Supper?", are you going to the feast]
        says: I go, I count plates, and I do one dance, with whoever needs shaking up.
      - to: ["Can I sweep up for you?", "Shall I scrub the counter?", I could wash your tins]
        says: You'd only move it about, pet. I know where all my crumbs are.
      - to: ["Shall I deliver your bread?", "Need a delivery boy?", I could carry loaves for you]
        says: They come and fetch it. It's the only way I get to see what colour they are.
      - to: ["Can I mind the shop?", I'll watch the counter for you., "go and have a rest, I'll take over"]
        says: Leave you with the stock? I'd as soon leave the goose.
      - to: ["Shall I fetch firewood?", "What do you burn in the oven?", does the oven need stoking]
        says: It takes a faggot of hazel on the hour, and it takes it from me. It's funny with strangers.
      - to: [That's too expensive., Sixpence is a lot for a pie., your prices are steep]
        says: There's two pounds of plums in that, and a lifetime. You're getting the lifetime free.
      - to: ["Why only one pie?", "Can't you bake another?", will there be more pies]
        says: One a day, pet. If there were two, one would have to be second best.
      - to: ["Can I have just a slice?", "Would you sell half?", could I try a bit first]
        says: A pie's not a committee, pet. It goes all together or not at all.
      - to: [There's only one currant in this., "Not many currants, are there?", you're stingy with the fruit]
        says: They're in there. They're shy of people who count.
      - to: ["What's a honey cake like?", "Are your honey cakes good?", what goes in a honey cake]
        if: {flag: honey_delivered}
        says: Small, gold, and gone. I've seen a churchwarden put one in his hat.
      - to: ["What's a rock cake?", "Are there real rocks in rock cakes?", do you make rock cakes]
        says: Mine are to order, pet, and not for your sort of teeth.
      - to: ["Where do the plums come from?", "Do you grow your own plums?", is there an orchard]
        says: There's a tree out the back. I go and stand under it in August and it gets the idea.
      - to: ["What's on the slate?", "What's that board say?", did you write the prices yourself]
        says: Prices, pet, and my views on credit. I chalk it myself, so it means what it says.
      - to: ["What's behind the oven?", "What's round the back?", can I see the back room]
        says: Baps, and me when I'm needed. It's not a promenade.
      - to: ["What are baps?", "Can I have a bap?", are the baps for sale]
        says: Soft, round and spoken for. I've customers who'd come to blows.
      - to: ["Did you really put faces on gingerbread?", "Do you make gingerbread men?", would you bake one of me]
        says: Only of people who've earned it, pet. You don't want to be in that tin.
      - to: ["How do you sweep with your mind?", "Why should I lift my feet?", am I making the floor dirty]
        says: I go over it in my head first. Then when I get the broom out it's only a formality.
      - to: [I can't remember my last hot dinner., I've had nothing hot for weeks., my last proper meal was in spring]
        says: I know, pet. It's written all down you, in very thin letters.
      - to: ["Why do you want to feed everybody?", You're always telling people to eat.,
             is food your answer to everything]
        says: I've never met a trouble that was worse after dinner.
      - to: [You're kinder than you let on., You've a soft heart really., I think you're a big softie]
        says: That's the crumb, pet. You stick to talking to the crust.
      - to: [You're very stubborn., "Are you ever wrong?", "too proud, that's your trouble"]
        says: I'm not stubborn, I'm set. It's what you want in a thing.
      - to: ["Would you marry again?", "Have you got an admirer?", are you courting anyone]
        says: I've had one that wanted keeping warm and watching. I get that from the dough, and I can sell it.
      - to: [Tell me about your mother., "Was your mother a baker?", did your mum teach you]
        says: Mother had a light hand with pastry and made up for it elsewhere.
      - to: ["How old are you?", "What age are you?", when were you born]
        says: Older than the bread and younger than the oven.
      - to: ["Do you live upstairs?", "Where is your house?", do you live over the shop]
        says: Over the oven. It's the only bedroom in town where the wallpaper stays on.
      - to: ["Is Maggot a good man to work for?", "Should I take the farmer's job?", will Maggot treat me fairly]
        says: He's honest and he's kind, pet, and it's like living with a wet dog. You could do worse.
      - to: ["Is the Captain sweet on you?", "Do you fancy the Captain?", "he comes in a lot, doesn't he"]
        says: It's the buns he looks at, pet. I'm just what they're in front of.
      - to: ["Who's the worst customer you've had?", "Ever thrown anyone out?", any awkward customers]
        says: A man once asked if I'd anything lighter. He went out by the window, and found he was.
      - to: ["Which way is the gate?", "How do I get out of town from here?", where's the way south]
        if: {not: {at: supper}}
        says: Out to the square and turn south. It's the hole with a man in it.
      - to: ["Where's the Moot Hall?", "How do I get to the town hall?", which way to the council]
        if: {not: {at: supper}}
        says: Out to the square and north. If anybody there offers you lunch, check it for wax.
      - to: ["Do you think they'll let me stay?", "Will the town like me?", have I got a chance tonight]
        says: They like a stranger who's useful and clears the plate. You've the makings of the second.
      - to: [I heard a voice in my boots., Someone's muttering under the floor., who's the old woman in the ground]
        says: That's Granny Underfoot, pet. She'll be saying you're thin. We often agree.
      - to: [You said don't ask., "Why mustn't I ask?", why bring it up if I can't ask]
        if: {knows: dish_feud, not: {flag: honey_delivered}}
        says: I said don't ask, pet. I didn't say it so you wouldn't.
      - to: [Nine years is a long time to sulk., "All that over a dish?", isn't this feud a bit silly]
        if: {knows: dish_feud}
        says: It was silly the first year. After that it was an achievement.
      - to: ["Do you miss Tansy?", "Don't you want your friend back?", were you two close]
        if: {knows: dish_feud}
        says: I miss having somebody worth not speaking to close at hand.
      - to: ["What will you say to her on Sunday?", "Are you nervous about Sunday?", will you apologise when you visit]
        if: {flag: honey_delivered}
        says: I shall say her honeysuckle wants cutting back. She'll know what I mean.
      - to: [Sorry for dripping on your floor., I'm making a puddle., I'm soaked through]
        if: {flag: spring_free}
        says: Drip away, pet. Those boards have been gasping for three weeks.
      - to: ["What if the bread doesn't rise?", "Does yeast ever fail?", what is barm exactly]
        says: Barm's alive, pet, and anything alive can be made to get up.
