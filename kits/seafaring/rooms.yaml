rooms:
  - name: Ship's Waist
    aliases: [waist, main deck]
    zone: outside
    at: in the waist
    description: >-
      The open deck lies between high bulwarks like a village street. The mainmast goes up out of it, and the
      scuttlebutt stands where all the news is made.
    details:
      mainmast, mast: A yard through. There is a coin under its foot, to pay everyone's fare.
      bulwarks: Too high to see over, which is thought to help.
      heels: Yours grit at every step.
    doing: getting a drink of water
    noise: the dipper clanking on the scuttlebutt
    sound: Blocks tap overhead, passing it on.
    smell: Wet wood.
    traits: [ropes coiled like pastry, planks scrubbed thin, a net of shadows]
    trace:
      name: scouring sand
      worn: damp scouring sand on both heels
      source: Scouring sand is left from the morning's scrub, and is carried off on the heels.
    spot:
      name: scuttlebutt
      aliases: [butt, water cask]
      description: A water cask on chocks, with a dark gap beneath.
      where: under the scuttlebutt
    curio:
      name: holystone
      description: A block of sandstone, so called because you use it on your knees.

  - name: Forecastle
    aliases: [focsle, foredeck]
    zone: outside
    at: on the forecastle
    description: >-
      The spare anchor is lashed here, with a fluke that makes a tolerable armchair. The ship's bell hangs in a little
      belfry, like a church for one.
    details:
      anchor, fluke: It is called the sheet anchor, and is kept for when prayer has been tried.
      bell: It bears the name of a different ship.
      armchair: Cold, but it has never been known to tip over.
    doing: sitting on the anchor and thinking
    noise: the anchor's ring being lifted and dropped
    sound: The wind tries one rope after another.
    smell: Harbour mud.
    traits: [washing on a line, initials cut in the rail, the best of the breeze]
    trace:
      name: orange rust
      worn: a patch of orange rust on the seat
      source: The anchor sheds orange rust on everyone who comes near.
    spot:
      name: belfry
      description: Its small lead roof has a space up inside, which swallows have used.
      where: up in the belfry
    curio:
      name: turk's head
      aliases: [knot]
      description: A knot with no beginning, no end and no purpose. It took a month.

  - name: Quarterdeck
    aliases: []
    zone: outside
    at: on the quarterdeck
    description: >-
      The windward side belongs to $master, and even the gulls keep off it. The double wheel is lashed behind the
      binnacle.
    details:
      wheel: It takes four to hold in a gale. The top spoke is capped, so as to be found in the dark.
      gulls: They stand in order of seniority.
      seams, sole: Each step comes away with a small kiss.
    doing: trying the feel of the wheel
    noise: the wheel ropes creaking over
    sound: The rudder knocks, far down, like someone in a cellar.
    smell: Warm seams.
    traits: [a path worn by pacing, lowered voices, a trembling compass card]
    trace:
      name: soft pitch
      worn: a black string of soft pitch on one sole
      source: Soft pitch is oozing from the seams and follows every sole away.
    spot:
      name: binnacle
      aliases: [compass]
      description: >-
        The compass lives in the top. There is a cupboard under it for things that the helmsman is not supposed to have.
      where: in the binnacle
    curio:
      name: traverse peg
      aliases: [peg]
      description: It stands for half an hour of going north-east.

  - name: Poop Deck
    aliases: [poop]
    zone: outside
    at: on the poop
    description: >-
      The highest and noblest deck in the ship is given over to hens. Their coops run along the rail, as far as the flag
      locker.
    details:
      hens, coops, hen: They have rounded the Horn, and look at you accordingly.
      rail: Carved with sea gods, and much sat upon.
      ship: You can see the whole length of her, and most of what needs doing.
      collar: You pick one feather off yours, and two more land.
    doing: looking for an egg
    noise: the hens all waking at once
    sound: A low, seasick clucking.
    smell: Poultry, with a sea view.
    traits: [scattered barley, a slatting ensign, a long drop astern]
    trace:
      name: speckled feathers
      worn: a pair of speckled feathers on the collar
      source: Speckled feathers blow about and settle on every collar.
    spot:
      name: flag locker
      aliases: [locker, flags]
      description: Forty pigeonholes of rolled bunting. SEND HELP has been put back crooked.
      where: in the flag locker
    curio:
      name: china egg
      aliases: [egg]
      description: Put in to encourage the others.

  - name: Beakhead
    aliases: [beak, bows]
    zone: outside
    at: out on the beakhead
    description: >-
      A wedge of grating juts over the water, under the bowsprit. From here you get the back of the figurehead, which
      the carver did not expect anyone to see.
    details:
      grating, wedge: It is washed by every wave, and needs to be.
      bowsprit: It points at the horizon like an accusation.
      water: Directly below, and taking an interest.
    doing: telling my troubles to the figurehead
    noise: the beakhead grating rattling
    sound: The cable grinds in the hawse.
    smell: Spray, mercifully.
    traits: [dripping chains, a cold updraught, privacy of a kind]
    trace:
      name: gold leaf
      worn: a fleck of gold leaf on one cheek
      source: Her hair has been newly done in gold leaf, which blows off and will gild anyone.
    spot:
      name: figurehead
      aliases: [lady]
      description: A goddess in front and a hollow log behind. Sailors post things in her.
      where: inside the figurehead
    curio:
      name: wooden finger
      aliases: [finger]
      description: She lost it pointing at a pier.

  - name: Boat Skids
    aliases: [skids, booms]
    zone: outside
    at: up on the boat skids
    description: >-
      The boats are stowed one inside another, like a family of dishes. The longboat has a canvas cover, and spare spars
      are lashed on either side.
    details:
      boats: There is room in them for a third of those aboard, and everyone has done the sum.
      spars: Enough to build a smaller and more hopeful ship.
    doing: choosing my place in the boats
    noise: spare spars rolling together
    sound: Canvas lifts and slaps.
    smell: Linseed oil.
    traits: [neat lashings, trapped rainwater, oars counted and chained]
    trace:
      name: green paint
      worn: a bar of green paint across one forearm
      source: The boats are wet with green paint, just at the height where one leans.
    spot:
      name: longboat
      aliases: [cover, canvas]
      description: Three turns of the lacing have been let go, enough to admit an arm.
      where: in the longboat
    curio:
      name: boat bung
      aliases: [bung]
      description: It presumably belongs to one of them.

  - name: Great Cabin
    aliases: []
    zone: public
    at: in the great cabin
    description: >-
      Seven windows lean out over the water and fill the place with wobbling light. A chandelier swings above the stern
      locker, the only thing aboard that stays upright.
    details:
      windows, water: They give a fine view of wherever the ship has just been.
      chandelier: Cut glass, and hung at the height of a tall guest's eye.
    doing: admiring the view astern
    noise: the chandelier jangling against somebody's head
    sound: Glass drops tinkle with the swell.
    smell: Beeswax and madeira.
    traits: [a chequered floorcloth, chairs lashed like prisoners, ripples on the ceiling]
    trace:
      name: pink candle wax
      worn: a drip of pink candle wax on one shoulder
      source: The chandelier scatters pink candle wax on all below.
    spot:
      name: stern locker
      aliases: [locker]
      description: A long padded seat with a lid. It is where things go when company is piped aboard.
      where: in the stern locker
    curio:
      name: glass lustre
      aliases: [lustre, prism]
      description: It fell in a hurricane and was caught in the soup.

  - name: Cuddy
    aliases: [dining cabin, dining room]
    zone: public
    at: in the cuddy
    description: >-
      The dining table is fenced into small paddocks, to keep each dinner with its owner. A cruet stand swings overhead,
      and a tureen is screwed down at the end.
    details:
      table, paddocks: The places near the top are dry.
      cruet, stand: It comes round by itself in a beam sea.
      dinner: What remains of it has set.
    doing: picking at the remains of dinner
    noise: the swinging cruet rattling
    sound: Forks creep to and fro.
    smell: Mutton, on its third appearance.
    traits: [a damped tablecloth, wide-bottomed decanters, old quarrels about seats]
    trace:
      name: mustard
      worn: a dab of mustard on the crown of the head
      source: The cruet drips mustard on any head that passes under it.
    spot:
      name: pewter tureen
      aliases: [tureen]
      description: It would bath a baby, and has. The lid is on askew.
      where: in the pewter tureen
    curio:
      name: napkin ring
      aliases: [ring]
      description: Cut from a shark's backbone. It is considered a turning of the tables.

  - name: Wardroom
    aliases: []
    zone: public
    at: in the wardroom
    description: >-
      The officers live here round the head of the rudder, which has been boxed in as a sideboard. A shove-ha'penny
      board settles all questions of precedence.
    details:
      rudder, head: It stirs now and then, and moves the sherry.
      board: Played uphill or down, according to the tide.
      officers: They are represented by a row of marked bottles.
    doing: practising my shove-ha'penny
    noise: halfpennies clicking up a board
    sound: The rudder grumbles in its box.
    smell: Port wine and damp broadcloth.
    traits: [pencil marks on bottles, a year-old newspaper, jokes known by number]
    trace:
      name: white talc
      worn: white talc on the heel of one hand
      source: The board is dressed with white talc, and so is every hand that comes in.
    spot:
      name: sideboard
      description: Its drawers are very shallow, except for one.
      where: in the sideboard
    curio:
      name: smooth halfpenny
      aliases: [halfpenny]
      description: The king has been shoved quite off it.

  - name: Gunroom
    aliases: [arms room]
    zone: public
    at: in the gunroom
    description: >-
      Cutlasses are arranged on the bulkhead in the form of a sunflower. Beneath them are a grindstone and an arms
      chest, which does for a sofa.
    details:
      cutlasses, bulkhead, sunflower: Wired in place, after the last discussion.
      grindstone: Worn oval, so that it limps.
    doing: putting an edge on my penknife
    noise: the grindstone limping round
    sound: Steel ticks against steel.
    smell: Sweet oil and sparks.
    traits: [notched beams, numbered racks, a much-stabbed straw man]
    trace:
      name: grey slurry
      worn: a spatter of grey slurry up one sleeve
      source: The grindstone flings grey slurry at anyone in range.
    spot:
      name: arms chest
      aliases: [chest]
      description: The hasp is fastened with a bit of cheese rind.
      where: in the arms chest
    curio:
      name: gun flint
      aliases: [flint]
      description: Good for three more shots or one pipe.

  - name: Chart Room
    aliases: [charthouse]
    zone: public
    floor: upper
    at: in the chart room
    description: >-
      The world is kept here, rolled up, in an overhead rack. Part of it is spread on the table under a pair of brass
      rulers.
    details:
      table, world, chart: One island is marked Reported 1740, and another Probably Jam.
      rulers, pair: They walk across an ocean in five steps.
      cuff: Yours has picked up some of the approaches to Lisbon.
    doing: looking up where we are
    noise: the brass rulers clacking across a chart
    sound: Paper slowly rolls itself up again.
    smell: Mildew and india rubber.
    traits: [pricked-out courses, lead weights, coasts that trail off]
    trace:
      name: rubber crumbs
      worn: a scatter of rubber crumbs on one cuff
      source: So many positions have been corrected that rubber crumbs get on every cuff.
    spot:
      name: chart rack
      aliases: [rack]
      description: Forty tubes, of which the Baltic is heavier than it should be.
      where: in the chart rack
    curio:
      name: pencil stub
      aliases: [stub, pencil]
      description: Bitten nearly through, off a lee shore.

  - name: Stern Gallery
    aliases: [gallery]
    zone: public
    floor: upper
    at: in the stern gallery
    description: >-
      This glazed balcony is four feet wide and meant for being melancholy in. It has a cane chair, and a telescope on a
      stand.
    details:
      telescope, stand: Trained on a window ashore.
      balcony: It rests on the heads of two mermaids, who have had enough.
      eyepiece: It has a suspiciously velvety rim.
    doing: looking through the telescope
    noise: the big telescope squealing on its pivot
    sound: Water chuckles under the counter.
    smell: Putty and cigar ends.
    traits: [salt-starred panes, a rug for the knees, sunsets on account]
    trace:
      name: lampblack
      worn: a ring of lampblack round one eye
      source: Some wit keeps the eyepiece coated with lampblack, and nobody can resist a look.
    spot:
      name: cane chair
      aliases: [chair]
      description: The seat has sagged into a sort of pouch.
      where: down the cane chair
    curio:
      name: lens cap
      aliases: [cap]
      description: Left off, it would have saved somebody reporting a total eclipse.

  - name: Gun Deck
    aliases: [battery]
    zone: public
    at: on the gun deck
    description: >-
      The guns stand in their stalls down either side, each with its name on. Round shot sit in a garland between them
      like a crop of turnips.
    details:
      guns, gun, stalls: Sudden Death, Old Spiteful, and Margaret.
      shot: Chipped and blacked weekly, to be nice for the enemy.
    doing: reading the names on the guns
    noise: a round shot trundling along the deck
    sound: Tackles creak as two tons think about leaving.
    smell: Cold iron and old smoke.
    traits: [red-painted planks, squares of light, beams at forehead height]
    trace:
      name: gun blacking
      worn: a streak of gun blacking on one hip
      source: There is no getting between them without a streak of gun blacking.
    spot:
      name: shot garland
      aliases: [garland]
      description: A plank full of round holes. One of the balls is sitting rather high.
      where: under the shot garland
    curio:
      name: carved tompion
      aliases: [tompion]
      description: A gun's stopper, with a face putting out its tongue.

  - name: Music Cabin
    aliases: [music room]
    zone: public
    at: in the music cabin
    description: >-
      A harpsichord has been to the tropics and back, and holds it against everyone. A bass viol is strapped up in the
      corner like a casualty.
    details:
      viol, bass: It plays one note by itself in a northerly.
    doing: picking out a tune
    noise: a damp harpsichord being tried
    sound: A string lets go a quarter of a tone.
    smell: Glue, giving up.
    traits: [foxed duets, swollen keys, a stool with a seat strap]
    trace:
      name: rosin
      worn: a bloom of yellow rosin on the fingers
      source: Powdered rosin has got on everything that fingers can touch.
    spot:
      name: harpsichord
      aliases: [instrument]
      description: Five notes in the middle only thud, as if something lay on the strings.
      where: inside the harpsichord
    curio:
      name: tuning fork
      aliases: [fork]
      description: The only thing aboard that has not changed its opinion since leaving home.

  - name: Card Cabin
    aliases: [card room]
    zone: public
    at: in the card cabin
    description: >-
      Whole voyages' pay has changed hands over this baize table, some of it several times. The debts are kept on a
      slate, beside a dice cage.
    details:
      slate, debts: Somebody is owed four million dollars and a goat.
      cage, dice: Brought in after the business with the sleeves.
    doing: throwing dice against myself
    noise: the dice cage tumbling
    sound: Counters slide in a drawer.
    smell: Cold sweat and lemon peel.
    traits: [limp court cards, a low lamp, a mirror turned to the wall]
    trace:
      name: green fluff
      worn: green fluff on both elbows
      source: The baize is going, and leaves green fluff on the elbows.
    spot:
      name: baize table
      aliases: [table, baize]
      description: Generations have made small private shelves on its underside.
      where: under the baize table
    curio:
      name: fifth ace
      aliases: [ace]
      description: A very good one, of no particular suit.

  - name: Book Cabin
    aliases: [library]
    zone: public
    floor: upper
    at: in the book cabin
    description: >-
      The books were bought by the yard and are held in by battens. The damp has swollen them so tight that a set of
      sermons is thought to be supporting the deck.
    details:
      books, battens: Shipwrecks are the most borrowed.
      deck: It does sag a little, over the gap where volume five is out.
    doing: trying to get a book out
    noise: a book coming out of its shelf like a cork
    sound: Something very small is eating.
    smell: Mushrooms and calf.
    traits: [wavy pages, last chapters missing, a reading strap]
    trace:
      name: blue mould
      worn: a thumb-mark of blue mould on the chin
      source: Blue mould furs the bindings, and travels from thumb to chin.
    spot:
      name: collected sermons
      aliases: [sermons, set]
      description: Twelve volumes. Nobody would ever look behind them.
      where: behind the collected sermons
    curio:
      name: seaweed bookmark
      aliases: [bookmark]
      description: It goes limp before rain, and at the sad parts.

  - name: Sailors' Chapel
    aliases: [chapel]
    zone: public
    at: in the chapel
    description: >-
      Little ships hang from the beams, each promised in a storm by someone who then had to make it. A plaster saint
      stands over the alms box with a rope round his waist.
    details:
      ships, beams: The worse the storm, the better the rigging.
      saint, rope, waist: In a calm he is lowered over the side until he sees reason.
      pot: Pierced brass, and swung by the sea free of charge.
    doing: saying a word to the saint
    noise: the little votive ships knocking together
    sound: Tiny hulls click overhead.
    smell: Tallow and wet plaster.
    traits: [knee-worn planks, tin hearts, bargains of all faiths]
    trace:
      name: incense ash
      worn: a fall of incense ash on the hair
      source: Incense ash sifts from a swinging pot onto every head.
    spot:
      name: alms box
      aliases: [box]
      description: The bottom slides out, for the convenience of the poor.
      where: in the alms box
    curio:
      name: tin leg
      aliases: [leg]
      description: Offered in thanks by someone who kept the other.

  - name: Curiosity Cabin
    aliases: [museum, curiosities]
    zone: public
    at: in the curiosity cabin
    description: >-
      Everything that $master has been sold in foreign ports ends here. A stuffed crocodile hangs over a giant clam, and
      there is a mermaid in a case.
    details:
      crocodile: Its jaw works on a string.
      mermaid, case: Monkey to the waist and cod thereafter. She looks as though she knows.
      ports: To judge by the labels, they saw the buyer coming.
    doing: having another look at the mermaid
    noise: the crocodile's jaw clapping shut
    sound: Dry things rustle on their wires.
    smell: Pepper and old fur.
    traits: [confident labels, glass eyes, shells in order of size]
    trace:
      name: chopped straw
      worn: a pinch of chopped straw down the collar
      source: The crocodile leaks chopped straw down the neck of every visitor.
    spot:
      name: giant clam
      aliases: [clam]
      description: It is open about as wide as a wrist. It is certainly dead.
      where: in the giant clam
    curio:
      name: sea bean
      aliases: [bean]
      description: It floated four thousand miles to be mislabelled.

  - name: Plant Cabin
    aliases: [greenhouse, conservatory]
    zone: public
    floor: upper
    at: in the plant cabin
    description: >-
      Six hundred seedlings are travelling in better style than the crew. Tall lilies crowd the gangway, round a lemon
      tree in a tub.
    details:
      seedlings: They get a quart of fresh water to a seaman's pint.
      lilies, gangway: Not yet named, and already overfamiliar.
    doing: getting a smell of earth
    noise: flowerpots chinking in their racks
    sound: A steady, privileged drip.
    smell: Soil. It makes people cry.
    traits: [steamed glass, Latin on sticks, one homesick bee]
    trace:
      name: lily pollen
      worn: a stain of lily pollen on the chest
      source: Nobody gets by without a stain of lily pollen.
    spot:
      name: lemon tub
      aliases: [tub, tree, lemon tree]
      description: The earth on one side has been patted down by hand.
      where: in the lemon tub
    curio:
      name: hard green lemon
      aliases: [lemon]
      description: It has a number painted on it.

  - name: Smoking Flat
    aliases: [smoking room]
    zone: public
    at: in the smoking flat
    description: >-
      This is the one place where smoking is allowed, and it is lined with tin. A slow match smoulders over a sand tub,
      and the settle has been polished by liars.
    details:
      match, tin: It has been alight since the launch.
      settle: The sea serpent is four feet longer at this end.
    doing: having a quiet pipe
    noise: a pipe being knocked out on tin
    sound: The match fizzes to itself.
    smell: Shag, in layers.
    traits: [kippered beams, a blue haze, stories left half told]
    trace:
      name: brown tar drops
      worn: a freckling of brown tar drops on the forehead
      source: Brown tar drops gather overhead and fall on the company.
    spot:
      name: sand tub
      aliases: [tub, sand]
      description: Full of broken pipe stems, and lately stirred.
      where: in the sand tub
    curio:
      name: clay pipe
      aliases: [pipe]
      description: Broken shorter and shorter, until it warms the nose.

  - name: Sleeping Cabin
    aliases: [bedroom, bed place]
    zone: private
    floor: upper
    at: in the sleeping cabin
    description: >-
      $master has a hanging cot, made to measure so that it can serve as a coffin. A compass is fixed face down above
      it, for worrying by.
    details:
      compass: It lets the sleeper see the helmsman's mistakes without getting up.
    doing: trying the hanging cot
    noise: the hooks of the hanging cot grinding
    sound: The cot keeps its own slow time.
    smell: Lavender and liniment.
    traits: [embroidered hangings, one small shelf, a nightcap on a nail]
    trace:
      name: eiderdown
      worn: a wisp of eiderdown behind one ear
      source: The quilt has burst, and eiderdown floats up at the least movement.
    spot:
      name: hanging cot
      aliases: [cot, bed, quilt]
      description: The mattress is thin, and has a corner in it that mattresses don't.
      where: in the hanging cot
    curio:
      name: dried caul
      aliases: [caul]
      description: A sure preventive of drowning. It says nothing about anything else.

  - name: Day Cabin
    aliases: [study]
    zone: private
    floor: upper
    at: in the day cabin
    description: >-
      Here $master has been accustomed to be busy. A bureau is bolted down beside a screw press, for putting the ship's
      seal on bad news.
    details:
      press, seal: It takes both hands, and leaves no room for appeal.
      nails: Yours look as though you had been at the jam.
    doing: looking for a sheet of good paper
    noise: the seal press thudding down
    sound: Pens roll in their tray.
    smell: Hot wax and cold coffee.
    traits: [one comfortable chair, one other chair, weighted dispatch bags]
    trace:
      name: red sealing wax
      worn: a crumb of red sealing wax under one nail
      source: Chips of red sealing wax are everywhere, and work under the nails.
    spot:
      name: walnut bureau
      aliases: [bureau]
      description: It has nine drawers, and room for ten.
      where: in the walnut bureau
    curio:
      name: albatross quill
      aliases: [quill]
      description: It writes beautifully, and nobody will borrow it.

  - name: Bathing Closet
    aliases: [bathroom, closet]
    zone: private
    floor: upper
    at: in the bathing closet
    description: >-
      A hip bath is wedged in a bay on the ship's quarter. The sea is pumped up to a colander overhead, for those who
      have not had enough of it.
    details:
      colander: Worked by a chain, and always a surprise.
      bay, quarter, sea: Glazed on three sides, to the delight of passing boats.
    doing: washing off the salt with more salt
    noise: the shower bath coming down, and a gasp
    sound: The drain sighs with each wave.
    smell: Coconut soap.
    traits: [a stiff towel, a spotted mirror, wet duckboards]
    trace:
      name: soap curd
      worn: a fleck of soap curd in one eyebrow
      source: Nothing lathers in brine, and whoever comes in is left wearing soap curd.
    spot:
      name: hip bath
      aliases: [bath]
      description: It stands on claw feet, clear of the deck.
      where: under the hip bath
    curio:
      name: live-caught sponge
      aliases: [sponge]
      description: There is still a very small crab in it.

  - name: Writing Office
    aliases: [office]
    zone: private
    at: in the writing office
    description: >-
      Everything in the ship exists here in triplicate, including some things that don't elsewhere. The muster books
      rise in a stack beside a high stool.
    details:
      stool: One leg is short, to suit the usual list.
      inkwell: Broad-bottomed and overfilled.
      ship: On paper she is in excellent repair.
    doing: looking myself up in the muster
    noise: the high stool rocking on its short leg
    sound: Paper settles.
    smell: Oak gall and mice.
    traits: [red tape, spiked receipts, a guttered candle]
    trace:
      name: violet ink
      worn: a blot of violet ink on one wrist
      source: The inkwell slops with the tide, and violet ink finds every wrist.
    spot:
      name: muster books
      aliases: [books, stack, muster]
      description: R for run and DD for discharged dead. They do not lie quite flush.
      where: among the muster books
    curio:
      name: pounce pot
      aliases: [pot]
      description: For drying ink. It has twice been taken to table by mistake.

  - name: Best Stateroom
    aliases: [stateroom]
    zone: private
    floor: upper
    at: in the best stateroom
    description: >-
      Seven feet by six, and let for the price of a farm. The last passenger papered it with roses, and left a hatbox on
      the folding washstand.
    details:
      roses: They are coming away in strips, like a bad autumn.
      washstand: It becomes a desk, a seat, or without warning a washstand.
    doing: lying down for five minutes
    noise: the folding washstand collapsing
    sound: Every word from next door.
    smell: Smelling salts.
    traits: [a basin within reach, a painted-on window, a strap for staying in bed]
    trace:
      name: wallpaper paste
      worn: a scab of wallpaper paste on the back
      source: The damp has revived the wallpaper paste, and there is no room to avoid it.
    spot:
      name: striped hatbox
      aliases: [hatbox]
      description: It is tied with a different ribbon from the one that it came with.
      where: in the striped hatbox
    curio:
      name: seasickness cure
      aliases: [cure, bottle]
      description: Unopened. The patient could not face the label.

  - name: Dressing Cabin
    aliases: [dressing room]
    zone: private
    floor: upper
    at: in the dressing cabin
    description: >-
      Coats for every climate and allegiance sway together on a rail. A wig sits on its block, being the calmest head
      aboard, above a pair of sea boots.
    details:
      coats, rail: They all lean at once, like a congregation.
      wig, block, head: Tarred underneath, for heavy weather.
      lapels: Yours have aged ten years since you came in.
    doing: trying on a coat
    noise: coat hangers skating along a rail
    sound: Buttons tick together.
    smell: Orris root and moth.
    traits: [tin hat cases, tarnished lace, a glass that shows half of you]
    trace:
      name: wig powder
      worn: a drift of wig powder on the lapels
      source: Wig powder hangs in the air and comes down on lapels.
    spot:
      name: sea boots
      aliases: [boots, boot, pair]
      description: Thigh high, and able to stand by themselves. You could lose an arm in one.
      where: down the sea boots
    curio:
      name: glove stretcher
      aliases: [stretcher]
      description: The hands believe it to be an instrument of torture.

  - name: Chronometer Room
    aliases: [clock room]
    zone: private
    at: in the chronometer room
    description: >-
      Three chronometers lie in a padded well, keeping the time of a place that nobody here has seen for years. A notice
      forbids stamping, slamming and surprise.
    details:
      chronometers: With two you would never know which was wrong.
      notice: It is lettered in a whisper.
    doing: finding out what time it is at home
    noise: a chronometer being wound, click by click
    sound: Three ticks, never quite together.
    smell: Fine oil.
    traits: [felt underfoot, brass gimbals, an even warmth]
    trace:
      name: black horsehair
      worn: a curl of black horsehair on one sleeve
      source: The padding sheds black horsehair, which no brush will shift.
    spot:
      name: padded well
      aliases: [well, padding]
      description: Made for four instruments. The fourth nest has its lid down.
      where: in the padded well
    curio:
      name: stopped sandglass
      aliases: [sandglass]
      description: The damp has got in, and it is always ten past.

  - name: Nursery Cabin
    aliases: [nursery]
    zone: private
    floor: upper
    at: in the nursery cabin
    description: >-
      Some child was reared here between one port and another, inside a good deal of netting. There is a rocking horse,
      which needs no rider at sea, and a toy ark.
    details:
      netting: Mended at about the height of a determined two-year-old.
      horse: Carved by someone who had only had one described.
      child: Its height is marked on a post, with the latitudes.
    doing: remembering being small
    noise: the rocking horse going at a gallop
    sound: Wooden animals shift in their hold.
    smell: Arrowroot.
    traits: [rounded corners, a tiny hammock, an alphabet of flags]
    trace:
      name: silver spangles
      worn: a few silver spangles on one shin
      source: The horse's saddle drops silver spangles, which stick to the shins.
    spot:
      name: toy ark
      aliases: [ark]
      description: Properly rigged, by a person who could not bear it otherwise. The roof lifts.
      where: in the toy ark
    curio:
      name: wooden giraffe
      aliases: [giraffe]
      description: Shortened to fit under the beams.

  - name: Sick Berth
    aliases: [sick bay, sickbay]
    zone: private
    at: in the sick berth
    description: >-
      It is the airiest place below decks, and people will do anything to stay out of it. A medicine chest stands by an
      iron mortar, with its remedies numbered one to twenty.
    details:
      mortar: Everything comes out of it tasting the same.
      remedies: When nine runs out, you are given a four and a five.
      decks: The beams here have been whitened, to give people something to look at.
    doing: mixing myself a dose
    noise: the pestle ringing in the iron mortar
    sound: Bottles shiver in their holes.
    smell: Vinegar and brimstone.
    traits: [clean sand, empty slings, a saw kept tactfully covered]
    trace:
      name: lint
      worn: a shred of lint on one knee
      source: Scraped lint clings to everyone, sick or well.
    spot:
      name: medicine chest
      aliases: [chest]
      description: The top tray lifts out, by two loops of tape.
      where: in the medicine chest
    curio:
      name: everlasting pill
      aliases: [pill]
      description: Solid antimony. It has been through the whole starboard watch.

  - name: Midshipmen's Berth
    aliases: [berth]
    zone: private
    at: in the midshipmen's berth
    description: >-
      Six young people live here in a space that would be thought cruel for one. A hammock has been left slung, over a
      dartboard made from a cheese.
    details:
      dartboard, cheese: It was issued as food, and has found its level.
      people: They are elsewhere, but it lingers.
      surface: You lift a finger from it, with a sound.
    doing: throwing a few darts
    noise: darts thudding into a cheese
    sound: Something in a box is trying to get out.
    smell: Socks and treacle.
    traits: [outgrown jackets, letters from mothers, a frying pan in a boot]
    trace:
      name: treacle
      worn: a thread of treacle on one cuff
      source: There is treacle on every surface, and shortly on you.
    spot:
      name: slung hammock
      aliases: [hammock]
      description: It bulges, though there is nobody in it.
      where: in the slung hammock
    curio:
      name: racing cockroach
      aliases: [cockroach]
      description: Deceased, in a pillbox, with its colours still on.

  - name: Drowned Mate's Cabin
    aliases: [mate's cabin, spare cabin]
    zone: private
    at: in the drowned mate's cabin
    description: >-
      He went overboard years ago, and it is thought unlucky to let his room. The bunk is made up weekly, and his
      concertina hangs on its nail.
    details:
      concertina, nail: It breathes in when the ship rolls, and out when she recovers.
      deck: Mopped every morning, and wet again by noon.
    doing: sitting where nobody would come
    noise: a concertina letting out one long breath
    sound: A drip, though nothing leaks.
    smell: Low tide.
    traits: [a damp pillow, a calendar left at March, a cold door handle]
    trace:
      name: green weed
      worn: a strand of green weed round one ankle
      source: There is always fresh green weed on the deck, and it wraps round the ankle.
    spot:
      name: narrow bunk
      aliases: [bunk, bed]
      description: The blanket is tucked tight, except at one corner.
      where: in the narrow bunk
    curio:
      name: swimming manual
      aliases: [manual]
      description: The marker is at page three.

  - name: Slop Room
    aliases: [slops]
    zone: private
    at: in the slop room
    description: >-
      Clothes are sold here to people who cannot go to another shop. Bales of blue jackets reach the beams, and dead
      men's effects wait in a hamper.
    details:
      bales, jackets, clothes, beams: There is one size, and nobody is it.
    doing: looking for a jacket to fit
    noise: cloth being ripped off a bale
    sound: Nothing. The cloth soaks it up.
    smell: Wet sheep.
    traits: [shoes tied in pairs, prices altered upwards, fat moths]
    trace:
      name: indigo
      worn: a tidemark of indigo round the neck
      source: The indigo is far from fast, and comes off on the skin.
    spot:
      name: effects hamper
      aliases: [hamper, effects]
      description: Small bundles, each with a ticket. They have been turned over.
      where: in the effects hamper
    curio:
      name: tarred hat
      aliases: [hat]
      description: It would keep off rain, or a falling block.

  - name: Galley
    aliases: [kitchen, cookroom]
    zone: service
    at: in the galley
    description: >-
      An iron stove squats on a bed of bricks, the only fire that anyone aboard is glad of. Its coppers boil everything
      in numbered bags, and the fat goes into a slush barrel.
    details:
      stove, bricks, bed, fire: It has a rail round it, to stop the dinner leaving.
      coppers, bags: Beef, pudding and, on Mondays, shirts.
    doing: seeing what was in the coppers
    noise: a copper's lid crashing down
    sound: A thick, slow bubbling.
    smell: Pease and smoke.
    traits: [swinging ladles, sweating beams, beef like mahogany]
    trace:
      name: pease pudding
      worn: a dollop of pease pudding on one toe
      source: The coppers spit pease pudding at everybody's feet.
    spot:
      name: slush barrel
      aliases: [barrel, fat]
      description: Grey grease, a yard deep. Nobody would put a hand in it without a reason.
      where: in the slush barrel
    curio:
      name: beef snuffbox
      aliases: [snuffbox]
      description: Carved from the salt ration, and French polished.

  - name: Steward's Pantry
    aliases: [pantry]
    zone: service
    at: in the pantry
    description: >-
      Every cup has a hook, and they all nod together. A coffee mill is screwed to the shelf, next to a sugar loaf and a
      locked-looking caddy.
    details:
      cup, hook, shelf: No two match, after the Bay of Biscay.
      mill: It has ground burnt biscuit since the coffee ran out.
      loaf, sugar: Marked in pencil, to show where it had got to.
    doing: making myself some coffee
    noise: the coffee mill grinding
    sound: China chatters.
    smell: Nutmeg and toast.
    traits: [a listening hatch, counted spoons, a private glass]
    trace:
      name: powdered sugar
      worn: powdered sugar at the corner of the mouth
      source: Nobody has ever left without powdered sugar about the mouth.
    spot:
      name: rosewood caddy
      aliases: [caddy]
      description: The keyhole is only painted on.
      where: in the rosewood caddy
    curio:
      name: sugar nips
      aliases: [nips]
      description: They have also drawn two teeth.

  - name: Manger
    aliases: [pens, stable]
    zone: service
    at: in the manger
    description: >-
      The livestock is berthed here, and gets less numerous as the voyage goes on. A goat has outlasted them all, and
      stands by the hay net like an owner.
    details:
      goat, livestock: She has been round the world twice and eaten the account of it.
    doing: scratching the goat
    noise: the goat's bell clonking
    sound: Steady chewing.
    smell: A farm, in a box.
    traits: [wet straw, an empty sty, yellow eyes]
    trace:
      name: goat hair
      worn: a patch of white goat hair on one thigh
      source: She leans on all visitors, and leaves goat hair.
    spot:
      name: hay net
      aliases: [hay, net]
      description: Stuffed tight, and hung just above her reach.
      where: in the hay net
    curio:
      name: chewed epaulette
      aliases: [epaulette]
      description: It was a lieutenant's.

  - name: Sail Room
    aliases: [sail locker]
    zone: service
    at: in the sail room
    description: >-
      Two acres of canvas lie folded here, the best bed in the ship, with the storm jib for a bolster. A long bench has
      holes for the tools, and a mallet for flattening seams.
    details:
      canvas, acres: Each is tallied with its name, like a sleeping dormitory.
      bench, holes, tools, mallet: Worn to fit one particular person.
      bed, seams: The seams leave a pattern on the cheek that has convicted many.
      ship: Her noises hardly get in here.
    doing: resting on the spare canvas
    noise: the seam mallet thumping on canvas
    sound: Your own pulse.
    smell: Flax and beeswax.
    traits: [soft grey hills, hanks of twine, two round shot kept ready]
    trace:
      name: waxed twine
      worn: an end of waxed twine stuck to one calf
      source: Ends of waxed twine lie about and attach themselves to legs.
    spot:
      name: storm jib
      aliases: [jib]
      description: Stiff as a door, and folded by someone in a hurry.
      where: in the storm jib
    curio:
      name: sailmaker's palm
      aliases: [palm]
      description: A thimble for the whole hand.

  - name: Carpenter's Shop
    aliases: [workshop, shop]
    zone: service
    at: in the carpenter's shop
    description: >-
      The ship is being continually replaced from here, a piece at a time. A treadle lathe stands among the shot plugs,
      with a tool tray under it.
    details:
      lathe: There is half a leg in it.
      plugs: Graded by calibre, like corks for a very bad party.
      ship: About a third of her is original, and it is the worrying third.
    doing: having a go on the lathe
    noise: the treadle lathe whirring
    sound: A glue pot plops.
    smell: Fresh deal.
    traits: [templates on nails, a level that has given up, labelled rot]
    trace:
      name: pine shavings
      worn: a curl of pine shavings in one turn-up
      source: Pine shavings lie ankle deep, and leave with you.
    spot:
      name: tool tray
      aliases: [tray]
      description: Augers on top, and a layer of sacking that hides the rest.
      where: in the tool tray
    curio:
      name: wormed plank
      aliases: [plank]
      description: More hole than wood. It is labelled FROM JUST UNDER YOU.

  - name: Lamp Room
    aliases: [lamp locker]
    zone: service
    at: in the lamp room
    description: >-
      Sixty lanterns hang here by day, and it is the darkest place on the deck. An oil tank with a hand pump fills one
      end, beside a bin of wicks.
    details:
      lanterns: Each has its station, and its own way of going out.
      tank, pump, oil: About a third of a whale.
      deck, shoes: Between the two there is very little grip.
    doing: getting a light
    noise: the oil pump sucking and wheezing
    sound: Tin knocks on tin.
    smell: Hot fish.
    traits: [smoked horn, tiny scissors, a slippery deck]
    trace:
      name: whale oil
      worn: a shine of whale oil on both shoes
      source: The deck swims with whale oil, and so will your shoes.
    spot:
      name: wick bin
      aliases: [bin, wicks]
      description: A tangle like cold noodles, elbow deep.
      where: in the wick bin
    curio:
      name: brass snuffer
      aliases: [snuffer]
      description: In the shape of a nun.

  - name: Cable Tier
    aliases: [tier]
    zone: service
    floor: lower
    at: in the cable tier
    description: >-
      The anchor cable lies coiled in a ring as high as your chest, bringing with it a sample of every harbour. An iron
      hook hangs by for handling it.
    details:
      hook: It has a handle for two.
      harbour, sample: Blue clay at present, with shell.
    doing: listening to the anchor drag
    noise: the cable hook clanging on a stanchion
    sound: Small crabs, walking about.
    smell: The bottom of the sea.
    traits: [dripping hemp, a hollow middle, stowaways' initials]
    trace:
      name: blue clay
      worn: blue clay up both shins
      source: It is impossible to pass without getting blue clay to the shins.
    spot:
      name: coiled cable
      aliases: [cable, coil, ring]
      description: There is room in the middle for a card party, and there have been some.
      where: inside the coiled cable
    curio:
      name: dried starfish
      aliases: [starfish]
      description: It came up with the anchor, and never got over it.

  - name: Bread Room
    aliases: [biscuit store]
    zone: service
    floor: lower
    at: in the bread room
    description: >-
      Sacks of biscuit are piled against a lining of tin. A dead fish is laid on top to draw the weevils, and is changed
      when full.
    details:
      tin, lining: It keeps the rats out, or in.
      fish, weevils: Nearly ready.
    doing: getting something to settle my stomach
    noise: a biscuit being hammered on tin
    sound: A faint, contented rustle.
    smell: Stale flour.
    traits: [dates from the last reign, dry air, food that moves]
    trace:
      name: biscuit dust
      worn: a coat of biscuit dust on the eyelashes
      source: Biscuit dust hangs so thick that it settles on the lashes.
    spot:
      name: biscuit sacks
      aliases: [sacks, sack, biscuit]
      description: One has been opened and tied again with a landsman's bow.
      where: among the biscuit sacks
    curio:
      name: engraved biscuit
      aliases: [hardtack]
      description: Someone has used it as a birthday card.

  - name: Spirit Room
    aliases: [rum store]
    zone: service
    floor: lower
    at: in the spirit room
    description: >-
      The rum lies in great casks, and is visited like a shrine. Copper measures hang in order over the grog tub.
    details:
      casks, rum: Each has a tiny hole somewhere, and a straw not far off.
      measures: All dented inwards, to the profit of the house.
      sleeve: Yours will be worth sucking later.
    doing: making sure that the rum was safe
    noise: copper measures chiming together
    sound: A slow, golden slop.
    smell: One breath is a ration.
    traits: [chalked gallons, tipsy flies, a worn threshold]
    trace:
      name: burnt sugar
      worn: a brown ring of burnt sugar on one sleeve
      source: The casks weep burnt sugar, which marks a sleeve for good.
    spot:
      name: grog tub
      aliases: [tub]
      description: It is turned upside down to drain, and rocks slightly.
      where: under the grog tub
    curio:
      name: hollow macaroni
      aliases: [macaroni]
      description: A foot long, and stained at one end.

  - name: Pump Well
    aliases: [bilge, pumps]
    zone: service
    floor: lower
    at: down the pump well
    description: >-
      Everything spilled in the ship arrives here in the end. The chain pump goes down into it, beside a loose limber
      board.
    details:
      pump, chain: An hour a day keeps her up. It used to be half.
      ship: From here she seems a basket with pretensions.
    doing: seeing how much water she was making
    noise: the chain pump clanking over
    sound: The sea, coming in quietly.
    smell: It turns silver black.
    traits: [weeping planks, a marked rod, pale things growing]
    trace:
      name: bilge slime
      worn: black bilge slime on one hem
      source: Everything is black with bilge slime, and no hem escapes.
    spot:
      name: limber board
      aliases: [board]
      description: It lifts by a finger hole, if you have a finger to spare.
      where: under the limber board
    curio:
      name: blackened sixpence
      aliases: [sixpence]
      description: Dropped on the day of the launch, and only just arrived.

  - name: Main Hold
    aliases: [hold]
    zone: service
    floor: lower
    at: in the main hold
    description: >-
      The cargo goes away into the dark in streets. A hoist hangs over the one open square, where the shingle ballast
      shows through.
    details:
      cargo, streets: What is wanted first is at the bottom, by ancient custom.
      hoist, square: Its block has needed grease since the spring.
      bales: Sewn up tight, and addressed to people who have given up on them.
    doing: looking for my own baggage
    noise: the cargo hoist shrieking
    sound: A thousand tons shift their feet.
    smell: Sacking, pepper and rat.
    traits: [merchants' marks, wedged billets, eyes at ankle height]
    trace:
      name: red ochre
      worn: a merchant's mark in red ochre, backwards, on one arm
      source: The bales are marked with red ochre, and print it on whoever brushes past.
    spot:
      name: shingle ballast
      aliases: [ballast, shingle]
      description: Somebody's beach. It has been scooped and smoothed in one place.
      where: in the shingle ballast
    curio:
      name: striped pebble
      aliases: [pebble]
      description: It has travelled further than most bishops.

  - name: Powder Magazine
    aliases: [magazine]
    zone: service
    floor: lower
    at: in the magazine
    description: >-
      Kegs lie in rows behind a wet curtain, lit through thick glass by a lamp that is kept outside. Felt slippers are
      provided, and a cartridge case to sit on.
    details:
      kegs, rows: Turned monthly, like cheeses, but with more feeling.
      curtain: Heavy flannel, kept sopping.
      glass, lamp: It gives a light like weak tea.
      slippers: Nobody has ever had to be asked twice.
      stockings: You make a note to keep yours away from the fire.
    doing: being somewhere really quiet
    noise: the wet curtain slapping to
    sound: You find that you are breathing through your mouth.
    smell: Bad eggs.
    traits: [copper nails, slow movements, excellent manners]
    trace:
      name: gunpowder
      worn: a peppering of gunpowder on the stockings
      source: Loose gunpowder peppers the stockings of all who enter.
    spot:
      name: cartridge case
      aliases: [case]
      description: A leather drum with a sliding lid. It does not feel empty or full.
      where: in the cartridge case
    curio:
      name: copper scoop
      aliases: [scoop]
      description: Engraved GENTLY.

strongrooms:
  - name: Bullion Room
    aliases: [bullion store]
    zone: private
    floor: lower
    at: in the bullion room
    description: >-
      It is built on the keel, so that the money will be the last thing to leave. Iron shelves surround a coin balance
      and a pile of empty specie bags.
    details:
      keel: One elm, and then another.
      shelves: Bowed by better years.
      balance: It can detect a clipped dollar or a held breath.
      money: What is not locked up has left rings on the shelves.
    doing: weighing a coin that I had doubts of
    noise: the coin balance tinkling
    sound: The sea, a plank away.
    smell: Cold metal.
    traits: [rivets in rows, a buoy and line kept ready, no draught at all]
    trace:
      name: silver tarnish
      worn: silver tarnish on the fingertips
      source: Everything is grey with silver tarnish, which takes to fingers.
    spot:
      name: specie bags
      aliases: [bags, pile]
      description: Limp, for the most part.
      where: among the specie bags
    curio:
      name: clipped dollar
      aliases: [coin]
      description: So many people have had a little that it is nearly square.

  - name: Lazarette
    aliases: [lazaret]
    zone: private
    floor: lower
    at: in the lazarette
    description: >-
      The ship narrows here to a wedge, where $master has always kept what is too good for other people. Hams swing from
      the beams above a wine bin.
    details:
      hams, beams: Sewn up in canvas, like a burial at sea for pigs.
      wedge: You can touch both sides of the ship.
      ship: Her timbers meet here like the end of an argument.
    doing: visiting the hams
    noise: hams bumping together
    sound: The rudder irons groan.
    smell: Smoke and Stilton.
    traits: [private marks, crouching room, pickles in ranks]
    trace:
      name: saltpetre
      worn: a white rime of saltpetre on one ear
      source: The hams swing at head height and dab you with saltpetre.
    spot:
      name: wine bin
      aliases: [bin]
      description: The bottles lie in sawdust, with room between.
      where: in the wine bin
    curio:
      name: potted truffle
      aliases: [truffle]
      description: Saved for an occasion since before you were born.

  - name: Pay Office
    aliases: [pay room]
    zone: private
    at: in the pay office
    description: >-
      A brass wicket divides those who have the money from those who earned it. On this side are a padded stool and a
      drawer of forfeits.
    details:
      wicket: Just wide enough for a hat to be held out.
      stool: The only upholstery on this deck.
      money: It is mostly deductions.
    doing: working out what I am owed
    noise: the brass wicket slamming
    sound: An echo of grumbling.
    smell: Thumbs.
    traits: [tables of stoppages, a hollowed counter, crosses for signatures]
    trace:
      name: verdigris
      worn: bars of verdigris on the brow
      source: The wicket prints verdigris on anyone who peers through, and everyone does.
    spot:
      name: forfeit drawer
      aliases: [drawer, forfeits]
      description: Knives, dice and mouth organs, a foot deep.
      where: in the forfeit drawer
    curio:
      name: pay ticket
      aliases: [ticket]
      description: Good for nine pounds, on personal application at the other end of the earth.

  - name: Spice Locker
    aliases: [spice room]
    zone: private
    at: in the spice locker
    description: >-
      The cargo in this cupboard is worth more than the ship round it. Sealed jars stand in a frame, with a sieve and an
      open sack of nutmegs.
    details:
      jars, frame, cargo: Mace, cloves and saffron, each with a war behind it.
      sieve: Even the sweepings have an owner.
      cupboard: Caulked like a boat.
    doing: clearing my head with the cloves
    noise: a fit of tremendous sneezing
    sound: Your ears sing.
    smell: Christmas, at the strength of a blow.
    traits: [watering eyes, lead seals, pockets sewn shut]
    trace:
      name: turmeric
      worn: a yellow stain of turmeric round the nostrils
      source: The air is yellow with turmeric, and dyes whoever breathes it.
    spot:
      name: nutmeg sack
      aliases: [sack, nutmegs]
      description: You could sink your arm in to the shoulder.
      where: in the nutmeg sack
    curio:
      name: wooden nutmeg
      aliases: [fake]
      description: Somebody along the way has been whittling.

  - name: False Bulkhead
    aliases: [void, hidden room]
    zone: private
    floor: upper
    at: behind the false bulkhead
    description: >-
      This room does not appear in the builder's drawings. It is lined with cork, and furnished with a spyhole and a
      straw pallet.
    details:
      spyhole: It has a little shutter, and a view of people's belts.
      drawings: They call this solid oak.
    doing: finding out where the missing yard went
    noise: a small shutter clicking inside the woodwork
    sound: Everyone else's business, muffled.
    smell: Old breath.
    traits: [no corners square, a tally of days, rag-wrapped hinges]
    trace:
      name: cork crumbs
      worn: a sprinkling of cork crumbs on both shoulders
      source: It is so narrow that cork crumbs rub off on both shoulders.
    spot:
      name: straw pallet
      aliases: [pallet]
      description: Flattened by someone who lay very still.
      where: under the straw pallet
    curio:
      name: broken gauging rod
      aliases: [rod]
      description: Customs issue. It was an inch too short anyway.
