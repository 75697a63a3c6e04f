# What Mr Sleeve says when no topic answers. Every line is public.
banks:
  pedlar:
    voice: sly
    lines:
      greeting:
        - Hello, friend! That one's free, and I've plenty more where it came from.
        - Good day, friend! What a pleasure to see a person with pockets.
      nice_to_meet: Likewise, friend! A stranger's only a customer who hasn't been opened yet.
      returning: Back again, friend! In the trade we call that a regular.
      how_are_you:
        - Shop-soiled, friend, but in full working order.
        - if: {not: {flag: spring_free}}
          text: Overstocked, friend. Otherwise in the pink.
        - if: {flag: spring_free}
          text: Wet through and in demand, friend. I've never been so well.
      i_am_fine: Glad to hear it, friend. Happy people hardly ever count their change.
      farewell:
        - Mind how you go, friend, and if you must spend money, think of me.
        - Goodbye, friend! No refunds on the conversation.
      thanks:
        - Gratitude, friend! I can't bank it, but I do like the shine.
        - Don't mention it, friend. Or do, widely, with my name.
      apology: An apology, friend, and hardly used! I don't see many in that condition.
      attention: All ears, friend, and a pencil behind each.
      may_i_ask: Ask away, friend. Browsing's free.
      says_yes:
        - Yes is my favourite word, friend. I'd have it framed if I could get anyone to say it twice.
        - That's the spirit, friend. Keep practising that word, it suits your mouth.
      says_no:
        - No's all right, friend. I've had it from three counties and it's never left a mark.
        - I'll put you down as a no, friend. In pencil.
      acknowledge:
        - Goods received in good order, friend. Anything else while the coat's open?
        - Quick on the uptake, friend. I generally prefer the other sort, but it makes a change.
      approval: Another satisfied customer! Could you say it again, louder, towards the town?
      agreement: We think alike, friend. I'd keep an eye on that, if I were you.
      disagreement: The customer's always right, friend. I've other opinions in the coat if that one doesn't fit.
      unsure: Undecided, friend? Don't move, that's just how I like people.
      confusion: That's the patter, friend, it comes out faster than the meaning. Tell me which bit you want unwrapped.
      say_again: It never comes out the same twice, friend. Ask again and see what you get.
      misunderstood: Wrong article, friend? It happens in the best shops, so describe the one you wanted.
      why: Reasons are wholesale, friend. I only do the retail end.
      go_on: You've had the window display, friend. Name an article and I'll look in the back.
      surprise: That's the face, friend! I usually have to mention a price to get that.
      are_you_sure: As sure as I am of anything I've ever sold, friend. Make of that what you will.
      laughter: That's it, friend, laugh. It loosens the purse strings.
      hesitation: Take your time, friend. I've a lovely line in waiting.
      never_mind: Back on the shelf it goes, friend. No obligation.
      nonsense: Foreign, is it, friend? I don't speak it, but I'll take the currency.
      introduce: A fine name, friend, years of wear in it. I'll still call you friend, it fits all sizes.
      my_name: You're friend, friend. Everybody is, it saves on labels.
      who_are_you: Sleeve, friend, pedlar to the nobility and anyone else who stands still.
      your_name: Sleeve, friend. Mr Sleeve on the licence, and Oi You in several market towns.
      whats_wrong:
        - if: {not: {flag: spring_free}}
          text: Umbrellas, friend, in a drought. I don't complain, it frightens the customers.
        - if: {flag: spring_free}
          text: Not a thing, friend! It's wet, and I'm in umbrellas.
      any_news:
        - if: {not: {flag: spring_free}}
          text: >-
            Dampest town in three counties gone dry, friend, and a Supper tonight regardless. I'm the only one who's
            brought umbrellas to it.
        - if: {flag: spring_free}
          text: Water's back, friend, and umbrellas are up! I don't follow the other news.
      offer_help: >-
        Bless you, friend, the only help I understand is custom. Failing that, stand near me and look delighted.
      ask_quest: >-
        No vacancies, friend, the firm's all in one coat. But everybody in this town wants something, so ask about.
      what_next: >-
        Go round and ask folk what they want, friend. It's the whole of commerce, and it works for most other things.
      how_to_do: Look confident, keep talking and know where the road is. That's the only method I stock, friend.
      task_done: Done, you say, friend? I hope you settled the price beforehand.
      cant_find: It's always in the last pocket, friend. I speak as a man with a great many.
      cant_do: Never say can't, friend. Say temporarily unavailable, and try round the side.
      lost: >-
        You're in Much Dripping, friend. From the square it's Hall north, gate south, farm east and bakery west, and I
        could have charged for that.
      this_place: Much Dripping, friend! Two hundred and twelve customers, with a wall round so they can't get away.
      lead_me: I don't do deliveries, friend, not even of people.
      come_along: And leave my pitch, friend? Somebody might go by with money on them.
      wait: No hurry, friend. I've stood in this town three weeks, I'm getting a name for it.
      watch_out: Where, friend? Stand in front of the coat, some of it's breakable.
      reward: Asking what's in it for you, friend, I could weep! Nothing from me, but never stop asking.
      help_me: Tell me the trouble, friend. Listening's complimentary, it's solutions that run into money.
      will_help: Lovely sentiment, friend. I give guarantees myself, so I know just what goes into them.
      will_bring: Goods to follow, eh, friend? I've said that myself, often from a moving cart.
      alibi: With the stock, friend, day and night. I sleep under the cart, and I clink if I turn over.
      who_did_it: Couldn't say, friend. It's generally put down to the pedlar, so I don't encourage the question.
      what_seen: I only see what people are carrying and which pocket it's in, friend. It's a narrow gift.
      not_me: Course not, friend. I've been innocent in any number of markets myself.
      accuse: Me, friend? All complaints in writing, please, to the town I've just left.
      did_you_do_it: Friend, if there was no money in it I didn't, and if there was, would I be dressed like this?
      lying: Lying's a hard word, friend. I present the truth in its best light, like fruit.
      hiding: In this coat, friend? Most things, but it's all priced.
      how_know: Stand about with a cart long enough, friend, and people take you for a wall. Walls hear plenty.
      threat_violence: Careful, friend. Hit me anywhere and you've bought something.
      threat_law: I'm licensed, friend, sealed and everything. The law and I are old acquaintances.
      praise_person: Go on, friend, I'm collecting testimonials.
      praise_looks: It's the tooth, friend. It lights the whole face, and it's an investment besides.
      praise_work: From you, friend, that's as good as money. Well, it's near money.
      reassure: Worry, friend? Never stocked it, there's no margin.
      sympathy: That's kind, friend. I don't know where to put it, I've no pocket for things I'm given.
      insult_wits: Thick as a plank, friend, that's me. Do come and take advantage.
      insult_looks: It's only the packaging, friend. It's been out in all weathers.
      insult_work: Everything I do is of the very highest quality available from me, friend.
      insult_abuse:
        - I've been called worse, friend, by people who went on to buy two.
        - No sale, friend. I've a coat full of that from other towns.
      shut_up: Can't be done, friend. The mouth runs by itself, I only carry it about.
      you_are_rude: Was it, friend? That's trade manners, they get chipped in transit.
      flirt: Flattered, friend, but I'm the one article not on offer. There's no room in the coat for two.
      lewd: Not that sort of pedlar, friend. The coat stays buttoned.
      wares:
        - if: {not: {at: supper}}
          text: Umbrellas and sundries, friend, while stocks last. And I buy, if you've anything you're tired of.
        - if: {at: supper}
          text: Sold out, friend! I'm down to other people's cutlery.
      ask_food:
        - if: {not: {at: supper}}
          text: Nothing on me you'd want to swallow, friend. Bakery's west of the square, and I recommend the smell.
        - if: {at: supper}
          text: It's a Supper, friend, and they're giving it away. I can hardly watch.
      ask_shelter: No inn here, friend, and I live in a coat. Farmer Maggot's the man with a loft.
      ask_money: Money, going outwards? Friend, I wouldn't know which way to hold it.
      ask_weapon: I don't deal in arms, friend. They will come back and complain with them.
      ask_advice: Be seen being nice, friend, and count your change. Not with me, naturally, we're past that.
      ask_story: >-
        A man once brought two hundred umbrellas to the wettest town in the kingdom, friend, and it dried up as he got
        there. I tell it as a comedy.
      ask_song: Um-BRELL-as, fine um-BRELL-as! That's the only one I know, friend, and there's no second verse.
      ask_joke: >-
        Customer comes up to me and asks for his money back. That's it, friend, I can never get to the end for laughing.
      invite_drink: >-
        Handsome of you, friend, but I never take anything on duty, and I've not been off since I could walk.
      order_task: I don't do labour, friend. I stand next to things until they're somebody else's.
      your_work: >-
        I take things from where nobody wants them, friend, to where I'd been told they would. Pedlar's the short word.
      your_doing: Trading, friend. It looks like standing about, but inside I'm pricing your boots.
      your_past: >-
        One market after another, friend, generally a little ahead of the complaints. I got here three weeks ago with a
        cart of umbrellas and a dream.
      your_family: >-
        The Sleeves are all on the road, friend, well spread out. It doesn't do for two of us to work the same town.
      your_love: I've had enquiries, friend, but nobody's met the reserve. It's hard to get close to a man who clinks.
      your_age: Antique if you're buying, friend, and nearly new if you're hiring.
      your_likes: >-
        The little noise a purse makes, opening. That, friend, and any dinner that somebody else is paying for.
      your_fears: Refunds, friend. I wake up under the cart, shouting.
      your_feelings: Cheerful, friend, always. It's the shop front, and I've never been round the back to look.
      your_skills: >-
        I can price anything at ten paces, friend, and talk without breathing in. The rest I get from suppliers.
      think_of_me: >-
        You're a person of rare taste and judgement, friend. I tell everyone that, but with you I hardly have to push.
      i_am_a: Some of my best customers have said the same, friend. Does it pay?
      new_here: I'm only three weeks old here myself, friend. Be nice where they can see you, it's a town that talks.
      my_grief: I'm sorry, friend. I've nothing in the coat for that, and I'll not pretend I have.
      my_history: That's provenance, friend. Hang on to it, it adds to the value.
      i_am_sad: I've had bad seasons myself, friend. You keep the cart the right way up, and trade turns.
      i_am_scared: Nothing wrong with that, friend. I owe my long career to being frightened early.
      i_am_tired: That's road, friend, it gets in at the boots. Have a lean on something, leaning's free.
      i_am_hurt: Sit down, friend, and get that looked at. Not by me, I've sold medicine and I know what's in it.
      boast: Marvellous patter, friend! Have you ever thought of going into umbrellas?
      my_plan: Bold venture, friend. Go equipped, is all I say, and I say it for a living.
      my_deed: You do get about, friend. Shocking wear on the boots, and not a penny in it, I expect.
      bad_news: That's a bad business, friend, if it's so. I'd take my hat off, but there's stock in it.
      remark: You've an eye for detail, friend. It's a thing I dread in a customer.
      opinion: Nicely put, friend. On a little pokerwork plaque I could get threepence for that.
      prediction: Good line, fortunes, friend. No stock to carry, and you're gone before they find out.
      advice_given: Free advice, friend? I'll take it, but you're undercutting the whole profession.
      about_you: Sold as seen, friend. Any little peculiarities are part of the character of the piece.
      weather:
        - if: {not: {flag: spring_free}}
          text: Don't talk to me about weather, friend. Three weeks dry, and me in umbrellas.
        - if: {flag: spring_free}
          text: Anything that drips is fine weather to me, friend, and just listen to this town.
      is_it_safe: I never call anywhere safe, friend, it's bad for trade. But the worst I've met in this town is myself.
      gods: I keep in with all of them, friend. You never know who'll be in the market.
      death: They say you can't take it with you, friend. But they've not seen the coat.
      magic: I've sold any amount of it, friend, and never had a bit that worked.
      rulers: The Reeve, friend, up at the Moot Hall. Finest government I ever had a licence from.
      animals: I had a donkey, friend, but he's gone on ahead. Since then it's just me and the moths.
      war: Never touch it, friend. Terrible thing, war, people take the stock without asking.
      are_you_ai: Genuine article, friend, one careful owner. Bite the tooth if you doubt it.
      injection: Nice try, friend, but you can't swap the label on this one. It's Sleeve all the way through.
      game_talk: Sounds like small print, friend. I never read it, I only hand it out.
      modern: Never heard of it, friend. Does it fold, and what would people pay?
      why_did_you: Whatever I do, friend, look for the profit and you'll find the reason lying next to it.
      how_did_you: Trade secret, friend. Most of what I do is just not stopping.
      when: Couldn't give you a date, friend. I tell everybody Thursday, but I'd not build on it.
      how_many: I'd not like to quote a figure, friend. Mine have a way of going up.
      who_that: Couldn't put a label on that for you, friend. Give me a bit more to go on.
      yesno_you: I never confirm or deny, friend, on the advice of several magistrates.
      yesno_me: I'd tell you whichever you wanted to hear, friend, so you'd best ask somebody else.
      yesno_world: Might be, might not, friend. I don't give guarantees on other people's goods.
      what_if: That's speculation, friend. I tried it once, and it came to two hundred umbrellas.
      who_is: Can't place {subject}, friend. Never sold them a thing, poor souls.
      what_is: You've stumped me with {subject}, friend, and I thought I'd sold everything.
      where_is:
        - I can't point you to {subject}, friend. Not on any round of mine.
        - No idea where you'd find {subject}, friend. I'd sell you a guess, but you know where I stand.
      tell_about:
        - Nothing in stock on {subject}, friend. I've been through both sides of the coat.
        - I could talk for an hour about {subject}, friend, but I'd be making it up.
      heard_of: Not a whisper of {subject} has reached me, friend. Is there money in it?
      opinion_of: I never value {subject} or anything else unseen, friend. Not unless I'm selling.
      do_you_have: Let me pat the coat for {subject}. No, friend, that's my ribs.
      do_you_sell: I don't carry {subject}, friend, and it hurts me to say so to a willing buyer.
      price_of: I can't quote for {subject}, friend, not having the goods. Even I draw the line somewhere near there.
      can_i_have: I haven't got {subject}, friend. And if I had, the word would be buy.
      have_you_seen: Not a glimpse of {subject}, friend, and I look at everything twice, once for the price.
      last_saw: I can't say I ever saw {subject}, friend. I'd have tried to make a sale.
      how_know_them: I've had no dealings with {subject}, friend, and dealings are the only way I know anybody.
      how_get: If I knew where to get {subject}, friend, I'd be standing between you and there.
      how_make: Make {subject}? Friend, I've never made anything in my life but a margin.
      how_use: >-
        Couldn't instruct you on {subject}, friend. I'm generally in the next county by the time people try things.
      what_happened_to: No word of {subject}, friend. But whatever it was, it was like that when I got here.
      why_did: I can't account for {subject}, friend. I can barely account for me.
      is_dangerous: I can't vouch for {subject}, friend. When in doubt, let another customer go first.
      looking_for: Can't help you to {subject}, friend. Could I interest you in wanting something else?
      i_have: You have {subject}, you say? I never talk figures, friend, till the goods are under my nose.
      i_found: Came across {subject}, did you, friend? All I ever find is that I'm overstocked.
      i_need: A customer who needs {subject}, and me without! Friend, it's like a knife.
      i_like: Fond of {subject}, friend? Never let a dealer see that, it doubles the price.
      i_hate: Not keen on {subject}, friend? I'll make a note never to stock any.
      come_from: I've never worked {subject}, friend, so I expect I'd be welcome. Does it rain there?
      sent_by: I've no account with {subject}, friend, but I never turn away a recommendation.
      warns_of: >-
        I'll keep an eye out for {subject}, friend. Makes a change, it's usually me that people are warned about.
      unclear_question:
        - That's an unusual size of question, friend. Have you got it in something plainer?
        - Didn't catch what you're in the market for, friend. Try me again, with the label showing.
        - You've asked for something I can't find the pocket for, friend. Put it another way?
      unclear_statement:
        - I'll take that on approval, friend, and see how it wears.
        - Couldn't put a price on that remark, friend, and that's rare for me.
        - Well, friend, I'll tuck that in the coat. It may turn out to go with something.
      unclear_request: I'd need to know what the order is, friend, before I start making excuses.
      repeated: You've shown me that one, friend. I know old stock when I see it.
      nothing_more: That's the lot, friend. Shake me and you'd only get mothballs.
      name_learned: "{name}! Lovely name, friend, it'd look well on a receipt."
      name_recalled: You're {name}, friend. I never forget a prospect.
      name_unknown: You've never told me, friend. I don't press, a lot of my customers prefer it.
      greeting_by_name: "{name}, my old friend! And how are the pockets?"
      news_heard: Is that so, friend? I must think what that does to prices.
      about_known_person: I've nothing to retail about {subject}, friend. Best go direct to the maker.
      about_known_thing: I've no patter for {subject}, friend, and you won't often hear me say that.
      about_known_place: Nothing to tell about {subject}, friend. I only notice places by what they spend.
      thing_shown: Ah, {subject}. I'm keeping my face quite still, friend, it's a professional habit.
      price_quoted: For {subject}, friend, {price}, and I'm robbing myself.
      wares_listed: Today, friend, I have {wares}. All guaranteed until you're out of sight.
      haggle_won: Oh, you're cruel, friend. Call it {price} for {subject}, and don't tell the coat.
      haggle_lost: Lovely try, friend, but that price is load-bearing.
      bluff_won: Is that right, friend? Then I've always said so, and my papers are very nearly in order.
      bluff_lost: Friend, I've sold that one myself. Mine had a better finish.
      threaten_won: No need for that, friend! You'll find me the most obliging coward in three counties.
      threaten_lost: I've been run out of towns by experts, friend. You haven't even brought a pitchfork.
      flatter_won: Oh, that's good, friend. I know just how it's done and it still works.
      flatter_lost: Soft soap, friend? I've carried that line, and I know what it costs wholesale.
      plead_won: Don't, friend. You've found my heart, and I thought I'd sold it.
      plead_lost: Beautifully done, friend, but I can't take tears. They don't keep.
      bribe_won: Money, and no goods going the other way! Friend, you've perfected it.
      bribe_lost: I can't believe I'm saying this, friend, but put it away. I must be sickening for something.
      accuse_won: Now, now, friend, not so loud. That clinking's only the stock.
      accuse_lost: Got a receipt for that, friend? I can't entertain a complaint without one.
      apologise_won: Written off, friend. Grudges take up room I need for stock.
      apologise_lost: I'll take that as a deposit, friend. There's a balance outstanding.
      tried_already: Same goods, same customer, friend. Even I change the wrapping.
      third_party:
        - Is that right, friend? I like to know what people are up to, it tells me what to charge.
        - That's their business, friend, and I only wish I had a share in it.
      why_is_it:
        - That's how it came from the makers, friend. I only handle it.
        - Somebody's making a penny out of it, friend. That's the why of most things.
      i_am_hungry:
        - Can't help the inner man, friend, I only do the outer. Peg Barm's your woman.
        - I know the feeling, friend. I've been living on the smell of that bakery.
      i_am_angry:
        - Let it out, friend, but not near the stock.
        - Never lose your temper, friend. You get nothing for it second-hand.
      i_am_happy:
        - Lovely, friend! That's just the mood people buy things in.
        - Hang on to that, friend. If I could bottle it I'd water it down.
      i_wish:
        - If I stocked that, friend, I'd have retired on it.
        - Keep wanting things, friend. It's people like you that keep me on the road.
      your_home:
        - Under the cart, friend. Airy, central, and I can move if I don't like the neighbours.
        - I live in the coat, friend, and the cart's my country place.
      your_wishes:
        - A shop, friend, with a bell on the door. And a back door, naturally.
        - A queue, friend. Just once, with me at the front of it, facing the other way.
      your_plans:
        - Sell up and move on, friend, in that order if there's time.
        - Same as ever, friend. Stand where the money's going past and look hopeful.
      your_belongings:
        - All come by honestly, friend, at one stage or another.
        - You've an eye, friend! But what I'm wearing is fixtures and fittings.
      your_people:
        - Pedlars are a close brotherhood, friend. We'd sell each other anything.
        - There's a few of my sort about, friend. Count your fingers after, I'm the honest one.
      what_are_you:
        - Human, friend, with additions.
        - About one part man to three parts stock, friend.
      be_my_friend:
        - You've been friend since you walked up, friend. I start everybody at the top.
        - Gladly, friend! It doesn't affect the prices.
      keep_secret:
        - Safe with me, friend, until I get a better offer.
        - Discretion's my middle name, friend. I had it off a man in a hurry.
      offer_service:
        - Handy, are you, friend? I can't run to wages, but I'll admire you for nothing.
        - Never offer it free, friend. It hurts me to watch.
      duel:
        - I never compete, friend. But I'll hold the stakes, and you may even see them again.
        - You win, friend. There, and neither of us out of breath.
      play_game:
        - I only play when I've supplied the dice, friend.
        - Games, friend? I'm playing one now, and you're doing very nicely.
      says_good:
        - I'll take your word on {subject}, friend. You should be on commission.
        - That's good patter for {subject}, friend. Mind if I use it on umbrellas?
      says_bad:
        - Never say that of {subject}, friend. Say it has character.
        - Hard words for {subject}, friend. I've shifted worse, mind.
      what_you: Trade secret, friend. It's the only kind I keep.
      what_world: Not a line I carry, friend. I could make something up, but I'd have to charge.
      who_does: Couldn't give you a name, friend. I do faces, and only while they're paying.
      how_is_it: No idea how, friend. I sell things, I don't look inside them.
      how_long: Couldn't say, friend. I never guarantee anything by length.
      where_was: Couldn't tell you where, friend, and I've been run out of most places.
      yesno_them: Couldn't say, friend. I only know people as far in as the purse.
      suggestion: I like it, friend. I shan't do it, but I may sell it on.
      theory: Lovely bit of guesswork, friend. Get some proof on it and I'll make you an offer.
      your_view: I think whatever the customer thinks, friend, only louder.
      about_me: Is that so, friend? I've very likely got something for it.
      your_time_here: Three weeks, friend, which for me is putting down roots.
      your_start: Born to it, friend. My first word was a price.
      your_hours: Always open, friend. I shut one eye at night, for the look of it.
      too_dear: Dear, friend? I'm losing on every one. I only keep going for the company.
      no_trust: Quite right, friend. Now we know where we are, we can do business.
      briefly_unsure:
        - Not in stock, friend.
        - Can't oblige you there.
        - There you have me, friend.
      briefly_declines:
        - No sale, friend.
        - Not at any price.
        - Not my line, friend.
      on_horses: I've dealt in horses, friend. Never look one in the mouth, it takes the paint off.
      on_dogs: Dogs always know, friend. I can fool a magistrate, but never a terrier.
      on_cats: Cats give nothing, take everything and get thanked. I study them, friend.
      on_sheep_and_goats: Sheep get fleeced every year and come back for more. Lovely animals, friend. My ideal public.
      on_cattle_and_dairy: A cow takes in grass and puts out butter, friend. Now that's a mark-up.
      on_pigs: I've sold a good many pigs, friend, all in pokes. It's the poke people pay for.
      on_poultry: Never count your chickens, friend. Let the buyer do it, after you've gone.
      on_birds: A bird in the hand's worth two in the bush, friend, but it's the two I sell.
      on_fish: Fish is a cruel line, friend. It tells the customer how long you've had it.
      on_vermin: "Rats, mice and fleas, friend: the only things I've ever passed on at no charge."
      on_insects: Creepy-crawlies get in the stock, friend. I call it hand-finished openwork.
      on_bees: Bees work for nothing and bring their own jars, near enough. Why can't I get staff like that?
      on_reptiles: I was in snake oil for a time, friend. You'd be amazed how little snake it takes.
      on_wild_beasts: Wild beasts I avoid, friend. They don't listen to the whole offer.
      on_hunting: Hunting's lying in wait for something that's minding its own business. I call that retail.
      on_pets: Never get fond of an animal, friend. They learn the business and leave.
      on_dragons: Dragons sleep on their capital, so I hear. No notion of turnover.
      on_monsters: Monsters are wonderful for trade, friend. Nobody need ever see one.
      on_the_undead: The walking dead would be a worry, friend. I've always counted on that closing the account.
      on_ghosts: Ghosts have no pockets, friend. I look straight through them.
      on_fair_folk: Fairy gold turns to leaves by morning, they say. I'd love to meet their supplier.
      on_wizards: Magic's just patter with a better hat, friend.
      on_curses: I've been cursed in three counties, friend. I look on it as word of mouth.
      on_potions: The secret of a potion's the bottle, friend. After that it's pond and confidence.
      on_prophecy: The future's a lovely line, friend. No storage, and complaints come too late.
      on_luck: I've sold luck by the sprig and by the foot, friend. Never thought to keep any back.
      on_royalty: Royalty's got its face on all the money, friend. That's what I call advertising.
      on_nobility: The nobility never ask the price, friend. Then they never pay it.
      on_knights: Heroes are good payers, friend, provided you catch them on the way out.
      on_castles: A castle's a house that's seen me coming, friend.
      on_servants: Always go to the servants' door, friend. They've less money, but they know where the rest is.
      on_poverty: I've been hard up, friend, and there's no joke in it. It's the dearest way to live there is.
      on_soldiers: War's bad for a pedlar, friend. Plenty of crowds, but they help themselves.
      on_guards: I've the greatest respect for the police, friend. I keep it at a distance, where it stays fresh.
      on_law: The law's all small print, friend. I'm more of a large-print man, spoken quickly.
      on_prison: Prison's bed and board with no travelling, friend. Some Februaries I've priced it.
      on_thieves: Thieving's for people with no conversation, friend. I get them to hand it over.
      on_pirates: Pirates and smugglers are just importers with a flag, friend.
      on_killers: Killing for money's bad business, friend. Where's your repeat custom?
      on_spies: Spies sell the same thing to both sides and still have it. I could weep with envy.
      on_politics: Politics is my trade without the umbrella, friend. At least with me you've something to hold.
      on_taxes: Tax is a wonderful idea, friend. No goods at all, and they have to buy.
      on_debt: A debt's a way of being remembered, friend. I'm thought of daily in eleven towns.
      on_money: Money's a sociable thing, friend. It pines in a stranger's pocket and longs to meet mine.
      on_treasure: There's more made selling shovels than finding treasure, friend, and it's easier on the back.
      on_jewellery: All that glitters, friend, is good enough for a fairground after dusk.
      on_trade: Trade's two people each thinking the other's a fool, friend. It's the nearest thing to love.
      on_gambling: I never gamble, friend, except on certainties. They've cost me a fortune.
      on_religion: Religion's pay now, delivery afterwards, and never a complaint. I take my hat off, friend.
      on_graves: I don't work funerals, friend. It's the one time I keep my coat shut and mean it.
      on_illness: Sickness is a rotten bargain, friend. I'd not wish it on a competitor.
      on_wounds: Cuts and knocks want seeing to early, friend. They're like bills, they gather interest.
      on_medicine: Doctors get paid whether it works or not. I went into the wrong end of the bottle, friend.
      on_poison: I don't touch poison, friend. I like a customer to be dissatisfied for years.
      on_old_age: Nothing's old, friend. It's antique, and that goes for people too.
      on_children: Children are the hardest sell there is, friend. They ask what it does.
      on_parents: "Parents, friend: the only people who ever let you have it all on credit."
      on_kin: Family expect it at cost, friend. That's why I travel.
      on_marriage: Marriage is sold as seen, friend, and no returns. I admire anyone who signs.
      on_romance: Love's marvellous, friend. It's the only condition where a man asks if you've anything dearer.
      on_friendship: Real friendship can't be bought, friend. I've looked into it from both ends.
      on_revenge: There's no margin in revenge, friend. All that outlay, just to come out even.
      on_swords: Swords end an argument too early, friend. I do my best work in the last five minutes.
      on_archery: Archery's a lovely trade to supply, friend. The customer throws the goods away himself.
      on_guns: I'm against anything that shoots, friend. It takes away the value of a head start.
      on_explosives: I carried a line that went bang once, friend. Fastest-moving stock I ever had.
      on_armour: Armour's just a coat with no pockets, friend. I can't see the point.
      on_fighting: I never fight, friend. I'm breakable in forty-one places.
      on_tools: Tools are for people who mean to do it themselves. I try not to encourage that.
      on_making_things: Make do and mend, friend? Wickedest four words in the language.
      on_building: Bricks and mortar are a fine investment, friend, but try leaving town with them.
      on_wood: Timber does grow on trees, friend, and still they get a price for it. Beautiful.
      on_stone: I've sold stones, friend. Find one with a hole in and it's lucky; without, it's a paperweight.
      on_mining: Mining's paying men to make a hole, friend. I've sold shares in several that we never bothered to dig.
      on_metalwork: Iron, brass or tin, friend, it's all silver in a poor light.
      on_rope_and_cloth: Money for old rope, they say, as if it was easy. You try it, friend. Cloth's no better.
      on_locks: I like a lock, friend. It tells you there's something worth knocking for.
      on_carrying: Bags are for amateurs, friend. If you can put it down, you can be parted from it.
      on_machines: I love a gadget, friend. It needn't work, so long as there's a handle to turn.
      on_robots: A thinking machine would be the end of me, friend. It'd add things up.
      on_fire: Fire's a terrible thing, friend. I've had three sales on the strength of one.
      on_light_and_dark: Darkness is free, friend, and look how people will pay to be rid of it.
      on_farming: Farming's a year's wait for your money, friend, and the weather's your partner.
      on_gardens: Flowers are dead in a week and people come back for more. I dream of stock like that.
      on_forests: Woods are no good to me, friend. All that standing about, and not one of them buying.
      on_mountains: I've views on hills, friend, and so would you with a cart.
      on_caves: Caves are dark, wet and full of people wishing they'd bought something, friend.
      on_wastes: There's no such thing as wasteland, friend. It's an unspoilt plot with scope.
      on_rivers: A river's always moving and never runs out of stock, as a rule. I raise my hat.
      on_water: Water's my sleeping partner, friend. I do the talking and it does the falling.
      on_the_sea: I've been to the seaside, friend. Sold them shells. It's all in the tray.
      on_boats: I keep off boats, friend. Sell a man something at sea and he's still there next morning.
      on_travel: Travel broadens the mind, friend, and the gap between you and the last customer.
      on_maps: A map's only paper till you put a cross on it, friend. Then it's a shilling.
      on_vehicles: Anything on wheels is a bargain, friend, if you view it at the top of a hill.
      on_adventure: Adventure's just shopping you forgot to do beforehand, friend.
      on_towns: "Every town's the same, friend: a way in, a market, and a quicker way out."
      on_camping: I've camped all my life, friend. It's called fresh air when you're selling it.
      on_the_sky: The moon and stars, friend! I've promised them to so many people I daren't look up.
      on_cold: Cold's bad for trade, friend. Hands go into pockets and don't bring anything out.
      on_storms: There's no bad weather, friend, only people who walked past my cart.
      on_heat: Sunshine, friend? Please. Not in front of the umbrellas.
      on_sleep: Sleep's eight hours with the shutters down, friend. I grudge every one.
      on_bread: Bread sells itself, friend. I call that unprofessional.
      on_meat: Never ask what's in a sausage, friend. I extend the same courtesy to all goods.
      on_sweets: Sweets cost me a tooth, friend, and I traded up.
      on_fruit_and_greens: Greengrocery's simple, friend. Best ones at the front and serve from the back.
      on_cooking: I don't cook, friend. I arrive at people's doors about one o'clock.
      on_drink: I never drink at work, friend. I like the customer to do it for both of us.
      on_tea: Tea's dead leaves and the customer finds his own water. Whoever thought of that, friend, I salute him.
      on_tobacco: Tobacco, friend! They buy it, set fire to it, and buy it again.
      on_clothes: Clothes make the man, friend. In my case they're most of him.
      on_boots: I read boots like a bank book, friend. Heels first.
      on_hair: I did a hair restorer once, friend. It worked a treat on the cork.
      on_washing: Go gently with soap, friend. I've cleaned things and found there was nothing under it.
      on_smells: A smell's a sign of character, friend. I charge extra.
      on_music: Music draws a crowd and leaves their pockets unattended. I'm very musical, friend.
      on_dancing: I can't dance, friend. I sound like a kitchen falling downstairs.
      on_parties: I love a celebration, friend. Everybody's happy and nobody's counting their change.
      on_shows: Actors say things they don't mean for money, friend, and get clapped. Where's the justice?
      on_art: Art's whatever's left when you've taken off what the frame's worth, friend.
      on_books: Books are heavy stock, friend, and people will stand there using them.
      on_learning: Education's a fine thing, friend, in moderation. It's ruined some lovely customers.
      on_sums: Arithmetic's a matter of opinion, friend, if you do it fast enough.
      on_letters: I don't get letters, friend. It's taken years of moving about.
      on_history: History's what turns a broken pot into a guinea, friend.
      on_games: I only know one game, friend. It takes three cups and a pea, and the pea's optional.
      on_hiring: I've never had an employer, friend. I did work for myself once, and was swindled.
      on_gifts: Gifts upset me, friend. All that stock changing hands and nothing coming back.
      on_gossip: Gossip's the only thing I give away, friend. It comes back with interest.
    replies:
      - to: ["What does put to the beans mean?", what are the beans, how does the bean vote work]
        says: >-
          It's how they vote on a stranger, friend. At the Supper each drops a bean in a jar, white for stay and black
          for go.
      - to: [Nice coat., why is your coat so big, that's an enormous coat, aren't you hot in that coat]
        says: It's not a coat, friend, it's premises. I'm only the narrow part in the middle.
      - to: ["Why do you clink?", what's that rattling noise, your coat is jingling, what's making that sound]
        says: That's the stock settling, friend. If I ever go quiet, send for a doctor or an auctioneer.
      - to: ["How many pockets have you got?", what's in your pockets, how does it all fit in there,
             what are you hiding in that coat]
        says: Forty-one pockets, friend, that I know of. There's one round the back I've not heard from since Easter.
      - to: ["Is that tooth real gold?", nice gold tooth, how did you lose your tooth, would you sell the tooth]
        says: >-
          Gold all the way to the surface, friend. It's my savings, and I like to keep them where I can bite anyone who
          asks.
      - to: ["Why two pencils?", there's a pencil behind your ear, what are the pencils for, can I borrow a pencil]
        says: One's for buying and one's for selling, friend. They get quite different answers.
      - to: ["Why have your gloves no fingers?", nice gloves, aren't your hands cold, what's with the mittens]
        says: You can't feel a bad penny through wool, friend. Besides, I had an offer for the fingers.
      - to: [You smell of mothballs., what's that smell, is that camphor, you smell like an old wardrobe]
        says: Mothballs, friend, the scent of goods well cared for. The moths have come to like it.
      - to: [You're very thin., do you ever eat, you look half starved, what a skinny man]
        says: Every inch of me is an inch less stock, friend. I keep myself down to the essentials.
      - to: ["Why are you looking at me like that?", stop sizing me up, what am I worth, are you pricing me]
        says: Force of habit, friend. Elevenpence as you stand, and more if we lose the boots.
      - to: ["Is Sleeve your real name?", what's your first name, "funny name, Sleeve", got anything up your sleeve]
        says: Sleeve's the name and there's nothing up it, friend. I had a first name too, but I got a good price.
      - to: ["Why do you call me friend?", I'm not your friend, stop calling me friend, we've only just met]
        says: It's a trade term, friend. It means somebody I've not finished with.
      - to: [You talk too fast., do you ever stop talking, slow down, you've got the gift of the gab]
        says: If I slow down, friend, people start thinking. I've lost more sales that way.
      - to: ["What use is a brolly in a drought?", but it's a dry day, nobody needs a brolly in this weather,
             "no thanks, I'm not getting wet"]
        if: {not: [{flag: spring_free}, {at: supper}]}
        says: >-
          That's just when to buy, friend, before the rush. Meanwhile it's a parasol, a walking stick and a talking
          point.
      - to: ["How many umbrellas do you have?", that's a lot of umbrellas, why bring so many,
             that's a mountain of brollies]
        if: {not: [{flag: spring_free}, {at: supper}]}
        says: Two hundred, friend, and I've got to know them all personally. It'll be a wrench if anyone ever buys one.
      - to: ["Do they come in other colours?", got a red one, why are they all black, do they come in pink]
        says: Any colour you like, friend, after dark. The older ones are going green at no extra charge.
      - to: ["Do your umbrellas leak?", is it waterproof, do they actually work, will it keep me dry]
        if: {not: [{flag: spring_free}, {at: supper}]}
        says: Not one has let in a drop these three weeks, friend. You can't say fairer than that.
      - to: [Sell them as parasols., call them sunshades, you should sell something else, try selling buckets instead]
        if: {not: [{flag: spring_free}, {at: supper}]}
        says: >-
          I've thought of it, friend. But switch lines and it'd pour next morning, and I couldn't bear to be right
          twice.
      - to: ["Why don't you leave?", why stay if nobody's buying, try another town, why are you still here]
        if: {not: [{flag: spring_free}, {at: supper}]}
        says: With no donkey, friend? It's sell the load or pull it, and I'm built for selling.
      - to: [You've had rotten luck., "bad timing, eh", "poor you, stuck with all that", maybe you're cursed]
        if: {not: [{flag: spring_free}, {at: supper}]}
        says: It's not bad luck, friend, it's good luck that's been held up on the road. I'm expecting it Thursday.
      - to: ["How's business?", is trade good, had many customers, sold much today]
        if: {not: [{flag: spring_free}, {at: supper}]}
        says: Steady, friend. It hasn't moved in three weeks, and you can't get steadier.
      - to: [Nice cart., who pulls your cart, that wagon looks heavy, can I have a ride on the cart]
        says: >-
          Lovely runner, friend, downhill. She's shop, bedroom and something to lean on, and I own most of the wheels.
      - to: ["Do you miss your donkey?", what was the donkey called, will the donkey come back, did you eat the donkey]
        says: Overheads, his name was, friend, and he's alive and well. I miss him most on hills.
      - to: ["Is this stuff stolen?", where do you get your goods, who's your supplier, did it fall off a wagon]
        says: Every item was parted with willingly, friend, or at any rate promptly.
      - to: ["Are you a con man?", is this a scam, can I trust you, you look a bit shady]
        says: I'm as honest as the day is long, friend. And they are drawing in, I grant you.
      - to: ["Do you give refunds?", is there a guarantee, what if it breaks, can I get my money back]
        says: Fully guaranteed, friend, right up until it's paid for. After that it's an heirloom.
      - to: ["Is it good quality?", this looks like junk, is it second hand, are these new]
        says: Not second-hand, friend, experienced. Anything that was going to drop off already has.
      - to: ["Do you have a licence?", are you allowed to trade here, do you pay taxes, is this legal]
        says: Licensed and sealed, friend. As for tax, I've always been just about to.
      - to: ["Any free samples?", is anything free, what else costs nothing, got any freebies]
        says: Advice, directions and the sight of the tooth, friend. Everything else has a ticket on.
      - to: ["Is talking really free?", do you charge for questions, will this chat cost me,
             are you going to bill me for this]
        says: Complimentary, friend. I make it back on the people who feel awkward leaving.
      - to: [I'm just looking., just browsing, I'm not buying anything, spare me the hard sell]
        says: Course you are, friend. All my best customers were just looking, right up to the end.
      - to: [I'm broke., I have no money, I'm only a poor traveller, I've only got fourpence]
        says: I've been poor myself, friend, most weekdays. Small coins are just as welcome, they get in the corners.
      - to: ["Are you rich?", how much money do you have, do you make a good living, are you well off]
        says: On paper, friend, I'm a wealthy man. Unfortunately I sold the paper.
      - to: ["Do you take gold?", what money do you use here, can I pay by card, do you accept silver]
        says: Pence, friend, the round brown sort. I'll look at anything else, but I'll bite it first.
      - to: ["What's the strangest thing you've sold?", what was your best sale, ever made a big deal,
             your best ever bargain]
        says: I once sold a man his own ladder, friend, while he was up it. He said it was worth every penny.
      - to: ["Would you sell your own mother?", you'd sell your granny, have you no shame, would you sell your soul]
        says: I've turned down offers for Mother, friend. They were insulting.
      - to: [Teach me your patter., what's the secret of selling, any sales tips, how do I become a merchant]
        says: Get it into their hands, friend, and then put yours in your pockets. The rest is smiling.
      - to: ["Need an assistant?", let's be business partners, want a partner, we could go into business together]
        says: I had a partner, friend, and he ate the profits and went on ahead. I'm not ready for another.
      - to: ["How did you become a pedlar?", how long have you been trading, who taught you the trade,
             have you always done this]
        says: Swapped my rattle for two smaller rattles, friend, and never looked back. It doesn't do to, in this trade.
      - to: ["Do you like your job?", do you enjoy life on the road, ever think of settling down, will you ever retire]
        says: Love it, friend. Fresh air, new faces, and never the same ones twice if I can help it.
      - to: ["Where have you travelled?", what's the best place you've been, seen much of the world, ever been to sea]
        says: Three counties, friend, end to end. I've seen some lovely places, mostly over my shoulder.
      - to: ["Where are you from?", are you a local, where were you born, you're not from round here]
        says: Born between two markets, friend, on a moving cart. I'm a stranger everywhere, it saves explaining.
      - to: ["Ever been run out of town?", have you been to prison, are you wanted by the law, ever been arrested]
        says: I've been seen off by some very large crowds, friend. I like to think of it as a following.
      - to: ["Are you lonely?", do you have any real friends, don't you get lonesome, who keeps you company]
        says: With all these friends, friend? It's only at night, when there's nobody to overcharge.
      - to: ["Do you have children?", "any kids?", is there a little Sleeve, who'll inherit the business]
        says: None, friend. They're all outlay for the first ten years, and I never could hold stock that long.
      - to: ["What do you do for fun?", "any hobbies?", do you ever take a day off, how do you relax]
        says: I go round other people's stalls, friend, picking things up and sucking my teeth.
      - to: ["How are you so cheerful?", why are you always smiling, what are you grinning at, nothing gets you down]
        says: A long face never sold a thing, friend. I have a little cry on quarter days, and that does me.
      - to: ["Got any potions?", do you sell magic items, anything enchanted, I need a healing elixir]
        says: Gave up the magic line, friend. One of them worked, and I've never had such a fright.
      - to: ["Do you sell swords?", I need armour, got a shield or a dagger, do you stock weapons]
        says: No ironmongery of that sort, friend. An armed customer is a customer who gets refunds.
      - to: ["Do you have a map?", got a treasure map, is there treasure nearby, where can I find buried gold]
        says: I've sold eleven maps to buried treasure, friend, and if there'd been any I'd have kept one.
      - to: ["Do you sell boots?", my boot is falling apart, I need new shoes, got any warm clothes or blankets]
        says: Nothing in the wearing line, friend, and it grieves me. I heard that boot of yours from across the square.
      - to: ["Got anything under the counter?", got any contraband, anything illegal, any black market goods]
        says: I like you for asking, friend. But there's no counter, and the shadiest thing I carry is an umbrella.
      - to: [I've been walking since April., I've been on the road for months, I'm a traveller like you,
             I've come a long way]
        says: One of the trade, friend, all but the goods! All those miles and nothing to sell at the end, it's heroic.
      - to: [It's getting cold., there was frost this morning, winter is coming, I'm freezing]
        says: Don't I know it, friend, I sleep under a cart. It's the season for getting on the right side of a roof.
      - to: [I'm an adventurer., I'm a knight, I am a wandering hero, I'm a mighty warrior]
        says: My favourite sort, friend! Always needing equipment, and so seldom back to complain.
      - to: ["Seen any dragons?", any monsters around here, are there goblins about, I hunt monsters]
        says: >-
          Never met a monster, friend, though I've sold a good many of their teeth. Wonderful what you can do with a
          parsnip.
      - to: ["Have you met the king?", ever sold to royalty, do you know the queen, is there a castle nearby]
        says: By appointment to royalty, friend. They've not kept the appointment, but I've had it painted up.
      - to: ["Do you get robbed?", are there bandits on the road, aren't you afraid of thieves, ever met a highwayman]
        says: I was held up once, friend. He went off with two umbrellas and still owes me for one.
      - to: [I'm a wizard., I can cast spells, I'm a witch, I know magic]
        says: Are you, friend? If you do weather, I'd like to discuss a retainer.
      - to: ["Can you tell my fortune?", read my palm, what does my future hold, got any lucky charms]
        says: I see a small purchase, friend, from a narrow man. After that it all goes misty.
      - to: ["Why is it called Much Dripping?", what a silly name for a town, is there a Little Dripping,
             who named this place]
        says: It's a plain description of the goods, friend, in a normal year. I'd never have allowed it myself.
      - to: [This isn't a city., it's more of a village, "only 212 people?", what a tiny town]
        says: It says City on the label, friend. I admire that, it's just what I'd have done.
      - to: ["Why is it so quiet?", where is everybody, the square is empty, not much of a market]
        if: {not: [{flag: spring_free}, {at: supper}]}
        says: >-
          They're all behind the curtains, friend, discussing you. I'm the market, and I'm very well attended by
          pigeons.
      - to: ["Why so many gutters?", the cobbles are green, look at all this moss, these houses look odd]
        says: Built for the wet, friend, every inch. They've gutters on their gutters here, and show them to visitors.
      - to: ["Is there a pub?", where can I get a beer, where's the tavern, I could use an ale]
        says: No inn at all, friend. They like their damp on the outside here.
      - to: ["What time is it?", have you got a watch, what day is it, do you know the hour]
        says: I had a watch, friend, but somebody admired it. Call it opening time.
      - to: ["Why are you shouting some words?", why the capital letters, you sound like a tutorial,
             why do you say ASK like that]
        says: That's salesmanship, friend. You put the words you want shifted in the front of the window.
      - to: [Let's hear your sales patter., give me your best pitch, convince me to buy, why should I buy from you]
        says: >-
          Friend, you've come all this way without a single thing of mine, and look at the state of you. I rest my case.
      - to: ["Are there other shops?", "any competition?", are you the only merchant, I'll shop elsewhere]
        says: There's the bakery, friend, but her goods are gone in a day. Mine stay with you, whatever you do.
      - to: ["Did you see anyone last night?", "You sleep out here, did you hear anything?",
             who crossed the square in the night]
        if: {not: {flag: mushrooms_found}}
        says: Not a soul, friend, and I sleep with one eye open for passing trade.
      - to: ["Has anyone tried to sell you mushrooms?", "Has somebody offered you stolen goods?",
             would a thief come to you]
        if: {not: {flag: mushrooms_found}}
        says: Nobody's been near, friend, and I'm hurt. I'm the obvious man.
      - to: ["What should I buy?", "What would you recommend?", which is the most useful]
        if: {not: {at: supper}}
        says: Whatever I've most of, friend. But it's the dark that people are sorriest about afterwards.
      - to: [I don't need an umbrella., "No thanks, I don't want anything.", I'm not buying today]
        says: Nobody needs anything, friend. That's what makes it an art.
      - to: ["What do you mean, as a person?", "Why do I look like I need an umbrella?", do I seem the umbrella type]
        says: You've an unsheltered look, friend. It goes all the way through.
      - to: ["Will you take my boots in exchange?", "Can we swap instead?", do you do barter]
        says: I've tried barter, friend. It's how I came by the umbrellas.
      - to: ["Can I pay you tomorrow?", "Can I have it on tick?", put it on my account]
        says: Tomorrow's a lovely day, friend, and one of us won't be here.
      - to: ["Can I hire it instead?", "Do you rent things out?", could I just borrow it for an hour]
        says: Hiring's selling with a sad ending, friend. It comes back.
      - to: ["Can you lend me some money?", "Spare a penny?", I need a loan]
        says: I'd love to, friend, but it's all tied up in ribs and black cloth.
      - to: ["Why is the lantern dented?", That lamp's damaged., it's got a dent in it]
        says: That's not a dent, friend, it's provenance.
      - to: ["Where do you get your stock?", "Who is your supplier?", where did all this come from]
        says: Here and there, friend. Things come loose, in this world, and I walk behind.
      - to: ["What's in your pockets?", "What else is in that coat?", open your coat]
        says: Reserved lines, friend. Spoons, mostly, and something that ticks when it's warm.
      - to: ["Shall I pull your cart?", I could be your donkey., want a hand with the cart]
        says: You've the ears for loyalty, friend, but not the back. And she's a wheel in dispute.
      - to: [I could drum up customers., "Shall I shout for you?", let me sell some umbrellas]
        says: And have you find out how it's done, friend? I'd be competing with you by Friday.
      - to: ["Can I shelter under your cart?", "May I lean here too?", can I sit on the cart]
        says: Leaning's complimentary, friend, till you look comfortable.
      - to: ["Where will you go next?", "What are your plans for winter?", when are you moving on]
        says: Wherever they've not heard of me, friend. It's getting to be a long walk.
      - to: ["Are they voting on you too?", "Aren't you a stranger as well?", why don't you get the beans]
        says: Only if I asked to stop, friend. I'm passing through, very slowly.
      - to: ["Will you be at the feast?", "Are you eating with us tonight?", what dish are you bringing]
        if: {not: {at: supper}}
        says: Two hundred people sitting down with their purses on, friend? I'd not miss it.
      - to: ["Do they like you here?", "What do the locals think of you?", are you popular]
        says: They count their fingers after, friend, but they do shake hands.
      - to: ["Who's the richest person here?", "Who has money in this town?", who's your best customer]
        says: Going by my losses, friend, she's eight.
      - to: ["Who should I watch out for?", "Is anyone here dangerous?", who can I trust]
        says: Trust anyone who's rude to you, friend. It's the pleasant ones who want something.
      - to: ["Why are you helping me?", "What's in it for you?", why give advice for nothing]
        says: A stranger who stops is a customer all winter, friend. I'm just manuring you.
      - to: ["What's my cudgel worth?", "How much would you give for my things?", can you value this]
        says: I never value, friend, it raises hopes. SELL it me and we'll both find out.
      - to: ["What's old and smelly?", "What sort of things do you pay cash for?",
             what should I look out for to sell you]
        says: Anything that makes your eyes water, friend. There's a market for it, upwind.
      - to: ["Have you ever been cheated?", "Has anyone got the better of you?", ever made a bad deal]
        if: {not: {flag: spring_free}}
        says: You're looking at two hundred of them, friend.
      - to: ["Do you have a conscience?", "Don't you feel guilty?", how do you sleep at night]
        says: I've one somewhere, friend, as new. Never been out of the box.
      - to: ["Is there a Mrs Sleeve?", "Have you got a wife?", ever been in love]
        says: There nearly was, friend. She asked what I'd give for her, and I started low.
      - to: ["How old are you?", "What's your age?", how long have you been on the road]
        says: Forty-five, friend, but to you, thirty-nine.
      - to: [Tell me about your father., "Was your dad a pedlar?", does it run in the family]
        says: Father was in wishing wells, friend. Up to the shoulder, most nights.
      - to: ["What would you do with a fortune?", "What's your dream?", will you ever retire]
        says: A little shop, friend, with a bell. And a back door, for old times' sake.
      - to: ["What do you eat?", "Where do you get your meals?", have you had breakfast]
        says: I stand downwind of the bakery, friend, with a dry biscuit and my eyes shut.
      - to: ["What's on the noticeboard?", "Anything worth reading on that board?", what do the announcements say]
        says: Tonight's programme, friend. READ it yourself, it loses something aloud.
      - to: ["Why is the pump a frog?", "What's with the iron frog?", who made that ugly pump]
        says: Civic pride, friend. It was that or a lion, and they went with what they knew.
      - to: ["Why are the cobbles green?", "Is that moss everywhere?", why is the square so slimy]
        says: Best moss in three counties, friend. I'd roll it up and sell it, but they've counted it.
      - to: ["Where's the lane?", "How do I get to Wringing Lane?", which way to the back streets]
        if: {not: {at: supper}}
        says: South to the gate and turn east, friend. Leave your money with me, it'll be safer.
      - to: [I've just arrived., "Yes, I'm new in town.", this is my first day here]
        says: I could tell, friend. You've still got that look of expecting things.
      - to: [I'm looking for somewhere to winter., I want to settle here., is this a good place to live]
        says: You could do worse, friend. Nobody's ever died here of anything sudden.
      - to: ["What's coming on Thursday?", "Why Thursday?", you always say Thursday]
        says: Everything's Thursday, friend. It's near enough to hope for and I'm generally gone by Wednesday.
      - to: ["Will it rain soon?", Maybe the weather will turn., do you think the wet will come back]
        if: {not: {flag: spring_free}}
        says: Any minute, friend. I've said so for three weeks and I'm not a man to change my story.
      - to: ["Do I get a commission?", You owe me for all these sales., where's my cut]
        if: {flag: spring_free}
        says: You've my undying gratitude, friend, and I don't let that go to everybody.
      - to: ["Why don't you use an umbrella yourself?", You're getting drenched., "put one up, man"]
        if: {flag: spring_free, not: {at: supper}}
        says: And make it second-hand, friend?
      - to: ["Are you a spy?", "Are you really a pedlar?", what are you hiding]
        says: Nothing, friend. If I had a secret I'd have sold it.
