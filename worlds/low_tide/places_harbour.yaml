# The waterfront. `details` answer for the nouns that need no more than a look.
rooms:
  causeway:
    name: Causeway Head
    aliases: [causeway, bus stop]
    description:
      - if: {clock: {tide: 330+}}
        text: >-
          The road runs west to the mainland with water lying along both edges. Your car stands by the bus shelter,
          under the tide table. The quay is east.
      - if: {clock: {tide: 210+}}
        text: >-
          A mile of wet road runs west to the mainland, with the creeks filling on either hand. Your car stands by the
          bus shelter, under the tide table. The lamps of the quay are east.
      - >-
        A mile of wet road runs west to the mainland, with mud on either hand. Your car stands by the bus shelter,
        under a tide table that somebody has kept very clean. The lamps of the quay are east, and the town is
        beyond them.
    details:
      road, mainland: >-
        It is under water four hours in twelve. Halfway over is a hut on stilts for people who thought they knew
        better.
      hut, stilts: It has a bench, a visitors' book and no sympathy.
      mud, water, sea, edges, tide:
        - {if: {clock: {tide: 210+}}, text: The sea is coming back along the creeks without any fuss.}
        - The sea has gone out so far that it is only a noise.
      bus shelter, shelter, bus: >-
        One bus a day. On the back wall a child has chalked accounts, under the heading CARS MINDED.
      accounts, chalk: Eleven shillings since Whitsun. Underneath, and underlined, BOAT £4.
      lamps, lamp: Five, of which the Harbour Board pays for three.
    sound:
      - {if: {clock: {tide: 210+}}, text: "Water, in a great many small places at once."}
      - Curlews, and the mud ticking.
    smell: Salt, weed and hot radiator.
    traits:
      - the mainland showing three lights, none of them meant for Ansey
      - seaweed lying on the road, keeping the sea's place
      - the county mending the road as far as the middle
      - the island's young people using this road once each
      - curlews making enquiries out in the dark, and getting nowhere
    exits:
      east: quay
      west:
        to: causeway  # A rule in car.yaml takes this exit over.

  quay:
    name: Fish Quay
    known: true
    aliases: [quay, harbour, quayside, docks, waterfront]
    description:
      - if: {clock: {tide: 290+}}
        text: >-
          The boats are afloat, and the steps where Sallow was found go down into black water. The ice house is south,
          with its compressor beside the door and a fog bell on the corner. The gauge house stands on legs to the
          southeast. Fore Street and the town are north, the sea wall east and the causeway west.
      - >-
        Boats lean about in the harbour, and the steps where Sallow was found go down to the flats. The ice house is
        south, with its compressor beside the door and a fog bell on the corner. His hut is the gauge house, on legs
        to the southeast. Fore Street and the town are north, the sea wall east and the causeway west.
    states:
      running: {noise: noisy, traits: [the compressor doing the only steady work on the island]}
    details:
      boats, boat, smacks:
        - {if: {clock: {tide: 290+}}, text: One after another they are sitting up and remembering what they are for.}
        - Nine smacks on their bilges. You could walk round any of them, given the shoes.
      steps, stairs, wreath: >-
        Twenty-two, green from the ninth down. No scrape in the weed and no mark on the stone. Someone has left a jam
        jar of chrysanthemums.
      jar, chrysanthemums, flowers: >-
        Bronze ones, with no card. Fresh today, so somebody who minds is still on the island.
      door, corner: Tarred, and thick enough to keep the cold in or the public out.
      legs: Iron, and bearded with weed to the height of the last spring tide.
      mud, water, sea, tide:
        - {if: {clock: {tide: 290+}}, text: Black water is climbing the steps.}
        - Twenty feet down and soft as porridge. A man who fell on that would need a bath.
    sound: Halyards tapping, and a piano some way up the street.
    smell: Herring, diesel and ammonia.
    traits:
      - stacked boxes still smelling of better years
      - gulls sleeping through the cold, having seen worse
      - every boat belonging to a family, and rather more to the bank
      - the price of herring holding steady, in the absence of herring
      - the harbour silting up quietly, to spare anyone a decision
    exits:
      west: causeway
      north: fore_street
      east: wall
      southeast: gauge_house
      # Ways past the sergeant: the coroner's order, a warrant card, supper, his `stakes`, the bell (rung by you or by
      # Winkle), or sneaking under the noise.
      south:
        to: ice_house
        name: ice house
        description: Windowless and tarred. Ansey has no other mortuary, and has never felt the lack.
        guard: dunnock
        min_attitude: 2
        if: {any: [{has: order}, {flag: ice_house_ok}]}
        travel:
          - if: {has: order, here: dunnock, not: [{flag: ice_house_ok}, {visited: ice_house}]}
            text: The sergeant sees the green ink in your hand, and takes back his boot. "That'll be the line," he says.
        blocked: >-
          Sergeant Dunnock moves one boot, and the doorway is full. "Not without a line from the coroner. I've stood
          here since dinner, and I never had dinner."
      down:
        to: flats
        if: {clock: {tide: ..289}}
        blocked: The steps go down into the sea now.
        travel: You go down the steps backwards, like a sensible person.

  gauge_house:
    name: Gauge House
    known: true
    aliases: [hut, sallow's hut, tide hut]
    description: >-
      A hut the size of a confessional, kept for thirty-one years like a ship and turned over in ten minutes by
      someone in a hurry. Papers cover the floor between the desk and the stove. In the corner the tide gauge is still
      drawing its chart, since nobody has told it. The quay is northwest.
    details:
      papers, floor, hut: >-
        Readings, hourly, back to 1921. They have been shaken out rather than read. Whoever it was wanted a book, and
        was still looking when they ran out of shelf.
      shelf, shelves, books: A row of level books by year. The gap at the end has no dust in it.
      corner, pen, float: The pen rides on a wire, and the wire on a float, and the float on the North Sea.
      hook, nail: Labelled COAT.
    sound: Clockwork, and a nib moving slower than you can see.
    smell: Paraffin, ink and cat.
    traits:
      - every shelf labelled, including the empty ones
      - floorboards worn pale between desk and gauge, and nowhere else
      - the only window facing the sea, for professional reasons
      - the tide calling underneath twice a day, the one regular visitor
      - the Board's paint covering only the side that shows from the quay
    exits:
      northwest: quay

  ice_house:
    name: Ice House
    known: true
    aliases: [icehouse, mortuary, morgue]
    light: dim
    description: >-
      Blocks of ice go up into the dark, packed in sawdust. Edwin Sallow lies on two fish boxes under the only bulb,
      with his effects in a tray at his feet. The door to the quay is north.
    details:
      ice, blocks, sawdust: Ordered for the herring, which have not come this year either.
      boxes, fish boxes: Stencilled RETURN TO ANSEY.
      bulb: Twenty-five watts. The Board does not pay for the dead to read.
      door: Cork-lined, with a handle on the inside. You checked.
      feet, socks: Darned, by someone who was taught once and resented it.
    sound: A drip, about once a breath.
    smell: Wet sawdust. The cold has seen to the rest.
    traits:
      - the ice doing for a clerk what it would for a cod
      - the Board charging for the room by the day, whoever is in it
      - space for forty tons of fish going to one small man
      - every family on Ansey knowing the way here in the dark
      - thick walls sparing the dead man the noise of his own wake
    first: {xp: 2}
    exits:
      north: quay

things:
  tide_table:
    name: tide table
    aliases: [table, timetable, tide board, notice]
    kind: scenery
    location: causeway
    properties: {size: medium, fixed: true}
    description: >-
      This week's tides, in Sallow's lettering. Friday, low water 10.30 p.m., causeway closed 5 a.m. Your eye goes up
      the column. Tuesday, low water 8.04 p.m.
    reveals: tide_out
    traits: [polished glass, four brass drawing pins, red ink for spring tides, crossed sevens, a little tin roof]

  compressor:
    name: compressor
    aliases: [engine, lever, machine, motor]
    kind: scenery
    location: quay
    description:
      - if: {state: {quay: running}}
        text: It is going like a cart over cobbles. You could march a band past the sergeant.
      - {if: {visited: ice_house}, text: "A diesel the size of a pony, with a lever. It keeps Sallow cold."}
      - A diesel the size of a pony, with a lever to pull. When it runs, they say, you cannot hear yourself swear.
    details:
      flywheel, belt, air intake: All out in the open, where anything might get jammed in them.
    yields:
      - to: [jamming, force, water]
        if: {at: quay, here: dunnock, not: [{flag: ice_house_ok}, {visited: ice_house}]}
        sure: true
        narrate: >-
          Something inside gives a gulp, and a pipe begins to drip. "That's the ice," says Sergeant Dunnock, going grey.
          "He'll not keep. I can't leave the door; would you pop in and see if he's all right?"
        do: {state: {quay: normal}, set: {ice_house_ok: true}}
    traits: [a greasy flywheel, flaking green paint, a puddle of oil, a slapping belt, a maker's plate from Lincoln]
    rules:
      - on: [pull, push, use, turn, drive, light]
        if: {not: {state: {quay: running}}}
        narrate: >-
          It coughs twice and catches. The whole quay begins to thud, and a person could now sneak south in hobnails.
        do: {state: {quay: running}}
      - on: [pull, push, use, turn, extinguish]
        narrate: It shudders and stops. The quiet comes back in from the edges.
        do: {state: {quay: normal}}
  bell:
    name: fog bell
    aliases: [bell, rope]
    kind: scenery
    location: quay
    description: >-
      A plate says that on hearing it the duty constable shall proceed at once to the causeway and look for persons in
      difficulty.
    traits: [green bronze, a plaited rope, gull droppings, a chipped lip, a hum in the wind]
    rules:
      # Nobody holds it against you if Winkle does it, and the sergeant falls for it even a second time.
      - on: [ring, pull, use, push, knock]
        by: winkle
        if: {here: dunnock}
        narrate: >-
          Winkle takes the rope in both hands and leaves the ground. The note goes out over the mud, and by the time
          Sergeant Dunnock has turned round she is studying a herring box.
        do:
          - say: {dunnock: That'll be the wind. There's no wind. But it says shall.}
            attitude: {winkle: 1}
            send: {dunnock: causeway}
            then: {advance: {errand: -14}, start_clock: errand}
      - on: [ring, pull, use, push, knock]
        if: {here: dunnock, not: {flag: bell_rung}}
        narrate: The note goes out over the mud. Sergeant Dunnock looks at the stars, and at you, and at the plate.
        do:
          - say: {dunnock: There's no fog. I know there's no fog. But it says shall.}
            set: {bell_rung: true}
            send: {dunnock: causeway}
            deed: {kind: false_alarm, text: rang the fog bell on a clear night, weight: -1}
            start_clock: errand
      - on: [ring, pull, use, push, knock]
        narrate: A window goes up in Fore Street, and somebody tells you what the weather is.

  gauge:
    name: tide gauge
    aliases: [gauge, chart, drum]
    kind: scenery
    location: gauge_house
    description: >-
      A week of tides on a brass drum, in one violet line. You count back to Tuesday evening and put your finger on
      eight o'clock. It is at the very bottom of the trough.
    reveals: tide_out
    traits: [a glass dome, bright brass gears, squared paper, a hair-fine wire, a key on a string]
  desk:
    name: desk
    kind: surface
    location: gauge_house
    description: The drawers are on the floor. The typewriter was too heavy to throw.
    details:
      drawers, drawer: Empty, and lined with old tide tables.
      typewriter: An Imperial. The figures are worn off the top row of keys, and the exclamation mark is like new.
    traits: [green linoleum, two elbow-worn patches, a ring from a mug, a folded wedge under one leg,
             an inkwell screwed down]
  carbon:
    name: carbon paper
    aliases: [carbon, invitation]
    location: desk
    keep: true
    description: Used once. Against the light you could read it.
    text: >-
      "To Capt. Brandreth, Mrs Verrall and Dr Finch, being the Wall Committee. I shall be in the sluice gallery,
      inside the wall, at eight on Tuesday. There is something there you ought to see. I have told nobody else."
    reveals: carbon_read
    traits:
      - a dark shine coming off on your fingers
      - a thin sheet crackling at the slightest touch
      - one corner curling however often you flatten it
      - so little weight that your breath lifts it
      - a smell of ink and office cupboards
  photograph:
    name: photograph
    aliases: [photo, picture, snapshot]
    location: desk
    keep: true
    description: >-
      Sallow on the deck of a barge, holding himself level. Beside him a young woman with a long plait scowls at the
      sun, a white scar through her left eyebrow. On the back is "Nora, 21, and the old lady."
    reveals: [daughter, eyebrow]
    traits:
      - corners gone soft from being held
      - summer light looking very far away tonight
      - a horizon tilted by whoever held the camera
      - edges turning brown a little ahead of the middle
      - a slight curl from years of sea air
  stove:
    name: stove
    aliases: [fender, ash, ashes, grate]
    kind: scenery
    location: gauge_house
    properties: {flame: false}
    description:
      - if: {flag: fender_done}
        text: Cold, and blackleaded like a guardsman's boot. The fender has nothing more to say.
      - >-
        Cold, and blackleaded like a guardsman's boot. Something has been dropped behind the fender, where a search
        would reach it.
    traits: [a crooked flue, three iron feet, a mica window, kindling cut to one length, a kettle-shaped mark]
    rules:
      - on: [look_in, open, reach]
        if: {not: {flag: fender_done}}
        do:
          - if: {flag: smoker}
            narrate: The stove is laid and unlit. Behind its fender are three cigarette ends, on top of the spilled papers.
            reveal: cigarette_ends
            else:
              narrate: The stove is laid and unlit. Behind its fender are five sweet papers, on top of the spilled readings.
              reveal: sweet_papers
          - {learn: mark_habit, set: {fender_done: true}}
  cigarette_ends:
    name: cigarette ends
    aliases: [ends, butts, stubs, litter]
    plural: true
    location: gauge_house
    keep: true
    hidden:
      if: {flag: smoker}
      difficulty: 9
      near: stove
      found: >-
        Behind the fender are three cigarette ends, trodden flat on top of the spilled papers. A card over the stove
        says NO SMOKING, THIS MEANS THE BOARD TOO.
      do: {learn: mark_habit, set: {fender_done: true}}
    properties: {size: tiny, material: paper}
    description: Three, smoked too short to show a brand.
    traits:
      - grey ash coming off on your fingers
      - a stale smell moving into your pocket
      - so little weight that you check they're still there
      - grit from the floor still clinging to them
      - paper gone soft in the damp air
  sweet_papers:
    name: sweet papers
    aliases: [wrappers, twists, litter]
    plural: true
    location: gauge_house
    keep: true
    hidden:
      if: {not: {flag: smoker}}
      difficulty: 9
      near: stove
      found: >-
        Behind the fender are five twists of sweet paper, dropped on top of the spilled readings. Sallow would sooner
        have dropped his trousers.
      do: {learn: mark_habit, set: {fender_done: true}}
    description: Five squares of plain cellophane, too full of ash to say what flavour.
    traits:
      - grey ash caught in every crease
      - a faint stickiness passing to your fingers
      - a crackle much louder than their size deserves
      - so little weight that a breath would scatter them
      - creases that no amount of smoothing will remove
  oilskin:
    name: Board oilskin
    aliases: [oilskin, oilskins, coat, disguise, yellow coat]
    article: a
    location: gauge_house
    wearable: true
    disguise: true
    value: 3
    presence: A yellow Harbour Board oilskin hangs on its hook.
    description: >-
      Yellow, hooded, with A.H.B. across the shoulders. Everyone the Board employs has one, and inside it you would be
      any of them.
    traits:
      - stiff sleeves creaking whenever you bend an arm
      - a smell of oil that arrives before you do
      - a hood deep enough to lose your face in
      - a lining colder than the night outside
      - sleeves that fit everyone equally badly
  lantern:
    name: hurricane lamp
    aliases: [lantern]
    location: gauge_house
    provides_light: true
    value: 2
    description: Filled and trimmed, with matches tied to the handle. He left things as he would wish to find them.
    traits:
      - glass polished until there was nothing left to polish
      - paraffin sloshing gently at every step
      - a wire handle squeaking as it swings
      - red paint worn through where the hand goes
      - a smell of paraffin settling into your sleeve

  sallow:
    name: Edwin Sallow
    aliases: [sallow, edwin, body, corpse, victim, dead man, clerk, tide clerk]
    article: none
    kind: scenery
    known: true
    location: ice_house
    properties: {size: large, weight: heavy, fixed: true}
    description: &body
      - if: {flag: left_handed}
        text: >-
          A small, tidy man, annoyed about something. You turn his head. Behind the left ear is a square hole that no
          step ever made, driven in from behind and from the left, by someone swinging with that arm. You put his hair
          back as he had it.
      - >-
        A small, tidy man, annoyed about something. You turn his head. Behind the right ear is a square hole that no
        step ever made, driven in from behind and from the right, by someone swinging with that arm. You put his hair
        back as he had it.
    details:
      hair, face: Parted with a ruler, and dented on the nose by spectacles that are not in the tray.
      clothes, cardigan, boots, gumboots, collar: >-
        Board gumboots and a grey cardigan, soaked through and frozen stiff. Nothing is torn, and every button is
        done up.
    reveals: [wound, mark_hand]
    traits: [frost on the eyebrows, an inky forefinger, a celluloid collar, a grey cardigan,
             a luggage label on one wrist]
    rules:
      - on: smell
        narrate: You bend closer than you care to. Salt, paraffin and carbolic soap. There is not a drop of drink on him.
        do: {learn: sober}
      - on: [search, touch, turn]
        narrate: *body
        do: {learn: [wound, mark_hand]}
      - on: [talk, ask, tell]
        narrate: You tell him that you came on Friday, as asked.
      - on: take
        refuse: He has been moved about enough.
  pockets:
    name: pockets
    aliases: [his pockets]
    plural: true
    kind: scenery
    location: ice_house
    presence: His pockets have been turned out.
    description: &pockets Somebody was here before you. What was in them is in the tray.
    traits: [white linings, a little sand, a darned corner, frozen seams, a pencil shaving]
    rules: {on: [search, look_in, empty], narrate: *pockets}
  tray:
    name: tray
    aliases: [effects, belongings]
    kind: surface
    location: ice_house
    description: Enamel, and meant for roes.
    traits: [a blue rim, black chips, a skin of ice, a rocking base, a pencilled list]
  pocket_watch:
    name: pocket watch
    aliases: [watch, sallow's watch, his watch]
    location: tray
    value: 12
    description: >-
      Stopped at ten past eight, with the glass starred.  Inside the lid is scratched "Dad, so you'll know when to
      come home. N."
    reveals: daughter
    traits:
      - a lid rubbed bright by years of the same thumb
      - a steel case staying cold in your hand
      - plain black numbers made for a man who checked them
      - a winder worn smooth by nightly use
      - more weight than you expect from its size
  pledge:
    name: pledge card
    aliases: [pledge]
    location: tray
    description: >-
      The Band of Hope certifies that Edwin Sallow gave up strong drink in 1921. He has initialled it every New Year
      since, as correct.
    reveals: teetotal
    traits:
      - cardboard swollen and softened by the sea
      - printed lilies still looking pure round the edge
      - ink that has run a little in the wet
      - corners coming apart in thin damp layers
      - salt drying white along one edge

npcs:
  cat:
    name: Datum
    aliases: [cat, tabby]
    article: none
    pronoun: it
    speaks: false
    location: gauge_house
    guise:
      name: tabby cat
      aliases: [cat, tabby]
      pronoun: it
      presence: A tabby cat sits on the one clear patch of floor, facing the door.
      description: A square-built tabby in a collar. She looks past you to see who else is coming.
      persona: A cat, waiting for somebody.
      traits: [a torn ear, white bib, a tail round her feet, lamp-green eyes, a rusty purr]
    presence: Datum the cat sits on the one clear patch of floor, facing the door.
    description: A square-built tabby, named for the level that everything else is measured from. She is still waiting.
    persona: A tide clerk's cat, waiting for him to come back.
    threshold: 25
    greeting:
      - The cat hears you out.
      - The cat looks at the door.
    deflects: The cat saw everything, and there the matter rests.
    traits: [a torn ear, white bib, a tail round her feet, lamp-green eyes, a rusty purr]
    rules:
      - {on: examine, when: after, once: true, narrate: The collar says DATUM., do: {identify: cat}}
      - on: give
        target: pie
        narrate: She eats the meat, leaves the crust, and leans on your ankle as though it were a duty.
        do: {remove: pie, set: {cat_fed: true}, xp: 1, deed: {kind: kindness, text: fed Sallow's cat, weight: 1}}
      - on: touch
        narrate: She allows it. You are not who she ordered.
      - on: [attack, take]
        refuse: She has had a bad enough week.
