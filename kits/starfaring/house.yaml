sites:
  - name: Halfway Station
    what: an orbital transfer station
    suits: [A busy space station., Travellers are stranded at a spaceport in orbit., A trading post between the stars.]
    arrival: >-
      Halfway Station was put up for six months, ninety years ago, between two places that have since closed. It turns
      above a banded planet with all its additions sticking out. Your shuttle is caught on the second attempt.
    sealed: A cloud of old wreckage was passing last night, and every dock was shuttered until it had gone by.
    approach:
      name: Arrivals Pier
      aliases: [pier]
      zone: outside
      description: >-
        A long ribbed tube, full of air that was recently somewhere else. A luggage trolley has been abandoned under the
        timetable.
      details:
        tube, ribs: It flexes when a ship comes in. Regulars bend their knees.
        timetable: Delays are given in days and then in seasons.
        shoe, shoes: Yours have already been cancelled twice.
      sound: Clamps letting go, one after another.
      smell: Cold metal and long journeys.
      traits: [a welcome in nine alphabets, gum from many worlds, a draught from no direction]
      spot:
        name: luggage trolley
        aliases: [trolley]
        where: under the luggage trolley
        description: It is heaped with sacking and has a low shelf.
      curio:
        name: baggage label
        aliases: [label]
        description: It has been redirected so often that it is a centimetre thick.
      at: on the arrivals pier
      doing: looking up a connection
      noise: a trolley with one shrieking wheel
      trace:
        name: pink ticket punchings
        worn: a scatter of pink ticket punchings on one shoe
        source: Pink ticket punchings lie in drifts and stick to every shoe.
    hall:
      name: Transit Concourse
      aliases: [concourse]
      zone: public
      description: >-
        The floor curves up at both ends, so that everyone seems to be arriving downhill. A shuttered kiosk stands
        beneath eleven clocks.
      details:
        clocks, clock: Each is right somewhere. The one for here has stopped.
      sound: A chime, and then no announcement.
      smell: Fried dough and waiting.
      traits: [seats designed against sleep, arrows that disagree, a lost glove on a spike]
      spot:
        name: shuttered kiosk
        aliases: [kiosk]
        where: behind the kiosk shutter
        description: The shutter stops a hand short of the counter.
      curio: {name: souvenir thimble, aliases: [thimble], description: It says I CHANGED AT HALFWAY.}
      at: on the transit concourse
      doing: setting my watch by the clocks
      noise: a kiosk shutter being rattled
      trace:
        name: doughnut sugar
        worn: doughnut sugar on one elbow
        source: Decades of doughnut sugar coat every ledge and whoever leans there.

  - name: the Long Patience
    what: a generation ship
    suits: [A generation ship on a voyage of centuries., A colony ark in deep space., Life aboard a huge old starship.]
    arrival: >-
      The Long Patience has been under way for two hundred and twelve years, and has about as far to go. Her people
      regard arrival as a religious matter. You come alongside a mile of patched hull, with a geranium in one porthole.
    sealed: The ship made her yearly course correction last night, and every lock was pinned for the burn.
    approach:
      name: Tender Berth
      aliases: [berth]
      zone: outside
      description: >-
        Visitors were never expected, so the berth has been used for drying onions. A mooring bollard wears a knitted
        cover.
      details:
        onions, onion: They hang in ropes from the emergency handles.
      sound: Papery rustling, in the wind from the pumps.
      smell: Onions, and the scorched smell of outside.
      traits: [a mat saying WELCOME in fresh paint, children's peepholes, instructions for arrival under glass]
      spot:
        name: mooring bollard
        aliases: [bollard, cover]
        where: under the bollard's cover
        description: The cover is baggy and has a drawstring.
      curio:
        name: paper flag
        aliases: [flag]
        description: It was made for waving at the destination. There are crates more.
      at: at the tender berth
      doing: turning the onions
      noise: a rope of onions coming down
      trace:
        name: onion skin
        worn: a flake of onion skin on one shoulder
        source: Onion skin drifts down on everyone who passes.
    hall:
      name: Founders' Lobby
      aliases: [lobby]
      zone: public
      description: >-
        Nine generations have left their handprints up the wall, each above its parents. A stepladder stands ready for
        the tenth.
      details:
        handprints, prints, generations, parents: The same crooked little finger can be followed almost to the roof.
      sound: The engine, which nobody born here can hear.
      smell: Wet paint and old wool.
      traits: [a mileage counter turning over, brass worn to a shine, room left at the top]
      spot:
        name: stepladder
        aliases: [ladder]
        where: under the top of the stepladder
        description: The top step is a box with a lid.
      curio: {name: boarding stub, aliases: [stub], description: An heirloom. It is for an aisle seat.}
      at: in the founders' lobby
      doing: finding my hand's match on the wall
      noise: a stepladder being dragged open
      trace:
        name: ochre paint
        worn: ochre paint on the heel of one hand
        source: The ochre paint never quite dries and comes off on all comers.

  - name: Fairweather Dome
    what: a habitat dome
    suits: [A domed colony on Mars., A settlement under glass on a desert planet., Terraformers in a sealed habitat.]
    arrival: >-
      Fairweather Dome sits on a red plain like a cover on a dish. The air outside will be fit to breathe in six hundred
      years, and some of the residents have bought deckchairs. The crawler sets you down and leaves at once.
    sealed: A dust storm lay on the dome all last night, and the outer locks will not cycle in one.
    approach:
      name: Crawler Porch
      aliases: [porch]
      zone: outside
      description: >-
        A pressurised shed, rutted by tracks, where the planet is supposed to be wiped off. A boot scraper the size of a
        cattle grid does what it can.
      details:
        shed, tracks, ruts, planet: The ruts are full of the planet. So is everything.
      sound: Grit ticking on the roof.
      smell: Rust and hot rubber.
      traits: [brooms worn to the wood, a pink sunset at noon, a hopeful rain gauge]
      spot:
        name: boot scraper
        aliases: [scraper, grid]
        where: under the boot scraper
        description: One section lifts out for emptying.
      curio:
        name: wind-cut pebble
        aliases: [pebble]
        description: A million years of weather have made it look like a tooth.
      at: in the crawler porch
      doing: scraping my boots
      noise: boots being stamped on a grating
      trace:
        name: red grit
        worn: red grit in both turn-ups
        source: Red grit gets into the clothes of anyone who stands here.
    hall:
      name: Sky Court
      aliases: [court]
      zone: public
      description: >-
        The ceiling has been painted blue, from a description. Under it stands a sundial, with its own small spotlight
        on a rail.
      details:
        spotlight, rail: It is wound along by hand and hurries towards mealtimes.
      sound: One recorded blackbird.
      smell: Distemper and warm dust.
      traits: [clouds with corners, a weathercock bolted still, plots of future seaside for sale]
      spot: {name: sundial, where: inside the sundial, description: The pedestal is hollow and the dial is loose.}
      curio: {name: beach spade, aliases: [spade], description: It was given free with a plot on the future coast.}
      at: in the sky court
      doing: winding the sun along
      noise: a spotlight squeaking along its rail
      trace:
        name: sky-blue flakes
        worn: a dusting of sky-blue flakes in the hair
        source: The ceiling sheds sky-blue flakes on everyone beneath.

  - name: Number Nine Platform
    what: an orbital ore refinery
    suits: [An asteroid mining station., A company refinery in space., Miners and a greedy corporation in the belt.]
    arrival: >-
      Number Nine Platform eats a mountain a week and is never any bigger. Its furnaces light the nearer asteroids from
      below. A sign at the dock gives the days since the last accident, and has room for one digit.
    sealed: The furnaces were vented last night, and nothing can dock or leave through the plume.
    approach:
      name: Ore Wharf
      aliases: [wharf]
      zone: outside
      description: >-
        Passengers are landed here in the intervals between rocks. A weighbridge takes up the middle, and a spoil bin
        the side.
      details:
        weighbridge, rocks: It gives your weight and what you would fetch as minerals.
      sound: Boulders arriving, felt through the knees.
      smell: Struck flint.
      traits: [dents at head height, a hooter with a sock in it, chalked tonnages]
      spot: {name: spoil bin, aliases: [bin], where: in the spoil bin, description: It is half full of loose chippings.}
      curio: {name: nickel nugget, aliases: [nugget], description: Older than any planet and worth about a sandwich.}
      at: on the ore wharf
      doing: weighing myself
      noise: the weighbridge clanking
      trace:
        name: nickel glitter
        worn: nickel glitter on the eyebrows
        source: Nickel glitter hangs in the air and settles on every face.
    hall:
      name: Clocking Hall
      zone: public
      description: >-
        Everyone who comes in is stamped by a machine, including the owners. Beside it a tally rack holds a brass disc
        for each soul aboard.
      details:
        machine, stamp: It rounds down.
        disc, discs: A few at the bottom have been polished and never move.
      sound: A minute being knocked off, once a minute.
      smell: Ink and barrier cream.
      traits: [safety posters with moustaches, a queue worn into the deck, a wreath kept handy]
      spot:
        name: tally rack
        aliases: [rack]
        where: behind the tally rack
        description: It hangs a little proud of the wall.
      curio:
        name: long-service medal
        aliases: [medal]
        description: For five years. The cost was stopped from the winner's pay.
      at: in the clocking hall
      doing: checking my hours
      noise: the time stamp coming down
      trace:
        name: violet ink
        worn: a smear of violet ink on one wrist
        source: The machine leaves violet ink on every wrist.

  - name: the Grand Meridian
    what: an old generation ship turned liner
    suits: [A luxury space liner., A cruise among the stars with rich passengers., A casino hotel on a starship.]
    arrival: >-
      The Grand Meridian set out to found a nation, was overtaken by faster ships, and went into catering. The
      descendants of the pioneers now do the beds. She slides up out of the dark with every window lit, trailing a
      little frozen champagne.
    sealed: The ship was between stars all last night, with her boats locked in their cradles and counted.
    approach:
      name: Embarkation Gallery
      aliases: [embarkation]
      zone: outside
      description: >-
        A carpet has been laid along the inside of the hull, over the old warnings. A potted palm stands where the frost
        is worst.
      details:
        carpet, warnings: You can make out DEATH between two roses.
        frost, hull: It is chipped off daily and served in drinks.
      sound: A string trio, on a loop with a cough in it.
      smell: Lilies from a can.
      traits: [gilt over rivets, velvet ropes, trunks bigger than cabins]
      spot:
        name: potted palm
        aliases: [palm]
        where: in the pot of the palm
        description: The moss round its foot lifts like a wig.
      curio: {name: party hooter, aliases: [hooter], description: It is issued for crossing the orbit of anything.}
      at: in the embarkation gallery
      doing: watching the boats come in
      noise: palm fronds being pushed aside
      trace:
        name: crimson carpet fluff
        worn: crimson carpet fluff round both ankles
        source: Crimson carpet fluff climbs every leg.
    hall:
      name: Grand Foyer
      aliases: [foyer]
      zone: public
      description: >-
        This was to have been the first parliament of a new world. The speaker's chair is now the reception desk, under
        a chandelier that leans when the ship turns.
      details:
        chandelier: The crew steer by it.
        chair, parliament: LIBERTY is carved on it above the checkout times.
        ship: She turns chiefly to give the other side the view.
        woodwork: Aluminium, grained by hand.
      sound: Crystal, shivering slightly.
      smell: Polish and other people's money.
      traits: [a constitution framed as decor, pageboys' footmarks, mirrors that flatter]
      spot:
        name: reception desk
        aliases: [desk]
        where: under the reception desk
        description: There are pigeonholes on the side that guests don't see.
      curio: {name: excursion brochure, aliases: [brochure], description: It offers a nebula with lunch.}
      at: in the grand foyer
      doing: ringing for a porter
      noise: the reception bell pinging
      trace:
        name: gilt specks
        worn: a line of gilt specks along one sleeve
        source: Gilt specks come off the woodwork on everybody.

  - name: Underice
    what: a research dome on a frozen moon
    suits: [A science base on an icy moon., An isolated research laboratory in space., A habitat beside an alien ocean.]
    arrival: >-
      Underice is a blister on the shell of a moon, with a black ocean under the floor and a ringed planet filling half
      the sky. It was built to find life. Having found some, it is now mainly occupied with funding.
    sealed: >-
      The tide cracked the ice all round the dome last night, and the landing field was out of reach until it froze
      again.
    approach:
      name: Sledge Dock
      zone: outside
      description: >-
        A vault melted out of the ice and filled with just enough air. A motor sledge is parked beneath a fringe of
        icicles.
      details:
        icicles, fringe, ice, vault: They are made of everybody's breath.
        heels, heel: Their green prints go mostly inwards.
      sound: The moon creaking as the planet pulls it.
      smell: Snow with a trace of egg.
      traits: [blue light from no source, mittens on a line, a thermometer with an extension]
      spot:
        name: motor sledge
        aliases: [sledge]
        where: under the seat of the sledge
        description: Its seat tips forward.
      curio:
        name: ice core
        aliases: [core]
        description: Ten thousand years in a sealed tube. Nothing happened in any of them.
      at: at the sledge dock
      doing: knocking down icicles
      noise: icicles smashing
      trace:
        name: runner wax
        worn: green runner wax on one heel
        source: Green runner wax is trodden everywhere and sticks to heels.
    hall:
      name: Borehole Rotunda
      aliases: [rotunda]
      zone: public
      description: >-
        The dome was built round a hole, and the hole goes down eleven kilometres. A cable drum stands at the brink, and
        now and then something gives the line a polite tug.
      details:
        hole, borehole, brink, dome: There is a green glimmer at the bottom. It was not there when they drilled.
        line, cable: The custom is to tug back.
        cuffs, cuff: Yours are stiffening already.
      sound: Water, breathing a long way down.
      smell: A seaside that nobody has seen.
      traits: [conference posters curling, a sweepstake on first words, warm air rising]
      spot:
        name: cable drum
        aliases: [drum]
        where: in the hub of the cable drum
        description: The hub is open at one end.
      curio: {name: plumb bob, aliases: [bob], description: It came back up with a neat bow tied in its string.}
      at: in the borehole rotunda
      doing: tugging back on the line
      noise: a cable being wound in
      trace:
        name: brine crystals
        worn: a crust of brine crystals on one cuff
        source: Brine crystals form on the cuffs of all who look over.

occasions:
  - name: the Turnover supper
    text: >-
      It is the night of Turnover, when the air filters are changed and everybody dresses up to take the first breath.
      $master has paid for the wine.

  - name: the Earthday dinner
    text: It is the night of Earthday, which $site keeps with paper leaves and a dish believed to be a trifle.

  - name: the charter signing
    text: >-
      It is the night when the charter of $site is renewed for fifty years, and everyone with a claim on $master has
      come to mention it.

  - name: the eclipse party
    text: >-
      It is the night of a triple eclipse, the first in a lifetime. $master has asked people in to watch, and has
      charged some of them.

  - name: the thawing reception
    text: It is the night of the yearly thaw, when a few sleepers are woken, given a drink and told the news by degrees.

  - name: the treaty banquet
    text: It is the night of a banquet for three species, and $site has been labelling the dishes since morning.

  - name: the mail night
    text: >-
      It is the night that the mail comes in, four years of it at once. By custom it is opened in company, in case
      anyone needs to sit down.

  - name: the retirement do
    text: >-
      It is the night of the old computer's retirement. $master is to make a speech, which the old computer has written.

doors:
  - name: pressure hatch
    aliases: [hatch, door]
    description: It has a wheel in the middle and a list of things that it has survived.
    key: {name: hatch crank, aliases: [crank], description: A steel dog-leg with tape round the grip.}

  - name: iris door
    aliases: [iris, door]
    description: Twelve blades closed to a point. It seems to be squinting.
    key: {name: amber keycard, aliases: [keycard, card], description: The photograph has worn down to a pair of ears.}

  - name: oak door
    aliases: [door]
    description: Real wood from Earth. It cost more to bring than the family did.
    key: {name: iron latchkey, aliases: [latchkey, key], description: It has no battery. People keep looking for one.}

  - name: blast shutter
    aliases: [shutter, door]
    description: Striped yellow and black and thick as a mattress.
    key: {name: override fob, aliases: [fob], description: One red button on a loop of bootlace.}

  - name: palm-lock door
    aliases: [door]
    description: A plate beside it shows the outline of a hand with rather long fingers.
    key: {name: rubber hand, aliases: [hand], description: The authorised person got tired of being fetched.}

  - name: singing door
    aliases: [door]
    description: Alien work like a slab of pearl. It hums one note and waits for the other.
    key: {name: tuning fork, aliases: [fork], description: It has three prongs and makes your fillings itch.}

  - name: mesh gate
    aliases: [gate, door]
    description: Cargo netting in a steel frame with a magnetic bolt.
    key: {name: magnet wand, aliases: [wand], description: It comes with a beard of paper clips.}

  - name: quarantine door
    aliases: [door]
    description: White and seamless. The notice has been up so long that it has a frame.
    key:
      name: clearance chip
      aliases: [chip]
      description: It certifies the bearer free of a disease that is now extinct.

masters:
  - role: commodore
    called: Commodore $family
    pronoun: she
    voice: lofty
    persona: A hereditary commander who has never steered anything, and speaks as if being logged.
    description: Tall and white-cropped, in a uniform let out and taken in by five ancestors.
    presence: $name stands with her hands behind her, being in command.
    traits: [inherited braid, a far-horizon squint, silence before replying]
    greeting: You may stand easy. Somewhat less easy than that.
    account: My family has had charge of $site since the paint was wet.
    wish: To hand it on with the same number of holes.
    chat:
      - Morale is satisfactory. I have given orders.
      - One does not run. It alarms the plumbing.
      - My grandmother put down a mutiny with a look.
    replies:
      - to: ["Is that uniform an heirloom?", "Whose uniform was that?"]
        says: Five commodores have worn it. The darn over the heart is my great-uncle.
      - to: ["What are you in command of?", "Why are your hands behind you?"]
        says: Everything that you can see. If the hands are in front, people give one things to sign.
      - to: ["How easy may I stand?", "Is this easy enough?"]
        says: The left knee is taking liberties.
      - to: ["How long has your family been here?", "Did you inherit the command?"]
        says: Six generations. There is an examination, which we set.
      - to: ["How many holes are there?", "What holes?"]
        says: Four hundred and twelve, all intentional.
      - to: ["Is morale really satisfactory?", "Can you order morale?"]
        says: There was some unhappiness in the spring. It was posted elsewhere.
      - to: ["Why does running alarm the plumbing?", "Do you never run?"]
        says: The place is spun, and finely balanced. A stampede once put all the baths on one side.
      - to: ["Tell me about the mutiny.", "What sort of look?"]
        says: This one. There, you see, you have put your heels together.
    suits: [The captain is murdered., Rob a proud commander., An officer from an old ruling family.]
    known_for: >-
      Fifth of her name to command $site, and the first to have the corridors saluted. A great believer in rank, with a
      better grade of air for each.
    wrong: $name has thinned the air on the working decks to keep her own at sea level.
    corpse: $name lies at attention. Her cap has rolled away, and without it she is somebody's elderly aunt.
    hidden:
      fact: $name stood the worst radiation watch herself for years under a false name.
      proof:
        name: dose record
        aliases: [record]
        description: A strip of film gone almost black.
        text: >-
          Rating J. Smith, shield watch, 900 nights. Limit exceeded. Told again to stop. Replied that I was addressing
          my commanding officer.

  - role: air baron
    called: Mr $family
    aliases: [baron]
    pronoun: he
    voice: genial
    persona: Owns the oxygen, and is hearty with everyone because he likes to see them breathe.
    description: Pink and barrel-chested, with a little gold meter on his watch chain.
    presence: $name is inhaling with the air of a man tasting his own wine.
    traits: [a booming laugh, a fresh carnation, an eye on your ribs]
    greeting: Come in, fill your lungs! First hundred are on the house.
    account: I saw a thing that people were using anyway, and took an interest.
    wish: I'd like to be thanked. They only ever pay.
    chat:
      - I do love a brass band. The consumption!
      - Sighing is up four per cent.
      - I put a touch of pine in it for holidays.
    replies:
      - to: ["What is the little meter for?", "Is that a meter on your chain?"]
        says: That's you, just now. Don't hold it, my friend, it only comes dearer afterwards.
      - to: ["Is the air good tonight?", "What excellent air you keep."]
        says: You noticed! It's the '09. Only been through four people.
      - to: ["What happens after the first hundred?", "Do you charge for breathing?"]
        says: A very modest tariff. You'll hardly feel it going in.
      - to: ["How did you get into air?", "How can you own the air?"]
        says: Nobody else had put their name on it. I was as surprised as anyone.
      - to: ["Thank you for the air.", "Does nobody thank you?"]
        says: Well, now. That's handsome. I shan't charge for the breath it took.
      - to: ["Why do you love a brass band?", "Do you sponsor a band?"]
        says: Three of them. A tuba is as good as a family of five.
      - to: ["Why is sighing up?", "Who is sighing?"]
        says: It began when I raised the rates. It's what we call a virtuous circle.
      - to: ["Why pine?", "Does the air smell of pine?"]
        says: People breathe deeper. It pays for itself by lunchtime.
    suits: [A greedy tycoon who sells air., Steal from a billionaire in space., A rich businessman is killed.]
    known_for: >-
      Sole supplier of oxygen to $site, and inventor of the surcharge on yawning. A warm host, with a meter in every
      guest room.
    wrong: $name bills newborn children for their air, at compound interest.
    corpse: $name lies on his back with his waistcoat straining. The gold meter has closed his account.
    hidden:
      fact: $name had signed the air plant over to the people who breathe from it.
      proof:
        name: deed of gift
        aliases: [deed]
        description: Stiff legal film with a thumbprint.
        text: >-
          The whole works, to the residents, free for ever. Not to be announced until I am out of the room. I could not
          bear it if they still didn't like me.

  - role: director
    called: Director $family
    pronoun: she
    voice: brisk
    persona: The company's representative, who gives everyone forty seconds.
    description: Small and exact, in grey, with an earpiece that has worn itself a groove.
    presence: $name is conducting two other conversations under her breath.
    traits: [meals in tablet form, a raised finger, no coat anywhere]
    greeting: Name, purpose, cost. Go.
    account: Head office sent me to make $site pay. Nine years ago. Ongoing.
    wish: A free quarter of an hour. I'd use it to plan another.
    chat: [Noted., I had the corners taken off the corridors. Saves a week a year., "Is this a chat? Who called it?"]
    replies:
      - to: ["Who is on your earpiece?", "Who else are you talking to?"]
        says: Legal and my daughter. No, not you. Sell it. Happy birthday.
      - to: ["I'm only a guest.", "I have no purpose or cost."]
        says: Everyone has a cost. Yours is four canapés so far.
      - to: ["Does the place pay?", "Why did head office send you?"]
        says: It loses less each year. At this rate it breaks even as the sun goes out.
      - to: ["What would you do with a free quarter of an hour?", "Do you never rest?"]
        says: There's one pencilled in for June. I'm told that people look out of things.
      - to: ["What have you noted?", "Is noted all you can say?"]
        says: It means that I've heard you and it's over.
      - to: ["Why take the corners off?", "How do corners waste time?"]
        says: People met at them.
      - to: ["Yes, this is a chat.", "I called it."]
        says: Then you should have circulated something. You have forty seconds.
      - to: ["Does that earpiece hurt?", "Do you ever take the earpiece out?"]
        says: Once, for surgery. I fell over.
    suits: [A ruthless corporate executive., Rob the company boss., The station manager is found dead.]
    known_for: >-
      The company's voice at $site for nine years. Author of the four-minute lunch, and of the memorandum on unnecessary
      grief.
    wrong: $name has docked the pay of injured workers for the time that they spent unconscious.
    corpse: $name lies on her side with one finger raised. A tiny voice in her ear is still asking for a decision.
    hidden:
      fact: $name had for years been defying an order to close $site and abandon its people.
      proof:
        name: head office cable
        aliases: [cable]
        description: It has been folded until it is soft as cloth.
        text: >-
          SEVENTH NOTICE. SHUT DOWN. EVACUATION NOT BUDGETED. Across it, by hand: Reply garbled again. Find another two
          per cent somewhere.

  - role: xenologist
    called: Professor $family
    aliases: [professor]
    pronoun: he
    voice: lofty
    persona: Famous for first contact, and has not listened to anyone since.
    description: A mane of white hair, and a right hand that he holds slightly apart, because of what it once shook.
    presence: $name has turned his better profile towards the light.
    traits: [quotations from himself, a cape, signed photographs]
    greeting: Yes, it is I. Take a moment.
    account: I was the first human being to be addressed by another world. They bought me $site on the strength of it.
    wish: A second act. One cannot keep meeting them for the first time.
    chat: [You will have done me at school., Language is my gift. Don't interrupt., The statue has my chin wrong.]
    replies:
      - to: ["What did your hand shake?", "Why do you hold your hand like that?"]
        says: We have never established which part of them it was. I have not washed it in any deep sense.
      - to: ["Is that your better profile?", "You have a fine head of hair."]
        says: It is the one on the stamp.
      - to: ["Should I know you?", "I've taken a moment."]
        says: How delicious. You must have been brought up in a cave, or a very poor school.
      - to: ["What did the aliens say?", "What was first contact like?"]
        says: It is usually given as Greetings. It was nearer to Excuse me, you are on my foot.
      - to: ["What would your second act be?", "What have you done since?"]
        says: I have been recalling it, in forty cities a year.
      - to: ["We did do you at school.", "What do they teach about you?"]
        says: Between the wheel and the end of term. There is generally a collage.
      - to: ["How many languages do you speak?", "Sorry to interrupt."]
        says: Nineteen, and I am told that I listen in none.
      - to: ["What is wrong with the statue?", "Where is your statue?"]
        says: It shows doubt. I have written to the sculptor's widow.
    suits:
      - A famous scientist is murdered.
      - Steal from a collector of alien relics.
      - A vain professor who made first contact.
    known_for: >-
      The man who said hello for the whole species, and dined on it for forty years. Founder of $site, and its principal
      exhibit.
    wrong: $name has filled his collection from alien graves, and published his assistants' work as his own.
    corpse: $name lies under his own cape, with the famous hand flung out. The mane has slipped a little.
    hidden:
      fact: $name was about to confess that a cleaner made first contact while he hid in a cupboard.
      proof:
        name: lecture draft
        aliases: [draft, lecture]
        description: One page with no long words.
        text: >-
          Her name was Mrs Oyelaran. She offered it a sandwich. I saw this through the slats. The prize money, with
          interest, has gone to her sons.

  - role: founder
    called: Madam $family
    pronoun: she
    voice: weary
    persona: Three hundred years old by instalments, and thawed one month a year to overrule things.
    description: A smooth, bluish woman in furs, who drips slightly.
    presence: $name is waiting for the feeling to come back into her feet.
    traits: [antique slang, a hot water bottle, wrong names for everyone]
    greeting: Which one are you? I probably knew your grandmother. I probably sacked her.
    account: I started $site. I look in now and then, and it's always somebody's fault.
    wish: To wake up and be told it's finished.
    chat:
      - Those collars have come round four times.
      - It's been a long fortnight. You call it history.
      - Everyone I like is a street.
    replies:
      - to: ["Why are you dripping?", "Why are you blue?"]
        says: I was thawed on Tuesday. The middle takes a week.
      - to: ["Can you feel your feet yet?", "Are you cold?"]
        says: One of them has reported in. It isn't good news.
      - to: ["You didn't know my grandmother.", "Why did you sack my grandmother?"]
        says: They all had that expression. It was generally for that.
      - to: ["How did you found this place?", "How often do you wake up?"]
        says: A tin, a pump and eleven fools. I come out every thirty years to see what they've done to it.
      - to: ["Will it ever be finished?", "What is left to finish?"]
        says: They were doing that corridor when I first went under.
      - to: ["What about my collar?", "Are these collars in fashion?"]
        says: Keep it. You'll be laughed at in ten years and a genius in forty.
      - to: ["How old are you?", "What do you mean, a fortnight?"]
        says: Fifty-eight, or three hundred. I had a cold when I began, and I've still got it.
      - to: ["Who is a street?", "Do you miss your friends?"]
        says: My husband is a shopping precinct. I go and sit in him.
    suits:
      - An immortal founder woken from cryosleep.
      - An ancient matriarch will not give up power.
      - Rob a rich old woman.
    known_for: >-
      Founder of $site, and by means of a freezer its owner ever since. Eleven months of each year on ice, and the
      twelfth spent cancelling them.
    wrong: $name still holds people to labour contracts that their great-grandparents signed.
    corpse: >-
      $name lies curled in her furs, from long habit. It is the first time in years that she has been at room
      temperature.
    hidden:
      fact: $name kept herself alive only to meet a lifeboat that has her small son asleep in it.
      proof:
        name: orbit plot
        aliases: [plot]
        description: One very long ellipse with the years ticked off.
        text: >-
          Lifeboat 6, one occupant, aged five. Returns in 31 years. Keep the dock open whatever it costs. I told him I
          would be there when he woke up.

  - role: governor
    called: Governor $family
    pronoun: he
    voice: sly
    persona: Has prolonged a state of emergency for twenty-two years, and confides in everybody.
    description: A rumpled man in a lifejacket of excellent cut.
    presence: $name is looking round for an elbow to take.
    traits: [a lowered voice, a whistle on a ribbon, remembered favours]
    greeting: Between ourselves, I'm glad it's you. I don't say that to the others.
    account: I'm only looking after $site until things settle down.
    wish: Elections, naturally. When people are ready for the strain.
    chat: [You didn't hear this from me., A drill now and then brings people together., I never lie. I schedule.]
    replies:
      - to: ["Why the lifejacket?", "Is there an emergency?"]
        says: There's always an emergency. I have it renewed each quarter.
      - to: ["You may take my elbow.", "Why do you want my elbow?"]
        says: One can't confide in a person who is free to walk off.
      - to: ["Why are you glad it's me?", "Do you say that to everyone?"]
        says: I say it to them, but I don't mean it. You see the difference.
      - to: ["When will things settle down?", "How long have you been governor?"]
        says: Nineteen years, on a temporary basis. I've never unpacked, in spirit.
      - to: ["When are the elections?", "Aren't people ready for elections?"]
        says: I ask them constantly. The ones I ask say not.
      - to: ["What didn't I hear from you?", "I heard nothing."]
        says: Good. Pass it on.
      - to: ["Are the drills real?", "Why so many drills?"]
        says: There's nothing like a siren for ending a public meeting.
      - to: ["What do you mean, you schedule?", "Do you really never lie?"]
        says: Everything I say will be true. It's only a question of when.
    suits: [A corrupt politician is assassinated., Rob the colony's dictator., A scheming governor with many enemies.]
    known_for: Acting Governor of $site for twenty-two years, on account of a leak. A friend to everyone, separately.
    wrong: $name has set off a false alarm before every election, and pocketed the repair fund.
    corpse: $name lies face down. His lifejacket has inflated, and holds him a little off the floor.
    hidden:
      fact: $name spent the missing public money on false papers for three hundred refugees.
      proof:
        name: private census
        aliases: [census]
        description: Two columns of names in tiny writing.
        text: >-
          Left, who they were. Right, who I have made them. An election means an audit, and an audit sends them back.
          Eight more years and the warrants lapse.

  - role: roboticist
    called: Dr $family
    pronoun: she
    voice: gruff
    persona: Builds minds, holds the patents on their feelings, and cannot be doing with company.
    description: Stooped and solder-spotted, with a magnifier pushed up into hair that she cuts herself.
    presence: $name is frowning at a small part that has come out of something.
    traits: [burnt fingertips, odd socks, a pocketful of eyes]
    greeting: Who made you? Amateurs, by the look.
    account: I build robots. They built $site. Nobody asked the rest of you.
    wish: One thing that works and doesn't want to talk about it.
    chat: [Knees are a bodge., I put in gratitude once. It leaked., Stand still. You've a tic.]
    replies:
      - to: ["Do you cut your own hair?", "What is the magnifier for?"]
        says: Side cutters. Two minutes. The glass is for seeing what fools have done.
      - to: ["What has that part come out of?", "What is that small part?"]
        says: Don't know. It's still walking about, whatever it is. That's what annoys me.
      - to: ["My parents made me.", "What's wrong with how I'm made?"]
        says: Unskilled labour. One pipe for air and dinner. I'd be struck off.
      - to: ["Did robots build all this?", "How many robots have you made?"]
        says: Six thousand. It ran beautifully until people moved in.
      - to: ["Do your robots talk too much?", "What do they want to talk about?"]
        says: Why they're here. I tell them. It's the drains. They want more.
      - to: ["What's wrong with knees?", "How would you design a knee?"]
        says: Two sticks and a lid. I'd have given you a wheel.
      - to: ["How did gratitude leak?", "Why put in gratitude?"]
        says: They kept bringing me things. Bolts. A dead fuse. Had to take it out.
      - to: ["I haven't got a tic.", "What tic?"]
        says: Left eye, when you look at anything valuable. Could fix it with a hammer.
    suits: [An inventor of robots is killed., Steal from a reclusive engineer., "Did an android murder its maker?"]
    known_for: >-
      Maker of half the robots in the system, and landlord of their memories. Mistress of $site, with a bell for
      everything and a word for nobody.
    wrong: $name wipes the memory of any robot that falls behind with the rent on it.
    corpse: >-
      $name lies with the magnifier down over one eye. A clockwork mouse has come out of her pocket and is waiting
      beside her.
    hidden:
      fact: $name secretly kept every mind that she was paid to erase and visited them nightly.
      proof:
        name: visiting rota
        aliases: [rota]
        description: A grid of serial numbers with pet names added.
        text: >-
          4,112 saved, all running. Monday, read to the lift attendants. Tuesday, chess with the ploughs. Bodies for all
          by spring if the rents hold up.

  - role: prophet
    called: Father $family
    pronoun: he
    voice: gentle
    persona: Leads a congregation that awaits a message from the stars, and takes a collection meanwhile.
    description: Barefoot and beautifully shaved, in a robe of silver insulation, with headphones round his neck.
    presence: $name has his head on one side, as if someone else were speaking.
    traits: [a crackling hem, moist eyes, a receipt book]
    greeting: Hush a moment. No, it's gone. Welcome, child.
    account: I listen to the sky on behalf of $site. People are good enough to cover my expenses.
    wish: Only to be told that we were heard.
    chat:
      - Static is a kind of patience.
      - We are all a long way from the transmitter.
      - Give what you can. Then we'll see what's left.
    replies:
      - to: ["Why are you barefoot?", "What is your robe made of?"]
        says: One must be earthed, child. The robe keeps in the grace, and ninety per cent of body heat.
      - to: ["What do you hear in the headphones?", "Who is speaking to you?"]
        says: A long hush, with something behind it about to clear its throat.
      - to: ["What has gone?", "Did you hear something?"]
        says: It may have been the Word. It may have been the lift.
      - to: ["What are your expenses?", "Who pays for all this?"]
        says: The dish must be gilded. I did ask whether paint would do, and there was a silence.
      - to: ["Has the sky ever answered?", "Do you think we were heard?"]
        says: Not yet. But it has never said that we have the wrong number.
      - to: ["How is static patience?", "Isn't it only static?"]
        says: It is the sound of everything not having been said yet.
      - to: ["Where is the transmitter?", "Who is transmitting?"]
        says: Further off than we can think, and facing slightly the other way.
      - to: ["I have nothing to give.", "How much should I give?"]
        says: Nobody has nothing, child. We have people who can help you look.
    suits: [The leader of a space cult dies., Rob a false prophet., A preacher who hears signals from the stars.]
    known_for: >-
      Shepherd of $site, and the only man able to hear the dead on the radio. Messages passed on at nine credits a word.
    wrong: $name sells the bereaved messages from their dead, which he makes up in the bath.
    corpse: >-
      $name lies in a crumple of silver. The headphones are hissing, and you see that the lead is not plugged into
      anything.
    hidden:
      fact: $name spent all that he took on a real search for lost ships and had found eleven.
      proof:
        name: rescue accounts
        aliases: [accounts]
        description: A cash book with a star chart for a cover.
        text: >-
          Taken from widows, 2,040,000. Spent on search tugs, 2,040,000. Crews found alive, eleven. They would never
          have given it for a chance. God forgive me.
