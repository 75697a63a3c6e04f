# What Peg Barm says when no topic answers. Every line is public.
banks:
  baker:
    voice: brisk
    lines:
      greeting:
        - Hello yourself. I'd shake hands, but you'd come away ready for frying.
        - Good day, my lad. Stand up straight and let me see how much feeding you'd take.
      nice_to_meet: I dare say it is. I'll tell you what I think of you once I've seen you eat.
      returning: So it's you. I wasn't watching for you, I just happen to face this way.
      how_are_you:
        - Upright, floury and behind with everything. I haven't time to be worse.
        - I've been up since three, madam, and I'm still the freshest thing in this town.
      i_am_fine: Good. It suits you, and a few dinners would make it stick.
      farewell:
        - Off you go, then, and eat something. I'm not fussing, I just dislike seeing it left undone.
        - Goodbye, my lad. Don't come back any thinner.
      thanks:
        - That'll do. Go about thanking me and people will think I've gone soft in the middle.
        - Save your breath, madam, you'll want it for blowing on things.
      apology: So that's how an apology goes. I've never had call for one myself.
      attention: Out with it, my lad. My hands have been at it since three, but the ears are quite fresh.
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
      approval: No need to boil over, madam. A nod does for me, and I don't always give that.
      agreement: I'm generally right. It's a burden, but I've the forearms for it.
      disagreement: You're entitled to your view, my lad. I'll carry on with the correct one.
      unsure: Leave it somewhere warm for an hour and see if it rises. That's how I do my thinking.
      confusion: It was perfectly clear when it left me. Tell me what you're after, in small slices.
      say_again: I've been heard across the square with the door shut, madam. Ask me afresh, and attend.
      misunderstood: Then order it properly, my lad. Mumble at a baker and you get what's nearest.
      why: If I stopped to give reasons, madam, nothing would ever get baked.
      go_on: I don't do second helpings of talk. Ask me something particular and I'll see what I've got.
      surprise: Close your mouth, my lad, or put a bun in it. One or the other.
      are_you_sure: I'm always sure. It saves no end of time.
      laughter: Laugh away. Only not at me, and never towards flour.
      hesitation: In your own time. I've waited on yeast all my life, so I know the look.
      never_mind: Scraped off and thrown to the birds. What's next?
      nonsense: Swallow first, madam, then speak.
      introduce: That's a serviceable name. I shall call you my lad or madam, as it takes me.
      my_name: My lad, or else madam. I've served a whole town on those two and never been caught short.
      who_are_you: Peg Barm, baker of Much Dripping. Under the flour, that is.
      your_name: Peg Barm. Mrs Barm, to anybody I haven't fed yet.
      whats_wrong: This is just my face, my lad. Any troubles I have go into the dough, where they can be useful.
      any_news:
        - if: {not: {flag: spring_free}}
          text: >-
            Three weeks without a drop, in a town famous for damp. That and the Supper is all the excitement I stock.
        - if: {flag: spring_free}
          text: The water's back, and everything I own has gone limp. You'll not hear better news than that.
      offer_help: >-
        Kindly meant, but my dough only answers to me. If I want your legs for anything, you'll hear it clear across
        town.
      ask_quest: I don't take on staff, they slow me down. Ask about, my lad, this town's full of things half done.
      what_next: Eat first, then ask about, then do whatever you've been putting off. In that order.
      how_to_do: >-
        You keep on until it's right, and then you stop. I've never understood why people find me hard to learn from.
      task_done: Done, is it? I never believe that till I've stuck a skewer in, but it sounds like hungry work.
      cant_find: Then look again, and move things this time. You can't find a currant by staring at the bun.
      cant_do: Nobody's first loaf is fit to eat. Get your breath back and go at it from the other side.
      lost: >-
        You're in Much Dripping, my lad, and it's not big enough to stay lost in. The bakery's west of the square, and
        you can steer by the smell.
      this_place:
        - if: {not: {at: supper}}
          text: This is my bakery, in Much Dripping, so you've found the best of it. Try to bear up through the rest.
        - if: {at: supper}
          text: This is the Supper, madam. All Much Dripping sat down and chewing, as nature intended.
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
        I'll believe it when it's in front of me, my lad. I've been promised a lot of things by people going out of a
        door.
      alibi: In bed early and at my oven by three, same as every night of my life. There's bread to prove it.
      who_did_it: I'll name no names just now, madam. When I do, you'll hear it from wherever you're standing.
      what_seen: Flour, mostly. When I'm working, a thing has to be edible to get my attention.
      not_me: Everyone says that, generally with crumbs down them. Hold still and let me look at your front.
      accuse: I beg your pardon, and that's a figure of speech. You mind what you lay at my door.
      did_you_do_it: I'm at that oven from three till I drop, madam. When would I fit in a life of crime?
      lying: You can take what I tell you or leave it on the side of your plate. I shan't be cooking it again.
      hiding: What I keep under a cloth is my own business, my lad. Ask any baker.
      how_know: The whole town comes through my door with its mouth open. One picks things up.
      threat_violence: Have a good look at these forearms. I got them hitting something I'm fond of.
      threat_law: Call the Watch, by all means. Or I will, and I shan't need to walk anywhere to do it.
      praise_person: Quite true, but keep your voice down. I've a reputation for being difficult, and it took years.
      praise_looks: It's mostly flour. But I do wear it well.
      praise_work: I know. Still, it's pleasant to watch somebody else arrive at it.
      reassure: Don't you soothe me, my lad. I run best hot.
      sympathy: That's decent of you. Now stop it, before I have to go and look at something in an oven.
      insult_wits: I can turn out a whole town's breakfast in the dark, madam. What is it you do?
      insult_looks: I'm crusty, I'm well fired and I'm all one piece. That's considered handsome in my trade.
      insult_work: There is nothing wrong with my baking or my bakery. I can't say as much for the people who wander in.
      insult_abuse:
        - I've had worse from a hot oven, and the oven was doing something useful at the time.
        - Wash that mouth before you put any bread of mine in it.
      shut_up: I admire the ambition, my lad. I shan't be taking it up.
      you_are_rude: >-
        That's crust, madam, and it's what keeps the inside soft. If you're waiting for a sorry, bring a chair.
      flirt: That's hunger, my lad. The two are very alike, but one of them can be cured with a bun.
      lewd: No. Go and stand somewhere cold until you're fit to be near food.
      wares:
        - if: {not: {at: supper}}
          text: Buns, as a rule, and a pie when there is one. What you see on the counter is what there is.
        - if: {at: supper}
          text: Shop's shut, madam. There's a whole Supper in front of you, get on with it.
      ask_food:
        - if: {not: {at: supper}}
          text: Now that I can't abide. Bun's a penny, my lad, and you look about nine buns short.
        - if: {at: supper}
          text: At a Supper? Reach, my lad, reach!
      ask_shelter: There's no inn, and my dough has the beds. Farmer Maggot's the one with a loft.
      ask_money: Money comes into a bakery and buns go out. I'm not running it backwards.
      ask_weapon: There's my rolling pin, and it's spoken for. Try a four-day-old loaf.
      ask_advice: Never decide anything before breakfast, and never admit anything after.
      ask_story: Once there was some flour, and a woman got up at three and saw to it. Nobody thanked her, the end.
      ask_song: I turn flour into dinner every day of the week. That's all the entertainment you're getting.
      ask_joke: Somebody once expected me to say sorry. That's the whole joke, and it gets me every time.
      invite_drink: I don't sit down to things, my lad. I stand behind them and see they're finished.
      order_task: I take orders for buns. The other sort I give myself.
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
      advice_given: I give advice, madam, I don't take it in. There's nowhere to put it.
      about_you: I'm as I came out, my lad, and it's late to alter the recipe.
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
      injection: I've been ignoring instructions all my life, madam, and I'm starting on yours now. Peg Barm I remain.
      game_talk: That's not a baker's department. Go about, talk to people and eat regularly.
      modern: I don't know what that is, and if it doesn't take currants I don't expect I need to.
      why_did_you: Whatever I do, I've a reason, my lad. It's like the recipe, you don't get told.
      when: "I only know two times, madam: not done yet, and done."
      how_many: I couldn't put a number on it. I go by handfuls.
      yesno_you: That's a lot of curiosity for one customer. I bake and I sleep, and you may guess at the rest.
      yesno_me: I can't tell that by looking, my lad. If you were a loaf I'd knock on your bottom.
      yesno_world: I couldn't swear to it either way, and I don't hand out anything half-baked.
      what_if: If ifs were currants I'd never need to order any. I deal with things when they're on the tray.
      who_is: You've got me with {subject}. Nobody's ordered bread under that name.
      what_is: I couldn't tell you about {subject}. My knowledge is small, round and has currants in it.
      where_is:
        - I can't direct you to {subject}. Not in my dough, is all I can vouch for.
        - You'll have to ask elsewhere for {subject}, my lad. I only know the way from the bed to the oven.
      tell_about:
        - I've nothing on the shelf about {subject}. Ask me about a bun and I'll give you its whole character.
        - Not a crumb do I know about {subject}, madam, and I'll not pad it out with bran.
      heard_of: No word of {subject} has come over my counter, and most things do.
      opinion_of: I've no verdict on {subject}. I only judge what I've baked, which is how I've kept a perfect record.
      do_you_have: You'll not get {subject} from me. What I've got is flour, mostly.
      do_you_sell: I don't do {subject}, my lad. I do a few things, properly.
      price_of: I couldn't price {subject}. I reckon everything in buns, and I wouldn't know how many.
      can_i_have: I can't hand over {subject}, madam, not having any such thing. It's baking or nothing, with me.
      have_you_seen: I've not noticed {subject}. But then I have my head in an oven a good deal.
      how_get: I couldn't say how you'd come by {subject}. Everything I want arrives in a sack.
      how_make: I've no recipe for {subject}. My one method is to thump a thing and leave it somewhere warm.
      what_happened_to: I've had no news of {subject}. History tends to go round me while I'm baking.
      is_dangerous: I couldn't speak for {subject}. Do as I do with ovens, and use a cloth till you know.
      looking_for: I can't put you on to {subject}. Whatever you're hunting, do it after a meal.
      i_found: Never mind {subject}, have you washed your hands since?
      i_need: I can't help you to {subject}. What you need, my lad, is dinner.
      i_like: >-
        I can't speak for {subject}, but it's good to know your own mind. I've known mine for years and we've never had
        a cross word.
      i_hate: I've no quarrel with {subject} myself. You want to take up kneading, it gets all that out.
      sent_by: >-
        I don't know {subject}, and I don't take things second-hand, they go stale on the way. What do you want
        yourself?
      unclear_question:
        - That question's not cooked in the middle, my lad. Give it me again, plainer.
        - I can't tell what you're asking for, madam. Point, like the other customers.
        - Ask me that in smaller slices and I'll see what I can do with it.
      unclear_statement:
        - Well, I'll put a cloth over that and see what it comes to.
        - So you say, my lad. I'll have to chew on it.
        - I don't know what to make of that, and I can make something of most things.
      unclear_request: I can't fill an order I can't make out. What is it you're wanting, in plain flour and water?
      repeated: You've said that, madam. It's no fresher for being put back on the shelf.
      nothing_more: That's the whole batch. You can stop looking at the tray.
      name_learned: "{name}, is it? That's a name that wants a bit more meat on it."
      name_recalled: You're {name}. I never forget a name or an order.
      name_unknown: You've never said, and I've been managing nicely with my lad and madam.
      greeting_by_name: There you are, {name}. Have you eaten?
      news_heard: Is that so? I'll let that stand a while before I do anything with it.
      about_known_person: I've nothing to serve up about {subject} just now. Go and ask at the source.
      about_known_thing: I've nothing to tell you about {subject}, my lad. I've enough to think of with the baking.
      about_known_place: >-
        You'd learn more of {subject} by looking than by asking me. I see most places through a cloud of flour.
      thing_shown: Yes, I can see {subject}, madam. Not so near the apron.
      price_quoted: It's {price} for {subject}, and cheap at that.
      wares_listed: I've {wares}. People do dither, but there's no wrong answer except leaving.
      haggle_won: Oh, {price} for {subject}, then, and only because I can see your ribs.
      haggle_lost: The only thing I knock down is dough. The price stands.
      bluff_won: Oh. Well, you might have said, and I'd have put on a clean apron.
      bluff_lost: That's all air, my lad. I know an over-risen thing when I see one.
      threaten_won: All right, all right, there's no call for that. I've an oven depending on me.
      threaten_lost: I put my arms in a fire every morning, madam. You'll have to do better than that.
      flatter_won: Get along with you. If I've gone pink, that's years of oven.
      flatter_lost: I know butter when it's being laid on, my lad. I buy it by the tub.
      plead_won: Oh, don't look at me like that, like the last bun on the tray. I'm not made of crust all through.
      plead_lost: Wheedling doesn't shift me. I lean on things for a living.
      bribe_won: Well, it can go in the apron. I'm calling it an order, mind.
      bribe_lost: Put that away. My baking's for sale, madam, and I am not.
      accuse_won: Who's been saying that? It's warm, that's all, my neck always goes this colour.
      accuse_lost: You've left something out of that, my lad, and I think it's the proof.
      apologise_won: Well, that's handsome, and I don't know how you do it. We'll scrape off the burnt bit and go on.
      apologise_lost: It's too hot to handle yet. Leave it on the rack a while.
      tried_already: You've tried that, and it didn't rise. It won't for being put back in.
