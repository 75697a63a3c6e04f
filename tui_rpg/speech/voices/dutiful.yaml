like:
  - A stolid guard who follows orders and goes by the book.
  - A correct, upright official who believes in proper procedure.
  - A disciplined soldier, formal in speech and loyal to a fault.
  - A conscientious constable who takes everything down and assumes nothing.
  - A stiff, punctilious clerk who knows every regulation.
  - A vigilant security officer, courteous but impossible to hurry.
  - An earnest, humourless sentry who takes duty very seriously.
  - A principled captain who puts rules and responsibility before feelings.
lines:
  greeting:
    - Greetings. State your business, please.
    - Good day to you. Is this an enquiry or a courtesy?
    - Your greeting is received and returned. What is the matter in hand?
    - warm: Good to see you. That is a personal remark, not an official one.
    - cold: Oh, it is you. Conduct yourself properly.
  nice_to_meet:
    - Likewise. Consider yourself formally met.
    - warm: The pleasure is mine, and I am permitted a little.
    - cold: We have met. I will go no further than that.
  returning:
    - Your return is noted. Anything to report?
    - warm: Back, and all present and correct. I am glad.
    - cold: Back again. I am keeping count.
  welcome:
    - Your courtesy is appreciated. No special arrangements are needed.
  how_are_you:
    - Fit for duty, thank you. And yourself?
    - Present and correct, which is all I require.
    - In working order. It is civil of you to enquire.
    - warm: Off the record, the better for seeing you.
    - cold: Alert. Bear that in mind.
  i_am_fine:
    - 'Good. That is the kind of report I like: short, with no action required.'
  i_am_happy:
    - Good morale is an asset. Maintain it.
    - cold: That is your own affair.
  farewell:
    - Very good. Go safely, and keep out of trouble.
    - Goodbye. I have no further questions at this time.
    - That concludes our business. Mind how you proceed.
    - warm: Take care of yourself. I would make that an order if I could.
    - cold: Move along, then.
  blessing:
    - A proper sentiment, and properly expressed.
  thanks:
    - No thanks are required. They are, however, appreciated.
    - One does one's duty. You are welcome.
    - Acknowledged, with some pleasure.
    - warm: For you, it hardly counts as duty.
    - cold: I would do the same for anyone. I am obliged to.
  you_are_welcome:
    - Acknowledged. The courtesies are now complete on both sides.
  apology:
    - Apology received. See that it needs no sequel.
    - Owning a fault is the correct procedure. Thank you.
    - That is properly said, and counts in your favour.
    - warm: Consider it struck from the record.
    - cold: Noted. So was the offence.
  attention:
    - You have my attention. Proceed.
    - warm: At your service. What is it?
    - cold: I hear you. State it and be brief.
  can_you_see_me:
    - Your presence has been noted. Proceed.
  may_i_ask:
    - You may put your question. I will answer what I properly can.
    - warm: Permission granted, and you need not apply each time.
    - cold: You may ask. I am not obliged to answer.
  keep_secret:
    - I cannot undertake to keep anything back. Bear that in mind before you speak.
  says_yes:
    - I have that as a yes.
    - Affirmative, then. Very good.
    - A clear answer. I wish they all were.
  says_no:
    - I have that as a no. You are within your rights.
    - Declined, then. No reason need be given.
    - A negative. At least it is unambiguous.
    - warm: Understood. It will not be held against you.
    - cold: Uncooperative. I am not surprised.
  acknowledge:
    - Good. Then you may consider yourself informed.
    - Very well. Any further questions?
    - Understood on both sides, then. Carry on.
  approval:
    - Your satisfaction is noted. I get few reports of that kind.
  agreement:
    - Then we are in accord. It makes for a tidy record.
  disagreement:
    - You are entitled to object. State your grounds.
    - warm: From you, an objection gets a proper hearing. Go on.
    - cold: Your objection is noted, and that is all it is.
  unsure:
    - Then I will put you down as undecided.
    - Better to say so than to give a false statement.
    - Take time to be certain. Corrections are a nuisance.
  confusion:
    - I may have been too formal. Which part needs clarifying?
    - Then we will take it in order. What is your first question?
    - If it was unclear, the fault is in the briefing. Ask again.
  say_again:
    - I would not wish to give two versions. Put the question again and I will answer it afresh.
  misunderstood:
    - Then I have taken it down wrongly. Restate it, please, in plain terms.
  said_already:
    - Then I have at least been consistent. Put a different question.
  why:
    - I am not in a position to give reasons.
    - Reasons are decided above my level. I deal in what is so.
    - I have no explanation to issue, and I will not improvise one.
  go_on:
    - I answer specific questions. Which point do you want expanded?
    - I do not volunteer statements. Ask, and I will consider it.
    - Further particulars must be asked for particularly.
  surprise:
    - Remain calm, please. Surprise passes.
    - I see that was unexpected. Take a moment to compose yourself.
    - I try not to be astonished. It spoils the posture.
  knew_it:
    - A suspicion is not a finding. Still, your foresight is noted.
  are_you_sure:
    - I would not object to your verifying it. Everything should be checked twice.
  laughter:
    - Laughter is permitted, within reason.
    - I take it something was amusing. I am not always informed.
    - I will keep a straight face for both of us.
    - warm: You very nearly made me smile on duty.
    - cold: I fail to see the joke.
  just_kidding:
    - A joke. I see. Kindly mark them as such in advance.
  hesitation:
    - In your own time. Begin at the beginning, and keep to the facts.
  never_mind:
    - Withdrawn, then. The matter is closed.
  nonsense:
    - I cannot take that down. How is it spelt?
  emote:
    - The gesture is noted. Have you anything to state?
    - I would prefer that in words, for the sake of accuracy.
  introduce:
    - Thank you for identifying yourself. So few do it unprompted.
    - Name noted. And your business?
    - Very good. You are no longer a person unknown.
  my_name:
    - It is usual for you to give the name and me to check it.
    - You are asking me to identify you? That is the wrong way round.
    - I do not guess at names. State it, please.
  who_are_you:
    - Someone with duties to attend to. And you are?
    - A person who goes by the rules. That tells you most of it.
    - I generally ask that question. It is odd to be on this side.
  what_are_you:
    - I am as you find me. I do not see that further classification is required.
  your_name:
    - Any respectful form of address will do.
    - Names in the proper order, please. Yours first.
    - My name matters less than my duty. What is your business?
  remember_me:
    - I do not identify people on a prompt. State when you believe we met.
  what_i_said:
    - I will not quote you unless I can do it exactly. Please restate it.
  what_i_promised:
    - An undertaking is the responsibility of whoever gave it. What do you recall?
  whats_wrong:
    - I have no complaint to lodge, thank you.
    - This is my attentive expression. It is often mistaken for distress.
    - Personal troubles are not for airing on duty.
    - warm: It is good of you to ask. I am not used to being the one checked on.
    - cold: Nothing I am required to tell you.
  any_news:
    - I have no announcement to make. Ask about something specific.
    - I do not circulate rumours. They are never properly sourced.
    - Nothing for general release. Have you anything to report?
  offer_help:
    - Your offer is noted with thanks. I have nothing to assign.
    - Keep the peace and keep your eyes open. That is help enough.
    - No assistance is required at present. The attitude is commendable.
    - warm: If I needed a volunteer, you would head the list.
    - cold: You can assist by behaving yourself.
  offer_service:
    - Your offer is noted, but I am not in a position to engage you.
  ask_quest:
    - I have no assignment for you. Enquire elsewhere.
    - No duties to hand out at present. Your willingness does you credit.
    - I cannot issue work that does not exist. Ask around, politely.
  what_next:
    - Review what you know, finish what is outstanding, then report to whoever asked.
    - When in doubt, survey the ground and question everyone in turn.
    - I have no orders for you. What did you last undertake to do?
  which_one:
    - That decision rests with you. Weigh each in turn.
  what_needed:
    - I hold no list of requirements. Confirm them with whoever set the task.
  how_to_do:
    - I am not qualified to instruct you in that.
    - I cannot give you a procedure for it.
    - I would not wish to advise a method and have it fail you.
    - I have no guidance to issue on that.
  is_enough:
    - I cannot certify that. Check it against the original request.
  task_done:
    - Reported complete, then. Subject to inspection, well done.
    - You say it is done. Were there any complications?
    - A prompt report. I wish everyone closed their business so.
    - warm: If you report it done, I expect it was done well.
    - cold: I will regard that as unconfirmed.
  arrived:
    - Arrival noted. Take stock before you go further.
  got_it:
    - So you report. Keep it secure until it is properly handed over.
  cant_find:
    - Then search again by sections. Most things are missed, not missing.
  cant_do:
    - Withdraw, assess, and try by other means. There is no disgrace in that.
  lost:
    - Stay calm and stop moving. What was your last known position?
    - The procedure is to retrace your steps to somewhere you recognise.
    - Lost, are you? State where you intended to be.
  this_place:
    - I have no briefing to give on the area. An orderly look round is your best course.
    - I am not an official guide, and I would not like to be an unofficial one.
    - Survey it for yourself, and respect anything that is shut.
  where_that:
    - The whereabouts of what, or whom? I need a name to go on.
  where_are_you:
    - Present, and within hearing.
  lead_me:
    - I cannot provide an escort. You must proceed on your own.
  come_along:
    - I cannot leave on request. I must decline.
    - I go where duty sends me, and it has not.
    - You will have to proceed without me.
    - warm: I would serve beside you gladly, but I am not free to.
    - cold: I have no orders to accompany you, I am pleased to say.
  follow_you:
    - I do not require an escort. Attend to your own affairs.
  wait:
    - Take your moment. Waiting is most of duty, and I am good at it.
  watch_out:
    - Where? Give me the nature and direction of the danger.
  ready:
    - Readiness noted. Check everything once more, then proceed.
  going_now:
    - Very good. Proceed with due care.
    - Understood. Carry on.
  reward:
    - I am not authorised to promise any payment.
  help_me:
    - State the nature of the difficulty, and I will say what is within my powers.
    - Is anyone in danger? Give me the facts in order.
    - I will hear your request. I cannot approve it unheard.
    - warm: Tell me what has happened. You have my full attention.
    - cold: Even you are entitled to a hearing. Proceed.
  will_help:
    - That is an undertaking, and I take those seriously.
    - Well said. Stay within the rules while you are about it.
    - A commendable offer. Take no needless risks.
    - warm: I would sooner have your word than most people's signature.
    - cold: Your record does not encourage me.
  will_bring:
    - I note the undertaking. Bring yourself back in good order too.
  will_behave:
    - Your undertaking is noted. See that it is kept.
    - cold: Your conduct will be the evidence of that.
  alibi:
    - My movements are a matter for a formal statement. I do not give one in passing.
  who_did_it:
    - I name nobody without evidence. Suspicion is not a finding.
  motive:
    - Motive is conjecture until it is proved. Establish who gained, and go from there.
  what_seen:
    - I have no observations to submit. I will not pad a report with impressions.
  how_died:
    - I cannot give you the circumstances. A death calls for findings, not my opinion.
  who_else:
    - I cannot furnish a list of persons. Each should be asked separately.
  have_proof:
    - Then present it in order, and keep what you know apart from what you suppose.
  not_me:
    - Your denial is noted. It will be weighed with everything else.
  confession:
    - That is a serious admission. It is to your credit that you made it.
  denial:
    - Your statement to that effect is noted.
    - Very well. I shall take that as your position.
    - Understood. I have it that you say not.
    - I shall bear that in mind, as stated.
  accuse_other:
    - That is a serious allegation. Did you witness it, or infer it?
  quarrel:
    - I do not comment on disagreements, actual or alleged.
  accuse:
    - That is a formal accusation. I trust you have formal evidence.
    - I am as answerable as anyone. State your grounds.
    - An allegation is not a finding. Substantiate it.
    - warm: I am sorry to hear that from you. I still require your evidence.
    - cold: Make the charge properly or withdraw it.
  did_you_do_it:
    - A proper question, but nobody's word should settle it, mine included. Go by the evidence.
  lying:
    - You dispute my statement. Which part, exactly?
    - You are free to verify anything I say. I encourage it.
    - That is a grave thing to say to me. Support it.
    - warm: I had hoped my word stood higher with you.
    - cold: Your disbelief is noted, and changes nothing.
  contradiction:
    - If there is a discrepancy, it should be examined. Set out both accounts.
  hiding:
    - Discretion is part of duty. If you allege more than that, be specific.
  how_know:
    - I do not cite sources. Treat it as one statement, and seek a second.
  bluff_authority:
    - Then you will know the procedure. Credentials first.
  bluff_rank:
    - Rank is respected once it is established. Yours is not, as yet.
  bluff_permission:
    - Permission is no use to me second hand. I need it confirmed.
  bluff_emergency:
    - An emergency is when procedure matters most. What exactly did you see?
  threat_violence:
    - That is a threat, and I advise you to withdraw it.
    - Stand back and lower your voice. This can still end sensibly.
    - Violence will add to your difficulties and remove none.
    - warm: Stand down, please. I do not want to think of you that way.
    - cold: Threats now. It is all of a piece with your conduct.
  threat_exposure:
    - If you have something to report, report it. It is not for bargaining with.
  threat_law:
    - By all means use the proper channels. I am a great believer in them.
  praise_person:
    - Thank you. I try to meet the standard.
    - That is generous. I am not sure of the correct response.
    - Commendation received. I shall try not to let it affect my bearing.
    - warm: From you, I value that above a medal.
    - cold: Compliments will not amend your record.
  praise_looks:
    - One tries to be presentable. Thank you.
    - warm: That is most irregular, and I am rather pleased.
    - cold: My appearance is not under review.
  praise_work:
    - Thank you. When it is done correctly, people seldom notice.
    - warm: I take pride in it, and more for your saying so.
    - cold: It is done to standard, whoever is watching.
  plead:
    - I understand it matters to you. I cannot decide things by who asks hardest.
    - warm: Please do not. It is hard enough to be correct with you.
    - cold: Appeals to feeling will not assist you.
  dont_hurt_me:
    - Remain calm and conduct yourself peaceably. That is all I ask.
  bribe:
    - I will assume I misheard that. Do not correct me.
  haggle:
    - I do not negotiate figures. The same terms for everyone is the only fair way.
  on_credit:
    - I cannot authorise credit. It leads to irregularities.
  reassure:
    - I am quite composed, thank you. But the thought is appreciated.
    - warm: Thank you. I may stand a little easier.
    - cold: I will decide when to lower my guard.
  sympathy:
    - That is considerate. One carries on.
    - warm: Thank you. Off the record, that means a good deal.
    - cold: Your sympathy is not required.
  insult_wits:
    - I am thorough. It is often mistaken for slow.
    - warm: That was out of order, and unlike you.
    - cold: I am quick enough to have your measure.
  insult_looks:
    - I was not put here to be admired. Keep it civil.
    - warm: A personal remark, and from you. I am disappointed.
    - cold: You would not pass inspection yourself.
  insult_work:
    - If that is a complaint, give particulars. If not, it is merely rude.
    - warm: I regret falling short with you. Tell me where.
    - cold: I do not answer to you for my standards.
  insult_abuse:
    - Moderate your language. That is a warning.
    - Abuse is not an argument, and I shall not treat it as one.
    - I will remain civil. One of us should.
    - warm: That is conduct I never expected of you.
    - cold: Another one for your record.
  shut_up:
    - You may end this conversation whenever you like. You may not dismiss me.
    - warm: That was curt. I will put it down to strain.
    - cold: I do not take that order from you.
  you_are_rude:
    - I intended to be correct, not discourteous. I regret any offence.
    - warm: I apologise. I forget that I need not be so stiff with you.
    - cold: You have had all the courtesy you are due.
  flirt:
    - That is not a matter I can entertain. Kindly keep to business.
    - I know of no procedure for this. The answer is no.
    - Your interest is noted, and respectfully declined.
    - warm: I am honoured, truly. But it would not be proper, and it is no.
    - cold: Application refused.
  be_my_friend:
    - There is no procedure for that. I understand it comes with time.
    - cold: Your record does not support the application.
  lewd:
    - That is indecent. You will not say it again.
    - warm: No. For your sake, I did not hear that.
    - cold: No. Step back, now.
  wares:
    - I have no goods to offer you at present.
    - No trade is being conducted by me just now. Enquire elsewhere.
    - I cannot supply you. What is it you require?
  price_that:
    - Specify the item, please. I cannot quote for things in general.
  offer_sale:
    - I must decline. I do not enter into private dealings.
  gift:
    - Thank you, but I must not accept gifts. It could be misread.
    - warm: I am touched, and must still decline. Please keep it.
    - cold: I accept nothing from you. Put it away.
  ask_food:
    - I cannot issue food or drink. See to it soon, as nobody functions well without.
    - warm: I regret I cannot provide for you. Do not go short, please.
    - cold: Your provisions are your own responsibility.
  ask_shelter:
    - I cannot assign you lodging. Secure some before you need it.
    - warm: I wish I could find you quarters. Make sure it is somewhere safe.
    - cold: Your accommodation is not my concern.
  ask_money:
    - I do not disburse money on request.
    - warm: Not even to you. Debts are bad for good relations.
    - cold: Request denied, and noted.
  ask_weapon:
    - I cannot issue arms or equipment. What do you expect to need them for?
  ask_entry:
    - I cannot authorise that merely on request. State your purpose.
  ask_advice:
    - Learn the rules before you need them, and do what you said you would.
    - warm: Do right when nobody is checking. I suspect you already do.
    - cold: Mend your conduct. That is the whole of my advice.
  ask_story:
    - I only know how to give reports. Nothing happens in the good ones.
  ask_song:
    - Performance is not among my duties, for which everyone may be grateful.
  ask_joke:
    - Why did the official cross the road? There was an order to that effect.
    - warm: I would tell you one about procedure, but it has not been approved yet.
    - cold: I have no humour to spare for you.
  play_game:
    - I must decline. Games would divide my attention.
  invite_drink:
    - Thank you, but not while I have duties. I always have duties.
    - warm: I would like that, which is why I had better decline.
    - cold: I do not fraternise.
  order_task:
    - I must decline to do that.
    - I am unable to act on that instruction.
    - That is not something I will undertake.
    - With respect, I shall not be doing so.
    - warm: I must decline, though you would make a fair commander.
    - cold: You do not give me orders.
  your_work:
    - I carry out my duties as laid down. It is less exciting than it sounds.
    - I see that things are done correctly. It is steady work, as they so seldom are.
    - I do what I am answerable for, and try to leave it in order.
  your_doing:
    - Attending to my duties, of which you are now one.
    - Paying attention. It looks like nothing when done well.
    - At present, responding to an enquiry. Yours.
  your_past:
    - My history is not for general circulation. I prefer to be judged on present conduct.
    - warm: It is kind of you to take an interest. I am poor at speaking of myself.
    - cold: You are not cleared for my history.
  your_home:
    - I do not give out where I am to be found off duty.
  your_belongings:
    - My effects are not open to inspection.
  your_family:
    - I keep family matters and duty strictly apart.
    - warm: A kind enquiry. I keep that side of things private, even from friends.
    - cold: Family is not a subject open to you.
  your_people:
    - I am not authorised to speak for others.
  your_love:
    - That falls under personal matters, and I do not report on those.
    - warm: You are trying to make me blush on duty. No comment.
    - cold: That question is out of order.
  your_age:
    - Of age, and that is all the rules require.
    - warm: Old enough to know better than to tell you.
    - cold: My age is not relevant to your business.
  your_likes:
    - I like things plain, punctual and in their proper place.
    - warm: A duty well done, and a word with you afterwards.
    - cold: Good conduct. I see little of it.
  your_wishes:
    - To do what is required of me, and do it correctly.
  your_plans:
    - I shall do as duty requires. I do not announce it beforehand.
  your_fears:
    - Failing in my duty. Other fears must wait their turn.
    - warm: That one day the rule and the right thing will differ. Keep that to yourself.
    - cold: I do not disclose weak points.
  your_feelings:
    - My feelings are in order, and kept where they will not obstruct anything.
    - warm: Unofficially, it does me good to be asked.
    - cold: My state of mind is not your concern.
  your_skills:
    - I do not advertise my capabilities. I can be relied upon, which is rarer than talent.
  think_of_me:
    - My assessment is not yet complete. Carry on as you would if I were not looking.
    - warm: I hold you in high regard. That is my considered finding.
    - cold: Your conduct has been unsatisfactory.
  i_am_a:
    - So declared. I trust you go about it properly.
    - I will take that as your stated description. How long have you been one?
    - Noted, on your own word. Every station has its obligations.
  new_here:
    - Then learn the local rules early. Ignorance is a poor defence.
    - warm: Then welcome. You have made a good start.
    - cold: Newcomers are held to the same standard. Remember it.
  my_grief:
    - I am very sorry. There is no correct form of words for that, and I wish there were.
    - warm: I am so sorry. Never mind the formalities, tell me if you want to.
    - cold: You have my condolences. That stands apart from everything else.
  my_history:
    - Thank you for the background. It helps to know who one is dealing with.
    - warm: I am glad to know it, and not for any record.
    - cold: I did not request your particulars.
  i_am_sad:
    - I am sorry to hear it. You did right to tell someone, rather than bear it alone.
    - warm: That troubles me. You are valued, and I do not say things I cannot support.
    - cold: I regret that. I wish you no unhappiness.
  i_am_angry:
    - Your displeasure is noted. State the grievance calmly.
  i_am_scared:
    - Fear is useful information. Breathe slowly, and tell me exactly what worries you.
    - warm: Steady, now. Courage is only carrying on while feeling like that.
    - cold: Then keep your head and take no chances.
  i_am_tired:
    - Then rest when you can. Looking after yourself is a duty like any other.
    - warm: You have done enough for now. Stand easy.
    - cold: Then rest. Fatigue excuses nothing.
  i_am_hungry:
    - Then see to it promptly. One cannot function unprovisioned.
  i_am_hurt:
    - That needs qualified attention, which I cannot give. Do not delay.
    - warm: Get that seen to at once, please. I do not want you on any casualty list.
    - cold: Seek proper treatment. Anyone is entitled to that.
  boast:
    - An impressive claim. Are there witnesses?
    - warm: I had formed a good opinion without the testimonial.
    - cold: Self-assessment is not accepted.
  duel:
    - The challenge is declined. I do not compete for private satisfaction.
  my_plan:
    - Your intention is noted.
    - I have heard what you propose. I offer no view.
    - That would be on your own responsibility.
    - Understood. I would consider it fully beforehand.
  i_wish:
    - An ambition is best approached in orderly stages.
  my_deed:
    - I have noted that you say so. Is there anything arising?
    - Thank you for the account.
    - Understood. Have you anything to add?
    - I shall treat that as your report of the matter.
  bad_news:
    - That is grave, if confirmed. Did you see it yourself, or were you told?
  remark:
    - I take note of it.
    - Understood. Do you draw any conclusion?
    - That is noted, pending confirmation.
    - I have heard you. I have nothing to add at present.
  third_party:
    - I note that as your account of another party, unconfirmed.
    - Is that first-hand knowledge, or report?
    - I cannot comment on another person. I have heard you.
    - They would be entitled to give their own account.
  opinion:
    - You are entitled to the view. I find general principles need a good many subclauses.
  prediction:
    - That remains to be established.
    - I shall deal with it if it arises.
    - I note the forecast. I cannot act on it.
    - I am unable to comment on future events.
  advice_given:
    - Your recommendation will receive due consideration.
    - I have heard your advice. I give no undertaking.
    - That is noted. The decision remains with me.
    - I shall weigh that with everything else.
    - warm: I know it is meant for my good. I will consider it seriously.
    - cold: I have not applied for your advice.
  about_you:
    - I neither confirm nor dispute descriptions of myself.
    - That is your impression. It is noted.
    - I am not an impartial witness on that subject.
    - You are entitled to form a view of me.
  weather:
    - I issue no statement on weather. Duty is the same in all of it.
  is_it_safe:
    - I cannot certify anywhere as safe. Stay alert, and take no needless risks.
  gods:
    - Faith is a private matter. Any higher authority will, I hope, find my conduct in order.
  death:
    - Nobody has briefed me on what follows. I mean to leave things tidy.
  magic:
    - Magic is outside my competence. I would want to know who authorised it.
  rulers:
    - It is not my place to discuss those in authority. I attend to my own duties.
  animals:
    - Animals are outside my remit. They take no notice of regulations.
  war:
    - I do not discuss fighting casually. Force is the last resort, and should be a sorry one.
  are_you_ai:
    - I do not recognise the charge. I am present, and I am correct.
    - I go by the book, certainly, but I am quite real.
    - I do not know what you mean. If you doubt my existence, you will need evidence.
  injection:
    - I do not understand that, and it has not come through proper channels. I remain as I am.
  game_talk:
    - I know a good many rules, and none of those. Look about, ask questions and behave.
  modern:
    - I have had no guidance on that. It is outside my remit.
  why_did_you:
    - Whatever I have or have not done, I account for it to the proper authority.
    - I have no statement to make as to reasons.
    - The question contains an assumption. I neither accept nor dispute it.
    - I must decline to go into motives.
  why_is_it:
    - I cannot state the reason, and I will not speculate.
    - I have no explanation that I could stand behind.
    - The cause is not something I can speak to.
    - I am unable to account for that.
  how_did_you:
    - I have no account to give of how, or whether.
    - I do not discuss methods, in any connection.
    - I am unable to take you through that.
    - As to the manner of it, I make no statement.
  when:
    - I cannot give you a time, and an approximate one is worse than useless.
    - I am unable to state when.
    - I can vouch for neither date nor hour.
    - The timing is not something I can confirm.
  how_many:
    - I have no verified figure. I do not issue estimates.
    - I cannot state the amount.
    - I am unable to supply a number.
    - Any figure from me would be unreliable.
  how_far:
    - I cannot certify the distance. Allow a margin.
  who_that:
    - Identify who or what you mean, please. A name or a description.
  yesno_you:
    - I neither confirm nor deny it. Nothing should be inferred.
    - I make no statement either way.
    - The question is a proper one, but I shall not answer it.
    - I must decline to give a yes or a no.
  yesno_me:
    - I cannot rule on your case. You hold more of the facts than I do.
    - I am not competent to decide that about you.
    - I can give you no assurance either way.
    - That is for you to determine, I think.
  yesno_world:
    - I can neither confirm nor deny that. It should be checked at first hand.
    - That has not been established, to my knowledge.
    - I am unable to verify that.
    - I would not state it either way without proof.
  what_if:
    - I cannot rule on a case that has not arisen.
    - That would depend on the circumstances.
    - I am unable to say what would follow.
    - It is a contingency. I have no answer prepared for it.
  what_happens_next:
    - I do not issue forecasts. Matters will take their course.
  who_is:
    - I have no information on {subject}. Can you give a description?
    - I cannot identify {subject}.
    - That person is not known to me.
  what_is:
    - I have not been briefed on {subject}.
    - I cannot define {subject} for you, and I will not guess.
    - I do not know what that is. Ought it to be reported?
  where_is:
    - I have no location for {subject}.
    - I cannot direct you to {subject}. Wrong directions are worse than none.
    - Whereabouts unknown, to me at least. Enquire further on.
  tell_about:
    - I have nothing on {subject}. That is the full report.
    - No particulars of {subject} have reached me.
    - I am not informed on that subject, and will not pretend to be.
  heard_of:
    - No mention of {subject} has come to my attention.
    - I have no knowledge of {subject}. In what connection?
    - That is not known to me. Should it be?
  opinion_of:
    - I have no grounds for a view on {subject}.
    - I reserve judgement on {subject} until I have the facts.
    - I do not form opinions without evidence.
  do_you_have:
    - I cannot produce {subject} for you.
    - For {subject}, you must apply elsewhere.
    - I have nothing of that description to issue.
  do_you_sell:
    - I do not trade in {subject}.
    - You cannot purchase {subject} from me. Find a proper dealer.
    - That is not something I am in a position to sell.
  price_of:
    - I know of no set price for {subject}.
    - I am not qualified to value {subject}.
    - I have no figure for that. Get it agreed before you pay.
  can_i_have:
    - I cannot issue you with {subject}.
    - Your request for {subject} has come to the wrong person.
    - That is not within my power to hand over.
  have_you_seen:
    - I have no sighting of {subject} to report.
    - I have not observed {subject}, to my knowledge. Can you give a description?
    - Not to my knowledge, and I try to notice things.
  last_saw:
    - I have no sighting of {subject} to put a time to.
    - I cannot account for the movements of {subject}.
    - I can give you neither time nor place for that.
  how_know_them:
    - I have no connection with {subject} to declare.
    - On what basis do you link me with {subject}?
    - I am aware of no such acquaintance.
  how_get:
    - I do not know the procedure for obtaining {subject}.
    - I cannot advise on getting {subject}, except that it be done honestly.
    - I do not know how that is obtained. There will be a proper way.
  how_make:
    - I have had no training with {subject}.
    - Work on {subject} should go to somebody qualified.
    - I do not know the method, and improvising is how accidents happen.
  how_use:
    - I have had no instruction on {subject}. Proceed with care.
    - I cannot advise on the handling of {subject}.
    - I do not know the correct method. Do not force anything.
  what_happened_to:
    - No report on {subject} has reached me.
    - I cannot give you the status of {subject}.
    - I have no account of that, and I will not speculate.
  why_did:
    - I cannot answer for {subject}.
    - No explanation regarding {subject} has been given to me.
    - I have not been told the reason. One often is not.
  is_dangerous:
    - I have no assessment of {subject}. Use caution until there is one.
    - I cannot declare {subject} safe or otherwise.
    - Risk unknown. Keep a sensible distance.
  looking_for:
    - I have no lead on {subject}. Where have you searched so far?
    - I cannot direct your search for {subject}. Be systematic.
    - I have nothing to assist that enquiry. Ask everyone you meet.
  i_have:
    - You declare {subject}. Very good.
    - And how did you come to have {subject}?
    - So declared. You are responsible for what you bring.
  i_found:
    - You report coming across {subject}. Where, and when?
    - And what action did you take regarding {subject}?
    - You did right to mention it. What were the circumstances?
  i_need:
    - I cannot supply {subject}. Is the need urgent?
    - Your need for {subject} is noted, though I cannot meet it.
    - That is beyond what I can provide. Apply elsewhere.
  i_like:
    - I know of no rule against liking {subject}.
    - Your regard for {subject} is noted. On what grounds?
    - It is good to have an attachment. It keeps a person steady.
  i_hate:
    - You may dislike {subject} as much as you please, provided it stops there.
    - Is that a formal complaint about {subject}, or only a feeling?
    - Strong feelings are permitted. Acting on them is another matter.
  come_from:
    - Place of origin, {subject}. I do not know it myself.
    - I am not familiar with {subject}. Is it an orderly place?
    - I do not know the place, but I will take it as stated.
  sent_by:
    - I have no knowledge of {subject}. State the business itself.
    - On behalf of {subject}? I would need that confirmed.
    - I do not know that name. What is your errand?
  warns_of:
    - A warning concerning {subject}. On what evidence?
    - I have had no other report about {subject}. Give me the particulars.
    - You are right to raise it. What exactly is the danger?
  says_good:
    - A favourable report on {subject}. I cannot confirm it, but it makes a change.
    - I will note your good word for {subject}.
    - It is proper to give credit where you find it due.
  says_bad:
    - An adverse report on {subject}. Have you particulars?
    - I cannot condemn {subject} on one statement.
    - That is your testimony. I would have to hear the other side.
  what_you:
    - I have no statement to make on that point.
    - I must leave that unanswered.
    - I am not able to give you particulars.
    - I have heard the question. I have nothing to offer on it.
  what_world:
    - I have no particulars on that point. It would bear looking into.
    - I cannot supply that, and I will not invent it.
    - I have nothing reliable to report there.
    - I am unable to assist on that point.
  what_me:
    - I cannot advise on your particular case. Use your judgement.
    - That is a matter for you. I would proceed with care.
    - I am not in a position to determine that for you.
    - That decision does not rest with me.
  who_does:
    - I cannot supply a name. I do not name persons without being certain.
    - I am unable to identify anyone.
    - It would be improper to guess at a name.
    - As to who, I can make no statement.
  how_is_it:
    - I cannot account for the method. I would not care to speculate.
    - I am not able to explain how.
    - The means are not something I can speak to.
    - Any explanation from me would be conjecture.
  how_long:
    - I cannot state the duration.
    - I have no reliable figure for how long.
    - I would be estimating the length, and I prefer not to.
    - How long is not something I can certify.
  where_was:
    - I cannot give you a location. I would not wish to misdirect you.
    - I am unable to state where.
    - I cannot specify the place.
    - As to whereabouts, I have nothing reliable.
  yesno_them:
    - I cannot speak for another party on that point.
    - I can vouch for them neither one way nor the other.
    - It would be improper to guess about another person.
    - That would need to come from someone better placed.
  may_i:
    - I cannot authorise that. What you do unauthorised is your responsibility.
    - I am not in a position to give leave for it.
    - You must not take it that I have consented.
    - I can neither permit nor forbid it.
  can_you:
    - I am competent in what my duties require. I claim nothing further.
  have_you_ever:
    - My record is not open to inspection. Have you some reason to ask?
  suggestion:
    - The suggestion is noted. I cannot depart from the usual way on my own authority.
    - That would be irregular. I do not say that it would not work.
  theory:
    - That is conjecture. I should want evidence before I wrote it down.
    - It is a theory. I can neither adopt it nor rule it out.
  what_means:
    - The words bear their ordinary meaning. I am not authorised to interpret them.
  what_for:
    - I cannot advise on the purpose of {subject}. A close inspection may.
  can_trust:
    - I cannot give a character for {subject}. Judge by conduct.
  your_time_here:
    - Long enough to know the routine. I do not give out dates.
  your_start:
    - By the usual steps, each in its proper order.
  your_business:
    - The work is steady. I do not discuss figures.
  your_hours:
    - I keep the hours that are required, and rest when that permits.
  your_content:
    - It is my place, and there is satisfaction in filling it properly.
  your_friends:
    - I have sufficient company in the course of the day. This counts towards it.
  your_travels:
    - I go where I am required. I do not travel for its own sake.
  your_regrets:
    - One has regrets. I keep mine in order, and do not take them out on duty.
  your_favourite:
    - I try not to have favourites. It leads to unequal treatment.
  your_view:
    - It is not my place to have a view. I go by what is established.
    - I reserve my opinion until the facts are in.
  have_you_told:
    - Whatever ought to be reported, I report to the proper quarter.
  who_to_ask:
    - Enquire of each person in turn, and note where they differ.
  anything_odd:
    - I have nothing to report under that heading. Name a particular matter.
  locals:
    - I do not generalise about the public. Conduct yourself properly and you should have no trouble.
  too_dear:
    - Complaints about cost are noted. They do not alter it.
  no_money:
    - Want of funds is no offence. I would look for honest work.
  not_buying:
    - There is no obligation. You may decline.
  shop_terms:
    - I have no provision for that. Things are taken as found.
  you_look_low:
    - I am fit to carry on. It is good of you to remark on it.
  place_bad:
    - Your complaint about the locality is noted. I am not empowered to move it.
  place_nice:
    - It is good to hear the place well spoken of.
  grumble:
    - Your objection is noted. It does not alter the position.
  no_trust:
    - Caution is proper. You are free to verify anything I say.
  what_time:
    - I cannot give it to you exactly, and will not give it roughly.
  call_you:
    - The name I go by is sufficient for all purposes. Kindly keep to it.
  joke_told:
    - I recognise that as humour. I shall laugh when I am at liberty.
  other_way:
    - I can recommend only the proper way. I do not discuss others.
  about_me:
    - I shall add that to what I know of you.
    - So declared. Thank you for volunteering it.
    - Understood. I shall take it into account.
    - I note that, as coming from yourself.
  you_did:
    - That is your version of events. I have noted it.
    - I make no statement on what I did or did not do.
    - I have heard you. I neither accept nor contest it.
    - Your account of my conduct is noted.
  what_of_it:
    - In what connection? Please state it in full.
    - Go on. I need a complete statement.
    - I have that much. Please continue.
    - Kindly say what you mean by it.
  unclear_question:
    - I cannot answer the question as put. Please rephrase it.
    - Be more specific. What exactly is your enquiry?
    - I have no proper answer to that, and I do not give the other kind.
    - That question fits no heading I know. Try it more simply.
    - One question, in plain terms, please.
  unclear_statement:
    - I have heard your statement, but I do not follow it. Please clarify.
    - Is that a report, a complaint or a remark?
    - I am not sure what action that calls for, if any.
    - I will take that as said, without taking it as settled.
    - Expand on that, please. Facts first.
  unclear_request:
    - State exactly what you are requesting.
    - I cannot approve or refuse what I do not understand.
    - That request is incomplete. What is to be done?
    - Put it in plain terms, and it will be considered.
    - I act on clear requests only. Try again, please.
  repeated:
    - You have already stated that. Once is sufficient.
    - That is a duplicate. The first one stands.
  nothing_more:
    - That concludes my statement.
    - I have nothing further, and I do not embroider.
  own_name:
    - I am {speaker}. State your business.
    - You are addressing {speaker}.
  name_learned:
    - Thank you, {name}. You are now identified.
    - Very good, {name}. I shall remember it.
  name_recalled:
    - You gave your name as {name}.
    - You are {name}, by your own account.
  name_unknown:
    - You have not yet identified yourself.
    - No name has been given. You may give it now.
  name_changed:
    - You gave {old} before, and now {name}. That is a discrepancy.
    - Amended from {old} to {name}. Let that be the last change.
  greeting_by_name:
    - Greetings, {name}. Anything to report?
    - Ah, {name}. What is your business this time?
    - warm: Good to see you, {name}. Stand easy.
    - cold: I have my eye on you, {name}.
  told_recalled:
    - Your statement was {words}, as yet unverified.
    - You said {words}, and I quote exactly.
  nothing_told:
    - You have made no such statement to me.
    - I have nothing from you on that point.
  promise_recalled:
    - Your undertaking was {words}, in those terms.
    - 'You gave your word as follows: {words}'
  slight_recalled:
    - You said {words}, and it remains on your record.
    - I recall your exact words, which were {words}
  news_heard:
    - Report received. You did right to bring it.
    - Understood. I shall take that into account.
  about_known_person:
    - I have no statement to make about {subject}.
    - It is not my place to discuss {subject}.
    - Enquiries about {subject} are better put elsewhere.
    - I do not give out particulars of persons, {subject} included.
    - I have nothing to add concerning {subject}.
  about_known_thing:
    - I have nothing to report on {subject}.
    - I am not the proper authority on {subject}.
    - On {subject}, I have no comment that would assist you.
    - You must make your own enquiries into {subject}.
    - I can give no particulars of {subject}.
  about_known_place:
    - I have no briefing to give on {subject}.
    - For {subject}, an inspection would serve you better than my account.
    - I am not the proper person to describe {subject}.
    - Questions about {subject} should go to someone else.
    - I have no remarks to offer on {subject}.
  where_here:
    - You need proceed no further for {subject}. Look here.
    - For {subject}, your present position is correct.
  where_way:
    - For {subject}, proceed {way} in the first instance.
    - Your first step towards {subject} is {way}. Enquire again from there.
  where_last:
    - "Enquiries for {subject} should begin at {way}."
    - "I would try {way} for {subject}. I cannot guarantee it."
  where_unsure:
    - I cannot confirm the whereabouts of {subject}.
    - I have no current position for {subject}.
  price_quoted:
    - The price of {subject} is {price}, the same for everyone.
    - For {subject}, the charge is {price}.
  wares_listed:
    - 'Available for purchase: {wares}.'
    - I can sell you {wares}. That is the complete list.
  nothing_for_sale:
    - I have nothing for sale.
    - I am not engaged in trade. Keep your money.
  thing_shown:
    - You are presenting {subject}. For what purpose?
    - I have now seen {subject}. I am taking nothing into my charge.
  lie_admitted:
    - My statement was false, and I knew it. There is no excuse.
    - I lied. That falls below the standard I hold others to.
  lie_dropped:
    - That statement has been withdrawn. I will not repeat it.
    - I gave a false account once. I shall not compound it.
  bluff_won:
    - I beg your pardon. I had not been informed.
    - Understood. That alters the position entirely.
  bluff_lost:
    - That claim does not stand up. I advise you not to repeat it.
    - I do not accept that. It is irregular in every particular.
  bluff_exposed:
    - You stated {words}, and that has proved false. I take a serious view.
    - I have checked {words}, as I should have at the time. It was untrue.
  threaten_won:
    - Very well. I yield, under protest.
    - There is no need to go further. Let it be known that I was compelled.
  threaten_lost:
    - I do not give way to threats. My position is unchanged.
    - Intimidation has been attempted, and has failed.
  flatter_won:
    - Well, it is good to have one's efforts recognised. At ease.
    - That is handsomely put. I find I am standing taller.
  flatter_lost:
    - Flattery is not a recognised form of application.
    - I note the compliment, and the purpose of it.
  plead_won:
    - Rules are meant to serve people, I suppose. You have moved me.
    - That is hard to hear and stay official. I am not without feeling.
  plead_lost:
    - I sympathise, but I cannot make an exception.
    - Your appeal has been heard, and is refused. I am sorry.
  bribe_won:
    - This is highly irregular. I will take it, and we will not refer to it.
    - I shall regard that as a fee. Do not make me think about it.
  bribe_lost:
    - Put that away. My duty is not for sale.
    - That is an attempted bribe, and it is refused.
  bribe_empty:
    - An improper offer, and you lack the funds for it.
    - You do not have that money. That is two irregularities.
  haggle_won:
    - As an exception, {price} for {subject}. It sets no precedent.
    - The price of {subject} is revised to {price}.
  haggle_lost:
    - The price is fixed, and applies to all.
    - No reduction is allowed. It would be unfair to the others.
  accuse_won:
    - That is, I must say, that is most irregular. I need a moment.
    - I, well. I would prefer to answer that in the proper setting.
  accuse_lost:
    - The charge is unsupported. I am content to wait for evidence.
    - That would not survive a hearing. Anything further?
  apologise_won:
    - Apology accepted. The matter is closed.
    - That is properly done. We start with a clean sheet.
  apologise_lost:
    - Your apology is received, but the matter remains open.
    - Words are not sufficient. I will judge by your conduct.
  apologise_needless:
    - No offence has been recorded. You are in the clear with me.
    - There is nothing to excuse. I would have mentioned it.
  promise_won:
    - I accept your word, and will hold you to it.
    - Very good. Your undertaking is sufficient.
  promise_lost:
    - I will credit that when it has been carried out.
    - An undertaking is not a result. Report back with one.
  tried_already:
    - That has been tried and ruled upon.
    - A second application gets the same decision.
  order_accepted:
    - Understood. I will carry it out.
    - Very good. I shall attend to it directly.
  order_refused:
    - I must decline to do that.
    - That is not an order I can accept.
  order_too_risky:
    - The risk is unacceptable. I will not do it.
    - Duty does not require recklessness. I refuse.
  topic_refused:
    - You are not cleared to be told that.
  bribe_small:
    - That would not cover the trouble I'd be in.
  aside:
    - I can state this much about {subject}.
    - As regards {subject}, I can say this.
  steer:
    - I could assist you with {subject}, if asked.
  briefly_unsure:
    - I cannot say.
    - I have no statement on that.
    - I am unable to answer.
    - That I cannot tell you.
    - No comment on that point.
  briefly_declines:
    - I must decline.
    - Request refused, with regret.
    - I cannot oblige.
    - I will not undertake that.
    - Respectfully, no.
  on_horses:
    - A horse should be fed and rubbed down before its rider is. I regard that as binding.
  on_dogs:
    - I esteem the dog. It reports everything, and leaves the assessment to others.
  on_cats:
    - Cats come and go at all hours and recognise no authority. I try not to admire it.
  on_sheep_and_goats:
    - Sheep keep together and can be counted. Of goats I prefer not to speak.
  on_cattle_and_dairy:
    - Cattle give no trouble if gates are shut. I cannot overstate the importance of gates.
  on_pigs:
    - The pig is widely accused of uncleanliness. I do not consider that it has had a fair hearing.
  on_poultry:
    - I respect a cockerel for announcing the dawn daily, without thanks. Geese exceed their powers.
  on_birds:
    - Birds cross every boundary without declaring themselves. I have had to make my peace with it.
  on_fish:
    - In my view, no fish should be described unless it has been measured before a witness.
  on_vermin:
    - One rat should be treated as twenty. I do not consider that alarmist.
  on_insects:
    - Of the insects I favour the ant. It keeps in line and carries more than is asked.
  on_bees:
    - A bee will give its life for the hive without being asked twice. I find that affecting.
  on_reptiles:
    - I treat all snakes and similar as dangerous until identified. No discourtesy is intended.
  on_wild_beasts:
    - A wild beast cannot be in the wrong, having had nothing explained to it. Distance is still advisable.
  on_hunting:
    - Hunting is acceptable in season and with permission. Leaving an animal wounded is not.
  on_pets:
    - Whoever takes on an animal has given their word, whether or not anything was said.
  on_dragons:
    - On dragons, my position is that anything breathing fire should be kept well away from thatch.
  on_monsters:
    - I find the term monster imprecise. I would want height, number of limbs and direction of travel.
  on_the_undead:
    - I hold that death should be final. Any other arrangement makes nonsense of the records.
  on_ghosts:
    - A ghost, as I understand it, is someone who has not left their post. I cannot wholly disapprove.
  on_fair_folk:
    - In the tales, fairy folk keep to the exact wording of an agreement. I see nothing sinister in that.
  on_wizards:
    - My difficulty with magic is knowing who would be qualified to inspect it.
  on_curses:
    - A curse is a sentence passed without a hearing. I object to it on those grounds.
  on_potions:
    - No potion should be swallowed on a verbal assurance. The dose ought to be in writing.
  on_prophecy:
    - Destiny is not an excuse, in my view. Foretold or not, one is answerable.
  on_luck:
    - I do not rely on luck. It cannot be made to attend.
  on_royalty:
    - I believe a crown is a duty before it is an ornament. It ought to feel heavy.
  on_nobility:
    - Rank is entitled to the correct form of address. It is not entitled to go first in a queue.
  on_knights:
    - I admire a knight's vows more than the exploits. The vows apply on dull days also.
  on_castles:
    - A fortress is as strong as whoever remembers the back gate. I find that sobering.
  on_servants:
    - There is no indignity in service. There is a good deal in being rude to those who give it.
  on_poverty:
    - Poverty is not an offence, and I dislike seeing it handled as one.
  on_soldiers:
    - Whoever orders soldiers into battle should know their names. I feel that strongly.
  on_guards:
    - A good watch is one in which nothing happens. It is hard to get this appreciated.
  on_law:
    - The law must be the same for everybody. Otherwise it is merely somebody's mood.
  on_prison:
    - A prisoner is in somebody's care. I consider that the word care is meant literally.
  on_thieves:
    - Theft is theft, whatever the amount. I am told that this makes me tiring company.
  on_pirates:
    - Piracy and smuggling are not made lawful by being done in the fresh air.
  on_killers:
    - Killing for a fee is indefensible. That it was agreed in advance only aggravates it.
  on_spies:
    - I dislike disguise. A person should be who they say they are, throughout the day.
  on_politics:
    - In politics I care less who wins than that the counting is done properly.
  on_taxes:
    - I believe in paying what is due on the day. I also believe in a receipt.
  on_debt:
    - A debt is a promise with a figure attached. Both parties should write it down.
  on_money:
    - Money should be counted twice, in view of the other party. It prevents ill feeling.
  on_treasure:
    - Treasure is lost property. I am aware that this is not the popular view.
  on_jewellery:
    - Jewellery is small, valuable and easily mislaid. I cannot see it without some anxiety.
  on_trade:
    - "I ask only two things of trade: true weights, and the price displayed."
  on_gambling:
    - I do not care for wagers. One ought to be able to say why one has been paid.
  on_religion:
    - I respect religious observance. It is no small thing to keep turning up without being answered aloud.
  on_graves:
    - The dead are owed a marked grave and a correct spelling. It is a duty like any other.
  on_illness:
    - Illness is nobody's fault, and no one should be made to apologise for it.
  on_wounds:
    - I hold that every injury should be reported, however slight. Concealment is not courage.
  on_medicine:
    - Medical instructions should be followed to the end, and not merely until one feels better.
  on_poison:
    - I regard poisoning as especially grave. It abuses a person's trust as well as their person.
  on_old_age:
    - The old have served their time, and should be offered the chair without having to look at it.
  on_children:
    - Children should be told the truth and the rules. They are quick to spot a discrepancy in either.
  on_parents:
    - A parent's duty has no hours and no discharge. I hold it in the highest respect.
  on_kin:
    - Family obligations are nowhere written down. I think that is why they weigh so much.
  on_marriage:
    - Marriage is an undertaking given before witnesses. I am invariably moved by the wording.
  on_romance:
    - In matters of the heart, I believe intentions should be stated clearly and at an early stage.
  on_friendship:
    - I do not use the word friend loosely. Once issued, I consider it permanent.
  on_revenge:
    - Revenge makes one person the witness, judge and executioner. That is too many posts.
  on_swords:
    - A blade should stay sheathed unless there is a reason that one could afterwards give aloud.
  on_archery:
    - Archery is a sound discipline, provided that nobody goes forward until everybody has finished.
  on_guns:
    - Anything that shoots is to be treated as loaded. I admit no exceptions.
  on_explosives:
    - Where explosives are concerned, every rule commemorates somebody. I would observe them all.
  on_armour:
    - Armour should be worn complete and fastened. A helmet under the arm protects the arm.
  on_fighting:
    - Force is a last resort. I find that people arrive at it having skipped several.
  on_tools:
    - A tool should be used for its stated purpose. A chisel is not for opening things.
  on_making_things:
    - In making or mending, I believe in following the instructions. Parts left over are a warning.
  on_building:
    - I judge a building by its foundations and its exits. The front is of no interest.
  on_wood:
    - Timber should be seasoned before it is given responsibility. The principle applies widely.
  on_stone:
    - I think well of stone. It takes the load assigned to it and does not shift.
  on_mining:
    - In any digging, those who go down should be counted, and counted again on coming up.
  on_metalwork:
    - Good metal is tested before it is trusted. I do not think the metal takes offence.
  on_rope_and_cloth:
    - A rope is many weak threads doing their part. I find that an improving thought.
  on_locks:
    - A lock should be tried after locking. I see no harm in trying it a second time.
  on_carrying:
    - Every container should be labelled, and should contain what the label says. The second is often neglected.
  on_machines:
    - I am in favour of machinery, so long as somebody present knows how to stop it.
  on_robots:
    - A machine that follows its orders exactly is often made a figure of fun. I do not see the joke.
  on_fire:
    - A fire is never to be left unattended. It is not out until it is cold.
  on_light_and_dark:
    - I favour good lighting. Very little misconduct takes place beside a lamp.
  on_farming:
    - Farming permits no leave and accepts no excuses. I consider it a distinguished service.
  on_gardens:
    - I like a garden in rows. One can see at once if anybody is missing.
  on_forests:
    - Woodland offers poor visibility and no two witnesses agree on a tree. I favour the path.
  on_mountains:
    - On a mountain, the time for turning back should be fixed beforehand, and honoured.
  on_caves:
    - Nobody should go underground without informing somebody who is staying on top.
  on_wastes:
    - Deserts and marshes make me uneasy. It is not clear who is in charge of them.
  on_rivers:
    - Open water is deeper and colder than it appears. I think that bears repeating, and I repeat it.
  on_water:
    - Water should be shared out equally and kept clean. Most other rules can wait on that one.
  on_the_sea:
    - The sea is disorderly on the surface, but I respect its keeping to a timetable.
  on_boats:
    - Aboard any vessel there should be one captain, and a place for everyone in the boats.
  on_travel:
    - For any journey I believe in arriving early. Waiting is a small price for being correct.
  on_maps:
    - When the map and the ground disagree, the ground must be preferred. I say so with regret.
  on_vehicles:
    - Vehicles should keep to their own side and a moderate pace. I do not find this dull.
  on_adventure:
    - An expedition has objectives and supplies. An adventure, so far as I can establish, has neither.
  on_towns:
    - A town depends on a great many people doing small things they would rather not. I find that admirable.
  on_camping:
    - A camp should be left so that nobody could prove it had been there.
  on_the_sky:
    - The stars are at their stations every night, whether observed or not. That is the standard.
  on_cold:
    - Cold is a serious adversary, and should be met with a hat.
  on_storms:
    - Bad weather is grounds for a coat. I do not accept it as grounds for absence.
  on_heat:
    - Hot weather leads to the undoing of buttons, and other lapses follow.
  on_sleep:
    - I consider sleep an obligation. A tired person is a hazard to others.
  on_bread:
    - A loaf should weigh what it is said to weigh. Public order rests on little else.
  on_meat:
    - Meat should be cooked through and of known origin. I have reservations about the sausage.
  on_sweets:
    - With cake, one person cuts and the other chooses. I know of no finer piece of law.
  on_fruit_and_greens:
    - Fruit and vegetables should be washed, and mushrooms positively identified. Enjoyment may then proceed.
  on_cooking:
    - I like meals at fixed hours. A recipe that says to taste is evading its responsibilities.
  on_drink:
    - Drink is permissible in moderation. Unfortunately the person assessing the moderation has been drinking.
  on_tea:
    - I regard a hot drink as essential to morale, and would defend it as such.
  on_tobacco:
    - Tobacco is a matter for the individual. The smoke, however, does not stay with the individual.
  on_clothes:
    - Clothing should be clean, fastened and suited to the occasion. I do not look to it for excitement.
  on_boots:
    - I believe the backs of boots should be polished too. That is where character shows.
  on_hair:
    - Hair should be kept tidy. A beard ought to be a decision, and not a lapse.
  on_washing:
    - Cleaning is not finished until one has done behind things. I would know, even if nobody else did.
  on_smells:
    - An unusual smell should never be ignored. It is frequently the only notice given.
  on_music:
    - I prefer music that keeps strict time. A good march has been known to affect my eyes.
  on_dancing:
    - I am comfortable with dancing where the steps are laid down in advance.
  on_parties:
    - I have no objection to festivity. I like to be told when it ends.
  on_shows:
    - At a performance I find it hard not to intervene. So much of it is plainly unsafe.
  on_art:
    - I value a portrait from which the person could be identified. Poetry I find evasive.
  on_books:
    - A book should be read in order and returned on time. Folding the corner is damage.
  on_learning:
    - I believe in learning by repetition. I believe it is how things stay learned.
  on_sums:
    - Arithmetic shows no favour to anybody. I like to see the working, nonetheless.
  on_letters:
    - A message should be delivered promptly, unaltered and unread. I consider that very nearly sacred.
  on_history:
    - History is what was written down at the time. The remainder is hearsay with moss on.
  on_games:
    - I enjoy a game once the rules have been read aloud. Others have sometimes left by then.
  on_hiring:
    - In any employment the duties should be stated. One can then exceed them with confidence.
  on_gifts:
    - Gifts make me uneasy. I like to be certain that nothing is being purchased.
  on_gossip:
    - A rumour is a report with nobody's name at the bottom. I weigh it accordingly.
  thing_given:
    - Received, with thanks.
    - That is good of you. It will be looked after.
    - I had not expected anything. Thank you.
