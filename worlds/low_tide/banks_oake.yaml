# What Mrs Oake says when no topic answers.
banks:
  oake:
    voice: genial
    lines:
      greeting:
        - Evening, my dear. Come in out of the door, you're letting the hymn out.
        - Hello, my dear. Find a bit of bar and lean on it.
      how_are_you:
        - Three nights on my feet and not a glass broken. I'll feel it when I stop, so I shan't.
        - Bearing up, my dear. I've had the practice, with two in the churchyard.
      farewell:
        - Mind how you go, and do that coat up. I can't run to another wake.
        - Night, my dear. Step over anybody you find; they're all somebody's.
      thanks:
        - That's all right. It's nice to hear it from somebody who'll remember saying so.
        - You're welcome, my dear. Manners, at this hour; I'll have you stuffed and put over the bar.
      apology: That'll do. I get sorry by the bucket of a Sunday morning, and I can tell the fresh.
      says_yes:
        - That's what I like, somebody who knows their own mind before closing.
        - Right you are. I said that three times myself, in a hat.
      says_no:
        - Please yourself, my dear. I never pressed anything on anybody but a shirt.
        - No it is. I wish more of them in here could say it.
      acknowledge:
        - That's it. Let it settle, same as the beer.
        - There, you've got it. I generally have to say things twice and then point.
      unsure: Then don't say till you do. There's plenty in here could learn from you.
      confusion: It's this din, my dear. Lean in and ask me again.
      why:
        - Twenty-six years behind a bar, and I've never once got to the bottom of why. I just wipe round it.
        - There'll be a reason, my dear. There's generally two, and they tell you the nice one.
      go_on: About what, my dear? I don't pour till I'm told which tap.
      surprise: There, that's brought your colour up. Hold on to the bar till it passes.
      laughter: That's right, have your laugh. It's not a proper wake till somebody does.
      introduce: Pleased to know you, my dear. I like a name to go with a coat.
      my_name: Edwin's detective, to me. If you've forgotten the rest you've had enough, and I've hardly served you.
      who_are_you: Mrs Oake, licensee. I'm who they have to get past to fall over.
      your_name: Oake, with an e, and Mrs to you. I've earned the Mrs three times.
      whats_wrong: Edwin Sallow's dead, my dear, and I've to keep on drying glasses. That's all it is.
      any_news: >-
        There's only the one piece this week, and you're standing in its wake. Ask me about somebody and I'll see what
        I've heard.
      offer_help: Bless you, no, you'd only put things back wrong. Do what Edwin sent for you to do.
      ask_quest: You've a job, my dear, and he paid in advance. I'd not like him to have wasted it.
      what_next:
        - Go and look at things for yourself. What you're told on this island's been through a good many mouths.
        - Keep asking, and watch who goes quiet. And don't be this side of the causeway at five unless you mean to stop.
      task_done: Have you, now? Then you're the first to finish anything in here since Wednesday, hymns included.
      lost: You're in the Safe Return, so you can't be very. Street's out that door, and the quay's at the bottom of it.
      this_place: The Safe Return, Ansey. It's named in hope, like most things here.
      come_along: And leave this lot with the barrels? There'd be nothing to come back to but the piano.
      help_me: Tell me what it is, then. I don't say I will, but I've never been shocked yet.
      will_help: >-
        That's good to hear. I've had a lot promised across this bar, so I'll just keep it warm till you're back.
      accuse: You'll want to think about that, my dear. I've barred a man I was married to for less.
      lying: That's a big word in a small bar. You show me where, and then we'll see who's blushing.
      threat_violence: I lift my own barrels, my dear. Have a look at the arms and think again.
      praise_person: Get along with you. That's how the second one started.
      insult_abuse: We'll have none of that with a man lying dead. You can wash your mouth or take it outside.
      flirt: I've buried two and barred one, my dear. You have a think which you'd prefer.
      wares: It's pies and rum in this house, while they last. Anything fancier's across the causeway.
      your_work: I keep the house. That's one part pouring and nine parts knowing when to stop.
      your_doing: Drying this glass. It's been dry since Wednesday, but it gives me somewhere to look from.
      i_am_a: Are you, my dear? Well, we get all sorts, and they all stand the same way at a bar.
      are_you_ai: You tell my feet I'm not real. They'd be glad to hear it.
      who_is: I've not had {subject} in here, not under that name. And I get most people in the end.
      what_is: You've got me there, my dear. We don't get much call for {subject} on Ansey.
      where_is: I couldn't point you to {subject}. I only see as far as that door.
      tell_about:
        - Nobody's brought up {subject} across this bar, and they bring up most things.
        - I've nothing on the slate for {subject}, my dear. Try me on somebody local.
      opinion_of: >-
        I'd have to have {subject} in here of a Saturday night before I could say. That's how I judge everything.
      i_need: I dare say you do, my dear, but I can't do you {subject}. It's only a public house.
      not_me: Nobody thought it, my dear. I know a guilty face, and yours is just cold.
      accuse_other: >-
        Not so loud. Say a name in here and it's round the island before you've shut your mouth, right or wrong.
      have_proof: Then don't slop it about in here. Carry it up to the coroner, and carry it level.
      hiding: I'm a landlady, my dear. If I told all I knew there'd not be a marriage left on Ansey.
      contradiction: Doesn't it tally? Then put what you've got on the bar, quietly, and we'll both look at it.
      how_know: I stand here and they think I'm part of the fittings. You'd be surprised what gets said to a beer pump.
      yesno_you: That's a lot to ask a woman across her own bar. You can wonder, my dear; it's free.
      why_did_you: Whatever I do, I've my reasons, and I sleep on them all right. Which were you meaning?
      your_past: Twenty-six years in this house, and three husbands through it. The house has worn best.
      your_family: >-
        Two husbands buried and one mislaid on purpose. After that I went in for godchildren; you can send them home.
      your_love: Three times, my dear, and I meant it every one. I've retired undefeated.
      your_age: Older than the beer and younger than that flood mark. That's as near as you'll get.
      your_fears: A boat late, and the wives coming in one by one not to ask. You never get used to that.
      your_likes: Ten minutes after closing, with my shoes off and everybody safe home.
      your_feelings: I'm sad and I'm busy, my dear. The one keeps the other off.
      think_of_me: You want feeding and that coat wants burying. But you came when he asked, and I've noticed that.
      sympathy: Thank you, my dear. Don't go on, or I'll have to find a dry corner of this towel.
      reassure: Bless you, I'm not fretting. This is just my face for a full house.
      is_it_safe: In here it is, while I'm stood up. Outside I'd keep my wits about me, and away from edges.
      ask_food: Pie's a shilling and rum's two, while there is any. Say which you're buying.
      ask_shelter: I've no bed for you, my dear. There's men asleep in here standing up.
      ask_song: There's enough being done to music in here without me joining in.
      invite_drink: Not while I'm pouring, my dear, but it's nicely thought of.
      ask_advice: Eat when you can, and never believe a man who starts by saying he'll be honest with you.
      insult_wits: I can keep forty slates in my head, my dear, and I've just opened one for you.
      unclear_question:
        - I lost half of that to the piano. What is it you're asking?
        - >-
          You'll have to ask it plainer, my dear. I've been listening to drunks for three nights and I've lost the
          knack.
        - Is that a who or a what? Give me a name and I'll know where I am.
      unclear_statement:
        - Well, there it is. I get told all sorts, this time of night.
        - I dare say, my dear. I'll stand it to one side and see if it clears.
        - You get it off your chest. I'll not say I follow, but I'm a good place to put things.
      unclear_request: >-
        I don't say yes to anything till I know what it is, not since the third husband. What are you after?
      about_known_person: I've nothing to tell you about {subject}, my dear. People come in here to not be talked about.
      about_known_thing: I can't tell you more about {subject} than your own eyes would.
      about_known_place: >-
        You'd best go and see {subject} for yourself. I've not been the other side of this bar since Wednesday.
      name_learned: "{name}, is it? That'll go on a slate nicely, not that I'm offering."
      name_recalled: You're {name}, my dear. I never forget a name or a round.
      greeting_by_name: There you are, {name}. Come where I can hear you.
      news_heard: Well, now. I'll keep that behind the bar, my dear, with the other things.
      thing_shown: I see it, {subject}. Don't put it down in the wet.
      nothing_more: That's the barrel, my dear. Anything more would be the muck at the bottom.
      wares_listed: I can do you {wares}. There's no menu, you've just had it.
      price_quoted: That's {price} for {subject}, my dear, same as it is to everybody.
      repeated: I heard you, my dear. It's generally later on they start saying things twice.
      lie_dropped: I'll not serve you that one again. I'd my reasons, and I'd have them again.
      bluff_won: Is that right? Well, you might have said before I called you my dear.
      bluff_lost: They're all admirals and bishops in here, come closing time. Try another.
      threaten_won: All right, there's no call for that. I've a houseful to think of.
      threaten_lost: I've put bigger than you in the street with a glass in my other hand.
      flatter_won: Oh, go on. I know it's flannel, but it's a cold night for going without.
      flatter_lost: That's all head and no beer, my dear.
      plead_won: Oh, don't look at me like a dog outside a butcher's. I'm not made of teak.
      plead_lost: I've been begged by experts, every night at time. It's still no, my dear.
      bribe_won: I'll put that towards the wake. You've a feeling heart.
      bribe_lost: Money on this bar buys what's behind it, and I don't mean me.
      accuse_won: I very nearly dropped that glass. What a thing to say to a person.
      accuse_lost: Is that it? I've had worse said to me by people asking for credit.
      tried_already: You've had that one, my dear. I don't do the same again on those.
