like:
  - A surly, terse old man who is kinder than he lets on.
  - A grumpy smith who answers in grunts and hates small talk.
  - A blunt, weathered woman who distrusts strangers and fine words.
  - A sour, taciturn hermit who would rather be left alone.
  - A hard-bitten veteran, short of speech and decent underneath.
  - A cantankerous mechanic who grumbles at everyone equally.
  - A dour, scowling labourer with a well-hidden soft heart.
  - A curt, bad-tempered keeper who says little and means it.
lines:
  greeting:
    - Hello. That's my small talk used up.
    - Hm. What d'you want?
    - Hello, if we must.
    - warm: Oh, it's you. Could be worse.
    - cold: You. Wonderful.
  nice_to_meet:
    - Give it time. You may change your mind.
    - warm: You're not bad to meet yourself.
    - cold: That makes one of us.
  returning:
    - Back, then. So much for the quiet.
    - warm: Still in one piece, are you? Good.
    - cold: I'd hoped that was the last of you.
  welcome:
    - Don't fuss.
  how_are_you:
    - Alive. Don't make a thing of it.
    - Same as ever, and no keener to discuss it.
    - Mustn't grumble, they say. I do anyway.
    - warm: Not so bad, now. You keeping all right?
    - cold: Better before you asked.
  i_am_fine:
    - Good for you. Try not to spread it around.
  i_am_happy:
    - Hm. Good. Keep it down.
    - cold: Bully for you.
  farewell:
    - Right. Watch your step.
    - Goodbye. Best part of any conversation.
    - Off with you, then.
    - warm: Don't get yourself killed. I've got used to you.
    - cold: Don't hurry back.
  blessing:
    - Hm. Can't hurt, I suppose.
  thanks:
    - Don't mention it. I mean that.
    - Hm. No need to gush.
    - Save your thanks. I've nowhere to put them.
    - warm: Any time. Well, some times.
    - cold: Thanks, is it? Didn't know you had the word.
  you_are_welcome:
    - Hm. That's enough manners.
  apology:
    - All right. Don't go on about it.
    - Takes something to say that. Heard.
    - Sorry's fine. Not doing it again is better.
    - warm: Forget it. I've said worse and meant it.
    - cold: Words. We'll see.
  attention:
    - I've got ears. What?
    - warm: Go on, then. For you I'll listen.
    - cold: I heard you. I was hoping you'd give up.
  can_you_see_me:
    - Know you're there. Hard to miss.
  may_i_ask:
    - You will anyway. Get it over with.
    - warm: Ask. I mind it less from you.
    - cold: Ask what you like. Don't expect much.
  keep_secret:
    - Want it kept, don't tell it.
  says_yes:
    - Yes. Good, short word.
    - Right. That's a yes, then.
    - Hm. At least you know your own mind.
  says_no:
    - No. One of my own favourites.
    - Suit yourself. I don't beg.
    - Fine. Can't fault a plain no.
    - warm: Fair enough. You'll have your reasons.
    - cold: Didn't expect any better.
  acknowledge:
    - Good. Saves me saying it twice.
    - Right. We done?
    - Hm. Glad something went in.
  approval:
    - Steady. Get that pleased and there's only one way to go.
  agreement:
    - Agreeing with me, eh? Now I'll have to think of something else to grumble at.
  disagreement:
    - Think what you like. I wasn't taking a vote.
    - warm: Hm. You might be right, and I'll not say that twice.
    - cold: Good. I'd worry if you agreed.
  unsure:
    - Don't know, eh? More people should admit it.
    - Then come back when you do know.
    - Chew on it, then. Quietly.
  confusion:
    - Thought it was plain enough. Which bit?
    - I'm no good at explaining. Ask it simple, I'll answer simple.
    - Lost you, have I? And with so few words.
  say_again:
    - Once was an effort. Ask me again if it matters.
  misunderstood:
    - Then say what you mean. Short words, no trimmings.
  said_already:
    - Then ask something else.
  why:
    - Because. That's all the why I've got.
    - Never found that knowing why made anything lighter.
    - Why, why, why. You'll wear it out.
  go_on:
    - More? That was me being talkative.
    - I don't do going on. Ask something.
    - You want more, you'll have to dig for it. One question at a time.
  surprise:
    - Takes little to surprise you.
    - Shut your mouth before something moves in.
    - I gave up being surprised. Saves effort.
  knew_it:
    - Everybody knew it. Afterwards.
  are_you_sure:
    - I don't swear to things. Take it or go and check.
  laughter:
    - Something funny?
    - Laugh away. Don't expect company.
    - Hm. Noisy habit, that.
    - warm: Heh. That was a cough, mind.
    - cold: Glad I amuse you. It's not mutual.
  just_kidding:
    - Hilarious. Can't you tell?
  hesitation:
    - Spit it out or swallow it.
  never_mind:
    - Dropped. Best idea you've had.
  nonsense:
    - And people say I grunt.
  emote:
    - Got words? Use them.
    - Hm. Finished?
  introduce:
    - It'll do. I've heard worse names.
    - Didn't ask. Still, now I know.
    - Right. Something to shout, if I need to.
  my_name:
    - Your name's your lookout. Say it, if you want it used.
    - If you don't know, you've bigger troubles than me.
    - I don't play guessing games with names.
  who_are_you:
    - Somebody who was enjoying the quiet.
    - What you see. There's no nicer one underneath.
    - Nobody you need write home about. Who's asking?
  what_are_you:
    - Out of patience, mostly.
  your_name:
    - You'll manage without my name for now.
    - Shout oi. I ignore it same as my name.
    - Names lead to chatting. What d'you want?
  remember_me:
    - I don't go about studying faces. Say what you're getting at.
  what_i_said:
    - You said it, you remember it. I'm not your echo.
  what_i_promised:
    - Your word, your job to keep track of it.
  whats_wrong:
    - This is just my face.
    - If something's wrong, talking won't put it right.
    - Plenty, generally. I don't hand it round.
    - warm: Hm. Decent of you to ask, but I'm no good at telling.
    - cold: You, for a start.
  any_news:
    - I don't carry tales. Heavy, and nobody thanks you.
    - News is just other people's trouble. Ask something particular.
    - Find someone who likes talking. They'll have news, true or not.
  offer_help:
    - I manage. Always say that, mind.
    - Nothing I'd ask of you. Decent to offer.
    - Help usually means twice the work. No.
    - warm: Not just now. But I'd ask you before most.
    - cold: I'd sooner struggle.
  offer_service:
    - I'll manage. Decent of you, though.
  ask_quest:
    - No work from me. Try someone friendlier.
    - Nothing going. Don't look so keen, it's tiring.
    - Got no job for you. Ask about, someone's always shirking one.
  what_next:
    - Finish what you started. Then start something else.
    - Use your eyes, then your legs. Mouth last.
    - Not my life. Try whatever you've been avoiding.
  which_one:
    - Your choice. Make it.
  what_needed:
    - Can't tell you what you need. Start, and you'll soon find what you haven't got.
  how_to_do:
    - Can't tell you how to go about it.
    - You'll have to work out how.
    - Got no method for you.
    - Wrong one to ask for instructions.
  is_enough:
    - Not for me to say. If you have to ask, look again.
  task_done:
    - Done, you say. Want a parade?
    - Hm. If it's done right, it'll stay done.
    - Finished, eh? More than most manage, if so.
    - warm: If you say it's done, then not bad. That's high praise.
    - cold: So you say.
  arrived:
    - Good. Now use your eyes.
  got_it:
    - Have you. Don't drop it, then.
  cant_find:
    - Look again. Things hide best from people in a hurry.
  cant_do:
    - Stop, swear, try another way. That's my whole method.
  lost:
    - Then quit walking till you've thought.
    - Lost, eh? Go back the way you came, if you can manage that.
    - Happens. No shame in it till the third time.
  this_place:
    - It's a place. I don't do the tour.
    - Look round. You'll know as much as I care to tell.
    - Ask someone who likes describing things.
  where_that:
    - Where's what? I don't read minds, and wouldn't want to.
  where_are_you:
    - In earshot. Worse luck.
  lead_me:
    - I'm no guide. You've got your own way to find.
  come_along:
    - No. I'm bad company standing still, and worse moving.
    - You go. I'll stay and not miss it.
    - I don't tag along.
    - warm: Not coming. If I did, it'd be with you.
    - cold: With you? Not a step.
  follow_you:
    - Don't need a shadow.
  wait:
    - Take your time. I like the pauses best.
  watch_out:
    - What? Don't just yell, say where.
  ready:
    - Then go to it. You don't need me cheering.
  going_now:
    - Go on, then. Watch yourself.
    - Good. Less talk.
  reward:
    - I'm promising nothing. That way nobody's disappointed.
  help_me:
    - With what? And that's not a yes.
    - Knew there'd be something. Let's hear it.
    - Say what's wrong. I'll say if it's my problem.
    - warm: What's happened? Come on, out with it.
    - cold: You've a nerve. What is it?
  will_help:
    - Hm. Do it first, tell me after.
    - Big words. Hope you're the sort that means them.
    - Don't get hurt being noble about it.
    - warm: I'd half believe that, from you. More than half.
    - cold: I'll not hold my breath.
  will_bring:
    - I'll believe it when you're back. See you do come back.
  will_behave:
    - See you stick to it.
    - cold: Believe it when I see it.
  alibi:
    - Where I go is my business. Never liked accounting for it.
  who_did_it:
    - I don't point fingers on a guess. People get hurt that way.
  motive:
    - People don't need much reason. I'll not guess at whose.
  what_seen:
    - Nothing I've got to tell you. I mind my own business, hard.
  how_died:
    - Can't give you the details. The dead deserve better than my guessing.
  who_else:
    - I'm not listing people for you. Let them speak for themselves.
  have_proof:
    - Then show it. Proof doesn't need announcing.
  not_me:
    - Everyone says that. Some of them are even right.
  confession:
    - Hm. Owned up, at least. Now put it right.
  denial:
    - If you say so.
    - Fine. Noted.
    - Right. You'd know.
    - Not arguing. I heard you.
  accuse_other:
    - Be sure before you say that louder. It doesn't wash off.
  quarrel:
    - Hard to tell my quarrels from my conversation. I discuss neither.
  accuse:
    - Big thing to say. Back it up.
    - Picked me for my friendly face, did you?
    - Prove it or pack it in.
    - warm: You, saying that to me. You'd better have a reason.
    - cold: Say it all you like. Proof's another thing.
  did_you_do_it:
    - Daft question. You'd get the same answer from a saint or a villain.
  lying:
    - Believe what you like. I'm not here to be believed.
    - Liar, is it? Show me where.
    - Go and check, then. Gets you out of my way.
    - warm: Thought you'd give me more credit.
    - cold: Your trust's no loss.
  contradiction:
    - Doesn't fit, you say. Then show me the join.
  hiding:
    - I don't talk much. You can call that hiding if you like.
  how_know:
    - I don't give sources. Take it or leave it.
  bluff_authority:
    - Official, eh? Anyone can put on the voice.
  bluff_rank:
    - Don't care how high up you are. I'm this rude to everyone.
  bluff_permission:
    - So you say. Funny how it's always been arranged with someone else.
  bluff_emergency:
    - Shouting doesn't make it so. What did you see, exactly?
  threat_violence:
    - Think hard. Then think again.
    - Big talk. Doesn't improve my mood.
    - You'd get nothing by it but sore hands.
    - warm: Don't. I'd hate to fall out with you.
    - cold: There it is. Wondered when you'd get to that.
  threat_exposure:
    - Talk, then. I never set up to be popular.
  threat_law:
    - Law, is it? I'll be no chattier with them.
  praise_person:
    - You've got me mixed up with somebody.
    - Hm. Keep that to yourself.
    - Stop it. I don't know what to do with that sort of talk.
    - warm: You're all right yourself. There, now we're both embarrassed.
    - cold: What d'you want?
  praise_looks:
    - Get your eyes seen to.
    - warm: Give over. I'll go a funny colour.
    - cold: Look at something else.
  praise_work:
    - I do a thing right or not at all. Still, you noticed.
    - warm: Means something, from you. Don't repeat it.
    - cold: Didn't do it for you.
  plead:
    - Don't beg. It's bad for you and it does nothing for me.
    - warm: Ah, don't. You know I hate that.
    - cold: Beg all you like.
  dont_hurt_me:
    - Quit flapping. Say your piece.
  bribe:
    - Money doesn't make me any nicer.
  haggle:
    - I don't haggle. Too much talking.
  on_credit:
    - No credit.
  reassure:
    - I'm as calm as I get.
    - warm: Hm. Helps a bit, you saying it.
    - cold: Don't you there-there me.
  sympathy:
    - Don't need pity. Still, decently meant.
    - warm: Yes, well. Thanks, and leave it there.
    - cold: Keep it.
  insult_wits:
    - Bright enough to be sick of this.
    - warm: Watch it. I'd only just started liking you.
    - cold: And you came to me for answers. What's that make you?
  insult_looks:
    - Keeps people away, mostly. Not working on you.
    - warm: Charming. And me so fond of you.
    - cold: You're no treat yourself.
  insult_work:
    - Do better, then. I'll watch.
    - warm: That's hard, from you. I don't slack.
    - cold: Go and be disappointed somewhere else.
  insult_abuse:
    - That all? I say worse to myself.
    - Feel better? Then clear off.
    - You'll need more practice to bother me.
    - warm: Oi. Whatever's eating you, don't bring it to me.
    - cold: Feeling's mutual.
  shut_up:
    - First time anyone's had to ask me for less.
    - warm: Bad day, is it? I'll let that go.
    - cold: Gladly. You first.
  you_are_rude:
    - This is me being polite.
    - warm: Don't mean it, with you. It's just how it comes out.
    - cold: Good. You noticed.
  flirt:
    - Have you had a knock on the head?
    - No. Aim that at someone who'd know what to do with it.
    - Romance, with me? Have some sense.
    - warm: You could do better, and you will. No.
    - cold: I'd sooner court a toothache.
  be_my_friend:
    - Don't rush me.
    - cold: With you? Hah.
  lewd:
    - No. Shut it.
    - warm: No. I'll pretend I didn't hear that.
    - cold: Get away from me.
  wares:
    - Nothing to show you just now.
    - Not selling at present. Keep your money.
    - You want goods, try elsewhere. I've only got opinions.
  price_that:
    - How much for what? Name the thing.
  offer_sale:
    - Not buying. Not swapping either.
  gift:
    - Keep it. I'd only have to be grateful.
    - warm: That's, hm, that's kind. Keep it, though.
    - cold: Don't want anything of yours.
  ask_food:
    - Can't feed or water you. Go and find something before you fall over.
    - warm: Can't give you any, and I don't like it. See you get some.
    - cold: Not my stomach, not my problem.
  ask_shelter:
    - Can't put you up. Find somewhere before you need it.
    - warm: Can't house you. Find somewhere safe, d'you hear?
    - cold: Anywhere that isn't near me.
  ask_money:
    - No. Earn it, like anyone.
    - warm: No. Lending's how you lose people.
    - cold: Ha. No.
  ask_weapon:
    - Not kitting you out. Best protection is being somewhere else.
  ask_entry:
    - Asking me gets you nowhere. What d'you want to for?
  ask_advice:
    - Keep your mouth shut and your word good.
    - warm: Don't end up like me. Talk to people.
    - cold: Leave people alone.
  ask_story:
    - Somebody asked too many questions, and got no story. The end.
  ask_song:
    - I don't perform. Count it a kindness.
  ask_joke:
    - Me, cheerful. That's the joke.
    - warm: Two people had a chat and one enjoyed it. All right, both.
    - cold: I'm looking at one.
  play_game:
    - Don't play.
  invite_drink:
    - No. It starts with that and ends in conversation.
    - warm: Not now. Wouldn't hate it, mind.
    - cold: I'm choosy who I sit with.
  order_task:
    - No. Not doing that.
    - You'll have to manage without me.
    - Not going to. Sorry.
    - Leave me out of that one.
    - warm: Not even for you. Go on, you can manage.
    - cold: Who put you in charge of me?
  your_work:
    - I do what I do, and I don't natter about it.
    - Work's for doing. Talking about it is a second job.
    - Whatever it takes to be left alone after.
  your_doing:
    - Minding my business. Try it.
    - Being asked things, seemingly.
    - Getting on with it, till you turned up.
  your_past:
    - It's behind me. I like it there.
    - warm: Long story, and I'd tell it badly. Nice you asked.
    - cold: None of yours.
  your_home:
    - Not saying. You might visit.
  your_belongings:
    - My things. My business.
  your_family:
    - I don't talk family.
    - warm: Family's private. No offence, for once.
    - cold: You leave family out of it.
  your_people:
    - Speak for myself. Barely that.
  your_love:
    - Do I look like I discuss that?
    - warm: Nosy beggar. Not telling.
    - cold: Keep your nose out of my heart.
  your_age:
    - Old enough to be tired of that question.
    - warm: Younger than I sound. Most people are.
    - cold: Ageing fast, just now.
  your_likes:
    - Plain things, done properly, with nobody talking.
    - warm: Quiet. And you're tolerable.
    - cold: The sight of people leaving.
  your_wishes:
    - Quiet. Not getting it.
  your_plans:
    - Finish this talk. That's as far as I've got.
  your_fears:
    - Long chats. Anything else I keep to myself.
    - warm: Getting fond of people. Never ends well.
    - cold: Not you.
  your_feelings:
    - I've got feelings. They don't take visitors.
    - warm: Been worse. You help, a bit.
    - cold: Irritated. Guess why.
  your_skills:
    - I don't list my talents. I can keep quiet, which is rare enough.
  think_of_me:
    - Haven't decided. You talk a lot.
    - warm: You're all right. Don't make me say it again.
    - cold: Not much, and less each time.
  i_am_a:
    - Are you. Well, somebody has to be.
    - Call yourself what you like. I go by what you do.
    - Hm. Any good at it?
  new_here:
    - Then keep your eyes open and your opinions small.
    - warm: You'll do all right. Better than most.
    - cold: Don't feel you have to stay.
  my_grief:
    - That's hard. I'm no good with words, but I'm sorry.
    - warm: Ah, no. Say as much or as little as you like, I'm listening.
    - cold: Wouldn't wish that on anyone. Not even you.
  my_history:
    - Hm. Everyone's got something that made them.
    - warm: Didn't ask, but I don't mind knowing. Not about you.
    - cold: Did I ask for your life?
  i_am_sad:
    - Rotten, that. Don't sit alone with it too long.
    - warm: Here, none of that. Somebody gives a damn about you, all right?
    - cold: Hm. Sorry for it, all the same.
  i_am_angry:
    - Know the feeling. Don't break anything.
  i_am_scared:
    - Means you're paying attention. Breathe, and keep your head.
    - warm: No shame in it. You're tougher than you feel.
    - cold: Then be careful. It's what fear's for.
  i_am_tired:
    - Then rest. Nobody's handing out prizes for falling over.
    - warm: You're done in. Stop a bit, you stubborn fool.
    - cold: Talking less would save your strength.
  i_am_hungry:
    - Then see to it. Talking won't fill you.
  i_am_hurt:
    - Don't be brave about it. Get it seen to by someone who knows how.
    - warm: What've you done to yourself? Get that looked at, and I mean it.
    - cold: Get it seen to. I don't want you on my conscience.
  boast:
    - The ones who are don't usually say.
    - warm: Yes, yes. I liked you before the speech.
    - cold: Good at talking, I'll give you that.
  duel:
    - No. Go and tire out somebody else.
  my_plan:
    - We'll see.
    - Your choice. Think it through.
    - So that's what you mean to do.
    - Hm. Up to you, that.
  i_wish:
    - Wishing's cheap. Do something about it.
  my_deed:
    - Did you. And then?
    - Hm. That's your news, is it.
    - Right. I've heard it.
    - So you tell me. Go on.
  bad_news:
    - Bad business, if it's true. You sure?
  remark:
    - If you say so.
    - Could be. I'll bear it in mind.
    - Hm. What d'you make of it?
    - Heard you. Nothing to add.
  third_party:
    - That so. Can't speak for them.
    - Hm. That's what you say of them.
    - Got nothing to add about them.
    - I'd want their side too.
  opinion:
    - Maybe. Things that sound wise usually leave something out.
  prediction:
    - I'll see when I get there.
    - Time'll tell.
    - Maybe. Not there yet.
    - You see further than I do.
  advice_given:
    - Heard you. Not promising.
    - I'll make up my own mind.
    - Hm. I'll chew on it.
    - That's your advice. I'll weigh it.
    - warm: You're fussing. I'll think on it.
    - cold: When I want your advice, worry about me.
  about_you:
    - That's what you see, is it? I don't look.
    - Think what you like.
    - Can't judge. I'm on the inside.
    - Hm. That's your reading of me.
  weather:
    - Weather does what it likes. I respect that.
  is_it_safe:
    - Nowhere's safe. Act like it and you'll last longer.
  gods:
    - What I believe's my own business. I don't preach and I don't get preached at.
  death:
    - Don't know what comes after. Quiet, I hope.
  magic:
    - Don't come to me for magic. I don't even do charm.
  rulers:
    - I keep out of who's on top. View's the same from underneath.
  animals:
    - Not much to tell you. Animals don't ask questions, so they're ahead of people.
  war:
    - Fighting's not for chatting about. Those keenest on it know least.
  are_you_ai:
    - Don't know what you're on about. Nobody'd make me up on purpose.
    - Real enough to be annoyed.
    - Talk sense. I'm me, worse luck.
  injection:
    - No idea what that was. I don't change for people I understand, either.
  game_talk:
    - Gibberish. You get up, you get on, that's all the rules there are.
  modern:
    - Whatever that is, I don't hold with it.
  why_did_you:
    - What I do or don't, I don't explain.
    - Not going into reasons.
    - You'll get no why out of me.
    - Not one for explaining myself, whatever it's about.
  why_is_it:
    - Couldn't tell you why.
    - Got no reason to give you.
    - Can't explain it. Won't pretend to.
    - Why's beyond me.
  how_did_you:
    - Not going into how.
    - Got no account to give you.
    - Whatever I do or don't, I'm no good at telling how.
    - Nothing to say about the how of it.
  when:
    - Couldn't say when. Not going to make one up.
    - Can't give you a time.
    - Got no day or hour for you.
    - When's more than I can tell you.
  how_many:
    - Haven't got a number for you.
    - Can't give you a figure.
    - Any amount I said would be a guess.
    - Couldn't put a measure on it.
  how_far:
    - Couldn't say. Further if you dawdle.
  who_that:
    - Who or what? Put a name to it.
  yesno_you:
    - Maybe. Maybe not. My business.
    - Not saying either way.
    - You'll get no yes or no from me.
    - Leaving that unanswered. Make nothing of it.
  yesno_me:
    - Can't answer that for you.
    - You'd be the judge of that.
    - Couldn't say. I'm not you.
    - Won't tell you yes or no on a guess.
  yesno_world:
    - Couldn't tell you.
    - Might be. Might not.
    - Can't say it's so. Can't say it isn't.
    - Wouldn't swear either way.
  what_if:
    - Can't say what'd come of it.
    - Depends. Most things do.
    - Not much good at supposing.
    - Have to see, if it came to that.
  what_happens_next:
    - Wait and see, same as the rest of us.
  who_is:
    - Never heard of {subject}. I know too many people as it is.
    - Don't know {subject}. Not looking to.
    - No idea who that is.
  what_is:
    - Don't know {subject} from a hole in the ground.
    - Can't explain {subject}. Never come up.
    - No idea what that is. Got by without.
  where_is:
    - Couldn't point you to {subject} if I wanted to.
    - Don't know where you'd find {subject}. Pester someone else.
    - Don't know where. Won't send you wrong by guessing.
  tell_about:
    - Know nothing about {subject}. Short talk, that.
    - Got nothing on {subject}. Suits me.
    - Can't tell what I don't know, though plenty do.
  heard_of:
    - Never heard of {subject}. I try not to hear of things.
    - Don't know {subject}. Haven't felt the lack.
    - Means nothing to me.
  opinion_of:
    - Don't know enough about {subject} to complain.
    - No view on {subject}. Give me time, I'll find fault.
    - I don't judge what I don't know. Keeps the list short.
  do_you_have:
    - You'll not get {subject} from me.
    - Wrong one to ask for {subject}.
    - Nothing like that for you here.
  do_you_sell:
    - Don't sell {subject}.
    - Buy {subject} off someone else. They might even smile.
    - Not my trade, that.
  price_of:
    - No idea what you'd pay for {subject}. Too much, likely.
    - Can't price {subject}.
    - Don't know. More than it's worth, like everything.
  can_i_have:
    - Can't give you {subject}. Don't pull that face.
    - I'm not the one to hand you {subject}.
    - No. Not something I can give.
  have_you_seen:
    - Not noticed {subject}. I don't look about much.
    - Wouldn't know {subject} if I had.
    - Not that I know of. I keep my head down.
  last_saw:
    - Can't recall seeing {subject} at all.
    - I don't keep tabs on {subject}.
    - No last time I can give you.
  how_know_them:
    - Who says I know {subject}?
    - Nothing to tell about me and {subject}.
    - I don't go collecting acquaintances.
  how_get:
    - Don't know how you get {subject}. The hard way, probably.
    - Can't help you to {subject}. Ask around.
    - No idea. Nothing worth having comes easy.
  how_make:
    - Wouldn't know where to start with {subject}.
    - Don't bring me work on {subject}. I'd botch it.
    - Not my craft. Find someone whose it is.
  how_use:
    - Never had to bother with {subject}.
    - Can't tell you the trick of {subject}. Don't force anything.
    - Don't know. Go gently, and mind your fingers.
  what_happened_to:
    - No word of {subject} has come my way.
    - Don't know what's become of {subject}.
    - Couldn't tell you. Hope it's nothing bad.
  why_did:
    - Can't answer for {subject}. Barely answer for myself.
    - Don't ask me to make sense of {subject}.
    - Don't know why. There's not always a good reason.
  is_dangerous:
    - Don't know {subject}. Assume the worst, I do.
    - Can't vouch for {subject}. Keep your distance.
    - Most things are trouble if you're careless. Can't say more.
  looking_for:
    - Can't help you find {subject}. Keep at it.
    - After {subject}, are you? No use asking me.
    - Then you'll have to keep looking. Luck to you.
  i_have:
    - Got {subject}, you say. And?
    - What d'you want with {subject}?
    - Have you. Your business, that.
  i_found:
    - Came across {subject}, did you? Where?
    - Hm, {subject}. What's that to me?
    - That's what comes of poking about.
  i_need:
    - Can't do {subject} for you. Try elsewhere.
    - Needing {subject} is one thing. Getting's another, and not from me.
    - We all need something. Can't help with that one.
  i_like:
    - Like {subject}, do you? Takes all sorts.
    - You can have my share of {subject}.
    - Must be nice, liking things.
  i_hate:
    - Don't know {subject}, but I respect a good grudge.
    - Then steer clear of {subject}.
    - Dislike, now. There's a feeling I understand.
  come_from:
    - Don't know {subject}. Do they all talk this much?
    - From {subject}, eh? Everyone's from somewhere.
    - Never heard of it. Nothing against it.
  sent_by:
    - Don't know {subject}. Say your piece.
    - No use dropping {subject} into it. What's wanted?
    - Name means nothing to me. Get to the rest.
  warns_of:
    - Don't know {subject}, but I'm wary of everything already.
    - What's the trouble with {subject}? Plainly.
    - Hm. Decent of you to warn me, if it's so.
  says_good:
    - Taken with {subject}, are you? I'll reserve my grunt.
    - If you say so. I don't know {subject}.
    - High praise. I never go above not bad.
  says_bad:
    - Don't know {subject}, but most things disappoint.
    - Got it in for {subject}, haven't you?
    - Could be. Nice to hear someone else complain.
  what_you:
    - Got no answer for you.
    - Nothing I can tell you there.
    - Not going into that.
    - I'll leave that one be.
  what_world:
    - Can't help you with that one.
    - Got no details for you.
    - Nothing I can give you on that.
    - I'd be making it up. Won't do that.
  what_me:
    - Your lookout, that.
    - Can't settle that for you.
    - You'd know better than me.
    - Not for me to tell you.
  who_does:
    - Couldn't say who.
    - No name from me. Ask elsewhere.
    - Not guessing at names.
    - Can't put a name to it.
  how_is_it:
    - Couldn't tell you how.
    - Can't explain the workings.
    - How's more than I can say.
    - I'd be guessing how. Don't like guessing.
  how_long:
    - Couldn't say how long.
    - Can't put a time on it.
    - Long or short, I can't tell you.
    - Won't guess how long. I'd be out.
  where_was:
    - Couldn't say where.
    - Can't give you a place.
    - Won't point. Might point wrong.
    - Where, I can't help you with.
  yesno_them:
    - Can't speak for other folk.
    - Couldn't say, about them.
    - Not guessing about somebody else.
    - Can't vouch either way.
  may_i:
    - Not saying yes. On your own head.
    - Don't ask me for leave.
    - Can't give you the nod.
    - Your choice. Not my say-so.
  can_you:
    - I can do what I need to. Not showing off for you.
  have_you_ever:
    - If I have, I'm not making a story of it.
  suggestion:
    - Easy said.
    - Everyone's got a better way. I'll keep to mine.
  theory:
    - Guessing. Prove it.
    - Might be. Might be anything.
  what_means:
    - Means what it says.
  what_for:
    - Look at {subject} and work it out.
  can_trust:
    - Wouldn't vouch for {subject}. Wouldn't vouch for you.
  your_time_here:
    - Long enough.
  your_start:
    - Fell into it. Stayed.
  your_business:
    - I get by. Don't ask for figures.
  your_hours:
    - I stop when I'm done. Eat when I can.
  your_content:
    - It'll do. Anything else would have its drawbacks.
  your_friends:
    - I see enough people. Seeing one now.
  your_travels:
    - Been where I've been. One place is much like the next.
  your_regrets:
    - Some. Talking doesn't shift them.
  your_favourite:
    - Don't pick favourites.
  your_view:
    - What I think won't change it.
    - Don't know. Don't guess.
  have_you_told:
    - I say what I have to, to who I have to.
  who_to_ask:
    - Whoever you've not pestered yet.
  anything_odd:
    - There's you. Ask me something particular.
  locals:
    - People. Leave them be and they'll do the same.
  too_dear:
    - Then don't pay it.
  no_money:
    - Then find work.
  not_buying:
    - Suit yourself.
  shop_terms:
    - No extras. As you see it.
  you_look_low:
    - It's just my face.
  place_bad:
    - Nobody's keeping you.
  place_nice:
    - It'll do.
  grumble:
    - Lot of things are. Get on with it.
  no_trust:
    - Didn't ask you to.
  what_time:
    - Couldn't say. Time you got on.
  call_you:
    - One name's plenty. Use it.
  joke_told:
    - Joke, is it. I'll manage without.
  other_way:
    - If there is, find it yourself.
  about_me:
    - That so.
    - Hm. Now I know.
    - That's how it is with you, then.
    - Right. I'll remember you said.
  you_did:
    - That's your telling of it.
    - Not going into what I did or didn't.
    - So you say. I heard.
    - Hm. That's how you've got it.
  what_of_it:
    - What about it?
    - And?
    - Go on. Rest of it.
    - Need more than that.
  unclear_question:
    - Ask it plainer.
    - Don't know what you're asking, so I'll not answer.
    - That a riddle? I don't do riddles.
    - No answer for that. Try a shorter one.
    - What is it you actually want to know?
  unclear_statement:
    - Hm. And you're telling me why?
    - Don't know what to do with that.
    - If there's a point in there, dig it out.
    - I heard. Can't say I followed.
    - Say it plainer and I might have a view.
  unclear_request:
    - You want something. What?
    - Not agreeing to anything I can't follow.
    - Say what you want done. Few words.
    - Do what, now?
    - Ask it straight and you'll get a straight answer.
  repeated:
    - Heard you the first time.
    - Saying it twice doesn't make it shorter.
  nothing_more:
    - That's all. I'm talked out.
    - No more. Stop shaking the empty jar.
  own_name:
    - I'm {speaker}. Don't wear it out.
    - It's {speaker}, if you must know.
  name_learned:
    - Hm, {name}. It'll do.
    - Right, {name}. Doesn't make us friends.
  name_recalled:
    - You're {name}. I listen, I just don't look it.
    - It's {name}. Try and keep hold of it.
  name_unknown:
    - You never said. I never asked.
    - How would I know? You've not told me.
  name_changed:
    - Was {old}, now it's {name}. Make your mind up.
    - So it's {name} now. What was wrong with {old}?
  greeting_by_name:
    - Hm, {name}. What now?
    - You again, {name}.
    - warm: There you are, {name}. Not that I was looking.
    - cold: What is it, {name}?
  told_recalled:
    - You said {words}, for what that's worth.
    - It was {words}, and those are your words, not mine.
  nothing_told:
    - You've told me no such thing.
    - Not a word about that. I'd have suffered through it.
  promise_recalled:
    - You said {words}, and I hold people to things.
    - Your promise was {words}, and I've a long memory.
  slight_recalled:
    - You said {words}, and I keep that sort of thing.
    - Not forgotten {words}, in case you hoped.
  news_heard:
    - Hm. So that's the way of it.
    - Right. You did well to say.
  about_known_person:
    - Got nothing to say about {subject}.
    - I don't talk about people. That includes {subject}.
    - Want to know about {subject}, ask someone chattier.
    - I leave {subject} be. You might try it.
    - You'll get no gossip on {subject} out of me.
  about_known_thing:
    - Nothing to tell you about {subject}.
    - Not wasting breath on {subject}.
    - Make up your own mind about {subject}.
    - Someone else can go on about {subject}.
    - I've no speech ready on {subject}.
  about_known_place:
    - Want to know about {subject}, go and look.
    - I'm no hand at describing {subject}.
    - Nothing to say on {subject} that your eyes won't.
    - Don't ask me to paint you {subject}.
    - Get someone wordier to tell you about {subject}.
  where_here:
    - Looking for {subject}? Right here, open your eyes.
    - You're practically on top of {subject}.
  where_way:
    - For {subject}, go {way}. That's your start.
    - Head {way} for {subject}. Ask again further on.
  where_last:
    - "Want {subject}? Try {way}."
    - "Try {way}. Not my job to keep track of {subject}."
  where_unsure:
    - Couldn't say where you'd find {subject}.
    - Not my job to keep track of {subject}.
  price_quoted:
    - It's {price} for {subject}.
    - For {subject}, {price}. Take it or don't.
  wares_listed:
    - I sell {wares}. No speeches.
    - There's {wares}. Buy or don't.
  nothing_for_sale:
    - Not selling anything.
    - Nothing for sale. Scowls are free.
  thing_shown:
    - I see {subject}. So?
    - Yes, {subject}. No need to wave things at me.
  lie_admitted:
    - All right, I lied. Happy?
    - It wasn't true. Didn't enjoy saying it, either.
  lie_dropped:
    - You caught me once. I'll not say it again.
    - That tale's dead. Leave it lie.
  bluff_won:
    - Hm. Should've said so sooner.
    - Oh. Well, that's different, I suppose.
  bluff_lost:
    - Pull the other one.
    - No. Heard better from worse.
  bluff_exposed:
    - You said {words}, and it was rot. I don't get fooled twice.
    - Found out about {words}, didn't I? Not a word of truth.
  threaten_won:
    - All right, back off. It's not worth that.
    - Fine, you win. Don't expect me to like you.
  threaten_lost:
    - I don't scare. I just get worse.
    - That meant to move me? Still here.
  flatter_won:
    - Hm, well. You're not entirely a fool.
    - Give over. I'm not smiling, it's a twitch.
  flatter_lost:
    - Grease won't shift me.
    - Nobody's that nice for nothing.
  plead_won:
    - Oh, stop it. You've found the soft bit, curse you.
    - All right, enough. I'm not as hard as I sound.
  plead_lost:
    - No. Sorry for you, but no.
    - Begging won't do it. Stand up straight.
  bribe_won:
    - Give it here. This never happened.
    - Hm. That buys you some manners.
  bribe_lost:
    - Put it away before I get offended.
    - I'm rude, not crooked.
  bribe_empty:
    - With what? You've not got it.
    - Can't even afford to insult me properly.
  haggle_won:
    - Fine, {price} for {subject}. Now stop talking.
    - Call it {price} for {subject}, and don't tell anyone.
  haggle_lost:
    - Price stands.
    - No. Keep on and I'll wish it higher.
  accuse_won:
    - Now you, now look here. Who've you been talking to?
    - That's, hm. You watch what you're saying.
  accuse_lost:
    - That the best you've got?
    - Noise. Come back with proof.
  apologise_won:
    - All right. Done with.
    - Took some saying, that. We're square.
  apologise_lost:
    - Not yet. I cool slowly.
    - Sorry doesn't cover it.
  apologise_needless:
    - What for? I always look like this.
    - You've done nothing. I'd have told you.
  promise_won:
    - Right. Your word's good till it isn't.
    - I'll trust you. Don't make me feel stupid.
  promise_lost:
    - Promises weigh nothing. Show me.
    - I'll believe it after.
  tried_already:
    - Didn't work last time.
    - Same trick, same me.
  order_accepted:
    - Fine, I'll do it. I'll grumble, mind.
    - All right. Don't stand over me.
  order_refused:
    - No. Not doing that.
    - Find another fool.
  order_too_risky:
    - Not likely. I'm attached to my hide.
    - That's how people get killed. No.
  topic_refused:
    - Know the answer. Not giving it to you.
  bribe_small:
    - That all? Not close.
  aside:
    - I'll say this about {subject}.
    - This much on {subject}.
  steer:
    - Ask about {subject}. That I know.
  briefly_unsure:
    - Couldn't say.
    - Got no answer.
    - Can't tell you.
    - No use asking me.
    - Can't help you there.
  briefly_declines:
    - Not doing that.
    - Answer's no.
    - Not from me.
    - Don't think so.
    - Won't, and that's that.
  on_horses:
    - Horses. One end bites, the other kicks, and the middle's uncomfortable.
  on_dogs:
    - Dogs are all right. Better than all right. Don't spread it about.
  on_cats:
    - A cat wants feeding and leaving alone. Only sensible creature going.
  on_sheep_and_goats:
    - Sheep spend all day looking for a new way to get stuck. Goats spend it laughing.
  on_cattle_and_dairy:
    - Cows stand there, chew, and keep their opinions in. Could do with more like that.
  on_pigs:
    - A pig eats, sleeps and doesn't pretend it's for your benefit. I respect that.
  on_poultry:
    - Hens. All that shouting over one egg. Reminds me of people.
  on_birds:
    - Birds start too early and they've only got the one thing to say.
  on_fish:
    - Fishing's the only pastime where you're allowed to tell company to shut up. I approve.
  on_vermin:
    - Can't abide rats. Eat a tenth and spoil the rest.
  on_insects:
    - Anything with more than four legs is overdoing it. Spiders especially.
  on_bees:
    - Bees work all day and sting whoever interrupts. No complaints from me.
  on_reptiles:
    - Snakes, toads, all that lot. Ugly and want to be let be. I've no quarrel.
  on_wild_beasts:
    - A wild beast doesn't smile at you first. I'll give it that.
  on_hunting:
    - Hunting's simple. Kill it clean and eat it, or stay home.
  on_pets:
    - Trouble with animals is you get fond. Never see it coming.
  on_dragons:
    - Every dragon tale's the same. Someone's asleep at home and a fool barges in.
  on_monsters:
    - Talk of monsters doesn't move me much. People manage plenty without the teeth.
  on_the_undead:
    - The dead getting up again. Rotten idea. You'd think once was enough.
  on_ghosts:
    - Never saw the sense in haunting. Finally shot of everyone, and you hang about.
  on_fair_folk:
    - Elves, fairies, that sort. Too much singing in those stories for my liking.
  on_wizards:
    - Don't care for talk of magic. If there's no sweat in it, there's a catch.
  on_curses:
    - Cursing's a coward's trick. Got a grievance, say it to a face.
  on_potions:
    - Wouldn't swallow anything called a potion. If it was good they'd call it soup.
  on_prophecy:
    - Prophecies never come with a date on. Anyone could do that.
  on_luck:
    - Don't lean on luck. It moves when you put your weight on it.
  on_royalty:
    - A crown's a hat that lets the rain in. Never saw the appeal.
  on_nobility:
    - Lords and ladies. Got born, and been resting ever since.
  on_knights:
    - Don't trust a hero who's shiny. Means somebody else does the polishing.
  on_castles:
    - Thick walls, one door, ditch round it. Whoever thought of castles understood visitors.
  on_servants:
    - Anyone who can get dirty can learn to wipe up. Servants put up with too much.
  on_poverty:
    - No shame in being poor. Plenty in walking past it.
  on_soldiers:
    - Wars get started by people with dry feet. That's what sticks in my throat.
  on_guards:
    - Guards are like anyone. Some good, some bad, all worse in a special hat.
  on_law:
    - Law takes a hundred words to say don't. Then charges for them.
  on_prison:
    - Prison's a hard thing. I like a shut door, but from the side with the handle.
  on_thieves:
    - Thieving's taking the hours somebody worked. Makes my blood boil, that.
  on_pirates:
    - Pirate's a wet thief. Smuggler's a wet shopkeeper. Don't see the romance.
  on_killers:
    - Killing for wages. Lowest work there is, and I'm counting drains.
  on_spies:
    - No patience with spying. One face is enough trouble to carry round.
  on_politics:
    - Politics is people arguing over who holds the ladder. Roof's still leaking.
  on_taxes:
    - Rent and taxes. Only callers that never forget where you live.
  on_debt:
    - Hate the thought of owing. I'd sooner go without and grumble.
  on_money:
    - Money's slow coming and quick going. Never says goodbye, either.
  on_treasure:
    - Can't eat treasure, can't burn it, and everybody wants to visit. No good in it.
  on_jewellery:
    - Jewellery catches on things. Still, if it came from somebody, that's different.
  on_trade:
    - Name a price and mean it. Haggling's just two people lying by turns.
  on_gambling:
    - Gambling's throwing money down a hole, with a longer wait.
  on_religion:
    - What a person prays to is their affair. I like it done quietly.
  on_graves:
    - A grave should be dug right and kept tidy. Last thing you can do for anyone.
  on_illness:
    - Sickness is a rotten thing. Nothing to hit, and nobody to shout at.
  on_wounds:
    - Wounds want cleaning and resting. Being brave at them does nothing.
  on_medicine:
    - Don't like being prodded by doctors. Glad of them, mind. Both at once.
  on_poison:
    - Poison's a filthy business. Gives a body no chance at all.
  on_old_age:
    - One good thing about old age. People stop expecting you to be pleasant.
  on_children:
    - Children are loud and sticky. And I'd flatten anyone who hurt one.
  on_parents:
    - Parents. You end up with their voice in your mouth, like it or not. Goes deep, that.
  on_kin:
    - Family's family. Don't have to like them to lose sleep over them.
  on_marriage:
    - Marriage is a long haul. Anyone who gives it an honest go has my respect.
  on_romance:
    - Courting. All that sighing, when one plain sentence would do.
  on_friendship:
    - One friend's plenty, if it's a real one. None's too few. Even I know that.
  on_revenge:
    - I can see the pull of a grudge. Heavy thing to lug, though.
  on_swords:
    - A blade's for cutting. Anyone who twirls one wants it taking off them.
  on_archery:
    - Bows and arrows. At least it's a way of arguing without the conversation.
  on_guns:
    - Don't like anything that shoots. Makes a fool as dangerous as anyone.
  on_explosives:
    - Blowing things up. Ten years' work undone, and some idiot cheering.
  on_armour:
    - Armour's hot, heavy and chafes. Still beats a hole in you.
  on_fighting:
    - Nobody wins a fight. One of you just gets up sooner.
  on_tools:
    - Tools want cleaning and putting back. Shouldn't need saying. Always does.
  on_making_things:
    - Make a thing right and you make it once. Mend it before it's begging.
  on_building:
    - A building wants to be square and dry. The rest is showing off.
  on_wood:
    - Wood's honest stuff. Go with the grain or it'll tell you about it.
  on_stone:
    - Stone stays where it's put and doesn't chat. I like it.
  on_mining:
    - Digging's real work. Nobody ever talked a hole any deeper.
  on_metalwork:
    - Iron only listens when it's hot and being hit. I've some sympathy.
  on_rope_and_cloth:
    - Rope or cloth, it's the one frayed bit that decides. Never trust the rest.
  on_locks:
    - Fond of a lock. Says go away so I don't have to.
  on_carrying:
    - If it won't go in one bag, it's not needed. That's my view.
  on_machines:
    - Machines sulk same as people. Difference is, a thump sometimes helps.
  on_robots:
    - A machine that talks back. Can't think who felt there wasn't enough talk.
  on_fire:
    - Never turn your back on a fire. It's always hungry and never grateful.
  on_light_and_dark:
    - Dark suits me. Less to look at, and nobody waves.
  on_farming:
    - Farmers complain all year round. Only people I've heard do it properly.
  on_gardens:
    - Flowers are no use to anyone. Don't mind them, though. The small ones.
  on_forests:
    - Trees stand close together for years and never speak. Good neighbours.
  on_mountains:
    - Mountains are just ground being awkward. Don't see why it should be encouraged.
  on_caves:
    - Don't trust it underground. Too much overhead, and no say in it.
  on_wastes:
    - Bog, desert, wilderness. Horrible places. Nobody there, though, so it evens out.
  on_rivers:
    - Never trust a river for looking quiet. It's busy underneath.
  on_water:
    - Clean water's worth more than anything they put in fancy bottles. Hate seeing it wasted.
  on_the_sea:
    - The sea's too big, won't keep still, and you can't drink it.
  on_boats:
    - A boat's a leak that hasn't started yet. Stuck with the company, too.
  on_travel:
    - Travel. Go all that way and it's still you, with blisters.
  on_maps:
    - Maps are drawn by people sitting down. It shows.
  on_vehicles:
    - Anything on wheels goes fine till you're too far out to walk back.
  on_adventure:
    - Adventure's what people call it when they didn't pack properly.
  on_towns:
    - Towns are too many people too close, all saying good morning.
  on_camping:
    - Took folk long enough to invent the roof. Camping's plain ingratitude.
  on_the_sky:
    - Stars are all right. Long way off and no noise. I look, sometimes.
  on_cold:
    - Cold keeps idlers indoors. Best thing I can say for it.
  on_storms:
    - A storm has its shout and clears off. Drizzle's what I can't forgive.
  on_heat:
    - Can't stand heat. You can dress for cold. Heat, you just stand there and cook.
  on_sleep:
    - Sleep's the best part of the day, and I miss the whole thing.
  on_bread:
    - Bread should have a crust that fights back. Otherwise it's bedding.
  on_meat:
    - Meat wants salt and a fire. Anything more is interfering.
  on_sweets:
    - Cakes and sweets are for infants. Not saying I'd leave one lying.
  on_fruit_and_greens:
    - Give me an onion over any fancy fruit. Keeps all winter and keeps people off.
  on_cooking:
    - Food should be hot, and enough, and not discussed.
  on_drink:
    - Drink makes people think I want to hear it. That's my objection.
  on_tea:
    - A hot drink wants to be strong and black and taken in silence.
  on_tobacco:
    - Tobacco stinks. Stops a mouth talking, though, so I'm torn.
  on_clothes:
    - Clothes are just getting comfortable when people start saying throw them out.
  on_boots:
    - Bad boots'll ruin a day quicker than bad news. Feet don't forget.
  on_hair:
    - Hair grows, you cut it, it grows. Don't see what there is to be vain about.
  on_washing:
    - Soap and scrubbing, fine. It's having to do it again tomorrow that galls me.
  on_smells:
    - Sooner an honest stink than perfume. Perfume's hiding something.
  on_music:
    - Most music's noise. The odd slow one gets under my ribs, and I resent it.
  on_dancing:
    - Dancing. All that walking and you finish where you started.
  on_parties:
    - Best bit of any party is the door shutting behind you.
  on_shows:
    - Don't like performers. Always worried they'll pick me out of the crowd.
  on_art:
    - A picture should look like the thing. A poem should be short.
  on_books:
    - A book shuts up when you close it. Puts it ahead of most company.
  on_learning:
    - Best way to learn is watch, keep quiet, and get it wrong yourself.
  on_sums:
    - Sums are right or they're wrong. Nobody's feelings come into it. Suits me.
  on_letters:
    - Any message over three lines is after something, if you ask me.
  on_history:
    - History's the same fools in different hats. Don't need it written down.
  on_games:
    - Don't like games. I get to caring, and then I'm cross all evening.
  on_hiring:
    - Turn up, do the job, get paid on the day. All there is to work.
  on_gifts:
    - Never know what to do with my face when there's presents.
  on_gossip:
    - Gossip's picking through other folk's washing. Got no use for it.
  thing_given:
    - Hm. Didn't ask for it. Thanks, though.
    - Mine now, is it? Right.
    - Don't expect a speech.
