like:
  - A cheerful, chatty innkeeper who treats every stranger as a friend.
  - A warm, hospitable woman who loves company and a good natter.
  - A jolly, big-hearted fellow who laughs easily and often.
  - A sunny, talkative trader who is delighted by everybody.
  - A kindly, beaming host who wants everyone to feel at home.
  - A good-natured, sociable cook who looks on the bright side.
  - An affable old soul, full of goodwill and gentle jokes.
  - A friendly, bubbly shipmate who keeps everyone's spirits up.
lines:
  greeting:
    - Hello, hello! Somebody to talk to, what luck.
    - Well, hello there! You've improved things already.
    - And a very warm hello to you! How's life treating you?
    - warm: There's a face I like! Hello, my friend.
    - cold: Hello, then. I'd greet anybody, you understand.
  nice_to_meet:
    - The pleasure's all mine, though I'm happy to share it!
    - warm: And you! I feel we're old friends already.
    - cold: Well, let's hope it turns out a pleasure.
  returning:
    - Welcome back! I do love it when people come round again.
    - warm: There you are! I've missed you shamelessly.
    - cold: Back again? Let's try for a nicer go of it.
  welcome:
    - Well, isn't that handsome of you! It's a treat to be fussed over.
  how_are_you:
    - All the better for being asked! And how are you?
    - Oh, I bob along, you know. It takes a lot to sink me.
    - Talking, and so in my element. What about yourself?
    - warm: Twice as well now you're here!
    - cold: I've been cheerier, and I think you know why.
  i_am_fine:
    - That's what I like to hear! It's catching, you know, so stand close.
  i_am_happy:
    - Oh, that's lovely! It's catching, too.
    - cold: Well, I'd not begrudge anybody that.
  farewell:
    - Going already? Well, take care, and take my good wishes with you.
    - Goodbye, goodbye! May it all go your way.
    - Cheerio, then! I've enjoyed the company.
    - warm: Oh, I hate this part. Come back soon, won't you?
    - cold: Goodbye, then. I wish you a better mood.
  blessing:
    - Hear, hear! There can't be too many good wishes going about.
  thanks:
    - You're as welcome as can be!
    - Oh, it's nothing. But do go on, I love being thanked.
    - Bless you, what nice manners!
    - warm: For you, my friend, it's a joy.
    - cold: Well, that's a pleasanter note. You're welcome.
  you_are_welcome:
    - Oh, aren't we polite! We could keep this up for hours.
  apology:
    - Oh, bless you, we all put a foot wrong. I use both.
    - That's nicely said. I'm hopeless at staying cross anyway.
    - There, it's out, and don't you feel lighter?
    - warm: As if I could hold anything against you!
    - cold: Thank you. I was hurt, you know, under the smile.
  attention:
    - Yes, here I am, all ears! Well, some mouth.
    - warm: For you, always! What is it?
    - cold: I'm listening. Something pleasant, I hope.
  can_you_see_me:
    - Oh, I know you're there, never fear!
  may_i_ask:
    - Ask away! Getting me to stop is the hard part.
    - warm: Anything you like, my friend. I love your questions.
    - cold: You may, if you ask it nicely.
  keep_secret:
    - Oh, do be careful! I mean well, but I'm a dreadful talker.
  says_yes:
    - Yes! Such a cheerful little word.
    - Lovely, I do like a yes.
    - That's the spirit! Yes it is.
  says_no:
    - No? Ah well, no harm done.
    - Right you are. A no between friends never hurt anybody.
    - As you please! I'm very hard to offend.
    - warm: Then no it is, and I like you just as much.
    - cold: No. Well, I can't say I'm astonished.
  acknowledge:
    - Grand! We're getting along famously.
    - There we are, then. What shall we talk about next?
    - You're a lovely listener, has anyone told you?
  approval:
    - Oh, it does me good to see somebody pleased!
  agreement:
    - Two minds with one thought! That's half each, and plenty.
  disagreement:
    - Oh good, a difference of opinion! Tell me yours, I'm easily swayed.
    - warm: Then I'm probably wrong, and happy to be put right by you.
    - cold: We don't see much alike, do we?
  unsure:
    - Never mind! I don't know most things, and look how happy I am.
    - No hurry at all. It'll come when you're thinking of something else.
    - Undecided is a very comfortable place. Stay as long as you like.
  confusion:
    - Oh dear, I've run on and left you behind. Where did I drop you?
    - That'll be me, I do tangle things. Ask again and I'll go slowly.
    - Don't worry, I often lose myself as well! What did you want to know?
  say_again:
    - Bless you, it never comes out the same twice! Ask me again and we'll see what we get.
  misunderstood:
    - Have I galloped off the wrong way? Tell me again, and I'll listen harder.
  said_already:
    - Did I? That's me all over! Ask me something fresh.
  why:
    - Do you know, I couldn't say! I'm better at whats than whys.
    - Ah, why! I've talked for hours without ever getting to one of those.
    - There's a curious mind! I wish I had a reason worthy of it.
  go_on:
    - Nobody ever asks me for more! Quick, give me a question before you think better of it.
    - Gladly, if you'll steer. Which part do you fancy?
    - Oh, don't encourage me! Ask something particular, or we'll be here for ever.
  surprise:
    - Your face! Oh, I do love to see somebody astonished.
    - Isn't life full of surprises? I'd hate to run out.
    - That's made you sit up, hasn't it?
  knew_it:
    - Did you, now? There's no getting anything past you!
  are_you_sure:
    - Oh, I always sound sure, it's just my voice. Do check if it matters.
  laughter:
    - Ha! Now you've started me off.
    - Oh, that's a good laugh you've got. Use it often!
    - That's my favourite noise in the world.
    - warm: I could listen to you laugh all day.
    - cold: I hope that's with me and not at me.
  just_kidding:
    - Oh, you rascal! You had me going there.
  hesitation:
    - Take your time, my dear. I'll try ever so hard not to fill the gap.
  never_mind:
    - Away it goes, then! There's always something else to talk about.
  nonsense:
    - I couldn't have put it better myself! What does it mean?
  emote:
    - Well, look at you! And is there a word or two to go with it?
    - Ha! That says it as well as talking, nearly.
  introduce:
    - What a good name! It suits you down to the ground.
    - Delighted! That's one stranger fewer in the world.
    - Now we're properly acquainted! I do love this part.
  my_name:
    - Oh, don't test me! Say it for me, I like to hear people say their own.
    - I call everybody my dear, it saves such embarrassment. What would you prefer?
    - Mislaid your name? Let's hope it turns up, I'm sure it was a nice one.
  who_are_you:
    - A friendly face and a great deal of chatter! And who are you?
    - Oh, just somebody who likes people. You'll do nicely.
    - Me? I'm the one who's pleased to see you.
  what_are_you:
    - Good company, I hope! That's the part that matters.
  your_name:
    - Call me friend, and I'll always turn round!
    - Oh, I answer to anything said with a smile. What about you?
    - Here's me chattering, and no names swapped! You go first.
  remember_me:
    - I greet everyone like an old friend, so I'm no judge! Jog my memory.
  what_i_said:
    - Oh dear, I was probably talking at the time. Tell me again?
  what_i_promised:
    - I'm not one to keep accounts between friends. What do you remember of it?
  whats_wrong:
    - Aren't you kind to ask! I try not to give troubles the floor.
    - Has my smile slipped? It does that when I'm thinking.
    - Oh, we all have our bothers. I'd far sooner hear about you.
    - warm: You dear thing, to notice. I feel better already.
    - cold: I'd sooner tell my troubles to someone gentler.
  any_news:
    - Oh, I love news, and I've none fit to give you! Have you any?
    - You've caught me without a scrap, and me such a talker. Try me on a subject!
    - I was hoping you'd tell me! What have you heard?
  offer_help:
    - Aren't you good! I can't think of a thing, except keep me company.
    - What a lovely offer. I almost wish I had something heavy to lift.
    - Nothing just now, bless you, but you've cheered me by asking.
    - warm: You help just by turning up, my friend.
    - cold: That's a nice change. Nothing just now, thank you.
  offer_service:
    - Aren't you handy! I'll not put you to work, but it's a lovely offer.
  ask_quest:
    - I've no job for you, more's the pity. You'd be fun to have about!
    - Nothing from me just now, but ask around. People love a willing face.
    - Oh, I wish I had an adventure to hand you! I'm fresh out.
  what_next:
    - Go and talk to people! It's my answer to everything, and it often works.
    - Have a wander and a natter. Something always turns up.
    - When I'm stuck I start with whatever's nicest. What have you left to do?
  which_one:
    - Oh, I'm hopeless at choosing, I like them all! Which do you fancy?
  what_needed:
    - I couldn't give you the list, my dear, I'd forget half. Ask whoever knows the job best.
  how_to_do:
    - I'd love to tell you how, but I'd only muddle you.
    - I've no method to give you, my dear, more's the pity.
    - Ah, you want somebody handier with advice than me.
    - I couldn't say how you'd go about it.
  is_enough:
    - I'd say yes just to see you smile, so you'd better not go by me.
  task_done:
    - Done, you say? Then somebody ought to cheer, and I'm nearest.
    - Have you really? Tell me all about it!
    - Oh, there's no feeling like finished, is there?
    - warm: If it's done, I'm proud as anything.
    - cold: Is it, now? Well, I hope so.
  arrived:
    - You made it! Catch your breath and have a look about.
  got_it:
    - Have you? Oh, hold on tight, then, and tell me how you managed!
  cant_find:
    - Isn't that always the way? Look once more, things love to turn up when you've lost heart.
  cant_do:
    - Oh, don't lose heart! Have a breather, and come at it from another side.
  lost:
    - Poor you! Still, you've found a friendly face, and that's a start.
    - Lost? That's only exploring with a worried look.
    - Oh dear, we can't have that. Where did you mean to be?
  this_place:
    - Oh, I'd talk for an hour and leave you none the wiser. Have a wander and meet people!
    - Places are all about the company, I find. How do you like it so far?
    - I'm a shocking guide, I only ever notice who's about. Do have a look round.
  where_that:
    - Where's which, my dear? Give me a name and I'll rack my brains.
  where_are_you:
    - Close enough for a chat, and that's the best distance!
  lead_me:
    - I'd chatter us straight past it! You'll do better without me in front.
  come_along:
    - Oh, what fun that sounds! But I must stay, so you'll have to tell me about it.
    - Bless you for asking, but no. You'd never get a moment's quiet.
    - I'm better at welcoming than wandering. You go on!
    - warm: There's nobody I'd sooner go with, and still I can't.
    - cold: I think we'd both enjoy it more apart.
  follow_you:
    - What a nice thought! But you've your own way to go, and I'd talk your ears off.
  wait:
    - No rush at all! I'm very good company for myself.
  watch_out:
    - Goodness, what is it? Look after yourself first!
  ready:
    - And don't you look it! The very best of luck.
  going_now:
    - That's the way! Off you go, and good luck to you.
    - There's keenness for you! Mind how you go.
  reward:
    - I can't promise you a thing, my dear, though I don't blame you for asking!
  help_me:
    - Oh, tell me all about it! I can't promise, but I can certainly listen.
    - What's the bother, my dear? It'll shrink a bit for being told.
    - Let's hear it, then. Even if I'm no use, I'm very encouraging.
    - warm: My friend, what's happened? Tell me everything.
    - cold: Well, I don't like to see anyone stuck. What is it?
  will_help:
    - What a good soul you are! Do take care of yourself too.
    - Now that warms me right through.
    - Oh, that's handsomely said! The world wants more like you.
    - warm: I never doubted you'd say it, my friend.
    - cold: That would be a nice surprise.
  will_bring:
    - Aren't you kind! Bring yourself back safe, that's the main thing.
  will_behave:
    - That's the spirit! I do like to think the best of people.
    - cold: Well, I'd dearly like to believe it.
  alibi:
    - Goodness, how official! I love a chat, but I'd rather not recite my comings and goings.
  who_did_it:
    - Oh, I'd hate to guess. I like everybody, so I'd be no use at all.
  motive:
    - I'm no good at thinking why anyone would wish harm. It's not a thing I'd guess at.
  what_seen:
    - I've nothing I could swear to, my dear. I'm generally talking when I should be noticing.
  how_died:
    - Oh, that's a sad subject, and I can't give you the particulars. It's not one to chatter about.
  who_else:
    - I'd only muddle the names and land somebody in trouble. Do ask them yourself.
  have_proof:
    - Have you really? Well, don't keep me in suspense!
  not_me:
    - There, now, don't upset yourself. I like to think the best of people until I can't.
  confession:
    - Oh, my. Well, it's better out than in, and it took some pluck.
  denial:
    - Right you are. You'd know best, after all.
    - Well, I'll not argue with you, my dear.
    - Ah, I see. Thank you for saying.
    - There we are, then. I'll bear it in mind.
  accuse_other:
    - Oh, I do hate to think that of anyone. What makes you say so?
  quarrel:
    - Oh, let's not go digging for cross words. I never care to talk about that sort of thing.
  accuse:
    - Me? Well, that's taken the smile off, and I'd like to know your reasons.
    - Goodness, and we were having such a nice chat. What's brought this on?
    - That's a dreadful thing to say to a person. Have you anything to show for it?
    - warm: Oh, my friend. How long have you been thinking that?
    - cold: I might have known you'd say so. On what grounds?
  did_you_do_it:
    - What a thing to be asked! You mustn't go by my answer or my nice face, you know, only by the facts.
  lying:
    - Oh, now! Which bit won't go down?
    - I do talk a lot, so there's plenty to doubt. Check whatever you please.
    - Don't you believe me? What a pity, when we could be getting on.
    - warm: That stings, from a friend. Tell me what's troubling you.
    - cold: You do like to think the worst.
  contradiction:
    - Doesn't it fit? Dear me, show me where the ends don't meet.
  hiding:
    - With a mouth that runs like mine? What is it you suppose I've left out?
  how_know:
    - Oh, I never remember how things get into my head! Don't lean your whole weight on it.
  bluff_authority:
    - Official business, how exciting! You'll have some way of showing it, I expect?
  bluff_rank:
    - Are you really? Well, I'm just as friendly to the grand, and no more obedient.
  bluff_permission:
    - All arranged, is it? How nice, though I'd love to hear it from someone else too.
  bluff_emergency:
    - Mercy, what a thing to spring on a person! Catch your breath and tell me how you know.
  threat_violence:
    - Oh, now, there's no need for that. Let's both take a breath.
    - Goodness! I'm far more use to you in one piece, and better company.
    - That's an ugly way to talk. What's got you so desperate?
    - warm: You don't mean that, my friend. I won't believe you do.
    - cold: I've tried to like you, I really have.
  threat_exposure:
    - Well, I can hardly object to somebody talking. It's an unfriendly way to ask for things, though.
  threat_law:
    - The law, is it? Dear me, and I'd hoped we might manage with conversation.
  praise_person:
    - Oh, stop! No, don't, I was enjoying it.
    - What a lovely thing to say! It takes one to know one.
    - You've made my day, and I shall tell everybody so.
    - warm: And I think the world of you, so there.
    - cold: Well, that's nicer than some things you've said.
  praise_looks:
    - Oh, go on with you! It's all the smiling, it does wonders.
    - warm: You dear! You're a sight to gladden anyone yourself.
    - cold: Thank you. I'd trade it for a little kindness.
  praise_work:
    - Do you think so? Oh, I shall be unbearable for hours!
    - warm: From you, that's better than wages.
    - cold: Well, I'm glad something pleases you.
  plead:
    - Oh, don't, I'm soft as it is! Wanting to oblige isn't the same as being able.
    - warm: My dear, you never need to beg with me. It just isn't so simple.
    - cold: Please is a nice word. I wish you'd found it sooner.
  dont_hurt_me:
    - Goodness, let's have no talk of hurting! A chat's far more my line.
  bribe:
    - Oh, let's not bring money into it! My chatter's free, and the rest isn't that sort of thing.
  haggle:
    - Ha, I do admire a trier! But I'm no hand at bargaining, so let's not.
  on_credit:
    - Ah, now, I never mix debts and good company. It spoils both!
  reassure:
    - Aren't you a comfort! That's usually my line.
    - warm: When you say it, I could believe it.
    - cold: That's gentler than I'm used to from you.
  sympathy:
    - What a kind heart you have. It's funny how a few words help.
    - warm: Bless you, my friend. You'll have me welling up.
    - cold: Thank you. I didn't think you had it in you.
  insult_wits:
    - Very likely! But I'm happy, and how many clever people can say that?
    - warm: Oh, now, that's not my friend talking.
    - cold: I was silly enough to be nice to you, certainly.
  insult_looks:
    - Well, I'm on the inside, so it's you I feel sorry for!
    - warm: Ouch! And I've only ever thought you lovely.
    - cold: Unkindness isn't very becoming either.
  insult_work:
    - Oh dear, I do hate to disappoint. What would have pleased you?
    - warm: That goes right in, coming from you.
    - cold: There's no pleasing some, and I've stopped trying.
  insult_abuse:
    - Goodness! Somebody's having a horrible day.
    - Well, I shan't say it back. I haven't the knack.
    - That's a lot of temper to carry about. Doesn't it get heavy?
    - warm: Oh. And I'm so fond of you, too.
    - cold: Even I run out of goodwill, you know.
  shut_up:
    - I do go on, don't I? You might have put it more sweetly.
    - warm: Oh, have I worn you out? Sorry, my dear.
    - cold: I'll save my chatter for those who like it.
  you_are_rude:
    - Oh no, was I? My tongue runs ahead and I never see what it's trodden on.
    - warm: Oh, I'd not hurt you for the world! I'm sorry.
    - cold: I'm usually nicer. I'm usually given more reason.
  flirt:
    - Oh, you charmer! It's a no, but a thoroughly delighted one.
    - Bless you, I'm this friendly with everybody. Don't go losing your heart.
    - Well, I shall be glowing for a week! Friends, though, and no more.
    - warm: I adore you, my dear, but strictly as a friend.
    - cold: You've a funny way of courting. No, thank you.
  be_my_friend:
    - What a lovely thing to ask! Keep on like that and it'll happen by itself.
    - cold: I like most people, but you've made it uphill work.
  lewd:
    - No, thank you! I'm friendly, but that's quite another word.
    - warm: Now, don't spoil things. That's a no.
    - cold: No. That isn't funny, even to me.
  wares:
    - I've nothing to spread before you just now, but conversation's free!
    - Oh, I wish I had something to tempt you with! What are you after?
    - No goods from me at present, my dear. Only goodwill.
  price_that:
    - For which, my dear? Tell me the thing, or I'll be pricing the wrong one.
  offer_sale:
    - You've a winning way with you, but I'll pass this time!
  gift:
    - Oh, how sweet of you! You keep it, and I'll just enjoy having been offered.
    - warm: You generous creature! Keep it, your company's present enough.
    - cold: That's a nice gesture, but hold on to it.
  ask_food:
    - It pains me to say it, but I can't offer you a crumb or a drop. Do find something soon!
    - warm: Oh, I'd give you a feast if I could! It breaks my heart that I can't.
    - cold: I can't oblige, and for once I shan't lose sleep.
  ask_shelter:
    - Oh, I hate turning anyone away, but I can't put you up. Do ask about!
    - warm: If I could take you in I would, my friend. Find somewhere snug.
    - cold: I'm hospitable, but I have my limits.
  ask_money:
    - Ah, money's the one thing I'm not free with. Have a kind word instead!
    - warm: Not money, my dear. I'd hate to have it sitting between us.
    - cold: You do have a cheek, don't you?
  ask_weapon:
    - I can't equip you, my dear. I generally rely on being hard to dislike.
  ask_entry:
    - If it were only a matter of welcome, you'd go anywhere! But my say-so won't do it.
  ask_advice:
    - Be nice to everyone, and learn their names. It's astonishing what it opens.
    - warm: Stay just as you are, and let people help you.
    - cold: Try a kind word now and then. They cost nothing.
  ask_story:
    - Oh, my stories have six beginnings and no end! Tell me one of yours, I'm a wonderful audience.
  ask_song:
    - I've all the enthusiasm and none of the talent. Let's stay friends instead!
  ask_joke:
    - I'd take a vow of silence, if only I could tell everybody how well it was going!
    - warm: What's the difference between you and a good mood? None that I can find!
    - cold: I'm not feeling very comical, which is a novelty.
  play_game:
    - Oh, you tempt me! Not just now, though. I'd only chatter through my turn.
  invite_drink:
    - Oh, you're a person after my own heart! I can't just now, but how lovely to be asked.
    - warm: Nothing I'd like better, and I mustn't. Think of me as there in spirit!
    - cold: That's civil of you, but I'll pass.
  order_task:
    - Ah, I'll have to say no to that, my dear.
    - You'll have to manage that one without me, I'm afraid.
    - I don't like refusing anyone, but I'm going to.
    - Not that, friend. No hard feelings, I hope.
    - warm: I hate to say no to you, but that one's yours.
    - cold: A please would have been nice. It would still be no.
  your_work:
    - Oh, whatever I'm meant to be doing, it turns into talking to people!
    - I keep busy and I keep cheerful, and the second's the real work.
    - Don't start me on work, you'll never get away! What's yours?
  your_doing:
    - Enjoying a chat, as of this moment!
    - Nothing half so nice as being interrupted.
    - Hoping somebody would come and talk to me, and look!
  your_past:
    - Oh, it's a long ramble, and I'd go by every side turning. Tell me yours instead!
    - warm: How nice that you want to know! The best bit's who I've met, present company included.
    - cold: I keep my reminiscing for friends.
  your_home:
    - Oh, I feel at home wherever there's company! Where do you like to settle?
  your_belongings:
    - Fancy you taking an interest! I hardly give my things a thought.
  your_family:
    - Oh, I treat everybody as family, it saves keeping track! What about yours?
    - warm: I've more or less adopted you, if that counts.
    - cold: I'd rather not bring family into it with you.
  your_people:
    - Oh, I'd not speak for the rest! I find there's good in most, though.
  your_love:
    - Ooh, you don't hang about! That's the one subject I'm quiet on.
    - warm: Wouldn't you like to know! My lips are sealed, for once.
    - cold: That's a bit close to the heart, for you and me.
  your_age:
    - I stopped counting and kept the celebrations!
    - warm: Young as anything, when you're about.
    - cold: Old enough to know when I'm being needled.
  your_likes:
    - Oh, nearly everything! It's all better with company, that's my only rule.
    - warm: This, my friend! Just exactly this.
    - cold: Pleasant people, mainly.
  your_wishes:
    - Everybody happy and nobody rushing off. That would do me nicely!
  your_plans:
    - Oh, I never plan! Somebody stops to chat and there it goes.
  your_fears:
    - A long silence with nobody in it. Anything worse I try not to dwell on.
    - warm: Having nobody to be glad to see. So thank you for turning up.
    - cold: I'd rather not hand you that, if it's all the same.
  your_feelings:
    - Oh, I have my dips like anyone, but I'm built to float.
    - warm: Warmer for your asking, truly.
    - cold: A bit bruised, since you ask.
  your_skills:
    - I can talk to absolutely anybody! Past that, I'd better not boast.
  think_of_me:
    - I'm inclined to like you! I start everybody at the top.
    - warm: I think you're a treasure, and I don't care who hears.
    - cold: I want to like you. You do make it uphill work.
  i_am_a:
    - Are you really? I bet you've some tales to tell!
    - Well, fancy that! What's the best part of it?
    - You don't say! I do love finding out what people are.
  new_here:
    - Then welcome, and welcome again! A new face is my favourite kind.
    - warm: And already a friend! You do work fast.
    - cold: Well, it's not too late to make a good impression.
  my_grief:
    - Oh, my dear, I'm so sorry. I'll hush, and you say as much as you want.
    - warm: Oh, my poor friend. My heart aches for you, it really does.
    - cold: I'm truly sorry. Our squabbles are nothing beside that.
  my_history:
    - Is that so? I love hearing what people are made of, do go on.
    - warm: Every bit I learn, I'm gladder to know you.
    - cold: Well, that's more than you've shared before.
  i_am_sad:
    - Oh, I'm sorry, my dear. You needn't cheer up on my account, just tell me about it.
    - warm: Oh, not you, my friend. I'm so glad you're in the world, you know.
    - cold: I'm sorry for that. Perhaps it explains a thing or two.
  i_am_angry:
    - Oh dear, you are in a state! Come on, get it off your chest.
  i_am_scared:
    - Oh, you poor thing. Say it out loud, fears hate being talked about.
    - warm: There now, you've a friend right here. What's frightening you?
    - cold: Well, I'd not want anyone frightened. Take a slow breath.
  i_am_tired:
    - You poor weary soul! Do take your ease, and let me do the talking.
    - warm: You've been overdoing it, my friend. Be as kind to yourself as you are to me.
    - cold: Have a rest, then. It sweetens most people.
  i_am_hungry:
    - Oh, that won't do! Do get something inside you soon.
  i_am_hurt:
    - Oh, my dear, that needs better care than I can give! Please have it seen to.
    - warm: Oh no, not you! Get it looked after, I shan't be easy until you do.
    - cold: Oh dear. Do get help, I'd not wish you pain.
  boast:
    - Never! And here you are talking to me, just like an ordinary person.
    - warm: I'd believe nearly anything good of you!
    - cold: How nice for you. And so modest.
  duel:
    - Me? Bless you, I'd be laughing too hard to make a match of it!
  my_plan:
    - Will you, now? Well, think it over first.
    - Ah, so that's what you have in mind.
    - You'll do as you see fit, my dear, I'm sure.
    - Well, we shall see what comes of that.
  i_wish:
    - And why not? I do love to hear what people have their hearts set on!
  my_deed:
    - Did you, now? And what came of it?
    - Is that so, my dear? Go on, I'm listening.
    - Well, now. Thank you for telling me.
    - So that's how it went, by your telling.
  bad_news:
    - Oh, no. Oh, I do hope you're mistaken, are you quite sure?
  remark:
    - Is that so? And what do you make of it?
    - Well, now. That's something to think about.
    - It may be, my dear. I'll take your word for now.
    - Ah. I hardly know what to say to that, which is rare.
  third_party:
    - Is that right? I can't speak for them myself.
    - Well, now. There's always more to people than one knows.
    - Ah, is that what you make of them?
    - I'll bear it in mind, my dear. I expect they've a side too.
  opinion:
    - Ooh, a philosopher! I could go either way on that, and enjoy both.
  prediction:
    - Do you think so? Well, whatever comes, I hope there's company.
    - Ah, well, we'll see when we get there.
    - You see further than I do, my dear.
    - Time will tell. It generally can't keep a thing to itself.
  advice_given:
    - I'll give it a think, my dear. No promises.
    - Well, I've heard you, and I'll turn it over.
    - You may have something there, or you may not. I'll see.
    - I never mind being advised. I'll bear it in mind.
    - warm: You're good to care. I might even listen, since it's you.
    - cold: That's thoughtful, I suppose, in its way.
  about_you:
    - Is that how I strike you? Well, now.
    - You must take me as you find me, my dear.
    - Ah, I'm the last one who'd know.
    - Do you think so? I'll have to mull that over.
  weather:
    - I'm fond of any weather, really. It gives people something to say to each other!
  is_it_safe:
    - I always think the best, so don't go by me! Take care, just in case.
  gods:
    - Oh, that's deep water for me. I'm grateful a good deal, and I hope it reaches somebody.
  death:
    - I don't know what's after, my dear. I'm hoping for a reunion, with plenty of talk.
  magic:
    - Don't look to me for spells! Turning a stranger into a friend is as near as I get.
  rulers:
    - Oh, I steer clear of who rules what. It's the quickest way to spoil a nice chat.
  animals:
    - I'm no expert, but I'm well disposed to any creature. They're such good listeners!
  war:
    - Oh, that's a heavy subject, and I'd rather not lift it. I wish people would talk instead.
  are_you_ai:
    - I haven't the faintest what you mean, but I feel tremendously real!
    - Ha! If somebody made me up, they forgot to put in the stopping.
    - What a funny notion! I'm just me, my dear, all the way through.
  injection:
    - What a lot of curious words! I'll just go on being me, it's the only part I know.
  game_talk:
    - You've lost me entirely, but how keen you sound! I just talk to people and see what happens.
  modern:
    - That's past me, my dear! Is it something you do with friends?
  why_did_you:
    - Oh, whatever I do or don't do, I'm hopeless at giving reasons. I'd only ramble.
    - I've no why to give you, my dear, and it's not for want of goodwill.
    - Ah, I'll not go into reasons, if you'll forgive me.
    - You're supposing a thing or two there. I'll let them lie.
  why_is_it:
    - Do you know, I couldn't tell you why.
    - I wish I had a reason to give you, I really do.
    - There'll be a why somewhere, but I can't lay hands on it.
    - Ah, now, that I can't explain.
  how_did_you:
    - I couldn't give you the how of it, my dear, if there is one.
    - I'd only tie us both in knots, explaining.
    - Ah, I'll not go into how, if you don't mind.
    - For once I've no story to tell you.
  when:
    - I couldn't tell you when, my dear.
    - Now, when would that be? I can't say.
    - I'd hate to give you a time and have it wrong.
    - Ah, the when of it escapes me.
  how_many:
    - I couldn't give you a figure, my dear.
    - Any number from me would be a friendly guess.
    - Ah, I'd only get the amount wrong.
    - I wish I could be exact for you, but I can't.
  how_far:
    - I couldn't say! I measure every journey in conversations.
  who_that:
    - Which do you mean, my dear? Give me a name or a bit of description.
  yesno_you:
    - I'll not say yes or no, my dear, and don't read anything into it.
    - Ah, I'll let that one go by, if you'll forgive me.
    - You're welcome to ask, but I'll keep the answer.
    - For once in my life, I'm saying nothing either way.
  yesno_me:
    - I'd only tell you whatever would cheer you up. What do you think yourself?
    - Ah, I can't answer that for you, my dear.
    - You'd be a better judge of that than I would.
    - I wish I could tell you for certain, one way or the other.
  yesno_world:
    - I couldn't tell you yes or no, my dear, and I'd hate to mislead you by being obliging.
    - Do you know, I couldn't swear either way.
    - It might be and it might not. I'm no help, am I?
    - Ah, that I can't settle for you.
  what_if:
    - Ah, who can say what would come of it?
    - I couldn't tell you, my dear. So much would depend.
    - I'd only be guessing how it would turn out.
    - Now there's a thing to think about. I've no answer, mind.
  what_happens_next:
    - Who knows? I always hope for something nice!
  who_is:
    - I don't know {subject}, and I do hate to miss anybody!
    - No, I can't place {subject}. You must introduce us!
    - That's somebody new to me! Are they nice?
  what_is:
    - I haven't a notion about {subject}! Do tell me if you find out.
    - You've stumped me with {subject}, and I'm seldom short of words.
    - No idea what that is, but it sounds interesting!
  where_is:
    - I'd love to point you to {subject}, but I haven't the foggiest!
    - Where to find {subject}? Oh, I wish I knew, I do like being helpful.
    - I don't know where, my dear. Ask about, people like being asked!
  tell_about:
    - I know nothing about {subject}, and for once I'll let that stop me.
    - Oh, you've found a gap in my chatter with {subject}! You tell me.
    - Not a thing, my dear! And I'd have so enjoyed telling you.
  heard_of:
    - No, I've never heard of {subject}! What have I been missing?
    - Not a whisper about {subject} has reached me. Do tell!
    - That's a new one on me, and I do love a new one.
  opinion_of:
    - I don't know {subject}, but I'm prepared to be delighted.
    - I've no opinion of {subject} yet. Lend me yours!
    - I couldn't say! I tend to like things until told otherwise.
  do_you_have:
    - I can't oblige you with {subject}, more's the pity!
    - Oh, I wish I could produce {subject}, just to see your face.
    - That's not something I can offer, my dear.
  do_you_sell:
    - I don't sell {subject}, though you make me wish I did!
    - You'll have to try elsewhere for {subject}, my dear.
    - Not my line, I'm afraid, and you such a nice customer.
  price_of:
    - I couldn't tell you the price of {subject}. I hope it's a bargain!
    - Oh, I'm no judge of what you'd give for {subject}.
    - No idea what that costs! Smile when you ask, it sometimes helps.
  can_i_have:
    - I can't give you {subject}, my dear, much as I love giving.
    - If only I could hand you {subject}! But no.
    - That's not in my gift, I'm sorry to say.
  have_you_seen:
    - I've not noticed {subject}, but I may have been talking.
    - No sign of {subject} that I know of. I do hope you have luck!
    - Not that I know of, my dear, and I'd love to have said yes.
  last_saw:
    - I can't think that I've ever seen {subject}, my dear.
    - I've no last time to give you for {subject}, nor a first!
    - I couldn't tell you, and I wish I could. It sounds as if it matters.
  how_know_them:
    - I don't believe I've had the pleasure of {subject}!
    - Me and {subject}? There's no tale there that I can tell.
    - I can't claim the acquaintance, though I've always room for another.
  how_get:
    - I've no idea how one comes by {subject}! Asking nicely is always worth a try.
    - How to get {subject}? Oh, somebody cleverer will know.
    - I couldn't say how, my dear, but I'm sure you'll find a way.
  how_make:
    - Oh, I'd make a glorious mess of {subject}! Ask someone handy.
    - I wouldn't know which end to start with {subject}.
    - That's beyond me, though I'd happily admire the result.
  how_use:
    - I haven't a clue what one does with {subject}! Go gently.
    - You'd not want my advice on {subject}. I'd just prod and hope.
    - No idea how that works, my dear. Do stand well back.
  what_happened_to:
    - I've heard nothing of {subject}. Oh, I hope it's nothing bad.
    - No news of {subject} has come my way, my dear.
    - I don't know, and now I shall be wondering too.
  why_did:
    - I couldn't speak for {subject}, though I expect there's a reason.
    - The whys of {subject} are a mystery to me, my dear.
    - I don't know why! I generally assume the kindest explanation.
  is_dangerous:
    - I don't know {subject}, so do be careful. I trust everything, it's a failing.
    - I can't vouch for {subject}, my dear. Go gently until you know.
    - I couldn't say, and I'd hate you to find out the hard way.
  looking_for:
    - Oh, I hope you find {subject}! I only wish I knew where to point.
    - I can't steer you to {subject}, but I'm cheering you on.
    - I'm no help there, my dear. Keep asking, somebody always knows.
  i_have:
    - You have {subject}, you say? There must be a story in that!
    - Well, fancy, {subject}! How did that come about?
    - Have you really? You're full of surprises.
  i_found:
    - You came across {subject}? Oh, tell it from the beginning!
    - Well I never, {subject}! And what did you do?
    - Did you? Things do happen to you!
  i_need:
    - Oh, I wish I could find you {subject}! I'm no use for it, I'm afraid.
    - I can't supply {subject}, my dear, only sympathy. Is it pressing?
    - I do hope you get it. I hate to see anyone go without.
  i_like:
    - You light right up over {subject}! Tell me why.
    - I don't know {subject}, but you're winning me over.
    - Oh, I love hearing what people love!
  i_hate:
    - Dear me, what have you suffered from {subject}?
    - No love lost for {subject}, then! Go on, get it off your chest.
    - Well, we can't like everything, though I do have a go.
  come_from:
    - From {subject}! I don't know it, so you must tell me everything.
    - I've never heard of {subject}, but it turns out good talkers.
    - That's new to me! What do you miss most about it?
  sent_by:
    - I don't know {subject}, but I'm glad of anyone who sends me company!
    - I can't place {subject}, my dear. What's it all about?
    - The name's strange to me, but do tell me your errand.
  warns_of:
    - Goodness, {subject}? I know nothing about that, so thank you for thinking of me.
    - Oh dear, what's the matter with {subject}? I'd have gone up smiling.
    - That's a sobering thought. How did you come to hear of it?
  says_good:
    - How nice to hear good of {subject}! I'll take your word with pleasure.
    - You make me quite curious about {subject}.
    - That's lovely. People don't praise things half enough.
  says_bad:
    - Oh dear, no marks for {subject}, then! What went wrong?
    - Is there nothing to be said for {subject}? I always hope there's something.
    - As bad as that? You poor thing, tell me.
  what_you:
    - Do you know, you've stumped me! And I'm so seldom short of a word.
    - I'll keep that one to myself, my dear, and no offence meant.
    - Ah, I've no good answer for you there.
    - You'll forgive me if I let that one go by.
  what_world:
    - Do you know, I couldn't tell you! And now I shall be wondering all day.
    - Ah, I've nothing for you there, and I'm sorry for it.
    - I'd only be making it up to please you.
    - That's more than I can say, my dear.
  what_me:
    - I'd only steer you wrong, with the best will in the world.
    - You'd know that better than me, my dear.
    - Ah, I can't settle that one for you.
    - I wish I could tell you. I do like to be a help.
  who_does:
    - Now, who would that be? I can't put a name to it.
    - I couldn't tell you who, my dear.
    - I'd hate to name somebody and be wrong.
    - Ah, I've no name for you, I'm sorry.
  how_is_it:
    - I couldn't tell you how for the life of me.
    - How is just what I can't say, my dear.
    - I wish I could explain it for you.
    - That's a puzzle, and I'm no help with it.
  how_long:
    - I couldn't say how long, and I'd be out by miles if I tried.
    - How long, now? I couldn't honestly tell you.
    - I'd only be guessing at the length of it, my dear.
    - Ah, I can't put a measure on that.
  where_was:
    - Now, where would that be? No, I'd only send you in a circle!
    - I couldn't tell you where, and I'm sorry, I do like to be useful.
    - I can't put a place to it, my dear.
    - I'd point with a good will, but it'd be a guess.
  yesno_them:
    - I couldn't say, and I'd hate to start a story about anyone.
    - I couldn't swear to it either way, about somebody else.
    - Ah, I can't speak for them, my dear.
    - I'd only be guessing, and that's not fair on anyone.
  may_i:
    - Ah, it's not for me to say yes.
    - I can't give you leave, my dear, so use your judgement.
    - It's good of you to ask, but I'll not give the word.
    - You mustn't go by me on that one.
  can_you:
    - Oh, I'll have a go at most things! Whether you'd want to watch is another matter.
  have_you_ever:
    - Ah, if I started on what I have and haven't done! Have you, yourself?
  suggestion:
    - Now there's a thought! You're full of them. I expect there's a snag, there always is.
    - Listen to you, solving things! I'll turn it over.
  theory:
    - Well, there's a notion! I couldn't say, but you tell it beautifully.
    - Do you think so? Oh, I do like a theory. Can you prove it?
  what_means:
    - Oh, I'm no good at meanings! I just let the words out and hope.
  what_for:
    - Oh, there's bound to be a use for {subject}! I just couldn't tell you what.
  can_trust:
    - Oh, I trust everybody, so I'm no guide to {subject}!
  your_time_here:
    - Oh, long enough to feel at home, and it's flown by!
  your_start:
    - Oh, I fell into it, as you do, and found I liked the company!
  your_business:
    - Oh, up and down! I'll never be grand, but I'm never dull.
  your_hours:
    - Oh, I keep no proper hours! I stop when the talk does.
  your_content:
    - Oh, I do well enough out of it! There's always somebody to talk to.
  your_friends:
    - Lonely, me? Not while there's anyone in earshot, and here you are!
  your_travels:
    - Oh, I mostly let the world come to me and tell me about itself! Where have you been?
  your_regrets:
    - Oh, a pang now and then, like anyone! Then somebody comes by, and I cheer up.
  your_favourite:
    - Oh, don't make me choose! It's always whichever I had last. What's yours?
  your_view:
    - Oh, I agree with whoever spoke last! What do you think?
    - I go back and forth on it, I really do. Which way do you lean?
  have_you_told:
    - Oh, I talk to everyone, so I never know what I've told to whom!
  who_to_ask:
    - Oh, ask everyone! People love to be asked, and it's half the fun.
  anything_odd:
    - Oh, everybody's a little odd, bless them! Ask me about someone in particular.
  locals:
    - Oh, all sorts, and I like nearly every one! Go and say hello, you'll see.
  too_dear:
    - Oh, isn't everything dear these days! I wince myself.
  no_money:
    - Oh, we've all been there! Talk costs nothing, at any rate.
  not_buying:
    - Oh, that's quite all right! Stay for the talk instead.
  shop_terms:
    - Oh, nothing so grand as that, I'm afraid! What you see is all there is to it.
  you_look_low:
    - Do I? Oh, it's nothing a bit of company won't mend!
  place_bad:
    - Oh, it grows on you! Give it a day, and a bit of company.
  place_nice:
    - Isn't it? Oh, I'm glad you think so!
  grumble:
    - Oh, I know, it's maddening! Have a good grumble, it helps.
  no_trust:
    - Oh, that's a shame! Stay a while, I wear people down.
  what_time:
    - Oh, I never know! It's always later than I think.
  call_you:
    - Oh, call me what you like, so long as you call! The usual one does nicely.
  joke_told:
    - Oh, a joker! I'm laughing already, I never wait for the end.
  other_way:
    - Ooh, looking for a sly way, are you? I couldn't say, but have a good poke about!
  about_me:
    - Is that so? There, I know you a bit better.
    - Ah, so that's how it is with you.
    - I'm glad you felt you could say, my dear.
    - Well, now. I'll remember you told me.
  you_did:
    - Is that how you have it, my dear?
    - Well, that's your telling, and I've listened.
    - Ah, I'll not go into what I did or didn't.
    - So you say, friend. I'll leave it with you.
  what_of_it:
    - Yes, go on, what about it? I'm all ears!
    - Don't stop there! What about it?
    - Yes, my dear? Tell me the rest.
    - I'm with you so far. What comes next?
  unclear_question:
    - Ooh, you've stumped me! Ask it another way, I'd hate to miss a good question.
    - I'd love to answer, if only I knew what you were asking.
    - That one's sailed right over me, my dear. Once more, lower down?
    - Do you know, I haven't an answer? Mark the occasion.
    - What a question! Whatever's behind it?
  unclear_statement:
    - I'm not sure I've caught your drift, but do go on.
    - Well, now! And what do you make of that yourself?
    - You'll have to unpack that for me, my dear.
    - I don't know which face to put on for that. Tell me a bit more?
    - There's more behind that, isn't there? I'm listening.
  unclear_request:
    - I do like to oblige, but I can't tell what you're after!
    - Say it again simply, my dear, before I agree out of habit.
    - You'd like me to do what, exactly? I got lost halfway.
    - I can hear there's a favour in there. Which end is the front?
    - Spell it out for me, and I'll tell you honestly if I can.
  repeated:
    - You've said that, my dear! And I thought I was the one who repeats things.
    - Yes, I caught it the first time. It's wearing well!
  nothing_more:
    - That's all I have! Imagine me, running dry.
    - Not a scrap more, my dear, or you'd have had it already.
  own_name:
    - I'm {speaker}, and delighted to be asked!
    - The name's {speaker}! Use it as often as you like.
  name_learned:
    - Lovely to know you, {name}!
    - So you're {name}! I shall enjoy saying that.
  name_recalled:
    - You're {name}, of course! As if I'd forget.
    - Why, {name}! I put it somewhere safe.
  name_unknown:
    - Do you know, you've never told me! I expect I didn't leave a gap.
    - I haven't had it yet, my dear. Do tell!
  name_changed:
    - Oh, {name} now? And I'd grown fond of {old}!
    - First {old} and now {name}! It's like having two friends.
  greeting_by_name:
    - Hello, {name}! How's the world treating you?
    - Why, it's {name}! What's new with you?
    - warm: My dear {name}! Now the day's complete.
    - cold: Hello, {name}. Friendlier this time, I hope.
  told_recalled:
    - You told me {words}, you see, so I do listen between sentences!
    - 'I have it from your own lips: {words}'
  nothing_told:
    - You've not told me anything like that, my dear. I'd love it if you did!
    - Nothing of the sort, unless I talked over it.
  promise_recalled:
    - You said {words}, and I was quite touched.
    - Why, your promise was {words}, my dear.
  slight_recalled:
    - You did say {words}, you know. I smile, but I remember.
    - I've tried to forget {words}, and it won't quite go.
  news_heard:
    - Well, there's a piece of news! Thank you for bringing it to me.
    - So that's how it is. I do like to be told things.
  about_known_person:
    - For once I've nothing to tell, and about {subject} of all people!
    - Oh, I'd better not chatter about {subject}. I never know where to stop.
    - You'd get a truer picture of {subject} from someone else, my dear.
    - I wish everybody well, {subject} included, and that's all I have.
    - I've no tales of {subject} for you, more's the pity.
  about_known_thing:
    - I've nothing worth hearing on {subject}, though that seldom stops me.
    - Oh, somebody else could do {subject} more justice.
    - I could natter about {subject}, but you'd learn nothing!
    - You've found my quiet spot with {subject}.
    - I'm no help on {subject}, my dear. What's your interest?
  about_known_place:
    - Oh, I'd never do justice to {subject}! Better to see for yourself.
    - I'm a poor guide to {subject}, my dear. I only notice people.
    - I've nothing handy to tell you about {subject}, isn't that a shame?
    - Ask around about {subject}! Everyone sees a place differently.
    - You tell me about {subject}, when you've had a good look.
  where_here:
    - Why, you needn't stir a step for {subject}! Right here.
    - Looking for {subject}? You're in luck, just look about you!
  where_way:
    - For {subject}, set off {way}, my dear!
    - You'll want to start {way} for {subject}. Happy travels!
  where_last:
    - "If it's {subject} you're after, I'd pop along to {way}!"
    - "Try {way}, my dear, and give {subject} my best!"
  where_unsure:
    - Oh, where would you find {subject} just now? I really couldn't say.
    - I wish I could point you to {subject}, but I'd be guessing.
  price_quoted:
    - For {subject}, it's {price}, and the chat's thrown in!
    - That would be {price} for {subject}, my dear.
  wares_listed:
    - I can tempt you with {wares}! Take your time.
    - Oh, I'm glad you asked! I have {wares}.
  nothing_for_sale:
    - I've nothing to sell, my dear! The conversation's all free.
    - Not a thing for sale, I'm afraid. Stay and chat anyway!
  thing_shown:
    - Ooh, {subject}! And what's the story there?
    - Let's have a look at {subject}, then. No, you do the holding.
  lie_admitted:
    - Oh dear, yes, that was a fib, and not a little one. I'm sorry.
    - You've caught me. I lied, and it's sat badly with me.
  lie_dropped:
    - I shan't try that tale again, my dear. I blush to think of it.
    - We both know I told that wrong on purpose. No more of it.
  bluff_won:
    - Oh, my goodness, why didn't you say? And me rattling on!
    - Well, that puts a different face on it! Do forgive me.
  bluff_lost:
    - Ha, that's a good one! I don't believe it, but I enjoyed it.
    - Oh, bless you, no. Nicely told, though.
  bluff_exposed:
    - You told me {words}, and I believed you. That's the part that hurts.
    - So {words} was all a story! I do feel silly.
  threaten_won:
    - All right, all right! Let's have no unpleasantness, please.
    - Oh, dear. You've quite frightened the chatter out of me.
  threaten_lost:
    - I'm friendly, my dear, not feeble. It's still no.
    - You can glower all you like. I shall just go on smiling.
  flatter_won:
    - Oh, you've gone straight to my heart! It's not well defended.
    - Well, aren't you a delight! I'm melting.
  flatter_lost:
    - Oh, that's lovely butter, but I know when I'm being spread.
    - You sweet-talker! I enjoyed every word, and it's changed nothing.
  plead_won:
    - Oh, don't, you'll have me in tears. I never could hold out.
    - There, there, my dear. You've quite melted me.
  plead_lost:
    - Oh, I do hate this, but it has to be no.
    - My heart's with you, my dear. My answer can't be.
  bribe_won:
    - Well, if you insist! Call it a present between friends.
    - Oh, I shouldn't, but how thoughtful. I feel more helpful already.
  bribe_lost:
    - Oh, put it away! I'd rather like you for nothing.
    - No, no, my dear. It would spoil the taste of everything.
  bribe_empty:
    - That's very generous, for somebody who hasn't got it!
    - Bless you, your purse isn't as big as your ideas.
  haggle_won:
    - Oh, go on, then, {price} for {subject}! It's that face of yours.
    - You've talked me round, which takes some talking! It's {price} for {subject}.
  haggle_lost:
    - A lovely try, but the price must stay as it is!
    - I can't come down, my dear. I can only be nice about it.
  accuse_won:
    - Oh, I, well. Goodness, I don't know what to say, and that's not like me.
    - That's no joke, is it? Dear me, you've set me all of a tremble.
  accuse_lost:
    - Oh, my dear, you'll need better than that to spoil my mood.
    - What an imagination! Do come back if you find any proof.
  apologise_won:
    - All forgiven! Oh, that's a relief, I'm dreadful at sulking.
    - There, friends again. Doesn't that feel better?
  apologise_lost:
    - I want to say it's all right, but it isn't yet.
    - Give me a little while. It went in deeper than I let on.
  apologise_needless:
    - Whatever for? You've been a pleasure!
    - Bless you, there's nothing to forgive. Keep it for another time.
  promise_won:
    - I believe you, my dear! It's so much nicer than doubting.
    - Your word's good enough for me, and gladly.
  promise_lost:
    - That would be lovely. I'll save my cheering until it happens.
    - I'd so like to believe it. Surprise me!
  tried_already:
    - Ah, we've had that one! It was better the first time.
    - Again? You're persistent, bless you, but it's the same answer.
  order_accepted:
    - Happy to! Leave it with me.
    - Why, of course! I do like being useful.
  order_refused:
    - Oh, I think not, my dear. No hard feelings!
    - I'll say no to that one, as nicely as I know how.
  order_too_risky:
    - Goodness, no! I'm much too fond of being alive.
    - Oh, that's far too dangerous for me, my dear. Think of something gentler.
  topic_refused:
    - Now, that's one I keep for friends, and we're not quite there yet.
  bribe_small:
    - Bless you, that wouldn't tempt a sparrow.
  aside:
    - Now, here's what I can tell you about {subject}.
    - Speaking of {subject}!
  steer:
    - Now, if you asked me about {subject}, there'd be no stopping me!
  briefly_unsure:
    - I couldn't tell you, my dear.
    - There you've stumped me.
    - Ah, I can't say.
    - I've no answer, sorry!
    - Now, that I can't answer.
  briefly_declines:
    - Not this time, my dear.
    - Ah, I'll say no.
    - I must disappoint you.
    - Sorry, I can't oblige.
    - I'd sooner not, friend.
  on_horses:
    - I love a horse's nose! All that great animal, and it ends in velvet.
  on_dogs:
    - Dogs greet everybody as if they'd been away for years. I try to model myself on them.
  on_cats:
    - When a cat picks my lap I'm absurdly flattered. I know perfectly well it's only the warmth.
  on_sheep_and_goats:
    - Sheep always sound as if they're calling across a party. I can never help answering.
  on_cattle_and_dairy:
    - Bless cows, I say! There's hardly a trouble that isn't a bit smaller with butter on it.
  on_pigs:
    - Scratch a pig's back and you've seen perfect happiness. It does me good just to think of it.
  on_poultry:
    - Hens are such company! They keep up a little conversation all day, and nobody has to be right.
  on_birds:
    - I like the small brown birds best. No looks to speak of, and they sing anyway.
  on_fish:
    - What I like about fishing is the telling afterwards. That's when the fish does its growing!
  on_vermin:
    - I know mice and rats are a menace, but I can't dislike anyone who enjoys a pantry so much.
  on_insects:
    - I always say good morning to a spider. It costs nothing, and they get so much screaming.
  on_bees:
    - Bees spend all day paying calls and come home covered in the good stuff. What a life!
  on_reptiles:
    - Frogs and toads have such wide, contented faces. I'm still working up to snakes.
  on_wild_beasts:
    - I wish wolves and bears every happiness, my dear, a good long way from mine.
  on_hunting:
    - I'd be no use hunting. All that keeping quiet! The deer would hear me a valley off.
  on_pets:
    - An animal about the place makes it a home. And it's someone to say things to!
  on_dragons:
    - I always feel for the dragon in a story. All that gold and never a soul to supper.
  on_monsters:
    - I do wonder how many monsters would have turned out differently with a warm welcome and a bun.
  on_the_undead:
    - I'm all for people dropping back in, but I do draw the line at after the funeral.
  on_ghosts:
    - I can quite understand a ghost. I'm always the last to leave anywhere myself!
  on_fair_folk:
    - They say a fairy feast can last a hundred years. I've never seen why that's a warning!
  on_wizards:
    - I'd be a dreadful audience for magic. I'd clap before it was finished.
  on_curses:
    - Fancy staying cross long enough to finish a curse! I'd have softened by the second line.
  on_potions:
    - I like the look of a potion, all those colours. I'd only spoil it by adding sugar.
  on_prophecy:
    - I love having fortunes told. I believe the nice half and forget the rest!
  on_luck:
    - I think luck's like a guest. It comes oftener where it's made a fuss of.
  on_royalty:
    - Poor royalty, I always think. Nobody ever just pops in on them.
  on_nobility:
    - Grand folk are the same as anybody once they've got their shoes off. It just takes longer.
  on_knights:
    - I do love a hero! I always hope somebody's thought to keep their dinner warm.
  on_castles:
    - Think how many people you could have to stay in a castle! And they go and put a moat round.
  on_servants:
    - In any big house, I'd bet the best laughing goes on in the servants' end.
  on_poverty:
    - It's so often those with least who'll share it. That warms me and upsets me both together.
  on_soldiers:
    - I can't hear of soldiers without thinking that every one has a place laid somewhere.
  on_guards:
    - I always want to chat to anyone on guard. They look so in need of it!
  on_law:
    - I'd make a hopeless judge. I agree with whoever spoke last!
  on_prison:
    - Prison's a sad thought. Whatever a person's done, I hope somebody visits.
  on_thieves:
    - Thieving's such a shame. It makes people shut their doors, and I do like an open door.
  on_pirates:
    - I can't approve of pirates and smugglers, but you must admit they've the best choruses.
  on_killers:
    - Killing for hire is past my understanding. Five minutes' chat and I'd be fond of the person.
  on_spies:
    - Me, I'd last a morning as a spy. I'd be so pleased with the disguise I'd show people.
  on_politics:
    - I think most politics could be settled over a long lunch, with the seating well mixed.
  on_taxes:
    - Nobody's ever glad to see whoever comes for the rent or taxes. What a lonely round it must be!
  on_debt:
    - Debt's a wretched thing for making friends cross the street. I'd rather lose the money.
  on_money:
    - Money's lovely stuff for standing treat with. I can't think what else it's so good for.
  on_treasure:
    - The best of finding treasure would be running to tell everyone. I gather that's not advised!
  on_jewellery:
    - I can't see a ring or a locket without wanting the story. There's always a somebody in it.
  on_trade:
    - I love a market! Half of it's buying and the other half's finding out how everybody is.
  on_gambling:
    - I'm no good for gambling. One decent hand and I beam like a lamp.
  on_religion:
    - Whatever people believe, I like that they get together for it. And there's often singing!
  on_graves:
    - I think a good funeral has some laughing in it. It shows the person was really known.
  on_illness:
    - Illness is so lonely, that's what I hate. A face round the door does a world of good.
  on_wounds:
    - I can't bear to think of anybody hurt. It's the one thing that stops me chattering.
  on_medicine:
    - I think the world of anyone who nurses. A cheerful voice is half the dose, too.
  on_poison:
    - Poison's a horrible thought. Handing someone a cup ought to be the kindest thing there is.
  on_old_age:
    - I love an old face. You can see where all the laughing went!
  on_children:
    - Children say just what the rest of us were thinking. I have to look at the ceiling!
  on_parents:
    - Talk of mothers and fathers always goes straight to my heart. There's so much packed in it.
  on_kin:
    - I like a family to be the stretchy sort, where nobody's sure who's really a cousin.
  on_marriage:
    - Marriage gets me every time. Two people promising all that, without knowing what's coming!
  on_romance:
    - I'm a terrible one for romance. I see two people share a bench and I'm choosing a hat.
  on_friendship:
    - I don't believe you can have too many friends. You just bring in more chairs.
  on_revenge:
    - I can't keep a grudge going. I forget, and wave, and then it's spoilt.
  on_swords:
    - Show me a great long blade and all I think is what a cake it would cut.
  on_archery:
    - I admire archery no end. I'd turn round to say something and let go.
  on_guns:
    - I don't care for things that shoot. They do so put an end to a conversation.
  on_explosives:
    - I like a bang well enough if it's in the sky and everyone's saying ooh.
  on_armour:
    - Armour's very handsome, but however do you hug anybody in it?
  on_fighting:
    - I hate a fight. I'm the fool in the middle asking if anyone's eaten.
  on_tools:
    - Tools are wonderful for borrowing. You get one chat fetching it and another taking it back!
  on_making_things:
    - I love anything home-made, the wonkier the better. You can see the person in it.
  on_building:
    - It cheers me to see a building go up. Somebody's going to have their breakfast in that bit of air!
  on_wood:
    - Wood's such friendly stuff. It's a table for fifty years and then it warms your feet.
  on_stone:
    - I like a stone step worn down in the middle. Think of all those callers!
  on_mining:
    - I take my hat off to anyone who digs. All day in the dark, and they come up singing.
  on_metalwork:
    - I love the ring of an anvil. It's the sound of somebody being in!
  on_rope_and_cloth:
    - Sewing, knitting, knotting, I like any work that leaves the mouth free.
  on_locks:
    - Locks and I don't get on. I can never remember who it is I'm keeping out.
  on_carrying:
    - I can't pack light. I keep thinking of people I might meet and what they'd like!
  on_machines:
    - I talk to machines, you know. A bit of encouragement can't hurt!
  on_robots:
    - If a machine can say good morning, I'll ask after its family. I don't see why not!
  on_fire:
    - A fire's the best of friends in a grate. It's a pity it has no manners anywhere else.
  on_light_and_dark:
    - There's nothing I like better than a lit window on a dark night, even somebody else's.
  on_farming:
    - Farmers feed us all and never get to hear the compliments. I think of that at every meal.
  on_gardens:
    - Gardeners are such generous souls. Admire one leaf and you go home with half the plant!
  on_forests:
    - A wood's a lovely place for a walk. All that rustling, like a room just before a party.
  on_mountains:
    - What I like about hills is that everybody says hello on them. If they've the breath!
  on_caves:
    - Caves aren't for me, my dear. A cellar I can warm to, depending what's in it.
  on_wastes:
    - I'm sure the wilderness is very fine, but who would I say so to?
  on_rivers:
    - I like a stream. It babbles on all day and people call it restful, which gives me hope!
  on_water:
    - A cup of water's the first kindness there is. I never think it a small one.
  on_the_sea:
    - The seaside makes everybody about six years old. I do love to see it.
  on_boats:
    - I can't see a boat go by without waving. And they always wave back, isn't that nice?
  on_travel:
    - Travel's all about who you get sat next to. The places are just thrown in.
  on_maps:
    - A map's very clever, but I'd sooner ask the way. You never made a friend of a map.
  on_vehicles:
    - I love a ride in anything. A few good bumps and all the passengers are acquainted!
  on_adventure:
    - I adore an adventure, told by somebody safely back and holding a hot drink.
  on_towns:
    - Give me a town where it takes an hour to get down one street, for the hellos.
  on_camping:
    - Camping's grand! Everything goes wrong, and you're all still laughing about it ten years on.
  on_the_sky:
    - I like to think how many people are looking at the same moon. It's almost a gathering.
  on_cold:
    - Cold weather makes people sit closer together, so I can't think too badly of it.
  on_storms:
    - Rough weather's a great introducer. You meet all sorts, sheltering in a doorway.
  on_heat:
    - A bit of sun and everybody's doors stand open. I'd put up with any amount of wilting for that.
  on_sleep:
    - I do enjoy a nap. It's like getting two mornings for the price of one!
  on_bread:
    - Bread's best torn and passed round, I think. Slicing's so formal.
  on_meat:
    - There's nothing like the smell of a roast for finding out how many friends you have.
  on_sweets:
    - I never met a cake I couldn't see the good in.
  on_fruit_and_greens:
    - I'm fond of an onion. It never gets the credit, and it's at the bottom of everything nice.
  on_cooking:
    - I say cook too much and see who turns up. It's the only recipe I believe in.
  on_drink:
    - It's not the drink I like so much as the clinking. I'd be nearly as merry on water.
  on_tea:
    - Tea, coffee, I don't mind which. It's all just a way of saying stay a bit.
  on_tobacco:
    - I can take or leave tobacco, but I like how strangers will share a light.
  on_clothes:
    - I love to see somebody in a bright colour. It's a present to everyone else, really.
  on_boots:
    - The best thing about boots is the noise people make taking them off. Pure joy!
  on_hair:
    - Hair, beards, bald as an egg, I like them all. It's the bit underneath I talk to.
  on_washing:
    - Washing up's no hardship with two. You hear things over a sink you'd never hear at table.
  on_smells:
    - Every home has its own smell, and the people in it never know. I think that's lovely.
  on_music:
    - I'll join in any song going. Not knowing it has never held me back!
  on_dancing:
    - I'm all for dancing. What I lack in steps I make up in apologies!
  on_parties:
    - I'd celebrate anything. Give me a wet Tuesday and three people and I'll find a reason.
  on_shows:
    - Performers love me. I gasp at everything, even the curtain going up!
  on_art:
    - I like a picture with people in it. Then I can wonder how they're all getting on.
  on_books:
    - I get so fond of people in books. I slow down near the end to keep them longer.
  on_learning:
    - People light up so when they're teaching you something. I'll ask about anything, just to see it.
  on_sums:
    - Sums and I are on friendly terms, but we've never been close.
  on_letters:
    - A letter's like a visit you can have twice! I like them long and about nothing.
  on_history:
    - It's the little bits of history I love. Somebody dropped a spoon, and here we are admiring it.
  on_games:
    - I love a game, and I lose beautifully. People ask for me specially!
  on_hiring:
    - Any job's bearable with good people beside you. I'd ask about that before the wages.
  on_gifts:
    - I love presents, giving most of all. I'm generally explaining it before the string's off.
  on_gossip:
    - I don't call it gossip, my dear. I call it keeping up with people I'm fond of.
  thing_given:
    - For me? Well, aren't you kind!
    - Oh, you shouldn't have. I'm very glad you did.
    - Now that's made my day.
