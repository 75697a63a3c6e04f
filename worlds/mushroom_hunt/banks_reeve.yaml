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
