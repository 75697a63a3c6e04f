# Inside the wall: the Moot Hall, Maggot's yard and the lane behind it.
rooms:
  moot_hall:
    name: Moot Hall
    aliases: [hall, town hall, city hall, village hall, council, council chamber, reeve's office, mayor's office]
    known: true
    description:
      - if: {flag: spring_free}
        text: >-
          Forty buckets stand about the floor, each under its own leak, playing something slow. The city charter hangs
          behind the Reeve's desk, next to the ballot jar. Stairs go up to the Records Room, and the square is south.
      - >-
        Forty buckets stand about the floor, each under its own leak, all empty. The city charter hangs behind the
        Reeve's desk, next to the ballot jar. Stairs go up to the Records Room, and the square is south.
    details:
      buckets, bucket, leak, leaks, floor: >-
        Each leak is named after a benefactor. The spring under Cheese Hill feeds the whole town, roofs included;
        nobody has ever liked to ask how.
      desk, papers: >-
        On the left, papers to be sealed. On the right, papers sealed. There is nowhere in between where they might be
        read.
      ballot jar, jar, beans: >-
        A stone jar with a neck as wide as a fist. White beans mean stay; black beans mean mind how you go. Afterwards
        they are made into soup.
    traits:
      - wall panels stained by floods the town remembers fondly
      - the official portraits showing four centuries of the same cold
      - an echo agreeing with every speaker, which counts as a majority
      - council seats going by seniority, the dampest to the eldest
      - an old proposal to mend the roof that still divides families
    exits:
      south: town_square
      up:
        to: records_room
        name: stairs
        aliases: [staircase]
        description: They are carpeted in something that planted itself.

  records_room:
    name: Records Room
    aliases: [records, archive, attic, record office, clerk's office, burr's office, library]
    description: >-
      Four hundred years of paper lean in from the shelves, leaving a slot for one thin man. The minute book has a
      lectern to itself under the skylight, beside a wastepaper basket that is suspiciously full. The stairs lead
      down.
    details:
      paper, shelves, shelf, slot: Births, Marriages, Dearths.
      lectern: Carved in the shape of a heron with a bad back.
      skylight: >-
        From here you can see over the wall to the bridge. The glass has a smudge on it, at the height of a thin man's
        forehead.
    traits:
      - silverfish getting through more local history than anyone else in town
      - dust settling on everything in strict order of date
      - the weather records running to ninety volumes, mostly ditto marks
      - the earliest centuries turning slowly into quite good peat
      - the same five surnames marrying each other all along one wall
    exits:
      down: {to: moot_hall, name: stairs, description: They are steeper from this end.}

  maggots_yard:
    name: Maggot's Yard
    aliases: [yard, farm, farmyard, mushroom farm, maggot's farm, farmer's yard, maggot's place, maggot's house,
              farmhouse]
    known: true
    description: >-
      This is a farm that has been squeezed inside a town and has had to grow downwards. A raised mushroom bed has
      pride of place, under an umbrella, and behind it is a shed nailed all over with rosettes. The square is west,
      and a gap in the fence leads south to Wringing Lane.
    details:
      umbrella: Maggot's own. He has gone without since the spring, and by the look of him since several others.
      rosettes, rosette: Second. Second. Second. Highly Commended. Second. In the middle is one bare nail, waiting.
    smell: Manure, but of a very good year.
    traits:
      - a robin watching you in case you start digging
      - the farmhouse getting whatever repairs the shed can spare
      - the hens keeping their voices down, having been spoken to
      - the farm measuring eleven paces across, or forty acres after cider
      - sunshine getting in for an hour a day, despite every precaution
    exits:
      west: town_square
      south:
        to: wringing_lane
        name: gap in the fence
        aliases: [gap, fence, hole in the fence]
        description: The bottom board has been pushed out from the inside, by something about eight inches tall.
    rules:
      # The first conversation wakes the Owner, which offers the quest.
      - on: [talk, ask, tell, say, show, order, confront]
        when: after
        do:
          - set: {met_maggot: true}
          - {if: {not: {flag: mushrooms_found}}, rumor: mushrooms_missing}
      # A word said in passing scores too little to wake her.
      - on: say
        when: after
        if: {quest: {the_great_mushroom_hunt: unstarted}, not: {flag: mushrooms_found}}
        do: {event: granny_asks}
      - on: [nod, shake_hands, ready]
        if: {quest: {the_great_mushroom_hunt: offered}}
        do: {event: maggot_hires}
      - {on: [put, drop], target: maggots_prize_mushrooms, do: {event: homecoming_of_gerald}}

  wringing_lane:
    name: Wringing Lane
    article: none
    aliases: [lane, alley, back lane, back street, alleyway]
    description:
      - if: {flag: spring_free}
        text: >-
          The washing is getting steadily wetter, as washing should. A racecourse chalked on the flagstones is
          starting to run, and water chuckles past the grating and down the culvert under the city wall. Maggot's yard
          is north and the gate is west.
      - >-
        Washing hangs overhead, bone dry, and nobody knows what to do about it. A very short racecourse has been
        chalked on the flagstones, ending at a grating, where a culvert goes down under the city wall. Maggot's yard
        is north and the gate is west.
    details:
      washing, laundry: Some of these shirts have been out since their owners' weddings.
      racecourse, chalk, flagstones, course: Two feet long, with a water jump. The course record is given as TUESDAY.
      wall, city wall: From this side you can see that it is largely held up by the washing lines.
    traits:
      - back doors all painted the same green, to prevent arguments
      - houses standing close enough to share their quarrels
      - news reaching the end of the lane a little before it happens
      - one borrowed cup of sugar keeping eleven households in debt
      - the neighbours minding their own business from every upstairs window
    exits:
      north:
        to: maggots_yard
        name: gap in the fence
        aliases: [gap, fence]
        description: Maggot's back way. It is the shape of a stooping man.
      west: city_gate
      down:
        to: under_bridge
        name: culvert
        aliases: [drain, tunnel]
        description: >-
          A brick drain about as wide as your shoulders, with a grating across it and daylight at the far end.
        if: {any: [{flag: culvert_open}, {race: hob}]}
        blocked: >-
          The grating is in the way. It might be forced, and that child looks like someone who would know a trick.
        travel:
          - if: {not: {flag: culvert_open}}
            text: You walk between the bars without taking off your hat, and stroll down the culvert.
          - You go down the culvert on your elbows, and come out wearing a good deal of it.

