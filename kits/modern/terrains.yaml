terrains:
  - id: services
    depth: edge
    name: the Last Services
    suits: [A road trip., Start at a petrol station., The end of the motorway.]
    arrival: The road gives out at a petrol station. Your phone shows one bar, and then thinks better of it.
    places:
      - name: Petrol Forecourt
        description: Three of the four pumps wear bags over their heads. A sand bucket stands by.
        details:
          pumps,bags,heads: The price has run out of digits.
        sound: A buzzing canopy.
        smell: Diesel.
        traits: [moths, rainbow puddles, dead flowers for sale]
        spot:
          name: sand bucket
          aliases: [bucket]
          where: in the sand bucket
          description: The sand has been stirred.
        curio:
          name: paper funnel
          aliases: [funnel]
          description: Optimistic.
      - name: Night Shop
        description: It sells everything for a journey except food. The chest freezer is iced half shut.
        sound: A pie, revolving.
        smell: Screenwash.
        traits: [strip light, atlases, locked razors]
        spot:
          name: chest freezer
          aliases: [freezer]
          where: in the chest freezer
          description: There are older layers.
        curio:
          name: air freshener
          aliases: [freshener]
          description: Shaped like what used to grow here.
      - name: Car Wash
        description: The brushes hang dry, by order. A token machine has been kicked.
        details:
          brushes: Blue, and going bald.
        sound: Flapping.
        smell: Old soap.
        traits: [cracked foam, a drought notice, sparrows]
        spot:
          name: token machine
          aliases: [machine]
          where: behind the token machine
          description: It stands out from the wall.
        curio:
          name: wash token
          aliases: [token]
          description: Good for one Platinum.
      - name: Lorry Park
        description: Oblongs of clean tarmac show where people slept. One trailer was never called for.
        sound: A loose strap.
        smell: Brakes.
        traits: [nine languages, camp stoves, long waits]
        spot:
          name: trailer
          where: under the trailer
          description: It has a pallet rack beneath.
        curio:
          name: dashboard saint
          aliases: [saint]
          description: Sun-bleached.
      - name: Shut Motel
        description: The curtains are all drawn to the same width. A maid's cart is stranded outside.
        details:
          curtains: Patterned to hide things.
        sound: A dripping cistern.
        smell: Damp carpet.
        traits: [numbered silence, tiny soaps, vacancies]
        spot:
          name: maid's cart
          aliases: [cart]
          where: in the maid's cart
          description: Towels, to some depth.
        curio:
          name: tiny shampoo
          aliases: [shampoo]
          description: Also a conditioner, it claims.
      - name: Picnic Area
        description: One table enjoys a view of the road. The leaflet holder still recommends things.
        details:
          table,road: Bolted down against enthusiasm.
        sound: Wasps.
        smell: Bins.
        traits: [faded attractions, crusts, wind]
        spot:
          name: leaflet holder
          aliases: [holder]
          where: in the leaflet holder
          description: Stuffed tight.
        curio:
          name: maze brochure
          aliases: [brochure]
          description: The maze has burnt down, which solves it.
    locals:
      - role: cashier
        called: $given
        pronoun: she
        voice: weary
        persona: The last person to see everybody.
        traits: [a name badge, a hatch voice, a textbook]
        description: She has given many descriptions to the police.
        presence: $name is watching the road.
        greeting: Any fuel?
        account: Nights. And days.
        wish: To drive off without paying.
        chat: [They all buy mints., "No, there's no signal.", Toilet's broken.]
        replies:
          - to: ["Who came through?", "Seen anyone?", "Do they come back?"]
            says: About two in three. I keep their points.
        want:
          item:
            name: toilet key
            description: Chained to a hubcap.
          asks: Someone's gone off with the toilet key.
          thanks: That's the first time ever.
      - role: trucker
        called: $given
        pronoun: he
        voice: genial
        persona: A driver on a rest break of nine days.
        traits: [slippers, a small stove, photographs]
        description: He wears slippers, out of respect for his cab.
        presence: $name is frying an onion.
        greeting: Sit! Eat!
        account: I have twenty tonnes of scatter cushions, and no paperwork.
        wish: My daughter's Saturday.
        chat: [I know Europe by its lay-bys., Onion is home., "Tomorrow, they say."]
        replies:
          - to: ["Why slippers?", "What are you cooking?", "Why are you waiting?"]
            says: When I stop, I am at home. So, slippers, onion.
        want:
          item:
            name: paprika tin
            aliases: [paprika]
            description: From his mother.
          asks: Without my paprika it is only onion.
          thanks: Now it is dinner!

  - id: centre
    depth: edge
    name: the Evacuation Centre
    suits: [After a disaster., A town has been evacuated., Volunteers and relief workers.]
    arrival: >-
      The leisure centre has been a temporary shelter for fourteen months. Beyond its car park, the map is out of date.
    places:
      - name: Sports Hall
        description: Camp beds are laid out within the rules of badminton. A vaulting horse serves as a dresser.
        details:
          beds: Some have house numbers.
        sound: Coughing.
        smell: Floor polish.
        traits: [blanket walls, homework, one socket]
        spot:
          name: vaulting horse
          aliases: [horse]
          where: inside the vaulting horse
          description: The top lifts.
        curio:
          name: shuttlecock
          description: Down at last.
      - name: Donations Tent
        description: The public has sent nine tonnes of evening wear. The unsorted heap touches the roof.
        details:
          roof: Sagging.
        sound: Canvas.
        smell: Lofts.
        traits: [ski boots, good intentions, no socks]
        spot:
          name: unsorted heap
          aliases: [heap]
          where: in the unsorted heap
          description: It could be burrowed into.
        curio:
          name: fondue set
          aliases: [fondue]
          description: Given twice.
      - name: Drained Baths
        description: School is held in the shallow end. Lost property goes in the float cage.
        sound: Times tables, echoing.
        smell: Chalk.
        traits: [sloping desks, no diving, paper fish]
        spot:
          name: float cage
          aliases: [cage]
          where: in the float cage
          description: Full of nibbled foam.
        curio:
          name: verruca sock
          aliases: [verruca]
          description: Unclaimed.
      - name: Insurers' Cabin
        description: It is open on alternate Tuesdays, in principle. The suggestion box is very full.
        sound: Hold music.
        smell: Carpet tiles.
        traits: [a worn queue, exclusions, a smiling poster]
        spot:
          name: suggestion box
          aliases: [box]
          where: in the suggestion box
          description: Its bottom is giving way.
        curio:
          name: queue number
          aliases: [number]
          description: Nine hundred and six.
      - name: Message Fence
        description: Photographs of cats and uncles are tied to the wire. A biscuit barrel holds spare string.
        details:
          photographs,wire,cats,uncles: Some say FOUND, in different tones.
        sound: Plastic, ticking.
        smell: Rain.
        traits: [run ink, ribbons, phone numbers]
        spot:
          name: biscuit barrel
          aliases: [barrel]
          where: in the biscuit barrel
          description: The lid is loose.
        curio:
          name: cat collar
          aliases: [collar]
          description: Answers to nothing.
      - name: Road Block
        description: Cones mark the end of the council's responsibility. There is a grit bin to sit on.
        details:
          cones: One has been given a scarf.
        sound: A lamp, clicking.
        smell: Wet tar.
        traits: [diversions, weeds, longing]
        spot:
          name: grit bin
          aliases: [bin]
          where: in the grit bin
          description: Half empty.
        curio:
          name: ministerial wellington
          aliases: [wellington]
          description: Worn once, for ten minutes.
    locals:
      - role: lifeguard
        called: $given
        pronoun: he
        voice: dutiful
        persona: A lifeguard who became the government.
        traits: [red shorts, a rota, a hoarse voice]
        description: Nineteen, and in charge of six hundred people.
        presence: $name is counting everybody.
        greeting: Walk, please.
        account: I was on shift when they came. Nobody's relieved me.
        wish: My break.
        chat: [I've done two births., No bombing., The army rang once.]
        replies:
          - to: ["Who is in charge?", "Why the shorts?", "Are you the manager?"]
            says: Me, I think. My trousers are at home.
        want:
          item:
            name: rota marker
            aliases: [marker]
            description: Nearly dry.
          asks: I can't govern without my marker.
          thanks: Right. Thursday can happen.
      - role: evacuee
        called: Mrs $family
        pronoun: she
        voice: lofty
        persona: A householder keeping up standards on a camp bed.
        traits: [a brooch, house keys, posture]
        description: She is dressed to go home at any moment.
        presence: $name is dusting her area.
        greeting: You may come in. That is the line.
        account: I am at Number Four, ordinarily.
        wish: To see to my roses.
        chat: ["We are not refugees, we are residents.", I left a wash on., One manages.]
        replies:
          - to: ["Where is your house?", "What are the keys for?", "When will you go home?"]
            says: The door is still there, I am told.
        want:
          item:
            name: china teacup
            aliases: [teacup]
            description: The only one saved.
          asks: I will not drink from polystyrene. I had a teacup.
          thanks: Now I can have people round.

  - id: burn
    depth: wild
    name: the Burn
    suits: [A forest after a wildfire., Cross burnt country., Smoke and ash.]
    arrival: The green stops as if ruled. Beyond it the forest is a drawing of itself.
    places:
      - name: Black Pines
        description: The trunks go on like a barcode. One hollow stump is still warm.
        details:
          trunks: They ring when tapped.
        sound: No birds.
        smell: Charcoal.
        traits: [soft ash, long views, one green shoot]
        spot:
          name: hollow stump
          aliases: [stump]
          where: in the hollow stump
          description: The fire has made a cupboard of it.
        curio:
          name: opened cone
          aliases: [cone]
          description: It was waiting for this.
      - name: Melted Campsite
        description: Each tent has left a coloured puddle. The barbecue is unharmed.
        details:
          tent,puddle: Sleeps four.
        sound: Tin, creaking.
        smell: Plastic.
        traits: [pegs in rows, a warning sign, glass beads]
        spot:
          name: barbecue
          where: under the lid of the barbecue
          description: The lid is down.
        curio:
          name: fused cutlery
          aliases: [cutlery]
          description: One utensil now.
      - name: Fire Lookout
        description: The watcher was replaced by a camera, which burned first. His footlocker remains.
        details:
          camera,watcher: It had no time to be surprised.
        sound: Guy wires.
        smell: Scorched paint.
        traits: [grey miles, a swivel stool, wind]
        spot:
          name: footlocker
          where: in the footlocker
          description: The hasp has sprung.
        curio:
          name: bird checklist
          aliases: [checklist]
          description: It stops in July.
      - name: Offset Plantation
        description: These saplings were cancelling out an airline. A sponsor's cairn explains how.
        details:
          saplings: Forty thousand flights, all back in the air.
        sound: Ash, hissing.
        smell: Soot.
        traits: [straight rows, melted guards, a logo]
        spot:
          name: sponsor's cairn
          aliases: [cairn]
          where: in the sponsor's cairn
          description: One stone is loose.
        curio:
          name: carbon voucher
          aliases: [voucher]
          description: Now entirely carbon.
      - name: Spared Bungalow
        description: The fire went round it, for no reason. The mailbox is pink with retardant.
        details:
          fire: It took both neighbours.
        sound: Wind chimes.
        smell: Geraniums.
        traits: [a green lawn, guilt, washing out]
        spot:
          name: mailbox
          where: in the mailbox
          description: The flag is up.
        curio:
          name: garden gnome
          aliases: [gnome]
          description: Insufferable.
      - name: Dry Creek
        description: Animals came here, and most got through. A culvert shows their tracks.
        details:
          animals,tracks: Deer and fox, side by side.
        sound: A trickle.
        smell: Wet ash.
        traits: [cracked stones, fireweed, prints]
        spot:
          name: culvert
          where: up the culvert
          description: Cool, and an arm deep.
        curio:
          name: hose nozzle
          aliases: [nozzle]
          description: Dropped at a run.
    locals:
      - role: firefighter
        called: $given
        pronoun: she
        voice: plain
        persona: A seasonal firefighter whose season no longer ends.
        traits: [soot, a hoe, red eyes]
        description: Clean only where the goggles were.
        presence: $name is feeling the ground for heat.
        greeting: Step where I step.
        account: I put out what's left.
        wish: Winter.
        chat: [Roots burn for months., We got a clap., Drink water.]
        replies:
          - to: ["Is it out?", "Is it safe?", "Why feel the ground?"]
            says: It's never out. It's downstairs.
        want:
          item:
            name: lip balm
            aliases: [balm]
            description: Gritty.
          asks: Lost my lip balm.
          thanks: I could smile now, if required.
      - role: morel picker
        aliases: [picker]
        called: $given
        pronoun: he
        voice: sly
        persona: A forager who follows fires.
        traits: [a covered basket, black knees, vagueness]
        description: He stands between you and his basket.
        presence: $name is not looking at a certain spot.
        greeting: Nothing here, friend.
        account: Just walking. With scales.
        wish: A wet May.
        chat: [They love a tragedy., Ninety a kilo., You never met me.]
        replies:
          - to: ["What is in the basket?", "Found any?", "What are you picking?"]
            says: Laundry.
        want:
          item:
            name: mushroom knife
            aliases: [penknife]
            description: With a brush on the end.
          asks: Dropped my penknife, somewhere I wasn't.
          thanks: Obliged. Forget the place.
    obstacles:
      - name: deadfall
        description: Charred trunks, brittle, with a low gap beneath.
        presence: A deadfall blocks the way $way.
        blocked: The trunks shift, and you step back.
        cleared: A way lies open through the deadfall.
        yields: [force, squeezing]
        improvised: You come through black to the eyes.
        tool:
          name: bow saw
          description: Orange and sharp.
          used: Three cuts, and the pile sits down.
        trick:
          part:
            name: key branch
            aliases: [branch]
            description: It carries all the rest.
          verb: pull
          told: Pull the key branch, and the deadfall rolls off.
          fact: Pulling the key branch clears the deadfall.
          works: The whole heap bowls away downhill.
        knack: strength
        helped: $name walks the top trunk aside.
      - name: ember bed
        aliases: [embers]
        description: It could be doused, or smothered with earth.
        presence: An ember bed glows across the way $way.
        blocked: Your soles begin to smell.
        cleared: The ember bed lies dull.
        yields: [water, covering, digging]
        improvised: A strip of it hisses and darkens.
        tool:
          name: backpack sprayer
          aliases: [sprayer]
          description: Half full.
          used: You lay a wet black path.
        trick:
          part:
            name: standpipe
            description: Low in the ash.
          verb: turn
          told: Turn the standpipe by the embers. It's still on.
          fact: Turning the standpipe drowns the ember bed.
          works: Brown water floods across.
        knack: agility
        helped: $name finds the cold stones, and points them out.
      - name: warped gate
        aliases: [gate]
        description: The heat has welded it. It might be kicked, or climbed.
        presence: A warped gate seals the deer fence to the $way.
        blocked: It is all one piece now.
        cleared: The warped gate hangs beaten.
        yields: [force, reach]
        improvised: The gate is behind you, ringing.
        tool:
          name: fencing pliers
          aliases: [pliers]
          description: Five tools in one.
          used: You unpick the fence beside it.
        knack: locks
        helped: $name knocks out the hinge pins.
    beasts:
      - name: singed boar
        aliases: [boar]
        description: Hungry, bald in patches and blaming you.
        presence: A singed boar holds the way $way.
        blocked: It lowers its head.
        bait:
          name: windfall apples
          aliases: [apples]
          description: Baked on the tree.
          used: The boar follows the apples into the ash.
        told: That boar would do anything for apples.
        drawn_off: The boar trots off to be angry there.
        beaten: The boar limps away, and you feel no better.

  - id: levels
    depth: wild
    name: the Drowned Levels
    suits: [Flooded country., A town under water., Wade through a swamp.]
    arrival: The road goes into the water with its white lines on. This happens once a century, most years.
    places:
      - name: Show Home
        description: It was sold as having water views. A floating sofa noses round the lounge.
        details:
          lounge: Open plan, to the sea.
        sound: Lapping.
        smell: Silt.
        traits: [tide marks, wax fruit, flags]
        spot:
          name: floating sofa
          aliases: [sofa]
          where: down the floating sofa
          description: The cushions are still plumped.
        curio:
          name: sales particulars
          aliases: [particulars]
          description: The address is Ford Meadow.
      - name: Roundabout Island
        description: Five roads go under from here. The sponsored flowerbed has ducks.
        details:
          roads,ducks: Giving way to the right.
        sound: Quacking.
        smell: Weed.
        traits: [chevrons, driftwood, no traffic]
        spot:
          name: sponsored flowerbed
          aliases: [flowerbed]
          where: in the sponsored flowerbed
          description: Soft digging.
        curio:
          name: number plate
          aliases: [plate]
          description: Personalised.
      - name: Superstore Shallows
        description: Eels move along the aisles. One checkout stands clear.
        details:
          eels,aisles: Browsing.
        sound: Drips.
        smell: Old yoghurt.
        traits: [bobbing tins, offers, green light]
        spot:
          name: checkout
          where: under the checkout
          description: There is a dry shelf.
        curio:
          name: unlabelled tin
          aliases: [tin]
          description: Peaches or dog.
      - name: Church Roof
        description: The old builders knew where the hill was. People have left things in the gutter box.
        details:
          hill,builders: Four feet high, and enough.
        sound: Jackdaws.
        smell: Lead.
        traits: [flat light, hedge tops, HELP in paint]
        spot:
          name: gutter box
          aliases: [box]
          where: in the gutter box
          description: Wrapped against rain.
        curio:
          name: swollen hymnal
          aliases: [hymnal]
          description: Open at those in peril.
      - name: Solar Farm
        description: The panels look up through a foot of water. An inverter cabinet stands on legs.
        details:
          panels,legs: Still trying.
        sound: A faint fizz.
        smell: Algae.
        traits: [drowned sky, herons, rows]
        spot:
          name: inverter cabinet
          aliases: [cabinet]
          where: on the inverter cabinet
          description: The top is out of sight.
        curio:
          name: duck decoy
          aliases: [decoy]
          description: It has found work.
      - name: Flood Wall
        description: It held perfectly, and the river went round. Spare sandbags are stacked on top.
        details:
          river: Now on both sides.
        sound: A slow current.
        smell: Hessian.
        traits: [a plaque, wrack, new concrete]
        spot:
          name: sandbags
          where: between the sandbags
          description: They have set in odd shapes.
        curio:
          name: opening ribbon
          aliases: [ribbon]
          description: Cut last spring.
    locals:
      - role: dairy farmer
        aliases: [farmer]
        called: $given
        pronoun: she
        voice: gruff
        persona: A farmer living upstairs.
        traits: [waders, twine, no sleep]
        description: She is waders to the armpit.
        presence: $name is looking at where a field is.
        greeting: Shut the gate. Habit.
        account: Four hundred acres, at low tide.
        wish: Grass.
        chat: [They flooded us to save the shops., Cows can swim., Once.]
        replies:
          - to: ["Where are your cows?", "Why stay?", "Is this your land?"]
            says: Herd's on the bypass. I row over.
        want:
          item:
            name: calf bottle
            aliases: [bottle]
            description: Two litres.
          asks: Calf bottle's floated off.
          thanks: She'll live, then.
      - role: paddleboarder
        called: $given
        pronoun: he
        voice: gentle
        persona: A hobbyist who became the postal service.
        traits: [a wetsuit, parcels, balance]
        description: A mild man in a wetsuit and reading glasses.
        presence: $name is sorting damp prescriptions.
        greeting: Anything to go?
        account: I was in marketing. Now I'm useful.
        wish: For it not quite to end. Isn't that awful?
        chat: [Mind the bus shelter., I know everyone now., Otters in the bank.]
        replies:
          - to: ["What are you delivering?", "Where is your board?", "Why the wetsuit?"]
            says: Pills and gossip, to first-floor windows.
        want:
          item:
            name: board fin
            aliases: [fin]
            description: Snapped in, usually.
          asks: I've lost my fin, and go in circles.
          thanks: Straight lines! Thank you.
    obstacles:
      - name: flooded underpass
        aliases: [underpass]
        description: Its drain is choked, and could be dug or poked clear.
        presence: A flooded underpass lies to the $way.
        blocked: The water meets the roof.
        cleared: The underpass is down to a puddle.
        yields: [digging, reach]
        improvised: Something gulps, and the level drops.
        tool:
          name: drain rods
          aliases: [rods]
          description: They screw together.
          used: You bring up a mile of wet wipes.
        trick:
          part:
            name: pump button
            aliases: [button]
            description: Under a flap.
          verb: push
          told: Push the pump button at the underpass. Nobody ever has.
          fact: Pushing the pump button drains the underpass.
          works: A brand-new pump wakes up.
        knack: strength
        helped: $name heaves up the drain cover.
      - name: caravan jam
        aliases: [caravans]
        description: Thin-walled, and held by one taut rope.
        presence: A caravan jam grinds across the way $way.
        blocked: They close like teeth.
        cleared: The caravans have moved on.
        yields: [cutting, force]
        improvised: One swings out, and the rest go touring.
        tool:
          name: boathook
          description: Ash and brass.
          used: You hook the leader into the current.
        trick:
          part:
            name: jockey wheel
            aliases: [wheel]
            description: Snagged on a post.
          verb: turn
          told: Turn the jockey wheel, and those caravans will go.
          fact: Turning the jockey wheel frees the caravans.
          works: They leave in a slow convoy.
        knack: locks
        helped: $name undoes a hitch lock under water.
      - name: millrace street
        aliases: [torrent]
        description: Fast and waist deep. A line could be tied or thrown across.
        presence: A torrent pours over the way $way.
        blocked: It takes your legs, and gives them back.
        cleared: A line spans the torrent.
        yields: [jamming, reach]
        improvised: You get a hold on the far side.
        tool:
          name: throw line
          aliases: [line]
          description: In a red bag.
          used: It wraps a lamp post first time.
        knack: agility
        helped: $name crosses by the car roofs, trailing a washing line.
    beasts:
      - name: territorial swan
        aliases: [swan]
        description: It has gained forty square miles.
        presence: A territorial swan commands the way $way.
        blocked: It stands up, and keeps standing up.
        bait:
          name: sliced loaf
          aliases: [loaf, bread]
          description: Bad for swans.
          used: The swan accepts tribute.
        told: The swan can be bought with bread.
        drawn_off: The swan sails off to oppress something else.
        beaten: The swan withdraws, hissing terms.

  - id: pass
    depth: wild
    name: the Thawing Pass
    suits: [Cross snowy mountains., A melting glacier., An abandoned ski resort.]
    arrival: The cold comes down to meet you. Overhead, empty chairs hang all the way up the mountain.
    places:
      - name: Bottom Station
        description: The turnstiles are drifted shut. A ski rack holds one ski.
        details:
          turnstiles,ski: Waiting for a better year.
        sound: Cables.
        smell: Wax.
        traits: [old prices, sleet, jolly murals]
        spot:
          name: ski rack
          aliases: [rack]
          where: behind the ski rack
          description: Snow has banked there.
        curio:
          name: lift pass
          description: The face is very tanned.
      - name: Glacier Viewpoint
        description: Dated posts march up the valley after the ice. A coin telescope looks at gravel.
        details:
          posts,valley,ice: They get further apart.
        sound: Meltwater.
        smell: Stone.
        traits: [grey rubble, thin air, absence]
        spot:
          name: coin telescope
          aliases: [telescope]
          where: under the coin telescope
          description: Its cash door swings.
        curio:
          name: old postcard
          aliases: [postcard]
          description: All white.
      - name: Blanketed Ice
        description: Somebody has tucked the glacier up in fleece. The wind has found a loose seam.
        details:
          glacier,fleece: It is like visiting a ward.
        sound: Dripping.
        smell: Wet cloth.
        traits: [blue hollows, stitches, chill]
        spot:
          name: loose seam
          aliases: [seam]
          where: under the loose seam
          description: It goes back some way.
        curio:
          name: hobnailed boot
          aliases: [boot]
          description: Out after ninety years.
      - name: Bivouac Hut
        description: An orange box is chained to the ridge. It runs on an honesty tin.
        details:
          box,ridge: Sleeps six, in turns.
        sound: Gusts.
        smell: Socks.
        traits: [frost inside, bunks, kind notes]
        spot:
          name: honesty tin
          aliases: [tin]
          where: behind the honesty tin
          description: It has never been short.
        curio:
          name: instant soup
          aliases: [soup]
          description: Left for someone worse off.
      - name: Snow Factory
        description: Cannons stand round an empty pond. Their hose reel is frozen solid.
        details:
          cannons,pond: Winter, at four pounds a cubic metre.
        sound: Ice, ticking.
        smell: Metal.
        traits: [yellow barrels, rime, debt]
        spot:
          name: hose reel
          aliases: [reel]
          where: inside the hose reel
          description: The drum is hollow.
        curio:
          name: piste pole
          aliases: [pole]
          description: Graded easy.
      - name: Border Col
        description: The frontier followed the ice, and is now under discussion. A marker stone lies on its side.
        details:
          ice,frontier: Gone downhill.
        sound: Wind, in two languages.
        smell: Snow.
        traits: [prayer flags, small footprints, glare]
        spot:
          name: marker stone
          aliases: [stone]
          where: under the marker stone
          description: There is a dry hollow.
        curio:
          name: child's mitten
          aliases: [mitten]
          description: Not a skier's.
    locals:
      - role: glaciologist
        called: Dr $family
        pronoun: she
        voice: gentle
        persona: A scientist sitting with the dying.
        traits: [a stake, zinc cream, quiet]
        description: Her nose is white with zinc.
        presence: $name is writing down a smaller number.
        greeting: You've come in time to see it.
        account: I measure the ice.
        wish: One dull year.
        chat: [That was Roman snow., It creaks at night., I say goodnight.]
        replies:
          - to: ["How long has it got?", "What are you measuring?", "Is it melting?"]
            says: About as long as I have.
        want:
          item:
            name: ice screw
            aliases: [screw]
            description: Her first.
          asks: I dropped an ice screw.
          thanks: I like to keep something.
      - role: ski instructor
        aliases: [instructor]
        called: $given
        pronoun: he
        voice: genial
        persona: An instructor in denial.
        traits: [a red suit, goggle marks, hope]
        description: Brown as a saddle, in a red suit.
        presence: $name is bending his knees.
        greeting: Super! You are my ten o'clock?
        account: Forty seasons. Thirty with snow.
        wish: Powder.
        chat: ["Next week, a big dump.", Lean forward., Gravel is also fun.]
        replies:
          - to: ["Where is the snow?", "Any pupils?", "Can you teach me?"]
            says: It is only late. Since some years.
        want:
          item:
            name: hip flask
            aliases: [schnapps]
            description: Plum.
          asks: My schnapps is off piste.
          thanks: Super, super.
    obstacles:
      - name: snow cornice
        aliases: [cornice]
        description: Soft enough to dig or knock down.
        presence: A snow cornice overhangs the way $way.
        blocked: It creaks above you.
        cleared: The cornice has a notch in it.
        yields: [digging, force]
        improvised: A ton of it slides politely by.
        tool:
          name: avalanche shovel
          aliases: [shovel]
          description: It folds.
          used: You cut a staircase.
        trick:
          part:
            name: blaster lanyard
            aliases: [lanyard]
            description: On a steel post.
          verb: pull
          told: Pull the blaster lanyard, and the cornice drops.
          fact: Pulling the blaster lanyard fells the cornice.
          works: There is a thud, and a white silence.
        knack: strength
        helped: $name goes through it like a plough.
      - name: iced ladder
        aliases: [ladder]
        description: Glazed. Heat or blows would clear it.
        presence: An iced ladder climbs to the $way.
        blocked: Your hands slide off.
        cleared: The ladder shows bare rungs.
        yields: [fire, force]
        improvised: The ice comes off in tubes.
        tool:
          name: de-icer spray
          aliases: [spray]
          description: For windscreens.
          used: The rungs weep and clear.
        knack: agility
        helped: $name swarms up, stamping each rung clean.
      - name: runaway chairlift
        aliases: [chairlift]
        description: The wind drives it round. The wheel could be wedged.
        presence: A runaway chairlift scythes across the way $way.
        blocked: A chair takes your hat off.
        cleared: The chairlift hangs still.
        yields: [jamming, squeezing]
        improvised: The chairs miss you, every one.
        tool:
          name: steel chock
          aliases: [chock]
          description: Wedge-shaped.
          used: The wheel bites, and stops.
        trick:
          part:
            name: brake crank
            aliases: [crank]
            description: Under the snow.
          verb: turn
          told: Turn the brake crank to stop that chairlift.
          fact: Turning the brake crank stops the chairlift.
          works: The chairs swing, and settle.
        knack: locks
        helped: $name opens the cabin and sets the brake.
    beasts:
      - name: sleepless bear
        aliases: [bear]
        description: It has been too warm to hibernate, and it shows.
        presence: A sleepless bear sits in the way $way.
        blocked: It gives you a new parent's look.
        bait:
          name: peanut butter
          aliases: [butter]
          description: Crunchy.
          used: The bear leaves with its nose in the jar.
        told: The bear's mad for peanut butter.
        drawn_off: The bear trudges off to see.
        beaten: The bear goes to lie down.

  - id: zone
    depth: wild
    name: the Exclusion Zone
    suits: [A radioactive ghost town., Sneak into a forbidden zone., After a chemical accident.]
    arrival: Past the signs, everything is doing wonderfully. It only needed us to be poisoned out of it.
    places:
      - name: Checkpoint Nine
        description: A birch has grown through the barrier. The sentry booth has kept its calendar.
        details:
          birch,barrier,calendar: All stopped in the same April, bar the birch.
        sound: Bees.
        smell: Blossom.
        traits: [flaking stripes, moss, warnings]
        spot:
          name: sentry booth
          aliases: [booth]
          where: in the sentry booth
          description: It has a shelf.
        curio:
          name: film badge
          aliases: [dosimeter]
          description: Gone black.
      - name: Staged Classroom
        description: Photographers have arranged the dolls. The teacher's desk is as she left it.
        details:
          dolls,photographers: Brought from home, mostly.
        sound: Pages.
        smell: Plaster.
        traits: [tripod marks, real sums, false pathos]
        spot:
          name: teacher's desk
          aliases: [desk]
          where: in the teacher's desk
          description: The drawer sticks.
        curio:
          name: lens cap
          description: The newest relic.
      - name: Hot Orchard
        description: The plums are enormous, and nobody's. A beehive leans among them.
        details:
          plums: Do not.
        sound: Fruit, dropping.
        smell: Jam.
        traits: [long grass, drunk wasps, plenty]
        spot:
          name: beehive
          aliases: [hive]
          where: in the beehive
          description: The bees have moved next door.
        curio:
          name: plum stone
          description: It ticks, to the right instrument.
      - name: Vehicle Graveyard
        description: The fire engines that came first are parked in rows. One glovebox hangs open.
        details:
          engines: Too brave to touch.
        sound: Rust, falling.
        smell: Oil.
        traits: [flat tyres, numbers, brambles]
        spot:
          name: glovebox
          where: in the glovebox
          description: Deep, and dry.
        curio:
          name: packed lunch
          aliases: [lunch]
          description: He meant to be back for it.
      - name: Soil Bags
        description: The top of the whole county has been put in black sacks. One split sack has poppies.
        details:
          sacks,poppies: Temporary, for thirty thousand years.
        sound: Plastic, stretching.
        smell: Earth.
        traits: [pyramids, serial numbers, larks]
        spot:
          name: split sack
          aliases: [sack]
          where: in the split sack
          description: Loose within.
        curio:
          name: allotment label
          aliases: [label]
          description: Leeks.
      - name: Overgrown Precinct
        description: Wild horses stand about outside the bank. The photo booth has its curtain drawn.
        details:
          horses,bank,curtain: Nobody is being served.
        sound: Hooves.
        smell: Dung.
        traits: [old fashions, saplings, peace]
        spot:
          name: photo booth
          aliases: [booth]
          where: in the photo booth
          description: Something may have dropped behind the stool.
        curio:
          name: photo strip
          aliases: [photos]
          description: Two people, getting closer.
    locals:
      - role: returner
        called: Granny $given
        pronoun: she
        voice: plain
        persona: A woman who walked home through the fence.
        traits: [a headscarf, a hoe, good health]
        description: Ninety, against advice.
        presence: $name is eating something she grew.
        greeting: You're thin. It's the cities.
        account: They moved me to a flat. I moved back.
        wish: To be buried here, unbagged.
        chat: [The doctors who warned me are dead., Wolves are quiet., Have a pickle.]
        replies:
          - to: ["Is it safe?", "Why come back?", "Can you eat that?"]
            says: No. Nor was the flat.
        want:
          item:
            name: pickling crock
            aliases: [crock]
            description: Brown.
          asks: Some tourist has moved my crock.
          thanks: Now there'll be a winter.
      - role: tour guide
        aliases: [guide]
        called: $given
        pronoun: he
        voice: brisk
        persona: A guide whose coach parties have stopped.
        traits: [a raised umbrella, a meter, patter]
        description: His meter is turned up for effect.
        presence: $name is walking backwards.
        greeting: Keep together, please.
        account: Catastrophe tours, with lunch.
        wish: To show someone my own bedroom.
        chat: ["On your left, tragedy.", No sitting., Magnets at the end.]
        replies:
          - to: ["What does the meter say?", "Did you live here?", "Is there a tour?"]
            says: Third floor, that block. I don't stop there.
        want:
          item:
            name: spare batteries
            aliases: [batteries]
            description: Two.
          asks: No batteries, no clicking, no tips.
          thanks: Hear that? Terrifying.
    obstacles:
      - name: razor wire
        aliases: [wire]
        description: Rusted thin, with a fox's scrape beneath.
        presence: Razor wire coils across the way $way.
        blocked: It takes a sample of your sleeve.
        cleared: The razor wire has been dealt with.
        yields: [covering, digging, squeezing]
        improvised: You pass with all your skin.
        tool:
          name: bolt cutters
          aliases: [cutters]
          description: Long-handled.
          used: The coils spring apart.
        trick:
          part:
            name: rotten post
            aliases: [post]
            description: Held up by the wire.
          verb: push
          told: Push the rotten post, and the wire lies flat.
          fact: Pushing the rotten post flattens the razor wire.
          works: Ten yards of security fall over.
        knack: agility
        helped: $name vaults it, and holds up the bottom strand.
      - name: hot dust
        aliases: [dust]
        description: It rises at a step. Wetting or covering would lay it.
        presence: Hot dust drifts over the way $way.
        blocked: Your mouth tastes of coins.
        cleared: The hot dust lies quiet.
        yields: [water, covering]
        improvised: Not a grain gets up.
        tool:
          name: fixative drum
          aliases: [fixative]
          description: A sort of glue.
          used: You varnish a path.
        trick:
          part:
            name: washdown lever
            aliases: [lever]
            description: Among nettles.
          verb: pull
          told: Pull the washdown lever before you cross that dust.
          fact: Pulling the washdown lever lays the hot dust.
          works: Old sprinklers cough, and rain.
        knack: locks
        helped: $name picks the hydrant cabinet, and hoses it down.
      - name: giant hogweed
        aliases: [hogweed]
        description: Twelve feet high, hollow and dry.
        presence: Giant hogweed fills the way $way.
        blocked: One leaf raises a blister.
        cleared: The hogweed lies in ruins.
        yields: [cutting, fire]
        improvised: The stalks go down like organ pipes.
        tool:
          name: brush hook
          aliases: [billhook]
          description: Long enough.
          used: You reap a lane.
        knack: strength
        helped: $name flattens it with a bus shelter panel.
    beasts:
      - name: feral labrador
        aliases: [labrador]
        description: Ten generations wild, and troubled by a memory.
        presence: A feral labrador guards the way $way.
        blocked: It snarls, wagging.
        bait:
          name: bald frisbee
          aliases: [frisbee]
          description: Chewed.
          used: Something ancient wakes, and it fetches.
        told: Throw that labrador a frisbee. It's still in there.
        drawn_off: The labrador bounds after the noise.
        beaten: The labrador slinks off, a bad dog.

  - id: caves
    depth: deep
    name: the Swallow Caves
    suits: [Go caving., Lost underground., A flooded cavern.]
    arrival: The hill breathes out, at nine degrees. You go in where the handrail does.
    places:
      - name: Show Cave
        description: Each stalactite has been named after a vegetable. The souvenir stall is turning to stone.
        details:
          stalactite,vegetable: The Leek is fair.
        sound: Plinks.
        smell: Wet lime.
        traits: [dead bulbs, steps, green fur]
        spot:
          name: souvenir stall
          aliases: [stall]
          where: under the souvenir stall
          description: Its shutter is ajar.
        curio:
          name: snow globe
          description: Of a cave.
      - name: Cheese Gallery
        description: A supermarket once aged one cheddar here, for the label. Its shelving remains.
        details:
          cheddar,label,supermarket: Only the ring is left.
        sound: Nothing.
        smell: Rind.
        traits: [mould, cold, marketing]
        spot:
          name: shelving
          where: behind the shelving
          description: It stands off the rock.
        curio:
          name: cheese iron
          aliases: [corer]
          description: Unused.
      - name: Letterbox Crawl
        description: The roof comes down to meet you. Cavers leave their bulk on a ledge.
        details:
          roof,cavers: Polished by ribs.
        sound: Your jacket.
        smell: Clay.
        traits: [scrapes, one way, breath]
        spot:
          name: ledge
          where: on the ledge
          description: It runs back into shadow.
        curio:
          name: belt buckle
          aliases: [buckle]
          description: The last quarter inch.
      - name: Blind Lake
        description: White shrimps live here, and one crisp packet. A diver's crate sits at the edge.
        details:
          shrimps,packet: Both will outlast you.
        sound: One drip.
        smell: Cold.
        traits: [clear depths, a guideline, stillness]
        spot:
          name: diver's crate
          aliases: [crate]
          where: in the diver's crate
          description: Neatly packed.
        curio:
          name: line arrow
          aliases: [arrow]
          description: It points to air.
      - name: Hand Chamber
        description: Red hands cover the rock, one of them very low down. A conservator's tray lies beneath.
        details:
          hands,rock: Somebody was lifted up to do the top one.
        sound: Hush.
        smell: Ochre.
        traits: [greetings, soot, time]
        spot:
          name: conservator's tray
          aliases: [tray]
          where: in the conservator's tray
          description: Under tissue.
        curio:
          name: scale card
          description: Ten centimetres.
      - name: Boulder Choke
        description: Rocks the size of vans rest on one scaffold pole. A digger's bucket hangs from it.
        details:
          pole,rocks,vans: Best not admired.
        sound: Grit.
        smell: Mud.
        traits: [Sunday work, string, faith]
        spot:
          name: digger's bucket
          aliases: [bucket]
          where: in the digger's bucket
          description: Half full of spoil.
        curio:
          name: bent trowel
          aliases: [trowel]
          description: Forty years' progress.
    locals:
      - role: cave diver
        aliases: [diver]
        called: $given
        pronoun: he
        voice: timid
        persona: An accountant who is the best in the world at this.
        traits: [a home-made harness, spectacles, mumbling]
        description: He looks as if he had come about the meter.
        presence: $name is checking a valve again.
        greeting: Oh. Sorry. Hello.
        account: Payroll, mostly. And sumps.
        wish: No interviews.
        chat: [It's parties that scare me., "Thirds, always.", I made this from a bin.]
        replies:
          - to: ["Are you afraid?", "Did you make that?", "How deep do you go?"]
            says: It's all right when you can't see.
        want:
          item:
            name: rubber seal
            aliases: [washer]
            description: Tiny, and vital.
          asks: I'm short of a washer.
          thanks: That's rather a relief.
      - role: bat counter
        aliases: [batwoman]
        called: $given
        pronoun: she
        voice: childlike
        persona: A volunteer in love with bats.
        traits: [a detector, a bobble hat, whispers]
        description: Her hat has ears.
        presence: $name is counting the ceiling.
        greeting: Shh! They're dreaming!
        account: I do the bats!
        wish: Four hundred and one.
        chat: [That's Susan., They weigh a pound coin., They stopped a bypass.]
        replies:
          - to: ["How many bats?", "Do they bite?", Nice hat]
            says: Four hundred! Oh. Now I've lost my place.
        want:
          item:
            name: bat detector
            aliases: [detector]
            description: It makes raspberries.
          asks: I can't hear them without my detector.
          thanks: Listen! She's eating!
    obstacles:
      - name: mud slot
        aliases: [slot]
        description: Ten inches high, and soft below.
        presence: A mud slot leads $way.
        blocked: You stick at the hips.
        cleared: The mud slot is roomier now.
        yields: [digging, squeezing]
        improvised: You are born again, filthy.
        tool:
          name: entrenching spade
          aliases: [spade]
          description: Short.
          used: You lower the floor.
        knack: agility
        helped: $name slips through, and kicks it wider.
      - name: brimming sump
        aliases: [sump]
        description: A clay bank holds it in, and could be dug or broken.
        presence: A brimming sump closes the way $way.
        blocked: The roof goes under.
        cleared: The sump has air in it.
        yields: [digging, force]
        improvised: The water slides off elsewhere.
        tool:
          name: siphon hose
          aliases: [siphon]
          description: Already tasted.
          used: The level sinks by inches.
        trick:
          part:
            name: wooden bung
            aliases: [bung]
            description: In the bank.
          verb: pull
          told: Pull the wooden bung to drain the sump.
          fact: Pulling the wooden bung drains the sump.
          works: The cave clears its throat.
        knack: strength
        helped: $name bails like an engine.
      - name: blind pitch
        aliases: [pitch]
        description: A drop, with a rope looped just out of reach.
        presence: A blind pitch falls away to the $way.
        blocked: Your foot finds nothing.
        cleared: A rope hangs down the pitch.
        yields: [reach, jamming]
        improvised: You have something to hang on to.
        tool:
          name: wire ladder
          description: Rolled like a cake.
          used: It rattles down, and touches.
        trick:
          part:
            name: hauling cord
            aliases: [cord]
            description: Mud-coloured.
          verb: pull
          told: Pull the hauling cord at the pitch, and a rope comes.
          fact: Pulling the hauling cord rigs the pitch.
          works: A good rope rises out of the dark.
        knack: agility
        helped: $name bridges across and frees the rope.
    beasts:
      - name: displaced badger
        aliases: [badger]
        description: Evicted by a railway that was then cancelled.
        presence: A displaced badger plugs the way $way.
        blocked: It declines to move twice.
        bait:
          name: salted peanuts
          aliases: [peanuts]
          description: A pub bag.
          used: The badger accepts compensation.
        told: That badger will shift for peanuts.
        drawn_off: The badger goes to object.
        beaten: The badger reverses out, swearing.

  - id: bunker
    depth: deep
    name: the Regional Bunker
    suits: [A Cold War bunker., A secret government shelter., An underground data centre.]
    arrival: It is disguised as a bungalow. The stairs go down for much longer than a bungalow's.
    places:
      - name: Decontamination Bay
        description: The showers were never plumbed in. A clothing bin awaits the county's trousers.
        details:
          showers,trousers: For morale.
        sound: Echoes.
        smell: Carbolic.
        traits: [arrows, tiles, procedure]
        spot:
          name: clothing bin
          aliases: [bin]
          where: in the clothing bin
          description: Lead-lined.
        curio:
          name: government soap
          aliases: [soap]
          description: Stamped with a crown.
      - name: Plotting Room
        description: A map shows your home town inside a circle. The plotting table has drawers.
        details:
          map,drawers,circle: The second circle, which is worse.
        sound: A clock.
        smell: Wax pencil.
        traits: [perspex, tiers, calm]
        spot:
          name: plotting table
          aliases: [table]
          where: in the plotting table
          description: One runner is bent.
        curio:
          name: mushroom counter
          aliases: [mushroom]
          description: One of a box of fifty.
      - name: Emergency Studio
        description: From here the nation would have been told to stay indoors. The tape cupboard holds light music.
        sound: Dead air.
        smell: Felt.
        traits: [a red bulb, one chair, good diction]
        spot:
          name: tape cupboard
          aliases: [cupboard]
          where: in the tape cupboard
          description: The reels are out of order.
        curio:
          name: comedy cassette
          aliases: [cassette]
          description: For week two.
      - name: Ministers' Dormitory
        description: The bunks are in order of seniority. Only one has a bedside locker.
        details:
          bunks: No provision for spouses.
        sound: Springs.
        smell: Blanket.
        traits: [grey rows, name cards, rank]
        spot:
          name: bedside locker
          aliases: [locker]
          where: in the bedside locker
          description: Unlocked.
        curio:
          name: hard lavatory paper
          aliases: [roll]
          description: Government property, each sheet.
      - name: Cannabis Floor
        description: Later tenants grew things here. A boy slept behind the compost sacks, locked in.
        details:
          tenants,boy: He marked the days, and drew a buffalo.
        sound: Foil.
        smell: Stale green.
        traits: [dead lamps, ducting, small sandals]
        spot:
          name: compost sacks
          aliases: [sacks]
          where: behind the compost sacks
          description: Arranged as a room.
        curio:
          name: phrase book
          aliases: [phrasebook]
          description: Open at Please.
      - name: Luxury Conversion
        description: One corner has been done up to sell to the frightened. Its false window shows Tuscany.
        sound: Recorded larks.
        smell: New carpet.
        traits: [brochures, marble film, damp]
        spot:
          name: false window
          aliases: [window]
          where: behind the false window
          description: It is hinged.
        curio:
          name: deposit receipt
          aliases: [receipt]
          description: Refundable after the event.
    locals:
      - role: caretaker
        called: Mr $family
        pronoun: he
        voice: dutiful
        persona: A civil servant who was never stood down.
        traits: [a brown coat, an oilcan, routine]
        description: His pass expired with the Soviet Union.
        presence: $name is testing a bulb.
        greeting: Sign in, please.
        account: I maintain readiness.
        wish: A letter, either way.
        chat: [The pay still comes., I rotate the biscuits., "Thursdays, the siren."]
        replies:
          - to: ["Is the war over?", "Why are you here?", "Who pays you?"]
            says: I have seen reports. Nothing in writing.
        want:
          item:
            name: long oilcan
            aliases: [oilcan]
            description: Ministry issue.
          asks: My oilcan is adrift.
          thanks: The realm is obliged.
      - role: raver
        called: $given
        pronoun: they
        voice: weary
        persona: Someone left over from a party.
        traits: [glitter, a blanket, ringing ears]
        description: Their glitter has migrated.
        presence: $name is looking for the cloakroom.
        greeting: Is it still Saturday?
        account: I came with some people.
        wish: Toast.
        chat: [Great acoustics., I've work Monday., These biscuits are from 1974.]
        replies:
          - to: ["What party?", "Are you lost?", "How long have you been here?"]
            says: I only went to find the toilet.
        want:
          item:
            name: cloakroom stub
            aliases: [stub]
            description: Number 88.
          asks: I had a cloakroom stub.
          thanks: My coat's got my whole life in.
    obstacles:
      - name: blast valve
        aliases: [valve]
        description: A sprung steel flap that would stay up if wedged.
        presence: A blast valve shuts off the way $way.
        blocked: It slams at your breath.
        cleared: The blast valve gapes.
        yields: [jamming, force]
        improvised: The spring gives in.
        tool:
          name: steel prop
          aliases: [prop]
          description: Adjustable.
          used: You wind the flap up to stay.
        trick:
          part:
            name: balance weight
            aliases: [counterweight]
            description: Painted over.
          verb: pull
          told: Pull the balance weight, and the blast valve lifts.
          fact: Pulling the balance weight opens the blast valve.
          works: Two tons rise like an eyelid.
        knack: locks
        helped: $name finds the catch, and tickles it.
      - name: fallen files
        aliases: [files]
        description: A landslide of dry paper.
        presence: Fallen files bury the way $way.
        blocked: You slide back, on secrets.
        cleared: A path runs through the files.
        yields: [digging, fire]
        improvised: Forty years of planning give way.
        tool:
          name: sack barrow
          aliases: [barrow]
          description: It squeaks.
          used: You declassify a corridor.
        knack: strength
        helped: $name stands the shelves up again.
      - name: battery fumes
        aliases: [fumes]
        description: They leak from one vent, which could be covered or plugged.
        presence: Battery fumes hang in the way $way.
        blocked: Your eyes stream.
        cleared: The fumes have thinned.
        yields: [covering, jamming]
        improvised: The air slowly becomes air.
        tool:
          name: civilian respirator
          aliases: [respirator]
          description: Boxed.
          used: You walk in and shut the vent.
        trick:
          part:
            name: fan handle
            aliases: [handle]
            description: For two clerks.
          verb: turn
          told: Turn the fan handle to clear those fumes.
          fact: Turning the fan handle clears the battery fumes.
          works: A draught from 1962 goes by.
        knack: agility
        helped: $name darts through on one breath, and shuts the vent.
    beasts:
      - name: released python
        aliases: [python]
        description: Somebody's birthday present, four metres later.
        presence: A released python lies along the way $way.
        blocked: More of it arrives.
        bait:
          name: hot-water bottle
          aliases: [hottie]
          description: In a knitted cover.
          used: The python wraps itself round the warmth.
        told: All that python wants is a hot-water bottle.
        drawn_off: The python pours off to enquire.
        beaten: The python leaves, for some time.

  - id: station
    depth: deep
    name: Halcyon Station
    suits: [An abandoned research station., Scientists have gone silent., A secret laboratory.]
    arrival: The station stands on stilts, with its dish bowed. It survived everything but a funding review.
    places:
      - name: Boot Lobby
        description: Twelve pegs have names, and eleven are bare. There is a drying cabinet.
        details:
          pegs,names: The twelfth says VISITOR.
        sound: A banging vent.
        smell: Rubber.
        traits: [grit, rules, a tag board]
        spot:
          name: drying cabinet
          aliases: [cabinet]
          where: in the drying cabinet
          description: Faintly warm.
        curio:
          name: fire tag
          description: Turned to OUT.
      - name: Station Galley
        description: A leaving cake has been half eaten. The treats cupboard bears a warning.
        details:
          cake,warning: It says SORRY YOU'RE ALL.
        sound: A drip.
        smell: Cocoa.
        traits: [named mugs, bunting, chores]
        spot:
          name: treats cupboard
          aliases: [cupboard]
          where: in the treats cupboard
          description: Somebody kept a false back.
        curio:
          name: last teabag
          aliases: [teabag]
          description: Dried three times.
      - name: Core Store
        description: Eight hundred thousand years lie in tubes. A drip tray is collecting them.
        details:
          tubes: That puddle was the Bronze Age.
        sound: Tiny pops.
        smell: Old air.
        traits: [labels, frost, loss]
        spot:
          name: drip tray
          aliases: [tray]
          where: under the drip tray
          description: It slides.
        curio:
          name: core label
          aliases: [label]
          description: Depth, date, and a smiley.
      - name: Wet Lab
        description: An experiment has gone on without supervision. The fume hood is down.
        details:
          experiment: It has reached the sink.
        sound: Bubbling.
        smell: Agar.
        traits: [pipettes, cartoons, fur]
        spot:
          name: fume hood
          aliases: [hood]
          where: in the fume hood
          description: The sash lifts.
        curio:
          name: safety specs
          aliases: [specs]
          description: Worn on the forehead only.
      - name: Radome
        description: Inside the great golf ball, every whisper comes back. A toolchest stands under the dish.
        details:
          ball,dish: Listening to the floor.
        sound: Yourself.
        smell: Fibreglass.
        traits: [triangles, pale glow, secrets]
        spot:
          name: toolchest
          where: in the toolchest
          description: Each drawer is labelled wrongly.
        curio:
          name: practice ukulele
          aliases: [ukulele]
          description: Banished here.
      - name: Salad Room
        description: One tomato plant has taken the whole ceiling. A deckchair faces it.
        details:
          plant,tomato: It was everybody's therapist.
        sound: Trickling.
        smell: Leaves.
        traits: [pink light, a booking list, warmth]
        spot:
          name: deckchair
          where: under the deckchair
          description: The canvas sags low.
        curio:
          name: pollen brush
          aliases: [paintbrush]
          description: Labelled BEE.
    locals:
      - role: doctoral student
        aliases: [student]
        called: $given
        pronoun: she
        voice: brisk
        persona: A student who missed the closure email.
        traits: [a blanket, data, tunnel vision]
        description: She has not looked up since autumn.
        presence: $name is taking a reading.
        greeting: Don't jog that.
        account: Final year. Fifth final year.
        wish: Ten more data points.
        chat: [It's been quiet., "Is it Christmas?", Nearly writing up.]
        replies:
          - to: ["Where is everyone?", "How is the thesis?", "Why are you here?"]
            says: Never ask that. Any of that.
        want:
          item:
            name: memory stick
            aliases: [stick]
            description: The only backup.
          asks: I've lost a memory stick. I'm calm.
          thanks: I wasn't calm.
      - role: diesel mechanic
        aliases: [mechanic]
        called: $given
        pronoun: he
        voice: gruff
        persona: The man who kept the geniuses alive.
        traits: [overalls, a beard, nine fingers]
        description: Oil has become part of him.
        presence: $name is listening to a bearing.
        greeting: Wipe your feet.
        account: Eleven doctors, and me to change the bulb.
        wish: Parts.
        chat: [She's running on chip fat., Somebody had to stay., "Hear that? No."]
        replies:
          - to: ["What happened to your finger?", "Why stay?", "Does it still run?"]
            says: Fan belt. And she runs while I'm here.
        want:
          item:
            name: ten-mil socket
            aliases: [socket]
            description: Always the one.
          asks: Ten-mil socket. Gone again.
          thanks: Well, I'm damned.
    obstacles:
      - name: buckled gangway
        aliases: [gangway]
        description: It has swung aside, and might be hooked or tied back.
        presence: A buckled gangway dangles to the $way.
        blocked: It is a long way down.
        cleared: The gangway holds.
        yields: [reach, jamming]
        improvised: It comes level, groaning.
        tool:
          name: ratchet strap
          aliases: [strap]
          description: Orange.
          used: You click the two halves together.
        trick:
          part:
            name: levelling screw
            aliases: [leveller]
            description: On the nearest stilt.
          verb: turn
          told: Turn the levelling screw, and the gangway meets.
          fact: Turning the levelling screw restores the gangway.
          works: The whole building shrugs into line.
        knack: agility
        helped: $name jumps it, and kicks the end across.
      - name: frozen airlock
        aliases: [airlock]
        description: Sealed by ice that heat or a blow would shift.
        presence: A frozen airlock stops the way $way.
        blocked: The handle is inside an icicle.
        cleared: The airlock stands dripping.
        yields: [fire, force]
        improvised: The seal cracks all round.
        tool:
          name: heat gun
          aliases: [gun]
          description: Cordless.
          used: You draw round the door until it lets go.
        trick:
          part:
            name: defrost switch
            aliases: [switch]
            description: Behind a cartoon.
          verb: push
          told: Push the defrost switch by the airlock.
          fact: Pushing the defrost switch frees the airlock.
          works: The frame ticks, and steams.
        knack: locks
        helped: $name takes the latch apart from this side.
      - name: weather balloon
        aliases: [balloon]
        description: It has inflated indoors. The skin is thin.
        presence: A weather balloon fills the way $way.
        blocked: You are gently returned.
        cleared: The balloon lies in rags.
        yields: [cutting, squeezing]
        improvised: It goes down with a long remark.
        tool:
          name: sample needle
          aliases: [needle]
          description: Sterile.
          used: There is a bang, and your voice goes up.
        knack: strength
        helped: $name hugs it until it bursts.
    beasts:
      - name: tagged wolverine
        aliases: [wolverine]
        description: It has been studied for years, and has conclusions.
        presence: A tagged wolverine occupies the way $way.
        blocked: It shows you its methods.
        bait:
          name: tinned sardines
          aliases: [sardines]
          description: With a key.
          used: The wolverine takes the tin away to open.
        told: They always paid the wolverine in sardines.
        drawn_off: The wolverine lopes off, transmitting.
        beaten: The wolverine leaves the study.

  - id: airport
    name: the Regional Airport
    depth: edge
    suits:
      - Start at a small airport.
      - All flights are cancelled.
      - The last plane lands a long way from anywhere.
    arrival: >-
      The airport is named after a city ninety miles away. Your plane turns round and leaves before you have found your
      coat.
    places:
      - name: Baggage Reclaim
        aliases: [reclaim]
        description: The belt goes round with one tartan suitcase on it. Staff use it to tell the time.
        details:
          belt: It goes outside for a bit, and comes back wet.
        sound: A squeak, every forty seconds.
        smell: Rubber.
        traits: [chained trolleys, a welcome in the wrong language, hope]
        spot:
          name: tartan suitcase
          aliases: [suitcase, case]
          where: in the tartan suitcase
          description: The zip has given up at one corner.
        curio:
          name: baggage tag
          aliases: [tag]
          description: For an airline that folded in the spring.
      - name: Duty Free
        aliases: [free]
        description: >-
          The path winds so that you pass everything twice. A pyramid of giant chocolate is the local landmark.
        details:
          path: Glittery, and four times as long as the room.
        sound: A saxophone, on a loop.
        smell: Nine perfumes at once.
        traits: [backlit cheekbones, whisky with no age, no clocks]
        spot:
          name: chocolate pyramid
          aliases: [pyramid, chocolate]
          where: behind the chocolate pyramid
          description: Only the outside boxes are real.
        curio:
          name: scent strip
          aliases: [strip]
          description: It smells of Defiance, for men.
      - name: Security Lane
        aliases: [lane]
        description: The tape zigzags for two hundred people, and you walk all of it. The amnesty bin is full of jam.
        details:
          tape: Ducking under is noted.
          jam: Home-made, mostly, by somebody's mother.
        sound: An arch, beeping at nobody.
        smell: Socks.
        traits: [grey trays, painted footprints, a button with a smiling face]
        spot:
          name: amnesty bin
          aliases: [bin]
          where: in the amnesty bin
          description: Several years of small surrenders.
        curio:
          name: nail scissors
          aliases: [scissors]
          description: They were going to take over the aircraft.
      - name: Gate Two
        aliases: [two]
        description: >-
          There is no Gate One. The seats have armrests to prevent lying down, and the only socket is behind the vending
          machine.
        details:
          seats, armrests: Somebody won a prize for these.
          socket: The carpet is worn in front of it, as at a shrine.
        sound: An apology, recorded in advance.
        smell: Warm crisps.
        traits: [a board of red words, foil blankets, a view of fog]
        spot:
          name: vending machine
          aliases: [machine]
          where: under the vending machine
          description: There is a gap, and things have rolled.
        curio:
          name: meal voucher
          aliases: [voucher]
          description: Worth most of a sandwich.
      - name: Multi-Faith Room
        aliases: [room]
        description: >-
          It is the only place here that isn't selling anything, so it is hard to find. All the religions share a
          cupboard.
        details:
          religions: They get on well, apart from the top shelf.
        sound: Air conditioning, and someone's long breath out.
        smell: Carpet.
        traits: [an arrow on the ceiling, a picture of pebbles, tissues]
        spot:
          name: cupboard
          where: in the cupboard
          description: Mats, candles, books, and room at the back.
        curio:
          name: electric candle
          aliases: [candle]
          description: It flickers sincerely.
      - name: Long Stay
        aliases: [stay]
        description: >-
          Some of these cars now owe more than they are worth. A bus shelter marks Zone Q, where the tarmac turns to
          moor.
        details:
          cars: One has a birch growing through the bumper.
          tarmac, moor: The bay lines go on a little way into the heather.
        sound: A curlew.
        smell: Kerosene and bog myrtle.
        traits: [moss on wipers, a fence with a hole, rabbits]
        spot:
          name: bus shelter
          aliases: [shelter]
          where: in the bus shelter
          description: The timetable case hangs open.
        curio:
          name: parking stub
          aliases: [stub]
          description: Someone has written "Q, by the puddle".
    locals:
      - role: ground agent
        called: $given
        pronoun: she
        voice: brisk
        persona: Works for four contractors, and is all that any passenger has ever seen of them.
        traits: [three lanyards, a clip-on scarf, trainers]
        description: She checked you in, waved the plane off, and has just changed hats.
        presence: $name is putting on a different tabard.
        greeting: If it's a complaint, I'm not that one until two.
        account: Check-in, bags, gate and fire brigade. I've never met my employer.
        wish: To go somewhere. I get ten per cent off.
        chat:
          - It's an operational reason. It's always the same goose.
          - Your bag's having a lovely time.
          - I can see that's too big from here.
        want:
          item:
            name: marshalling bat
            aliases: [bat]
            description: Orange, and one of a pair.
          asks: I've lost a marshalling bat. I can only turn them left.
          thanks: Lovely. That's you upgraded, if there's ever a plane.
      - role: transit passenger
        called: Mr $family
        pronoun: he
        voice: gentle
        persona: Came for a two-hour connection, during which his passport stopped being recognised.
        traits: [a pressed shirt, a neck pillow, library books]
        description: Beautifully shaved, from the basin in the gents.
        presence: $name is keeping an eye on his belongings.
        greeting: Welcome. You will want the tap on the left; it is free.
        account: I was a vet. I am now a case. It is being looked at.
        wish: To stand in some rain. I have watched so much of it.
        chat:
          - The cleaners gave me a birthday. Two, now.
          - I know the announcer's voice better than my wife's.
          - They ask for proof of address. I send the seat number.
        want:
          item:
            name: appeal folder
            aliases: [folder]
            description: Four hundred pages, in plastic sleeves.
          asks: I left my appeal folder unattended. I am afraid that they will blow it up.
          thanks: Thank you. It is the only evidence of me.

  - id: festival
    name: the Festival Site
    depth: edge
    suits:
      - The morning after a music festival.
      - Start in a muddy field full of tents.
      - Somebody never came home from a party.
    arrival: >-
      Eighty thousand people came here to leave no trace, and went home on Monday. The gulls have the weekend tickets
      now.
    places:
      - name: Tent Field
        aliases: [field]
        description: Everyone left theirs for charity, which has asked them not to. One pop-up tent is still zipped.
        details:
          charity: It wanted forty, clean.
        sound: Nylon, flapping to the horizon.
        smell: Cider and wet sleeping bag.
        traits: [broken chairs, guy ropes, a flag of a cheese]
        spot:
          name: pop-up tent
          aliases: [tent]
          where: in the pop-up tent
          description: Nobody has ever got one back in its bag.
        curio:
          name: glow stick
          aliases: [stick]
          description: Down to a rumour of green.
      - name: Main Stage
        aliases: [stage]
        description: >-
          Half the roof has already left for Belgium. A flight case sits where the singer told everyone to love each
          other.
        details:
          roof: It goes by lorry. The singer went by helicopter.
        sound: A scaffold pole, dropped a long way off.
        smell: Spent fireworks.
        traits: [confetti in the mud, tape crosses, starlings]
        spot:
          name: flight case
          aliases: [case]
          where: in the flight case
          description: The catches are undone, and the foam lifts out.
        curio:
          name: set list
          aliases: [list]
          description: The spontaneous encore is on it, with timings.
      - name: Healing Meadow
        aliases: [meadow]
        description: The healers have gone, after a row about pitches. A willow dome has been left to take root.
        details:
          pitches: Yellow oblongs, sixty pounds a foot.
        sound: One wind chime.
        smell: Sage and chip fat.
        traits: [ribbons, a cold sauna, a card reader in a tree]
        spot:
          name: willow dome
          aliases: [dome]
          where: in the willow dome
          description: People have tucked things into the weave, to let go of them.
        curio:
          name: healing crystal
          aliases: [crystal]
          description: Mined by someone who could have done with it.
      - name: Lost Property
        aliases: [property]
        description: Nine hundred phones lie on a trestle, going flat in turn. Everything else is in a paddling pool.
        details:
          phones, trestle: The ones that light up all say Mum.
        sound: Buzzing, here and there.
        smell: Damp fake fur.
        traits: [car keys by make, one crutch, raffle tickets]
        spot:
          name: paddling pool
          aliases: [pool]
          where: in the paddling pool
          description: Wallets at the top, and it gets stranger.
        curio:
          name: false teeth
          aliases: [teeth]
          description: Handed in at the dance tent.
      - name: Glamping Paddock
        aliases: [paddock]
        description: >-
          For four thousand pounds you could be here without noticing. The show yurt has a chandelier and a blanket
          chest.
        details:
          yurt, chandelier: Traditional, apart from the hairdryer.
        sound: A hot tub, digesting.
        smell: Fig candle.
        traits: [clean wellingtons, a higher fence, duckboards]
        spot:
          name: blanket chest
          aliases: [chest]
          where: in the blanket chest
          description: Distressed at the factory.
        curio:
          name: gold wristband
          aliases: [wristband]
          description: It gets you further from the music.
      - name: Tractor Gate
        aliases: [gate]
        description: >-
          Cars are pulled out of the mud here at fifty pounds each, by the man who watered it. A straw bale serves as
          the till.
        details:
          cars, mud: One hatchback has been left as an example.
          till: Cash only.
        sound: A diesel, idling contentedly.
        smell: Silage.
        traits: [ruts, abandoned shoes, cows waiting to come back]
        spot:
          name: straw bale
          aliases: [bale]
          where: behind the straw bale
          description: One string has been cut, and it opens like a book.
        curio:
          name: towing eye
          aliases: [eye]
          description: With some bumper attached.
    locals:
      - role: litter picker
        called: $given
        pronoun: they
        voice: dutiful
        persona: Working off the price of a ticket, and has come to take it seriously.
        traits: [a hoop of bin bag, rubber gloves, old glitter]
        description: They walk with their head down, in very straight lines.
        presence: $name is picking up something tiny.
        greeting: Sorry, could you lift your left foot? Thanks.
        account: Every ring pull, or the cows eat them. I missed all the bands.
        wish: One square metre that's really finished.
        chat:
          - I've got down to the year before last.
          - Nobody ever drops a whole tenner.
          - I did a degree in this, sort of. Archaeology.
        want:
          item:
            name: litter grabber
            aliases: [grabber]
            description: The trigger is bound with plaster.
          asks: I put my litter grabber down, and somebody tidied it.
          thanks: Oh, my back thanks you. You're standing on a sequin.
      - role: roadie
        called: Old $given
        pronoun: he
        voice: gruff
        persona: Has been on tour since 1987, and was left off the bus.
        traits: [black shorts, a grey plait, no top notes]
        description: Dressed in black so as not to be seen, and it has finally worked.
        presence: $name is coiling something, over and under.
        greeting: Other ear.
        account: Went to look for a cable. Came back, no band. They'll notice in Oslo.
        wish: A pension. I was offered one or a jacket.
        chat:
          - Two. Two. Never needed three.
          - Nice lads. Haven't spoken since the second album.
          - I've a flat somewhere.
        want:
          item:
            name: gaffer tape
            aliases: [tape]
            description: The good kind, on a loop of string.
          asks: Someone's had my gaffer tape. That's my knee, that is.
          thanks: Sound. Anything of yours hanging off?

  - id: tip
    name: the Tip
    depth: wild
    suits:
      - Cross an enormous landfill.
      - Something valuable was thrown away.
      - Mountains of rubbish, plastic and electronic waste.
    arrival: >-
      When people throw things away, this is away. It has its own hills, its own weather and a stream that you shouldn't
      look at.
    places:
      - name: Working Face
        aliases: [face]
        description: >-
          Last week is being spread over the week before. A wardrobe has landed upright, and looks ready to be
          reasonable.
        details:
          week: Mostly packaging.
        sound: Ten thousand gulls.
        smell: Sweet, and then the rest of it.
        traits: [bags in flight, ground that bounces, steam]
        spot:
          name: wardrobe
          where: in the wardrobe
          description: The hangers are still swinging.
        curio:
          name: best-dad mug
          aliases: [mug]
          description: Not a chip on it.
      - name: Fridge Canyon
        aliases: [canyon]
        description: They are stacked six high, waiting for a regulation. One American fridge has kept its magnets.
        details:
          magnets: Corfu, Tenerife, and a dentist's appointment.
          regulation: Expected shortly.
        sound: Doors, nudged by the wind.
        smell: Old milk.
        traits: [white cliffs, children's drawings, cold shade]
        spot:
          name: American fridge
          aliases: [fridge]
          where: in the American fridge
          description: The salad drawer is shut.
        curio:
          name: magnetic letter
          aliases: [letter]
          description: A Q, hardly used.
      - name: Returns Dune
        aliases: [dune]
        description: >-
          All this was sent back unworn, and it was cheaper to bring it here. A split bale spills this season's green.
        details:
          green: It was everywhere, for nine days.
        sound: Cellophane.
        smell: New clothes.
        traits: [labels still on, three sizes of everything, sequins]
        spot:
          name: split bale
          aliases: [bale]
          where: in the split bale
          description: Packed in leaves, like a cabbage.
        curio:
          name: returns slip
          aliases: [slip]
          description: "Reason: did not feel like me."
      - name: Recycling Shed
        aliases: [shed]
        description: Seven belts bring in what you rinsed and sorted. They meet at one skip.
        details:
          belts: Colour-coded, up to the last yard.
        sound: A bottle, rolling.
        smell: Yoghurt.
        traits: [a viewing gallery for schools, arrows chasing arrows, sparrows]
        spot:
          name: skip
          where: in the skip
          description: Addressed to a port in another hemisphere.
        curio:
          name: rinsed pot
          aliases: [pot]
          description: Somebody even took the label off.
      - name: Screen Beach
        aliases: [beach]
        description: Dead monitors slope down to an orange pond. People melt the good bits out in a wok.
        details:
          monitors, bits: A few still have the password stuck on.
          pond: It has never frozen.
        sound: Glass, shifting like shingle.
        smell: Burnt flex.
        traits: [green boards, knots of charger, "your own face, often"]
        spot:
          name: wok
          where: under the wok
          description: Upside down on three bricks, and cold.
        curio:
          name: virtual pet
          aliases: [pet]
          description: It has been hungry since 1998.
      - name: Capped Summit
        aliases: [summit]
        description: >-
          The oldest part has been turfed and called a country park. Beside a gas pipe, a memorial bench is sinking at
          one end.
        details:
          park, pipe: Please do not smoke, dig or ask.
        sound: A soft, continuous exhaling.
        smell: Clover and cabbage.
        traits: [very green grass, snow never settles, a fine view of the causes]
        spot:
          name: memorial bench
          aliases: [bench]
          where: under the memorial bench
          description: The turf has pulled away from its feet.
        curio:
          name: vintage crisp packet
          aliases: [packet]
          description: Five pence, and as good as new.
    locals:
      - role: waste picker
        called: Mama $given
        pronoun: she
        voice: lofty
        persona: Knows forty plastics by ear, and has put three children through college on them.
        traits: [two pairs of gloves, a sun hat, a hook]
        description: She is better dressed than you, and all of it is from here.
        presence: $name is flicking something and listening.
        greeting: That jacket is mixed fibre. I would not stoop for it.
        account: The council recycles nine per cent. I am the nine.
        wish: A contract. They have offered me a mural.
        chat:
          - The rich throw out the same things, in thicker bags.
          - My son is an engineer. He designs these, the wretch.
          - January is all exercise bicycles.
        want:
          item:
            name: hanging scales
            aliases: [scales]
            description: Hers, and a kilo different from the buyer's.
          asks: My hanging scales are gone, and the dealer is looking very cheerful.
          thanks: Correct. You have an eye. I could start you on cans.
      - role: bitcoin loser
        called: $given
        pronoun: he
        voice: weary
        persona: Threw out a hard drive eleven years ago, and checks its price every morning.
        traits: [a grid map, waders, a pale ring finger]
        description: He looks like a man worth four hundred million pounds, somewhere near here.
        presence: $name is turning something over with his foot.
        greeting: Small, silver, about so big? No. Go on, then.
        account: There were two in the drawer. I kept the one with the holiday photos.
        wish: For it to crash. I could go home.
        chat:
          - I've reached the right March. I found the newspaper.
          - They're nice photos, as it goes.
          - She said it's me or the tip. I asked for time to think.
        want:
          item:
            name: search map
            aliases: [map]
            description: Nine thousand squares, with three hundred crossed off.
          asks: I've dropped my search map. I think I may have thrown it out.
          thanks: Right. Square three hundred and one. I've a feeling about it.
    obstacles:
      - name: mattress slide
        aliases: [mattresses, slide]
        presence: A mattress slide has blocked the track $way.
        description: Hundreds, sodden. They could be heaved aside, or burrowed between.
        blocked: You run at it $way, and are given firm, even support.
        cleared: There is a gap in the mattresses.
        yields: [force, squeezing]
        improvised: You come out the other side, oddly rested.
        tool:
          name: bale hook
          aliases: [hook]
          description: Filed from a bicycle.
          used: You hook them off one by one, not reading the stains.
        knack: strength
        helped: $name turns the lot, as recommended twice a year.
        trick:
          part:
            name: lorry strap
            aliases: [strap]
            description: It runs under the whole heap.
          verb: pull
          told: Those mattresses came in one load. Pull the lorry strap and they'll leave as one.
          fact: Pulling the lorry strap shifts the mattress slide.
          works: The heap leans, and goes boinging down the hill.
      - name: methane flare
        aliases: [flare, flame]
        presence: A methane flare has fallen over, and is burning across the way $way.
        description: Nearly invisible. Its air holes could be stopped up, or the whole thing smothered.
        blocked: You step $way, and your eyebrows advise against it.
        cleared: The flare is out, and ticking.
        yields: [covering, jamming]
        improvised: It goes out with a pop that you feel in your feet.
        tool:
          name: fire blanket
          aliases: [blanket]
          description: Thrown out for being past its date.
          used: The blanket turns out to have been fine.
        knack: locks
        helped: $name finds the regulator, and talks it down.
        trick:
          part:
            name: yellow stopcock
            aliases: [stopcock]
            description: Under a traffic cone.
          verb: turn
          told: Turn the yellow stopcock and the flare goes off. We do it when we've finished cooking.
          fact: Turning the yellow stopcock shuts off the methane flare.
          works: The flame shrinks back into the ground.
      - name: cable thicket
        aliases: [thicket, cables]
        presence: A cable thicket chokes the gully to the $way.
        description: Every lead that was ever kept just in case. It would cut.
        blocked: You push $way, and are connected to several things.
        cleared: The cable thicket has been parted.
        yields: [cutting]
        improvised: It falls open. The one that you needed last year is on top.
        tool:
          name: cable shears
          aliases: [shears]
          description: Insulated with a sock.
          used: The shears go through thirty years of standards.
        knack: locks
        helped: $name finds an end, and after that it is only patience.
    beasts:
      - name: boss gull
        aliases: [gull]
        presence: A boss gull stands to the $way, with a foot on something.
        description: The size of a spaniel. It has never seen the sea.
        blocked: It looks at your eyes as if they came in a tray.
        told: That gull's had everything, but it still can't pass cold chips.
        drawn_off: The gull goes off to take it from whoever has it.
        beaten: The gull walks away, to show that it doesn't need to fly.
        bait:
          name: cold chips
          aliases: [chips]
          description: Set in the shape of the box.
          used: The gull swallows them in one piece, fork included.

  - id: reservoir
    name: the Empty Reservoir
    depth: wild
    suits:
      - A drought uncovers a drowned village.
      - Walk across a dried-up lake in a heatwave.
      - The water has run out.
    arrival: >-
      It is the fourth dry summer, and the reservoir is at two per cent. You walk down past the lifebelts into a valley
      that was compulsorily purchased in 1961.
    places:
      - name: Sailing Club
        aliases: [club]
        description: The pontoon goes down the hill like a dropped ladder. A dinghy lies at its mooring, in thistles.
        details:
          pontoon, hill: They added a length each year, until the subscriptions dried up too.
          mooring, thistles: Both are holding well.
        sound: Halyards, tinkling.
        smell: Hot fibreglass.
        traits: [a trophy cabinet, buoys on dust, No Diving]
        spot:
          name: dinghy
          where: in the dinghy
          description: The hatch in the bow is unscrewed.
        curio:
          name: regatta medal
          aliases: [medal]
          description: Awarded last year, on a quiz.
      - name: Crazed Flats
        aliases: [flats]
        description: >-
          The mud has cracked into plates, each the size of a table. A shopping trolley has come up wearing mussels.
        details:
          mud, plates, mussels: The cracks go down further than your arm.
        sound: A crunch, then nothing.
        smell: Baked pond.
        traits: [shimmer, fish bones, forty years of sunglasses]
        spot:
          name: shopping trolley
          aliases: [trolley]
          where: in the shopping trolley
          description: Silted up to the child seat.
        curio:
          name: angler's spinner
          aliases: [spinner]
          description: It did get away, then.
      - name: Risen High Street
        aliases: [street]
        description: >-
          The walls are waist high, and you find yourself using the gateways. The pillar box was never emptied.
        details:
          walls, gateways: Everything is the same soft grey, like a model.
        sound: Your own steps, coming back off the chapel.
        smell: Dry silt.
        traits: [hearths, a boot scraper, tripod marks]
        spot:
          name: pillar box
          aliases: [box]
          where: in the pillar box
          description: The door has rusted off its hinge.
        curio:
          name: protest badge
          aliases: [badge]
          description: It says WE ARE NOT MOVING.
      - name: Packhorse Bridge
        aliases: [bridge]
        description: >-
          The stream has found its old bed and goes under the arch as though nothing had been said. There is a gap
          behind the keystone.
        details:
          stream, bed, arch, gap: Four inches wide, and supplying two cities.
        sound: A trickle.
        smell: Mint, already.
        traits: [a green thread, wagtails, sound masonry]
        spot:
          name: keystone
          where: behind the keystone
          description: The mortar has washed out on one side.
        curio:
          name: clay marble
          aliases: [marble]
          description: Lost under here, and then lost again.
      - name: Valve Tower
        aliases: [tower]
        description: >-
          It was built to look like a castle on a lake, and is now a castle on a stalk. At the foot is the intake
          screen.
        details:
          castle, stalk, lake: Each summer has left a ring, as on a bath.
        sound: Pigeons, in a pipe.
        smell: Rust.
        traits: [depth marks overhead, battlements, a door in mid-air]
        spot:
          name: intake screen
          aliases: [screen]
          where: behind the intake screen
          description: Everything that the valley lost has drifted up against it.
        curio:
          name: hosepipe notice
          aliases: [notice]
          description: It thanks you for doing your bit, and announces a dividend.
      - name: Hunger Stone
        aliases: [stone]
        description: >-
          People have cut the date on this boulder in every great drought. The latest ones are in marker pen, to save
          time.
        details:
          date, pen, ones: 1976 looks quaint, up there.
        sound: Grasshoppers.
        smell: Hot rock.
        traits: [old numerals, white sky, no shadow]
        spot:
          name: boulder
          where: under the boulder
          description: It has been undercut, a little more each year.
        curio:
          name: dried newt
          aliases: [newt]
          description: Perfect, and weighs nothing.
    locals:
      - role: former villager
        called: Miss $family
        pronoun: she
        voice: plain
        persona: Was carried out at nine with the kitchen chairs, and has come back to tidy.
        traits: [a sun hat, a dustpan, exact directions]
        description: Over seventy, with grey mud on her good shoes.
        presence: $name is pointing out something that isn't there.
        greeting: You're in the Pritchards' pantry. They won't mind.
        account: They gave us a house with a bathroom. Mam wouldn't run the tap. She said it was the village.
        wish: Rain. I know. But I've seen it now.
        chat:
          - It's all much nearer together.
          - They said they'd moved the graves. They moved the stones.
          - That's where I was sick on the harmonium.
        want:
          item:
            name: latchkey
            description: Kept for sixty years in a button tin.
          asks: I've dropped our latchkey. There's no door, but I don't like to just walk in.
          thanks: There. Wipe your feet.
      - role: leak finder
        called: $given
        pronoun: he
        voice: timid
        persona: The water company's last engineer, who can hear a burst main through a road.
        traits: [a logo turned inside out, big ears, a warm flask]
        description: He has taped over the name on his jacket.
        presence: $name is listening to the ground.
        greeting: I'm not the one who gets the bonus. I like to say that early.
        account: There were sixty of us. A quarter of it never reaches a tap, and I can hear it going.
        wish: To mend one properly. We're only allowed clamps.
        chat:
          - We're owned by some teachers in Canada. I don't think they know.
          - I don't sleep well near pipes.
          - I've been showering in a bucket. It seemed fair.
        want:
          item:
            name: listening stick
            aliases: [stick]
            description: A steel rod with a wooden cup, older than the company.
          asks: I've lost my listening stick. They've offered me an app.
          thanks: Oh, thanks. Oh dear. There's one under you.
    obstacles:
      - name: soft silt
        aliases: [silt]
        presence: Soft silt lies to the $way, under a crust like a brownie's.
        description: It would bear you lying down, or with something spread on it.
        blocked: You go $way one step, and down two.
        cleared: A firm line crosses the silt.
        yields: [covering, squeezing]
        improvised: You get over, grey to the ears.
        tool:
          name: windsurfer board
          aliases: [board]
          description: Faded pink, from a wetter decade.
          used: You scoot across on the board, without a breath of wind.
        knack: agility
        helped: $name runs along the top of a buried wall, and shows you where.
        trick:
          part:
            name: old fingerpost
            aliases: [fingerpost]
            description: Only the top shows, and it has swung round.
          verb: turn
          told: The lane's still under that silt. Turn the old fingerpost to face the chapel, and follow it.
          fact: Turning the old fingerpost shows the lane under the soft silt.
          works: It points, and there are cobbles an inch beneath your boot.
      - name: scour gate
        aliases: [gate]
        presence: A scour gate shuts the tunnel to the $way.
        description: Raised a few inches and banked with gravel. It could be dug under, or forced higher.
        blocked: You try $way, and get as far as your hips.
        cleared: The scour gate stands high enough to pass.
        yields: [digging, force]
        improvised: Gravel runs, iron groans, and there is room.
        tool:
          name: bottle jack
          aliases: [jack]
          description: Small, red and underestimated.
          used: Forty strokes lift nine tons by a foot.
        knack: strength
        helped: $name lifts it, and asks you not to dawdle.
        trick:
          part:
            name: brass handwheel
            aliases: [handwheel, wheel]
            description: Victorian, and the only part that has never failed.
          verb: turn
          told: The motor on the scour gate's been sold. Turn the brass handwheel; it goes with one finger.
          fact: Turning the brass handwheel raises the scour gate.
          works: The gate rises as if it had been oiled this morning.
      - name: ghost tackle
        aliases: [tackle, lines]
        presence: Ghost tackle is strung between dead trees to the $way.
        description: Sixty years of snagged fishing line, with the hooks in. It would cut, or melt.
        blocked: You start $way, and are played for a minute and released.
        cleared: The ghost tackle hangs in wisps.
        yields: [cutting, fire]
        improvised: It parts with a run of tiny pings.
        tool:
          name: line clippers
          aliases: [clippers]
          description: On a retractable cord.
          used: You snip through a great many ruined Sundays.
        knack: agility
        helped: $name limbos under, and unhooks it from the far tree.
    beasts:
      - name: thirsty ram
        aliases: [ram, sheep]
        presence: A thirsty ram holds the way $way.
        description: He has come down off the hill to see somebody about this.
        blocked: He takes three steps back, and you understand what for.
        told: That ram would follow a watermelon anywhere. A picnic gave him ideas.
        drawn_off: The ram trots off, in case it is wet.
        beaten: The ram sits down. It is too hot.
        bait:
          name: watermelon
          aliases: [melon]
          description: Flown in from somewhere drier.
          used: It bursts, and the ram goes in up to the horns.

  - id: plastic_sea
    name: the Plastic Sea
    depth: wild
    suits:
      - Cross miles of greenhouses and polytunnels.
      - Migrant workers on an industrial farm.
      - Find out where the supermarket's food comes from.
    arrival: >-
      From the hill you took it for water. It is ninety square miles of polythene, and under it, all year round, it is
      the second week of June.
    places:
      - name: Tomato Aisle
        aliases: [aisle]
        description: The vines are forty feet long and have never met soil. A picking cart waits on its rails.
        details:
          vines, soil, rails: Each plant is on a drip, and doing as well as can be expected.
        sound: Ticking nozzles.
        smell: Leaves. The fruit has none.
        traits: [white glare, a vanishing point, wet heat]
        spot:
          name: picking cart
          aliases: [cart]
          where: in the picking cart
          description: There is a shelf underneath, out of the foreman's sight.
        curio:
          name: vine clip
          aliases: [clip]
          description: One of eleven million.
      - name: Packhouse
        description: >-
          The same lettuce goes in at one end, and comes out from six different family farms. The farms are kept in a
          label cabinet.
        details:
          lettuce, farms: Willow Brook was thought of in a meeting.
        sound: Rollers.
        smell: Chlorine.
        traits: [hairnets, a clock that rounds down, cold]
        spot:
          name: label cabinet
          aliases: [cabinet]
          where: in the label cabinet
          description: A drawer for each supermarket.
        curio:
          name: farmer sticker
          aliases: [sticker]
          description: He leans on a gate. He also advertises pensions.
      - name: Reject Hill
        aliases: [hill]
        description: These cucumbers were bent. A grading table stands at the bottom, with the verdict still on it.
        details:
          cucumbers, verdict: Ten millimetres in ten centimetres. You wouldn't pass.
        sound: Wasps.
        smell: A vast salad, turning.
        traits: [green slopes, fat goats, seepage]
        spot:
          name: grading table
          aliases: [table]
          where: under the grading table
          description: A sack has been slung beneath it, for taking home.
        curio:
          name: curvature gauge
          aliases: [gauge]
          description: A slot in a piece of plastic, with the power to ruin.
      - name: Pallet Town
        aliases: [town]
        description: >-
          The pickers have built it from what the vegetables had finished with. It has a barber, a mosque and one shared
          fridge, unplugged.
        details:
          barber, mosque, vegetables: The crop has running water.
        sound: Five kinds of football commentary.
        smell: Mint tea.
        traits: [swept dust, jerrycans, phones on one long lead]
        spot:
          name: shared fridge
          aliases: [fridge]
          where: in the shared fridge
          description: Used for documents, since it won't burn.
        curio:
          name: bottle-top draught
          aliases: [draught]
          description: Crowned, with a second bottle top.
      - name: Bee Depot
        aliases: [depot]
        description: The bumblebees come by courier, on six-week contracts. Their used cartons are stacked for burning.
        details:
          bumblebees, bees, contracts: They are not allowed to settle here either.
        sound: A hum, in one box.
        smell: Syrup.
        traits: [air holes, barcodes, one escapee on a weed]
        spot:
          name: used cartons
          aliases: [cartons]
          where: among the used cartons
          description: Each has a little door, and not all are shut.
        curio:
          name: pollen sachet
          aliases: [sachet]
          description: A packed lunch.
      - name: Last Olive
        aliases: [olive]
        description: >-
          One owner wouldn't sell, so there is a tree here, with walls of white on all four sides. Its trunk is hollow
          with age.
        details:
          tree, walls, owner: Eight hundred years old, and shown on the plan as a defect.
        sound: A bird. You had forgotten.
        smell: Earth.
        traits: [a square of real sky, a kitchen chair, ants]
        spot:
          name: hollow trunk
          aliases: [trunk]
          where: in the hollow trunk
          description: People post things in it.
        curio:
          name: olive stone
          aliases: [stone]
          description: Viable, probably.
    locals:
      - role: roof whitewasher
        called: $given
        pronoun: he
        voice: genial
        persona: Walks the wires above the crop with a hose, and tells his mother that he is in agriculture.
        traits: [white eyelashes, thin shoes, a law degree]
        description: Splashed white from head to foot, with a clean patch where his phone goes.
        presence: $name is standing on one leg, from habit.
        greeting: Welcome! You came by land? Very wise.
        account: I paint the roofs in spring and wash them in autumn. You can see my work from space.
        wish: Papers. It takes three years of proof that I have been here illegally.
        chat:
          - I have fallen through twice. Aim for courgettes.
          - At home we grew tomatoes, until these came so cheap.
          - I send a photograph of me by somebody's car.
        want:
          item:
            name: receipt bundle
            aliases: [receipts, bundle]
            description: Two years and ten months of bus tickets, in order.
          asks: My receipt bundle has blown away. Without it I arrived this morning.
          thanks: Every month! My friend, I exist again.
      - role: ethical auditor
        called: Ms $family
        pronoun: she
        voice: sly
        persona: Makes unannounced visits by appointment, and has started arriving the day before.
        traits: [a tablet, clean overshoes, a second notebook]
        description: She looks exactly like someone who notices nothing.
        presence: $name is ticking a box, and looking elsewhere.
        greeting: Are you happy in your work? Don't worry, it's already filled in.
        account: They show me the same toilet at every farm. It goes ahead on a lorry.
        wish: To have one report read past the green smiley.
        chat:
          - Everyone here is twenty-five, and loves it.
          - A penny a kilo would fix it. I've costed the penny.
          - I've signed the toilet. Underneath.
        want:
          item:
            name: second notebook
            aliases: [notebook]
            description: The one with the real numbers.
          asks: I've mislaid a second notebook that I don't keep.
          thanks: Never seen it before. A journalist will be thrilled.
    obstacles:
      - name: collapsed polytunnel
        aliases: [polytunnel, polythene]
        presence: A collapsed polytunnel is heaving across the way $way.
        description: An acre of loose sheet. It would slit, or you could go under between breaths.
        blocked: You go $way, and are briefly shrink-wrapped.
        cleared: The polytunnel lies open.
        yields: [cutting, squeezing]
        improvised: You come out, and it sighs behind you.
        tool:
          name: harvest knife
          aliases: [knife]
          description: Hooked, with a number burnt in the handle.
          used: It opens where it says, unlike most packaging.
        knack: agility
        helped: $name rides a billow over, and stands on the edge for you.
        trick:
          part:
            name: vent crank
            aliases: [crank]
            description: On a post that is still upright.
          verb: turn
          told: Turn the vent crank on that fallen tunnel. It still rolls the side up.
          fact: Turning the vent crank rolls up the collapsed polytunnel.
          works: The sheet winds itself away like a blind.
      - name: spray mist
        aliases: [mist, spray]
        presence: Spray mist hangs in the passage to the $way.
        description: >-
          It comes from one nozzle, which could be plugged or covered. The sign is a skull, in a language nobody here
          reads.
        blocked: You take a breath $way, and your lips go numb.
        cleared: The air has cleared, officially.
        yields: [jamming, covering]
        improvised: The hiss stops, and the mist lies down.
        tool:
          name: display respirator
          aliases: [respirator, mask]
          description: Kept for audits, in its wrapper.
          used: You walk through and shut the nozzle, the first person ever to wear it.
        knack: locks
        helped: $name gets into the timer and tells it that it is Sunday.
        trick:
          part:
            name: fan cord
            aliases: [cord]
            description: A loop of blue twine, above head height.
          verb: pull
          told: When they spray, pull the fan cord. We aren't meant to know.
          fact: Pulling the fan cord clears the spray mist.
          works: The fans start, and it becomes the next farm's problem.
      - name: irrigation tank
        aliases: [tank]
        presence: An irrigation tank fills the whole gap to the $way.
        description: Empty, with sides of slick black liner. You would need something long, or to cut footholds.
        blocked: You slide $way and down, and only just get back.
        cleared: There is a way up the far side of the tank.
        yields: [reach, cutting]
        improvised: You squeak up the far side and lie on the rim.
        tool:
          name: knotted dripline
          aliases: [dripline, hose]
          description: Someone has needed this before.
          used: You throw the dripline over a post and walk up.
        knack: agility
        helped: $name takes it like a skate park, and reaches down.
    beasts:
      - name: guard goose
        aliases: [goose]
        presence: A guard goose patrols the way $way.
        description: The only worker here with a permanent position.
        blocked: It hisses, and comes at you flat.
        told: The goose can be had for sweetcorn. It's the one thing that we don't grow.
        drawn_off: The goose hurries off to report it.
        beaten: The goose goes to find a supervisor.
        bait:
          name: tinned sweetcorn
          aliases: [sweetcorn, corn]
          description: With a ring pull.
          used: The goose looks both ways, and accepts.

  - id: ranges
    name: the Firing Ranges
    depth: wild
    suits:
      - Cross an army training area.
      - A moor full of unexploded shells and red flags.
      - Trespass on secret military land.
    arrival: >-
      The army has been shelling this moor for a century, which has kept off everything worse. It is the best nature
      reserve in the country, and a sign asks you not to touch any of it.
    places:
      - name: Red Flag Post
        aliases: [post]
        description: >-
          The flag means that they are firing, and has been up since the man who lowered it was outsourced. Times are
          posted in a notice case.
        details:
          flag, times: Faded to a pink that means nothing in particular.
        sound: A rope, slapping.
        smell: Wet bracken.
        traits: [a cattle grid, small print, sheep who can't read]
        spot:
          name: notice case
          aliases: [case]
          where: in the notice case
          description: The back has warped away from the frame.
        curio:
          name: range byelaw
          aliases: [byelaw]
          description: It forbids the gathering of almost anything.
      - name: Pretend Village
        aliases: [village]
        description: >-
          It was built as Germany, and has since been Ulster and, with a plywood dome, the Middle East. The market stall
          sells fibreglass melons.
        details:
          dome, melons: The next enemy is on order.
        sound: A loudspeaker, playing dogs.
        smell: Damp breeze block.
        traits: [stairs to nothing, painted curtains, house martins]
        spot:
          name: market stall
          aliases: [stall]
          where: under the market stall
          description: The front is a flap, for popping out of.
        curio:
          name: fibreglass loaf
          aliases: [loaf]
          description: Suitable for any theatre of war.
      - name: Target Tanks
        aliases: [tanks]
        description: Three hulks stand on the skyline, more hole than tank. Ravens have built in the nearest turret.
        details:
          hulks, skyline, ravens: The birds leave at five to nine, and are back for tea.
        sound: Wind, through a colander.
        smell: Rust and heather.
        traits: [orange lace, foxgloves, near misses]
        spot:
          name: turret
          where: in the turret
          description: Lined with wool, and anything shiny.
        curio:
          name: tail fin
          aliases: [fin]
          description: It cost the same as a nurse.
      - name: Orchid Craters
        aliases: [craters]
        description: >-
          Each shell has made a pond, and each pond has something in it that is extinct elsewhere. A survey bucket is
          sunk to its rim.
        details:
          shell, pond, rim: The rarest shrimp in Europe depends on the artillery.
        sound: Toads.
        smell: Bog myrtle.
        traits: [round mirrors, purple spikes, little marker flags]
        spot:
          name: survey bucket
          aliases: [bucket]
          where: in the survey bucket
          description: It has a slate on top, and a ramp for getting out.
        curio:
          name: nose cone
          aliases: [cone]
          description: With a sundew growing in it.
      - name: Cadets' Wood
        aliases: [wood]
        description: >-
          Every eighteen-year-old in the army has spent the worst night of their life here. A shallow trench has been
          dug and filled so often that it is like flour.
        details:
          army, night: It is always raining in their accounts, and it is now.
        sound: Dripping.
        smell: Fuel tablets.
        traits: [green string, buried wrappers, spruce in ranks]
        spot:
          name: shallow trench
          aliases: [trench]
          where: in the shallow trench
          description: Things are dropped here at four in the morning.
        curio:
          name: ration biscuit
          aliases: [biscuit]
          description: Brown. That is the flavour.
      - name: Observation Bunker
        aliases: [bunker]
        description: >-
          Generals watch from here, through a slit, with the arms firm's sandwiches. The hospitality locker has a better
          lock than the ammunition.
        details:
          slit, sandwiches, lock, ammunition: The view is sponsored.
        sound: A distant thud.
        smell: Coronation chicken.
        traits: [tiered seats, brochures, ear defenders in a bowl]
        spot:
          name: hospitality locker
          aliases: [locker]
          where: behind the hospitality locker
          description: It stands a little out from the wall.
        curio:
          name: missile stress-toy
          aliases: [toy, missile]
          description: It slowly regains its shape.
    locals:
      - role: range shepherd
        called: $given
        pronoun: she
        voice: gruff
        persona: Grazes the impact area between barrages, and claims for every loss twice.
        traits: [a quad-bike squint, a firing timetable, baler twine]
        description: She doesn't look up for anything smaller than a howitzer.
        presence: $name is checking her watch against the horizon.
        greeting: You've eleven minutes. What?
        account: We were moved off in 1943, for the duration. Nobody's said who won.
        wish: The farmhouse back. It's Objective Badger.
        chat:
          - Ewes know the timetable. It's the new officers get lost.
          - Same sheep's been killed nine times. She's put a roof on my barn.
          - If it's shiny, it's not a mushroom.
        want:
          item:
            name: dog whistle
            aliases: [whistle]
            description: Flat tin, bitten through.
          asks: Lost my dog whistle. He's rounded up a platoon and I can't call him off.
          thanks: That'll do. They'll want their tea.
      - role: casualty actor
        called: $given
        pronoun: he
        voice: genial
        persona: Left a leg in a real war, and now loses it twice a day for trainee medics.
        traits: [stage blood, a carbon shin, a crossword]
        description: He has a terrible wound, and is keeping it out of his sandwich.
        presence: $name is touching up an injury.
        greeting: Don't panic, it's syrup. Unless you're being assessed.
        account: I lie in a ditch and scream, and they learn not to freeze. The lad who did me didn't freeze.
        wish: A speaking part. Words, I mean.
        chat:
          - Wasps are the real hazard.
          - I've died four times this week. They're a weak intake.
          - The benefits people have found me fit for work, so here I am.
        want:
          item:
            name: stunt leg
            aliases: [leg]
            description: Rubber, in a boot, and ragged at the top.
          asks: A fox has had my stunt leg. Somebody's going to get a fright.
          thanks: That's the one! I'd know it anywhere. I've seen it go far enough.
    obstacles:
      - name: unexploded shell
        aliases: [shell]
        presence: An unexploded shell lies in the middle of the path $way.
        description: It might be banked over with turf, or a way dug round it.
        blocked: You look $way, and your legs decline.
        cleared: The shell has been given a wide, marked berth.
        yields: [covering, digging]
        improvised: You pass it on tiptoe, as if it had just got off to sleep.
        tool:
          name: mine tape
          aliases: [tape]
          description: A white reel, with pegs.
          used: You peg out a lane along the sheep's own track.
        knack: locks
        helped: $name reads the stencil, and points out that blue means concrete.
      - name: pop-up targets
        aliases: [targets]
        presence: Pop-up targets are slamming up and down across the lane $way.
        description: Steel soldiers on a stuck circuit. The rail could be jammed, or crawled beside.
        blocked: You step $way, and a charging man hits you under the chin.
        cleared: The targets are lying down.
        yields: [jamming, squeezing]
        improvised: You get through, and the enemy falls quiet.
        tool:
          name: angle picket
          aliases: [picket]
          description: Six feet of army iron.
          used: You drop the picket in the works, and peace breaks out.
        knack: agility
        helped: $name gets the rhythm, skips through and kicks out the plug.
        trick:
          part:
            name: ceasefire button
            aliases: [button]
            description: In a box, under a sandbag.
          verb: push
          told: Push the ceasefire button, by the targets. It's the only one I've known work.
          fact: Pushing the ceasefire button stops the pop-up targets.
          works: They all lie down together, and look relieved.
      - name: assault wall
        aliases: [wall]
        presence: An assault wall stands across the way $way, with bog on either hand.
        description: Twelve feet, and meant to teach teamwork. It needs a long reach, or some digging underneath.
        blocked: You run $way, and learn about teamwork.
        cleared: The assault wall has been dealt with.
        yields: [reach, digging]
        improvised: You land on the far side, and nobody shouts at you.
        tool:
          name: scramble net
          aliases: [net]
          description: Heavy with other people's mud.
          used: The net catches, and you go over like washing.
        knack: strength
        helped: $name makes a stirrup, and posts you over the top.
        trick:
          part:
            name: instructors' panel
            aliases: [panel]
            description: One board has no moss on it.
          verb: push
          told: Ever wonder how the sergeant gets there first? Push the instructors' panel in the wall.
          fact: Pushing the instructors' panel opens the assault wall.
          works: It swings open. There is a hook inside, for a mug.
    beasts:
      - name: regimental goat
        aliases: [goat]
        presence: A regimental goat is absent without leave to the $way.
        description: He has silver on his horns, and outranks most people.
        blocked: He lowers his head, and you are dismissed.
        told: That goat's a lance corporal, and he'd sell his country for rolling tobacco.
        drawn_off: The goat slow-marches off to inspect it.
        beaten: The goat retires, on full pay.
        bait:
          name: rolling tobacco
          aliases: [tobacco]
          description: Half a pouch, with a warning on it.
          used: The goat eats the tobacco, and then the warning.
