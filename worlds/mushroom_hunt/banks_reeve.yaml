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
