sites:
  - name: Great Tarrant
    what: a country house
    suits: [A murder at a country house., A weekend party at an English manor., Rob a stately home.]
    arrival: >-
      The station taxi puts you down at Great Tarrant and leaves before it can be asked to carry anything. The house has
      ninety windows, and can afford to light eleven.
    sealed: The river was over the ford all night, and the only other way out is through the bull.
    approach:
      name: Carriage Sweep
      aliases: [sweep, drive]
      description: The drive ends in a circle made for turning four horses. A mounting block waits for them still.
      details:
        drive, circle, horses: The last horses were requisitioned in 1914, and sent no word.
      sound: Rooks, in committee.
      smell: Wet laurel.
      traits: [weeds advancing in open order, a lawn let for grazing, the house keeping its good side to the road]
      spot:
        name: mounting block
        aliases: [block]
        where: behind the mounting block
        description: Three stone steps to nowhere, with a gap at the back.
      curio:
        name: horseshoe
        description: Pony size. It has been somebody's luck.
      zone: outside
      floor: ground
      at: on the carriage sweep
      doing: looking at the weather from the drive
      noise: feet going round and round on gravel
      trace:
        name: yellow gravel
        worn: yellow gravel in one turn-up
        source: The yellow gravel travels with everyone who crosses it.
    hall:
      name: Great Hall
      aliases: [hall]
      description: >-
        Antlers go up into the gloom, rank above rank. Below them an oak settle has been making callers uncomfortable
        since the Armada.
      details:
        antlers: The lowest pair is used for hats.
      sound: A draught, finding its way about.
      smell: Damp dog.
      traits: [cold rising through the flags, ancestors out of reach, a hearth that heats the chimney]
      spot:
        name: oak settle
        aliases: [settle]
        where: inside the oak settle
        description: The seat lifts, with a groan.
      curio:
        name: dog whistle
        aliases: [whistle]
        description: The dog could hear it, and chose not to.
      zone: public
      floor: ground
      at: in the great hall
      doing: counting the antlers
      noise: the lid of the oak settle banging
      trace:
        name: spaniel hair
        worn: spaniel hair about the knees
        source: Liver-coloured spaniel hair attaches itself to all comers.

  - name: the Residency
    what: an embassy
    suits: [A death at the embassy., Spies and diplomats at a reception., Steal from an ambassador's house.]
    arrival: >-
      The Residency stands behind its railings on an acre of technically foreign soil. Half of it is an embassy and half
      a private house, and the frontier is believed to run through the soup.
    sealed: The gates were locked at dusk on account of a Note, and two governments sat up watching them.
    approach:
      name: Embassy Forecourt
      aliases: [forecourt]
      description: >-
        A flagpole rises from a great deal of swept emptiness. Beside it stands a striped sentry box, repainted for each
        change of government.
      details:
        flagpole, pole, flag: The flag is the third design since the Armistice, and the cheapest.
      sound: A halyard slapping.
      smell: Paint.
      traits: [traffic lowering its voice, pigeons enjoying immunity, dignity kept up on a grant]
      spot:
        name: sentry box
        aliases: [box]
        where: in the sentry box
        description: Empty, for economy. There is a ledge inside.
      curio:
        name: car pennant
        aliases: [pennant]
        description: An eagle, with one head unpicked.
      zone: outside
      floor: ground
      at: in the forecourt
      doing: seeing whether the flag was down
      noise: the flagpole halyard being hauled on
      trace:
        name: scarlet paint
        worn: a stripe of scarlet paint on one shoulder
        source: The scarlet paint is never quite dry, and marks whoever passes.
    hall:
      name: Marble Vestibule
      aliases: [vestibule, hall]
      description: It was designed to make small nations feel it. A gilt lectern is the only thing here to lean on.
      sound: Your own footsteps, being announced.
      smell: Sealing wax.
      traits: [echoes in order of precedence, a pale patch where an emperor hung, cold magnificence]
      spot:
        name: gilt lectern
        aliases: [lectern]
        where: under the gilt lectern
        description: Callers sign here. It is hollow underneath, like much else.
      curio:
        name: place card
        aliases: [card]
        description: For the minister of a country that was dissolved during the fish.
      zone: public
      floor: ground
      at: in the vestibule
      doing: reading who had signed at the lectern
      noise: heels ringing on marble
      trace:
        name: gilt flakes
        worn: a sprinkle of gilt flakes on one forearm
        source: Gilt flakes come off the mouldings on to every visitor.
      details:
        mouldings: Laurel, mostly.

  - name: the Villa Mimosa
    what: a villa on the Riviera
    suits: [A crime on the French Riviera., Jewel thieves near Monte Carlo., A summer party at a seaside villa.]
    arrival: >-
      Sixteen hairpin bends above the sea, the Villa Mimosa lies in the sun like something dropped from a cake. Everyone
      here has come for their health, and is getting through it quickly.
    sealed: A lorry of carnations overturned across the only road at sunset, and the drivers discussed it until dawn.
    approach:
      name: Mimosa Steps
      aliases: [steps]
      description: >-
        The sea is a long way down, and bluer than is quite nice. An oil jar marks the place where callers stop to get
        their breath.
      details:
        sea: It has been painted so often that it holds the pose.
      sound: Cicadas, sawing.
      smell: Hot pine.
      traits: [lizards with private means, heat stored in the stone, a view that goes on the bill]
      spot:
        name: oil jar
        aliases: [jar]
        where: in the oil jar
        description: It would hold a thief, or anything of his.
      curio:
        name: casino chip
        aliases: [chip]
        description: Five francs. Somebody meant to start again with it.
      zone: outside
      floor: ground
      at: on the mimosa steps
      doing: looking at the sea
      noise: something booming in the big oil jar
      trace:
        name: mimosa pollen
        worn: a dusting of mimosa pollen on the shoulders
        source: Mimosa pollen sifts down on all who climb this far.
    hall:
      name: Pink Loggia
      aliases: [loggia, hall]
      description: >-
        Everything is the colour of a prawn. A wicker hamper stands packed for a picnic that nobody has been up in time
        for.
      sound: Shutters ticking in the heat.
      smell: Coconut oil.
      traits: [light in slices, sand from nobody knows where, lunch lasting until five]
      spot:
        name: wicker hamper
        aliases: [hamper]
        where: in the wicker hamper
        description: The straps are undone.
      curio:
        name: paper parasol
        aliases: [parasol]
        description: It has kept the sun off one ear.
      zone: public
      floor: ground
      at: in the loggia
      doing: looking out the picnic things
      noise: the creak of a wicker hamper
      trace:
        name: pink distemper
        worn: pink distemper down one sleeve
        source: The pink distemper comes off at a touch.

  - name: Glen Orrin
    what: a Highland shooting lodge
    suits: [A murder in the Scottish Highlands., A shooting party is snowed in., Burgle a remote castle.]
    arrival: >-
      It is nineteen miles from the halt to Glen Orrin, all of them the same. The lodge was built by a brewer who had
      read a novel, and has turrets wherever there was room.
    sealed: Snow closed the glen at teatime, and lay all night without a footprint in it.
    approach:
      name: Turret Court
      aliases: [court]
      description: >-
        The wind comes here directly from Norway. A game cart has been tipped up out of it, and is not succeeding.
      sound: A grouse, telling you to go back.
      smell: Peat smoke.
      traits: [weather arriving sideways, hills withholding comment, battlements ordered from a catalogue]
      spot:
        name: game cart
        aliases: [cart]
        where: under the game cart
        description: Its tarpaulin is tied at only three corners.
      curio:
        name: salmon fly
        aliases: [lure]
        description: Five birds went into it, and no fish.
      zone: outside
      floor: ground
      at: in the turret court
      doing: getting some Highland air
      noise: the shafts of the game cart dropping
      trace:
        name: black peat
        worn: black peat over both heels
        source: Black peat oozes underfoot and clings.
    hall:
      name: Tartan Hall
      aliases: [hall]
      description: >-
        The tartan begins at the floor and does not stop. A stuffed stag stands in the midst of it with an air of having
        been told nothing.
      details:
        tartan: Of no clan. The brewer liked orange.
      sound: Someone far off, getting the better of some bagpipes.
      smell: Wet tweed.
      traits: [checks upon checks, stockings steaming, whisky regarded as a vegetable]
      spot:
        name: stuffed stag
        aliases: [stag]
        where: inside the stuffed stag
        description: A seam has gone under the chest, wide enough for a hand.
      curio:
        name: white heather
        aliases: [heather]
        description: Dyed, on inspection.
      zone: public
      floor: ground
      at: in the tartan hall
      doing: admiring the stag
      noise: the stuffed stag rocking on its stand
      trace:
        name: orange fluff
        worn: orange fluff all over the ankles
        source: The tartan sheds orange fluff on everybody.

  - name: Carlyon House
    what: a mansion in Mayfair
    suits: [A society murder in London., Bright young things give a jazz party., A burglary in the fog.]
    arrival: >-
      Carlyon House is the last in the square with its own garden and its own opinion. Flats have gone up on either
      side, and stand looking down at it like heirs.
    sealed: >-
      The fog was so thick all night that the policeman at the gate held on to it, and he swears that it never opened.
    approach:
      name: Front Portico
      aliases: [portico, porch]
      description: >-
        A striped awning runs out into the London air. Under it a bay tree in a tub has been clipped into a shape that
        it would not have chosen.
      details:
        awning: Put up for a wedding, and left in hope of another.
      sound: Taxis, hooting like lost ships.
      smell: Soot and petrol.
      traits: [fog with a yellow lining, the square keeping its key, a barrel organ paid to move on]
      spot:
        name: bay tree
        aliases: [tree, tub, bay]
        where: in the bay tree's tub
        description: The earth is loose on one side.
      curio:
        name: bus ticket
        aliases: [ticket]
        description: Somebody grand came most of the way for twopence.
      zone: outside
      floor: ground
      at: under the portico
      doing: listening for a taxi
      noise: the awning being shaken
      trace:
        name: whitening
        worn: a smear of whitening on each toe
        source: The whitening is put down fresh daily, and is walked off by every caller.
    hall:
      name: Staircase Hall
      aliases: [hall]
      description: >-
        Three generations have been received here, and several cut. The hooded porter's chair has its back to all of it.
      sound: A lift, sighing somewhere.
      smell: Hothouse lilies.
      traits: [black and white squares, invitations three deep, a hush that costs money]
      spot:
        name: porter's chair
        aliases: [chair]
        where: down the side of the porter's chair
        description: Deep and buttoned. Things go into it and are not heard of.
      curio:
        name: dance programme
        aliases: [programme]
        description: June 1914. Every line is filled, and she has kept it.
      zone: public
      floor: ground
      at: in the staircase hall
      doing: sitting out in the porter's chair
      noise: the castors of the porter's chair
      trace:
        name: lily stain
        worn: a rusty lily stain on one lapel
        source: Nobody gets past the flowers without a lily stain.
      details:
        flowers, lilies: They come on Tuesdays, whether or not anyone has died.

  - name: the Villa Serena
    what: a villa on an Italian lake
    suits: [A death at an Italian villa., A house party is cut off on an island., Steal from a palazzo on a lake.]
    arrival: >-
      The launch leaves you at the Villa Serena and goes back across the lake with its wake folded behind it. A cardinal
      built the place to repent in, and allowed plenty of room.
    sealed: A gale came down off the mountains at dusk, and no boat could have lived on the lake until morning.
    approach:
      name: Landing Stage
      aliases: [landing, stage]
      description: >-
        Cypresses come down to the lake in single file. A stone lion sits at the brink, with its mouth open for remarks.
      details:
        cypresses, trees: Like mourners who have been told there will be lunch.
        lake, water: A thousand feet deep, and polite about it.
      sound: Water, clucking under the boards.
      smell: Lemon leaves.
      traits: [mountains upside down, bells arriving late across the water, statues going green]
      spot:
        name: stone lion
        aliases: [lion, mouth]
        where: in the stone lion's mouth
        description: The throat goes back further than you can see.
      curio:
        name: rowlock
        description: Brass, and no use singly.
      zone: outside
      floor: ground
      at: on the landing stage
      doing: watching the lake
      noise: a mooring chain rattling
      trace:
        name: lake weed
        worn: a ribbon of lake weed round one heel
        source: Lake weed lies about, waiting to be trodden in.
    hall:
      name: Frescoed Atrium
      aliases: [atrium, hall]
      description: >-
        Overhead, Virtue is defeating Pleasure, who has had more of the painter's attention. A marriage chest stands
        underneath.
      details:
        fresco, virtue, pleasure: It looks like going to a second round.
      sound: A drip, with a fine echo.
      smell: Cold incense.
      traits: [cherubs with the damp, shutters half closed, four centuries of afternoon]
      spot:
        name: marriage chest
        aliases: [chest]
        where: in the marriage chest
        description: Painted with a procession, and not locked.
      curio:
        name: guidebook
        description: It gives the villa one star, and warns against the custodian.
      zone: public
      floor: ground
      at: in the atrium
      doing: looking up at the fresco
      noise: the hinges of the marriage chest
      trace:
        name: blue plaster
        worn: a crumb of blue plaster in the hair
        source: The painted sky is coming down as blue plaster on all beneath.

occasions:
  - name: the birthday dinner
    text: It is the night of $master's birthday dinner. The number is not being given out.

  - name: the séance
    text: It is the night of the séance. Nobody believes in it, and everybody has someone in mind.

  - name: the fancy-dress ball
    text: It is the night of the fancy-dress ball at $site, and there are, as usual, five Pierrots.

  - name: the engagement party
    text: It is the night of an engagement party, from which the happy couple have been called away to argue.

  - name: the signing of the will
    text: It is the eve of $master's new will, and people have come great distances to be fond.

  - name: the treasure hunt
    text: It is the night of the treasure hunt, so that anybody may be found anywhere, holding anything.

  - name: the amateur theatricals
    text: It is the night of the amateur theatricals. The piece is a comedy, and feeling runs high.

  - name: the memorial dinner
    text: >-
      It is the night of the dinner that $master gives each year on the same date. Four places are laid and not sat in,
      and the talk is of golf.

doors:
  - name: baize door
    aliases: [door]
    description: Green and studded, and thick enough to stop a smell of cabbage.
    key:
      name: steel key
      aliases: [key]
      description: Worn thin by forty years on a chain.

  - name: mahogany door
    aliases: [door]
    description: It shuts with the sound of a bank declining.
    key:
      name: tasselled key
      aliases: [key]
      description: The tassel is the size of a shaving brush.

  - name: mirrored door
    aliases: [door]
    description: You are on both sides of it, looking shut out.
    key:
      name: gilt key
      aliases: [key]
      description: Too pretty to be much good, one would think.

  - name: iron gate
    aliases: [gate]
    description: Wrought into vine leaves, each with a point on it.
    key:
      name: rusty key
      aliases: [key]
      description: It leaves its autograph in the pocket.

  - name: jib door
    aliases: [door]
    description: Papered to match the wall, and betrayed by fingermarks.
    key:
      name: tiny key
      aliases: [key]
      description: It might be for a doll's wine cellar.

  - name: lacquer door
    aliases: [door]
    description: Nineteen coats of black, with a heron waiting in them.
    key:
      name: enamel key
      aliases: [key]
      description: There is a small fish on the bow, for the heron.

  - name: studded door
    aliases: [door]
    description: Bought from a monastery, and still disapproving.
    key:
      name: gothic key
      aliases: [key]
      description: A pound and a half of the Middle Ages.

  - name: chromium door
    aliases: [door]
    description: Very new. It looks as if it should have a dentist behind it.
    key:
      name: flat latchkey
      aliases: [latchkey, key]
      description: American, with teeth like a graph.

masters:
  - role: pickle magnate
    called: Sir $given $family
    aliases: [magnate, baronet]
    pronoun: he
    voice: gruff
    persona: A self-made manufacturer who suspects the furniture of laughing at him.
    traits: [a thick watch chain, short vowels, a nose for vinegar]
    description: Wide and red, in evening clothes that he wears like a plaster cast.
    presence: $name stands with his feet apart, owning things.
    greeting: Well? I'm paying for this, so enjoy it.
    account: Pickles. Started with one barrow and an onion.
    wish: To eat my dinner at dinner time.
    chat:
      - That's real, that is. I've the receipt.
      - Never had a day's illness or a night's sleep.
      - They call it chutney when they want to charge.
    replies:
      - to: ["You look uncomfortable in those clothes.", "Don't you like evening dress?"]
        says: Forty guineas, and I can't reach my own nose.
      - to: ["Do you own all this?", "Is all this yours?"]
        says: Every stick. Some of it's been in other people's families for centuries.
      - to: ["I am enjoying it.", "What is all this costing you?"]
        says: Elevenpence a minute. You've had about a shilling.
      - to: ["How did you start in pickles?", "Tell me about the onion."]
        says: Nobody'd buy it. So I put it in vinegar and waited. That's all business is.
      - to: ["When is dinner time?", "Why can't you eat when you like?"]
        says: Twelve o'clock, like a Christian. They call that luncheon and give me an egg.
      - to: ["What have you the receipt for?", "Is it really genuine?"]
        says: That ancestor. Two hundred pound. He's got my chin, I had it put in.
      - to: ["Why can't you sleep?", "Have you never been ill?"]
        says: I lie there hearing lids not fitting.
      - to: ["What's the difference between pickle and chutney?", "Do you make chutney?"]
        says: Fourpence and a picture of an elephant.
    suits: [A rich businessman is murdered., Rob a war profiteer., A self-made millionaire has enemies.]
    known_for: >-
      $name put a jar on every table in the Empire, and bought $site out of the lids. The title came by the same post as
      the bill for it.
    wrong: $name sold the Army four million tins of jam that were mostly turnip.
    corpse: He lies with his collar sprung at last, looking easier than he did in it.
    hidden:
      fact: $name had paid the wages of every workman killed in the war to the widow, weekly, ever since.
      proof:
        name: wages book
        aliases: [book]
        description: Black, and soft with handling.
        text: Two hundred and six names, each marked Absent, and each paid up to last Friday.

  - role: ambassador
    called: Lord $family
    aliases: [diplomat, excellency]
    pronoun: he
    voice: lofty
    persona: An old diplomat who has not said anything in forty years, beautifully.
    traits: [a ribbon, hooded eyes, pauses in French]
    description: Tall and silvered, like something for keeping letters in.
    presence: $name is being present, without commitment.
    greeting: I am not unaware that you have arrived.
    account: One has represented one's country. One would not say that one resembled it.
    wish: A form of words.
    chat:
      - I should not go so far as to call it Tuesday.
      - Frontiers are best drawn before luncheon.
      - It was thought at the time to be a misunderstanding.
    replies:
      - to: ["You look very distinguished.", "What fine silver hair."]
        says: It went in a single afternoon, at Sofia. It was considered a good move.
      - to: ["Are you pleased to see me?", "Is that a welcome?"]
        says: It would be premature to rule that out.
      - to: ["Where were you ambassador?", "Where did you serve?"]
        says: In several countries, some of which continue.
      - to: ["Don't you resemble your country?", "Do you miss being abroad?"]
        says: One visits England. It is not quite what one has been saying.
      - to: ["What form of words?", "Words for what?"]
        says: For one's tombstone. Here lies is so very definite.
      - to: ["What day is it, then?", "Is it Tuesday or not?"]
        says: There is a body of opinion to that effect.
      - to: ["Have you drawn a frontier?", "Why before luncheon?"]
        says: Afterwards the hand wanders. There are people in Asia who owe their nationality to a hock.
      - to: ["What was the misunderstanding?", "What was it really?"]
        says: It is now generally known as the war.
    suits: [An ambassador is killed., Rob a scheming diplomat., A statesman knows too many secrets.]
    known_for: >-
      $name served in nine capitals and left each a little cooler. At $site even the breakfast was seated by precedence.
    wrong: $name moved a frontier thirty miles to suit some mining shares, and six villages woke up foreign.
    corpse: He lies perfectly straight, with an expression that for once admits of only one reading.
    hidden:
      fact: $name forged four hundred passports for refugees, and gave up a great office to hush it up.
      proof:
        name: passport register
        aliases: [register]
        description: Unofficial, and in his own exquisite hand.
        text: >-
          Four hundred and twelve persons, all certified as born in the same small house in Rutland. At the foot: I
          regret nothing, on balance.

  - role: novelist
    called: Miss $given $family
    aliases: [authoress, writer]
    pronoun: she
    voice: sly
    persona: A best-selling romancer who gets her plots by having people to stay.
    traits: [violet ink, a lorgnette, "a sweet, collecting smile"]
    description: Soft, mauve and powdery, with two eyes like pins left in a cushion.
    presence: $name is watching somebody, and moving her lips.
    greeting: How lovely. Now, what is the worst thing that ever happened to you?
    account: I write little stories about love, dear. Fifty-three so far.
    wish: One really new unhappiness.
    chat:
      - I never put real people in. They need so much taking in at the waist.
      - Do go on, I'm hardly listening.
      - Chapter nine is always the conservatory.
    replies:
      - to: ["Who are you watching?", "Why are your lips moving?"]
        says: I am trying you in the past tense, dear. You go very nicely.
      - to: ["Nothing bad has ever happened to me.", "Why do you want to know the worst thing?"]
        says: Well, you're young. Do come straight to me when it does.
      - to: ["What are your books about?", "Have you really written fifty-three?"]
        says: A girl, a misunderstanding and a man with a jaw. I move the jaw about.
      - to: ["Why do you want unhappiness?", "Is there no new unhappiness?"]
        says: There are only five, and I've done them all in Venice.
      - to: ["Do you put real people in your books?", "Will you put me in a book?"]
        says: Never. You might be a Belgian, in the spring.
      - to: ["Are you listening to me?", "Are you taking notes?"]
        says: Not a word. Was it sobbed or faltered, just then?
      - to: ["Why the conservatory?", "What happens in chapter nine?"]
        says: He seizes her wrist. It needs the humidity.
      - to: ["I love your mauve.", "Why do you wear mauve?"]
        says: People will say anything in front of it.
    suits: [A famous writer is murdered., Steal from a blackmailing author., A gossip has ruined her friends.]
    known_for: >-
      $name wrote two novels a year, and lost a friend by each. People went on coming to $site, in the hope of being
      left out.
    wrong: $name printed a friend's confidences as a novel, and the friend has not left her room since.
    corpse: She lies in a drift of mauve, with one finger out as though keeping a place.
    hidden:
      fact: $name wrote weekly to a blind old woman in the character of her dead son, and never used a word of it.
      proof:
        name: carbon copy
        aliases: [carbon, copy]
        description: The latest of several hundred.
        text: >-
          Dear Mum, Canada is still grand. I am wearing the vest. I cannot get away this year either, but I think of you
          at teatime.

  - role: general
    called: General $family
    aliases: [soldier]
    pronoun: he
    voice: brisk
    persona: A retired commander who keeps to a timetable so as to have no gaps in it.
    traits: [a clipped moustache, a stopwatch manner, sleepless eyes]
    description: Small, pink and polished. He looks just to the left of anyone under forty.
    presence: $name is inspecting the position.
    greeting: Name? Good. Carry on.
    account: Army. Retired. Writing it up. Got as far as the June.
    wish: Six hours' sleep. Consecutive.
    chat: [Breakfast eight. Not five past., It looked flat on the map., Never go back to see a place.]
    replies:
      - to: ["Why won't you look at me?", "Why do you look away from young people?"]
        says: Eye trouble. Comes on with a certain age of face.
      - to: ["What are you inspecting?", "How is the position?"]
        says: Left flank's in the air. Sandwiches exposed.
      - to: ["Don't you want my name?", "Carry on with what?"]
        says: Never keep names. Had to give it up.
      - to: ["What are you writing?", "What happened after the June?"]
        says: Memoirs. July next. Been July next for six years.
      - to: ["Why can't you sleep?", "Do you sleep badly?"]
        says: Wake at seven-thirty. Zero hour. Also at two, three and four.
      - to: ["Why breakfast at eight exactly?", "What if I'm late for breakfast?"]
        says: Keep to the timetable. Then it's nobody's fault.
      - to: ["What looked flat on the map?", "Wasn't it flat?"]
        says: Slight rise. Forty feet. Nineteen thousand men.
      - to: ["Where did you go back to?", "Why never go back?"]
        says: Beet field. Crossed it in six minutes, with a stick.
    suits: [An old general is found dead., Rob a retired army officer., Revenge for something in the war.]
    known_for: >-
      $name had a good war, some way behind it. Afterwards $site was run to a bugle, and nobody was ever late twice.
    wrong: $name let a junior be cashiered for an order that he had given himself.
    corpse: He lies at attention, and somebody seems to have told him to stand easy about the face.
    hidden:
      fact: $name had been visiting the family of every man lost in his worst attack, on foot, to apologise.
      proof:
        name: address list
        aliases: [list]
        description: Forty pages, worn through at the folds.
        text: "Nineteen hundred addresses, twelve hundred ticked. Beside some: Shut door. Beside more: Gave me tea."

  - role: hostess
    called: Mrs $given $family
    aliases: [socialite]
    pronoun: she
    voice: genial
    persona: A tireless giver of parties who cannot bear a quiet room.
    traits: [ropes of pearls, a hoarse laugh, everyone's wrong name]
    description: Thin, gilded and in motion, like something on a clock.
    presence: $name is looking over one shoulder for the next arrival.
    greeting: Darling! Who are you? Never mind, you must meet everybody.
    account: I just put people in a room and shake.
    wish: For nobody ever to go home.
    chat:
      - We had a party in a swimming bath, and hardly lost anyone.
      - I adore Mondays, one's so nearly at Thursday.
      - Somebody put a record on, I can hear myself.
    replies:
      - to: ["Do you ever keep still?", "You look marvellous."]
        says: I stopped once, darling, in 1919, and it all caught up.
      - to: ["Who are you expecting?", "Who are you looking for?"]
        says: Whoever's next! It might be the one that makes it all go.
      - to: ["Who should I meet?", "Introduce me to somebody."]
        says: There's a man who's been to Tibet, or is it prison? You'll adore him.
      - to: ["What happens when you shake them?", "How do you choose your guests?"]
        says: One bishop, one boxer and somebody's wife. Then stand back.
      - to: ["Why don't you want people to go home?", "What happens when they leave?"]
        says: It's so quiet, darling. One hears the house asking for people.
      - to: ["Tell me about the swimming bath party.", "Who did you lose?"]
        says: Only a poet, and he turned up in the filter.
      - to: ["Why do you adore Mondays?", "What happens on Thursday?"]
        says: I've no idea, I've never been awake for one.
      - to: ["Why don't you want to hear yourself?", "What record shall I put on?"]
        says: Anything with a banjo. I say such odd things underneath.
    suits: [A society hostess is murdered., Steal from a rich socialite., A glamorous party goes wrong.]
    known_for: >-
      $name gave three hundred parties at $site and was never seen to sit down. To be dropped by her was like falling
      off a liner.
    wrong: $name raised forty thousand pounds for blinded soldiers, and deducted thirty-nine for the band.
    corpse: She lies with one shoe off. Without the smile she is sixty, and rather distinguished.
    hidden:
      fact: >-
        $name began the parties on the night that her only son was posted missing, so that the house would be lit if he
        came.
      proof:
        name: standing order
        aliases: [order]
        description: Instructions to the staff, dated 1917 and renewed yearly.
        text: >-
          Every lamp to be on and the door unlatched until dawn. If a young man comes without a card, he is not to be
          asked who he is.

  - role: financier
    called: Mr $given $family
    aliases: [banker]
    pronoun: he
    voice: weary
    persona: A man of enormous paper wealth who lives on rusks.
    traits: [ticker tape, a glass of hot water, a whisper]
    description: Colourless and stooped. He seems to have been left in a waiting room by someone richer.
    presence: $name is doing a sum, and not enjoying it.
    greeting: If it's an opportunity, I've had it.
    account: I own companies that own companies. I believe one of them makes something.
    wish: To fancy a chop.
    chat: [Money is only other people not asking for it., "I have a yacht, they tell me.", Up two points. Oh dear.]
    replies:
      - to: ["You look tired.", "You don't look rich."]
        says: It takes a great deal of money to look as if one needn't bother.
      - to: ["What sum are you doing?", "What are you working out?"]
        says: What I made while you were saying that. It's no use to me.
      - to: ["I have an opportunity for you.", "What opportunities have you had?"]
        says: Rubber, radium and Peru. They all came off. It's been relentless.
      - to: ["What do your companies make?", "Which company makes something?"]
        says: I think it's a kind of hinge. I should like to see one.
      - to: ["Why can't you eat a chop?", "Have you no appetite?"]
        says: I have a rusk at one. I own eleven thousand sheep.
      - to: ["What if people ask for their money?", "What is money, then?"]
        says: Then we should all find out. I try to look as if it were in the next room.
      - to: ["Where is your yacht?", "Have you never seen your yacht?"]
        says: Cannes, or Cowes. It sends me bills, so it must be well.
      - to: ["What is up two points?", "Isn't up good?"]
        says: Everything. Now I shall have to put it somewhere.
    suits: [A banker is killed., Rob a swindling tycoon., A fortune is built on fraud.]
    known_for: >-
      $name could move the franc by coughing. He took $site in settlement of a debt, and never found all the rooms.
    wrong: $name floated a tin mine with no tin in it, chiefly among retired governesses.
    corpse: He makes very little impression on the floor. There is a rusk in his breast pocket.
    hidden:
      fact: $name had sold everything he owned to repay his small investors, and was worth eleven pounds.
      proof:
        name: balance sheet
        aliases: [sheet]
        description: One side of one page, in pencil.
        text: >-
          Owed to persons who could not afford it: nil, at last. Owed to persons who can: two million. In hand: eleven
          pounds and an overcoat.

  - role: tragedienne
    called: Dame $given $family
    aliases: [actress]
    pronoun: she
    voice: lofty
    persona: A great actress, retired, who has not come off.
    traits: [a trailing sleeve, a bronze voice, the best light]
    description: A ruined, splendid face, carried as if it might spill.
    presence: $name has found the centre of the stage.
    greeting: You saw my Medea. No? Then we have nothing to live up to.
    account: I was the Theatre. I understand that there is still something on.
    wish: One more first night, and everyone I loathe in the stalls.
    chat: [The cinema! Like being a fish., I never upstaged a soul. They drifted down., One does not pause. One allows.]
    replies:
      - to: ["You have a wonderful face.", "Why do you hold your head like that?"]
        says: It has been looked at by four kings. One carries it for the nation.
      - to: ["Is this a stage?", "Why are you standing in the middle?"]
        says: I do not find the centre. I stand, and it is sent for.
      - to: ["Tell me about your Medea.", "I wish I had seen your Medea."]
        says: Women were carried out. The children had to be replaced weekly.
      - to: ["Why did you leave the theatre?", "Do you still act?"]
        says: They began to do plays about people having tea.
      - to: ["Whom do you loathe?", "Who would be in the stalls?"]
        says: Eleven critics and my sister. Most are dead, but I think that they would come.
      - to: ["Have you been in a film?", "Why like a fish?"]
        says: One opens one's mouth behind glass, and a piano is played.
      - to: ["Did you upstage people?", "Who drifted down?"]
        says: Leading men. They have a natural tendency towards the footlights, like moths.
      - to: ["What do you allow?", "How long should a pause be?"]
        says: Until somebody coughs, and then until he is sorry.
    suits: [A famous actress is murdered., Steal from a vain old star., Jealousy in the theatre.]
    known_for: $name made two kings cry and one abdicate a box. She retired to $site, and played it nightly.
    wrong: $name kept her company's pension fund in her own name, and wore it.
    corpse: She has fallen awkwardly, with her face to the wall, as she would never have allowed.
    hidden:
      fact: $name had been blind for six years, and had learned the whole house as she would a part.
      proof:
        name: prompt copy
        aliases: [script, copy]
        description: Large pricked letters, to be read with a finger.
        text: >-
          Door to chair, nine paces. Turn on the voice. Look at them a little longer than is comfortable, and they will
          never guess.

  - role: collector
    called: Miss $family
    aliases: [heiress, antiquary]
    pronoun: she
    voice: childlike
    persona: An elderly heiress who has always been given whatever she pointed at.
    traits: [a sash, sticky labels, a stamping foot]
    description: Seventy, with ringlets. She looks at your buttons as though they might complete a set.
    presence: $name is counting something under her breath.
    greeting: Have you brought me anything?
    account: I collect. Papa started me on shells, and then it was temples.
    wish: The other one. There's always another one.
    chat:
      - I've got nine of those.
      - It isn't greedy if you label them.
      - I had a friend once, but she wouldn't keep still.
    replies:
      - to: ["Why are you looking at my buttons?", "Do you want my buttons?"]
        says: The third one's different. I haven't got that one.
      - to: ["What are you counting?", "How many is that?"]
        says: Things. You've made me lose my place, and now I shall have to start from the shells.
      - to: ["I haven't brought you anything.", "What would you like me to bring?"]
        says: Oh. People usually do. You could leave a shoe.
      - to: ["How do you collect temples?", "Tell me about your Papa."]
        says: In crates, with numbers on. Papa said that they weren't being used.
      - to: ["Which other one?", "What is missing from your collection?"]
        says: I shan't know until somebody else has it.
      - to: ["What have you got nine of?", "Why do you need nine?"]
        says: In case of the other eight.
      - to: ["Do you label everything?", "Isn't it greedy?"]
        says: Everything. I've one on me, in case I'm found.
      - to: ["What happened to your friend?", "Tell me about your friend."]
        says: She went and married. I'd had a place cleared for her.
    suits: [An eccentric collector is killed., Steal back looted antiquities., A rich heiress hoards treasures.]
    known_for: >-
      $name inherited a shipping line and used it to have things sent. Parts of $site had not been unpacked since the
      Coronation.
    wrong: $name had a village's only god sawn off its rock, and keeps it in a crate.
    corpse: She lies curled on her side with her fist shut, like a child who has been sent to bed.
    hidden:
      fact: $name had quietly been sending her collection back where it came from, and showing plaster copies.
      proof:
        name: shipping docket
        aliases: [docket]
        description: One of a thick bundle.
        text: >-
          Crate 340, returned to owners, carriage paid. Message to read: I am sorry, I did not know that you were using
          it.
