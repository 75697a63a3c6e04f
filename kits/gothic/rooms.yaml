rooms:
  - name: Yew Walk
    aliases: [yews]
    description: >-
      The yews were once clipped into chessmen, and have since moved. A stone urn marks the place where people turn
      back.
    details:
      yews, chessmen: Black appears to be winning.
    sound: Twigs, ticking together.
    smell: Bitter leaves.
    traits: [early darkness, no birds, a path one mourner wide]
    spot:
      name: stone urn
      aliases: [urn]
      where: in the stone urn
      description: It is too high to see into, but not to feel.
    curio:
      name: shears
      description: Rusted open in the middle of a bishop.
    zone: outside
    at: in the yew walk
    doing: pacing between the yews
    noise: somebody pushing through a hedge
    trace:
      name: yew needles
      worn: a scatter of yew needles in the collar
      source: Nobody gets through without a shower of yew needles.

  - name: Family Plot
    aliases: [graves, plot]
    description: >-
      The graves are set close, like people who never got on in a carriage. A table tomb has been railed in, with the
      spikes pointing inward.
    details:
      graves: Most say RESTING, a few in the imperative.
      spikes: Somebody has bent two.
    sound: Earth, settling.
    smell: Turned soil.
    traits: [leaning crosses, lush grass, a space kept mown]
    spot:
      name: table tomb
      aliases: [tomb]
      where: under the lid of the table tomb
      description: The lid has been slid a few inches, from one side or the other.
    curio:
      name: china wreath
      aliases: [wreath]
      description: Guaranteed to outlast the sentiment.
    zone: outside
    at: among the graves
    doing: tidying a grave
    noise: a trowel scraping on a headstone
    trace:
      name: yellow clay
      worn: yellow clay on both knees
      source: The yellow clay here does not brush off.

  - name: Black Pond
    aliases: [pond]
    description: The water gives back everything but your face. A rotten punt is tied up, in case of another search.
    details:
      water: Dragged twice, and it kept the drag.
      face: Perhaps it is the angle.
    sound: One bubble, at long intervals.
    smell: Cold mud.
    traits: [bulrushes, an old carp, rings with no cause]
    spot:
      name: rotten punt
      aliases: [punt]
      where: under the seat of the rotten punt
      description: Something could lie dry beneath the seat.
    curio:
      name: sodden bonnet
      aliases: [bonnet]
      description: Nobody is missing one, they say quickly.
    zone: outside
    at: by the pond
    doing: feeding the carp
    noise: something splashing in the pond
    trace:
      name: bulrush fluff
      worn: bulrush fluff all over one sleeve
      source: Bulrush fluff bursts over anyone who goes near the edge.

  - name: Poison Garden
    aliases: [garden]
    description: >-
      Every plant has a label and a history. A straw beehive stands among them, and its honey is sent to relations.
    details:
      plant, label: Monkshood, with the names of two aunts.
      honey, relations: They seldom write twice.
    sound: Bees, flying badly.
    smell: Mice and almonds.
    traits: [handsome berries, no slugs, gloves on a nail]
    spot:
      name: straw beehive
      aliases: [beehive, hive]
      where: under the straw beehive
      description: It could be tipped up, by a calm person.
    curio:
      name: dibber
      description: The handle says DO NOT LICK.
    zone: outside
    at: in the poison garden
    doing: picking herbs
    noise: bees roused to a fury
    trace:
      name: purple berry juice
      worn: purple berry juice on the fingers
      source: One cannot pass the beds without collecting purple berry juice.

  - name: Hearse Yard
    aliases: [yard]
    description: The household has one good vehicle, and it is a hearse. It is also used for the shopping.
    details:
      household, vehicle, shopping: A cabbage has been left where the head goes.
    sound: A wheel, turning by itself.
    smell: Horse and varnish.
    traits: [wet cobbles, black harness, straw laid to deaden sound]
    spot:
      name: hearse
      where: inside the hearse
      description: The glass side lets down.
    curio:
      name: black plume
      aliases: [plume]
      description: It nods when nothing else does.
    zone: outside
    at: in the hearse yard
    doing: seeing to the horses
    noise: a horse stamping on cobbles
    trace:
      name: horse dye
      worn: a streak of black horse dye on the palm
      source: The team is really brown, and horse dye is on everything.

  - name: Sham Ruin
    aliases: [ruin, folly]
    description: >-
      It was built broken, and has lasted better than the house. A hermit's niche has been vacant since the hermit asked
      for a rise.
    details:
      house: From here you can see which of the two is in earnest.
      hermit: He has gone into insurance.
    sound: An owl, supplied by the architect.
    smell: Ivy.
    traits: [careful cracks, a stair to nothing, moonlight allowed for]
    spot:
      name: hermit's niche
      aliases: [niche]
      where: at the back of the hermit's niche
      description: It has a shelf, behind the ivy.
    curio:
      name: false beard
      aliases: [beard]
      description: It went with the position.
    zone: outside
    at: in the sham ruin
    doing: admiring the ruin
    noise: an owl put up, screeching
    trace:
      name: ivy leaves
      worn: a spray of ivy leaves caught in the back of the collar
      source: There is no getting in without a share of ivy leaves.

  - name: Portrait Gallery
    aliases: [gallery]
    description: The same nose goes down both walls for three hundred years. One frame is hidden by a velvet curtain.
    details:
      nose, walls: It skips a generation in 1740, when there was a music master.
      frame: What it holds has been getting older.
    sound: Canvas, breathing in the draught.
    smell: Old varnish.
    traits: [following eyes, a long worn carpet, one nail empty]
    spot:
      name: velvet curtain
      aliases: [curtain]
      where: behind the velvet curtain
      description: It hangs a little away from the wall.
    curio:
      name: miniature
      description: A baby, with the nose.
    zone: public
    floor: upper
    at: in the portrait gallery
    doing: looking at the portraits
    noise: curtain rings rattling along a pole
    trace:
      name: brown varnish
      worn: tacky brown varnish on one cuff
      source: The brown varnish has never dried, and marks whoever leans close.

  - name: Library
    description: >-
      The books are chained, some with more cause than others. A lectern holds the one that has to be kept open.
    details:
      books: Sermons, as high as a child can reach.
    sound: A page turning over.
    smell: Calf and mildew.
    traits: [ladders, worm at its studies, gaps like drawn teeth]
    spot:
      name: lectern
      where: inside the lectern
      description: The slope is hinged.
    curio:
      name: bookmark
      description: A pressed moth, at a chapter on raising things.
    zone: public
    at: in the library
    doing: looking up a word
    noise: book chains clinking
    trace:
      name: leather rot
      worn: orange leather rot on the fingertips
      source: The bindings give off leather rot at a touch.

  - name: Music Room
    description: >-
      The harp has lost a string for every death, and can now manage only hymns. A shrouded pianoforte takes up the
      rest.
    details:
      harp, string, hymns: The next is already fraying.
    sound: One low note, held since you came in.
    smell: Rosin.
    traits: [gilt chairs, a duet with one part worn, moths in the felt]
    spot:
      name: pianoforte
      aliases: [piano]
      where: under the lid of the pianoforte
      description: Several keys are dumb, as if something lay on the wires.
    curio:
      name: tuning fork
      aliases: [fork]
      description: It starts a moment before you strike it.
    zone: public
    at: in the music room
    doing: picking out a tune
    noise: a harp being plucked
    trace:
      name: rosin dust
      worn: rosin dust on the lapel
      source: Rosin dust lies on everything, and rises on to visitors.

  - name: Dining Room
    description: >-
      The table is so long that the far end keeps different hours. On it stands a silver tureen, in the form of a tomb.
    details:
      table: Laid for everyone who has ever been asked.
    sound: A chair, being drawn in.
    smell: Cold mutton.
    traits: [guttering branches, a picture of a dying stag, distance]
    spot:
      name: silver tureen
      aliases: [tureen]
      where: in the silver tureen
      description: The lid lifts by a weeping cherub.
    curio:
      name: marrow scoop
      aliases: [scoop]
      description: Much used.
    zone: public
    at: in the dining room
    doing: carving myself some cold mutton
    noise: a carving knife being sharpened
    trace:
      name: mutton fat
      worn: a blob of mutton fat on the chest
      source: The joint is never cleared, and mutton fat finds everyone.

  - name: Séance Parlour
    aliases: [parlour]
    description: >-
      A round table stands here, on its best behaviour. In the corner is the spirit cabinet, through which the dead
      come, stooping.
    details:
      table: One leg is worn short with spelling.
      chairs: The seats glow faintly, in the shape of the last believers.
    sound: A rap, and then an apologetic one.
    smell: Hot gauze.
    traits: [a red shade, chairs touching, a tambourine out of reach]
    spot:
      name: spirit cabinet
      aliases: [cabinet]
      where: in the spirit cabinet
      description: The back sounds hollow, even for the other world.
    curio:
      name: tambourine
      description: Played by an emperor, on Wednesdays.
    zone: public
    at: in the séance parlour
    doing: trying to raise somebody at the table
    noise: a table rapping
    trace:
      name: luminous paint
      worn: a dab of luminous paint on the wrist
      source: Luminous paint has got on the chairs, and comes off again.

  - name: Chapel
    description: The family pew has a fireplace and faces away from the altar. The font is kept covered, and weighted.
    details:
      pew, fireplace: From here one need not see Who is being addressed.
      altar: Dusted as far as the maid dares.
    sound: A wheeze from the harmonium.
    smell: Stale incense.
    traits: [kneeling effigies, damp hassocks, a lamp that will not stay lit]
    spot:
      name: font
      where: under the cover of the font
      description: The cover could be shifted an inch or two.
    curio:
      name: hymnal
      description: It opens at those in peril.
    zone: public
    at: in the chapel
    doing: saying my prayers
    noise: a harmonium groaning
    trace:
      name: hassock straw
      worn: hassock straw stuck to one shin
      source: The kneelers have burst, and hassock straw goes away with the devout.

  - name: Conservatory
    description: Something from Sumatra has reached the roof and turned back. Its tub has been strapped with iron.
    details:
      roof, iron: Both are giving.
      flowers: Liver-coloured, and they close when you speak.
    sound: Dripping, and a slow unfolding.
    smell: Sweet meat.
    traits: [streaming glass, fleshy leaves, a cat's collar]
    spot:
      name: tub
      where: in the tub
      description: The soil is loose, and slightly warm.
    curio:
      name: brass syringe
      aliases: [syringe]
      description: For watering from a distance.
    zone: public
    at: in the conservatory
    doing: watering the plants
    noise: a flowerpot smashing
    trace:
      name: orange pollen
      worn: orange pollen on the shoulders
      source: The flowers lean over and put orange pollen on you.

  - name: Trophy Room
    description: >-
      Everything that ever lived near $site is here, looking surprised. A stuffed wolf has the place of honour, and a
      wedding ring on one paw.
    details:
      ring, paw: It would not come off.
    sound: Sawdust, trickling.
    smell: Camphor.
    traits: [glass eyes, kittens at a funeral, horns]
    spot:
      name: stuffed wolf
      aliases: [wolf]
      where: in the jaws of the stuffed wolf
      description: The throat goes back a long way.
    curio:
      name: glass eye
      aliases: [eye]
      description: Blue, which suits none of them.
    zone: public
    at: in the trophy room
    doing: looking at the stuffed animals
    noise: antlers falling off a wall
    trace:
      name: grey fur
      worn: a quantity of grey fur on the legs
      source: The wolf is moulting, and grey fur gets on everyone.

  - name: Drawing Room
    description: >-
      The furniture is under dust sheets, and so, after dinner, are some of the family. An ottoman has been left bare
      for company.
    details:
      furniture, sheets, dust sheets: It is best to cough before sitting.
      company: It is not pressed to stay.
    sound: A chandelier, tinkling in its bag.
    smell: Dead roses.
    traits: [white shapes, drawn blinds, a fire of one coal]
    spot:
      name: ottoman
      where: inside the ottoman
      description: It opens like a trunk, and is about as long as an aunt.
    curio:
      name: hair picture
      aliases: [picture]
      description: A weeping willow, worked in Grandmamma.
    zone: public
    at: in the drawing room
    doing: sitting quietly under a sheet
    noise: a dust sheet being shaken
    trace:
      name: white lint
      worn: white lint from neck to knee
      source: The sheets leave white lint on all who brush by.

  - name: Museum
    description: >-
      The shelves are lined with jars, and the jars with things that nearly lived. A mummy case leans in the corner like
      a bored footman.
    details:
      shelves, jars: One label says only WHY.
      footman: The resemblance is in the eyes.
    sound: Something turning over in spirits.
    smell: Alcohol and cloves.
    traits: [copperplate labels, two of some things, "a merman, sewn"]
    spot:
      name: mummy case
      aliases: [case]
      where: inside the mummy case
      description: The tenant has shrunk, leaving room at the feet.
    curio:
      name: bezoar
      description: A sovereign remedy, except for the goat.
    zone: public
    at: in the museum
    doing: examining the specimens
    noise: glass jars chinking
    trace:
      name: gummed label
      worn: a gummed label stuck to one elbow
      source: There is always a gummed label coming off something and on to someone.

  - name: Clock Room
    aliases: [clocks]
    description: >-
      Each clock was stopped at a death, and another bought. Only the longcase is still going, and it keeps glancing at
      the hour.
    details:
      clock, clocks, hour: Four in the morning is well represented.
      handle: Each is tied with a label, saying who.
    sound: One tick, among many silences.
    smell: Fine oil.
    traits: [white faces, black bows, a bracket ready]
    spot:
      name: longcase
      where: inside the longcase
      description: There is a door in front of the pendulum.
    curio:
      name: winder
      description: Thirty others hang idle.
    zone: public
    at: in the clock room
    doing: setting my watch
    noise: a clock striking wrong
    trace:
      name: clock oil
      worn: a spot of clock oil on the thumb
      source: Clock oil has crept over every handle.

  - name: Great Staircase
    aliases: [staircase]
    description: >-
      It was designed for falling down, and has had some notable successes. The newel post is carved as a monk with his
      finger to his lips.
    details:
      monk, finger, lips: He saw all of them.
      banister: Mended in three places, with three different woods.
    sound: A tread creaking, and then the next.
    smell: Beeswax.
    traits: [a long curve, a mended banister, a stain that comes back]
    spot:
      name: newel post
      aliases: [newel, post]
      where: inside the newel post
      description: The monk's head unscrews.
    curio:
      name: stair rod
      aliases: [rod]
      description: Loose, as it was at the inquest.
    zone: public
    at: on the great staircase
    doing: sitting on the stairs
    noise: someone missing a step
    trace:
      name: beeswax polish
      worn: a shine of beeswax polish on one hip
      source: The banister is thick with beeswax polish, which rubs off.

  - name: Billiard Room
    aliases: [billiards]
    description: >-
      A game was left unfinished here when the players stepped outside with pistols. The billiard table awaits the
      winner, who is also dead.
    details:
      game, players, pistols, winner: The score stands at ninety-nine all.
    sound: A click, when your back is turned.
    smell: Old cigars.
    traits: [a low green light, warped cues, two glasses]
    spot:
      name: billiard table
      aliases: [table]
      where: in a pocket of the billiard table
      description: The pockets sag unequally.
    curio:
      name: red ball
      aliases: [ball]
      description: It rolls uphill, towards the door.
    zone: public
    at: in the billiard room
    doing: knocking the balls about
    noise: billiard balls colliding
    trace:
      name: blue chalk
      worn: blue chalk between finger and thumb
      source: Blue chalk is on every ledge, and soon on you.

  - name: Pump Room
    aliases: [spring]
    description: >-
      A spring rises here that tastes of nails, and is therefore good for you. It falls from a lion's mask into a marble
      basin.
    details:
      spring, nails: Analysed once, by a man who then moved away.
      mask, lion: It looks as if it had tried some.
    sound: Gargling, in the pipe.
    smell: Bad eggs.
    traits: [chained cups, abandoned crutches, no testimonials]
    spot:
      name: marble basin
      aliases: [basin]
      where: behind the marble basin
      description: It stands a hand's breadth from the wall.
    curio:
      name: spouted beaker
      aliases: [beaker]
      description: For getting it past the teeth.
    zone: public
    floor: lower
    at: in the pump room
    doing: taking the waters
    noise: a pump handle squealing
    trace:
      name: rusty splashes
      worn: a line of rusty splashes down the front
      source: The lion spits, and leaves rusty splashes on all comers.

  - name: State Bedroom
    description: >-
      A king slept here, and was never the same. The four-poster has plumes at the corners, and a canopy that is lower
      some nights than others.
    details:
      canopy, plumes, corners: There is a thread cut in each post, like a press.
      king: He left before breakfast.
      bolster: It has been clutched.
    sound: A slow screw, turning.
    smell: Lavender and fright.
    traits: [tapestry huntsmen, three steps to bed, a cut bell rope]
    spot:
      name: four-poster
      aliases: [bed]
      where: under the four-poster
      description: The valance stirs. Somebody has to look.
    curio:
      name: nightcap
      description: It has gone white.
    zone: private
    floor: upper
    at: in the state bedroom
    doing: lying down
    noise: bed ropes creaking
    trace:
      name: goose feathers
      worn: a few goose feathers at the nape
      source: The bolster leaks goose feathers on to anyone near.

  - name: Nursery
    description: >-
      There has been no child here for thirty years, and the toys are wearing out. A doll's house shows $site exactly,
      with a small figure where you are.
    details:
      toys, child: The rocking horse is warm.
      figure: It has your hat.
    sound: Rockers, slowing.
    smell: Bread and milk.
    traits: [barred windows, heights pencilled on the wall, one new mark]
    spot:
      name: doll's house
      aliases: [dollhouse]
      where: inside the doll's house
      description: The whole front swings open.
    curio:
      name: wax doll
      aliases: [doll]
      description: Her eyes close when she is lied to.
    zone: private
    floor: upper
    at: in the nursery
    doing: looking at the old toys
    noise: a rocking horse going
    trace:
      name: doll sawdust
      worn: doll sawdust in the lap
      source: Doll sawdust spills from whatever you touch.

  - name: Locked Wing Landing
    aliases: [landing]
    description: >-
      Beyond here the house has been bricked off, and nobody is kept there. A dinner tray is left for nobody three times
      a day.
    details:
      house, bricks: One brick slides.
    sound: Nobody, walking up and down.
    smell: Singed cloth.
    traits: [a worn mat, a stout chair, a change of subject]
    spot:
      name: dinner tray
      aliases: [tray]
      where: under the cover on the dinner tray
      description: The cover is on crooked.
    curio:
      name: horn spoon
      aliases: [spoon]
      description: Nobody is not allowed a knife.
    zone: private
    floor: upper
    at: on the landing by the locked wing
    doing: taking up a tray
    noise: a brick being slid out
    trace:
      name: brick dust
      worn: red brick dust on the knuckles
      source: The new wall leaves brick dust on anyone who listens at it.

  - name: Study
    description: This is where $master sends for people. The bureau has forty pigeonholes, and something on everyone.
    details:
      pigeonholes: Alphabetical, by weakness.
    sound: Coals, shifting their ground.
    smell: Hot wax.
    traits: [one comfortable chair, a skull for pens, a worn place to stand]
    spot:
      name: bureau
      where: in the bureau
      description: One drawer is shorter than its neighbours.
    curio:
      name: paperweight
      description: A scorpion in glass, given by a friend.
    zone: private
    at: in the study
    doing: sealing a letter
    noise: a seal being thumped down
    trace:
      name: black sealing wax
      worn: a drip of black sealing wax on the cuff
      source: Black sealing wax is spattered about, and never quite sets.

  - name: Laboratory
    description: >-
      A copper rod comes down from the roof to a slab with straps. The fume cupboard is full of what did not work.
    details:
      rod, roof: It has been struck eleven times, with encouraging results in a frog.
      slab, straps: One has been mended.
      surface: Scorched, ringed and in one place bitten.
    sound: A fizz, looking for earth.
    smell: Thunder.
    traits: [coils, frogs in rows, hair rising]
    spot:
      name: fume cupboard
      aliases: [cupboard]
      where: in the fume cupboard
      description: The sash goes up, if you hold your breath.
    curio:
      name: frog's leg
      aliases: [leg]
      description: It kicks before rain.
    zone: private
    floor: upper
    at: in the laboratory
    doing: trying an experiment
    noise: the crack of an electric spark
    trace:
      name: blue vitriol
      worn: a crust of blue vitriol on the sleeve
      source: Blue vitriol furs every surface that one might lean on.

  - name: Bridal Chamber
    description: >-
      It was got ready for a wedding that was put off for an hour, in 1809. The trousseau trunk is still corded.
    details:
      wedding: No new time has been announced.
      lintel: A paper bag is tacked there, by a bridesmaid now in her grave.
    sound: Mice, in the satin.
    smell: Orange blossom, very faint.
    traits: [yellowed lace, two pillows, a window facing the road]
    spot:
      name: trousseau trunk
      aliases: [trunk]
      where: in the trousseau trunk
      description: The cords have rotted through.
    curio:
      name: satin slipper
      aliases: [slipper]
      description: The sole is clean.
    zone: private
    floor: upper
    at: in the bridal chamber
    doing: trying on the old lace
    noise: old satin ripping
    trace:
      name: stale rice
      worn: some grains of stale rice in the hair
      source: Stale rice, rigged above the lintel, still falls on whoever enters.

  - name: Sickroom
    description: >-
      Straw has been laid outside and hope within. A medicine chest holds all that was tried on the last occupant, and
      any one would have done it.
    details:
      straw: It quietens the wheels of the heirs.
      occupant: Much better, right up to the end.
      furniture: All of it is on castors, for clearing quickly.
    sound: A kettle, breathing for someone.
    smell: Mustard and vinegar.
    traits: [a screen, a night light, a chair drawn close]
    spot:
      name: medicine chest
      aliases: [chest]
      where: in the medicine chest
      description: It has a second tier, for when the first has failed.
    curio:
      name: leech jar
      aliases: [jar]
      description: They are all at the top, which means a storm.
    zone: private
    floor: upper
    at: in the sickroom
    doing: looking for a sleeping draught
    noise: medicine bottles being uncorked
    trace:
      name: mustard plaster
      worn: a yellow smear of mustard plaster on the hand
      source: Mustard plaster has got on the furniture, and transfers.

  - name: Observatory
    description: >-
      The telescope was bought for the stars, and has sunk by degrees to the churchyard. A chart drawer holds the
      findings.
    details:
      telescope, stars: It is focused on one grave.
      churchyard, findings: Movement is recorded in red.
      eyepiece: Still warm.
    sound: The dome, grinding.
    smell: Cold brass.
    traits: [a slot of night, moons marked on a calendar, one mitten]
    spot:
      name: chart drawer
      aliases: [drawer]
      where: in the chart drawer
      description: Wide, shallow and stiff.
    curio:
      name: pocket orrery
      aliases: [orrery]
      description: It has one planet too many.
    zone: private
    floor: upper
    at: in the observatory
    doing: looking through the telescope
    noise: the dome being cranked round
    trace:
      name: ring of lampblack
      worn: a ring of lampblack round one eye
      source: The eyepiece leaves a ring of lampblack on all who use it.

  - name: Dressing Room
    description: >-
      Every mirror has been turned to the wall, and there are nine. A wig stand has been given a face, and has made the
      most of it.
    details:
      mirror, mirrors, wall: Something taps on one, from the silvered side.
      face: It was smiling less just now.
    sound: Silk, sliding off a hanger.
    smell: Violets.
    traits: [pots without labels, stays standing alone, spare teeth]
    spot:
      name: wig stand
      aliases: [stand]
      where: under the wig stand
      description: The head is hollow.
    curio:
      name: hare's foot
      aliases: [foot]
      description: For rouge. It brought the hare no colour.
    zone: private
    floor: upper
    at: in the dressing room
    doing: powdering my face
    noise: a wardrobe door squeaking
    trace:
      name: violet powder
      worn: violet powder behind the ears
      source: The air is thick with violet powder, which settles.

  - name: Oratory
    description: >-
      It is a cupboard for being sorry in. The prayer desk has two hollows, worn by someone who had done something
      considerable.
    details:
      hollows, cupboard: They fit everybody.
      dish: It is refilled from the kitchen, there being more call for it than palms can meet.
    sound: Your own pulse.
    smell: Tallow.
    traits: [a skull, a knotted cord, no cushion]
    spot:
      name: prayer desk
      aliases: [desk]
      where: under the prayer desk
      description: The kneeler lifts.
    curio:
      name: hair shirt
      aliases: [shirt]
      description: It has been lined with flannel.
    zone: private
    at: in the oratory
    doing: examining my conscience
    noise: beads being told very fast
    trace:
      name: penitential ash
      worn: a thumbprint of penitential ash on the brow
      source: A dish of penitential ash is placed where it cannot be avoided.

  - name: Magnetic Room
    description: >-
      Iron rods stick out of a great oak vat, for patients to hold until they feel something. A fainting couch is
      provided for when they do.
    details:
      rods, vat: It contains bottles, water and confidence.
      patients: Their grip has polished the ends.
      button: Several have been pulled clean off, and cling to the staves.
    sound: A hum, just behind the eyes.
    smell: Smelling salts.
    traits: [violet hangings, painted stars, lost minutes]
    spot:
      name: fainting couch
      aliases: [couch]
      where: down the back of the fainting couch
      description: A good deal slips out of people here.
    curio:
      name: lodestone
      description: It points at whoever has money.
    zone: private
    at: in the magnetic room
    doing: holding the magnetic rods
    noise: iron rods jangling
    trace:
      name: iron filings
      worn: iron filings bristling on the buttons
      source: Iron filings leap from the vat to any button.

  - name: Dark Room
    description: >-
      The dead are photographed at $site, since they keep still. Their plates dry in a rack, and in each the living are
      the blurred ones.
    details:
      plates: In one, everybody is sharp.
    sound: A drip into a dish.
    smell: Ether.
    traits: [yellow glass, a neck clamp, eyes painted on lids]
    spot:
      name: plate rack
      aliases: [rack]
      where: behind the plate rack
      description: There is a gap between it and the wall.
    curio:
      name: lens cap
      aliases: [cap]
      description: Velvet inside, like all the best lids.
    zone: private
    at: in the dark room
    doing: developing a photograph
    noise: a glass plate cracking
    trace:
      name: silver stains
      worn: a set of black silver stains on the nails
      source: Nobody leaves without silver stains.

  - name: Kitchen
    description: >-
      The range would roast an ox, and is making gruel. A salt box hangs beside it, and gets through a great deal, on
      the windowsills.
    details:
      range, gruel, ox: It has been simmering since the old king.
      windowsills: Each has its white line.
      pot: It has never been emptied, only added to.
    sound: A spit, turning empty.
    smell: Onions.
    traits: [black hooks, a scrubbed block, everyone facing the door]
    spot:
      name: salt box
      aliases: [box]
      where: in the salt box
      description: Elbow deep.
    curio:
      name: jelly mould
      aliases: [mould]
      description: In the shape of a mausoleum.
    zone: service
    at: in the kitchen
    doing: warming some gruel
    noise: a saucepan being scraped
    trace:
      name: oatmeal
      worn: a splash of oatmeal on the front
      source: The pot spits oatmeal at anyone within range.

  - name: Laundry
    description: >-
      Sheets hang in rows, and one at the end has feet. The copper is kept boiling for stains that are not discussed.
    details:
      sheets, rows, feet: When you look again they are all just sheets.
    sound: Wet linen, slapping.
    smell: Lye.
    traits: [steam, a mangle, nightgowns with their arms up]
    spot:
      name: copper
      where: behind the copper
      description: There is a warm gap in the brickwork.
    curio:
      name: clothes peg
      aliases: [peg]
      description: Someone has drawn a scream on it.
    zone: service
    at: in the laundry
    doing: rinsing out a collar
    noise: a mangle being turned
    trace:
      name: washing blue
      worn: washing blue up one wrist
      source: Washing blue drips from the lines on to everybody.

  - name: Wine Cellar
    aliases: [cellar]
    description: >-
      The bins run back into the dark, and the last has been walled up rather hastily. A great cask lies on its side.
    details:
      bins: The walled one is labelled NOT READY.
      vault: Low, and sweating like a witness.
    sound: A faint jingle, from the masonry.
    smell: Corks and nitre.
    traits: [chalked years, a trowel, a red that nobody ordered]
    spot:
      name: great cask
      aliases: [cask]
      where: inside the great cask
      description: The head has a little door in it.
    curio:
      name: corkscrew
      description: It has drawn something with a root.
    zone: service
    floor: lower
    at: in the wine cellar
    doing: choosing a bottle
    noise: a cork being drawn
    trace:
      name: white nitre
      worn: white nitre across the shoulders
      source: The vault is furred with white nitre, which rubs off.

  - name: Ice Well
    description: >-
      Ice is kept here, and so is anyone who dies when the road is bad. A zinc shelf is reserved for them, above the
      butter.
    details:
      ice, butter: Both have taken a slight impression.
      road: It is bad until May.
    sound: A creak, deep in the stack.
    smell: Wet chaff.
    traits: [blue gloom, tongs, breath that is not all yours]
    spot:
      name: zinc shelf
      aliases: [shelf]
      where: at the back of the zinc shelf
      description: Six feet long, and dark at the head.
    curio:
      name: sorbet glass
      aliases: [sorbet]
      description: Left by somebody with strong nerves.
    zone: service
    floor: lower
    at: in the ice well
    doing: chipping some ice
    noise: ice being chipped
    trace:
      name: wet chaff
      worn: wet chaff round the ankles
      source: The ice is packed in wet chaff, ankle deep.

  - name: Still Room
    description: >-
      Here things are bottled that would otherwise have been allowed to die. A pickle crock stands under ropes of
      garlic, far more than the cooking needs.
    details:
      ropes, garlic, cooking: Some has been made up into collars.
    sound: Something fermenting.
    smell: Garlic, like a blow.
    traits: [dated jars, hanging herbs, a cordial for shocks]
    spot:
      name: pickle crock
      aliases: [crock]
      where: in the pickle crock
      description: The brine is too cloudy to see through.
    curio:
      name: nutmeg grater
      aliases: [grater]
      description: Shaped like a coffin, as they all are.
    zone: service
    at: in the still room
    doing: helping myself to cordial
    noise: a pestle thumping
    trace:
      name: garlic skin
      worn: a flake of garlic skin on the shoulder
      source: Garlic skin drifts down on every head.

  - name: Bell Passage
    aliases: [passage]
    description: >-
      Forty bells hang on springs, each with the name of a room. Under them is a boot rack, where the servants sit and
      ignore the one marked VAULT.
    details:
      bells, springs, name, room, vault: Its wire was cut years ago.
      servants: They have worn a place bare.
    sound: One bell, trembling.
    smell: Blacking.
    traits: [stone flags, a list of fines, cold cocoa]
    spot:
      name: boot rack
      aliases: [rack]
      where: in the boot rack
      description: Any of the boots might hold more than a tree.
    curio:
      name: shoehorn
      description: Cut from a ram that was thought to be the devil.
    zone: service
    at: in the bell passage
    doing: seeing which bell had rung
    noise: a row of boots going over
    trace:
      name: boot blacking
      worn: boot blacking on one ankle
      source: Boot blacking is trodden all about, and spreads.

  - name: Lumber Attic
    aliases: [attic]
    description: Whatever the house cannot look at is carried up here. A cradle stands in front, where it can be got at.
    details:
      house: You can feel it below, not looking.
      roost: Some hundreds, and one much larger, who is wearing studs.
    sound: Leathery shufflings, overhead.
    smell: Bats.
    traits: [rafters, a dressmaker's dummy, a path through the dust]
    spot:
      name: cradle
      where: under the blanket in the cradle
      description: The blanket is tucked round something.
    curio:
      name: magic lantern slide
      aliases: [slide]
      description: A skeleton, who raises his hat.
    zone: service
    floor: upper
    at: in the attic
    doing: hunting through the lumber
    noise: something heavy being dragged overhead
    trace:
      name: bat droppings
      worn: a peppering of bat droppings on the head
      source: The roost lets fall bat droppings without favour.

  - name: Candle Store
    description: >-
      The house burns two hundred a night, and they all go out at the same moment. The ends are saved in a tin bin.
    details:
      house: It has never been got properly light.
      ends: Each has burned into a little shroud.
    sound: A mouse, dining.
    smell: Sheep.
    traits: [dips hung by the wick, snuffers, a slippery floor]
    spot:
      name: tin bin
      aliases: [bin]
      where: in the tin bin
      description: You could sink an arm in it.
    curio:
      name: snuffer
      description: A brass nun, who comes down over the flame.
    zone: service
    at: in the candle store
    doing: fetching a fresh candle
    noise: lucifers being struck, one after another
    trace:
      name: tallow drips
      worn: a run of tallow drips down one sleeve
      source: The new dips hang overhead, and tallow drips from them.

  - name: Furnace Room
    aliases: [furnace]
    description: >-
      The furnace is fed day and night, and where the heat goes has never been discovered. What will not burn is raked
      into the ash pit.
    details:
      furnace, heat: The door is wider than coal requires.
    sound: A long indrawn breath.
    smell: Hot iron.
    traits: [red light, knocking pipes, buttons in the clinker]
    spot:
      name: ash pit
      aliases: [pit]
      where: in the ash pit
      description: Cool enough at the edges to sift.
    curio:
      name: melted buckle
      aliases: [buckle]
      description: Not a kind worn here.
    zone: service
    floor: lower
    at: in the furnace room
    doing: getting warm at the furnace
    noise: coal being shovelled
    trace:
      name: coal dust
      worn: coal dust in the creases of the neck
      source: Coal dust hangs in the air, and gets into every crease.

  - name: Old Dungeon
    aliases: [dungeon]
    description: It is used for apples now. They lie along the rack, not touching, and the iron maiden holds the jam.
    details:
      apples, rack: They keep wonderfully. Things always did here.
      jam: Damson, on the spikes.
      pot: It gave way under questioning.
    sound: A chain, easing itself.
    smell: Pippins.
    traits: [tallies on the wall, ring bolts, neat labels]
    spot:
      name: iron maiden
      aliases: [maiden]
      where: inside the iron maiden
      description: She opens quite easily, from this side.
    curio:
      name: thumbscrew
      description: Good for walnuts.
    zone: service
    floor: lower
    at: in the old dungeon
    doing: fetching an apple
    noise: an iron lid booming shut
    trace:
      name: damson jam
      worn: damson jam on one cuff
      source: A pot has burst, and damson jam is where you least expect it.

  - name: Mourning Store
    description: >-
      Black is kept here by the mile, in six depths of grief. A cutting table has tomorrow's laid out on it, just in
      case.
    details:
      black, grief: They run from Inconsolable to Second Cousin.
    sound: Scissors, settling.
    smell: Dye.
    traits: [bolts to the ceiling, armbands by size, a tiny pair of gloves]
    spot:
      name: cutting table
      aliases: [table]
      where: in the drawer of the cutting table
      description: The drawer is jammed with remnants.
    curio:
      name: pincushion
      description: The pins spell SOON.
    zone: service
    at: in the mourning store
    doing: mending a hem
    noise: a length of cloth being torn
    trace:
      name: crape snippets
      worn: crape snippets clinging to the back
      source: Crape snippets attach themselves to all who enter.

  - name: Cistern
    description: >-
      The house drinks from this, and prefers not to look. A dipping bucket hangs over water that is said to have no
      bottom and a good flavour.
    details:
      water, bottom, flavour: It has had more body since the under-gardener left.
      house: Its pipes go up like roots.
      rim: Worn into scallops by ropes, or fingers.
    sound: A drip, and a long while later its echo.
    smell: Wet slate.
    traits: [brick arches, blind shrimps, a ripple going the wrong way]
    spot:
      name: dipping bucket
      aliases: [bucket]
      where: in the dipping bucket
      description: It hangs heavier than an empty one should.
    curio:
      name: tin dipper
      aliases: [dipper]
      description: On a chain, which has been bitten through.
    zone: service
    floor: lower
    at: at the cistern
    doing: drawing some water
    noise: a bucket going down on its chain
    trace:
      name: green slime
      worn: a stripe of green slime across the waist
      source: The rim leaves green slime on whoever leans over.
