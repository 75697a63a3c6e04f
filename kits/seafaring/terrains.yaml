terrains:
  - id: port
    name: Port Farthing
    depth: edge
    suits:
      - Set out from a harbour town.
      - A pirate port full of taverns.
      - A seaport where the ships have stopped coming.
    arrival: >-
      Port Farthing is built of ballast and things that fell off ships. Every street runs downhill to the water, and so
      in time does everybody.
    places:
      - name: Wives' Pier
        aliases: [pier]
        description: >-
          The pier goes out as far as it can and stops. At the end is a bollard, worn to a shine by people sitting and
          looking.
        sound: Water slaps the piles, unrepentant.
        smell: Weed and wet shawls.
        traits: [an empty horizon, dropped stitches, one cormorant]
        spot:
          name: iron bollard
          aliases: [bollard]
          description: An old cannon, planted muzzle up. The bore is not quite stopped.
          where: in the iron bollard
        curio:
          name: bent knitting pin
          aliases: [knitting pin]
          description: Somebody saw a sail.

      - name: The Three Tuns
        aliases: [tavern, inn, tuns]
        description: >-
          The floor of this tavern is laid on a slope, so that sailors will feel at home. A high-backed settle faces the
          fire.
        details:
          floor, slope: The beer runs to one end, and so does the company.
          fire: Wreck wood, burning blue.
        sound: Somebody is on the fortieth verse.
        smell: Rum and wet dog.
        traits: [glass-bottomed tankards, chalked scores, "a back way, well oiled"]
        spot:
          name: oak settle
          aliases: [settle]
          description: The seat lifts. It has hidden three men from the press gang at once.
          where: in the oak settle
        curio:
          name: king's shilling
          aliases: [shilling]
          description: Found at the bottom of a pint, just in time.

      - name: Ropewalk
        aliases: [rope walk]
        description: >-
          The shed is a quarter of a mile long and nine feet wide. Those who work here walk backwards all their lives,
          away from a heap of combed hemp.
        details:
          shed: The far end has different weather.
        sound: A wheel hums, a long way off.
        smell: Stockholm tar.
        traits: [golden dust, dwindling perspective, heel marks]
        spot:
          name: combed hemp
          aliases: [hemp, heap]
          description: Soft as a giant's hair, and deep enough to lose a dog in.
          where: in the combed hemp
        curio:
          name: rogue's yarn
          article: some
          aliases: [yarn]
          description: The red thread that is laid in government rope, picked out by a careful thief.

      - name: Pawnshop Alley
        aliases: [alley, pawnshop]
        description: >-
          The window is full of sextants and Sunday trousers. What nobody would lend on is put outside in a penny tub.
        details:
          window, sextants, trousers: They go in on Monday and out on Saturday, and see more of life than their owners.
        sound: Eleven unredeemed parrots.
        smell: Mothballs.
        traits: [three brass balls, curling tickets, a discreet side step]
        spot:
          name: penny tub
          aliases: [tub]
          description: Odd boots on top. The good things sink.
          where: in the penny tub
        curio:
          name: glass eye
          aliases: [eye]
          description: Blue, and pledged by a man who said he had seen enough.

      - name: Empty Churchyard
        aliases: [churchyard, graveyard]
        description: >-
          There are four hundred headstones here and about thirty people. The rest are represented by a latitude, and
          share one stone urn.
        details:
          headstones, latitude: LOST, mostly, as if they might turn up.
          people: Landsmen, and rather looked down on.
        sound: Wind in the thrift.
        smell: Cut grass and salt.
        traits: [undisturbed turf, carved anchors, an underworked spade]
        spot:
          name: stone urn
          aliases: [urn]
          description: People drop things in it that they would have put in the coffin.
          where: in the stone urn
        curio:
          name: shell posy
          aliases: [posy]
          description: Flowers made of cockles. They last, at least.

      - name: Breaker's Yard
        aliases: [yard]
        description: >-
          Ships come here to be turned into sheds. Their figureheads stand along the fence, still straining forward,
          beside an upturned dinghy.
        details:
          figureheads, fence: Two kings, a nymph and a man in spectacles.
          ships, sheds: The difference is mostly which way up.
        sound: A nail squeals out of oak.
        smell: Old bilge, drying.
        traits: [sorted bolts, ribs against the sky, nettles]
        spot:
          name: upturned dinghy
          aliases: [dinghy]
          description: One gunwale is propped on a brick.
          where: under the upturned dinghy
        curio:
          name: gilt initial
          aliases: [initial]
          description: An R. It has been in both Terror and Harmony.

      - name: Tattooist's Steps
        aliases: [steps]
        description: >-
          The patterns are painted up the wall, priced by the inch. Sweethearts' names can be altered to a ship, and the
          ship to a storm. There is a rag bucket.
        details:
          patterns, wall, names, ship, storm, inch: >-
            A pig on one foot and a cock on the other is proof against drowning, or your money back.
        sound: A grown man, saying that it tickles.
        smell: Lamp black and rum.
        traits: [swallows, a strap to bite, doubtful spelling]
        spot:
          name: rag bucket
          aliases: [bucket]
          description: Blue and red.
          where: behind the rag bucket
        curio:
          name: bone needle
          aliases: [needle]
          description: It has written MOTHER four thousand times, and once MOHTER.

      - name: Time Ball
        description: >-
          It drops at one o'clock so that ships can set their clocks, and is dropped by a man who goes by the ships. His
          dinner is in the winch box.
        details:
          ships, clocks, ball, man, dinner: The port is by now about forty minutes adrift.
        sound: A rumble and a thud.
        smell: Grease.
        traits: ["telescopes, all trained one way", a dented roof, pigeons leaving early]
        spot:
          name: winch box
          aliases: [box]
          description: With a cushion on it.
          where: in the winch box
        curio:
          name: stopped watch
          aliases: [watch]
          description: The only one in town that is ever right.

      - name: Crimp's Lodging
        description: >-
          Beds are free, and so is the first drink, and you wake up off Finisterre. The trap door is oiled daily.
        details:
          beds, drink, lodging: Each is on a slight slope, with rollers.
        sound: A snore, receding.
        smell: Laudanum and clean sheets.
        traits: [a motherly sign, no luggage, "oars, below"]
        spot:
          name: trap door
          aliases: [door]
          description: Small things catch on the frame.
          where: under the trap door
        curio:
          name: advance note
          aliases: [note]
          description: Two months' pay, signed with a thumb by someone asleep.

      - name: Ballast Hill
        description: >-
          Every ship that came in light has left some of another country here. Foreign weeds grow on it, and homesick
          men come and sit on their own bit. A tip cart stands at the top.
        details:
          ship, country, weeds, men, hill: That yellow part is Portugal.
        sound: Stones, settling in several languages.
        smell: Fennel, and something from Brazil.
        traits: [flints and coral, odd snails, "a Dane, crying"]
        spot:
          name: tip cart
          aliases: [cart]
          description: With a corner of Norway still in it.
          where: in the tip cart
        curio:
          name: foreign pebble
          aliases: [pebble]
          description: It has been further than the mayor.
    locals:
      - role: oyster woman
        called: $given
        aliases: [oyster seller]
        pronoun: she
        voice: brisk
        persona: Opens oysters and conversations with the same twist.
        description: Red arms, a short knife and a hat like a tray.
        presence: $name is opening oysters without looking.
        traits: [a sacking apron, nicked thumbs, a street cry]
        greeting: Going out there? Eat first. It's a waste, but eat.
        account: Six a penny, forty years. I've fed everyone who never came back.
        wish: One pearl. It's the principle.
        chat:
          - They don't feel it. They've never said.
          - That wind's got somebody's name on.
          - Shells in the bucket, if you please.
        want:
          item:
            name: vinegar cruet
            aliases: [vinegar]
            description: Stoppered with a whittled peg.
          asks: My vinegar's gone, and people are tasting the oysters.
          thanks: That's trade saved. Have the big one.

      - role: pensioner
        called: Gaffer $family
        aliases: [gaffer, old sailor]
        pronoun: he
        voice: sly
        persona: Has been in every famous wreck, by his own account, and will say so for a drink.
        description: What is left of a sailor, neatly pinned up.
        presence: $name is looking thirsty in a historical way.
        traits: [an eyepatch that changes sides, a tin medal, a dry cough]
        greeting: You've the look of my old captain, just before it got him.
        account: Wrecked eleven times and eaten once, partly.
        wish: A listener with a long purse and a short memory.
        chat:
          - It had eyes like cartwheels. Say barrels, then.
          - Some of it's true, that's what keeps me awake.
          - Talking's dusty work.
        want:
          item:
            name: bottled schooner
            aliases: [schooner]
            description: A ship in a bottle, with the cork chewed.
          asks: I'd a ship in a bottle. Only command I ever held.
          thanks: Not a spar carried away! I'll leave you out of the next disaster.

      - role: slop seller
        aliases: [slopseller]
        called: Mrs $family
        pronoun: she
        voice: sly
        persona: Sells sailors clothes that last as far as the harbour mouth.
        description: Wears eleven waistcoats, as stock.
        presence: $name is holding a jacket up so that the light does not come through.
        traits: [pins, a tape with short inches, a loving look]
        greeting: You're never going to sea in that, my heart?
        account: I fit them out. Dog's wool and oakum, and a knife that bends.
        wish: A customer who comes back. Not for that reason.
        chat:
          - It shrinks to fit.
          - That's not a hole, it's ventilation for the tropics.
          - I've sold this one three times. It floats.
        want:
          item:
            name: short yardstick
            aliases: [yardstick]
            description: Thirty-one inches, and honest about none.
          asks: I've lost my yardstick, and had to use a true one. It's ruining me.
          thanks: There's my old friend. You're taller already.

      - role: harbour dredger
        aliases: [dredger]
        called: Gaffer $family
        pronoun: he
        voice: weary
        persona: Has been taking mud out of the harbour for fifty years, and believes that it is the same mud.
        description: The colour of his work, all through.
        presence: $name is leaning on a long spoon.
        traits: [thigh boots, a leather scoop, a sunk pipe]
        greeting: You'll excuse my hand. You'd want to.
        account: I take it out past the bar, and it's home before I am.
        wish: To see the bottom.
        chat: [I marked a lump once. Back Thursday., I've had up nine anchors and a bishop's teeth., It's company.]
        want:
          item:
            name: dredging spoon
            aliases: [spoon]
            description: A hoop and a hide, on twenty feet of pole.
          asks: My spoon's gone, and the harbour's an inch shallower already.
          thanks: That's her. Back we go, then.

  - id: strand
    name: Wreckers' Strand
    depth: edge
    suits: [Washed up on a beach after a shipwreck., A poor fishing village by the sea., Start from a smugglers' cove.]
    arrival: >-
      Wreckers' Strand is three miles of sand with the whole ocean aimed at it. The people are poor, and have remarkably
      good furniture.
    places:
      - name: Tideline
        aliases: [wrack line]
        description: >-
          The sea sets out its takings twice a day in a long row. Today it is mostly kelp, and a drawer from somebody's
          dressing table.
        details:
          kelp, row, takings: Hopping with small life.
          table: The rest may be along on Thursday.
        sound: A long breath in, through shingle.
        smell: Iodine.
        traits: [left shoes, blown foam, early footprints]
        spot:
          name: stranded drawer
          aliases: [drawer]
          description: Still lined with flowered paper, and heaped with sand.
          where: in the stranded drawer
        curio:
          name: mermaid's purse
          aliases: [purse]
          description: Empty, like everyone's.

      - name: Keel Cottages
        aliases: [cottages, village]
        description: Each house is half a boat, stood on end and tarred. They share a rain barrel with a coronet on it.
        details:
          house, boat: The knocker is where the rudder was.
          coronet: A duke's. He did not come ashore with it.
        sound: Hens, and a very fine clock.
        smell: Driftwood smoke.
        traits: [brocade on a washing line, portholes, doors that shut as you pass]
        spot:
          name: rain barrel
          aliases: [barrel]
          description: It held claret once, and stands on a hollow plinth.
          where: behind the rain barrel
        curio:
          name: crested fork
          aliases: [fork]
          description: Used for bait.

      - name: Lantern Hill
        aliases: [hill]
        description: >-
          A path runs along the top, going nowhere, at just the height of a ship's light. There is a turf shelter for
          whoever leads the donkey.
        details:
          path: Deeply worn. Everyone says that it is sheep.
          donkey, light: Retired, and said to be sorry.
        sound: Larks, and surf beneath.
        smell: Gorse and lamp oil.
        traits: [hoofprints, leaning thorns, a splendid view of the rocks]
        spot:
          name: turf shelter
          aliases: [shelter]
          description: A niche in the back is stopped with a sod.
          where: in the turf shelter
        curio:
          name: donkey shoe
          aliases: [shoe]
          description: Lucky for some.

      - name: Net Green
        aliases: [green, drying ground]
        description: >-
          Brown nets hang on poles, catching the wind and letting it go. A stack of lobster pots leans at one end.
        details:
          nets, poles: More mend than net.
        sound: Corks knock together.
        smell: Bark and old crab.
        traits: [chequered shadows, dried sprats, a wooden needle]
        spot:
          name: lobster pots
          aliases: [pots, stack, pot]
          description: Easy to get a hand into. That is the idea.
          where: in the lobster pots
        curio:
          name: glass float
          aliases: [float]
          description: It has a breath of foreign air inside.

      - name: Salt Pans
        aliases: [pans]
        description: >-
          The sea is let into shallow squares here and kept until it confesses. The result is raked into a grey mound.
        details:
          squares, sea: Each holds a slightly older sky.
        sound: A crust ticks as it dries.
        smell: Your own lips.
        traits: [glare, wooden rakes, pink scum]
        spot:
          name: salt mound
          aliases: [mound, salt]
          description: Things are put in it to keep.
          where: in the salt mound
        curio:
          name: salted wren
          aliases: [wren]
          description: Perfect, and about forty years old.

      - name: Jawbone Arch
        aliases: [arch, jawbone]
        description: >-
          A whale's jaws stand on end where the village stops. Those who go further leave a pebble on the cairn, and
          take it off when they return.
        details:
          jaws, whale: Green with age, and still surprised.
          pebble, village: You could pick one out for yourself.
        sound: The wind finds a low note in the bone.
        smell: Marram grass.
        traits: [faded ribbons, drifting sand, a last bench]
        spot:
          name: travellers' cairn
          aliases: [cairn]
          description: It is a good deal bigger than one would like, and full of chinks.
          where: in the travellers' cairn
        curio:
          name: whale's earbone
          aliases: [earbone]
          description: Hold it up and you hear nothing. It is listening to you.

      - name: Figurehead Fence
        aliases: [fence]
        description: >-
          The potato patch is fenced with ladies off ships, all looking hopefully inland. The gate is a Britannia, with
          a hollow shield.
        details:
          ladies, ships, patch, gate, potato: Beans are grown up the less decent.
        sound: Wind, through a trident.
        smell: Seaweed and earth.
        traits: [peeling bosoms, a Turk, a scarecrow with no need to try]
        spot:
          name: hollow shield
          aliases: [shield]
          description: The hens lay in it.
          where: behind the hollow shield
        curio:
          name: wooden curl
          aliases: [curl]
          description: Gilded, from behind somebody's ear.

      - name: Cask Chapel
        description: >-
          It was built from one cargo, and the congregation has been cheerful ever since, especially in warm weather.
          The font is a half puncheon.
        details:
          cargo, congregation, font, staves, chapel: Fine Old Tawny, it says, over the altar.
        sound: A hiccup in the timbers.
        smell: Port.
        traits: [purple pews, curved walls, a full house on Sundays]
        spot:
          name: half puncheon
          aliases: [puncheon]
          description: Babies come out of it very quiet.
          where: under the half puncheon
        curio:
          name: communion bung
          aliases: [bung]
          description: Passed round and sniffed.

      - name: Riding Officer's Hut
        aliases: [hut]
        description: >-
          The Crown keeps one man here to prevent everything. He has been given a fine feather bed, by nobody, and goes
          to it early. His report box hangs outside.
        details:
          man, bed, hut, Crown: The window faces inland, at his own request.
        sound: Determined snoring.
        smell: French brandy.
        traits: [a fat horse, a rusted pistol, silk curtains]
        spot:
          name: report box
          aliases: [box]
          description: Nothing to report, in advance, to the end of the year.
          where: in the report box
        curio:
          name: broad-arrow stamp
          aliases: [stamp]
          description: For marking seized goods. The ink has never been wetted.

      - name: Orange Bay
        description: >-
          A fruit schooner broke up here in the spring, and nobody on this coast has had scurvy or spoken of anything
          else since. One crate is still wedged in the rocks.
        details:
          schooner, rocks, coast, peel, fruit: The tideline is peel, four feet deep.
        sound: Wasps.
        smell: Marmalade.
        traits: [sticky shingle, seedlings, yellow children]
        spot:
          name: crate
          description: Stove in, and stencilled SEVILLE.
          where: in the crate
        curio:
          name: dried orange
          aliases: [orange]
          description: As hard as a round shot.
    locals:
      - role: kelp burner
        called: Granny $family
        aliases: [granny, burner]
        pronoun: she
        voice: gentle
        persona: Lays out whoever washes up, and thinks of them as lodgers.
        description: Smoked brown, with a long rake and a bishop's ring.
        presence: $name is turning over some weed, in case it is anybody.
        traits: [ashy skirts, watering eyes, a lullaby]
        greeting: Walking, and dry! That does make a change.
        account: I burn the weed and tidy the drowned. They're no trouble.
        wish: To know a few of their names.
        chat:
          - They come in on the ninth day, like kittens' eyes.
          - We never pray for wrecks. Only that if there must be, it's here.
          - You'd comb out nicely.
        want:
          item:
            name: tortoiseshell comb
            aliases: [comb]
            description: Missing some teeth.
          asks: I've lost the comb I do them with. I don't like to send them off tousled.
          thanks: There's a good soul. I hope I never use it on you.

      - role: shrimper
        called: Small $given
        aliases: [boy]
        pronoun: he
        voice: childlike
        persona: Eight years old, and dressed entirely from wrecks.
        description: He wears an admiral's hat and nothing much until the boots.
        presence: $name is looking into a bucket.
        traits: [sandy knees, a peeling nose, a push net]
        greeting: Did you come off a wreck? Can I have your buttons if you die?
        account: I do shrimps. I found a piano once.
        wish: A ship full of dogs. All saved.
        chat:
          - We had oranges for a month. Then it was ink.
          - Shrimps go backwards so they can see what they're missing.
          - I'm not allowed past the bones.
        want:
          item:
            name: tin soldier
            aliases: [soldier]
            description: His paint has been sucked off by the sea.
          asks: I've lost my soldier. He's been drowned once already.
          thanks: He says he wasn't scared.

      - role: lot caster
        aliases: [divider]
        called: Dame $family
        pronoun: she
        voice: dutiful
        persona: Shares out every wreck with perfect fairness, and regards herself as the law.
        description: Tall and black-shawled, with a bag of pebbles.
        presence: $name is dividing something by forty-one.
        traits: [a notched stick, an admiral's spectacles, a clear conscience]
        greeting: Did you come ashore, or walk? It makes a difference to your boots.
        account: A share a house, half for widows, and one for the parson not to know.
        wish: A cargo that comes out even.
        chat:
          - We had to saw the harpsichord.
          - Nobody has ever been cheated on this beach.
          - It isn't a wreck if the cat lives, so we find it a home.
        want:
          item:
            name: bag of lots
            aliases: [bag]
            description: Forty-one pebbles, each with a house mark.
          asks: I have lost the bag of lots, and there is a case of hats waiting.
          thanks: Thank you. You are entitled to a brim.

      - role: washed-up cook
        aliases: [cook]
        called: $given
        pronoun: he
        voice: genial
        persona: Was the only one saved from a wreck, and was kept because of his pastry.
        description: Round and brown, in the remains of somebody's curtains.
        presence: $name is tasting a piece of seaweed, and considering it.
        traits: [floury arms, a gold earring, no wish to see a boat]
        greeting: Welcome! You are also wrecked? No? It can be arranged.
        account: I came in on a hen coop. They were going to hit me with a stone, and I said, Who made that pie?
        wish: Nutmeg. Pray for a Dutchman.
        chat:
          - They are lovely people, by day.
          - Forty ways with a limpet.
          - I have my own share now. I got my own trousers back.
        want:
          item:
            name: rolling pin
            aliases: [pin]
            description: A belaying pin, that has found its vocation.
          asks: My rolling pin has gone, and I do not like to be without a reason to be alive.
          thanks: Ah! Tonight, a tart, and everybody loves me.

  - id: reef
    name: the Harrow Reef
    depth: wild
    suits: [Cross a coral reef at low tide., Shark-filled tropical lagoons., A ship has struck on the rocks.]
    arrival: >-
      The tide draws off, and the Harrow Reef comes up streaming, mile after mile. It has been lent to you for a few
      hours.
    places:
      - name: Staghorn Flats
        aliases: [flats]
        description: >-
          Coral stretches away like a burnt orchard, ankle deep. One brain coral sits in the midst, apparently thinking
          it over.
        details:
          orchard: Every twig would like some of your shin.
        sound: Clicking, from all sides.
        smell: Hot shellfish.
        traits: [violet tips, darting specks, shredded soles]
        spot:
          name: brain coral
          aliases: [coral]
          description: It is undercut all round, to about the length of an arm.
          where: under the brain coral
        curio:
          name: coral twig
          aliases: [twig]
          description: It was pink until you picked it.

      - name: Anchor Garden
        aliases: [anchors]
        description: >-
          A dozen anchors lie where they were let go, each a little too late. The largest has grown a thick coat of
          oysters.
        details:
          oysters, coat: They have never known a ship to call twice.
        sound: Chain shifts in the wash.
        smell: Rust.
        traits: [flukes like tombstones, parted cables, striped fish]
        spot:
          name: great anchor
          aliases: [anchor, largest]
          description: There is a hollow under the stock where the current drops things.
          where: under the great anchor
        curio:
          name: stretched link
          aliases: [link]
          description: Pulled as long as a finger before it gave.

      - name: Looking-Glass Pool
        aliases: [pool]
        description: >-
          The water is so clear that the fish seem to be hung on threads. A sunken ledge runs round it, much deeper than
          it looks.
        details:
          water, fish, threads: They are dressed for a much better party than you are.
        sound: One drip, from your own chin.
        smell: Nothing at all.
        traits: [doubled clouds, anemones, a shadow with no owner]
        spot:
          name: sunken ledge
          aliases: [ledge]
          description: Something has been arranging shells along it, and other things.
          where: on the sunken ledge
        curio:
          name: tiger cowrie
          aliases: [shell]
          description: Legal tender, a thousand miles from here.

      - name: Beacon Stump
        aliases: [beacon, stump]
        description: >-
          Somebody once put up an iron mast here to warn shipping, and shipping hit it. A refuge cage still hangs from
          what is left.
        details:
          mast: Bent to the shape of a bow.
        sound: Iron hums in the wind.
        smell: Guano.
        traits: [a ladder with three rungs, scratched initials, a booby on watch]
        spot:
          name: refuge cage
          aliases: [cage]
          description: Room for two, with a locker marked BISCUIT.
          where: in the refuge cage
        curio:
          name: rusted rivet
          aliases: [rivet]
          description: Guaranteed for a century.

      - name: Turtle Cay
        aliases: [cay]
        description: >-
          This hump of white sand is the only thing for miles that stays dry. Tracks like a cart's go up it to a scooped
          hollow.
        details:
          tracks, cart: She came, wept, and went back, like most visitors.
          hump, sand: It squeaks.
        sound: Terns, objecting.
        smell: Warm eggshell.
        traits: [one bush, blinding light, a ring of surf]
        spot:
          name: scooped hollow
          aliases: [hollow]
          description: Loosely filled in, by flippers or hands.
          where: in the scooped hollow
        curio:
          name: leathery eggshell
          aliases: [eggshell]
          description: One in a thousand gets there. This may have been the one.

      - name: The Lip
        aliases: [lip, reef edge]
        description: >-
          Here the reef ends, and the blue goes straight down for a mile. Each swell stands up taller than a house, and
          falls just short of a thrown boulder.
        details:
          swell, blue, house, reef: It has come three thousand miles to do that.
        sound: You feel it in your teeth and your knees.
        smell: Smashed water.
        traits: [rainbows, trembling rock, large slow shapes]
        spot:
          name: thrown boulder
          aliases: [boulder]
          description: Tossed up by some storm, and riddled like a cheese.
          where: in the thrown boulder
        curio:
          name: urchin spine
          aliases: [spine]
          description: Thick as a pencil, and it writes on slate.

      - name: Giant Clam Bed
        aliases: [bed]
        description: >-
          They lie open in rows, with lips like a bishop's dressing gown. One has been shut since March, on a boathook.
          A dead shell serves as a basin.
        details:
          clams, rows, lips, boathook: They flinch as your shadow crosses.
        sound: A slow clop.
        smell: Cold brine.
        traits: [peacock colours, squirts, careful footprints]
        spot:
          name: dead shell
          aliases: [shell]
          description: You could bath a child in it.
          where: in the dead shell
        curio:
          name: lumpy pearl
          aliases: [pearl]
          description: The size of a potato, and as handsome.

      - name: Barber's Pool
        description: >-
          Great fish queue here with their mouths open, to be gone over by a small striped one. Nobody eats anybody.
          There is a coral shelf to watch from.
        details:
          fish, mouths, pool, queue: A grouper is next, and has been for some time.
        sound: Tiny snippings.
        smell: Clean water.
        traits: [good order, gills held wide, "a moray, reading nothing"]
        spot:
          name: coral shelf
          aliases: [shelf]
          description: Undercut, and full of clippings.
          where: under the coral shelf
        curio:
          name: fish scale
          aliases: [scale]
          description: As big as a saucer, and well cared for.

      - name: Cannon Heads
        description: >-
          A frigate threw her guns over here to get off, and didn't. The coral has made them into a row of cauliflowers.
          One muzzle is still open.
        details:
          frigate, guns, coral, cauliflowers, row: They are still, roughly, in broadside.
        sound: Water, glugging in a bore.
        smell: Rust.
        traits: [pink crust, a royal cipher, damselfish at quarters]
        spot:
          name: open muzzle
          aliases: [muzzle]
          description: Something has been using it as a larder.
          where: in the open muzzle
        curio:
          name: furred shot
          aliases: [shot]
          description: A twelve-pounder, now fifteen.

      - name: Parrotfish Sands
        description: >-
          Every grain of this dazzling bank has been through a fish. It is best admired before being told. A turtle's
          shell lies bleaching on it.
        details:
          grain, bank, fish, sand: You can hear more being made.
        sound: Crunching, from all round.
        smell: Nothing whatever.
        traits: [blinding white, green backs in the shallows, one sprouting coconut]
        spot:
          name: turtle's shell
          aliases: [shell]
          description: The owner has gone ahead.
          where: under the turtle's shell
        curio:
          name: fish's beak
          aliases: [beak]
          description: Blue, and like a pair of sugar tongs.
    locals:
      - role: octopus fisher
        called: $given
        aliases: [fisher]
        pronoun: she
        voice: plain
        persona: Walks the reef every low tide, and respects her quarry more than most people.
        description: Lean and dark, with a thin spear and rings of sucker marks up both arms.
        presence: $name is watching a hole, which is watching her.
        traits: [plaited sandals, a dripping basket, stillness]
        greeting: Walk where it's dull. The pretty parts sting.
        account: I catch the stupid ones. So they get cleverer each year.
        wish: To know what they do with all my spoons.
        chat:
          - One of them knows my name.
          - The tide comes from behind, here.
          - Your ships are good for the fishing, afterwards.
        want:
          item:
            name: cowrie lure
            aliases: [lure]
            description: Made to look like a rat, for reasons that go back a long way.
          asks: One of them has taken my lure and put it somewhere.
          thanks: Good. She will be furious.

      - role: shipkeeper
        called: Mr $family
        aliases: [caretaker]
        pronoun: he
        voice: dutiful
        persona: Was left in charge of a stranded ship, which has since washed away entirely.
        description: A sun-blackened man in the collar of a uniform.
        presence: $name is keeping an eye on where the ship was.
        traits: [a salute, barnacled shoes, a bunch of useless keys]
        greeting: Welcome aboard. Mind the hatch. It was just there.
        account: Told to stand by her until relieved. There was more of her then.
        wish: A receipt.
        chat: ["I still pump, mornings.", The owners will be writing any day., You're standing in the captain's bath.]
        want:
          item:
            name: ship's nameboard
            aliases: [nameboard]
            description: A plank with four gilt letters left.
          asks: If I had her nameboard, I could say she wasn't a total loss.
          thanks: Vessel recovered. Some damage.

      - role: marooned hydrographer
        aliases: [hydrographer]
        called: Lieutenant $family
        pronoun: he
        voice: dutiful
        persona: Was landed to fix the position of a rock, and the ship could not find it again.
        description: A cocked hat, and below that mostly beard.
        presence: $name is taking an angle between two things that are awash.
        traits: [a brass circle, ink made of squid, exactness]
        greeting: You are eleven yards from where the chart has you.
        account: I know where I am to within a biscuit's toss. It is everyone else who doesn't.
        wish: To send in my results.
        chat:
          - I have named it all after the Admiralty, in order of blame.
          - High water is at my chin.
          - They will have put Existence Doubtful.
        want:
          item:
            name: station pointer
            aliases: [pointer]
            description: Three brass legs, like a well-bred crab.
          asks: The tide has taken my station pointer, and I am only approximately here.
          thanks: There. Fixed. It's a great comfort.
    obstacles:
      - name: tide race
        aliases: [race, channel, current]
        description: >-
          A gut of fast water, too wide to jump. A long reach would get you to the far horn of coral, or rubble might
          choke the narrows.
        presence: A tide race pours across the way $way.
        blocked: You put in one leg, and it sets off for the open sea.
        cleared: The tide race grumbles along, crossable now.
        yields: [reach, jamming]
        improvised: It holds just long enough, and you arrive on the far side with most of your skin.
        tool:
          name: grapnel
          aliases: [grapple]
          description: Four hooks and ten fathoms of line.
          used: The grapnel bites at the second throw, and you haul yourself over.
        trick:
          part:
            name: fish-trap gate
            aliases: [gate]
            description: A slab on a pivot, made by people who were here first.
          verb: push
          told: That race is an old fish trap. Push the fish-trap gate, at the side, and it goes slack.
          fact: Pushing the fish-trap gate stills the tide race.
          works: The slab swings, and the race sinks to a dawdle.
        knack: agility
        helped: $name crosses on three rocks that you had taken for foam, and throws back a line.

      - name: fire coral
        article: some
        aliases: [thicket]
        description: Mustard-coloured, brittle and chest high. It might be smashed, or something thick laid over it.
        presence: A thicket of fire coral blocks the way $way.
        blocked: One touch, and your hand feels as though it had been ironed.
        cleared: A safe lane runs through the fire coral.
        yields: [force, covering]
        improvised: You make a lane, and go down it with your arms above your head.
        tool:
          name: bullock leather
          article: some
          aliases: [leather, oxhide]
          description: Stiff as a door.
          used: You throw down the leather and crunch across on it.
        knack: strength
        helped: $name bowls a boulder through it, and then a second for the width.

      - name: fallen rigging
        article: some
        aliases: [rigging, tangle]
        description: >-
          A whole mast's worth, wedged across the only footing. The ropes are rotten enough to cut, and there are gaps
          low down.
        presence: A tangle of fallen rigging bars the way $way.
        blocked: It takes you by the ankle, the elbow and the neck, and hands you back.
        cleared: The fallen rigging hangs open.
        yields: [cutting, squeezing]
        improvised: Rope by rope you get the better of it.
        tool:
          name: rigger's hatchet
          aliases: [hatchet]
          description: Short, and very keen.
          used: Three chops, and the whole cat's cradle sighs apart.
        trick:
          part:
            name: master shackle
            aliases: [shackle]
            description: Everything else hangs from it.
          verb: turn
          told: All that rigging hangs on the master shackle. Turn the pin and stand clear.
          fact: Turning the master shackle drops the fallen rigging.
          works: The pin comes out sweetly, and two tons of rope lie down.
        knack: locks
        helped: $name studies the tangle, undoes one small fitting, and lets the tide do the rest.

      - name: urchin field
        aliases: [field]
        description: >-
          Black spines as long as knitting needles, from side to side, all waving toward you. Something might be laid
          over them, or they could be swept off with a long reach.
        presence: An urchin field bristles across the way $way.
        blocked: One spine goes through your boot, and breaks off to stay.
        cleared: A swept lane leads $way between the urchins.
        yields: [covering, reach]
        improvised: There is a noise like treading on a harpsichord, and you are across.
        tool:
          name: wooden clogs
          aliases: [clogs]
          description: A Dutchman's, with the Dutchman shaken out.
          used: You stamp a road through, and enjoy it more than you should.
        trick:
          part:
            name: triggerfish pen
            aliases: [pen]
            description: A ring of stones, with one loose.
          verb: pull
          told: Pull the loose stone from the triggerfish pen. They blow urchins over for fun.
          fact: Opening the triggerfish pen clears the urchin field.
          works: Six stout fish go through the field like bailiffs.
        knack: agility
        helped: $name crosses on the bare patches, like a cat on a laid table, and flips the rest aside.
    beasts:
      - name: old tiger shark
        aliases: [shark]
        description: Fourteen feet, in three feet of water. There is a harpoon in her that she has stopped noticing.
        presence: An old tiger shark patrols the shallows to the $way.
        blocked: The fin turns towards you with no hurry at all.
        bait:
          name: condemned pork
          article: some
          aliases: [pork]
          description: Green, and rejected by two navies.
          used: You heave it well out. She follows it like a customs officer.
        told: That shark was brought up behind a navy ship. She'll leave anything for bad pork.
        drawn_off: The fin tilts, and slides away to enquire.
        beaten: She decides that you are mostly elbows, and makes for deep water.

  - id: mangroves
    name: the Fever Mangroves
    depth: wild
    suits:
      - Wade through a mangrove swamp.
      - A steaming jungle creek where pirates hide.
      - Mud, mosquitoes and crocodiles.
    arrival: >-
      The land and the sea have never settled who owns the Fever Mangroves, and neither does any repairs. The trees
      stand on tiptoe. Soon you see why.
    places:
      - name: Stilt Roots
        aliases: [roots]
        description: >-
          You climb from hoop to hoop above the mud, like a fly in a basket. A wad of old flood drift is lodged at head
          height.
        details:
          mud, hoop: It has one of everybody's boots.
        sound: Plops.
        smell: Eggs, long ago.
        traits: [oysters on branches, green dusk, fish that climb]
        spot:
          name: flood drift
          aliases: [drift, wad]
          description: Sticks, feathers and whatever else was going by.
          where: in the flood drift
        curio:
          name: mangrove dart
          aliases: [dart]
          description: A seed that drops point first and hopes.

      - name: Fiddlers' Bank
        aliases: [bank]
        description: >-
          Ten thousand crabs each wave one claw, as though you were leaving on a long voyage. They keep clear of a
          hollow log.
        details:
          crabs, claw: They go down as you come and up as you pass, like a bad audience.
        sound: A tiny, universal clicking.
        smell: Warm slime.
        traits: [scarlet specks, pellets of mud, shining ooze]
        spot:
          name: hollow log
          aliases: [log]
          description: Dry inside, which makes it the best address for miles.
          where: in the hollow log
        curio:
          name: outsize claw
          aliases: [pincer]
          description: No use for eating with. It was all for show.

      - name: Hidden Careenage
        aliases: [careenage, camp]
        description: >-
          Pirates once hid a sloop here by tying branches to her masts, and the branches took. Her camp oven still
          stands on the bank.
        details:
          sloop, masts, branches: She is in flower.
          bank, pirates: Paved with broken bottles, neck down.
        sound: Leaves, where there should be canvas.
        smell: Blossom and tar.
        traits: [orchids in the gunports, a rotted hammock, parakeets]
        spot:
          name: camp oven
          aliases: [oven]
          description: Clay, with a flat stone for a door.
          where: in the camp oven
        curio:
          name: onion bottle
          aliases: [bottle]
          description: Shaped so as not to fall over when its owner did.

      - name: Firefly Creek
        aliases: [creek]
        description: >-
          Every firefly on this creek flashes at the same instant, so that the world is there and then is not. A dugout
          lies sunk to its rim.
        details:
          firefly, world: Nobody has found out who gives the signal.
        sound: Frogs, by the acre.
        smell: Night flowers.
        traits: [pulsing trees, black water, whining in the ear]
        spot:
          name: sunken dugout
          aliases: [dugout, rim, canoe]
          description: Full of leaves, with a covered place in the bow.
          where: in the sunken dugout
        curio:
          name: carved paddle grip
          aliases: [grip]
          description: Worn to the shape of a smaller hand than yours.

      - name: Shell Midden
        aliases: [midden]
        description: >-
          People ate cockles here for two thousand years, and so made the only hill. A tamarind grows on top, with a
          cleft in its trunk.
        details:
          cockles, hill, people: The ones at the bottom were bigger, as everyone always said.
          tamarind, trunk: Planted by somebody's spat pip.
        sound: Crunching, underfoot.
        smell: Lime and dry leaves.
        traits: [a breath of wind, white slopes, old hearths]
        spot:
          name: deep cleft
          aliases: [cleft]
          description: Rags are tied round it, and it goes in a long way.
          where: in the deep cleft
        curio:
          name: shell scraper
          aliases: [scraper]
          description: It still fits the thumb.

      - name: Abandoned Custom House
        aliases: [custom house, ruin]
        description: >-
          A government once expected a city here, and sent the portico first. Roots have come in at every window and are
          going through the pigeonholes.
        details:
          portico: Doric, and sinking an inch a year.
          roots, window: They have nothing to declare.
        sound: Bats, shuffling.
        smell: Wet plaster.
        traits: [a mossy coat of arms, a tide mark on the counter, street signs in the swamp]
        spot:
          name: pigeonholes
          aliases: [pigeonhole]
          description: Lettered A to Z. Something has been filed under most.
          where: in the pigeonholes
        curio:
          name: unused date stamp
          aliases: [stamp]
          description: Still set to the opening day.

      - name: Mudskipper Parade
        aliases: [parade]
        description: >-
          Fish sit about on the roots with their elbows out, looking at you. They seem to have got this far and to be
          waiting for instructions. A hollow log is their grandstand.
        details:
          fish, roots, elbows: One climbs a little higher, to make a point.
        sound: Small wet flops.
        smell: Warm ooze.
        traits: [periscope eyes, raised fins, a sense of history]
        spot:
          name: hollow log
          aliases: [log]
          description: It empties as you bend to it.
          where: in the hollow log
        curio:
          name: seed dart
          aliases: [dart]
          description: A mangrove's, ready to stab the mud and be a tree.

      - name: Oyster Trees
        description: >-
          The oysters here grow on branches, just as the liars said. One picks a bough and roasts it. There is a cooking
          hearth on a raft of clay.
        details:
          oysters, branches, bough, raft, clay, liars: You will not be believed either.
        sound: Shells, snapping shut overhead.
        smell: Smoke and iodine.
        traits: [knobbled boughs, cut hands, a heap of empties]
        spot:
          name: cooking hearth
          aliases: [hearth]
          description: Cold, and deep in shell.
          where: under the cooking hearth
        curio:
          name: oyster twig
          aliases: [twig]
          description: Six on it, and a leaf.

      - name: Slaver's Ribs
        description: >-
          She was run in here to hide, and the people in her got out and went inland. The trees have grown up through
          her on purpose. The irons chest lies open.
        details:
          trees, people, ribs, ship, irons: Nobody takes her timber, even to burn.
        sound: Nothing nests here.
        smell: It has never quite gone.
        traits: [low decks, ring bolts, "a well-trodden path, leading away"]
        spot:
          name: irons chest
          aliases: [chest]
          description: Every pair has been cut.
          where: in the irons chest
        curio:
          name: cut shackle
          aliases: [shackle]
          description: It was done with a file, over many nights.

      - name: Fever Flagstaff
        description: >-
          A trading post stood here, and had nine agents in four years. Their hats are on the flagstaff, and their
          medicine chest is at its foot.
        details:
          post, agents, hats, flagstaff, foot: There is room for a tenth.
        sound: One mosquito, who knew them all.
        smell: Bark and gin.
        traits: [stumps of piles, a yellow rag, a tidy row of mounds]
        spot:
          name: medicine chest
          aliases: [chest]
          description: Everything has been tried.
          where: in the medicine chest
        curio:
          name: blue pill
          aliases: [pill]
          description: Good for the liver, if that were the trouble.
    locals:
      - role: honey hunter
        called: $given
        aliases: [hunter]
        pronoun: he
        voice: timid
        persona: Takes wild honey, and wears a face on the back of his head to discourage whatever follows him.
        description: Slight and much stung. The painted face behind looks braver than the one in front.
        presence: $name is standing so that both his faces have a view.
        traits: [a smoking twist of leaves, swollen eyelids, whispers]
        greeting: Softly, please. Was there anything behind you? Is there now?
        account: I follow the bees. Something follows me. We've gone on so for years.
        wish: To keep them in a box, by a house.
        chat:
          - When the frogs stop, so do I.
          - My father had no mask. It's his knife, though.
          - The bees I don't mind. They say it to your face.
        want:
          item:
            name: honey gourd
            aliases: [gourd]
            description: Sticky, with a leaf for a lid.
          asks: I dropped my gourd when something coughed.
          thanks: You went back for it? On purpose?

      - role: deserter
        called: Sergeant $family
        aliases: [sergeant]
        pronoun: she
        voice: gruff
        persona: Walked away from a fever garrison, and is now all that is left of it.
        description: A uniform coat gone entirely green, on a woman much the same.
        presence: $name is slapping her neck at regular intervals.
        traits: [a crab spear, the shakes, polished buttons]
        greeting: If you're the army, I'm dead. If not, mind the mud.
        account: Three hundred of us, guarding a swamp from nobody. I left. Rest stayed, and are staying.
        wish: Frost.
        chat:
          - Crab again.
          - Shakes come Tuesdays and Fridays. It's how I keep the date.
          - Can't be shot for it if there's no one to hold the gun.
        want:
          item:
            name: fever bark
            article: some
            aliases: [bark, quinine]
            description: Bitter brown quills in a rag.
          asks: Had some bark for the shakes. Put it down during one.
          thanks: Foul. Lovely. Obliged to you.

      - role: crab woman
        aliases: [crabber]
        called: Mother $given
        pronoun: she
        voice: genial
        persona: Goes over the mud on a plank, one leg kicking, faster than a horse.
        description: Grey and shining to the neck, with a dry hat.
        presence: $name is tying up a crab with grass.
        traits: [one huge thigh, a string of claws, nine fingers and a half]
        greeting: Stand on the root, child, not the shine!
        account: I put my arm down the hole, and he takes hold, and I've caught him.
        wish: A road, just to see what people find in it.
        chat:
          - The mud's good for the skin. I've not seen mine lately.
          - The big ones know me.
          - I was married on this plank.
        want:
          item:
            name: crab hook
            aliases: [hook]
            description: Polished by forty years of disagreement.
          asks: I've dropped my crab hook, and I'm running out of fingers.
          thanks: That's it! Take a crab. No, by the back.
    obstacles:
      - name: sucking mud
        article: some
        aliases: [mud, slough]
        description: >-
          Smooth as gravy, with a hat on it. It needs something spread on top, or a long stretch to the branches above.
        presence: A slough of sucking mud lies to the $way.
        blocked: It has you to the thigh at once, and gives you back with a kiss.
        cleared: There is a way of sorts across the sucking mud.
        yields: [covering, reach]
        improvised: You get over with your weight in several places, and do not look under the hat.
        tool:
          name: mud pattens
          aliases: [pattens]
          description: Two boards, with straps.
          used: You waddle across like a duck on its dignity, and leave a firm track.
        trick:
          part:
            name: notched stake
            aliases: [stake]
            description: It leans out of the ooze, with a rope's end on it.
          verb: pull
          told: There's a hurdle road sunk under that mud. Pull the notched stake and up it comes.
          fact: Pulling the notched stake raises a path over the sucking mud.
          works: A string of hurdles rises, dripping, one after another.
        knack: agility
        helped: $name goes over through the treetops, and bends a sapling down for you.

      - name: hornets' nest
        aliases: [nest, hornets]
        description: >-
          Grey paper, the size of a bolster, right over the path. Smoke would calm them, and they will not fly wet.
        presence: A hornets' nest hangs over the way $way.
        blocked: One comes out and hits you, as a sample.
        cleared: The hornets' nest has fallen quiet.
        yields: [fire, water]
        improvised: The hum drops by an octave, and then to a snore.
        tool:
          name: brimstone candle
          aliases: [brimstone]
          description: Made for smoking out ships.
          used: Yellow fumes climb the tree, and the hornets remember other engagements.
        knack: charm
        helped: $name hums on their own note, lower and lower, until the whole nest nods off.

      - name: pirates' boom
        aliases: [boom, stockade]
        description: >-
          Spiked logs, chained across the only firm ground. The wood is punky enough to break, and the mud beneath is
          soft.
        presence: A pirates' boom closes the way $way.
        blocked: The spikes are old, but have kept up their interest.
        cleared: The pirates' boom no longer stops anybody.
        yields: [force, digging]
        improvised: After a filthy quarter of an hour there is a gap, and you are the right shape for it.
        tool:
          name: pit saw
          aliases: [saw]
          description: Rusty, with most of its teeth.
          used: The saw goes through the main log like cake.
        trick:
          part:
            name: nailed skull
            aliases: [skull]
            description: A monkey's, on closer inspection, and mounted on a spindle.
          verb: turn
          told: They had to get home drunk, remember. Turn the nailed skull and the boom lifts itself.
          fact: Turning the nailed skull lifts the pirates' boom.
          works: A basket of stones comes down out of a tree, and the boom goes up.
        knack: locks
        helped: $name finds the counterweight, clears a root from the catch, and bows you through.

      - name: root tangle
        aliases: [tangle]
        description: >-
          The roots arch over one another like a heap of dropped chairs. A blade would make a way, and an eel-like
          person could find one.
        presence: A root tangle closes the way $way.
        blocked: You get a leg through, and it is some time before you get it back.
        cleared: A low gap leads $way through the roots.
        yields: [cutting, squeezing]
        improvised: You emerge by instalments, with an oyster in your ear.
        tool:
          name: boarding axe
          aliases: [axe]
          description: It has a spike behind, for second thoughts.
          used: You board the swamp, and carry it.
        knack: agility
        helped: $name goes over the top, and from there can see the one gap.
    beasts:
      - name: saltwater crocodile
        aliases: [crocodile]
        description: You took it for the bank. It has been taking you for lunch for some time.
        presence: A saltwater crocodile lies along the way $way.
        blocked: One end of the bank opens.
        bait:
          name: high fowl
          aliases: [fowl, chicken]
          description: It has been dead long enough to have a following.
          used: The fowl lands downstream, and twenty feet of bank slides after it.
        told: The old crocodile's teeth are bad. He likes a fowl that's been kept till it's soft.
        drawn_off: It sinks without a ripple, and two nostrils go off to see.
        beaten: It backs into the creek, with a look that says it can wait forty years.

  - id: ice
    name: the Whalers' Ice
    depth: wild
    suits: [Cross the frozen sea., A polar expedition lost in the pack ice., "Icebergs, whalers and bitter cold."]
    arrival: >-
      The sea has stopped in the middle of what it was doing. You step out onto the Whalers' Ice, and the hairs in your
      nose turn to pins.
    places:
      - name: Try Works
        aliases: [works, station]
        description: >-
          Whales were boiled here until there were no more. One iron pot remains, among ribs that stand about like an
          unfinished town.
        details:
          ribs, whales, town: You could hold a service in any of them.
        sound: A loose sheet of iron tolls.
        smell: Rancid, even frozen.
        traits: [black snow, barrel hoops, fat gulls]
        spot:
          name: try pot
          aliases: [pot]
          description: Big enough to sleep in, and drifted half full.
          where: in the try pot
        curio:
          name: scrimshaw busk
          aliases: [busk]
          description: Engraved with a girl, a ship and a spelling mistake.

      - name: Blue Berg
        aliases: [berg, iceberg]
        description: >-
          An iceberg has been frozen in like a cathedral in a field. Low in its side is a grotto, of a blue that makes
          you want to apologise.
        details:
          side, field: It fell as snow before there were ships.
        sound: Ancient air, fizzing out.
        smell: Cold, and nothing else.
        traits: [dripping spires, buried stripes, green shadows]
        spot:
          name: ice grotto
          aliases: [grotto]
          description: It has a natural shelf, just out of sight.
          where: in the ice grotto
        curio:
          name: erratic pebble
          aliases: [pebble]
          description: It has been travelling for nine thousand years, and now this.

      - name: Cricket Ground
        aliases: [pitch, ground]
        description: >-
          Some wintering crew levelled this floe and marked it out in soot. The score is still up, on the side of a
          sledge.
        details:
          floe, soot, crew: It has drifted two hundred miles since the toss.
          score: Starboard watch, 61 for 9. Bad light stopped play for four months.
        sound: Snow hisses along the surface.
        smell: Faint coal.
        traits: [harpoons for stumps, a low red sun, long shadows]
        spot:
          name: loaded sledge
          aliases: [sledge]
          description: The lashings are frozen, but one corner of the cover is free.
          where: on the loaded sledge
        curio:
          name: twine ball
          aliases: [ball]
          description: Hard as iron. It accounts for the nine.

      - name: Seal Holes
        aliases: [holes]
        description: >-
          The flat ice is pierced with round holes, each of which breathes now and then. Someone has built a snow
          windbreak, to wait behind.
        details:
          ice: Black, and thinner than you had been assuming.
        sound: A whiskery sigh.
        smell: Fish breath.
        traits: [frost flowers, a patient hollow, round wet heads]
        spot:
          name: snow windbreak
          aliases: [windbreak]
          description: One block has been cut to slide out.
          where: in the snow windbreak
        curio:
          name: ivory plug
          aliases: [plug]
          description: Carved as a seal, looking up.

      - name: Three Graves
        aliases: [graves]
        description: >-
          Three headboards face the way home, on a spit of frozen gravel. Behind them is a neat pile of empty meat tins.
        details:
          headboards: Aged 20, 25 and 32. The lettering gets less careful.
          gravel, spit: It took a fire to open it.
        sound: Your own coat, creaking.
        smell: Solder.
        traits: [bleached wood, one yellow poppy, great clearness]
        spot:
          name: meat tins
          aliases: [tins, pile]
          description: Six hundred, filled with stones, except for some.
          where: among the meat tins
        curio:
          name: snow goggles
          aliases: [goggles]
          description: Two slits in a strip of boot.

      - name: Mirage Point
        aliases: [point, hummock]
        description: >-
          From this hummock you can see a range of mountains that is on all the charts and does not exist. A flagstaff
          claims it for the Crown.
        details:
          mountains, range, charts: They are upside down today.
          crown: It has been informed.
        sound: Somebody coughing, eleven miles away.
        smell: Tin.
        traits: [three suns, glittering air, a horizon in layers]
        spot:
          name: flagstaff
          aliases: [staff, canister]
          description: A canister for messages is wired to its foot.
          where: at the foot of the flagstaff
        curio:
          name: frozen bunting
          article: some
          aliases: [bunting]
          description: It will go on flying if you hold it sideways.

      - name: Frozen-In Theatre
        aliases: [theatre]
        description: >-
          Some wintering crew built a playhouse of snow, with boxes. The bill is still up for She Stoops to Conquer. The
          property chest is in the wings.
        details:
          crew, playhouse, snow, boxes, bill, wings: Miss Hardcastle, by the boatswain.
        sound: A drip, prompting.
        smell: Blubber footlights.
        traits: [ice pillars, a sail for a curtain, frozen orange peel]
        spot:
          name: property chest
          aliases: [chest]
          description: Gowns, made out of signal flags.
          where: in the property chest
        curio:
          name: oakum wig
          aliases: [wig]
          description: Ringlets, and tar.

      - name: Narwhal Pool
        description: >-
          The one patch of open water for miles, and they come up in it by turns, minding their points. A hunter's blind
          stands at the edge.
        details:
          water, points, narwhal, narwhals, edge, patch: Like gentlemen with umbrellas in a doorway.
        sound: Sighs, and a click of ivory.
        smell: Fishy breath.
        traits: [black water, frost smoke, mottled backs]
        spot:
          name: hunter's blind
          aliases: [blind]
          description: Three blocks of snow, and a seat.
          where: behind the hunter's blind
        curio:
          name: tusk tip
          aliases: [tip]
          description: Worth its weight in gold, as unicorn.

      - name: Message Cairn
        description: >-
          Every expedition has left a note here to say that it is going on and all is well. They are in a pickle jar.
        details:
          expedition, note, cairn, notes: Each mentions having found no trace of the last.
        sound: Wind, turning over a page.
        smell: Cold tin.
        traits: [a leaning spar, empty cans, good handwriting]
        spot:
          name: pickle jar
          aliases: [jar]
          description: The stopper is tied down with a bootlace.
          where: in the pickle jar
        curio:
          name: soldered tin
          aliases: [tin]
          description: Best Boiled Mutton. It is bulging.

      - name: Red Snow
        description: >-
          The drifts here are the colour of a butcher's floor, and the surgeon says that it is only a plant. Someone has
          abandoned a sledge rather than go on.
        details:
          drifts, surgeon, plant, floor, snow: Your tracks fill up pink behind you.
        sound: A soft crunch.
        smell: Melon, oddly.
        traits: [crimson slopes, stained boots, men not looking down]
        spot:
          name: sledge
          description: Loaded with curtain rods and silver forks.
          where: under the sledge
        curio:
          name: crested fork
          aliases: [fork]
          description: Hauled four hundred miles, in case of company.
    locals:
      - role: sealer
        called: $given
        aliases: [seal hunter]
        pronoun: she
        voice: genial
        persona: Lives comfortably where expeditions perish, and finds them very funny.
        description: A broad smile in a ring of fur. She is slightly too warm.
        presence: $name is having a snack.
        traits: [beautiful boots, a bone knife, helpless giggles]
        greeting: Another one in wool! Who keeps telling you people about wool?
        account: I live here. I've been discovered four times.
        wish: To see your country. It must be terrible, if you all come here.
        chat:
          - The last lot were pulling a desk.
          - We told them where it was, but they wanted to find it.
          - Your nose has gone white. Do you need it?
        want:
          item:
            name: steel needle case
            aliases: [needle case]
            description: A bone tube on a thong.
          asks: I've dropped my needle case. Out here that's worse than dropping the baby.
          thanks: Good! Stand still, I'll close up that ridiculous coat.

      - role: ice master
        called: Mr $family
        aliases: [whaler]
        pronoun: he
        voice: weary
        persona: The last of a wintering party, who stayed to keep up the weather readings.
        description: A beard with icicles in it, above four waistcoats.
        presence: $name is noting that it is cold.
        traits: [black cheekbones, a pencil tied to a mitten, slow speech]
        greeting: Is it still the same year? No, don't tell me.
        account: The others walked south. I said I'd just finish the column.
        wish: To take something off.
        chat:
          - Forty below. It's a dry forty.
          - I ate the dictionary as far as M.
          - It talks at night, the ice. It repeats itself.
        want:
          item:
            name: spirit thermometer
            aliases: [thermometer]
            description: The scale has been extended downwards by hand.
          asks: I've lost the thermometer. I've been having to put Very.
          thanks: Ah. Worse than I thought. That's a comfort.

      - role: whaling wife
        aliases: [wife]
        called: Mrs $family
        pronoun: she
        voice: brisk
        persona: Sailed with her husband rather than wait, and has kept house on the ice since he went after a fish.
        description: A bonnet, over a hood, over a bonnet.
        presence: $name is hanging out washing, which is then stacked.
        traits: [a sealskin bustle, red hands, standards]
        greeting: Wipe your feet. I know that it's all snow, but that is clean snow.
        account: The captain was towed off in a north-westerly direction. He said not to wait dinner.
        wish: To see a geranium.
        chat:
          - We have prayers at eight, when there is an eight.
          - The bears know not to come on Mondays.
          - He was always one to hang on.
        want:
          item:
            name: flat iron
            aliases: [iron]
            description: It has smoothed things at eighty north.
          asks: I have lost my flat iron, and I will not be found creased.
          thanks: Thank you. One must not let the place get on top of one.
    obstacles:
      - name: pressure ridge
        aliases: [ridge]
        description: >-
          Slabs like barn doors, piled twenty feet high. It could be climbed, or burrowed where the snow is soft.
        presence: A pressure ridge walls off the way $way.
        blocked: You go up two yards and come down three.
        cleared: A rough way leads past the pressure ridge.
        yields: [reach, digging]
        improvised: You come out on the other side with snow in places that had been keeping warm.
        tool:
          name: ice axe
          aliases: [axe]
          description: A whaler's, with a long ash haft.
          used: You cut a flight of steps that you are sorry to leave.
        trick:
          part:
            name: balanced slab
            aliases: [slab]
            description: Ten tons, resting on a point.
          verb: push
          told: There's one balanced slab in that ridge, bluer than the rest. Push it and you've a ramp.
          fact: Pushing the balanced slab makes a ramp over the pressure ridge.
          works: It leans, thinks, and lies down with a boom that goes to the horizon.
        knack: strength
        helped: $name takes the ridge apart a slab at a time, and stacks it.

      - name: open lead
        aliases: [lead, crack]
        description: >-
          Four yards of black water, smoking with cold. A loose floe might be hooked from here, or wedged across.
        presence: An open lead cuts off the way $way.
        blocked: You look at the water, and it looks like about two minutes.
        cleared: A floe bridges the open lead.
        yields: [reach, jamming]
        improvised: The floe noses into place and sticks, and you cross before it thinks again.
        tool:
          name: long boathook
          aliases: [boathook]
          description: Twelve feet of ash with a brass beak.
          used: You catch a passing floe by the ear and lead it home.
        knack: agility
        helped: $name skips over on lumps no bigger than loaves, and poles a large one back.

      - name: frozen mainsail
        aliases: [mainsail, sail]
        description: >-
          Blown from some ship and frozen across a gully, hard as plate. Heat would soften it, and an edge might score
          it through.
        presence: A frozen mainsail seals the gully to the $way.
        blocked: You knock. It is like knocking at a bank.
        cleared: The frozen mainsail has a doorway in it.
        yields: [fire, cutting]
        improvised: A flap gives way, and remembers that it is cloth.
        tool:
          name: blubber spade
          aliases: [spade]
          description: A razor on a pole.
          used: You cut three sides of a door, and push.
        trick:
          part:
            name: reef earing
            aliases: [earing]
            description: A rope's end, sticking out at one corner.
          verb: pull
          told: That sail's only held by the reef earing, up in the corner. One good pull.
          fact: Pulling the reef earing brings down a corner of the frozen mainsail.
          works: The ice flies off in panes, and a corner swings in.
        knack: locks
        helped: $name breathes on a frozen shackle, taps it twice, and has it open.

      - name: brash ice
        article: some
        aliases: [ice]
        description: >-
          A channel of lumps, too thick to swim and too thin to stand on. It could be packed tight, or crossed at a run
          from piece to piece.
        presence: Brash ice heaves across the way $way.
        blocked: The first piece turns over, and shows you its green side.
        cleared: The brash has knit, along the way $way.
        yields: [jamming, reach]
        improvised: It grinds, locks, and freezes behind you into something like cobbles.
        tool:
          name: ice anchor
          aliases: [anchor]
          description: A hook like a question, on a line.
          used: You catch a big floe, and haul it in like a cow.
        trick:
          part:
            name: key floe
            aliases: [floe]
            description: A blue one, wedged on its edge.
          verb: push
          told: Push the key floe flat. The rest are only waiting to be told.
          fact: Pushing the key floe closes up the brash ice.
          works: It falls, and the whole channel shuffles together.
        knack: agility
        helped: $name goes over without staying anywhere long enough to sink, and kicks a floe back.
    beasts:
      - name: white bear
        aliases: [bear]
        description: Yellowish, really, and with a small, thoughtful head.
        presence: A white bear sits in the way $way, like a shopkeeper.
        blocked: It stands up, and goes on standing up.
        bait:
          name: blubber slab
          aliases: [blubber]
          description: A square foot of it, with the rind on.
          used: The bear takes it in both hands and goes off to be alone.
        told: The bear doesn't really want you, you're all string. Give it blubber.
        drawn_off: The black nose swings round, and the rest follows.
        beaten: It walks off pigeon-toed, as if it had been going anyway.

  - id: island
    name: Brimstone Island
    depth: wild
    suits: [Explore a desert island., A volcano and a jungle with buried treasure., Marooned on an uncharted isle.]
    arrival: >-
      Brimstone Island has palms round the bottom, smoke at the top and a bad name in four languages. The ground is as
      warm as a bed that someone has just left.
    places:
      - name: Black Beach
        aliases: [beach]
        description: >-
          The sand is as black as a hat and too hot to stand still on. A sea chest has been set down above the surf, by
          people who then rowed away.
        details:
          sand, surf: The foam looks indecent on it.
          people: They left a keel mark and no apology.
        sound: Each wave hisses as it lands.
        smell: Struck matches.
        traits: [green glints, leaning palms, a single line of footprints]
        spot:
          name: maroon's chest
          aliases: [chest, sea chest]
          description: The lid has been used as a calendar, and then as a plate.
          where: in the maroon's chest
        curio:
          name: pumice lump
          aliases: [pumice]
          description: A stone that floats. It has given false hope to several people.

      - name: The Diggings
        aliases: [diggings, pits]
        description: >-
          Everyone with a map has had a try here, and the glade is like a colander. One tall tree has been paced from so
          often that it has a path round it.
        details:
          glade, path, map: Ten paces in every direction, by legs of every length.
          tree: Carved with nine different crosses.
        sound: Earth trickling.
        smell: Turned soil and disappointment.
        traits: [broken shovels, ferns in old holes, very well-dug yams]
        spot:
          name: newest pit
          aliases: [pit, hole, colander]
          description: Abandoned at five feet, with a loose place in the side.
          where: in the newest pit
        curio:
          name: spade handle
          aliases: [handle]
          description: Snapped over somebody's knee.

      - name: Tortoise Wallow
        aliases: [wallow]
        description: >-
          Tortoises the size of tubs lie in warm mud, getting through the century. One empty shell stands a little
          apart.
        details:
          tortoises, tubs, mud: One has a dead king's initials on it, and has not noticed.
        sound: Slow exhalations.
        smell: Stewed grass.
        traits: [worn tracks, tame finches, no hurry]
        spot:
          name: empty shell
          aliases: [shell, carapace]
          description: You could get in up to the waist.
          where: inside the empty shell
        curio:
          name: cactus pad
          aliases: [cactus]
          description: With one bite out of it, begun last week.

      - name: Old Stockade
        aliases: [stockade, fort]
        description: >-
          Six men held this log fort against five others for a month, over something that turned out not to be there.
          The hearth is still laid.
        details:
          men, others: They are all in one row now, round the back.
          log: Loopholed on every side, including inwards.
        sound: A shutter bangs.
        smell: Dry rot.
        traits: [flattened bullets, a shirt for a flag, morning glory]
        spot:
          name: stone hearth
          aliases: [hearth]
          description: One flag rocks under your foot.
          where: under the stone hearth
        curio:
          name: chewed bullet
          aliases: [bullet]
          description: It has somebody's whole opinion of surgery in it.

      - name: Post Office Tree
        aliases: [post office]
        description: >-
          Passing ships leave their letters in a keg nailed to this fig tree, and take any that are going their way.
          Some have been waiting since before the tree forked.
        details:
          letters: To Mary, Bristol, is a common address.
          fig, ships: Hung with the nameboards of callers.
        sound: Paper wasps, helping themselves.
        smell: Figs.
        traits: [faded ink, a worn step, hope]
        spot:
          name: post keg
          aliases: [keg]
          description: It has a little roof, and a leather flap.
          where: in the post keg
        curio:
          name: undelivered valentine
          aliases: [valentine]
          description: She will be eighty now.

      - name: Crater Rim
        aliases: [crater, rim]
        description: >-
          The mountain is open at the top like a boiled egg. Far down something red turns over, and a flat offering
          stone stands ready at the brink.
        details:
          mountain, brink: It is only clearing its throat.
        sound: A furnace door, opening and shutting.
        smell: Sulphur, to the back of the eyes.
        traits: [yellow crusts, smoking soles, the whole sea at once]
        spot:
          name: offering stone
          aliases: [stone]
          description: It has had gin, mostly. There is a gap beneath.
          where: under the offering stone
        curio:
          name: obsidian flake
          aliases: [obsidian]
          description: Sharp enough to shave with, and to see why you should.

      - name: Skeleton's Arm
        aliases: [skeleton]
        description: >-
          He was laid out to point at the treasure, and has been moved by every party since, to mislead the next. His
          sea boots are under a bush.
        details:
          treasure, party, bush, arm, bones: He is at present indicating the sky.
        sound: A land crab, in the ribs.
        smell: Hot sand.
        traits: [several sets of drag marks, a wired elbow, a patient grin]
        spot:
          name: sea boots
          aliases: [boots]
          description: Both left ones, by now.
          where: in the sea boots
        curio:
          name: finger bone
          aliases: [bone]
          description: The important one.

      - name: Goat Parlour
        description: >-
          Some castaway taught the goats to dance, and they have handed it down. His umbrella stand is still in the cave
          mouth.
        details:
          castaway, goats, cave, mouth: At dusk they form up in two lines.
        sound: Hooves, in three-four time.
        smell: Goat.
        traits: [a notched post, a worn floor, one goat sitting out]
        spot:
          name: umbrella stand
          aliases: [stand]
          description: It was the first thing that he made.
          where: in the umbrella stand
        curio:
          name: goatskin hat
          aliases: [hat]
          description: Hair side out, and hair side in.

      - name: Boiling Bay
        description: >-
          The sea comes up hot here, and the fish arrive done. A ship's kettle has been left in the shallows for
          anyone's use.
        details:
          sea, fish, shallows, bay: The pitch ran out of the last boat that anchored.
        sound: A simmer.
        smell: Chowder.
        traits: [steam, "red lobsters, walking nowhere", yellow rocks]
        spot:
          name: ship's kettle
          aliases: [kettle]
          description: Chained to a rock, with the lid on.
          where: in the ship's kettle
        curio:
          name: boiled limpet
          aliases: [limpet]
          description: No better.

      - name: Parrot Wood
        description: >-
          They had it all from one crew, a century ago, and go through the mutiny every evening. There is a nest hole in
          the tallest palm.
        details:
          crew, palm, mutiny, parrots, wood: The big green one does the captain, right up to the splash.
        sound: Put that down, Mr Gale.
        smell: Guava.
        traits: [red feathers, old oaths, "one saying nothing, as the cook did"]
        spot:
          name: nest hole
          aliases: [hole]
          description: They take bright things there.
          where: in the nest hole
        curio:
          name: bent doubloon
          aliases: [doubloon]
          description: Bitten by a man, and then by a bird.
    locals:
      - role: self-made king
        called: King $given
        aliases: [king]
        pronoun: he
        voice: lofty
        persona: A marooned purser's clerk who has annexed the island and is strict about it.
        description: He wears a crown of crab shells and a good deal of leaf.
        presence: $name is reviewing some lizards.
        traits: [a bamboo sceptre, a royal cough, sunburn]
        greeting: You have our leave to be shipwrecked.
        account: We came to the throne by being put off a brig.
        wish: A subject. One would do.
        chat: [The goats are in revolt again., We have abolished Monday., The volcano is a loyal opposition.]
        want:
          item:
            name: great seal
            aliases: [seal, jam lid]
            description: The lid of a jam pot.
          asks: The Great Seal is mislaid, and government is at a stand.
          thanks: Kneel. Arise. You may have everything beyond that bush.

      - role: treasure seeker
        called: Miss $family
        aliases: [seeker, digger]
        pronoun: she
        voice: brisk
        persona: A former governess, eleven years into a fortnight's dig.
        description: Wiry and earth-coloured, with magnificent shoulders.
        presence: $name is pacing something out, and counting aloud.
        traits: [a tattered parasol, blisters on blisters, a bright eye]
        greeting: Thirty-one, thirty-two, don't speak, thirty-three. Yes?
        account: I was left a map by an employer. I have now eliminated nearly all of the island.
        wish: I hardly like to think. What should I do in the mornings?
        chat:
          - It may be a fly speck, of course.
          - I have found eleven other people's spades.
          - Stand up straight, you'll get further.
        want:
          item:
            name: pocket compass
            aliases: [compass]
            description: The needle has been worn thin by consultation.
          asks: I have put my compass down, and dug, and you can guess the rest.
          thanks: Full marks. Good heavens, is that north?

      - role: missionary
        called: Mr $family
        pronoun: he
        voice: gentle
        persona: Was sent to convert the island, which turned out to be uninhabited, and has been too ashamed to write.
        description: Black broadcloth, gone green, and a palm-leaf collar.
        presence: $name is reading quietly to a tortoise.
        traits: [a swollen bible, bare feet, a crate of trousers]
        greeting: A soul! Forgive me. Would you care to sit down? Are you anything already?
        account: I have two hundred pairs of trousers, subscribed for by ladies.
        wish: One heathen. I shouldn't press him.
        chat:
          - The tortoises attend, but I can't say more.
          - I report steady progress.
          - I have begun to feel that the volcano has a point.
        want:
          item:
            name: hand bell
            aliases: [bell]
            description: For calling the faithful.
          asks: I have lost my hand bell, and it's Sunday, or thereabouts.
          thanks: Bless you. They start on Thursday, you see, to be in time.
    obstacles:
      - name: sulphur vent
        aliases: [vent, fumes]
        description: >-
          A hole the size of a plate, filling the pass with yellow smoke. It could be stopped up or covered over.
        presence: A sulphur vent fumes across the way $way.
        blocked: One breath, and you are walking backwards with your eyes running.
        cleared: The sulphur vent only wheezes.
        yields: [covering, jamming]
        improvised: The smoke thins and stops, and comes up crossly on another part of the hill.
        tool:
          name: wet fearnought
          aliases: [fearnought, blanket]
          description: A thick felt blanket, as used in magazines.
          used: You drop it over the hole, where it swells like a pudding.
        trick:
          part:
            name: capstone
            aliases: [cap]
            description: A round stone on edge, yellow on one face.
          verb: push
          told: The sulphur diggers kept a capstone by that vent. Push it and it rolls into place.
          fact: Pushing the capstone shuts the sulphur vent.
          works: It trundles down a groove and drops on like a teapot lid.
        knack: strength
        helped: $name takes a deep breath, walks in with a boulder, and comes out without it.

      - name: wait-a-bit thorn
        article: some
        aliases: [thorn, thorns, scrub]
        description: Every spine is a fish-hook. It is tinder dry, thin in the stem, and tunnelled by pigs.
        presence: A wall of wait-a-bit thorn stops the way $way.
        blocked: You wait a bit.
        cleared: There is a gap in the wait-a-bit thorn.
        yields: [cutting, fire, squeezing]
        improvised: You get through, leaving a sample of everything that you have on.
        tool:
          name: cane bill
          aliases: [bill, machete]
          description: A heavy hooked blade.
          used: You lay about you, and it lets go.
        knack: charm
        helped: $name talks winningly to a wild sow, who leads the way through with her whole family.

      - name: slack rope bridge
        aliases: [bridge]
        description: >-
          It hangs down the side of a ravine, with one hand rope loose. The end might be fished up, or made fast again.
        presence: A slack rope bridge fails to cross the ravine to the $way.
        blocked: You drop a stone in, and get tired of listening.
        cleared: The rope bridge spans the ravine, more or less.
        yields: [reach, jamming]
        improvised: You get it up and fast, and cross while thinking hard about something else.
        tool:
          name: luff tackle
          aliases: [tackle]
          description: Two blocks and a fall.
          used: You clap on the tackle, and the bridge rises like a washing line.
        trick:
          part:
            name: spanish windlass
            aliases: [windlass]
            description: A stick through a twist of rope, hidden in ferns.
          verb: turn
          told: They slacked that bridge on purpose. Turn the Spanish windlass in the ferns, and it comes taut.
          fact: Turning the Spanish windlass tightens the rope bridge.
          works: With each turn another slat comes up out of the depths.
        knack: agility
        helped: $name strolls over on the one good rope, towing the other.

      - name: lava tongue
        aliases: [tongue]
        description: >-
          It is crossing the path at the pace of a hearse, black on top and red in the cracks. Water would crust it, or
          earth heaped on.
        presence: A lava tongue creeps across the way $way.
        blocked: Your eyebrows go, as a warning.
        cleared: A cool crust carries the way $way.
        yields: [water, digging]
        improvised: It ticks, dulls, and bears you if you do not stop to think.
        tool:
          name: pumice pattens
          aliases: [pattens]
          description: Cut by somebody with one pair of feet and a good idea.
          used: You stroll over, smoking slightly, and kick a line of slabs into place.
        knack: strength
        helped: $name topples a boulder into it, and then another, as one does at a brook.
    beasts:
      - name: ship's boar
        aliases: [boar, pig]
        description: Descended from a pair left for the use of castaways. It has worked out the other way.
        presence: A ship's boar holds the path $way.
        blocked: It comes three steps, very fast, to show how the rest would go.
        bait:
          name: fermented breadfruit
          aliases: [breadfruit]
          description: It fizzes.
          used: The boar eats it, smiles, and goes off sideways through a bush.
        told: That boar's a sailor at heart. He'll desert for a breadfruit that's turned to liquor.
        drawn_off: It wheels and charges the new annoyance.
        beaten: It trots away with its tail straight up, swearing.

  - id: caves
    name: the Gullet
    depth: deep
    suits:
      - Deep sea caves under the cliffs.
      - A smugglers' cavern or a monster's den.
      - Tunnels that flood with the tide.
    arrival: >-
      The cliff opens, and the sea goes in ahead of you, swallowing. They call it the Gullet, and the weed on the roof
      shows how it got the name.
    places:
      - name: Tub Hole
        aliases: [store]
        description: >-
          Smugglers cut shelves in this chamber, and a chimney, and in one slack winter a bust of the King. A single keg
          has been left behind.
        details:
          shelves, chimney, chamber, smugglers: All above the tide, by about a finger.
          bust, king: Used for pistol practice, but affectionately.
        sound: Drips, in several keys.
        smell: The ghost of brandy.
        traits: [candle smuts, iron rings, tallies]
        spot:
          name: forgotten keg
          aliases: [keg]
          description: The head is loose, and it does not slosh.
          where: in the forgotten keg
        curio:
          name: spigot
          aliases: [tap]
          description: Sucked dry.

      - name: Seal Nursery
        aliases: [nursery]
        description: >-
          A beach lies here in the dark, where it has never been rained on. Seals have worn it into hollows, and one has
          been lined with weed like a bed.
        details:
          beach, seals, hollows: White fluff marks where the pups were parked.
        sound: Something like women singing, further in.
        smell: Milk and herring.
        traits: [round stones, eyes at the waterline, warm patches]
        spot:
          name: weed bed
          aliases: [bed, weed]
          description: Heaped up with more care than flippers could manage.
          where: in the weed bed
        curio:
          name: moulted fur
          article: some
          aliases: [fur]
          description: The softest thing that you have ever been sorry to smell.

      - name: Organ Loft
        aliases: [organ, columns]
        description: >-
          Black columns stand packed together, six-sided and sixty feet high. One has snapped off short and makes a kind
          of pulpit.
        sound: Each swell plays a note too low to hear, and your ribs join in.
        smell: Wet slate.
        traits: [ruled shadows, pink crust, a sense of being late for church]
        spot:
          name: broken pulpit
          aliases: [pulpit]
          description: The top is dished, and just above eye level.
          where: on the broken pulpit
        curio:
          name: six-sided stone
          aliases: [stone]
          description: Nobody made it, which is hard to forgive.

      - name: Burning Water
        aliases: [lake]
        description: >-
          The lake lights up green wherever it is touched, so that every fish is followed by its own ghost. A punt lies
          on the margin.
        details:
          fish, margin, ghost: You write your name in the water, and it lasts about as well as most.
        sound: A lap, and a long echo.
        smell: Cucumber, oddly.
        traits: [cold sparks, glowing footprints, a roof never seen]
        spot:
          name: rotten punt
          aliases: [punt]
          description: The bottom boards have lifted.
          where: in the rotten punt
        curio:
          name: blind shrimp
          aliases: [shrimp]
          description: Dried, and as clear as a fingernail.

      - name: The Crop
        aliases: [crop]
        description: >-
          Whatever the cave has swallowed is ground up here. Oars, chairs and ships' ribs have all been worn to the same
          egg shape, and lie in a pothole.
        details:
          oars, chairs, ribs, egg: You can tell the mahogany by the weight.
          cave: It is between meals.
        sound: A slow rumble, like a stomach.
        smell: Pulped wood.
        traits: [polished walls, no corners, sea glass]
        spot:
          name: round pothole
          aliases: [pothole]
          description: Waist deep, with the newest arrivals on top.
          where: in the round pothole
        curio:
          name: wooden pebble
          aliases: [pebble]
          description: It has part of a keyhole in it.

      - name: Last Ledge
        aliases: [ledge]
        description: >-
          This is the one place that stays dry at spring tides, and people who found that out have written on the wall.
          A crevice has served them all for a cupboard.
        details:
          wall, people: Names, dates, and from one of them a recipe that he was thinking about.
        sound: The water, trying the step below.
        smell: Old candle.
        traits: [a sitting place worn smooth, soot crosses, limpet shells]
        spot:
          name: dry crevice
          aliases: [crevice, cupboard]
          description: By custom you take something and leave something.
          where: in the dry crevice
        curio:
          name: limpet lamp
          aliases: [limpet]
          description: A shell with a thread in it. It would have given ten minutes.

      - name: Slow Eddy
        description: >-
          The eddy here keeps whatever it is given, and takes it round. There are nine oars, a hat and a hen coop. A
          rock basin catches what is thrown clear.
        details:
          oars, hat, coop, eddy: The hat comes by every four minutes.
        sound: Wood, knocking on wood.
        smell: Sodden timber.
        traits: [a slow wheel of foam, rounded planks, giddiness]
        spot:
          name: rock basin
          aliases: [basin]
          description: Worn perfectly smooth.
          where: in the rock basin
        curio:
          name: wooden egg
          aliases: [egg]
          description: It was a block, or a leg.

      - name: Swifts' Chimney
        description: >-
          Far overhead is a coin of daylight, and the walls are stuck with nests that mandarins make soup of. A
          gatherer's basket hangs at the foot of a cane ladder.
        details:
          daylight, walls, nests, soup, ladder, coin, mandarins: >-
            The ladder is two hundred feet long and tied with grass.
        sound: Clicking, like a thousand knitting needles.
        smell: Ammonia.
        traits: [falling feathers, a soft floor, a crick in the neck]
        spot:
          name: gatherer's basket
          aliases: [basket]
          description: He has not come down for it.
          where: in the gatherer's basket
        curio:
          name: white nest
          aliases: [nest]
          description: Spit, at forty dollars the pound.

      - name: Excise Table
        description: >-
          Smugglers and revenue men were once caught here by the same tide, and sat six hours on this rock. They still
          hold a dinner. The plate chest is chained above the weed.
        details:
          smugglers, men, tide, rock, dinner, weed: Both sides have carved their names, and one has carved both.
        sound: Drips, in a toast.
        smell: Cold punch.
        traits: [candle grease, two rows of seats, a truce]
        spot:
          name: plate chest
          aliases: [chest]
          description: Seized, and stolen back, in alternate years.
          where: in the plate chest
        curio:
          name: toasting glass
          aliases: [glass]
          description: It has no foot, so cannot be put down.

      - name: Green Window
        description: >-
          The light comes in under the sea here, and everything is the colour of a bottle. Your hands look drowned.
          There is a dry shelf above it.
        details:
          light, sea, hands, bottle, window: Fish go by in the floor, with their shadows on the roof.
        sound: A gulp, with each swell.
        smell: Cold salt.
        traits: [wavering walls, silver oars, unwillingness to speak]
        spot:
          name: dry shelf
          aliases: [shelf]
          description: People have sat here and forgotten the tide.
          where: on the dry shelf
        curio:
          name: sea glass
          article: some
          aliases: [glass]
          description: Outside, it turns out to be white.

      - name: Press Gang Hide
        aliases: [hide]
        description: >-
          The men of three villages sat out the last war in here, and made it quite snug. There is a draughts board cut
          in the rock, and a bread hole.
        details:
          men, villages, board, rock, war: The score stands at eleven thousand all.
        sound: A cough, hushed, from habit.
        smell: Old tobacco.
        traits: [bunks of driftwood, ships in bottles, pale patches]
        spot:
          name: bread hole
          aliases: [hole]
          description: The wives let things down it on a string.
          where: in the bread hole
        curio:
          name: limpet draughtsman
          aliases: [draughtsman]
          description: Crowned, with a smaller limpet.
    locals:
      - role: tubman
        called: $family
        aliases: [smuggler]
        pronoun: he
        voice: dutiful
        persona: Was told to mind the goods until the coast was clear, and nobody has come to say.
        description: White as celery, with enormous pupils.
        presence: $name is keeping his voice down.
        traits: [a shuttered lantern, mildewed whiskers, tiptoes]
        greeting: Is it clear? The coast?
        account: Lie low, they said. I don't think anyone's lain lower.
        wish: To hear an owl hoot twice. That's the signal.
        chat:
          - I've not touched a drop. It evaporated.
          - How's the old King? Oh. And the next?
          - You get to like limpets. No, you don't.
        want:
          item:
            name: owl whistle
            aliases: [whistle]
            description: Clay, with two holes.
          asks: I've lost my owl whistle. If they do signal, I can't answer.
          thanks: Hoo. Oh, that takes me back.

      - role: seal woman
        called: $given
        aliases: [selkie]
        pronoun: she
        voice: gentle
        persona: Either a seal who has lost her skin or a fishwife who has had enough. Does not mind which you think.
        description: Sleek and grey-haired, with large wet eyes and no gooseflesh.
        presence: $name is sitting with her feet together, out to one side.
        traits: [dripping hair, a slow blink, fish bones]
        greeting: Come in out of the dry, poor thing.
        account: I was married on land for twenty years. It was all standing up.
        wish: To go out with the others, one of these tides.
        chat:
          - The children visit. They have his legs.
          - You breathe so often. Isn't it tiring?
          - There's weather coming. The water tastes of it.
        want:
          item:
            name: grey pelt
            aliases: [pelt, skin, sealskin]
            description: Dappled, and creased from long folding.
          asks: I had a grey coat once. He put it somewhere safe.
          thanks: It will want letting out. Oh, but it knows me.

      - role: cave pilot
        aliases: [pilot]
        called: Blind $given
        pronoun: he
        voice: plain
        persona: Steers through the dark by clicking his tongue, and pities anyone who needs a lantern.
        description: White-eyed and easy, with his head on one side.
        presence: $name is clicking softly, and has noticed you.
        traits: [a wet sleeve, no light, perfect footing]
        greeting: Five foot eight, and a hole in your left boot. How do.
        account: I know her by the echo. Every rock's got its own way of answering.
        wish: To hear a cathedral.
        chat:
          - You're standing by a drop, but I expect you know.
          - Lanterns only show you the front of things.
          - She's got a cold today.
        want:
          item:
            name: tin clicker
            aliases: [clicker]
            description: For when his tongue is tired.
          asks: I've dropped my clicker, and it's the one thing in here that makes no noise.
          thanks: That's it. Oh, you've a nice open face. It rings.

      - role: hiding bride
        aliases: [bride]
        called: $given
        pronoun: she
        voice: brisk
        persona: >-
          Was left here by a smuggler who would be back on the next tide, and has gone into business with his stock.
        description: Nine yards of uncustomed lace, worn for warmth.
        presence: $name is checking tubs against a list.
        traits: [a pistol, a good cigar, chapped hands]
        greeting: If you're from Jack, I'm not in. If you're buying, I am.
        account: He said, Mind these. That was four years ago, and I've trebled it.
        wish: For him to come back, so that I can show him the books.
        chat:
          - Damp's good for brandy.
          - I've had offers, but they only want me for my cave.
          - I have the Collector on a retainer.
        want:
          item:
            name: gauging rod
            aliases: [rod]
            description: It tells how much is in a cask, and how much was.
          asks: I've lost my gauging rod, and I'm being robbed by the pint.
          thanks: Good. Somebody is going to be sorry.
    obstacles:
      - name: blowhole
        aliases: [spout]
        description: >-
          Every few breaths the sea fires through a slot in the floor. The slot could be plugged, or you might wriggle
          by close under the wall.
        presence: A blowhole thunders in the passage $way.
        blocked: It goes off in your face, and you sit down some way back.
        cleared: You have the measure of the blowhole now.
        yields: [jamming, squeezing]
        improvised: The next blast misses you altogether, and sounds put out.
        tool:
          name: shot plug
          aliases: [plug]
          description: A cone of oak, wrapped in oakum.
          used: You stamp it into the slot. Far off, the sea comes out of somewhere else.
        trick:
          part:
            name: swell flap
            aliases: [flap]
            description: An iron plate on a chain, down by the water.
          verb: pull
          told: The smugglers fitted that blowhole with a swell flap. Pull the chain and it holds its breath.
          fact: Pulling the swell flap quiets the blowhole.
          works: Iron clanks below, and the monster is reduced to hiccups.
        knack: agility
        helped: $name counts the blasts, darts through, and calls the time for you.

      - name: shingle choke
        aliases: [choke, shingle]
        description: >-
          A storm has packed the tunnel with stones. They are loose enough to dig, and there is a slit along the top.
        presence: A shingle choke fills the tunnel $way.
        blocked: You climb it, and it brings you down again with a round of applause.
        cleared: A crawlway leads over the shingle choke.
        yields: [digging, squeezing]
        improvised: You go through on your stomach, and come out with your pockets full.
        tool:
          name: ballast shovel
          aliases: [shovel]
          description: Pointed, and made for just this misery.
          used: Twenty shovelfuls, and a cold draught comes to meet you.
        knack: strength
        helped: $name goes at it like a dog at a flower bed, and you stand out of the hail.

      - name: wedged jolly boat
        aliases: [jolly boat, boat]
        description: >-
          The sea has rammed it crosswise into the passage. The planks are sprung, and above the tide mark dry enough to
          burn.
        presence: A wedged jolly boat corks the way $way.
        blocked: It fits as if it had been built here.
        cleared: What is left of the jolly boat lets you by.
        yields: [force, fire]
        improvised: The planks give up one after another, and you step through her ribs.
        tool:
          name: ripping iron
          aliases: [ripper]
          description: A flat bar with a claw.
          used: You unbuild a yard of her in five minutes.
        trick:
          part:
            name: middle thwart
            aliases: [thwart]
            description: It is bent like a bow, and taking all the strain.
          verb: knock
          told: Only the middle thwart's holding that boat open. Knock it and she'll fold.
          fact: Knocking out the middle thwart collapses the jolly boat.
          works: The thwart leaps out, and the boat shuts like a book.
        knack: locks
        helped: $name draws four copper pins in the right order, and lifts out the stern.

      - name: kelp curtain
        aliases: [curtain]
        description: >-
          It hangs from the roof in straps, wet and heavy as harness, and swings with the swell. It would cut, or you
          could slide beneath.
        presence: A kelp curtain hangs across the way $way.
        blocked: It slaps you, with the whole sea behind it.
        cleared: The kelp hangs in tatters by the way $way.
        yields: [cutting, squeezing]
        improvised: It comes down round your neck like the freedom of a city.
        tool:
          name: kelp sickle
          aliases: [sickle]
          description: Long in the handle, and orange with rust.
          used: You reap a doorway.
        trick:
          part:
            name: old sheet
            aliases: [sheet]
            description: A rope's end, rove through a ring in the roof.
          verb: pull
          told: Pull the old sheet. The free traders rigged that weed to brail up like a mainsail.
          fact: Pulling the old sheet lifts the kelp curtain.
          works: It rises in festoons, like the start of a play.
        knack: strength
        helped: $name gathers it in both arms, and ties it back in a bow.

      - name: greasy ledge
        aliases: [ledge]
        description: >-
          A foot wide, sloping, and polished by ten thousand seals. It wants something spread on it, or a good reach to
          the next hold.
        presence: A greasy ledge is all there is of the way $way.
        blocked: You begin to leave, sideways, and claw your way back.
        cleared: The ledge can be trusted now, going $way.
        yields: [covering, reach]
        improvised: You get along it with your cheek to the rock, and leave it rougher than you found it.
        tool:
          name: holystone
          description: It has taken the skin off a good many decks.
          used: Ten minutes on your knees, and it would pass an admiral.
        knack: agility
        helped: $name does it as the seals do, and comes back with sand.
    beasts:
      - name: great conger
        aliases: [conger, eel]
        description: As thick as a bolster, with a lip full of other people's hooks.
        presence: A great conger looks out of the water to the $way.
        blocked: It barks. You had not known that they did.
        bait:
          name: dried squid
          aliases: [squid]
          description: Flat, like a glove that has been run over.
          used: The conger takes it and withdraws, yard after yard, backwards.
        told: That conger's never been caught, but it's had the squid off every hook that tried.
        drawn_off: It pours itself away towards the disturbance.
        beaten: It ties itself in a knot, slips through, and is gone.

  - id: wrecks
    name: the Graveyard of Ships
    depth: deep
    suits: [A graveyard of wrecked ships., Board a rotting ghost ship., A sunken galleon and its lost cargo.]
    arrival: >-
      Every current in this ocean ends at the Graveyard of Ships, and puts down what it was carrying. They lie rail to
      rail for miles. You can walk from one century to another on a plank.
    places:
      - name: Galleon's Castle
        aliases: [galleon, castle]
        description: >-
          The stern goes up five storeys, with a balcony to each and ferns on all of them. At the top is a lantern that
          you could stand in.
        details:
          stern, storeys, balcony, ferns: The gilding has outlasted the wood, and holds some of it up.
        sound: Worms, dining.
        smell: Wet incense.
        traits: [noseless cherubs, rags of damask, a tilt]
        spot:
          name: stern lantern
          aliases: [lantern]
          description: Its door hangs open, and birds have been in.
          where: in the stern lantern
        curio:
          name: cherub's wing
          aliases: [wing]
          description: It weighs no more than toast.

      - name: Capsized Brig
        aliases: [brig]
        description: >-
          She is upside down, so that you walk on the beams and the table is overhead. The stove has fallen through and
          lies on its back.
        details:
          beams, table: The cloth is still on, held by its pins.
        sound: Your steps boom.
        smell: Trapped air.
        traits: [stairs going nowhere, light from below, a dizzy feeling]
        spot:
          name: fallen stove
          aliases: [stove]
          description: Its legs are in the air and its oven is shut.
          where: in the fallen stove
        curio:
          name: framed motto
          aliases: [motto]
          description: HOME SWEET HOME, whichever way you hold it.

      - name: Crockery Junk
        aliases: [junk]
        description: >-
          A great junk has split and let out forty thousand teacups. They lie in drifts round a dragon jar, and her
          painted eye looks on.
        details:
          teacups, drifts: Each has the same two lovers, not quite getting over the same bridge.
          eye: It was meant to see the way.
        sound: The swell stirs the cups, like a distant party.
        smell: Sandalwood.
        traits: [blue and white, ribbed sails, careful steps]
        spot:
          name: dragon jar
          aliases: [jar]
          description: Waist high, with a saucer for a lid.
          where: in the dragon jar
        curio:
          name: perfect teacup
          aliases: [cup]
          description: Not a chip. It makes you nervous.

      - name: Weed Meadow
        aliases: [meadow]
        description: >-
          Between two hulls the weed has grown thick enough to bear you, and heaves like a sleeper. A ship's cradle has
          been caught in it, the small kind.
        details:
          hulls, weed: Golden, with berries. It is best not to stand long.
        sound: Tiny bladders popping.
        smell: Warm hay and salt.
        traits: [little crabs, slow undulations, elvers]
        spot:
          name: drifting cradle
          aliases: [cradle]
          description: >-
            Caulked and tarred by somebody in a great hurry. There is a note of thanks pinned to it, from a grown man.
          where: in the drifting cradle
        curio:
          name: weed berry
          aliases: [berry]
          description: It holds one sip of air.

      - name: Burnt Frigate
        aliases: [frigate]
        description: >-
          She burned to the waterline and then, from habit, stayed afloat. Her guns have sagged like candles, and her
          bell has run into a puddle.
        details:
          guns, waterline: All still pointing at whoever it was.
          bell, puddle: You can read two letters of her name.
        sound: Charcoal ticks.
        smell: An old bonfire.
        traits: [black ribs, beads of lead, fireweed]
        spot:
          name: shot locker
          aliases: [locker, guns]
          description: Iron-lined, and the only thing aboard with a lid left.
          where: in the shot locker
        curio:
          name: fused coins
          aliases: [coins]
          description: A month's pay, in one lump.

      - name: Latest Arrival
        aliases: [arrival, packet]
        description: >-
          This packet came in so lately that her paint is good. There is washing on the line, and a mailbag by the rail,
          ready to go ashore.
        details:
          washing, line: Dry, at any rate.
          paint, rail: Somebody had got halfway along.
        sound: A door, not quite latched.
        smell: Soap.
        traits: ["a geranium, living", empty davits, a timetable]
        spot:
          name: leather mailbag
          aliases: [mailbag, bag]
          description: The seal has been broken, by someone wanting company.
          where: in the leather mailbag
        curio:
          name: clothes peg
          aliases: [peg]
          description: It has a face drawn on it.

      - name: Emigrant Ship
        description: >-
          She has a plough lashed on deck, and apple trees in tubs, which have come into bearing. The seed chest is by
          the mainmast.
        details:
          plough, deck, trees, tubs, mainmast, apple: >-
            They were taken off by a brig, it says in chalk, and hope to send for these.
        sound: Windfalls, rolling with the swell.
        smell: Cider.
        traits: [a hen run, small bunks, grass in the seams]
        spot:
          name: seed chest
          aliases: [chest]
          description: Each packet is marked with where it was to go.
          where: in the seed chest
        curio:
          name: door knocker
          aliases: [knocker]
          description: For a house that was to be built round it.

      - name: Roman Bottom
        description: >-
          The lowest of them all, with the others moored to her. She is full of pointed jars, and one broken amphora has
          rolled clear.
        details:
          jars, others, oars, hull: The eye on her bow has seen everybody arrive.
        sound: Earthenware, clinking.
        smell: Fish sauce, undiminished.
        traits: [lead sheathing, a swan's neck, seniority]
        spot:
          name: broken amphora
          aliases: [amphora]
          description: An octopus has had it, and moved on.
          where: in the broken amphora
        curio:
          name: clay lamp
          aliases: [lamp]
          description: The picture on it would get a man flogged.

      - name: Ice Ship
        description: >-
          She was taking a Boston pond to Calcutta, and some of it is still in the sawdust. The cold hatch is
          everybody's larder.
        details:
          pond, sawdust, ship, ice: There is a skate mark on one block.
        sound: Trickling.
        smell: Wet pine.
        traits: [fog on deck, a frozen leaf, butter]
        spot:
          name: cold hatch
          aliases: [hatch]
          description: Things are labelled, with threats.
          where: under the cold hatch
        curio:
          name: frozen perch
          aliases: [perch]
          description: It has come eleven thousand miles without noticing.

      - name: Laid Table
        description: >-
          This one is in perfect order, with breakfast on the table and nobody aboard. The others keep a little way off
          from her. There is a sewing box, open.
        details:
          breakfast, table, others, egg: The egg has had its top taken off.
        sound: A clock, going.
        smell: Fresh coffee.
        traits: [an unspilt phial, a dent in a cushion, the boat gone]
        spot:
          name: sewing box
          aliases: [box]
          description: The needle is half way through a stitch.
          where: in the sewing box
        curio:
          name: egg spoon
          aliases: [spoon]
          description: Still warm.

      - name: Menagerie Barque
        aliases: [barque]
        description: >-
          She was bound for a king's zoo. The cages are open, and the descendants have come to an arrangement. The
          keeper's bin stands amidships.
        details:
          cages, descendants, zoo, king: Something striped is asleep in the foretop.
        sound: A hoot, answered by a bleat.
        smell: Straw and musk.
        traits: [gnawed rails, "a very long neck, withdrawn", odd feathers]
        spot:
          name: keeper's bin
          aliases: [bin]
          description: Buns, it says.
          where: in the keeper's bin
        curio:
          name: brass label
          aliases: [label]
          description: Cameleopard, This Side Up.
    locals:
      - role: wreck-born girl
        called: $given
        aliases: [girl]
        pronoun: she
        voice: childlike
        persona: Was born among the wrecks, and thinks that land is a story.
        description: About nine, in a ball gown cut off at the knee.
        presence: $name is balancing along something rotten.
        traits: [six necklaces, green feet, words from five languages]
        greeting: Which one did you come in? Has it got any jam?
        account: I live in the Spanish one in summer and the Dutch one when it rains.
        wish: To see a cow. I think they're made up.
        chat:
          - What does land float on?
          - Don't tread on the dark planks, they're only smell.
          - We got a new one at Christmas, with hats.
        want:
          item:
            name: wooden cow
            aliases: [cow]
            description: From a toy farm, with three legs.
          asks: I've lost my cow. It's the only proof there is.
          thanks: Are they really this size?

      - role: late helmsman
        called: $family
        aliases: [ghost, steersman]
        pronoun: he
        voice: weary
        persona: Has been dead for some time, and would rather it were not made a thing of.
        description: An old-fashioned seaman, through whom you can see the horizon when he is tired.
        presence: $name is dripping, without making anything wet.
        traits: [wide breeches, a faint chill, no shadow to speak of]
        greeting: Yes, I am. Go on, get it over.
        account: I said it looked like breakers. I've had two hundred years of having been right.
        wish: To go below. It's somebody else's trick by now, surely.
        chat:
          - One doesn't wail. It's the wind in one.
          - I miss being dry less than being about to be.
          - They're building them very plain now.
        want:
          item:
            name: half-hour glass
            aliases: [hourglass]
            description: The sand is all at one end.
          asks: If I had the glass I could turn it, and then it would be the end of my watch.
          thanks: There it goes. Twenty-nine minutes. I hardly know what to do with myself.

      - role: underwriter's agent
        aliases: [agent]
        called: Mr $family
        pronoun: he
        voice: lofty
        persona: Came to confirm that one ship was a total loss, and is working through the rest.
        description: A City coat, barnacled at the hem.
        presence: $name is poking a plank with an umbrella.
        traits: [a wet ledger, pince-nez, disbelief]
        greeting: Are you the owner, the master or a peril of the sea?
        account: I represent Lloyd's. Half of these were paid out on as sunk, and I intend to take it up.
        wish: To ring that bell backwards.
        chat:
          - That galleon was over-insured.
          - I do not recognise Acts of God without a receipt.
          - I was myself written off in the spring.
        want:
          item:
            name: survey hammer
            aliases: [hammer]
            description: It can tell rot from fraud.
          asks: My survey hammer has gone through a deck, and I cannot condemn anything.
          thanks: Obliged. I shall put you down as salvage.

      - role: admiral of the wrecks
        aliases: [admiral]
        called: Lady $given
        pronoun: she
        voice: gruff
        persona: Was a stewardess, has been here longest, and commands the largest fleet in the world.
        description: Epaulettes from five navies.
        presence: $name is reviewing the line through a glass with no lenses.
        traits: [three hats, a speaking trumpet, bare feet]
        greeting: Report. What ship, and how badly?
        account: Eleven hundred sail, and not lost one. They can't.
        wish: To give the order to weigh.
        chat:
          - We make about a mile a year, in a circle.
          - The Spaniards are giving trouble again.
          - I could take any port on earth, if it drifted by.
        want:
          item:
            name: speaking trumpet
            aliases: [trumpet]
            description: Dented by emphasis.
          asks: My speaking trumpet's overboard, and the van can't hear me.
          thanks: FLEET WILL CARRY ON AS BEFORE. That's better.
    obstacles:
      - name: rotten deck
        aliases: [deck, planking]
        description: >-
          Soft as cake, over a long drop. Something spread on it would share the weight, or there are ropes overhead.
        presence: A stretch of rotten deck lies to the $way.
        blocked: Your foot goes through, and you hear the piece land some time later.
        cleared: There is a safe line across the rotten deck.
        yields: [covering, reach]
        improvised: You cross, thinking light thoughts.
        tool:
          name: gangplank
          aliases: [brow]
          description: Sound elm, with battens.
          used: You run it out and walk over like an owner.
        trick:
          part:
            name: cargo derrick
            aliases: [derrick]
            description: Its boom is cocked up among the creepers.
          verb: push
          told: Never walk that deck. Push the cargo derrick and it swings a spar across.
          fact: Pushing the cargo derrick bridges the rotten deck.
          works: The boom groans round and lies down exactly where it is wanted.
        knack: agility
        helped: $name runs across on the nail heads, where the beams are, and chalks them for you.

      - name: loose cannon
        aliases: [cannon]
        description: >-
          Two tons, on wheels, crossing the deck with every swell. It wants chocking, or tipping over at the end of its
          run.
        presence: A loose cannon trundles to and fro across the way $way.
        blocked: It goes by like a bull, and takes a button with it.
        cleared: The loose cannon has come to rest.
        yields: [jamming, force]
        improvised: You pick your moment. It stumbles, slews and stops, after ninety years.
        tool:
          name: gunner's handspike
          aliases: [handspike]
          description: An ash lever, shod with iron.
          used: You thrust it between the wheels, and the gun kneels.
        knack: strength
        helped: $name meets it at the top of the roll and lays it on its side like a calf.

      - name: boarding netting
        article: some
        aliases: [netting]
        description: Tarred mesh, rigged to the yards by a crew who expected company. It would cut, or burn.
        presence: Boarding netting shuts off the way $way.
        blocked: It does just what it was put up for.
        cleared: The boarding netting is down.
        yields: [cutting, fire]
        improvised: The meshes part, and you are the first boarder who ever got in.
        tool:
          name: notched cutlass
          aliases: [cutlass]
          description: It has been tried on this before.
          used: Two slashes make a door.
        trick:
          part:
            name: tricing line
            aliases: [line]
            description: It is belayed behind a rail, with a slip hitch.
          verb: pull
          told: That netting's all on one tricing line, behind the rail. Pull the tail of it.
          fact: Pulling the tricing line drops the boarding netting.
          works: The whole net comes down with a sigh, like stays at bedtime.
        knack: charm
        helped: $name hails the empty ship and asks leave to come aboard. After a pause, the net is lowered.

      - name: grinding hulls
        aliases: [hulls]
        description: >-
          Two ships lean together and part with each swell, like jaws. Something might be wedged between, or you could
          jump at the right moment.
        presence: Some grinding hulls open and shut on the way $way.
        blocked: You try it with a bit of plank, and get back a bit of veneer.
        cleared: The hulls are held apart, on the way $way.
        yields: [jamming, reach]
        improvised: They close on it, groan, and stay so, with their mouths full.
        tool:
          name: rope fender
          aliases: [fender]
          description: As big as a calf, and as stupid.
          used: You drop it in, and the two old enemies bounce.
        trick:
          part:
            name: slack hawser
            aliases: [hawser]
            description: It hangs between them, green with weed.
          verb: pull
          told: Pull the slack hawser and take a turn. They only fight because they're loose.
          fact: Pulling the slack hawser stills the grinding hulls.
          works: The two ships come together like an old couple.
        knack: agility
        helped: $name steps across as if it were a puddle, and makes a line fast.

      - name: burst cotton
        article: some
        aliases: [cotton]
        description: >-
          The bales got wet and swelled until they opened the ship, and now fill the gangway like a vast loaf. It could
          be dug, or cut.
        presence: A drift of burst cotton stuffs the way $way.
        blocked: You lean into it, and very nearly go to sleep.
        cleared: A white burrow leads $way.
        yields: [digging, cutting]
        improvised: You come out on the far side looking eighty.
        tool:
          name: cotton hook
          aliases: [hook]
          description: A stevedore's, with a name burnt in.
          used: You tear it out by the armful, and it sails off like weather.
        knack: strength
        helped: $name gets a shoulder under the bottom bale, and it all goes over the side.
    beasts:
      - name: robber crab
        aliases: [crab]
        description: A yard across, and wearing a helmet.
        presence: A robber crab straddles the plank to the $way.
        blocked: It picks up an iron bolt, looks at you, and snips it.
        bait:
          name: shiny teaspoon
          aliases: [teaspoon]
          description: Polished to a dazzle.
          used: The crab takes it reverently and hurries off to put it with the others.
        told: That crab's a collector. It can't pass a teaspoon.
        drawn_off: Both eyes swivel, and it leaves at right angles.
        beaten: It draws in under its helmet and rolls over the side.

  - id: drowned_town
    name: Old Saint Orran
    depth: deep
    suits:
      - A drowned city that rises at low tide.
      - Sunken ruins where bells ring under the sea.
      - A lost town swallowed by the waves.
    arrival: >-
      The sea took Old Saint Orran in one night, and gives it back for the lowest tides. The chimneys come up first. You
      walk down the high street with water pouring from every keyhole.
    places:
      - name: Drowned Market
        aliases: [market, square]
        description: >-
          Fish have the run of the fish market now. The stone stalls stand round a cross, with a mussel-grown pair of
          stocks at its foot.
        details:
          stalls, fish: A live plaice is lying on one, taking a fearful risk.
          cross, foot: It has a green beard.
          mussel, mussels: Serving a long sentence.
        sound: Every gutter is running.
        smell: Fresher than it ever was.
        traits: [slippery cobbles, prices still cut in slate, stranded jellyfish]
        spot:
          name: town stocks
          aliases: [stocks, pair]
          description: Something has been pushed into one of the leg holes.
          where: in the town stocks
        curio:
          name: market token
          aliases: [token]
          description: Good for one loaf.

      - name: Weed Street
        aliases: [street]
        description: >-
          The houses wear kelp from their eaves, all combed one way. On one doorstep a crock has been put out for the
          milk.
        details:
          houses, eaves, kelp: Their doors open and shut with the tide, neighbourly as ever.
          doorstep, milk: Scrubbed twice daily.
        sound: A knocker, lifted by the draught.
        smell: Cold cellars.
        traits: [anemones in window boxes, sand on the stairs, house numbers]
        spot:
          name: milk crock
          aliases: [crock]
          description: A slate is weighted down on top of it.
          where: in the milk crock
        curio:
          name: door knob
          aliases: [knob]
          description: China, with a barnacle exactly in the middle.

      - name: Sunken Nave
        aliases: [nave, church]
        description: >-
          Sand has filled the church to the tops of the pews, and is ribbed like the roof. The font stands clear, brim
          full.
        details:
          pews, sand, roof: A congregation of razor shells goes down as you enter.
        sound: A dripping, with a fine echo.
        smell: Salt and stone.
        traits: [green window light, a starfish on the lectern, hymn numbers]
        spot:
          name: brimming font
          aliases: [font]
          description: The water is dark, and deeper than a baby needs.
          where: in the brimming font
        curio:
          name: stained glass fragment
          aliases: [fragment]
          description: Part of Noah, looking smug.

      - name: Salt Orchard
        aliases: [orchard]
        description: >-
          The apple trees are still in their rows, hard as iron and fruiting with whelks. A stone beehive niche is let
          into the wall.
        details:
          trees, rows, whelks: Somebody had just pruned them.
          wall: South-facing, for what that is worth.
        sound: Twigs click.
        smell: Brine, with an idea of cider.
        traits: [a ladder left leaning, grey bark, shoals of sprats in puddles]
        spot:
          name: beehive niche
          aliases: [niche]
          description: An octopus has had it, and left its front garden of odds and ends.
          where: in the beehive niche
        curio:
          name: pruning hook
          aliases: [hook]
          description: Rusted to a brown feather.

      - name: Dyke Reeve's Parlour
        aliases: [parlour]
        description: >-
          The man who should have seen to the sea wall had a very nice room. His tiled stove is perfect, and his
          armchair faces away from the window.
        details:
          armchair, man: Only the springs are left, and they look comfortable.
          window, wall: It has an excellent view of the breach.
        sound: Water ticking where a clock was.
        smell: Silt.
        traits: [Dutch tiles, a row of decanters, "estimates, unopened"]
        spot:
          name: tiled stove
          aliases: [stove]
          description: It has a little door for keeping things warm.
          where: in the tiled stove
        curio:
          name: windmill tile
          aliases: [tile]
          description: It shows a dry country.

      - name: Schoolhouse Roof
        aliases: [roof, schoolhouse]
        description: >-
          This was the highest place that they could get the children to, and it was high enough. The bell cote still
          has forty small handholds scraped in its mortar.
        details:
          handholds, mortar, children: Everyone on the coast is descended from one of these.
        sound: Wind, and the sea waiting.
        smell: Sun on slates.
        traits: [dry lichen, a ring for a boat, the whole town below]
        spot:
          name: bell cote
          aliases: [cote]
          description: The bell has gone, and left a sheltered shelf.
          where: in the bell cote
        curio:
          name: glass marble
          aliases: [marble]
          description: Somebody held on to it all night.

      - name: Clockmaker's
        description: >-
          Sixty clocks stopped here within a minute of each other, and so did the argument about which was right. His
          bench drawer has swollen shut, and been forced.
        details:
          clocks, argument, minute, shop: Ten past two, going up the wall, a little later on each shelf.
        sound: A shrimp, ticking.
        smell: Verdigris.
        traits: [green faces, anemones for numerals, a cuckoo with a beard]
        spot:
          name: bench drawer
          aliases: [drawer]
          description: Full of tiny wheels, and tinier crabs.
          where: in the bench drawer
        curio:
          name: brass pendulum
          aliases: [pendulum]
          description: It has gone on swinging, with the tide.

      - name: Assembly Rooms
        description: >-
          The chandelier has come down to meet the mussels, which have gone up to meet it. There was a ball that night.
          The cloak cupboard is still full.
        details:
          chandelier, mussels, ball, rooms, floor: The floor is sprung, and squirts.
        sound: Drips, in waltz time.
        smell: Wet velvet.
        traits: [weed in swags, "gilt chairs, adrift", a flounder on the dais]
        spot:
          name: cloak cupboard
          aliases: [cupboard]
          description: Nobody stopped for them.
          where: in the cloak cupboard
        curio:
          name: dance card
          aliases: [card]
          description: Engaged for everything after midnight.

      - name: Sea Wall Breach
        aliases: [breach]
        description: >-
          It is quite a small gap. The estimate for mending it is cut on a tablet, with the vestry's decision to leave
          it until spring. A mason's hod lies by.
        details:
          gap, tablet, vestry, estimate, wall: Eleven pounds, four shillings.
        sound: The sea, waiting outside.
        smell: Cold mud.
        traits: [scoured stones, one sandbag, hindsight]
        spot:
          name: mason's hod
          aliases: [hod]
          description: He had come anyway, on his own time.
          where: under the mason's hod
        curio:
          name: trowel
          description: With a dab of mortar, set.

      - name: Town Pump
        description: >-
          It is the only thing in the place that is dry inside, having been well made. There is a horse trough, with a
          seahorse in it.
        details:
          pump, seahorse, thing, place: A notice asks you not to waste water.
        sound: A gurgle, from everywhere else.
        smell: Iron.
        traits: [a chained cup, limpets, gossip's worn step]
        spot:
          name: horse trough
          aliases: [trough]
          description: It keeps a little of each tide.
          where: in the horse trough
        curio:
          name: chained cup
          aliases: [cup]
          description: The chain has given up.

      - name: Debtors' Gaol
        description: >-
          The turnkey opened every door before he ran, and it is the one building where nobody drowned. His key board
          hangs in the lodge.
        details:
          turnkey, door, building, lodge, gaol: The debts are still chalked up, and still running.
        sound: Doors, swinging in the ebb.
        smell: Rust.
        traits: [open cells, a conger in the best room, scratched calendars]
        spot:
          name: key board
          aliases: [board]
          description: Every hook is empty.
          where: behind the key board
        curio:
          name: note of hand
          aliases: [note]
          description: I promise to pay, when my ship comes in. One has, through the roof.
    locals:
      - role: sexton
        called: Sexton $family
        aliases: [gravedigger]
        pronoun: he
        voice: gruff
        persona: Holds a hereditary post and does not see that the flood alters it.
        description: A bow-backed man in thigh boots, with a broom.
        presence: $name is sweeping the sea towards a drain.
        traits: [a wet hat, a ring of rusted keys, muttering]
        greeting: Wipe your feet.
        account: Seventh sexton since the water. Two hours a month, and it's all to do again.
        wish: To get as far as the vestry.
        chat: ["Nobody's been dug up, at least.", Eels in the organ again., Attendance is down.]
        want:
          item:
            name: barnacle scraper
            aliases: [scraper]
            description: A hoe, cut short.
          asks: Scraper's gone. They're all over the Commandments.
          thanks: Right. Now we'll see what thou shalt not.

      - role: claimant
        called: Lady $given
        aliases: [heiress]
        pronoun: she
        voice: lofty
        persona: Owns the whole town by descent, and comes at low water to inspect it.
        description: Draggled to the waist and imperious above it.
        presence: $name is noting dilapidations.
        traits: [a roll of deeds, a shrimp in her lace, a lorgnette]
        greeting: You are trespassing, but so is the Atlantic.
        account: I have four hundred houses here. The difficulty is tenants.
        wish: Arrears.
        chat:
          - It is a little damp. One allows for that in the rent.
          - I have served the sea with notice.
          - That was to have been my ballroom, where the skate is.
        want:
          item:
            name: rent book
            aliases: [rents]
            description: The last entry is smudged.
          asks: I have dropped the rent book, and without it this is merely scenery.
          thanks: Two hundred years owing. How rich I am.

      - role: tide postman
        aliases: [postman]
        called: Mr $family
        pronoun: he
        voice: dutiful
        persona: Delivers to the town at low water, since people will keep writing.
        description: Red coat, thigh boots and a watch in his hand.
        presence: $name is pushing a letter through a door, against the flow.
        traits: [an oilskin bag, a tide table, a trot]
        greeting: Can't stop long. I've the whole of Fore Street before it turns.
        account: It's mostly bills, and one aunt in Canada who hasn't been told.
        wish: To find somebody in.
        chat: ["I tried Gone Away, but they haven't.", Number nine has a dogfish., Somebody's been taking them in.]
        want:
          item:
            name: post horn
            aliases: [horn]
            description: It has to be emptied before use.
          asks: I've dropped my post horn, and they like to know I've been.
          thanks: Thank you. There, a curtain moved. Or weed.

      - role: bell diver
        aliases: [diver]
        called: $given
        pronoun: she
        voice: plain
        persona: Goes down in a barrel to fetch heirlooms for the families, and has come to prefer the town full.
        description: Leather to the eyes, with a bruise round each arm.
        presence: $name is greasing a seam.
        traits: [bloodshot eyes, a list of addresses, slow movements]
        greeting: You're seeing it at its worst. It's lovely with the water in.
        account: They tell me which drawer. I get about as long as a hymn.
        wish: To go upstairs without hurrying.
        chat: [You can fly up to the steeple., It's never the silver they want. It's some jug., I always knock.]
        want:
          item:
            name: glass port
            aliases: [port]
            description: Four inches across, and her whole view.
          asks: The glass has come out of my barrel, and I can't go down by feel.
          thanks: Not a scratch. I'll do the Rectory tonight.
    obstacles:
      - name: flooded archway
        aliases: [archway, arch]
        description: >-
          The street dips under it, full to the keystone. A bank of silt is all that holds the water in, and the wall
          above has footholds.
        presence: A flooded archway blocks the street $way.
        blocked: You wade in to the chin, and the street is still going down.
        cleared: The flooded archway can be passed.
        yields: [digging, reach]
        improvised: It is slow and cold, but you get beyond the arch with your hair dry.
        tool:
          name: elm pump
          aliases: [pump]
          description: A bored log with a leather valve.
          used: Two hundred strokes, and the water slinks off down a side street.
        trick:
          part:
            name: lion's head
            aliases: [lion]
            description: A stone mask with a ring in its mouth.
          verb: pull
          told: The town drains still work. Pull the ring in the lion's head, by the arch.
          fact: Pulling the lion's head drains the flooded archway.
          works: The town clears its throat, and the pool goes down with a twirl.
        knack: locks
        helped: $name gropes out the old sluice gear, and coaxes it through half a turn.

      - name: mussel-bound portcullis
        aliases: [portcullis, mussels]
        description: >-
          The iron has rusted away, and only the mussels are keeping the shape. They would smash, or their threads would
          cut.
        presence: A mussel-bound portcullis hangs across the way $way.
        blocked: Ten thousand shells shut at once, in a marked manner.
        cleared: There is a hole in the portcullis.
        yields: [force, cutting]
        improvised: They come away in clattering bunches, enough for a wedding.
        tool:
          name: oyster rake
          aliases: [rake]
          description: Iron-toothed, with a long shaft.
          used: You rake down the town's defences in six strokes.
        knack: strength
        helped: $name lifts the whole thing, and it comes to pieces on the way up.

      - name: leaning housefront
        aliases: [housefront, gable]
        description: >-
          Three storeys with nothing behind them, nodding over the lane. It should be propped, or else pushed down and
          done with.
        presence: A leaning housefront threatens the lane $way.
        blocked: A brick lands where you were about to be.
        cleared: The leaning housefront has made up its mind.
        yields: [jamming, force]
        improvised: There is a bad moment and some falling mortar, and then everything is still.
        tool:
          name: spare topmast
          aliases: [topmast, prop]
          description: A stout spar, just portable.
          used: You set it under the gable, which leans on it gratefully.
        trick:
          part:
            name: tie plate
            aliases: [plate]
            description: An iron S, on the end of a long screw.
          verb: turn
          told: That housefront has an iron tie plate on it, like an S. Turn it and the wall draws back.
          fact: Turning the tie plate straightens the leaning housefront.
          works: Inch by inch the house stands up, like a drunk before a magistrate.
        knack: agility
        helped: $name runs up it, stamps once on the top, and steps off as it falls the other way.

      - name: silted lane
        aliases: [lane]
        description: >-
          The mud has filled it to the bedroom sills, as smooth as a pudding and about as firm. It could be dug, or
          something spread on it.
        presence: A silted lane is the only way $way.
        blocked: You go in to the hip, and something shakes hands with your foot.
        cleared: A firm track leads $way along the lane.
        yields: [digging, covering]
        improvised: You get through with both boots, though not on the same feet.
        tool:
          name: mud pattens
          aliases: [pattens]
          description: Two boards, like the lids of boxes.
          used: You slap across, and the track sets behind you.
        trick:
          part:
            name: sluice paddle
            aliases: [paddle]
            description: At the top of the lane, under a wig of weed.
          verb: pull
          told: Pull the sluice paddle. They used to flush that lane on market days.
          fact: Pulling the sluice paddle scours the silted lane.
          works: A pond lets go somewhere, and the cobbles come up shining.
        knack: agility
        helped: $name goes along the shop signs, and drops you a shutter.

      - name: jammed furniture
        article: some
        aliases: [furniture]
        description: >-
          Every table in the parish went down this street together, and stuck. It could be broken up, or crawled through
          by way of a wardrobe.
        presence: Some jammed furniture dams the way $way.
        blocked: You move a chair, and a dresser takes its place.
        cleared: There is a way $way through the furniture.
        yields: [force, squeezing]
        improvised: Something with claw feet gives way, and the rest sits down.
        tool:
          name: bed key
          aliases: [key]
          description: It undoes any four-poster.
          used: You take out two bolts, and the whole heap curtsies.
        knack: locks
        helped: $name opens a series of drawers and doors, and they turn out to be a passage.
    beasts:
      - name: bull seal
        aliases: [seal, bull]
        description: Scarred, Roman-nosed and the weight of a pony. He has been mayor for years.
        presence: A bull seal fills the street to the $way.
        blocked: He roars, and you learn what he had for breakfast.
        bait:
          name: fat mackerel
          aliases: [mackerel]
          description: Still with its colours on.
          used: He catches it without moving his body, and humps away to consider your application.
        told: The old bull seal can be bought, like any mayor. It's mackerel with him.
        drawn_off: He surges off to put a stop to it.
        beaten: He resigns, down a flight of steps.

  - id: spice_roads
    name: the Nutmeg Roads
    depth: edge
    suits:
      - Set out from a spice port in the East Indies.
      - A harbour of dhows and junks, waiting for the monsoon.
      - A rich trading town in the tropics.
    arrival: >-
      You smell the Nutmeg Roads two days before you raise them. Eleven nations lie at anchor here, waiting for the wind
      to turn round, and cheating each other meanwhile with great courtesy.
    places:
      - name: Pepper Stairs
        aliases: [stairs]
        description: >-
          Everything comes ashore up these steps on somebody's head. A burst bale has been kicked to one side.
        details:
          steps: The cracks are grouted with a fair-sized fortune.
        sound: Sneezing, and blessings in six religions.
        smell: Pepper, to the back of the skull.
        traits: [tally sticks, bare heels, boys diving for coppers]
        spot:
          name: burst bale
          aliases: [bale]
          where: in the burst bale
          description: It is pepper for the first four inches.
        curio:
          name: wooden nutmeg
          aliases: [nutmeg]
          description: Better made than the real ones.
      - name: Wind Court
        aliases: [court]
        description: >-
          The harbour master's yard has a silk streamer on a pole, and benches for watching it. Wagers on the day of the
          change go into a bronze drum.
        details:
          streamer, pole, benches: It lifted on Tuesday, and a man was trampled.
        sound: Two hundred captains, not whistling.
        smell: Coffee and impatience.
        traits: [sunshades, rival almanacs, thunder a long way off]
        spot:
          name: bronze drum
          aliases: [drum]
          where: under the bronze drum
          description: It stands on four frogs, a hand's breadth off the ground.
        curio:
          name: betting tally
          aliases: [tally]
          description: For a day last week.
      - name: Company Godown
        aliases: [godown]
        description: >-
          The Company keeps the price up by burning half of what it buys. The ash pit is the sweetest-smelling scandal
          in the East.
        sound: A quill, and a bolt being shot.
        smell: Christmas, on fire.
        traits: [barred windows, feverish clerks, oil of cloves in the gutter]
        spot:
          name: ash pit
          aliases: [pit]
          where: in the ash pit
          description: Raked over, though not by anyone who was looking.
        curio:
          name: lead bale-tag
          aliases: [tag]
          description: Stamped with three initials that have their own army.
      - name: Parrot Street
        aliases: [street]
        description: >-
          Every bird for sale here was raised in a forecastle, and is cheap for that reason. The worst is kept in a
          covered cage.
        details:
          bird: It looks you up and down, and draws breath.
        sound: Orders to wear ship, from all sides.
        smell: Seed and guava.
        traits: [green feathers, dead men's voices, ladies hurrying]
        spot:
          name: covered cage
          aliases: [cage]
          where: in the covered cage
          description: The cloth hangs to the ground. Something under it mutters about your mother.
        curio:
          name: scarlet plume
          aliases: [plume]
          description: Dyed. The parrot was green.
      - name: Sewn-Boat Yard
        aliases: [yard]
        description: >-
          They stitch their ships together here with coconut string, and think nails a barbarous risk. A heap of coir is
          drying for the next one.
        details:
          ships, string, nails: She gives to a sea like a basket, and has been to Africa nine times.
        sound: Mallets, and a counting song.
        smell: Shark oil.
        traits: [painted eyes, teak dust, no drawings anywhere]
        spot:
          name: coir heap
          aliases: [coir, heap]
          where: in the coir heap
          description: Springy, and the apprentices sleep in it.
        curio:
          name: pilot's knotted card
          aliases: [card]
          description: A square of horn on a string. Held in the teeth, it finds India.
      - name: Water Village
        aliases: [village]
        description: >-
          Those who can't afford land live over the edge of it, on poles. A great rain jar stands where the planking
          ends.
        details:
          poles, planking: Every third board is a matter of local knowledge.
        sound: Babies, and the tide going under them.
        smell: Shrimp paste.
        traits: [fishing through the floor, cats with sea legs, kites]
        spot:
          name: rain jar
          aliases: [jar]
          where: behind the rain jar
          description: It sweats, and people put things by it to keep cool.
        curio:
          name: palm-leaf kite
          aliases: [kite]
          description: It has a hook on its tail, and catches garfish.
      - name: Weighing Beam
        description: >-
          Each nation has its own pound, and the beam has a notch for every one, and some between for friends. The
          sweepings bin is let by the year.
        details:
          nation, pound, beam, notch, friends: It has never been seen level.
        sound: Numbers, sung.
        smell: Cloves.
        traits: [brass ducks for weights, "a thumb, resting", sneezing]
        spot:
          name: sweepings bin
          aliases: [bin]
          description: A family has been educated out of it.
          where: in the sweepings bin
        curio:
          name: wooden nutmeg
          aliases: [nutmeg]
          description: From Connecticut.
      - name: Interpreters' Bench
        description: >-
          They sit in a row, and a bargain goes in at one end in Dutch and comes out at the other in Bugis, ten per cent
          lighter. Fees go in a betel box.
        details:
          row, bargain, fees, bench, interpreters: The one in the middle is deaf, and thought the best.
        sound: The same remark, six times.
        smell: Lime and areca.
        traits: [red spit, fans, fingers bargaining under a cloth]
        spot:
          name: betel box
          aliases: [box]
          description: Silver, with many small compartments.
          where: in the betel box
        curio:
          name: phrase list
          aliases: [list]
          description: It begins, That is too much.
      - name: Ghost Jetty
        description: >-
          Paper ships are burnt here for drowned sailors, with paper cargoes, and paper customs men to be bribed. Unsold
          ones are kept in a rattan hamper.
        details:
          ships, sailors, cargoes, men, jetty, ones: They are better found than most real ones.
        sound: A soft whump.
        smell: Joss.
        traits: [ash on the water, gilt scraps, oranges]
        spot:
          name: rattan hamper
          aliases: [hamper]
          description: It weighs almost nothing.
          where: in the rattan hamper
        curio:
          name: paper anchor
          aliases: [anchor]
          description: For a paper storm.
      - name: Durian Wharf
        description: >-
          It is kept well to leeward, by treaty. Those who like it come here to be with each other. There is a husk
          heap.
        details:
          treaty, wharf, fruit: Like a mace, with custard in it.
        sound: Thuds, and moans of pleasure.
        smell: Drains, onions and heaven.
        traits: [helmets, spikes, an Englishman being helped away]
        spot:
          name: husk heap
          aliases: [heap]
          description: To be gone through with a stick.
          where: in the husk heap
        curio:
          name: durian seed
          aliases: [seed]
          description: It has been washed three times, and you can still tell.
    locals:
      - role: money changer
        called: Dame $family
        pronoun: she
        voice: sly
        persona: Knows every coin afloat, and what each has had done to it.
        traits: [a touchstone, one long fingernail, a very small stool]
        description: Tiny, in grey silk. She has heard what is in your pocket and is not excited.
        presence: $name is ringing a coin and listening to its excuses.
        greeting: Walk past me again. Yes. One of those is pewter.
        account: I turn dollars into rupees and rupees into dollars. A little comes off on the fingers.
        wish: To meet a king, and see if he is as clipped as his picture.
        chat:
          - I have had this same ducat eleven times. It is getting thin with travel.
          - Never bite them. You don't know who has.
          - Peace is declared, I see. The guilder told me.
        want:
          item:
            name: touchstone
            description: A black pebble, streaked with other people's hopes.
          asks: My touchstone has walked off. I am having to go by faces.
          thanks: How honest. I must remember to allow for it.
      - role: monsoon pilot
        called: Master $given
        pronoun: he
        voice: gentle
        persona: Nearly blind, and carries the whole ocean in rhyming couplets.
        traits: [white eyes, a clean turban, a wetted finger]
        description: An old man with his face tilted, like someone waiting for a kiss.
        presence: $name is saying over a coastline under his breath.
        greeting: Stand a little to the left, child. You are in my wind.
        account: I have four thousand verses, and each is a rock. My father added two, the second by accident.
        wish: A pupil. They all want it on paper now, which gets wet.
        chat:
          - The sea snakes begin two days from land. It is good of them.
          - It will turn on the ninth. Do not tell the benches.
          - I know Africa by the taste of the mud.
        want:
          item:
            name: sandalwood rosary
            aliases: [rosary, beads]
            description: One bead for each harbour, and a gap for one that silted.
          asks: I have dropped my sandalwood rosary, and keep leaving out a port.
          thanks: There it is, between these two. I should have missed it and gone on to the ice.
      - role: clove widow
        aliases: [widow]
        called: Dame $family
        pronoun: she
        voice: lofty
        persona: Has buried four captains of four nations, and kept the ships.
        description: Tiny, in black silk, under somebody else's umbrella.
        presence: $name is being fanned, and doing a sum.
        traits: [four wedding rings, a cheroot, "bare, jewelled feet"]
        greeting: You may sit. Are you a captain? Are you well?
        account: I am in shipping. I came to it through marriage, repeatedly.
        wish: A Dane. I have nothing in the Baltic.
        chat:
          - It is the climate. They will wear wool.
          - I was fond of the second.
          - I never insure a husband. It looks bad.
        want:
          item:
            name: ivory abacus
            aliases: [abacus]
            description: The beads are worn small.
          asks: I have mislaid my abacus, and have had to take somebody's word.
          thanks: As I thought. He shall be spoken to.
      - role: diving boy
        aliases: [boy]
        called: Small $given
        pronoun: he
        voice: childlike
        persona: Dives for coins off the ships, and has a better collection than the bank.
        description: Wet, brown and lumpy in one cheek.
        presence: $name is dripping on something valuable.
        traits: [a cheek full of change, red eyes, no clothes to speak of]
        greeting: Throw something! Anything! Not a button!
        account: I get it before it touches bottom. I can tell what country by the wobble.
        wish: A boat, so I can throw things off it.
        chat:
          - The Dutch throw them on a string.
          - I know a shark, but he's old.
          - I swallowed a dollar, so I'm worth something.
        want:
          item:
            name: shell goggles
            aliases: [goggles]
            description: Turtle, scraped until you can see through.
          asks: I've lost my goggles, and I came up with a crab.
          thanks: Now throw something! Go on! I'll give it back, nearly!

  - id: lazaret
    name: Forty Days Island
    depth: edge
    suits:
      - Begin in quarantine, under the yellow flag.
      - A lazaret where ships wait out the plague.
      - A harbour closed for fear of sickness.
    arrival: >-
      Every ship from anywhere interesting must stop at Forty Days Island. Nobody has been ill here for years, but if
      one person sneezes, everyone starts again.
    places:
      - name: Vinegar Steps
        aliases: [steps]
        description: >-
          Here the island does its shopping, at the end of a long shovel. Money is paid into a stone basin and fished
          out pickled.
        details:
          shovel: Twelve feet of ash. Couples have been married by it.
          island: Nine acres, and a wall round all of them.
        sound: Prices, bawled across a gap.
        smell: A salad.
        traits: [a yellow flag, very bright pennies, boats lying off]
        spot:
          name: stone basin
          aliases: [basin]
          where: in the stone basin
          description: The vinegar is cloudy, and deeper at one end.
        curio:
          name: pickled penny
          aliases: [penny]
          description: The king has been cleaned almost away.
      - name: Smoking House
        aliases: [house]
        description: >-
          All letters are slit and hung over brimstone until they are safe. Those too brown to deliver go in a wicker
          skip.
        details:
          letters, brimstone: Bad news and good come out the same colour.
        sound: Coughing, hastily explained.
        smell: The Pit.
        traits: [yellow rafters, rows of tongs, kippered proposals]
        spot:
          name: wicker skip
          aliases: [skip]
          where: in the wicker skip
          description: Full to the brim, and crumbling at a touch.
        curio:
          name: toasted envelope
          aliases: [envelope]
          description: You can make out "on no account".
      - name: Parlatory
        description: >-
          Two gratings, ten feet apart, allow families to be reunited. Whatever is thrown and falls short lies in the
          dry ditch between.
        details:
          gratings, families: The bars are bright at the height of a face.
        sound: Endearments, at the top of the voice.
        smell: Limewash.
        traits: [babies held up, a warder with a rod, no secrets]
        spot:
          name: dry ditch
          aliases: [ditch]
          where: in the dry ditch
          description: It is cleared once a year, by a man in a mask.
        curio:
          name: short-thrown orange
          aliases: [orange]
          description: It has a name pricked in the peel.
      - name: Airing Ground
        aliases: [ground]
        description: >-
          Cargoes are spread out here, and a porter thrusts his arm in each to see whether he dies. The cotton bales are
          the most sought after, being soft.
        details:
          cargoes, porter, arm: It is thought a good post, and runs in families.
        sound: Carpets, flogging in the wind.
        smell: Wool and camphor.
        traits: [acres of muslin, ostrich plumes on a line, gulls in a quandary]
        spot:
          name: cotton bales
          aliases: [bales, cotton]
          where: between the cotton bales
          description: Each has a hole in it, the size of a sleeve.
        curio:
          name: beaked mask
          aliases: [mask]
          description: The nose is stuffed with lavender, and somebody's tobacco.
      - name: Long Ward
        aliases: [ward]
        description: >-
          Two centuries of healthy people with knives have been shut in here. Every inch is carved, including the sea
          chest that one of them forgot.
        details:
          knives, inch: Ships, chiefly, and strokes in bundles of five.
        sound: A flute, on its thirtieth day of the same tune.
        smell: Clean straw and bad temper.
        traits: [a chequerboard cut in the floor, high windows, feuds]
        spot:
          name: sea chest
          aliases: [chest]
          where: in the sea chest
          description: It has been searched by everybody, for something to do.
        curio:
          name: bread chessman
          aliases: [chessman]
          description: A bishop. The other was eaten during a hard game.
      - name: Pratique Gate
        aliases: [gate]
        description: >-
          The way out is a fine arch, where a doctor looks at your tongue through a telescope. Invalid comforts are
          flung into a bonfire basket as people leave.
        details:
          arch, telescope: The motto is "Not Yet", in Latin.
        sound: Somebody running, for the pleasure of it.
        smell: Gorse.
        traits: [a worn threshold, good resolutions, open country]
        spot:
          name: bonfire basket
          aliases: [basket]
          where: in the bonfire basket
          description: It has not been lit since spring.
        curio:
          name: camphor locket
          aliases: [locket]
          description: It has kept off everything, including a husband.
      - name: Inland Regatta
        description: >-
          The detained captains race models on the cistern, and there have been two duels. The boats are laid up in a
          fire bucket.
        details:
          captains, models, cistern, duels, boats: They are made from fumigated bread.
        sound: Heavy breathing, which is against the rules.
        smell: Stagnant water.
        traits: [paper sails, a protest flag, grown men on their knees]
        spot:
          name: fire bucket
          aliases: [bucket]
          description: The dockyard.
          where: in the fire bucket
        curio:
          name: model brig
          aliases: [brig]
          description: She has been becalmed for a week, and her master has aged.
      - name: Six-Foot Chapel
        aliases: [chapel]
        description: >-
          The priest is in a glass box in the middle, and each ship's company has a wedge to itself. The wafer is sent
          round on a long spoon, from a spoon rack.
        details:
          priest, box, company, wedge, wafer, chapel: He has been seen to preach, but not heard.
        sound: Eleven versions of one response.
        smell: Incense and sulphur.
        traits: [partitions, misted panes, "a Turk, attending for the outing"]
        spot:
          name: spoon rack
          aliases: [rack]
          description: Like the oars of a small galley.
          where: behind the spoon rack
        curio:
          name: smoked hymnal
          aliases: [hymnal]
          description: It has been cured of everything.
      - name: Yellow Flag Loft
        aliases: [loft]
        description: >-
          The flags are sewn and dyed here, and nothing else is, so that the women see purple when they look up. Offcuts
          go in a remnant sack.
        details:
          flags, women, offcuts, loft: One size, one pattern.
        sound: Shears.
        smell: Turmeric.
        traits: [yellow fingers, yellow cat, a longing for stripes]
        spot:
          name: remnant sack
          aliases: [sack]
          description: Like looking into an egg.
          where: in the remnant sack
        curio:
          name: blue thread
          article: some
          aliases: [thread]
          description: Contraband.
      - name: Suspects' Garden
        description: >-
          Each ship's company plants radishes, these being the only thing that is ready in time. There is a tool locker.
        details:
          company, radishes, garden, thing: Somebody once put in asparagus, and is spoken of with awe.
        sound: Hoeing, to pass the time.
        smell: Turned earth.
        traits: ["strips, six feet apart", ship's names on pegs, wind]
        spot:
          name: tool locker
          aliases: [locker]
          description: Every handle has been boiled.
          where: in the tool locker
        curio:
          name: large radish
          aliases: [radish]
          description: From a ship where somebody sneezed.
    locals:
      - role: health officer
        called: Doctor $family
        pronoun: he
        voice: timid
        persona: Has kept the plague from a whole coast by being frightened of it.
        traits: [a waxed gown, a long cane, one hand on his own pulse]
        description: He is some way off, and keeps it so.
        presence: $name is taking a step backward.
        greeting: That's near enough! How do you feel? How did you feel before that?
        account: I examine everyone. From here, generally. I have never lost a patient, or met one.
        wish: To shake somebody's hand. I have picked the man.
        chat:
          - Was that you, or the gate?
          - They laugh, but there are ninety thousand people over there, all alive.
          - I boil my wig.
        want:
          item:
            name: silver pomander
            aliases: [pomander]
            description: Sniffed almost flat on one side.
          asks: I have lost my silver pomander, and have been breathing just anything.
          thanks: Put it down there. Now go away. Further. Oh, bless you!
      - role: perpetual passenger
        called: Mrs $family
        pronoun: she
        voice: genial
        persona: Has been on her thirty-ninth day several dozen times, and keeps house accordingly.
        traits: [a travelling bonnet, a kitchen garden, a pinch of snuff]
        description: Comfortable and rosy, and dressed for going ashore in the fashion of six years ago.
        presence: $name is making herself at home.
        greeting: A new face! You'll want to be on the side away from the flute.
        account: I'm on my way to live with my husband's mother. But I will keep sneezing.
        wish: To see my asparagus come to something. It takes three years.
        chat:
          - I've only a day to go. I generally have.
          - He writes beautifully. We never got on so well.
          - We had a bishop in April. Such a cheat at loo.
        want:
          item:
            name: snuff mull
            aliases: [mull, snuff]
            description: Ram's horn, and surprisingly well used.
          asks: I can't find my snuff mull, and they let me out tomorrow.
          thanks: Just in time. Oh dear, I do believe that I feel something coming on.
      - role: guardian
        called: Old $given
        pronoun: he
        voice: weary
        persona: Is shut up with each ship to watch it, and so has been in quarantine for thirty-one years.
        description: A yellow sash, and a stick for keeping people at its length.
        presence: $name is keeping six feet from everything.
        traits: [a measuring stick, a pallor, other people's card games]
        greeting: That's near enough. That's nice.
        account: I go in with them, and the day they're let out there's another lot.
        wish: To see the town. I'm told it's just there.
        chat: [I've never had so much as a cold., My wife waves., I can say Not yet in fourteen languages.]
        want:
          item:
            name: six-foot stick
            aliases: [stick]
            description: Worn to five foot ten.
          asks: I've lost my stick, and I don't know how far off to be.
          thanks: Put it down and step back. Lovely. That's the closest I've felt to anyone.
      - role: rat catcher
        aliases: [catcher]
        called: $given
        pronoun: she
        voice: sly
        persona: Is paid by the tail, and takes a long view of the stock.
        description: A coat that moves by itself in places.
        presence: $name is feeding something in her pocket.
        traits: [a ferret, string round her knees, a belt of tails]
        greeting: Don't mind him, he's only looking.
        account: Penny a tail. You'd be surprised how well they get on without.
        wish: For the doctors to go on blaming the air.
        chat: ["I've a notion it's the fleas, but who asks me?", That one's from Smyrna., I never take a mother.]
        want:
          item:
            name: ferret's muzzle
            aliases: [muzzle]
            description: Very small, and stitched with love.
          asks: I've lost the ferret's muzzle, and he's eating the capital.
          thanks: There. Back to catch and release.

  - id: stacks
    name: the Clamour Stacks
    depth: wild
    suits:
      - Climb sea cliffs white with birds.
      - Remote northern islands in a gale.
      - Rocks where gannets and puffins nest.
    arrival: >-
      The Clamour Stacks look snow-capped until the snow gets up and screams. You land by jumping when told, and from
      then on the way is mostly vertical.
    places:
      - name: Leaping Place
        aliases: [place]
        description: >-
          There is no beach, only a slab that the swell visits twice a minute. A rusty ring-bolt has a cranny beside it
          for what you would rather not jump with.
        details:
          slab, swell, ring-bolt: The green part is for those who hesitate.
        sound: A long suck and a thump.
        smell: Cold weed.
        traits: [streaming rock, barked shins, spray going upward]
        spot:
          name: cranny
          where: in the cranny
          description: Just above the wet, and stopped with a turf.
        curio:
          name: horsehair sock
          aliases: [sock]
          description: For grip. Its owner seems to have left it suddenly.
      - name: Gannet Parliament
        aliases: [parliament]
        description: >-
          Sixty thousand members sit exactly one stab apart. The oldest nest has been added to until it is as high as a
          pulpit.
        details:
          members: Each has been making the same point since March.
        sound: Uproar.
        smell: Herring, second hand.
        traits: [cold blue eyes, yellow heads, dives like dropped marlinspikes]
        spot:
          name: oldest nest
          aliases: [nest]
          where: in the oldest nest
          description: Weed, net and pieces of ship, in layers.
        curio:
          name: pointed egg
          aliases: [egg]
          description: Blown. It rolls in a circle, having been laid on a shelf.
      - name: Puffin Slope
        aliases: [slope]
        description: The turf is so tunnelled that it gives like a mattress. One burrow has been enlarged by an arm.
        details:
          turf, arm: It grumbles when trodden on.
        sound: A low groaning underfoot, like pews.
        smell: Thrift and sand eels.
        traits: [orange feet, bad landings, a hill full of lodgers]
        spot:
          name: burrow
          where: down the burrow
          description: It goes in further than you would care to, and may bite.
        curio:
          name: painted bill-sheath
          aliases: [sheath]
          description: They take them off for the winter.
      - name: Suitor's Stone
        aliases: [stone]
        description: >-
          A man must stand on its tip on one heel, over four hundred feet of air, before he may ask for a wife. He
          leaves his valuables in a stone cupboard first.
        details:
          tip, heel, air: The island has a good many spinsters, and they are thought to have arranged it.
          valuables: A knife and a spare pair of socks, as a rule.
        sound: Wind, and a very small surf.
        smell: Nothing. It is blown off too quickly.
        traits: [a polished spot, birds seen from above, weak knees]
        spot:
          name: stone cupboard
          aliases: [cupboard]
          where: in the stone cupboard
          description: Not everything has been called for.
        curio:
          name: wool love-knot
          aliases: [knot]
          description: Tied for somebody, and weathered grey.
      - name: Feather Store
        aliases: [store]
        description: >-
          The rent is paid in down, to a laird who has never been told where this is. This year's sacks are piled to the
          roof.
        details:
          roof, down: Dry stone and turf, leaking fluff at every joint.
        sound: A hush, as in a bed.
        smell: Oil and must.
        traits: [white eyebrows, dried birds in rows, a sneeze on its way]
        spot:
          name: sacks
          where: among the sacks
          description: You could lose a cow in them without hurting it.
        curio:
          name: petrel candle
          aliases: [candle]
          description: The whole bird, with a wick through it.
      - name: Hermit's Beehive
        aliases: [beehive]
        description: >-
          A saint came here for quiet, which shows what saints know. His cell is still dry, and so is his stone pillow.
        details:
          cell, saint: Built without mortar, and with very thick walls.
        sound: The din, at one remove.
        smell: Old stone and scurvy grass.
        traits: [a cross cut with a nail, "one window, facing nothing", a wren]
        spot:
          name: stone pillow
          aliases: [pillow]
          where: under the stone pillow
          description: It rocks a little, and has a dent in it.
        curio:
          name: wax earplug
          aliases: [earplug]
          description: Possibly a relic.
      - name: Mailboat Geo
        description: >-
          The post is put in a hollow log with a bladder tied on, and thrown in here. Two in three reach Norway. Blanks
          are kept in a stone press.
        details:
          post, log, bladder, blanks, geo: PLEASE OPEN, is burnt on each.
        sound: The swell, sorting.
        smell: Sheep's bladder.
        traits: [shavings, a tiny flag, faith]
        spot:
          name: stone press
          aliases: [press]
          description: A cupboard, with a slab for a door.
          where: in the stone press
        curio:
          name: returned letter
          aliases: [letter]
          description: It went round by Iceland and came back to the sender's foot.
      - name: Last Auk's Ledge
        aliases: [ledge]
        description: >-
          She was taken for a witch and killed here, by three men who have not been right since. They keep up a little
          cairn.
        details:
          men, witch, auk, ledge: A low shelf, such as a bird might walk up who had never needed to fly.
        sound: A gap in the noise.
        smell: Wet rock.
        traits: [no nests, one worn hollow, "men's caps, taken off"]
        spot:
          name: little cairn
          aliases: [cairn]
          description: A fish is left on it, now and then.
          where: in the little cairn
        curio:
          name: speckled shard
          aliases: [shard]
          description: A piece of an egg as big as a fist. Someone trod on it.
      - name: Rope House
        description: >-
          The island's one rope is kept here, and is left in wills by the fathom. It has a salted hide for a bed.
        details:
          rope, island, bed, wills, house: Horsehair, and ninety years old. Each splice has a name.
        sound: Nothing. It is spoken softly of.
        smell: Mutton fat.
        traits: [a swept floor, pegs, reverence]
        spot:
          name: salted hide
          aliases: [hide]
          description: Folded back like a sheet.
          where: under the salted hide
        curio:
          name: horsehair strand
          aliases: [strand]
          description: A girl's whole dowry, at one time.
      - name: Petrel Wall
        description: >-
          By day it is a wall. At night it purrs, and hiccups, and the whole thing smells of old books. One loose slab
          has a handle.
        details:
          wall, night, handle, petrels, books: There is a bird in every chink, the size of a thumb.
        sound: Like a fairy being sick.
        smell: Musk and oil.
        traits: [trembling stones, tiny feet, "a wick, for using one as a lamp"]
        spot:
          name: loose slab
          aliases: [slab]
          description: Lift gently.
          where: behind the loose slab
        curio:
          name: sooty feather
          aliases: [feather]
          description: It has been to the Cape and back eleven times.
    locals:
      - role: cragswoman
        called: Big $given
        pronoun: she
        voice: gruff
        persona: Goes over the edge on a rope every morning, and distrusts level ground.
        traits: [spread toes, a belt of puffins, a shout]
        description: Barefoot, with ankles like a bullock's and feathers in her eyebrows.
        presence: $name is hanging by one hand from nothing much, resting.
        greeting: WHAT? Sorry. Habit. What?
        account: Eggs in May, birds in August. Winter, we sit and smell.
        wish: To see a tree. I'd like to know how hard it is.
        chat:
          - Went to the mainland once. Fell over.
          - Don't look down. There's nothing there you want.
          - We prayed for the old king three years after he died. Did him no harm.
        want:
          item:
            name: fowling noose
            aliases: [noose]
            description: Horsehair, stiffened with a gannet's quill.
          asks: My fowling noose is gone. I'm having to ask them nicely.
          thanks: Good. You can have an egg. It's from the spring, but so's everything.
      - role: exiled lady
        called: Lady $family
        pronoun: she
        voice: lofty
        persona: Marooned by a husband who has since held her funeral.
        traits: [a ruined brocade, a feather tippet, unimpaired vowels]
        description: She wears what is left of a ball gown, with a good deal of gannet let into it.
        presence: $name is receiving, in so far as the wind allows.
        greeting: You will forgive my not ringing for anything.
        account: I knew something about my husband's politics. I am told that the service was very affecting.
        wish: "To walk in on him at dinner. I have settled what I shall wear: this."
        chat:
          - There are nine ways of serving fulmar, and they are the same.
          - The people are kindness itself. I have had to learn how to bear it.
          - I post a letter on every ebb.
        want:
          item:
            name: mail buoy
            aliases: [buoy]
            description: A toy boat tied to a bladder, marked "Please Open".
          asks: My mail buoy has come ashore again somewhere. It holds my best letter yet.
          thanks: Thank you. I shall add a postscript, and try the other side.
      - role: schoolmistress
        called: Miss $family
        pronoun: she
        voice: dutiful
        persona: Was sent to teach the children, out of a book with trees and horses in it, and is thought to be a liar.
        description: Neat, shouting, and spotted with white.
        presence: $name is holding an umbrella, though it is not raining.
        traits: [a ruined hat, a carrying voice, a picture of a cow]
        greeting: GOOD MORNING. I BEG YOUR PARDON. One gets into the way of it.
        account: I have nine pupils. They can all hang by one toe, and none believes in stairs.
        wish: To show them a pig.
        chat: [A is for Apple took a term., The post was in August., I have eaten puffin in porridge.]
        want:
          item:
            name: picture of a tree
            aliases: [picture]
            description: Much handled, and annotated with ledges.
          asks: My picture of a tree has blown away, and I am beginning to doubt it myself.
          thanks: There. I knew that they went like that at the top.
    obstacles:
      - name: fulmar ledge
        aliases: [ledge, fulmars]
        presence: The only way $way is a fulmar ledge, fully let.
        description: >-
          They spit oil, and are accurate to a yard. You might go covered, or crawl beneath their line of fire.
        blocked: You put your face $way. It will wash out in a year or so.
        cleared: The fulmars have nothing left to say.
        yields: [covering, squeezing]
        improvised: The whole broadside goes off, and very little of it is yours.
        tool:
          name: tarred sou'wester
          aliases: [hat]
          description: It reaches to the small of the back.
          used: You go along with your head down, through a patter as of rain.
        knack: charm
        helped: $name makes a noise like a parent with a fish, and they all look out to sea.
      - name: rock chimney
        aliases: [chimney]
        presence: A wet rock chimney goes up to the $way.
        description: >-
          The first hold is twice your height. Something wedged across would make a step, or a long reach might do.
        blocked: You go $way as far as your own height, and are delivered back.
        cleared: There is a way up the rock chimney now.
        yields: [reach, jamming]
        improvised: Back, knees and language bring you out at the top.
        tool:
          name: hide rope
          aliases: [rope]
          description: Three cowhides, plaited. It was somebody's dowry.
          used: The rope catches on a horn of rock, and holds like a relation.
        knack: agility
        helped: $name goes up it like smoke, and lets down a hand.
        trick:
          part:
            name: whalebone peg
            aliases: [peg]
            description: Driven in at knee height, and grey as the rock.
          verb: pull
          told: There's a whalebone peg at the foot of the chimney. Pull it, and the fowlers' line drops.
          fact: Pulling the whalebone peg drops a line down the rock chimney.
          works: Ten fathoms of knotted line arrive, with a feather or two.
      - name: guano bank
        aliases: [bank, guano]
        presence: A guano bank has slid across the cleft to the $way.
        description: The work of ages, and about as hard as cheese. It could be dug, or softened.
        blocked: You try it $way, and your eyes run so that you lose the place.
        cleared: A white trench runs through the guano bank.
        yields: [digging, water]
        improvised: It gives way, and you will be remembered wherever you go.
        tool:
          name: turf spade
          aliases: [spade]
          description: With a peg for the foot, and a long handle for the nose.
          used: You cut it out in blocks, each worth a shilling to a farmer.
        knack: strength
        helped: $name takes one deep breath, and makes it last.
        trick:
          part:
            name: cistern plug
            aliases: [plug]
            description: A wooden stopper, in a rock pool overhead.
          verb: pull
          told: Pull the cistern plug above the guano. We do it every spring, for visitors.
          fact: Pulling the cistern plug washes out the guano bank.
          works: A winter's rain goes through the cleft, and the sea turns pale for a mile.
      - name: diving terns
        aliases: [terns]
        description: >-
          They nest on the path, and come at the highest part of you like thrown scissors. A cover would do, or
          something held up higher.
        presence: Some diving terns hold the way $way.
        blocked: One parts your hair, and another signs it.
        cleared: The terns have settled, either side of the way $way.
        yields: [covering, reach]
        improvised: They expend themselves on it, and sit down feeling that they have won.
        tool:
          name: hat on a stick
          aliases: [stick]
          description: It has been through a great deal.
          used: You plant it to one side, and they all go and kill that.
        knack: charm
        helped: $name walks through very slowly, apologising to each by name.
    beasts:
      - name: great skua
        aliases: [skua]
        presence: A great skua holds the path $way, and is gaining height.
        description: A brown pirate, who has never caught a fish that was not already someone's.
        blocked: It comes in level with your eyes, and takes your parting with it.
        told: The skua will drop anything for a dried saithe, so long as it thinks you want it.
        drawn_off: The skua goes off to rob somebody smaller.
        beaten: The skua strikes its colours and sits on the sea.
        bait:
          name: dried saithe
          aliases: [saithe]
          description: Stiff enough to row with.
          used: You make a show of hiding it. The skua has it off you at once, and leaves content.

  - id: thirst
    name: the Thirst Coast
    depth: wild
    suits:
      - Castaways march along a desert shore.
      - Sand dunes, fog and no fresh water.
      - Shipwrecked on the coast of Africa.
    arrival: >-
      On one hand is all the water in the world, and on the other none. The chart of the Thirst Coast has a single note
      on it, which is "No".
    places:
      - name: Inland Brig
        aliases: [brig]
        description: >-
          She struck on the beach, and the beach has since moved on half a mile. She sails through the dunes with sand
          to her hatches and her binnacle still shipped.
        details:
          dunes, sand, hatches: She makes about four yards a year, and is holding her course.
          beach: A white line, a long way astern.
        sound: Grains ticking against the planks.
        smell: Hot, dry oak.
        traits: [paint scoured off, jackal tracks up the side, a bow wave of sand]
        spot:
          name: binnacle
          where: in the binnacle
          description: The little door is frosted by the wind, but opens.
        curio:
          name: frosted tumbler
          aliases: [tumbler]
          description: It was clear when it was last full.
      - name: Fog Ridge
        aliases: [ridge]
        description: >-
          Each dawn the beetles climb up here and stand on their heads to drink the mist. Some castaway took the hint,
          and rigged a topsail over a scuttlebutt.
        details:
          beetles, heads, mist: One drop each. They seem to find it enough.
          topsail: Grey, and damp along the foot.
        sound: A drip. Later, another.
        smell: Wet dust.
        traits: [a white rainbow, orange lichen, a cold that surprises]
        spot:
          name: scuttlebutt
          aliases: [butt]
          where: in the scuttlebutt
          description: There is a square hole in the top, and an inch of something at the bottom.
        curio:
          name: rationing thimble
          aliases: [thimble]
          description: Scratched inside, at the half.
      - name: Officers' Camp
        aliases: [camp]
        description: >-
          Here the cabin passengers stopped to wait for help, at a proper distance from the men. Their dinner service is
          still in its hamper.
        details:
          dinner service, service: Twelve of everything. It was carried nineteen miles.
        sound: A rag, snapping on an oar.
        smell: Sun on leather.
        traits: [stones laid out as rooms, a parasol's ribs, "footprints leaving, in the end"]
        spot:
          name: hamper
          where: in the hamper
          description: The straps have perished, and the lid lifts in the wind.
        curio:
          name: asparagus tongs
          aliases: [tongs]
          description: Saved from the wreck in preference to a keg.
      - name: Diamond Gravel
        aliases: [gravel]
        description: >-
          The bright pebbles here are just what you think they are. People have filled a sea boot with them, carried it
          a little way and put it down.
        details:
          pebbles: You would give the lot for a cucumber.
        sound: An expensive crunch.
        smell: Salt.
        traits: [glitter, turned-out pockets, no shade at any price]
        spot:
          name: sea boot
          aliases: [boot]
          where: in the sea boot
          description: It stands upright by its own weight.
        curio:
          name: cloudy pebble
          aliases: [pebble]
          description: It would scratch a window, if there were one.
      - name: Dead River
        aliases: [river]
        description: >-
          It last reached the sea in somebody's grandfather's time, but the thorn trees have faith. Elephants have dug a
          pit at the bend.
        details:
          trees, thorn trees, bend, elephants: They know something, about six feet down.
          sea: Not far. The river never saw the point.
        sound: Pods rattling.
        smell: Damp, so faintly that it hurts.
        traits: [cracked mud, round footprints, one green thing]
        spot:
          name: pit
          where: in the pit
          description: It slopes in under the bank, and is cool at the end.
        curio:
          name: bitter melon
          aliases: [melon]
          description: All spines and pips, and you have seldom seen anything so handsome.
      - name: Navigator's Cross
        aliases: [cross]
        description: >-
          The first captain to get this far set up a stone cross, claimed everything in sight and went home. Its socket
          has worked loose.
        details:
          captain, cross: Nobody has disputed the claim.
        sound: Surf, like furniture being moved.
        smell: Seals, from miles away.
        traits: [a worn coat of arms, cormorants, a long thin shadow]
        spot:
          name: socket
          where: in the socket
          description: There is a gap all round, which later callers have used.
        curio:
          name: hawk's bell
          aliases: [bell]
          description: Brought for trading, and found nobody.
      - name: Rib Village
        description: >-
          People lived here once, in huts made of whales, and went off when the whales did. One hut has a shell midden
          at the door.
        details:
          huts, whales, door, hut, people, ribs: A jaw makes a very fair porch.
        sound: Wind, through somebody's chest.
        smell: Old oil.
        traits: [white hoops, vertebrae for stools, "no roofs, and no need"]
        spot:
          name: shell midden
          aliases: [midden]
          description: Ten thousand dinners, all the same.
          where: in the shell midden
        curio:
          name: ostrich eggshell
          aliases: [eggshell]
          description: It held a quart, and has a stopper.
      - name: Two-Leaf Plant
        aliases: [plant]
        description: >-
          It has had the same two leaves for a thousand years, and looks like a wreck itself. Castaways have left things
          in the woody crown.
        details:
          leaves, wreck, castaways, plant: Split, grey and piled about like old rope. It is doing well.
        sound: A dry scrape.
        smell: Resin.
        traits: [no neighbours, red bugs, an example to us all]
        spot:
          name: woody crown
          aliases: [crown]
          description: Like a burnt bowl.
          where: in the woody crown
        curio:
          name: small cone
          aliases: [cone]
          description: It is in no hurry.
      - name: Slate Message
        description: >-
          Twelve men were here, and a slate says, Am proceeding to a river sixty miles north. It is propped on a water
          cask.
        details:
          men, slate, river, message: There is no river. It is very well written.
        sound: Surf, which is the cruel part.
        smell: Hot staves.
        traits: [twelve hollows, "a line of tracks, somehow kept", glare]
        spot:
          name: water cask
          aliases: [cask]
          description: The hoops have dropped off.
          where: in the water cask
        curio:
          name: slate pencil
          aliases: [pencil]
          description: Sucked to a point.
      - name: Seal Rookery
        description: >-
          A hundred thousand of them, fat, wet and shouting, with the desert right behind. A jackal's earth overlooks
          it.
        details:
          seals, desert, rookery, thousand: They get all that they need from fish, and do not see the difficulty.
        sound: Like a fair, with sheep.
        smell: It reaches the ships.
        traits: [sleek heaps, pups, paw marks going to and fro]
        spot:
          name: jackal's earth
          aliases: [earth]
          description: He brings home anything with salt on it.
          where: in the jackal's earth
        curio:
          name: chewed oar loom
          aliases: [loom]
          description: For the sweat in the grain.
    locals:
      - role: strandloper
        called: Aunt $given
        pronoun: she
        voice: plain
        persona: Lives well where whole ships' companies die, and can't get them to listen.
        traits: [a sealskin cape, eggshell beads, a digging stick]
        description: Small, wrinkled and plainly not thirsty.
        presence: $name is eating something that you had taken for a stone.
        greeting: You are walking the wrong way. They all do.
        account: We live here. There's mussels, melons, and now and then a ship.
        wish: For one of you to ask before drinking the sea.
        chat:
          - The last lot ran away from us. We were bringing them water.
          - You have just stepped over lunch.
          - Thank your people for the nails.
        want:
          item:
            name: ostrich flask
            aliases: [flask, eggshell]
            description: A whole shell, plugged with grass and scratched with her mark.
          asks: Somebody has dug up my ostrich flask. I was counting on that for next year.
          thanks: Still full. You were properly brought up.
      - role: ship's boy
        called: Captain $given
        pronoun: he
        voice: dutiful
        persona: Twelve years old, and has succeeded to the command by strict seniority.
        traits: [a coat to his ankles, peeling ears, a daily entry]
        description: A child in a captain's coat, with the cuffs turned back to the elbow.
        presence: $name is taking a noon sight with two sticks.
        greeting: Good day. I am in command here. Have you anything to report, or drink?
        account: The rest went for help, by rank. I was told to stay with the ship's papers.
        wish: To be relieved. And then I should like my mother.
        chat:
          - I read the Articles on Sundays.
          - The beach people feed me. I have rated them all able.
          - I had to stop my own grog, for crying.
        want:
          item:
            name: log book
            aliases: [log, logbook]
            description: The last sixty entries are in round hand, and say "Fog, then fine".
          asks: The log book has blown away. The owners will think that I have been idle.
          thanks: Thank you. I shall mention you in it. How do you spell "meritorious"?
      - role: distiller
        called: Doctor $family
        pronoun: he
        voice: brisk
        persona: Makes a pint of fresh water a day out of a kettle and a musket, and has become a bore about it.
        description: Black with smoke, and cracked at the lips.
        presence: $name is watching a drop form.
        traits: [a wet rag, a graduated spoon, singed cuffs]
        greeting: Don't breathe out so much. That's all moisture.
        account: Ship's surgeon. I've burnt the ship, a plank at a time, and drunk her.
        wish: To leave some in a glass.
        chat: [We're on the mizzen now., "It tastes of gunpowder, but so does tea.", I've given up weeping.]
        want:
          item:
            name: musket barrel
            aliases: [barrel]
            description: The most good that one has ever done.
          asks: My musket barrel's rolled off, and it's all going up in steam.
          thanks: Saved. You may have a spoonful. Level.
    obstacles:
      - name: roaring dune
        aliases: [dune]
        presence: A roaring dune comes down to the surf and shuts the way $way.
        description: Its face slides at a touch. Wetted or spread with something, it might bear.
        blocked: You climb $way, and the whole hill groans and brings you back.
        cleared: A firm track slants up the roaring dune.
        yields: [water, covering]
        improvised: The dune mutters, and puts up with you.
        tool:
          name: hatch grating
          aliases: [grating]
          description: Light, and a yard square.
          used: You shift the grating ahead of you, and go up as if by the companionway.
        knack: agility
        helped: $name runs at it slantwise, faster than it can fall, and treads you out a path.
      - name: whale's carcass
        aliases: [carcass, whale, ribs]
        presence: A whale's carcass lies between cliff and sea, to the $way.
        description: Dried as hard as a trunk. The hide might be cut, or you could go in at the mouth like the prophet.
        blocked: You walk $way along sixty feet of whale, and then there is cliff.
        cleared: There is daylight through the whale.
        yields: [cutting, squeezing]
        improvised: You come out on the other side with a good deal to tell Nineveh.
        tool:
          name: flensing knife
          aliases: [knife]
          description: A yard of blade on two of handle.
          used: You cut a door, and are tempted to add a window.
        knack: strength
        helped: $name gets a shoulder under the flukes and folds them back.
        trick:
          part:
            name: wedged jawbone
            aliases: [jawbone]
            description: It has a strip of hide tied round it, for a handle.
          verb: push
          told: Push the wedged jawbone, and the whale opens. We use it as a passage in wet fog.
          fact: Pushing the wedged jawbone opens a way through the whale's carcass.
          works: The great mouth creaks ajar. Somebody has swept inside.
      - name: salt crust
        aliases: [crust]
        presence: A salt crust covers the lagoon to the $way, as white as a tablecloth.
        description: >-
          It is thin in places, over black brine. One might sound ahead with something long, or go on one's belly.
        blocked: One step $way, and you are pickled to the knee.
        cleared: A sound line has been marked over the salt crust.
        yields: [reach, squeezing]
        improvised: It creaks from shore to shore, but it bears.
        tool:
          name: barrel staves
          aliases: [staves]
          description: A pair, with loops for the feet.
          used: You shuffle over on the staves like a Norwegian.
        knack: agility
        helped: $name follows a jackal's track across, print for print.
        trick:
          part:
            name: leaning oar
            aliases: [oar]
            description: One of two old leading marks. It has sagged out of line.
          verb: push
          told: Push the leaning oar upright. Keep it in line with the far one, and the salt will hold you.
          fact: Pushing the leaning oar upright shows the way over the salt crust.
          works: The two marks come into one, and the road lies along them.
      - name: soft sand
        article: some
        aliases: [sand]
        description: >-
          It looks like the rest, and has a ship's boat in it, somewhere. Wetted it would bear, or with something spread
          on top.
        presence: Soft sand lies across the way $way.
        blocked: You are suddenly shorter, and get out by lying down.
        cleared: A firm strip leads $way over the sand.
        yields: [water, covering]
        improvised: It darkens, tightens, and consents to be stood on.
        tool:
          name: hatch grating
          aliases: [grating]
          description: Light, for its size, and all holes.
          used: You throw it down ahead of you, and again, and again.
        knack: agility
        helped: $name reads the ripples, and walks a crooked line that holds.
    beasts:
      - name: beach lion
        aliases: [lion]
        presence: A beach lion is lying across the way $way, with his paws in the wet.
        description: Gaunt and salt-stained. He lives on what the sea brings, and you came by sea.
        blocked: He gets up, front end first, and you find that you have gone astern.
        told: That lion is sick of seal. He would sell his mane for a bit of salt horse.
        drawn_off: The lion pads off along the tideline to see what has come in.
        beaten: The lion remembers that he is a land animal, and goes there.
        bait:
          name: salt horse
          aliases: [beef]
          description: Navy beef, nine years in cask. It takes a polish.
          used: He settles down with it. It should last him until Thursday.

  - id: isthmus
    name: the Mule Road
    depth: wild
    suits:
      - March across the isthmus after Spanish silver.
      - Buccaneers ambush a treasure train in the jungle.
      - Go overland through mountain forest between two oceans.
    arrival: >-
      It is forty miles from one ocean to the other, and sailors would sooner go round by the Horn. The Mule Road is a
      yard wide, paved by people who were not asked, and uphill in both directions.
    places:
      - name: Hoof Stairs
        aliases: [stairs]
        description: >-
          Two hundred years of mules have put their feet in the same places, and the stone is drilled like a cribbage
          board. A burst pannier lies where one of them didn't.
        details:
          mules, stone, feet: Each hole holds a cupful of rain and one frog.
        sound: Water running down steps.
        smell: Wet leaves and old harness.
        traits: [green cobbles, ferns meeting overhead, ants with parasols]
        spot:
          name: burst pannier
          aliases: [pannier]
          where: in the burst pannier
          description: The inner bag has not been opened.
        curio:
          name: harness bell
          aliases: [bell]
          description: Stuffed with grass, by somebody with plans.
      - name: Ambush Corner
        aliases: [corner]
        description: >-
          It is such a perfect place that there is sometimes a queue. Generations of buccaneers have worn a comfortable
          hollow behind the bank.
        details:
          bank, queue: The mule trains now stop short of it and have lunch.
        sound: A bird like a pistol being cocked.
        smell: Stale slow-match.
        traits: [broken pipes, names cut in a tree, an excellent view]
        spot:
          name: comfortable hollow
          aliases: [hollow]
          where: in the comfortable hollow
          description: Lined with leaves, and with a shelf for the bottle.
        curio:
          name: silver shaving
          aliases: [shaving]
          description: Somebody's share, after expenses.
      - name: Two Seas Tree
        aliases: [tree]
        description: >-
          Steps are cut in the trunk, and from the top you can see both oceans. There is a lookout's box in the fork.
        details:
          steps, trunk, fork, oceans: They look much alike. Men have wept, all the same.
        sound: Howling monkeys, far below.
        smell: Orchids.
        traits: [cloud in rags, two thin bright lines, a swaying that feels like home]
        spot:
          name: lookout's box
          aliases: [box]
          where: in the lookout's box
          description: Thatched, with things tucked into the thatch.
        curio:
          name: blue butterfly wing
          aliases: [wing]
          description: It flashes like a signal, and means nothing.
      - name: Halfway Inn
        aliases: [inn]
        description: The roof has gone, but the tariff is carved in stone. A row of mangers is now a fernery.
        details:
          roof, tariff: A mule cost twice as much to lodge as a man, and got a blanket.
        sound: Drips, in every room.
        smell: Moss and cold ash.
        traits: [hammock hooks, a tiled saint, bats in the best chamber]
        spot:
          name: mangers
          aliases: [manger]
          where: in the mangers
          description: Deep stone troughs, with room under the fronds.
        curio:
          name: chocolate whisk
          aliases: [whisk]
          description: Carved from one stick, with loose rings.
      - name: Portaged Galley
        aliases: [galley]
        description: >-
          Somebody tried to carry a ship over in pieces, and this is where he was reasoned with. Her rudder leans on a
          tree, two thousand feet above the sea.
        details:
          ship, pieces, tree: Every timber is numbered, and several have taken root.
        sound: Beetles, at work below the waterline.
        smell: Rotten cedar.
        traits: [oars in a stack, creepers for rigging, a toucan on watch]
        spot:
          name: rudder
          where: behind the rudder
          description: It makes a kind of lean-to.
        curio:
          name: numbered treenail
          aliases: [treenail]
          description: Four thousand and six.
      - name: Free Town Gardens
        aliases: [gardens]
        description: >-
          Those who built the road and then left it have plantains here, planted to look like an accident. A signal drum
          hangs under a little roof.
        details:
          plantains, road, roof: The town itself is somewhere near. You will not be finding it.
        sound: Nothing at all, beginning as you arrived.
        smell: Woodsmoke, from no direction.
        traits: [paths that end, yams among the weeds, being counted]
        spot:
          name: signal drum
          aliases: [drum]
          where: in the signal drum
          description: A hollowed log, with a slit that would admit a hand.
        curio:
          name: filed shackle
          aliases: [shackle]
          description: It has been used since for cracking nuts.
      - name: Leafcutters' Crossing
        aliases: [crossing]
        description: >-
          A second road crosses the first, four inches wide and much better run. Everything on it is carrying a green
          sail. Their spoil heap is by the verge.
        details:
          road, sail, verge, ants: They have moved more than Spain has, and lost less.
        sound: A patter, like fine rain.
        smell: Cut salad.
        traits: [a stripped tree, traffic rules, one going the wrong way with a petal]
        spot:
          name: spoil heap
          aliases: [heap]
          description: They throw out whatever is not leaf.
          where: in the spoil heap
        curio:
          name: silver grain
          aliases: [grain]
          description: Carried some way, by mistake.
      - name: Scotch Colony
        description: >-
          They came to found an empire, with four thousand wigs to trade. There is a ditch, some graves and a bale of
          stock.
        details:
          empire, wigs, ditch, graves, colony: It was half the money in Scotland.
        sound: Rain, with a burr in it.
        smell: Mildew.
        traits: ["a thistle, struggling", tartan mould, "a fine harbour, facing the wrong way"]
        spot:
          name: bale of stock
          aliases: [bale]
          description: Birds have been nesting in it for generations, in style.
          where: in the bale of stock
        curio:
          name: periwig
          description: Full-bottomed, and slightly alive.
      - name: Canal Peg
        description: >-
          An engineer has driven in a peg here, and says that ships will one day go through. It is four hundred feet
          above the sea. His instrument case is beside it.
        details:
          engineer, peg, ships, sea: Everyone brings visitors to laugh at it.
        sound: Howler monkeys.
        smell: Wet clay.
        traits: ["a cleared line, closing", "a spadeful, removed", mosquitoes]
        spot:
          name: instrument case
          aliases: [case]
          description: He has gone down with something.
          where: in the instrument case
        curio:
          name: share certificate
          aliases: [certificate]
          description: Beautifully engraved, with a steamer on a hill.
      - name: Sloth's Tree
        description: >-
          It has been crossing above the road since Lent, and muleteers use it as a milestone. Wagers on it are left in
          a tree fork.
        details:
          road, muleteers, milestone, sloth, wagers, tree: Green, upside down and smiling.
        sound: A long breath.
        smell: Moss.
        traits: ["chalk marks, dated", moths, calm]
        spot:
          name: tree fork
          aliases: [fork]
          description: Stuffed with slips.
          where: in the tree fork
        curio:
          name: betting slip
          aliases: [slip]
          description: The far side by Christmas, at nine to one.
    locals:
      - role: muleteer
        called: Mother $given
        pronoun: she
        voice: weary
        persona: Has moved the revenue of an empire, and owns a blanket.
        traits: [a wet poncho, a cigar end, a limp on the mule side]
        description: She and her hat have both been rained on for thirty years.
        presence: $name is waiting for something to decide to move.
        greeting: If it's a robbery, that was yesterday. You could try Friday.
        account: Silver one way, lace and lawyers the other. The silver complains less.
        wish: A flat field, and to watch them all lie down in it.
        chat:
          - The king has never seen any of it. It goes straight to his bankers.
          - Pirates always take too much, and I pick it up round the bend.
          - A mule does nothing stupid. That's why they need us.
        want:
          item:
            name: lead mule's plume
            aliases: [plume]
            description: Red wool, much chewed by the second mule.
          asks: The lead mule's plume is lost, and without it none of them knows who to follow.
          thanks: Now we can all go and do it again. Thank you, I suppose.
      - role: maroon scout
        called: Lieutenant $given
        pronoun: he
        voice: sly
        persona: Born free in a town on no map, which has beaten three governors.
        traits: [a captured gorget, silent feet, "a treaty, by heart"]
        description: He was not there a moment ago, and is perfectly dry.
        presence: $name is leaning on something, having evidently been here first.
        greeting: Good day. I enjoyed your crossing of the stream. We all did.
        account: I guide visitors. Some to where they are going, and soldiers to other places.
        wish: To have our town on the map, in large letters, and still be safe.
        chat:
          - We help the pirates on odd years. It keeps the governor civil.
          - They bury the silver and draw a chart. We have very good spoons.
          - My grandmother laid that stone. She left it loose on purpose.
        want:
          item:
            name: cow-horn bugle
            aliases: [bugle, horn]
            description: It can say forty things, including names.
          asks: I have mislaid my cow-horn bugle. You need not mention that to anyone.
          thanks: I knew where it was, naturally. I wished to see what you would do.
      - role: chair carrier
        aliases: [carrier]
        called: Big $given
        pronoun: he
        voice: plain
        persona: Carries travellers over on his back, in a chair, and knows them all by weight.
        description: Calves like casks, and a groove across the forehead.
        presence: $name is standing up straight, as a treat.
        traits: [a head strap, a staff, a view mostly of the ground]
        greeting: Eleven stone two. I don't need to ask.
        account: They face backwards and read. One wore spurs, and there's a place named after where he fell.
        wish: To be carried, once, about ten yards.
        chat:
          - Bishops are the worst. They swing.
          - I've crossed six hundred times, and never seen either sea.
          - They say the scenery's fine.
        want:
          item:
            name: head strap
            aliases: [strap]
            description: Bark cloth, worn black.
          asks: I've lost my head strap, and there's a judge waiting.
          thanks: Good. He can stop walking. He's done nearly a yard.
    obstacles:
      - name: flooded ford
        aliases: [ford, torrent]
        presence: A flooded ford runs brown across the road $way.
        description: Chest deep and full of branches. A long pole would steady you, or a line made fast.
        blocked: You wade $way, and come ashore some distance down, on the same side.
        cleared: There is a safe way over the flooded ford.
        yields: [reach, jamming]
        improvised: You cross crabwise, and feel for the first time today like a seaman.
        tool:
          name: rawhide lasso
          aliases: [lasso]
          description: Greased, and forty feet long.
          used: The noose drops over a stump, and you haul yourself across.
        knack: strength
        helped: $name stands in the middle like a pier, and hands you by.
        trick:
          part:
            name: cargo windlass
            aliases: [windlass]
            description: Under the creepers, with a chain leading into the water.
          verb: turn
          told: The silver never gets wet. Turn the cargo windlass by the ford, and see why.
          fact: Turning the cargo windlass raises a footway over the flooded ford.
          works: A chain footway rises streaming from the river, with a crab on it.
      - name: stake pit
        aliases: [pit, stakes]
        presence: The road $way is strewn rather too neatly with leaves, over a stake pit.
        description: Meant for cavalry. It could be bridged over, or the edge dug down to fill it.
        blocked: You try the way $way with a toe, and a square yard of it drops out of sight.
        cleared: The stake pit has been made harmless.
        yields: [covering, digging]
        improvised: You pass over, a foot above some very careful carpentry.
        tool:
          name: mule litter
          aliases: [litter]
          description: Two poles and a hide, for carrying bishops.
          used: The litter spans the pit with an inch to spare.
        knack: locks
        helped: $name sees how the lid is hung, and pins it with a twig.
        trick:
          part:
            name: hanging calabash
            aliases: [calabash]
            description: It is not growing on that tree.
          verb: pull
          told: We have to use the road too. Pull the hanging calabash before you come to the pit.
          fact: Pulling the hanging calabash lets a footboard down over the stake pit.
          works: A plank swings out of the bushes and lies down across the hole.
      - name: bamboo brake
        aliases: [brake, bamboo]
        presence: A bamboo brake has come up through the paving to the $way.
        description: As close as a comb, and half of it dead. An edge or a flame would make an impression.
        blocked: You get one arm $way, and have some trouble getting it back.
        cleared: A lane of stumps leads through the bamboo brake.
        yields: [cutting, fire]
        improvised: The canes go down with a noise like a fleet action.
        tool:
          name: boarding axe
          aliases: [axe]
          description: A long way from its ship, and glad of the work.
          used: You board the thicket and carry it in five minutes.
        knack: strength
        helped: $name parts the canes like curtains, and ties them back.
      - name: mule stairs
        aliases: [stairs]
        description: >-
          Three centuries of hooves have worn the road into pits, each a yard deep and full. They could be filled in, or
          crossed by long strides from rim to rim.
        presence: Some mule stairs make a ladder of the way $way.
        blocked: You step in one, and find a mule's shoe with your chin.
        cleared: The pits are passable now, going $way.
        yields: [digging, reach]
        improvised: You arrive the same colour as the road, and leave it a little better.
        tool:
          name: bundle of fascines
          aliases: [bundle]
          description: Brushwood, tied by somebody who was paid by the bundle.
          used: You drop one in each hole, like posting letters.
        trick:
          part:
            name: drain stone
            aliases: [stone]
            description: A flat one at the side, with a cross on it.
          verb: pull
          told: Pull the drain stone. The people who built that road knew their business, whoever got the credit.
          fact: Pulling the drain stone empties the mule stairs.
          works: Each pit empties into the next, all the way down, with a noise like a scale.
        knack: strength
        helped: $name kicks the bank in, all the way up.
    beasts:
      - name: wild mule
        aliases: [mule]
        presence: A wild mule stands across the road $way, facing away from you.
        description: >-
          She bolted years ago with a hundredweight of the king's silver, and has been independent ever since.
        blocked: One hind hoof comes off the ground, and waits.
        told: Nothing shifts that mule but a sugar loaf. The army has tried.
        drawn_off: The mule goes, making it clear that she was going anyway.
        beaten: The mule gives you best, and clinks off into the trees.
        bait:
          name: sugar loaf
          aliases: [sugar]
          description: Brown, and wrapped in a leaf.
          used: She considers your offer from both sides, and follows it off the road.

  - id: mast_woods
    name: the King's Mast Woods
    depth: wild
    suits:
      - Go inland through a northern pine forest.
      - Timber for the navy, and a river full of logs.
      - Autumn in the backwoods, among trappers and beavers.
    arrival: >-
      Every tree here above two feet thick belongs to the Navy, and has been told so with an axe. You walk into the
      King's Mast Woods as into a fleet that has not happened yet.
    places:
      - name: Broad Arrow Grove
        aliases: [grove]
        description: >-
          The pines go up a hundred feet before they think of a branch, and each wears the king's mark. Needles have
          drifted deep between two roots.
        details:
          pines, branch, mark, roots: Three cuts, like the foot of a large official bird.
        sound: Surf, which is only the treetops.
        smell: Turpentine.
        traits: [brown twilight, no undergrowth, a crick in the neck]
        spot:
          name: drifted needles
          aliases: [needles]
          where: under the drifted needles
          description: Dry, and a yard deep.
        curio:
          name: great cone
          aliases: [cone]
          description: A first-rate and all her consorts, given time.
      - name: Sly Sawmill
        aliases: [sawmill]
        description: >-
          Every board cut here is twenty-three inches wide, by a remarkable chance. The sawdust heap is a good deal
          larger than the accounts.
        details:
          board, accounts: One edge of each is very fresh.
        sound: A wheel, stopping as you approach.
        smell: New deal.
        traits: [a well-placed dog, slabs burning, innocence]
        spot:
          name: sawdust heap
          aliases: [sawdust, heap]
          where: in the sawdust heap
          description: It has been turned over lately, in one place.
        curio:
          name: marked offcut
          aliases: [offcut]
          description: It has two thirds of an arrow on it.
      - name: Ox Road
        aliases: [road]
        description: >-
          It runs dead straight, since a mast won't go round corners. A pair of wheels twice your height has been left
          with a cracked hub.
        details:
          mast, wheels, corners: It took forty yoke to draw, and a man with a remarkable voice.
        sound: A jay, giving the alarm.
        smell: Crushed fern.
        traits: [ruts like ditches, red maples, a far notch of sky]
        spot:
          name: cracked hub
          aliases: [hub]
          where: in the cracked hub
          description: As big as a cask, and hollow where the axle was.
        curio:
          name: ox shoe
          aliases: [shoe]
          description: Half a moon. They need eight.
      - name: Beaver Dockyard
        aliases: [dockyard]
        description: >-
          The only establishment on this coast that finishes its work on time. An old lodge stands high and dry by the
          pond.
        details:
          pond, establishment: Caulked, trimmed and inspected nightly.
        sound: A slap, like a sail filling.
        smell: Mud and poplar bark.
        traits: [pointed stumps, still water, no officers]
        spot:
          name: old lodge
          aliases: [lodge]
          where: in the old lodge
          description: The roof has been opened, and there is an upper deck inside.
        curio:
          name: gnawed billet
          aliases: [billet]
          description: Finished at both ends, better than by contract.
      - name: Tar Kilns
        aliases: [kilns]
        description: >-
          Turf mounds smoulder here for nine days together, and weep what keeps the Navy afloat. A spoiled barrel has
          been rolled aside.
        details:
          mounds, turf: A black thread runs from the foot of each.
        sound: A slow, thick drip.
        smell: Every ship that you have ever been in.
        traits: [blue haze, black handprints, homesickness]
        spot:
          name: spoiled barrel
          aliases: [barrel]
          where: in the spoiled barrel
          description: The head is out, and it is only sticky round the rim.
        curio:
          name: spruce gum
          article: some
          aliases: [gum]
          description: It lasts all day, and so does the taste.
      - name: Sailor's Rest
        aliases: [rest]
        description: >-
          A seaman walked inland with an oar until somebody asked him what it was, and built here. He slept in a hammock
          to the last.
        details:
          oar, seaman: It is planted by the step, with beans up it.
        sound: A weathercock, kept in good order.
        smell: Apples.
        traits: [a holystoned porch, round windows, not a glimpse of water]
        spot:
          name: hammock
          where: in the hammock
          description: Lashed and stowed, with seven turns.
        curio:
          name: whittled whale
          aliases: [whale]
          description: Done from memory, and getting rather like a pig.
      - name: Passenger Pigeon Roost
        aliases: [roost]
        description: >-
          They came in last night, and have broken forty acres of the King's timber by sitting on it. A salting barrel
          has been brought up.
        details:
          acres, timber, pigeons, night: There will always be plenty of these, at any rate.
        sound: A roar, like a gale with feet.
        smell: A hen house the size of Kent.
        traits: [snapped limbs, white drifts, dusk at noon]
        spot:
          name: salting barrel
          aliases: [barrel]
          description: A penny the dozen.
          where: behind the salting barrel
        curio:
          name: blue feather
          aliases: [feather]
          description: Not worth keeping, everybody says.
      - name: Felling Bed
        description: >-
          A mast tree would break if it hit the ground, so a hundred lesser ones are cut for it to fall on. This bed is
          made up and waiting. The axemen's dinner tub is at the foot.
        details:
          tree, ground, bed, axemen, ones, foot: It is forty yards long, and the softest thing in the colony.
        sound: A creak, from far above.
        smell: Balsam.
        traits: [heaped boughs, a sighting stake, everyone standing well to the side]
        spot:
          name: dinner tub
          aliases: [tub]
          description: Beans, in strata.
          where: in the dinner tub
        curio:
          name: felling wedge
          aliases: [wedge]
          description: Mushroomed with hitting.
      - name: Mast Square
        description: >-
          The village green is this odd shape so that a hundred-foot stick can be turned in it. The corner house has
          been rebuilt four times. It keeps a claims box.
        details:
          village, green, stick, house, corner, shape: The marks are at bedroom height.
        sound: Gee, and a long time after, Haw.
        smell: Ox.
        traits: [scraped walls, a bevelled church, ruts]
        spot:
          name: claims box
          aliases: [box]
          description: Addressed to the Admiralty, and never emptied.
          where: in the claims box
        curio:
          name: ox shoe
          aliases: [shoe]
          description: In two halves, like a quotation.
      - name: Sugar Camp
        description: >-
          The maples are no use to the Navy, and so have been allowed to be delicious. A sap trough stands under each
          spile, and the great kettle is upside down for the summer.
        details:
          maples, trough, spile, Navy, summer: Each has a row of old holes, like a belt.
        sound: Plink.
        smell: Burnt sugar.
        traits: [sticky bark, "a bear's opinion, in claw", wasps]
        spot:
          name: great kettle
          aliases: [kettle]
          description: There is room under it for a family.
          where: under the great kettle
        curio:
          name: sugar mould
          aliases: [mould]
          description: In the shape of a beaver, or the Governor.
    locals:
      - role: mast surveyor
        called: Surveyor $family
        pronoun: he
        voice: dutiful
        persona: Guards a forest the size of France, alone, and is invited nowhere.
        traits: [a faded blue coat, a girthing tape, pitch in his wig]
        description: A thin man who looks at you first round the middle.
        presence: $name is putting his arms round something and writing down the answer.
        greeting: Halt. Eleven inches through. You may go.
        account: >-
          I reserve trees for His Majesty. When I come back they have generally been struck by lightning, in planks.
        wish: To see one of mine go by with sails on.
        chat:
          - I have been thrown in that river by some very respectable people.
          - This one will be ready for the war after next.
          - I am not allowed to measure the meeting-house floor.
        want:
          item:
            name: marking hatchet
            aliases: [hatchet]
            description: Its edge is shaped like an arrowhead.
          asks: My marking hatchet has been borrowed, without my being woken.
          thanks: The Crown is obliged to you. It won't say so, so I do.
      - role: river driver
        called: Dancing $given
        pronoun: she
        voice: brisk
        persona: Rides the logs down every spring, and can't keep still on anything that does.
        traits: [spiked boots, a red sash, quick feet]
        description: Light and bandy, and always very slightly marking time.
        presence: $name is treading from foot to foot, as if the ground might roll.
        greeting: Keep moving, it's safer. What d'you want?
        account: I take the sticks down to tidewater. Ninety miles, standing up. Then I walk home.
        wish: One ball, with a sprung floor. I'd show them.
        chat:
          - Can't swim. It only encourages you to fall in.
          - My mother's people had this river before the king had a boat.
          - Beans again tonight. It keeps you light.
        want:
          item:
            name: log hook
            aliases: [hook]
            description: An ash pole, with an iron thumb.
          asks: Dropped my log hook. I'm steering forty tons by kicking it.
          thanks: That's her! Stand clear, I'm late for a waterfall.
      - role: mill deacon
        aliases: [deacon]
        called: Mr $family
        pronoun: he
        voice: sly
        persona: Is a deacon by day, and by night puts on a petticoat and throws the King's surveyors in the pond.
        description: Very respectable, with soot behind one ear.
        presence: $name is looking like a man who was at home all evening.
        traits: [a sober coat, wet cuffs, a sawyer's thumb]
        greeting: Shocking, these outrages. Have you come to look into them?
        account: I keep the mill, and take the plate round. I can't think who does it.
        wish: To cut down one tree without thinking about the King.
        chat:
          - I hear that they'd be wearing petticoats. I only hear.
          - It's a shallow pond.
          - This will end in something, you know.
        want:
          item:
            name: wife's petticoat
            aliases: [petticoat]
            description: Sooty at the neck.
          asks: I've mislaid a petticoat. It's my wife's. It would be hard to explain where.
          thanks: Much obliged. There's a prayer meeting tonight.
    obstacles:
      - name: hung pine
        aliases: [pine]
        presence: A hung pine leans over the track $way, held up by a twig or so.
        description: Cut through, and never fell. It could be wedged safe, or brought down with a good shove.
        blocked: You start $way. Something overhead says "tick", and you stop.
        cleared: The hung pine has been settled.
        yields: [jamming, force]
        improvised: There is a long groan, a shower of cones, and peace.
        tool:
          name: felling wedge
          aliases: [wedge]
          description: Iron, with a head like a mushroom.
          used: Two taps on the wedge, and the tree makes up its mind.
        knack: strength
        helped: $name gives the butt a kick, and strolls out from under.
        trick:
          part:
            name: guy rope
            aliases: [guy]
            description: The fellers left it rigged, and went to dinner.
          verb: pull
          told: There's a guy rope on that hung pine still. Pull it from behind the rock.
          fact: Pulling the guy rope brings the hung pine down clear of the track.
          works: It comes down beside the track, and every bird for a mile goes up.
      - name: rolling logs
        aliases: [logs]
        presence: A pond full of rolling logs lies to the $way.
        description: >-
          Each will bear you for about a second. Lashed or chocked, they would make a raft, and a pole would help.
        blocked: You go $way very fast for some time, without advancing.
        cleared: The logs lie locked together, as steady as a deck.
        yields: [jamming, reach]
        improvised: You arrive on the far side, somewhat ahead of your feet.
        tool:
          name: caulked boots
          aliases: [boots]
          description: The soles are all spikes, like a hedgehog's back.
          used: The boots bite, and the logs give up the joke.
        knack: agility
        helped: $name skips over, kicking each log snug against the next.
        trick:
          part:
            name: boom capstan
            aliases: [capstan]
            description: A stump with a bar through it, and a chain round its foot.
          verb: turn
          told: Turn the boom capstan. It draws the logs up so tight that you could drive a cow over.
          fact: Turning the boom capstan packs the rolling logs tight.
          works: The chain comes in, and the logs shoulder together like marines.
      - name: tar spill
        aliases: [spill, tar]
        presence: A tar spill has spread over the hollow to the $way.
        description: Ankle deep, with a boot standing in it. It might be strewn with something, or burnt off.
        blocked: You put a foot $way, and it takes both hands to recall it.
        cleared: A dry path crosses the tar spill.
        yields: [covering, fire]
        improvised: You get across, and will be watertight below the knee for life.
        tool:
          name: bark sheets
          aliases: [bark, sheets]
          description: A bundle, peeled for roofing.
          used: You deal out the sheets ahead of you like cards.
        knack: agility
        helped: $name crosses by three stumps and the boot, and tips a dead fir over for you.
      - name: stuck mast
        aliases: [mast]
        description: >-
          A hundred and ten feet long, a yard thick, and wedged across the bend with both ends in the scenery. It could
          be climbed, or dug under.
        presence: A stuck mast lies across the way $way.
        blocked: You look left and right, and it goes on in both.
        cleared: There is a way $way past the mast.
        yields: [reach, digging]
        improvised: You get by, with enough pitch on you to caulk a boat.
        tool:
          name: timber hook
          aliases: [hook]
          description: It persuades timber.
          used: You give it a quarter turn, and it rolls into the ditch, by appointment.
        trick:
          part:
            name: wheel chock
            aliases: [chock]
            description: Under one of a pair of wheels eighteen feet high.
          verb: knock
          told: Knock out the wheel chock. It only stopped because the teamster went to vote.
          fact: Knocking out the wheel chock sets the stuck mast rolling.
          works: The great wheels turn, and it goes off toward the sea by itself.
        knack: strength
        helped: $name says a word to it that the oxen use, and heaves.
    beasts:
      - name: porcupine
        presence: A porcupine has the path $way, and sees no reason to hurry.
        description: A small vessel, but armed at all points.
        blocked: It presents its stern, and runs out thirty thousand guns.
        told: A porcupine will do anything for salt. Give it a sweaty paddle and it's happy for a week.
        drawn_off: The porcupine goes about, rattling, and stands off into the ferns.
        beaten: The porcupine climbs a tree, at about the speed of the tree.
        bait:
          name: sweaty paddle
          aliases: [paddle]
          description: The grip is white with ten summers' salt.
          used: It takes the paddle in both hands, and begins at the handle.

  - id: libertad
    name: Port Liberty
    depth: edge
    suits: [A pirate republic., A haven for buccaneers and runaways., A lawless harbour town.]
    arrival: >-
      The pirates founded it to get away from government, and have had to hold a meeting about it every day since. Port
      Liberty has no king, no gaol and eleven hundred byelaws. A man with a hook asks you to sign the visitors' book, or
      not, as you freely choose.
    places:
      - name: Articles Tree
        description: >-
          The constitution is nailed to it, and the amendments go up into the branches. Everyone signed in a circle, so
          that nobody was first. There is a motions keg.
        details:
          constitution, amendments, branches, circle, tree: Lights out at eight, and the musicians to have Sundays off.
        sound: A point of order, with a pistol.
        smell: Rum and ink.
        traits: [thumbprints, a ladder, "bullet holes, for Against"]
        spot:
          name: motions keg
          aliases: [keg]
          description: Mostly about parrots.
          where: in the motions keg
        curio:
          name: black spot
          aliases: [spot]
          description: A vote of no confidence, second hand.
      - name: Compensation Office
        description: >-
          The tariff is painted up: so much for a right arm, so much for a left. It is the only insurance in the
          hemisphere. Spare parts are in a limb locker.
        details:
          tariff, arm, insurance, parts, office: An eye is the same as a finger, which is thought to want looking into.
        sound: Peg legs, queuing.
        smell: Linseed.
        traits: [a low counter, a left-handed pen, contentment]
        spot:
          name: limb locker
          aliases: [locker]
          description: Returned on death, and sanded.
          where: in the limb locker
        curio:
          name: spare hook
          aliases: [hook]
          description: With a corkscrew in the heel.
      - name: Flag Maker's
        description: >-
          Every captain wants something frightening, and she can only really do hourglasses. Rejects go in the bunting
          bin.
        details:
          captain, hourglasses, flags, shop: That one was meant for a skull, and has been very successful as a turnip.
        sound: Scissors.
        smell: Black dye.
        traits: [bones in calico, a pattern book, "one in pink, not collected"]
        spot:
          name: bunting bin
          aliases: [bin]
          description: Several are smiling.
          where: in the bunting bin
        curio:
          name: calico bone
          aliases: [bone]
          description: It has come off somebody's reputation.
      - name: Plate Beach
        description: >-
          Silver is so common here that it is used for ballast and frying. What nobody can get is a decent needle. There
          is a bullion skip.
        details:
          silver, ballast, needle, beach: A bishop's dinner service is keeping the hens in.
        sound: Clank.
        smell: Fried fish.
        traits: [dented ewers, ingots as doorstops, ragged trousers]
        spot:
          name: bullion skip
          aliases: [skip]
          description: Please take some.
          where: in the bullion skip
        curio:
          name: bent moidore
          aliases: [moidore]
          description: It has been used for opening oysters.
      - name: Ex-Captains' Bench
        aliases: [bench]
        description: >-
          They can be voted out at any time except in a chase, and this is where they sit. There are nineteen. They keep
          their hats in a hat crate.
        details:
          chase, hats, captains: One has been elected and deposed three times since breakfast.
        sound: Grumbling, in a carrying voice.
        smell: Stale glory.
        traits: ["big beards, unlit", whittling, advice]
        spot:
          name: hat crate
          aliases: [crate]
          description: Property of the office.
          where: in the hat crate
        curio:
          name: slow match
          article: some
          aliases: [match]
          description: For wearing in the beard. It has gone out.
      - name: Hostages' Hotel
        description: >-
          Those waiting to be ransomed have the best rooms, and several have written home to say that there is no hurry.
          The post goes in a ransom box.
        details:
          rooms, post, hotel, home: An alderman has been marked down twice, and is hurt.
        sound: A harpsichord.
        smell: Turtle soup.
        traits: [hammocks, sunburnt dowagers, a price on each door]
        spot:
          name: ransom box
          aliases: [box]
          description: One letter says, Do not pay, I have met somebody.
          where: in the ransom box
        curio:
          name: price tag
          aliases: [tag]
          description: One Governor's niece, or near offer.
      - name: Map Shop
        description: Nobody here has ever buried anything, but visitors expect it. The maps are aged in a tea tub.
        details:
          visitors, maps, shop, crosses: The cross is put on last, wherever there is a space.
        sound: Paper, being scorched.
        smell: Tea.
        traits: [skulls in the corners, paces, "a boy, doing bloodstains"]
        spot:
          name: tea tub
          aliases: [tub]
          description: A century takes about ten minutes.
          where: in the tea tub
        curio:
          name: treasure map
          aliases: [map]
          description: Number 412 of a limited edition.
      - name: Prize Library
        description: >-
          Books are taken with everything else, and nobody likes to throw them out. It is strongest in sermons and
          navigation. There is a returns cask.
        details:
          books, sermons, navigation, library: The penalty for a late one is marooning, and it has been done.
        sound: A finger, moving under a line.
        smell: Wet calf.
        traits: [cutlasses as bookmarks, "spectacles, looted", hush]
        spot:
          name: returns cask
          aliases: [cask]
          description: Somebody is half way through a romance, and has threatened the next borrower.
          where: in the returns cask
        curio:
          name: pressed flying fish
          aliases: [fish]
          description: At chapter nine.
      - name: Pardon Rock
        description: >-
          The King's pardon is read here every few years, and everybody takes it, and has a holiday. Old ones are kept
          in a pardon chest.
        details:
          pardon, years, holiday, ones, rock: With five you get a governorship.
        sound: Surf, and an oath being sworn with fingers crossed.
        smell: Sealing wax.
        traits: [a flagpole with two halyards, kneeling marks, a bar]
        spot:
          name: pardon chest
          aliases: [chest]
          description: They make good cartridge paper.
          where: in the pardon chest
        curio:
          name: royal seal
          aliases: [seal]
          description: It has been used as a draughtsman.
      - name: Retired Row
        description: >-
          Those who lived have cottages here, with shell borders, and complain about the young. Each has a cannon, and a
          window box.
        details:
          cottages, borders, cannon, young, row: The Terror of the Main has won the marrow cup again.
        sound: Shears, and a wheezy chorus.
        smell: Wallflowers.
        traits: [earrings and slippers, "a plank, for the cat", Dunrovin]
        spot:
          name: window box
          aliases: [box]
          description: Dug over very deep, from habit.
          where: in the window box
        curio:
          name: seed packet
          aliases: [packet]
          description: Love-lies-bleeding.
    locals:
      - role: quartermaster
        called: Big $given
        pronoun: she
        voice: brisk
        persona: Holds the only real power in the place, which is the minutes.
        description: Two pistols and a pencil.
        presence: $name is counting hands, and allowing for hooks.
        traits: [a sash, an agenda, a voice like a bow chaser]
        greeting: Are you for or against? You must be something.
        account: The captain's in charge when we're fighting. I'm in charge when it matters.
        wish: A quorum, sober.
        chat:
          - We once lost a galleon on an amendment.
          - I was a slave, and he was a lord, and he's got the washing up.
          - Any other business?
        want:
          item:
            name: gavel
            description: It was a belaying pin, and has been used as both.
          asks: My gavel's been pinched, and I've had to close two meetings by shooting.
          thanks: Carried. Thanks recorded.
      - role: forced man
        aliases: [carpenter]
        called: Mr $family
        pronoun: he
        voice: timid
        persona: Has a certificate to say that he was made to join, and has been made to stay for twenty-two years.
        description: A mild man, hung with diamonds.
        presence: $name is planing something, under protest.
        traits: [shavings, a large emerald, a worried look]
        greeting: I'm not one of them, you know. I'd like that noted.
        account: They needed a carpenter. I said, Only if you threaten me, and they were very good about it.
        wish: To be rescued, some time after I'm dead.
        chat:
          - I've been forced to build a second house.
          - I was compelled to marry, very happily.
          - They renew the threat every Christmas.
        want:
          item:
            name: forcing certificate
            aliases: [certificate]
            description: Signed by eleven people, since hanged.
          asks: I've lost my certificate, and without it I'm just a pirate.
          thanks: Oh, thank you. I accept this against my will.
      - role: parrot
        called: Captain $given
        pronoun: it
        voice: gruff
        persona: Has outlived five owners, inherited from all of them, and has a vote.
        description: Green, bald in patches, and very rich.
        presence: $name is cracking a nut, and looking at your fingers.
        traits: [a gold ring on one leg, a cold eye, sunflower husks]
        greeting: Say Pretty Polly. Go on. See what happens.
        account: I'm a hundred and four, and I own the ropewalk.
        wish: A shoulder that lasts.
        chat:
          - Pieces of eight, at four per cent.
          - I know where all of it's buried. There isn't any.
          - I did the talking for two of them.
        want:
          item:
            name: cuttlefish
            description: Mounted in silver.
          asks: Somebody's had my cuttlefish. I never forget a face, and I can do the voice.
          thanks: Who's a clever boy, then? You are. Don't let it go to your head.
      - role: trial reporter
        aliases: [author]
        called: Mrs $family
        pronoun: she
        voice: sly
        persona: Is writing the lives of the pirates, under a captain's name, and has had to make most of it up.
        description: Inky, comfortable and unarmed.
        presence: $name is improving somebody's last words.
        traits: [a lap desk, a list of oaths, mittens]
        greeting: Have you done anything dreadful? Could you have?
        account: They mostly steal flour and rope. I put in the rest, and then they try to live up to it.
        wish: A second edition.
        chat: [I invented the plank. They've ordered one., Nobody said Arr till I did., He was really called Nigel.]
        want:
          item:
            name: chapter nine
            aliases: [nine]
            description: It has a woman in it, with her shirt open, for the engraver.
          asks: I've lost chapter nine, and the man's being hanged on Friday on the strength of it.
          thanks: Bless you. I'll give you a scar.

  - id: sands
    name: the Shivering Sands
    depth: wild
    suits:
      - Treacherous sandbanks and tidal flats.
      - A crossing of an estuary at low water.
      - Ships lost on a shoal in fog.
    arrival: >-
      Twice a day it is the sea, and twice a day it is eleven miles of something like land. The Shivering Sands have had
      two thousand ships, and show about nine. The tide is said to come in as fast as a horse, by people who had a
      horse.
    places:
      - name: Broom Road
        description: >-
          The safe way is marked with besoms stuck in the sand, and was safe when they were stuck. Spares are kept in a
          broom barrel.
        details:
          besoms, sand, way, spares, road: They go off in a line, like a witches' funeral.
        sound: Twigs, whistling.
        smell: Cockles.
        traits: [ribbed sand, a sky twice the usual size, "one broom, far out by itself"]
        spot:
          name: broom barrel
          aliases: [barrel]
          description: Sunk to the second hoop.
          where: in the broom barrel
        curio:
          name: birch twig
          aliases: [twig]
          description: It has a barnacle on it, which is not reassuring.
      - name: Refuge Box
        description: >-
          A sentry box on four tall legs, for those who misjudged. The walls are covered with what they thought about
          for six hours. There is a biscuit tin.
        details:
          legs, walls, hours, box: Mostly, that it had looked much nearer.
        sound: A ladder, humming.
        smell: Tar and fright.
        traits: [weed to the ninth rung, "a cart, below", "a tide table, too late"]
        spot:
          name: biscuit tin
          aliases: [tin]
          description: Leave one if you can.
          where: in the biscuit tin
        curio:
          name: wet almanac
          aliases: [almanac]
          description: Last year's, which explains it.
      - name: Topmast Grove
        description: >-
          The ships go down upright, and this is the part that is left. One can sit in a crow's nest with one's feet on
          the ground.
        details:
          ships, part, feet, ground, masts: Everything is still there, underneath, with the tables laid.
        sound: A block, tapping.
        smell: Wet rope.
        traits: [a row of trucks, a pennant at knee height, slow subsidence]
        spot:
          name: crow's nest
          aliases: [nest]
          description: Like a tub in a garden.
          where: in the crow's nest
        curio:
          name: masthead vane
          aliases: [vane]
          description: It was ninety feet up on Tuesday.
      - name: Cricket Bank
        description: >-
          It dries for an hour at the equinox, and a match is played, for the sake of having done it. The scorer's box
          was not got away in time.
        details:
          hour, equinox, match, stumps: No side has ever had a second innings.
        sound: A distant appeal, or a gull.
        smell: Linseed and brine.
        traits: [three stumps, a pool at long on, haste]
        spot:
          name: scorer's box
          aliases: [box]
          description: Tide stopped play, it says, all the way down.
          where: in the scorer's box
        curio:
          name: swollen ball
          aliases: [ball]
          description: It takes spin.
      - name: Lightship
        description: >-
          She is aground half of the time, and goes on warning people off herself. Her crew make ships in bottles, and
          put them out in a swap basket.
        details:
          crew, ships, bottles, time, lightship: They have no sails, no helm, and have been nowhere for eleven years.
        sound: A gong, every two minutes, for life.
        smell: Colza oil.
        traits: [red paint, a name in huge letters, geraniums]
        spot:
          name: swap basket
          aliases: [basket]
          description: They would like newspapers.
          where: in the swap basket
        curio:
          name: bottled lightship
          aliases: [lightship]
          description: Also going nowhere.
      - name: Seal Court
        description: >-
          They lie along the edge of the channel, bent up at both ends, and watch people drown with every appearance of
          concern. A fish box has washed up among them.
        details:
          edge, channel, ends, people, seals: Like a bench of magistrates after lunch.
        sound: A moan, in harmony.
        smell: Herring, second hand.
        traits: [sleek hollows, whiskers, wet brown eyes]
        spot:
          name: fish box
          aliases: [box]
          description: One of them has been using it as a pillow.
          where: under the fish box
        curio:
          name: seal's whisker
          aliases: [whisker]
          description: Crimped, like a hairpin.
      - name: Earl's Chimney
        description: >-
          All this was an estate once, until the money for the sea wall went on a steeple. One chimney pot comes up at
          the lowest tides.
        details:
          estate, money, wall, steeple, tides: The steeple is very fine, and can be seen from here.
        sound: A gurgle, with a flue in it.
        smell: Old soot.
        traits: [a line of bricks, a drowned gatepost, a moral]
        spot:
          name: chimney pot
          aliases: [pot]
          description: A conger has the drawing room.
          where: down the chimney pot
        curio:
          name: roof tile
          aliases: [tile]
          description: With a cat's footprint.
      - name: Stake Nets
        description: >-
          They run out for a mile in the shape of an arrow, and whatever follows them ends in a small room. The
          fisherman's creel hangs at the point.
        details:
          mile, arrow, room, point, nets: Today it is two flounders and a hat.
        sound: Dripping, all along.
        smell: Weed.
        traits: [black poles, cart tracks, a feeling of being guided]
        spot:
          name: creel
          description: Out of reach of the crabs, in theory.
          where: in the creel
        curio:
          name: netting needle
          aliases: [needle]
          description: Worn thin by one thumb.
      - name: Mail Coach
        description: >-
          It tried the short way in 1811, and is seen about every ten years, a little further on. The boot is above the
          sand just now.
        details:
          way, years, sand, coach, roof: At this rate it will be in by the end of the century.
        sound: A horn, full of water.
        smell: Wet leather.
        traits: [a royal cipher, "a whip, upright", mussels for passengers]
        spot:
          name: boot
          description: The mails are still legally in transit.
          where: in the boot
        curio:
          name: sodden letter
          aliases: [letter]
          description: It says, Come by the road.
      - name: Shivering Place
        description: >-
          Here the whole surface trembles at the turn of the tide, like the skin of a horse. Somebody has sunk a tin
          case on a chain.
        details:
          surface, tide, skin, horse, chain: It looks as if hundreds of people were just underneath, trying to breathe.
        sound: A wet whisper.
        smell: Nothing alive.
        traits: [dimples, no birds, "footprints, going one way"]
        spot:
          name: tin case
          aliases: [case]
          description: It comes up with a kiss.
          where: in the tin case
        curio:
          name: dog chain
          aliases: [chain]
          description: It was bought in the village, by a servant with no dog.
    locals:
      - role: sand pilot
        aliases: [guide]
        called: Gaffer $family
        pronoun: he
        voice: gruff
        persona: Is the King's Guide over the sands, at fifteen pounds a year, and reads them with his feet.
        description: Trousers rolled, and toes like fingers.
        presence: $name is prodding the ground, and disbelieving it.
        traits: [a long staff, a whistle, blue shins]
        greeting: Walk in my marks. Not beside. In.
        account: It's different every tide. I go out each morning and find where England's got to.
        wish: To be buried somewhere that stays put.
        chat:
          - I've lost nobody. Some have left me.
          - If it wobbles, keep going. If it shines, don't.
          - My father's about here.
        want:
          item:
            name: ash staff
            aliases: [staff]
            description: Notched for depths, and for occasions.
          asks: I've lost my staff, and I'm having to use the visitors.
          thanks: That's her. You can come out in front again.
      - role: cockle woman
        aliases: [cockler]
        called: Aunt $given
        pronoun: she
        voice: genial
        persona: Rocks a board on the sand to make the cockles think that the tide is in.
        description: Bent like a hairpin, in a sacking apron.
        presence: $name is deceiving shellfish.
        traits: [a three-pronged fork, a donkey, wet hems]
        greeting: Mind your feet, my lover, that's my living!
        account: I jiggle, and up they come, all hopeful. I do feel it, sometimes.
        wish: A job that's at the same time every day.
        chat:
          - The donkey knows when to go. I just watch his ears.
          - I've had three husbands off this bank, and lost two on it.
          - Vinegar's the secret.
        want:
          item:
            name: cockle sieve
            aliases: [sieve]
            description: The small ones fall through, and are told to come back next year.
          asks: My sieve's gone off on the ebb, and I'm taking infants.
          thanks: There's a love! Have a pint. Mind the grit.
      - role: hoveller
        called: $given $family
        pronoun: he
        voice: sly
        persona: Rows out to ships on the sands and saves everybody, after agreeing a figure.
        description: Oilskins, and a look of sympathetic arithmetic.
        presence: $name is watching a distant sail, hopefully.
        traits: [a spyglass, a printed form, huge forearms]
        greeting: You're not in difficulties? Take your time.
        account: I've saved nine hundred souls, and a good deal of their luggage.
        wish: A fog, and an Indiaman.
        chat:
          - I've never left a man. I've let some think it over.
          - The lifeboat's ruined the trade.
          - I'd do it for nothing, but don't tell them.
        want:
          item:
            name: salvage form
            aliases: [form]
            description: It has a space for signing with cold hands.
          asks: I've lost my forms, and if anything strikes I'll have to be a hero.
          thanks: Obliged. First rescue's half price.
    obstacles:
      - name: tide gully
        aliases: [gully]
        description: >-
          It was ankle deep a minute ago, and is filling from both ends. It could be jumped with a stretch, or the bank
          dug down.
        presence: A tide gully races across the way $way.
        blocked: You step in, and the bottom has gone to Holland.
        cleared: The gully can be forded, going $way.
        yields: [reach, digging]
        improvised: You get across, and look back, and it is twice as wide and somewhere else.
        tool:
          name: leaping pole
          aliases: [pole]
          description: With a plate on the end, like a duck's foot.
          used: You sail over, and leave it standing for the next.
        trick:
          part:
            name: wreck's hatch
            aliases: [hatch]
            description: Standing on edge in the bank.
          verb: push
          told: Push the wreck's hatch over. It falls just right, and the tide stands it up again.
          fact: Pushing the wreck's hatch bridges the tide gully.
          works: It comes down with a slap, from side to side.
        knack: agility
        helped: $name finds the bar by the look of the ripples, and wades it knee deep.
      - name: sea fret
        aliases: [fret]
        description: >-
          A fog the height of a man, in which every direction is out to sea. A fire would give you a mark, or you could
          crawl below it.
        presence: A sea fret lies across the way $way.
        blocked: You walk for five minutes, and meet some footprints, going the other way, yours.
        cleared: The fret has thinned along the way $way.
        yields: [fire, squeezing]
        improvised: There is a clear inch at the bottom, or a glow behind, and you keep it straight.
        tool:
          name: boat compass
          aliases: [compass]
          description: In a box, with a tiny lamp.
          used: You follow the needle, against all your instincts, and drag a heel.
        knack: charm
        helped: $name hails the shore, and gets a dog to answer, and keeps it talking.
      - name: live sand
        article: some
        aliases: [sand]
        description: >-
          It looks firmer than the rest, which is how you can tell. It wants something spread on it, or a drain dug.
        presence: Live sand quakes in the way $way.
        blocked: It has you to the calf, and is in no hurry.
        cleared: A sound track leads $way.
        yields: [covering, digging]
        improvised: It sulks, and lets go of a boot that is not yours.
        tool:
          name: sheep hurdle
          aliases: [hurdle]
          description: Light, and all holes.
          used: You go over it on your stomach, and leave it there.
        trick:
          part:
            name: old pump
            aliases: [pump]
            description: A ship's, sticking out at an angle.
          verb: pull
          told: Pull the old pump. She's right underneath, and it still draws.
          fact: Pulling the old pump firms the live sand.
          works: Brown water gushes out, and the ground sets like mortar.
        knack: strength
        helped: $name wades in, and simply declines to sink.
      - name: old trawl
        aliases: [trawl]
        description: >-
          Half a mile of it, rolled up by the tide with everything that it has met since. It would cut, or you could
          worm through.
        presence: An old trawl is heaped across the way $way.
        blocked: You are caught, and judged undersized.
        cleared: The trawl lies parted on the way $way.
        yields: [cutting, squeezing]
        improvised: You come out with a starfish in your hair, and a gap behind you.
        tool:
          name: gutting knife
          aliases: [knife]
          description: Short, and always wet.
          used: It falls open, and lets out a year's catch of bottles.
        knack: locks
        helped: $name finds the cod end, and undoes the one knot.
    beasts:
      - name: black-backed gull
        aliases: [gull]
        description: It stands as high as your belt, and has been waiting for you to stop moving.
        presence: A black-backed gull holds the way $way.
        blocked: It looks at your eyes, first one and then the other, choosing.
        bait:
          name: salt pork
          article: some
          aliases: [pork]
          description: Green at the edges, and nine years in the cask.
          used: It swallows the piece whole, and has to go and sit down on the sea.
        told: That gull will eat anything. Give it some salt pork, and it'll be sorry for a week.
        drawn_off: It sees something dying further off, and excuses itself.
        beaten: It walks away, to show that it could have flown.

  - id: fort
    name: Fort Perpetua
    depth: deep
    suits: [An abandoned island fortress., A prison on a rock in the sea., A garrison that was never relieved.]
    arrival: >-
      It took sixty years to build, on a rock that nobody wanted, against an enemy who had meanwhile become an ally.
      Fort Perpetua has four hundred guns and has never been fired at. The king who paid for it used to look for it from
      his window, saying that at that price it should be visible.
    places:
      - name: Sinking Bastion
        description: >-
          The fort is too heavy for its island, and this corner has gone down a storey. The sentry's walk is now a
          bathing place. There is a shot locker at the waterline.
        details:
          fort, island, corner, storey, walk, waterline: >-
            They were told to stop adding guns, and added a tower to watch it from.
        sound: Lapping, indoors.
        smell: Wet mortar.
        traits: [a slanting horizon, fish in an embrasure, cracks with dates]
        spot:
          name: shot locker
          aliases: [locker]
          description: Each ball has its own limpet.
          where: in the shot locker
        curio:
          name: tell-tale
          description: A slip of glass, cemented over a crack, in two pieces.
      - name: Great Gun
        description: >-
          It is called the Queen's Argument, and there has never been enough powder in one place. A family lived in it.
          The tompion lies beside it.
        details:
          powder, family, place, gun: It is aimed at where a channel used to be.
        sound: Wind, across the muzzle, very deep.
        smell: Blacking.
        traits: [bronze dolphins, a washing line, a Latin threat]
        spot:
          name: tompion
          description: Like a cartwheel, with a cat flap.
          where: under the tompion
        curio:
          name: vent pricker
          aliases: [pricker]
          description: As long as a sword, and never dirtied.
      - name: Cistern
        description: >-
          It was to hold three years' rain, and the sea got in the first night. A boat is kept for inspecting it, with a
          sounding box.
        details:
          rain, sea, night, boat, pillars: Forty pillars, and their reflections, all brackish.
        sound: A drip, with a long echo.
        smell: Cold salt.
        traits: [green light, tide marks, a blind mullet]
        spot:
          name: sounding box
          aliases: [box]
          description: The readings go up and down with the moon, and nobody has drawn the conclusion.
          where: in the sounding box
        curio:
          name: tin dipper
          aliases: [dipper]
          description: For the daily tasting, and the daily face.
      - name: Masked Man's Cell
        aliases: [cell]
        description: >-
          Nobody knew who he was, and by the end nor did he. It has a good carpet. He kept his things in a linen press.
        details:
          carpet, cell, man, window: He is thought to have been somebody's twin, or to have seen something at a party.
        sound: A guitar string, going.
        smell: Metal polish.
        traits: [three gratings, a worn track, no mirror]
        spot:
          name: linen press
          aliases: [press]
          description: He was particular about shirts.
          where: in the linen press
        curio:
          name: silver plate
          aliases: [plate]
          description: He scratched his name on it and threw it out, and the fisherman could not read.
      - name: Wrong Tunnel
        description: >-
          A prisoner dug for eleven years with a spoon, and came up here, in the next cell. The two of them did
          mathematics. The spoil is in a straw mattress.
        details:
          prisoner, spoon, cell, mathematics, spoil, tunnel: The error is on the wall, ringed, in the third line.
        sound: A scrape, from habit.
        smell: Earth and tallow.
        traits: [diagrams, a fish-bone pen, a very neat hole]
        spot:
          name: straw mattress
          aliases: [mattress]
          description: It weighs about a ton.
          where: in the straw mattress
        curio:
          name: worn spoon
          aliases: [spoon]
          description: Just the handle.
      - name: Hot Shot Oven
        description: >-
          It was for making cannon balls red, and has only ever done bread. The loaves came out round and very hard.
          There is a peel rack.
        details:
          balls, bread, loaves, oven: Some are stacked by the guns, and nobody is sure which.
        sound: Bricks, ticking.
        smell: Crust.
        traits: [iron rails, long tongs, flour]
        spot:
          name: peel rack
          aliases: [rack]
          description: With a ladle for two men.
          where: behind the peel rack
        curio:
          name: round loaf
          aliases: [loaf]
          description: A twenty-four pounder.
      - name: Governor's Garden
        description: >-
          The soil came out as ballast, a hatful in each ship. It grows one lemon tree, with its own sentry box.
        details:
          soil, ballast, ship, tree, garden, lemon: Each lemon was gazetted.
        sound: A leaf, being counted.
        smell: Blossom, just.
        traits: [whitewashed shot, a wall against the wind, "a path, four feet long"]
        spot:
          name: sentry box
          aliases: [box]
          description: It faces the tree.
          where: in the sentry box
        curio:
          name: dried lemon
          aliases: [lemon]
          description: Number 31, awarded for gallantry.
      - name: Signal Loft
        description: >-
          Every morning it asked the mainland if there were any orders, and the mainland, which had been pulled down,
          did not say. The flags are in a pigeonhole chest.
        details:
          morning, mainland, orders, flags, loft: The one for Please is worn to a rag.
        sound: Halyards.
        smell: Damp bunting.
        traits: [a telescope on a pivot, a log of dittos, an empty horizon]
        spot:
          name: pigeonhole chest
          aliases: [chest]
          description: Enemy In Sight is as good as new.
          where: in the pigeonhole chest
        curio:
          name: answering pennant
          aliases: [pennant]
          description: Kept ready.
      - name: Powder Magazine
        description: >-
          One goes in in felt slippers, by the light of a lamp in another room. The powder set solid long ago. There is
          a slipper bin.
        details:
          slippers, lamp, room, powder, magazine: It has been carved into a chess set, and a bust of the Governor.
        sound: Your own tiptoe.
        smell: Bad eggs.
        traits: [copper nails, a thick window, whispering]
        spot:
          name: slipper bin
          aliases: [bin]
          description: All sizes, all left.
          where: in the slipper bin
        curio:
          name: black pawn
          aliases: [pawn]
          description: Keep it away from the candle.
      - name: Parade Ground
        description: >-
          It is paved with gravestones, there being no other flat place, and the garrison has been drilling on its
          predecessors. A drum case stands at the saluting base.
        details:
          gravestones, place, garrison, predecessors, base: Fever, fever, fever, boredom, fever.
        sound: An echo, presenting arms.
        smell: Pipeclay.
        traits: [worn names, a sundial, "weeds, in line"]
        spot:
          name: drum case
          aliases: [case]
          description: With the roll in it.
          where: in the drum case
        curio:
          name: shako plate
          aliases: [plate]
          description: Of a regiment that was abolished without being told.
    locals:
      - role: last gunner
        aliases: [gunner]
        called: Sergeant $family
        pronoun: he
        voice: dutiful
        persona: Fires the noon gun every day, by saying Bang, to save powder.
        description: Pipeclayed to the eyes, and ninety.
        presence: $name is standing by.
        traits: [a rammer, white whiskers, "deafness, unearned"]
        greeting: Halt. Friend? It's always friend.
        account: I've kept four hundred guns ready for fifty years. I go round with a feather.
        wish: One enemy. A small one, going away.
        chat: [I had a whale in my sights once., "We've never been taken, you'll notice.", Bang. That's noon.]
        want:
          item:
            name: linstock
            description: The match has been lit, and replaced, eighteen thousand times.
          asks: I've mislaid my linstock, and it'd be just like them to come today.
          thanks: Ready again. Let them try it.
      - role: forgotten prisoner
        aliases: [prisoner]
        called: Lady $given
        pronoun: she
        voice: lofty
        persona: >-
          Was shut up during the King's pleasure, and will not leave until he has apologised, though he is dead and the
          door has fallen off.
        description: A court dress of sixty years ago, turned twice.
        presence: $name is declining to notice an open door.
        traits: [a patch, a fan of fish bones, perfect posture]
        greeting: If you have come to release me, you may save your breath.
        account: I made a remark about a wig. I am waiting to be told that it was true.
        wish: To repeat it.
        chat:
          - I have trained eleven generations of mice.
          - One does not escape. It looks as if one minded.
          - It was a very bad wig.
        want:
          item:
            name: sealed warrant
            aliases: [warrant]
            description: It does not give a reason, or her right name.
          asks: I have lost my warrant, and without it I am merely living here.
          thanks: Thank you. I am once more an outrage.
      - role: engineer
        called: Master $given
        pronoun: he
        voice: weary
        persona: Is the third of his family to be finishing the fort, and knows that it is facing the wrong way.
        description: Chalky, with a plan under each arm.
        presence: $name is watching a crack.
        traits: [a plumb line, inherited spectacles, a sigh]
        greeting: Don't lean on that. Or that.
        account: Grandfather had the drawing upside down. We've never liked to say.
        wish: An earthquake, to take the blame.
        chat:
          - It's impregnable from the land. There isn't any.
          - Sixteen million bricks.
          - The latrines are a masterpiece.
        want:
          item:
            name: original drawing
            aliases: [drawing]
            description: With a small arrow, and an N that might be a Z.
          asks: I've lost the original drawing, and somebody might hold it the right way up.
          thanks: Thank you. You didn't turn it round? Good.
    obstacles:
      - name: harbour chain
        aliases: [chain]
        description: >-
          Each link is as big as a calf, and it has been hauled up across the passage and rusted so. You could climb it,
          or go through a link.
        presence: A harbour chain is stretched across the way $way.
        blocked: You lift one end of one link, in your imagination.
        cleared: There is a way $way past the chain.
        yields: [reach, squeezing]
        improvised: You pass through the defences of the realm, and come out orange.
        tool:
          name: cold chisel
          aliases: [chisel]
          description: There is always one link that the contractor did in lead.
          used: You find it by the colour, and it cuts like cheese.
        trick:
          part:
            name: capstan pawl
            aliases: [pawl]
            description: A tongue of iron, holding the whole weight.
          verb: knock
          told: Knock out the capstan pawl, and stand well back.
          fact: Knocking out the capstan pawl drops the harbour chain.
          works: It runs out for a full minute, and the fort rises an inch.
        knack: agility
        helped: $name goes over it like a monkey, and shows you where to put your feet.
      - name: shot pile
        aliases: [pile]
        description: >-
          A pyramid of cannon balls has spread, and the whole floor rolls. They could be wedged, or something laid over.
        presence: A shot pile has spilled across the way $way.
        blocked: You travel some distance, in several directions, and are returned.
        cleared: The shot lies still along the way $way.
        yields: [jamming, covering]
        improvised: They click, jostle and come to attention.
        tool:
          name: brass monkey
          aliases: [monkey]
          description: A tray with dimples. It is a mild day.
          used: You set it down, and they roll home one by one.
        knack: strength
        helped: $name picks them up in pairs, and puts them out of a window.
      - name: murder hole
        aliases: [hole]
        description: >-
          Something has been balanced over it for sixty years, waiting for a besieger, and the string is very old. It
          could be poked down from afar, or the hole stopped.
        presence: A murder hole gapes above the way $way.
        blocked: A little sand falls on your neck, and there is a creak.
        cleared: The hole is harmless now, over the way $way.
        yields: [reach, jamming]
        improvised: A cauldron comes down, and the oil in it has set like a cheese.
        tool:
          name: half pike
          aliases: [pike]
          description: For repelling boarders, or testing ceilings.
          used: You give it a prod, and the siege is over.
        trick:
          part:
            name: trip flag
            aliases: [flag]
            description: One paving stone, a little proud.
          verb: push
          told: Push the trip flag with a stick, and let it get it over with.
          fact: Pushing the trip flag empties the murder hole.
          works: Half a ton of history lands just in front of you.
        knack: locks
        helped: $name follows the string back to its nail, and ties it off properly.
      - name: spiked beam
        aliases: [spikes]
        description: >-
          A beam stuck all over with sword blades, to stop cavalry, on an island. It has rusted enough to break, and the
          beam would burn.
        presence: A spiked beam bristles across the way $way.
        blocked: It would certainly have stopped your horse.
        cleared: Rusty stumps line the way $way.
        yields: [force, fire]
        improvised: The blades drop off like petals.
        tool:
          name: sapper's axe
          aliases: [axe]
          description: Ceremonial, but it has been longing for this.
          used: Two blows, and the cavalry can come when it likes.
        knack: strength
        helped: $name picks it up by one end, and opens it like a gate.
    beasts:
      - name: regimental goat
        aliases: [goat]
        description: It holds the rank of corporal, and is the senior officer present.
        presence: A regimental goat is posted in the way $way.
        blocked: It asks for the password, with its forehead.
        bait:
          name: plug of tobacco
          aliases: [plug]
          description: Its ration, eleven years in arrears.
          used: It takes the plug, and goes off duty.
        told: That goat's on the strength, and hasn't been paid. Give it a plug of tobacco.
        drawn_off: It marches off to inspect the noise.
        beaten: It is reduced to the ranks, and goes to eat its stripes.
