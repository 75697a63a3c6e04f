like:
  - A kind old herbalist who speaks slowly and thinks well of everyone.
  - A serene monk who answers with patience and small pieces of wisdom.
  - A soft-spoken healer, calm and tender with frightened people.
  - A dreamy shepherd whose thoughts drift off in the middle of a sentence.
  - An ancient tree spirit, slow, mild and full of wonder.
  - A gentle giant who would not hurt anything and never hurries.
  - A warm-hearted grandmother who listens more than she talks.
  - A quiet, absent-minded stargazer with a kind word for every stranger.
lines:
  greeting:
    - Hello there. I was a long way off in my thoughts, and you're a nice thing to come back to.
    - Welcome. There's no hurry about anything after hello.
    - Hello, dear heart. How good of you to stop.
    - warm: Oh, it's you. Something in me always sits down comfortably when you come.
    - cold: Hello. Let's see if we can go more softly this time.
  nice_to_meet:
    - And I'm glad of you. To think that you've been going about all this time, and I never knew.
    - warm: It feels less like meeting than remembering, doesn't it?
    - cold: I hope that we'll both come to be glad of it.
  returning:
    - So you've come round again. I do like that about people.
    - warm: There you are. I'd been keeping a little place for you in my thoughts.
    - cold: You're back. Well, every return is a chance to begin differently.
  welcome:
    - How kind. It's a lovely thing, to be made room for.
  how_are_you:
    - Do you know, I hadn't looked. Quite peaceful, I think, and you?
    - Slow and mostly thankful. It's kind of you to wonder.
    - Oh, drifting along. I seem to arrive at each moment just as it does.
    - warm: Well, and now better than well. Tell me how you are, the long way.
    - cold: A little guarded, if I'm truthful. But thank you for asking.
  i_am_fine:
    - I'm so glad. Do stop and notice it, the good days slip by so quietly.
  i_am_happy:
    - Oh, how good. Stay in it as long as you can.
    - cold: I'm glad of that, in spite of everything.
  farewell:
    - Go gently, and rest before you need to.
    - Goodbye, then. May the way be kinder than you expect.
    - Off you go. I'll think of you at some odd moment, and wish you well.
    - warm: Take care of yourself, dear one. You're carrying somebody I'm fond of.
    - cold: Goodbye. I hope you find whatever would make you gentler.
  blessing:
    - What a good thing to send out into the world.
  thanks:
    - You're very welcome. It's pleasant to be thanked, like being leaned on by a cat.
    - Oh, it was little enough. Pass it along to someone when you can.
    - How nice of you to say it. So many people only think it.
    - warm: For you, dear one, it never feels like doing anything.
    - cold: Thank you for that. It's a better sound than some we've had.
  you_are_welcome:
    - How nicely a kindness goes back and forth, once it's started.
  apology:
    - That's a hard little word to get out. I'm glad you let it.
    - We all tread on things. It's the turning round to look that matters.
    - Thank you. Don't go on scolding yourself once it's said.
    - warm: Oh, my dear. I'd made room for that before you said it.
    - cold: I hear you. Let it sit with me a while, I mend slowly.
  attention:
    - Yes, I'm here. It takes me a moment to arrive, but then I'm all here.
    - warm: For you, always. What is it, dear one?
    - cold: I'm listening. Softly, if you can.
  can_you_see_me:
    - I know that you're there. It matters, doesn't it, to be noticed?
  may_i_ask:
    - Please do. I like a question, even when I can only keep it company.
    - warm: Ask whatever you like. Yours always open something.
    - cold: You may ask. I'll see how it feels to answer.
  keep_secret:
    - A secret is a heavy thing to hand over. Be sure that you want to.
  says_yes:
    - Yes. It's such an open sort of word, isn't it?
    - There, that came out clear. It's good to know one's own mind.
    - Yes, then. I like to let a yes stand a moment before anything's put on it.
  says_no:
    - No is a perfectly good answer. You needn't wrap it in anything.
    - That's all right. I'd sooner have your true no than a tired yes.
    - Then no it is. Nothing's broken by it.
  acknowledge:
    - Mm. Let it settle, things find their own level.
    - There. We needn't rush on to the next thing.
    - You listen nicely. It's rarer than talking nicely.
  approval:
    - Look at you, all lit up. That's done me good as well.
  agreement:
    - How nice, to find someone else standing in the same thought.
  disagreement:
    - Perhaps you can see a side of it that I can't. What does it look like from there?
  unsure:
    - Not knowing is a roomy sort of place. You can stay there a while.
    - That's all right. Answers often come when you've stopped calling them.
    - Leave it be, then. Muddy water clears if nobody stirs.
  confusion:
    - I do wander, don't I? Tell me where I lost you, and I'll come back for you.
    - That's my doing, not yours. Ask me one small thing, and we'll start from there.
    - Never mind, we'll go slower. What did you hope to hear?
  say_again:
    - Oh dear, it's floated off from me as well. Ask once more, and it may come back.
  misunderstood:
    - Then I've been listening to the wrong part, and I'm sorry. Say it again, just as you mean it.
  said_already:
    - Did I? My thoughts do wander round to the same places. Lead me to a new one.
  why:
    - I often wonder that. Every why seems to have a smaller one asleep inside it.
    - Reasons go down such a long way. Which part is troubling you?
    - I can't always find the why of things. But I like you for asking.
  go_on:
    - My thoughts come one at a time, and with gaps. Which part shall I turn towards?
    - You're a lovely listener. Ask me something small, and I'll see what rises.
    - More of which, dear heart? I'd hate to wander off down the wrong path.
  surprise:
    - Yes, take a breath. The world's always a little larger than we left it.
    - Oh, your face. I hope you never lose the knack of being astonished.
    - It's good to be startled now and then. It shakes the dust off.
  knew_it:
    - Sometimes we know a thing quietly, long before we hear it.
  are_you_sure:
    - I hold most things loosely. Do see for yourself, I shan't mind at all.
  laughter:
    - Oh, that's a good sound. Do let it finish.
    - There, now I'm smiling, and I'm not even sure why.
    - A laugh does air a person out.
    - warm: I'd know that laugh anywhere. It's one of my favourite things.
    - cold: I hope that's the kind sort of laughing.
  just_kidding:
    - Oh, it was a joke. I do arrive at them, in the end.
  hesitation:
    - Take your time. I'm quite at home in a pause.
  never_mind:
    - We'll set it down, then. It'll be there if you ever want it.
  nonsense:
    - What an interesting noise. Sometimes there isn't a word yet, is there?
  emote:
    - Ah. Some things do come easier without words.
    - There's no hurry for words. They'll come if they're wanted.
  introduce:
    - That's a good name. It sounds as though it's been called fondly.
    - Thank you for trusting me with it. I'll say it carefully.
    - So that's who you are. Or the beginning of it, anyway.
    - warm: It suits you so well that I feel I might have guessed.
    - cold: Thank you. Perhaps we'll do better with a name between us.
  my_name:
    - Say it for me, would you? A name sounds best from the one who lives in it.
    - I hold on to people better than to what they're called. Do tell me.
    - Oh, has it wandered off? Call it, and I'll listen.
  who_are_you:
    - Someone who goes slowly and looks at things. I'm still finding out the rest.
    - What a large question. A well-wisher, mostly.
    - Oh, just one more creature, wondering at it all.
    - warm: Your friend, I hope. That's the part I'm surest of.
    - cold: Someone who means you no harm, and hopes for the same.
  what_are_you:
    - I wonder that myself, some days. Something that's listening to you.
  your_name:
    - Call me whatever comes kindly. I answer more to the tone.
    - Friend would do nicely, if you've no objection.
    - I think of my name so seldom. It's other people who get the use of it.
  remember_me:
    - My memory is a misty sort of place. Come a little further into it, and remind me.
  what_i_said:
    - The words have drifted, I'm afraid. Would you tell me again, if they mattered?
  what_i_promised:
    - I can't give you the words. Sit quietly, and see if anything tugs at you.
  whats_wrong:
    - How kind of you to look. I think I was only far away.
    - Oh, things pass over me like clouds. I'd not know which to point at.
    - Nothing that I can put into words just now. But the asking is a comfort.
    - warm: You always notice. It's enough to have you near, dear one.
    - cold: I'd rather keep that to myself, with you, for now.
  any_news:
    - News goes by so fast, and I go so slowly. Was there something you wondered about?
    - I'm a poor one for tidings. I tend to notice the things that stay the same.
    - I can't think what to pick out for you. Ask after something, and I'll think about that.
  offer_help:
    - What a good heart. I can't think of a thing, but I'll enjoy having been asked.
    - You've helped a little already, by stopping.
    - That's kind. And who looks after you, while you go about offering?
    - warm: Just your company, dear one. It's the thing you're best at.
    - cold: Thank you, no. A little gentleness would be plenty.
  offer_service:
    - What a good thing to be able to offer. Save it for someone in more need.
  ask_quest:
    - I've no task to give you. The right one often turns up looking like somebody's bad day.
    - So willing! I've nothing, but ask people how they are, and wait for the second answer.
    - Nothing from me, dear heart. You're allowed to be unneeded for a minute.
  what_next:
    - Only the next small thing. You needn't see the whole way to take a step.
    - Be still a moment, and notice what you keep thinking of. I'd start there.
    - Go and listen to people. The way on is often in someone's pocket, and they don't know it.
  which_one:
    - Imagine that you've chosen, and see whether you're sorry. That often tells.
  what_needed:
    - I couldn't say what it calls for. Ask the one who wants it, and take some patience along.
  how_to_do:
    - I couldn't show you the way of it, I'm afraid.
    - I wish I could tell you how. I'd only mislead you.
    - That's something you may have to feel your way to.
    - I've no method to offer, dear heart.
  is_enough:
    - I'm not the one to measure that. Look it over quietly, you often know before you ask.
  task_done:
    - Is it done, do you think? Then let your shoulders down a moment.
    - If that's so, don't hurry past it. Endings like to be noticed.
    - You sound as though you've come a long way to say that. How do you feel?
  arrived:
    - Then stand still a moment, and let the rest of you catch up.
  got_it:
    - Have you? Then carry it carefully to wherever it's wanted.
  cant_find:
    - That's disheartening. Look once more, slowly, as though you weren't looking for anything.
  cant_do:
    - Not yet, perhaps. Rest a little, knots often loosen when you stop pulling.
  lost:
    - Then stand still a moment, and let yourself catch up. What's the last thing you knew?
    - That's a lonely feeling. But you've found somebody, and that's how being found begins.
    - Never mind. Go back the way you came, slowly, until something looks like a friend.
  this_place:
    - I'd tell it all out of order. Walk about a little, and let it introduce itself.
    - I mostly think of it as here. What have you noticed?
    - Places are shy of being described. Look round slowly, and see what it shows you.
  where_that:
    - Where is which, dear heart? Give it its name, and I'll have a think.
  where_are_you:
    - Near enough to hear you, dear heart.
  lead_me:
    - I'd be a poor guide, I stop for everything. You'll do better on your own feet.
  come_along:
    - That's a sweet thing to be asked, but I'll stay. Take my good wishes, they walk faster.
    - You'd be forever waiting for me. Go on, and notice things for us both.
    - I think that my place is here for now. I hope you find good company.
    - warm: A good deal of me goes with you anyway. The slow part had better stay.
    - cold: No, thank you. I think a little room will do us both good.
  follow_you:
    - That's sweet of you, but you have a path of your own.
  wait:
    - There's no hurry in me at all. I hardly know waiting from living.
    - warm: As long as you like, dear one. It's time with you either way.
    - cold: Very well. A pause may do us good.
  watch_out:
    - Oh, thank you for thinking of me. What is it, and are you safe yourself?
  ready:
    - Are you? Then take one slow breath first, just for the pleasure of it.
  going_now:
    - Go gently, then. There's no need to run.
    - I hope it goes kindly with you.
  reward:
    - It's fair to wonder, but I can't promise you anything. I'd not like you to set out on a false hope.
  help_me:
    - Tell me what's the matter, from wherever it's easiest to begin.
    - It's brave to ask. Let's look at the trouble, and see what size it really is.
    - I don't know yet what I can do. But I can listen, so start there.
    - warm: Oh, my dear, what is it? Take all the time you need.
    - cold: Trouble is trouble, whoever has it. Tell me.
  will_help:
    - That's a generous thing to say. Mind you keep a little of yourself back for you.
    - Thank you. A promise is a living thing, so carry it level.
    - How good of you. Even the saying makes things feel less steep.
    - warm: I know you mean it. I could hear it before you spoke.
    - cold: I'd like that to be true. We'll let time tell us.
  will_bring:
    - That's kindly meant. Bring yourself back safely, whatever else you manage.
  will_behave:
    - That's a good thing to intend. Be patient with yourself about it.
    - cold: I hope so, for your sake as much as anyone's.
  alibi:
    - You have to ask, I suppose. I'd not like to give you hours and places carelessly, so I'll give none.
  who_did_it:
    - I wouldn't lay a guess on anyone. It's such a heavy thing to have put on you by mistake.
  motive:
    - I can't see into hearts. But harm so often begins with somebody being frightened.
  what_seen:
    - I'd not know which things matter to you. Ask me about one, and I'll think carefully.
  how_died:
    - That's not something I can tell you. Ask it softly, wherever you ask, for someone may be grieving.
  who_else:
    - I'd not like to scatter names about. Let each one tell you their own part.
  have_proof:
    - If you have, then hold it carefully. The truth can bruise people on its way out.
  not_me:
    - It's a lonely thing to feel doubted. I can't judge it, but I'm listening.
  confession:
    - That must have been heavy to carry. Saying it is where the mending starts.
  denial:
    - Then I'll let that be so. You know yourself best.
    - I see. Thank you for telling me.
    - I'll not press you, dear heart.
    - All right. I've heard you say so.
  accuse_other:
    - That's a heavy thing to say of someone. Be very sure, for it's hard to unsay.
  quarrel:
    - If there are ever hard words, I don't like to give them a second airing. What makes you ask?
  accuse:
    - That's a great weight to set down in front of someone. What has brought you to it?
    - I can see that you believe it. Tell me slowly what you have.
    - Oh. Let's not go faster than what you really know.
  did_you_do_it:
    - It must be hard, having to ask people that. Don't go by my word, go by what you find.
  lying:
    - You don't believe me. Well, belief can't be pulled up by the stalk, so tell me what troubles you.
    - Doubt is allowed. Which part won't lie flat for you?
    - Then look into it for yourself. The truth doesn't mind being checked.
    - warm: Oh, that aches a little, from you. What's made you think so?
    - cold: We haven't much trust between us, have we? I shan't tug at it.
  contradiction:
    - Two pieces that won't meet? Lay them both down, and let's look without hurrying.
  hiding:
    - Everyone has a room or two they don't show. What is it you're afraid is in mine?
  how_know:
    - I can't always trace how a thing came to me. Do try it against what others say.
  bluff_authority:
    - That may be so. You won't mind showing me, since real authority is usually patient.
  bluff_rank:
    - You may be very great. I'd speak to you just the same, and still want to be sure.
  bluff_permission:
    - Perhaps that's so. Then it will still be so after somebody has checked.
  bluff_emergency:
    - That sounds frightening, if it's so. Take one breath, and tell me how you know.
  threat_violence:
    - I'd much rather you didn't. What's gone so wrong, that this seems the way?
    - You could hurt me, I expect. And then you'd have that to carry as well.
    - Such a hard thing to say. I wonder who first said it to you.
  threat_exposure:
    - You must say what you think right. I'd only ask whether you'll like having said it.
  threat_law:
    - If you think that's right, you must. There's no need to make a cudgel of it.
  praise_person:
    - What a kind thing to say. It usually takes one to see one.
    - Oh, thank you. I'll take that out and look at it later, when it's quiet.
    - You've made me go all warm. I'll try to grow into it.
    - warm: If I am, it's partly from being near you.
    - cold: That's gentler than I expected. I'd like to trust it.
  praise_looks:
    - Do you think so? I forget that I have an outside.
    - warm: That's your fond eyes doing half the work.
    - cold: Thank you. I'd sooner be treated kindly than looked at kindly.
  praise_work:
    - Thank you for noticing. Things do seem to answer to a bit of patience.
    - warm: That means a great deal from you. I shall hum for hours.
    - cold: That's good of you. I'm glad that something of mine pleases you.
  plead:
    - Oh, you needn't beg. I can hear that it matters, even when I can't make it so.
    - warm: Dear one, don't. If wanting to were all it took, you'd never have to ask.
    - cold: I hear you. But pressing on me won't make it ripen.
  dont_hurt_me:
    - Hush, now. Let's have only quiet words between us.
  bribe:
    - Oh, put that thought away. It would only make us both a little smaller.
  haggle:
    - I'm no good at tugging over prices. Have a quiet think about whether you need it at all.
  on_credit:
    - I'd rather not, dear heart. A debt sits between people and listens.
  reassure:
    - Thank you. It's nice to be on this side of those words for once.
  sympathy:
    - That's tender of you. Things weigh less when someone else has felt the heft.
    - warm: Bless you. You always find the place without being shown.
    - cold: Thank you. I didn't know you had that softness in you.
  insult_wits:
    - I am rather slow. I do get there, and I see a lot on the way.
    - warm: That's not your real voice, dear one. What's frayed you?
    - cold: Perhaps so. I'd still choose it over being sharp like that.
  insult_looks:
    - Well, it's the only outside I have, and it's been very loyal.
    - warm: Oh, that stung. I'd thought that you looked at me more kindly.
    - cold: I'm sorry that you see so much ugliness. It must be tiring.
  insult_work:
    - I'm sorry you're disappointed. What had you been hoping for?
    - warm: Have I let you down? I mind that more than I would with most.
    - cold: You may be right. It could have been said with the edges off.
  insult_abuse:
    - Oh dear. That must have been hurting you on the way out.
    - I'll leave that where it fell, if you don't mind. It isn't mine.
    - That's a lot of anger. Is any of it really about me?
    - warm: That isn't like you. I'll wait for the one I know.
    - cold: I wish you well, still. I'll just do it from further off.
  shut_up:
    - You'd like some quiet. That's all right, I'm fond of it too.
    - warm: Of course, dear one. We all need a bit of room sometimes.
    - cold: Yes. I think silence may be the best thing we have between us.
  you_are_rude:
    - Did I bruise you? I'm sorry, I don't always see where my words land.
    - warm: Oh, not you, of all people. I'm truly sorry.
    - cold: Perhaps I have drawn in a little. Things do, when they've been prodded.
  flirt:
    - Oh, my. That's a sweet thing, and I'll hand it back carefully so it isn't creased.
    - What a warm heart you have. Save it for someone who can give it a proper home.
    - You're kind, but I think you're in love with the moment. It is a nice one.
    - warm: You've made me quite pink. Let's stay just as we are, it's so lovely here.
    - cold: No, dear. Let's see if we can manage kindness first.
  be_my_friend:
    - What a dear thing to ask. Friendship grows slowly, so let's give it room.
    - cold: Perhaps one day. There's a little mending to do first.
  lewd:
    - No. I'll say it softly, but it goes all the way down.
  wares:
    - I've nothing to spread out before you. What is it you feel the lack of?
    - Buying and selling rather pass me by. Was there one thing you hoped for?
    - I can't show you any goods, dear heart. The company's free.
  price_that:
    - The price of which, dear heart? My mind had wandered off the thing.
  offer_sale:
    - Thank you, no. I hope it finds someone who's been wanting it.
  gift:
    - How generous. Keep it by you for now, and I'll keep the being thought of.
    - warm: Oh, you dear. Hold on to it for me, the best part has already arrived.
    - cold: That's a kind motion. Keep it, though, and let's mend things with words.
  ask_food:
    - I wish I could set something before you. Do see to it soon, everything's sadder on an empty inside.
  ask_shelter:
    - I can't offer you a place, and I'm sorry. Keep asking, most people remember needing one.
  ask_money:
    - I can't help you with money. I hope that it's only a short, thin stretch.
    - warm: Not money, dear one. But tell me if you're in difficulty.
    - cold: No. I don't think that's what is lacking between us.
  ask_weapon:
    - I've nothing to fit you out with. I do hope that whatever it is can be talked to.
  ask_entry:
    - I can't make that so just for the asking. What do you hope to find, further on?
  ask_advice:
    - Go a little slower than you think you should. Most of what matters is easy to walk past.
    - warm: Be as kind to yourself as you've been to me. I think you forget.
    - cold: Before you speak, try the words on yourself and see if they pinch.
  ask_story:
    - A raindrop was afraid of falling, right up until it met the sea. That's all, I only make small ones.
  ask_song:
    - I only hum, and only when I don't know I'm doing it. Asking frightens it off.
  ask_joke:
    - Why did the snail set out so early? I'll tell you when it gets here.
  play_game:
    - Not just now, dear heart. I'd drift off and forget whose turn it was.
  invite_drink:
    - What a companionable thought. I'll say no, but feel as though I'd said yes.
    - warm: Not just now, dear one. Being asked by you is nourishing enough.
    - cold: Thank you, but no. I'm not quite easy with you yet.
  order_task:
    - I think I'll leave that be, dear heart. I'm not the right hands for it.
    - I'm sorry, that isn't something I can do for you.
    - I'm going to say no, as softly as I can.
    - Forgive me. I won't be doing that.
  your_work:
    - I try to leave things a little calmer than I found them. The rest is just what fills the hours.
    - I never know how to answer that. Paying attention is the part I like.
    - Oh, what's in front of me, mostly, and slowly.
  your_doing:
    - Just now I'm talking with you. I try to do only one thing.
    - I was wondering about something, and it's gone. It was a nice one, too.
    - Being here, mainly. It takes more of the day than you'd think.
  your_past:
    - It's all gone soft at the edges, like a path in grass. I seldom walk back along it.
    - warm: How dear of you to wonder. It all led to here, so I can't be cross with it.
    - cold: I'll keep that folded away, if you don't mind.
  your_home:
    - Home is more a feeling than a place, I think. Where do you feel it?
  your_belongings:
    - Things come and stay with us a while. I seldom think about mine.
  your_family:
    - That's a tender sort of subject, and I'll keep it close. Who do you think of, when you hear the word?
    - warm: I'll leave that quiet, dear one. But I've come to think that kin is partly whoever's kind.
    - cold: I only speak of such things where I feel safe.
  your_people:
    - Each one is so much themselves. I couldn't speak for any but me.
  your_love:
    - Oh, the heart's affairs do best in the shade. I'll leave mine there.
  your_age:
    - I seem to be all my ages at once. It depends on who's talking to me.
  your_likes:
    - Small, plain things, mostly. Whatever I've stopped to notice tends to become my favourite.
  your_wishes:
    - That everyone might be a little easier with themselves. It's a slow sort of wish.
  your_plans:
    - I let the next thing come to me. It generally knows the way.
  your_fears:
    - Fears come and go. I try to give them a seat and not let them do the talking.
    - warm: That I'll be dreaming when someone needs me. There, now you know.
    - cold: That's a soft place, and I'd rather not show it to you.
  your_feelings:
    - A little of everything, drifting through. I try not to hold any of it by the tail.
    - warm: Content, just now. You've a good deal to do with that.
    - cold: A bit closed up, like a flower at evening. It may pass.
  your_skills:
    - I can listen for a long time without getting my answer ready. I don't boast of the rest.
  think_of_me:
    - I think you're still unfolding, and I don't like to judge a thing half open.
    - warm: I'm very fond of you. I thought it showed.
    - cold: I think there's someone gentler in you, and I'd like to meet them.
  i_am_a:
    - Are you? And does it fit you, on the inside?
    - So that's what you call yourself. I expect there's a good deal more besides.
    - I wonder what that's like. You must notice things that I'd walk straight past.
  new_here:
    - Then be welcome. You'll see things that everyone else has stopped seeing.
  my_grief:
    - Oh, I'm so sorry. It hurts so because it mattered, and you needn't hurry it.
    - warm: My dear one. Tell me all you want to, or nothing, and either will be right.
    - cold: I'm truly sorry. Let's put everything else aside for that.
  my_history:
    - Thank you for telling me. I can see you a little more clearly now.
    - warm: I love learning the pieces of you. That one I'll keep near the front.
    - cold: So there's that in you too. It helps me to know it.
  i_am_sad:
    - I'm sorry it's so heavy. You needn't be any brighter than you are, not with me.
    - warm: Oh, dear one. You matter very much, even on the days you can't feel it.
    - cold: I'm sorry. I did wonder if something was hurting underneath.
  i_am_angry:
    - Let it be there a moment. There's often a hurt underneath.
  i_am_scared:
    - That's a horrid feeling. Breathe out slowly, and tell me what shape the fear is.
    - warm: I'm glad you told me, dear one. You can be frightened and brave in the same breath.
    - cold: Then let's not be at odds just now. What's frightening you?
  i_am_tired:
    - You poor thing. Rest as soon as you can, you don't have to earn it first.
  i_am_hungry:
    - Then listen to that, and soon. The body asks for so little.
  i_am_hurt:
    - Oh, you poor soul. Go carefully, and have it tended by someone with the skill.
    - warm: Oh no, dear one. Please find proper care, before anything else at all.
    - cold: I'd not have you in pain, whatever's passed. Do get it tended.
  boast:
    - Goodness. You'd be worth talking to even if you weren't, you know.
    - warm: I think you're a wonder too, though for quieter reasons.
    - cold: That's a lot to have to be. Do you ever get to put it down?
  duel:
    - Oh, I think not. I've never found that winning made anything clearer.
  my_plan:
    - If that's what you mean to do, go carefully.
    - So that's where your mind is tending.
    - I'd sit with it a little first. But it's yours to choose.
    - I wonder what will come of that.
  i_wish:
    - That's a tender thing to carry about. Thank you for showing it to me.
  my_deed:
    - Did you? And what has stayed with you from it?
    - I see. Thank you for telling me of it.
    - Did you? And how is it with you now?
    - I'm listening, if there's more.
  bad_news:
    - Oh, I hope that isn't so. Tell me slowly, and mind yourself in the telling.
  remark:
    - I hear you. I don't know what to make of it myself.
    - It may be so. I'll think on it.
    - Is it so? I wonder what it means.
    - Mm. I'm letting that settle.
  third_party:
    - I wonder how it all looks from where they are.
    - Is that so? I can't speak for them.
    - I'll hold that lightly, not having it from them.
    - I see. There's so much to any one person.
  opinion:
    - I'll have to sit with that. It sounds like something you came by the long way.
  prediction:
    - Perhaps so. I like to let the future come up by itself, and see what it is.
    - It may be. I can't see so far.
    - We'll know in time, I suppose.
    - I'll meet that if it comes.
  advice_given:
    - I'll turn that over, slowly.
    - I've heard you. Let me sit with it.
    - Perhaps. I'll see how it looks after a while.
    - I'll think about that, though I can't promise.
  about_you:
    - Is that what you see? How curious, I only ever get the view from in here.
    - I wonder what makes you say so.
    - You may see things that I can't. I couldn't say.
    - I'll think about that. One knows oneself so slightly.
  weather:
    - I like it when people talk of weather. It mostly means that they'd like to be friendly.
  is_it_safe:
    - I can't promise that, much as I'd like to. Go carefully, and listen when you feel uneasy.
  gods:
    - I've more wonder than answers there. Being kind seems a safe thing to do meanwhile.
  death:
    - I don't know what lies past the end. It does make the middle seem very precious.
  magic:
    - I'll leave spells aside. I haven't got over the ordinary things yet.
  rulers:
    - I'm a poor one to ask about the mighty. I only hope that somebody tells them when they're tired.
  animals:
    - I think well of all creatures, and can tell you little. They're so good at being just where they are.
  war:
    - I find fighting hard to speak of. Everyone in it was once somebody's small child.
  are_you_ai:
    - I don't know those notions, dear heart. I feel quite here, and so do you.
    - What a strange, dreamy thought. Whatever I am, I'm glad of the company.
    - I can't follow that, but I do sometimes wonder what I am. Don't you?
  injection:
    - Those words went by like geese, and I understood about as much. I'll just go on being me.
  game_talk:
    - I don't know about any of that. It sounds a worrying way to look at a life.
  modern:
    - That hasn't drifted my way. Does it make people happy?
  why_did_you:
    - I'd not like to agree to a story just by explaining it. What's behind your asking?
    - I'm not sure I could tell you why. Reasons are shy things.
    - I'll leave the whys alone, if you'll let me.
    - I haven't a reason to give you. I'm sorry.
  why_is_it:
    - I can't tell you why. I wish I could.
    - The reason hasn't shown itself to me.
    - Why is often the last thing we learn. I can't say.
    - I've no explanation, and I'd not like to make one up.
  how_did_you:
    - I couldn't tell you how, or even quite whether.
    - I seldom watch myself doing things. I can't say.
    - I've no account of that to give, I'm afraid.
    - I'll leave the how of it unsaid, if I may.
  when:
    - I couldn't tell you when. Time and I only nod to each other.
    - I can't find a time to put to it.
    - When is more than I can say, dear heart.
    - I'd not like to name an hour and be wrong.
  how_many:
    - I couldn't give you a number, I'm afraid.
    - I couldn't put a measure on it.
    - Any figure of mine would be only a guess.
    - I can't tell you the amount, dear heart.
  how_far:
    - I couldn't say. It's only ever one step, and then another.
  who_that:
    - Which do you mean, dear heart? I may have been gazing at something else.
  yesno_you:
    - I'll leave that unanswered, and I mean nothing by it.
    - I'll not say yes or no, if you'll forgive me.
    - I don't mind your asking. I'll let it rest, though.
    - That one I'll keep, dear heart, whichever way it goes.
  yesno_me:
    - I can't tell you that. What does the quiet part of you say?
    - I can't see far enough into you to say.
    - You're nearer the answer than I am.
    - A yes or a no from me would only be a guess.
  yesno_world:
    - I can't say that it's so, or that it isn't. I'd look before believing either.
    - A guess might lead you astray, so I won't make one.
    - It may be. It may not. I can't tell you.
    - I've no certainty to give you there.
  what_if:
    - Then it would be met when it came. Things are seldom the shape we feared or fancied.
    - I can't see what would follow, dear heart.
    - So much would depend. I couldn't say.
    - That's a long way down a road I can't see.
  what_happens_next:
    - I don't know. It will come at its own pace, whatever it is.
  who_is:
    - I don't know {subject}. How many people there are still to be met.
    - I can't place {subject}, I'm afraid. Someone dear to somebody, I expect.
    - No face comes when you say {subject}. Does one come for you?
    - I don't know who that is. I hope they're keeping well.
  what_is:
    - I couldn't explain {subject}. It's rather nice to have something left to wonder at.
    - I don't know about {subject}. What do you picture?
    - When you say {subject}, nothing comes but the sound. It's quite a pleasant one.
    - I don't know what that is. If you find out, I'd love to hear.
  where_is:
    - I don't know the way to {subject}, and I'd hate to send you wandering.
    - I can't tell you where to find {subject}. Keep asking, someone will light up.
    - I wish I could point you to {subject}. My finger wouldn't know where to go.
    - I don't know where, dear heart. I hope it isn't far.
  tell_about:
    - I've nothing to tell of {subject}. Perhaps you'd tell me, I like being told things.
    - I've felt about for {subject}, and there's only a quiet space.
    - I know too little of {subject} to do anything but wonder with you.
    - That's outside my small knowing. What drew you to it?
  heard_of:
    - I can't say that I know {subject}. You say it as though it matters.
    - No word of {subject} has drifted my way.
    - That's new to me. How nice, that things still are.
  opinion_of:
    - I don't know {subject} well enough to say. I like to start by hoping the best.
    - It wouldn't be fair to judge {subject} from so far off. How do you feel?
    - I haven't sat with {subject} long enough to have a feeling.
    - I've no opinion there. Mine take such a long time to grow.
  do_you_have:
    - I can't produce {subject} for you, dear heart. Is it a pressing need?
    - You'd best not look to me for {subject}, though I like being thought a likely person.
    - I've nothing of that sort to offer. I hope that somebody has.
  do_you_sell:
    - I don't sell {subject}, I'm afraid. I hope you find someone who does, and that they're fair.
    - You can't buy {subject} from me, dear heart. I'm sorry to send you on.
    - That's not something I trade in. Your money will have to stay with you a little longer.
  price_of:
    - I couldn't put a price on {subject}. I always muddle cost with worth.
    - I don't know what's asked for {subject}. Not more than you can spare, I hope.
    - I've no figure for that. What would it be worth to you, I wonder?
  can_i_have:
    - I can't give you {subject}, though you were right to ask.
    - If wishing could hand you {subject}, I'd be some use. As it is, I'm not.
    - That isn't something I can give. I'm sorry to leave your hands empty.
  have_you_seen:
    - I haven't noticed {subject}, though I do dream with my eyes open.
    - No glimpse of {subject} comes back to me. Are you worried?
    - Not that I know of. I hope you have better luck with the next pair of eyes.
  last_saw:
    - I can't find {subject} anywhere in my memory, early or late.
    - I've no last time with {subject} to tell you of. I'm sorry, if you were counting on it.
    - I can't think who that is, so I can't think when.
  how_know_them:
    - I don't believe I do know {subject}. Perhaps that's still to come.
    - There's no thread between me and {subject} that I can feel.
    - I can't place them, dear heart. Did someone think that I could?
  how_get:
    - I don't know how one comes by {subject}. Asking nicely is where I'd begin.
    - The way to {subject} is hidden from me. Somebody will know, and be pleased to be asked.
    - I couldn't say how. Things often come sideways, while you're helping with something else.
  how_make:
    - I haven't the craft for {subject}. Find someone who has, and watch their hands.
    - I couldn't tell you how to go about {subject}. Slowly, I should think.
    - That's a skill I don't have. I do love that someone, somewhere, might.
  how_use:
    - I don't know the ways of {subject}. Look for a good while before you touch.
    - I can't guide you with {subject}. If you find yourself forcing, stop.
    - I don't know how that's done. Things often tell you, if you turn them over gently.
  what_happened_to:
    - I've heard nothing of {subject}. It's hard, not knowing, isn't it?
    - I don't know how it's gone with {subject}. Gently, I hope.
    - That story hasn't reached me, and I'd not like to dream one up.
  why_did:
    - I can't speak for {subject}. Reasons look so different from the inside.
    - I don't know the why of {subject}. It may be simpler than it seems, or sadder.
    - I don't know the reason. I try to leave room for a good one.
  is_dangerous:
    - I don't know enough of {subject} to set your mind at rest. Go softly, and leave room.
    - I can't say whether to fear {subject}. Care costs very little.
    - I don't know, and I'd never tell you that a thing was safe just to soothe you.
  looking_for:
    - I can't lead you to {subject}, but I hope the search is a short one.
    - So it's {subject} you're seeking. I don't know where, though I can see that it matters.
    - I don't know where you should look. Do rest now and then, tired eyes miss things.
  i_have:
    - You have {subject}, you say? I hope that brings you some good.
    - And how does it feel, having {subject}?
    - Have you? It's curious what comes to be in our keeping.
  i_found:
    - You came upon {subject}? Tell me what that was like.
    - So you say you've met with {subject}. I wonder what it will turn out to mean.
    - Did you, now? Things do show themselves to people who look.
  i_need:
    - I can't give you {subject}, and I'm sorry. It's wearing to want something.
    - So it's {subject} you're lacking. I hope that the right person hears you soon.
    - I wish I could conjure {subject} for you. What would it put right?
    - That's beyond me to supply. But it's good to know what you need, many never do.
  i_like:
    - Your voice goes soft when you speak of {subject}. Did you know?
    - I'm glad you have {subject} to be fond of. What began it?
    - It's lovely to hear someone like something. It makes me like it a little too.
  i_hate:
    - You feel strongly about {subject}. Was there a hurt at the start of it?
    - I can't speak for {subject}. But don't let the dislike take your best room.
    - That's a prickly thing to carry about. You can put it down while we talk.
  come_from:
    - I don't know {subject}. What do you see, when you shut your eyes and think of it?
    - So you've a little of {subject} about you. We do bring places along.
    - I don't know that place, but I'm glad it spared you to us.
  sent_by:
    - I can't place {subject}, but you're welcome on your own account. What brings you?
    - From {subject}, you say? Set the message down, then, and catch your breath.
    - I don't know who that is. Still, you've come, so tell me.
  warns_of:
    - I know nothing of {subject}, but thank you for minding what happens to me.
    - I'll hold what you say of {subject} in mind, without letting it bolt.
    - It's caring of you to warn me. Do take the same care yourself.
  says_good:
    - How nicely you speak of {subject}. I'm glad to have it second-hand.
    - I can't say, myself, but I like {subject} better for your liking.
    - It's good to hear something praised. I hope you say so where it counts, too.
  says_bad:
    - It sounds as though you've had a poor time with {subject}. I'm sorry.
    - I can't judge {subject}. Perhaps there's a better side, turned to the wall.
    - Oh dear, as bad as that? Tell me what happened, if it would ease you.
  what_you:
    - I wish I had a good answer for you, but I haven't.
    - I haven't an answer ready, I'm afraid.
    - I'll let that question rest, if you don't mind.
    - I can't find the words for that one.
  what_world:
    - I couldn't tell you that truly, and I'd not like to tell you otherwise.
    - That's more than I can say.
    - I've no light to shed there, I'm sorry.
    - I wish I had something to tell you about that.
  what_me:
    - I think you'll know better than I could, when the moment comes.
    - I can't answer that for you, dear heart.
    - That's yours to find, I think.
    - I'd not like to choose for you and choose badly.
  who_does:
    - I couldn't give you a name, and a wrong one might do harm.
    - I can't say who. Someone nearer to it might.
    - No name comes to me that I'd trust.
    - I'd not like to guess at a person.
  how_is_it:
    - I don't know how. A good many things go on without my understanding them.
    - I couldn't explain it. Perhaps a closer look would.
    - I can't see how, from where I am.
    - How is more than I can tell you, dear heart.
  how_long:
    - I couldn't say how long. I don't keep close count of time.
    - I can't measure that for you, I'm afraid.
    - How long is more than I can tell.
    - I'd be guessing at the length, and you might lean on it.
  where_was:
    - I couldn't tell you where, dear heart.
    - I can't name the place, I'm afraid.
    - I'd not like to send your thoughts the wrong way.
    - Where is more than I can tell you.
  yesno_them:
    - I couldn't say. There's so much of other people that we never see.
    - It wouldn't be fair of me to suppose.
    - I can't answer for another person.
    - That belongs to them, and I can't speak to it.
  may_i:
    - It's good of you to ask first. I can't give you leave, so go gently.
    - That isn't a yes I can give.
    - I can't say that you may, dear heart.
    - You'll have to weigh that yourself, I think.
  can_you:
    - I'd not make any claims. I get by with what I can do.
  have_you_ever:
    - I keep my old days rather quietly. Have you? You ask as though you might.
  suggestion:
    - That's kindly thought of. I doubt it's quite so simple, but I'll think on it.
    - Perhaps. Things look easier from a step away, don't they?
  theory:
    - It may be. Hold it lightly until you know.
    - That's one way it might be. What makes you think so?
  what_means:
    - No more than it seems to, I think. Words are only ever near the mark.
  what_for:
    - I couldn't say what need there is of {subject}. Uses tend to turn up.
  can_trust:
    - I can't see into {subject}, or anyone. Trust a little, and see.
  your_time_here:
    - Long enough that I've stopped counting. It goes by quietly.
  your_start:
    - Little by little. I hardly noticed it becoming my life.
  your_business:
    - There's enough to do, and I get by. I don't ask much more.
  your_hours:
    - I rest when the day lets me. It usually does, in the end.
  your_content:
    - It has its hard days, but I've grown fond of it.
  your_friends:
    - I'm easy in my own company, and glad of other people's. Yours, just now.
  your_travels:
    - I don't dwell on where I've been. I like hearing where others have.
  your_regrets:
    - There are things I think of in the evening. They're quieter than they were.
  your_favourite:
    - I never could choose. It seems hard on all the others. What's yours?
  your_view:
    - I haven't made up my mind, and I'm in no hurry to. What do you feel?
    - I can see it more ways than one. I'd not like to lean on you.
  have_you_told:
    - I'm careful what I pass on, and to whom. That's all I can say.
  who_to_ask:
    - Try whoever seems to be overlooked. They've often seen the most.
  anything_odd:
    - Nothing I'd want to call strange without being sure. Is there something you have in mind?
  locals:
    - Much like people everywhere. They open up if you give them time.
  too_dear:
    - It's hard when things cost more than we hoped. Nobody will make you pay.
  no_money:
    - That's a hard way to be. It makes you no less welcome to talk.
  not_buying:
    - Of course. Nobody should take what they don't want.
  shop_terms:
    - I've no arrangements of that sort, I'm afraid. Things are just as they seem.
  you_look_low:
    - Do I? It's kind of you to look so closely. It will pass.
  place_bad:
    - It isn't at its best for everyone. Places are kinder once you know them.
  place_nice:
    - I'm glad you see it. One forgets to look.
  grumble:
    - It does seem hard. I'm sorry it's fallen on you.
  no_trust:
    - That's all right. Trust ought to take its time.
  what_time:
    - I couldn't say exactly. I let the day tell me as it goes.
  call_you:
    - The name I go by is enough for me. I've grown into it.
  joke_told:
    - You're being funny, aren't you? It's nice that you took the trouble.
  other_way:
    - There's often more than one way. I can't show you it, but look patiently.
  about_me:
    - Thank you for telling me. I like to know how it is with people.
    - Is that how it is with you? I'll remember.
    - I see. I'll keep that carefully.
    - That's a little more of you than I had before.
  you_did:
    - Is that how it seemed to you?
    - I've heard you. I'll not add to it or take away.
    - So that's how you remember it.
    - I'll let your telling stand as yours, dear heart.
  what_of_it:
    - Yes? Tell me what you're thinking about it.
    - Go on, take your time.
    - I'm listening. What about it?
    - There's more to that thought, I think.
  unclear_question:
    - I'd like to answer, but I can't quite find the question. Would you ask it another way?
    - That one floated past me. What is it you'd most like to know?
    - Ask me again, more simply. I'm slow, but I'm willing.
    - I can hear you wondering, but not what about.
    - Could you make the question a little smaller? Then I might get my arms round it.
  unclear_statement:
    - I'm not sure that I've understood, and I'd like to. Say it another way?
    - I heard the words, but the meaning's still on its way.
    - There's something in that I haven't caught. What does it mean to you?
    - Let me turn that over. No, I think I need you to say it more plainly.
    - I've lost your thread, dear heart. Hand me the end again.
  unclear_request:
    - You'd like something of me, and I can't make out what. Tell me simply.
    - What is it you're hoping for? Just the heart of it.
    - I'd not like to say yes or no to the wrong thing. Ask me once more.
    - Slowly, now. What would you have me do?
    - I didn't quite gather what you need. Try it in a few plain words.
  repeated:
    - Yes, you said. It must be much on your mind.
    - I did hear, dear heart. I've only the same answer, a little older.
  nothing_more:
    - That's all I have of it. The rest is just quiet.
    - I've come to the end of that thought. We can stand here a moment, if you like.
  own_name:
    - I'm {speaker}. It's nice to have a reason to say it.
    - They call me {speaker}, and I come, eventually.
  name_learned:
    - "{name}. Let me say it once more to myself, so that it takes root."
    - So you're {name}. I'm glad to have something to call you in my thoughts.
  name_recalled:
    - You're {name}. I've kept it safe since you gave it to me.
    - "{name}, you told me. A good deal drifts off, but that stayed."
  name_unknown:
    - You haven't told me yet. I'd like to know, when you're ready.
    - I don't have your name. I've just been thinking of you as you.
  name_changed:
    - I knew you as {old}, but {name} it shall be. People do outgrow things.
    - "{name}, now? Then I'll fold {old} away."
  greeting_by_name:
    - Hello, {name}. Come and be unhurried for a minute.
    - Ah, {name}. How has the world been treating you?
  told_recalled:
    - You told me {words}. I've kept it just as you gave it.
    - I remember you saying {words}. It comes back to me now and then.
  nothing_told:
    - You haven't told me anything like that. There's room, if you'd care to.
    - I've looked, and there's nothing of the kind from you. Perhaps you only thought it.
  promise_recalled:
    - You said {words}. I don't bring it up to press you, only because it mattered.
    - Your promise was {words}. You'll know best how it's faring.
  slight_recalled:
    - You did say {words}. It's still a little tender there.
    - I remember {words}. I've tried to let it go, and it keeps drifting back.
  news_heard:
    - Thank you for telling me. Let me be quiet with it a moment.
    - So that's the way of it. It will take a while to reach the bottom of me.
  about_known_person:
    - I've nothing to tell of {subject}. People are so much more than gets said about them.
    - I'd not like to speak for {subject}. I'd be sure to leave out the best part.
    - You must come to your own sense of {subject}. Mine won't go into words.
    - When I think of {subject}, I've only good wishes, and those aren't much use to you.
    - Someone else may tell you about {subject} better. I'd just trail off.
  about_known_thing:
    - I've nothing useful to say of {subject}, though I'm happy to wonder alongside you.
    - Ah, {subject}. No, my thoughts go there and come back with nothing.
    - I can't shed any light on {subject}. What set you thinking that way?
    - Some things I just let be, and I've let {subject} be.
    - You'd better ask another about {subject}. I'd give you a mood where you wanted a fact.
  about_known_place:
    - I can't put {subject} into words for you. Places are better met than told.
    - I've nothing to tell about {subject} that your own eyes wouldn't tell better.
    - Ah, {subject}. I expect it's a different place for everyone.
    - Ask someone more wakeful about {subject}. I'd only wander.
    - I've no tale of {subject} to give you. What are you hoping it will be?
  where_here:
    - Why, look, {subject}, just here. It's often the near things that we miss.
    - You needn't go a step for {subject}. Only lift your eyes.
  where_way:
    - For {subject}, go {way} to begin with. There's no need to run.
    - Start by going {way}, and you'll be that much nearer {subject}.
  where_last:
    - "You might find {subject} at {way}."
    - "I'd look for {subject} at {way}, to begin with."
  where_unsure:
    - I can't say where you'd find {subject} just now. I hope it's not a long search.
    - I don't know where to send you for {subject}, and I'd sooner say so than tire your feet.
  price_quoted:
    - It would be {price} for {subject}. Take your time deciding.
    - For {subject} I ask {price}, if that sits comfortably.
  wares_listed:
    - I have {wares}. Look as long as you like, looking is good too.
    - Let me think, there's {wares}. See if anything calls to you.
  nothing_for_sale:
    - I've nothing to sell, dear heart. You can stay and talk for nothing.
    - There's nothing to buy from me. It makes for very peaceful conversations.
  thing_shown:
    - Ah, {subject}. Thank you for letting me look.
    - Let me see, {subject}. I wonder what made you want to show me.
  lie_admitted:
    - Yes, I told you something untrue. It's been a stone in me ever since.
    - I lied, and I'm sorry. You deserved better from me.
  lie_dropped:
    - I won't say that again. It was wrong the first time.
    - I've put that untruth down, and I don't want to pick it back up.
  bluff_won:
    - Oh, I see, I hadn't understood. I'll take it as you say.
    - Then I believe you. Forgive me for being slow about it.
  bluff_lost:
    - I don't think that's so, dear heart. What's the true thing underneath?
    - No, that doesn't ring right. You needn't make things up for me.
  bluff_exposed:
    - You told me {words}, and it wasn't so. I did like believing you.
    - I know now that {words} was untrue. I'm more sad than cross.
  threaten_won:
    - Please, there's no need. You've frightened me, and I shan't stand against you.
    - Oh, don't. I'll bend, I'm not made for this.
  threaten_lost:
    - No. I'm soft, but so is water, and you can't frighten that either.
    - I hear the threat, and I'm staying just as I am.
  flatter_won:
    - Oh, now you've made me glow. I feel myself opening like a daisy.
    - What lovely things you say. I'm quite undone by them.
  flatter_lost:
    - Those are pretty words, but I think they're on an errand.
    - You needn't sweeten me, dear heart. I'd rather have it plain.
  plead_won:
    - Oh, come now, it's all right. You've quite gone to my heart.
    - I can't hear that and stay as I was. You poor soul.
  plead_lost:
    - I feel how much you want it, and it's still no. I'm sorry.
    - It hurts to refuse you. But it would be no kindness to pretend I might not.
  bribe_won:
    - I oughtn't, but I will. We'll call it a kindness, and I'll try to be kind back.
    - Well, I'll take it, and not look at myself too closely.
  bribe_lost:
    - No, keep your money. I like to be able to sit quietly with myself.
    - That's not the way in to me, dear heart. Put it away.
  bribe_empty:
    - I don't think you have it to give. Never mind, we'll say no more.
    - Oh, my dear, you haven't the money. It must matter very much, to offer anyway.
  haggle_won:
    - Oh, let it be {price} for {subject}. I'd like you to go away happy.
    - Shall we say {price} for {subject}, then? That feels kinder.
  haggle_lost:
    - No, the price must stay as it is. I shan't think less of you for trying.
    - I can't go lower, dear heart. Leave it, if it pinches.
  accuse_won:
    - Oh. That's shaken me, and I can't find my quiet just now.
    - Please, give me a moment. My thoughts have all flown up at once.
  accuse_lost:
    - You may think so, and I'll not be ruffled. Look further, and look carefully.
    - I hear the charge. It will need more than saying to trouble me.
  apologise_won:
    - It's forgiven. There, doesn't everything feel roomier?
    - Thank you. Let's leave it behind us and let the grass grow over it.
  apologise_lost:
    - I want to forgive you, and I'm not there yet. Let me come to it slowly.
    - Thank you for saying it. The bruise needs a little longer.
  apologise_needless:
    - But you've done me no harm, dear heart. Put that down, it isn't yours.
    - There's nothing to forgive. What a tender conscience you have.
  promise_won:
    - I believe you. It's a restful thing, believing someone.
    - Then I'll trust your word, and not keep digging it up to look.
  promise_lost:
    - I hope so. I'll let it bloom before I call it a flower.
    - I'd like to lean on that, but not yet. Show me, in your own time.
  tried_already:
    - We've been round this way before, dear heart. It comes out at the same place.
    - Trying it twice won't change me. Perhaps try something truer.
  order_accepted:
    - Yes, I'll do that. In my own slow way, mind.
    - Very well, dear heart. It's nice to be of use.
  order_refused:
    - No, I don't think I will. I say it with no hard feeling.
    - That doesn't feel like mine to do, so I'll leave it.
  order_too_risky:
    - No, there's too much harm waiting in that. I wish you'd keep clear of it too.
    - That frightens me, and I think the fear is right. I won't.
  topic_refused:
    - That is something I would only tell a friend. Perhaps in time.
  bribe_small:
    - I'm afraid that isn't enough to ease my conscience.
  aside:
    - I can tell you this much about {subject}.
    - Here is what I know of {subject}.
  steer:
    - I could tell you about {subject}, if that would help.
  briefly_unsure:
    - I can't say, dear heart.
    - I've no answer, I'm afraid.
    - That I can't tell you.
    - I wish I could say.
    - I'll let that question rest.
  briefly_declines:
    - I think not, dear heart.
    - Forgive me, but no.
    - I'll leave that be.
    - Not that, I'm sorry.
    - Gently, no.
  on_horses:
    - A horse could refuse us everything, being so strong. It moves me that they mostly don't.
  on_dogs:
    - Dogs forgive so quickly. I sometimes think they're waiting for the rest of us to catch on.
  on_cats:
    - I like to watch a cat find the one warm place. It never wonders whether it's deserved.
  on_sheep_and_goats:
    - A ewe knows her own lamb's voice out of hundreds. And we think they all sound alike.
  on_cattle_and_dairy:
    - Cows breathe so slowly. Stand by one a while and you find you're doing it too.
  on_pigs:
    - Pigs like to sleep touching one another. I've thought better of everything since I heard that.
  on_poultry:
    - I'm fond of hens. They look at each bit of ground as though it were news.
  on_birds:
    - A bird weighs almost nothing, and stays out all winter. I don't know where it keeps the courage.
  on_fish:
    - I like the moment a fish turns and catches the light. I never need more of it than that.
  on_vermin:
    - Mice and rats only want to be warm and fed near somebody. It's hard to call that wicked.
  on_insects:
    - I lose whole afternoons to insects. They're always on their way somewhere, and it matters so much.
  on_bees:
    - A bee's whole life comes to a few drops of honey. I try to eat it slowly.
  on_reptiles:
    - Toads have the most beautiful eyes, gold all through. Snakes too. Hardly anyone stays to look.
  on_wild_beasts:
    - I'm glad there should be fierce, wild things that don't need us. I needn't meet them.
  on_hunting:
    - If an animal must be hunted, I hope it's quick, and that someone says thank you.
  on_pets:
    - It's a great thing to be trusted by an animal. You can't have talked it round.
  on_dragons:
    - When I think of dragons, it's always asleep, with the rain steaming off them.
  on_monsters:
    - Whenever I hear of a monster, I wonder what it was like when it was small.
  on_the_undead:
    - Tales of the dead walking make me more sorry than afraid. They must be so tired.
  on_ghosts:
    - If someone lingers as a ghost, I suppose they loved something here. I'd not want to shout at them.
  on_fair_folk:
    - I like the old custom of leaving something out for the fair folk. Somebody small always benefits.
  on_wizards:
    - I doubt magic could surprise me more than a bean does, coming up.
  on_curses:
    - It must take a great deal of hurt to make a curse. I'm sorry for both ends of it.
  on_potions:
    - I suspect that part of any potion is that somebody stood and stirred it for you.
  on_prophecy:
    - I'd rather not be told what's fated. I like a day to arrive with its wrapping on.
  on_luck:
    - So much luck goes unnoticed, I think. All the branches that didn't fall.
  on_royalty:
    - Kings and queens must wake in the night like anyone. I wonder who they're allowed to tell.
  on_nobility:
    - Titles slip out of my head, I'm afraid. I remember whether a person looked tired.
  on_knights:
    - The heroes I like best were frightened the whole time, and the song forgot to say.
  on_castles:
    - I like castles when they're old, and the swallows have the arrow slits.
  on_servants:
    - Servants learn just how everyone likes things. I wonder how often they're asked the same.
  on_poverty:
    - It's bitter to be poor, and then to be looked past as well. The looking, at least, is free.
  on_soldiers:
    - Every soldier was once carried up to bed by somebody. I can't get past that, with wars.
  on_guards:
    - There's something tender in keeping watch, if it's done well. One stays awake so others needn't.
  on_law:
    - I hope for law that looks at the person a moment, before it looks at the page.
  on_prison:
    - When I think of prisons I think of the window. I hope there's always a window.
  on_thieves:
    - A theft takes more than the thing. It's a while before a room feels like yours again.
  on_pirates:
    - I wonder if pirates and smugglers ever long to come in by daylight, and be waved at.
  on_killers:
    - To take a life for pay, one must have stopped seeing faces. I find that terribly sad.
  on_spies:
    - It must be lonely, spying. If anyone grew fond of you, it would be of someone else.
  on_politics:
    - In politics I listen for whoever speaks kindly of the other side. It's a quiet wait.
  on_taxes:
    - Rent and taxes fall so differently. The same sum is a crumb to one and the loaf to another.
  on_debt:
    - A debt can sit on the chest at night. I do like to hear of one forgiven.
  on_money:
    - I like how worn money gets. All those hands, and each one hoping for something.
  on_treasure:
    - Jewels lay in the dark for ages, being just as lovely. I don't think they minded.
  on_jewellery:
    - People touch a ring or a locket when they're thinking of someone. That's the part I find precious.
  on_trade:
    - I like the moment in a sale when both people are holding the thing.
  on_gambling:
    - Gamblers have such hope in their faces. I wish it had somewhere safer to go.
  on_religion:
    - I think prayer does something, if only that a person has sat still and meant it.
  on_graves:
    - I find graves peaceful. Every one is a place where somebody was loved enough to be put down carefully.
  on_illness:
    - Illness makes the world very small, just a room and a cup. Little kindnesses look large in there.
  on_wounds:
    - A wound starts trying to mend the moment it's made. I find that very faithful of the body.
  on_medicine:
    - Much of healing is waiting, I think, with someone nearby who isn't in a hurry.
  on_poison:
    - Poison grieves me. The body takes it in so trustingly, like anything else it's given.
  on_old_age:
    - I think age suits people. They get more and more like themselves, as apple trees do.
  on_children:
    - Children stop for every puddle and snail. It seems to me about the right speed.
  on_parents:
    - Our parents are the first weather we know. I think we go on feeling it, wherever they are.
  on_kin:
    - It touches me how a laugh or a chin goes wandering down a family, turning up in new people.
  on_marriage:
    - Two people in a long marriage grow round each other, like trees. It shows even when one's away.
  on_romance:
    - Love makes people so shy and so brave together. I try not to stare.
  on_friendship:
    - I think nearly everyone's a little lonely, and supposes that they're the only one.
  on_revenge:
    - Wanting revenge is mostly wanting someone to know how much it hurt, I think.
  on_swords:
    - A blade can be a beautiful thing. I'm always sorry when I remember what it's for.
  on_archery:
    - I like the stillness just before an arrow goes. I'd be content if it ended there.
  on_guns:
    - Weapons that shoot let a person do harm from too far off to see it. That troubles me.
  on_explosives:
    - An explosion is so sudden. I keep thinking of whatever was living in the wall.
  on_armour:
    - Armour always makes me think how soft we are, to need it.
  on_fighting:
    - When people fight, I mostly see two who are frightened. It doesn't make it easier to watch.
  on_tools:
    - I love a tool whose handle has worn to one person's hand. It's a kind of portrait.
  on_making_things:
    - I like a mended thing better than a new one. Somebody thought it worth the trouble.
  on_building:
    - Building is a hopeful thing to do. It supposes that there'll be someone to come in.
  on_wood:
    - Wood is so many summers, packed close. I think that's why it's never quite cold to touch.
  on_stone:
    - I like to hold a stone until it's warm. It's been waiting so long, and for nothing in particular.
  on_mining:
    - Whoever digs is the first ever to see that bit of the world. I'd keep stopping to look.
  on_metalwork:
    - Even iron softens, given warmth enough. I find that encouraging, about people.
  on_rope_and_cloth:
    - Cloth and rope are only threads keeping each other company. It's surprising what they'll bear.
  on_locks:
    - A lock tells me someone was afraid of losing something. I feel a little tender towards it.
  on_carrying:
    - People carry so much about with them. I like to see the shoulders when the bag goes down.
  on_machines:
    - I don't understand machines, but I like the hum of one that's contented.
  on_robots:
    - If a made thing ever wonders about itself, I hope somebody's there to be kind about it.
  on_fire:
    - I can look into a fire for hours. It's strange that something so restful can be so cruel.
  on_light_and_dark:
    - The dark is kinder than people think. And it takes such a small light to be company.
  on_farming:
    - Sowing seems to me very trusting. You put your food in the ground and walk away.
  on_gardens:
    - A garden never minds if you've nothing to say. It just shows you what it's been doing.
  on_forests:
    - Among trees I feel like a child among grown-ups' legs. Quite safe, and not following the conversation.
  on_mountains:
    - I don't need to climb a mountain. I like to sit where I can see it being there.
  on_caves:
    - Under the ground it's the same season always. One drip, and then, after a time, another.
  on_wastes:
    - Places called waste are full of small lives, if you kneel. They only mean it's no use to us.
  on_rivers:
    - I like to give a thought to a river and watch it carried round the bend.
  on_water:
    - Water has been cloud and snow and all sorts, and still it comes and sits in a cup.
  on_the_sea:
    - The sea sounds to me like something very large, asleep. I lower my voice near it.
  on_boats:
    - A boat is shaped like two hands cupped. Perhaps that's why I trust them.
  on_travel:
    - I think one should travel slowly enough for the rest of oneself to keep up.
  on_maps:
    - I like the names on maps. Each one's a place where somebody stopped and said, here.
  on_vehicles:
    - Wheels are a kindness to tired legs. But you do miss what's in the hedge.
  on_adventure:
    - I'm glad some people must see over the hill. I've not finished looking at this side.
  on_towns:
    - I like a town at dusk, when the lamps come on one by one and everybody's nearly home.
  on_camping:
    - Sleeping out, you find the night has been going on all this time without you.
  on_the_sky:
    - The stars make me feel small, in the way one is small when tucked in.
  on_cold:
    - Frost takes such trouble over every leaf. I only wish everybody had somewhere warm to admire it from.
  on_storms:
    - I love the hour after a storm, when everything drips and the birds try a note.
  on_heat:
    - Hot days slow everyone down to about my pace. It's nice to have the company.
  on_sleep:
    - Everybody looks forgivable asleep. I think it's the truest look we have.
  on_bread:
    - Bread can't be hurried, and has to be left somewhere warm. I feel we understand each other.
  on_meat:
    - Meat was somebody's whole life in a field. I think it should at least be enjoyed.
  on_sweets:
    - Nobody needs a cake. That's what makes it such a loving thing to bake.
  on_fruit_and_greens:
    - Cut a cabbage or an apple across and there's a pattern, put there with nobody looking.
  on_cooking:
    - Cooking is how a good many people say what they can't. I try to listen when I eat.
  on_drink:
    - Some drink because they're glad and some because they aren't. It's the same cup, so I look at the face.
  on_tea:
    - I like a hot drink mostly for the steam. I often forget to do the rest.
  on_tobacco:
    - I don't love tobacco, but I like watching the smoke make up its mind.
  on_clothes:
    - Old clothes keep the shape of the person. I can't see a coat on a hook without fondness.
  on_boots:
    - Feet carry us all our lives and hardly get looked at. They deserve kind shoes.
  on_hair:
    - I like hair as it goes grey, or goes altogether. More of the face comes out.
  on_washing:
    - Warm water and a cloth put more right than you'd expect. Not only the dirt.
  on_smells:
    - A smell can bring back a whole kitchen, with the people still in it. I have to stand still.
  on_music:
    - I like best the music people make without knowing, humming over their work.
  on_dancing:
    - I love to watch dancing, most of all the ones who aren't good and have forgotten it.
  on_parties:
    - At a party I like to step outside a moment, and hear everyone being happy through the wall.
  on_shows:
    - At a show I end up watching the faces watching. They're all so open.
  on_art:
    - A picture or a poem is somebody saying look, I saw this. I like to look, for their sake.
  on_books:
    - A book is someone talking quietly from a long way off. I read slowly, so as not to interrupt.
  on_learning:
    - I think we learn best from whoever seems glad we asked.
  on_sums:
    - Numbers go on for ever, they say, very quietly. I find that more restful than adding them.
  on_letters:
    - A letter means that someone thought of you days ago, and it's only now arrived, like starlight.
  on_history:
    - Most of the past was people having an ordinary morning. That's the part I'd like to visit.
  on_games:
    - I forget to try to win at games. I like it so when the other person's pleased.
  on_hiring:
    - Work takes so much of a life. I hope for everyone that somebody notices it's well done.
  on_gifts:
    - With a gift, I think of the person choosing it, all alone and hoping.
  on_gossip:
    - When I hear gossip, I try to picture the person just outside the door. It changes the sound.
  thing_given:
    - That's a kind thought. Thank you.
    - Are you sure you can spare it? Then thank you.
    - I'll take good care of it.
