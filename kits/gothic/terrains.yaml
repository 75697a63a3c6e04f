terrains:
  - id: village
    name: Nether Gallow
    depth: edge
    suits:
      - The journey starts at a village inn.
      - Frightened villagers warn travellers away.
      - A coach stops at the edge of the moor.
    arrival: >-
      The coach goes no further than Nether Gallow, and turns round with the horses still in it. Conversation stops as
      you get down. You have the impression that it was started for the purpose.
    places:
      - name: Last Inn
        aliases: [inn]
        description: >-
          There was another beyond it once. The regulars keep to a high-backed settle, from which they can all turn
          round at the same time.
        details:
          regulars: Their pots have worn rings in the arm.
        sound: A dart, not being thrown.
        smell: Wet dog and small beer.
        traits: [barred shutters, a low fire, unclaimed hats]
        spot:
          name: settle
          where: under the settle
          description: Travellers leave things here, until they come back.
        curio:
          name: pewter tankard
          aliases: [tankard]
          description: Glass-bottomed, for keeping an eye on the door.
      - name: Gibbet Cross
        aliases: [crossroads]
        description: >-
          Four roads meet here, and three of them are sorry. The gibbet cage is empty, and has been let to some
          jackdaws.
        details:
          roads: The fingerpost says only BACK.
          jackdaws: They have kept some of the furnishings.
        sound: Iron, swinging.
        smell: Tar.
        traits: [trodden grass, a mound with a stake in it, a long view]
        spot:
          name: gibbet cage
          aliases: [cage, gibbet]
          where: in the gibbet cage
          description: It is full of sticks, and whatever jackdaws like.
        curio:
          name: rope end
          aliases: [rope]
          description: Sold by the inch, for headaches.
      - name: Watch House
        description: >-
          The village built this to guard its graves, and it is the best house in the place. A gun rack stands by the
          loophole.
        details:
          village, graves, house: Each is sat up with for six weeks, until past its best.
          loophole: It commands the newest row.
        sound: A kettle, kept just off the boil.
        smell: Gun oil and toast.
        traits: [a rota, a cribbage board, a fine view of the dead]
        spot:
          name: gun rack
          aliases: [rack]
          where: behind the gun rack
          description: Things get pushed behind it when the vicar calls.
        curio:
          name: watchman's rattle
          aliases: [rattle]
          description: Last sprung at a hedgehog.
      - name: Torch Maker's Yard
        aliases: [yard]
        description: The one thriving trade in Nether Gallow. Pitchforks are hired by the evening, from a tar barrel.
        details:
          pitchforks, trade: There is a reduction for parties.
        sound: Pitch, bubbling.
        smell: Resin.
        traits: [bundles of staves, singed eyebrows, a list of past outings]
        spot:
          name: tar barrel
          aliases: [barrel]
          where: in the tar barrel
          description: It is dry at the bottom, among the handles.
        curio:
          name: spent torch
          aliases: [torch]
          description: From the night of the windmill.
      - name: Lych Gate
        description: >-
          Coffins are rested here, and walked three times round to confuse them. The resting stone has a dip in it.
        details:
          coffins, dip: The heavier families have left their mark.
        sound: Rain, on a very small roof.
        smell: Moss.
        traits: [a text about waking, initials, rice and earth together]
        spot:
          name: resting stone
          aliases: [stone]
          where: under the resting stone
          description: It stands on two blocks, with a space between.
        curio:
          name: bearer's pad
          aliases: [pad]
          description: For the shoulder. It has been sweated in.
      - name: Ducking Green
        aliases: [green]
        description: >-
          The grass is short and the pond is handy. The ducking stool is kept painted, though only for the look of the
          thing, they say.
        details:
          grass: There is a round patch where it will not grow.
          pond: Four feet deep, and never wrong.
        sound: Geese, informing.
        smell: Pond.
        traits: [curtains moving, horseshoes over everything, no cats]
        spot:
          name: ducking stool
          aliases: [stool]
          where: under the ducking stool
          description: There is a ledge below the seat.
        curio:
          name: corn dolly
          aliases: [dolly]
          description: It has been given your buttons.
    locals:
      - role: landlord
        aliases: [innkeeper]
        called: $given $family
        pronoun: he
        voice: gruff
        persona: An innkeeper whose warnings are the chief local attraction.
        traits: [a wet cloth, a dropped jug, meaning looks]
        description: He has been wiping the same pot since you came in sight.
        presence: $name is getting ready to go pale.
        greeting: You'll not be going on tonight. Nobody goes on.
        account: I keep the inn. Pay in advance, it saves writing to the family.
        wish: A guest who comes back and says how it was.
        chat:
          - I drop a jug when they name the place. It's expected.
          - We don't talk about it. Ask anyone, they'll tell you for hours.
          - Breakfast's at eight, for those that are spared.
        replies:
          - to: ["Why shouldn't I go on?", "What is out there?", "What don't you talk about?"]
            says: I've said too much. I'll say it again at seven, when there's more in.
        want:
          item:
            name: visitors' book
            aliases: [book]
            description: It has a column for Next of Kin.
          asks: Somebody's moved my visitors' book, and I've three to cross off.
          thanks: That's it. I'll put you in pencil.
      - role: charm seller
        aliases: [crone]
        called: Granny $family
        pronoun: she
        voice: sly
        persona: She presses crucifixes on travellers with tears in her eyes, and has them by the gross.
        traits: [a tray, one tooth, ready tears]
        description: Bent double over a tray of protections, priced by what they keep off.
        presence: $name is shaking her head over your youth.
        greeting: So young! Take this, for your mother's sake. Two florins.
        account: I see people off. I've a little something for most eventualities.
        wish: To be told which ones work. I'd put those up.
        chat: [Never had one brought back., Garlic's gone up shocking., "That one's for wolves, or it might be warts."]
        replies:
          - to: ["Do your charms work?", "What are you selling?", "What is on the tray?"]
            says: I've worn the lot for eighty years, and nothing's had me but rheumatism.
        want:
          item:
            name: hag stone
            aliases: [hagstone]
            description: A pebble with a hole through it.
          asks: I've lost my own hag stone. The one that isn't for selling.
          thanks: Oh, my lovely. That's the only one I ever believed in.

  - id: spa
    name: Bad Marienruh
    depth: edge
    suits:
      - The journey starts in a faded spa town.
      - Invalids gather below the mountains.
      - The railway ends at a foreign resort.
    arrival: >-
      The railway ends at Bad Marienruh, where the season closed eleven years ago and some of the visitors were not
      told. A band is playing to the leaves.
    places:
      - name: Terminus
        aliases: [station]
        description: >-
          Twice as many tickets are sold to here as from. Long boxes wait on a luggage barrow for the down train.
        details:
          tickets, train: Returns are available, but thought to be tempting fate.
          boxes: They go at the goods rate.
        sound: An engine, getting its breath.
        smell: Steam and lilies.
        traits: [a stopped clock, porters in black gloves, ferns]
        spot:
          name: luggage barrow
          aliases: [barrow]
          where: on the luggage barrow
          description: Small things slip down between the long ones.
        curio:
          name: return ticket
          aliases: [ticket]
          description: The second half is unused.
      - name: Colonnade
        description: >-
          Patients used to walk here between glasses, and the pillars are placed to be clutched. A bath chair has been
          left with its rug still tucked in.
        details:
          pillars, glasses, patients: Each pillar is grubby at the same height.
          rug: It keeps the shape of knees.
        sound: Leaves, promenading.
        smell: Sulphur.
        traits: [shut kiosks, peeling nymphs, distances marked in yards]
        spot:
          name: bath chair
          aliases: [chair]
          where: under the rug in the bath chair
          description: The rug could be turned back.
        curio:
          name: glass straw
          aliases: [straw]
          description: To save the teeth from the cure.
      - name: Bandstand
        description: >-
          The band loses a player each winter, and the others go on leaving gaps for him. A drum case serves as a seat.
        details:
          band, player, gaps: The waltz is now mostly rests.
        sound: An oom, without its pah.
        smell: Wet brass.
        traits: [stacked chairs, rusty lyres, a programme for a past July]
        spot:
          name: drum case
          aliases: [case]
          where: in the drum case
          description: The strap is undone.
        curio:
          name: clarinet reed
          aliases: [reed]
          description: Still moist.
      - name: Shuttered Casino
        aliases: [casino]
        description: >-
          Those with six months to live played here for high stakes and on credit. The roulette wheel has a cobweb from
          zero to the ceiling.
        details:
          cobweb, ceiling, zero: The spider is the only one ever to have made it pay.
          stakes, credit: The notes are still in the drawer.
        sound: A ball, dropping somewhere.
        smell: Stale scent.
        traits: [green cloth, gilt gone brown, a discreet shrubbery outside]
        spot:
          name: roulette wheel
          aliases: [wheel]
          where: under the roulette wheel
          description: It lifts off its spindle, as the management knew.
        curio:
          name: ivory counter
          aliases: [counter]
          description: Good for a hundred of something.
      - name: Mud Baths
        aliases: [baths]
        description: >-
          Twelve troughs of warm black mud stand in a row, and eleven have been checked. Clothes go in a wicker hamper.
        details:
          troughs, mud, row: The twelfth sends up a bubble now and then.
          clothes: One suit has not been called for.
        sound: A slow gulp.
        smell: Peat and eggs.
        traits: [duckboards, hoses, handprints]
        spot:
          name: wicker hamper
          aliases: [hamper]
          where: in the wicker hamper
          description: It creaks before you touch it.
        curio:
          name: bathing cap
          aliases: [cap]
          description: Oiled silk, with a coronet.
      - name: Foreigners' Cemetery
        aliases: [cemetery]
        description: >-
          It has the best air in town. The stones say in nine languages that the deceased came for their health, and a
          visitors' bench faces them.
        details:
          stones, languages, deceased: Several mention how much better they were feeling.
          town, air: Both are highly spoken of.
        sound: A cowbell, far up.
        smell: Box hedge.
        traits: [enamel portraits, edelweiss, room for expansion]
        spot:
          name: visitors' bench
          aliases: [bench]
          where: under the visitors' bench
          description: Dead leaves have drifted beneath.
        curio:
          name: phrase book
          aliases: [phrasebook]
          description: It opens at I Am No Worse.
    locals:
      - role: spa physician
        aliases: [physician]
        called: Dr $family
        pronoun: he
        voice: genial
        persona: The last doctor in the resort, who has never admitted to losing a patient.
        traits: [a carnation, a gold stethoscope, bounce]
        description: Dapper and threadbare, with a paper carnation.
        presence: $name is looking about for someone to congratulate.
        greeting: But how well you look! Already!
        account: I direct the cure. Some respond so completely that they need nothing further.
        wish: One more season, with a grand duke in it.
        chat:
          - We do not say dead. We say stabilised.
          - The water is radiantly disgusting this year.
          - It will all pick up after the thaw.
        replies:
          - to: ["Where is everybody?", "Does the cure work?", "Where are your patients?"]
            says: Resting. Up the hill, there, with the little fence round. Not one relapse.
        want:
          item:
            name: wooden stethoscope
            aliases: [stethoscope]
            description: It has been used as a vase.
          asks: I have mislaid my stethoscope, and must take people's word that they are going.
          thanks: Ah! Allow me. Yes, there is certainly something in there.
      - role: lady visitor
        aliases: [visitor]
        called: Fräulein $family
        pronoun: she
        voice: weary
        persona: She was given six weeks to live thirty years ago, gave everything away, and has been stuck here since.
        traits: [a summer dress, a packed bag, impatience]
        description: An elderly woman, dressed as a doomed girl.
        presence: $name is looking at her watch.
        greeting: I shan't ask your name. It hardly seems worth while.
        account: I have six weeks. I have had them since I was twenty-two.
        wish: I should have learned Italian, if I'd known.
        chat:
          - I never buy a whole cake of soap.
          - I said such beautiful goodbyes. I can't go back now.
          - I have not begun a long book in thirty years.
        replies:
          - to: ["Are you ill?", "What are you waiting for?", "Why don't you go home?"]
            says: The doctor was so positive, and he is dead now. It would seem like contradicting him.
        want:
          item:
            name: first volume
            aliases: [volume]
            description: Of three. The pages are uncut.
          asks: I did once buy the first volume of something. I think that I might risk it, if it turned up.
          thanks: Thank you. If I like it I shall be very much annoyed.

  - id: moor
    name: Blackstang Moor
    depth: wild
    suits: [Cross a bleak and windy moor., A spectral hound haunts the heath., Lost among standing stones in the mist.]
    arrival: >-
      The last wall gives out, and Blackstang Moor begins. It is brown in every direction, and the wind comes across it
      calling somebody's first name.
    places:
      - name: Nine Mourners
        aliases: [stones]
        description: >-
          They were turned to stone for laughing at a funeral, and one can still see which began it. A fallen stone lies
          in the middle.
        details:
          funeral: The fallen one is thought to have been the occasion.
        sound: Wind, with a catch in it.
        smell: Sheep.
        traits: [lichen, a count that comes out at ten, cropped turf]
        spot:
          name: fallen stone
          aliases: [stone]
          where: under the fallen stone
          description: Rabbits have opened up one side.
        curio:
          name: flint arrowhead
          aliases: [arrowhead]
          description: Elves are blamed.
      - name: Burnt Farm
        aliases: [farm]
        description: >-
          Two families hated each other here until there was only one of each left, and they married. The bread oven
          survived the result.
        details:
          families, result: Their initials are on the lintel, each scratched out by the other.
        sound: A branch, at where a window was.
        smell: Old soot.
        traits: [nettles, a bent thorn, a gate still shut]
        spot:
          name: bread oven
          aliases: [oven]
          where: in the bread oven
          description: It goes back an arm's length.
        curio:
          name: window latch
          aliases: [latch]
          description: Worn on the outside.
      - name: Corpse Road
        description: >-
          The dead of the far farms were carried this way, twelve miles to be legal. Each bearer added a pebble to the
          cairn.
        details:
          farms, dead, miles: In bad winters they were salted, and came in batches.
          pebble, bearer: Some are very small.
        sound: Steps, just out of time with yours.
        smell: Wet heather.
        traits: [a sunken track, resting places, no short cuts]
        spot:
          name: cairn
          where: in the cairn
          description: There are gaps between the stones.
        curio:
          name: coffin nail
          aliases: [nail]
          description: It worked loose, or was worked.
      - name: Peat Cuttings
        aliases: [cuttings]
        description: >-
          Black walls of peat stand in the water, and one has a leather elbow in it. The cutters have worked round it,
          and built their turf stack well away.
        details:
          walls, peat, water: A foot for every thousand years.
          elbow, cutters: They call him Uncle.
        sound: Seeping.
        smell: Cold tea.
        traits: [cotton grass, square pools, spade marks]
        spot:
          name: turf stack
          aliases: [stack]
          where: in the turf stack
          description: It is built hollow, to dry.
        curio:
          name: bog butter
          aliases: [butter]
          description: Two thousand years old, and on the turn.
      - name: Raven Tor
        aliases: [tor]
        description: >-
          Slabs of granite are piled here like plates after a wake. The top one is a rocking stone, which is said to
          move only for the guilty.
        details:
          slabs, granite, plates: Greasy with mist.
        sound: A croak, from below you.
        smell: Rain coming.
        traits: [forty miles of nothing, bones in a crack, a figure on the skyline]
        spot:
          name: rocking stone
          aliases: [stone]
          where: under the rocking stone
          description: It tips at a touch, which need not mean anything.
        curio:
          name: ram's horn
          aliases: [horn]
          description: The rest went over the edge.
      - name: Convict's Shelter
        aliases: [shelter]
        description: >-
          Somebody lay up here for a winter, within sight of the prison, for the company. His bracken bed is still
          pressed flat.
        details:
          prison: Its lights look almost cosy.
        sound: A bell, counting people.
        smell: Mutton bones.
        traits: [a low roof, days scratched up, a hole for watching]
        spot:
          name: bracken bed
          aliases: [bed]
          where: in the bracken bed
          description: It is a foot deep, and rustles.
        curio:
          name: filed fetter
          aliases: [fetter]
          description: Three months' work.
    locals:
      - role: shepherd
        called: $given
        pronoun: he
        voice: plain
        persona: A shepherd who regards the supernatural as a kind of weather.
        traits: [a sack hood, a crook, few words]
        description: A sack over his head, and under it a face like a wall.
        presence: $name is counting something that you can't see.
        greeting: Now then.
        account: Three hundred ewes. Two hundred and ninety-nine, since the howling.
        wish: A dry sock.
        chat: [Wild Hunt's early this year., It'll be wailing by teatime., That's not mist. Mist doesn't wait.]
        replies:
          - to: ["What was the howling?", "Is there a hound?", "Aren't you afraid?"]
            says: It's been here longer than us. It has one a month, and the landlord has forty.
        want:
          item:
            name: sheep bell
            aliases: [bell]
            description: Dented, with a bone clapper.
          asks: Lost the bell off my old ewe. Rest of them are following anything.
          thanks: Aye, that's it. Ta.
      - role: wanderer
        called: Miss $given
        pronoun: she
        voice: lofty
        persona: A passionate young woman who roams the moor calling for a man whom she has rather gone off.
        traits: [streaming hair, a wet nightgown, stout boots]
        description: Her hair streams, her gown clings, and under it she has sensible boots.
        presence: $name is facing into the wind, on principle.
        greeting: You are not he. Nobody is.
        account: I wander. We were one soul, and he has gone into wool in Bradford.
        wish: To go indoors, without its looking like a climb-down.
        chat:
          - I am the moor. It is very tiring.
          - I have scratched at every window for miles.
          - He had a way of eating an egg.
        replies:
          - to: ["Who are you looking for?", "Aren't you cold?", "Why do you wander?"]
            says: I swore that I would never rest. One says these things at nineteen, in front of people.
        want:
          item:
            name: tartan muffler
            aliases: [muffler]
            description: Warm, and wholly unromantic.
          asks: I had a muffler. I do not need it, I burn. But I had one.
          thanks: I shall wear it as a torment. Oh, that's better.
    obstacles:
      - name: quaking bog
        aliases: [bog]
        presence: A quaking bog lies across the way $way, very green.
        description: >-
          It has a hat on it. Heather heaped on the surface might bear you, or you could reach the thorn bough above.
        blocked: You try a step $way, and the ground swallows to the knee and waits for more.
        cleared: A way has been made across the quaking bog.
        yields: [covering, reach]
        improvised: The bog heaves and smacks its lips, but you are over.
        tool:
          name: sheep hurdle
          aliases: [hurdle]
          description: Six feet of woven hazel.
          used: You drop the hurdle on the green, and it holds like a raft.
        knack: agility
        helped: $name skims over on three tussocks, and kicks a plank back.
        trick:
          part:
            name: white post
            aliases: [post]
            description: A stump, leaning the wrong way.
          verb: push
          told: Push the white post upright, and look along it. That's the line of the old paving.
          fact: The white post, pushed upright, points out paving under the bog.
          works: The post comes up straight, and shows you a row of flat stones an inch under the moss.
      - name: gorse thicket
        aliases: [gorse]
        presence: A gorse thicket has closed the path $way.
        description: Ten feet high, dry as tinder and hung with scraps of other people. Sheep have made a low run.
        blocked: The gorse takes hold of you in forty places, and you do not go $way.
        cleared: There is a ragged gap in the gorse thicket.
        yields: [fire, cutting, squeezing]
        improvised: You come out on the other side of the job, prickling all over.
        tool:
          name: furze hook
          aliases: [billhook]
          description: Long in the handle, for good reason.
          used: The hook lays it down in swathes.
        knack: strength
        helped: $name takes the biggest bush by the root and walks off with it.
      - name: man trap
        aliases: [trap]
        presence: A man trap fills the gap $way, with its jaws wide.
        description: >-
          Set for poachers by a squire long dead. The plate could be sprung from a distance, or the hinge wedged.
        blocked: To go $way you would have to step in it, and it has been waiting fifty years.
        cleared: The man trap is shut, and looks sated.
        yields: [jamming, reach]
        improvised: There is a clang, and you count your feet and get two.
        tool:
          name: setting screw
          aliases: [clamp]
          description: A keeper's clamp, with a wing nut.
          used: You wind down the spring until the jaws loll.
        knack: locks
        helped: $name tickles something under the plate, and the jaws close like a book.
        trick:
          part:
            name: keeper's peg
            aliases: [peg]
            description: An iron pin, down in the grass.
          verb: pull
          told: There's a keeper's peg beside that trap. Pull it, and the spring lets go.
          fact: Pulling the keeper's peg disarms the man trap.
          works: The peg draws, and the trap shuts slowly on a thistle.
    beasts:
      - name: black hound
        aliases: [hound, dog]
        presence: A black hound the size of a calf lies across the way $way.
        description: Its eyes are like coals. It has a collar, grown much too tight, and was somebody's once.
        blocked: The hound gets up, and goes on getting up. You do not go $way.
        bait:
          name: old slipper
          aliases: [slipper]
          description: A gentleman's, much chewed.
          used: The hound smells the slipper, makes a very small noise, and carries it off to be alone with it.
        told: That hound was the old squire's. It only wants something of his. A slipper would do.
        drawn_off: The hound lifts its head, and pours away over the heather.
        beaten: The hound limps off, looking back as if you had been expected to know better.

  - id: marsh
    name: the Drowned Levels
    depth: wild
    suits:
      - Wade through a fever marsh.
      - Corpse lights lead travellers into the fen.
      - A village lies sunk beneath the water.
    arrival: >-
      The road goes on into the Drowned Levels for some way after it has gone under. There were five parishes here, and
      on still evenings they can be heard disagreeing about the time.
    places:
      - name: Sunken Steeple
        aliases: [steeple]
        description: >-
          Only the top of the church is left, and one steps in at the belfry. The weathercock is at the height of your
          knee.
        details:
          church, belfry: Down through the water, the hymn numbers are still up.
        sound: A bell, felt in the shins.
        smell: Weed.
        traits: [eels in the louvres, a tide line, jackdaws gone over to fishing]
        spot:
          name: weathercock
          where: inside the weathercock
          description: It is hollow, and has been shot through.
        curio:
          name: swollen psalter
          aliases: [psalter]
          description: Three times its proper thickness.
      - name: Leech Beds
        description: Women stand here for a living, with their skirts pinned up. The catch goes into a lidded pail.
        details:
          women, skirts, catch: Their places are marked with sticks, and they are lying down at present.
          sticks: Each has a notch for every faint.
        sound: A faint, general sipping.
        smell: Warm mud.
        traits: [brown shallows, ripples converging, rags drying]
        spot:
          name: lidded pail
          aliases: [pail]
          where: in the lidded pail
          description: It is probably empty.
        curio:
          name: salt twist
          aliases: [salt]
          description: For giving notice.
      - name: Dead Mill
        aliases: [mill]
        description: >-
          It was put here to drain the land, and has been drinking ever since. One sail points at the sky, and the meal
          ark has floated into a corner.
        details:
          sail, sky: It is a different sail each time.
          land: It is underneath.
        sound: Cogs, clenching.
        smell: Rotten oak.
        traits: [tarred brick, a heron on the cap, a list to one side]
        spot:
          name: meal ark
          aliases: [ark]
          where: in the meal ark
          description: The lid has warped open.
        curio:
          name: wooden cog
          aliases: [cog]
          description: Applewood, and worn like a molar.
      - name: Ague Cottages
        aliases: [cottages]
        description: >-
          They stand on legs, and shake every other day with their owners. A poppy bed is the only thing cultivated.
        details:
          legs, owners: Both are yellow.
        sound: Teeth, chattering indoors.
        smell: Poppy tea.
        traits: [ladders drawn up, very quiet babies, eel skins]
        spot:
          name: poppy bed
          aliases: [poppies]
          where: among the poppies
          description: They grow thick enough to lose a boot in.
        curio:
          name: spider pill
          aliases: [pill]
          description: A live one, in a raisin. It is the best that they have.
      - name: Candle Flats
        aliases: [flats]
        description: >-
          Small blue flames walk about here, at the pace of someone carrying soup. A hollow willow is the one fixed
          point.
        details:
          flames: They stop when you do, and beckon.
        sound: A soft pop, and another.
        smell: Marsh gas.
        traits: [false paths, shining mud, footprints going one way]
        spot:
          name: hollow willow
          aliases: [willow]
          where: in the hollow willow
          description: The inside glows a little.
        curio:
          name: traveller's boot
          aliases: [boot]
          description: It was found upright.
      - name: Ferry Stage
        aliases: [ferry]
        description: >-
          The fare is two pennies, and the ferryman does not mind where you carry them. There is an honesty box for when
          he is on the other side.
        details:
          fare, pennies, ferryman: The board says SINGLES ONLY.
          side: It cannot be made out.
        sound: An oar, never any nearer.
        smell: Wet rope.
        traits: [black piles, mist, a bench worn by waiting]
        spot:
          name: honesty box
          aliases: [box]
          where: in the honesty box
          description: The bottom slides, for those who are not.
        curio:
          name: green penny
          aliases: [penny]
          description: It has the print of an eyelid.
    locals:
      - role: leech gatherer
        aliases: [gatherer]
        called: $given
        pronoun: she
        voice: gentle
        persona: She has given most of herself to medicine, and is fond of the leeches.
        traits: [white lips, bandaged legs, a dreamy manner]
        description: As pale as a peeled stick, with her skirts pinned to the knee.
        presence: $name is standing very still, out of habit.
        greeting: Hello. Forgive me if I don't get excited, I haven't the blood.
        account: I stand in the water and they come to me. It's nice to be wanted.
        wish: A beefsteak.
        chat:
          - Some of mine have been on royalty.
          - They've three jaws, and never a cross word.
          - I go a bit see-through by Friday.
        replies:
          - to: ["Does it hurt?", "Why are you so pale?", "How do you catch leeches?"]
            says: Only the first thousand. A foreign gentleman called once, and said that he hadn't the heart.
        want:
          item:
            name: iron tonic
            aliases: [tonic]
            description: Rusty, with a nail in it.
          asks: I've put down my tonic somewhere, and everything's going sparkly.
          thanks: Oh, there's the colours back. Is that what you look like?
      - role: dike reeve
        aliases: [reeve]
        called: Reeve $family
        pronoun: he
        voice: dutiful
        persona: The officer in charge of keeping the water out, who has not been told to stop.
        traits: [waders, a rate book, a measuring pole]
        description: He wears a chain of office, with weed in it.
        presence: $name is taking a depth, and disapproving.
        greeting: You are standing on the High Street.
        account: I collect the drainage rate. There are considerable arrears.
        wish: To see the market place again, if only for a morning.
        chat:
          - It is a temporary inundation. My grandfather said so.
          - I post the demands through the chimneys.
          - Number nine paid last year. It was wet, but it was right.
        replies:
          - to: ["Who pays the rate?", "Where is the town?", "What happened here?"]
            says: A mole, in 1790. I have his name.
        want:
          item:
            name: rate stamp
            aliases: [stamp]
            description: It prints OVERDUE.
          asks: My stamp has gone, and it is quarter day.
          thanks: Good. They will not like this, down there.
    obstacles:
      - name: jammed sluice
        aliases: [sluice]
        presence: A jammed sluice sends a flood across the way $way.
        description: The gate is stuck half up, with silt banked under it. It might be dug free, or beaten down.
        blocked: The race would carry you a good deal further than $way.
        cleared: The jammed sluice is shut, and the path is draining.
        yields: [force, digging]
        improvised: The gate drops, and the water goes off to try elsewhere.
        tool:
          name: windlass handle
          aliases: [windlass]
          description: Iron, with a square socket.
          used: You fit the handle, and wind the flood down to a dribble.
        knack: strength
        helped: $name sits on the gate, with decision.
        trick:
          part:
            name: sluice pawl
            aliases: [pawl]
            description: A tongue of iron, under the moss.
          verb: knock
          told: Knock the sluice pawl sideways. It's all that holds her up.
          fact: A knock on the sluice pawl drops the gate.
          works: The pawl jumps, and the gate comes down like a verdict.
      - name: yellow miasma
        aliases: [miasma]
        presence: A yellow miasma lies in the hollow $way.
        description: >-
          It comes from one bubbling hole, and is ringed with dead birds. It would burn, or the hole could be smothered.
        blocked: One breath, on the way $way, and you begin to see your childhood.
        cleared: The yellow miasma has cleared, leaving a smell.
        yields: [fire, covering]
        improvised: There is a flat cough, and the air is only air.
        tool:
          name: plague mask
          aliases: [mask]
          description: A leather beak, stuffed with rue.
          used: You walk in, looking like a crow, and kick a sod into the hole.
        knack: agility
        helped: $name takes a breath, darts in and stops the hole with a turf.
      - name: broken boardwalk
        aliases: [boardwalk]
        presence: A broken boardwalk ends in black water, on the way $way.
        description: >-
          The next length has swung off on its rope. It might be reached, or the rope that holds it back might be cut.
        blocked: The planks stop, and the water $way has a patient look.
        cleared: The broken boardwalk has been joined up again.
        yields: [reach, cutting]
        improvised: The loose length swings in, and bumps at your feet.
        tool:
          name: eel glaive
          aliases: [glaive]
          description: A barbed fork on ten feet of ash.
          used: You spear the far planks, and draw them home.
        knack: charm
        helped: $name speaks nicely to the water, and several white hands push the planks together.
        trick:
          part:
            name: sunk chain
            aliases: [chain]
            description: It goes down beside the last pile.
          verb: pull
          told: Feel for the sunk chain by the last pile, and pull. The walk comes to you.
          fact: Pulling the sunk chain closes the gap in the boardwalk.
          works: The chain comes up streaming, and the boardwalk follows like a cow.
    beasts:
      - name: great eel
        aliases: [eel]
        presence: A great eel lies across the path $way, with both ends in the water.
        description: As thick as a drainpipe. It was put down a well as an elver, by a boy who is now a tomb.
        blocked: A length of the eel rises, and looks at you. It is between you and $way.
        bait:
          name: ripe cheese
          aliases: [cheese]
          description: It has had to be tied up.
          used: You bowl the cheese into the dike, and eel goes by for some time.
        told: The big eel's a fool for cheese. The worse, the better.
        drawn_off: The eel unthreads itself from the path, and is gone.
        beaten: The eel ties a knot in itself, slips through it, and leaves.

  - id: forest
    name: the Nachtwald
    depth: wild
    suits:
      - Travel through a black forest.
      - Wolves follow travellers among the pines.
      - A werewolf lives in the deep woods.
    arrival: >-
      The firs of the Nachtwald close behind you without a sound. A notice asks you to keep to the path, and a second,
      further on, asks which path you thought was meant.
    places:
      - name: Charcoal Hearth
        aliases: [hearth]
        description: >-
          A mound of turf smokes here day and night, tended by nobody in sight. The burner's hut is the shape of a
          candle snuffer.
        details:
          mound, turf: Something inside it shifts, and is probably wood.
        sound: A muffled crackle.
        smell: Sweet smoke.
        traits: [black ground, a one-legged stool, eyes at the edge]
        spot:
          name: burner's hut
          aliases: [hut]
          where: in the burner's hut
          description: You would have to go in on your knees.
        curio:
          name: charcoal stick
          aliases: [charcoal]
          description: It has been used to draw a very tall man.
      - name: Wayside Shrine
        aliases: [shrine]
        description: >-
          The saint has been carved by someone who had only ever done wolves. An offering bowl is nailed below.
        details:
          saint, wolves: What big ears she has.
        sound: Needles, falling.
        smell: Cold wax.
        traits: [tin legs and hearts, a little roof, deep scratches]
        spot:
          name: offering bowl
          aliases: [bowl]
          where: in the offering bowl
          description: It has filled up with fir needles.
        curio:
          name: tin heart
          aliases: [heart]
          description: In thanks for a partial recovery.
      - name: Grandmother's Clearing
        aliases: [clearing]
        description: >-
          There was a cottage here, and now there is a bedstead with a birch growing through it. People do not agree
          about what happened.
        details:
          cottage, birch, people: The woodcutter's version is the one in print.
        sound: A latch, lifting.
        smell: Wild strawberries.
        traits: [a ring of foundations, currant bushes, a red thread]
        spot:
          name: bedstead
          where: under the bedstead
          description: The grass is long beneath it.
        curio:
          name: frilled nightcap
          aliases: [nightcap]
          description: With two slits.
      - name: Hunting Lodge
        aliases: [lodge]
        description: >-
          It is made of antlers as far as possible. The game larder has hooks in three sizes, and the largest are the
          most worn.
        details:
          antlers, hooks, sizes: The late prince grew tired of deer.
        sound: A horn, a long time ago.
        smell: Cold fur.
        traits: [a table of scores, a start line, running shoes in a row]
        spot:
          name: game larder
          aliases: [larder]
          where: in the game larder
          description: The gauze is torn at one corner.
        curio:
          name: hunting horn
          aliases: [horn]
          description: It has been trodden on, with feeling.
      - name: Glassworks
        description: >-
          The furnace has been cold for a century, and the ground is all green splinters. A heap of spoiled mirrors
          shows the trees, with somebody among them.
        details:
          furnace, ground, splinters: They wink as you move.
          trees: There is nobody among them.
        sound: A tinkle, underfoot.
        smell: Potash.
        traits: [fallen arches, bubbles, light from below]
        spot:
          name: spoiled mirrors
          aliases: [mirrors, heap]
          where: among the spoiled mirrors
          description: They could be leafed through, with care.
        curio:
          name: witch ball
          aliases: [ball]
          description: Blue, with a smudge inside that keeps to the far side.
      - name: Hanged Man's Oak
        aliases: [oak]
        description: >-
          It is the only oak in the forest, and has had all the work. The roots have been much dug among, for mandrakes.
        details:
          oak, forest, work: One bough is polished.
          mandrakes: The holes look as if they had been left unwillingly.
        sound: A creak, with weight in it.
        smell: Leaf mould.
        traits: [mistletoe, a worn stump to stand on, balls of wax for the ears]
        spot:
          name: roots
          where: among the roots
          description: They make a number of deep pockets.
        curio:
          name: small mandrake
          aliases: [mandrake]
          description: Too young to scream. It grizzles.
    locals:
      - role: woodcutter
        called: $given
        pronoun: he
        voice: timid
        persona: A mild man with a monthly complaint, who takes every precaution.
        traits: [joined eyebrows, an almanac, torn shirts]
        description: His eyebrows meet, and his shirt has been sewn up the back many times.
        presence: $name is checking a date.
        greeting: Good day. It is the ninth, isn't it? You're sure?
        account: I cut wood, twenty-seven days in the month.
        wish: To see a full moon. They say it's pretty.
        chat:
          - I don't touch meat, as a rule.
          - My wife's very good about it. She leaves a bowl out.
          - I woke up in Bohemia once.
        replies:
          - to: ["Are you a werewolf?", "What happens at the full moon?", "What happened to your shirt?"]
            says: I have turns. If you should meet me, throw a stick. I'm told I can't help it.
        want:
          item:
            name: stout padlock
            aliases: [padlock]
            description: It has tooth marks on the shackle.
          asks: I've lost the padlock off the shed, and I shall be needing it on Thursday.
          thanks: Oh, that is a relief, for everybody.
      - role: lost child
        aliases: [child]
        called: $given
        pronoun: she
        voice: childlike
        persona: She has been left in the forest so often that she knows it better than anyone.
        traits: [a pinafore, crumbs, competence]
        description: About eight, with a pocket full of white pebbles.
        presence: $name is dropping a pebble, out of routine.
        greeting: Have you been left too? You get used to it.
        account: Father brings me out on Mondays. I'm generally home first.
        wish: For them to just say.
        chat:
          - Don't use bread.
          - There's a house you can eat, but it's gone soft.
          - I let him think it's worked till about teatime.
        replies:
          - to: ["Are you lost?", "Where are your parents?", "What are the pebbles for?"]
            says: I'm not lost, he is. I shall have to go and fetch him in a minute.
        want:
          item:
            name: best pebble
            aliases: [pebble]
            description: White, and it shines in the dark.
          asks: I dropped my best pebble by mistake for an ordinary one.
          thanks: That's him. He's the one for outside our door.
    obstacles:
      - name: fallen fir
        aliases: [fir]
        presence: A fallen fir lies across the way $way, higher than your head.
        description: The branches make a wall. There is a dark gap beneath, in soft earth.
        blocked: The tree goes on in both directions for longer than trees do. You cannot get $way.
        cleared: There is a way past the fallen fir.
        yields: [digging, squeezing, cutting]
        improvised: You get through, with needles in places that you will find for weeks.
        tool:
          name: crosscut saw
          aliases: [saw]
          description: Made for two. The other handle moves helpfully.
          used: The saw goes through in no time, and you thank whoever it was.
        knack: strength
        helped: $name gets a shoulder under the trunk, and it thinks better of lying there.
      - name: wolf pit
        aliases: [pit]
        presence: A wolf pit takes up the whole path $way.
        description: Twelve feet across, with stakes. Boughs might be laid over it, and there is a branch above.
        blocked: The stakes look up at you. It is too far to jump $way.
        cleared: The wolf pit has been bridged.
        yields: [covering, reach]
        improvised: You cross without looking down, much.
        tool:
          name: forester's ladder
          aliases: [ladder]
          description: Light, long and lashed with bark.
          used: The ladder spans it with an inch to spare.
        knack: agility
        helped: $name goes over by the branch, and tips a pole across.
        trick:
          part:
            name: carved stump
            aliases: [stump]
            description: It has a wolf's head cut on it.
          verb: turn
          told: Turn the carved stump. The foresters have a lid for that pit, for Sundays.
          fact: Turning the carved stump swings a lid over the wolf pit.
          works: The stump grinds round, and a lid of planks swings out from the bracken.
      - name: briar hedge
        aliases: [briars]
        presence: A briar hedge bars the way $way, with a prince in it.
        description: A hundred years' growth, dead at the heart and very dry. He had only an ornamental sword.
        blocked: The briars draw together, and offer you a place beside him. There is no going $way.
        cleared: The briar hedge stands open, in flower.
        yields: [fire, cutting]
        improvised: The briars give way, with a sigh of long boredom.
        tool:
          name: hedger's gauntlets
          aliases: [gauntlets]
          description: Horsehide, to the shoulder.
          used: You part the briars like curtains.
        knack: charm
        helped: $name admires the roses, and the hedge opens to show the rest.
        trick:
          part:
            name: rusty spindle
            aliases: [spindle]
            description: It is stuck in the oldest stem.
          verb: pull
          told: There's a rusty spindle in the root of those briars. Pull it out, and mind your finger.
          fact: The briar hedge lets go if the rusty spindle is pulled out.
          works: The spindle comes free, and the whole hedge yawns.
    beasts:
      - name: grey wolf
        aliases: [wolf]
        presence: A grey wolf sits in the way $way, like a customs officer.
        description: Old and very large. There is a pale band on one toe, where a ring might go.
        blocked: The wolf shows you one tooth. You were not really going $way.
        bait:
          name: blood sausage
          aliases: [sausage]
          description: A yard of it, black and glossy.
          used: The wolf takes the sausage, nods, and carries it off as if to a family.
        told: The old wolf will do anything for a blood sausage. He used to keep the shop.
        drawn_off: The wolf trots off to see, on mostly four legs.
        beaten: The wolf retires, and from behind a tree you hear someone swear.

  - id: pass
    name: the Widow's Pass
    depth: wild
    suits: [Climb a snowbound mountain pass., Pursue a creature across a glacier., Travellers are caught in a blizzard.]
    arrival: >-
      The trees stop, and then the colours. The Widow's Pass is open from July until later in July, and you have missed
      it.
    places:
      - name: Hospice Dead House
        aliases: [dead house]
        description: >-
          The monks stand those whom they find along the wall, where the cold keeps them until called for. Their effects
          are in a tin trunk.
        details:
          monks, wall, cold: The front row has been waiting since the wars, and looks it.
          effects: Mostly maps.
        sound: Snow, sifting in.
        smell: Nothing at all.
        traits: [a queue, frosted lashes, old fashions]
        spot:
          name: tin trunk
          aliases: [trunk]
          where: in the tin trunk
          description: The lid is frozen, but not fast.
        curio:
          name: brandy keg
          aliases: [keg]
          description: Dog size. The dog has been at it.
      - name: Frozen Diligence
        aliases: [coach]
        description: >-
          The mail coach stopped here one autumn, to let something cross. The boot is all that shows above the drift.
        details:
          coach, drift, autumn: Down through the ice, a passenger is still consulting his watch.
        sound: Harness bells, very small.
        smell: Cold leather.
        traits: [blue shadows, a whip upright, ears of horses]
        spot:
          name: boot
          where: in the boot
          description: The straps have perished.
        curio:
          name: undelivered valentine
          aliases: [valentine]
          description: It says that the sender cannot wait.
      - name: Glacier Snout
        aliases: [glacier]
        description: >-
          The ice gives back what it took forty years before, and old women come up to meet it. A heap of moraine is
          where things are left.
        details:
          ice, women: A young man's hand is expected next summer.
        sound: A groan, from miles back.
        smell: Wet flint.
        traits: [grey milk, green depths, camp stools]
        spot:
          name: moraine
          aliases: [heap]
          where: in the moraine
          description: Stones, mostly.
        curio:
          name: hobnail
          description: Polished like a jewel.
      - name: Toll Refuge
        aliases: [refuge]
        description: >-
          Two empires meet in this hut, and neither will mend the roof. The stove is in one and the fuel in the other.
        details:
          empires, hut, roof: A line is painted across the floor, and over a cat.
          fuel: Dutiable.
        sound: A shutter, crossing the frontier.
        smell: Old soup.
        traits: [two portraits, icicles, regulations]
        spot:
          name: stove
          where: in the stove
          description: It has not been lit since the treaty.
        curio:
          name: customs seal
          aliases: [seal]
          description: An eagle, with frostbite.
      - name: Spectre Ridge
        aliases: [ridge]
        description: >-
          Your shadow is thrown on the cloud from here, a mile high. It does as you do, for a while. An iron cross marks
          the top.
        details:
          shadow, cloud: It has just scratched its head.
          top: There is a little more of it than you can stand on.
        sound: Your blood.
        smell: Tin.
        traits: [a halo, space on both sides, streaming snow]
        spot:
          name: iron cross
          aliases: [cross]
          where: at the foot of the iron cross
          description: Climbers wedge things among the stones.
        curio:
          name: summit card
          aliases: [card]
          description: Arrived 2 p.m., party of three. Four, now.
      - name: Buried Hamlet
        aliases: [hamlet]
        description: >-
          The avalanche left the chimneys, and you walk among them as in a graveyard. One chimney pot is warm.
        details:
          avalanche, chimneys, graveyard: They do this most winters, and come up in April.
        sound: A cuckoo clock, underfoot.
        smell: Toasted cheese.
        traits: [smooth whiteness, a spire, a pole with a hat on it]
        spot:
          name: chimney pot
          aliases: [pot]
          where: in the chimney pot
          description: There is a ledge inside, for the post.
        curio:
          name: wooden bear
          aliases: [bear]
          description: Carved in the dark, by feel.
    locals:
      - role: almoner
        aliases: [monk]
        called: Brother $given
        pronoun: he
        voice: genial
        persona: A monk who digs out travellers, and is always pleased when one answers.
        traits: [a long probe, a frozen beard, a bellow kept low]
        description: A barrel of a man, with icicles in his beard that chime.
        presence: $name is prodding things, in case they are people.
        greeting: Upright! And talking! What a treat.
        account: I go out after storms and poke. We have soup for one sort and a shelf for the other.
        wish: To meet somebody before it happens.
        chat:
          - If you feel warm and sleepy, that's it starting.
          - The dogs get all the credit.
          - We sing very softly, because of the slopes.
        replies:
          - to: ["What is the pole for?", "Who do you find?", "Why do you whisper?"]
            says: >-
              Eleven this year, and four of them stayed to supper. One has to hush, though. An amen brought down the
              north face.
        want:
          item:
            name: soup ladle
            aliases: [ladle]
            description: It holds a quart, and has been used for digging.
          asks: I've dropped the ladle in a drift, and I keep finding people instead.
          thanks: Deo gratias! Quietly, quietly.
      - role: crystal hunter
        aliases: [hunter]
        called: $given $family
        pronoun: she
        voice: brisk
        persona: A mountain woman who has been widowed by the pass and is getting her own back in quartz.
        traits: [a rope, a hammer, seven fingers]
        description: Burnt black by the snow, and in a hurry.
        presence: $name is reading the sky like a bill.
        greeting: Walk where I walk. Don't sneeze.
        account: I take crystals out of her. She took my man. I'm nearly level.
        wish: To be here when he comes out at the bottom. Nineteen years yet.
        chat:
          - There's a big fellow goes over the ice at night. Reads a lot.
          - Never trust a smooth bit.
          - Toes are a luxury.
        replies:
          - to: ["Who took your man?", "What happened to your fingers?", "Who is she?"]
            says: The mountain. Three fingers and a husband. I miss the fingers daily.
        want:
          item:
            name: smoky crystal
            aliases: [crystal]
            description: Brown, and as long as a thumb.
          asks: Dropped a smoky crystal. It was the first he gave me.
          thanks: Yes. Well. Wind's in my eyes.
    obstacles:
      - name: snowdrift
        aliases: [drift]
        presence: A snowdrift fills the way $way to twice your height.
        description: Soft, and curled over at the top. It could be dug, or melted.
        blocked: You walk $way into it, and are handed back.
        cleared: A blue tunnel goes through the snowdrift.
        yields: [digging, fire]
        improvised: The snow slumps, and there is daylight beyond.
        tool:
          name: snow shovel
          aliases: [shovel]
          description: Beechwood, as wide as a tray.
          used: You cut it out in blocks, like cake.
        knack: strength
        helped: $name walks into the drift and keeps going, leaving a hole of the same shape.
      - name: crevasse
        presence: A crevasse cuts across the way $way.
        description: >-
          Blue, and then black. An old rope hangs just out of reach, and the narrow end might be plugged with blocks.
        blocked: You drop a lump of ice, and are still listening when you decide not to go $way.
        cleared: There is a crossing over the crevasse.
        yields: [reach, jamming]
        improvised: You are across before your knees hear of it.
        tool:
          name: alpenstock
          description: Seven feet, with the names of peaks burnt up it. The last is unfinished.
          used: You hook the old rope, and make it fast.
        knack: agility
        helped: $name steps over as if it were a gutter, and throws back a line.
        trick:
          part:
            name: monks' winch
            aliases: [winch]
            description: A hump of snow, with a handle.
          verb: turn
          told: The monks' winch is under the snow there. Turn it, and a plank runs out.
          fact: Turning the monks' winch bridges the crevasse.
          works: The winch shrieks, and a plank puts out over the gulf like a tongue.
      - name: frozen waterfall
        aliases: [waterfall, ice]
        presence: A frozen waterfall hangs over the ledge $way like organ pipes.
        description: The pipes could be smashed or melted, and a thin person might get behind them.
        blocked: The ledge $way is barred by ice as thick as your body.
        cleared: The frozen waterfall has a gap in its teeth.
        yields: [force, fire, squeezing]
        improvised: Ice goes chiming away down the mountain, and the ledge is clear.
        tool:
          name: ice hatchet
          aliases: [hatchet]
          description: With a loop for a wrist, and a mitten in the loop.
          used: Three blows, and the pillars walk off the edge.
        knack: locks
        helped: $name listens along the ice, and taps it once in the right place.
        trick:
          part:
            name: slender icicle
            aliases: [icicle]
            description: The thinnest of them, at the end.
          verb: knock
          told: Knock the slender icicle. It gives the note, and the rest can't stand it.
          fact: A knock on the slender icicle shatters the frozen waterfall.
          works: It rings, the others take it up, and the whole chord falls down.
    beasts:
      - name: lammergeier
        aliases: [vulture]
        presence: A lammergeier stands in the way $way, as tall as a child.
        description: Red-eyed and bearded. It lives on bones, which it obtains by nudging their owners.
        blocked: It opens nine feet of wing, just where the path $way is narrowest.
        bait:
          name: shin bone
          aliases: [bone, shin]
          description: Of a chamois, you hope.
          used: The bird takes the bone up a thousand feet, to drop it on something.
        told: The big vulture wants nothing but a bone. Give it one that you aren't using.
        drawn_off: The lammergeier leans on the air, and is a speck.
        beaten: The lammergeier falls off the mountain, and turns it into flying.

  - id: crypt
    name: the Crypts of Saint Orsola
    depth: deep
    suits: [Go down into ancient catacombs., A vampire sleeps in a crypt., Search the tombs under a ruined city.]
    arrival: >-
      Ninety steps go down to the Crypts of Saint Orsola, and they are worn on the side for going down. It is dry,
      orderly and far more populous than anywhere above.
    places:
      - name: Ossuary
        description: >-
          Someone with time and a gift has done the walls in thigh bones, with a border of jaws. The chandelier contains
          at least one of everything.
        details:
          walls, bones, border, jaws: He has signed it, in fingers.
        sound: A tooth, dropping.
        smell: Chalk.
        traits: [garlands, symmetry, a space left for the artist]
        spot:
          name: chandelier
          where: in the chandelier
          description: It hangs low, and is full of cups.
        curio:
          name: kneecap
          description: Left over.
      - name: Gallery of Notables
        aliases: [gallery]
        description: >-
          The best people were dried, and hung up in their own clothes. A notary at the end still has his satchel.
        details:
          people, clothes, notary: They are in order of precedence, and two have changed places.
        sound: Silk, giving way.
        smell: Pepper and dust.
        traits: [dropped jaws, kid gloves, labels]
        spot:
          name: satchel
          where: in the satchel
          description: His hand is on the flap, but lightly.
        curio:
          name: shoe buckle
          aliases: [buckle]
          description: Paste. It can be told now.
      - name: Waiting Mortuary
        aliases: [mortuary]
        description: >-
          The doubtful lay here, with strings from their fingers to a harmonium. The attendant's desk has been left in a
          hurry.
        details:
          strings, fingers, harmonium: One key is down.
        sound: A chord, very faint.
        smell: Old flowers.
        traits: [zinc beds, a dressing gown ready, a speaking tube]
        spot:
          name: attendant's desk
          aliases: [desk]
          where: in the attendant's desk
          description: The drawer is half out.
        curio:
          name: reviving flask
          aliases: [flask]
          description: The attendant seems to have needed it more.
      - name: Plague Gallery
        aliases: [trench]
        description: >-
          These came all in one summer, and were not sorted. The cart that brought them was left too, with the driver.
        details:
          driver, summer: He had been feeling a little warm.
        sound: A hush with a great many in it.
        smell: Quicklime.
        traits: [white crust, a painted cross, "numbers, then no numbers"]
        spot:
          name: cart
          where: under the cart
          description: There is a box slung beneath the axle.
        curio:
          name: pomander
          description: An orange, gone as hard as a bullet.
      - name: Weeping Stair
        aliases: [stair]
        description: >-
          Water comes down here, and turns what it touches to stone. A kneeling mourner on the landing may have begun as
          a statue.
        details:
          water, landing, statue, stone: Your sleeve is already a little stiff.
        sound: Trickling.
        smell: Lime.
        traits: [glazed steps, stone wreaths, a stone umbrella]
        spot:
          name: kneeling mourner
          aliases: [mourner]
          where: in the lap of the kneeling mourner
          description: The hands make a hollow.
        curio:
          name: petrified glove
          aliases: [glove]
          description: Dropped last spring.
      - name: Columbarium
        description: >-
          The ashes of the careful are kept in pigeonholes, from floor to roof. One cracked urn has been put back upside
          down.
        details:
          ashes, pigeonholes, floor, roof: Some have had post.
        sound: A sneeze, not yours.
        smell: Cold grates.
        traits: [small doors, a rolling ladder, grey footprints]
        spot:
          name: cracked urn
          aliases: [urn]
          where: under the cracked urn
          description: It could be lifted, with apologies.
        curio:
          name: tear bottle
          aliases: [bottle]
          description: Never more than a third full.
    locals:
      - role: custodian
        called: Father $given
        pronoun: he
        voice: gentle
        persona: He dusts eight thousand dead, and knows them all to speak to.
        traits: [a goose wing, a grey habit, a soft cough]
        description: So dusty that you took him for one of the collection.
        presence: $name is straightening somebody's collar.
        greeting: A visitor! They will be so pleased.
        account: I keep them nice. I turn the ones who like a change.
        wish: To be put next to the Contessa. We have never had a cross word.
        chat:
          - The judge has been slipping again.
          - I tell them the news, but only the births.
          - It is quite lively at the equinox.
        replies:
          - to: ["Do they answer?", "Aren't you lonely?", "Who are they all?"]
            says: They are wonderful listeners. I was in a parish before, and never felt that anyone was attending.
        want:
          item:
            name: goose wing
            aliases: [wing]
            description: For the faces.
          asks: I have put down my goose wing, and the bishops are getting furry.
          thanks: Thank you, child. Look, he's smiling. Well, they all are.
      - role: revenant
        called: the late $given $family
        pronoun: he
        voice: weary
        persona: A dead man who cannot drop off.
        traits: [a shroud worn as a dressing gown, a candle end, yawns]
        description: He is plainly dead, and has the look of having been so all night.
        presence: $name is walking up and down, in the hope of tiring himself.
        greeting: Did I wake you? No, you're the other kind.
        account: I was promised eternal rest. I got about twenty minutes.
        wish: Just to go off, like everybody else.
        chat: [It's the dripping., I've tried lying on my side., The man above me settles.]
        replies:
          - to: ["Are you dead?", "Why can't you rest?", "Are you a ghost?"]
            says: Since 1740. I keep wondering whether I left the yard gate open.
        want:
          item:
            name: small pillow
            aliases: [pillow]
            description: Stuffed with hops.
          asks: I was buried with a little pillow, and somebody's had it.
          thanks: Oh, that's the one. Don't slam anything as you go.
    obstacles:
      - name: bone slide
        aliases: [slide, bones]
        presence: A bone slide has filled the passage $way.
        description: Some thousands of people, mixed. They could be dug through, and there is a gap under the roof.
        blocked: You climb $way, and come down again in company.
        cleared: The bone slide has been cleared to one side.
        yields: [digging, squeezing]
        improvised: With a noise like a great many dominoes, a way opens.
        tool:
          name: sexton's rake
          aliases: [rake]
          description: Wide in the tooth.
          used: You rake them aside, begging pardon.
        knack: charm
        helped: $name asks if they would mind moving up, and there is a long, obliging rattle.
      - name: stone lid
        aliases: [lid]
        presence: A stone lid has been stood across the way $way.
        description: It has a crusader on it, and is balanced on one edge. It might be toppled, or undermined.
        blocked: The crusader looks through you. Nobody is going $way.
        cleared: The stone lid lies flat, with its crusader at ease.
        yields: [force, digging]
        improvised: The lid goes over, with a boom that is passed along for some time.
        tool:
          name: iron crow
          aliases: [crowbar]
          description: A resurrection man's, muffled with stocking.
          used: You find the spot, and the crusader steps aside.
        knack: strength
        helped: $name takes the crusader round the waist, as for a waltz.
        trick:
          part:
            name: stone dog
            aliases: [dog]
            description: It lies at his feet, with a shiny nose.
          verb: rub
          told: Rub the stone dog's nose. He never could refuse that dog anything.
          fact: The stone lid swings when the stone dog is rubbed.
          works: The nose sinks in, and the lid swings on a pivot.
      - name: swinging scythe
        aliases: [scythe]
        presence: A swinging scythe sweeps the way $way, in the hands of a clockwork Death.
        description: It was meant as a moral lesson. The works could be jammed, or one might crawl beneath.
        blocked: The blade takes a button off you. The lesson is not to go $way.
        cleared: The swinging scythe hangs still.
        yields: [jamming, squeezing]
        improvised: The blade goes by once more, and after that it is no concern of yours.
        tool:
          name: iron wedge
          aliases: [wedge]
          description: Scarred by previous arguments.
          used: You drop the wedge among the cogs, and Death has a seizure.
        knack: locks
        helped: $name reaches in under the ribs, and takes out a small spring.
        trick:
          part:
            name: bronze hourglass
            aliases: [hourglass]
            description: It stands by the figure's foot.
          verb: turn
          told: Turn the bronze hourglass over. He always waits till it's run.
          fact: Turning the bronze hourglass halts the scythe.
          works: The sand begins again, and Death grounds his scythe to wait.
    beasts:
      - name: ghoul
        presence: A ghoul squats in the way $way, with a napkin tucked in.
        description: Grey and long-armed. It does not care for anything fresh, but is prepared to keep you.
        blocked: The ghoul puts out an arm, and feels your calf. You decide against going $way.
        bait:
          name: game pie
          aliases: [pie]
          description: Hung for a year, and then forgotten.
          used: The ghoul lifts the crust, closes its eyes, and takes the pie somewhere private.
        told: That ghoul would leave any corpse for a really high game pie.
        drawn_off: The ghoul lopes off, wiping its fingers.
        beaten: The ghoul backs into a niche, and pulls somebody over itself.

  - id: mine
    name: the Gottesgab Mine
    depth: deep
    suits:
      - Descend into an abandoned silver mine.
      - Something knocks in the deep tunnels.
      - A creature hides far underground.
    arrival: >-
      The Gottesgab Mine breathes out as you come to it, warm and smelling of pennies. Over the adit is cut a greeting,
      and under that a tally, in two columns that do not agree.
    places:
      - name: Lamp Room
        description: Each man took a lamp and left a token. The token board has a row that nobody has liked to clear.
        details:
          lamp, token, row, man: Their lamps came back by themselves.
        sound: A wick, creaking.
        smell: Train oil.
        traits: [numbered hooks, a worn counter, a text about virgins]
        spot:
          name: token board
          aliases: [board]
          where: behind the token board
          description: It hangs out from the rock on two spikes.
        curio:
          name: brass token
          aliases: [token]
          description: Number 113, still warm.
      - name: Pony Stalls
        aliases: [stalls]
        description: >-
          The ponies came down as foals, and believed that this was all there is. A manger is cut in the rock.
        details:
          ponies, foals, rock: "Their names are chalked up: Sunshine, Meadow, Sky."
        sound: A hoof, shifting.
        smell: Old hay.
        traits: [leather caps, low beams, white oats sprouting]
        spot:
          name: manger
          where: in the manger
          description: There is chaff in it yet.
        curio:
          name: pony blinker
          aliases: [blinker]
          description: It can hardly have been needed.
      - name: Salt Chapel
        aliases: [chapel]
        description: >-
          The miners carved it in their dinner hours, and the damp has been licking it since. The pulpit has kept its
          shape best.
        details:
          miners, damp: The apostles are down to their shoulders.
        sound: A drip, taking its text.
        smell: The sea.
        traits: [glitter, melted faces, a floor like ice]
        spot:
          name: pulpit
          where: in the pulpit
          description: There is a shelf inside, for the sermon.
        curio:
          name: salt cherub
          aliases: [cherub]
          description: Somebody has had a wing with his egg.
      - name: Vitriol Pool
        aliases: [pool]
        description: >-
          The water is a lovely blue, and keeps whatever falls in exactly as it was. An ore tub is stranded at the edge.
        details:
          water, edge: A sandwich is lying on the bottom, from the last century.
          blue: It is the only sky that the mine has.
        sound: A faint fizzing.
        smell: Ink.
        traits: [blue crystals, copper boots, perfect stillness]
        spot:
          name: ore tub
          aliases: [tub]
          where: in the ore tub
          description: It is half full of rubble.
        curio:
          name: coppered mouse
          aliases: [mouse]
          description: Every whisker is there.
      - name: Old Men's Workings
        aliases: [workings]
        description: >-
          Nobody knows who cut these, or why they needed them only three feet high. Crusts are left for them on a ledge.
        details:
          crusts: They go, and small change is left.
        sound: Tap, tap. Tap.
        smell: Struck flint.
        traits: [tiny pick marks, polished corners, a feeling at knee level]
        spot:
          name: ledge
          where: on the ledge
          description: It runs back further than the light.
        curio:
          name: tiny pick
          aliases: [pick]
          description: Too well worn to be a toy.
      - name: Fungus Level
        aliases: [level]
        description: >-
          The props have come into leaf, after their fashion. White curtains hang from them, and have closed over a
          miner's jacket on its nail.
        details:
          props, curtains, nail: They lean towards your breath.
        sound: Soft things, touching.
        smell: Mushrooms.
        traits: [green glimmer, shapes like ears, a yielding floor]
        spot:
          name: miner's jacket
          aliases: [jacket]
          where: in the miner's jacket
          description: The pockets are fat with something.
        curio:
          name: pale toadstool
          aliases: [toadstool]
          description: It has a thumbnail.
    locals:
      - role: trapper boy
        aliases: [trapper]
        called: $given
        pronoun: he
        voice: childlike
        persona: >-
          He was told to sit by a door and open it for the tubs, and nobody has told him that the mine has closed.
        traits: [huge eyes, a string, a white face]
        description: Very small and white, with a bit of string round his wrist.
        presence: $name is listening for a tub.
        greeting: Is it the end of the shift?
        account: I mind the door. I'm not to leave it, or sing.
        wish: To see if it's still Tuesday, up top.
        chat: [It's been quiet lately., The little men give me crusts., "I had a candle once, for my birthday."]
        replies:
          - to: ["How long have you been here?", The mine is closed, "What is the string for?"]
            says: I don't know. The overman said he'd be back for me directly, and he's very strict.
        want:
          item:
            name: birthday candle
            aliases: [candle]
            description: An inch long, and never lit.
          asks: I've dropped my birthday candle. I wasn't going to light it, I just hold it.
          thanks: That's it! I know it by the bite.
      - role: surveyor
        called: Mrs $family
        pronoun: she
        voice: plain
        persona: A mine captain's widow who is finishing his map, and finds that the mine keeps growing.
        traits: [a compass, chalk, a canary]
        description: A grey woman in a leather hat, with a canary on it.
        presence: $name is pacing something out, under her breath.
        greeting: Stand still. You're a fixed point.
        account: I'm making the plan. There are nine more galleries than were ever dug.
        wish: To get it to join up.
        chat: [It's longer on the way back., "If the bird stops, so do we.", Somebody's been correcting my chalk.]
        replies:
          - to: ["Why the canary?", "Who dug the other galleries?", "Is that a bird on your hat?"]
            says: That's Albert. He faints at bad air and at the other thing, and I can tell which by how he falls.
        want:
          item:
            name: plumb bob
            aliases: [bob]
            description: Brass. It hangs a little to one side, here.
          asks: I've lost my plumb bob, and I no longer trust down.
          thanks: Good. That's one direction settled.
    obstacles:
      - name: roof fall
        aliases: [fall]
        presence: A roof fall chokes the level $way.
        description: Loose shale, with a draught coming through at the top. It could be dug, or wormed over.
        blocked: The way $way is full of what used to be above it.
        cleared: A crawl has been opened through the roof fall.
        yields: [digging, squeezing]
        improvised: The shale runs, and stops, and leaves you a hole.
        tool:
          name: miner's mattock
          aliases: [mattock]
          description: The haft is worn to a grip.
          used: You pull out one stone, and the rest take the hint.
        knack: strength
        helped: $name hands the roof back, a piece at a time.
      - name: firedamp
        aliases: [gas]
        presence: Firedamp shimmers under the roof, on the way $way.
        description: It hisses from one crack, which might be plugged or plastered over. A flame would be a mistake.
        blocked: Your light grows a tall blue cap, and you back away from $way on tiptoe.
        cleared: The firedamp has thinned to nothing.
        yields: [jamming, covering]
        improvised: The hissing stops, and the air slowly goes back to being harmless.
        tool:
          name: clay plug
          aliases: [clay]
          description: A cold lump, kept wet in a rag.
          used: You thumb the clay into the crack, and it whistles and is still.
        knack: agility
        helped: $name goes along the floor like a lizard, and stuffs the crack with a sock.
        trick:
          part:
            name: air door
            aliases: [door, flap]
            description: A flap of tarred board, up in the wall.
          verb: push
          told: Push the air door open, and count a hundred. The draught takes the gas.
          fact: Pushing the air door clears the firedamp.
          works: The flap gives, and a long cold breath goes through the level.
      - name: flooded winze
        aliases: [winze]
        presence: A flooded winze lies across the way $way, brim full.
        description: A rotten dam of planks holds the water in. It could be broken, or dug round.
        blocked: The water is black, and the ladder goes on down inside it. That is no way to go $way.
        cleared: The flooded winze has drained to a puddle.
        yields: [force, digging]
        improvised: The water leaves with a long swallow, to be somebody else's trouble.
        tool:
          name: long auger
          aliases: [auger]
          description: For boring into what one would rather not.
          used: You bore one hole, and stand aside for a quarter of an hour.
        knack: locks
        helped: $name finds the catch of an old valve, by feel, and eases it.
        trick:
          part:
            name: pump rod
            aliases: [rod]
            description: It comes down out of the dark, furred with rust.
          verb: pull
          told: Pull the pump rod, just the once. The old engine's only waiting to be asked.
          fact: One pull on the pump rod drains the winze.
          works: Far overhead something takes a breath, and the water begins to sink.
    beasts:
      - name: blind pony
        aliases: [pony]
        presence: A blind pony fills the level $way, white as lard.
        description: It was left behind, and has managed. It is better not to ask on what.
        blocked: The pony lays back its ears, and shows teeth that have changed. You stay this side of $way.
        bait:
          name: wrinkled apple
          aliases: [apple]
          description: It still smells of outdoors.
          used: The pony smells the apple for a long time, and then follows it into a side working, remembering.
        told: That pony's not had an apple in twenty years. It'd be a lamb for one.
        drawn_off: The pony turns its ears, and clops off after them.
        beaten: The pony backs away down the dark, as it was trained to.

  - id: abbey
    name: Maundy Abbey
    depth: deep
    suits:
      - Explore a ruined abbey by moonlight.
      - Ghostly monks and nuns walk the cloister.
      - A bell rings in an empty monastery.
    arrival: >-
      Maundy Abbey stands up out of the mist with the sky in all its windows. It was dissolved three hundred years ago,
      and has not altogether taken it in.
    places:
      - name: Roofless Nave
        aliases: [nave]
        description: >-
          The pillars go up and hold nothing, with undiminished effort. An abbot's tomb lies in the grass, with its feet
          on a lamb.
        details:
          pillars, grass: Daisies mark out the aisle.
          lamb, feet: It has been very patient.
        sound: Plainsong, or the wind.
        smell: Wet stone.
        traits: [a moon in the tracery, owls, steps worn by knees]
        spot:
          name: abbot's tomb
          aliases: [tomb]
          where: behind the abbot's tomb
          description: One side has come away.
        curio:
          name: stained glass
          aliases: [glass]
          description: A blue piece, with an eye in it.
      - name: Cloister
        description: >-
          The paving is worn in a track, and the dew is brushed off it every night at two. There is a book cupboard in
          the wall.
        details:
          paving, track, dew: Keep to the left.
          wall: Shoulders have polished it.
        sound: Sandals.
        smell: Thyme.
        traits: [arches, a square of stars, a draught in single file]
        spot:
          name: book cupboard
          aliases: [cupboard]
          where: in the book cupboard
          description: Ferns have taken the lower shelf.
        curio:
          name: wooden bead
          aliases: [bead]
          description: One prayer's worth.
      - name: Scriptorium
        description: >-
          The desks face the light, and the margins of everything are full of complaints. An ink horn is still in its
          hole.
        details:
          desks, margins, complaints: One says that the writer's hand is cold, and was added last week.
          hole, light: Both are on the left.
        sound: Scratching.
        smell: Oak gall.
        traits: [flakes of gold, a cat's inky prints, high stools]
        spot:
          name: ink horn
          aliases: [horn]
          where: in the ink horn
          description: It is a large one, and dry.
        curio:
          name: pumice
          description: For taking things back.
      - name: Anchorite's Cell
        aliases: [cell]
        description: >-
          She was walled in at her own wish, to get some peace, and people came from all over to ask her about it. Her
          food went in by a stone slot.
        details:
          food, people: The sill is worn by elbows, on the outside.
        sound: A held breath.
        smell: Wallflowers.
        traits: [four paces, a view of the altar, a grave begun with a spoon]
        spot:
          name: stone slot
          aliases: [slot]
          where: in the stone slot
          description: It turns a corner, so that nobody could see in.
        curio:
          name: worn spoon
          aliases: [spoon]
          description: Down to the shoulder.
      - name: Refectory
        description: >-
          The tables are gone, but one still feels that one should not talk. A reader's perch is built into the wall.
        details:
          tables, wall: A fresco shows a supper, at which the damp has left only the traitor.
        sound: Forty spoons, not quite.
        smell: Lentils.
        traits: [long shadows, a hatch, nettles in rows]
        spot:
          name: reader's perch
          aliases: [perch]
          where: up in the reader's perch
          description: Five steps lead to a ledge for the book.
        curio:
          name: wooden trencher
          aliases: [trencher]
          description: Licked thin.
      - name: Stew Ponds
        aliases: [ponds]
        description: >-
          The carp were being kept for Friday, and are still here. They gather by a stone coffin that serves as a
          trough.
        details:
          carp: They have tonsures.
        sound: A mouth, opening.
        smell: Lilies.
        traits: [green water, a procession of fins, a sunken sandal]
        spot:
          name: stone coffin
          aliases: [coffin, trough]
          where: in the stone coffin
          description: It has a place for the head, full of leaves.
        curio:
          name: carp scale
          aliases: [scale]
          description: As big as a wafer.
    locals:
      - role: last novice
        aliases: [novice]
        called: Sister $given
        pronoun: she
        voice: dutiful
        persona: >-
          She was sent for the milk on the day of the Dissolution, and has kept the hours ever since in case the others
          come back.
        traits: [a white veil, a jug, no shadow]
        description: A girl in a novice's veil. The moonlight does not go round her as it should.
        presence: $name is waiting for a bell.
        greeting: Benedicite. Have you come from Mother Abbess?
        account: I'm only the novice. I do both sides of the psalms.
        wish: To be told that I may stop.
        chat: [I think the roof will be seen to soon., I was only gone an hour., "The milk has turned, I'm afraid."]
        replies:
          - to: ["Where are the others?", "How long have you been here?", "What is in the jug?"]
            says: Some gentlemen came with a paper. I expect that it's being sorted out.
        want:
          item:
            name: hour book
            aliases: [book]
            description: Very small, and thumbed at Compline.
          asks: I've lost my hour book, and I'm afraid of doing Lauds twice.
          thanks: Oh, thank you. I shall put you in after the King.
      - role: watercolourist
        aliases: [painter]
        called: Mr $family
        pronoun: he
        voice: lofty
        persona: A connoisseur of ruins, who thinks that this one could be improved.
        traits: [a camp stool, a tinted glass, a small hammer]
        description: He views everything backwards, in a little brown mirror.
        presence: $name is wishing you slightly to the left.
        greeting: Could you stoop? I need a peasant.
        account: I am in search of the Picturesque. It is generally just behind something.
        wish: To see a cathedral fall down, in a good light.
        chat:
          - That gable is far too complete.
          - A nun keeps getting into my middle distance.
          - Terror is all very well, but it needs a cow.
        replies:
          - to: ["What are you painting?", "What is the hammer for?", "Why the mirror?"]
            says: Nature has no idea of composition. I make a few suggestions, with the hammer, when nobody is about.
        want:
          item:
            name: sepia cake
            aliases: [sepia]
            description: A square of brown paint, licked hollow.
          asks: I have lost my sepia. I am being forced to use green.
          thanks: Ah, gloom. Thank you.
    obstacles:
      - name: ivy curtain
        aliases: [ivy]
        presence: An ivy curtain has sealed the arch $way.
        description: The stems are as thick as arms, and dead in the middle. It would cut or burn.
        blocked: The ivy gives a little, and then takes it back. You cannot push $way.
        cleared: The ivy curtain hangs in rags.
        yields: [cutting, fire]
        improvised: The ivy comes away, and three centuries of nests with it.
        tool:
          name: vine sickle
          aliases: [sickle]
          description: The cellarer's, with a cross on the blade.
          used: The sickle goes through it as if it remembered the job.
        knack: strength
        helped: $name winds the ivy round one arm, and leans back.
      - name: night stair
        aliases: [stair]
        presence: The night stair goes up $way, with its lower half missing.
        description: It starts well above your head. One might climb to it, or heap up rubble.
        blocked: The first step $way is nine feet high. The monks who use it do not notice.
        cleared: There is a way up to the night stair.
        yields: [reach, covering]
        improvised: You get a knee on the bottom step, and something stands aside for you.
        tool:
          name: knotted girdle
          aliases: [girdle]
          description: A very stout friar's, with three knots.
          used: You throw the girdle over a corbel, and go up by poverty, chastity and obedience.
        knack: agility
        helped: $name goes up the bare wall by way of two saints, and lets down a creeper.
        trick:
          part:
            name: grinning corbel
            aliases: [corbel]
            description: A little man, pulling his mouth wide.
          verb: push
          told: Push the grinning corbel. The brothers had their own way in, after hours.
          fact: Pushing the grinning corbel puts out steps below the night stair.
          works: His tongue goes in, and six stones come out of the wall.
      - name: rusted grate
        aliases: [grate]
        presence: A rusted grate has dropped across the way $way.
        description: It kept the world from the nuns. The bars are eaten thin, and one is bent enough for a slim sinner.
        blocked: The grate allows you to converse with whatever is $way, but not to join it.
        cleared: The rusted grate is no longer in the way.
        yields: [force, squeezing]
        improvised: Rust comes down like red snow, and you are within the enclosure.
        tool:
          name: holy oil
          aliases: [oil, chrism]
          description: A horn of it, long past its feast.
          used: You anoint the runners, and the grate ascends.
        knack: locks
        helped: $name finds the portress's catch, and has it up in a moment.
        trick:
          part:
            name: alms wheel
            aliases: [wheel]
            description: A barrel on end, set in the wall.
          verb: turn
          told: Turn the alms wheel three times, as the baker did. It lifts the grate.
          fact: Three turns of the alms wheel raise the grate.
          works: At the third turn a weight descends, and the grate goes up.
    beasts:
      - name: abbey boar
        aliases: [boar]
        presence: An abbey boar stands in the way $way, steaming.
        description: Descended from the monks' pigs, and fattened in the cemetery. It has a look of the last prior.
        blocked: The boar lowers its head, and excommunicates you from everything $way.
        bait:
          name: black truffle
          aliases: [truffle]
          description: Like a lump of coal with a past.
          used: You toss the truffle, and the boar goes after it with unseemly joy.
        told: That boar has one weakness, like the prior, and it's truffles.
        drawn_off: The boar wheels, and trots off to look into it.
        beaten: The boar withdraws through a wall, making a new door.
  - id: mill
    name: Crapeley
    depth: edge
    suits:
      - Set out from a smoky mill town.
      - A Victorian factory town in mourning.
      - The journey begins among chimneys and back streets.
    arrival: >-
      Crapeley weaves the mourning for half of Europe, and the dye gets into everything. The sheep are black, and so is
      the washing. People ask after your family with a keen commercial interest.
    places:
      - name: Crimping Shed
        description: >-
          Four hundred looms put the wrinkle into widows' veils. The spoiled lengths go into a waste skip, and are sold
          for second husbands.
        details:
          looms, veils, lengths: One at the end runs by itself, and is paid at the girls' rate.
        sound: A clatter like all the teeth in the world.
        smell: Hot silk and gum.
        traits: [black fluff, lip-reading, a chart of the influenza]
        spot:
          name: waste skip
          aliases: [skip]
          description: Deep, soft and often slept in.
          where: in the waste skip
        curio:
          name: ebony shuttle
          aliases: [shuttle]
          description: It has been through a great deal of grief, at speed.
      - name: Jet Turners' Row
        description: >-
          Every window has a wheel in it, and a man coughing brooches. The chips are swept into a common dust bunker.
        details:
          window, wheel, man: He holds each piece up to see whether it is sad enough.
          brooches, chips: Urns, mostly, and hands letting go.
        sound: Grinding.
        smell: Burnt coal and rouge.
        traits: [glittering gutters, brown eyelids, 'canaries, formerly yellow']
        spot:
          name: dust bunker
          aliases: [bunker]
          description: Whatever is dropped in it is the same colour at once.
          where: in the dust bunker
        curio:
          name: jet earring
          description: A weeping willow, with one branch off.
      - name: Mutes' Academy
        aliases: [academy]
        description: >-
          Boys are taught here to stand at doors and look stricken. A practice coffin lies on trestles, for the advanced
          class.
        details:
          boys, class: They are out at present, being kept from a puppy.
          doors: A row of them, leading nowhere, each with two worn places.
          trestles: Chalked with where to falter.
        sound: Thirty people's worth of silence.
        smell: Onion.
        traits: [small top hats, a chart of permitted sighs, a dunce's cap for smiling]
        spot:
          name: practice coffin
          aliases: [coffin]
          description: Weighted with whatever has been confiscated.
          where: in the practice coffin
        curio:
          name: tear onion
          aliases: [onion]
          description: Cut to fit a handkerchief.
      - name: Plume Loft
        description: >-
          Ostrich feathers hang from the rafters, dripping ink. They nod when you come in. A steaming copper stands
          beneath for the ones that have been rained on.
        details:
          feathers, rafters, ink: They go on nodding for some time.
        sound: Drip, and rustle.
        smell: Wet bird.
        traits: [a soft black ceiling, horses' hat sizes, 'a stuffed ostrich, bald']
        spot:
          name: steaming copper
          aliases: [copper]
          description: There is a warm gap, where the girls keep their dinners.
          where: behind the steaming copper
        curio:
          name: white plume
          aliases: [plume]
          description: For a child's. They keep these at the back.
      - name: Founder's Statue
        aliases: [statue]
        description: >-
          He stands in bronze with a tape measure, looking you up and down. The town subscribed for a drinking trough at
          his feet, in the year of the cholera.
        details:
          bronze, tape, measure, feet: The plinth says HE WAS READY.
        sound: Clogs, on the hour.
        smell: Soot.
        traits: [black pigeons, a wreath on account, an appraising shadow]
        spot:
          name: drinking trough
          aliases: [trough]
          description: It has been dry since the inquiry.
          where: under the drinking trough
        curio:
          name: trade card
          description: Deep, half and slight affliction, at the shortest notice.
      - name: Scarlet Cellar
        description: The hands come down here after work to look at colours. A locked press holds the stronger ones.
        details:
          colours, hands: A yard of yellow is pinned up, with benches facing it.
        sound: Somebody, breathing out slowly.
        smell: Oranges.
        traits: [a spyhole, a parrot's feather under glass, guilty happiness]
        spot:
          name: locked press
          aliases: [press]
          description: It stands a little out from the wall, and a pink thread shows.
          where: behind the locked press
        curio:
          name: magenta ribbon
          aliases: [ribbon]
          description: Two inches. It is not for beginners.
    locals:
      - role: knocker-up
        called: Mother $family
        pronoun: she
        voice: gruff
        persona: Taps on windows to wake the mill hands, and has never struck a dead one off her round.
        description: A short, wide woman in a man's cap, with a fifteen-foot cane.
        presence: $name is looking upward, and counting on her fingers.
        traits: [a long cane, a clay pipe, no patience with excuses]
        greeting: You're up, at any rate.
        account: Penny a week, and I knock till you answer. I do the churchyard last.
        wish: A lie-in.
        chat:
          - They all answer in the end.
          - Number nine's been dead since Easter, and never once late.
          - Who wakes me? I don't ask. It has cold hands.
        want:
          item:
            name: cane tip
            aliases: [tip]
            description: A knuckle of bone, bound on with wire.
          asks: The cane tip's come off my pole. They don't heed plain wood.
          thanks: That's it. That was my husband's, and he could always get a door opened.
      - role: hair worker
        called: Miss $family
        pronoun: she
        voice: genial
        persona: Plaits the hair of the departed into keepsakes, and is the most cheerful person in the county.
        description: Dimpled and rosy, wearing a bracelet, a collar and a watch chain of assorted browns.
        presence: $name is plaiting something, and humming.
        traits: [bobbins, a covetous glance at your parting, dimples]
        greeting: Oh, what a lovely head! Is anyone down for it?
        account: I do wreaths and watch guards. You'd be surprised how far an uncle goes.
        wish: A really good auburn, with no family.
        chat:
          - This one's still growing. I have to let it out every spring.
          - When they're bald I use the dog.
          - I never feel lonely, with so many about me.
        want:
          item:
            name: grey tress
            aliases: [tress]
            description: Tied with tape, and labelled Alderman, front.
          asks: I've lost a grey tress, and the widow's coming for him.
          thanks: There he is! He always did wander, she says.
  - id: haven
    name: Mercy Haven
    depth: edge
    suits:
      - Set out from a wreckers' village on a stormy coast.
      - A fishing harbour with a dark secret.
      - Shipwrecks, smugglers and drowned sailors.
    arrival: >-
      Mercy Haven has no fishing boats, and every cottage has a piano. The people look out to sea a good deal. When the
      glass falls they wish each other joy.
    places:
      - name: Lantern Walk
        description: >-
          A path runs along the cliff, where a donkey is exercised on stormy nights with a lamp on its head. It is for
          the donkey's nerves. Its shelter is very well built.
        details:
          path, cliff: It follows the line that a ship would, if there were a harbour here.
          donkey, lamp, head: Off duty, and unable to meet your eye.
        sound: Surf, on something sharp.
        smell: Lamp oil.
        traits: [hoofprints, a fine view of the reef, benches]
        spot:
          name: donkey shelter
          aliases: [shelter]
          description: Panelled in teak, with a number of lockers.
          where: in the donkey shelter
        curio:
          name: red lens
          description: It makes any candle look like a safe anchorage.
      - name: Figurehead Chapel
        aliases: [chapel]
        description: >-
          The saints all lean forward, and several have bare chests. The vicar preaches from a crow's nest, and can see
          the reef from it.
        details:
          saints, chests: Saint Agnes was the Saucy Polly, of Hull.
          vicar, reef: He asks only that everybody start fair.
        sound: Timbers, working.
        smell: Bilge and lilies.
        traits: [pews with rowlocks, 'a door that opens outwards, fast', oilskins on every peg]
        spot:
          name: crow's nest
          aliases: [nest]
          description: It has a shelf for the sermon and a longer one for the telescope.
          where: in the crow's nest
        curio:
          name: collection doubloon
          aliases: [doubloon]
          description: Somebody's mite.
      - name: Lifeboat House
        description: >-
          The boat was given by a lady in the Midlands, and is kept beautifully. Geraniums grow along the slipway, and
          the stern locker has never been wet.
        details:
          boat: Painted so often that it is stuck to the floor.
          geraniums, slipway: Very old plants.
        sound: A brass rail being breathed on.
        smell: Varnish.
        traits: [a blank roll of honour, cork jackets in tissue, a swallow's nest on the bell]
        spot:
          name: stern locker
          aliases: [locker]
          description: It is supposed to hold brandy for survivors.
          where: in the stern locker
        curio:
          name: rescue medal
          description: Found on somebody who had earned it.
      - name: Providence Stores
        description: >-
          The shop sells whatever came last, and this year it is left boots and tapioca. Goods still damp are kept in a
          draining bin.
        details:
          shop, goods, boots, tapioca: The right boots are expected with the equinox.
        sound: Dripping, behind the counter.
        smell: Salt and cloves.
        traits: [tide marks on the calico, initials unpicked, no wholesaler]
        spot:
          name: draining bin
          aliases: [bin]
          description: Nobody has been through the pockets yet.
          where: in the draining bin
        curio:
          name: stopped chronometer
          aliases: [chronometer]
          description: It says ten past three. They all do.
      - name: Strangers' Plot
        description: >-
          Those who came ashore are buried here, above the tide. The mounds are always wet, and have moved a little
          nearer the village than the boundary stone.
        details:
          mounds, tide: They lie in the order of a boat's crew, with one at the back steering.
        sound: Shingle, though there is none near.
        smell: Low water.
        traits: [seaweed on the grass, no names, a new and higher wall]
        spot:
          name: boundary stone
          aliases: [stone]
          description: It has been moved back so often that it has a handle.
          where: under the boundary stone
        curio:
          name: sailor's thimble
          aliases: [thimble]
          description: It fills with salt water overnight.
      - name: Dark Lighthouse
        aliases: [lighthouse]
        description: >-
          The government built it, and the village has been most unlucky with the wicks. An oil cistern stands at the
          bottom, full to the brim.
        details:
          wicks, brim: Damp, mice, and once a christening.
        sound: Wind on a great many stairs.
        smell: Cold brass.
        traits: [a cover knitted for the lamp, a log of excuses, gulls]
        spot:
          name: oil cistern
          aliases: [cistern]
          description: The inspector has never been thin enough to look.
          where: behind the oil cistern
        curio:
          name: wick trimmer
          aliases: [trimmer]
          description: Still in its maker's grease.
    locals:
      - role: receiver of wreck
        aliases: [receiver]
        called: Mr $family
        pronoun: he
        voice: timid
        persona: Was sent to stamp out wrecking, and has been given so much furniture that he cannot speak.
        description: A thin official in an admiral's coat, much too good for him.
        presence: $name is carefully not noticing something.
        traits: [a borrowed coat, a blank notebook, a flinch]
        greeting: If you've found anything, please don't feel you must mention it.
        account: I take charge of all that comes ashore. So far I have been handed an oar.
        wish: A posting to a canal.
        chat:
          - They're so kind. They often walk me along the cliff.
          - My predecessor came ashore himself, eventually.
          - I did ask about the harpsichord. It seems it grew.
        want:
          item:
            name: sealed resignation
            aliases: [resignation]
            description: Addressed and stamped, and soft with carrying.
          asks: I've dropped my sealed resignation. If it's read here they'll give me a send-off.
          thanks: Unopened! I shall post it the moment that I'm allowed as far as the box.
      - role: sole survivor
        aliases: [survivor]
        called: $given $family
        pronoun: she
        voice: lofty
        persona: Came ashore alive, which spoiled the salvage, and has stayed twenty years to be a reproach.
        description: A tall woman in a cork jacket, worn over evening dress.
        presence: $name is being alive, pointedly.
        traits: [a cork jacket, excellent health, a long memory]
        greeting: Good day. You will have been told not to mind me.
        account: It is no wreck in law while anyone lives. Forty cases of claret are waiting on my chest.
        wish: To be a hundred.
        chat:
          - That woman is wearing my curtains.
          - I am sent a great many mushrooms.
          - I bathe daily. It raises their hopes.
        want:
          item:
            name: tasting spoon
            description: Silver, and blackened at the tip on several occasions.
          asks: I have mislaid my tasting spoon, and somebody has left me a pie.
          thanks: Thank you. I shall go and disappoint the baker.
  - id: park
    name: Lord Harm's Improvements
    depth: wild
    suits:
      - Cross the overgrown park of a mad nobleman.
      - A hedge maze, follies and sinister statues.
      - A poisoned garden run wild.
    arrival: >-
      The ninth Lord Harm laid out eleven miles of country to produce a pleasing melancholy, and overdid it. The
      gardeners left long ago. The Improvements have gone on without them.
    places:
      - name: Yew Family
        description: >-
          He had his relations done in topiary, and struck them off with shears as they offended him. They have all
          grown back. A clippings barrow stands in the midst.
        details:
          relations, topiary, shears: They were further apart when you came in.
        sound: Twigs, conferring.
        smell: Bitter green.
        traits: [bustles, a nest in an aunt, red berries like pinpricks]
        spot:
          name: clippings barrow
          aliases: [barrow]
          description: Full of brown noses and fingers.
          where: in the clippings barrow
        curio:
          name: lead label
          description: Cousin Maud. Do not water.
      - name: Counterfeit Priory
        aliases: [priory]
        description: >-
          It was built fallen down, at great expense. Lately it has been putting itself up, and there is now glass in
          one window above the plaster tomb.
        details:
          glass, window: There is a curtain too.
        sound: A trowel, stopping.
        smell: Fresh mortar.
        traits: [painted cracks, ivy on wires, a roof beginning]
        spot:
          name: plaster tomb
          aliases: [tomb]
          description: It was made solid, and sounds hollow.
          where: in the plaster tomb
        curio:
          name: canvas bat
          aliases: [bat]
          description: On a length of elastic.
      - name: Poison Border
        description: >-
          Everything here is fatal, and graded by height. The bees fly slowly and are left alone by other bees. A
          cracked cloche covers the pride of the collection.
        details:
          bees, collection: They make a honey that is sent to people.
        sound: Pods, ticking.
        smell: Almonds, mice and marzipan.
        traits: [purple hoods, 'a seat, never sat in twice', glossy berries]
        spot:
          name: cracked cloche
          aliases: [cloche]
          description: The plant has died, of itself.
          where: under the cracked cloche
        curio:
          name: gardening glove
          description: The fingertips have been eaten away from outside.
      - name: Shell Grotto
        description: >-
          A million cockles line the walls, with here and there a tooth. Water weeps on a timer into a marble scallop.
        details:
          cockles, walls, tooth: They ran short towards the end.
          water, timer: It has a good cry every quarter of an hour.
        sound: A sob, with a click before it.
        smell: Cold pennies.
        traits: [looking-glass splinters, a green nymph, wet seats]
        spot:
          name: marble scallop
          aliases: [scallop]
          description: The plumber's way in, and roomy.
          where: under the marble scallop
        curio:
          name: pink conch
          aliases: [conch]
          description: Held to the ear, it stops talking.
      - name: Burst Palm House
        description: >-
          The palms have put their heads through the roof and died of it. Below them something from Sumatra is doing
          well, beside an iron boiler.
        details:
          palms, roof, heads: They stand about in collars of broken glass.
          something: It has one flower, and a small heap of collars.
        sound: A slow swallow.
        smell: Warm meat.
        traits: [white ribs of iron, green panes, no flies at all]
        spot:
          name: iron boiler
          aliases: [boiler]
          description: Cold for forty years, though the place is not.
          where: in the iron boiler
        curio:
          name: brass sprayer
          aliases: [sprayer]
          description: For misting. It has been used to fend something off.
      - name: Pets' Obelisks
        aliases: [obelisks]
        description: >-
          Each of his lordship's spaniels has a monument, and they get larger. The last is ninety feet high, and has a
          stone kennel at its foot with the chain leading in.
        details:
          monument, spaniels: FIDO. FIDO II. FIDO, AGAIN. DOWN, FIDO.
          chain: Slack, at the moment.
        sound: A tail, thumping underground.
        smell: Old blanket.
        traits: [laurels, scratched turf, a bowl kept full]
        spot:
          name: stone kennel
          aliases: [kennel]
          description: It goes back further than the masonry does.
          where: in the stone kennel
        curio:
          name: gnawed ball
          aliases: [ball]
          description: It is wet.
    locals:
      - role: ornamental hermit
        aliases: [hermit]
        called: Father $given
        pronoun: he
        voice: genial
        persona: Was hired for seven years to look pensive, loves company, and has not been told that he may stop.
        description: A beard to the knees, with a sociable little face at the top.
        presence: $name is hastily assuming an attitude of thought.
        traits: [long nails, a property skull, a sackcloth waistcoat]
        greeting: A visitor! I'm not to speak, you know. How was your journey?
        account: Seven hundred pounds at the end, if I don't wash or chat. I was in hosiery before.
        wish: A whist drive.
        chat:
          - I'm meant to be dwelling on the grave, but it keeps turning into dinner.
          - By my count it's nearly up. I've thought so for some time.
          - The skull's called Gerald.
        want:
          item:
            name: hourglass
            description: Filled with pepper, the sand having worn out.
          asks: I've lost my hourglass. Without it I'm only a man sitting down.
          thanks: Splendid! All flesh is grass. Do stay to tea.
      - role: maze visitor
        called: Mrs $family
        pronoun: she
        voice: brisk
        persona: Went into the maze at a garden party, has only lately got out, and believes it is the same afternoon.
        description: A very old lady in a very young frock, with one hand held out to the left.
        presence: $name is keeping her left hand on whatever is nearest.
        traits: [a ruined parasol, leaves in her hair, a firm step]
        greeting: There you are. Have they started the ices?
        account: I just popped into the maze. It's quite simple, once you've tried everything.
        wish: To find my husband. He's holding my shawl.
        chat:
          - They've let the lawn go, since luncheon.
          - There's nothing in the middle. Only a man who'd given up.
          - I must have caught the sun. Look at my hands.
        want:
          item:
            name: dance card
            description: Every waltz is taken, by men with monuments.
          asks: I've dropped my dance card, and I'm promised for six o'clock.
          thanks: Good. I should hate to keep anybody waiting.
    obstacles:
      - name: ha-ha
        aliases: [ditch]
        description: >-
          A sunk wall, twelve feet deep and invisible until too late. The brickwork could be climbed, and the bank is
          soft.
        presence: A ha-ha cuts across the way $way.
        blocked: You find out why it is called that. It is what somebody else says.
        cleared: There is a scramble through the ha-ha, leading $way.
        yields: [reach, digging]
        improvised: You go down among the bones of short-sighted deer, and contrive to come up again.
        tool:
          name: orchard steps
          aliases: [steps]
          description: Three-legged, and spotted with lichen.
          used: You stand them in the bottom, and cross with the prospect uninterrupted.
        trick:
          part:
            name: stone pineapple
            aliases: [pineapple]
            description: On a pedestal, with a bright ring round its neck.
          verb: turn
          told: Turn the stone pineapple. His lordship had a bridge put in for himself.
          fact: Turning the stone pineapple runs a bridge over the ha-ha.
          works: A strip of lawn slides out across the gap, daisies and all.
        knack: agility
        helped: $name takes it like a hunter, and leans back to hand you over.
      - name: joke fountain
        aliases: [fountain]
        description: >-
          Hidden jets were laid to soak the ladies, and the pressure has been rising ever since. The nozzles could be
          plugged or covered.
        presence: A joke fountain lies in wait across the way $way.
        blocked: A thread of water takes the corner off your hat.
        cleared: The joke fountain dribbles beside the way $way.
        yields: [jamming, covering]
        improvised: There is a strangled gurgle, and half a mile off a statue loses its head.
        tool:
          name: carriage umbrella
          aliases: [umbrella]
          description: Oiled silk on whalebone, built for a coachman.
          used: You thrust it down on the jets, and it stays there, drumming.
        trick:
          part:
            name: leering faun
            aliases: [faun]
            description: Lead, with one horn polished.
          verb: pull
          told: Pull the leering faun by the horn. That's where the host stood.
          fact: Pulling the leering faun's horn stops the joke fountain.
          works: The jets sink. The faun looks as if you had no sense of humour.
        knack: locks
        helped: $name paces out the paving, and puts one pebble under the flag that matters.
      - name: wistaria
        description: >-
          It has eaten a pergola, and wrung the iron like a cloth. The coils are dry, and there are gaps low down.
        presence: A wistaria has knotted itself across the way $way.
        blocked: A tendril goes round your wrist, and takes your pulse.
        cleared: The wistaria hangs back from the way $way.
        yields: [cutting, fire, squeezing]
        improvised: The coils slacken, and drop mauve petals on you in a hurt way.
        tool:
          name: pruning saw
          description: Curved, and notched for each victory.
          used: You have only to show it to the main stem.
        knack: strength
        helped: $name takes a trunk in each hand, and opens them like curtains.
    beasts:
      - name: black swan
        aliases: [swan]
        description: The last ornament of the lake. It has broken an arm in each of four generations.
        presence: A black swan is drawn up across the way $way.
        blocked: It unfolds to the width of a carriage, and hisses like a gas main.
        bait:
          name: stale bun
          aliases: [bun]
          description: From the last open day.
          used: You throw the bun. The swan goes after it, and can be heard killing it.
        told: That swan was brought up by visitors. It can't resist a stale bun.
        drawn_off: The swan sees something else that needs punishing.
        beaten: The swan retires, and sings a little, to worry you.
  - id: heath
    name: Galvin's Scald
    depth: wild
    suits:
      - Cross a heath where the lightning never stops.
      - A mad scientist's experiments have got loose.
      - Thunderstorms, electricity and things brought to life.
    arrival: >-
      A philosopher once put up rods to draw the lightning down on this heath, and it has never lost the habit. Nothing
      on Galvin's Scald stays quite dead. Your hair rises to meet it.
    places:
      - name: Rod Plantation
        description: >-
          Copper spikes stand in rows to the skyline, each with a blue flame on its tip. Their wires run together into a
          junction urn.
        details:
          spikes, rows, flame, tip: They lean towards you, as the tallest thing about.
          wires: Warm, and faintly muscular.
        sound: A hum in the back teeth.
        smell: Scorched air.
        traits: [green stains, fused sand, crows walking]
        spot:
          name: junction urn
          aliases: [urn]
          description: Porcelain, and safe between flashes.
          where: in the junction urn
        curio:
          name: melted sovereign
          aliases: [sovereign]
          description: It was in somebody's pocket, with four others.
      - name: Frog Pond
        description: >-
          The legs were thrown here after the experiments. They have kept up their swimming. A specimen crock lies on
          the bank.
        details:
          legs: In pairs, and all in time.
          bank: Covered with very short journeys.
        sound: Plopping, but no croak.
        smell: Brine and zinc.
        traits: [ripples at every flash, lily pads unsat on, a hopeless heron]
        spot:
          name: specimen crock
          aliases: [crock]
          description: The lid lifts a little, whenever it thunders.
          where: in the specimen crock
        curio:
          name: zinc probe
          aliases: [probe]
          description: Touch it to your tongue and you wink.
      - name: Kite Ground
        description: >-
          Silk kites have been up for thirty years, and cannot be got down. Their cords meet at a glass-legged winch.
        details:
          kites, silk, cords: Something in the cloud gives a tug now and then, like a fish.
        sound: A chord, rising.
        smell: Wet string.
        traits: [door keys spitting sparks, 'a pair of boots, smoking', low cloud]
        spot:
          name: glass-legged winch
          aliases: [winch]
          description: The one dry spot, and spiders know it.
          where: under the glass-legged winch
        curio:
          name: amber rod
          description: Feathers follow it about.
      - name: Jar Field
        description: >-
          The lightning was bottled and laid down here by year. Most of the jars still flicker. The best were kept in a
          straw-lined pit.
        details:
          jars, lightning: The comet year is said to be drinking well.
        sound: Fizzing.
        smell: Tinfoil and sealing wax.
        traits: [violet glimmers, dated necks, 'a burst one, and a long scorch']
        spot:
          name: straw-lined pit
          aliases: [pit]
          description: Reach in with one hand, and keep the other behind you.
          where: in the straw-lined pit
        curio:
          name: charged cork
          aliases: [cork]
          description: It sticks to the ceiling, where there is one.
      - name: Struck Oak
        description: >-
          It is hit every day at about the same time, and has come to lean into it. The split trunk is glazed inside
          like a jug.
        details:
          oak, glaze: It has one leaf, which it has had since the first time.
        sound: Ticking, as it cools.
        smell: Toast.
        traits: [white wood, fern patterns on the ground, a ring of cooked chestnuts]
        spot:
          name: split trunk
          aliases: [trunk]
          description: Smooth, black and still warm.
          where: inside the split trunk
        curio:
          name: glass acorn
          aliases: [acorn]
          description: There is a small spark asleep in it.
      - name: Offcuts Yard
        description: >-
          What the philosopher did not need was put out at the back. It has since formed attachments. A zinc bath has
          been turned over on the liveliest.
        details:
          back, attachments: An ear and a knee go by together, making the best of it.
        sound: Drumming fingers.
        smell: Spirits of wine.
        traits: [neat stitches, 'odd gloves, occupied', a wink from the grass]
        spot:
          name: zinc bath
          aliases: [bath]
          description: Whatever was under it has tunnelled out, and left room.
          where: under the zinc bath
        curio:
          name: suture needle
          description: Threaded with fine copper wire.
    locals:
      - role: assistant
        called: $given
        pronoun: he
        voice: weary
        persona: Threw the switch for a genius, has been struck nineteen times, and never had a reference.
        description: Stooped and quite hairless, with a fern-shaped scar going down into his collar.
        presence: $name is counting under his breath, and crouching a little.
        traits: [no eyebrows, rubber boots, a smell of toast]
        greeting: I'd not shake hands. You'd be sorry.
        account: He had the ideas and I had the roof.
        wish: A job in a cellar. Mushrooms, perhaps.
        chat:
          - It does strike twice.
          - He shouted It lives. It was me he'd dropped it on.
          - I can curdle milk by thinking of it.
        want:
          item:
            name: earthing chain
            aliases: [chain]
            description: Two yards, with a loop for the ankle.
          asks: I've lost my earthing chain, and I can feel myself filling up.
          thanks: Oh, that's better. Mind the grass, it'll be hot.
      - role: first attempt
        aliases: [attempt]
        called: Miss $given
        pronoun: she
        voice: gentle
        persona: Was made for practice out of several people, and tries to be fair to all of them.
        description: Seven feet tall and beautifully hemmed, with one brown eye and one grey.
        presence: $name is holding one of her hands back with the other.
        traits: [fine stitching, odd hands, a small bonnet]
        greeting: Please don't run. The left leg likes to chase.
        account: I was the rough copy. He went on to something more ambitious, and it killed him.
        wish: A birthday. We have eleven, and it is expensive.
        chat:
          - This hand plays the piano. The other one picks pockets.
          - I get homesick for such a lot of places.
          - I like a storm. It's like hearing Mother.
        want:
          item:
            name: pink silk
            aliases: [silk]
            description: A reel of it, very nearly flesh colour.
          asks: I have lost my pink silk, and there's a shoulder that won't wait.
          thanks: How kind. Would you put your finger on the knot?
    obstacles:
      - name: spark gap
        aliases: [gap]
        description: >-
          Two brass globes, with a bolt as thick as a rope leaping between them. Their glass stalks look brittle, and a
          wetting might short them.
        presence: A spark gap crackles across the way $way.
        blocked: You see the bones of your own hand, and withdraw them.
        cleared: The spark gap is dark, and the way $way smells of it.
        yields: [force, water]
        improvised: There is a bang that you feel in your feet, and a blessed dimness.
        tool:
          name: discharging tongs
          aliases: [tongs]
          description: A brass wishbone on a glass handle.
          used: You touch both globes at once, and the lightning goes quietly round by you.
        trick:
          part:
            name: ebonite lever
            aliases: [lever]
            description: Labelled NEVER, in a shaky hand.
          verb: pull
          told: Pull the ebonite lever. He only wrote Never on it to keep it for himself.
          fact: Pulling the ebonite lever shuts off the spark gap.
          works: The bolt thins to a hair, and snaps.
        knack: locks
        helped: $name unscrews one small terminal, using a dry sleeve.
      - name: great lodestone
        aliases: [lodestone]
        description: >-
          It has gathered every scythe and bedstead for miles into one bristling heap. There is a crawl beneath, and
          heat is said to weaken it.
        presence: A great lodestone bristles in the way $way.
        blocked: Your buttons and boot nails go ahead without you.
        cleared: Loose ironmongery lies about the way $way, beside the lodestone.
        yields: [squeezing, fire]
        improvised: The pull slackens for a moment, and you are through with most of your buckles.
        tool:
          name: soft-iron keeper
          aliases: [keeper]
          description: A plain bar, which keeps trying to leave.
          used: It flies to the poles and shuts them. Two tons of cutlery drop.
        trick:
          part:
            name: wooden capstan
            aliases: [capstan]
            description: Pegged together without a nail.
          verb: turn
          told: The stone's on a pivot. Turn the wooden capstan, and it'll push instead of pull.
          fact: Turning the wooden capstan swings the lodestone about.
          works: The stone comes round, and the whole heap leaves for the next parish.
        knack: strength
        helped: $name walks through leaning, and tows you by the collar.
      - name: twitching fence
        aliases: [fence]
        description: >-
          Sinew was cheaper than wire. It is strung between posts, and lashes out at every flash, but it would cut or
          could be tied down.
        presence: A twitching fence flexes across the way $way.
        blocked: It kicks you, with no leg.
        cleared: The twitching fence hangs limp by the way $way.
        yields: [cutting, jamming]
        improvised: It gives one last jerk, and relaxes for the first time in years.
        tool:
          name: ether bottle
          aliases: [ether]
          description: Blue, ribbed and half full.
          used: You sprinkle the strands. They stretch, and begin to snore.
        knack: agility
        helped: $name counts from the thunder, goes through between spasms and unhooks the top strand.
    beasts:
      - name: galvanised bull
        aliases: [bull]
        description: It was a prize shorthorn, and then beef, and is now a bull again. There is a terminal on each horn.
        presence: A galvanised bull stands sparking in the way $way.
        blocked: It paws the ground, and the heather catches.
        bait:
          name: pocket battery
          aliases: [battery]
          description: A stack of coins and wet flannel, with a tang to it.
          used: You roll it away. The bull follows, and stands licking it with its tail straight out.
        told: The bull's always running down. It'll go anywhere for a lick of a pocket battery.
        drawn_off: The bull swings round like a compass needle, and is off.
        beaten: The bull runs down by degrees, and totters away to stand under a cloud.
  - id: vines
    name: the Sanguine Hills
    depth: wild
    suits:
      - Cross blighted vineyards in a southern heat.
      - A sunlit horror of plague villages and noonday ghosts.
      - Bandits and ruined villas in the hot south.
    arrival: >-
      You had thought that it would be better in sunshine. The Sanguine Hills lie white and shuttered under a noon that
      does not seem to move, and the vines, which nobody tends, are doing dreadfully well.
    places:
      - name: Red Terraces
        description: >-
          There was a battle here, and the wine has been remarkable since. The grapes are warm, and have a slight pulse.
          A picker's hod stands where it was dropped.
        details:
          grapes, wine, pulse: About seventy to the minute.
        sound: Cicadas, like a saw on bone.
        smell: Hot iron and jam.
        traits: [buttons in the soil, crimson leaves, fat stakes]
        spot:
          name: picker's hod
          aliases: [hod]
          description: Stained black, and covered with a cloth.
          where: in the picker's hod
        curio:
          name: spent bullet
          description: A tendril has been right through it.
      - name: Shuttered Piazza
        aliases: [piazza]
        description: >-
          The town lay down after lunch in the year of the fever. Every blind is still drawn. A dry wellhead stands in
          the glare.
        details:
          town, blind: One slat is lifted, about the width of a finger.
        sound: A great many people not snoring.
        smell: Dust and vinegar.
        traits: [chalk crosses, shadows like holes, a table laid outside]
        spot:
          name: dry wellhead
          aliases: [wellhead]
          description: There is a ledge within, where things were put to keep cool.
          where: in the dry wellhead
        curio:
          name: paper fan
          aliases: [fan]
          description: It is still moving slightly when you pick it up.
      - name: Dancers' Threshing Floor
        description: >-
          Those bitten by the spider were brought here to dance it off. They have worn the stone into a dish. The band
          sat on a shaded bench, in shifts.
        details:
          stone, dish: The groove goes round, and at one point leaves over the cliff.
          spider, band: Neither has been seen lately, but your foot is tapping.
        sound: A tambourine, or a lizard.
        smell: Chaff and sweat.
        traits: [rags of ribbon, worn-out shoes, small round holes in the bank]
        spot:
          name: shaded bench
          aliases: [bench]
          description: It would be wise to look before feeling.
          where: under the shaded bench
        curio:
          name: split tambourine
          aliases: [tambourine]
          description: Played through.
      - name: Cypress Avenue
        description: >-
          Two black rows lead up to a villa that has been taken away. One tree was planted for each bride. The gatepost
          has a niche in it.
        details:
          rows, tree, trees: There are fourteen, and a hole dug ready.
          villa, bride: Only the doorstep is left, where they were carried over.
        sound: A dry whisper, passed along.
        smell: Resin and orange blossom.
        traits: [bars of shade, rice in the gravel, no birds]
        spot:
          name: gatepost niche
          aliases: [niche]
          description: Notes were left here, asking to be fetched home.
          where: in the gatepost niche
        curio:
          name: sugared almond
          aliases: [almond]
          description: Bitter.
      - name: Brigands' Kitchen
        description: >-
          A cave with a fine view of the road, where travellers waited for their families to reply. The outgoing post
          was kept in an olive jar.
        details:
          cave, road, view: There is a scale of charges on the wall, by the ear.
        sound: Flies.
        smell: Garlic and gunpowder.
        traits: [pointed hats, sketches by a captive lady, very small parcels]
        spot:
          name: olive jar
          aliases: [jar]
          description: Packed with salt, and other things.
          where: in the olive jar
        curio:
          name: ransom reply
          aliases: [reply]
          description: The family thanks them, and asks whether they would take an aunt as well.
      - name: Saint's Oven
        description: >-
          The sun has dried a holy woman here so thoroughly that she rustles. She sits in a glass sentry box, above an
          offertory drawer.
        details:
          woman, box, glass: She is turned weekly, to brown evenly. Nobody knows who by.
          sun: It seems to have a particular interest.
        sound: Glass, creaking in the heat.
        smell: Raisins.
        traits: [candles lying down, silver eyes, a wreath of wasps]
        spot:
          name: offertory drawer
          aliases: [drawer]
          description: It opens from both sides.
          where: in the offertory drawer
        curio:
          name: wax foot
          aliases: [foot]
          description: Given in thanks, and now about a yard long.
    locals:
      - role: wine taster
        aliases: [taster]
        called: Signor $family
        pronoun: he
        voice: lofty
        persona: Can name whoever is buried under any vine, and considers it a matter of palate.
        description: A yellow, exquisite man with purple lips.
        presence: $name is rolling something round his mouth, with a look of recognition.
        traits: [stained lips, a linen suit, a long nose]
        greeting: Stand downwind, if you please. I am working.
        account: I taste for the shippers. This slope is cavalry. Lower down it is mere infantry.
        wish: To be laid down somewhere chalky, facing south.
        chat:
          - A young wine. Nineteen, I should say, and fair.
          - One spits, naturally. One has been introduced.
          - I met my own father in a rosé. He had not improved.
        want:
          item:
            name: silver tastevin
            aliases: [tastevin]
            description: A shallow cup, dimpled to show the colour.
          asks: I have lost my silver tastevin, and I will not drink a colonel from my hand.
          thanks: Ah. You have a good heart. It will come through in the finish.
      - role: water seller
        called: Little $given
        pronoun: she
        voice: sly
        persona: Sells water at noon to travellers, and has no shadow, having got a good price for it.
        description: A barefoot girl with a jar on her head, and nothing at all on the ground beside her.
        presence: $name is standing close to something else's shadow.
        traits: [a sweating jar, no shadow, a coin in her cheek]
        greeting: Thirsty? You will be. It's cheaper now.
        account: One for a cup. Two if you want to know which well.
        wish: To buy it back. He's only using it for evenings.
        chat:
          - If a tall lady asks you about flax, keep talking till one o'clock.
          - That's a nice long one you've got. Ever had it valued?
          - Don't sleep under the fig.
        want:
          item:
            name: gourd dipper
            aliases: [dipper]
            description: It holds a good deal less than it seems to.
          asks: Somebody's had my gourd dipper. I'm having to give honest measure.
          thanks: 'That''s mine. Here, free advice: not the second well.'
    obstacles:
      - name: prickly pear
        aliases: [pear, cactus]
        description: >-
          A hedge of grey paddles, twice your height. The flesh is soft behind the spines, which would singe off or
          could be covered.
        presence: A prickly pear has walled up the way $way.
        blocked: You barely touch it, and will be finding them for a week.
        cleared: A wet green gap leads $way through the prickly pear.
        yields: [cutting, fire, covering]
        improvised: The paddles flop down one on another, bleeding clear.
        tool:
          name: mule blanket
          aliases: [blanket]
          description: Quilted, and proof against anything.
          used: You throw it over and walk across, to a sound of bursting fruit.
        knack: strength
        helped: $name picks up a gate from somewhere, and lies down on it.
      - name: quarantine barrier
        aliases: [barrier]
        description: >-
          A pole and a palisade, put up against the fever and never stood down. The wood is sun-rotten, and dogs have
          been under it.
        presence: A quarantine barrier closes the way $way.
        blocked: A notice invites you to wait forty days. Somebody beside it has.
        cleared: The quarantine barrier is open on the way $way.
        yields: [force, digging, squeezing]
        improvised: There is a puff of old sulphur, and you are at large among the public.
        tool:
          name: health certificate
          aliases: [certificate]
          description: Slit and smoked, and made out to Bearer.
          used: You put it in the slot. A weight drops, and the pole rises.
        trick:
          part:
            name: vinegar bowl
            aliases: [bowl]
            description: A hollow stone on a post, where coins were dipped.
          verb: push
          told: Push down on the vinegar bowl. The guards rigged it to open for a heavy enough bribe.
          fact: Pushing the vinegar bowl lifts the quarantine barrier.
          works: The bowl sinks, and you are found to be in perfect health.
        knack: locks
        helped: $name lifts the seal off whole, draws the pin and puts the seal back.
      - name: hornet shrine
        aliases: [shrine]
        description: They have built over a roadside angel, and kept the likeness. Smoke or water would quiet them.
        presence: A hornet shrine drones beside the way $way, and fills it.
        blocked: The angel's face comes apart, and flies at you.
        cleared: The hornet shrine is hushed, and the way $way is clear.
        yields: [fire, water]
        improvised: The drone drops by a third, and they all go in at the mouth.
        tool:
          name: sexton's censer
          aliases: [censer]
          description: Charged with dried puffball.
          used: You swing it three times, and the congregation nods off.
        trick:
          part:
            name: angelus wire
            aliases: [wire]
            description: It runs off through the olives, towards a belfry.
          verb: pull
          told: Pull the angelus wire. They hear the bell and think it's evening.
          fact: Pulling the angelus wire sends the hornets in for the night.
          works: A bell clanks far off, and they file in like nuns.
        knack: agility
        helped: $name strolls up very slowly, and stops the mouth with a fig.
    beasts:
      - name: mother tarantula
        aliases: [tarantula]
        description: As broad as a cartwheel, with her family on her back. She is beating time with one leg.
        presence: A mother tarantula squats in the way $way.
        blocked: She raises two arms, as if asking you to dance.
        bait:
          name: musical box
          description: It plays something quick, in six-eight.
          used: You set it going and slide it away. She follows it, sideways, with great style.
        told: The old spider only bites for want of a tune. Give her a musical box.
        drawn_off: She feels a livelier step somewhere, and goes to cut in.
        beaten: She folds up like an umbrella, and the children carry her off.
  - id: railway
    name: the Abandoned Line
    depth: wild
    suits:
      - Follow an abandoned railway through a gorge.
      - A ghost train on a line that was never finished.
      - Haunted viaducts, signals and navvies' graves.
    arrival: >-
      The Company meant to bring the nineteenth century up this gorge, and got about two thirds of the way. No train has
      ever run on the Abandoned Line. The rails are bright.
    places:
      - name: Unopened Station
        description: >-
          The bunting is still up, and has gone the colour of tea. A red carpet leads to the platform's edge, past a
          parcels scale.
        details:
          bunting, carpet: Worn down the middle, by people getting off.
          platform, edge: You find that you are standing back from it.
        sound: A wire, singing.
        smell: Cold soot, from nowhere.
        traits: [a blank nameboard, a speech under a stone, a clock with one hand]
        spot:
          name: parcels scale
          aliases: [scale]
          description: It reads eleven stone, with nothing on it.
          where: under the parcels scale
        curio:
          name: platform ticket
          description: Clipped, by teeth.
      - name: Navvies' Town
        description: >-
          Two thousand men lived in these turf huts, and the Company's books account for nine hundred. The pay hatch is
          the only thing built of brick.
        details:
          huts, turf, brick: Each bed was let three times over, and is still warm.
          books, men: The rest are entered under Ballast.
        sound: A shovel being scraped for frying.
        smell: Bacon and blasting powder.
        traits: [broken clay pipes, nicknames on boards, nettles]
        spot:
          name: pay hatch
          aliases: [hatch]
          description: It is made so that things fall on the Company's side.
          where: behind the pay hatch
        curio:
          name: truck token
          description: Good for one shilling's worth, at eightpence.
      - name: Eleventh Pier
        description: >-
          The viaduct strides out over nothing, and this leg of it is thicker than the rest. There is a weep hole at
          about the height of a mouth.
        details:
          viaduct, leg: It kept falling down, until the foreman had an idea.
        sound: Knocking, patient, from within.
        smell: Wet lime.
        traits: [mist below, a bunch of flowers, one course of hurried bricks]
        spot:
          name: weep hole
          aliases: [hole]
          description: People push tobacco into it, and it goes.
          where: in the weep hole
        curio:
          name: mason's trowel
          aliases: [trowel]
          description: Thrown away, quite new.
      - name: Signal Cabin
        description: >-
          The levers move by themselves, and take trouble over it. The train register lies on a sloping desk, written up
          to this morning.
        details:
          levers: You are in their way.
          register: One up, every night, full. None down.
        sound: A bell, giving four beats.
        smell: Paraffin and geranium.
        traits: [a duster folded small, red glass, a chair pushed back]
        spot:
          name: sloping desk
          aliases: [desk]
          description: The lid is held down for a moment, and then let go.
          where: inside the sloping desk
        curio:
          name: fog detonator
          aliases: [detonator]
          description: A dud. It only says Oh.
      - name: Serpent Cutting
        description: >-
          The blasting laid bare something sixty feet long, with paddles. The bishop had it boarded over, but the boards
          have dropped from the eye socket.
        details:
          boards, paddles, something: It is a little further out of the rock than in the engraving.
        sound: Shale, trickling.
        smell: A very old sea.
        traits: [ribs like a nave, drill marks, tracts]
        spot:
          name: eye socket
          aliases: [socket]
          description: Ringed with bony plates, and as big as an oven.
          where: in the eye socket
        curio:
          name: snakestone
          description: A coiled shell, on which somebody has carved a reassuring head.
      - name: Directors' Saloon
        description: >-
          One carriage was hauled up by oxen, for the shareholders to lunch in. Ferns have come through the buttoned
          seats, and the wine cooler is full of rain.
        details:
          carriage, seats, ferns: There is a dent in each cushion, and a smaller one for the hat.
        sound: A cork, long ago.
        smell: Cigars and mould.
        traits: [gilt mirrors, a map with the line in red, 'toadstools in a row, like a board']
        spot:
          name: wine cooler
          aliases: [cooler]
          description: Lead-lined, with a false bottom for the accounts.
          where: in the wine cooler
        curio:
          name: share certificate
          description: It shows Progress, with very little on, pointing at a cliff.
    locals:
      - role: stationmaster
        called: Mr $family
        pronoun: he
        voice: dutiful
        persona: Was appointed before the line failed, and meets the night train without ever looking at its windows.
        description: Frock-coated and beautifully brushed, with white hair that came on all at once.
        presence: $name is comparing his watch with something that you cannot hear.
        traits: [gold braid, a furled flag, lowered eyes]
        greeting: Stand well back, please. Further than that.
        account: There is no service. I see it in and I see it out.
        wish: To have somebody get off whom I did not know.
        chat:
          - It is never late. I have that to be proud of.
          - If a door is held open for you, say you are meeting someone.
          - I have a pass for it. All the staff do.
        want:
          item:
            name: guard's whistle
            aliases: [whistle]
            description: Horn, with a dried pea.
          asks: I have mislaid my guard's whistle. If I can't send it out, it waits.
          thanks: Thank heaven. Last night they had begun letting down the windows.
      - role: powder woman
        called: Big $given
        pronoun: she
        voice: plain
        persona: Carried the blasting powder, is stone deaf, and so has never been troubled by the haunting.
        description: Blue-speckled and calm, with eight fingers.
        presence: $name is sitting on a keg, filling her pipe.
        traits: [powder freckles, a keg, a level shout]
        greeting: You'll have to face me. I've not heard a thing since the big cutting.
        account: I made the holes. They all ran off one night with their hands on their ears. Never said why.
        wish: One more hill. I've the stuff left.
        chat:
          - Lovely peaceful spot.
          - Gets draughty about midnight, all in one direction.
          - Chap in a sheet's been mouthing at me for years. I just nod.
        want:
          item:
            name: copper pricker
            aliases: [pricker]
            description: A long needle that strikes no spark.
          asks: I've lost my copper pricker. I've been using a nail, and that's how I came by eight.
          thanks: Good. If you see me run, keep up.
    obstacles:
      - name: stuck turntable
        aliases: [turntable]
        description: >-
          Its deck stands crosswise over a flooded pit. A great shove might shift it, or one could dig the cinders from
          its wheels.
        presence: A stuck turntable leaves a gulf in the way $way.
        blocked: The rails end at your toes, and resume at right angles.
        cleared: The turntable lies true with the way $way.
        yields: [force, digging]
        improvised: It groans round, and locks with a clang that sets off every rook in the gorge.
        tool:
          name: pinch bar
          description: Six feet of steel, with a heel.
          used: An inch at a bite, you walk forty tons round.
        trick:
          part:
            name: locking pawl
            aliases: [pawl]
            description: A tongue of iron, under a dock leaf.
          verb: pull
          told: It's balanced like a watch. Just pull the locking pawl.
          fact: Pulling the locking pawl lets the turntable swing.
          works: The deck drifts round of itself, as though expected.
        knack: strength
        helped: $name leans on the end of the deck, and takes it for a stroll.
      - name: spoil wagons
        aliases: [wagons]
        description: >-
          Six ran away together, and have climbed on each other's backs. There is a way under the axles, or over the top
          for a climber.
        presence: A pile of spoil wagons blocks the way $way.
        blocked: A wheel begins to turn, slowly, next to your ear.
        cleared: You know the road $way through the spoil wagons.
        yields: [squeezing, reach]
        improvised: You come out on the far side, rust-coloured, having been handed through the worst bit by somebody.
        tool:
          name: shunter's pole
          aliases: [pole]
          description: Hickory, with a pig's-tail hook.
          used: You lift one coupling, and the whole heap goes over the edge in order.
        knack: agility
        helped: $name goes up by the buffers, and calls down where to put your feet.
      - name: standing steam
        aliases: [steam]
        description: >-
          A scalding cloud, the shape of an engine, that has no engine in it. It rises from a crack that might be
          covered, and cold water would lay it.
        presence: Standing steam fills the way $way.
        blocked: It whistles, and you are off the line before you have decided to be.
        cleared: Only a warm dampness is left of the steam on the way $way.
        yields: [water, covering]
        improvised: The cloud loses its funnel, then its wheels, and comes down as a short rain.
        tool:
          name: green flag
          aliases: [flag]
          description: Bunting, on an ash stick.
          used: You show it the flag. It gathers itself, and pulls slowly out.
        trick:
          part:
            name: signal chain
            aliases: [chain]
            description: It hangs from a post, whose arm is at danger.
          verb: pull
          told: It's only waiting for the road. Pull the signal chain.
          fact: Pulling the signal chain lets the standing steam depart.
          works: The arm drops. The cloud goes through you, warmly, and away up the gorge.
        knack: charm
        helped: $name calls out Right away, with such authority that it goes.
    beasts:
      - name: contractor's mule
        aliases: [mule]
        description: It has survived three explosions and a receivership. One ear is left, and is laid flat.
        presence: A contractor's mule has its back to you in the way $way.
        blocked: It looks over its shoulder, and takes the range.
        bait:
          name: tobacco plug
          aliases: [tobacco]
          description: Black twist, as hard as a bolt.
          used: You toss the plug. The mule goes after it, and stands chewing and spitting.
        told: The men taught that mule to chew. It'd sell its soul for a tobacco plug, if it hadn't already.
        drawn_off: The mule hears what might be knocking-off time.
        beaten: The mule withdraws its labour.
