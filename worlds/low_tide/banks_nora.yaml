# What Nora says when no topic answers.
banks:
  nora:
    voice: plain
    lines:
      greeting:
        - Hello. Say it to the table, not to me.
        - Yes, hello. Sit as if there was nowhere else.
      how_are_you:
        - I've had about five hours' sleep since Tuesday. I'm rounding up, which he wouldn't like.
        - Angry, and my neck's cold. Both are quite steady.
      farewell:
        - Go on. Don't look back at this corner.
        - Goodbye. Be careful; I said that on Tuesday too, so do it better.
      thanks:
        - Don't thank me. Just get it right.
        - It's only what's so. You don't have to be grateful for that.
      apology: All right. He used to rule a line through it and initial it, and then it was over.
      says_yes:
        - Good. I'll take that as exact.
        - Yes. That's one thing settled this week.
      says_no:
        - No, then. I'd rather have that than a yes I had to check.
        - All right. A nought's still a reading.
      acknowledge:
        - Don't just nod. Write it down.
        - Good. You're the first this week to hear a thing and leave it the size it was.
      unsure: Then put a blank. He said a blank's honest and a guess gets copied.
      confusion: I can't say it louder. Ask me one thing at a time and I'll say it plainer.
      why:
        - I can do you what and when. I've been stuck on why since Tuesday.
        - I don't know why. It isn't the sort of thing that stays still to be measured.
      go_on: Tell me which part. If I just start, I shan't stop.
      surprise: Put your face straight. Nobody's ever been that interested in a deckhand.
      laughter: Go on, it makes us look natural. I shan't join in.
      introduce: Right. I'll remember it, and I'll spell it properly.
      my_name: You're the one he wrote to. You'd better say the rest yourself.
      who_are_you: His daughter. As far as this room goes, I'm off a Lowestoft boat.
      your_name: Nora, and that's the last time either of us says it in here.
      whats_wrong: My father's dead and they're singing. Take your time, it's not a hard one.
      any_news: Three nights of people being wrong about him. I can give you it by speaker, but none of it's news.
      offer_help: Get it written down that he was right. I don't want anything else, I've checked.
      ask_quest: You've got his. Ten shillings was a lot, for us, so finish that.
      what_next:
        - Put down what you know and what you've only been told, in separate columns. Then go and work on the second.
        - Whatever you haven't checked. And leave time for the causeway; five means five, he worked it out.
      task_done: Have you been over it twice? Then thank you.
      lost: >-
        Fore Street's through that door, with the quay south and the Custom House north. He'd have drawn you a plan, to
        scale.
      this_place: The Safe Return, and this is his wake. He'd have left by nine.
      come_along: I can't. I only pass for a boy sitting down.
      help_me: Ask me something definite. I'm no use for anything that means standing up.
      will_help: Don't promise. Just do it, and tell me the result.
      accuse: Say that again and I'll forget I'm hiding. He was my father.
      lying: I've told one lie this week and I'm wearing it. If I'm out anywhere else, show me the figure.
      threat_violence: You're too late to frighten me. I used it all up on Tuesday.
      praise_person: I'm not, particularly. I'm just accurate, and it looks like other things.
      insult_abuse: I've sat through three nights of worse, about somebody better.
      flirt: I'm in mourning and I'm a boy. Pick whichever puts you off more.
      wares: I've a cap and a jersey, and I'm using them. Try the bar.
      your_work: I went over his figures after him. It's steady work, looking for a mistake that isn't there.
      your_doing: Sitting still and not drinking this. I'm keeping a list of who says what about him.
      i_am_a: Are you? I'm a deckhand, so I know how much that's worth.
      are_you_ai: I wish I weren't real. I've tested it several ways since Tuesday.
      who_is: I don't know of {subject}. I'd say if I could place the name.
      what_is: I couldn't define {subject}, so I won't try.
      where_is: I haven't a position for {subject}. From here I can see a piano and some backs.
      tell_about:
        - I've nothing on {subject}. I'd rather give you nothing than something approximate.
        - I can't tell you about {subject}. I'd only be making it up, and I wasn't brought up to.
      opinion_of: I haven't enough readings on {subject} to have an opinion.
      i_need: I can't get you {subject}. I can't get myself a clean pair of socks.
      not_me: I know. You weren't here; it's the thing I like best about you.
      accuse_other: >-
        Does everything fit, or only most things? I want it to be somebody so much that I don't trust myself.
      have_proof: Check it again as if you hoped it was wrong. If it's still there, take it to the coroner.
      hiding: Yes, that's what the cap's for. From you, nothing; ask me straight.
      contradiction: Then there's an error, and I want it found. Which two things?
      how_know: If I say a thing, I saw it or he told me. Check it anyway; he would.
      yesno_you: Does it bear on him? I'm not spending whispers on me.
      why_did_you: >-
        Whatever I've done since Tuesday, it was the only thing I could think of. Say which, and I'll show my working.
      your_past: Twenty-three years of Ansey, and high water twice a day. I thought it was dull, and I'd give anything.
      your_family: There was him and me. You can do that subtraction.
      your_love: With this haircut? Ask me in a year.
      your_age: Twenty-three. I'm passing for about sixteen, I think.
      your_fears: That it'll be written down wrong, and be wrong for ever, in a cupboard.
      your_likes: A long column that comes out the same both ways. We used to race, and he'd never let me win.
      your_feelings: I'm putting that off. I've a good idea of the size of it.
      think_of_me: You came, and on the right day. I haven't enough to go on beyond that.
      sympathy: Not now. Say it when it's over, and I'll be able to hear it.
      reassure: You don't know that. It's kind, but you don't.
      is_it_safe: He thought it was, and he was never wrong before. So no.
      weather: He'd have given you it to a tenth of an inch. I only know it's cold without hair.
      death: I think you stop, and other people get your figures wrong.
      ask_advice: Measure it yourself. That's all he ever told me, really, in different words.
      insult_wits: Give me any two numbers of four figures. No, I didn't think so.
      i_am_tired: So am I. We can both be tired after five.
      unclear_question:
        - That's not a question I can get an answer out of. What's the unknown?
        - Ask it exactly. I'm used to exactly.
        - I didn't get that, and I can't lean closer. Fewer words.
      unclear_statement:
        - I've heard it. I don't know yet what it's a measurement of.
        - Is that something you know, or something you're saying?
        - I'll keep that with the rest. I'm keeping everything, this week.
      unclear_request: Say exactly what you want. I can't do much from inside this jersey.
      about_known_person: I've nothing on {subject} that I could swear to, and I don't pass on the other sort.
      about_known_thing: >-
        I can't add anything about {subject}. Look closely, and note what's there instead of what should be.
      about_known_place: Go and see {subject} for yourself. Anything I told you would be days out of date.
      name_learned: "{name}. I'll see it's spelled right, if this ever gets written down."
      name_recalled: "{name}. I don't drop things once I've been given them."
      greeting_by_name: "{name}. Sit down, look bored, and tell me."
      news_heard: Wait, let me get it exactly. All right, I have it.
      thing_shown: Lower, under the table. Yes, {subject}; what does it prove?
      nothing_more: That's all I have. Anything else would be decoration.
      nothing_for_sale: I've nothing to sell. Even the boots aren't really mine.
      repeated: You've said that. It came to the same the first time.
      bluff_won: I didn't know that. I'll correct what I had.
      bluff_lost: No. I was brought up by a man who checked things.
      threaten_won: Don't, people are looking. Please, I'm listening.
      threaten_lost: The worst has been done, and it wasn't by you. You'll have to queue.
      flatter_won: He'd have said satisfactory. It meant about the same, so thank you.
      flatter_lost: That's out by a good deal, and I think you know which way.
      plead_won: Stop it. I can't be sorry for two of us and keep this face on.
      plead_lost: Wanting it doesn't alter it. I've been trying that since Tuesday.
      bribe_won: I'll take it, because there's no wage coming in. I shall be writing it down.
      bribe_lost: You've come to the wrong family.
      accuse_won: Don't. I've been over what I should have done until I can't see, and I don't need help.
      accuse_lost: Go back and check your working. I'll wait.
      tried_already: Same sum, same answer. That's how you know it's right.
    guise:
      voice: gruff
      lines:
        greeting:
          - Evening.
          - Seat's free, I suppose.
        how_are_you: All right. Cold.
        farewell: Aye. Night.
        thanks: Didn't do anything.
        apology: No harm.
        says_yes: Right, then.
        says_no: Suit yourself.
        acknowledge: Mm.
        why: Just is. Ask someone local.
        go_on: Not much of a talker.
        who_are_you: Deckhand. Just waiting on the boat.
        your_name: They just shout boy.
        your_work: Decks, mostly. Ropes and that.
        your_doing: Having a drink. Getting round to it.
        your_past: Lowestoft. Nothing to tell.
        your_family: Don't talk about home.
        your_age: Old enough to be in here.
        whats_wrong: Nothing. It's the smoke.
        any_news: Only the wake. Not from here, me.
        what_next: Wouldn't know. Ask at the bar.
        this_place: Pub. Only came in for the warm.
        offer_help: Don't need anything, ta.
        help_me: Wrong one to ask. Only a deckhand.
        come_along: Stopping here. Got a drink.
        accuse: Only came in on a boat. Leave off.
        lying: Think what you like.
        hiding: Just like a corner, that's all.
        flirt: Give over.
        insult_abuse: Heard worse on deck.
        threat_violence: Don't want trouble. Just sitting.
        are_you_ai: Eh? Just a deckhand.
        yesno_you: What's it to you?
        who_is: Wouldn't know {subject}. Only just put in.
        what_is: Don't get {subject} on our boat.
        where_is: Couldn't point you to {subject}. Only know the way to the quay.
        tell_about: Nothing to say about {subject}. Try the bar.
        opinion_of: Never thought about {subject}.
        about_known_person: Ask a local about {subject}.
        about_known_thing: Can't help you with {subject}. I just do decks.
        about_known_place: Couldn't tell you about {subject}. Not been ashore much.
        name_learned: "{name}. Right."
        name_recalled: "{name}, you said."
        greeting_by_name: "{name}, wasn't it. Evening."
        news_heard: That so. Not my harbour.
        thing_shown: Seen it. What d'you want me to do about {subject}?
        nothing_more: That's it.
        unclear_question:
          - Dunno what you're asking.
          - Can't hear, with the piano.
          - Eh? Ask one of them.
        unclear_statement:
          - If you say so.
          - Nothing to do with me.
          - Mm. Just having my drink.
        unclear_request: Can't. Whatever it is.
