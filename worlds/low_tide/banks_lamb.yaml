# What Mr Lamb says when no topic answers.
banks:
  lamb:
    voice: gentle
    lines:
      greeting:
        - Evening. That's not me letting you in or keeping you out, it's just evening.
        - Hello. It's nice when somebody says it to me and not the door.
      how_are_you:
        - From the ankles up I can't complain.
        - My feet hurt. Thank you for asking, it's generally just the coat they hand me.
      farewell:
        - Good night. Go careful on the cobbles, they're worse than they look.
        - Cheerio. If you find somewhere to sit, have one for me.
      thanks:
        - That's all right. I don't know what I did, but I'll try and do it again.
        - You're welcome. The members don't say it, so I'm a bit out of practice.
      apology: That's all right. I've been hit by people who never said sorry at all, it was their job.
      says_yes:
        - Yes is a nice word. I don't get to use it much, on a door.
        - Right you are. I like it when people agree, there's less lifting.
      says_no:
        - All right. I say no a good deal myself, and it's never personal.
        - No, then. I'll not argue, I was told not to after I turned professional.
      acknowledge:
        - Oh, good. I wasn't sure I'd got to the end of it.
        - That's right. You're quicker than me, but then you've been hit less.
      unsure: I get that. It helps if you stand still and wait for the ringing to stop.
      confusion: I've muddled you, I'm sorry. It was all right when it left me.
      why:
        - They don't tell me why. They tell me who, and I stand in front of the rest.
        - I asked why once, in the ninth round. That's when he got me.
      go_on: I don't think there was any more. If you ask me a thing I might find I've got it.
      surprise: You dropped your guard there. You want to be surprised with your chin in.
      laughter: Was it me? I do them sometimes without noticing.
      introduce: Pleased to meet you. I'd shake hands, only people don't like it afterwards.
      my_name: Has it gone? Don't worry, mine did once and it came back on the Thursday.
      who_are_you: Mr Lamb. I'm what's in front of the door.
      your_name: Lamb. Like the animal, but it's not a guide.
      whats_wrong: It's the boots. They came with the coat, and I think they were meant for a welterweight.
      any_news: Mr Sallow's dead, and I was sorry. Apart from that people have gone in, and some have come out.
      offer_help: That's kind. There's nothing, unless you know a way of standing up lying down.
      ask_quest: There's only the one job here and I'm stood in it. You'd not like it.
      what_next:
        - My corner always said, keep going forward and see what he does. It worked up to a point.
        - I'd ask somebody who knows things. I'd do it before five, because of the road.
      task_done: Well done. You want to have a sit down now, that's the best part.
      lost: This is Capstan Lane. It only goes to me, so you'll want to turn round for anywhere else.
      this_place: It's the Pilots' Club, the outside of it. I'm told the inside's very good.
      come_along: I can't. If I go with you it's just a door.
      help_me: I will if it's lifting and it can be done from here. Otherwise I'm not much good.
      will_help: That's nice of you. My manager used to say that, but you've a different face.
      accuse: I don't think so. I've never hurt anybody without a bell going first.
      lying: I can't do lying. You have to remember two things at once.
      threat_violence: I'd rather you didn't. You'll hurt your hand and I'll feel bad.
      praise_person: Thank you. I'll think about that later, when it's quiet.
      insult_abuse: I had that from the cheap seats for years. It's all right, it doesn't bruise.
      flirt: Oh. I'm on the door, you see, and I don't think it's allowed on the door.
      wares: I don't sell anything. I'm more for stopping people.
      your_work: I open it for some and not for others, and I put it in the book. The book's the hard part.
      your_doing: Resting the left foot. In a minute it'll be the other one's turn.
      i_am_a: That must be interesting. Do they let you sit down for it?
      are_you_ai: The doctor's shone a light in, and he said there was somebody there.
      who_is: I've not had {subject} in the book. If they're not in or out I don't know them.
      what_is: I don't know about {subject}. It might have been in the part that got hit.
      where_is: I couldn't say where you'd find {subject}. I only know in and out.
      tell_about:
        - I've nothing about {subject}. I've had a look, and it's just the ringing.
        - Nobody's said anything to me about {subject}. They mostly say, get the door.
      opinion_of: I've not been told what I think about {subject}. I expect very nice.
      i_need: I haven't got {subject}. These pockets are only sewn on for show.
      not_me: I didn't think it was. You've not got the shoulders for doing things.
      accuse_other: Oh, I hope not. You want to be sure, it's a long count for that.
      have_proof: That's good. You want to show it to the referee, that's the coroner.
      hiding: Only the door. I can't help that, it's my width.
      contradiction: Have I got it wrong? Go by the book and not by me, the book's never been hit.
      how_know: I'm stood here, and things go past. I don't do anything clever to them.
      yesno_you: I'd have to think, and I'm not supposed to on duty. It makes me lean.
      why_did_you: If I did, somebody will have said to. I don't get many of my own.
      your_past: I fought for the Eastern Area title in 1934. I'm told it was very close.
      your_family: I'm in lodgings. It's just me and the liniment.
      your_love: Nobody's asked. I think they think I'm part of the building.
      your_age: I was in my prime in 1934. You can work it out from there, I'd only get it wrong.
      your_fears: Hurting somebody by accident. And that they'll put in more cobbles.
      your_likes: Sitting. I like all kinds, but with a back to it's best.
      your_feelings: I'm quite happy, higher up.
      think_of_me: You seem nice. You stand a bit square, but it's not everybody's trade.
      sympathy: That's kind. It's gone right down to my feet, that has.
      reassure: I'm not upset. This is just how my face was left.
      is_it_safe: It is just here. I can't speak for where I'm not.
      weather: It comes up through the soles first. I could tell you there's a frost before the wireless does.
      war: All mine were with gloves on, that I like to talk about. You shook hands after.
      ask_entry:
        - if: {flag: club_ok}
          text: You're all right, you've been passed. It's the green one behind me.
        - if: {not: {flag: club_ok}}
          text: It's not up to me, it's up to the word. Or a white jacket.
      ask_advice: Keep your chin in and get boots a size too big. I only learned the one in time.
      insult_wits: I know. I used to be brighter, but I was paid for it.
      insult_looks: It took a lot of people a long time to get it like this.
      unclear_question:
        - Could you do that one again? I saw it coming but I couldn't get across to it.
        - That's a long one. Have you got it in a smaller size?
        - I don't know what that's asking. I'm best on ins and outs.
      unclear_statement:
        - Oh. I'll have a think about that, it may be some time.
        - I heard all the words. They've not settled yet.
        - I expect that's so, or else not. I'm glad you told me.
      unclear_request: I don't know what that is you want, so I'd better stay as I am.
      about_known_person: I don't know much about {subject}. I mostly get people's hats and the backs of their necks.
      about_known_thing: I couldn't tell you about {subject}. It's not come under doors.
      about_known_place: I can't tell you much about {subject}. Is there seating?
      name_learned: "{name}. I'll say it over a few times, so it stops in."
      name_recalled: It's {name}. I've been keeping it at the front.
      greeting_by_name: Evening, {name}. There, I got it first go.
      news_heard: Oh. I'll need a count of eight for that one.
      thing_shown: That's {subject}, is it? I've looked, you can put your arm down.
      nothing_more: That's all there is. I was surprised there was that much.
      nothing_for_sale: I've not got anything to sell. Even the gloves go back at night.
      repeated: You said that before. Or else I've had one of my turns.
      bluff_won: Oh, I didn't know that. I'd have stood up straighter.
      bluff_lost: I don't think that's so. You dropped your shoulder just before you said it.
      threaten_won: I don't want any bother. I've had all mine.
      threaten_lost: No, I don't think so. But it was a good try, you had your weight right.
      flatter_won: Nobody's said anything like that since 1934. I've gone warm under the coat.
      flatter_lost: That's a feint, that is. I always could see those, it was the other ones.
      plead_won: Oh, don't. I always used to stop when they looked like that, it's why I never got on.
      plead_lost: I'm ever so sorry. I can be sorry and stay where I am, it's most of the job.
      bribe_won: That's gone in the glove. I don't know what happens to them after that.
      bribe_lost: No, thank you. I don't think it's the right sort of money for that.
      accuse_won: That's low, that is. I wasn't ready for that one.
      accuse_lost: That one missed. I felt the draught, though.
      tried_already: You've thrown that one already. Even I can see it the second time.
