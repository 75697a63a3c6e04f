goals:
  - title: The Scurvy Pear
    suits: [Find a cure for a sickness., A plague ship lies in the harbour., Fetch a rare healing plant.]
    terrain: caves
    need: >-
      The grey fever came ashore in a bale of blankets, and is going up the town a street at a time. The carpenter has
      stopped making anything else.
    ask: >-
      There's a weed grows in the Gullet, on one stone, that breaks the fever in a night. Sailors call it the scurvy
      pear. Bring the stone and all, and we'll grow it here.
    sanctum:
      name: Physic Pool
      aliases: [pool]
      description: >-
        One ray of day comes down a crack and falls in a warm pool. Crutches have been left in a stack against the rock.
      details:
        ray, crack, rock: It is the only green light that you have seen in here.
      sound: Warm water, welling.
      smell: Pears.
      traits: [steam, worn kneeling places, thanks in many alphabets]
      spot:
        name: stacked crutches
        aliases: [crutches, stack]
        description: Some are very old, and some very short.
        where: among the stacked crutches
      curio:
        name: clay dosing cup
        aliases: [cup]
        description: Left for the next person.
    prize:
      name: mother stone
      aliases: [stone, weed, scurvy pear]
      description: A cobble, bearded with golden bladders like tiny pears.
      presence: The mother stone lies in the light, trailing its weed.
    story: The weed on the mother stone cures the grey fever, and will grow wherever the stone is put.
    truth: >-
      The weed lives only in its own pool. Carried off, it will give one great harvest and die for ever; a cutting would
      cure only a few each month.
    signs:
      - name: dry glass tank
        aliases: [tank]
        description: A collector's case, labelled Cutting No. 12, Dead at Nine Days Like the Rest.
        presence: A dry glass tank has been thrown aside.

      - name: pilgrims' marker
        aliases: [marker]
        description: TAKE A HANDFUL AND COME AGAIN. THERE WERE THREE STONES ONCE.
        presence: A pilgrims' marker leans here.

      - name: bald cobble
        aliases: [cobble]
        description: It is set in a silver stand, engraved It Saved Our City, and Never Grew Again.
        presence: A bald cobble lies in a rotted litter.
    dilemma: >-
      There are three sockets in the pool, and only one stone. It will die if it leaves, after curing everyone now sick
      at home. Take it, and there will never be any more for anybody. Or rub the ripe bladders off against the harvest
      ledge, carry back enough for the worst cases, and leave it growing.
    altar:
      name: harvest ledge
      aliases: [ledge]
      description: A ribbed shelf. Rub the weed on it, and you take what is ripe and leave the stone.
      presence: A harvest ledge is worn into the pool's edge.
    verb: rub
    home:
      title: The Last Harvest
      text: >-
        Four hundred people sit up and ask for breakfast. The stone is given a tank in the town hall, and is bald by the
        ninth day. For years afterwards strangers go by, carrying their children towards the caves, and somebody has to
        go out and tell them.
    otherwise:
      title: A Handful
      text: >-
        It is enough for sixty, and $patron has to choose them. You go back every month until the fever burns out, and
        it is never quite enough. The churchyard gets a new wall. The pool is still there, and last year it saved a town
        that you had never heard of.
    late:
      title: Clean Bill
      text: >-
        The yellow flag is down when you get back, there being nobody left to catch it who has not. People are very nice
        about it. They ask if you had an interesting journey.

  - title: The Tide's Bride
    suits: [Rescue someone carried off by pirates., A girl is held captive in a sea cave., Bring back a kidnapped heir.]
    terrain: caves
    need: >-
      The pilot's daughter went from the quay a month ago, in a strange boat, at night. She is the only one left who
      knows the bar, and no ship has dared come in since.
    ask: >-
      She was seen being rowed into the Gullet. Get her away from whoever has her, and bring her home before the town
      starves.
    sanctum:
      name: Boatbuilder's Cave
      aliases: [boat cave]
      description: >-
        A half-planked cutter stands on the sand under a hole full of sky. Somebody has been living here very happily,
        out of one basket.
      details:
        cutter: Twenty feet, and meant for a long way off.
        sand, hole, sky: Swept, and with a good light for working.
      sound: Shavings rustle.
      smell: Steamed oak.
      traits: [tools in order, a chart of somewhere else, a hammock]
      spot:
        name: provision basket
        aliases: [basket]
        description: Packed and repacked, for practice.
        where: in the provision basket
      curio:
        name: copper rove
        aliases: [rove]
        description: One of two thousand, each put in by hand.
    captive:
      role: pilot's daughter
      called: $given
      aliases: [daughter, girl]
      pronoun: she
      voice: plain
      persona: Has been indispensable since she was nine, and has never been more than a mile from the quay.
      description: Twenty, with a mouthful of nails and more colour than anyone remembers.
      presence: $name is sighting along a plank.
      traits: [sawdust in her plait, a guilty jaw, tide tables by heart]
      greeting: Oh. They sent someone. I thought they might manage.
      account: I've taken four thousand ships out over that bar, and been rowed back from every one.
      wish: To stay aboard, once.
      chat:
        - I offered to teach people. They said why, when we've got you?
        - It's about half ebb. I can't stop knowing.
        - She only wants six more strakes.
    story: The pilot's daughter was carried off by force.
    truth: The pilot's daughter ran away by herself, and is building a boat in which to leave for good.
    signs:
      - name: straw oarsman
        aliases: [oarsman]
        description: A guy in a pirate's hat, with a sleeve tied to each oar. It would pass, at night.
        presence: A straw oarsman lolls here, losing his stuffing.

      - name: practice ransom slate
        aliases: [slate]
        description: WE HAVE GOT HER, DO NOT LOOK, in three disguises of the same neat hand.
        presence: A practice ransom slate lies cracked on the ground.

      - name: timber furrow
        aliases: [furrow]
        description: One set of small bootprints has hauled planks this way many times, and skipped on the way back.
        presence: A timber furrow has scored the ground.
    dilemma: >-
      Nobody took her. She has built most of a boat, and she will come back if you ask, because she always has. Lead her
      home, and the port lives. Or knock out the launching chock, and go back with nothing but the notes that she has
      made on the bar.
    altar:
      name: launching chock
      aliases: [chock]
      description: Knock it out, and the cutter goes down to the water, with her builder.
      presence: A launching chock holds the cutter on the slope.
    verb: knock
    home:
      title: Safe Over the Bar
      text: >-
        The bells are rung, and eleven ships come in on one tide. She is given a silver teapot and a watchman. She never
        reproaches you, and pilots for fifty years, and is always a little slow to climb down into the boat that takes
        her back.
    otherwise:
      title: Outward Bound
      text: >-
        She finishes the planking afloat. The town learns the bar from her notes, at a cost of two brigs and a hungry
        winter, and $patron does not speak to you. Three years on you get a letter with an unreadable stamp. It says
        that it is about half ebb there too.
    late:
      title: An Empty Slip
      text: >-
        There are shavings, and a groove in the sand. Whether she went by her own choice or in somebody else's boat you
        never learn. The bar shifts that winter, and the port becomes a village.

  - title: All Hands
    suits: [Find a ship's missing crew., The fishing fleet never came home., Search for sailors lost at sea.]
    terrain: wrecks
    need: >-
      The Provider sailed with thirty of the town's men, and has been posted missing for a year. Last week a gull was
      shot with a scrap of her cook's shirt tied to its leg.
    ask: If they're anywhere, they're in the Graveyard of Ships. Find the skipper. Where he goes, the rest will follow.
    sanctum:
      name: Provider's Deck
      aliases: [provider]
      description: >-
        She lies snug between two hulks, with beans growing up her shrouds. A slop chest has been dragged out to serve
        as a seat, facing towards home.
      details:
        hulks, shrouds, beans: They have been here long enough to get a second crop.
      sound: Thirty men keeping out of sight.
      smell: Fish stew.
      traits: [mended clothes, a rain catcher, children's names carved everywhere]
      spot:
        name: slop chest
        aliases: [chest, seat]
        description: Full of letters, written and not sent.
        where: in the slop chest
      curio:
        name: whittled doll
        aliases: [doll]
        description: The fourth of a series, each for a slightly older child.
    captive:
      role: skipper
      called: Skipper $family
      aliases: [captain]
      pronoun: he
      voice: gruff
      persona: A decent man who has done a sum and cannot get it to come out differently.
      description: Grey and ashamed, and in excellent health.
      presence: $name is turning his cap round and round.
      traits: [a home-cut beard, a wedding ring on a string, a lowered head]
      greeting: You've not seen us. How's my wife looking?
      account: Thirty years I fished, and never kept them as well as I have by drowning.
      wish: To look in at the window. Just the once.
      chat:
        - It was the cook sent that gull. Soft article.
        - Is the roof done? They said it would run to a roof.
        - We sing Sundays. Quietly.
    story: The crew of the Provider are trapped, and longing for rescue.
    truth: >-
      The crew are staying dead on purpose, because the insurance has lifted their families out of debt and would have
      to be repaid.
    signs:
      - name: sound whaleboat
        aliases: [whaleboat]
        description: The Provider's, with oars, water and nothing wrong with her. She has been carefully hidden.
        presence: A sound whaleboat lies under cut branches.

      - name: scratched reckoning
        aliases: [reckoning]
        description: >-
          Thirty lives at eighty pounds, less debts. Under it, IF WE GO BACK THEY LOSE THE LOT, and thirty marks.
        presence: A scratched reckoning covers a flat surface.

      - name: doused signal fire
        aliases: [fire, bonfire]
        description: Built to be seen for miles, lit once, and stamped out by a great many boots.
        presence: A doused signal fire makes a black patch.
    dilemma: >-
      They could have come home at any time. The insurance has paid off every debt in the town, and the underwriters
      will want it back. Lead the skipper home and the rest will follow, to their wives and to ruin. Or pull down the
      ship's colours, carry them back as proof of her loss, and let thirty men stay dead.
    altar:
      name: ensign halyard
      aliases: [halyard, colours]
      description: Pull it, and you will have a flag to show the widows.
      presence: The ensign halyard taps at the mast.
    verb: pull
    home:
      title: Thirty Resurrections
      text: >-
        There is a noise on the quay that you will never hear the like of. Several men are hit and then held. The
        bailiffs come on the Monday and take the new roofs, the boats and the school, and the skipper gets two years.
        His wife walks to the gaol every day, singing.
    otherwise:
      title: Lost with All Hands
      text: >-
        The flag is hung in the church. The children grow up shod and lettered, and two of the widows marry again. Once
        a year you take a boat out with tobacco and news, and have to decide how much of the news to tell.
    late:
      title: Gone Further
      text: >-
        The beans are still warm from watering. They heard that someone was coming, and have moved deeper in among the
        hulks, where you could look for a lifetime. No more gulls arrive.

  - title: The Bottomry Bond
    suits:
      - Recover a lost cargo.
      - Salvage a merchant ship's goods from a wreck.
      - A town's savings went down with a ship.
    terrain: wrecks
    need: >-
      Everyone in town had a share in the Fair Return, down to the children with a penny each. She is eight months
      overdue, and the shops have begun putting up their shutters.
    ask: >-
      She's been sighted among the wrecks. Never mind the hull. There's a case in her, the whole venture turned into one
      parcel, and I want it on my table.
    sanctum:
      name: Supercargo's Cabin
      aliases: [supercargo's]
      description: >-
        The cabin is dry, and papered with calculations. A cot has been slept in by somebody who did not sleep much.
      details:
        calculations: Profit, mostly, gone over and over as if it might turn into something else.
      sound: The sea sucks at a hole below.
      smell: Poppies.
      traits: [bitten pens, "a Bible, face down", an auger]
      spot:
        name: tumbled cot
        aliases: [cot]
        description: The pillow has been punched into a corner.
        where: in the tumbled cot
      curio:
        name: penny share
        aliases: [share]
        description: Made out to Betsy, aged six.
    prize:
      name: venture case
      aliases: [case, cargo]
      description: Zinc-lined, with the town's mark on it. It is packed with brown cakes wrapped in petals.
      presence: The venture case is lashed to the deck.
    story: The Fair Return was wrecked by weather, with an honest cargo of silk.
    truth: The town's money was laid out in opium, and the crew wrecked the ship themselves after seeing what it did.
    signs:
      - name: stencilled lid
        aliases: [lid]
        description: SILK, it says. The underside is gummy and brown, and the ants on it are lying down.
        presence: A stencilled lid has washed up here.

      - name: mate's testament
        aliases: [testament]
        description: >-
          Cut with a knife. WE SAW THE PORT WHERE THEY SELL IT. WE PUT HER ASHORE OURSELVES. TELL THEM WEATHER.
        presence: A mate's testament is carved on a broken oar.

      - name: smoker's couch
        aliases: [couch]
        description: >-
          A sailor has lain here with a little lamp and a long pipe, and sold his boots, his knife and his dinner to
          stay.
        presence: A smoker's couch has been made out of wreckage.
    dilemma: >-
      There never was any silk. The case holds enough opium to pay every share three times over and to hollow out some
      other town, and her own crew wrecked her sooner than land it. Carry it home, or turn the seacock and send it down
      with the ship.
    altar:
      name: cabin seacock
      aliases: [seacock]
      description: Turn it, and she will be gone in ten minutes, cargo and all.
      presence: A cabin seacock shows through a lifted plank.
    verb: turn
    home:
      title: Three Hundred Per Cent
      text: >-
        $patron sells it on without opening the lid. The shutters come down, and Betsy, aged six, gets threepence. There
        is talk of a second voyage. You looked up the place where it went, and have been careful never to call there.
    otherwise:
      title: Weather
      text: >-
        She goes down with a sigh, and for a day the fish are very peaceful. The rest of the town is left to suppose that it was weather. It is poor for a generation, in the ordinary way, and thinks of you as the one who could not find a ship.
    late:
      title: Picked Clean
      text: >-
        The lashings have been cut, and there is a clean oblong on the deck. It will be sold just the same, and by
        somebody who owes the town nothing. You bring back a penny share.

  - title: The Bell Under the Sea
    suits:
      - Lift a curse from a village.
      - A ghostly bell rings beneath the waves.
      - Lay the ghosts of the drowned to rest.
    terrain: drowned_town
    need: >-
      A bell tolls under the sea at night, and whoever it wakes gets up and walks towards it. People have taken to
      sleeping tied to their beds. Two knots have slipped since Easter.
    ask: >-
      It's the bell of Old Saint Orran. Go out at the low tide and bring me its clapper, and let us all get some sleep.
    sanctum:
      name: Drowned Belfry
      aliases: [belfry, tower]
      description: >-
        The bell hangs green and enormous, still quivering. All round the walls are wet marks, at the height of people
        standing, and a ringers' bench has been kept clear of weed.
      details:
        bell: I CALL THEM IN, it says round the lip.
        walls, marks, weed: They are not quite where they were when you came in.
      sound: A hum that has never had time to die.
      smell: Wet bronze.
      traits: [a crowded feeling, worn steps, a rope that drips upwards]
      spot:
        name: ringers' bench
        aliases: [bench]
        description: It has a box seat for the ringers' beer.
        where: in the ringers' bench
      curio:
        name: woollen sally
        aliases: [sally]
        description: The grip from a bell rope, still striped.
    prize:
      name: bronze clapper
      aliases: [clapper, tongue]
      description: As long as your leg, and warm.
      presence: The bronze clapper hangs by a rotten strap.
    story: The drowned ring their bell out of malice, to lure the living.
    truth: >-
      The drowned are still ringing for help. The coast heard them on the night of the flood and launched no boats, and
      they will stop only when it is owned.
    signs:
      - name: signal board
        aliases: [board]
        description: >-
          An old painted notice. THREE AND THREE ON THE BELL, ALL BOATS TO COME. It is the very stroke that you hear at
          night.
        presence: A signal board lies face up.

      - name: penitent's stone
        aliases: [stone]
        description: >-
          WE HEARD IT AND IT WAS A DIRTY NIGHT AND WE LAY STILL. It is signed with the best names in your town.
        presence: A penitent's stone has been set where few would see.

      - name: unlaunched lifeboat
        aliases: [lifeboat]
        description: Two centuries old, and dragged here to be out of sight. Her keel has never been scratched.
        presence: An unlaunched lifeboat moulders here.
    dilemma: >-
      Three and three: all boats to come. They have been asking for two hundred years, and the sleepers who walk are
      only trying to answer. Take the clapper and they will ask in silence for ever. Or pull the rope and give the
      reply, which binds your town to own what it did, and to launch for every bell hereafter.
    altar:
      name: bell rope
      aliases: [rope]
      description: Pull it once, long, and that means WE ARE COMING.
      presence: The bell rope hangs within reach.
    verb: pull
    home:
      title: A Quiet Night
      text: >-
        Everybody sleeps. The clapper is put in the museum, where it has to be strapped down. On still nights, if you
        row out over the place, you can feel the bell swinging and swinging.
    otherwise:
      title: All Boats
      text: >-
        Every boat in the town goes out that night, nobody quite knows why, and comes back low in the water with no one
        to be seen aboard. The bell is not heard again. The old names are never so proud afterwards, and the town keeps
        a lifeboat now, which has cost it nineteen men.
    late:
      title: Slipped Knots
      text: >-
        The tide closes over the tower while you are still in sight of it. That night the bell is louder than it has
        ever been, and in the morning the sand is covered with bare footprints, all going one way.

  - title: The Old Woman of the Gullet
    suits: [Hunt a sea monster., A kraken is sinking the boats., Find the lair of a giant sea serpent.]
    terrain: caves
    need: >-
      Something with arms has taken five boats since spring. It puts the crews back, mostly, but nobody will go out, and
      the nets are rotting on the poles.
    ask: >-
      It dens in the Gullet, and it has an egg there. Bring me that. We'll put it on a ship going a long way off, and
      the brute will follow.
    sanctum:
      name: Kraken's Larder
      aliases: [larder, lair, den]
      description: >-
        Five boats have been set round a deep pool, keel up, like a fence. What you took for the far wall opens an eye,
        and goes on fanning a heap of nets.
      details:
        boats, fence, keel: Not a plank is broken.
        pool, wall, eye: She is very thin, for her size, and very tired.
      sound: A slow bellows.
      smell: Ink.
      traits: [ring marks on the rock, colours passing over skin, great care]
      spot:
        name: heaped nets
        aliases: [nets, heap]
        description: Torn from something, strand by strand, and put well to one side.
        where: in the heaped nets
      curio:
        name: sucker ring
        aliases: [ring]
        description: It would do for a bracelet.
    prize:
      name: kraken's egg
      aliases: [egg]
      description: Like a grape the size of a bolster. Somebody inside is looking at you.
      presence: The kraken's egg hangs in the shallows.
    story: The monster attacks boats out of hunger and spite.
    truth: The kraken takes only boats that drag nets over her nursery, where they have killed all her eggs but one.
    signs:
      - name: fouled trawl
        aliases: [trawl]
        description: >-
          One of the town's new deep nets. It is clotted with burst, clear husks, each with a tiny curled arm.
        presence: A fouled trawl has been flung here from a distance.

      - name: old fishing mark
        aliases: [mark]
        description: >-
          It shows many arms round a bay, and a boat keeping outside. LEAVE HER THE BANK AND SHE LEAVES US THE REST.
        presence: An old fishing mark is cut here, nearly worn away.

      - name: small mounds
        aliases: [mounds]
        description: Forty heaps of shells in a row, each patted smooth by something with no hands.
        presence: Some small mounds have been made here.
    dilemma: >-
      She had forty-one, and the town's new trawls have left her this. She is too weak to stop you. Take the egg, and
      she will follow it to the other side of the world. Or push over the stone that marks the fishing bank, which is
      how the treaty was made before, and the town must give up its best ground.
    altar:
      name: boundary pillar
      aliases: [pillar]
      description: >-
        Carved with boats on one side and arms on the other. Push it over towards the boats, and the bank is hers.
      presence: A boundary pillar stands at the water's edge.
    verb: push
    home:
      title: A Long Way Off
      text: >-
        The egg goes out in a tea ship, and a long swell goes after it. The trawlers have six wonderful years, and then
        the bank is fished bare. You hear that the ship was found off Java, unharmed, with her hatches lifted and
        something very large floating dead beside her.
    otherwise:
      title: Her Bank
      text: >-
        In the morning five boats are back at their moorings, the right way up. The town goes back to hand lines and
        small dinners, and three families leave. $patron calls it surrender. Now and then a child who falls off the pier
        is put back on it.
    late:
      title: Forty-One
      text: >-
        The egg has gone from the shallows, by one means or another, and she has nothing left to be careful of. That
        week she takes the pier.

  - title: The Sweet Water
    suits:
      - Find fresh water in a drought.
      - The island's wells have turned to salt.
      - Bring back food or water before the hard season.
    terrain: drowned_town
    need: >-
      The wells have turned brackish one after another, and the rains are four months off. Tea is being made with what
      was used for the potatoes.
    ask: Old Saint Orran had a stone in its well that turned salt water sweet. They've no use for it now. Fetch it here.
    sanctum:
      name: Conduit House
      aliases: [conduit, well house]
      description: >-
        Under a small dome the sea runs into a basin, and runs out fresh. A row of clay pitchers stands along the step,
        and they are not old.
      details:
        dome, basin, step, sea: You taste it on both sides, twice.
      sound: A clear, continuous pouring.
      smell: Rain.
      traits: [watercress, wet footprints, a frog]
      spot:
        name: clay pitchers
        aliases: [pitchers, row]
        description: Each has a different family's knot round its neck.
        where: among the clay pitchers
      curio:
        name: coconut dipper
        aliases: [dipper]
        description: Hung low, for a child.
    prize:
      name: dripstone
      aliases: [stone, filter]
      description: A grey bowl of porous rock, sweating sweet water.
      presence: The dripstone sits in the throat of the basin.
    story: The dripstone lies forgotten, and nobody needs it.
    truth: >-
      A people who live in boats depend on the dripstone for all their water, having been driven from the town's own
      wells.
    signs:
      - name: mooring stakes
        aliases: [stakes]
        description: Dozens, freshly cut, with a ring worn beside each where a full jar was set down.
        presence: Some mooring stakes stand in a line.

      - name: broken noticeboard
        aliases: [noticeboard]
        description: >-
          From your own town pump. NO BOAT PEOPLE TO DRAW HERE. It has been made into a yoke for carrying water.
        presence: A broken noticeboard has been put to use.

      - name: child's picture
        aliases: [picture]
        description: Scratched with a shell. Many boats, a domed house, and everybody drinking from a grey bowl.
        presence: A child's picture has been left here.
    dilemma: >-
      Three hundred boat people drink here, and have done since your town turned them from its pump. Take the stone, and
      they have nothing. Or turn the old conduit cock, which sends half the flow ashore along the town's ancient pipe,
      and half will be barely enough for either.
    altar:
      name: conduit cock
      aliases: [cock, tap]
      description: Turn it, and the water is divided between here and the shore.
      presence: A conduit cock stands green on its pipe.
    verb: turn
    home:
      title: Sweet Water
      text: >-
        It is set up in the square, and the town has baths. A week later the boats come in, very quietly, and lie off
        the quay with their jars held up. There is a meeting about it. By the time that it has reported, most of them
        have gone.
    otherwise:
      title: Half Measure
      text: >-
        A thread of water comes out of a wall that everyone had thought was a wall. It is a pint a head, and the gardens
        die, and so do some of the old. But both peoples have to keep the pipe mended, and by the rains they have a few
        words in common, mostly about the pipe.
    late:
      title: Dry
      text: >-
        The basin is running salt when you reach it. The town takes to the ships, a street at a time, and goes looking
        for some port that will let boat people draw water.

  - title: The Press Book
    suits:
      - Break a tyrant governor's hold.
      - Free sailors from a cruel master.
      - Find the proof that will bring down a despot.
    terrain: drowned_town
    need: >-
      The Lord Proprietor owns the harbour, the boats and one son in every family, by a charter that nobody has ever
      been allowed to read. This year he has started on the daughters.
    ask: >-
      The true charter was left in the town hall at Old Saint Orran, sealed in lead. If it doesn't say what he says it
      says, he's finished. Bring it.
    sanctum:
      name: Muniment Room
      aliases: [muniments, town hall]
      description: >-
        The town's records have turned to grey porridge on their shelves. A mayor's strong chair has stayed where it
        was, being made of stone.
      details:
        records, shelves, porridge: Six centuries of disputes about pigs, settled at last.
      sound: Pulp, dripping.
      smell: Wet parchment.
      traits: [floating seals, eels in the index, a barred window]
      spot:
        name: stone chair
        aliases: [chair]
        description: There is a recess under the seat, for the mayor's sandwiches.
        where: under the stone chair
      curio:
        name: wax seal
        aliases: [seal]
        description: It has outlived whatever it was so sure of.
    prize:
      name: leaden charter
      aliases: [charter]
      description: Engraved on a sheet of lead, and rolled like a pancake.
      presence: The leaden charter lies on a high ledge.
    story: The true charter will show that the Lord Proprietor has no rights, and set everybody free.
    truth: >-
      The charter does void the Proprietor's claim, but it gives all the same powers to the rightful heir, who is
      $patron.
    signs:
      - name: founder's effigy
        aliases: [effigy]
        description: The first Proprietor, with his foot on a fisherman. He has, to the life, the face of $patron.
        presence: A founder's effigy lies on its back.

      - name: lawyer's satchel
        aliases: [satchel]
        description: >-
          A rotted opinion begins, Should the original be found, the usurper's powers pass entire to my client, $patron.
        presence: A lawyer's satchel has been dropped here.

      - name: boundary post
        aliases: [post]
        description: >-
          BOATS, HARBOUR AND ONE CHILD IN EACH HOUSE, TO THE TRUE LINE FOR EVER. The arms beneath are on the ring that
          $patron wears.
        presence: A boundary post stands askew.
    dilemma: >-
      It says just what the tyrant says it does, with another family's name. Carry it home and he falls tomorrow, and
      $patron has the boats, the harbour and the children, and will very likely be kind. Or turn the screw of the seal
      press on it, so that nobody can ever prove a right to anyone, and the town must get rid of him by itself.
    altar:
      name: seal press
      aliases: [press, screw]
      description: Turn the screw with the charter under it, and there will be a blank sheet of lead.
      presence: A seal press stands rusting, but its thread is greased with weed.
    verb: turn
    home:
      title: The True Line
      text: >-
        He is put on a boat with one trunk. $patron sends all the children home and weeps at the cheering, and keeps the
        charter, just in case. It is a good reign. There is a nephew, who pulls the legs off crabs.
    otherwise:
      title: A Blank Sheet
      text: >-
        You nail it to the Proprietor's gate and tell everyone that it is what the charter says. It takes them three
        years, a strike and eleven funerals. They have a council now, which is slow, stupid and theirs. $patron has never repeated what you really read.
    late:
      title: Under Lock
      text: >-
        The ledge is bare. Soon afterwards the Lord Proprietor has a new lead lining put in his wine cooler, and gives a
        dinner. The daughters sail on the first of the month.

  - title: Captain Lament's Share
    suits: [Find a legendary pirate treasure., Follow an old map to a hoard of gold., X marks the spot.]
    terrain: wrecks
    need: >-
      The sea wall will not stand another winter, and there is ninepence in the harbour fund. All that the town has left
      is a story about a pirate, and a piece of a map.
    ask: >-
      Captain Lament ran her ship in among the wrecks with the takings of twenty years, all changed into rubies. One
      casket. It would build the wall twice.
    sanctum:
      name: Lament's Cabin
      aliases: [lament's]
      description: >-
        The terror of the seas sits at her table, in spectacles, a good deal reduced. Before her are a pen and a rack of
        addressed packets, and she had got as far as M.
      details:
        terror, spectacles, seas: The bones of the right hand are worn with writing.
        table, pen: She had been using a pistol as a paperweight.
      sound: Paper, stirring.
      smell: Dust and sealing wax.
      traits: [string and scissors, old ships' manifests, "a black flag, used as a duster"]
      spot:
        name: packet rack
        aliases: [rack, packets]
        description: Small parcels, each to a different port.
        where: in the packet rack
      curio:
        name: worn nib
        aliases: [nib]
        description: It has written Sorry some nine hundred times.
    prize:
      name: ruby casket
      aliases: [casket, rubies, treasure]
      description: It is full to the lid, and every stone has a tiny label.
      presence: The ruby casket stands open at her elbow.
    story: Captain Lament hid her treasure out of greed, and it belongs to whoever finds it.
    truth: >-
      Captain Lament spent her last years tracing the families that she had robbed, and every ruby is labelled for one
      of them.
    signs:
      - name: stray parcel
        aliases: [parcel]
        description: Empty, and addressed to The Children of the Mate of the Swallow, with Regret.
        presence: A stray parcel has weathered here.

      - name: mutineer's grave
        aliases: [grave]
        description: HE WOULD NOT HOLD WITH GIVING IT BACK, says the board.
        presence: A mutineer's grave is marked with a cutlass.

      - name: waymark arrow
        aliases: [arrow]
        description: A pirate's pointer, with a skull. Under it, POSTMAN THIS WAY.
        presence: A waymark arrow has been cut here.
    dilemma: >-
      She was giving it back. Every stone has a name on it, some widow's grandchild in some poor port, and she died with
      half the alphabet to go. Take the casket and build your wall. Or pull the cord that hoists her signal for the mail
      boat, and see that the rest are sent.
    altar:
      name: mail signal
      aliases: [signal, cord]
      description: Pull it, and a flag goes up that the packet boats still honour.
      presence: The cord of a mail signal hangs by her chair.
    verb: pull
    home:
      title: Lament's Wall
      text: >-
        It is forty feet thick, and the great gale breaks on it like an egg. Nobody in the town will ever drown in bed
        again. You picked off the labels yourself, and meant to burn them, and find that you know them by heart from M
        to Z.
    otherwise:
      title: M to Z
      text: >-
        All over the world, people who never had any luck open a small parcel. One comes to your own town, and pays for
        eleven yards of wall. The sea takes the lower street that winter, with everyone got out in time, and they live
        up the hill in sheds and call you Postman.
    late:
      title: An Empty Elbow
      text: >-
        There is a square in the dust, and a drift of little labels on the floor. Someone has taken her spectacles too.
        You put the pen back in her hand, and go home to help carry furniture upstairs.

  - title: The Pay Chest
    suits:
      - Recover the wages that are owed to the widows.
      - A treasure lies in an abandoned fort.
      - The navy never paid its men.
    terrain: fort
    need: >-
      The men of this town garrisoned the rock for thirty years, and were to be paid at the end. The Treasury says that
      the money was sent. There are sixty widows taking in each other's washing.
    ask: It was sent, and it's still in Fort Perpetua, in the strongroom. Bring back the pay chest.
    sanctum:
      name: Lamp Room
      description: >-
        It is not on the plans. They built it themselves, out of a gun platform and the chapel windows, and it is
        spotless. There is a wick drawer.
      details:
        plans, platform, windows, lamp, room: A saint's elbow goes round every eleven seconds.
      sound: Clockwork.
      smell: Hot brass.
      traits: ["a reef, far below, with nothing on it", a rota, rags]
      spot:
        name: wick drawer
        aliases: [drawer]
        description: Cut from shirts.
        where: in the wick drawer
      curio:
        name: tally of ships
        aliases: [tally]
        description: Those that went by. It is in nine volumes, and this is the last page.
    prize:
      name: pay chest
      aliases: [chest]
      description: Iron, and about a third full.
      presence: The pay chest stands under the lamp.
    story: The Governor kept the garrison's pay for himself.
    truth: >-
      The garrison voted to spend their pay on oil, to keep a light burning on the reef. What is left in the chest buys
      the oil still.
    signs:
      - name: round robin
        aliases: [robin]
        description: >-
          Two hundred names in a ring. We agree to go without, it says, having pulled out enough of them. Do not tell
          the wives.
        presence: A round robin is nailed up here.
      - name: oil jar
        aliases: [jar]
        description: One of thousands. The bill is tied to its neck, and is marked, Paid by the Men.
        presence: An oil jar lies here, empty.
      - name: captain's tablet
        aliases: [tablet]
        description: >-
          Put up by a stranger, in thanks for a light that is on no chart, by which he missed the reef with three
          hundred emigrants.
        presence: A captain's tablet has been set up here.
    dilemma: >-
      Every man signed. There has not been a wreck here since, and the oil boat calls each quarter and takes its money
      from the box. Carry it home, and sixty widows have what is left, and the light goes out at Christmas. Or turn the
      hatch lock with the chest inside, and it will burn for forty years more.
    altar:
      name: hatch lock
      aliases: [lock, hatch]
      description: The oil boat has the only other key. Turn it on the chest, and the money is the light's for good.
      presence: A hatch lock shines on a small door in the wall.
    verb: turn
    home:
      title: Arrears
      text: >-
        It comes to eleven pounds each, and $patron has them sign for it. Several buy a stone. In January some planks
        come ashore, and a doll, and the widows go down with everyone else to see what can be used.
    otherwise:
      title: The Widows' Light
      text: >-
        You tell them what their husbands did, and one says that it is just like him, and hits you. $patron goes on
        taking in washing. On clear nights a few of them walk up to the headland, not together.
    late:
      title: Paid to Another
      text: >-
        The strongroom is open and the chest gone, and some time afterwards a light that nobody had thought about is
        missed. $patron writes to the Treasury again.

  - title: Number Twenty-Seven
    suits:
      - Free a political prisoner from an island gaol.
      - Rescue the leader of the cause.
      - An innocent man has been locked up for years.
    terrain: fort
    need: >-
      He wrote the pamphlet, and they gave him life. His face is on every mug in the province, and the rising is fixed
      for the day that he lands. It has been fixed for nineteen years, and the young men are getting hard to hold.
    ask: The guards have all gone from Fort Perpetua, and he's still in there. Bring him home, and we'll do the rest.
    sanctum:
      name: Cell Twenty-Seven
      description: >-
        The door is propped open with a volume of his works. There are beans growing up the bars, and a chain, for when
        a boat comes near, on a chain hook.
      details:
        door, volume, works, beans, bars, boat, chain: He puts it on and stands at the window.
      sound: Bees.
      smell: Bean flowers.
      traits: [a deckchair, columns of figures, a mug with his face on]
      spot:
        name: chain hook
        aliases: [hook]
        description: Worn bright.
        where: behind the chain hook
      curio:
        name: famous pamphlet
        aliases: [pamphlet]
        description: He has been correcting it, and there is not much left.
    captive:
      role: agitator
      called: Doctor $family
      pronoun: he
      voice: gentle
      persona: Set a province alight at thirty, and has been sitting on the lid ever since.
      description: Much smaller than on the mugs.
      presence: $name is tying up a bean.
      traits: [a straw hat, ink, a false shackle]
      greeting: Oh dear. Are you the people?
      account: I said that it was better to die on one's feet. I had not then seen it done.
      wish: For them to get it by some dull means, such as a committee.
      chat:
        - They have four hundred fowling pieces.
        - It is a very good pamphlet. That is the trouble.
        - I am more use as a mug.
    story: The great man is kept in chains, and longs to lead the rising.
    truth: >-
      He has been free to go for years. He stays because he knows that the rising will be a massacre, and that it cannot
      start without him.
    signs:
      - name: order of release
        aliases: [order]
        description: Dated twelve years ago, and endorsed, Prisoner declines. Prisoner asks that this be kept quiet.
        presence: An order of release has blown here.
      - name: casualty table
        aliases: [table]
        description: >-
          In the hand of the famous pamphlet. It works out the first day of the rising, village by village, and at the
          bottom says, Not while I can help it.
        presence: A casualty table has been dropped here.
      - name: seed order
        aliases: [order]
        description: >-
          For runner beans, to be left at the fort as usual. The customer will row over and collect, after dark, and
          begs not to be recognised.
        presence: A seed order is pinned up here.
    dilemma: >-
      He has counted the guns on both sides, which nobody else has. As long as he is a prisoner they will wait, and
      sing, and get old, and have children. Bring him home, and he will do as he is asked, and it might even succeed. Or
      pull the bell for the dead, so that the mainland hears it and has a martyr, and he can stay on with his beans.
    altar:
      name: passing bell
      aliases: [bell]
      description: Pull it nine times, and the coast will know that he is dead, and that there is nobody to wait for.
      presence: A passing bell hangs outside the window.
    verb: pull
    home:
      title: The Day
      text: >-
        They carry him up from the boat, and he says what is on the mugs. It takes eleven weeks, and it does succeed.
        $patron is a minister now, and has asked you to unveil the list, which goes round three sides of the square.
    otherwise:
      title: The Martyr
      text: >-
        The whole province wears black, and the rising is put off out of respect. $patron never forgives you for being
        too late. Nine years on they get most of it, through a drainage board, and somebody sends you some beans.
    late:
      title: Without Him
      text: >-
        The young men get tired of waiting, and go out on a wet Tuesday with the fowling pieces. $patron does not speak
        of it, and has put the mug away.

  - title: The True Chart
    suits:
      - Find the secret chart of a safe passage.
      - A lost map would make the town's fortune.
      - Discover an island that is not on any map.
    terrain: fort
    need: >-
      The fish have gone, and the town has one ship left and nowhere to send her. Everyone's grandfather knew of an
      island, with sandalwood down to the water, that the Navy surveyed and then left off the charts.
    ask: The survey's in the chart room at Fort Perpetua. Bring it home, and we'll all be rich in two voyages.
    sanctum:
      name: Chart Room
      description: >-
        Wide, shallow drawers go up to the ceiling, and eleven islands are pinned to the wall, each with a black border.
        There is a pencil tray.
      details:
        drawers, ceiling, islands, wall, border, room: He named them after his daughters, and then stopped.
      sound: Paper, relaxing.
      smell: Indian ink.
      traits: [a north light, dividers, a chair turned to the corner]
      spot:
        name: pencil tray
        aliases: [tray]
        description: He has bitten through most of them.
        where: in the pencil tray
      curio:
        name: shell necklace
        aliases: [necklace]
        description: A present, from somebody in the first column.
    prize:
      name: island chart
      aliases: [chart]
      description: Every sounding is there, and a tiny drawing of people waving.
      presence: The island chart lies on the table.
    story: The Navy hid the island so as to keep its riches for the Crown.
    truth: >-
      The surveyor left the island off the charts on purpose. It has nine hundred people, and every other island that he
      charted was dead of measles within ten years.
    signs:
      - name: surveyor's cairn
        aliases: [cairn]
        description: >-
          He has cut a list in it. Charlotte Island, 2,000, then 60. Amelia Island, 1,400, then none. Under that, I will
          not do it again.
        presence: A surveyor's cairn stands here.
      - name: court-martial notice
        aliases: [notice]
        description: >-
          For reporting open sea where he had spent five months. Asked what he had been doing there, the prisoner said,
          Keeping my distance.
        presence: A court-martial notice is posted here.
      - name: small canoe
        aliases: [canoe]
        description: >-
          A child's toy, of sandalwood, not a year old. It has drifted a long way, from somebody who is perfectly well.
        presence: A small canoe has been set on a stone here.
    dilemma: >-
      He has pinned up the others, each with two figures, before and after. This is the only one with one figure. Take
      the chart, and the town will be saved, and will mean no harm. Or push the stove door shut on it, as he could never
      quite bring himself to, it being the best work that he ever did.
    altar:
      name: stove door
      aliases: [stove]
      description: The fire has been laid for years. Push the door shut on the chart, and there is only sea there.
      presence: A stove door stands open.
    verb: push
    home:
      title: Sandalwood
      text: >-
        The first voyage pays for the roof of the church, and the people could not have been kinder. On the second there
        are fewer on the beach. $patron has a carriage now, and says that it would have been somebody.
    otherwise:
      title: Open Sea
      text: >-
        It burns with a lovely smell. The ship is sold, and the young people go to the mills, and $patron tells everyone
        that there never was an island. You have kept the corner with the people waving.
    late:
      title: Published
      text: >-
        It comes out in the spring, at three shillings, with somebody else's name on it. Nine ships sail that month, and
        $patron cannot raise the money to make it ten.

rivals:
  - role: salvage captain
    called: Captain $family
    aliases: [salvor]
    pronoun: she
    voice: brisk
    persona: Gets there first for a living, and bills for it.
    description: Oilskins cut like a riding habit, and a bundle of little flags for claiming things.
    presence: $name is looking for something to stick a flag in.
    traits: [a stopwatch, wet ringlets, printed forms]
    greeting: No cure, no pay, no chat. Good morning.
    account: Whatever's abandoned is mine, and I'm quick to feel that a thing's abandoned.
    wish: To raise something bigger than my overdraft.
    chat:
      - I once salved a man's hat while he was under it.
      - Finders keepers is the whole of the law. The rest is Latin.
      - You're standing on my flag.
    taunts:
      - Do follow me. I'll want someone to witness the claim.
      - I've left you some footprints. No charge.
      - Nearly there! Shall I tell them you tried?
    reason: I lost a diving bell with four men in it. I pay four rents. It doesn't stop because I'm tired.
    relents: Oh, take it. Put me down as assisting, and I'll send in a modest account.

  - role: half-pay lieutenant
    called: Lieutenant $family
    aliases: [lieutenant]
    pronoun: he
    voice: dutiful
    persona: Needs one distinguished act to get a ship, and is fifty-three.
    description: His uniform has been turned twice and inked at the seams.
    presence: $name is taking a bearing, in case it is wanted.
    traits: [cardboard in his shoes, a straight back, a packed lunch]
    greeting: I must regard you as the enemy. I hope that you are keeping well.
    account: Nineteen years on the beach. I call at the Admiralty on Wednesdays.
    wish: A mention. It need not be long.
    chat: ["I have my own sandwiches, thank you.", The porter knows me now., One keeps up one's signals.]
    taunts:
      - It is my duty to inform you that I am ahead.
      - I regret to observe that you are dropping astern.
      - I shall speak of you handsomely in my report.
    reason: >-
      My daughter tells people that I am at sea. I stay in the back room when they call. I should like to make it true.
    relents: I strike to you. No, keep the sword, it's only the handle.

  - role: buccaneer
    called: Red $given
    aliases: [pirate]
    pronoun: she
    voice: genial
    persona: A pirate without a ship, who enjoys a race more than a prize.
    description: Freckled, enormous and armed like a fender.
    presence: $name is picking her teeth with something valuable.
    traits: [a gold tooth, mismatched boots, a whoop]
    greeting: Competition! Oh, I am glad. I've had nobody to shout at.
    account: Captain, till the vote. Now I'm between ships, by about four hundred miles.
    wish: A sloop, a fair wind and my old lot looking sorry.
    chat:
      - I've never buried a penny. Who are these people?
      - Walking! It's just falling over slowly!
      - I'd have robbed you by now, but you look so hot.
    taunts:
      - Last one there's a magistrate!
      - I stopped for a nap, and I'm still winning!
      - I can smell it from here, shipmate! Can you smell me?
    reason: >-
      Six of my old crew are in the fort, and the gaoler has a price. They voted me out, but they're still my idiots.
    relents: Ah, you've earned it. I'll go and try the gaoler with my personality.

  - role: collector
    called: Sir $given
    aliases: [virtuoso]
    pronoun: he
    voice: lofty
    persona: Acquires wonders for a museum that nobody is allowed into.
    description: White linen, somehow, and a green umbrella.
    presence: $name is composing a label.
    traits: [kid gloves, a folding stool, an air of ownership]
    greeting: Ah, a local. Do you do anything characteristic?
    account: I rescue remarkable things from the people who have them.
    wish: A complete set. Of what, one will know when one has it.
    chat:
      - It will look so much better in Wiltshire.
      - I had bearers, but they formed views.
      - Nature is badly arranged.
    taunts:
      - Pray don't hurry. There will be a catalogue.
      - I have named that last swamp after you.
      - I have already ordered the glass case.
    reason: My son cannot leave his bed. I bring him the world a piece at a time, and he has seen all that I have.
    relents: Then tell me how it looked, and go slowly. I shall have to bring him that.

  - role: company factor
    called: Mr $family
    aliases: [factor]
    pronoun: he
    voice: sly
    persona: The Company's man, who would always rather buy you than beat you.
    description: A smooth grey person, with a pen where others wear a knife.
    presence: $name is drafting something to your disadvantage.
    traits: [dry feet, small print, a moist handshake]
    greeting: I'm sure that we want the same thing. That's rather the difficulty.
    account: I represent certain gentlemen, who prefer not to know how.
    wish: A desk at head office, facing a wall.
    chat:
      - Have you thought of giving up? There's an allowance.
      - I don't lie. I summarise.
      - We own this, I think. Or shall.
    taunts:
      - I've hired the only guide. I've told him to stay at home.
      - You'll find the next part has been closed.
      - My offer stands, less what you've cost me.
    reason: I signed for a shortfall to cover a junior. If I come back empty-handed they'll audit, and he has twins.
    relents: I shall report that it never existed. It's the sort of thing I do well.

  - role: ship's orphan
    called: $given
    aliases: [orphan, waif]
    pronoun: she
    voice: timid
    persona: Fifteen, terrified and somehow always in front.
    description: A scrap in a dead man's pea jacket, with the sleeves tied up in string.
    presence: $name is getting her breath, and her nerve.
    traits: [scraped shins, a hiccup, a home-made map]
    greeting: Please don't be nice to me. I've got to beat you.
    account: I'm nobody. I just start very early and don't have lunch.
    wish: For it to be over, and to have done it.
    chat:
      - I've been frightened since Tuesday. You get a sort of rhythm.
      - Was that a noise?
      - I'm sorry about using up the handholds.
    taunts:
      - I'm going to win. Sorry.
      - You could still go home. I would.
      - I'm nearly there, and I've only been sick twice.
    reason: >-
      There's a reward, and my brother's in the parish house. They bind them to the colliers at eight, and he's seven
      and three quarters.
    relents: You'll really speak for him? Then I think I'd like to sit down.

deadlines:
  - name: the spring tide
    told: The way's only open while the big ebbs last. When the moon's past, the sea shuts it for half a year.
    warnings:
      - There is a wet line on your boots, higher than the last.
      - Everything that can float has begun to fidget.
      - You can hear the flood coming, like carts on a distant road.
  - name: the hurricane
    told: The glass has been dropping since Sunday, and the ants are moving upstairs. Be back before it breaks.
    warnings:
      - The air has gone thick and yellow, and your ears click.
      - Every bird has left, without saying where.
      - A gust goes by with somebody's gate in it.
  - name: the last ship
    told: >-
      There's one ship will wait for you, and her master's a nervous man. He'll fire three guns, and he won't fire a
      fourth.
    warnings:
      - A gun thuds, a long way behind you.
      - The second gun sounds distinctly peevish.
      - That is the third gun, and you fancy that you can hear a capstan.
  - name: the black spot
    told: >-
      You were handed something in the street, weren't you? Look at your palm. When that reaches your fingers, they come
      for you.
    warnings:
      - The mark on your palm is the size of a shilling.
      - The black has filled the hollow of your hand, and is cold.
      - Dark threads have reached your knuckles, and somebody behind you is tapping with a stick.
  - name: the blockade
    told: There's a squadron on its way to shut this coast. Once it's on station, not a bucket gets in or out.
    warnings:
      - The wind brings a mutter of gunnery practice.
      - You hear ships' bells, several of them, keeping very good time.
      - A ranging shot goes over, with a noise like torn sheets.
  - name: the grey ship
    told: >-
      There's a ship with no crew that works up this coast against the wind. Whatever's unfinished when she anchors
      stays so.
    warnings:
      - There is a smell of old wet canvas, from the wrong direction.
      - Somewhere a leadsman is calling the depths, and they are getting less.
      - You hear a great rusty cable begin to run.

wayfarers:
  - role: paid-off sailor
    aliases: [sailor]
    called: $given
    pronoun: he
    voice: genial
    persona: Was paid off with three years' wages, and is trying to remember where.
    description: A new hat, a parrot's empty cage and one shoe.
    presence: $name is going through his pockets again.
    traits: [a rolling walk, a fresh tattoo, ribbons]
    greeting: Shipmate! Was I with you on Tuesday?
    account: I'd ninety dollars and was going home to Mother. I've a feeling I bought a horse.
    wish: To get past the first tavern, one time.
    chat: [It says Dolores. I hope she's nice., I've been going home since I was twelve., "I'll ship again, and save."]
    want:
      item:
        name: discharge paper
        aliases: [paper]
        description: Conduct, Very Good. Sobriety, At Sea.
      asks: I've lost my discharge, and it's got my name on, which I'd like to check.
      thanks: So that's who. Thank you, shipmate!

  - role: Jonah
    called: $given $family
    pronoun: he
    voice: timid
    persona: Has been the only survivor of seven ships, and is now asked to go by land.
    description: Damp, apologetic and entirely unscathed.
    presence: $name is standing well away from anything that could sink.
    traits: [a cork waistcoat, a caul in a bag, a small private drizzle]
    greeting: I shouldn't stand so near. It's nothing I do.
    account: I just sign on, and then there I am on a hen coop.
    wish: To arrive in the same thing that I set out in.
    chat:
      - Owners have paid me to sail with their rivals.
      - I was in a ferry once. It was four feet deep, but she managed.
      - I've never even been sick.
    want:
      item:
        name: cork waistcoat
        aliases: [waistcoat]
        description: It has seen a good deal of service.
      asks: I've mislaid my spare cork waistcoat, and there's a puddle ahead.
      thanks: Oh, thank you. I'd go now, if I were you.

  - role: oarsman
    called: Old $given
    pronoun: he
    voice: gruff
    persona: Swore to walk inland until somebody asked what his oar was, and keeps coming to more sea.
    description: White-bearded, with a dent in one shoulder.
    presence: $name is glaring at the horizon.
    traits: [a rubbed shoulder, dusty feet, a hatred of gulls]
    greeting: Go on. What's this I carry? No, you know. I can see you know.
    account: When someone takes it for a baker's shovel, I'll stop and build a house.
    wish: An ignorant person.
    chat:
      - It's all coast, this world.
      - A child nearly asked, but its mother told it.
      - Forty years I pulled this. Now it rides.
    want:
      item:
        name: oar leather
        aliases: [leather]
        description: It saves the shoulder.
      asks: The leather's dropped off my oar, and it's wearing through to the bone.
      thanks: Hm. You called it an oar leather. Well, thanks anyway.

  - role: seeking wife
    aliases: [seeker]
    called: Mrs $family
    pronoun: she
    voice: brisk
    persona: Is following her husband from port to port, and has so far met five of his other wives.
    description: A travelling cloak, and a list.
    presence: $name is showing a miniature to anyone who passes.
    traits: [a stout umbrella, a bundle of certificates, stamina]
    greeting: Have you seen this man? Have you married him?
    account: We've formed a society. I'm the travelling secretary.
    wish: To have him in a room, with all of us.
    chat: [The one in Lisbon is a dear., He calls us all Polly. It saves trouble., We've a burial club. It's for him.]
    want:
      item:
        name: miniature
        description: A weak, pleasant face, with a pinhole in it.
      asks: I've dropped his miniature, and I'm starting to remember him as better looking.
      thanks: That's the rat. Thank you.

  - role: shantyman
    called: Dancing $given
    pronoun: he
    voice: weary
    persona: Cannot do anything without singing it first, and has lost his gang.
    description: A big chest, and hands as soft as a curate's.
    presence: $name is humming, and waiting for somebody to pull.
    traits: [a red neckerchief, a tapping foot, lozenges]
    greeting: Oh, a stranger came a-walking. That's where you come in. Never mind.
    account: I sing the line, and twenty men do the work. It's very hollow without.
    wish: A chorus.
    chat:
      - I can't get my boots on without three verses.
      - There are clean words, but nothing moves.
      - It's all steam winches now.
    want:
      item:
        name: concertina
        description: It breathes when carried.
      asks: I've put down my concertina, and I heard it sigh as I walked off.
      thanks: Way, hay, and there she is. I'm obliged.

  - role: longitude man
    aliases: [projector]
    called: Doctor $family
    pronoun: he
    voice: lofty
    persona: Has solved the longitude by a method involving dogs, and is walking to London to claim the prize.
    description: Wild-haired, and hung with instruments and leads.
    presence: $name is taking an observation, and frowning at the result.
    traits: [three watches, dog hair, a roll of diagrams]
    greeting: Stand still. You are in Peru.
    account: The Board has had my memorial for nine years. They are afraid of it.
    wish: Twenty thousand pounds, and an apology.
    chat:
      - Clocks! A carpenter's answer.
      - The error is constant, apart from its size.
      - The dog has left, but the principle is sound.
    want:
      item:
        name: sympathetic powder
        aliases: [powder]
        description: In a snuffbox. It acts at any distance, equally.
      asks: I have lost my sympathetic powder, and somewhere a dog is wondering.
      thanks: Ah! Noon at Greenwich. Or thereabouts, or midnight.

  - role: midshipman
    called: Mr $family
    pronoun: she
    voice: plain
    persona: Ran away to sea in her brother's clothes, and has found that half the watch did the same.
    description: A square young person in a jacket, with a carefully shaved chin.
    presence: $name is practising spitting.
    traits: [cropped hair, "a deep voice, mostly", tarry hands]
    greeting: Morning. Fine day for us men.
    account: I went to follow my sweetheart. He turned out to be sick all the time, and I turned out to be good at it.
    wish: A command.
    chat: [The bosun's called Margaret., "Nobody looks, if you can splice.", It's the pockets I couldn't give up.]
    want:
      item:
        name: razor
        description: It has never met any resistance.
      asks: I've lost my razor, and people will notice that it makes no difference.
      thanks: Thanks, mate. I was getting bristly.

  - role: bottle collector
    aliases: [collector]
    called: Aunt $given
    pronoun: she
    voice: gentle
    persona: Picks up messages in bottles, and goes to tell the families.
    description: Small, stooped and clinking.
    presence: $name is drying a scrap of paper on her knee.
    traits: [a corkscrew, a gazetteer, very worn shoes]
    greeting: You're not a Mrs Pruitt, of Hull? No. I'm rather glad.
    account: Somebody has to take them round. It's generally been years, but they like to have it.
    wish: One that says, Having a lovely time.
    chat:
      - They nearly all apologise for the writing.
      - One was only a complaint about the cook.
      - I get given a lot of tea.
    want:
      item:
        name: corkscrew
        description: Worn thin with bad news.
      asks: I've lost my corkscrew, and I've one here that looks urgent.
      thanks: Thank you, dear. Oh. Well, it was urgent.

  - role: cat broker
    aliases: [broker]
    called: Mother $given
    pronoun: she
    voice: sly
    persona: Places cats with ships, and takes ten per cent of the mice.
    description: A basket on each arm, and both are swearing.
    presence: $name is going over a kitten's references.
    traits: [scratches, fish in her hat, a shrewd eye]
    greeting: Have you a berth for a ginger tom? Two voyages, and never been sick.
    account: No crew will sail without one. I've a waiting list for blacks.
    wish: A quiet dog.
    chat: ["This one's been round the Horn, asleep.", "If she walks off a ship, I sell the news.", Six toes is extra.]
    want:
      item:
        name: dried sprat
        aliases: [sprat]
        description: Her whole system of management.
      asks: I've dropped my sprat, and I'm losing their respect.
      thanks: There. Look at them. Loyal as marines.

  - role: purser
    called: Mr $family
    pronoun: he
    voice: lofty
    persona: Was marooned by his own crew, with fourteen ounces to the pound of provisions.
    description: Sleek, though it is wearing off.
    presence: $name is weighing a biscuit, and disputing the result.
    traits: [a ledger, short candles, "a thumb, flattened by scales"]
    greeting: I can't spare anything. Good morning.
    account: I have fed six hundred men on what would keep five, and some of them had been dead for years.
    wish: An honest auditor. To see one.
    chat:
      - Weevils are meat.
      - I sold tobacco to a man for a year after we buried him.
      - They gave me my own cheese. It was vindictive.
    want:
      item:
        name: purser's pound
        aliases: [pound]
        description: A brass weight, hollowed out underneath.
      asks: I have lost my pound weight, and may be giving myself full measure.
      thanks: Thank you. I shall put you down for a reward, and deduct it.

  - role: figurehead's model
    aliases: [model]
    called: Dame $family
    pronoun: she
    voice: genial
    persona: >-
      Sat for a carver at nineteen, and has since been round the world on forty ships without leaving home. Now she is
      having a look.
    description: Seventy, with a profile that you have seen somewhere, wet.
    presence: $name is leaning slightly forward, from habit.
    traits: [a noble chin, one hand at her breast, a carpet bag]
    greeting: Yes, dear, you have. I was on the Amphitrite.
    account: I'm going to see where I've been. I've been wrecked on most of it.
    wish: To meet the one of me that's worshipped, in the Marquesas.
    chat:
      - Sailors come up and pat me.
      - He flattered the bosom, but it took the seas better.
      - I'm sick in a rowing boat.
    want:
      item:
        name: carver's sketch
        aliases: [sketch]
        description: A girl with her hair blown back, by a bellows.
      asks: I've lost the carver's sketch, and nobody believes me without.
      thanks: That's her. Silly little thing. She'd no idea where she was going.

  - role: stowaway
    called: Small $given
    pronoun: he
    voice: timid
    persona: Hid so well that he was never found, and has been unloaded in the wrong hemisphere.
    description: Barrel-shaped, from long habit.
    presence: $name is standing behind something too small.
    traits: [stave marks, a squint, raisins in his hair]
    greeting: You can't see me. Oh. Can you?
    account: You're meant to be discovered on the third day, and made cabin boy. I didn't like to interrupt.
    wish: To be hauled out by the ear.
    chat: ["I've been to China, I think. It sounded like China.", I never want another raisin., I was sold twice.]
    want:
      item:
        name: cask bung
        aliases: [bung]
        description: He breathed through it for eleven months.
      asks: I've lost my bung, and I don't feel that I can shut myself in.
      thanks: Thanks. If anybody asks, I'm Best Malaga.
