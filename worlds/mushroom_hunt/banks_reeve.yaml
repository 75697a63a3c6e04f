# What the Reeve says when no topic answers. Every line is public.
banks:
  reeve:
    voice: brisk
    lines:
      greeting:
        - Good day. I declare this conversation open.
        - Hello. Taken as read; what is your business?
      how_are_you:
        - Overdue in all departments. Thank you for raising it.
        - I have not had time to find out. It is down for next month.
      farewell:
        - Adjourned. Thank you for attending.
        - Goodbye. That was very nearly brief, and I am grateful.
      thanks:
        - A vote of thanks. Carried, with the chair abstaining.
        - Noted, with pleasure. I do not get many; it is mostly drains.
      apology: Apologies are normally taken at the start of the meeting. I shall fit it in.
      says_yes:
        - One in favour. Splendid; I wish the council were as quick.
        - The ayes have it. Next.
      says_no:
        - One against. It will be recorded.
        - No. Thank you; it takes some councillors an hour to say that.
      acknowledge:
        - Good. No matters arising?
        - Then that is disposed of. I do like an item that lies down.
      unsure: An abstention. Come back to it when you have a view.
      confusion: I talk in headings; it saves time. Say which you want expanded.
      why: The reasons will be in an appendix. Nobody has ever reached one.
      go_on: That was the summary, and I only do summaries. Raise a particular item.
      surprise: Order, please. Astonishment may be expressed afterwards, outside.
      laughter: Laughter, in brackets. Proceed.
      introduce: You are added to those present.
      my_name: You are the item. If there is a name as well, state it for the record.
      who_are_you: Honoria Plumb, Reeve of Much Dripping. Anything that is nobody's job is mine.
      your_name: Plumb. Reeve Plumb, or Madam Chair if you are about to be difficult.
      whats_wrong:
        - if: {not: {flag: spring_free}}
          text: >-
            A city famous for damp, with no water, and a Supper to get through. Otherwise only the usual forty things.
        - if: {flag: spring_free}
          text: Nothing that is not ordinary paperwork. It is damp paperwork again, thank goodness.
      any_news:
        - if: {not: {flag: spring_free}}
          text: Item one, no water. Item two, the Supper, which goes ahead regardless.
        - if: {flag: spring_free}
          text: Item one, the water is back. Nobody is attending to item two.
      offer_help: A volunteer. Be careful; that is very nearly how I got this chain.
      ask_quest: >-
        The City has no paid posts. It has any number of residents with troubles, and you may apply to them direct.
      what_next: List what is outstanding, and do the top one. I have governed for years on that.
      task_done: Reported complete. I shall hold the item open until somebody else has noticed.
      lost: >-
        Much Dripping: Hall north of the square, gate south, bakery west, Maggot east. It is not a large enough city to
        be lost in.
      this_place:
        - if: {not: {at: supper}}
          text: The Moot Hall, seat of government of the City of Much Dripping. Mind the buckets.
        - if: {at: supper}
          text: The Supper. It is the one meeting of the year at which Much Dripping is quorate.
      come_along: The chair does not move. People move things, and the chair sits there.
      help_me: State the problem in one sentence. If it takes two, it is a subcommittee.
      will_help: Minuted, with your name against it under Action.
      accuse: Is that a motion of censure? You will need a seconder, and some facts.
      lying: I have not the time to invent things. You may dispute the record in the usual way.
      threat_violence: Out of order. I have a gavel on me, and I am very accurate.
      praise_person: That is not on the agenda, but I shall allow it.
      insult_abuse:
        - Unparliamentary. Withdraw it, or yourself.
        - I have chaired the allotments committee. You will have to do a great deal better than that.
      flirt: Motion fails for want of a seconder. Next.
      wares: The City sells nothing. It tried once, with mildew.
      your_work: I am the Reeve. I chair the council, seal what is put in front of me, and am blamed for the drains.
      your_doing:
        - if: {not: {at: supper}}
          text: Sealing. Do go on; it does not involve my head.
        - if: {at: supper}
          text: Presiding, and guarding the jar. I hope at some point to meet a potato.
      i_am_a: Occupation noted. We have no by-law against it that I recall.
      are_you_ai: I am quite real. No one would invent this much paperwork.
      who_is: I do not have {subject} on the roll. Next name.
      what_is: I have had no paper on {subject}. Or I have, and sealed it.
      where_is:
        - I cannot direct you to {subject}. Not within the City boundary, to my knowledge.
        - The location of {subject} is not before me. Try somebody who gets out.
      tell_about:
        - I have not been briefed on {subject}. Unlike some councillors, I regard that as a reason not to speak.
        - Nothing has been tabled on {subject}. Have you another item?
      opinion_of: The chair has no position on {subject}, and no time to get into one.
      i_need: There is no provision for {subject} in the estimates. There is barely provision for wax.
      have_you_seen: I have not seen {subject}. I have not looked up since about Easter.
      heard_of: No mention of {subject} has reached the chair. Please do not let that change.
      do_you_have: The City does not possess {subject}. The inventory is chiefly buckets.
      looking_for: I cannot produce {subject}. Ask the public; they know everything, and write in to say so.
      is_dangerous: We have had no complaints about {subject}, and people here complain of the dew.
      what_happened_to: I have had no report on {subject}. I shall not be calling for one.
      how_get: There is no procedure for obtaining {subject}. I am as surprised as you are.
      sent_by: I have no correspondence from {subject}. You will have to speak as a private member.
      your_past: I left a meeting for two minutes, and came back Reeve. Everything since has been matters arising.
      your_family: I have two hundred and eleven dependants. Any private arrangements are not before the meeting.
      your_love: Deferred. It has been carried forward for a good many years.
      your_age: That figure is not published.
      your_likes: A meeting that ends early. I have also heard good things of lunch.
      your_fears: The words, just one more small point. I hear them in my sleep.
      your_feelings: Feelings come under Any Other Business. I am told I have several waiting.
      your_skills: I can seal a document a breath, and stop a councillor with one eyebrow. The rest is stamina.
      think_of_me: The chair is impartial. The town will say what it thinks of you, in beans.
      new_here: Welcome to Much Dripping. Be useful, be seen at it, and keep your remarks short.
      my_grief: I am truly sorry. The agenda can wait; it always does for that.
      i_am_sad: I am sorry to hear it. Take five minutes, off the record; I would if I could.
      i_am_tired: Seconded. Sit down, if you can find anything without papers on it.
      i_am_scared: Break it into items. Nothing is so frightening once it is numbered.
      boast: Congratulations. Is there a motion attached?
      my_plan: Proposal noted. It requires no money from the City, so I am inclined to like it.
      opinion: Thank you for that contribution from the floor.
      advice_given: Your recommendation is received, and will lie on the table. A good deal does.
      ask_advice: Decide quickly, be fair, and never leave the room during an election.
      ask_joke: This should only take five minutes. It brings the house down, at council.
      ask_song: The chair does not perform. It is hard enough to keep the hall full as it is.
      ask_money: The treasury is committed. It is also, I believe, a jug.
      order_task: Instructions go from the chair, not to it. You may put that as a humble petition.
      weather:
        - if: {not: {flag: spring_free}}
          text: Dry for three weeks, contrary to policy.
        - if: {flag: spring_free}
          text: Damp, in accordance with policy. I have no further demands on it.
      rulers: I do, with a council to slow me down. Complaints to me; praise, should it arise, also to me.
      threat_law: The law here reports to me. I shall look forward to hearing about it.
      yesno_you: Personal questions to the chair require notice. Next.
      yesno_me: I cannot rule on that without the papers. Use your judgement; somebody should.
      yesno_world: I have no report either way, and I do not guess in public.
      why_did_you: Whatever I decide, I decide on the information before me, at speed. Next.
      what_if: Hypothetical. I am behind enough with what has actually happened.
      my_history:
        - Thank you; that goes under Background. It is more than I know about most of the council.
        - A life story, and in under a minute. Mine would be a list of meetings.
      my_deed:
        - Your report of activities is received. It is more than the subcommittee has done all month.
        - So you have been getting about. I have been from one side of a desk to the other.
      remark:
        - Received. I shall add it to the list of things that somebody ought to look into.
        - I dare say. If it is a complaint there is a queue, and if it is merely true I am delighted.
      third_party:
        - What other people get up to is hearsay until they come and tell me themselves. They generally do, at length.
        - I cannot discuss persons not present. It is the only thing that keeps attendance up.
      prediction:
        - I shall pencil it in. My future is otherwise fully booked.
        - A forecast. We had one from the finance committee once, and I hope yours does better.
      about_you:
        - Very possibly. It is what comes of years in the chair, and I have no time to have it seen to.
        - The chair is not under discussion. But you are more observant than the council.
      why_is_it:
        - Most things here are so because they were so last year, and nobody moved an amendment.
        - I could commission an inquiry into why. You would have the answer in about six years.
      how_did_you:
        - "The way I do everything: quickly, and while somebody was still talking."
        - Method is not minuted, only results. Mostly one begins before anybody can object.
      when:
        - I have no date for that. The only fixture I will swear to is the Supper.
        - I cannot give you a time. In this City things are either pending or overdue.
      how_many:
        - I have not got that figure. I can do you citizens, two hundred and twelve, or buckets, forty.
        - The numbers are not before me. Estimate, and add a third; it is what the treasurer does.
      who_that:
        - Specify, please. I cannot identify things from a wave of the hand.
        - You will have to name the item. I seldom look up.
      nice_to_meet: Likewise. You have not yet mentioned a drain, so we are off to an excellent start.
      returning: Back again. We resume where we adjourned.
      i_am_fine: Good. One person in this City with nothing to report.
      blessing: Good wishes are gratefully received. They are the only thing I am sent that needs no reply.
      attention: You have the floor. It is a short lease.
      may_i_ask: Questions are taken now. One at a time, and no speeches dressed up as them.
      keep_secret: Then we are in closed session. Bear in mind that I am a public body.
      agreement: Unanimous, then. I should like a moment to enjoy that.
      disagreement: Your dissent is recorded. It is in good company; there are volumes of it.
      are_you_sure: I am always sure. It is quicker, and one can amend later.
      never_mind: Withdrawn. My favourite kind of item.
      your_home: I have a house, I am told. I mostly live between the in-tray and the out.
      your_wishes: An empty desk, and one afternoon in which nobody has a point of order.
      your_plans: Reach the end of the agenda. After that I have nothing arranged, never having needed it.
      i_am_hungry: So is the chair. Mrs Barm bakes, west of the square, and there is the Supper.
      ask_food: The City caters once a year, at the Supper. Otherwise apply to the bakery.
      i_am_hurt: Then sit down, that is a ruling. I will not have people being brave in public.
      i_am_angry: Indignation is the normal condition of the ratepayer. Breathe, and then itemise.
      is_it_safe: Our chief hazards are moss and committee work. Tread carefully round both.
      gods: Higher authorities are outside my jurisdiction. I do envy them getting things done in a week.
      magic: We neither license magic nor forbid it. If you have any that works on paperwork, see me afterwards.
      war: The City has no army and no enemies. Any invader would be down with his chest in a week.
      death: I understand that it is an adjournment. Here it does not even get one off committees.
      animals: I have nothing against animals. They do not write in.
      sympathy: Thank you. Sympathy for the chair is without precedent, and I hardly know where to file it.
      reassure: I am perfectly calm. This is merely the speed at which I do it.
      be_my_friend: The chair cannot have friends, only people it is pleased to see leave promptly. You could be one.
      invite_drink: A kind motion. I have a free quarter of an hour in February.
      duel: Disputes here are settled by talking until one party needs to go home. I am undefeated.
      ask_story: Once upon a time there was a quorum. It is a fairy tale; I have never seen it come true on a weekday.
      ask_shelter: >-
        Lodging for strangers is a matter for the vote at the Supper. Farmer Maggot has a loft, subject to that.
      your_belongings: What I have on is either the City's or a cardigan. Both came with long service.
      unclear_question:
        - Is there a question in that? Put it again, shorter.
        - The chair did not follow. Rephrase, please, with the point at the front.
        - I cannot tell which item that question comes under. Once more, plainly.
      unclear_statement:
        - So minuted, whatever it was.
        - The meeting notes your remarks, and moves on.
        - I shall refer that to a subcommittee. They like a puzzle.
      unclear_request: I cannot rule on a request I cannot follow. Put it as a simple motion.
      nothing_more: That item is exhausted, and so am I. Next.
      name_learned: "{name}. Present, and so recorded."
      name_recalled: "{name}. I never forget an item."
      greeting_by_name: The chair recognises {name}. Briefly.
      news_heard: Thank you. A fact, and delivered in under a minute; I wish you were on the council.
      about_known_person: I have no statement on {subject}. The chair does not do personalities.
      about_known_thing: I have nothing to report on {subject}. Take it as read.
      about_known_place: Nothing arising on {subject}. I recommend a site visit.
      thing_shown: I see {subject}. Not too close, or I shall seal something.
      bluff_won: I expect that was in my papers. Very well, you have the floor.
      bluff_lost: No. I have heard better than that from people appealing against their rates.
      threaten_won: The chair gives way, under protest. The protest will be minuted.
      threaten_lost: I am threatened at every meeting, generally about hedges. Overruled.
      flatter_won: Well. That is irregular, and I should like it in the minutes.
      flatter_lost: People only say that when they want a drain moved. Next.
      plead_won: Oh, very well, the chair is moved. It is not supposed to be.
      plead_lost: Heard with sympathy, and not carried.
      bribe_won: I shall enter that as a donation to the buckets. You have my attention.
      bribe_lost: Put that away. This council makes its mistakes free of charge.
      accuse_won: I beg your pardon? I should have to consult the records; a great deal crosses my desk.
      accuse_lost: Unsupported, and unseconded. It falls.
      apologise_won: Accepted, and struck from the record. Next.
      apologise_lost: Received, but not yet adopted. Bring it to a later meeting.
      tried_already: That motion has been put once. Standing orders forbid a second go.
      what_world: That has not come before the council. Next.
      who_does: No name has been put forward. Next.
      yesno_them: I do not answer for other residents. Ask them.
      what_you: The chair's own affairs are not on the agenda.
      how_long: I have no figure. Longer than was estimated, I expect.
      your_view: The chair has no opinion until there is a motion.
      briefly_unsure:
        - I have no figures.
        - Not before the chair.
        - That is not minuted.
      briefly_declines:
        - Motion refused.
        - Not carried.
        - The chair declines.
      on_horses: Horses are transport at one end and a complaint at the other. I deal with the complaints.
      on_dogs: Dogs come when called and are satisfied with a biscuit. I would swap the council tomorrow.
      on_cats: Cats sit on whichever paper is most urgent. It is the best filing system that I have seen.
      on_sheep_and_goats: This City was founded on wet sheep. One still sees it in the voting.
      on_cattle_and_dairy: Cattle chew everything four times and then lie down. I have chaired that meeting.
      on_pigs: Pigs are governed by eleven by-laws, and are aware of none. They seem to do well.
      on_poultry: Poultry is outside my control. I have that in writing, from experience.
      on_birds: Birds nest in gutters. I am therefore against them, though not personally.
      on_fish: Fish are welcome in the river. In a wet year we have had to rule on the square.
      on_vermin: Rats leave a sinking ship, I am told. Ours have stayed, and I take it as a vote of confidence.
      on_insects: >-
        The insects outnumber the electorate by millions, and have never sent me a letter. I think highly of them.
      on_bees: Bees have a woman in charge and no discussion. I make no comment.
      on_reptiles: Frogs and their kind are our oldest residents. They are loud in spring, like the ratepayers.
      on_wild_beasts: Wild animals are a county matter. I have been very firm about that.
      on_hunting: I have no time to hunt. Anything that I want to catch is generally avoiding me in the square.
      on_pets: I cannot keep an animal. I had a tortoise, and it felt neglected.
      on_dragons: Dragons would need planning permission. I find that disposes of most things.
      on_monsters: We do not say monster. We say larger resident.
      on_the_undead: Being dead is no bar to public life. Getting up again would need a fresh nomination.
      on_ghosts: Ghosts moan, walk about and will not move on to the next item. I know the type.
      on_fair_folk: Elves, dwarves and fairies would be treated like anyone else. They would be asked to wait.
      on_wizards: Magic is getting a result without a procedure. I disapprove, and am sick with envy.
      on_curses: I am cursed most Mondays. It has no effect unless seconded.
      on_potions: Anything that bubbles needs a licence. Anything that works needs two.
      on_prophecy: We have our own form of prophecy. It is called the estimates, and is no better.
      on_luck: Luck is not a policy. It has, however, been ours for some time.
      on_royalty: Royalty is best at a distance, on a coin. Nearer than that, it wants lunch.
      on_nobility: Titles take up room on the envelope. I have found no other effect.
      on_knights: Heroes do one large thing and leave. Give me somebody who will do the teas every week.
      on_castles: A castle is a great deal of roof. I cannot look at one without costing it.
      on_servants: I am a public servant. It is like the other kind, with two hundred mistresses and no half-day.
      on_poverty: Poverty is the one item that I never defer. It does not keep.
      on_soldiers: War is what happens when nobody will chair the thing properly.
      on_guards: Policing should be visible, polite and cheap. We have been very fortunate.
      on_law: Law is common sense, written down by someone who had lost his temper.
      on_prison: Prisons are expensive, and people come out no drier. We prefer embarrassment.
      on_thieves: Theft is out of order. In a place of this size it is also pointless, as we all know the spoon.
      on_pirates: Piracy requires a coast. It is the one problem that I have been spared.
      on_killers: Assassination is no way to remove an official. One need only ask; some of us would help pack.
      on_spies: A spy here would be told everything by the first person he met. I should pity him.
      on_politics: Politics is deciding whose ceiling is next. The rest is speeches.
      on_taxes: Nobody likes taxes. Everybody likes drains. I spend my life introducing the two ideas.
      on_debt: The City neither borrows nor lends. Nobody has offered, and nobody has asked.
      on_money: Money is kept in a tin. When the tin rattles we are prudent, and when it does not we are traditional.
      on_treasure: Treasure means an inquest and three forms. I beg people to put it back.
      on_jewellery: I wear one piece of jewellery, and it stops a bath. That is my standard.
      on_trade: Trade is encouraged. There was a resolution, and I believe a banner.
      on_gambling: Gambling is prohibited, above a height of four feet. It was the best that I could get.
      on_religion: I am in favour of religion. It takes a number of complaints that would otherwise come to me.
      on_graves: The dead are entitled to quiet and a dry plot. We do our best about the quiet.
      on_illness: Illness is accepted as an apology for absence. I send a note, and mean it.
      on_wounds: Injuries should be seen to first and reported afterwards. I have had to put that in a by-law.
      on_medicine: Doctors advise rest. I have asked them to say when, and they cannot.
      on_poison: Poisons are to be labelled, and kept apart from the chutney. It has been necessary to specify.
      on_old_age: The old have heard it all before, and say so. They save me a great deal of research.
      on_children: Children ask why, and wait for the answer. We are lucky that they cannot stand for office.
      on_parents: Parents are the one authority from which one never quite resigns. I say that with feeling.
      on_kin: Everyone here is somebody's cousin. If we declared our interests we should never start.
      on_marriage: Marriage is a committee of two with no casting vote. I am amazed that anything gets done.
      on_romance: Romance is not a council matter until it blocks a footpath.
      on_friendship: I have friends pending. I hope to get to them in the new year.
      on_revenge: Feuds are a great consumer of agenda. I wish people would take up fretwork.
      on_swords: Swords rust here in a week. It has done more for the peace than I have.
      on_archery: Archery was compulsory once. The strings went slack, and so did the policy.
      on_guns: Shooting is forbidden wherever there is anything to hit.
      on_explosives: Nothing has ever exploded in this City. Several things have tried.
      on_armour: Armour is unnecessary in public life. One grows it.
      on_fighting: Fighting settles who is larger, which was generally known.
      on_tools: The City owns a number of tools. I have a list of who says that they returned them.
      on_making_things: Repairs are always in hand. It is a large hand, and nothing has ever come out of it.
      on_building: All building requires consent. Falling down does not, and is more popular.
      on_wood: Timber here is either growing or rotting. There is an afternoon in between, when we build.
      on_stone: Stone is the only material that has ever come in on estimate and stayed there.
      on_mining: Anyone who digs a hole here has made a pond. We have stopped issuing permits.
      on_metalwork: Ironwork is rust on order. I sign for it with that understanding.
      on_rope_and_cloth: The only textile on which I am an authority is tape. Ours is pink; the red ran.
      on_locks: Keys are held at the Hall. Then they are borrowed, and I hold the labels.
      on_carrying: I judge any bag, box or bucket by whether it holds water. The same goes for arguments.
      on_machines: I was shown a machine that did the work of ten men. It also had to be consulted.
      on_robots: A thinking machine could have my job tomorrow. If it really thought, it would refuse.
      on_fire: We have a fire drill. It consists of explaining to the young what one would look like.
      on_light_and_dark: Street lighting has been discussed. It was felt that people know where they live.
      on_farming: Agriculture is the backbone of the district, and like most backbones it complains.
      on_gardens: Gardening here is chiefly a matter of saying no. I should be good at it.
      on_forests: Trees are admirable, until autumn. Then they are forty tons of gutter.
      on_mountains: Hills send their water down to us and keep the view. I have written.
      on_caves: Anything underground is either drains or heritage. I try to get it classed as drains.
      on_wastes: Marsh is merely land that has not made up its mind. I am used to that.
      on_rivers: A river is the one public service that runs without a committee.
      on_water: Water is nine-tenths of my correspondence. There is too much, or too little, or it is next door's.
      on_the_sea: The sea is where it all ends up. I like to think of it being somebody else's problem.
      on_boats: Boats are kept upstairs in most households. It is only a precaution.
      on_travel: I approve of travel. People come back and complain about somewhere else.
      on_maps: Maps cause boundary disputes. Before them, people just knew, and were wrong in peace.
      on_vehicles: Vehicles are to proceed at a walk. On our cobbles that is not a rule but a description.
      on_adventure: Adventure is bad planning, told afterwards by whoever got back.
      on_towns: A town is an argument with a wall round it. A City has the argument in writing.
      on_camping: Camping is permitted. Nobody has ever applied for a second night.
      on_the_sky: The sky is outside the boundary. I am nevertheless blamed for it.
      on_cold: Frost bursts pipes and shortens meetings. On balance I am for it.
      on_storms: Rain is not weather here. It is the constitution.
      on_heat: Fine weather unsettles people. They take things off, and have ideas.
      on_sleep: Sleep is an excellent thing. I have seen it done, from the chair.
      on_bread: While there is bread there is government. I am careful to be civil to bakers.
      on_meat: Meat needs a knife and fork, and I have only ever one hand free.
      on_sweets: Cake doubles the attendance at any meeting. It is the whole of my political theory.
      on_fruit_and_greens: Vegetables arouse stronger feeling than religion. I have had to separate men over a leek.
      on_cooking: Meals are an excellent institution. I hope to attend one.
      on_drink: Drink makes people tell me how they would run things. I take their names, and they sober up.
      on_tea: Tea is the only motion that has never been opposed.
      on_tobacco: Smoking is allowed wherever it can be got to light.
      on_clothes: Dress should be warm, dark and able to take wax.
      on_boots: Footwear should be waterproof. Anything further is vanity.
      on_hair: Hair is where I keep things. I have no other policy on it.
      on_washing: Washing is easy here. It is drying that has defeated four centuries of government.
      on_smells: Smells are reported to me daily. I refer them to the wind.
      on_music: Music is harmless, provided that it has a last verse.
      on_dancing: Dancing is movement without progress. I get enough of it at work.
      on_parties: Festivities take three months to arrange, and are then said to have been spontaneous.
      on_shows: Players are welcome. It is restful to see somebody else pretend to know what comes next.
      on_art: We commissioned a statue once. It is under the moss somewhere, and is much improved.
      on_books: I am told that books are like minutes in which something happens.
      on_learning: Education is a fine thing, but it leads to letters.
      on_sums: Figures should be added twice. If they agree, somebody has copied.
      on_letters: Correspondence breeds. I answer one letter, and it has had two by Friday.
      on_history: History is the minutes of the last meeting. It is generally taken as read.
      on_games: Games have rules that people keep for pleasure. I have never understood how it is done.
      on_hiring: Appointments are made on merit. Failing that, on whoever is standing nearest.
      on_gifts: Gifts to the chair must be entered in the register. So far it is a marrow.
      on_gossip: Gossip reaches everyone in an hour, at no cost. I wish that I could say so of my notices.
    replies:
      - to: ["Why is there a plug on your chain?", "Is that a bath plug?", what's that thing hanging from your chain,
             Nice necklace.]
        says: >-
          It is the chain of office, and the bath plug is the oldest part. Other cities have a sword, but we know what
          we wish to keep in.
      - to: ["Why are you wearing a cardigan?", nice cardigan, You don't dress like a mayor.,
             "Shouldn't you have robes?"]
        says: >-
          The robes went green in my predecessor's time. One can govern perfectly well in a cardigan, and it has
          pockets.
      - to: [Your glasses are on your head., There are spectacles in your hair., have you lost your glasses,
             "Why don't you wear your spectacles?"]
        says: So that is where they are. Leave them; they only slow me down.
      - to: ["Can I bang your gavel?", "Is that a gavel in your pocket?", what's the little hammer for,
             "May I borrow the gavel?"]
        says: The gavel stays with the chair. It is for order, and at Christmas for toffee.
      - to: ["Why are you wearing galoshes?", nice boots, "What's with the rubber boots indoors?",
             "Are you expecting a flood in those shoes?"]
        says: In a normal year this is a galoshes post. I wear them in all weathers, to maintain public confidence.
      - to: [You have wax on your sleeve., There's wax all over your cuffs., how much wax do you get through,
             It smells of hot wax in here.]
        says: Two pounds of wax a week, and some of it reaches the documents. My cuffs are now legally binding.
      - to: ["Do you even read those?", "Shouldn't you read things before you seal them?",
             You aren't even looking at what you stamp., do you know what you're signing]
        if: {not: [{flag: burr_exposed}, {flag: corbel_home}, {at: supper}]}
        says: >-
          If I read them I should still be on last March. They are beautifully written, and one gets a feel for the
          weight.
      - to: [You just sealed your lunch., "Is that a sandwich in your papers?", have you eaten today,
             "Do you ever stop for lunch?"]
        if: {not: {at: supper}}
        says: Lunch was on this desk at noon. If it has been sealed, it is now policy and I cannot eat it.
      - to: [You look busy., That's a lot of paperwork., You seem overworked., "Are you always this busy?",
             "Is this a bad time?"]
        says: This is a lull. Two hundred and twelve citizens, and every one of them owns a pen.
      - to: [You should take a break., "Do you ever get a day off?", you need a holiday, "When do you rest?"]
        says: I took an afternoon off once. They formed three subcommittees, and I am still hunting down the last.
      - to: ["Can I help with the paperwork?", "Do you need an assistant?", let me stamp some of those for you,
             I could be your secretary.]
        says: Kind, but only the Reeve may use the seal. Explaining the piles would take longer than the winter.
      - to: ["Why are you in such a hurry?", Slow down a bit., why do you talk so fast, "Can't you spare me a minute?"]
        says: >-
          At this speed I fall behind by only a day a week. You have had a minute, and are now into the next person's.
      - to: ["How long until the wax sets?", "Has the wax set yet?", how much time do I have with you, "Is my time up?"]
        if: {not: {at: supper}}
        says: It set some time ago. You are now in extra time, by discretion of the chair.
      - to: ["Why do you talk like it's a meeting?", This isn't a meeting., can you talk normally,
             "Do you always speak in agenda items?"]
        says: Two persons and a difference of opinion is a meeting. I tried chatting once, and nothing was decided.
      - to: ["What is a reeve?", "Is a reeve like a mayor?", what does reeve mean, "Are you the mayor?"]
        says: A Reeve is a mayor without the carriage. The duties are the same, but one walks to them.
      - to: ["Are you the queen?", Your majesty!, "Should I bow to you?", "What should I call you, my lady?"]
        says: Reeve will do, and no kneeling. It takes up time and people cannot always get back.
      - to: ["Where is the king?", "Do you serve the king?", "Is there a castle near here?", Take me to the queen.]
        says: >-
          A King came through once, made us a city and left before lunch. We have not troubled the Crown since, nor it
          us.
      - to: ["How did you get elected?", "Did people vote for you?", how do you become reeve, "Who put you in charge?"]
        says: I stepped out of a meeting for two minutes, and it was unanimous. I have not left a room early since.
      - to: ["Do you like being in charge?", "Do you enjoy your job?", "Why don't you just quit?",
             is it hard running a town]
        says: >-
          It is like bailing: not enjoyable, but one notices when it stops. I did resign once, and sealed the refusal
          myself.
      - to: ["Can I be the reeve?", I want your job., I could run this town better., "How do I get on the council?"]
        says: Say that again before witnesses and you will have it for life. Get through a winter first.
      - to: [This is too small to be a city., "You call this a city?", It's more of a village really.,
             "only 212 people?"]
        says: >-
          It is a City. It has a charter, a wall and more by-laws than inhabitants; size is for places with nothing
          else.
      - to: ["Why is it called Much Dripping?", What a silly name for a town., who named this place,
             Much Dripping is a funny name.]
        says: In a normal year you would not need to ask. There is a longer answer in the charter, which is public.
      - to: ["Why would anyone want to live somewhere damp?", "Isn't the damp unhealthy?",
             why do you people like being wet, Surely dry is better.]
        says: Damp is our heritage, our industry and most of what holds the houses together. Dry towns catch fire.
      - to: ["Why don't you fix the leaks?", You should mend those leaks., your ceiling is full of holes,
             "Can't the city afford repairs?"]
        says: Mend them? Each of those leaks is named after a benefactor, and the families visit.
      - to: ["Do I have to pay taxes?", "How high are the taxes here?", taxes are too high,
             "What do you spend the rates on?"]
        says: Rates fall on householders, which you are not. They go on gutters, buckets and wax, in that order.
      - to: ["What are the laws here?", "Are there any rules I should know?", what's illegal in this town,
             "Anything I'm not allowed to do?"]
        says: >-
          Do not steal, do not hit anybody, and do not speak slightingly of moss. The other nine hundred by-laws concern
          gutters.
      - to: ["Is there much crime here?", "Do you have a jail?", what happens to criminals, "Do you hang people?"]
        says: >-
          We have the stocks, which are self-service and have a cushion. A gaol was considered, but somebody would have
          had to stay in with them.
      - to: [I want to make a complaint., I'd like to speak to whoever is above you., who do I complain to,
             I have a grievance to lodge.]
        says: Complaints come to me. So do appeals, so you may save time by being dissatisfied once.
      - to: ["Is there a form I need to fill in?", "Where do I sign?", do I need to register,
             "Must I apply in writing?"]
        says: No form. I have noted you, which is the whole procedure, and I beg you not to create paper.
      - to: ["Can you seal something for me?", "Can I have a go with the seal?", stamp my hand, "What's on the seal?"]
        says: The seal is for City business. Stand too near the left-hand pile, however, and I cannot answer for you.
      - to: [I've been walking since April., I've been on the road for months., I have come a long way to get here.,
             my feet hurt from all the walking]
        says: >-
          That is a long time to be in motion without being carried. You have the sympathy of the chair, which has not
          been anywhere.
      - to: [I'm only a poor traveller., I have hardly any money., I'm broke, I am just a humble peasant.]
        says: There is no property qualification. If there were, we should lose half the council.
      - to: [It's getting cold at night., There was frost on my blanket., I'm freezing, "brr, it's chilly"]
        says: >-
          Our winters are long, grey and get into the bedding. I do not recommend spending one under a hedge, and I say
          that officially.
      - to: ["Do you get many visitors?", "Do many strangers come here?", are outsiders welcome,
             "Don't you like foreigners?"]
        says: >-
          A few a year, mostly looking for somewhere else. We have nothing against strangers; we merely like to go
          through them first.
      - to: ["Who is on the council?", "Where are the other councillors?", when does the council meet,
             "What does the council actually do?"]
        says: >-
          The council is whoever failed to think of an excuse. It meets, disagrees, and goes home to tell its wives it
          was firm.
      - to: ["What's a subcommittee?", Committees never get anything done., This is all just bureaucracy.,
             so much red tape]
        says: A committee is where I put people so that I can get on. Judged on that, ours are extremely effective.
      - to: ["Any monsters need slaying?", "Is there a dragon round here?", "Do you need a hero?",
             I'm here to kill monsters.]
        says: >-
          We have nothing that requires slaying, and I should take it very ill if you improvised. Heroism here is mostly
          errands.
      - to: [I am a knight., "Do you have any knights?", My sword is at your service., "Can you make me a knight?"]
        says: The City does not run to knights. We had a suit of armour once, and it rusted through in a fortnight.
      - to: ["Is there any treasure here?", "Where do you keep the gold?", is the town rich,
             "How much is in the treasury?"]
        says: The City's wealth is in moss, and is not readily portable. Treasure hunters generally leave us something.
      - to: ["Where's the tavern?", "Is there a pub?", where can I get a beer, I could do with an ale.]
        says: There is no inn. The last one was accused of watering the beer, and it proved to be the ceiling.
      - to: ["What is there to do round here?", "Any sights worth seeing?", what do people do for fun,
             "What should a tourist see?"]
        says: The pump, the gutters and the charter, in that order. Allow ten minutes, or twelve with questions.
      - to: ["Are you married?", "Is there a Mr Plumb?", do you have a husband, "Do you have children?"]
        says: Marriage was proposed once, but not seconded. I have the City, which also leaves wet things on the floor.
      - to: [Plumb is a funny name., "Like the fruit?", "Can I call you Honoria?", "Are you a plumber?"]
        says: Plumb, with a B, as in straight down. Honoria is reserved for my mother and the tombstone.
      - to: ["What's upstairs?", "Where do those stairs go?", "Am I allowed upstairs?", can I look around the hall]
        if: {not: {at: supper}}
        says: The Records Room is upstairs, with Mr Burr in it. It is open to the public; cough first, he startles.
      - to: ["What's a moot hall?", "Why is it called the Moot Hall?", what does moot mean, "Is this the town hall?"]
        says: A moot is a meeting, and also a point that is not worth arguing. We use the Hall for both.
      - to: ["What will you do if the water never comes back?", "Is there an emergency plan?",
             will the town have to move]
        if: {not: {flag: spring_free}}
        says: We should have to change the name, and I have seen what that costs in stationery.
      - to: ["What are people drinking?", "Are you rationing water?", how long can the town last]
        if: {not: {flag: spring_free}}
        says: Butts, and what can be wrung from the hassocks. We have about a week of hassock.
      - to: ["Could you dig a well?", "Why not cart water in?", can't the next town send some]
        if: {not: {flag: spring_free}}
        says: We have never had to ask for water. Upper Parching would have it framed.
      - to: ["Shouldn't you cancel the Supper?", "A Damp Supper in a drought?", is the feast still on]
        if: {not: [{at: supper}, {flag: spring_free}]}
        says: It has never been cancelled. People will be asked to imagine the damp.
      - to: ["Could it be sabotage?", "Has someone stolen the water?", maybe a rival town dammed it]
        if: {not: [{flag: spring_free}, {flag: briefed}]}
        says: It has been suggested. But nobody has ever wanted anything of ours before.
      - to: ["Is there a reward for the water?", "What do I get if I fix it?", will you pay me for this]
        if: {flag: briefed, not: {flag: spring_free}}
        says: The council does not bargain in advance. It has a tin, and I beg you not to plan around it.
      - to: ["Will you come with me?", "Can you send someone along?", why must I go alone]
        if: {flag: briefed, not: [{at: supper}, {flag: spring_free}]}
        says: You are the only person in the City who is not on a committee. It gives you a unique mobility.
      - to: ["Are the caves dangerous?", "What's in the caves?", what should I expect down there]
        if: {flag: briefed, not: {flag: spring_free}}
        says: Cheese, potholes and no light. The first is the most serious.
      - to: ["Are you pleased about the water?", "Is everything back to normal?", "happy now it's dripping?"]
        if: {flag: spring_free}
        says: My left foot is wet and my papers are sticking together. I have seldom been so moved.
      - to: ["Who do you think took the mushrooms?", "Do you suspect anyone?", is there a thief in town]
        if: {not: {flag: mushrooms_found}}
        says: The chair does not suspect. It waits until somebody is sorry.
      - to: ["Can you overrule the Captain?", "Did you order the gate shut?", does the Captain answer to you]
        says: He answers to me, at length. I seldom overrule him; he thanks me, and it spoils my day.
      - to: ["Can't you just let me stay?", "Couldn't we skip the vote?", "you're in charge, you decide"]
        says: If I could decide things by myself, I should have finished by now.
      - to: ["Who started the bean vote?", "How old is this custom?", why beans of all things]
        says: We used to use paper, but it could not be got out of the jar in one piece.
      - to: ["Is the ballot secret?", "Can people cheat?", could somebody rig the jar]
        says: Wholly secret. Everyone knows how everyone voted, but not officially.
      - to: ["Can I make a speech tonight?", "Do I get to speak before the vote?", should I prepare some words]
        says: You may toast somebody. Anything over a sentence costs beans.
      - to: ["What happens after the winter?", "Could I stay for good?", how do I become a citizen]
        says: By spring you will have been put on something, and then you will not be allowed to leave.
      - to: ["What would be expected of me?", "What are a resident's duties?", what must I do if I stay]
        says: Clear your gutter, return your dishes, and do not say that it looks like brightening up.
      - to: ["Who judges the Show?", "Are you the judge?", could you fix the prize for Maggot]
        says: There is a judge, and I am not allowed near. I am thought to have a look.
      - to: ["What's on the menu tonight?", "What's served at the Supper?", will there be enough food]
        says: Potatoes, what people bring, and the ballot.
      - to: ["What's on the agenda?", "What's the next item?", what are you working on]
        says: Gutters, drains, a complaint about a gutter, and you.
      - to: ["What is Any Other Business?", "What's under Any Other Business?", why do you never get that far]
        says: Everything of interest since my grandfather's time. I believe that there is a comet in it.
      - to: ["What are you sealing now?", "What's that document?", what did you just stamp]
        says: It felt like a licence. It may have been a glove.
      - to: ["What's on the seal?", "Can I see the seal?", what's the city's crest]
        says: A frog, couchant, under a drip. The motto has worn off, and is not missed.
      - to: ["Have you ever sealed the wrong thing?", "Ever made a mistake?", what's the worst thing you've approved]
        says: I once twinned us with a pond. Relations remain cordial.
      - to: ["Shall I fetch you some lunch?", "Have you eaten?", you should eat something]
        says: I have it down for Thursday. Anything brought sooner will only get sealed.
      - to: ["Shall I empty the buckets?", "Can I mop up?", I could sweep the hall]
        says: They are in a particular order, and the last volunteer put us into a minor key.
      - to: ["Could I be your deputy?", "Do you need a secretary?", you should delegate]
        says: I delegated once. It came back with a note, asking what I thought.
      - to: ["Can I sleep in the Hall?", "Could I bed down here?", is there room under the stairs]
        says: There is no piece of floor six feet long without a leak over it. It has been surveyed.
      - to: ["When is the next election?", "Does anyone oppose you?", how long is your term]
        says: Annually. I campaign hard for the other candidate, when there is one.
      - to: ["Who was Reeve before you?", "What happened to your predecessor?", was the last reeve any good]
        says: He went green with the robes. He is very happy now, and keeps ferns.
      - to: ["When does the council meet?", "Can I attend a meeting?", are meetings public]
        says: Mondays, in public. The public is Mrs Tansy, and she brings sandwiches.
      - to: ["What about the bucket Tansy has?", The widow's sitting on your bucket., do you want your bucket back]
        says: We have written twice. A third letter would be just what she wants.
      - to: ["Do you have children?", "Any family?", tell me about your mother]
        says: A mother, who feels that I might have done something with my life.
      - to: ["Where do you live?", "Do you ever go home?", have you got a house]
        says: I have a house, I understand. I get a bill for it.
      - to: ["What did you do before?", "What would you rather be?", what will you do when you retire]
        says: I should like a lighthouse. One item, recurring.
      - to: ["How long have you been Reeve?", "How many years in office?", when did you take over]
        says: Fourteen years. I measure it in cardigans.
      - to: ["How old are you?", "What's your age?", when were you born]
        says: It is on file upstairs, and I am glad to say that it has run.
      - to: ["Do you love this town?", "Are you proud of the place?", why do you put up with it]
        says: It is small, wet and impossible, and I will not hear it from anyone else.
      - to: ["Do people ever thank you?", You do a good job., does anybody appreciate you]
        says: There was a vote of thanks once. I had to draft it, and it was amended.
      - to: [You're not listening., Look at me when I'm talking., could you stop stamping for a second]
        says: I am listening with the part that does not seal. It is the better part.
      - to: [This is all red tape., Too much bureaucracy., why so many rules]
        says: Every rule is somebody's wet ceiling. I can give you the names.
      - to: [I'd like to propose a motion., Point of order!, I second that]
        says: Out of order, but nicely put. You have been to meetings; I am sorry.
      - to: ["What happened with the drains?", "How long did the drains get?", why compare me to the drains]
        says: The drains had four minutes, and they serve the whole City.
      - to: ["Why so many documents for such a small town?", "Where does all this paper come from?", who writes to you]
        says: People stay indoors a good deal here, and it turns to correspondence.
      - to: ["Where is the bakery?", "Where can I get something to eat?", which way to the baker]
        if: {not: {at: supper}}
        says: Out, and west across the square. Do not say that you are not hungry.
      - to: ["Where is Maggot's yard?", "How do I find the farmer?", which way to the farm]
        if: {not: {at: supper}}
        says: Out, and east across the square. It is the part where the day seems to have gone in.
      - to: ["Where does Widow Tansy live?", "How do I find the beekeeper?", which way to the hives]
        if: {not: {at: supper}}
        says: Through the gate and west at the stone. Outside the wall, by mutual consent.
      - to: ["What is Upper Parching like?", "Do you get on with the neighbours?", is there a rival town]
        says: Upper Parching is dry, prosperous and uphill. We send a card at Christmas, and it arrives damp.
      - to: ["Are you going to finish the wall?", "Why is there no actual gate?", the defences are a joke]
        says: The wall is in the estimates. It has been there so long that it is our chief defence.
      - to: ["Why is the school shut?", "When will school reopen?", shouldn't the children be in lessons]
        says: It is a matter of slates. I have had a well-argued submission that it should stay so.
      - to: ["What do you think of me?", "Do I make a good impression?", would you want me here]
        says: You are upright, and you came in by the door. I have had worse on the council.
      - to: [I've come to introduce myself., I'm new in town., I'd like to register]
        says: Noted. You now exist for most purposes.
      - to: ["Yes, I wish to winter here.", I'd like to stay until spring., I'm applying to live here]
        says: So minuted. It is out of my hands and into the jar.
      - to: ["Is the ballot jar empty?", "Can I look in the jar?", is that the voting jar]
        says: That is the jar. For the rest of the year it has pickled onions in, and it does colour the result.
      - to: ["Will you sack Mr Burr?", Don't be too hard on him., what will happen to the Clerk]
        if: {flag: burr_exposed}
        says: He stays. He is to be checked, and so, I have resolved, am I.
      - to: [It's your fault too., You sealed that notice., you should have read it]
        if: {flag: burr_exposed}
        says: Yes. That has been minuted, in my own writing, and underlined.
      - to: ["Will you apologise to Mr Corbel?", "Have you been to see him?", does he get compensation]
        if: {flag: corbel_home}
        says: I shall go in person. He will apologise first, and I shall have to be quick.
      - to: ["What is back cocoa?", "How much cocoa is he owed?", who pays for the cocoa]
        if: {flag: corbel_home}
        says: Three weeks at two gallons. It will be a penny on the rates, and I should like to see anyone object.
      - to: ["Is my proposer good enough?", "Does it matter who proposes me?", did I pick the right sponsor]
        if: {flag: proposer}
        says: Any householder is valid. Some are audible as well.
      - to: ["Do you ever sleep?", "When do you rest?", you must be exhausted]
        says: I sleep during the Treasurer's report. It is what it is for.
      - to: ["Do you like the anthem?", "Who wrote the anthem?", it's an awful song]
        says: The author asked not to be named, and it is the only request that we have ever granted unanimously.
