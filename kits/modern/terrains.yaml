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
