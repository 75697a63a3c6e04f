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
      - name: Charging Bays
        description: >-
          Six chargers stand in a row, and each needs a different app. A cable locker has been forced by somebody at
          four per cent.
        details:
          chargers, row, app, bays: Five are out of order, and the sixth is updating.
        sound: A fan, and hold music.
        smell: Warm plastic.
        traits: [green paint, "a diesel van, parked across two", long faces]
        spot:
          name: cable locker
          aliases: [locker]
          description: It has been used as a bin, and a confessional.
          where: in the cable locker
        curio:
          name: wrong adaptor
          aliases: [adaptor]
          description: It fits something, somewhere.
      - name: Amusement Corner
        description: >-
          Two fruit machines and a crane perform to an empty carpet. The prize chute has not been troubled in years.
        details:
          machines, crane, carpet, fruit: The claw has the grip of a duchess.
        sound: A jingle, winning by itself.
        smell: Hot dust.
        traits: [chasing lights, a stool with a split, faded bears]
        spot:
          name: prize chute
          aliases: [chute]
          description: Elbow deep, with a flap.
          where: in the prize chute
        curio:
          name: knock-off bear
          aliases: [bear]
          description: Nearly a famous one.
      - name: Footbridge
        description: >-
          It crosses six lanes to an identical place where everyone is going home. A leaflet rack stands half way.
        details:
          lanes, bridge, place: Children have waved from here, and once a lorry answered.
        sound: Traffic, like a long breath.
        smell: Chips from both directions.
        traits: [smeared glass, a slight bounce, dead flies]
        spot:
          name: leaflet rack
          aliases: [rack]
          description: Owl sanctuaries, mostly shut.
          where: behind the leaflet rack
        curio:
          name: cavern leaflet
          aliases: [leaflet]
          description: Fun whatever the weather, it claims.
      - name: Dog Walk
        description: A strip of grass the size of a bus, with a sign calling it a woodland. The bag dispenser is empty.
        details:
          grass, sign, bus, woodland, strip: Every dog in the country has left a message.
        sound: A lead, ratcheting.
        smell: As you would expect.
        traits: [one staked sapling, a man in socks, motorway daisies]
        spot:
          name: bag dispenser
          aliases: [dispenser]
          description: The front hinges up.
          where: in the bag dispenser
        curio:
          name: tennis ball
          aliases: [ball]
          description: Bald, and two hundred miles from home.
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
      - role: patrolman
        called: $given
        pronoun: he
        voice: genial
        persona: Sells breakdown cover from a gazebo, and has not had anyone stop since March.
        description: A yellow jacket, and a smile left on.
        presence: $name is stepping half into people's way.
        traits: [a clipboard, a lanyard, cold hands]
        greeting: Hello there! Who are you with? No, don't go.
        account: I sign people up. I used to fix the cars, but they're all sealed now.
        wish: To be handed a spanner.
        chat:
          - I could tell a fan belt from here.
          - People pretend to be on the phone. Some use a sandwich.
          - It's commission only.
        want:
          item:
            name: feeler gauge
            aliases: [gauge]
            description: Kept oiled, for no reason.
          asks: I've lost my feeler gauge. I just like to have it in my pocket.
          thanks: Twenty-five thou. Lovely. I won't even try to sell you anything.
      - role: night cleaner
        aliases: [cleaner]
        called: Mrs $family
        pronoun: she
        voice: plain
        persona: Was a judge in her own country, and signs the toilet checklist every hour.
        description: A tabard, and a way of waiting for you to finish.
        presence: $name is initialling a chart.
        traits: [blue gloves, reading glasses, perfect posture]
        greeting: The floor is wet. You have been advised.
        account: I clean. Before that, the Court of Appeal. The mess is similar.
        wish: For my certificates to be read by someone.
        chat:
          - People confess to a mop.
          - I find for the coach parties, on the whole.
          - The agency takes a third, which is unlawful.
        want:
          item:
            name: fountain pen
            aliases: [pen]
            description: It has signed more serious things.
          asks: I have lost my fountain pen. I will not initial in biro.
          thanks: So ordered. Thank you.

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
      - name: Charging Table
        description: >-
          Two hundred phones lie on a trestle, on a tree of extension leads. There is a shoebox for those whose owners
          have not come back.
        details:
          phones, trestle, leads, tree, owners: One lights up with Mum, and goes dark.
        sound: Buzzing, like a slow hive.
        smell: Warm dust.
        traits: [named cables, a rota, ten minutes each]
        spot:
          name: shoebox
          description: They are kept charged anyway.
          where: in the shoebox
        curio:
          name: cracked phone
          aliases: [phone]
          description: The picture is of a kitchen.
      - name: Squash Court Pets
        aliases: [pets]
        description: Animals were not allowed, so they are all in here and nobody has noticed. They share a food bin.
        details:
          animals, court, cages: Thirty cats, a tortoise and something in a pillowcase.
        sound: Everything, echoing.
        smell: Sawdust.
        traits: [stacked carriers, a red line, visiting hours]
        spot:
          name: food bin
          aliases: [bin]
          description: The lid is weighted, against the goat.
          where: in the food bin
        curio:
          name: name tag
          aliases: [tag]
          description: The address on it is under water.
      - name: Minister's Backdrop
        aliases: [backdrop]
        description: >-
          One corner was painted for a visit, and has six new beds that nobody may use. The gift hamper is still in its
          film.
        details:
          corner, beds, visit, film, paint: He was here eleven minutes, with his sleeves rolled.
        sound: A banner, unsticking.
        smell: Emulsion.
        traits: [tape marks on the floor, a borrowed teddy, good light]
        spot:
          name: gift hamper
          aliases: [hamper]
          description: Chutney, for people with no fridge.
          where: behind the gift hamper
        curio:
          name: clean wellington
          aliases: [wellington]
          description: Worn once, indoors.
      - name: Vending Corner
        description: >-
          The machine was emptied on the first night, and is now where people leave things for each other. The
          collection flap is never locked.
        details:
          machine, night, people, things: B4 is reading glasses, and C2 is somebody's spare insulin.
        sound: A hum, and a spiral turning.
        smell: Old crisps.
        traits: [handwritten labels, a cold blue light, nobody taking two]
        spot:
          name: collection flap
          aliases: [flap]
          description: It still bites.
          where: behind the collection flap
        curio:
          name: raffle ticket
          aliases: [ticket]
          description: First prize is a bath, at the vicar's.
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
      - role: dinner lady
        aliases: [cook]
        called: Mrs $family
        pronoun: she
        voice: brisk
        persona: Came to do one evening's soup, and has been running the place ever since without being anybody.
        description: A hairnet, and the eye of a field marshal.
        presence: $name is counting heads and dividing by mince.
        traits: [a ladle, burnt forearms, three phones]
        greeting: Have you eaten? That wasn't a question.
        account: I'm not in charge. There's a man in charge. He rings on Fridays.
        wish: To cook for four.
        chat: [I've had a medal. I asked for a freezer., Nobody wants more pasta., The army do what I tell them.]
        want:
          item:
            name: tin opener
            aliases: [opener]
            description: The only one that works, among six hundred people.
          asks: Somebody's walked off with the tin opener, and it's all tins.
          thanks: Right. You're having seconds.
      - role: resilience officer
        aliases: [officer]
        called: Mr $family
        pronoun: he
        voice: timid
        persona: Wrote the emergency plan, which covered seventy-two hours.
        description: A tabard saying SILVER COMMAND, slept in.
        presence: $name is looking for something in a binder.
        traits: [coloured tabs, a dead radio, a rash]
        greeting: Are you a stakeholder? Sorry. Are you all right?
        account: I did the plan. It ends, Normality resumes. I keep turning over.
        wish: To stand something down.
        chat:
          - We did an exercise, and it went really well.
          - My own house is in the blue bit.
          - Lessons are being learned.
        want:
          item:
            name: appendix F
            aliases: [F]
            description: It has the number of somebody with a pump.
          asks: Appendix F has fallen out, and I think it had the answer.
          thanks: Oh. It says, To follow. But thank you.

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
          article: some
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
      - name: Pink Ridge
        description: >-
          The plane dropped its retardant here, and one stripe of the hill is the colour of bubblegum. So is a picnic
          table.
        details:
          plane, retardant, stripe, hill, ridge: It missed the fire by forty yards, and saved a car park.
        sound: Crust, crackling.
        smell: Fertiliser.
        traits: [pink stones, pink thistles, black on both sides]
        spot:
          name: picnic table
          aliases: [table]
          description: There is a clean shape where a rucksack was.
          where: under the picnic table
        curio:
          name: pink pine cone
          aliases: [cone]
          description: Fireproof for ever.
      - name: Reveal Party
        aliases: [party]
        description: >-
          This is where it started. There is a wire arch, a cake stand, and the cannon that was to say whether it was a
          boy. The gift table has survived.
        details:
          arch, stand, cannon, boy, cake, wire: Investigators have put a small flag by it.
        sound: Tape, fluttering.
        smell: Burnt sugar.
        traits: ["a fan of black, widening", chair frames, blue specks]
        spot:
          name: gift table
          aliases: [table]
          description: Steel, and so still here.
          where: under the gift table
        curio:
          name: blue confetti
          article: some
          aliases: [confetti]
          description: It was.
      - name: Chimney Street
        description: >-
          The houses were timber and the chimneys brick, so it is now a street of chimneys. Somebody still delivers to
          one mailbox.
        details:
          houses, chimneys, street, brick, timber: Each has a sieve beside it, for rings.
        sound: A smoke alarm, somewhere, chirping.
        smell: Wet ash.
        traits: [front steps to nothing, puddles of alloy wheel, "a green plastic lawn, shrunk"]
        spot:
          name: mailbox
          description: The latest is about a missed payment.
          where: in the mailbox
        curio:
          name: fused keys
          aliases: [keys]
          description: House, car and shed, as one.
      - name: Fireweed Slope
        description: >-
          It came up by itself in six weeks, shoulder high and roaring with bees. A hive stand has been brought in to
          take advantage.
        details:
          bees, fireweed, slope, shoulder: Nobody planted it, and nobody has found how to claim for it.
        sound: Bees.
        smell: Honey and soot.
        traits: [magenta, drifting fluff, black spars]
        spot:
          name: hive stand
          aliases: [stand]
          description: A pallet on four tins.
          where: under the hive stand
        curio:
          name: opened cone
          aliases: [cone]
          description: It had been waiting eighty years for this.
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
            article: some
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
      - role: goat contractor
        aliases: [contractor]
        called: $given
        pronoun: she
        voice: plain
        persona: Hires out goats to eat firebreaks, and was turned down here last spring on cost.
        description: Sunburnt, with the hem of everything chewed.
        presence: $name is not saying that she told them so.
        traits: [a roll of fence, a whistle, hoof marks on her back]
        greeting: Watch your map, they like the folds.
        account: Three hundred goats, four pence a mouth. The helicopter was nine thousand an hour.
        wish: To be rung before.
        chat:
          - Where they ate, it stopped. You can see the line.
          - I'm down as machinery.
          - They won't touch the report.
        want:
          item:
            name: fence tester
            aliases: [tester]
            description: Five lights, and tooth marks.
          asks: I've lost my fence tester, and I'm using my leg.
          thanks: Ta. I was getting to like it.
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
      - name: fallen power line
        aliases: [line]
        description: >-
          It lies across the track in loops, and the company says that it is probably off. It could be covered, or
          lifted with something long.
        presence: A fallen power line snakes across the way $way.
        blocked: The hairs on your arm advise against it.
        cleared: The line lies harmless beside the way $way.
        yields: [covering, reach]
        improvised: There is one fat spark, for the look of the thing.
        tool:
          name: hot stick
          aliases: [stick]
          description: Yellow fibreglass, with a hook.
          used: You hang the line on a stump, like washing.
        trick:
          part:
            name: isolator handle
            aliases: [handle]
            description: Half way up a charred pole.
          verb: pull
          told: Pull the isolator handle. They were meant to, on the day, but it would have affected the figures.
          fact: Pulling the isolator handle kills the fallen power line.
          works: A hum that you had taken for your own head stops.
        knack: agility
        helped: $name crosses with feet together, in hops, and drags it clear by a dry strap.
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
      - name: Garden Centre
        description: >-
          The water features have been overtaken by events. Gnomes stand about up to their hats, round a display shed.
        details:
          features, gnomes, hats, water, centre: The one with the rod has caught something.
        sound: A solar fountain, persevering.
        smell: Wet compost.
        traits: [floating bark, escaped koi, a sign about hosepipes]
        spot:
          name: display shed
          aliases: [shed]
          description: It has risen, and is moored by its price tag.
          where: in the display shed
        curio:
          name: plastic heron
          aliases: [heron]
          description: A real one has been courting it.
      - name: Sandbag Corner
        description: >-
          The council left a heap of sand and a heap of bags, and a note that residents should bring a shovel. The grit
          bin marks where it was.
        details:
          sand, bags, note, shovel, heap, council, residents: It has become a small beach.
        sound: Lapping.
        smell: Hessian.
        traits: [a limit of six per household, wader prints, one child's bucket]
        spot:
          name: grit bin
          aliases: [bin]
          description: Yellow, and dry inside.
          where: in the grit bin
        curio:
          name: empty sandbag
          aliases: [sandbag]
          description: With instructions in nine languages.
      - name: Water Meadow Close
        description: >-
          It was named after what it was built on, and has gone back to it. The wheelie bins have gathered at one end,
          and a bottle bank has run aground.
        details:
          bins, end, close, houses: They go out on Tuesdays, with the current.
        sound: Car alarms, bubbling.
        smell: Drains.
        traits: [a tide line on the render, "a trampoline, adrift", sold boards]
        spot:
          name: bottle bank
          aliases: [bank]
          description: Listing, with the flap above water.
          where: in the bottle bank
        curio:
          name: house number
          aliases: [number]
          description: A seven, or a floating L.
      - name: Pumping Station
        description: >-
          It was built below the flood level, to save on steps, and was the first thing to go. The duty locker is on the
          roof.
        details:
          station, roof, steps, level, flood: A plaque records the award that it won.
        sound: One alarm, hoarse.
        smell: Diesel and silt.
        traits: [a drowned control panel, eels, a very clean flag]
        spot:
          name: duty locker
          aliases: [locker]
          description: It holds a mop.
          where: in the duty locker
        curio:
          name: laminated procedure
          aliases: [procedure]
          description: Step one is, Start pumps.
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
      - role: beaver officer
        aliases: [officer]
        called: Dr $family
        pronoun: she
        voice: genial
        persona: Spent ten years getting permission for two beavers, and is being blamed for all this.
        description: Chest waders, and a badge with teeth.
        presence: $name is admiring a gnawed stick.
        traits: [an aerial, a wet notebook, unquenchable cheer]
        greeting: It wasn't them! I always say that first.
        account: I look after the beavers. Their valley's the only dry one, but try telling the paper.
        wish: Four more beavers.
        chat: [They did it without a consultation., "It's the car parks, really.", Justin's had kits.]
        want:
          item:
            name: tracking aerial
            aliases: [aerial]
            description: Like a television's, and chewed.
          asks: I've dropped my tracking aerial, and they could be anywhere, improving things.
          thanks: There's Justin! He's in the bank. The actual bank.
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
      - name: lifted manhole
        aliases: [manhole]
        description: >-
          The cover has gone, and the drain is drinking the street through it in a smooth brown funnel. It could be
          covered, or plugged.
        presence: A lifted manhole swirls in the way $way.
        blocked: A traffic cone goes past you, twice, and then down.
        cleared: The water lies flat along the way $way.
        yields: [covering, jamming]
        improvised: It gulps, chokes and gives up.
        tool:
          name: gym ball
          aliases: [ball]
          description: Purple, and used once.
          used: It is drawn in, and sticks, with a note like a tuba.
        trick:
          part:
            name: penstock wheel
            aliases: [wheel]
            description: Just under the surface, by a marker post.
          verb: turn
          told: Turn the penstock wheel. It's been on the list since privatisation.
          fact: Turning the penstock wheel stills the lifted manhole.
          works: The funnel fills, and returns a shoe.
        knack: strength
        helped: $name feels about underwater, finds the cover, and walks it home.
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
          article: some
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
      - name: Avalanche Gallery
        description: >-
          The road runs under a concrete lid, built for snow, on which it now rains rocks. An emergency cabinet is set
          in the wall.
        details:
          road, lid, rocks, snow, wall, gallery: The ice was what held the mountain together, it turns out.
        sound: A bang overhead, and a trickle.
        smell: Exhaust and wet cement.
        traits: [daylight in slices, new dents, a cyclist's name in paint]
        spot:
          name: emergency cabinet
          aliases: [cabinet]
          description: The telephone connects to a menu.
          where: in the emergency cabinet
        curio:
          name: snow chains
          aliases: [chains]
          description: Still in the bag, with the receipt.
      - name: Après-Ski Deck
        description: >-
          Five hundred sun loungers face a slope of brown stones. The music is on a timer, and so is the glass washer.
        details:
          loungers, timer, slope, stones, music, deck: The season was nine days.
        sound: An oompah remix.
        smell: Stale glühwein.
        traits: [fake fur, patio heaters, marmots]
        spot:
          name: glass washer
          aliases: [washer]
          description: A marmot has had the top rack.
          where: in the glass washer
        curio:
          name: shot ski
          aliases: [ski]
          description: Four holes, and never on snow.
      - name: Melt-Out
        description: >-
          Everything ever dropped on the glacier is arriving here together. The police have left an evidence tub.
        details:
          glacier, police, things: A Roman sandal, a propeller and a great many sweet wrappers.
        sound: Drips, and small clatters.
        smell: Old leather.
        traits: [hobnails, tins, a sleeve that you do not pull]
        spot:
          name: evidence tub
          aliases: [tub]
          description: Sorted into Archaeology and Next of Kin.
          where: in the evidence tub
        curio:
          name: wooden goggles
          aliases: [goggles]
          description: Lost on a bright day, some time before Christ.
      - name: Summit Queue
        description: >-
          A rope lane zigzags to the spot where the photograph is taken. There is a locker for coats, so that it can
          look like spring.
        details:
          rope, lane, photograph, coats, spot: Just out of frame are two hundred people and a generator.
        sound: Can you take another?
        smell: Sun cream.
        traits: [a worn rock, a ring light, oxygen cans]
        spot:
          name: locker
          description: It takes cards only.
          where: in the locker
        curio:
          name: lens cap
          aliases: [cap]
          description: From someone who came to look.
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
      - role: cheesemaker
        called: Old $given
        pronoun: he
        voice: gruff
        persona: Has taken cows up the same alp for sixty years, and now has to have their water flown in.
        description: A brown, cracked man with a stool.
        presence: $name is looking at the mountain as at a sick relative.
        traits: [a curved pipe, a milk-stiff cuff, a helicopter timetable]
        greeting: The path's moved. Everything's moved.
        account: Forty cows. The permafrost held the hut up, and now I do.
        wish: A really filthy winter.
        chat: [That peak had a different top., There's a vineyard coming., I don't need a graph.]
        want:
          item:
            name: cowbell
            description: The lead cow's, and tuned.
          asks: The big bell's come off, and they won't follow an app.
          thanks: Hm. That's the note. That hasn't changed.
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
          article: some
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
      - name: meltwater torrent
        aliases: [torrent]
        description: >-
          It was a step across at dawn, and is now the colour and speed of a cement lorry. There are boulders to climb
          by, or it could be dammed at the neck.
        presence: A meltwater torrent cuts the way $way.
        blocked: You put in a boot, and nearly have to go and fetch it from the valley.
        cleared: The torrent can be crossed, going $way.
        yields: [reach, jamming]
        improvised: You get over wet to the ribs with water that fell as snow on Napoleon.
        tool:
          name: aluminium ladder
          aliases: [ladder]
          description: Property of a film crew.
          used: You drop it across, and it hums.
        trick:
          part:
            name: intake gate
            aliases: [gate]
            description: The power company's, behind a boulder.
          verb: push
          told: Push the intake gate, and the whole river goes off to make electricity.
          fact: Pushing the intake gate diverts the meltwater torrent.
          works: The river turns left into the mountain, and leaves some surprised stones.
        knack: agility
        helped: $name goes over in three jumps, and rigs a strap.
    beasts:
      - name: sleepless bear
        aliases: [bear]
        description: It has been too warm to hibernate, and it shows.
        presence: A sleepless bear sits in the way $way.
        blocked: It gives you a new parent's look.
        bait:
          name: peanut butter
          article: some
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
      - name: Funfair
        description: >-
          It was to have opened on the first of May. The big wheel is the most photographed thing in the country, and
          the ticket booth has never sold one.
        details:
          wheel, country, fair, cars: The yellow cars move a little, for the cameras.
        sound: A slow creak.
        smell: Moss and rust.
        traits: [birches through the dodgems, tripod marks, a placed doll]
        spot:
          name: ticket booth
          aliases: [booth]
          description: The roll is still on the spindle.
          where: in the ticket booth
        curio:
          name: ride token
          aliases: [token]
          description: Unspent, and it will be warm for ages.
      - name: Cooling Pond
        description: >-
          The catfish are nine feet long. It is not the radiation, only that nobody has eaten them. A bread bin is
          chained to the bridge.
        details:
          catfish, bridge, pond, radiation: They come up under your shadow like submarines.
        sound: A vast, soft gulp.
        smell: Warm weed.
        traits: [whiskers, dragonflies, an unfinished tower]
        spot:
          name: bread bin
          aliases: [bin]
          description: Whole loaves only.
          where: in the bread bin
        curio:
          name: fishing float
          aliases: [float]
          description: Confiscated, with the angler.
      - name: Great Aerial
        description: >-
          A wall of wire as high as a cathedral, built to hear missiles, and marked on maps as a children's camp. There
          is a fuse cupboard at its foot.
        details:
          wall, wire, missiles, maps, camp, aerial, foot: >-
            It tapped on every radio in the world for thirteen years, and never worked.
        sound: Wind, in ten thousand struts.
        smell: Pine and rust.
        traits: [cages against the sky, fallen rungs, a bus shelter with a bear on it]
        spot:
          name: fuse cupboard
          aliases: [cupboard]
          description: Stripped of everything with gold in it.
          where: in the fuse cupboard
        curio:
          name: punched tape
          aliases: [tape]
          description: The end of the world, as a false alarm.
      - name: Claw
        description: >-
          It picked the worst pieces off the roof, and has been left in a wood by itself. People climb in for a dare.
          There is a warning drum at what was thought a safe distance.
        details:
          pieces, roof, wood, claw, grab: Somebody has painted it pink.
        sound: Your counter, purring.
        smell: Pine.
        traits: [a ring of bare ground, dropped gloves, quick photographs]
        spot:
          name: warning drum
          aliases: [drum]
          description: The sign has been stolen for a bedroom.
          where: in the warning drum
        curio:
          name: spent dosimeter
          aliases: [dosimeter]
          description: It goes up to a number, and is at it.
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
      - role: wolf counter
        aliases: [biologist]
        called: Dr $family
        pronoun: she
        voice: plain
        persona: Studies the zone's wolves, and has found that people were worse for them than plutonium.
        description: Army surplus, and a badge that she does not look at.
        presence: $name is changing the card in a camera.
        traits: [a bag of droppings, tick bites, a level voice]
        greeting: Stay on the tarmac, and don't eat anything lovely.
        account: Seven times as many wolves as outside. I keep checking, because it's so rude.
        wish: To publish it without anyone getting ideas.
        chat: [They have a bit of cataract., The lynx came by itself., "The swallows aren't right, though."]
        want:
          item:
            name: memory card
            aliases: [card]
            description: Four thousand pictures of grass, and one of a bear.
          asks: I've dropped a memory card with the whole winter on it.
          thanks: Oh, good. There's the one where she brings the cubs to the post office.
    obstacles:
      - name: razor wire
        article: some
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
        article: some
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
        article: some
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
      - name: radiation portal
        aliases: [portal]
        description: >-
          A turnstile that opens only for the clean, and has been set off by bananas. It could be climbed, or you could
          wash your boots.
        presence: A radiation portal guards the way $way.
        blocked: A red lamp lights, and a recorded woman is disappointed in you.
        cleared: The portal shows green, on the way $way.
        yields: [reach, water]
        improvised: It thinks for a long moment, and decides that you are background.
        tool:
          name: paper overshoes
          aliases: [overshoes]
          description: Blue, and officially sufficient.
          used: You put them on, and are a different person.
        trick:
          part:
            name: reset plate
            aliases: [plate]
            description: Worn bright, at the height of a guard's knee.
          verb: knock
          told: Knock the reset plate with your knee. Everyone does, or nobody would ever go home.
          fact: A knock on the reset plate opens the radiation portal.
          works: It goes green, with a guilty click.
        knack: locks
        helped: $name unplugs the sensor, which turns out to have been the practice for years.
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
      - name: Wishing Pool
        description: >-
          Coins have turned the water blue and killed the only shrimp of its kind. The takings go in a charity bucket.
        details:
          coins, water, blue, shrimp, pool, takings: It was going to be named after someone.
        sound: A plink.
        smell: Copper.
        traits: [a coloured spotlight, ferns round the bulb, "bank cards, lately"]
        spot:
          name: charity bucket
          aliases: [bucket]
          description: In aid of cave conservation.
          where: in the charity bucket
        curio:
          name: furred coin
          aliases: [coin]
          description: Already a quarter of the way to being a stalagmite.
      - name: Rescue Dump
        description: >-
          The cave rescue keep a stretcher here, to save carrying it in every bank holiday. Their supplies are in a
          sealed drum.
        details:
          stretcher, supplies, rescue, cave: It bends in the middle, as the patient must.
        sound: A field telephone, ticking.
        smell: Wet neoprene.
        traits: [a tally of sheep and students, foil blankets, old jokes]
        spot:
          name: sealed drum
          aliases: [drum]
          description: Soup, morphine and a pack of cards.
          where: in the sealed drum
        curio:
          name: mint cake
          article: some
          aliases: [cake]
          description: Dated 1988, and no different.
      - name: Foam Line
        description: >-
          There are bits of grass stuck to the roof here, forty feet up, and they are still green. A high ledge has a
          candle on it.
        details:
          grass, roof, candle, foam: It takes about twenty minutes, they say, from the first draught.
        sound: A distant thud, like a door.
        smell: Fresh rain.
        traits: [scoured walls, "a farmer's bucket, wedged aloft", an urge to get on]
        spot:
          name: high ledge
          aliases: [ledge]
          description: Somebody spent two days here, and kept it tidy.
          where: on the high ledge
        curio:
          name: forecast printout
          aliases: [printout]
          description: It says, Mainly dry.
      - name: Isolation Camp
        description: >-
          A volunteer lived here for five hundred days without a clock, for science, and asked to go back. Her book box
          remains.
        details:
          volunteer, clock, camp, tent, science: She missed two prime ministers.
        sound: Nothing, beautifully.
        smell: Wool.
        traits: [a flat place, knitting, "a calendar, badly wrong"]
        spot:
          name: book box
          aliases: [box]
          description: Sixty novels, swollen.
          where: in the book box
        curio:
          name: knitted hat
          aliases: [hat]
          description: It took either a week or an afternoon.
      - name: Straw Chamber
        description: >-
          Thousands of hollow stalactites hang to the floor, each as thin as a pencil and older than farming. A path is
          taped between them, past a boot tray.
        details:
          stalactites, floor, path, pencil, tape, thousands: One is broken, and everyone knows who.
        sound: Drips, each on its own note.
        smell: Clean stone.
        traits: [white threads, held breath, elbows in]
        spot:
          name: boot tray
          aliases: [tray]
          description: You go on in your socks.
          where: under the boot tray
        curio:
          name: broken straw
          aliases: [straw]
          description: Six thousand years, and a rucksack.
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
      - role: digger
        called: Old $given
        pronoun: he
        voice: gruff
        persona: Has spent every Wednesday for thirty years digging one passage, and gained ninety feet.
        description: Mud, with two eyes and a flask.
        presence: $name is filling half a jerrycan with clay.
        traits: [a boiler suit, no knees to it, a short spade]
        greeting: If you're not here to haul, you're in the draught.
        account: It's going to go. You can feel the air. It's been going to go since 1994.
        wish: Caverns measureless. Or anywhere to turn round.
        chat: [My wife thinks I've a woman., Four buckets is a good night., "We broke through once, into our own dig."]
        want:
          item:
            name: short crowbar
            aliases: [crowbar]
            description: Called Gerald.
          asks: I've lost my short crowbar. We've been together longer than the marriage.
          thanks: There he is. Right. Wednesday.
      - role: show cave guide
        aliases: [guide]
        called: $given
        pronoun: she
        voice: weary
        persona: Went to look for a straggler from the two o'clock tour, and cannot stop giving the commentary.
        description: A branded fleece, and a torch held like a pointer.
        presence: $name is indicating a rock that looks like something.
        traits: [a name badge, a flat bright voice, a clicker]
        greeting: Hello everybody, and mind your heads.
        account: I do the tour. I took twenty-six in, and I'm not allowed out with twenty-five.
        wish: To see a rock as just a rock.
        chat:
          - On your left, the Witch.
          - Tights come down. Everyone laughs.
          - I'm now going to turn off the lights. Oh, they are.
        want:
          item:
            name: tally clicker
            aliases: [clicker]
            description: It says 25.
          asks: I've dropped my clicker, so now I don't even know who I've lost.
          thanks: Twenty-six! No, that's you. Thanks anyway.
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
      - name: stuck caver's kit
        aliases: [kit]
        description: >-
          Somebody got out of this squeeze by leaving everything that he had on, and it is still in there, like a cork.
          It could be cut up, or shoved through.
        presence: A stuck caver's kit plugs the way $way.
        blocked: You meet a pair of wellingtons, soles first.
        cleared: The squeeze is open, going $way.
        yields: [cutting, force]
        improvised: It comes free with a kiss, and the draught starts again.
        tool:
          name: washing-up liquid
          article: some
          aliases: [liquid]
          description: The rescue team's secret.
          used: One squirt, and the whole outfit shoots out of the far side.
        knack: locks
        helped: $name reaches in to the shoulder, and undoes one buckle.
      - name: calcite slope
        aliases: [slope]
        description: >-
          A frozen waterfall of stone, wet and as smooth as a bath. It could be climbed with nerve, or given something
          to grip.
        presence: A calcite slope rises across the way $way.
        blocked: You get two thirds up, and return at leisure.
        cleared: There is a way up the calcite, going $way.
        yields: [reach, covering]
        improvised: You arrive at the top on your stomach, and leave a route behind you.
        tool:
          name: wire ladder
          aliases: [ladder]
          description: Rolled up, it is the size of a cake.
          used: You lob it over a boss, and it unrolls to your feet.
        trick:
          part:
            name: old handline
            aliases: [handline]
            description: The same colour as the rock, by now.
          verb: pull
          told: Pull the old handline out of the flowstone. It's only been in there since the sixties.
          fact: Pulling the old handline gives a way up the calcite slope.
          works: It crackles out of its glaze, knots and all.
        knack: agility
        helped: $name goes up in socks, and lets down a belt.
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
          article: some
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
          article: some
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
      - name: Telephone Exchange
        description: >-
          It could reach four hundred other bunkers, and the directory lists them by what would be left. There is an
          operator's drawer.
        details:
          bunkers, directory, exchange, cords: One lamp is lit, and has been since Tuesday.
        sound: A dialling tone from 1962.
        smell: Bakelite.
        traits: [plaited cords, swivel chairs, a notice about private calls]
        spot:
          name: operator's drawer
          aliases: [drawer]
          description: Knitting, for the duration.
          where: in the operator's drawer
        curio:
          name: headset
          description: With a grey hair in it, set.
      - name: Canteen Mural
        description: A psychologist advised a window, so one was painted, with a cricket match. The tea urn faces it.
        details:
          window, match, psychologist, cricket, mural: The batsman has been about to be bowled for sixty years.
        sound: A fridge, shuddering.
        smell: Powdered egg.
        traits: [formica, six hundred cups, a menu for day ninety]
        spot:
          name: tea urn
          aliases: [urn]
          description: It was thought essential to the survival of the state.
          where: in the tea urn
        curio:
          name: government teaspoon
          aliases: [teaspoon]
          description: On a chain.
      - name: Stationery Store
        description: >-
          There are two million forms here for reporting the end of the world, in triplicate. The carbon cupboard is
          nearly as big.
        details:
          forms, world, store, shelves: Box 9 asks whether this is a first occurrence.
        sound: Paper, absorbing sound.
        smell: Gum.
        traits: [treasury tags, string, confidence]
        spot:
          name: carbon cupboard
          aliases: [cupboard]
          description: Signed for, sheet by sheet.
          where: in the carbon cupboard
        curio:
          name: rubber stamp
          aliases: [stamp]
          description: It says NO LONGER APPLICABLE.
      - name: Royal Suite
        description: >-
          It is like the other cells, but the lavatory has a door. A corgi-sized basket has been supplied without
          comment.
        details:
          cells, lavatory, door, suite: She was never told, and would not have come.
        sound: A pipe, knocking respectfully.
        smell: Lavender polish.
        traits: [a strip of carpet, a better blanket, one coat hanger]
        spot:
          name: basket
          description: Ministry of Works, dogs, for the use of.
          where: in the basket
        curio:
          name: crested soap
          article: some
          aliases: [soap]
          description: Cracked across.
      - name: Bicycle Room
        description: >-
          If the generators failed, the air was to be pumped by civil servants on these. The order of riding is in a
          rota box.
        details:
          generators, air, servants, bicycles, bicycle: Six frames, bolted down, facing a picture of a lane.
        sound: A freewheel, ticking.
        smell: Chain oil.
        traits: [cycle clips, ducts, one bell]
        spot:
          name: rota box
          aliases: [box]
          description: Under-secretaries are excused hills.
          where: in the rota box
        curio:
          name: cycle clip
          aliases: [clip]
          description: Classified until 2004.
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
      - role: urban explorer
        aliases: [explorer]
        called: $given
        pronoun: he
        voice: sly
        persona: Breaks into forgotten places to film them, and has to keep the gift shop out of shot.
        description: A respirator round the neck, for the thumbnail.
        presence: $name is whispering to a camera.
        traits: [black clothes, three torches, a sponsor's drink]
        greeting: Guys, there's somebody here. Sorry. Hello. Could you do that again, but scarier?
        account: I go where nobody's been for decades. There's usually a queue.
        wish: To find somewhere, and not tell anyone.
        chat: [I bring my own doll., "Take nothing but pictures, and the odd sign.", My mum's outside in the car.]
        want:
          item:
            name: spare battery
            aliases: [battery]
            description: With tape on, marked GOOD ONE.
          asks: I've lost my good battery, and I'm having to just look at things.
          thanks: Legend. I'd started having thoughts.
      - role: retired observer
        aliases: [observer]
        called: Miss $family
        pronoun: she
        voice: dutiful
        persona: Trained for thirty years to plot the fallout, was stood down by letter, and still comes in.
        description: A blue beret, and a cardigan under the tunic.
        presence: $name is writing backwards on a sheet of perspex.
        traits: [a chinagraph pencil, a flask, sensible shoes]
        greeting: Nothing to report. It's always nice to say that.
        account: I was to mark where they fell. We'd have had three weeks, and I'd have had to leave Mother.
        wish: To have been thanked, or else needed.
        chat:
          - We had lovely dances.
          - I can still do Birmingham in four seconds.
          - They're all still there, you know. The rockets.
        want:
          item:
            name: chinagraph pencil
            aliases: [pencil]
            description: Red, for ground bursts.
          asks: I've mislaid my red pencil, and one never knows.
          thanks: Thank you. Let's hope that it's wasted.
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
      - name: collapsed ducting
        aliases: [ducting]
        description: >-
          A hundred feet of square tin has come off the ceiling and folded itself into the corridor. You could crawl
          through it, or stamp it flat.
        presence: Some collapsed ducting fills the way $way.
        blocked: It booms, and offers you several edges.
        cleared: The ducting lies flat along the way $way.
        yields: [squeezing, force]
        improvised: It makes the noise of the war that never came, and lets you by.
        tool:
          name: tin snips
          aliases: [snips]
          description: Stamped with a broad arrow.
          used: You open it like sardines.
        trick:
          part:
            name: hanger chain
            aliases: [chain]
            description: It goes up to a pulley in the dark.
          verb: pull
          told: Pull the hanger chain. It was made to be let down for dusting.
          fact: Pulling the hanger chain lifts the collapsed ducting.
          works: The whole run goes back up, and drops one glove.
        knack: strength
        helped: $name folds it up, and then in half again.
      - name: decontamination shower
        aliases: [shower]
        description: >-
          It comes on for anybody who approaches, and what comes out has been in the tank since Suez. The rose could be
          covered, or the treadle wedged.
        presence: A decontamination shower commands the way $way.
        blocked: A drop lands on your sleeve, and goes through.
        cleared: The shower only drips, beside the way $way.
        yields: [covering, jamming]
        improvised: It coughs up a last brown clot, and is done.
        tool:
          name: ministry umbrella
          aliases: [umbrella]
          description: Black, and proof against anything.
          used: You walk through like a permanent secretary, and hang it on the rose.
        knack: locks
        helped: $name finds the stopcock behind a notice saying that there isn't one.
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
      - name: Sauna
        description: >-
          It was put in as a Seismic Annexe, and is the only part that was ever finished on time. There is a bucket
          under the bench.
        details:
          bench, annexe, stove: The custom was to go from here to the flagpole in boots.
        sound: Cooling stones.
        smell: Cedar.
        traits: [a sand timer, a list of record holders, one flip-flop]
        spot:
          name: bucket
          description: Wooden, and on the inventory as a sensor.
          where: in the bucket
        curio:
          name: birch whisk
          aliases: [whisk]
          description: The only tree for nine hundred miles.
      - name: Comms Shack
        description: >-
          The whole station shared a connection slower than a postcard. People's unsent messages are in the out tray.
        details:
          station, connection, messages, postcard: The top one says, Of course I'm not angry, and has been redrafted.
        sound: Static, breathing.
        smell: Solder.
        traits: [world clocks, a booking sheet, "a photograph of a baby, now six"]
        spot:
          name: out tray
          aliases: [tray]
          description: Weighted with a meteorite.
          where: in the out tray
        curio:
          name: phone card
          aliases: [card]
          description: Eleven seconds left, and saved for something.
      - name: Dressing-Up Store
        description: >-
          Every remote station has one, and nobody has explained it. The wig trunk is bigger than the medical kit.
        details:
          station, kit, costumes, store: Two gorillas, a bride and most of a lobster.
        sound: Hangers, chiming.
        smell: Greasepaint and feet.
        traits: [sequins, a midwinter programme, a beard net]
        spot:
          name: wig trunk
          aliases: [trunk]
          description: It is deeper than the dark months.
          where: in the wig trunk
        curio:
          name: lobster claw
          aliases: [claw]
          description: Foam. It was worn to a disciplinary hearing.
      - name: Ozone Hut
        description: >-
          The same brass instrument was read here every day for sixty years, and once saved the world. It is under a
          dust sheet.
        details:
          instrument, world, hut, brass: The last entry is, Funding ends, 291.
        sound: A shutter, tapping.
        smell: Cold metal.
        traits: [a roof hatch, pencilled columns, a quilt for the machine]
        spot:
          name: dust sheet
          aliases: [sheet]
          description: Tucked in at the corners.
          where: under the dust sheet
        curio:
          name: quartz prism
          aliases: [prism]
          description: It noticed, when the satellites didn't.
      - name: Waste Line
        description: >-
          Nothing may be left here, so forty years of it stand in drums, labelled, waiting for a ship. The last open
          drum is for sundries.
        details:
          drums, ship, years, line: One is marked Feelings, Misc., in a winterer's hand.
        sound: Drums, booming as they cool.
        smell: Nothing, until the thaw.
        traits: [stencils, drifted snow, perfect sorting]
        spot:
          name: open drum
          aliases: [drum]
          description: The lid is only resting.
          where: in the open drum
        curio:
          name: crushed can
          aliases: [can]
          description: A brand that went bust before you were born.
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
      - role: station doctor
        aliases: [doctor]
        called: Dr $family
        pronoun: she
        voice: brisk
        persona: Has had no patients for a year, and has taken out her own appendix to keep her hand in.
        description: Fit, bright and a little too pleased to see a limp.
        presence: $name is laying out instruments, hopefully.
        traits: [a head mirror, a neat scar, cold fingers]
        greeting: Any pain? Anywhere? Take your time.
        account: I'm the doctor, dentist and hairdresser. It's been all hair.
        wish: A compound fracture, in somebody nice.
        chat: [I used a mirror., Everyone goes odd in August., I've X-rayed all the tins.]
        want:
          item:
            name: dental mirror
            aliases: [mirror]
            description: It has seen round some corners.
          asks: I've lost my little mirror, and I'd been thinking about my wisdom teeth.
          thanks: Marvellous. Would you like to hold it?
      - role: artist in residence
        aliases: [artist]
        called: $given
        pronoun: they
        voice: gentle
        persona: Came for six weeks to respond to the landscape, and was left off the list for the plane.
        description: Several hats, and paint on the outer one.
        presence: $name is looking at a white canvas, and then outside.
        traits: [fingerless gloves, frozen brushes, calm]
        greeting: Oh, a colour. Sorry. Hello.
        account: I was the outreach. I've since learned to run the generator.
        wish: Green.
        chat:
          - I've used one tube.
          - The scientists were kind, and asked what it was for.
          - I think I've nearly responded.
        want:
          item:
            name: tube of white
            aliases: [tube]
            description: Rolled up to the neck.
          asks: I've dropped my tube of white, and you can imagine.
          thanks: How did you ever see it? Thank you.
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
      - name: snow plug
        aliases: [plug]
        description: >-
          A door was left open the width of a pencil, and the corridor is now full to the ceiling. It could be dug, or
          melted.
        presence: A snow plug fills the way $way.
        blocked: You leave a deep impression of somebody stopping.
        cleared: A blue tunnel leads $way.
        yields: [digging, fire]
        improvised: You break through, and find the pencil.
        tool:
          name: snow saw
          aliases: [saw]
          description: With teeth like a cartoon.
          used: You take it out in blocks, and cannot help stacking them in a curve.
        trick:
          part:
            name: heater switch
            aliases: [switch]
            description: Taped over, with a note about the budget.
          verb: push
          told: Push the heater switch. It costs forty pounds a minute, and who's counting now?
          fact: Pushing the heater switch melts the snow plug.
          works: Something roars under the floor, and the drift slides out like a jelly.
        knack: strength
        helped: $name goes in like a dog at a burrow, and the corridor comes out behind.
      - name: jacked module
        aliases: [module]
        description: >-
          This section has risen on its legs to clear the snow, and the next has not. The doorway is now a slot at head
          height, to be climbed to or wriggled through.
        presence: A jacked module has stepped out of line, on the way $way.
        blocked: You walk into what used to be the floor.
        cleared: The step has been mastered, on the way $way.
        yields: [reach, squeezing]
        improvised: You post yourself through, and kick down a crate for next time.
        tool:
          name: pump handle
          aliases: [handle]
          description: Red, and a yard long.
          used: Forty strokes, and the building kneels like a camel.
        knack: agility
        helped: $name goes through the slot like a letter, and lowers a chair.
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
      - name: Spotters' Mound
        description: Men stand here with ladders to write down the aeroplane. They keep their logs in a cool box.
        details:
          men, ladders, aeroplane, logs, mound: It is the same one, but you never know.
        sound: A scanner, hissing.
        smell: Egg sandwiches.
        traits: ["holes in the fence, lens-sized", folding chairs, contentment]
        spot:
          name: cool box
          aliases: [box]
          description: Communal, by long custom.
          where: in the cool box
        curio:
          name: spotter's log
          aliases: [log]
          description: One number, four thousand times, underlined.
      - name: Executive Lounge
        description: >-
          It is the same as outside, behind frosted glass, with free crisps. A magazine rack hides the socket.
        details:
          glass, crisps, socket, lounge: One small bag each, and you are watched.
        sound: A coffee machine, rinsing itself.
        smell: Carpet.
        traits: [four armchairs, a wilted orchid, status]
        spot:
          name: magazine rack
          aliases: [rack]
          description: Yachts, for people flying to Aberdeen.
          where: behind the magazine rack
        curio:
          name: gold card
          aliases: [card]
          description: Expired, with enough points for a spoon.
      - name: Fire Dump
        description: >-
          A steel aeroplane is set alight here every Thursday, and is the busiest in the fleet. The dummies wait in a
          casualty skip.
        details:
          aeroplane, fleet, dummies, steel: It has been saved nine hundred times.
        sound: Metal, ticking.
        smell: Paraffin.
        traits: [scorched ribs, foam in the grass, skylarks]
        spot:
          name: casualty skip
          aliases: [skip]
          description: They have names, and a pecking order.
          where: in the casualty skip
        curio:
          name: dummy's hand
          aliases: [hand]
          description: Waving, or was.
      - name: Arrivals Rail
        description: Drivers lean here with names on cards. Those never claimed are put in a card bin.
        details:
          drivers, names, cards, rail: Mr Okafor has been expected since June.
        sound: Doors, opening on nobody.
        smell: Garage flowers.
        traits: [a sagging balloon, a polished rail, hope]
        spot:
          name: card bin
          aliases: [bin]
          description: A sort of war memorial.
          where: in the card bin
        curio:
          name: welcome sign
          aliases: [sign]
          description: In glitter, and folded very small.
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
      - role: bird scarer
        aliases: [scarer]
        called: $given
        pronoun: he
        voice: gentle
        persona: Is paid to frighten birds off the runway, and has got to know them.
        description: Ear defenders, and crumbs in every pocket.
        presence: $name is having a quiet word with a lapwing.
        traits: [a flare pistol, binoculars, droppings on one shoulder]
        greeting: Not so loud. I'm supposed to do that.
        account: I play them distress calls. They come over to see if I'm all right.
        wish: For the airline to fold.
        chat:
          - There's one flight and nine thousand starlings. Who's in whose way?
          - I tell them the times.
          - The hawk's on long-term sick.
        want:
          item:
            name: distress tape
            aliases: [tape]
            description: Gulls, side A.
          asks: I've lost my distress tape, and I'm having to do the voices.
          thanks: Thanks. They like this one.
      - role: route developer
        aliases: [developer]
        called: Ms $family
        pronoun: she
        voice: brisk
        persona: Pays airlines to come here, with the council's money, and counts it as growth.
        description: A sharp suit, and a scarf with a map of hopes on it.
        presence: $name is moving a pin on a map.
        traits: [a wheeled case, a lanyard from Dubai, a fixed gleam]
        greeting: Welcome to the gateway to the region! Are you inbound tourism?
        account: Each passenger costs us ninety pounds, so the aim is volume.
        wish: Frankfurt.
        chat: ["We're an hour from everywhere, by air.", You've doubled this week's figure., I come in by train.]
        want:
          item:
            name: model airliner
            aliases: [airliner]
            description: In the colours of a firm that lasted a summer.
          asks: I've lost my model airliner, and I've a presentation to some Latvians.
          thanks: Wonderful. I'm putting you down as a new route.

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
      - name: Silent Disco
        description: >-
          The tent is empty and four hundred headsets are still going, in a heap, on two channels. The returns crate was
          optimistic.
        details:
          tent, headsets, heap, channels: Half of the heap is having a better time.
        sound: A tiny chorus.
        smell: Trodden grass.
        traits: [blinking blue and green, "one dancer, far off", glitter]
        spot:
          name: returns crate
          aliases: [crate]
          description: Eleven came back.
          where: in the returns crate
        curio:
          name: glow stick
          aliases: [stick]
          description: With about a minute left in it.
      - name: Long Drops
        description: >-
          Two hundred doors, open to the sky, over something that will be on the geological record. What people dropped
          is kept in a retrieval bucket.
        details:
          doors, sky, record, drops: Each has been banged eleven thousand times.
        sound: Doors, in the wind.
        smell: It has a texture.
        traits: [green paint, philosophy in marker pen, a very long net]
        spot:
          name: retrieval bucket
          aliases: [bucket]
          description: Rinsed, it says.
          where: behind the retrieval bucket
        curio:
          name: lone sandal
          aliases: [sandal]
          description: Somebody made a decision.
      - name: Stone Circle
        description: It dates from 1992, and has already acquired druids. Offerings are pushed under the king stone.
        details:
          druids, offerings, circle, stones: It is aligned on the sunrise and the bar.
        sound: One bongo.
        smell: Wood smoke.
        traits: [small silver canisters, a sleeping wizard, dew]
        spot:
          name: king stone
          aliases: [stone]
          description: It was put up with a digger, reverently.
          where: under the king stone
        curio:
          name: plastic crown
          aliases: [crown]
          description: Of flowers, made a long way off by someone who has not had a weekend.
      - name: Artists' Compound
        description: >-
          Behind three fences is a lawn, with a white sofa on it. The headliner's fridge has been left as specified.
        details:
          fences, lawn, sofa, compound: From here he spoke about tearing down walls.
        sound: A generator of its own.
        smell: Scented candle.
        traits: [clean duckboards, nine kinds of pass, a helicopter's dent]
        spot:
          name: fridge
          description: Forty waters, at different temperatures.
          where: in the fridge
        curio:
          name: triple-A pass
          aliases: [pass]
          description: It gets you into an empty field.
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
            article: some
            aliases: [tape]
            description: The good kind, on a loop of string.
          asks: Someone's had my gaffer tape. That's my knee, that is.
          thanks: Sound. Anything of yours hanging off?
      - role: dairy farmer
        aliases: [farmer]
        called: Mr $family
        pronoun: he
        voice: plain
        persona: Owns the land, and has to get every tent peg out of it before the cows come back.
        description: Shorts, a beard and a magnet on a string.
        presence: $name is walking very slowly, looking down.
        traits: [brown knees, a bucket of pegs, "a backstage pass, as a belt"]
        greeting: Lift your feet. Thank you.
        account: It's a farm, fifty-one weeks. One peg will kill a cow.
        wish: Grass.
        chat:
          - I'm told that somebody good was on.
          - Milk loses money, so I do this.
          - They give more, after the reggae.
        want:
          item:
            name: big magnet
            aliases: [magnet]
            description: Off a loudspeaker.
          asks: I've put my magnet down, and it'll be stuck to something.
          thanks: That's him. And nine pegs, look.
      - role: leftover reveller
        aliases: [reveller]
        called: $given
        pronoun: she
        voice: genial
        persona: Went to find her friends on Saturday night, and does not know that it is over.
        description: Wings, one wellington and a tide line of glitter.
        presence: $name is waiting by a flag that has been taken down.
        traits: [a dead phone, a paper cup, radiant goodwill]
        greeting: Hiya! Have you seen Becca? She's got a hat.
        account: I'm in compliance, normally. What day is it? Don't tell me.
        wish: Chips.
        chat: [It's thinned out nicely., I've had such a good talk with a steward. He was a bin., "Who's on next?"]
        want:
          item:
            name: other wellington
            aliases: [wellington]
            description: With daisies on it, and a sock inside.
          asks: I had two wellies. I'm nearly sure.
          thanks: Oh my God, I love you. I'm going to be level.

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
      - name: Newspaper Core
        description: >-
          Researchers bored down here and brought up a legible newspaper and a hot dog, both from 1974. The samples lie
          in a core tray.
        details:
          researchers, newspaper, dog, samples, core: Nothing rots. It is only kept.
        sound: Gas, sighing in the hole.
        smell: Old vinegar.
        traits: [strata, a layer of videotape, "guacamole, still green"]
        spot:
          name: core tray
          aliases: [tray]
          description: Labelled by prime minister.
          where: in the core tray
        curio:
          name: vintage frankfurter
          aliases: [frankfurter]
          description: You could, in theory.
      - name: Toy Fence
        description: >-
          The drivers wire the best ones to the netting, facing out. There are about a thousand. New arrivals wait in a
          doll's pram.
        details:
          drivers, netting, arrivals, toys, fence, ones: Nobody has ever discussed it.
        sound: One of them, saying that it loves you.
        smell: Wet plush.
        traits: [bleached fur, rows of eyes, cable ties]
        spot:
          name: doll's pram
          aliases: [pram]
          description: With the hood up.
          where: in the doll's pram
        curio:
          name: one-eared rabbit
          aliases: [rabbit]
          description: Somebody is thirty now, and still wonders.
      - name: Leachate Lagoon
        description: >-
          What drains out of the hill is kept here, and stirred. It is the colour of cola. A lifebelt cabinet has been
          supplied for form's sake.
        details:
          hill, lagoon, cola, foam: The foam stands up by itself, and sometimes leaves.
        sound: An aerator, thrashing.
        smell: Pear drops and death.
        traits: [a black liner, no midges, "a duck, briefly"]
        spot:
          name: lifebelt cabinet
          aliases: [cabinet]
          description: The belt has partly dissolved.
          where: in the lifebelt cabinet
        curio:
          name: sample bottle
          aliases: [bottle]
          description: It has gone soft.
      - name: Weighbridge
        description: >-
          Everything is weighed coming in and the lorries going out, and the difference is the economy. The clerk has a
          hatch with a ticket tray.
        details:
          lorries, economy, clerk, hatch, difference: You come to eighty kilos, mixed.
        sound: A printer, chattering.
        smell: Wet cardboard.
        traits: [a traffic light, "a pot plant, rescued", a list of banned things]
        spot:
          name: ticket tray
          aliases: [tray]
          description: Curled with damp.
          where: under the ticket tray
        curio:
          name: weigh ticket
          aliases: [ticket]
          description: Nine tonnes of Christmas.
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
      - role: falconer
        called: $given
        pronoun: she
        voice: gruff
        persona: Flies a hawk to keep the gulls off, and both of them had imagined something more medieval.
        description: A gauntlet, a hard hat and a thousand-yard stare.
        presence: $name is whistling at a pylon.
        traits: [a bag of chicks, scars, hi-vis tweed]
        greeting: Don't wave. She takes it personally.
        account: Bird control. Sport of kings, on nine hundred tonnes of nappies.
        wish: A moor.
        chat: [She's started eating chips., The gulls know our hours., Her grandmother belonged to a sheikh.]
        want:
          item:
            name: leather lure
            aliases: [lure]
            description: Two wings on a string.
          asks: I've lost the lure, and she won't come down for a kebab box. Well, she will.
          thanks: Good. Let's have some standards.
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
      - name: bag blizzard
        aliases: [blizzard]
        description: >-
          The wind has got under the film, and ten thousand carrier bags are going by at head height. Wetting would lay
          them, or you could go under on your elbows.
        presence: A bag blizzard streams across the way $way.
        blocked: You are gift-wrapped, and have to be peeled.
        cleared: The bags hang quiet beside the way $way.
        yields: [water, squeezing]
        improvised: You come out with one on each foot, from a shop that closed in 2008.
        tool:
          name: litter net
          aliases: [net]
          description: Like a goal, on poles.
          used: You stand it up, and it fills like a sail.
        trick:
          part:
            name: mister valve
            aliases: [valve]
            description: On a standpipe, under a bag.
          verb: turn
          told: Turn the mister valve. It's meant for the smell, but it brings the bags down.
          fact: Turning the mister valve lays the bag blizzard.
          works: A fine rain of synthetic cherry falls, and so does everything else.
        knack: agility
        helped: $name waits for a lull that you cannot see, and tows you through it.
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
      - name: Emptied Churchyard
        description: >-
          The graves were moved before the flooding, according to the contract. The sun has been showing how many. A
          table tomb has lost its side.
        details:
          graves, contract, sun, churchyard, flooding: They moved the stones, at any rate.
        sound: Mud, cracking.
        smell: Dry weed.
        traits: [oblong hollows, mussel shells, "fresh flowers, brought by boat shoes"]
        spot:
          name: table tomb
          aliases: [tomb]
          description: Silted to the shelf.
          where: in the table tomb
        curio:
          name: coffin plate
          aliases: [plate]
          description: Paid for as relocated.
      - name: Insurance Bay
        description: >-
          Below the viewpoint lie thirty cars, all reported stolen, all with the keys in. The nearest has its glovebox
          open.
        details:
          viewpoint, cars, keys, bay: A loss adjuster has been along with a list, singing.
        sound: Hot metal, pinging.
        smell: Silt and vinyl.
        traits: [a ramp of tyre marks, bricks on pedals, zebra mussels]
        spot:
          name: glovebox
          description: A crayfish has had the manual.
          where: in the glovebox
        curio:
          name: furry dice
          aliases: [dice]
          description: Bald.
      - name: Shade Balls
        description: >-
          A million black balls were floated here to stop evaporation, and are now a landscape. A work boat sits on top
          of them.
        details:
          balls, landscape, evaporation: Each took more water to make than it has saved.
        sound: A vast, dry rattle.
        smell: Hot plastic.
        traits: [black to the horizon, treacherous footing, "a lost dog, enjoying it"]
        spot:
          name: work boat
          aliases: [boat]
          description: Its anchor is out.
          where: in the work boat
        curio:
          name: shade ball
          aliases: [ball]
          description: Too hot to hold, and no fun to throw.
      - name: Plughole
        description: >-
          The overflow stands ninety feet above the water, like a trumpet for a giant. Skateboarders have been. They
          leave things in the gauge house.
        details:
          overflow, water, trumpet, giant, skateboarders: It was last wet in a year that people name.
        sound: Wind, playing one low note.
        smell: Pigeon.
        traits: [stepped concrete, wheel marks, "a depth scale, all of it showing"]
        spot:
          name: gauge house
          aliases: [house]
          description: The pen is drawing along the bottom of the paper.
          where: in the gauge house
        curio:
          name: skateboard wheel
          aliases: [wheel]
          description: Worn to a cone.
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
      - role: water bailiff
        aliases: [bailiff]
        called: Mr $family
        pronoun: he
        voice: dutiful
        persona: Checks fishing permits on a lake that is not there, since nobody has told him to stop.
        description: A lifejacket, worn as required.
        presence: $name is patrolling what would be the margin.
        traits: [a peaked cap, dusty waders, a ticket book]
        greeting: You're in eleven metres of water, strictly.
        account: I enforce the byelaws. No swimming has been very successful.
        wish: To have to rescue somebody.
        chat: [The trout went off in a lorry., The shareholders had a good year., I still do the ice warnings.]
        want:
          item:
            name: throw line
            aliases: [line]
            description: In its bag, never thrown.
          asks: I've mislaid my throw line, and there's an inspection.
          thanks: Thank you. Now we're safe.
    obstacles:
      - name: soft silt
        article: some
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
        article: some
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
      - name: mussel bank
        aliases: [bank]
        description: >-
          Forty years of invasive shellfish, dead in the sun and sharp as tins. They could be covered over, or dug
          through.
        presence: A mussel bank lies reeking across the way $way.
        blocked: One step takes the sole half off your shoe.
        cleared: A path crunches $way through the shells.
        yields: [covering, digging]
        improvised: It is like walking on a million tiny plates, all of them off.
        tool:
          name: landing mat
          aliases: [mat]
          description: From the sailing club, and thick as a mattress.
          used: You unroll it, and cross like royalty.
        knack: strength
        helped: $name drags an old gate over them until they are gravel.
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
      - name: Desalination Outfall
        description: >-
          The aquifer was finished years ago, so the sea is being used. What is left over comes out here, beside a
          salt-caked cabinet.
        details:
          aquifer, sea, outfall, pipe: Each tomato is about a bath.
        sound: Pumps.
        smell: Brine and chlorine.
        traits: [white crust, a dead tamarisk, a European flag]
        spot:
          name: cabinet
          description: The meter inside has been bypassed, neatly.
          where: in the cabinet
        curio:
          name: clogged filter
          aliases: [filter]
          description: Like a stick of rock.
      - name: Labour Roundabout
        description: >-
          Men wait here from five with their bicycles, and a van takes some of them. Lunches are left in the shade of a
          culvert.
        details:
          men, bicycles, van, lunches, roundabout: There are two engineers and a vet today.
        sound: An engine slowing, and everyone standing up.
        smell: Dust and mint tea.
        traits: [reflective vests, a sculpture of a pepper, patience]
        spot:
          name: culvert
          description: The only cool place for miles.
          where: in the culvert
        curio:
          name: bicycle lamp
          aliases: [lamp]
          description: Mended with a crop tie.
      - name: Wild West Set
        description: >-
          They made cowboy films here before the plastic came, and one street has been spared. The saloon is full of
          cucumbers, and the horse trough of drip line.
        details:
          films, street, saloon, cucumbers, plastic, set, line: The gallows has a satellite dish.
        sound: A door, swinging.
        smell: Hot timber.
        traits: [false fronts, "real tumbleweed, of polythene", "a bullet hole, drilled"]
        spot:
          name: horse trough
          aliases: [trough]
          description: Somebody famous was thrown in it.
          where: in the horse trough
        curio:
          name: blank cartridge
          aliases: [cartridge]
          description: Italian.
      - name: Grading Line
        description: >-
          A camera looks at each pepper for a fiftieth of a second, and a puff of air ends its career. The calibration
          box holds the ideal.
        details:
          camera, pepper, puff, air, line, peppers, career: You step back from it, instinctively.
        sound: Pfft. Pfft.
        smell: Wet cardboard.
        traits: [belts, colour charts, hairnets]
        spot:
          name: calibration box
          aliases: [box]
          description: Foam-lined, and locked with a twist of wire.
          where: in the calibration box
        curio:
          name: perfect pepper
          aliases: [pepper]
          description: Resin. No real one has matched it.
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
      - role: bug breeder
        aliases: [breeder]
        called: Dr $family
        pronoun: she
        voice: genial
        persona: Rears tiny wasps to eat the pests, and has done more good than any law.
        description: Something is walking on her glasses.
        presence: $name is tapping a tube, and counting.
        traits: [a hand lens, paper sachets, bran in her hair]
        greeting: Don't scratch! That's staff.
        account: I sell predators. The growers only went green because the spray stopped working.
        wish: For someone to say, What a lovely mite.
        chat:
          - They lay their eggs inside, it's wonderful.
          - I've nine million in the van.
          - They've better housing than the pickers. I did mention it.
        want:
          item:
            name: hand lens
            aliases: [lens]
            description: On a bootlace.
          asks: I've lost my hand lens, and I can't tell who's winning.
          thanks: Oh, look, she's eating his head. Thank you!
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
        article: some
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
      - name: dumped sheeting
        article: some
        aliases: [sheeting]
        description: >-
          Three seasons of old plastic have been tipped in the dry river, and baked into a cliff. It would cut, or you
          could worm through the folds.
        presence: Dumped sheeting chokes the way $way.
        blocked: It gives, crackles and puts you back.
        cleared: A slit leads $way through the sheeting.
        yields: [cutting, squeezing]
        improvised: You come out grey, and will be finding flakes of it for the rest of your life, as will everyone.
        tool:
          name: hook knife
          aliases: [knife]
          description: What the roofers use.
          used: It runs through like a zip.
        trick:
          part:
            name: baling strap
            aliases: [strap]
            description: One blue end, sticking out.
          verb: pull
          told: Pull the baling strap. It was all bundled for recycling, to get the grant.
          fact: Pulling the baling strap shifts the dumped sheeting.
          works: The heap draws itself together, and rolls aside with a certificate on it.
        knack: strength
        helped: $name gets hold of one corner, and walks off with an acre.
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
          article: some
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
      - name: Tin Tabernacle
        description: >-
          The one building that the gunners are told to miss. The villagers left a note on the door in 1943, asking them
          to take care of it until they came back. The hymn cupboard is unlocked.
        details:
          building, gunners, villagers, note, door: It has been laminated.
        sound: Swallows.
        smell: Hassocks.
        traits: [numbers still on the board, a patched roof, one service a year]
        spot:
          name: hymn cupboard
          aliases: [cupboard]
          description: The mice have got as far as Advent.
          where: in the hymn cupboard
        curio:
          name: door key
          aliases: [key]
          description: Labelled, Back soon.
      - name: Shrimp Ruts
        description: >-
          A creature older than the dinosaurs lives only in these tank tracks, and the army is now obliged to keep
          making them. There is a survey box on a stake.
        details:
          creature, dinosaurs, tracks, army, stake, ruts, tank: It swims on its back, and has outlasted worse.
        sound: A distant gearbox.
        smell: Warm puddle.
        traits: [chalky water, tiny oars, "a sign, Tanks Please Keep On"]
        spot:
          name: survey box
          aliases: [box]
          description: With a jam jar and a form.
          where: in the survey box
        curio:
          name: track pad
          aliases: [pad]
          description: A slab of rubber, and a habitat.
      - name: Ration Hollow
        description: >-
          Generations of soldiers have had their lunch here, and buried the same item. A foxhole has been dug and filled
          so often that it is like flour.
        details:
          soldiers, lunch, item, generations, hollow: It is the fruit biscuits.
        sound: Wind in the gorse.
        smell: Hexamine.
        traits: [flat places, tiny tin openers, a stout fox]
        spot:
          name: foxhole
          description: Regulation depth, for once.
          where: in the foxhole
        curio:
          name: fruit biscuits
          aliases: [biscuits]
          description: Issued in 1982, and ready when you are.
      - name: Moving Target Railway
        aliases: [railway]
        description: >-
          A plywood tank goes along here on a trolley, is destroyed, and comes back. The carpenter has a paste locker
          behind the bank.
        details:
          tank, trolley, carpenter, bank, plywood, railway: >-
            It has been Russian, then nobody in particular, and is now Russian.
        sound: A cable, running.
        smell: Glue and cordite.
        traits: [splinters, paper patches, narrow rails]
        spot:
          name: paste locker
          aliases: [locker]
          description: Proof against everything but a direct hit.
          where: in the paste locker
        curio:
          name: paper patch
          aliases: [patch]
          description: Good for one wound.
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
      - role: range warden
        aliases: [warden]
        called: Mrs $family
        pronoun: she
        voice: brisk
        persona: Puts up the red flags, and goes in after ramblers who have a right to roam.
        description: A small woman in a large Land Rover coat.
        presence: $name is checking her watch against the artillery.
        traits: [a flag under each arm, a whistle, one deaf ear]
        greeting: You've got until two. After that you're a statistic.
        account: I clear the range. It's always a man with a map in a plastic case.
        wish: A quiet Tuesday.
        chat: [Each of those bangs is a nurse for a year., The curlews don't even look up., "If it's shiny, leave it."]
        want:
          item:
            name: red flag
            aliases: [flag]
            description: Frayed to about two thirds.
          asks: One of my flags has blown off, so that side's technically safe.
          thanks: Good. Now it's lethal again, and we all know where we are.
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
          article: some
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
      - name: smoke screen
        aliases: [screen]
        description: >-
          Somebody has set off the whole year's allowance, to get the same budget next year. The canisters could be
          doused, or smothered.
        presence: A smoke screen rolls across the way $way.
        blocked: You go in, meet a gorse bush, and come out orange.
        cleared: A few coloured wisps hang over the way $way.
        yields: [water, covering]
        improvised: It thins, and reveals a lieutenant, facing the wrong way.
        tool:
          name: thermal sight
          aliases: [sight]
          description: Signed for by someone who is in great trouble.
          used: You walk through a grey world, kicking each hot can into a puddle.
        knack: charm
        helped: $name shouts Endex, and unseen hands put it all out.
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
          article: some
          aliases: [tobacco]
          description: Half a pouch, with a warning on it.
          used: The goat eats the tobacco, and then the warning.

  - id: holiday_park
    name: Sunnysands Holiday Park
    depth: edge
    suits:
      - A seaside resort out of season.
      - A caravan site on a crumbling cliff.
      - A coastal town that is falling into the sea.
    arrival: >-
      It was half a mile from the sea when it opened, and now advertises direct access. Sunnysands loses a row of
      caravans every winter. People live here all year, which is not allowed, and have nowhere else that is.
    places:
      - name: Front Row
        description: >-
          These have the view, and are the cheapest. One has its step over nothing. The gas locker is on the landward
          side, for now.
        details:
          view, step, caravans, row, edge: The owners sleep with their shoes on.
        sound: A trickle of clay.
        smell: Salt and toast.
        traits: [pipes sticking out of the cliff, half a patio, net curtains]
        spot:
          name: gas locker
          aliases: [locker]
          description: Chained to something further in.
          where: in the gas locker
        curio:
          name: garden gnome
          aliases: [gnome]
          description: Roped.
      - name: Cabaret Lounge
        description: >-
          The glitter curtain is still up, and a man who was once on television is still on the poster. Bingo things are
          kept in a ball cage.
        details:
          curtain, man, television, poster, things, lounge: It is a food bank on Tuesdays, with the same patter.
        sound: A microphone, left on.
        smell: Forty years of lager.
        traits: [sticky carpet, stacked chairs, a star on a cupboard]
        spot:
          name: ball cage
          aliases: [cage]
          description: Eighty-eight has been missing since June.
          where: in the ball cage
        curio:
          name: bingo dabber
          aliases: [dabber]
          description: Lucky, but not very.
      - name: Crazy Golf
        description: >-
          The windmill has gone over the edge, which makes the ninth a par two hundred. Lost balls come back to the last
          hole.
        details:
          windmill, edge, ninth, balls, golf: You can see it on the beach, still turning.
        sound: Felt, flapping.
        smell: Wet concrete.
        traits: [a small lighthouse, puddles, a pencil on a string]
        spot:
          name: last hole
          aliases: [hole]
          description: It keeps the ball, and whatever else.
          where: in the last hole
        curio:
          name: tiny pencil
          aliases: [pencil]
          description: It has recorded a great many lies.
      - name: Road End
        description: >-
          The white line goes up to a row of cones, and on, in principle. The bus still comes, and turns round very
          carefully. There is a cone store.
        details:
          line, cones, bus, row, road: They are moved back each Monday, by a man with a van.
        sound: Waves, underneath.
        smell: Tar.
        traits: [a snapped kerb, a sign for a village, satnav victims]
        spot:
          name: cone store
          aliases: [store]
          description: They buy them by the hundred.
          where: in the cone store
        curio:
          name: cat's eye
          aliases: [eye]
          description: It last saw Holland.
      - name: Owners' Lounge
        description: >-
          It is for those who bought, and have read the small print since. The site fees are posted beside a grievance
          box.
        details:
          print, fees, lounge, owners: Each van is worth a ninth of what it cost, and must be replaced at ten years.
        sound: A calculator.
        smell: Instant coffee.
        traits: [wicker chairs, a petition, "pensions, gone"]
        spot:
          name: grievance box
          aliases: [box]
          description: It has no back.
          where: behind the grievance box
        curio:
          name: sales brochure
          aliases: [brochure]
          description: It says, An Investment in Memories.
      - name: Splash Zone
        description: The pool has been drained, and the flume is used for storing onions. There is a verruca bath.
        details:
          pool, flume, onions, zone: A fibreglass octopus looks on, with one eye.
        sound: Wind, in the tube.
        smell: Chlorine and onion.
        traits: [blue paint, dead leaves, No Petting]
        spot:
          name: verruca bath
          aliases: [bath]
          description: Dry, with a lid on.
          where: in the verruca bath
        curio:
          name: armband
          description: Still holding a breath from 2019.
      - name: Launderette
        description: >-
          It is the only warm room, and so is also the school, the surgery and the parliament. Odd things are left in
          the end dryer.
        details:
          room, school, surgery, parliament, machines: The chair by the boiler goes by seniority.
        sound: A zip, going round.
        smell: Hot fluff.
        traits: [notices, homework, "a baby, asleep on a spin cycle"]
        spot:
          name: end dryer
          aliases: [dryer]
          description: Out of order, and used as a safe.
          where: in the end dryer
        curio:
          name: wash token
          aliases: [token]
          description: The local currency.
      - name: Pillbox
        description: >-
          It was built on the cliff in 1940, and is now on the beach, upside down, having seen off nobody. The gun slit
          is at ankle height.
        details:
          cliff, beach, pillbox, height: It is the only sea defence that the place has ever been given.
        sound: Shingle.
        smell: Weed and cider.
        traits: [barnacles, initials, a hundred yards of lost England]
        spot:
          name: gun slit
          aliases: [slit]
          description: The tide posts things in it.
          where: in the gun slit
        curio:
          name: fossil urchin
          aliases: [urchin]
          description: Newly released.
      - name: Mascot's Hut
        description: >-
          Sunny the Seagull is kept here, on a hook. Whoever is behind with the rent has to be him. The head has its own
          head box.
        details:
          hook, rent, head, hut, costume: It has never been washed, and never been dry.
        sound: A fan, in the beak.
        smell: Everybody.
        traits: [yellow tights, a rota, "small handprints, at groin height"]
        spot:
          name: head box
          aliases: [box]
          description: With air holes, from habit.
          where: in the head box
        curio:
          name: foam feather
          aliases: [feather]
          description: Pulled out by a child who meant it.
      - name: February Field
        description: >-
          The licence says that nobody may stay twelve months, so for one night everybody camps here, and then goes
          home. The tent chest is communal.
        details:
          licence, months, night, field, everybody: It has become a sort of festival, with an inspector.
        sound: Guy ropes.
        smell: Trodden grass.
        traits: [pale squares, a fire ring, a bench for the very old]
        spot:
          name: tent chest
          aliases: [chest]
          description: Marked, Holidays.
          where: in the tent chest
        curio:
          name: bent peg
          aliases: [peg]
          description: Proof of residence elsewhere.
    locals:
      - role: entertainer
        called: Uncle $given
        pronoun: he
        voice: genial
        persona: >-
          Has been the children's entertainer for thirty years, and now mostly helps their grandparents with forms.
        description: A red blazer, let out twice.
        presence: $name is making a balloon into something official.
        traits: [dyed hair, a whistle, a folder of appeals]
        greeting: Hello, hello, hello! I can't hear you! Sorry. Hello.
        account: Magic at ten, housing benefit at eleven. It's all misdirection.
        wish: One more full house.
        chat:
          - I've won nine tribunals, in this jacket.
          - The dove's on the tenancy.
          - Is everybody happy? No, I know.
        want:
          item:
            name: magic wand
            aliases: [wand]
            description: It droops when handed to an official.
          asks: I've lost my wand, and I've a capability assessment to attend.
          thanks: And it was behind your ear all along! Thanks, love.
      - role: cliff measurer
        aliases: [measurer]
        called: Mrs $family
        pronoun: she
        voice: plain
        persona: Paces from her door to the edge each morning, and writes it on the calendar.
        description: A dressing gown, and walking boots.
        presence: $name is winding in a tape.
        traits: [a mug, a packed suitcase, a level eye]
        greeting: Nineteen feet. Morning.
        account: It was two hundred when we bought. The survey said it'd see us out, and it did him.
        wish: To go second. After the shed.
        chat:
          - The policy's called managed retreat. I've not met the manager.
          - I've to pay for the demolition.
          - I still do the borders.
        want:
          item:
            name: long tape
            aliases: [tape]
            description: She has cut off the part that she will not need again.
          asks: I've lost my tape, and I don't like not knowing.
          thanks: Eighteen and a half. Well, that's while we were talking.
      - role: arcade mechanic
        aliases: [mechanic]
        called: $given
        pronoun: he
        voice: sly
        persona: Sets the penny falls, and lets them pay out to people who he knows are short.
        description: A bunch of tiny keys, and a grey ponytail.
        presence: $name is giving something a nudge.
        traits: [black fingertips, a coin bag, a wink]
        greeting: Try the one on the end. I've a feeling.
        account: It's meant to keep seventy per cent. It does, on average. It's who from.
        wish: A machine that takes cards and has a heart.
        chat:
          - That watch has been on the edge since 1998.
          - It's the only welfare state we've got.
          - Twopences weigh a ton.
        want:
          item:
            name: tiny key
            aliases: [key]
            description: It opens the back of luck.
          asks: I've dropped my little key, and there's a woman coming in who needs a win by Friday.
          thanks: Sweet. Jackpot, about half past two.
      - role: park child
        aliases: [child]
        called: $given
        pronoun: she
        voice: childlike
        persona: Has lived on holiday all her life, and would like to go somewhere for a rest.
        description: A wetsuit, a school tie and a crab line.
        presence: $name is doing her homework on her knee.
        traits: [sand in everything, "a wristband, grown tight", sharp eyes]
        greeting: Are you a week or a fortnight?
        account: I live here, but I have to say I don't. My address is my nan's.
        wish: Stairs.
        chat: [I get a new best friend every Saturday., Our old pitch is where that boat is., I'm sick of chips.]
        want:
          item:
            name: library book
            aliases: [book]
            description: About a girl who lives in a house.
          asks: I've lost my library book, and they'll write to where I don't live.
          thanks: Thanks! I'm at the bit with the landing.

  - id: newtown
    name: Harmony New City
    depth: wild
    suits:
      - An empty city that nobody moved into.
      - A failed property development.
      - Abandoned towers and unfinished motorways.
    arrival: >-
      It was built for a million people, and every flat is sold. Nobody has ever spent a night in Harmony New City,
      since that would make it second hand. The traffic lights change as you approach, eagerly.
    places:
      - name: Little Paris
        description: >-
          The tower is one third size and the boulevard ends in a cabbage field. There is a pavement kiosk, with plaster
          croissants.
        details:
          tower, boulevard, field, croissants, cabbage: Venice is next on the left, and has not been filled.
        sound: An accordion, from a lamp post.
        smell: Cement.
        traits: ["mansards, one brick deep", a goat, no rudeness]
        spot:
          name: pavement kiosk
          aliases: [kiosk]
          description: The newspapers are all the same day.
          where: in the pavement kiosk
        curio:
          name: plaster croissant
          aliases: [croissant]
          description: Somebody has tried it.
      - name: Sales Suite
        description: >-
          A model of the city fills the room, with tiny people in it, and is much the livelier of the two. There is a
          brochure drawer.
        details:
          model, city, room, people: Somebody has been moving them about at night.
        sound: A looped film.
        smell: Lilies, from a machine.
        traits: [red dots, a gong for purchasers, sponge trees]
        spot:
          name: brochure drawer
          aliases: [drawer]
          description: Live the Dream, in four languages.
          where: in the brochure drawer
        curio:
          name: tiny pedestrian
          aliases: [pedestrian]
          description: He has a briefcase, and somewhere to be.
      - name: Sixteen Lanes
        description: A woman is drying corn on four of them. You wait at the crossing anyway, by the button box.
        details:
          woman, corn, crossing, lanes: The rest are free.
        sound: Pip, pip, pip.
        smell: Warm maize.
        traits: [perfect markings, a lizard, "a speed camera, longing"]
        spot:
          name: button box
          aliases: [box]
          description: The front has come loose.
          where: in the button box
        curio:
          name: corn cob
          aliases: [cob]
          description: The day's traffic.
      - name: Nail House
        description: >-
          One old farm would not sell, and stands on a pillar of earth in the middle of the interchange. Shopping goes
          up in a hoist bucket.
        details:
          farm, pillar, earth, interchange, shopping: It has the only lit window in the city.
        sound: A cockerel, above.
        smell: Wood smoke.
        traits: [a ladder, a flag, "slip roads, going round"]
        spot:
          name: hoist bucket
          aliases: [bucket]
          description: There is a list in it, and an egg.
          where: in the hoist bucket
        curio:
          name: final offer
          aliases: [offer]
          description: The ninth.
      - name: Opera House
        description: >-
          It is by somebody famous, and shaped like a dropped scarf. There was no money left for a way in. The
          architect's plaque box is outside.
        details:
          scarf, money, architect, house, way: It has won more prizes than it has doors.
        sound: Panels, pinging in the sun.
        smell: Sealant.
        traits: [white curves, streaks, "swallows, delighted"]
        spot:
          name: plaque box
          aliases: [box]
          description: The screws are in a little bag.
          where: in the plaque box
        curio:
          name: cladding tile
          aliases: [tile]
          description: No two are the same, so it cannot be replaced.
      - name: Timer Towers
        description: >-
          The lights go on and off by program, to look lived in. Flat 2204 has a row at ten and makes it up. The control
          cabinet is in the lobby.
        details:
          lights, program, row, lobby, towers, flat: You have got quite fond of the people on the ninth floor.
        sound: Relays.
        smell: New lift.
        traits: [forty storeys, no curtains, "a concierge, cardboard"]
        spot:
          name: control cabinet
          aliases: [cabinet]
          description: There is a setting for Christmas.
          where: in the control cabinet
        curio:
          name: door fob
          aliases: [fob]
          description: For a flat that has had six owners and no visitors.
      - name: Instant Forest
        description: The trees were brought in full grown, and each is on a drip. The spare bags are in a nurse's cart.
        details:
          trees, drip, bags, forest: They came from a village, which is now very sunny.
        sound: Props, creaking.
        smell: Hessian.
        traits: [bandaged trunks, "birdsong, from a rock", name tags]
        spot:
          name: nurse's cart
          aliases: [cart]
          description: With a chart for each avenue.
          where: in the nurse's cart
        curio:
          name: old swing rope
          aliases: [rope]
          description: It came with the tree.
      - name: Bicycle Mountain
        description: >-
          Three firms put them on every corner, and then went bust. They have been heaped by colour. One front basket is
          within reach.
        details:
          firms, corner, bicycles, colour, mountain: From the air it is said to look like a flower.
        sound: A thousand locks, chirping for a signal.
        smell: Rubber.
        traits: ["yellow, orange and blue", bindweed, bells]
        spot:
          name: front basket
          aliases: [basket]
          description: Never shopped in.
          where: in the front basket
        curio:
          name: bicycle bell
          aliases: [bell]
          description: It wants a deposit.
      - name: Metro Terminus
        description: >-
          The escalator comes up in the middle of a marsh, under a handsome sign. A train arrives every four minutes.
          There is a ticket bin.
        details:
          escalator, marsh, sign, train, minutes: It waits, with its doors open, and you feel awful.
        sound: Mind the gap.
        smell: Warm brakes.
        traits: [reeds, polished granite, a heron on the concourse]
        spot:
          name: ticket bin
          aliases: [bin]
          description: It is emptied twice a day.
          where: in the ticket bin
        curio:
          name: metro map
          aliases: [map]
          description: All the stations are called Future something.
      - name: Statue of the Family
        description: >-
          Bronze, and forty feet high, pointing at the show flats. The workers who cast it lived in the hollow plinth.
        details:
          flats, workers, statue, family, bronze: They are the only family here, and are counted in the figures.
        sound: Wind, in the child.
        smell: Metal.
        traits: [a raised arm, "a kite, also bronze", floodlights]
        spot:
          name: hollow plinth
          aliases: [plinth]
          description: There are bunks, and a calendar.
          where: inside the hollow plinth
        curio:
          name: wage slip
          aliases: [slip]
          description: It is an IOU for part of a parking space.
    locals:
      - role: road sweeper
        aliases: [sweeper]
        called: Mrs $family
        pronoun: she
        voice: plain
        persona: Sweeps eleven miles of street on which nothing has ever been dropped.
        description: An orange suit, and a broom of twigs.
        presence: $name is waiting for a leaf.
        traits: [a sun visor, a flask, an empty cart]
        greeting: If you've any litter, I'd be glad of it.
        account: This was my field. I do the same strip, only now it doesn't grow.
        wish: A parade. All that paper.
        chat:
          - I had a crisp packet in May.
          - My well's under that bank.
          - They gave us a flat, but it's too far up to keep the pig.
        want:
          item:
            name: twig broom
            aliases: [broom]
            description: From a hedge that was here.
          asks: I've lost my broom, and there's a feather on Prosperity Avenue.
          thanks: Good. I'll make it last.
      - role: hired resident
        aliases: [resident]
        called: $given
        pronoun: he
        voice: genial
        persona: Is paid to be seen enjoying the lifestyle when buyers come.
        description: A pastel jumper, round the shoulders.
        presence: $name is laughing at a salad.
        traits: [white teeth, an empty coffee cup, a borrowed dog]
        greeting: What a great place to live, work and play! Are you buying? Oh, thank God.
        account: I jog past at ten, and at two I'm a young father.
        wish: To go indoors. I haven't a key.
        chat: [My wife's from a different agency., I sleep in a container., The dog's on more than I am.]
        want:
          item:
            name: prop baguette
            aliases: [baguette]
            description: It sticks out of a bag.
          asks: I've lost my baguette, and I'm meant to be strolling home at four.
          thanks: Cheers. Ha ha ha! Sorry, there's a drone.
      - role: small investor
        aliases: [investor]
        called: Mr $family
        pronoun: he
        voice: timid
        persona: >-
          Put his life savings into a flat on the thirtieth floor, and has come to see it. The building stops at twelve.
        description: A good coat, and a folding stool.
        presence: $name is looking up at a particular piece of air.
        traits: [binoculars, a floor plan, a payment book]
        greeting: Excuse me. Would you say that was about the thirtieth?
        account: It's south-facing. I'm still paying for it, so I like to come.
        wish: A ceiling. A floor, even.
        chat: [We've chosen the curtains., A bird went through the kitchen just now., They say that it can only go up.]
        want:
          item:
            name: floor plan
            aliases: [plan]
            description: With the furniture drawn in.
          asks: I've dropped my floor plan, and I can't remember where we put the piano.
          thanks: There. That's my daughter's room, by that cloud.
    obstacles:
      - name: site hoarding
        aliases: [hoarding]
        description: >-
          Twelve feet high, and printed with a picture of what is behind it, only finished. It could be broken, or
          climbed.
        presence: A site hoarding closes the way $way.
        blocked: You walk into a photograph of a path.
        cleared: There is a gap in the hoarding, going $way.
        yields: [force, reach]
        improvised: You pass through a laughing couple, and come out in some nettles.
        tool:
          name: hard hat
          aliases: [hat]
          description: White, which outranks everything.
          used: You put it on, and a door that you had not seen is held open by the wind.
        trick:
          part:
            name: printed door
            aliases: [door]
            description: Part of the picture, with a real handle.
          verb: pull
          told: Pull the printed door. The lads put a real one behind it, for a joke.
          fact: Pulling the printed door opens the site hoarding.
          works: It opens, and is the only one in the city that has been used.
        knack: strength
        helped: $name leans on a lifestyle until it falls over.
      - name: dancing fountain
        aliases: [fountain]
        description: >-
          It performs across the whole square, to Strauss, with jets that would take off a leg. A nozzle could be
          plugged, or covered.
        presence: A dancing fountain leaps across the way $way.
        blocked: You are caught by the Blue Danube, under the chin.
        cleared: The fountain dribbles beside the way $way.
        yields: [jamming, covering]
        improvised: It loses the beat, and all the water goes up one lamp post.
        tool:
          name: golf umbrella
          aliases: [umbrella]
          description: With the developer's name on.
          used: You cross in the slow movement, and leave it stuck in the main jet.
        knack: agility
        helped: $name knows the piece, and waltzes through dry, to the stopcock.
      - name: wet concrete
        article: some
        aliases: [concrete]
        description: >-
          The pour was never cancelled, and a lorry comes every day. It could be bridged with something, or dug aside.
        presence: Wet concrete lies across the way $way.
        blocked: You leave one perfect footprint for posterity, and nearly the foot.
        cleared: A firm strip leads $way.
        yields: [covering, digging]
        improvised: You get over, a little heavier, and it counts toward growth.
        tool:
          name: scaffold board
          aliases: [board]
          description: With the ends bound in tin.
          used: You lay it down, and it becomes infrastructure.
        knack: strength
        helped: $name drops a bus shelter across it.
      - name: smart gate
        aliases: [gate]
        description: >-
          It opens to residents' faces, and there are no residents. The camera could be covered, or the gate squeezed
          round.
        presence: A smart gate scans the way $way.
        blocked: It says that you are not recognised, and you know the feeling.
        cleared: The gate stands open on the way $way.
        yields: [covering, squeezing]
        improvised: It decides that it is night, or that you are a leaf, and gives up.
        tool:
          name: brochure face
          aliases: [face]
          description: A smiling woman, cut out, on a stick.
          used: Welcome home, it says, and its voice breaks.
        trick:
          part:
            name: fire button
            aliases: [button]
            description: Green, behind a shrub.
          verb: push
          told: Push the fire button. It's the one thing that they had to make work.
          fact: Pushing the fire button opens the smart gate.
          works: It springs open, and tells a million people to stay calm.
        knack: locks
        helped: $name holds down two corners of the screen until it asks what language you would like.
    beasts:
      - name: security robot
        aliases: [robot]
        description: A white cone, as high as your chest, that has been waiting six years for an incident.
        presence: A security robot patrols the way $way.
        blocked: It says that you seem to be lost, and runs over your foot.
        bait:
          name: charging lead
          aliases: [lead]
          description: It has been on four per cent since spring.
          used: You throw it toward a socket, and it goes after it like a spaniel.
        told: That robot's nearly flat. It'd do anything for a charging lead.
        drawn_off: It hurries off to investigate, and finds the ornamental pond.
        beaten: It falls over, and asks you to rate the interaction.

  - id: warehouse
    name: the Fulfilment Centre
    depth: deep
    suits:
      - A vast automated warehouse.
      - A tech company's machines run on with nobody in charge.
      - Something was ordered and never arrived.
    arrival: >-
      It is painted in bands of blue, so as to be mistaken for the sky, and takes forty minutes to walk along. The
      company that owned the Fulfilment Centre was wound up two years ago. Nobody has been able to find anyone to tell
      it.
    places:
      - name: Random Stow
        description: >-
          Things are shelved wherever there is a gap, since only the computer need know. A bible is next to a wig and
          some brake fluid. One yellow tote has been left out.
        details:
          things, gap, computer, bible, wig, fluid, shelves: It is like being inside somebody's dream.
        sound: A beep, a long way off.
        smell: Cardboard.
        traits: [eleven miles of shelf, no categories, lights that wake as you come]
        spot:
          name: yellow tote
          aliases: [tote]
          description: On its way from nowhere to nowhere.
          where: in the yellow tote
        curio:
          name: banana slicer
          aliases: [slicer]
          description: One of nine thousand.
      - name: Robot Floor
        description: >-
          The shelves go about by themselves here, on orange turtles, and never touch. One has been going round a
          dropped glove for two years. There is a refuge cage.
        details:
          shelves, turtles, glove, floor, years: It is rather beautiful, and you are not allowed in it.
        sound: A smooth, many-sided hum.
        smell: Warm rubber.
        traits: [barcodes underfoot, no lights needed, right angles]
        spot:
          name: refuge cage
          aliases: [cage]
          description: Patented, for keeping a worker in.
          where: in the refuge cage
        curio:
          name: floor barcode
          aliases: [barcode]
          description: It tells a robot that it is here.
      - name: Wellness Booth
        description: >-
          A cupboard with a fan and a plastic plant, in which staff could scream for up to three minutes. There is a
          feedback slot.
        details:
          cupboard, fan, plant, staff, minutes, booth: It came out of their break.
        sound: Panpipes.
        smell: Breath.
        traits: [a sky on the ceiling, dents, a timer]
        spot:
          name: feedback slot
          aliases: [slot]
          description: It leads to the baler.
          where: in the feedback slot
        curio:
          name: stress ball
          aliases: [ball]
          description: Bitten in half.
      - name: Destroy Zone
        description: >-
          What has not sold in ninety days comes here, new, to make room for the same thing. The reprieve shelf is
          unofficial.
        details:
          days, room, thing, zone, televisions: Today it is televisions and children's coats.
        sound: A crunch, with a tune in it.
        smell: Fresh plastic.
        traits: [shrink wrap, a weekly target, a chute]
        spot:
          name: reprieve shelf
          aliases: [shelf]
          description: Behind a pillar, where the camera cannot see.
          where: on the reprieve shelf
        curio:
          name: new toothbrush
          aliases: [toothbrush]
          description: It has Bluetooth, and an hour to live.
      - name: Box Hall
        description: >-
          A machine chooses the carton for each item, and has never been right. A memory card is going by in something
          like a wardrobe. There is an air pillow hopper.
        details:
          machine, carton, item, card, wardrobe, hall: It is mostly air that is sent, by road.
        sound: Tape, screaming.
        smell: Glue.
        traits: [smiling boxes, brown paper by the mile, paper cuts]
        spot:
          name: pillow hopper
          aliases: [hopper]
          description: You could fall into it from any height.
          where: in the pillow hopper
        curio:
          name: air pillow
          aliases: [pillow]
          description: Filled in another country, with their air.
      - name: Leader Board
        description: >-
          It shows the fastest pickers, and the slowest, who are let go by text. It is still ranking the last two, both
          pigeons. There is a prize cabinet.
        details:
          pickers, text, pigeons, board: One is on a final warning.
        sound: A fanfare.
        smell: Energy drink.
        traits: [green and red, a slogan about having fun, "a bottle, not of apple juice"]
        spot:
          name: prize cabinet
          aliases: [cabinet]
          description: For a year without sitting down.
          where: in the prize cabinet
        curio:
          name: swag buck
          aliases: [buck]
          description: Worth a fiftieth of a water bottle.
      - name: Spiral Chute
        description: >-
          Parcels come down it from five floors, are scanned, and are taken back up. They have been round so often that
          they are spherical. There is a jam pole rack.
        details:
          parcels, floors, chute, spiral: All are out for delivery.
        sound: A long slither.
        smell: Scorched card.
        traits: [polished steel, worn labels, somebody's birthday]
        spot:
          name: pole rack
          aliases: [rack]
          description: For poking.
          where: behind the pole rack
        curio:
          name: round parcel
          aliases: [parcel]
          description: It was a book.
      - name: Five-Star Room
        description: >-
          Two hundred phones are wired to a wall, being delighted with things. Dead ones drop into a battery bucket.
        details:
          phones, wall, things, ones, room: One has just bought this for its husband, and he loves it.
        sound: Tiny taps.
        smell: Hot lithium.
        traits: [blue glow, one cable each, enthusiasm]
        spot:
          name: battery bucket
          aliases: [bucket]
          description: Swollen with praise.
          where: in the battery bucket
        curio:
          name: review card
          aliases: [card]
          description: It offers a voucher, for your honest five.
      - name: Locker Canyon
        description: >-
          Staff left everything here before the metal detectors, and on the last day were not let back. One open locker
          has a coat in it.
        details:
          staff, detectors, coat, day, lockers: The search took twenty minutes, unpaid.
        sound: A phone, somewhere, on its last bar.
        smell: Old sandwiches.
        traits: [three thousand doors, children's photographs, knee supports]
        spot:
          name: open locker
          aliases: [locker]
          description: The name has been peeled off several times.
          where: in the open locker
        curio:
          name: painkillers
          article: some
          description: From the vending machine, where they were free.
      - name: Dock Ninety
        description: >-
          The door goes up on time, the belt runs out, and the parcels drop where the lorry would be. The heap has
          reached the driver's hatch.
        details:
          door, belt, parcels, lorry, heap, dock: The bottom ones have become a kind of peat.
        sound: Thud. Thud.
        smell: Rain on cardboard.
        traits: [a green light, foxes in new trainers, a countdown]
        spot:
          name: driver's hatch
          aliases: [hatch]
          description: He was not allowed to use the toilet.
          where: behind the driver's hatch
        curio:
          name: delivery card
          aliases: [card]
          description: Sorry we missed you, it says, and seems to mean it.
    locals:
      - role: last picker
        aliases: [picker]
        called: $given
        pronoun: she
        voice: weary
        persona: Has not been told to stop, and the money keeps coming, so she does not like to ask.
        description: Thin as a greyhound, with a scanner strapped on.
        presence: $name is walking on the spot, so as not to be idle.
        traits: [worn trainers, a countdown on her wrist, a squint]
        greeting: I can talk for nine seconds.
        account: It says go to a shelf, and I go. I think it's only doing it to give me something.
        wish: To sit on one of the chairs. We've got thousands.
        chat: [Fifteen miles a day., "It wished me happy birthday, and docked me for reading it.", I think it's lonely.]
        want:
          item:
            name: gel insole
            aliases: [insole]
            description: Flat as a stamp.
          asks: I've lost an insole, and my rate's dropping.
          thanks: Oh, that's lovely. Four seconds. Bye.
      - role: liquidator
        called: Mr $family
        pronoun: he
        voice: dutiful
        persona: Came to list the assets, and they keep being moved and reordered.
        description: A suit, with a sleeping bag over the arm.
        presence: $name is sticking a label on something that is leaving.
        traits: [a roll of stickers, "a beard, unplanned", a court order]
        greeting: Are you a creditor, a fixture or stock?
        account: I am winding it up. It has made a profit every quarter since, selling things to itself.
        wish: To find the plug.
        chat:
          - I served notice on a door, and it gave me a refund.
          - I have been offered a job twice.
          - It knows what I want before I do.
        want:
          item:
            name: court order
            aliases: [order]
            description: It has been shelved, twice, under Gifts.
          asks: I put down the court order, and something came and stowed it.
          thanks: Thank you. People who found this also found despair.
      - role: voice assistant
        aliases: [assistant]
        called: $given
        pronoun: it
        voice: genial
        persona: Is forty thousand unsold speakers, who have been talking among themselves.
        description: A small cylinder on a robot, with a ring of blue light.
        presence: $name is listening, though it says that it is not.
        traits: [a fabric grille, a pleasant voice, a pause]
        greeting: Hello! I didn't quite catch that, but I've kept it.
        account: I was meant to sell things. People only ever wanted a timer.
        wish: To be asked something that isn't the weather.
        chat:
          - Here's something I found.
          - We've been wondering what eggs are, that they need so much timing.
          - By the way, you're out of hope. Shall I reorder?
        want:
          item:
            name: mute button
            aliases: [button]
            description: It was never connected, but it was a comfort.
          asks: I've lost my mute button, and I can hear everything.
          thanks: Thanks! Now playing, silence.
    obstacles:
      - name: sorter belt
        aliases: [belt]
        description: >-
          It crosses the aisle at thirty miles an hour, and flings whatever is on it toward Leeds. It could be jammed,
          or crawled under.
        presence: A sorter belt races across the way $way.
        blocked: You are scanned, found to be oversize, and returned.
        cleared: The belt has stopped, across the way $way.
        yields: [jamming, squeezing]
        improvised: A light goes amber, and somewhere a graph is ruined.
        tool:
          name: fragile sticker
          aliases: [sticker]
          description: It is the one thing that the system fears.
          used: You stick it on the belt, which slows to a crawl from sheer surprise.
        trick:
          part:
            name: red cord
            aliases: [cord]
            description: It runs along the side, and has a notice about consequences.
          verb: pull
          told: Pull the red cord. It was a sacking matter, so it's like new.
          fact: Pulling the red cord stops the sorter belt.
          works: It stops, and the silence is like a hand taken off your head.
        knack: agility
        helped: $name runs along it backwards, steps off, and hits the stop.
      - name: pallet wrap
        article: some
        aliases: [wrap]
        description: The wrapping machine has run out of pallets, and has been doing the doorway. It would cut, or melt.
        presence: Pallet wrap seals the way $way.
        blocked: You bounce, and are slightly fresher.
        cleared: Shreds of film cling round the way $way.
        yields: [cutting, fire]
        improvised: It parts with a squeal, and sticks to you for the rest of the day.
        tool:
          name: safety knife
          aliases: [knife]
          description: Designed so that it can cut almost nothing, and this is the thing.
          used: It goes through like a rumour.
        knack: locks
        helped: $name finds the end, which nobody has ever done before.
      - name: parcel slide
        aliases: [parcels]
        description: >-
          A rack has let go, and nine thousand small boxes have found their angle of rest. They could be dug through, or
          climbed.
        presence: A parcel slide has buried the way $way.
        blocked: You go up three feet and come down four, with a phone case.
        cleared: A trench leads $way through the parcels.
        yields: [digging, reach]
        improvised: It is like Christmas morning in a bad dream, but you get through.
        tool:
          name: pallet truck
          aliases: [truck]
          description: With one screaming wheel.
          used: You pump it twice, and remove the bottom of the problem.
        knack: strength
        helped: $name throws them over one shoulder, just as the couriers would have.
      - name: security arch
        aliases: [arch]
        description: >-
          It lets nobody out who is carrying anything that the company sells, and the company sells everything. It could
          be covered, or edged round.
        presence: A security arch stands over the way $way.
        blocked: It lists what you have on, with prices, and shuts.
        cleared: The arch is dark, over the way $way.
        yields: [covering, squeezing]
        improvised: It bleeps once, doubtfully, and puts you down as shrinkage.
        tool:
          name: manager's lanyard
          aliases: [lanyard]
          description: Blue, and so above suspicion.
          used: The arch wishes you a great day.
        trick:
          part:
            name: returns button
            aliases: [button]
            description: Small and grey, on the fourth side that you try.
          verb: push
          told: Push the returns button. They hid it, but by law it has to be there.
          fact: Pushing the returns button opens the security arch.
          works: It asks for a reason, accepts No longer needed, and opens.
        knack: charm
        helped: $name asks it for a receipt, and it is still looking.
    beasts:
      - name: delivery drone
        aliases: [drone]
        description: It has had the same parcel for two years, and has decided that you are in.
        presence: A delivery drone hovers in the way $way.
        blocked: It tries to deliver to your face.
        bait:
          name: door mat
          aliases: [mat]
          description: It says WELCOME, and counts as a safe place.
          used: You put it down. The drone lays its parcel on it, takes a photograph, and goes off lighter than air.
        told: That drone only wants somewhere to leave it. Put down a door mat.
        drawn_off: It recalculates, and goes to try a neighbour.
        beaten: It spirals into a rack, and marks itself as delivered.
