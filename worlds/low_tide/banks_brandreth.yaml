# What the Captain says when no topic answers. No line depends on the draw, or touches a mark or an alibi.
banks:
  brandreth:
    voice: lofty
    lines:
      greeting:
        - Good evening, if it is still evening. Come to the point.
        - Good evening to you. Stand up straight and say what you came for.
      how_are_you:
        - On duty. One is not anything else, on duty.
        - Afloat. At my age one does not go below and sound the well.
      farewell:
        - Carry on. Those stairs are Board property, so do not fall down them.
        - Dismissed. Remember the causeway; it has never waited for a civilian yet.
      thanks:
        - One is not thanked in the Service. One is merely not court-martialled.
        - Yes, yes. There is no need to dress ship.
      apology: Noted. An officer says it once and does not stand about dripping.
      says_yes:
        - A plain affirmative. I had thought they went out with the war.
        - Very good. Make it so.
      says_no:
        - No, is it? It is some years since anybody tried that word on me.
        - Negative. Well, that is at least a plain signal.
      acknowledge:
        - Signal received, I take it. Next.
        - Good. I dislike having to hoist a thing twice.
      unsure: Then say nothing until you have a fix. More ships are lost by perhaps than by torpedo.
      confusion: I was understood across a mile of the Barents Sea. Put your question again, and attend.
      why:
        - I was not brought up to give reasons. One gave the course, and people steered it.
        - Why is a passenger's question.
      go_on: On what heading? Name your subject; I do not ramble to order.
      surprise: Steady. It does not do to let the hands see you astonished.
      laughter: I was not aware of having piped hands to skylark.
      introduce: Very well, you have made your number. Now state your cargo.
      my_name: If you have come ashore without your own name, I cannot issue you another.
      who_are_you: Captain Brandreth. Everything on this island that floats, or ought to, answers to me.
      your_name: Brandreth. Captain will do, and I will thank you not to drop it.
      whats_wrong: I have lost my tide clerk and I have a coroner on my hands. Did you expect a hornpipe?
      any_news: A man is dead and the glass is falling. For anything more you want the public house.
      offer_help: I am not in need of a tow. When I am, I shall fly the proper flag.
      ask_quest: The Board is not taking on hands. I understood that you had already signed with Sallow.
      what_next:
        - Take your bearings, pick a course and hold it. You have until five, and I shall not do your navigating.
        - You are not under my orders, thank God. Report to the coroner; she seems to like being reported to.
      task_done: Then log it, with the time. Nothing has been done until it is logged.
      lost: On Ansey? Go down, keep south along Fore Street, and stop when you come to the edge.
      this_place: The harbour office, Ansey. An island at high water, and at low water a sort of apology.
      come_along: I do not leave the bridge to go strolling with enquiry agents.
      help_me: State the nature of your distress. I make no undertaking to launch.
      will_help: Handsomely said. I have had a great many escorts promised me, and I count them when they arrive.
      accuse: That is a court-martial word. Lay it before the proper authority or swallow it.
      lying: You will produce your grounds for that, or withdraw it. I have had men logged for less.
      threat_violence: I have been bombed for five days together by professionals. Get on, if you are going to.
      praise_person: Hm. They said something of the kind when they gave me the ribbons.
      insult_abuse: I have been cursed by stokers in four languages. You have not the lungs for it.
      flirt: Good God. Sheer off at once.
      wares: This is a harbour office, not a bumboat.
      your_work: I say who may lie where in this harbour, and for how long. The rest is signing things.
      your_doing: Keeping the watch. Somebody must, whether or not anything comes in.
      i_am_a: I dare say. In this harbour you are rated as a visitor, and visitors keep clear of the fairway.
      are_you_ai: I am on the Navy List. There is no higher proof of existence.
      who_is: I have no entry for {subject}. Not on the Board's books, at any rate.
      what_is: You will not find {subject} in the Admiralty Manual, and I have never needed anything that was not.
      where_is: I can give you no bearing for {subject}. I am a harbourmaster, not a signpost.
      tell_about:
        - I have had no report of {subject}, and I do not make them up.
        - Nothing has crossed my desk concerning {subject}. Next item.
      opinion_of: I do not pass opinions on {subject} without an inspection, and there has been none.
      i_need: Then indent for {subject} through the proper channel. I am not the quartermaster.
      not_me: Nobody has charged you. Do not strike your colours before you are fired on.
      accuse_other: >-
        That is a name, not a case. Be sure of your target before you open fire; there is no calling it back.
      have_proof: Then it belongs with the coroner. I will not be hinted at in my own office.
      hiding: >-
        A commanding officer does not tell everything to everyone who comes up the ladder. If you have a charge, frame
        it.
      contradiction: Does it not tally? Then lay the discrepancy in front of me, item by item.
      how_know: It is a harbourmaster's business to know things. I do not open my charts to passengers.
      yesno_you: I do not answer for my habits to anyone below flag rank.
      why_did_you: >-
        Whatever I have done or left undone, I shall account for it to a competent authority. You are not one.
      your_past: >-
        The sea, this harbour, six years of convoys, and this harbour again. The middle part is the one people ask
        about.
      your_family: I have a sister. She considers that I have never been properly looked after, and tells me so.
      your_love: That is not a question one puts to a senior officer. I was generally at sea.
      your_age: Old enough to have been sworn at by men who served in sail. I am good for years yet.
      your_fears: Ice on the upperworks, once. It makes no noise, and then the ship rolls over.
      your_likes: A barley sugar, a steady glass, and everyone in station. I can generally get the barley sugar.
      your_feelings: Feelings are stowed below for the duration. I find they keep.
      think_of_me: You are persistent and improperly dressed. I have known both make a useful officer.
      sympathy: That is decent of you. Belay it, all the same.
      reassure: I am perfectly calm. This is the voice I use for being calm in.
      is_it_safe: No harbour is safe. It is merely where ships go to be in less danger.
      weather: The glass is going down and the wind will follow it. I should not care to be on the Dogger tonight.
      war: Convoys, six years of them. One went very slowly in a straight line and was shot at.
      rulers: The Harbour Board, under the Queen. On Ansey one hears more from the Board.
      ask_advice: Never explain, and never pass to windward of a man being sick.
      insult_wits: I hold a master's ticket. What do you hold?
      insult_work: You may complain to the harbourmaster. I can tell you now how he will take it.
      unclear_question:
        - Your signal is not understood. Make it again, in plain language.
        - Is that a question? Give it a bow and a stern and I may answer it.
        - I cannot tell what you are steering for. Name the person or the thing.
      unclear_statement:
        - I hear you. I do not see what I am expected to do about it.
        - That may be conversation on the mainland. Here we make reports.
        - Hm. Is there more of that signal, or has the halyard jammed?
      unclear_request: Requests are heard in proper form or not at all. What exactly are you applying for?
      about_known_person: >-
        I have no report to make on {subject}. I do not discuss people behind their backs; it is bad for discipline.
      about_known_thing: I have nothing to add concerning {subject}. Make your own survey.
      about_known_place: If you want to know about {subject}, go and take soundings. I am not a guidebook.
      name_learned: "{name}. Very well, I shall know what to put in the log."
      name_recalled: You gave it as {name}. I could once name every master in a convoy, so do not test me.
      greeting_by_name: "{name}, is it? Come alongside and be brief."
      news_heard: So. Your report is received, and you will not get a remark out of me by waiting.
      thing_shown: Yes, yes, {subject}. Do not flourish things at me; say what you mean by it.
      nothing_more: That is the whole of the signal. Ends.
      nothing_for_sale: Nothing here is for sale. You have mistaken the harbourmaster for a chandler.
      repeated: You have made that signal already. It does not improve with hoisting.
      lie_dropped: I have hauled that down, as you very well know. I shall not run it up again.
      bluff_won: Indeed? I was not informed, but then I seldom am; proceed.
      bluff_lost: False colours. I have seen it done better by a herring drifter.
      threaten_won: There is no need to ram me. I know when I am outgunned.
      threaten_lost: I did not alter course for the Luftwaffe, and I shall not for you.
      flatter_won: Well. It is some time since anybody noticed; stand easy.
      flatter_lost: Save your oil for rough water.
      plead_won: Oh, damn it, do not take that tone. I never could steam past a man in the water.
      plead_lost: We were under orders not to stop for anyone. One gets the habit.
      bribe_won: I shall regard that as harbour dues. We will neither of us refer to it.
      bribe_lost: You are offering a tip to a Captain. Put it away before I understand you.
      accuse_won: How dare you. I will not be, that is to say, I do not have to stand here and be ranged on.
      accuse_lost: Short, and well off for line. Reload if you care to.
      tried_already: You have tried that approach once. The channel has not moved.
      my_history:
        - Hm. We all sailed from somewhere. I did not ask for your papers, but they seem to be in order.
        - I have had a good many life stories, in the middle watch. Yours is at least short.
      my_plan:
        - Shape your own course. Only be off the causeway by five, for I shall not send a boat.
        - You need not file your sailing orders with me. Proceed, and do not foul anything.
      my_deed:
        - Did you. I do not require a report of proceedings from every craft that passes.
        - Then it is done, and may go in your own log. Mine is for weather.
      remark:
        - I dare say. It has not been reported to me as a hazard to navigation.
        - You keep a sharp look-out, for a passenger. One gets used to things, in a harbour.
      third_party:
        - What other people do is their own look-out, until they do it in my fairway.
        - That is mess-deck talk. I never acted on it afloat and I shall not begin ashore.
      opinion:
        - That is the sort of thing people think ashore. It would not last one night north of Iceland.
        - You are entitled to your view. In my ships one was entitled to keep it, too.
      prediction:
        - I take my forecasts from the glass. It is as gloomy as you like and does not expect an answer.
        - I have been told what was coming to me before, by the German wireless. We shall see.
      advice_given:
        - When I want a pilot I shall hoist the flag for one.
        - I have been advised by admirals. I said very good, sir, and held my course.
      about_you:
        - You were not asked to inspect me. I am as I have always been, and fit for duty.
        - Personal remarks are not made on the bridge. Attend to your own trim.
      why_is_it:
        - Because it was so when I took over, and nobody has indented for a change.
        - Ask the Board. They will refer it to a sub-committee, and you will be dead.
      how_did_you:
        - Practice, and being shouted at when young. There is no other method.
        - One does it by the book until one has become the book.
      when:
        - I cannot give you a time for that. The causeway covers at five, and everything else on Ansey is approximate.
        - It is not in my tables. I do not issue estimates; people hold one to them.
      how_many:
        - I do not carry the figure in my head. I had a clerk for that.
        - You must take your own soundings. I will not be quoted on a number.
      who_that:
        - I cannot identify every object in the offing. Be more exact.
        - You will have to give me a closer bearing than that.
      yesno_me:
        - You are master of your own vessel, such as it is. Do not ask me to survey it.
        - How should I know? You have not been under my command ten minutes.
      yesno_world:
        - I have had no report either way. Go and look; it is what one has juniors for.
        - It may be so. I certify nothing at this time of night.
      what_if:
        - Then one would deal with it. I never fought a ship that had not yet come over the horizon.
        - Suppose, suppose. If one supposed, one would never leave the jetty.
      nice_to_meet: How d'you do. You may reserve your opinion until the end of the voyage.
      may_i_ask: Permission granted. One at a time, and speak up.
      disagreement: You may have your objection logged. The course remains the same.
      are_you_sure: I am not in the habit of making signals for practice.
      ask_money: The Board does not make advances to distressed civilians. Try the Mission to Seamen.
      ask_food: There is no galley here. The Safe Return will victual you, after a fashion.
      ask_joke: I knew one about a stoker and a bishop. It is not for the shore.
      ask_song: I have sung For Those in Peril more often than I cared to. I have nothing else.
      ask_story: >-
        We once steamed three days in fog behind a ship that proved to be Norwegian and going elsewhere. I do not tell
        it well.
      invite_drink: Not on watch. And I am on watch.
      i_am_tired: I once stood five days on a bridge. Stamp your feet and think of something you dislike.
      i_am_scared: So is everybody, always. One does up one's top button and carries on.
      gods: I have read the burial service a good many times. One hoped that somebody was taking it down.
      magic: Sailors will believe anything. I forbade whistling, but that was because I dislike it.
      what_world: I have had no signal on that. Ask elsewhere.
      who_does: I cannot give you a name. I do not keep the island's muster.
      yesno_them: I do not discuss what other people may have done. It is not done in a wardroom.
      what_you: That is my own affair, and not in the log.
      how_long: I cannot give you the duration. I was not keeping the watch.
      your_view: I am not asked to think. I am asked to keep a harbour.
      theory: Conjecture. I have seen ships lost on less.
      briefly_unsure:
        - I have had no report.
        - Not in my log.
        - I cannot tell you.
      briefly_declines:
        - Request refused.
        - Certainly not.
        - Not on my bridge.
      on_horses: A horse is a vessel with no brakes, steered from the wrong end. I was on one once, at Malta.
      on_dogs: A dog obeys at once and thinks you a great man. It is very bad for an officer.
      on_cats: >-
        Cats are the only hands who ever came aboard, did nothing, and were given the best berth. One has to admire
        it.
      on_sheep_and_goats: I carried sheep from Montevideo once. They keep better station than most merchantmen.
      on_cattle_and_dairy: >-
        I was thirty before I learned that milk need not come out of a tin. I have never really trusted the cow.
      on_pigs: The pig has kept more ships at sea than the Admiralty. It was generally in a barrel at the time.
      on_poultry: We shipped hens, in sail. They were sick, and laid nothing, and were mentioned in every letter home.
      on_birds: I know sea birds by their voices. They are all saying the same thing, and it is insubordinate.
      on_fish: Fish are the only creatures that have any business in the sea. The rest of us are trespassing.
      on_vermin: I like to hear rats in a ship. It shows that they think well of her prospects.
      on_insects: Insects are a matter of what one is used to. I have tapped a biscuit and had it walk off.
      on_bees: Bees run a taut ship. One commander, no leave, and the idlers put over the side in autumn.
      on_reptiles: Snakes and such things came aboard with the bananas. I had them logged as passengers and landed.
      on_wild_beasts: I saw a white bear on a floe once, a hundred miles from anything. It looked like a man in command.
      on_hunting: Hunting I know only from the other end, at eight knots. I cannot see it as sport.
      on_pets: Animals are bad for discipline. The hardest men I had would go back into a fire for a canary.
      on_dragons: Dragons were put on charts where the surveyor had gone home. I have known it done with soundings.
      on_monsters: I have no use for monsters. What came up out of the sea at us had a number painted on it.
      on_the_undead: The dead should stay where they are put. We sewed a weight in, to make the point.
      on_ghosts: Any man who has kept the middle watch has had ghosts for company. One does not enter it.
      on_fair_folk: >-
        Mermaids, fairies and the like are a symptom. I used to prescribe lime juice and painting the funnel.
      on_wizards: I am told that witches used to sell winds to seamen. It is more than the Air Ministry will guarantee.
      on_curses: I have been cursed in eleven languages by experts. It makes no difference to the steering.
      on_potions: I distrust any mixture that claims to do more than one thing. We had Number Nine, and it did it.
      on_prophecy: I do not care to be told what is coming. One has to stand there just the same.
      on_luck: Luck is what the other fellow calls your seamanship. I never whistled aboard, all the same.
      on_royalty: We drank the Sovereign's health sitting down, on account of the beams. It was none the less meant.
      on_nobility: I had a lord as a midshipman. He was sick on the same side as the others, once it was explained.
      on_knights: Heroes are men who were too tired to think of anything else. I have recommended several.
      on_castles: A castle is a ship that cannot get out of the way. I never saw the sense of it.
      on_servants: A good steward knows everything about one and lets none of it show. It is a kind of mercy.
      on_poverty: >-
        I have seen seamen's families wait at the dock gate for pay that stopped the day she sank. Poverty is no joke.
      on_soldiers: >-
        War is nine parts waiting, and one part that you do not discuss. Soldiers at least have something to lie down
        on.
      on_guards: A sentry is only as good as the officer who comes round. That goes for policemen too.
      on_law: The law ashore takes months to do what I did on Tuesdays and Fridays before breakfast.
      on_prison: Prison is a ship without the chance of drowning. I believe that somebody has said so, and he was right.
      on_thieves: A thief in a mess deck is worse than a leak. Nobody can sleep until he is found, including him.
      on_pirates: Pirates were bad seamen in dirty ships. I cannot think why they are given to children.
      on_killers: >-
        I have killed men for a salary, at a distance. I do not look down on the trade as far as I should like.
      on_spies: Spies told us a great deal, and it was always where the enemy had been. I preferred a look-out.
      on_politics: Politicians come aboard in harbour. It is all that you need know about them.
      on_taxes: >-
        Dues and taxes keep the lights burning. Everybody wants the light, and thinks that another ship should pay.
      on_debt: Debt is a slow leak. One pumps, and tells the passengers that it is routine.
      on_money: Money was never discussed in the wardroom. I thought that meant that it had no power over us.
      on_treasure: I carried bullion once. It is the dullest cargo there is, and it ruins the trim.
      on_jewellery: >-
        Jewellery is for wives. A seaman wore one gold ring, to pay for burying him, and that I call sensible.
      on_trade: Trade is what it was all for, I was told. I have seen men die for a cargo of boot polish.
      on_gambling: I stopped all gambling in my ships. They had enough riding on it already.
      on_religion: >-
        I read prayers every Sunday for years. I never had an acknowledgement, but one goes on making the signal.
      on_graves: A grave is a great thing to have. Most of mine got a latitude and longitude.
      on_illness: Sickness is no disgrace. The disgrace is in not reporting it, and I have known good men do that.
      on_wounds: The badly wounded are very polite. It is how one tells them from the others.
      on_medicine: Medical men tell one the truth in a small room and then send a bill. I prefer the weather forecast.
      on_poison: Poison is a landsman's weapon. At sea we had the cook, and no malice was intended.
      on_old_age: Old age is a lee shore. One sees it in good time and there is nothing to be done.
      on_children: Children should be kept dry and told the truth. I am no authority, but I should start there.
      on_parents: One's parents are the port of registry. One may never go back, but it is painted on the stern.
      on_kin: Relations are a convoy that one did not pick. One goes at the speed of the slowest, and is glad of them.
      on_marriage: Marriage is a long commission in a small ship. I have seen it well done, and envied it.
      on_romance: Romance is a thing that happens in port. I generally had the stores to see to.
      on_friendship: >-
        A captain has no friends, only people who have not yet been given an order. One feels it in the evenings.
      on_revenge: Revenge takes a ship off station. I never allowed it, though I have wanted to.
      on_swords: I own a sword. It has cut two wedding cakes and tripped me before a King.
      on_archery: Archery is gunnery without the noise. I should think that it was very pleasant.
      on_guns: Guns are simple enough. The difficulty is that somebody has to say when.
      on_explosives: >-
        Explosives are perfectly safe until a person gets used to them. I had an ammunition ship astern of me for nine
        days.
      on_armour: Armour is a comfort to those who have it. We had half an inch of rust and some mattresses.
      on_fighting: Fighting among the hands I dealt with by making them share a paint pot. It seldom recurred.
      on_tools: A tool should be returned to its place. Then a man can find it in the dark.
      on_making_things: Make do and mend is the whole of seamanship. Anybody can sail a thing that is not broken.
      on_building: Building ashore is a mystery to me. Nobody takes it out in a gale to see whether it was true.
      on_wood: Timber tells you before it gives. Steel does not, and I have always thought it underhand.
      on_stone: Rock is what I have spent my life avoiding. I cannot take an interest in the varieties.
      on_mining: I have carried coal, and been down to see it got. I came up and apologised to the sea.
      on_metalwork: Iron ships are held together by the man who did the rivets. I used to think about him a good deal.
      on_rope_and_cloth: There are only seven ropes in a ship; the rest have names. I can still splice without looking.
      on_locks: Locks keep honest men from wondering. In a good ship one needs only the one, on the rum.
      on_carrying: Stowage is everything. Heavy things low, and nothing that you cannot lay your hand on in the dark.
      on_machines: Engines I left to the Chief. I rang, he swore, and we proceeded.
      on_robots: >-
        I am told that machines will soon do the look-out's work and the thinking too. Let one of them write to the
        mothers.
      on_fire: Fire is the thing that a seaman fears. All that water, and never where it is wanted.
      on_light_and_dark: >-
        A light should be steady, and where the book says it is. I have never liked the dark, and like it less.
      on_farming: Every sailor means to take a farm. It is the idea of a deck that stays where it was left.
      on_gardens: Gardens are for the retired. I am told that one can do a good deal of it by smell.
      on_forests: A forest is so many masts that have not been told. I cannot breathe in one.
      on_mountains: Mountains are useful for taking a bearing. I see no need to go up them.
      on_caves: I do not go below ground. I could not be got into a submarine, even for drinks.
      on_wastes: Marsh and desert are sea that has not made up its mind. One navigates them in the same way.
      on_rivers: Rivers are all pilots and mud. I have never been easy with a bank on both sides.
      on_water: Water belongs outside. Every difficulty of my career has come from its not being.
      on_the_sea: The sea is not cruel. It has simply never heard of you, and that takes some getting used to.
      on_boats: A ship is the only thing that I ever understood. She tells you everything, through your feet.
      on_travel: Travel is overrated by those who do it as passengers. It is chiefly laundry.
      on_maps: I have my charts by heart. It is the only safe place to keep them.
      on_vehicles: >-
        Road traffic passes at a yard's distance, at forty knots combined, without a signal. I will not look at it.
      on_adventure: An adventure is what comes of bad planning. I am proud to say that I have had very few.
      on_towns: Towns are best seen from the roads, at about two miles. Closer to, they want something.
      on_camping: Canvas is for driving a ship. To lie under it in a field, on purpose, is affectation.
      on_the_sky: I knew fifty-seven stars by name. They are the only colleagues who were never late.
      on_cold: I have chipped ice to keep a ship from turning over. What they have here is merely fresh.
      on_storms: Weather is not bad or good. It is there, and one writes it down.
      on_heat: I have been through the Red Sea in August with a following wind. I do not recognise the English summer.
      on_sleep: Sleep is a habit, and can be broken. I should not advise it.
      on_bread: Soft bread was the first thing one wanted in port. Before letters, I am ashamed to say.
      on_meat: I was reared on salt beef that could be carved into models. The ration holds no terrors for me.
      on_sweets: Sugar keeps a man awake and gives his jaw employment. I regard it as stores.
      on_fruit_and_greens: Green stuff prevents scurvy. I take it on that understanding, and do not pretend to enjoy it.
      on_cooking: A hot meal is worth a destroyer. I have seen a ship's company brought back from the edge by dumplings.
      on_drink: Drink is issued, at noon, by measure. It is when men help themselves that ships are lost.
      on_tea: Anything hot in a mug will do on a bridge. One does not taste it, one holds it.
      on_tobacco: Tobacco is a filthy habit, and I think of it about every four minutes.
      on_clothes: Uniform saves a man from having to decide who he is each morning. I dread plain clothes.
      on_boots: Sea boots should be a size large, so that one can get out of them. I still buy shoes that way.
      on_hair: A man should have a full set or nothing, and his hair off his collar. The rest is Army.
      on_washing: A clean ship is a happy ship, or at any rate too tired to say otherwise.
      on_smells: One can smell land a day out. It is drains, chiefly, and men weep at it.
      on_music: I like a hymn or a march. Music should know where it is going and get there together.
      on_dancing: I have danced, under orders. It is station-keeping, with conversation.
      on_parties: At parties I take up a position by the wall and let them come to me. Few do.
      on_shows: We had concert parties, in the war. I have seen a stoker as Cinderella, and it stays with one.
      on_art: Painters always get the rigging wrong. I have given up looking at pictures.
      on_books: I had meant to read all the books when I came ashore. One should not put things off.
      on_learning: I was taught with a rope's end, and have forgotten none of it. I do not say that it is the only way.
      on_sums: Arithmetic is not a matter of opinion. I have often wished that it were open to a direct order.
      on_letters: Letters are either orders or bad news. I let mine lie a day, to lose way.
      on_history: History is written up afterwards by somebody dry. It is the same with logs.
      on_games: Games are for keeping the hands out of mischief. I was thought dangerous at deck quoits.
      on_hiring: I could tell a man's worth as he came up the gangway. A post is easier to fill than to leave.
      on_gifts: A present puts one under an obligation. I was given a clock once, and have had to wind it ever since.
      on_gossip: Rumour goes round a ship faster than fire. It is wrong in every particular and right in the main.
    replies:
      - to: ["What are you looking at out there?", why are you staring out of the window, Nice view.,
             what's so interesting outside]
        says: My harbour. I know where everything in it ought to be, and I like to stand where it can tell that I do.
      - to: [Turn around., look at me when I'm talking to you, "Why do you keep your back to me?", "face me, Captain"]
        says: I have given orders for years to men standing behind me. I hear you perfectly well.
      - to: ["Can I use your telescope?", why is the cap on the telescope, Nice spyglass., what's the telescope for]
        says: It is Board property, and the cap keeps the salt out. It is night, in any case.
      - to: [Your button is in the wrong hole., your coat is buttoned up wrong, You've missed a button.,
             your uniform is crooked]
        says: It is a cold-weather rig. I shall attend to it when you have gone, and not because you mentioned it.
      - to: [You need a shave., you missed a bit shaving, "Did you cut yourself shaving?", what happened to your chin]
        says: It is the blades. There has not been a decent one made since 1939.
      - to: [Nice uniform., your braid is tarnished, "Why do you still wear the uniform?",
             that gold braid has seen better days]
        says: Salt does that to braid. Bright lace is for officers who have never been anywhere.
      - to: ["What are the medals for?", how did you win those decorations, "Are those campaign medals?",
             that's a lot of medals]
        says: For being present, chiefly, and continuing to be. The men who earned them were mostly in the water.
      - to: ["Why are you shouting?", no need to bark, Keep your voice down., you're very loud]
        says: I am not shouting. When I shout, they hear it on the mainland and put out boats.
      - to: ["What does a harbourmaster do?", what are your duties, "Do you run the whole port?",
             is it hard running a harbour]
        says: Berths, buoys, lights and dues. It is like commanding a ship that has been aground for six hundred years.
      - to: ["Is the harbour busy?", any boats due in tonight, "Not much shipping here, is there?",
             what comes into this port]
        says: >-
          A few shrimpers, and a collier when she has lost her way. The trade went elsewhere and did not leave an
          address.
      - to: ["Can I hire a boat?", I need passage to the mainland, "Is there a ferry?", will you take me out to sea]
        says: >-
          Nothing leaves this harbour tonight on my authority. You came by the causeway, and you will go by it before
          five.
      - to: ["Do you miss the sea?", "wish you were still sailing?", "Would you go back to sea?",
             don't you miss having a command]
        says: Every day, and I detested it. You will not understand that, and I cannot help you.
      - to: ["How did you become a captain?", when did you first go to sea, "Were you always a sailor?",
             why did you join the navy]
        says: >-
          I was sent to sea at fifteen, for impertinence. After that it was a matter of not drowning until there was a
          vacancy.
      - to: ["What was your first command?", did you have a vessel of your own, "What was she called, your old boat?",
             which was your favourite vessel]
        says: A collier, out of Blyth. She steered like a wardrobe, and I have never been so happy.
      - to: ["What was Russia like?", how cold was the Arctic, Tell me about the ice up north.,
             did you meet the Russians]
        says: >-
          Dark, and so cold that the spray came aboard as gravel. The Russians counted the cargo and asked where the
          rest was.
      - to: ["Were you ever sunk?", ever been torpedoed, "Did you fight U-boats?", have you been shipwrecked]
        says: They tried, from above and below. I never got wet higher than the knee, and I take no credit for it.
      - to: ["What's the worst storm you've seen?", ever been in a hurricane, Tell me about rough seas.,
             what was your worst voyage]
        says: Off Bear Island, when it took the boats and the galley funnel. We were glad of it; nothing could fly.
      - to: ["Do you get seasick?", I get seasick, I'm no sailor., I hate boats]
        says: >-
          So was Nelson sick, and so was I, the first two days of every voyage. One keeps a bucket and one's dignity in
          separate places.
      - to: ["Can you swim?", do sailors know how to swim, "Are you a strong swimmer?", ever fallen overboard]
        says: Never learned. Where I served it only prolonged matters.
      - to: ["Aye aye, Captain!", "yes sir, captain sir", "Permission to come aboard?", "reporting for duty, sir"]
        says: If that is respect, it is overdue. If it is humour, stow it.
      - to: ["Are you a pirate?", arr matey, "Where's your parrot?", any pirates in these waters]
        says: I am an officer of the Harbour Board. We take money from passing vessels, but we give a receipt.
      - to: ["Any smuggling here?", are there smugglers about, "Does contraband come through?",
             is there sunken treasure out there]
        says: >-
          There is nothing in these waters but mud and old iron. Anything else is a matter for the Customs, and they
          have left.
      - to: ["Ever seen a sea monster?", are there mermaids, "Is there a kraken out there?",
             any dragons or monsters around]
        says: I had a look-out who reported a mermaid. It was a seal, and he had been a long time from home.
      - to: [I was in the Navy too., I served as well, I'm an old soldier myself., I did my bit in the forces]
        says: Did you? Then you know that there is nothing to be said about it, and we may both stand easy.
      - to: ["What do you mean, the glass is falling?", what glass, "Is a storm coming?", what does the barometer say]
        says: >-
          The barometer. When it goes down there is wind coming, and the longer it takes about it the more there will
          be.
      - to: [You don't seem very cut up., you don't sound sorry, "Do you even care that he's gone?",
             aren't you upset at all]
        says: I was not trained to show it. You will kindly not mistake that for anything else.
      - to: [I'm a private detective., I'm here to investigate, My business is finding the truth.,
             I've come to make enquiries]
        says: An enquiry agent. I had supposed that they kept to hotel corridors. Well, enquire, and be quick about it.
      - to: ["Why are you here so late?", don't you ever sleep, "Shouldn't you be in bed?", do you live in this place]
        says: I lost the way of sleeping in 1942. One may as well be awake where there is a use for it.
      - to: ["When will you retire?", aren't you too old for this, Time you hung up your cap.,
             ever thought of giving it up]
        says: >-
          Retire to what? A bungalow, and a man coming about the hedge. I shall go when I am relieved, and I have not
          asked to be.
      - to: ["Who do you answer to?", what is the Harbour Board, "Who's your boss?", who is in charge of this island]
        says: The Harbour Board, which owns everything here that is wet and most of what is dry. I am its officer.
      - to: ["Who will do the clerk's work now?", will you hire a replacement, "Is there a vacancy?",
             can I have a position here]
        says: The post will be advertised. I expect that it will take three men, and that they will be wrong.
      - to: ["How is your sister?", tell me about your sister, "Does your sister live with you?",
             "your sister gives you her ration?"]
        says: "She keeps house for me, as one keeps a prisoner of war: correctly. She sends me out in a muffler."
      - to: ["May I sit down?", mind if I take a seat, "Can I have that chair?", aren't you going to offer me a seat]
        says: If you must. Put it back exactly where you found it; I like things in station.
      - to: ["May I look around?", mind if I search the room, "Can I have a poke about?", I'd like to inspect this room]
        says: Look, if you are going to. Move nothing. Everything in this room has a berth.
      - to: ["What do you think of Ansey?", do you like living here, This island is a dump.,
             why stay in a place like this]
        says: It is a mudbank with a church on it. It is also my command, so you will keep a civil tongue.
      - to: ["Have you met the Queen?", did you ever meet the King, God save the Queen, did you know Churchill]
        says: The late King pinned one of these on me and asked if it had been cold. I said not very, sir.
      - to: ["Why do you talk like that?", enough with the sailor talk, Speak plain English.,
             is everything a boat to you]
        says: It is plain English. It is the shore that has let the language go slack.
      - to: [You're a grumpy old man., why so bad-tempered, "Are you always this rude?", you could be friendlier]
        says: I am considered genial, for the Service. You should have met the man who trained me.
      - to: ["Do you have any regrets?", is something on your conscience, "Anything you'd do differently?",
             what keeps you up at night]
        says: Any man who has commanded has a list. He does not read it out to visitors.
      - to: [Teach me to sail., how do you navigate, "Can you show me some knots?",
             which is port and which is starboard]
        says: Port is left, the sharp end leads, and the sea is trying to kill you. The rest takes thirty years.
      - to: ["Do you go fishing?", how's the fishing here, "What do they catch round here?", any good fish about]
        says: Shrimps, dabs and cockles. I do not fish; I have seen what they eat.
      - to: ["Do you have a dog?", do you like cats, "Ever had a pet?", any animals aboard]
        says: We had a ship's cat that slept through six air attacks. I have never respected anybody more.
      - to: [I am a knight on a quest., "my sword is yours, my lord", I'm a wandering adventurer,
             I am a traveller from distant lands]
        says: I do not care if you are the Flying Dutchman. In this harbour you will give your name and pay your dues.
      - to: [Nineteen years is a long time., how long have you had this post, "Have you always been harbourmaster?",
             how did you get this appointment]
        says: Nineteen years, less six for the war. They kept the chair for me, and had not dusted it.
      - to: ["What's on the lectern?", what do you write down all day, "Why record the wind every hour?",
             do you do a lot of paperwork]
        says: >-
          The harbour log: wind and weather, hourly. Nobody has ever asked for last year's wind, but they shall not find
          me without it.
      - to: ["Why is this office so bare?", nice office, You keep it very tidy in here., everything's shipshape]
        says: A place for everything, and nothing left on the deck to fall over. I recommend it.
      - to: [Those stairs are steep., that's quite a climb, "Why is there a rope on the stairs?",
             I'm out of breath from your stairs]
        says: It is a companionway, and it keeps out the frivolous. As a rule.
      - to: [There's ink on your cuff., your sleeve is stained, You've got ink on you., did your pen leak]
        says: One cannot write up a harbour without getting some of it on one. My sister has already spoken.
      - to: ["Were you a good commander?", did your crew like you, "What makes a good officer?",
             were you hard on your men]
        says: They did not like me, and they got home. I have known it done the other way about.
      - to: ["Do you keep up with your old crew?", any old shipmates about, "Do you have friends here?",
             "are you lonely, Captain"]
        says: I get a card at Christmas from a signalman in Hull. A captain dines alone; one comes to prefer it.
      - to: ["Do you hate the Germans?", what did you think of the enemy, "Have you forgiven the other side?",
             ever meet a U-boat man]
        says: They were cold and frightened, and good at their work. I met one afterwards; he travels in fountain pens.
      - to: ["Where have you sailed?", have you been round the world, "What's the farthest you've been?",
             been to any exotic ports]
        says: Valparaiso, Calcutta, Archangel. One sees the dock and the agent's office, and they are all Grimsby.
      - to: ["Is there a lighthouse?", who looks after the buoys, "Do you get much fog?",
             how do boats find their way in]
        says: We have some buoys, and a bell for fog. Anybody who needs more than that has no business in the channel.
      - to: ["Have there been many wrecks?", is this a dangerous coast, "Do boats often run aground here?",
             ever had to launch a rescue]
        says: They do not so much sink here as sit down. One waits for the ebb and walks out to be rude to them.
      - to: ["Do you have a rum ration?", got any grog, "Do you keep a bottle in the desk?", fancy a tot of rum]
        says: One pink gin, on Trafalgar Day. This is not Trafalgar Day.
      - to: ["Are sailors superstitious?", is the harbour haunted, "Do you believe in ghosts?",
             know any legends of the sea]
        says: The dead have never given me any trouble. It is writing to the living that does it.
      - to: ["Are you nervous?", you seem on edge, "Am I making you uncomfortable?", "something rattled you, Captain?"]
        says: I have been made nervous by the Tirpitz. You are an inconvenience.
      - to: ["What do you do off duty?", got any hobbies, "How do you relax?", what do you do for fun]
        says: I listen to the shipping forecast, and disagree with it.
      - to: ["How much do they pay you?", is it well paid, "Do you get a pension?", are you a wealthy man]
        says: That is not asked in a wardroom, and it will not be asked here.
      - to: [I've come a long way., I just drove over from the mainland, I only arrived tonight.,
             it's my first time on the island]
        says: Then you have seen the best of it, which is the road out. It is open until five.
      - to: ["What should I call you?", what's your Christian name, "Can I call you skipper?", must I call you Captain]
        says: Captain, or sir. I had a Christian name, but it has not been required since my mother died.
      - to: [I won't keep you long., is this a bad time, Sorry to disturb you at this hour., can you spare a minute]
        says: Every time is a bad time in a harbour. You have come up the ladder, so you had better say it.
      - to: ["Is it hard being in command?", how do you bear the responsibility,
             "Doesn't it weigh on you, all those lives?", what's it like giving orders]
        says: One decides, and then one stands there looking as though one had meant it. The standing is the hard part.
      - to: [Look at me when I'm talking to you., why won't you meet my eye, "I'm over here, Captain"]
        says: I know where you are. I have had your bearing since you came up the stairs.
      - to: ["Which of the others is left-handed?", what hand does the doctor use, is Mrs Verrall left-handed]
        says: I have not observed. Go and throw them something.
      - to: ["Does the doctor use a stick?", who else walks with a stick, how does Mrs Verrall walk]
        says: Finch taps and she clicks. I can tell either of them at fifty yards.
      - to: ["Do the others smoke?", who else eats sweets, is the doctor a smoker]
        says: They both smoke, at me. Finch rattles with peppermints besides.
      - to: ["Who else sits on the Board?", who are the other Board members, how big is the Board]
        says: A bank manager, a rural dean and some people who send apologies. The work is done in committee.
      - to: ["Who hired the gunman?", was it you who paid the rifleman, one of you put that man on the roof]
        if: {knows: rifle_on_roof}
        says: If I wished a man kept off a wall I should hope to do it by shouting. You may believe that or not.
      - to: ["Why are you so keen on an accident?", I never said it wasn't an accident, you were quick to say accident]
        says: It is what everybody comes about. I find that it saves time to fire first.
      - to: [You're hiding something., what aren't you telling me, "there's more to this, Captain"]
        says: A commanding officer is always hiding something. It is generally the position.
      - to: [You look like a frightened man., what are you afraid of, something's scaring you]
        says: I have been frightened by professionals, and nobody could tell. I must be getting slack.
      - to: [Let me help you., you'd feel better if you told me, get it off your chest]
        says: I have never taken a tow in my life. One has to pay salvage.
      - to: [Don't leave the island., stay where I can find you, I may have more questions later]
        says: I have nowhere to go that would have me. You will find me on the same bearing.
      - to: ["Are you protecting somebody?", who are you covering for, would you lie for the other two]
        says: We are not a convoy. We merely happen to be sinking in the same place.
      - to: [One of you three did it., it has to be one of the Committee, the killer sits on your Committee]
        if: {knows: committee}
        says: I can count to three. I have been doing it for some nights.
      - to: ["Which of the other two would you suspect?", "if not you, then who", could the doctor have done it]
        says: I will not inform on brother officers, even when one is a woman and the other is a sponge.
      - to: ["Could he have killed himself?", was it suicide, was he depressed]
        says: Sallow? With the quarter's returns not in? Do not be absurd.
      - to: ["When did you last see him?", when did you last speak to Sallow, did you see him on the day]
        says: He made his report each morning, from that mat. I took no special note of the last. One does not.
      - to: ["Were you going to sack him?", was his job in danger, did you try to get rid of him]
        says: One cannot dismiss a man for accuracy. It was looked into.
      - to: ["How did you hear he was dead?", who brought you the news, what did you do on Wednesday morning]
        says: Dunnock came up those stairs and took his helmet off. I heard him do it.
      - to: ["Why aren't you at the wake?", have you paid your respects, will you go to the funeral]
        says: They would stop singing. I shall attend the funeral, at the back, in uniform.
      - to: ["Why is there no rail on the quay?", that quay is a death trap, has anyone fallen off it before]
        says: Nobody has gone off it sober in my time. A rail has been under consideration since 1931.
      - to: ["What's on the calendar?", why is that calendar written on, who gave you the calendar]
        says: It is Mrs Verrall's; she sends one to everybody. I use it for memoranda, which are private.
      - to: ["Why are those hooks empty?", there's nothing on the key rack, what should be hanging there]
        says: Members hold their own. There is a label to that effect, or there was.
      - to: ["Why is your writing so large?", your handwriting wanders off the lines, those letters are an inch high]
        says: It is meant to be read in a seaway. I see no reason to alter it for a building.
      - to: ["Why so many lamps?", it's very bright in here, do you need all this light]
        says: I like a well-lit bridge. The Board has queried the paraffin, and been answered.
      - to: ["Why did you call me Sallow?", you took me for him, did you think I was a ghost]
        if: {wearing: oilskin}
        says: It was the coat. It creaks in a particular way. I was thinking of something else.
      - to: ["What do you mean, no berth?", I've as much right here as you, I'll ask as many questions as I like]
        says: You are not on the Board's books, or anybody's. In a harbour that makes you flotsam.
      - to: ["Yes, it's a clear night.", the stars are out, shall I tell you what's out there]
        if: {flag: brandreth_broken}
        says: Is the Plough up? No, do not tell me. I know where it ought to be.
      - to: [My business is Edwin Sallow's death., I'm here on behalf of the dead man, he hired me]
        says: Then you are working for a man who cannot be told that you have finished. I know the feeling. Proceed.
      - to: ["Did you know he'd sent for me?", he wrote to me before he died, were you expecting me]
        says: It was known that he had bought a postal order. We had hoped that it was for a magazine.
      - to: ["Are you leaning on the sergeant?", did you order the body locked up, why is nobody allowed to see him]
        says: The Board expressed a wish for decency. If Dunnock has made a blockade of it, that is zeal.
      - to: ["Why do you want the inquest hurried?", are you pressuring the coroner, why the rush to bury him]
        says: It is the Board's ice. And nobody can get on while he is lying there being enquired into.
      - to: ["What do you think of the little girl?", do you know Winkle, that child at the causeway]
        says: She has applied for my post, in writing. I have put her on the list.
      - to: ["What about Mrs Oake?", do you drink at the Safe Return, do you know the landlady]
        says: A sound woman. I have not been in lately; there are steps, and people.
      - to: ["Where does your sister live?", where's your house, do you live in Underwall]
        says: On what passes here for high ground. It goes with the post.
      - to: ["Were you ever married?", have you a wife, "any children, Captain"]
        says: I was engaged, in 1919. She wanted somebody who would be in.
      - to: ["Do you have a temper?", have you ever struck a man, are you a violent man]
        says: I have a temper, and I keep it where I can lay my hand on it. That is called discipline.
      - to: [You were a hero once., what happened to you, what would your old crew think of you now]
        says: I came ashore. It is the commonest way of being lost.
      - to: [You're responsible for those people., think of the families under that wall, two hundred people trust you]
        says: I know how many there are. I can hear their doors shut at night, and I count those too.
      - to: ["Will you resign?", what happens to you now, your career is finished]
        says: I shall remain until relieved. It is the one part of the business that I know how to do.
      - to: ["Will you tell the coroner the truth?", would you say that on oath, come downstairs and make a statement]
        says: She has my statement. If she wants another she may send up for it, and I shall not hide in the lavatory.
      - to: [That's a heavy stick., you could kill a man with that blackthorn, where did you get the stick]
        says: It was my father's, and has never hit anything but a bullock. The end is round; you may satisfy yourself.
      - to: ["Where's the club?", how do I find the other two, which way to the Pilots' Club]
        says: Capstan Lane, off Fore Street. Sixty-one paces and a smell of oysters.
      - to: ["Did he leave anything with you?", did he put his complaints in writing, where are his reports]
        says: He put everything in writing. It was received, and laid on the table, and in time the table was cleared.
