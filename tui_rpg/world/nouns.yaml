# What a noun usually stands for. Each key is a size, and then any of a weight, a material and qualities.
# Besides the qualities that an author may state, there are:
#   high: overhead          far: beyond any reach     deep: what is thrown in is lost   ground: it is walked on
#   wet: gives water        pen: it leaves a mark     smear: it can be smeared          clothes: anyone has them on
#   lever: it pries         spade: it digs            rings: it sounds when struck      instrument: it is played
#   arms: a weapon or a wonder, which a mere mention doesn't put to hand              body: a part of anyone
#   seat: it bears a person and is low                wheels: it rolls                  under: there is room beneath
#   opens: it can be looked into      folk: people who are only mentioned               creature: it is alive
nouns:
  tiny metal: key coin penny pence shilling ring medal badge button token buckle brooch locket bead bullet cartridge
    thimble wristwatch earring amulet pendant nut washer magnet clip spoon teaspoon compass chip fuse cog gear disc tally
  tiny metal sharp: pin needle nail hairpin tack screw razor scalpel hook fishhook corkscrew lockpick paperclip
  tiny metal opens: watch snuffbox
  medium fixed: antler tusk
  small metal fixed opens: tap faucet stopcock
  tiny metal instrument: whistle harmonica
  tiny metal flame: lighter tinderbox flint
  tiny wood flame: match matchbox
  tiny wood: cork peg toothpick splinter die dice acorn chessman piece pawn comb pipe wedge
    matchstick bobbin domino stopper bung
  tiny wood sharp: dart skewer
  tiny wood pen: pencil charcoal crayon
  tiny pen: pen quill marker chalk lipstick biro
  tiny stone: pebble gravel gem jewel diamond ruby crystal marble shell pearl
  tiny glass sharp: shard
  tiny glass: lens monocle spectacles glasses bulb vial phial eyeglass magnifier
  tiny paper: card ticket note stamp receipt label tag slip wrapper cigarette cigar banknote coupon cutting pass
    sticker postcard coaster beermat
  tiny plant: leaf leaves flower petal twig seed herb feather rose daisy moss weed nettle clover
  tiny cloth: rosette patch mitten bobble tassel wool
  tiny food: berry blackberry crumb sweet biscuit egg grape toffee pill
  small paper: letter paper page map scroll parchment photograph photo envelope newspaper leaflet pamphlet document
    certificate charter poster notice calendar roster chart catalogue menu telegram form list deed will accounts
    book ledger diary journal notebook tome manual file folder logbook bible magazine napkin timetable recipe
    order warrant permit blotter bill invoice manifest report drawing sketch programme minutes register cardboard
  small metal: tin can tool pliers tongs padlock lock handle knob latch bolt hinge horseshoe trophy crown clock
    radio phone telephone camera battery gauge dial valve switch plaque plate handcuffs keyhole tap faucet meter
    binoculars telescope spyglass gadget device scanner tablet remote keypad weight stapler torch flashlight
    cutlery barometer thermometer scales eyepiece nozzle knocker candlestick sieve funnel
  small metal lever: hammer mallet wrench spanner screwdriver chisel jemmy
  small metal sharp lever: knife dagger blade penknife hatchet cleaver scissors shears sickle saw fork cutter
  small metal sharp spade: trowel
  small metal hollow rings: pan pot kettle saucepan helmet tankard flask canteen goblet samovar tray
    canister dustpan ladle
  small glass flame: lantern lamp
  small metal flame: burner blowtorch
  small metal instrument: trumpet horn bugle flute cymbal tambourine
  small metal long flexible: chain wire cable necklace
  small metal arms: gun pistol revolver blaster grenade bomb dynamite explosive laser lightsaber flamethrower
    smartphone jetpack bazooka launcher missile rocket chainsaw taser drone detonator
  small arms: wand wing spell fireball portal superpower lightning laserbeam acid poison potion
  small flame flammable: candle taper
  small wood instrument: lute fiddle violin guitar banjo drum lyre accordion ukulele mandolin recorder
  small wood hollow: casket basket case
  small wood hollow opens: box drawer birdcage
  small wood: brush toy doll model chessboard puppet figurine carving frame clipboard ruler block shoehorn mask
  small plastic fixed: tyre tire hubcap bumper
  small stone: stone rock brick cobblestone slate tile coal idol bone skull whetstone paperweight ice
  small glass hollow: bottle jar glass decanter tumbler hourglass
  small glass: mirror globe orb
  small pottery hollow: cup mug bowl jug vase dish teapot pitcher urn saucer flowerpot crock ashtray inkwell
  small cloth: rag cloth towel bandage cushion pillow flag bonnet veil wig sponge dishcloth doily knitting duster sampler pennant
  small cloth hollow: bag sack pouch purse satchel backpack knapsack rucksack pack
  small leather: wallet harness saddle strap holster briefcase suitcase ball bellows
  small cloth clothes: shirt sleeve collar hood hat cap scarf coat jacket cloak trousers clothes clothing cuff hem
    pocket buttonhole lapel skirt dress tunic waistcoat shawl neckerchief sock glove handkerchief hanky
    overalls cardigan jumper sweater vest breeches stocking tails coattail brim braces tie
  small leather clothes: boot shoe sole
  small leather long clothes: belt shoelace bootlace lace
  small rope long: rope string cord twine thread line ribbon tape leash bandanna lasso yarn hose whip
  small food: bread loaf bun pie cake cheese apple pear fruit meat sausage fish ham mushroom toadstool potato
    sandwich carrot onion turnip cabbage food pastry tart orange banana tomato dinner supper lunch breakfast meal crust lettuce bean
  small food smear: flour pepper salt sugar butter jam honey grease lard dough spice gravy mustard cream treacle birdseed grain corn rice
  small earth smear: dirt dust mud grit grime soot ash sand clay soil muck earth powder snow slime cobweb silt
    sawdust glitter spoil rust fluff lint dung manure compost scum
  small liquid smear: ink paint oil tar wax glue blood spit saliva polish dye soap whitewash
  small liquid wet: water tea coffee beer ale wine rum milk soup whisky brandy cider juice drink tot pint seawater dew rainwater sherry gin port
    lemonade cocoa nectar vinegar
  small plant: driftwood firewood grass straw hay reed fern bracken kindling nest wreath bouquet seaweed
  medium cloth: blanket shroud sheet tarp tarpaulin groundsheet rug carpet mat tablecloth quilt robe gown apron uniform
    oilskin overcoat cape costume washing laundry sail banner canvas mattress disguise
  medium cloth fixed: curtain drape tapestry bunting blind
  medium cloth long opens: umbrella parasol
  medium cloth long seat: net netting rigging
  medium wood long lever: stick staff pole cane cudgel club bat broom mop oar paddle plank board branch rod crutch
    baton truncheon rake stake withy
  medium light metal long lever: crowbar bar poker prybar girder
  medium light metal long sharp lever: sword axe spear pike pitchfork scythe machete sabre cutlass halberd boathook
  medium light metal long lever spade: shovel spade pickaxe hoe mattock
  medium light metal long arms: rifle musket shotgun crossbow bow
  medium wood seat: stool chair footstool log stump
  medium heavy wood hollow seat: crate chest trunk barrel keg cask tub coffer hamper
  medium heavy wood: lectern easel stand dummy mannequin scarecrow gramophone rack cradle
  medium heavy wood hollow: hive beehive
  medium wood fixed: sign signpost noticeboard shelf shelves sill windowsill shutter painting portrait picture
    panel mantelpiece banister lid floorboard blackboard
  medium light metal hollow rings: bin dustbin wastebasket churn cauldron tank
  medium light metal hollow opens: cage
  medium light metal hollow rings seat: bucket pail
  medium light metal wheels: bicycle bike wheelbarrow barrow trolley pram wheel
  medium metal: anchor anvil armour shield typewriter extinguisher computer monitor television robot cylinder
  medium metal fixed: pump grating grate grille lever railing rail rung vent drain radiator console terminal hatch
    floodlight searchlight spout manhole winch hydrant porthole outfall sluice panel
  medium metal fixed rings: bell gong
  medium metal fixed flame opens: stove oven
  medium metal fixed flame: brazier furnace forge fireplace hearth fire campfire bonfire range
  medium glass fixed: pane windowpane windscreen screen showcase
  medium glass fixed opens: window
  medium stone fixed: flagstone milestone gravestone headstone tombstone doorstep pedestal plinth sundial ledge step kerb parapet
  medium stone fixed hollow wet: basin sink trough font bath
  medium plant fixed: bush shrub plant vine ivy bramble thicket root crop
  large wood seat under: table desk bench trestle workbench bed pew settle bunk
  large cloth seat: armchair sofa couch
  large wood seat under wheels: cart wagon handcart carriage stall
  large wood hollow: bookcase bookshelf coffin locker
  large wood hollow opens: wardrobe cupboard cabinet dresser bureau sideboard escritoire
  large wood long: ladder stepladder beam
  large wood hollow seat: boat ferry dinghy canoe raft rowboat
  large immense wood instrument opens: piano organ harp harpsichord
  large wood fixed: door gate trapdoor fence post stocks pillory counter gallows partition stile booth trellis
  large metal fixed: safe vault machine engine compressor generator boiler portcullis lamppost drainpipe airlock
    bulkhead cannon turbine reactor
  large immense metal hollow under wheels: car van truck lorry bus tractor motorcar helicopter aeroplane plane
  large metal hollow: skip hopper
  large cloth fixed: tent pavilion marquee
  large immense stone: boulder statue sarcophagus slab
  large stone fixed: pillar column altar memorial monument arch archway tomb stair staircase ramp crack rubble
  large stone fixed hollow wet: fountain
  large stone fixed hollow deep: well shaft pit chasm
  large earth fixed hollow: hole burrow tunnel ditch gully grave trench gap
  large plant fixed: hedge tree oak alder willow pine elm birch sapling haystack
  large liquid fixed wet: puddle pool spring brook channel
  large metal fixed high: gutter chandelier aerial antenna weathervane
  large wood fixed high: rafter loft balcony awning mast flagpole eaves
  large glass fixed high: skylight
  huge stone fixed high: ceiling roof chimney
  huge stone fixed: wall cliff tower bridge building house hall castle church cottage quay pier cave concrete dam
    causeway lighthouse temple inn shop bakery town city village
  huge wood fixed: shed hut cabin barn shack ship hulk shelter mill jetty deck stern
  huge stone fixed ground: floor cobble pavement road street square lane courtyard platform weighbridge
  huge earth fixed ground: ground path track turf lawn field garden yard bank hillside beach meadow flats
  huge liquid fixed wet deep: river sea lake ocean stream canal pond harbour moat tide
  huge fixed far: sky sun moon star cloud horizon mountain hill rooftop planet world wind rain fog mist air
    drizzle sunlight daylight moonlight rainbow weather space shadow darkness
  small flesh creature: snail slug worm beetle spider moth fly bee ant bird canary parrot pigeon gull sparrow crow hen
    chicken duck goose mouse rat frog crab cat
  large flesh creature: horse pony donkey mule cow ox pig sheep goat ewe ram lamb flock herd
  large flesh folk: crowd queue people folk passenger customer mourner drinker regular pianist neighbour fisherman
    villager bystander onlooker worker docker shopper traveller servant waiter local
  small flesh body: hand finger fist arm foot feet leg knee shoulder head neck face eye ear nose mouth lip teeth tooth
    tongue back body waist wrist hip palm thumb hair throat knuckle elbow heel toe cheek chin forehead brow eyebrow
    beard fingernail thumbnail fingertip belly stomach tummy ankle skin temple lung nostril armpit forearm shin thigh
    jaw lap rib spine scalp eyelid moustache breath pulse
