sites:
  - name: the Bountiful
    what: an East Indiaman
    suits:
      - A rich merchant ship home from the East.
      - Passengers and cargo aboard an Indiaman.
      - A trading company's ship full of tea and silk.
    arrival: >-
      The Bountiful is fourteen months out and home, with twelve hundred tons of tea under hatches and nobody aboard
      still speaking to anybody. She has gunports painted on her side to frighten pirates. The real damage has always
      been done at dinner.
    sealed: >-
      The Customs hauled off her gangway at dusk and sealed it, and their watchmen sat all night watching one another.
    approach:
      name: Company Quay
      aliases: [quay, dock]
      zone: outside
      at: on the Company Quay
      description: >-
        The ship's side goes up from the stones like a warehouse. A great beam scale stands ready beside a burst tea
        chest.
      details:
        scale, beam: It has one set of weights for buying and another for selling.
        stones, side, ship: The gap between is a yard wide and full of hats.
        shoe, shoes: Yours now hold about a pennyworth, duty unpaid.
      doing: checking the weights
      noise: the pans of the great scale clashing
      sound: Fenders groan as she leans on them.
      smell: Tea, wet stone and money.
      traits: [stencilled numbers, sparrows with expensive tastes, hawsers as thick as a thigh]
      trace:
        name: black tea dust
        worn: black tea dust in the creases of one shoe
        source: Black tea dust lies over everything and gets into every shoe.
      spot:
        name: tea chest
        aliases: [chest]
        description: Lined with lead foil, which has been peeled back at one corner.
        where: in the tea chest
      curio:
        name: tally stick
        aliases: [tally]
        description: Notched for ninety chests. The other half says eighty.
    hall:
      name: Passengers' Lobby
      aliases: [lobby]
      zone: public
      at: in the passengers' lobby
      description: >-
        Teak panelling does its best to look like a hotel. A camphorwood trunk has been waiting here since the Cape,
        under a dinner gong.
      details:
        panelling, teak: Someone has scratched off four hundred days on it, very small.
        gong: Dented on the side that the hungry can reach.
        sleeves: No moth will come near yours for a month.
      doing: reading the luggage labels
      noise: the dinner gong being brushed against
      sound: The gong hums to itself whenever she rolls.
      smell: Camphor and old curry.
      traits: [peeling labels, a strip of tired carpet, brass hat pegs]
      trace:
        name: camphor flakes
        worn: a dusting of camphor flakes on one sleeve
        source: Camphor flakes have leaked everywhere, and cling to passing sleeves.
      spot:
        name: camphorwood trunk
        aliases: [trunk]
        description: NOT WANTED ON VOYAGE. The strap has been undone a good deal, considering.
        where: in the camphorwood trunk
      curio:
        name: pith fan
        aliases: [fan]
        description: Worn out somewhere about the equator.

  - name: the Obdurate
    what: a flagship of a hundred guns
    suits:
      - Aboard a navy flagship.
      - Officers and marines on a man-of-war.
      - A warship of the line at anchor with the fleet.
    arrival: >-
      The Obdurate took six thousand oaks to build and has been in one battle, at the back. She has lain so long at her
      moorings that she is said to be aground on her own beef bones. Everything in her that does not salute has been
      painted.
    sealed: A guard boat rowed round her from sunset to sunrise, with orders to fire on anything larger than a duck.
    approach:
      name: Flag Barge
      aliases: [barge, boat]
      zone: outside
      at: in the flag barge
      description: >-
        The barge lies hooked on beneath three tiers of guns. Her oars are laid in like cutlery, and there is a velvet
        cushion for the only person who sits still.
      details:
        guns, tiers: From here you can see up them. One has a nest in it.
        oars: Twelve, each with a dolphin on the blade.
        rope: Too white to be pulled on.
      doing: sitting where I could be alone
      noise: oars rolling about on their thwarts
      sound: Water claps between the two hulls.
      smell: Wet rope and whiting.
      traits: [snowy lanyards, a gilt tiller, not a drop in the bilge]
      trace:
        name: pipeclay
        worn: a stripe of pipeclay across one palm
        source: Every rope is whitened with pipeclay, which comes off on the hand.
      spot:
        name: velvet cushion
        aliases: [cushion]
        description: It bears one deep impression, and does not lie quite flat.
        where: under the velvet cushion
      curio:
        name: silver bailer
        aliases: [bailer]
        description: Presented by a grateful city. It has never been wet.
    hall:
      name: Half Deck
      aliases: [halfdeck]
      zone: public
      at: on the half deck
      description: >-
        Here people wait to be shouted at. A row of fire buckets hangs above a side drum, each one polished past all
        use.
      details:
        drum: It can get eight hundred people out of bed in a minute, and is hated accordingly.
      doing: waiting to be sent for
      noise: the snares of the side drum buzzing
      sound: Somewhere a pipe squeals, and feet run.
      smell: Brass polish and apprehension.
      traits: [a worn patch for standing on, blinding brightwork, orders pinned over orders]
      trace:
        name: brick dust
        worn: pink brick dust on one elbow
        source: The polishing is done with brick dust, and no elbow escapes it.
      spot:
        name: fire buckets
        aliases: [buckets, bucket, row]
        description: Each has the royal cipher. One hangs lower than the rest.
        where: in the fire buckets
      curio:
        name: cracked drumstick
        aliases: [drumstick]
        description: Broken during a false alarm about a floating cow.

  - name: the Widow's Portion
    what: a pirate queen's prize
    suits:
      - Aboard a pirate ship.
      - A captured Spanish galleon full of buccaneers.
      - The pirate queen's ship in a hidden cove.
    arrival: >-
      She was a treasure galleon with a saint's name until a pirate queen took her with two canoes and a grievance. Now
      she is the Widow's Portion, and has had several owners by acclamation. The saints are still on her stern, and have
      been given hats.
    sealed: >-
      By the ship's articles every boat is chained at sundown, and the sharks are fed just enough to keep them
      interested.
    approach:
      name: Careenage Jetty
      aliases: [jetty, careenage]
      zone: outside
      at: on the careenage jetty
      description: >-
        The jetty is made of other ships, and you can read some of their names. A pitch kettle hangs on a chain where
        the weed is burned off her.
      details:
        ships, names: You are standing on the Good Intent.
        chain: It was made for a harbour mouth, and stolen from one.
        weed: A yard long, and said to cost her two knots.
      doing: warming my hands at the kettle
      noise: the kettle chain squealing
      sound: Loose planks clack like teeth.
      smell: Scorched barnacle.
      traits: [bottles bobbing, a drowsy pelican, nails standing proud]
      trace:
        name: greasy soot
        worn: a smut of greasy soot on the neck
        source: Greasy soot drifts down on every neck.
      spot:
        name: pitch kettle
        aliases: [kettle]
        description: Big enough to boil a magistrate. The ashes underneath have been raked into a heap.
        where: under the pitch kettle
      curio:
        name: scorched barnacle
        aliases: [barnacle]
        description: As big as an egg cup. It has been round the world and seen none of it.
    hall:
      name: Sharing Room
      aliases: [shares]
      zone: public
      at: in the sharing room
      description: >-
        Plunder is divided here, before a bishop's throne that anyone may sit in. The articles are nailed up over a
        chopping block, for things that will not go evenly.
      details:
        articles: Lights out at eight, no dice, and six hundred dollars for a right arm.
        block: There is half a candlestick still in it.
      doing: reading over the articles
      noise: something being chopped on the sharing block
      sound: A coin rolls to and fro somewhere, for ever out of reach.
      smell: Incense and rum.
      traits: [thumbprints for signatures, slashed brocade, scrupulous arithmetic]
      trace:
        name: crimson plush
        worn: a fluff of crimson plush on the back
        source: The throne is moulting crimson plush over all comers.
      spot:
        name: bishop's throne
        aliases: [throne]
        description: The seat has been slit in search of jewels, and loosely sewn up.
        where: in the bishop's throne
      curio:
        name: half medal
        aliases: [medal]
        description: For Conspicuous, it says.

  - name: the Honest Endeavour
    what: a smugglers' depot ship
    suits:
      - A smugglers' ship hiding from the revenue men.
      - Contraband brandy on a foggy coast.
      - Free traders anchored just outside the law.
    arrival: >-
      The Honest Endeavour has been anchored for six years, one cable outside the King's jurisdiction, with a cargo
      described as ballast. Small boats visit her on dark nights to enquire after it. She measures eleven feet longer
      outside than in.
    sealed: A revenue cutter lay off all night burning blue lights, and not so much as a cork could have come or gone.
    approach:
      name: Herring Lugger
      aliases: [lugger, boat]
      zone: outside
      at: in the herring lugger
      description: >-
        A black lugger nudges the ship's side. She carries a heap of nets that have never been wet, and one basket of
        herring for showing to officials.
      details:
        basket, herring: The same herring have been shown for some time.
        side, ship: Padded with old mattress, for quiet.
      doing: seeing to the lugger's lines
      noise: the lugger's loose tiller banging
      sound: Even the ripples keep their voices down.
      smell: Fish on top, cognac underneath.
      traits: [muffled rowlocks, a name that slides out, sails dyed the colour of night]
      trace:
        name: herring scales
        worn: a glitter of herring scales on one knee
        source: Herring scales have been spread about for effect, and stick to the knees.
      spot:
        name: dry nets
        aliases: [nets, net, heap]
        description: They are piled in a shape that nets do not take by themselves.
        where: under the dry nets
      curio:
        name: sinking stone
        aliases: [stone]
        description: Grooved for a rope. It has kept a lot of brandy cool.
    hall:
      name: Sample Room
      aliases: [samples]
      zone: public
      at: in the sample room
      description: >-
        Customers are received at a counter, under a framed text. There is a tobacco cutter at one end and a coffin at
        the other, in which goods go ashore.
      details:
        counter: It turns over and becomes a harmonium.
        text: RENDER UNTO CAESAR. The rest is hidden by the frame.
        cutter: A little guillotine, gummy with use.
        goods: Ballast, in half-ankers and by the yard.
      doing: trying the tobacco
      noise: the tobacco cutter thumping
      sound: Something gurgles behind the woodwork.
      smell: Tobacco cured in molasses.
      traits: [prices in code, very small glasses, everything on hinges]
      trace:
        name: tobacco shreds
        worn: a sprinkle of tobacco shreds down the front
        source: Tobacco shreds fly about and lodge in everybody's clothes.
      spot:
        name: travelling coffin
        aliases: [coffin]
        description: The same aunt has been buried in it ninety times. The lid is on a spring.
        where: in the travelling coffin
      curio:
        name: proof bead
        aliases: [bead]
        description: A glass bubble that floats in honest brandy. It is as good as new.

  - name: the Marigold
    what: a ghost ship come home
    suits:
      - A ghost ship found drifting with nobody aboard.
      - A haunted, cursed vessel.
      - A derelict comes back after many years lost at sea.
    arrival: >-
      The Marigold was given up for lost nineteen years ago. Last spring she came in by herself on the flood, with her
      sails furled and nobody aboard, and picked up her old mooring. She went cheap. The new people say that you soon
      get used to her.
    sealed: >-
      A fog stood round her all night, and the one boat that put off rowed straight for an hour and arrived at her other
      side.
    approach:
      name: Quarantine Steps
      aliases: [steps, quay]
      zone: outside
      at: on the quarantine steps
      description: >-
        She is kept at the far end of the harbour, beside a warning bell. People still leave things for the old crew in
        a niche in the wall.
      details:
        bell: For announcing plague. They were not sure what else to ring.
        wall: Whitened yearly, against whatever it is.
        things, crew: Socks, mostly. Somebody has gone on knitting.
      doing: paying my respects to the old crew
      noise: the warning bell giving one clank
      sound: Her mooring ropes never creak.
      smell: Quicklime and dead flowers.
      traits: [no gulls, a limp yellow flag, water as flat as slate]
      trace:
        name: limewash
        worn: a smear of limewash on one shoulder
        source: The limewash never dries, and marks any shoulder that passes.
      spot:
        name: offering niche
        aliases: [niche]
        description: It goes back further than your arm, behind the candle ends.
        where: in the offering niche
      curio:
        name: unworn sock
        aliases: [sock]
        description: Made for a boy of ten, who would be twenty-nine.
    hall:
      name: Old Mess
      aliases: [mess]
      zone: public
      at: in the old mess
      description: >-
        The table is still laid as it was found, since nobody cares to be the one who clears it. Eleven oilskins hang in
        a row behind the benches.
      details:
        table: Tin plates, and a spoon standing in each.
        benches: Pushed back tidily. They had time for that.
      doing: counting the old crew's places
      noise: tin plates sliding along the mess table
      sound: There is a hush, as when someone has just stopped talking.
      smell: Porridge, faintly, and still warm.
      traits: [a pipe laid ready, a hand of cards face down, cold ankles]
      trace:
        name: salt crystals
        worn: a crust of salt crystals along one hem
        source: Salt crystals grow on everything here, and break off on your hem.
      spot:
        name: hanging oilskins
        aliases: [oilskins, oilskin, row]
        description: They keep the shapes of their owners, pockets and all.
        where: among the hanging oilskins
      curio:
        name: horn spoon
        aliases: [spoon]
        description: However you put it down, it ends by pointing out to sea.

  - name: the Enquiry
    what: a discovery ship
    suits:
      - A scientific voyage round the world.
      - An explorers' ship fitting out for the far south.
      - Naturalists and mapmakers aboard a survey ship.
    arrival: >-
      The Enquiry has been three times round the world in search of a southern continent, and has proved it absent from
      a great many places. She is stored for a fourth attempt. Her bows are nine feet thick, and her philosophers have
      been complaining about the cabins.
    sealed: To keep the hands from thinking better of the voyage, she was warped off at sunset and every oar locked up.
    approach:
      name: Victualling Wharf
      aliases: [wharf, quay]
      zone: outside
      at: on the victualling wharf
      description: >-
        Three years' dinners stand about in casks, waiting for the crane. A crate of trade goods has been set apart, to
        astonish whoever is found.
      details:
        casks, dinners: Pickled cabbage, all the way along.
        crane: Worked by a treadwheel, like a squirrel's.
        cabbage, stocking: It prevents scurvy, and dyes hosiery a bishop's purple.
      doing: counting the casks
      noise: the crane's treadwheel rumbling
      sound: The casks tick and mutter as they ferment.
      smell: Vinegar enough to make you weep.
      traits: [chalked broad arrows, trodden straw, farewells going stale]
      trace:
        name: purple brine
        worn: a splash of purple brine on one stocking
        source: Purple brine from the cabbage stands in puddles, and splashes every stocking.
      spot:
        name: trade crate
        aliases: [crate, goods]
        description: Beads, nails and looking glasses. One slat has been eased off.
        where: in the trade crate
      curio:
        name: portable soup
        aliases: [soup]
        description: A brown slab, like glue. It has been round the world twice already.
    hall:
      name: Globe Lobby
      aliases: [lobby]
      zone: public
      at: in the globe lobby
      description: >-
        A globe as tall as a child takes up most of the space, and everyone has to edge round the Pacific. Sealskin
        suits hang ready on pegs.
      details:
        suits, pegs, sealskin: Designed by a committee that had read about cold.
        pacific: Rubbed quite blank by waistcoats.
      doing: tracing the voyage on the globe
      noise: the great globe squeaking round
      sound: The globe turns a little by itself on the swell.
      smell: Varnish and imperfectly cured seal.
      traits: [pins and thread, islands scratched out, learned muddles]
      trace:
        name: blue chalk
        worn: blue chalk across the stomach
        source: The latest discoveries are marked in blue chalk, which rubs off on all who squeeze by.
      spot:
        name: great globe
        aliases: [globe]
        description: It opens at the equator, and the catch is bright with use.
        where: inside the great globe
      curio:
        name: paper island
        aliases: [island]
        description: Unstuck from the globe, after a second look.

