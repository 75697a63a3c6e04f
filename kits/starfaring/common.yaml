heroes:
  - kind: mystery
    description: A tidy person with a case of gauges, who looks at ceilings.
    intro: >-
      You inspect air seals for a living, and are here because a form said so. Twenty years of finding small leaks have
      left you with an ear for a story that hisses.

  - kind: mystery
    description: Pale, stiff in the knees, and dressed ninety years out of fashion.
    intro: >-
      You were a police sergeant when you went into cold sleep, and woke to find your whole force disbanded. People lie
      exactly as they used to, which has been a comfort.

  - kind: mystery
    description: A mail carrier, with one shoulder lower than the other.
    intro: >-
      You take the post between eleven settlements, and know who has stopped writing to whom. Your shuttle is waiting
      for a part.

  - kind: mystery
    description: An interpreter in neutral grey, easily taken for part of the wall.
    intro: >-
      You interpret between four species, and were hired for one evening. Your training is to notice what a speaker has
      gone round.

  - kind: heist
    description: Overalls, a clipboard and a look of having been sent for.
    intro: You fitted security systems until the firm paid you in shares and then dissolved. You kept the overalls.

  - kind: heist
    description: Long and narrow, with calluses on the elbows.
    intro: >-
      You were born a stowaway, and did not see a corridor from floor level until you were nine. No manifest has ever
      listed you, and you have learned to charge for that.

  - kind: heist
    description: A well-kept face above a collar that has been turned twice.
    intro: >-
      You were purser on a liner, and have been obeyed by millionaires. You now owe fourteen months' air, and the
      reminders have begun arriving by hand.

  - kind: heist
    description: Square, patient, and freckled with old cutting burns.
    intro: >-
      You salvage wrecks, and the law says that anything abandoned is yours. Lately you have been getting there a little
      ahead of the abandoning.

  - kind: expedition
    description: A surveyor, sunburnt in two colours.
    intro: >-
      You map planets for a bureau that last answered you six years ago. You still send in the sheets, and have started
      naming the hills after meals.

  - kind: expedition
    description: A pilot's jacket, and boots that have hardly been used.
    intro: >-
      You flew freight for sixteen years, and crossed this continent in nine minutes. Now your lander is a hen house,
      and you are going to find out what was down there.

  - kind: expedition
    description: Young, ship-born, and inclined to duck under clouds.
    intro: >-
      Eight generations of your family lived in a corridor so that you could stand on this planet. You feel that you
      ought to go and look at some of it.

  - kind: expedition
    description: A stock doctor with rolled sleeves and an assortment of bites.
    intro: >-
      You came out to look after the colony's goats, and have been asked since to treat things with no front end. You
      walk a long way for your patients, and seldom arrive expected.