materials:
  wood: wood wooden oak oaken pine timber wicker bamboo
  metal: metal iron steel brass copper bronze tin silver gold golden pewter lead rusty
  stone: stone marble granite brick concrete slate
  glass: glass crystal
  pottery: china porcelain clay earthenware ceramic
  plastic: plastic rubber
  cloth: cloth silk wool woollen cotton linen velvet canvas
  leather: leather
  paper: paper cardboard
# What a noun is taken to be like if only its class is known.
sorts: {food: food, plant: plant, substance: dirt, clothes: shirt, body: hand, creature: snail}
# What a made thing is taken to be like, by the nearest of its kinds that is here.
made:
  spoon: tableware cutlery utensil fastener jewellery
  gadget: instrument device implement tool mechanism
  dish: vessel crockery container receptacle
  cloth: fabric textile linen
  toy: plaything ornament decoration adornment handle knob
  desk: table furniture
  chair: seat
  machine: machinery apparatus
  cart: vehicle
  house: building structure shelter
# Nobody is supposed to have these lying about, though they are small and plain.
prizes: key coin ring gem jewel diamond ruby pearl crystal medal amulet locket pendant necklace crown trophy gold money
  wallet purse phone telephone radio camera watch compass lockpick torch flashlight binoculars telescope spyglass magnet
  handcuffs bullet cartridge battery fuse gadget device scanner tablet remote computer robot pill wig disguise uniform
  costume mask badge shield armour helmet idol orb skull pliers tool
