rooms:
  - name: Tennis Court
    aliases: [tennis]
    description: >-
      The net sags like an old hammock. An umpire's chair looks down on the scene of several broken engagements.
    details:
      net: Lowered by degrees, as the family has aged.
    sound: The net cord, ticking.
    smell: Warm dust.
    traits: [lines that wander, lost balls ripening in the hedge, sorry hanging in the air]
    spot:
      name: umpire's chair
      aliases: [chair]
      where: under the seat of the umpire's chair
      description: There is a shelf beneath the seat, for barley water.
    curio:
      name: tennis ball
      aliases: [ball]
      description: Bald, and past bouncing.
    zone: outside
    floor: ground
    at: on the tennis court
    doing: practising my service
    noise: a ball being hit into a net
    trace:
      name: red grit
      worn: red grit in the welt of each shoe
      source: It is laid with red grit, which leaves with the players.

  - name: Rose Garden
    aliases: [roses]
    description: >-
      Every rose is named after somebody's wife, and needs as much attention. In the middle a sundial makes a remark
      about time.
    details:
      rose, roses: Mrs Oakley has the mildew again.
    sound: A late bee, going home the long way.
    smell: Roses, with an undertone of horse.
    traits: [labels larger than the plants, paths two abreast, a good many proposals in the soil]
    spot:
      name: sundial
      aliases: [dial]
      where: under the plate of the sundial
      description: It says that it counts only the sunny hours. The plate is loose.
    curio:
      name: secateurs
      description: They have been left out to think it over.
    zone: outside
    floor: ground
    at: in the rose garden
    doing: cutting a rose
    noise: the snip of stems being cut
    trace:
      name: greenfly
      worn: a party of greenfly on the collar
      source: Greenfly transfer to anyone who brushes by.

  - name: Summerhouse
    aliases: [summer house]
    description: >-
      It is built on a turntable, to follow the sun, and has stuck facing the compost. The deckchairs are stacked in an
      attitude of surrender.
    details:
      turntable: It will go an inch either way, shrieking.
      compost: Coming along nicely.
    sound: A wasp, going over the glass again.
    smell: Hot creosote.
    traits: [last year's heat, initials in the woodwork, privacy of a draughty kind]
    spot:
      name: deckchairs
      aliases: [deckchair, chairs]
      where: among the deckchairs
      description: Anything might be folded up in them, including a finger.
    curio:
      name: straw boater
      aliases: [boater]
      description: It has been sat on by someone happy.
    zone: outside
    floor: ground
    at: in the summerhouse
    doing: trying to turn the summerhouse round
    noise: the shriek of a rusty turntable
    trace:
      name: creosote
      worn: a brown bar of creosote across the back
      source: Fresh creosote gets on whoever leans anywhere.

  - name: Lily Pond
    aliases: [pond]
    description: >-
      A lead Cupid has been emptying the same jug since 1780. The goldfish go round underneath like members of a club.
    details:
      goldfish, fish: The eldest has seen off three owners and a heron.
      jug: It has a slight stammer.
    sound: A thin, persevering trickle.
    smell: Green water.
    traits: [reflections being improved, gnats in a column, a halfpenny somebody wants back]
    spot:
      name: lead Cupid
      aliases: [cupid, statue]
      where: behind the lead Cupid
      description: He is hollow, and has a hole between the wings.
    curio:
      name: toy yacht
      aliases: [yacht]
      description: Becalmed since before the war.
    zone: outside
    floor: ground
    at: by the lily pond
    doing: feeding the goldfish
    noise: a splash, and goldfish rising
    trace:
      name: duckweed
      worn: a tidemark of duckweed on one cuff
      source: Duckweed has got over the rim, and on to all who stop here.

  - name: Motor Yard
    aliases: [garage, yard]
    description: >-
      A long grey tourer stands with its bonnet up, being understood. The petrol cans are ranged where the hay used to
      go.
    details:
      tourer, car, bonnet: Nine miles to the gallon, and all of them noticed.
      hay: A wisp remains, from the old regime.
    sound: Hot metal, cooling.
    smell: Petrol and wash leather.
    traits: [rainbows in the puddles, horses' names over the spare tyres, speed standing still]
    spot:
      name: petrol cans
      aliases: [cans, can]
      where: behind the petrol cans
      description: Green, two-gallon, and stacked with a gap.
    curio:
      name: radiator mascot
      aliases: [mascot]
      description: A nickel stork, leaning into nothing.
    zone: outside
    floor: ground
    at: in the motor yard
    doing: looking over the tourer
    noise: an engine being cranked, and not catching
    trace:
      name: sump oil
      worn: a black splash of sump oil on one shin
      source: Sump oil lies wherever a foot would naturally go.

  - name: Yew Walk
    aliases: [yews]
    description: >-
      The hedges were once peacocks and chessmen, but there has been nobody to clip them since 1914. A stone urn closes
      the view.
    details:
      hedges, hedge, peacocks, chessmen: They are all turning into the same large, soft animal.
    sound: Your own steps, a little late.
    smell: Cold resin.
    traits: [dusk kept in stock, shapes on the point of turning round, a place for bad news]
    spot:
      name: stone urn
      aliases: [urn]
      where: in the stone urn
      description: Just too high to see into, and not too high to reach.
    curio:
      name: peacock feather
      aliases: [feather]
      description: Not allowed in the house.
    zone: outside
    floor: ground
    at: in the yew walk
    doing: pacing between the hedges
    noise: someone pushing through a hedge
    trace:
      name: yew needles
      worn: a scatter of yew needles down the neck
      source: Yew needles drop on anybody who squeezes along it.

  - name: Library
    description: >-
      The books were bought by the yard, and have kept their figures. A set of library steps stands by the only shelf
      that is ever visited.
    details:
      books, shelf, book: Sermons to shoulder height, and above that, French.
      bindings: Handsome, and going to powder.
    sound: Leather, creaking to itself.
    smell: Calf and cigar.
    traits: [uncut pages, busts of the unread, sleep passing for study]
    spot:
      name: library steps
      aliases: [steps]
      where: inside the library steps
      description: The top tread is a lid.
    curio:
      name: railway guide
      aliases: [guide]
      description: For 1911. The trains in it were wonderful.
    zone: public
    floor: ground
    at: in the library
    doing: looking for something to read
    noise: the library steps being wheeled about
    trace:
      name: red leather dust
      worn: red leather dust on one cuff
      source: The bindings shed red leather dust on all who come near.

  - name: Billiard Room
    aliases: [billiards]
    description: >-
      The table lies under its lamps like something about to be operated on. The cue rack is the only thing here that
      has ever been straight with anybody.
    details:
      table, lamps: There is a darn in the cloth, about which nobody speaks.
    sound: The scoreboard, slipping back one.
    smell: Cold smoke.
    traits: [green gloom, things said between shots, men avoiding the drawing room]
    spot:
      name: cue rack
      aliases: [rack]
      where: behind the cue rack
      description: It stands an inch out from the wall.
    curio:
      name: ivory ball
      aliases: [ball]
      description: Slightly oval, as the family knows and guests do not.
    zone: public
    floor: ground
    at: in the billiard room
    doing: knocking the balls about
    noise: the click of billiard balls
    trace:
      name: blue chalk
      worn: blue chalk in the fork of one thumb
      source: Blue chalk is on everything, and soon on every hand.

  - name: Ballroom
    description: >-
      It was Ward B for four years, and the marks of the beds still show in a good light. A bandstand has been put over
      the worst of them.
    details:
      marks, beds: Forty sets of four, very evenly spaced.
    sound: The chandelier, trembling at nothing.
    smell: Wax, and far down, carbolic.
    traits: [gilt chairs sitting out, a spring in the floor, gaiety laid on in coats]
    spot:
      name: bandstand
      aliases: [stand, dais]
      where: under the bandstand
      description: Hollow, with a flap for the drummer's beer.
    curio:
      name: paper streamer
      aliases: [streamer]
      description: Thrown at somebody, and short.
    zone: public
    floor: ground
    at: in the ballroom
    doing: trying over the Charleston
    noise: someone dancing alone on a sprung floor
    trace:
      name: floor wax
      worn: a shine of floor wax up both heels
      source: Powdered floor wax has been thrown down, and climbs on to all who cross it.

  - name: Drawing Room
    description: >-
      Thirty small tables make it impossible to leave quickly. The chesterfield has heard everything, and sags.
    details:
      tables, table: Each has a silver photograph frame on it, and a bad leg.
    sound: Porcelain, chattering as you walk.
    smell: Pot-pourri.
    traits: [chintz in full cry, conversation kept off things, young men in frames]
    spot:
      name: chesterfield
      aliases: [sofa]
      where: down the back of the chesterfield
      description: It goes down a long way behind the cushions.
    curio:
      name: bridge marker
      aliases: [marker]
      description: We and They. They are doing well.
    zone: public
    floor: ground
    at: in the drawing room
    doing: looking at the photographs
    noise: a small table going over
    trace:
      name: pot-pourri
      worn: a crumb or two of pot-pourri on one sleeve
      source: Spilt pot-pourri clings to whoever edges through.

  - name: Dining Room
    description: >-
      The table will take twenty-four, at a distance that prevents intimacy. The sideboard is like a tomb, and keeps
      things about as warm.
    details:
      table: You can see your face in it, looking hungry.
    sound: A spirit lamp, muttering.
    smell: Mutton, historically.
    traits: [forks in order of seniority, dead game in oils, the ladies having just left]
    spot:
      name: sideboard
      where: in the sideboard
      description: It has a cupboard at one end that the gentlemen know about.
    curio:
      name: napkin ring
      aliases: [ring]
      description: Engraved VISITOR.
    zone: public
    floor: ground
    at: in the dining room
    doing: changing the place cards
    noise: the rattle of dish covers
    trace:
      name: candle grease
      worn: a run of pink candle grease on one wrist
      source: The shaded lights drip candle grease on anyone who reaches past.

  - name: Conservatory
    description: >-
      The palms have reached the roof and are considering their next move. Behind a tree fern is the place where people
      go to be discovered.
    details:
      palms, roof, palm: One frond has got out through a broken pane, and regrets it.
    sound: Drip, and a pause, and drip.
    smell: Wet moss and tuberose.
    traits: [steam on the glass, orchids with bad expressions, whispers carrying perfectly]
    spot:
      name: tree fern
      aliases: [fern]
      where: in the crown of the tree fern
      description: The top is a sort of hairy bowl.
    curio:
      name: brass syringe
      aliases: [syringe]
      description: For misting orchids, or a younger brother.
    zone: public
    floor: ground
    at: in the conservatory
    doing: spraying the palms
    noise: the hiss of a plant spray
    trace:
      name: fern spores
      worn: a brown print of fern spores on one shoulder
      source: Ripe fern spores come off on everybody.

  - name: Music Room
    description: >-
      A grand piano takes up most of it, wearing a shawl. The gramophone, which does the actual work, is kept in a
      corner.
    details:
      gramophone: It has a horn like a morning glory, and the same hours.
      shawl: Spanish, with a fringe that gets into the bass.
    sound: One string, sympathising with something.
    smell: Rosin.
    traits: [songs about gardens, a harp nobody claims, duets with the second part unplayed]
    spot:
      name: grand piano
      aliases: [piano]
      where: inside the grand piano
      description: The lid lifts, if you take off the shawl.
    curio:
      name: cracked record
      aliases: [record]
      description: It says that it has no bananas, no bananas, no bananas.
    zone: public
    floor: ground
    at: in the music room
    doing: playing the gramophone
    noise: a foxtrot running down
    trace:
      name: silk fringe
      worn: a strand of scarlet silk fringe round one button
      source: The shawl's silk fringe catches on all who pass it.

  - name: Smoking Room
    description: >-
      It was done in the Moorish style by a man from Tottenham Court Road. A divan runs round it, for those who can get
      up again.
    sound: A soda siphon, breathing.
    smell: Forty years of Havanas.
    traits: [a brown ceiling, stories with the names left out, fretwork]
    spot:
      name: divan
      where: under the divan
      description: It has a fringe, and darkness behind the fringe.
    curio:
      name: cigar cutter
      aliases: [cutter]
      description: A little guillotine. It was thought amusing.
    zone: public
    floor: ground
    at: in the smoking room
    doing: having a quiet cigar
    noise: the squirt of a soda siphon
    trace:
      name: cigar ash
      worn: a grey streak of cigar ash down the front
      source: Cigar ash rises from the upholstery and settles on the newcomer.
    details:
      upholstery: Made from saddlebags, and still rather lumpy with the journey.

  - name: Card Room
    description: >-
      Four chairs face one another with old grievances. Between them is a card table on which a farm once changed hands.
    details:
      farm: It went on a misdeal, with the tenants in it.
      chairs, chair: The one with its back to the mirror is much sought after.
    sound: A pack, settling.
    smell: Peppermint and nerves.
    traits: [post-mortems, small sums deeply felt, a low light]
    spot:
      name: card table
      aliases: [table]
      where: in the drawer of the card table
      description: There is a shallow drawer at each place.
    curio:
      name: joker
      description: Never used, and still hopeful.
    zone: public
    floor: ground
    at: in the card room
    doing: playing patience
    noise: cards being shuffled
    trace:
      name: green baize lint
      worn: green baize lint on both elbows
      source: Green baize lint works into the clothes of anyone who sits.

  - name: Long Gallery
    aliases: [gallery]
    description: >-
      The portraits were bought with the house, and have been very good about it. Halfway along, a suit of armour is
      taking the weight off its feet.
    details:
      portraits, portrait: The same nose, through three centuries, getting its way.
    sound: Boards, passing your weight along.
    smell: Varnish.
    traits: [exercise for wet days, eyes that cannot be bothered to follow you, one frame sold]
    spot:
      name: armour
      aliases: [suit, visor]
      where: inside the armour
      description: The visor lifts. It has been used as a letter box before.
    curio:
      name: catalogue
      description: Attributed to has been added throughout, in a sadder ink.
    zone: public
    floor: upper
    at: in the long gallery
    doing: walking up and down past the portraits
    noise: the clank of a visor
    trace:
      name: rust
      worn: a smear of rust across the knuckles
      source: The armour sticks out, and leaves rust on each passer-by.

  - name: Cocktail Bar
    aliases: [bar]
    description: >-
      It used to be the chapel. The ice bucket is where the font was, and the stools are no easier to stay on than the
      pews were.
    details:
      font: Gone to be a bird bath.
      stools, stool, pews, chapel: Chromium, and rather high for the purpose.
    sound: Ice, shifting.
    smell: Gin and orange peel.
    traits: [zigzags, a saint painted over and coming through, absolution at eightpence]
    spot:
      name: ice bucket
      aliases: [bucket]
      where: in the ice bucket
      description: Deep, lidded and mostly water.
    curio:
      name: swizzle stick
      aliases: [swizzle]
      description: For removing from champagne what it cost so much to put in.
    zone: public
    floor: ground
    at: in the cocktail bar
    doing: inventing a drink
    noise: ice being cracked
    trace:
      name: grenadine
      worn: a sticky spot of grenadine on one cuff
      source: Everything is tacky with grenadine, and so, shortly, is everyone.

  - name: Séance Room
    aliases: [seance room, seance]
    description: >-
      Black velvet keeps out the present. There is a round table, and a spirit cabinet in which the departed change.
    details:
      table: It has been known to rise, though never for a lady.
      velvet: Bought in bulk, in 1919, when there was a run on it.
    sound: A tambourine, not quite still.
    smell: Joss sticks.
    traits: [hope in the dark, hands remembered as warm, a draught much relied on]
    spot:
      name: spirit cabinet
      aliases: [cabinet]
      where: in the spirit cabinet
      description: A wardrobe with a vocation. It seems shallower inside than out.
    curio:
      name: tin trumpet
      aliases: [trumpet]
      description: The dead speak through it, with a slight Midlands accent.
    zone: public
    floor: ground
    at: in the séance room
    doing: sitting in the dark, in case anyone came
    noise: a tambourine falling over
    trace:
      name: joss ash
      worn: a worm of scented joss ash on one shoulder
      source: Joss ash drops from above on everyone who enters.

  - name: Trophy Room
    aliases: [trophies]
    description: >-
      A number of animals have put their heads through the wall and wished that they had not. The elephant's foot holds
      walking sticks.
    details:
      animals, heads, sticks: The labels give the date and the range. None gives a reason.
      buffalo: He is going at the neck.
    sound: Moths, at work.
    smell: Camphor.
    traits: [glass eyes, a tiger flat with astonishment, courage at two hundred yards]
    spot:
      name: elephant's foot
      aliases: [foot]
      where: in the elephant's foot
      description: It goes down further than the sticks do.
    curio:
      name: glass eye
      aliases: [eye]
      description: An antelope's, and still expecting the best.
    zone: public
    floor: ground
    at: in the trophy room
    doing: looking at the heads
    noise: walking sticks clattering over
    trace:
      name: sawdust
      worn: a trickle of sawdust on the crown of the head
      source: A buffalo leaks sawdust on whoever stands below.

  - name: Morning Room
    description: >-
      It is yellow, and takes a cheerful view. At the escritoire, generations have regretted that they were unable to
      come.
    sound: A canary, trying a phrase.
    smell: Toast and ink.
    traits: [sunshine by arrangement, menus being approved, a list of people owed]
    spot:
      name: escritoire
      aliases: [desk]
      where: in the escritoire
      description: Eleven pigeonholes, and room behind them for a twelfth.
    curio:
      name: stamp damper
      aliases: [damper]
      description: A china roller, to spare the tongue for better things.
    zone: public
    floor: ground
    at: in the morning room
    doing: writing my thank-you notes
    noise: a canary woken up and singing
    trace:
      name: birdseed
      worn: a few husks of birdseed in the hair
      source: The canary throws birdseed at all callers.
    details:
      canary, bird: He has a good arm.

  - name: Study
    description: >-
      This is where people are sent for. The roll-top desk has the light behind it, and the other chair has had an inch
      taken off its legs.
    details:
      chair, legs: You feel about eleven in it.
      bottle: It has been meaning to be thrown away for a year.
    sound: A clock, clearing its throat.
    smell: Ink and displeasure.
    traits: [a worn place on the carpet, bills on a spike, allowances being reconsidered]
    spot:
      name: roll-top desk
      aliases: [desk]
      where: in the roll-top desk
      description: The top goes up with a noise like a shop.
    curio:
      name: paperweight
      description: Shake it, and it snows on Ostend.
    zone: private
    floor: ground
    at: in the study
    doing: looking for a stamp
    noise: the roll-top desk rattling up
    trace:
      name: violet ink
      worn: violet ink on the side of one hand
      source: A leaking bottle has put violet ink on everything one might touch.

  - name: Best Bedroom
    description: Royalty slept here once, badly. The four-poster has been kept just as it was, including the lump.
    details:
      lump: It is shown to visitors.
      quilt: Mauve, and mortally wounded.
    sound: The canopy, breathing.
    smell: Lavender and soot.
    traits: [a tin of biscuits from the last reign, a bell that rings nowhere, grandeur with cold feet]
    spot:
      name: four-poster
      aliases: [bed, mattress]
      where: under the mattress of the four-poster
      description: Three mattresses, with room for a good deal between.
    curio:
      name: bed sock
      aliases: [bedsock]
      description: With a crest on it.
    zone: private
    floor: upper
    at: in the best bedroom
    doing: lying down with a headache
    noise: the twang of old bedsprings
    trace:
      name: eiderdown fluff
      worn: a wisp of eiderdown fluff behind one ear
      source: A split quilt puffs eiderdown fluff over all who come in.

  - name: Boudoir
    description: >-
      It is like being inside a box of chocolates. The dressing table has three mirrors, so that one may have a second
      and third opinion.
    details:
      mirrors, mirror: They are unanimous.
    sound: Silk, sliding off something.
    smell: Violets, by the pint.
    traits: [pink shades, a face kept in jars, tears repaired promptly]
    spot:
      name: dressing table
      aliases: [table]
      where: behind the frill of the dressing table
      description: It wears a skirt, and might have anything under it.
    curio:
      name: scent spray
      aliases: [atomiser]
      description: It has a bulb like a motor horn, and similar range.
    zone: private
    floor: upper
    at: in the boudoir
    doing: doing something about my face
    noise: the puff and wheeze of a scent spray
    trace:
      name: face powder
      worn: a bloom of peach face powder on one sleeve
      source: Face powder hangs in the air and settles on all comers.

  - name: Night Nursery
    aliases: [nursery]
    description: >-
      Three small beds are made up, though their owners grew to six feet and then stopped. The rocking horse has been
      dusted today.
    details:
      beds, bed: Each has a name painted on it, and a date would be too much.
      mane: Loved almost bald.
    sound: A rocker, just finishing.
    smell: Soap and cold cocoa.
    traits: [heights pencilled on the wall, bars on the window, lead soldiers put away]
    spot:
      name: rocking horse
      aliases: [horse]
      where: inside the rocking horse
      description: The saddle comes off. Things have always been posted in there.
    curio:
      name: humming top
      aliases: [top]
      description: It still knows the note.
    zone: private
    floor: upper
    at: in the night nursery
    doing: sitting with the old toys
    noise: a rocking horse going
    trace:
      name: grey horsehair
      worn: a long grey horsehair on one knee
      source: The mane leaves grey horsehair on anyone who comes near.

  - name: Bathroom
    description: >-
      The bath is cased in mahogany, like a bishop. Over it hangs a copper geyser, with instructions in the tone of an
      ultimatum.
    details:
      bath: Seven feet long. The water reaches the far end cold.
      instructions: Light pilot FIRST. Underneath, someone has added, and pray.
    sound: A knocking, some floors away.
    smell: Gas and verbena.
    traits: [a loofah past its best, steam with nowhere to go, a queue implied]
    spot:
      name: copper geyser
      aliases: [geyser]
      where: behind the copper geyser
      description: There is a warm gap between it and the tiles.
    curio:
      name: celluloid duck
      aliases: [duck]
      description: Nobody admits to it.
    zone: private
    floor: upper
    at: in the bathroom
    doing: trying to get some hot water
    noise: the boom of the geyser lighting
    trace:
      name: bath salts
      worn: a glitter of green bath salts on the shoes
      source: Spilt bath salts crunch underfoot, and stay there.

  - name: Dressing Room
    description: Forty pairs of boots stand to attention. The wardrobe is large enough to have weather of its own.
    details:
      boots, boot: Each has a tree in it, and a better posture than its owner.
    sound: Hangers, conferring.
    smell: Bay rum.
    traits: [a self for each occasion, studs in a saucer, khaki at the very back]
    spot:
      name: wardrobe
      where: at the back of the wardrobe
      description: It goes on for some way behind the overcoats.
    curio:
      name: buttonhook
      description: Left over from a more fastened age.
    zone: private
    floor: upper
    at: in the dressing room
    doing: sponging a mark off my clothes
    noise: coat hangers jangling
    trace:
      name: mothball flakes
      worn: a frost of mothball flakes on the shoulders
      source: Mothball flakes shower on anybody who stirs the air.

  - name: Box Room
    aliases: [boxroom, attic]
    description: >-
      Everything that the house cannot face is up here, with a label on. An officer's valise lies by itself, still in
      the War Office's string.
    details:
      label, string: Returned with regret. The knots have not been tried.
    sound: Slates, ticking.
    smell: Hot dust.
    traits: [hotels remembered by their labels, a dressmaker's dummy in a former shape, things that will come in]
    spot:
      name: officer's valise
      aliases: [valise]
      where: under the officer's valise
      description: You could feel underneath without undoing anything.
    curio:
      name: hatbox
      description: It contains a smaller hatbox, and there the matter rests.
    zone: private
    floor: upper
    at: in the box room
    doing: looking for my suitcase
    noise: a trunk being dragged over boards
    trace:
      name: cobweb
      worn: a swag of cobweb across the back
      source: Cobweb hangs at the height of a person, and is worn away by each.

  - name: Studio
    description: >-
      Somebody took up art here, and later put it down. The canvases stand with their faces to the wall, and it seems
      kinder to leave them.
    sound: The skylight, humming.
    smell: Turpentine.
    traits: [a north light wasted, an aunt in cubes, the same three apples]
    spot:
      name: canvases
      aliases: [canvas]
      where: among the canvases
      description: They lean six deep, with spaces between.
    curio:
      name: wooden manikin
      aliases: [manikin]
      description: It has been left in an attitude of apology.
    zone: private
    floor: upper
    at: in the studio
    doing: having a go at the easel
    noise: an easel collapsing
    trace:
      name: chrome yellow
      worn: a dab of chrome yellow on one elbow
      source: Wet chrome yellow has got on to everything, and is still spreading.

  - name: Schoolroom
    description: >-
      A globe stands in the window, with four empires on it that are no longer required. The ink-stained locker has been
      carved by experts.
    details:
      globe, window, empires: It squeaks as it goes past Russia.
    sound: A fly, doing the Kings of England.
    smell: Slate and bread and butter.
    traits: [verbs left unfinished, a governess's small fire, long afternoons]
    spot:
      name: locker
      where: in the locker
      description: The lid has been used for hiding things from a professional.
    curio:
      name: abacus
      description: One bead short. It was swallowed, and went into the Treasury.
    zone: private
    floor: upper
    at: in the schoolroom
    doing: looking something up on the globe
    noise: the squeak of a globe being spun
    trace:
      name: plasticine
      worn: a flattened lump of plasticine on one sole
      source: Old plasticine lies in wait for whoever treads here.

  - name: Darkroom
    description: >-
      By the red lamp everybody looks guilty. Wet prints hang over the developing tank, with last summer slowly arriving
      on them.
    details:
      lamp: A bicycle lamp, in a flannel petticoat.
      prints, print: Picnics, mostly, with a thumb.
    sound: A tap, kept running.
    smell: Vinegar and pennies.
    traits: [black faces with white eyes, seconds being counted, an excuse for a shut door]
    spot:
      name: developing tank
      aliases: [tank]
      where: under the developing tank
      description: It stands on two bricks.
    curio:
      name: box camera
      aliases: [camera]
      description: It has been wound on to number seven since Easter.
    zone: private
    floor: lower
    at: in the darkroom
    doing: developing some snapshots
    noise: someone counting seconds aloud over a running tap
    trace:
      name: hypo crystals
      worn: a white crust of hypo crystals on the fingertips
      source: Hypo crystals dry on the hands of all who grope about here.

  - name: Telephone Room
    aliases: [telephone]
    description: >-
      The instrument is kept apart, like something infectious. Beneath it the directories are piled to make a seat.
    details:
      instrument, seat: It stands up like a black daffodil, and has to be jiggled.
    sound: A faint frying, from the earpiece.
    smell: Vulcanite and breath.
    traits: [numbers on the wallpaper, three minutes at a time, bad news coming quicker now]
    spot:
      name: directories
      aliases: [directory]
      where: among the directories
      description: Fat, limp and interleaved with all sorts of things.
    curio:
      name: message pad
      aliases: [pad]
      description: "It says: A man rang. Urgent, or Nugent."
    zone: private
    floor: ground
    at: in the telephone room
    doing: trying to get a trunk call
    noise: a receiver hook being jiggled
    trace:
      name: indelible pencil
      worn: a purple smudge of indelible pencil on one sleeve
      source: The walls are so scribbled with indelible pencil that it comes off on callers.

  - name: Gymnasium
    aliases: [gym]
    description: >-
      It was fitted up on a doctor's advice, and used on a Tuesday. There is a rowing machine, and a vaulting horse that
      has never been got over.
    details:
      machine, rowing machine: It has done about as far as Putney.
      matting: It takes the skin off, which was thought to be good for one.
    sound: A rope, turning slowly.
    smell: Rubber and good intentions.
    traits: [a chart of a flayed man, weights in order of regret, cold air on purpose]
    spot:
      name: vaulting horse
      aliases: [horse]
      where: inside the vaulting horse
      description: It comes apart in tiers, and has hand holes.
    curio:
      name: Indian club
      aliases: [club]
      description: Its partner went through the window.
    zone: private
    floor: lower
    at: in the gymnasium
    doing: having a turn on the rowing machine
    noise: the slide and thump of a rowing machine
    trace:
      name: coconut fibre
      worn: a bristle of coconut fibre about the ankles
      source: The matting leaves coconut fibre on everyone.

  - name: Kitchen
    description: >-
      The range is twelve feet long and has to be approached from the side. The flour bin stands well back from it.
    details:
      range: It burns a ton a week, and is said to be sulking.
    sound: A stockpot, talking in its sleep.
    smell: Onions and scorched cloth.
    traits: [copper in descending sizes, a clock kept ten minutes fast, tempers on the simmer]
    spot:
      name: flour bin
      aliases: [bin]
      where: in the flour bin
      description: You could go in up to the shoulder.
    curio:
      name: jelly mould
      aliases: [mould]
      description: Balmoral, in copper.
    zone: service
    floor: ground
    at: in the kitchen
    doing: making myself some cocoa
    noise: the range being riddled
    trace:
      name: flour
      worn: a handprint of flour on one hip
      source: Flour finds everyone who comes in.

  - name: Scullery
    description: >-
      All the pleasures of the house end here. The plate rack drips on the place where somebody stands for fourteen
      hours.
    sound: A drain, swallowing.
    smell: Soda and cabbage.
    traits: [a duckboard worn through, a view of a wall, chilblains]
    spot:
      name: plate rack
      aliases: [rack]
      where: behind the plate rack
      description: Slimy, and not quite flush with the wall.
    curio:
      name: dish mop
      aliases: [mop]
      description: It has a look of the Prime Minister.
    zone: service
    floor: ground
    at: in the scullery
    doing: rinsing out a glass
    noise: crockery sliding into a sink
    trace:
      name: soapsuds
      worn: a dried rim of soapsuds on one sleeve
      source: Grey soapsuds slop over anyone within range.

  - name: Butler's Pantry
    aliases: [pantry]
    description: >-
      It is part vestry and part signal box. The knife machine stands in the corner, where it has worn three sets down
      to skewers.
    details:
      skewers, knives: Very bright, what there is of them.
    sound: A decanter, draining.
    smell: Port and ammonia.
    traits: [green felt, levels marked in pencil, the real government]
    spot:
      name: knife machine
      aliases: [machine]
      where: inside the knife machine
      description: A great oak drum, with a hatch in the side.
    curio:
      name: decanter label
      aliases: [label]
      description: It says SHERRY, and has been hung on worse.
    zone: service
    floor: ground
    at: in the butler's pantry
    doing: cleaning a bit of silver
    noise: the knife machine being turned
    trace:
      name: plate powder
      worn: pink plate powder under the nails
      source: Pink plate powder gets into the hands of all who touch anything.

  - name: Wine Cellar
    aliases: [cellar]
    description: >-
      The bottles lie in the dark, improving, which is more than is done upstairs. One bin is marked for a twenty-first
      birthday in 1917, and is full.
    details:
      bottles, bottle: Some are worth more than the people who carry them up.
      arches, arch: Low, and furred like a rabbit.
    sound: Nothing, at a steady temperature.
    smell: Cork and cold stone.
    traits: [years in chalk, a candle's worth of sight, patience]
    spot:
      name: bin
      aliases: [port bin]
      where: at the back of the bin
      description: Twelve dozen of port, and an arm's length of dark behind.
    curio:
      name: champagne cork
      aliases: [cork]
      description: Dated 11 November, with a sixpence pushed into it.
    zone: service
    floor: lower
    at: in the wine cellar
    doing: choosing a bottle
    noise: bottles chinking underground
    trace:
      name: cellar mould
      worn: a patch of grey cellar mould on one shoulder
      source: Soft cellar mould rubs off the arches on to everybody.

  - name: Boiler Room
    aliases: [boiler]
    description: The boiler came out of a destroyer, and pines for it. A heap of coke takes up the rest.
    sound: Iron, flexing.
    smell: Sulphur.
    traits: [needles trembling near the red, socks drying, the only warm place]
    spot:
      name: coke heap
      aliases: [coke, heap]
      where: in the coke heap
      description: It has been dug into lately on one side.
    curio:
      name: toasting fork
      aliases: [fork]
      description: Four feet long, and made from a fencing foil.
    zone: service
    floor: lower
    at: in the boiler room
    doing: getting warm by the boiler
    noise: a shovel going into coke
    trace:
      name: coal smuts
      worn: a freckling of coal smuts on the face
      source: Coal smuts float about, looking for a clean face.

  - name: Laundry
    description: >-
      Sheets hang in rows, like the wings of a theatre. A mangle stands among them, and beside it a wicker skip of
      things best not gone into.
    details:
      sheets, sheet: Turned sides to middle, for everyone but guests.
      mangle: It has had a finger, and remembers.
    sound: Water, dripping on stone.
    smell: Boiled linen.
    traits: [warm fog, "everyone's secrets, by the marks", red arms]
    spot:
      name: wicker skip
      aliases: [skip]
      where: in the wicker skip
      description: Full to the lid, and soft all the way down.
    curio:
      name: clothes peg
      aliases: [peg]
      description: Someone has given it a face, and a moustache.
    zone: service
    floor: lower
    at: in the laundry
    doing: pressing something for the morning
    noise: the rumble of the mangle
    trace:
      name: laundry blue
      worn: a blot of laundry blue on one cuff
      source: Laundry blue drips from overhead on whoever ducks through.

  - name: Boot Room
    aliases: [boots]
    description: Here the household is known by its feet, and not much admired. The blacking box serves as a seat.
    details:
      seat: Polished, though not on purpose.
    sound: A cricket, behind the pipes.
    smell: Dubbin.
    traits: [room numbers chalked on soles, mud from places people deny, a comic paper]
    spot:
      name: blacking box
      aliases: [box]
      where: in the blacking box
      description: It has a footrest on top, and a deep inside.
    curio:
      name: shoehorn
      description: Real horn, from something that never wore shoes.
    zone: service
    floor: ground
    at: in the boot room
    doing: getting the mud off my shoes
    noise: the scrub of a boot brush
    trace:
      name: boot polish
      worn: a thumbprint of boot polish on the chin
      source: Boot polish is on every ledge, and travels.

  - name: Still Room
    aliases: [stillroom]
    description: The summers are kept here in jars, with the dates on. The jam cupboard goes back to the old Queen.
    details:
      jars, jar: Nobody will open 1914. It was such a good year for plums.
      pot, handle: It went off in the night.
    sound: A jelly bag, dripping.
    smell: Hot sugar.
    traits: [paper lids, a wasp who died happy, thrift as a form of love]
    spot:
      name: jam cupboard
      aliases: [cupboard]
      where: at the back of the jam cupboard
      description: Five jars deep, and nobody ever gets past the third.
    curio:
      name: sugar nippers
      aliases: [nippers]
      description: They look as if they were for getting confessions.
    zone: service
    floor: ground
    at: in the still room
    doing: helping myself to jam
    noise: jam jars being shifted
    trace:
      name: damson jam
      worn: a dark smear of damson jam on one wrist
      source: A burst pot has put damson jam on every handle.

  - name: Servants' Hall
    description: >-
      A row of bells hangs where nobody can eat without seeing it. Beneath them is a harmonium, presented by the family
      in place of a rise.
    details:
      bells, bell: Twenty-four, on springs. The staff can tell who it is by the tone of voice.
    sound: One bell, quivering.
    smell: Stewed tea.
    traits: [stricter precedence than upstairs, a text about masters, very good imitations]
    spot:
      name: harmonium
      where: in the back of the harmonium
      description: The cloth at the back is held by one tack.
    curio:
      name: dream book
      aliases: [book]
      description: Most things mean a journey.
    zone: service
    floor: lower
    at: in the servants' hall
    doing: picking out a hymn
    noise: the wheeze of a harmonium
    trace:
      name: tea leaves
      worn: a few damp tea leaves on one toe
      source: Damp tea leaves are down to lay the dust, and cling to the feet.

  - name: Linen Room
    aliases: [linen]
    description: >-
      The shelves are stacked to the ceiling with a trousseau that has outlasted three marriages. A mending basket waits
      on the floor, and never gets any lower.
    details:
      shelves, shelf, trousseau: Tied in dozens, with pink tape.
      sachet: Made by a child, with more love than stitches.
    sound: Your voice, folded and put away.
    smell: Lavender.
    traits: [warm pipes, darns like embroidery, a good place to cry]
    spot:
      name: mending basket
      aliases: [basket]
      where: in the mending basket
      description: The bottom layer is thought to be Victorian.
    curio:
      name: darning egg
      aliases: [egg]
      description: Boxwood. A hen once gave it three weeks.
    zone: service
    floor: upper
    at: in the linen room
    doing: fetching another pillow
    noise: a pile of sheets thumping down
    trace:
      name: lavender heads
      worn: a sprinkle of lavender heads in one pocket
      source: A burst sachet scatters lavender heads over all who reach in.

  - name: Flower Room
    description: >-
      It is a sink with pretensions. The vase cupboard holds every wedding present that could not be returned.
    details:
      sink: Shallow, stone and full of stalks.
    sound: A tap, thinking about it.
    smell: Chrysanthemum water.
    traits: [chicken wire, an occupation for daughters, petals in the plughole]
    spot:
      name: vase cupboard
      aliases: [cupboard, vases]
      where: in the vase cupboard
      description: Some of them have necks that you could get an arm down.
    curio:
      name: trug
      description: For being seen in the garden with.
    zone: service
    floor: ground
    at: in the flower room
    doing: doing the vases
    noise: stalks being hammered
    trace:
      name: raffia
      worn: a curl of green raffia on one heel
      source: Ends of raffia lie everywhere, and follow people out.

  - name: Dynamo House
    aliases: [dynamo]
    description: >-
      The house makes its own electricity, and you can taste it. The dynamo spins beside a rank of glass accumulators,
      quietly fizzing.
    sound: A belt, slapping.
    smell: Acid and hot varnish.
    traits: [brass kept like an altar, light that rises and falls, "the future, with a drip tray"]
    spot:
      name: accumulators
      aliases: [accumulator]
      where: behind the accumulators
      description: There is a dry ledge at the back, if you are careful.
    curio:
      name: oilcan
      description: It has a long, enquiring nose.
    zone: service
    floor: ground
    at: in the dynamo house
    doing: seeing why the lights dipped
    noise: the dynamo changing its note
    trace:
      name: acid spots
      worn: a spray of bleached acid spots on one leg
      source: Nobody leaves without a few acid spots.
