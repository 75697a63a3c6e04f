rooms:
  - name: Kale Yard
    aliases: [garden]
    zone: outside
    floor: ground
    at: in the kale yard
    doing: seeing what the frost had left
    noise: kale stalks being snapped
    description: >-
      Rows of kale stand about like old men after a funeral. A scarecrow in a mail shirt keeps the pigeons informed.
    details:
      kale, rows: It is better after a frost, people say, never saying than what.
      pigeons: Fat.
      shirt, mail shirt: It has one hole, which explains why it was spare.
      paths, slugs: The slugs use the paths as a guide to where the kale is.
    sound: Stiff leaves knocking together.
    smell: Cold cabbage.
    traits: [soil carried here in baskets, "one rose, kept for medicine", stalks stripped from the bottom up]
    spot:
      name: scarecrow
      description: Its chest has been stuffed and restuffed, and bulges on one side.
      where: inside the scarecrow
    curio:
      name: dibber
      description: A cow's horn, with the depth for leeks marked on it.
    trace:
      name: crushed eggshell
      worn: crushed eggshell stuck to one sole
      source: The paths are laid with crushed eggshell against slugs, and it sticks to the feet.

  - name: Burying Ground
    aliases: [graveyard, graves]
    zone: outside
    floor: ground
    at: in the burying ground
    doing: paying my respects
    noise: the lych chain clinking among the graves
    description: >-
      Low mounds lie under a yew, each with a stone on top to be sure. There is an offering crock for the dead, who are
      on half rations until spring.
    details:
      mounds, stone: The better loved have the smaller stones.
      yew: Older than $site, and better fed.
      tree: Its roots have met everybody.
      rations: A spoon of meal each, and no complaints so far.
    sound: A chain on a post, stirring.
    smell: Turned earth.
    traits: [grass greener than is tactful, names worn down to nicknames, a space being kept]
    spot:
      name: offering crock
      aliases: [crock]
      description: Sunk to its neck, and as deep as an arm.
      where: down in the offering crock
    curio:
      name: straw wreath
      aliases: [wreath]
      description: It has been moved from grave to grave as needed.
    trace:
      name: yew needles
      worn: yew needles in the hood
      source: The tree drops yew needles on every visitor, to get them used to it.

  - name: Archery Butts
    aliases: [butts, range]
    zone: outside
    floor: ground
    at: at the archery butts
    doing: loosing a few arrows
    noise: arrows thudding into straw
    description: >-
      A strip of mud ends in a bank and a straw target. The target has been given a moustache, which is changed when the
      alliances are.
    details:
      bank, strip, mud: It holds far more arrows than the target does.
      moustache: Red, at present.
    sound: Wind in a forgotten bowstring.
    smell: Wet straw.
    traits: [a shooting mark creeping forward over the years, no birds, one arrow very high in a wall]
    spot:
      name: straw target
      aliases: [target]
      description: The middle is as good as new. The back has been pulled open.
      where: in the back of the straw target
    curio:
      name: bracer
      description: A leather wrist guard, inscribed NEARLY.
    trace:
      name: yellow clay
      worn: yellow clay up one ankle
      source: It is the only yellow clay at $site, and it comes away by the pound.

  - name: Bee Garth
    aliases: [apiary, hives]
    zone: outside
    floor: ground
    at: in the bee garth
    doing: telling the bees the news
    noise: the bees roaring in their hives
    description: >-
      Straw hives sit in a wall of alcoves, wrapped up like aunts. The bees must be told everything that happens at
      $site, and an empty skep shows what comes of leaving things out.
    details:
      hives, alcoves, wall: Each has a little hole at the height of a whisper.
      bees: Awake, and up to date.
    sound: A low, considering drone.
    smell: Honey and smoke.
    traits: [warmth coming off the straw, a kneeler for bad news, one sentry bee]
    spot:
      name: empty skep
      aliases: [skep]
      description: They left over a wedding that nobody mentioned. It lifts easily.
      where: under the empty skep
    curio:
      name: wicker mask
      aliases: [mask]
      description: A flat, blank face. The bees prefer it.
    trace:
      name: bee glue
      worn: a brown dab of bee glue on one ear
      source: Anyone who leans in to listen gets bee glue on the ear.

  - name: Peat Yard
    aliases: [stacks]
    zone: outside
    floor: ground
    at: in the peat yard
    doing: fetching fuel for my fire
    noise: a stack of peats sliding down
    description: >-
      The winter's fuel is built into stacks as big as cottages, and rather better made. A sledge stands by the one that
      is being eaten.
    details:
      stacks, fuel, stack: Laid herringbone. Now and then there is a finger in one, very old and brown.
    sound: A dry trickle inside a stack.
    smell: Moorland, in slices.
    traits: [alleys out of the wind, everybody's eye on how much is left, a cat on the warmest corner]
    spot:
      name: sledge
      description: Loaded anyhow, with sacking thrown over the top.
      where: under the sacking on the sledge
    curio:
      name: bog butter
      article: some
      aliases: [butter]
      description: A grey lump, put by some centuries ago for a special occasion.
    trace:
      name: peat crumbs
      worn: black peat crumbs in the cuffs
      source: You cannot turn round here without getting peat crumbs in your cuffs.

  - name: Eel Pond
    aliases: [pond]
    zone: outside
    floor: ground
    at: by the eel pond
    doing: feeding the eels
    noise: the eels thrashing in their pond
    description: >-
      A square of black water, kept open by the movement underneath. A wicker trap lies on the brink, next to a plank
      for those who feed them.
    details:
      water, eels: The eldest has a ring in its fin, and was left to $master in a will.
      plank, brink: It has a handrail, added after something.
    sound: A slow, muscular stirring.
    smell: Green water.
    traits: [rings spreading towards you, no ducks, ice with a worried edge]
    spot:
      name: wicker trap
      aliases: [trap]
      description: Easy to put a hand into. That is the principle.
      where: inside the wicker trap
    curio:
      name: lead sinker
      aliases: [sinker]
      description: Sucked smooth.
    trace:
      name: duckweed
      worn: green duckweed drying on one hem
      source: The eels splash, and every caller leaves with duckweed on them.

  - name: Feasting Room
    aliases: [refectory, dining room]
    zone: public
    floor: ground
    at: in the feasting room
    doing: looking for something left to eat
    noise: benches scraping back from the tables
    description: >-
      Two long tables run down the room, scarred by eating and debate. A salt ship on wheels marks the point below which
      the guests get neck.
    details:
      tables, table, benches: A line of axe cuts shows how far a toast once went.
      wheels: One sticks, so that the salt tends to arrive at the same uncle.
    sound: A dog, working on something under a bench.
    smell: Mutton fat and spilt ale.
    traits: [places fought for by the inch, bones in the corners, a ceiling with food on it]
    spot:
      name: salt ship
      aliases: [ship]
      description: Tin, two feet long, with a hatch in the deck.
      where: in the hold of the salt ship
    curio:
      name: drinking horn
      aliases: [horn]
      description: It cannot be put down until it is empty, which explains much of history.
    trace:
      name: chopped rushes
      worn: chopped rushes stuck to the stockings
      source: The floor is ankle deep in chopped rushes, which leave with the diners.

  - name: God Room
    aliases: [shrine, chapel]
    zone: public
    floor: ground
    at: in the god room
    doing: saying my prayers
    noise: the little prayer bells being shaken
    description: >-
      Some forty gods stand on shelves, from the thunderer down to one who does chilblains. Those who have disappointed
      are put in a basket until they think better of it.
    details:
      gods, shelves, thunderer: >-
        Wood, mostly, with little bells on. All the faces are freshly reddened, and all are turned your way.
    sound: One small bell, settling.
    smell: Rancid butter.
    traits: [offerings graded by results, a foreign god on trial, the feeling of a queue]
    spot:
      name: god basket
      aliases: [basket]
      description: Five or six lie face down in it, on top of who knows what.
      where: under the disgraced gods
    curio:
      name: wax foot
      aliases: [foot]
      description: Left in thanks, or as a reminder.
    trace:
      name: red ochre
      worn: red ochre on the fingertips
      source: It is unthinkable to leave without touching one, and the red ochre comes off.

  - name: Law Room
    aliases: [courtroom]
    zone: public
    floor: ground
    at: in the law room
    doing: looking up a point of inheritance
    noise: the oath ring clanking on its chain
    description: >-
      A square is roped off with hazel rods, for quarrels. The oath ring hangs over it, and a pledge coffer holds what
      people have left as proof that they will be back.
    details:
      rods, square, hazel rods: Inside them you may say anything. The trouble is the walk home.
      ring, oath ring: It is said to tighten on a liar, and has been made very large.
    sound: A chain, turning one way and then the other.
    smell: Hot wax and sweat.
    traits: [benches bolted down, a floor paced hollow, old verdicts cut in the beams]
    spot:
      name: pledge coffer
      aliases: [coffer]
      description: Full of gloves, teeth and spoons. Few people came back.
      where: among the pledges in the coffer
    curio:
      name: short straw
      aliases: [straw]
      description: Someone has tried to stretch it.
    trace:
      name: green wax
      worn: a spot of green wax on one wrist
      source: All who enter are marked as witnesses by a dripping cresset of green wax.

  - name: Pipers' Gallery
    aliases: [gallery]
    zone: public
    floor: upper
    at: in the pipers' gallery
    doing: trying to pick out a tune
    noise: a bagpipe groaning as it was moved
    description: >-
      A railed shelf where the musicians are kept, just out of throwing range. A bagpipe lies over a stool like
      something shot, beside a fiddle case.
    details:
      bagpipe, pipe: Most of a goat. It lets out a little now and then.
      stool, shelf, rail: Nicked by things that nearly reached.
    sound: A long, faint, dying note.
    smell: Spit and leather.
    traits: [everyone's bald spots on view, a tally of requests for the same song, heat collecting]
    spot:
      name: fiddle case
      aliases: [case]
      description: Sealskin, with more room in it than a fiddle needs.
      where: in the fiddle case
    curio:
      name: bone whistle
      aliases: [whistle]
      description: From a swan's wing. It has three notes, all sad.
    trace:
      name: rosin
      worn: pale rosin along one forearm
      source: Years of rosin lie on the rail, ready for the next sleeve.

  - name: Shield Walk
    aliases: [corridor]
    zone: public
    floor: ground
    at: in the shield walk
    doing: looking for my family's shield
    noise: shields knocking together along the wall
    description: >-
      The shields of dead friends hang down one side, and those of dead enemies down the other. A split buckler has been
      moved across several times.
    details:
      shields, friends, enemies, side: The enemies' are in better repair, having been used less often.
    sound: Limewood, ticking as it dries.
    smell: Old glue.
    traits:
      - painted beasts by people who had been told about them
      - an empty nail on each side
      - a passage just too narrow
    spot:
      name: split buckler
      aliases: [buckler]
      description: It hangs well out from the wall, as if there were something behind.
      where: behind the split buckler
    curio:
      name: shield boss
      aliases: [boss]
      description: An iron bowl, lately used for nuts.
    trace:
      name: gilt flakes
      worn: gilt flakes on both shoulders
      source: The way is narrow, and the rims leave gilt flakes on whoever passes.

  - name: Book Room
    aliases: [library, scriptorium]
    zone: public
    floor: upper
    at: in the book room
    doing: copying out a verse
    noise: book chains rattling
    description: >-
      There are thirty-one books, each on its own chain, and people come from abroad to see so many. A copying desk
      stands where the light would be.
    details:
      books, book, chain, chains: Nine on gods, six on horses, and one that is chained at both ends.
      crack, inkhorn: Reported every year since the horn was on the cow.
    sound: Vellum, trying to turn back into a calf.
    smell: Leather and oak gall.
    traits: [complaints about the cold in every margin, a cat's footprints through a psalm, mittens on a string]
    spot:
      name: copying desk
      aliases: [desk]
      description: The slope lifts, and scribes have always kept things under it.
      where: inside the copying desk
    curio:
      name: goose quill
      aliases: [quill]
      description: Chewed almost down to the writing.
    trace:
      name: brown ink
      worn: brown ink on the side of one hand
      source: The inkhorn has a crack, and there is wet brown ink on everything.

  - name: Gaming Nook
    aliases: [nook]
    zone: public
    floor: ground
    at: in the gaming nook
    doing: working out a move
    noise: dice rattling in a cup
    description: >-
      A recess with two seats and a board between them, where a game of king's-table has been going since harvest. The
      wall is all scores, and a forfeit jug stands underneath.
    details:
      board, game, seats, recess: The king is surrounded. His player has been away a good deal.
      wall, scores: Somebody owes somebody an island.
    sound: A die, coming to rest in a crack.
    smell: Nervous wool.
    traits: [elbow hollows, a lucky seat and the other, pieces replaced with teeth]
    spot:
      name: forfeit jug
      aliases: [jug]
      description: Wide in the mouth, to take rings, deeds and small boots.
      where: in the forfeit jug
    curio:
      name: knucklebone
      description: It has come down the same way up for eleven years.
    trace:
      name: scoring chalk
      worn: scoring chalk across the back
      source: Whoever sits down takes away some scoring chalk, and a few debts with it.

  - name: Sweat House
    aliases: [sauna, bathhouse]
    zone: public
    floor: ground
    at: in the sweat house
    doing: steaming out a cold
    noise: water hissing on hot stones
    description: >-
      Three tiers of benches face a heap of hot stones. Rank is left outside with the clothes, and then people sit in
      order of it anyway. A rinsing tub waits in the corner.
    details:
      benches, tiers: The top one is for the old, who feel nothing.
      stones, heap: One is a god, and likes it.
      whisks: Bundles of twigs, for hitting friends with.
    sound: Stones, clicking.
    smell: Hot birch.
    traits: [air like a wet dog's breath, treaties made here and regretted, scars on general view]
    spot:
      name: rinsing tub
      aliases: [tub]
      description: It stands on two battens, with a gap below.
      where: under the rinsing tub
    curio:
      name: back scraper
      aliases: [scraper]
      description: A rib, with a handle at the end where the pig was.
    trace:
      name: birch leaves
      worn: wet birch leaves stuck to the neck
      source: The whisks shed birch leaves, which stick where you cannot see them.

  - name: Almonry
    aliases: [alms room]
    zone: public
    floor: ground
    at: in the almonry
    doing: putting something by for the poor
    noise: the dole hatch banging
    description: >-
      Here the poor are given porridge through a hatch, set low so that they bow. A rag bin holds clothes that $site has
      finished with.
    details:
      hatch: Worn bright by foreheads.
      clothes: Any ornament has been removed, in case of pride.
      pot, porridge: It has been topped up, but never emptied, since the founding.
    sound: Something thick, coming slowly to the boil.
    smell: Pease and wet feet.
    traits: [bowls nailed to the counter, a list of the undeserving, "one good chair, in case a beggar is a god"]
    spot:
      name: rag bin
      aliases: [bin]
      description: Deep, soft and seldom got to the bottom of.
      where: at the bottom of the rag bin
    curio:
      name: beggar's clapper
      aliases: [clapper]
      description: Left by a man who had done well enough to retire.
    trace:
      name: pease porridge
      worn: a splash of pease porridge on the chest
      source: The pot spits pease porridge at givers and takers alike.

  - name: Tapestry Room
    aliases: [solar]
    zone: public
    floor: upper
    at: in the tapestry room
    doing: following the story on the hangings
    noise: curtain rings running along a pole
    description: >-
      The history of $site goes round the walls in wool, and has nearly met itself. The last figure is unfinished, and
      stands above a window seat with its arms up.
    details:
      history, walls, wool, tapestry, hangings: Several people have been unpicked and made into shrubs.
      figure, arms: It is either rejoicing or falling. The needlewomen are waiting to hear.
    sound: Cloth, breathing in the draught.
    smell: Sheep and dust.
    traits: [horses with human expressions, voices falling dead, moths well into the second dynasty]
    spot:
      name: window seat
      aliases: [seat]
      description: The cushion has been put back the wrong way up.
      where: under the window seat
    curio:
      name: bodkin
      description: Blunt, from being used to point out ancestors.
    trace:
      name: green fluff
      worn: green fluff on one elbow
      source: The woven forests are moulting, and green fluff settles on every viewer.

  - name: Bone Crypt
    aliases: [crypt, ossuary]
    zone: public
    floor: lower
    at: in the bone crypt
    doing: asking the ancestors' advice
    noise: skulls being shifted on their ledges
    description: >-
      The former heads of $site are kept on ledges, and consulted. The founder has a stone coffin to himself, being hard
      to get on with.
    details:
      heads, ledges, skulls: Each has its name on the brow. Two have been turned to face away from each other.
      founder: He is represented by a knock, on anniversaries.
      roof: Built for people who would be lying down.
    sound: A silence like people about to disagree.
    smell: Chalky damp.
    traits: [a family chin, a stool for the living, candle ends before the ones who give good answers]
    spot:
      name: stone coffin
      aliases: [coffin]
      description: The lid is ajar by the width of a hand.
      where: inside the stone coffin
    curio:
      name: loose molar
      aliases: [molar, tooth]
      description: Nobody here will own to it.
    trace:
      name: white nitre
      worn: a bloom of white nitre on the crown of the head
      source: The low roof is furred with white nitre, and brushes every head.

  - name: Cloister
    aliases: [arcade]
    zone: public
    floor: ground
    at: in the cloister
    doing: walking off my supper
    noise: someone pacing round and round on flagstones
    description: >-
      A covered walk goes round four sides of a snowdrift. It was built so that people could leave a conversation
      without going anywhere. A dry font stands at one corner.
    details:
      snowdrift, snow, walk, sides: It is the same one every year, and shrinks to the size of a sheep in August.
    sound: Your own steps, coming round behind you.
    smell: Cold stone.
    traits: [pillars carved with the masons' enemies, everyone going the same way round, a robin with rights]
    spot:
      name: dry font
      aliases: [font]
      description: It has a wooden cover, and a drift of leaves under that.
      where: under the cover of the font
    curio:
      name: odd sandal
      aliases: [sandal]
      description: Worn down on the side that takes the corners.
    trace:
      name: orange lichen
      worn: orange lichen rubbed into one hip
      source: The turns are tight, and the orange lichen on them marks all who go round.

  - name: Antler Room
    aliases: [trophy room]
    zone: public
    floor: ground
    at: in the antler room
    doing: admiring the trophies
    noise: a hunting horn being tried, badly
    description: >-
      Everything that $site has ever outwitted is on the walls. A stuffed bear rears in the middle, done by someone who
      thought that they smiled.
    details:
      walls, antlers, trophies, horn: Elk, mostly, and a hunting horn. One pair has been labelled only SORRY.
      hides: Each has a hole in it, and a story that grows round the hole.
    sound: A beetle, at work in an elk.
    smell: Alum and old fur.
    traits: [pebble eyes, chairs with too many points, measurements improved in later ink]
    spot:
      name: stuffed bear
      aliases: [bear, mouth]
      description: The mouth is open, and goes back further than you would think.
      where: down the bear's throat
    curio:
      name: boar's tusk
      aliases: [tusk]
      description: Engraved with the name of the man it was taken out of.
    trace:
      name: elk hair
      worn: coarse elk hair all down the back
      source: The hides are going, and elk hair comes out at a touch.

  - name: Star Loft
    aliases: [observatory]
    zone: public
    floor: upper
    at: in the star loft
    doing: watching for the northern lights
    noise: the roof shutter being cranked open
    description: >-
      A shutter in the roof opens on whatever the sky intends. There is a sighting tube for looking at it, and a heap of
      sheepskins for surviving the look.
    details:
      shutter, roof, sky: It takes forty turns of a crank, by which time it has clouded over.
      tube, sighting tube: It has no glass. It just keeps the other stars out of it.
    sound: Wind, across an opening.
    smell: Snow on the way.
    traits: ["comets notched on a post, with what followed", frost indoors, a crick in the neck]
    spot:
      name: sheepskins
      aliases: [heap, skins]
      description: Piled in the shape of the last watcher.
      where: under the sheepskins
    curio:
      name: fallen star
      aliases: [meteorite]
      description: A lump of burnt iron that came in without using the shutter.
    trace:
      name: lampblack
      worn: a ring of lampblack round one eye
      source: Nobody can resist a look, and the tube leaves a ring of lampblack.

  - name: Great Bedchamber
    aliases: [bedchamber, bedroom]
    zone: private
    floor: upper
    at: in the great bedchamber
    doing: leaving a message on the pillow
    noise: the big bed's panels sliding
    description: >-
      The bed of $master is a cupboard, with panels that bolt from inside. Its bolster is as long as a person and has
      had an easier time.
    details:
      bed, cupboard, panels: Built short, since lying flat is for the dead.
      quilt: The life's work of four hundred ducks.
    sound: Ropes, easing.
    smell: Sleep and camphor.
    traits: [a spyhole at pillow height, one side unslept on, slippers set ready for flight]
    spot:
      name: bolster
      description: One end has been sewn up in a different thread.
      where: inside the bolster
    curio:
      name: nightcap
      description: Quilted, with a steel lining.
    trace:
      name: eiderdown
      worn: wisps of eiderdown in the hair
      source: The quilt has burst, and eiderdown rises to meet anyone who comes in.

  - name: Spinning Bower
    aliases: [bower]
    zone: private
    floor: upper
    at: in the spinning bower
    doing: winding a skein
    noise: a spinning wheel whirring
    description: >-
      Stools stand in a ring round a wheel, close enough for undertones. Most of what happens at $site is decided here
      and announced elsewhere. A work hamper overflows in the middle.
    details:
      stools, ring: The one nearest the warmth is reached by outliving people.
      wheel: New, and suspected of listening.
    sound: A spindle, rolling to a stop.
    smell: Linseed.
    traits: [talk that has just stopped, reputations carded fine, "good light, jealously shared"]
    spot:
      name: work hamper
      aliases: [hamper]
      description: No man has ever been known to look in it.
      where: deep in the work hamper
    curio:
      name: spindle whorl
      aliases: [whorl]
      description: Scratched with the words, Told you.
    trace:
      name: flax tow
      worn: strands of flax tow clinging to the skirts or shins
      source: Loose flax tow drifts about, and winds itself on to legs.

  - name: Nursery
    zone: private
    floor: upper
    at: in the nursery
    doing: looking at the old toys
    noise: the cradle rocking on bare boards
    description: >-
      Iron tongs lie across the cradle, so that nothing will be exchanged. A wooden horse and a burst doll wait for the
      next heir.
    details:
      cradle: It has held eleven children, ten of them certainly the right ones.
      tongs, iron tongs: Cold, with small tooth marks.
      doll: She has been beheaded and pardoned many times.
    sound: A creak, and after a while the other creak.
    smell: Milk, long ago.
    traits: ["heights cut in the post, some stopping", bars on the chimney, a very small axe]
    spot:
      name: wooden horse
      aliases: [horse]
      description: The saddle comes off, as every child finds and no nurse does.
      where: inside the wooden horse
    curio:
      name: coral teether
      aliases: [teether]
      description: Shaped like an enemy.
    trace:
      name: doll's bran
      worn: doll's bran sprinkled over the shoes
      source: The doll's bran has got all over the floor, and then over you.

  - name: Guest Loft
    aliases: [dormitory]
    zone: private
    floor: upper
    at: in the guest loft
    doing: lying down for a while
    noise: someone turning over on crackling bedding
    description: >-
      Guests may stay three nights unasked, and the beds are designed with this in mind. A travelling trunk has been
      here since its owner went out to look at the weather.
    details:
      beds, bed: Heather, with the stalks upward.
    sound: Bedding, slowly springing back.
    smell: Other people's cloaks.
    traits: [a slope that finds the forehead, one blanket fewer than beds, names of the snowed-in]
    spot:
      name: travelling trunk
      aliases: [trunk]
      description: The hasp has been tried by every guest since.
      where: in the travelling trunk
    curio:
      name: flea rake
      aliases: [rake]
      description: Provided by the house, as are the fleas.
    trace:
      name: heather sprigs
      worn: heather sprigs hooked in the clothes
      source: The heather sprigs get into everything that you have on.

  - name: Counting Room
    aliases: [office]
    zone: private
    floor: ground
    at: in the counting room
    doing: checking what I was owed
    noise: counters clicking on the reckoning table
    description: >-
      Debts hang from the ceiling in the form of split sticks, thick as a thatch. Beneath them are a chequered table and
      a rent sack.
    details:
      debts, sticks, ceiling: Each has its other half under some poor roof. The long one is a bishop.
      table, counters: Sums are done on it by pushing things about until the tenant gives in.
    sound: Sticks, tapping one another.
    smell: Copper and thumbs.
    traits: [two sets of weights, a low stool for the caller, nothing rounded down]
    spot:
      name: rent sack
      aliases: [sack]
      description: It has been paid partly in buttons and dried fish.
      where: in the rent sack
    curio:
      name: clipped farthing
      aliases: [farthing]
      description: So much has been trimmed that the king is only an ear.
    trace:
      name: hazel shavings
      worn: curled hazel shavings in a fold of the sleeve
      source: All that notching makes hazel shavings, which fly up and lodge.

  - name: Sickroom
    aliases: [infirmary]
    zone: private
    floor: ground
    at: in the sickroom
    doing: looking for something for my stomach
    noise: a poultice being slapped about in a basin
    description: >-
      One cot, facing a picture of the hereafter. A leech pot stands by a basin, and the remedies are such that most
      people report feeling better from the threshold.
    details:
      cot: It has handles at both ends.
      picture, hereafter: It looks warmer than here.
      basin, remedies: Mustard for the outside and, for the inside, mustard.
      latch: On the outside.
    sound: Something small, climbing the inside of a pot.
    smell: Vinegar.
    traits: ["a window for the soul, stuck", scrubbed boards, a chair worn out by relatives]
    spot:
      name: leech pot
      aliases: [pot]
      description: The water is cloudy. It is the last place that anyone would put a hand.
      where: at the bottom of the leech pot
    curio:
      name: cupping gourd
      aliases: [gourd]
      description: It has drawn nothing out of anybody but language.
    trace:
      name: mustard paste
      worn: yellow mustard paste on one cuff
      source: There is mustard paste on the latch and on all else that one might touch.

  - name: Robing Room
    aliases: [wardrobe]
    zone: private
    floor: upper
    at: in the robing room
    doing: seeing to a torn seam
    noise: the lid of the fur press thumping
    description: >-
      The great clothes of $site stand about on frames, holding a better-behaved gathering. There is a bronze mirror,
      and a fur press with a lid like a tomb's.
    details:
      clothes, frames: Let out and taken in by turns for two hundred years.
      mirror, bronze mirror: It makes everyone look like a good harvest.
      moth: He has acquired a taste for wormwood.
    sound: Stiff cloth, settling its shoulders.
    smell: Bitter herbs.
    traits: [sleeves that seem to have just dropped, mourning kept at the front, pins underfoot]
    spot:
      name: fur press
      aliases: [press]
      description: Marten on top, then fox, then things that were called fox.
      where: between the furs in the press
    curio:
      name: ermine tail
      aliases: [tail]
      description: It has come off somebody's dignity.
    trace:
      name: dried wormwood
      worn: grey crumbs of dried wormwood on the collar
      source: Bunches of dried wormwood hang against the moth, and crumble on callers.

  - name: Mews
    aliases: [hawk house]
    zone: private
    floor: ground
    at: in the mews
    doing: sitting with the hawks
    noise: hawk bells jingling in a temper
    description: >-
      Five hooded hawks sit along a perch like a bench of judges. They have the driest room at $site. A hawking bag
      hangs within reach of the worst one.
    details:
      hawks, hawk, perch: The white one cost a farm, and has caught a glove.
      birds: They know to the ounce what you would come to.
    sound: One foot being lifted, with a bell on it.
    smell: Raw meat.
    traits: [heads turning together, dimness kept on purpose, servants speaking softly]
    spot:
      name: hawking bag
      aliases: [bag]
      description: Stiff with old rabbit, and fuller than it should be.
      where: in the hawking bag
    curio:
      name: plumed hood
      aliases: [hood]
      description: The size of a walnut, and better made than anything you own.
    trace:
      name: speckled feathers
      worn: small speckled feathers on one shoulder
      source: The birds rouse at every visitor and cover them in speckled feathers.

  - name: Penance Cell
    aliases: [cell]
    zone: private
    floor: lower
    at: in the penance cell
    doing: thinking over my faults
    noise: a voice chanting in a very small room
    description: >-
      Six feet by four, for being sorry in. There is a plank to lie on and a kneeling mat, and some of the household
      book it weeks ahead for the quiet.
    details:
      plank: It has been turned over, the first side having got comfortable.
    sound: Your own pulse.
    smell: Fresh lime.
    traits: [whiteness, a bolt on each side of the latch, "sins scratched out, and corrected upward"]
    spot:
      name: kneeling mat
      aliases: [mat]
      description: Woven from thistles. One corner does not lie flat.
      where: under the kneeling mat
    curio:
      name: hair shirt
      aliases: [shirt]
      description: Somebody has lined it.
    trace:
      name: limewash
      worn: limewash on both elbows
      source: The walls are so close that limewash gets on both elbows at once.

  - name: Stillroom
    zone: private
    floor: ground
    at: in the stillroom
    doing: mixing myself a cordial
    noise: a pestle going in a mortar
    description: >-
      A copper still drips among bunches of roots. The things that cure and the things that kill share a herb cabinet,
      and are often the same jar.
    details:
      still, copper still: What comes out is for rubbing on horses. The horses get about a third.
      roots, bunches: One has been given a little hat, to stop it screaming.
      jar, mortar, pestle: Marked with one spoon and a smile, and two spoons and a cross.
    sound: A drip, and a long think.
    smell: Caraway and spirits.
    traits: [labels in a dead woman's writing, air that makes the eyes swim, a mouse of great age]
    spot:
      name: herb cabinet
      aliases: [cabinet, drawers]
      description: Forty little drawers, and one that will not quite shut.
      where: at the back of the herb cabinet
    curio:
      name: nutmeg
      description: The only one in the north. It is shown to the pudding.
    trace:
      name: bilberry juice
      worn: a purple spatter of bilberry juice on one sleeve
      source: A straining bag swings at arm height, dripping bilberry juice.

  - name: War Room
    aliases: [map room]
    zone: private
    floor: ground
    at: in the war room
    doing: studying the lie of the land
    noise: toy armies being swept off a tray
    description: >-
      The country round $site is modelled in a great tray, with fir cones for the enemy. Maps of places further off
      stand in a churn.
    details:
      tray, country, cones, fir cones: The cat has made some changes to the coast.
      maps: They agree about the middle. At the edges the draughtsman has done fish.
      nails: Two stand for the towers of a neighbour, and have been hammered flat.
    sound: A hill, trickling.
    smell: Dry sand and stale courage.
    traits: [campaigns won here every winter, a pointer broken in argument, home made larger than it is]
    spot:
      name: map churn
      aliases: [churn]
      description: The rolls do not go all the way down. Something is stopping them.
      where: at the bottom of the map churn
    curio:
      name: lead horseman
      aliases: [horseman]
      description: He has been killed so often that he is nearly flat.
    trace:
      name: silver sand
      worn: silver sand under the fingernails
      source: Everybody moves a hill or two, and carries off silver sand in their nails.

  - name: Dreaming Room
    zone: private
    floor: lower
    at: in the dreaming room
    doing: sleeping on a question
    noise: snoring, from under the ground
    description: >-
      A round pit where one lies on a bull's hide and is told things. Dry poppies hang overhead. The stone pillow is for
      making sure that the dream is serious.
    details:
      hide, pit, bull's hide: Bald in the shape of a sleeper, and of something curled up next to them.
      poppies: They rattle a little before you move.
    sound: Slow breathing, not quite in time with yours.
    smell: Sweet, stale smoke.
    traits: [corners that have been removed, yawns arriving from outside you, answers to other people's questions]
    spot:
      name: stone pillow
      aliases: [pillow]
      description: It rocks. People leave their questions underneath.
      where: under the stone pillow
    curio:
      name: blindfold
      description: Embroidered with open eyes, on the inside.
    trace:
      name: poppy seeds
      worn: poppy seeds in the eyebrows
      source: Tiny poppy seeds patter on every face that comes in.

  - name: Kitchen
    zone: service
    floor: ground
    at: in the kitchen
    doing: begging a bite
    noise: the spit being cranked round
    description: >-
      A sheep is going round on the spit, with a look of having expected it. Onions hang in ropes above a meal ark big
      enough to bury the cook in, as she has asked.
    details:
      sheep, spit: Tomorrow it is cold, then hash, then broth, then a kind of glue.
      onions, ropes: Counted nightly.
    sound: Fat, spitting.
    smell: Onions, down to the foundations.
    traits: [the only warm floor at $site, a saucer out for the god, knives worn to slivers]
    spot:
      name: meal ark
      aliases: [ark]
      description: Oatmeal to the depth of a shoulder, smoothed over on top.
      where: buried in the meal ark
    curio:
      name: porridge stick
      aliases: [spurtle]
      description: It has only ever gone sunwise, and would not know how to go back.
    trace:
      name: onion skin
      worn: a scrap of onion skin stuck to one shoe
      source: Papery onion skin blows about the floor and attaches itself.

  - name: Bakehouse
    aliases: [bakery]
    zone: service
    floor: ground
    at: in the bakehouse
    doing: warming my back at the oven
    noise: the oven door scraping
    description: >-
      Bread is baked twice a year, with a hole in it, and hung on poles until needed or until war. The oven is kept warm
      for morale, beside a kneading trough.
    details:
      bread, poles, loaves: The autumn batch can still be marked with a thumbnail.
      oven: Three lambs and an heir have been started in it.
      hole: The part that is given to the poor.
    sound: A cricket.
    smell: Sour rye.
    traits: [a leaven with a name, white footprints, loaves clacking like slates]
    spot:
      name: kneading trough
      aliases: [trough]
      description: A cloth lies over it, rising in a shape that dough does not.
      where: under the cloth in the kneading trough
    curio:
      name: bread stamp
      aliases: [stamp]
      description: It prints a blessing, backwards, and nobody has dared to say.
    trace:
      name: rye flour
      worn: grey rye flour in the creases of the clothes
      source: The air is half rye flour, and you wear what you do not breathe.

  - name: Brewhouse
    aliases: [brewery]
    zone: service
    floor: ground
    at: in the brewhouse
    doing: seeing how the ale was coming on
    noise: a bung being knocked out of a cask
    description: >-
      The vat is working, and must not be startled. Casks stand round it in order of strength, from Children's to
      Funeral, with a malt bushel at the end.
    details:
      vat, ale: Someone screams at it when the yeast goes in. After that it likes quiet.
      casks, cask: The last is hooped twice, and stands a little apart.
    sound: A thick, contented ticking.
    smell: Malt and bog myrtle.
    traits: [a sticky floor, wasps who came in summer, felt slippers for the brewer]
    spot:
      name: malt bushel
      aliases: [bushel]
      description: Heaped, with a hand-shaped dent in the heap.
      where: down in the malt bushel
    curio:
      name: spigot
      description: Found in somebody's bed, and returned without remark.
    trace:
      name: yeast froth
      worn: a dried fleck of yeast froth on the shoulder
      source: Every so often the vat throws yeast froth at the company.

  - name: Dairy
    zone: service
    floor: ground
    at: in the dairy
    doing: skimming a little cream
    noise: the butter plunger thumping
    description: >-
      Pans of milk lie along slate shelves, keeping perfectly still. A cheese press stands under a holed stone, hung
      there to keep witches out of the butter.
    details:
      pans, milk, shelves: One is always skimmed by morning, and it is thought best not to sit up.
      stone, holed stone: It works. They have to come round and ask.
      butter, plunger: Printed with a cow, for the avoidance of doubt.
    sound: Whey, dripping into a pail.
    smell: Clean and sour.
    traits: [cold that makes the teeth ring, everything scalded, cheeses turned like invalids]
    spot:
      name: cheese press
      aliases: [cheese]
      description: The screw has been let up, and there is room beneath the board.
      where: under the board of the cheese press
    curio:
      name: skimmer
      description: A scallop shell, pierced in the pattern of a swear word.
    trace:
      name: white curd
      worn: specks of white curd on the forearm
      source: Hanging cloths nudge you as you pass, leaving white curd.

  - name: Smokehouse
    zone: service
    floor: ground
    at: in the smokehouse
    doing: choosing a kipper
    noise: someone coughing among the fish racks
    description: >-
      Four thousand herring hang in the gloom with their mouths open, like a choir. A sawdust bunker feeds the smoulder
      below.
    details:
      herring, fish, racks, mouths: By the end of winter people know them individually.
      smoulder, smoke: It has been nearly out for ninety years.
    sound: Oil, dropping on embers.
    smell: It will be with you for a week.
    traits: [brown light, walls like treacle, "one ham, in a place of honour"]
    spot:
      name: sawdust bunker
      aliases: [bunker]
      description: Soft, dry and lately dug in.
      where: in the sawdust bunker
    curio:
      name: kipper
      description: It could be eaten, or used to sole a shoe.
    trace:
      name: herring scales
      worn: golden herring scales glinting in the hair
      source: You must duck under the racks, and herring scales come down like a king's largesse.

  - name: Forge
    aliases: [smithy]
    zone: service
    floor: ground
    at: in the forge
    doing: putting an edge on my knife
    noise: the grindstone shrieking
    description: >-
      One sword was made here, and is still talked of. The rest has been hinges. An anvil and a grindstone stand by the
      scrap pile.
    details:
      anvil: It is given a drink at midwinter, and struck once on holidays so that it won't fret.
      grindstone: Worn oval, so that it sharpens in gasps.
      hinges, sword: Each hinge has a faint groove down it, for the blood.
      stand: The anvil's is an elm stump, which goes down further than the walls.
    sound: Charcoal, tinkling as it cools.
    smell: Burnt hoof.
    traits: [nothing uncanny within ten yards, tongs for holding other tongs, a red eye in the ash]
    spot:
      name: scrap pile
      aliases: [scrap, pile]
      description: Broken things, waiting to be nails. Some have been moved, for the rust is underneath.
      where: under the scrap pile
    curio:
      name: horseshoe
      description: Made for a horse with a very odd foot, who paid in leaves.
    trace:
      name: iron filings
      worn: bright iron filings on the front of the clothes
      source: A glitter of iron filings hangs about and settles on your front.

  - name: Stable
    aliases: [stables]
    zone: service
    floor: ground
    at: in the stable
    doing: looking in on my pony
    noise: the ponies stamping and whinnying
    description: >-
      A dozen ponies stand in their winter coats, as wide as they are long. Somebody plaits their manes at night, and it
      is not the groom. A manger runs along the wall.
    details:
      ponies, pony, coats: They can carry a grown man forty miles, and hold it against him.
      manes: Very fine work, by very small fingers.
    sound: Steady grinding.
    smell: Warm dung and hay.
    traits: [breath in clouds, "one tall horse, homesick", harness mended with harness]
    spot:
      name: manger
      description: At one end the hay has been left, and pushed into a heap.
      where: under the hay in the manger
    curio:
      name: hoof pick
      aliases: [pick]
      description: Also used, by the look of it, for cheese.
    trace:
      name: oat chaff
      worn: oat chaff down the neck
      source: The ponies blow oat chaff over everyone, by way of a search.

  - name: Dye House
    aliases: [laundry]
    zone: service
    floor: ground
    at: in the dye house
    doing: rinsing out a stain
    noise: wet cloth being beaten with a bat
    description: >-
      Wet cloth hangs in long folds over a sunken cistern. The whole household contributes to the process, by the
      bucket. A mordant keg stands where it can be fallen over.
    details:
      cloth, folds: It comes out yellow and turns as you watch, which is as much magic as most people get.
      cistern, bucket: Best not leaned over.
    sound: Drips, at several pitches.
    smell: Stale, sharp and personal.
    traits: [a blue cat, steam with an edge, puddles like bits of sky]
    spot:
      name: mordant keg
      aliases: [keg]
      description: The lid is loose, and the crystals have been stirred.
      where: in the mordant keg
    curio:
      name: washing bat
      aliases: [bat]
      description: Carved with hearts by a suitor who had not thought it through.
    trace:
      name: blue woad
      worn: a drip of blue woad behind one ear
      source: There is no dodging the blue woad that falls from the lines.

  - name: Chandlery
    aliases: [candle room]
    zone: service
    floor: lower
    at: in the chandlery
    doing: fetching a fresh light
    noise: the dipping frame squealing on its pulley
    description: >-
      Candles hang in pairs from a dipping frame, getting fatter by turns. The darkest room at $site makes all its light
      and is allowed none. A wick box sits on the floor.
    details:
      candles, pairs: Mutton for the household and wax for the gods, who can tell.
      frame, dipping frame: It goes down with a scream and comes up with a sigh.
    sound: Rats, dining.
    smell: Old sheep, melted.
    traits: [a floor like a frozen pond, winter reckoned in pounds, everything faintly edible]
    spot:
      name: wick box
      aliases: [box]
      description: A nest of peeled rushes and string, easily parted.
      where: in the wick box
    curio:
      name: snuffer
      description: Shaped like a monk's hood, with a small resigned face.
    trace:
      name: tallow
      worn: dribbles of tallow on the toes
      source: Warm tallow drops on any foot that stands still.

  - name: Salting Cellar
    aliases: [cellar, larder]
    zone: service
    floor: lower
    at: in the salting cellar
    doing: counting the hams
    noise: barrel lids being prised up
    description: >-
      Here is everything that was walking about in October. The barrels are named for the weeks in which they will be
      opened, and the brine butt at the end is called Hope.
    details:
      barrels, barrel, hams: Somebody has been at the second week of March.
      shoes: A pair left here overnight is good until midsummer.
    sound: A hoop, tightening.
    smell: Brine and cold pork.
    traits: [walls that sparkle, thirst, a chalk sum done over and over]
    spot:
      name: brine butt
      aliases: [butt, hope]
      description: Something is bobbing just under the crust. It may be a trotter.
      where: sunk in the brine butt
    curio:
      name: pig's ear
      aliases: [ear]
      description: Stiff as a shoehorn, and still rather alert.
    trace:
      name: salt crust
      worn: a white salt crust round the edges of the shoes
      source: The floor is awash, and dries on shoes as a salt crust.

  - name: Well Chamber
    aliases: [well]
    zone: service
    floor: lower
    at: in the well chamber
    doing: drawing fresh water
    noise: the windlass clanking
    description: >-
      $site was built round this shaft, by agreement with what lives in it. There is a windlass, and a spare pail that
      is sent down on feast days with a bun.
    details:
      shaft, water: A coin of light, a long way off. It blinks.
      windlass, chain: Ninety turns. It is always a little easier than it should be.
      bun: Currant is preferred.
      handhold: Cold, wet and slightly sticky.
    sound: A drip, and something like a swallow.
    smell: Iron and deep cold.
    traits: [ferns living on lamplight, an echo that improves your grammar, wet rope]
    spot:
      name: spare pail
      aliases: [pail]
      description: Upside down in the corner, with one edge propped.
      where: under the spare pail
    curio:
      name: bent brooch
      aliases: [brooch]
      description: A wish, returned.
    trace:
      name: red rust
      worn: red rust across both palms
      source: The chain is the only handhold, and leaves red rust on the palms.

  - name: Apple Loft
    zone: service
    floor: upper
    at: in the apple loft
    doing: picking over the apples
    noise: apples rolling across floorboards
    description: >-
      Apples lie on slatted racks, none touching, like a well-run family. A picking pannier has been left at the far
      end, where people come to cry or be kissed.
    details:
      apples, apple, racks: Small, hard and sour. By March they are small, soft and sour.
      fruit: Turned weekly, by somebody who tastes as they go.
    sound: A soft thud, as one gives up.
    smell: Last September.
    traits: [wrinkles coming on, a warm chimney breast, initials in pairs]
    spot:
      name: picking pannier
      aliases: [pannier]
      description: Lined with sacking, which somebody has tucked in neatly.
      where: in the picking pannier
    curio:
      name: long peel
      aliases: [peel]
      description: Thrown over a shoulder to spell a name. It has been adjusted.
    trace:
      name: brown bracken
      worn: bits of brown bracken on the knees
      source: The fruit is bedded in brown bracken, and you must kneel in it to get along.
