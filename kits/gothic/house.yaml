sites:
  - name: Harrowmere
    what: a decaying manor
    suits: [A murder in a crumbling manor., An old family lives under a curse., Rob a haunted house on the moors.]
    arrival: >-
      The carrier sets you down a mile short of Harrowmere, and crosses himself with the fare. The house stands with its
      feet in a lake, and has been going in by inches since the Restoration.
    sealed: The lake came over the drive at dusk, and did not go back until morning.
    approach:
      name: Sunken Drive
      aliases: [drive]
      description: >-
        Moss has closed over the ruts. A stone griffin has come down from its pillar, and lies looking at the sky.
      details:
        moss, ruts: Nothing on wheels has troubled them lately.
        pillar: It seems relieved.
        sky: Low, and getting lower.
      sound: Water, lapping where there used to be lawn.
      smell: Pondweed.
      traits: [leaning elms, one lit window, a crack from roof to ground]
      spot:
        name: stone griffin
        aliases: [griffin]
        where: in the beak of the stone griffin
        description: Its beak is open, and would take a hand.
      curio:
        name: stone claw
        aliases: [claw]
        description: It broke off still gripping.
      zone: outside
      at: on the drive
      doing: measuring how far the lake had risen
      noise: boots squelching through moss
      trace:
        name: duckweed
        worn: duckweed drying on one boot
        source: Every puddle is green with duckweed, which clings.
    hall:
      name: Hatchment Hall
      aliases: [hall]
      description: >-
        The arms of each dead owner hang here on a black board, and there is room for one more. A porter's chair turns
        its hood to the draught.
      details:
        arms, board: The motto is WE REMAIN.
        hood: Split leather.
        draught: It is older than the present family.
      sound: Boards knocking gently on the wall.
      smell: Wet wool.
      traits: [buckets set out, a sloping floor, heraldry gone to mildew]
      spot:
        name: porter's chair
        aliases: [chair]
        where: under the cushion of the porter's chair
        description: The cushion has a dent, and a lump.
      curio:
        name: visiting card
        aliases: [card]
        description: Left in 1822 by a caller who is not known to have gone.
      zone: public
      at: in the hatchment hall
      doing: studying the coats of arms
      noise: a funeral board clattering on its nail
      trace:
        name: flakes of gilt
        worn: flakes of gilt on one shoulder
        source: The boards shed flakes of gilt on all who pass beneath.

  - name: Castle Vorlau
    what: a mountain castle
    suits: [A death in a vampire's castle., A count receives guests in the mountains., Break into a castle on a crag.]
    arrival: >-
      The coach that meets you has no driver that you can see, and makes very good time. Castle Vorlau grows out of its
      crag like a bad tooth, and every window is watching the road.
    sealed: The drawbridge was raised at sunset, and the wolves sat down at the other end.
    approach:
      name: Barbican
      description: >-
        The teeth of a portcullis hang overhead. Beside the way lies a bronze cannon, last fired at something that was
        climbing the wall.
      details:
        teeth, portcullis: Greased recently.
        wall: Sheer, with scratches.
      sound: Wind, a long way down.
      smell: Snow and iron.
      traits: [a drop on either hand, bats leaving for work, no tracks going out]
      spot:
        name: bronze cannon
        aliases: [cannon]
        where: down the bronze cannon
        description: The muzzle would admit an arm.
      curio:
        name: grapeshot
        description: One ball, cast from a teaspoon.
      zone: outside
      at: in the barbican
      doing: looking over the precipice
      noise: the portcullis chain rattling
      trace:
        name: black grease
        worn: a gout of black grease on the collar
        source: The portcullis drips black grease on those below.
    hall:
      name: Banner Hall
      aliases: [hall]
      description: >-
        Captured banners hang so rotten that both sides would now disown them. A suit of armour stands where you had not
        noticed it before.
      details:
        banners: A two-headed something, on a field of holes.
      sound: Your own steps, arriving late.
      smell: Cold ash.
      traits: [no mirrors, a table for eighty, shadows with seniority]
      spot:
        name: black armour
        aliases: [armour, suit]
        where: inside the black armour
        description: The visor lifts. You would have to put your fingers in.
      curio:
        name: spur
        description: The rowel is still turning.
      zone: public
      at: in the banner hall
      doing: trying to make out the banners
      noise: a visor clanging shut
      trace:
        name: crimson threads
        worn: some crimson threads in the hair
        source: Crimson threads sift down from the banners without cease.

  - name: the Silberhorn Sanatorium
    what: a sanatorium
    suits: [A murder in a sanatorium., Patients are snowed in at a clinic., Steal from a doctor in the Alps.]
    arrival: >-
      The Silberhorn Sanatorium was a prince's house until he coughed. You are brought up by the front road; there is
      another at the back, for patients who are said to have gone home.
    sealed: An avalanche took the road at teatime, and nobody was allowed to be excited by it.
    approach:
      name: Cure Terrace
      aliases: [terrace]
      description: Cane couches face the view in a row, some with the name rubbed off. A rug locker stands at the end.
      details:
        couches, name, row: The best places go by seniority, and come up often.
        view: Prescribed, for six hours daily.
      sound: A cough, passed along like a plate.
      smell: Thin, expensive air.
      traits: [glittering peaks, numbered blankets, jackdaws waiting]
      spot:
        name: rug locker
        aliases: [locker]
        where: in the rug locker
        description: It is deep, and stuffed with camel hair.
      curio:
        name: thermometer
        description: It has been shaken down by an optimist.
      zone: outside
      at: on the cure terrace
      doing: taking the air on a couch
      noise: a cane couch creaking
      trace:
        name: camel hair
        worn: camel hair all down one side
        source: The rugs leave camel hair on everybody.
    hall:
      name: Weighing Hall
      aliases: [hall]
      description: >-
        Arrivals are weighed here, under a ceiling of fat cherubs. The weighing chair is upholstered in red, so as not
        to show anything.
      details:
        ceiling, cherubs: They are thought to set an example.
        arrivals: Each is written down to the ounce.
        shoes, floor: Shoes are taken off for the weighing, and searched for shot.
      sound: A poise sliding along a beam.
      smell: Carbolic and hothouse lilies.
      traits: [rubber wheels, lowered voices, a notice forbidding gloom]
      spot:
        name: weighing chair
        aliases: [chair]
        where: under the weighing chair
        description: The works are boxed in, behind a flap.
      curio:
        name: ounce weight
        aliases: [weight]
        description: Patients borrow it on Fridays.
      zone: public
      at: in the weighing hall
      doing: weighing myself
      noise: brass weights clinking
      trace:
        name: carbolic powder
        worn: pink carbolic powder on the shoes
        source: The floor is strewn with carbolic powder, which gets on the shoes.

  - name: Saint Osyth's Retreat
    what: a private asylum
    suits: [A death in a lunatic asylum., Somebody sane is locked in a madhouse., Break into an asylum at night.]
    arrival: >-
      Saint Osyth's Retreat is a gentleman's residence in every respect but the window catches. The lodge keeper counts
      you as you go in, and asks if you are expected to come out.
    sealed: The gates were locked at six, and the roll was called twice and came out right.
    approach:
      name: Airing Court
      aliases: [court]
      description: >-
        A path goes round in a ring, worn a foot deep. In the middle is a dovecote, from which the doves are free to go.
      details:
        path, ring: Clockwise, except on Sundays.
        doves: They stay, and it is noted in their case papers.
        walkers: You can tell from the ruts which of them thought that he was a horse.
      sound: Someone laughing, a long way up.
      smell: Trodden camomile.
      traits: [high walls, cheerful bedding plants, glass along the coping]
      spot:
        name: dovecote
        where: inside the dovecote
        description: The lowest hole is within reach.
      curio:
        name: paper crown
        aliases: [crown]
        description: Its owner has abdicated.
      zone: outside
      at: in the airing court
      doing: walking round and round
      noise: doves clattering up in alarm
      trace:
        name: dove down
        worn: a wisp of dove down on the sleeve
        source: Dove down floats about, and settles on walkers.
    hall:
      name: Committal Hall
      aliases: [hall]
      description: >-
        The walls are quilted in a tasteful stripe. Relations sign things at a high desk, and leave without taking tea.
      details:
        walls, stripe: Soft to the height of a tall man.
        relations: They have worn the mat thin, going out.
        quilting: It has been picked at, by someone with years to spare.
      sound: Nothing, with the edges taken off.
      smell: Boiled milk.
      traits: [rounded corners, improving texts, handles on one side only]
      spot:
        name: high desk
        aliases: [desk]
        where: inside the high desk
        description: The lid is not quite down.
      curio:
        name: blunt quill
        aliases: [quill]
        description: Two signatures are all it takes.
      zone: public
      at: in the committal hall
      doing: reading the admissions
      noise: a desk lid banging
      trace:
        name: flock stuffing
        worn: a tuft of flock stuffing at the elbow
        source: The quilting has split, and flock stuffing catches on passers-by.

  - name: Lazar House
    what: an old mansion beside a city cemetery
    suits:
      - A murder by gaslight in a foggy city.
      - Body snatchers call at an anatomist's mansion.
      - A mesmerist holds a séance in town.
    arrival: >-
      Lazar House had open country round it once, until the city needed somewhere to put its dead. Your cab feels its
      way there through the fog, along two miles of railings.
    sealed: The fog was so thick that the only man who tried to leave came in again, thinking it was his own house.
    approach:
      name: Cemetery Crescent
      aliases: [crescent]
      description: >-
        One gas lamp lights a yard of fog. A marble angel, delivered to the wrong address, waits on the pavement.
      details:
        gas lamp, lamp: The lighter does it at a run.
        fog: Yellow, with a grain.
        pavement, address: The neighbours are all on the other side of it.
      sound: A spade, somewhere, being careful.
      smell: Coal smoke and wreaths.
      traits: [dripping railings, a cab with no fare, quiet neighbours]
      spot:
        name: marble angel
        aliases: [angel]
        where: behind the wings of the marble angel
        description: There is still packing straw between the wings.
      curio:
        name: wax lily
        aliases: [lily]
        description: It has blown over from somebody's mother.
      zone: outside
      at: out in the crescent
      doing: looking for a cab
      noise: somebody calling for a cab
      trace:
        name: fog smuts
        worn: fog smuts round the nostrils
        source: A minute here leaves fog smuts on any face.
    hall:
      name: Gaslit Vestibule
      aliases: [vestibule, hall]
      description: >-
        The tiles are laid to a drain, which is unusual in a front hall. An umbrella stand holds several things, of
        which one is an umbrella.
      details:
        tiles, drain: Sluiced twice a day.
        umbrella: Black, and never claimed.
        hem: Ladies are advised to lift theirs, and not to ask.
      sound: Gas, singing in the pipe.
      smell: Chloride and wet coats.
      traits: [greenish light, a wide door, a mat that says SALVE]
      spot:
        name: umbrella stand
        aliases: [stand]
        where: in the umbrella stand
        description: It goes down further than it needs to.
      curio:
        name: hat brush
        aliases: [brush]
        description: Full of clay.
      zone: public
      at: in the vestibule
      doing: turning up the gas
      noise: a gas jet popping
      trace:
        name: bleach spots
        worn: a sprinkle of bleach spots at the hem
        source: The wet tiles leave bleach spots on any hem.

  - name: Skerrow Keep
    what: a tower house on a tidal rock
    suits:
      - A murder in a house cut off by the tide.
      - A storm traps guests on a lonely island.
      - Rob a wrecker's mansion on the cliffs.
    arrival: >-
      You cross to Skerrow Keep at a trot, with the sea closing behind you like a shop. The family built it out of
      wrecks, and kept a lamp in the window to make sure of supplies.
    sealed: The tide covered the causeway at dusk, and the gale held it there.
    approach:
      name: Causeway Steps
      aliases: [causeway]
      description: >-
        The stair comes up out of the sea, and so at times do other things. A ship's figurehead has been stood here to
        greet them.
      details:
        stair, sea: The bottom nine belong to the water.
      sound: Shingle, being dragged off and brought back.
      smell: Kelp.
      traits: [flying foam, a rusted ring, seals with familiar faces]
      spot:
        name: figurehead
        where: behind the figurehead
        description: Her back is hollow.
      curio:
        name: cork float
        aliases: [float]
        description: It was the only survivor.
      zone: outside
      at: on the causeway steps
      doing: watching the tide
      noise: somebody slithering on wet weed
      trace:
        name: salt rime
        worn: salt rime in the eyebrows
        source: The spray dries to salt rime on whoever stands here.
    hall:
      name: Wreck Hall
      aliases: [hall]
      description: >-
        Every beam has a ship's name on it. Callers leave their hats on a sea chest, whose owner did not call.
      details:
        beam, name: The Good Intent holds up the ceiling.
        hats, callers: Several have been in the water.
      sound: Timbers, working as if still at sea.
      smell: Tar.
      traits: [unmatched splendours, wet footprints, a lamp that swings]
      spot:
        name: sea chest
        aliases: [chest]
        where: in the sea chest
        description: The hasp was forced long ago.
      curio:
        name: false beacon
        aliases: [beacon]
        description: A small tin lamp, made to hang on a donkey. It has no wick now.
      zone: public
      at: in the wreck hall
      doing: reading the names on the beams
      noise: a chest lid thudding
      trace:
        name: ship's tar
        worn: a smear of ship's tar on the forehead
        source: The low beams sweat ship's tar, and nobody ducks in time.

occasions:
  - name: the reading of the will
    text: It is the night on which $master reads the will aloud, as happens every year, with the alterations.

  - name: the séance
    text: >-
      It is the night of the séance. Everyone at $site has someone whom they hope to hear from, and someone whom they
      hope not to.

  - name: the anniversary of the curse
    text: >-
      It is the night on which the curse falls due. It has not been collected for three generations, and $master gives a
      dinner.

  - name: the mesmeric demonstration
    text: >-
      It is the night of the mesmeric demonstration, at which a volunteer is to be asked what she can see, and for once
      will not be stopped.

  - name: the funeral rehearsal
    text: >-
      It is the night of the rehearsal for the funeral of $master, who does not trust anyone to get it right on the day.

  - name: the All Souls' supper
    text: >-
      It is the night of All Souls, when $site lays places for its dead. The living have been fitted in at the corners.

  - name: the eclipse party
    text: >-
      It is the night of the moon's eclipse, and $master has asked a few people to watch. Two have begged to be locked
      in their rooms.

  - name: the unwrapping
    text: >-
      It is the night on which a mummy is to be unwrapped, with sandwiches. The crate has been at $site a week, and is
      not where it was put.

doors:
  - name: nailed oak door
    aliases: [oak door, door]
    description: The scratches are all on the far side.
    key:
      name: rusty key
      aliases: [key]
      description: As long as a hand, and it leaves the hand red.

  - name: baize door
    aliases: [door]
    description: Green, thick and made for not hearing through.
    key:
      name: ribboned key
      aliases: [key]
      description: The ribbon was black to begin with.

  - name: iron wicket
    aliases: [wicket]
    description: It has a slot at the height of a plate.
    key:
      name: warder's key
      aliases: [key]
      description: Worn bright by a man who enjoyed his work.

  - name: pointed door
    aliases: [door]
    description: Taken from a church, which did not ask for it back.
    key:
      name: trefoil key
      aliases: [key]
      description: The bow is cut like a clover leaf, and is always cold.

  - name: quilted door
    aliases: [door]
    description: Buttoned like a sofa. Some of the buttons have been bitten off.
    key:
      name: square spindle
      aliases: [spindle]
      description: A door handle, kept separately for everyone's peace of mind.

  - name: painted door
    aliases: [door]
    description: It is painted to look like a wall, by someone who had only had walls described.
    key:
      name: bone key
      aliases: [key]
      description: Carved from something about the size of a finger.

  - name: silver grille
    aliases: [grille]
    description: An odd metal to choose, and the bars are very close.
    key:
      name: tarnished key
      aliases: [key]
      description: Not everyone in the house will pick it up.

  - name: scorched door
    aliases: [door]
    description: The fire was forty years ago, and the panels are still warm.
    key:
      name: blackened key
      aliases: [key]
      description: It was found in the ashes, in the lock, on the outside.

masters:
  - role: baronet
    called: Sir $given $family
    pronoun: he
    voice: weary
    persona: The fourteenth of his line, who has waited so long for the family doom that he resents its manners.
    traits: [a quilted gown, long pale hands, acute hearing]
    description: He looks like the last and faintest copy of the portraits.
    presence: $name is listening for something, without much hope.
    greeting: Softly, please. I can hear your hair.
    account: I am the end of a long line. Somebody has to be.
    wish: That it would come, and be done with.
    chat: [We have all died on a Thursday., I can bear only boiled rice and the viola., The crack is wider today.]
    replies:
      - to: ["What are you listening for?", "What is the family doom?", "What do you hear?"]
        says: A knock. My father got his at forty. I am sixty-one, and one begins to feel passed over.
      - to: ["You look like the portraits.", "Are those your ancestors?"]
        says: They had more paint.
      - to: ["Can you really hear my hair?", "I'll speak softly."]
        says: It is growing. I don't say that you do it on purpose.
      - to: ["Have you no heir?", "Why are you the end of the line?"]
        says: It seemed unkind to ask anyone.
      - to: ["What is going to come?", "What do you want to be done with?"]
        says: The Doom. It has never been specified. We have always left a door on the latch.
      - to: ["Why a Thursday?", "Are you afraid of Thursdays?"]
        says: Nobody knows. I find Fridays very flat.
      - to: ["Why only boiled rice?", "Why the viola?"]
        says: They are the two things that do not seem to be getting at one.
      - to: ["What crack?", "Is the house falling down?"]
        says: From the roof to the tarn. I keep my umbrella in it.
    suits: [The last of a cursed family dies., An old baronet is doomed., Rob a decayed aristocrat.]
    known_for: $name had been expecting to die since boyhood. Eleven heirs had meanwhile gone first, of waiting.
    wrong: $name has let the tenants' roofs fall in, on the ground that all is vanity, and has raised their rents.
    corpse: He lies with his head on one side, and the look of a man who has been brought the wrong order.
    hidden:
      fact: $name invented the family doom, to keep anyone from marrying into a sickness that he knew he carried.
      proof:
        name: draft legend
        aliases: [legend]
        description: An ancient prophecy, on paper watermarked twenty years ago.
        text: >-
          Woe to the bride (or groom) of this house. In the margin: More thees. It must frighten them worse than the
          truth, and shame us less.

  - role: countess
    called: Countess $family
    pronoun: she
    voice: lofty
    persona: A famous beauty who has declined to grow older, and does not count the cost to others.
    traits: [enamelled cheeks, a high collar, pale maids]
    description: From ten feet she is twenty-five. Nobody is allowed nearer.
    presence: $name is holding her face perfectly still.
    greeting: That is close enough. You may admire from there.
    account: I am looked at. It is more work than you suppose.
    wish: A glass that would mind its own business.
    chat:
      - I last smiled in 1838, and it had to be repaired.
      - Daylight is for agriculture.
      - Maids do not last as they did.
    replies:
      - to: ["How do you stay so young?", "What is your secret?", "Why can't I come closer?"]
        says: Early nights and young company. The rest is peasants' talk.
      - to: ["Why can't I come nearer?", "You look twenty-five."]
        says: And so I am, from there. Why should either of us want more?
      - to: ["Why do you keep your face still?", "Can you move your face?"]
        says: It takes until four to put on, and is not guaranteed against expression.
      - to: ["I am admiring you.", "You are very beautiful."]
        says: A little more to the left. That side was done today.
      - to: ["Is being looked at hard work?", "Who looks at you?"]
        says: Everyone. One cannot leave off for an instant, or they see something.
      - to: ["What does your mirror say?", "Don't you like mirrors?"]
        says: It has begun to bring up my mother.
      - to: ["What made you smile in 1838?", "How was it repaired?"]
        says: A rival fell into a fountain. A man had to come from Paris.
      - to: ["What happens to your maids?", "Don't you like daylight?"]
        says: >-
          They get pale, and go home. It is the same with mornings: I have no use for them after the first freshness.
    suits: [A countess is said to be a vampire., A great beauty is found dead., Steal from a wicked noblewoman.]
    known_for: $name had been the beauty of three reigns. The villages round about had taken to hiding their daughters.
    wrong: $name has bought the hair and teeth of half the poor girls in the district, and has paid for neither.
    corpse: The enamel has cracked across. Under it is a rather nice old woman, whom nobody ever met.
    hidden:
      fact: The maids whom $name was said to have drained were all sent abroad at her expense, away from brutal homes.
      proof:
        name: steamship account
        aliases: [account]
        description: Thirty-one passages, second class, one way.
        text: >-
          Each girl to have boots and twenty pounds. Let the fathers think I ate her. They will not go looking in Ohio.

  - role: alienist
    aliases: [doctor]
    called: Dr $family
    pronoun: he
    voice: genial
    persona: A mad-doctor of great kindness, who has never yet found anybody sane.
    traits: [callipers, a warm handshake, a soothing tone]
    description: Silver-haired and beaming. While he shakes your hand, he is looking at the shape of your skull.
    presence: $name is nodding encouragingly at nothing.
    greeting: And how are we? No, don't tell me. Denial is so tiring.
    account: I keep a home for those whose families need a rest.
    wish: To get the whole country under one roof.
    chat:
      - Wanting to leave is the commonest symptom.
      - You have a remarkable bump of Trespass.
      - We never say cell. We say nook.
    replies:
      - to: ["Am I mad?", "Why are you looking at my head?", "What are the callipers for?"]
        says: It is very early days, and it's a good sign that you ask. Not a very good sign.
      - to: ["Why are you looking at my skull?", "What does my skull tell you?"]
        says: Only browsing. There is a ridge there that I should love to have under observation.
      - to: ["What are you nodding at?", "There's nobody there."]
        says: And how long have you felt that there was nobody there?
      - to: ["I'm very well.", "I'm not in denial."]
        says: Splendid. They all say that, and it is such a help with the forms.
      - to: ["Who are your patients?", "Why do the families need a rest?"]
        says: Heiresses, mostly, and people who have seen a will.
      - to: ["Is the whole country mad?", "Why under one roof?"]
        says: I have never yet examined anybody and been disappointed.
      - to: ["Does anyone ever leave?", "What if they don't want to leave?"]
        says: That is the second commonest.
      - to: ["What is a bump of Trespass?", "What is a nook like?"]
        says: Just behind the ear. We have a nook that would fit it, six feet by four, and quilted.
    suits: [An asylum doctor is murdered., A physician locks up sane people., Rob the head of a sanatorium.]
    known_for: $name had signed nine hundred certificates of lunacy. He had never been known to sign the other kind.
    wrong: $name has kept sane people confined for years, at so much a quarter from their heirs.
    corpse: He lies with his hands folded and his smile in place, as though this too were only to be expected.
    hidden:
      fact: $name had found the signs of madness in himself, and had written to have every one of his cases reopened.
      proof:
        name: private casebook
        aliases: [casebook]
        description: The last patient is given only an initial.
        text: >-
          Subject is plausible, and cannot tell the sick from the well. Has been so for years. Subject is myself. Have
          asked the Commissioners to see them all again.

  - role: mesmerist
    called: Professor $family
    pronoun: he
    voice: sly
    persona: A magnetiser who has got everything he owns by suggesting it.
    traits: [unblinking eyes, a violet waistcoat, slow hands]
    description: You mean to notice his other features, and find that you have not got past the eyes.
    presence: $name is letting a watch chain swing, as if by accident.
    greeting: You are pleased to meet me. There, isn't that comfortable?
    account: I merely put ideas to people. It is they who sign.
    wish: To be told something that I hadn't arranged.
    chat:
      - You were about to offer me your chair.
      - I have not paid for a meal since Trieste.
      - Do you know how long we have been talking?
    replies:
      - to: ["Are you hypnotising me?", "Why don't you blink?", Stop staring at me]
        says: My dear friend, if I were, you would be thinking that you had asked that of your own accord.
      - to: ["You have remarkable eyes.", "I can't look away."]
        says: There is a nose, I am told. Nobody has ever got so far.
      - to: ["Stop swinging that chain.", "Why is your watch swinging?"]
        says: Is it? Back and forth? How very restful of it.
      - to: ["I'm not pleased to meet you.", "Yes, I am pleased."]
        says: No hurry. It will come on during the evening.
      - to: ["What do people sign?", "What ideas do you put to people?"]
        says: Little things. It occurs to them that I should have a house.
      - to: ["Does nobody surprise you?", "Did you arrange this question?"]
        says: I am afraid so. But you put it charmingly.
      - to: ["I wasn't going to offer you anything.", "What happened in Trieste?"]
        says: A waiter there was deaf, and short-sighted. I have never been so frightened.
      - to: ["How long have we been talking?", "We've only just begun talking."]
        says: That is what I like to hear.
    suits: [A mesmerist is killed., A hypnotist has people in his power., Rob a charlatan.]
    known_for: >-
      $name came to $site to treat a headache, and within the year was left the freehold. Nobody could remember
      disliking him.
    wrong: $name has had widows sign away their all while in a trance.
    corpse: Somebody has tried to close his eyes, and has had to settle for a handkerchief.
    hidden:
      fact: $name had no power at all, and sat up unpaid with the dying, who felt no pain because they believed in him.
      proof:
        name: night diary
        aliases: [diary]
        description: Cheap, and soft with carrying.
        text: >-
          The carter's wife, till five. Made the passes. There is nothing in it, there never was, and she slept like a
          child. What am I to do when one of them notices?

  - role: dowager
    called: Lady $family
    pronoun: she
    voice: gruff
    persona: A widow of forty years' standing, who has made a whole household keep it up.
    traits: [a mountain of crape, an ebony stick, a lock of whisker]
    description: So much crape surrounds her that it takes a moment to find the face. It has already found you.
    presence: $name is mourning, and looking to see who isn't.
    greeting: Is that a coloured stocking?
    account: I am a relict. I do it properly.
    wish: To have a word with him. I had not finished.
    chat: ["His shaving water goes up at seven, as always.", Somebody laughed on Tuesday., Half mourning is for flirts.]
    replies:
      - to: ["Who are you mourning?", "When did your husband die?", "Why all the black?"]
        says: Forty years in March. People said time would heal, and I have not had them here again.
      - to: ["That is a lot of crape.", "Who isn't mourning?"]
        says: Ninety yards. And I have a list.
      - to: ["My stockings aren't coloured.", "What's wrong with coloured stockings?"]
        says: Grey is a colour. It is where it starts.
      - to: ["What is a relict?", "How do you mourn properly?"]
        says: What is left. Blinds down, clocks stopped, and no pudding with a cherry on it.
      - to: ["What hadn't you finished saying?", "What would you say to him?"]
        says: It was about his boots. He went in the middle, and I consider that he did it on purpose.
      - to: ["Why send up shaving water?", "Who uses the shaving water?"]
        says: It comes down with bristles in. I do not enquire.
      - to: ["Who laughed?", "Is laughing forbidden?"]
        says: It was said to be a sneeze. She has been given the benefit of a month's notice.
      - to: ["What is half mourning?", "Will you ever stop mourning?"]
        says: Mauve. I have seen where mauve leads.
    suits: [A tyrannical widow is murdered., An old lady keeps a house in mourning., Steal from a rich recluse.]
    known_for: >-
      $name had the blinds of $site drawn on the day she was widowed. Children had grown up there believing that the sun
      was a lapse of taste.
    wrong: $name has stopped the cost of forty years' mourning out of her servants' wages.
    corpse: She is dressed for it already. Nothing will need to be changed but the position.
    hidden:
      fact: The husband of $name never died. He ran away, and she has secretly kept him and his second family from want.
      proof:
        name: remittance book
        aliases: [book, remittances]
        description: Forty years of quarter days.
        text: >-
          To Mr Smith, Boulogne, fifty pounds. For the eldest girl's chest, ten. He need not know who from. He never
          could manage.

  - role: anatomist
    aliases: [surgeon]
    called: Mr $given $family
    pronoun: he
    voice: brisk
    persona: A great surgeon in a hurry, to whom the living are work that has not come in yet.
    traits: [a stiff apron, turned-back cuffs, a stopwatch]
    description: Small and quick, with beautiful hands. He looks at your neck as if it were a good sentence.
    presence: $name is following somebody's jawline with a pencil.
    greeting: Turn your head. Again. Oh, that's pretty. Have you made a will?
    account: I find out what people have in them.
    wish: One more hour with a really fresh spleen.
    chat:
      - Leg off in twenty-six seconds, and it was the right one.
      - No sign of a soul so far.
      - I never ask the carrier where he's been.
    replies:
      - to: ["Why are you looking at my neck?", "Where do you get the bodies?", "Why do you ask about my will?"]
        says: Science is short of material, and you are walking about in some. No hurry. Well, no great hurry.
      - to: ["You have beautiful hands.", "What are you doing with that pencil?"]
        says: Only dotting where I'd go in. It rubs off.
      - to: ["What is pretty?", "I haven't made a will."]
        says: Your sterno-mastoid. Do put in a line about it. It would be wasted on worms.
      - to: ["What do people have in them?", "What have you found inside people?"]
        says: A thimble, a twin, and in one alderman a second dinner.
      - to: ["Why a spleen?", "What does the spleen do?"]
        says: Nobody knows! It just lies there, being purple. I could weep.
      - to: ["Twenty-six seconds?", "Have you ever taken the wrong leg?"]
        says: Not since I took to chalking them. The assistant's fingers were an extra.
      - to: ["Have you looked for the soul?", "Where would the soul be?"]
        says: Everywhere but the knee. I'm saving the knee.
      - to: ["Where do your bodies come from?", "Who is the carrier?"]
        says: It says Pickled Herring on the box, and I am no judge of fish.
    suits: [An anatomist buys stolen corpses., A scientist tries to raise the dead., Rob a surgeon's collection.]
    known_for: >-
      $name had opened more of the parish than the sexton had ever closed. Carts came to $site at night, and were not
      kept waiting.
    wrong: $name has emptied the paupers' graveyard, and lets the families go on bringing flowers.
    corpse: He has fallen in the attitude of his own Plate IX. He would have found a good deal to point out.
    hidden:
      fact: >-
        $name had traced the childbed fever to surgeons' hands, and was about to ruin himself by saying that his own
        were the worst.
      proof:
        name: unsent lecture
        aliases: [lecture]
        description: Much crossed out, and then written in again.
        text: >-
          Gentlemen, we carry it to them ourselves. I have counted mine, and it is two hundred and six. I beg you to
          wash.

  - role: undertaker
    called: Alderman $family
    pronoun: he
    voice: plain
    persona: A self-made man who rose by burying people, and bought a great house from a customer.
    traits: [a gold tape measure, a professional stoop, new crests]
    description: Square and solemn, with a face that has been lengthened by use.
    presence: $name is running a thumb along the nearest woodwork.
    greeting: Five foot eight. Beg pardon. How do you do?
    account: Began with one handcart and a cholera. Now I've forty black horses.
    wish: To be asked somewhere by the front door, and not about a measurement.
    chat: [There's no slack season., Plumes are where the money is., Nobody ever brought one back.]
    replies:
      - to: ["How did you know my height?", "Are you measuring me?", "What is the tape for?"]
        says: It's only habit. You'd go in a stock size, which is a saving.
      - to: ["Why the long face?", "What do you think of the woodwork?"]
        says: It was round when I started. And that's deal, stained. I'd not be seen dead in it.
      - to: ["How do you do?", "I'm not five foot eight."]
        says: You will be. People relax.
      - to: ["How did the cholera help?", "Why forty horses?"]
        says: It was a wonderful summer. The horses are dyed, bar six.
      - to: ["Do you always use the back door?", "Does nobody invite you?"]
        says: I went to a dance once. The host's mother took to her bed.
      - to: ["Is there really no slack season?", "When are you busiest?"]
        says: February for the old and August for the young. Christmas for the rich.
      - to: ["Why plumes?", "What do plumes cost?"]
        says: A guinea a nod. It's been the same ostrich since 1841.
      - to: ["Has nobody complained?", "Do you give refunds?"]
        says: It's the one trade where the customer's never there when you're paid.
    suits: [A rich undertaker is killed., A man makes a fortune from funerals., Rob a swindling businessman.]
    known_for: >-
      $name had buried everybody who was anybody, and most who were not. He took $site in settlement of an account.
    wrong: $name has sold the same oak coffin four hundred times, by means of a hinged bottom.
    corpse: He lies crooked, with his mouth open. Any of his apprentices would have been dismissed for it.
    hidden:
      fact: $name has buried every pauper child in the county for nothing, by night, with the best horses.
      proof:
        name: stable daybook
        aliases: [daybook]
        description: It accounts for the horses being tired.
        text: >-
          Two a.m., the workhouse, a girl, three. White plumes, glass coach, walked in front myself. No charge. Not to
          get about.

  - role: philanthropist
    aliases: [benefactress]
    called: Mrs $given $family
    pronoun: she
    voice: dutiful
    persona: A writer of tracts about dying children, who keeps an orphanage to draw from.
    traits: [grey silk, a bag of tracts, a damp eye]
    description: Her expression is of one who has just forgiven you.
    presence: $name is looking about for someone less fortunate.
    greeting: Have you considered that you might be taken tonight? Do have a leaflet.
    account: I wrote Little Jabez Goes Home. It has been the end of eleven editions.
    wish: To be of use, whether it is wanted or not.
    chat:
      - Gruel leaves the mind so clear.
      - A rosy child is seldom thoughtful.
      - I never think of myself. It has been remarked on.
    replies:
      - to: ["What is in the leaflet?", "What do you write?", "May I have a tract?"]
        says: It is about a boy who whistled. I will not spoil the ending, but there is a mill race.
      - to: ["What have you forgiven me for?", "I haven't done anything."]
        says: It does not matter what. I like to be beforehand.
      - to: ["Am I less fortunate?", "Who are you looking for?"]
        says: I had a widow with six, but she has come into some money. It is very disheartening.
      - to: ["Taken where?", "I don't want a leaflet."]
        says: That is just what the boy said, on page two.
      - to: ["Who is Little Jabez?", "What happens to Little Jabez?"]
        says: He is four, and has a spine. He takes ninety pages to go, and corrects his father's language to the last.
      - to: ["Do people want your help?", "What if it isn't wanted?"]
        says: Then it is all the more needed. I have had to break a window to get soup in.
      - to: ["Do you eat gruel?", "Why gruel?"]
        says: I taste it, on Founder's Day. My doctor insists on partridge.
      - to: ["What's wrong with rosy children?", "Do you never think of yourself?"]
        says: They run about, and do not dwell. As for me, there is a chapter on my selflessness in my memoirs.
    suits: [A pious hypocrite is murdered., A lady runs a cruel orphanage., Steal from a false charity.]
    known_for: $name had made a nation weep over good children who died. Her own orphans were kept in readiness.
    wrong: $name has spent the orphans' coal money on a marble monument to her own humility.
    corpse: For the first time, she looks as though she thought that something was unfair.
    hidden:
      fact: >-
        $name was herself a foundling, and every dying child in her books is the sister whom she could not keep warm.
      proof:
        name: foundling docket
        aliases: [docket]
        description: It has been pinned inside a bodice for fifty years.
        text: "Two girls, left at the gate in snow. One living. Beneath, in a grown hand: I had the shawl."