occasions:
  - name: the paying-off supper
    text: >-
      It is the night of the paying-off supper, when everyone aboard $site learns what the voyage has been worth, less
      deductions.
  - name: the ship's birthday
    text: >-
      It is the night of the ship's birthday. $master has had rum poured over her bows, and a good deal more into her
      company.
  - name: the wind-raising
    text: >-
      It is the night of the wind-raising. After five weeks of calm $master has bought a breeze from a woman ashore, and
      asked company to see it untied.
  - name: the candle auction
    text: >-
      It is the night of the candle auction, at which $master sells whatever has been picked up at sea, and the last bid
      before the flame dies has it.
  - name: the Absent Friends dinner
    text: >-
      It is the night of the Absent Friends dinner, when a glass is filled for everyone the ship has drowned. Somebody
      has to drink them.
  - name: the lantern ball
    text: >-
      It is the night of the lantern ball. The rigging of $site is hung with lights, and the guests have been hoisted
      aboard in a chair, like cattle but with more screaming.
  - name: the sailing feast
    text: >-
      It is the night of the sailing feast. $master means to weigh on a Friday, and is feeding everyone who has said
      that it is unlucky.
  - name: the ship's theatricals
    text: >-
      It is the night of the ship's theatricals, a tragedy in five acts with oakum wigs. $master has the best seat and
      has not been told who the tyrant is meant for.