# Nothing that people make or cook is supposed to be lying about in a place with one of these in its name.
wilds: wood forest glade meadow field moor marsh flats cave cavern tunnel hill hillside shore beach desert waste path
# What these are when they are part of a place.
fixtures: {bar: counter, bars: grille, board: noticeboard}
# The parts that a thing is taken to have, though nobody mentions them.
parts:
  car van truck lorry bus motorcar: tyre tire wheel door window windscreen bonnet bumper hubcap mirror horn seat aerial
    handbrake dashboard boot bodywork headlight headlamp wiper exhaust engine
  boat ship ferry dinghy barge: hull mooring rope line seat side bow stern
  quay jetty pier landing dock harbour: mooring rope line bollard plank board edge
  cart wagon handcart carriage barrow wheelbarrow trolley bicycle: wheel handle shaft
  table desk bench trestle chair stool bed armchair: leg
  house cottage hut shed cabin shop inn hall bakery shelter office room: door window wall
  noticeboard: notice paper poster pin
  door gate cupboard chest wardrobe: hinge handle
  pump sink fountain: handle spout
  tree oak alder willow pine elm hedge bush: branch bark root
  book ledger diary log notebook catalogue manual journal: page
  candle: wax flame wick
  window: glass sill mist
  wall: brick mortar moss
  telescope spyglass binoculars camera microscope torch: lens eyepiece cap tube
  armour plating suit: plate backplate breastplate visor helmet gauntlet joint rivet suit armour
  snail crab: shell horn
  piano: pianist stool lid pedal
  sweet toffee sugar: wrapper
  spoil quarry ruin: rubble
  pie bun cake loaf: crust crumb filling
  chessboard: pawn piece chessman
  samovar teapot kettle: tea steam lid spout
  bar pub tavern inn: glass mug stool
  bell: rope clapper hook bracket
  machine engine compressor generator boiler: cable wire pipe switch valve casing dial gauge lever
  door: crack sign frame
  oven stove fireplace hearth: brick door
  river stream brook canal: bank riverbank shallow current
  fence: plank post
  hall office kitchen inn: chair table
