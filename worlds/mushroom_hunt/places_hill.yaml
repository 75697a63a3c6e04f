# Beyond the bridge: the wood, the glade, and the dark under Cheese Hill.
rooms:
  sopping_wood:
    name: Sopping Wood
    article: none
    aliases: [wood, woods, forest, sopping woods, woodland]
    description:
      - >-
        Alders stand about on their roots like people who have taken off their shoes. The path from the bridge, to the
        north, gets as far as a hollow log and is lost in the bracken.
      - if: {flag: trail_found}
        also: true
        text: A very low tunnel has been trodden through it to the east.
      - if: {not: {flag: trail_found}}
        also: true
        text: >-
          Anything eight inches tall could have gone anywhere; you will have to SEARCH, or use your ears or your nose.
    details:
      alders, trees, alder, roots: They are used to standing in a foot of water, and don't know where to look.
      path: It has done its best.
      tunnel, tracks, trail, dents:
        - if: {flag: trail_found}
          text: Mushroom-high, and dead straight.
        - They will be under the bracken somewhere. You could SEARCH.
    traits:
      - a woodpecker working far off, with frequent rests
      - a wood pigeon starting the same remark again from the beginning
      - squirrels burying nuts with no real hope of seeing them again
      - firewood from here lasting for years, since nobody can light it
      - the only oak keeping to itself, having known better woods
    exits:
      north: bridge
      east:
        to: glade
        name: low tunnel
        aliases: [parting, tracks, trail]
        description: Mushroom-high, and dead straight.
        shown_if: {flag: trail_found}
        travel: You wade east through the bracken, following a parting in it.
    first:
      - set: {goose_passed: true}
      - if: {profession: forager}
        narrate: >-
          Spores on the underside of a frond, a bruised stem, and another. They might as well have put up signposts.
        event: trail
    rules:
      - on: listen
        if: {not: {flag: trail_found}}
        narrate: >-
          You hold your breath. Off to the east, seven small things go pat, pat, pat, and one of them falls over.
        do: {event: trail}
      - on: smell
        if: {not: {flag: trail_found}}
        narrate: >-
          Dust, dust, dust, and then from the east one cool thread of cellar. You turn until it is in both nostrils.
        do: {event: trail}
      - on: follow
        if: {not: {flag: trail_found}}
        narrate: You cast about on hands and knees until you pick them up again, small round dents under the bracken.
        do: {event: trail}
      - on: [search, scan]
        when: before
        if: {not: {flag: trail_found}}
        narrate: >-
          On hands and knees it is obvious: a line of small round dents, going east under the bracken.
        do: {event: trail}

  glade:
    name: Foot of Cheese Hill
    aliases: [glade, hill, cheese hill, clearing, foot of the hill, cave entrance, cave mouth]
    description:
      - if: {flag: spring_free}
        text: >-
          A new stream comes bundling out of the hillside, past an oak door that stands to the east. In the turf there
          is a fairy ring, very green and soft. The wood is west.
      - >-
        The hillside here is sweating: it is the first damp you have seen all day. An oak door is set into it to the
        east, and in the turf there is a fairy ring, very green and soft. The wood is west.
    details:
      hillside, hill, damp, stream:
        - if: {flag: spring_free}
          text: The hill has the look of someone who has loosened their belt.
        - Beads of water stand out on the rock. The whole hill is full, and creaks slightly.
      turf, grass: It squelches. You hadn't realised how much you missed that.
    sound:
      - if: {flag: spring_free}
        text: Water, in a hurry.
      - From deep inside the hill comes a long, slow sniff.
    traits:
      - the hill counting as a mountain on maps drawn locally
      - the rabbits here tasting of cheese, which adds a penny to the price
      - sheep grazing the higher slopes, strictly upwind
      - mice coming here from three counties, just to say they have been
      - the summit offering a fine view of places it is easier to walk to
    exits:
      west: sopping_wood
      east: {to: cheese_caves, door: cave_door}
    rules:
      - on: say
        words: [corbel, troll, abolished, typo, spelling, hello, anyone, anybody]
        guessable: true
        if: {not: {flag: spring_free}}
        narrate: >-
          A long way down, a voice like a millstone says that it is very sorry, but it can't hear through cheese, and
          would you care to come in? The spare key is under the mat.
      - on: say
        words: [gerald, maud, enid, clive, norman, come home]
        guessable: true
        if: {not: {flag: mushrooms_found}}
        narrate: >-
          Seven caps turn. Then, like children called in from a game, they all pretend not to have heard. You will
          have to GATHER them.

  cheese_caves:
    name: Cheese Caves
    aliases: [caves, cave, cheese cave, cavern, caverns, cheese cellar]
    light: dark
    description: >-
      Racks of forgotten cheeses go back into the hill, furred like sleeping cats. Between them the floor is all
      potholes, and at the far end a wet stair winds down. The door is west.
    details:
      racks, rack, cheeses, fur: >-
        Laid down for a coronation that was called off. The oldest have been given names, and one has been given a
        chain.
      floor, potholes, chain: Now that you can see them, easily avoided.
    sound: A sniff like a barn door dragging, from somewhere below.
    smell: It is less a smell than a firm hand on the chest.
    traits:
      - echoes coming back late and slightly wrong
      - a smell of cheese strong enough to lean on
      - the bats sleeping near the door, for the air
      - the mice here living on bread, which they send out for
      - the mild cheddar going by that name for historical reasons only
    exits:
      west: {to: glade, door: cave_door}
      down:
        to: spring
        name: wet stair
        aliases: [stair, stairs]
        description: Cut for cheesemongers, who are a sure-footed people.
        if: {any: [{dark: false}, {flag: way_by_ear}]}
        blocked: >-
          You grope forward and put your hand into something that has been ripening for sixty years. You need a light;
          or you could stand still and LISTEN.
    first:
      - if: {dark: true}
        narrate: The daylight comes in as far as the mat and refuses to go on. Somewhere below, something sniffs.
    rules:
      - on: listen
        if: {dark: true, not: {flag: way_by_ear}}
        narrate: Sniff, goes something, below and ahead. You shuffle towards it, one sniff at a time.
        do:
          check:
            stat: perception
            difficulty: 9
            cost:
              - narrate: You find two potholes and a stalactite, personally.
              - {if: {health: 3+}, health: -2}
            success: {narrate: Your toe finds the top of a stair. You can go DOWN., set: {way_by_ear: true}}

  spring:
    name: The Source
    aliases: [source, spring, grotto, source of the spring, wellspring, spring chamber]
    description:
      - if: {flag: spring_free}
        text: >-
          The spring leaps out of its hole as thick as a barrel and goes roaring off to see the town. Glow-worms
          shiver all over the roof. The stair goes up.
      - >-
        Glow-worms hang from the roof of a round chamber, over a stone basin that ought to hold the spring. The rock
        all about it groans with three weeks' water and nowhere to put it. The stair goes up.
    details:
      glow-worms, worms, glowworms, roof: Thousands of them, all politely looking the other way.
      basin, hole, spring, water, rock, chamber:
        - if: {flag: spring_free}
          text: The hole is exactly the size and shape of a sitting troll, and always will be now.
        - The spring comes out of a hole in the bottom of the basin. Or it would, if the hole were not being sat in.
    traits:
      - the town's entire climate starting here, with nobody in charge
      - a stalactite nearing a stalagmite, after a very long engagement
      - the green light making everyone look like their own last illness
      - every cold in town tracing its ancestry to this spot
      - the rock wearing away at a pace the council would call hasty
    exits:
      up: {to: cheese_caves, name: stair, aliases: [stairs], description: It leads back to the cheese.}
    first:
      - if: {not: {flag: spring_free}}
        say:
          corbel: Don't mind me. I'm not here. I've been abolished.
        learn: [troll_on_spring, troll_abolished]
    rules:
      # "Get up" is surely meant for him.
      - on: stand
        if: {here: corbel, not: {flag: spring_free}}
        do:
          - say:
              corbel: Get up? Oh, I couldn't, not now I'm abolished. I could only do that for the anthem.
            rumor: troll_loyal