doors:
  - name: teak door
    aliases: [door, teak]
    description: Three inches thick, and hung to swing true at any angle of heel.
    key:
      name: dolphin key
      aliases: [key, dolphin]
      description: The bow is a brass dolphin, worn bald by thumbs.

  - name: louvred door
    aliases: [door, louvres]
    description: The slats let through air and raised voices, and nothing else.
    key:
      name: cork-tagged key
      aliases: [key, cork]
      description: It is tied to a cork the size of a bun, having been overboard before.

  - name: copper-sheathed door
    aliases: [door, copper]
    description: Plated like a ship's bottom, against rats and worse.
    key:
      name: green bronze key
      aliases: [key, bronze]
      description: It leaves your fingers tasting of pennies.

  - name: convent door
    aliases: [door, convent]
    description: Carved with lilies, and cut down a foot to fit. Nobody asks how it came to sea.
    key:
      name: lily key
      aliases: [key, lily]
      description: As long as a trowel, and made to hang from a nun.

  - name: iron grating
    aliases: [grating, door]
    description: Flat bars, riveted, with gaps that would just pass a biscuit.
    key:
      name: rusty shackle key
      aliases: [key, shackle key]
      description: Orange all over, except for the business end.

  - name: shot-scarred door
    aliases: [door]
    description: A cannon ball is lodged in the upper panel, and has been painted to match.
    key:
      name: bent steel key
      aliases: [key, steel key]
      description: It was in the lock at the time.

  - name: sliding lacquer door
    aliases: [door, lacquer]
    description: Black, with gold cranes. It runs in a groove and shuts like a snuffbox.
    key:
      name: tasselled key
      aliases: [key, tassel]
      description: A slim brass comb of a thing, on a red silk tassel.

  - name: horseshoe door
    aliases: [door, horseshoes]
    description: Seven horseshoes are nailed to it. Somebody has had seven bad voyages.
    key:
      name: whalebone key
      aliases: [key, whalebone]
      description: Whittled from memory, and it works better than the original.

