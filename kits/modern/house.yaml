sites:
  - name: Clearview
    what: a founder's glass mansion
    suits: [A murder in a tech billionaire's smart home., Rob a glass mansion on a cliff., A start-up party goes wrong.]
    arrival: >-
      Clearview is nine glass boxes dropped on a headland. It was designed to express openness, and you have signed
      three documents to get as far as the drive.
    sealed: The gates began a software update at dusk, and did not finish until morning.
    approach:
      name: Charging Bay
      aliases: [drive]
      description: >-
        Six identical cars stand plugged into the hillside like piglets. A cable locker has been disguised as a rock.
      details:
        cars,car: All grey. One has your picture already.
        rock,hillside: Fibreglass, with moss by subscription.
      sound: Batteries, whining.
      smell: Warm tyres.
      traits: [silent wheels, a horizon kept clear by lawyers, no doorbell]
      spot:
        name: cable locker
        aliases: [locker]
        where: in the cable locker
        description: The top lifts off.
      curio:
        name: plug adaptor
        aliases: [adaptor]
        description: It fits a car that was promised for last year.
      zone: outside
      at: in the charging bay
      doing: unplugging a car
      noise: a car announcing that it was full
      trace:
        name: blue gravel
        worn: blue gravel in one turn-up
        source: The ground is spread with blue gravel, which travels.
    hall:
      name: Glass Atrium
      aliases: [atrium]
      description: >-
        Three storeys of daylight surround one olive tree. There is a shoe cubby, since the floor may not be walked on
        as such.
      details:
        olive tree,tree: Eight hundred years old, and moved here on a lorry.
        storeys,daylight: You can see everybody's feet.
      sound: A bird, hitting something.
      smell: Window spray.
      traits: [nowhere to lean, reflections arriving first, "total transparency, tinted"]
      spot:
        name: shoe cubby
        aliases: [cubby]
        where: at the back of the shoe cubby
        description: Forty compartments, all deep.
      curio:
        name: felt overshoe
        aliases: [overshoe]
        description: One size, fitting nobody.
      zone: public
      at: in the glass atrium
      doing: looking for my shoes
      noise: somebody walking into a glass wall
      trace:
        name: olive pollen
        worn: olive pollen on one shoulder
        source: The tree drops olive pollen on all who pass.

  - name: Stillwater
    what: a wellness retreat
    suits: [A death at a luxury spa retreat., A wellness guru has a secret., Break into a detox clinic for the rich.]
    arrival: >-
      Stillwater was a hospital until the county could no longer afford one. Now people pay nine hundred a night to be
      given less. Your phone is taken from you with both hands, like a hurt bird.
    sealed: >-
      The gates were chained at sunset for the Great Silence, and the porter sat against them all night, being present.
    approach:
      name: Intention Garden
      description: >-
        Raked sand surrounds a wishing urn. A sign asks you to leave behind what no longer serves you, and not to block
        the ambulance bay.
      details:
        sign: The older lettering says OUTPATIENTS.
        sand,ambulance bay,bay: Combed hourly, by someone with a degree.
      sound: Bamboo, knocking.
      smell: Wet cedar.
      traits: [enforced calm, a hidden rake, expensive emptiness]
      spot:
        name: wishing urn
        aliases: [urn]
        where: inside the wishing urn
        description: It is full of folded paper, and has room for an arm.
      curio:
        name: gratitude pebble
        aliases: [pebble]
        description: It says ENOUGH, and costs thirty pounds.
      zone: outside
      at: in the intention garden
      doing: setting an intention
      noise: a rake being trodden on
      trace:
        name: white sand
        worn: white sand round the ankles
        source: The white sand clings to every ankle.
    hall:
      name: Welcome Sanctuary
      aliases: [reception]
      description: >-
        Everything is the colour of porridge. Behind a driftwood desk stands the amnesty basket, where guests give up
        their snacks.
      details:
        desk: It has a card machine in a knitted cover.
        snacks,guests: Chiefly crisps, surrendered under questioning.
        bundle: The smoke alarm above it wears a little hat.
      sound: Whales, on a loop.
      smell: Lemongrass.
      traits: [lowered voices, rounded corners, rumbling stomachs]
      spot:
        name: amnesty basket
        aliases: [basket]
        where: at the bottom of the amnesty basket
        description: It goes down a long way, in layers.
      curio:
        name: affirmation card
        aliases: [affirmation]
        description: YOU ARE EXACTLY WHERE YOU NEED TO BE. No refunds.
      zone: public
      at: in the welcome sanctuary
      doing: visiting my confiscated crisps
      noise: a crisp packet being opened slowly
      trace:
        name: sage ash
        worn: sage ash in the hair
        source: A smouldering bundle sheds sage ash on each arrival.

  - name: Ferrybank B
    what: a collector's converted power station
    suits:
      - An art collector dies among the exhibits.
      - Steal a masterpiece from a private museum.
      - A party in a converted power station.
    arrival: >-
      Ferrybank B once lit half a million homes, and is now one. The chimney has been kept, and so have some of the
      warning notices, which are insured.
    sealed: The river came over the access road at dusk, and was taken for an installation until it was too late.
    approach:
      name: Coal Wharf
      aliases: [wharf]
      description: >-
        A crane stands over the river, listed and unable to move. Beneath it an old hopper has been planted with one
        grass.
      details:
        crane: Painted to look as it did before it was painted.
        river,grass: Going on much as usual.
      sound: Chains, stirring.
      smell: Low tide.
      traits: [curated rust, eleven million bricks, rails leading nowhere]
      spot:
        name: hopper
        where: down in the hopper
        description: There is a gap behind the planting.
      curio:
        name: brass tally
        aliases: [tally]
        description: Number 412 never handed it in.
      zone: outside
      at: on the coal wharf
      doing: looking at the river
      noise: the crane's chain being swung
      trace:
        name: coal dust
        worn: coal dust along one hem
        source: No amount of money has got rid of the coal dust.
    hall:
      name: Turbine Hall
      description: >-
        It would hold a cathedral, and holds a sofa. One dynamo remains, with its casing open, under a neon word.
      details:
        sofa: Ninety seconds' walk from anything.
        neon word,word: It says LABOUR, in pink.
        gantry: A foreman once watched from it. Now a camera does.
      sound: Your last footstep, coming back.
      smell: Old oil.
      traits: [indoor weather, tiny distant furniture, a hum that stopped in 1983]
      spot:
        name: dynamo
        aliases: [casing]
        where: inside the dynamo
        description: The casing has room for a fitter, lying down.
      curio:
        name: exhibition catalogue
        aliases: [catalogue]
        description: It uses the word liminal on the spine.
      zone: public
      at: in the turbine hall
      doing: trying out the echo
      noise: somebody hooting for the echo
      trace:
        name: green enamel
        worn: flakes of green enamel on one sleeve
        source: Flakes of green enamel drift down from the gantry.

  - name: Nine Belvedere Gardens
    what: a London mansion with four basements
    suits:
      - A killing in an oligarch's London house.
      - Burgle a mega-basement in Kensington.
      - Dirty money in a city townhouse.
    arrival: >-
      From the street it is a large white house. Most of it is underneath, like a tooth. It belongs to a company that
      belongs to a company, and has the only lit windows in the road.
    sealed: >-
      A neighbour's new basement swallowed the street at teatime, and the police taped off both ends until morning.
    approach:
      name: Gated Forecourt
      aliases: [forecourt]
      description: >-
        Two bay trees are chained to the railings. Between them a parcel bin receives what the house has ordered in its
        sleep.
      details:
        bay trees,trees,railings: The chains are worth more than a bicycle.
      sound: A pump, far below.
      smell: Diesel and lilies.
      traits: [dark neighbours, lamps on timers, a spreading crack]
      spot:
        name: parcel bin
        aliases: [bin]
        where: in the parcel bin
        description: The flap is not quite shut.
      curio:
        name: parking ticket
        aliases: [ticket]
        description: Regarded here as the price of parking.
      zone: outside
      at: in the gated forecourt
      doing: signing for a parcel
      noise: the parcel flap clanging
      trace:
        name: black paint
        worn: wet black paint on one palm
        source: The railings have their monthly coat of black paint, still wet.
    hall:
      name: Onyx Lobby
      aliases: [lobby]
      description: The walls are lit from within, like ham. A console table bears the post of sixty companies.
      details:
        post,companies: All are registered here, and none has ever been in.
        flowers, lilies: Changed twice a week, whether or not anyone has seen them.
      sound: A lift, thinking.
      smell: Cold stone.
      traits: [hotel flowers, no coats, mirrors facing mirrors]
      spot:
        name: console table
        aliases: [table, console]
        where: in the drawer of the console table
        description: Its drawer has no handle, and opens to a push.
      curio:
        name: company seal
        aliases: [seal]
        description: For Holdings Holdings Limited.
      zone: public
      at: in the onyx lobby
      doing: going through the post
      noise: a heap of envelopes sliding to the floor
      trace:
        name: lily stain
        worn: an orange lily stain on the collar
        source: The flowers leave a lily stain on anyone who squeezes by.

  - name: Last Resort
    what: a private island compound
    suits:
      - A billionaire invites friends to a private island.
      - A doomsday prepper's luxury estate.
      - Guests are cut off by a storm.
    arrival: >-
      The island had a name and thirty crofters. It now has one house, built to outlast civilisation, which it relies on
      for a boat twice a week.
    sealed: A gale kept the boat on the mainland and the helicopter tied down all night.
    approach:
      name: Helipad
      description: A great white H lies among the heather. Beside the windsock stands a chock box, lashed down.
      details:
        windsock,heather: Both point firmly at the mainland.
      sound: Wind, unimpressed.
      smell: Kerosene and kelp.
      traits: [sheep at a distance, roofless cottages, sideways rain]
      spot:
        name: chock box
        aliases: [box]
        where: in the chock box
        description: The lashing has been retied in a bow.
      curio:
        name: ear defenders
        aliases: [defenders]
        description: Monogrammed.
      zone: outside
      at: on the helipad
      doing: holding my phone up for a signal
      noise: somebody shouting hello at a phone
      trace:
        name: sheep wool
        worn: a tuft of sheep wool on one knee
        source: Tufts of sheep wool blow about, and catch on people.
    hall:
      name: Storm Porch
      aliases: [porch]
      description: >-
        It has been built like an airlock and decorated like a croft. A row of grab bags hangs ready, fewer than there
        are staff.
      details:
        airlock,croft,staff: The beams are steel, with a photograph of wood on them.
        mat: It does not say WELCOME.
      sound: Filters, breathing.
      smell: Wax and new rubber.
      traits: [tartan over concrete, popping ears, a countdown feeling]
      spot:
        name: grab bags
        aliases: [bags, bag]
        where: in one of the grab bags
        description: Each has a great many zips.
      curio:
        name: gold sovereign
        aliases: [sovereign]
        description: For buying turnips, afterwards.
      zone: public
      at: in the storm porch
      doing: checking whether I had a grab bag
      noise: zips being tried one after another
      trace:
        name: pink disinfectant
        worn: pink disinfectant on both soles
        source: A mat soaked in pink disinfectant cannot be stepped over.

  - name: Villa Amor
    what: a mansion hired out for television
    suits:
      - A contestant dies on a reality show.
      - A celebrity mansion full of influencers.
      - A robbery at a footballer's villa in the sun.
    arrival: >-
      You have seen Villa Amor before, with people crying in front of it. Between series it is lived in. The hill behind
      is brown for forty miles, and the lawn is the green of a snooker table.
    sealed: Photographers lay along the whole fence all night, and not one got a picture of anybody coming or going.
    approach:
      name: Arrivals Carpet
      aliases: [carpet]
      description: >-
        A pink runner leads between plastic palms. At the end is a heart-shaped planter, where the rejected are asked
        how they feel.
      details:
        runner,palms: Wiped down between series.
      sound: Cicadas, possibly real.
      smell: Coconut oil.
      traits: [flattering light, taped crosses, one good side]
      spot:
        name: heart-shaped planter
        aliases: [planter]
        where: in the heart-shaped planter
        description: The flowers lift out in one piece.
      curio:
        name: false eyelash
        aliases: [eyelash]
        description: It has been through a lot.
      zone: outside
      at: on the arrivals carpet
      doing: practising my entrance
      noise: high heels going up and down the same ten yards
      trace:
        name: pink fluff
        worn: pink fluff on both shoes
        source: The runner sheds pink fluff on everyone who makes an entrance.
    hall:
      name: Grand Reveal
      aliases: [foyer]
      description: >-
        Two staircases curve down to the same place, so that people can storm off separately. A velvet pouffe marks the
        middle.
      details:
        staircases,staircase: Marble as far up as the cameras see.
      sound: A microphone, rubbing on something.
      smell: Hairspray.
      traits: [hollow columns, slogans in neon, no clocks]
      spot:
        name: velvet pouffe
        aliases: [pouffe]
        where: inside the velvet pouffe
        description: The top is a lid.
      curio:
        name: unbreakable goblet
        aliases: [goblet]
        description: Opaque, for continuity.
      zone: public
      at: in the grand reveal
      doing: sitting on the stairs, having a moment
      noise: somebody storming up one staircase and down the other
      trace:
        name: gold confetti
        worn: gold confetti down the neck
        source: Old gold confetti still sifts from the ceiling.

occasions:
  - name: the launch
    text: It is the night of $master's launch. Nobody has been told of what, and all are very excited.

  - name: the digital detox
    text: >-
      It is the second night of the digital detox. Every phone at $site is in a timed safe, and people keep patting
      themselves.

  - name: the charity gala
    text: It is the night of the gala against hunger. It has cost slightly more than it will raise.

  - name: the biological birthday
    text: It is the night of $master's birthday. According to the latest blood tests it is the thirty-fourth, again.

  - name: the documentary wrap
    text: It is the last night of filming for a frank documentary about $master, produced by $master.

  - name: the apology dinner
    text: >-
      It is the night of the dinner that ends $master's period of listening and learning. The period began on Tuesday.

  - name: the ideas summit
    text: It is the closing night of a summit on inequality, by invitation only.

  - name: the dog's wedding
    text: It is the night of the wedding of $master's whippet. There is a seating plan, and a prenuptial agreement.

doors:
  - name: frosted door
    description: It goes opaque when it sees you coming.
    key:
      name: grey fob
      aliases: [fob]
      description: A plastic teardrop that outranks most of the staff.

  - name: pivot door
    description: Half a ton of walnut, balanced on a pin.
    key:
      name: titanium keycard
      aliases: [keycard]
      description: Heavy on purpose.

  - name: fire door
    description: The one door here that was designed by the law.
    key:
      name: override key
      aliases: [override]
      description: Red, with a tag that says DO NOT REMOVE.

  - name: temple door
    description: Taken from somewhere that is still asking for it.
    key:
      name: tasselled key
      aliases: [tassel]
      description: As long as a spoon, and made last year.

  - name: padded door
    description: Quilted in cream leather, against sound in either direction.
    key:
      name: rubber wristband
      aliases: [wristband]
      description: It has a chip in it, and says ALL AREAS.

  - name: mirrored door
    description: It shows you somebody who is not getting in.
    key:
      name: smart ring
      aliases: [ring]
      description: It opens one lock, and reports on your sleep.

  - name: barn door
    description: Reclaimed, distressed and fitted with a deadlock.
    key:
      name: stubby latchkey
      aliases: [latchkey]
      description: On a souvenir from a water park.

  - name: seamless door
    description: A hairline in the wall. Handles were felt to be needy.
    key:
      name: magnetic puck
      aliases: [puck]
      description: It tugs towards your fillings.

masters:
  - role: founder
    called: $given $family
    pronoun: he
    voice: brisk
    persona: A software billionaire who regards death and conversation as inefficiencies.
    traits: [a grey T-shirt, a glucose patch, no blinking]
    description: Forty-six, with the skin of a boiled sweet and a sensor on each arm.
    presence: $name is checking how he feels on a small screen.
    greeting: Hi. Give me the last sentence first.
    account: I took the friction out of having staff.
    wish: A hundred and fifty years. Then review.
    chat: [I've stopped chewing. Huge unlock., Sleep is a solved problem., "I read a novel once, at triple speed."]
    replies:
      - to: ["What are the sensors?", "What is on your arm?", "How do you feel?"]
        says: Eighty-one. Yesterday I felt seventy-eight.
      - to: ["Why is your skin so shiny?", "How do you feel?"]
        says: Plasma. Let me check. Apparently I'm content.
      - to: ["Goodbye, then.", "What last sentence?"]
        says: Great. See how much we saved?
      - to: ["What does your company do?", "What friction?"]
        says: Sick pay, mostly. Names. People were getting caught on them.
      - to: ["Why a hundred and fifty years?", "Do you want to live for ever?"]
        says: I don't want to commit. I'm already thirty-one, biologically, in one knee.
      - to: ["Why did you stop chewing?", "What do you eat?"]
        says: Forty minutes a day, on mashing. I have a beige one and a grey one.
      - to: ["How did you solve sleep?", "Don't you sleep?"]
        says: Six twenty-minute blocks. I may be in one now.
      - to: ["Which novel?", "Did you like the novel?"]
        says: The whale one. It's a founder story. Bad exit.
    suits: [A tech founder is killed., Rob a software billionaire., An app tycoon wants to live for ever.]
    known_for: $name made nine billion from an app that sent strangers to do things. He had hoped not to die.
    wrong: $name kept his couriers' tips, and called it a rounding policy.
    corpse: $name lies in his grey T-shirt. A sensor on his arm is advising him to move about.
    hidden:
      fact: $name had been working nights as one of his own couriers, and meant to give them the company.
      proof:
        name: courier rating
        aliases: [rating]
        description: A printout, folded small.
        text: >-
          Rider 88213, 412 deliveries, 3.1 stars. Across it, in his writing: It can't be done in the time. Sign it all
          over to them.

  - role: guru
    called: $given $family
    pronoun: she
    voice: gentle
    persona: A wellness empress who never raises her voice or lowers a price.
    traits: [undyed linen, bare feet, a long gaze]
    description: Barefoot and luminous, in eleven hundred pounds' worth of sack.
    presence: $name is breathing, in a way that makes yours feel amateur.
    greeting: Oh, you're carrying so much. Put it anywhere.
    account: I only hold a space. People pay for the space.
    wish: For everyone to be well, on a monthly basis.
    chat: [Illness is a kind of question., I had some light for breakfast., Your liver seems sad.]
    replies:
      - to: ["Why are you barefoot?", "Where are your shoes?", "Are your feet cold?"]
        says: I like to feel the earth. It's heated.
      - to: ["What are you wearing?", "Is that a sack?"]
        says: It's hand-felt by women who have been listened to.
      - to: ["How should I breathe?", "What's wrong with my breathing?"]
        says: You're doing it in and out. That's where most people start.
      - to: ["I'm not carrying anything.", "Where shall I put it?"]
        says: That's the heaviest kind. There's a bowl; we take cards.
      - to: ["What is holding a space?", "How much is the space?"]
        says: It's like a room, without my having to provide one. From four hundred.
      - to: ["Why monthly?", "Can't people just get well?"]
        says: Wellness isn't a place that you arrive. We'd have to refund you.
      - to: ["What question is illness asking?", "Shouldn't ill people see a doctor?"]
        says: Usually, Have you tried the powder?
      - to: ["Can you eat light?", "Why is my liver sad?"]
        says: Just a little, from the east. And I think that it feels taken for granted.
    suits: [A wellness guru is murdered., Expose a fake healer., A cult leader sells supplements.]
    known_for: $name built an empire on powdered moss. Four million women took her advice before their doctor's.
    wrong: $name sold moss capsules to the seriously ill, and told them to stop their tablets.
    corpse: $name lies with her linen rucked up, looking tense for the first time.
    hidden:
      fact: $name was having hospital treatment in secret, and was about to tell her followers to do the same.
      proof:
        name: unsent newsletter
        aliases: [newsletter]
        description: Marked for Monday.
        text: >-
          Dear ones, I have been having chemotherapy since spring. It works. The moss is moss. Please ring your doctor.

  - role: collector
    called: Sir $given $family
    pronoun: he
    voice: lofty
    persona: A buyer of art who prefers it crated.
    traits: [scarlet spectacles, a cashmere scarf, an appraising squint]
    description: Seventy, in scarlet spectacles through which everything has a reserve.
    presence: $name is standing well back from something.
    greeting: Are you anyone? No, don't spoil it.
    account: I collect. Artists merely supply.
    wish: To own something that nobody has ever seen.
    chat: [I buy them young and by the yard., Looking wears a picture out., Beauty is rather over.]
    replies:
      - to: [Nice glasses, "Why red spectacles?", "What are you looking at?"]
        says: They are an edition of one. I had the optician stopped.
      - to: ["What are you looking at?", "Why stand so far back?"]
        says: I have not decided. It may be a radiator, in which case I have overpaid.
      - to: ["I'm nobody.", "Yes, I'm someone."]
        says: Oh, you have spoiled it. You were so promising as a gap.
      - to: ["What do you collect?", "Don't you like artists?"]
        says: >-
          Whatever someone else was about to. Artists are like cows: one need not have them in the house.
      - to: ["How could nobody have seen it?", "What would you do with it?"]
        says: I have a man working blindfold in Leipzig. It will go straight to Geneva in a box.
      - to: ["Why buy them young?", "What happens to them afterwards?"]
        says: They are cheaper, and there is the chance of a tragedy.
      - to: ["How does looking wear it out?", "Do you never look at your pictures?"]
        says: Consider the Mona Lisa. There is nothing left.
      - to: ["Why is beauty over?", "What comes after beauty?"]
        says: Anyone could tell that it was there. We are on to scale.
    suits: [An art collector is found dead., Steal from a rich connoisseur., Forgery in the art world.]
    known_for: $name bought young painters whole and sold them by the slice. The money came from cough syrup.
    wrong: $name bought up a generation of artists and dumped their work in one afternoon, for the tax loss.
    corpse: $name lies on his side, spectacles askew. Two people have already admired it.
    hidden:
      fact: $name had been nearly blind for six years, and paid students to describe his pictures to him.
      proof:
        name: large-print transcript
        aliases: [transcript]
        description: The letters are an inch high.
        text: >-
          Tuesday's visit. Student: It's mostly yellow, like a kitchen in the morning. Sir: Slower, please. Do the
          yellow again.

  - role: developer
    aliases: [landlady]
    called: Dame $given $family
    pronoun: she
    voice: gruff
    persona: A self-made landlord who thinks that nobody else has tried.
    traits: [a gold tape measure, a smoker's laugh, square rings]
    description: Short, lacquered and sixty-eight, with a gold tape measure at her belt.
    presence: $name is working out how many flats this would make.
    greeting: What do you pay a month? Thought so.
    account: Started with one bedsit. Got nine thousand.
    wish: Planning permission for the sea.
    chat: [Mould's a lifestyle., Nobody gave me anything but the deposit., A window's a want.]
    replies:
      - to: ["Why the tape measure?", "What are you measuring?", "Is that real gold?"]
        says: Solid. And it's ten per cent short.
      - to: ["How many flats would this make?", "What are you working out?"]
        says: Fourteen. Nineteen if they don't lie down.
      - to: ["That's none of your business.", "I pay too much."]
        says: It isn't. I can tell by your colour you've a window.
      - to: ["Nine thousand bedsits?", "How did you start?"]
        says: Put a wall down the middle of the first one. Then I had two.
      - to: ["Why the sea?", "What would you build on the sea?"]
        says: Two thirds of the planet, and not a penny coming in.
      - to: ["How is mould a lifestyle?", "Do your flats have mould?"]
        says: They will breathe. I've put it in the lease.
      - to: ["Who gave you the deposit?", "How big was the deposit?"]
        says: Dad. And the building. The rest was graft.
      - to: ["Don't people need windows?", "Isn't a window a legal requirement?"]
        says: They've all got phones.
    suits: [A property developer is murdered., Rob a slum landlord., Tenants take revenge.]
    known_for: $name owned nine thousand front doors. She never knowingly returned a deposit.
    wrong: $name wrapped her tower blocks in the cheap cladding, and billed the tenants for taking it off.
    corpse: $name takes up about twelve square feet. Her rings are all there.
    hidden:
      fact: $name slept most nights in the bedsit where she grew up, and had willed every flat to its tenant.
      proof:
        name: signed codicil
        aliases: [codicil]
        description: It smells of paraffin heater.
        text: >-
          Each flat to whoever is in it. I have been stopping at Mam's old room, and I have had a cough since November.
          They were right.

  - role: broadcaster
    aliases: [host]
    called: $given $family
    pronoun: he
    voice: genial
    persona: A podcast giant who is only asking questions.
    traits: [a thick neck, a bespoke microphone, easy laughter]
    description: A huge, friendly head on a tight black shirt.
    presence: $name is nodding slowly at nothing yet.
    greeting: Wow. Okay. So who are you, really? Take three hours.
    account: I'm just a curious idiot with thirty million listeners.
    wish: To get to the bottom of it, whatever it is.
    chat:
      - Have you looked into the moon?
      - I only eat animals that could beat me.
      - They don't want me saying this, on my billboard.
    replies:
      - to: ["What is your show?", "Can I be on the podcast?", "Why are you nodding?"]
        says: We're sort of doing it now, brother. That's wild.
      - to: ["Why are you nodding?", "That's a tight shirt."]
        says: Just getting ahead of it, brother. Whatever you say, it's going to be huge.
      - to: ["I haven't got three hours.", "I'm nobody special."]
        says: Wow. Who told you that? Who benefits?
      - to: ["Thirty million listeners?", "Are you really an idiot?"]
        says: I just ask questions. It's not my fault if people go and do the answers.
      - to: ["The bottom of what?", "Have you ever got to the bottom?"]
        says: We got close in episode nine hundred. Then there was a mattress advert.
      - to: ["What about the moon?", "I haven't looked into the moon."]
        says: Same side, always, facing us. I'm just saying. What's it hiding?
      - to: ["Which animals could beat you?", "What do you eat?"]
        says: Elk, bison. I had a long talk with myself about goose.
      - to: ["Who doesn't want you saying it?", "Aren't you on billboards?"]
        says: Them. I've been silenced in forty countries, five days a week.
    suits: [A famous podcaster is killed., Rob a conspiracy broadcaster., A media star has enemies.]
    known_for: $name talked for fifteen hours a week, and was believed. He described himself as silenced.
    wrong: $name told his listeners that a bereaved family were actors, and sold vitamins in the break.
    corpse: $name lies with his mouth shut. It makes him hard to recognise.
    hidden:
      fact: $name had recorded a full retraction, and booked it to go out with no adverts.
      proof:
        name: episode script
        aliases: [script]
        description: The only one that he ever wrote down.
        text: >-
          Episode 2000. No guest, no sponsor. I knew it wasn't true when I said it. I am going to read their names now.

  - role: chief executive
    aliases: [executive]
    called: Ms $given $family
    pronoun: she
    voice: dutiful
    persona: The head of a water company, who speaks entirely in statements.
    traits: [a navy jacket, bottled water, practised regret]
    description: Navy, neat and sorry for any inconvenience. She carries her own bottled water.
    presence: $name is taking something extremely seriously.
    greeting: Thank you for reaching out. You matter to us.
    account: I lead a water company on its journey.
    wish: To draw a line under it, and move forward.
    chat:
      - It was exceptional rainfall. It was an exceptional drought.
      - My bonus is set independently.
      - Brown is a natural colour.
    replies:
      - to: ["Why bottled water?", "Do you drink tap water?", "What is in the bottle?"]
        says: I have every confidence in the tap. This is Norwegian.
      - to: ["What are you taking seriously?", "What inconvenience?"]
        says: All of it. I want to be very clear that it falls short of the standards that we set ourselves.
      - to: ["I didn't reach out.", "Do I really matter?"]
        says: Your visit is important, and you are moving up the queue.
      - to: ["What journey?", "Where is the water company going?"]
        says: Downstream, largely.
      - to: ["A line under what?", "What happened?"]
        says: Lessons. They have been learned, and it would be wrong to go back and see what they were.
      - to: ["Was it rain or drought?", "Is the weather always exceptional?"]
        says: Both, unprecedentedly. We were built for a sort of mild Tuesday.
      - to: ["How big is your bonus?", "Who sets your bonus?"]
        says: A committee of people whose bonuses I set.
      - to: ["Why is the water brown?", "Is it safe to swim?"]
        says: It is a rich, living water. We would only advise against the mouth.
    suits: [A corporate boss is murdered., Rob the head of a polluting company., A scandal about sewage.]
    known_for: >-
      $name ran a water company for eight years, and a good deal ran out of it. She received a bonus in every one.
    wrong: $name switched off the sewage monitors on eleven rivers, and took four million for the improved figures.
    corpse: $name lies quite straight, with her jacket buttoned. No statement has been issued.
    hidden:
      fact: $name was the anonymous source who had been leaking her own company's figures.
      proof:
        name: encrypted message
        aliases: [message]
        description: Printed out, against her own advice.
        text: "From Otter to the news desk: Real figures attached. You ask how I get them. I sign the false ones."

  - role: vlogger
    called: $given $family
    pronoun: she
    voice: childlike
    persona: A family vlogger who no longer has an off-camera voice.
    traits: [beige knitwear, enormous lashes, a held smile]
    description: All in oatmeal, with a smile that waits for the edit.
    presence: $name is doing that again, with more surprise.
    greeting: Hi, you guys! Oh, there's just one of you.
    account: I'm just a normal mummy with a warehouse!
    wish: For them to stay little. They do so much better little.
    chat: [So many of you have been asking about my fridge., Crying's good on a Sunday., I'm obsessed with this floor.]
    replies:
      - to: ["Are you filming?", "Why all the beige?", "Where are your children?"]
        says: It's all content, lovely! They're with the team.
      - to: ["Why is everything oatmeal?", "Why did you do that twice?"]
        says: It's so calming! And the first one was real, so it didn't read.
      - to: ["Yes, just me.", "Who are you guys?"]
        says: That's okay! I started with one. It was my mum, and I've blocked her.
      - to: ["What's in the warehouse?", "How many children have you?"]
        says: Just bits that I love! Four, and one in development.
      - to: ["Why do they do better little?", "Do your children like being filmed?"]
        says: After seven they get these faces. They're so lucky, they'll have it all to look back on.
      - to: ["What about your fridge?", "Who has been asking?"]
        says: Nobody yet! That's how you get them to.
      - to: ["Why cry on a Sunday?", "Do you cry on camera?"]
        says: People are at home. I do it in the car, the light's gorgeous.
      - to: ["What's so good about the floor?", "Are you really obsessed?"]
        says: It's just so, like, underneath? There's a code for ten per cent off.
    suits: [An influencer is murdered., Rob a social media star., A perfect online life is a lie.]
    known_for: >-
      $name put her children on the internet from the first scan. Twelve million people watched them learn to read.
    wrong: $name earned thirty million from filming her children, and put none of it in their names.
    corpse: $name lies in poor light, on her wrong side.
    hidden:
      fact: $name had arranged to delete every video of her children, at the cost of all she owned.
      proof:
        name: deletion request
        aliases: [request]
        description: Signed on each page, with no heart over the i.
        text: >-
          All 3,106 videos, permanently. I understand the penalties. My youngest asked if he should cry again for the
          thumbnail.

  - role: financier
    aliases: [trader]
    called: $given $family
    pronoun: he
    voice: sly
    persona: A crypto prodigy whose scruffiness is professionally maintained.
    traits: [cargo shorts, uncombed hair, a jiggling knee]
    description: Thirty-one, in shorts, with hair that is disarranged by a stylist.
    presence: $name is playing a game with one thumb.
    greeting: Hey. You're early. Everyone who meets me is early.
    account: I made up a coin, and people agreed.
    wish: To give it all away, once I've got it all.
    chat: [Money's just a story. Mine's longer., It's backed by the other coin., I don't own a bed. I own the factory.]
    replies:
      - to: ["Why the shorts?", "What are you playing?", "Do you own a suit?"]
        says: Wear a suit and they ask to see the accounts.
      - to: ["What are you playing?", "Who does your hair?"]
        says: Some farm thing. I'm also in a board meeting. The hair takes an hour.
      - to: ["Early for what?", "Why am I early?"]
        says: Just early. In ten years you'll tell people that you could have got in now.
      - to: ["How do you make up a coin?", "What is your coin worth?"]
        says: It took a weekend. Nine billion, as long as nobody wants any.
      - to: ["When will you give it away?", "Who will you give it to?"]
        says: People in the far future. There's more of them, and they can't audit.
      - to: ["How is money a story?", "How does your story end?"]
        says: It doesn't. That's the whole trick. It's like that woman with the sultan.
      - to: ["What backs the other coin?", "Isn't that circular?"]
        says: The first one. We say, closed-loop.
      - to: ["Where do you sleep?", "Why no bed?"]
        says: Beanbag, when there's a journalist. Otherwise there's a penthouse that belongs to the coin.
    suits: [A crypto millionaire is dead., Steal from a bitcoin fraudster., A financial swindle collapses.]
    known_for: $name invented a currency with an otter on it. For one weekend it was worth more than Portugal.
    wrong: $name sold his own coins on the morning that he told a million small savers to hold on.
    corpse: $name lies with one sock down, looking about fifteen.
    hidden:
      fact: $name had been secretly repaying the savers, smallest first, and had nearly nothing left.
      proof:
        name: repayment spreadsheet
        aliases: [spreadsheet]
        description: Sixty pages of tiny type.
        text: "Row 604,118: dinner lady, 340 pounds, PAID. Remaining to pay: 9,000. Remaining to sell: house, shorts."