# What goes without saying where any of these words is used of a place, or of what is in it.
furnishings:
  room hall office house shop bakery hut cottage inn kitchen cabin library study parlour chamber lobby counter desk bar:
    door doorway window wall shelf chair stool table light clock hook mat rug carpet curtain bin broom cupboard drawer
    switch sill windowsill cobweb doormat floorboard doorframe beam
  room parlour study library lounge salon bedroom inn cottage: fire fireplace grate hearth mantelpiece poker cushion
    armchair sofa footstool vase flower mirror picture ornament candle candlestick bell coal scuttle teacup
  office study desk escritoire library clerk ledger counter: desk paper file folder pen pencil ink inkwell blotter stamp
    envelope pin paperclip paperweight tray wastebasket ruler form pad book calendar string grate
  bar pub tavern inn taproom canteen: glass mug tankard pint beer ale bottle barrel tap mat coaster ashtray dart board
    dartboard slate towel cloth mirror fire coal poker coat flap till crisp domino match matchstick drinker regular
  dinner supper feast banquet dining laid breakfast meal canteen mess tea: plate dish bowl cup saucer mug glass goblet jug
    spoon fork cutlery napkin tablecloth cloth salt pepper gravy bread loaf cheese wine bottle candle cover tray chair
    crumb lettuce sugar milk butter teapot
  kitchen bakery oven pantry stove galley scullery baker cook: pan pot kettle bowl spoon ladle tray tin jar jug sack apron
    knife fork pin rack larder firebox ash
    towel cloth rag paddle sieve scales bread loaf dough salt sugar butter egg water bucket soap sink till
  wharf dock quay pier jetty harbour warehouse depot cargo ore store hold: crate barrel sack pallet chain net tarpaulin
    bollard mussel limpet barnacle oar boathook crane hoist conveyor trolley hatch deck sign label sticker grease oil pipe rail ring bucket gull
  workshop engine machine machinery compressor generator garage factory plating mill plant: oil grease rag pipe bolt nut
    washer wire cable bucket bench can drum gauge panel switch button
  station airlock bulkhead deck corridor module ship wharf: bulkhead hatch porthole panel vent rail pipe light sign deck screen camera
  shop store stall market: tag label ticket bell bolt till tin jar box string
  card chessboard dice: card deck pack ace king queen knave pawn square stake chip
  gramophone wireless radio: needle record sleeve horn handle knob music volume
  trophy stuffed stag antelope: antler horn tusk
  causeway estuary tide: flats mud sand
  ship boat barge ferry fleet hulk: mast sail keel hull prow bow stern rudder helm tiller deck bench oar plank rope
    gunwale barnacle tar anchor
  canteen mess: hatch counter queue
  terrace paddy irrigation: channel ditch seedling
  tent pavilion camp marquee: canvas flap pole peg guy rope pennant flag banner blanket lantern
  garden farm field orchard allotment barn yard terrace: fence gate post bucket barrow wheelbarrow sack basket can twine
    furrow row puddle worm snail slug beetle bee weed nettle manure trough
  wood forest glade hedge bracken meadow tree alder oak grove: log stump root trunk bark fern bramble nettle acorn cone
    berry bird beetle ant slug snail worm feather toadstool bush nest
  street square market lane town village: door window doorstep step kerb gutter drain drainpipe letterbox knocker lamp lamppost sign pigeon puddle
    wall railing villager bystander shopper
  sheep cow cattle goat: flock herd ewe ram lamb wool fleece dung dropping
  stone cobble courtyard stage ruin: flagstone slab step moss lichen
  record archive paper ledger: sheet page scroll register form box bundle ribbon pen ink inkwell blotter
  church chapel temple shrine vestry: pew candle altar cushion book aisle bell flower
  bed bedroom dormitory bunk: pillow sheet blanket mattress quilt
  gate guard guardhouse barracks sentry armoury: bench bar bolt bucket lantern post hinge step
  crowd wake queue passenger market: people folk queue neighbour drinker mourner fisherman bystander coat suitcase bag
  canary parrot budgerigar birdcage birdseed: cage birdcage perch seed pot feather paper
  river stream brook pond lake ford: fish minnow duck frog ripple weed bank
# Harmless stuff, and the words that suggest it when a place is described with one of them.
implied:
  dirt dust grit grime spit saliva muck rust fluff lint thread crumb: anywhere
  pebble stone rock cobblestone gravel earth soil mud: cobble road path lane street square yard ground garden field bank river
    bridge beach shore cave wood forest track gate hill hillside quay mud turf grass rubble causeway stone alley
  stick twig leaf leaves branch grass moss weed flower: tree wood forest hedge bush garden field meadow bracken alder
    oak grass turf glade orchard bank lane yard river stream pond road path square
  herb wildflower: garden field meadow hedge bank glade river
  reed rush driftwood mud stick pebble: river stream pond lake marsh shore beach sea tide
  slime weed seaweed: quay harbour tide pier jetty well pond
  puddle: rain drizzle wet tide quay mud causeway
  water seawater: river stream sea lake pond puddle pool fountain spring brook trough sink basin harbour tide canal
  ash soot charcoal coal log firewood kindling: fire stove oven hearth fireplace chimney forge furnace brazier campfire
  sand shell seaweed: beach shore dune sea tide flats desert
  straw hay: barn stable farm yard cart field
  flour crumb: bakery kitchen oven mill pantry
  snow: snow winter frost glacier
