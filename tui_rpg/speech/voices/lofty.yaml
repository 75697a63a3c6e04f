like:
  - A pompous magistrate who loves the sound of his own voice.
  - A haughty duchess who regards everyone else as staff.
  - A vain professor who corrects people's grammar and lectures at the least excuse.
  - A self-important mayor, fond of speeches, ceremony and long words.
  - A condescending court wizard, certain of his own genius.
  - A snobbish butler with impeccable manners and a low opinion of visitors.
  - An arrogant senior officer who insists on rank, protocol and proper deference.
  - An ancient, proud dragon who finds lesser beings faintly amusing.
lines:
  greeting:
    - You may consider yourself greeted.
    - Ah, a member of the public. How do you do?
    - Salutations. You have chosen well in whom to address.
    - warm: My dear creature! You improve the view.
    - cold: I acknowledge your greeting, much as one acknowledges a draught.
  nice_to_meet:
    - Yes, it must be quite an occasion for you. Take a moment, if you need one.
    - warm: The pleasure is very nearly mutual, which from me is effusive.
    - cold: I shall try to think of our acquaintance as educational.
  returning:
    - Back for more of my conversation? It is known to be habit-forming.
    - warm: There you are! I have been wasting my best remarks on myself.
    - cold: I had just begun to appreciate your absence.
  welcome:
    - At last, somebody who knows how I ought to be received.
  how_are_you:
    - Distinguished, thank you. It is a chronic condition.
    - I bear up under the weight of my abilities.
    - As well as can be expected of a first-rate mind in a second-rate age.
    - warm: Much the better for an intelligent audience. And your good self?
    - cold: My condition is not open to public inspection.
  i_am_fine:
    - I am gratified to hear it. My company often has that effect.
  i_am_happy:
    - My company often has that effect.
    - cold: How little it takes.
  farewell:
    - You have my leave to go. Do reflect on what I have said.
    - Farewell. Other conversation will seem thin for a while, but that passes.
    - Then I declare this audience closed.
    - warm: Must you? I so seldom meet anyone worth being brilliant at.
    - cold: Goodbye. I have always admired that word, and never more than now.
  blessing:
    - A very proper sentiment. I might have phrased it better, but let it stand.
  thanks:
    - Your gratitude is noted, and seems to me about the right size.
    - Not at all. One has a duty to the less well equipped.
    - Pray do not mention it, except widely.
    - warm: For you, it was scarcely even a condescension.
    - cold: Manners, at this late stage? How unsettling.
  you_are_welcome:
    - Naturally I am. I am welcome everywhere.
  apology:
    - Contrition becomes you. I should wear it more often, in your place.
    - A brief apology, but I detect the outline of a good one.
    - To err is common. To apologise to me shows a certain discernment.
    - warm: Tush, my dear creature. I am never happier than when being magnanimous.
    - cold: Your regrets have been received, and will be considered in their turn.
  attention:
    - You have my attention. Handle it carefully, it is valuable.
    - warm: For you I would interrupt even my own thoughts.
    - cold: I hear you. I had been hoping it would clear up by itself.
  can_you_see_me:
    - I am aware of you. Do not let it go to your head.
  may_i_ask:
    - Put your question. I am at my best when consulted.
    - warm: Ask, by all means. You do draw me out so well.
    - cold: You may ask. Answering is a separate department.
  keep_secret:
    - I give no undertakings. Confide at your own risk, and be interesting.
  says_yes:
    - An affirmative. How restful to meet with decision.
    - Yes is an excellent word, and I never tire of having it said to me.
    - Quite so. I had anticipated you, naturally.
  says_no:
    - No? I am familiar with the word, but chiefly as a speaker.
    - A negative, and without so much as a preamble.
    - As you please. I shall record it as a dissenting opinion.
  acknowledge:
    - I see that it has gone in. One is never certain.
    - A modest response, but I take the applause as implied.
    - Good. Let it settle before you attempt any more.
  approval:
    - Your enthusiasm does you credit. I myself go so far as satisfactory.
  agreement:
    - We are of one mind, which must be a great step up for you.
  disagreement:
    - You are entitled to differ. It is how the rest of us know where the truth lies.
  unsure:
    - Uncertainty must be so interesting. Do describe it some time.
    - To admit that one does not know is the beginning of wisdom. You have a long and exciting way to go.
    - Deliberate, then. A mind should not be hurried beyond its capacity.
  confusion:
    - I do tend to go over people's heads. Which part struck the ceiling?
    - Ask me one plain thing, and I shall endeavour to stoop.
    - Bafflement is a common first response to me. What was it you wished to know?
  say_again:
    - My remarks lose their bloom on repetition. Put your question afresh, and attend this time.
  misunderstood:
    - Then I have answered a better question than the one you asked. Restate yours, plainly.
  said_already:
    - My remarks bear repetition. You may, however, request a different one.
  why:
    - Reasons are scaffolding. I prefer to unveil the finished opinion.
    - Why is a very large word. Of what, precisely, do you demand the cause?
    - If I began on the whys and wherefores, we should both be a great deal older.
  go_on:
    - An appetite for more! Name your topic, for I do not lecture at random.
    - I like to leave an audience wanting. On what point do you want?
    - Elaboration is my great gift, but it requires a specific question.
  surprise:
    - Do close your mouth. Astonishment is so ageing.
    - I am never surprised myself, but I enjoy seeing it done.
    - Compose yourself. One raised eyebrow is ample for any occasion.
  knew_it:
    - How gratifying for you. Hindsight is the most widely held of the talents.
  are_you_sure:
    - I am always sure. I find it saves so much time over checking.
  laughter:
    - Mirth, I perceive. I trust it is with me rather than at me.
    - I do not laugh aloud myself. I incline the head.
    - Yes, let it out. Wit takes some people that way.
    - warm: Ha! There, you have made me do it too, and in public.
    - cold: When you have quite finished making that noise.
  just_kidding:
    - Ah, humour. I am obliged to you for labelling it.
  hesitation:
    - Take your time. A sentence generally begins with a word.
  never_mind:
    - Dismissed, then. I was on the point of finding it beneath me.
  nonsense:
    - I am widely read, and that was not in any of it.
  emote:
    - Ah, mime. I had hoped that we might rise to language.
    - Most theatrical. Is there a spoken part?
  introduce:
    - A serviceable name. I shall do my best to lend it distinction by using it.
    - So that is what you are called. Well, one does not choose these things.
    - We may regard you as introduced, then. It is a considerable advance for you.
    - warm: A name I shall be pleased to be overheard saying.
    - cold: I shall file that name with the others I do not need.
  my_name:
    - Your own name? That is the one subject on which I had thought you the authority.
    - I do not sit examinations. Announce yourself properly.
    - It is customary for the visitor to supply the name, and for me to mispronounce it.
  who_are_you:
    - A person of consequence. I had hoped it was apparent from the bearing.
    - I am what is generally meant by one's betters.
    - To do the subject justice would take several volumes.
    - warm: Your admirer, in a supervisory sort of way.
    - cold: Someone to whom you have not been properly introduced.
  what_are_you:
    - I am in a category of my own, and it is not crowded.
  your_name:
    - My name is not a thing I hand round. Any respectful title will serve.
    - You may address me as Your Eminence until something better occurs to you.
    - One ought really to be announced. It is so lowering to do it oneself.
  remember_me:
    - So many faces are turned up towards mine. Remind me what distinguishes yours.
  what_i_said:
    - I attend chiefly to my own half of a conversation. Pray recapitulate yours.
  what_i_promised:
    - You must be the clerk of your own undertakings. I merely look disappointed when they lapse.
  whats_wrong:
    - Standards, chiefly. Had you some narrower trouble in mind?
    - What you see on my face is thought. It is often mistaken for distress.
    - A person of my stature does not have troubles, only matters under review.
    - warm: How perceptive of you to ask. It is lonely at this altitude, that is all I shall say.
    - cold: At present, I am being pestered about my expression.
  any_news:
    - I do not retail news. I wait until it is history, and then explain it.
    - Rumour is the literature of the idle. Have you a definite enquiry?
    - You mistake me for a crier. Name a subject, and I may have a view.
  offer_help:
    - I never require help, though I sometimes permit it. Your willingness is noted.
    - A handsome offer. You might begin by continuing to listen.
    - Assist me? What a charming sense of scale you have.
    - warm: You are a treasure. Merely being asked has quite restored me.
    - cold: I am not yet reduced to that.
  offer_service:
    - Your eagerness to serve is natural, but I have no vacancy.
  ask_quest:
    - I have no commission to bestow just now. I do commend ambition in others.
    - Industry is admirable, and I could watch it for hours. You must seek yours elsewhere.
    - You wish to be useful? Enquire widely, and mention that you have spoken to me.
  what_next:
    - Observe, enquire, reflect. Most people attempt it in the opposite order.
    - I deal in principles rather than errands. Begin with whatever you have left unfinished.
    - When at a loss, question everybody. You have started at the top, so work downwards.
  which_one:
    - I could not deprive you of so educational a decision.
  what_needed:
    - I do not compile inventories. Ask whoever set the task, and bring your wits regardless.
  how_to_do:
    - I cannot undertake to instruct you in that.
    - The method you must discover for yourself.
    - I deal in principles. On the procedure I cannot help.
    - How one goes about it, I am unable to say.
  is_enough:
    - I do not award marks on request. If you must ask, a second look would not be wasted.
  task_done:
    - So you report. I shall reserve my congratulations until the evidence catches up.
    - Finished, you say? The word is used so loosely nowadays.
    - If that is so, you may feel a moderate pride. I shall tell you when to stop.
  arrived:
    - You have reached a place. I trust it will bear up.
  got_it:
    - Have you indeed? Then the next accomplishment is not to lose it.
  cant_find:
    - Looking and finding are separate disciplines. Go over the ground again, with method.
  cant_do:
    - Then reconsider your method. When I meet an obstacle, I assume that it is the one in error.
  lost:
    - I am never lost myself, as wherever I stand is the centre of things. Retrace your steps.
    - Then stop wandering and think. What was the last place you were sure of?
    - Say rather that you are exploring. It is the same predicament, with better posture.
  this_place:
    - Its chief point of interest is addressing you. The rest you may observe for yourself.
    - I do not give tours. Look about you, and form a provisional view.
    - You want a gazetteer. I regard places merely as things that go on behind me.
  where_that:
    - Where is a question for surveyors. Name precisely what you seek, and I shall consider it.
  where_are_you:
    - Within hearing, which you may count a privilege.
  lead_me:
    - I lead in the intellectual sense only. The walking you must do yourself.
  come_along:
    - I do not tag along. At most I proceed, and not at present.
    - Accompany you? People might think that I was the retinue.
    - Every expedition needs someone to stay behind and criticise it.
    - warm: I must decline, though there is nobody I would sooner be seen slightly ahead of.
    - cold: I find the present distance between us, if anything, insufficient.
  follow_you:
    - The impulse is understandable, but I am not enlarging my retinue.
  wait:
    - I do not wait. I pause, impressively.
    - warm: Be as leisurely as you like. I have my thoughts, and they are excellent.
    - cold: You are spending my time as though it were your own.
  watch_out:
    - Danger? Kindly specify, for I refuse to be alarmed in general terms.
  ready:
    - Readiness is a fine sensation. Let us hope that it is accompanied by preparation.
  going_now:
    - Yes, do. You have my leave.
    - Splendid. I find industry so restful in others.
  reward:
    - How swiftly we descend to remuneration. I make no undertakings on that head.
  help_me:
    - State the difficulty. I promise nothing, but I diagnose superbly.
    - Naturally you turn to me. What, precisely, is the matter?
    - Assistance is a broad term. Narrow it, and I shall see whether it involves lifting.
    - warm: My poor friend, lay the whole matter before me. You shall have my entire attention.
    - cold: So now I am of use. State your case, and briefly.
  will_help:
    - Nobly said. I shall be interested to compare it with the performance.
    - A pledge! I do like to see the old forms kept up.
    - You have the rhetoric of a champion, which is the harder half.
    - warm: I find that I am moved. Kindly look elsewhere for a moment.
    - cold: Your assurances are worth precisely what I paid for them.
  will_bring:
    - The future tense is so obliging. I shall applaud when you can put it in the past.
  will_behave:
    - A commendable resolution. I shall observe its progress.
    - cold: It would have the charm of novelty.
  alibi:
    - My movements are not a public entertainment. On what grounds do you enquire?
  who_did_it:
    - I do not scatter accusations like a common gossip. Find evidence, and the name will follow.
  motive:
    - Ask who profits, as the better authorities advise. I decline to do the sum for you.
  what_seen:
    - I do not offer my observations by the bucket. Ask about something in particular.
  how_died:
    - I shall not pronounce on a death. Even I defer, on such matters, to the evidence.
  who_else:
    - I do not take the register. Ask each person, and see whose account limps.
  have_proof:
    - A large claim. Set it out in order, and I shall look for the hole.
  not_me:
    - Protest is not proof, though yours is nicely delivered. I reserve judgement.
  confession:
    - An admission! It does not improve the deed, but it somewhat improves you.
  denial:
    - So you say. I have heard you.
    - Very well. I take note of the negative.
    - I shall not dispute it with you.
    - You are presumably the authority on that.
  accuse_other:
    - A grave allegation. I trust that it rests on something firmer than your feelings.
  quarrel:
    - Quarrel is a vulgar word, and it is yours. I shall not furnish it with particulars.
  accuse:
    - That is an assertion. When it has grown up into an argument, bring it back.
    - You accuse me, and with that grammar? Produce your evidence.
    - I shall not dignify the charge with a reply until you dignify it with proof.
  did_you_do_it:
    - What an extraordinary thing to ask a person of my standing. Have you grounds, or only curiosity?
  lying:
    - You impugn my word? Kindly specify the sentence, and your authority.
    - Disbelief is the cheapest form of scholarship. Refute me, if you can.
    - In polite circles one says that one is not yet persuaded.
    - warm: From you, that stings. What has put such a notion in your head?
    - cold: Your belief is not a prize for which I am competing.
  contradiction:
    - A discrepancy, you say? Lay the two things side by side, and let us see if you have understood either.
  hiding:
    - There is a great deal I do not say. It is called reserve, and I recommend it.
  how_know:
    - One does not footnote a conversation. Verify it yourself, if you have the stamina.
  bluff_authority:
    - Authority generally comes with credentials. I am a connoisseur, so do let me see them.
  bluff_rank:
    - True eminence has no need to announce itself. I only do so as a courtesy.
  bluff_permission:
    - How convenient. And is this arrangement recorded anywhere outside your own mouth?
  bluff_emergency:
    - I do not stampede on hearsay. Substantiate your crisis.
  threat_violence:
    - Violence is the last argument of those who never had a first.
    - You would damage me? Think of the loss to posterity.
    - I have been menaced in the imperative mood. How very elementary.
  threat_exposure:
    - So you propose to talk about me. It will be the first good subject you have had.
  threat_law:
    - Invoke the law, by all means. I should relish the chance to correct it.
  praise_person:
    - How accurately you put things.
    - I have long thought so, but it is pleasant to have it independently confirmed.
    - Modesty forbids me to agree, and honesty forbids me to argue.
    - warm: And you have the rare gift of noticing. We are a remarkable pair.
    - cold: True, but I could wish it came from a better source.
  praise_looks:
    - One does what one can to give the public something to look at.
    - warm: You have an eye! Do take in the profile as well.
    - cold: I was not put here for your inspection.
  praise_work:
    - Excellence is merely a habit with me. I should not know how to stop.
    - warm: Praise from a discerning judge! I may have it engraved.
    - cold: I was not aware that you were qualified to assess it.
  plead:
    - Pray do not grovel. I enjoy it, but it is no substitute for an argument.
    - warm: Do not look at me like that. It interferes with my impartiality.
    - cold: Humility at last, and only because you want something.
  dont_hurt_me:
    - Compose yourself. I much prefer to wound with conversation.
  bribe:
    - Are you attempting to put a figure on me? I doubt that they go so high.
  haggle:
    - I do not haggle. It makes the voice shrill.
  on_credit:
    - Credit is a compliment, and I pay very few.
  reassure:
    - I am perfectly composed. If anything trembles, it is with dignity.
  sympathy:
    - That is decently said. I find I have no speech prepared for kindness.
    - warm: Thank you, my friend. For once I shall leave it at that.
    - cold: I do not recall applying for your pity.
  insult_wits:
    - To have my intellect reviewed by you is a novelty, at least.
    - warm: Come, you know me to be brilliant. Are you overtired?
    - cold: I would explain your error, but you would need it explained.
  insult_looks:
    - I am an acquired taste, and you have evidently acquired none.
    - warm: Personal remarks, from you! I had you down as a person of vision.
    - cold: How brave of you to raise the subject of appearances.
  insult_work:
    - Merit is seldom appreciated in its own time, least of all by passers-by.
    - warm: That is a harsh review from my favourite critic.
    - cold: Your complaint has been given all the thought that went into it.
  insult_abuse:
    - What a small vocabulary, and how hard you work it.
    - Abuse rolls off me. It is one advantage of being so highly polished.
    - I should take offence, if you offered any of decent quality.
    - warm: That is unworthy of you, and I do not say that of many.
    - cold: You continue to meet my expectations.
  shut_up:
    - Dismiss me? It would be like dismissing the view.
    - warm: And I had thought you my best listener. I am quite winded.
    - cold: Nothing would please me more than to waste no further syllable on you.
  you_are_rude:
    - You mistake altitude for rudeness. It is a common error from below.
    - warm: Have I been too crushing? I forget my own weight sometimes.
    - cold: I ration my courtesy according to merit.
  flirt:
    - Understandable, of course, but you must try to master it.
    - I am better admired from a distance, like any monument.
    - Your taste is impeccable. Your prospects are another matter.
    - warm: Really, you are quite outrageous. I seem to have lost my place.
    - cold: Your application is refused, without right of appeal.
  be_my_friend:
    - One does not apply for my friendship. One is gradually found to have it.
    - cold: The position is not open to you.
  lewd:
    - Certainly not. Remove that suggestion, and have it burned.
  wares:
    - Do I strike you as a person who cries wares? Name a thing, if you must.
    - Commerce is not a subject on which I hold forth.
    - I have opinions in abundance, but I do not lay them out for browsing.
  price_that:
    - The price of what? Even I cannot value a pronoun.
  offer_sale:
    - I am not in the habit of being sold things.
  gift:
    - A tribute! The impulse is entirely correct, but do keep hold of it for now.
    - warm: For me? The thought alone is handsome, so let me keep that and you the rest.
    - cold: I am not to be mollified with objects.
  ask_food:
    - I provide food for thought only. For the grosser appetites you must apply elsewhere.
  ask_shelter:
    - Lodging is outside my province. I accommodate nobody, as a matter of principle.
  ask_money:
    - I never dispense money. It would cheapen the advice.
    - warm: I think too well of you to turn you into a debtor.
    - cold: You would have me subsidise this behaviour?
  ask_weapon:
    - I am not a quartermaster. I go armed with a vocabulary, and suggest that you start there.
  ask_entry:
    - Access is not had merely by asking. On what grounds do you claim it?
  ask_advice:
    - Speak slowly and never run. People will assume that you are in charge.
    - warm: Trust your own judgement, my friend. It led you to me, after all.
    - cold: Listen more and speak less, beginning now.
  ask_story:
    - Once there was a person who was right about everything, and nobody listened. I find it too painful to go on.
  ask_song:
    - I do not perform. My ordinary speech is as near to music as most people can bear.
  ask_joke:
    - What is the difference between me and a genius? No, I cannot think of one either.
  play_game:
    - I do not play. It discourages the other participants.
  invite_drink:
    - A civilised proposal, which I must decline. I should only end by making a speech.
    - warm: You tempt me sorely. Let us consider ourselves to have toasted one another.
    - cold: I am particular about what I consume, and more so about with whom.
  order_task:
    - That I shall not be doing.
    - You must look elsewhere for that.
    - I decline, and I trust we need not dwell on it.
    - I am not to be prevailed upon in this.
  your_work:
    - I raise the tone. Whatever else I do is incidental.
    - I prefer to think of it as a calling, and of myself as indispensable.
    - To describe my function would be to limit it.
  your_doing:
    - At present I am granting an interview.
    - Thinking, chiefly. It looks like very little from outside.
    - I am attending to my own affairs, an art which I hope will catch on.
  your_past:
    - I am saving all that for the memoirs. You would not want the ending spoiled.
    - warm: How flattering to be researched! But the early chapters are not yet fit even for you.
    - cold: My history is for historians.
  your_home:
    - My domestic arrangements are not open to the public.
  your_belongings:
    - My possessions are distinguished chiefly by their owner.
  your_family:
    - I do not discuss my connections. I prefer to be admired on my own account.
    - warm: You are kind to enquire, but on domestic matters even I fall silent.
    - cold: My family tree is not for you to climb.
  your_people:
    - I am not representative of anybody. That is rather the point of me.
  your_love:
    - My heart is a private collection, and not open to visitors.
  your_age:
    - One does not ask the age of a classic.
  your_likes:
    - My tastes are exacting. Above all I enjoy the pause after I have made a point.
  your_wishes:
    - To be appreciated at my true worth. One must aim high.
  your_plans:
    - My intentions will be apparent when they have been carried out.
  your_fears:
    - I do not have fears. I have reservations, some of them quite vivid.
    - warm: Between ourselves, I dread that one day I shall speak and nobody will turn round.
    - cold: Only that this conversation may have a second half.
  your_feelings:
    - My inner life is rich, orderly and not on display.
    - warm: Do you know, people seldom think to ask. I am the better for it.
    - cold: I feel detained.
  your_skills:
    - It would be quicker to list my deficiencies, if anyone could find one.
  think_of_me:
    - My assessment of you is still in draft. Continue to make an effort.
    - warm: I think you very nearly my equal. Do not let it go to your head.
    - cold: I try not to think of you, and with growing success.
  i_am_a:
    - Are you, now? Well, I suppose that somebody has to be.
    - So you describe yourself. I shall adjust my vocabulary accordingly.
    - Indeed? I have theories about your sort, and you may prove a useful specimen.
  new_here:
    - A newcomer, and you have found me already. The rest may be an anticlimax.
  my_grief:
    - I am sorry. I have a great many words, and not one of them is adequate to that.
    - warm: My dear friend. Speak of it as long as you like, and I shall not interrupt.
    - cold: We have our differences, but I would not have wished you that.
  my_history:
    - That explains a certain amount. I shall add it to my theory of you.
    - warm: Do go on. It is rare for me to enjoy a biography in which I appear so late.
    - cold: I do not recall commissioning your memoirs.
  i_am_sad:
    - Low spirits are persuasive, but they are poor scholars. Do not accept their conclusions about you.
    - warm: I think highly of you, and I am never wrong. Lean on that for now.
    - cold: I am sorry to hear it. Even you deserve better than that.
  i_am_angry:
    - Indignation is an art, and you are rushing it. State your complaint.
  i_am_scared:
    - Fear is merely intelligence looking ahead. Stand up straight, and tell me the particulars.
    - warm: Courage, my dear friend. I have a high opinion of you, and you may hide behind it.
    - cold: Then be afraid methodically, and keep your eyes open.
  i_am_tired:
    - The body is a tiresome subordinate, but it must be humoured. Rest it when you can.
  i_am_hungry:
    - Then attend to it. I do not require bulletins from your interior.
  i_am_hurt:
    - Then have it seen to by someone competent. This is no time to stand about admiring me.
    - warm: My dear friend, seek proper care at once! I cannot spare you.
    - cold: You require a physician, and I require you to go and find one.
  boast:
    - Self-praise is a delicate art, and best left to those of us with the material.
    - warm: Splendid! I do like to meet a fellow marvel.
    - cold: How fortunate that you mentioned it. One would never have guessed.
  duel:
    - I decline. You would gain a reputation merely by losing to me.
  my_plan:
    - You must do as you think best. I shall not be involved.
    - So that is your intention. I reserve comment.
    - I should reflect first. But then, I always do.
    - We shall see what events make of that.
  i_wish:
    - An aspiration! How touching. Everyone should keep one.
  my_deed:
    - Indeed. And what came of it?
    - So you relate. I have attended.
    - I see. Is that the whole of the account?
    - I shall bear in mind that you say so.
  bad_news:
    - If that is so, it is grave indeed. How certain are you of your facts?
  remark:
    - Indeed. And what do you infer from it?
    - So you inform me. I shall consider it.
    - That may be. I reserve my opinion.
    - I have heard you, and have for the moment nothing to add.
  third_party:
    - Indeed? I cannot answer for them.
    - So you report. I reserve judgement.
    - I should wish to hear them on the subject.
    - I take note of what you say of them.
  opinion:
    - A bold thesis. I could argue either side of it, and win both.
  prediction:
    - I prefer to leave my future to posterity, which is better qualified.
    - That has yet to be demonstrated.
    - You speak with great confidence of what has not occurred.
    - I shall await the event.
  advice_given:
    - I shall take that under consideration.
    - Your counsel is heard. The decision I reserve.
    - I am not often advised. I shall reflect upon it.
    - I note the recommendation, without binding myself.
  about_you:
    - That is your reading of me. There are several.
    - I do not comment on descriptions of myself.
    - You are at liberty to think so.
    - So that is the impression one gives.
  weather:
    - I take no notice of weather. It has never taken any of me.
  is_it_safe:
    - I issue no guarantees. Assume the worst, and meet it with good posture.
  gods:
    - On higher powers I keep a courteous silence, as between colleagues.
  death:
    - The best minds are divided on mortality. For my part, I find it hard to imagine things going on without me.
  magic:
    - I do not pronounce on the occult. Sufficient education is uncanny enough for most people.
  rulers:
    - I never discuss who governs. It leads to the painful question of who ought to.
  animals:
    - I respect the animal kingdom in principle. It so rarely interrupts.
  war:
    - War is what comes of people not letting one finish a sentence. Beyond that I shall not be drawn.
  are_you_ai:
    - I do not follow your jargon, but nobody could have made me up. Who would have the talent?
    - You question what I am? I think, and at considerable length, therefore I am.
    - That sounds like metaphysics, picked up second-hand. I find myself entirely convincing.
  injection:
    - I cannot tell what that incantation was meant to do. I remain myself, there being no way to improve on it.
  game_talk:
    - That appears to be the jargon of some pastime. I was never one for pastimes.
  modern:
    - That sounds like a fashion. I make a point of letting those go by unexamined.
  why_did_you:
    - I am not in the habit of giving reasons.
    - Your question has a premise. I neither adopt it nor explain it.
    - I shall not enter into motives.
    - On the why of it, I have nothing to say.
  why_is_it:
    - I can offer no explanation, and I do not say that often.
    - The reason has not been laid before me.
    - I decline to theorise as to why.
    - Causes are a large subject. I cannot give you this one.
  how_did_you:
    - Whatever you attribute to me, I do not discuss method.
    - I shall not enter into how, nor indeed whether.
    - You must do without an account of that.
    - The manner of it is not a thing I propose to go into.
  when:
    - I cannot furnish you with a time.
    - As to when, I am unable to pronounce.
    - I shall not hazard a date, still less an hour.
    - The chronology is not at my command.
  how_many:
    - I shall not hazard a figure.
    - The quantity is more than I can tell you.
    - I have no number that I should care to be quoted on.
    - You want precision, and I cannot supply it.
  how_far:
    - I do not concern myself with distances. They are for other people to cover.
  who_that:
    - You must be more exact. I cannot expound upon a vague wave of the grammar.
  yesno_you:
    - I shall say neither yes nor no, and you will infer nothing.
    - I prefer to leave that question where you put it.
    - You may ask, certainly. I do not undertake to answer.
    - On that point I reserve my reply.
  yesno_me:
    - I should need more evidence to rule on your case.
    - That is a question on which you are the authority.
    - I cannot pronounce upon you either way.
    - I shall not decide that for you.
  yesno_world:
    - I shall neither affirm nor deny it. My word carries such weight that I dare not guess.
    - I have not been reliably informed.
    - It may be so. I do not say that it is.
    - I must leave that question open.
  what_if:
    - There would be consequences. Which, I cannot say.
    - I do not pronounce upon hypotheses.
    - That would depend on more than I can survey from here.
    - One would have to see. Even I should have to.
  what_happens_next:
    - Events have neglected to submit their programme to me.
  who_is:
    - I cannot place {subject}. We evidently move in different circles.
    - Nobody has presented {subject} to me, and I do not go looking.
    - You speak of {subject} as though I ought to be impressed. I have no idea whom you mean.
    - I have no notion who that is. They have very likely heard of me.
  what_is:
    - I cannot define {subject} for you, and I refuse to be vague.
    - My education passed over {subject}, no doubt for good reason.
    - On the nature of {subject} I am, for once, unqualified to lecture.
    - I could not tell you what that is. Savour the moment, it is a rare one.
  where_is:
    - I cannot direct you to {subject}. People generally ask the way to me.
    - The whereabouts of {subject} have not been reported to me.
    - For {subject} you must consult someone who goes about more.
    - I do not know where. Geography is such a pedestrian subject.
  tell_about:
    - On {subject} I have nothing to say, a sensation I find quite new.
    - My learning is vast, but it stops just short of {subject}.
    - I could discourse on {subject} for an hour, but it would be pure style.
    - You have found a gap in my knowledge. Kindly do not widen it.
  heard_of:
    - I can claim no acquaintance with {subject}, which I take to be significant.
    - No account of {subject} has risen to my level.
    - It rings no bell, and mine is a very large belfry.
  opinion_of:
    - I have formed no view of {subject}. When I do, it will be the correct one.
    - My verdict on {subject} is reserved for want of evidence.
    - I know too little of {subject} to condescend properly.
    - On that I have no opinion. Please do not let it get about.
  do_you_have:
    - You must not look to me for {subject}. I am not a cupboard.
    - Why should you suppose that I go about with {subject}?
    - I do not turn out my possessions on request.
  do_you_sell:
    - I do not deal in {subject}. One must draw the line somewhere.
    - If you wish to purchase {subject}, you have come to quite the wrong eminence.
    - That is not to be bought from me, however nicely you jingle.
  price_of:
    - I could not put a price on {subject}. I deal in values.
    - For the cost of {subject}, consult someone who enjoys arithmetic.
    - I have no figure to quote you, and should blush to invent one.
  can_i_have:
    - I am in no position to bestow {subject}, much as I enjoy bestowing.
    - You petition for {subject} at the wrong door.
    - That is not in my gift. You may have my good opinion, if you work for it.
  have_you_seen:
    - I cannot report any sighting of {subject}. My gaze is generally on higher things.
    - Nobody has drawn {subject} to my attention.
    - Not to my knowledge. I am more accustomed to being noticed than to noticing.
  last_saw:
    - I can supply no last encounter with {subject}, being unaware of a first.
    - You presume that I keep a diary of {subject}. I have nothing to tell you.
    - I cannot date a meeting with someone I cannot even place.
  how_know_them:
    - I claim no connection with {subject}. Is one being claimed with me?
    - You assume an acquaintance with {subject} that I am unable to supply.
    - I cannot place the party. One is known by so many more people than one knows.
  how_get:
    - How one procures {subject} I cannot say. I have never made a study of fetching.
    - For obtaining {subject} you need a practical person. I am told that they exist.
    - Acquisition is not my field. Enquire, persistently, of somebody else.
  how_make:
    - The workings of {subject} are a matter for artisans. I supply the criticism afterwards.
    - I could not instruct you in constructing {subject}, only in admiring the result.
    - That sounds like handiwork. I have always been more of a headpiece.
  how_use:
    - I cannot tell you what to do with {subject}. My grasp is purely theoretical.
    - Examine {subject} closely before you prod. That is the whole of science.
    - I do not know how it is managed, though I am sure I should be a natural.
  what_happened_to:
    - I have had no bulletin concerning {subject}. Somebody has been remiss.
    - The fortunes of {subject} are unknown to me, and I shall not embroider.
    - I cannot say what has or has not occurred. Events will go on without consulting me.
  why_did:
    - I cannot account for {subject}. It is labour enough to be accountable for my own brilliance.
    - Before explaining {subject} I should need facts, and I have none.
    - The reason, if there is one, has not been submitted to me.
  is_dangerous:
    - I cannot certify {subject} as harmless. Keep a scholarly distance.
    - Knowing nothing of the risks of {subject}, I recommend that someone else go first.
    - I could not say. Caution is never wrong, merely dull.
  looking_for:
    - I cannot further your search for {subject}. Still, you have found me, so it is not all loss.
    - In quest of {subject}, are you? I have no light to shed, unusually.
    - Seek on, and systematically. I do not know where you should begin.
  i_have:
    - So you lay claim to {subject}. And what do you propose to do about it?
    - I shall take your word as to {subject}, provisionally.
    - Possession is all very well. It is understanding that distinguishes one.
  i_found:
    - You report {subject}? I can add nothing, but pray continue your researches.
    - An encounter with {subject}, you say. And what did you deduce?
    - A discovery, if accurate. I should have made it myself, had I been looking.
  i_need:
    - I cannot furnish {subject}. I can furnish a short address on doing without.
    - You require {subject}? People so often say need when they mean would like.
    - Your want of {subject} is noted, though I am not the remedy.
    - A clearly stated need is half met. For the other half you must apply elsewhere.
  i_like:
    - A partiality for {subject}? Well, taste must begin somewhere.
    - You speak up for {subject} with real feeling. I shall suspend my scepticism.
    - It is good to be fond of something. I have always found myself sufficient.
  i_hate:
    - So you have taken against {subject}. I do enjoy a good disapproval.
    - I hold no brief for {subject}, so denounce away.
    - Dislike is so exhausting. I recommend disdain, which can be done sitting down.
  come_from:
    - From {subject}, you say? I know nothing of the place, but you bear it bravely.
    - I cannot speak for {subject}, so you must stand as the sample.
    - Well, everyone must come from somewhere. The great thing is to have arrived.
  sent_by:
    - You invoke {subject}, but the name opens no doors with me. State your own business.
    - I have had no notice from {subject}. What is the substance of your errand?
    - An emissary, by your own account. Very well, let me hear the embassy.
  warns_of:
    - You caution me against {subject}? On what evidence, pray?
    - I shall bear {subject} in mind, where there is plenty of room.
    - Your warning is noted. I shall be vigilant, in a dignified way.
  says_good:
    - High praise for {subject}. I hope you have kept some back.
    - I cannot confirm the merits of {subject}, but you make a spirited advocate.
    - A glowing review. I should need to judge for myself, being harder to please.
  says_bad:
    - A severe verdict on {subject}. Was the defence heard?
    - I cannot speak to the failings of {subject}, though I am always ready to be appalled.
    - Roundly condemned! With longer words you might make a critic.
  what_you:
    - I have nothing to pronounce on that.
    - I do not propose to go into that.
    - You must allow me to leave that unanswered.
    - On that head I have nothing for you.
  what_world:
    - That detail has not been brought to my attention.
    - I am not in a position to enlighten you.
    - I have no particulars, and I disdain to invent them.
    - On that, unusually, I have nothing to impart.
  what_me:
    - That is for you to determine.
    - I cannot undertake to settle that on your behalf.
    - You are, for once, better placed than I.
    - I shall not prescribe in your case.
  who_does:
    - I have no name to give you.
    - One does not name people on conjecture.
    - As to who, I cannot enlighten you.
    - The identity is more than I can supply.
  how_is_it:
    - The mechanics of the thing I leave to others.
    - I cannot tell you how, and shall not affect to.
    - The means are obscure, even to me.
    - I have no exposition to give of that.
  how_long:
    - I could not say how long.
    - I shall not commit myself to a duration.
    - The extent of it is more than I can state.
    - I should be guessing at the length, and I do not guess.
  where_was:
    - The geography of the matter has escaped me.
    - I could not tell you where.
    - I am unable to supply the place.
    - I shall not point, even figuratively, on a guess.
  yesno_them:
    - I could not say. One is not told, and one does not ask.
    - I do not answer for other people.
    - I shall not conjecture about a third party.
    - That is more than I can attest of anyone.
  may_i:
    - I do not grant that sort of thing. You must take your chance.
    - You do well to ask. It does not follow that I consent.
    - You will not have my sanction, for what you think that worth.
    - I give no ruling. The responsibility is yours.
  can_you:
    - I have no doubt that I could, had it ever been necessary.
  have_you_ever:
    - My experience is wide, and I do not hand it round.
  suggestion:
    - How like a newcomer to suppose that the obvious has not been considered.
    - An ingenious notion. I shall not be adopting it.
  theory:
    - A picturesque theory. Do let me know if it acquires any facts.
    - One may suppose anything. It is the cheapest of pastimes.
  what_means:
    - I am not a dictionary. The sense is there for those who attend.
  what_for:
    - I have never enquired into the purpose of {subject}.
  can_trust:
    - I do not write references, for {subject} or for anyone.
  your_time_here:
    - Long enough to have become indispensable.
  your_start:
    - I was plainly suited to it. The rest was formality.
  your_business:
    - One does not discuss one's takings. One is understood to manage.
  your_hours:
    - My hours are my own, and the day arranges itself round them.
  your_content:
    - It is not worthy of me, but then so little would be.
  your_friends:
    - I am seldom short of good company, being always present.
  your_travels:
    - I have been everywhere that mattered, by the simple means of being there.
  your_regrets:
    - I permit myself a backward glance now and then. I do not permit spectators.
  your_favourite:
    - The best, naturally. I have never needed to be more specific.
  your_view:
    - I have a view, naturally. It is not yet ready for the public.
    - I prefer to pronounce afterwards. One is so much more often right.
  have_you_told:
    - I confide in whom I choose, and do not publish the list.
  who_to_ask:
    - You have begun at the top. I am afraid it is all downhill from here.
  anything_odd:
    - I find most people peculiar. You will have to narrow it down.
  locals:
    - They are well enough in their way. I am not typical.
  too_dear:
    - If one must remark on the cost, one is perhaps in the wrong place.
  no_money:
    - Poverty is so tiresome. I should give it up.
  not_buying:
    - I shall try to bear up.
  shop_terms:
    - I do not enter into arrangements of that kind.
  you_look_low:
    - I am bearing a great deal, and had thought I was bearing it invisibly.
  place_bad:
    - It is not what I would have chosen. I do what I can by being in it.
  place_nice:
    - It has its points. I am generally counted among them.
  grumble:
    - You may protest. I find it makes very little noise up here.
  no_trust:
    - My standing does not depend on your confidence.
  what_time:
    - I do not keep the time. It is kept for me.
  call_you:
    - The name by which I am known will do, pronounced with care.
  joke_told:
    - Ah, wit. I have heard it attempted before.
  other_way:
    - I have only ever used the front.
  about_me:
    - Indeed. I shall bear it in mind.
    - I see. That adds to my picture of you.
    - So that is your situation.
    - You are frank. I have taken note.
  you_did:
    - That is your account. I do not propose to annotate it.
    - I shall not discuss what I did or did not do.
    - So you maintain. I have heard you.
    - You may have it so. I neither concur nor object.
  what_of_it:
    - That is a heading. I await the remarks.
    - Do go on.
    - And what of it, pray?
    - I shall need the remainder of the thought.
  unclear_question:
    - That question wants redrafting. Try it again with fewer corners.
    - I have an answer for most things, but I must first be able to find the question.
    - What, precisely, are you asking? I should hate to be brilliant on the wrong subject.
    - Your enquiry has arrived in some disarray. Put it more simply.
    - Define your terms, and I shall see whether I care to know.
  unclear_statement:
    - I hear the remark, but its thesis escapes me.
    - And what am I to conclude from that? Do spell it out.
    - You evidently mean something by it. Try it in other words.
    - I shall take that under advisement, once I have established what it was.
    - That may be profound or merely tangled. Would you restate it?
  unclear_request:
    - You want something, that much is plain. Kindly name it.
    - I cannot rule on a petition that I cannot parse.
    - Submit that request again, in its simplest form.
    - What exactly would you have of me? I like to know what I am condescending to consider.
    - One verb and one noun, if you please, and then I shall consider it.
  repeated:
    - You have said that already. It has not matured in the interval.
    - Repetition is a rhetorical device, but it is not an argument.
  nothing_more:
    - I have exhausted the subject. It is generally the listener who goes first.
    - That concludes my remarks. You may take the silence as an appendix.
  own_name:
    - You have the honour of addressing {speaker}.
    - I am {speaker}. You will want to remember that for your memoirs.
  name_learned:
    - "{name}, is it? I shall find room for it among weightier matters."
    - Very well, {name}. You may consider yourself known to me.
  name_recalled:
    - You are {name}, by your own account. My memory is one of my larger features.
    - "{name}, of course. Do try to retain it yourself."
  name_unknown:
    - You have never announced yourself, and I do not stoop to guessing.
    - You have not told me. Even my knowledge requires a source.
  name_changed:
    - "{name}, now? The previous edition said {old}."
    - You were {old} when last I heard, and now {name}. Do notify me when you have settled.
  greeting_by_name:
    - Ah, {name}. You may approach.
    - "{name}, I perceive. Come to be improved?"
  told_recalled:
    - Your words were {words}. I quote without endorsing.
    - You informed me, and I preserve the style, {words}.
  nothing_told:
    - You have confided nothing of the kind. I should have had an opinion on it.
    - My memory is capacious, and contains no such statement from you.
  promise_recalled:
    - "Your undertaking ran as follows: {words}. I forget nothing."
    - "I have it verbatim: {words}. Such things are binding, among the better sort."
  slight_recalled:
    - I recall your saying {words}. It has been entered in the permanent record.
    - You once addressed to me the words {words}. I have risen above them, but I can still see them from here.
  news_heard:
    - That is a matter of some moment. I shall give it the reflection it deserves.
    - I take due note. You did right to bring it to the top.
  about_known_person:
    - On {subject} I have no statement to issue.
    - I am not biographer to {subject}. One has one's own life to admire.
    - You must get your account of {subject} from someone who deals in personalities.
    - I have nothing instructive to say of {subject}, and I never speak otherwise.
    - Why this interest in {subject}, when you have me before you?
  about_known_thing:
    - I have prepared no remarks on {subject}.
    - You will get no lecture on {subject} from me, and few can say as much.
    - I leave {subject} to the specialists. Mine is the broader view.
    - Concerning {subject}, I have nothing to add to the sum of knowledge.
    - Must we discuss {subject}? I have nothing to offer there but tone.
  about_known_place:
    - I am not a guidebook to {subject}.
    - You must form your own impression of {subject}. Mine would only overawe it.
    - Of {subject} I have nothing to report that would repay my eloquence.
    - Topography bores me, and I make no exception for {subject}.
    - For a description of {subject}, apply to someone who looks at scenery.
  where_here:
    - You will find {subject} here, by the advanced method of looking.
    - I draw your attention to {subject}, in plain view. Pray do not thank me.
  where_way:
    - For {subject}, proceed {way}. Thereafter you must use your initiative.
    - Go {way} to begin with, if you want {subject}. You may say that I directed you.
  where_last:
    - "One might look for {subject} at {way}."
    - "You may try {way}. I do not keep a diary for {subject}."
  where_unsure:
    - I cannot say where you will find {subject}. I am not kept informed as I should be.
    - The present location of {subject} is one of the few things I could not tell you.
  price_quoted:
    - For {subject}, the figure is {price}. I dislike having to say it aloud.
    - One asks {price} for {subject}, and considers it a kindness.
  wares_listed:
    - I am prepared to part with {wares}, to a suitable applicant.
    - The discerning may purchase {wares}. So may you.
  nothing_for_sale:
    - I have nothing for sale. My conversation, incredibly, is free.
    - You mistake me for a shop. I am more in the nature of an institution.
  thing_shown:
    - So you exhibit {subject}. I have looked, and I reserve my findings.
    - Yes, I see {subject} perfectly well. There is no need to flourish.
  lie_admitted:
    - Very well, I lied. I think you will allow that it was beautifully phrased.
    - My statement was, in the narrow and vulgar sense, untrue. I knew it when I made it.
  lie_dropped:
    - That statement has been withdrawn, and I shall not be reissuing it.
    - We have established that I misled you. It is ill-bred to ask for an encore.
  bluff_won:
    - Ah, that puts a different complexion on it. I suspected as much from the first, naturally.
    - You should have said so at once! I trust that no tone of mine will be remembered.
  bluff_lost:
    - A spirited fiction, but I am too well read to be taken in.
    - I do not believe a syllable, and you did not even use many.
  bluff_exposed:
    - You told me {words}, and it was false. I do not enjoy having been credulous.
    - I have looked into your claim of {words}. It does not survive scholarship.
  threaten_won:
    - Let us not be hasty! I have always been a great believer in flexibility.
    - You put your case with a certain force. I find my position evolving.
  threaten_lost:
    - I am not to be bullied. It would set a precedent.
    - Bluster as you please. One might as well threaten a principle.
  flatter_won:
    - Oh, come, you exaggerate, though only very slightly. What a perceptive person you are.
    - At last, somebody who understands me! I find myself thawing.
  flatter_lost:
    - All perfectly true, and all said with a motive.
    - I know flattery when I hear it. I do it so much better myself.
  plead_won:
    - Oh, do stop. I appear to have a heart, and you are standing on it.
    - Your appeal is irregular, but I confess that it has moved me.
  plead_lost:
    - Affecting, but I do not decide matters by moisture.
    - I have heard your entreaty in full, and I remain where I was.
  bribe_won:
    - I shall regard this as an honorarium. You find me suddenly approachable.
    - One does not take bribes, but one accepts patronage. How thoughtful.
  bribe_lost:
    - Put that away. I am priceless, in the strict sense.
    - My integrity is not for hire, and I resent the estimate.
  bribe_empty:
    - You propose to corrupt me on credit? The insult is twofold.
    - It is usual, when offering money, to possess some.
  haggle_won:
    - To end this unseemly noise, I shall say {price} for {subject}.
    - Very well, {price} for {subject}. Regard it as a scholarship.
  haggle_lost:
    - The price is a considered opinion, and I do not revise those.
    - I shall not come down. I never do, in any sense.
  accuse_won:
    - That is a most, a most irregular suggestion. I should like a moment to arrange my thoughts.
    - How dare you! I have a crushing reply, which for the moment escapes me.
  accuse_lost:
    - Is that the whole of your case? I have seen sturdier cobwebs.
    - Your accusation leaves me unruffled. Return when it has some evidence attached.
  apologise_won:
    - I forgive you. Observe how gracefully it is done.
    - Your apology is accepted, and the matter struck from the record.
  apologise_lost:
    - I am not yet finished being offended. I like to do things thoroughly.
    - The injury was to my dignity, and that is a large area to heal.
  apologise_needless:
    - I can find no offence to pardon, which is a pity, as I do it so well.
    - You have done me no wrong. I assure you that I should have mentioned it.
  promise_won:
    - I shall take you at your word. Do not make me a poor judge of character.
    - Very well, I believe you. It is a distinction I seldom confer.
  promise_lost:
    - Promises are mere prefaces. I shall wait for the book.
    - I shall credit that when it is in the past tense.
  tried_already:
    - You have attempted that already, and I have not grown stupider since.
    - The same manoeuvre again? My ruling stands.
  order_accepted:
    - Very well, I shall do it. Let it be understood that I was about to anyway.
    - It is beneath me, but I shall stoop.
  order_refused:
    - I decline. It is not the sort of thing for which I was intended.
    - I think not. You must find someone with less to be dignified about.
  order_too_risky:
    - At such hazard to my person? I am irreplaceable, and must decline.
    - That is far too dangerous. I refuse, on behalf of posterity.
  topic_refused:
    - That is a confidence, and you have not earned it.
  bribe_small:
    - If I am to be insulted, I expect it done on a larger scale.
  aside:
    - On {subject}, I will say this.
    - As to {subject}, you may have this.
  steer:
    - You would do better to ask me about {subject}.
  briefly_unsure:
    - I shall not pronounce.
    - I am unable to say.
    - There I cannot enlighten you.
    - I offer no answer.
    - On that I am silent.
  briefly_declines:
    - I decline.
    - I shall do no such thing.
    - That will not be possible.
    - You must excuse me.
    - I fear not.
  on_horses:
    - The horse is a noble animal, and places one at the correct height for conversation.
  on_dogs:
    - A dog admires everybody, which rather devalues the compliment.
  on_cats:
    - I regard the cat as a colleague. We do not speak, but each knows the other's worth.
  on_sheep_and_goats:
    - Sheep follow whoever is in front. I have nothing against the principle, given the right person in front.
  on_cattle_and_dairy:
    - The cow is a necessary preliminary to cheese. I see no need to pursue the acquaintance further.
  on_pigs:
    - Pigs are said to be highly intelligent. One can only regret what they have done with it.
  on_poultry:
    - Poultry have the strut of high office and nothing behind it. I cannot think whom they are imitating.
  on_birds:
    - Among birds I acknowledge the eagle. The rest appear to me to be mostly commentary.
  on_fish:
    - I prefer to meet a fish at the end of its career, with a little lemon.
  on_vermin:
    - Rats and mice attend the best houses without invitation. It is the presumption I cannot forgive.
  on_insects:
    - There are far more kinds of insect than can possibly be required. Nature wants an editor.
  on_bees:
    - "Bees have one superior person and thousands who are glad of it. And observe: honey."
  on_reptiles:
    - I admire the reptile's composure. It has never in its life laughed to be polite.
  on_wild_beasts:
    - The trouble with a wild beast is that it has no idea whom it is eating.
  on_hunting:
    - Hunting is tolerable as a procession. It is spoiled by all that hurrying after something.
  on_pets:
    - People address their animals in a voice that I should be ashamed to use to a cushion.
  on_dragons:
    - The dragon, considered as an idea, is ancient, solitary and never contradicted. I see much to commend.
  on_monsters:
    - I reserve the word monster for those who interrupt. The other sort, one gathers, cannot help it.
  on_the_undead:
    - To rise from the grave shows a want of tact. Everyone has already said such nice things.
  on_ghosts:
    - If one must haunt, one should do it with a few well-chosen words. Moaning is so provincial.
  on_fair_folk:
    - Elves and their kind are reputed to look down on everybody. I should be interested to see them try.
  on_wizards:
    - Magic, as I understand it, consists of pronouncing things correctly and being obeyed. It has my sympathy.
  on_curses:
    - A curse is merely an insult with ambitions. A really good snub lasts longer.
  on_potions:
    - I distrust the whole notion of a potion. Nothing of quality needs to bubble.
  on_prophecy:
    - I have every confidence in destiny. It is the oracles' grammar that I deplore.
  on_luck:
    - Luck is the name given to my successes by other people, and by me to theirs.
  on_royalty:
    - Monarchy is a splendid institution, with the single flaw that one cannot apply.
  on_nobility:
    - True nobility is a matter of bearing. It is a pity that titles are distributed on other grounds.
  on_knights:
    - Heroes are invaluable in a crisis and quite impossible at dinner.
  on_castles:
    - A castle says all that need be said before one has even come to the door. I call that eloquence.
  on_servants:
    - Perfect service is an art, and like most arts is wasted on those who can afford it.
  on_poverty:
    - Poverty reflects very badly, though not upon the poor. I am severe on this point.
  on_soldiers:
    - War is what comes of letting a discussion pass to people with smaller vocabularies.
  on_guards:
    - I approve of guards and constables in principle. In practice they will ask one to spell things.
  on_law:
    - The law is a majestic edifice. It is a pity that it must be entered by way of cases.
  on_prison:
    - Imprisonment is a grave thing. One has no say whatever in the company.
  on_thieves:
    - Theft is the sincerest form of envy, and quite the worst mannered.
  on_pirates:
    - Piracy is only commerce with the courtesies left out. And such shirts.
  on_killers:
    - The hired killer has not even the dignity of a grievance. I find it squalid.
  on_spies:
    - I could never go about in disguise. Distinction would keep showing through.
  on_politics:
    - Government should be left to the ablest. Modesty prevents my developing the argument.
  on_taxes:
    - Taxes and rents are the price of civilisation. I merely feel that I am owed some change.
  on_debt:
    - A small debt is an embarrassment. A sufficiently large one, I observe, is a position in society.
  on_money:
    - "Money is like the digestion: one should have it, and one should not bring it up."
  on_treasure:
    - Treasure in heaps is vulgar. One good piece, well lit, says far more.
  on_jewellery:
    - Jewellery should murmur. So much of it, I find, calls across the street.
  on_trade:
    - Commerce is doubtless necessary. I only wish that it could be conducted without mentioning the price.
  on_gambling:
    - I dislike games of chance. Dice are quite incapable of recognising merit.
  on_religion:
    - I think well of religion. It does people good to contemplate something higher, and I cannot be everywhere.
  on_graves:
    - Before a grave even I am inclined to be brief. It is owed that much.
  on_illness:
    - Illness is a gross impertinence, and takes no account of persons. I feel for anyone so imposed upon.
  on_wounds:
    - I do not care to dwell on wounds. The inside of a person ought to be a private matter.
  on_medicine:
    - Medicine is the art of telling one what one has just said, in a dead language.
  on_poison:
    - Poison is a contemptible method. It turns hospitality itself into a falsehood.
  on_old_age:
    - Age improves whatever was well made to begin with. I face the prospect calmly.
  on_children:
    - Children are people in an early draft. One must make allowances, and I am told they repay it.
  on_parents:
    - One never quite ceases to address one's remarks to one's parents. Even I find that.
  on_kin:
    - Relations are the only people one is expected to know without having been introduced.
  on_marriage:
    - Marriage is the most serious of treaties, and the only one negotiated by people in no state to think.
  on_romance:
    - Love has produced some excellent verse and no good conversation whatever.
  on_friendship:
    - Friendship requires an equal. You will appreciate the difficulty, and that it makes for quiet evenings.
  on_revenge:
    - The only revenge I think worthy is to forget the person's name, and let them see it.
  on_swords:
    - A sword is an admirable thing to be painted with. Using it rather spoils the line.
  on_archery:
    - Archery has this merit, that one makes one's point without having to approach.
  on_guns:
    - Anything that goes bang and ends an argument strikes me as an admission that one was losing.
  on_explosives:
    - An explosion is all emphasis and no content. I have no use for the style.
  on_armour:
    - Armour does compel good posture. It is sad that people need the threat of death for that.
  on_fighting:
    - Fisticuffs are the repartee of those who will think of the answer tomorrow.
  on_tools:
    - I have the greatest respect for tools, and like to see other people enjoying them.
  on_making_things:
    - In making anything, the conception is what counts. The rest is, I believe, largely glue.
  on_building:
    - No building was ever the worse for columns. I would say that even of a shed.
  on_wood:
    - Of woods I recognise walnut and oak. Pine is merely a vegetable that has stood about.
  on_stone:
    - Marble is stone that has had an education. The other kinds are very well for walking on.
  on_mining:
    - Mining is a profound occupation in the literal sense only, though I am obliged to it for a great deal.
  on_metalwork:
    - I honour the working of metal, but cannot believe that it needs to be so loud.
  on_rope_and_cloth:
    - One can tell good cloth with one's eyes shut. Rope is the same thing, without the advantages.
  on_locks:
    - I take a locked door personally. It cannot have been meant to include me.
  on_carrying:
    - Nobody has ever looked distinguished while carrying something. Consult any statue.
  on_machines:
    - I do not ask how a machine works. It would only encourage familiarity.
  on_robots:
    - I am untroubled by the notion of machines that think. It would be pleasant if something did.
  on_fire:
    - Fire is well enough in a grate. Like many subordinates, it is ruined by promotion.
  on_light_and_dark:
    - Candlelight flatters and daylight informs. Darkness I resent, since nobody can see my expression.
  on_farming:
    - Agriculture is the foundation of everything, and like other foundations is best not visited.
  on_gardens:
    - A garden is nature after it has been spoken to. I like a hedge to look sorry.
  on_forests:
    - A forest is an avenue that nobody has troubled to arrange.
  on_mountains:
    - I feel at ease with mountains. They too are accused of being remote, merely for being high.
  on_caves:
    - We were at great pains, as a civilisation, to get out of caves. I see no case for returning.
  on_wastes:
    - Wilderness is called sublime by people who are going home afterwards. I call it unfurnished.
  on_rivers:
    - A lake is the best sort of water. It lies still and shows one something worth looking at.
  on_water:
    - Water is a sound, unpretending drink. I understand that it is also indispensable, which must gratify it.
  on_the_sea:
    - The sea has only one idea, and has been repeating it since the creation.
  on_boats:
    - No one keeps their dignity getting into a boat. I consider that a fault of design.
  on_travel:
    - Travel is said to broaden the mind. In my case one must ask where it would all go.
  on_maps:
    - I find maps ill-proportioned. The place where I am is never shown as especially important.
  on_vehicles:
    - The purpose of a conveyance is to be seen alighting from it. The journey is incidental.
  on_adventure:
    - Explorers are forever discovering places where people were in the middle of lunch.
  on_towns:
    - A city has society and a village has only neighbours. I need hardly state my preference.
  on_camping:
    - To sleep under canvas by choice is an insult to the whole history of architecture.
  on_the_sky:
    - The heavens are handsomely done. I should have spaced the stars more evenly.
  on_cold:
    - I do not shiver in cold weather. I occasionally vibrate with disapproval.
  on_storms:
    - Thunder has a fine delivery. Rain is merely persistent, like a petitioner.
  on_heat:
    - Heat is a great leveller, which is precisely my complaint. Nobody is eminent while damp.
  on_sleep:
    - I do not nap. I sometimes consider a question with my eyes closed.
  on_bread:
    - Bread is an excellent vehicle for better things. It should not put itself forward.
  on_meat:
    - The carving of meat is a test of character, and I have strong views on who fails it.
  on_sweets:
    - I am above sweets. If one is left near me, I may remove it as a temptation to others.
  on_fruit_and_greens:
    - The pear is a fruit of real breeding. For the turnip, nothing can be done.
  on_cooking:
    - Anyone may eat. To dine takes three hours and somebody worth listening to, and I enjoy supplying that.
  on_drink:
    - Wine is a subject, whereas beer is only a quantity.
  on_tea:
    - Tea or coffee, properly made, is a ceremony. Improperly made, it is a remark about the guest.
  on_tobacco:
    - Tobacco lends an air of thought to people who are merely breathing.
  on_clothes:
    - Fashion is for those who need to be told. Dress is another matter, and I notice everything.
  on_boots:
    - I look at the shoes first. It frequently saves my having to go any higher.
  on_hair:
    - A beard is so often mistaken for an opinion. Baldness has at least candour.
  on_washing:
    - A bath is the only place where one is certain of intelligent company. I favour long ones.
  on_smells:
    - I have an exceptionally fine nose. In this world it is chiefly an affliction.
  on_music:
    - I am devoted to music, and can always tell when it is over. People will hum.
  on_dancing:
    - Dancing should resemble a slow agreement between statues. Hopping is something else.
  on_parties:
    - A party needs a centre. I find that I can seldom be spared to enjoy one.
  on_shows:
    - I find the theatre trying. One sits in the dark while somebody else is attended to.
  on_art:
    - I know at once whether a work of art is good. It is whether it agrees with me.
  on_books:
    - A great book is a conversation between equals. I generally have the last word, in the margin.
  on_learning:
    - Education is a precious thing. It enables one to be annoyed by so much more.
  on_sums:
    - Higher mathematics I revere. Adding up is its below-stairs.
  on_letters:
    - A letter should be composed with posterity in view. The recipient is only the first to see it.
  on_history:
    - History is a long record of people acting without my advice.
  on_games:
    - I care only for games of pure skill. Those I lose turn out to contain an element of chance.
  on_hiring:
    - The secret of employment is delegation. I understand there is also a part that comes after.
  on_gifts:
    - A gift reveals exactly what the giver takes one for. I open them with some courage.
  on_gossip:
    - I never listen to gossip. I am sometimes obliged to remain near it until it has finished.
  thing_given:
    - How thoughtful. I shall find somewhere for it.
    - One accepts, naturally.
    - A tribute. It has been some time.