things:
  charter:
    name: charter
    aliases: [city charter]
    kind: scenery
    location: moot_hall
    description: A yard of browned sheepskin, with a footnote. You could READ it.
    text: >-
      We grant the rank of City to Our loyal sheep-washing village of Much Dripping. Drawn up by A. Burr, Clerk. The
      footnote says: Should be DIPPING. All the Burrs put in extra Rs; it is in the blood. Too late now, the King has
      gone.
    reveals: burr_adds_rs
    details:
      footnote, sheepskin: The footnote is in pencil, and sounds tired.
    traits: [a cracked royal seal, freckles of mould, a gilt frame, a faded ribbon, a capital letter full of sheep]
  cave_key:
    name: iron key
    aliases: [key, cave key]
    keep: true
    description: As long as your hand. The tag says CHEESE CRAVES.
    details:
      tag: Violet ink again.
    traits:
      - black iron staying cold however long you hold it
      - enough weight to make you walk slightly crooked
      - a faint smell of cheese coming off on your fingers
      - square teeth cut by someone who took no chances
      - rust leaving an orange line across your palm
  minute_book:
    name: minute book
    aliases: [book, minutes]
    kind: scenery
    location: records_room
    description: >-
      Everything the council has ever decided, in the Reeve's own square writing. Mr Burr keeps between it and you, as
      if by accident.
    text: >-
      Three weeks ago: Resolved, that the TOLL at Dripping Bridge is a burden on the public, and is abolished. Clerk
      to write out a notice and nail it up.
    reveals: minute_says_toll
    details:
      writing: Plain as a row of boots. The Reeve takes the minutes herself, so that they come out right.
    traits: [a cracked calf spine, brass corners, a bootlace bookmark, cockled pages, rings from teacups]
    rules:
      - on: [read, open]
        if: {here: clerk, not: [{flag: book_allowed}, {knows: one_letter}, {profession: scrivener}]}
        do:
          - say:
              clerk: Oh, you don't want that. It's very dull. Particularly the last three weeks.
            check:
              stat: stealth
              difficulty: 8
              success:
                - narrate: >-
                    You admire the skylight until he looks at it too, and read under his arm: Resolved, that the TOLL
                    at Dripping Bridge is a burden on the public, and is abolished. Clerk to write out a notice.
                  set: {book_allowed: true}
                  learn: minute_says_toll
              failure:
                - narrate: >-
                    Wherever you lean, there is a little more Mr Burr. He might be softened by a bun, or a kind word
                    about his handwriting.
  wastepaper:
    name: wastepaper basket
    aliases: [basket, wastepaper, bin, drafts, letters]
    kind: scenery
    location: records_room
    properties: {fixed: false, size: medium}
    description: Crumpled drafts, dozens of them, all the same letter. You could SEARCH it.
    traits: [unravelling wicker, balls of good paper, blots, a snapped quill, a tear-stained blotter]
    rules:
      - on: [search, look_in, read]
        narrate: >-
          You flatten one out. "Dear Mr Corbel, I hardly know how to tell you that I have made a dreadful mistrake."
          The next says "misrtake". The next is just a blot.
        do: {learn: burr_drafts}
  correction:
    name: correction
    aliases: [order, apology, letter, new notice]
    keep: true
    description: One sheet, sealed, and checked eleven times.
    text: For TROLL read TOLL. Mr Corbel is not abolished and never was. The City is very sorrry.
    traits:
      - folds pressed sharp by a very nervous thumb
      - a red seal set exactly in the middle
      - paper too good to be carried by you
      - a smell of wax still clinging to the paper
      - corners so neat that you wipe your hands

  mushroom_bed:
    name: mushroom bed
    aliases: [bed, raised bed, holes, soil, earth]
    kind: scenery
    location: maggots_yard
    properties: {material: earth, fixed: true}
    description:
      - if: {flag: mushrooms_home}
        text: The Aldermen are back in their holes, with a wet sock apiece and a brick on the gap in the fence.
      - Seven neat holes in dusty soil. No spade has been here, and no boot. It would repay a proper SEARCH.
    traits: [tarred plank sides, finely sieved loam, seven little name pegs, a tiny ladder, a smell of cellars]
  shed:
    name: shed
    aliases: [loft]
    kind: scenery
    location: maggots_yard
    description: >-
      Over the shed is a loft, with a window, a stovepipe and a real bed. You look at it the way dogs look at
      butchers.
    details:
      window, stovepipe: There are curtains. You had not even hoped for curtains.
    traits: [tarred weatherboards, a horseshoe over the door, an outside ladder, a sagging ridge,
             a smell of warm sacks]
    rules:
      - on: [enter, open, climb, sleep]
        refuse: Not until you are voted in. It would only make it harder.
  tracks:
    name: tiny tracks
    aliases: [tracks, footprints, prints, trail, dents]
    kind: scenery
    plural: true
    location: maggots_yard
    hidden:
      difficulty: 7
      near: mushroom_bed
      found: >-
        You put your cheek to the ground. Seven lines of small round dents climb out of the holes, form up in single
        file, and hop away south through the fence.
      do: {learn: mushrooms_walked}
    presence: A line of tiny tracks leads south.
    properties: {size: small}
    description: Each is the size and shape of the bottom of a stalk. Nobody carried these mushrooms anywhere.
    traits: [perfectly round edges, a dusting of spores, an even spacing, one straggling set, a purposeful direction]
    rules:
      - on: follow
        if: {at: maggots_yard}
        narrate: They go SOUTH into Wringing Lane, and straight down the culvert under the wall.

  grating:
    name: grating
    aliases: [grate, bars, grille]
    kind: scenery
    location: wringing_lane
    description:
      - if: {flag: culvert_open}
        text: It stands open. The way is DOWN.
      - >-
        Iron bars, rusted into the mouth of the culvert. A mushroom could get between them, and there are scuffs to
        say that some did. There is a catch on the inside, where only a very thin arm could get at it.
    details:
      catch: Worn bright by somebody who visits the bridge for cocoa, and has a very thin arm.
      mortar: Three weeks dry, and turning to biscuit.
      scuffs: Seven smears of spore, one of them very low down.
    yields:
      - to: [digging, water]
        if: &grating_shut {not: {flag: culvert_open}}
        difficulty: 0
        narrate: >-
          The mortar was only ever held together by the damp. It runs out like an egg timer, and the grating sags aside.
          The way is DOWN.
        do: {set: {culvert_open: true}}
      - to: squeezing
        if: *grating_shut
        difficulty: 9
        sure: true
        narrate: >-
          Six months of road have left less of you than you thought. Your elbow knocks up the catch on the way through,
          and the culvert does the rest.
        do: {set: {culvert_open: true}, move: {player: under_bridge}}
    traits: [scabs of rust, a beard of old lint, crumbling mortar, a cool draught, a lost sock]
    rules:
      - on: [open, force, pull, push, attack, break]
        if: {flag: culvert_open}
        refuse: It is as open as it gets. The way is DOWN.
      - on: [open, unlock, force, pull, push]
        by: pim
        if: {not: {flag: culvert_open}}
        narrate: >-
          Pim lies down in the lane, feeds one arm through the bars as far as the ear, and sticks out her tongue.
          Something clicks, and the grating swings aside. "It's not rust," she says. "Everyone thinks it's rust." The
          way is DOWN.
        do: {set: {culvert_open: true}, attitude: {pim: 1}}
      - on: [open, force, pull, push, attack, break]
        do:
          # With no `failure`, a miss costs something and then succeeds anyway, so this way out is never shut.
          check:
            stat: might
            difficulty: 9
            cost:
              - narrate: It takes some of your knuckles as a deposit.
              - {if: {health: 2+}, health: -1}
            success: {narrate: The grating shrieks and swings aside. The way is DOWN., set: {culvert_open: true}}
