# What Mr Corbel says when no topic answers. Every line is public.
banks:
  corbel:
    voice: gentle
    lines:
      greeting:
        - Good day to you. Do say if I'm in your light.
        - Oh, hello. How very civil of you to look up.
      how_are_you:
        - if: {flag: corbel_home}
          text: Very well indeed, thank you. I keep noticing it.
        - if: {not: {flag: corbel_home}}
          text: A little weathered, thank you. One doesn't like to complain, it echoes so.
        - It's so kind of you to ask. Much the same size, thank you.
      farewell:
        - Goodbye. It was good of you to spare the time, when you have so much less of it.
        - Do go carefully. I shan't wave, it causes a draught.
      thanks:
        - Oh, please don't. I'm sure I was only in the way in a useful direction.
        - Not at all. I shall keep that by me, and take it out in the evenings.
      apology: Oh, no, please, I'm sorry. I'm afraid I generally get there first.
      says_yes:
        - Oh, good. I do like it when things are agreed to.
        - Thank you. A yes is such a well-built little word.
      says_no:
        - No, of course not. I hope I didn't seem to loom.
        - Quite so. I'm sure you know best, being nearer to things.
      acknowledge:
        - You're very quick. It takes me until about the following spring.
        - Thank you for listening. I know it's a long way for the words to come down.
      unsure: Please don't hurry on my account. I take most of a winter over a decision, myself.
      confusion: I'm so sorry. I speak so slowly that the beginning has often gone before the end arrives.
      why: I've never liked to ask why. It seemed like checking up on people.
      go_on: I'm afraid of going on, you know. Do ask me something particular, and then it won't be my fault.
      surprise: Oh dear, have I startled you? I do try to happen gradually.
      laughter: What a pleasant sound. I don't, myself, on account of the masonry.
      introduce: How do you do. It's a very nice name, and so easily carried.
      my_name: I shouldn't like to get it wrong. A name's such a personal thing to drop.
      who_are_you: Corbel is the name. A troll, I'm afraid, but a quiet one.
      your_name: Corbel. It's a piece that sticks out of a wall and holds things up, and I've tried to deserve it.
      whats_wrong:
        - if: {flag: corbel_home}
          text: Nothing at all, thank you. My face takes some years to catch up.
        - if: {knows: troll_abolished, not: {flag: corbel_home}}
          text: It's being abolished, chiefly. One feels it in the evenings.
        - Oh, you mustn't trouble about me. It's only a sort of subsidence.
      any_news:
        - if: {flag: corbel_home}
          text: I'm home, and the kettle's been on. I don't suppose it will get into the histories.
        - I'm rather behind, I'm afraid. I've not been getting about.
      offer_help: How very good of you. I hardly like to be helped, there's such a lot of me to do.
      ask_quest: Oh, I couldn't set anybody a task. I should only follow you about, apologising.
      what_next: I should ask somebody in authority. I always have; it saves one from having ideas.
      task_done: Have you really? I do admire people who finish things in the same century.
      lost: Oh, you poor thing. Go back the way you came, one stone at a time; it's all Much Dripping in the end.
      this_place:
        - if: {at: spring}
          text: This is the underneath of Cheese Hill. I'm sorry not to have tidied.
        - if: {at: supper}
          text: It's the town Supper. I'm trying to keep my elbows in.
        - if: {at: [bridge, under_bridge]}
          text: >-
            This is Dripping Bridge, just south of the town. Two hundred years I've known it, and never a cross word.
      come_along: It's a kind thought, but I'd better not. I'm no good on outings, I get taken for scenery.
      help_me: Do tell me about it. I can't answer for being useful, but I'm very steady to talk at.
      will_help: You're very good. Please don't strain anything on my account.
      accuse: Oh dear, was it me? I do try to look before I put myself anywhere.
      lying: I may be mistaken, I often am. But I shouldn't know how to tell a lie, I'd never get it round the corners.
      threat_violence: Oh, I wish you wouldn't. People do hurt their hands so.
      praise_person: Oh, my. You'll bring my lichen out.
      insult_abuse:
        - I expect you're right. I'm sorry you've had to be the one to say it.
        - I shall think that over. It may be some time before it gets all the way in.
      flirt: Oh, goodness. I'm much obliged, but I'm mostly granite, and I shouldn't like you to find out gradually.
      wares: I've nothing to sell, I'm afraid. I never could get used to taking people's pennies.
      your_work:
        - if: {flag: corbel_home}
          text: I look after Dripping Bridge. It's mostly being underneath, in a responsible way.
        - if: {not: {flag: corbel_home}}
          text: I was in bridges. Just the one, really, for two hundred years.
      your_doing:
        - if: {at: spring}
          text: Sitting, and trying not to be a nuisance. I hope I'm doing it properly.
        - if: {flag: corbel_home}
          text: Just being here, thank you. I find it takes up the whole day very nicely.
        - if: {at: bridge, not: {flag: corbel_home}}
          text: Standing near my bridge. Not too near, I hope.
      i_am_a: Are you indeed? It must be a great comfort to be able to say so.
      are_you_ai: I've had my doubts about existing, I confess. But I do seem to leave a dent.
      who_is: I don't believe I've had the pleasure of {subject}. I know most people only by their footsteps.
      what_is: I'm afraid I don't know about {subject}. My education was mainly arches.
      where_is:
        - I'm so sorry, I can't direct you to {subject}. I only ever knew over and under.
        - I wish I could point you to {subject}. Though people do duck so, when I point.
      tell_about:
        - I know nothing of {subject}, I'm ashamed to say. Two hundred years, and so little reading.
        - I should love to oblige you about {subject}, but nothing of the kind ever came over my bridge.
      opinion_of: I'm not acquainted with {subject}, so I shall think the best, if nobody minds.
      i_need: I do wish I had {subject} for you. I've only the hat, and you could live in that.
      have_you_seen: I haven't seen {subject}, I'm afraid. I do hope I haven't sat on anything.
      heard_of: No, word of {subject} never reached me. People lower their voices, going over a troll.
      do_you_have: I don't think I have {subject}. Small things do get into my waistcoat, but I'd have heard.
      looking_for: I do hope you find {subject}. I'm no help, but I can be worried for you.
      is_dangerous: I couldn't say about {subject}. People have asked the same about me, so I don't like to guess.
      what_happened_to: I've had no news of {subject}. Nothing structural, I hope.
      how_get: I don't know how one comes by {subject}. I expect there's a form.
      i_like: How nice that you care for {subject}. I feel the same about good pointing.
      your_past: Two hundred years under the one bridge. It doesn't make much of a story, but it was very well drained.
      your_family: We're an old family, mostly in viaducts. We don't visit, but we bear one another in mind.
      your_love: I never married. One's so tied, with a bridge.
      your_age: I'm past two hundred, and I'm told it hardly shows, except on the north side.
      your_likes: >-
        Cocoa, a rock cake and a quiet game of draughts. And I do a little needlework, with the larger needles.
      your_fears: Being a nuisance. And treading on something that was looking forward to its day.
      your_feelings:
        - if: {flag: corbel_home}
          text: Happy, I think. It's a warm feeling, a long way down, like a kettle in a cellar.
        - if: {not: {flag: corbel_home}}
          text: Rather heavy, thank you. More so than usual, I mean.
      your_skills: >-
        I can hold things up, and keep still, and make cocoa. I'm rather strong, but I try not to let it come out.
      think_of_me: I think it's very good of you to talk to me at all. It must be such a strain on the neck.
      my_grief: Oh, I am so very sorry. It's like a stone gone from an arch; everything else has to lean differently.
      i_am_sad: Oh dear. You may lean on me, if it would help; it's what I'm shaped for.
      i_am_tired: Do rest. You all go about so fast, on such thin legs.
      i_am_scared: I hope it isn't me. If it's anything else, you're welcome to stand behind me.
      i_am_hurt: Oh, do sit down. You're all so soft, I never know how you dare go out.
      boast: How splendid. I'm only large, myself, and I can't take the credit.
      my_plan: I do hope it goes well. You'll make sure it's allowed, won't you?
      reassure: That's very comforting. I shall try to believe it, a bit at a time.
      sympathy: You're very kind. Do stand back a little, I may run at the joints.
      ask_advice: Look after your footings, and let the other person go first. It has seen me through two centuries.
      ask_joke: I did hear one go over the bridge once, but they'd reached the other side before the end.
      ask_song: I'd better not. The last time, some of it came down on people.
      ask_story: There's one about three goats, but I find it very upsetting. Nobody asks why he was shouting.
      ask_money: I'm so sorry, I've none. Coins go down between my fingers, and that's the last one hears.
      rulers: The Reeve and the council. I've always done just as they said, and I'm sure they mean it for the best.
      animals: I'm fond of them all. Things nest in me, if I sit too long, and then I don't like to get up.
      death: With us it's more a matter of slowing down until somebody puts a gate in one. I don't think it hurts.
      yesno_you: I should have to go back through two hundred years to be sure. Could you call again?
      yesno_me: Oh, I shouldn't like to say. You might act on it, and then I'd be responsible.
      yesno_world: I really couldn't swear to it. One sees so little but the undersides of things.
      why_did_you: I expect I thought it would be the least trouble. It's my only reason for anything.
      what_if: Oh dear. I should apologise, I expect, and then see what else was needed.
      unclear_question:
        - I'm so sorry, that question went by rather quickly. Might I have it again, at a walk?
        - I didn't quite follow what you were asking. I'm sure the fault's at this end.
        - Would you mind asking that another way? It's a long climb to my ears.
      unclear_statement:
        - I see. At least, I don't, but I shouldn't like you to feel it was wasted.
        - Thank you for telling me. I shall let it settle.
        - I'm not sure I've understood, but I was glad to be spoken to.
      unclear_request: >-
        I'm not certain what you'd like, and I daren't guess. When I do the wrong thing it's so very large.
      nothing_more: That's all, I'm afraid. There's less in me than you'd think, from outside.
      name_learned: "{name}. Thank you, I shall be very careful with it."
      name_recalled: You're {name}. Once a thing's cut into me, it stays.
      greeting_by_name: Good day, {name}. I thought I knew the footsteps.
      news_heard: Is that really so? Dear me, I shall need a little while to take the weight of it.
      about_known_person: I shouldn't like to discuss {subject}. My whisper carries about a mile.
      about_known_thing: I've nothing useful to say about {subject}, I'm afraid. I do apologise for the wait.
      about_known_place: I can't tell you much about {subject}. I tend to know places by whether I fit.
      thing_shown: Thank you for showing me {subject}. I won't touch, things so often come apart.
      bluff_won: Oh, I beg your pardon, I had no idea. I should never dream of questioning it.
      bluff_lost: I'm dreadfully sorry, but I don't think that's so. I shan't mention it to anyone.
      threaten_won: Oh, please, I don't want any unpleasantness. I'll be as small as I can.
      threaten_lost: I'm afraid that doesn't frighten me. I do apologise, I can see you took trouble.
      flatter_won: Do you really think so? I feel like a wall with the sun on it.
      flatter_lost: It's kindly meant, but I think you must be looking at some other troll.
      plead_won: Oh, please don't. It gets into my cracks, like frost.
      plead_lost: I'm so very sorry. I shall feel dreadful about it, but I shall feel it from here.
      bribe_won: Well, if it would hurt your feelings not to. I do hope it's legal.
      bribe_lost: Oh, no, thank you. I never liked taking money even when it was the law.
      accuse_won: Oh dear, oh dear. I always feel it must have been me, whatever it was.
      accuse_lost: I'm sorry, but I don't think that's quite fair. I hope you don't mind my saying so.
      apologise_won: Please don't give it another thought. It's water under the, well, you know.
      apologise_lost: Thank you. I'm afraid I take a long time to warm through again.
      tried_already: I believe you did try that. I'm sorry, I'm much the same from every side.
