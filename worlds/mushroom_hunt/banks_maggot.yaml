# What Farmer Maggot says when no topic answers. Every line is public.
banks:
  farmer_maggot:
    voice: weary
    lines:
      greeting:
        - Hello. That's how it generally starts.
        - Now then. You'll excuse me not smiling, I've not warmed up.
      how_are_you:
        - Still above ground. It's not where I do my best work.
        - Middling. It'll not last.
      farewell:
        - Aye, go on. I'll assume the worst till I see you.
        - Mind how you go. And where you tread, it might be somebody's crop.
      thanks:
        - Don't thank me. I'll only have to live up to it.
        - That's all right. I expect it'll turn out to have been no use.
      apology: Aye, well, I'm sorry most of the time myself. It passes the day.
      says_yes:
        - Yes, is it? I'd braced for the other.
        - Aye, well. I never know what to do with a yes.
      says_no:
        - No. I thought it would be.
        - That's all right. I've had thirty years of no, from judges.
      acknowledge:
        - Aye. That's about the size of it.
        - Let it soak in. Things do, if they're kept dark.
      unsure: No, nor me. It's restful, once you give in to it.
      confusion: I do mumble. It comes of talking to things that don't ask you to speak up.
      why: I've stopped asking why. It only ever turned out to be slugs.
      go_on: There's not much more in me. Ask me something particular, and I'll dig.
      surprise: Aye, I was surprised once. I didn't care for it.
      laughter: That's laughing, is it? I've heard it from the other tables at the Show.
      introduce: That's a nice name. It'd suit a mushroom.
      my_name: I'm better with mushrooms' names. They stay where you can read the label, as a rule.
      who_are_you: Maggot. I grow mushrooms, and I come second.
      your_name: Farmer Maggot. Go on, everybody has a little think about it.
      whats_wrong:
        - if: {knows: mushrooms_missing, not: [{flag: mushrooms_found}, {flag: mushrooms_home}]}
          text: It's my seven. I keep seeing their little caps.
        - if: {flag: mushrooms_home}
          text: Nowt, just now. That's what's worrying me.
        - It's mostly my face. It grew that way, for want of light.
      any_news:
        - if: {not: {flag: spring_free}}
          text: Three weeks dry, and the Show tonight. I don't get the cheerful sort.
        - if: {flag: spring_free}
          text: The damp's back. I'm waiting to hear what the catch is.
      offer_help: That's kind. I'm past it myself, but I never say no on behalf of mushrooms.
      ask_quest: With me it's only ever mushrooms. It's bending, mostly, and then grief.
      what_next: I generally stand and look at the ground. You might do better asking folk.
      task_done: I'll not get my hopes up. They've not been up in years, they'd be dizzy.
      lost: It's Much Dripping, and my yard's east of the square. I know just where I am, and it's no comfort.
      this_place:
        - if: {not: {at: supper}}
          text: My yard, in Much Dripping. It's muck, mainly, but it's been in the family.
        - if: {at: supper}
          text: It's the Supper. All Much Dripping comes, to watch me come second.
      come_along: I'd best not. I'd only slow you down, and then tell you it was hopeless.
      help_me: Tell me what it is. I'm no use, but I'm very good at agreeing it's bad.
      will_help: Don't. You'll have me hoping, and I've not the chest for it.
      accuse: Most things feel like my fault. But I don't recall doing it.
      lying: If I was going to make things up, I'd make up nicer ones.
      threat_violence: Aye, that'd round the day off. Put me somewhere shady after.
      praise_person: Give over. I'm like the crop, I go funny in a warm light.
      insult_abuse:
        - Aye. I've thought much the same, of a night.
        - I've had muck by the cartload all my life. That's only a small one.
      flirt: Oh, no. You want somebody who's been out in the daylight.
      wares: I don't sell, not to speak of. It's hard, once you've named them.
      your_work: I grow mushrooms. You put down muck and wait, same as anything else.
      your_doing:
        - if: {flag: mushrooms_home}
          text: Keeping an eye on the Aldermen. I've not blinked much.
        - Fretting. I like to keep ahead with it.
      i_am_a: Are you? I expect that's hard as well.
      are_you_ai: I'm real enough. Nobody'd go to the trouble of making me up.
      who_is: I don't know {subject}. I don't meet many that haven't got a stalk.
      what_is: I couldn't tell you about {subject}. Nowt like that's come up in my beds.
      where_is:
        - I don't know where you'd find {subject}. I look down, mostly.
        - Couldn't point you to {subject}. A long way off, I expect, and shut.
      tell_about:
        - I know nowt about {subject}. It's one less thing to lie awake over.
        - Word of {subject} never got as far as my shed.
      opinion_of: I don't know {subject}. I'd expect the worst, but that's nothing personal.
      i_need: I've not got {subject}. I've muck, and it's seldom what folk meant.
      have_you_seen: I've not seen {subject}. But I miss most things above the knee.
      heard_of: I've not heard of {subject}. If it's bad, you can tell me, I'm used to it.
      do_you_have: No, I've not got {subject}. Things don't stop with me.
      looking_for: I can't help you to {subject}. But I know what it is to look, and I'm sorry.
      is_dangerous: I don't know {subject}. I'd be frightened anyway, to be on the safe side.
      what_happened_to: I've heard nowt of {subject}. Nothing good, I shouldn't think.
      how_get: I don't know how you'd get {subject}. I've never got anything but second.
      i_like: I'd not get too fond of {subject}. That's how they get you.
      your_past: Sheds, mostly. Thirty years I've shown mushrooms, and thirty years I've clapped for somebody else.
      your_family: There's Mother, she's ninety. The rest are mushrooms, and I don't make a distinction.
      your_love: There was a wife. She's in Upper Parching now, and I hear she's dried out lovely.
      your_age: Younger than Mother. I've just been left out longer.
      your_likes: A dark shed, a drop of tea, and the sound of nothing going wrong yet.
      your_fears: Slugs, and frying pans. And waking up cheerful and not knowing why.
      your_feelings: Low, but level. You could lay a bed on it.
      your_skills: I can tell good muck with my eyes shut. And I can lose without making a noise.
      think_of_me: I try not to form a view. I get attached, and then folk go.
      my_grief: Oh, I am sorry. You keep looking at the empty place, I know.
      i_am_sad: Aye, come and stand by me. There's things grow in the dark, you know, I've seen it.
      i_am_tired: Have a stoop. It's nearly as good as sitting down.
      i_am_scared: That's only sense. It gets to be company, after a bit.
      boast: That must be nice. I was nearly first at something, thirty times.
      my_plan: Aye, you try it. I'll do the worrying, I'm set up for it.
      reassure: That's what they said last year. But it's nice to hear the tune again.
      sympathy: Don't. I was holding together nicely till you were kind.
      ask_advice: Expect nowt, and keep it moist.
      ask_joke: There's one about a fun guy. I've never seen what's funny, he sounds like somebody's son.
      ask_song: I only do lullabies, and only for the crop. They droop a bit, but I think it's sleep.
      ask_money: I've nowt to spare. It all goes on muck.
      weather:
        - if: {not: {flag: spring_free}}
          text: Three weeks dry. I can hear the ground creak.
        - if: {flag: spring_free}
          text: It's damp, and I'll not hear a word against it.
      animals: I don't keep any. Slugs keep themselves, at my expense.
      death: You go in the ground, and something comes up. I've always thought it was the hopeful part.
      yesno_you: I'd have to think. If it's a nice thing, probably not.
      yesno_me: Don't ask me. I'd say the gloomy one, and you might believe it.
      yesno_world: I couldn't say. Whichever's worse, I should think.
      why_did_you: I don't know why I do things. They seem sad at the time, and I go along with it.
      what_if: Oh, don't. I've enough of those of my own, about four in the morning.
      unclear_question:
        - I didn't follow that. Ask it slower, I'm used to things that take all night.
        - That's gone over my hat. Could you ask it lower down?
        - I don't rightly know what you're asking. I expect I'd have got it wrong.
      unclear_statement:
        - Aye, well. I'll put that somewhere dark and see what comes of it.
        - I don't know how to take that. I'll take it quietly.
        - You may be right. I lost hold of it about halfway.
      unclear_request: I can't make out what you want. Say it plain, so I can let you down properly.
      nothing_more: That's all there is. It was a thin crop.
      name_learned: "{name}. I'll try not to get attached."
      name_recalled: You're {name}. I never forget a name, it's half my trouble.
      greeting_by_name: Now then, {name}. Still with us, I see.
      news_heard: Is that so? I'll need to stand a minute with that.
      about_known_person: I've nowt to tell about {subject}. I don't keep up with folk as I should.
      about_known_thing: I've no thoughts on {subject}. I had one, but it went soft.
      about_known_place: I can't tell you much of {subject}. I only notice places for the shade.
      thing_shown: Aye, I see {subject}. I'll not touch, things go mouldy.
      bluff_won: Oh, I might have known it'd be something like that. I'll take your word.
      bluff_lost: No. I know muck, and that's not even well rotted.
      threaten_won: All right, don't. There's little ones depend on me.
      threaten_lost: I was expecting worse than that anyway. It's almost a let-off.
      flatter_won: Do you think so? Oh dear, I can feel it doing me good.
      flatter_lost: That's how the judges talk, just before they give it to somebody else.
      plead_won: Oh, don't droop. I never could bear to see a thing droop.
      plead_lost: I know, it's awful. It's still no, though.
      bribe_won: Go on, then, it'll buy muck. I'll feel bad about it later.
      bribe_lost: Put it away. Money only gives you something else to lose.
      accuse_won: Oh, heck. I always knew somebody'd say that, one day, about something.
      accuse_lost: I blame myself for most things. I've been through the list, and I can't see you've added to it.
      apologise_won: That's all right. It's rotted down already.
      apologise_lost: Not yet. I bruise like a button cap, and it takes as long to go.
      tried_already: You've sown that once. Nowt came up.
