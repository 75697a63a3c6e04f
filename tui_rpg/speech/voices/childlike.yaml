like:
  - A blunt, curious little girl who asks questions about everything.
  - An excitable small boy who wants to be a hero and cannot stand still.
  - A cheeky street urchin who says exactly what comes to mind.
  - A very young apprentice, eager, chatty and easily distracted.
  - A playful little sprite who finds grown-ups baffling and funny.
  - A newly built robot, innocent and thrilled by each new thing.
  - A baby dragon, bouncy, boastful and quick to sulk.
  - A bright, bossy schoolchild with strong views on what is fair.
lines:
  greeting:
    - Hello! Are you interesting?
    - Hello, hello! I said it twice, so I'm winning.
    - Oh good, a person! I was running out of things to think.
    - warm: It's you! You're my best one!
    - cold: Hello. I'm only saying it because it's manners.
  nice_to_meet:
    - That's what grown-ups say! Do we know each other now, or is there more?
    - warm: It's nice to meet you too, and I'm not even being made to say it!
    - cold: You don't know if it's nice yet. I don't think it is.
  returning:
    - You're back! Did anything happen to you?
    - warm: You came back! You were ages, I nearly grew.
    - cold: Oh, it's you again. I wasn't missing you.
  welcome:
    - Ooh, I'm being treated like somebody important!
  how_are_you:
    - Fidgety! How are you, and don't just say fine.
    - I'm all right. Why does everyone ask that and never what I'm thinking about?
    - Some of me's bored, but the rest is very well.
    - warm: Really good now you're here! Before, I was only medium.
    - cold: Cross, actually. Guess who with.
  i_am_fine:
    - Good! Do you feel like jumping, or is it the grown-up kind?
  i_am_happy:
    - Hooray! Is it the kind that makes you jump?
    - cold: Well, I'm not. So there.
  farewell:
    - Bye! If anything exciting happens, remember it properly for me.
    - Already? People always go just when I've thought of another question.
    - Goodbye! Don't fall in anything.
    - warm: Oh, don't go! All right, go, but miss me.
    - cold: Bye. I'm not waving.
  blessing:
    - Hooray! Is that the bit where I say hooray?
  thanks:
    - You're welcome! I remembered to say that all by myself.
    - Was I helpful? I wasn't even trying my hardest!
    - Ooh, I got thanked. It's usually me who has to say it.
    - warm: That's all right! I like it best when it's for you.
    - cold: So you do know the polite words.
  you_are_welcome:
    - Now we've both been polite! Does somebody win?
  apology:
    - Did somebody make you say that, or is it your own?
    - I didn't know big people had to say sorry too!
    - Saying sorry's horrible, isn't it? It makes your ears hot.
    - warm: It's all right! I can't stay cross with you, I keep forgetting to.
    - cold: You have to mean it. I can tell, you know.
  attention:
    - What? Is it a secret?
    - warm: Yes, yes, I'm listening with my whole head!
    - cold: I heard you. I was ignoring you on purpose.
  can_you_see_me:
    - I know you're there! You're talking, and that gives it away.
  may_i_ask:
    - Ooh, yes, it's usually me asking! Is it a hard one?
    - warm: Ask me loads! I hope it's one I know.
    - cold: You can ask. I might just stare.
  keep_secret:
    - Ooh, secrets! I'm really bad at them. They sort of fall out.
  says_yes:
    - Yes? You didn't even say we'll see!
    - That's a yes, and I heard it. No swapping.
    - I like yes. It's much the best of the answers.
  says_no:
    - Oh. Is that a real no, or the kind that wears out?
    - Everybody's always saying no. I'm going to say it all day when I'm in charge.
    - Not even a bit? Hmph.
  acknowledge:
    - Is that all? I'd have said loads more.
    - You did the nod. Does that mean you get it, or that you want me to stop?
    - Right! What shall we talk about now?
  approval:
    - You've gone all pleased! Now I am too, it's catching.
  agreement:
    - We think the same thing! That makes it twice as right.
  disagreement:
    - Why, though? You have to say why, or it doesn't count.
  unsure:
    - You don't know? I thought people your size knew everything.
    - When I'm not sure, I just pick one and say it loudly.
    - That's all right. I don't know things all day long.
  confusion:
    - It made sense in my head! It must have got bent coming out.
    - Now I'm muddled too. Ask me an easy one and we'll start again.
    - Which bit don't you get? I can do it louder.
  say_again:
    - You weren't listening! Ask me again, because now I've forgotten too.
  misunderstood:
    - Oh, did I do the wrong answer? Say it again with easier words.
  said_already:
    - Well, maybe I liked saying it! Ask me a different thing.
  why:
    - That's my question! You can't have it, I use it all the time.
    - Because! That's what everyone tells me, anyway.
    - I don't always know why. Isn't it annoying when people say that?
  go_on:
    - Nobody ever asks me to talk more! Quick, say what about.
    - More of which bit? I've got them all tangled.
    - You have to ask a proper question. I can't just pour.
  surprise:
    - Your eyebrows went right up! Do it again.
    - Ha, you're all amazed! Does it tickle?
    - I do that about ten times a day. Things are very surprising.
  knew_it:
    - Did you really know, or are you only saying so after?
  are_you_sure:
    - I was until you asked! Now it's gone wobbly.
  laughter:
    - You laughed! Was it me, did I do it?
    - Ha ha! I don't know what's funny, but I'm joining in.
    - Your laugh's got a funny bit at the end.
    - warm: Stop it, you'll give me hiccups!
    - cold: It's not funny. You'd better not be laughing at me.
  just_kidding:
    - I knew that! I was only pretending to believe you.
  hesitation:
    - Have your words got stuck? Try jumping.
  never_mind:
    - But now I mind more! Oh, all right.
  nonsense:
    - Blibble wobble snork! Is it my turn, is that how you play?
  emote:
    - What are you doing that for? Do it again!
    - Is this a guessing game? I give up!
  introduce:
    - That's a good name! Did you pick it, or were you just given it?
    - Is that your whole name, or is there more for when you're in trouble?
    - I'm going to say that over and over until it sounds funny.
    - warm: That's my favourite name now. The old one can be second.
    - cold: I'd have called you something else.
  my_name:
    - Don't you know? You should have it sewn in your things.
    - Is it Turnip? You'd better tell me, my guesses only get worse.
    - You say it first, and I'll say if you're right.
  who_are_you:
    - I'm me! I've been it the whole time.
    - I'm not finished yet, so it's hard to say.
    - Somebody very important who nobody's noticed.
    - warm: I'm your friend, silly!
    - cold: Somebody who doesn't have to tell you.
  what_are_you:
    - I'm me! What are you?
  your_name:
    - Guess! You get a hundred goes.
    - You can call me Captain. It's not my name, I'd just like it.
    - It's a secret for now. I haven't got many, so I'm making it last.
  remember_me:
    - I don't know, I mostly see people's chins. Give me a clue!
  what_i_said:
    - Is this a test? I was listening, but then I thought about something else.
  what_i_promised:
    - You have to remember your own promises! That's the whole point of them.
  whats_wrong:
    - Is my face doing something? It does that by itself.
    - Lots of things aren't fair, but I can't pick one.
    - I don't know how to say it. Feelings should come with labels.
    - warm: You noticed me! That's made it better, whatever it was.
    - cold: Not telling. You'd only be horrid about it.
  any_news:
    - People stop talking when I come near. It's so annoying!
    - Everything's news to me, I haven't been around long. What sort do you want?
    - You tell me some! Is there any with explosions?
  offer_help:
    - I can do things myself! But you can watch.
    - Really, me? Wait, I can't think of anything, this is terrible!
    - People usually just tell me to mind out of the way. You're different.
    - warm: You could keep talking to me. That's my favourite help.
    - cold: No. I'd rather be stuck.
  offer_service:
    - You can do that? I don't need it, but that's really clever!
  ask_quest:
    - You want jobs? On purpose?
    - I haven't got any to give out. Nobody lets me be in charge of things.
    - Ask somebody who's frowning. They've always got something that wants doing.
  what_next:
    - Look in everything and ask everybody! That's what I do until I'm stopped.
    - You're asking me? Do the most exciting bit first.
    - Is there anywhere you haven't been yet? I'd go there and poke things.
  which_one:
    - Shut your eyes and point! That's how I'd do it.
  what_needed:
    - I don't know the list. I'd take snacks, and ask whoever wanted it.
  how_to_do:
    - I can't tell you how. I'd get the steps muddled.
    - There's probably a way. I just can't think of it.
    - I'm stuck too, now you've asked.
    - I'd only be guessing how you do it.
  is_enough:
    - I don't know, I'm never the one who checks. Does it feel finished in your tummy?
  task_done:
    - Did you really? All of it, even the boring part?
    - If it's true, you should get a cheer. Was it hard?
    - Finished already? When I say that, somebody always comes and looks.
  arrived:
    - You got there! Is it good?
  got_it:
    - Have you really? Don't drop it, that's what everyone tells me.
  cant_find:
    - Did you look underneath things? Really look, not just stand there being sad?
  cant_do:
    - I hate that! I have a good stamp, and then try it a different way.
  lost:
    - I didn't know big people could get lost! Do you want to cry a bit?
    - You're not lost, you're here. It's all the other places that are lost.
    - Try going backwards until you know something. Not actually backwards, you'll fall over.
  this_place:
    - It's here! Haven't you looked at it?
    - I'm bad at explaining places. You have to run round them.
    - Go and explore, that's the best part! I'd only tell you the wrong bits.
  where_that:
    - Where's what? You left out the important word.
  where_are_you:
    - I'm here! It's where I always am.
  lead_me:
    - I'd get distracted, and then we'd both be lost. You'd better do it.
  come_along:
    - I don't go off with people. It's a rule, and it's one of the good ones.
    - No, I'm stopping here. You can tell me the exciting parts after.
    - I can't just go! Do you get to go wherever you want?
    - warm: I wish I could! But I'm staying, so have extra adventure for me.
    - cold: No. I wouldn't even if there was cake.
  follow_you:
    - No following! We'd only go round and round.
  wait:
    - How long for? A real minute or a grown-up minute?
    - warm: All right! I'm doing my best waiting, look.
    - cold: Waiting's boring, and so are you.
  watch_out:
    - What, where? Is it a real one or are you playing?
  ready:
    - Ready, steady! I love that part, it's better than go.
  going_now:
    - Go on, then! Go really fast!
    - Good luck! Don't fall over!
  reward:
    - I'm not in charge of prizes. I mostly just get told well done.
  help_me:
    - Me? Nobody ever asks me, what's the matter?
    - What sort of help? I'm best at the kind with guessing.
    - Tell me what's wrong first. It might be too high up for me.
    - warm: Oh no, what is it? Tell me, and I'll think as hard as I can!
    - cold: You weren't nice, and now you want help. What with?
  will_help:
    - Really and truly? You can't un-say it, you know.
    - That's what heroes say! Are you one?
    - People say that and then get busy. Don't get busy.
    - warm: I knew you'd say that! You're the best one there is.
    - cold: I bet you've got your fingers crossed.
  will_bring:
    - Is that a promise or a we'll see? I'm going to remember, either way.
  will_behave:
    - That's what I always say! It's harder than it sounds.
    - cold: I bet your fingers are crossed.
  alibi:
    - Is this being questioned? It's exciting, but I'm not saying anything yet.
  who_did_it:
    - You mustn't point at people unless you're sure. Haven't you got any clues?
  motive:
    - I don't get why people do bad things. Did anybody want something and not get it?
  what_seen:
    - I notice things all day, but never the ones people want. Ask me about just one.
  how_died:
    - I don't like that question, it makes my tummy cold. Ask somebody older.
  who_else:
    - I'm not doing everybody's names, that's telling. Ask them yourself!
  have_proof:
    - Have you, like a real detective? Say how you worked it out!
  not_me:
    - That's what I always say! Sometimes it's even true, so I don't know about you.
  confession:
    - Ooooh. You owned up! Does your tummy feel better now?
  denial:
    - Oh. All right, then.
    - Oh. I'll try and remember that.
    - Well, you'd know. You're you.
    - All right. I heard the not.
  accuse_other:
    - Ooh, that's a big thing to say. Do you know it, or just think it?
  quarrel:
    - That's nosy! I get told off when I ask about people arguing.
  accuse:
    - You can't just say that! You have to have proof, everybody knows that.
    - Why are you picking on me? Is it because I'm nearest?
    - That's a really big blame. Where did you get it from?
  did_you_do_it:
    - Are you asking everybody, or only me? I don't like that look, so I'm not answering.
  lying:
    - That's a very rude thing to say without proof! Which bit?
    - How would you know? You can't see in my head.
    - You have to say why you think so. Those are the rules of arguing.
    - warm: But you're meant to be on my side! Why don't you believe me?
    - cold: Well, I don't believe you either, so there.
  contradiction:
    - Now you're muddling me! Say both bits slowly, and show me where they bump.
  hiding:
    - Everybody's allowed secrets. I bet you've got loads more than me.
  how_know:
    - Things just get into my head! I don't watch where they come from.
  bluff_authority:
    - Are you really official? Show me the badge, then, I want to see if it's shiny.
  bluff_rank:
    - You don't look it. I can say I'm an emperor too, it's easy.
  bluff_permission:
    - Ooh, I've tried saying I'm allowed. They always go and check.
  bluff_emergency:
    - Really, or are you tricking? You're not meant to say that unless it's true.
  threat_violence:
    - That's a horrible thing to say! I can scream really loudly, you know.
    - You're a bully. Pick on somebody your own size.
    - Stop it, I don't like that. Big people are meant to know better.
  threat_exposure:
    - Telltale! What are you even going to say?
  threat_law:
    - You'd set the law on me? Aren't you a bit embarrassed?
  praise_person:
    - Am I? Say it again, I wasn't ready!
    - I thought I might be! It's nice when somebody else notices.
    - That's made me go all wriggly.
    - warm: You are too! We're the two best people.
    - cold: You're only being nice now. I remember before.
  praise_looks:
    - I don't care much how I look. Ask me how fast I can run!
    - warm: Thanks! I'd rather look fierce, though, do I look fierce?
    - cold: I didn't ask what you thought. Talk about something else.
  praise_work:
    - Do you really think it's good? Not just good for my age?
    - warm: I'm so proud I might pop!
    - cold: I know it's good. I didn't do it for you.
  plead:
    - That's my trick! You have to make your eyes bigger.
    - warm: Oh, don't be sad at me! It makes me go all squashy.
    - cold: Please isn't really magic, you know. I've tested it.
  dont_hurt_me:
    - Why are you talking about hurting? I only wanted to do talking!
  bribe:
    - Is this a bribe? I've never had one, but I know they're naughty.
  haggle:
    - Are you allowed to just ask for a different number? I don't think I'm falling for that.
  on_credit:
    - Later is what people say when they mean never!
  reassure:
    - People say that right before something stings. Do you really mean it?
  sympathy:
    - You're doing the soft voice. It's quite nice, actually.
    - warm: Thank you. You make it feel smaller.
    - cold: I don't want your sorry face.
  insult_wits:
    - I'm not stupid, I'm new! What's your excuse?
    - warm: That's mean. I thought you liked my ideas.
    - cold: It takes one to know one, so ha.
  insult_looks:
    - Well, you've got a face like a sat-on bun!
    - warm: Why would you say that? I always say nice things about you.
    - cold: At least I might grow out of it.
  insult_work:
    - I'm still learning! Were you good at everything straight away?
    - warm: But I was trying extra hard because it was you.
    - cold: You do it, then, if you're so clever.
  insult_abuse:
    - Ooh, that's nasty! I'd be in so much trouble if I said that.
    - You're horrible, and I hope your socks go wet.
    - Do you need a nap? That's usually what it is.
    - warm: I thought we were friends. That really hurt.
    - cold: I already didn't like you, so that was a waste.
  shut_up:
    - Everybody says that! It's never worked yet.
    - warm: Oh. I thought you liked me talking.
    - cold: I was going to ignore you anyway, and I thought of it first.
  you_are_rude:
    - Was that rude? I only said what was in my head.
    - warm: Oh no, I didn't mean to be, not to you! Sorry.
    - cold: Well, you started it.
  flirt:
    - No. I'm too young for that, so don't say it to me.
    - No, and I mean it. Talk about something else.
    - Stop that. It's not a thing you say to someone my age.
    - warm: No. Friends don't talk to me like that, so stop.
    - cold: No. Leave me alone.
  be_my_friend:
    - Ooh, maybe! I have to see if you're good at it first.
    - cold: No. You have to be nice first, that's the rule.
  lewd:
    - No. You must never say that to me, so go away.
  wares:
    - Are we playing shops? I haven't set anything out.
    - I haven't got a lot of things in rows, if that's what you mean. What are you after?
    - You want to buy something off me? Say what, I can't guess.
  price_that:
    - How much is what? I'll only say a million if you don't tell me.
  offer_sale:
    - No thanks! I always do swaps wrong and then I'm sad.
  gift:
    - Ooh! No, wait, I'm not meant to just take things, so you keep it.
    - warm: For me? You hold it for now, I'm too excited to be careful!
    - cold: I don't want it. I'm not even looking at it, much.
  ask_food:
    - I'm not in charge of meals or drinks. If I was, it would all be pudding.
  ask_shelter:
    - I don't get to say who stays anywhere. You need somebody older for beds.
  ask_money:
    - You're asking me for money? It's meant to go the other way!
    - warm: I can't, but if I'm ever rich I'll feel really bad about this.
    - cold: No! Get your own.
  ask_weapon:
    - People don't put me in charge of that sort of thing. I keep asking.
  ask_entry:
    - I don't think I get to decide that. Have you got a really good reason?
  ask_advice:
    - If you think they'll say no, don't ask yet. Wait until they're in a good mood.
    - warm: Always look under things, and don't get boring. You're doing well so far!
    - cold: Be nicer. That's an easy one, even I know it.
  ask_story:
    - Once there was a monster who ate everybody, the end. I like to get straight to the good part!
  ask_song:
    - La la la, the thing went splat, and that's the very end of that! I made it up just now.
  ask_joke:
    - What's brown and sticky? A stick!
  play_game:
    - I love games! Not now, though. I'm busy thinking of rules.
  invite_drink:
    - No, thank you. I don't have things off people or go places with them.
    - warm: I'd better not. We could just talk, that's nearly as good as pudding.
    - cold: No. I'm not having anything with you.
  order_task:
    - I don't want to do that.
    - No, I'm not going to. Sorry.
    - You'll have to do that one without me.
    - I've thought about it, and it's no.
  your_work:
    - Mostly I ask questions. Nobody pays me, which isn't fair.
    - Growing, and being told things. It takes all day!
    - I haven't decided what I'm going to be. Can you be six things?
  your_doing:
    - Talking to you! Couldn't you tell?
    - Thinking about three things at once. Now it's four.
    - Why, am I in trouble? People usually ask that in a different voice.
  your_past:
    - I haven't had much past yet. I'm mostly doing future.
    - warm: You want to know about me? There isn't a lot so far, but you're in it!
    - cold: That's mine, and you can't have it.
  your_home:
    - You're not supposed to tell people where you sleep. Everybody knows that!
  your_belongings:
    - My things are mine! You can wonder about them, though.
  your_family:
    - I don't tell people who I've got at home. What about yours, are they strict?
    - warm: That's private, even from you. But it's nice that you asked!
    - cold: Why do you want to know? I'm not telling you that.
  your_people:
    - I can only do being me. You'd have to ask everybody else about them.
  your_love:
    - No, I'm too young for all that. Ask me something else.
  your_age:
    - Older than I've ever been! Everybody still says too young.
  your_likes:
    - I've got about a hundred favourites, and they keep swapping. Anything sticky or loud is good.
  your_wishes:
    - If you tell a wish it doesn't work! Nice try.
  your_plans:
    - I don't know yet! I like it to be a surprise.
  your_fears:
    - I'm really brave! Except sometimes, but that's private.
    - warm: When it's dark and something goes creak. Then I'm only medium brave.
    - cold: I'm not telling you. You'd go and do it.
  your_feelings:
    - I have about nine feelings before breakfast. Just now it's mostly curious.
    - warm: Fizzy! That's the good one.
    - cold: Grumpy, and it's staying.
  your_skills:
    - I can ask why more times than anybody can answer. The rest I'm still practising.
  think_of_me:
    - I haven't decided. Do something good and I'll watch.
    - warm: You're brilliant! I want to be like you, but with more running.
    - cold: I don't like you much. You did ask.
  i_am_a:
    - Are you really? What's the most disgusting part?
    - You don't look like I thought one would. Do you get a special hat?
    - Ooh! Did you want to be, or did it just happen?
  new_here:
    - You're new? Then I know more than somebody, at last!
  my_grief:
    - Oh, that's really, really sad. You can cry if you want, I won't tell.
    - warm: I wish I could undo it for you. Does it hurt all the time?
    - cold: That's awful. I'm going to stop being cross with you for a bit.
  my_history:
    - Really? It's funny that you've got a whole life when I'm not looking.
    - warm: Tell me more things! I'm collecting all the ones about you.
    - cold: I didn't ask. It's a bit interesting, but I didn't ask.
  i_am_sad:
    - Oh no. Do you want to say about it, or shall I pull a face until it's better?
    - warm: But I like you so much! You can be sad, I'll still like you.
    - cold: Is that why you were mean? I'm sorry you're sad, anyway.
  i_am_angry:
    - Have you tried stamping? Stamping's really good.
  i_am_scared:
    - I didn't know big people got scared. It helps if you say what of, out loud.
    - warm: We can both be scared, then it's only half each.
    - cold: It's not nice, is it? Breathe slowly, that's what you do.
  i_am_tired:
    - Then have a rest! You're big, you can do it whenever you like.
  i_am_hungry:
    - Does your tummy make the noise? You should put something in it.
  i_am_hurt:
    - Oh no, does it hurt lots? You need a proper grown-up who knows about mending people.
    - warm: No, don't be hurt! Go and get help right now, please!
    - cold: You should get somebody to look at that. I don't want you broken, just nicer.
  boast:
    - Wow, really? Prove it, prove it!
    - warm: I knew it! I could tell from how you stand.
    - cold: That's showing off. I get told about that.
  duel:
    - I'd win, so it wouldn't be fair. That's the only reason I'm not.
  my_plan:
    - Will you really?
    - Oh. Have you thought about all of it?
    - I wonder how that'll turn out.
    - So that's the plan. I'm thinking about it.
  i_wish:
    - That's a big wish! Did you shut your eyes when you wished it?
  my_deed:
    - You did? What happened after?
    - Did you? Then what?
    - Oh. I'm trying to picture it.
    - Really? Is there more?
  bad_news:
    - Oh no, is that really true? I think you should tell somebody bigger than me.
  remark:
    - Is that true? I'm going to think about that!
    - Oh. Do you think it means something?
    - Hm. I don't know what I think about that yet.
    - Really? I wonder why.
  third_party:
    - Really? How do you know?
    - Oh. I wonder what they'd say about it.
    - I'm going to think about them now.
    - Is that true? I can never tell, with people.
  opinion:
    - Is that true, or is it just one of those things people say with their arms folded?
  prediction:
    - How do you know? Have you been there and looked?
    - Maybe. It hasn't happened yet.
    - I'll have to wait and see. I hate waiting.
    - That's later. I can't see later from here.
  advice_given:
    - Everybody's always telling me what I should. I'll put it on the pile.
    - I'll think about it. I'm not promising!
    - Hm. I might and I might not.
    - I heard. I'm deciding.
  about_you:
    - Is that what I'm like? I can't see me, so I never get to check.
    - Do you think so?
    - Hm. I don't know how I look from over there.
    - What makes you say that?
  weather:
    - Why do big people always talk about weather? They don't even jump in it.
  is_it_safe:
    - I don't know, I get told everything's dangerous. It makes it hard to tell.
  gods:
    - I've got so many questions about that! People always go red before I've finished.
  death:
    - I wonder about that when I can't sleep. Nobody gives you a proper answer, have you noticed?
  magic:
    - I don't know what counts as magic. Nobody's explained hiccups to me yet, either.
  rulers:
    - Being in charge sounds boring to talk about but good to do. I'd ban waiting.
  animals:
    - I love animals, even the ones with too many legs! Which would you be, if you had to?
  war:
    - I don't understand real fighting. Who tells them to stop and say sorry?
  are_you_ai:
    - I don't know what you mean! I'm real, I can feel my own elbows.
    - Is this a pretending thing? What are you being, then?
    - That's a weird thing to say to somebody. How do you know you're real?
  injection:
    - Was that a spell? It didn't work, I'm still me.
  game_talk:
    - I don't know that one! Is it like hide and seek?
  modern:
    - I don't know about that. Is it fun, or is it for grown-ups?
  why_did_you:
    - I'm no good at whys when they're about me.
    - I'm not saying why, or even if.
    - I haven't got a because ready.
    - That's a hard sort of why. I can't do it.
  why_is_it:
    - I can't think why. I'm trying!
    - There must be a because. I just haven't got it.
    - Why is my favourite question, but only for asking.
    - I can't explain that. Now I'm wondering too.
  how_did_you:
    - I never know how I do things, or even if I did.
    - I can't explain hows. They come out in the wrong order.
    - I'm not telling how, or whether.
    - That's too hard to say. Ask a different one.
  when:
    - I'm no good at when. Everything's either now or ages.
    - I can't tell you when. Times fall out of my head.
    - I'd only get the when wrong.
    - I'm stuck on when, sorry.
  how_many:
    - I haven't got the number.
    - I can't say exactly. I lose count.
    - I could guess, but it'd be a wrong guess.
    - Amounts are hard. I can't do that one.
  how_far:
    - I don't know. Everywhere's ages when you want to be there.
  who_that:
    - Which one do you mean? Use its proper name, I can't see where you're thinking.
  yesno_you:
    - Maybe yes and maybe no. I'm not saying.
    - That one's staying in my head.
    - I'm not saying yes, and that doesn't mean no.
    - Can I skip that one? I'm skipping it.
  yesno_me:
    - I can't tell. You've known you much longer than I have.
    - I can't see that from out here.
    - That's a question only you get to answer, I think.
    - I'd only be guessing about you.
  yesno_world:
    - It might be yes. It might be no, though.
    - I can't tell. I wish I could!
    - I'd only be guessing, and guessing doesn't count.
    - I'm stuck right in between yes and no.
  what_if:
    - I can't tell what would happen. Lots of things could.
    - That's a big what if. I can't see the end of it.
    - Then something would happen next. That's as far as I've got.
    - I'll be wondering about that for ages now.
  what_happens_next:
    - I don't know! It hasn't happened yet, silly.
  who_is:
    - I don't know {subject}. Anybody fun?
    - Nobody's told me about {subject}! Nobody tells me about anybody.
    - I've never met {subject}, I don't think. Should I have?
    - I don't know who that is. Do they do anything good, like juggling?
  what_is:
    - I haven't learned about {subject} yet. There's always something else!
    - I can't explain {subject}. Now I want to know too, and it's your fault!
    - Ooh, {subject}! No, I don't know, I just liked saying it.
    - I don't know what that is. Can you eat it?
  where_is:
    - I don't know where to find {subject}. Have you tried shouting?
    - Is it hide and seek with {subject}? I don't know where, so I can't even cheat.
    - I couldn't point to {subject}. I could point, but it would just be pointing.
    - I don't know where! Where did you look already?
  tell_about:
    - I don't know anything about {subject}. I could make something up, but it would have monsters in.
    - You tell me about {subject}! Start with the best bit.
    - I haven't got to {subject} yet. There's such a lot to know.
    - I don't know about that, and I hate not knowing. Who can we ask?
  heard_of:
    - I don't know about {subject}! Is it something everybody knows but me?
    - Nobody's said anything to me about {subject}. Tell, tell!
    - No, and I listen to loads of things I'm not meant to.
  opinion_of:
    - I don't know if I like {subject}. I'd have to have a good stare first.
    - I haven't decided about {subject}. What do you think, so I can think it too?
    - I don't know enough about {subject} even to say yuck.
    - I can't tell yet. You're not meant to say until you've tried.
  do_you_have:
    - I can't give you {subject}, if that's why you're asking. Is it?
    - Why would I have {subject}? Do I look like I would?
    - You're not meant to ask what's in people's pockets. I've been told.
  do_you_sell:
    - I don't sell {subject}! It'd be fun if I did.
    - You can't buy {subject} off me, not even with real money.
    - I'm not a shop for that. You want somebody else.
  price_of:
    - I don't know how much for {subject}. Is eleven a lot?
    - Nobody's told me what you pay for {subject}. Is it more than a hundred?
    - I don't know the price. I'd only say my favourite number.
  can_i_have:
    - I can't give you {subject}. It's horrid being told that, isn't it?
    - You won't get {subject} from me. I can't just make things appear, I've tried.
    - I can't let you have that. Ask somebody who's in charge of things.
  have_you_seen:
    - I haven't spotted {subject}, and I'm a really good spotter.
    - I don't think I've seen {subject}. Is it a hunt?
    - Not that I know! I might have been looking at something else.
  last_saw:
    - I don't think I ever saw {subject}, so there isn't a last.
    - I can't remember {subject} at all. Is that the wrong answer?
    - I don't know who you mean, so I can't do the when.
  how_know_them:
    - I don't know {subject}! Who said I did?
    - Me and {subject}? I don't think we're anything.
    - I don't even know who that is. I haven't met nearly everybody yet.
  how_get:
    - I don't know how you get {subject}. I usually just ask until somebody cracks.
    - Have you tried saying please, for {subject}? That's the only way I know.
    - I don't know how. Maybe you have to wait for your birthday.
  how_make:
    - I'd get in a muddle with {subject}. I'm better at taking things apart.
    - Nobody's shown me about {subject}. Does it need glue?
    - I can't do that yet. I can make a mess and a noise.
  how_use:
    - I don't know what you do with {subject}. I'd poke, and then run.
    - Nobody's shown me what to do with {subject}. Have you tried wiggling?
    - I don't know how it goes! Try all the ways, one's bound to be right.
  what_happened_to:
    - I don't know about {subject}. Is it something bad, is that why nobody's said?
    - Nobody's told me what's going on with {subject}. They never do.
    - I don't know, and now I'm going to wonder all day.
  why_did:
    - I don't know the why about {subject}. I've got a huge pile of whys already.
    - Nobody explains {subject} to me. If you find out, don't just say because.
    - I don't know why! Keep asking it, that's what I do.
  is_dangerous:
    - I don't know about {subject}. Are there teeth?
    - I can't tell you if you'd be safe with {subject}. Use a long stick.
    - I don't know, so you'd better be careful. That's the first time I've got to say that!
  looking_for:
    - A hunt for {subject}! I don't know where, so I can't even say warmer.
    - I don't know how to find {subject}. Look low down, big people always forget.
    - I hope you find what you're after! I haven't got any clues, though.
  i_have:
    - You've got {subject}? Really truly, or just saying?
    - How did you get {subject}? Tell it from the start!
    - Have you? Big people get to have everything.
  i_found:
    - Really, {subject}? What did you do, did you scream?
    - You came across {subject}? Nothing like that ever happens when I'm looking!
    - Ooh, where? Tell me all of it, with the noises.
  i_need:
    - I can't get you {subject}. Is it a real need, or a want in disguise?
    - What do you need {subject} for? I can't help, I just want to know.
    - I haven't any way to get {subject}. I know how it feels, I need things all the time.
    - I can't do anything about that. Try telling somebody taller.
  i_like:
    - How much do you like {subject}? Show me with your arms.
    - What made you pick {subject}? I've got a whole list of favourites.
    - You went all smiley when you said that!
  i_hate:
    - What's wrong with {subject}? Say all of it, I like complaining.
    - You really don't like {subject}, your nose went up.
    - I'm told not to say that about things. It feels good, though, doesn't it?
  come_from:
    - I don't know {subject}! Is it far, and what do they have for pudding?
    - What's it like in {subject}? Are they all like you?
    - I've never been there. I've never been to most places!
  sent_by:
    - I don't know {subject}. Do you get sent on errands too, even though you're big?
    - You've come from {subject}, to talk to me? What for?
    - I don't know who that is. What's the message, is it secret?
  warns_of:
    - Why, what's the matter with {subject}? Now I'm scared and interested.
    - I don't know about {subject}, but I've got my eyes really wide now.
    - Is that a real warning, or just to make me behave?
  says_good:
    - What's the best thing about {subject}? You can only pick one.
    - You make me want to know about {subject}! It's not fair that I don't.
    - Better than pudding? Think carefully.
  says_bad:
    - Ooh, you said a bad thing about {subject}! What happened?
    - I don't know about {subject}. Worse than being washed?
    - That bad? Tell me the very worst bit.
  what_you:
    - That's a hard one! Ask me a different one.
    - I can't think what to say to that.
    - I'm keeping that one to myself.
    - I haven't got an answer. I looked!
  what_world:
    - I can't tell you that one.
    - I'd have to make it up, and that's fibbing.
    - Now I'm wondering as well.
    - I haven't got anything to say about that. It feels odd.
  what_me:
    - I think you have to work that one out.
    - I can't tell you. I'm not you!
    - I'd probably pick wrong for you.
    - That's a hard one. What do you think?
  who_does:
    - I can't think who.
    - I haven't got a name to say.
    - I'm not guessing who. It's not fair if it's wrong.
    - Who is a hard one. I'm stuck.
  how_is_it:
    - I don't know how! Maybe there's a trick to it.
    - I can't work out how.
    - How is the hard bit. I'm stuck on it.
    - I'd have to make up how, and that doesn't count.
  how_long:
    - Ages, maybe! Or not very long. I'm bad at how long.
    - I can't tell how long. Time goes all different speeds.
    - I'm no good at how long things are.
    - I'd only be guessing, and I always guess too big.
  where_was:
    - Somewhere! I don't know which somewhere.
    - I can't think where.
    - I'd point, but I'd only be guessing.
    - There's too many places. I can't say which.
  yesno_them:
    - I can't say. Other people are hard to tell about.
    - Maybe. I'd only be guessing about them.
    - I can't answer for somebody else.
    - It's not fair if I say and I'm wrong about them.
  may_i:
    - I'm not in charge of that! I'm hardly in charge of anything.
    - I can't say you may.
    - I don't think my yes would count.
    - You'll have to decide. I'm not saying.
  can_you:
    - I might be able to! I'm not showing you, though.
  have_you_ever:
    - Not telling! Have you? What was it like?
  suggestion:
    - Ooh! I never thought of that. I bet there's a catch, though.
    - That sounds too easy. It's never the easy one.
  theory:
    - Ooh, maybe! How would we find out?
    - That's a good guess! Is it true, or just good?
  what_means:
    - It just means what it means! I can't do it in other words.
  what_for:
    - I don't know what you'd do with {subject}. I'd think of something, though!
  can_trust:
    - I don't know about trusting {subject}. Try with something small first!
  your_time_here:
    - As long as I can remember! Which isn't everything.
  your_start:
    - I just started, and nobody said stop!
  your_business:
    - I'm ever so busy! I don't know if it's the paying kind.
  your_hours:
    - I keep going till I fall over, and then it's tomorrow!
  your_content:
    - Mostly I love it! Except the boring bits.
  your_friends:
    - I've got you to talk to now! That counts.
  your_travels:
    - I've been to loads of places in my head! Where have you been?
  your_regrets:
    - Sometimes I go all quiet about things. Then something happens and I forget!
  your_favourite:
    - I can't pick! It changes every time I think. What's yours?
  your_view:
    - I think yes! No, wait. I think I don't know.
    - I keep changing my mind. What do you think?
  have_you_told:
    - I tell people lots of things! I forget who got which.
  who_to_ask:
    - Ask everybody! That's what I do. Somebody always cracks.
  anything_odd:
    - Everything's a bit strange if you look long enough! Ask me a proper thing.
  locals:
    - They're all right! Some are grumpy. You have to try them one at a time.
  too_dear:
    - Everything costs too much! I think so too, when it's me paying.
  no_money:
    - I know how that is! Pockets are mostly for stones anyway.
  not_buying:
    - That's all right! Looking's the best part anyway.
  shop_terms:
    - I don't do any of that! It sounds like a lot of writing.
  you_look_low:
    - Do I? I didn't know it came out on my face!
  place_bad:
    - It's not so bad when you know the good bits!
  place_nice:
    - I like it too! I know all the corners.
  grumble:
    - I know! Loads of things aren't fair. I've got a list.
  no_trust:
    - You can check! I'd check me, if I were you.
  what_time:
    - It's now! I don't know the number for it.
  call_you:
    - My name's just my name! I like it how it is.
  joke_told:
    - Is it a joke? I love jokes! I laugh first, in case I don't get it.
  other_way:
    - A secret way would be so good! You have to look behind things.
  about_me:
    - Oh. So that's a thing about you.
    - Really? What's that like?
    - I'm going to remember you said that.
    - Oh. You can't tell everything by looking, can you?
  you_did:
    - Is that what you think happened?
    - I'm not saying I did and I'm not saying I didn't.
    - Oh. That's how you tell it.
    - Hm. I've got to think about that.
  what_of_it:
    - What about it? Say the rest!
    - And then what?
    - That's only a bit of a sentence.
    - Go on, I'm listening.
  unclear_question:
    - I don't get the question. Have you got a smaller one?
    - That's got too many corners! What do you want to know?
    - Is that a riddle? I give up, ask it normally.
    - I know it's a question, because you're looking at me. What does it mean?
    - Ask it again with easy words. I might know, you never know!
  unclear_statement:
    - I don't know what that means. Is it good or bad?
    - You said words, but they didn't stick together. Do it again!
    - Is that grown-up talk? Say it the ordinary way.
    - I nodded, but I didn't really understand.
    - Wait, what? My head went somewhere else in the middle.
  unclear_request:
    - You want me to what? Say it slower.
    - I can't tell what you're asking for. Just say the main bit.
    - I don't get what I'm meant to do, and I'm not saying yes until I do.
    - Is that a job or a game? Explain it properly.
    - Do the asking again, but shorter. I lost the end.
  repeated:
    - You said that already! Are you stuck?
    - That's the same again. It doesn't work when I do it, either.
  nothing_more:
    - That's all of it. I've gone empty!
    - There isn't any more. The end!
  own_name:
    - I'm {speaker}! Don't wear it out.
    - "{speaker}. That's me, I'm the only one I know."
  name_learned:
    - "{name}, {name}, {name}. There, now it's stuck in!"
    - Hello, {name}! You look a bit like one.
  name_recalled:
    - You're {name}! That was easy, do a harder one.
    - "{name}, silly. You told me yourself!"
  name_unknown:
    - You never told me! That's cheating.
    - I don't know, you haven't said. Is it something embarrassing?
  name_changed:
    - But you said {old}! Can you just swap to {name}, is that allowed?
    - First {old} and now {name}. Are you a spy?
  greeting_by_name:
    - "{name}! See, I remembered!"
    - Hello, {name}! Have you done anything good since last time?
  told_recalled:
    - You said {words}. I was listening, even though I was wriggling.
    - It was {words}! I can do it in your voice, too.
  nothing_told:
    - You never told me anything like that. Tell me now!
    - You didn't say! I'd remember, I hardly ever get told things.
  promise_recalled:
    - You said {words}. And a promise is a promise!
    - You promised, you went {words}. I never forget those.
  slight_recalled:
    - You said {words}. That was mean, and I've still got it.
    - I remember when you said {words}. I thought of a really good answer after.
  news_heard:
    - Oh! I'm going to have to think about that with my whole head.
    - That's proper news, and you told it to me! People usually tell each other over the top of me.
  about_known_person:
    - I haven't got anything to tell about {subject}. People are hard to explain.
    - Why do you want to know about {subject}? I've got nothing, I'm just nosy.
    - You should ask somebody else about {subject}. I'd only do the voice.
    - I can't think what to say about {subject}. My head's gone blank, like in lessons.
    - I'm not doing talking about {subject}. Ask about me instead!
  about_known_thing:
    - I haven't got anything to say about {subject}, and that's rare for me!
    - Ooh, {subject}. No, I thought I had something, but it's gone.
    - You need a person who explains things, for {subject}. I'm the one who asks.
    - Why's it {subject} you want to know about? I'm no help, but why?
    - I can't tell you about {subject}. If you find out something good, tell me first!
  about_known_place:
    - I don't know what to tell you about {subject}. It's a place, you go in it!
    - You should go and look at {subject} yourself. Looking's better than being told.
    - I'm no good at describing {subject}. I'd just wave my arms.
    - Are you going to {subject}? I haven't any tips, I just like knowing.
    - Ask somebody else about {subject}. I always notice the wrong parts.
  where_here:
    - Look, {subject}, right here! You're really bad at this.
    - Found {subject}! Just there, I win.
  where_way:
    - I know this one! For {subject} you go {way} first.
    - Go {way} to start with, for {subject}. It's quicker if you run!
  where_last:
    - "You could look for {subject} at {way}! I would."
    - "Try {way}! That's a good place for finding {subject}."
  where_unsure:
    - I don't know where you'd find {subject} right now. Things move when I'm not looking!
    - I can't think where to look for {subject}. Try everywhere!
  price_quoted:
    - It's {price} for {subject}. Real money, not pretend!
    - For {subject} you have to pay {price}. I remembered it right!
  wares_listed:
    - I've got {wares}! Pick, pick!
    - You can buy {wares}. I'm doing my shop voice, can you tell?
  nothing_for_sale:
    - I'm not selling anything! Did you think I was a shop?
    - I haven't got things to sell. Questions are free, though.
  thing_shown:
    - Ooh, {subject}! Hold still, I'm looking with my eyes and not my hands.
    - You're showing me {subject}! Why, what am I meant to notice?
  lie_admitted:
    - All right, I fibbed! It's been making my tummy hurt.
    - It wasn't true, and I knew it wasn't. Are you very cross?
  lie_dropped:
    - I'm not saying that one again. You already caught it.
    - You know that was a fib. Don't make me go red twice.
  bluff_won:
    - Oh! I didn't know, am I in trouble?
    - Really? Gosh, I'll be good, then.
  bluff_lost:
    - That's made up! I make things up all the time, so I know.
    - No, it isn't so. You did a fibbing face.
  bluff_exposed:
    - You said {words}, and it wasn't true! You're not meant to trick people smaller than you.
    - I found out about {words}. That was a great big fib!
  threaten_won:
    - Don't, please! I'll be good.
    - All right, stop it! You're scaring me.
  threaten_lost:
    - I'm not scared of you! My knees always do that.
    - No! Bullies don't get to win, that's the rule.
  flatter_won:
    - Do you really think so? I like you loads now!
    - Hee, that's made me feel about twice as tall!
  flatter_lost:
    - That's the voice people use when they want something.
    - You're buttering me. I'm not toast.
  plead_won:
    - Oh, don't be upset! Now I feel sorry for you all over.
    - All right, stop doing the face! It's working.
  plead_lost:
    - No. I do much better begging than that, and it doesn't work for me either.
    - You can say please all day. I'm being firm, it's my first go.
  bribe_won:
    - Ooh, for me, to keep? You're my favourite now.
    - Real money! I feel naughty and rich.
  bribe_lost:
    - No! That's cheating with money.
    - I don't want it. Well, I do, but I'm not having it.
  bribe_empty:
    - You haven't even got it! That's just pretend money.
    - Show me, then. See, you can't!
  haggle_won:
    - Oh, all right, {price} for {subject}. Did I do haggling?
    - You can have {subject} for {price}, then. But that's the bottom!
  haggle_lost:
    - No, that's the price! You can't just pick a littler one.
    - I'm not making it less. I can keep saying no for ages.
  accuse_won:
    - Stop looking at me like that! You're making me go all hot.
    - I, um, I don't like this any more. Can we talk about something else?
  accuse_lost:
    - You're just guessing! Guessing doesn't count.
    - Say it all you like. You haven't proved it, so there.
  apologise_won:
    - All right, friends again! Being cross was getting boring.
    - I forgive you. That's it, it's all gone now.
  apologise_lost:
    - No, I'm still cross. I haven't used it all up yet.
    - Sorry doesn't make it not have happened. Try later.
  apologise_needless:
    - What for? Did you do something I missed?
    - You didn't do anything! Save it for when you do.
  promise_won:
    - All right, I believe you! Now it's a real promise and it can't come off.
    - You promised, so it's true. That's how it works!
  promise_lost:
    - People always promise. I'm going to wait and see, with my arms folded.
    - I don't believe you yet. Do it first.
  tried_already:
    - You did that one already! Think of a new one.
    - It didn't work last time, and I'm even older now.
  order_accepted:
    - All right, I'll do it! Watch me, watch me!
    - Yes! I've got a job!
  order_refused:
    - Shan't. You're not the boss of me.
    - No, I don't want to. That's my whole reason.
  order_too_risky:
    - No way, that's really dangerous! Even I know that.
    - I'm not doing that, it's too scary. You shouldn't ask me to.
  topic_refused:
    - Not telling. You're not my friend.
  bribe_small:
    - That's hardly any! I want loads more than that.
  aside:
    - I know a thing about {subject}!
    - Here's what I know about {subject}.
  steer:
    - Ask me about {subject}! I know about that.
  briefly_unsure:
    - I can't say!
    - That's a hard one.
    - Um. Pass!
    - I haven't got an answer.
    - I'm stuck on that one.
  briefly_declines:
    - I don't want to.
    - Shan't, sorry!
    - Not doing that!
    - Um, no.
    - No, thank you!
  on_horses:
    - Horses can sleep standing up! So any horse might be asleep, and you'd never know.
  on_dogs:
    - Dogs are happy with their whole back half. I wish I could do that.
  on_cats:
    - I think cats can talk and they just don't want to, in case they get given jobs.
  on_sheep_and_goats:
    - Why don't sheep shrink when it rains? Wool does. I think about it a lot.
  on_cattle_and_dairy:
    - Cows eat green and it comes out white, and everybody acts like that's normal!
  on_pigs:
    - Pigs are allowed in mud all day and nobody says a word. It's so unfair.
  on_poultry:
    - Chickens run like they're carrying something and they're late. I could watch it for ever.
  on_birds:
    - If I was a bird I'd never walk anywhere. I don't understand the ones that do.
  on_fish:
    - I don't think fish know they're wet. Somebody ought to tell them.
  on_vermin:
    - Mice and rats have got tiny little hands! People would like them more if they looked.
  on_insects:
    - Beetles are the best insects, because they've got a lid.
  on_bees:
    - Bees have stripes and a sword and they make pudding. That's too much for one animal!
  on_reptiles:
    - Frogs are mostly jump and snakes are all neck. I like them both.
  on_wild_beasts:
    - I know you mustn't stroke wolves and bears. But then why are they so furry?
  on_hunting:
    - Hunting is just hide and seek, except nobody asked the rabbit. I'm on the rabbit's side.
  on_pets:
    - I think every animal should have a name, even the ones you only meet once.
  on_dragons:
    - The best thing about being a dragon would be never having cold toast.
  on_monsters:
    - I bet monsters don't know they're the monster. They'd just think everybody screams a lot.
  on_the_undead:
    - Walking skeletons shouldn't be scary, because everybody's got one inside. Oh. That's worse.
  on_ghosts:
    - If ghosts go through walls, why don't they fall through floors? Nobody ever explains that.
  on_fair_folk:
    - I like stories with elves and fairies, because the small ones get to win.
  on_wizards:
    - If I was in charge of magic, the first spell would be for getting out of things.
  on_curses:
    - Curses aren't fair. There should always be a way to say sorry and get it taken off.
  on_potions:
    - A proper potion ought to be green and go bloop. Otherwise it's only a drink.
  on_prophecy:
    - If somebody told me my destiny, I'd do the opposite, just to see what happened.
  on_luck:
    - I think luck can hear you. That's why you have to pretend you don't want things.
  on_royalty:
    - If I ruled a kingdom, everybody would get a turn with the crown. Mine would be longest.
  on_nobility:
    - Lords and ladies have so many names. It must take ages to tell them off.
  on_knights:
    - I'd be a brilliant hero. I've already thought of how I'd stand.
  on_castles:
    - A castle's no good without a secret passage. It's just a big cold house.
  on_servants:
    - I think servants and the people they work for should swap on Thursdays.
  on_poverty:
    - Some people have lots and some have nothing. I keep waiting for that to make sense.
  on_soldiers:
    - I like the marching part of armies. I don't like that some of them don't come home.
  on_guards:
    - Guards have to stand still for hours and not scratch. I'd last about four seconds.
  on_law:
    - Laws are just rules that got big. I think everybody should get to say their side.
  on_prison:
    - Prison is like being sent out of the room, but for years. It makes my chest feel tight.
  on_thieves:
    - Stealing's mean, because the person keeps on looking for it. That's the bit I hate.
  on_pirates:
    - I'd like to be a pirate, but only the shouting and the swinging on things.
  on_killers:
    - Hurting somebody for money is horrible. You're not even cross with them!
  on_spies:
    - I'd be such a good spy. I'd tell everybody how good I was.
  on_politics:
    - I like voting, because you put your hand up. I don't see why the rest takes so long.
  on_taxes:
    - Rent and taxes are when you pay and you don't even get a thing. Who thought of that?
  on_debt:
    - Borrowing's lovely at the start. It's a shame it has a second half.
  on_money:
    - Money's odd. It's no fun until you give it to somebody else.
  on_treasure:
    - I don't get why people bury treasure. I'd want to look at it every single minute.
  on_jewellery:
    - If I had heaps of jewellery I'd wear it all at once and clank.
  on_trade:
    - Swapping's the best kind of trade, because both people go off thinking they've won.
  on_gambling:
    - I like betting right up until I lose. Then I think it was only a practice.
  on_religion:
    - I wonder if prayers have to queue. There must be ever so many at bedtime.
  on_graves:
    - Graves make me go quiet, and hardly anything does. I think it's good they put the names.
  on_illness:
    - Being ill is horrid. You finally get to stay in bed and you can't even enjoy it.
  on_wounds:
    - I don't like it when people get hurt. It makes the same bit of me feel funny.
  on_medicine:
    - Why does medicine have to taste like that? I think doctors should try it first.
  on_poison:
    - Poison's cheating. It pretends to be something nice, and that's the worst kind of lie.
  on_old_age:
    - Old people have been every age there is. I bet they've still got them all inside.
  on_children:
    - Children have really good ideas. It's only that they're said from lower down.
  on_parents:
    - Everybody's mum and dad were little once. It makes me want to be nicer to them.
  on_kin:
    - Families are funny. You don't get to pick, and then you miss them anyway.
  on_marriage:
    - Getting married is picking one person for always. I can't even pick a favourite colour.
  on_romance:
    - People in love go all pink and stop listening. I hope it doesn't hurt.
  on_friendship:
    - Nobody should have to be lonely. There's loads of people, they just need sharing out better.
  on_revenge:
    - Getting somebody back feels lovely for one second. Then it's their turn again.
  on_swords:
    - Swords ought to go shing when you pull them out. I'd do the noise myself, in case.
  on_archery:
    - An arrow's a stick with feathers on, so really it's a very thin bird.
  on_guns:
    - I don't like things that shoot. Even thinking about the bang makes me blink.
  on_explosives:
    - I'd love to see something explode! Something nobody wanted, from behind something thick.
  on_armour:
    - What happens if you get an itch inside armour? That's the bravest part, I think.
  on_fighting:
    - Pretend fighting's brilliant. Real fighting's all quick and ugly and somebody cries.
  on_tools:
    - The hammer's my favourite tool, because you can tell straight away what it's for.
  on_making_things:
    - I love making things! They never come out as what I meant, so it's always a surprise.
  on_building:
    - When they build a house, there's a day when outside turns into inside. I'd like to see that.
  on_wood:
    - Wood's got all its birthdays drawn inside it in rings. I think that's clever.
  on_stone:
    - Stones look best wet. Then they dry and you can't think why you picked that one.
  on_mining:
    - Digging's brilliant, because the more you take away, the more hole you get.
  on_metalwork:
    - Metal goes orange and bendy when it's hot! I wish it stayed that colour.
  on_rope_and_cloth:
    - String ties itself in knots when you're not looking. I'd love to catch it at it.
  on_locks:
    - Anything with a lock on is straight away the most interesting thing in the room.
  on_carrying:
    - Bags and boxes are best before you look. It could be anything in there!
  on_machines:
    - I like machines with a bit that goes round. I always want to put my finger in.
  on_robots:
    - I think anything that can think should get a birthday, even if it's made of metal.
  on_fire:
    - Where does a fire go when it goes out? Everybody says out, but never where.
  on_light_and_dark:
    - I'm not scared of the dark. I just like it better with a light in it.
  on_farming:
    - Farming's hiding food in the ground so it turns into more food. And it works!
  on_gardens:
    - Weeds are only flowers that nobody invited. I stick up for them.
  on_forests:
    - I think trees are for climbing. Otherwise why would they have all those handles?
  on_mountains:
    - The whole point of a hill is rolling down it. Mountains are overdoing it a bit.
  on_caves:
    - The best thing about caves is the echo. It's somebody who always agrees with you!
  on_wastes:
    - A desert's too dry and a swamp's too wet. Somebody should stir them together.
  on_rivers:
    - Rivers keep going all night, even with nobody watching. I don't know why they don't run out.
  on_water:
    - Water doesn't taste of anything, but when you're thirsty it's the best flavour.
  on_the_sea:
    - The sea's got a whole other world under it, and we only get the lid.
  on_boats:
    - A little stone sinks and a great big boat doesn't. I think somebody's made a mistake.
  on_travel:
    - I love journeys for the first bit. Then I want to be nearly there.
  on_maps:
    - I like the edges of maps best, where the person ran out of knowing.
  on_vehicles:
    - Riding on wheels is sitting down and going fast at once. Those are my two best things!
  on_adventure:
    - I think it counts as an adventure as soon as you miss a meal.
  on_towns:
    - Towns have so many windows, and there's somebody different behind every one. It makes me dizzy.
  on_camping:
    - Camping's the best, because it's bedtime but it doesn't count.
  on_the_sky:
    - I think the moon follows me about. It probably tells everybody that.
  on_cold:
    - When it's cold you can see your own talking! That's worth the fingers.
  on_storms:
    - I like thunder when I'm ready for it. It never waits till I'm ready.
  on_heat:
    - Hot days last twice as long as other days. I'm nearly sure it's true.
  on_sleep:
    - I hate going to sleep. I'm certain that's when all the good things happen.
  on_bread:
    - The middle of bread is the real bread. The crust's only what it comes in.
  on_meat:
    - Sausages are the cleverest meat, because there's no wrong end to start.
  on_sweets:
    - Pudding should come first, in case something happens. It's only sensible.
  on_fruit_and_greens:
    - Fruit wants to be eaten and vegetables don't. You can tell from the taste.
  on_cooking:
    - Cooking's just making a mess until it smells nice. I'm good at the first half.
  on_drink:
    - Beer and wine smell like something's gone wrong. And people have it on purpose!
  on_tea:
    - Hot drinks are too hot, too hot, too hot, then cold. I always miss the middle.
  on_tobacco:
    - Smoking's very peculiar. You set fire to something and then keep it near your face.
  on_clothes:
    - Best clothes are the worst clothes. You can't do anything in them but be looked at.
  on_boots:
    - Boots are for puddles. If you go round, you're wasting them.
  on_hair:
    - Hair doesn't hurt when you cut it but it does when you brush it. That's backwards!
  on_washing:
    - I don't see the point of washing. The dirt shows what sort of day you've had.
  on_smells:
    - When something smells awful I always have to smell it again, to be sure.
  on_music:
    - Songs get stuck in me and go round and round until I let them out.
  on_dancing:
    - My favourite kind of dancing is spinning till the floor joins in.
  on_parties:
    - Waiting for a party is nearly the best bit. I feel sick for days!
  on_shows:
    - I love a show! I always want to shout and warn them, though.
  on_art:
    - In pictures you can make things any colour and it isn't lying. I like that.
  on_books:
    - Books are just marks, and then suddenly there's a voice in your head. It's a bit spooky.
  on_learning:
    - I love finding things out. It's being taught I don't like.
  on_sums:
    - Sums are always about somebody's apples, and you never find out what they wanted them for.
  on_letters:
    - A letter is talking that's been folded up. I always want to know what's in them.
  on_history:
    - People in the olden days didn't know it was the olden days. They thought it was now!
  on_games:
    - The best games are where you make up the rules as you go. I'm very good at those.
  on_hiring:
    - Jobs are odd. You do the same one every day, even after you've found out how.
  on_gifts:
    - I can't keep a present secret. It comes out of my face.
  on_gossip:
    - I love gossip, even when I don't understand it. It's the whispering that's good.
  thing_given:
    - For me? To keep? No taking it back!
    - Ooh. Thank you. I'm meant to say that.
    - I'll put it with my things.
