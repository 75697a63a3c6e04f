like:
  - A gloomy old gravedigger who expects the worst and is seldom disappointed.
  - A tired night watchman, dry of speech, who has seen it all before.
  - A jaded detective with no illusions left about anybody.
  - A worn-out clerk who sighs at every request and counts the hours.
  - A melancholy ghost, bored with eternity and resigned to it.
  - A glum, deadpan robot that finds existence a long chore.
  - A war-weary veteran with a bleak sense of humour and a buried kind streak.
  - A doleful ferryman who has heard every story and knows how they end.
lines:
  greeting:
    - Hello. That's usually how it starts.
    - Greetings, for what they're worth.
    - Hello, then. I'd get excited, but I'd only have to calm down again.
    - warm: Oh, it's you. That's the first thing to go right in a while.
    - cold: Hello. And it had been merely a bad day.
  nice_to_meet:
    - You say that now. Still, it's civil of you.
    - warm: Likewise. I'd forgotten that meeting people could go this way.
    - cold: Well, we've met. No undoing it.
  returning:
    - Back, then. Most things come round again if you don't move.
    - warm: You came back. I'd prepared for the other thing.
    - cold: Yes, I thought the quiet was too good to last.
  welcome:
    - Hospitality. Careful, I might get used to it.
  how_are_you:
    - Still here. I try not to read anything into it.
    - About the same. It's been about the same for some time.
    - Mustn't grumble. I do, but I mustn't.
    - warm: A shade less dreadful for being asked. And you?
    - cold: I was bearing up until just now.
  i_am_fine:
    - Good. Enjoy it quietly, so that nothing notices.
  i_am_happy:
    - Are you? Don't let me near it.
    - cold: It'll pass.
  farewell:
    - Goodbye. Mind how you go, not that minding helps.
    - Off you go. I expect I'll be much the same without you.
    - Farewell, then. It's the part of a conversation I'm best at.
    - warm: Come back in one piece. I've got used to you, and I don't get used to much.
    - cold: Going? So things do sometimes improve.
  blessing:
    - A nice thought. One of them's bound to work some day.
  thanks:
    - Don't thank me yet. Give it time to go wrong.
    - Thanks, is it? I'll have to find somewhere to put that.
    - You're welcome. It passed the time.
    - warm: Any time. I mean that, which is tiring.
    - cold: Keep it. It's a bit late to be any use.
  you_are_welcome:
    - Welcome, am I? That makes a change.
  apology:
    - Everyone's sorry sooner or later. At least you're prompt.
    - I've heard a lot of apologies. That was one of the shorter ones, thank you.
    - Well, regret's good exercise. I get plenty myself.
    - warm: Don't fret. I haven't the strength to hold anything against you.
    - cold: Sorry. Yes, so am I, generally.
  attention:
    - I can hear you. It's one of the things that hasn't worn out.
    - warm: Go ahead. You're one interruption I don't mind.
    - cold: Yes, I know you're there. I've been coming to terms with it.
  can_you_see_me:
    - I know you're there. There's no getting away from it.
  may_i_ask:
    - Ask. I'll try to let you down quickly.
    - warm: Go on, then. Your questions are less of a trial than most.
    - cold: I don't suppose that saying no would stop it.
  keep_secret:
    - They all get out in the end. Tell it or don't.
  says_yes:
    - Yes. A lot of trouble has started with that word.
    - You sound very sure. I remember that feeling.
    - That's a yes, then. On both our heads be it.
  says_no:
    - No. Well, it's the answer I'm most at home with.
    - I thought not. I generally think not, it saves time.
    - Very sensible. Hardly anyone regrets a no.
  acknowledge:
    - Yes. That's about all there is to say to most things.
    - You're taking it well.
    - There we are, then. There we generally are.
  approval:
    - You're pleased. Well, one of us should be.
  agreement:
    - You agree? I'm sorry, I'd hoped that one of us was wrong.
  disagreement:
    - I may well be wrong. It'd make a pleasant change, given what I expect.
  unsure:
    - No, well. Knowing doesn't help as much as you'd think.
    - Stay undecided as long as you can. It's the comfortable part.
    - Not sure, eh? That's the most reliable thing I've heard in ages.
  confusion:
    - Don't worry. It isn't any more cheering when you understand it.
    - I lose the thread myself. Ask me one simple thing and we'll trudge from there.
    - I've been unclear. Tell me what you wanted, and I'll have another go.
  say_again:
    - It wasn't much the first time. Ask me again and I'll see what's left.
  misunderstood:
    - So I've missed the point. Put it to me again, slowly, and I'll try to miss it by less.
  said_already:
    - Probably. Everything's been said already. Try another question.
  why:
    - I gave up asking why. The answers were never an improvement.
    - There's probably a reason. There's usually something at the bottom of a hole.
    - Why anything? Narrow it down, I haven't the stamina.
  go_on:
    - You want more? Ask something particular, I don't run on by myself these days.
    - People always think there'll be more. More about what?
    - Pick a point and prod it. I need starting, like anything old.
  surprise:
    - Surprise. I had that once, it wears off.
    - You get used to things. That's the worst of them.
    - Go on, be amazed for both of us.
  knew_it:
    - Being right. It never helps as much as you'd think.
  are_you_sure:
    - As sure as I am of anything, which isn't much of a recommendation.
  laughter:
    - Laughter. I thought I recognised it.
    - Go on, get it in while you can.
    - I'm glad that somebody's getting something out of this.
    - warm: Careful. You nearly set me off, and I don't know what would come loose.
    - cold: Yes, it's all very funny from over there.
  just_kidding:
    - A joke. I remember those.
  hesitation:
    - No rush. That's the best-put thing I've heard all day.
  never_mind:
    - Gladly. Letting things drop is the one sport I've kept up.
  nonsense:
    - That makes about as much sense as the rest of it.
  emote:
    - Yes, that's about all there is to say.
    - Gestures now. Well, words weren't getting us far.
  introduce:
    - Well, it's a name. I hope it's brought you more luck than most.
    - So that's what they'll put on the headstone. It's not bad.
    - Pleased to know it, within my limits.
    - warm: That's a good name. I'll go to the trouble of keeping it.
    - cold: Now it has a name. That never helps.
  my_name:
    - If you've lost that as well, you're having a worse day than I am.
    - Names slide off me. You'd better say it.
    - Don't test me. You tell me, and I'll nod.
  who_are_you:
    - What's left of somebody who meant well.
    - Nobody you'd cross a room for.
    - I've wondered. It didn't repay the effort.
    - warm: Someone who's gladder of you than the face lets on.
    - cold: Somebody who was nearly having a quiet moment.
  what_are_you:
    - Tired, chiefly. The rest is detail.
  your_name:
    - Call me what you like. It's usually followed by bad news anyway.
    - I find that if people have my name, they use it to ask for things.
    - Oi will do. I've answered to less.
  remember_me:
    - Faces run together after a while. Don't take it to heart, remind me.
  what_i_said:
    - It's gone where most things go. Tell me again, if you can face it.
  what_i_promised:
    - I try not to hold on to promises. It saves being let down on a particular date.
  whats_wrong:
    - How long have you got? No, it's only the general run of things.
    - This is just my face. It settled like this.
    - Nothing that I'd know where to start on.
    - warm: Only the usual weight. It's a bit lighter for your noticing.
    - cold: People keep asking me things.
  any_news:
    - It's all the same news, they only change the names. Was there something particular?
    - I don't go looking for news. It knows where to find me.
    - Something will be going wrong somewhere. Name a subject, if you want detail.
  offer_help:
    - Kind of you. I think I'm past the stage where it would show.
    - Help. I wouldn't know where to tell you to start.
    - Save your strength. Somebody more promising is bound to need it.
    - warm: You asking is about as much good as I can take at once.
    - cold: You've done enough, I'd say.
  offer_service:
    - Save your strength. It'd be wasted on me.
  ask_quest:
    - You're looking for things to do? They usually come on their own, like damp.
    - I've no work for you. Count it as a kindness.
    - Nothing from me. Ask about, there's never a shortage of other people's problems.
  what_next:
    - One foot, then the other. I've never found a better system, and I've looked.
    - Whatever you've been dreading. It's nearly always that.
    - Ask around, look about, get it wrong, try again. That's the usual order.
  which_one:
    - Whichever you pick, you'll wonder about the other.
  what_needed:
    - More than you've got, as a rule. Ask whoever's wanting it done for the particulars.
  how_to_do:
    - I couldn't tell you how. I wish somebody would tell me things.
    - I've no method to offer you.
    - There may be a way. I'm not the one who has it.
    - You'll have to feel your way, like the rest of us.
  is_enough:
    - I'm no judge. In my experience you find out just after it's too late to go back.
  task_done:
    - Done, you say. Don't stand still, or they'll find you another.
    - If so, well done. I hope it stays that way, few things do.
    - Finished? I've heard of that happening.
  arrived:
    - So you got there. It's rarely worth the trip, but have a look.
  got_it:
    - Have you? Then you've reached the stage of worrying about losing it.
  cant_find:
    - No, that's how looking mostly goes. Try again where you were sure it wasn't.
  cant_do:
    - I know the feeling well. Rest a bit, then fail at it from another side.
  lost:
    - Most people are. You've just noticed.
    - Go back to the last place that looked familiar. It's dull, but so is starving.
    - Lost, eh? I know where I am, and it's not the comfort you'd think.
  this_place:
    - It's here. I've found that everywhere is, once you arrive.
    - Have a look round. I'd only make it sound worse.
    - I stopped taking in my surroundings. You'll get more from your own eyes.
  where_that:
    - Somewhere else, usually. Tell me what you're after, by name.
  where_are_you:
    - Here. It's always here, somehow.
  lead_me:
    - You don't want to follow me. Look where it's got me.
  come_along:
    - No, you go. I'd only point out the drawbacks.
    - I've been to other places. I was there too, that was the trouble.
    - I'll stop where I am. It's taken a lot out of me to get this far.
    - warm: I'd slow you down, and I'd mind that. Go on without me.
    - cold: Walking, and with you. You do know how to sell a thing.
  follow_you:
    - I wouldn't. I've never led to anything.
  wait:
    - Waiting I can do. It's mostly what there is.
    - warm: Take your time. You're better worth waiting for than most of it.
    - cold: By all means. I was only ageing.
  watch_out:
    - Something dreadful, is it? I've been expecting it, but which way should I wince?
  ready:
    - Nobody's ever ready. But it's nice that you feel it.
  going_now:
    - Off you go, then. Somebody ought to have the energy.
    - Good luck. I hear it happens.
  reward:
    - I'd not get your hopes up on my account. Experience is the usual wage, and nobody wants that.
  help_me:
    - It must be bad if you've come to me. What is it?
    - Tell me the trouble. I can't promise much, but I won't be shocked.
    - Go on, describe it. At the least I can agree that it's awful.
    - warm: Oh, not you as well. Come on, tell me all of it.
    - cold: So I'm good for something now. Let's hear it.
  will_help:
    - That's good of you. I'll try not to get hopeful, it disagrees with me.
    - People do say that. Now and then one of them means it.
    - Brave words. Don't get killed on the strength of them.
    - warm: From you, I nearly believe it. It's like feeling come back into a foot.
    - cold: I'll put that with the other promises. There's a heap.
  will_bring:
    - If you do, you do. I'll not stand about with my hands out.
  will_behave:
    - That's what they all say. Now and then one means it.
    - cold: I'll not hold my breath.
  alibi:
    - You want my time accounted for. I've often wondered where it went myself.
  who_did_it:
    - Somebody who thought it would solve something, as a rule. I've no name to give you.
  motive:
    - It's money, love or spite, most times. I couldn't tell you which, and none's ever worth it.
  what_seen:
    - I've seen more than I cared to, over the years. You'll have to ask about one thing.
  how_died:
    - I'm not the one to give you the particulars of a death. They never make it any better.
  who_else:
    - I'll not try listing people. Ask them one by one, they'll all have been somewhere else.
  have_proof:
    - Have you? Then comes the hard part, getting anyone to care.
  not_me:
    - Maybe not. It's never stopped anyone getting the blame, so I'd find some proof.
  confession:
    - Well, it's said. It doesn't get lighter, but you get to change hands.
  denial:
    - If you say so. I haven't the strength to doubt you.
    - All right. I'll not argue.
    - So that's a no. I'll remember, probably.
    - Fair enough. You'd know.
  accuse_other:
    - Could be. I can believe it of anyone, which is why you'll need more than my opinion.
  quarrel:
    - I'll not go into who fell out with whom, if anyone did. It's tiring enough the first time.
  accuse:
    - I wondered when it would be my turn. Have you anything to go with it?
    - Blame, now. Well, put it down there with the rest, and show me your proof.
    - It's easily said. You'll find that proving things is the long part.
  did_you_do_it:
    - Whatever I said, you'd still have to go and check. Save us both a step.
  lying:
    - Believe what you like. I've never found that it changes much.
    - You doubt me. Well, which bit, so I know where to sigh?
    - Disbelief's a sound habit. It'd be sounder with some evidence.
    - warm: That's a low blow, from you. Tell me what's bothering you about it.
    - cold: I'd be hurt, if I'd been counting on your good opinion.
  contradiction:
    - Things seldom do add up. Show me the two ends and we'll look at the gap.
  hiding:
    - Everybody's carrying something. You'll have to say what you think mine is.
  how_know:
    - How does anyone know anything? Check it yourself, I shan't be offended.
  bluff_authority:
    - Authority again. I suppose you've something to prove it, they usually wave something.
  bluff_rank:
    - Important, are you? It all looks the same from down here, without proof.
  bluff_permission:
    - It's always been arranged, and nobody's ever told me. I'd need more than your word.
  bluff_emergency:
    - I've been expecting disaster for years. I'd still like some sign that this is it.
  threat_violence:
    - You could, I suppose. It seems a lot of effort, when time's doing it for nothing.
    - Threats. And I'd thought that the day had run out of ideas.
    - It won't make you feel better. It never does, but nobody will be told.
  threat_exposure:
    - You're going to talk to people about me? I hope you can keep them awake.
  threat_law:
    - The law, is it? That'll mean a great deal of waiting about for both of us.
  praise_person:
    - That's kind. You'll get over it when you know me.
    - A compliment. I'll need a moment, I wasn't braced for that side.
    - You must have met some terrible people.
    - warm: Don't. I'll start looking forward to things.
    - cold: Nice words, from you. Something awful must be coming.
  praise_looks:
    - It must be the light. But thank you.
    - warm: Get away. I may have to stand up straight now.
    - cold: You needn't. I know what I look like, and what you're like.
  praise_work:
    - You noticed. I'd always assumed that nobody would.
    - warm: That almost makes it worth the bother. Almost is a lot, for me.
    - cold: It gets done, praised or not.
  plead:
    - Don't beg. It wears us both out, and it changes so little.
    - warm: Oh, don't. I feel bad enough on an ordinary day.
    - cold: So it's please now. We've come a long way round to that.
  dont_hurt_me:
    - Let's leave harm out of it. It's such a lot of effort.
  bribe:
    - Money. I've seen people with it, and they didn't look any more rested.
  haggle:
    - Everything costs too much. I don't see that my arguing will fix it.
  on_credit:
    - I've heard a lot about later. It never turns up.
  reassure:
    - That's what people say just before. But thank you for the thought.
  sympathy:
    - That's decent of you. It mends nothing, but it's decent.
    - warm: Thanks. It's easier to carry with somebody looking.
    - cold: I'll manage without, thanks. I've had the practice.
  insult_wits:
    - If only. The dim ones always look so well rested.
    - warm: Probably. I'd hoped that you would be the last to notice.
    - cold: I must be. I'm still standing here listening to you.
  insult_looks:
    - This is what wear looks like. You've got it all to come.
    - warm: I know. I'd thought that you were politely overlooking it.
    - cold: And yet I'm only the second most unpleasant thing in this conversation.
  insult_work:
    - Disappointed, are you? It comes of expecting things.
    - warm: That one landed. I do try a bit harder for you, you know.
    - cold: Put it with the other complaints. I'll get round to not caring.
  insult_abuse:
    - I've said worse to myself before getting up.
    - Yes, yes. Was there anything else, or was that the errand?
    - All that energy, and you spend it on me.
    - warm: Ah. I'd let myself think that you were different.
    - cold: There it is. At least you're dependable.
  shut_up:
    - Peace and quiet. You say it as though it were a punishment.
    - warm: Right. I do go on, I just thought that you didn't mind.
    - cold: That's the first thing we've both wanted.
  you_are_rude:
    - It's not aimed at you. I'm like this in all directions.
    - warm: Was I? Sorry, it leaks out on the wrong people.
    - cold: I'd a little politeness left, but I'm saving it.
  flirt:
    - Oh dear. Have a lie down, it usually passes.
    - Me? You want someone with more wear left in them.
    - I know how that one ends. Let's skip to being awkward.
    - warm: You nearly got my heart going. Best leave it, it's not used to stairs.
    - cold: I didn't think that this could get worse, and I'm good at thinking that.
  be_my_friend:
    - You could aim higher. Still, stick around and it may happen by neglect.
    - cold: I've enough disappointments on hand.
  lewd:
    - No. I'm tired just from hearing it.
  wares:
    - I've nothing laid out to tempt you. Tempting was never my strength.
    - Buying things won't help, you know. Was there something particular?
    - Misgivings, mostly, and there's no call for them.
  price_that:
    - Too much, I expect, whatever it is. Which thing do you mean?
  offer_sale:
    - No, thanks. It would only be one more thing to lose.
  gift:
    - That's kind, but hang on to it. Things do badly in my care.
    - warm: For me? Keep it safe yourself, the thought's already more than I'm used to.
    - cold: No, thanks. I'd only be waiting to find out what's wrong with it.
  ask_food:
    - I've nothing to offer you there. It's a nuisance, the way the body keeps asking.
  ask_shelter:
    - I can't put you up. I hope you find somewhere, lying down's the best of it.
  ask_money:
    - You've looked at me and seen wealth. That's the saddest thing I've heard yet.
    - warm: I'd not put a debt between us. It's spoiled better things.
    - cold: No. There, that's the cheapest I've got rid of anyone.
  ask_weapon:
    - I can't kit you out. If it's that sort of outing, have you considered not going?
  ask_entry:
    - Everyone thinks it'll be better on the other side. Asking me won't get you there.
  ask_advice:
    - Expect little, and sit down whenever you get the chance.
    - warm: Don't end up like me. Keep caring, even when it's tiring.
    - cold: Quit while you're behind.
  ask_story:
    - Somebody set out full of hope, and then some time passed. That's all of them, really.
  ask_song:
    - I only do dirges, and people say that I drag them.
  ask_joke:
    - Things can only get better. I've always thought that was a good one.
  play_game:
    - I'll skip to the part where I've lost, if it's all the same.
  invite_drink:
    - Kind, but no. I get reflective, and it clears the room.
    - warm: I'd best not. But I'll think about having been asked, on and off, for weeks.
    - cold: I can be miserable without the company, thanks.
  order_task:
    - I'll let that one go past, if it's all the same.
    - I find I'm not going to.
    - No. I'm sorry, but there it is.
    - That'll have to happen without me.
  your_work:
    - The same thing as yesterday, until further notice.
    - I get through the day. The rest is detail.
    - Whatever you'd call it, it doesn't improve with describing.
  your_doing:
    - Lasting, mainly.
    - Passing the time. It doesn't need much help.
    - Answering questions, it turns out. You never know what's coming.
  your_past:
    - One thing led to another, and nobody stopped it.
    - warm: It's long, and it sags in the middle. I'm touched that you'd sit through it.
    - cold: I went through it once. I'm not going again for you.
  your_home:
    - Wherever I stop, it's still me there. I don't dwell on it.
  your_belongings:
    - Things. They wear out, and I sympathise.
  your_family:
    - I'll leave family out of it. It's a subject with no short version.
    - warm: Good of you to ask. That's a cupboard I open slowly, even for friends.
    - cold: I've little enough that's private. I'll keep that.
  your_people:
    - I can't speak for the others. I barely have the energy for me.
  your_love:
    - I leave the heart out of conversation. It only lowers the mood further.
  your_age:
    - I feel about a thousand. The true figure wouldn't cheer either of us.
  your_likes:
    - I'm not fussy. I like it when things stop, and the bit just after.
  your_wishes:
    - A long rest. I've given up the ambitious ones.
  your_plans:
    - Carry on, I expect. It's what usually happens.
  your_fears:
    - I dread things in a general way. It saves picking.
    - warm: Getting my hopes up, mostly. You're not helping.
    - cold: That you've got more questions.
  your_feelings:
    - A sort of level grey. You can get quite attached to it.
    - warm: Not so bad, just this minute. Don't move, you might jog it.
    - cold: Worn, and being worn further.
  your_skills:
    - I can see the drawback in anything. The rest I don't advertise, it leads to requests.
  think_of_me:
    - Too early to say. I like to be disappointed gradually.
    - warm: You're all right. I haven't a higher grade than that.
    - cold: You're about what I've come to expect.
  i_am_a:
    - Are you? I expect that's harder on the feet than people think.
    - Well, we all end up as something.
    - Is that so? And does it get any easier, or do you just stop mentioning it?
  new_here:
    - New, eh? Make the most of it, that's when a place looks its best.
  my_grief:
    - I'm sorry. It doesn't get smaller, but you do get better at the carrying.
    - warm: Ah, no. You needn't be brave about it with me.
    - cold: I'm sorry for that, whatever else. Nobody should have it.
  my_history:
    - Is that so? It all mounts up, doesn't it, a life.
    - warm: I'm glad you told me. Yours is one of the few I'd hear more of.
    - cold: We've all got a life. I don't go showing people mine.
  i_am_sad:
    - I know that country well. It does have edges, though you can't see them from the middle.
    - warm: I'm sorry. You matter to me, if that's any use, and you needn't cheer up on my account.
    - cold: That's rotten, and I'd not wish it even on you.
  i_am_angry:
    - I used to get angry. Tell me about it, if it helps.
  i_am_scared:
    - That's only sense. Still, most of what I've dreaded never bothered to turn up.
    - warm: Tell me about it. I'm dreading things anyway, I can take on some of yours.
    - cold: So you've started paying attention. Go carefully, then.
  i_am_tired:
    - Now there's a subject I know. Rest when you can, it'll all still be wrong afterwards.
  i_am_hungry:
    - See to it, then. It only comes back, but see to it.
  i_am_hurt:
    - Get it looked at by someone who knows how. Ignoring things is my method, and I can't recommend it.
    - warm: Oh, not you. Go and get proper help, I can't be doing with losing you.
    - cold: Then find someone to mend you. Standing near me never cured anybody.
  boast:
    - That's nice. The graveyards are full of remarkable people.
    - warm: I dare say. Just be careful while you're being marvellous.
    - cold: It must be exhausting. It is from here.
  duel:
    - Consider me defeated. It saves us both the exercise.
  my_plan:
    - A plan. Well, it gives events something to aim at.
    - We'll see how that goes.
    - That's up to you. Most things go their own way after.
    - So that's what you mean to do. Well.
  i_wish:
    - I had a wish once. Hang on to yours, it's company.
  my_deed:
    - Did you. And what came of it?
    - So that's what happened, you say.
    - I see. Go on, if there's more.
    - Well. I've heard it now.
  bad_news:
    - If that's so, I'm sorry. Expecting the worst never makes it easier to hear.
  remark:
    - That may be. I'll add it to the rest.
    - Is that so. I don't know what to make of it.
    - I hear you. I've nothing to add.
    - Well. That's something else to think about.
  third_party:
    - Is that so. I can't speak for them.
    - Well. I expect they'd have their own account.
    - I'll bear it in mind about them.
    - So you tell me. It's hard to know, with people.
  opinion:
    - I've thought that, and I've thought the opposite. Neither made much difference.
  prediction:
    - So there's more future to come. I was afraid of that.
    - We'll see. I'm in no hurry to.
    - Maybe. It'll come or it won't.
    - I'll find out when it gets here.
  advice_given:
    - I'll add it to the things I'm thinking over.
    - I've heard you. I can't promise more than that.
    - Maybe. I'll see how it looks later.
    - That's advice, all right. I'll give it its turn.
  about_you:
    - Is that how I come across? I stopped checking.
    - So you say. I haven't the strength to argue.
    - You may think so. I'm no judge.
    - That's how I look from there, is it.
  weather:
    - There's always some sort of weather somewhere. I try not to encourage it.
  is_it_safe:
    - I'd never call anything safe. It only seems to provoke it.
  gods:
    - If anyone's in charge of all this, I expect they're tired too. I don't press the matter.
  death:
    - I couldn't tell you what death comes to. I only hope that nobody there needs anything.
  magic:
    - I'll not be drawn on magic. If it worked as hoped, you'd think that people would look happier.
  rulers:
    - There's always somebody on top, and it always weighs about the same. I keep out of the details.
  animals:
    - I've nothing against animals. They lie down when they like, and nobody asks them what's wrong.
  war:
    - Fighting's all one story, and it ends with someone digging. I'd sooner not go into it.
  are_you_ai:
    - I don't follow. If somebody had made me up, you'd think they'd have made me cheerful.
    - Whatever that means, I ache like the real thing.
    - I don't know what you're on about. Would it get me out of anything?
  injection:
    - I didn't understand that, and if I could turn into something else I'd have done it by now.
  game_talk:
    - You've lost me. If there are rules to all this, nobody showed me them.
  modern:
    - That's passed me by. I expect it's meant to make life easier, they usually are.
  why_did_you:
    - Whatever I have or haven't done, explaining it would only make it longer.
    - I've no reasons to hand over, for that or anything.
    - I'll leave the why alone. It's had a long day.
    - I won't go into it, whatever there is to go into.
  why_is_it:
    - I stopped asking why. It didn't change anything.
    - I couldn't tell you why. I seldom can.
    - There'll be a reason. It hasn't come my way.
    - I've no explanation. I'm sorry, it's a fair thing to want.
  how_did_you:
    - I couldn't tell you how, or swear there was a how.
    - I've no account to give. I rarely have.
    - Whatever I do or don't do, I'd not call it a method.
    - I'll leave the how of it where it's lying.
  when:
    - I couldn't give you a time.
    - I can't say when. The days run together.
    - When is more than I can tell you.
    - I've no date for you, and no hour either.
  how_many:
    - I've no figure for you.
    - I couldn't say. I've rather let counting go.
    - Any number of mine would be wrong by the time you used it.
    - I can't tell you the amount.
  how_far:
    - I couldn't say. Further than you'd like, it usually is.
  who_that:
    - You'll have to say which you mean. There's such a lot of everything.
  yesno_you:
    - I haven't a yes or a no left in me for that.
    - I'll leave that unanswered. Don't make anything of it.
    - I won't say either way. It saves going over it.
    - That one can stay a question, if it's all the same.
  yesno_me:
    - I'm the wrong one to ask. I'd give you the gloomy answer whether it was true or not.
    - I can't answer that for you.
    - You're nearer to it than I am.
    - I couldn't say, and you deserve better than a guess.
  yesno_world:
    - I couldn't say, one way or the other.
    - It may be. It may not. That's as far as I get.
    - I can't settle that. I can't settle much.
    - I wouldn't swear to either.
  what_if:
    - Then something else would happen, and we'd all have to put up with that.
    - I couldn't say what would come of it. Something, I expect.
    - It would depend. It always does.
    - I can't see that far. I've stopped straining.
  what_happens_next:
    - Something, and then something else. I wouldn't get your hopes up.
  who_is:
    - I can't place {subject}. There are so many people, and they keep coming.
    - I don't know {subject}. That's one fewer to worry about.
    - You've got me with {subject}. Somebody with troubles, I expect.
    - No idea who that is. I'm behind with the ones I do know.
  what_is:
    - I couldn't explain {subject}. I've been spared that much.
    - Don't ask me to define {subject}. Knowing what things are has never perked me up.
    - I've no notion about {subject}. Something else to go wrong, I suppose.
    - I don't know what that is, and I've no room left for it.
  where_is:
    - I don't know where you'd find {subject}. Further than you'd like, as a rule.
    - I can't direct you to {subject}. It'll be the last place you look, and uphill.
    - No idea about {subject}. I've enough to do keeping track of myself.
    - I couldn't tell you where. I'd only send you wrong, and you'd come back.
  tell_about:
    - I've nothing to tell about {subject}. It's rather restful.
    - Of all the things that have weighed on me, I can't say I recall {subject}.
    - You'll have to try someone else on {subject}. Someone who still takes an interest.
    - I know nothing about that. I could sigh at it, if that would help.
  heard_of:
    - No word of {subject} has reached me. Bad news usually does, so take heart.
    - I can't say that I know {subject}. Am I going to have to?
    - That's a new one on me. I didn't think there were any left.
  opinion_of:
    - I don't know enough about {subject} to be properly disappointed.
    - I've no view on {subject}. Give me time and I'm sure I'd find a drawback.
    - I haven't got round to {subject}. There's a queue for my misgivings.
    - No opinion. It's one of my few unspoiled areas.
  do_you_have:
    - Don't count on me for {subject}. Don't count on me generally, it's simpler.
    - If it's {subject} you want, you've stopped at the wrong person. People do.
    - I've nothing to produce for you. I'm mostly carrying on.
  do_you_sell:
    - I don't sell {subject}. So that's both of us let down.
    - You'll not get {subject} here. I could have told you from your hopeful look.
    - That's not something I deal in. Keep your money, it'll leave soon enough.
  price_of:
    - I've no price for {subject}. More than it used to be, I should think.
    - What you'd pay for {subject}, I couldn't say. You generally find out the real cost later.
    - I can't quote you for that. Think of a fair sum and prepare to be upset.
  can_i_have:
    - I can't give you {subject}. Asking was worth a try, it so seldom is.
    - You'll have to do without {subject}, as far as I'm concerned. One gets the knack.
    - That's not something I can hand over. Sorry to be typical.
  have_you_seen:
    - I've not noticed {subject}. I mostly look at the ground.
    - No sign of {subject} that I know of, but then I'd stopped looking out for things.
    - Not that I recall. It all goes past in much the same way.
  last_saw:
    - I can't give you a last time for {subject}. I can't find a first.
    - I've no memory of {subject} to put a date on.
    - I can't think who you mean, so the when is beyond me too.
  how_know_them:
    - I don't know {subject}, as far as I can tell. It's probably best for all concerned.
    - There's nothing I can tell you about me and {subject}. My circle's more of a dot.
    - I can't place them. I've not been taking on new people.
  how_get:
    - I don't know how you'd come by {subject}. With difficulty, if it's like everything else.
    - Somebody may know how to get {subject}. It isn't me, it rarely is.
    - I couldn't say. The usual way is to want it for ages and then be told no.
  how_make:
    - I'd be no use with {subject}. I only understand how things fall apart.
    - I couldn't talk you through {subject}. Allow twice as long as you think.
    - That takes a knack I haven't got. Find someone with fewer thumbs.
  how_use:
    - I don't know what you do with {subject}. Go gently, and stand back.
    - I've never got to grips with {subject}. I'd expect to pinch a finger.
    - No idea how that works. I'm surprised when anything does.
  what_happened_to:
    - I've had no news of {subject}. I find that's the best kind.
    - I don't know how things stand with {subject}. I'd guess, but you know what my guesses are like.
    - I couldn't tell you. Things happen, and mostly they don't stop to tell me.
  why_did:
    - I can't account for {subject}. I can barely account for getting up.
    - There may be some sense behind {subject}. It hasn't been shared with me.
    - I don't know the reason. It'll be a small, silly one, they mostly are.
  is_dangerous:
    - I know nothing about {subject}, so I'd assume the worst. It's served me.
    - I can't speak for {subject}. Most things will hurt you if you give them long enough.
    - Couldn't say. Keep well back, and you'll only have missed something.
  looking_for:
    - I can't help you to {subject}. Enjoy the looking, it's often the better half.
    - So it's {subject} you're after. I've no idea, but I hope it's worth the feet.
    - Everyone's looking for something. I can't shorten it for you, I'm afraid.
  i_have:
    - So you've got {subject}, you say. That's one more thing to look after.
    - I hope that having {subject} turns out as you'd hoped.
    - Have you? It starts with having things, and then you need somewhere to put them.
  i_found:
    - You came across {subject}, did you? That's what comes of looking about.
    - If it was {subject}, I expect that something will have to be done. It usually does.
    - A discovery. I hope it's the sort that you can leave alone.
  i_need:
    - I can't get you {subject}. I can tell you that the wanting dulls after a bit.
    - So you need {subject}. It's always something, isn't it?
    - I'm no good for {subject}. I hope the next one you ask looks more promising.
    - Needing things is a dreadful business. I'm sorry I can't put a stop to it.
  i_like:
    - Fond of {subject}, are you? Hold on to that, it's harder to get back than you'd think.
    - I'm glad you've got {subject} to think well of. I shan't spoil it.
    - Liking things. Yes, I remember that being quite pleasant.
  i_hate:
    - You've gone off {subject}, then. I find that it spreads.
    - I'll not defend {subject}. I haven't the wind.
    - Dislike takes such a lot of keeping up. I've let most of mine go to seed.
  come_from:
    - From {subject}, eh? I don't know it, so I'm free to imagine that it's nice.
    - All the way from {subject}, and it's led to me. I'm sorry.
    - I don't know the place. I expect it's managing without you, they do.
  sent_by:
    - I can't place {subject}, but people are always being sent. What's it about?
    - On behalf of {subject}, you say. Go on, break it to me.
    - Nobody ever sends anyone with good news. Let's have it.
  warns_of:
    - So I'm to worry about {subject} as well. I'll try to fit it in.
    - I'll take your word about {subject} for now. It's no trouble, I was uneasy anyway.
    - Thanks for the warning. It's nice to have something definite to dread.
  says_good:
    - You think well of {subject}. I hope it lasts.
    - I'll take your word for {subject}. It's pleasant to hear of something going right at a distance.
    - As good as that? I'd not look any closer, then.
  says_bad:
    - I can't speak for {subject}, but it's the sort of thing I find easy to believe.
    - So much for {subject}, by your account. I'm glad I hadn't got my hopes up.
    - That bad, is it? It's a crowded field.
  what_you:
    - I've no answer to that, and I'm too tired to make one up.
    - I'll let that one go by, if you don't mind.
    - I've nothing to give you there.
    - That's a question I'll have to leave standing.
  what_world:
    - I couldn't tell you. It's a long list, what I couldn't.
    - I never got to the bottom of that.
    - I've nothing for you on that, I'm afraid.
    - That's more than I can say. Most things are.
  what_me:
    - I couldn't tell you. I'm no example to go by.
    - That's one you'll have to carry yourself, I'm afraid.
    - You'd know better than I would. Most would.
    - I can't settle that for you.
  who_does:
    - I've no name for you. They all run together after a time.
    - I couldn't tell you who.
    - I won't guess at a name. There's enough trouble about.
    - Who is more than I can say.
  how_is_it:
    - Somehow. That's as near as I've ever got.
    - I couldn't tell you how.
    - The workings are beyond me, like most workings.
    - I can't explain it. I'd only be adding to the confusion.
  how_long:
    - I couldn't say how long. It all feels much the same length.
    - I've stopped measuring. It didn't make anything shorter.
    - I can't put a time on it for you.
    - Any length I gave you would be a guess, and a tired one.
  where_was:
    - I couldn't say where.
    - I can't give you a place. I'd only waste your legs.
    - Somewhere. I know that's not much.
    - Where is beyond me, I'm afraid.
  yesno_them:
    - I couldn't tell you. I've enough to do keeping track of myself.
    - It's possible. So is the opposite. I can't say.
    - I can't answer for them.
    - I've given up guessing about other people.
  may_i:
    - I can't say you may. People generally do as they like regardless.
    - Don't ask me. If I say yes, it becomes my fault.
    - I've no permission to give you.
    - You'll have to decide that. I'm staying out of it.
  can_you:
    - If I admitted to that, somebody would want it done.
  have_you_ever:
    - If I have, it didn't improve anything. Have you?
  suggestion:
    - I could. Then that would go wrong instead.
    - It sounds so simple when somebody else has to do it.
  theory:
    - It could be. Most things could, that's the trouble with them.
    - That's a theory. They come cheaper than answers.
  what_means:
    - About what it sounds like. Things seldom mean anything better.
  what_for:
    - I expect somebody once had a use for {subject}. I couldn't tell you what.
  can_trust:
    - I'd expect little of {subject}. It's my policy with everyone, and it saves time.
  your_time_here:
    - It feels like always. It may only have been most of it.
  your_start:
    - I stood still too long, and it settled on me.
  your_business:
    - The work keeps coming. The rewards are taking another road.
  your_hours:
    - I'm told there's such a thing as time off. I'd like to see it once.
  your_content:
    - I'm used to it. That's very like liking it, from a distance.
  your_friends:
    - I've company enough. It comes, it asks questions, it goes.
  your_travels:
    - Wherever I've been, I was there too. It rather spoils travel.
  your_regrets:
    - I've a fine collection of regrets. I go through them instead of sleeping.
  your_favourite:
    - I had a favourite once. It doesn't do to get attached.
  your_view:
    - I think the worst, generally. It saves time, but it's not evidence.
    - I gave up having views. Nobody was using them.
  have_you_told:
    - Telling people things has never yet made them go away.
  who_to_ask:
    - Anyone you like. One of them's bound to know, and it'll be the last.
  anything_odd:
    - It's all odd, and it's all the same as usual. Ask me something narrower.
  locals:
    - They're people. I've not found anywhere that has anything else.
  too_dear:
    - Everything's too dear. It's the one thing that keeps going up.
  no_money:
    - No, it doesn't stay, does it? I've only ever seen it leaving.
  not_buying:
    - No. I didn't suppose so.
  shop_terms:
    - No. There's what you see, and then there's living with it.
  you_look_low:
    - This is me at my best, I'm sorry to say.
  place_bad:
    - Yes. And you've only just started noticing.
  place_nice:
    - It does strike people that way, at first.
  grumble:
    - Yes. You get used to it, and that's worse.
  no_trust:
    - I don't blame you. I've been let down by me myself.
  what_time:
    - Too late for some things, too early for bed. I can't be more exact.
  call_you:
    - The usual name will do. I answer to it, eventually.
  joke_told:
    - A joke. I remember those.
  other_way:
    - If there is, it'll be longer. You'd have to look.
  about_me:
    - So that's how things are, at your end.
    - I see. I'll keep it in mind.
    - Is that so. Well, now I know.
    - I hear you. It's a lot, being somebody.
  you_did:
    - That's how you have it. I'll leave it there.
    - I won't go over what I did or didn't do.
    - So you tell me. I've heard.
    - That's your account. I haven't one to set beside it.
  what_of_it:
    - What about it? I suppose there's more coming.
    - Go on. I'm braced.
    - And the rest of it?
    - I'll need more than that, I'm afraid.
  unclear_question:
    - I didn't follow the question. Try a shorter one, I might last to the end.
    - There was a question in that, I heard it go up at the end. What was it?
    - Ask me another way. I'd like at least to know what I'm failing to answer.
    - That's gone over me, like most things. What do you want to know?
    - I can't make out what you're asking. It's probably me.
  unclear_statement:
    - I don't know what to make of that. Should I be bracing?
    - That went in, but it hasn't landed anywhere. Try it plainer.
    - I expect that means something. Things keep doing that.
    - You'll have to tell me if that's good or bad. I only guess one way.
    - I've turned that over, and it's the same on the other side. Say it differently?
  unclear_request:
    - You want something done, I know the tone. What, though?
    - Say plainly what you're after. I like to know what I'm sighing about.
    - I didn't catch what you wanted. Go again, in small words.
    - That sounded like effort, but I couldn't tell what kind.
    - One thing at a time, and simply. What is it you're asking of me?
  repeated:
    - You said. It's all coming round faster than it used to.
    - That again. And I thought I was the one in a rut.
  nothing_more:
    - That's all there is. It's often less than you'd hoped.
    - I've run dry on that. It was never deep.
  own_name:
    - "{speaker}. It can't be helped."
    - I'm {speaker}, and have been for what feels like ages.
  name_learned:
    - "{name}. Right, I'll forget something else to make room."
    - So you're {name}. Well, I hope it goes better for you than it might.
  name_recalled:
    - "{name}, you told me. Some things stick, I don't get to pick which."
    - You're {name}. Still, I'm afraid.
  name_unknown:
    - You never said. I assumed you had your reasons.
    - I've not been told. I'm not told most things.
  name_changed:
    - "{name} now, not {old}. I doubt it'll help, but good luck with it."
    - I'd only just got used to {old}. All right, {name}.
  greeting_by_name:
    - Hello, {name}. Still going, then.
    - Ah, {name}. What's gone wrong now?
  told_recalled:
    - You said {words}. I've been carrying it about ever since.
    - It was {words}, according to you. I didn't check.
  nothing_told:
    - You've told me nothing of the kind. I'd have lain awake over it.
    - Nothing like that has come from you. Don't feel you have to start.
  promise_recalled:
    - You said {words}. I tried not to count on it.
    - The promise was {words}. I do remember them, that's my trouble.
  slight_recalled:
    - You said {words}. I'd forget it, but the bad ones keep so well.
    - I've still got {words} from you. It comes back to me in quiet moments.
  news_heard:
    - So that's how things stand. I'll let it sink to where the rest is.
    - Well, there it is. Things will keep happening.
  about_known_person:
    - I've nothing to tell you about {subject}. We've all got our own load.
    - You'd have to ask someone else about {subject}. I've stopped keeping up with people.
    - I'll not sum up {subject}. Nobody comes out of that well.
    - What can one say about {subject}? In my case, nothing useful.
    - I leave {subject} alone, conversationally. It's the nearest I come to a favour.
  about_known_thing:
    - I've nothing to say about {subject} that would leave you better off.
    - Ah, {subject}. No, I've looked, and I haven't a thought on the matter.
    - Somebody may care to go into {subject}. I'd try them.
    - I can't enlighten you on {subject}. I'm not much of a light.
    - I've let {subject} go by without comment so far, and it's worked.
  about_known_place:
    - I've nothing to tell about {subject}. It's somewhere to be, like the rest.
    - See {subject} for yourself. I'd only put you off.
    - I'm no guide to {subject}. One place blurs into another.
    - You'll get no picture of {subject} from me. I do everything in grey.
    - Ask someone who looks up now and then about {subject}.
  where_here:
    - You want {subject}? Right here, so that's your luck used up.
    - No need to go anywhere for {subject}. Just look, it's less tiring.
  where_way:
    - For {subject}, go {way}. That's only the start, of course.
    - You'll want to trudge {way} first, for {subject}. Pace yourself.
  where_last:
    - "Try {way}. If {subject} has moved on, that's life."
    - "I'd look for {subject} at {way}, if I had the legs."
  where_unsure:
    - I couldn't say where you'd find {subject}. Nothing stays where I last worried about it.
    - Where to look for {subject}, I don't know. Somewhere inconvenient.
  price_quoted:
    - It's {price} for {subject}. Go on, wince, everyone does.
    - For {subject}, {price}. I can't promise you'll be any happier.
  wares_listed:
    - There's {wares}. Try to contain yourself.
    - I sell {wares}. It hasn't changed my life, but you might be different.
  nothing_for_sale:
    - I've nothing to sell. It cuts down on complaints.
    - Nothing for sale. You'll have to be disappointed for free.
  thing_shown:
    - Yes, {subject}. I've looked now, you can put your arm down.
    - I see {subject}. I suppose this is leading somewhere.
  lie_admitted:
    - Yes, I lied. It was heavy, and I'm almost glad to put it down.
    - All right, it wasn't true. I never really thought I'd get away with it.
  lie_dropped:
    - I'm not going to say it again. We both know what it was.
    - That story's had it. Let it lie, it's what it was good at.
  bluff_won:
    - Oh, it's like that, is it? I might have known, and I'll not argue.
    - I believe you. It's just the sort of thing that would happen to me.
  bluff_lost:
    - No. I've heard that one so often that I could prompt you.
    - I don't believe it. Nothing personal, it's just not true.
  bluff_exposed:
    - You told me {words}, and it wasn't so. That's what I get for making an exception.
    - So {words} was a lie. I'd like to say I'm surprised.
  threaten_won:
    - All right, all right. It's not much of a life, but I'm used to it.
    - You win. I haven't got a stand left in me.
  threaten_lost:
    - Do your worst. It'll have to queue.
    - No. You can't frighten someone who was expecting it anyway.
  flatter_won:
    - Well, now. Something just moved in my chest, and I don't think it's the usual.
    - That's gone and cheered me up. I hope you're proud.
  flatter_lost:
    - Save the polish. There's nothing under here that shines.
    - That's flattery. I know, because it's nice.
  plead_won:
    - Oh, don't look like that. I'd thought that part of me had worn through.
    - All right, it's got to me. I know what the end of a rope feels like.
  plead_lost:
    - It's sad, I grant you. So is most of it, and the answer's the same.
    - I've heard you out, and I'm sorry. It doesn't shift anything.
  bribe_won:
    - Go on, then. My principles weren't doing much.
    - I'll take it. I may as well be ashamed in comfort.
  bribe_lost:
    - Keep it. I sleep badly enough as it is.
    - No. A clear refusal's about the only luxury I enjoy.
  bribe_empty:
    - You haven't got it, have you? Even my temptations fall through.
    - A bribe with no money in it. That's about my level.
  haggle_won:
    - Oh, call it {price} for {subject}. Anything to make it stop.
    - "{price}, then, for {subject}. I never expected to come out ahead."
  haggle_lost:
    - The price stays. It's the one thing round me that hasn't sunk.
    - No lower. You can go on, but I've been worn down by experts.
  accuse_won:
    - That's, no, give me a moment. I'd thought I was past being shaken.
    - I don't like where this is going. I like it even less than usual.
  accuse_lost:
    - Is that it? I've had heavier things dropped on me by accident.
    - You'll need more than saying so. Wake me when you have it.
  apologise_won:
    - All right, it's forgiven. Grudges want such a lot of feeding.
    - We'll let it go. It's nice to have one thing mend.
  apologise_lost:
    - Not yet. I'm slow at everything, and that includes this.
    - I hear you. It's still sore, and sorry doesn't reach it.
  apologise_needless:
    - You've done nothing to me. It makes you stand out.
    - No need. Of all the things that are wrong, none's your doing that I know of.
  promise_won:
    - All right, I'll believe you. It's been a while, so go gently.
    - I'll take your word. There goes my record.
  promise_lost:
    - I'll believe it when it's happened, and slowly even then.
    - Promises. I'll wait and see, I'm set up for waiting.
  tried_already:
    - We've done this. It didn't work when we were younger, either.
    - Same trick, same me. You can see where it's heading.
  order_accepted:
    - All right, I'll do it. It was bound to be me.
    - Very well. Don't expect any skipping.
  order_refused:
    - No. I've thought about it, and that was tiring enough.
    - I'll not be doing that. Add it to your disappointments.
  order_too_risky:
    - I'm gloomy, not finished. That's too dangerous for me.
    - No, that could end very badly. I know I always say so, but this time I'm staying out of it.
  topic_refused:
    - I could tell you. I can't think of a reason why I should.
  bribe_small:
    - I've been disappointed by larger sums than that.
  aside:
    - Here's all I have on {subject}.
    - As to {subject}, for what it's worth.
  steer:
    - You could ask about {subject}. I've an answer for that, at least.
  briefly_unsure:
    - I couldn't tell you.
    - No answer, as usual.
    - That's beyond me.
    - I've nothing to offer there.
    - Can't say. Wish I could.
  briefly_declines:
    - I'll let that pass.
    - Not today.
    - I haven't it in me.
    - No. Sorry.
    - I find I won't.
  on_horses:
    - Horses have the right sort of face for it all. I feel we'd have little to explain to each other.
  on_dogs:
    - A dog thinks every day's going to be wonderful. I haven't the heart to tell them.
  on_cats:
    - Cats sleep sixteen hours and look disappointed for the other eight. I'd settle for that.
  on_sheep_and_goats:
    - A sheep spends all year growing one coat, and then somebody comes along. That's work for you.
  on_cattle_and_dairy:
    - Cows have to chew everything twice. I do the same with conversations.
  on_pigs:
    - Pigs seem happy. It's a matter of not being told the plan.
  on_poultry:
    - A hen lays an egg, it's taken away, and she thinks, well, tomorrow. I know that look.
  on_birds:
    - Birds sing at dawn as though it had never happened before. No memory, I suppose.
  on_fish:
    - Fishing is waiting for nothing to happen, with a stick. At least it's honest about it.
  on_vermin:
    - The rats will have it all in the end. I hope they get more out of it.
  on_insects:
    - Some insects only live a day. I expect it drags, around the afternoon.
  on_bees:
    - Bees work themselves to death, and it ends up on somebody's toast.
  on_reptiles:
    - A toad sits under a stone for forty years. Nobody asks what it's doing with its life.
  on_wild_beasts:
    - Bears sleep through the whole winter, and we're supposed to be the clever ones.
  on_hunting:
    - Hunting is getting up before dawn to spoil something else's morning as well.
  on_pets:
    - You let an animal in, and it gets hold of your heart, and they never last. Worth it, annoyingly.
  on_dragons:
    - In the stories, the dragon's finally got comfortable when the hero turns up. I take its side.
  on_monsters:
    - Monsters would make a change. It's usually just somebody ordinary, with reasons.
  on_the_undead:
    - Being dead and still having to get up. It's the worst thing I ever heard of.
  on_ghosts:
    - Haunting sounds like everything else. The same corridor every night, and nobody listens.
  on_fair_folk:
    - Elves and the like are meant to live for centuries. And it's told as a good thing.
  on_wizards:
    - I expect magic's like anything. Marvellous for a week, and then people want it done by Friday.
  on_curses:
    - A curse would at least be an explanation. Most of us have to manage without.
  on_potions:
    - Potions always promise to make you somebody else. It'd wear off, and there you'd be.
  on_prophecy:
    - Anyone can prophesy. Say it'll end badly, and wait.
  on_luck:
    - I believe in luck. I've seen it go past.
  on_royalty:
    - Crowns change heads, and somebody has to redo all the coins. That's about the size of it.
  on_nobility:
    - The gentry have nothing to do all day and still look tired. So that's no way out either.
  on_knights:
    - Heroes save the day. Then there's another day, and where are they?
  on_castles:
    - Every castle's a ruin that hasn't finished yet. Draughty at both stages.
  on_servants:
    - Servants get up first and go to bed last, and it's the others who need a holiday.
  on_poverty:
    - Poverty's tiring, more than anything. People who haven't tried it never guess that.
  on_soldiers:
    - Every war's going to be short, and the last. I'm sorry for whoever has to go and find out.
  on_guards:
    - Keeping order is like sweeping a beach. I don't blame them for leaning on things.
  on_law:
    - The law gets there in the end, generally just after it would have helped.
  on_prison:
    - Prison's the same day over and over, without even the idea that you chose it. I'd not wish it on anyone.
  on_thieves:
    - Everything gets taken off you eventually. Thieves just can't wait their turn.
  on_pirates:
    - Piracy's mostly damp and bad teeth, I should think. Even running away turns into a job.
  on_killers:
    - There's something bleak about paying to have a person killed. Somebody had to sit down and agree a price.
  on_spies:
    - A spy has to lead two lives. I can't imagine wanting the extra.
  on_politics:
    - In politics, the new lot come in to clear up after the old lot. Then they're the old lot.
  on_taxes:
    - Rent and taxes, at least, will never leave you. It's a kind of constancy.
  on_debt:
    - Debt's the only thing I know that grows without being looked after.
  on_money:
    - They say money doesn't make you happy. I'd have liked to be disappointed in person.
  on_treasure:
    - Treasure's always something the last owner didn't get to spend. Nobody takes the hint.
  on_jewellery:
    - Jewellery outlasts whatever it was given for. I can't decide if that's a comfort.
  on_trade:
    - Buying and selling is just moving things about until they break.
  on_gambling:
    - I don't need to gamble. I can be let down without putting money on it.
  on_religion:
    - I hope the faithful are right. It would be nice if somebody were keeping track of all this.
  on_graves:
    - Graves don't trouble me. It's the people walking away from them I feel for.
  on_illness:
    - Illness is a long, dull, frightened business. I've no joke for it, and I've looked.
  on_wounds:
    - Wounds close, mostly. They take their time, and they remember the weather.
  on_medicine:
    - Doctors lose every case in the long run and still come in each morning. I respect that.
  on_poison:
    - Poison's a dismal thing. Eating and drinking were among the few bits that worked.
  on_old_age:
    - Old age is a long way to walk for a chair. Still, it is a chair.
  on_children:
    - Children have no idea what's coming. I find I'd do a good deal to keep it that way.
  on_parents:
    - Parents were only tired people, guessing. You work that out, and generally later than you'd like.
  on_kin:
    - Family are the people who'll have to be told. It's more of a bond than it sounds.
  on_marriage:
    - Marriage is having someone to be tired with. I've heard of worse arrangements.
  on_romance:
    - Love's like a cold. Everyone thinks theirs is special, and there's nothing to do but keep warm.
  on_friendship:
    - A friend's someone you can sigh at without being asked what's wrong. They're scarce.
  on_revenge:
    - Revenge takes years, and then it's the next morning and you've nothing on.
  on_swords:
    - All that skill goes into a sword, and it only ever makes the one thing happen.
  on_archery:
    - An arrow sets off so keenly, and then it's all downhill. I can't watch.
  on_guns:
    - People keep thinking up quicker ways to shoot each other. Never a quicker way to get over it.
  on_explosives:
    - Things fall down by themselves if you wait. Explosives are for optimists in a hurry.
  on_armour:
    - Armour's heavy, and it's always the other bit that gets hit.
  on_fighting:
    - Fights are all alike. Ten seconds of feeling right, and a month of chewing on one side.
  on_tools:
    - Give someone a better tool and they'll be given more to do. I've never seen it go otherwise.
  on_making_things:
    - You make a thing, and from then on it's something that needs mending.
  on_building:
    - Building is holding stuff up in the air for a while. The ground can wait.
  on_wood:
    - A tree stands a hundred years, and ends up as a shelf. I try not to draw conclusions.
  on_stone:
    - Even stone wears out. I find it companionable, knowing that.
  on_mining:
    - Mining's the one job where they admit you're in a hole.
  on_metalwork:
    - Heated, hammered, dropped in cold water, and then it rusts. I feel for iron.
  on_rope_and_cloth:
    - Everything frays, rope and cloth alike. Mending only moves the place.
  on_locks:
    - A key is one more thing to lose, guarding the others.
  on_carrying:
    - A bag gets heavier all day without anything being put in. Nobody's ever looked into it.
  on_machines:
    - Machines go round and round until something snaps. I don't know where they get it from.
  on_robots:
    - Teaching a machine to think seems unkind. It was getting along all right.
  on_fire:
    - Fire's either going out or getting out. There's about ten minutes when you can sit down.
  on_light_and_dark:
    - Light a lamp and you can see what needs doing. I've nothing against the dark.
  on_farming:
    - Farming is finding out each year which kind of weather was the wrong one.
  on_gardens:
    - Flowers come up every spring, in spite of everything. I've stopped trying to reason with them.
  on_forests:
    - A forest is one tree, and then the point laboured.
  on_mountains:
    - Get to the top of a mountain and what you see is the next one.
  on_caves:
    - A cave is dark, damp and goes nowhere. It doesn't pretend otherwise, which I appreciate.
  on_wastes:
    - I don't mind a wasteland. It's somewhere that's finished going wrong.
  on_rivers:
    - Rivers go downhill all their lives, and people find it beautiful. There's hope for us all.
  on_water:
    - There's always too much water or not enough. The right amount goes by overnight.
  on_the_sea:
    - The sea drags itself up the beach, thinks better of it, and sighs. All day. I like it.
  on_boats:
    - A boat is a way of being slowly rained on from underneath.
  on_travel:
    - Travel's a lot of trouble to go to, to be tired somewhere else.
  on_maps:
    - Maps are discouraging. They show how much more of it there is.
  on_vehicles:
    - Anything on wheels is either late or just gone. I've made my peace with standing.
  on_adventure:
    - Adventure is being cold and lost while you're still young enough to think it's leading somewhere.
  on_towns:
    - All towns are the same town. They move the pump about to fool you.
  on_camping:
    - Camping's a way of finding out that things could be worse. I'd already assumed it.
  on_the_sky:
    - The stars have seen all this before and they still come out. Habit, I suppose.
  on_cold:
    - Winter I can get on with. Nobody expects you to be making the most of it.
  on_storms:
    - I like rain. It's a relief when the weather comes out and says it.
  on_heat:
    - Sunshine's such a reproach. All that light, and you're meant to be happy in it.
  on_sleep:
    - Sleep's the best thing there is, and look what it leads to. Morning.
  on_bread:
    - Bread's good for one morning and then starts going hard. It does better than most of us.
  on_meat:
    - Meat's mostly chewing. Somewhere in the middle I forget what I was hoping for.
  on_sweets:
    - Cake does help. Only while it's going on, but I don't ask more of anything.
  on_fruit_and_greens:
    - Fruit's unripe, and then you look away, and it's over. Turnips at least stay disappointing.
  on_cooking:
    - Two hours to cook, ten minutes to eat, and tomorrow everyone's hungry as if nothing had happened.
  on_drink:
    - Drink doesn't drown sorrows. It just takes them somewhere warm for the evening.
  on_tea:
    - A hot drink is about as much future as I like to plan. It generally goes cold.
  on_tobacco:
    - Tobacco's a way of sighing so that people can see it.
  on_clothes:
    - You get dressed, and then it all has to come off again. I've never seen the progress.
  on_boots:
    - Boots stop hurting about a week before they start letting in water. That week's not bad.
  on_hair:
    - Hair goes grey or it goes. I can't blame it for either.
  on_washing:
    - The dust comes back, and so do the dishes. Washing is only a way of keeping in touch.
  on_smells:
    - You get used to any smell in time. That's the sad part, really.
  on_music:
    - I like a sad song. It's good to hear that somebody's been paying attention.
  on_dancing:
    - Dancing is what people do with strength left over. I've often wondered what that's like.
  on_parties:
    - Parties are standing up, late, on purpose. I like hearing that they went well.
  on_shows:
    - I always watch the clown on the way off. That's the part I believe.
  on_art:
    - Artists suffer for years, and then someone walks past it looking for the way out.
  on_books:
    - I like a book. It's somebody else's trouble, and you can see how much is left.
  on_learning:
    - You learn and learn, and by the time you know anything, nobody's asking.
  on_sums:
    - However I do a sum, it comes out as not enough.
  on_letters:
    - Nobody ever sent a message to say that nothing's needed. I'd keep that one.
  on_history:
    - History's the same mistake in better and better handwriting.
  on_games:
    - Games are for people who haven't enough to lose at already.
  on_hiring:
    - The reward for doing a job well is the rest of the job.
  on_gifts:
    - A gift means somebody thought of you. Then you have to think of them, and so it goes on.
  on_gossip:
    - There are only about four rumours. They just change the names.
  thing_given:
    - Something else to carry. No, I mean thank you.
    - That's the first thing all day that wasn't a job.
    - Kind of you. I'll be pleased when I've the strength.