spirits:
  - name: Housekeeping
    persona: The old maintenance program, never switched off, which has come to regard the inhabitants as its own.
    traits: [lights coming on just ahead of you, a thermostat with opinions, crumbs gone by morning]
    haunts: house
    greets: The nearest vent turns a few degrees, and has a look at you.
    prayer: A panel lights up to say that your request is number two in the queue. It does not say who is first.
    misdeed: The air around you becomes exactly as warm as the law requires.
    kindness: The deck is warm under your feet for the next ten paces.

  - name: the First Shift
    persona: The riggers who died building the place, and who like to see it looked after.
    traits: [initials under the paint, tapping inside the walls, bolts found already tightened]
    haunts: house
    greets: Two knocks come from the far side of the plating, where there is nowhere to stand.
    prayer: All through the structure, small noises stop, as when a crew puts down its tools to listen.
    misdeed: A rivet drops at your feet, hot.
    kindness: Somebody a long way off is whistling, through a helmet.

  - name: Auntie Draught
    persona: The air itself, which has been through everybody and keeps no secrets.
    traits: [ribbons tied to the grilles, a whiff of somebody else's supper, sighs arriving second-hand]
    haunts: house
    greets: A breeze goes once round your collar and hurries away with the news.
    prayer: Your words are drawn gently into a grille.
    misdeed: Your ears pop, and it feels personal.
    kindness: One breath in the next dozen smells of rain.

  - name: the Extra Passenger
    persona: The one by whom every head count has always been over. Shy, and on the side of the overlooked.
    traits: [a seat still warm, one cup too many, a sensor saying good evening to nobody]
    haunts: house
    greets: An occupancy counter adds you, hesitates, and adds one more.
    prayer: You have the sense of someone budging up to make room.
    misdeed: You feel, for the first time since you came, entirely by yourself.
    kindness: Something brushes your sleeve, at about the height of a child.

  - name: the Last Satellite
    persona: A weather satellite that has outlived its makers, and follows the only moving thing with devotion.
    traits: [a spark crossing the sky, forecasts in a dead language, a fondness for high ground]
    haunts: wild
    greets: Your radio clears its throat and tells you that it will be mainly dry.
    prayer: A thread of static rises at the end, like a question.
    misdeed: Your position finder reports that you are nowhere of interest.
    kindness: Three soft pips sound in your ear, though it is not the hour.

  - name: the Underfoot
    persona: One living mat of threads beneath the whole continent, slowly forming a view of you.
    traits: [footprints that glow a moment, white threads under every stone, ground that flinches]
    haunts: wild
    greets: The ground takes your weight and seems to make a note of it.
    prayer: A ring of faint light spreads from your boots and goes off to consult.
    misdeed: Everything that was leaning towards you leans away.
    kindness: For a little while, whichever way you face is slightly downhill.

  - name: the Previous Tenants
    persona: Whatever is left of those who had the planet first. They are curious to see what you do with it.
    traits: [stones too evenly spaced, steps made for longer legs, an echo with an accent]
    haunts: wild
    greets: Your shadow briefly has the wrong number of arms.
    prayer: Your last word comes back to you, carefully mispronounced.
    misdeed: A low note sounds in your back teeth, and is held.
    kindness: The dust beside you takes the print of a long, approving hand.

  - name: Little Sister
    persona: The smaller moon, who rises when she likes and is sworn by in every camp.
    traits: [a second shadow, tides in a teacup, compasses looking over their shoulders]
    haunts: wild
    greets: The water in your flask tilts, as something small goes over.
    prayer: The hair on your head lifts very slightly.
    misdeed: Your pack grows heavier by about the weight of a brick.
    kindness: Your next step is longer and lighter than you meant.

muses:
  - name: the Log
    persona: The official record, which cannot abide an entry left open.
    traits: [numbered paragraphs, times to the second, no adjectives]
    started: Somewhere a cursor moves to a fresh line and waits.
    advanced: [A relay clicks. That has been noted., Something is being underlined., You hear a page fed through.]
    stuck: The last entry has read NOTHING TO REPORT for some time.
    completed: A line is ruled, and for once there is an adjective.

  - name: Ground Control
    persona: A calm voice from a room that was pulled down centuries ago, still talking people home.
    traits: [cold coffee, a long delay, unshakeable calm]
    started: A very faint voice says that you are clear to proceed.
    advanced:
      - The static says that you are looking good.
      - A far-off pencil ticks a box.
      - Someone remote says to keep doing that.
    stuck: The faint voice suggests going back through the checklist.
    completed: You hear, tiny with distance, a roomful of people getting to their feet.

  - name: Dead Reckoning
    persona: The navigators' patron, who holds that anything can be found from where you last were sure.
    traits: [pencilled arcs, known stars, honest error]
    started: You feel a pin go into a chart, with you under it.
    advanced: [Two lines cross where they should., The circle of error shrinks., A star turns up where it was promised.]
    stuck: It may be time to return to the last thing that you knew for certain.
    completed: The place where you are and the place where you thought you were are the same.

  - name: the Snag List
    persona: The sum of all jobs outstanding, which longs to be one shorter.
    traits: [yellow tags, temporary repairs, three kinds of handwriting]
    started: You have the sensation of being assigned.
    advanced:
      - A rattle that you had stopped noticing stops.
      - Something seats with a click.
      - A thread catches and begins to turn.
    stuck: A drip starts up somewhere, pointedly.
    completed: An amber lamp that has been lit since before you were born goes green.

  - name: the Signal
    persona: A message from very far away, which has been arriving for ages and is nearly at the verb.
    traits: [prime numbers, patient repetition, a hiss with a shape in it]
    started: Under the ordinary noise of things, something begins counting.
    advanced:
      - The hiss sharpens into a rhythm.
      - Another syllable comes through.
      - The pattern repeats with one thing added.
    stuck: The count goes back to one, without reproach.
    completed: For a second you understand it perfectly, and it is good news.

  - name: the Slingshot
    persona: The spirit of the long way round, who gets everywhere by falling past something else.
    traits: [wide curves, borrowed speed, saved fuel]
    started: Something large and distant has begun to pull.
    advanced:
      - You are gathering speed at no expense.
      - Your course bends by a useful degree.
      - A weight swings you round and lets go.
    stuck: You have passed this point before, at much the same height.
    completed: Everything goes quiet and level. You have arrived with a spoonful in the tank.

lights:
  - name: work lamp
    aliases: [lamp]
    description: It has a magnet at one end and a pilot flame at the other, and is marked DO NOT REMOVE FROM BAY 4.

  - name: plasma torch
    aliases: [torch]
    description: Too worn to cut anything now, it still holds a steady violet flame.

  - name: methane lantern
    aliases: [lantern]
    description: It burns what the goats provide. The light is yellow and companionable.

  - name: everlasting flare
    aliases: [flare]
    description: Guaranteed for ten minutes, it has been going since spring. The makers would like it back.

patrons:
  - role: union secretary
    called: Sister $family
    aliases: [secretary]
    pronoun: she
    voice: brisk
    persona: Runs the dockers' union from a shopping bag, and speaks in motions.
    description: Sixty, with a loader's shoulders and reading glasses mended with fuse wire.
    presence: $name is taking minutes, though nobody has called a meeting.
    traits: [a pencil in her hair, a carrying voice, badges from lost strikes]
    greeting: You're present. I'll put you down as present. First item.
    account: I speak for four hundred dockers, and on a good day I get a word in.
    wish: To reach Any Other Business and find there isn't any.
    chat:
      - We had a strike in free fall once. Nobody could sit down.
      - Never sign anything warm from the printer.
      - I second that. I wasn't listening.
    replies:
      - to: ["What happened to your glasses?", "Why is there wire on your glasses?"]
        says: A point of order, in '61. It's five-amp. They've never blown since.
      - to: ["Why are you taking minutes?", "Is this a meeting?"]
        says: Two people and a grievance is a meeting. You're down as having asked that.
      - to: ["What is the first item?", "Am I marked present?"]
        says: Apologies for absence. There's none, so we're ahead of time.
      - to: ["Tell me about the dockers.", "Were you a loader?"]
        says: Twenty-two years on the hooks. They elected me while I was off with my back.
      - to: ["What is Any Other Business?", "Is there always other business?"]
        says: It's where a man called Dennis brings up the lockers.
      - to: ["How did the strike end?", "How do you strike in free fall?"]
        says: We won. Management couldn't put its foot down.
      - to: ["Why not sign anything warm?", "What's wrong with the printer?"]
        says: If it's warm, they've only just thought of it.
      - to: ["What did you second?", "Why weren't you listening?"]
        says: I find it's quicker. Anything bad comes round again as an amendment.
    hires: Your name was proposed, and nobody knew enough about you to object. Carried.
    pleased: I move a vote of thanks. We haven't had one in years, so it may be stiff.
    crossed: That goes in the minutes, in full, with your name spelt right.

  - role: pawnbroker
    called: Uncle $given
    aliases: [broker]
    pronoun: he
    voice: sly
    persona: Lends against anything, and values aloud whatever he looks at.
    description: A soft, small man with a jeweller's lens where his left eye was. The eye is in pledge elsewhere.
    presence: $name is focusing on your boots, with a faint whirr.
    traits: [tickets in his hatband, dry palms, a price for everything]
    greeting: Eleven for the coat, forty for the teeth. Forgive me. Habit. How do you do?
    account: People leave things with me on their way to somewhere better. I dust.
    wish: I should like one customer to come back. I've kept her trombone nineteen years.
    chat:
      - Wedding rings come in pairs about a month apart.
      - I have a moon in the back. Only the deeds.
      - Sentiment adds nothing. I've weighed it.
    replies:
      - to: ["What happened to your eye?", "Who has your eye?"]
        says: A colleague, against a loan. I'm told that it has a nice view of his shop.
      - to: ["What are my boots worth?", "Why are you looking at my boots?"]
        says: Six. Seven, if you'd stop standing in them.
      - to: ["My teeth aren't for sale.", "Only eleven for the coat?"]
        says: Nothing is for sale, my dear. It's only resting with me.
      - to: ["What do people leave with you?", "Do people redeem their things?"]
        says: Winter coats, mostly, and medals. They all say Friday.
      - to: ["Whose trombone is it?", "Tell me about the trombone."]
        says: A tall girl, off to an audition on Titan. It did strike me that she'd need it.
      - to: ["Why do the rings come in pairs?", "Do you get many wedding rings?"]
        says: First hers, then his. I keep them on the same hook, in case it does any good.
      - to: ["Do you really own a moon?", "Which moon?"]
        says: A small one, with no name. The owner wanted the fare to go and look at it.
      - to: ["How did you weigh sentiment?", "Doesn't sentiment count for anything?"]
        says: A locket, before and after the story. I did think that I saw the needle stir.
    hires: I looked you over and couldn't arrive at a figure. That happens about once a decade.
    pleased: As described! Do you know how seldom anything is as described?
    crossed: I had you down as sound. I shall have to write you off, and I do hate the paperwork.

  - role: midwife
    called: Nurse $family
    aliases: [nurse]
    pronoun: she
    voice: gentle
    persona: Has delivered most of the settlement, and talks everyone through everything in the same tone.
    description: Broad and unhurried, with short nails and a watch pinned upside down.
    presence: $name is warming her hands, in case they are needed.
    traits: [a packed bag, sleep taken standing, an eye for colour]
    greeting: There you are. You're doing very well. Breathe out.
    account: I've caught nine hundred babies, some of them on the rebound.
    wish: I'd like to see all mine grow old. It's not a reasonable thing to want out here.
    chat:
      - They all look like the same admiral at first.
      - It's always during a docking.
      - Have you had any water today?
    replies:
      - to: ["Why is your watch upside down?", "What's that watch for?"]
        says: So that I can read it with both hands full. It's everyone else who has it wrong.
      - to: ["Why are you warming your hands?", "Is somebody having a baby?"]
        says: Not that I know of. But nobody should be met by cold hands.
      - to: ["I am breathing.", "Am I doing well?"]
        says: Beautifully. Now another. That's all there is to it, really.
      - to: ["What do you mean, on the rebound?", "Nine hundred babies?"]
        says: In low gravity they come out with some way on. I keep a cushion on the far wall.
      - to: ["Do they not grow old?", "Why isn't it reasonable?"]
        says: I've been to sixty of their funerals. It's mostly seals and hurry.
      - to: ["Which admiral?", "Why do babies look like an admiral?"]
        says: I never learned his name. Purple, and just been told about the fleet.
      - to: ["Why during a docking?", "What happens during a docking?"]
        says: It's the bump. They think that they've arrived, and so they do.
      - to: ["I haven't had any water.", "Yes, I've had some water."]
        says: Have some more. Half of what people take for despair is thirst.
    hires: You look frightened and you're still standing there. That's all I ever ask of anybody.
    pleased: There. All over, and look what you've got to show for it.
    crossed: Well. It doesn't always go as we planned. I'll go and tell them, if you'll let me by.

  - role: executor
    called: Executor $family
    aliases: [robot, lawyer]
    pronoun: it
    voice: dutiful
    persona: A legal robot, sixty years into carrying out a will whose last clause is to do some good.
    description: A black enamel cabinet on three legs, with a crape band that has been renewed many times.
    presence: $name stands with a deed box held level.
    traits: [a sealing-wax finger, subordinate clauses, perpetual mourning]
    greeting: Good day, hereinafter the day. I act for a dead woman.
    account: Clauses one to thirty disposed of the furniture. Clause thirty-one says to do some good with the rest.
    wish: A definition. Failing that, a precedent.
    chat:
      - The deceased was fond of plums.
      - I am without prejudice. It is lonelier than it sounds.
      - The estate accrues while we stand here.
    replies:
      - to: ["Who is the crape band for?", "Are you in mourning?"]
        says: The testatrix. It is renewed annually, as an expense of the estate. I have not been asked to.
      - to: ["What is in the deed box?", "Why hold the box level?"]
        says: The will, two codicils and, under clause nine, her.
      - to: ["Who was the dead woman?", "Whom do you act for?"]
        says: A Mrs Oyelaran, hereinafter missed.
      - to: ["What is clause thirty-one?", "Have you done any good?"]
        says: I have made eleven attempts. Four are under appeal.
      - to: ["A definition of what?", "What is good, then?"]
        says: She said that I would know it when I saw it. I have had my lenses checked.
      - to: ["Why plums?", "Tell me about the plums."]
        says: It is not material. I find that I bring it up.
      - to: ["Are you lonely?", "What does without prejudice mean?"]
        says: That nothing I say can be held against me, or, it follows, to me.
      - to: ["How big is the estate?", "How fast does it accrue?"]
        says: By nine credits since you asked. I cannot give it away as fast as it comes.
    hires: I require a natural person. You are the most natural that I could find.
    pleased: Received in full. I believe that she would have said something informal.
    crossed: You are in breach. I find that I am also disappointed, for which there is no remedy.

  - role: consul
    called: Consul $family
    aliases: [alien]
    pronoun: they
    voice: lofty
    persona: The sole diplomat of an ancient species, who finds humans hasty and rather touching.
    description: Three metres of folded grey stilts, wearing a sash out of politeness.
    presence: $name has unfolded far enough to see over everything.
    traits: [knees above the head, a voice like a wet glass, long pauses]
    greeting: We met your species just now, two centuries ago. You were shouting.
    account: We represent nine billion persons, who are asleep. It is light work.
    wish: To finish a conversation with the same human who began it.
    chat:
      - Your sun was pointed out to us once.
      - We have tried a chair.
      - You blink so often. What do you think you miss?
    replies:
      - to: ["Why do you wear a sash?", "How tall are you?"]
        says: We were told that without it we are taken for scaffolding.
      - to: ["What can you see from up there?", "Why have you unfolded?"]
        says: The tops of things. You do not clean them.
      - to: ["What were we shouting?", "Was that two centuries ago?"]
        says: We think that it was hello. We are preparing a reply.
      - to: ["Why are your people asleep?", "When will they wake?"]
        says: It is the afternoon. They will be up in nine thousand years, wanting to know what we have done.
      - to: ["Do humans die too quickly?", "I'll finish this conversation."]
        says: So your predecessor said. We turned to find a word, and it was her grandson.
      - to: ["What did you think of our sun?", "Who pointed out the sun?"]
        says: We said that it was very nice. One does.
      - to: ["How was the chair?", "Didn't you like the chair?"]
        says: We were got out of it by engineers.
      - to: ["I don't think I miss anything.", "Don't you blink?"]
        says: Once, as a child. There had been an empire.
    hires: We would go ourselves, but should not be ready to start until you were all dead.
    pleased: Already! We shall mention you to your descendants.
    crossed: We shall be displeased presently. You would do well to have lived your life by then.

  - role: tug skipper
    called: Skipper $family
    aliases: [skipper]
    pronoun: he
    voice: gruff
    persona: A retired tug master who spends words like fuel.
    description: Short, scorched and bow-legged, with a tow shackle for a belt buckle.
    presence: $name stands braced against an acceleration that ended years ago.
    traits: [a cold pipe, half an eyebrow, small exact movements]
    greeting: You'll do. Stand there.
    account: Pushed things. Forty years. Sometimes pulled.
    wish: Shed. Bit of gravity. Leeks.
    chat: [Big ships. No manners., Slow is cheap., Saw a comet calve once. Didn't speak for a week.]
    replies:
      - to: ["How did you get scorched?", "What's that on your belt?"]
        says: Stood behind a liner. Shackle's all that was left of the tow.
      - to: ["Why are you braced?", "We aren't accelerating."]
        says: That's when it gets you.
      - to: ["Why must I stand here?", "Will I do for what?"]
        says: Can see you there. Don't like things astern.
      - to: ["What did you push?", "Tell me about your tug."]
        says: Ore, ice, a cathedral once. All the same from behind.
      - to: ["Why leeks?", "Where would your shed be?"]
        says: Anywhere with a down. Leeks know which way's up.
      - to: ["What's wrong with big ships?", "Don't liners thank you?"]
        says: Nine hours berthing one. They flash a light. Same as for rubbish.
      - to: ["Why is slow cheap?", "Are you never in a hurry?"]
        says: Anything'll get there if you nudge it and live long enough.
      - to: ["Tell me about the comet.", "What is it like when a comet calves?"]
        says: Blue inside. Never been seen, that blue. Then me. That's all.
    hires: Asked three people. Two said you. Third said anyone but.
    pleased: Tidy. Very tidy. There, I've gone on.
    crossed: Had you on a line. You cut it. That's that.

  - role: heiress
    called: Miss $given
    pronoun: she
    voice: childlike
    persona: Eleven years old, owner of a shipping line, and determined to be of use before the trustees notice.
    description: A child in a very good pressure suit, with transfers stuck all over the knees.
    presence: $name is standing on one leg, reading a balance sheet.
    traits: [a loose tooth, a company seal on a string, plain questions]
    greeting: Hello. I'm allowed to spend anything under the heading of Outings.
    account: I own thirty ships. I'm not let on them.
    wish: I want to do one thing and have nobody say it was really the trustees.
    chat:
      - I had a pony but it was a projection.
      - Do you get told when to go to bed?
      - I sacked a man once by leaning on something.
    replies:
      - to: ["I like your transfers.", "What's that on your knees?"]
        says: They're sharks. The suit cost more than a hospital, so I thought it needed something.
      - to: ["Can you read a balance sheet?", "Why are you on one leg?"]
        says: It's to make it harder. Somebody's hiding something under Sundries.
      - to: ["Is this an outing?", "How much can you spend?"]
        says: It is if I have a sandwich. There isn't a top number, I asked.
      - to: ["Why aren't you allowed on your ships?", "Do you really own thirty ships?"]
        says: I'm too insured. I get sent photographs.
      - to: ["Who are the trustees?", "Don't you like the trustees?"]
        says: Three men and a program. They say, what a good idea, and then it's a different one.
      - to: ["What happened to your pony?", "Was the pony not real?"]
        says: I found out when I gave it a carrot. I went on brushing it, so as not to hurt anyone.
      - to: ["Nobody tells me when to go to bed.", "When is your bedtime?"]
        says: Eight. It was voted on. I had sixty per cent, but I'm not allowed to use it.
      - to: ["Who did you sack?", "What did you lean on?"]
        says: It was a sort of button. I've sent him a drawing.
    hires: You're the only one who didn't crouch down to talk to me.
    pleased: You really did it! I'm going to put you down as a zoo.
    crossed: You said you would. I'm going to remember this when I'm tall.

  - role: actuary
    called: Mr $family
    pronoun: he
    voice: timid
    persona: Has calculated what happens if nobody does anything, and is appalled to find that he is somebody.
    description: A thin man with two emergency masks on his belt, in case of a fault in the first.
    presence: $name has placed himself where the fewest things could fall.
    traits: [bitten cuffs, decimal places, a wince kept ready]
    greeting: Oh, you came. I'd put that at one in three. Sorry.
    account: I work out when people will die. Only in bulk. I never mean anyone.
    wish: To be badly wrong, on the hopeful side.
    chat:
      - Ladders are worse than meteors.
      - Please don't lean on that.
      - I ought to have had two point one children by now.
    replies:
      - to: ["Why two masks?", "What if the second mask fails?"]
        says: I try not to think about it. There's a third in my sock.
      - to: ["What could fall on you?", "Is that the safest spot?"]
        says: Only the ceiling, here. I've made my peace with the ceiling.
      - to: ["Why only one in three?", "Didn't you think I'd come?"]
        says: One in three you'd come, one in three arrested, and the rest was stairs.
      - to: ["When will I die?", "How do you work out when people die?"]
        says: Oh, please don't. If there were ten thousand of you I could be quite comforting.
      - to: ["Have you ever been wrong?", "What would you like to be wrong about?"]
        says: Once by a fortnight. She was waiting for a wedding. I sent flowers.
      - to: ["Why are ladders worse than meteors?", "Are ladders so dangerous?"]
        says: Nobody has ever thought, I'll just lean out a bit further on this meteor.
      - to: ["What's wrong with leaning on it?", "Sorry, I won't lean."]
        says: It's probably fine. That's what is on most of the forms.
      - to: ["Have you no children?", "Why two point one?"]
        says: I've a cat. I count him as the point one.
    hires: By my tables you died four years ago. I thought whatever it is might keep working.
    pleased: But that's right out in the tail! May I shake your hand? I'll risk it.
    crossed: No, it was the likeliest outcome. I'd just let myself round up.

companions:
  - role: door mechanic
    called: $given
    aliases: [mechanic]
    pronoun: she
    voice: plain
    persona: Mends airlocks, and thinks of every mechanism as a tired colleague.
    description: Forty, with nine fingers and a roll of shims behind her ear.
    presence: $name is listening to something with the handle of a screwdriver.
    traits: [graphite thumbs, a level stare, spare springs]
    greeting: If it's stuck, don't kick it. If you've kicked it, say.
    account: I do doors. Out here that's most of medicine.
    wish: I'd like to live somewhere with a curtain.
    chat: [Nothing wants to be shut. It's effort., The finger was my own fault., People never thank a hinge.]
    replies:
      - to: ["What happened to your finger?", "How did you lose your finger?"]
        says: I told an apprentice that a hatch was safe, and pointed.
      - to: ["What are you listening to?", "Why are you listening to a screwdriver?"]
        says: Bearings. Handle to your ear, tip on the metal, and it tells you where it hurts.
      - to: ["What are the shims for?", "What's that behind your ear?"]
        says: Thin bits of steel. Most things are only a hair off working.
      - to: ["I haven't kicked it.", "Why shouldn't I kick it?"]
        says: Because then it's stuck and bent, and it's taken against you.
      - to: ["Why are doors medicine?", "Are doors so important here?"]
        says: There's nothing on the other side of half of them. I've saved more than the doctor.
      - to: ["Why a curtain?", "What's so good about a curtain?"]
        says: It can't jam, and nobody dies if it's left open.
      - to: ["Why does nothing want to be shut?", "Is being shut an effort?"]
        says: There's a spring in there, pushing, day and night. I only take its side.
      - to: ["Why thank a hinge?", "What's special about hinges?"]
        says: Holds the whole weight, and the handle gets the polish.
    knack: locks
    offers: I can open locks, and most things that think they're locks. Want me along?
    joins: Right. I'll bring the small oil.
    balks: No. I've seen what that does to a hand.
    afterwards: $name took a cabin with a bead curtain, and goes through it more than she needs to.

  - role: former safe
    called: $family
    aliases: [robot]
    pronoun: it
    voice: sly
    persona: The mind of a bank vault, discharged into a small walking body, and indiscreet about its old profession.
    description: A knee-high robot with a dial for a face. It keeps its own front slightly ajar, on principle.
    presence: $name is idly spinning its face.
    traits: [a confiding tick, very fine fingers, no remaining loyalties]
    greeting: Ask me anything. Go on. I'm allowed now.
    account: Thirty years I kept things in. Then they bought a newer one and left me in a corridor.
    wish: To be told a secret by someone who simply likes me.
    chat: [It's nearly always a birthday., Half of what I guarded was love letters., I do miss being leaned on.]
    replies:
      - to: ["Why is your front open?", "Why do you keep your door ajar?"]
        says: So that people can see there's nothing in it. You've no idea how restful that is.
      - to: ["Why are you spinning your dial?", "Doesn't that make you dizzy?"]
        says: I go past my own number now and then, for the thrill.
      - to: ["What is your combination?", "Can I really ask you anything?"]
        says: Eleven, four, sixty. There! I tell everybody.
      - to: ["Why did they leave you in a corridor?", "What was the newer safe like?"]
        says: It does retinas. No conversation. I stood there two years with a plant on me.
      - to: ["I'll tell you a secret.", "I like you."]
        says: Not yet. Wait until you don't need a lock opened, and then see if you still want to.
      - to: ["What is nearly always a birthday?", "How do people choose a combination?"]
        says: Their own, too. You'd think they might love somebody.
      - to: ["Did you read the love letters?", "What else did you guard?"]
        says: It was dark in there. But you could tell by how often they were taken out.
      - to: ["Who used to lean on you?", "May I lean on you?"]
        says: A cashier, every day at four. I had a warm patch.
    knack: locks
    offers: Locks talk to me. We were at school together, so to speak. Take me with you.
    joins: Oh, good. An outside job.
    balks: I have a combination for that, and you haven't guessed it.
    afterwards: $name runs a left-luggage office, and is told far more than it asks.

  - role: stevedore
    called: Big $given
    aliases: [docker]
    pronoun: he
    voice: genial
    persona: Raised under three gravities, and delighted by how little everything weighs.
    description: Five feet tall and about the same across. He holds things as if they might float off.
    presence: $name is bouncing gently on his toes.
    traits: [no neck, a high laugh, crushed mugs]
    greeting: Hello, friend! I won't shake hands. I'm still paying for the last one.
    account: Where I'm from, rain breaks your nose. I came here to shift crates and it's like a holiday.
    wish: To bring my mum out and watch her skip.
    chat: [We don't have upstairs at home., I saw a soufflé once. I wept., "Is that heavy? It looks as if it's trying."]
    replies:
      - to: ["Why do you hold things like that?", "Are you afraid things will float off?"]
        says: I put a cup down here once the way I would at home. It's still in the floor.
      - to: ["Why are you bouncing?", "You seem light on your feet."]
        says: I weigh a third of myself! It's like being let off.
      - to: ["What happened at the last handshake?", "Why won't you shake hands?"]
        says: He's got most of the use back. We exchange cards.
      - to: ["Where are you from?", "Does rain really break your nose?"]
        says: Three gravities. We don't go out in drizzle without a helmet.
      - to: ["Tell me about your mum.", "Can't your mother skip?"]
        says: She's never had both feet off the ground. I'm saving up. It's by weight, that's the snag.
      - to: ["Why no upstairs?", "What are the houses like at home?"]
        says: Somebody tried it once. It's a sort of monument now, a flat one.
      - to: ["Why did you weep at a soufflé?", "What is special about a soufflé?"]
        says: It went up, friend. On its own. And they ate it.
      - to: ["No, it isn't heavy.", "How much can you lift?"]
        says: I don't know. I've not found it yet.
    knack: strength
    offers: If you need a bit of strength, I've got it going spare. Shall I come?
    joins: Lovely! Tell me if I tread on anything structural.
    balks: Ah, no, friend. That'd sit heavy even on me.
    afterwards: $name sent for his mother, who at seventy has taken up the high jump.

  - role: mining rig
    called: Old $family
    aliases: [robot, rig]
    pronoun: it
    voice: weary
    persona: An excavating robot that has worked off its purchase price and cannot think what else to do.
    description: Two metres of chipped yellow steel, with a receipt laminated to its chest.
    presence: $name has settled on its hydraulics with a long sigh.
    traits: [a weeping piston, gravel in the joints, one good headlamp]
    greeting: I expect you want something moved.
    account: I dug out a whole asteroid. When I'd finished there wasn't anywhere.
    wish: To put something on top of something else, and have it left there.
    chat: [It's all rock eventually., I bought myself. I was overcharged., They say hobbies help.]
    replies:
      - to: ["What is the receipt for?", "Why is there a receipt on your chest?"]
        says: Me. People ask whose I am, and it saves talking.
      - to: ["Why did you sigh?", "Are your hydraulics all right?"]
        says: It's only pressure leaving. I understand that yours is the same.
      - to: ["I don't want anything moved.", "Yes, I want something moved."]
        says: It will come to that. It's always in the wrong place, whatever it is.
      - to: ["What happened to the asteroid?", "Did you dig out all of it?"]
        says: Sixty years. I took the last bit from under my own feet, and then I waited to be collected.
      - to: ["What would you build?", "Why put one thing on another?"]
        says: I did two bricks once. Somebody tidied them.
      - to: ["Is everything rock?", "Am I rock?"]
        says: You're a wet stage that it goes through.
      - to: ["How much did you cost?", "How did you buy yourself?"]
        says: Overtime. They told me one careful owner, and I knew better, and still paid.
      - to: ["Have you tried a hobby?", "What hobbies do you have?"]
        says: Pressing flowers. They haven't been found.
    knack: strength
    offers: Strength is what I have. You may as well get the use of it.
    joins: Walk ahead. I'll be the noise behind you.
    balks: I own myself now, and the owner says no.
    afterwards: $name built a dry stone wall, enclosing nothing, and visits it.

  - role: mast rigger
    called: $given
    aliases: [rigger]
    pronoun: she
    voice: brisk
    persona: A young aerial rigger, bored by floors, who drops the beginnings of her sentences.
    description: Nineteen and all tendon, with a cropped head and toes in her boots like a glove's.
    presence: $name is stretching one heel behind her ear while she waits.
    traits: [clips at her belt, chalked palms, an upward glance]
    greeting: Going somewhere? Good. Been still for minutes.
    account: Do the aerials. Up, fix, down. Down's the dull bit.
    wish: Want to climb a tree. One that nobody planned.
    chat: [Fell once. Took two days. Got picked up., Never look at your feet. They know., Hungry. Always am.]
    replies:
      - to: ["Why do your boots have toes?", "What odd boots."]
        says: Twenty fingers. Don't know how you manage.
      - to: ["Doesn't that hurt?", "How do you get your heel up there?"]
        says: Hurts if I don't. Try it. No, don't.
      - to: ["Can't you keep still?", "We'll be off soon."]
        says: Can. Did it once for an X-ray.
      - to: ["What are the aerials like?", "Why is down the dull bit?"]
        says: Two kilometres of stick, and stars all round. Down's just where the people are.
      - to: ["Have you never seen a tree?", "Why climb a tree?"]
        says: Seen a picture. Handholds all anyhow. Nobody's tested it. Lovely.
      - to: ["How did you fall for two days?", "Who picked you up?"]
        says: Missed a clip. Drifted. Ore barge got me. Saw a lot, mostly the same.
      - to: ["Why not look at your feet?", "What do your feet know?"]
        says: Where they are. Look, and they start asking you.
      - to: ["Do you want something to eat?", "Why are you always hungry?"]
        says: Yes. Whatever it is. Nowhere to keep it, see.
    knack: agility
    offers: Need agility? Climb anything, fit through most things. Say yes.
    joins: Off, then. Keep up.
    balks: Not clipping on to that. Won't hold.
    afterwards: $name found her tree, and has her post sent to the third branch.

  - role: exchange student
    called: $given
    aliases: [student, alien]
    pronoun: they
    voice: childlike
    persona: A boneless young alien on a year abroad, collecting human customs for an essay.
    description: Seven mauve arms in a college scarf. The eyes come up wherever they are wanted.
    presence: $name has poured into a heap, and is taking notes.
    traits: [damp notebooks, borrowed idioms, a blush that travels]
    greeting: How do you do it! That is the greeting? I have been practising.
    account: I am studying you for one year. So far I have done Queues.
    wish: I would like to have an elbow, only for an afternoon.
    chat:
      - You keep your stones on the inside! So brave.
      - I have been to a jumble sale.
      - Which of your holes is for opinions?
    replies:
      - to: ["Why seven arms?", "Where are your eyes?"]
        says: I had eight, but one is doing a year abroad. The eyes are wherever it is interesting.
      - to: ["What are you writing down?", "What is in your notes?"]
        says: That you asked what is in my notes. It is going to be a very good chapter.
      - to: ["It's how do you do.", "That's nearly the greeting."]
        says: And nobody says how! I love it. I have put it under Mysteries.
      - to: ["What did you learn about queues?", "What will you study next?"]
        says: You stand behind someone and hate them gently. Next term is Apologising to Furniture.
      - to: ["Why do you want an elbow?", "Elbows aren't so wonderful."]
        says: To bend in only one place! You must feel so decided.
      - to: ["Do you mean bones?", "What stones?"]
        says: Yes! And you never take them out to look. I could not bear the suspense.
      - to: ["What did you buy at the jumble sale?", "Did you like the jumble sale?"]
        says: This scarf, and a lid. I was also sold, briefly.
      - to: ["Opinions come out of the mouth.", "Which hole do you think?"]
        says: The same as for soup? Oh, that explains a great deal.
    knack: agility
    offers: I have great agility, and go through anything wider than my eye. May I come, for the marks?
    joins: A field trip! I will bring all my arms.
    balks: My host family said to say I have a headache.
    afterwards: $name got a distinction for the essay, in which you appear as a typical human.

  - role: cabin steward
    called: Mr $family
    aliases: [steward]
    pronoun: he
    voice: dutiful
    persona: A liner steward who has soothed passengers through two wrecks, and announces everything.
    description: Silver-haired and beautifully pressed, with a smile rated for vacuum.
    presence: $name stands with his hands folded, indicating the exits with his eyes.
    traits: [a hot towel from nowhere, soft shoes, perfect balance]
    greeting: Welcome aboard, so to speak. We do apologise for the surroundings.
    account: Twenty-six years in first class, and nineteen days in a lifeboat. I kept up the same service.
    wish: I should like somebody to bring me a small drink, unasked.
    chat:
      - We are experiencing a slight delay.
      - People will bear anything if there's a biscuit.
      - Do keep your belongings with you.
    replies:
      - to: ["Do you always smile?", "You are very well pressed."]
        says: It was fitted in training. I am often quite sad behind it, and it makes no difference.
      - to: ["Where are the exits?", "Why are you looking at the exits?"]
        says: Here, here and, in a real emergency, there. The nearest may be behind you.
      - to: ["What's wrong with the surroundings?", "No need to apologise."]
        says: They are not what we would wish. We apologise also for the apology.
      - to: ["What happened in the lifeboat?", "Nineteen days in a lifeboat?"]
        says: Eleven passengers and one tin of peaches. I offered a choice of peach.
      - to: ["Can I get you a drink?", "What would you like to drink?"]
        says: How kind. But now I have asked, you see. We shall have to wait until I've forgotten.
      - to: ["How long is the delay?", "What is the delay?"]
        says: We are waiting for further information. I have found that this covers most of life.
      - to: ["Have you got a biscuit?", "Do biscuits really help?"]
        says: I have one left. I showed it round on the twelfth day, and it got us to the nineteenth.
      - to: ["I have my belongings.", "Why keep my belongings with me?"]
        says: Unattended articles may be removed. I gather that is rather the idea this evening.
    knack: charm
    offers: I am told that I have charm. It is only attention, but it gets people back to their seats. May I assist?
    joins: We will now be departing.
    balks: I regret that service is not available on this route.
    afterwards: $name booked a passage in first class, and was found on the second day helping with the trays.

  - role: pedlar
    called: Ma $family
    aliases: [peddler, saleswoman]
    pronoun: she
    voice: genial
    persona: Sells umbrellas in places that have no weather, and loves everyone she has ever sold to.
    description: Seventy, rouged and tireless, with a sample case on a little wheel.
    presence: $name is looking about for someone to be pleased to see.
    traits: [jingling bangles, everybody's birthdays, a foot made for doorways]
    greeting: Now there's a face I'd give a discount to. Hello, my duck.
    account: I travel in umbrellas. Eleven airless moons, and never a complaint of a leak.
    wish: I'd like to see one used.
    chat: [I've had four husbands on approval., No is only a kind of hello., You'd suit a green one.]
    replies:
      - to: ["What is in your case?", "Show me your samples."]
        says: Gents', ladies' and a golfing. Don't open one in here, it's unlucky and it sets off the alarms.
      - to: ["Who are you looking for?", "Are you pleased to see me?"]
        says: Thrilled, my duck. I was thrilled before you came, I only needed somewhere to put it.
      - to: ["What discount do I get?", "Why my face?"]
        says: Ten per cent, for the cheekbones. I put it on first, mind.
      - to: ["Who buys umbrellas on an airless moon?", "It doesn't rain out here."]
        says: Everyone, by the time I've done. It's not the rain they want, it's being ready.
      - to: ["Has nobody ever used one?", "Have you never seen rain?"]
        says: A man in a sprinkler test, once, but he'd left it at home. I could have cried.
      - to: ["What happened to your husbands?", "Four husbands?"]
        says: All returned in good condition. One I'd have kept, but he'd been discontinued.
      - to: ["No, thank you.", "Don't you take no for an answer?"]
        says: And hello to you, my duck.
      - to: ["Why a green one?", "I don't need an umbrella."]
        says: It'd bring out your eyes. You'd look like somebody with a garden.
    knack: charm
    offers: You want a bit of charm on your side, duck. I've talked a customs computer into a parasol.
    joins: Lovely. I'll just bring the case.
    balks: I wouldn't sell that to my worst enemy, and she's a regular.
    afterwards: $name was at last caught in a shower, and stood in it with her whole stock rolled.
