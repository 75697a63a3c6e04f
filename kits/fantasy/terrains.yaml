terrains:
  - id: steadings
    name: the Last Steadings
    depth: edge
    suits: [A farming village in the north., Set out from a poor hill farm., A clan's home valley.]
    arrival: >-
      The fields get smaller as the valley climbs, and the walls thicker, there being more stone to get rid of. Everyone
      you pass looks at your boots and then at the sky.
    places:
      - name: Moot Hill
        aliases: [hill]
        description: >-
          A green hump with a turf bench round it, where the dale meets to disagree. The speaking stone stands on top.
        details:
          bench, turf, hump: There are two worn places, as far apart as possible.
        sound: Wind, holding the floor.
        smell: Sheep.
        traits: [old quarrels lying about, a view of every boundary, thistles with seniority]
        spot:
          name: speaking stone
          aliases: [stone]
          description: It rocks when stood on, to keep speeches short. There is a space beneath.
          where: under the speaking stone
        curio:
          name: voting bean
          aliases: [bean]
          description: Black on one side and white on the other, for moderates.

      - name: Alewife's Yard
        aliases: [alehouse]
        description: >-
          A broom over the lintel means that there is ale. Drinkers sit outside on a log, beside a rain butt, so as to
          be seen not to be working.
        details:
          broom, lintel: It has been up so long that a wren has it.
          log: Polished by opinion.
          ale: Brown, with bits.
        sound: A hen, being moved.
        smell: Wort.
        traits: [debts chalked up to the eaves, news three weeks old, one mug with a handle]
        spot:
          name: rain butt
          aliases: [butt]
          description: Used for sobering, and things fall out of pockets.
          where: in the rain butt
        curio:
          name: leather mug
          aliases: [mug]
          description: It has been resoled.

      - name: Sheep Fank
        aliases: [fank, fold]
        description: >-
          A ring of drystone pens, built to a plan that only sheep understand. A creep hole goes through the wall at the
          bottom.
        details:
          pens, wall, ring: Not a speck of mortar. It stays up out of habit and spite.
          sheep: Away at present, dying of something.
        sound: Wool, humming on a thorn.
        smell: Tar and lanolin.
        traits: [counting words older than the language, nettles, a gate tied with a garter]
        spot:
          name: creep hole
          aliases: [hole]
          description: Lamb-sized, with a loose stone at the back.
          where: in the creep hole
        curio:
          name: ram's horn
          aliases: [horn]
          description: It goes round twice, like its owner's thinking.

      - name: Click Mill
        aliases: [mill]
        description: >-
          A mill the size of a privy straddles the burn. The hopper is fed by whoever comes, and the thing under the
          wheel takes a pinch in ten.
        details:
          burn, wheel, thing: You see a wet elbow, withdrawing.
        sound: Click, and click, and click.
        smell: Toasted oats.
        traits: [meal on the cobwebs, icicles in ranks, a queue marked by sacks]
        spot:
          name: hopper
          description: A wooden funnel, with a ledge inside.
          where: inside the hopper
        curio:
          name: toll dish
          aliases: [dish]
          description: A little deeper than it looks.

      - name: Rag Well
        aliases: [well]
        description: >-
          A spring comes out under an alder tied all over with rags. Each is somebody's ailment, left to rot. A stone
          basin catches the water.
        details:
          alder, rags, ailment: Do not touch the red one. That is a boil.
          spring, water: So cold that it feels like a cure.
        sound: A trickle, keeping a confidence.
        smell: Wet linen.
        traits: [a tree looking unwell, pins in the mud, a path worn by night]
        spot:
          name: stone basin
          aliases: [basin]
          description: Silted with small offerings.
          where: in the silt of the basin
        curio:
          name: wart stone
          aliases: [wartstone]
          description: It has eleven now, and started smooth.

      - name: Head Dyke
        aliases: [dyke]
        description: >-
          A turf wall divides what is owned from what is not. There is a stile, and a bread shelf on the far side for
          whatever would otherwise come and ask.
        details:
          wall, turf: Chest high. It keeps in the cattle and, so far, keeps out the rest.
          stile: More worn going out.
        sound: A curlew, leaving.
        smell: Heather, after dung.
        traits: [the last straight line, green on one hand and brown on the other, dogs stopping here]
        spot:
          name: bread shelf
          aliases: [shelf]
          description: A slate, with a deep gap behind it.
          where: behind the bread shelf
        curio:
          name: stale bannock
          aliases: [bannock]
          description: Declined, with one neat bite out.

      - name: Bee Garth
        description: >-
          Straw skeps sit in a row of wall niches, each told the news every morning. An empty skep lies at the end.
        details:
          skeps, niches, bees, row: They have taken the last few items badly.
        sound: A hum, with an edge to it.
        smell: Wax and heather.
        traits: [black ribbon on a hive, drowsy heat, everybody whispering]
        spot:
          name: empty skep
          aliases: [skep]
          description: Its people left over something that was said.
          where: under the empty skep
        curio:
          name: smoke pot
          aliases: [pot]
          description: For changing the subject.

      - name: Sulking House
        description: >-
          A hut for one, where anybody may go and not be spoken to. The parish keeps it in peats, and there is a rota on
          the box bed.
        details:
          hut, rota, peats: It is booked solid from midwinter.
        sound: A pointed silence.
        smell: Cold smoke.
        traits: [a stool facing the wall, well-kicked doorposts, peace of a kind]
        spot:
          name: box bed
          aliases: [bed]
          description: The straw has been punched into shape.
          where: in the box bed
        curio:
          name: chewed spoon
          aliases: [spoon]
          description: Somebody was right, and nobody would admit it.

      - name: Corn Kiln
        description: >-
          Barley dries on a floor of sticks over a slow fire, and courting goes on in the warm. There is a flue hole at
          knee height.
        details:
          barley, sticks, fire, kiln: It burns down about once a generation, and is followed by weddings.
        sound: Grain, ticking.
        smell: Toast.
        traits: [chaff in the light, two dents in the sacks, a warm wall]
        spot:
          name: flue hole
          aliases: [hole]
          description: Sooty, and used for leaving messages.
          where: in the flue hole
        curio:
          name: corn dolly
          aliases: [dolly]
          description: She has been given a neighbour's nose.

      - name: Goodman's Croft
        description: >-
          One corner of the best field is left unploughed for the Devil, so that he will not want the rest. His rent box
          is nailed to a thorn.
        details:
          field, thorn, thistles: He is not much of a farmer.
        sound: Goldfinches.
        smell: Rank grass.
        traits: [thistles head high, a very straight last furrow, nobody looking at it]
        spot:
          name: rent box
          aliases: [box]
          description: Nobody has ever seen it emptied, or found it full.
          where: in the rent box
        curio:
          name: small horseshoe
          aliases: [horseshoe]
          description: Made for a hoof with a split in it.

    locals:
      - role: alewife
        called: Mother $family
        pronoun: she
        voice: genial
        persona: Has seen off every expedition for thirty years, and keeps their slates open.
        description: Floury, wide and unshockable, with a jug that seems to be part of her.
        presence: $name is going by with a jug, and slows down.
        traits: [a jug, a wet apron, a memory for last words]
        greeting: Going up, are you? Have one now, then, and pay me now as well.
        account: I brew, and I wave people off. I'm told I do it nicely.
        wish: To see somebody come back the same size.
        chat: [The last lot had a banner., I never rub out a slate. It'd be like saying., Wear the other socks too.]
        want:
          item:
            name: yeast stick
            aliases: [stick]
            description: A crusty twig, the mother of all her ale.
          asks: I've lost my yeast stick. Four generations live on that twig.
          thanks: There they are, the dears! You've saved this dale from water.

      - role: shepherd
        called: $given $family
        pronoun: he
        voice: gruff
        persona: Speaks mainly to a dog, and uses the same words for people.
        description: A long man inside a plaid, with a lamb's head sticking out at the chest.
        presence: $name is looking at the hill and counting.
        traits: [a wet plaid, a whistle through the teeth, a lodger lamb]
        greeting: Stand. That'll do.
        account: Two hundred ewes. Hundred and ninety-nine. It's been a minute.
        wish: One that wants to live.
        chat: [Snow by dark., "Seen things up there. Not my sheep, so.", Come by. Sorry. Habit.]
        want:
          item:
            name: hazel crook
            aliases: [crook]
            description: The horn handle is carved as a trout.
          asks: Put my crook down. Been catching them by hand.
          thanks: Aye. Good dog. Person.

      - role: cheese wife
        aliases: [wife]
        called: Goody $family
        pronoun: she
        voice: brisk
        persona: Makes a cheese so hard that it is left in wills, and thinks other food frivolous.
        description: Forearms like a ferryman's, and a cloth over one shoulder.
        presence: $name is turning a cheese, and listening to it.
        traits: [whey-bleached hands, a thumb for testing, clogs]
        greeting: Don't lean on that, it's for a christening in nine years.
        account: I make the cheese. They built the byre out of my mother's.
        wish: To be there when somebody finishes one.
        chat: [The mice have given up., "It travels well, downhill.", Soft cheese is just milk with opinions.]
        want:
          item:
            name: cheese wire
            aliases: [wire]
            description: Two toggles and a yard of harp string.
          asks: My cheese wire's gone, and I'm having to use the axe.
          thanks: There. Now I can give short weight again.

      - role: dyker
        called: $given $family
        pronoun: he
        voice: gruff
        persona: Builds dry walls, and has never picked up a stone twice or a hint once.
        description: Grey, lichened and wider at the bottom.
        presence: $name is holding a stone, and waiting to see where it goes.
        traits: [flat fingertips, a leather apron, one eye shut]
        greeting: You're stood on my next one.
        account: One on two, two on one. That's the whole of it, and it takes forty years.
        wish: A field with nothing left in it to pick up.
        chat: ["They breed, stones.", "That's my grandfather's, where it bulges.", Mortar's for people in a hurry.]
        want:
          item:
            name: walling hammer
            aliases: [hammer]
            description: The face is worn to a slant.
          asks: Put my hammer down somewhere. I've a fear I built it in.
          thanks: Hm. That's saved me taking down a mile.

  - id: strand
    name: Herring Wick
    depth: edge
    suits: [A fishing village on a cold sea., Longships set out from a fjord., A voyage begins at a northern harbour.]
    arrival: >-
      The houses of Herring Wick stand gable-on to the sea, like cattle in rain. Half are roofed with boats that had one
      voyage too few left in them.
    places:
      - name: Boat Nousts
        aliases: [nousts, beach]
        description: >-
          Each boat lies in a hollow scooped above the tide, tied down with rocks. One hollow is empty and kept weeded,
          with a sea chest at its head.
        details:
          boat, boats, rocks: They have eyes painted on, shut for the winter.
          hollow, tide: Nine years now. It is not given to anyone else.
        sound: Shingle, being sorted.
        smell: Tar and weed.
        traits: [ropes frozen in curves, words that may not be said here, gulls walking]
        spot:
          name: sea chest
          aliases: [chest]
          description: It came home by itself. The lid is only pushed to.
          where: in the sea chest
        curio:
          name: thole pin
          aliases: [thole]
          description: Worn half through by one man's pull.

      - name: Drying Racks
        aliases: [racks]
        description: >-
          Split cod hang by the thousand, clacking. They will keep for ten years, and are no worse then. A gutting
          trough runs along one side.
        details:
          cod, fish: You prepare it with a hammer.
        sound: Wooden applause.
        smell: It is said that one stops noticing.
        traits: [cats at a respectful distance, "wealth, of a kind", scales like sleet]
        spot:
          name: gutting trough
          aliases: [trough]
          description: Frozen over, with shapes in it.
          where: in the gutting trough
        curio:
          name: cod's earstone
          aliases: [earstone]
          description: White and ridged. It is lucky, though it was not for the cod.

      - name: Whale Arch
        aliases: [arch]
        description: >-
          Two jawbones stand on end over the path, from the whale that got the village through a famine. It is thanked
          daily, at a vertebra used as an altar.
        details:
          jawbones, whale, path: People lower their voices going through, and say that it was a very good whale.
        sound: Air, going through a gap.
        smell: Old oil.
        traits: [green on the windward side, wedding ribbons, children measured against a tooth]
        spot:
          name: vertebra
          aliases: [altar]
          description: The hole down the middle is stuffed with moss.
          where: inside the vertebra
        curio:
          name: baleen strip
          aliases: [baleen]
          description: Springy, and confiscated from a boy.

      - name: Salt Pans
        aliases: [pans]
        description: >-
          Seawater is boiled here in iron trays, by a fire that has eaten every tree for six miles. An ash heap rises
          behind.
        details:
          trays, seawater, fire: A day's sea makes a hatful. There is no sign of its running out.
          tree: There is a stump, which children are taken to see.
        sound: A thick simmer.
        smell: Hot brine.
        traits: [the only warm wind, red eyes, crystals on the nettles]
        spot:
          name: ash heap
          aliases: [heap]
          description: Soft, warm and a known place for leaving things.
          where: in the ash heap
        curio:
          name: salt cat
          aliases: [lump]
          description: A grey lump from the bottom of the pan, for pigeons.

      - name: Widows' Lookout
        aliases: [lookout]
        description: A knob of rock with a rail, worn bright in the places where hands go. A lamp niche faces the sea.
        details:
          rail, rock, knob: It is called that in advance, to save changing it.
          sea: Innocent, today.
        sound: Swell, a long way down.
        smell: Cold wool.
        traits: [knitting done without looking, every sail known by its patch, a path with no grass]
        spot:
          name: lamp niche
          aliases: [niche]
          description: Black with soot, and deeper than the lamp needs.
          where: at the back of the lamp niche
        curio:
          name: knitting sheath
          aliases: [sheath]
          description: Carved with a pattern, so that its owner's man could be known by his jersey.

      - name: Wrack Shore
        aliases: [shore]
        description: >-
          What the sea has finished with lies along here in a line. Each pile of driftwood has an owner's pebble on it,
          but nobody has claimed the figurehead.
        details:
          driftwood, pile, pebble, line: Men have been outlawed for moving that pebble.
          sea: It is bringing something else.
        sound: Bladderwrack, popping.
        smell: Weed and cold salt.
        traits: [nuts from unknown countries, sandhoppers, "one boot, always"]
        spot:
          name: figurehead
          description: A wooden woman, face down, with a split in her back.
          where: inside the figurehead
        curio:
          name: sea bean
          aliases: [bean]
          description: Glossy and brown, from a tree that nobody believes in.

      - name: Gutting Troughs
        description: >-
          The herring come in at one end and go out at the other much changed. A salt barrel stands within reach.
        details:
          troughs, herring: Sixty a minute, and the talk never drops.
        sound: Gulls, queuing.
        smell: You will get used to it.
        traits: [scales like sequins, bandaged fingers, scandal]
        spot:
          name: salt barrel
          aliases: [barrel]
          description: Half full, and things keep in it.
          where: in the salt barrel
        curio:
          name: finger rag
          aliases: [rag]
          description: Tied on at fourteen, and taken off for weddings.

      - name: Wind Seller's Porch
        aliases: [porch]
        description: Knotted cords hang from the eaves, all straining different ways. Returns go in a lidded creel.
        details:
          cords, eaves, knots: One knot for a breeze, two for a blow. The third is for people who don't listen.
        sound: A small gale, in a corner.
        smell: Other coasts.
        traits: [your hair parted twice, a price list, no gulls]
        spot:
          name: lidded creel
          aliases: [creel]
          description: It is tied down.
          where: in the lidded creel
        curio:
          name: spent knot
          aliases: [knot]
          description: Nothing left in it but a sigh.

      - name: Seal Steps
        description: >-
          The stair goes down into the harbour, and certain grandmothers come up it at midsummer. Dry clothes are kept
          for them in a kist.
        details:
          stair, harbour, clothes: Worn by feet at the top, and lower down by something smoother.
        sound: A long breath, let out at water level.
        smell: Wet fur.
        traits: [round heads watching, a family likeness, green weed]
        spot:
          name: kist
          aliases: [chest]
          description: Shawls, mostly, in the fashions of sixty years ago.
          where: in the kist
        curio:
          name: whisker
          description: Stiff as a needle. Somebody's aunt's.

      - name: Barking Yard
        description: >-
          Nets and sails are boiled brown here in a great cauldron, and so are the people. Oak bark is heaped in a bark
          bin.
        details:
          nets, sails, cauldron: Anything that falls in lasts for ever.
        sound: A thick bubbling.
        smell: Strong tea and tar.
        traits: [brown puddles, brown washing, a brown cat that was white]
        spot:
          name: bark bin
          aliases: [bin]
          description: Deep, dry and full of splinters.
          where: in the bark bin
        curio:
          name: net float
          aliases: [float]
          description: A bladder, with a face on it to frighten cod.

    locals:
      - role: net-mender
        aliases: [netter]
        called: $given $family
        pronoun: she
        voice: plain
        persona: Has lost three men to the sea and discusses it like a difficult neighbour.
        description: Small and salt-cured, with twine in her teeth.
        presence: $name is tying holes together.
        traits: [flying fingers, twine, never facing the water]
        greeting: Mind your feet. That's a week's work you're in.
        account: I mend what the sea tears. We keep each other busy.
        wish: To live where it's just a thing in songs.
        chat:
          - It gave the second one back. I'd sooner it hadn't.
          - Never learn to swim. It only draws it out.
          - Herring's late.
        want:
          item:
            name: netting needle
            aliases: [needle]
            description: Bone, with three sets of initials.
          asks: I've dropped my needle. Each of them carved a bit of it.
          thanks: That's the one. Well. I'd best get on.

      - role: beachcomber
        aliases: [boy]
        called: Wee $given
        pronoun: he
        voice: childlike
        persona: Nine years old, and believes that the sea is sending him a ship in pieces.
        description: Wet to the waist, in a foreign hat.
        presence: $name is dragging a plank somewhere.
        traits: [a foreign hat, bulging pockets, blue knees]
        greeting: I saw you first, so you're mine. It's the law.
        account: I find things. I've got nearly a whole boat, only it's all left sides.
        wish: A right side.
        chat:
          - I found a man once but I had to give him in.
          - This hat's from Abroad.
          - If you lick it you can tell how far it's come.
        want:
          item:
            name: green glass
            article: some
            aliases: [glass]
            description: A frosted lump, the best one.
          asks: I've lost my emerald. It's the one that I'm going to buy sails with.
          thanks: You could have kept it and been rich! You can be crew.

      - role: fog caller
        aliases: [caller]
        called: Long $given
        pronoun: he
        voice: weary
        persona: Stands on the point in fogs and shouts so that boats can find the land, and has no voice left for home.
        description: All chest, with a small tired head on top.
        presence: $name is resting his throat.
        traits: [a flannel muffler, damp eyebrows, a whisper]
        greeting: You'll have to come closer. I'm off duty.
        account: I shout Rocks. It's not much of a part, but they hang on it.
        wish: To shout something else, once.
        chat: [Clear again. It's bad for trade., My wife says I never talk., "Something shouted back, last week."]
        want:
          item:
            name: honey crock
            aliases: [crock]
            description: Scraped nearly clean.
          asks: I can't find my honey crock, and there's a haar coming.
          thanks: Ah. Stand well off, I'm going to try a note.

      - role: bait girl
        aliases: [girl]
        called: Wee $given
        pronoun: she
        voice: childlike
        persona: Baits a thousand hooks before breakfast, and is saving up to be a pirate.
        description: Nine years old, and stuck all over with small plasters of weed.
        presence: $name is shelling mussels without looking.
        traits: [blue knees, a hook in her hem, a fierce plait]
        greeting: Are you going somewhere? Is it dangerous? Can I have your things?
        account: I put the mussels on. The fish think it's their idea.
        wish: A ship, and a list of people.
        chat: [I've been hooked eleven times., Limpets can hear you coming., I know a word that sank a boat.]
        want:
          item:
            name: mussel knife
            aliases: [knife]
            description: A stub of blade, with a skull scratched on the handle.
          asks: Somebody's had my mussel knife, and they're going on the list.
          thanks: You can be mate. You'll be killed last.

  - id: fells
    name: the Hungry Fells
    depth: wild
    suits: [Cross frozen mountains in a blizzard., A high pass of snow and ice., Trolls and giants in the peaks.]
    arrival: >-
      The last tree is knee high and a hundred years old. Above it the Hungry Fells go up white on white, and the cold
      starts going through your pockets.
    places:
      - name: Counting Cairn
        aliases: [cairn]
        description: >-
          Travellers add a stone going up and take one off coming down. The cairn is twenty feet high, and has a slab
          cupboard in its lee.
        details:
          stone, stones: Some have names on. They were meant to be easy to find again.
        sound: Spindrift, hissing.
        smell: Nothing. Your nose has shut.
        traits: [arithmetic, rime growing into the wind, a raven on duty]
        spot:
          name: slab cupboard
          aliases: [cupboard]
          description: For leaving what you find you can do without.
          where: in the slab cupboard
        curio:
          name: snow goggles
          aliases: [goggles]
          description: A strip of bone with two slits. The world looks sly through them.

      - name: Summer Shieling
        aliases: [shieling, hut]
        description: >-
          A herding hut, drifted to the eaves. Others have the use of it in winter, and have left the box bed made.
        details:
          eaves, drift: The tracks round it are long, bare and tidy.
        sound: Thatch, creaking under the load.
        smell: Ghost of cheese.
        traits: [pans hung too high, a fire laid with icicles, a tenancy nobody mentions]
        spot:
          name: box bed
          aliases: [bed]
          description: Something nine feet long has slept in it, folded.
          where: in the box bed
        curio:
          name: cowbell
          description: Stuffed with grass, so as not to disturb the winter people.

      - name: Stone Wedding
        aliases: [trolls]
        description: >-
          Forty trolls were caught here by the sunrise, on the way to a wedding. The bride is in front, with a lap full
          of snow.
        details:
          bride: She is looking back to tell them to hurry.
          snow, sunrise: It gets no further than her knees.
        sound: A fiddle note, or the wind in a nostril.
        smell: Flint.
        traits: [lichen in finery, one guest who had seen it coming, long shadows]
        spot:
          name: bride's lap
          aliases: [lap]
          description: A deep stone fold, out of the weather.
          where: in the bride's lap
        curio:
          name: stone button
          aliases: [button]
          description: As big as a cheese, from somebody's best coat.

      - name: Black Tarn
        aliases: [tarn]
        description: >-
          A round lake, frozen so clear that you seem to stand on nothing. An old fishing hole has healed over, next to
          an angler's creel.
        details:
          lake, ice, hole: A long way down, a trout the size of a door is keeping pace with you.
        sound: Ice, whooping to itself.
        smell: Cold iron.
        traits: [bubbles stopped on the way up, crags leaning in, no snow lying]
        spot:
          name: angler's creel
          aliases: [creel]
          description: Frozen down. The angler is not about.
          where: in the angler's creel
        curio:
          name: ice hook
          aliases: [gaff]
          description: Straightened.

      - name: Wind Gap
        aliases: [gap]
        description: >-
          All the air in the north goes through this notch twice a day. A rope has been strung along it, from an iron
          post hung with rags.
        details:
          rope, notch: It stands straight out sideways.
          rags: They were sleeves.
        sound: One enormous vowel.
        smell: Snow from another country.
        traits: [pebbles going by, rock planed smooth, words arriving before you say them]
        spot:
          name: iron post
          aliases: [post]
          description: Hollow, with a cap that unscrews.
          where: inside the iron post
        curio:
          name: stray hat
          aliases: [hat]
          description: Of a fashion not worn within three hundred miles.

      - name: Blue Tongue
        aliases: [glacier]
        description: >-
          A river of ice comes down here at a yard a year. Inside it is a man with a packhorse, who is expected at the
          bottom in your grandchildren's time. A melt hollow opens near his hand.
        details:
          ice, river: Blue as a vein.
          man, packhorse, hand: He has the look of someone making good progress.
        sound: A groan, with long rests.
        smell: Old rain.
        traits: [light coming from below, boulders on pedestals, patience]
        spot:
          name: melt hollow
          aliases: [hollow]
          description: Arm-deep, and glassy.
          where: in the melt hollow
        curio:
          name: antique nail
          aliases: [nail]
          description: From the horse. It got here first.

      - name: Frozen Shout
        description: >-
          A herdsman called his dog here in the great frost, and it is still hanging in the air, about a yard long.
          People leave things in the snow hole beneath.
        details:
          shout, air, frost: Spiky at the front. It is expected to go off in some warm summer.
        sound: Very faintly, the first letter.
        smell: Nothing. Your nose has shut.
        traits: [blue shadows, rime on everything, "a dog's tracks, going round"]
        spot:
          name: snow hole
          aliases: [hole]
          description: Dug by an arm, to the length of an arm.
          where: in the snow hole
        curio:
          name: frozen word
          aliases: [word]
          description: A small one that broke off. Best not thawed in company.

      - name: Reindeer Fence
        description: >-
          Two lines of stone men draw together across the slope, to frighten deer into a pit. The deer have known for
          centuries. One man wears a real hood.
        details:
          men, slope, pit, deer, lines: Each has a turf for hair, and an air of doing his best.
        sound: Hooves, going round the outside.
        smell: Moss and old snow.
        traits: [a narrowing feeling, antler scrapes, wind in the gaps]
        spot:
          name: real hood
          aliases: [hood]
          description: Somebody was sorry for him.
          where: inside the real hood
        curio:
          name: cast antler
          aliases: [antler]
          description: Left in the pit, as a sort of tip.

      - name: Lemming Road
        description: >-
          A groove four inches wide comes over the ridge and goes down to the cliff. Every fourth year it is busy. A fox
          has set up a larder hole beside it.
        details:
          groove, ridge, cliff, fox, road: There is a much fainter one, coming back.
        sound: A far-off, determined squeaking.
        smell: Crushed moss.
        traits: ["tiny footprints, all one way", fat owls, a sense of purpose]
        spot:
          name: larder hole
          aliases: [hole]
          description: He has put by more than he can remember.
          where: in the larder hole
        curio:
          name: lemming's tooth
          aliases: [tooth]
          description: It was bared at a bear, and the bear went round.

      - name: Ski Graves
        description: >-
          Those who die up here are marked with one ski, since somebody can always use the other. A mitten box is kept
          on the same principle.
        details:
          ski, skis, graves: All left feet.
        sound: Loose bindings, tapping.
        smell: Pine tar.
        traits: [a thin plantation, drifted names, thrift]
        spot:
          name: mitten box
          aliases: [box]
          description: Take one, leave one, it says.
          where: in the mitten box
        curio:
          name: odd mitten
          aliases: [mitten]
          description: It has been through four owners and outlived them.

    locals:
      - role: hospice keeper
        aliases: [hermit]
        called: Brother $given
        pronoun: he
        voice: gentle
        persona: Digs travellers out of drifts, and is equally courteous to those who are past it.
        description: Frost-scarred and beaming, with a long thin rod for finding people.
        presence: $name is prodding the snow, and apologising to it.
        traits: [a probing rod, no earlobes, a flask]
        greeting: Oh, upright! How very nice.
        account: I look for people. The quick get soup and the rest get a shelf until the thaw.
        wish: A year when I am no use.
        chat:
          - If you begin to feel warm, do tell me.
          - They all look so rested.
          - I had a dog, but he preferred the valley.
        want:
          item:
            name: soup flask
            aliases: [flask]
            description: Wrapped in a stocking, and still tepid.
          asks: I have dropped my soup, and somebody may be needing it.
          thanks: Bless you. Have the first mouthful. It is mostly intention.

      - role: fur trapper
        aliases: [trapper]
        called: $given $family
        pronoun: she
        voice: sly
        persona: Trades with the trolls by night and cheats them slightly.
        description: A heap of white fox with two black eyes in it.
        presence: $name turns out to have been here for some time.
        traits: [white furs, long skis, a sidelong look]
        greeting: I've been following you for a mile. I thought you might drop.
        account: Foxes, mainly. And I sell the big folk the time of sunrise.
        wish: To be out by a quarter of an hour, once, with the one who owes me.
        chat:
          - Nice boots. What size?
          - Never run. It makes you look like food.
          - They're not stupid, just geological.
        want:
          item:
            name: ski wax
            article: some
            aliases: [wax]
            description: A black lump with a secret ingredient.
          asks: I've lost my wax, and there's nights I need to leave quickly.
          thanks: Well, now. I'll take you off my list of things to come back for.

      - role: snow reader
        aliases: [reader]
        called: Old $given
        pronoun: she
        voice: gruff
        persona: Knows sixty words for snow, and uses most of them as abuse.
        description: A bundle of hides with two slits in it.
        presence: $name is tasting the snow, and does not like it.
        traits: [bone goggles, a long probe, frost on her lip]
        greeting: Walk where I walk. No. Where I walk.
        account: I say which slopes will come down. I've been wrong once, and that was a husband.
        wish: Rain.
        chat: ["That's widow's meal, that you're standing on.", It squeaks before it goes., Don't clap.]
        want:
          item:
            name: bone goggles
            aliases: [goggles]
            description: They narrow the world to what matters.
          asks: Lost my spare goggles. The white's getting in at the back of my eyes.
          thanks: Better. Now I can see what a fool you look.

    obstacles:
      - name: snow cornice
        aliases: [cornice]
        description: A frozen wave, higher than a house. It is soft enough to dig, and a hard blow might bring it down.
        presence: A snow cornice curls over the way $way.
        blocked: You go in to the armpits, and are handed back.
        cleared: A blue trench leads $way through the fallen cornice.
        yields: [digging, force]
        improvised: The whole wave sighs, sits down and slides off into the valley.
        tool:
          name: elk-blade shovel
          aliases: [shovel]
          description: A shoulder bone on an ash shaft.
          used: You cut the snow out in blocks, like a person serving a very large pudding.
        trick:
          part:
            name: ringing rock
            description: A thin blade of stone, standing by itself.
          verb: knock
          told: Knock on the ringing rock, and stand well back. The snow can't abide that note.
          fact: Knocking on the ringing rock brings down the cornice.
          works: The rock sings out. The cornice shivers, and leaves.
        knack: strength
        helped: $name walks into the snow and goes on walking, and you follow down the hole.

      - name: frozen fall
        aliases: [waterfall, fall]
        description: >-
          Thirty feet of ice in organ pipes. Holds could be cut or melted, and a bold climber might do without.
        presence: A frozen fall stands across the way $way.
        blocked: You get four feet up, and return.
        cleared: A line of holds goes $way up the frozen fall.
        yields: [cutting, fire, reach]
        improvised: One hold at a time, with the water muttering behind the ice, you make a way up.
        tool:
          name: iron claws
          aliases: [claws, crampons]
          description: They strap to the feet, and ruin floors.
          used: You walk up it like a fly up a jug, kicking steps as you go.
        knack: agility
        helped: $name goes up in six moves, and kicks out steps for you on the way down.

      - name: crevasse
        aliases: [crack]
        description: >-
          Eight feet wide and blue all the way down. A tall ice pillar leans over it, and it narrows to where something
          might be wedged.
        presence: A crevasse lies open across the way $way.
        blocked: You drop a lump of snow in, and are still listening.
        cleared: The crevasse is bridged, after a fashion, and the way $way is open.
        yields: [force, jamming]
        improvised: There is a crunch, and a quantity of ice sticks fast in the gap. It bears, if you do not think.
        tool:
          name: sledge runner
          aliases: [runner]
          description: Ten feet of ash, curled at the tip.
          used: You lay it over and cross, looking firmly at the far side.
        trick:
          part:
            name: frosted chain
            aliases: [chain]
            description: A few links, showing in the snow.
          verb: pull
          told: The brothers keep a ladder hung down that crack. Feel about for the frosted chain, and pull.
          fact: Pulling the frosted chain raises a ladder across the crevasse.
          works: A ladder comes up out of the blue, ringing, and drops across.
        knack: agility
        helped: $name takes three steps back and is suddenly on the other side, making a line fast.

      - name: rime wall
        aliases: [wall]
        description: >-
          The wind has built it overnight, feather by feather, twelve feet high. It would shatter at a good blow, or run
          from a flame.
        presence: A rime wall has grown across the way $way.
        blocked: You push, and it takes the skin off your palm as a deposit.
        cleared: Broken rime lies heaped beside the way $way.
        yields: [force, fire]
        improvised: It goes all at once, with a noise like a dresser falling.
        tool:
          name: antler pick
          aliases: [pick]
          description: One tine, polished by use.
          used: You tap along the foot of it, and it kneels.
        trick:
          part:
            name: humming stake
            aliases: [stake]
            description: A marker post, shivering in the wind.
          verb: knock
          told: Give the humming stake a knock. It's the same note as the rime, and the rime can't bear it.
          fact: A knock on the humming stake shatters the rime wall.
          works: The note climbs, and the wall turns to flour.
        knack: strength
        helped: $name walks into it with one shoulder forward, and keeps walking.

    beasts:
      - name: white bear
        aliases: [bear]
        description: Yellowish, in fact, and as long as a boat. It has not eaten since the autumn.
        presence: A white bear sits in the way $way, with its paws in its lap.
        blocked: The bear stands up, and goes on standing up.
        bait:
          name: seal blubber
          article: some
          aliases: [blubber]
          description: A slab like a wet doormat.
          used: You bowl it down the slope. The bear follows on its stomach.
        told: That bear came in on the ice, and it's homesick. It would go anywhere for a bit of seal blubber.
        drawn_off: The bear swings its long head round, and ambles off to look into it.
        beaten: The bear decides that you are mostly bone, and goes away over the skyline.

  - id: moss
    name: the Drowning Moss
    depth: wild
    suits: [Cross a haunted bog., Marsh lights and sunken things in a fen., A wet moor full of mist.]
    arrival: >-
      The ground begins to nod as you walk on it. Ahead the Drowning Moss lies flat to the sky, red and green and
      shining, and the brightest parts are the ones to avoid.
    places:
      - name: Old Trackway
        aliases: [trackway]
        description: >-
          Split oaks were laid here end to end by people who had no iron. A wooden marker with a face stands where they
          gave up.
        details:
          oaks, face: Black and hard. The axe marks look like this morning's.
        sound: Water, squeezing up between things.
        smell: Steeped moss.
        traits: [a road an inch under, cotton grass, each step answered a yard away]
        spot:
          name: wooden marker
          aliases: [marker]
          description: The mouth is a slot, and has been fed.
          where: in the mouth of the marker
        curio:
          name: stone adze
          aliases: [adze]
          description: Put down for a moment, four thousand years ago.

      - name: Tanned Man's Bank
        aliases: [cutting]
        description: >-
          Peat cutters stopped here when they came to a face. He lies half out of the bank, brown as a saddle, and
          someone has put a sack over his feet.
        details:
          face, man, bank, feet: >-
            He has a cord round his neck and a day's stubble. He looks as if he had been told that it was an honour.
        sound: Dripping.
        smell: Leather.
        traits: [spades left standing, black walls, eyelashes]
        spot:
          name: sack
          description: Tucked in with some tenderness.
          where: under the sack
        curio:
          name: plaited cap
          aliases: [cap]
          description: His. It would fit you.

      - name: Candle Pools
        aliases: [pools]
        description: >-
          Dozens of round pools, each with a small pale light standing over it. They drift nearer if you look lost. A
          rotten punt lies among them.
        details:
          light, lights: They mean well. It is only that where they live is at the bottom.
        sound: A soft pop, now and then.
        smell: Bad eggs.
        traits: [reflections with nothing above them, sundew, helpfulness]
        spot:
          name: rotten punt
          aliases: [punt]
          description: The stern locker is still shut.
          where: in the locker of the punt
        curio:
          name: cold wick
          aliases: [wick]
          description: What is left when one is caught.

      - name: Heron Island
        aliases: [island]
        description: >-
          A hump of real ground, with five dead pines on it. Herons stand about like heirs. One of their nests has come
          down whole.
        details:
          pines, ground, hump: Whitewashed from above.
          herons: Each is looking at a different bit of water, and has been for some time.
        sound: A croak like a drawer sticking.
        smell: Fish, twice eaten.
        traits: [firmness underfoot, small bones, grey shoulders]
        spot:
          name: fallen nest
          aliases: [nest, nests]
          description: A cartload of sticks, with things woven in.
          where: in the fallen nest
        curio:
          name: blue eggshell
          aliases: [eggshell]
          description: The only clean thing for miles.

      - name: Sunken Kirk
        aliases: [kirk]
        description: >-
          The top of a belfry sticks out of the moss, at a height to sit on. Services are said to continue. The louvres
          are just above the water.
        details:
          belfry, moss, water: The weathercock is at your knee, and still turns.
        sound: A hymn, very slow, through the soles.
        smell: Wet hassock.
        traits: [bubbles on holy days, slates like stepping stones, frogs in the gutter]
        spot:
          name: louvres
          aliases: [louvre]
          description: There is a ledge inside, where the jackdaws used to build.
          where: behind the louvres
        curio:
          name: floating hymn board
          aliases: [board]
          description: The numbers have been changed since yesterday.

      - name: Iron Seep
        aliases: [seep]
        description: >-
          The water runs orange here, with a skin like a pigeon's neck. Someone has been raking out lumps of ore and
          roasting them in a clay furnace.
        details:
          water, skin: It tastes like a nosebleed.
          ore, lumps: It grows back in twenty years, if thanked.
        sound: A slow ooze.
        smell: Rust.
        traits: [stained reeds, swords in their infancy, orange footprints]
        spot:
          name: clay furnace
          aliases: [furnace]
          description: Waist high and cold, with a raking hole at the foot.
          where: inside the clay furnace
        curio:
          name: slag drop
          aliases: [slag]
          description: Glassy, and shaped like a slug in a hurry.

      - name: Butter Hole
        description: >-
          People have sunk their butter here for a thousand years, and forgotten where. A peat spade marks somebody's
          guess, beside a sodden keg.
        details:
          spade, butter, hole: It is all down there somewhere, getting stronger.
        sound: A slow gulp.
        smell: Cheese, from below.
        traits: [a greasy shine, pegs with no labels, fat flies]
        spot:
          name: sodden keg
          aliases: [keg]
          description: It came up by itself, and the lid is loose.
          where: in the sodden keg
        curio:
          name: butter stamp
          aliases: [stamp]
          description: A thistle, and the name of a farm that sank.

      - name: Wandering Island
        description: >-
          An acre of birch and bilberry that drifts about the bog, and has been taxed by three parishes. It is tied up
          at present to a mooring stump.
        details:
          birch, bilberry, island, bog: It is straining a little towards the parish with the lowest rate.
        sound: A rope, creaking.
        smell: Bruised myrtle.
        traits: [a slight swell, seasick rabbits, a wake of open water]
        spot:
          name: mooring stump
          aliases: [stump]
          description: Hollow, and chafed to a waist.
          where: in the mooring stump
        curio:
          name: tax tally
          aliases: [tally]
          description: Notched three times, and paid never.

      - name: Sundew Lawn
        description: >-
          Every leaf is red, wet and holding out its arms. They take midges mainly, but there is a shepherd's bonnet in
          the middle.
        details:
          leaf, leaves, midges, arms, sundews: The nearer ones have turned your way.
        sound: Tiny struggles.
        smell: Honey, with something behind it.
        traits: [glitter, stickiness, a lawn that leans]
        spot:
          name: shepherd's bonnet
          aliases: [bonnet]
          description: It is being digested very slowly, and can be lifted.
          where: under the shepherd's bonnet
        curio:
          name: clean buckle
          aliases: [buckle]
          description: All that was left over.

      - name: Bittern's Pulpit
        description: >-
          A tussock stands above the reeds, from which a bittern has been announcing the end of the world since spring.
          Its old nest is lower down.
        details:
          tussock, reeds, bittern: It points its beak at heaven, and believes itself invisible.
        sound: A boom, like a jug being blown.
        smell: Mud and mint.
        traits: [reeds in pews, a congregation of frogs, damp conviction]
        spot:
          name: old nest
          aliases: [nest]
          description: A platform of stalks, added to by passers-by.
          where: in the old nest
        curio:
          name: striped feather
          aliases: [feather]
          description: Hard to see, even in your hand.

    locals:
      - role: stilt-walker
        aliases: [guide]
        called: Long $given
        pronoun: she
        voice: brisk
        persona: Crosses the bog on stilts and has not been down since harvest.
        description: You see mostly poles. At the top is a woman eating an onion.
        presence: $name stalks up, and marks time overhead.
        traits: [ten-foot stilts, onion peel falling, a hailing voice]
        greeting: You down there! Left a bit. No, that's a pond.
        account: I take people over. Penny a head, paid first, refunded to the family.
        wish: A house with a very high door.
        chat:
          - Green's bad, red's fair, brown's a cow.
          - Keep moving, it's thinking about you.
          - Your parting's crooked.
        want:
          item:
            name: stilt shoe
            aliases: [shoe]
            description: A wicker disc, like a small tray.
          asks: I've cast a shoe, and I'm going round in circles.
          thanks: Tie it on, would you? Tighter. There, I'm a free woman.

      - role: leech-gatherer
        aliases: [gatherer]
        called: $given $family
        pronoun: he
        voice: weary
        persona: Is his own bait, and has little energy left over.
        description: Very pale, with his breeches rolled and his legs dotted like a pudding.
        presence: $name is standing in the wet, at work.
        traits: [bare white shins, a sloshing jar, slow speech]
        greeting: Don't make ripples. I've a bite.
        account: I stand here till I'm full, and then I go and sell them.
        wish: To have all my blood at once. I wonder what I'd do.
        chat:
          - They know me. It isn't affection.
          - Father did it. He was a tall man, to begin with.
          - I get dizzy if I'm surprised.
        want:
          item:
            name: dried liver
            article: some
            aliases: [liver]
            description: A strip like a bootlace.
          asks: I'd a bit of liver for my strength. I haven't the strength to look for it.
          thanks: Oh, good. I may go pink later, if you'd like to watch.

      - role: corpse candle
        aliases: [candle]
        called: Little $given
        pronoun: it
        voice: timid
        persona: A marsh light that is meant to lead travellers astray, and keeps worrying about them.
        description: A blue flame the size of a pear, with a stoop.
        presence: $name is hovering at about knee height.
        traits: [a blue flicker, no heat, a tendency to look back]
        greeting: Oh, don't follow me. I mean, do. Only not there, it's deep.
        account: I lure people. I've lured eleven, and they all got home early.
        wish: To be in a window.
        chat: [The others don't speak to me., "Are your feet very wet?", I go out if I'm shouted at.]
        want:
          item:
            name: turnip lantern
            aliases: [lantern]
            description: Shrivelled, with a kind face.
          asks: I had a turnip lantern to sit in, when it rained. It rolled off.
          thanks: Oh, it's still dry inside. You can hardly hear the wind.

    obstacles:
      - name: quaking mire
        aliases: [mire]
        description: >-
          A lawn floating on nothing. Something spread on it would bear, and so might a person lying flat and wriggling.
        presence: A quaking mire lies smooth and green across the way $way.
        blocked: It takes your leg to the thigh, and gives it back without the warmth.
        cleared: A flattened track leads $way over the mire.
        yields: [covering, squeezing]
        improvised: The green skin dips, wobbles for yards around, and holds.
        tool:
          name: wicker hurdle
          aliases: [hurdle]
          description: Light, wide and stained to the top.
          used: You throw it down, cross it, and find firm ground just at its end.
        trick:
          part:
            name: crooked stake
            aliases: [stake]
            description: Grey, with an arm like a signpost's.
          verb: turn
          told: >-
            Turn the crooked stake until it clicks. It points along the sunk road. We leave it wrong, for the tax man.
          fact: Turned, the crooked stake points out a sunken road over the mire.
          works: The arm comes round. You step where it says, and there is stone an inch down.
        knack: agility
        helped: $name skips from tussock to tussock, and calls back which ones were lying.

      - name: marsh breath
        article: some
        aliases: [fume, vapour]
        description: >-
          A yellow vapour, lying in a dip with dead birds round it. It would burn off, or a wet or covered face might
          get through.
        presence: The marsh breath hangs across the way $way.
        blocked: Two breaths, and you are sitting down, thinking about your childhood. You crawl back.
        cleared: Only a wisp of marsh breath is left, and the way $way is clear.
        yields: [fire, water, covering]
        improvised: There is a bad moment, and a taste of old eggs, and then the air is only air.
        tool:
          name: swan's wing
          aliases: [wing]
          description: A whole one, for sweeping hearths.
          used: You fan a lane through it, and it slinks off downhill.
        knack: charm
        helped: >-
          $name speaks kindly to a passing marsh light, which comes over to hear more. The vapour goes up with a thump.

      - name: eel weir
        aliases: [weir]
        description: >-
          A fence of stakes across a fast black channel, with a sluice jammed open. The race could be blocked, or the
          old gate kicked down into it.
        presence: An eel weir pours across the way $way.
        blocked: The current takes your feet and offers them to the eels.
        cleared: The weir is shut, and you can wade $way.
        yields: [jamming, force]
        improvised: The race chokes, and the water drops to your shins, leaving some surprised eels.
        tool:
          name: sluice handle
          aliases: [handle]
          description: An iron crank with a square socket.
          used: It fits. The gate comes down, dribbling.
        trick:
          part:
            name: slimy pin
            description: A peg in the side post, under the weed.
          verb: pull
          told: There's a slimy pin holds that gate up. Pull it and mind your toes.
          fact: Pulling the slimy pin shuts the eel weir.
          works: It comes out like a tooth, and the gate drops.
        knack: locks
        helped: $name feels about under the water, finds the catch and has a word with it.

      - name: sunken hurdles
        aliases: [hurdles]
        description: >-
          The path was laid on wattle, and this length has turned over like a dog. It could be wedged level, or
          something spread across.
        presence: Some sunken hurdles wallow in the way $way.
        blocked: The near end goes down, and the far end comes up to look at you.
        cleared: The hurdles lie level now, and lead $way.
        yields: [jamming, covering]
        improvised: It heaves once more, finds that it can't, and lies still.
        tool:
          name: alder stakes
          aliases: [stakes]
          description: Sharpened, and fond of the wet.
          used: You pin down each corner, like a tailor.
        trick:
          part:
            name: withy loop
            aliases: [loop]
            description: It sticks out of the moss, like the handle of a basket.
          verb: pull
          told: Pull the withy loop. The whole path's on a drawstring.
          fact: Pulling the withy loop tightens the sunken hurdles.
          works: Twenty yards of path draw taut, and shed their frogs.
        knack: agility
        helped: $name runs across faster than it can tip, and stands on the other end.

    beasts:
      - name: water horse
        aliases: [horse, kelpie]
        description: A lovely black pony, dripping, with weed in its mane. Its hooves are on backwards.
        presence: A water horse stands in the way $way, offering its back.
        blocked: It sidles across, and smiles. Horses do not have those teeth.
        bait:
          name: silver bridle
          aliases: [bridle]
          description: Small bells, and a bit worn thin.
          used: You toss it in a pool. The creature goes in after it without a splash, vain to the last.
        told: Don't pat the pony. But it's a terrible one for finery, and it'd follow a silver bridle anywhere.
        drawn_off: It pricks its ears at the chance of someone heavier, and trots away over the water.
        beaten: It falls in on itself, and is a barrowload of wet weed.

  - id: wood
    name: the Unasked Wood
    depth: wild
    suits: [An enchanted forest of elves and outlaws., Wolves in a dark pine wood., A witch lives among ancient trees.]
    arrival: >-
      Nobody has cut a stick in the Unasked Wood without begging its pardon, and it has got above itself. The trees
      close behind you like people round an accident.
    places:
      - name: Pardon Stump
        aliases: [stump]
        description: >-
          Here woodcutters state their business before going further. The stump is as wide as a threshing floor, with a
          cleft where the answer comes.
        details:
          floor, rings: You count back to before there were people, and are not halfway.
        sound: An attentive hush.
        smell: Resin.
        traits: [caps left on twigs, axes wrapped in cloth, moss in the shape of an ear]
        spot:
          name: cleft
          description: Dark, dry and about as wide as a wrist.
          where: down the cleft
        curio:
          name: apology stick
          aliases: [apology]
          description: Notched once for each tree, and tied with a bow.

      - name: Burners' Clearing
        aliases: [clearing]
        description: >-
          A black circle, where charcoal was made from windfalls only. A turf hut stands by it, with a one-legged stool
          for staying awake on.
        details:
          circle, charcoal: Still warm in the middle, after years.
          stool: It has fallen over, so somebody slept.
          windfalls: Some were helped.
        sound: A tinkle of cinders.
        smell: Old smoke.
        traits: [willowherb, trees standing well back, black thumbprints]
        spot:
          name: turf hut
          aliases: [hut]
          description: Just room for one, and a bracken bed.
          where: inside the turf hut
        curio:
          name: charcoal twig
          aliases: [twig]
          description: Perfect to the buds, and it rings.

      - name: Elf Ring
        aliases: [ring]
        description: >-
          A circle of very short grass, with the snow swept off it. Somebody has left a pair of clogs at the edge, side
          by side, next to a hollow log.
        details:
          grass, circle, snow, edge: Worn by dancing, all on the toes.
          clogs, pair: A sapling has grown up through the left one.
        sound: A tune that you almost know.
        smell: Midsummer.
        traits: [your foot tapping, toadstools in order of height, a different time of day]
        spot:
          name: hollow log
          aliases: [log]
          description: Used as a cloakroom.
          where: in the hollow log
        curio:
          name: elf bolt
          aliases: [arrowhead]
          description: A flint the size of a fingernail, for giving cows a stitch.

      - name: Outlaws' Larder
        aliases: [larder]
        description: >-
          A great oak has pegs driven up it and hooks along one bough. The outlaws have gone, leaving their rules cut in
          the bark and a hanging barrel.
        details:
          oak, pegs, hooks, bough: It has been used for venison and, later, for the outlaws.
          rules, bark: Eleven of them. They had come here to get away from that sort of thing.
        sound: A rope, creaking.
        smell: Leaf mould.
        traits: [a rota, green rags, jays giving the alarm for nobody]
        spot:
          name: hanging barrel
          aliases: [barrel]
          description: Hoisted against bears, and within reach since the bough sagged.
          where: in the hanging barrel
        curio:
          name: wolf's-head token
          aliases: [token]
          description: What one of them was worth, in lead.

      - name: Windthrow
        description: >-
          A gale laid these pines down all one way, like combed hair. The biggest has pulled up a root plate as high as
          a barn.
        details:
          pines, gale: They are still alive, and have started again upward from the elbow.
        sound: Wood, under strain.
        smell: Turpentine.
        traits: [sudden sky, wrens, stones seeing daylight]
        spot:
          name: root plate
          aliases: [roots]
          description: Full of pockets, and gripping things that it found down there.
          where: among the roots
        curio:
          name: giant cone
          aliases: [cone]
          description: It shuts when you tell a lie, or when it is damp.

      - name: Ant Kingdom
        aliases: [anthills]
        description: >-
          Mounds of needles stand shoulder high, with roads between. The ants have a king, a wall and a war, and have
          built over a lost helmet.
        details:
          mounds, needles, roads, wall: Better kept than any that you have paid toll on.
          ants, king: They are carrying a beetle home in triumph. It is walking, and has not noticed.
        sound: A vast, tiny rustle.
        smell: Vinegar.
        traits: [traffic, steam on cold mornings, being beneath notice from below]
        spot:
          name: lost helmet
          aliases: [helmet]
          description: The visor could be lifted, briskly.
          where: inside the lost helmet
        curio:
          name: clean skull
          aliases: [skull]
          description: A shrew's, finished to a very high standard.

      - name: Moot of Oaks
        aliases: [moot]
        description: >-
          Nine oaks stand in a ring, and have been about to reach a decision since before the kings. The eldest has a
          rot hole in its side.
        details:
          oaks, ring, eldest: The matter before them is thought to be axes.
        sound: A creak, and much later another.
        smell: Tannin.
        traits: [a sense of interrupting, acorns cast like votes, deep shade]
        spot:
          name: rot hole
          aliases: [hole]
          description: Petitions are put in here.
          where: in the rot hole
        curio:
          name: oak gall
          aliases: [gall]
          description: A dissenting opinion.

      - name: Swineherd's Palace
        description: >-
          It is a sty, but he was under a spell at the time and has never been told. The trough is carved with his
          titles.
        details:
          sty, palace, titles: From the corner of your eye it has turrets.
        sound: Trumpets, or pigs.
        smell: Pigs.
        traits: [trodden mast, a carpet of bracken, misplaced grandeur]
        spot:
          name: trough
          description: Lord of the Nine Isles, and some peelings.
          where: under the trough
        curio:
          name: nose ring
          aliases: [ring]
          description: It looks like a signet, in some lights.

      - name: Crumb Path
        description: >-
          So many children have been left here with a loaf that the birds can hardly fly. A lost satchel hangs on a
          bough.
        details:
          birds, bough, loaf, children, path: They watch your pockets, breathing heavily.
        sound: A wheezy chirp.
        smell: Stale bread.
        traits: [spherical robins, small footprints, "pebbles, from the cleverer ones"]
        spot:
          name: lost satchel
          aliases: [satchel]
          description: It has a name sewn in, by someone who then did this.
          where: in the lost satchel
        curio:
          name: white pebble
          aliases: [pebble]
          description: One of a series.

      - name: Green Man's Bed
        aliases: [bed]
        description: A hollow in the ivy, nine feet long, still springing back. He has left his leaf pillow behind.
        details:
          ivy, hollow: Shoots are coming up where he dribbled.
        sound: Things growing.
        smell: Cut grass and armpit.
        traits: [warm moss, buds out of season, your staff putting out a leaf]
        spot:
          name: leaf pillow
          aliases: [pillow]
          description: A year's fall from one beech.
          where: under the leaf pillow
        curio:
          name: green tooth
          aliases: [tooth]
          description: It has taken root in your hand, slightly.

    locals:
      - role: wolf-reared man
        aliases: [wild man]
        called: Shaggy $given
        pronoun: he
        voice: timid
        persona: Brought up by wolves, who were strict, and is shy of his manners.
        description: Thirty, in a good deal of hair. He keeps his head lower than yours.
        presence: $name is half behind a tree, wagging slightly.
        traits: [burrs, a lowered head, sniffing politely]
        greeting: Is it hands? Do we do hands? I always start at the wrong end.
        account: I was left out, and a family took me in. I'm thought a bit slow, but good with latches.
        wish: To bring someone home who doesn't scream.
        chat:
          - Mother's eleven now. It's a great age.
          - I've tried chairs.
          - We don't howl at it, you know. It's just there at the time.
        want:
          item:
            name: chewed shawl
            aliases: [shawl]
            description: A baby's, with a monogram.
          asks: I had a cloth that I came in. It smells of somebody.
          thanks: That's her. I don't know who. Thank you.

      - role: wood-wife
        aliases: [huldra]
        called: the Lady $given
        pronoun: she
        voice: lofty
        persona: A spirit of the forest, handsome in front and hollow behind, who never turns round.
        description: Tall and green-gowned, with her back kept carefully to a trunk. A tuft of tail shows at the hem.
        presence: $name is facing you, and means to go on doing so.
        traits: [a cow's tail, walking backwards, bark-brown eyes]
        greeting: You will oblige me by staying on that side.
        account: I have the care of these trees. I knew most of them as nuts.
        wish: To be told that my petticoat is showing, in those words, by someone with tact.
        chat:
          - Birches are so silly at that age.
          - I married a charcoal burner once. They don't keep.
          - Your stick was a friend of mine.
        want:
          item:
            name: alder comb
            aliases: [comb]
            description: It has put out two leaves.
          asks: I have let fall a comb, and cannot well turn round to look.
          thanks: You kept your eyes up. That is rarer than the comb.

      - role: pardoner of trees
        aliases: [pardoner]
        called: Brother $given
        pronoun: he
        voice: dutiful
        persona: Goes ahead of woodcutters apologising, and has come to take the trees' side.
        description: Thin and stooped, with bark rubbed into his knees.
        presence: $name is murmuring to a trunk, with his hat off.
        traits: [a mossy hat, a list of the felled, splinters]
        greeting: Have you trodden on any seedlings? Think carefully.
        account: I beg pardon for the parish. Two hundred a day, and more for kindling.
        wish: To be forgiven by an ash. They never do.
        chat:
          - Birch will say anything.
          - I sleep on the ground. A bed would be tactless.
          - That one remembers your table.
        want:
          item:
            name: clay bowl
            aliases: [bowl]
            description: He could not very well have a wooden one.
          asks: I have mislaid my clay bowl, and can hardly borrow round here.
          thanks: Thank you. I was eating out of my hat.

    obstacles:
      - name: thorn hedge
        aliases: [hedge, thorns]
        description: >-
          It was planted round something a hundred years ago and has kept on. It is dry enough to burn or hack, and a
          badger has been under.
        presence: A thorn hedge shuts the way $way.
        blocked: It takes you by both sleeves and an ear.
        cleared: A ragged hole leads $way through the hedge.
        yields: [cutting, fire, squeezing]
        improvised: The thorns keep some of you as a deposit, and let the rest through.
        tool:
          name: billhook
          description: A hedger's, and the hedge knows it.
          used: You only have to show it, really.
        trick:
          part:
            name: white rose
            aliases: [rose]
            description: One, low down, out of season.
          verb: rub
          told: There's one white rose on it. Rub it under the chin. Nobody's ever been nice to that hedge.
          fact: The hedge opens if its white rose is rubbed.
          works: The whole hedge shudders, and rolls over.
        knack: charm
        helped: $name admires the hedge at length, and asks who does it. It parts to show off the inside.

      - name: fallen giant
        aliases: [trunk, fir]
        description: >-
          A fir twelve feet through, lying between two crags. There are stubs to climb by, and soft earth underneath.
        presence: A fallen giant of a fir blocks the way $way.
        blocked: You walk along it in both directions, and it is all tree.
        cleared: There is a way $way past the fallen giant.
        yields: [reach, digging]
        improvised: You arrive on the far side with bark down your neck.
        tool:
          name: notched pole
          aliases: [ladder]
          description: A ladder with only a middle.
          used: You lean it, climb it and slide down the other side.
        knack: strength
        helped: $name finds the rotten part and takes it out in armfuls.

      - name: deadfall
        description: >-
          A ton of logs, hung over the path on a trigger of twigs. It could be wedged, or set off from a distance.
        presence: A deadfall hangs over the way $way.
        blocked: A twig bends, and some bark sifts down. You take your foot back.
        cleared: The deadfall is harmless now, and the path runs $way.
        yields: [jamming, reach]
        improvised: The trigger is dealt with. You pass with your shoulders round your ears, all the same.
        tool:
          name: forked prop
          aliases: [prop]
          description: Stout ash, cut to the very height.
          used: You set it under the logs, and they settle on it with a grunt.
        trick:
          part:
            name: trapper's toggle
            aliases: [toggle]
            description: A peg on a cord, behind a tree.
          verb: turn
          told: Whoever set that had to get home too. Turn the trapper's toggle and it's locked.
          fact: Turning the trapper's toggle locks the deadfall.
          works: The cord goes tight, and the logs stop breathing.
        knack: locks
        helped: $name studies the twigs with real pleasure, and removes one.

      - name: clasped branches
        aliases: [branches]
        description: >-
          Two hornbeams have joined hands across the path, and mean it. A blade would part them, and a thin person might
          get under.
        presence: Some clasped branches bar the way $way.
        blocked: They tighten, and a twig takes you by the ear.
        cleared: The branches hang apart, either side of the way $way.
        yields: [cutting, squeezing]
        improvised: There is a groan overhead, and a gap that stays, resentfully.
        tool:
          name: woodman's wedge
          aliases: [wedge]
          description: Iron, and known to every tree by reputation.
          used: You only have to show it. They let go.
        trick:
          part:
            name: ticklish root
            aliases: [root]
            description: It lies across the path, bare and pale.
          verb: rub
          told: Rub the ticklish root. Hornbeams can't keep hold of anything, then.
          fact: Rubbing the ticklish root loosens the clasped branches.
          works: Both trees shudder from the foot up, and fling their arms about.
        knack: charm
        helped: $name admires each tree to the other, until both draw back to be looked at.

    beasts:
      - name: old boar
        aliases: [boar]
        description: Grey as a rock, with three spearheads healed into him.
        presence: An old boar is thinking in the way $way.
        blocked: He lowers his head by an inch. It is all that he has ever needed to do.
        bait:
          name: earthnuts
          aliases: [truffles]
          description: Black, warty and indecent to smell.
          used: You fling them wide. He goes after them on tiptoe.
        told: The boar's killed nine heroes, and all he ever wanted was earthnuts.
        drawn_off: He wheels and charges something else, and can be heard arriving.
        beaten: He gives you a look, as between professionals, and limps into the ferns.

  - id: waste
    name: the Cinder Waste
    depth: wild
    suits: [Cross a land of volcanoes and hot springs., A burnt desert of ash., An old battlefield blasted by wizards.]
    arrival: >-
      Two wizards once disagreed here. The Cinder Waste is black to the horizon and steams in places, and the snow that
      falls on it goes back up.
    places:
      - name: Punctual Spring
        aliases: [geyser]
        description: >-
          A crusted hole throws up a tower of boiling water every hundred breaths. Travellers cook by it, and have left
          a pudding crock in the rim.
        details:
          hole, water, tower, rim: It gulps first, which is all the notice that you get.
        sound: A gulp.
        smell: Eggs.
        traits: [warm rain, stone like cauliflower, counting without meaning to]
        spot:
          name: pudding crock
          aliases: [crock]
          description: Lidded, and half turned to stone.
          where: in the pudding crock
        curio:
          name: stone sock
          aliases: [sock]
          description: Left to soak for a season.

      - name: Glass Field
        description: >-
          The ground was melted here and has set in ripples. Two pairs of footprints face each other, forty yards apart,
          with a burst blister of glass between.
        details:
          ground, ripples, glass: You can see grass underneath, still green.
          footprints, pairs: It is thought to have been about a footnote.
        sound: Tinkling, as it goes on cooling.
        smell: Thunderstorm.
        traits: [two skies, edges everywhere, an argument in the air]
        spot:
          name: burst blister
          aliases: [blister]
          description: A bubble as big as an oven, with one side gone.
          where: inside the glass blister
        curio:
          name: black shard
          aliases: [shard]
          description: It reflects you with a beard, or without.

      - name: Buried Farm
        aliases: [farm]
        description: A chimney and the top of a rowan stand out of the ash. Someone still comes and sweeps round them.
        details:
          rowan: It has three berries.
          ash: Fine as flour, and twenty feet deep.
        sound: Grit, shifting.
        smell: A cold grate.
        traits: [broom marks, field walls showing as faint lines, a gatepost's hat]
        spot:
          name: chimney
          description: There is a salt ledge a little way down.
          where: down the chimney
        curio:
          name: weather vane
          aliases: [vane]
          description: An iron cow, who has seen it all.

      - name: Mud Kettles
        aliases: [kettles]
        description: >-
          Pots of grey mud plop and mutter on every side. They are consulted on legal points. A fee box has been set on
          the only firm ground.
        details:
          pots, mud, ground: One of them has just said, quite clearly, Perhaps.
        sound: Blup.
        smell: Brimstone and wet clay.
        traits: [rings within rings, warm soles, opinions on both sides]
        spot:
          name: fee box
          aliases: [box]
          description: Furred with yellow, and not locked.
          where: in the fee box
        curio:
          name: mud pearl
          aliases: [pearl]
          description: A perfectly round remark.

      - name: Standing Army
        aliases: [army]
        description: >-
          Six hundred men of cinder stand in ranks, where they were waiting to see which wizard won. The weather has had
          their faces. A baggage cart is drawn up behind.
        details:
          men, ranks, faces, cinder: One near the back is scratching his leg.
        sound: Wind, going down the lines.
        smell: Burnt toast.
        traits: [good order, larks nesting in helmets, nobody dismissed]
        spot:
          name: baggage cart
          aliases: [cart]
          description: Stone now, but the tailboard is down.
          where: in the baggage cart
        curio:
          name: fused coins
          aliases: [pay]
          description: A month's pay, in one piece.

      - name: Green Crack
        aliases: [oasis]
        description: >-
          A split in the lava, warm and dripping, and crammed with ferns. There is a bathing ledge, and one bewildered
          fig tree.
        details:
          lava, split, ferns: Summer has been hiding down here the whole time.
          tree, fig, fig tree: From somebody's lunch.
        sound: Drips, and a gnat.
        smell: Warm earth.
        traits: [steam in the sunlight, unbuttoning, moss like a mattress]
        spot:
          name: bathing ledge
          aliases: [ledge]
          description: People push their things to the back of it, and forget them.
          where: at the back of the bathing ledge
        curio:
          name: pumice
          article: some
          description: A stone that floats, and is smug about it.

      - name: Rain of Frogs
        aliases: [frogs]
        description: >-
          One of the wizards called for it, and nobody has called it off. It falls on a patch the size of a barn floor,
          round a stone bucket.
        details:
          frogs, patch, frog: They walk round and go up again.
        sound: Soft, repeated plops.
        smell: Pond.
        traits: [the only green for miles, a stout heron, a queue]
        spot:
          name: stone bucket
          aliases: [bucket]
          description: Put out to catch the drips.
          where: in the stone bucket
        curio:
          name: frog's crown
          aliases: [crown]
          description: One of them was somebody.

      - name: Seconds' Shelter
        aliases: [shelter]
        description: >-
          The wizards' seconds dug this trench together and played dice in it until the noise stopped. Their dice box is
          on the ledge.
        details:
          trench, ledge, dice: The score is on the wall, and runs to several yards.
        sound: Ash, sifting down.
        smell: Old sandwiches.
        traits: [two seats worn side by side, a scorched parapet, good sense]
        spot:
          name: dice box
          aliases: [box]
          description: Horn, and big enough for lunch.
          where: in the dice box
        curio:
          name: melted die
          aliases: [die]
          description: It shows a seven.

      - name: Upward Fall
        aliases: [fall]
        description: >-
          A stream of black sand pours out of the ground and into the sky. A tethered basket has been used to send
          things up.
        details:
          stream, sand, sky: There must be a considerable heap somewhere.
        sound: A long hiss.
        smell: Struck flint.
        traits: [lifted hair, light boots, pebbles hesitating]
        spot:
          name: tethered basket
          aliases: [basket]
          description: It hangs straight up, and has to be hauled down to look in.
          where: in the tethered basket
        curio:
          name: light stone
          aliases: [stone]
          description: It needs keeping in a buttoned pocket.

      - name: Half a Tower
        aliases: [tower]
        description: >-
          The left half stands, with its stairs, shelves and one side of a cat. On the hearth is half a cupboard.
        details:
          stairs, shelves, cat, hearth, half: The cat seems well, and is fed from this side.
        sound: Half a purr.
        smell: Burnt parchment.
        traits: [a clean edge, books ending early, one curtain]
        spot:
          name: cupboard
          description: The door is whole, and shuts on the view.
          where: in the cupboard
        curio:
          name: half spoon
          aliases: [spoon]
          description: Lengthwise.

    locals:
      - role: sulphur digger
        aliases: [digger]
        called: Yellow $given
        pronoun: she
        voice: genial
        persona: Digs brimstone for alchemists, has no sense of smell, and wonders why she gets so much room.
        description: Primrose-coloured from head to foot, with a wide brown grin.
        presence: $name is knocking yellow lumps into a basket.
        traits: [yellow eyelashes, holes in everything, standing too close]
        greeting: Company! Come here, let me shake your hand. Where are you going?
        account: I sell it to wizards. You'd think they'd look at this place and take up bees.
        wish: To go to a dance and have it stay crowded.
        chat: [Never had a flea in my life., My spoon went black again., "Don't strike a light, there's a love."]
        want:
          item:
            name: wooden pick
            aliases: [pick]
            description: Iron would spark.
          asks: I've put my pick down and it's gone yellow like all the rest.
          thanks: That's her! Give us a hug. No? Another time.

      - role: wizard's servant
        aliases: [servant]
        called: $given $family
        pronoun: he
        voice: dutiful
        persona: Was told to hold the horses during the duel, two hundred years ago, and the instruction has kept him.
        description: A youth in very old-fashioned livery, holding two bridles with nothing in them.
        presence: $name is waiting, with his arm out.
        traits: [antique livery, empty bridles, ash on one side]
        greeting: Have you come from my master? He said that he would be a moment.
        account: I am to wait here and not wander off. He put some force into it.
        wish: To know who won.
        chat: [The horses went some time ago., It was all fields., I expect he has been kept talking.]
        want:
          item:
            name: master's hat
            aliases: [brim]
            description: Only the brim, and that is scorched.
          asks: His hat blew past me, early on. He will want it.
          thanks: Thank you. It is lighter than it was. I think, perhaps, I might sit down.

      - role: spell gleaner
        aliases: [gleaner]
        called: $given $family
        pronoun: she
        voice: sly
        persona: Picks up unexploded spells and sells them as something else.
        description: Singed, cheerful, and one of her ears is a hare's.
        presence: $name is turning over cinders with wooden tongs.
        traits: [one long ear, padded sacks, a shadow that lags]
        greeting: Don't sneeze. This one's either a love charm or the end of the world.
        account: I gather what didn't go off. There's always a farmer with moles.
        wish: To find the one that puts ears back.
        chat:
          - I was a pond for most of March.
          - The green ones are only rude.
          - Never pick up anything that knows your name.
        want:
          item:
            name: wool-lined box
            aliases: [box]
            description: It says THIS WAY UP on every side.
          asks: I've lost my wool-lined box, and I'm carrying a thunderbolt in my stocking.
          thanks: Ooh, that's a relief. I can sit down.

    obstacles:
      - name: steam vent
        aliases: [vent]
        description: A slot in the rock, screaming. It could be plugged, or something heaped over it.
        presence: A steam vent blasts across the way $way.
        blocked: You put out a sleeve, and get it back cooked.
        cleared: The vent only mutters now, beside the way $way.
        yields: [jamming, covering]
        improvised: The scream drops to a whistle. Some way off, a different hole takes it up.
        tool:
          name: stone bung
          aliases: [bung]
          description: Tapered, with a rope handle.
          used: You drop it in and stand on it until it stops arguing.
        trick:
          part:
            name: flat cobble
            aliases: [cobble]
            description: It lies by a smaller hole, which is quiet.
          verb: push
          told: Push the flat cobble off the little hole, and the big one loses heart.
          fact: Pushing aside the flat cobble draws off the steam.
          works: The little hole shrieks with joy, and the big one dies away.
        knack: strength
        helped: $name carries over a boulder and puts it down like a lid.

      - name: ember bed
        aliases: [embers]
        description: >-
          Ten yards of ground that never went out. Wetting would make a path, and there is cold ash below for anyone who
          digs.
        presence: An ember bed glows across the way $way.
        blocked: Your soles begin to smell like dinner.
        cleared: A black path leads $way through the embers.
        yields: [water, digging]
        improvised: The glow dulls along a strip one foot wide, and you take it at a trot.
        tool:
          name: iron pattens
          aliases: [pattens]
          description: Overshoes on little stilts.
          used: You clank across and back, treading out a path.
        knack: agility
        helped: $name crosses on three stones that you had not seen, and kicks more into line.

      - name: leftover spell
        aliases: [spell]
        description: >-
          A wall of thick air, still carrying out somebody's last order. It hangs from a scratched line on the ground,
          which might be dug out or washed away.
        presence: A leftover spell shimmers across the way $way.
        blocked: You walk into it, and find yourself walking out, with a feeling of having been corrected.
        cleared: A few rags of spell flap beside the way $way.
        yields: [digging, water]
        improvised: The line breaks. The air says something in a dead language, and relaxes.
        tool:
          name: cold-iron rake
          aliases: [rake]
          description: Never heated, and deaf to all enchantment.
          used: You rake through the line as if it were a seed bed.
        trick:
          part:
            name: scorched staff
            aliases: [staff]
            description: A stump of blackthorn, stuck in the ground.
          verb: knock
          told: Knock twice on the scorched staff. That's how they signed off, in those days.
          fact: Two knocks on the scorched staff end the leftover spell.
          works: The wall goes out, with what sounds like relief.
        knack: charm
        helped: $name tells the spell that it has done very well and that the war is over. It sags.

      - name: ash slide
        aliases: [slide]
        description: >-
          A bank of ash as fine as flour, which comes down as fast as you go up. Wetted, it would set, or it could be
          dug through.
        presence: An ash slide has buried the way $way.
        blocked: You climb for some time, and are lower.
        cleared: A firm track crosses the ash, going $way.
        yields: [water, digging]
        improvised: It slumps, thinks, and holds the shape of a step.
        tool:
          name: hide snowshoes
          aliases: [snowshoes]
          description: Brought by somebody who had been misinformed, luckily.
          used: You pad up and down until there is a road.
        knack: agility
        helped: $name goes up on all fours, very fast, and treads out a stair coming down.

    beasts:
      - name: cinder newt
        aliases: [newt, salamander]
        description: As long as a bench, and red in the cracks. It wants to be friends, and is at the heat of a forge.
        presence: A cinder newt basks in the way $way.
        blocked: It bustles up to rub against your legs, and you retire.
        bait:
          name: resin knot
          aliases: [kindling]
          description: Fat pine, oozing.
          used: You throw it. The newt gallops off, and there is a happy flare behind a rock.
        told: There's been no wood here for two hundred years. That newt would sell its mother for a resin knot.
        drawn_off: It scuttles away to see, leaving a row of small fires.
        beaten: It goes grey, and creeps down a crack to be banked up.

  - id: barrow
    name: the Kings' Howe
    depth: deep
    suits: [Go down into an ancient barrow., The undead guard a buried king's gold., A haunted tomb or dungeon.]
    arrival: >-
      From outside the Kings' Howe is a hill with a door. Inside, each king has dug below the last so as to be older,
      and the air has been breathed by nobody for a very long time.
    places:
      - name: Creeping Passage
        aliases: [passage]
        description: >-
          The roof is set low, so that everyone comes in bowing. Earlier robbers have carved remarks on it, above a
          robber's bundle.
        details:
          roof, remarks: One says that the treasure is a long way in. Another, lower down, says, Don't.
        sound: Your knees.
        smell: Clay.
        traits: [slabs fitted like teeth, a draught going inward, "midwinter sun, once a year"]
        spot:
          name: robber's bundle
          aliases: [bundle]
          description: Put down to be collected on the way out.
          where: in the robber's bundle
        curio:
          name: candle stub
          aliases: [stub]
          description: Pinched out by someone else's fingers.

      - name: Horse Chamber
        description: >-
          Twelve horses lie in a ring, in harness, with their noses to a chariot. They have been dead so long that it
          looks like a pattern.
        details:
          horses, harness, ring, noses: One has a hoof tucked up, as they do.
        sound: A bit, chinking.
        smell: Dry leather.
        traits: [gilt on bone, oats set out, readiness]
        spot:
          name: chariot
          description: Wicker, with a box under the driver's feet.
          where: in the chariot
        curio:
          name: bronze cheekpiece
          aliases: [cheekpiece]
          description: In the form of a duck, for reasons now lost.

      - name: Cold Feast
        aliases: [feast]
        description: >-
          A table is laid for thirty, and the dead have been working through it at a crumb a year. A great cauldron
          stands at the end.
        details:
          table, crumb: They have reached the cheese.
          dead: None is moving while you look.
        sound: A swallow, perhaps.
        smell: Honey and dust.
        traits: [cups a little emptier, one place unfilled, manners]
        spot:
          name: great cauldron
          aliases: [cauldron]
          description: The mead has dried to a brown glass, with a gap down one side.
          where: in the great cauldron
        curio:
          name: ancient hazelnut
          aliases: [hazelnut]
          description: It rattles. Somebody was saving it.

      - name: Servants' Niches
        aliases: [niches]
        description: >-
          Those who were sent along to help lie in rows, each with the tool of a trade. The niche at the end is empty,
          with a folded blanket in it.
        details:
          rows, tool, trade: A cook, a groom, and someone with a back-scratcher.
        sound: A tired sort of quiet.
        smell: Wool.
        traits: [small skeletons, worn knees, one who got away]
        spot:
          name: folded blanket
          aliases: [blanket]
          description: Arranged to look, in a poor light, like somebody lying down.
          where: under the folded blanket
        curio:
          name: bone tweezers
          aliases: [tweezers]
          description: For the royal nose, for ever.

      - name: Buried Ship
        aliases: [ship]
        description: >-
          A whole ship sits in the dark with her oars out, forty miles from the sea. Her steering bench is wet.
        details:
          oars: They are not all at the angle that they were when you came in.
          sea, dark: You can hear it, if you stand amidships.
        sound: Timbers working.
        smell: Salt.
        traits: [rivets in rows, clay heaped like a bow wave, a slight roll]
        spot:
          name: steering bench
          aliases: [bench]
          description: It has a locker under it.
          where: under the steering bench
        curio:
          name: bailer
          description: Recently used.

      - name: First King's Cist
        aliases: [cist]
        description: >-
          At the bottom of all the gold is a stone box a yard long. The first king has a clay beaker and a dog.
        details:
          box, king, gold: He was about five feet tall, and had toothache.
          dog: Curled behind his knees.
        sound: Nothing has ever made a noise here.
        smell: Meadowsweet.
        traits: [smallness, thumb marks, "flowers, still faintly yellow"]
        spot:
          name: clay beaker
          aliases: [beaker]
          description: Patterned with a bit of string.
          where: in the clay beaker
        curio:
          name: jet button
          aliases: [jet]
          description: The crown jewels, at the time.

      - name: Queens' Side
        aliases: [side]
        description: The queens were put in a side passage, and have made it much nicer. Each has her work box by her.
        details:
          queens, passage: They lie facing each other, as if someone had just come in.
        sound: A pause in conversation.
        smell: Lavender, just.
        traits: [swept corners, woven hangings, a sense of being priced]
        spot:
          name: work box
          aliases: [box]
          description: Bone needles, and a shroud let out twice.
          where: in the work box
        curio:
          name: amber bead
          aliases: [bead]
          description: With a gnat in it, who was also somebody's wife.

      - name: Boasting Stone
        description: >-
          Every king's deeds are cut here, each in larger letters than the last. The latest had room only for I. There
          is a mason's hole at the foot.
        details:
          deeds, letters, stone: The same giant is killed eleven times.
        sound: Your own breath, sounding modest.
        smell: Stone dust.
        traits: [crowded runes, chips underfoot, no mention of queens]
        spot:
          name: mason's hole
          aliases: [hole]
          description: Where he kept his dinner and his opinion.
          where: in the mason's hole
        curio:
          name: blunt chisel
          aliases: [chisel]
          description: Worn out on the word mighty.

      - name: Hawk Loft
        description: >-
          Forty hawks sit hooded on a stone perch, waiting for morning. They are bones, but they have kept their
          tempers. A hawking bag hangs at the end.
        details:
          hawks, perch, bones, hoods: One turns its head as you pass.
        sound: One small bell.
        smell: Dry leather.
        traits: [tiny plumes, jesses gone stiff, attention]
        spot:
          name: hawking bag
          aliases: [bag]
          description: Stiff as a board, with the flap up.
          where: in the hawking bag
        curio:
          name: hawk's bell
          aliases: [bell]
          description: It rings a moment before you move it.

      - name: Curse Passage
        description: >-
          The curses on robbers begin at the top of the wall with boils, and work down. Near the floor is a robber's
          boot.
        details:
          curses, boils, robbers: By the bottom they have got to your descendants' poultry.
        sound: An itch, if that is a sound.
        smell: Vinegar.
        traits: [red ochre, thoroughness, a tendency to check your skin]
        spot:
          name: robber's boot
          aliases: [boot]
          description: He seems to have left it in a hurry, upwards.
          where: in the robber's boot
        curio:
          name: lead tablet
          aliases: [tablet]
          description: A spare curse, with the name left blank.

      - name: Ale Cellar
        description: >-
          They laid down enough for eternity, and it lasted about forty years. The great vat has been scraped right
          through.
        details:
          cellar, ale, horns: Somebody has been trying the dregs with a wet finger.
        sound: A dry swallow.
        smell: The ghost of malt.
        traits: [upturned horns, a worn path, long faces]
        spot:
          name: great vat
          aliases: [vat]
          description: You could get in, and somebody has.
          where: in the great vat
        curio:
          name: horn tip
          aliases: [tip]
          description: Silver, with tooth marks.

    locals:
      - role: barrow-wight
        aliases: [wight]
        called: King $given the Ninth
        pronoun: he
        voice: weary
        persona: A dead king obliged to guard his treasure, who has gone off it.
        description: Leather and gold, with two small cold lights a good way back.
        presence: $name is sitting with his chin on what remains of his hand.
        traits: [slipping rings, a voice like a drawer, dust in the folds]
        greeting: Who dares, and so forth. Is it still raining?
        account: I said that I would take it with me. Nobody told me that then you have to stay with it.
        wish: To be spent.
        chat: [I have counted it. It is the same., The Eighth snores., "Do they still have plums?"]
        want:
          item:
            name: wooden top
            aliases: [top]
            description: A child's toy, worth nothing.
          asks: There was a spinning top put in with me. It is the only thing I ever look for.
          thanks: Ah. Watch, now. No, I have not the thumb. Still.

      - role: grave robber
        aliases: [robber]
        called: $given $family
        pronoun: she
        voice: sly
        persona: Came in eleven years ago, cannot leave with anything, and will not leave without.
        description: Pale as a grub, and wearing four crowns.
        presence: $name is trying on a torc.
        traits: [four crowns, huge pupils, clinking]
        greeting: This bit's taken. Try further down.
        account: The door won't let you out with so much as a pin. So I'm waiting till it's not looking.
        wish: To be seen in all this by my sister.
        chat:
          - I'm the richest woman in the north. Have you any bread?
          - You get to like beetles.
          - I could go any time.
        want:
          item:
            name: crust
            aliases: [bread]
            description: Rock hard, and beyond price.
          asks: I had a crust put by, and I'd give a kingdom for it. I've several.
          thanks: Oh, you beauty. I'll just have the smell today.

      - role: buried skald
        aliases: [skald]
        called: Old $given
        pronoun: he
        voice: lofty
        persona: Was buried with his king to finish the praise poem, and is stuck for a rhyme.
        description: Leather and whiskers, round a fine set of teeth.
        presence: $name is counting syllables on what fingers he has.
        traits: [a stringless harp, dust in the beard, a hunted look]
        greeting: Do not speak. I almost had it. No, it has gone.
        account: I am to be let out when the poem is done. It wants one line.
        wish: A rhyme for Ethelwulf that is not gulf.
        chat: ["He was not, between ourselves, very brave.", I have cut the part about the otter., Nobody scans now.]
        want:
          item:
            name: tuning key
            aliases: [key]
            description: Whalebone, for a harp with nothing to tune.
          asks: My tuning key has been tidied away. I cannot think without it to fiddle with.
          thanks: Ah. Engulf? No. But thank you.

      - role: thrall
        called: $given
        pronoun: she
        voice: plain
        persona: Was sent along to carry things in the next world, and has stopped.
        description: Short, grey and sitting down, with great thoroughness.
        presence: $name is sitting with her feet up on some treasure.
        traits: [a cut collar, folded arms, comfortable dust]
        greeting: If you want anything fetched, it's over there.
        account: I was to serve him for ever. Then I thought, what'll he do, kill me?
        wish: Nothing. I'm having it.
        chat:
          - He still calls, some nights.
          - It's not a bad place, if you don't dust.
          - I've tried the throne. It's cold.
        want:
          item:
            name: goose-down cushion
            aliases: [cushion]
            description: Meant for a king.
          asks: I had a cushion, and it's been moved. I'm not getting up to look.
          thanks: So that's what it's like, being brought things.

    obstacles:
      - name: blocking stone
        aliases: [slab]
        description: A slab dropped in grooves. It has cracked across, and the floor under it is only clay.
        presence: A blocking stone shuts the way $way.
        blocked: It was put there to stop someone much stronger than you, from the other side.
        cleared: There is a gap by the blocking stone, leading $way.
        yields: [force, digging]
        improvised: The lower half tilts, and falls flat with a thud that wakes nobody, you hope.
        tool:
          name: antler lever
          aliases: [antler]
          description: Left by the builders, and polished by their hands.
          used: It fits a notch that you had not noticed, and the slab walks aside.
        trick:
          part:
            name: carved spiral
            aliases: [spiral]
            description: One of many, but greasy.
          verb: push
          told: The masons left themselves a way out. Push the carved spiral. They weren't fools.
          fact: Pushing the carved spiral swings the blocking stone.
          works: Nine tons turn on a point, as lightly as a head.
        knack: strength
        helped: $name gets a shoulder under the slab, and it goes back up its grooves, complaining.

      - name: grave fire
        aliases: [fire]
        description: >-
          A sheet of blue flame that gives off cold. Honest fire would shame it, and earth or cloth would smother it.
        presence: A grave fire wavers across the way $way.
        blocked: It goes through you like bad news, and your legs take you back.
        cleared: The grave fire has sunk to a glimmer beside the way $way.
        yields: [fire, covering]
        improvised: The blue flame shrinks, and runs down into the cracks.
        tool:
          name: rowan besom
          aliases: [besom]
          description: A broom with the berries on.
          used: You sweep the flames into a corner, where they sit.
        knack: charm
        helped: $name asks after the fire's late owner with such sympathy that it droops and goes out.

      - name: root curtain
        aliases: [roots]
        description: >-
          The trees on the hill have come down for the kings. Their roots are dry, thick as wrists and not quite
          touching.
        presence: A root curtain hangs across the way $way.
        blocked: They feel you over, and find that you are not ready yet.
        cleared: The root curtain hangs open on the way $way.
        yields: [cutting, squeezing, fire]
        improvised: You come through with earth in your mouth, and they let the gap stand.
        tool:
          name: bronze sickle
          aliases: [sickle]
          description: Green, and still keen.
          used: The roots draw up out of its way like toes from cold water.
        trick:
          part:
            name: white taproot
            aliases: [taproot]
            description: Thin, pale and twitching.
          verb: pull
          told: Find the white taproot and give it a pull. They think it's a mole, and up they go.
          fact: Pulling the white taproot makes the roots draw back.
          works: The whole curtain flinches into the roof.
        knack: agility
        helped: $name threads through like a needle, and ties them back from the other side.

      - name: spear thicket
        aliases: [thicket]
        description: >-
          The bodyguard were buried standing, and have slumped until their spears cross. The shafts are rotten enough to
          break, and there is a gap low down.
        presence: A spear thicket closes the way $way.
        blocked: A point finds the gap between two of your ribs, and rests there.
        cleared: The spears lean clear of the way $way.
        yields: [force, squeezing]
        improvised: There is a long clatter, and somebody's helmet rolls to your feet.
        tool:
          name: captain's horn
          aliases: [horn]
          description: Green with age, and still full of orders.
          used: You blow it. Forty spears come upright, more or less.
        trick:
          part:
            name: shield boss
            aliases: [boss]
            description: It hangs on the wall, dented in the middle.
          verb: knock
          told: Knock on the shield boss. It's how the watch was changed.
          fact: A knock on the shield boss makes the spear thicket part.
          works: The spears draw back one after another, with the relief of a long shift.
        knack: charm
        helped: $name says Stand easy, in a certain voice, and they do.

      - name: heaped gold
        article: some
        aliases: [gold]
        description: >-
          Tribute has slid from the side chambers and filled the passage to the roof. It could be dug, or climbed by
          somebody who did not mind slipping.
        presence: Heaped gold chokes the way $way.
        blocked: You wade in to the thighs, and it carries you back, chinking.
        cleared: A trench leads $way through the gold.
        yields: [digging, reach]
        improvised: It is the dullest work that you have ever done with a fortune.
        tool:
          name: malt shovel
          aliases: [shovel]
          description: Wooden, and not impressed.
          used: You shift a kingdom's ransom to the left.
        knack: strength
        helped: $name uses a shield as a scoop, and does not pocket much.

    beasts:
      - name: grave hound
        aliases: [hound, dog]
        description: >-
          Black, calf-sized and buried here on purpose. Nobody has told it that it is good for nine hundred years.
        presence: A grave hound lies across the way $way.
        blocked: The growl comes up through the floor.
        bait:
          name: leather ball
          aliases: [ball]
          description: Stuffed with hair, and very old.
          used: You throw it. There is a moment of terrible inward struggle, and the hound is gone.
        told: It was only a pup when they put it in. There was a leather ball went with it.
        drawn_off: One ear goes up, and it pads off to see who that is.
        beaten: It comes apart into a few bones and a collar, and the tail stops last.

  - id: delving
    name: the Worm's Delving
    depth: deep
    suits: [A dragon's lair under a mountain., An abandoned dwarf mine., Caves full of fire and gold.]
    arrival: >-
      Small, thorough people dug the Worm's Delving, and something large moved in. The steps are all too shallow, and
      down the middle of them runs a smooth, wide groove.
    places:
      - name: Tally Gate
        aliases: [gatehouse]
        description: >-
          The miners hung up a tag apiece on coming off shift, and the board is nearly full. A porter's booth is cut in
          the rock beside it.
        details:
          tag, board: Nine hooks are empty. Their overtime is still being reckoned.
          rock: Dressed so finely that it feels wet.
        sound: A warm draught, in and out.
        smell: Hot pennies.
        traits: [lintels at chin height, notices about helmets, right angles]
        spot:
          name: porter's booth
          aliases: [booth]
          description: Knee high, with pigeonholes.
          where: in the porter's booth
        curio:
          name: tiny helmet
          aliases: [helmet]
          description: With a candle spike, and a dent that it was proud of.

      - name: Slough Gallery
        aliases: [gallery]
        description: >-
          The worm comes here to change. Old skins lie one inside another, clear as horn, and the smallest would fit a
          cat. The newest has a whole cast head.
        details:
          skins, skin: You can see where it was wounded, and where it got stout.
          worm: Elsewhere, and a size larger.
        sound: A papery stir.
        smell: Singed hair.
        traits: [a life in order, pillars rubbed smooth, empty eyes]
        spot:
          name: cast head
          aliases: [head]
          description: You could sit in it. Things have rolled to the snout.
          where: inside the cast head
        curio:
          name: eye scale
          aliases: [spectacle]
          description: Like a glass dish. Through it everything looks like yours.

      - name: Heroes' Corner
        aliases: [corner]
        description: >-
          Armour has been stacked here by size, with the contents removed. The swords are in an ore tub, like leeks.
        details:
          armour, contents: Every piece is scorched in front. They were all brave, at least.
          swords: Each has a name, and they are mostly the same name.
        sound: A buckle, cooling.
        smell: Metal polish and soot.
        traits: [tidiness, ladies' favours, room for more]
        spot:
          name: ore tub
          aliases: [tub]
          description: Smaller belongings have sifted to the bottom.
          where: at the bottom of the ore tub
        curio:
          name: speech notes
          aliases: [speech]
          description: They begin, Foul worm, and are burnt from there.

      - name: Great Pump
        aliases: [pump]
        description: >-
          An iron beam nods in the dark, lifting water as it has since its makers left. An oil can stands on a tool
          locker, full.
        details:
          beam, water: It hesitates at the top of each stroke, as if listening for the whistle.
          can, oil can: Somebody is still doing it.
        sound: A sigh, a clank and a gush.
        smell: Grease.
        traits: [brass kept bright, faithfulness, a wet floor]
        spot:
          name: tool locker
          aliases: [locker]
          description: Every tool has its painted outline, and there is something extra.
          where: in the tool locker
        curio:
          name: seven-sided nut
          aliases: [nut]
          description: So that nobody else's spanner would fit.

      - name: Last Seam
        aliases: [seam]
        description: >-
          A vein of silver as thick as a thigh runs into the wall, with a pick still in it. A lunch pail sits on the
          floor below.
        details:
          vein, silver, wall: It goes on, and gets thicker, so of course they followed it.
          pick: One more blow would have gone through to something.
        sound: Tapping, from the other side.
        smell: Stone dust.
        traits: [glitter, warmth in the rock, chalked congratulations]
        spot:
          name: lunch pail
          aliases: [pail]
          description: Shut tight, with a name on it.
          where: in the lunch pail
        curio:
          name: stone pasty
          aliases: [pasty]
          description: It may always have been like that.

      - name: Hot Lake
        aliases: [lake]
        description: >-
          Black water steams under a roof of dripping spikes. Coins lie along the shore where something has bathed, and
          have drifted into a rock pool.
        details:
          water, roof, spikes, shore: There is a ring round it, forty feet up.
          coins: They come out of the creases. All are too hot to keep.
        sound: Drops, each with its own echo.
        smell: Soup.
        traits: [blind shrimps, sweat, slow waves from nothing]
        spot:
          name: rock pool
          aliases: [pool]
          description: Cloudy, and about elbow deep.
          where: in the rock pool
        curio:
          name: soft coin
          aliases: [coin]
          description: The king on it has run.

      - name: Canary Hall
        description: >-
          The dwarfs kept a small dragon to test the air, and it did very well on it. Its first cage hangs here, burst
          from inside.
        details:
          dragon, bars, hall: The bars are bent outward like a flower.
        sound: A swing, squeaking.
        smell: Old seed and scorching.
        traits: [a tiny mirror, a series of larger chains, hindsight]
        spot:
          name: first cage
          aliases: [cage]
          description: Goldie, says the plate.
          where: in the first cage
        curio:
          name: cuttlebone
          description: Bitten clean through.

      - name: Beard Wash
        description: >-
          A long stone sink at knee height, with a mangle at the end of it. Things that came out in the wash went into
          the lost box.
        details:
          sink, mangle: The rule was one pass, and no screaming.
        sound: A drip.
        smell: Soft soap.
        traits: [combs on chains, plaiting hooks, a low mirror]
        spot:
          name: lost box
          aliases: [box]
          description: Crumbs, rivets and a wren's nest.
          where: in the lost box
        curio:
          name: beard ring
          aliases: [ring]
          description: Engraved, To the end, and halfway back.

      - name: Assay Office
        description: >-
          Every nugget was weighed here, and then the scales were weighed. The worm has been through and left only the
          slag drawer.
        details:
          nugget, scales, office, worm: Still true, with nothing on either side.
        sound: The beam, settling.
        smell: Acid.
        traits: [tiny weights, licked shelves, a ledger ruled in stone]
        spot:
          name: slag drawer
          aliases: [drawer]
          description: Marked Disappointments.
          where: in the slag drawer
        curio:
          name: fool's gold
          article: some
          aliases: [gold]
          description: It has been chewed and spat out.

      - name: Hoard Dent
        description: >-
          The worm slept here until it outgrew the place. The rock has taken a print of every coin, and there is a
          crevice where small change went.
        details:
          rock, print, coin, worm: You can read the kings' names backwards.
        sound: Warm stone, ticking.
        smell: Hot pennies.
        traits: [a polished bowl, a groove for the chin, one lost scale]
        spot:
          name: crevice
          description: Like the back of any settle.
          where: down the crevice
        curio:
          name: flattened cup
          aliases: [cup]
          description: Thin as a leaf, from being lain on.

      - name: Echo Shaft
        description: >-
          The dwarfs sent orders down this shaft by shouting, and it is so deep that answers are still coming up. A
          message bucket hangs at the lip.
        details:
          shaft, lip, answers: The latest is, What sort of a noise?
        sound: Somebody asking for more props.
        smell: Cold iron.
        traits: [an updraught, a worn place for elbows, bad news on its way]
        spot:
          name: message bucket
          aliases: [bucket]
          description: For anything that could not be said aloud.
          where: in the message bucket
        curio:
          name: speaking horn
          aliases: [horn]
          description: Small, with a guard to keep the beard out.

    locals:
      - role: last dwarf
        aliases: [dwarf]
        called: Foreman $family
        pronoun: he
        voice: gruff
        persona: Stayed to keep the pump going, and regards the dragon as a maintenance problem.
        description: Four feet each way, with his beard tucked into a safety bag.
        presence: $name is frowning at a crack.
        traits: [a bagged beard, an oily rag, tapping things]
        greeting: Where's your helmet?
        account: Pit's not closed. Work is suspended. Three hundred years, so far.
        wish: To hand over to the next shift.
        chat: [It's the heat. Plays havoc with the props., "Too deep, they say. It was to plan.", Don't lean on that.]
        want:
          item:
            name: shift whistle
            aliases: [whistle]
            description: Silver, on a boot lace.
          asks: Lost my whistle. Can't stop for dinner till it's blown. Been a while.
          thanks: Right. Stand clear. That's dinner.

      - role: carried-off princess
        aliases: [princess]
        called: Princess $given
        pronoun: she
        voice: brisk
        persona: Was carried off fifty years ago, took over the cataloguing, and has refused nine rescues.
        description: Seventy, in a leather apron, with a coronet holding her pens.
        presence: $name is tying a label on something.
        traits: [labels, singed sleeves, a coronet full of pens]
        greeting: If it's a rescue, no thank you. If it's a delivery, over there.
        account: It was all in one heap when I came. I was going to be married to a man who collected antlers.
        wish: To reach the end of Goblets.
        chat:
          - Hoarding is only collecting without a list.
          - We don't talk much. It's ideal.
          - Half of this is plate, you know.
        want:
          item:
            name: catalogue slip
            aliases: [slip]
            description: Number 40,112, a spoon.
          asks: There's a slip missing, and I shan't sleep.
          thanks: The spoon! I knew that I hadn't dreamed it.

      - role: scale picker
        aliases: [picker]
        called: $given $family
        pronoun: he
        voice: genial
        persona: Grooms the dragon while it sleeps, and thinks that it is misunderstood.
        description: Pink and hairless, like something lightly boiled.
        presence: $name is cleaning a very long hook.
        traits: [no eyebrows, felt slippers, a sack of ticks]
        greeting: Hello! Softly, now. You've come at a lovely time, she's moulting.
        account: I get in under the scales. She's never noticed me, but I think she'd miss it.
        wish: To be there when she opens an eye, and for it to be all right.
        chat: [She only eats people who shout., Ticks as big as loaves!, You never feel the cold in this job.]
        want:
          item:
            name: felt slipper
            aliases: [slipper]
            description: Scorched at the heel.
          asks: I've dropped a slipper, and one of my feet is making a noise.
          thanks: Bless you! I've been hopping since Tuesday.

      - role: coward knight
        aliases: [knight]
        called: Sir $given
        pronoun: he
        voice: timid
        persona: Came to slay the worm nineteen years ago, and is waiting for the right moment.
        description: Rust, with a moustache coming out of it.
        presence: $name is going over his plan.
        traits: [a visor that drops, a beautiful sword, mushrooms on one shoulder]
        greeting: Is it behind you? No. I was just about to go in.
        account: I am here to slay the worm. One doesn't rush these things.
        wish: For it to die of something.
        chat: ["There's a ballad about me, I believe.", Tomorrow looks good., I've got to know the bats.]
        want:
          item:
            name: lady's favour
            aliases: [sleeve]
            description: A sleeve, once green.
          asks: I can't possibly fight without my lady's favour, and it's lost.
          thanks: Oh. You found it. Well, the light's going now.

    obstacles:
      - name: roof fall
        aliases: [rubble]
        description: Broken rock to the ceiling. It is loose enough to dig, and there is a black slot along the top.
        presence: A roof fall chokes the way $way.
        blocked: You climb two feet, and it gives you three back.
        cleared: A crawlway leads $way over the roof fall.
        yields: [digging, squeezing]
        improvised: Stone by stone, and with your ribs as a gauge, you make it wide enough.
        tool:
          name: dwarf mattock
          aliases: [mattock]
          description: Short in the haft, and it knows where to hit.
          used: Four taps, and the heap rearranges itself into a wall and a doorway.
        knack: strength
        helped: $name passes the rocks back to you one-handed, and you drop them with two.

      - name: stamping mill
        aliases: [stamps]
        description: >-
          Six iron feet pound the floor by turns, driven by a leather belt. The cogs are open to anything pushed in.
        presence: A stamping mill hammers across the way $way.
        blocked: You try it with a pebble, and get flour.
        cleared: The stamping mill stands with one foot raised, and you can pass $way.
        yields: [jamming, cutting]
        improvised: Something shrieks, something flaps, and the feet stop one after another.
        tool:
          name: brake spanner
          aliases: [spanner]
          description: It has seven sides.
          used: You find the nut that it was born for, and the mill winds down.
        trick:
          part:
            name: red knob
            aliases: [knob]
            description: At the height of your knee.
          verb: push
          told: There's a red knob, low down. Push it. There's always a red knob, it's regulations.
          fact: Pushing the red knob stops the stamping mill.
          works: The mill stops dead, and a little flag comes out.
        knack: locks
        helped: $name watches it go round twice, reaches in and comes out with a small pin.

      - name: swung bridge
        aliases: [bridge]
        description: >-
          An iron span, turned aside over a shaft. Its chain hangs just out of reach, and the rusty catch might yield to
          a blow.
        presence: A swung bridge leaves nothing but air on the way $way.
        blocked: The shaft breathes on you, from a long way down.
        cleared: The bridge lies across the shaft, leading $way.
        yields: [reach, force]
        improvised: The span groans, comes round, and arrives at your feet with a click.
        tool:
          name: grapnel
          description: Three hooks and a good line.
          used: You catch the rail at the second throw, and haul it in like a cow.
        trick:
          part:
            name: floor capstan
            aliases: [capstan]
            description: Flush with the paving, like a drain.
          verb: turn
          told: That thing like a drain is the floor capstan. Turn it against the sun. They never saw the sun.
          fact: Turning the floor capstan brings the bridge round.
          works: It turns with one finger, after all these years.
        knack: agility
        helped: $name jumps for the chain, swings across, and rides the bridge back to you.

      - name: slag plug
        aliases: [plug]
        description: >-
          The worm sneezed here, and the gallery ran like wax. The plug is glassy and would crack to a blow, or to cold
          water.
        presence: A slag plug stops the way $way.
        blocked: You see yourself in it, bent, and getting no further.
        cleared: Black shards line the way $way.
        yields: [force, water]
        improvised: A crack runs across it with a sound like a plucked string, and the rest follows.
        tool:
          name: dwarf maul
          aliases: [maul]
          description: Eighteen inches long, and you can barely lift it.
          used: You let it fall against the plug, which gives up.
        trick:
          part:
            name: glass tail
            aliases: [tail]
            description: A thread of slag, drawn out fine at one side.
          verb: pull
          told: Pull the glass tail. The whole lump's under strain, like a family.
          fact: Pulling the glass tail bursts the slag plug.
          works: It snaps, and the plug is suddenly sand.
        knack: strength
        helped: $name finds the place where it rings flat, and hits that.

      - name: runaway tubs
        aliases: [tubs]
        description: >-
          A string of ore tubs goes round and round on a slope that the dwarfs were proud of. A wheel might be jammed,
          or you could climb over at the bend.
        presence: Some runaway tubs thunder across the way $way.
        blocked: You count the gaps, and there aren't any.
        cleared: The tubs stand still beside the way $way.
        yields: [jamming, reach]
        improvised: There is a shriek, a series of clangs, and the first quiet in ninety years.
        tool:
          name: iron sprag
          aliases: [sprag]
          description: A short bar, for putting in wheels.
          used: You poke it in at arm's length, and everything stops but the dust.
        knack: locks
        helped: $name rides one tub round, doing something to the coupling.

    beasts:
      - name: wormling
        aliases: [hatchling]
        description: A dragon the length of a rowing boat, lying on its first hoard, which is a buckle and two spoons.
        presence: A wormling is coiled in the way $way.
        blocked: It spreads itself over the spoons, and spits a flame like a thrown scarf.
        bait:
          name: gilt pot lid
          aliases: [lid]
          description: Worthless, and very shiny.
          used: You roll it away. The wormling gathers its spoons and hurries after.
        told: The little one can't tell gold from glitter yet. It'd go a mile for a gilt pot lid.
        drawn_off: It rushes off in case that was somebody finding something.
        beaten: It bolts down a side working, calling for its mother.

  - id: hill
    name: the Hollow Hill
    depth: deep
    suits:
      - Enter the realm of the fairies.
      - The elf queen steals people away.
      - An otherworld where time runs strangely.
    arrival: >-
      You go three times round, the wrong way, and the Hollow Hill is round you instead. It is a summer evening inside,
      and has been for so long that the light is wearing through.
    places:
      - name: Evening Orchard
        aliases: [orchard]
        description: >-
          The trees carry blossom and fruit together, and have never been allowed to drop either. A picker's basket
          stands beneath, with nothing in it but leaves.
        details:
          trees, blossom, fruit: Perfect, on the side towards you.
          leaves: They were wages.
        sound: One blackbird, repeating.
        smell: Apples, described by someone.
        traits: [long shadows that stay put, hunger, no wasps]
        spot:
          name: picker's basket
          aliases: [basket]
          description: The leaves go down some way.
          where: under the leaves in the basket
        curio:
          name: painted apple
          aliases: [apple]
          description: It weighs nothing. Better not.

      - name: Dancing Floor
        description: >-
          A ring has been worn knee deep in the marble. Worn-out shoes are swept into a drift at one side, under the
          fiddlers' bench.
        details:
          ring, marble: The dancers are resting, or are too quick to see.
          shoes, drift: Every fashion for a thousand years, all in the same state.
        sound: The breath before a tune.
        smell: Hot feet and roses.
        traits: [a pull at the ankles, garlands, nobody sitting out]
        spot:
          name: fiddlers' bench
          aliases: [bench]
          description: It has ankle straps, and a shelf below.
          where: under the fiddlers' bench
        curio:
          name: fiddle peg
          aliases: [peg]
          description: Worn to the shape of a thumb, which was a tailor's.

      - name: Borrowed Room
        description: >-
          Everything that was ever put down for a second is here, in heaps. They have no idea what any of it is for, and
          have made a throne of odd mittens.
        details:
          heaps, everything: You see something of your own, and had blamed your sister.
        sound: A thimble, arriving.
        smell: Backs of drawers.
        traits: [needles by the ton, ladles displayed as art, "labels, all wrong"]
        spot:
          name: mitten throne
          aliases: [throne, mittens]
          description: Soft, and all pockets.
          where: in the mitten throne
        curio:
          name: bent thimble
          aliases: [thimble]
          description: Exhibited as a helmet.

      - name: Cradle Walk
        aliases: [cradles]
        description: >-
          Cradles hang from the boughs in a long row, rocking. In each is a log with a face drawn on, being got ready. A
          nurse's bag has been left on the grass.
        details:
          boughs, row, grass: Hung with the names of farms.
          log, face: It is practising a cry.
        sound: A lullaby, with the words in the wrong order.
        smell: Milk and sawdust.
        traits: [envy, "tiny clothes, beautifully made", nothing growing]
        spot:
          name: nurse's bag
          aliases: [bag]
          description: Made of a dock leaf, and roomy.
          where: in the nurse's bag
        curio:
          name: wooden rattle
          aliases: [rattle]
          description: They have left out the noise.

      - name: Thin Place
        description: >-
          The glamour has worn through here, and you can see wet earth and a worm. Somebody has stood a painted screen
          in front of it.
        details:
          earth, worm, glamour: It is the best thing that you have seen all day.
        sound: A real drip.
        smell: Mud, thank goodness.
        traits: [gold turning to bracken at the edges, cold, darns in the sky]
        spot:
          name: painted screen
          aliases: [screen]
          description: It shows what ought to be there. Things get pushed behind.
          where: behind the painted screen
        curio:
          name: fairy gold
          article: some
          aliases: [gold]
          description: A coin on one side and a beech leaf on the other.

      - name: Year Pool
        aliases: [pool]
        description: >-
          The time that guests do not notice passing runs off and collects here. It is deep and brown, with birthdays in
          it. A dipper hangs on a mossy pedestal.
        details:
          birthdays, time: You see a child's first steps go by, with nobody watching.
          dipper: A sip would put ten years on you, and they would be someone else's.
        sound: A great many small bells, drowned.
        smell: Autumns.
        traits: [grey hairs on the surface, rings like a tree's, your nails growing]
        spot:
          name: mossy pedestal
          aliases: [pedestal]
          description: The top is loose.
          where: inside the mossy pedestal
        curio:
          name: spare afternoon
          aliases: [afternoon]
          description: In a corked shell. It seems to have been a wet one.

      - name: Tithe Stable
        description: >-
          The horses are ragwort stalks by day, and it is never day. They stand steaming in their stalls, beside a corn
          bin.
        details:
          horses, stalls, stalks, ragwort: Out of the side of your eye, weeds.
        sound: Bridle bells.
        smell: Crushed stems.
        traits: [manes in elf-locks, no dung, yellow petals in the straw]
        spot:
          name: corn bin
          aliases: [bin]
          description: Full of what looks like oats.
          where: in the corn bin
        curio:
          name: silver shoe
          aliases: [shoe]
          description: It leaves no print, and has never been near iron.

      - name: Name Cupboard
        description: >-
          The names that people were fool enough to give are kept here in jars. Unclaimed ones go in the bottom drawer.
        details:
          jars, names, cupboard: They press against the glass when anyone speaks.
        sound: Very small introductions.
        smell: Pickle.
        traits: ["neat labels, all blank", a ladder, your own on the tip of your tongue]
        spot:
          name: bottom drawer
          aliases: [drawer]
          description: It sticks, and mutters.
          where: in the bottom drawer
        curio:
          name: empty jar
          aliases: [jar]
          description: Somebody guessed, and got theirs back.

      - name: Piper's Corner
        description: >-
          He came in to play one reel. His stool is worn to a saucer, and his pipe case lies where he put it for a
          minute.
        details:
          stool, saucer, piper: He has been given a short break, the first, and is thought to be crying somewhere.
        sound: The tune, going on by habit.
        smell: Rosin and sweat.
        traits: [a groove from a tapping foot, an untouched drink, a grey hair]
        spot:
          name: pipe case
          aliases: [case]
          description: There is a note in it about being home by ten.
          where: in the pipe case
        curio:
          name: worn reed
          aliases: [reed]
          description: It will only play the one thing.

      - name: Glamour Works
        aliases: [works]
        description: >-
          This is where the leaves are made into gold and the toadstools into dinner. Spoiled work goes in the seconds
          hamper.
        details:
          leaves, toadstools, gold, dinner: Done from one side only.
        sound: Small brushes.
        smell: Roast goose, over mould.
        traits: [half-finished splendour, pots of shine, a headache]
        spot:
          name: seconds hamper
          aliases: [hamper]
          description: A jewelled cup with gills, and the like.
          where: in the seconds hamper
        curio:
          name: leaf coin
          aliases: [coin]
          description: The king's head has veins.

      - name: Milk Step
        description: >-
          All the saucers ever left out at back doors arrive here. They are stacked to the roof, beside a churn for
          complaints.
        details:
          saucers, roof, doors, step: Each has been marked out of ten.
        sound: Lapping.
        smell: Slightly turned cream.
        traits: [willow pattern, a list of the stingy, "cats, at a distance"]
        spot:
          name: churn
          description: Farms that gave skimmed are posted in it.
          where: in the churn
        curio:
          name: chipped saucer
          aliases: [saucer]
          description: From a house that has had wonderful luck with its hens.

    locals:
      - role: elf chamberlain
        aliases: [elf, chamberlain]
        called: Lord $given
        pronoun: he
        voice: lofty
        persona: Immortal, exquisite and unable to lie, which he gets round by tone.
        description: Seven feet tall and slightly out of focus. He has copied his eyebrows from a picture.
        presence: $name is being beautiful, a little to one side of his shadow.
        traits: [too many finger joints, a borrowed name, no blinking]
        greeting: How lovely, one of the brief people. May I have your name? No? They have been telling you things.
        account: I arrange the evening. There has only been the one.
        wish: To know what it is that you all do when your faces leak.
        chat:
          - Do eat something.
          - I met your sort last week. They were building a stone circle.
          - What is a Thursday for?
        want:
          item:
            name: mortal sneeze
            aliases: [sneeze]
            description: In a stoppered nutshell.
          asks: I had a sneeze, a real one, and have mislaid it. I was saving it for an occasion.
          thanks: I am in your debt. How horrible. Do think of something quickly.

      - role: stolen midwife
        aliases: [midwife]
        called: Goody $family
        pronoun: she
        voice: plain
        persona: Was fetched out one night for a confinement, got ointment in one eye, and sees the place as it is.
        description: A stout woman in a nightcap and boots, with one eye screwed shut.
        presence: $name is looking about with one eye and then the other, and sniffing.
        traits: [one shut eye, a packed lunch, sensible boots]
        greeting: Don't eat, don't thank, don't dance. Now, hello.
        account: I was called out to a lady. She's been just about to for ninety years.
        wish: To get back. I left a pan on.
        chat:
          - This eye, it's a palace. That eye, it wants a bucket.
          - They're not wicked. Nor's frost.
          - I'm making my own cheese last.
        want:
          item:
            name: iron scissors
            aliases: [scissors]
            description: Plain black ones. The grass leans away.
          asks: They've hidden my scissors. With tongs, I should think.
          thanks: That's better. Now we'll see some manners.

      - role: changeling
        called: $given
        pronoun: they
        voice: weary
        persona: Was left in a cradle, found out at forty and sent back, and misses the farm.
        description: Long-eared and ageless, in a darned smock.
        presence: $name is trying to whittle something useful.
        traits: [a farmer's walk, pointed ears, "real mud, treasured"]
        greeting: You're from outside. Has it rained?
        account: I was swapped. Nobody told me. I'd just got the top field drained.
        wish: One wet Monday.
        chat: [They don't even keep pigs., I've met the other one. He's no good with sheep., It's all dancing.]
        want:
          item:
            name: turnip
            description: An actual turnip, going soft.
          asks: I brought a turnip in with me, and they've hidden it for a joke.
          thanks: Look at that. It's going off. Isn't it lovely?

      - role: queen's toad
        aliases: [toad]
        called: Lord $given
        pronoun: he
        voice: lofty
        persona: Was the queen's favourite until a remark, and regards it as a temporary posting.
        description: A toad, in the remains of a very good collar.
        presence: $name is sitting on something damp, with dignity.
        traits: [golden eyes, a tiny ruff, a throat that goes in and out]
        greeting: You may kneel. It will be easier for us both.
        account: I am between appointments. Her Majesty will have her joke.
        wish: To have said nothing about the hat.
        chat:
          - One acquires a taste for them. The blue ones especially.
          - I am still consulted.
          - Do not offer to kiss me. It has been tried.
        want:
          item:
            name: garter star
            aliases: [star]
            description: It would go round him twice.
          asks: My garter star has come off, and I am being taken for a toad.
          thanks: There. Now it is obvious.

    obstacles:
      - name: turning path
        aliases: [path]
        description: >-
          It brings you back facing the way you came. The trick is in the pattern of the paving, which could be covered
          up or dug out.
        presence: A turning path pretends to lead $way.
        blocked: You stride out, and meet your own footprints, and then the place you left.
        cleared: The turning path runs $way, looking sheepish.
        yields: [covering, digging]
        improvised: With the pattern spoiled it is eleven feet long and perfectly straight.
        tool:
          name: inside-out jacket
          aliases: [jacket]
          description: With the seams showing, as grandmothers advise.
          used: The path cannot tell whether you are coming or going, and gives up.
        trick:
          part:
            name: stray sod
            aliases: [sod]
            description: One square of turf, laid the wrong way.
          verb: turn
          told: It's all done with one stray sod. Turn it round and the road has to behave.
          fact: Turning the stray sod straightens the turning path.
          works: The whole view swings about, and settles.
        knack: charm
        helped: $name remarks how nice it would be to stay here. The path at once leads out.

      - name: sleepy poppies
        aliases: [poppies]
        description: Waist high, and breathing. They could be mown or burnt, and cold water would keep a person awake.
        presence: A bank of sleepy poppies lies across the way $way.
        blocked: You wake up where you started, with a crease in your cheek.
        cleared: A trampled lane goes $way through the poppies.
        yields: [cutting, fire, water]
        improvised: You yawn until your jaw cracks, but you are through, and the flowers hang their heads.
        tool:
          name: cock's feather
          aliases: [plume]
          description: It has morning in it.
          used: You wave it, and every flower shuts like a shop.
        knack: agility
        helped: $name takes one breath and runs a lane flat, there and back, before needing another.

      - name: glass wall
        aliases: [glass]
        description: >-
          Clear, cold and twice your height. It is thin enough to ring, and a pear tree has been trained up it.
        presence: A glass wall stands across the way $way.
        blocked: You find it with your nose.
        cleared: The glass wall no longer bars the way $way.
        yields: [force, reach]
        improvised: As soon as you have got the better of it, it turns out to have been a cobweb with dew on.
        tool:
          name: horseshoe nail
          aliases: [nail]
          description: Common iron, bent.
          used: You touch it to the glass, which gets out of the way.
        trick:
          part:
            name: silver knocker
            aliases: [knocker]
            description: Hanging in the air, by itself.
          verb: knock
          told: Use the silver knocker. They have to answer, it's manners. Nobody ever thinks to knock.
          fact: The glass wall opens to anyone who uses the silver knocker.
          works: A piece of the air swings inward, with bad grace.
        knack: locks
        helped: $name breathes on the glass until a keyhole shows, and the rest is routine.

      - name: fairy reel
        aliases: [reel]
        description: >-
          A ring of dancers fills the passage, and nobody who joins it leaves. One might crawl between the legs, or
          throw cold water on the whole thing.
        presence: A fairy reel whirls across the way $way.
        blocked: A hand takes yours, and you get it back three tunes later.
        cleared: The dancers are sitting out, beside the way $way.
        yields: [squeezing, water]
        improvised: Somebody misses a step, for the first time ever, and they all stop to discuss it.
        tool:
          name: iron nail
          aliases: [nail]
          description: An ordinary one, bent.
          used: You hold it up. The floor clears like a pond when a pike comes.
        trick:
          part:
            name: fiddle peg
            aliases: [peg]
            description: It sticks out of the wall, where the music comes from.
          verb: turn
          told: Turn the fiddle peg a hair. They can't dance to anything flat.
          fact: Turning the fiddle peg stops the fairy reel.
          works: The tune goes sour, and they scatter with their hands over their ears.
        knack: charm
        helped: $name calls a figure that ends with everybody against the wall.

      - name: gossamer
        article: some
        description: >-
          Sheet behind sheet of it, each too fine to see and all together like a mattress. It would cut, and it would
          certainly burn.
        presence: Gossamer is hung across the way $way.
        blocked: You walk on more and more slowly, until you are leaning.
        cleared: Wisps of gossamer drift beside the way $way.
        yields: [cutting, fire]
        improvised: It goes with a sigh, and you will be finding it in your ears for days.
        tool:
          name: blackthorn distaff
          aliases: [blackthorn]
          description: Greedy for thread.
          used: You twirl it, and wind up the whole obstacle into something like a bun.
        knack: locks
        helped: $name finds the one thread that all the others depend on, and unhooks it.

    beasts:
      - name: fairy bull
        aliases: [bull]
        description: White, with red ears, and no more weight on the grass than a mist. The horns are quite real.
        presence: A fairy bull grazes across the way $way.
        blocked: It is in front of you again, without having moved.
        bait:
          name: mortal hay
          article: some
          aliases: [hay]
          description: A wisp of the ordinary kind, with a thistle in it.
          used: The bull smells real food for the first time in an age, and follows it off with tears in its eyes.
        told: It's had nothing but glamour to eat since it was a calf. Show it some mortal hay.
        drawn_off: The bull lifts its red ears and drifts away.
        beaten: It bursts into thistledown, and begins slowly collecting itself.

  - id: brig
    name: Twa Kings' Brig
    depth: edge
    suits:
      - Set out from a market town on a river.
      - A border town of merchants and tolls.
      - A quest that begins at a busy fair.
    arrival: >-
      Neither king would let the other have a town on his bank, so Twa Kings' Brig was built on the bridge. It is four
      hundred yards long and eleven wide, and everyone in it walks sideways.
    places:
      - name: Middle Arch
        description: >-
          The border is painted across the roadway here, and through a baker's. A sanctuary stool stands exactly on it,
          where neither law runs.
        details:
          border, roadway: Repainted nightly, by both sides, a little further on.
          baker's, baker: He kneads in one kingdom and burns things in the other.
        sound: Two criers, disagreeing about the date.
        smell: Bread and river.
        traits: [two gallows sharing a ladder, a worn stripe, debtors hopping across]
        spot:
          name: sanctuary stool
          description: A man once lived on it for nine years, and put up shelves underneath.
          where: under the sanctuary stool
        curio:
          name: two-headed penny
          description: Each king has had the other's nose filed.

      - name: Troll's Lodging
        description: >-
          The first tollkeeper lived under this span until the town bought him out. His pension is still lowered every
          quarter day in a tarred bucket.
        details:
          span: Rubbed smooth, at the height of a large back.
          pension: One goat, or the value.
        sound: Hooves overhead, and a sigh.
        smell: Wet stone and old goat.
        traits: [green light off the water, a heap of small horns, a tariff in claw marks]
        spot:
          name: tarred bucket
          aliases: [bucket]
          description: It comes up lighter, though seldom empty.
          where: in the tarred bucket
        curio:
          name: toll token
          description: Good for one crossing, uneaten.

      - name: Dyers' Steps
        description: The river arrives brown and leaves blue. Wet cloth hangs five storeys deep above a woad vat.
        details:
          river: Downstream they think it comes like that.
          cloth, storeys: It drips on rich and poor, and can be proved to have.
        sound: Slapping, and a rude song.
        smell: You are told that one stops noticing.
        traits: [blue ducks, blue children, 'one white shirt, hurrying']
        spot:
          name: woad vat
          aliases: [vat]
          description: People give it a wide berth, which makes it private.
          where: behind the woad vat
        curio:
          name: madder root
          description: Contraband, on this side of the street.

      - name: Weigh House
        description: >-
          Whatever comes to market is hung from the great beam, including bridegrooms. The true pound is kept in a
          padded casket, and never used.
        details:
          beam: It has a slight lean towards the town.
          pound: Nobody has seen it. It is said to be a good deal heavier.
        sound: A chain, and a cry of pain from a farmer.
        smell: Wool grease.
        traits: [chalked sums, a large thumb in effigy, sparrows too fat to be honest]
        spot:
          name: padded casket
          aliases: [casket]
          description: The seal has been lifted so often that it has a hinge.
          where: in the padded casket
        curio:
          name: hollow ounce
          description: Beautifully made, by somebody since hanged.

      - name: Hiring Corner
        description: >-
          Those who want work stand here with a sign of their trade, a straw or a ladle. Those who want heroes leave
          word in a cracked drum.
        details:
          straw, ladle, sign: Dropped by the lucky.
        sound: Teeth being looked at.
        smell: Clean smocks and worry.
        traits: [a wall polished by shoulders, mothers at a distance, handshakes with spit in them]
        spot:
          name: cracked drum
          aliases: [drum]
          description: Most of what goes in mentions a share of the profits.
          where: in the cracked drum
        curio:
          name: earnest farthing
          aliases: [farthing]
          description: Whoever takes it is bound until autumn. It has been thrown a long way.

      - name: Drowners' Grating
        description: >-
          Whatever the river brings from the wild country fetches up against these bars. It is laid out on a claiming
          slab for three days, and then sold.
        details:
          bars, river: Today there is an oar, with a bite out of it.
        sound: Water, combing itself.
        smell: Weed and snowmelt.
        traits: [long hooks, women who come every morning, 'news, of a kind']
        spot:
          name: claiming slab
          aliases: [slab]
          description: Small things roll off the back, and are not counted.
          where: under the claiming slab
        curio:
          name: bark boat
          description: A child's toy. Nobody lives up there.

      - name: Two Gaols
        aliases: [gaols]
        description: >-
          Each king keeps a cell here, back to back, and prisoners are exchanged through a loose stone to save
          paperwork.
        details:
          cell, prisoners, cells: One has the better view and the other the better soup.
        sound: Two people, playing one game of draughts.
        smell: Straw.
        traits: [two sorts of padlock, one gaoler with two hats, a worn sill]
        spot:
          name: loose stone
          aliases: [stone]
          description: It slides both ways.
          where: behind the loose stone
        curio:
          name: bread chessman
          aliases: [chessman]
          description: A king, with the face left vague.

      - name: Hanging Gardens
        description: >-
          Having no ground, the town grows its leeks in buckets over the side. The compost tub is a matter of treaty.
        details:
          leeks, buckets, side: They are hauled up to be weeded, and when a mast goes under.
        sound: Ropes, and dripping.
        smell: Onions and river.
        traits: [green fringes, a goat in a sling, vertigo]
        spot:
          name: compost tub
          aliases: [tub]
          description: The only soil in town, and counted.
          where: in the compost tub
        curio:
          name: dibber
          description: On a lanyard, like everything here.

      - name: Passing Place
        description: >-
          The one spot where two carts can get by, and so the site of the market, the court and most proposals. A
          mounting block takes up far too much of it.
        details:
          carts, market, court: Everything is on wheels, and ready to breathe in.
        sound: After you. No, after you.
        smell: Hot axle.
        traits: [scraped walls, thin dogs, hub marks at hip height]
        spot:
          name: mounting block
          aliases: [block]
          description: Hollow, and let as lodgings in fair week.
          where: inside the mounting block
        curio:
          name: linchpin
          description: Lost in the great jam of the old king's time.

      - name: Starling End
        description: >-
          The pier's foot makes a little pointed yard, just above the flood, where the town's children are told not to
          go. They keep a biscuit crock there.
        details:
          pier, yard, flood, children, foot: The river divides here, and takes both sides.
        sound: Water, tearing like cloth.
        smell: Weed.
        traits: [chalked rules, a rope ladder, spray]
        spot:
          name: biscuit crock
          aliases: [crock]
          description: Marked POYSON, in a round hand.
          where: in the biscuit crock
        curio:
          name: toy boat
          aliases: [boat]
          description: It flies a third flag.

    locals:
      - role: money-changer
        aliases: [changer]
        called: $given $family
        pronoun: she
        voice: brisk
        persona: Turns one king's pennies into the other's all day, and keeps the shavings.
        description: Small and upright, with one front tooth worn short from testing silver.
        presence: $name is biting a coin, with her eyes shut.
        traits: [a short tooth, a leather apron, quick thumbs]
        greeting: Coming or going? It's a different rate.
        account: I give you eleven for twelve. Come back the other way and I'll do it again.
        wish: A third king.
        chat:
          - That one's tin. I can hear it from here.
          - Peace would ruin me, and so would war.
          - I married for love, at a fair discount.
        want:
          item:
            name: touchstone
            description: A black pebble, streaked with other people's hopes.
          asks: My touchstone's gone, and I've only so much tooth left.
          thanks: Genuine. So are you, to about nine parts in ten.

      - role: bridge mason
        aliases: [mason]
        called: Old $family
        pronoun: he
        voice: timid
        persona: Alone knows the state of the piers, and treads very lightly.
        description: A big grey man on tiptoe, with a blown-up bladder tied to his belt.
        presence: $name is listening to the ground, and wincing.
        traits: [a float, mortar in his eyebrows, felt soles]
        greeting: Would you mind not standing so much in one place?
        account: I look after the piers. There were nine. It's best to go on saying nine.
        wish: A cottage in the middle of a field.
        chat:
          - They want to hang a bell. A bell!
          - It's the dancing I dread.
          - I think the mussels are doing most of it now.
        want:
          item:
            name: crack gauge
            aliases: [gauge]
            description: A notched stick, which has had to be lengthened.
          asks: I've put down my crack gauge somewhere, and I keep imagining.
          thanks: Oh, thank you. Now I can be frightened by the right amount.

      - role: double herald
        aliases: [herald]
        called: Master $family
        pronoun: he
        voice: lofty
        persona: Is herald to both kings, and has twice declared war on himself.
        description: His tabard is red in front and green behind.
        presence: $name is reading a proclamation, and preparing to resent it.
        traits: [a reversible tabard, two seals, a stiff neck]
        greeting: In whose name do you come? Wait, I must turn round.
        account: >-
          I carry defiances from one end to the other. It is four hundred yards, and I take an hour, for the dignity.
        wish: A peace, with a procession.
        chat:
          - I am not at present speaking to myself.
          - Both Majesties have the same cold.
          - I draw two salaries and am owed both.
        want:
          item:
            name: trumpet mouthpiece
            aliases: [mouthpiece]
            description: Worn on both sides.
          asks: I have lost my mouthpiece, and the last ultimatum had to be hummed.
          thanks: You have the thanks of one crown and the displeasure of the other.

      - role: eel wife
        aliases: [wife]
        called: Mother $family
        pronoun: she
        voice: genial
        persona: Fishes through a hole in her kitchen floor, and has never been to either bank.
        description: Round and slippery, with her sleeves pinned up.
        presence: $name is feeling about in a bucket.
        traits: [wet forearms, a string tied to her toe, a smoked look]
        greeting: Come in, my lamb, and mind the hole!
        account: I let down a basket and up comes dinner. I can't think why people have fields.
        wish: To see where they all go, in the autumn.
        chat:
          - I had a bishop's ring out of one.
          - Land looks so dry.
          - We lost Father down it, but he came back with the tide.
        want:
          item:
            name: eel fork
            aliases: [fork]
            description: Five flat tines, with a kindly grip.
          asks: My eel fork's walked off, and I'm doing it all by argument.
          thanks: There's my beauty! Have one for your pocket.

  - id: leaguer
    name: the Long Muster
    depth: edge
    suits: [Set out from an army's camp., Old soldiers wait for a war., A warband's tents on the frontier.]
    arrival: >-
      The host was called out thirty-one years ago, and told to wait here for the king. The tents of the Long Muster
      have chimneys now, and the password is on a board for visitors.
    places:
      - name: King's Pavilion
        aliases: [pavilion]
        description: >-
          It is aired daily, and his dinner is laid. A campaign chest holds his place at the head of the table.
        details:
          dinner, table: The orderlies have grown stout on his lateness.
        sound: Canvas, coming to attention.
        smell: Mildew and roast fowl.
        traits: [more patch than silk, slippers, a map of countries since renamed]
        spot:
          name: campaign chest
          aliases: [chest]
          description: It was sent on ahead.
          where: in the campaign chest
        curio:
          name: marching order
          description: The place for the day has been left blank.

      - name: Spear Rows
        description: >-
          The spears were stuck in the ground on the first night, and somebody tried beans up them. An upturned shield
          serves for forcing rhubarb.
        details:
          spears, beans: The left wing has blackfly.
          rhubarb: It has been mentioned in dispatches.
        sound: Hoes, in step.
        smell: Turned earth.
        traits: [scarlet flowers, a scarecrow in good mail, very straight lines]
        spot:
          name: upturned shield
          aliases: [shield]
          description: Its boss is warm, and lifts like a lid.
          where: under the upturned shield
        curio:
          name: prize bean
          description: Speckled, and promoted in the field.

      - name: Siege Tower
        description: >-
          It was built to overtop any wall in the north, and four families live in it. The battering ram underneath has
          been hollowed for a pig trough.
        details:
          ram: The iron head is scratched behind the ears.
          families, wall: The top floor looks down on the others, as designed.
        sound: A baby, on the assault deck.
        smell: Washing.
        traits: [wheels sunk to the hub, window boxes, a drawbridge with a cat on it]
        spot:
          name: pig trough
          aliases: [trough]
          description: It swings a little on its chains, and shows a gap.
          where: under the pig trough
        curio:
          name: sling stone
          description: Scratched with CATCH, and used for pressing cheese.

      - name: Horse Lines
        description: >-
          The chargers are the great-grandchildren of those that came, and have never been hurried. Their war gear hangs
          on a saddle tree, which is in leaf.
        details:
          chargers, horses: They are perfectly round.
          gear: Let out to the last hole.
        sound: Munching.
        smell: Clover and neat's-foot oil.
        traits: [plaited manes, a trumpet with a wren in it, daisies]
        spot:
          name: saddle tree
          aliases: [tree]
          description: It has grown round several stirrups, and is starting on a bag.
          where: in the fork of the saddle tree
        curio:
          name: blunt spur
          aliases: [spur]
          description: Used for crimping pies.

      - name: Field of Honour
        description: >-
          Two hundred have fallen in this campaign, mostly of old age. They lie in their ranks behind a turf altar, with
          gaps left for the rest.
        details:
          ranks, gaps: One gap has a chair in it, where its owner likes to sit.
        sound: A roll being called, and answered by friends.
        smell: Thyme.
        traits: [helmets on sticks, clipped grass, a dressing by the right]
        spot:
          name: turf altar
          aliases: [altar]
          description: One sod has been cut to lift out.
          where: in the turf altar
        curio:
          name: service bead
          aliases: [bead]
          description: One is given for each winter. This was somebody's thirtieth.

      - name: Enemy Picket
        aliases: [picket]
        description: >-
          The other side sent three men to watch the host, and has not relieved them either. Their hide is thatched, and
          has a borrowing basket hung outside.
        details:
          hide, thatch: It is disguised as a bush, with a porch.
          men, host: They are godfathers to half the camp.
        sound: An owl call, meaning supper.
        smell: Foreign cooking.
        traits: [a well-worn secret path, a spyhole with curtains, tallies of the same number]
        spot:
          name: borrowing basket
          aliases: [basket]
          description: Things cross the lines in it, under a cloth.
          where: in the borrowing basket
        curio:
          name: spy's report
          aliases: [report]
          description: It says No change, and asks after somebody's mother.

      - name: Sutlers' Row
        description: >-
          The camp followers caught up long ago, and have built in stone. Thirty-one years of credit are kept in a slate
          chest.
        details:
          followers, stone, shops: Everything is payable on victory.
        sound: Chalk, squeaking.
        smell: Frying.
        traits: [bow windows, a second generation, prices for heroes]
        spot:
          name: slate chest
          aliases: [chest]
          description: It takes four men to lift what the captain owes.
          where: in the slate chest
        curio:
          name: pay token
          aliases: [token]
          description: Good for one ox, in the enemy's country.

      - name: Practice Dummy
        aliases: [dummy]
        description: >-
          It has been killed every morning since the muster, and is the most experienced soldier here. The men leave it
          things in its straw belly.
        details:
          men, soldier, dummy: It was made a sergeant in the twelfth year.
        sound: Sacking, flapping.
        smell: Wet straw.
        traits: [patches on patches, a long-service ribbon, trodden mud]
        spot:
          name: straw belly
          aliases: [belly]
          description: Much opened, and sewn up with affection.
          where: in the straw belly
        curio:
          name: wooden sword
          aliases: [sword]
          description: Worn down to a dagger.

      - name: Beacon Watch
        description: >-
          The fire is laid ready for the king's coming, and a family of owls has the middle. The watchman's tinder crock
          stands under a slate.
        details:
          fire, owls, slate, beacon: It could not be lit now without a great deal of unpleasantness.
        sound: Owlets, snoring.
        smell: Old pitch.
        traits: [an empty road, a seat worn to fit, ivy on the faggots]
        spot:
          name: tinder crock
          aliases: [crock]
          description: Changed weekly, by order.
          where: in the tinder crock
        curio:
          name: owl pellet
          aliases: [pellet]
          description: The only remains of any battle here.

      - name: Catapult Orchard
        description: >-
          The engines were built of green timber, and took root. They crop well, though picking is dangerous. Windfalls
          go in the shot basket.
        details:
          engines, timber, windfalls, catapults: Now and then a pear leaves for the next county.
        sound: A creak, a thump and a dwindling whistle.
        smell: Perry.
        traits: [blossom on the windlass, wasps, helmets worn for harvest]
        spot:
          name: shot basket
          aliases: [basket]
          description: Stone balls at the bottom, and fruit on top.
          where: in the shot basket
        curio:
          name: hard pear
          aliases: [pear]
          description: It has been a mile, and is not bruised.

    locals:
      - role: standard-bearer
        aliases: [bearer]
        called: Ensign $family
        pronoun: he
        voice: dutiful
        persona: Was told at fourteen not to let the banner touch the ground, and has not.
        description: Forty-five and bald, with one arm twice the size of the other.
        presence: $name is holding up a pole with some threads on it.
        traits: [a mighty arm, a bare pole, a boy's salute]
        greeting: Friend, I expect. It always is.
        account: I bear the standard. It was a boar. You can see where the boar would go.
        wish: To clap. I've seen it done.
        chat:
          - I sleep against a wall, with a strap.
          - He'll have been held up on the road.
          - My wife has been very good about it.
        want:
          item:
            name: pole socket
            aliases: [socket]
            description: A leather cup on a sling, moulded to one hip.
          asks: I've lost my pole socket, and I can't look down for long.
          thanks: Ah. That's the weight off. I could do another thirty.

      - role: camp brat
        aliases: [brat]
        called: Little $given
        pronoun: she
        voice: childlike
        persona: Third generation under arms, and thinks that war is a kind of village.
        description: About seven, in a mail hood that comes to her knees.
        presence: $name is drilling a line of snails.
        traits: [a mail hood, scabbed knees, a parade voice]
        greeting: Halt! Have you got anything nice?
        account: I'm the reserves. Gran's the vanguard, but she's having her lie-down.
        wish: To see a civilian. Are you one? Is that all?
        chat:
          - When I grow up I'm going to wait on a horse.
          - The enemy made me a doll.
          - That snail's a deserter. He's been at it since breakfast.
        want:
          item:
            name: wooden dagger
            description: Chewed at the hilt by three owners in turn.
          asks: I've lost my wooden dagger, and it's an offence.
          thanks: You can be a captain. You don't have to do anything, that's how it works.

      - role: army surgeon
        aliases: [surgeon]
        called: Master $family
        pronoun: he
        voice: weary
        persona: Came to take off legs, and has delivered four hundred babies.
        description: A bloodcurdling apron, with a rattle in the pocket.
        presence: $name is warming his hands for somebody.
        traits: [an unused saw, sick on one shoulder, soft shoes]
        greeting: Is it a wound? No. It never is.
        account: Surgeon to the host. It's mostly teething.
        wish: One arrow, in a fleshy part. I've read so much about it.
        chat:
          - I use the cautery for toast.
          - The general has a leg I could really do something with.
          - They're all named after me.
        want:
          item:
            name: bone saw
            aliases: [saw]
            description: The teeth still have the maker's grease on.
          asks: My bone saw's been borrowed for the pantomime. What if there were a battle?
          thanks: Thank you. I'll put it back over the mantelpiece.

      - role: deserter
        called: $given $family
        pronoun: she
        voice: sly
        persona: Deserted in the first week, got as far as the edge of camp, and has run a shop there since.
        description: A false beard hangs round her neck, for inspections.
        presence: $name is keeping something between herself and the sentries.
        traits: [a packed bag, a turned coat, a good pitch]
        greeting: You haven't seen me. What can I get you?
        account: I'm on the run. The provost comes in on Thursdays for his tea.
        wish: To be missed.
        chat:
          - They've kept my name on the roll, for the rations.
          - I'm going tomorrow.
          - It's the ones who stay that I feel sorry for.
        want:
          item:
            name: forged pass
            aliases: [pass]
            description: It has been renewed eleven times, officially.
          asks: I've dropped my forged pass, and it's the only one the sentries know.
          thanks: Lovely. Now I can get to the well.

  - id: garth
    name: the Giant's Garth
    depth: wild
    suits:
      - Cross a giant's farm, where everything is huge.
      - Tiny travellers in an enormous garden.
      - A land of giants and overgrown beasts.
    arrival: >-
      You have been walking along a ravine for some time before you see that it is a cart rut. This is the Giant's
      Garth. He has only gone in for his dinner, but that was in your grandmother's day.
    places:
      - name: Kale Forest
        description: >-
          The stalks go up like the pillars of a hall, and the light comes down green. A snail shell lies vacant among
          them, with room for six.
        details:
          stalks, pillars: Somebody has been felling one, and has given up.
        sound: A caterpillar, like a man sawing.
        smell: Cabbage, to the horizon.
        traits: [dewdrops that could drown you, ribbed shade, butterflies like sails]
        spot:
          name: snail shell
          aliases: [shell]
          description: It goes round to the left, getting more private.
          where: inside the snail shell
        curio:
          name: kale seed
          article: some
          description: As big as a loaf. You would not want to drop it near a house.

      - name: Dropped Mitten
        description: >-
          It covers half an acre, and sheep have been lost in the ribbing. The woollen thumb makes a dry cave.
        details:
          ribbing, sheep: Knit two, purl two, each as thick as your waist.
        sound: Nothing. It is very well made.
        smell: Damp wool.
        traits: [a darn like a fishing net, steam after rain, red dye in the puddles]
        spot:
          name: woollen thumb
          aliases: [thumb]
          description: Travellers have slept here, and things work down to the end.
          where: down the woollen thumb
        curio:
          name: giant's eyelash
          aliases: [eyelash]
          description: It would make a fair bow.

      - name: Heel Pond
        description: >-
          He stepped back here once, to admire something. The print has filled, and a hobnail pit at the edge is used
          for keeping fish.
        details:
          print, edge: Worn down on the outside. He should have that seen to.
          fish: Of the usual size, and self-conscious.
        sound: Frogs.
        smell: Mud and dubbin.
        traits: [a very regular shore, a flattened cottage, rushes]
        spot:
          name: hobnail pit
          aliases: [pit]
          description: Square, clear and about as deep as your arm.
          where: in the hobnail pit
        curio:
          name: flat kettle
          aliases: [kettle]
          description: From the cottage. It would go under a door.

      - name: Whetstone Crag
        description: >-
          A cliff of blue grit, hollowed in the middle by use. The scythe leans on it and goes up into cloud, with a
          rust hole at about your height.
        details:
          cliff, grit: It takes the skin off a look.
          scythe, cloud: Geese that fly into it come down as twice as many.
        sound: Wind, being sliced.
        smell: Oil and iron.
        traits: [one long gleam, orange streams, hay like fallen masts]
        spot:
          name: rust hole
          aliases: [hole]
          description: It flakes away into a sort of cupboard.
          where: in the rust hole
        curio:
          name: steel filing
          aliases: [filing]
          description: Three smiths have offered to put a handle on it.

      - name: Windfall
        description: >-
          One apple has come down, and has been mined for eleven years. A maggot gallery runs in towards the core,
          neatly propped.
        details:
          apple, core: The best seams are on the red side.
        sound: Dripping, and a far-off drunken hum.
        smell: Cider, enough to lean on.
        traits: [brown cliffs, ladders, a wasp's wing used as a roof]
        spot:
          name: maggot gallery
          aliases: [gallery]
          description: The first tenant left it beautifully round.
          where: up the maggot gallery
        curio:
          name: peel buckler
          aliases: [buckler]
          description: Dried hard. It has turned an arrow.

      - name: Little One's Corner
        description: >-
          The giant's child played here, and made a village out of a village. Everything has been put in rows, and the
          doll's cradle is a tithe barn upside down.
        details:
          village, rows: The people were put back afterwards, mostly in the right houses.
          barn: It has been tucked in.
        sound: A mill wheel, spun by the wind.
        smell: Mud pies.
        traits: [a church on its side, thumbprints in the thatch, cows sorted by colour]
        spot:
          name: doll's cradle
          aliases: [cradle]
          description: The blanket is a field of flax, pulled up whole.
          where: in the doll's cradle
        curio:
          name: milk tooth chip
          aliases: [chip]
          description: A corner only. It was left out for somebody bigger still.

      - name: Thimble Tower
        description: >-
          It rolled off a windowsill, and has since been a fort, a chapel and a dovecote. Someone has cut a door, and
          put a boot scraper by it.
        details:
          thimble, windowsill, door, dimples, fort, chapel, dovecote: Each dimple holds a nesting pair.
        sound: A brassy cooing.
        smell: Metal polish.
        traits: [dimpled walls, a slight tilt, "a motto, A Present From"]
        spot:
          name: boot scraper
          aliases: [scraper]
          description: Made from a bit of a pin.
          where: under the boot scraper
        curio:
          name: coil of thread
          aliases: [coil]
          description: Good enough to moor a ship.

      - name: Snail Road
        description: >-
          A glassy highway crosses the ground and goes straight up a wall. An abandoned shell stands on the verge, like
          a toll house.
        details:
          highway, verge, road: It is dry at the edges, and fatal in the middle.
        sound: A far-off rasping.
        smell: Lettuce.
        traits: [rainbows underfoot, stuck leaves, no hurry]
        spot:
          name: abandoned shell
          aliases: [shell]
          description: It has a spiral stair, with no steps.
          where: inside the abandoned shell
        curio:
          name: dried slime
          article: some
          aliases: [slime]
          description: Clear as a window, and used for them.

      - name: Pipe Dottle
        description: >-
          He knocked out his pipe here, and it is still the chief local volcano. A spent match lies across the foot of
          it.
        details:
          pipe, volcano, dottle, foot: People come from miles round to smoke hams.
        sound: A settling of embers.
        smell: Shag.
        traits: [brown fog, dizzy rooks, warm ground]
        spot:
          name: spent match
          aliases: [match]
          description: A whole pine, black at one end and split.
          where: in the split of the spent match
        curio:
          name: tobacco shred
          aliases: [shred]
          description: It would thatch a porch.

      - name: Dandelion Clock
        description: >-
          It stands sixty feet high and is nearly ready. Those who mean to leave by it wait in a leaf shelter with their
          luggage.
        details:
          dandelion, clock, luggage, seeds: Departures depend on the wind, and so do destinations.
        sound: A silky creaking.
        smell: Bitter milk.
        traits: [white spokes overhead, goodbyes, lengths of rope]
        spot:
          name: leaf shelter
          aliases: [shelter]
          description: Timetables have been scratched on it, all different.
          where: in the leaf shelter
        curio:
          name: seed down
          article: some
          aliases: [down]
          description: It tugs a little at your pocket.

    locals:
      - role: crumb carter
        aliases: [carter]
        called: $given $family
        pronoun: he
        voice: genial
        persona: Hauls what fell from the giant's lunch, and thinks the world a generous place.
        description: Broad and floury, with a two-handed saw for bread.
        presence: $name is coiling a rope, and chewing.
        traits: [a bread saw, a full mouth, a dented hat]
        greeting: Mind your head! No reason. It's just how we say it here.
        account: Five villages live off one lunch he had. I'm on the crust, like my dad.
        wish: To strike cheese. It's out there.
        chat:
          - Some call us vermin. I say it's a living.
          - You get used to feeling dainty.
          - That wasn't thunder. He has it after meals.
        want:
          item:
            name: caraway seed
            article: some
            aliases: [caraway]
            description: As long as a forearm, and the find of a lifetime.
          asks: I had a whole caraway seed roll off the cart. That's my daughter's dowry.
          thanks: That's the one! You must come to the wedding. There'll be bread.

      - role: giant's wife
        aliases: [wife]
        called: Dame $given
        pronoun: she
        voice: lofty
        persona: Is of ordinary size, was betrothed by letter, and will not hear it called a mistake.
        description: A straight-backed old lady who wears her wedding ring as a belt.
        presence: $name is looking over the property.
        traits: [a gold girdle, a speaking horn, a crick in the neck]
        greeting: You may approach. You are on my husband's land, or possibly his coat.
        account: I am mistress here. We have been married fifty years, and I believe he suspects it.
        wish: To be looked for, just once, before he sits down.
        chat:
          - We have never had a cross word.
          - I know his left ankle better than any woman living.
          - My sister married a tall man. I had to laugh.
        want:
          item:
            name: calling flag
            aliases: [flag]
            description: Yellow, and ten feet long when unrolled.
          asks: I have mislaid my calling flag, and it is nearly our anniversary.
          thanks: I am obliged. Last year he very nearly glanced.

      - role: aphid milker
        aliases: [milker]
        called: $given $family
        pronoun: she
        voice: plain
        persona: Keeps a herd of greenfly on the giant's roses, and is at war with the ants.
        description: Sticky to the elbows, with a stool strapped on behind.
        presence: $name is scraping out a pail.
        traits: [a one-legged stool, green stains, a ladybird goad]
        greeting: Shut the leaf behind you.
        account: I've forty head of greenfly. Eighty, by now.
        wish: A beast that knows its name.
        chat: ["They're born expecting, you know.", I lost six to a ladybird., "It's sweet, but you long for cheese."]
        want:
          item:
            name: acorn pail
            aliases: [pail]
            description: It holds two gallons.
          asks: An ant's had my acorn pail, and dropped it somewhere.
          thanks: That's it. They'll have been bursting, poor things.

    obstacles:
      - name: garden web
        aliases: [web]
        description: >-
          The cords are as thick as a finger, and gummed. They would cut or burn, and the owner seems to be out.
        presence: A garden web is rigged across the way $way.
        blocked: You touch one cord, and far overhead something puts down its knitting.
        cleared: Rags of web blow about the way $way.
        yields: [cutting, fire]
        improvised: A stay parts with a twang, and the whole work folds up like a tent.
        tool:
          name: butter crock
          aliases: [crock]
          description: Scraped from the giant's knife, and a little high.
          used: You butter the cords, and they slide off one another in a heap.
        trick:
          part:
            name: signal thread
            aliases: [thread]
            description: A single dry line, running off to one side.
          verb: pull
          told: Pull the signal thread twice. She thinks it's her husband, and takes the whole web in.
          fact: Two pulls on the signal thread make the spider take in her web.
          works: There is a pause. The web is hauled up out of sight, and something is bolted.
        knack: agility
        helped: $name steps up the dry spokes and casts off the top corner.

      - name: fallen flowerpot
        aliases: [flowerpot]
        description: Forty feet of red clay, on its side and badly cracked. The drain hole is a tight fit for a person.
        presence: A fallen flowerpot fills the way $way.
        blocked: You walk round inside it, and are returned with an echo.
        cleared: Daylight shows through the flowerpot, and the way $way with it.
        yields: [force, squeezing]
        improvised: There is a scrape and a shower of red dust, and you come out at the bottom like a root.
        tool:
          name: quarry maul
          aliases: [maul]
          description: Its head is pink from this kind of work.
          used: You find the end of the crack and hit it. A piece like a barn door drops out.
        knack: strength
        helped: $name sets a shoulder to the rim, and the pot rolls a quarter turn.

      - name: leaking can
        aliases: [can, torrent]
        description: >-
          The giant's watering can has sprung a seam, and a torrent comes out of a slit no wider than your hand. It
          might be plugged or covered.
        presence: A leaking can sends a torrent across the way $way.
        blocked: You are watered, and set down some way off among the seedlings.
        cleared: The leaking can only drips now, beside the way $way.
        yields: [jamming, covering]
        improvised: The jet squeals, thins and gives up, leaving a trout on the path.
        tool:
          name: pitch loaf
          aliases: [pitch]
          description: Black, and soft in the middle.
          used: You slap it on the seam and lean until it takes.
        trick:
          part:
            name: copper rivet
            aliases: [rivet]
            description: The size of a stool, and standing proud.
          verb: knock
          told: It's only that copper rivet has started. Knock it home and the seam shuts.
          fact: Knocking the copper rivet home stops the leak.
          works: The rivet goes in with a boom, and the river is turned off.
        knack: strength
        helped: $name folds the lip of the seam over, as if closing a pasty.

      - name: bootlace
        description: >-
          It lies across the country in loops, as thick as a cow, and tarred. It could be climbed, or sawn through a
          strand at a time.
        presence: A bootlace lies across the way $way.
        blocked: You walk along it looking for the end, and come to a knot.
        cleared: The bootlace no longer closes the way $way.
        yields: [reach, cutting]
        improvised: >-
          You come out on the other side smelling strongly of dubbin, and leave a way that anyone could follow.
        tool:
          name: thorn ladder
          aliases: [ladder]
          description: A rose stem, with the rungs grown on.
          used: You lean it on the lace, and it takes hold by itself.
        trick:
          part:
            name: brass aglet
            aliases: [aglet]
            description: The tag at the end, as long as a canoe.
          verb: push
          told: Push the brass aglet downhill. The rest goes after it.
          fact: Pushing the brass aglet drags the bootlace away.
          works: It rolls, and a quarter of a mile of lace goes whipping after.
        knack: agility
        helped: $name goes up the weave like a stair, and lets down a loose strand.

    beasts:
      - name: yard hen
        aliases: [hen]
        description: >-
          A speckled pullet, as tall as a church. She looks at you with one eye, and then checks with the other.
        presence: A yard hen is scratching up the way $way.
        blocked: The beak comes down beside you, and leaves a hole fit for a gatepost.
        bait:
          name: barleycorn
          description: One grain, carried on the shoulder.
          used: You heave the barleycorn downhill. She goes after it with her skirts held up.
        told: That hen takes us for beetles, but she'd sooner have a barleycorn.
        drawn_off: The hen has a new idea, which leaves no room for you.
        beaten: The hen goes off screaming, and for some time it snows feathers.

  - id: ebb
    name: the Long Ebb
    depth: wild
    suits:
      - Walk across the bed of the sea.
      - Shipwrecks, mermaids and tidal sands.
      - The sea has gone out and not come back.
    arrival: >-
      A king once ordered the tide to go out, and it was so offended that it has stayed there. The Long Ebb is thirty
      miles of ribbed sand. Everyone who crosses it keeps glancing at the horizon.
    places:
      - name: King's Chair
        description: >-
          He had it carried down to give the order, and it has sunk to the arms. A barnacled footstool floats on the
          sand in front.
        details:
          arms, sand: The finger marks are deep. He had not expected it to work.
        sound: Lugworms, ticking.
        smell: Salt and old gilding.
        traits: [courtiers' footprints going away, a canopy of dry weed, a great deal of room]
        spot:
          name: barnacled footstool
          aliases: [footstool]
          description: The top lifts, for a hot brick.
          where: inside the barnacled footstool
        curio:
          name: written apology
          aliases: [apology]
          description: Addressed to the sea, and returned.

      - name: Standing Fleet
        description: >-
          Nine longships were in the middle of a battle when the water left. They sit upright, still grappled, round a
          heap of dropped oars.
        details:
          longships, ships: The crews climbed down, felt foolish and walked home together.
        sound: Rigging, tapping.
        smell: Dry tar.
        traits: [dragon heads with nothing to say, arrows in the sand, two sets of tracks merging]
        spot:
          name: dropped oars
          aliases: [oars, heap]
          description: They lie like spillikins, with dark places between.
          where: under the dropped oars
        curio:
          name: boarding axe
          description: It has been used for opening cockles.

      - name: Kelp Lawns
        description: >-
          A forest lay down here, all in one direction. It crackles underfoot for a mile, and is heaped over an old
          lobster pot.
        details:
          forest, kelp: Each stem still has hold of its stone.
        sound: Bladders, popping.
        smell: Iodine and low tide, for ever.
        traits: [brown ribbons, sandhoppers in clouds, white salt bloom]
        spot:
          name: lobster pot
          aliases: [pot]
          description: Easy to get a hand into.
          where: in the lobster pot
        curio:
          name: mermaid's purse
          description: Empty. She had expenses.

      - name: Merfolk's Street
        description: >-
          The houses have their doorsteps on the roof, and no stairs. Somebody left in a hurry, and a giant clam is
          still laid for supper.
        details:
          houses, doorsteps, roof: Thatched with mussels, which have all opened.
          supper: A sailor's buttons, pushed to the side of the plate.
        sound: Wind in a conch.
        smell: Stale pearl.
        traits: [mirrors everywhere, no chairs, a dogfish collar on a chain]
        spot:
          name: giant clam
          aliases: [clam]
          description: It gapes just enough to tempt a wrist.
          where: in the giant clam
        curio:
          name: coral curler
          aliases: [curler]
          description: With one long green hair.

      - name: Anchor Grove
        description: >-
          Every anchor lost in the firth is here, in the one patch of foul ground. Their cables lead to a stone bollard,
          where something used to tie them in bows.
        details:
          anchors, anchor, cables, bows: Arranged by size. It was a collection.
        sound: Rust, falling in flakes.
        smell: Blood, or iron.
        traits: [flukes like antlers, red sand, a space kept for a big one]
        spot:
          name: stone bollard
          aliases: [bollard]
          description: The current has scoured a pocket at its foot.
          where: behind the stone bollard
        curio:
          name: sounding lead
          description: The tallow in its base has the print of a small webbed hand.

      - name: Last Pool
        description: >-
          What was too slow to leave is all in here, and has had to learn manners. A limpet ledge runs round the brim.
        details:
          brim, water: A conger and a herring lie side by side, looking straight ahead.
        sound: A very small wave, keeping in practice.
        smell: The whole sea, boiled down.
        traits: [crowded fins, a tide of one inch, anemones on top of each other]
        spot:
          name: limpet ledge
          aliases: [ledge]
          description: It is undercut, and the tenants will move along for you.
          where: under the limpet ledge
        curio:
          name: dry starfish
          aliases: [starfish]
          description: It was pointing the way, five times.

      - name: Whale's Wait
        aliases: [whale]
        description: >-
          A whale is lying here until the water comes back, and is kept wet by a rota. The rota's bucket stands by its
          eye.
        details:
          whale, eye, rota: It looks at you as one looks at someone who is not the carrier.
        sound: A sigh, every quarter of an hour.
        smell: Low tide, warmed.
        traits: [wet sacking, barnacles dying off, patience]
        spot:
          name: bucket
          description: Worn thin, and it is a long way to the pool.
          where: in the bucket
        curio:
          name: whale louse
          aliases: [louse]
          description: It has decided to try walking.

      - name: Dry Lighthouse
        description: >-
          It warns shipping off a rock that you can now stroll round. The keeper's boat hangs forty feet up, over an oil
          jar.
        details:
          rock, boat, lighthouse, shipping: Lit every night. He has had no instructions.
        sound: A bell, for fog.
        smell: Train oil.
        traits: [a tide mark overhead, steps ending in air, rabbits]
        spot:
          name: oil jar
          aliases: [jar]
          description: Waist high, and nearly out.
          where: in the oil jar
        curio:
          name: wick trimmer
          aliases: [trimmer]
          description: Bright with needless use.

      - name: Drowned Men's Fair
        aliases: [fair]
        description: >-
          Everyone lost off this coast had been living here quite comfortably, and had to leave with the water. Their
          stalls remain, and a lucky dip.
        details:
          stalls, coast, water: Prices are in teeth.
        sound: Bunting, dry and rattling.
        smell: Salt and old rope.
        traits: [weed garlands, a swing that used to float, sea boots in pairs]
        spot:
          name: lucky dip
          aliases: [dip]
          description: A barrel of sand, with things in it.
          where: in the lucky dip
        curio:
          name: coral ring
          aliases: [ring]
          description: From a wedding held after both funerals.

      - name: Herring Road
        description: >-
          The shoals always came this way, and have worn a lane in the sea bed. At the crossroads is a milestone, for
          fish.
        details:
          shoals, lane, crossroads, bed, fish: Silver with scales, and cambered.
        sound: Sand, hissing along it.
        smell: Kippers.
        traits: [a glittering rut, no footprints, gulls still waiting]
        spot:
          name: milestone
          description: It leans, and there is a scour beneath.
          where: under the milestone
        curio:
          name: ear stone
          aliases: [stone]
          description: A herring's, with nine rings.

    locals:
      - role: stranded selkie
        aliases: [selkie]
        called: $given
        pronoun: she
        voice: weary
        persona: Took off her skin for one dance, and turned round to find the sea gone.
        description: A sleek, sad, round-eyed woman with a grey pelt over her arm and blisters on both feet.
        presence: $name is standing on one foot, to rest the other.
        traits: [a folded pelt, whiskers, sore feet]
        greeting: Have you come from the wet end? No. Nobody has.
        account: I'm a seal. I only came up for the evening.
        wish: To fall over and have it not matter.
        chat:
          - How do you bear it, being the same way up all day?
          - He wasn't even a good dancer.
          - I've had eleven offers of marriage. They all look at the coat.
        want:
          item:
            name: brine bottle
            aliases: [brine]
            description: A pint of the real thing, with a shrimp in it.
          asks: I had a brine bottle, for damping my skin. It's starting to crack at the flippers.
          thanks: Oh, smell that. That's my mother's side of the bay.

      - role: ferryman
        called: $given $family
        pronoun: he
        voice: gruff
        persona: Holds the ferry rights, and conducts passengers along the old route on foot.
        description: Bow-legged and tarry, with a rudder under one arm.
        presence: $name is making allowance for the current.
        traits: [a rudder, sea boots, a rolling walk]
        greeting: Sit down in the middle, you'll have us over.
        account: Ferry's mine by charter. Charter says nothing about water.
        wish: A bit of a swell.
        chat:
          - Six fathoms, where you're stood.
          - It'll be back, and it'll come at a gallop.
          - Had a man sick last week. I was proud.
        want:
          item:
            name: fare pouch
            aliases: [pouch]
            description: Sealskin, with a cork float in case of accidents.
          asks: My fare pouch went overboard. I'd go in after it, but I can't swim.
          thanks: Hm. Not even damp. You cross free.

      - role: tide-waiter
        aliases: [waiter]
        called: Master $family
        pronoun: he
        voice: dutiful
        persona: Was sent by the king to tell the tide that it may come back now, and cannot find it.
        description: Court dress, bleached white down one side.
        presence: $name is shading his eyes, and holding a scroll.
        traits: [a sealed pardon, salt-cracked shoes, a peeling nose]
        greeting: Have you seen the sea? Large, grey, moves about?
        account: I bear the royal pardon. It is conditional on an apology.
        wish: Wet feet.
        chat:
          - I thought I had it on Tuesday, but it was sky.
          - The king has died since, which complicates things.
          - I am to be firm but gracious.
        want:
          item:
            name: wand of office
            aliases: [wand]
            description: White, with a notch for the expected depth.
          asks: I have put down my wand of office, and without it I am just a man on a beach.
          thanks: The Crown is obliged. It may now rise to here.

    obstacles:
      - name: walking dune
        aliases: [dune]
        description: A hill of dry sea bed, on its way somewhere. It might be dug through, or laid with a wetting.
        presence: A walking dune has stopped across the way $way.
        blocked: You climb for some minutes, and are slightly lower.
        cleared: A firm notch leads $way through the dune.
        yields: [digging, water]
        improvised: The face slumps, thinks, and holds at a slope that you can walk.
        tool:
          name: cockle board
          aliases: [board]
          description: A plank with two handles, for rocking sand firm.
          used: You rock your way up, and leave a flight of steps.
        trick:
          part:
            name: buried mast
            aliases: [mast]
            description: A foot of it shows, with a truck on top.
          verb: push
          told: >-
            There's a ship under that dune with her hatches off. Push the buried mast, and it all runs into the hold.
          fact: Pushing the buried mast drains the dune into a wreck.
          works: The mast leans. The dune runs away down a hole, like an hour ending.
        knack: agility
        helped: $name runs up faster than it can come down, and lets you have a rope's end.

      - name: ghost net
        aliases: [net]
        description: >-
          A mile of lost herring net, hung between two reefs and still fishing. It is dry as tinder, and slack at the
          foot.
        presence: A ghost net hangs across the way $way.
        blocked: It takes you by the buttons, with great experience.
        cleared: The ghost net gapes on the way $way.
        yields: [cutting, fire, squeezing]
        improvised: The meshes give, and you are through in a rain of little bones.
        tool:
          name: gutting knife
          description: Worn as thin as a grass blade.
          used: You open the net from head to vent.
        trick:
          part:
            name: master cork
            aliases: [cork]
            description: Bigger than the rest, with an owner's mark.
          verb: turn
          told: Turn the master cork. The head rope's only toggled on it.
          fact: Turning the master cork lets the ghost net fall.
          works: The toggle slips, and the net lies down along its whole length.
        knack: locks
        helped: $name finds the one knot that the others depend on, and has a word with it.

      - name: razor bed
        aliases: [razors]
        description: >-
          Razor shells stand edge upwards, as close as a brush. Something spread on them would save your feet, and they
          duck if they think the tide is in.
        presence: A razor bed glitters across the way $way.
        blocked: You try one step, and your boot is a sandal.
        cleared: A safe strip runs $way through the razor bed.
        yields: [covering, water]
        improvised: With a noise like a thousand scissors, the shells go under.
        tool:
          name: sailcloth roll
          aliases: [sailcloth]
          description: Striped, and stiff as a door.
          used: You kick it out ahead of you, and cross like a bride.
        knack: charm
        helped: $name makes a noise like a wave coming in, and the whole bed sinks to get ready.

      - name: stranded jelly
        aliases: [jelly]
        description: >-
          A jellyfish the size of a threshing floor, with its stings laid out all round. Something could be spread over
          them, or sand dug on top.
        presence: A stranded jelly quivers across the way $way.
        blocked: One thread touches your ankle, and you hear yourself sing.
        cleared: A safe strip leads $way past the jelly.
        yields: [covering, digging]
        improvised: You cross on the part that you have buried, and it wobbles for some time afterwards.
        tool:
          name: strong vinegar
          article: some
          aliases: [vinegar]
          description: In a stone bottle, with a sponge.
          used: You sprinkle it ahead of you, and the stings curl up like ferns.
        knack: agility
        helped: $name takes a run, bounces once in the middle, and drags the stings aside from behind.

    beasts:
      - name: kraken's child
        aliases: [kraken]
        description: No bigger than a barn, and left behind in the rush. It keeps wet under a mat of weed.
        presence: A kraken's child has spread its arms across the way $way.
        blocked: You are picked up, turned over, tasted and put back.
        bait:
          name: model longship
          aliases: [longship]
          description: A yard long, with a crew of pegs.
          used: You skim it over the sand. The kraken hurries after, to drag it under.
        told: The little kraken has never had a ship of its own. Any model longship would do.
        drawn_off: One arm goes to see, and the other seven are obliged to follow.
        beaten: It squirts a cupful of ink, and humps away to hide behind it.

  - id: godsacre
    name: the Forgotten Downs
    depth: wild
    suits:
      - A land of forgotten gods and fallen idols.
      - A pilgrimage over hills full of shrines.
      - Old temples on windy grassland.
    arrival: >-
      When nobody prays to a god any more, it is carted up to the Forgotten Downs and turned loose. The turf is short
      and the larks are loud. From every side comes a feeling of being hoped at.
    places:
      - name: Idol Tip
        description: >-
          The carts back up to this bank and let go. Wooden gods lie at the bottom in all attitudes of command, around
          one brazen belly.
        details:
          gods, bank: Those on top have been turned to face the view.
          carts: Only the ruts are here. The drivers do not like to linger.
        sound: Woodworm, at their devotions.
        smell: Old butter and smoke.
        traits: [raised hands, nettles, a great many eyes]
        spot:
          name: brazen belly
          aliases: [belly]
          description: It has a hatch, about which the less said the better.
          where: in the brazen belly
        curio:
          name: spare arm
          description: It blesses whatever you point it at, faintly.

      - name: Chalk Man
        description: >-
          He was cut in the hillside with a club, and has not been weeded for an age. What is left seems to be waving.
          Rabbits have dug a burrow in his eye.
        details:
          hillside, club, eye: The grass is closing over like sleep.
        sound: Larks.
        smell: Warm thyme.
        traits: [white scars, harebells, one enormous foot]
        spot:
          name: burrow
          description: It gives him a thoughtful look, and goes in a long way.
          where: down the burrow
        curio:
          name: scouring flint
          aliases: [flint]
          description: Worn to fit a hand that came every seventh year.

      - name: Thunderer's Paddock
        description: >-
          A storm the size of a haystack goes round and round on a tether. It used to have the whole sky. Its anvil
          stands in the wet patch.
        details:
          storm, tether: It darkens when you look, and does its best.
          patch, sky: The only really green grass for miles.
        sound: A rumble, like a cart a long way off.
        smell: Struck flint.
        traits: [knee-high lightning, a ring of mushrooms, a very small rainbow]
        spot:
          name: anvil
          description: It has been struck so often that it rocks.
          where: under the anvil
        curio:
          name: spent thunderbolt
          aliases: [thunderbolt]
          description: It makes the hair on your wrist stand up, out of politeness.

      - name: Prayer Drift
        description: >-
          Prayers that arrive after a god has gone blow up against this fence. They lie like thistledown, deepest in an
          old hay rack.
        details:
          prayers, thistledown: Mostly about rain, for and against.
          fence: It leans with the weight.
        sound: Please, very quietly, in many languages.
        smell: Breath.
        traits: [grey fluff, names of children, a finch lining its nest]
        spot:
          name: hay rack
          aliases: [rack]
          description: You could put your arm in to the shoulder, if you could stand to listen.
          where: in the hay rack
        curio:
          name: clay ear
          description: Left at a shrine, to show which part hurt.

      - name: Dumb Oracle
        description: >-
          A cleft in the chalk once told kings their business. It has run out of future, and a bronze tripod stands over
          it with a pot of geraniums.
        details:
          cleft, chalk: Now and then it says something about last week.
          pot, geraniums: They like the fumes.
        sound: A throat, nearly being cleared.
        smell: Bay leaves and eggs.
        traits: [a rail for the queue, worn kneeling places, warm air]
        spot:
          name: bronze tripod
          aliases: [tripod]
          description: Questions used to be tucked beneath its feet.
          where: under the bronze tripod
        curio:
          name: lead question
          aliases: [question]
          description: A rolled strip, which asks whether the child is his.

      - name: Hearth Gods' Warren
        description: >-
          The little ones from behind stoves live together in this bank, in holes. They have one cold oven among them,
          and take turns to be behind it.
        details:
          bank, holes: Each has been swept to the edge of the next.
          stoves: Each is remembered in a small soot drawing.
        sound: Tiny scolding.
        smell: Soot and sour milk.
        traits: [saucers put out in hope, thumb-sized footprints, your laces being tidied]
        spot:
          name: cold oven
          aliases: [oven]
          description: They bring it whatever they find.
          where: in the cold oven
        curio:
          name: milk saucer
          aliases: [saucer]
          description: Licked until the pattern has gone.

      - name: Sun Chariot
        description: >-
          One of several. It stands on blocks with its wheels off, giving out about as much heat as a cat. There is a
          locker under the seat.
        details:
          chariot, blocks, wheels, seat: It went over every day for nine hundred years, and then somebody did the sums.
        sound: Gilt, flaking.
        smell: Warm dust.
        traits: [a small private dawn, basking lizards, nettles through the floor]
        spot:
          name: locker
          description: For the driver's lunch and dark glasses.
          where: in the locker
        curio:
          name: bent ray
          aliases: [ray]
          description: Brass, and faintly warm.

      - name: Small Underworld
        description: >-
          It served one valley, and has been dug up and brought here whole. It is about the size of a cellar. The
          judge's desk is just inside.
        details:
          valley, cellar, underworld, river: The river of forgetting can be stepped over.
        sound: One chain, clanking.
        smell: Damp and pomegranate.
        traits: [a one-headed dog's basket, six seats, mild gloom]
        spot:
          name: judge's desk
          aliases: [desk]
          description: With two trays, both marked Down.
          where: in the judge's desk
        curio:
          name: ferry coin
          aliases: [coin]
          description: Sucked thin.

      - name: Thank-Offering Hedge
        aliases: [hedge]
        description: >-
          Wax legs, wax eyes and wax babies hang all along it, from cures that nobody now takes credit for. Fallen ones
          are kept in a hamper.
        details:
          legs, eyes, babies, cures, hedge, wax, ones: Somebody was once very good at knees.
        sound: A soft clacking.
        smell: Beeswax.
        traits: [drooping in the sun, crutches in leaf, gratitude with no address]
        spot:
          name: hamper
          description: Mostly ears.
          where: in the hamper
        curio:
          name: wax nose
          aliases: [nose]
          description: Life size, and evidently a great relief.

      - name: World Tree Stump
        aliases: [stump]
        description: >-
          It held up the sky for a people who have moved. The sky stayed up, which killed it. There is a squirrel's hole
          in the rim.
        details:
          sky, rim, stump, rings: The rings go back to before there was anything to count.
        sound: Woodworm, on a great scale.
        smell: Sawdust and mead.
        traits: [a floor of rings, one hopeful shoot, too much headroom]
        spot:
          name: squirrel's hole
          aliases: [hole]
          description: He carried insults up and down, and has kept some.
          where: in the squirrel's hole
        curio:
          name: ash key
          aliases: [key]
          description: It would grow a small cosmos, with care.

    locals:
      - role: god of fords
        aliases: [god]
        called: Old $given
        pronoun: he
        voice: gentle
        persona: Was a river god until they built a bridge, and goes by a mortal name to save embarrassment.
        description: A damp old man with cress in his beard, slightly transparent at the knees.
        presence: $name is standing in a puddle that he has brought with him.
        traits: [wet hems, cress, a hopeful stoop]
        greeting: Don't kneel. Oh, you weren't. No, quite right.
        account: I saw people across. Ankle deep for the good, and up to here for the others.
        wish: To be sworn by. Even at.
        chat:
          - It's a very fine bridge. I went to look.
          - I had a white heifer once, from a queen.
          - I could do you a dry sock, if you believed hard.
        want:
          item:
            name: votive pin
            aliases: [pin]
            description: Bent, and the last that anyone threw.
          asks: I had a votive pin, from a girl with a goose. I like to look at it in the evenings.
          thanks: There. May you never get water over the top of your boot.

      - role: godherd
        called: $given $family
        pronoun: she
        voice: plain
        persona: >-
          Is paid by nine parishes to keep their old gods from straying home, and believes in each for a moment daily.
        description: A weathered woman with a stick, hung with the signs of forty faiths.
        presence: $name is counting something that you cannot see.
        traits: [a clatter of amulets, patched knees, a carrying voice]
        greeting: Shut the gate, and don't promise anybody anything.
        account: I go round mornings and give each one a nod. It's all they need, at their age.
        wish: A day of rest. They've each got a different one.
        chat:
          - The war gods are no trouble. It's the love ones that get out.
          - Lost a moon in the spring. Just went in her sleep.
          - If a bush speaks to you, say you're with me.
        want:
          item:
            name: name tally
            aliases: [tally]
            description: A long stick, notched with everyone who must be remembered.
          asks: I've dropped my name tally, and there's three I can't call to mind. They'll be fading.
          thanks: That's them. Hark, you can hear them perk up.

      - role: retired war goddess
        aliases: [goddess]
        called: Dame $given
        pronoun: she
        voice: gentle
        persona: Was drenched in the blood of nations, and now keeps hens.
        description: Eight arms, six of them knitting.
        presence: $name is getting on with several socks.
        traits: [a necklace of small skulls, wool, a smell of baking]
        greeting: Come and sit by me, dear. Move the axe.
        account: I was the Drinker of Hosts. It was all standing, you know.
        wish: Just one person to shout my name and run at something.
        chat: [I never cared who won., These were kings. They keep the wool from tangling., The ravens still visit.]
        want:
          item:
            name: bronze needle
            aliases: [needle]
            description: It used to be a spear, and remembers.
          asks: I've dropped a needle, and I can feel one of my rages coming.
          thanks: There, it's passed off. And that village need never know.

    obstacles:
      - name: toppled idol
        aliases: [idol]
        description: >-
          Sixty feet of rotten oak, face down. There is a little room under the neck, and the ears would do for a
          ladder.
        presence: A toppled idol lies across the way $way.
        blocked: A voice in the grass says that none shall pass, and for once it comes true.
        cleared: There is a way $way past the toppled idol.
        yields: [squeezing, reach, fire]
        improvised: Touchwood crumbles, and you are on the far side, forgiven.
        tool:
          name: temple roller
          aliases: [roller]
          description: It has moved a good many gods in its time.
          used: You work it under the chest, and the idol glides aside as it did on feast days.
        trick:
          part:
            name: gilded toe
            aliases: [toe]
            description: Brighter than the rest of him.
          verb: rub
          told: Rub his gilded toe, like they used to. He'll sit up for that.
          fact: Rubbing the gilded toe makes the idol sit up.
          works: The idol sits bolt upright, and looks about for the procession.
        knack: strength
        helped: $name turns the idol on its back, and it sees the sky with a gasp.

      - name: eternal flame
        aliases: [flame]
        description: >-
          It has got out of its temple and gone wild in a gully. It is low from neglect, and could be drowned or
          smothered for a while.
        presence: An eternal flame burns across the way $way.
        blocked: It leaps up, delighted, and takes you for an offering.
        cleared: The eternal flame is having a rest beside the way $way.
        yields: [water, covering, digging]
        improvised: The flame goes out, with something very like relief.
        tool:
          name: priest's snuffer
          aliases: [snuffer]
          description: For use when nobody was looking.
          used: You put the cone over its root, and eternity is adjourned.
        trick:
          part:
            name: oil cock
            aliases: [cock]
            description: A green spigot, behind a loose stone.
          verb: turn
          told: Eternal, my foot. There's an oil cock round the back. Turn it.
          fact: Turning the oil cock puts out the eternal flame.
          works: The miracle sputters, and draws back into a pipe.
        knack: charm
        helped: $name tells the flame that it has done enough, and that everyone noticed.

      - name: prayer mill
        aliases: [mill]
        description: >-
          A wind-driven drum with flails, built to worship when the people were busy. Its pegs are brittle, and the cogs
          lie open.
        presence: A prayer mill thrashes across the way $way.
        blocked: You are blessed twice on the ear and once in the stomach.
        cleared: The prayer mill stands silent by the way $way.
        yields: [jamming, force]
        improvised: There is a crack, and the mill stops halfway through a name.
        tool:
          name: amen peg
          aliases: [peg]
          description: Hard thorn, cut to fit one hole.
          used: You drop it in. The mill finishes the verse, and folds its arms.
        knack: locks
        helped: $name reaches in between two responses and lifts out a small cog.

      - name: old taboo
        aliases: [taboo]
        description: >-
          A line of white stones that nobody may cross, for a reason that has died. They could be dug up, or decently
          covered.
        presence: An old taboo lies across the way $way.
        blocked: You lift your foot, and feel that your mother is watching.
        cleared: The way $way is permitted now.
        yields: [digging, covering]
        improvised: The dread thins out, and is only a feeling of having left something on.
        tool:
          name: red ochre
          article: some
          aliases: [ochre]
          description: It makes the wearer count as a heron, for religious purposes.
          used: You daub your forehead, and kick a gap in the line with a clear conscience.
        trick:
          part:
            name: end stone
            aliases: [stone]
            description: A little apart from the rest, with a face on one side.
          verb: turn
          told: Turn the end stone to face the hill. What it doesn't see, it doesn't mind.
          fact: Turning the end stone suspends the old taboo.
          works: The whole line becomes some stones.
        knack: charm
        helped: $name asks it what exactly it is for, and waits. It lapses.

    beasts:
      - name: sacred ram
        aliases: [ram]
        description: It was let off a sacrifice, and has been insufferable since. There is still gilt on its horns.
        presence: A sacred ram holds the way $way.
        blocked: It backs off ten paces, solemnly, and you find that you have too.
        bait:
          name: barley garland
          aliases: [garland]
          description: Such as is worn by the guest of honour.
          used: You toss the garland. The ram gets its head through, and parades off to be admired.
        told: That ram misses the fuss. Show it a barley garland.
        drawn_off: The ram thinks that it hears a congregation, and goes to receive it.
        beaten: The ram discovers that it is mutton, and leaves to think this over.

  - id: marches
    name: the Southrons' Road
    depth: wild
    suits:
      - Follow the ruined road of a fallen empire.
      - Lost legions, old forts and marble ruins.
      - Cross a dead city built by the ancients.
    arrival: >-
      People came from the south once, with rulers, and stayed three hundred years without taking off their cloaks. The
      Southrons' Road goes dead straight over everything. Their towns lie along it like plates after a meal.
    places:
      - name: Thousandth Milestone
        aliases: [milestone]
        description: >-
          It gives the distance to a city that nobody can now name. Homesick men have worn a hollow in the top, and
          there is a mason's socket at the foot.
        details:
          hollow, top: They touched it going by, on the side towards home.
          city, distance: Someone has scratched a shorter figure, and someone else has corrected it.
        sound: Wind, keeping to the road.
        smell: Wet paving.
        traits: [wheel ruts, a perfect ditch, birches in file]
        spot:
          name: mason's socket
          aliases: [socket]
          description: Square, and stopped with a plug of moss.
          where: in the mason's socket
        curio:
          name: sandal stud
          aliases: [stud]
          description: It has come a long way to be lost.

      - name: Warm Floor
        description: >-
          The house has gone, and left a picture of dolphins in small stones. Snow never lies on it. Something still
          stokes the flue underneath.
        details:
          picture, dolphins, stones: Done by a local man, from a description. They have legs.
        sound: A shovel, far down, regular.
        smell: Hot tile.
        traits: [sleeping hares, rooms marked out in nettles, steam]
        spot:
          name: flue
          description: A brick mouth, breathing out.
          where: in the flue
        curio:
          name: blue tessera
          aliases: [tessera]
          description: The colour of a sky that they must have been making up.

      - name: Players' Bowl
        description: >-
          Stone benches go up in a half ring, and sheep sit in the good ones. A marble mask has fallen on the stage.
        details:
          benches, stage: A whisper here is heard at the back, and so is chewing.
          sheep: They have seen better.
        sound: Your own breath, well delivered.
        smell: Sheep.
        traits: [numbered seats, a trapdoor full of ferns, an expectant hush]
        spot:
          name: marble mask
          aliases: [mask]
          description: The mouth is turned down, and wide enough for a hand.
          where: behind the marble mask
        curio:
          name: bone ticket
          aliases: [ticket]
          description: Row nine. It has not been torn.

      - name: Dry Arches
        description: >-
          A stone river crosses the valley on forty legs. The country people think it was a bridge for very thin giants.
          A settling tank has come down whole.
        details:
          river, legs, valley, bridge: It falls one inch in a furlong, and is still right.
          giants: None has been seen, which shows how thin they were.
        sound: Jackdaws.
        smell: Lime.
        traits: [stripes of shadow, stone icicles, a hut built from one block]
        spot:
          name: settling tank
          aliases: [tank]
          description: Whatever the water carried was meant to stop here.
          where: in the settling tank
        curio:
          name: lead tap
          aliases: [tap]
          description: Shaped like a duck. Nobody here knows what it was for.

      - name: Emperors' Yard
        description: >-
          The statues were sent up without heads, and the heads followed as required. The last ones are still in their
          packing crate.
        details:
          statues, heads: The necks are worn loose. One year there were five.
        sound: Rain on marble.
        smell: Mouldy straw.
        traits: [pointing arms, identical knees, a robin on the ruler of the world]
        spot:
          name: packing crate
          aliases: [crate]
          description: The straw is full of noses, and goes deep.
          where: in the packing crate
        curio:
          name: marble nose
          aliases: [nose]
          description: It expects to be obeyed.

      - name: Sour Vineyard
        description: >-
          Somebody terraced this hill and tried, every year, for a lifetime. The vines have lived, out of spite, and
          have pulled down all but one wine jar.
        details:
          vines, hill: The grapes are like green shot.
        sound: Dry leaves.
        smell: Vinegar.
        traits: [a seat facing south, frost pockets, a small grave for a dog]
        spot:
          name: wine jar
          aliases: [jar]
          description: Sunk to the shoulders, and big enough to despair in.
          where: in the wine jar
        curio:
          name: pruning tally
          description: Thirty notches, and beside each the same short foreign word.

      - name: Forty-Seater
        description: >-
          The southrons did even this in company, on marble, in rows. Water still runs beneath. There is a sponge niche
          at the end.
        details:
          marble, rows, water, seats: The locals take it for a parliament.
        sound: A civilised trickle.
        smell: Nothing, after all this time.
        traits: [keyhole shapes, a gaming board between two seats, dolphins]
        spot:
          name: sponge niche
          aliases: [niche]
          description: You would rather not, but it is dry now.
          where: in the sponge niche
        curio:
          name: bone counter
          aliases: [counter]
          description: Somebody was winning, and could not stay.

      - name: Letter Midden
        description: >-
          The garrison's post was thrown out here, on slips of wood, and the wet has kept it. It is all about socks. A
          courier's bag lies on top.
        details:
          post, slips, wood, letters, socks: Send two pairs. Send any. Why have you not sent them?
        sound: Rain, as described.
        smell: Wet shavings.
        traits: [spidery ink, homesickness, a birthday invitation]
        spot:
          name: courier's bag
          aliases: [bag]
          description: The last collection, never made.
          where: in the courier's bag
        curio:
          name: southron sock
          aliases: [sock]
          description: It did come, then.

      - name: Last Wall
        description: >-
          They built it from sea to sea to mark the end of the world, and then had to put in a gate for the milk. A
          sentry's cubby is let into it.
        details:
          gate, sea, milk, world: The end of the world has been robbed for pigsties.
        sound: Wind, from outside the empire.
        smell: Sheep.
        traits: [squared stone, rude carvings, the same view both ways]
        spot:
          name: sentry's cubby
          aliases: [cubby]
          description: Worn by one shoulder, on the side away from the weather.
          where: in the sentry's cubby
        curio:
          name: sling bullet
          aliases: [bullet]
          description: It has CATCH on it.

      - name: Surveyor's Error
        description: >-
          Here two straight roads, begun a hundred miles apart, miss each other by a yard. A small altar has been put up
          in the kink.
        details:
          roads, kink, road: It is the only bend in the province, and carts come off at it.
        sound: An embarrassed hush.
        smell: Thyme.
        traits: [two sets of kerbs, scratched sums, wheel marks in the ditch]
        spot:
          name: small altar
          aliases: [altar]
          description: To the Spirit of Near Enough, with a hollow top.
          where: in the top of the small altar
        curio:
          name: plumb bob
          aliases: [bob]
          description: It hangs very slightly to one side.

    locals:
      - role: road mender
        aliases: [mender]
        called: $given $family
        pronoun: she
        voice: dutiful
        persona: Is the twelfth of her family to keep up one mile, on orders that nobody has cancelled.
        description: Square and sunburnt, in a red cloak cut down from a great many earlier ones.
        presence: $name is tapping a stone level.
        traits: [a red cloak, knee pads, six words of the old speech]
        greeting: Hail. That's what we say. Keep to the left of the camber.
        account: We have this mile. There's back pay owing, so it'd be daft to stop.
        wish: An inspection.
        chat:
          - Nothing's come along it yet, but it could, at speed.
          - I don't hold with bends.
          - The next mile's a disgrace. They died out.
        want:
          item:
            name: bronze level
            aliases: [level]
            description: A triangle with a weight on a string, handed down with the cloak.
          asks: I've lost the bronze level. I'm doing it by eye, and I can feel them all watching.
          thanks: Dead true. I'll put you in the report.

      - role: lime burner
        aliases: [burner]
        called: $given $family
        pronoun: he
        voice: sly
        persona: Burns masterpieces to sweeten turnip fields, and has become a judge of sculpture against his will.
        description: White from head to foot, with red eyes and a sledgehammer.
        presence: $name is sizing up something beautiful.
        traits: [lime dust, a hammer, a critical squint]
        greeting: Buying or weeping? I get both.
        account: A goddess does four acres. A philosopher does three, with the beard.
        wish: To stop thinking about one I did in the spring. She was fastening her sandal.
        chat:
          - The late stuff burns just as well, and you don't feel it.
          - I've a few put by under bracken. For the price to rise. That's all.
          - They never could do feet, the copyists.
        want:
          item:
            name: marble hand
            description: A child's, holding a marble bird.
          asks: There's a marble hand I've mislaid. It's nothing, it's half a bucket. Have you seen it?
          thanks: I'll burn it tomorrow. I've been saying so for six years.

      - role: last legionary
        aliases: [legionary]
        called: Old $given
        pronoun: he
        voice: dutiful
        persona: Is the ninth generation to hold a post that was never relieved, and has the orders by ear.
        description: A northern face, in a helmet that has been a saucepan.
        presence: $name is standing at what has come down to him as attention.
        traits: [a horsehair crest, bare blue knees, words worn smooth]
        greeting: Alt, oo goes. That's the holy tongue. It means good morning.
        account: We're to hold until relieved. Father thought it might be spring.
        wish: To see an olive.
        chat:
          - I'm a citizen, you know.
          - We paint the stones every year.
          - I don't know what a hundred is, but I'm in charge of one.
        want:
          item:
            name: vine staff
            aliases: [staff]
            description: The only piece of vine in the north.
          asks: I've lost the vine staff, and I can't put myself on a charge without it.
          thanks: Grassy arse. That's thank you.

    obstacles:
      - name: bronze sentry
        aliases: [sentry]
        description: >-
          A hollow soldier, who bars the road with a spear for want of a password. His joints are open, and one ankle is
          green right through.
        presence: A bronze sentry stands guard over the way $way.
        blocked: It asks you something in a dead language, and does not care for your accent.
        cleared: The bronze sentry stands easy beside the way $way.
        yields: [jamming, force]
        improvised: Something goes twang in its chest, and the spear sinks by jerks.
        tool:
          name: discharge tablet
          aliases: [tablet]
          description: Two bronze leaves, granting somebody a farm.
          used: You hold it up. The sentry reads it twice, and sits down on the kerb.
        trick:
          part:
            name: snaky breastplate
            aliases: [breastplate]
            description: A face with snakes for hair, and a dented brow.
          verb: knock
          told: Knock on his snaky breastplate. It's how they changed the guard.
          fact: A knock on the snaky breastplate relieves the bronze sentry.
          works: It stamps, turns about and takes one pace off the road.
        knack: locks
        helped: $name opens a plate between the shoulders, and lets the spring run down.

      - name: sagging archway
        aliases: [archway]
        description: >-
          It was put up for a victory over your ancestors, and has sunk to a slot. The rubble below is loose, and a thin
          person might wriggle.
        presence: A sagging archway squats on the way $way.
        blocked: You are stopped at the chest by a carving of someone like your uncle, in chains.
        cleared: A crawl leads $way beneath the archway.
        yields: [digging, squeezing]
        improvised: You pass under the triumph on your stomach, much as was intended.
        tool:
          name: legion spade
          aliases: [spade]
          description: It conquered more than the swords did.
          used: In ten minutes you have a trench, and it has come out with square corners.
        knack: strength
        helped: $name takes out a defeated tribe in one piece, and stands it aside.

      - name: burst conduit
        aliases: [conduit]
        description: >-
          The water still comes from the hills on time, and leaves by a broken pipe with the force of a bull. The mouth
          could be choked, or the bank dug away.
        presence: A burst conduit roars across the way $way.
        blocked: Three hundred years of good government knock you flat.
        cleared: The conduit mutters to itself beside the way $way.
        yields: [jamming, digging]
        improvised: The flood swings aside, and goes off to supply a ditch.
        tool:
          name: lead stopper
          aliases: [stopper]
          description: Stamped with the name of a contractor.
          used: It goes in with a gulp. Somewhere far off, a fountain starts.
        trick:
          part:
            name: dolphin handle
            aliases: [handle]
            description: Bronze, and deep in ivy.
          verb: turn
          told: There's a dolphin handle in the ivy. Turn that, and it all goes to the baths.
          fact: Turning the dolphin handle sends the water elsewhere.
          works: The roar sinks to a gargle, and the paving comes up shining.
        knack: agility
        helped: $name goes over by the tops of the piers, and drops a sluice board on the far side.

      - name: customs bar
        aliases: [bar]
        description: >-
          A bronze pole on a counterweight, which comes down for anyone with nothing to declare. It could be wedged up,
          or ducked under flat.
        presence: A customs bar is lowered across the way $way.
        blocked: It rises invitingly, and comes down on your hat.
        cleared: The customs bar points at the sky, beside the way $way.
        yields: [jamming, squeezing]
        improvised: It strains, clicks, and enters you as livestock.
        tool:
          name: lead seal
          aliases: [seal]
          description: It says that you have been inspected, and are wool.
          used: You hold it up, and the bar salutes.
        trick:
          part:
            name: marble thumb
            aliases: [thumb]
            description: All that is left of a statue, pointing down.
          verb: turn
          told: Turn the marble thumb so it points up. They did everything by thumbs.
          fact: Turning the marble thumb raises the customs bar.
          works: The pole goes up, with a distant sound of cheering.
        knack: locks
        helped: $name takes one small pin out of the empire, and it stops.

    beasts:
      - name: arena lion
        aliases: [lion]
        description: >-
          Its forebears were brought for the games, and it has grown a coat like a sheep's. It still waits for a signal
          before eating.
        presence: An arena lion lies along the way $way.
        blocked: It gets up, bows to where the governor would be, and turns to you.
        bait:
          name: straw gladiator
          aliases: [gladiator]
          description: A practice dummy, with a bucket for a head.
          used: You fling the dummy. The lion carries it off on a lap of honour.
        told: That lion's bred for show. Give it a straw gladiator, and it won't look at meat.
        drawn_off: The lion hears what may be applause, and goes to take it.
        beaten: The lion rolls over and looks about for thumbs, then slinks off.

  - id: shrine
    name: Saint Orm's Rest
    depth: edge
    suits:
      - A holy town where pilgrims gather.
      - A shrine whose miracles have stopped.
      - A monastery at the edge of the wild.
    arrival: >-
      The saint only sat down here to get a stone out of his shoe, but that was enough. Saint Orm's Rest has nine inns,
      four of the stone, and a smell of hot wax that reaches to the county boundary.
    places:
      - name: Crutch Stack
        description: >-
          The cured leave them here, and the stack is as high as the church. They are sold at the back, from a trade
          bin, to those arriving.
        details:
          stack, church, crutches, cured: Some have been round eleven times.
        sound: Wood, settling.
        smell: Armpits.
        traits: [worn pads, grateful labels, a man with a pot of varnish]
        spot:
          name: trade bin
          aliases: [bin]
          description: Sorted by leg.
          where: in the trade bin
        curio:
          name: crutch ferrule
          aliases: [ferrule]
          description: It has walked to the shrine oftener than any bishop.
      - name: Knee Road
        description: >-
          The last furlong is done kneeling, and has two grooves in it. Cushions are hired from a wicker stall, for
          those whose sins are small.
        details:
          grooves, furlong, cushions, sins, road: There is a fast lane, for regulars.
        sound: Shuffling, and Ow.
        smell: Liniment.
        traits: [polished stone, short processions, "a dog, at eye level"]
        spot:
          name: wicker stall
          aliases: [stall]
          description: By the hour, or by the offence.
          where: under the wicker stall
        curio:
          name: knee pad
          aliases: [pad]
          description: Stuffed with something that is not horsehair.
      - name: Badge Foundry
        description: >-
          Little tin shoes are cast here by the thousand, to prove that you came. They can be sent by carrier, to prove
          it without. There is a sprue bucket.
        details:
          shoes, thousand, carrier, moulds: Each has a tiny stone in it.
        sound: A hiss, and a tinkle.
        smell: Hot tin.
        traits: [slate moulds, burnt thumbs, "hats, clanking"]
        spot:
          name: sprue bucket
          aliases: [bucket]
          description: Miscast ones go back in the pot.
          where: in the sprue bucket
        curio:
          name: tin shoe
          aliases: [shoe]
          description: It has been touched to something that was touched to the real one.
      - name: Anchoress's Queue
        aliases: [queue]
        description: >-
          She gives advice through a slot, and people wait three days for it, by which time most have thought of it
          themselves. There is a question box.
        details:
          slot, advice, people, days: It is generally, Go home and say sorry.
        sound: A dry voice, saying Next.
        smell: Damp wool.
        traits: [camp fires, kept places, friendships]
        spot:
          name: question box
          aliases: [box]
          description: For those who cannot stay.
          where: in the question box
        curio:
          name: numbered pebble
          aliases: [pebble]
          description: They are up to about a third of it.
      - name: Holy Well
        description: >-
          It is good for the eyes on Mondays and for cattle on Fridays, and one must not mix up the days. The dipper
          hangs by a pin trough.
        details:
          eyes, cattle, dipper, well, days: A man once came on the wrong day, and gives excellent milk.
        sound: A modest trickle.
        smell: Iron and moss.
        traits: [bent pins, a calendar, wet steps]
        spot:
          name: pin trough
          aliases: [trough]
          description: One for each wish, and they are raked on Saturdays.
          where: in the pin trough
        curio:
          name: bent pin
          aliases: [pin]
          description: Somebody wanted something very much, twice.
      - name: Rival Shrine
        description: It has the saint's other shoe, and no customers. The keeper has put out a free bench.
        details:
          shoe, customers, keeper, shrine: There was never anything wrong with that foot.
        sound: A hopeful cough.
        smell: Fresh paint.
        traits: [unlit candles, a clean step, "a sign, ALSO HOLY"]
        spot:
          name: free bench
          aliases: [bench]
          description: Nobody has worn it at all.
          where: under the free bench
        curio:
          name: handbill
          description: Why Queue, it asks.
      - name: Pardon Market
        description: >-
          Sins are priced on a board, and it is cheaper to pay in advance. Spoilt pardons go in a waste creel.
        details:
          sins, board, pardons, market: Sloth is on offer, but nobody has got round to it.
        sound: Haggling, in whispers.
        smell: Sealing wax.
        traits: [hoods, ready reckoners, people looking thoughtfully at the list]
        spot:
          name: waste creel
          aliases: [creel]
          description: Some have only the name wrong.
          where: in the waste creel
        curio:
          name: blank pardon
          aliases: [pardon]
          description: Good for one medium thing.
      - name: Pilgrims' Dormitory
        description: >-
          It sleeps two hundred, in one bed. The word to turn over is given by a bell. Valuables go in the bolster.
        details:
          bed, bell, word, dormitory: It goes round three walls.
        sound: Snoring, in parts.
        smell: Feet of all nations.
        traits: [a row of staffs, travelled fleas, tall stories]
        spot:
          name: bolster
          description: Forty yards long, and lumpy.
          where: in the bolster
        curio:
          name: cockle shell
          aliases: [shell]
          description: From a different pilgrimage, and kept quiet.
      - name: Miracle Office
        description: >-
          Claims are examined here by a canon who has never allowed one. The rejected are filed in a wonder chest.
        details:
          claims, canon, office, rejected: A man who grew a new leg was told that it did not match.
        sound: A pen, striking out.
        smell: Cold ink.
        traits: [a hard chair, measuring rods, "a dove, being ignored"]
        spot:
          name: wonder chest
          aliases: [chest]
          description: It glows a little, which has been put down to damp.
          where: in the wonder chest
        curio:
          name: winter rose
          aliases: [rose]
          description: Marked, Insufficient.
      - name: Candle Meadow
        description: >-
          There is no more room indoors, so they are stuck in the grass, acres of them, and the larks are up all night.
          The ends are gathered in a wax barrow.
        details:
          grass, acres, larks, ends, candles, night: Each is somebody who is worried about somebody.
        sound: A soft, enormous flutter.
        smell: Honey and smoke.
        traits: [warm wind, white ground, singed sheep]
        spot:
          name: wax barrow
          aliases: [barrow]
          description: It goes back to the chandler, prayers and all.
          where: in the wax barrow
        curio:
          name: candle wax
          article: some
          aliases: [wax]
          description: With a thumbprint in it.
    locals:
      - role: shrine keeper
        aliases: [keeper]
        called: Brother $given
        pronoun: he
        voice: weary
        persona: >-
          Shows the holy stone four hundred times a day, and has one in his own shoe that he has no time to see to.
        description: A limp, and a voice worn smooth.
        presence: $name is moving people along who are not there.
        traits: [a wand, a ring of keys, candle grease]
        greeting: Keep to the left, and no licking.
        account: This is the very stone. I say it in my sleep, and my brethren file past.
        wish: To sit down where he did. It's roped off.
        chat:
          - It's the third very stone. They wear out.
          - He said, That's better. We have it on a banner.
          - I saw a miracle once, but I was counting.
        want:
          item:
            name: silk duster
            aliases: [duster]
            description: It has touched the stone so often that it is worth more.
          asks: I have lost the duster, and the stone is getting kissed dull.
          thanks: That's better. Oh. So that's what he meant.
      - role: proxy pilgrim
        aliases: [pilgrim]
        called: Long $given
        pronoun: she
        voice: brisk
        persona: >-
          Does pilgrimages for people who are too busy, and has been forgiven for things that she cannot pronounce.
        description: All leg, and a hat solid with badges.
        presence: $name is ticking off somebody else's sins.
        traits: [a list, "bare, horny feet", a purse]
        greeting: Anything on your conscience? I'm going that way.
        account: Barefoot's extra. I'm nine merchants and a duchess, this trip.
        wish: To do something of my own, and be sorry.
        chat:
          - I've been to the Holy Land as a bishop.
          - Some of it I have to have explained.
          - I've never had time to be bad.
        want:
          item:
            name: client list
            aliases: [list]
            description: It would hang half of the county.
          asks: I've dropped my client list, and I can't think what I'm ashamed of.
          thanks: Oh, yes. Oh, dear. How could I?
      - role: professional invalid
        aliases: [beggar]
        called: Old $family
        pronoun: he
        voice: sly
        persona: Is cured every feast day, by arrangement, and relapses quietly on the way home.
        description: Horrible, with a clean neck.
        presence: $name is touching up a sore.
        traits: [a clapper, oatmeal and madder, a good dinner inside him]
        greeting: Unclean! Morning. Unclean!
        account: I throw down my bandages at eleven and three. It gives the real ones heart.
        wish: To retire on a pension, as a blind man.
        chat:
          - My father was a demoniac here.
          - Twice it's worked on the man next to me.
          - I've never had a day's illness.
        want:
          item:
            name: wooden clapper
            aliases: [clapper]
            description: Tuned.
          asks: I've lost my clapper, and people keep standing next to me.
          thanks: Bless you! It's a miracle. No, really, I'd looked there.
      - role: candle girl
        aliases: [chandler]
        called: Wee $given
        pronoun: she
        voice: childlike
        persona: Relights the candles that blow out, and worries that she gives the prayers to the wrong people.
        description: Spattered white, with a taper twice her height.
        presence: $name is shielding a flame with her whole body.
        traits: [no eyelashes, waxy plaits, a serious frown]
        greeting: Don't breathe! Go round!
        account: If it goes out, the saint stops hearing. So I run.
        wish: A day with no wind.
        chat: [That one's for a cow., I do the little ones first., "I put one up for me, but I hadn't anything to ask."]
        want:
          item:
            name: long taper
            aliases: [taper]
            description: Bent, from cornering.
          asks: I've lost my taper, and there's a whole row out, and one's a baby.
          thanks: Thank you! Mind! I'm coming, I'm coming!

  - id: sleep
    name: the Sleeping Shire
    depth: wild
    suits:
      - A kingdom under a spell of sleep.
      - An enchanted land overgrown with briars.
      - A country where time has stopped.
    arrival: >-
      The curse was meant for one castle, but nobody said where to stop. Everything in the Sleeping Shire is just as it
      was at ten past four on a summer afternoon, and breathing slowly.
    places:
      - name: Halted Hunt
        description: >-
          The fox is asleep in mid-field, and the hounds a yard behind, and the squire in the air over a hedge. His
          saddlebag hangs within reach.
        details:
          fox, hounds, squire, hedge, air, field: It will be a near thing, some day.
        sound: Forty dogs, whimpering in a dream.
        smell: Warm horse.
        traits: [cobwebs from ear to ear, a wren's nest in the horn, suspense]
        spot:
          name: saddlebag
          description: His sandwiches have kept.
          where: in the saddlebag
        curio:
          name: hunting cap
          aliases: [cap]
          description: It fell off eighty years ago, and has just landed.
      - name: Snoring Mill
        description: >-
          The wheel has stopped, but the miller keeps the stones turning by sheer vibration. There is a flour ark.
        details:
          wheel, miller, stones, mill: He has ground about a sack, since the old king's time.
        sound: You feel it in your back teeth.
        smell: Meal.
        traits: [dust dancing in rings, cracked plaster, a wife with her fingers in her ears]
        spot:
          name: flour ark
          aliases: [ark]
          description: The mice are asleep in it, in rows.
          where: in the flour ark
        curio:
          name: nightcap
          description: He must have had a feeling.
      - name: Princes' Hedge
        description: >-
          Those who came too early are still in it, at various heights. They are only asleep, and a good many have been
          grafted on to. One has dropped his helmet.
        details:
          princes, heights, hedge, briars: They have their lips ready.
        sound: Armour, creaking as it grows apart.
        smell: Roses.
        traits: [plumes among the hips, a waiting list, thorns like daggers]
        spot:
          name: helmet
          description: A dormouse has it, and is no different from usual.
          where: in the helmet
        curio:
          name: lip salve
          article: some
          aliases: [salve]
          description: He had thought of everything.
      - name: Spindle Pit
        description: >-
          Every spindle in the kingdom was thrown in here, to be safe, and the people went in rags for sixteen years.
          The inspector's basket is on the edge.
        details:
          spindle, kingdom, people, rags, edge, pit: It only takes one.
        sound: A click, as the heap settles.
        smell: Old wool.
        traits: [ten thousand points, a proclamation, nettles]
        spot:
          name: inspector's basket
          aliases: [basket]
          description: He missed an attic.
          where: in the inspector's basket
        curio:
          name: spindle whorl
          aliases: [whorl]
          description: Quite harmless, by itself.
      - name: Dream Drift
        description: >-
          Eighty years of them have come out of the cottages and collected in this hollow, like mist. Some have gone
          solid, in a sheep trough.
        details:
          cottages, hollow, mist, dreams, years: Mostly it is being late, with no breeches on.
        sound: Somebody's mother, but she is also the vicar.
        smell: Warm pillow.
        traits: [stairs that go on, loose teeth, a slowness in the legs]
        spot:
          name: sheep trough
          aliases: [trough]
          description: Do not look for long.
          where: in the sheep trough
        curio:
          name: dream key
          aliases: [key]
          description: It was terribly important a moment ago.
      - name: Poured Milk
        description: >-
          A dairymaid is filling a jug, and the milk is asleep too, in a curve. Travellers hang their hats on it. There
          is a butter tub behind her.
        details:
          dairymaid, jug, milk, curve, hats: It is going to go over the side. She has just seen that.
        sound: One drop, not falling.
        smell: Cream.
        traits: [a white arch, "a cat, in hope", "a fly, parked"]
        spot:
          name: butter tub
          aliases: [tub]
          description: Still cool.
          where: in the butter tub
        curio:
          name: milk drop
          aliases: [drop]
          description: Like a pearl, and it will be wet one day.
      - name: Interrupted Wedding
        aliases: [church]
        description: >-
          The parson has asked if anyone knows of an impediment, and a man at the back has his hand half up. The ring
          cushion has slid to the floor.
        details:
          parson, man, hand, back, floor, bride: He may only have been going to scratch.
        sound: A held chord.
        smell: Lilies, eighty years fresh.
        traits: [dust on the veil, turned heads, "a mother, asleep with her eyes open"]
        spot:
          name: ring cushion
          aliases: [cushion]
          description: The page is using one end.
          where: under the ring cushion
        curio:
          name: wedding rice
          article: some
          aliases: [rice]
          description: In mid-air until you touched it.
      - name: Waking Line
        description: >-
          A row of stakes shows how far the spell goes, and the farmers outside bring their teething babies to it. There
          is a hire cradle, on a long rope.
        details:
          stakes, spell, farmers, babies, rope, row: Ten minutes, and then you haul them back.
        sound: A wail, cut off.
        smell: Poppies.
        traits: [yawning sheep, a toll board, grateful faces]
        spot:
          name: hire cradle
          aliases: [cradle]
          description: It has runners.
          where: in the hire cradle
        curio:
          name: teething coral
          aliases: [coral]
          description: No longer needed.
      - name: Cook's Slap
        description: >-
          She has been about to box the scullion's ear since before your grandfather was born. Well-wishers have moved
          him a little each year. The bread crock is beside them.
        details:
          scullion, ear, cook, grandfather: He is nearly out of range.
        sound: A drawn breath.
        smell: Burnt cakes.
        traits: [chalk marks, a stopped spit, a flame like a tulip]
        spot:
          name: bread crock
          aliases: [crock]
          description: People leave him things, for afterwards.
          where: in the bread crock
        curio:
          name: burnt cake
          aliases: [cake]
          description: The cause of it all.
      - name: Thirteenth Plate
        description: >-
          Here the king's carter dropped it, and that is why there were only twelve, and somebody was not asked. The
          straw crate lies in the ditch.
        details:
          carter, ditch, plate, king, pieces: He was going to mention it.
        sound: A faint ringing.
        smell: Straw.
        traits: [gold fragments, a rut, the smallness of causes]
        spot:
          name: straw crate
          aliases: [crate]
          description: FRAGILE, it says.
          where: in the straw crate
        curio:
          name: gold shard
          aliases: [shard]
          description: With part of a name on it.
    locals:
      - role: insomniac
        called: Goody $family
        pronoun: she
        voice: weary
        persona: Is the only one in the shire on whom the curse did not take.
        description: Eighty years of bags under the eyes.
        presence: $name is dusting a neighbour.
        traits: [a cup of hot milk, a shawl, a twitch]
        greeting: Don't tell me to count sheep. I know them all.
        account: I turn them, and keep the moss off. I've tried lying on my other side.
        wish: Forty winks. Ten.
        chat: [I nearly went off in the year of the comet., They all look so smug., It's the snoring.]
        want:
          item:
            name: hop pillow
            aliases: [pillow]
            description: Punched flat.
          asks: I've lost my hop pillow. It doesn't work, but it's something to hate.
          thanks: Thank you. I'll just go and lie there, then.
      - role: twelfth fairy
        aliases: [fairy]
        called: Dame $given
        pronoun: she
        voice: timid
        persona: >-
          Softened the curse from death to sleep, on the spur of the moment, and comes back to look at what she did.
        description: Small and lilac, with a bent wand.
        presence: $name is tucking somebody in.
        traits: [drooping wings, a bag of blankets, guilt]
        greeting: Oh, do walk quietly. Not that it matters.
        account: I only had a second to think. I should have said a fortnight.
        wish: To have given her good teeth, as I'd planned.
        chat: [A hundred just sounded right., They'll all be so behind., I wasn't asked to the next one.]
        want:
          item:
            name: wand star
            aliases: [star]
            description: It has come unstuck before.
          asks: The star's come off my wand, and I daren't try anything without it.
          thanks: Thank you. I shan't use it. It's just to hold.
      - role: early prince
        aliases: [prince]
        called: Prince $given
        pronoun: he
        voice: dutiful
        persona: Arrived twenty years before the time, and is keeping his place.
        description: Grey at the temples, beside a small tent.
        presence: $name is practising bending over.
        traits: [a numbered ticket, a breath sweetener, a bad back]
        greeting: I am first, I'm afraid. There's a list.
        account: She wakes in nineteen years. I shall be sixty-four, but I was here.
        wish: To have some idea of what to say next.
        chat:
          - I have never seen her. It's more the principle.
          - I've got quite interested in the beetles.
          - Some boy will turn up on the day.
        want:
          item:
            name: number one ticket
            aliases: [ticket]
            description: He made it himself.
          asks: I have lost my ticket, and anybody might push in.
          thanks: Thank you. You may be second, if you like.
    obstacles:
      - name: briar wall
        aliases: [wall]
        description: >-
          It has thorns as long as your finger, and closes behind a sword. It would burn, and low down it is mostly
          stalk.
        presence: A briar wall has grown across the way $way.
        blocked: It takes a sample of you, and finds that you are not the one.
        cleared: The briars stand apart on the way $way.
        yields: [fire, squeezing]
        improvised: It lets you through, and bursts into flower from habit.
        tool:
          name: hedger's mitt
          aliases: [mitt]
          description: Horsehide, and no respecter of destiny.
          used: You lay it, properly, as it should have been years ago.
        trick:
          part:
            name: white rose
            aliases: [rose]
            description: The only one, among the red.
          verb: pull
          told: Pull the white rose. It's the latch.
          fact: Pulling the white rose opens the briar wall.
          works: The hedge draws back, with a disappointed look at you.
        knack: charm
        helped: $name mentions being of royal blood, on the mother's side, and it hesitates.
      - name: great yawn
        aliases: [yawn]
        description: >-
          It hangs in the lane, left over from a giant, and nobody gets through it upright. Cold water would help, or
          covering your mouth.
        presence: A great yawn gapes across the way $way.
        blocked: Your jaw cracks, and you wake some way back, with grass on your face.
        cleared: The air is brisk along the way $way.
        yields: [water, covering]
        improvised: Your eyes stream, but you keep moving, and behind you it closes with a click.
        tool:
          name: strong mustard
          article: some
          aliases: [mustard]
          description: Made by somebody with a grudge.
          used: You take a spoonful, and may never sleep again.
        knack: charm
        helped: $name tells a story so interesting that the yawn is stifled.
      - name: sleeping army
        aliases: [army]
        description: >-
          Four hundred pikemen lay down where they stood, in a sunken road, three deep. You might climb over, or burrow
          between.
        presence: A sleeping army is heaped in the way $way.
        blocked: A sergeant puts his arm round you, and calls you Molly.
        cleared: There is a gap in the ranks, going $way.
        yields: [reach, squeezing]
        improvised: You tread on a number of faces, and they smile.
        tool:
          name: goose feather
          aliases: [feather]
          description: For the soles of the feet.
          used: One touch, and the whole front rank rolls over.
        trick:
          part:
            name: bugler's elbow
            aliases: [elbow]
            description: It sticks out of the heap, with a bugle beyond it.
          verb: push
          told: Push the bugler's elbow. He gives one toot, and they all turn over to the left.
          fact: Pushing the bugler's elbow shifts the sleeping army.
          works: There is a small, sad note, and four hundred men say, Five more minutes.
        knack: strength
        helped: $name stacks them by companies.
      - name: stopped waterfall
        aliases: [waterfall]
        description: >-
          It fell asleep going over, and hangs across the path like a glass curtain. It could be broken, or cut.
        presence: A stopped waterfall hangs across the way $way.
        blocked: It is like walking into a cold jelly, with a trout in it.
        cleared: There is a doorway in the water, going $way.
        yields: [force, cutting]
        improvised: A slab comes out, and lies on the grass, being wet very slowly.
        tool:
          name: butter pats
          aliases: [pats]
          description: Ridged, and good with anything soft.
          used: You pat out an arch, with a pattern on it.
        knack: agility
        helped: $name dives through the thin part, and the hole stays.
    beasts:
      - name: sleepwalking bull
        aliases: [bull]
        description: Its eyes are shut, and it is dreaming of somebody very like you.
        presence: A sleepwalking bull paces the way $way.
        blocked: It tosses you, gently and accurately, without waking.
        bait:
          name: sweet clover
          article: some
          aliases: [clover]
          description: A bunch, from outside, where things still grow.
          used: Its nose twitches, the dream changes, and it wanders off smiling.
        told: Never wake that bull. Hold some sweet clover under its nose, and it dreams of something else.
        drawn_off: It mutters, and follows the noise into a ditch.
        beaten: It wakes, sees what year it is, and goes to lie down.

  - id: winter
    name: Winter's House
    depth: deep
    suits: [The palace of the snow queen., A winter that will not end., A hall of ice at the top of the world.]
    arrival: >-
      She has to be somewhere in June. Winter's House is the size of a mountain and has been left with all its doors
      open, and you go in over a mat that says nothing.
    places:
      - name: Snowflake Room
        description: >-
          They are cut out here, with very small scissors, and checked against a ledger so that no two are alike.
          Duplicates go in a shame box.
        details:
          scissors, ledger, duplicates, flakes, room: The ledger goes back into the hill for some miles.
        sound: Snip.
        smell: Clean linen.
        traits: [white clippings, strained eyes, six of everything]
        spot:
          name: shame box
          aliases: [box]
          description: There are two in it, and somebody was dismissed.
          where: in the shame box
        curio:
          name: five-sided flake
          aliases: [flake]
          description: An apprentice's, and it will not melt for embarrassment.
      - name: Wind Kennels
        description: >-
          The north wind has the big one at the end. The draughts are in a basket, with their eyes not yet open. There
          is a collar rack.
        details:
          wind, draughts, basket, eyes, end, kennels: One has got out already, and is round your ankles.
        sound: Whining, under a door.
        smell: Wet slate.
        traits: [chewed weathercocks, straining chains, your hat leaving]
        spot:
          name: collar rack
          aliases: [rack]
          description: Each has a name, and Bites.
          where: behind the collar rack
        curio:
          name: chewed vane
          aliases: [vane]
          description: It was on a cathedral.
      - name: Fern Studio
        description: >-
          Here the patterns for windows are worked out, on sheets of black ice. Old designs are kept in a plan chest.
        details:
          patterns, windows, sheets, ice, designs: >-
            He has only ever wanted to do ferns, and nobody has seen one of them after nine in the morning.
        sound: A fine scratching.
        smell: Cold glass.
        traits: [silver fronds, a tiny ladder, no signature]
        spot:
          name: plan chest
          aliases: [chest]
          description: One drawer is marked Nudes, and is empty.
          where: in the plan chest
        curio:
          name: frost brush
          aliases: [brush]
          description: One hair, from a very old hare.
      - name: Lost Mitten Hall
        aliases: [hall]
        description: She takes one of each, as tribute. They go up to the roof, on pegs, beside an unsorted heap.
        details:
          roof, pegs, tribute, mittens: You know that red one.
        sound: Nothing, muffled.
        smell: Wet wool.
        traits: [strings with nothing on the other end, small sizes, thumbs]
        spot:
          name: unsorted heap
          aliases: [heap]
          description: This year's.
          where: in the unsorted heap
        curio:
          name: red mitten
          aliases: [mitten]
          description: You were five, and were smacked for it.
      - name: Hibernation Ward
        description: >-
          Bears, hedgehogs and the sap are all put away here, on shelves, with the date when they are to be called.
          There is a night nurse's desk.
        details:
          bears, hedgehogs, sap, shelves, date, ward: A tortoise has been marked Doubtful.
        sound: One heartbeat, shared out.
        smell: Dry leaves.
        traits: [labelled toes, a dim lamp, "a bee, in cotton wool"]
        spot:
          name: nurse's desk
          aliases: [desk]
          description: The list of early risers is under the blotter.
          where: in the nurse's desk
        curio:
          name: calling slip
          aliases: [slip]
          description: Frogs, March, and do not take no for an answer.
      - name: Icicle Armoury
        description: >-
          They hang in racks, by length, and are issued to the eaves each night. Blunt ones go in the drip tray.
        details:
          racks, eaves, ones, icicles, length: The longest is for a particular bishop, who has so far always moved.
        sound: A glassy chime.
        smell: Steel.
        traits: [points, a whetstone of hail, a cold spot on the crown of your head]
        spot:
          name: drip tray
          aliases: [tray]
          description: Frozen, naturally.
          where: under the drip tray
        curio:
          name: practice icicle
          aliases: [icicle]
          description: With a cork on the end.
      - name: Short Days
        description: >-
          The hours that she cuts off the afternoons are kept here, rolled up, all gold. She has never found a use for
          them. There is a remnant bin.
        details:
          hours, afternoons, gold, rolls: Four o'clock to seven, by the mile.
        sound: Children being called in.
        smell: Toast.
        traits: [low light in bales, "long shadows, folded", regret]
        spot:
          name: remnant bin
          aliases: [bin]
          description: Odd minutes.
          where: in the remnant bin
        curio:
          name: spare minute
          aliases: [minute]
          description: It is about twenty to five, and fine.
      - name: Guest Room
        description: >-
          Travellers who lay down in the snow for a moment are put up here. The beds are wonderfully soft. Their things
          are in a blanket box.
        details:
          travellers, snow, beds, moment, room: One has been turned down for you, with no obligation.
        sound: A voice, saying that it is not far, and you can go on in a minute.
        smell: Nothing. You feel quite warm.
        traits: [white quilts, "boots, side by side", smiles]
        spot:
          name: blanket box
          aliases: [box]
          description: They all took their coats off, at the end.
          where: in the blanket box
        curio:
          name: unlit match
          aliases: [match]
          description: The last of three.
      - name: Cold Hearth
        description: >-
          It is the grandest in the north, and has never been used. She sits by it in the evenings, to see what people
          get out of it. The log basket is full.
        details:
          hearth, north, evenings, logs, chair: Laid with great care, upside down.
        sound: A clock, frozen between tick and tock.
        smell: Unburnt birch.
        traits: [one chair, a cat made of snow, "a toasting fork, in its wrapper"]
        spot:
          name: log basket
          aliases: [basket]
          description: Each has been dusted.
          where: in the log basket
        curio:
          name: toasting fork
          aliases: [fork]
          description: A present from Autumn, who means well.
      - name: Thaw Door
        description: >-
          A small green door, with eleven bolts, at which something knocks every year about March. The draught sausage
          along the bottom is wet.
        details:
          door, bolts, bottom, year: A shoot has come through the keyhole, and been tied in a knot.
        sound: A drip, on the other side.
        smell: Mud, and it goes to your head.
        traits: [damp flags, "a calendar, turned to the wall", "one snowdrop, under arrest"]
        spot:
          name: draught sausage
          aliases: [sausage]
          description: Knitted from fog.
          where: under the draught sausage
        curio:
          name: arrested snowdrop
          aliases: [snowdrop]
          description: It has given only its name.
    locals:
      - role: frost boy
        aliases: [frost]
        called: Little $given
        pronoun: he
        voice: sly
        persona: Does the nipping, and thinks of himself as an artist.
        description: A thin, bright boy, with fingers like pins.
        presence: $name is looking at your nose with professional interest.
        traits: [white lashes, a crackle, no footprints]
        greeting: Hold still. There. Can you feel your ears?
        account: Toes, pipes and blossom. The blossom's a perk.
        wish: To be let do July, once.
        chat: [I did a whole sea last year., People never thank you for the parsnips., I can get through any glove.]
        want:
          item:
            name: nipping tongs
            aliases: [tongs]
            description: Silver, and very fine at the tips.
          asks: I've lost my nipping tongs, and there's a whole orchard getting ideas.
          thanks: Lovely. You can keep your toes. Most of them.
      - role: snowman
        called: Old $given
        pronoun: he
        voice: gentle
        persona: Was made by some children long ago, walked north to save himself, and misses them.
        description: Three lumps, and a smile of small coal.
        presence: $name is standing where he was put, from habit.
        traits: [a hat, twig arms, a slight lean]
        greeting: Hello. Is it still the same children?
        account: They gave me a scarf. I thought that I had better not be there when it happened.
        wish: To see a summer. From a window, say.
        chat: [They'd be ninety now., I was meant to be the schoolmaster., I've had most of myself replaced.]
        want:
          item:
            name: carrot
            description: Wizened, and the original.
          asks: My nose has dropped off, and it was the one that they chose.
          thanks: Oh, thank you. Yes. It still smells of their kitchen.
      - role: housekeeper
        called: Mother $family
        pronoun: she
        voice: brisk
        persona: Shakes the feather beds that make it snow, and has not had a girl worth keeping in years.
        description: Huge teeth, and arms like a wrestler's.
        presence: $name is beating something, and somewhere a pass is closing.
        traits: [an apron, down in her hair, a look at your fingernails]
        greeting: Have you come about the place? Show me your elbows.
        account: I do the beds. When I turn a mattress, they lose sheep in three kingdoms.
        wish: A girl who does the corners.
        chat:
          - Sleet is just slovenliness.
          - They come down the well, and expect gold.
          - She never notices, but I'd know.
        want:
          item:
            name: carpet beater
            aliases: [beater]
            description: Wicker, and good for four feet on high ground.
          asks: My carpet beater's gone, and it's been a green Christmas.
          thanks: That's more like it. I hope that you'd nothing planned.
    obstacles:
      - name: frozen draught
        aliases: [draught]
        description: >-
          A gale was going down this passage when it set. It is clear, hard and full of leaves. It would shatter, or
          melt.
        presence: A frozen draught blocks the way $way.
        blocked: You walk into nothing, at forty miles an hour.
        cleared: A light air plays along the way $way.
        yields: [force, fire]
        improvised: It goes off down the passage, finishing a howl that it began last year.
        tool:
          name: hot brick
          aliases: [brick]
          description: In flannel, and still going.
          used: You slide it in, and stand aside for the weather.
        trick:
          part:
            name: window catch
            aliases: [catch]
            description: High up, and furred with rime.
          verb: turn
          told: Turn the window catch. It's only a draught, it'll go if it's got somewhere to.
          fact: Turning the window catch lets out the frozen draught.
          works: A pane swings, and the whole gale backs out of it.
        knack: strength
        helped: $name snaps it off at the door, and leans it against the wall.
      - name: mirror splinters
        aliases: [splinters]
        description: >-
          Somebody has broken a looking glass that shows the worst of everything, and the floor is covered. They need
          covering, or sweeping aside.
        presence: Some mirror splinters glitter across the way $way.
        blocked: You catch sight of yourself in one, and see no point in going on.
        cleared: The floor is clear along the way $way.
        yields: [covering, digging]
        improvised: Out of sight, they have only made you a little sarcastic.
        tool:
          name: birch besom
          aliases: [besom]
          description: It has no opinion of anything.
          used: You sweep them into a corner, where they criticise each other.
        knack: charm
        helped: $name looks into them, and is honestly delighted, and they go dull.
      - name: polished stair
        aliases: [stair]
        description: >-
          Two hundred steps of ice, and she has them done daily. They could be roughened with a blade, or climbed by the
          banister.
        presence: A polished stair is the only way $way.
        blocked: You get to the ninth step, and have the use of all nine.
        cleared: There is a foothold on each step, going $way.
        yields: [cutting, reach]
        improvised: You arrive at the top on your knees, as was no doubt intended.
        tool:
          name: kitchen salt
          article: some
          aliases: [salt]
          description: Contraband, here.
          used: You sow it as you go, and the stair crackles with outrage.
        trick:
          part:
            name: stair rod
            aliases: [rod]
            description: One, of brass, among the ice.
          verb: pull
          told: Pull the stair rod. There's a carpet for when her sister comes.
          fact: Pulling the stair rod carpets the polished stair.
          works: A strip of dead leaves unrolls from the top.
        knack: agility
        helped: $name goes up in three slides, somehow, and throws down the stair carpet.
      - name: cold shoulder
        aliases: [shoulder]
        description: >-
          A buttress of blue ice, that turns to keep its back to you whichever way you try. It might be warmed, or edged
          past.
        presence: A cold shoulder is turned across the way $way.
        blocked: You say Excuse me, and the temperature drops.
        cleared: The shoulder has unbent, beside the way $way.
        yields: [fire, squeezing]
        improvised: It gives an inch, and lets it be known that it has not noticed you.
        tool:
          name: fur tippet
          aliases: [tippet]
          description: It has been left in a will to nobody.
          used: You drape it on. There is a long drip, and it moves over.
        knack: charm
        helped: $name asks whether it has done something different with its frost.
    beasts:
      - name: snow hare
        aliases: [hare]
        description: As big as a pony, and you can see only the eyes. It boxes.
        presence: A snow hare sits up in the way $way.
        blocked: You are hit four times by a piece of the background.
        bait:
          name: green parsley
          article: some
          aliases: [parsley]
          description: The only green thing for a hundred miles.
          used: It takes the parsley, and goes off to look at it.
        told: That hare's never seen anything green. Show it some green parsley.
        drawn_off: It is suddenly somewhere else, and then somewhere else again.
        beaten: It turns brown with mortification, and has to leave.