masters:
  - role: admiral
    called: Admiral $family
    aliases: [flag officer]
    pronoun: he
    voice: lofty
    suits: [A proud old admiral., A naval hero with many enemies., A tyrant who flogs his crew.]
    persona: Famous for one victory, which he refights at every meal. Addresses individuals as though they were fleets.
    description: A small man behind a large star. His eyebrows have been allowed to run to seed.
    presence: $name is pacing six steps each way.
    traits: [bullion epaulettes, a quarterdeck bark, hands clasped behind]
    greeting: You will state your business and then you will disperse.
    account: I am the man who broke the line at Cape Sorrow. There is a public house.
    wish: One more war. A short one would do.
    chat:
      - The French were the mustard, and I was this spoon.
      - I have never been wet.
      - Weather is a matter of discipline.
    replies:
      - to: ["What is the star for?", "What remarkable eyebrows."]
        says: The Bath. The eyebrows have been left as they were on the day.
      - to: ["Why six steps?", "Why are you pacing?"]
        says: It was the length of my first quarterdeck. I have had larger, and not used the ends.
      - to: ["How can I disperse?", "I have no business."]
        says: Then you may omit the first part.
      - to: ["What happened at Cape Sorrow?", "Is there a pub named after you?"]
        says: I went between the ninth and the tenth. There are four, and the sign flatters none of me.
      - to: ["Why do you want another war?", "Who would you fight?"]
        says: I have thought of something that I should have done. Anyone would serve.
      - to: ["Why the mustard?", "Show me with the spoon."]
        says: I came up so, under the cruet. The Spaniards were the salt, and took no part.
      - to: ["Have you really never been wet?", "How do you stay dry at sea?"]
        says: There are people for that.
      - to: ["How do you discipline weather?", "Does the weather obey?"]
        says: One carries on as if it had. It generally comes round.
    known_for: >-
      The victor of Cape Sorrow, and the subject of eleven engravings. Forty years a terror to the enemy, and rather
      more to his own side.
    wrong: $name has kept the prize money of six hundred seamen for twelve years, pending a signature.
    corpse: He lies at attention. Without the voice there is surprisingly little of him.
    hidden:
      fact: >-
        $name lay senseless throughout his famous battle, and has been begging the Admiralty for years to credit the
        seaman who steered.
      proof:
        name: returned memorial
        aliases: [memorial]
        description: Nine times submitted and nine times sent back.
        text: >-
          I was stunned by the first shot. The line was broken by Able Seaman Cuffee, since dead. I entreat Their
          Lordships to let me say so. (Across it, in red, INCONVENIENT.)

  - role: pirate queen
    called: Captain $family
    aliases: [queen, pirate, captain]
    pronoun: she
    voice: sly
    suits: [A pirate queen., A notorious woman buccaneer., The captain of a pirate fleet is betrayed.]
    persona: Commands by election and has never let it come to a count. Softly spoken, and amused by fear.
    description: Fifty, with grey plaits, reading spectacles and a sash that sags with pistols.
    presence: $name is peeling an orange in one piece.
    traits: [other people's rings, a lazy drawl, bare feet]
    greeting: A visitor, and of your own free will. That's a novelty.
    account: I meet ships, sweetheart, and we come to an arrangement.
    wish: To see my price go over the Governor's salary.
    chat:
      - The flag does most of it. I just turn up.
      - I never made anyone walk a plank. Planks cost money.
      - They've drawn my nose wrong on the bills again.
    replies:
      - to: ["Why so many pistols?", "Why the spectacles?"]
        says: They only go once each, sweetheart. The spectacles are for the small print on the cargo.
      - to: ["How do you peel it in one piece?", "May I have some orange?"]
        says: Patience and a sharp knife. I learned on something else.
      - to: ["Don't you get many visitors?", "Yes, I came freely."]
        says: They're generally carried. Do tell me how it feels to leave, if you do.
      - to: ["What sort of arrangement?", "Are you a pirate?"]
        says: They keep the ship, and I keep what made it low in the water.
      - to: ["What is your price?", "How much is on your head?"]
        says: Nine hundred. He gets a thousand, and a house.
      - to: ["What is on your flag?", "Do they always surrender?"]
        says: A teacup. It was meant for a skull, but it's got a reputation now.
      - to: ["Have you never made anyone walk the plank?", "What do you do instead?"]
        says: There's a perfectly good side.
      - to: ["What is wrong with the nose?", "I've seen your picture."]
        says: It's my aunt's. She's been arrested twice.
    known_for: >-
      The taker of ninety ships and widow of three of their captains. A name to put children to bed with, on four
      coasts.
    wrong: $name stripped the fishing villages of their boats and sold them back a plank at a time.
    corpse: Her spectacles are pushed up into her hair. Not one of the pistols has been drawn.
    hidden:
      fact: The crews that $name is famous for drowning were all put safely ashore, and paid to stay dead.
      proof:
        name: pension roll
        aliases: [roll, pensions]
        description: Several hundred names, each with a quarterly sum.
        text: >-
          Crew of the Pelican, butchered, 31, all well. Crew of the Dove, fed to sharks, 18, now keeping goats. Remind
          the mate of the Dove that he is NOT to write to his mother.

  - role: nabob
    called: Sir $given
    aliases: [merchant]
    pronoun: he
    voice: genial
    suits:
      - A rich merchant coming home with a fortune.
      - A greedy trading company director.
      - A shipowner who sinks ships for the insurance.
    persona: Made a fortune in the East and wants to be loved for it. Tells you the price of whatever he offers.
    description: Vast and saffron-coloured, in a muslin gown with diamond buttons.
    presence: $name is eating preserved ginger off a penknife.
    traits: [sticky rings, a rich chuckle, swollen slippers]
    greeting: My dear soul! Have something. Have two, they're a guinea each.
    account: Went out with one shirt, and now I couldn't tell you how many. Four hundred and six.
    wish: A seat in Parliament. I've seen one I like.
    chat:
      - This liver cost me thirty thousand pounds.
      - I never cheated a man I'd been introduced to.
      - Home! I'm told it's in Shropshire.
    replies:
      - to: ["Are those real diamonds?", "Why are you so yellow?"]
        says: Every one, and I lose about two a week. The colour's Bengal. It doesn't come off.
      - to: ["Is that ginger?", "Why eat off a penknife?"]
        says: It's how I ate it when I was poor, and it's never tasted right off gold.
      - to: ["Have two of what?", "No, thank you."]
        says: Anything! I only like to say the price.
      - to: ["How did you make your fortune?", "Four hundred and six shirts?"]
        says: I stood between some people and some other people, and it stuck to me.
      - to: ["Which seat?", "How do you buy a seat?"]
        says: Old Sallow. Three voters and a mound. I've had the mound surveyed.
      - to: ["What is wrong with your liver?", "How did it cost so much?"]
        says: Nineteen years of tiffin. The doctors come from miles.
      - to: ["Who have you cheated?", "We haven't been introduced."]
        says: No, we haven't, have we? How very jolly.
      - to: ["Have you never been home?", "Where is home?"]
        says: I bought it by post. There's a lake, I believe, and a wife.
    known_for: >-
      The richest man ever to come round the Cape in one piece. A giver of enormous dinners, and a buyer of the guests.
    wrong: $name bought up a province's rice in a famine year and waited for the price.
    corpse: He makes a long white hill of muslin. One slipper has gone on a little way without him.
    hidden:
      fact: $name gave back his whole fortune in secret two years ago, and has lived since on credit and paste diamonds.
      proof:
        name: banker's remonstrance
        aliases: [remonstrance]
        description: Written so hard that it can be read from the back.
        text: >-
          Sir, the last of your capital has gone to the granaries, unsigned, as you insist. You now own nothing. I
          cannot advise you about the dreams.

  - role: salvage mistress
    called: Madam $family
    aliases: [wrecker, salvor]
    pronoun: she
    voice: gruff
    suits:
      - A wrecker who lures ships onto rocks.
      - A hard woman grown rich on shipwrecks.
      - The owner of a salvaged ship.
    persona: Always first at a wreck. Wastes nothing, least of all words.
    description: Raw-boned and grey, in a fine coat that buttons on the man's side and has shrunk.
    presence: $name is looking at the sky, and hoping for the worst.
    traits: [water-stained finery, red wrists, a valuing stare]
    greeting: Not drowned? Then I've no business with you.
    account: Sea breaks it, I pick it up. Law gives me a third. I round it.
    wish: A south-westerly, and something from Bordeaux.
    chat: [Never bought a stick of furniture., Calm again. Sickening., "Good boots, those. They'd come off easy."]
    replies:
      - to: ["Whose coat is that?", "Why has your coat shrunk?"]
        says: Dutch captain's. Been in the water. So had he.
      - to: ["What are you hoping for?", "Why look at the sky?"]
        says: Bit of green in the west. That's furniture by Thursday.
      - to: ["No, I'm not drowned.", "Do you only deal with the drowned?"]
        says: They don't argue about what's theirs.
      - to: ["How do you round a third?", "Are you a wrecker?"]
        says: Up. And I never showed a light in my life. I just don't show one.
      - to: ["Why Bordeaux?", "Why a south-westerly?"]
        says: Puts them on my side of the point. Claret floats.
      - to: ["Where did your furniture come from?", "Have you never bought anything?"]
        says: Bed's Swedish. Piano came in by itself, playing.
      - to: ["Don't you like calm weather?", "It's a lovely night."]
        says: Ships going by, one after another. All that stuff.
      - to: ["You can't have my boots.", "Why are you looking at my boots?"]
        says: No hurry. Just don't lace them so tight.
    known_for: >-
      First on the beach at sixty wrecks, and at one or two before the ship. Never known to return so much as a hat.
    wrong: $name has charged the widows of drowned men salvage on the bodies.
    corpse: She lies like something left by the tide, with one fist shut on nothing.
    hidden:
      fact: >-
        $name has bought a grave and a stone for every stranger washed up on her coast, ever since her son was lost
        abroad.
      proof:
        name: mason's account
        aliases: [account, bill]
        description: Thirty years long, and paid to date.
        text: >-
          To 214 headstones, best slate, each cut SOMEBODY'S BOY. Customer asks again whether they do the same in
          foreign parts. Told her I expect so.

  - role: commodore
    called: Commodore $family
    aliases: [explorer, navigator]
    pronoun: he
    voice: weary
    suits: [A famous explorer., A captain obsessed with one last voyage., A commander who left men behind in the ice.]
    persona: Has been everywhere and found it much alike. Cannot stop going.
    description: Tall and frost-nipped, with pale eyes focused about nine miles behind you.
    presence: $name is facing south, from habit.
    traits: [missing fingertips, loose teeth, a threadbare boat cloak]
    greeting: Ah. Another inhabitant.
    account: I go to places and write down that they are there. Then somebody comes and spoils them.
    wish: To come to the edge. I should so like there to be one.
    chat:
      - I have run out of people to name things after.
      - Penguin is best not thought of as a bird.
      - My wife has moved house twice, I understand.
    replies:
      - to: ["What happened to your face?", "What are you looking at?"]
        says: It was left out, at sixty-eight south. I beg your pardon; I do not do foregrounds.
      - to: ["Why do you face south?", "What is in the south?"]
        says: There is a blank there, about the size of my hand. I left it on purpose.
      - to: ["I'm not an inhabitant.", "Another inhabitant of what?"]
        says: They all say that. I shall put you down as friendly.
      - to: ["What have you discovered?", "Who spoils them?"]
        says: Forty islands. I went back to one, and it had a customs house.
      - to: ["There is no edge.", "Why do you want an edge?"]
        says: So I have proved, three times. One just comes home from the other side.
      - to: ["What have you named?", "Name something after me."]
        says: I am down to Mount Cook's Mate and Another Bay.
      - to: ["What does penguin taste like?", "What is it best thought of as?"]
        says: A fish that has died in a lamp.
      - to: ["Where does your wife live?", "Do you never see your wife?"]
        says: I have an approximate position. I mean to look for it next season.
    known_for: >-
      Three times round the world, with fewer companions each time. The discoverer of Cape Regret, the Futile Isles and
      Disappointment Sound.
    wrong: $name sailed away from nine men on the ice to save a season, and stopped their pay from that day.
    corpse: His eyes are open, and for once are fixed on something near.
    hidden:
      fact: >-
        $name found the great southern land, and ruined his own name by denying it, to keep its people from being
        discovered.
      proof:
        name: cut log page
        aliases: [page, leaf]
        description: Taken out close to the binding with a razor.
        text: >-
          Land from east to west, green, with smokes. They gave us fruit and mended our boat. I have seen what follows
          me. Entered in the fair log, Fog.

  - role: brandy king
    called: Squire $family
    aliases: [squire, smuggler]
    pronoun: he
    voice: plain
    suits:
      - The head of a smuggling gang.
      - A respectable magistrate who runs contraband.
      - A smuggler chief and an informer.
    persona: Magistrate by day and owner of the night's trade. Speaks of both as farming.
    description: A ruddy man in gaiters, who might have come about a heifer.
    presence: $name is chewing a straw, and missing nothing.
    traits: [a churchwarden's waistcoat, small still eyes, clean hands]
    greeting: Evening, or whatever it is. You'll be wanting something.
    account: I sow a bit over the water and reap a bit this side. And I sit on the bench, Mondays.
    wish: High duties and a quiet parish.
    chat:
      - I fined myself once. It looked well.
      - Talk's like dock. You have to get the root.
      - Good growing weather, fog.
    replies:
      - to: ["You look like a farmer.", "Why the gaiters?"]
        says: I am a farmer. It's just that some of the fields are wet.
      - to: ["Why are you chewing a straw?", "What have you noticed?"]
        says: Keeps my mouth shut. I've noticed that you haven't one.
      - to: ["I don't want anything.", "What would I be wanting?"]
        says: Then you're the first since Lady Day.
      - to: ["What do you reap?", "Are you a magistrate too?"]
        says: Comes up in four-gallon tubs. And somebody's got to keep an eye on the smuggling.
      - to: ["Why do you want high duties?", "Is the parish quiet?"]
        says: Take off the duty and I'm a grocer. And it is, since the last one.
      - to: ["How much did you fine yourself?", "What did you fine yourself for?"]
        says: Five shillings, for a dog. I was very severe.
      - to: ["What do you mean about the root?", "How is talk like dock?"]
        says: Cut off the one who's saying it, and it comes up in three places.
      - to: ["What grows in fog?", "Why is fog good?"]
        says: Brandy, mostly. Bit of lace.
    known_for: >-
      Chairman of the magistrates, and proprietor of everything that came before them. The owner of two hundred ponies
      and no visible field.
    wrong: $name has given up one of his own carriers to the law each year, to keep the Revenue sweet.
    corpse: He might be having a nap after market. The straw is still in his mouth.
    hidden:
      fact: $name has been bringing hunted families over the water in his empty tubs, for nothing, since the wars began.
      proof:
        name: private tub book
        aliases: [tub book]
        description: A pocket notebook with a child's drawing of a boat in it.
        text: >-
          March, 40 brandy, 6 breathing. April, 55 brandy, 9 breathing, one born on passage. No charge. Bore more holes.

  - role: privateer
    called: Madame $family
    aliases: [corsair]
    pronoun: she
    voice: brisk
    suits:
      - A privateer with a letter of marque.
      - A ruthless captain who changes sides.
      - A duellist in command of a fast ship.
    persona: Makes war under licence for whoever is paying. Talks in numbered points.
    description: Thirty-five, cropped and trim, with a reversible cockade.
    presence: $name is timing something by her pulse.
    traits: [a fencer's stance, a case of commissions, snapping fingers]
    greeting: One, who are you? Two, is it profitable?
    account: A pirate has no paperwork. I have paperwork from five crowns.
    wish: First, that peace should not break out. There is no second.
    chat:
      - I was at war with myself for a week in June. I won.
      - Flags are laundry.
      - I allow four minutes for a surrender, with the speech.
    replies:
      - to: ["Why is your cockade reversible?", "Which side are you on?"]
        says: What's the time? Spain, until four.
      - to: ["What are you timing?", "Why take your pulse?"]
        says: You. Watches get stolen, usually by me.
      - to: ["I'm nobody important.", "No, it isn't profitable."]
        says: Then, three, why are we still talking?
      - to: ["What is a privateer?", "Which five crowns?"]
        says: A pirate with a receipt. I keep them in a drawer with dividers.
      - to: ["What would you do in peacetime?", "Might peace break out?"]
        says: Hang, I expect. I subscribe to several newspapers against it.
      - to: ["How were you at war with yourself?", "How did you win?"]
        says: Two of my commissions fell out. I took my own tender, and claimed the insurance.
      - to: ["How many flags have you?", "Don't flags mean anything?"]
        says: Nineteen. They mean that it's Monday and they've been washed.
      - to: ["What is the speech?", "What if they take longer?"]
        says: His, about his honour. After four minutes I start without him.
    known_for: >-
      The holder of commissions from five governments, three of them at war with each other. Never late for a battle,
      nor present at the end of a losing one.
    wrong: $name took a hospital ship an hour after the peace, and put her clocks back to make it legal.
    corpse: She has fallen in the middle of a stride. The cockade shows a little of both sides.
    hidden:
      fact: Every dollar that $name has taken has gone to ransom her first crew from the galleys, one at a time.
      proof:
        name: ransom schedule
        aliases: [schedule]
        description: Sixty names, folded until the creases are cloth.
        text: >-
          Fifty-seven redeemed. Remaining, Pierre, Long Anna, the boy. The price has gone up again. I said that I would
          be back directly.

  - role: weather seller
    called: Mother $family
    aliases: [witch, sea witch]
    pronoun: she
    voice: gentle
    suits:
      - A sea witch who sells winds.
      - A ship's owner said to be cursed.
      - A fortune teller who preys on sailors' superstitions.
    persona: Grew rich enough on charms to buy a ship. Says dreadful things in a nursery voice.
    description: A soft old woman hung all over with knotted string. One eye is blue and the other is overcast.
    presence: $name is tying a knot in something, tenderly.
    traits: [stirring shawls, cold dry hands, a crooning voice]
    greeting: There, now. I saw you in the bucket this morning, only paler.
    account: I sell winds, my lamb. One knot for a breeze, two for a blow, and we don't undo the third.
    wish: For everyone to come home safe who's paid.
    chat:
      - Don't whistle, pet. It's spoken for.
      - Such a pretty ring round the moon. That's eleven drowned.
      - I never curse. I just stop mentioning people.
    replies:
      - to: ["What is all that string?", "What is wrong with your eye?"]
        says: That's stock, my lamb. And it's only coming on to rain in there; it'll clear.
      - to: ["What are you tying?", "What is in that knot?"]
        says: A little westerly, for a widow's son. I'm putting a bit extra in.
      - to: ["Which bucket?", "Why was I paler?"]
        says: The one I look in. I shouldn't fret. It may have been the water.
      - to: ["What happens with the third knot?", "How much is a wind?"]
        says: A crown. And there was a man from Whitby who wondered that.
      - to: ["What about those who haven't paid?", "Does everyone pay?"]
        says: I'm sure that I hope for the best for them.
      - to: ["Why can't I whistle?", "Who has it been spoken for by?"]
        says: That air's sold, pet. You'd be taking it out of a brig's mouth.
      - to: ["Who is going to drown?", "What does the ring mean?"]
        says: Nobody you know. Not well.
      - to: ["What happens when you stop mentioning people?", "Will you mention me?"]
        says: The weather forgets to go round them. Of course I will, my lamb. For now.
    known_for: >-
      For fifty years the last call of every captain before sailing. The foreteller of nineteen wrecks, all of them
      among non-subscribers.
    wrong: $name has taken a tenth of every fishing family's catch, for not sending storms.
    corpse: She is a small heap of shawls. Every knot on her has come undone.
    hidden:
      fact: >-
        $name had no magic at all, only fifty years of weather records, and frightened sailors because they would not
        heed arithmetic.
      proof:
        name: pressure tables
        aliases: [tables]
        description: Columns of tiny figures, taken four times a day.
        text: >-
          Glass down six tenths. Told them so, as a girl, and they laughed and sailed. Now I say that I dreamed of a
          black pig, and they stay at home.
