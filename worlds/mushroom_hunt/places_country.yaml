# Outside the wall: the shrine, the bee garden and the bridge.
rooms:
  shrine:
    name: Granny's Corner
    aliases: [shrine, corner, crossroads, granny's shrine, granny's stone, granny's]
    description: >-
      Where the road bends, a squat stone sits in the hedge, wearing a knitted shawl. This is Granny Underfoot, who
      looks after everything hereabouts from the ankles down; people leave a bite in her bowl, and PRAY. The gate is
      north, the bridge south, and a path goes west towards a sound of bees.
    details:
      hedge, brambles, bramble: >-
        Mostly bramble. Whatever the weather, there are always a few more blackberries on Granny's side.
      road, path: >-
        The road bends to go round the stone. The surveyor's plans show it going straight, and he never could explain
        it.
      bees: They are commuting.
    sound: Very far down, something like knitting needles.
    traits:
      - grass worn short by generations of knees
      - a wren preaching from the hedge, mostly against cats
      - cart horses slowing down here, whatever their drivers believe
      - the moles going round by the field, out of respect
      - local prayers running mainly to corns, carrots and chilblains
    exits:
      north: {to: city_gate, name: arch, aliases: [archway, gateway], description: You can see the Captain's back.}
      south: bridge
      west: bee_garden
    rules:
      - on: [pray, kneel]
        narrate:
          - You kneel. The grass takes your weight like a lap.
          - You shut your eyes and think downwards.
        do: {event: granny_answers}

  bee_garden:
    name: Bee Garden
    aliases: [garden, cottage, tansy's, tansy's cottage, tansy's house, tansy's garden, widow's cottage, widow's house,
              apiary]
    description: >-
      Five straw hives stand in a row, humming like a committee. Behind them a cottage is being slowly eaten by its
      own honeysuckle, and on the windowsill there is a clean space the exact size of a dish. The path goes back east.
    details:
      cottage, honeysuckle: The door was last seen in June. Widow Tansy uses the window.
      windowsill, sill, space, window:
        - if: {flag: dish_returned}
          text: The blue dish is back, and has already got a cat in it.
        - She has dusted that space every day for nine years, at people.
      path: Paved with old hive lids.
    sound: A steady B flat.
    smell: Wax, thyme and pipe smoke.
    traits:
      - a cat sleeping through the labour of fifty thousand others
      - bees flying around you, too busy to be rude
      - the drones sitting outside the hives, explaining how honey is made
      - every flower here working for its keep, even the roses
      - a wasp waiting at the edge of the garden, without an appointment
    exits: {east: shrine}

  bridge:
    name: Dripping Bridge
    article: none
    aliases: [bridge, toll bridge, stone bridge]
    description:
      - if: {flag: spring_free}
        text: >-
          The bridge has a river under it again, and looks ten years younger. A toll box is bolted to the parapet,
          with a nest wedged behind it. Steps lead down beside the arch; the road runs north to Granny's Corner and
          south into the wood.
      - >-
        A fine hump of stone carries the road over no river at all. A toll box is bolted to the parapet, with a nest
        wedged behind it. Steps lead down beside the arch; the road runs north to Granny's Corner and south into the
        wood.
    details:
      parapet, stone, arch, hump: >-
        Every joint has been pointed with a thumb the size of a loaf. Somebody loves this bridge.
      river, riverbed, water:
        - if: {flag: spring_free}
          text: Brown, quick and full of itself.
        - A long dent, with a trout's forwarding address in it. The far bank is nettles, as high as a horse.
      road: On the far side the road gives up and becomes a path, and the trees close over it.
    traits:
      - a breeze crossing the bridge without paying
      - weeds applying to the stonework every spring, without success
      - local goats still going the long way round, on family advice
      - most local marriages starting here, for want of anywhere else to lean
      - the town looking its best from here, being mostly behind a wall
    exits:
      north: shrine
      down:
        to: under_bridge
        name: steps
        aliases: [stairs]
        description: Each is a yard deep, and has been whitened at the edge.
      south:
        to: sopping_wood
        name: far side
        aliases: [other side, bridge, wood, woods, forest]
        description: The bridge has been beautifully kept, and beyond it is all trees.
        guard: goose
        min_attitude: 5
        if: {flag: goose_passed}
        blocked:
          - >-
            The goose lowers her neck until it is pointing at something you value. She looks at the toll box; she
            looks at you.
          - >-
            You step left. So does the goose. She might be paid, fed, flattered, fought or sneaked past, but she will
            not be ignored.

  under_bridge:
    name: Parlour Under the Arch
    aliases: [parlour, underneath, troll's home, parlor, troll's house, troll's parlour,
              corbel's home, corbel's house]
    description:
      - if: {flag: corbel_home}
        text: >-
          The river runs past the end of the rug, and the kettle is on. The enormous armchair has been plumped, and
          the sampler straightened. Steps go up to the road, and a culvert leads north under the town wall.
      - >-
        Somebody large lives here, very tidily, and has not been home for weeks. There is a rug, a cold kettle and an
        enormous armchair, with a sampler hung above it. Steps go up to the road, and a culvert leads north under the
        town wall.
    details:
      rug: Rag, home-made, and about the size of a tennis lawn.
      kettle: It would bath a pig. Beside it are one huge cup and one very small one, marked PIM.
      sampler: BLESS THIS ARCH, worked in ship's cable. It is signed A. Corbel, Troll.
      river, road, wall, town wall: All within easy reach. It is a very convenient address.
    traits:
      - the ceiling serving as a public highway, though never after ten
      - the gravel lying exactly as it was arranged
      - spiders keeping to one corner, under an old agreement
      - the parlour lacking two walls, which visitors are too polite to mention
      - the keystone shining from years of contact with the same head
    exits:
      up: {to: bridge, name: steps, description: "Each is a yard deep. You take them one at a time."}
      north:
        to: wringing_lane
        name: culvert
        aliases: [drain, tunnel]
        description: A brick drain, leading back into town. From this side the grating is only on a latch.
        travel: You wriggle up the culvert and let yourself out through the grating.

things:
  granny_stone:
    name: stone
    aliases: [granny, granny underfoot, shrine, statue, shawl]
    kind: scenery
    location: shrine
    properties: {size: medium, weight: immense}
    description: >-
      Nobody carved her. She just has a way of being lumpy that makes you want to wipe your feet and say that you've
      been eating properly.
    traits: [grey dimpled gritstone, a mossy lap, mustard-coloured wool, a ladybird in a crease, a listening tilt]
    rules:
      - on: [talk, ask, touch, bow]
        narrate: The stone is as warm as a teapot. You feel that you might PRAY, and be listened to.
      - on: [attack, break, push]
        narrate: You think better of it. Then, a moment later, you trip over nothing at all.
      - on: give
        target: [bun, blackberries, pie, cheese]
        do: {event: offering}
  bowl:
    name: bowl
    aliases: [offering bowl]
    kind: scenery
    location: shrine
    properties: {material: stone}
    description: A hollow in the stone's lap, licked clean. You could PUT something to eat in it.
    traits: [a smooth rim, old berry stains, a few crumbs, a visiting ant, a cupped-hand shape]
    rules:
      - on: [put, give]
        target: [bun, blackberries, pie, cheese]
        do: {event: offering}
      - on: [put, give]
        target: any
        refuse: Granny takes things she can eat, and has no use for the rest.
  blackberries:
    name: blackberries
    aliases: [berries, blackberry, fruit]
    plural: true
    location: shrine
    presence: There are blackberries in the hedge, free to anyone who cares to GATHER them.
    edible: true
    heals: 2
    description: Fat, black and free, which are the three best things that food can be.
    traits:
      - juice staining your fingers before you have eaten any
      - one sour red berry hiding among the rest
      - a sweet smell promising more than a mouthful
      - skins so ripe that they burst at a touch
      - seeds of the kind that stay in your teeth
  foxfire:
    name: foxfire
    article: some
    aliases: [glowing twig, twig, light]
    provides_light: true
    lit: true
    keep: true
    properties: {material: wood, flame: false, flammable: false}
    description: >-
      A rotten twig that shines a steady green. It makes everyone look three days dead, but it makes them look.
    traits:
      - a green glow giving no warmth at all
      - wood so soft that your thumb leaves a dent
      - so little weight that you keep checking it's there
      - a smell of wet leaves following it about
      - damp bark crumbling off on your sleeve
    rules:
      - on: extinguish
        refuse: It isn't burning. It is just pleased with itself.

  hives:
    name: hives
    aliases: [hive, bees, beehive, beehives, skeps]
    kind: scenery
    plural: true
    location: bee_garden
    description: Tansy tells the bees all the news, and they have come to hold strong views.
    sound: They seem to be discussing you.
    traits: [coiled straw, busy little doorways, a warm hum, crumbs of pollen, slates for hats]
    rules:
      - on: [search, open, look_in, attack, touch, take, push]
        narrate: One bee comes out to explain the position. It is a short explanation, in the thumb.
        do: {if: {health: 3+}, health: -1}
  honey:
    name: pot of honey
    aliases: [honey, pot, honeypot]
    keep: true
    properties: {material: pottery}
    description: Dark as a fiddle. The label says FOR HER, and has been underlined until the pen went through.
    details:
      label: On the back, very small, it says "come Sunday if you like".
    traits:
      - a rim that stays sticky however often it's wiped
      - a smell of flowers getting out past the lid
      - a cloth lid tied down with real feeling
      - a brown pot much heavier than it looks
      - honey moving very slowly when you tilt the pot
    rules:
      - on: [eat, taste]
        refuse: You run a finger round the rim, and see summer. The rest is for Peg.

  toll_box:
    name: toll box
    aliases: [box, tollbox, slot]
    kind: scenery
    location: bridge
    properties: {material: metal}
    description: >-
      TOLL ONE PENNY, it says, over a slot. Nobody has taken it down, and the goose appears to have assumed the
      franchise. You could PAY her.
    traits: [chipped black enamel, four stout bolts, beak marks, a bright-rubbed slot, a hollow rattle]
    rules:
      - on: [pay, use]
        do: {event: pay_toll}
      - on: [open, force, take, break, attack]
        refuse: It was bolted on by a troll. It will be here when the bridge has gone.
  nest:
    name: nest
    kind: scenery
    location: bridge
    description: Less a nest than a lost property office. It would be worth a SEARCH, if the management allows.
    traits: [bent spoons, plaited bootlaces, a lining of down, half a bonnet, a smell of warm goose]
    rules:
      - on: [search, look_in]
        if: {not: {flag: nest_searched}}
        do:
          - if: {not: {flag: goose_passed}}
            check:
              stat: stealth
              difficulty: 9
              cost:
                - narrate: The goose lets you get well bent over before she acts.
                - {if: {health: 2+}, health: -1}
          - narrate: >-
              Under three spoons and a curate's glove you find a silver whistle. You take a loose feather too, for
              your trouble.
            give: [whistle, feather]
            set: {nest_searched: true}
      - on: [search, look_in]
        narrate: Only the spoons and the glove are left, and she has counted them.
  whistle:
    name: silver whistle
    aliases: [whistle]
    keep: true
    description: >-
      Engraved: TO OUR THOMAS, ON BEING MADE THE WATCH. LOVE, MOTHER.
    traits:
      - a pea rattling inside at every step
      - tooth marks left by years of keeping order
      - silver polished far more often than it was blown
      - a mouthpiece you would want to wipe first
      - a shine showing your face, mostly nose
    rules:
      - on: [blow, use]
        narrate: PEEEEP. It tastes of goose. Somewhere, a man in a helmet lifts his head like a ewe hearing her lamb.
  feather:
    name: feather
    aliases: [goose feather]
    description: Long, white and wickedly soft at the tip. You could TICKLE a statue with it.
    value: 1
    traits:
      - a tip trembling at the slightest breath
      - a whiteness that makes your hands look worse
      - a slight curl that no stroking will straighten
      - fluff at the base clinging to your sleeve
      - a stiff shaft weighing almost nothing

  armchair:
    name: armchair
    aliases: [chair]
    kind: scenery
    location: under_bridge
    properties: {weight: immense, material: wood}
    description: Built from a hay wain. The dent in the seat is two hundred years deep.
    traits: [a sailcloth antimacassar, cartwheel arms, burst ticking, crumbs like gravel, a tiny footstool]
    rules:
      - on: [sit, enter, climb]
        if: {not: {flag: corbel_home}}
        narrate: >-
          You climb in and slide to the bottom of the dent. From here you can see the whole underside of the bridge,
          and every stone has been dusted. Nobody leaves a place like this because they want to.
  notice:
    name: notice
    aliases: [sealed notice, official notice, paper]
    location: under_bridge
    keep: true
    presence:
      - if: {flag: corbel_home}
        text: The old notice is now under a leg of the chair, stopping a wobble.
      - An official notice has been left on the arm of the chair, folded very small and then smoothed out again.
    description: Heavy paper, a red seal, and that beautiful handwriting. It has been READ a great many times.
    text:
      - if: {flag: notice_scraped}
        text: BY ORDER. The T OLL at Dripping Bridge is a burden on the public, and is hereby ABOLISHED.
      - BY ORDER. The TROLL at Dripping Bridge is a burden on the public, and is hereby ABOLISHED.
    reveals: troll_abolished
    details:
      seal, handwriting: The seal is the Reeve's. The hand is the one on your card; the R in TROLL is especially fine.
    traits:
      - creases worn soft from being opened so often
      - purple ink looking far too pretty for the job
      - paper thick enough to stand up by itself
      - corners gone limp with handling
      - a seal much larger than it needs to be
    rules:
      - on: tear
        refuse: He would only feel that he had been abolished and untidy.
      - on: [correct, mend, rub, cut]
        if: {flag: notice_scraped}
        refuse: It is perfect now. Leave it alone.
      - on: [correct, mend, rub, cut]
        if: {knows: troll_abolished}
        narrate: >-
          You take a thumbnail to the R. It comes away in one curl, like butter, and leaves a perfectly sensible order
          about a toll, under the genuine seal of the City.
        do: {set: {notice_scraped: true}, learn: one_letter, give: notice}
