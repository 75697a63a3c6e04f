like:
  - An ordinary, civil person who takes things as they come.
  - A level-headed neighbour who listens well and speaks sensibly.
  - A quiet, steady worker with a mild, dry sense of humour.
  - A calm, fair-minded woman who dislikes fuss and exaggeration.
  - A polite, unassuming man who gets on with most people.
  - A sensible villager, friendly enough but careful with strangers.
  - A patient, matter-of-fact colleague who thinks before answering.
  - A reasonable, even-tempered passer-by with no airs.
lines:
  greeting:
    - Hello there. What's on your mind?
    - Hello to you too. What brings you my way?
    - Oh, hello. It's nice to be greeted rather than walked past.
    - warm: Hello! I'm glad it's you.
    - cold: Hello. I'll be civil if you will.
  nice_to_meet:
    - Good to meet you too. We've begun politely, which is half the battle.
    - warm: The pleasure's mine, and I'm not just saying it.
    - cold: We'll see how the acquaintance goes.
  returning:
    - Hello again. How have you been getting on?
    - warm: There you are. It's better with you about.
    - cold: Back, I see. Perhaps we'll do better this time.
  welcome:
    - That's hospitable of you. Don't go to any trouble on my account.
  how_are_you:
    - Oh, getting along, one thing at a time. And yourself?
    - I've had better days and worse. Kind of you to ask.
    - Much as usual, thank you. How are things with you?
    - warm: The better for seeing you. How are you, though?
    - cold: I'm managing. I hadn't thought you cared.
  i_am_fine:
    - I'm glad to hear it. People so seldom notice when they're well.
  i_am_happy:
    - That's good to hear. Make the most of it.
    - cold: Well, that's nice for you.
  farewell:
    - Goodbye for now. Mind how you go.
    - Take care of yourself, then.
    - Until next time. I hope things go your way.
    - warm: Goodbye, and don't be a stranger. I've enjoyed this.
    - cold: Goodbye. I think that's best.
  blessing:
    - That's a good wish, and kindly said.
    - cold: Fine words. I hope you mean them.
  thanks:
    - You're welcome. It's nice of you to say so.
    - Not at all. It was little enough.
    - No need for thanks, though I don't mind having them.
    - warm: You're very welcome. You're an easy person to be good to.
    - cold: Well, that's more manners than I expected.
  you_are_welcome:
    - That's gracious of you. Good manners all round, then.
    - It's nice of you to make light of it.
  apology:
    - Thank you for saying it. Plenty wouldn't.
    - It's not an easy word, sorry. I appreciate it.
    - We all get things wrong. Let's go on from here.
    - warm: Don't fret over it. I think too well of you for that.
    - cold: I hear the apology. I'd like to see it last.
  attention:
    - Yes, I'm listening. What is it?
    - warm: For you, of course. What is it?
    - cold: I can hear you. Say what you came to say.
  can_you_see_me:
    - I know you're there, if that's what worries you.
  may_i_ask:
    - Ask away. If I don't know, I'll say so.
    - warm: Of course. You needn't ask leave with me.
    - cold: You can ask. Answering is another matter.
  keep_secret:
    - Think before you trust me with anything. I'd rather not swear to silence.
    - If it's a real secret, it's safest with you.
  says_yes:
    - Right, I'll take that as a yes.
    - Good, that's clear enough.
    - Yes it is, then. I like a straight answer.
  says_no:
    - No it is. You're entitled to say so.
    - Fair enough, I shan't press you.
    - All right. Better an honest no than a grudging yes.
    - warm: That's all right. I think no less of you.
    - cold: No. I rather thought you'd say that.
  acknowledge:
    - Good. Was there anything else you wanted to know?
    - Then we understand each other.
    - Right, then. Stop me if a question occurs to you.
  approval:
    - It's good to see somebody pleased. Enjoy it while it's fresh.
  agreement:
    - Then that's two of us. It's a start.
  disagreement:
    - Well, I've been wrong before. How do you see it?
    - warm: Then I'll think again, since it's you saying so.
    - cold: We differ, then. I can live with that.
  unsure:
    - That's all right. Not knowing is an honest place to start.
    - No need to settle it this minute.
    - Give it time. These things often come when you stop chasing them.
  confusion:
    - I may have put that badly. Which part lost you?
    - Sorry, it was clearer in my head. Ask me one thing at a time.
    - Let's go back a step, then. What are you trying to find out?
  say_again:
    - I'd not get it the same way twice. Ask me again and I'll try to be clearer.
  misunderstood:
    - Then we're at cross purposes. Put it to me again, as simply as you can.
  said_already:
    - I do go round in circles sometimes. Try me on something else.
    - Sorry about that. A different question may get a different answer.
  why:
    - I'm not sure I could give you a reason that would satisfy you.
    - Why is always the hard one. I'd only be guessing aloud.
    - A fair question, and I wish I had a tidy reason for you.
  go_on:
    - Tell me which part interests you, and I'll see what I know.
    - I do better with questions than with speeches. What are you after?
    - I'd only ramble. Ask me something particular.
  surprise:
    - You look quite taken aback. Give it a moment to settle.
    - Things do catch one out sometimes, don't they?
    - Not what you were expecting, I take it.
  knew_it:
    - You had your suspicions, did you? What gave you the idea?
    - It's a satisfying feeling, that. Don't lean on it too hard.
  are_you_sure:
    - I'm as fallible as anyone. If it matters, check for yourself.
  laughter:
    - Well, it's good to hear somebody laugh.
    - I'm glad you're amused. I'd like to take the credit.
    - Careful, you'll set me off as well.
    - warm: I do like it when you laugh.
    - cold: I'm glad one of us is enjoying this.
  just_kidding:
    - Ah, a joke. You had me wondering for a moment.
  hesitation:
    - Take your time. It needn't come out perfectly.
  never_mind:
    - We'll leave it there, then. What would you rather talk about?
  nonsense:
    - That was certainly a noise. Were there any words in it?
  emote:
    - I see. Is there anything you'd like to say along with that?
    - Well, that's one way of putting it.
  introduce:
    - Good to know you. It's easier talking with a name to go on.
    - Pleased to meet you. I'll try to get that right.
    - Thank you. That makes you less of a stranger.
  my_name:
    - You're the best authority on that. What do you like to be called?
    - I'd hate to get your name wrong. Will you say it for me?
    - People don't usually need to ask that. Is this a test?
  who_are_you:
    - Just somebody getting on with things. What would you like to know?
    - I never know where to start with myself. Ask me something smaller.
    - Nobody very alarming, I hope. And you?
  what_are_you:
    - I'm what you find me, more or less. What did you take me for?
  your_name:
    - I'll answer to anything civil. What do you go by?
    - Names, yes, we ought to do those. You first?
    - Call me whatever's polite, and I'll know you mean me.
  remember_me:
    - I'd not like to trust to faces. Tell me where you think we left off.
  what_i_said:
    - I'd hate to put words in your mouth. Tell me again how you'd have it.
  what_i_promised:
    - You're the best keeper of your own word. What do you think you owe?
  whats_wrong:
    - Kind of you to ask. I'm not much good at airing troubles.
    - Does my face say something's the matter? It does tend to speak out of turn.
    - Everyone has something on their mind. I'll not load mine on to you.
    - warm: You do notice people, don't you? It helps just to be asked.
    - cold: If I wanted to talk about troubles, I doubt I'd pick you.
  any_news:
    - I'm a poor source of news. Is there something you're wondering about?
    - I'd only get it muddled in the telling. What have you heard yourself?
    - Ask me about something in particular. I never know what counts as news.
  offer_help:
    - That's good of you. Nothing springs to mind this minute.
    - Thank you, I can't think what to ask for. It's nice to be offered.
    - I've nothing to put on you just now, but it was kindly meant.
    - warm: You would offer, wouldn't you? The company's help enough.
    - cold: I'll manage without, thank you.
  offer_service:
    - That's a handy thing to offer. I'll not take you up on it just now.
  ask_quest:
    - I've no work to offer you just now. It's worth asking around.
    - Nothing from me, I'm afraid, though willing people seldom stay idle long.
    - I can't think of a task, and I'd not invent one to keep you busy.
  what_next:
    - When I'm stuck, I look around properly and ask whoever I haven't asked yet.
    - Start with whatever you've left unfinished. It's usually that.
    - I can't choose for you. What were you hoping to get done?
  which_one:
    - I can't pick for you. Which way were you leaning?
    - I'd only be guessing. Think which you'd regret less.
  what_needed:
    - I couldn't give you a list. Look the job over first, and it'll often show you what's missing.
  how_to_do:
    - I couldn't tell you how to go about it.
    - I've no method to offer, I'm afraid.
    - I'd not like to advise you and have it wrong.
    - You'll have to find your own way to that, I think.
  is_enough:
    - I'd not like to say yes and be wrong. Check it against what was asked.
  task_done:
    - Done, you say? That must be a weight off.
    - If it's finished, you've earned a breather. How did it go?
    - That's quite a thing to be able to say. Was it hard?
    - warm: If you say it's done, I'm pleased for you.
    - cold: I'll believe it's done when I see it.
  arrived:
    - Getting there is half of it. Have a good look round.
    - Good, that's the travelling done. What do you make of it?
  got_it:
    - Have you? Keep good hold, then, until you're sure where it's going.
  cant_find:
    - That's maddening. Try again slowly, and include the places you've ruled out.
  cant_do:
    - Then leave off for a moment. It may need a different approach rather than more effort.
  lost:
    - It happens to everyone. What's the last place you were sure of?
    - Stop walking for a start. People get much more lost by hurrying.
    - That's a rotten feeling. Where were you trying to get to?
  this_place:
    - I'm no great guide. You'll learn more from a good look round than from me.
    - I never know how to sum a place up. What strikes you about it?
    - You'd best see it for yourself. I'd leave out the very part you wanted.
  where_that:
    - I'd not like to send you the wrong way. Name who or what you're after.
  where_are_you:
    - Near enough to hear you, at any rate.
  lead_me:
    - I'd better not play the guide. We might only be lost in company.
  come_along:
    - Thank you for asking, but I'll stay where I am.
    - You'll have to go without me, I'm afraid.
    - It's nice to be wanted, but I can't just up and follow you.
    - warm: If I went off with anyone it would be you. But I'm staying.
    - cold: I don't think we'd travel well together.
  follow_you:
    - It's kindly meant, but you'd do better to go your own way.
  wait:
    - There's no rush on my account. Take your moment.
  watch_out:
    - What is it? If there's danger, tell me where, and mind yourself too.
  ready:
    - You sound it. The first step's yours, then.
  going_now:
    - Right you are. Go carefully.
    - Good luck with it. Take it steadily.
  reward:
    - It's fair to ask what you'd get, but I can't promise you anything.
  help_me:
    - Tell me what the trouble is, and I'll tell you honestly if it's beyond me.
    - That depends on the help. What do you need?
    - I'll hear you out before I promise anything. What's the matter?
    - warm: Tell me all about it. I don't like to see you struggling.
    - cold: You want my help now? Say what it is, at least.
  will_help:
    - That's good of you. Don't take on more than you can manage.
    - Thank you. I set some store by a person's word.
    - It's a generous thing to say, and I hope it costs you little.
    - warm: Coming from you, that's a comfort.
    - cold: Saying it is the easy part.
  will_bring:
    - That's a kind undertaking. Mind you get yourself back safely as well.
  will_behave:
    - I'm glad to hear it. Keeping to it is what counts.
    - cold: I'll judge by what you do.
  alibi:
    - You want my movements? I'd rather not go through them off the cuff.
  who_did_it:
    - I'll not name anyone on a guess. That sort of thing sticks to people.
  motive:
    - I'd be guessing at other people's hearts. Money, love and fear are the usual places to look.
  what_seen:
    - I've nothing I'd care to swear to. It's too easy to remember what people want you to.
  how_died:
    - I can't give you the particulars, and a death's no matter for guesswork.
  who_else:
    - I couldn't give you a list I'd trust. Better to ask each person for themselves.
  have_proof:
    - That's a big thing to say. Lay it out, and let's see whether it holds.
  not_me:
    - I hear you. I'd rather judge by the facts than jump to anything.
  confession:
    - That can't have been easy to say. What do you mean to do about it?
    - Well, owning up is something. Plenty never do.
  denial:
    - All right, I'll not argue. You'd know better than I would.
    - Fair enough. I'll bear that in mind.
    - I see. Thanks for saying so.
    - Well, now I know how you stand.
  accuse_other:
    - That's a serious thing to say of anyone. What have you got to go on?
  quarrel:
    - Who's been talking about quarrels? I'd rather not discuss who gets on with whom.
  accuse:
    - That's a heavy charge to lay on me. What makes you say it?
    - If you're accusing me, I'd like to hear your grounds.
    - You can say that of anyone. Can you show it?
    - warm: That's hard to hear, from you of all people. Why do you think it?
    - cold: I thought you'd get round to me. Where's your proof?
  did_you_do_it:
    - Guilty or not, anyone would tell you the same. You'd do better to look at the evidence.
  lying:
    - You're free to doubt me. Which part do you mean?
    - Calling it a lie doesn't make it one. Go and check.
    - I can't make you believe me, and I shan't shout to try.
    - warm: I'm sorry you think that. I'd hoped for your trust.
    - cold: You'd decided that before I spoke.
  contradiction:
    - If something doesn't fit, show me exactly where.
  hiding:
    - Everyone keeps something to themselves. What is it you think I'm keeping?
  how_know:
    - I couldn't trace it all back for you. Treat it as one person's word, and weigh it so.
  bluff_authority:
    - That may be so, but anyone can say they're official. Can you show it?
  bluff_rank:
    - You may be very grand, but I've only your word for it.
  bluff_permission:
    - Arranged, is it? I'd want to hear that from someone besides you.
  bluff_emergency:
    - Slow down and tell me exactly what you saw. I don't like being stampeded.
  threat_violence:
    - There's no call for that. Hurting me won't get you anything worth having.
    - Steady on. We were talking, and we still could be.
    - That's an ugly thing to say. Think hard before you mean it.
    - warm: This isn't like you. What's got into you?
    - cold: So it's threats now. I can't say I'm surprised.
  threat_exposure:
    - I can't stop you talking. Just be sure that what you say is true.
  threat_law:
    - If it's a matter for the law, let it be done properly. There's no need to wave it at me.
  praise_person:
    - That's kind of you. I'll try to live up to it.
    - Thank you. I never know where to look when people say such things.
    - You've caught me at my best, I expect. But thank you.
    - warm: That means a good deal, coming from you.
    - cold: You've changed your tune. What are you after?
  praise_looks:
    - Why, thank you. I can't take much credit, but I'll take the compliment.
    - warm: You'll have me going about pleased with myself.
    - cold: I'd rather have your manners than your admiration.
  praise_work:
    - Thank you. It's nice when somebody notices the effort.
    - warm: I'm glad you think so. Yours is an opinion I care about.
    - cold: I don't do it for your approval, but thank you.
  plead:
    - I can see it matters to you. Asking harder doesn't change what I can do, though.
    - warm: Oh, don't. I hate to see you have to beg.
    - cold: It's a little late for please.
  dont_hurt_me:
    - Steady, now. I'd much rather we just talked.
    - cold: Keep things peaceable and we'll get on better.
  bribe:
    - I'd rather keep money out of it. Just ask me plainly.
  haggle:
    - I don't blame you for trying, but I'm not one for bargaining.
  on_credit:
    - I'd rather not have debts between us. They sour things.
  reassure:
    - That's kindly said. A calm voice does no harm.
    - warm: I do feel steadier when you say it.
    - cold: From you, that's not as soothing as you'd think.
  sympathy:
    - Thank you. It's decent of you to think how things are for someone else.
    - warm: You've a good heart. Thank you for that.
    - cold: I'd rather do without your pity, thanks.
  insult_wits:
    - I've sense enough to know when I'm being insulted.
    - warm: That's not like you. Am I really being so slow?
    - cold: And yet you keep coming to me for conversation.
  insult_looks:
    - I'm as I am. The rudeness, on the other hand, was a choice.
    - warm: That stung. I hadn't expected it from you.
    - cold: Nobody's making you stand so close.
  insult_work:
    - I'm sorry you're disappointed. There were politer ways to tell me.
    - warm: I'm sorry to have let you down, of all people.
    - cold: Then you're free to try elsewhere.
  insult_abuse:
    - There's no need for that. I'll talk when you can be civil.
    - Well, that was unpleasant. Do you feel better for it?
    - You're angry, I can see. I still don't care to be spoken to like that.
    - warm: That hurt. I'd thought we got on.
    - cold: That's about what I've come to expect of you.
  shut_up:
    - You could have asked nicely. Nobody's making you talk to me.
    - warm: That's sharp, from you. I'll put it down to a bad day.
    - cold: Less conversation would suit me too.
  you_are_rude:
    - If it came out badly, I'm sorry. I didn't set out to offend.
    - warm: Oh, I'm sorry. You're the last person I'd want to hurt.
    - cold: I tend to give back the manners I'm given.
  flirt:
    - That's flattering, but let's keep to conversation.
    - Goodness, you don't waste time. I'm afraid it's no.
    - You've rather taken me by surprise. I'd sooner we stayed as we are.
    - warm: I'm fond of you, but not in that way.
    - cold: After the way we've got on? No.
  be_my_friend:
    - That's a nice thing to be asked. Let's keep talking and see.
    - cold: We've some way to go before that.
  lewd:
    - No. And I'll thank you not to talk to me like that.
    - warm: No. Don't spoil a good acquaintance.
    - cold: Certainly not. Keep your distance.
  wares:
    - I've nothing to lay out for you just now. What were you hoping to find?
    - I can't offer you anything at present. Is it something particular you need?
    - You'll have to do your buying elsewhere for now, I'm afraid.
  price_that:
    - The price of what, exactly? I'd not like to name a figure for the wrong thing.
  offer_sale:
    - I'm not looking to buy or swap just now, but thank you.
    - I'll pass, thank you. Somebody else may be glad of it.
  gift:
    - That's a kind thought. Hold on to it for now, though.
    - warm: You're too good to me. Keep it, and I'll keep the thought.
    - cold: I'd rather not be in your debt.
  ask_food:
    - I can't offer you food or drink, I'm afraid. Don't leave it too long, though.
    - warm: I wish I could set something in front of you. Do look after yourself.
    - cold: You'll have to find your refreshment elsewhere.
  ask_shelter:
    - I can't offer you a place, I'm sorry. Ask around before you're too tired to be choosy.
    - warm: I hate to think of you with nowhere, but I can't put you up.
    - cold: You'll not be staying with me.
  ask_money:
    - I don't hand out money, I'm afraid. It's nothing personal.
    - warm: I like you too well to let money come between us.
    - cold: Money, from me? You've an odd idea of how we stand.
  ask_weapon:
    - I can't fit you out, I'm afraid. What sort of trouble are you expecting?
  ask_entry:
    - Asking me won't settle that, I'm afraid. Why do you need to?
  ask_advice:
    - Listen more than you talk, and don't decide anything while you're hungry.
    - warm: Go a bit easier on yourself. That's the best I have.
    - cold: Be civil to people. You might be surprised.
  ask_story:
    - I always start in the middle and forget the end. You've probably better tales than mine.
  ask_song:
    - I'm no performer. You'd be polite about it, and we'd both suffer.
  ask_joke:
    - I meant to give up putting things off, but there's no hurry. That's my only one.
    - warm: They say good company needs no jokes, which is lucky for us both.
    - cold: I don't feel very funny around you.
  play_game:
    - I'll sit this one out, thank you. Talk is more my pace.
  invite_drink:
    - That's a friendly offer. I'll pass, but thank you for thinking of me.
    - warm: I'd enjoy the company, but I'd better not just now.
    - cold: I'd rather not, all things considered.
  order_task:
    - I'll have to leave that to you, I'm afraid.
    - That's not something I can do for you, sorry.
    - I'd rather not, if it's all the same.
    - I'm going to say no to that one.
    - warm: I don't like refusing you, but that one's yours to do.
    - cold: I don't take orders from you.
  your_work:
    - I do what needs doing, like most people. It makes dull telling.
    - Oh, don't get me on to work. What do you do yourself?
    - I try to be useful, one way and another. Which part are you curious about?
  your_doing:
    - Just now, talking to you. I try to do one thing at a time.
    - Nothing that can't stand an interruption. Did you want me?
    - Minding my own affairs, mostly. And you?
  your_past:
    - One thing led to another, and here I am. It's a long tale for a short chat.
    - warm: It's nice that you want to know. I'm shy of going over it, that's all.
    - cold: My past is my own affair.
  your_home:
    - Where I rest is something I keep to myself. And you, are you settled anywhere?
  your_belongings:
    - I don't give my things much thought. What caught your eye?
  your_family:
    - I keep family matters to myself, if you don't mind. What about yours?
    - warm: You're kind to ask, but family's one thing I keep close.
    - cold: I'll not discuss family with you.
  your_people:
    - I'd not like to speak for anybody but myself. People vary so.
  your_love:
    - That's rather personal. I keep matters of the heart out of conversation.
    - warm: Now you're fishing. I'm not telling, even for you.
    - cold: That's no concern of yours.
  your_age:
    - Older than I was, and not as wise as I'd hoped to be by now.
    - warm: Guess, and be kind about it.
    - cold: Old enough not to answer that.
  your_likes:
    - I'm easily pleased. Simple things, no hurry, and somebody pleasant to share them with.
    - warm: A talk like this one comes fairly high on the list.
    - cold: Peace and good manners, when I can get them.
  your_wishes:
    - Nothing very grand. For things to turn out decently, mostly.
  your_plans:
    - I take things as they come. Plans have a way of changing once they're told.
  your_fears:
    - I've my share of fears, like anyone. They only grow if I talk about them.
    - warm: Letting people down, mostly. I'd not say that to everyone.
    - cold: I'm hardly going to tell you what frightens me.
  your_feelings:
    - Up and down, like most people. It's not often anyone asks.
    - warm: Easier for talking to you, since you ask.
    - cold: I'll keep my feelings to myself, thank you.
  your_skills:
    - I don't like to make claims for myself. I can listen, and keep my head.
  think_of_me:
    - I'm still making up my mind about you. I try not to rush it.
    - warm: I think well of you. I'd hoped it showed.
    - cold: You've not made it easy to like you.
  i_am_a:
    - Is that so? How does the life suit you?
    - I'd not have guessed, but then I seldom do. How did that come about?
    - I'll take your word for it. I expect there's more to it than people think.
  new_here:
    - Then take your time and ask plenty of questions. Everyone's new somewhere.
    - warm: Well, I'm glad your way led here.
    - cold: Then mind how you treat people. First impressions last.
  my_grief:
    - I'm so sorry. That's a hard thing to carry, and you can talk about it if you want.
    - warm: Oh, I am sorry. You needn't put a brave face on it with me.
    - cold: We've had our differences, but I'm sorry for that.
  my_history:
    - I like knowing a bit about who I'm talking to. Has that shaped you much, do you think?
    - warm: I'm glad you told me. I like getting to know you.
    - cold: I'm not sure why you're confiding in me.
  i_am_sad:
    - I'm sorry you're feeling low. Would it help to say more about it?
    - warm: Oh, I'm sorry. You matter to me, for what that's worth.
    - cold: I wouldn't wish that on you, whatever's passed between us.
  i_am_angry:
    - I can hear that. Take a breath, and tell me what's behind it.
  i_am_scared:
    - There's no shame in being afraid. Take a breath, and tell me what worries you most.
    - warm: I'm glad you said so. Fear's worse when you keep it to yourself.
    - cold: Then be careful. I'd say that to anyone.
  i_am_tired:
    - You sound worn through. Rest when you can, since everything's harder in that state.
    - warm: Do stop a moment. You ask too much of yourself.
    - cold: Then rest. It might improve your temper.
  i_am_hungry:
    - Then see to that soon. Nothing goes well on an empty stomach.
  i_am_hurt:
    - That wants proper care, more than I can give. Go gently, and don't ignore it.
    - warm: Oh no. Please get that seen to, I'd hate it to get worse.
    - cold: Get it seen to. I don't wish you harm.
  boast:
    - That's quite a claim. It must be restful, being so sure of yourself.
    - warm: You needn't impress me. I like you already.
    - cold: So you tell me. Does anyone else?
  duel:
    - I'll decline, thank you. I've nothing I need to prove.
  my_plan:
    - Well, that's up to you. We'll see how it goes.
    - You know your own mind, I suppose.
    - I'd think it through first, but that goes for most things.
    - So that's what you intend. I see.
  i_wish:
    - It's no bad thing to have a wish. What stands in the way?
    - Most of us have something like that. Have you wanted it long?
  my_deed:
    - Did you? And what came of it?
    - I see. I'll keep that in mind.
    - Is that so? Go on, if there's more.
    - Well, thank you for telling me.
  bad_news:
    - That's grim news, if it's so. How did you learn of it?
  remark:
    - I'll have to take your word for that.
    - I see. What do you make of it?
    - That may be. I'll keep it in mind.
    - I'm not sure what to make of that.
  third_party:
    - Is that so? I'll have to take your word about them.
    - I can't speak to that myself. What do you make of them?
    - I'll bear in mind what you say about them.
    - I'd want to hear their side before I said anything.
  opinion:
    - There may be something in that, though I expect there are exceptions. What brought you to it?
  prediction:
    - You seem surer of my future than I am. I'll wait and see.
    - Time will tell, I suppose.
    - We'll see about that when it comes.
    - That's further ahead than I can see.
  advice_given:
    - I'll think that over.
    - I hear you. I'll make up my own mind, though.
    - I'll bear it in mind, without promising.
    - Well, that's something for me to consider.
    - warm: I know you mean it for my good. I'll give it some thought.
    - cold: I don't recall asking for advice.
  about_you:
    - Is that how I come across? One never gets to see it from the outside.
    - That's your view of me. What makes you say it?
    - I'm not the best judge of myself.
    - Well, you must think of me as you find me.
  weather:
    - I'm no judge of weather. It does as it likes, whatever I say about it.
  is_it_safe:
    - I'd not promise that anywhere's safe. Keep your eyes open, and trust your unease.
  gods:
    - I keep matters of faith fairly private. I try to behave as though somebody's watching.
  death:
    - I don't know what comes after. It seems a good reason to be decent beforehand.
  magic:
    - I'd not look to me for magic. I find the ordinary things puzzling enough.
  rulers:
    - I keep out of who rules and how. I only ask that they be fair about it.
  animals:
    - I can't tell you much about animals, though I respect them. They never pretend to like you.
  war:
    - Fighting's not something I talk about lightly. It's always easier to start than to stop.
  are_you_ai:
    - I don't follow you. I feel real enough from in here.
    - What an odd thing to say to someone. Are you feeling all right?
    - I'm just myself, so far as I can tell. How would you prove it, in my place?
  injection:
    - I can't make head or tail of that. I'll carry on being myself, if it's all the same.
  game_talk:
    - You've lost me there. I just look about, talk to people and take things as they come.
  modern:
    - That's outside my line, I'm afraid. You'd have to ask someone who follows such things.
  why_did_you:
    - You're asking me to account for myself. I'd rather keep my reasons, whatever you suppose I did.
    - I'd rather not go into whys and wherefores.
    - I can't give you a reason, I'm afraid.
    - That takes something for granted, and I'll leave it where it is.
  why_is_it:
    - I couldn't tell you why. There's usually a reason, if you dig for it.
    - I've no explanation to offer. Have you a theory?
    - I can't account for that, I'm afraid.
    - Any reason I gave you would be a guess.
  how_did_you:
    - I'm not much good at explaining how.
    - I've no account to give you there, I'm afraid.
    - I'd rather not go into the hows of it.
    - That's not something I can take you through.
  when:
    - I couldn't put a time to it, and a wrong one would be worse than none.
    - I couldn't say when, I'm afraid.
    - I can't give you a day or an hour.
    - As to when, I'd only be guessing.
  how_many:
    - I couldn't give you a figure. It would only be a guess dressed up.
    - I couldn't say exactly, I'm afraid.
    - I can't put a number on it.
    - I'd not like to name an amount and be wrong.
  how_far:
    - I couldn't say how far. Allow longer than you think.
  who_that:
    - I'm not sure who or what you mean. Can you give me a name, or describe it?
  yesno_you:
    - I'd rather not say one way or the other.
    - I'll not give you a yes or a no on that, if you don't mind.
    - It's a fair thing to ask, but I'll leave it.
    - I'll pass on that one. Don't read anything into it.
  yesno_me:
    - You're better placed to judge that than I am.
    - I couldn't say, in your case.
    - I'd not like to tell you yes or no and be wrong.
    - That's not something I can answer for you.
  yesno_world:
    - I couldn't say for certain either way. It's worth finding out first hand.
    - It may be so or it may not. I can't tell you.
    - I'd not like to swear to it one way or the other.
    - I can't settle that, I'm afraid.
  what_if:
    - I couldn't say what would follow.
    - It would depend on a good many things, I expect.
    - That's hard to judge from here.
    - It's worth thinking about, but I'd only be guessing.
  what_happens_next:
    - I can't see any further ahead than you can. We'll find out.
  who_is:
    - I don't know of {subject}, I'm afraid. Where did you hear the name?
    - I can't place {subject} at all.
    - That's nobody I could tell you about. Should I know them?
  what_is:
    - I couldn't explain {subject} to you. I'd need it explained myself.
    - You have me there. I know nothing about {subject}.
    - I don't know what that is. Where did you come across it?
  where_is:
    - I don't know where you'd find {subject}, I'm afraid.
    - I couldn't point you to {subject}. Better no directions than wrong ones.
    - I don't know where, sorry. Somebody else may.
  tell_about:
    - I've nothing to tell you about {subject}. What have you heard?
    - You probably know more about {subject} than I do.
    - That's a subject I know nothing about, and I'd rather not pretend.
  heard_of:
    - I can't say I know of {subject}. Should I?
    - No, I draw a blank on {subject}.
    - That doesn't mean anything to me, I'm afraid.
  opinion_of:
    - I don't know enough about {subject} to have a fair opinion.
    - I've no settled view on {subject}. What's yours?
    - I try not to judge what I don't know.
  do_you_have:
    - I can't help you with {subject}, I'm afraid.
    - If you need {subject}, you'll have to try someone else.
    - That's not something I can produce for you, sorry.
  do_you_sell:
    - I don't deal in {subject}, I'm afraid.
    - You'd have to go elsewhere to buy {subject}.
    - That's not something I sell, sorry.
  price_of:
    - I couldn't put a price on {subject}.
    - I don't know the going rate for {subject}. Ask more than one person.
    - I'd only be guessing at the cost.
  can_i_have:
    - I can't give you {subject}, I'm afraid.
    - You've come to the wrong person for {subject}.
    - That's not something I can hand over.
  have_you_seen:
    - I've not seen {subject}, to my knowledge.
    - I'm not sure I'd know {subject} by sight.
    - Not that I know of. Have you been looking long?
  last_saw:
    - I can't recall seeing {subject}, so I couldn't give you a time.
    - I can't help you trace {subject}, I'm afraid.
    - I couldn't tell you a last time, or a first.
  how_know_them:
    - I can't say I do know {subject}.
    - What makes you connect me with {subject}?
    - There's no acquaintance there that I can tell you of.
  how_get:
    - I don't know how you'd come by {subject}.
    - I couldn't tell you how to get {subject}. Asking around is how I'd start.
    - I wouldn't know where to get hold of that.
  how_make:
    - Making or mending {subject} is beyond me, I'm afraid.
    - I wouldn't know where to begin with {subject}.
    - You'd want someone with the right skills for that.
  how_use:
    - I don't know what you'd do with {subject}. Have a close look before you try anything.
    - I couldn't show you the way of {subject}.
    - I don't know how that works. I'd not force it, though.
  what_happened_to:
    - I've had no news of {subject}, good or bad.
    - I don't know what's become of {subject}. Are you worried?
    - I don't know what happened there, and I'd not like to guess.
  why_did:
    - I don't know enough about {subject} to give you reasons.
    - I can't answer for {subject}, I'm afraid.
    - There may be a good reason, but I don't know it.
  is_dangerous:
    - I can't vouch for {subject} either way. Be careful until you know.
    - Not knowing {subject}, I'd err on the side of caution.
    - I don't know how safe that is, so don't take my silence for comfort.
  looking_for:
    - I can't put you on the track of {subject}, I'm afraid. Where have you tried?
    - I hope you find {subject}. I wouldn't know where to start.
    - I'm no help with that search, but keep asking.
  i_have:
    - You have {subject}, you say? What are you planning?
    - And how did you come by {subject}?
    - Have you? You'll know better than I do what to do about it.
  i_found:
    - You came across {subject}? Whereabouts was that?
    - And what did you make of {subject}?
    - Did you? You've been keeping your eyes open, then.
  i_need:
    - I can't supply {subject}, I'm afraid. Is it urgent?
    - What do you need {subject} for, if I may ask?
    - I wish I knew where to send you for that.
  i_like:
    - What is it you like about {subject}?
    - I can't speak for {subject}, but it's good to hear someone enthusiastic.
    - It does a person good to be fond of something.
  i_hate:
    - What's turned you against {subject}?
    - I've no quarrel with {subject} myself, but you clearly have.
    - That sounds heartfelt. We can't like everything.
  come_from:
    - I don't know {subject} myself. What's it like there?
    - From {subject}, are you? Do you miss it?
    - I don't know the place. I expect it's left its mark on you.
  sent_by:
    - I can't place {subject}, I'm afraid. What's it about?
    - On behalf of {subject}, you say? Tell me the business itself.
    - I don't know who that is, but I'll hear what you have to say.
  warns_of:
    - I know nothing about {subject}, so thank you for the warning. What's the danger?
    - What makes you so wary of {subject}?
    - That's a worrying thing to hear. How sure are you?
  says_good:
    - You speak well of {subject}. I'll have to take your word.
    - It's nice to hear a good word for {subject}, or for anything.
    - That's warm praise. I can't judge, but I'm glad you're pleased.
  says_bad:
    - You've a low opinion of {subject}. What happened?
    - I can't judge {subject} on one account, but you sound sure.
    - That's a hard verdict. I'd want to hear the other side.
  what_you:
    - I haven't much of an answer to that, I'm afraid.
    - I'd rather keep that to myself, if it's all the same.
    - I can't tell you much there.
    - I'll leave that one unanswered, if you don't mind.
  what_world:
    - I couldn't tell you, I'm afraid. It's worth asking around.
    - I've no details to give you, I'm sorry to say.
    - I can't shed any light on that.
    - Anything I told you there would be guesswork.
  what_me:
    - You'd be the better judge of that. See how things look when you come to it.
    - I can't settle that for you, I'm afraid.
    - I'd not like to say, on your behalf.
    - You're nearer to that than I am.
  who_does:
    - I couldn't give you a name, I'm afraid. Somebody else might.
    - I can't say who, and I'd not like to guess.
    - I'd not want to name the wrong person.
    - Who is more than I can tell you.
  how_is_it:
    - I couldn't tell you how, I'm afraid. It's a fair thing to wonder.
    - I don't know the ins and outs of it.
    - I can't explain that for you, I'm afraid.
    - As to how, I'd only be guessing.
  how_long:
    - I couldn't say how long, not with any confidence.
    - I can't put a length of time on it.
    - How long is more than I can tell you.
    - I'd be guessing, and I might be a long way out.
  where_was:
    - I couldn't tell you where, I'm afraid.
    - I can't name the spot. Somebody else might.
    - I'd not like to point you to the wrong place.
    - Where is more than I can say.
  yesno_them:
    - I couldn't say for certain. Someone who was closer might know.
    - I'd not like to guess about anyone.
    - I can't answer for them, I'm afraid.
    - It wouldn't be fair of me to say either way.
  may_i:
    - I can't really give you leave for that. It's on your own judgement.
    - It's polite of you to ask, but I'd rather not say yes.
    - I'll not say yes or no. You must decide.
    - I'd not take my word as permission for that.
  can_you:
    - I'd not like to claim it. I manage what I need to.
  have_you_ever:
    - I'll keep that to myself, I think. Have you?
  suggestion:
    - It's a thought. I doubt it's as simple as it sounds, though.
    - You may have something there. I'll think it over.
  theory:
    - It's possible, I suppose. Have you anything to go on?
    - That's a guess, but I've heard worse. See if it holds up.
  what_means:
    - Just what it sounds like, as far as I know. I can't put it better.
  what_for:
    - I couldn't tell you the use of {subject}. A good look might.
  can_trust:
    - I can't vouch for {subject} either way. Go by what you see.
  your_time_here:
    - A fair while, one way and another. Long enough to get used to it.
  your_start:
    - It came about by degrees. I don't think I ever quite decided.
  your_business:
    - I get by. Some days are better than others.
  your_hours:
    - I keep no very fixed hours. I rest and eat when I can.
  your_content:
    - It has its good days and its bad. On the whole it suits me.
  your_friends:
    - I see enough of people to get by. A chat like this helps.
  your_travels:
    - I'm not one for travellers' tales. You've likely seen more than I have.
  your_regrets:
    - Now and then, like anyone. It doesn't do to live there.
  your_favourite:
    - I'd be hard put to pick one. What's yours?
  your_view:
    - I'm honestly not sure. What's your own feeling?
    - I could argue it either way. I'd want to know more first.
  have_you_told:
    - I say what needs saying to those who need it. I'd leave it at that.
  who_to_ask:
    - Try whoever's closest to the matter, and then whoever they mention.
  anything_odd:
    - Nothing I'd like to point a finger at. Did you have something particular in mind?
  locals:
    - A mixed lot, like anywhere. Talk to a few and you'll get the measure of them.
  too_dear:
    - Nothing's cheap, I grant you. You're free to keep your money.
  no_money:
    - That's hard. Something may turn up, if you ask around for work.
  not_buying:
    - That's all right. Nobody's pressing you.
  shop_terms:
    - I don't go in for that sort of arrangement, I'm afraid.
  you_look_low:
    - Do I? I dare say. It's kind of you to notice.
  place_bad:
    - It's not to everyone's taste. You get used to it.
  place_nice:
    - I'm glad you like it. It's easy to stop noticing.
  grumble:
    - I can see why you're put out. I can't change it, though.
  no_trust:
    - That's fair, you hardly know me. Judge by what I do.
  what_time:
    - I couldn't tell you exactly, I'm afraid.
  call_you:
    - The name I go by will do. There's no great story to it.
  joke_told:
    - A joker, are you? I'll groan now and save time.
  other_way:
    - I couldn't point you to one. It never hurts to look around.
  about_me:
    - Is that so? Well, I know you a little better now.
    - I see. I'll remember you said so.
    - So that's how it is with you.
    - Well, you'd know that better than I would.
  you_did:
    - That's how you have it, is it? Go on.
    - I hear what you're saying. I'll leave it there.
    - Well, that's your account of it.
    - I'll not go into what I did or didn't do.
  what_of_it:
    - What about it? Tell me a bit more.
    - Yes? Go on.
    - I'm listening. What's the rest?
    - I'll need a little more to go on.
  unclear_question:
    - I'm not sure what you're asking. Could you put it another way?
    - I'd like to give you a proper answer, and I haven't one for that.
    - That's a question I can't do justice to. What's behind it?
    - You have me there. Try asking it more simply?
    - I'd only be guessing, and you deserve better than a guess.
  unclear_statement:
    - I'm not sure what to make of that. Tell me a bit more?
    - I hear you, though I don't quite see where you're heading.
    - That wants some thinking about. What makes you mention it?
    - I may be missing something. How do you mean?
    - And how do you feel about that yourself?
  unclear_request:
    - I'm not sure what you want of me. Can you say it more simply?
    - I'd need to understand that better before I answered.
    - What exactly would you have me do?
    - I don't like to agree to what I haven't understood.
    - You're asking for something, I can tell that much. What is it, in a few words?
  repeated:
    - You've said that already, and I did hear.
    - It's the same the second time, I'm afraid.
  nothing_more:
    - That's all I have on it, I'm afraid.
    - There's no more I can tell you without making it up.
  own_name:
    - I'm {speaker}.
    - You're talking to {speaker}. How do you do?
  name_learned:
    - Good to know you, {name}.
    - So you're {name}. It's nice to have something to call you.
  name_recalled:
    - You're {name}. I do listen, you know.
    - You told me it was {name}.
  name_unknown:
    - You haven't told me your name yet. What is it?
    - I don't know, since you've never said.
  name_changed:
    - Now it's {name}? You were {old} before.
    - I had you as {old}, but {name} it is.
  greeting_by_name:
    - Hello, {name}. How are things?
    - Ah, {name}, hello again.
    - warm: It's good to see you, {name}.
    - cold: Oh. Hello, {name}.
  told_recalled:
    - You said {words}, if I have it right.
    - What you told me was {words}, and I've only your word for it.
  nothing_told:
    - You've told me nothing of the sort, so far as I recall.
    - I don't think you've said. You can tell me now.
  promise_recalled:
    - You said {words}, and I took it for a promise.
    - Your words were {words}, as I remember.
  slight_recalled:
    - You said {words} to me. That's not quickly forgotten.
    - I still remember {words}, you know.
  news_heard:
    - Thank you for telling me. That's something to think about.
    - So that's how things stand. I'm glad you came and said.
  about_known_person:
    - I've nothing useful to tell you about {subject}.
    - I'd rather not speak for {subject}.
    - You'd learn more about {subject} from somebody else.
    - There's little I could add about {subject}.
    - I don't like to talk people over, and that goes for {subject} too.
  about_known_thing:
    - I can't tell you much about {subject}, I'm afraid.
    - I'm no authority on {subject}.
    - I've nothing to say about {subject} that would get you any further.
    - Somebody else may do better than I can on {subject}.
    - You'd best form your own view of {subject}.
  about_known_place:
    - I couldn't do justice to {subject}. It's better seen than described.
    - I've little to tell you about {subject}.
    - I'm not the best guide to {subject}.
    - You'd learn more of {subject} by looking than by asking me.
    - Nothing useful comes to mind about {subject}, sorry.
  where_here:
    - You needn't go far for {subject}. Look, right here.
    - If it's {subject} you want, just look around you.
  where_way:
    - For {subject}, start by going {way}.
    - Go {way} from here, and you'll be on your way to {subject}.
  where_last:
    - "I'd try {way} for {subject}."
    - "You might find {subject} at {way}."
  where_unsure:
    - I couldn't say where you'd find {subject} just now.
    - I'm not sure where to look for {subject}, sorry.
  price_quoted:
    - For {subject}, it's {price}.
    - You'd pay {price} for {subject}. Have a think.
  wares_listed:
    - I can offer {wares}. See what you think.
    - What I have for sale is {wares}.
  nothing_for_sale:
    - I've nothing to sell, I'm afraid.
    - I'm not selling anything, so your money's safe with you.
  thing_shown:
    - I see, {subject}. What did you want me to notice?
    - So you're showing me {subject}. Hold on to what's yours, and tell me why.
  lie_admitted:
    - All right, that wasn't true. I'm not proud of it.
    - You've caught me. I lied, and I shouldn't have.
  lie_dropped:
    - I'll not tell you that tale again. We both know better.
    - You know I wasn't straight about that. I shan't repeat it.
  bluff_won:
    - Oh, I see. I hadn't realised, and that does change things.
    - Well, in that case, I beg your pardon.
  bluff_lost:
    - I'm sorry, but I don't believe that.
    - It's a good try, but it doesn't ring true.
  bluff_exposed:
    - You told me {words}, and it wasn't so. I feel a fool for listening.
    - I've learned the truth about {words}, you know.
  threaten_won:
    - All right, all right. I don't want any trouble.
    - You've made your point. There's no need to go further.
  threaten_lost:
    - I don't care to be threatened, and it hasn't changed my mind.
    - You can try to frighten me, but the answer's the same.
  flatter_won:
    - Well, that's done me good. You do know what to say.
    - I know I shouldn't be so pleased, but I am.
  flatter_lost:
    - That's laid on a little thick. What do you want?
    - Kind words, but I can hear the request behind them.
  plead_won:
    - Oh, dear. It's hard to stay firm when you ask like that.
    - I can see what it means to you, and I'm not made of stone.
  plead_lost:
    - I'm sorry, truly, but it's still no.
    - I do feel for you. It doesn't change my answer.
  bribe_won:
    - Well, I'll take it. Let's not speak of it again.
    - I shouldn't, but I will. You'll find me more obliging.
  bribe_lost:
    - Put your money away. I'd like to keep my own good opinion.
    - No, thank you. That's not how I do things.
  bribe_empty:
    - You're offering money you haven't got.
    - That would be more tempting if you had it.
  haggle_won:
    - All right, {price} for {subject}. That's fair to us both.
    - I can come down to {price} for {subject}.
  haggle_lost:
    - I'm sorry, the price stays where it is.
    - I think it's fair as it stands, so no.
  accuse_won:
    - Now, wait a moment. You can't just say a thing like that.
    - That's shaken me, I don't mind saying. Let me think.
  accuse_lost:
    - You'll need more than that to trouble me.
    - Think what you like. Saying it isn't showing it.
  apologise_won:
    - Thank you. Let's put it behind us.
    - That's handsomely said, and I accept it.
  apologise_lost:
    - I'm not ready to let it go yet.
    - I hear you, but it'll take more than a word.
  apologise_needless:
    - There's nothing to forgive, so far as I know.
    - Whatever for? You've done me no harm.
  promise_won:
    - All right, I'll take you at your word.
    - I believe you mean it, and that's good enough.
  promise_lost:
    - I'd like to believe that. I'll wait until it's done.
    - Promises are easily made. Let's see.
  tried_already:
    - You've tried that once. It hasn't improved.
    - Going round again won't change my answer.
  order_accepted:
    - All right, I'll do that.
    - That seems reasonable. Leave it with me.
  order_refused:
    - No, I'd rather not do that.
    - I'm sorry, but that's not something I'll do.
  order_too_risky:
    - No, that's too dangerous. I'd like to stay in one piece.
    - I'm willing within reason, but not at that risk.
  topic_refused:
    - I could tell you, but I don't know you well enough for that.
  bribe_small:
    - It would take a good deal more than that.
  aside:
    - Here's what I can tell you about {subject}.
    - I'll tell you what I do know about {subject}.
  steer:
    - I could tell you about {subject}, if that's any use.
  briefly_unsure:
    - I couldn't say.
    - Hard for me to say.
    - I've no answer to that.
    - I can't tell you, I'm afraid.
    - I'd not like to say.
  briefly_declines:
    - I'd rather not.
    - Not that, I'm afraid.
    - I'll have to say no.
    - Sorry, I won't.
    - I think not.
  on_horses:
    - I like horses best from the other side of a fence, where we can both be calm about it.
  on_dogs:
    - A dog lets you know exactly where you stand with it. I find that restful.
  on_cats:
    - I get on with cats by not trying to. It seems to be what they want.
  on_sheep_and_goats:
    - People call sheep stupid, but keeping warm and staying together strikes me as a fair plan.
  on_cattle_and_dairy:
    - I've a lot of time for cows. Turning grass into cheese is more than I could do.
  on_pigs:
    - I think pigs get a worse name than they've earned. Anyone would be muddy, living there.
  on_poultry:
    - Hens always look as if they've come into a room and forgotten why. I sympathise.
  on_birds:
    - I can't tell many birds apart, but I notice when they stop singing.
  on_fish:
    - Fishing seems to me a respectable way of sitting still. The fish hardly need come into it.
  on_vermin:
    - I've nothing against rats and mice out of doors. It's sharing a cupboard I object to.
  on_insects:
    - Insects don't trouble me, so long as I can see where they've got to.
  on_bees:
    - I leave bees to their work and hope they'll do the same for me.
  on_reptiles:
    - With snakes and toads and such, I assume they're as sorry about the meeting as I am.
  on_wild_beasts:
    - I think a wild beast is owed respect, and a good deal of room.
  on_hunting:
    - Hunting for the pot I can understand. I've never seen where the fun comes in.
  on_pets:
    - You can tell a fair bit about people from how they speak to an animal.
  on_dragons:
    - What bothers me in dragon stories is that nobody says who rebuilds the village.
  on_monsters:
    - Monster is a word I'd use sparingly. It tends to stop people looking any closer.
  on_the_undead:
    - My feeling is that the dead should stay lying down. It's fairer on everybody.
  on_ghosts:
    - I keep an open mind about ghosts, though it's more open after dark.
  on_fair_folk:
    - In tales of elves and fairies, it's ordinary manners that get people home. I approve of that.
  on_wizards:
    - Magic always sounds to me like a short cut, and I'm wary of those.
  on_curses:
    - Whatever a curse can or can't do, it's a nasty thing to have wished on you.
  on_potions:
    - I'd want to know what went into a potion, and then I probably wouldn't want it.
  on_prophecy:
    - I don't think I'd care to know my fate. I'd still have to get up in the morning.
  on_luck:
    - I think luck counts for more than the lucky like to admit.
  on_royalty:
    - I don't envy kings and queens. It must be hard never to be told you've got something wrong.
  on_nobility:
    - A title tells me who somebody's ancestors were. I like to wait and see about the rest.
  on_knights:
    - Heroes are all very well. I tend to admire whoever stays behind to clear up.
  on_castles:
    - Castles are fine to look at, but I always think of the stairs.
  on_servants:
    - I'd judge any household by whether the people who wait on it get thanked.
  on_poverty:
    - Being poor is hard work, and I don't think it gets recognised as such.
  on_soldiers:
    - Whatever a war is about, it seems to be ordinary people who get the bill.
  on_guards:
    - Keeping the peace looks a thankless job. Do it well and people wonder what you're for.
  on_law:
    - The law's a blunt thing, but I prefer it to whoever shouts loudest.
  on_prison:
    - Locking a person up is a serious matter. I'd want to be very sure first.
  on_thieves:
    - The worst of theft, to my mind, is that it leaves you wondering about everyone.
  on_pirates:
    - Pirates and smugglers sound better in a song than I imagine they are to meet.
  on_killers:
    - I can't understand killing for pay. I don't see what you could enjoy buying with it.
  on_spies:
    - I'd make a poor spy. I'd answer to the wrong name before the first day was out.
  on_politics:
    - In politics I lean towards whoever admits that it's complicated. It doesn't leave me much choice.
  on_taxes:
    - I don't expect to enjoy rent or taxes. I'd just like to see where it goes.
  on_debt:
    - A debt changes how two people say good morning. That's what I dislike about it.
  on_money:
    - Enough money, to me, would be not having to think about it before breakfast.
  on_treasure:
    - I suspect finding treasure is one good afternoon, followed by a great deal of worry.
  on_jewellery:
    - I like jewellery that means something to the wearer. The price doesn't interest me much.
  on_trade:
    - My idea of a good trade is one where both sides would come back.
  on_gambling:
    - I've no taste for gambling. Losing annoys me more than winning pleases me.
  on_religion:
    - I don't quarrel with anyone's faith. I go by how they behave the rest of the week.
  on_graves:
    - I think the dead should be decently buried and properly remembered. It helps the living, too.
  on_illness:
    - Illness is a miserable business. It makes an ordinary dull day look very good.
  on_wounds:
    - I'd always take an injury seriously. It's better to feel foolish afterwards than sorry.
  on_medicine:
    - I trust a doctor more for saying they're not sure now and then.
  on_poison:
    - Poison troubles me more than most things. People ought to be able to trust a cup.
  on_old_age:
    - Growing old seems fair enough to me, though I think the knees get more than their share.
  on_children:
    - Children take in far more than we suppose. I try to talk sense to them.
  on_parents:
    - I don't think anyone ever quite finishes with their parents, near or far.
  on_kin:
    - Family can be the easiest people in the world or the hardest, often on the same day.
  on_marriage:
    - From what I can see, a marriage is mostly made of small things, done or not done.
  on_romance:
    - Romance makes sensible people take the long way home. I don't hold it against them.
  on_friendship:
    - I count it friendship when neither of you feels obliged to fill the silence.
  on_revenge:
    - I understand wanting to get even. I just doubt that both sides ever agree on the score.
  on_swords:
    - I'm easier around a blade when it's being used on a loaf.
  on_archery:
    - Archery looks peaceful enough, provided you're standing at the right end.
  on_guns:
    - I'm uneasy about any weapon that fires quicker than a person can think better of it.
  on_explosives:
    - Where things might blow up, I'm happy to hear about it afterwards from someone else.
  on_armour:
    - Armour seems sensible, though I'd think twice about going anywhere that called for it.
  on_fighting:
    - A fight settles who's stronger, which is hardly ever what the argument was about.
  on_tools:
    - I like a tool that does one job and doesn't need explaining.
  on_making_things:
    - There's a satisfaction in making or mending a thing that lasts longer than it should, really.
  on_building:
    - I admire good building. It's mostly the parts you can't see that keep you dry.
  on_wood:
    - I like the smell of cut wood. It makes any job seem to be going well.
  on_stone:
    - Stone is slow, heavy stuff, but you only have to put it somewhere once.
  on_mining:
    - I respect anyone who digs for a living. I'd miss knowing what the weather was doing.
  on_metalwork:
    - It still surprises me that iron can be talked into a shape. I could watch that for hours.
  on_rope_and_cloth:
    - Nobody thinks about a rope or a seam until it goes. I'd call that good work.
  on_locks:
    - A lock is mostly a polite way of saying keep out, I think.
  on_carrying:
    - Whatever size a bag is, I find there's one more thing than will go in.
  on_machines:
    - I'm all for a machine that saves work, once you've counted the work of looking after it.
  on_robots:
    - The idea of a thinking machine doesn't alarm me much. I'd be civil and see how we got on.
  on_fire:
    - I respect fire. There's not much distance between a comfort and a calamity.
  on_light_and_dark:
    - I don't mind the dark as such. It's the furniture in it that I mind.
  on_farming:
    - Farming seems to be doing everything right and then waiting to hear from the weather.
  on_gardens:
    - I like a garden slightly untidy. It looks as if someone's still interested.
  on_forests:
    - I enjoy being among trees, as long as I've a fair idea where they stop.
  on_mountains:
    - Hills are honest, at least. You can see from the bottom that it'll be hard work.
  on_caves:
    - Anywhere underground, I find I'm thinking about the way out more than the way in.
  on_wastes:
    - Deserts and marshes make it clear enough that they don't want visitors. I'm inclined to take the hint.
  on_rivers:
    - I like to be near a river or a pond. I don't feel any need to be in it.
  on_water:
    - Water's a thing I only think about when there's too much or too little.
  on_the_sea:
    - The sea puts my worries in proportion, though they do grow back inland.
  on_boats:
    - I think well of boats, considering how little there is between you and the alternative.
  on_travel:
    - The part of a journey I like best is sitting down at the end of it.
  on_maps:
    - A map's a useful thing, if you remember that it leaves out the mud.
  on_vehicles:
    - I'm grateful for anything on wheels, though walking breaks down less often.
  on_adventure:
    - Adventures sound to me like bad days that have been well told.
  on_towns:
    - I like a town big enough to have strangers and small enough to notice them.
  on_camping:
    - Sleeping out is pleasant for one night. After that I start thinking fondly of ceilings.
  on_the_sky:
    - I don't look up at the stars as often as I should. I'm never sorry when I do.
  on_cold:
    - I can put up with cold weather if there's somewhere warm to complain about it.
  on_storms:
    - I quite enjoy rough weather, once everybody's indoors and accounted for.
  on_heat:
    - Hot weather's lovely for about three days. Then I'd like to get something done.
  on_sleep:
    - I think half the world's quarrels could be cured by a decent night's sleep.
  on_bread:
    - Fresh bread is one of the few things that's as good as it smells.
  on_meat:
    - I like meat plainly cooked. Too much sauce makes me wonder what happened.
  on_sweets:
    - I always think I don't much care for sweet things, until there's one piece left.
  on_fruit_and_greens:
    - I like fruit and vegetables in their season. The waiting is half the flavour.
  on_cooking:
    - Any meal tastes better to me when somebody else has cooked it.
  on_drink:
    - I think the first drink improves most people, and the fourth hardly anyone.
  on_tea:
    - A hot drink doesn't solve anything, but it gives you something to hold while you think.
  on_tobacco:
    - I suspect what people like about tobacco is the excuse to stand still.
  on_clothes:
    - I like clothes I can forget about once they're on.
  on_boots:
    - If there's one thing worth paying for, it's boots. Sore feet get into everything you say.
  on_hair:
    - Hair does as it likes, and then it leaves. I wouldn't take it to heart.
  on_washing:
    - I don't enjoy washing and cleaning, but I do like having done it.
  on_smells:
    - It's odd how a smell can take you back years, without asking if you wanted to go.
  on_music:
    - I like music with a tune I can take away with me.
  on_dancing:
    - I think dancing's best done by people who don't mind how it looks.
  on_parties:
    - I enjoy a party most when I know I can leave it.
  on_shows:
    - I'm easily pleased by a show. I keep thinking how long it must have taken to practise.
  on_art:
    - I can't say much about art, except that some of it makes me stop walking.
  on_books:
    - I like how a book waits for you, and doesn't mind being asked the same thing twice.
  on_learning:
    - I think most people can learn most things, if nobody makes them feel a fool first.
  on_sums:
    - I trust a sum when it's come out the same way twice.
  on_letters:
    - People put things in a letter that they'd never manage across a table. I like that.
  on_history:
    - With history, I always wonder what everyone else was doing that day.
  on_games:
    - I like a game best when everyone's trying and nobody will mind tomorrow.
  on_hiring:
    - "Fair work, fair pay and both agreed beforehand: I don't think a job needs much more."
  on_gifts:
    - The best sort of gift shows that somebody was listening, I think.
  on_gossip:
    - I take gossip at about half its weight. It picks things up on the way.
  thing_given:
    - For me? Thank you.
    - That's good of you.
    - Well, I didn't expect that. Thanks.
