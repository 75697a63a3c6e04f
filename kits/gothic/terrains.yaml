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
      - name: Garlic Fields
        description: >-
          Nothing else is grown, and none of it is eaten. It goes by the cartload to a drying rack, and then to the
          bedrooms.
        details:
          garlic, cartload, bedrooms, fields: The parish has not had a visitor at night, or a wedding, for some time.
        sound: Papery rustling.
        smell: You need not ask.
        traits: [white plaits, streaming eyes, no bats]
        spot:
          name: drying rack
          aliases: [rack]
          description: Hung so thickly that there is a room inside.
          where: behind the drying rack
        curio:
          name: bitten clove
          aliases: [clove]
          description: Two small holes, and then evidently second thoughts.
      - name: Castle Turning
        description: >-
          A signpost points up the hill, and has been painted out, sawn off and put back by someone else. Luggage that
          the coachman would take no further is left in a luggage shelter.
        details:
          signpost, hill, luggage, coachman: It says 2 Miles, and underneath, Please.
        sound: Horses, refusing.
        smell: Cold sweat.
        traits: ["deep ruts, turning round", a crucifix nailed to the sign, "dusk, early"]
        spot:
          name: luggage shelter
          aliases: [shelter]
          description: Mostly solicitors' clerks'.
          where: in the luggage shelter
        curio:
          name: visiting card
          aliases: [card]
          description: It has a name, and under that, At Home After Dark.
      - name: Wet Nurse's Cottage
        aliases: [cottage]
        description: >-
          She has fed every child in the village, and one from the castle, about which she does not speak. The cradle
          stands out in the rain.
        details:
          child, village, castle, rain, cottage: The shutters have been scratched, low down, from outside.
        sound: A lullaby, sung through the teeth.
        smell: Milk and iodine.
        traits: [small shirts on a line, scissors over the door, a bandage drying]
        spot:
          name: cradle
          description: The rail has been gnawed right through.
          where: in the cradle
        curio:
          name: teething ring
          aliases: [ring]
          description: Silver. It did not agree with him.
      - name: Parish Pound
        description: >-
          Strays are kept here until claimed, and at full moon so is the schoolmaster. His clothes go in a locker
          provided.
        details:
          strays, moon, schoolmaster, clothes, pound: The walls have been raised three times, at his own suggestion.
        sound: A chain, being oiled.
        smell: Wet dog and chalk.
        traits: [deep scratches, a calendar, a bowl with Sir on it]
        spot:
          name: locker
          description: With a hook for spectacles.
          where: in the locker
        curio:
          name: burst collar
          aliases: [collar]
          description: Size fifteen, and then not.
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
      - role: gravedigger
        called: Old $family
        pronoun: he
        voice: genial
        persona: Buries most people more than once, and charges each time.
        description: Clay to the thighs, with a beaming, well-fed face.
        presence: $name is measuring you by eye, out of habit.
        traits: [a knotted string, a shining spade, excellent colour]
        greeting: Five foot nine, or near it! No offence. How are you keeping?
        account: I put them down, and I put them back. It's steady work.
        wish: One that stays.
        chat: [I've had the miller's wife in four times., Face down's extra., It's lovely soil. No wonder they do well.]
        want:
          item:
            name: knotted string
            aliases: [string]
            description: A knot for everyone in the parish, and a new one.
          asks: I've lost my knotted string, and I'm having to guess. The curate was very cramped.
          thanks: That's the one! I'll do you for nothing.
      - role: warning crone
        aliases: [crone]
        called: Granny $family
        pronoun: she
        voice: weary
        persona: Is paid by the parish to tell travellers not to go, and has never stopped one.
        description: One eye, one tooth and one finger, kept for pointing.
        presence: $name is getting ready to clutch at a sleeve.
        traits: [a black shawl, a practised quaver, a flask of tea]
        greeting: Turn back, turn back, and so on. You won't, will you?
        account: I warn. Mondays to Saturdays, and I meet the late coach.
        wish: For someone to say, Very well, and go home.
        chat:
          - I think it encourages them.
          - I trained as a milliner.
          - I tried saying, Do go, it's charming. They went.
        want:
          item:
            name: spare crucifix
            aliases: [crucifix]
            description: For pressing into hands. She usually gets it back.
          asks: I'm out of crucifixes. The last one's dropped off my string somewhere.
          thanks: Thank you. It's been up there nine times, this one.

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
      - name: Inhalatorium
        description: >-
          Patients sat round this fountain in oilskins, breathing a fog. The fog is still here, and keeps their shapes.
          There is a towel hatch in the wall.
        details:
          patients, fountain, oilskins, fog, shapes: One of them has crossed its legs.
        sound: A cough, going round.
        smell: Eggs and eucalyptus.
        traits: [dripping tiles, numbered stools, company]
        spot:
          name: towel hatch
          aliases: [hatch]
          description: Still warm, on the far side.
          where: in the towel hatch
        curio:
          name: glass nozzle
          aliases: [nozzle]
          description: Engraved with a coronet and a date, and then another date.
      - name: Graded Walk
        description: >-
          The path is marked in stages, for weak hearts, with a bench at each. The benches have little brass plates
          saying who got so far. The last bench has none.
        details:
          path, plates, benches, hearts: A general reached number four.
        sound: Gravel, slowly.
        smell: Box hedge.
        traits: [red and blue posts, a dropped stick, a very slight slope]
        spot:
          name: last bench
          aliases: [bench]
          description: As good as new.
          where: under the last bench
        curio:
          name: pedometer
          description: It stopped at a round number.
      - name: Weighing Pavilion
        description: >-
          Visitors were weighed daily in a velvet chair, and the results posted up. All the lines go the same way. The
          ledger desk is unlocked.
        details:
          chair, results, lines, visitors: It registers four stone with nobody in it.
        sound: A poise, sliding.
        smell: Plush.
        traits: [graphs, taken-in waistcoats, encouraging mottoes]
        spot:
          name: ledger desk
          aliases: [desk]
          description: Some patients are carried on below zero.
          where: in the ledger desk
        curio:
          name: brass weight
          aliases: [weight]
          description: The difference, in one case, between Tuesday and Wednesday.
      - name: Night Door
        description: >-
          The Grand Hotel's guests never died, but some left early, by this door, in a piano case. The piano case is
          kept handy.
        details:
          door, guests, hotel: It has felt on the hinges and no handle outside.
        sound: Nothing, on rubber wheels.
        smell: Carbolic and lilies.
        traits: [a ramp, list slippers, drawn blinds above]
        spot:
          name: piano case
          aliases: [case]
          description: It has never held a piano.
          where: in the piano case
        curio:
          name: room key
          aliases: [key]
          description: The room was let again by lunch.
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
      - role: water dipper
        aliases: [dipper]
        called: Fräulein $family
        pronoun: she
        voice: dutiful
        persona: Hands out the waters by the glass, and is slowly being petrified by them.
        description: A starched apron, and a grey glaze to the elbows.
        presence: $name is holding out a glass, and may have been for some time.
        traits: [stony fingers, a fixed smile, a faint grating]
        greeting: Your glass, please. It is nastiest while warm.
        account: I dip from six until six. The minerals are very beneficial.
        wish: To bend.
        chat:
          - The last girl is in the rose garden. She is much admired.
          - It is good for the liver.
          - I no longer feel the cold.
        want:
          item:
            name: small hammer
            aliases: [hammer]
            description: For the knuckles, in the mornings.
          asks: I have mislaid my small hammer, and I am setting.
          thanks: Ah. That is the left hand back. How kind.
      - role: bandmaster
        called: Signor $family
        pronoun: he
        voice: lofty
        persona: Conducts a band that has dwindled to a triangle, and takes every repeat.
        description: Frogged, waxed and transparent with hunger.
        presence: $name is bringing in the horns, who are dead.
        traits: [white gloves, a dyed moustache, a rapt look]
        greeting: You are late. You may come in after the slow movement.
        account: I had forty players. I still hear them, and the second oboe is still flat.
        wish: To be asked for an encore by someone with a pulse.
        chat:
          - The triangle is leaving at Christmas.
          - We were engaged until further notice.
          - The leaves are a cold house.
        want:
          item:
            name: ivory baton
            aliases: [baton]
            description: Chewed at the thick end.
          asks: My baton flew from my hand in the galop, and the tempo has been dragging since.
          thanks: Now! From the beginning. All of you.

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
          article: some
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
      - name: Lovers' Crag
        description: >-
          Two people used to meet here and shout. They are both dead, and it has made no difference. They left notes in
          a rock cleft.
        details:
          notes, crag, people: The heather is worn away in two patches, some distance apart.
        sound: A name, and then another name, crossly.
        smell: Rain on wool.
        traits: [flattened heather, torn hair, weather taking sides]
        spot:
          name: rock cleft
          aliases: [cleft]
          description: Stuffed with reproaches.
          where: in the rock cleft
        curio:
          name: broken locket
          aliases: [locket]
          description: It has been thrown back a good many times.
      - name: Parsonage Gate
        description: >-
          The house has gone, but the gate remains, where three sisters stood and coughed. Their tiny writing is all
          over the gatepost.
        details:
          house, gate, sisters, writing: You would need a glass, and a strong stomach.
        sound: A pen, scratching.
        smell: Ink and damp.
        traits: [graves right up to the step, a dog's collar, genius]
        spot:
          name: gatepost
          description: The cap lifts off.
          where: inside the gatepost
        curio:
          name: tiny book
          aliases: [book]
          description: An inch high, and somebody is flogged on every page.
      - name: Grouse Butts
        description: >-
          A row of turf pits, where the old squire shot everything, and finally a beater, who comes back for the
          Twelfth. A cartridge bag has been left in one.
        details:
          pits, row, squire, beater, turf: The end one is always warm.
        sound: Go back, go back, say the grouse.
        smell: Powder.
        traits: [spent cases, feathers, a flag moving by itself]
        spot:
          name: cartridge bag
          aliases: [bag]
          description: Stiff with weather.
          where: in the cartridge bag
        curio:
          name: beater's flag
          aliases: [flag]
          description: With a close pattern of holes.
      - name: Hand Stone
        description: >-
          A hand of glory was buried under this boulder, and has got as far as the wrist. Passers-by hang things on it,
          or leave them in the hollow below.
        details:
          hand, boulder, wrist: It has gained about a finger since the spring.
        sound: Scratching, unhurried.
        smell: Tallow.
        traits: [scraped earth, five small wicks, sheep keeping off]
        spot:
          name: hollow
          description: It has been dug from underneath.
          where: in the hollow
        curio:
          name: candle stub
          aliases: [stub]
          description: With a nail on it.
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
      - role: moor doctor
        aliases: [doctor]
        called: Dr $family
        pronoun: he
        voice: brisk
        persona: Rides out to every mysterious death, and puts it down to the heart.
        description: Tweed, mud and an absolutely closed mind.
        presence: $name is finding a natural explanation.
        traits: [a wet hat, a blank certificate, gaiters]
        greeting: You look as if you'd seen something. You haven't.
        account: I certify. Heart, mostly. It's remarkable what a heart will do to a throat.
        wish: A quiet practice in a town, with gas.
        chat:
          - Marsh gas, and a large calf.
          - Anyone's hair may go white.
          - I always whistle along this stretch. I'm musical.
        want:
          item:
            name: pocket flask
            aliases: [flask]
            description: Medicinal, and nearly empty.
          asks: I dropped my flask when I was galloping, for exercise, last night.
          thanks: Thank you. It's the cold that makes my hand do that.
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
      - name: clinging mist
        aliases: [mist]
        description: >-
          It stands across the path like a wall, and has fingers. A fire would lift it, or you might crawl beneath.
        presence: A clinging mist stands in the way $way.
        blocked: You walk straight on for ten minutes, and tread on your own heel.
        cleared: The mist has drawn back from the way $way.
        yields: [fire, squeezing]
        improvised: It lets go of you a finger at a time.
        tool:
          name: fog bell
          aliases: [bell]
          description: A sheep's, from a sheep that always got home.
          used: You ring it, and the mist parts like a congregation.
        trick:
          part:
            name: guide stoop
            aliases: [stoop]
            description: A stone post, with a hand carved on it, pointing wrong.
          verb: turn
          told: Turn the guide stoop till the hand points at you. It can't abide being pointed past.
          fact: Turning the guide stoop lifts the clinging mist.
          works: The mist goes off sideways, with its skirts in its hands.
        knack: charm
        helped: $name speaks to it as one would to a child on the stairs, and it goes up.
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
      - name: Coffin Staithe
        description: >-
          The dead go to church by water here, and some years come back the same way. A mourning punt is tied up for
          either purpose.
        details:
          dead, church, water, staithe: There is a mark on the post for the year that Grandfather came home.
        sound: A hollow bumping.
        smell: Wet elm.
        traits: [black poles, eels in attendance, a tide table with crosses]
        spot:
          name: mourning punt
          aliases: [punt]
          description: It has one long seat and one short.
          where: in the mourning punt
        curio:
          name: coffin handle
          aliases: [handle]
          description: Worn on the inside.
      - name: Poppy Garden
        description: >-
          Every cottage in the fen had one, for the ague, and this one has eaten the cottage. A teapot stands on what
          was the step.
        details:
          cottage, fen, step, poppies: White, and nodding, and so are you.
        sound: A bee, falling off something.
        smell: Sleep.
        traits: [heavy heads, a quiet cradle, no particular time]
        spot:
          name: teapot
          description: Brown inside, to a depth of half an inch.
          where: in the teapot
        curio:
          name: poppy head
          aliases: [head]
          description: It rattles like a very small carriage, a long way off.
      - name: Decoy Pipe
        description: >-
          A ditch curves away under hoops of net, getting narrower. Ducks follow it out of curiosity, and you find that
          you have gone some way along it yourself. There is a reed screen at the side.
        details:
          ditch, hoops, net, ducks: The last hoops are larger than a duck would need.
        sound: A little dog, somewhere ahead.
        smell: Feathers.
        traits: [peepholes, scattered barley, an inviting bend]
        spot:
          name: reed screen
          aliases: [screen]
          description: Someone has stood here a great deal.
          where: behind the reed screen
        curio:
          name: wooden duck
          aliases: [duck]
          description: It has a knowing look.
      - name: Holme Post
        description: >-
          An iron post was sunk to its head in the peat, and now stands fourteen feet clear. The land is leaving. What
          it lets go of is put in a finds trough.
        details:
          post, peat, land, head: Dates are painted down it, closer and closer together.
        sound: The ground, ticking as it dries.
        smell: Old bonfires.
        traits: [doorsteps in mid-air, black dust, roots on tiptoe]
        spot:
          name: finds trough
          aliases: [trough]
          description: Teeth, mostly, of things not now made.
          where: in the finds trough
        curio:
          name: bog oak
          article: some
          aliases: [oak]
          description: Hard as iron, and faintly shaped like a foot.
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
            article: some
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
      - role: web-footed girl
        aliases: [girl]
        called: $given
        pronoun: she
        voice: timid
        persona: Is the last of an old fen family, and is taking after it more every year.
        description: Wide-set eyes, and a high collar that moves when she breathes.
        presence: $name is standing with her feet in the wet.
        traits: [damp hair, mittens, not much blinking]
        greeting: Oh. I was just going under. Going home, I mean.
        account: We've always lived by the water. Mother lives by it even more, now.
        wish: To go to one dance, while I've the legs.
        chat:
          - It's only a rash.
          - Grandfather's two hundred. He comes up for birthdays.
          - I don't care for fish. It seems rude.
        want:
          item:
            name: lace collar
            aliases: [collar]
            description: Cut very high at the sides.
          asks: My best collar's floated off, and people look at my neck.
          thanks: Thank you. It does hide them, doesn't it?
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
      - name: floating reeds
        aliases: [reeds]
        description: >-
          A raft of old reed, which looks like land until you are in the middle. It would burn, or a channel could be
          cut.
        presence: Floating reeds have drifted across the way $way.
        blocked: It bears you for three steps, and then you are looking at a moorhen from below.
        cleared: Clear shallows lead $way.
        yields: [fire, cutting]
        improvised: The mat breaks up and sails off in parishes, and there is a causeway under it.
        tool:
          name: reed hook
          aliases: [hook]
          description: A scythe that has gone native.
          used: Two strokes, and the whole field floats away.
        trick:
          part:
            name: mooring stake
            aliases: [stake]
            description: One black stake, with roots wound round it.
          verb: pull
          told: Pull the mooring stake. It's all that keeps that lot in the county.
          fact: Pulling the mooring stake sets the floating reeds adrift.
          works: An acre of marsh moves off, with a heron on it.
        knack: strength
        helped: $name sets a back against it and walks, and it goes out like a barge.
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
      - name: Gingerbread Ruin
        aliases: [ruin]
        description: The rain has had the roof, and the wasps the rest. Only the oven was built to last.
        details:
          roof, wasps, rain, ruin: There are small bites out of the windowsill, and then the bites stop.
        sound: Wasps, drunk.
        smell: Ginger and mould.
        traits: [sagging icing, a cage, a chicken bone]
        spot:
          name: oven
          description: It has been bolted from outside, by somebody short.
          where: in the oven
        curio:
          name: sugar pane
          aliases: [pane]
          description: Licked thin in the middle.
      - name: Wild Hunt's Ride
        aliases: [ride]
        description: >-
          A lane has been torn through the treetops, forty feet up, with hoofmarks on the underside of the boughs. What
          falls off the riders collects in a bramble patch.
        details:
          lane, treetops, hoofmarks, boughs, riders: They go through on Thursdays. One lies face down.
        sound: A horn, some years away.
        smell: Horse and thunder.
        traits: [snapped crowns, hanging harness, no nests]
        spot:
          name: bramble patch
          aliases: [patch]
          description: It has caught a good deal.
          where: in the bramble patch
        curio:
          name: cold spur
          aliases: [spur]
          description: It frosts your pocket.
      - name: Bullet Casting
        aliases: [crossroads]
        description: >-
          At this crossroads huntsmen melt lead at midnight. Six bullets go where they like, and the seventh where
          somebody else does. The skull circle is left set up.
        details:
          lead, bullets, crossroads, huntsmen, seventh: There is a splash on the ground, shaped like a signature.
        sound: An owl, counting.
        smell: Hot metal.
        traits: [a cold ladle, scorched moss, "a wedding wreath, holed"]
        spot:
          name: skull circle
          aliases: [circle]
          description: The largest is upside down, and used as a bowl.
          where: in the skull circle
        curio:
          name: seventh bullet
          aliases: [bullet]
          description: It keeps rolling to the side of your hand nearest your friends.
      - name: Erl King's Alders
        aliases: [alders]
        description: >-
          Grey trees stand along a stream, in attitudes of offering something. A child's saddle has been left on a
          stump.
        details:
          trees, stream, stump, alders: It is only the mist, and the leaves, and the old willows.
        sound: Someone promising games.
        smell: Wet bark.
        traits: [trailing sleeves, "hoofprints, lengthening", pretty flowers]
        spot:
          name: child's saddle
          aliases: [saddle]
          description: The strap is still buckled.
          where: under the child's saddle
        curio:
          name: paper crown
          aliases: [crown]
          description: Dry, in all this wet.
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
      - role: huntsman
        called: $given $family
        pronoun: he
        voice: gruff
        persona: >-
          Is always being sent into the forest to kill somebody's stepdaughter, and runs a sort of school for them.
        description: Green, grim and hung with small knitted gifts.
        presence: $name is wrapping up a pig's heart.
        traits: ["a long knife, unused", hair ribbons in a pocket, a harassed look]
        greeting: If it's about a girl, she's dead. Here's the heart.
        account: I take them into the wood. There's nine now. The eldest does the accounts.
        wish: For the gentry to stop remarrying.
        chat: [The butcher thinks I'm peculiar., They all want a pony., Never take an apple from anyone.]
        want:
          item:
            name: small casket
            aliases: [casket]
            description: Heart-sized, and lined with lead.
          asks: I've lost the casket, and there's a countess expecting delivery.
          thanks: Good. She'll have it with onions, and we'll hear no more.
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
      - name: hanging moss
        article: some
        aliases: [moss]
        description: >-
          It comes down from the firs in grey beards, so thick that travellers have been found in it, upright. It is dry
          as tinder, and would cut.
        presence: Hanging moss curtains the way $way.
        blocked: It settles on your shoulders and across your mouth, kindly.
        cleared: A ragged arch leads $way through the moss.
        yields: [fire, cutting]
        improvised: It shrinks away upward, and drops a hat and some buttons.
        tool:
          name: barber's razor
          aliases: [razor]
          description: From someone who got half way.
          used: You give the forest a shave.
        knack: agility
        helped: $name swings across on one hank, and brings the rest down behind.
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
      - name: Dogs' Kennels
        aliases: [kennels]
        description: >-
          The hospice dogs are bred to find travellers, and lately have taken to burying them again for later. A brandy
          keg hangs on a nail.
        details:
          dogs, travellers, nail, kennels: They are all out. One bowl has a boot in it.
        sound: A deep, kind bark.
        smell: Wet fur and spirits.
        traits: [huge collars, dug snow, a roll of honour]
        spot:
          name: brandy keg
          aliases: [keg]
          description: The bung is covered in tooth marks.
          where: in the brandy keg
        curio:
          name: dog's medal
          aliases: [medal]
          description: For forty saved, net.
      - name: Devil's Bridge
        description: >-
          He built it for the first soul to cross, and was given a goat. He still comes to look at it. There is a niche
          where the contract is kept.
        details:
          bridge, goat, contract, soul: It is much the best-built thing in the canton.
        sound: The torrent, laughing.
        smell: A trace of sulphur.
        traits: [one perfect arch, a claw mark in the mortar, spray]
        spot:
          name: niche
          description: Scorched, by repeated rereading.
          where: in the niche
        curio:
          name: goat's bell
          aliases: [bell]
          description: It came back, warm.
      - name: Silent Slope
        description: >-
          Notices in four languages beg you not to speak, sneeze or think of anything sudden. Bells and whips are to be
          left in the felt box.
        details:
          notices, bells, whips, slope, languages: The last notice is only the top of a notice.
        sound: Your pulse, which seems reckless.
        smell: Cold.
        traits: [a great white overhang, muffled hooves, tiptoe tracks]
        spot:
          name: felt box
          aliases: [box]
          description: It has a lid that cannot slam.
          where: in the felt box
        curio:
          name: snuff
          article: some
          description: Confiscated just in time.
      - name: Last Chalet
        description: >-
          It is shuttered for the winter, and somebody has been up here in it every winter just the same. The owners
          leave out a cheese, in a meat safe.
        details:
          chalet, winter, owners, cheese, shutters: In spring the beds are made differently, and better.
        sound: A cuckoo clock, being wound.
        smell: Hay and a strange tobacco.
        traits: [no tracks, a thread of smoke, "a doll of rags and straw on the bench, life size"]
        spot:
          name: meat safe
          aliases: [safe]
          description: The latch is worn on the inside.
          where: in the meat safe
        curio:
          name: wooden spoon
          aliases: [spoon]
          description: Carved during the winter, for a mouth of another shape.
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
      - role: smuggler
        called: $given $family
        pronoun: she
        voice: sly
        persona: Carries watches over the pass in coffins, and has had some odd mix-ups.
        description: Deep mourning, and she ticks.
        presence: $name is listening to her petticoat.
        traits: [a black veil, nailed boots, the right time]
        greeting: I'm a poor widow. Do you want a repeater?
        account: I take my husband over, twice a week. The customs are very sympathetic.
        wish: To open the box just once and find only watches.
        chat: [He struck twelve at the frontier., I never had a husband. I don't know who that is., Crape's very warm.]
        want:
          item:
            name: watch key
            aliases: [key]
            description: It fits two hundred of them.
          asks: I've dropped the watch key, and he's running down.
          thanks: There. He'd have been no use to anyone, stopped.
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
      - name: black ice
        article: some
        aliases: [ice]
        description: >-
          The ledge is glazed from wall to drop, and slopes the wrong way. It could be covered with something, or
          chipped rough.
        presence: Black ice sheets the way $way.
        blocked: You set one foot on it, and spend some time holding a root.
        cleared: A safe track crosses the ice, going $way.
        yields: [covering, force]
        improvised: It is not handsome, but your feet stay under you.
        tool:
          name: hearth ash
          article: some
          aliases: [ash]
          description: From the hospice, where they do not say what they burn.
          used: You sow it ahead of you like a parable.
        trick:
          part:
            name: grit hopper
            aliases: [hopper]
            description: A wooden chute overhead, with an icicle for a handle.
          verb: knock
          told: Knock on the grit hopper. The monks fill it, and never tell anybody.
          fact: A knock on the grit hopper sands the black ice.
          works: A hundredweight of gravel comes down, mostly on the path.
        knack: agility
        helped: $name skates across with hands behind back, scoring a track for you.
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
      - name: Drying Room
        description: >-
          The newly dead are sat here on pierced seats for a year, until they are fit to be seen. There is a vinegar
          crock for the attendant.
        details:
          seats, dead, attendant, room: One is vacant, and has been dusted.
        sound: A drip that you decide not to trace.
        smell: Vinegar, losing.
        traits: [a row of knees, good ventilation, an air of the waiting room]
        spot:
          name: vinegar crock
          aliases: [crock]
          description: With a sponge on a stick.
          where: behind the vinegar crock
        curio:
          name: numbered ticket
          aliases: [ticket]
          description: Your turn is some way off.
      - name: Heart Cupboard
        description: >-
          The great left their hearts here, in silver, and their other parts elsewhere. The urns are ranged by rank
          above a duster drawer.
        details:
          hearts, urns, silver, parts: The smallest is a bishop's, and rattles.
        sound: One of them, very slow.
        smell: Plate powder.
        traits: [fifty-four urns, ribbons, "a gap, with a label ready"]
        spot:
          name: duster drawer
          aliases: [drawer]
          description: Not quite shut.
          where: in the duster drawer
        curio:
          name: heart-shaped lid
          aliases: [lid]
          description: Pushed off from within.
      - name: Jewelled Martyr
        description: >-
          A skeleton reclines on one elbow in a glass case, wearing more than the town is worth. Nobody knows who he
          was. There is an offering slot.
        details:
          skeleton, elbow, case, town, martyr: Sapphires in the sockets, and a look of having got away with it.
        sound: Pearls, shifting.
        smell: Old velvet.
        traits: [gold wire, a raised goblet, nose prints on the glass]
        spot:
          name: offering slot
          aliases: [slot]
          description: Wide enough for a hand, going in.
          where: in the offering slot
        curio:
          name: paste ruby
          aliases: [ruby]
          description: Somebody has been making exchanges, and it may be him.
      - name: Bone Lease Office
        aliases: [office]
        description: >-
          Graves are let for thirty years, and this is where tenants are given notice. Those in arrears wait in an
          eviction barrow.
        details:
          graves, tenants, notice, arrears, office: It is pinned to the lid, on the inside, as the law requires.
        sound: A pen, and a small dry protest.
        smell: Red tape and mould.
        traits: [rent books, a counter with a grille, muddy marks on the public side]
        spot:
          name: eviction barrow
          aliases: [barrow]
          description: One household to a sack.
          where: in the eviction barrow
        curio:
          name: rent receipt
          aliases: [receipt]
          description: Paid last quarter, in person, by someone who died in 1790.
      - name: Children's Niche
        aliases: [nursery]
        description: >-
          They are in their best, and have been given a hoop. The sexton winds the musical box on Sundays, and finds it
          run down on Mondays.
        details:
          hoop, sexton, children: It is never where it was left.
        sound: Three notes of a polka.
        smell: Camphor.
        traits: [small boots, faded sashes, chalk squares on the floor]
        spot:
          name: musical box
          aliases: [box]
          description: There is a compartment under the works.
          where: in the musical box
        curio:
          name: knucklebone
          description: One of a set of five, and somebody is short.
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
      - role: bone arranger
        aliases: [arranger]
        called: Brother $given
        pronoun: he
        voice: genial
        persona: Makes chandeliers of his late brethren, and looks at everyone as material.
        description: Rosy and eager, with wire round his wrist.
        presence: $name is trying a shoulder blade against the light.
        traits: [a mouthful of pins, white dust, an artist's squint]
        greeting: What a lovely jaw! Are you staying long?
        account: I do the decorations. That rosette is all one abbot.
        wish: Two matching giants, for a doorway.
        chat: [Brother Paul has promised me his knees., One can't get the pelvises., I'm to be a wall bracket.]
        want:
          item:
            name: brass wire
            article: some
            aliases: [wire]
            description: Enough for one more cherub.
          asks: I've put down my brass wire, and the Last Judgement is coming apart.
          thanks: Splendid! I'll keep you a place by the altar.
      - role: premature burial
        aliases: [burial]
        called: Mrs $family
        pronoun: she
        voice: brisk
        persona: Was buried by mistake, got out, heard what was said at the funeral tea, and came back down.
        description: A shroud, taken in and given pockets.
        presence: $name is doing her nails, which needed it.
        traits: [a healthy colour, splinters, a grievance]
        greeting: I am not a ghost, so you needn't look like that.
        account: I had a fainting fit, and my husband was very prompt.
        wish: To walk in on his wedding. I am waiting for the date.
        chat: ["Deal, with brass-effect handles.", It's the first rest I've had., They spelt me wrong.]
        want:
          item:
            name: hatpin
            description: It has been through an inch of elm.
          asks: I've lost the hatpin that I got out with. I have further plans for it.
          thanks: Thank you. Still quite sharp.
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
      - name: grave wax
        article: some
        aliases: [wax]
        description: Centuries of candles have run together into a cliff, with things in it. It would melt, or carve.
        presence: Grave wax has flowed across the way $way.
        blocked: You sink in to the wrists, and come away with gloves.
        cleared: A smooth slot leads $way through the wax.
        yields: [fire, cutting]
        improvised: It slumps aside, and releases a rosary and a moth.
        tool:
          name: warming pan
          aliases: [pan]
          description: Still hot, from a bed that you will not ask about.
          used: You iron your way through.
        trick:
          part:
            name: great wick
            aliases: [wick]
            description: As thick as a bell rope, and hanging out at the side.
          verb: pull
          told: Pull the great wick. It runs right through, like the wire in a cheese.
          fact: Pulling the great wick splits the grave wax.
          works: It tears up through the mass, and the halves lean apart.
        knack: strength
        helped: $name takes out a block the size of a wardrobe, and stands it in a corner.
      - name: stacked coffins
        aliases: [coffins]
        description: >-
          They have been piled to the vault, and the bottom ones have given. You might climb them, or worm between.
        presence: Some stacked coffins block the way $way.
        blocked: You pull at one, and several people turn over.
        cleared: There is a way $way among the coffins.
        yields: [reach, squeezing]
        improvised: You say Excuse me more often than you meant to, and leave a gap.
        tool:
          name: undertaker's trolley
          aliases: [trolley]
          description: It goes silently, and a little by itself.
          used: You wheel out the three that matter, and the rest settle into an arch.
        knack: locks
        helped: $name works out which one is bearing no weight, and slides it out like a drawer.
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
      - name: Man Engine
        description: >-
          Two great rods go up and down in the shaft, with steps on them, and the men rode by hopping from one to the
          other. It is still going. Lost caps end in the sump basket.
        details:
          rods, shaft, steps, men, caps: Every so often a step comes up warm.
        sound: A groan, and a pause just long enough.
        smell: Tallow and rust.
        traits: [handholds worn bright, a rhythm, nobody]
        spot:
          name: sump basket
          aliases: [basket]
          description: Caps, and some with more than that.
          where: in the sump basket
        curio:
          name: brass tally
          aliases: [tally]
          description: Its owner has not come up, and has not been stopped any pay.
      - name: Stemple Road
        description: >-
          The way goes over a gulf on sticks wedged from wall to wall, like the rungs of a ladder laid flat. A powder
          keg marks the half way.
        details:
          gulf, sticks, wall, rungs, ladder, stemples: >-
            Somebody is keeping them in repair, with whatever is long and white.
        sound: A stone that you dislodged, still going.
        smell: Wet rust.
        traits: [black on both sides of your boot, a draught from below, no handrail]
        spot:
          name: powder keg
          aliases: [keg]
          description: Empty, and used for last messages.
          where: in the powder keg
        curio:
          name: clay pipe
          aliases: [pipe]
          description: Bitten through.
      - name: Silver Tree
        description: >-
          Native silver has grown out of the wall in twigs and wires, and no miner would touch it, since it is shaped
          like a man running. An ore kibble lies where it was dropped.
        details:
          silver, twigs, wires, miner, tree: He has got a little further than in the old drawings.
        sound: A thin chiming.
        smell: Garlic, which is arsenic.
        traits: [black tarnish, dropped picks, a glitter like sweat]
        spot:
          name: ore kibble
          aliases: [kibble]
          description: An iron bucket, on its side.
          where: in the ore kibble
        curio:
          name: silver twig
          aliases: [twig]
          description: It has a knuckle.
      - name: Air Door
        description: >-
          A boy sat here in the dark for twelve hours a day, to open it. He drew on the wall by feel, all round his seat
          hole.
        details:
          boy, door, wall, drawings: Horses, mostly, and a sun with too many legs.
        sound: Wind, whistling one tune.
        smell: Stale bread.
        traits: [a worn string, chalk, a small smooth place]
        spot:
          name: seat hole
          aliases: [hole]
          description: Cut to fit someone of six.
          where: in the seat hole
        curio:
          name: candle end
          aliases: [end]
          description: Saved for an emergency, and never lit.
      - name: Sealed District
        description: >-
          A brick wall, built in a hurry, against a fire. It has been kept in good repair, and so has the inspection
          hatch.
        details:
          wall, fire, brick, district: The pointing is just as neat on the side that you cannot reach.
        sound: Someone sweeping.
        smell: Warm soot.
        traits: [a roll of the lost, a hot patch, fresh flowers]
        spot:
          name: inspection hatch
          aliases: [hatch]
          description: It has been opened as far as a chain allows.
          where: behind the inspection hatch
        curio:
          name: warm brick
          aliases: [brick]
          description: It will be so tomorrow.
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
      - role: dowser
        called: Mother $family
        pronoun: she
        voice: weary
        persona: Was hired to find silver, and can only find bodies.
        description: A small woman, being pulled about by a twig.
        presence: $name is trying to hold a hazel rod level.
        traits: [blistered palms, a list to one side, a sigh]
        greeting: Would you move? No, it's not you. It's under you.
        account: I'm meant to find ore. It's always somebody's uncle.
        wish: Water, even. A drain.
        chat: [I can't go near a church., "It twitched at the manager, a week before.", I never garden.]
        want:
          item:
            name: hazel rod
            aliases: [rod]
            description: It dips toward you, and then thinks not yet.
          asks: My good rod leapt out of my hands, and went off along the floor.
          thanks: There you are. Who have you been at?
      - role: mine captain
        aliases: [captain]
        called: Mr $family
        pronoun: he
        voice: dutiful
        persona: Will not go up until every man is accounted for, and the count is always one over.
        description: A white coat gone grey, and a candle stuck to his hat.
        presence: $name is counting something on a slate.
        traits: [a clay candle, a slate, red eyes]
        greeting: Stand still. Are you one of mine?
        account: Two hundred went down, and two hundred and one came up. I am staying until I know which.
        wish: For it to come out even.
        chat:
          - They all had families who knew them.
          - I have counted myself both ways.
          - He was very good about helping with the count.
        want:
          item:
            name: roll book
            aliases: [book]
            description: One name is in a hand that he does not remember using.
          asks: I have lost the roll book, and must begin again from A.
          thanks: Thank you. Oh. It's two over, now.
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
        article: some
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
      - name: rotten props
        aliases: [props]
        description: >-
          The timbers have turned to something like cake, and the roof is resting on habit. They could be wedged, or you
          might slip between without touching.
        presence: Some rotten props sag across the way $way.
        blocked: You brush one, and the mountain clears its throat.
        cleared: The roof is holding, over the way $way.
        yields: [jamming, squeezing]
        improvised: A little grit runs down your neck, and that is all that happens.
        tool:
          name: screw jack
          aliases: [jack]
          description: It has held up worse, it seems to say.
          used: You wind it up until the groaning changes key.
        knack: strength
        helped: $name holds up the roof, and asks you not to be long finding a stone.
      - name: ore chute
        aliases: [chute]
        description: >-
          It is choked with a hundred tons, hung up on one stone, right over the path. A long poke would bring it down,
          or water loosen it.
        presence: An ore chute bulges over the way $way.
        blocked: A pebble drops on your hat, as a sample.
        cleared: The chute is empty, above the way $way.
        yields: [reach, water]
        improvised: It all comes down in front of you, and goes on into some lower place.
        tool:
          name: barring pole
          aliases: [pole]
          description: Twelve feet long, and held by the very end.
          used: You tickle the keystone, and run.
        trick:
          part:
            name: chute lever
            aliases: [lever]
            description: An iron bar, under a beard of mould.
          verb: pull
          told: Pull the chute lever, and it'll go down the proper hole. Nobody ever tries the proper way.
          fact: Pulling the chute lever empties the ore chute.
          works: A trap opens, and the whole load leaves by the back.
        knack: agility
        helped: $name darts in, kicks something, and is back before the noise.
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
          article: some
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
          article: some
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
      - name: Warming House
        description: >-
          The one room where the monks were allowed a fire. The hearth has been cold for three centuries, and the stone
          in front of it is still crowded. There is a log hole beside.
        details:
          monks, fire, hearth, stone, room: You have to go round, though there is nothing to go round.
        sound: Hands, being rubbed.
        smell: Scorched wool.
        traits: [twelve worn places, jackdaw sticks, no room]
        spot:
          name: log hole
          aliases: [hole]
          description: Somebody keeps it filled.
          where: in the log hole
        curio:
          name: chilblain salve
          article: some
          aliases: [salve]
          description: A fingerprint in it is fresh.
      - name: Chapter House
        description: >-
          Here they confessed each other's faults, daily. The stone seats go all round, with a discipline cupboard by
          the abbot's.
        details:
          seats, faults, abbot, house: The acoustics bring every whisper to one chair.
        sound: Somebody mentioning you.
        smell: Cold stone.
        traits: [one pillar, carved ears, a wish to own up]
        spot:
          name: discipline cupboard
          aliases: [cupboard]
          description: It has little hooks, in order of severity.
          where: in the discipline cupboard
        curio:
          name: knotted scourge
          aliases: [scourge]
          description: Of the softest wool, by some arrangement.
      - name: Walled-Up Arch
        aliases: [arch]
        description: >-
          Every abbey has a nun in the wall, and this was a house of monks, which made it worse. A squint was left for
          meals.
        details:
          abbey, nun, wall, monks, meals, arch: The mortar has been picked at, tidily, from both sides.
        sound: Humming.
        smell: Bread.
        traits: [newer stone, a worn kneeler, a plate]
        spot:
          name: squint
          description: A slot, at the height of a mouth.
          where: in the squint
        curio:
          name: wooden trencher
          aliases: [trencher]
          description: Clean, and put out for collection.
      - name: Poison Plot
        aliases: [plot]
        description: >-
          The herb garden has been left to itself, and the stronger characters have prevailed. A potting bench stands
          among them.
        details:
          garden, herb, herbs, characters: Monkshood, in rows, with the hoods up.
        sound: No bees.
        smell: Mice and almonds.
        traits: [black berries, Latin labels, "a dead rabbit, smiling"]
        spot:
          name: potting bench
          aliases: [bench]
          description: With a drawer, and a pair of gloves that have rotted from the outside.
          where: under the potting bench
        curio:
          name: lead label
          aliases: [label]
          description: It says, For the Visitation.
      - name: Abbot's Lodging
        description: >-
          He was hanged from his own gatehouse, but they left the bath. A secret panel hangs open, having been the first
          place that they looked.
        details:
          gatehouse, bath, lodging: Big enough for two, on a feast day.
        sound: A rope, turning.
        smell: Claret.
        traits: [a fine chimneypiece, ivy in the bed, a draught at neck height]
        spot:
          name: secret panel
          aliases: [panel]
          description: There may be another behind it.
          where: behind the secret panel
        curio:
          name: abbot's toothpick
          aliases: [toothpick]
          description: Gold, and in the form of a crozier.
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
      - role: king's commissioner
        aliases: [commissioner]
        called: Dr $family
        pronoun: he
        voice: lofty
        persona: Came to make an inventory at the Dissolution, and cannot leave until it is complete.
        description: Black velvet, through which you can see the wall.
        presence: $name is listing something, and it has just fallen down.
        traits: [a pen behind the ear, no shadow, a valuing eye]
        greeting: Item, one visitor, worn. Do not move until I have you down.
        account: I am to set down everything in this house. It will keep dropping to pieces, and each piece is an item.
        wish: A total.
        chat: ["Item, another leaf.", I had the lead off in a week., "The monks are very civil, considering."]
        want:
          item:
            name: inkhorn
            description: It has been dry since the Armada.
          asks: Item, one inkhorn, missing. I cannot even write that down.
          thanks: Item, one inkhorn, found. Item, one obligation.
      - role: lady novelist
        aliases: [novelist]
        called: Miss $family
        pronoun: she
        voice: genial
        persona: Has come for horrors, and keeps just missing them.
        description: Stout boots, a lantern and a look of bright hope.
        presence: $name is looking the other way from something.
        traits: [a notebook, a packet of sandwiches, nerves of iron]
        greeting: Have you seen anything? Oh, you lucky creature, you're quite grey!
        account: I write three volumes a year, and have never had so much as a cold spot.
        wish: To swoon.
        chat:
          - I shared my lunch with such a quiet monk.
          - That is only the wind, I'm afraid.
          - My heroines would have been dead by now.
        want:
          item:
            name: smelling salts
            aliases: [salts]
            description: The seal is unbroken.
          asks: I've lost my smelling salts, and suppose I needed them at last?
          thanks: How kind. I shall go and sit in the charnel house, and hope.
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
          article: some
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
      - name: fallen bell
        aliases: [bell]
        description: >-
          It came through three floors and sits mouth down in the doorway. It might be levered over, or dug under.
        presence: A fallen bell stops the way $way.
        blocked: You push, and it says a very low word.
        cleared: The bell lies on its side by the way $way.
        yields: [force, digging]
        improvised: It tilts, and lets out three hundred years of stale noon.
        tool:
          name: oak roller
          aliases: [roller]
          description: From the cart that was to have taken it away.
          used: You kick it under the lip, and two tons stroll aside.
        trick:
          part:
            name: cracked canon
            aliases: [canon]
            description: One of the loops on its crown, with a bright flaw.
          verb: knock
          told: Knock on the cracked canon. That bell's been waiting for an excuse.
          fact: A knock on the cracked canon splits the fallen bell.
          works: It gives one last note, and opens like an egg.
        knack: strength
        helped: $name rocks it until it is walking, and walks it into a corner.
      - name: ghostly procession
        aliases: [procession]
        description: >-
          They go by two and two, without a gap, and the cold of them stops the heart. One might crawl under the canopy,
          or sprinkle water and hope.
        presence: A ghostly procession files across the way $way.
        blocked: You step in among them, and come out remembering somebody else's sins.
        cleared: The last of the procession has passed from the way $way.
        yields: [squeezing, water]
        improvised: They falter, look about them at the ruins, and are embarrassed away.
        tool:
          name: dinner bell
          aliases: [bell]
          description: It outranks all other bells.
          used: You ring it. They go through the wall at a most unseemly pace.
        knack: charm
        helped: $name bows to the prior, and is waved across like a cart.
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
      - name: Dye Works
        description: >-
          The vats are sunk in the floor, and hold a black so good that it is hard to tell where they are. Things fished
          out are put on a draining board.
        details:
          vats, floor, works: There is a rope round the one that people fall into most.
        sound: A thick lapping.
        smell: Logwood and old iron.
        traits: [black steam, black rats, the whites of eyes]
        spot:
          name: draining board
          aliases: [board]
          description: All of it is black, and some of it was a cat.
          where: on the draining board
        curio:
          name: black egg
          aliases: [egg]
          description: It was somebody's lunch, and is black right through.
      - name: Tear Bottle Works
        description: >-
          Little phials are blown here by the gross, and for a supplement can be supplied full. The onion bin is by the
          girls' bench.
        details:
          phials, bench, girls, gross: Three sizes, Aunt, Husband and Dog.
        sound: Sniffing, on piece rates.
        smell: Onions.
        traits: [red eyes, tiny corks, a foreman reading something sad]
        spot:
          name: onion bin
          aliases: [bin]
          description: Deep, and much resorted to on Mondays.
          where: in the onion bin
        curio:
          name: tear bottle
          aliases: [bottle]
          description: Marked Best Quality, Genuine.
      - name: Half-Mourning Street
        description: >-
          The better class of hand lives here, and goes in for mauve. It is thought fast. Each house has a sample box on
          the railings.
        details:
          house, railings, hand, street: One door is very nearly purple.
        sound: A piano, in a minor key but brisk.
        smell: Violets.
        traits: [grey curtains, a daring geranium, talk]
        spot:
          name: sample box
          aliases: [box]
          description: Lilac, heliotrope and dove.
          where: in the sample box
        curio:
          name: mauve ribbon
          aliases: [ribbon]
          description: For the second year, and a widow with plans.
      - name: Bills of Mortality
        aliases: [exchange]
        description: >-
          The week's deaths are chalked up outside the Exchange, by country, and the crowd cheers an epidemic. Telegrams
          go into a wire basket.
        details:
          deaths, crowd, telegrams, country, week: An archduke is said to be looking peaky.
        sound: A groan, at news of a recovery.
        smell: Cigars.
        traits: [top hats, ladders, a graph of influenza]
        spot:
          name: wire basket
          aliases: [basket]
          description: Full of other people's worst days.
          where: in the wire basket
        curio:
          name: black-edged telegram
          aliases: [telegram]
          description: SINKING NICELY STOP BUY.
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
      - role: sample widow
        aliases: [widow]
        called: Mrs $family
        pronoun: she
        voice: genial
        persona: Models the firm's mourning for buyers, and has never lost so much as a glove.
        description: Forty yards of crape, with a giggle inside.
        presence: $name is drooping, for practice.
        traits: [a weeping veil, toffee, a price ticket]
        greeting: Isn't it awful? It's four guineas, with the cuffs.
        account: I walk up and down being bereaved. I've a lovely husband, he's never had a day's illness.
        wish: To wear yellow.
        chat:
          - I've been inconsolable in Leipzig.
          - It comes off on you, when it rains.
          - Fred says it's like being married to a chimney.
        want:
          item:
            name: yellow garter
            aliases: [garter]
            description: Her one indulgence.
          asks: I've dropped a garter, and it's not a colour I could explain.
          thanks: Oh, hide it, quick! You're a dear.
      - role: verse writer
        aliases: [writer]
        called: Mr $family
        pronoun: he
        voice: weary
        persona: Writes the verses for memorial cards, sixty a day, and can no longer stop.
        description: Inky and concave.
        presence: $name is tapping out a metre on his knee.
        traits: [a rhyming list, a black thumb, a twitch on the fourth beat]
        greeting: Good day to you, whoe'er you be. I'm sorry. It's the work, you see.
        account: I do the lines inside the card. The infants' ones are rather hard.
        wish: To say a thing, just once, in prose, and have it end, and, oh, there it goes.
        chat:
          - Not lost, but only gone before. I've used that nineteen times, or more.
          - There's nothing rhymes with typhoid.
          - I asked my wife to pass the bread. She wept, and thought that I was dead.
        want:
          item:
            name: rhyming dictionary
            aliases: [dictionary]
            description: It falls open at Tomb.
          asks: My rhyming book has gone astray. I'm doing it by ear today.
          thanks: My thanks to you, my unknown friend. May you be peaceful at the end.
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
      - name: Ring Shop
        description: >-
          The jeweller has a great many wedding rings, all second hand, and a small pair of shears. Unsorted stock is
          kept in a brine jar.
        details:
          jeweller, rings, shears, stock, shop: Fingers swell so, he says, in the water.
        sound: A tiny file, taking out a name.
        smell: Rouge and low tide.
        traits: [velvet trays, mottoes in Dutch, a very clean counter]
        spot:
          name: brine jar
          aliases: [jar]
          description: It is cloudy, and you are glad.
          where: behind the brine jar
        curio:
          name: posy ring
          aliases: [ring]
          description: It says, Till I Return.
      - name: Sunday School
        description: >-
          The children learn their letters from ships' nameboards, and their sums from bills of lading. Prizes are kept
          in a sea chest.
        details:
          children, letters, nameboards, bills, prizes, ships: >-
            If a barque has twelve hands and none is saved, how many boots?
        sound: A hymn for those in peril, sung with appetite.
        smell: Damp primers.
        traits: [mahogany benches, silk pinafores, a text about what the Lord provides]
        spot:
          name: sea chest
          aliases: [chest]
          description: Somebody else's initials have been planed off.
          where: in the sea chest
        curio:
          name: prize bible
          aliases: [bible]
          description: In Norwegian, and swollen.
      - name: Corrected Chart
        description: >-
          The Admiralty's chart of the bay hangs outside the inn, for the use of visiting masters, and has been
          improved. The ink is kept in a chart locker.
        details:
          chart, bay, inn, masters, ink: The Widowmaker is now called Good Anchorage.
        sound: A pen-knife, scraping.
        smell: Pounce.
        traits: [generous soundings, a missing reef, free copies]
        spot:
          name: chart locker
          aliases: [locker]
          description: One true one is kept, for their own boats.
          where: in the chart locker
        curio:
          name: india rubber
          aliases: [rubber]
          description: It has removed eleven rocks.
      - name: Knocking Cove
        description: >-
          The drowned come ashore here on their anniversaries, and go up to look in at their furniture. A boot rack has
          been provided, to save the carpets.
        details:
          drowned, furniture, carpets, cove: The tracks go up in a body, and come back one at a time.
        sound: Shingle, under no feet.
        smell: Deep water.
        traits: [wet prints, weed on a latch, drawn curtains]
        spot:
          name: boot rack
          aliases: [rack]
          description: They are very good about it.
          where: behind the boot rack
        curio:
          name: wet button
          aliases: [button]
          description: It has been on a windowsill for a year, drying.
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
      - role: piano tuner
        aliases: [tuner]
        called: Mr $family
        pronoun: he
        voice: timid
        persona: Came to tune one piano, found sixty, and has worked out why.
        description: Small and pale, with a packed bag always by him.
        presence: $name is picking a shrimp out of something.
        traits: [a tuning fork, salt on his cuffs, a fixed smile]
        greeting: I haven't noticed anything. Have you? Good.
        account: I tune. They're all a little damp. I expect it's the air.
        wish: To leave by land.
        chat: [They've offered to run me home by boat., "One had a hand in it. A glove, I mean.", Such musical people.]
        want:
          item:
            name: tuning fork
            aliases: [fork]
            description: It gives a slightly frightened A.
          asks: I've lost my fork, and they're only nice to me while I'm useful.
          thanks: Oh, thank heaven. I'm good until Easter.
      - role: layer-out
        called: Granny $family
        pronoun: she
        voice: gentle
        persona: Washes what the sea brings in, and is the only one in town who learns their names.
        description: Sleeves rolled, with hands wrinkled by other people's water.
        presence: $name is copying a tattoo into a book.
        traits: [a basin, a comb, an unbought shawl]
        greeting: You're dry, my dear. That makes a change.
        account: I make them decent, and write to the mothers. I don't take anything.
        wish: A calm winter, and let them all starve.
        chat: [You can tell the port by the knitting., I've no piano., They're mostly so young.]
        want:
          item:
            name: bone comb
            aliases: [comb]
            description: She parts it the way that it seems to want to go.
          asks: I've lost my comb, and there's a boy waiting who was particular about his hair.
          thanks: There. He'll look like himself.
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
      - name: Dead Tree Avenue
        aliases: [avenue]
        description: >-
          His lordship had them planted dead, for the effect, and replaced any that budded. The gardeners' paint locker
          stands behind one.
        details:
          trees, avenue, gardeners, lordship: Each has its own stuffed raven.
        sound: Wires, humming.
        smell: Creosote.
        traits: [blasted limbs, bolts, one guilty leaf]
        spot:
          name: paint locker
          aliases: [locker]
          description: Lichen, in three shades.
          where: in the paint locker
        curio:
          name: glass eye
          aliases: [eye]
          description: A raven's, and it has seen enough.
      - name: Temple of Disappointment
        aliases: [temple]
        description: >-
          You see it from miles off, and climb to it, and it is a flat. Behind the portico is a prop cupboard.
        details:
          portico, flat, temple: The inscription says, WELL, THERE YOU ARE.
        sound: Canvas, flapping.
        smell: Size.
        traits: [painted columns, a worn spot where people stop, a long way back]
        spot:
          name: prop cupboard
          aliases: [cupboard]
          description: It promises very little.
          where: in the prop cupboard
        curio:
          name: visitors' pencil
          aliases: [pencil]
          description: It has no lead.
      - name: Lake of Tears
        description: >-
          It was dug in the shape of one, and salted. A black gondola is moored to an urn, and has been holed so as to
          sink picturesquely.
        details:
          lake, urn, willows: Nothing lives in it but one herring.
        sound: Willows, dripping on a timer.
        smell: Brine.
        traits: [weeping everything, a drowned statue, low spirits]
        spot:
          name: black gondola
          aliases: [gondola]
          description: The stern locker is above water.
          where: in the black gondola
        curio:
          name: lace handkerchief
          aliases: [handkerchief]
          description: Supplied by the estate.
      - name: Own Tomb
        description: >-
          Lord Harm liked to come here and be missed. There is a couch inside, and a peephole, and a luncheon basket.
        details:
          couch, peephole, tomb: From here he could see who came, and how long they stayed.
        sound: A hired sob, echoing.
        smell: Cold chicken.
        traits: [a flattering effigy, an attendance book, crumbs]
        spot:
          name: luncheon basket
          aliases: [basket]
          description: Packed for one, and recently.
          where: in the luncheon basket
        curio:
          name: mourner's ticket
          aliases: [ticket]
          description: Admit bearer, and show feeling.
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
      - role: paid shepherdess
        aliases: [shepherdess]
        called: Miss $given
        pronoun: she
        voice: plain
        persona: Is employed to be seen in the distance, pining, and has rheumatism from it.
        description: Sixty, in ribbons, and best from four hundred yards.
        presence: $name is leaning on a crook, with her good side to the view.
        traits: [a panniered frock, flannel underneath, a wooden lamb]
        greeting: You're not supposed to come this close.
        account: I'm the Forsaken Maid. Ten till dusk, and a shilling extra for rain.
        wish: To be in the foreground.
        chat: [The swain died. He was my brother-in-law., The lamb's on wheels., Nobody's looked since the old king.]
        want:
          item:
            name: beribboned crook
            aliases: [crook]
            description: It has a seat that folds out.
          asks: I've lost my crook, and I can't pine unsupported.
          thanks: That's better. Now go over there, and see if I'm affecting.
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
        article: some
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
      - name: artificial chasm
        aliases: [chasm]
        description: >-
          It is nine feet deep and painted to look like nine hundred. Knowing this does not help. It could be climbed,
          or covered so that you need not look.
        presence: An artificial chasm yawns across the way $way.
        blocked: You see tiny painted eagles below you, and your knees resign.
        cleared: The chasm is only a ditch now, on the way $way.
        yields: [reach, covering]
        improvised: You put your foot through a distant river, and feel much better.
        tool:
          name: whitewash
          article: some
          description: A pailful, with a brush.
          used: You paint out the abyss, and step down into it.
        trick:
          part:
            name: rustic winch
            aliases: [winch]
            description: Disguised as a stump.
          verb: turn
          told: Turn the rustic winch. There's a bridge for the servants.
          fact: Turning the rustic winch bridges the artificial chasm.
          works: A plain deal gangway slides out of a crag.
        knack: agility
        helped: $name hops in, stands waist deep in the clouds, and hands you over.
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
      - name: Fulgurite Grove
        description: >-
          Where the bolts go in, the sand turns to glass roots, and the wind has dug them out. They stand about like a
          nervous system. One hollow trunk is big enough to reach into.
        details:
          bolts, sand, roots, glass, grove: They light up faintly, a moment before each flash.
        sound: A glassy ticking.
        smell: Ozone.
        traits: [branching tubes, crunching, a taste of coins]
        spot:
          name: hollow trunk
          aliases: [trunk]
          description: Smooth inside, and tingling.
          where: in the hollow trunk
        curio:
          name: glass root
          aliases: [root]
          description: The exact shape of a bad moment.
      - name: Butcher's Cart
        description: >-
          It was struck on its round, and the stock has been trying to get home ever since. The driver's box is the only
          part that keeps still.
        details:
          cart, stock, round, sausages: The sausages have got as far as the hedge.
        sound: A chop, flopping.
        smell: Mixed grill.
        traits: [swinging hooks, "a leg of mutton, kicking", dogs at a loss]
        spot:
          name: driver's box
          aliases: [box]
          description: With the order book in it.
          where: in the driver's box
        curio:
          name: skewer
          description: It points north, and at you.
      - name: Philosopher's Boots
        description: They are standing just where he was. A railing has been put round them, with a subscription box.
        details:
          boots, railing, philosopher: A little smoke still comes out, in wet weather.
        sound: A faint Aha.
        smell: Burnt leather.
        traits: [a star-shaped scorch, a brass key, "spectacles, up a tree"]
        spot:
          name: subscription box
          aliases: [box]
          description: For a statue, or to find the rest of him.
          where: in the subscription box
        curio:
          name: melted key
          aliases: [key]
          description: It proved his point.
      - name: Restless Churchyard
        description: The parish has had to earth its dead. A copper strap runs from each grave to a junction pit.
        details:
          strap, grave, parish, dead, copper: >-
            Where one has been stolen for scrap, the turf is rucked like a bad night's sheets.
        sound: A general fidgeting.
        smell: Hot pennies.
        traits: [green copper, tilting stones, sparks on the yew]
        spot:
          name: junction pit
          aliases: [pit]
          description: Under a slate lid, buzzing.
          where: in the junction pit
        curio:
          name: copper staple
          aliases: [staple]
          description: Rest in Peace, it says, and a patent number.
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
            article: some
            aliases: [silk]
            description: A reel of it, very nearly flesh colour.
          asks: I have lost my pink silk, and there's a shoulder that won't wait.
          thanks: How kind. Would you put your finger on the knot?
      - role: struck woman
        aliases: [woman]
        called: Mrs $family
        pronoun: she
        voice: brisk
        persona: Has been struck eleven times, and finds that it saves on candles.
        description: Her hair stands straight out, and there is a fern pattern down one arm.
        presence: $name is crackling slightly.
        traits: [a blue glow, spoons stuck to her, no eyebrows]
        greeting: Don't shake hands. The last one went over the wall.
        account: I take in washing. It dries as I touch it.
        wish: To stroke a cat.
        chat: [It comes on about four., I've not had a cold since the third one., My husband sleeps in galoshes.]
        want:
          item:
            name: trailing chain
            aliases: [chain]
            description: She wears it from the ankle, like a cart.
          asks: My chain's come off, and I'm building up.
          thanks: Stand back. Ah. That's gone to Australia.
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
      - name: lightning ball
        aliases: [ball]
        description: >-
          It hangs in the gap, the size of a cheese, and follows any movement with interest. Water would put it out, or
          something thrown over it.
        presence: A lightning ball hovers in the way $way.
        blocked: It drifts up to your nose, and all your buttons get hot.
        cleared: There is only a smell, in the way $way.
        yields: [water, covering]
        improvised: It goes off like a cork, and you can see your own bones for a minute.
        tool:
          name: Leyden jar
          aliases: [jar]
          description: Empty, and hungry.
          used: You take off the lid, and it pops in like a rabbit.
        trick:
          part:
            name: earthing rod
            aliases: [rod]
            description: It leans just clear of the ground.
          verb: push
          told: Push the earthing rod home. They can't resist it.
          fact: Pushing the earthing rod draws off the lightning ball.
          works: It slides down the rod, and some worms come up.
        knack: charm
        helped: $name holds out a hatpin and makes encouraging noises, and leads it off to a fence.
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
      - name: Treading Floor
        description: >-
          The vats are stained to the brim, and the footprints round them are bare, red and very long in the toe. A must
          tub has been left to work.
        details:
          vats, footprints, brim, toe: The grapes are not due for a month.
        sound: A slow bubble.
        smell: Iron and raisins.
        traits: [purple stone, drunk flies, "a drain, well used"]
        spot:
          name: must tub
          aliases: [tub]
          description: It has formed a scab.
          where: behind the must tub
        curio:
          name: vine knife
          aliases: [knife]
          description: Curved like a smile.
      - name: Noon Ghost's Wall
        aliases: [wall]
        description: >-
          In this country they walk at midday, when decent people are asleep. This is where they sit, and there is a
          water jar put out for them.
        details:
          wall, ghosts, country, people: Six patches of shade, with nothing to cast them.
        sound: Cicadas, all stopping together.
        smell: Hot stone.
        traits: [white glare, lizards avoiding certain spots, "your shadow, very small"]
        spot:
          name: water jar
          aliases: [jar]
          description: Cold as a well, in full sun.
          where: in the water jar
        curio:
          name: cicada shell
          aliases: [shell]
          description: Something got out of it, and left it standing.
      - name: Vendetta Towers
        description: >-
          Two families built them, a yard apart, each higher than the other. The last of each is still up there.
          Provisions go up in a shared basket.
        details:
          towers, families, provisions, yard: Both are ninety, and saving a stone.
        sound: Two coughs.
        smell: Gunpowder and soup.
        traits: [loopholes, chipped masonry, one washing line]
        spot:
          name: shared basket
          aliases: [basket]
          description: It has a partition.
          where: in the shared basket
        curio:
          name: flattened bullet
          aliases: [bullet]
          description: Two, in fact, that met.
      - name: Ex-Voto Chapel
        description: >-
          The walls are covered in little paintings of accidents, each with a saint in the corner, watching. There is a
          candle box.
        details:
          paintings, accidents, saint, walls, chapel: In none of them is she doing anything to help.
        sound: Tin hearts, stirring.
        smell: Hot wax.
        traits: [falling carts, mad dogs, "a blank panel, your size"]
        spot:
          name: candle box
          aliases: [box]
          description: They have all bent over in the heat.
          where: in the candle box
        curio:
          name: tin leg
          aliases: [leg]
          description: With thanks for the other one.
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
      - role: evil eye
        aliases: [jettatore]
        called: Signor $family
        pronoun: he
        voice: gentle
        persona: Has the evil eye, and a warm, admiring nature, and has laid waste the district.
        description: A sweet-faced old gentleman in smoked glasses.
        presence: $name is carefully looking at nothing.
        traits: [dark spectacles, a dead buttonhole, plenty of room]
        greeting: How well you look! Oh, no. I am so sorry. Sit down for a moment.
        account: I have only to like a thing. I was very fond of the cathedral.
        wish: To see my grandchildren. I have them described.
        chat: [I try to think ill of everybody., I once admired a volcano., They ring a bell when I go for a walk.]
        want:
          item:
            name: coral horn
            aliases: [horn]
            description: He gives them out beforehand.
          asks: I have lost my coral horn, which I lend to people before I thank them.
          thanks: Hold it, please. Now. I am moderately obliged to you.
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
      - name: grasping vines
        aliases: [vines]
        description: >-
          They have come down off the terraces and across the road, and the tendrils turn toward a pulse. They would
          cut, or burn.
        presence: Some grasping vines lie across the way $way.
        blocked: One takes your wrist, and appears to be counting.
        cleared: The vines lie bleeding beside the way $way.
        yields: [cutting, fire]
        improvised: They draw back, and what runs out of them is not quite sap.
        tool:
          name: blue vitriol
          article: some
          aliases: [vitriol]
          description: In a sprayer, with a saint on it.
          used: One puff, and they curl up like burnt hair.
        knack: strength
        helped: $name finds the main stem, and pulls until something far away lets go.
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
      - name: Refreshment Room
        description: >-
          The urn has been kept hot for nineteen years, and the same buns are under the same dome. There is a slop basin
          on the counter.
        details:
          urn, buns, dome, counter, room: One of them has been bitten since yesterday.
        sound: Cups, trembling all together, and then still.
        smell: Stewed tea.
        traits: [a fly-blown mirror, chairs pushed back in haste, a clock five minutes fast]
        spot:
          name: slop basin
          aliases: [basin]
          description: It is found full every morning.
          where: under the slop basin
        curio:
          name: railway bun
          aliases: [bun]
          description: It would derail a train.
      - name: Tunnel Mouth
        description: >-
          It was bored from both ends, and the two gangs met something in the middle. It has been bricked up to within a
          foot of the top. A tool chest stands outside.
        details:
          tunnel, gangs, ends, mouth, bricks: The soot on the arch is fresh.
        sound: Rails, beginning to sing.
        smell: Hot oil.
        traits: [a warm wind, castellations, a signal at clear]
        spot:
          name: tool chest
          aliases: [chest]
          description: Every man handed in his pick, afterwards, including those who had not come out.
          where: in the tool chest
        curio:
          name: fog signal
          aliases: [signal]
          description: Flattened.
      - name: Lost Luggage
        description: >-
          No passenger has ever travelled, but things keep being handed in. They are on a slatted rack, with labels.
        details:
          passenger, things, labels, luggage: All are dated next year.
        sound: An umbrella, dripping.
        smell: Smoke and wet coats.
        traits: [scorched hatboxes, a doll, a trunk with your initials]
        spot:
          name: slatted rack
          aliases: [rack]
          description: It goes back a long way.
          where: on the slatted rack
        curio:
          name: return ticket
          aliases: [ticket]
          description: Only the outward half has been clipped.
      - name: Water Tower
        description: >-
          The tank is full and the leather hose hangs ready. Every night at ten past two the level drops by a thousand
          gallons. There is a valve pit below.
        details:
          tank, hose, level, tower, gallons: The ground beneath is sprinkled with warm cinders.
        sound: A gurgle, refilling.
        smell: Wet iron.
        traits: [icicles or ferns, a swinging chain, a puddle that trembles]
        spot:
          name: valve pit
          aliases: [pit]
          description: Somebody has left a can of tea to keep warm.
          where: in the valve pit
        curio:
          name: warm cinder
          aliases: [cinder]
          description: From no coal that is mined yet.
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
      - role: wheeltapper
        called: Old $family
        pronoun: he
        voice: plain
        persona: Taps the wheels of a train that he cannot see, and says that one is cracked.
        description: Bent to the height of an axle.
        presence: $name is swinging a long hammer at the air, and it rings.
        traits: [a cocked ear, oily knees, a watch]
        greeting: Stand back from the edge, she's in.
        account: I go along and tap. Third carriage, leading wheel. I've reported it every night for nine years.
        wish: For somebody to read the report.
        chat: [You get to know the regulars., "It'll go on the viaduct, when it goes.", There's a little girl waves.]
        want:
          item:
            name: long hammer
            aliases: [hammer]
            description: The head is bright with use.
          asks: I've lost my long hammer, and she went out last night untapped.
          thanks: Ah. Still cracked. Well, it's a comfort to know.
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
        article: some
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
      - name: crossing gates
        aliases: [gates]
        description: >-
          They swing shut as you come, for a train that never does, and stay so. They could be climbed, or wedged on the
          swing.
        presence: Some crossing gates are closed across the way $way.
        blocked: A bell rings, and you wait, and feel a wind go by, and another bell rings.
        cleared: The gates stand open on the way $way.
        yields: [reach, jamming]
        improvised: You are across before the next nothing is due.
        tool:
          name: red flag
          aliases: [flag]
          description: Faded to pink, but it has the authority.
          used: You hold it up. There is a long scream of brakes, and the gates open.
        trick:
          part:
            name: gate wheel
            aliases: [wheel]
            description: Like a ship's, in a clump of nettles.
          verb: turn
          told: Turn the gate wheel backwards. It puts the whole line ten minutes late.
          fact: Turning the gate wheel opens the crossing gates.
          works: They open, and far off a whistle complains.
        knack: locks
        helped: $name has a word with the interlocking.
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

  - id: asylum
    name: Saint Dymphna's
    depth: edge
    suits:
      - A madhouse on a lonely hill.
      - A village of lunatics and their doctors.
      - An asylum where the keepers are as strange as the kept.
    arrival: >-
      The asylum outgrew its wall some time ago, and Saint Dymphna's is now a small town. There was a rising in the
      forties, after which either the doctors or the patients were locked up. It has been very well run since.
    places:
      - name: Napoleons' Walk
        description: There are seven, and they have had to work out a rota. The hat is kept in a hat box.
        details:
          rota, hat, Napoleons, walk: Whoever is not Emperor that day is a marshal, and plots.
        sound: Boots, pacing an island.
        smell: Violets.
        traits: [a worn oval, hands in waistcoats, "one Wellington, for exercise"]
        spot:
          name: hat box
          aliases: [box]
          description: It is signed for.
          where: in the hat box
        curio:
          name: paper medal
          aliases: [medal]
          description: For Austerlitz, last Tuesday.
      - name: Tranquillising Chair
        aliases: [chair]
        description: >-
          It spins at a hundred turns a minute, and was found to make people say that they were better. The children
          have it now. There is a strap locker.
        details:
          turns, minute, people, children, chair: A penny a go.
        sound: A squeal, going round.
        smell: Oil, and old breakfasts.
        traits: [a great crank, a splashed wall, a queue]
        spot:
          name: strap locker
          aliases: [locker]
          description: They have been made into a swing.
          where: in the strap locker
        curio:
          name: discharge form
          aliases: [form]
          description: The signature goes round in a spiral.
      - name: Glass Man's Lodging
        aliases: [lodging]
        description: >-
          He believes that he is made of it, and the whole street has been upholstered. His straw crate stands ready for
          journeys.
        details:
          street, journeys, glass, lodging: When the sun is behind him, it must be said, you can see the wallpaper.
        sound: A faint ring, when he coughs.
        smell: Putty.
        traits: [felted railings, no hail allowed, "a sign, WITH CARE"]
        spot:
          name: straw crate
          aliases: [crate]
          description: With a seat in it.
          where: in the straw crate
        curio:
          name: glass chip
          aliases: [chip]
          description: From his elbow. He was very brave.
      - name: Yellow Room
        description: >-
          A lady was rested here for three months, with nothing to read. The paper has been peeled off as high as she
          could reach, and there is a smooth streak round the wall, behind the nailed bed.
        details:
          lady, paper, streak, wall, months, room: The pattern goes on moving for a while after you stop.
        sound: Creeping.
        smell: Yellow.
        traits: [barred windows, gnawed wood, "a husband's hat, on the floor"]
        spot:
          name: nailed bed
          aliases: [bed]
          description: She kept a pencil somewhere.
          where: under the nailed bed
        curio:
          name: torn wallpaper
          article: some
          aliases: [wallpaper]
          description: There is nobody behind this bit now.
      - name: Committee Room
        description: >-
          The inmates meet here to consider the outside world, and have not yet felt able to release it. The case notes
          are in a deed box.
        details:
          inmates, world, notes, room: It shows no insight, and has started another war.
        sound: A sensible murmur.
        smell: Cocoa.
        traits: ["newspapers, annotated", a globe in a strait waistcoat, regret]
        spot:
          name: deed box
          aliases: [box]
          description: Europe has a drawer to itself.
          where: in the deed box
        curio:
          name: certificate of sanity
          aliases: [certificate]
          description: Unsigned. Nobody has applied.
      - name: Visitors' Gallery
        description: >-
          The public paid a penny to look down from here. The seats have been turned round, and now the town comes to
          look at the road. There is a penny box.
        details:
          public, penny, seats, town, road: A commercial traveller is a great favourite.
        sound: Kindly laughter.
        smell: Oranges.
        traits: [opera glasses, "a notice, Do Not Excite Them", "yourself, being enjoyed"]
        spot:
          name: penny box
          aliases: [box]
          description: The proceeds go to the sane.
          where: in the penny box
        curio:
          name: poking stick
          aliases: [stick]
          description: Retired, and tied with a ribbon.
      - name: Fly Larder
        description: >-
          One gentleman keeps flies, to feed to spiders, to feed to sparrows, and has applied for a kitten. His accounts
          are in a sugar bin.
        details:
          gentleman, flies, spiders, sparrows, kitten, accounts: >-
            They are beautifully kept. He says that someone is coming who will explain.
        sound: Buzzing, in stages.
        smell: Sugar.
        traits: [little boxes, "a window, left unlatched", expectancy]
        spot:
          name: sugar bin
          aliases: [bin]
          description: He is allowed a pound a week.
          where: in the sugar bin
        curio:
          name: small notebook
          aliases: [notebook]
          description: The totals are carried forward, in lives.
      - name: Moon Yard
        description: >-
          Everyone used to be chained up here at the full, as a precaution. Now there is a dance. The band keeps its
          things in the fetter store.
        details:
          dance, band, moon, yard, full: It is the one night when nobody feels odd.
        sound: A fiddle, being tuned to something.
        smell: Night stocks.
        traits: ["rings in the wall, with lanterns", chalked steps, an almanac]
        spot:
          name: fetter store
          aliases: [store]
          description: They make a good triangle.
          where: in the fetter store
        curio:
          name: dance programme
          aliases: [programme]
          description: Engaged to the Queen of Sheba for the lancers.
      - name: Wrongful Wing
        description: >-
          These were all put in by relations, for the money, and are as sane as you are. They are thought rather dull.
          Their letters are in the unposted sack.
        details:
          relations, money, letters, wing: Each begins, There has been a mistake.
        sound: Reasonable voices.
        smell: Ink.
        traits: [white dresses, wills, people counting to ten]
        spot:
          name: unposted sack
          aliases: [sack]
          description: It is posted now, but nobody replies.
          where: in the unposted sack
        curio:
          name: marriage settlement
          aliases: [settlement]
          description: With the relevant clause worn through.
      - name: Head Doctor's Cell
        aliases: [cell]
        description: >-
          He is quite comfortable, and believes that he is in charge. He is brought things to sign, which go in the
          humouring tray.
        details:
          things, doctor, cell, desk: It is the commonest delusion here, and the hardest to shift.
        sound: A bell, rung with confidence.
        smell: Cigars.
        traits: [diplomas, a padded desk, no handle on the inside]
        spot:
          name: humouring tray
          aliases: [tray]
          description: Marked OUT.
          where: in the humouring tray
        curio:
          name: rubber pen
          aliases: [pen]
          description: So that he cannot do any harm.
    locals:
      - role: acting superintendent
        aliases: [superintendent]
        called: Dr $family
        pronoun: she
        voice: brisk
        persona: Either runs the asylum or is its worst case, and has stopped thinking that it matters.
        description: A white coat, on back to front.
        presence: $name is making a note about you.
        traits: [keys, a straw in her hair, great competence]
        greeting: And how long have you felt that you were on a journey?
        account: I took over during the disturbances. The death rate has fallen by nine tenths, so I am probably mad.
        wish: A second opinion.
        chat:
          - We tried asking them what they wanted.
          - I am also the moon, but not in office hours.
          - The Commissioners were delighted, and two have stayed.
        want:
          item:
            name: master key
            aliases: [key]
            description: It is a spoon, and it works.
          asks: I have mislaid the master key. You will think that it is a spoon.
          thanks: Thank you. You are making real progress.
      - role: Queen of Sheba
        aliases: [queen]
        called: Queen $given
        pronoun: she
        voice: lofty
        persona: Was a laundress until she thought better of it.
        description: A counterpane, worn so that you would kneel.
        presence: $name is receiving tribute from a sparrow.
        traits: [a crown of pegs, red knuckles, real majesty]
        greeting: You may approach. Have you brought apes?
        account: We were forty years at the tub, and then it came to Us.
        wish: A hard question. Solomon was a disappointment.
        chat: [We do not do shirts., "They say that We could be cured, and go back.", Our mines are doing well.]
        want:
          item:
            name: copper stick
            aliases: [sceptre]
            description: Bleached white. It is a sceptre.
          asks: Our sceptre has been mislaid. Heads will be spoken to.
          thanks: You may have Ethiopia, until Thursday.
      - role: attendant
        called: Big $given
        pronoun: he
        voice: gentle
        persona: Was hired for his size, and has never had to do anything but listen.
        description: Six and a half feet, with a daisy chain.
        presence: $name is holding somebody's wool.
        traits: [a soft tread, "scratches, old", a pocket of barley sugar]
        greeting: You're all right. Whatever it is, you're all right.
        account: I sit with them. If there's things on the wall, I ask what sort.
        wish: A night when nobody's frightened.
        chat:
          - Some of the voices talk a lot of sense.
          - I've seen the little men myself, when I'm tired.
          - It's worse in town.
        want:
          item:
            name: barley sugar
            article: some
            aliases: [sugar]
            description: It does more than the cold baths did.
          asks: I've dropped my barley sugar, and there's a new lady coming who's been told it's a hotel.
          thanks: Ta. Have a bit. You look as if you'd been outside.
      - role: dead man
        aliases: [corpse]
        called: the late Mr $family
        pronoun: he
        voice: weary
        persona: Is convinced that he died in 1851, and is tired of being contradicted.
        description: Pink, stout and laid out in his best.
        presence: $name is lying in state, more or less upright.
        traits: [pennies in his waistcoat, a lily, a good appetite]
        greeting: Don't trouble to speak up. I am past all that.
        account: I passed away after a short illness. My family refuse to face it.
        wish: A decent burial. They keep putting it off.
        chat: [I eat only from habit., "That is not a pulse, it is settling.", I had expected more of it.]
        want:
          item:
            name: coffin plate
            aliases: [plate]
            description: He had it engraved himself.
          asks: I have lost my coffin plate, and anyone might take me for a stockbroker.
          thanks: Thank you. I shall mention you to the Almighty, when I am sent for.

  - id: fair
    name: the Winter Fair
    depth: wild
    suits: [A sinister carnival., An abandoned fairground and its sideshows., A travelling circus that never leaves.]
    arrival: >-
      It came for three days, in a year that nobody can agree on, and has been spreading since. The Winter Fair covers
      nine miles of heath. All the lamps are lit, and there is nobody at any of the stalls, until you look away.
    places:
      - name: Backward Gallopers
        aliases: [gallopers]
        description: >-
          The roundabout goes the wrong way, and the organ with it. There is a heap of large clothes beside it, and a
          pay box with a baby's rattle on the ledge.
        details:
          roundabout, organ, clothes, rattle, ledge, horses, heap: A year a turn, and it is hard to get off.
        sound: A funeral march, reversed, and rather jolly.
        smell: Hot brass.
        traits: [bared wooden teeth, "a walking stick, abandoned", small footprints]
        spot:
          name: pay box
          aliases: [box]
          description: Children half price, it says, eventually.
          where: in the pay box
        curio:
          name: brass ring
          aliases: [ring]
          description: It entitles you to go round again.
      - name: Mirror Maze
        description: >-
          One makes you fat, one thin, and one as you will be in the spring. That has a curtain, and a sick bucket.
        details:
          curtain, spring, mirrors, maze: It shows the wall behind you, and a wreath.
        sound: Your footsteps, arriving first.
        smell: Vinegar.
        traits: [nose marks, endless lamps, one of you not keeping up]
        spot:
          name: sick bucket
          aliases: [bucket]
          description: Thoughtfully placed.
          where: behind the sick bucket
        curio:
          name: silvering
          article: some
          description: A flake, with a bit of somebody's eye still in it.
      - name: Punch's Booth
        description: >-
          The show goes on all night, and there is no room in the booth for a man. The baby is thrown into a property
          basket.
        details:
          show, booth, man, baby, night: It is a different baby each time.
        sound: That's the way to do it.
        smell: Sausages.
        traits: [red stripes, a worn stick, "a real dog, shaking"]
        spot:
          name: property basket
          aliases: [basket]
          description: The hangman is on top, looking hopeful.
          where: in the property basket
        curio:
          name: swazzle
          description: Wet.
      - name: Bottled Wonders
        description: >-
          Two-headed lambs and such, in rows, in spirits. The last jar is large, clean and empty, and its label is in a
          label drawer.
        details:
          lambs, rows, spirits, jar, label, wonders: They all turn, slowly, like compasses.
        sound: A bubble.
        smell: Gin.
        traits: [yellow light, folded hands, a tape measure]
        spot:
          name: label drawer
          aliases: [drawer]
          description: It has your height, but they have misspelt you.
          where: in the label drawer
        curio:
          name: mermaid's stitch
          aliases: [stitch]
          description: Where the monkey meets the cod.
      - name: Fortune Machine
        description: >-
          A wax sibyl in a case will write your future for a penny. She has been doing it without, lately, and the card
          tray is overflowing.
        details:
          case, future, penny, wax, machine: They all say, Behind you.
        sound: Clockwork, and a scratch.
        smell: Hot wax.
        traits: [a jerking hand, a slipped wig, eyes that were not made to move]
        spot:
          name: card tray
          aliases: [tray]
          description: One near the bottom is different.
          where: in the card tray
        curio:
          name: fortune card
          aliases: [card]
          description: You will meet a tall, dark, and then the ink runs.
      - name: Coconut Shy
        description: They have a good deal of hair, for coconuts. The balls are in a wooden crib.
        details:
          hair, coconuts, balls, shy: The end one has shut its eyes.
        sound: A hollow knock, and a murmur.
        smell: Sawdust and bay rum.
        traits: [iron cups, a torn sheet, partings]
        spot:
          name: wooden crib
          aliases: [crib]
          description: Three a penny.
          where: in the wooden crib
        curio:
          name: wooden ball
          aliases: [ball]
          description: With a tooth in it.
      - name: Clowns' Wagon
        description: >-
          Their faces hang on pegs, inside the door. It is not clear what they have gone out in. There is a slap tin on
          the step.
        details:
          faces, pegs, door, step, wagon: Still warm, and smiling.
        sound: Very long shoes, some way off.
        smell: Greasepaint.
        traits: [a tiny trumpet, a bucket of paper, no mirror]
        spot:
          name: slap tin
          aliases: [tin]
          description: White, red and something for the cracks.
          where: in the slap tin
        curio:
          name: red nose
          aliases: [nose]
          description: It is running.
      - name: Flea Circus
        description: >-
          The company has got out, and the little coach stands empty in the ring. The proprietor's sleeve lies beside
          it.
        details:
          company, coach, ring, proprietor, circus: They were fed on his arm, and had been asking for more.
        sound: A very small drum roll.
        smell: Camphor.
        traits: [gold wire, a magnifying glass, an itch]
        spot:
          name: proprietor's sleeve
          aliases: [sleeve]
          description: Quite flat.
          where: in the proprietor's sleeve
        curio:
          name: tiny chariot
          aliases: [chariot]
          description: The harness has been bitten through.
      - name: Swingboats
        description: >-
          They are all going, high and level, with nobody in them, and one has gone over the top. The brake plank lies
          in the grass.
        details:
          top, grass, boats, ropes: The ropes are being pulled, turn and turn about.
        sound: Creak, and a sort of breath.
        smell: Cold iron.
        traits: [painted names, "a bonnet, in a tree", wind]
        spot:
          name: brake plank
          aliases: [plank]
          description: Worn through.
          where: under the brake plank
        curio:
          name: woollen sally
          aliases: [sally]
          description: It has been gripped very hard.
      - name: Lost Children's Tent
        aliases: [tent]
        description: >-
          There are benches, and a jug of milk, and a lady's voice saying that somebody will be along. The toy chest is
          much used.
        details:
          benches, jug, milk, voice, tent: Some of those waiting have grey beards.
        sound: Sniffing.
        smell: Wet canvas.
        traits: [labels on coats, a clock with no hands, good behaviour]
        spot:
          name: toy chest
          aliases: [chest]
          description: The things at the bottom are Roman.
          where: in the toy chest
        curio:
          name: coat label
          aliases: [label]
          description: If found, it says, and no more.
    locals:
      - role: bearded lady
        aliases: [lady]
        called: Madame $family
        pronoun: she
        voice: plain
        persona: Is the only ordinary person at the fair, and does its accounts.
        description: A sensible woman, with a beard like a prophet's.
        presence: $name is plaiting it for the night.
        traits: [spectacles, a cash bag, curl papers]
        greeting: You can look. It's paid for, one way or another.
        account: I sit on a chair and they stare, and I think about compound interest.
        wish: A small shop, and a shave on Sundays.
        chat:
          - I don't go on the rides.
          - The takings are all in old money.
          - It's the ones with nothing odd about them that you want to watch.
        want:
          item:
            name: beard comb
            aliases: [comb]
            description: Tortoiseshell, from an admirer.
          asks: I've lost my beard comb, and there's something living in it.
          thanks: Thank you. Oh, it's only a wren.
      - role: barker
        called: Signor $family
        pronoun: he
        voice: sly
        persona: Must keep talking until somebody takes his place, and has been since the Regency.
        description: A striped coat, and a mouth worn large.
        presence: $name is drawing breath.
        traits: [a cane, a split lip, desperate eyes]
        greeting: Step up, step up, step up, help me, step up!
        account: I tell them what's inside. I've never been in. I only stopped to ask the way.
        wish: A full stop.
        chat:
          - Alive, alive, more or less!
          - You've a fine carrying voice, have you thought of the profession?
          - Never before seen, and never after!
        want:
          item:
            name: throat spray
            aliases: [spray]
            description: Empty since Waterloo.
          asks: Lost, lost, one throat spray, a reward is offered, hurry, hurry!
          thanks: Ladies and gentlemen, a benefactor! Oh, that's lovely. Step up.
      - role: ventriloquist's doll
        aliases: [doll]
        called: Little $given
        pronoun: he
        voice: gruff
        persona: Has carried on the act since the ventriloquist died, and carries the ventriloquist.
        description: Three feet high, with a hinged jaw and a large sack.
        presence: $name is sitting on a sack, swinging his legs.
        traits: [painted freckles, a monocle, a click]
        greeting: What are you looking at? Never seen a self-made man?
        account: I always did the talking. He just had the knee.
        wish: To say Bottle of beer.
        chat:
          - He's no trouble. He's lighter every year.
          - I can do it while he drinks a glass of water.
          - Woodworm's my worry.
        want:
          item:
            name: jaw spring
            aliases: [spring]
            description: It gives the sneer.
          asks: I've lost my jaw spring, and I keep looking amazed.
          thanks: That's getter. Better. Don't you dare.
    obstacles:
      - name: tattooed canvas
        aliases: [canvas]
        description: >-
          A sideshow banner has come down across the lane, and the things painted on it have hold of the guy ropes. It
          would cut, or burn.
        presence: A tattooed canvas hangs across the way $way.
        blocked: The Snake Woman gets an arm round you, flat as she is.
        cleared: Painted rags flap beside the way $way.
        yields: [cutting, fire]
        improvised: The wonders scatter to the edges, and you go through the Fat Boy.
        tool:
          name: turpentine
          article: some
          description: They know the smell.
          used: You draw the cork, and there is a stampede to the margins.
        trick:
          part:
            name: corner lacing
            aliases: [lacing]
            description: One cord, in a bow.
          verb: pull
          told: Pull the corner lacing. It all comes down in a minute, for moonlight flits.
          fact: Pulling the corner lacing drops the tattooed canvas.
          works: It rolls itself up, with muffled protests.
        knack: charm
        helped: $name gives them a round of applause, and they have to let go to bow.
      - name: knife thrower's act
        aliases: [knives]
        description: >-
          The knives go across the path, one a second, into a board with a woman's outline. Nobody is throwing. You
          could crawl under, or put something in the way.
        presence: A knife thrower's act is going on across the way $way.
        blocked: One pins your hat to the air, for a moment.
        cleared: The knives are all in the board, beside the way $way.
        yields: [squeezing, covering]
        improvised: They go neatly all round you, and there is a patter of applause.
        tool:
          name: spangled tights
          aliases: [tights]
          description: The assistant's. She has not been needing them.
          used: You hold them up, and the act follows them off to one side.
        knack: agility
        helped: $name walks through in time to the music, collecting them.
      - name: turnstile
        description: >-
          It lets people in. It is eight feet high and has never been asked to do the other thing. It could be jammed,
          or climbed.
        presence: A turnstile bars the way $way.
        blocked: It takes you round, and puts you back, a penny poorer in spirit.
        cleared: The turnstile spins free on the way $way.
        yields: [jamming, reach]
        improvised: It clicks, and for the first time the number goes down.
        tool:
          name: pass-out
          description: A scrap of pink card, and the only one ever printed.
          used: It is examined for a long time, and honoured.
        trick:
          part:
            name: foot treadle
            aliases: [treadle]
            description: Under the sawdust, where the attendant stood.
          verb: push
          told: Push the foot treadle. That's how the staff got home, when they did.
          fact: Pushing the foot treadle frees the turnstile.
          works: It gives, with a noise like a long-held breath.
        knack: locks
        helped: $name tickles the ratchet, and it giggles and goes slack.
      - name: spun sugar
        article: some
        aliases: [sugar]
        description: >-
          The machine has been left on, and the lane is filled with a pink cloud, with moths in it, and a postman. Water
          would finish it, or a flame.
        presence: Spun sugar fills the way $way.
        blocked: You come out like something on a stick.
        cleared: A pink puddle marks the way $way.
        yields: [water, fire]
        improvised: It shrinks to nothing, as it always did.
        tool:
          name: long stick
          aliases: [stick]
          description: Plain deal.
          used: You twirl it, and walk off with the whole obstacle.
        knack: strength
        helped: $name eats a way through, and is quiet for some time.
    beasts:
      - name: dancing bear
        aliases: [bear]
        description: It is waltzing, with its arms held out, and has been without a partner for a long while.
        presence: A dancing bear revolves in the way $way.
        blocked: You are taken twice round, and your ribs are returned to you.
        bait:
          name: tailor's dummy
          aliases: [dummy]
          description: Light on its foot, and a good listener.
          used: The bear bows, and they go off together among the tents.
        told: That bear only wants a partner. Give it a tailor's dummy, and it's happy for the night.
        drawn_off: It hears a better band, and reverses away.
        beaten: It drops on all fours, with enormous relief, and is a bear.

  - id: castle
    name: Castle Vorn
    depth: deep
    suits:
      - A vampire's castle in the mountains.
      - A cursed family in a crumbling fortress.
      - A prisoner in a tower, and a wicked count.
    arrival: >-
      You have been able to see it for three days, and it has been able to see you. Castle Vorn has a thousand windows
      and one light. The door opens before you knock, and there is nobody behind it, looking pleased.
    places:
      - name: Portrait Stair
        description: >-
          Nineteen counts go up the wall, and it is the same man in different collars. The eyes have been cut out for
          watching through, and kept in an eye dish.
        details:
          counts, wall, man, collars, eyes, portraits: He was best as the eleventh.
        sound: Canvas, breathing.
        smell: Varnish.
        traits: [one nose, a gap at the top, a lady who looks like you]
        spot:
          name: eye dish
          aliases: [dish]
          description: They are put back for visitors.
          where: in the eye dish
        curio:
          name: painted eye
          aliases: [eye]
          description: It follows you, if carried.
      - name: Supper Room
        description: >-
          One place is laid, with a roast fowl, still hot. The host has dined already. There is a dumb waiter.
        details:
          place, fowl, host, room, wine: He has been told that this is what they like.
        sound: A fire, lit by someone who does not feel it.
        smell: Paprika.
        traits: [gold plate, dust on every other chair, old Tokay]
        spot:
          name: dumb waiter
          aliases: [waiter]
          description: It goes down a great deal further than the kitchen.
          where: in the dumb waiter
        curio:
          name: napkin ring
          aliases: [ring]
          description: Engraved, Guest.
      - name: Servants' Hall
        description: >-
          There are no servants. There is a cupboard with a coachman's hat, a cook's apron and a maid's cap, all the
          same size. The boot box is in use.
        details:
          servants, cupboard, hat, apron, cap, hall: He has to run, between the courses.
        sound: A bell, and a sigh.
        smell: Blacking.
        traits: [a worn back stair, a book of household hints, pride]
        spot:
          name: boot box
          aliases: [box]
          description: He does them himself, at four in the morning.
          where: in the boot box
        curio:
          name: false whiskers
          aliases: [whiskers]
          description: The coachman's.
      - name: Organ Loft
        description: >-
          It has four manuals, and only one piece has ever been played on it. The other music is in the organ bench,
          uncut.
        details:
          manuals, piece, music, pipes, organ: The keys for D minor are worn to the wood.
        sound: Wind, left in the pipes.
        smell: Mice.
        traits: [dribbled candles, a cape hook, "a mirror, for seeing behind, unused"]
        spot:
          name: organ bench
          aliases: [bench]
          description: There is a book of comic songs at the bottom.
          where: in the organ bench
        curio:
          name: organ stop
          aliases: [stop]
          description: Vox Humana. It is damp.
      - name: Giant Helmet
        description: >-
          It fell in the courtyard in 1764, on the heir, and nobody has been able to think what to say. The visor makes
          a sort of shed.
        details:
          courtyard, heir, plumes, helmet: The plumes nod when anyone tells a lie.
        sound: A hollow hum.
        smell: Metal polish.
        traits: [black feathers, cracked flags, "a small pair of shoes, sticking out"]
        spot:
          name: visor
          description: The gardener keeps his pots in it.
          where: behind the visor
        curio:
          name: great rivet
          aliases: [rivet]
          description: It would do for a doorstop, and has.
      - name: English Library
        description: >-
          He has been reading up. There are railway guides, the Law List and a book on how to address a bishop. His
          exercises are in a blotter case.
        details:
          guides, book, bishop, exercises, library: The weather is seasonable, is it not. I do not drink tea.
        sound: A page, turning.
        smell: Calf.
        traits: [a map of Purfleet, underlinings, "a bowler hat, tried on"]
        spot:
          name: blotter case
          aliases: [case]
          description: He has been practising a signature, as Mr Brown.
          where: in the blotter case
        curio:
          name: season ticket
          aliases: [ticket]
          description: First class, and after dusk only.
      - name: Oubliette
        description: >-
          A hole in the floor, for people whom the family wished to forget. There is a list beside it, so that they can
          remember whom. The bread hoist still works.
        details:
          hole, floor, people, family, list: The last entry is, Thing, with the beard.
        sound: Somebody clearing his throat, tactfully.
        smell: Deep straw.
        traits: [a grating, a knotted handkerchief, an updraught]
        spot:
          name: bread hoist
          aliases: [hoist]
          description: It comes up empty, with a note of thanks.
          where: in the bread hoist
        curio:
          name: knotted handkerchief
          aliases: [handkerchief]
          description: Nobody knows what it was for.
      - name: Brides' Boudoir
        description: >-
          Three of them have shared it for two hundred years, with no looking glass, and have to take each other's word.
          There is one wardrobe trunk.
        details:
          glass, word, brides, boudoir, years: All three have been sent out looking frightful.
        sound: Silvery laughter, with an edge.
        smell: Dead roses.
        traits: [moonlight with motes in it, chalk lines on the floor, hairpins]
        spot:
          name: wardrobe trunk
          aliases: [trunk]
          description: Everything in it is a nightdress.
          where: in the wardrobe trunk
        curio:
          name: rouge pot
          aliases: [pot]
          description: Applied by a rival.
      - name: Earth Store
        description: >-
          Fifty boxes of the native soil are stacked for export, and some mustard and cress has come up in one. There is
          a potting trough.
        details:
          boxes, soil, mustard, cress, export: For Experimental Purposes, say the labels.
        sound: A worm, turning.
        smell: A good loam.
        traits: [rope handles, a carrier's receipt, "a dent, man-shaped"]
        spot:
          name: potting trough
          aliases: [trough]
          description: He likes it sieved.
          where: in the potting trough
        curio:
          name: shipping label
          aliases: [label]
          description: Not Wanted on Voyage, and Do Not Open.
      - name: Lizard Wall
        description: >-
          The window looks down a thousand feet, and the stones below it are worn in a track, by somebody who goes out
          head first. There is a window seat.
        details:
          window, stones, track, feet, wall: It saves unbarring the door.
        sound: A cloak, flapping, downward.
        smell: Pine tops.
        traits: [toe holds, a dizzy moon, small change on a ledge]
        spot:
          name: window seat
          aliases: [seat]
          description: He empties his pockets into it first.
          where: in the window seat
        curio:
          name: boot button
          aliases: [button]
          description: Scuffed on the upper side.
    locals:
      - role: old retainer
        aliases: [retainer]
        called: Old $given
        pronoun: he
        voice: dutiful
        persona: Has served the family for sixty years without being told anything, and has drawn no conclusions.
        description: Bent double, under a candelabrum.
        presence: $name is putting cobwebs back where they belong.
        traits: [a dragging foot, "a scarf, always", loyalty]
        greeting: The master is resting. The master is always resting, until he isn't.
        account: I oil the hinges the wrong way. It's skilled work.
        wish: To be left something, if he should ever go.
        chat:
          - He's wonderful for his age.
          - We get through a lot of guests.
          - It's only a shaving cut. I've had it since 1840.
        want:
          item:
            name: creak oil
            aliases: [oil]
            description: It puts one in.
          asks: I've mislaid the creak oil, and the front door's opening like a bank's.
          thanks: Ah, listen to that. That's a welcome.
      - role: poor relation
        aliases: [relation]
        called: Miss $family
        pronoun: she
        voice: timid
        persona: Is a vampire on the distaff side, with no fortune, and has to wait until everybody else has finished.
        description: Grey, darned and very slightly pointed.
        presence: $name is hovering, about an inch up.
        traits: [mittens, a turned shroud, an apologetic lisp]
        greeting: Oh, please don't bare anything on my account.
        account: I'm only a cousin. I have a trunk in the box room.
        wish: A little place of my own, with a verger.
        chat: [I manage on black pudding., I can only do a moth., "One has to be invited, you see, and I never am."]
        want:
          item:
            name: tooth file
            aliases: [file]
            description: Worn to a sliver.
          asks: I've lost my little file, and I keep biting my lip.
          thanks: How kind. I shan't forget it. I shan't do anything about it, I mean.
      - role: previous guest
        aliases: [guest]
        called: Mr $family
        pronoun: he
        voice: genial
        persona: Came to sell the Count some insurance, and thinks that he is being pressed to stay out of politeness.
        description: White as lard, and in excellent spirits.
        presence: $name is sitting down for a moment, again.
        traits: [a loose collar, a proposal form, two spots of colour]
        greeting: Hello! Are you stopping? They won't hear of one's going.
        account: Life assurance. He's a marvellous risk. I can't find that he's ever claimed.
        wish: A good night's rest. I wake up so tired.
        chat: ["It's the gnats, I think.", "I've written home three times, in advance.", Such affectionate girls.]
        want:
          item:
            name: iron pills
            aliases: [pills]
            description: His wife packed them.
          asks: I've put down my iron pills, and the stairs are getting longer.
          thanks: Thanks awfully. He keeps asking if I've taken them. So thoughtful.
    obstacles:
      - name: descending ceiling
        aliases: [ceiling]
        description: >-
          It has spikes, and comes down when anyone is under it, at a pace meant for reflection. It could be wedged, or
          crawled under smartly.
        presence: A descending ceiling hangs over the way $way.
        blocked: It starts down, and you remember something that you left outside.
        cleared: The ceiling has stuck, above the way $way.
        yields: [jamming, squeezing]
        improvised: It grinds to a halt, and sheds a little rust and a wig.
        tool:
          name: iron bedpost
          aliases: [bedpost]
          description: From a bed that did the same thing.
          used: You stand it on end, and the ceiling leans on it like a tired man.
        trick:
          part:
            name: torch bracket
            aliases: [bracket]
            description: Bright, where all the others are rusty.
          verb: pull
          told: Pull the torch bracket. It's always the torch bracket.
          fact: Pulling the torch bracket stops the descending ceiling.
          works: It goes back up, with the air of having only been stretching.
        knack: locks
        helped: $name finds the weight that drives it, and hangs it on a hook.
      - name: great cobweb
        aliases: [cobweb]
        description: >-
          It fills the stair from wall to wall, and the master goes through without breaking it. You would need a blade,
          or a flame.
        presence: A great cobweb veils the way $way.
        blocked: It stretches, and far up in the dark something puts down its knitting.
        cleared: Grey rags hang beside the way $way.
        yields: [cutting, fire]
        improvised: It shrivels, and lets fall some buttons and a warrant.
        tool:
          name: feather duster
          aliases: [duster]
          description: The first ever brought here.
          used: You twirl it, and the castle loses a good deal of its character.
        knack: agility
        helped: $name steps only on the dry threads, and unhooks it from the far side.
      - name: suits of armour
        aliases: [armour]
        description: >-
          Two of them, with axes, which fall as you pass and are raised again when you have been cleared away. They
          could be knocked over, or their elbows jammed.
        presence: Two suits of armour flank the way $way.
        blocked: An axe takes a slice off your shadow.
        cleared: The armour lies in heaps by the way $way.
        yields: [force, jamming]
        improvised: There is a noise like a kitchen falling downstairs, and nobody is inside.
        tool:
          name: tin of treacle
          aliases: [tin]
          description: For the joints.
          used: You pour it in at the necks, and the axes come down over about a week.
        knack: strength
        helped: $name shakes hands with one, and hits the other with it.
      - name: raised drawbridge
        aliases: [drawbridge]
        description: >-
          It is indoors, over a gulf between two wings of the family. The chains could be reached, or the rope cut.
        presence: A raised drawbridge shuts the way $way.
        blocked: You look over the edge, and a bat looks back from a long way down.
        cleared: The drawbridge is down, on the way $way.
        yields: [reach, cutting]
        improvised: It falls with a boom that goes all round the castle, and comes back with friends.
        tool:
          name: hunting horn
          aliases: [horn]
          description: One blast means a visitor, and two a victim.
          used: You blow once, distinctly.
        trick:
          part:
            name: stone gargoyle
            aliases: [gargoyle]
            description: Small, with a worn head.
          verb: rub
          told: Rub the stone gargoyle's head. He works the bridge, and nobody ever makes a fuss of him.
          fact: Rubbing the stone gargoyle lowers the raised drawbridge.
          works: It shuts its eyes, and lets go of the rope.
        knack: agility
        helped: $name goes up the chain, and comes down with the bridge.
    beasts:
      - name: elderly bat
        aliases: [bat]
        description: The size of an umbrella, and as hard to get past in a passage. It may be somebody.
        presence: An elderly bat hangs in the way $way.
        blocked: It opens, and you are wrapped in something like a wet glove.
        bait:
          name: blood orange
          aliases: [orange]
          description: It is the name that does it.
          used: It sinks its teeth in, and flaps off to be disappointed in private.
        told: That bat's too old to know the difference. Give it a blood orange.
        drawn_off: It drops off, and blunders away along the cornice.
        beaten: It folds up wrong, and walks off, muttering in Hungarian.
