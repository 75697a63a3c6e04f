rooms:
  - name: Infinity Pool
    aliases: [pool]
    description: The water runs to the edge of the view and falls into a gutter. An inflatable swan patrols it.
    details:
      water,gutter,view: Infinity is about eleven metres.
    sound: A tasteful overflow.
    smell: Chlorine.
    traits: [nobody swimming, steam going to waste, a drowned bee]
    spot:
      name: inflatable swan
      aliases: [swan]
      where: under the wing of the inflatable swan
      description: It has a pocket for drinks, and rides low.
    curio:
      name: swimming goggles
      aliases: [goggles]
      description: Still on their card.
    zone: outside
    at: by the infinity pool
    doing: dangling my feet
    noise: wet rubber squeaking
    trace:
      name: chlorine bleach
      worn: spots of chlorine bleach on one hem
      source: The overflow spatters visitors with chlorine bleach.

  - name: Padel Court
    aliases: [court]
    description: >-
      A glass cage has been put up for a game that everybody took up in the same week. A ball tube leans on the net.
    details:
      cage,net: Marked at the height of a forehead.
      turf, shoes: Plastic, and watered anyway.
    sound: Mesh, humming.
    smell: Hot plastic.
    traits: [deals done at the net, floodlit moths, tactful losing]
    spot:
      name: ball tube
      aliases: [tube]
      where: down the ball tube
      description: It is wide enough for a wrist.
    curio:
      name: sweatband
      description: From a bank.
    zone: outside
    at: on the padel court
    doing: practising my backhand
    noise: a ball thudding against glass
    trace:
      name: rubber crumb
      worn: black rubber crumb in the laces
      source: The turf is filled with rubber crumb, which gets into shoes.

  - name: Rewilded Meadow
    aliases: [meadow]
    description: Three gardeners keep this looking abandoned. A bug hotel stands among the thistles, with vacancies.
    details:
      thistles,gardeners: Each was placed according to a drawing.
    sound: One hired bee.
    smell: Hay.
    traits: [approved weeds, a mown selfie spot, hidden sprinklers]
    spot:
      name: bug hotel
      aliases: [hotel]
      where: in the bug hotel
      description: The top floor pulls out.
    curio:
      name: seed bomb
      aliases: [bomb]
      description: Left over from a conference.
    zone: outside
    at: in the rewilded meadow
    doing: looking for the hedgehog
    noise: somebody being stung by nettles
    trace:
      name: sticky burrs
      worn: sticky burrs up both legs
      source: Nobody leaves without sticky burrs.

  - name: Fire Pit
    aliases: [pit]
    description: >-
      A ring of low seats surrounds a steel dish, for being honest round. The log store is arranged by diameter.
    details:
      seats,dish,ring: Too low to leave in a hurry.
    sound: Embers, settling.
    smell: Smoke.
    traits: [shared vulnerabilities, cold backs, monogrammed blankets]
    spot:
      name: log store
      aliases: [logs, store]
      where: behind the logs in the log store
      description: One log sticks out.
    curio:
      name: toasting fork
      aliases: [fork]
      description: Telescopic, with an app.
    zone: outside
    at: at the fire pit
    doing: poking the embers
    noise: logs being split badly
    trace:
      name: melted marshmallow
      worn: melted marshmallow on one cuff
      source: Every seat is tacky with melted marshmallow.

  - name: Sculpture Lawn
    aliases: [lawn]
    description: >-
      A rusty slab faces a chrome rabbit across the grass. The rabbit is hollow, as the artist has often explained.
    details:
      slab,grass: It is called Mother.
    sound: A robot mower, stuck.
    smell: Cut grass.
    traits: [discreet labels, appreciating assets, indifferent pigeons]
    spot:
      name: chrome rabbit
      aliases: [rabbit]
      where: inside the chrome rabbit
      description: There is an opening under the tail.
    curio:
      name: artist's label
      aliases: [label]
      description: It has come off something, or is something.
    zone: outside
    at: on the sculpture lawn
    doing: freeing the robot mower
    noise: a mower bleeping for help
    trace:
      name: orange rust
      worn: a stripe of orange rust across the back
      source: The slab leaves orange rust on whoever edges past.

  - name: Bin Compound
    aliases: [bins]
    description: >-
      Behind a slatted fence, nine bins sort the household's conscience by colour. An upturned crate is where people
      really talk.
    details:
      fence,bins: One lorry comes for all nine.
    sound: Flies.
    smell: Old lobster.
    traits: [unopened bouquets, flattened boxes, the only shade]
    spot:
      name: upturned crate
      aliases: [crate]
      where: under the upturned crate
      description: It has been sat on by everyone, and moved lately.
    curio:
      name: mango vape
      aliases: [vape]
      description: Disposable, in the sense that it is here.
    zone: outside
    at: in the bin compound
    doing: sorting out the recycling
    noise: bottles crashing into a bin
    trace:
      name: polystyrene beads
      worn: polystyrene beads clinging to one leg
      source: Loose polystyrene beads leap at anything warm.

  - name: Conversation Pit
    aliases: [lounge]
    description: >-
      A square hole has been upholstered for twenty. The cushions are deep, and nobody has thought of anything to say.
    details:
      hole: Two guests have left it by ambulance.
      upholstery: Forty goats went cold for it.
    sound: Soft, anonymous piano.
    smell: New wool.
    traits: [knees at eye level, lost olives, no way to sit up]
    spot:
      name: cushions
      aliases: [cushion]
      where: down behind the cushions
      description: They go back further than an arm.
    curio:
      name: question deck
      aliases: [deck]
      description: The top one asks when you last cried.
    zone: public
    at: in the conversation pit
    doing: trying to get out of the sofa
    noise: somebody missing a step and landing softly
    trace:
      name: cream mohair
      worn: cream mohair all down the back
      source: The upholstery moults cream mohair.

  - name: Show Kitchen
    description: >-
      Nothing has ever been cooked on this marble island. The fruit bowl holds thirty lemons, replaced on Fridays.
    details:
      island,marble: It has its own tap, and is visible from space.
      surface: You can see your face in it, looking hungry.
    sound: The fridge, sending a message.
    smell: Nothing at all.
    traits: [handleless cupboards, an oven with its manual in, perfect light]
    spot:
      name: fruit bowl
      aliases: [lemons, bowl]
      where: under the lemons in the fruit bowl
      description: The pyramid has been disturbed.
    curio:
      name: truffle shaver
      aliases: [shaver]
      description: Virgin.
    zone: public
    at: in the show kitchen
    doing: trying to find the fridge
    noise: cupboards being pressed open one by one
    trace:
      name: lemon wax
      worn: lemon wax on the fingertips
      source: A film of lemon wax has spread to every surface.

  - name: Screening Room
    aliases: [cinema]
    description: >-
      Twelve recliners face a screen on which somebody has been choosing a film since March. A popcorn cart stands by.
    details:
      recliners,screen: It asks who is watching.
      seats: Only one has ever been reclined.
    sound: A trailer, starting again.
    smell: Butter.
    traits: [fibre-optic stars, cup holders, perfect darkness]
    spot:
      name: popcorn cart
      aliases: [cart]
      where: in the drawer of the popcorn cart
      description: A drawer catches the ones that failed.
    curio:
      name: universal remote
      aliases: [remote]
      description: It once opened the garage.
    zone: public
    at: in the screening room
    doing: scrolling for something to watch
    noise: the first ten seconds of six films
    trace:
      name: popcorn husks
      worn: popcorn husks on the lap
      source: The seats are full of popcorn husks.

  - name: Colour-Coded Library
    aliases: [library]
    description: The books were bought by the metre, and run from red to violet. A box file spoils the greens.
    details:
      books,book,greens: The Brontës have been split up.
    sound: Nothing turning.
    smell: Glue.
    traits: [uncracked spines, a ladder to nowhere, a good background for calls]
    spot:
      name: box file
      aliases: [file]
      where: in the box file
      description: It is the only thing here with thumbmarks.
    curio:
      name: leadership memoir
      aliases: [memoir]
      description: Signed, to somebody else.
    zone: public
    at: in the library
    doing: looking for a book with a blue cover
    noise: a library ladder rolling
    trace:
      name: spine dye
      worn: rainbow spine dye on one thumb
      source: The cheaper volumes have been tinted, and the spine dye comes off.

  - name: Long Gallery
    aliases: [gallery]
    description: >-
      Six large grey canvases hang opposite a fire extinguisher, which gets more attention. There is one leather bench.
    details:
      canvases,extinguisher: Only one of them has been serviced.
    sound: A dehumidifier.
    smell: Fresh emulsion.
    traits: [slow walking, tilted heads, red dots]
    spot:
      name: leather bench
      aliases: [bench]
      where: under the leather bench
      description: Its webbing sags in one place.
    curio:
      name: audio guide
      aliases: [guide]
      description: It is read by an actor who sounds sorry.
    zone: public
    at: in the long gallery
    doing: trying to like the paintings
    noise: a proximity alarm chirping
    trace:
      name: grey pigment
      worn: grey pigment on one elbow
      source: The newest canvas has never dried, and gives grey pigment to passers-by.

  - name: Dining Slab
    aliases: [dining room]
    description: >-
      One plank of an extinct-looking tree seats thirty. On the sideboard is a list of what each guest will not eat.
    details:
      plank,tree: You can count the rings back to Agincourt.
      list,guest: Taken together, it leaves ice.
    sound: A chair, ticking.
    smell: Foam.
    traits: [tiny portions, heavy forks, a seating hierarchy]
    spot:
      name: sideboard
      where: in the sideboard
      description: The napkins have been shoved to one side.
    curio:
      name: place card
      aliases: [placecard]
      description: It says PLUS ONE.
    zone: public
    at: in the dining room
    doing: moving my place card
    noise: heavy chairs being dragged
    trace:
      name: beetroot gel
      worn: a dot of beetroot gel on one sleeve
      source: Dots of beetroot gel have outlasted the clearing.

  - name: Mezcal Bar
    aliases: [bar]
    description: >-
      Two hundred bottles glow on amber shelves, for a household that has mostly given up. The ice well is kept full.
    details:
      bottles,shelves: Each has a story, and you will be told it.
      counter: Beaten copper, at the height of a confidence.
    sound: Ice, shifting.
    smell: Smoke and lime.
    traits: [high stools, low resolve, a celebrity's own brand]
    spot:
      name: ice well
      aliases: [well]
      where: down in the ice well
      description: The cubes are the size of fists.
    curio:
      name: cocktail jigger
      aliases: [jigger]
      description: Both ends are the large one.
    zone: public
    at: in the mezcal bar
    doing: mixing myself something
    noise: a cocktail shaker
    trace:
      name: chilli salt
      worn: chilli salt on one wrist
      source: The counter is gritty with chilli salt.

  - name: Yoga Shala
    aliases: [shala, studio]
    description: A bare, warm room looks out on a wall. The bolsters are stacked under a gong.
    details:
      gong: Made in Stuttgart.
    sound: A long breath out, from the vents.
    smell: Feet and sandalwood.
    traits: [competitive stillness, pale boards, a mispronounced motto]
    spot:
      name: bolsters
      aliases: [bolster]
      where: among the bolsters
      description: One has been unzipped.
    curio:
      name: cork block
      aliases: [block]
      description: It has teeth marks.
    zone: public
    at: in the yoga shala
    doing: lying on the floor
    noise: a gong being brushed by accident
    trace:
      name: incense soot
      worn: incense soot on the forehead
      source: A low burner leaves incense soot on anyone who bows or trips.

  - name: Games Den
    aliases: [den]
    description: >-
      Pinball machines line the walls of somebody's idea of being twelve. In the middle is a ball pit for adults.
    details:
      machines,pinball: The high scores all belong to one person, by arrangement.
    sound: Electronic pleading.
    smell: Warm dust.
    traits: [compulsory fun, beanbags, a slide with a waiver]
    spot:
      name: ball pit
      aliases: [balls]
      where: at the bottom of the ball pit
      description: It has never been drained.
    curio:
      name: foam dart
      aliases: [dart]
      description: Fired at a finance director.
    zone: public
    at: in the games den
    doing: playing pinball
    noise: pinball flippers
    trace:
      name: cue chalk
      worn: blue cue chalk on one knuckle
      source: There is cue chalk on everything, though the table has gone.

  - name: Living Wall
    aliases: [conservatory]
    description: >-
      Four thousand ferns are plumbed into the side of the room. A trough along the bottom catches those that let go.
    details:
      ferns,fern: They are replaced at night.
    sound: Dripping, by timer.
    smell: Compost.
    traits: [green light, tiny hoses, damp collars]
    spot:
      name: trough
      where: in the trough
      description: It is full of brown fronds.
    curio:
      name: plant mister
      aliases: [mister]
      description: Copper, and purely symbolic.
    zone: public
    at: by the living wall
    doing: talking to the ferns
    noise: the misters hissing at somebody
    trace:
      name: fern spores
      worn: brown fern spores on the shoulders
      source: The air is thick with fern spores, which settle.

  - name: Listening Room
    description: Two speakers the size of wardrobes are aimed at one armchair. The record rack is in order of price.
    details:
      speakers,armchair: The cables are raised off the floor on little trestles.
    sound: Very high-quality hiss.
    smell: Hot valves.
    traits: [one correct seat, sealed albums, reverence]
    spot:
      name: record rack
      aliases: [rack]
      where: behind the records in the record rack
      description: They lean out at one end.
    curio:
      name: stylus brush
      aliases: [brush]
      description: Made from a particular squirrel.
    zone: public
    at: in the listening room
    doing: playing a record
    noise: one side of a jazz record, skipping
    trace:
      name: acoustic foam
      worn: crumbs of acoustic foam in the hair
      source: The ceiling is shedding its acoustic foam.

  - name: Shark Lounge
    aliases: [aquarium]
    description: One wall is a tank, in which a small shark goes round. A feed cabinet is let into the panelling.
    details:
      tank,shark: It has the look of someone who has been to a lot of these.
      panelling: Damp.
      fan: It stops the glass from misting, and the shark from being missed.
    sound: Bubbles.
    smell: Brine.
    traits: [blue faces, wavering light, a plastic diver]
    spot:
      name: feed cabinet
      aliases: [cabinet]
      where: in the feed cabinet
      description: Tubs within, and room behind them.
    curio:
      name: shark tooth
      aliases: [tooth]
      description: Shed, or spat.
    zone: public
    at: in the shark lounge
    doing: watching the shark
    noise: somebody tapping on a tank
    trace:
      name: fish flakes
      worn: fish flakes on one lapel
      source: The fan blows fish flakes about.

  - name: Gifting Suite
    description: >-
      Things sent free to people who could afford them are heaped to the ceiling. The goody bags stand in ranks.
    details:
      ranks: Gold, silver and press.
    sound: Tissue, relaxing.
    smell: Nine perfumes.
    traits: [unread notes, ribbon underfoot, nothing wanted]
    spot:
      name: goody bags
      aliases: [bags]
      where: in one of the goody bags
      description: One is fatter than its neighbours.
    curio:
      name: jade roller
      aliases: [roller]
      description: For flattening the face.
    zone: public
    at: in the gifting suite
    doing: helping myself to a goody bag
    noise: a lot of tissue paper rustling
    trace:
      name: body glitter
      worn: body glitter on one cheek
      source: A burst sample has put body glitter on everything.

  - name: Ideas Lab
    aliases: [boardroom]
    description: Every wall can be written on, and says GROWTH. A beanbag sits at the head of the table.
    details:
      table: It is also for ping-pong.
    sound: A call that nobody left.
    smell: Solvent.
    traits: [arrows, circled question marks, a cold speakerphone]
    spot:
      name: beanbag
      where: under the beanbag
      description: It holds the shape of the last person, and a corner of something else.
    curio:
      name: sticky note
      aliases: [sticky]
      description: It says PEOPLE? and has fallen off.
    zone: public
    at: in the ideas lab
    doing: drawing on the whiteboard
    noise: a marker squeaking
    trace:
      name: green marker
      worn: green marker along the side of one hand
      source: The walls give back green marker to anyone who touches them.

  - name: Principal Bedroom
    aliases: [bedroom]
    description: The bed is cooled, tilted and monitored, and $master has seldom slept in it. There is one nightstand.
    details:
      bed: It gives marks out of a hundred.
      pillow, pillows: One has been punched.
    sound: Artificial rain.
    smell: Lavender.
    traits: [total blackout, nine pillows, one dent]
    spot:
      name: nightstand
      where: in the nightstand
      description: The drawer closes itself, slowly, like a butler.
    curio:
      name: mouth tape
      article: some
      aliases: [tape]
      description: For sleeping. Others had suggested it.
    zone: private
    floor: upper
    at: in the principal bedroom
    doing: trying the famous mattress
    noise: a motorised bed going up and down
    trace:
      name: goose down
      worn: goose down on the back of the head
      source: A split pillow leaks goose down.

  - name: Dressing Gallery
    aliases: [wardrobe, closet]
    description: >-
      Clothes hang behind glass like specimens. A trainer vault holds ninety pairs that have never touched the ground.
    details:
      clothes,glass,pairs: Each has a photograph of itself.
    sound: A rail, revolving.
    smell: Cedar.
    traits: [tags still on, kind mirrors, forty of the same]
    spot:
      name: trainer vault
      aliases: [trainers]
      where: in the trainer vault
      description: One box is the wrong way round.
    curio:
      name: shoe tree
      aliases: [shoetree]
      description: Numbered.
    zone: private
    floor: upper
    at: in the dressing gallery
    doing: trying on a coat
    noise: hangers sliding along a rail
    trace:
      name: cedar shavings
      worn: cedar shavings on the socks
      source: The floor is strewn with cedar shavings, against moth.

  - name: Wet Room
    aliases: [bathroom]
    description: >-
      A bath cut from one boulder stands beneath a shower with a menu. The vanity unit runs the length of the wall.
    details:
      bath,boulder: The floor had to be strengthened, and then the one below.
      shower,menu: Tropical, Nordic or Regret.
    sound: A lavatory lid, rising in greeting.
    smell: Eucalyptus.
    traits: [warm slate, no edges, rolled towels]
    spot:
      name: vanity unit
      aliases: [vanity]
      where: in the vanity unit
      description: Serums in front, and prescriptions behind.
    curio:
      name: snail serum
      aliases: [serum]
      description: The snails are said to have been relaxed.
    zone: private
    floor: upper
    at: in the wet room
    doing: trying to turn off the shower
    noise: a shower changing its mind, and a yelp
    trace:
      name: clay mask
      worn: a smear of clay mask behind one ear
      source: Somebody's clay mask is on all the towels.

  - name: Podcast Booth
    aliases: [booth]
    description: Two microphones lean together in a padded cell. An equipment case does for a table.
    details:
      microphones,cell: They have heard a great deal about morning routines.
      table: See the case.
    sound: Your own blood.
    smell: Breath.
    traits: [dead air, a neon logo, sponsored water]
    spot:
      name: equipment case
      aliases: [case]
      where: in the equipment case
      description: The foam lifts out.
    curio:
      name: pop shield
      aliases: [shield]
      description: It has stopped a lot.
    zone: private
    at: in the podcast booth
    doing: recording a voice note
    noise: a jingle, played twice
    trace:
      name: gaffer gum
      worn: gaffer gum on one forearm
      source: Old tape has left gaffer gum on every edge.

  - name: Guest Pod
    aliases: [pod]
    description: >-
      It is like a good hotel, down to the sense that nobody knows you are here. A luggage ottoman sits at the foot of
      the bed.
    details:
      bed: Tucked in by somebody strong.
    sound: Air, being conditioned.
    smell: Ironing.
    traits: [eleven switches, a welcome note in a font, a sealed window]
    spot:
      name: luggage ottoman
      aliases: [ottoman]
      where: in the luggage ottoman
      description: It opens, though few guests find that out.
    curio:
      name: sleep mask
      aliases: [mask]
      description: Embroidered BUSY.
    zone: private
    floor: upper
    at: in the guest pod
    doing: trying to switch off the lights
    noise: blinds whirring up and down
    trace:
      name: pillow chocolate
      worn: pillow chocolate on one elbow
      source: A pillow chocolate has melted, and got about.

  - name: Corner Office
    aliases: [office, study]
    description: >-
      The desk rises and falls at a touch, and has a treadmill under it. A shredder stands where another person might
      keep a dog.
    details:
      desk,treadmill: Between them they have been to Moscow and back, going nowhere.
      carpet: Worn in a short, angry line.
    sound: A fan, cooling something.
    smell: Hot paper.
    traits: [framed covers, no pens, a lower chair for visitors]
    spot:
      name: shredder
      where: in the bin of the shredder
      description: It jammed on something.
    curio:
      name: stress ball
      aliases: [globe]
      description: A globe, squeezed pale round Africa.
    zone: private
    floor: upper
    at: in the corner office
    doing: borrowing the printer
    noise: a treadmill starting unexpectedly
    trace:
      name: paper shreds
      worn: paper shreds on one trouser leg or hem
      source: The carpet is thick with paper shreds.

  - name: Beige Nursery
    aliases: [nursery]
    description: >-
      The toys are wooden, and match the walls. A canvas wigwam has been put up for a child who is at school in another
      country.
    details:
      toys,toy: A rainbow, in five shades of oat.
    sound: A mobile, clicking.
    smell: Beeswax.
    traits: [no fingerprints, an alphabet in grey, a height chart with one mark]
    spot:
      name: canvas wigwam
      aliases: [wigwam, tent]
      where: inside the canvas wigwam
      description: The flap is tied from within.
    curio:
      name: plastic dinosaur
      aliases: [dinosaur]
      description: Bright green. Contraband.
    zone: private
    floor: upper
    at: in the nursery
    doing: sitting in the wigwam
    noise: a wooden xylophone
    trace:
      name: purple crayon
      worn: purple crayon on one knee
      source: Low down, one act of purple crayon is still rubbing off.

  - name: Star Dome
    aliases: [observatory]
    description: >-
      A large telescope is pointed at the planet where $master has talked of retiring. The eyepiece drawer is ajar.
    details:
      telescope,planet: The cap is on.
    sound: A motor, keeping up with the sky.
    smell: Cold metal.
    traits: [red lamps, satellites in a row, a stiff neck]
    spot:
      name: eyepiece drawer
      aliases: [drawer]
      where: in the eyepiece drawer
      description: It is lined with foam, cut for more than is there.
    curio:
      name: meteorite chip
      aliases: [meteorite]
      description: It came all that way to be a paperweight.
    zone: private
    floor: upper
    at: in the star dome
    doing: looking for Mars
    noise: the dome grinding round
    trace:
      name: white grease
      worn: white grease on one shoulder
      source: The dome's track drips white grease.

  - name: Longevity Suite
    aliases: [clinic]
    description: >-
      A reclining couch stands between a drip and a freezer for people. The supplement carousel has a slot for every
      hour.
    details:
      couch,drip: It is mostly vitamins, on their way through.
      freezer: Three minutes at a time, for now.
      capsules: Yellow, and backed by a study of six mice.
    sound: A pump, counting.
    smell: Swabs.
    traits: [red light, graphs going up, fear]
    spot:
      name: supplement carousel
      aliases: [carousel]
      where: in the supplement carousel
      description: Sunday is stuck.
    curio:
      name: pill organiser
      aliases: [organiser]
      description: As big as a chessboard.
    zone: private
    floor: upper
    at: in the longevity suite
    doing: taking my blood pressure
    noise: a blood-pressure cuff wheezing
    trace:
      name: turmeric powder
      worn: turmeric powder on the fingers
      source: Split capsules have left turmeric powder everywhere.

  - name: Rage Room
    description: >-
      Here the household can smash crockery, which is bought in from house clearances. A rubble tub takes the results.
    details:
      crockery: Somebody's wedding china, kept for best.
    sound: Something small, still rolling.
    smell: Plaster.
    traits: [dented walls, a booking sheet, calm afterwards]
    spot:
      name: rubble tub
      aliases: [tub]
      where: in the rubble tub
      description: It wants sifting with care.
    curio:
      name: cup handle
      aliases: [handle]
      description: With half a rose.
    zone: private
    floor: lower
    at: in the rage room
    doing: breaking a few plates
    noise: plates being smashed at a steady pace
    trace:
      name: china dust
      worn: china dust in the eyebrows
      source: A haze of china dust never quite settles.

  - name: Float Chamber
    aliases: [float room]
    description: A white tank lies open like a mussel, offering an hour of nothing. Beside it is a robe hamper.
    details:
      tank: People come out having thought of an email.
    sound: Slop.
    smell: Warm minerals.
    traits: [violet gloom, lost time, wet footprints]
    spot:
      name: robe hamper
      aliases: [hamper]
      where: in the robe hamper
      description: It is heaped with damp waffle cotton.
    curio:
      name: wax earplugs
      aliases: [earplugs]
      description: Used, one hopes, once.
    zone: private
    floor: lower
    at: in the float chamber
    doing: floating in the dark
    noise: a tank lid thumping shut
    trace:
      name: Epsom crust
      worn: a white Epsom crust behind the ears
      source: Every splash dries to an Epsom crust.

  - name: Home Gym
    aliases: [gym]
    description: >-
      Machines for rowing, climbing and carrying stand in a house where all that is done for you. There is a stack of
      towels.
    details:
      machines,machine: One is still calling out to its rider.
      tub: The man on the label has no neck.
    sound: A recorded instructor, believing in you.
    smell: Rubber.
    traits: [mirrors, slogans, undisturbed weights]
    spot:
      name: towels
      aliases: [stack, towel]
      where: in the stack of towels
      description: They are rolled, except for one.
    curio:
      name: skipping rope
      aliases: [rope]
      description: It needs charging.
    zone: private
    at: in the gym
    doing: having a go on the rower
    noise: a rowing machine whooshing
    trace:
      name: protein powder
      worn: vanilla protein powder down the front
      source: A dropped tub has coated the place in protein powder.

  - name: Real Kitchen
    aliases: [kitchen]
    description: >-
      This is where the food comes from: a steel corridor with no window. A stockpot has been going since the house was
      built.
    details:
      corridor,steel: Two can pass, if they are on good terms.
    sound: Extraction.
    smell: Onions, thank goodness.
    traits: [burn plasters, labelled tubs, a radio in Portuguese]
    spot:
      name: stockpot
      aliases: [pot]
      where: behind the stockpot
      description: Nobody has moved it in years.
    curio:
      name: plating tweezers
      aliases: [tweezers]
      description: For the salad.
    zone: service
    at: in the real kitchen
    doing: making toast
    noise: a toaster popping
    trace:
      name: spelt flour
      worn: spelt flour on one hip
      source: There is spelt flour along the edge of every counter.

  - name: Laundry
    description: Four machines wash things that have been looked at. A lint bucket stands under the folding diagram.
    details:
      machines,diagram: A fitted sheet, in nineteen steps.
    sound: A zip, going round.
    smell: Hot cotton.
    traits: [tropical air, odd socks pegged up, a photo of someone's children]
    spot:
      name: lint bucket
      aliases: [bucket]
      where: in the lint bucket
      description: Soft, grey and deep.
    curio:
      name: lone sock
      aliases: [sock]
      description: Vicuña, and now a child's size.
    zone: service
    floor: lower
    at: in the laundry
    doing: sponging out a stain
    noise: a dryer being stopped and started
    trace:
      name: dryer fluff
      worn: grey dryer fluff on one sleeve
      source: The air is furred with dryer fluff.

  - name: Server Cupboard
    aliases: [servers]
    description: The mind of the house blinks on a rack. Beneath it is a tangle of cables, and a note saying not to.
    details:
      rack,mind: It takes all this to dim a lamp.
      note: It gives no particulars.
    sound: Fans.
    smell: Ozone.
    traits: [arctic air, green lights, one amber]
    spot:
      name: tangle
      aliases: [cables]
      where: in the tangle of cables
      description: Things could nest in it.
    curio:
      name: dead router
      aliases: [router]
      description: It has been turned off and on for the last time.
    zone: service
    at: in the server cupboard
    doing: restarting the wifi
    noise: a long electronic beep
    trace:
      name: cable tag
      worn: a yellow cable tag stuck to one heel
      source: Anyone who steps in picks up a fallen cable tag.

  - name: Plant Room
    aliases: [boiler room]
    description: >-
      Behind the heat pump that was in the magazine stands the oil boiler that does the work. A toolbag hangs from a
      valve.
    details:
      pump,boiler: One is polished, and the other is warm.
      valve: Marked NEVER.
      pipes: Colour-coded, by two people who disagreed.
    sound: A steady roar.
    smell: Fuel oil.
    traits: [lagged pipes, trembling needles, a plumber's pencilled opinion]
    spot:
      name: toolbag
      where: in the toolbag
      description: It was left by somebody who has gone for a part.
    curio:
      name: radiator bleeder
      aliases: [bleeder]
      description: The house has no radiators.
    zone: service
    floor: lower
    at: in the plant room
    doing: turning the heating up
    noise: pipes knocking
    trace:
      name: yellow lagging
      worn: wisps of yellow lagging on the back
      source: The pipes shed yellow lagging on whoever ducks under.

  - name: Staff Mess
    aliases: [mess]
    description: >-
      Six chairs that failed elsewhere surround a kettle. The lockers have names on tape, several layers thick.
    details:
      chairs,kettle: The most loved objects at $site.
      names,tape,layers: Nobody peels off the last one.
    sound: A fridge, shuddering.
    smell: Instant noodles.
    traits: [a rota, a notice about eye contact, "real laughter, recently"]
    spot:
      name: lockers
      aliases: [locker]
      where: on top of the lockers
      description: They stop just short of the ceiling.
    curio:
      name: chipped mug
      aliases: [mug]
      description: WORLD'S OKAYEST AUNTIE.
    zone: service
    at: in the staff mess
    doing: making a proper cup of tea
    noise: an ordinary kettle boiling
    trace:
      name: biscuit crumbs
      worn: custard cream biscuit crumbs on the chest
      source: No chair is free of biscuit crumbs.

  - name: Wine Wall
    aliases: [cellar]
    description: Three thousand bottles lie in the cool, getting dearer. A straw-filled packing chest has just come.
    details:
      bottles,bottle: Several have been owned nine times and never moved.
    sound: A chiller.
    smell: Cork.
    traits: [barcodes, blue light, no corkscrew]
    spot:
      name: packing chest
      aliases: [chest]
      where: in the packing chest
      description: The lid is only resting.
    curio:
      name: tasting spittoon
      aliases: [spittoon]
      description: Silver, and better fed than most.
    zone: service
    floor: lower
    at: in the wine cellar
    doing: looking for something under a thousand pounds
    noise: bottles clinking in their racks
    trace:
      name: packing straw
      worn: packing straw on one cuff
      source: Bits of packing straw cling to all comers.

  - name: Car Stacker
    aliases: [garage]
    description: Sports cars are filed one above another, like correspondence. The lowest wears a dust sheet.
    details:
      cars,car: None can get over the speed bump in the lane.
      wheels: They have never met a puddle.
    sound: Hydraulics, sighing.
    smell: Leather.
    traits: [delivery mileage, a spotless floor, "one bicycle, used daily"]
    spot:
      name: dust sheet
      aliases: [sheet]
      where: under the dust sheet
      description: It is hitched up at one corner.
    curio:
      name: driving gauntlet
      aliases: [gauntlet]
      description: For the traffic.
    zone: service
    floor: lower
    at: in the garage
    doing: sitting in one of the cars
    noise: an engine being revved, and going nowhere
    trace:
      name: tyre black
      worn: tyre black on one shin
      source: The wheels are wet with tyre black.

  - name: Parcel Room
    aliases: [post room]
    description: Boxes come in faster than they can be opened. The returns cage is full of things in three sizes.
    details:
      boxes,box,sizes: One large one held a single lip balm.
    sound: Cardboard, slumping.
    smell: Tape.
    traits: [smiling logos, a blunt knife, a path kept clear]
    spot:
      name: returns cage
      aliases: [cage]
      where: in the returns cage
      description: Nothing in it has been checked.
    curio:
      name: bubble wrap
      article: some
      aliases: [wrap]
      description: Somebody has had the best of it.
    zone: service
    at: in the parcel room
    doing: hunting for a delivery
    noise: bubble wrap being popped
    trace:
      name: barcode sticker
      worn: a barcode sticker on one elbow
      source: You cannot turn round without collecting a barcode sticker.

  - name: Dog Spa
    aliases: [kennel]
    description: A small marble bath faces a small television. The treat jar is labelled by protein.
    details:
      bath,television: It is showing squirrels.
      surface: Heated, and at the height of a whippet.
    sound: A tap, dripping on a duck.
    smell: Wet dog and bergamot.
    traits: [tiny robes, a dental plan, low mirrors]
    spot:
      name: treat jar
      aliases: [jar]
      where: in the treat jar
      description: Wide at the neck, and dark with venison.
    curio:
      name: squeaky banker
      aliases: [toy]
      description: It has lost its head.
    zone: service
    at: in the dog spa
    doing: visiting the dog
    noise: a squeaky toy
    trace:
      name: whippet hair
      worn: fine whippet hair on the knees
      source: There is whippet hair on every surface.

  - name: Flower Fridge
    aliases: [flower room]
    description: Tomorrow's peonies wait in the cold, jet-lagged. Yesterday's, which are perfect, are in the green sack.
    details:
      peonies,flowers: They have seen more of the world than the florist.
    sound: A compressor.
    smell: Stems.
    traits: [zinc pails, numb fingers, permanent June]
    spot:
      name: green sack
      aliases: [sack]
      where: in the green sack
      description: It is heavier than petals.
    curio:
      name: florist's snips
      aliases: [snips]
      description: Tied to a string, which has been snipped.
    zone: service
    at: in the flower fridge
    doing: cooling down
    noise: a pail going over
    trace:
      name: peony petals
      worn: peony petals in the collar
      source: Loose peony petals blow about in the cold.

  - name: Linen Store
    aliases: [linen]
    description: White sheets rise on all sides in order of thread count. On the top shelf somebody has made a nest.
    details:
      sheets,shelf: Ironed on both sides.
    sound: Nothing. It is wonderful.
    smell: Starch.
    traits: [muffled air, ribboned bundles, a phone charger]
    spot:
      name: nest
      where: in the nest on the top shelf
      description: It is the length of a short person on a double shift.
    curio:
      name: lavender sachet
      aliases: [sachet]
      description: Flattened by a head.
    zone: service
    floor: upper
    at: in the linen store
    doing: having ten minutes' lie-down
    noise: snoring, muffled by sheets
    trace:
      name: spray starch
      worn: a stiff patch of spray starch on one arm
      source: A leaking can mists the doorway with spray starch.

  - name: Drone Loft
    aliases: [loft]
    description: Flying cameras roost along a shelf, with their lights winking. The casualties go in a spares tray.
    details:
      cameras,shelf: Each has four hundred hours of this roof.
    sound: A rotor, twitching.
    smell: Solder.
    traits: [a hatch to the sky, tiny screws, a hostile gull]
    spot:
      name: spares tray
      aliases: [tray]
      where: in the spares tray
      description: A heap of arms and legs.
    curio:
      name: snapped propeller
      aliases: [propeller]
      description: With a beak mark.
    zone: service
    floor: upper
    at: in the drone loft
    doing: flying a drone round the rafters
    noise: a drone hitting a beam
    trace:
      name: gull feathers
      worn: small gull feathers on the shoulders
      source: The air is full of gull feathers, from the war.
