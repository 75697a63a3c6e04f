# Inside the wall: the square, the bakery and the gate.
# A passage with an `if` wins while it holds, so the latest state of the story goes first.
rooms:
  town_square:
    name: Town Square
    aliases: [square, town, market, marketplace, market square, village square, town centre, town center, village, city]
    known: true
    description:
      - if: {flag: spring_free}
        text: >-
          Every gutter in the square is dripping, and the pump is running like a nose, all down its plaque. The
          trestles stand ready under the bell, between the stocks and the noticeboard. The Moot Hall is north, the
          bakery west, Maggot's yard east and the gate south.
      - >-
        The square was built for rain, all gutters and green cobbles, and looks undressed without it. A pump with a
        plaque on it stands between the stocks and a noticeboard, and trestles have been set out under a bell. The
        Moot Hall is north, the bakery west, Maggot's yard east and the gate south.
    details:
      gutters, gutter, houses, roofs: >-
        Some houses have gutters on their gutters. People here compare them, as other towns do marrows.
      cobbles, ground, moss:
        - if: {flag: spring_free}
          text: The moss is plumping up as you watch. It is already lethal underfoot, and everyone is delighted.
        - Four centuries of moss, gone crisp as toast. Somebody has been round with a teapot, trying to save it.
    sound:
      - if: {flag: spring_free}
        text: Plink, plonk, plink. A town in good health.
      - Nothing drips. You can hear people listening to it.
    smell: Hot pastry, from the west.
    traits:
      - paper flags drooping on their strings, doing their best
      - old houses leaning together, the better to discuss you
      - the pigeons walking everywhere, since nothing is far enough to fly to
      - the square having five sides, which it is rude to count
      - a stranger counting as news here for about eleven years
    exits: {north: moot_hall, west: bakery, east: maggots_yard, south: city_gate}
    rules:
      - on: [ready, nod, accept]
        if: {flag: bell_warned}
        do: {event: supper_begins}
      - on: [say, tell]
        words: [ready, "yes", yeah, aye, begin]
        guessable: true
        if: {flag: bell_warned}
        do: {event: supper_begins}
      - on: ready
        if: {quest: {the_beans: active}}
        refuse: Then it is the bell you want. RING it.

  bakery:
    name: Bakery
    aliases: [barm's, baker's, shop, bakers, bakehouse, bake shop, baker's shop, bread shop, pie shop, peg's shop,
              peg's bakery]
    known: true
    description: >-
      The oven takes up half the shop and the heat takes up the rest. A scrubbed counter runs across what is left,
      with a slate of prices hung above it. The square is back to the east.
    details:
      oven, fire, heat: >-
        It has not been let go out since Peg's grandmother's day. She lives in terror of it, and would drop everything
        if anyone were to SAY that something was burning.
      slate, prices: >-
        Chalked in a fist like a thrown brick: BUN 1d. PIE 6d. CREDIT NO. (You can BUY things. You can also STEAL
        them, but people here have eyes, and nothing to do but talk.)
    smell: Butter, plums and scorched flour. Your stomach says something out loud.
    sound: Thump, fold, thump. The dough has done something to deserve it.
    traits:
      - a floor worn hollow by people making up their minds
      - beams blackened by a great many early mornings
      - the loaves rising promptly, knowing what is good for them
      - a baker's dozen coming to exactly twelve in this shop
      - stale loaves going to the council, for repairs to the wall
    exits: {east: town_square}
    rules:
      # A way to the pie that needs no dice. What nobody sees, nobody knows.
      - on: [say, tell, ask]
        words: [burning, burnt, fire, smoke]
        guessable: true
        if: {here: baker, not: {flag: false_alarm}}
        narrate: Peg says "My BAPS!" and vanishes round the back of the oven. You are alone with the stock.
        do: {set: {false_alarm: true}, move: {baker: nowhere}, start_clock: behind_the_oven}
      - on: take
        target: pie
        when: before
        if: {located: {pie: counter}}
        do: {set: {pie_pinched: true, forgiven: false}}
      - on: take
        target: bun
        when: before
        if: {located: {bun: counter}}
        do: {set: {bun_pinched: true, forgiven: false}}
      - {on: [put, drop], target: pie, if: {here: baker, has: pie, flag: pie_pinched}, do: {event: pie_back}}
      - {on: [put, drop], target: bun, if: {here: baker, has: bun, flag: bun_pinched}, do: {event: bun_back}}
      - {on: [put, drop], target: honey, if: {here: baker}, do: {event: honey_home}}

  city_gate:
    name: City Gate
    aliases: [gate, gatehouse, town gate, main gate, south gate, guard post, guardhouse]
    known: true
    description: >-
      The city wall is nine feet high and goes most of the way round. Here it musters an arch, with a sentry box on
      one side and a training dummy on the other. The road runs south through the gate and north to the square, and
      Wringing Lane slips off to the east.
    details:
      sentry box, box: >-
        Headquarters of the City Watch. Inside is a duty roster with one name on it, twenty-one times, and an empty
        hook labelled WHISTLE.
      roster, duty roster, hook: >-
        Thomas, Thomas, Thomas. On Thursday he has swapped with himself. The hook has been polished, in hope.
      road: It goes south to Granny's Corner, and after that it loses confidence.
    traits:
      - a draught coming through the arch without being stopped
      - ruts worn deep by carts that were only passing through
      - kerbstones painted white, for want of anything to guard
      - sparrows nesting in the wall, weakening the defences
      - ivy climbing into the city in broad daylight
    exits:
      north: town_square
      east: wringing_lane
      # A guard can be won over (attitude), sneaked past, or satisfied (`if`). A known thief loses his leave.
      south:
        to: shrine
        name: arch
        aliases: [gate, archway, gateway]
        description: The gate itself was borrowed for a bonfire. Its duties are carried out by the Captain.
        guard: guard_captain_thomas
        min_attitude: 1
        if:
          all:
            - any: [{flag: gate_leave}, {has: gate_pass}]
            - any: [{flag: forgiven}, {not: {heard_of: {guard_captain_thomas: theft}}}]
        blocked:
          - if: {heard_of: {guard_captain_thomas: theft}, not: {flag: forgiven}}
            text: >-
              The Captain's halberd comes down across the arch. "Not with that on your record. Give it back, or SIT
              in the stocks in the square, and we'll say no more."
          - if: {knows: mushrooms_walked}
            text: >-
              The Captain's halberd comes down across the arch. "No stranger leaves until I know who stole those
              mushrooms." (You know that nobody did. TELL CAPTAIN ABOUT TRACKS.)
          - >-
            The Captain's halberd comes down across the arch. "Seven mushrooms stolen, and no stranger leaves until I
            know who by. Bring me evidence or bring me a pass." (You could ASK him ABOUT THE GATE. Or SNEAK SOUTH.)

things:
  pump:
    name: pump
    aliases: [town pump, handle, spout]
    kind: scenery
    location: town_square
    description:
      - if: {flag: spring_free}
        text: The iron frog is being gloriously sick. The plaque with the town anthem shines in the wet.
      - >-
        An iron frog with a handle in its back and a cobweb across its mouth. There is a plaque on it that you could
        READ.
    details:
      frog, mouth, cobweb: The frog has the look of someone who has been asked the same question for three weeks.
    traits: [flaking green paint, a handle worn silver, a stone trough, a tin cup on a chain, rust like tea stains]
    rules:
      - on: [use, push, pull, turn, drink]
        if: {flag: spring_free}
        narrate: The frog obliges, mainly over your boots. The water is cold enough to ring your teeth.
      - on: [use, push, pull, turn, drink]
        narrate: You work the handle. The frog coughs, and produces an earwig.
        do: {learn: town_dry}
  plaque:
    name: plaque
    aliases: [brass plaque]
    kind: scenery
    location: town_square
    description: Brass, screwed to the pump, and engraved with the town anthem. You could READ it.
    text: >-
      Drip on, drip on, O native spot, / Where all is moist and some is rot. Three more verses follow, and then: ALL
      LOYAL CITIZENS SHALL STAND WHEN THIS IS SUNG.
    reveals: anthem
    traits: [four odd screws, a rim of verdigris, deep curly letters, a border of newts, a thumb-polished corner]
  noticeboard:
    name: noticeboard
    aliases: [board, notice board, notices, announcements]
    kind: scenery
    location: town_square
    description: >-
      It has its own little roof, and its own little gutter. The announcements are there to READ, all in the same
      lovely hand as your card.
    text: >-
      DAMP SUPPER TONIGHT, at the bell. All crooks to bring a dish. Music by the town brand. Strangers wishing to stay
      the winter will be put to the beans. Farmers are reminded to milk their crows BEFORE the dancing. Signed, B.
      Burr, Clerk.
    reveals: beans_vote
    details:
      roof, hand: Both are works of art. Only the roof has been checked by anybody.
    traits: [rows of brass tacks, curling paper, violet ink, a warped oak frame, old snail tracks]
    rules:
      - on: read
        when: after
        if: {profession: scrivener}
        once: true
        narrate: Cooks. Band. Cows. You know this complaint; you had a colleague who went the same way with Qs.
        do: {learn: burr_adds_rs}
      - on: [correct, mend]
        narrate: Cooks, you murmur. Band. Cows. Take out one R apiece and it is all quite sensible.
        do: {learn: burr_adds_rs}
  stocks:
    name: stocks
    kind: scenery
    plural: true
    location: town_square
    description: >-
      Self-service, with a cushion. Anyone who has something to be sorry for may SIT in them, and the town will
      consider the matter closed.
    details:
      cushion: Embroidered with the words THINK ABOUT WHAT YOU DID, in a wreath of pansies.
    traits: [two smooth ankle holes, silvery old oak, a hinge with no padlock, ancient tomato pips,
             a shelf for your tea]
    rules:
      - on: [sit, enter, use]
        if:
          not: {flag: [atoned, forgiven]}
          any:
            - {heard_of: {guard_captain_thomas: theft}}
            - {heard_of: {guard_captain_thomas: attack}}
            - {did: deceit}
            - {did: threat}
            - {did: bribery}
            - {reputation: ..-1}
        narrate: >-
          You shut yourself in. Word goes round, and a short queue forms; a very old man throws a lettuce, underarm,
          and then asks if he can have it back. After a quarter of an hour everybody feels much better.
        do:
          - set: {atoned: true, forgiven: true}
            forgive: [theft, attack, rudeness, deceit, threat, bribery]
            deed: {kind: penance, text: sat in the stocks and took the lettuce, weight: 2, public: true}
      - on: [sit, enter, use]
        refuse:
          - if: {flag: atoned}
            text: Once is repentance. Twice is taking up the cushion.
          - You have done nothing that anyone knows of, and it would look like showing off.
  trestles:
    name: trestles
    aliases: [trestle, table, tables, supper table]
    kind: surface
    plural: true
    location: town_square
    description:
      - if: {flag: dish_brought}
        text: Laid for two hundred and twelve, and one over. Your contribution is under a cloth at the far end.
      - Laid for two hundred and twelve. Everyone who comes to the Supper must PUT a dish of something on them.
    details:
      cloth, contribution, places: The cloths are bedsheets, and everybody knows whose.
    traits: [odd spoons, sheets for tablecloths, a wedge under one leg, jam jars of daisies, long splintery benches]
    rules:
      - on: put
        target: [pie, bun, honey_cake, cheese, blackberries]
        if: {flag: dish_brought}
        refuse: One dish is manners. Two is campaigning.
      - on: put
        target: pie
        narrate: You set down the pie. The dishes on either side seem to draw back a little, out of respect.
        do: {remove: pie, set: {dish_brought: true, dish: pie}}
      - on: put
        target: cheese
        narrate: You set down the cheese. A wasp flies over it, and glides the rest of the way.
        do: {remove: cheese, set: {dish_brought: true, dish: cheese}}
      - on: put
        target: blackberries
        narrate: You heap the blackberries on a dock leaf, squashed side down. It is, in law, a dish.
        do: {remove: blackberries, set: {dish_brought: true, dish: berries}}
      - on: put
        target: bun
        narrate: One bun, among two hundred and twelve. You put it in the exact middle of a plate, which helps.
        do: {remove: bun, set: {dish_brought: true, dish: bun}}
      - on: put
        target: honey
        refuse: That is nine years of diplomacy in a pot, and it is meant for Peg.
      - on: put
        target: honey_cake
        narrate: >-
          You set down the honey cake. An old woman looks at it, looks towards the bakery, and runs to tell somebody.
        do: {remove: honey_cake, set: {dish_brought: true, dish: cake}}
      - on: put
        target: pepper
        refuse: Pepper is not a dish, only an opinion about one. A bun would do, or blackberries from Granny's Corner.
      - on: put
        target: maggots_prize_mushrooms
        refuse: They are coming to the Supper as competitors.
      - on: put
        target: snail
        refuse: This is not that sort of country.
      - on: put
        target: pie_dish
        refuse: It is a dish, but only in the narrowest sense, and it is wanted elsewhere.
      - on: put
        target: any
        refuse: The trestles are for food. A pie, a bun, a cake, a cheese or some blackberries would all pass.
  bell:
    name: bell
    aliases: [supper bell, rope, bell rope]
    kind: scenery
    location: town_square
    description: >-
      It hangs from a post, with a rope. By custom the newest stranger in town may RING it to begin the Supper, so
      that there is someone to blame if the potatoes aren't done.
    details:
      post: Notched with the heights of famous floods. The top notch says A LOVELY YEAR.
    traits: [green bronze, a dent in the lip, a greasy knotted rope, a swallow's nest in the yoke,
             a hum when the wind blows]
    rules:
      # The first pull only warns, since there is no coming back from the Supper.
      - on: [ring, pull, use, shake, swing]
        if: {quest: {the_beans: active}, not: {flag: mushrooms_home}}
        refuse: There can be no Supper without the Show, and no Show until Maggot has his mushrooms.
      - on: [ring, pull, use, shake, swing]
        if: {quest: {the_beans: ring}, not: {flag: bell_warned}}
        do:
          - set: {bell_warned: true}
            narrate:
              - if: {reputation: 7+, flag: corbel_home}
                text: >-
                  You take hold of the rope. All round the square people are smiling at you, some of them for the
                  first time in years.
              - if: {reputation: 3+}
                text: >-
                  You take hold of the rope, and count the friendly faces. Enough, you think, though you could have
                  more.
              - >-
                You take hold of the rope, and count the friendly faces. It doesn't take long. A good turn or two
                might still change that.
              - also: true
                text: (Once the Supper starts, errands are over. Say READY, or RING BELL again.)
      - on: [ring, pull, use, shake, swing]
        if: {quest: {the_beans: ring}}
        do: {event: supper_begins}
      - on: [ring, pull, use, shake, swing]
        refuse:
          - if: {quest: {the_beans: active}, flag: proposer}
            text: Not yet. You have your proposer, but no dish on the trestles. A bun would do.
          - if: {quest: {the_beans: active}, flag: dish_brought}
            text: Not yet. Your dish is on the trestles, but you need a householder to propose you.
          - if: {quest: {the_beans: active}}
            text: Not yet. You need someone to propose you, and a dish on the trestles.
          - You reach for the rope. Eleven windows open, and eleven voices say "NOT YET."

  counter:
    name: counter
    kind: surface
    location: bakery
    description: Scrubbed so often that the grain stands up like corduroy.
    traits: [pale sycamore, flour in the cracks, knife scars, a warm patch near the oven, one stray currant]
  pie:
    name: plum pie
    aliases: [pie]
    location: counter
    owner: baker
    price: 6
    edible: true
    heals: 6
    description: Deep, brown and glossy, with a pastry duck on top. You have slept in places with less shelter.
    details:
      duck, pastry, crust: >-
        The duck has individual feathers. This is the work of someone with feelings she doesn't discuss.
    smell: Plums, cloves and temptation.
    traits:
      - purple juice leaking out wherever it can
      - an edge pinched all round by a firm thumb
      - sugar crackling on top at the lightest touch
      - a smell of plums that makes you walk faster
      - a crust thick enough to survive the journey
    rules:
      - on: eat
        when: after
        narrate: It was meant for eight. For some time afterwards you just stand there, being happy.
        do: {set: {ate_pie: true}}
  bun:
    name: currant bun
    aliases: [bun, bread]
    location: counter
    owner: baker
    price: 1
    edible: true
    heals: 3
    description: Round, sticky and persuasive. There can be few in this town, man or bird, who would refuse it.
    traits:
      - a shiny top sticking to your fingers at once
      - currants spread out to look like more
      - a floury bottom leaving its mark on your coat
      - a smell of spice that is hard to ignore
      - a soft middle springing back when you press it
  honey_cake:
    name: honey cake
    aliases: [cake, cakes, honey cakes]
    edible: true
    heals: 4
    description: Small, gold and still ticking from the griddle. It would be talked about, on the trestles.
    traits:
      - a sticky top that gives you reason to lick your fingers
      - edges baked brown and only just crisp
      - a smell of honey following you about
      - crumbs coming loose, which it seems fair to eat
      - honey soaking slowly through to the bottom
  pie_dish:
    name: blue dish
    aliases: [dish, pie dish, tansy's dish]
    keep: true
    description: An ordinary blue dish, with TANSY HER DISH painted underneath. Wars have been fought over more.
    traits:
      - fine cracks in the glaze from years of hot ovens
      - a chip in the rim, worn smooth long ago
      - old flour baked into the edges for good
      - a dull note sounding when you tap it
      - blue paint rubbed pale by a great deal of washing

  city_wall:
    name: city wall
    aliases: [wall, jam jars, jars, broken glass]
    kind: scenery
    location: city_gate
    description:
      - Built against an invasion that got as far as the weather and went home. It is topped with broken jam jars.
      - {if: {flag: jars_padded}, also: true, text: A yard of them has been made harmless.}
    properties: {size: huge, material: stone, fixed: true}
    yields:
      - to: covering
        difficulty: 0
        narrate: >-
          The jam jars were set in by the lowest bidder, and a yard of them come away at the first touch. It is only
          nine feet now.
        do: {set: {jars_padded: true}}
      - to: reach
        if: {flag: jars_padded}
        difficulty: 0
        narrate: &over >-
          The Captain's orders concern the gate. He watches you all the way over, turning pages, and you come down in a
          hedge.
        do: &outside {move: {player: shrine}}
      - to: reach
        difficulty: 10
        narrate: *over
        do: *outside
        miss: Nine feet you could manage. It is the jam jars. They would want covering with something.
    traits: [ivy doing most of the work, a loaf used as a brick, labels still on the jars, a lean towards the country,
             mortar like old cheese]

  training_dummy:
    name: training dummy
    aliases: [dummy, constable, constable straw, sack]
    kind: scenery
    location: city_gate
    description:
      - if: {flag: sworn_in}
        text: Constable Straw, on light duties. His head has been put back on, facing the wall.
      - >-
        A sack on a pole, with a turnip head. A label says: RECRUITS WANTED. ATTACK THIS AND IMPRESS THE CAPTAIN.
    details:
      turnip, head, label, pole: >-
        The turnip has been given a villain's eyebrows. It has been on the strength for six years, as Constable Straw.
    traits: [leaking straw, a much-darned chest, charcoal eyebrows, a slight list, one mitten]
    rules:
      - on: attack
        if: {flag: sworn_in}
        narrate: You give him another. He takes it like a professional.
      - on: attack
        do:
          check:
            stat: might
            difficulty: 8
            success:
              - narrate: The turnip leaves at speed, and is heard some time later to land.
                say:
                  guard_captain_thomas: >-
                    Six years I've waited to see that. Raise your hand. You're a Special Constable, unpaid, and
                    constables go through my gate as they please.
                set: {sworn_in: true, gate_leave: true}
            cost:
              - narrate: The dummy swings round and clouts you on the ear, which makes you really try.
              - {if: {health: 2+}, health: -1}
            failure:
              narrate: >-
                You miss a sack. The Captain looks tactfully at the sky. (A failed roll makes the next try easier.)
  gate_pass:
    name: pass
    aliases: [gate pass, permit]
    description: A slip of paper with a seal the size of a jam lid.
    text: The bearer may go through the grate.
    details:
      seal: The city arms, a bucket rampant.
    traits:
      - stiff paper refusing to fit any pocket
      - red wax making up most of the weight
      - purple ink used with no thought of the cost
      - a signature taking up more room than the message
      - a ribbon attached for no reason but importance

clocks:
  behind_the_oven:
    name: Peg is behind the oven
    length: 4
    visible: false
    full:
      - if: {not: {at: supper}}
        move: {baker: bakery}
        say:
          baker: Nothing's burning. You want your nose seeing to.
