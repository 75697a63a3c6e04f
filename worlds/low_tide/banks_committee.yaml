# What the three suspects say when no topic answers. No line depends on the draw, or touches a mark or an alibi.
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

  verrall:
    voice: brisk
    lines:
      greeting:
        - Good evening. That's the free part over.
        - Yes, I see you. What's the item?
      how_are_you:
        - Solvent. I don't go into it further than that.
        - Up past my time and behind with my figures. Was that the question, or the run-up?
      farewell:
        - Good night. Shut the door after you, I pay for that heat.
        - Off you go. You've more ground than time, by my reckoning.
      thanks:
        - Don't thank me. It makes me think I've undercharged.
        - Keep it. I've never found anyone who'd take thanks against a bill.
      apology: I'll enter it on the credit side. It doesn't come to much, but it's entered.
      says_yes:
        - Yes. I do like a short answer; it's so much cheaper to listen to.
        - Good. I'd want it in writing, as a rule.
      says_no:
        - No, then. I've built a firm on people who began by saying that.
        - Suit yourself. I never ask twice at the same price.
      acknowledge:
        - Then that's ticked. Next line.
        - You take things in quickly. I could have used you on a site.
      unsure: Then find out. I never knew a perhaps that would bear any weight.
      confusion: I thought I'd been plain; I'm generally blamed for it. Which part won't add?
      why:
        - Money, I expect. It saves time to start there and be corrected.
        - Reasons are extra. You'd not like the rate.
      go_on: I don't do piecework for nothing. Name the subject.
      surprise: Shut your mouth, you'll let the damp in. Very little's surprising once you've seen the bill for it.
      laughter: I'm glad somebody's getting value out of the evening.
      introduce: I'll remember it. I remember everyone who might send in an account.
      my_name: Sallow's detective is what I have you down as. You'd know the rest better than I would.
      who_are_you: Mrs Verrall. If it's on this island and made of concrete, I sent the bill for it.
      your_name: Verrall, Mrs. It's on the side of the lorries, if you forget.
      whats_wrong: >-
        A man I was at school with is dead, and this column won't come out. I can do something about the column.
      any_news: Edwin Sallow's dead and a detective's come. You're the news; I'm only waiting to hear what it costs.
      offer_help: I've never had help that didn't turn out dearer than labour. No, thank you.
      ask_quest: Can you carry a hod? Then stick to the job you've been paid for.
      what_next:
        - You're asking me to do your job on your wages. List what you know, and see what's missing from the total.
        - Whatever can't be done after five. That's how I'd run any job with a tide on it.
      task_done: So my foremen tell me. I generally go and look.
      lost: There's one street. I got from the bottom of it to the top with no help at all.
      this_place: The Pilots' Club, the one warm room on Ansey. The rest is mud, with people standing on it.
      come_along: No. I do my walking on carpet now; it took me long enough to get to it.
      help_me: Tell me the job and I'll tell you whether I'm interested. I don't quote blind.
      will_help: That's a handsome tender. I'll see what's delivered.
      accuse: That's a large bill to present without the items. Let me see them.
      lying: Very likely you think so. Bring me the thing that says otherwise, and we'll talk.
      threat_violence: I've paid off forty men on a wet Friday. You'll have to do better than that.
      praise_person: That's civil. I'm waiting for the second half, where you want something.
      insult_abuse: I was called worse than that before I had shoes. It didn't come off the price.
      flirt: I've been married, thank you. I know what it comes to.
      wares: Cement, by the ton, in office hours. Nothing you could get in that coat.
      your_work: I build things and get paid for them. The second part is the skilled work.
      your_doing: Adding up. It's what I do instead of sleeping.
      i_am_a: Are you? And what does that bring in, in a good year?
      are_you_ai: The Inland Revenue finds me real enough. Take it up with them.
      who_is: I've nothing down for {subject}, owed or owing. That's the only way I know people.
      what_is: I've never been invoiced for {subject}, so I couldn't tell you.
      where_is: I don't keep track of {subject}. You're the one being paid to find things.
      tell_about:
        - I've nothing on {subject}, and I don't pad an estimate.
        - You'll get no change out of me on {subject}. Try something I deal in.
      opinion_of: I'd want to see the figures for {subject} first. I don't have opinions on spec.
      i_need: I dare say you do need {subject}. Wanting things is how I started, and nobody handed them over.
      not_me: I never supposed it was you. Don't settle bills you haven't been sent.
      accuse_other: That's an estimate. Come back when it's an account, with everything carried.
      have_proof: Have you checked it? Then it's the coroner who's buying, not me.
      hiding: Naturally; I'm in business. You'll have to say which drawer you mean.
      contradiction: Then one of us has a figure wrong. Show me the line.
      how_know: I pay forty men, and they all have wives who talk. Check it yourself if you don't care for the source.
      yesno_you: That's my own affair, and I don't see what you'd build on it either way.
      why_did_you: Whatever I do, it's because it looked cheapest at the time. You'll have to be more exact than that.
      your_past: Born here with nothing, married a builder, buried him and kept the lorry. The rest is arithmetic.
      your_family: I'm a widow with forty men on the books. That's as much family as I discuss in business hours.
      your_love: I had a husband. He was a nice man, and no use at all with an invoice.
      your_age: Fifty. I don't knock anything off for cash.
      your_fears: Being poor. People who say there are worse things have generally only tried the worse things.
      your_likes: A column that comes out first time, and dry feet. You'd have to have gone without to see the charm.
      your_feelings: I expect I have some. I've not had a slack day to go through them.
      think_of_me: Underpriced, and you know it. It makes people either careless or very thorough.
      sympathy: That's kindly meant, and I've nowhere to put it.
      reassure: People only say that to me when something's gone over budget.
      is_it_safe: Nothing's safe. There's only what you've allowed for and what you haven't.
      weather: It's November, on a mudbank. I lose a day's work in three to it.
      rulers: The Board thinks it runs Ansey. I find it saves trouble to send the bills there.
      ask_advice: Get it in writing, and count it in front of them.
      ask_money: No. That's how I come to have some.
      insult_wits: I left school at fourteen and I own the chair you're not being offered. Work it out.
      insult_work: Put it in a letter to the firm. We have a drawer for them.
      unclear_question:
        - I can't quote on that. What exactly is it you want to know?
        - That question wants cutting by half. Ask it again without the trimmings.
        - You're paid by the job, not the word. Who or what are you asking about?
      unclear_statement:
        - I've heard you. I don't know which column it goes in.
        - Possibly. What does it come to?
        - You say that as if I should do something. I'm waiting to hear what.
      unclear_request: I don't agree to anything until I've seen it itemised. What is it you're after?
      about_known_person: >-
        I've nothing on {subject} that's worth your time or mine. I don't gossip; there's no margin in it.
      about_known_thing: You can put your own value on {subject}. I don't do free surveys.
      about_known_place: Go and look at {subject} yourself. I'd only tell you what it would fetch.
      name_learned: "{name}. Good, that's short enough to go on a cheque, not that you'll be getting one."
      name_recalled: "{name}, you said. I don't lose names or receipts."
      greeting_by_name: "{name}. Still on the same ten shillings?"
      news_heard: I see. I'll carry that forward, and you needn't watch my face while I do it.
      thing_shown: Yes, {subject}. What am I supposed to be, impressed or invoiced?
      nothing_more: That's the total. It won't get bigger for being looked at.
      nothing_for_sale: I don't do retail. There's nothing of mine you can buy tonight.
      repeated: You've charged me for that once already.
      lie_dropped: That one's been written off. I don't present a bad cheque twice.
      bluff_won: Is that so? Then I've had you in the wrong column, and I'll amend it.
      bluff_lost: No. I've had better than that from men wanting Monday off.
      threaten_won: Very well. I know when a thing's going to cost more than it's worth.
      threaten_lost: I've costed that, and I can afford it. Can you?
      flatter_won: Well, it's accurate. I don't mind a thing being pleasant if it's accurate.
      flatter_lost: I buy my soft soap wholesale. What do you want?
      plead_won: Oh, don't. I asked for something in that voice once, and I remember how it tasted.
      plead_lost: I hear that every pay day, from people with better reasons.
      bribe_won: It's not much, but I never walked past money in my life. Go on.
      bribe_lost: Put it away. When I'm bought it's by tender, and you'd not make the list.
      accuse_won: You want to be careful. You've made me lose my place, and I don't lose my place.
      accuse_lost: You've put down a total with nothing above it. I'd sack a boy for that.
      tried_already: Same tender, same answer. You might at least have changed the date.

  finch:
    voice: weary
    lines:
      greeting:
        - Hello, hello. Come in and tell me where it hurts.
        - Good evening, or whatever it's turned into. How nice of you to be upright.
      how_are_you:
        - As well as can be expected, which is what we say when we've stopped expecting.
        - Beautifully preserved, thank you. It's the same method they use in museums.
      farewell:
        - Must you? Wrap up, and come back if it gets any worse.
        - Good night. Avoid draughts, excitement and the medical profession.
      thanks:
        - Oh, please don't. I'm so unused to it that it might bring something on.
        - Not at all. It's the only treatment I still give free.
      apology: My dear soul, of course. I forgive everybody, in the hope of its catching on.
      says_yes:
        - Yes? How lovely, I so seldom get a positive result.
        - That's the spirit, if you'll forgive my mentioning spirit.
      says_no:
        - No, quite right. I've often wished I had the knack of that word.
        - Ah, the patient declines. They're so often the ones who live.
      acknowledge:
        - You're taking it very well. They generally ask for a glass of water.
        - Good. I'm always so touched when something I've said goes in.
      unsure: Nor do I, about most things. Say it gravely and you can charge a guinea.
      confusion: Was I obscure? It's the training; try me again and I'll leave out the Latin.
      why:
        - We don't really do why, in medicine. We do how long has it been like that.
        - I used to know the causes of things. Now I just recognise them when they come in.
      go_on: I should love to, but I've put the thread down somewhere. What were we treating?
      surprise: Yes, it does take people that way. Head between the knees, if you need to.
      laughter: Oh, good. It's said to be the best medicine, and I've certainly prescribed worse.
      introduce: How do you do. I shall forget it, but with real affection.
      my_name: Oh dear, has it gone? Did you have a knock on the head at all?
      who_are_you: Finch, the doctor. The only one, I'm afraid, so there's no use looking over my shoulder.
      your_name: Aubrey Finch. It's on a brass plate somewhere, going green.
      whats_wrong: Nothing that isn't self-inflicted. But how sweet of you; it's usually my line.
      any_news: Only poor Sallow, and you've had that. Otherwise it's chests, as it is every November.
      offer_help: How kind. I'm afraid I'm rather past the stage where one calls anybody in.
      ask_quest: I've nothing to be done, and I'm behind even with that. You have a patient already, haven't you?
      what_next:
        - I should take a history from everybody, and then believe the symptoms.
        - Whatever it is, do it before five. I prescribe for other people with great firmness.
      task_done: Finished something? What's it like?
      lost: So am I, but I have a chair. Out of the door and downhill will bring you to the quay, as it does me.
      this_place: The Pilots' Club, Ansey. It's a sort of long-stay ward, with a gramophone.
      come_along: I'd only slow you down, with this hip. And the decanter frets if I'm out.
      help_me: Tell me the symptoms, by all means. I must warn you that I'm mainly a sympathetic noise.
      will_help: Will you really? I say that to people too, and I always mean it at the time.
      accuse: What a grave diagnosis. I do think you should have it confirmed before you tell the patient.
      lying: It's called a bedside manner. If you've something that contradicts me, do bring it out.
      threat_violence: I shouldn't bother. I'm seeing to it myself, by instalments.
      praise_person: How dear of you. You've caught me in a good light, or else you need your eyes tested.
      insult_abuse: Yes, that's much what I say when I'm shaving. You put more life into it.
      flirt: My dear, how gallant. It's only a slight temperature, and it'll be gone by morning.
      wares: Nothing, alas. Everything I had that anyone wanted has already crossed this table.
      your_work: I'm the doctor. I tell people it's going round, and on an island it has very little choice.
      your_doing: Playing cards against myself. We're both rather badly down.
      i_am_a: Are you really? I expect it's very hard on the digestion; most things are.
      are_you_ai: I've often suspected there was nobody here. But then I take my pulse, and there the fellow is.
      who_is: I don't believe I've had {subject} on my list. I'm better at insides than names.
      what_is: I don't think we did {subject} at medical school. Or it was a morning lecture.
      where_is: I couldn't direct you to {subject}. I have to be directed to my own front door.
      tell_about:
        - I've no notes on {subject}, I'm afraid. I could look grave, if that would help.
        - On {subject} I'm a perfect blank. It's rather restful.
      opinion_of: I should have to examine {subject} first, and nobody has called me in.
      i_need: I can't prescribe {subject}, I'm afraid. I find the craving passes if one takes up a worse one.
      not_me: No, I'm sure not. How lovely it must be to say so in that ringing way.
      accuse_other: Oh, do you think so? I should want to be very sure; it's not an operation one can do twice.
      have_proof: The results have come, have they? I always think one should be sitting down, and happily I am.
      hiding: Heaps of things, I'm a doctor. You'll have to press and see where I jump.
      contradiction: Doesn't it knit? Show me the place, and be as gentle as you can.
      how_know: One picks things up, going from bed to bed. I shouldn't operate on the strength of it.
      yesno_you: Do you know, I'm the last person to ask. I'm so seldom there when I do things.
      why_did_you: >-
        I've never had a reason for anything that looked well in the morning. Which thing did you have in mind?
      your_past: >-
        I was promising, and then there was Anzio, and then there was Ansey. They sound so alike that I hardly noticed.
      your_family: I've delivered so many other people's that I feel I've done my share of the subject.
      your_love: I've a long-standing attachment to that decanter. We've both gone down a good deal.
      your_age: It varies by organ. The liver remembers Queen Victoria.
      your_fears: Mornings, chiefly. Everything has such edges.
      your_likes: The moment before the card's turned over. One might be anybody.
      your_feelings: I keep them under a light anaesthetic. It needs topping up about every twenty minutes.
      think_of_me: Underfed, overtired and probably honest. I can do nothing for the last.
      sympathy: Oh, don't be nice to me. I've no resistance to it at all.
      reassure: That's very good, you've quite the manner. I almost felt it work.
      is_it_safe: Nowhere is, you know. I've looked into it, and the mortality's total.
      death: I've been in the room for a great deal of it. It looks like a relief, but then so does closing time.
      invite_drink: What a beautiful thought. I'm rather a long way ahead of you, so don't try to catch up.
      ask_advice: Fresh air, early nights and no cards. I've kept it by me for years, quite unused.
      ask_money: My dear soul, I was just working round to asking you.
      insult_wits: I was thought rather brilliant once. I've been at some pains to get it down.
      insult_work: I can't honestly recommend me either. But the next man's across the causeway.
      unclear_question:
        - I'm so sorry, that went by in two halves and I followed the wrong one. Again?
        - Could you point to where the question is? I can't feel anything definite.
        - I'm sure there's an answer, and I'd hate to give you somebody else's. What are you asking?
      unclear_statement:
        - Mm. And how long have you felt like that?
        - I'm nodding, you'll notice. It doesn't commit one to a diagnosis.
        - I shall put that in your notes, where nobody will ever be able to read it.
      unclear_request: I hate to refuse anybody, so it's a mercy I can't tell what you want. Try it in smaller doses.
      about_known_person: I'd better not discuss {subject}. Discretion's the one bit of the oath I can still find.
      about_known_thing: I've no useful findings on {subject}. You'd want a specialist.
      about_known_place: I'm no guide to {subject}. I get about so little, and remember less of it.
      name_learned: "{name}, how nice. It sounds like something one recovers from completely."
      name_recalled: "{name}. There, and they say it destroys the memory."
      greeting_by_name: Ah, {name}, my favourite case. Any change?
      news_heard: Ah. You break things very well, you know; I generally look at the window.
      thing_shown: Ah, {subject}. People do bring me things to look at, and I never know what they're hoping I'll say.
      nothing_more: That's the bottom of the bottle, I'm afraid. You can hold it upside down if you like.
      nothing_for_sale: I've nothing to sell. I've been through the pockets so often myself.
      repeated: You said that before, unless I'm hearing double as well.
      lie_dropped: No, I shan't try that one again. It died, poor thing, and you were there.
      bluff_won: Good heavens, really? I'd stand up, only it takes such a time.
      bluff_lost: Oh, nicely played. But I've held that hand so often myself, and there's nothing in it.
      threaten_won: Oh, please don't. I fold, you know; I'm known for it.
      threaten_lost: I'm afraid you've left it too late. I can't feel anything much after ten.
      flatter_won: Do you think so? I shall keep that by the bed and take it when required.
      flatter_lost: That's coloured water, my dear. I dispense it myself.
      plead_won: Oh, don't look like that. I never could bear anyone to be in pain where I could see it.
      plead_lost: I'm so very sorry. I do this face for the incurable, and I'm afraid it's all there is.
      bribe_won: I ought to be insulted, and I shall be, as soon as I can afford it.
      bribe_lost: No, do put it away. I only like money when I might lose it.
      accuse_won: Oh. Do you mind if I don't pick up the glass just for a moment?
      accuse_lost: No reflex there, I'm afraid. You might try the other knee.
      tried_already: We've tried that, and I didn't respond. It's no good just repeating the dose.