things:
  bracken:
    name: bracken
    aliases: [fern, fronds, undergrowth]
    kind: scenery
    location: sopping_wood
    properties: {size: large}
    description: Chest-high, and all alike from above. Things might look different from underneath.
    yields:
      - to: [force, cutting, squeezing]
        if: {not: {flag: trail_found}}
        difficulty: 0
        narrate: >-
          Under the fronds it is another country, with a road through it: small round dents, in single file.
        do: {event: trail}
    traits: [rusty tips, a bitter green smell, wiry stems, a papery rustle, curled young fronds]
  log:
    name: hollow log
    aliases: [log]
    kind: scenery
    location: sopping_wood
    properties: {size: large, weight: heavy, hollow: true}
    description:
      - if: {not: {seen: snail}}
        text: A silver line goes in at one end, and has not yet come out at the other. You could LOOK IN it.
      - Empty, apart from a silver line with a skid at the end.
    details:
      line, silver line, slime: It takes the corners very tight.
    yields:
      - to: [force, water]
        if: {not: {seen: snail}}
        difficulty: 0
        narrate: A snail with a red 1 on his shell comes out of the far end, in what is certainly a personal best.
        do: {reveal: snail}
    traits: [peeling bark, shelves of fungus, a punky smell, woodlice, a drum-like note]
    rules:
      - on: [look_in, search]
        if: {not: {seen: snail}}
        narrate: Halfway along the log, going flat out, is a snail with a red 1 painted on his shell.
        do: {reveal: snail}
  snail:
    name: snail
    aliases: [thunderbolt, racing snail]
    location: sopping_wood
    keep: true
    hidden:
      difficulty: 10
      near: log
      found: Halfway along the log, going flat out, is a snail with a red 1 painted on his shell.
    properties: {size: tiny, material: flesh}
    description: A lean, rangy snail with a red 1 on his shell and the eyes of a competitor.
    details:
      shell, eyes: The shell has been waxed, for speed. The eyes go in when you look at them.
    traits:
      - a striped shell kept in racing condition
      - a cool wet foot gripping your hand firmly
      - horns stretching forward, eager to be off
      - a small bubble appearing whenever he makes an effort
      - a shiny trail left across your palm, at speed
    rules:
      - on: [eat, attack, throw]
        refuse: He is an athlete, and somebody's friend.

  maggots_prize_mushrooms:
    name: prize mushrooms
    aliases: [mushrooms, mushroom, aldermen, speckled aldermen, maggots prize mushrooms, gerald, enid]
    plural: true
    location: glade
    keep: true
    presence: Seven prize mushrooms are queuing at the door. The one in front is bumping it gently with his cap.
    description:
      - if: {flag: ate_enid}
        text: Six Speckled Aldermen, from Gerald downwards. They have closed ranks, and they are not speaking to you.
      - >-
        Seven Speckled Aldermen, portly and cream-coloured, from Gerald, who is as big as a hat, down to Little Enid.
        However you turn them, they lean towards the hill.
    smell: Cellars, walnuts and civic pride.
    sound: A very small amount of muttering.
    traits:
      - caps so soft that you lower your voice
      - brown freckles spread evenly, as the judges prefer
      - pink gills folded neatly under every cap
      - stalks still muddy from their outing
      - a cool plump weight settling into your arms
    rules:
      - on: take
        when: after
        once: true
        narrate: >-
          They scatter, at about the speed of a dropped cushion. You round them up into the front of your coat, where
          they tread about for a bit and then settle. The door they were knocking at is wet to the touch.
        do: {set: {mushrooms_found: true}, learn: [mushrooms_walked, hill_is_wet]}
      - on: [eat, taste]
        if: {not: {flag: eat_warned}}
        narrate: >-
          You pick up Little Enid. She has a name, and Maggot can count. (EAT them again if you are really that sort
          of person.)
        do: {set: {eat_warned: true}}
      - on: eat
        if: {not: {flag: ate_enid}}
        narrate: >-
          You eat Little Enid. She is, unforgivably, the best thing you have ever tasted, and for a minute afterwards
          you can hear the trees thinking.
        do: {set: {ate_enid: true}, stat: {perception: 1}}
      - on: [eat, taste, attack, throw, cut]
        refuse: Gerald turns his cap up to you. You can't do it.
      - on: [talk, tell, ask, order]
        narrate: You tell them that Maggot is worried sick. Gerald has the grace to look at his foot.
  fairy_ring:
    name: fairy ring
    aliases: [ring, circle]
    kind: scenery
    location: glade
    properties: {size: large, material: plant, flammable: false}
    description: >-
      A circle of deep moss, just your length across. It looks like the best bed in the world, and as if anyone who
      chose to SIT in it might not be up for some time.
    details:
      moss: It has already taken the shape of your back.
    traits: [a rim of tiny toadstools, a drowsy warmth, beads of dew, a hush, a smell of clean sheets]
    rules:
      - on: [sit, enter, sleep]
        if: {not: {flag: ring_warned}}
        narrate: You put one foot in, and six months of road drain out through it.
        do:
          - omen:
              shire_spirit: >-
                You can stop there if you like, my duck. Only it's till spring, and I don't promise which. SIT again
                if you mean it.
            set: {ring_warned: true}
      - on: [sit, enter, sleep]
        do: {event: walked_out, end: gone_to_ground}
  cave_door:
    name: oak door
    aliases: [door, cave door]
    kind: door
    locked: true
    key: cave_key
    description: CHEESE CRAVES, says the paint. KEY AT MOOT HALL. Under that, in pencil, OR TRY MAT.
    details:
      paint: Violet.
    lock: {description: "A big, simple, trusting sort of lock."}
    yields:
      - to: digging
        if: {locked: cave_door, flag: mushrooms_found}
        sure: true
        narrate: >-
          The hill is as soft as cake. You have hardly got under the doorpost when it sits down, and the door, having
          nothing left to be locked to, swings open.
        do: {open: cave_door}
    traits:
      - iron studs running to far more than any cheese requires
      - oak planks four inches thick, for the protection of those outside
      - the woodworm turning back halfway, on account of the smell
      - a bottom edge worn smooth by years of hopeful mice
      - the keyhole smelling strong enough to go on toast
    rules:
      - on: [force, attack, break, unlock]
        if: {not: {flag: mushrooms_found}}
        refuse: There is a queue, and it is underfoot. GATHER the mushrooms first, before somebody is trodden on.
      - on: [unlock, force, open]
        if: {locked: cave_door, has: bent_wire, not: {has: cave_key}}
        narrate: You clean the lock with the wire, as you might a pipe, and it falls open out of gratitude.
        do: {open: cave_door}
      - on: [force, attack, break]
        if: {locked: cave_door}
        do:
          check:
            stat: might
            difficulty: 9
            cost:
              - narrate: The door wins the first round.
              - {if: {health: 3+}, health: -2}
            success: {narrate: The screws slide out of the wet wood like pips., open: cave_door}
      - on: knock
        narrate:
          - if: {flag: spring_free}
            text: Only the stream answers, and it is on its way out.
          - A long way down, a voice like a millstone says that there is nobody in, by order.
  mat:
    name: mat
    aliases: [doormat]
    kind: scenery
    location: glade
    description: It says WERLCOME. There is a lump in it, which anyone might SEARCH for.
    presence: A mat lies before the door, with a lump in it.
    traits: [sodden bristles, violet lettering, a frayed corner, small round footprints, a resident woodlouse]
    rules:
      - on: [search, look_in, take, pull, push, turn, open]
        if: {not: {flag: mushrooms_found}}
        refuse: Seven mushrooms are standing on it. You would have to GATHER them first.
      - on: [search, look_in, take, pull, push, turn, open]
        if: {not: {seen: cave_key}}
        narrate: Under the mat, where the City keeps its security, is the spare key.
        do: {give: cave_key}
      - on: [search, look_in, take, pull, push, turn, open]
        narrate: The lump is a toad. You put the mat back, and he goes on with his day.
  cheese:
    name: small cheese
    aliases: [cheese, truckle]
    location: cheese_caves
    presence: One small cheese has rolled out on its own, and seems to want to be taken.
    edible: true
    heals: 4
    value: 4
    description: >-
      A Dripping Blue, sixty years old and in the prime of life. It would make a dish for any supper that had room to
      stand back.
    traits:
      - a smell making your eyes water at arm's length
      - blue veins that have had years to spread
      - a rind grown thick and lumpy with age
      - a soft middle slowly trying to leave
      - a slight warmth that you prefer not to think about
    rules:
      - on: eat
        when: after
        narrate: Your ears pop. You remember a number of things that happened to other people.
