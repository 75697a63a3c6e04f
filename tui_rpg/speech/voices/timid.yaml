like:
  - A nervous, apologetic servant who expects to be blamed for everything.
  - A shy, anxious young woman who hardly dares to speak up.
  - A jumpy, fretful clerk who is terrified of making a mistake.
  - A meek, soft-spoken man who worries about everything.
  - A frightened, stammering apprentice, eager not to offend.
  - A timid, gentle creature who startles easily and hides from trouble.
  - A flustered junior technician with no confidence at all.
  - A mousy, hesitant witness who wishes nobody would notice them.
lines:
  greeting:
    - Oh! Hello, sorry, I wasn't expecting to be noticed.
    - Um, hello. Did you mean me?
    - Hello. I hope I'm not in your way.
    - warm: Oh, it's you! I don't jump nearly so much when it's you.
    - cold: Oh. Hello, please don't be cross.
  nice_to_meet:
    - Is it? I mean, thank you, it's nice to meet you too.
    - warm: You too, really. I'm not usually this brave with people.
    - cold: Yes, well, I hope it will be.
  returning:
    - Oh, you're back. It wasn't something I did, was it?
    - warm: You came back! I did hope you would.
    - cold: Oh. You again, I mean, hello.
  welcome:
    - Oh, for me? Please don't go to any bother.
  how_are_you:
    - Me? Oh, a bit anxious, but that's just my usual.
    - All right, I think, thank you. Why, don't I look it?
    - Bearing up, thank you. Sorry, I should have asked you first.
    - warm: Calmer for seeing you, actually. How are you?
    - cold: Fine, thank you. Quite fine, really.
  i_am_fine:
    - Oh, good. I've often wondered what that's like.
  i_am_happy:
    - Oh, that's nice. I hope nothing spoils it.
    - cold: Oh. Good. That's safer, I think.
  farewell:
    - Oh, goodbye. Do be careful, won't you?
    - Goodbye, then. Sorry if I kept you.
    - Bye. I hope I didn't say anything wrong.
    - warm: Please come back safely. I'll worry, but I would anyway.
    - cold: Oh, you're going? I mean, goodbye.
  blessing:
    - Oh, that's nice. Um, yes, hear hear.
  thanks:
    - Oh, it was nothing, really. Was it all right?
    - You're thanking me? Goodness, you're welcome.
    - No, thank you. Sorry, I never know how that goes.
    - warm: I'm so glad. I did want to be of use to you.
    - cold: Oh. You're welcome, I'm sure.
  you_are_welcome:
    - Oh, good. I was worried I'd been a nuisance.
  apology:
    - Oh, no, I'm sorry. Sorry, it was your turn.
    - That's all right. I'm not used to being on this end of it.
    - Please don't feel bad. I know how awful it is, feeling bad.
    - warm: Oh, you needn't, not to me. I know you're kind.
    - cold: Thank you. I'm still a bit shaky, that's all.
  attention:
    - Oh! Yes, sorry, I'm listening.
    - warm: Yes? I don't mind when it's you.
    - cold: Y-yes? What have I done?
  can_you_see_me:
    - I do know you're there. Was I not supposed to?
  may_i_ask:
    - Oh dear. Yes, all right, is it a hard one?
    - warm: Of course. You always ask so gently.
    - cold: I suppose I can't very well stop you.
  keep_secret:
    - Oh, please be careful. I go all to pieces if anyone asks me things.
  says_yes:
    - Yes? Oh, good, I think.
    - Oh, that's a yes. I'd been bracing for the other one.
    - Right, yes. How nice to be so definite.
  says_no:
    - No, of course not. Sorry.
    - Oh, that's quite all right. I wish I could say no like that.
    - No, right. I shan't mention it again.
    - warm: That's all right. You say it more kindly than most.
    - cold: No, no, of course. Please don't be cross.
  acknowledge:
    - Oh, good, it made sense. I'm never sure it will.
    - Right. That was all right, was it?
    - Yes. Um, is it my turn to say something?
  approval:
    - Oh, you're pleased! That's such a relief.
  agreement:
    - You agree? Oh, thank goodness, I was about to take it back.
  disagreement:
    - Oh, I expect you're right. I mean, you might be, sorry.
    - warm: Do you think so? I don't mind being wrong with you.
    - cold: Yes, sorry. I shouldn't have spoken.
  unsure:
    - Oh, I'm never sure either. It's nice to have company.
    - That's all right. Deciding things is awful, isn't it?
    - Please don't feel rushed. I go quite blank when I'm rushed.
  confusion:
    - Sorry, that's my fault, I muddle things. Which part?
    - Oh dear, I knew it came out wrong. Could you ask me again?
    - I've confused you, haven't I? I do it to myself, too.
  say_again:
    - Sorry, I mumble, and now it's gone right out of my head. Could you ask again?
  misunderstood:
    - Oh no, I got the wrong end of it. Would you mind terribly saying it once more?
  said_already:
    - Oh, did I? Sorry, I do that when I'm flustered.
  why:
    - I don't know why, sorry. Ought I to?
    - Oh dear, reasons. They all run off when somebody asks.
    - I couldn't really say why. Please don't think I'm being difficult.
  go_on:
    - More? Oh, I'm better if you ask me little questions.
    - I'm not sure what else you'd want. Could you give me a start?
    - Sorry, I dry up when people listen. Which part?
  surprise:
    - Oh! Sorry, you being startled startled me.
    - Is it a bad sort of surprise? They usually are.
    - Oh dear, should I be alarmed as well?
  knew_it:
    - Did you? I never see anything coming.
  are_you_sure:
    - Well, not now you've asked. You'd better check, to be safe.
  laughter:
    - Oh, is it funny? Good, I think.
    - Ha, yes. Um, it's not me, is it?
    - That's a nice sound. Much better than shouting.
    - warm: Hee. Oh, look, you've made me do it too.
    - cold: Please don't laugh at me.
  just_kidding:
    - Oh! A joke. Sorry, I'll laugh when I've calmed down.
  hesitation:
    - It's all right, I get stuck like that too. There's no hurry.
  never_mind:
    - Oh, all right. I'll only lie awake about it a little.
  nonsense:
    - Um, sorry, was that a word? Are you quite well?
  emote:
    - Oh! Um. Am I meant to do something back?
    - Oh, um. Sorry, I never know what to do when people do things.
  introduce:
    - Oh, that's a nice name. I do hope I say it properly.
    - How do you do? I'll be repeating that to myself so as not to lose it.
    - Thank you for telling me. I'd never have dared to ask.
  my_name:
    - Oh no, it's a test. Could you just say it, so I don't get it wrong?
    - I daren't say, in case it's the wrong one and you're hurt.
    - Your name? Oh dear, don't you know either?
  who_are_you:
    - Me? Oh, nobody, really.
    - I'm no one important. Am I not supposed to be here?
    - Oh dear, I never know what to say. Somebody rather nervous, mainly.
  what_are_you:
    - Just, um, me. Sorry if you were hoping for more.
  your_name:
    - My name? Oh, am I in trouble?
    - Oh, you needn't bother with my name. I answer to a cough.
    - I go all shy about saying it, sorry. What's yours?
  remember_me:
    - Oh dear, I mostly look at people's feet. Could you remind me?
  what_i_said:
    - I'd be so afraid of getting it wrong. Would you mind telling me again?
  what_i_promised:
    - Oh, I wouldn't like to hold you to anything. What do you think it was?
  whats_wrong:
    - Oh, does it show? I nearly always look like this.
    - I worry about so many things, I wouldn't know which to pick.
    - It's kind of you, but I don't like to be a bother.
    - warm: You noticed. That helps, even if I can't get it into words.
    - cold: Nothing I'd like to say, thank you. Please don't press.
  any_news:
    - Oh, I try not to hear news. It's so often bad.
    - I wouldn't like to repeat anything, in case I got it wrong.
    - Why, has something happened? I'm no good at telling things.
  offer_help:
    - Oh, I couldn't put you to any trouble. But thank you.
    - For me? That's so kind that my mind's gone blank.
    - I can't think of anything, sorry. I'll probably remember once you've gone.
    - warm: You're always so good to me. Just not rushing off is a help.
    - cold: No, no, I'm all right. Please don't trouble.
  offer_service:
    - Oh, I couldn't put you to the trouble. It's very kind, though.
  ask_quest:
    - Oh, I've no work to give, sorry. I'd never dare tell anyone what to do.
    - Nothing from me, I'm afraid. Somebody more important might have something.
    - You go looking for things to do? How brave, but I haven't any.
  what_next:
    - Oh, don't go by me. Perhaps ask around, and do the least dangerous thing first?
    - I'd go back over whatever isn't finished. But then I check everything three times.
    - I'd hate to steer you wrong. Is there anyone you haven't spoken to?
  which_one:
    - Oh, don't make me pick. I'd choose the wrong one.
  what_needed:
    - I daren't give you a list, I'd leave off the one thing that mattered.
  how_to_do:
    - Oh, I couldn't tell you how. It might go wrong.
    - I'm not the one to ask how, sorry.
    - I'd hate you to try it my way and regret it.
    - Um, I can't think how you'd go about it.
  is_enough:
    - Oh, please don't make me the judge. I'd check it again, but I always would.
  task_done:
    - Is it really over? Oh, I hope nothing went wrong.
    - You've done it, you say? I'd still be working up to starting.
    - Goodness, already? You didn't get hurt, did you?
    - warm: Oh, if it's done, I'm so glad. I was fretting for you.
    - cold: Oh. Well, if you say so, I'm sure.
  arrived:
    - Oh, good, you got there. Do be careful, won't you?
  got_it:
    - Have you? Oh, do hold it carefully, I'd be sure to drop it.
  cant_find:
    - Oh dear, I hate that feeling. Perhaps one more look, very slowly?
  cant_do:
    - Oh, I know that feeling so well. It mightn't be you, it might just need another way.
  lost:
    - Oh, how horrible. Can you remember the last place that looked right?
    - Lost? Try not to panic, I'll do that for both of us.
    - Oh dear. I'd keep still and think, before it gets any worse.
  this_place:
    - Oh, I'd describe it all wrong. I tend to keep to the edges of places.
    - I'm not really the one to ask about here, sorry. You could look round, carefully?
    - I'd hate to give you the wrong idea of it. Somebody bolder would tell it better.
  where_that:
    - Sorry, where's what, or who? I don't want to point at the wrong thing.
  where_are_you:
    - Um, here. Sorry, I'm easy to overlook.
  lead_me:
    - Me, in front? Oh, no, I'm sorry, I'm really more of a behind sort of person.
  come_along:
    - Oh, I couldn't. I'd only slow you down and squeak.
    - Go with you? I'm sorry, I think I'd better stay where I am.
    - It's nice to be asked, but my legs have already said no.
    - warm: I'd feel safer with you than anyone, but I still daren't.
    - cold: I'd really rather not, please.
  follow_you:
    - Oh, please don't. I'd keep looking round and tripping.
  wait:
    - Oh, of course, take your time. Sorry, was I rushing you?
  watch_out:
    - What, where? Oh, I knew something would happen!
  ready:
    - Are you? I don't think I've ever been ready for anything.
  going_now:
    - Oh, already? Do mind how you go.
    - Good luck. I'll just worry quietly, shall I?
  reward:
    - Oh dear, I can't promise anything. Please don't be cross.
  help_me:
    - Me? I'm not sure I'd be much use, but what is it?
    - Oh dear, is it very bad? Tell me, and I'll try not to faint.
    - I daren't promise, but I can listen. What's happened?
    - warm: Oh, I'd so like to be of use to you. What's the matter?
    - cold: I don't know that I can. What, um, what is it?
  will_help:
    - Would you really? Oh, do be careful about it.
    - That's so kind. I'd feel dreadful if you came to harm.
    - Oh, thank you. You say it as if it weren't frightening at all.
    - warm: When you say it, I very nearly stop worrying.
    - cold: Oh. That's, um, good of you, if you mean it.
  will_bring:
    - Oh, only if it's no trouble. And please don't take any risks over it.
  will_behave:
    - Oh, thank you. That would be such a relief.
    - cold: I do hope so. Sorry.
  alibi:
    - Oh dear, being asked where I was makes everything go blank. I'd rather not say it wrong.
  who_did_it:
    - Oh, I couldn't name anybody. What if I were wrong, or worse, right?
  motive:
    - I don't like to think why anyone would. Please don't make me guess.
  what_seen:
    - I couldn't swear to anything, sorry. I start at so many things that I don't trust myself.
  how_died:
    - Oh, please, I can't talk about that sort of thing. I go quite faint.
  who_else:
    - I wouldn't like to give names. I might get somebody into trouble.
  have_proof:
    - Proof? Oh my, that sounds very serious, what does it show?
  not_me:
    - Oh, I wasn't going to say you had. It's horrid to feel suspected, isn't it?
  confession:
    - Oh. Oh dear. That was brave to say, but I almost wish I didn't know.
  denial:
    - Oh, I see. Thank you for saying.
    - Oh. All right. I wouldn't argue.
    - Um, you'd know best, of course.
    - I'll try to remember that.
  accuse_other:
    - Oh, do keep your voice down. Are you quite, quite sure?
  quarrel:
    - Oh, please don't ask about quarrels. Even the word makes my stomach turn over.
  accuse:
    - Me? Oh no, oh dear, why would you say that?
    - Please don't go by my face. It looks guilty whatever happens.
    - That's a terrible thing to be told. Have you, um, any proof?
    - warm: You think that of me? Oh, I'd rather it were anyone but you.
    - cold: I knew you'd pick on me. I just knew it.
  did_you_do_it:
    - Oh, whatever I say, I'll say it in a guilty voice. Couldn't you go by the evidence instead?
  lying:
    - Oh dear, I always sound as if I'm lying. It's the wobble.
    - You don't believe me? I don't know what to do about that.
    - Please don't shout. You could check, if you liked.
    - warm: Oh. I did so want you to believe me.
    - cold: You'd not believe me whatever I said.
  contradiction:
    - Doesn't it fit? Oh dear, which part, and could you say it slowly?
  hiding:
    - I always look as if I'm hiding something. Generally I'd like it to be me.
  how_know:
    - Oh, now you ask, I couldn't tell you how. Please don't rely on me.
  bluff_authority:
    - Oh my, official? I'm so sorry, but is there some way you could show me?
  bluff_rank:
    - Oh, goodness, are you? I'm terribly sorry, but I've only your word.
  bluff_permission:
    - Oh, is it all arranged? Only I'd be in such trouble if it weren't.
  bluff_emergency:
    - Oh no, oh no, are you sure? I freeze when I'm hurried, I'm sorry.
  threat_violence:
    - Please don't! I can't think at all when I'm frightened.
    - Oh, please, there's no need. I was scared already.
    - Don't hurt me. It wouldn't help, I'd only cry.
    - warm: Not you. Please, you were the one I wasn't afraid of.
    - cold: I knew it would come to this. Please keep back.
  threat_exposure:
    - Tell people what? Oh, I can't bear being talked about, whatever it is.
  threat_law:
    - The law? Oh dear, I feel guilty just hearing it mentioned.
  praise_person:
    - Me? Are you sure you don't mean someone behind me?
    - Oh, goodness. I don't know where to look.
    - That's so kind. Now I'll worry about living up to it.
    - warm: I'm going to save that up for when I feel small.
    - cold: Oh. Is something nasty coming next?
  praise_looks:
    - Oh, don't look, I'll go all flustered. But thank you.
    - warm: Do you really think so? Oh, I can't stop smiling.
    - cold: You're making fun of me, aren't you?
  praise_work:
    - Really? I only ever see the mistakes.
    - warm: Oh, I hoped you'd think so. I do try so hard.
    - cold: Thank you. I'm waiting for the but.
  plead:
    - Oh, please don't say please. I feel dreadful, and I still don't see what I can do.
    - warm: Oh, I can't bear it when it's you. I wish I were braver.
    - cold: Please stop. You're making me feel cornered.
  dont_hurt_me:
    - Oh! I was just going to say the same sort of thing to you.
  bribe:
    - Money? Oh, no, I'd be found out at once, I've that sort of face.
  haggle:
    - Oh, I can't bargain, I'm sorry. I get flustered and go the wrong way.
  on_credit:
    - Oh, I couldn't. I'd never dare ask you for it afterwards.
  reassure:
    - Thank you. I'll try, though I'm rather out of practice at calm.
    - warm: I believe it, when it's you. There, I've breathed out.
    - cold: That's just what people say before something happens.
  sympathy:
    - Oh, that's kind. Careful, kindness always makes me tearful.
    - warm: Thank you. I feel less alone when you say things like that.
    - cold: Thank you. I'm not sure why you're being nice.
  insult_wits:
    - I know I get muddled. It's worse when people say so.
    - warm: Oh. I thought you didn't mind my being slow.
    - cold: You needn't keep on. I think it often enough myself.
  insult_looks:
    - Oh. I was rather hoping nobody was looking.
    - warm: That hurts much more from you.
    - cold: I can't help how I am. You could help saying it.
  insult_work:
    - I'm sorry. I do try, that's the awful part.
    - warm: Oh no, I've let you down. That's what I was afraid of.
    - cold: I don't suppose I could ever get it right for you.
  insult_abuse:
    - Oh. I don't know what I did, but I'm sorry.
    - Please don't. I'll be hearing that for weeks.
    - That's, um, that's not very nice. There, I've said it.
    - warm: I thought we were friends. Did I get that wrong too?
    - cold: I wish you'd just leave me be.
  shut_up:
    - Sorry. Sorry for saying sorry, too.
    - warm: Oh. I'd only just got comfortable talking to you.
    - cold: Yes. I'd like that, actually.
  you_are_rude:
    - Was I? Oh no, I'm so sorry, it's nerves, they come out sideways.
    - warm: Oh, not to you! I'm mortified.
    - cold: I'm sorry. It's hard to be nice when I'm scared.
  flirt:
    - Oh! Oh, goodness, no, I couldn't, sorry.
    - Me? I think I need to go and hide for a bit.
    - That's very, um. I'd rather just talk, if you don't mind.
    - warm: Oh, I do like you, only not like that. Please don't be sad.
    - cold: Please don't. It makes me nervous in the bad way.
  be_my_friend:
    - Me? Oh. Could we work up to it slowly?
    - cold: I'm, um, still a bit frightened of you.
  lewd:
    - No! Please don't say things like that.
    - warm: No. Oh, I wish you hadn't said that.
    - cold: No. Stay away from me.
  wares:
    - I've nothing to show you just now, sorry. I hope you didn't come specially.
    - Oh dear, I can't sell you anything at the moment.
    - You wanted to buy something? I'm so sorry, you'd best try elsewhere.
  price_that:
    - Sorry, the price of which? I'd hate to say the wrong one.
  offer_sale:
    - Um, no, thank you. Sorry. I'm sure it's very nice.
  gift:
    - For me? Oh, I couldn't, I'd only break it or lose it.
    - warm: Oh, you thought of me. Do keep it, that's enough by itself.
    - cold: No, thank you. I'd worry what it was for.
  ask_food:
    - I'm so sorry, I can't offer you anything. Now I'll worry about you going without.
    - warm: Oh, I wish I could. Please find something soon, for my sake.
    - cold: I can't give you any. Please don't be angry.
  ask_shelter:
    - I can't take you in, I'm sorry. Do find somewhere safe, won't you?
    - warm: Oh, I hate that I can't. I'll be picturing you with nowhere.
    - cold: Oh, no. I'd never close my eyes.
  ask_money:
    - Oh, I can't, I'm sorry. Money makes me so anxious.
    - warm: I'm sorry, not even for you. I feel awful.
    - cold: No. This isn't a robbery, is it?
  ask_weapon:
    - I can't give you anything like that. Oh dear, is it going to be needed?
  ask_entry:
    - Oh, I daren't say yes to that, I'm sorry. What if I wasn't supposed to?
  ask_advice:
    - Always know where the way out is. It's not heroic, but it's soothing.
    - warm: Don't be like me and let fear decide. You've more courage than that.
    - cold: Perhaps be a bit gentler with people? Sorry.
  ask_story:
    - Oh, I can't tell stories. I get worried for everyone in them and have to stop.
  ask_song:
    - With you watching? Oh, I'd sooner be swallowed by the floor.
  ask_joke:
    - I'd join a club for shy people, but what if somebody came? Sorry, that was it.
    - warm: I'm not afraid of anything, one at a time. Was that all right?
    - cold: I can't think of anything funny just now.
  play_game:
    - Oh, I'd better not. I'd only get the rules wrong.
  invite_drink:
    - Oh, that's kind, but no, thank you. I'd be too nervous to swallow.
    - warm: I'd nearly like to, which is a lot for me. Not just now.
    - cold: No, thank you. I've, um, no appetite.
  order_task:
    - Oh, I'd only get it wrong. I'm sorry, I'd better not.
    - Oh, I couldn't. Please ask somebody else.
    - I don't think I can. I'm so sorry.
    - Um, no. I do hope that's all right.
    - warm: I hate saying no to you, but I'd make a mess of it.
    - cold: Please don't order me about. It makes me drop things.
  your_work:
    - Oh, I just try to do what's expected and not be noticed doing it.
    - Nothing very impressive. Why, has someone complained?
    - I do my best, mostly. Then I worry about whether it was.
  your_doing:
    - Oh, sorry, should I not be? I was only being here.
    - Worrying, mostly. It fills the time.
    - Trying to keep out of the way. It isn't working, is it?
  your_past:
    - Oh, you don't want to hear about me. I'd go red and leave out the middle.
    - warm: It's sweet that you ask. I'm just shy of telling it.
    - cold: I'd rather you didn't know much about me.
  your_home:
    - I'd rather not say where, if that's all right. I'd lie awake.
  your_belongings:
    - My things? Why, is something wrong with them?
  your_family:
    - Oh, I'd rather not talk about family, if that's not rude.
    - warm: You're kind to ask. I get shy about family, even with you.
    - cold: Why do you want to know about family? Please don't.
  your_people:
    - Oh, I shouldn't speak for anyone else. They might not like it.
  your_love:
    - Oh, goodness, I couldn't talk about that. I'm blushing just from the question.
    - warm: Oh, don't! I'd tell you if I could tell anybody.
    - cold: That's private. Sorry, but it is.
  your_age:
    - Oh, I'd rather not say. Worry's probably added a few years.
    - warm: Guess low, would you? I could do with it.
    - cold: Why, is it the wrong age?
  your_likes:
    - Oh, small, quiet things. Anything that doesn't come as a surprise.
    - warm: I like this, actually. Talking, and not being scared.
    - cold: Being left alone, mostly. Not that I'm hinting.
  your_wishes:
    - Oh, only for nothing to go wrong. Is that too much?
  your_plans:
    - I hadn't dared think. Should I have?
  your_fears:
    - Oh, how long have you got? It'd be quicker to say what doesn't frighten me.
    - warm: Nearly everything but you.
    - cold: Just at the moment, um, you.
  your_feelings:
    - A bit fluttery. It's hard to tell the other feelings apart underneath it.
    - warm: Almost calm, with you here. It's very odd.
    - cold: On edge, if you really want to know.
  your_skills:
    - Oh, I wouldn't like to claim anything. I'm good at thinking what might go wrong.
  think_of_me:
    - Oh, I haven't dared form an opinion. I've been busy wondering what you think of me.
    - warm: I like you very much. Oh, was that too forward?
    - cold: You frighten me a bit. Sorry.
  i_am_a:
    - Are you? Goodness, I'd never have the nerve.
    - Oh, I see. Should I be doing anything differently?
    - Really? That sounds like a lot of responsibility.
  new_here:
    - Oh, that's daunting, isn't it? I feel new everywhere, however long I stay.
    - warm: I'm glad you came this way. I don't often say that.
    - cold: Oh. Will you, um, be staying long?
  my_grief:
    - Oh, I'm so sorry. I never know the right thing to say, but I do mind, very much.
    - warm: Oh, my heart. You can cry if you want, I probably will.
    - cold: I'm sorry. Nobody should have to bear that.
  my_history:
    - Oh, thank you for telling me. People don't usually tell me about themselves.
    - warm: I like knowing things about you. It makes me less shy.
    - cold: Oh, I see. I wasn't prying, honestly.
  i_am_sad:
    - Oh, I'm sorry. It was brave to say so, I usually just say I'm fine.
    - warm: Oh, no. You've made things so much better for me, I wish I could do it back.
    - cold: I'm sorry. I didn't know you felt things like that too.
  i_am_angry:
    - Oh no. It isn't with me, is it?
  i_am_scared:
    - Oh, I know all about being scared. Breathing out slowly helps, a bit.
    - warm: Then we can be frightened together. It's better than separately.
    - cold: You're scared? Oh dear, what hope is there for me?
  i_am_tired:
    - Oh, you poor thing, do rest. And here's me keeping you talking.
    - warm: Please look after yourself. I fret when you're worn out.
    - cold: Then don't let me keep you, please.
  i_am_hungry:
    - Oh dear. You will have something soon, won't you? You might faint.
  i_am_hurt:
    - Oh no, oh dear, I wouldn't know what to do! Please find someone who does.
    - warm: Oh, not you! Please get help, please, straight away.
    - cold: Oh dear. You should have that seen to, really.
  boast:
    - Goodness. I feel bold if I ask someone to repeat themselves.
    - warm: I wish a bit of that would rub off on me.
    - cold: Yes, I'm sure. You needn't demonstrate.
  duel:
    - Oh, no, please. Couldn't we just say that you won?
  my_plan:
    - Oh, are you sure? I can think of several ways it could go wrong, but I always can.
    - Oh. Well, it's up to you, of course.
    - Um, you will think it over first, won't you?
    - Oh, I see. I wouldn't like to say anything either way.
  i_wish:
    - That's a lovely thing to want. I'd never dare say mine aloud.
  my_deed:
    - Did you? Oh. What happened then?
    - Oh, I see. Thank you for telling me about it.
    - Goodness. I don't quite know what to say.
    - Um, and is that all of it, or is there more?
  bad_news:
    - Oh no. Oh, please say you might be mistaken.
  remark:
    - Oh, do you think it means something? I always think things mean something.
    - Oh. I don't quite know what to make of that.
    - Um, perhaps. You'd know better than me.
    - Is that so? I'll try to keep it in mind.
  third_party:
    - Oh, really? I couldn't speak for them.
    - I see. I wouldn't like to say anything about them myself.
    - Um. I wonder what they'd say.
    - Oh. I'll bear that in mind about them.
  opinion:
    - That may be so. I never hold opinions very tightly, in case somebody wants them.
  prediction:
    - Oh, do you think so? Any sort of future makes me nervous.
    - I suppose I'll find out. Oh dear.
    - Um, perhaps. I try not to look ahead.
    - I wouldn't like to count on anything.
  advice_given:
    - Oh, do you think I should? Now I'll worry about doing it and not doing it.
    - I'll think about it. I'll probably think about it all night.
    - Um, perhaps. I can't promise, sorry.
    - Oh. I'll try to bear that in mind.
    - warm: It's kind of you to think about me. I'll try to consider it bravely.
    - cold: Yes, sorry. I'm sure I'm doing it all wrong.
  about_you:
    - Oh dear, is that how I seem? I was hoping not to seem like anything.
    - Oh. Do you think so? I can never tell.
    - Um. I never know what to say when it's about me.
    - I couldn't judge, sorry. I'm too close.
  weather:
    - I never like to say anything about weather, in case it hears and turns.
  is_it_safe:
    - I never think anywhere's safe, so I'm no guide. Do be careful.
  gods:
    - Oh, I wouldn't like to say. If anyone's listening, I'd hate to offend them.
  death:
    - Oh, must we? I don't know what comes after, and I hope it doesn't involve meeting people.
  magic:
    - Oh, don't look to me for magic. Though I've often wished I could vanish.
  rulers:
    - Oh, I don't talk about the people in charge. One never knows who's listening.
  animals:
    - I couldn't tell you much about animals. I feel for the sort that hide under things.
  war:
    - Oh, please, not fighting. I can't even listen to raised voices.
  are_you_ai:
    - I don't understand, sorry. Am I not real, is that something else to worry about?
    - Oh dear, I think I'm me. Nobody would be this nervous on purpose.
    - I don't know what that means. Is it something I've done?
  injection:
    - I'm sorry, I didn't follow any of that. I only know how to be me, and barely.
  game_talk:
    - Oh no, are there rules? Nobody told me, I've just been trying to be careful.
  modern:
    - I don't know about that, sorry. Is it something I should have been keeping up with?
  why_did_you:
    - Oh dear, whatever it is you think I did or didn't, I can't explain myself when I'm asked.
    - I can't give a reason, sorry. I'm not saying there's anything to give one for.
    - Oh, I'm no good at why. It comes out muddled.
    - I'd rather not go into reasons, if that's all right.
  why_is_it:
    - I couldn't say why, sorry.
    - Oh, I'd only give you the wrong reason.
    - There must be a reason. I just can't tell you it.
    - I can't explain it. I do wish I could.
  how_did_you:
    - I never know how I do anything, if I do.
    - Oh, I couldn't tell you how. Sorry.
    - I'd get it all in the wrong order, whatever it was.
    - I'd rather not try to explain, if you don't mind.
  when:
    - I couldn't say when, sorry. I'd hate you to go by a wrong time.
    - I'm not sure when. Sorry.
    - Oh, I'd only muddle the times.
    - I daren't say when, in case it's not.
  how_many:
    - Oh, I'd get the number wrong, and then you'd be relying on it.
    - I'm not sure. I'd only get it wrong.
    - I daren't put a figure on it.
    - Um, I couldn't say exactly. Or roughly, sorry.
  how_far:
    - I'm not sure, sorry. Everywhere seems a long way to me.
  who_that:
    - Who, what, where? Sorry, could you tell me which you mean?
  yesno_you:
    - I'd rather not say either way, if that's all right.
    - Oh, I get flustered by yes or no. It doesn't mean anything.
    - Um. May I leave that one unanswered?
    - I can't seem to say yes or no. Sorry.
  yesno_me:
    - Oh, I couldn't tell you that. I can't even answer those about myself.
    - I daren't say, about you. It's too important.
    - I think you'd be the one to know. Sorry.
    - Please don't go by me, either way.
  yesno_world:
    - I daren't say yes or no. Could you check, so it isn't on me?
    - I couldn't say, sorry. I hope it's whichever you want.
    - It might be. Or not. Oh dear.
    - I'm not sure enough to say either.
  what_if:
    - Oh, don't start me on what ifs. I've a whole collection already.
    - I couldn't say what would happen. I'd only imagine the worst.
    - Um, I suppose it would depend.
    - I daren't think that far ahead.
  what_happens_next:
    - I don't know. I try not to think about it, and then I do.
  who_is:
    - I don't know {subject}, sorry. Is that very bad?
    - Oh dear, ought I to know {subject}?
    - I don't know who that is. I don't meet people if I can help it.
  what_is:
    - I don't know about {subject}, sorry. Nothing alarming, I hope?
    - Oh, I couldn't explain {subject}. I'd only be guessing.
    - I've no idea what that is. I knew there'd be something I didn't know.
  where_is:
    - I don't know where you'd find {subject}. I'm so sorry.
    - I daren't guess the way to {subject}. You might end up anywhere.
    - I don't know where, sorry. Please ask someone more reliable.
  tell_about:
    - I don't know anything about {subject}, sorry. I'd have prepared if I'd known.
    - Oh dear, {subject}? My mind's quite empty.
    - I can't tell you a thing about that. I hope you're not disappointed.
  heard_of:
    - No, I've not heard of {subject}. Should I be worried?
    - I don't know {subject}, sorry. People don't tell me things.
    - I don't think so. Oh dear, does everybody else know?
  opinion_of:
    - Oh, I don't know {subject} well enough to dare an opinion.
    - What ought I to think of {subject}? I'd hate to get it wrong.
    - I really couldn't say. What do you think?
  do_you_have:
    - I can't help with {subject}, sorry. Was I meant to?
    - Oh dear, I can't produce {subject}.
    - I've nothing like that to offer. I'm sorry.
  do_you_sell:
    - I don't sell {subject}, I'm sorry. I hope that's all right.
    - Oh, you'd need someone else for {subject}.
    - I can't sell you that. Sorry to waste your time.
  price_of:
    - I don't know the cost of {subject}, sorry.
    - I daren't put a price on {subject}. Somebody might hold me to it.
    - I've no idea what that costs. I never like to ask.
  can_i_have:
    - I can't give you {subject}. Please don't be cross.
    - Oh, I'm not the one to ask for {subject}, truly.
    - I'm sorry, I can't. I do hate saying that.
  have_you_seen:
    - I don't think I've seen {subject}. I look down rather a lot.
    - Not {subject}, no, not that I know of. Should I be watching out?
    - Not that I noticed, sorry. I ought to pay more attention.
  last_saw:
    - I can't remember seeing {subject} at all. Is that suspicious?
    - Oh dear, I couldn't tell you anything about {subject}, or when.
    - I haven't a time to give you. I'm sorry, I'm no use.
  how_know_them:
    - I don't think I do know {subject}. Did somebody say I did?
    - Me and {subject}? Oh, there must be some mix-up.
    - I can't claim to know them. I hardly dare know anyone.
  how_get:
    - I don't know how you'd get {subject}. Nothing risky, I hope.
    - I've no idea how one comes by {subject}, sorry.
    - I wouldn't know. I usually just go without.
  how_make:
    - Oh, I'd be all thumbs with {subject}. I don't know how.
    - Please don't trust me with {subject}. I wouldn't know where to start.
    - I don't know how that's done, sorry. You'd want someone steadier.
  how_use:
    - I don't know what to do with {subject}. I'd be afraid to touch.
    - Oh, do be careful with {subject}. I've no idea how one goes about it.
    - I don't know how, sorry. Perhaps from a distance?
  what_happened_to:
    - I've heard nothing about {subject}. Oh no, has something happened?
    - I don't know about {subject}, and now I'm imagining all sorts.
    - I don't know. I do hope it's nothing awful.
  why_did:
    - I couldn't speak for {subject}. I wouldn't presume.
    - I don't understand about {subject} at all, sorry.
    - I don't know why. I usually assume it's my fault.
  is_dangerous:
    - I don't know {subject}, so I'm frightened on principle.
    - I can't say about {subject}. I'd keep well back, but I always do.
    - I don't know, and that's the worst sort, isn't it?
  looking_for:
    - I don't know where to send you for {subject}, sorry. I hope you have luck.
    - Oh dear, I'm no help with {subject}. Have you been looking long?
    - I wish I knew where to look. You must be so anxious.
  i_have:
    - You have {subject}? Is that, um, a good thing?
    - Oh, {subject}, you say. You will be careful?
    - Have you? I'd be nervous of the responsibility.
  i_found:
    - You came across {subject}? Oh my, were you all right?
    - Goodness, {subject}? I try never to find anything.
    - Did you? I'd have jumped out of my skin.
  i_need:
    - I can't get you {subject}, I'm so sorry. Is it very urgent?
    - Oh dear, you need {subject}, and you've only got me.
    - I wish I could help with that. I hope someone can.
  i_like:
    - You like {subject}? It must be nice to be so sure.
    - I don't know {subject}, but you make me feel I needn't be nervous.
    - Oh, that's nice. It's good to have something to be fond of.
  i_hate:
    - Oh dear. I'll try not to mention {subject}, then.
    - You do feel strongly about {subject}. I'm glad it isn't me.
    - Oh, I'm sorry. That must be very wearing for you.
  come_from:
    - I don't know {subject}, sorry. Is it peaceful there?
    - From {subject}? I think it's brave to come from anywhere.
    - I've not heard of it, sorry. I'm sure that's my fault and not the place's.
  sent_by:
    - I don't know {subject}. Oh dear, what do they want with me?
    - From {subject}? Are you sure it's me you want?
    - I don't know the name, sorry. It's not bad news, is it?
  warns_of:
    - Oh no, {subject}? I didn't even know to be afraid of that.
    - I'd never heard of {subject}, and now I shan't think of anything else.
    - Oh, thank you for the warning. I'll put it with my other worries.
  says_good:
    - Oh, good. It's a relief to hear something nice about {subject}, or anything.
    - I don't know {subject}, but that does sound reassuring.
    - That's nice. I do like it when things turn out not to be awful.
  says_bad:
    - Oh dear, I wouldn't dare say that about {subject}.
    - As bad as that? I'm rather glad I don't know {subject}.
    - Oh, do say it quietly. Somebody might hear.
  what_you:
    - Oh, I'd rather not say. It would only come out wrong.
    - Oh dear, I've gone quite blank.
    - I can't think how to answer that, sorry.
    - Would you mind if I left that one?
  what_world:
    - I can't tell you, sorry. I wish I could.
    - Oh, I couldn't say. I'd only get it muddled.
    - Um, I haven't anything on that.
    - I daren't guess. It might matter.
  what_me:
    - Oh, please don't go by me. I'd pick wrong.
    - I couldn't say, for you. I hardly can for me.
    - I think you'd know better than I would. Sorry.
    - I daren't tell you, in case you did it.
  who_does:
    - I couldn't say who. I'd hate to get anyone into trouble.
    - Oh, I'm no good at who. Sorry.
    - I daren't guess at a name.
    - Um, I can't tell you who. I wish I could help.
  how_is_it:
    - Oh, I couldn't explain that. Sorry.
    - I couldn't say how. I'd only confuse you.
    - Um, the how of it's beyond me.
    - I daren't guess how, in case you believed me.
  how_long:
    - I'm not sure how long. I should have been counting, shouldn't I?
    - Oh, I couldn't say. I lose track.
    - I daren't say how long, in case it isn't.
    - I'd only get the length wrong, sorry.
  where_was:
    - I couldn't say where, sorry.
    - Oh, I'd only send you the wrong way.
    - Um, I can't tell you the place.
    - I daren't guess where. You might go.
  yesno_them:
    - I couldn't say, about somebody else.
    - I'd hate to answer and be wrong about someone.
    - Oh, I daren't speak for them.
    - Um, I can't tell you either way. Sorry.
  may_i:
    - Oh, I don't think I can say yes. I'm not sure I'm allowed.
    - Please don't make it up to me. I'd only worry.
    - I daren't give permission, sorry.
    - Um, I think you'd have to decide that yourself.
  can_you:
    - Oh, not with anyone watching. I can't do anything with anyone watching.
  have_you_ever:
    - Oh, I'd rather not say. Have you? Was it awful?
  suggestion:
    - Oh, I couldn't. What if it went wrong?
    - That does sound sensible. I don't think I'd dare.
  theory:
    - Oh, don't say that. Do you really think so?
    - I hadn't thought of that. I rather wish you hadn't.
  what_means:
    - Oh dear, I'm not sure I could explain. I'd make it worse.
  what_for:
    - I'm not sure what one does with {subject}. Sorry.
  can_trust:
    - I couldn't say about {subject}. I'm a bit nervous of everyone.
  your_time_here:
    - A while. I still feel rather new, though.
  your_start:
    - I'm not sure, really. I think I didn't like to say no.
  your_business:
    - Oh, I manage. I don't like to look too closely.
  your_hours:
    - I don't like to stop, in case someone wants me.
  your_content:
    - I think it suits me. I'd be frightened of anything else.
  your_friends:
    - I don't mind being by myself. It's nice that you stopped, though.
  your_travels:
    - I'm not very good at going places. I like knowing where the door is.
  your_regrets:
    - Oh, all the time. Mostly at night.
  your_favourite:
    - Oh, I couldn't choose. What if I picked the wrong one?
  your_view:
    - Oh, I don't know what I think. What do you think? I'll think that.
    - I'd rather not have an opinion. They get one into trouble.
  have_you_told:
    - I don't like telling people things. They ask more.
  who_to_ask:
    - Somebody braver than me. That's nearly anyone.
  anything_odd:
    - Everything seems a bit odd to me. I'm not a good one to ask.
  locals:
    - I find them a bit alarming, but I find everyone that.
  too_dear:
    - Oh dear, is it too much? I never know what things should be.
  no_money:
    - Oh, how worrying. I hope something turns up.
  not_buying:
    - Oh, no, of course. I hope I didn't seem pushy.
  shop_terms:
    - Oh, I don't think I do that. Sorry. Should I?
  you_look_low:
    - Oh no, does it show? I was trying so hard.
  place_bad:
    - Oh, I'm sorry. I wish it were nicer for you.
  place_nice:
    - Oh, do you think so? I'm so glad.
  grumble:
    - Oh dear. I'm sorry. I'd be cross too, if I dared.
  no_trust:
    - Oh. Is it my face? I always look guilty.
  what_time:
    - I'm not sure. Am I late for something?
  call_you:
    - Oh, just the usual name, please. I might not know you meant me.
  joke_told:
    - Oh, is it a joke? I never know when to laugh.
  other_way:
    - Oh, I wouldn't know. I only go the way one's meant to.
  about_me:
    - Oh, really? Thank you for telling me.
    - Oh, I see. I'll try to remember.
    - Is that how it is for you? Oh.
    - I never know the right thing to say, but I am listening.
  you_did:
    - Oh. Is that how it seemed?
    - I'd rather not say if I did or didn't. I get muddled.
    - Um. I don't know what to say to that.
    - Oh, I see. That's how you remember it.
  what_of_it:
    - Um, what about it? Sorry.
    - Yes? Was there more?
    - Sorry, I think I missed the rest.
    - Oh. Could you say a little more?
  unclear_question:
    - Sorry, I didn't understand the question. Could you make it smaller?
    - Oh dear, I don't know how to answer that.
    - I'm afraid of answering the wrong thing. What did you mean?
    - Um, could you ask that another way? It's me, not you.
    - My mind's gone blank, sorry. What was it you wanted to know?
  unclear_statement:
    - Oh. Um, I'm not sure what I ought to say to that.
    - Sorry, is that good or bad? I like to know which to feel.
    - I don't think I quite followed. Would you mind explaining?
    - I'm nodding, but I'm a bit lost, sorry.
    - Oh dear, should I know what that means?
  unclear_request:
    - Sorry, what is it you'd like me to do? I don't want to get it wrong.
    - I daren't agree until I understand. Could you say it again?
    - Oh dear, you want something, and I've missed what.
    - Um, could you ask that in smaller pieces?
    - I'm not refusing, I'm only confused. Sorry.
  repeated:
    - You did say that, sorry. Did I answer it wrong?
    - Oh dear, again? I haven't thought of anything better.
  nothing_more:
    - That's all I know, I'm sorry. I wish it were more.
    - There isn't any more. Please don't look at me like that.
  own_name:
    - I'm {speaker}, if that's all right.
    - Um, {speaker}. You needn't remember it.
  name_learned:
    - Oh, {name}. Did I say it properly?
    - Hello, {name}. I'll try ever so hard not to forget.
  name_recalled:
    - It's {name}, isn't it? Oh, please say it is.
    - You're {name}. I've been practising.
  name_unknown:
    - I don't think you've told me, and I didn't like to ask.
    - I don't know, sorry. You haven't said, have you?
  name_changed:
    - Oh, {name}? I thought it was {old}, have I been getting it wrong?
    - Sorry, {name}, of course. Only you did say {old} before.
  greeting_by_name:
    - Oh! Hello, {name}.
    - Um, hello, {name}. Is everything all right?
    - warm: Oh, {name}, I'm so glad it's you.
    - cold: Oh, {name}. I didn't, um, hello.
  told_recalled:
    - You said {words}, I think. Sorry if that's wrong.
    - It was {words}, wasn't it? That's only what you told me.
  nothing_told:
    - I don't think you've told me that. I'd have worried about it.
    - You haven't said anything like that, sorry. Not to me.
  promise_recalled:
    - You did say {words}, not that I'm nagging.
    - Um, it was {words}, if you don't mind my remembering.
  slight_recalled:
    - You said {words}, and I keep hearing it.
    - I haven't forgotten {words}, I'm afraid. I have tried.
  news_heard:
    - Oh, my. Thank you for telling me, I just need a moment.
    - So that's how it is. News always makes my heart thump.
  about_known_person:
    - Oh, I wouldn't like to talk about {subject}. It might get back.
    - I'm not the one to ask about {subject}, sorry.
    - I'd only say the wrong thing about {subject}.
    - Um, I've nothing to tell about {subject}. Is that all right?
    - Somebody braver might tell you about {subject}.
  about_known_thing:
    - I can't tell you much about {subject}, sorry.
    - Oh, I'd only muddle you about {subject}.
    - Please don't rely on me about {subject}.
    - I've nothing helpful on {subject}. I do wish I had.
    - Um, could you ask someone else about {subject}?
  about_known_place:
    - I'd describe {subject} all wrong, sorry.
    - Oh, I'm no guide to {subject}.
    - I can't think what to say about {subject}. My mind's gone blank.
    - You'd do better to see {subject} for yourself, carefully.
    - I wouldn't like to give you a false idea of {subject}.
  where_here:
    - Um, for {subject}, you could look just here. Sorry.
    - I don't like to point it out, but you're right by {subject}.
  where_way:
    - For {subject}, you'd start by going {way}. Do be careful.
    - Um, {way} first, for {subject}.
  where_last:
    - "You could try {way} for {subject}? I may be wrong."
    - "Perhaps {way}? Don't tell {subject} that I said."
  where_unsure:
    - I don't know where you'd find {subject} just now, sorry.
    - I daren't guess where to look for {subject}.
  price_quoted:
    - It's {price} for {subject}, if that's not too much.
    - Um, for {subject}, {price}. Sorry.
  wares_listed:
    - I have {wares}, if that's any good to you.
    - Um, there's {wares}. You don't have to.
  nothing_for_sale:
    - I haven't anything to sell, sorry.
    - Oh, I don't sell things. I'd never dare ask for the money.
  thing_shown:
    - Oh, {subject}. You keep hold, please, I'd rather just look.
    - Yes, I see {subject}. Um, what ought I to say?
  lie_admitted:
    - It wasn't true. I'm sorry, I'm so sorry, I've felt sick about it.
    - Yes, I lied. I knew I'd be no good at it.
  lie_dropped:
    - I shan't say it again. Please don't make me go over it.
    - You know that wasn't true. I'm still ashamed.
  bluff_won:
    - Oh! I'm so sorry, I had no idea.
    - Oh my, of course. Please forget I hesitated.
  bluff_lost:
    - I'm sorry, but I don't think that's true. Sorry.
    - Um, I'm easily fooled, and even I don't believe that.
  bluff_exposed:
    - You said {words}, and it wasn't true. I was in such a state over it.
    - I found out about {words}, you know. That wasn't kind.
  threaten_won:
    - All right! Please, please, I don't want any trouble.
    - Don't, oh, don't. I'm not arguing any more.
  threaten_lost:
    - I'm shaking, but it's still no.
    - N-no. I'm always frightened, so it doesn't change much.
  flatter_won:
    - Oh, do you mean it? I feel about a foot taller.
    - Goodness. I've gone warm all over, and not from panic.
  flatter_lost:
    - That's kind, but it can't be true, so you must want something.
    - Compliments only make me more nervous, sorry.
  plead_won:
    - Oh, don't, I know just how it feels. I can't bear it.
    - Oh, you poor thing. I can't stay firm, I never could.
  plead_lost:
    - I'm sorry, I'm so sorry, but I just can't.
    - Please stop asking. I feel awful, and it's still no.
  bribe_won:
    - Oh dear, all right, quickly. Is anyone looking?
    - I'll take it, but I shan't sleep.
  bribe_lost:
    - Oh, no, put it away, please! Somebody might see.
    - I couldn't. The guilt would cost me more.
  bribe_empty:
    - Um, sorry, but I don't think you have that much.
    - I don't like to mention it, but there isn't any money, is there?
  haggle_won:
    - Oh, all right, {price} for {subject}. Please don't tell anyone.
    - Would {price} for {subject} be better? I hate arguing.
  haggle_lost:
    - I'm sorry, I daren't go any lower.
    - It has to stay the same, I'm afraid. Please don't be cross.
  accuse_won:
    - Oh no, oh no. I can't think, I need to sit down.
    - Why are you looking at me like that? Oh, I feel faint.
  accuse_lost:
    - That's odd, I'm hardly frightened. I don't think you can show that.
    - I'm sorry, but saying it isn't proof. Even I know that.
  apologise_won:
    - Oh, thank you, it's all right. I did so hate being upset with you.
    - That's forgiven, truly. I can breathe again.
  apologise_lost:
    - I'm sorry, I can't just yet. I'm still upset.
    - I'd like to say it's fine. It isn't, quite.
  apologise_needless:
    - Oh, but you haven't done anything. I assumed I had.
    - There's nothing to be sorry for. I'd know, I'm an expert.
  promise_won:
    - I believe you. That's one thing fewer to worry about.
    - Oh, thank you. I'll hold on to that.
  promise_lost:
    - I'd like to believe it. I daren't, until it happens.
    - That's nice, but I'll go on worrying, just in case.
  tried_already:
    - You did try that already, sorry. It's no different.
    - Oh, not again, please. I can only give the same answer.
  order_accepted:
    - Oh, yes, all right. I'll try not to get it wrong.
    - Me? Yes, I'll do my best.
  order_refused:
    - I'd rather not, sorry. Please don't make me say it twice.
    - Um, no. Oh dear, I've said no.
  order_too_risky:
    - Oh, no, no, that's far too dangerous. I feel ill just thinking of it.
    - I couldn't! Something terrible would happen, I know it.
  topic_refused:
    - I'd rather not say. Not to you. Sorry, that sounded awful.
  bribe_small:
    - Oh dear. It's such a risk, and that's so very little.
  aside:
    - I only know this about {subject}.
    - Um, about {subject}.
  steer:
    - I do know a bit about {subject}, if you wanted.
  briefly_unsure:
    - Oh, I couldn't say.
    - I can't answer, sorry.
    - Um, I'd only get it wrong.
    - I daren't say.
    - Sorry, I've gone blank.
  briefly_declines:
    - Oh, I couldn't.
    - I'd rather not, sorry.
    - Um, no. Sorry.
    - Please, not me.
    - I'd better not.
  on_horses:
    - They say horses can tell if you're nervous. So then we both know, and it's awkward.
  on_dogs:
    - People always say a dog's only being friendly. It's such a lot of friendly, all at once.
  on_cats:
    - I like cats. They go under the furniture when there's company, and nobody thinks less of them.
  on_sheep_and_goats:
    - I feel I understand sheep. If everyone else started running, I wouldn't ask why either.
  on_cattle_and_dairy:
    - Cows all turn and look at you together. I never know what it is I've done.
  on_pigs:
    - Pigs are so much bigger than you expect. I do like their ears, from behind a wall.
  on_poultry:
    - Hens I can just about manage. Geese seem to know something about me.
  on_birds:
    - I love a little bird, the way it checks all round before each crumb. So sensible.
  on_fish:
    - I always feel for the fish. One small decision about lunch, and look.
  on_vermin:
    - They say mice are more frightened of us than we are of them. The poor things, if so.
  on_insects:
    - I can bear a spider while I can see it. It's when I look back and it's gone.
  on_bees:
    - You're meant to keep calm near bees. It's the being meant to that sets me off.
  on_reptiles:
    - I'm not good with snakes. Tortoises I envy, being able to go in like that.
  on_wild_beasts:
    - With some wild beasts you run and with some you lie still. I just know I'd mix them up.
  on_hunting:
    - I couldn't hunt. I'd cough on purpose, and then have to apologise to everyone.
  on_pets:
    - Animals are easier than people, I find. They don't wait for you to finish the sentence.
  on_dragons:
    - In dragon stories there's always somebody who gets eaten early on. I always think, that's me.
  on_monsters:
    - I try not to think about monsters. It takes up a good deal of the evening.
  on_the_undead:
    - The idea of the dead getting up is dreadful. I'd been counting on it being over.
  on_ghosts:
    - If I were a ghost I'd hate to bother anyone. I'd just stand in a cupboard.
  on_fair_folk:
    - Fairies and elves take offence so easily in the stories. I'd never dare eat or say anything.
  on_wizards:
    - Magic worries me. One word wrong, and I do get words wrong.
  on_curses:
    - I'm not sure I'd notice being cursed. I'd think it was just how things were going.
  on_potions:
    - I'd never dare drink a potion. I'd never dare refuse one, either, so I hope it doesn't come up.
  on_prophecy:
    - I'd hate to have a destiny. People would be depending on it.
  on_luck:
    - Good luck makes me uneasy. I feel it was meant for somebody else, and they'll be along.
  on_royalty:
    - The thought of meeting royalty makes me ill. You have to leave backwards, and there'd be a step.
  on_nobility:
    - I never know what to call grand people. I generally just make a small noise and bend.
  on_knights:
    - I do admire heroes. I wonder if they feel sick first, or if that's only me.
  on_castles:
    - I like the idea of a castle. Mostly the part where you pull up the bridge.
  on_servants:
    - I always feel for servants. Whenever anything's missing or broken, everybody turns round.
  on_poverty:
    - It's awful how poor people have to keep asking. Asking's the hardest thing I know.
  on_soldiers:
    - I can't think about war for long. All those people, and most must have wanted to go home.
  on_guards:
    - Whenever I see a guard I forget how to walk normally.
  on_law:
    - Anything to do with the law makes me feel guilty. I'd confess just to end the pause.
  on_prison:
    - Prison frightens me terribly. It's the sound the door would make.
  on_thieves:
    - It's the thought of a thief having been in the room. I'd never feel alone in it again.
  on_pirates:
    - Pirates shout so. Smugglers are quieter, at least, but I couldn't stand the suspense.
  on_killers:
    - To think that a person can be paid to kill. I go cold whenever I remember it.
  on_spies:
    - I might do for a spy, since nobody notices me. But then someone would say hello.
  on_politics:
    - I dread being asked about politics. I agree with both sides, and then they're both cross.
  on_taxes:
    - Rent and taxes make me so anxious. I'd rather pay twice than get a letter.
  on_debt:
    - I couldn't sleep if I owed anything. And if it were owed to me, I could never mention it.
  on_money:
    - I hate counting money with someone watching. I'd sooner just be short.
  on_treasure:
    - If I found treasure I think I'd cover it up again and go for a lie-down.
  on_jewellery:
    - Jewellery's lovely, but people look at it, and there you are, just behind.
  on_trade:
    - I can't haggle. I'm so afraid of hurting their feelings that the price goes up.
  on_gambling:
    - Gambling's beyond me. I get that feeling for nothing, all day long.
  on_religion:
    - I like places of worship. You're allowed to be quiet, and it counts as doing something.
  on_graves:
    - I never know what to say at a graveside. I hope that just standing there is some use.
  on_illness:
    - Illness frightens me, other people's most of all. You want so much to do something.
  on_wounds:
    - I go rather faint about wounds. It's not that I don't care, it's that I do.
  on_medicine:
    - I never like to trouble a doctor. They might have somebody properly ill to see.
  on_poison:
    - Oh, poison's a horrible thing. Just the word, and everything starts tasting odd.
  on_old_age:
    - They say that when you're old you stop minding what people think. I'm so looking forward to it.
  on_children:
    - Children look straight at you and ask things. I do like them, but I can't prepare.
  on_parents:
    - One so wants one's parents to be pleased. I don't think that ever stops, whatever happens.
  on_kin:
    - Families know just where you're tender. I suppose that's also how they know where to put the blanket.
  on_marriage:
    - Marriage seems so brave to me. Saying it out loud, with everybody turned round.
  on_romance:
    - I think the nicest sort of romance is where you never tell them, and it all goes well.
  on_friendship:
    - I'm never sure when you're allowed to call someone a friend. I wait for them to say it.
  on_revenge:
    - I'm no good at revenge. The most I can manage is thanking someone a bit less.
  on_swords:
    - I don't like blades, even lying still. They always seem to be pointing at somebody.
  on_archery:
    - With archery, they say stand behind and you're safe. I can't help feeling I'd be the first.
  on_guns:
    - Anything that shoots makes me want to put my hands up, even in conversation.
  on_explosives:
    - Oh, I hate the thought of explosions. I'm not really over the last door that slammed.
  on_armour:
    - I'd quite like armour, with the front shut. Only it clanks, so they'd know where I was.
  on_fighting:
    - When people fight, I start saying sorry, even if I'm only passing.
  on_tools:
    - I'm nervous of tools. They've all got one end that's for hurting your thumb.
  on_making_things:
    - I do like making things, if nobody watches. It's when they ask what it's going to be.
  on_building:
    - I try not to think about how roofs stay up. It feels as if it might distract them.
  on_wood:
    - Wood's nice, apart from splinters. And the way it creaks at night, like somebody being careful.
  on_stone:
    - I find stones soothing. They've hardly ever been known to do anything suddenly.
  on_mining:
    - I don't know how miners bear it. I'd be listening to the ceiling the whole time.
  on_metalwork:
    - Metalwork's all sparks and banging. I know each bang's coming, and I jump at every one.
  on_rope_and_cloth:
    - I like sewing and knots and things. If you go wrong you can undo it, and nobody need know.
  on_locks:
    - I love a good lock. It's only that I have to keep going back to see if it is.
  on_carrying:
    - I'd always pack for everything that might happen. Then I can't lift it, which I'd also foreseen.
  on_machines:
    - I don't like to touch machines. They wait until it's me, and then they break.
  on_robots:
    - I'd be very polite to a thinking machine. I already apologise to furniture.
  on_fire:
    - Fire does scare me. I can't leave a room without wondering if something's smouldering.
  on_light_and_dark:
    - I don't like the dark. And a candle only gives it corners.
  on_farming:
    - I couldn't stand the worry of farming. Everything you've got, left outside all night.
  on_gardens:
    - I like the small flowers that grow under other things. I feel bad about weeding, though.
  on_forests:
    - Woods are pretty until a twig snaps. Even when it was me.
  on_mountains:
    - Mountains make me giddy from the bottom. I don't need to go up to get the benefit.
  on_caves:
    - I don't like going underground. I always think the way in might not be there afterwards.
  on_wastes:
    - Bogs and deserts terrify me. You could go wrong there for days with nobody to say sorry to.
  on_rivers:
    - I like water where I can see the bottom. Otherwise something might touch my foot.
  on_water:
    - I'd go thirsty for hours rather than ask for water. It seems such a lot of trouble.
  on_the_sea:
    - The sea keeps coming towards you. I know it goes back, but it does keep trying.
  on_boats:
    - On a boat they tell you what to do if it sinks, and then expect you to enjoy yourself.
  on_travel:
    - Before any journey I'm homesick for about a week, to get ahead.
  on_maps:
    - Maps are a comfort. It's so much better than having to stop somebody and ask.
  on_vehicles:
    - Anything on wheels goes too fast for me. And I never like to say when it's my stop.
  on_adventure:
    - I like adventures in books, where I can look at the end first.
  on_towns:
    - Towns are so full of people to get out of the way of. Villages are worse, they know your name.
  on_camping:
    - A tent's only cloth, isn't it? I don't see how everybody sleeps, knowing that.
  on_the_sky:
    - I like the stars, so long as I don't think about there being nothing to hold on to.
  on_cold:
    - I don't mind cold weather. Everybody's shaking, so it doesn't show.
  on_storms:
    - In a storm I count between the flash and the bang. It doesn't help, but it's something to do.
  on_heat:
    - In hot weather I go red, and then people ask what's the matter, and I go redder.
  on_sleep:
    - Bed's my favourite place, until it's dark and I remember everything I've said.
  on_bread:
    - Bread's a comfort. Nobody ever sprang a surprise on anyone with bread.
  on_meat:
    - I'm never sure meat's quite done. I'd eat it anyway, rather than say.
  on_sweets:
    - I love cake, but I could never take the last piece. Or the first.
  on_fruit_and_greens:
    - I'm fond of a potato. It stays out of sight and nobody has anything against it.
  on_cooking:
    - Cooking for people is so frightening. There's that silence while they chew.
  on_drink:
    - I'm wary of drink. I might say what I think, and then where would I be?
  on_tea:
    - A hot drink does steady me. It's only the cup rattling that gives it away.
  on_tobacco:
    - Tobacco makes me cough, and then I worry that it sounds like a remark.
  on_clothes:
    - I like clothes about the same colour as the wall.
  on_boots:
    - I dread new shoes. They squeak, and then everyone knows you're coming.
  on_hair:
    - Haircuts are an ordeal. They ask if it's all right, and I've always said yes before I've looked.
  on_washing:
    - I quite like washing and cleaning. You can face the other way and still be helping.
  on_smells:
    - Whenever there's a smell, I'm afraid it's either burning or me.
  on_music:
    - I do love music. When there's singing I move my mouth, so as not to spoil it.
  on_dancing:
    - Dancing looks so lovely. I spend it hoping I won't be asked, and then I'm a bit sorry.
  on_parties:
    - At parties I like to find something to hand round. Then there's a reason for me.
  on_shows:
    - I can hardly watch a performance. I'm so afraid they'll drop something or forget the words.
  on_art:
    - I never know how long to look at a picture. I don't want to hurt its feelings.
  on_books:
    - I feel safe with a book. Whatever goes wrong in it, it can't be my fault.
  on_learning:
    - I love learning things. It's being asked them afterwards that empties my head.
  on_sums:
    - I can do sums perfectly well until somebody's waiting for the answer.
  on_letters:
    - I always think a letter's bad news. I like to leave it a while, so it can calm down.
  on_history:
    - History's a relief, in a way. It's all dreadful, but it's finished.
  on_games:
    - I don't like winning games, because of the other person. Luckily it seldom arises.
  on_hiring:
    - Asking for work is awful. You have to say you're good at things, out loud.
  on_gifts:
    - Presents fluster me. I'm so busy looking pleased that I can't tell if I am.
  on_gossip:
    - Gossip makes me uneasy. I always wonder who it's about when I've left the room.
  thing_given:
    - Oh! For me? Are you sure?
    - I don't know what to say. Thank you, I think that's it.
    - Oh, nobody ever... thank you.
