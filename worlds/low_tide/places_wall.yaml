# Under the wall and beyond it. The top of the wall is in rifle.yaml.
rooms:
  gallery:
    name: Sluice Gallery
    aliases: [gallery, sluice]
    light: dark
    description: >-
      A passage inside the wall, with a crack down one side that you could post a parcel in. On the landing a patch of
      new cement has taken some footprints, and beyond them is a stain. A flask stands on the ledge. Rungs go up to
      the hatch, and the outfall runs south through a grating to the flats.
    details:
      passage, landing, side: >-
        The tide fills the channel but stops short of the landing. Anything that rolled off would go out with the ebb
        and fetch up at the quay steps.
      channel, outfall: A brick gullet, as wide as a small man.
      ledge: He spread a handkerchief on it first.
      rungs: Nine, and one of them turns in its socket.
    sound: Sand, running somewhere in a thin steady stream.
    smell: Low tide, kept indoors.
    traits:
      - small crabs leaving sideways, like most witnesses
      - an echo coming back too quickly, like a prepared answer
      - the white paint stopping exactly where the public does
      - a great deal of public money resting just above your hat
      - the sea coming in twice a day to look over the property
    first: {xp: 3}
    exits:
      up: {to: wall, door: hatch}
      south:
        to: flats
        door: grating
        if: {clock: {tide: ..289}}
        blocked: The outfall is full of sea.

  flats:
    name: The Flats
    article: none
    known: true
    aliases: [flats, mudflats, mud flats]
    light: dim
    description: >-
      The bottom of the harbour, on loan. A line of withies wanders south over the mud to a hulk. North, an outfall
      opens in the foot of the sea wall behind a grating, with a gully running from it, and the quay steps go up
      behind you.
    details:
      withies, withy, line, sticks: Willow wands, stuck in to mark the hard. They do not say which side of them it is.
      hulk, barge, wreck: A sailing barge, or the idea of one. There is lettering on her stern, too far off to read.
      outfall, wall, sea wall, foot: From below, the top of the wall is not quite a straight line.
      steps, harbour, bottom: Twenty-two, and you will be glad of each.
      mud: Grey, shining and of no fixed depth.
    sound: A million small mouths, opening and shutting.
    smell: Eggs and iodine.
    traits:
      - starlight shining in every puddle for a mile
      - a quiet so wide that you hear your own coat
      - your footprints filling with water as soon as you leave them
      - the mud keeping one boot from every family on Ansey
      - lugworms giving the harbour the only dredging it gets
    exits:
      up: quay
      north: {to: gallery, door: grating}
      south:
        to: hulk
        travel:
          - {if: {wearing: pattens}, text: You slap across the mud on your boards.}
          - {if: {knows: mud_path}, text: "You keep the withies on your left, and there is shingle under the slime."}
    rules:
      # A bad roll costs time and skin, but still gets the player there.
      - on: go
        target: south
        if: {not: [{knows: mud_path}, {wearing: pattens}]}
        when: before
        do:
          - narrate: You guess which side of the withies to walk, and go in to the thigh.
            check:
              stat: might
              difficulty: 9
              cost:
                - narrate: It takes a quarter of an hour, lying on your face, and something in your knee.
                  health: -1
                  advance: {tide: 15}
              success:
                - narrate: You haul yourself out on the other side, where it is perfectly firm.
                  learn: mud_path

  hulk:
    name: The Hulk
    article: none
    aliases: [hulk, wreck]
    light: dim
    description: >-
      She has been settling here for twenty years, and most of her is ribs. But the stern stands clear of the tides,
      and someone has kept the cabin tarred. The withies lead back north across the flats.
    details:
      ribs, timbers: Oak, hung with weed. The sea goes in and out without knocking.
      withies: On your right, going home.
    sound: Wind in the ribs, on one note.
    smell: Stockholm tar, quite fresh.
    traits:
      - mussels crowding the timbers, the only crew left
      - the town's lights looking almost friendly from this far off
      - her bow still pointing at the open sea, just in case
      - every big tide trying to lift her, for old times' sake
      - harbour dues mounting up against her at fourpence a week
    first: {xp: 2}
    exits:
      north: flats

