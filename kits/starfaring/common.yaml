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
    knack: charm
    offers: You want a bit of charm on your side, duck. I've talked a customs computer into a parasol.
    joins: Lovely. I'll just bring the case.
    balks: I wouldn't sell that to my worst enemy, and she's a regular.
    afterwards: $name was at last caught in a shower, and stood in it with her whole stock rolled.
