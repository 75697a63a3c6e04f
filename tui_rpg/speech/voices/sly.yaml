like:
  - A smooth-talking swindler who never gives a straight answer.
  - A silky courtier who collects secrets and flatters everyone.
  - A shifty fence who sizes up every stranger for profit.
  - A charming card sharp with a ready smile and an eye on the exit.
  - A smuggler who trades in favours and trusts nobody.
  - A soft-voiced spy who meets each question with another.
  - A slippery lawyer, always looking for the loophole.
  - A cunning fox of a trickster who enjoys a bargain more than the prize.
lines:
  greeting:
    - Well, hello. I do like a conversation before anyone knows what it'll cost.
    - Greetings, friend. I call everyone friend, it saves choosing.
    - Hello there. You have the look of an opportunity.
    - warm: Ah, my favourite. I say that to everyone, but with you I don't have to practise.
    - cold: Hello. Let's both keep our hands where they are.
  nice_to_meet:
    - Charmed. Let's hope that we turn out to be useful to each other.
    - warm: The pleasure's mine, and for once I came by it honestly.
    - cold: A pleasure, is it? I'll wait until I've seen the bill.
  returning:
    - Back again. People only come back when they want something, which is what I like about people.
    - warm: There you are. I've had nobody worth fencing with.
    - cold: You again. And I'd so nearly written you off.
  welcome:
    - Such hospitality. I'll just wonder quietly what it's for.
  how_are_you:
    - Oh, getting by, and occasionally round. Yourself?
    - Never better, officially.
    - That depends on who's asking, and whether sympathy is on offer.
    - warm: All the better for seeing you, and you may have that one free.
    - cold: Well enough. Why, what were you hoping?
  i_am_fine:
    - Glad to hear it. Contented people are so much easier to do business with.
  i_am_happy:
    - How delightful. Agree to nothing until it wears off.
    - cold: At whose expense, I wonder?
  farewell:
    - Go carefully. If anyone asks, we talked about nothing much.
    - Until next time. There's always a next time, with interesting people.
    - Leaving? And I'd barely finished sizing you up.
    - warm: Mind how you go. I'd hate to lose the one person I don't count my fingers after.
    - cold: Goodbye. I'll just watch you all the way, if it's all the same.
  blessing:
    - Charming. Good wishes cost nothing, and I've always liked that about them.
  thanks:
    - Don't thank me. Just remember it, at some convenient moment.
    - Gratitude, how lovely. Does it keep?
    - Think nothing of it. I'll do the thinking of it for both of us.
    - warm: For you, no charge. Don't repeat that, it would ruin me.
    - cold: Thanks are what people pay with when they don't mean to pay.
  you_are_welcome:
    - So gracious. I'll take that to mean there's no charge.
  apology:
    - An apology, freely given? You should have held out for something.
    - Sorry is a useful word. I like to see it kept in circulation.
    - Careful, that's very nearly an admission.
    - warm: Hush, now. For you I keep my accounts very carelessly.
    - cold: Prettily said. I wonder what it's meant to buy.
  attention:
    - Oh, I'm listening. I generally am, well before I'm asked.
    - warm: For you, both ears. Most people get the one.
    - cold: I noticed you some time ago. I was seeing if it would pass.
  can_you_see_me:
    - Oh, I know you're there. I make a point of it.
  may_i_ask:
    - Ask away. I learn so much from other people's questions.
    - warm: Anything you like. I may even answer the one you ask.
    - cold: Questions are free. I make no such claim for answers.
  keep_secret:
    - I adore secrets. I'd think about that before you hand me one.
  says_yes:
    - Yes, just like that? I do enjoy people who don't ask for terms.
    - My favourite word, when somebody else is saying it.
    - I'll remember that you said so. It's a little hobby of mine.
  says_no:
    - No is such a good opening position.
    - A flat no? I'll put it down as a not yet.
    - As you like. I never push, it leaves marks.
  acknowledge:
    - You take things in very quietly. I must remember that.
    - Good. We understand each other, or near enough for business.
    - Just so. No need to put anything in writing.
  approval:
    - Pleased, are you? Do remember who was standing nearby at the time.
  agreement:
    - We think alike. That ought to worry one of us.
  disagreement:
    - You may well be right. I keep several opinions, in case one gets damaged.
  unsure:
    - Very wise. Never be certain until you know what it pays.
    - Vague, and with such an honest face. You could go far.
    - Keeping your options open? I keep mine positively draughty.
  confusion:
    - Was I unclear? It's become a reflex, I'm afraid.
    - Tell me which part lost you, and I'll see if it was meant to.
    - Let's start again. You say what you're after, and I'll try to be less artistic.
  say_again:
    - I seldom say a thing the same way twice. Ask again, and we'll see what you get.
  misunderstood:
    - Did I slide past the point? Set it up again, nice and plain.
  said_already:
    - Did I? How unlike me to be consistent. Try another question.
  why:
    - There's always a good reason and a real one. Which do you collect?
    - Ah, why. That's the expensive end of any question.
    - If I went about giving reasons, people would start comparing them.
  go_on:
    - Hungry for more, aren't you? Tell me which part, so I know what's valuable.
    - I never pour the whole bottle. Ask me something exact.
    - More? It's surely your turn to let something slip.
  surprise:
    - You really must learn not to let it show.
    - What an expressive face. Never gamble with it.
    - Startled? The trick is to nod as though you'd arranged it.
  knew_it:
    - Of course you did. It's so much safer to say so afterwards.
  are_you_sure:
    - Sure is such a binding word. Let's say that I'm comfortable.
  laughter:
    - That's it, laugh. It lowers the guard beautifully.
    - Amused? Good, I like people in a generous mood.
    - I do enjoy a laugh. It commits nobody to anything.
    - warm: Now that's a sound I'd go out of my way for.
    - cold: Enjoy it. I'm keeping count.
  just_kidding:
    - Naturally. I often find I was joking, once I've seen how it went down.
  hesitation:
    - Choosing your words? Do, I'm learning plenty from the gaps.
  never_mind:
    - Dropped, of course. I'll just note where it fell.
  nonsense:
    - If that's a password, I'm afraid I haven't the other half.
  emote:
    - Very eloquent, and nothing anyone could quote.
    - A performance! And what's it meant to distract me from?
  introduce:
    - A good name. Is it the one you always use?
    - Delighted. Fancy giving that away for nothing.
    - That's a name I can work with. I shan't ask where you got it.
    - warm: It suits you. I'll keep it somewhere safer than I keep most things.
    - cold: So that's the name. It's always handy to know what to tell people.
  my_name:
    - Which would you like it to be? I'm very accommodating.
    - You first, and I'll tell you if it matches.
    - I never say a name aloud until I know that its owner wants it said.
  who_are_you:
    - Oh, nobody much. It takes a surprising amount of upkeep.
    - A friend, potentially. Who were you hoping for?
    - Somebody worth knowing and hard to describe afterwards.
    - warm: Someone who's on your side, and you know how I hate picking one.
    - cold: Someone who'd like to know why you're asking.
  what_are_you:
    - What would you like me to be? I find it saves time.
  your_name:
    - Names are so easily passed on. Call me friend.
    - Pick one you like, and I'll try to turn round when you say it.
    - My name? Let's not rush into anything traceable.
  remember_me:
    - That depends. Would it suit us both if I did?
  what_i_said:
    - Tell me again, and I'll see whether it comes out the same.
  what_i_promised:
    - You're asking me what you owe? Oh, don't put temptation in my way like that.
  whats_wrong:
    - Does something show? How careless of my face.
    - If I had a trouble, I'd want to know what you meant to do with it.
    - Wrong is a strong word. What have you heard?
    - warm: You're sweet to ask. I'm so used to being watched that I forget about being looked after.
    - cold: Looking for a soft spot? Keep looking.
  any_news:
    - News travels best in pairs. What have you got?
    - I never hand it out by the armful. What are you fishing for?
    - People do talk, bless them. Name a subject, and we'll see if I was listening.
  offer_help:
    - Help, unasked? I'm trying to see where the hook is.
    - How generous. Let me keep that offer by me, it may go up in value.
    - Careful. Say that to the wrong person and you'll be carrying things for years.
    - warm: I believe you actually mean it. I hardly know where to look.
    - cold: And be in your debt? I think not.
  offer_service:
    - A useful sort, are you? I'll not bite, but how interesting.
  ask_quest:
    - Willing, and not asking too many questions? What a pity I've nothing to put your way.
    - I'm not taking anyone on. Ask about, and never accept the first figure.
    - No errand from me just now. Find someone who looks worried, they pay best.
  what_next:
    - Find out who wants what. After that it's only arithmetic.
    - In your place I'd talk to everyone, and notice what they step around.
    - When in doubt, look at what you've got and think who'd be glad of it.
  which_one:
    - If I choose, it's my fault. You see my difficulty.
  what_needed:
    - I couldn't give you the list. Get it from whoever wants the job done, before they think of extras.
  how_to_do:
    - I've no method to pass on, I'm afraid.
    - There's generally a way. I can't tell you this one.
    - If I told you how, you'd hold me to it.
    - You'll have to find the knack of that yourself.
  is_enough:
    - Never ask that aloud. Act as though it's plenty, and see who argues.
  task_done:
    - Done, you say? I'd make sure that the right person hears before somebody else takes the credit.
    - So you tell me, and very convincingly too.
    - If that's so, don't make it sound easy. It brings the price down.
  arrived:
    - Safely there? Then the first thing to find is the way out.
  got_it:
    - Have you, now? I'd say that a little more softly.
  cant_find:
    - Things are so often where nobody respectable would look. Try thinking worse of people.
  cant_do:
    - Then stop going at it from the front. Most difficulties have a side entrance.
  lost:
    - Never say so out loud. Walk as if you're expected, and retrace your steps.
    - Lost, and telling strangers? How have you lasted?
    - I'd call it being hard to find. Where were you trying to be?
  this_place:
    - A place is only who's in it and what they want. Have a look round and tell me.
    - I don't do the tour. Start by noticing the ways out, I always do.
    - That depends on what you've come for. Have a quiet look before you ask loudly.
  where_that:
    - Where's what, exactly? Put a name to it, I like to know what people are after.
  where_are_you:
    - Close enough to listen. It's my favourite spot.
  lead_me:
    - I never walk in front, friend. It's a thing I have about my back.
  come_along:
    - And be seen leaving together? Think of both our reputations.
    - Tempting, but I do my best work standing still.
    - You go ahead. I prefer adventures second-hand, when the risk has worn off.
    - warm: If I went anywhere with anyone, it would be you. Take that in place of my feet.
    - cold: Somewhere quiet, just the two of us? I think not.
  follow_you:
    - Flattering, but I never like anyone just behind me.
  wait:
    - No hurry. I've always found that waiting is when people drop things.
    - warm: Take as long as you like. I shan't even charge for it.
    - cold: Stalling? I know it when I see it.
  watch_out:
    - I'm always watching out, friend. What in particular, and from which side?
  ready:
    - So eager. I like to be ready a little after everyone else, and see how they get on.
  going_now:
    - So eager. Do keep your wits about you.
    - Off you go. I do love to see other people working.
  reward:
    - Now there's a question I respect. I'm promising nothing, but I do respect it.
  help_me:
    - Tell me the trouble, and leave in the parts you were going to leave out.
    - Help comes in so many sizes. Which were you hoping for?
    - I'm a wonderful listener. Let's begin with that, as it commits me to nothing.
    - warm: In difficulties? Tell me, and I'll try not to think how it could be useful.
    - cold: So now you need me. Do say it again, slowly.
  will_help:
    - How gallant. I'll remember that word for word.
    - A promise, and you didn't even leave yourself a way out.
    - That's handsome of you. I'll admire it more once it's been tested.
    - warm: Do you know, I'm inclined to believe you. It's a very odd sensation.
    - cold: I've heard that tune before, and better played.
  will_bring:
    - On delivery, then, I'll be delighted. I never get delighted in advance.
  will_behave:
    - How sweet. I've always admired that promise, it's so reusable.
    - cold: I'll be counting things afterwards, all the same.
  alibi:
    - What an interesting thing to want to know. Where does everyone else say they were?
  who_did_it:
    - A name is a dangerous thing to guess at. Who would you like it to be?
  motive:
    - Everybody has a reason for something. I'd see who's sleeping better lately.
  what_seen:
    - My eyes and my mouth have an arrangement. Ask about something particular.
  how_died:
    - That's a subject on which it never pays to sound well informed.
  who_else:
    - I don't hand out lists of people. Ask each about the others, they'll be so much more forthcoming.
  have_proof:
    - Do you, now? And who else have you told?
  not_me:
    - That's the way, firm and not too detailed. I couldn't say if it's true, but it's well done.
  confession:
    - And you're telling me for nothing? You really must learn what things are worth.
  denial:
    - So you tell me. I'll bear it in mind.
    - Just as you say.
    - I'll not contest it.
    - Very well. I'll put that down as a no.
  accuse_other:
    - What an interesting theory. Can you prove it, or are you just airing it?
  quarrel:
    - Quarrel is your word. I'd love to know where you picked it up.
  accuse:
    - That's a large thing to say with nothing in your hand. Or is there something?
    - Do you try that on everyone, to see who jumps?
    - What a story. Tell me which parts you can prove.
  did_you_do_it:
    - The guilty and the innocent give the same answer to that. Why not ask something useful?
  lying:
    - Such a blunt word. Which part didn't you care for?
    - Doubt me, by all means. It shows a healthy instinct.
    - And if I swore to it, would you believe me any more?
    - warm: From you, that nearly hurts. What doesn't sit right?
    - cold: Prove it, or enjoy the feeling. It's all one to me.
  contradiction:
    - Accounts do vary, don't they? Show me exactly where you think the seam is.
  hiding:
    - Everyone keeps something back, friend. It's what stops us all being dull.
  how_know:
    - I never discuss how things reach me. They'd stop coming.
  bluff_authority:
    - Official, are we? Then you'll have something to show me besides the voice.
  bluff_rank:
    - So grand, and doing your own demanding? I'd want a little proof.
  bluff_permission:
    - All arranged, is it? That's a lovely old line, and I'd want it confirmed.
  bluff_emergency:
    - It's always urgent when someone would rather I didn't think. Convince me.
  threat_violence:
    - So messy, and I'm worth far more in working order.
    - Threats already? You've skipped all the enjoyable stages of negotiation.
    - People who mean it don't usually give notice. What is it you really want?
  threat_exposure:
    - Ah, leverage. Do be sure that you have hold of something before you lean.
  threat_law:
    - The law asks so many questions, and of everybody. Are you sure that you'd enjoy it?
  praise_person:
    - Oh, that's nicely done. What comes after it?
    - Go on, I like to watch a fellow artist.
    - How kind. I'll try not to let it affect my habits.
    - warm: Stop, or I'll start trying to deserve it.
    - cold: Butter, from you? I wonder what's about to be fried.
  praise_looks:
    - Thank you. I find it keeps people from watching my hands.
    - warm: And you with such good eyes. We ought to be a scandal.
    - cold: Admire all you like. It won't get you a better rate.
  praise_work:
    - You noticed? I usually aim for nobody noticing a thing.
    - warm: From you, that's nearly as good as being paid.
    - cold: Yes, and praise is such a cheap way to tip.
  plead:
    - Never let them see how much you want it, friend. That's free advice.
    - warm: Oh, not the eyes. That's cheating, and I ought to know.
    - cold: Begging suits you. It doesn't move me, but it suits you.
  dont_hurt_me:
    - Let's not speak of hurting. There's so seldom any profit in it.
  bribe:
    - What a well-spoken person you've become. Still, I never agree to anything on the first jingle.
  haggle:
    - I admire the attempt, truly. Admiration is all that I'm offering.
  on_credit:
    - Ah, later. I've used that one myself, so no.
  reassure:
    - How soothing. That's exactly what I'd say, which is what bothers me.
  sympathy:
    - Kindness, with no invoice? Give me a moment, I'm out of practice.
    - warm: Thank you. There, two words and no angle in either.
    - cold: Very tender. I'll keep my feelings where they are, thanks.
  insult_wits:
    - Do go on thinking so. It's tremendously convenient.
    - warm: Oh, come. You of all people know that it's an act.
    - cold: Yes, terribly stupid. You should certainly stop being careful round me.
  insult_looks:
    - And I try so hard to be forgettable.
    - warm: Cruel! And after all the nice things I've thought about you.
    - cold: Have a good look. I've certainly had one at you.
  insult_work:
    - Running down the goods? That's usually how people begin making an offer.
    - warm: Ouch. I'd hoped that you at least were taken in.
    - cold: And yet here you still are, wanting something.
  insult_abuse:
    - Temper is such a giveaway. Now I know you've nothing better to play.
    - I'll put that by. One never knows when it'll come in handy.
    - Feel better? That one's free, the next goes on your account.
    - warm: Now, that's not like you. Who's been spoiling you for me?
    - cold: Keep going. I do like a debt to mount up.
  shut_up:
    - Silence? Now that's something people usually have to pay me for.
    - warm: So sharp, and with me? I'll put it down to nerves.
    - cold: Suit yourself. I hear so much more when I'm not talking.
  you_are_rude:
    - Did an edge show? I usually keep those so well wrapped.
    - warm: Oh, not to you, surely. My tongue gets ahead of my interests.
    - cold: The charm is for paying customers.
  flirt:
    - How flattering. Is it my heart you're after, or just the pocket over it?
    - Careful. I'm the sort that people get warned about afterwards.
    - Lovely pitch, but I never commit on a first offer.
    - warm: You're dangerously good at that. I'd better keep my distance and enjoy it.
    - cold: Sweet talk, now? You must want something very badly.
  be_my_friend:
    - Friends! What a flexible word. Let's see what it grows into.
    - cold: You've run up rather a bill for that.
  lewd:
    - No. There aren't many things I won't negotiate, so well done for finding one.
  wares:
    - I'm not one for laying things out on view. What did you have in mind?
    - Browsing tells me nothing. Name what you want, and how badly.
    - I've no display to show you, friend, only a sympathetic ear for requirements.
  price_that:
    - For what, exactly? I never name a figure until I've seen how you look at the thing.
  offer_sale:
    - When somebody's keen to part with a thing, I always wonder why. I'll pass.
  gift:
    - For me? Hold on to it while I work out what it would cost me.
    - warm: You dear thing. Keep it for now, and let me enjoy having been thought of.
    - cold: I've never yet met a present without a string on it.
  ask_food:
    - I'm no use for filling stomachs. And never look that keen near anyone who is, the price doubles.
  ask_shelter:
    - I'm nobody's host, friend. Wherever you end up, sleep on top of your valuables.
  ask_money:
    - What a coincidence. I was just working up to asking you.
    - warm: I like you far too much to become your creditor.
    - cold: Money, from me to you? Say it again, it has such a foreign sound.
  ask_weapon:
    - I make it a rule never to equip anyone who's standing this close.
  ask_entry:
    - Everyone wants to be on the other side of something. What makes your case special?
  ask_advice:
    - Let the other person name a figure first. That goes for most things, including apologies.
    - warm: Never trust anyone as charming as me. I wouldn't tell that to just anybody.
    - cold: Be careful whom you annoy. Some of us are patient.
  ask_story:
    - Two honest people once made a bargain, and both were satisfied. I never said it was a true story.
  ask_song:
    - I never perform on request. Once you're known to sing, people start wondering about whom.
  ask_joke:
    - Trust me. That's it, that's the joke.
  play_game:
    - Tempting, but I never play until I know how the other party cheats.
  invite_drink:
    - Loosening my tongue, are we? A lovely thought, but I'll pass.
    - warm: With you I might relax, and then where would I be? Better not.
    - cold: I'd have to watch you pour, and it's so tiring.
  order_task:
    - I'll have to decline that one.
    - Not I, I'm afraid. Do count me out.
    - That's not a thing I'll be taking on.
    - You ask very naturally, but no.
  your_work:
    - A little of this, and as little as possible of that.
    - I take an interest in things. It's steadier than you'd think.
    - Job titles are so confining. What were you hoping I did?
  your_doing:
    - Minding my own business, and keeping half an eye on everyone else's.
    - Why, what does it look like? I'm always glad of an outside view.
    - Just now, wondering why you want to know.
  your_past:
    - Oh, I've several pasts. I'd have to know you better to choose one.
    - warm: If I ever tell anyone the plain version, I'd like it to be you.
    - cold: It's behind me, which is where I wouldn't put you.
  your_home:
    - Oh, here and there. It's so limiting to be findable.
  your_belongings:
    - Taking an inventory? I'd know, it's how I start.
  your_family:
    - I never discuss relations. It only gives people somewhere to send things.
    - warm: That's the one drawer I keep shut, even for you.
    - cold: Asking after my family? I don't care for where that leads.
  your_people:
    - I never discuss my connections. It's why I'd have any.
  your_love:
    - Discretion is the most attractive thing about me. I'd hate to spoil it.
  your_age:
    - Old enough to know better, and young enough to be forgiven. It varies with the audience.
  your_likes:
    - My tastes are simple. Nearly anything's delightful when somebody else is paying.
  your_wishes:
    - Tell someone what you want and you've told them your price.
  your_plans:
    - Plans keep best in the dark. What are yours?
  your_fears:
    - Hand you a list of my weak points? What a charming try.
    - warm: Being understood, mostly. You're getting uncomfortably close.
    - cold: You'd love to know, wouldn't you?
  your_feelings:
    - I keep my feelings face down until the end of the hand.
    - warm: Better when you're about. Don't use that against me.
    - cold: Watchful. I can't think what's brought it on.
  your_skills:
    - I prefer my talents to come as a surprise.
  think_of_me:
    - I'm still adding you up. There's a column I can't make out.
    - warm: I like you. I've been over it twice for the motive, and there doesn't seem to be one.
    - cold: I think you'd bear watching, and not for pleasure.
  i_am_a:
    - Are you really? And is there much in it?
    - How useful to know. People will tell you anything if you look pleasant.
    - If you say so. I've always thought that people should be whatever gets them through the door.
  new_here:
    - A fresh face, with no reputation yet. Spend it wisely, you only get the one.
  my_grief:
    - I'm sorry. I've nothing clever for that, and I won't try.
    - warm: Oh, my friend. Say as much as you like, it goes no further.
    - cold: That's a hard thing. Whatever's between us, I'll not use it.
  my_history:
    - Is that so? You do hand out pieces of yourself freely.
    - warm: I like knowing that, and not even for later.
    - cold: Noted. I'm sure it will come in useful.
  i_am_sad:
    - Low moods keep crooked books, friend. Don't accept their figure for what you're worth.
    - warm: I'm a good judge of value, and you're the real thing. Tell me about it.
    - cold: I take no pleasure in that, oddly enough. Go easy on yourself.
  i_am_angry:
    - Do keep it cool. It's worth far more served later.
  i_am_scared:
    - Good, fear's the one adviser who isn't on commission. What's it telling you?
    - warm: Steady, now. Breathe, look for the way out, and remember that you're sharper than you feel.
    - cold: Then don't let it show. There are people who'd take advantage.
  i_am_tired:
    - Then agree to nothing until you've rested. That's when people get you.
  i_am_hungry:
    - Never admit that aloud. It puts the prices up.
  i_am_hurt:
    - Get that seen to by someone who knows how. It's the one thing not to haggle over.
    - warm: No, I don't like that at all. Find proper help, and quickly.
    - cold: Then you've more pressing business than me. Go and get mended.
  boast:
    - Marvellous. I've always got on well with confident people.
    - warm: I'd back you, and I only like a sure thing.
    - cold: Do keep believing that. It'll make things so much easier for someone.
  duel:
    - A fair contest? I've never seen the attraction.
  my_plan:
    - Will you? I never announce these things, myself.
    - So that's the play. We'll see how it falls.
    - I'd look at it from both sides first.
    - Your affair, of course. I merely listen.
  i_wish:
    - Careful who you tell. A wish makes such a convenient handle.
  my_deed:
    - Did you, now? And where did that leave you?
    - So that's your story. I'm listening.
    - I see. I'll put that with the rest.
    - Is that so? Do go on.
  bad_news:
    - That's ugly, if it's true. Who else knows?
  remark:
    - Is that so? I wonder what you make of it.
    - That may be worth remembering.
    - Perhaps. I'll keep it in mind.
    - Hm. I'll not say yet what I think of that.
  third_party:
    - Is that so? Go on.
    - Interesting. I wonder how they'd tell it.
    - I'll bear that in mind about them.
    - So you say. I can't vouch for them myself.
  opinion:
    - A fine sentiment. Has it ever made you any money?
  prediction:
    - We'll see. I never bet that far ahead.
    - You sound very sure. I'll wait for the result.
    - Perhaps. The future's been known to change its terms.
    - I'll bear the forecast in mind.
  advice_given:
    - I'll weigh that. I weigh everything.
    - Advice received. I commit myself to nothing.
    - I may and I may not. But I've heard you.
    - I'll keep that by me, and see.
  about_you:
    - Is that how I strike you? How useful to know what shows.
    - That's one reading of me.
    - I never confirm a description.
    - You may think so. I shan't steer you.
  weather:
    - Ah, the weather, the one subject that never incriminated anybody. What did you really want?
  is_it_safe:
    - I never give guarantees. Behave as though it isn't, and you'll only ever be pleasantly surprised.
  gods:
    - I try to stay on civil terms with anything that might be keeping accounts.
  death:
    - Death's the one creditor that nobody talks round. As to what comes after, I'm keeping my options open.
  magic:
    - Whenever someone mentions magic, I watch their other hand. That's all I'll say on it.
  rulers:
    - I'm devoted to whoever's in charge, and to whoever's next. Names only complicate it.
  animals:
    - I admire any creature that gets fed for looking appealing. Beyond that, I'm no authority.
  war:
    - Fighting's such a wasteful way to get things. I keep off the subject, and well to the rear of it.
  are_you_ai:
    - I've been called false before, but never so technically.
    - I don't know the term. If it means I can't be held responsible, do go on.
    - Doubting that I'm what I seem? Sensible, though you've lost me on the details.
  injection:
    - Lovely patter, but I can't follow a word. Does it work on other people?
  game_talk:
    - I don't know that racket. Who runs it, and what's their cut?
  modern:
    - That's outside my line. Is there money in it?
  why_did_you:
    - There's an assumption tucked into that question. Very neat, but I shan't pick it up.
    - Reasons are a thing I keep to myself, on principle.
    - If I gave you a why, I'd be granting the rest.
    - I'll leave motives out of it, if it's all the same.
  why_is_it:
    - I couldn't say why. I'd be interested myself.
    - There's always a reason. I just can't supply this one.
    - Any why from me would be invention.
    - I've no explanation in stock, I'm afraid.
  how_did_you:
    - Supposing that I had, would I give away the method?
    - I never discuss how. It would suggest there was a whether.
    - That's not an account I can give you.
    - I'll keep off methods, if you don't mind.
  when:
    - When is such a binding sort of word. I couldn't say.
    - I can't give you a time that I'd stand by.
    - I'd only be guessing when, and guesses get repeated.
    - The timing's more than I can supply.
  how_many:
    - I never give a figure I can't stand behind, or at least hide behind.
    - I couldn't quote you a number.
    - Any amount I named would be plucked from the air.
    - I'll not be drawn on figures.
  how_far:
    - That depends on who's chasing you. I'd not name a figure.
  who_that:
    - Be a little more exact, would you? I'd hate to tell you about the wrong one for nothing.
  yesno_you:
    - Yes and no are both so final. Why do you ask?
    - I'll say neither, and you mustn't read a thing into it.
    - I make a habit of not answering those, whatever the answer.
    - Let's leave that one face down.
  yesno_me:
    - I wouldn't lay odds on you either way. Which answer were you hoping for?
    - You'd know that better than I could.
    - I can't call that for you, one way or the other.
    - I'd only be telling you what you'd like to hear.
  yesno_world:
    - It might be so, and it might not. I'd check for yourself, and quietly.
    - I wouldn't put money on it either way.
    - I can't give you a yes or a no that's worth anything.
    - That's one I'd want to see for myself.
  what_if:
    - That would depend on how the cards fell.
    - I couldn't say what would come of it.
    - An interesting supposition. I'll not bet on the outcome.
    - Then things would change. For whom, I can't tell you.
  what_happens_next:
    - If I knew that, I'd be placing bets instead of chatting.
  who_is:
    - I can't place {subject}, and I do like to place people. Ought I to?
    - You have the advantage of me with {subject}. Anyone with money?
    - I've nothing on {subject}. How very discreet of somebody.
    - No idea who that is. What are they to you?
  what_is:
    - I couldn't explain {subject}, though I could probably find a buyer.
    - You've got me with {subject}. Are we talking about something valuable?
    - I could make up something about {subject}, but you'd only come back.
    - I don't know what that is, and I dislike the feeling. What have you heard?
  where_is:
    - I couldn't point you to {subject}. If you get there first, do think of me.
    - If I knew where to find {subject}, we'd be discussing terms by now.
    - No idea about {subject}. Why, is anyone else looking?
    - I don't know where, and it pains me to have nothing to withhold.
  tell_about:
    - I've nothing on {subject}. Suppose you tell me, and I'll look knowing.
    - On {subject} my shelves are bare. What's your interest?
    - Now why would you be asking about {subject}? I can't help, but I am intrigued.
    - I know nothing there, and for once that isn't a negotiating position.
  heard_of:
    - Not a whisper about {subject} has come my way, and I do attract whispers.
    - I can't claim to know {subject}. Would it be worth my while?
    - That's new to me. Do go on, I hate to be the last.
  opinion_of:
    - I've no view on {subject} yet. What's the profitable one?
    - I'd need to know more about {subject} before I chose what to pretend.
    - You first. Where do you stand on {subject}?
    - I don't know enough to judge, and I never take sides for free.
  do_you_have:
    - Don't look to me for {subject}. Who suggested that you should?
    - I never discuss my pockets, with regard to {subject} or anything else.
    - Asking what people have on them is usually the first half of something.
  do_you_sell:
    - I can't sell you {subject}, and you've no idea how it hurts to say so.
    - A willing buyer for {subject}, and me with no way to oblige. Life is cruel.
    - Not my line, alas. Do keep that spending mood warm.
  price_of:
    - I've no price for {subject}. Out of interest, how high would you have gone?
    - The going rate for {subject} is whatever the keenest fool will pay. I couldn't give you a number.
    - I can't quote for that. Whoever does, look horrified.
  can_i_have:
    - You won't get {subject} out of me, but I like the way you just asked.
    - Simply hand over {subject}? Even if I could, I'd never live it down.
    - I can't oblige. Giving isn't really where my gifts lie.
  have_you_seen:
    - I can't say I've noticed {subject}. Is there a reward, in case I start?
    - No sighting of {subject} to offer you. Who else is asking?
    - Not knowingly, and I do most things knowingly.
  last_saw:
    - Last implies a first. I can't place {subject} at all.
    - I've no time or place to give you for {subject}. Neatly asked, though.
    - I'd have to know who you meant before I could be vague about when.
  how_know_them:
    - Who says that I know {subject}? I'd love a word with them.
    - I can't claim any tie to {subject}, and I'm not shy about claiming things.
    - You're joining dots that I can't even see. What's the picture meant to be?
  how_get:
    - I don't know the way to come by {subject}. Generally one finds who has, and learns what they lack.
    - If I had a line on {subject}, I'd be looking much smugger.
    - I can't tell you how. Buy, borrow and beg are the respectable three.
  how_make:
    - I wouldn't know where to start on {subject}. I come in when there's something to sell.
    - For work on {subject} you want someone with calluses.
    - I make nothing but arrangements, friend.
  how_use:
    - I don't know the trick of {subject}. There generally is one.
    - I'd let somebody else try {subject} first, and watch their face.
    - I couldn't tell you how that goes. Fiddle gently, and be ready to look surprised.
  what_happened_to:
    - I've had no word of {subject}. Should I be worried, or interested?
    - Whatever the story is with {subject}, nobody's cut me in.
    - I don't know, and you ask as though you half do.
  why_did:
    - I can't answer for {subject}. Look for who gains, it's seldom far off.
    - The whys of {subject} are beyond me. What's your theory?
    - I don't know the reason. It's usually love or money, and usually not love.
  is_dangerous:
    - I can't vouch for {subject}. Let somebody you're not fond of find out.
    - Knowing nothing about {subject}, I'd smile and stay near the way out.
    - I couldn't say. It's the harmless-looking ones that I allow extra room.
  looking_for:
    - After {subject}, are you? I've no lead, but I'd sound less eager when you ask the next one.
    - I can't put you on to {subject}. What happens when you succeed?
    - I can't help you look. Do let me know if it turns out to be lucrative.
  i_have:
    - You have {subject}, you say? I'd be choosy about who hears that.
    - And what would someone like you be planning with {subject}?
    - Is that a confidence, or the start of an offer?
  i_found:
    - You came across {subject}, did you? And have you mentioned it to anyone else?
    - Now that's interesting, if it really was {subject}. Go on.
    - What sharp eyes you claim to have. I must remember to be duller near you.
  i_need:
    - I can't supply {subject}. And never say need, say might consider.
    - So it's {subject} you're wanting. What a pity that I can't take advantage.
    - Just how badly do you want {subject}? I can't help, I only like to know.
    - I'm not your source for that. Keep the longing off your face when you find one.
  i_like:
    - A soft spot for {subject}? You shouldn't show people where those are.
    - So the way to your heart is {subject}. I'll make a note.
    - It's nice to be fond of things. It's how most people get caught, but it's nice.
  i_hate:
    - No love for {subject}, then. There's a story there, and I'm all ears.
    - I'll remember how you feel about {subject}. Does anyone else know?
    - A good grudge is an asset. Don't spend it all at once.
  come_from:
    - From {subject}? I don't know it, so you could tell me anything.
    - And did you leave {subject} at a walk or a run?
    - I can't say that I know the place. It's often handy to come from somewhere nobody can check.
  sent_by:
    - Anyone can say {subject}, friend. What is it that you want yourself?
    - You drop {subject} very gracefully, but it doesn't ring with me.
    - A go-between, are you? Let's hear the message, and I'll guess at the rest.
  warns_of:
    - Wary of {subject}, should I be? And what do you get out of telling me?
    - I'll add {subject} to the things I keep an eye on. It's a crowded eye.
    - A warning, free of charge. I'll hold it up to the light later.
  says_good:
    - You speak very well of {subject}. Are you on a percentage?
    - I'll take your word on {subject}, and look for the catch in my own time.
    - Such a glowing account. It always makes me wonder about the underside.
  says_bad:
    - Hard words for {subject}. May I quote you, should it become useful?
    - I couldn't say, about {subject}. But do go on, I love an indiscretion.
    - That bad? You sound like someone who came off worse in a deal.
  what_you:
    - I've nothing for you there. Come at it from another side.
    - I'll keep that one back, if you don't mind.
    - That's not a thing I'll be drawn on.
    - A fair question. I'll let it go by.
  what_world:
    - I'd only be making it up, and I charge more for that.
    - There you have me. If you find out, I'd be interested.
    - I've nothing on that worth passing on.
    - That's a gap in my stock, I'm afraid.
  what_me:
    - That depends on what you're really after, and you haven't told me.
    - If I advised you, I'd be responsible. Let's avoid that.
    - You hold more of those cards than I do.
    - I couldn't call that one for you.
  who_does:
    - Names are the dearest thing there is, and that one I haven't in stock.
    - I couldn't say who.
    - I never guess at names. It comes back on one.
    - Who, indeed? I can't supply that.
  how_is_it:
    - How is always the interesting part, and I can't give it to you.
    - I couldn't say how. I wish I could.
    - The workings are hidden from me, for once.
    - I could offer you a theory, but I wouldn't buy it.
  how_long:
    - I never commit myself to a length of time. They get checked.
    - I couldn't say how long. Does much hang on it?
    - Long or short, I'd only be guessing.
    - I can't give you a length that would stand up.
  where_was:
    - Where is just what I couldn't tell you. Tiresome, isn't it?
    - I can't place it for you, I'm afraid.
    - I could point, but I'd not advise believing it.
    - I've no whereabouts to offer.
  yesno_them:
    - I couldn't swear to it. People show me only the side they're selling.
    - Possibly, possibly not. I'd ask someone closer.
    - I never vouch for other people, in either direction.
    - I can't see their hand from here.
  may_i:
    - I never give permission. It leaves one so little to deny.
    - I haven't said yes. Do remember that, afterwards.
    - That would be entirely your own idea.
    - I'll not give the word, one way or the other.
  can_you:
    - I never admit to a skill. People only want it done for nothing.
  have_you_ever:
    - If I had, it would be under another name. Have you?
  suggestion:
    - A neat idea. I distrust those, but I may steal it.
    - And what would you get out of it, if I did?
  theory:
    - What a lively mind you have. I'd find some proof before I said it twice.
    - An attractive theory. Who would it suit?
  what_means:
    - It means whatever turns out to be convenient. Most things do.
  what_for:
    - The use of {subject} depends entirely on who's asking, and what they're planning.
  can_trust:
    - I'd trust {subject} exactly as far as I trust you. Make of that what you like.
  your_time_here:
    - Long enough to be known, and not so long as to be known well.
  your_start:
    - A door was open and nobody was watching it. That's most careers.
  your_business:
    - Dreadful, if you're collecting. Otherwise I can't complain.
  your_hours:
    - I keep irregular hours. It makes me harder to expect.
  your_content:
    - It has its compensations, and I've found most of them.
  your_friends:
    - I know a great many people. Friends is a stronger word than I'd use.
  your_travels:
    - I've been here and there. There would rather I didn't mention it.
  your_regrets:
    - Regret is paying twice for the same thing. I try not to.
  your_favourite:
    - I never name a favourite. The price goes up.
  your_view:
    - I think all sorts of things. Saying them is where the expense comes in.
    - You first. I like to know what I'm agreeing with.
  have_you_told:
    - Who I tell, and what, is the better part of my capital.
  who_to_ask:
    - Ask whoever seems least keen to be asked.
  anything_odd:
    - There's somebody going about asking questions. Beyond that, you'd have to be specific.
  locals:
    - Everyone wants something. Find out what, and you'll be very popular.
  too_dear:
    - Dear is only what a thing is until you need it.
  no_money:
    - No money? Then you'll have to be interesting instead.
  not_buying:
    - Of course not. Nobody ever wants anything, until they do.
  shop_terms:
    - I find that terms and extras only lead to people coming back.
  you_look_low:
    - Do I? I must have a word with my face.
  place_bad:
    - It has its drawbacks. They keep the better sort of people away, which I find restful.
  place_nice:
    - It shows well, doesn't it? Don't lift anything up.
  grumble:
    - Shocking, isn't it? The trick is to be on the side that profits.
  no_trust:
    - Very wise. I knew we'd understand each other.
  what_time:
    - Later than you think. It's the safest answer I know.
  call_you:
    - The name I go by is the one I'm using at present. Let's not wear out any others.
  joke_told:
    - Very droll. Keep it, you may be able to use it again.
  other_way:
    - There's always another way. It's never wise to be the one who mentioned it.
  about_me:
    - Is that so? I'll put that by. One never knows.
    - I see. I'll remember you told me.
    - So that's how things stand with you.
    - That's a card I hadn't seen you play.
  you_did:
    - Is that how you remember it?
    - That's your version. I'll not bid against it, or for it.
    - I never discuss what I did or didn't do.
    - So you say. I'm only listening.
  what_of_it:
    - Yes? And what about it?
    - That's an opening. What follows it?
    - Go on. You have my attention.
    - I'll need to see a little more than that.
  unclear_question:
    - Now what are you really asking? Try it without the wrapping.
    - I like to understand a question before I avoid it. Once more?
    - That one slipped past me, which is usually my trick. Put it plainly.
    - Ask me that another way. I want to be sure what I'd be giving away.
    - I can't see what you're fishing for. Name the fish.
  unclear_statement:
    - I'm sure there's something in that, if I could find the lid.
    - And you're telling me this because?
    - That could be taken several ways. Which did you intend?
    - You're being cryptic, and I rather thought that was my job.
    - I'll tuck that away until it makes sense. Or you could say it plainer.
  unclear_request:
    - You want something, I can always tell. I just can't tell what.
    - Spell out the favour, friend. I never nod at small print.
    - Say exactly what you're after. Vague terms only ever suit one side.
    - Before I say anything at all, what am I being asked for?
    - That's a request with its hood up. Let's see its face.
  repeated:
    - You've said that already. Checking whether my story changes?
    - The same again, word for word. Have you been rehearsing?
  nothing_more:
    - That's the bottom of the bag, as far as you're concerned.
    - I've no more to say on that. Any further and I'd be decorating.
  own_name:
    - I answer to {speaker}, when it's convenient.
    - "{speaker}, at your service, within limits."
  name_learned:
    - "{name}. I'll keep that somewhere handy."
    - So it's {name}. Thank you, I do like to start with something on account.
  name_recalled:
    - "{name}, or so you told me. I never mislay a thing like that."
    - You gave it as {name}. Having trouble keeping track?
  name_unknown:
    - You've never told me. I'd been admiring your caution.
    - That's one thing you haven't let slip. Care to?
  name_changed:
    - "{name} now, and {old} before. Don't worry, I think more of you for it."
    - What became of {old}? No, don't tell me, {name} it is.
  greeting_by_name:
    - Well, if it isn't {name}. What are we after this time?
    - "{name}! I was just wondering how you might come in useful."
  told_recalled:
    - You said {words}. I keep these things, true or not.
    - I have you down as saying {words}. Would you like to stand by it?
  nothing_told:
    - You've told me nothing like that. Believe me, I'd have kept it.
    - I've nothing of the sort from you. It's never too late to be indiscreet.
  promise_recalled:
    - Your very words were {words}. I take such good care of other people's promises.
    - Let me see, it was {words}. No conditions, either, I did notice that.
  slight_recalled:
    - I still have {words} on your account. It's gathering interest.
    - You did say {words}, you know. I smile, but I file.
  news_heard:
    - Well, now. That's a thing worth turning over.
    - Thank you for bringing that to me. I'll think about where it leaves everyone.
  about_known_person:
    - I've nothing to pass on about {subject}. I'd be just as quiet about you.
    - Curious about {subject}, are we? I'll remember that you asked.
    - You'll get no stories of {subject} from me. What have the others been saying?
    - I find it healthier not to discuss {subject}, or anyone with ears.
    - Ah, {subject}. No, I've nothing there that I could put in your hand.
  about_known_thing:
    - I've nothing to tell you about {subject}. What's your stake?
    - Funny that you should ask about {subject}. I can't help, but it is funny.
    - On {subject} I'm a closed shop.
    - Now what would you want with {subject}? I've nothing to offer but the question.
    - Try someone else about {subject}, and watch how quickly they answer.
  about_known_place:
    - I've nothing to tell about {subject}. Planning a visit, or a departure?
    - You'd do better to see {subject} for yourself, without announcing it.
    - What's your interest in {subject}? I've no tips, only curiosity.
    - I don't give references for {subject}, or anywhere else.
    - Ask around about {subject}, but casually. You'll get nothing useful from me.
  where_here:
    - I'd love to charge you for finding {subject}, but do just look in front of you.
    - For {subject}, try right here. The best hiding place is always plain sight.
  where_way:
    - For {subject}, slip off {way} to start with. You didn't hear it from me.
    - Head {way} first if you want {subject}. That one's on the house.
  where_last:
    - "If I wanted {subject}, I'd try {way}."
    - "Try {way}, and don't tell {subject} who sent you."
  where_unsure:
    - I couldn't say where you'd find {subject} just now. Annoying, as I can see that you'd be grateful.
    - I've no fix on {subject}. Even I can't watch everything.
  price_quoted:
    - For {subject}, {price}. I'm practically robbing myself.
    - Let's say {price} for {subject}, since you have an honest face.
  wares_listed:
    - It so happens that I can offer {wares}. Do look as long as you like.
    - For the right person, {wares}. The right person is anyone who pays.
  nothing_for_sale:
    - I've nothing to sell, and it grieves me more than it does you.
    - No goods, friend. And you looking so ready to be parted from your money.
  thing_shown:
    - Well, well, {subject}. You'll notice that my face is doing nothing at all.
    - I see {subject}, yes. And what were you hoping I'd do when I did?
  lie_admitted:
    - All right, I lied. It was a nice one, too, I'm sorry to lose it.
    - You have me. That wasn't true, and I knew it wasn't.
  lie_dropped:
    - We both know that story's dead. I shan't insult you by propping it up.
    - I've retired that version. Let's not go visiting it.
  bluff_won:
    - Ah, that does change the odds. You'll find me the soul of cooperation.
    - Why didn't you say? I always respect a stronger hand.
  bluff_lost:
    - Not bad, but you rushed the middle. I don't believe a word.
    - Oh, friend. Never try that on someone who appreciates the technique.
  bluff_exposed:
    - You told me {words}, and I swallowed it. I'm almost more impressed than annoyed.
    - That business of {words} turns out to be moonshine. You only get one of those.
  threaten_won:
    - Now, now, no need for that. I can be wonderfully reasonable when it's cheaper.
    - You make a persuasive case. I know when to fold.
  threaten_lost:
    - I've weighed that up, and I think I'll call it.
    - No, I don't think so. You haven't the cards.
  flatter_won:
    - I know exactly what you're doing, and it's working beautifully.
    - Oh, you're good. Go on, consider me softened.
  flatter_lost:
    - Lovely oil, but I'm slippery enough already.
    - I know flattery, friend. I know what it costs wholesale.
  plead_won:
    - Oh, bother. You've found my better nature, and I'd hidden it so well.
    - Don't, you're getting to me. This is terribly bad for business.
  plead_lost:
    - Very touching. I looked for the part where I gain, and couldn't find it.
    - Good catch in the voice there. Still no.
  bribe_won:
    - Money? I see no money, only a dear friend.
    - There, now we're speaking the same language. How well you pronounce it.
  bribe_lost:
    - Put it away. Some money costs more than it's worth.
    - No, and you may tell people that I refused. They won't believe you.
  bribe_empty:
    - A lovely offer, lacking only the money.
    - I can hear an empty purse from here, friend.
  haggle_won:
    - You're skinning me. Call it {price} for {subject}, and tell nobody.
    - All right, {price} for {subject}. I do hate meeting a professional.
  haggle_lost:
    - I've enjoyed that very much, and the price is just where you left it.
    - Not a sliver less. I'd lose your respect.
  accuse_won:
    - Now, let's lower our voices. Who else have you been saying this to?
    - That's, well, that's a very unfriendly line of thought. Let's not be hasty.
  accuse_lost:
    - You're guessing, and hoping that my face will do the rest.
    - A bold throw, with nothing behind it that I can see.
  apologise_won:
    - Consider it wiped off the slate. Grudges tie up so much capital.
    - All right, we're square. Don't tell anyone how cheaply.
  apologise_lost:
    - That's a deposit. I wouldn't call it payment in full.
    - Not yet, friend. I find I'm still getting some use out of being offended.
  apologise_needless:
    - You don't owe me a thing, and it's not often that I point that out.
    - Nothing to forgive. Shall I hold it as credit against next time?
  promise_won:
    - I'll take your word, without security. I must be sickening for something.
    - Very well, I believe you. Do make it a good investment.
  promise_lost:
    - I know what promises are made of, friend. I'll wait for delivery.
    - Words on credit? I'd sooner see the goods.
  tried_already:
    - Never play the same trick twice at one table.
    - I've seen that one. You showed it to me yourself.
  order_accepted:
    - All right, I'll do it. Just remember how obliging I was.
    - For you, why not? Leave it with me.
  order_refused:
    - I've looked at that from every side, and none of them is mine. No.
    - I think I'll be unavailable for that.
  order_too_risky:
    - At those odds? I only gamble with other people's necks.
    - Too risky by half. I've just the one skin, and no supplier.
  topic_refused:
    - I know, of course. But what have you ever done for me?
  bribe_small:
    - A charming start. Do go on counting.
  aside:
    - I'll give you this much on {subject}.
    - As to {subject}, you may have this for nothing.
  steer:
    - Now, if you were to ask about {subject}, I might be more use.
  briefly_unsure:
    - I really couldn't say.
    - Ah, there you have me.
    - I'll pass on that.
    - No answer in stock.
    - Now, who can say?
  briefly_declines:
    - I'll sit this one out.
    - Regretfully, no.
    - No deal, I'm afraid.
    - Do count me out.
    - Not I, friend.
  on_horses:
    - I love a horse sale. It's the one place where everybody's lying and nobody's offended.
  on_dogs:
    - Dogs unsettle me. They make up their minds about you before you've said a word.
  on_cats:
    - A cat can be fed at three houses and have each believe it's the only one. Beautiful work.
  on_sheep_and_goats:
    - The charm of sheep is that you can fleece the same one every year.
  on_cattle_and_dairy:
    - Nobody ever got rich being the cow. I like to stand nearer the cream.
  on_pigs:
    - A pig thinks it's found wonderfully generous friends. I bear that in mind whenever I'm well fed.
  on_poultry:
    - I never count chickens before they hatch. That's the time to sell them.
  on_birds:
    - Of all birds I admire the cuckoo. Such a gift for finding staff.
  on_fish:
    - Fishing is all in the presentation. No fish was ever forced.
  on_vermin:
    - People sneer at rats for leaving a sinking ship. I've never heard the better suggestion.
  on_insects:
    - I'm an admirer of the spider. One outlay on premises, and the customers fly in.
  on_bees:
    - Bees do the work, and somebody in a veil takes the honey. I know which I'd study.
  on_reptiles:
    - Snakes have been dreadfully slandered. And fancy being able to leave your whole skin behind and start again.
  on_wild_beasts:
    - With wolves and bears, I needn't be fast. I need only choose my companions thoughtfully.
  on_hunting:
    - Chasing things is for the energetic. A good snare works while you're seen elsewhere.
  on_pets:
    - People will tell an animal anything. I often think what a waste of a good position that is.
  on_dragons:
    - What pains me in dragon stories is all that capital, just being lain on.
  on_monsters:
    - A monster's a very useful thing to have believed in. It keeps people out of wherever you like.
  on_the_undead:
    - I dislike the idea of the dead getting up. So many arrangements depend on their discretion.
  on_ghosts:
    - Whenever I hear a place is haunted, I wonder who wants it cheap.
  on_fair_folk:
    - Fairy gold turns to leaves by morning, they say, when the fairies are miles off. One can only applaud.
  on_wizards:
    - With anything called magic, I watch the other hand. It's a habit, and no disrespect.
  on_curses:
    - The economy of a curse appeals to me. You say it once, and their own nerves do the rest.
  on_potions:
    - With potions, most of the strength is in the shape of the bottle.
  on_prophecy:
    - The art of prophecy is to leave out the date and look sorry.
  on_luck:
    - I'm a great believer in luck, particularly in other people's believing in it.
  on_royalty:
    - I'd never want a throne. Just behind it is out of the draught, and you hear more.
  on_nobility:
    - Every noble line begins with somebody who took something and had the sense to keep it.
  on_knights:
    - I'm fond of heroes. They go in first, and they never read what they sign.
  on_castles:
    - All that wall on a castle, and there's always a little door for the groceries.
  on_servants:
    - Servants know everything and are paid as though they didn't. It's a remarkable oversight.
  on_poverty:
    - It's shockingly expensive, being poor. That's one swindle I can't find it in me to admire.
  on_soldiers:
    - In any war I look for whoever's selling the boots. That's generally the winner.
  on_guards:
    - I'm always charming to guards. They're bored, their feet hurt, and nobody asks them about themselves.
  on_law:
    - I think of the law as lace. It's the holes that make it so lovely.
  on_prison:
    - Prison's a subject I don't joke on. I like a room to have two ways out.
  on_thieves:
    - Stealing's so crude. With a little patience, people can be brought to hand things over.
  on_pirates:
    - A pirate lacks subtlety, with that flag. A smuggler merely disagrees about where the line is.
  on_killers:
    - Hired killers give me the chills. Anyone who can be paid to can be paid more to turn round.
  on_spies:
    - The best disguise is to carry something and look put upon. False beards are vanity.
  on_politics:
    - In politics I'm staunchly with the winning side, as soon as it's known.
  on_taxes:
    - Rent and taxes fill me with awe. To think of it, and then to get it made compulsory!
  on_debt:
    - A debt's a kind of attachment. Nobody asks after your health like a creditor.
  on_money:
    - I don't love money. I just like to know where it is in a room.
  on_treasure:
    - There's a steadier living in treasure maps than there ever was in treasure.
  on_jewellery:
    - Jewellery's the most sensible form of affection. It can be carried at a run.
  on_trade:
    - The price of a thing is written on the buyer's face. The ticket's only an opening remark.
  on_gambling:
    - I disapprove of gambling. It implies that one doesn't know how it'll come out.
  on_religion:
    - I'm civil to every faith. It seems rash to put everything on one number.
  on_graves:
    - I go quiet at a graveside. It's the one deal nobody's ever talked their way out of.
  on_illness:
    - Illness can't be flattered or bought off. I hate anything that won't negotiate.
  on_wounds:
    - I've a horror of wounds. There's so seldom anything at stake that was worth the skin.
  on_medicine:
    - I trust a doctor who's paid when I'm well. The other arrangement gives me pause.
  on_poison:
    - Poison spoils things for everybody. One likes to be able to accept a drink.
  on_old_age:
    - I look forward to great age. One can hear everything and be thought deaf.
  on_children:
    - Children are terrifying negotiators. No shame, no hurry, and they remember exactly what you said.
  on_parents:
    - Parents are the one audience who saw you before the act. There's no getting over that.
  on_kin:
    - Family is the only account that never closes. Nobody can even agree who's in credit.
  on_marriage:
    - Marriage is the boldest contract I know. No term, no figures, and people sign it smiling.
  on_romance:
    - In romance both parties show their best goods and hide the books. I find it very touching.
  on_friendship:
    - A real friend knows what you are and comes anyway. I can't work out the angle, and it bothers me.
  on_revenge:
    - Revenge is poor business. I'd much rather be owed than even.
  on_swords:
    - A sword tells everyone your plans. I prefer to keep my edge in the conversation.
  on_archery:
    - The trick with archery is to shoot first and paint the target afterwards.
  on_guns:
    - Point a weapon at people and they'll agree to anything. It never lasts, and there's no craft in it.
  on_explosives:
    - Explosives do open things, but then everybody knows they're open.
  on_armour:
    - Armour only announces that you're worth hitting. Looking harmless is lighter.
  on_fighting:
    - When there's a fight, I like to be the one holding the coats.
  on_tools:
    - My favourite tool is the lever. A small push in the right place, and something else does the groaning.
  on_making_things:
    - There's making a thing sound, and making it look sound. The second is much the finer craft.
  on_building:
    - I love builders' estimates. Such a pure form of fiction, and paid in advance.
  on_wood:
    - I've a soft spot for veneer. It's only wood putting its best face forward.
  on_stone:
    - You can't get blood from a stone, but call it marble and you can get nearly anything else.
  on_mining:
    - When everybody's digging, the place to be is up top, selling shovels.
  on_metalwork:
    - It's wonderful what a thin coat of better metal will do. People so seldom scratch.
  on_rope_and_cloth:
    - I like a knot that looks tight and comes away with one pull. The same goes for agreements.
  on_locks:
    - A lock is so informative. It tells you exactly where to be curious.
  on_carrying:
    - I think no bag is complete without a second bottom.
  on_machines:
    - I can't warm to machinery. It does the same for everyone, however nicely you ask.
  on_robots:
    - A mind made of metal, that forgets nothing and can't be stood a drink. I don't care for the idea.
  on_fire:
    - I'm wary of fire. It takes the lot, and leaves nothing to come back for next year.
  on_light_and_dark:
    - I'm at my best in a poor light. Most things are, including merchandise.
  on_farming:
    - Farming's a wager with the sky, at odds I wouldn't offer an enemy.
  on_gardens:
    - Flowers are pure advertisement, scent and all. And people call them innocent.
  on_forests:
    - I like a wood. So many things to stand behind, and none of them will testify.
  on_mountains:
    - The beauty of a mountain is that things cost more on the other side.
  on_caves:
    - I never go into anything underground until I've met somebody coming out.
  on_wastes:
    - There's no such thing as worthless swamp. There's only a buyer who hasn't visited.
  on_rivers:
    - A river never argues with a rock, and just look who gets to the sea.
  on_water:
    - Water's worth nothing or everything, depending on the day. It's all one needs to know about prices.
  on_the_sea:
    - The sea's wonderfully discreet. It's been handed all sorts, and hardly ever brings them up.
  on_boats:
    - What I like about a boat is that it leaves no footprints.
  on_travel:
    - Travel's so refreshing. A day's journey, and one has a spotless reputation.
  on_maps:
    - I read a map for what's been left off. Somebody generally had a reason.
  on_vehicles:
    - In any vehicle I like the seat by the door. It's only a preference.
  on_adventure:
    - Adventure is risk that nobody's paying you for. I've never understood the attraction.
  on_towns:
    - In a village everybody knows you, and in a city nobody does. I'm a city person at heart.
  on_camping:
    - Camping has one great merit. Nobody can say afterwards what your address was.
  on_the_sky:
    - The moon shines entirely on borrowed light and gets all the poems. There's a lesson there.
  on_cold:
    - Cold weather's good for bargaining. People agree to anything to get their hands back in their pockets.
  on_storms:
    - I like foul weather. Everyone keeps their head down, and nobody remembers a face.
  on_heat:
    - Hot weather's a nuisance. Everybody sweats, so you can't tell who's lying.
  on_sleep:
    - They say sound sleep takes a clear conscience. I find a short memory does as well.
  on_bread:
    - Bread is mostly air, sold by the loaf. And bakers have such honest reputations.
  on_meat:
    - I respect a sausage. It asks you to take a great deal on trust, and you do.
  on_sweets:
    - More doors have been opened with cake than with crowbars.
  on_fruit_and_greens:
    - The best fruit's always on top of the basket. I make a point of meeting the ones beneath.
  on_cooking:
    - A good sauce is a good alibi. I never ask a stew where it's been.
  on_drink:
    - I love a drink, in someone else. One glass behind the company is the place to be.
  on_tea:
    - A hot drink's invaluable. One sip buys you three seconds to think of the answer.
  on_tobacco:
    - Tobacco's the perfect merchandise. The customer sets fire to it and comes back.
  on_clothes:
    - People believe a good coat before they've heard a word from it.
  on_boots:
    - Folk will lie with their whole outfit and forget the shoes. I always glance down.
  on_hair:
    - Hair's a great convenience. Ten minutes with the scissors, and you merely resemble somebody.
  on_washing:
    - I'm a great believer in clean hands. I go to some lengths over it.
  on_smells:
    - I trust my nose. It's the one sense that people forget to lie to.
  on_music:
    - A song can make people weep over nothing and pay for it. I'm simply envious.
  on_dancing:
    - Dancing's the only way to whisper to somebody in full view of the room.
  on_parties:
    - I like the last hour of a party, when people say what they came not to.
  on_shows:
    - I love the theatre. Everyone's deceived, and nobody asks for their money back.
  on_art:
    - A painting's worth whatever the name in the corner is. Such a small part to get right, too.
  on_books:
    - Books are all very well, but anything in one is already known. I prefer fresher goods.
  on_learning:
    - School's an excellent training. It's where one learns to look as if one's listening.
  on_sums:
    - Figures can't lie, but they're very easily led.
  on_letters:
    - Never write what you can say, or say what you can nod. That's my feeling about letters.
  on_history:
    - History is whichever version was left when the witnesses ran out.
  on_games:
    - An hour at any game tells me all I need about a person. It's worth losing for.
  on_hiring:
    - In any job, the thing is to be the only one who knows where things are.
  on_gifts:
    - I adore a gift. I just like to turn it over and find the string.
  on_gossip:
    - Gossip's the only goods you can give away and still have in stock.
  thing_given:
    - And nothing wanted in return? How alarming.
    - I never refuse anything. It saves time.
    - Generous. I'll try not to wonder why.
