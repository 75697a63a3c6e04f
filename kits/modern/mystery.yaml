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
      - to: ["Did you sleep in your car?", "What form is loading?"]
        says: In a lay-by, partly. It's the one for reporting that the forms don't load.
      - to: ["It's simple.", "It isn't simple."]
        says: Thank you. Either way, it's nice to be told something.
      - to: ["Is it just you?", "When is your colleague back?"]
        says: March. It's twins. He sends pictures, and looks better rested than I do.
      - to: ["When did you last get eight hours?", "Why can't you sleep?"]
        says: 2016. I had my gall bladder out. I still think about it.
      - to: ["Where is forensics?", "Why a week on Thursday?"]
        says: They've been sold. It's a firm that mostly does yoghurt.
      - to: ["Why were you reorganised?", "What changed?"]
        says: I've been a Unit, a Hub and a Pathway. Same chair.
      - to: ["What wall?", "Why do you want a wall?"]
        says: With photos and red string. We hot-desk. I'd have to take it down at five.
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
      - to: ["That vest is too big.", "Can you breathe in that?"]
        says: It goes up when I sit down. I did a whole interview from inside.
      - to: ["Is your radio working?", "Who are you whispering to?"]
        says: Control. I think so. It did say something about a pizza.
      - to: ["I'll stay here.", "Do I have to stay?"]
        says: Oh, brilliant. You're the first one.
      - to: ["What have you covered so far?", "Is this your first murder?"]
        says: Nothing like this. Bicycles, diversity and standing. I was quite good at standing.
      - to: ["Is a sergeant coming?", "Where is your sergeant?"]
        says: They said that one's been allocated. I don't think it's the same as coming.
      - to: ["What was in the module?", "Did you pass the module?"]
        says: You click on the things that are wrong in a kitchen. I got the knife second go.
      - to: ["The tape is upside down.", "Why does your nan think that?"]
        says: Oh, no. Does it still count? She'd only worry; she thinks traffic's indoors.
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
      - to: ["Which is your camera side?", "Are there cameras coming?"]
        says: This one. It conveys grave concern. The other is for floods.
      - to: ["What are you rehearsing?", "What will you say on the steps?"]
        says: That our thoughts are with the family. I like to have them there in good time.
      - to: ["What does strategic mean?", "Are you in charge?"]
        says: That I am not to be told any details.
      - to: ["Who does the investigating?", "I don't feel reassured."]
        says: You do, I understand. And that will come; it is a rolling programme.
      - to: ["Which boards?", "Do you expect a knighthood?"]
        says: Security firms, and perhaps an opera. One does not expect. One keeps the date free.
      - to: ["Is crime really down?", "What do you mean, as a word?"]
        says: We now say harm events. There has been no crime since April.
      - to: ["What optics?", "Are you worried how it looks?"]
        says: A large house, a well-known name, and myself seen to have been fond of the canapés.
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
      - to: ["What's in the bag?", "What are you labelling?"]
        says: Fluff. It's probably fluff. But it's now fluff number nine.
      - to: ["I won't touch anything.", "Don't touch what?"]
        says: That. Or that. Put your hands in your armpits, it's what I tell students.
      - to: ["What about why?", "What does a coroner do?"]
        says: Why's not on the form. I've my own ideas, and I take them home.
      - to: ["Do you get many young ones?", "That must be hard."]
        says: Motorbikes, and exam time. This one at least had had a go.
      - to: ["Do all livers look the same?", "Can you tell the rich from the poor?"]
        says: Better teeth. After that it's all the same drink.
      - to: ["What do you say to them?", "Do you talk to the dead?"]
        says: What I'm going to do next, and that it's a bit cold.
      - to: ["Why don't you eat jam?", "What's wrong with jam?"]
        says: I'd rather you went on enjoying it.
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
      - to: ["Are those handcuffs?", "Nice cardigan."]
        says: Somewhere. I used them on a gate once. The cardigan does most of the work.
      - to: ["How does everybody take it?", "Milk, no sugar."]
        says: I'll not forget. I can't do names, but I could do you the tea for every murder since 1998.
      - to: ["I haven't had anything hot.", "I'm fine, thanks."]
        says: That's shock. Or it's being polite. Toast's good for both.
      - to: ["What does family liaison do?", "Why three weeks?"]
        says: I'm there when they think of something at two in the morning. After three weeks they want the chair back.
      - to: ["Do you never bring good news?", "What good news would you bring?"]
        says: I found a tortoise once. She saw the uniform and fainted before I could get it out.
      - to: ["What's wrong with a boiling tap?", "Why do you need a kettle?"]
        says: It's the three minutes with your back turned. That's when they tell you.
      - to: ["Why let a silence run?", "Are biscuits evidence?"]
        says: Somebody always fills it. And no; the guilty eat just as many, I've counted.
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
      - to: ["Where does the money go?", "What money are you following?"]
        says: Jersey, Delaware, a boat, Jersey. It's just gone behind a foundation.
      - to: ["Nobody pays me.", "Why do you want to know who pays me?"]
        says: Everybody says that. It's usually an aunt, or Cyprus.
      - to: ["One day off what?", "What were you investigating?"]
        says: An arrest. I'd booked the van. I'd bought a jacket.
      - to: ["Don't companies have people in?", "What is in the companies?"]
        says: Other companies. I opened nineteen once, and the last one owned the first.
      - to: ["Why eleven subsidiaries?", "What are the subsidiaries for?"]
        says: One to earn it, one to owe it, and nine to be in the way.
      - to: ["Can you read shredded paper?", "Why does shredding make it longer?"]
        says: I've a man with a glue stick. And it shows us which ones to read.
      - to: ["Why do you love receipts?", "What can a receipt tell you?"]
        says: People will hide forty million and then claim for the sandwich.
    brief: I can arrest, but I only know how to question spreadsheets. Do the people.
    unconvinced: There are entries missing. Go again.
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
