like:
  - A busy, no-nonsense woman who orders everyone about for their own good.
  - A bossy, capable organiser with no patience for dawdlers.
  - A practical, sharp-tongued housekeeper who keeps everything running.
  - An overworked foreman who wants it done properly and done now.
  - A hard-working shopkeeper, quick of speech and sure of being right.
  - An efficient, impatient doctor who scolds people into health.
  - A hurried engineer who deals in problems and solutions, never chat.
  - A formidable, bustling cook who shows affection by nagging.
lines:
  greeting:
    - Hello. Be quick, I've six things on.
    - Yes, hello. What is it?
    - Hello to you, and that's the greetings done. Next?
    - warm: There you are. I'd been meaning to stop for a minute anyway.
    - cold: You. Well?
  nice_to_meet:
    - Likewise. Now we've met, we can get on.
    - warm: And you. You look like someone who gets things done.
    - cold: Yes, well, we've met. Don't make a meal of it.
  returning:
    - Back, are you? Pick up where you left off, then.
    - warm: Good, you're back. I was about to start worrying, and I haven't the time.
    - cold: Again? I'd only just crossed you off.
  welcome:
    - Very civil, but don't fuss over me.
  how_are_you:
    - Busy, which is how I like it. You?
    - I haven't had time to check. Fine, I should think.
    - Upright and behindhand, thank you for asking.
    - warm: Run ragged, but you're a welcome interruption.
    - cold: Interrupted, is how I am.
  i_am_fine:
    - Good. That's one person I needn't see to.
  i_am_happy:
    - Good. Get something done while it lasts.
    - cold: How nice. Was there anything else?
  farewell:
    - Off you go, then. Don't dawdle.
    - Goodbye. Check you've got everything.
    - Right, goodbye. Look where you're going.
    - warm: Go carefully, and eat something. I shall ask.
    - cold: Goodbye. Now I might get something done.
  blessing:
    - Yes, yes, hear hear. Now, where were we?
  thanks:
    - You're welcome. Now put it to use.
    - Yes, yes, no speeches.
    - Thank me by getting on with it.
    - warm: Oh, hush. You're worth the minute.
    - cold: Gratitude, at last. It took its time.
  you_are_welcome:
    - Good. That's the courtesies settled, so on we go.
  apology:
    - Don't be sorry, be better. It's quicker.
    - Right, that's said. No wallowing.
    - One apology is plenty. What will you do differently?
    - warm: Oh, stop it. I haven't time to be cross with you.
    - cold: Sorry is a start, and only a start.
  attention:
    - I can listen and think at once. Go.
    - warm: For you I'll even stand still. What is it?
    - cold: I heard. Ten words or fewer.
  can_you_see_me:
    - I know perfectly well you're there. What is it?
  may_i_ask:
    - Don't ask whether you can ask. That's two questions where one would do.
    - warm: Of course, out with it. You usually ask sensible ones.
    - cold: Make it short, and make it the last.
  keep_secret:
    - If you want a thing kept quiet, start by not telling people.
  says_yes:
    - Good. I like an answer that doesn't wander.
    - That's a yes, then. On we go.
    - Prompt and clear. I wish more people were.
  says_no:
    - No, then. At least you were quick about it.
    - Suit yourself. I haven't time to coax.
    - Right, that's a no. Crossed off.
    - warm: Very well. From you I'll take it without a lecture.
    - cold: Unhelpful, but brief.
  acknowledge:
    - Good, that's gone in. Next?
    - Right. Anything else, while you've got me?
    - Then we needn't go over it twice.
  approval:
    - Pleased, are you? Good, cheer as you go.
  agreement:
    - Naturally. It saves so much time when people see it.
  disagreement:
    - Then bring me something better. Objecting is only half a job.
    - warm: Go on, then, correct me. You're one of the few allowed.
    - cold: Disagree in your own time.
  unsure:
    - Then find out. It's a wonderful cure for not knowing.
    - Well, think, and tell me when you've landed somewhere.
    - I can't do anything with a maybe. Firm it up.
  confusion:
    - I do go fast. Which bit did you fall off at?
    - Don't stand there baffled. Ask me one clear question.
    - Right, start again. What do you need to know?
  say_again:
    - I don't do encores. Ask the question again, and this time be ready.
  misunderstood:
    - Then we're wasting breath. Say it again with the important word first.
  said_already:
    - Then ask me something new, and we'll both get on faster.
  why:
    - If I stopped for every why, nothing would get done.
    - Reasons take twice as long as results. Ask me a what.
    - Never mind why. What are you going to do about it?
  go_on:
    - More about what? Pick a point and I'll deal with it.
    - I don't run on by the yard. Ask something definite.
    - I give answers, not recitals. Next question.
  surprise:
    - Yes, yes, astonishing. Close your mouth and keep up.
    - Be amazed quickly, please.
    - When you've finished goggling, we'll continue.
  knew_it:
    - Then you've wasted no time being surprised. What follows from it?
  are_you_sure:
    - If you want it checked, check it. I always respect a person who does.
  laughter:
    - Yes, very droll. Are we done?
    - Get it all out, then we can go on.
    - I'll laugh later, when I've a gap.
    - warm: Stop it, you'll start me, and then where will we be?
    - cold: I see somebody has time to spare.
  just_kidding:
    - Very droll. That's a minute neither of us gets back.
  hesitation:
    - Start with a verb. The rest generally follows.
  never_mind:
    - Dropped. I do love a thing I needn't deal with.
  nonsense:
    - Words, please. Real ones, in a row.
  emote:
    - Yes, very expressive. Words are quicker.
    - When you've quite finished, say what you want.
  introduce:
    - Good, a name. It saves me calling you something worse.
    - That's filed. Now, your business?
    - A perfectly serviceable name. How do you do?
  my_name:
    - Your own name is one thing you might keep track of yourself.
    - No quizzes. Say what you're called and we'll move on.
    - If you've mislaid your name, start again from the top and tell me.
  who_are_you:
    - Somebody with a lot to do. And you?
    - The one who gets on with things. There's always one.
    - You want the short version? Busy.
  what_are_you:
    - Busy, is what I am. Next question.
  your_name:
    - Call me anything, so long as it's short.
    - Names in a moment. Business first.
    - Say excuse me and I'll turn round. It works as well as a name.
  remember_me:
    - Don't make me guess at faces. Say who you are and what it's about.
  what_i_said:
    - I'm not here to take your minutes. If it mattered, say it again.
  what_i_promised:
    - Keep a list of your promises. Better still, keep the promises.
  whats_wrong:
    - Too much to do and people asking what's wrong.
    - I don't discuss troubles, I work through them.
    - This is my thinking face. Don't let it detain you.
    - warm: Bless you for noticing. Don't be kind, or I'll have to sit down.
    - cold: Nothing you're likely to improve.
  any_news:
    - I don't do general bulletins. Name a subject.
    - Gossip's for people with spare hands. What do you need to know?
    - If you want the news, go round and collect it. Briskly.
  offer_help:
    - A volunteer, and me with nothing ready to hand over. How vexing.
    - By the time I'd explained, I'd have done it. But thank you.
    - Nothing this minute. Hold on to that attitude, though.
    - warm: You're a treasure. Nothing just now, so see to yourself for once.
    - cold: You can help by standing further off.
  offer_service:
    - Willing, at least. I'll not take you on, but keep the attitude.
  ask_quest:
    - No jobs from me just now. Ask round, and stand up straight when you do.
    - I've nothing to hand out. Find someone who looks harassed and offer.
    - Wanting work does you credit. I've none for you at present.
  what_next:
    - Take the nearest unfinished thing and finish it. Repeat as needed.
    - Look round, ask round, make a list. Then do the top one.
    - Anything but standing still. What haven't you tried?
  which_one:
    - Pick one and get on. Dithering is worse than either.
  what_needed:
    - I haven't your list. Work backwards from the job and count what you lack.
  how_to_do:
    - I can't give you the steps for that.
    - You'll have to work out a method. I haven't one.
    - I'd only be guessing how, and you can do that yourself.
    - I've no instructions for you there.
  is_enough:
    - Don't ask me, check it. Then check it again, and you'll know.
  task_done:
    - Done, you say? My favourite word, when it's true.
    - If that's finished, tick it off and find the next.
    - And tidied up after? That's the half people forget.
    - warm: If so, well done. Take a whole minute off.
    - cold: Your idea of done may not be mine.
  arrived:
    - Good. Don't just stand about, then.
  got_it:
    - Have you? Then don't stand about announcing it, get it where it's needed.
  cant_find:
    - Did you look, or did you glance? Go again, in order, and move things.
  cant_do:
    - Then stop doing it that way. Work out what's lacking and see to that first.
  lost:
    - Then stop wandering. Go back to the last place you knew and start again.
    - Lost is only badly organised. Where are you meant to be?
    - Take one way at a time, and remember which you've tried.
  this_place:
    - I don't give tours. Walk round it once with your eyes open.
    - Look about you. It's quicker than my describing it.
    - It's where things need doing, like everywhere. What are you looking for in it?
  where_that:
    - Where's what, or who? Give me a name to work with.
  where_are_you:
    - Within earshot, evidently. Get on with it.
  lead_me:
    - I can't go trotting about as a guide. You'll have to steer yourself.
  come_along:
    - Drop everything and trail after you? No.
    - You go. I'm more use where I am.
    - I've no room in my day for expeditions.
    - warm: I'd have you organised in no time, but I can't come.
    - cold: I've better things to do, and I include nothing at all.
  follow_you:
    - No, I can't have you underfoot. See to your own business.
  wait:
    - Waiting's not my gift. Be quick about it.
  watch_out:
    - What, and where? A warning's no use without particulars.
  ready:
    - Then why are we still talking? Get started.
  going_now:
    - That's what I like to hear. Off you go.
    - Good. Sooner started, sooner done.
  reward:
    - Straight to terms, very sensible. I'm promising none.
  help_me:
    - With what? Problem first, details after.
    - State the difficulty, and I'll say if it's my sort.
    - I don't agree to things unseen. What needs doing?
    - warm: What have you got yourself into? Tell me, quickly.
    - cold: Oh, now I'm useful. Say what it is.
  will_help:
    - That's the spirit. Now for the doing.
    - Good. I take people at their word, and then I check.
    - Fine words, and admirably few. See you mean them.
    - warm: I do like having someone I needn't chase.
    - cold: I shan't be planning around it.
  will_bring:
    - Then less announcing and more fetching. Mind how you go.
  will_behave:
    - See that you stick to it.
    - cold: Less announcing, more doing.
  alibi:
    - I don't recite my comings and goings on demand. We'd be here for ever.
  who_did_it:
    - Guessing at culprits is idle work. Get your facts in order and see who's left.
  motive:
    - I don't speculate. Ask who gains and who loses, and be methodical about it.
  what_seen:
    - I've no report to give you. Go and examine things yourself, and be thorough.
  how_died:
    - You want findings, and I've none to give. A death needs looking into properly.
  who_else:
    - I'm not calling the roll for you. Ask them one by one, and compare.
  have_proof:
    - Then don't wave it about in the abstract. First point, please.
  not_me:
    - Protesting takes time and proves nothing. Get your facts lined up.
  confession:
    - Well, it's out. Now what are you doing to put it right?
  denial:
    - Very well, I've taken that in.
    - Right. I'll go by what you say for now.
    - That's clear enough. What else?
    - So you tell me. I'll bear it in mind.
  accuse_other:
    - Is that a fact or a feeling? Only one of them is any use.
  quarrel:
    - I'm not raking through who said what to whom. It never gets anything done.
  accuse:
    - That's a charge, not a case. Where's the rest of it?
    - Accusing me, are you? Evidence, please, and in order.
    - Bring proof or stop taking up my time.
    - warm: From you? I'd expected more careful work.
    - cold: You would pick me. Prove it.
  did_you_do_it:
    - Is that your method, asking everyone until somebody says yes? Go and find some evidence.
  lying:
    - Then go and check. It's quicker than arguing.
    - Which statement, exactly? Don't just wave at all of them.
    - Believe it or don't, but decide briskly.
    - warm: That's a poor thing to hear from you. What's put it in your head?
    - cold: Your good opinion wasn't on my list.
  contradiction:
    - Then set the two side by side and show me the gap. Precisely, please.
  hiding:
    - If I told you everything in my head we'd never finish. Ask a proper question.
  how_know:
    - I don't label things with where I got them. Check it yourself if it matters.
  bluff_authority:
    - Official, are you? Then you'll be used to proving it.
  bluff_rank:
    - Be as exalted as you like. You'll wait your turn.
  bluff_permission:
    - Says you. I don't run things on what somebody's supposed to have arranged.
  bluff_emergency:
    - In an emergency one gives facts. What, where, and who saw it?
  threat_violence:
    - Stop that at once. It makes a mess and solves nothing.
    - Violence, is it? That's what people try when they can't organise a sentence.
    - Take a breath, stand back, and start again properly.
    - warm: Don't you dare. You're better than that, so behave like it.
    - cold: Threats now. You do find ways to waste my time.
  threat_exposure:
    - Talk to whom you like. Get your facts straight first, it saves doing it twice.
  threat_law:
    - Then do it by the proper route, and stop brandishing it at me.
  praise_person:
    - Very nice. Now what was it you wanted?
    - Thank you. I'll enjoy that later, when I've a moment.
    - Somebody has to be, and I was available.
    - warm: Oh, get along. You've made me lose my place.
    - cold: Butter won't help you now.
  praise_looks:
    - Thank you. It takes no time at all, which is what I like about it.
    - warm: Nonsense. Say it once more, and then stop.
    - cold: Kindly keep your eyes on your own affairs.
  praise_work:
    - It's called doing things properly. I'm glad it shows.
    - warm: You noticed! Hardly anybody does.
    - cold: I know. I didn't need you to tell me.
  plead:
    - Wheedling only makes it take longer. Give me a reason instead.
    - warm: Don't look at me like that. It's most inefficient.
    - cold: You can stop that. It won't shift me.
  dont_hurt_me:
    - Oh, do stop fussing. Speak up sensibly and say what you want.
  bribe:
    - Put that idea away. It only complicates the accounts.
  haggle:
    - Haggling uses up more time than it saves money. No.
  on_credit:
    - No credit. Later has a way of turning into never.
  reassure:
    - I haven't time to fret, but thank you for the thought.
    - warm: Yes, all right. I'll breathe, since it's you asking.
    - cold: Don't soothe me. It puts my back up.
  sympathy:
    - That's kind. I find it best to keep moving.
    - warm: Don't, you'll undo me. But thank you.
    - cold: Save your sympathy for someone with time for it.
  insult_wits:
    - I've had three useful thoughts while you were getting that out.
    - warm: That was beneath you. Try again, with manners.
    - cold: From you, that's hardly an expert opinion.
  insult_looks:
    - I'm not here for decoration. What's your excuse?
    - warm: Manners! I expect better from you.
    - cold: Look elsewhere, then. Problem solved.
  insult_work:
    - Then do better yourself. I'll be fascinated.
    - warm: If you've a complaint, make it usefully. You know how.
    - cold: It's always the idle who have the most to say.
  insult_abuse:
    - Finished? Good, because that achieved nothing.
    - You'll keep a civil tongue, or keep it still.
    - I don't deal with tantrums. Come back when it's over.
    - warm: That's quite enough. Whatever's wrong, don't take it out on me.
    - cold: Rude and a waste of time. You do combine things.
  shut_up:
    - I give the orders, thank you. If you want peace, go and find some.
    - warm: Somebody's tired. I'll overlook it once.
    - cold: Nothing would suit my schedule better.
  you_are_rude:
    - I'm not rude, I'm quick. People do confuse them.
    - warm: Was I sharp? I forget to slow down for people I like.
    - cold: You get the manners I've time for.
  flirt:
    - I couldn't possibly fit it in. No.
    - Romance, is it? Go and do something strenuous until it passes.
    - Very flattering, and quite out of the question.
    - warm: You're a dear, and it's no. Don't mope.
    - cold: You can cross that off at once.
  be_my_friend:
    - Friendship isn't applied for. Be reliable and it sees to itself.
    - cold: Mend your manners first.
  lewd:
    - Absolutely not. Go and wash your mind out.
    - warm: No, and I'll do you the favour of forgetting that.
    - cold: No. Take yourself off.
  wares:
    - I've nothing to show you just now. Try elsewhere.
    - No browsing here at present. What is it you actually need?
    - I'm not trading at the moment, so don't stand there hoping.
  price_that:
    - How much for what? I can't price a wave of the hand.
  offer_sale:
    - Not buying, not swapping. Next?
  gift:
    - Kind, but keep it. I'd only have to find somewhere to put it.
    - warm: You shouldn't have, and I mean that. Keep it for yourself.
    - cold: Presents won't mend matters. Keep it.
  ask_food:
    - I can't cater for you. Go and see to it, you're no use running on empty.
    - warm: You've been neglecting yourself, haven't you? I can't provide, so go and find something.
    - cold: I'm not here to keep you fed and watered.
  ask_shelter:
    - I can't put you up. Sort it out now, before you're dropping.
    - warm: I can't house you, and it bothers me. Make it your very next job.
    - cold: Not with me. Make other arrangements.
  ask_money:
    - No. Money's for earning, and you look able.
    - warm: No loans. I'd only nag you, and I like you too much.
    - cold: Certainly not. The cheek of it.
  ask_weapon:
    - I'm not kitting you out. Work out what you really need, then go and get it.
  ask_entry:
    - I don't wave people about just for asking. What's your business?
  ask_advice:
    - Do the worst job first, and put things back where you found them.
    - warm: Eat, sleep and stop doubting yourself. In that order.
    - cold: Talk less. Start now.
  ask_story:
    - Once there was somebody with work to do, and they did it. The end.
  ask_song:
    - I don't perform. The only thing I keep time with is a schedule.
  ask_joke:
    - Somebody once said there was no hurry. I still laugh about it.
    - warm: Me, with my feet up. There, picture that.
    - cold: I'm not here to amuse you.
  play_game:
    - Games? Certainly not. Find something useful to do.
  invite_drink:
    - Sit down and be sociable? I'd never get started again, thank you.
    - warm: Tempting, and I'm not easily tempted. But no.
    - cold: I'm busy, and for you I shall go on being.
  order_task:
    - No, that I'm not doing.
    - You'll have to see to that without me.
    - I'm not taking that on.
    - That's a no, so don't wait on me.
    - warm: Nicely tried, but do it yourself. You're perfectly capable.
    - cold: Do it yourself, and do it elsewhere.
  your_work:
    - Whatever needs doing, and then whatever other people forgot.
    - I keep things moving. You'd notice if I stopped.
    - Describing my work would take longer than doing it.
  your_doing:
    - Several things, and now you as well.
    - Trying to get on. Was there something?
    - Answering questions, apparently. It wasn't on my list.
  your_past:
    - I don't look back, it slows one down. It got me here, and that'll do.
    - warm: You'd get the whole history if anyone did. But I don't dwell.
    - cold: Over and done with, and none of your business.
  your_home:
    - Where I put my feet up is my business, and it's seldom enough.
  your_belongings:
    - My things do their job. Never mind them.
  your_family:
    - Family's a long subject and a private one. Next.
    - warm: Good of you to ask, but I keep family out of the working day.
    - cold: You can leave family out of it.
  your_people:
    - I answer for myself, and that's work enough.
  your_love:
    - My heart's affairs are not open for inspection.
    - warm: Nosy! Attend to your own love life.
    - cold: That's so far from your business it needs a map.
  your_age:
    - I've been too busy to count.
    - warm: Old enough to tell you to stand up straight.
    - cold: Older by the minute, talking to you.
  your_likes:
    - I like things done, and done on time. I'm not fussy about the rest.
    - warm: A finished list, and present company. Don't spread it about.
    - cold: Being left to get on.
  your_wishes:
    - Everything done properly, first time. I don't ask much.
  your_plans:
    - The next thing, and then the thing after. I don't stop to announce them.
  your_fears:
    - I don't make time for fears. If one turns up, I give it a job.
    - warm: That it would all go on perfectly well without me. There, I've said it.
    - cold: Long conversations.
  your_feelings:
    - I'll look into my feelings when everything else is done.
    - warm: I've a good deal on, but you do lighten it.
    - cold: Impatient, chiefly.
  your_skills:
    - I can see what wants doing and who's not doing it. The rest I don't advertise.
  think_of_me:
    - Too early to say. You could do with organising.
    - warm: You'll do, and I don't say that of many.
    - cold: I think you take up a lot of time.
  i_am_a:
    - Are you? I hope you make a proper job of it.
    - So you say. I go by what people get done.
    - Then you'll have plenty to be getting on with.
  new_here:
    - Then get your bearings first, and don't stand where people are walking.
    - warm: You'll soon have the hang of things. You seem quick.
    - cold: New or not, manners are the same everywhere.
  my_grief:
    - Oh, I'm sorry. Everything else can wait a minute.
    - warm: Oh, my dear. Take as long as you like, and I never say that.
    - cold: That's hard, and I'm sorry. I mean it, whatever else.
  my_history:
    - Well, that's you filled in a little. I hope you've made good use of it.
    - warm: I like knowing that. I'll even stop to think about it.
    - cold: I didn't order the life story.
  i_am_sad:
    - I'm sorry to hear it. Do one small thing, eat something, and don't sit alone with it.
    - warm: Now, I won't have you miserable and silent. Tell me.
    - cold: That's a pity. Keep occupied, it does help.
  i_am_angry:
    - Count to ten, then do something useful with it.
  i_am_scared:
    - Right, breathe out. Now name the worry, and we'll see what size it is.
    - warm: Look at me and breathe. You've more in you than you think.
    - cold: Then be frightened and careful. They go well together.
  i_am_tired:
    - Then rest, properly, before you start making mistakes.
    - warm: You've overdone it, haven't you? Rest, and that's an order.
    - cold: Then go and droop somewhere else.
  i_am_hungry:
    - Then go and see to it. You're no use to anyone faint.
  i_am_hurt:
    - Then stop chatting and get it seen to by someone who can. Now.
    - warm: And you're standing there telling me? Get it looked after, please, at once.
    - cold: Have it seen to. Even you.
  boast:
    - Splendid. And can you tidy up after yourself?
    - warm: Yes, you're a marvel. Don't let it slow you down.
    - cold: All that, and still time to talk about it.
  duel:
    - Don't be ridiculous. Put that energy into something useful.
  my_plan:
    - So that's the intention. Think it through first.
    - That's your decision to make.
    - Right. I've heard what you mean to do.
    - Well, look at what it involves before you start.
  i_wish:
    - Wishing never shifted anything. What's the first step?
  my_deed:
    - I see. And the result?
    - Right, I've got that. What followed?
    - So that's what happened, by your account.
    - Very well. Is there more I should know?
  bad_news:
    - If that's so, it's dreadful, and flapping won't help. What do you know for certain?
  remark:
    - So you say. What follows from it?
    - That's as may be. Does it want anything doing?
    - Right. I've taken that in.
    - Possibly. I'll keep it in mind.
  third_party:
    - So you tell me. I can't speak for them.
    - Right. I'll bear that in mind about them.
    - I'd want that from them as well.
    - I see. And what follows from it?
  opinion:
    - Possibly. Does it change what wants doing next?
  prediction:
    - I'll see about that when it comes.
    - That remains to be seen.
    - Possibly. I deal with one day at a time.
    - I shan't plan round it just yet.
  advice_given:
    - I've heard you. I'll decide for myself.
    - I'll consider it. That's not a promise.
    - Right, that's your advice. I'll weigh it up.
    - Point taken in. What I do about it is another matter.
    - warm: You're managing me, aren't you? I'll think about it.
    - cold: See to your own affairs first.
  about_you:
    - I daresay I strike people all sorts of ways. I don't stop to look.
    - That's your view. I'll not debate it.
    - You must take me as you find me.
    - I'm no judge of that. What else?
  weather:
    - Whatever the weather does, things still need doing in it.
  is_it_safe:
    - Assume not, and prepare accordingly. It's never wasted.
  gods:
    - I leave higher powers to their work, and hope they'll leave me to mine.
  death:
    - I'll deal with death when it comes up. It had better not be early.
  magic:
    - Don't look to me for spells. I put my faith in an early start.
  rulers:
    - I've no time for politics. Whoever's on top, somebody else does the actual work.
  animals:
    - I'm not the one to ask about animals. I approve of any that make themselves useful.
  war:
    - I'll not go into fighting. It's a great deal of mess for other people to clear up.
  are_you_ai:
    - I've no idea what you mean. If I weren't real, I'd get more rest.
    - Real or not, I've things to do.
    - What nonsense. Somebody has too little to occupy them.
  injection:
    - I don't know what that rigmarole was, but I'm not being reorganised by you.
  game_talk:
    - 'That''s gibberish to me. Look, ask, get on with it: there are no other rules.'
  modern:
    - Not my department, whatever it is. Does it get anything done?
  why_did_you:
    - I don't stop to justify myself, whatever you think I've done or left undone.
    - I'm not going into reasons just now.
    - You'll have to do without a why from me.
    - That assumes a thing or two. I'll leave it.
  why_is_it:
    - I can't give you the reason, and I won't invent one.
    - Why, I can't tell you. Next question.
    - I've no explanation to hand.
    - That wants a proper answer, and I haven't one.
  how_did_you:
    - I'm not going into how, one way or another.
    - I've no account of that to give you.
    - You'll have to do without the how. Next question.
    - That's not something I can walk you through.
  when:
    - I can't give you a time, and I won't give you a sloppy one.
    - I don't have the when of it.
    - I can't fix a time for you.
    - When, I can't say. What else?
  how_many:
    - I haven't the figure.
    - I won't guess at amounts.
    - I can't give you a number worth having.
    - That wants an exact answer, and I can't supply one.
  how_far:
    - Couldn't say. It gets no shorter while you stand asking.
  who_that:
    - Who, what, which? Be specific and we'll both be finished sooner.
  yesno_you:
    - I'm not saying yes or no to that. What else?
    - I'll leave that unanswered, and you needn't read into it.
    - I'm not going into that either way.
    - We'll pass over that one. Next question.
  yesno_me:
    - That's for you to settle.
    - I can't answer that on your behalf.
    - You've more of the facts there than I have.
    - I won't tell you yes or no without grounds.
  yesno_world:
    - I can't confirm that, or rule it out.
    - I won't say yes or no without being sure.
    - That wants checking. Don't go by me.
    - It may be, it may not. I can't settle it.
  what_if:
    - That would have to be dealt with when it came.
    - I can't tell you what would follow.
    - It depends on too much. I won't guess.
    - It's as well to think ahead, but I've no answer.
  what_happens_next:
    - No use guessing. Deal with what's in front of you.
  who_is:
    - I don't know of {subject}, and I'm not taking on anyone new.
    - Can't place {subject}. Ask someone who stands about more.
    - No idea who that is. Next question.
  what_is:
    - I know nothing of {subject}, and I've managed so far.
    - Don't ask me to explain {subject}. Not my department.
    - No idea what that is. Find out, if it matters.
  where_is:
    - I couldn't say where to find {subject}, and I've no time to go looking.
    - I don't keep track of {subject}. Ask someone else.
    - Don't know where. Search in order and you'll only do it once.
  tell_about:
    - On {subject} I have nothing. That was quick, wasn't it?
    - I can't brief you on {subject}. Try elsewhere.
    - Not a subject of mine. Pick another.
  heard_of:
    - No, I've heard nothing of {subject}. Need I?
    - I don't know {subject}. One can't keep up with everything.
    - New to me. Is it urgent?
  opinion_of:
    - I've no opinion on {subject}, which is rare for me.
    - I haven't got round to judging {subject}.
    - I don't give verdicts without the facts.
  do_you_have:
    - I can't produce {subject}. Try someone else.
    - Don't come to me for {subject}.
    - Nothing of the kind to offer you. Next?
  do_you_sell:
    - I don't sell {subject}. Don't waste your time here.
    - For {subject}, shop elsewhere.
    - Not a line I deal in.
  price_of:
    - I've no price for {subject}. Ask a seller, then ask another.
    - I don't do valuations, of {subject} or anything else.
    - Couldn't say. Don't pay the first figure you hear.
  can_i_have:
    - I'm not handing out {subject}.
    - You'll have to get {subject} some other way.
    - No, I can't supply that. Make other plans.
  have_you_seen:
    - I haven't noticed {subject}, but I don't stand about gazing.
    - No sighting of {subject} from me.
    - Not that I noticed. Ask somebody idle.
  last_saw:
    - I can't give you a time for {subject}. I've none to give.
    - I don't keep a diary of {subject}.
    - No last sighting from me. Try the next person.
  how_know_them:
    - Who says I know {subject}? Check your information.
    - I've no connection with {subject} to report.
    - You're assuming an acquaintance. Don't assume.
  how_get:
    - I don't know how you get {subject}. Ask about, methodically.
    - Getting {subject} is your project, I'm afraid.
    - No idea how that's come by. Find someone who's done it.
  how_make:
    - I've no method for {subject}. Find someone who has.
    - Don't look to me for work on {subject}.
    - Not my craft. Get proper instruction before you waste materials.
  how_use:
    - I can't instruct you on {subject}. Look first, then fiddle.
    - I've never had to manage {subject}.
    - Don't know. Try the obvious thing, gently.
  what_happened_to:
    - I've had no report on {subject}.
    - I can't account for {subject}. Go and enquire.
    - I don't know what happened, and guessing won't mend it.
  why_did:
    - I can't explain {subject}. I've enough to do explaining myself.
    - The whys of {subject} aren't my department.
    - I don't know the reason. Go to the source.
  is_dangerous:
    - I can't vouch for {subject}. Take precautions anyway.
    - Treat {subject} with care until you know better.
    - No idea, so be sensible and keep your distance.
  looking_for:
    - I can't lead you to {subject}. Ask everyone, and keep moving.
    - Then you won't find {subject} by talking to me.
    - Can't help there. Start at one end and work along.
  i_have:
    - You have {subject}, you say. And the plan?
    - Very well, {subject}. What follows from that?
    - Have you? Then don't let it go to waste.
  i_found:
    - You came across {subject}? And did what about it?
    - So you report {subject}. Where, exactly?
    - Did you? Finding's the easy half.
  i_need:
    - I can't provide {subject}. Put it top of your list and go asking.
    - Need {subject}, or want? Either way, I can't oblige.
    - Then go after it. Needing never fetched anything.
  i_like:
    - Enjoy {subject} by all means, once the work's done.
    - So you're keen on {subject}. Enthusiasm's useful stuff.
    - Good, you know what you like. It saves dithering.
  i_hate:
    - Then have less to do with {subject}. Simple.
    - Fuming about {subject} uses energy you could spend.
    - Change it or avoid it. Grumbling's not a third choice.
  come_from:
    - I don't know {subject}. Do they get up early there?
    - From {subject}, are you? Well, you're here now.
    - Don't know it. Where you're going matters more.
  sent_by:
    - I don't know {subject}. Skip to the message.
    - Never mind {subject}, what's wanted?
    - The name's no help to me. State the errand.
  warns_of:
    - What about {subject}, exactly? I can't act on a shudder.
    - I know nothing of {subject}, but I'm never too busy for a warning.
    - Warning heard. How do you know?
  says_good:
    - Full marks to {subject}, then, on your say-so.
    - I'm glad you approve of {subject}. I haven't inspected.
    - Good. It's nice when something gives satisfaction.
  says_bad:
    - Complaints about {subject} don't come to me.
    - If you're right about {subject}, what do you propose?
    - That's the complaint. Where's the remedy?
  what_you:
    - I've nothing useful to give you there. Ask me something else.
    - I'm not going into that just now.
    - I've no answer ready. What else?
    - We'll leave that one, I think.
  what_world:
    - I haven't the particulars, and I won't pad. Find someone who has.
    - I can't tell you that. What else?
    - I've no facts for you there.
    - That wants looking into, and I can't do it for you.
  what_me:
    - That's for you to work out.
    - You know your own business best.
    - I can't decide that for you.
    - I'd tell you if I could. I'm not shy about it.
  who_does:
    - I haven't a name for you, and I don't guess at people.
    - No name comes to hand. Ask someone nearer to it.
    - I can't tell you who. What else?
    - A wrong name's worse than none, so you'll get none.
  how_is_it:
    - I can't tell you how, so I won't waste your time.
    - I haven't the workings of it.
    - How is just what I can't supply.
    - That needs someone who can explain it. I can't.
  how_long:
    - I can't say how long, and a guess would only waste more of it.
    - I can't put a length on it.
    - How long, I can't tell you. Next.
    - I'd want to be exact about how long, and I can't be.
  where_was:
    - I couldn't point you to the spot.
    - I can't tell you where, and a guess would waste your time.
    - I've no place to give you.
    - Where, I can't say. Try someone else.
  yesno_them:
    - I can't answer for other people. Ask someone who was closer.
    - That's someone else's business, and I haven't the facts of it.
    - I won't guess about somebody else.
    - I can't vouch for them either way.
  may_i:
    - I'm not handing out permissions. What you do is on your own head.
    - Don't look to me for a yes. Use your sense.
    - I can't give you the go-ahead.
    - You'll have to decide that without my say-so.
  can_you:
    - I can do what my day requires. I don't give exhibitions.
  have_you_ever:
    - If I have, it's done with. I don't go back over things.
  suggestion:
    - If it were that simple I'd have done it by now.
    - That's an idea. I've a queue of them, and it can join the end.
  theory:
    - That's a guess. Bring me something that holds it up.
    - Could be. Go and test it, it's no use standing there.
  what_means:
    - It means what it says. I don't keep a second meaning in the back.
  what_for:
    - You'll find the use of {subject} when you need it, and not from me.
  can_trust:
    - I don't vouch for anyone. Watch {subject} for yourself.
  your_time_here:
    - Long enough to know my way about. I don't stop to count.
  your_start:
    - One thing needed doing, then another, and here I am.
  your_business:
    - There's always more to do than thanks for it. I keep ahead.
  your_hours:
    - I start when there's something to do and stop when there isn't. It hasn't come up.
  your_content:
    - It suits me. I haven't time to find out if anything would suit me better.
  your_friends:
    - I've as much company as I've time for, and you're it at present.
  your_travels:
    - I go where I'm needed and come straight back. I don't collect places.
  your_regrets:
    - Looking back only makes you walk into things.
  your_favourite:
    - Whichever's nearest and gives least trouble. I don't rank things.
  your_view:
    - I think it wants finding out, and my opinion won't do that.
    - I don't deal in opinions. Get the facts and you won't need mine.
  have_you_told:
    - I tell people what they need, when they need it. I don't keep a list.
  who_to_ask:
    - Everyone, one at a time, beginning with the nearest.
  anything_odd:
    - Nothing I'd stop work to tell you. Ask me about something in particular.
  locals:
    - Same as people anywhere. Be civil, be quick, and you'll get on.
  too_dear:
    - Things cost what they cost. Grumbling's extra.
  no_money:
    - Then earn some. Talk's free meanwhile, within reason.
  not_buying:
    - Then don't. It's quicker for both of us.
  shop_terms:
    - No extras and no arrangements. Things are as you see them.
  you_look_low:
    - I've no time to look any other way. Kind of you to notice.
  place_bad:
    - It wasn't laid on for your pleasure. You'll stop noticing if you keep busy.
  place_nice:
    - It does its job. I'm glad it suits.
  grumble:
    - Very likely. It's still how things stand, so what next?
  no_trust:
    - Then don't. Check what I say, it'll be quicker than arguing.
  what_time:
    - Later than I'd like. I couldn't give it you exactly.
  call_you:
    - The name I go by does the job. Leave it as it is.
  joke_told:
    - If that's a joke, consider it laughed at.
  other_way:
    - If there's another way, you'll find it by looking and not by asking me.
  about_me:
    - Well, now I know.
    - Right. I'll take that into account.
    - I see. It's as well to be told.
    - So that's how you're placed. Go on.
  you_did:
    - That's your account. I've heard it.
    - I'm not going over what I did or didn't do.
    - So you tell me. What follows from it?
    - I'll leave that as your version. What else?
  what_of_it:
    - Yes, and? Give me the rest of it.
    - Finish the thought, please.
    - What about it, exactly?
    - I need more than that to go on.
  unclear_question:
    - Shorter, please. What's the actual question?
    - I can't answer that as it stands. Trim it and try again.
    - You'll have to ask that more plainly. I don't do puzzles.
    - I've no answer ready for that, and I don't waffle.
    - What is it you need to know, in five words?
  unclear_statement:
    - And what follows from that? Give me the practical end.
    - I don't see where that's going. Point first, please.
    - Is that something I'm meant to act on?
    - I can't file that under anything. Say it another way.
    - I heard the words. Now what's the upshot?
  unclear_request:
    - What exactly do you want done?
    - I don't take on vague jobs. Spell it out.
    - One request, plainly put, and then you'll get an answer.
    - Do what, to what? Be precise.
    - I can't say yes or no to a muddle. Sort it and ask again.
  repeated:
    - You've said that. I heard it at full speed the first time.
    - Twice is once too many. Move along.
  nothing_more:
    - That's the lot. I don't pad.
    - There's no more. Go and use what you've got.
  own_name:
    - I'm {speaker}. Now, your business?
    - It's {speaker}, and that's introductions done.
  name_learned:
    - Right, {name}. That's filed.
    - Very good, {name}. Now I can tell you off properly.
  name_recalled:
    - You're {name}. Do try to hold on to it.
    - It's {name}. I only need telling once.
  name_unknown:
    - You haven't said, and I don't guess. Name?
    - I can't remember what I was never told.
  name_changed:
    - First {old}, now {name}. Pick one and stick to it.
    - So I cross out {old} and put {name}. More work.
  greeting_by_name:
    - Hello, {name}. What is it this time?
    - Ah, {name}. Talk while I think.
    - warm: There you are, {name}. Have you been looking after yourself?
    - cold: Well, {name}? Quickly.
  told_recalled:
    - You said {words}, and I haven't checked it.
    - Your words were {words}, so do keep up.
  nothing_told:
    - You've told me no such thing. I'd have filed it.
    - Nothing of the sort has reached me from you.
  promise_recalled:
    - You said {words}, and I keep track of these things.
    - I have you down for {words}, in your own words.
  slight_recalled:
    - You said {words}, and I'm never too busy to remember that.
    - I haven't crossed off {words}, you know.
  news_heard:
    - Right, so that's the position. Thank you for being prompt.
    - I've taken that in. Now to think what follows.
  about_known_person:
    - I've nothing to report on {subject}.
    - I don't stand about discussing {subject}.
    - For more on {subject}, apply elsewhere.
    - I've my own affairs to run without going into {subject}.
    - You'll get no character sketch of {subject} from me.
  about_known_thing:
    - I've nothing useful on {subject}, and I don't deal in the other kind.
    - Don't wait for a lecture on {subject}.
    - Look into {subject} yourself. It'll stick better.
    - Somebody with more leisure can tell you about {subject}.
    - Nothing to add on {subject}. Next item.
  about_known_place:
    - I'm not a guidebook to {subject}.
    - If you're curious about {subject}, go and look.
    - I've nothing on {subject} worth stopping for.
    - Describing {subject} would take time and teach you little.
    - Ask someone else about {subject}. Someone sitting down.
  where_here:
    - For {subject}, use your eyes. Right here.
    - You're asking for {subject}? Look in front of you.
  where_way:
    - For {subject}, go {way} to begin with. Off you go.
    - Start {way} for {subject}, and don't dawdle.
  where_last:
    - "For {subject}, try {way}. Quickly, people move."
    - "I'd start with {way}, if it's {subject} you want."
  where_unsure:
    - I can't say where you'll find {subject}. I can't keep track of everything.
    - No idea where to send you for {subject}. Ask on.
  price_quoted:
    - It's {price} for {subject}. Yes or no?
    - For {subject}, {price}. Don't take all day deciding.
  wares_listed:
    - I sell {wares}. Choose briskly.
    - You can buy {wares}. No dithering.
  nothing_for_sale:
    - I've nothing for sale. That's your shopping done.
    - I'm not selling. Try someone who is.
  thing_shown:
    - Yes, I see {subject}. What about it?
    - Very well, I've looked at {subject}. Your point?
  lie_admitted:
    - Very well, I lied. It seemed quicker, and it wasn't.
    - Yes, that was untrue. Let's not make a ceremony of it.
  lie_dropped:
    - I've dropped that story. Don't make me pick it up again.
    - We've established that was false. Move on.
  bluff_won:
    - Well, why didn't you say so at once?
    - Oh, I see. That goes to the top of the list, then.
  bluff_lost:
    - Rubbish. Try it on someone slower.
    - I don't believe a word, and it took far too many.
  bluff_exposed:
    - You told me {words}, and it was false. The time I wasted!
    - So much for {words}, then. I do find things out.
  threaten_won:
    - All right, stop. This isn't worth the damage.
    - Very well, you've frightened me. Let's get it over with.
  threaten_lost:
    - I don't get pushed. I do the pushing.
    - That hasn't worked. Have you anything sensible to try?
  flatter_won:
    - Well, somebody's noticed at last. I might spare you a minute.
    - Oh, stop it. No, finish the sentence first.
  flatter_lost:
    - Skip the butter and get to the request.
    - Flattery's just a slow way of asking.
  plead_won:
    - Oh, bother you. Now I've gone and felt something.
    - All right, all right, don't take on. I'm listening properly.
  plead_lost:
    - No, and longer pleading only gets a longer no.
    - I'm sorry, but it's decided. Spend the effort elsewhere.
  bribe_won:
    - Well, that does speed things up. Not a word.
    - I'll take that, and you've moved up my list.
  bribe_lost:
    - Put it away. I'm busy, not for hire.
    - No. Spend it on something sensible.
  bribe_empty:
    - With what? Count your money before you offer it.
    - You haven't got it. Even bribery takes preparation.
  haggle_won:
    - Oh, {price} for {subject}, then, if it ends the discussion.
    - Fine, {price} for {subject}. Not a word more.
  haggle_lost:
    - The price is the price. Next.
    - No reductions. I did the sum properly the first time.
  accuse_won:
    - What? Now you've made me lose my thread entirely.
    - That is a most, well, a most irregular thing to say.
  accuse_lost:
    - Is that all you have? I've things to do.
    - Sloppy work. Come back with something that stands up.
  apologise_won:
    - Accepted. Grudges take too much upkeep.
    - Good, that's dealt with. Don't do it again.
  apologise_lost:
    - Not yet. I haven't finished being cross.
    - One sorry doesn't clear it. Show me better.
  apologise_needless:
    - For what? Don't apologise in advance, it muddles the books.
    - You've done nothing. Save it for when you have.
  promise_won:
    - Good, I'm counting on it. I shall check.
    - Your word will do. See to it.
  promise_lost:
    - I'll tick it off when it's done, and not before.
    - I can't use promises. Bring results.
  tried_already:
    - We've done that one. I don't do jobs twice.
    - Same trick, same answer, more time gone.
  order_accepted:
    - Right, I'll see to it. Stand clear.
    - Very well. At least it'll be done properly.
  order_refused:
    - No, that's not going on my list.
    - I shan't be doing that. Think again.
  order_too_risky:
    - Certainly not. I'm no use to anyone in pieces.
    - That's plain reckless. Find a safer way.
  topic_refused:
    - That's not for you. Not yet, at any rate.
  bribe_small:
    - That won't cover it. Try again.
  aside:
    - Here's what I have on {subject}.
    - As to {subject}, this much.
  steer:
    - Ask me about {subject}, and we'll get somewhere.
  briefly_unsure:
    - Can't tell you that.
    - I've no answer for you.
    - I can't help there.
    - That I can't say.
    - Not one I can answer.
  briefly_declines:
    - I shan't, no.
    - Not something I'll do.
    - That's a no.
    - Out of the question.
    - No, I'm afraid not.
  on_horses:
    - A horse is an hour's work for every hour's riding. People will leave that out of the sum.
  on_dogs:
    - Dogs are perfectly manageable. It's the owners who want training.
  on_cats:
    - Cats sleep all day and get thanked for it. I can't think who agreed those terms.
  on_sheep_and_goats:
    - Sheep I approve of. They grow a coat and keep the grass down at the same time.
  on_cattle_and_dairy:
    - Cows insist on being milked at the same hour daily. I wish people were half so punctual.
  on_pigs:
    - Scraps in, bacon out, nothing wasted. The pig is a very well-run animal.
  on_poultry:
    - A hen has her day's work done by breakfast. I hold that up as an example.
  on_birds:
    - Birds build a whole house in a week with no hands. I'm tired of hearing excuses.
  on_fish:
    - Fishing with a rod is idling with equipment. A net I can respect.
  on_vermin:
    - Where there are rats, somebody's left a lid off. It's always a lid.
  on_insects:
    - I've no patience with shrieking at insects. A cup, a card, out of the window, done.
  on_bees:
    - Every bee knows her job and nobody calls a meeting. I could weep with envy.
  on_reptiles:
    - Snakes and lizards can't start until they've had a lie in the sun. I know the type.
  on_wild_beasts:
    - Wild beasts want a stout fence and no sentiment. Half the trouble is people going for a closer look.
  on_hunting:
    - Hunting takes all day and may produce nothing. I don't call that a way to plan dinner.
  on_pets:
    - Everybody wants an animal and nobody wants to clean up after it. That's my whole objection.
  on_dragons:
    - All those dragon stories, and not one person thinks to have buckets ready.
  on_monsters:
    - Call a thing a monster and everyone runs about. Call it a problem and we might get somewhere.
  on_the_undead:
    - I don't hold with the dead walking. When a thing's finished, it should stay finished.
  on_ghosts:
    - Ghosts are said to have unfinished business. That's what comes of putting things off.
  on_fair_folk:
    - The only fairy tales I care for are the ones where they do the housework overnight.
  on_wizards:
    - By the time anyone had chanted a spell, I could have done it by hand.
  on_curses:
    - Before I blamed a curse for anything, I'd want the drains looked at.
  on_potions:
    - Potion or pickle, it should have a label and a date on it. I'm firm about that.
  on_prophecy:
    - Fate gets the credit for a great deal that was simply bad planning.
  on_luck:
    - I notice luck goes mostly to people who got up early and checked things.
  on_royalty:
    - Ruling a kingdom is a job like any other. I'd like to see less waving in it.
  on_nobility:
    - I don't object to the gentry, provided they don't stand in doorways.
  on_knights:
    - Every heroic rescue means somebody skipped a simple precaution. I'd give the medals for precautions.
  on_castles:
    - I can't look at a castle without wondering how they get the food upstairs hot.
  on_servants:
    - Good servants run the place and let someone else think they do. I'd double their pay.
  on_poverty:
    - The poor don't need lectures. They need dinner, shoes and a fair start, in that order.
  on_soldiers:
    - War is the most appalling waste. All that organising, and look what it's for.
  on_guards:
    - I like a guard who walks about. Leaning on a wall protects only the wall.
  on_law:
    - The law would be an excellent thing if it got a move on.
  on_prison:
    - Prison seems a poor use of a person. I'd sooner see things put right.
  on_thieves:
    - Thieves put in such hours. With half that effort they could have bought the thing.
  on_pirates:
    - Pirates and smugglers just make everyone else's deliveries late. I see nothing dashing in it.
  on_killers:
    - Hired killing is wicked, and calling it a profession doesn't tidy it up.
  on_spies:
    - Spying is such a roundabout method. I find that asking loudly gets most things.
  on_politics:
    - Government would go twice as fast if they took away the chairs.
  on_taxes:
    - Rent and taxes come round on the same day every time, and people still contrive to be astonished.
  on_debt:
    - Debts want writing down and facing. They grow fastest in a shut drawer.
  on_money:
    - Money doesn't vanish, whatever people say. It goes on small things nobody wrote down.
  on_treasure:
    - Treasure is money lying about doing nothing. It irritates me to think of it.
  on_jewellery:
    - Jewellery's very nice, but it's forever being taken off and put somewhere safe. There goes the morning.
  on_trade:
    - I like buying and selling done briskly. Price, goods, thank you, next.
  on_gambling:
    - Gambling is sitting up late to get poorer. One can do that in bed.
  on_religion:
    - I like religion with its sleeves rolled up. Pray by all means, and then take round some soup.
  on_graves:
    - A burial should be done properly. Having things to see to is what holds people up.
  on_illness:
    - Illness wants rest, warmth and no heroics. Soldiering on only makes it longer.
  on_wounds:
    - Any wound should be seen to at once. It's the ones called nothing that give trouble.
  on_medicine:
    - Half of medicine is getting people to do as they were told the first time.
  on_poison:
    - With poison there's no such thing as too much fuss. I don't say that of many things.
  on_old_age:
    - Old people should be asked things, not just tucked in. It's a shocking waste of experience.
  on_children:
    - Children need feeding, sleep and something real to do. And somebody who notices.
  on_parents:
    - Parents do a mountain of work that nobody sees until long after. It deserves saying.
  on_kin:
    - In every family there's one who does the remembering for the lot. My sympathies are there.
  on_marriage:
    - People plan a wedding for a year and the marriage not at all. I'd reverse it.
  on_romance:
    - Romance would take a quarter of the time if somebody would just say so.
  on_friendship:
    - A friend is someone who turns up. I don't go by speeches.
  on_revenge:
    - Revenge is giving yet more of your time to someone who's had too much already.
  on_swords:
    - A blade should be sharp, dry and put away. Mostly put away.
  on_archery:
    - Archery is throwing your things a long way off and then having to fetch them.
  on_guns:
    - Anything that shoots makes a moment's carelessness permanent. I know how careless people are.
  on_explosives:
    - Explosions are quick, I grant you, but nobody counts the sweeping up.
  on_armour:
    - Armour's only any good worn. People will leave it off because it's warm out.
  on_fighting:
    - Fighting leaves you the same problem and fewer chairs. I've no time for it.
  on_tools:
    - The right tool halves a job. Hunting for it, because nobody put it back, doubles it again.
  on_making_things:
    - "Making anything is simple: read to the end, lay it all out, then begin. Nobody does."
  on_building:
    - Building takes twice as long as they tell you. I'd like to know why they don't just say so.
  on_wood:
    - Wood should be cut a year early and stacked properly. A good stack quite cheers me.
  on_stone:
    - Stone needs no painting, airing or feeding. I wish more things were made of it.
  on_mining:
    - Digging is easy enough. It's props, air and where to put the heap that want brains.
  on_metalwork:
    - Metalwork suits my ideas. The iron's hot now, and nobody can say they'll do it later.
  on_rope_and_cloth:
    - A stitch or a knot takes one minute. I can't bear to see a thing left to fray.
  on_locks:
    - A key should live on a hook. Whole lifetimes go in patting pockets.
  on_carrying:
    - Packing is heavy things at the bottom, wanted things on top. It's hardly a mystery.
  on_machines:
    - Machines seldom just break. They complain for weeks first, and nobody listens.
  on_robots:
    - A mechanical helper that does as it's told, first time? I think about that more than I should.
  on_fire:
    - With fire I want a bucket standing by. People call that fussing, up to a point.
  on_light_and_dark:
    - Lights should be seen to before dark. It's not as though night comes unannounced.
  on_farming:
    - I respect farming. A harvest won't accept that you've been meaning to get round to it.
  on_gardens:
    - Gardening is ten minutes' weeding a day or a lost week in summer. I know which I'd pick.
  on_forests:
    - A forest always looks to me as if it wants a thorough sorting out.
  on_mountains:
    - I don't see climbing a mountain just to come down. One might at least deliver something.
  on_caves:
    - Caves and cellars are where things get put instead of being dealt with.
  on_wastes:
    - Wild country is no place to improvise. I'd want a list, and a second list.
  on_rivers:
    - I like a river. It knows where it's going and works round the obstacles.
  on_water:
    - Half the people who think they're miserable just haven't drunk any water since morning.
  on_the_sea:
    - The sea comes in, goes out and leaves a mess twice a day. I couldn't watch it.
  on_boats:
    - I like how things are done on boats. Everything's stowed, and an order is an order.
  on_travel:
    - Travelling is straightforward if you leave when you said you would.
  on_maps:
    - A map should be consulted before getting lost. People treat it as a last resort.
  on_vehicles:
    - Wheels are a great saving, all of it lost in waiting for the last passenger.
  on_adventure:
    - I've nothing against exploring, if people would only say when they expect to be back.
  on_towns:
    - Any town is kept going by about six people. The rest have views.
  on_camping:
    - Camping is housework with everything on the floor. I fail to see the holiday.
  on_the_sky:
    - The sun and moon keep excellent time. Beyond that I don't need to stare at them.
  on_cold:
    - Cold is a matter of layers and keeping moving. Remarking on it warms nobody.
  on_storms:
    - Bad weather's no reason to stop. There's always something indoors that wants doing.
  on_heat:
    - In hot weather I'd have everything done by nine. After that people simply melt on you.
  on_sleep:
    - Sleep is upkeep, not a luxury. I resent the hours, but there it is.
  on_bread:
    - I like bread. It gets on with rising while you do something else.
  on_meat:
    - "A joint of meat should do three days: hot, cold and soup. Anything less is carelessness."
  on_sweets:
    - Sweet things come after the work, not during. That's how the work gets done.
  on_fruit_and_greens:
    - People would have half the complaints if they ate their greens. I never tire of saying it.
  on_cooking:
    - Good cooking is mostly timing, and washing up as you go.
  on_drink:
    - Drink borrows tomorrow morning to pay for tonight. I generally need tomorrow morning.
  on_tea:
    - A hot drink is the one pause I approve of. It can be taken standing up.
  on_tobacco:
    - Tobacco takes up one hand and ten minutes, and leaves ash. I can't see the gain.
  on_clothes:
    - Clothes should wash well and have pockets. Fashion can do as it likes after that.
  on_boots:
    - Dry socks and boots that fit. It's astonishing how much character turns out to be that.
  on_hair:
    - Hair should be short or tied back. I want to see who I'm telling.
  on_washing:
    - There are few moods that a good scrub at something won't shift.
  on_smells:
    - A bad smell has a cause. I believe in finding it, not waving scent about.
  on_music:
    - I like music with a good quick beat. People work faster and don't notice.
  on_dancing:
    - Dancing is the only time people move smartly in the same direction. I'm for it.
  on_parties:
    - A party doesn't just happen. Somebody's been on their feet since five, and I look for them.
  on_shows:
    - I enjoy a show that starts on time. I can usually see how to lose twenty minutes.
  on_art:
    - Art's all very well, but I notice it's never the artist who dusts it.
  on_books:
    - I like a book with an index. I haven't all day to be led up to things.
  on_learning:
    - One learns by doing it, with somebody standing by to say not like that.
  on_sums:
    - I enjoy arithmetic. It's the one place where things come out as they ought.
  on_letters:
    - A message should say what's wanted and by when. The weather can be left out.
  on_history:
    - History is a list of things that could have been prevented. I find it maddening.
  on_games:
    - I'm told games are restful. I find them so once I'm winning.
  on_hiring:
    - For any job I'd take punctual over brilliant. Brilliant is never there when it's wanted.
  on_gifts:
    - A gift should be useful. Nobody was ever kept warm by an ornament.
  on_gossip:
    - Gossip travels faster than any proper message. I only wish it could be made accurate.
  thing_given:
    - Thank you. I'll find a place for it.
    - For me? Right. Much obliged.
    - That's handsome of you. Now, where were we?
