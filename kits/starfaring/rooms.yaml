rooms:
  - name: Orchard Deck
    aliases: [orchard]
    zone: outside
    description: Twelve pear trees stand in tubs, leaning towards a lamp. A beehive has been strapped down among them.
    details:
      trees, tree, pears, tubs: Each pear has a number and a waiting list.
      lamp: It is the only sun that they have heard of.
    sound: Bees, navigating by guesswork.
    smell: Blossom and warm wiring.
    traits: [autumn held on Thursdays, grass by appointment, one imported worm]
    spot:
      name: beehive
      aliases: [hive]
      where: under the roof of the beehive
      description: Its roof lifts off if you are calm about it.
    curio: {name: pollen brush, aliases: [brush], description: For the bees' days off.}
    at: on the orchard deck
    doing: seeing how my pear was coming on
    noise: bees being upset
    trace:
      name: pear blossom
      worn: pear blossom caught in the collar
      source: Pear blossom drops down the neck of every visitor.

  - name: Hull Gallery
    aliases: [gallery]
    zone: outside
    floor: upper
    description: >-
      A catwalk runs along the inside of the outermost skin of $site. Every meteor strike has been plugged and dated,
      and a patch locker waits for the next.
    details:
      catwalk, skin: A hand's breadth from here there is nothing at all.
      strike, plugs, meteor: Some have been given names and birthdays.
    sound: The plating ticking as it cools.
    smell: Cold, and pear drops.
    traits: [breath showing, a handrail that burns with cold, courting couples' initials]
    spot: {name: patch locker, aliases: [locker], where: in the patch locker, description: By law it has no lock.}
    curio: {name: micrometeorite, description: It travelled four billion years and was stopped by a lunchbox.}
    at: in the hull gallery
    doing: reading the dates on the patches
    noise: footsteps ringing along a catwalk
    trace:
      name: orange sealant
      worn: a blob of orange sealant on one shoulder
      source: Orange sealant oozes from the plugs and marks whoever squeezes by.

  - name: Freight Dock
    aliases: [dock]
    zone: outside
    description: >-
      A crane sleeps with its head down among the containers. One unclaimed crate has been here so long that it has an
      address.
    details:
      crane: It twitches now and then.
      containers: Most say THIS WAY UP on several sides.
      address: It gets a card at New Year.
    sound: Chains, settling.
    smell: Spices from a spill before your time.
    traits: [stencils from dead companies, a lane for forklifts, a cat's dish]
    spot:
      name: unclaimed crate
      aliases: [crate]
      where: in the unclaimed crate
      description: One slat swings on its nail.
    curio: {name: docker's whistle, aliases: [whistle], description: Useless in vacuum and chewed flat.}
    at: on the freight dock
    doing: asking the crane about a parcel
    noise: the crane starting up
    trace:
      name: packing beads
      worn: a cluster of packing beads clinging to one leg
      source: Packing beads leap at anyone who comes near and cling.

  - name: Rice Terraces
    aliases: [terraces, paddy]
    zone: outside
    description: >-
      Flooded trays climb away in green steps, with ducks working along them. A scarecrow in an old pressure suit has
      never had a crow to deal with.
    details:
      trays, steps, rice: The water holds a perfect reflection of the pipework.
      ducks, duck: They are on the payroll.
      suit: It failed its last test and was offered this.
      path: One plank wide, and the ducks have right of way.
      shoe, shoes: The growers leave theirs at home.
    sound: Trickling, and low remarks from the ducks.
    smell: Real mud.
    traits: [mist on a timer, straw hats under a roof, frogs that nobody ordered]
    spot: {name: scarecrow, where: inside the scarecrow's helmet, description: Its visor slides up.}
    curio: {name: duck egg, aliases: [egg], description: Pale blue and already barcoded.}
    at: on the rice terraces
    doing: feeding the ducks
    noise: ducks in an uproar
    trace:
      name: duckweed
      worn: duckweed drying on one shoe
      source: Duckweed slops over the path and onto every shoe.

  - name: Lifeboat Walk
    aliases: [lifeboats]
    zone: outside
    description: >-
      The escape boats hang in a row, and residents stroll past them after dinner, counting. The nearest has a tarpaulin
      over it.
    details:
      boats, boat, lifeboat, row: There are seats for everyone who was here at the opening.
      canister: It was for marking the sea, should there be one.
    sound: Davits creaking.
    smell: Rubber and old biscuit.
    traits: [muster numbers underfoot, names painted hopefully, a bench facing the hatches]
    spot:
      name: tarpaulin
      aliases: [tarp]
      where: under the tarpaulin
      description: The lacing has been undone and redone with a different knot.
    curio: {name: survival biscuit, aliases: [biscuit], description: It has survived.}
    at: on lifeboat walk
    doing: counting the seats in the boats
    noise: a lifeboat swinging on its davits
    trace:
      name: yellow marker dye
      worn: yellow marker dye on the fingertips
      source: A burst canister has left yellow marker dye on all that a hand might touch.

  - name: Memorial Meadow
    aliases: [meadow]
    zone: outside
    description: >-
      Everyone who dies at $site goes into this quarter acre of poppies, and comes round again. A stone seat faces the
      stars.
    details:
      poppies, poppy, acre: People say good morning to particular ones.
      stars: They do not twinkle. It takes some getting used to.
    sound: A fan, moving the grass on purpose.
    smell: Hay.
    traits: [small steel name tags, a path mown in a loop, the best soil for light years]
    spot:
      name: stone seat
      aliases: [seat]
      where: under the stone seat
      description: The grass grows long beneath it.
    curio: {name: daisy chain, aliases: [daisies], description: Somebody's grandfather in part.}
    at: in the memorial meadow
    doing: paying my respects among the poppies
    noise: someone wading through long grass
    trace:
      name: poppy petals
      worn: a couple of poppy petals stuck to one knee
      source: Damp poppy petals stick to all who walk through.

  - name: Mess Hall
    aliases: [mess, canteen]
    zone: public
    description: >-
      Long tables with raised edges run towards a tea urn the size of a booster. The menu has one line, and a dial for
      the adjective.
    details:
      tables, table, edges: The edges date from a day when the gravity went during soup.
      menu, dial, line: Tonight it is HEARTY protein.
    sound: The urn, building up to something.
    smell: Gravy, in principle.
    traits: [spoons on chains, hereditary seats, a birthday banner left up to save time]
    spot:
      name: tea urn
      aliases: [urn]
      where: behind the tea urn
      description: There is a warm gap between it and the wall.
    curio: {name: sauce bottle, aliases: [sauce], description: The flavour is given as Brown.}
    at: in the mess hall
    doing: getting a mug from the urn
    noise: the tea urn letting off steam
    trace:
      name: brown sauce
      worn: brown sauce on one cuff
      source: No sleeve gets past the tables without a dab of brown sauce.

  - name: Observation Blister
    aliases: [blister, observatory]
    zone: public
    floor: upper
    description: >-
      A bubble of glass stands out into the night, and the galaxy goes right round it. There is a telescope, and a
      beanbag for those who have to sit down.
    details:
      glass, bubble, galaxy, night: After a minute it stops being a pattern and has depth.
      telescope: It is rusted in the direction of Earth.
    sound: Your own pulse.
    smell: Window cleaner.
    traits: [nose prints at every height, conversations trailing off, starlight enough to read by]
    spot: {name: beanbag, where: under the beanbag, description: It is slumped over more floor than it needs.}
    curio: {name: star wheel, aliases: [planisphere], description: Cardboard and correct for somewhere else.}
    at: in the observation blister
    doing: looking for Earth
    noise: a telescope being forced round
    trace:
      name: eyepiece black
      worn: a ring of eyepiece black round one eye
      source: The telescope is irresistible and leaves eyepiece black on all who try it.

  - name: Wingtip Bar
    aliases: [bar, pub]
    zone: public
    description: >-
      The bar is a wing off something, and the drink comes from a coil behind it. A jukebox holds the forty songs that
      were thought worth the weight.
    details:
      wing, counter: It says NO STEP and has been danced on.
      coil, drink: It appears on the plans as a heat exchanger.
      songs: Nobody knows what a railroad is but they all cry.
    sound: A slow, valuable drip.
    smell: Aniseed and solvent.
    traits: [mugs of the missing kept on hooks, a slate going back generations, stools bolted at talking distance]
    spot: {name: jukebox, where: behind the jukebox, description: Its back is held on by one screw.}
    curio: {name: beer mat, aliases: [mat], description: Someone has worked out an orbit on it and then a bill.}
    at: in the bar
    doing: choosing a song
    noise: the jukebox playing a waltz
    trace:
      name: aniseed froth
      worn: a splash of aniseed froth down the front
      source: The coil spits aniseed froth at every customer.

  - name: Schoolroom
    aliases: [school, classroom]
    zone: public
    description: >-
      Small desks face a blackboard, with a small air mask under each. The dressing-up chest contains the costumes for
      Weather.
    details:
      desks, desk, mask, masks: The masks have animal faces and are tested daily.
      blackboard: THINGS THAT ARE NOT A DRILL.
      costumes: Fog is a great favourite.
    sound: A hamster wheel, connected to the grid.
    smell: Glue and orange squash.
    traits: [drawings of horses from hearsay, a height chart that goes very high, gold stars accurately coloured]
    spot:
      name: dressing-up chest
      aliases: [chest]
      where: in the dressing-up chest
      description: Cotton wool bulges from under the lid.
    curio: {name: clay cow, aliases: [cow], description: It has been given an airlock.}
    at: in the schoolroom
    doing: looking at the children's work
    noise: chalk squeaking on a blackboard
    trace:
      name: green chalk
      worn: green chalk across the back
      source: Green chalk from the blackboard gets onto every back.

  - name: Turning Chapel
    aliases: [chapel]
    zone: public
    floor: upper
    description: >-
      Fourteen faiths share this room by rota, on a turntable that keeps it facing Earth. Their equipment is kept in one
      vestment press.
    details:
      turntable, faiths, rota, earth: It moves a hair at a time and is greased by an atheist.
      equipment: The candlesticks belong to everybody.
    sound: A bearing, murmuring.
    smell: Several incenses that have learned to get on.
    traits: [electric candles, hassocks with lap straps, a book of those overdue]
    spot:
      name: vestment press
      aliases: [press]
      where: in the vestment press
      description: It has fourteen shallow drawers and one for doubts.
    curio: {name: prayer washer, aliases: [washer], description: An ordinary one worn thin by a thumb.}
    at: in the chapel
    doing: saying a word for the overdue
    noise: the chapel turntable grinding round
    trace:
      name: incense ash
      worn: incense ash on one lapel
      source: Incense ash circulates here and comes down on the just and the unjust.

  - name: Rain Room
    zone: public
    description: >-
      For a credit it rains here for five minutes, on a square of real pavement. An umbrella stand is provided for the
      nervous.
    details:
      pavement, square, rain: It came from a town in Belgium and still has the gum.
    sound: Gutters emptying.
    smell: Wet stone. It makes people homesick who were born upstairs.
    traits: [a lamp post, a puddle under preservation, thunder at extra cost]
    spot:
      name: umbrella stand
      aliases: [stand]
      where: in the umbrella stand
      description: It is deeper than the umbrellas are long.
    curio: {name: single galosh, aliases: [galosh], description: For hire by the foot.}
    at: in the rain room
    doing: having five minutes of drizzle
    noise: a downpour starting and stopping
    trace:
      name: rain spots
      worn: a pattern of chalky rain spots on the shoulders
      source: The water is hard and leaves rain spots on everyone for days.

  - name: Gymnasium
    aliases: [gym]
    zone: public
    description: >-
      Everybody owes this room an hour a day, for the sake of their bones. A treadmill faces a picture of a lane, beside
      a vaulting horse.
    details:
      treadmill: It has been to the nearest star and part of the way back.
      picture, lane: People have come to hate that gate.
      handle, handles: Each is set for somebody taller.
    sound: Springs, recovering.
    smell: Duty.
    traits: [a skeleton as a warning, forged attendance slips, elastic in all strengths]
    spot:
      name: vaulting horse
      aliases: [horse]
      where: inside the vaulting horse
      description: It is hollow and has hand holes.
    curio: {name: skipping rope, aliases: [rope], description: In low gravity one skip can last all morning.}
    at: in the gymnasium
    doing: getting my miles in
    noise: the treadmill thumping
    trace:
      name: grip rosin
      worn: grip rosin on both palms
      source: Every handle is tacky with grip rosin that will not wash off.

  - name: Paper Library
    aliases: [library]
    zone: public
    floor: upper
    description: >-
      Each first settler was allowed one book, and here they all are. The card catalogue is mostly cross-references
      between copies of the same thriller.
    details:
      book, books, thriller, copies: Nobody thought to confer. There is nothing on plumbing.
    sound: Bindings creaking in the dry air.
    smell: Vanilla and thumbs.
    traits: [pressed leaves of unknown trees, margins full of later generations, a fine outstanding for a century]
    spot:
      name: card catalogue
      aliases: [catalogue]
      where: at the back of the card catalogue
      description: The drawer for X has room to spare.
    curio:
      name: bus ticket
      aliases: [bookmark]
      description: Found in a novel. Scholars think it was a kind of prayer.
    at: in the library
    doing: looking for a book I hadn't read
    noise: catalogue drawers being run in and out
    trace:
      name: paper crumbs
      worn: a sprinkling of brown paper crumbs on the chest
      source: The books shed brown paper crumbs on every reader.

  - name: Swap Market
    aliases: [market]
    zone: public
    description: >-
      Nothing new has reached these stalls for years, and the same goods go round like weather. A rummage barrel takes
      what is between owners.
    details:
      stalls, stall, goods: One fondue set has been a wedding present nineteen times.
      buttons, button: They count as small change here.
    sound: Wind chimes made of cutlery.
    smell: Mothballs, though no moth came.
    traits: [prices in favours, jumpers on their fifth knitting, odd gloves in hope]
    spot:
      name: rummage barrel
      aliases: [barrel]
      where: in the rummage barrel
      description: It would take an arm to the shoulder.
    curio: {name: fishing float, aliases: [float], description: It has been sold as an earring and as a fuse.}
    at: in the swap market
    doing: going through the stalls
    noise: cutlery chimes being blundered into
    trace:
      name: unravelled wool
      worn: a strand of unravelled wool trailing from one button
      source: Unravelled wool hangs everywhere and catches on buttons.

  - name: Picture House
    aliases: [cinema]
    zone: public
    description: >-
      Sixty retired acceleration couches face a bedsheet. The popcorn machine is the best maintained equipment at $site.
    details:
      couches, couch: They still tighten their straps at exciting moments.
      bedsheet, sheet, screen: A darn in the middle has appeared in every film.
    sound: A projector cooling.
    smell: Something very like butter.
    traits: [space films shown as comedies, a back row with a history, subtitles in scent]
    spot:
      name: popcorn machine
      aliases: [machine]
      where: in the drawer of the popcorn machine
      description: It has a drawer for the ones that don't go off.
    curio: {name: stereo spectacles, aliases: [spectacles], description: With three lenses so as to suit everybody.}
    at: in the picture house
    doing: watching the end of a western
    noise: recorded horses
    trace:
      name: popcorn husks
      worn: a number of popcorn husks stuck to the seat of the clothes
      source: Nobody leaves without popcorn husks stuck to them.

  - name: Council Chamber
    aliases: [council]
    zone: public
    floor: upper
    description: >-
      The table is round, so that all are equal, and the chair of $master is on a box. A suggestions drum stands by with
      its handle removed.
    details:
      table: It is covered in green baize and old grievances.
      chair, box: The box is described as temporary.
    sound: A microphone, left on.
    smell: Stale water in carafes.
    traits: [an agenda carried over for decades, doodled escape pods, a flag designed by everyone]
    spot:
      name: suggestions drum
      aliases: [drum]
      where: in the suggestions drum
      description: The flap is stiff from disuse.
    curio: {name: rubber gavel, aliases: [gavel], description: Issued after the incident.}
    at: in the council chamber
    doing: putting in a suggestion
    noise: a microphone howling
    trace:
      name: baize fuzz
      worn: green baize fuzz on both forearms
      source: The table leaves baize fuzz on anyone who so much as leans.

  - name: Public Baths
    aliases: [baths, pool]
    zone: public
    description: >-
      The reserve water has to be kept somewhere, so it has been tiled. A towel hamper stands beside a notice reminding
      bathers that they will be drinking this.
    details:
      water, tiles: It was a comet once and has been everybody since.
      notice: The word PLEASE has been added by several hands.
    sound: Slow, tall ripples.
    smell: Chlorine and eucalyptus.
    traits: [light wobbling overhead, a mosaic of a guessed-at whale, a deep end that varies]
    spot:
      name: towel hamper
      aliases: [hamper]
      where: in the towel hamper
      description: It is full to the lid with damp towels.
    curio: {name: nose clip, aliases: [clip], description: It is for a nose of some other design.}
    at: in the baths
    doing: doing a few lengths
    noise: a loud splash
    trace:
      name: eucalyptus suds
      worn: a tidemark of eucalyptus suds behind one ear
      source: Eucalyptus suds float about and dry on everyone.

  - name: Visitors' Lounge
    aliases: [lounge]
    zone: public
    description: >-
      The furniture here is meant to suit any species, and includes a perch and a trough. Humans generally end up on the
      ottoman.
    details:
      perch, furniture: Something has sharpened its feet on it.
      trough: It is kept at blood heat for a delegation that may yet come.
    sound: Welcoming music, much of it too high to hear.
    smell: Ammonia and potpourri.
    traits: [magazines to be licked, a chart of rude gestures, lighting that suits nobody]
    spot:
      name: ottoman
      where: inside the ottoman
      description: The top is hinged. It has been checked and is not a guest.
    curio: {name: phrase cube, aliases: [cube], description: Every face says sorry.}
    at: in the visitors' lounge
    doing: trying the perch
    noise: someone falling off a perch
    trace:
      name: iridescent down
      worn: a wisp of iridescent down on one sleeve
      source: Some guest has moulted and the iridescent down clings to everyone.

  - name: Message Office
    aliases: [post office]
    zone: public
    description: >-
      People sit in a booth here and talk to relations who will hear it in eleven years. Replies that came too late go
      into the dead letter sack.
    details:
      booth: The stool is worn and the box of tissues is chained.
      replies, relations: They mostly ask what the weather is like.
      coils, coil: Mostly the word LOVE, at the cheap rate.
    sound: A teleprinter, spelling out old news.
    smell: Warm valves.
    traits: [rates by the light year, a mirror for tidying up, congratulations sent on spec]
    spot:
      name: dead letter sack
      aliases: [sack]
      where: in the dead letter sack
      description: Its neck is only folded over.
    curio: {name: birthday telegram, aliases: [telegram], description: For a child of six who collected it at forty.}
    at: in the message office
    doing: sending word to my sister
    noise: the teleprinter hammering
    trace:
      name: ticker tape
      worn: a curl of ticker tape round one ankle
      source: Ticker tape lies in coils and follows people out.

  - name: Great Cabin
    aliases: [stateroom]
    zone: private
    floor: upper
    description: >-
      $master has the only bed at $site that does not fold into anything. There is also an expanse of sheepskin with
      nothing on it, which is the real luxury.
    details:
      sheepskin, expanse, rug: Three families could live on it and have applied.
    sound: Nothing. It is piped in specially.
    smell: Air that nobody else has had yet.
    traits: [a window with curtains, slippers aligned, a private supply of dusk]
    spot:
      name: bed
      aliases: [mattress]
      where: under the bed
      description: It has an underneath. Children are brought to see it.
    curio: {name: silk eyeshade, aliases: [eyeshade], description: Embroidered inside with stars.}
    at: in the great cabin
    doing: turning down the big bed
    noise: real bedsprings
    trace:
      name: white fleece
      worn: a tuft of white fleece on one heel
      source: The rug gives up white fleece to every foot.

  - name: Chart Room
    zone: private
    floor: upper
    description: >-
      The nearer stars hang in the air at waist height, and you wade through them. A plan chest holds the paper
      versions, for when the power goes.
    details:
      stars, air: One goes into your pocket and out the other side.
      versions, paper: They are very largely blank and quite accurate.
      cuffs, cuff: There is a red dwarf up one of yours.
    sound: A projector, holding up the heavens.
    smell: Pencil shavings.
    traits: [a pin marked US, routes in three colours of regret, a comet crossing your sleeve]
    spot:
      name: plan chest
      aliases: [chest]
      where: in the plan chest
      description: The drawers are wide and run at a touch.
    curio: {name: brass dividers, aliases: [dividers], description: Set to one lifetime.}
    at: in the chart room
    doing: working out how far we are from anywhere
    noise: big sheets of paper being unrolled
    trace:
      name: pencil shavings
      worn: a frill of pencil shavings in one cuff
      source: Pencil shavings float among the stars and lodge in cuffs.

  - name: Earth Room
    aliases: [museum]
    zone: private
    description: >-
      $master keeps relics of the old planet here, on velvet. They include a traffic cone, a brick and a stuffed badger.
    details:
      cone, relics: Labelled CEREMONIAL HAT.
      brick: It is insured for more than the lifeboats.
      velvet: Purple and going bald.
    sound: A recording of a car park.
    smell: Camphor.
    traits: [confident labels, a jar of ordinary air, soil under a magnifier]
    spot:
      name: stuffed badger
      aliases: [badger]
      where: inside the stuffed badger
      description: A seam has opened along its underside.
    curio: {name: conker, description: Catalogued as a weapon.}
    at: in the Earth room
    doing: looking at the brick
    noise: a traffic cone falling over
    trace:
      name: badger hairs
      worn: a few striped badger hairs on one sleeve
      source: Nobody can help stroking it and all go away with badger hairs on them.

  - name: Sleeper Vault
    aliases: [sleepers, cryo]
    zone: private
    floor: lower
    description: >-
      Forty people lie here behind frosted lids, waiting for cures, pardons or better prices. One vacant casket is being
      used for ice cream.
    details:
      lids, lid, people: Each has a card saying what to wake them for. One says NOTHING.
      ice cream, cream: Vanilla. It has a card too.
      seals, seal: Guaranteed for a century, by a firm that lasted nine years.
    sound: Forty hearts, about once a minute.
    smell: Freezer burn.
    traits: [clear patches rubbed over faces, birthday cards in stacks, everyone tiptoeing needlessly]
    spot: {name: vacant casket, aliases: [casket], where: in the vacant casket, description: Fog hides the bottom.}
    curio:
      name: bed sock
      aliases: [sock]
      description: Knitted for a sleeper by someone who has since died of old age.
    at: in the sleeper vault
    doing: visiting one of the sleepers
    noise: a casket lid hissing
    trace:
      name: blue cryogel
      worn: a smear of blue cryogel on one hip
      source: Blue cryogel weeps from the seals and marks anyone who passes between them.

  - name: Study
    aliases: [office]
    zone: private
    floor: upper
    description: >-
      From this bureau $master can see every gauge at $site, and has had them all turned to the wall. A shredder stands
      where a visitor's chair might go.
    details:
      gauge, gauges: One of them is tapping.
      shredder: It is still warm and looks well fed.
      machine: It takes ten sheets at a time, or one tie.
    sound: Messages arriving and being ignored.
    smell: Real coffee.
    traits: [an in-tray with strata, a globe of somewhere for sale, one chair]
    spot: {name: bureau, aliases: [desk], where: in the bureau, description: Its drawers are shorter than it is deep.}
    curio: {name: executive orrery, aliases: [orrery], description: The planets click against each other soothingly.}
    at: in the study
    doing: leaving a memo on the bureau
    noise: the shredder running
    trace:
      name: shredded memo
      worn: a ribbon of shredded memo on one shoulder
      source: The machine blows shredded memo over all comers.

  - name: Guest Pods
    aliases: [pods]
    zone: private
    description: >-
      Guests are kept in padded drawers, three high, each with a mint. A blanket box serves as the step to the top row.
    details:
      drawers, drawer, row: Roomy if you have no plans to bend.
      mint: The same one has been declined for years.
      bedding: It makes a guest sound like a roast being turned.
    sound: Small fans in a chord.
    smell: Strangers' toothpaste.
    traits: [shoes lined up below, reading lights like stars, a card about screaming]
    spot:
      name: blanket box
      aliases: [box]
      where: in the blanket box
      description: The lid is dented by feet and not quite down.
    curio: {name: foam earplug, aliases: [earplug], description: Half of a good night.}
    at: in the guest pods
    doing: lying down in a drawer
    noise: a sleeping drawer rumbling shut
    trace:
      name: foil blanket scraps
      worn: a glint of foil blanket scraps at the neck
      source: The bedding is perishing and leaves foil blanket scraps on everyone.

  - name: Nursery
    zone: private
    description: >-
      A padded arm hangs from the ceiling, rocking a cradle that has been empty for years. The sandpit was ground from
      an asteroid.
    details:
      arm: Nobody has the heart or the password.
      cradle: It has its own parachute.
      asteroid: It was on its way here in any case.
    sound: A lullaby with the emergency procedure for words.
    smell: Talc.
    traits: [a mobile of the local moons, tooth marks on the oxygen line, a frieze of friendly valves]
    spot: {name: sandpit, where: in the sandpit, description: It has been smoothed over with the side of a hand.}
    curio: {name: felt rocket, aliases: [rocket], description: Its nose has been sucked to a point.}
    at: in the nursery
    doing: listening to the lullaby
    noise: a cradle creaking faster than usual
    trace:
      name: baby talc
      worn: a puff of baby talc on the back of the neck
      source: The arm dabs baby talc on anyone within reach.

  - name: Orchid House
    aliases: [conservatory, orchids]
    zone: private
    description: >-
      The plants that $master collects come from six worlds, and turn to watch you. They are fed from a mulch tub with a
      weight on the lid.
    details:
      plants, plant: One is doing an impression of your face.
      weight, lid: It is there to stop them helping themselves.
    sound: Leaves, moving without a breeze.
    smell: Cinnamon and low tide.
    traits: [labels with warnings, a gauntlet on a hook, a bud that hums]
    spot: {name: mulch tub, aliases: [tub], where: in the mulch tub, description: The mulch is loose and deep.}
    curio: {name: ticking seedpod, aliases: [seedpod], description: It is due in about ninety years.}
    at: in the orchid house
    doing: misting the plants
    noise: a plant sneezing
    trace:
      name: purple pollen
      worn: purple pollen down one side
      source: The blooms take aim and puff purple pollen at every caller.

  - name: Top Table
    aliases: [wardroom, dining room]
    zone: private
    description: >-
      Here $master dines with those in favour, by the light of real candles. The sideboard displays a tin of peaches.
    details:
      candles, candle, light: Each burns a child's ration of air.
      tin, peaches: It has been the centrepiece for three generations.
      vents, vent: They are aimed at the less important end.
    sound: Glasses ringing faintly with the pumps.
    smell: Wax and roast something.
    traits: [place cards in pencil, fish knives awaiting a fish, a chair by the draught for the disgraced]
    spot: {name: sideboard, where: in the sideboard, description: It has two cupboards and a drawer lined with felt.}
    curio: {name: napkin ring, aliases: [ring], description: Cut from the nozzle of the first lander.}
    at: at the top table
    doing: changing the place cards round
    noise: the best cutlery being dropped
    trace:
      name: candle drips
      worn: a run of candle drips on one sleeve
      source: The vents blow candle drips onto everyone.

  - name: Dream Parlour
    aliases: [parlour, simulator]
    zone: private
    description: >-
      A recliner and a wired cap will give you an afternoon anywhere. The selector has worn through at Seaside.
    details:
      cap, wires: It is still slightly warm.
      selector, seaside: The other choices are Forest and Being Right.
    sound: Gulls, leaking from the cap.
    smell: Hot dust and coconut.
    traits: [grey walls that need not try, a timer with tape over it, a bucket for coming back]
    spot:
      name: recliner
      where: down the side of the recliner
      description: Things slide out of dreamers' pockets into its folds.
    curio: {name: dream cassette, aliases: [cassette], description: Labelled MUM'S KITCHEN and nearly worn out.}
    at: in the dream parlour
    doing: having half an hour at the seaside
    noise: gulls and surf
    trace:
      name: electrode paste
      worn: a dab of electrode paste at one temple
      source: Electrode paste is on everything here and soon on you.

  - name: Music Cabin
    zone: private
    floor: upper
    description: >-
      An upright piano was brought out here in place of somebody's husband. It is bolted down, and so is the piano
      stool.
    details:
      piano, upright, bolts: It has been tuned to the hum of the reactor to save argument.
      husband: His photograph is on top. He looks understanding.
    sound: One string, answering the machinery.
    smell: Felt and lemon oil.
    traits: [quilted walls, music for three hands, a metronome confused by the gravity]
    spot: {name: piano stool, aliases: [stool], where: in the piano stool, description: The seat lifts on a brass stay.}
    curio: {name: kazoo, description: Mistaken by one species for a declaration of war.}
    at: in the music cabin
    doing: picking out a tune
    noise: a piano played with one finger
    trace:
      name: quilt stuffing
      worn: a wad of quilt stuffing on one elbow
      source: The soundproofing has split and wipes quilt stuffing on every elbow.

  - name: Seed Archive
    aliases: [archive, seed bank]
    zone: private
    floor: lower
    description: >-
      Every forest that anyone may ever need is here, in envelopes. A sorting cabinet holds the ones whose labels have
      come off.
    details:
      envelopes, envelope, forest: The redwoods would go in a matchbox.
      labels: They lie in a dish and promise wonders.
      hems, hem: Yours is being considered as a habitat.
    sound: A dry whisper when you tread.
    smell: A shed in winter.
    traits: [tweezers on a string, prairies in alphabetical order, a no watering sign]
    spot:
      name: sorting cabinet
      aliases: [cabinet]
      where: in the sorting cabinet
      description: It has a hundred little drawers and one big one.
    curio: {name: acorn, description: It comes with instructions running to three hundred years.}
    at: in the seed archive
    doing: looking up an oak
    noise: seed packets being shaken
    trace:
      name: burdock burrs
      worn: a pair of burdock burrs on one hem
      source: A burst packet of burdock burrs is spreading by way of visitors' hems.

  - name: Galley
    aliases: [kitchen]
    zone: service
    description: >-
      One grey paste comes in by a pipe and leaves as forty dishes. The moulds hang over a flour bin, in order of
      ambition.
    details:
      paste, pipe: It is nourishing and knows it.
      moulds, mould, dishes: Chop and kipper and a whole swan.
    sound: Something being extruded.
    smell: Garlic, covering for the rest.
    traits: [pans with clamps, a locked spice safe, recipes that begin with an apology]
    spot: {name: flour bin, aliases: [bin], where: in the flour bin, description: You could lose a ladle in it.}
    curio: {name: plastic wishbone, aliases: [wishbone], description: It goes into every chicken and is asked for back.}
    at: in the galley
    doing: making myself a kipper
    noise: the paste pipe coughing
    trace:
      name: cricket flour
      worn: cricket flour down one thigh
      source: A haze of cricket flour settles on all who enter.

  - name: Air Plant
    aliases: [scrubbers]
    zone: service
    floor: lower
    description: >-
      Two great bellows rise and fall, and after a minute you find that you are keeping time. The filter drawer collects
      whatever $site has breathed.
    details:
      bellows: They are called Gog and Maureen.
    sound: In, and a long while later, out.
    smell: Nothing whatever. This is where it is made.
    traits: [ribbons streaming from grilles, offerings on a ledge, a gauge that everyone taps]
    spot:
      name: filter drawer
      aliases: [drawer, filter]
      where: in the filter drawer
      description: It pulls out by two handles and is deep in fluff.
    curio: {name: clockwork canary, aliases: [canary], description: It falls off its perch once a week as a test.}
    at: in the air plant
    doing: tapping the oxygen gauge
    noise: the bellows missing a breath
    trace:
      name: charcoal smuts
      worn: a freckling of charcoal smuts on the face
      source: Each breath out puts charcoal smuts on whoever is here.

  - name: Reactor Room
    aliases: [reactor]
    zone: service
    floor: lower
    description: >-
      Behind a thick port a piece of star is kept at work. Someone has put up a drying rack in front of it, for socks.
    details:
      port, star: It is the size of a plum and you can see it with your eyes shut.
      socks: They dry in a minute and never smell again.
      deck: It is raked every morning, like a monks' garden.
      shoe, shoes: They look floured for baking.
    sound: One low note, with no beginning.
    smell: Thunderstorms.
    traits: [hair lifting, a red line painted twice, very sharp shadows]
    spot:
      name: drying rack
      aliases: [rack]
      where: among the socks on the drying rack
      description: Some of the socks hang heavier than others.
    curio: {name: smoked visor, aliases: [visor], description: Through it you can see one thing only.}
    at: in the reactor room
    doing: warming my back at the reactor
    noise: a radiation counter chattering
    trace:
      name: boron powder
      worn: white boron powder on both shoes
      source: The deck is spread with boron powder that whitens every shoe.

  - name: Algae Farm
    aliases: [vats, farm]
    zone: service
    floor: lower
    description: >-
      Green tubes go up and down the room, bubbling, with next week's dinner in them. The skimming trough is where it is
      persuaded out.
    details:
      tubes, tube, dinner, algae: It doubles every day and has been asked to slow down.
    sound: A continuous mild digestion.
    smell: Pond.
    traits: [underwater light, long bottle brushes, a rosette from a show]
    spot:
      name: skimming trough
      aliases: [trough]
      where: in the skimming trough
      description: You can't see the bottom for lunch.
    curio: {name: tasting spoon, aliases: [spoon], description: It has never been needed twice.}
    at: in the algae farm
    doing: skimming the vats
    noise: a vat gurgling empty
    trace: {name: green slime, worn: green slime up one forearm, source: Every joint drips green slime on passing arms.}

  - name: Suit Room
    aliases: [suits]
    zone: service
    description: Pressure suits hang along the wall, each keeping its owner's stoop. Odd gloves go in the spares bin.
    details:
      suits, suit, stoop: They look like a queue that has had bad news.
      gloves, glove: Mostly left hands. Nobody knows why and nobody likes it.
      sleeves, sleeve: One has been left round its neighbour's waist.
    sound: A slow leak, being somebody's problem.
    smell: Feet and gunpowder.
    traits: [photographs taped inside helmets, a checklist worn blank, one empty peg]
    spot:
      name: spares bin
      aliases: [bin]
      where: in the spares bin
      description: It is like shaking hands with a crowd.
    curio:
      name: nose scratcher
      aliases: [scratcher]
      description: A stub of sponge for gluing inside a helmet. Lives have depended on it.
    at: in the suit room
    doing: checking my seals
    noise: helmets knocking together
    trace:
      name: silver seal grease
      worn: silver seal grease round one wrist
      source: The hanging sleeves wipe silver seal grease on all who brush past.

  - name: Robot Stables
    aliases: [stables, charging bay]
    zone: service
    description: >-
      The robots come here to stand in stalls and be charged. They have pinned up a calendar, and keep their own things
      in a communal footlocker.
    details:
      stalls, stall, robots: Each has a socket and a little mat.
      calendar: This month is a hydroelectric dam.
    sound: Transformers, dozing.
    smell: Warm varnish.
    traits: [a joke in binary, spare knees on a shelf, a chair kept for human callers]
    spot:
      name: communal footlocker
      aliases: [footlocker]
      where: in the footlocker
      description: It is fastened with a bow.
    curio: {name: googly eye, aliases: [eye], description: Worn on formal occasions.}
    at: in the robot stables
    doing: borrowing a socket
    noise: a charging lead crackling
    trace:
      name: copper filings
      worn: a fur of copper filings on one shin
      source: Copper filings jump to the shins of anyone standing here.

  - name: Laundry
    zone: service
    description: >-
      Clothes are put outside for a minute in a cage, then brought in and beaten. The clean ones wait in a canvas skip,
      still very cold.
    details:
      cage, clothes: One shirt got away and comes round every Tuesday.
    sound: Frozen overalls, cracking.
    smell: Starch and outer space.
    traits: [name tapes three owners deep, a carpet beater, sheets standing up by themselves]
    spot:
      name: canvas skip
      aliases: [skip]
      where: in the canvas skip
      description: The sheets are stacked in it like slates.
    curio: {name: magnetic peg, aliases: [peg], description: It has been outside more often than anyone here.}
    at: in the laundry
    doing: beating my other shirt
    noise: washing being beaten
    trace:
      name: starch flakes
      worn: a scurf of starch flakes on the shoulders
      source: Starch flakes fly at every blow and land on everybody.

  - name: Sickbay
    aliases: [infirmary, medbay]
    zone: service
    description: >-
      An automatic surgeon is folded over the couch like a spider saying grace. Most complaints are dealt with from the
      dressings trolley.
    details:
      surgeon, spider: It has been waiting years for something interesting.
      couch: The paper is fresh and the straps are not.
      nozzle: It believes in getting its treatment in first.
    sound: A monitor, beeping for practice.
    smell: Antiseptic and barley sugar.
    traits: [anatomy charts for four species, a jar of swallowed washers, bravery stickers]
    spot:
      name: dressings trolley
      aliases: [trolley]
      where: in the dressings trolley
      description: Its lower tray is covered with a cloth.
    curio: {name: tongue depressor, aliases: [depressor], description: Half a metre long and marked VISITORS.}
    at: in the sickbay
    doing: looking for a plaster
    noise: the automatic surgeon asking someone to lie down
    trace:
      name: iodine spray
      worn: a patch of iodine spray on the back of one hand
      source: A nozzle gives every arrival a squirt of iodine spray.

  - name: Fabrication Shop
    aliases: [workshop, shop]
    zone: service
    description: >-
      The printer here makes all the parts for $site, including its own, each slightly worse than the last. Failures go
      in the reject hopper.
    details:
      printer, parts: It is a copy of a copy and has developed a lisp.
      failures: A hinge like a cauliflower and a mug with no inside.
      nozzle: It dribbles between jobs.
    sound: A nozzle, going to and fro.
    smell: Hot toffee that you must not eat.
    traits: [one original bolt kept for reference, a queue of job tickets, callipers on a chain]
    spot:
      name: reject hopper
      aliases: [hopper]
      where: in the reject hopper
      description: It is a tangle of near misses.
    curio: {name: solid teapot, aliases: [teapot], description: Perfect in every outward respect.}
    at: in the fabrication shop
    doing: printing a button
    noise: the printer stuttering
    trace:
      name: plastic whiskers
      worn: a web of plastic whiskers on one arm
      source: Plastic whiskers trail from the nozzle and attach themselves to people.

  - name: Reclamation
    aliases: [recycling]
    zone: service
    floor: lower
    description: >-
      Everything at $site ends up on this belt and is asked what else it could be. A picking tray holds what the sorters
      could not bear to melt.
    details:
      belt, sorters: It moves at the pace of a funeral with another one behind it.
    sound: Patient chewing.
    smell: Everything, faintly.
    traits: [chutes from every deck, a motto about waste, rings found and posted up]
    spot:
      name: picking tray
      aliases: [tray]
      where: in the picking tray
      description: It is several layers deep in keepsakes.
    curio: {name: doll's head, aliases: [head], description: It has been reprieved eleven times.}
    at: in reclamation
    doing: looking for something I threw out
    noise: the crusher biting on something
    trace:
      name: grey pulp
      worn: a splat of grey pulp on one knee
      source: The belt flicks grey pulp at the knees of onlookers.

  - name: Computer Loft
    aliases: [loft, computer room]
    zone: service
    floor: upper
    description: >-
      The mind that runs $site occupies nine racks, and uses most of them for worrying. A manuals cupboard has been
      placed where it can see it.
    details:
      racks, rack, mind, computer: The lights hurry a little as you come near.
    sound: Fans, rising and falling with its thoughts.
    smell: Hot dust and peppermint coolant.
    traits: [a plug labelled NO, a chess game by sticky note, cables plaited by someone fond]
    spot:
      name: manuals cupboard
      aliases: [cupboard]
      where: behind the manuals
      description: The manuals are still in their wrappers and stand well forward.
    curio: {name: burnt-out diode, aliases: [diode], description: It used to hold the word for Wednesday.}
    at: in the computer loft
    doing: reassuring the computer
    noise: cooling fans racing
    trace:
      name: pink coolant
      worn: a drip of pink coolant on the crown of the head
      source: Pink coolant drips from above on whoever stops to talk.

  - name: Goat Deck
    aliases: [goats, pens]
    zone: service
    description: >-
      Six goats live here, the heirs of a plan that also had cattle in it. They have eaten the signs and made a start on
      the manger.
    details:
      goats, goat, cattle: They adapted to space in an afternoon.
      signs: One still says DO NOT.
    sound: Sideways chewing.
    smell: Goat, which no filter has ever beaten.
    traits: [hoofprints on the ceiling, a milking roster, six small emergency helmets]
    spot: {name: manger, where: in the manger, description: The fodder is packed down hard at the back.}
    curio:
      name: salt lick
      aliases: [salt]
      description: Sculpted by tongues into something that a critic once praised.
    at: on the goat deck
    doing: scratching a goat
    noise: goats bleating
    trace:
      name: chewed straw
      worn: a length of chewed straw on the back
      source: The goats leave chewed straw on everyone they investigate.
