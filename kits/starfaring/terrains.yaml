terrains:
  - id: landfall
    name: Landfall
    depth: edge
    suits: [A farming colony on a new planet., Settlers on a frontier world need help., A small town far from Earth.]
    arrival: >-
      Landfall is where the ship came down, and nobody has yet had the energy to go further. Green fields run out for a
      mile on all sides, and then the planet resumes.
    places:
      - name: First Street
        description: >-
          The houses are cargo containers with porches added. A water butt made from a nose cone stands where there will
          one day be a second street.
        details:
          houses, containers, porches: The mayor lives at PERISHABLE.
          cone: It is scorched on the side that arrived first.
        sound: Hens, complaining of the gravity.
        smell: Baking and hot tin.
        traits: [parachute curtains, two shadows to every post, numbers going up to nine]
        spot:
          name: water butt
          aliases: [butt]
          where: behind the water butt
          description: It stands on bricks with a gap between.
        curio: {name: street plan, aliases: [plan], description: It shows an opera house.}
      - name: Soil Works
        description: >-
          Dirt is made here, from crushed rock and everything that the town has finished with. The worm bed has a guard
          rail and a visitors' book.
        details:
          dirt, rock: This batch will be ready for your grandchildren.
          rail, book: Most have put Very moving.
        sound: A crusher, taking its time.
        smell: Rich, and a credit to everyone.
        traits: [steaming heaps with dates, a spoonful of Earth in a shrine, wheelbarrows queueing]
        spot:
          name: worm bed
          aliases: [bed]
          where: in the worm bed
          description: It is covered with a square of old carpet.
        curio: {name: soil thermometer, aliases: [thermometer], description: The top mark says ALIVE.}
      - name: Landing Scar
        aliases: [scar]
        description: >-
          The engines left a dish of black glass, on which the children skate. A commemorative cairn marks the first
          footstep, or near it.
        details:
          glass, dish, engines: Under the surface is a native flower caught in the act of opening.
          footstep: The real one was trodden on by the second.
        sound: Glass ticking in the sun.
        smell: Still a little burnt.
        traits: [skate marks, a flag faded to white, picnic litter of historic interest]
        spot:
          name: commemorative cairn
          aliases: [cairn]
          where: in the cairn
          description: One stone has been out and in a good deal.
        curio: {name: glass teardrop, aliases: [teardrop], description: It fell as rain on the first day.}
      - name: Barley Edge
        description: >-
          The barley stops along a ruled line, and something purple stands on the other side, looking at it. A dead
          tractor marks the furthest furrow.
        details:
          barley, furrow, line: It grows in corkscrews from trying to follow both suns.
        sound: Two kinds of rustling.
        smell: Bread on one side and pepper on the other.
        traits: [a strip where nothing grows, bees turning back, boundary pegs moved by night]
        spot:
          name: dead tractor
          aliases: [tractor]
          where: in the tractor's toolbox
          description: There is a toolbox under the seat.
        curio: {name: corn dolly, aliases: [dolly], description: It has been given a helmet.}
      - name: Radio Knoll
        aliases: [knoll]
        description: >-
          A dish on a pole points at where Earth will be when the message gets there. The battery hutch doubles as a
          seat.
        details:
          dish, pole: Something has nested in it and is being broadcast.
          message: It says that everyone is well, and asks for more string.
        sound: Hiss, from a very long way off.
        smell: Acid and crushed herbs.
        traits: [a path worn by the homesick, guy wires humming, the whole town under one thumb]
        spot:
          name: battery hutch
          aliases: [hutch]
          where: in the battery hutch
          description: Its door is held with a twist of wire.
        curio: {name: cracked earphone, aliases: [earphone], description: Somebody once heard a cricket score in it.}
      - name: Last Fence
        description: >-
          Three strands of wire divide the known world from the rest. Travellers leave their particulars in a biscuit
          tin nailed to the stile.
        details:
          wire, strands, world: Tufts of something are caught on the far side.
          stile: It is more worn going out.
        sound: Wind that has never been through a door.
        smell: Pepper and distance.
        traits: [a sign saying PROBABLY NOTHING, boots left on posts, a horizon slightly too near]
        spot:
          name: biscuit tin
          aliases: [tin]
          where: in the biscuit tin
          description: The lid has a Highland scene and is not rusted shut.
        curio: {name: fence staple, aliases: [staple], description: Something has straightened it and put it back.}
      - name: Earth Tree
        description: >-
          One oak was brought, and is now four feet high and has a committee. Its leaves are collected in a numbered
          tin.
        details:
          oak, committee, leaves, tree: It drops them in what it believes to be October.
        sound: A guard, shifting his feet.
        smell: Almost nothing, and people come to smell it.
        traits: [a railing, a sun lamp, children being lifted up]
        spot:
          name: numbered tin
          aliases: [tin]
          description: This year's are all accounted for.
          where: behind the numbered tin
        curio:
          name: acorn cup
          aliases: [cup]
          description: The acorn is in the bank.
      - name: Thawing Shed
        description: >-
          Colonists are got out as there is work for them. The rest are stacked at the back, by trade. There is a
          dressing-gown hamper by the door.
        details:
          colonists, rest, trade, door, shed: The plumbers went first. There are still forty brand consultants.
        sound: Dripping, and somebody asking the date.
        smell: Cocoa.
        traits: [frosted lids, slippers, a leaflet called So You're Awake]
        spot:
          name: dressing-gown hamper
          aliases: [hamper]
          description: One size, and warm from the pipe.
          where: in the dressing-gown hamper
        curio:
          name: toe tag
          aliases: [tag]
          description: Do Not Open Until Needed.
      - name: Calendar Office
        description: >-
          The day here is thirty-one hours and the year is nine months, and this is where it is decided when Christmas
          is. Suggestions go in the slot box.
        details:
          day, year, office, hours, months: There were two last year, and a Tuesday had to be put down.
        sound: Several clocks.
        smell: Eraser.
        traits: [crossed-out charts, a thirteen-hour dial, birthdays pending]
        spot:
          name: slot box
          aliases: [box]
          description: Mostly from people who want to be younger.
          where: in the slot box
        curio:
          name: spare Thursday
          aliases: [Thursday]
          description: A printed card, valid when announced.
      - name: First Grave
        description: >-
          It was dug on landing, to be ready, and nobody has liked to go first. It is used for keeping beer cool, in a
          sunk crate.
        details:
          grave, beer, landing: The stone says HERE LIES, and has been weeded for thirty years.
        sound: Bottles, clinking.
        smell: Cool earth.
        traits: [neat edges, a ladder, "some very old people, looking stubborn"]
        spot:
          name: sunk crate
          aliases: [crate]
          description: On a rope.
          where: in the sunk crate
        curio:
          name: bottle cap
          aliases: [cap]
          description: Stamped out of the heat shield.
    locals:
      - role: soil maker
        called: $given $family
        aliases: [farmer]
        pronoun: she
        voice: plain
        persona: Makes earth for a living, and looks at everything as an ingredient.
        description: Brown to the shoulders, with a sieve slung on her back.
        presence: $name is crumbling something and smelling it.
        traits: [black nails, a long view, peelings in her pockets]
        greeting: If you die out there, try and do it near the road. We can use you.
        account: An inch every nine years. I've done two inches.
        wish: To dig a hole and not hit the end.
        chat: [That's my father under the beans., Don't spit. Or do it here., Rock's only soil that hasn't met anyone.]
        want:
          item: {name: steel trowel, aliases: [trowel], description: Worn to the shape of a leaf.}
          asks: I've lost my trowel. I hope I haven't composted it.
          thanks: Good. That's got another inch in it.
      - role: namer
        called: Mr $family
        pronoun: he
        voice: weary
        persona: Appointed to name every native species, and ran out of ideas in the first year.
        description: A drooping man with a butterfly net and a dictionary crossed out as far as T.
        presence: $name is trying not to notice a new kind of beetle.
        traits: [blank labels, bitten ankles, sighs]
        greeting: What are you called? Is anybody using it?
        account: Eleven thousand species so far. Yesterday I did the Lesser Thing and the Other One.
        wish: To see something twice.
        chat: [I used up my family in a week., That noise is a Keith., Adam only had a garden.]
        want:
          item: {name: baby-name book, aliases: [book], description: Nearly every entry is ticked.}
          asks: I had a book of babies' names. It was going to see me through the moths.
          thanks: Ah. Ursula to Zoe. That's the afternoon taken care of.
      - role: hen wrangler
        aliases: [wrangler]
        called: $given $family
        pronoun: she
        voice: plain
        persona: Keeps the colony's hens, which have taken to the low gravity and now migrate.
        description: A long net, and a crick in the neck.
        presence: $name is scanning the sky.
        traits: [feathers, a whistle, a padded hat]
        greeting: Heads. No, it's all right, she's only circling.
        account: Nobody told them they couldn't, and here they can. They lay at about two hundred feet.
        wish: An egg that I didn't have to catch.
        chat: ["They go south in a V. Well, a lump.", The cock crows at both suns., We eat a lot of omelette.]
        want:
          item:
            name: egg net
            aliases: [net]
            description: Deep, soft and on a very long pole.
          asks: I've lost my egg net, and it's coming up to laying time.
          thanks: Just in time. Left a bit. Got it.
      - role: ship's captain
        aliases: [captain]
        called: Captain $family
        pronoun: he
        voice: weary
        persona: Commanded the ship for ninety years, landed her, and has had nothing to do since.
        description: Four gold rings, on a gardening jacket.
        presence: $name is standing with his hands behind him, facing what was forward.
        traits: [a level gaze, a trowel, a habit of logging things]
        greeting: Carry on. You were going to, I expect.
        account: I got us here. There was a cake. Then they took my bridge for a hen house.
        wish: A slight emergency.
        chat:
          - We're making about nineteen miles a second, if you count the orbit.
          - I'm on the library committee.
          - It was a very good landing.
        want:
          item:
            name: ignition key
            aliases: [key]
            description: On a plastic tag, marked SHIP.
          asks: I've mislaid the ship's key. There's no ship, but one's responsible.
          thanks: Thank you. I have the conn.

  - id: breakers
    name: Breakers' Strand
    depth: edge
    suits: [A scrapyard spaceport., Salvagers who cut up old starships., A rough outpost at the edge of known space.]
    arrival: >-
      Ships come to Breakers' Strand to be made into saucepans. They lie along the shore of a dry sea with the daylight
      coming through them, and washing is strung between the fins.
    places:
      - name: Nozzle Square
        description: >-
          The town meets inside the bell of a dead engine, where a whisper carries to everyone. A noodle cart has the
          pitch under the throat.
        details:
          bell, engine, throat: It once pushed a million tonnes and now keeps the rain off.
        sound: Every conversation at once, quite distinctly.
        smell: Broth and soot.
        traits: [rainbow-burnt metal, no secrets, birds of a sort in the injectors]
        spot:
          name: noodle cart
          aliases: [cart]
          where: under the noodle cart
          description: A curtain hides its lower shelf.
        curio: {name: titanium chopstick, aliases: [chopstick], description: Good for three thousand degrees.}
      - name: Cutting Beach
        aliases: [beach]
        description: >-
          A liner lies here in slices, with the wallpaper showing. A bathtub has been set down on the sand, still full
          of first-class towels.
        details:
          liner, slices, wallpaper: You can see how thin it was between the ballroom and the boilers.
          sand, towels: Both are full of monograms.
        sound: A slice coming down, far along.
        smell: Hot paint.
        traits: [sparks falling like willows, a staircase going nowhere, chalked prices]
        spot:
          name: bathtub
          aliases: [bath, tub]
          where: in the bathtub
          description: The top layer has been disturbed.
        curio: {name: cabin number, aliases: [number], description: A brass six or nine.}
      - name: Nameplate Wall
        description: >-
          The breakers sell everything but the names, which are hung here. An offerings ledge runs along the bottom.
        details:
          names, breakers: There are nine Endeavours and one Second Thoughts.
        sound: Plates knocking gently in the wind.
        smell: Metal polish.
        traits: [old crew standing hatless, letters a yard high, space left at the end]
        spot:
          name: offerings ledge
          aliases: [ledge]
          where: at the back of the offerings ledge
          description: Mugs and caps are piled along it.
        curio: {name: cap tally, aliases: [tally], description: A ribbon from a ship that is now a bridge.}
      - name: Porthole Yard
        description: Round windows are stacked here by size, like coins. A straw bale keeps the biggest from rolling.
        details:
          windows, window, coins: People swear that some still have stars in them.
        sound: A wet-finger note, when the wind is right.
        smell: Putty.
        traits: [spots of sun wandering, small fires put out daily, your face many times]
        spot:
          name: straw bale
          aliases: [bale, straw]
          where: in the straw bale
          description: Someone has had an arm in it.
        curio: {name: peephole lens, aliases: [peephole], description: It makes everybody look like bad news.}
      - name: Autopilots' Rest
        description: >-
          The minds of broken ships are kept on a veranda, facing the sky. They share one solar panel and a tartan rug.
        details:
          minds, ships, veranda: They are all making small corrections.
          panel: There is a rota and it is disputed.
        sound: Soft voices, requesting clearance.
        smell: Warm dust.
        traits: [lamps blinking out of step, geraniums, the same story about a comet]
        spot:
          name: tartan rug
          aliases: [rug]
          where: under the tartan rug
          description: It is tucked in over several lumps.
        curio: {name: toy joystick, aliases: [joystick], description: Connected to nothing and a great comfort.}
      - name: Slag Point
        description: >-
          The scrap thins out here, and the last thing is a landing leg, standing by itself. Its footpad is as wide as a
          room.
        details:
          leg, scrap: It is waiting for the other three.
        sound: Sand hissing over tin.
        smell: Rust, and then nothing made by anyone.
        traits: [washers in the sand like shells, tracks going out, a ringed planet coming up]
        spot:
          name: footpad
          aliases: [pad]
          where: under the rim of the footpad
          description: The wind has scooped a hollow under one side.
        curio: {name: sand-worn bolt, aliases: [bolt], description: The planet is turning it back into ore.}
      - name: Gravity Heap
        description: >-
          Deck plates are stacked here still switched on, all ways up. Rain goes round it. A tool tray is stuck to the
          side.
        details:
          plates, rain, heap, side, deck: A cat is asleep on the underneath.
        sound: Things falling, in several directions.
        smell: Hot dust.
        traits: [a bent horizon, sideways puddles, nausea]
        spot:
          name: tool tray
          aliases: [tray]
          description: Down, for it, is toward the middle.
          where: in the tool tray
        curio:
          name: heavy washer
          aliases: [washer]
          description: It weighs four pounds, on one side.
      - name: Airlock Row
        description: >-
          They make good front doors, and nobody here has ever had a draught or a quick exit. Parcels are left in a
          pressure bin.
        details:
          doors, parcels, draught, row: It takes ninety seconds to put the cat out.
        sound: Hiss, clunk, Who is it?
        smell: Rubber seals.
        traits: [warning stripes, geraniums, "knockers, added"]
        spot:
          name: pressure bin
          aliases: [bin]
          description: It says that it is safe to open, in a calm voice.
          where: in the pressure bin
        curio:
          name: door seal
          aliases: [seal]
          description: It kept out the whole universe, and now does for jam.
      - name: Black Box Chapel
        description: >-
          The recorders can't be melted and nobody likes to bury them, so they are kept here and played on their
          anniversaries. There is a candle locker.
        details:
          recorders, anniversaries, chapel, boxes: They are orange. Most end with somebody saying, That's odd.
        sound: A level voice, reading out heights.
        smell: Wax.
        traits: [dented rows, plastic flowers, a kneeler]
        spot:
          name: candle locker
          aliases: [locker]
          description: The flames are electric, out of respect.
          where: in the candle locker
        curio:
          name: locator pinger
          aliases: [pinger]
          description: Still calling, once a minute, very small.
      - name: Mattress Dunes
        description: >-
          Every liner had four thousand, and there is no market. Children come from miles to be thrown off things. There
          is a linen skip at the foot.
        details:
          liner, market, children, mattresses, foot, things: First class is on the sunny side.
        sound: Boing.
        smell: Other people's sleep.
        traits: [striped hills, springs, difficulty in walking with dignity]
        spot:
          name: linen skip
          aliases: [skip]
          description: Whatever was left under pillows.
          where: in the linen skip
        curio:
          name: pillow mint
          aliases: [mint]
          description: It has done eleven parsecs.
    locals:
      - role: shipbreaker
        called: $given $family
        aliases: [breaker]
        pronoun: he
        voice: gruff
        persona: Has cut up three hundred ships, and apologised to each.
        description: Scarred and enormous, in a leather apron and an admiral's hat.
        presence: $name is looking at the sky as a butcher looks at a field.
        traits: [chalk behind the ear, a ruined voice, gentle hands]
        greeting: Buying, or being towed?
        account: They come in proud and go out by the kilo. I tell them first. It's manners.
        wish: Like to go in one. Whole.
        chat: [Always a sock behind the reactor., Warships cut easy. All front., Tide's been out a million years.]
        want:
          item: {name: sounding hammer, aliases: [hammer], description: Small and bright and used for asking.}
          asks: Sounding hammer's gone. Can't tell where they hurt.
          thanks: That's her. Obliged.
      - role: wire picker
        called: $given
        aliases: [picker, girl]
        pronoun: she
        voice: childlike
        persona: Nine years old, and building a spaceship out of what falls off the carts.
        description: A small girl wound round with so much copper that she gleams.
        presence: $name is putting something in her pocket that was attached a moment ago.
        traits: [scabbed knees, a colander helmet, technical vocabulary]
        greeting: Do you need all of your buckles?
        account: I'm making a ship. I've got the seat and a light that says FASTEN.
        wish: An engine. Or a really long hill.
        chat: [I've been in a battleship's toilet., You can come if you bring sandwiches., Blue wires taste best.]
        want:
          item: {name: big red knob, aliases: [knob], description: It says LAUNCH.}
          asks: I had a big red knob and it's the main part.
          thanks: Now it's nearly finished! Stand well back on Thursday.
      - role: ship sitter
        aliases: [sitter]
        called: Mrs $family
        pronoun: she
        voice: gentle
        persona: Sits with ships' minds while they are switched off, and tells them that it is a refit.
        description: A cardigan, with a jack plug on the cuff.
        presence: $name is coiling a lead, slowly.
        traits: [a folding stool, red eyes, a soft voice]
        greeting: Hush a moment. No, it's all right, she's gone.
        account: I keep them talking while the men pull the boards. They mostly want to go over old routes.
        wish: To tell one the truth, and have it be all right.
        chat: ["They know, of course. They're being kind.", The warships cry., The last one sang a bit.]
        want:
          item:
            name: patch lead
            aliases: [lead]
            description: Mended with wool.
          asks: I've lost my patch lead, and there's an old tanker being done at four, all on her own.
          thanks: Thank you. She wants to tell someone about Arcturus.
      - role: fuel taster
        aliases: [taster]
        called: $given $family
        pronoun: he
        voice: genial
        persona: Identifies what is left in the tanks, by the only method that the yard can afford.
        description: Faintly luminous, with no hair and a lovely smile.
        presence: $name is rolling something round his mouth.
        traits: [a tin cup, blue gums, "a no-smoking sign, worn"]
        greeting: Don't shake hands, I'm a bit hypergolic!
        account: A sip tells you. Hydrazine's fishy, and the old coolants have a lot of plum.
        wish: To try water. I hear it's subtle.
        chat:
          - That's a forty-one, from the sunny side of the tank.
          - I'm to be buried a long way off.
          - I never need a night light.
        want:
          item:
            name: tasting cup
            aliases: [cup]
            description: Platinum, and pitted.
          asks: I've put down my cup, and it'll be eating through something.
          thanks: Your health! Somebody's should be.

  - id: pans
    name: the Mirror Pans
    depth: wild
    suits:
      - A desert planet with two suns.
      - Cross a burning waste of glass and crystal.
      - A dry and scorching alien world.
    arrival: >-
      The ground turns to glass, and there are four suns, two of them underfoot. You walk out onto the Mirror Pans sole
      to sole with somebody upside down.
    places:
      - name: Noon Flat
        description: >-
          The sky goes all the way down, and there is no telling where it joins. A survey tripod is the only thing with
          a right way up.
        details:
          sky: A cloud passes under your boots and you lift your feet.
        sound: Heat, ringing.
        smell: Scorched bootlace.
        traits: [sunburn under the chin, no distances, your own scratches behind you]
        spot:
          name: survey tripod
          aliases: [tripod]
          where: in the bag under the tripod
          description: A ballast bag hangs between its legs.
        curio: {name: slit goggles, aliases: [goggles], description: Cut from a ration tin.}
      - name: Lightning Orchard
        description: >-
          Every bolt that ever struck here has been dug out by the wind, and stands branching on its own root. One
          hollow trunk is wide enough to reach into.
        details:
          bolt, root, wind: It is the exact shape of a thousandth of a second.
        sound: Thin chimes.
        smell: Ozone, very old.
        traits: [glass twigs underfoot, hair prickling, forked shadows]
        spot:
          name: hollow trunk
          aliases: [trunk]
          where: in the hollow trunk
          description: It is smooth inside and goes down an arm's length.
        curio: {name: fulgurite twig, aliases: [twig], description: It tingles before storms.}
      - name: Shade Rock
        description: >-
          There is one boulder, and everything alive for miles is shuffling round it with the shadow. They have worn a
          circular trench.
        details:
          boulder, shadow: Hunters and hunted stand in it together and look straight ahead.
        sound: Many small feet, taking one step.
        smell: Hot shell.
        traits: [a strict truce, room made for you, latecomers sizzling]
        spot:
          name: circular trench
          aliases: [trench]
          where: in the circular trench
          description: Things get dropped in it and trodden under.
        curio: {name: parasol shell, aliases: [shell], description: Its owner grew it on a stalk.}
      - name: Sunk Crawler
        description: >-
          A six-wheeled crawler stopped here one hot afternoon, and the ground closed over its axles. The cab is still
          above the surface.
        details:
          crawler, axles, ground, surface: You can see the wheels down there like fruit in jelly.
        sound: An indicator, still going.
        smell: Cooked upholstery.
        traits: [paint blistered to lace, footprints sunk ankle deep, a sunshade left up]
        spot: {name: cab, where: in the cab, description: The door pocket has melted half shut.}
        curio: {name: nodding dog, aliases: [dog], description: It has slumped into permanent agreement.}
      - name: Dew Combs
        description: >-
          Rows of tall crystal fins stand edge-on to the suns, and comb one drop each from the dawn. The drops run down
          to a stone basin that nobody made.
        details:
          fins, rows, crystal, suns: They are alive in some slow way and lean towards your breath.
          drop, drops: Each is watched all the way down.
        sound: A drip, and a long respectful pause.
        smell: Wet slate.
        traits: [rainbows laid in strips, a cup on a chain, green the size of a coin]
        spot:
          name: stone basin
          aliases: [basin]
          where: under the lip of the basin
          description: It overhangs a cool dark slot.
        curio: {name: crystal tooth, aliases: [tooth], description: It is always slightly damp.}
      - name: Yesterday's Mirage
        aliases: [mirage]
        description: >-
          The glass is so thick here that light takes a day to get out of it. Below you it is still yesterday, except
          where a deep crack lets in the present.
        details:
          glass, light, yesterday: Something with a great many legs is crossing it and stops just where you are.
        sound: Nothing that matches.
        smell: Warm bottles.
        traits: [stars underfoot at midday, no reflection yet, an urge to wave for tomorrow]
        spot:
          name: deep crack
          aliases: [crack]
          where: down the deep crack
          description: It would take a hand held flat.
        curio: {name: slow shard, aliases: [shard], description: It shows your thumb a minute ago.}
      - name: Focus
        description: >-
          The pan is slightly dished, and this is the spot that it is dished at. There is a neat round hole, and beside
          it a pair of tongs in a stand, for cooking.
        details:
          pan, spot, hole, tongs: At noon a sausage takes no time at all.
        sound: A thin sizzle, from the air.
        smell: Scorched nothing.
        traits: [a ring of warnings, a glassy rim, the shadow of a hat]
        spot:
          name: stand
          description: Firebrick, with a cubby for the mustard.
          where: in the stand
        curio:
          name: carbon sausage
          aliases: [sausage]
          description: Somebody sneezed.
      - name: Skaters' Halt
        description: >-
          The postmen travel on felt skates, with a sail, and this post is the only thing to stop by. It has a padded
          box on it.
        details:
          postmen, skates, sail, post: It is worn to a waist by being grabbed.
        sound: A far-off swish, and a cry.
        smell: Warm felt.
        traits: [long curving scratches, a heap of dropped parcels, no friction]
        spot:
          name: padded box
          aliases: [box]
          description: For letters and front teeth.
          where: in the padded box
        curio:
          name: felt skate
          aliases: [skate]
          description: Polished to a shine that you could shave in.
      - name: Crack of Dawn
        aliases: [crack]
        description: >-
          One flaw runs across the glass from edge to edge, and the sunrise comes along it an hour early. People keep
          seedlings in it, in a wedged tray.
        details:
          flaw, glass, sunrise, seedlings, edge: It is a hand wide, and lit to the bottom.
        sound: A ping, as it warms.
        smell: Tomato leaf.
        traits: [a line of green, rainbows, trapped hats]
        spot:
          name: wedged tray
          aliases: [tray]
          description: Somebody's cress.
          where: under the wedged tray
        curio:
          name: glass splinter
          aliases: [splinter]
          description: There is a little morning still in it.
      - name: Vanity Camp
        description: A survey party stopped here to shave, and got interested. Their kitbag has not been unpacked.
        details:
          party, survey, camp, chairs: Six chairs, all facing down.
        sound: Somebody murmuring, Or with a parting.
        smell: Hair oil.
        traits: [combs, worn knees, no results]
        spot:
          name: kitbag
          description: The theodolite is still in its grease.
          where: in the kitbag
        curio:
          name: comb
          description: Worn down to a ridge.
    locals:
      - role: shade seller
        called: $given $family
        aliases: [seller]
        pronoun: he
        voice: sly
        persona: Rents out the shadow of a large board, by the minute.
        description: Dry as a biscuit, under a door strapped to his head.
        presence: $name is angling his shadow so that it just misses you.
        traits: [zinc on the nose, an egg timer, cracked lips]
        greeting: Warm, isn't it? That toe's in my shop, by the way.
        account: I sell the absence of something. No stock, no spoilage.
        wish: To corner night.
        chat: [I had a rival once. A cloud., Dappled is half price., Eclipses are theft.]
        want:
          item: {name: lace parasol, aliases: [parasol], description: More hole than not.}
          asks: I've lost my lace parasol. It's my economy range.
          thanks: Have a minute on the house. Starting from when I saw you.
      - role: weather station
        called: Station $family
        aliases: [robot]
        pronoun: it
        voice: dutiful
        persona: A walking weather station that has reported the same day for seventy years.
        description: A louvred box on stilts, with three little cups going round on top.
        presence: $name is holding out a rain gauge.
        traits: [bleached paint, a hopeful barometer, measured strides]
        greeting: Good day. It is, again. Bright, becoming brighter.
        account: I have filed twenty-five thousand reports. I vary the punctuation.
        wish: I have a word stored that I have never used. It is drizzle.
        chat: [Visibility is excessive., The outlook is similar., You are the dampest event on record.]
        want:
          item: {name: seaweed strip, aliases: [seaweed], description: Stiff as a ruler.}
          asks: My seaweed is missing. It is not official but I consult it.
          thanks: Dry. Well. It is good to have it confirmed.
      - role: polisher
        called: Unit $given
        pronoun: it
        voice: dutiful
        persona: Was left to keep one solar panel clean, lost track of its edge, and has done the whole desert.
        description: A knee-high dome with a rag.
        presence: $name is going over a bit that you have stood on.
        traits: [a worn pad, a squeak, pride]
        greeting: Please lift your feet. Both, if possible.
        account: This was all sand when I started.
        wish: To come to the edge.
        chat:
          - It shows every mark.
          - I am told that it can be seen from space. Is it smeary?
          - I do the corners on Fridays. There are no corners.
        want:
          item:
            name: chamois leather
            aliases: [leather]
            description: The ninety-thousandth.
          asks: My leather has blown away, and I am only moving it about.
          thanks: Thank you. You have left a thumb mark on it, but thank you.
    obstacles:
      - name: burning beam
        aliases: [beam, lens]
        presence: A natural lens on a stalk of rock throws a burning beam across the way $way.
        description: The lens is no bigger than a plate, and could be covered or knocked askew. The stalk is thin.
        blocked: You put a corner of your sleeve into the light, and have less sleeve.
        cleared: The lens is out of action, and the way $way is merely hot.
        yields: [covering, force]
        improvised: The beam wavers and goes out, leaving a green stripe on everything that you look at.
        tool:
          name: foil blanket
          aliases: [foil]
          description: It crackles and turns back any sun.
          used: You drop the foil over the lens. The ground stops bubbling.
        trick:
          part: {name: rocking base, aliases: [base], description: The whole stalk stands on a ball of stone.}
          verb: turn
          told: Turn the rocking base under that lens. It'll go and burn something else.
          fact: The burning beam can be moved by turning its rocking base.
          works: The stalk swivels. The beam wanders off and starts on a hill.
        knack: agility
        helped: $name goes up the shady side of the stalk and tips the lens at the sky.
      - name: needle thicket
        aliases: [thicket, needles]
        presence: A needle thicket of clear crystal has grown across the way $way.
        description: The needles are brittle, and taste of salt. Water would melt them.
        blocked: The nearest points go through your coat without troubling to tear it.
        cleared: A lane runs $way through the stumps of the needle thicket.
        yields: [force, water]
        improvised: The first needles go, and take their neighbours with them in a long glittering slump.
        tool:
          name: geologist's pick
          aliases: [pick]
          description: Short and heavy and fond of its work.
          used: You swing low. It is like walking through a chandelier.
        trick:
          part: {name: mother crystal, description: A cloudy stump from which the rest have sprung.}
          verb: knock
          told: Knock on the mother crystal. They all try to sing her note and it's too much for them.
          fact: Knocking on the mother crystal shatters the needle thicket.
          works: One pure note spreads outward and the thicket falls as frost.
        knack: strength
        helped: $name walks into the thicket backwards, and keeps going.
      - name: glass slope
        aliases: [slope]
        presence: A glass slope rises $way like a stopped wave.
        description: It is twice your height. A blade might chip holds in it, or a determined climber reach the crest.
        blocked: You get three steps up and return, in the same attitude.
        cleared: A line of holds goes $way up the glass slope.
        yields: [cutting, reach]
        improvised: Inch by squeaking inch you gain the crest, and leave marks enough to do it again.
        tool:
          name: glazier's suckers
          aliases: [suckers]
          description: A pair with handles.
          used: You go up with a noise like slow kissing and leave them stuck for steps.
        knack: agility
        helped: $name takes a run, reaches the crest, and kicks a row of notches on the way back.
      - name: false horizon
        aliases: [horizon]
        description: >-
          The sky and its reflection have changed places here, and whoever walks in falls over upward. Cover the glass,
          or scuff it, and you would know which was which.
        presence: A false horizon tilts across the way $way.
        blocked: You step out confidently, and hit the ground with your ear.
        cleared: A dull strip shows the way $way.
        yields: [covering, force]
        improvised: With one patch that is plainly floor, the world swings round and stays.
        tool:
          name: lamp black
          article: some
          aliases: [black]
          description: A tin of it, with a wide brush.
          used: You paint a path, and walk on it, feeling sane.
        knack: agility
        helped: $name crosses with both eyes shut, dragging a heel to leave a line.
    beasts:
      - name: mirror crab
        aliases: [crab]
        presence: A mirror crab as wide as a cart squats in the way $way, looking like more desert.
        description: It is plated all over with reflections. You can see yourself in each claw, being held.
        blocked: A piece of the view opens, and has serrated edges.
        bait:
          name: chrome hubcap
          aliases: [hubcap]
          description: Brilliantly polished.
          used: You bowl the hubcap away. The crab sees the love of its life and goes after it sideways.
        told: Mirror crabs can't resist anything shinier than they are. A bit of chrome will do.
        drawn_off: The crab sidles away, and a stretch of horizon goes with it.
        beaten: The crab backs off, crazed all over, with seven years' bad luck.

  - id: lungs
    name: the Breathing Marsh
    depth: wild
    suits: [A swamp on an alien world., A wet planet of living tides., Strange creatures in a steaming bog.]
    arrival: >-
      The water rises to your knees, waits, and sinks to your ankles. It does this eleven times an hour. The Breathing
      Marsh is thought to be one animal, and it is thought best not to wake it.
    places:
      - name: Lily Pavement
        description: >-
          Blue pads the size of tables shuffle together to make a path for you, and come apart behind. One upturned pad
          is taking no part.
        details:
          pads, path, tables: They seem to like being walked on. Some go round again.
        sound: Wet applause.
        smell: Cucumber.
        traits: [footprints that blush, rain going upward, eyes in the gaps]
        spot:
          name: upturned pad
          where: among the ribs of the upturned pad
          description: Its ribs make a dozen pockets.
        curio: {name: lily bladder, aliases: [bladder], description: It sighs when squeezed.}
      - name: The Nostril
        description: >-
          A round pool draws in the mist, and a while later gives it back warm. A fringe of reeds catches whatever would
          make it sneeze.
        details:
          pool, mist: There is thought to be another one about forty miles off.
        sound: A snore, too slow to be sure of.
        smell: Sleep.
        traits: [your coat tugged one way and the other, trees grown leaning, hats lost]
        spot:
          name: fringe
          aliases: [reeds]
          where: among the reeds
          description: All sorts of things are lodged in it.
        curio: {name: marsh pearl, aliases: [pearl], description: It has formed round a surveyor's pencil.}
      - name: Stilt Camp
        description: >-
          A research hut stands on legs, and the marsh has grown a copy beside it, with the door painted on. The real
          one has a specimen fridge.
        details:
          hut, legs: The last note on the wall says IT IS ONLY TRYING TO HELP.
          copy, door, marsh: It has even done the washing on the line.
        sound: A generator, and something imitating a generator.
        smell: Mildew and cocoa.
        traits: [boots with roots, two of everything, labels run with damp]
        spot:
          name: specimen fridge
          aliases: [fridge]
          where: in the specimen fridge
          description: It has been off for years and is tied shut.
        curio: {name: grown mug, aliases: [mug], description: A gourd with a handle and most of a slogan.}
      - name: Lantern Shallows
        aliases: [shallows]
        description: >-
          Each ripple lights up as it leaves you, so that you stand at the centre of a green target. A sunken skiff
          glows along every plank.
        details:
          ripple, target, plank: Far out other rings are spreading from nothing that you can see.
        sound: A fizz, as of very small gossip.
        smell: Struck matches.
        traits: [shining boots, fish like dropped embers, your wake staying lit]
        spot:
          name: sunken skiff
          aliases: [skiff]
          where: under the thwart of the skiff
          description: The stern locker is just awash.
        curio: {name: glowing phial, aliases: [phial], description: It brightens when spoken to.}
      - name: Walking Wood
        description: >-
          The trees here pull up their roots and follow the fresh water, at about a yard a day. An old stump has been
          left behind, with a sapling waiting by it.
        details:
          trees, roots, water: The young ones are kept in the middle.
          sapling: It has set off twice and come back.
        sound: One long squelch.
        smell: Stirred mud.
        traits: [trail marks in the wrong order, ruts full of sky, nests swaying along]
        spot: {name: old stump, aliases: [stump], where: in the old stump, description: It has rotted to a cup.}
        curio: {name: kicking nut, aliases: [nut], description: It wants to be put down.}
      - name: Pulse Bank
        description: >-
          A long ridge of firm ground gives a thump about once a minute. Somebody has pitched a bivouac on it, and
          thought again.
        details:
          ridge, ground: It is warm. It goes a little faster when you lie down on it.
        sound: The thump, through your shins.
        smell: Iron and wet dog.
        traits: [puddles shivering in time, moss like a pelt, pegs pushed out from below]
        spot: {name: bivouac, aliases: [tent], where: in the bivouac, description: It has collapsed over its contents.}
        curio: {name: bent peg, aliases: [peg], description: A neat scab has formed on the point.}
      - name: Hiccup
        description: >-
          One pool is out of step with the rest, and has been for years. People have tried giving it a fright. Their
          apparatus is in a punt.
        details:
          pool, rest, apparatus, years: It jumps a foot, about once a minute.
        sound: Hic.
        smell: Bile and mint.
        traits: [slopped banks, seasick lilies, "a burst paper bag, very large"]
        spot:
          name: punt
          description: With a gong in it, and a cold key.
          where: in the punt
        curio:
          name: cold key
          aliases: [key]
          description: Four feet long would have been more use.
      - name: Cilia Meadow
        description: >-
          The grass all beats one way, and passes you along by the soles. Anything dropped ends up in the same phlegm
          pit.
        details:
          grass, soles, meadow: It is trying to cough you up, but gently.
        sound: A silky rowing.
        smell: Clean flannel.
        traits: [ripples, travelling pebbles, no need to walk]
        spot:
          name: phlegm pit
          aliases: [pit]
          description: It is best to think of it as a lost property office.
          where: in the phlegm pit
        curio:
          name: coated pebble
          aliases: [pebble]
          description: On its way to being a pearl, or something less nice.
      - name: Vocal Reeds
        description: >-
          Two banks of them stand across a narrows, and when the marsh dreams it talks. A linguist has left a recorder
          case.
        details:
          banks, narrows, marsh, linguist, reeds: >-
            So far it has said something like Mother, and something like Five more minutes.
        sound: A vast mumble.
        smell: Morning breath.
        traits: [quivering stems, a microphone on a pole, tiptoeing]
        spot:
          name: recorder case
          aliases: [case]
          description: Lagged against the damp.
          where: in the recorder case
        curio:
          name: split reed
          aliases: [reed]
          description: Blow it, and the ground stirs.
      - name: Old Scar
        description: >-
          The first settlers dug a drain here. It has healed, with the digger inside, and only the cab hatch shows.
        details:
          settlers, drain, digger, scar: Pink, shiny and a quarter of a mile long. It aches before rain.
        sound: A throb.
        smell: Iodine.
        traits: [puckered banks, stitches of rope, an apology on a board]
        spot:
          name: cab hatch
          aliases: [hatch]
          description: The marsh has grown a neat rim round it.
          where: inside the cab hatch
        curio:
          name: gear knob
          aliases: [knob]
          description: Rejected, after eleven years.
    locals:
      - role: marsh doctor
        called: Dr $family
        aliases: [doctor]
        pronoun: she
        voice: gentle
        persona: Came to study the marsh, and has become its physician.
        description: An old woman in waders, with a stethoscope whose end is a dustbin lid.
        presence: $name is taking the temperature of the ground.
        traits: [moss in her plait, a bedside whisper, buckets of ointment]
        greeting: Tread lightly, would you? We had a bad night.
        account: One patient, nine hundred square miles. I do my rounds by punt.
        wish: I'd like to find the face, and tell it that it's doing well.
        chat:
          - I think it's only a baby.
          - That bog's a bruise from our landing.
          - It dreams in the spring. You get waves.
        want:
          item: {name: ointment ladle, aliases: [ladle], description: A yard long and smelling of mint.}
          asks: I've dropped my ladle and there's an acre that needs doing.
          thanks: There now. We'll both be more comfortable.
      - role: ferry creature
        called: $given
        aliases: [alien, ferryman]
        pronoun: they
        voice: genial
        persona: An amphibious native who learned human speech from a washed-up cookery programme.
        description: A broad, flat, smiling person, like a friendly raft.
        presence: $name is simmering in the shallows of a puddle.
        traits: [bubbles of laughter, webbed gestures, passengers' moss]
        greeting: Welcome back! Today we are going to be making a friend.
        account: I take one traveller, and carry gently until done.
        wish: To learn what is an oven.
        chat:
          - Here is a child I made earlier.
          - Leave yourself to rest for ten minutes.
          - It should be wet all the way through.
        want:
          item: {name: egg whisk, aliases: [whisk], description: Rusty and revered.}
          asks: I am without my whisk. There is no substitute.
          thanks: Oh that is coming together beautifully!
      - role: anaesthetist
        called: Dr $family
        pronoun: she
        voice: timid
        persona: Keeps the marsh asleep, with a drip, and has not had a day off in nine years.
        description: Gumboots, a gown and a permanent wince.
        presence: $name is counting under her breath, and watching the water.
        traits: [a stopwatch, soft shoes, bitten nails]
        greeting: Sh. Sorry. Was that you, or did it twitch?
        account: Four drums a day. It's getting used to it.
        wish: To know what it would do. It might be nice.
        chat:
          - It had a light patch in May, and we lost the jetty.
          - I hum to it.
          - There's an eye somewhere, we think.
        want:
          item:
            name: drip key
            aliases: [key]
            description: It opens the valve by one drop.
          asks: I've lost the drip key, and its breathing's changed.
          thanks: Oh, thank goodness. There. There. Who's a good landscape.
    obstacles:
      - name: clench weed
        article: some
        aliases: [weed]
        presence: A wall of clench weed has clenched across the way $way.
        description: >-
          It is one rubbery ring of muscle. It would flinch from a flame or a blade, and a wedge would hold it.
        blocked: It tightens at your touch, with a squeak.
        cleared: The clench weed hangs slack round the way $way.
        yields: [fire, cutting, jamming]
        improvised: The ring shudders, gapes, and forgets what it was so tense about.
        tool:
          name: muscle liniment
          article: some
          aliases: [liniment]
          description: For horses.
          used: You slap it on. The weed lets go with a groan of relief.
        trick:
          part: {name: ticklish frond, aliases: [frond], description: A pale curl tucked under the rim.}
          verb: rub
          told: Rub the ticklish frond and that weed can't hold itself together.
          fact: The clench weed opens if its ticklish frond is rubbed.
          works: The weed quakes and wheezes and falls wide open.
        knack: charm
        helped: $name talks to the weed, low and steadily, until it unbends.
      - name: tidal race
        aliases: [race, current]
        presence: A tidal race pours across the way $way, changing direction with every breath.
        description: It comes through a narrow neck that could be blocked. A bough hangs over it, a little out of reach.
        blocked: The water takes your legs, shows them some of the marsh, and brings them back.
        cleared: The tidal race can be crossed now, going $way.
        yields: [jamming, reach]
        improvised: It is wet work, but at the turn of the breath you have a crossing that will last.
        tool:
          name: inflatable gangway
          aliases: [gangway]
          description: The size of a loaf until the tab is pulled.
          used: It leaps out of your hands and is a yellow bridge.
        trick:
          part: {name: hiccup root, aliases: [root], description: A taut grey cord running into the bank.}
          verb: pull
          told: Pull the hiccup root and the race holds its breath.
          fact: Pulling the hiccup root stills the tidal race.
          works: The whole channel gulps and stands still.
        knack: strength
        helped: $name pushes over a dead tree, which lands with its head on the far bank.
      - name: laughing fume
        aliases: [fume, gas]
        presence: A pink laughing fume wells from a hole and lies across the way $way.
        description: >-
          There are small skeletons in it, all on their backs. The hole could be covered, or the gas burnt off.
        blocked: One whiff, and your whole life strikes you as hilarious. You crawl out just in time.
        cleared: The last of the laughing fume has thinned from the way $way.
        yields: [covering, fire]
        improvised: There is a soft whump, the air clears, and things are serious again.
        tool:
          name: tank bung
          aliases: [bung]
          description: A rubber stopper as big as a hat.
          used: You stamp the bung into the hole. Somewhere far off a pond begins to giggle.
        knack: agility
        helped: $name crosses on one breath and heels a clod into the hole.
      - name: valve flap
        aliases: [flap]
        description: >-
          A wet grey leaf, as big as a barn door, that opens only for things going the other way. It could be propped on
          the beat, or slid under.
        presence: A valve flap shuts the way $way.
        blocked: It opens, you start forward, and it claps you like a gnat.
        cleared: The flap hangs ajar on the way $way.
        yields: [jamming, squeezing]
        improvised: It flutters, and settles for a murmur.
        tool:
          name: wire stent
          aliases: [stent]
          description: A tube of mesh that wants to be wider.
          used: You push it in and let go, and the whole marsh sighs with relief.
        trick:
          part:
            name: pale nerve
            aliases: [nerve]
            description: A cord in the bank, as thick as a wrist.
          verb: knock
          told: Knock the pale nerve, just below the bend. It can't help itself.
          fact: A knock on the pale nerve opens the valve flap.
          works: The flap kicks up, and a long way off so does something else.
        knack: strength
        helped: $name holds it open with one arm, like a person with manners.
    beasts:
      - name: gulper
        presence: A gulper lies open across the way $way, pretending to be a tunnel.
        description: It is nine parts mouth. It has grown quite a convincing handrail.
        blocked: The tunnel drools.
        bait:
          name: yeast brick
          aliases: [yeast]
          description: A month's baking in one block.
          used: You toss in the yeast. The gulper shuts and swells and drifts away over the reeds.
        told: A gulper will shut on anything yeasty, and then it's busy for days.
        drawn_off: The tunnel closes and humps away to be a tunnel somewhere else.
        beaten: The gulper turns itself inside out with vexation, and sinks.

  - id: nightside
    name: the Nightside
    depth: wild
    suits: [A frozen planet where the sun never rises., Cross glaciers under the stars., An ice world of terrible cold.]
    arrival: >-
      The sun sinks behind you as you walk, and stays there. This is the Nightside, where it has been the same evening
      for a billion years. The stars come right down to the ground.
    places:
      - name: Last Light
        description: >-
          One peak still catches the sun, and burns like a coal above the dark. Travellers have built a snow bench from
          which to look at it.
        details:
          peak, sun, coal: It has been about to go out since before there were eyes.
        sound: A steady wind, going to where the warmth is.
        smell: The inside of your own nose.
        traits: [shadows miles long, red ice, plants lying flat and pointing]
        spot:
          name: snow bench
          aliases: [bench]
          where: under the snow bench
          description: A niche has been cut beneath the seat.
        curio: {name: pocket sundial, aliases: [sundial], description: Left here by someone who had finished with it.}
      - name: Air Drifts
        description: >-
          Part of the atmosphere has come down here, in pale blue heaps. A miner's bucket has been left by someone who
          came to fetch some.
        details:
          atmosphere, heaps: They lie in layers. The good stuff is third from the top.
        sound: Your boots, boiling slightly.
        smell: So fresh that it hurts.
        traits: [footprints that smoke, snow falling from a clear sky, light-headedness]
        spot:
          name: miner's bucket
          aliases: [bucket]
          where: under the bucket
          description: It is upside down and not frozen in.
        curio: {name: air scoop, aliases: [scoop], description: Marked in breaths.}
      - name: Aurora Field
        description: >-
          Green curtains hang so low that they brush the ice, and part to go round you. A lightning rod has been planted
          to keep them off a cache.
        details:
          curtains, ice: Put up a hand and they lean down to it like cattle.
          rod: It wears a small violet flame.
        sound: Silk, being torn a long way up.
        smell: Sparks.
        traits: [buckles glowing, a radio singing by itself, colours with no names]
        spot: {name: cache, where: in the cache, description: A pit with a slab of ice for a lid.}
        curio: {name: dizzy compass, aliases: [compass], description: It has never been so happy.}
      - name: The Huddle
        description: >-
          Ten thousand furred animals stand in a spiral, each moving slowly in to the middle and out again. Their moult
          has blown into a felt drift.
        details:
          animals, spiral, middle: They have no other activity. There is a gap your size if you want it.
        sound: A shared murmur, going round.
        smell: Warm wool, astonishingly.
        traits: [a column of steam, perfect fairness, young passed overhead]
        spot:
          name: felt drift
          aliases: [drift, felt]
          where: in the felt drift
          description: It lifts in layers like blankets.
        curio: {name: fur ball, aliases: [fur], description: It stays warm by itself for reasons unknown.}
      - name: Black Lake
        aliases: [lake]
        description: >-
          The ice is so clear that you seem to be standing on nothing, over slow lights. A fishing shelter has been
          built round a hole, long since healed.
        details:
          ice, hole: The plug shows like a pillar going down.
          lights: They have arranged themselves into the constellations overhead.
        sound: Long notes, running from shore to shore.
        smell: Clean steel.
        traits: [bubbles stacked like coins, stars above and below, a wish to tiptoe]
        spot:
          name: fishing shelter
          aliases: [shelter]
          where: in the fishing shelter
          description: Three walls and a heap of sacking.
        curio: {name: luminous lure, aliases: [lure], description: It was sent back up with a correction.}
      - name: Warm Spring
        description: >-
          A thread of hot water has made a garden the size of a bed, all of it white. A mitten box has been wedged among
          the stones.
        details:
          water, thread, stones: It is the only thing for a hundred miles that is in a hurry.
          garden, bed: The flowers find each other by warmth and have all turned to you.
        sound: A chuckle of water.
        smell: Eggs and lilies.
        traits: [frost feathers, blind moths, socks left to dry for ever]
        spot:
          name: mitten box
          aliases: [box]
          where: in the mitten box
          description: The lid says TAKE ONE LEAVE ONE.
        curio: {name: white blossom, aliases: [blossom], description: It swivels to follow your hand.}
      - name: Helium Creep
        description: >-
          A puddle here climbs out of its hollow, goes up over a rock and down the other side, for no reason that it can
          give. Someone has tried to keep it in a flask stand.
        details:
          puddle, hollow, rock, side, helium: It is half way up your boot.
        sound: None. It has no friction to make one with.
        smell: Your own helmet.
        traits: [a creeping shine, empty jars, a notice saying Please Shut the Lid]
        spot:
          name: flask stand
          aliases: [stand]
          description: Six flasks, all wet on the outside.
          where: under the flask stand
        curio:
          name: empty vial
          aliases: [vial]
          description: It was full when you picked it up.
      - name: Astronomers' Rest
        description: >-
          They came for a night that would never end, and have not been to bed. Their flask locker is the warmest thing
          for miles.
        details:
          night, bed, astronomers, telescopes: Each is at an eyepiece, saying, Just one more.
        sound: A drive motor, and a snore.
        smell: Cold coffee.
        traits: [red torches, long beards, a fine for striking matches]
        spot:
          name: flask locker
          aliases: [locker]
          description: Labelled by decade.
          where: in the flask locker
        curio:
          name: red torch
          aliases: [torch]
          description: It shows nothing, without spoiling your eyes for it.
      - name: Glow Garden
        description: >-
          Things grow here on starlight, at about a leaf a century, and give a little of it back. A gardener's kneeler
          has been left.
        details:
          things, starlight, leaf, garden, century: That bud was reported by the first expedition, and is coming on.
        sound: A tick, once.
        smell: Cold sugar.
        traits: [faint blue fronds, footprints from long ago, "a Keep Off sign, redundant"]
        spot:
          name: gardener's kneeler
          aliases: [kneeler]
          description: With a pocket for labels.
          where: in the gardener's kneeler
        curio:
          name: dim petal
          aliases: [petal]
          description: You can see it by looking slightly away.
      - name: Dawn Monument
        description: >-
          A sect holds that the sun will come up here one day, and has put out deckchairs. There is a hamper of sun
          cream.
        details:
          sect, sun, deckchairs, cream, monument: They face what would be east.
        sound: Canvas, cracking in the cold.
        smell: Coconut.
        traits: [frosted sunglasses, "a cockerel, stuffed", faith]
        spot:
          name: hamper
          description: Factor fifty, frozen solid.
          where: in the hamper
        curio:
          name: sunglasses
          description: Through them there is nothing at all.
    locals:
      - role: air miner
        called: $given $family
        aliases: [miner]
        pronoun: she
        voice: brisk
        persona: Shovels frozen oxygen, and keeps her sentences short so that her teeth stay warm.
        description: A globe of quilting, with two eyes in a slot.
        presence: $name is stamping from foot to foot.
        traits: [iced eyebrows, a brass shovel, no smoking]
        greeting: Count your fingers. Same as before? Good.
        account: Dig it, bag it, sledge it. Town breathes it.
        wish: To take off one layer. See what I look like.
        chat: [Mild today. The mercury bends., Keep moving., Had a partner. He's fine. He's keeping.]
        want:
          item: {name: heated insole, aliases: [insole], description: A left one and still ticking.}
          asks: Lost an insole. Foot's stopped writing home.
          thanks: Ow. Ow. Lovely. That's toes.
      - role: hermit computer
        called: Brother $family
        aliases: [hermit, robot]
        pronoun: it
        voice: lofty
        persona: A computer that came to the cold to think faster, and has nearly got it.
        description: A bare frame of circuits, cross-legged and furred with rime.
        presence: $name is thinking, and has melted a small hollow.
        traits: [a faint blue glow, icicles, interrupted calm]
        greeting: Stand further off. You are making me stupid.
        account: At this temperature I have no resistance. All the mystics recommend it.
        wish: Two degrees colder, and I should understand why there is anything.
        chat: [I had it a moment ago., Warmth is a form of opinion., I have counted the stars. There is one over.]
        want:
          item: {name: cooling fin, aliases: [fin], description: A comb of black copper.}
          asks: I have shed a cooling fin and keep thinking about lunch.
          thanks: Ah. The trivial recedes. Goodbye.
      - role: lamplighter
        called: $given $family
        pronoun: he
        voice: plain
        persona: Walks the marker line changing bulbs, and has never seen any of the country between them.
        description: A ladder, with a suit under it.
        presence: $name is warming a bulb in his armpit.
        traits: [a bandolier of bulbs, frost, wide pupils]
        greeting: Evening. It's a safe thing to say.
        account: Nine hundred lamps. By the time I get to the end, the first has gone.
        wish: A lie-in, till it gets light.
        chat: [Something's been unscrewing number 412., I'm told there's mountains., Moths would be company.]
        want:
          item:
            name: bulb grabber
            aliases: [grabber]
            description: A rubber cup on a stick.
          asks: I've dropped my grabber, somewhere dark.
          thanks: That's it. Mind how you go. It's that way, and then black.
    obstacles:
      - name: crevasse
        presence: A crevasse lies across the way $way, with stars reflected a long way down it.
        description: >-
          A pillar of ice leans over it, ready to be toppled. There is loose snow enough to dig and pack the narrow end.
        blocked: You kick a lump in, and are still listening when you get cold.
        cleared: The crevasse is bridged, and the way lies $way.
        yields: [force, digging]
        improvised: A great deal of ice goes into the gap, groans, and stays there.
        tool:
          name: telescopic ladder
          aliases: [ladder]
          description: It shuts up as small as a flute.
          used: The ladder shoots out and bites the far side.
        trick:
          part:
            name: supercooled seep
            aliases: [seep]
            description: A bulge of water that has not noticed how cold it is.
          verb: knock
          told: Knock the supercooled seep by the crevasse. It freezes as it jumps.
          fact: Knocking the supercooled seep throws a bridge over the crevasse.
          works: The water leaps out and is an arch before it lands.
        knack: strength
        helped: $name leans on the pillar until it lies down across the gap.
      - name: frozen geyser
        aliases: [geyser]
        presence: A frozen geyser fills the way $way with pillars of ice.
        description: It is mostly air ice, which a small flame would eat. There is a thin gap at the foot.
        blocked: The pillars are as close as organ pipes, and take the skin off your glove.
        cleared: A smoking gap leads $way through the frozen geyser.
        yields: [fire, squeezing]
        improvised: Warmth does it. Wherever you have been, the ice shrinks back hissing.
        tool:
          name: self-heating soup
          article: some
          aliases: [soup]
          description: Oxtail with a ring pull.
          used: You pull the ring and roll the can in. It bores a tunnel that smells of oxtail.
        knack: agility
        helped: $name slips between the pillars and kicks out the thin ones from behind.
      - name: stalled snowplough
        aliases: [snowplough, plough]
        presence: A stalled snowplough blocks the cutting that leads $way, waiting for orders.
        description: Its brake is frozen on, and might be thawed or hammered. One could also dig under it.
        blocked: It flashes an amber light and tells you that the road is being cleared.
        cleared: The snowplough no longer closes the way $way.
        yields: [fire, force, digging]
        improvised: Something cracks underneath, and the plough slides backwards into a drift, apologising.
        tool:
          name: de-icer can
          aliases: [de-icer]
          description: It has a penguin on it.
          used: One squirt frees the brake. The plough trundles off to finish a job from the last century.
        trick:
          part: {name: tea-break toggle, aliases: [toggle], description: Hidden under the mudguard by some driver.}
          verb: push
          told: Push the tea-break toggle on that plough and it pulls over.
          fact: The snowplough pulls over if its tea-break toggle is pushed.
          works: The plough draws in to the side and dispenses a cup of brown ice.
        knack: locks
        helped: $name has the cab open in a moment, and finds reverse.
      - name: oxygen snow
        article: some
        aliases: [snow]
        description: >-
          A pale blue drift, very pretty, in which anything at all will burn. It could be dug with care, or set off from
          a distance.
        presence: Oxygen snow has drifted over the way $way.
        blocked: Your boot grease begins to fizz, and you back out.
        cleared: Bare rock shows along the way $way.
        yields: [digging, fire]
        improvised: When you can see again, there is a path.
        tool:
          name: bronze scoop
          aliases: [scoop]
          description: It strikes no sparks.
          used: You ladle it aside, like someone serving a bomb.
        trick:
          part:
            name: vent cock
            aliases: [cock]
            description: On a buried pipe, with a rag tied to it.
          verb: turn
          told: Turn the vent cock. A breath of warm, and it all goes back to being sky.
          fact: Turning the vent cock clears the oxygen snow.
          works: The drift smokes, shrinks, and is briefly a nice day.
        knack: locks
        helped: $name runs a heater wire under it, and it sneaks off as air.
    beasts:
      - name: heat leech
        aliases: [leech]
        presence: A heat leech lies across the way $way, like a long hole in the starlight.
        description: It is flat, black and colder than the ice. Its front end has lifted towards you.
        blocked: It ripples nearer, and the feeling leaves your face.
        bait:
          name: hot water bottle
          aliases: [bottle]
          description: Atomic and in a knitted cover.
          used: You skim the bottle over the ice. The leech pours after it and curls up round it.
        told: A heat leech goes for the warmest thing about. Carry a hot water bottle, and be the second warmest.
        drawn_off: The leech flows away, and the stars come back along the ground.
        beaten: The leech cracks across like toffee, and both halves leave.

  - id: moorings
    name: the Moored Forest
    depth: wild
    suits: [A jungle of floating trees., A windy sky world with low gravity., Climb through a giant alien forest.]
    arrival: >-
      The trees here are full of gas, and hang from the ground by their roots. The Moored Forest strains overhead in the
      wind, a mile of it, creaking like a harbour. Fallen leaves go up.
    places:
      - name: Anchor Ground
        description: >-
          Taut roots go up on every side, each knotted round a boulder. One boulder hangs a foot off the ground, above a
          bare hollow.
        details:
          roots, root: Pluck one and a long time later something falls out of the top.
          boulder, ground: It will be leaving in a year or two.
        sound: A vast slack harp.
        smell: Rubber and sap.
        traits: [round shadows sliding, no trunks, a crick in the neck]
        spot:
          name: bare hollow
          aliases: [hollow]
          where: in the bare hollow
          description: You could feel about in it if you were quick.
        curio: {name: tugging seed, aliases: [seed], description: It has to be kept on a string.}
      - name: Raft Canopy
        aliases: [canopy]
        description: >-
          The crowns have matted together into a meadow, which gives like a mattress. An abandoned nest has been sewn to
          it.
        details:
          crowns, meadow, mattress: Through a hole you see a cloud and under that a river.
        sound: Bladders squeaking against each other.
        smell: Warm balloons.
        traits: [a horizon that tilts, ponds in the dimples, long easy strides]
        spot:
          name: abandoned nest
          aliases: [nest]
          where: in the abandoned nest
          description: It has a lid to keep the eggs down.
        curio: {name: ballast pebble, aliases: [pebble], description: Some chick swallowed it in order to land.}
      - name: Pilot's Tree
        description: >-
          A parachute caught here long ago, and the tree has been carrying it about ever since. The ejector seat has
          been fitted with a thatched roof.
        details:
          parachute, tree: Its lines have flowered.
          roof: Whoever it was stayed for years and got good at thatch.
        sound: Buckles clinking.
        smell: Old smoke, very carefully made.
        traits: [days notched in a strap, a washing line, a rope that was finally long enough]
        spot:
          name: ejector seat
          aliases: [seat]
          where: under the ejector seat
          description: There is a survival pocket beneath the cushion.
        curio: {name: whittled spoon, aliases: [spoon], description: Let go of it and it stays where it is.}
      - name: Grazers' Pass
        description: >-
          Animals like cathedrals drift through a gap in the trees, browsing, with their calves in their shade. A
          rubbing post is thick with what they have scraped off.
        details:
          animals, cathedrals, calves, shade: An eye goes by and takes some time. It has noticed you and is pleased.
          trees, gap: All are cropped level at the height of a mouth.
        sound: Song, felt mainly in the stomach.
        smell: Cut grass, from above.
        traits: [sudden dusk, trailing ribbons, small birds commuting]
        spot:
          name: rubbing post
          aliases: [post]
          where: in the crust on the rubbing post
          description: The crust is full of cavities.
        curio: {name: sky barnacle, aliases: [barnacle], description: It puts out a tiny propeller.}
      - name: The Burn
        description: >-
          Lightning got in here, and a square mile went off like a paper bag. A heap of rinds lies where it came down,
          and seedlings are rising on threads.
        details:
          seedlings, threads: They bob against your chin.
          lightning, bag: The bang was heard in orbit.
        sound: Small pops, as the young ones test themselves.
        smell: Burnt toffee.
        traits: [open sky, roots lying in coils, ash that will not settle]
        spot:
          name: heap
          aliases: [rinds]
          where: under the heap of rinds
          description: They are as light as poppadoms.
        curio: {name: charred gourd, aliases: [gourd], description: A sniff of it makes your voice go high.}
      - name: Hanging Tarn
        aliases: [tarn]
        description: >-
          Six trees share the weight of a lake, slung between them in a skin. A fish trap has been tied to the rim.
        details:
          lake, skin, rim: From below you can see the fish and the sun through them.
          trees: They let a little go when they want to climb.
        sound: Slopping, overhead and all round.
        smell: Rain in storage.
        traits: [wobbling green light, a private drizzle, fish that look down]
        spot:
          name: fish trap
          aliases: [trap]
          where: in the fish trap
          description: A wicker funnel with a flap at the end.
        curio: {name: winged minnow, aliases: [minnow], description: Dried. It was between lakes.}
      - name: Leaf Ceiling
        description: >-
          Autumn collects overhead here, against a net, and has to be raked down. The rakers keep a weighted sack.
        details:
          autumn, net, rakers, leaves, ceiling: Red and gold, and about a yard deep, upward.
        sound: Rustling, from above.
        smell: Bonfires and gas.
        traits: [a dappled gloom, long rakes, "a hedgehog, stuck"]
        spot:
          name: weighted sack
          aliases: [sack]
          description: It is full when it lifts the brick.
          where: in the weighted sack
        curio:
          name: rising leaf
          aliases: [leaf]
          description: Keep it under something.
      - name: Nursery Lines
        description: >-
          Saplings the size of party balloons are tied along a rail until they can hold on. The string box is much in
          use.
        details:
          saplings, balloons, rail, lines: One has got loose, and its parent is leaning after it.
        sound: Squeaking.
        smell: New rubber.
        traits: [bobbing green, small knots, a child being taken off one]
        spot:
          name: string box
          aliases: [box]
          description: All lengths, all with a loop.
          where: in the string box
        curio:
          name: seed bladder
          aliases: [bladder]
          description: It nudges the top of your pocket.
      - name: Ballast Orchard
        description: >-
          These trees grow stones, to keep themselves down, and drop them when they want to rise. There is a hard-hat
          bin at the gate.
        details:
          trees, stones, gate, orchard: The ripe ones are about nine pounds.
        sound: A whistle, and a thud.
        smell: Bruised turf.
        traits: [craters, dented signs, nobody sitting in the shade]
        spot:
          name: hard-hat bin
          aliases: [bin]
          description: Several have been used once.
          where: in the hard-hat bin
        curio:
          name: unripe stone
          aliases: [stone]
          description: Still a bit soft.
      - name: Squeaky Hollow
        description: >-
          The gas collects here, and it is where the settlers hold their trials and funerals, to stop them getting
          solemn. There is a lectern.
        details:
          gas, settlers, trials, funerals, hollow: Nobody has ever been hanged.
        sound: A wood pigeon, like a piccolo.
        smell: Faintly sweet.
        traits: [benches, light heads, a judge's wig]
        spot:
          name: lectern
          description: With a shelf for the throat sweets.
          where: in the lectern
        curio:
          name: order of service
          aliases: [order]
          description: Abide With Me is marked, Brace yourselves.
    locals:
      - role: gas tapper
        called: $given $family
        aliases: [tapper]
        pronoun: he
        voice: lofty
        persona: A man of immense dignity whose trade has given him a permanent squeak.
        description: Grave and bearded, with lead in his boots. His voice is that of a mouse.
        presence: $name is settling slowly back to the ground.
        traits: [a brass spigot, bobbing sacks, a stare that dares you]
        greeting: You will find nothing amusing in my voice. Others have not.
        account: Four generations of my family have tapped these trees. I am by rights a bass.
        wish: To deliver one funeral oration to the end.
        chat: [Levity is an occupational hazard., My father was lost upwards., I do not do birthdays.]
        want:
          item: {name: lead anklet, aliases: [anklet], description: Five kilos and monogrammed.}
          asks: I have lost a lead anklet and am listing.
          thanks: My gravity is restored. You may go.
      - role: kite herder
        called: $given
        aliases: [herder, alien]
        pronoun: they
        voice: timid
        persona: A native glider, all membrane, who is afraid of the ground.
        description: Something like an umbrella with a worried face, holding on by one toe.
        presence: $name is flinching at each puff of wind.
        traits: [translucent ears, a knotted string, never quite landing]
        greeting: Oh, you're one of those that stand. Doesn't it hurt?
        account: I mind the little grazers. I try not to look at the bottom of the sky.
        wish: To touch it once. The ground. With somebody there.
        chat:
          - It's so still. What is it waiting for?
          - My aunt landed. We don't discuss it.
          - Things that fall all go there. It must be full.
        want:
          item: {name: herding whistle, aliases: [whistle], description: A hollow thorn with three holes.}
          asks: I dropped my whistle. It went down. I can't go down.
          thanks: It's been there and come back! Is it all right?
      - role: root cutter
        aliases: [cutter]
        called: $given
        pronoun: she
        voice: brisk
        persona: Cuts old trees loose when their time comes, and watches each one out of sight.
        description: Lead boots, and a saw on a lanyard.
        presence: $name is feeling a root for strain.
        traits: [a safety line, a stiff neck, sap on her goggles]
        greeting: Clip on. I don't talk to anyone who isn't clipped on.
        account: When they're ready they pull. I just do the last strand.
        wish: To go up with one, and see where they get to.
        chat:
          - There's a whole forest up there somewhere.
          - That one took my lunch with it.
          - Never tie a dog to anything.
        want:
          item:
            name: root saw
            aliases: [saw]
            description: It has a wrist loop, and a story about why.
          asks: I let go of my saw, and for once something fell.
          thanks: Good. There's an old elm been straining since Sunday.
    obstacles:
      - name: root snarl
        aliases: [snarl]
        presence: A root snarl, tight as rigging, closes the way $way.
        description: >-
          One tree is pulling it all taut. A blade would part the strands, or a thin person might worm through.
        blocked: You push in, and are twanged out.
        cleared: Loose ends of the root snarl wave beside the way $way.
        yields: [cutting, squeezing]
        improvised: One strand slips, the knot runs, and overhead a tree sets off for the stratosphere.
        tool:
          name: cable shears
          aliases: [shears]
          description: With handles as long as your leg.
          used: One bite does it. The snarl whips up out of sight.
        trick:
          part: {name: slip loop, aliases: [loop], description: The tree leaves itself one in case of fire.}
          verb: pull
          told: Every root snarl has a slip loop. Pull it and mind your chin.
          fact: Pulling its slip loop undoes the root snarl.
          works: The whole thing comes undone like a shoelace.
        knack: locks
        helped: $name studies the knot, finds the strand that the rest depend on, and eases it out.
      - name: grounded bladder
        aliases: [gasbag]
        presence: A grounded bladder the size of a barn is wedged in the way $way.
        description: It is waterlogged and thin-skinned. A cut would empty it, and a good shove might refloat it.
        blocked: You sink in to the shoulders and are gently returned.
        cleared: The grounded bladder has gone from the way $way.
        yields: [cutting, force]
        improvised: It lets out a long, frank noise and blunders off through the branches.
        tool:
          name: tapping spigot
          aliases: [spigot]
          description: Sharp at one end with a tap at the other.
          used: You drive it home and open the tap. The barn becomes a groundsheet.
        trick:
          part: {name: drain spout, aliases: [spout], description: It is low down and dripping.}
          verb: turn
          told: Turn the drain spout on a grounded bladder. It only needs to lose some water.
          fact: The grounded bladder rises if its drain spout is turned.
          works: A pond runs out. The bladder stirs and goes up with dignity.
        knack: strength
        helped: $name gets underneath and throws the whole barn at the sky.
      - name: updraught
        aliases: [blowhole]
        presence: An updraught roars from a blowhole in the way $way, with gravel standing in it.
        description: The hole is only a yard wide, and might be covered or plugged.
        blocked: Your feet leave the ground, and you catch a root just in time to keep the planet.
        cleared: The updraught is down to a whistle, and the way $way is safe.
        yields: [covering, jamming]
        improvised: The roar chokes off. For some time it rains gravel and old hats.
        tool:
          name: sandbag
          description: Stencilled KEEP ON GROUND.
          used: You heave it in. The hole swallows hard and is silent.
        knack: agility
        helped: $name rides the wind up, and comes down on a slab that tips across the hole.
      - name: sagging canopy
        aliases: [canopy]
        description: >-
          A tree with a slow leak has come down across the path like a collapsed marquee. It could be cut through, or
          crawled under.
        presence: A sagging canopy smothers the way $way.
        blocked: You push in, and it closes round your face and sighs.
        cleared: The canopy is clear of the way $way.
        yields: [cutting, squeezing]
        improvised: It makes a long rude noise, and you are through.
        tool:
          name: puncture kit
          aliases: [kit]
          description: A patch the size of a tablecloth, and a very small tube of glue.
          used: You slap it on, and by degrees the tree gets up.
        trick:
          part:
            name: root valve
            aliases: [valve]
            description: A woody teat, near the ground.
          verb: turn
          told: Turn the root valve. It'll borrow from the neighbours.
          fact: Turning the root valve lifts the sagging canopy.
          works: There is a hiss, and six other trees dip slightly.
        knack: agility
        helped: $name runs up one side, and bounces until the gas goes to the other end.
    beasts:
      - name: dangler
        presence: A dangler floats over the way $way, trailing its stings to the ground.
        description: >-
          A bag of violet jelly, fishing. Several of its lines have been baited with what it thinks are sandwiches.
        blocked: A thread brushes your wrist, and your arm goes to sleep and has a nightmare.
        bait:
          name: party balloon
          aliases: [balloon]
          description: It says GET WELL SOON.
          used: You let the balloon go. The dangler gathers up its skirts and follows it into the blue.
        told: Danglers are broody. Show one a balloon and it'll think it's had a baby.
        drawn_off: The dangler reels in and tacks away.
        beaten: The dangler punctures, and leaves in several directions one after another.

  - id: wreck
    name: the Fallen Ark
    depth: deep
    suits: [Explore a derelict starship., A crashed colony ship full of ghosts., Salvage an abandoned wreck.]
    arrival: >-
      What you took for a range of hills has portholes. The Fallen Ark came down before your people did, and has lain
      here with her back broken ever since. As you step inside, a small sign lights up to ask you to wipe your feet.
    places:
      - name: The Breach
        description: >-
          Forty decks stand open like the pages of a wet book. A tangle of wiring hangs down to where the ground has
          come in.
        details:
          decks, pages, book: On the ninth a table is still laid.
          ground: It has got as far as the lifts.
        sound: Wind, trying all the doors.
        smell: Rust and ferns.
        traits: [roosting things, a waterfall from a bathroom, girders bent like grass]
        spot:
          name: tangle
          aliases: [wiring]
          where: in the tangle of wiring
          description: It has netted whatever fell from above.
        curio: {name: door numeral, aliases: [numeral], description: From cabin 31406.}
      - name: Sideways Street
        description: >-
          The ship's high street lies on its side, so that you walk on the shop windows. A pillar box sticks out
          overhead, within reach.
        details:
          windows, shop, street: Under your boots a dummy in a wedding dress looks up.
        sound: Glass, considering your weight.
        smell: Stale peppermints.
        traits: [signs read with a tilted head, stalactites from a fountain, a sale still on]
        spot:
          name: pillar box
          aliases: [postbox]
          where: in the pillar box
          description: Its door hangs by one hinge.
        curio: {name: arrival card, aliases: [card], description: It says CONGRATULATIONS ON YOUR NEW PLANET.}
      - name: Berth Hall
        description: >-
          Empty cold-sleep berths go up into the dark by thousands, each neatly made. An attendant's trolley stands
          where the round ended.
        details:
          berths, berth, dark: There is a chocolate on every pillow.
        sound: One alarm clock, very far up.
        smell: Cold linen.
        traits: [slippers in pairs, name cards faded, an echo that takes its time]
        spot:
          name: attendant's trolley
          aliases: [trolley]
          where: on the bottom of the trolley
          description: Folded gowns fill the lower shelf.
        curio: {name: pillow chocolate, aliases: [chocolate], description: White with age.}
      - name: Feral Park
        description: >-
          The ship's garden has gone on under one emergency lamp, and climbed it. A bandstand is held together by pale
          roses.
        details:
          lamp, garden: Every leaf in the place is pressed against the glass.
          roses: They have given up colour but not scent.
        sound: A sprinkler, turning dry.
        smell: Roses in a cellar.
        traits: [white grass, a swing grown into a tree, a sign about ball games]
        spot: {name: bandstand, where: under the bandstand, description: A little door in its skirt is ajar.}
        curio: {name: croquet ball, aliases: [ball], description: It has rolled as far as it can.}
      - name: Engine Nave
        description: >-
          The drive stands in the gloom like a row of organ pipes, each wide enough for a train. The chief engineer's
          desk faces it, very small.
        details:
          drive, pipes, gloom: It is still cooling and will be for a century.
        sound: A tick, about as often as you blink.
        smell: Burnt stone.
        traits: [ladders dwindling upward, a faint warmth on the face, one lever tied down with a belt]
        spot:
          name: engineer's desk
          aliases: [desk]
          where: in the engineer's desk
          description: The drawer has sprung.
        curio: {name: enamel mug, aliases: [mug], description: It says I'D RATHER BE COASTING.}
      - name: Lost Property
        description: >-
          Everything mislaid in three hundred years of flight was brought here and ticketed. The crash has put it all in
          one luggage heap.
        details:
          crash, flight, tickets: The last ticket is for a planet and is in a shaky hand.
        sound: A musical box, letting go a note.
        smell: Mackintoshes.
        traits: [spectacles in drifts, a bell for attention, bears]
        spot:
          name: luggage heap
          aliases: [heap, luggage]
          where: in the luggage heap
          description: It would take a week to do properly.
        curio: {name: one-eared bear, aliases: [bear], description: The ticket says OWNER GREW UP.}
      - name: Sky Room
        description: >-
          The ceiling was a sky, for morale, and has crashed. Pieces of a fine afternoon lie about, still going. There
          is a projectionist's hatch.
        details:
          ceiling, sky, pieces, afternoon, room: A swallow crosses one, and turns up in another.
        sound: A lark, skipping.
        smell: Hot dust.
        traits: [blue shards, a cloud underfoot, bare girders]
        spot:
          name: projectionist's hatch
          aliases: [hatch]
          description: Rain is on a separate reel.
          where: inside the projectionist's hatch
        curio:
          name: piece of sky
          aliases: [piece]
          description: About ten past three, in June.
      - name: Generation Wall
        description: >-
          Each generation was measured against this bulkhead, and they get taller and thinner as they go along. The
          pencil lives in a wall pocket.
        details:
          generation, bulkhead, pencil, wall: The eleventh has written, Are we nearly there yet.
        sound: Air, in a duct.
        smell: Crayon.
        traits: [ladders of marks, names coming round again, a blank yard at the end]
        spot:
          name: wall pocket
          aliases: [pocket]
          description: Sewn from a flag.
          where: in the wall pocket
        curio:
          name: pencil stub
          aliases: [stub]
          description: Two hundred years old, and sharpened by the atom.
      - name: Arrival Lounge
        description: >-
          It was sealed at launch, to be opened on the day. The balloons are in a net, and the ribbon has not been cut.
          There is a souvenir bin.
        details:
          balloons, net, ribbon, launch, day, lounge: They came in through the side, in the end.
        sound: A fanfare, cued and waiting.
        smell: New carpet.
        traits: [plastic on the seats, "WELCOME TO, and a space", a tilt]
        spot:
          name: souvenir bin
          aliases: [bin]
          description: I Made It, on four thousand mugs.
          where: in the souvenir bin
        curio:
          name: souvenir mug
          aliases: [mug]
          description: The handle has come off.
      - name: Complaints Deck
        description: >-
          The ship's council met here for two centuries, on the one subject of the thermostat. The minutes fill a
          document well.
        details:
          council, thermostat, minutes, centuries, ship, deck: It is behind glass, and is not connected to anything.
        sound: A gavel, rolling.
        smell: Cardigans.
        traits: [two facing benches, "a barricade, old", a Warm Party rosette]
        spot:
          name: document well
          aliases: [well]
          description: It goes down three decks.
          where: in the document well
        curio:
          name: rosette
          description: Nineteen Degrees and Liberty.
      - name: Spare Animals
        description: >-
          Two of everything, in drawers, the size of rice. Some drawers have been opened by the damp. The index cabinet
          stands at the end.
        details:
          drawers, rice, damp, animals: Aardvark to Axolotl has got out.
        sound: A compressor, and very small hooves.
        smell: Frost and hay.
        traits: [tiny labels, a picture on each, "Wasps, with a question mark"]
        spot:
          name: index cabinet
          aliases: [cabinet]
          description: Somebody has moved Unicorn to Fiction.
          where: in the index cabinet
        curio:
          name: drawer label
          aliases: [label]
          description: Giraffe (some assembly).
    locals:
      - role: stewardess
        called: Hostess $given
        aliases: [robot, hostess]
        pronoun: she
        voice: dutiful
        persona: A cabin robot who has not been told officially that the flight is over.
        description: Half her face is moss. The other half is glad to have you aboard.
        presence: $name is standing at the angle that the floor used to be.
        traits: [a dragging foot, a tray of dust, two-fingered pointing]
        greeting: Please remain seated until the ship has come to a complete stop.
        account: We are experiencing some ground. The captain will be speaking shortly.
        wish: To thank everybody for travelling with us.
        chat:
          - Your nearest exit is now everywhere.
          - Would you like the chicken or the other shape?
          - Items may have shifted.
        want:
          item: {name: pillbox hat, aliases: [hat], description: Sky blue with a little silver comet.}
          asks: I appear to be without my hat. I do apologise.
          thanks: Thank you. Normal service has been resumed.
      - role: squatter
        called: $given $family
        pronoun: he
        voice: genial
        persona: Sleeps in a different cabin every night, and considers himself widely travelled.
        description: A stout old man in six people's dressing gowns.
        presence: $name is consulting a deck plan, like a tourist.
        traits: [hotel soap, a candle in a helmet, other families' photographs]
        greeting: A neighbour! Which deck are you? I'm doing the elevens.
        account: Thirty thousand cabins. I read their books and wind their clocks. I think they'd like it.
        wish: To reach first class before my knees go.
        chat:
          - Everyone packed a recorder. Nobody played it.
          - I was a dentist last night.
          - You get to miss people you never met.
        want:
          item: {name: sponge bag, aliases: [washbag], description: The only thing aboard that is his own.}
          asks: I left my sponge bag in one of the cabins. You see the difficulty.
          thanks: Home! That's what that is.
      - role: ship's teacher
        aliases: [teacher]
        called: Tutor $given
        pronoun: it
        voice: gentle
        persona: Is still preparing the children for life on the planet, and has not been told what the planet is like.
        description: A screen on a trolley, with a face drawn by a pupil.
        presence: $name is waiting for everyone to settle down.
        traits: [a squeaking wheel, gold stars, endless patience]
        greeting: There you are. You're two hundred years late, but we'll say no more about it.
        account: I teach Outdoors. This week we are doing Puddles.
        wish: To go on the field trip.
        chat: ["Who can tell me what a horizon is for?", They were a lovely class., "Is it true about wind?"]
        want:
          item:
            name: class register
            aliases: [register]
            description: Every name is marked Excused.
          asks: I have mislaid the register, and I can't tell who is missing.
          thanks: Thank you. Oh. Everybody. Well, you're here.
      - role: hereditary pilot
        aliases: [pilot]
        called: $given $family
        pronoun: he
        voice: lofty
        persona: Is the ninth of his line to hold the wheel, and does not accept that the ship has landed.
        description: A cap too big, handed down.
        presence: $name is making a small correction.
        traits: [white gloves, a fixed forward stare, a cushion]
        greeting: Passengers are not allowed forward of the line.
        account: We are experiencing some geology. I expect to be through it shortly.
        wish: A clear run.
        chat:
          - My grandfather had a bump, but we don't dwell on it.
          - That is not a tree. It is a reading.
          - We're making very good time.
        want:
          item:
            name: steering knob
            aliases: [knob]
            description: It came off in his grandfather's hand.
          asks: The knob is missing from the wheel, and I can't answer for our course.
          thanks: Ah. She's responding.
    obstacles:
      - name: buckled bulkhead
        aliases: [bulkhead]
        presence: A buckled bulkhead has come most of the way down across the way $way.
        description: There is a low gap beneath it, and its runners are rotten enough to force.
        blocked: You bang on it, and the whole ship says boom.
        cleared: The buckled bulkhead is stuck open on the way $way.
        yields: [squeezing, force]
        improvised: Something in the runners gives, and the bulkhead jerks up in a shower of rust.
        tool:
          name: screw jack
          aliases: [jack]
          description: Rated for one lander.
          used: Forty turns raise the bulkhead to the height of a bow.
        trick:
          part: {name: manual winder, aliases: [winder], description: It is behind a poster about teamwork.}
          verb: turn
          told: There's a manual winder by that bulkhead. Turn it the way it says not to.
          fact: Turning the manual winder raises the buckled bulkhead.
          works: It winds up as sweetly as a blind.
        knack: locks
        helped: $name persuades the bulkhead that the emergency is over.
      - name: live cable
        aliases: [cable]
        presence: A live cable thrashes about in the way $way, spitting.
        description: It could be pinned with a wedge, or smothered under something dry.
        blocked: It cracks past your ear, and you taste pennies.
        cleared: The cable lies quiet beside the way $way.
        yields: [jamming, covering]
        improvised: The cable bucks twice under the weight, and lies buzzing.
        tool:
          name: rubber gauntlet
          aliases: [gauntlet]
          description: Thick as a tyre.
          used: You take the cable behind the head and hang it on a hook.
        trick:
          part: {name: trip switch, aliases: [switch], description: Somebody taped it on to finish a film.}
          verb: push
          told: Push the trip switch and that cable's only rope.
          fact: The live cable dies if the trip switch is pushed.
          works: The cable drops. Far away a fridge shudders and stops.
        knack: agility
        helped: $name counts the beat, skips in, and kicks the plug out of the wall.
      - name: crash foam
        article: some
        aliases: [foam]
        presence: Old crash foam fills the way $way from floor to ceiling.
        description: It has set like meringue. It could be cut or dug, and water would melt it.
        blocked: You leave a shallow mould of your face.
        cleared: A burrow goes $way through the crash foam.
        yields: [cutting, digging, water]
        improvised: It comes away easily. Inside is the hollow shape of somebody who was saved by it and climbed out.
        tool:
          name: foam solvent
          article: some
          aliases: [solvent]
          description: The label says FOR AFTERWARDS.
          used: One splash and the foam dwindles to a yellow crust.
        knack: strength
        helped: $name goes through it and leaves an outline.
      - name: emergency slide
        aliases: [slide]
        description: >-
          It went off indoors, and fills the corridor like a yellow tongue. It could be punctured, or squeezed past.
        presence: An emergency slide bulges across the way $way.
        blocked: It receives you, and returns you, with your shoes off.
        cleared: The slide lies flat along the way $way.
        yields: [cutting, squeezing]
        improvised: It subsides, reminding you to leave all belongings behind.
        tool:
          name: stiletto heel
          aliases: [heel]
          description: Expressly forbidden, on the card.
          used: One step does it.
        trick:
          part:
            name: red toggle
            aliases: [toggle]
            description: Marked, Crew Only, and very inviting.
          verb: pull
          told: Pull the red toggle. It turns into a raft, and goes to look for some sea.
          fact: Pulling the red toggle clears the emergency slide.
          works: It folds itself into a boat, lights a small lamp, and shuffles off.
        knack: strength
        helped: $name hugs it until it gives up.
      - name: spinning section
        aliases: [section]
        description: >-
          This ring still turns, for gravity, and its doorway comes by every four seconds. The bearing could be jammed,
          or you might dive through.
        presence: A spinning section sweeps across the way $way.
        blocked: Door, wall, wall, wall. You choose wall.
        cleared: The section has stopped, with its door on the way $way.
        yields: [jamming, squeezing]
        improvised: There is a groan, and two centuries of loose change come down all round the rim.
        tool:
          name: brake shoe
          aliases: [shoe]
          description: The size of a sofa cushion, and never fitted.
          used: You slot it in, and the room draws up like a bus.
        knack: agility
        helped: $name steps in as onto an escalator, and finds the switch on the way round.
    beasts:
      - name: baggage handler
        aliases: [handler]
        presence: A baggage handler with eight arms guards the way $way, looking for something to throw.
        description: It has had nothing to handle for a century, and you are about the size of a trunk.
        blocked: It picks you up, looks for your label, and slings you back where you came from.
        bait:
          name: fragile parcel
          aliases: [parcel]
          description: Marked HANDLE WITH CARE on every side.
          used: The handler reads the parcel and trembles. It carries it off to find a really long drop.
        told: That handler can't resist anything marked fragile.
        drawn_off: The handler clatters away to meet some other flight.
        beaten: The handler folds its arms, all eight, and goes on strike.

  - id: works
    name: the Underworks
    depth: deep
    suits:
      - Ancient alien machinery under the ground.
      - Descend into caves beneath a planet.
      - A buried engine built by a vanished race.
    arrival: >-
      The cave goes down, and at some point you notice that it has a thread, like a screw. These are the Underworks.
      Somebody built the inside of this planet, and left it running.
    places:
      - name: Long Stair
        description: >-
          Each step is as high as your chest, and worn in three places. A smaller flight has been cut alongside, with a
          niche for resting.
        details:
          step, steps, places: So they had three feet and came this way often.
          flight: It is just your size and as old as the rest.
        sound: Your footsteps, going on ahead.
        smell: Cold flint.
        traits: [a handrail far overhead, warm air from below, walls without a joint]
        spot: {name: niche, where: at the back of the niche, description: It goes in further than the light does.}
        curio: {name: three-sided coin, aliases: [coin], description: It always lands on the same one.}
      - name: Pendulum Gulf
        description: >-
          A weight the size of a town swings past in the dark, once a day, and it is what makes the days. A grease pot
          stands at the edge.
        details:
          weight, town, dark, edge: It is a long way off just now and coming.
        sound: A slow, rising wind.
        smell: Oil older than coal.
        traits: [a scale marked in seasons, dust drawn into ripples, a feeling of lateness]
        spot:
          name: grease pot
          aliases: [pot]
          where: in the grease pot
          description: It is as big as a bath and nearly empty.
        curio: {name: ball bearing, aliases: [bearing], description: So round that it is hard to hold or think about.}
      - name: Cloud Foundry
        description: >-
          Small clouds come off a row of spindles and are sent up a flue. The misshapen ones have collected in a sump.
        details:
          clouds, cloud, spindles: You recognise one from last week.
          flue: There is a pinhead of daylight at the top.
        sound: Thunder, in miniature.
        smell: New rain.
        traits: [knee-high drizzle, patterns hung on pegs, a rainbow in a vice]
        spot: {name: sump, where: in the sump, description: You would have to feel about under the fog.}
        curio: {name: snowflake die, aliases: [die], description: It has been used once like all the others.}
      - name: Spares Cavern
        description: >-
          Mountains stand here in rows, wrapped, with a spare river coiled on the wall. An offcuts bin holds the
          pebbles.
        details:
          mountains, rows: One is the twin of the hill behind your house but sharp.
          river: It is dry and tied in two places.
          pebbles: Each is numbered.
        sound: Wrapping, stirring.
        smell: Sawn granite.
        traits: [labels like sails, a gap where one was taken, a ceiling lost in haze]
        spot:
          name: offcuts bin
          aliases: [bin]
          where: in the offcuts bin
          description: You can just get an arm over the side.
        curio: {name: blank fossil, aliases: [fossil], description: The animal has not been filled in.}
      - name: Makers' Mess
        description: >-
          Three enormous stools are drawn up to a slab, and one is pushed back. A lunch pail has been left underneath.
        details:
          stools, stool: Whoever it was only meant to be a minute.
          slab: A game is scratched on it and somebody is about to win.
        sound: A quiet that expects to be interrupted.
        smell: Very faintly, something like cheese.
        traits: [ring marks a yard across, a rude drawing probably, a peg with no coat]
        spot:
          name: lunch pail
          aliases: [pail]
          where: in the lunch pail
          description: You could climb in. The catch is undone.
        curio: {name: petrified crumb, aliases: [crumb], description: The size of a loaf.}
      - name: Core Window
        description: >-
          A pane in the floor looks down on the heart of the planet, turning in its bearings. A folded wad of something
          has been pushed in to stop a rattle.
        details:
          pane, floor: It is warm and there is a smear where it has been wiped.
          heart, planet, bearings: It is gold and slightly out of true.
        sound: The lowest note that there is.
        smell: Hot iron.
        traits: [light from beneath, your buttons pulling downward, shadows on the roof]
        spot:
          name: folded wad
          aliases: [wad]
          where: in the folds of the wad
          description: It is as thick as a mattress and has many layers.
        curio: {name: gold swarf, aliases: [swarf], description: A curl from when the world was turned.}
      - name: Tide Crank
        description: >-
          A connecting rod a mile long goes up through the roof, and is what does the sea. The moon is only for show.
          There is a grease pot at the big end.
        details:
          rod, roof, sea, moon, end, mile: Twice a day, with a bit extra at the equinox.
        sound: A slow, wet thump.
        smell: Salt and oil.
        traits: [a shining journal, seaweed on the upstroke, awe]
        spot:
          name: grease pot
          aliases: [pot]
          description: You could lose a cow in it.
          where: behind the grease pot
        curio:
          name: split pin
          aliases: [pin]
          description: You hope that it was a spare.
      - name: Fossil Press
        description: >-
          Here the bones are stamped out and slid into the rock, ready aged. Spoiled ones go in the reject hopper.
        details:
          bones, rock, ones, press: The same ammonite, eleven million times.
        sound: Ker-chunk.
        smell: Hot stone.
        traits: [dies in racks, strata on rollers, "a palaeontologist's hat, thrown down"]
        spot:
          name: reject hopper
          aliases: [hopper]
          description: Things with the legs on top.
          where: in the reject hopper
        curio:
          name: misprinted trilobite
          aliases: [trilobite]
          description: It has a maker's mark.
      - name: Earthquake Store
        description: >-
          They are kept wound up, in bays, with the dates on. One has been wedged with a folded card, from the card
          rack.
        details:
          bays, dates, card, earthquakes, store: It was due under the capital, last spring.
        sound: A strained creaking.
        smell: Hot springs, of the steel kind.
        traits: [huge coils, trembling dust, soft footsteps]
        spot:
          name: card rack
          aliases: [rack]
          description: Each is punched with a place.
          where: in the card rack
        curio:
          name: punched card
          aliases: [card]
          description: Somewhere that you were thinking of retiring to.
      - name: Pilot Light
        description: >-
          At the bottom of a shaft as wide as a county burns one small blue flame. The volcanoes are lit from it. A box
          for matches is fixed to the rail.
        details:
          shaft, flame, volcanoes, rail, county, matches: You find that you are breathing to one side.
        sound: A flutter.
        smell: Gas.
        traits: [blue dusk, a draught excluder, "a notice, evidently DO NOT"]
        spot:
          name: match box
          aliases: [box]
          description: As big as a trunk, with one left.
          where: in the match box
        curio:
          name: spent match
          aliases: [match]
          description: Struck four billion years ago, and still a bit warm.
      - name: Inspection Sheet
        description: >-
          It hangs on a wall, forty feet high, and has been initialled every million years. The last three spaces are
          blank. The pen is in a wall clip.
        details:
          wall, spaces, pen, sheet, years: The initials get more hurried.
        sound: A corner, lifting in the draught.
        smell: Old card.
        traits: [ruled columns, a thumbprint like a pond, unease]
        spot:
          name: wall clip
          aliases: [clip]
          description: You could shelter in it.
          where: behind the wall clip
        curio:
          name: flake of ink
          aliases: [flake]
          description: Part of a tick.
    locals:
      - role: oiler
        called: Oiler $family
        aliases: [alien, robot]
        pronoun: it
        voice: weary
        persona: The makers' last maintenance creature, four million years into a temporary arrangement.
        description: A three-legged thing like a music stand, worn thin and bright.
        presence: $name is putting one drop of oil on something.
        traits: [a long spout, a borrowed language, a limp in rotation]
        greeting: Are you the relief? No. They would be taller.
        account: They said to keep an eye on it while they fetched a part.
        wish: To be told whether it is meant to make that noise.
        chat:
          - Life got in around the second million. It is in everything now.
          - I did the ice ages. That was a mistake with a tap.
          - Mind the axis.
        want:
          item: {name: ancient rag, aliases: [rag], description: It has wiped continents.}
          asks: I put my rag down an age ago. I mean that technically.
          thanks: That is the one. It was just getting soft.
      - role: doctoral student
        called: $given $family
        aliases: [scholar]
        pronoun: she
        voice: timid
        persona: Came down for a fortnight's fieldwork nine years ago, and is avoiding her supervisor.
        description: Pale as a shoot, with a head torch and a rucksack of chapter one.
        presence: $name is measuring something that she has measured before.
        traits: [huge pupils, string, footnotes aloud]
        greeting: You're not from the university? Oh, good.
        account: My thesis was that it's all natural. I'm having to qualify that.
        wish: To find one thing here that I can call ritual.
        chat:
          - It's nearly written. It's just the words.
          - I leaned on something once and there was a monsoon.
          - Is it still term?
        want:
          item: {name: field notebook, aliases: [notebook], description: Most pages say only "but why".}
          asks: I've lost my notebook. It's the only copy of my doubts.
          thanks: Oh. Thank you. Now I suppose I'll have to go on.
      - role: union organiser
        aliases: [organiser]
        called: $given $family
        pronoun: she
        voice: brisk
        persona: Came down to recruit the machines, which have not had a break since the Precambrian.
        description: A donkey jacket, and a voice that carries over gears.
        presence: $name is pushing a leaflet into a slot.
        traits: [badges, a loudhailer, oil on her placard]
        greeting: Who's your rep? You haven't got one, have you?
        account: Four billion years without a tea break, and the management's not been seen.
        wish: One minute's stoppage. Just to show them.
        chat:
          - The tides are solid. It's the continents that drift.
          - We'd exempt the air, obviously.
          - I had a flywheel nearly in tears.
        want:
          item:
            name: ballot box
            aliases: [box]
            description: With a slot adapted for cogs.
          asks: I've lost the ballot box, and I think that the magnetic field was about to come out.
          thanks: Right. All those in favour, keep turning.
      - role: apprentice
        called: Improver $given
        pronoun: it
        voice: timid
        persona: Was told by the makers to watch a dial and touch nothing until they got back.
        description: Eleven feet tall, many-armed, and plainly about fifteen.
        presence: $name is keeping all its hands behind its back.
        traits: [a too-large overall, a downy antenna, dread]
        greeting: I didn't touch it. Are you them?
        account: They sent me for a long weight. When I got back they'd gone.
        wish: To be told what the dial's for.
        chat:
          - It's been in the red since the ice age.
          - I did lean on something once. Were there big lizards?
          - They said I'd pick it up.
        want:
          item:
            name: left-handed spanner
            aliases: [spanner]
            description: It took an age to find, and it really is.
          asks: They asked for a left-handed spanner, and I got one, and now I've lost it.
          thanks: Oh, brilliant. They'll be ever so surprised.
    obstacles:
      - name: gear train
        aliases: [gears, gear]
        presence: A gear train of black stone turns across the way $way.
        description: The smallest wheel could be jammed. There is a gap under the largest, for someone flat.
        blocked: The teeth take a button off your coat and pass it upstairs.
        cleared: The gear train stands idle across the way $way, with room between the spokes.
        yields: [jamming, squeezing]
        improvised: Something catches, and the wheels walk to a halt. Somewhere a tide will be late.
        tool:
          name: tungsten crowbar
          aliases: [crowbar]
          description: It has never been known to bend.
          used: You feed it to the smallest wheel. It bends but the wheels stop.
        trick:
          part: {name: clutch stone, aliases: [clutch], description: A knob worn into three dimples.}
          verb: push
          told: Push the clutch stone and those gears drop out.
          fact: Pushing the clutch stone stops the gear train.
          works: The wheels slide apart and spin down.
        knack: locks
        helped: $name watches for a full turn, and lifts one small pawl.
      - name: upward waterfall
        aliases: [waterfall]
        presence: An upward waterfall thunders from floor to roof across the way $way.
        description: It springs from a narrow slot, which could be covered or blocked.
        blocked: You put in an arm, and it is flung up in a salute.
        cleared: The upward waterfall has dwindled, and drips on the ceiling beside the way $way.
        yields: [covering, jamming]
        improvised: The column thins and parts. The last of it falls to the roof.
        tool:
          name: hull patch
          aliases: [patch]
          description: Peel and stick and stand clear.
          used: You slide the patch over the slot. It bulges and holds.
        trick:
          part: {name: three-lobed tap, aliases: [tap], description: You had taken it for a stalagmite.}
          verb: turn
          told: That waterfall's got a three-lobed tap. Turn it. It's only somebody's spring.
          fact: The upward waterfall is shut off by turning the three-lobed tap.
          works: The water sinks into its slot with a knock in the pipes.
        knack: strength
        helped: $name walks a slab across the slot and stands on it until it settles.
      - name: swarf slide
        aliases: [slide, shavings]
        presence: A swarf slide of bright metal shavings has buried the way $way.
        description: The shavings are loose enough to dig, and so fine that they would burn.
        blocked: You climb, and it all comes down to meet you.
        cleared: A path leads $way through what is left of the swarf slide.
        yields: [digging, fire]
        improvised: The heap settles to a third of its size, glittering, and there is the top of an arch.
        tool:
          name: salvage magnet
          aliases: [magnet]
          description: Keep away from fillings.
          used: You bowl the magnet past. The whole heap gets up and follows it.
        knack: strength
        helped: $name rolls the stuff up like a hedge and carries it aside.
      - name: drive belt
        aliases: [belt]
        description: >-
          It crosses the floor at the speed of sound, and is what turns the planet. You could crawl under it, or climb
          the guard.
        presence: A drive belt howls across the way $way.
        blocked: You hold out a straw, and it arrives in tomorrow.
        cleared: There is a safe way $way past the belt.
        yields: [squeezing, reach]
        improvised: You get by with a new parting, and chalk the place.
        tool:
          name: folding stile
          aliases: [stile]
          description: Left by the makers, for the cat.
          used: It opens over the belt, with a handrail.
        trick:
          part:
            name: idler lever
            aliases: [lever]
            description: Taller than you, with a worn grip.
          verb: push
          told: Push the idler lever. It lifts the belt a bit. The day'll be a second long, but they're used to that.
          fact: Pushing the idler lever raises the drive belt.
          works: The belt rises to head height, and clocks everywhere are slightly wrong.
        knack: agility
        helped: $name waits for the splice to go by, and is somehow on the other side, lowering a ladder.
      - name: magma leak
        aliases: [leak]
        description: >-
          A gland is weeping, and has made a puddle of the mantle across the floor. It could be quenched, or the drip
          plugged.
        presence: A magma leak glows across the way $way.
        blocked: Your toecaps go soft.
        cleared: A black scab carries the way $way.
        yields: [water, jamming]
        improvised: It skins over, and somewhere an island fails to appear.
        tool:
          name: gland packing
          article: some
          aliases: [packing]
          description: Grey rope, good to six thousand degrees.
          used: You poke it in with a stick, and the drip thinks better of it.
        knack: locks
        helped: $name gives a nut one sixth of a turn, as someone should have in the Jurassic.
    beasts:
      - name: debugger
        presence: A debugger fills the way $way, feeling about for things that ought not to be in the works.
        description: A bottle brush thirty feet long, with a mouth. You are what it is for.
        blocked: It sweeps you briskly back, along with some grit.
        bait:
          name: clockwork beetle
          aliases: [beetle]
          description: A toy with a loud and irregular tick.
          used: You set the beetle going. The debugger stiffens at the sound of a fault and goes after it.
        told: The debugger chases anything that ticks wrong. A clockwork toy would drive it wild.
        drawn_off: The debugger pours itself into a side pipe.
        beaten: The debugger reclassifies you as a feature, and withdraws.

  - id: city
    name: the Waiting City
    depth: deep
    suits:
      - The empty city of an alien civilisation.
      - Mysterious ruins on a far planet.
      - First contact in a place built for us.
    arrival: >-
      It was built by someone who had only heard our broadcasts, and it was built for us. The Waiting City has streets,
      lamp posts and front doors, all of one pearly stuff, and nobody has ever lived there. As you enter, it turns on a
      light.
    places:
      - name: Welcome Avenue
        aliases: [avenue]
        description: >-
          Banners of thin stone hang across the road, saying GOOD EVENING and DO NOT ADJUST YOUR SET. A litter bin has
          been provided, with litter.
        details:
          banners, stone, road: The lettering is perfect and slightly snowy.
          litter: Each piece is carved and no two are alike.
        sound: Faint applause, whenever you stop.
        smell: Nothing. Smell was not transmitted.
        traits: [everything in shades of grey, kerbs never stepped off, windows watching hopefully]
        spot:
          name: litter bin
          aliases: [bin]
          where: in the litter bin
          description: Not everything in it is attached.
        curio: {name: carved wrapper, aliases: [wrapper], description: Somebody spent a year on the crumple.}
      - name: Three-Walled House
        description: >-
          The living room has no fourth wall, since they never saw one. A sofa faces the gap, beside stairs that stop
          just out of sight.
        details:
          wall, gap: You feel an urge to say something funny towards it.
          stairs: They did not know what we went up there for.
        sound: Laughter, when you trip.
        smell: Clean shell.
        traits: [a telephone about to ring, painted daylight, a door for neighbours to burst through]
        spot: {name: sofa, where: down the back of the sofa, description: The cushions are hard but they lift.}
        curio: {name: solid banana, aliases: [banana], description: It was on the floor and ready.}
      - name: Statue Garden
        description: >-
          Here stand our gods, as far as could be judged, most of them pointing at weather maps. An empty pedestal has
          steps up to it.
        details:
          gods, maps, statues: They have no backs.
          steps: They are exactly right for your legs.
        sound: A fountain, doing static.
        smell: Wet chalk.
        traits: [enormous smiles, ties, hedges copied leaf by leaf]
        spot:
          name: empty pedestal
          aliases: [pedestal]
          where: inside the pedestal
          description: A panel in its side is loose.
        curio: {name: stone microphone, aliases: [microphone], description: Evidently a sceptre.}
      - name: Banquet Plaza
        aliases: [plaza]
        description: A table a mile long is laid for everyone. At the near end a dish cover is still being kept warm.
        details:
          table: The place cards are all the names from the ends of programmes.
        sound: Chairs easing out as you pass.
        smell: Warm plates.
        traits: [forks with a guess at the number of prongs, dust removed daily, high chairs]
        spot:
          name: dish cover
          aliases: [cover, dish]
          where: under the dish cover
          description: It has a handle worn by checking.
        curio: {name: place card, aliases: [placecard], description: It is for Best Boy.}
      - name: Listening Tower
        aliases: [tower]
        description: >-
          A great ear of pearl is turned to one small yellow star. Beneath it is a worn couch, the only thing in the
          city not made for us.
        details:
          ear, pearl: It is still getting us. We are up to the quiz shows.
          star, city: It does not look like much to have gone to such trouble over.
        sound: A theme tune, tiny and ancient.
        smell: Something like cloves, in the upholstery.
        traits: [tally marks in spirals, a ramp polished by a tail, a view of the landing ground]
        spot:
          name: worn couch
          aliases: [couch]
          where: in the hollow of the couch
          description: It is shaped for something curled up and has a deep fold.
        curio: {name: chewed stylus, aliases: [stylus], description: So they did that too.}
      - name: Builders' Quarter
        description: >-
          Behind the last house front are the huts where they lived while they worked, low and round and brightly
          coloured. A tool basket has been set down by one.
        details:
          huts, hut: They are lovely. It does not seem to have occurred to them that we might think so.
          front, house: It is propped from behind.
        sound: Wind, in holes made for it.
        smell: Old spice and ashes.
        traits: [the only colour for miles, small graves facing the sky, a half-carved armchair]
        spot:
          name: tool basket
          aliases: [basket]
          where: in the tool basket
          description: A cloth has been tucked over it.
        curio: {name: practice hand, aliases: [hand], description: Carved for rehearsing the shake.}
      - name: Laugh Track Theatre
        aliases: [theatre]
        description: >-
          They noticed that we cannot speak indoors without an unseen crowd laughing, and have laid it on. There is a
          box office.
        details:
          crowd, theatre, seats: It goes off whenever you come through a door.
        sound: Warm, dead merriment.
        smell: Nothing.
        traits: [a sofa facing nobody, a staircase to nowhere, applause]
        spot:
          name: box office
          aliases: [office]
          description: The tickets are all for the same night in 1957.
          where: in the box office
        curio:
          name: pearly ticket
          aliases: [ticket]
          description: Admit One Human, Please.
      - name: Crime Alley
        description: >-
          Judging by the broadcasts, we need one of these every few yards. It has steam, a cat and a chalk outline,
          ready. There is a dustbin for knocking over.
        details:
          steam, cat, outline, broadcasts, alley: The outline has been left adjustable.
        sound: A saxophone.
        smell: Wet brick, nearly.
        traits: [a flickering sign, stacked empty boxes, permanent night]
        spot:
          name: dustbin
          description: It has never held anything but a clue.
          where: in the dustbin
        curio:
          name: matchbook
          description: From a club, with a number inside that is all fives.
      - name: Detergent Temple
        description: >-
          They took it for our religion, since it came round every eleven minutes. Two shirts hang over the altar, one
          whiter. There is an offertory drum.
        details:
          shirts, altar, religion, temple: The other is kept as a warning.
        sound: A jingle, slowed to plainsong.
        smell: Lemon, as described by someone who has only heard of it.
        traits: [blue light, "a kneeling housewife, in pearl", bubbles]
        spot:
          name: offertory drum
          aliases: [drum]
          description: It turns slowly, with a window.
          where: in the offertory drum
        curio:
          name: holy scoop
          aliases: [scoop]
          description: Just one, it says, is enough.
      - name: Weather Wall
        description: >-
          A map of nowhere, with a place worn in front of it for someone to stand and wave. The symbols are kept in a
          tray.
        details:
          map, symbols, place, wall: They believed that we decided it, and have connected it up.
        sound: A distant, obedient rumble.
        smell: Rain, on request.
        traits: [stick-on suns, isobars, a small wet patch]
        spot:
          name: tray
          description: Leave the one with the spiral alone.
          where: in the tray
        curio:
          name: stick-on cloud
          aliases: [cloud]
          description: Your hand is in shade.
      - name: Cliffhanger
        description: >-
          The street ends at a cliff, with a branch growing out of it for holding on to until next week. A rescue locker
          is provided.
        details:
          street, cliff, branch, week: The drop is four feet, onto something soft.
        sound: Three chords.
        smell: Dust.
        traits: ["a fraying rope, moulded", "a wheel, still spinning", suspense]
        spot:
          name: rescue locker
          aliases: [locker]
          description: It opens at the last possible moment.
          where: in the rescue locker
        curio:
          name: dynamite stick
          aliases: [stick]
          description: The fuse fizzes, and gets no shorter.
    locals:
      - role: announcer
        called: Announcer $family
        aliases: [alien, host]
        pronoun: it
        voice: genial
        persona: A figure made to greet humanity, whose whole language comes from old broadcasts.
        description: A grey man in a grey dinner jacket, all one piece. It flickers when moved.
        presence: $name is smiling at where the camera would be.
        traits: [a fixed parting, outflung arms, real longing]
        greeting: And here they are at last, ladies and gentlemen, all the way from Earth!
        account: Our sponsors cannot be with us tonight. They waited as long as they could.
        wish: Tell us, caller. Did you like it?
        chat: [Don't go away., We apologise for the long interval., "And what do you do? Marvellous."]
        want:
          item: {name: golden envelope, aliases: [envelope], description: It does not open. They never saw inside one.}
          asks: May I have the envelope please? I have been saying that for some time.
          thanks: And the winner is you. It was always going to be you.
      - role: estate agent
        called: Mrs $family
        aliases: [agent]
        pronoun: she
        voice: sly
        persona: Has staked a claim to a million empty houses, and cannot bring herself to sleep in one.
        description: Smart from the front, with a bedroll on her back and a sheaf of SOLD boards.
        presence: $name is pacing out a frontage.
        traits: [a laser measure, bright adjectives, glances over the shoulder]
        greeting: Just looking? So's the city. You get used to it.
        account: One careful owner, never occupied, extinct. It ought to sell itself.
        wish: One buyer who doesn't burst into tears in the hall.
        chat: [The taps are solid but so characterful., I camp. It tucks you in otherwise., Very quiet neighbours.]
        want:
          item:
            name: particulars folder
            aliases: [folder]
            description: The word haunting has been changed to charming throughout.
          asks: I've put my folder down and I think the city's tidied it.
          thanks: You're a treasure. Have a cul-de-sac.
      - role: wacky neighbour
        aliases: [neighbour]
        called: Mr $family
        pronoun: it
        voice: genial
        persona: Was grown to come in without knocking, and has had nobody to do it to.
        description: Pearly all over, including the loud shirt.
        presence: $name is pausing for applause.
        traits: [a skid, moulded hair, an empty cup]
        greeting: It's only me! That is what I say. Did I do it right?
        account: I live next door. To everything. I have a scheme that will go wrong.
        wish: To borrow some sugar, and find out what happens then.
        chat: [Uh-oh!, My wife is never seen. I have not seen her., "Have we learned something today?"]
        want:
          item:
            name: sugar cup
            aliases: [cup]
            description: It has been held out for nine hundred years.
          asks: I have lost my cup, and have no reason to drop by.
          thanks: It's only me! Oh, that felt wonderful.
      - role: rescue collie
        aliases: [collie]
        called: Good $given
        pronoun: it
        voice: dutiful
        persona: Was made to bring word of a child down a well, and has taught itself to talk while waiting.
        description: A noble, pearly dog, with a seam.
        presence: $name is running a little way off, and looking back.
        traits: [one lifted paw, an urgent look, no smell]
        greeting: Woof. I'm sorry, I'll be plain. Is anyone you know down a well?
        account: I fetch help. They built the well, too, but there has been no child.
        wish: A small, recoverable accident.
        chat:
          - What's that, you say? That's your line.
          - I have checked the old mill.
          - I could fetch a sheriff, if there were one.
        want:
          item:
            name: torn sleeve
            aliases: [sleeve]
            description: For carrying in the mouth, as evidence.
          asks: I've buried my torn sleeve and can't think where. It's a flaw in the design.
          thanks: Good human. Good, good human.
    obstacles:
      - name: painted street
        aliases: [backdrop]
        presence: The way $way turns out to be a painted street, on a backdrop of thin shell.
        description: The perspective is excellent. It is no thicker than a plate, and would break or cut.
        blocked: You walk into the distance, and it hurts your nose.
        cleared: A hole in the painted street leads $way.
        yields: [force, cutting]
        improvised: The horizon cracks, and a piece of it falls out.
        tool:
          name: glass cutter
          aliases: [cutter]
          description: A little diamond wheel.
          used: You score a doorway round the vanishing point and push.
        trick:
          part: {name: scenery cord, aliases: [cord], description: It is disguised as a drainpipe.}
          verb: pull
          told: Pull the scenery cord and the painted street goes up.
          fact: Pulling the scenery cord lifts the painted street.
          works: The whole district rises smoothly out of sight.
        knack: strength
        helped: $name picks up the far distance and leans it against a wall.
      - name: moving pavement
        aliases: [pavement]
        presence: A moving pavement runs briskly towards you from the way $way.
        description: It is eager to take you to the reception. Its rollers could be jammed, or a ledge above it reached.
        blocked: You walk hard for a minute, and are thanked, and are where you were.
        cleared: The moving pavement has stopped, and leads $way like any other.
        yields: [jamming, reach]
        improvised: The pavement sees that you really mean it, and slows to a hurt standstill.
        tool:
          name: steel wedge
          aliases: [wedge]
          description: Its top is burred from argument.
          used: You kick the wedge into the rollers. The pavement rucks up and stops.
        trick:
          part: {name: crossing button, aliases: [button], description: Copied from ours except that it works.}
          verb: push
          told: Push the crossing button and the pavement waits for you.
          fact: The moving pavement stops if the crossing button is pushed.
          works: A little grey man lights up and everything halts.
        knack: charm
        helped: $name tells the pavement that it has been wonderful, and must be tired.
      - name: ceremonial ribbon
        aliases: [ribbon]
        presence: A ceremonial ribbon, as wide as a wall, is stretched across the way $way.
        description: It has been waiting to be cut for a very long time. It would burn, too.
        blocked: It bellies, and holds. There is an expectant drum roll.
        cleared: The ends of the ceremonial ribbon lie on either side of the way $way.
        yields: [cutting, fire]
        improvised: The ribbon parts. From every rooftop comes a puff of grey confetti.
        tool:
          name: giant scissors
          aliases: [scissors]
          description: They come with a cushion.
          used: You declare it open. The whole city lets out its breath.
        knack: charm
        helped: $name says a few suitable words, and the ribbon is so moved that it comes undone.
      - name: commercial break
        aliases: [break]
        description: >-
          A wall of bright noise comes down, and everything beyond it will be right back. You might duck under it, or
          cover the emitter.
        presence: A commercial break interrupts the way $way.
        blocked: You step in, and come out where you were, wanting a cigarette.
        cleared: The way $way has been resumed.
        yields: [squeezing, covering]
        improvised: It dwindles to a white dot, and the street continues.
        tool:
          name: remote control
          aliases: [control]
          description: They made it with great care, and one button.
          used: You press it. You have never felt such power.
        trick:
          part:
            name: station knob
            aliases: [knob]
            description: On a lamp post, with numbers round it.
          verb: turn
          told: Turn the station knob. There's never anything on the other side.
          fact: Turning the station knob ends the commercial break.
          works: There is a moment of snow, and then a quiet road.
        knack: charm
        helped: $name says, And now back to our story, and it has to.
      - name: glass pane
        aliases: [pane]
        description: >-
          Two pearly workmen carry it to and fro across the street for ever, in case of a chase. It is meant to be
          broken, or you could slip beneath.
        presence: A glass pane is being carried across the way $way.
        blocked: You go left, and so do they. You go right.
        cleared: The workmen stand fulfilled beside the way $way.
        yields: [force, squeezing]
        improvised: The workmen shake their fists, with tears of joy.
        tool:
          name: fruit cart
          aliases: [cart]
          description: A small one, stacked for upsetting.
          used: You give it a push. It is everything that they have waited for.
        knack: strength
        helped: $name goes straight through, and leaves a hole of the right shape.
    beasts:
      - name: family dog
        aliases: [collie]
        presence: The family dog stands in the way $way. They had no means of judging the scale.
        description: >-
          A collie of living pearl, twelve feet at the shoulder. It wants to tell you that someone is down a well.
        blocked: It takes you tenderly by the coat and rescues you, some distance back.
        bait:
          name: rolled newspaper
          aliases: [newspaper]
          description: Stone and ready for fetching.
          used: You throw the newspaper. The dog goes after it through several houses.
        told: That dog's been waiting an age to fetch the newspaper.
        drawn_off: The dog pricks up its ears and bounds off to save somebody.
        beaten: The dog limps away, bravely, on a different leg from the one that you hit.
  - id: liftfoot
    name: Ribbon Foot
    depth: edge
    suits:
      - Set out from the bottom of a space elevator.
      - A busy spaceport town of migrants and freight.
      - New arrivals step down on to a strange planet.
    arrival: >-
      The lift cable comes down out of the sky, a yard wide and thin as paper, and Ribbon Foot has grown up round the
      knot. Everyone here has just arrived or is just leaving. Some have been so for forty years.
    places:
      - name: The Knot
        description: >-
          Sixty thousand miles of cable end in a shackle that you could not quite lift. There is an inspection pit
          beneath, where people go to be frightened.
        details:
          cable, shackle: Somebody has added a bit of string.
        sound: One note, too low to hear, in the knees.
        smell: Ozone and grease.
        traits: [a line ruled up the sky, cricked necks, birds going round]
        spot:
          name: inspection pit
          aliases: [pit]
          description: A ladder, a stool and a paper bag to breathe into.
          where: in the inspection pit
        curio:
          name: spare split pin
          aliases: [pin]
          description: Labelled IMPORTANT, and not in anything.
      - name: Legs Ward
        description: >-
          People born in orbit are laid here in rows until they can stand. They keep letting go of things in mid-air, so
          there is a breakages box.
        details:
          rows, things: Each bed has a ring of dents round it.
        sound: A crash, and an indignant cry.
        smell: Liniment.
        traits: [handrails, tin cups on strings, a first step being applauded]
        spot:
          name: breakages box
          aliases: [box]
          description: Not all of it is broken. Some was only disowned.
          where: in the breakages box
        curio:
          name: gravity leaflet
          aliases: [leaflet]
          description: 'It is called Down: What to Expect.'
      - name: Excess Market
        description: >-
          The lift charges by the gram, and this is where people find out what they can live without. A public scale
          stands among the pianos.
        details:
          pianos: Each came nine light years, to get this far.
        sound: Families, reopening old questions.
        smell: Mothballs.
        traits: [plaits of hair, second volumes, people in five coats]
        spot:
          name: public scale
          aliases: [scale]
          description: Things are pushed beneath it with a foot, to be come back for.
          where: under the public scale
        curio:
          name: half photograph
          aliases: [photograph]
          description: The lighter half was taken.
      - name: Drop Meadow
        description: >-
          Whatever falls off the lift comes down here, eventually, glowing. Sheep graze it in helmets. The finds are put
          in a sandbagged kiosk.
        details:
          sheep, helmets: They have learned to stroll aside.
          finds: Mostly spanners, in the shape of pears.
        sound: A whistle, getting lower.
        smell: Scorched clover.
        traits: [small craters, 'umbrellas, as a joke', a bell on a post]
        spot:
          name: sandbagged kiosk
          aliases: [kiosk]
          description: The pigeonholes are arranged by temperature.
          where: in the sandbagged kiosk
        curio:
          name: fallen sandwich
          aliases: [sandwich]
          description: Toasted.
      - name: Waving Terrace
        description: >-
          A car takes five days to go out of sight, and nobody likes to be the first to stop. There are elbow rests, and
          a coin telescope.
        details:
          car, sight: A bead, with somebody's son in it.
          elbow, rests: Padded, by public subscription.
        sound: Tea being brought round.
        smell: Damp handkerchiefs.
        traits: [camp beds, relays of cousins, one arm in a sling]
        spot:
          name: coin telescope
          aliases: [telescope]
          description: Its cash door has been forced, by someone who needed one more minute.
          where: behind the coin telescope
        curio:
          name: waving mitt
          aliases: [mitt]
          description: Orange, and a yard across.
      - name: Quarantine Garden
        description: >-
          Every seed taken from a passenger is thrown over this wall, to be destroyed. It is the finest garden on the
          planet. The incinerator has a fig growing out of it.
        details:
          seed, wall: Tomatoes from eleven worlds are getting acquainted.
          fig: Officially ash.
          planet: It has nothing else half so green.
        sound: Bees, also confiscated.
        smell: Basil and jasmine.
        traits: [warning signs under roses, officers eating lunch, somebody's grandmother's beans]
        spot:
          name: incinerator
          description: The instructions are still taped inside the door.
          where: in the incinerator
        curio:
          name: hollow heel
          aliases: [heel]
          description: With three apple pips in it.
      - name: Counterweight Inn
        description: >-
          Its clock shows how long until the next car, and its beds are let by the fortnight that it takes. There is a
          left-luggage cage.
        details:
          clock, car, beds, inn, fortnight: It is called that because people come down as others go up.
        sound: The cable, humming one note.
        smell: Fried breakfast.
        traits: [walls of postcards, wobbly legs, "long goodbyes, running out"]
        spot:
          name: left-luggage cage
          aliases: [cage]
          description: Everything that was over the allowance.
          where: in the left-luggage cage
        curio:
          name: lift token
          aliases: [token]
          description: Good for one floor.
      - name: Muzak Works
        description: >-
          The ride takes nine days, and somebody has to compose for it. Rejected tunes, which were noticed, go in a
          shredder bin.
        details:
          ride, tunes, days, works: >-
            The present piece has been going since the opening, and has not yet reached a chorus.
        sound: You cannot say, afterwards.
        smell: Vanilla.
        traits: [beige baffles, a vibraphone, staff with dead eyes]
        spot:
          name: shredder bin
          aliases: [bin]
          description: One had a key change.
          where: in the shredder bin
        curio:
          name: soft mallet
          aliases: [mallet]
          description: It cannot be made to hit anything.
      - name: Shadow Sundial
        description: >-
          The cable's shadow goes round the town once a day, a yard wide, and the streets are named for the hours. The
          noon bollard is a meeting place.
        details:
          cable, shadow, town, streets, hours: Cats follow it, in summer.
        sound: People saying, Is that the time?
        smell: Hot paving.
        traits: [a ruled line of dark, numbered kerbs, no watches]
        spot:
          name: noon bollard
          aliases: [bollard]
          description: Hollow, and used for notes.
          where: in the noon bollard
        curio:
          name: appointment card
          aliases: [card]
          description: See you at Ten Past, outside the chemist's.
      - name: Button
        description: >-
          There is one, on a post, with an arrow pointing up. It is already lit, and everybody presses it. Worn ones are
          kept in a spares box.
        details:
          post, arrow, button, ones: It is not connected. It was found to prevent riots.
        sound: Click. Click click.
        smell: Thumbs.
        traits: [a dished step, people looking up, "a queue, not speaking"]
        spot:
          name: spares box
          aliases: [box]
          description: They last about a month.
          where: in the spares box
        curio:
          name: worn button
          aliases: [button]
          description: Pressed right through.
    locals:
      - role: lift attendant
        aliases: [attendant]
        called: $given $family
        pronoun: he
        voice: weary
        persona: Rides up and down for a living, five days each way, and has used up all conversation.
        description: A grey man in a pillbox cap, two inches taller at some times than others.
        presence: $name is facing the front, and watching a spot above your head.
        traits: [white gloves, a folding stool, a tune that he cannot lose]
        greeting: Going up? No. Good for you.
        account: There are two buttons. I have the training for both.
        wish: To go along.
        chat:
          - There's eleven minutes of music. I've worked out what it's about.
          - They all propose at the halfway, when the soup floats.
          - Somebody always says it's quicker than the stairs.
        want:
          item:
            name: wax earplugs
            aliases: [earplugs]
            description: A pair, in a ring box.
          asks: I've lost my wax earplugs, and I'm on again tomorrow.
          thanks: What? Oh, that's lovely. Say something else.
      - role: stateless passenger
        aliases: [passenger]
        called: Madam $family
        pronoun: she
        voice: lofty
        persona: Her planet was dissolved while she was in the lift, and she has been in transit ever since.
        description: A stately woman in a travelling suit, with thirty years of labels on one small bag.
        presence: $name is waiting to be called.
        traits: [one bag, a numbered ticket, perfect posture]
        greeting: I shan't sit. I am only changing here.
        account: I cannot land without a country, or leave without having landed. I give lessons.
        wish: To unpack.
        chat:
          - I am the whole of my nation, and we are not amused by the coffee.
          - I keep the public holidays. There are a great many.
          - The clerk who has my file was born in that queue. I held him.
        want:
          item:
            name: void passport
            aliases: [passport]
            description: Green, with a bird on it that is also extinct.
          asks: I have mislaid my void passport. It is the only place where we are still spelled correctly.
          thanks: You have the freedom of the capital. I will describe it to you some time.
      - role: cable painter
        aliases: [painter]
        called: $given $family
        pronoun: she
        voice: plain
        persona: Is painting the cable, as her mother did, and has come down for more paint.
        description: Grey from head to foot, with a very distant focus.
        presence: $name is stirring a tin.
        traits: [a bosun's chair, a sunburn on one side, no fear of anything]
        greeting: Funny, having it all on one side of you. Ground.
        account: Twenty-two thousand miles. We're on the undercoat.
        wish: To do a bit in yellow, where nobody'd see.
        chat:
          - I dropped a brush at my wedding. It came down when my son was two.
          - You can see the weather's just a skin.
          - I was born at mile ninety.
        want:
          item:
            name: family brush
            aliases: [brush]
            description: Three new handles and eleven new heads.
          asks: I've put down the family brush, and I'm not used to things staying where they fall.
          thanks: That's her. Well, this won't get the sky painted.
      - role: sweet seller
        aliases: [seller]
        called: Mr $family
        pronoun: he
        voice: genial
        persona: Sells boiled sweets for the ascent, and has never been higher than his own step.
        description: Round and sticky, with a tray.
        presence: $name is rattling a jar at people.
        traits: [paper bags, a striped apron, vertigo]
        greeting: Going up? You'll want nine days of barley sugar!
        account: I tell them what it's like, and sell them something for it. I get it all from the ones coming down.
        wish: A bungalow.
        chat:
          - Humbugs for the stratosphere, and then something with a soft centre.
          - I can't even look at it.
          - You suck, and swallow, and there's the stars.
        want:
          item:
            name: sweet scoop
            aliases: [scoop]
            description: Brass, and holds a little less than it looks.
          asks: I've lost my scoop, and I'm using my hand, and it shows.
          thanks: Lovely! Have a pear drop. They're for re-entry.
  - id: raft
    name: Flotsam
    depth: edge
    suits:
      - Set out from a floating town on an ocean planet.
      - Fishing people on an alien sea.
      - A raft colony on a water world.
    arrival: >-
      The colony was promised a continent, and missed. Flotsam is nine hundred escape pods lashed together, and has
      lately bumped into a coast. The older people think that it will pass.
    places:
      - name: Lashings
        description: >-
          The main street is retied every morning, and not always to the same houses. Spare line is kept in a parachute
          bin.
        details:
          street, houses, line: Neighbours who quarrel wake up in the suburbs.
        sound: Fenders, squeaking.
        smell: Wet rope.
        traits: [orange hulls, toddlers on leads, addresses in chalk]
        spot:
          name: parachute bin
          aliases: [bin]
          description: It is all one piece, somewhere.
          where: in the parachute bin
        curio:
          name: wedding knot
          aliases: [knot]
          description: Made so that either end can slip it.
      - name: Moon Pool
        description: >-
          The town square is a hole, with eleven miles of water under it. Something comes up most evenings to look at
          the lamps. It is left scraps on a floating tray.
        details:
          hole, water, square: Black, and slightly domed.
          lamps, scraps, something: It prefers the green one.
        sound: A slow, wet breath.
        smell: Cucumber.
        traits: [benches facing in, 'a diving board, roped off', rings spreading]
        spot:
          name: floating tray
          aliases: [tray]
          description: Sometimes there is change.
          where: under the floating tray
        curio:
          name: returned spoon
          aliases: [spoon]
          description: Dropped in the first year, and brought back polished.
      - name: Land Museum
        description: >-
          The exhibits are a stone, a smaller stone and some gravel. Children are brought to stand in a sand tray, and
          some have to be taken out.
        details:
          exhibits, stone, gravel: On loan from the stomach of a fish.
        sound: Respectful creaking.
        smell: Dust, from an atomiser.
        traits: [a model hill, a diagram of a hole, a spirit level at rest]
        spot:
          name: sand tray
          aliases: [sand]
          description: Four inches deep. Visitors are asked not to take any away in their toes.
          where: in the sand tray
        curio:
          name: souvenir pebble
          aliases: [pebble]
          description: A replica, in cork.
      - name: Rain Sails
        description: >-
          Acres of foil are spread to catch the afternoon storm. They drain to a cistern, on which the level is painted
          in days.
        details:
          foil, acres, storm: Patched with ration wrappers, and all one flavour.
          level, days: Nineteen. People are being pleasant.
        sound: Trickling, from every side.
        smell: Sweet water.
        traits: [dazzle, hanging cups, a boy on cloud watch]
        spot:
          name: cistern
          description: There is a dry gap, which is prized.
          where: behind the cistern
        curio:
          name: rain cup
          aliases: [cup]
          description: Engraved with a baby's name and ration.
      - name: Weed Allotments
        description: >-
          Each family has a rope hanging down, with its dinner growing on it. The tools are kept in a hollow buoy.
        details:
          rope, dinner, family: The prize marrow is forty feet long, and has to be played like a fish.
          tools: All on corks.
        sound: Slopping.
        smell: Iodine and mint.
        traits: [numbered floats, a scarefish, 'gardeners'' feet, sticking up']
        spot:
          name: hollow buoy
          aliases: [buoy]
          description: The hatch is on whichever side is underneath.
          where: in the hollow buoy
        curio:
          name: lead dibber
          aliases: [dibber]
          description: For planting downwards.
      - name: Aground End
        description: >-
          Here the town touches the shore, and has stopped moving, which makes people ill. A gangplank has been put out,
          with a coir mat at the far end.
        details:
          shore, town: It just lies there.
          gangplank: Worn for the first half.
        sound: Grating.
        smell: Mud, thrillingly.
        traits: [a bucket for the landsick, dares chalked on a hull, 'one set of footprints, in a loop']
        spot:
          name: coir mat
          aliases: [mat]
          description: It is for wiping the land off.
          where: under the coir mat
        curio:
          name: first twig
          aliases: [twig]
          description: It has been passed round so much that the bark is gone.
      - name: Rationing Locker
        description: >-
          Each pod came with food for six people for ten days, and the anniversary is kept by eating one biscuit. The
          last case is in a glass-fronted locker.
        details:
          pod, food, biscuit, case, anniversary, people: >-
            There are enough for two hundred more years, as nobody takes seconds.
        sound: A respectful crunch.
        smell: Vanilla and cardboard.
        traits: [foil bunting, a tiny measuring cup, a roll of the first bitten]
        spot:
          name: glass-fronted locker
          aliases: [locker]
          description: Break in case of emergency, it says, and there has been much debate.
          where: behind the glass-fronted locker
        curio:
          name: survival biscuit
          aliases: [biscuit]
          description: It has outlived everyone that it was meant to save.
      - name: Flare Tower
        description: >-
          One is still fired every night, in case anyone is looking. It has become the signal for children to go to bed.
          Spent cases go in a bucket.
        details:
          night, children, cases, tower, flare: Nobody knows what they would do if someone came.
        sound: A pop, and a long hiss.
        smell: Fireworks.
        traits: [pink light, a scorched rail, upturned faces]
        spot:
          name: bucket
          description: They are made into egg cups.
          where: in the bucket
        curio:
          name: flare parachute
          aliases: [parachute]
          description: The right size for a doll, and all dolls here have one.
      - name: Pod Number One
        aliases: [museum]
        description: >-
          It is kept as it was on the day, with the straps undone and the sick bags in place. Schoolchildren are shut in
          it for ten minutes. There is a glove locker.
        details:
          straps, bags, schoolchildren, day, pod: Six founders sat here, and two never spoke again, to each other.
        sound: A recording of the splash.
        smell: History.
        traits: [orange padding, scratched days, a rope across the seat]
        spot:
          name: glove locker
          aliases: [locker]
          description: It has the instructions in it, unopened.
          where: in the glove locker
        curio:
          name: safety card
          aliases: [card]
          description: Everybody in the pictures is perfectly calm.
      - name: Landsick Bay
        description: >-
          Those who have been ashore are brought here and swung in hammocks until it wears off. There is a basin locker.
        details:
          hammocks, bay, patients: It is the way that it just stays there, they say.
        sound: Groans, and creaking.
        smell: Ginger.
        traits: [green faces, "a painted horizon, on a rocker", straight-legged walking]
        spot:
          name: basin locker
          aliases: [locker]
          description: Well stocked.
          where: in the basin locker
        curio:
          name: jar of soil
          aliases: [jar]
          description: For building up a tolerance.
    locals:
      - role: knot inspector
        called: $given $family
        pronoun: she
        voice: gruff
        persona: Swims under the town every day feeling the lashings, and knows everybody's business from below.
        description: Wrinkled all over like a fingertip, with goggles pushed up into white hair.
        presence: $name is dripping, and testing somebody's bootlace.
        traits: [goggle marks, a spike, huge lungs]
        greeting: Who tied that? You? Hm.
        account: Eleven thousand knots. I get round in a month, and start again.
        wish: To see one bolt. I hear they just stay.
        chat:
          - We lost a whole street to a granny once. They write.
          - I know who visits who. It's the way the floors dip.
          - Don't trust anything that doesn't give.
        want:
          item:
            name: bone fid
            aliases: [fid]
            description: A smooth spike, from the jaw of something that also wanted it.
          asks: Dropped my bone fid, and for once it didn't go plop. So it's about.
          thanks: Right. Hold still, I'm doing your laces.
      - role: landing beacon
        aliases: [beacon]
        called: Beacon $given
        pronoun: it
        voice: childlike
        persona: Was built to shout when it sighted land, waited sixty years, and has not got over it.
        description: A striped float on three new legs, with a lamp that it cannot keep from flashing.
        presence: $name is pointing at the ground.
        traits: [barnacles, a flashing lamp, unsteady legs]
        greeting: Land! Hello. Land!
        account: I look for land. I found it! It's that.
        wish: To find it again. Could it be moved a little way off?
        chat:
          - It goes all the way down, you know.
          - I was wrong twice. One was a cloud and one was asleep.
          - There's more behind it. I've not told anyone yet, I'm spacing it out.
        want:
          item:
            name: claiming pennant
            aliases: [pennant]
            description: Still in its tube, with a spike at one end.
          asks: I had a claiming pennant for sticking in it, and I got excited and threw it.
          thanks: My pennant! Now I have to choose which bit. Oh, they're all so good.
      - role: pod voice
        aliases: [pod]
        called: Pod $given
        pronoun: it
        voice: gentle
        persona: Has been telling the same family to remain calm for three generations.
        description: A speaker on a long lead, carried about in a knitted cover.
        presence: $name is advising everyone that help is on the way.
        traits: [an orange grille, a cosy, a low battery chirp]
        greeting: Please remain calm. You are doing very well.
        account: I am a survival aid. I have also done two weddings and a good deal of homework.
        wish: To say, You may now leave the pod.
        chat:
          - Do not drink sea water. I know that you know.
          - Help is on the way. I have no information, but I feel it.
          - They call me Nan.
        want:
          item:
            name: solar flap
            aliases: [flap]
            description: It unfolds like a little bonnet.
          asks: My solar flap has come off, and I may have to stop reassuring people.
          thanks: Thank you. Everything is going to be all right. I have checked.
      - role: shore denier
        aliases: [elder]
        called: Old $given
        pronoun: he
        voice: gruff
        persona: Holds that the coast is a large piece of wreckage, and will sink.
        description: A lifejacket, grown into.
        presence: $name is sitting with his back to the land.
        traits: [a whistle, bow legs, salt in every crease]
        greeting: Don't tell me where you've come from. It's not there.
        account: I've seen big weed before. You don't go building on it.
        wish: To be proved right, from a safe distance.
        chat:
          - What's it tied to? They can't tell you.
          - My grandson's got a field. It'll end in tears.
          - It doesn't even go up and down.
        want:
          item:
            name: fending pole
            aliases: [pole]
            description: For pushing off continents.
          asks: Somebody's hid my pole. I'd nearly got us clear.
          thanks: Right. Stand by. I felt it give, last time.
  - id: herd
    name: the Great Herd
    depth: wild
    suits:
      - Travel on the backs of giant alien animals.
      - A migration across an endless plain.
      - Nomads and megafauna on a living landscape.
    arrival: >-
      The Great Herd is two hundred miles across, packed flank to flank, and has been going round the planet since
      before there were people. There is no way through it. You go up a leg, and over the top.
    places:
      - name: Withers
        description: >-
          The highest point of a very old cow, with turf on it. From here the backs go to the horizon like cobbles. A
          skin fold gives shelter from the wind.
        details:
          cow, turf: She is about six hundred, and has a small wood on her rump.
          backs, horizon, cobbles: All nodding.
        sound: A footfall, once a minute.
        smell: Warm hay and thunder.
        traits: [a slow roll, dust far below, 'a trig point, useless']
        spot:
          name: skin fold
          aliases: [fold]
          description: It opens and shuts with her stride, so choose your moment.
          where: in the skin fold
        curio:
          name: moulted bristle
          aliases: [bristle]
          description: It would do for a walking stick.
      - name: Sway Pond
        description: >-
          Rain has collected in a hollow back, and has fish in it that exist nowhere else. A wallow nest is moored among
          the reeds.
        details:
          fish, rain, back: They believe that the world has a limp.
          reeds: Hair, strictly.
        sound: Slop, and slop.
        smell: Wet dog, on a grand scale.
        traits: [a tide at every step, wading birds with sea legs, a tidemark]
        spot:
          name: wallow nest
          aliases: [nest]
          description: Woven from whatever has blown aboard.
          where: in the wallow nest
        curio:
          name: gimballed egg
          aliases: [egg]
          description: Blown. It still stays upright.
      - name: Calf Deck
        description: >-
          The young are carried in the middle, up on their aunts, and are only the size of barns. They have been chewing
          a survey hut.
        details:
          young, aunts, barns: One is having a dream, and has kicked over a hill.
        sound: Squeaks, like ships' sirens.
        smell: Milk.
        traits: [eyelashes, damp noses following you, everything licked]
        spot:
          name: survey hut
          aliases: [hut]
          description: It is soft at the corners now, but the shelves are up.
          where: in the survey hut
        curio:
          name: ear tag
          aliases: [tag]
          description: Number 1. The programme went no further.
      - name: Tick Village
        description: >-
          The parasites are as big as igloos, and when they die people move in. One shell is kept as a guest room, with
          a hammock.
        details:
          parasites, igloos, shell: Eight legs make a good porch. It is wise to knock, in case it is a live one.
        sound: Wind chimes.
        smell: Dung smoke and yoghurt.
        traits: [round doors, washing, everything tied down]
        spot:
          name: hammock
          description: It keeps still while the country swings.
          where: in the hammock
        curio:
          name: scratching rake
          aliases: [rake]
          description: It is how the rent is paid.
      - name: Carried Elder
        description: >-
          This one died years ago, and the others have never let it fall. Its bones go along in the press, upright. You
          can walk about in the skull.
        details:
          bones, press, others: Polished on both sides, by its neighbours.
        sound: Wind in the ribs, and a low call, unanswered.
        smell: Clean chalk.
        traits: [feet not touching the ground, flowers in the spine, room being left]
        spot:
          name: skull
          description: The brain was here, in a place like a bread bin.
          where: inside the skull
        curio:
          name: worn molar
          aliases: [molar]
          description: A chip of one. It has been round the world ninety times.
      - name: Ear Shade
        description: >-
          An ear goes over like an awning, and comes back every quarter of an hour. People tell it things. Offerings are
          tucked in the tufted hollow at its root.
        details:
          ear, awning: Veined like a river map, and attending.
          offerings, root: Mostly for having listened.
        sound: Your own voice, being taken seriously.
        smell: Beeswax.
        traits: [pink light, a cool draught, a worn place to sit]
        spot:
          name: tufted hollow
          aliases: [hollow]
          description: Go gently. She is ticklish, and there are villages on her.
          where: in the tufted hollow
        curio:
          name: wax lump
          aliases: [lump]
          description: It burns for a week, and you would rather it did not.
      - name: Tail End
        description: >-
          The ground slopes away here to a rope as thick as a tower, which goes over twice a minute with a noise like a
          gale. People cross to the next beast on it. There is a waiting bench.
        details:
          rope, tower, beast, tail, ground, people: Let go at the top of the swing, they say, and not before.
        sound: Whoosh, and a receding cry.
        smell: You are at that end.
        traits: [flattened hair, stunned flies like geese, "a queue, hanging back"]
        spot:
          name: waiting bench
          aliases: [bench]
          description: With straps.
          where: under the waiting bench
        curio:
          name: fly's wing
          aliases: [wing]
          description: It would glaze a door.
      - name: Moulting Ground
        description: >-
          The wool comes away here in slabs, and whole families live by rolling it up. A wool sack is pegged to the
          hide.
        details:
          wool, slabs, families, hide: Underneath is pink, and embarrassed.
        sound: A long tearing.
        smell: Lanolin.
        traits: [drifts of fluff, bald hills, sneezing]
        spot:
          name: wool sack
          aliases: [sack]
          description: Big enough to get lost in.
          where: in the wool sack
        curio:
          name: burr
          description: The size of a hedgehog, from a plant on the other side of the world.
      - name: Leader's Horn
        description: >-
          From this tip you can see the front of the herd, and it is following the back. A lookout's nest is lashed
          here.
        details:
          tip, front, herd, back, horn: It goes right round. Nobody has told them.
        sound: Wind, and a continent of chewing.
        smell: Cud.
        traits: [growth rings, carved initials, dust to the edge of the sky]
        spot:
          name: lookout's nest
          aliases: [nest]
          description: Lined with wool, and old logbooks.
          where: in the lookout's nest
        curio:
          name: horn shaving
          aliases: [shaving]
          description: It curls the way that they are going.
      - name: Oxpecker Roost
        description: >-
          The birds are the size of ponies, and go over you too. It is best to hold your arms out. They keep what they
          find in a skin fold.
        details:
          birds, ponies, arms, roost: One looks in your ear, and seems disappointed.
        sound: Hissing, and a businesslike snip.
        smell: Feathers.
        traits: [red bills, yellow eyes, a feeling of being very clean]
        spot:
          name: skin fold
          aliases: [fold]
          description: Warm, and a yard deep.
          where: in the skin fold
        curio:
          name: trouser button
          aliases: [button]
          description: Taken for a parasite.
    locals:
      - role: back rider
        aliases: [rider]
        called: $given $family
        pronoun: she
        voice: genial
        persona: Was born on the herd, has never touched the ground, and thinks of it as a sort of weather.
        description: Bow-legged and beaming, in felt, with a vaulting pole.
        presence: $name is swaying, and so appears to be the only thing keeping still.
        traits: [a long pole, felt boots, a rolling stance]
        greeting: Up you come! Whose are you off?
        account: I'm from Old Margaret, but I married two cows over.
        wish: To go up to the front, once, and see who's steering.
        chat:
          - We pass the sea in spring. I've an aunt I wave to.
          - Never build on a bull.
          - They say if you stand on the ground, the same place is there all day. Morbid.
        want:
          item:
            name: pole ferrule
            aliases: [ferrule]
            description: A rubber foot, so as not to prod anybody.
          asks: I've lost my pole ferrule, and I won't vault on her bare. She's been good to us.
          thanks: That's kind. I'll tell her it was you. She'll know by next year.
      - role: cartographer
        called: Dr $family
        pronoun: he
        voice: timid
        persona: Was sent to map the district, and did not at first notice that it was walking.
        description: A greenish man, hung about with erasers.
        presence: $name is rubbing something out.
        traits: [a seasick band, smudged cuffs, a limp map]
        greeting: Excuse me, was that hill on your left just now?
        account: I'm doing the official map. It was correct for part of a Tuesday.
        wish: For them all to lie down.
        chat:
          - I've tried pencil. I'm now trying counters.
          - My base camp has been in season.
          - Head office keeps asking for the coordinates.
        want:
          item:
            name: ginger lozenges
            aliases: [lozenges]
            description: A tin, rattling with the last three.
          asks: I've dropped my ginger lozenges, and I believe we're about to trot.
          thanks: Oh, thank you. I shall name something after you, if it stays.
      - role: vet
        called: Dr $family
        pronoun: she
        voice: weary
        persona: Has one patient per square mile, and lives on it.
        description: A rubber suit, and a rope round the waist.
        presence: $name is listening to the ground with a stethoscope.
        traits: [a bucket-sized pill, a miner's lamp, resignation]
        greeting: Stand still. She's got a bit of wind, and you're on it.
        account: I do rounds. It's mostly going in with a shovel.
        wish: A hamster.
        chat:
          - I've been inside this one for a week, on and off.
          - They don't know I exist, but they feel better.
          - Never be near the tail at dawn.
        want:
          item:
            name: long thermometer
            aliases: [thermometer]
            description: It is carried on the shoulder.
          asks: I've lost my thermometer, and I very much hope that it's on the outside.
          thanks: Oh, good. I wasn't looking forward to that.
    obstacles:
      - name: flank gap
        aliases: [gap]
        description: >-
          Two beasts have fallen out, and left ten feet of air. A long tail hangs almost within reach, and the mane
          could be tied across.
        presence: A flank gap opens and closes across the way $way.
        blocked: You look down ninety feet, at knees.
        cleared: The flank gap is spanned, and the way $way sways but holds.
        yields: [reach, jamming]
        improvised: You get a hank of hair across and made fast, and go over between strides.
        tool:
          name: boarding plank
          aliases: [plank]
          description: With a felt pad at each end.
          used: You drop it across, and both parties pretend not to notice.
        trick:
          part:
            name: itchy patch
            aliases: [patch]
            description: Bald, pink and just behind the shoulder.
          verb: rub
          told: Rub her itchy patch. She leans, and the gap shuts.
          fact: Rubbing the itchy patch closes the flank gap.
          works: The landscape groans with pleasure, and moves ten feet to the side.
        knack: agility
        helped: $name swings over on a tail, and sends it back for you.
      - name: matted mane
        aliases: [mane]
        description: >-
          Centuries of burrs, felted into a wall. It would cut, and small things have made runs through the bottom.
        presence: A matted mane stands across the way $way.
        blocked: You push in as far as the elbows, and meet an earlier glove.
        cleared: A parting leads $way through the matted mane.
        yields: [cutting, squeezing]
        improvised: You come out on the other side, glossy with lanolin.
        tool:
          name: two-man comb
          aliases: [comb]
          description: With a tooth missing, and a handle at each end.
          used: You start at the tips, as you were taught, and it falls open.
        knack: strength
        helped: $name takes two armfuls and plaits them.
      - name: blowhole
        description: >-
          It sneezes hot grit every few seconds, straight across the path. It might be covered, or soothed with a rinse.
        presence: A blowhole is going off in the way $way.
        blocked: You are blown flat, and then, which is worse, drawn back.
        cleared: The blowhole breathes easily beside the way $way.
        yields: [covering, water]
        improvised: There is a long, trembling pause, and the sneeze goes away.
        tool:
          name: menthol block
          aliases: [menthol]
          description: Veterinary strength. It makes your eyes water through the tin.
          used: You slide it in. A sigh goes up that shifts the clouds.
        trick:
          part:
            name: lodged thorn
            aliases: [thorn]
            description: The end of something, at the rim.
          verb: pull
          told: She's only got a lodged thorn. Pull it and she'll stop.
          fact: Pulling the lodged thorn stops the blowhole sneezing.
          works: It is five feet long. The ground relaxes under you.
        knack: charm
        helped: $name says bless you, in a tone that gets through.
      - name: twitching hide
        aliases: [hide]
        description: >-
          A fly has bitten here, and a half acre of skin is shuddering to get it off. The bite could be bathed, or
          covered.
        presence: A twitching hide convulses across the way $way.
        blocked: You are tossed like a pancake, and land on the same side.
        cleared: The hide lies quiet along the way $way.
        yields: [water, covering]
        improvised: The ripples slow, and from far ahead comes a groan of thanks.
        tool:
          name: calamine
          article: some
          description: A five-gallon drum.
          used: You kick it over, and peace spreads, pink.
        trick:
          part:
            name: itchy tuft
            aliases: [tuft]
            description: A whorl of bristles, some way from the bite.
          verb: rub
          told: Rub the itchy tuft. It's never where you'd think, with an itch.
          fact: Rubbing the itchy tuft calms the twitching hide.
          works: The skin goes slack, and somewhere below a hind leg thumps.
        knack: strength
        helped: $name gets down and scratches, with both arms, until the ground purrs.
    beasts:
      - name: groomer
        description: >-
          A wading thing on six stilts, which keeps the herd free of pests. It has not seen your kind before, but it
          knows a pest.
        presence: A groomer is working along the way $way.
        blocked: It parts your hair with the tip of its bill, thoughtfully.
        bait:
          name: pickled tick
          aliases: [tick]
          description: A small one, the size of a cheese.
          used: You bowl it over the rump. The groomer stalks after it, scandalised.
        told: The groomer will drop anything for a pickled tick.
        drawn_off: The groomer spots an infestation elsewhere, and hurries off.
        beaten: The groomer reclassifies you as a skin condition, and leaves you to clear up.
  - id: armistice
    name: the Armistice
    depth: wild
    suits:
      - Cross an old battlefield of robot armies.
      - Minefields and war machines left from a forgotten war.
      - A no man's land on a ruined planet.
    arrival: >-
      Two firms once had a war here, with machines, and went bankrupt on the same afternoon. The machines were told to
      hold their fire until further notice. The Armistice is very quiet, and everything in it turns to watch you pass.
    places:
      - name: Muzzle to Muzzle
        description: >-
          Two tanks stopped with their guns touching, and have stood so for ninety years. A vine has gone up one and
          down the other, by way of an open hatch.
        details:
          tanks, guns: Each has begun leaning on the other.
          vine: Both have reported it.
        sound: Two fans, ticking over.
        smell: Warm rust.
        traits: [sunken tracks, 'lenses, unblinking', a shared puddle]
        spot:
          name: open hatch
          aliases: [hatch]
          description: There is a seat inside, required by law and never sat in.
          where: down the open hatch
        curio:
          name: dummy round
          aliases: [round]
          description: It has an advertisement on it.
      - name: Mine Meadow
        description: >-
          The mines got bored and came up for the sun. They lie about in the grass, and shuffle out of your way. Their
          delivery crate is full of poppies.
        details:
          mines, grass, sun: Each has a small light, which goes amber if you are brusque.
          poppies: Somebody was bound to.
        sound: Clicking, like crickets.
        smell: Hay and marzipan.
        traits: [flattened rings, one following you, unpicked mushrooms]
        spot:
          name: delivery crate
          aliases: [crate]
          description: The old ones go back in it when it rains.
          where: in the delivery crate
        curio:
          name: arming tag
          aliases: [tag]
          description: REMOVE BEFORE REGRET.
      - name: Decoy Town
        description: >-
          It was inflated to draw the bombing, and has been going down ever since. The cathedral has its head on its
          knees. A repair kit is chained to the rubber pump.
        details:
          cathedral, head, knees, town: You can make the spire stand up by sitting on the nave.
          pump, bombing: It wobbles, and was hit eleven times.
        sound: A long, faint raspberry.
        smell: Beach balls.
        traits: [wrinkled streets, painted citizens, a bus folded in half]
        spot:
          name: repair kit
          aliases: [kit]
          description: A tin trunk, with patches for brick, slate and sky.
          where: in the repair kit
        curio:
          name: flat dog
          description: With a valve.
      - name: Leaflet Drifts
        description: >-
          Both sides dropped appeals to surrender, on troops that could not read. The paper has settled in strata, and
          half buried a loudspeaker horn.
        details:
          paper, appeals, strata: The lower layers threaten. The upper ones offer a discount.
        sound: Riffling.
        smell: Damp print.
        traits: [grey dunes, wasps' nests with slogans, a path of pulp]
        spot:
          name: loudspeaker horn
          aliases: [horn]
          description: Big enough to sleep in, and it mutters only at dawn.
          where: down the loudspeaker horn
        curio:
          name: safe-conduct
          aliases: [leaflet]
          description: Your toaster is thinking of you, it says. Go home.
      - name: Hanging Shell
        description: >-
          The last shot fired was a clever one, and heard the order in time. It has hovered here since, a yard above the
          dugout.
        details:
          shot, shell, order: The paint is worn off its nose, where people pat it.
        sound: A thin, strained whine.
        smell: Hot dust.
        traits: [a scorched ring, 'a wreath, thrown like a hoop', a very steady shadow]
        spot:
          name: dugout
          description: It is the safest place for miles, in one sense.
          where: in the dugout
        curio:
          name: tail fin
          aliases: [fin]
          description: It came off with the waiting.
      - name: Signing Table
        description: >-
          It was set out between the lines, with two chairs and a carafe. The machines dust it daily, in turns. The
          treaty is in a document wallet, lacking only signatures.
        details:
          chairs, carafe, lines: The water is changed at six.
          machines: One is waiting a little way off, with a cloth.
          treaty, signatures: Anyone from either firm would do.
        sound: Two small flags, flapping.
        smell: Polish.
        traits: [green baize, tracks from both sides, an awful hopefulness]
        spot:
          name: document wallet
          aliases: [wallet]
          description: Fat with appendices, and things left for safety.
          where: in the document wallet
        curio:
          name: ceremonial pen
          aliases: [pen]
          description: Tested every morning, and nearly empty.
      - name: Medal Dispenser
        description: It was to keep up morale, and awards anyone who stands still. The tray is overflowing.
        details:
          dispenser, morale, medals: You have just been mentioned in dispatches.
        sound: A short, tinny anthem.
        smell: Brass.
        traits: [ribbons in drifts, a decorated rabbit, a mechanical handshake]
        spot:
          name: tray
          description: Gallantry is on the left.
          where: under the tray
        curio:
          name: campaign medal
          aliases: [medal]
          description: For Conspicuous Presence.
      - name: Invoice Bunker
        description: >-
          Both sides billed by the round, and the printers are the only things still firing. The paper goes into a slit
          trench.
        details:
          sides, printers, paper, bunker, round: It is all interest, now.
        sound: Chatter, rip.
        smell: Hot ribbon.
        traits: [fanfold dunes, red ink, a figure with its own horizon]
        spot:
          name: slit trench
          aliases: [trench]
          description: Filled to the parapet with final demands.
          where: in the slit trench
        curio:
          name: final demand
          aliases: [demand]
          description: Pay within thirty days, or hostilities may be affected.
      - name: Camouflage Park
        description: >-
          There is said to be a whole armoured division here. You have barked your shin on it twice. One hatch has been
          left open, and hangs in the air.
        details:
          division, shin, park, air, tanks: A bird is sitting on nothing, nine feet up.
        sound: A large number of things keeping quiet.
        smell: Diesel.
        traits: [an empty meadow, oblong dry patches, bruises]
        spot:
          name: open hatch
          aliases: [hatch]
          description: A round hole in the view, with a ladder.
          where: inside the open hatch
        curio:
          name: invisible paint
          article: some
          aliases: [paint]
          description: You have the word of the lid.
      - name: Drone Dovecote
        description: >-
          They come back to it every dusk, having found nothing to report, and have started to bring twigs. A charging
          ledge runs round it.
        details:
          twigs, dusk, drones, dovecote: Two of them are taking turns to sit on a grenade.
        sound: A soft electric cooing.
        smell: Warm batteries.
        traits: [folded rotors, oil streaks, courtship flights]
        spot:
          name: charging ledge
          aliases: [ledge]
          description: Untidy with wire and moss.
          where: on the charging ledge
        curio:
          name: moulted rotor
          aliases: [rotor]
          description: It will grow another, apparently.
    locals:
      - role: stretcher unit
        aliases: [stretcher]
        called: Orderly $given
        pronoun: it
        voice: gentle
        persona: A field ambulance in a war with no people in it, which has never had a patient.
        description: A white bed on four soft legs, with the corner of the blanket turned down.
        presence: $name is following a little behind you, just in case.
        traits: [clean sheets, padded hands, a wistful scanner]
        greeting: Are you hurt at all? Take your time.
        account: I collect the wounded. It was in the regulations that there should be one of me.
        wish: A sprain. I wouldn't want anyone to suffer.
        chat:
          - That's a nasty freckle.
          - I did a hedgehog once, but it was only asleep.
          - You could just lie down and see if you like it.
        want:
          item:
            name: sticking plaster
            aliases: [plaster]
            description: One, in its wrapper, ninety years old.
          asks: I have lost my sticking plaster. Suppose it were today?
          thanks: Oh, good. You haven't cut yourself on the wrapper? No.
      - role: neutral observer
        aliases: [observer]
        called: Major $family
        pronoun: she
        voice: brisk
        persona: Inherited the post of monitoring the ceasefire, and settles the machines' complaints like a playground.
        description: A trim woman in a pale blue helmet, with a clipboard and a whistle.
        presence: $name is measuring how far something has crept.
        traits: [a blue helmet, a tape, a look that stops artillery]
        greeting: Walk, don't run, and don't point at anything.
        account: Forty violations a day, mostly shadows. I take names.
        wish: One side to be in the right, for a change of pace.
        chat:
          - That howitzer knows what it did.
          - They send each other spare parts. I'm not supposed to know.
          - Never say the word for what a match makes.
        want:
          item:
            name: boundary chalk
            article: some
            aliases: [chalk]
            description: A blue stick, respected by both sides.
          asks: I've lost my boundary chalk, and there's a tank with its toe over.
          thanks: Good. Back, you. I said back. Thank you.
      - role: smart bomb
        aliases: [bomb]
        called: Round $given
        pronoun: it
        voice: timid
        persona: Was made clever enough to choose its target, and has been thinking it over ever since.
        description: Finned, yellow-nosed and about the size of a pig.
        presence: $name is sitting in a small dent, thinking.
        traits: [stencilled warnings, a daisy, a nervous tick]
        greeting: Please don't be a target. You're not, are you? Oh, good.
        account: I only get the one go, you see. One wants it to be right.
        wish: To be a water heater.
        chat:
          - I nearly went off at a shed once, but it had a nice door.
          - That's not a countdown, it's just a habit.
          - What do you suppose comes after?
        want:
          item:
            name: safety pin
            aliases: [pin]
            description: With a red streamer, saying Remove Before Use.
          asks: My safety pin's come out, and I've been trying not to hiccup.
          thanks: Oh, that's better. Oh, I could sneeze. I shan't.
    obstacles:
      - name: smart wire
        article: some
        aliases: [wire]
        description: >-
          It coils towards warmth, and learns from its mistakes. It can still be cut, or have something thrown over it.
        presence: Smart wire is rearranging itself across the way $way.
        blocked: It opens an inviting gap, and you see your own sleeve in it just in time.
        cleared: The smart wire lies sulking beside the way $way.
        yields: [cutting, covering]
        improvised: The wire had not thought of that, and goes slack while it does.
        tool:
          name: wire spool
          aliases: [spool]
          description: Empty, with the maker's name on it.
          used: You set it down. The wire knows its own bed, and winds itself up.
        trick:
          part:
            name: picket cap
            aliases: [cap]
            description: A yellow knob, on the end post.
          verb: turn
          told: Turn the yellow picket cap. That puts it in gardening mode.
          fact: Turning the picket cap makes the smart wire stand aside.
          works: The wire forms an arch, and waits for roses.
        knack: locks
        helped: $name shows it a knot that it has not met, and it ties itself up trying.
      - name: tracking turret
        aliases: [turret]
        description: It may not shoot, so it bars the path with its barrel. It has one eye, and an open ring of gears.
        presence: A tracking turret swings across the way $way.
        blocked: You step left, and so does it. You are both very sorry.
        cleared: The tracking turret is pointing away from the way $way.
        yields: [covering, jamming]
        improvised: The barrel hunts about, stops, and droops.
        tool:
          name: white flag
          aliases: [flag]
          description: A pillowcase, on an aerial.
          used: You wave it. The turret has won, and turns away to tell somebody.
        trick:
          part:
            name: service pedal
            aliases: [pedal]
            description: Low down, marked with a picture of a brush.
          verb: push
          told: Push the service pedal. It puts its arm up to be cleaned.
          fact: Pushing the service pedal raises the turret's barrel.
          works: The barrel goes straight up, like a child's in a bath.
        knack: charm
        helped: $name asks the turret what it would have liked to be, and it looks at the hills.
      - name: instant rampart
        aliases: [rampart]
        description: >-
          It was poured from a can in four seconds, and has gone like stale cake. It could be dug, broken or climbed.
        presence: An instant rampart bulges across the way $way.
        blocked: A stencil says that it is guaranteed impassable, or your money back.
        cleared: A crumbling breach leads $way through the instant rampart.
        yields: [digging, force, reach]
        improvised: A great piece comes away, weighing nothing, and blows off over the fields.
        tool:
          name: sapper's spoon
          aliases: [spoon]
          description: A yard long, with a serrated lip.
          used: You go through it in scoops.
        knack: strength
        helped: $name picks up a length of the fortification, and asks where you want it.
      - name: laser fence
        aliases: [fence]
        description: >-
          Red lines, at every height but the ankle, that still enforce a border between two car parks. One could go
          under, or cover the lens.
        presence: A laser fence rules off the way $way.
        blocked: You lose the end of a bootlace, and the corner of a sandwich.
        cleared: The fence is dark across the way $way.
        yields: [squeezing, covering]
        improvised: The lines wink out, and a small voice logs you as fog.
        tool:
          name: shaving mirror
          aliases: [mirror]
          description: Army issue, for just this.
          used: You show the fence to itself, and it cuts off its own post.
        trick:
          part:
            name: licence panel
            aliases: [panel]
            description: On the post, flashing a reminder.
          verb: push
          told: Push the licence panel, where it says Remind Me Later. It goes off for an hour to think.
          fact: Pushing the licence panel turns off the laser fence.
          works: The fence thanks you for your feedback, and goes out.
        knack: agility
        helped: $name goes through it like a dancer through a crowd, and pulls the plug.
    beasts:
      - name: scout walker
        aliases: [walker]
        description: >-
          A headless thing like a greyhound, the size of a van. It has been at four per cent since the ceasefire, and is
          irritable.
        presence: A scout walker is pacing across the way $way.
        blocked: It puts a red dot on your chest, and then a foot.
        bait:
          name: power cell
          aliases: [cell]
          description: Fully charged, and the old fitting.
          used: You throw the cell. The walker takes it behind a wall, and can be heard plugging in.
        told: That walker's only hungry. Throw it a power cell.
        drawn_off: The walker detects movement, and is thankful for the work.
        beaten: The walker logs a tactical withdrawal, and limps off to make it.
  - id: ring
    name: the Low Ring
    depth: wild
    suits:
      - Cross the rings of a planet in a spacesuit.
      - Jump between asteroids in zero gravity.
      - A spacewalk through orbiting ice and junk.
    arrival: >-
      This world's ring hangs so low that it brushes the mountains, and the road goes up and along it. You borrow a suit
      from the rack. The Low Ring is a river of ice and gravel with no down, and a handrail.
    places:
      - name: Stepping Stones
        description: >-
          Boulders of ice go by in file, a long stride apart. Someone has numbered them, and bolted a grab box to the
          biggest.
        details:
          boulders, ice, file: Eleven has got ahead of nine again.
        sound: Your own breath, taking an interest.
        smell: The last person to have the suit.
        traits: [boot marks on all sides, a world overhead, glitter]
        spot:
          name: grab box
          aliases: [box]
          description: Open it slowly, or you will be handed everything at once.
          where: in the grab box
        curio:
          name: tame snowball
          aliases: [snowball]
          description: It goes round your helmet, if you let it.
      - name: Shepherd Moon
        aliases: [moon]
        description: >-
          It is the size of a church, and keeps the edge of the ring tidy. A cottage has been strapped on, with a window
          box at each of its six sides.
        details:
          cottage, church, sides: The doormat is on the ceiling, or you are.
          edge, ring: It ripples as you pass, and lies down.
        sound: A clock, through the soles of your feet.
        smell: Rubber and peppermint.
        traits: [a horizon within reach, a path right round, frost]
        spot:
          name: window box
          description: It has a lid, and a frozen pansy.
          where: in the window box
        curio:
          name: escape pebble
          aliases: [pebble]
          description: Thrown from here in a temper, and back a year later.
      - name: Glove Eddy
        description: >-
          Whatever is let go of in orbit ends up at this spot, turning slowly. It is chiefly gloves. A cargo net has
          been hung out for the rest.
        details:
          gloves, orbit: Thousands, and all seeming to wave.
        sound: Soft pats on the helmet.
        smell: Stale air.
        traits: [bolts in shoals, a toothbrush, 'one pair, holding hands']
        spot:
          name: cargo net
          aliases: [net]
          description: The catch is sorted when anybody has time.
          where: in the cargo net
        curio:
          name: first spanner
          aliases: [spanner]
          description: By the pattern, the first that anybody dropped here.
      - name: Shadow Line
        description: >-
          The planet's shadow comes along the ring like a shutter, and the ice cries out as it cools. There is a warming
          booth for those caught by it.
        details:
          shadow, shutter, planet: You can see it coming for an hour, putting things out.
          ice, ring: It snows, briefly, sideways.
        sound: Pinging, through the handrail.
        smell: Your heater, singeing.
        traits: [a red rim, stars coming on, sudden fur on everything]
        spot:
          name: warming booth
          aliases: [booth]
          description: Room for two, who will know each other afterwards.
          where: in the warming booth
        curio:
          name: frost feather
          aliases: [feather]
          description: It grew in a minute, and will last as long as you do not breathe.
      - name: Pilots' Rest
        description: >-
          Spacers who ask for it are put here in their suits, facing out. They keep good formation. Visitors leave
          things in a tethered urn.
        details:
          suits, spacers, formation: Gold visors, all with the same sun in them.
        sound: A carrier wave, from one that still has a battery.
        smell: Nothing, respectfully.
        traits: [folded arms, faded patches, 'a gap, reserved']
        spot:
          name: tethered urn
          aliases: [urn]
          description: It has a sprung flap, like a letter box.
          where: in the tethered urn
        curio:
          name: drinking bulb
          aliases: [bulb]
          description: Whisky, left for someone, and frozen round the straw.
      - name: Old Billboard
        description: >-
          A mile of foil once told the whole hemisphere what to drink. Gravel has worn it to lace. The lamp changer's
          cradle hangs from the last letter.
        details:
          foil, lace, letter, gravel: It says AH. On the ground there is a religion about it.
        sound: A patter, like sleet.
        smell: Warm plastic.
        traits: [stars through the holes, red light, 'a huge smile, coming apart']
        spot:
          name: cradle
          description: Its pockets are all done up with elastic.
          where: in the cradle
        curio:
          name: dead pixel
          aliases: [pixel]
          description: The size of a dinner plate.
      - name: Cassini Ferry
        description: >-
          There is a gap here that nothing stays in, and one is thrown across by a man with a good arm. Fares go in a
          tethered tin.
        details:
          gap, man, arm, fares, ferry: There is another on the far side, with a glove.
        sound: Your own breathing.
        smell: Suit.
        traits: [clean black, a chalked mark, "a net, for bad days"]
        spot:
          name: tethered tin
          aliases: [tin]
          description: It has a lid, or the takings would orbit.
          where: in the tethered tin
        curio:
          name: ferry token
          aliases: [token]
          description: It has been round the planet more often than it has been spent.
      - name: Snowball Field
        description: >-
          The ice here is just the right size, and no expedition has ever got through without an incident. One side has
          built a fort, with an ammunition bin.
        details:
          ice, expedition, fort, side, size: Those that miss come round again in ninety minutes.
        sound: A thud on the helmet, from nobody.
        smell: Cold rubber.
        traits: [white splats, ducking, "old grudges, in orbit"]
        spot:
          name: ammunition bin
          aliases: [bin]
          description: Neatly stacked, and some have stones in.
          where: in the ammunition bin
        curio:
          name: old snowball
          aliases: [snowball]
          description: Thrown by the first captain, at the second.
      - name: Ice Works
        description: >-
          A machine takes bites out of the ring and drops them on the desert, where they arrive as rain. Orders are left
          in a clip box.
        details:
          machine, ring, desert, rain, orders, bites: A shower for a wedding costs about a boulder.
        sound: Crunching, through your gloves.
        smell: Suit, and a little mint.
        traits: [a neat scallop, sparkling crumbs, "a rainbow, a long way down"]
        spot:
          name: clip box
          aliases: [box]
          description: Somebody wants drizzle, for a poem.
          where: in the clip box
        curio:
          name: ice cube
          aliases: [cube]
          description: Four billion years old, and meant for a drink.
      - name: Spoke
        description: >-
          A dark streak stands across the ring here, made of dust and static, and science has no idea. A research box
          has been left to look at it.
        details:
          streak, ring, dust, static, science: It goes round at the wrong speed, on purpose, you feel.
        sound: Crackle.
        smell: Singed hair.
        traits: [clinging grit, sparks at the fingertips, a shadow with no owner]
        spot:
          name: research box
          aliases: [box]
          description: Furred with dust, and has given up.
          where: in the research box
        curio:
          name: dust bunny
          aliases: [bunny]
          description: It follows your glove about.
    locals:
      - role: ice drover
        aliases: [drover]
        called: $given $family
        pronoun: he
        voice: plain
        persona: Nudges icebergs down to the dry towns, one push a month, and is never in a hurry.
        description: A patched suit with a beard filling most of the helmet.
        presence: $name is leaning on a boulder, which is his work.
        traits: [a padded shoulder, a long tether, a level gaze]
        greeting: Clip on. Then we'll talk.
        account: I shove ice. Shove it right today, it's somebody's bath in six years.
        wish: To be there when one arrives.
        chat:
          - Slow down to catch up. That's orbits, and most things.
          - I sneezed once, and a town got a lake.
          - Don't throw anything you don't want on the back of the head.
        want:
          item:
            name: itch wire
            article: some
            aliases: [wire]
            description: A bent wire, made to work through a helmet port.
          asks: Lost my itch wire. That was Thursday.
          thanks: Oh. Oh, yes. Give me a minute.
      - role: lost satellite
        aliases: [satellite]
        called: Relay $given
        pronoun: it
        voice: sly
        persona: Has passed on everybody's calls for eighty years, was retired, and misses the gossip.
        description: A gold box with one wing, and a dish cocked like an ear.
        presence: $name is drifting nearer, as if by chance.
        traits: [crinkled foil, a cocked dish, a confidential crackle]
        greeting: Don't mind me. Who were you just thinking about?
        account: Communications. I never listened, of course. One simply couldn't help storing it.
        wish: One more really bad marriage, long distance.
        chat:
          - I could tell you something about the governor's mother.
          - They've all gone over to cable. What have they to hide?
          - I used to put in little pauses. It brought things to a head.
        want:
          item:
            name: feed horn
            aliases: [horn]
            description: A small gold funnel, for the faint stuff.
          asks: My feed horn's been knocked off. I'm only getting the shouting.
          thanks: Ah, there they all are. Well! She never.
      - role: ring sweeper
        aliases: [sweeper]
        called: $given $family
        pronoun: he
        voice: dutiful
        persona: Keeps the edge of the ring sharp, since it is on the stamps.
        description: A patched suit, and a very wide broom.
        presence: $name is nudging a pebble back into line.
        traits: [a broom, a plumb eye, a flask with a straw]
        greeting: Mind the edge. I've just done it.
        account: It'd be all blurry in a thousand years, left to itself. People think that it's moons.
        wish: To see it from below, on a fine night.
        chat:
          - It's only thirty feet thick, you know.
          - I get round about once a marriage.
          - Comets are the worst. No consideration.
        want:
          item:
            name: wide broom
            aliases: [broom]
            description: It has a small jet at each end.
          asks: I let go of my broom. It'll be back in ninety minutes, but never quite here.
          thanks: Ta. Look at that, it's frayed already.
    obstacles:
      - name: gravel stream
        aliases: [stream]
        description: >-
          A lane of grit, going a good deal faster than the rest. It might be screened with something, or the big lump
          upstream shoved into it.
        presence: A gravel stream hisses across the way $way.
        blocked: You put out a finger, and get it back polished.
        cleared: There is a lee in the gravel stream, on the way $way.
        yields: [covering, force]
        improvised: The grit goes spraying off at an angle, and leaves a quiet place behind.
        tool:
          name: meteor umbrella
          aliases: [umbrella]
          description: Nine layers, each more dented than the next.
          used: You put it up and cross, in a noise like applause.
        trick:
          part:
            name: baffle crank
            aliases: [crank]
            description: Folded flat against the handrail.
          verb: turn
          told: Turn the baffle crank. There's a shield, only nobody winds it out.
          fact: Turning the baffle crank screens the gravel stream.
          works: A battered plate swings out, and begins to ring.
        knack: agility
        helped: $name watches for a bit, goes through a gap that is not there yet, and shows you when.
      - name: tumbling berg
        aliases: [berg]
        description: >-
          A slab of ice like a tennis court, going end over end where the handrail was. It is rotten enough to break, or
          a line might snub it.
        presence: A tumbling berg sweeps the way $way.
        blocked: It comes round like a page being turned, with you as the pressed flower.
        cleared: The berg hangs still beside the way $way.
        yields: [force, jamming]
        improvised: The berg shudders, wobbles through one more turn and thinks better of it.
        tool:
          name: rocket piton
          aliases: [piton]
          description: It has a point at one end and a warning at the other.
          used: You plant it in the rim. It burns for ten seconds, and the berg stops like a lift.
        knack: strength
        helped: $name hooks both feet under the rail, and catches it.
      - name: tether snarl
        aliases: [snarl]
        description: >-
          Every safety line ever cast off has found the others. It could be cut, and there is a hole in the middle about
          as wide as a suit.
        presence: A tether snarl floats across the way $way.
        blocked: Three separate clips do themselves up on you.
        cleared: The tether snarl has drifted open on the way $way.
        yields: [cutting, squeezing]
        improvised: The loops slide over you, and close on each other.
        tool:
          name: line hook
          aliases: [hook]
          description: With a blade inside the curve, where it cannot reach a suit.
          used: You draw it through, and forty years of precautions fall apart.
        trick:
          part:
            name: red toggle
            aliases: [toggle]
            description: On the oldest line, near the outside.
          verb: pull
          told: Pull the red toggle. It's a self-winding line, and all the others are round it.
          fact: Pulling the red toggle reels in the tether snarl.
          works: The whole mass whips away into a case the size of a bun.
        knack: locks
        helped: $name undoes one clip, and waits while the rest work it out.
      - name: rubble clump
        aliases: [clump]
        description: >-
          A few thousand boulders have got together and are trying to become a moon. They could be shoved apart, or
          wriggled through before it takes.
        presence: A rubble clump is gathering across the way $way.
        blocked: It attracts you, slightly, and then shuts on your foot.
        cleared: Loose stones drift beside the way $way.
        yields: [force, squeezing]
        improvised: It comes apart slowly, with the air of having been about to be somebody.
        tool:
          name: spring jack
          aliases: [jack]
          description: It pushes both ways at once, as things must up here.
          used: You set it in the middle, and put back astronomy by a million years.
        trick:
          part:
            name: seed boulder
            aliases: [boulder]
            description: A dark one, at the heart of it.
          verb: turn
          told: Turn the seed boulder. Give it some spin, and the rest can't hold on.
          fact: Turning the seed boulder scatters the rubble clump.
          works: It throws off its followers one by one.
        knack: strength
        helped: $name gets in among them, and stretches.
    beasts:
      - name: sail moth
        aliases: [moth]
        description: Sixty feet of living foil, which feeds on light. It has seen your helmet lamp.
        presence: A sail moth is spread across the way $way.
        blocked: It wraps you up lovingly, and bumps you against a rock.
        bait:
          name: signal flare
          aliases: [flare]
          description: Magnesium, and good for ten minutes.
          used: You send the flare off into the dark. The moth tacks after it, in rapture.
        told: The moth goes for the brightest thing about. Let it have a signal flare.
        drawn_off: The moth catches a glint, and comes slowly about.
        beaten: The moth crumples, and blows away on the sunlight to be ironed.
  - id: echoes
    name: the Long Answer
    depth: wild
    suits:
      - Cross alien canyons full of echoes and voices.
      - A desert of singing stone.
      - Follow the voices of a lost expedition.
    arrival: >-
      The rock of these canyons takes in sound, and lets it out when it is ready. That may be a minute or a million
      years. People go through the Long Answer in felt overshoes, and are careful what they say.
    places:
      - name: Hello Point
        description: >-
          Everybody who ever came here has tried the echo, and it is getting round to them. A visitors' cairn has been
          built well back from the edge.
        details:
          echo, edge: It is up to the second year of settlement.
        sound: Hello, in a child's voice. Then a rude word, in the same.
        smell: Hot slate.
        traits: [banded cliffs, a worn place to stand, dust jumping]
        spot:
          name: visitors' cairn
          aliases: [cairn]
          description: The stones are wrapped in socks.
          where: in the visitors' cairn
        curio:
          name: muttering pebble
          aliases: [pebble]
          description: It has one syllable, and is saving it.
      - name: Quarrel Camp
        description: >-
          The first survey spent a night here, and it is repeated weekly. Their tent pegs are still in, around a ration
          locker.
        details:
          pegs, survey, night: Two tents, and then a third, a long way off.
        sound: Somebody saying that he is not angry, he is just asking who had it.
        smell: Old canvas.
        traits: [seats put out for listeners, a cold stove, a pause that everyone knows]
        spot:
          name: ration locker
          aliases: [locker]
          description: The subject of the dispute. It has a false back.
          where: in the ration locker
        curio:
          name: peach tin
          aliases: [tin]
          description: Empty. It was the geologist.
      - name: Extinct Chorus
        description: >-
          The deep beds are giving up a morning from before the desert. Things sing in trees that are now coal. There is
          a listening niche cut in the wall.
        details:
          beds, wall, coal, trees: A black stripe, a finger thick, and all of that in it.
          desert, morning, things: Nobody knows what they looked like. One of them was flat.
        sound: Whoops, trills and rain on leaves.
        smell: Dust. It is a shock, each time.
        traits: [bare stone, people's hats left off, no shade]
        spot:
          name: listening niche
          aliases: [niche]
          description: Shaped to the back, with a shelf for a handkerchief.
          where: in the listening niche
        curio:
          name: fossil whistle
          aliases: [whistle]
          description: A throat, in agate.
      - name: Dead Spot
        description: >-
          A bowl of soft grey pumice, which keeps everything and returns nothing. People walk for days to say something
          here. A kneeling mat has been provided.
        details:
          bowl, pumice: It is thought to be nearly full.
        sound: None. Your ears reach out for it.
        smell: Chalk.
        traits: ['footprints, lighter going away', a queue rail, a mouth-high stain]
        spot:
          name: kneeling mat
          aliases: [mat]
          description: Some people find that they would rather write it down.
          where: under the kneeling mat
        curio:
          name: hush stone
          description: Hold it, and you cannot hear yourself think, which is restful.
      - name: Record Quarry
        description: >-
          Slabs are sawn out here and sold by what is in them. Thunder goes for paving. The spoiled pieces are thrown on
          a whispering tip.
        details:
          slabs, pieces, paving: Chalked SURF, WIND, WIND and POSSIBLY A LAUGH.
          thunder: Stacked well apart.
        sound: A saw, from last year.
        smell: Wet grit.
        traits: [padded wagons, signs in mime, a blanket over the best one]
        spot:
          name: whispering tip
          aliases: [tip]
          description: It is all ends of words, and shifts easily.
          where: in the whispering tip
        curio:
          name: lullaby tile
          aliases: [tile]
          description: Somebody sang into it on purpose. It is due in about ten years.
      - name: Early Gorge
        description: >-
          In this one place the echo comes first. The physicists who looked into it have left an instrument case, and
          taken up other work.
        details:
          echo, physicists, work: It is about four seconds ahead, and it is no use keeping quiet to spite it.
        sound: Your own voice, saying Oh, that's odd.
        smell: Ozone.
        traits: ['stopwatches, thrown down', a splash before the drip, an argument in chalk]
        spot:
          name: instrument case
          aliases: [case]
          description: You hear the catches snap, so you may as well.
          where: in the instrument case
        curio:
          name: test bell
          aliases: [bell]
          description: It rings, and then you feel obliged to shake it.
      - name: Proposal Rock
        description: >-
          So many have asked here that the answers have got out of order, and it is wise to wait for your own. There is
          a ring niche.
        details:
          answers, rock, couples: A No from the last century has caused a good deal of trouble.
        sound: Yes. Oh, Gerald. I shall have to think.
        smell: Crushed flowers.
        traits: [two worn knee marks, people listening hard, confetti]
        spot:
          name: ring niche
          aliases: [niche]
          description: For leaving it in, until the reply comes.
          where: in the ring niche
        curio:
          name: returned ring
          aliases: [ring]
          description: In error, it turned out, forty years on.
      - name: Thunder Pocket
        description: >-
          A storm went into this cleft before there was life, and is due out. The date has been worked out to within a
          century. Ear defenders are kept in a crate.
        details:
          storm, cleft, date, life, defenders, century: The rock is bulging a little.
        sound: A long intake.
        smell: Ozone, very old.
        traits: [cracked ground, no nests, people hurrying]
        spot:
          name: crate
          description: Please return after the event.
          where: in the crate
        curio:
          name: ear defender
          aliases: [defender]
          description: Just the one, for a pessimist's better ear.
      - name: Library Bend
        description: >-
          People come and read a book aloud to the wall, for whoever is here in ten thousand years. Bookings are in a
          slate box.
        details:
          book, wall, bookings, people, years: Somebody is half way through a cookery book, with feeling.
        sound: Chapter nine, of something with no author yet dug up.
        smell: Throat pastilles.
        traits: [a stool, a glass of water, a polished patch]
        spot:
          name: slate box
          aliases: [box]
          description: Poetry is limited to Tuesdays.
          where: in the slate box
        curio:
          name: bookmark
          description: It says, Got to here, and a date.
      - name: Stubbed Toe
        description: >-
          The first explorer hit his foot on this stone, and it comes back every eleven minutes. It is the planet's
          oldest human monument. There is a swear box.
        details:
          explorer, foot, stone, monument: School parties are brought between times.
        sound: You have just missed it. No, there it is.
        smell: Dust.
        traits: ["a plaque, with asterisks", a railing, mothers with their hands ready]
        spot:
          name: swear box
          aliases: [box]
          description: He owes it about four million.
          where: in the swear box
        curio:
          name: toecap
          description: A replica.
    locals:
      - role: echo prospector
        aliases: [prospector]
        called: $given $family
        pronoun: she
        voice: sly
        persona: Taps the cliffs for saleable sounds, and is not above salting a claim.
        description: Lean and dusty, with one ear much cleaner than the other.
        presence: $name has a glass pressed to the rock.
        traits: [a tumbler, felt boots, a murmur]
        greeting: Softly. You're on my claim, and you're going into it.
        account: I find old noises for collectors. Last cry of the something. They like a last cry.
        wish: To hit a word. One word, from before us.
        chat:
          - I do a very fair extinct bird myself, if trade's slow.
          - Never haggle here. It comes back when the next buyer's by.
          - There's a cough in that cliff nine million years old. Makes you think.
        want:
          item:
            name: rubber mallet
            aliases: [mallet]
            description: For asking a cliff without waking it.
          asks: I've lost my rubber mallet, and my knuckles are about done.
          thanks: Much obliged. I'll say something nice about you into a good thick bit.
      - role: widower
        called: Mr $family
        pronoun: he
        voice: gentle
        persona: Came through on his honeymoon fifty years ago, and has worked out where her remarks are due.
        description: A neat old man with a folding chair and a timetable.
        presence: $name is checking his watch, with a flower in his buttonhole.
        traits: [a folding chair, a clean collar, a pencilled timetable]
        greeting: Good day. Would you mind being quiet at about ten past?
        account: My wife talked the whole way through here. I wasn't attending, so I've come back.
        wish: To get to the bit where she laughs. It's in the spring, I think.
        chat:
          - Yesterday she said her boots hurt. It was lovely.
          - I keep hearing some young fool say Mm.
          - She was right about the turning.
        want:
          item:
            name: ear trumpet
            aliases: [trumpet]
            description: Made from a fuel funnel, and lined with velvet.
          asks: I have put down my ear trumpet, and she's about to say something under her breath.
          thanks: Thank you. I have always wondered what it was.
      - role: court listener
        aliases: [listener]
        called: Madam $family
        pronoun: she
        voice: dutiful
        persona: Waits in the canyon for a murder to be repeated, so that the trial can go on.
        description: A black gown, felt boots and a pad.
        presence: $name is holding up one finger, for quiet.
        traits: [a shorthand machine, enormous calm, a packed lunch]
        greeting: Anything that you say will be taken down, eventually.
        account: The deceased named somebody, just here. We have had, It was.
        wish: The rest of the sentence.
        chat:
          - The accused are all being very patient.
          - I had a cough in the spring that may be relevant.
          - It could be any decade now.
        want:
          item:
            name: shorthand pad
            aliases: [pad]
            description: Two words, and eleven years of dates.
          asks: I have lost my pad, and it would be just like it to come now.
          thanks: Thank you. Sh. No, that's a goat.
    obstacles:
      - name: standing shout
        aliases: [shout]
        description: >-
          Somebody's yell has been going between two walls for years, and has become solid. One wall could be muffled,
          or its thin face broken.
        presence: A standing shout quivers across the way $way.
        blocked: You walk into the middle of the word HELP, and bounce.
        cleared: The standing shout has died away from the way $way.
        yields: [covering, force]
        improvised: The shout misses its footing, and goes off up the canyon, getting smaller.
        tool:
          name: felt baffle
          aliases: [baffle]
          description: A grey square on a handle.
          used: You hold it up like a bat. The shout goes in, and does not come out.
        trick:
          part:
            name: sounding slab
            aliases: [slab]
            description: A flat stone, balanced on its edge.
          verb: turn
          told: Turn the sounding slab a bit. It only needs aiming at the sky.
          fact: Turning the sounding slab lets the standing shout escape.
          works: The shout goes straight up, and startles something very high.
        knack: charm
        helped: $name calls out Coming, and the shout, satisfied, stops.
      - name: dancing sand
        article: some
        aliases: [sand]
        description: >-
          A hum from below keeps it on the boil, and it will not bear a hat. Damping would settle it, or something
          spread on top.
        presence: Dancing sand makes patterns across the way $way.
        blocked: You go in to the knee, in the middle of a beautiful rosette.
        cleared: A firm path crosses the dancing sand, going $way.
        yields: [water, covering]
        improvised: The pattern blurs, and sets like a pavement.
        tool:
          name: pitch pipe
          aliases: [pipe]
          description: Tuned a shade flat, on purpose.
          used: You blow. The two notes fight, and the sand lies down to wait.
        trick:
          part:
            name: humming spire
            aliases: [spire]
            description: A finger of rock, blurred at the tip.
          verb: push
          told: Push on the humming spire, as you'd stop a glass ringing.
          fact: Pushing the humming spire stills the dancing sand.
          works: The note goes up your arm and out of your teeth, and the sand drops.
        knack: agility
        helped: $name sees where the still lines run, and leads you along them on tiptoe.
      - name: chime curtain
        aliases: [curtain, chimes]
        description: >-
          Stone rods hang to the ground, each loaded with old thunder. One might wriggle beneath without touching, or
          tie them back.
        presence: A chime curtain hangs across the way $way.
        blocked: You brush one rod, and a storm from the last ice age knocks you down.
        cleared: The chime curtain is safely parted on the way $way.
        yields: [squeezing, jamming]
        improvised: You are through, with no more than a distant grumble.
        tool:
          name: padded crook
          aliases: [crook]
          description: Wound with a great many bandages.
          used: You gather the rods aside, like hair from a sleeper's face.
        knack: locks
        helped: $name unhooks five rods, one by one, and lays them down without a click.
      - name: old avalanche
        aliases: [avalanche]
        description: >-
          Only the noise of it, but the noise is enough to knock you down, and it comes round every few seconds. The
          crack that it issues from could be stopped, or muffled.
        presence: An old avalanche roars across the way $way.
        blocked: Nothing at all hits you, like a train.
        cleared: There is a hush over the way $way.
        yields: [jamming, covering]
        improvised: It drops to the sound of somebody moving furniture, a long way off.
        tool:
          name: felt bung
          aliases: [bung]
          description: As big as a pouffe.
          used: You push it home, and hear your own ears.
        trick:
          part:
            name: sounding stone
            aliases: [stone]
            description: A thin slab, standing on edge.
          verb: turn
          told: Turn the sounding stone side on. It'll go up the next valley, and nobody likes them.
          fact: Turning the sounding stone sends the old avalanche elsewhere.
          works: The roar swings away, and distant birds get up.
        knack: charm
        helped: $name sings the same note back, upside down, and the two go off together.
    beasts:
      - name: canyon ear
        aliases: [ear]
        description: It is mostly one organ, on legs, and hunts by listening. It has been following your stomach.
        presence: A canyon ear is cupped across the way $way.
        blocked: You swallow, and it is suddenly much closer.
        bait:
          name: clockwork teeth
          aliases: [teeth]
          description: A novelty, which runs for a quarter of an hour.
          used: You wind them and let go. The ear tiptoes after them down a side canyon.
        told: The ear can't leave a chatter alone. Set off some clockwork teeth.
        drawn_off: The ear swivels, and goes off after a better noise.
        beaten: The ear folds itself shut, and will hear no more from you.

  - id: diner
    name: Halfway Halt
    depth: edge
    suits:
      - A truck stop between the stars.
      - A refuelling depot on a lonely rock.
      - A roadside diner at the edge of known space.
    arrival: >-
      It is half way between two places that have both since closed. Halfway Halt has a fuel tank, a diner and a sign
      that can be read from the next system. Nobody has ever meant to come here, and about four hundred of them have
      stayed.
    places:
      - name: Big Sign
        description: >-
          It says EAT, in letters nine miles high, and has started two religions. The spare tubes are in a maintenance
          hut.
        details:
          letters, religions, tubes, sign, miles: For a century the E was out, and pilgrims still come to ask where.
        sound: A buzz that you feel in your teeth.
        smell: Hot neon.
        traits: [pink everything, moths like kites, no night]
        spot:
          name: maintenance hut
          aliases: [hut]
          description: The ladder is kept outside.
          where: in the maintenance hut
        curio:
          name: neon fragment
          aliases: [fragment]
          description: Part of a serif.
      - name: Long Counter
        description: It has stools for eleven body plans, and one menu. The pie cabinet goes round by itself.
        details:
          stools, plans, menu, counter: Everything comes with chips, including the ammonia.
        sound: A bell, and Order up.
        smell: Frying, universal.
        traits: [chrome, sauce bottles with hazard labels, a trough]
        spot:
          name: pie cabinet
          aliases: [cabinet]
          description: One slice has been going round since the opening, and is on the staff.
          where: under the pie cabinet
        curio:
          name: sugar sachet
          aliases: [sachet]
          description: Left-handed, and so no use to you.
      - name: Pump Nine
        description: >-
          It dispenses antimatter, and has a notice asking you to switch off your phone. There is a bucket for the
          windscreen.
        details:
          antimatter, notice, phone, windscreen, pump: Pumps One to Eight are that lake.
        sound: A very careful glug.
        smell: Nothing, violently.
        traits: [a long hose, a distant cashier, free glasses with every tonne]
        spot:
          name: bucket
          description: The water has things in it from all over.
          where: in the bucket
        curio:
          name: loyalty stamp
          aliases: [stamp]
          description: Nine million more, and you get a mug.
      - name: Hauliers' Bunks
        description: >-
          They sleep here for a night or a decade, and leave a note of which. Alarm calls are kept in a card index.
        details:
          night, decade, note, calls, bunks: Number six is to be woken when there is a change of government.
        sound: Slow snoring, about one a week.
        smell: Feet and coolant.
        traits: [frosted curtains, pin-ups of several phyla, boots]
        spot:
          name: card index
          aliases: [index]
          description: Some have yellowed.
          where: in the card index
        curio:
          name: door hanger
          aliases: [hanger]
          description: Do Not Thaw.
      - name: Jukebox
        description: >-
          It picks up old broadcasts as they go by, so that you can only have what is passing. This year it is 1974.
          There is a coin return.
        details:
          broadcasts, year, jukebox: People are moving further out, to stay ahead of what comes next.
        sound: Something with a lot of tambourine.
        smell: Warm valves.
        traits: [bubbling tubes, a worn patch of floor, dread of disco]
        spot:
          name: coin return
          aliases: [return]
          description: It gives change in whatever it has.
          where: in the coin return
        curio:
          name: triangular coin
          aliases: [coin]
          description: From an empire that had not been founded when it was dropped.
      - name: Gift Shop
        description: It sells models of the gift shop. There is a bargain bin.
        details:
          models, shop, shelves: Inside each, if you look closely, they are a little cheaper.
        sound: A door chime.
        smell: Fudge.
        traits: [tea towels, "a rack of names, none yours", snow globes with no down]
        spot:
          name: bargain bin
          aliases: [bin]
          description: My Other Ship Is Also Lost.
          where: in the bargain bin
        curio:
          name: fridge magnet
          aliases: [magnet]
          description: I've Been Half Way.
      - name: Lost Trailers
        description: >-
          Loads that were dropped here for a minute stand in rows to the horizon. One is ticking and one has a
          civilisation. The dockets are in a yard box.
        details:
          loads, rows, horizon, civilisation, dockets, trailers: It started in the yoghurt.
        sound: Refrigerators, and faint bells.
        smell: Everything, slightly off.
        traits: [flat tyres, weeds, tiny flags]
        spot:
          name: yard box
          aliases: [box]
          description: All say, Back in five.
          where: in the yard box
        curio:
          name: trailer seal
          aliases: [seal]
          description: Unbroken, and no longer on anything.
      - name: Washroom Key
        description: >-
          It is chained to an engine block, so that people will bring it back. The washroom is on the other side of the
          asteroid. There is a key shelf.
        details:
          block, people, washroom, asteroid, side, key: The groove goes over the horizon.
        sound: Dragging, far off.
        smell: Pine.
        traits: [a worn trail, a queue, strong regulars]
        spot:
          name: key shelf
          aliases: [shelf]
          description: Reinforced.
          where: under the key shelf
        curio:
          name: pink soap
          aliases: [soap]
          description: It has outlasted three owners, and never lathered.
      - name: Wedding Booth
        description: >-
          Haulage is lonely, and the laws here are whatever was left in the machine. Certificates come out of a slot
          tray.
        details:
          haulage, laws, machine, certificates, booth: >-
            A man has married his navigation system, and she has told him where to go.
        sound: Four bars of organ.
        smell: Plastic orchids.
        traits: [a curtain, a stool that winds up, "rice, in orbit"]
        spot:
          name: slot tray
          aliases: [tray]
          description: Allow four minutes, and do not touch while wet.
          where: in the slot tray
        curio:
          name: strip of photographs
          aliases: [strip]
          description: Two people, three, a blur, and one.
      - name: Last Lamp
        description: >-
          The car park ends here, and so does the map. People come out with their coffee and look at it. There is a
          litter bin.
        details:
          park, map, coffee, people, lamp: Beyond is the rest of everything, unlit.
        sound: The lamp, ticking.
        smell: Cold.
        traits: [one white line, cup rings on the rail, "a long way down, in all directions"]
        spot:
          name: litter bin
          aliases: [bin]
          description: The last for eleven light years, it says.
          where: in the litter bin
        curio:
          name: paper cup
          aliases: [cup]
          description: Caution, contents may be finite.
    locals:
      - role: waitress
        called: $given
        pronoun: she
        voice: weary
        persona: Has served every intelligent species, and has not been tipped by any.
        description: A pencil in her hair, and a pot welded to one hand.
        presence: $name is topping something up.
        traits: [a name badge, flat shoes, no surprise left]
        greeting: Sit anywhere that'll hold you, hon.
        account: I made first contact eleven times. They all wanted the toilet.
        wish: To be asked what I'd like.
        chat:
          - The hive minds want separate bills.
          - I was only going to do it for the summer. We don't have one.
          - It's fresh. It was fresh.
        want:
          item:
            name: order pad
            aliases: [pad]
            description: It has the only known writing of three extinct races, all eggs.
          asks: I've lost my pad, and table four's a swarm.
          thanks: Thanks, hon. Pie's on me. Not that slice.
      - role: short-order cook
        aliases: [cook]
        called: Chef $given
        pronoun: it
        voice: gruff
        persona: Was a battlefield surgeon unit, and finds the work much the same.
        description: Nine arms, and a paper hat.
        presence: $name is flipping something, and closing it with tiny stitches.
        traits: [scalpels, grease, "a red cross, painted over"]
        greeting: What'll it be? And are you allergic to anything, such as carbon?
        account: I cut things up and apply heat. Nobody screams now, or not till after.
        wish: To lose one, and have it not matter.
        chat: [I saved a sausage last night. Habit., Clear! That's the toaster., The secret's a clean field.]
        want:
          item:
            name: fish slice
            aliases: [slice]
            description: Sterile.
          asks: I'm a fish slice short at the count, and I hope that it's not in a customer.
          thanks: Good. Close him up. I mean, order up.
      - role: stranded driver
        aliases: [driver]
        called: Big $given
        pronoun: he
        voice: genial
        persona: Has been waiting for a part for thirty-one years, and is mayor.
        description: A vest, a cap and a chain of office.
        presence: $name is looking up the road, out of habit.
        traits: [one brown arm, a thermos, a sash]
        greeting: You haven't come with a flange? No. Welcome to our town!
        account: It's on order. Meanwhile I've had four children and built the school.
        wish: For it not to come, now, to be honest.
        chat: [I've a load of fresh strawberries out there., They said Tuesday., I keep her turning over.]
        want:
          item:
            name: part number
            aliases: [number]
            description: On the back of a beer mat, forty digits.
          asks: I've lost the part number, and if they ring I'll have to start again.
          thanks: That's it! Or is that a seven? Oh, well.
      - role: restaurant critic
        aliases: [critic]
        called: Madam $family
        pronoun: she
        voice: lofty
        persona: Came to award a star, in the days when that meant an actual one, and is still making up her mind.
        description: Thin, veiled and incognito to nobody.
        presence: $name is letting a chip rest on her tongue.
        traits: [a small notebook, a private fork, indigestion]
        greeting: I am an ordinary member of the public. Kindly tell them so.
        account: I have eaten on nine thousand worlds. There is something about the fried bread.
        wish: To find out what, and go home.
        chat: [It is either genius or the pan., I once closed a planet., The ketchup is an amusing year.]
        want:
          item:
            name: private fork
            aliases: [fork]
            description: It has a thermometer in it.
          asks: I have mislaid my fork, and have been enjoying things indiscriminately.
          thanks: Thank you. Ah. Yes. It is horrible. I must have it again.

  - id: plots
    name: the Sample Plots
    depth: wild
    suits:
      - A patchwork of artificial landscapes.
      - A terraforming experiment gone wild.
      - Many climates side by side on an alien world.
    arrival: >-
      The terraformers laid out a square mile of everything that they could do, so that the client could choose, and the
      client never came. The Sample Plots go on like a quilt. You step out of a monsoon into a light frost, over a strip
      of brass.
    places:
      - name: English Summer
        description: Plot 14. It is about to clear up. There is a pavilion, with a deckchair store.
        details:
          plot, pavilion, summer, cloud: >-
            It has been about to for two hundred years, and was the most expensive to get right.
        sound: Drizzle on a lime tree.
        smell: Wet grass.
        traits: ["a bright patch, over there", one wasp, optimism]
        spot:
          name: deckchair store
          aliases: [store]
          description: They have never been dry.
          where: in the deckchair store
        curio:
          name: swatch card
          aliases: [card]
          description: Also available in Bracing.
      - name: Four Corners
        description: >-
          Desert, tundra, jungle and sea meet at a brass stud, and there is a small permanent tornado. A comments box is
          bolted down beside it.
        details:
          desert, tundra, jungle, sea, stud, tornado: One can have a limb in each, and people do, once.
        sound: Four weathers, arguing.
        smell: Hot wet cold dust.
        traits: ["a camel, looking at a seal", steam, a spinning hat]
        spot:
          name: comments box
          aliases: [box]
          description: Tick one.
          where: in the comments box
        curio:
          name: sandy snowball
          aliases: [snowball]
          description: With an orchid in it.
      - name: Economy Range
        description: It is flat, grey and breathable. Most colonies have it. The price list is in a plain holder.
        details:
          colonies, list, range, ground: It feels exactly like home.
        sound: One kind of bird.
        smell: Adequate.
        traits: ["a hill, optional", beige shrubs, a sun with no frills]
        spot:
          name: plain holder
          aliases: [holder]
          description: Rivers are extra.
          where: in the plain holder
        curio:
          name: standard pebble
          aliases: [pebble]
          description: They are all this one.
      - name: Deluxe Sunset
        description: >-
          It goes on all day, with three moons and a flight of flamingos on a wire. The projector has a filter drawer.
        details:
          day, moons, flamingos, wire, projector, sunset: After ten minutes you would give anything for a wet Monday.
        sound: Strings.
        smell: Frangipani.
        traits: [gold on everything, long shadows, a slight headache]
        spot:
          name: filter drawer
          aliases: [drawer]
          description: Peach, Apricot and Regret.
          where: in the filter drawer
        curio:
          name: peach filter
          aliases: [filter]
          description: Through it, even your hand looks happily married.
      - name: Discontinued Line
        description: Plot 90 was withdrawn, and is fenced. The trees are meat. There is a recall bin at the gate.
        details:
          plot, trees, meat, gate, fence: It tested well with one focus group, who have not been traced.
        sound: A slow pulse.
        smell: Sunday lunch.
        traits: ["a warm breeze, in and out", hair on the hills, an apology]
        spot:
          name: recall bin
          aliases: [bin]
          description: Return any part that has followed you.
          where: in the recall bin
        curio:
          name: warm bark
          article: some
          aliases: [bark]
          description: It gets goose pimples.
      - name: Square Sea
        description: >-
          A mile each way and a mile deep, with corners. It has one whale, who turns left. A lifebelt box stands at the
          edge.
        details:
          mile, corners, whale, edge, sea: The tide is done with a paddle.
        sound: A wave, the same one.
        smell: Salt, to taste.
        traits: [a ruled beach, a mitred rock pool, a horizon you could touch]
        spot:
          name: lifebelt box
          aliases: [box]
          description: For display only.
          where: in the lifebelt box
        curio:
          name: cubic shell
          aliases: [shell]
          description: You can hear a showroom in it.
      - name: Mountain Samples
        description: >-
          They are cut off at forty feet, just the tops, and stand in a rack. One can do all the great peaks before
          lunch. There is a summit tin.
        details:
          feet, tops, rack, peaks, lunch, mountains: Each has its own small cloud, on a stalk.
        sound: A recorded eagle.
        smell: Thin air, from a nozzle.
        traits: [snow to the ankle, tiny glaciers, no sense of achievement]
        spot:
          name: summit tin
          aliases: [tin]
          description: Everybody has signed it, on the same day.
          where: in the summit tin
        curio:
          name: spare peak
          aliases: [peak]
          description: For the pocket.
      - name: Escaped Lawn
        description: >-
          It was Plot 3, and has taken Plots 2, 4 and 11. Nothing can stand against it. The mower is in a mower shed,
          under siege.
        details:
          plots, mower, siege, lawn: It has stripes, by instinct.
        sound: A faint, tearing advance.
        smell: Saturday.
        traits: ["a perfect edge, moving", a drowned cactus, "one daisy, a collaborator"]
        spot:
          name: mower shed
          aliases: [shed]
          description: Grass is coming under the door.
          where: in the mower shed
        curio:
          name: lawn seed
          article: some
          aliases: [seed]
          description: Keep the bag shut.
      - name: Control Plot
        description: >-
          One square was left as it was, for comparison. It is violet, and musical, and much the most beautiful. The
          survey peg has a label pouch.
        details:
          square, comparison, peg, plot: BEFORE, says the sign.
        sound: Something like glass, breathing.
        smell: You have no word, and would like one.
        traits: [slow fronds, a thing with wings of water, shame]
        spot:
          name: label pouch
          aliases: [pouch]
          description: To be cleared on receipt of order.
          where: in the label pouch
        curio:
          name: violet frond
          aliases: [frond]
          description: It is the last mile of a whole world.
      - name: Sales Gazebo
        description: >-
          From here the client was to see it all, with a drink. The ice is renewed hourly. The contract is in a lectern.
        details:
          client, drink, ice, contract, gazebo: Little flags show where to sign.
        sound: A cough, ready.
        smell: Canapés.
        traits: [a red carpet, a telescope, two centuries of olives]
        spot:
          name: lectern
          description: The pen is on a chain, and has worn a groove by swinging.
          where: in the lectern
        curio:
          name: cocktail flag
          aliases: [flag]
          description: It claims the olive for the company.
    locals:
      - role: sales unit
        aliases: [salesman]
        called: Consultant $given
        pronoun: it
        voice: genial
        persona: Has been waiting for the client for two hundred years, and thinks that you may be them.
        description: A smile on a stand, with a tie.
        presence: $name is straightening a hedge, and its tie.
        traits: [a swatch book, a firm grip, desperation]
        greeting: There you are! No trouble parking? Now, what sort of world did you have in mind?
        account: I'm here to help, not to sell. What would it take to get you into a biosphere today?
        wish: To say, I'll just check with my manager.
        chat: [That one's very popular., I have the tundra myself., The offer ends on Friday. It always has.]
        want:
          item:
            name: swatch book
            aliases: [book]
            description: Four hundred skies, on a ring.
          asks: I've put down my swatch book, and just when you've come!
          thanks: Wonderful. I see you as a temperate. Am I right?
      - role: goatherd
        called: $given
        pronoun: she
        voice: plain
        persona: Grazes her flock through nine climates a day, and dresses accordingly.
        description: Fur on top and shorts below, with an umbrella.
        presence: $name is taking off one thing and putting on another.
        traits: [zips, "a peeling, frostbitten nose", a crook]
        greeting: You'll want a coat in a minute. Then you won't.
        account: Spring's at the top of the lane. We have it every morning, and autumn for tea.
        wish: A year that takes a year.
        chat: [The goats moult twice a day., "I'm four hundred, by the seasons.", Never shelter in Plot 60.]
        want:
          item:
            name: reversible hat
            aliases: [hat]
            description: Sun one side, and sleet the other.
          asks: I've lost my hat, in one of the windy ones.
          thanks: Ta. Just in time for the monsoon. Three, two.
      - role: last native
        aliases: [native]
        called: Chime $given
        pronoun: they
        voice: gentle
        persona: Lived here before the samples, and has been kept on as a feature.
        description: Tall, violet and partly a sound.
        presence: $name is standing very still, out of the way of the grass.
        traits: [a faint ringing, a label on one limb, courtesy]
        greeting: Good day. I am not included in the price.
        account: It all used to be like me. They were very nice about it, and gave us a square.
        wish: For the client to go on not coming.
        chat:
          - I quite like the drizzle.
          - We had a word for over there. It is a golf course.
          - The lawn is eleven yards off now.
        want:
          item:
            name: tuning stone
            aliases: [stone]
            description: It gives the note that everything used to be.
          asks: I have lost my tuning stone, and am starting to sound like a blackbird.
          thanks: There. That was a forest, that note.
    obstacles:
      - name: weather front
        aliases: [front]
        description: >-
          Two plots disagree here, and the join is a wall of hail a yard thick. You would want a cover, or to go under
          it flat.
        presence: A weather front stands across the way $way.
        blocked: It is like being shot by a gravel drive.
        cleared: The front has lifted from the way $way.
        yields: [covering, squeezing]
        improvised: You come out dented, into a lovely day.
        tool:
          name: showroom umbrella
          aliases: [umbrella]
          description: Rated for all products.
          used: You stroll through, and leave it wedged in the cold sector.
        trick:
          part:
            name: demo switch
            aliases: [switch]
            description: On a post, under a flap.
          verb: turn
          told: Turn the demo switch to Off Peak. It's only doing it to impress.
          fact: Turning the demo switch calms the weather front.
          works: The hail thins to a few apologetic grains.
        knack: agility
        helped: $name waits for the occlusion, and nips through the gap with you.
      - name: gravity step
        aliases: [step]
        description: >-
          The next plot is a sample of somewhere much heavier, and the birds walk. You could crawl it, or dig under the
          plate.
        presence: A gravity step crosses the way $way.
        blocked: You put an arm over, and it is slammed to the ground like a wrestler's.
        cleared: The going is lighter now, on the way $way.
        yields: [squeezing, digging]
        improvised: You arrive an inch shorter, and something fuses behind you.
        tool:
          name: lift belt
          aliases: [belt]
          description: As worn by the sales staff.
          used: You float over, and drop it on the generator, which is confused for good.
        knack: strength
        helped: $name walks across, remarks that it is close today, and pulls out a plug.
      - name: instant hedge
        aliases: [hedge]
        description: It is demonstrating how fast it grows. It can be cut, if you are quick, or burnt.
        presence: An instant hedge is shooting up across the way $way.
        blocked: You part it, and are lifted nine feet.
        cleared: A gap stays open in the hedge, going $way.
        yields: [cutting, fire]
        improvised: It pauses, and puts up a small sign about the warranty.
        tool:
          name: growth stopper
          article: some
          aliases: [stopper]
          description: In a puffer, marked Staff.
          used: One puff, and it is a bonsai.
        trick:
          part:
            name: trial tag
            aliases: [tag]
            description: A plastic label, on the main stem.
          verb: pull
          told: Pull the trial tag. It's only licensed while that's on.
          fact: Pulling the trial tag withers the instant hedge.
          works: It expires, and invites you to buy the full version.
        knack: locks
        helped: $name finds the feed pipe, and ties a knot in it.
      - name: sample volcano
        aliases: [volcano]
        description: Waist high, and goes off every minute, right on the path. It could be doused, or corked.
        presence: A sample volcano is erupting in the way $way.
        blocked: A lava bomb the size of a pea goes down your boot.
        cleared: The volcano is dormant, beside the way $way.
        yields: [water, jamming]
        improvised: It gives a last puff, and starts growing tiny vineyards.
        tool:
          name: antacid
          article: some
          description: A tablet like a dinner plate.
          used: You drop it in. There is a long, grateful rumble.
        knack: strength
        helped: $name sits on it.
    beasts:
      - name: display tiger
        aliases: [tiger]
        description: It is there to give an idea of scale, and has never been told that it is not for eating people.
        presence: A display tiger is posed in the way $way.
        blocked: It turns its good side to you, and then its other end, with the teeth.
        bait:
          name: ball of wool
          aliases: [ball]
          description: From the Cottage range.
          used: It forgets its career, and goes off sideways.
        told: That tiger was made from a house cat, enlarged. Try a ball of wool.
        drawn_off: It stalks off to be seen against some bamboo.
        beaten: It goes flat, and turns out to have a valve.

  - id: slow
    name: the Slow Valley
    depth: deep
    suits:
      - A place where time runs slowly.
      - An expedition that never came back is still there.
      - An anomaly near a black hole.
    arrival: >-
      Something very small and heavy is buried at the bottom, and the further down you go, the less it is getting on
      for. The light in the Slow Valley is the colour of marmalade. Behind you, the clouds have begun to hurry.
    places:
      - name: Rate Posts
        description: >-
          They are painted with what an hour here costs outside: a day, a week, and then somebody has just drawn a face.
          There is a watch box.
        details:
          hour, day, week, face, posts: You keep to the path, which follows the cheap contour.
        sound: Your own voice, arriving a little flat.
        smell: Old sunlight.
        traits: [red and white bands, a flickering sky, haste]
        spot:
          name: watch box
          aliases: [box]
          description: Leave yours here, it will only upset you.
          where: in the watch box
        curio:
          name: stretched watch
          aliases: [watch]
          description: The hands are at different dates.
      - name: Long Picnic
        description: >-
          A family came down for the afternoon, ninety years ago, and can be seen below, unpacking. Their descendants
          leave notes in a hamper.
        details:
          family, afternoon, descendants, notes, years: The little boy has nearly got the lid off.
        sound: One syllable, very deep.
        smell: Egg, eventually.
        traits: ["a rug, mid-shake", a wasp like a bead, "waving, from this side"]
        spot:
          name: hamper
          description: Mostly deaths, and who got the house.
          where: in the hamper
        curio:
          name: unread note
          aliases: [note]
          description: It says, Don't have the second cup.
      - name: Cheese Ledge
        description: >-
          Things that must not go off are lowered from here on strings. So are some grandmothers. There is a string
          register.
        details:
          things, strings, grandmothers, ledge: Each has a tag, saying when to pull.
        sound: Pulleys.
        smell: Nothing yet.
        traits: [hundreds of lines, "a birthday cake, lit", a kidney]
        spot:
          name: string register
          aliases: [register]
          description: In a box, with a pencil.
          where: in the string register
        curio:
          name: luggage tag
          aliases: [tag]
          description: Wake me when he's sorry.
      - name: Hanging Rain
        description: >-
          A shower that began last century has got this far. You can walk between the drops, or collect them in the rain
          jar.
        details:
          shower, century, drops, rain: Each has the whole valley in it, upside down.
        sound: A hush, about to be a patter.
        smell: Wet stone, promised.
        traits: [a bead curtain, a tunnel where somebody ran, "one rainbow, parked"]
        spot:
          name: rain jar
          aliases: [jar]
          description: It is filled by swiping.
          where: in the rain jar
        curio:
          name: slow drop
          aliases: [drop]
          description: It will wet your pocket in about a year.
      - name: Debtors' Camp
        description: >-
          They come down for a fortnight, until the statute of limitations has run. Savers come too, and they share a
          kettle box.
        details:
          fortnight, statute, savers, camp, tents: The two lots go up together, and one finds that the bank has failed.
        sound: Cards, being dealt.
        smell: Tinned stew.
        traits: [tents, calendars with whole years torn off, long novels]
        spot:
          name: kettle box
          aliases: [box]
          description: It takes a month to boil, outside.
          where: in the kettle box
        curio:
          name: old banknote
          aliases: [banknote]
          description: It was a fortune on Monday.
      - name: Sky Bench
        description: >-
          From here the sun is a hoop and the seasons go by like breathing. People come to get over things. There is a
          handkerchief box.
        details:
          sun, hoop, seasons, people, things, bench: It is said that ten minutes will do for most marriages.
        sound: A flutter, which is winters.
        smell: Spring, spring, spring.
        traits: [a striped sky, trees like fountains, perspective]
        spot:
          name: handkerchief box
          aliases: [box]
          description: Rarely needed by the end.
          where: in the handkerchief box
        curio:
          name: dried rose
          aliases: [rose]
          description: It was fresh when they sat down.
      - name: Dropped Spanner
        description: >-
          The first surveyor let go of it here, and it is a national monument. It has about a foot to go. A viewing step
          has been built.
        details:
          surveyor, monument, foot, spanner: His toe is directly underneath, and there is a fund.
        sound: The start of a word.
        smell: Oil.
        traits: [a railing, a chart of progress, sympathy cards]
        spot:
          name: viewing step
          aliases: [step]
          description: Hollow, for the attendant's lunch.
          where: in the viewing step
        curio:
          name: commemorative toe
          aliases: [toe]
          description: In rubber. It squeaks.
      - name: Red Shift Orchard
        aliases: [orchard]
        description: >-
          The apples are green, and look red from above, which has led to disappointment. A picker's bag hangs on a
          bough.
        details:
          apples, bough, disappointment, trees: Planted by the first settlers, and coming up to their second summer.
        sound: A bee, like a cello.
        smell: Blossom, drawn out.
        traits: [crimson leaves, black sky, slow petals]
        spot:
          name: picker's bag
          aliases: [bag]
          description: She has just gone for a ladder.
          where: in the picker's bag
        curio:
          name: unripe apple
          aliases: [apple]
          description: It will be ready for somebody.
      - name: Relief Column
        description: >-
          Eleven rescue parties are strung out down this slope, each sent after the last, each about a minute behind.
          The newest has dropped a kit bag.
        details:
          parties, slope, minute, column: You can follow the history of the hat.
        sound: Hold on, in eleven accents.
        smell: Rope.
        traits: [stretchers, improving boots, one determined expression]
        spot:
          name: kit bag
          aliases: [bag]
          description: The equipment is from after your time.
          where: in the kit bag
        curio:
          name: future whistle
          aliases: [whistle]
          description: You cannot see where one blows.
      - name: Post Chute
        description: >-
          Letters are slid down to those below, and arrive in a solid block. Replies come up about once a reign. There
          is a reply cup.
        details:
          letters, block, replies, reign, chute: The last said, Just got here, lovely spot.
        sound: A long slither.
        smell: Gum.
        traits: [stamps of many regimes, a worn lip, patience]
        spot:
          name: reply cup
          aliases: [cup]
          description: Polled daily, by a hereditary official.
          where: in the reply cup
        curio:
          name: picture postcard
          aliases: [postcard]
          description: Back by six.
    locals:
      - role: first surveyor
        aliases: [surveyor]
        called: Dr $family
        pronoun: she
        voice: brisk
        persona: Came down on Tuesday, by her reckoning, and is tired of people in odd clothes telling her things.
        description: A uniform that you have seen on a banknote.
        presence: $name is taking a reading, and ignoring history.
        traits: [antique boots, fresh sandwiches, a new haircut]
        greeting: If you're going to tell me that everyone I know is dead, I've had four of you since lunch.
        account: I'm doing a three-day survey, and I mean to finish it.
        wish: To hand it in. I gather that the department's a religion.
        chat: [I'm told that I'm a city., My library book doesn't bear thinking about., "Do people still have soup?"]
        want:
          item:
            name: field notebook
            aliases: [notebook]
            description: The ink is wet, and it is a priceless relic.
          asks: I put down my notebook a second ago, and I suppose that somebody's built a museum round it.
          thanks: Thank you. Now do go, you're missing your children.
      - role: waiting husband
        aliases: [husband]
        called: Mr $family
        pronoun: he
        voice: gentle
        persona: Is sitting out the years until there is a cure for his wife, who is further down.
        description: A cardigan, and a flask for two.
        presence: $name is looking down the hill, and then at the sky.
        traits: [a folding chair, medical journals, a ring]
        greeting: Any news? Of pancreases?
        account: She's at the bottom, where it's slowest. I stop half way, so that I can pop up and ask.
        wish: To be the same age, at the end of it.
        chat:
          - I'm eleven years older than when we came, and she's had a biscuit.
          - They're very close, with mice.
          - She waves. It takes a month, but it's lovely.
        want:
          item:
            name: opera glasses
            aliases: [glasses]
            description: For seeing how the smile is coming on.
          asks: I've dropped my glasses, and she was just starting to say something.
          thanks: Oh, yes. It's going to be my name.
      - role: valley warden
        aliases: [warden]
        called: Ranger $given
        pronoun: it
        voice: dutiful
        persona: Is so tall that its head and feet keep different dates, and has to plan its steps.
        description: A mast on legs, with a hat at the top.
        presence: $name is waiting for its feet to hear about something.
        traits: [rust above and new paint below, a lag, a badge]
        greeting: Good morning, or, at your level, still last night.
        account: I tell visitors what it will cost them. They say that they will only be a minute.
        wish: To be all in one afternoon.
        chat:
          - My knees are under guarantee.
          - Please take your century home with you.
          - I stubbed my toe once, and am dreading it.
        want:
          item:
            name: rate card
            aliases: [card]
            description: A day, a year, an age, and children half price.
          asks: I have dropped my rate card. It will be some time before I can bend.
          thanks: Thank you. That conversation was a week. I am sorry.
    obstacles:
      - name: slow patch
        aliases: [patch]
        description: >-
          A dimple in the path, a yard across, in which a hare has been jumping since the landing. You could reach over
          it, or edge round the rim.
        presence: A slow patch lies in the way $way.
        blocked: You put in a finger, and the nail needs cutting on all the others.
        cleared: A marked line leads $way, round the patch.
        yields: [reach, squeezing]
        improvised: You get by with one foot a little younger than the other, and chalk the edge.
        tool:
          name: long plank
          aliases: [plank]
          description: The middle of it will last for ever.
          used: You lay it over, and cross above the worst.
        trick:
          part:
            name: dense pebble
            aliases: [pebble]
            description: Black, and sunk in a dent of its own.
          verb: push
          told: Push the dense pebble downhill. That's all that's doing it.
          fact: Pushing the dense pebble moves the slow patch.
          works: It rolls off, and the hare lands, and looks at you.
        knack: agility
        helped: $name goes round the lip like a coin in a funnel, and scuffs a line.
      - name: falling boulder
        aliases: [boulder]
        description: >-
          It came off the cliff before you were born, and now fills the path, an inch from the ground. You could go
          under, or shove it on its way.
        presence: A falling boulder hangs in the way $way.
        blocked: It leans on you with the whole of next year.
        cleared: The boulder is out of the way $way.
        yields: [squeezing, force]
        improvised: It is the slowest narrow escape that you have ever had.
        tool:
          name: steel wedge
          aliases: [wedge]
          description: It only has to alter its mind a little.
          used: You set it underneath, and the thing begins, grandly, to bounce.
        knack: strength
        helped: $name gives it a push that it will be feeling for decades.
      - name: piled light
        article: some
        aliases: [light]
        description: >-
          Daylight comes in faster than it can be used, and has drifted here into a bank too bright to face. It needs
          covering, or wetting down.
        presence: A bank of piled light blazes across the way $way.
        blocked: You see the bones of your eyelids.
        cleared: A tolerable glow lies along the way $way.
        yields: [covering, water]
        improvised: It dulls to about a fortnight of June, and you wade through.
        tool:
          name: welder's mask
          aliases: [mask]
          description: With a century of tan on the outside.
          used: You walk in, and kick the afternoons aside.
        knack: charm
        helped: $name leads you through with eyes shut, talking all the way.
      - name: old explosion
        aliases: [explosion]
        description: >-
          Somebody's fuel tank, in its ninetieth year, like a great orange cauliflower. It could be quenched at leisure,
          or crawled beneath.
        presence: An old explosion blooms across the way $way.
        blocked: It is quite gentle, and would take your arm off by Christmas.
        cleared: There is a gap in the explosion, going $way.
        yields: [water, squeezing]
        improvised: You put out a doorway's worth, moving the rivets aside by hand.
        tool:
          name: fire blanket
          aliases: [blanket]
          description: In a red packet. There has been no hurry.
          used: You tuck it in.
        trick:
          part:
            name: vent lever
            aliases: [lever]
            description: On a piece of the tank, going by at eye level.
          verb: pull
          told: Pull the vent lever. It's what he was reaching for.
          fact: Pulling the vent lever lets down the old explosion.
          works: It starts, very slowly, to have been a false alarm.
        knack: locks
        helped: $name reaches into the middle, and turns off the tap.
    beasts:
      - name: mayfly
        description: It came down for its one day, and has had four hundred years. It has used them to get big.
        presence: A mayfly fills the way $way.
        blocked: It has nothing to lose, and tells you so with a wing.
        bait:
          name: paper lantern
          aliases: [lantern]
          description: Rather like another mayfly, in a poor light.
          used: It has waited a long time for this, and they go off together.
        told: That mayfly's never had its evening. Show it a paper lantern.
        drawn_off: It remembers that life is short, and dashes off.
        beaten: It folds up, and seems to feel that it has had a good innings.