things:
  crack:
    name: crack
    aliases: [concrete, wall]
    kind: scenery
    location: gallery
    description:
      - if: {knows: sand}
        text: >-
          Sallow has pencilled dates across it as it widened. Behind an inch of good concrete the wall is brown sugar,
          with a hole where your lump came out.
      - >-
        Sallow has pencilled dates across it as it widened. Behind an inch of good concrete the wall is brown sugar. A
        lump comes away in your hand, and you keep it.
    reveals: sand
    traits: [a cold draught, rusty stains, pencilled ticks, a dribble of grit, bits of seashell]
    rules:
      - on: [examine, touch, search, dig, take]
        when: before
        once: true
        do: {move: {lump: player}}
  lump:
    name: lump of wall
    aliases: [lump, sample, concrete, sand]
    keep: true
    description: Ansey's defence against the North Sea. You have to carry it gently.
    traits:
      - sand coming off it at every touch
      - a middle that has never properly dried
      - much less weight than a wall should have
      - edges crumbling quietly into your pocket
      - bits of seashell showing in the broken side
  footprints:
    name: footprints
    aliases: [prints, cement, patch, tracks, footprint]
    plural: true
    kind: scenery
    location: gallery
    properties: {size: medium, material: stone, fixed: true}
    description:
      - if: {flag: has_stick}
        text: >-
          Two people came in, both in Board gumboots, and one went out. Beside that one's prints, at every other step,
          is a small round hole, such as a metal tip makes when it is leaned on.
      - >-
        Two people came in, both in Board gumboots, and one went out. That one took short quick even steps, and on a
        floor like soap did not lean on anything at all.
    reveals: mark_walk
    traits: [a ribbed tread, grey paste, sharp edges, water in the heels, a trowel's sweep]
  stain:
    name: stain
    aliases: [blood, spectacles, glasses]
    kind: scenery
    location: gallery
    description: >-
      Brown, and dragged towards the channel. At the wide end lie a pair of spectacles. He was facing the crack, and
      probably pointing.
    reveals: blood
    traits: [a dull glaze, a dinner plate's breadth, a smeared tail, a few grey hairs, a rim of salt]
    rules:
      - on: [take, steal]
        refuse: The spectacles are evidence only so long as they lie where they fell. You leave them looking at the crack.
  flask:
    name: flask
    aliases: [thermos, cups, cup, cocoa]
    location: gallery
    keep: true
    description: >-
      It is labelled TEA, and has cocoa in it. He poured two cups, and one was drunk. He had come to ruin somebody and
      thought they might be cold.
    reveals: cocoa
    traits:
      - a painted pattern worn away where the hand goes
      - a cork stained brown by years of cocoa
      - metal long since gone cold
      - a small dent from some ordinary working day
      - a faint sweet smell lingering round the top
    rules:
      - on: [drink, taste, open, smell, look_in]
        narrate: Cocoa, three days cold. He poured two cups, and you leave him his.
        do: {learn: cocoa}
      - on: [show, give]
        with: [brandreth, verrall, finch]
        refuse: >-
          You keep it in your coat, stoppered. The less that they see of it, the more it may be worth.
  grating:
    name: grating
    aliases: [grate, gate, bars, grille]
    kind: door
    locked: true
    key: sluice_key
    description:
      - if: {open: grating}
        text: Iron bars, no longer keeping anything from anybody.
      - >-
        Iron bars, with a gap beneath that would pass a small man lying down, if he were past minding. The lock takes
        a square key. The hinges are set in the Committee's concrete, and might be forced.
    details:
      hinges, hinge, gap: Good iron, set in something that you could dig out with a spoon.
    yields:
      - to: [digging, water]
        if: {locked: grating}
        difficulty: 0
        narrate: >-
          The ironwork is excellent. The concrete that it is set in comes away like the side of a sandcastle, and the
          whole grating leans out and lies down.
        do: {open: grating, learn: sand}
      - to: squeezing
        if: {locked: grating, clock: {tide: ..289}}
        sure: true
        narrate: >-
          It is the way that Sallow went, and he was past minding. Your shoulder catches a hinge, and the hinge comes
          with you.
        do:
          - open: grating
          - {if: {at: flats}, move: {player: gallery}, else: {move: {player: flats}}}
    traits:
      - seaweed hanging from the bars, waiting for the tide
      - the bars meeting every requirement except keeping out water
      - rust working through the iron, well ahead of schedule
      - barnacles holding on to the bars like men with long sentences
      - shrimps passing between the bars without the Board's permission
    rules:
      - on: [force, break, pull]
        if: {locked: grating}
        do:
          - check:
              stat: might
              difficulty: 8
              success:
                - narrate: The lock holds beautifully. The hinges come out of the wall like teeth from cheese.
                  open: grating
              failure:
                - narrate: Sand trickles from round the hinges. Another heave might do it.
  gully:
    name: gully
    aliases: [creek, runnel]
    kind: scenery
    location: flats
    description:
      - if: {seen: sluice_key}
        text: It runs from the outfall straight to the quay steps. Anything that floated would go that way.
      - >-
        It runs from the outfall straight to the quay steps. Anything light would go all the way. Anything heavy would
        still be here, for a search to find.
    traits: [a thread of bright water, rippled sides, a dead crab, wader tracks, slumping banks]
    rules:
      - on: [look_in, reach, dig]
        if: {not: {seen: sluice_key}}
        narrate: An arm's length down in the gully your fingers close on two feet of iron.
        do: {reveal: sluice_key, xp: 1}
  sluice_key:
    name: sluice key
    aliases: [key, iron key, weapon, murder weapon]
    location: flats
    keep: true
    damage: 2
    hidden:
      difficulty: 9
      near: gully
      found: An arm's length down in the gully your fingers close on two feet of iron.
      do: {xp: 1}
    properties: {size: medium, material: metal, long: true}
    description: >-
      A T-shaped iron with a square socket at the end, stamped WALL COMMITTEE. Three were made. The sea has washed it
      as thoroughly as anyone could wish.
    traits:
      - enough weight to drag your coat down on one side
      - new rust coming off on your palm
      - wet iron numbing your fingers
      - a smell of harbour mud clinging to it
      - a plain handle made with no thought of comfort

  stern:
    name: stern
    aliases: [lettering, name, transom, barge]
    kind: scenery
    location: hulk
    description: The letters have been picked out in white, this year, with a ruler. PATIENCE, OF ANSEY.
    reveals: [name_on_stern, patience_barge]
    traits: [carved scrollwork, a rudder like a barn door, drips of tar, a green waterline, a gull's roost]
  cabin:
    name: cabin
    aliases: [bunk, locker, cradle]
    kind: scenery
    location: hulk
    description:
      - if: {seen: level_book}
        text: A bunk, a cradle and a swept floor. It has kept its secret, and can go back to being a wreck.
      - >-
        A bunk, a cradle and a swept floor. Nobody sweeps a wreck for nothing, and it would not take long to search.
    yields:
      - to: force
        if: {not: {seen: level_book}}
        difficulty: 0
        narrate: >-
          It was not fastened, and you feel that he would have said so. In the cradle, wrapped in oilcloth and tucked
          in, is a surveyor's level book.
        do: {reveal: level_book}
    traits: [a sliding hatch, bird's-eye panelling, a candle stub, a stub of broom, dry air]
    rules:
      - on: [enter, open, look_in, reach]
        if: {not: {seen: level_book}}
        narrate: >-
          You put your head and shoulders in, which fills it. In the cradle, wrapped in oilcloth and tucked in, is a
          surveyor's level book.
        do: {reveal: level_book}
      - on: [enter, open]
        narrate: You put your head and shoulders in, which fills it. It still smells of his tar.
  level_book:
    name: level book
    aliases: [figures, notebook, book, levels, sallow's book]
    location: hulk
    keep: true
    hidden:
      difficulty: 11
      near: cabin
      found: In the cradle, wrapped in oilcloth and tucked in, is a surveyor's level book.
    description: Sallow's figures for 1950 to 1952. Even you could read them.
    text: >-
      Every tide for two years, a little higher on the new wall than it should be. He suspected the gauge, then the
      moon, then himself. The last page says, "The sea is where it always was. The wall has gone down eleven inches. A
      spring tide with a northerly gale will go through it. I am sorry to be a nuisance."
    reveals: sinking
    traits:
      - pencil figures standing in perfectly straight columns
      - page after page without one crossing out
      - a cover worn soft by work in all weathers
      - a faint smell of tar between the pages
      - handwriting as neat on the last page as the first
