officers:
  - role: inspector
    aliases: [detective]
    called: Inspector $family
    pronoun: she
    voice: weary
    persona: A detective with forty open cases and a dying laptop.
    traits: [a creased mac, a vending-machine tea, grey roots]
    description: She has slept in a car recently, and it was not parked well.
    presence: $name is waiting for a form to load.
    greeting: Tell me it's simple. Lie if you like.
    account: Major Crimes. There's me, and a man on paternity leave.
    wish: Eight hours, in a row.
    chat: [Forensics can do a week on Thursday., I've been reorganised five times., On television they get a wall.]
    replies:
      - to: [You look tired, "When did you sleep?", "Is the form loading?"]
        says: It's timed out. I know how it feels.
    brief: They've all got lawyers for talking to me. Nobody's got one for talking to you.
    unconvinced: The prosecutors would send that back without opening it.
    arrests: $name cautions $accused from memory, eyes shut, and asks whether anyone has a car.

  - role: constable
    called: PC $family
    pronoun: he
    voice: timid
    persona: A probationer who was sent about the noise.
    traits: [a large stab vest, a blinking camera, a new notebook]
    description: Twenty-two, and sunk in his stab vest like a tortoise.
    presence: $name is whispering to a radio that does not answer.
    greeting: Could everyone, um. Could you stay there?
    account: I'm in my ninth week. We do murder in the eleventh.
    wish: For a sergeant to come.
    chat: [I've done the online module., "Is this tape the right way up?", My nan thinks I'm in traffic.]
    replies:
      - to: ["Is your camera on?", "Does the radio work?", "Is backup coming?"]
        says: I think so. It's been flashing since Monday.
    brief: They keep handing me their coats. Would you ask them things? You've got the voice.
    unconvinced: I don't think that's enough. Sorry. Is it?
    arrests: $name arrests $accused, gets every word right, and has to sit down.

  - role: superintendent
    called: Superintendent $family
    pronoun: he
    voice: lofty
    persona: A senior officer who has dined here, and would like to again.
    traits: [silver braid, a media voice, clean gloves]
    description: Tall and silver, with a side that he offers to cameras.
    presence: $name is rehearsing a few words for the steps.
    greeting: I am across this, at a strategic level.
    account: I do not investigate, as such. I reassure.
    wish: A knighthood, and then some boards.
    chat: ["Crime is down, as a word.", "I knew $master socially, a very little.", One must think of the optics.]
    replies:
      - to: ["Have you been here before?", "What is the braid for?", "Did you dine here?"]
        says: Twice. It is all in the register, or will be.
    brief: I have accepted hospitality from everyone present. The questions had better come from you.
    unconvinced: I could not possibly say that on the steps.
    arrests: $name takes $accused by the elbow, and walks slowly, in case of photographers.

  - role: coroner
    called: Dr $family
    pronoun: she
    voice: plain
    persona: A coroner who speaks for the dead in short words.
    traits: [a paper suit, cropped hair, steady hands]
    description: Sixty, in a paper suit with the hood down.
    presence: $name is labelling a small bag.
    greeting: Don't touch that. Hello.
    account: I find out who, when, where and how.
    wish: Fewer young ones.
    chat: [Rich livers look the same., I talk to them. It's manners., I never eat jam.]
    replies:
      - to: ["Why the paper suit?", "What is in the bag?", "What are you labelling?"]
        says: Everything that isn't me goes in a bag. The suit's so I can tell.
    brief: I'm good with the dead. The living go quiet on me. You try them.
    unconvinced: That's a guess. Bring me a finding.
    arrests: $name tells $accused what happened, in order, and $accused goes to wait by the gate.

  - role: liaison officer
    aliases: [liaison]
    called: Sergeant $family
    pronoun: he
    voice: genial
    persona: A family liaison officer who hears everything while making tea.
    traits: [a cardigan, a box of tissues, spare teabags]
    description: A round man in a cardigan, with handcuffs somewhere under it.
    presence: $name is remembering how everybody takes it.
    greeting: Now then. Have you had anything hot?
    account: Family liaison. I put the kettle on and stay three weeks.
    wish: To knock on a door with good news.
    chat:
      - This house has a tap that boils. Takes all the comfort out.
      - Biscuits are evidence of nothing.
      - Let a silence run.
    replies:
      - to: ["Is there any tea?", "Are you really police?", Nice cardigan]
        says: Twenty-six years in, and I bring my own bags. Sugar?
    brief: I've to be everybody's friend, see. You can afford to be nosy.
    unconvinced: Ah, no. I'd not spoil anyone's day on that.
    arrests: $name takes the cup gently from $accused, and finds the handcuffs.

  - role: fraud investigator
    aliases: [investigator]
    called: Ms $family
    pronoun: she
    voice: brisk
    persona: A financial investigator who came with a warrant for something else.
    traits: [archive boxes, a highlighter, quick eyes]
    description: Small and quick, with yellow highlighter on her chin.
    presence: $name is following some money.
    greeting: Name, and who pays you?
    account: Serious Fraud. Six years on $master, and I was one day off.
    wish: A company with a person in it.
    chat: [Nobody needs eleven subsidiaries., Shredders only make it longer., I love a receipt.]
    replies:
      - to: [You have ink on your chin, "Why the highlighter?", "What is in the boxes?"]
        says: Ninety thousand pages. Some of it gets on you.
    brief: I can arrest, but I only know how to question spreadsheets. Do the people.
    unconvinced: It doesn't reconcile. Go again.
    arrests: $name arrests $accused, and writes out a receipt.

weapons:
  - name: kettlebell
    aliases: [weight]
    description: Twelve kilos, in a calming shade of green.
    wound: One swung blow, from something round and very heavy.
    gap:
      name: weight stand
      aliases: [stand]
      description: The sizes go eight, ten, nothing, fourteen.
      presence: A weight stand has a gap in its sequence.
    stained: It is the only one that has ever been washed.

  - name: perspex award
    aliases: [award, trophy]
    description: A clear shard, for Ethical Leadership.
    wound: A deep wedge-shaped dent, with a chip of clear plastic in it.
    gap:
      name: lit niche
      aliases: [niche]
      description: The caption thanks the judges.
      presence: A lit niche is showing off nothing.
    stained: The tip has gone, and ETHICAL has filled in red.

  - name: amethyst cluster
    aliases: [amethyst, crystal]
    description: As big as a cabbage, and said to absorb hostility.
    wound: A cluster of small punctures, glinting purple.
    gap:
      name: velvet plinth
      aliases: [plinth]
      description: A card says that the stone must not be moved while charging.
      presence: A velvet plinth holds a dent and some purple grit.
    stained: Several points are freshly broken.

  - name: sushi knife
    aliases: [knife]
    description: Folded two hundred times by a master, and used for limes.
    wound: A single cut, of wonderful neatness.
    gap:
      name: magnetic strip
      aliases: [strip]
      description: Five blades in order of length. The longest was sixth.
      presence: A magnetic strip has a long vacancy.
    stained: It has been put away wet, which its owner would never allow.

  - name: charging lead
    aliases: [lead, cord]
    description: Three metres, braided, and guaranteed not to fray.
    wound: A thin line round the throat, with a braided pattern.
    gap:
      name: orphaned plug
      aliases: [plug]
      description: Labelled DO NOT BORROW.
      presence: An orphaned plug sits in a socket, feeding nothing.
    stained: It has been stretched a good deal longer than sold.

  - name: camera tripod
    aliases: [tripod]
    description: Carbon fibre, with a steel head.
    wound: Three bruises in a neat triangle, and a fourth that mattered.
    gap:
      name: ring light
      aliases: [halo]
      description: Three dents in the floor show what it stood beside.
      presence: A ring light shines on the place where a camera stood.
    stained: One leg will no longer fold.

  - name: steel flask
    aliases: [flask]
    description: Two litres, marked with encouragements by the hour.
    wound: A curved dent, and the hair round it is wet with cucumber water.
    gap:
      name: hydration station
      aliases: [station]
      description: One wet ring, the width of a drainpipe.
      presence: A hydration station is short of its largest vessel.
    stained: It is stove in at KEEP GOING.

  - name: padel racket
    aliases: [racket]
    description: Solid, perforated and bought in a craze.
    wound: A flat blow, which has left a pattern of round spots.
    gap:
      name: racket press
      aliases: [press]
      description: Moulded for two, and holding one.
      presence: A racket press hangs half empty.
    stained: Somebody has cleaned the face and forgotten the holes.

  - name: salt lamp
    aliases: [salt]
    description: A pink boulder with a flex.
    wound: A rough, broad injury, crusted with something pink that the damp is melting.
    gap:
      name: wooden base
      aliases: [base]
      description: A briny ring surrounds a bare bulb.
      presence: A wooden base is glowing by itself.
    stained: One side has been rinsed, and is much smaller.

  - name: coffee tamper
    aliases: [tamper]
    description: A pound of steel, machined to a hundredth of a millimetre.
    wound: A perfect circle on the temple, dusted with brown grounds.
    gap:
      name: rubber mat
      aliases: [mat]
      description: It has a round socket, fifty-eight millimetres across.
      presence: A barista's rubber mat has lost its centrepiece.
    stained: There is more on it than coffee.

timepieces:
  - name: fitness watch
    aliases: [watch]
    description: Still buckled on the habit of encouragement.
    tells: Its graph of $master's pulse ends at $hour, with a badge for resting.

  - name: cracked phone
    aliases: [phone]
    description: Locked, with a splintered face.
    tells: The screen says that a hard fall was detected at $hour, and asks if everything is all right.

  - name: voice recorder
    aliases: [recorder]
    description: For capturing thoughts. It is in two pieces.
    tells: The last memo begins with $master saying oh, it's you, and is cut off at $hour.

  - name: wireless earbud
    aliases: [earbud]
    description: It has rolled a little way off.
    tells: Its case reports that a guided meditation was paused at $hour, when it left the ear.

  - name: Swiss chronograph
    aliases: [chronograph]
    description: Proof against three hundred metres of water, though not the floor.
    tells: The hands were stopped at $hour, and it has lost a third of its value.

  - name: posture tracker
    aliases: [tracker]
    description: A lozenge worn between the shoulders.
    tells: It has been reporting a severe slouch, without a break, since $hour.
