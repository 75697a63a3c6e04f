terrains:
  - id: port
    name: Port Amaranth
    depth: edge
    suits:
      - A steamer lands at a foreign port.
      - The journey starts up a great river.
      - An expedition sets out from the coast.
    arrival: >-
      The steamer puts you ashore at Port Amaranth, which has three newspapers, a tram and an election on. It has seen a
      good many expeditions go off, and keeps their luggage for a year.
    places:
      - name: Customs Shed
        aliases: [customs, shed]
        description: >-
          Everything that you own is looked at here and found funny. The unclaimed trunks of earlier explorers make a
          wall down one side.
        sound: A rubber stamp, keeping time.
        smell: Tar and cloves.
        traits: [forms in three languages, a fan that stirs nothing, chalk crosses]
        spot:
          name: unclaimed trunks
          aliases: [trunks, trunk]
          where: among the unclaimed trunks
          description: Several have come open with waiting.
        curio:
          name: collapsible bath
          aliases: [bath]
          description: Somebody thought that he would need it.
      - name: Tram Terminus
        aliases: [terminus]
        description: The line ends here, in a loop round a bronze poet. People wait in his shadow, and move with it.
        details:
          loop, line: The tram goes round it screaming, like a critic.
          shadow: It holds about nine.
        sound: A bell, and an argument about change.
        smell: Hot rails and fried plantain.
        traits: [clerks going home, election posters three deep, sparks from the wire]
        spot:
          name: bronze poet
          aliases: [poet, statue]
          where: behind the bronze poet
          description: Lovers leave things in the folds of his gown.
        curio:
          name: election rosette
          aliases: [rosette]
          description: For the party of Drains and Progress.
      - name: Hotel Splendide
        aliases: [hotel]
        description: >-
          The verandah is where foreigners sit and explain the country to each other. The letter rack is full of post
          for people who have gone inland.
        details:
          verandah, post: Both have been here a long time, and are curling.
        sound: Dominoes.
        smell: Quinine and floor polish.
        traits: [cane chairs, last month's newspapers, waiters with degrees]
        spot:
          name: letter rack
          aliases: [rack]
          where: behind the letter rack
          description: Things slip down at the back.
        curio:
          name: luggage label
          aliases: [label]
          description: It shows the hotel twice its size, with an alp.
      - name: Covered Market
        aliases: [market]
        description: >-
          Half an acre of commerce goes on under an iron roof ordered from Belgium. At the public scales, everybody's
          word is tested.
        details:
          roof: It was meant for a railway station, and still expects one.
        sound: Prices, falling.
        smell: Limes, dried fish and soap.
        traits: [sewing machines in a row, aunts in authority, nothing picturesque on purpose]
        spot:
          name: public scales
          aliases: [scales]
          where: under the public scales
          description: There is a space beneath the pan, which the inspector checks on Fridays.
        curio:
          name: tin whistle
          aliases: [whistle]
          description: Made from a sardine tin, and still faintly sardine.
      - name: Boat Builders' Beach
        aliases: [beach]
        description: Hulls stand about in every stage from idea to firewood. An upturned canoe serves as the office.
        details:
          hulls, hull, office, firewood: Built by eye, and the eye is never out by much.
        sound: Adzes, in conversation.
        smell: Shavings and pitch.
        traits: [apprentices sweeping, a football pitch at low tide, advice]
        spot:
          name: upturned canoe
          aliases: [canoe]
          where: under the upturned canoe
          description: It is propped on a stone at one end.
        curio:
          name: caulking iron
          aliases: [iron]
          description: Worn bright by three generations.
      - name: Last Lamp Post
        aliases: [lamp post]
        description: >-
          The municipality stops here, and says so. Beyond the boundary stone the road carries on for a little, out of
          habit.
        details:
          road, municipality: Paved to this very inch.
        sound: The town behind you, having its supper.
        smell: Woodsmoke.
        traits: [moths at a meeting, the last telegraph wire, goats commuting]
        spot:
          name: boundary stone
          aliases: [stone]
          where: behind the boundary stone
          description: Travellers leave here what they have decided not to carry.
        curio:
          name: dress collar
          aliases: [collar]
          description: Size fifteen, abandoned with a cry of joy.
      - name: Consulates' Row
        description: >-
          Eleven nations share one verandah, and one consul, who changes his hat. Distressed subjects may apply at the
          pigeonholes.
        details:
          nations, verandah, consul, hat, subjects: Two of them are not at present speaking.
        sound: A typewriter, with several alphabets.
        smell: Sealing wax.
        traits: [limp flags, brass plates, a bench of stranded chorus girls]
        spot:
          name: pigeonholes
          description: One is still marked for an empire that has been discontinued.
          where: in the pigeonholes
        curio:
          name: lapsed passport
          aliases: [passport]
          description: It requests and requires, in the name of somebody in exile.
      - name: Ice Factory
        description: >-
          It is the real seat of government, and revolutions begin by seizing it. Blocks come down a chute into a
          sawdust bin.
        details:
          blocks, chute, seat, government, factory, revolutions: One has a rose frozen in it, for the President's lady.
        sound: A thumping compressor.
        smell: Ammonia.
        traits: [wet pavement, boys with tongs, "a sentry, the only cool one in the army"]
        spot:
          name: sawdust bin
          aliases: [bin]
          description: People keep things in it that they do not want to go off.
          where: in the sawdust bin
        curio:
          name: ice pick
          aliases: [pick]
          description: With the compliments of the management.
      - name: Open-Air Cinema
        description: >-
          The sheet is hung across the street, and those behind it pay half and read the titles backwards. The
          projectionist has a reel tin for a seat.
        details:
          sheet, street, titles, projectionist, cinema: They have had episode nine of the serial since Easter.
        sound: A piano, and frogs.
        smell: Roast peanuts.
        traits: [moths in the beam, kitchen chairs, a bullet hole where the villain stood]
        spot:
          name: reel tin
          aliases: [tin]
          description: Marked Episode Ten, and never opened, in case it disappoints.
          where: in the reel tin
        curio:
          name: strip of film
          aliases: [strip]
          description: Six pictures of a lady on a railway line.
      - name: Outfitter's Window
        description: >-
          Everything that the explorer needs is shown here on a wax man: spine pad, cholera belt and folding bath. The
          returns basket is just inside.
        details:
          explorer, man, pad, belt, bath, window: He has melted a little, and looks as they do when they come back.
        sound: A shop bell.
        smell: New canvas.
        traits: [pith helmets, patent filters, "porters outside, pricing the weight"]
        spot:
          name: returns basket
          aliases: [basket]
          description: Mostly from executors.
          where: in the returns basket
        curio:
          name: spine pad
          aliases: [pad]
          description: Red flannel, against the actinic rays.
    locals:
      - role: harbour mistress
        called: Senhora Baptista
        aliases: [harbourmaster]
        pronoun: she
        voice: brisk
        persona: She runs the port and is standing for the council; explorers are a minor cargo.
        traits: [a loudhailer, a rosette, tide tables by heart]
        description: A broad woman in a white drill suit, with leaflets in one pocket and fines in the other.
        presence: $name is getting through a queue.
        greeting: Have you a vote here? No. Then briefly.
        account: I berth forty ships a week. On Sunday I intend to be elected.
        wish: A proper sewer. You may keep your lost cities.
        chat:
          - We were discovered four times. It is very tiring.
          - My opponent has promised an opera house.
          - You people always bring the wrong hat.
        want:
          item:
            name: election speech
            aliases: [speech]
            description: Nine pages, eight of them on drainage.
          asks: My election speech has blown away. If the other side finds it they will have a policy.
          thanks: Good. You shall have a manhole named after you.
      - role: photographer
        called: Mr Okoro
        aliases: [portraitist]
        pronoun: he
        voice: genial
        persona: A prosperous studio photographer who takes explorers before they go.
        traits: [a black cloth, a gold tooth, an eye for a chin]
        description: Dapper and round. He has already decided which is your side.
        presence: $name is framing something between his thumbs.
        greeting: Hold that! No, it has gone. Good morning.
        account: Weddings, chiefly. For explorers I have a painted jungle. It saves them going.
        wish: To make a moving picture. A comedy, about my brother-in-law.
        chat:
          - They all want a foot on something. I keep a stool.
          - I do a Before. I offer an After, at half price.
          - My daughter is in Edinburgh, among the natives.
        want:
          item:
            name: portrait lens
            aliases: [lens]
            description: German, and kind to everyone.
          asks: I have lost my portrait lens, with three brides on Saturday.
          thanks: Ah, my eye! You shall be done free, with the stool.
      - role: letter writer
        aliases: [scribe]
        called: Senhor Anselmo
        pronoun: he
        voice: gentle
        persona: Writes letters for those who cannot, and has been conducting both sides of several romances.
        description: Inky cuffs, under a large umbrella.
        presence: $name is choosing between two adjectives.
        traits: [a folding desk, violet ink, a discreet cough]
        greeting: Business, family or the heart? The heart is by the page.
        account: I write what they mean. It is seldom what they say.
        wish: To get one myself.
        chat:
          - I have proposed four hundred times, and been accepted by me.
          - Explorers all want the same one, to be opened if.
          - Threats are extra.
        want:
          item:
            name: steel nib
            aliases: [nib]
            description: Broken in on a breach of promise.
          asks: I have lost my good nib, and everything comes out like a bill.
          thanks: I remain, with the deepest respect, your obliged servant.
      - role: lady candidate
        aliases: [candidate]
        called: Doctora Ruiz
        pronoun: she
        voice: brisk
        persona: Is standing in the election, having noticed that the law forgot to say that she couldn't.
        description: A white suit, a sash and a doctor's bag.
        presence: $name is pasting up a picture of herself.
        traits: [a paste brush, a hoarse voice, flat shoes]
        greeting: Have you a vote? No more have I. Take a leaflet.
        account: I am for drains. The other two are for Liberty and Order, and have been for years.
        wish: Forty votes, and a sewer.
        chat:
          - I delivered half of the electorate.
          - The cemetery always goes to the government.
          - They have offered me a statue to stand down.
        want:
          item:
            name: megaphone
            description: It was a gramophone's.
          asks: Somebody has made off with my megaphone, and I think that it was Order.
          thanks: CITIZENS! Forgive me. Thank you.

  - id: railhead
    name: the railhead at Kessim
    depth: edge
    suits:
      - The journey begins at the end of a railway.
      - A caravan town on the edge of the wild.
      - An expedition hires guides and camels.
    arrival: >-
      The train stops at Kessim because the company did. The town was here two thousand years before it, and regards the
      railway as a phase.
    places:
      - name: Buffers
        aliases: [station]
        description: >-
          The rails end against a heap of sleepers, with a geranium on top. The station clock has been set to a
          compromise.
        details:
          rails, geranium, clock: All three are watered daily by the same man.
        sound: The engine, getting its breath.
        smell: Hot oil and mint.
        traits: [one train a week, a first-class waiting room full of hens, distance]
        spot:
          name: sleepers
          aliases: [heap]
          where: between the sleepers
          description: Stacked crosswise, with gaps like pigeonholes.
        curio:
          name: platform ticket
          aliases: [ticket]
          description: Valid for seeing off, but not for regrets.
      - name: Caravanserai
        aliases: [inn]
        description: Camels have the ground floor, and lorries are admitted on sufferance. Everyone meets at the trough.
        details:
          camels, lorries: Each kind is waiting for the other to die out.
        sound: Grumbling, in several species.
        smell: Dung smoke and coffee.
        traits: [bales with far addresses, credit going back centuries, a gramophone]
        spot:
          name: trough
          where: behind the trough
          description: It was a king's coffin once, and stands clear of the wall.
        curio:
          name: camel bell
          aliases: [bell]
          description: It has one note, and has taken it a long way.
      - name: Chess Café
        aliases: [cafe, café]
        description: >-
          The same men have been at the same tables since the last government but two. A great brass urn presides.
        details:
          tables, table: Each is a political party.
        sound: A piece, put down hard.
        smell: Cardamom.
        traits: [newspapers on sticks, poets in arrears, spectators who would not have done that]
        spot:
          name: brass urn
          aliases: [urn]
          where: behind the brass urn
          description: Regulars keep things there, out of the way of their wives.
        curio:
          name: chess knight
          aliases: [knight]
          description: Replaced by a cotton reel, and never asked back.
      - name: Girls' School
        aliases: [school]
        description: >-
          It is new, whitewashed and the subject of letters to the paper. A blackboard has been carried outside to dry.
        details:
          letters, paper: For and against, about equally, and mostly by the same two uncles.
        sound: The nine times table, triumphant.
        smell: Chalk and oranges.
        traits: [forty pairs of sandals, a map with here in the middle, ambition]
        spot:
          name: blackboard
          where: behind the blackboard
          description: It leans on the wall, with a lesson on the causes of Europe.
        curio:
          name: slate
          description: Someone has drawn you already.
      - name: Date Gardens
        aliases: [gardens]
        description: >-
          Under the palms it is ten degrees cooler and all spoken for. The water clock decides whose turn it is to be
          wet.
        details:
          palms, palm: Each has an owner, a mortgage and a pet name.
        sound: Water, being shared.
        smell: Wet earth.
        traits: [channels a hand wide, lawsuits older than England, doves]
        spot:
          name: water clock
          aliases: [clock, bowl]
          where: under the water clock
          description: A copper bowl sinking in a tub, on a hollow stand.
        curio:
          name: date stone
          aliases: [stone]
          description: Of a variety that it is forbidden to take out of town.
      - name: Aerodrome
        description: It is a flat place with a stocking on a pole. A wrecked biplane provides the only shade.
        details:
          stocking, pole: It hangs straight down, like the trade.
        sound: Wires, singing a little.
        smell: Castor oil.
        traits: [a circle of white stones, boys who know every engine, mail expected]
        spot:
          name: wrecked biplane
          aliases: [biplane, cockpit]
          where: in the cockpit of the wrecked biplane
          description: The pilot walked away, and left the side pocket unbuttoned.
        curio:
          name: propeller tip
          aliases: [propeller]
          description: Laminated walnut, nicely finished at one end.
      - name: Turntable
        description: >-
          The engine is turned round here by everybody who happens to be passing, and it is considered rude not to.
          Coats are left in the pit locker.
        details:
          engine, coats, turntable, everybody: It takes forty men, or thirty and the midwife.
        sound: A chant, with a grunt in it.
        smell: Hot oil.
        traits: [a ring of footprints, a polished bar, goats riding]
        spot:
          name: pit locker
          aliases: [locker]
          description: Under the rim, in the shade.
          where: in the pit locker
        curio:
          name: fishplate bolt
          aliases: [bolt]
          description: For the next mile, which was never laid.
      - name: Pigeon Towers
        description: >-
          They have carried the town's messages for a thousand years, and still beat the telegraph on most days. There
          is a message niche at the foot.
        details:
          messages, telegraph, towers, town, foot, pigeons: Mud, and pierced all over like a pepper pot.
        sound: A great soft clapping.
        smell: Guano and melons.
        traits: [wheeling flocks, white streaks, "a telegraph clerk, sending something by one"]
        spot:
          name: message niche
          aliases: [niche]
          description: Sorted by wing.
          where: in the message niche
        curio:
          name: leg capsule
          aliases: [capsule]
          description: It holds about nine words, which is found to be enough.
      - name: Dig House
        description: >-
          The archaeologists have gone home for the summer, leaving forty thousand potsherds on the lawn in order. There
          is a washing trough.
        details:
          archaeologists, potsherds, lawn, summer, house: The cook has been adding to them.
        sound: A shutter.
        smell: Acetone.
        traits: [numbered baskets, "a detective novel, in manuscript", string]
        spot:
          name: washing trough
          aliases: [trough]
          description: The sludge at the bottom is Early Dynastic.
          where: in the washing trough
        curio:
          name: potsherd
          description: Marked in Indian ink, and on the back, Made in Stoke.
      - name: Storyteller's Steps
        description: >-
          He has been telling the same story every evening since before the railway, and has lately put a train in it.
          His bowl stands on his mat box.
        details:
          story, railway, train, bowl, steps, evening: The princess is still in the jar.
        sound: A hush, and then a groan as he stops.
        smell: Charcoal and cardamom.
        traits: [worn places, a lamp, "the engine driver, late again"]
        spot:
          name: mat box
          aliases: [box]
          description: He keeps the ending in it, people say.
          where: in the mat box
        curio:
          name: clay whistle
          aliases: [whistle]
          description: For the train.
    locals:
      - role: stationmaster
        called: Idris Effendi
        aliases: [railwayman]
        pronoun: he
        voice: dutiful
        persona: A punctilious official with one train, who is writing a history of the town.
        traits: [a brushed tunic, two flags, footnotes]
        description: Grey and exact, with a green flag under one arm and a manuscript under the other.
        presence: $name is consulting his watch, for the record.
        greeting: Welcome. You are two days and four minutes late.
        account: I attend the train on Mondays. Otherwise I am at volume six.
        wish: To reach the present day before it gets any longer.
        chat:
          - Your Alexander came through. He is in a footnote.
          - The timetable is an ideal, like justice.
          - My wife feels that volume four drags.
        want:
          item:
            name: ticket punch
            aliases: [punch]
            description: It makes a hole like a crescent.
          asks: My ticket punch is missing. Until it is found, nobody has officially arrived.
          thanks: I am obliged. You will appear in the index.
      - role: haulier
        called: Widow Zahra
        aliases: [carrier]
        pronoun: she
        voice: sly
        persona: The owner of four hundred camels and two lorries, who is quietly backing both.
        traits: [an account book, a man's wristwatch, a mild enquiring look]
        description: Small, lined and wrapped in excellent wool. She has priced your boots.
        presence: $name is working something out, to her advantage.
        greeting: Sit. You will want to overpay somebody, and it may as well be a widow.
        account: I move salt one way and sewing machines the other. Explorers I take as ballast.
        wish: To marry off my son to someone who can do long division.
        chat:
          - A lorry does not have little lorries. That is its weakness.
          - I have never been lost. I have been early for somewhere else.
          - That price was for yesterday.
        want:
          item:
            name: reading spectacles
            aliases: [spectacles]
            description: Steel-rimmed, for small print.
          asks: I have put down my reading spectacles, and am having to trust people.
          thanks: Ah. Now I see you. Well, I am grateful anyway.
      - role: water judge
        aliases: [judge]
        called: Hajja Maryam
        pronoun: she
        voice: dutiful
        persona: >-
          Shares out the town's water by the time that a bowl takes to sink, and has never been known to be a second
          out.
        description: Very old, very upright, with a wet sleeve.
        presence: $name is watching a copper bowl fill.
        traits: [a knotted cord, a black shawl, total authority]
        greeting: Wait. Wait. Now, Yusuf's beans. Yes, what is it?
        account: The bowl has a hole. When it sinks, the stream goes to the next garden. The railway offered me a clock.
        wish: A granddaughter who can sit still.
        chat: ["The engine has four bowls, on Tuesdays.", I have stopped two wars and a wedding., The clock loses.]
        want:
          item:
            name: sinking bowl
            aliases: [bowl]
            description: The hole was drilled under the Caliphs.
          asks: My spare bowl is missing, and if it is tampered with there will be blood.
          thanks: It is true still. You may have one bowl's worth, for your feet.
      - role: oil prospector
        aliases: [prospector]
        called: Mr Dwight
        pronoun: he
        voice: genial
        persona: Is looking for oil, and keeps finding ancient cities, to his disgust.
        description: A big hat, and laced boots to the knee.
        presence: $name is sniffing a piece of rock.
        traits: [a geologist's hammer, chewing gum, a roll of options]
        greeting: Put it there! You haven't noticed anything seeping?
        account: Eleven holes, and every one hit a palace.
        wish: Just one greasy puddle.
        chat:
          - They've a flame here that's burned for ever, and they pray to it. I could cry.
          - I've a drill bit in the British Museum.
          - Nothing will ever come of this country.
        want:
          item:
            name: sample jar
            aliases: [jar]
            description: Empty, and labelled in advance.
          asks: I've lost my sample jar, and I feel lucky today.
          thanks: Swell. If it comes in, I'll name a filling station for you.

  - id: desert
    name: the Anvil Sands
    depth: wild
    suits: [Cross a burning desert., A caravan is lost among the dunes., "Sandstorms, camels and buried ruins."]
    arrival: >-
      The last thorn bush drops behind, and the Anvil Sands begin. It is very clean, and you feel that you are making it
      untidy.
    places:
      - name: Singing Dune
        aliases: [dune]
        description: It is three hundred feet high, and hums when it slips. A marker post has been buried to the chin.
        sound: A low note, felt in the knees.
        smell: Hot flint.
        traits: [a knife-edge crest, smoke of sand, footprints being withdrawn]
        spot:
          name: marker post
          aliases: [post]
          where: at the foot of the marker post
          description: The sand is soft round it.
        curio:
          name: lightning glass
          article: some
          aliases: [glass]
          description: A twig of fused sand, where the sky once lost its temper.
      - name: Stranded Motor
        aliases: [motor]
        description: A six-wheeled car set out to prove something, and has. Its dickey seat is open to the sky.
        details:
          car: The paint has been taken off one side, very evenly.
        sound: Metal, creaking in the heat.
        smell: Baked rubber.
        traits: [a maker's pennant, camel tracks going round, confidence]
        spot:
          name: dickey seat
          aliases: [seat, dickey]
          where: in the dickey seat
          description: Half full of sand, and the other half worth a try.
        curio:
          name: picnic fork
          aliases: [fork]
          description: From a fitted set for six.
      - name: Bitter Well
        aliases: [well]
        description: >-
          The rope has worn grooves in the rim as deep as your hand. By custom, a covered niche holds whatever the last
          comer could spare.
        details:
          rope, grooves, rim: Ninety feet, and replaced by whoever finds it frayed.
        sound: A pebble, still falling.
        smell: Epsom salts.
        traits: [tracks from all quarters, good manners, a taste that stays for days]
        spot:
          name: niche
          where: in the niche
          description: It is shut with a flat stone.
        curio:
          name: leather bucket
          aliases: [bucket]
          description: Patched until it is all patch.
      - name: Swimmers' Rock
        aliases: [rock]
        description: Someone has painted people swimming on it, and a hippopotamus. Below them runs a deep crack.
        details:
          people, hippopotamus, painting: They are plainly having a lovely time. It was all lake.
        sound: Wind, where the water was.
        smell: Warm stone.
        traits: [red handprints, shells underfoot, a long change in the weather]
        spot:
          name: crack
          where: in the crack
          description: Cool inside, and as long as an arm.
        curio:
          name: fish hook
          aliases: [hook]
          description: Bone, and six thousand years from a bite.
      - name: Salt Pan
        aliases: [pan]
        description: >-
          It is white to the horizon, where a lake hangs upside down. Cut slabs are stacked to wait for the caravan.
        details:
          lake, horizon: It keeps its distance, like a good waiter.
          caravan: Due in the autumn.
        sound: Crust, squeaking.
        smell: Nothing whatever.
        traits: [glare from below, owners' marks, cracked lips]
        spot:
          name: slabs
          aliases: [slab]
          where: between the slabs
          description: They lean together like books.
        curio:
          name: salt rose
          aliases: [rose]
          description: A crystal flower, not to be put in water.
      - name: Empty Fort
        aliases: [fort]
        description: >-
          Three armies have held it, against nothing. The bread oven is the only part that anyone was sorry to leave.
        sound: A shutter, saluting.
        smell: Old ash.
        traits: [days scratched in fives, loopholes full of swallows, a flagpole used for washing]
        spot:
          name: bread oven
          aliases: [oven]
          where: in the bread oven
          description: Domed, dry and deep.
        curio:
          name: bugle
          description: Full of sand, and the better for it.
      - name: Glass Sea
        description: >-
          The ground is strewn with lumps of yellow glass, and nobody knows who dropped it. A petrol tin marks the last
          party's furthest.
        details:
          ground, lumps, glass, party: Pharaoh had a piece, and he did not know either.
        sound: Clinking, underfoot.
        smell: Hot flint.
        traits: [lemon light, wheel tracks ten years old, "no flies, at last"]
        spot:
          name: petrol tin
          aliases: [tin]
          description: With a stone on the lid.
          where: in the petrol tin
        curio:
          name: glass scarab
          aliases: [scarab]
          description: Somebody began it, and was called away.
      - name: Lone Tree
        description: >-
          It is the only one for two hundred miles, and is on maps of the world. A lorry has hit it. The lorry's toolbox
          is still here.
        details:
          lorry, maps, tree, miles: The driver said that it came out of nowhere.
        sound: Thorns, whistling.
        smell: A trace of green.
        traits: [rags tied on, a dent, "a patch of shade, much used"]
        spot:
          name: toolbox
          description: Thrown clear.
          where: in the toolbox
        curio:
          name: headlamp rim
          aliases: [rim]
          description: With bark in it.
      - name: Forty Days' Road
        aliases: [road]
        description: >-
          It needs no signposts, being edged with camels all the way. One ribcage has been roofed with a mat, as a
          waiting room.
        details:
          signposts, camels, mat, room, road, bones: They are closer together toward the end.
        sound: Wind, in a long flute.
        smell: Chalk.
        traits: [white kerbs, forty parallel paths, "a dropped sandal, small"]
        spot:
          name: ribcage
          description: It seats two.
          where: inside the ribcage
        curio:
          name: camel bell
          aliases: [bell]
          description: Wooden, and dumb with sand.
      - name: Mail Furrow
        description: >-
          The air force ploughed a line across the desert for its pilots to follow, and this is it. There is a locked
          fuel tank, for those who come down.
        details:
          line, desert, pilots, force, furrow: It has a wiggle, where the tractor saw a gazelle.
        sound: A drone, that may be your ears.
        smell: Castor oil.
        traits: [one straight scratch, a big letter K, "a windsock, eaten"]
        spot:
          name: fuel tank
          aliases: [tank]
          description: The key is the same as for the officers' lavatory at Heliopolis.
          where: behind the fuel tank
        curio:
          name: airmail label
          aliases: [label]
          description: Saves eleven days, it says. It has been here for three years.
    locals:
      - role: salt merchant
        called: Ahmadu
        aliases: [merchant]
        pronoun: he
        voice: weary
        persona: A caravan owner on his fortieth crossing, who dislikes sand.
        traits: [indigo cloth, a bad back, a seed catalogue]
        description: Tall and veiled, with the eyes of a man on a suburban platform.
        presence: $name is easing his back.
        greeting: Peace on you. You are here for pleasure? Extraordinary.
        account: Forty days there, forty back. Visitors tell me that it is romantic.
        wish: A shop, with a chair, near some mud.
        chat: ["The stars, yes. They are there every night.", My camel and I have said everything., Salt is down again.]
        want:
          item:
            name: saddle cushion
            aliases: [cushion]
            description: Red leather, shaped by long suffering.
          asks: My saddle cushion fell off somewhere. I have thought of it at every step.
          thanks: Ah. I may live to see the price fall further.
      - role: well-keeper
        called: Tamalt
        aliases: [girl]
        pronoun: she
        voice: plain
        persona: A young woman who inspects her family's wells and is owed money by several governments.
        traits: [a knotted line, rolled sleeves, a direct look]
        description: About twenty, muddy to the thigh in a country with no mud.
        presence: $name is coiling a wet line.
        greeting: Drink first. Then tell me who you are.
        account: We keep eighteen wells. I go down and see what has fallen in.
        wish: A pump. I have seen the picture and I know what is wrong with it.
        chat:
          - Your map has this in the wrong place.
          - The last gentleman named it after his wife. It has a name.
          - It rained when I was six.
        want:
          item:
            name: plumb weight
            aliases: [weight, plumb]
            description: Brass, and shaped like a pear.
          asks: I have lost my plumb weight. A stone does, but it was my grandmother's.
          thanks: That is it. Drink at any of ours, and say I said.
      - role: locust officer
        aliases: [officer]
        called: Mr Pym
        pronoun: he
        voice: weary
        persona: Was sent to find where locusts come from, and is always told that they have just left.
        description: Khaki, with holes eaten in it.
        presence: $name is looking under a stone, without hope.
        traits: [a killing jar, half a hat, a map with arrows]
        greeting: You haven't seen about nine thousand million of anything?
        account: I'm the Imperial Bureau. They're quite shy, you know, singly.
        wish: To be somewhere first.
        chat: [They ate my report., I'm told they're nice fried., "I had one in a box, and got fond of it."]
        want:
          item:
            name: butterfly net
            aliases: [net]
            description: Inadequate.
          asks: I've lost my net. It's only a gesture, but one likes to make it.
          thanks: Thanks. Now let them come.
    obstacles:
      - name: sand drift
        aliases: [drift]
        presence: A sand drift has filled the cutting that leads $way.
        description: Loose and steep. It could be dug, and would stand firmer wet.
        blocked: You climb $way for a minute, and are where you began.
        cleared: A trench runs through the drift, whispering at the edges.
        yields: [digging, water]
        improvised: The slope slumps, sighs and lets you by.
        tool:
          name: sand mat
          aliases: [matting]
          description: A roll of wire and canvas, for motors.
          used: You unroll the mat up the slope and walk over like royalty.
        knack: strength
        helped: $name goes at the drift like a dog at a flower bed, and there is soon a way through.
        trick:
          part:
            name: buried hurdle
            aliases: [hurdle]
            description: The corner of a palm-rib fence, which holds the whole drift up.
          verb: pull
          told: There is a buried hurdle at the foot of that drift. Pull it, and the wind does the rest.
          fact: Pulling the buried hurdle lets the sand drift run away.
          works: The hurdle comes out, and the drift pours off downhill like bath water.
      - name: thorn barricade
        aliases: [barricade, thorns]
        presence: A thorn barricade closes the gap to the $way.
        description: Piled to keep goats from a bad drop, long ago. It is tinder dry, and would cut.
        blocked: The thorns take hold of you in a number of places, and you give up going $way.
        cleared: What is left of the barricade lies to one side.
        yields: [cutting, fire]
        improvised: The thorns let go, one at a time.
        tool:
          name: billhook
          description: Black, with a bright edge.
          used: Six strokes of the billhook make a gap fit for a lady.
        knack: agility
        helped: $name takes a short run, goes over the top and drags the thing open from behind.
      - name: quicksand
        article: some
        presence: A smooth stretch of quicksand lies to the $way.
        description: Dry, and fine as flour. Something spread over it would bear you, or you might wriggle across flat.
        blocked: Your leg goes $way and downward, and you take it back.
        cleared: A safe line is marked across the quicksand.
        yields: [covering, squeezing]
        improvised: The surface quivers, and holds.
        tool:
          name: sand shoes
          aliases: [shoes]
          description: Like tennis racquets, and as dignified.
          used: You waddle across in the sand shoes, treading a firm path.
        knack: agility
        helped: $name skims across without stopping to weigh anything, and finds the hard edge for you.
        trick:
          part:
            name: pointer stone
            aliases: [pointer]
            description: A long stone on a pivot, knocked askew.
          verb: turn
          told: Turn the pointer stone until it clicks. It shows where the rock runs under the quicksand.
          fact: Turning the pointer stone shows the way over the quicksand.
          works: The stone clicks home, and along its line there is rock an inch down.
      - name: dust devil
        aliases: [devil]
        description: >-
          It has stood in the same gap since morning, sixty feet high, with somebody's newspaper in it. Water would lay
          it, or a cloth thrown into its foot.
        presence: A dust devil spins in the way $way.
        blocked: It turns you round twice, and goes through your pockets.
        cleared: A little heap of sand lies by the way $way.
        yields: [water, covering]
        improvised: It staggers, and comes down all at once, with the newspaper on top.
        tool:
          name: iron nail
          aliases: [nail]
          description: The guides swear by it, and the physicist was annoyed to find that it works.
          used: You throw it in, crying Iron, and the thing sits down.
        knack: charm
        helped: $name addresses it by a polite name, and asks after its family, and it moves over.
    beasts:
      - name: rogue camel
        aliases: [camel]
        presence: A rogue camel stands in the way $way, chewing.
        description: He deserted from somebody's army, and has kept the language.
        blocked: The camel looks down the whole length of his nose, and brings something up.
        told: That old camel will do anything for pressed dates. He had them in the service.
        drawn_off: The camel goes to see, in sections.
        beaten: The camel recollects an appointment, and leaves at a rolling trot.
        bait:
          name: pressed dates
          aliases: [dates]
          description: A brick of them, with some sacking in it.
          used: You bowl the dates well wide, and the camel follows with his lip out.

  - id: forest
    name: the Drowned Forest
    depth: wild
    suits: [Hack through a steaming jungle., Go by canoe up a flooded river., "Swamps, snakes and rain."]
    arrival: >-
      For half the year the river gets in among the trees, and this is the half. You enter the Drowned Forest at the
      level of the birds' nests, and everything that you own begins to grow.
    places:
      - name: Black Lagoon
        aliases: [lagoon]
        description: >-
          The water is the colour of strong tea and gives back every leaf. A hollow trunk leans over its own portrait.
        details:
          leaf, portrait: It is hard to say which way up is the original.
        sound: A plop, never where you are looking.
        smell: Wet tea leaves.
        traits: [fish among the branches, "a pink dolphin, perhaps", stillness with things in it]
        spot:
          name: hollow trunk
          aliases: [trunk]
          where: in the hollow trunk
          description: You would want to knock first.
        curio:
          name: fish scale
          aliases: [scale]
          description: As big as a shoehorn, and used as one.
      - name: Rubber Baron's Folly
        aliases: [folly]
        description: He meant it for an opera house, and got as far as the box office. A fig tree has the best seat.
        details:
          fig tree, tree, seat: It came in 1912, and is staying to the end.
        sound: Frogs, tuning.
        smell: Wet plaster.
        traits: [marble from Italy, nobody here sorry that he failed, roots in the stalls]
        spot:
          name: box office
          aliases: [office]
          where: in the box office
          description: The little shutter still slides.
        curio:
          name: opera glasses
          aliases: [glasses]
          description: Something is living in the left one.
      - name: Stilt Landing
        aliases: [stilts]
        description: >-
          A platform stands out of the flood, swept and in good repair. Messages for the villages are left in a hanging
          gourd.
        details:
          platform, villages, flood: Whoever ties up here mends one plank. It is the rule.
        sound: Water, fingering the piles.
        smell: Smoked fish.
        traits: [notches for each year's flood, a child's lost paddle, neighbours forty miles off]
        spot:
          name: hanging gourd
          aliases: [gourd]
          where: in the hanging gourd
          description: Stoppered against the ants.
        curio:
          name: toy paddle
          aliases: [paddle]
          description: Painted, and eighteen inches long.
      - name: Buttress Grove
        aliases: [grove]
        description: >-
          The trees go up out of sight, like the legs of grown-ups. Between their roots are bays as big as bedrooms.
        details:
          trees, tree, bays: Whatever they are doing, it is all going on at the top.
        sound: One bird, like a gate.
        smell: Mushrooms.
        traits: [green dusk at noon, petals from nowhere, rain arriving ten minutes late]
        spot:
          name: roots
          aliases: [root]
          where: among the roots
          description: Leaves have drifted deep between them.
        curio:
          name: seed pod
          aliases: [pod]
          description: It has a lid, which fits better than anything of yours.
      - name: Butterfly Bank
        aliases: [bank]
        description: >-
          A spit of mud is entirely paved with yellow butterflies. A stranded crate is the only thing that they will not
          sit on.
        details:
          butterflies, butterfly, spit: They go up as you move, and come down in the same order.
        sound: Wings, like pages.
        smell: Warm mud.
        traits: [sudden sun, turtle tracks, beauty attracted by something nasty]
        spot:
          name: stranded crate
          aliases: [crate]
          where: in the stranded crate
          description: Stencilled KEEP DRY.
        curio:
          name: butterfly net
          aliases: [net]
          description: Its owner seems to have been overwhelmed.
      - name: Old Orchard
        aliases: [orchard]
        description: >-
          It looks like wilderness until you notice that everything in it is good to eat. A great clay pot is sunk to
          its neck in the black soil.
        details:
          soil, neck: Made on purpose, over a thousand years, by people who are still about.
        sound: Fruit, dropping.
        smell: Pineapple.
        traits: [trees in what were rows, monkeys scrumping, somebody's great-grandmother's work]
        spot:
          name: clay pot
          aliases: [pot]
          where: in the clay pot
          description: It has a slab for a lid.
        curio:
          name: painted potsherd
          aliases: [potsherd]
          description: Half a frog, smiling.
      - name: Telegraph Clearing
        description: >-
          The line was carried through at a cost of six hundred lives, and finished in the year that wireless came in.
          An insulator box remains.
        details:
          line, lives, wireless, poles, clearing: The poles have taken root, and the wire is all necklaces now.
        sound: Wasps, in the key of G.
        smell: Wet rot.
        traits: [a straight green slot, glass knobs, "one message, still pending"]
        spot:
          name: insulator box
          aliases: [box]
          description: Something has been raising a family in it.
          where: in the insulator box
        curio:
          name: glass insulator
          aliases: [insulator]
          description: Much prized for cracking nuts.
      - name: Pink Dolphin Reach
        aliases: [reach]
        description: >-
          They swim among the treetops, and are said to go to dances in white suits, with a hat to hide the hole. A hat
          has been left on a floating log.
        details:
          treetops, dances, suits, hat, hole, dolphins: One surfaces, and looks as if it had met your sister.
        sound: A wet sigh.
        smell: Fish and hair oil.
        traits: [rosy backs, drowned blossom, fathers with shotguns]
        spot:
          name: floating log
          aliases: [log]
          description: Hollow at one end.
          where: in the floating log
        curio:
          name: straw boater
          aliases: [boater]
          description: Wet on the inside.
      - name: Colonel's Last Camp
        aliases: [camp]
        description: >-
          He went on from here to find a lost city, and thirteen parties have since gone to find him. Each has left a
          tin trunk inside the last one's.
        details:
          city, parties, camp, colonel: The ground is quite worn with being the last place that he was seen.
        sound: A bird like a dripping tap.
        smell: Cold ashes, many layers.
        traits: [blazed trees, film wrappers, "a local man who could tell them, if asked"]
        spot:
          name: tin trunk
          aliases: [trunk]
          description: Marked, To Be Called For.
          where: in the tin trunk
        curio:
          name: collar stud
          aliases: [stud]
          description: The fortieth to be identified as his.
      - name: Lily Harbour
        description: >-
          The leaves are six feet across, with rims, and a mother has parked a baby on one while she fishes. Her canoe
          is tied close by.
        details:
          leaves, rims, mother, baby, lily: It is the model for the Crystal Palace, and better kept.
        sound: Gurgling.
        smell: Pineapple.
        traits: [green trays, a bird with long toes, spines beneath]
        spot:
          name: canoe
          description: With a basket in the bow.
          where: in the canoe
        curio:
          name: lily seed
          aliases: [seed]
          description: Kew would give a guinea for it. Here they are popped.
    locals:
      - role: river pilot
        called: Dona Iracema
        aliases: [pilot]
        pronoun: she
        voice: gruff
        persona: A launch pilot who knows every channel and resents passengers.
        traits: [a cheroot, a spanner, eyes on the water]
        description: Sixty, barefoot and oily, in the cap of a bankrupt steamship line.
        presence: $name is reading the current, and has read better.
        greeting: Sit in the middle. Even here.
        account: I take the post up and the nuts down. Thirty years.
        wish: A new boiler. From Glasgow. I have written.
        chat: [Unexplored. My sister lives there., It is the small fish you want to mind., River has moved again.]
        want:
          item:
            name: shifting spanner
            aliases: [spanner]
            description: It fits everything on the launch, slightly.
          asks: Dropped my shifting spanner. The engine knows.
          thanks: Hm. You may touch the whistle. Once.
      - role: herbalist
        called: Tuwe
        aliases: [botanist]
        pronoun: he
        voice: gentle
        persona: A forest physician who has trained three European botanists, with mixed results.
        traits: [a bark satchel, a pencil behind his ear, tact]
        description: A slight, greying man, who looks at your tongue while you are talking.
        presence: $name is turning over a leaf.
        greeting: Good day. How long have you had that colour?
        account: I look after five villages. In the dry season I teach professors.
        wish: For my daughter to take it on. She wants to do engines.
        chat:
          - That one is named after a man I showed it to.
          - Most things get better. One must be quick, to get the credit.
          - Please do not lean on that.
        want:
          item:
            name: bark grater
            aliases: [grater]
            description: The dried tongue of a large fish.
          asks: I have mislaid my bark grater, and there is a baby due with a difficult grandmother.
          thanks: Thank you. Boil your water, and I need not thank you again.
      - role: orchid hunter
        aliases: [hunter]
        called: Herr Vogel
        pronoun: he
        voice: sly
        persona: Collects orchids for millionaires, and burns the hillside afterwards to keep up the price.
        description: Yellow, shaking and beautifully shaved.
        presence: $name is wrapping something in moss.
        traits: [a quinine tremor, false labels, a revolver for colleagues]
        greeting: You have seen nothing mauve? Good. Nor have I.
        account: I find a flower, and it goes to die in Surrey.
        wish: A blue one. Then I stop.
        chat:
          - My maps are all wrong. I publish them specially.
          - I have been eaten twice, in the newspapers.
          - I do not care for flowers.
        want:
          item:
            name: Wardian case
            aliases: [case]
            description: A little glass house, fogged.
          asks: I have mislaid a Wardian case. There is nothing in it. Do not look.
          thanks: You looked. Well, it is only worth a house.
    obstacles:
      - name: liana tangle
        aliases: [lianas, tangle]
        presence: A liana tangle hangs across the way $way.
        description: Like the back of a telephone exchange. It could be cut, or wormed through low down.
        blocked: You push $way, and are handed back.
        cleared: There is a ragged doorway in the lianas.
        yields: [cutting, squeezing]
        improvised: The lianas part, dripping.
        tool:
          name: machete
          description: Made in Birmingham, and improved since.
          used: The machete goes through them with a noise like celery.
        knack: strength
        helped: $name takes an armful of lianas and walks away with it.
        trick:
          part:
            name: king vine
            aliases: [vine]
            description: One grey stem, from which all the rest hang.
          verb: pull
          told: Find the king vine, the grey one, and pull. The whole tangle goes up like a blind.
          fact: Pulling the king vine lifts the liana tangle.
          works: A dead bough comes down somewhere, and the whole tangle rises.
      - name: ant column
        aliases: [ants, column]
        presence: An ant column a yard wide is crossing the way $way.
        description: They have been going by since Tuesday. They dislike flame, and will go round a wetting.
        blocked: You put one foot $way, and spend some time getting your trousers back.
        cleared: The ants have been diverted, and are bearing it well.
        yields: [fire, water]
        improvised: The column halts, consults and goes round by another road.
        tool:
          name: paraffin tin
          aliases: [paraffin]
          description: A pint or so, with a spout.
          used: You draw two lines of paraffin, and walk between them like Moses.
        knack: agility
        helped: $name swings over on a branch and bends it down for you, and it stays bent.
      - name: fierce current
        aliases: [current, channel]
        presence: A fierce current pours through the channel to the $way.
        description: A dead tree leans over it, ready to be shoved, and there are boughs overhead for a climber.
        blocked: The current takes your legs, and offers them to somewhere other than $way.
        cleared: There is a way over the current now, of a kind.
        yields: [force, reach]
        improvised: After a bad moment, there is something between you and the water.
        tool:
          name: grapnel
          description: Four hooks, and ten fathoms of wet line.
          used: The grapnel bites on the far side, and you make the line fast.
        knack: strength
        helped: $name wades in to the chest and stands there like a pier until a log is across.
        trick:
          part:
            name: ferry peg
            aliases: [peg]
            description: A carved peg, with a cord running down into the water.
          verb: turn
          told: There is a ferry at that channel, sunk to keep it from the sun. Turn the ferry peg.
          fact: Turning the ferry peg raises a raft at the current.
          works: The cord winds in, and a raft comes up streaming.
      - name: floating meadow
        aliases: [meadow]
        description: >-
          A field of grass has come down the river and parked, with its own snakes. A channel could be cut, or you could
          spread something and crawl.
        presence: A floating meadow has closed the way $way.
        blocked: You step out on it, and it lets you through to the armpits.
        cleared: A lane of brown water leads $way.
        yields: [cutting, covering]
        improvised: It parts, and several hundred frogs change sides.
        tool:
          name: grass saw
          aliases: [saw]
          description: Six feet long, with a handle at the top.
          used: You cut out a slice, and push it off to Brazil.
        trick:
          part:
            name: anchor vine
            aliases: [vine]
            description: One taut stem, running down to a sunken tree.
          verb: pull
          told: Pull the anchor vine. That whole field's hanging by it.
          fact: Pulling the anchor vine frees the floating meadow.
          works: The meadow moves off downstream, with a capybara looking back.
        knack: strength
        helped: $name takes it by the edge, and tows it round like a carpet.
    beasts:
      - name: black caiman
        aliases: [caiman, alligator]
        presence: A black caiman lies across the way $way, being a log.
        description: Fifteen feet long. The smile is structural.
        blocked: One end of the log opens.
        told: The big caiman is fond of salt fish. He gets it from the post boat, as a sort of toll.
        drawn_off: The caiman slides off to enquire, without a ripple.
        beaten: The caiman sinks until it is two eyes, and then none.
        bait:
          name: salt fish
          aliases: [fish]
          description: Stiff enough to bat with.
          used: You skim the fish out over the water, and the log goes after it.

  - id: ice
    name: the Great White Shelf
    depth: wild
    suits: [Sledge across the polar ice., An Arctic expedition in a blizzard., "Glaciers, frost and lost explorers."]
    arrival: >-
      The cold takes hold of the hairs in your nose. Ahead lies the Great White Shelf, where several countries have left
      flags, and the people who live there have found them useful.
    places:
      - name: Depot Cairn
        aliases: [depot]
        description: >-
          A black flag marks what an earlier party laid by for its return. The biscuit cases have not been opened.
        details:
          flag: Worn to a few fingers, still pointing.
        sound: Cloth, cracking.
        smell: Cold tin.
        traits: [neat stencilling, eleven miles short, snow like sugar]
        spot:
          name: biscuit cases
          aliases: [cases, case]
          where: among the biscuit cases
          description: Built into a wall, with a cubbyhole.
        curio:
          name: plum pudding
          aliases: [pudding]
          description: Labelled For Christmas, and as good as ever it was.
      - name: Pressure Ridge
        aliases: [ridge]
        description: >-
          Two fields of ice have met here, and neither would give way. Among the wreckage is a blue hollow out of the
          wind.
        details:
          fields, wreckage, ice: Blocks the size of pianos, delivered carelessly.
        sound: Groans, and now and then a door slamming.
        smell: Iron.
        traits: [every blue there is, slow violence, no level place for a foot]
        spot:
          name: blue hollow
          aliases: [hollow]
          where: in the blue hollow
          description: It goes back further than the light does.
        curio:
          name: sledge runner
          aliases: [runner]
          description: Snapped, and sworn at.
      - name: Beset Schooner
        aliases: [schooner, ship]
        description: >-
          She has been going to leave since 1909. The galley is still in order, and is borrowed by anyone passing.
        sound: Rigging, chiming.
        smell: Frozen tar.
        traits: [a deck like a roof, a theatrical programme, planks taken for better uses]
        spot:
          name: galley
          where: in the galley
          description: A row of lockers, none of them locked.
        curio:
          name: banjo
          description: It got twenty men through two winters, and they never wished to hear it again.
      - name: Seal Holes
        aliases: [holes]
        description: >-
          The ice is dotted with neat round openings, at which somebody has been very patient. A snow wall has been put
          up for the waiting.
        details:
          openings, ice: Each has a skin on it, like cocoa.
        sound: A breath, from underneath.
        smell: Fish.
        traits: [hours of keeping still, a feather for a signal, black water]
        spot:
          name: snow wall
          aliases: [wall]
          where: behind the snow wall
          description: It has a shelf cut in it, for lunch.
        curio:
          name: snow goggles
          aliases: [goggles]
          description: A slit in a piece of bone, and far better than yours.
      - name: Weather Hut
        aliases: [hut]
        description: >-
          It is held down with cables, like a captive balloon. Outside, a louvred screen protects the thermometers from
          the weather.
        details:
          cables, thermometers: All taut, and all reading low.
        sound: Little cups, whirling.
        smell: Paraffin and socks.
        traits: [readings every four hours, "a picture of a tree, much looked at", drift to the eaves]
        spot:
          name: louvred screen
          aliases: [screen]
          where: inside the louvred screen
          description: A white box on legs, with a door.
        curio:
          name: weather balloon
          aliases: [balloon]
          description: Red rubber, and perished with cold.
      - name: Bare Nunatak
        aliases: [nunatak]
        description: >-
          The top of a mountain sticks out here, about the height of a bus. In a cleft grows the only flower for two
          hundred miles.
        details:
          mountain, flower: It is yellow, and turns all day to follow the sun.
        sound: Your own eyelashes, clicking.
        smell: Stone, like a letter from home.
        traits: [three suns, orange lichen, somewhere to sit]
        spot:
          name: cleft
          where: in the cleft
          description: Sheltered, and floored with grit.
        curio:
          name: fossil fern
          aliases: [fossil]
          description: It was warm here once, and nobody came.
      - name: Flag Park
        description: >-
          Five nations have claimed this spot, each a little way from the last. The flags make good snares. Their
          proclamations are in a cocoa tin.
        details:
          nations, flags, snares, proclamations, spot: It has drifted eleven miles since the first.
        sound: Halyards, rattling.
        smell: Cold bunting.
        traits: [bare poles, boot prints at attention, a child in a tricolour parka]
        spot:
          name: cocoa tin
          aliases: [tin]
          description: Each was put in without reading the others.
          where: in the cocoa tin
        curio:
          name: brass plaque
          aliases: [plaque]
          description: For Ever, it says, in Italian.
      - name: Motor Sledge
        description: >-
          It cost as much as two hundred dogs, and went four miles. The dogs visit it. The engine cover is still laced
          on.
        details:
          dogs, sledge, miles, engine: Every one of them has made the same comment.
        sound: Metal, shrinking.
        smell: Frozen petrol.
        traits: [a split cylinder, yellow snow, a maker's guarantee]
        spot:
          name: engine cover
          aliases: [cover]
          description: Quilted, by somebody's mother.
          where: under the engine cover
        curio:
          name: sparking plug
          aliases: [plug]
          description: It has been warmed in a good many armpits.
      - name: Meteorite
        description: >-
          It fell before anyone remembers, and has supplied the district with knives ever since. An American is coming
          to take it away. There is a heap of hammer stones.
        details:
          district, knives, meteorite, American: It is called the Woman, and is the only iron for nine hundred miles.
        sound: A dull ring.
        smell: Cold rust.
        traits: [bright scars, "a ramp, half built", a feeling about museums]
        spot:
          name: heap of hammer stones
          aliases: [heap, stones]
          description: Carried here from far off, one at a time.
          where: in the heap of hammer stones
        curio:
          name: iron flake
          aliases: [flake]
          description: Older than the world, and good for skinning.
      - name: Gramophone Igloo
        aliases: [igloo]
        description: >-
          A trader left it, with one record, and the whole coast can now sing Yes, We Have No Bananas. The record lives
          in a sealskin case.
        details:
          trader, record, coast, igloo, gramophone: It is taken to be a lament, and sung at partings.
        sound: A slow, grave chorus.
        smell: Lamp oil.
        traits: ["a horn, furred with frost", bone needles, wet eyes]
        spot:
          name: sealskin case
          aliases: [case]
          description: Beautifully sewn.
          where: in the sealskin case
        curio:
          name: bone needle
          aliases: [needle]
          description: It gives a warmer tone than steel.
    locals:
      - role: sledge driver
        called: Navarana
        aliases: [driver]
        pronoun: she
        voice: genial
        persona: A hunter and driver who has rescued four expeditions and tells it well.
        traits: [bearskin trousers, a long whip, helpless laughter]
        description: Round-faced and weathered. She looks at your clothes and has to turn away for a moment.
        presence: $name is untangling some traces, and chuckling.
        greeting: Another one! Which pole do you want?
        account: I am taking my mother-in-law a stove. I find explorers on the way.
        wish: To see Copenhagen, and be carried about by people who know where the food is.
        chat:
          - One of them brought ponies. We still do the voices.
          - The first man there was my uncle. He was holding the other end of the tape.
          - Lovely mild day.
        want:
          item:
            name: needle case
            aliases: [needles]
            description: Ivory, and worth more than the sledge.
          asks: I have dropped my needle case. Out here that is how people die, so do look.
          thanks: Good! Now hold still, your seam is open.
      - role: meteorologist
        called: Dr Lindqvist
        aliases: [weatherman]
        pronoun: he
        voice: timid
        persona: A scientist who asked for the loneliest station and has nearly forgotten how to talk.
        traits: [an iced beard, a rusty voice, pencils on strings]
        description: A beard with a pair of mild spectacles in it.
        presence: $name is noting the wind, to avoid your eye.
        greeting: Oh. A person. Excuse me, I had a sentence ready.
        account: I measure the air. I was to be relieved in 1924, but I did not like to remind them.
        wish: To ask Miss Berg to the pictures. I am working up to it.
        chat:
          - Minus thirty-one. That was small talk.
          - It is getting warmer, by a very little. Nobody wants the graph.
          - I have said more today than since March.
        want:
          item:
            name: whirling hygrometer
            aliases: [hygrometer]
            description: Like a football rattle, for the damp.
          asks: My hygrometer flew off the handle. That is not a joke, I am sorry.
          thanks: Oh, thank you. Now there will be no gap in the column.
      - role: film actor
        aliases: [actor]
        called: Allak
        pronoun: he
        voice: sly
        persona: Starred in a famous film as a simple hunter, and had to be shown how to do without his rifle.
        description: Bearskin trousers, supplied by the studio.
        presence: $name is reading his notices.
        traits: ["a wristwatch, taken off for photographs", "a broad grin, on request", a rifle]
        greeting: Do you want me as I am, or biting a gramophone record?
        account: I was Man Against Nature. We built half an igloo, for the light.
        wish: A percentage.
        chat:
          - The seal was dead. There were six men on the other end.
          - I am very big in Berlin.
          - They tell me that I starved afterwards.
        want:
          item:
            name: press cutting
            aliases: [cutting]
            description: It calls him a child of the Stone Age.
          asks: I have lost my cutting from the New York Times. My wife likes it read out when she is low.
          thanks: Thank you. Listen, this is the part where I have never seen a spoon.
    obstacles:
      - name: crevasse
        presence: A crevasse lies open across the way $way.
        description: >-
          Blue, then violet, then nothing. A pillar of ice at the lip might be toppled over it, or the narrow end
          plugged.
        blocked: You look $way, and then down, and your knees put in a word.
        cleared: The crevasse has been bridged.
        yields: [force, jamming]
        improvised: With a squeal of ice, the gap is spanned.
        tool:
          name: sectional ladder
          aliases: [ladder]
          description: Aluminium, presented by the makers.
          used: You lay the ladder over, and cross it thinking about something else.
        knack: agility
        helped: $name jumps it, as if it were a puddle, and makes a line fast beyond.
        trick:
          part:
            name: frozen trace
            aliases: [trace]
            description: The end of a sealskin line, sticking out of the snow.
          verb: pull
          told: We keep a plank at the crevasse, under the snow. Pull the frozen trace.
          fact: Pulling the frozen trace brings out a plank for the crevasse.
          works: Up comes a ship's plank, and falls neatly across.
      - name: ice wall
        aliases: [icefall]
        presence: An ice wall stands to the $way, thirty feet high.
        description: Smooth as a bath. Holds might be cut in it, or melted.
        blocked: You go a yard up and $way, and come back with your chin.
        cleared: A line of holds goes up the ice wall.
        yields: [cutting, fire]
        improvised: Hold by hold, the wall becomes a bad staircase.
        tool:
          name: ice axe
          aliases: [axe]
          description: Ash and steel, with a Swiss name.
          used: You chip your way up, in a shower of cocktail ice.
        knack: agility
        helped: $name goes up by some wrinkles that you had not noticed, kicking steps.
      - name: frozen hatchway
        aliases: [hatchway]
        presence: A snow tunnel leads $way, stopped by a frozen hatchway off some ship.
        description: Its bolts are sealed in ice. Heat might free it, or a really rude blow.
        blocked: The way $way is frozen shut, and takes some skin off your hand.
        cleared: The hatchway hangs open, dripping.
        yields: [fire, force]
        improvised: The ice lets go with a crack like a rifle.
        tool:
          name: blowlamp
          description: Brass, and bad-tempered.
          used: You play the blowlamp round the edge until it weeps and gives in.
        knack: locks
        helped: $name breathes on each bolt in turn, feels for the moment and slides it.
        trick:
          part:
            name: hinge pin
            aliases: [pin]
            description: Greased with blubber, and the only part that never freezes.
          verb: knock
          told: Never mind the bolts on that hatchway. Knock out the hinge pin, everybody does.
          fact: Knocking the hinge pin opens the frozen hatchway.
          works: The pin drops out, and the hatchway opens from the wrong side.
      - name: sastrugi
        article: some
        description: >-
          The wind has carved the snow into ridges, waist high and hard as kerbs, all across the line of march. They
          could be knocked down, or dug through.
        presence: Some sastrugi corrugate the way $way.
        blocked: You fall over eleven in a row, and look back at ten yards.
        cleared: A level track leads $way.
        yields: [force, digging]
        improvised: You leave a road behind you, and a good deal of language.
        tool:
          name: coal shovel
          aliases: [shovel]
          description: From the ship, and the only scientific instrument never to have failed.
          used: You behead them one after another.
        knack: strength
        helped: $name goes ahead on all fours, like a plough.
    beasts:
      - name: polar bear
        aliases: [bear]
        presence: A polar bear sits in the way $way, like a large unmade bed.
        description: Yellower than you expected, and much more interested.
        blocked: The bear stands up, and goes on standing up.
        told: That bear got into a depot once, and has thought of nothing since but golden syrup.
        drawn_off: The bear pads off to look into it, pigeon-toed.
        beaten: The bear decides that you are mostly wool, and leaves.
        bait:
          name: golden syrup
          article: some
          aliases: [syrup]
          description: A two-pound tin, slow with cold.
          used: You roll the tin away over the ice. The bear will be some time getting its nose out.

  - id: heights
    name: the Stairs of Heaven
    depth: wild
    suits: [Climb a high mountain pass., Rope bridges over a gorge., A monastery above the clouds.]
    arrival: >-
      The path tilts, and stays tilted. These are the Stairs of Heaven, where you stop every twenty paces to admire the
      view, and are overtaken by somebody's grandmother with a load of roofing.
    places:
      - name: Potato Terraces
        aliases: [terraces]
        description: The hillside has been made into shelves, each one row wide. A stone store is tucked in at the end.
        details:
          hillside, shelves: Ninety kinds of potato, and strong feelings about each.
        sound: A hoe, a long way below.
        smell: Cold earth.
        traits: [walls without mortar, a scarecrow in a bowler, centuries of carrying]
        spot:
          name: stone store
          aliases: [store]
          where: in the stone store
          description: Dark, dry and open to anyone in need.
        curio:
          name: purple potato
          aliases: [potato]
          description: Dried, and good for ten years, in the sense of no worse.
      - name: Rest House
        description: >-
          The rule is that you leave firewood for the next. The sleeping shelf has been polished by the exhausted.
        details:
          firewood: Three sticks, carried up from a day below.
        sound: Wind, trying the roof.
        smell: Butter and smoke.
        traits: [soot like velvet, fleas of great experience, tea]
        spot:
          name: sleeping shelf
          aliases: [shelf]
          where: under the sleeping shelf
          description: Things roll under it in the night.
        curio:
          name: tea brick
          aliases: [brick]
          description: Legal tender, and tastes it.
      - name: Cloud Ledge
        aliases: [ledge]
        description: >-
          The path is a yard wide, with a cliff on one hand and weather on the other. A wayside shrine has been put
          where people most feel the need.
        details:
          path, cliff: Mules prefer the outside edge, to show that they can.
        sound: A stone, going down for a long time.
        smell: Wet slate.
        traits: [birds seen from above, rainbows underfoot, a wish to sit down]
        spot:
          name: wayside shrine
          aliases: [shrine]
          where: behind the wayside shrine
          description: Crammed with small thanks.
        curio:
          name: mule shoe
          aliases: [shoe]
          description: Found at the very brink, pointing outward.
      - name: Hot Springs
        aliases: [springs]
        description: The mountain runs a bath here, and has for ever. Bathers leave their things in a row of cubbyholes.
        details:
          mountain, bath: Too hot at one end and sleeting at the other.
        sound: Bubbles, unhurried.
        smell: Eggs.
        traits: [orange stone, steam with gossip in it, all ranks alike]
        spot:
          name: cubbyholes
          aliases: [cubbyhole]
          where: in the cubbyholes
          description: Cut in the rock, and not all emptied.
        curio:
          name: pumice
          article: some
          description: Worn to the shape of a heel.
      - name: Survey Point
        aliases: [survey]
        description: >-
          Some officers came up here to find out how high it was. Their concrete pillar is used for tying goats to.
        details:
          goats, goat: They knew already.
        sound: Your heart, asking for a word.
        smell: Snow, from next door.
        traits: [peaks with numbers for names, thin bright air, everything a long way down]
        spot:
          name: concrete pillar
          aliases: [pillar]
          where: in the top of the concrete pillar
          description: There is a socket under the brass cap.
        curio:
          name: spirit level
          aliases: [level]
          description: The bubble has been in a state of nerves since it arrived.
      - name: Windy Saddle
        aliases: [saddle, pass]
        description: >-
          Everyone who ever got this far has added a stone to the cairn. The pass is now some twelve feet higher than it
          need be.
        details:
          stone: You look about, but all the near ones have been used.
        sound: Rags, drumming.
        smell: Juniper.
        traits: ["two countries, much alike", ribbons worn to threads, downhill at last]
        spot:
          name: cairn
          where: in the cairn
          description: Full of chinks, and some of the chinks are full.
        curio:
          name: oxygen bottle
          aliases: [bottle]
          description: Empty. It held English air, at great expense.
      - name: Butter Sculpture Hall
        aliases: [hall]
        description: >-
          The monks spend all winter on it, with their hands in iced water, and it is shown for one night. Last year's
          is in the scrap tub.
        details:
          monks, winter, hands, water, night, hall: >-
            A whole paradise, with a small Englishman in it, carrying a theodolite.
        sound: Chattering teeth.
        smell: Rancid, and holy.
        traits: [coloured petals, no stove, fat mice]
        spot:
          name: scrap tub
          aliases: [tub]
          description: Gods, going back into lamps.
          where: in the scrap tub
        curio:
          name: butter lotus
          aliases: [lotus]
          description: Do not hold it long.
      - name: Oxygen Dump
        description: >-
          The climbers left their bottles here, after deciding that it was unsporting. The village uses them as bells.
          One packing case is unopened.
        details:
          climbers, bottles, village, bells: >-
            English air, the porters call it, and think it a poor thing to have to carry.
        sound: A deep, sweet bong.
        smell: Rubber.
        traits: [steel in rows, a tweed coat, "quails in aspic, empty"]
        spot:
          name: packing case
          aliases: [case]
          description: Marked Champagne, Medical.
          where: in the packing case
        curio:
          name: rubber mask
          aliases: [mask]
          description: It makes anyone look like a sad pig.
      - name: Footprint
        description: >-
          There is only the one, in old snow, eighteen inches long. A newspaper has built a roof over it, and left a
          plaster bucket.
        details:
          snow, newspaper, roof, footprint: It gets bigger every sunny day, and so does the story.
        sound: A whistle, high up, probably a marmot.
        smell: Wet plaster.
        traits: [a tape measure, "an ice axe, for scale", porters keeping straight faces]
        spot:
          name: plaster bucket
          aliases: [bucket]
          description: Set solid, with the stick in.
          where: behind the plaster bucket
        curio:
          name: tuft of hair
          aliases: [tuft]
          description: Goat, says the museum, but it would.
      - name: Salt Caravan Halt
        aliases: [halt]
        description: >-
          The salt comes over on sheep, each with its own two little bags. They are unloaded here, into a stone bin, and
          stand about feeling tall.
        details:
          salt, sheep, bags, halt: Four hundred of them, and every one knows its place in the line.
        sound: A mass of small bells.
        smell: Wool and tea.
        traits: [tiny pack saddles, licked rocks, dung fires]
        spot:
          name: stone bin
          aliases: [bin]
          description: The corners have been tongued smooth.
          where: in the stone bin
        curio:
          name: sheep's pannier
          aliases: [pannier]
          description: It would do for a sponge bag.
    locals:
      - role: postman
        called: Dorje
        aliases: [runner, mailman]
        pronoun: he
        voice: brisk
        persona: A mail runner who crosses the pass twice a week and cannot see what the fuss is about.
        traits: [a belled staff, a mailbag, calves like loaves]
        description: Wiry and cheerful, in tennis shoes. He is not out of breath.
        presence: $name is marking time, so as not to get cold.
        greeting: Anything to post? Quickly, please.
        account: Over on Monday, back on Thursday. A gentleman got a medal for it once.
        wish: A bicycle. I know. But I would like to have one.
        chat: [Seed catalogues are the worst., "Why the top? Nobody lives there.", You are breathing wrong.]
        want:
          item:
            name: postal badge
            aliases: [badge]
            description: Brass, number nine.
          asks: My postal badge has come off. Without it I am just a man running.
          thanks: Official again! Your letters will go first.
      - role: abbess
        called: Mother Pema
        aliases: [nun]
        pronoun: she
        voice: sly
        persona: The head of a small convent, on her way to audit a farm, and tired of being asked for wisdom.
        traits: [a shaven head, an account roll, a good umbrella]
        description: Old and compact, with a look of having heard your question before.
        presence: $name is checking a figure, serenely.
        greeting: If it is the secret of life, I have not brought it.
        account: I have thirty nuns and a roof. The roof takes more prayer.
        wish: Corrugated iron.
        chat:
          - An Englishman sat at my feet for a year. I could not get at the cupboard.
          - All is illusion, but the barley is short.
          - No, I am sixty. It is the wind.
        want:
          item:
            name: counting beads
            aliases: [beads]
            description: A hundred and eight, used for both purposes.
          asks: I have dropped my counting beads, in the middle of a tenant.
          thanks: You have acquired merit. I should say about fourpence.
      - role: pundit
        called: Hari Ram
        pronoun: he
        voice: dutiful
        persona: >-
          Mapped the forbidden country on foot for the Survey, counting his paces, and somebody else got the medal.
        description: A pilgrim's robe, and a very regular walk.
        presence: $name is moving his lips, and a bead.
        traits: [a rosary of a hundred beads, level eyes, thirty-three-inch steps]
        greeting: Nine hundred and six. Good morning. Nine hundred and seven.
        account: Two thousand to the mile. I have done four million, and was out by a furlong.
        wish: To stroll.
        chat:
          - In the reports I am called Number Nine.
          - There is a thermometer in my staff.
          - The mountain is named for a man who never saw it.
        want:
          item:
            name: prayer wheel
            aliases: [wheel]
            description: The prayers are all bearings.
          asks: I have dropped my prayer wheel, and it has three years of Tibet in it.
          thanks: Thank you. Now, where was I? Do not tell me. Nine hundred and seven.
    obstacles:
      - name: rope bridge
        aliases: [bridge]
        presence: A rope bridge sags away to the $way, with one hand line hanging loose.
        description: Woven of grass, and due for renewal. The loose line could be fished up, or tied off.
        blocked: The bridge turns over on its side as you start $way, to show you the river.
        cleared: The rope bridge hangs taut and level.
        yields: [reach, jamming]
        improvised: The line comes tight, and the bridge pulls itself together.
        tool:
          name: alpine rope
          aliases: [rope]
          description: Eighty feet, with a red thread through it.
          used: You rig a new hand line, and the bridge is better than it has been for years.
        knack: agility
        helped: $name strolls out along the one good cable and comes back with the other.
        trick:
          part:
            name: tightening bar
            aliases: [bar]
            description: A pole through the anchor ropes, like a tourniquet.
          verb: turn
          told: The bridge is slacked off against the wind. Turn the tightening bar, and slack it again after.
          fact: Turning the tightening bar makes the rope bridge safe.
          works: Three turns, and the bridge rises and lies flat.
      - name: rockfall
        aliases: [boulder]
        presence: A rockfall has blocked the path $way.
        description: Mostly one boulder, poised on small stuff. It could be shoved or undermined.
        blocked: There is a great deal of mountain where the path $way should be.
        cleared: The path is clear, and there is a new boulder in the valley.
        yields: [force, digging]
        improvised: The boulder leans out, thinks, and goes.
        tool:
          name: iron lever
          aliases: [lever]
          description: Five feet long, and left by the road menders.
          used: You find the spot, and move the world a little.
        knack: strength
        helped: $name puts a shoulder to the boulder, and says something to it privately.
        trick:
          part:
            name: chock stone
            aliases: [chock]
            description: No bigger than a loaf, and holding up everything.
          verb: knock
          told: That rockfall is all sitting on one chock stone. Knock it, from the side.
          fact: Knocking the chock stone clears the rockfall.
          works: The chock skips out, and forty tons go past you with a polite rush of air.
      - name: steam vent
        aliases: [vent]
        presence: A steam vent roars across the path $way.
        description: It comes from a hole the size of a hat, which might be plugged or covered.
        blocked: You start $way and retire, lightly poached.
        cleared: The vent mutters to itself, stopped.
        yields: [jamming, covering]
        improvised: The roar drops to a simmer, and starts up again on some other hill.
        tool:
          name: stewpot lid
          aliases: [lid]
          description: Iron, with a good handle.
          used: You clap the lid on the hole and put a rock on the lid.
        knack: charm
        helped: $name hails a passing herdsman, admires his animals, and has him cap the vent as he does for family.
        trick:
          part:
            name: sluice slate
            aliases: [slate]
            description: A slate set on edge in a trickle of snow water.
          verb: push
          told: Push the sluice slate over, and the stream goes down the vent. It sulks for an hour.
          fact: Pushing the sluice slate quenches the steam vent.
          works: Cold water runs into the hole, which coughs and is quiet.
      - name: ice penitents
        aliases: [penitents]
        description: >-
          A field of white spikes, man high, all bowing toward noon. They would snap, and a thin person might sidle
          between.
        presence: Some ice penitents crowd the way $way.
        blocked: It is like trying to leave a cathedral by the wrong aisle.
        cleared: An aisle leads $way through the ice.
        yields: [force, squeezing]
        improvised: They go over one after another, with a sound of chandeliers.
        tool:
          name: long alpenstock
          aliases: [alpenstock]
          description: Burnt with the names of Swiss hotels.
          used: You lay about you like a Reformation.
        knack: agility
        helped: $name goes through sideways, at a waltz, and marks the turns.
    beasts:
      - name: wild yak
        aliases: [yak]
        presence: A wild yak fills the path $way.
        description: A ton of hearthrug, with a horn at each corner of its temper.
        blocked: The yak lowers its head, and there is no more path.
        told: A yak will go a mile for rock salt. So would you, on that diet.
        drawn_off: The yak turns round, in a place where it cannot be done, and goes to look.
        beaten: The yak walks straight up the cliff, to be by itself.
        bait:
          name: rock salt
          article: some
          aliases: [salt]
          description: A pink lump, already much licked.
          used: You lob the salt up the slope, and the yak goes after it with its tongue out.

  - id: tombs
    name: the Tombs of the Nine Queens
    depth: deep
    suits: [Explore an ancient tomb., A buried labyrinth with traps and a curse., Archaeologists dig underground.]
    arrival: >-
      Sixteen steps go down, and the heat is taken from you like a coat. The Tombs of the Nine Queens have been shut for
      three thousand years, apart from the people who come in to sweep.
    places:
      - name: Painted Descent
        aliases: [descent]
        description: >-
          All down the wall, people are bringing the queen ducks. A workman's ledge still has the ring where he stood
          his paint.
        details:
          ducks, queen, people: One duck is looking at you. The painter had got bored.
          ring, paint: Blue, and not quite dry-looking.
        sound: Your breath, going on ahead.
        smell: Dry spice.
        traits: [colours like yesterday, everyone in profile, a slope that hurries you]
        spot:
          name: workman's ledge
          aliases: [ledge]
          where: on the workman's ledge
          description: Above eye level, and deep.
        curio:
          name: reed brush
          aliases: [brush]
          description: Chewed at the end, in thought.
      - name: Clay Household
        aliases: [household]
        description: >-
          Four hundred clay figures stand ready to do the work of the next world. A model granary is provided for them
          to do it in.
        details:
          figures, figure: There is one overseer to ten, and he has the better face.
        sound: A silence like a held tray.
        smell: Dust.
        traits: [tiny hoes, no half days, "one fallen over, and envied"]
        spot:
          name: model granary
          aliases: [granary]
          where: in the model granary
          description: The roof lifts off.
        curio:
          name: clay baker
          aliases: [baker]
          description: He has been about to put the loaf in for some time.
      - name: Robbers' Hole
        aliases: [hole]
        description: >-
          They got in within a week of the funeral, and knew just where to dig. Their spoil heap is tidier than most
          archaeologists'.
        sound: Grit, trickling.
        smell: Old lamp oil.
        traits: [a tunnel one cousin wide, a rude drawing, professional pride]
        spot:
          name: spoil heap
          aliases: [heap, spoil]
          where: in the spoil heap
          description: They were in a hurry, and did not sieve.
        curio:
          name: copper wedge
          aliases: [wedge]
          description: Marked as the property of the tomb's builders.
      - name: Boat Chamber
        description: >-
          A whole ship lies here in the dark, waiting for the tide. The steering oar has been left where it will be
          handy.
        details:
          ship, oar, tide: Sewn together with rope, and she would float tomorrow.
        sound: Timber, ticking.
        smell: Cedar.
        traits: [a painted eye, stars on the ceiling, departure indefinitely delayed]
        spot:
          name: steering oar
          aliases: [blade]
          where: under the blade of the steering oar
          description: The blade is as broad as a door, and lies on chocks.
        curio:
          name: bailer
          description: Somebody practical thought that even there it might leak.
      - name: Unfinished Room
        description: >-
          The carving stops halfway along, and goes on in red outline, and then in corrections. A mason's basket lies
          where the news reached him.
        details:
          carving, outline, corrections: The master has redrawn a foot, and written something short beside it.
        sound: An echo with rough edges.
        smell: Stone dust.
        traits: [a grid of red string marks, a queen who died early, "Monday, for ever"]
        spot:
          name: mason's basket
          aliases: [basket]
          where: in the mason's basket
          description: It has a cloth over it still.
        curio:
          name: ancient loaf
          aliases: [loaf]
          description: His lunch. There is one bite out of it.
      - name: Cat Gallery
        aliases: [cats]
        description: >-
          Every royal cat is here, bandaged to the ears, with an expression drawn on. An offering bowl stands before the
          fattest.
        details:
          cat, ears, bandages: The expressions are perfectly accurate.
        sound: Something very like purring, which is your blood.
        smell: Resin.
        traits: [names meaning Miaow, mice provided, grief out of all proportion]
        spot:
          name: offering bowl
          aliases: [bowl]
          where: under the offering bowl
          description: It stands on three feet, and has been filled this week.
        curio:
          name: wooden mouse
          aliases: [mouse]
          description: Its jaw works with a string.
      - name: Wig Room
        description: >-
          The queens' hair is here, on stands, and has kept its curl. A cosmetic chest lies open before a bronze mirror.
        details:
          hair, stands, curl, mirror, queens, wigs: One is a bob, and would pass tonight at the Savoy.
        sound: A bead, dropping.
        smell: Beeswax and myrrh.
        traits: [tiny plaits, a finger mark in the cream, "your own face, looking dynastic"]
        spot:
          name: cosmetic chest
          aliases: [chest]
          description: Every pot has been used from the middle.
          where: in the cosmetic chest
        curio:
          name: kohl stick
          aliases: [stick]
          description: It is about to be copied in Bond Street.
      - name: Press Gallery
        description: >-
          One newspaper has bought the rights, so the others wait here and describe the door. They share a cable basket.
        details:
          newspaper, rights, others, door, gallery: The curse was thought of on that step, on a slow Tuesday.
        sound: Pencils.
        smell: Whisky and dust.
        traits: [camp stools, orange peel, adjectives]
        spot:
          name: cable basket
          aliases: [basket]
          description: WONDERFUL THINGS STOP SEND MONEY.
          where: in the cable basket
        curio:
          name: press pass
          aliases: [pass]
          description: It admits the bearer to the outside.
      - name: Embalmers' Cupboard
        description: >-
          They swept up afterwards and left it all here, in jars, with the remains of their lunch. The natron sack is
          open.
        details:
          jars, lunch, remains, cupboard: There was something left over, and they have hidden it behind the others.
        sound: Salt, trickling.
        smell: Resin and duck.
        traits: [linen ends, a long hook, flower collars]
        spot:
          name: natron sack
          aliases: [sack]
          description: It takes the wet out of your hand.
          where: in the natron sack
        curio:
          name: bandage end
          aliases: [end]
          description: With a laundry mark.
      - name: Star Ceiling
        description: >-
          The whole sky is painted overhead, as a woman on all fours. One constellation has been done twice, and crossed
          out. The painters' scaffold has a paint box on it.
        details:
          sky, woman, constellation, scaffold, ceiling, fours: >-
            She swallows the sun every night, and looks as though it repeats.
        sound: Your neck.
        smell: Lamp black.
        traits: [five-pointed rows, deep blue, a thumbprint on Orion]
        spot:
          name: paint box
          aliases: [box]
          description: Six hollows, and the blue used up.
          where: in the paint box
        curio:
          name: reed brush
          aliases: [brush]
          description: Chewed, by someone thinking.
      - name: False Door
        description: >-
          It is carved in solid rock, for the dead to use. The step in front of it is worn. Meals were left on an
          offering table.
        details:
          rock, dead, step, meals, door: A professor has knocked, when he thought that nobody was looking.
        sound: A draught, from nowhere.
        smell: Stale beer.
        traits: [a rolled stone blind, a list of menus, politeness]
        spot:
          name: offering table
          aliases: [table]
          description: With a channel for the gravy.
          where: under the offering table
        curio:
          name: stone onion
          aliases: [onion]
          description: In case the real ones stopped, as they did.
    locals:
      - role: antiquities inspector
        called: Dr Nabila Hanem
        aliases: [archaeologist]
        pronoun: she
        voice: lofty
        persona: The government's inspector, with a better degree than any visitor and a smaller budget.
        traits: [a measuring rod, dusty lace-ups, a permit book]
        description: Tall and cool, with a Sorbonne manner and a cobweb on her hat.
        presence: $name is measuring something that a foreigner got wrong.
        greeting: Your permit? No. They never have.
        account: I record what is here, so that we shall know what to ask for back.
        wish: One season in which nobody discovers anything.
        chat:
          - The curse is a notice about drainage.
          - I have been to see our things in your museum. They looked cold.
          - Gold is so uninformative.
        want:
          item:
            name: pointing trowel
            aliases: [trowel]
            description: Worn to the size of a leaf.
          asks: My trowel has been removed. I expect that it is in Berlin.
          thanks: Returned! I must note the date. It is a precedent.
      - role: tomb sweeper
        called: Uncle Hamid
        aliases: [sweeper]
        pronoun: he
        voice: genial
        persona: The hereditary caretaker, descended from both the guards and the robbers.
        traits: [a tidy stoop, a pocketful of seeds, family feeling]
        description: A stout old man in a cardigan, entirely at home.
        presence: $name is tidying round eternity.
        greeting: Come in, come in. Mind the ladies.
        account: My family guarded them, and my mother's family robbed them. It was a love match.
        wish: To see my grandson a dentist.
        chat:
          - The fourth queen is my favourite. She had bad feet.
          - It is the only cool place to eat one's lunch.
          - I tell them the news. Not the politics.
        want:
          item:
            name: palm broom
            aliases: [broom]
            description: Soft, so as not to wake anyone.
          asks: I have left my broom in some dynasty or other.
          thanks: There she is! You must come to us on Friday and be fed.
      - role: reis
        aliases: [foreman]
        called: Reis Ahmed
        pronoun: he
        voice: lofty
        persona: Has found every tomb for which three professors have been knighted.
        description: A spotless robe, and a cane that he points with.
        presence: $name is looking at a wall, and knowing what is behind it.
        traits: [a white turban, a gold watch, forbearance]
        greeting: You may say that you discovered me. It is usual.
        account: I tell the professor where he has a feeling that we should dig.
        wish: A footnote.
        chat:
          - My family has been in this work since it was illegal.
          - I put the step back, so that he could find it after breakfast.
          - I appear in the photographs, for scale.
        want:
          item:
            name: ebony cane
            aliases: [cane]
            description: It rings differently over a hollow.
          asks: I have mislaid my cane, and the professor has had no intuitions all week.
          thanks: Good. He will be inspired on Thursday, about there.
      - role: copyist
        called: Miss Amory
        pronoun: she
        voice: timid
        persona: Has been tracing one wall for six years, and has begun to stand sideways.
        description: A smock, a green eyeshade and both feet pointing the same way.
        presence: $name is matching a colour.
        traits: [a mirror for the sun, a stiff neck, ochre on her lip]
        greeting: Oh! You're so round. I mean, from the front.
        account: I copy it before it fades. It's fading because we opened it to copy it.
        wish: To meet whoever did the ducks.
        chat:
          - He was left-handed, and had a cold in the third register.
          - I dream in profile.
          - The photographs miss the jokes.
        want:
          item:
            name: sable brush
            aliases: [brush]
            description: Four hairs, and she knows each.
          asks: I've dropped my finest brush, and I'm in the middle of an eyelash.
          thanks: Oh, thank you. She's been winking since Monday.
    obstacles:
      - name: granite portcullis
        aliases: [portcullis, slab]
        presence: A granite portcullis has come down almost to the floor, barring the way $way.
        description: There is a gap of some inches, over packed sand. One might dig, or breathe out and wriggle.
        blocked: Twenty tons of granite suggest that you do not go $way.
        cleared: There is room to pass beneath the portcullis.
        yields: [digging, squeezing]
        improvised: You find that there is just room, and make it a little more.
        tool:
          name: motor jack
          aliases: [jack]
          description: Borrowed from a lorry.
          used: You pump, and three thousand years go up a quarter of an inch at a time.
        knack: locks
        helped: >-
          $name feels along the groove, finds what the builders left for themselves, and lets the counterweight go.
        trick:
          part:
            name: carved beetle
            aliases: [beetle]
            description: One of a row, but shinier.
          verb: push
          told: The builders had to get out too. Push the carved beetle by the portcullis, the shiny one.
          fact: Pushing the carved beetle raises the granite portcullis.
          works: Sand hisses in the wall, and the slab goes up like a lift.
      - name: tilting floor
        aliases: [flagstone]
        presence: A tilting floor lies to the $way, balanced over a pit.
        description: One great flagstone on a pivot. It would be safe if the edge were wedged.
        blocked: The floor bows as you step $way, and shows you some earlier visitors.
        cleared: The tilting floor is fixed, and merely a floor.
        yields: [jamming]
        improvised: The flagstone tries to tip, and cannot.
        tool:
          name: tent pegs
          aliases: [pegs]
          description: Beech, and a bagful.
          used: You tap in pegs all along the crack, until it is as firm as a bank.
        knack: locks
        helped: $name lies down, reaches under the rim and does something small to the pivot.
        trick:
          part:
            name: lotus boss
            aliases: [boss, lotus]
            description: A stone flower, low on the wall.
          verb: turn
          told: Turn the lotus boss before you cross the tilting floor. We always do, with the shopping.
          fact: Turning the lotus boss locks the tilting floor.
          works: A stone bolt slides home underfoot.
      - name: bad air
        article: some
        aliases: [air, fume]
        presence: Bad air lies in the dip to the $way, with a line of dead moths to mark it.
        description: It comes from a crack, which could be covered. A wet cloth on the face might also serve.
        blocked: You go three steps $way, and begin to feel that it would be nice to lie down.
        cleared: The bad air has thinned to a stuffiness.
        yields: [covering, water]
        improvised: Your head clears, and stays clear.
        tool:
          name: gas mask
          aliases: [mask, respirator]
          description: You had hoped not to see one again.
          used: Your hands remember the drill. You go in and kick the crack full of sand.
        knack: strength
        helped: $name takes one breath, carries a block into the dip and drops it on the crack.
      - name: sand trap
        aliases: [trap]
        description: >-
          A slot in the roof pours sand into the passage as fast as it is taken out, and has a whole desert to draw on.
          The slot could be plugged, or something spread to turn it.
        presence: A sand trap is pouring across the way $way.
        blocked: You are in to the knees before you have finished looking.
        cleared: The sand has stopped, along the way $way.
        yields: [jamming, covering]
        improvised: It thins to a thread, like the end of an egg.
        tool:
          name: pot of plaster
          aliases: [pot]
          description: Quick setting, for casts.
          used: You slap it in the slot, and win an argument with the Eighteenth Dynasty.
        trick:
          part:
            name: stone ankh
            aliases: [ankh]
            description: In relief on the wall, and cleaner than the rest.
          verb: turn
          told: Turn the stone ankh. The builders had to get home to their tea like anyone else.
          fact: Turning the stone ankh stops the sand trap.
          works: Something slides across overhead, as sweetly as on the day.
        knack: locks
        helped: $name studies it, and pushes one pebble into one hole.
      - name: robbers' well
        aliases: [well]
        description: >-
          A shaft cut across the corridor, with the next doorway on the far side and a robber at the bottom. It could be
          spanned with a long reach, or edged round by a crack.
        presence: A robbers' well gapes across the way $way.
        blocked: You drop a match, and it shows you someone who jumped.
        cleared: There is a way $way across the well.
        yields: [reach, squeezing]
        improvised: You get over without looking down more than continuously, and leave a line.
        tool:
          name: palm beam
          aliases: [beam]
          description: Left by a more thoughtful robber.
          used: It drops into two sockets that were cut for it.
        knack: agility
        helped: $name crosses by the frieze, using a row of gods as a handrail.
    beasts:
      - name: cobra
        aliases: [snake]
        presence: A cobra has risen in the way $way, with its hood up.
        description: Exactly like the ones on the crowns, and aware of it.
        blocked: The cobra sways back, like someone about to make a point.
        told: The cobra is used to a hen's egg on Fridays. She is no trouble after that.
        drawn_off: The cobra lowers itself and pours away to see.
        beaten: The cobra furls its hood and leaves by a hole that you had not noticed.
        bait:
          name: hen's egg
          aliases: [egg]
          description: Brown, and a marvel to have got this far.
          used: You roll the egg along the wall. The cobra follows, and is soon in no shape to argue.

  - id: city
    name: the Green City
    depth: deep
    suits: [Find a lost city in the jungle., Overgrown temples and hidden gold., Ruins that are not on any map.]
    arrival: >-
      What you took for hills have corners. This is the Green City, which has been lost for four hundred years by
      everyone except the people who left it, and they come back for the mangoes.
    places:
      - name: Tapir Avenue
        aliases: [avenue]
        description: >-
          Stone tapirs kneel on either hand, wearing moss. One fallen head lies looking up, as if it had been told a
          joke.
        details:
          tapirs, tapir, moss: No two are alike. They seem to be portraits.
        sound: Insects, like a wire.
        smell: Crushed ginger.
        traits: [paving lifted by roots, a processional width, parrots going over in pairs]
        spot:
          name: fallen head
          aliases: [head]
          where: in the ear of the fallen head
          description: The ear is as deep as a coal scuttle.
        curio:
          name: jade bead
          aliases: [jade]
          description: Dropped on the way to something.
      - name: Ball Court
        description: >-
          The seats would hold five thousand. High on the wall is a stone hoop, and the village boys have very nearly
          done it.
        details:
          seats, seat: The expensive ones are in the shade, as ever.
        sound: A clap, returned seven times.
        smell: Hot stone.
        traits: [an old score still up, fresh goalposts of bamboo, "disappointment, well preserved"]
        spot:
          name: stone hoop
          aliases: [hoop]
          where: in the stone hoop
          description: Just within reach, from the top seat.
        curio:
          name: rubber ball
          aliases: [ball]
          description: Solid, and like being hit by a cheese.
      - name: Dry Reservoir
        aliases: [reservoir]
        description: >-
          It held a year's rain, until there was a year without. The sluice box stands at the bottom like an empty
          pulpit.
        sound: Leaves, skating.
        smell: Baked mud.
        traits: [marks going down and down, steps added in haste, the whole explanation]
        spot:
          name: sluice box
          aliases: [box, sluice]
          where: in the sluice box
          description: Stone, with a slot at the back.
        curio:
          name: water dipper
          aliases: [dipper]
          description: With a handle lengthened three times.
      - name: Star Tower
        aliases: [tower]
        description: >-
          Each slit in the wall is waiting for a particular star. The astronomer's bench is worn on one side, where he
          leaned.
        details:
          slit, star: They are still punctual, to within a thumb.
        sound: Swifts.
        smell: Bat.
        traits: [sums on the plaster, treetops like a sea, a calendar good for ages yet]
        spot:
          name: astronomer's bench
          aliases: [bench]
          where: under the astronomer's bench
          description: A slab on two blocks, with a dry place beneath.
        curio:
          name: knotted cord
          aliases: [cord]
          description: Either an eclipse or a laundry list.
      - name: Kitchen Street
        aliases: [kitchens]
        description: >-
          Nobody important lived here, and it is much the nicest part. A grinding stone sits by each doorway, at a
          distance for talking.
        details:
          doorway: Low, and with a scratch where the dog asked to come in.
        sound: Doves.
        smell: Wild pepper.
        traits: [herbs gone over the wall, a game scratched on a step, things taken and things left]
        spot:
          name: grinding stone
          aliases: [stone]
          where: under the grinding stone
          description: Hollowed like a saddle, and it rocks.
        curio:
          name: clay whistle
          aliases: [whistle]
          description: In the shape of a fat dog.
      - name: Strangled Palace
        aliases: [palace]
        description: >-
          A fig has taken the building apart and is holding all the pieces in their places. The throne has a sapling on
          it.
        details:
          fig, building, pieces, sapling: The succession appears to be secure.
        sound: Sap, you could almost think.
        smell: Figs, fermenting.
        traits: [green light, monkeys in office, "a king's name, worn off"]
        spot:
          name: throne
          where: behind the throne
          description: There has always been room for something behind it.
        curio:
          name: obsidian mirror
          aliases: [mirror]
          description: It shows you as you would look if you were history.
      - name: Whispering Court
        description: >-
          A word spoken at one end is heard at the other, and a clap comes back as a bird. The priest's booth is hidden
          in the wall.
        details:
          word, clap, bird, wall, end, court: It is a quetzal. Nobody has seen one here for centuries.
        sound: A chirp, for every footstep.
        smell: Warm stone.
        traits: [long walls, cropped turf, someone's remark about your hat]
        spot:
          name: priest's booth
          aliases: [booth]
          description: With a seat, and a hole for being a god through.
          where: in the priest's booth
        curio:
          name: clay ocarina
          aliases: [ocarina]
          description: In the shape of a man who has sat on something.
      - name: Chocolate House
        description: >-
          The cups are still on the shelf, each labelled with its owner and the words, For Chocolate. The frothing jar
          stands on the floor.
        details:
          cups, shelf, owner, words, house: It took forty years to decipher, and had been hoped to be astronomy.
        sound: Bees, stingless.
        smell: Cocoa and chilli.
        traits: [painted rims, a splash on the ceiling, a tree through the counter]
        spot:
          name: frothing jar
          aliases: [jar]
          description: It was poured into from a height.
          where: in the frothing jar
        curio:
          name: cacao bean
          aliases: [bean]
          description: Clay. It is a forgery, and a thousand years old.
      - name: Stela Row
        description: >-
          The kings stand in line, in hats taller than themselves. The last is only roughed out, and the sculptor's tool
          bag is at its foot.
        details:
          kings, hats, line, sculptor, foot, stela: The date on it is a Tuesday, and nothing is known to have happened.
        sound: Howlers.
        smell: Moss.
        traits: [curled noses, dots and bars, "a fig, strangling a dynasty"]
        spot:
          name: tool bag
          aliases: [bag]
          description: Turned to stone itself, nearly.
          where: in the tool bag
        curio:
          name: jade chisel
          aliases: [chisel]
          description: Put down, not dropped.
      - name: Sacred Well
        description: >-
          An American has dredged it for maidens, and got mostly crockery. His grab is rusting over a sorting tray.
        details:
          maidens, crockery, grab, well, American: Green, round and a long way down.
        sound: A swallow's wing, touching.
        smell: Cold lime.
        traits: [hanging roots, a derrick, "a diplomatic bag, bulging"]
        spot:
          name: sorting tray
          aliases: [tray]
          description: What was not worth smuggling.
          where: in the sorting tray
        curio:
          name: copper bell
          aliases: [bell]
          description: Its clapper was taken out, to kill it.
      - name: Bat Palace
        description: >-
          Forty rooms, each the size of a cupboard, under twenty feet of roof. The present court hangs from it. There is
          a stone bed.
        details:
          rooms, roof, court, cupboard, bats, palace: >-
            They have kept up the ceremonial, and go out at dusk in order of rank.
        sound: A silky squabbling.
        smell: Overpowering.
        traits: [red handprints, corbels, a soft floor]
        spot:
          name: stone bed
          aliases: [bed]
          description: With a hollow beneath, for the royal slippers.
          where: under the stone bed
        curio:
          name: obsidian blade
          aliases: [blade]
          description: Sharper than anything in Sheffield.
    locals:
      - role: schoolteacher
        called: Maestra Canul
        aliases: [teacher]
        pronoun: she
        voice: dutiful
        persona: A village teacher who brings her class to the ruins each year, and can read some of the walls.
        traits: [a register, a furled sunshade, a carrying voice]
        description: Young and straight, in a clean blouse that has come nine miles through the forest.
        presence: $name is counting heads, from habit.
        greeting: Good morning. We say good morning here.
        account: I teach forty children. Our people built this, and I will not have them think it was Atlantis.
        wish: To finish my dictionary. I am at the jaguar with the hat.
        chat:
          - We did not vanish. We moved.
          - That is not a sacrifice, it is a dentist.
          - Somebody has been carving initials, and I know the hand.
        want:
          item:
            name: class register
            aliases: [register]
            description: Forty names, and very few absences.
          asks: I have mislaid the class register. I believe that I have them all, but I should like to be sure.
          thanks: Forty. Thank you. You may have a star.
      - role: gum tapper
        called: Don Chepe
        aliases: [tapper]
        pronoun: he
        voice: sly
        persona: He bleeds trees for chewing gum, and sells ruins to archaeologists one at a time.
        traits: [climbing irons, a slow jaw, innocence]
        description: Lean and scarred, with a rope round his waist and an air of knowing of something better further on.
        presence: $name is chewing, professionally.
        greeting: You are looking for a temple? What size?
        account: I get gum for the Americans. When gum is down, I remember a pyramid.
        wish: To see Chicago, and what they do with it all.
        chat:
          - I have six more put by for my old age.
          - They chew it and do not swallow. A great nation.
          - This one I have sold only twice.
        want:
          item:
            name: climbing spur
            aliases: [spur]
            description: Forged from a lorry spring.
          asks: I am short of one climbing spur, and can only go up in circles.
          thanks: For this I will tell you a true thing, some day.
      - role: aerial photographer
        aliases: [aviator]
        called: Mrs Lindley
        pronoun: she
        voice: brisk
        persona: Spotted the city from the air in four minutes, and has taken five weeks to reach it on foot.
        description: Jodhpurs, in ribbons, and goggles pushed up.
        presence: $name is comparing a photograph with a wall of leaves.
        traits: [a plate camera, tick bites, impatience]
        greeting: Is this the big square one, or the little square one? It's all so much clearer from above.
        account: I find lost cities. One just looks for lumps.
        wish: Four hundred yards of mown grass.
        chat:
          - It looked like broccoli.
          - We waved, and a man hanging out washing waved back.
          - I've walked off the edge of the print.
        want:
          item:
            name: glass plate
            aliases: [plate]
            description: The whole city, the size of a playing card.
          asks: I've dropped the plate with this bit on it, so I don't know where we are.
          thanks: There! We're just under my thumb.
      - role: day keeper
        aliases: [daykeeper]
        called: Don Jacinto
        pronoun: he
        voice: gentle
        persona: Still keeps the old calendar, which the professors are trying to work out, and has not been asked.
        description: White cotton, a small bag and a slow smile.
        presence: $name is laying out red seeds in rows.
        traits: [copal smoke, a crystal, sandals cut from a tyre]
        greeting: Good day. It is Eight Monkey, so that is more than politeness.
        account: I count the days. Somebody has, every morning, since those stones were new.
        wish: An apprentice who does not want to drive a lorry.
        chat:
          - The professor is out by two, but he is so happy.
          - No, it does not end. It goes round.
          - We did not vanish. We moved to the road.
        want:
          item:
            name: bag of seeds
            aliases: [bag]
            description: Two hundred and sixty, and one for mistakes.
          asks: I have lost my bag of seeds, and tomorrow will have to be guessed.
          thanks: Thank you. Ah, it is a good day for finding things. I might have known.
    obstacles:
      - name: root curtain
        aliases: [roots]
        presence: A root curtain has grown down over the gateway to the $way.
        description: Thick as organ pipes. They might be cut, or squeezed between.
        blocked: The tree has been closing the way $way for three centuries, and has about finished.
        cleared: There is a gap in the root curtain, bleeding white.
        yields: [cutting, squeezing]
        improvised: The roots give by just the width of you.
        tool:
          name: pruning saw
          aliases: [saw]
          description: Curved, from a good nurseryman.
          used: You take out two roots, sloping the cuts as one should.
        knack: strength
        helped: $name takes a root in each hand, and opens them like a newspaper.
      - name: broken stairway
        aliases: [stairway]
        presence: A broken stairway climbs $way, with ten feet missing from the middle.
        description: The stumps might be climbed, or the loose parapet shoved into the gap.
        blocked: The stairway goes on $way without you.
        cleared: The gap in the stairway can be crossed.
        yields: [reach, force]
        improvised: With some scrabbling, the two halves are reintroduced.
        tool:
          name: rope ladder
          aliases: [ladder]
          description: It has a mind of its own, and hooks.
          used: The hooks catch at the second throw.
        knack: agility
        helped: $name goes up the carvings by their noses, and lets down a creeper.
        trick:
          part:
            name: serpent's tongue
            aliases: [tongue]
            description: It sticks out of the balustrade, and is worn bright.
          verb: pull
          told: The priests had a back stair. Pull the serpent's tongue by the broken stairway.
          fact: Pulling the serpent's tongue opens a way past the broken stairway.
          works: A row of stones slides out of the wall, one above another.
      - name: calendar wheel
        aliases: [wheel]
        presence: A calendar wheel twice your height has been rolled across the way $way.
        description: It turns in a groove choked with earth. It might be dug free, or heaved.
        blocked: The way $way is closed until some date in the far future.
        cleared: The calendar wheel stands rolled aside.
        yields: [digging, force]
        improvised: The wheel grinds through a century or so, and leaves a gap.
        tool:
          name: grease pot
          aliases: [grease]
          description: For axles, and smelling of it.
          used: You grease the groove, and the ages roll by at the touch of a finger.
        knack: locks
        helped: $name sees that it is only a combination, and dials the first day of the world.
        trick:
          part:
            name: rabbit glyph
            aliases: [rabbit, glyph]
            description: A small rabbit, among a great many skulls.
          verb: push
          told: On the calendar wheel, push the rabbit glyph. It means a holiday.
          fact: Pushing the rabbit glyph rolls back the calendar wheel.
          works: The rabbit sinks in, and the wheel takes the day off.
      - name: wasp lintel
        aliases: [lintel]
        description: >-
          The doorway is sound, but a paper nest the size of a sofa hangs from it. Smoke would quiet them, or you could
          go under very low.
        presence: A wasp lintel hums over the way $way.
        blocked: One comes out and looks at you, and you find that you have gone back forty yards.
        cleared: The nest is silent, over the way $way.
        yields: [fire, squeezing]
        improvised: The hum drops by a third, to something like a snore.
        tool:
          name: ball of copal
          aliases: [ball]
          description: The gods liked it, and wasps cannot keep awake.
          used: You set it smouldering, and they file indoors.
        knack: charm
        helped: $name walks under, humming the same note, and is taken for a relation.
      - name: roof comb
        aliases: [stonework]
        description: >-
          Thirty feet of stone lacework has come off a temple, and stands on edge across the street. It could be climbed
          like a trellis, or wriggled through by a god's mouth.
        presence: A roof comb has fallen, and fences the way $way.
        blocked: You put your head through a hole, and your shoulders decline.
        cleared: There is a way $way through the stonework.
        yields: [reach, squeezing]
        improvised: You pass through the pantheon, and leave a little skin with each.
        tool:
          name: chain hoist
          aliases: [hoist]
          description: Lent by a museum, for taking things away.
          used: You lift out one rain god, and put him down where he can see.
        trick:
          part:
            name: tenoned nose
            aliases: [nose]
            description: A long stone one, curling upward.
          verb: pull
          told: Pull the tenoned nose. They were all made separately, and that one holds the panel.
          fact: Pulling the tenoned nose opens the roof comb.
          works: A whole face swings out, like a gate.
        knack: agility
        helped: $name is up it and down the other side, calling out the footholds.
    beasts:
      - name: jaguar
        aliases: [cat]
        presence: A jaguar is lying across the way $way, with its paws crossed.
        description: It has seen its picture all over town.
        blocked: The jaguar coughs, once, like a butler.
        told: The jaguar is silly about French scent. A lady spilt some, and he rolled for an hour.
        drawn_off: The jaguar gets up as though it had been going to anyway.
        beaten: The jaguar steps into some spots of sunlight, and is not there.
        bait:
          name: French scent
          article: some
          aliases: [scent, perfume]
          description: A small bottle, called Not Tonight.
          used: You fling the scent into the bushes. The jaguar follows, and can be heard rolling.

  - id: caves
    name: the Smoking Mountain
    depth: deep
    suits:
      - A volcano hidden in the polar ice.
      - Ice caves where an airship was lost.
      - A warm valley at the end of the world.
    arrival: >-
      Steam stands over the ice like a plume on a hearse horse. You go in under it, by a blue tunnel that drips, and the
      Smoking Mountain closes round you, freezing on one side and warm on the other.
    places:
      - name: Blue Nave
        aliases: [nave]
        description: The steam has hollowed out a cathedral, and is still working on the roof. Icicles do for the organ.
        details:
          cathedral, roof, organ: Scalloped all over, and lit from outside like a lampshade.
        sound: Drips, in several keys.
        smell: Wet pennies.
        traits: [light with no source, an urge to take off your hat, slow alterations]
        spot:
          name: icicles
          aliases: [icicle]
          where: behind the icicles
          description: They make a screen, with a gap at one end.
        curio:
          name: ice lens
          aliases: [lens]
          description: Perfectly clear, and getting smaller.
      - name: Airship's Ribs
        aliases: [ribs, wreck]
        description: >-
          Girders curve up through the ice like the remains of a large fish. The wicker gondola has come down nearly the
          right way up.
        details:
          ice: It is taking the wreck in, an inch a month.
          girders, girder: So light that you can lift one with a finger, which was the trouble.
        sound: Silk, flapping.
        smell: Petrol, faintly.
        traits: ["a national flag, ready to drop", rags of silver, a dog's basket]
        spot:
          name: wicker gondola
          aliases: [gondola]
          where: in the wicker gondola
          description: It has pockets all round, like a billiard table.
        curio:
          name: aluminium cup
          aliases: [cup]
          description: Drilled full of holes to save weight, by an enthusiast.
      - name: Moss Garden
        aliases: [garden]
        description: >-
          Round a warm crack, it is April for about the area of a tennis court. A moss bank invites you to lie down and
          be found later.
        details:
          crack: It breathes out, and never in.
        sound: One gnat.
        smell: Spring.
        traits: [a green that hurts, mist at knee height, coats undone]
        spot:
          name: moss bank
          aliases: [moss, bank]
          where: under the moss
          description: It lifts like a rug.
        curio:
          name: eider egg
          aliases: [eggshell]
          description: Blown, and painted with a face.
      - name: Sulphur Chimneys
        aliases: [chimneys]
        description: >-
          Yellow stacks stand about, smoking, like a small manufacturing town. One cold flue has gone out of business.
        details:
          stacks, town: Crusted with crystals, and too hot to be friends with.
        sound: A kettle, in the next world.
        smell: The worst egg there ever was.
        traits: [buttons turning black, warm boot soles, poisonous daintiness]
        spot:
          name: cold flue
          aliases: [flue]
          where: down the cold flue
          description: Dry, and about as wide as a hat.
        curio:
          name: sulphur crystal
          aliases: [crystal]
          description: Like a boiled sweet, and to be resisted.
      - name: Black Strand
        aliases: [strand]
        description: >-
          A lake lies under the ice, with a beach of cinders. Someone has drawn up a skin boat, and weighted it
          properly.
        details:
          ice: It hangs overhead, sweating.
          lake, beach, cinders: The water is as warm as a bath that has been waiting.
        sound: Small waves, from no wind.
        smell: Flint.
        traits: [steam walking on the water, blind shrimps, a seaside with a lid]
        spot:
          name: skin boat
          aliases: [boat]
          where: under the skin boat
          description: It lies bottom up, on four stones.
        curio:
          name: floating stone
          aliases: [pumice]
          description: It has been across the lake and back by itself.
      - name: Frozen Library
        aliases: [layers]
        description: >-
          The wall is ruled in lines, one to a winter, back beyond all kings. A sampling hole has been bored at about
          Julius Caesar.
        details:
          lines, kings: The last four years of the war take up an inch, and look like any others.
        sound: Old air, ticking out of the ice.
        smell: Snow that fell on nobody.
        traits: [a grey thread for each eruption, perspective, cold on the teeth]
        spot:
          name: sampling hole
          aliases: [hole]
          where: in the sampling hole
          description: It would take your arm to the shoulder.
        curio:
          name: ice core
          aliases: [core]
          description: About a reign long.
      - name: Bread Ovens
        description: >-
          The farm below bakes in the warm ground here, a day to the loaf. Each family's hole has a lid, and the spare
          pail is for visitors.
        details:
          farm, ground, loaf, hole, lid, family: >-
            It comes out dark, sweet and slightly radioactive, which is thought to be good for you.
        sound: A slow blup.
        smell: Malt and sulphur.
        traits: [numbered stones, a spade, "butter, kept in the ice a yard off"]
        spot:
          name: spare pail
          aliases: [pail]
          description: Warm as a hen.
          where: in the spare pail
        curio:
          name: rye crust
          aliases: [crust]
          description: Baked by the centre of the earth.
      - name: Professor's Initials
        aliases: [initials]
        description: >-
          Somebody has cut two runes and an arrow here, pointing down. Readers of a certain novel keep coming to follow
          it. They leave their ropes in a rope bin.
        details:
          runes, arrow, novel, ropes, readers: It goes eleven yards, and there is a sardine tin.
        sound: Disappointed echoes.
        smell: Wet ash.
        traits: [candle grease, French remarks, "a worn copy, in a niche"]
        spot:
          name: rope bin
          aliases: [bin]
          description: Four thousand miles would have been needed.
          where: in the rope bin
        curio:
          name: sardine key
          aliases: [key]
          description: From the furthest point reached.
      - name: Outlaw's Kitchen
        description: >-
          A sheep stealer lived here for twenty years with his wife, and boiled the evidence in the floor. Their
          horse-skull shelf is still up.
        details:
          stealer, wife, evidence, floor, bones, kitchen: >-
            It is the only house in the country that ever had hot water laid on.
        sound: A simmer.
        smell: Mutton, faintly, after a century and a half.
        traits: [a wall of lava blocks, a heap of shanks, a view of anyone coming]
        spot:
          name: horse-skull shelf
          aliases: [shelf]
          description: They kept the psalter on it.
          where: behind the horse-skull shelf
        curio:
          name: willow basket
          aliases: [basket]
          description: So finely woven that it holds water. She had the time.
      - name: Warm Lake
        description: >-
          It lies under a dome of ice, at the heat of a bath, and it rains here all the time. There is a changing rock.
        details:
          dome, ice, bath, lake, rain: Every few years it lets itself out, and takes the coast road with it.
        sound: Drips, by the thousand.
        smell: Eggs.
        traits: [blue steam, scalloped walls, one towel]
        spot:
          name: changing rock
          aliases: [rock]
          description: With a dry place under it.
          where: under the changing rock
        curio:
          name: bathing cap
          aliases: [cap]
          description: Rubber, and perished into a kind of flower.
      - name: Hidden Folk's Door
        aliases: [door]
        description: >-
          A plain slab of basalt, which the guides go round, saying Good evening. Nobody believes in it. A gift ledge is
          kept dusted.
        details:
          slab, basalt, guides, door: The survey line makes a small unexplained bend here.
        sound: Just possibly, a churn.
        smell: Coffee.
        traits: [six-sided columns, a swept step, lowered voices]
        spot:
          name: gift ledge
          aliases: [ledge]
          description: Things left here are often found to have been mended.
          where: on the gift ledge
        curio:
          name: small mitten
          aliases: [mitten]
          description: Finer than any knitting that you have seen, with two thumbs.
    locals:
      - role: eider farmer
        called: Sigrun
        aliases: [gatherer]
        pronoun: she
        voice: plain
        persona: A farmer who comes each year for the eider down, and does her washing while there is hot water.
        traits: [a sack, red arms, short answers]
        description: A rawboned woman with feathers in her eyebrows.
        presence: $name is getting on with it.
        greeting: You will have come the long way. They all do.
        account: I take the down when the ducks have done. My family has since the year 1100.
        wish: A mangle.
        chat:
          - It erupts now and then. We bring the washing in.
          - A man claimed it for Italy. I gave him soup.
          - Bread takes a day, in the ground.
        want:
          item:
            name: washing bat
            aliases: [bat]
            description: Driftwood, carved with a verse.
          asks: I have lost my washing bat. My husband made it, when he was still making an effort.
          thanks: Good. Give me that shirt.
      - role: rigger
        called: Beppe
        aliases: [airman]
        pronoun: he
        voice: childlike
        persona: An airship's rigger who was left to mind the wreck and has been very happy.
        traits: [a coat of balloon silk, a home-made mandolin, wonder]
        description: Small and bearded, and dressed entirely in silver.
        presence: $name is looking at it all as if it had just been unwrapped.
        greeting: Hello! Have you seen the blue part? Come and see the blue part!
        account: They said, Beppe, stay with the ship. So I stay. Nobody shouts.
        wish: To show my mother. She would say it was damp.
        chat: [I have a shrimp who knows me., At night the sky goes green and waves., "Is it still 1926?"]
        want:
          item:
            name: mandolin pick
            aliases: [plectrum, pick]
            description: Cut from an altimeter.
          asks: I dropped my plectrum, and now I can only play softly.
          thanks: Now you shall have the loud one!
      - role: wireless operator
        aliases: [operator]
        called: Sparks Nilsen
        pronoun: he
        voice: weary
        persona: Has been sending the same distress call for months, and getting dance music.
        description: Headphones, frozen to a balaclava.
        presence: $name is turning a handle with one hand, and tapping with the other.
        traits: [a twitching finger, a kite aerial, the words of all the songs]
        greeting: Sh. No. It's the Savoy Orpheans again.
        account: I send our position every hour. A farmer in Archangel has heard it, but nobody believes him.
        wish: Three letters, from anybody.
        chat:
          - They held a memorial service. It came through beautifully.
          - I've learned the Charleston, in theory.
          - The battery's mostly volcano.
        want:
          item:
            name: pencil lead
            aliases: [lead]
            description: It does for a resistor.
          asks: I've dropped the bit of pencil that makes the set go.
          thanks: That's it. Here we are. Oh, it's a talk on bees.
      - role: pastor
        called: Séra Jón
        pronoun: he
        voice: plain
        persona: Has the mountain in his parish, and comes up once a year to tell it to stay where it is.
        description: A ruff, over oilskins.
        presence: $name is looking at the roof as at a backslider.
        traits: [a snuff horn, skin shoes, a carrying voice]
        greeting: God's peace. Don't stand there, it drops things.
        account: My predecessor stopped the lava with a sermon. It was a long one, and I think I'd have stopped too.
        wish: A parish that stays the same shape.
        chat:
          - I have forty souls, and nine hundred square miles of this.
          - We think of hell as cold, so it's no help.
          - I also shoe horses.
        want:
          item:
            name: snuff horn
            aliases: [horn]
            description: Walrus, with a silver stopper.
          asks: I've lost my snuff horn, and I can't be stern without it.
          thanks: Ah. Now. You, up there. I have my eye on you.
    obstacles:
      - name: icicle grille
        aliases: [grille]
        presence: An icicle grille bars the tunnel to the $way.
        description: Each bar is as thick as a leg. They would break, or melt.
        blocked: You can see $way perfectly well, in strips.
        cleared: The icicle grille lies about in lengths.
        yields: [force, fire]
        improvised: The bars come down like a dropped tray of glasses.
        tool:
          name: geological hammer
          aliases: [hammer]
          description: With a point at one end, for arguments.
          used: You go along the row with the hammer, playing a descending scale.
        knack: strength
        helped: $name walks through the icicles, and apologises.
      - name: scalding stream
        aliases: [stream]
        presence: A scalding stream runs across the way $way.
        description: Just too wide, and just boiling. It could be dammed, or turned off through the cinders by digging.
        blocked: You try the way $way with one toe, and count to ten.
        cleared: The scalding stream has been led off elsewhere.
        yields: [jamming, digging]
        improvised: The water wavers, and goes to boil something else.
        tool:
          name: rubber waders
          aliases: [waders]
          description: Thigh length, and smelling of Scotland.
          used: You stump across in the waders, and kick a stepping stone into place behind you.
        knack: agility
        helped: $name crosses by three stones and a wall, and rolls a fourth stone in for you.
        trick:
          part:
            name: snow shutter
            aliases: [shutter]
            description: A board, holding back a chute of snow.
          verb: pull
          told: Pull the snow shutter above the scalding stream. That is how we get it right for woollens.
          fact: Pulling the snow shutter cools the scalding stream.
          works: A ton of snow slides in, and the stream is just nice.
      - name: fallen envelope
        aliases: [envelope, fabric]
        presence: An acre of fallen envelope from some airship hangs frozen across the way $way.
        description: Rubbered silk, stiff as tin. It would cut or burn, and there may be room beneath.
        blocked: You push $way into the silk, which booms and pushes back.
        cleared: There is a way through the fallen envelope.
        yields: [cutting, fire, squeezing]
        improvised: The silk gives, with a long sigh of old gas.
        tool:
          name: sailmaker's shears
          aliases: [shears]
          description: A foot long, and left-handed.
          used: You cut a neat door, and are tempted to add a window.
        knack: locks
        helped: $name finds the lacing, studies the knot and draws it out in one piece.
        trick:
          part:
            name: ripping cord
            aliases: [ripcord]
            description: Red, with a toggle.
          verb: pull
          told: The envelope has a ripping cord, the red one. Pull it. Nobody had time to.
          fact: Pulling the ripping cord opens the fallen envelope.
          works: A panel tears away from top to bottom, exactly as designed.
      - name: obsidian scree
        aliases: [scree]
        description: A slope of black glass, every piece a razor. It would need covering, or raking aside.
        presence: An obsidian scree glitters across the way $way.
        blocked: You take one step, and your boot opens like a book.
        cleared: A dull path crosses the glass, going $way.
        yields: [covering, digging]
        improvised: It chimes and slithers, and lets you by with the loss of some hem.
        tool:
          name: sealskin overshoes
          aliases: [overshoes]
          description: They last about a mile, and that is how distance is measured here.
          used: You shuffle across, sweeping a path as you go.
        knack: agility
        helped: $name picks a way over on the flat sides, and turns each one up for you.
      - name: mud pot
        aliases: [pot]
        description: >-
          It fills the tunnel from wall to wall, grey and plopping, at the heat of porridge. Cold water would crust it,
          or you could climb round.
        presence: A mud pot seethes in the way $way.
        blocked: It spits, and you have a new button.
        cleared: A grey crust carries the way $way.
        yields: [water, reach]
        improvised: It says one more thing, thickly, and you are past.
        tool:
          name: duckboard
          description: From the Somme, by way of a surplus sale.
          used: It has been over worse.
        trick:
          part:
            name: ice spout
            aliases: [spout]
            description: A frozen gutter, aimed just wide.
          verb: push
          told: Push the ice spout over a bit. The melt does the rest.
          fact: Pushing the ice spout cools the mud pot.
          works: A cold stream falls in, and after some language the mud sets.
        knack: strength
        helped: $name breaks a slab off the ice overhead, and drops it in.
    beasts:
      - name: bull walrus
        aliases: [walrus]
        presence: A bull walrus is wedged in the way $way.
        description: He has come in for the warmth, and resembles the oldest member of any club.
        blocked: The walrus opens one red eye and shows you a yard of ivory.
        told: The old walrus loves tinned clams. He sucks them out through the hole.
        drawn_off: The walrus heaves himself off to investigate, in waves.
        beaten: The walrus goes, with the air of one who will write to the committee.
        bait:
          name: tinned clams
          aliases: [clams]
          description: With a hole ready punched.
          used: You slide the tin down the slope, and the walrus follows it like a landslide.

  - id: hill_station
    name: the hill station of Little Malvern
    depth: edge
    suits:
      - Set out from a hill station among the tea gardens.
      - A summer capital in the monsoon.
      - The journey begins at a club for homesick officials.
    arrival: >-
      Forty hairpin bends bring you to Little Malvern, which was built from memory by people who had not been home for
      years. The cloud comes in at the windows and is spoken to sharply.
    places:
      - name: Bandstand
        description: >-
          The band plays on Thursdays, to a drop of four thousand feet. Between times the big drum is left out under a
          mackintosh.
        details:
          drop: It has had a good many hats.
          mackintosh: Regimental, and cut to fit.
        sound: Drips, in waltz time.
        smell: Wet pine and metal polish.
        traits: [perambulators, iron lace, "a view, reportedly"]
        spot:
          name: big drum
          aliases: [drum]
          where: under the big drum
          description: It sits on a cradle, well clear of the boards.
        curio:
          name: cornet mute
          aliases: [mute]
          description: Presented to the band by the neighbours.
      - name: Tea Factory
        aliases: [factory]
        description: >-
          Three floors of leaf lie wilting to a timetable. The pickers' chits go into a tally chest, and come out as
          rather less.
        details:
          leaf, floors: Two leaves and a bud, some millions of times.
          chits: Each is signed with a thumb.
        sound: Belts slapping overhead.
        smell: Cut apples and hot tin.
        traits: [green light, baskets worn from the forehead, a row of white tasting bowls]
        spot:
          name: tally chest
          aliases: [chest]
          where: in the tally chest
          description: The lid has warped, and no longer meets the hasp.
        curio:
          name: tasting spoon
          aliases: [spoon]
          description: It has been to the same mouth four hundred times a day.
      - name: Gaiety Theatre
        aliases: [theatre]
        description: >-
          The amateurs have done the same comic opera every season since the old Queen died. The costume hamper holds
          the same clothes, let out a little each year.
        details:
          opera: Promotions have been settled by who got the tenor part.
        sound: Rain, applauding on the roof.
        smell: Greasepaint and mildew.
        traits: [gilt cupids, buckets in the stalls, a painted Venice]
        spot:
          name: costume hamper
          aliases: [hamper]
          where: in the costume hamper
          description: Peers on top, fairies underneath.
        curio:
          name: false moustache
          aliases: [moustache]
          description: It has held higher rank than any of its wearers.
      - name: Rickshaw Stand
        aliases: [stand]
        description: >-
          It takes four men to get one judge uphill, and this is where they cough afterwards. They keep their own things
          in a blanket locker.
        sound: Dice in a tin mug.
        smell: Charcoal and mustard oil.
        traits: [shafts in the air, a tariff from before the war, a meeting that stops as you pass]
        spot:
          name: blanket locker
          aliases: [locker]
          where: in the blanket locker
          description: Roomy, and papered inside with a forbidden newspaper.
        curio:
          name: brass armlet
          aliases: [armlet]
          description: It bears a number, which is what the passengers call out.
      - name: Botanic Garden
        aliases: [garden]
        description: >-
          One corner has been set aside for a dandelion, raised with great difficulty. Orchids are pulled up as weeds
          and thrown on the compost heap.
        details:
          dandelion: Colonels come and look at it, one at a time.
          orchids, weeds: Any one would buy a house in Surrey.
        sound: A rake on gravel.
        smell: Leaf mould.
        traits: [Latin on zinc, tree ferns, monkeys reading the labels]
        spot:
          name: compost heap
          aliases: [compost, heap]
          where: in the compost heap
          description: Loosely built, warm, and in full flower.
        curio:
          name: seed packet
          aliases: [packet]
          description: Sweet peas, with love from Mother.
      - name: Elephant Stables
        aliases: [stables]
        description: >-
          Government still moves its papers by elephant when the road is out. A state howdah has been left in the straw
          for the hens.
        details:
          straw, hens: They lay in it with a sense of occasion.
        sound: A long rumble, felt in the knees.
        smell: Hay and coconut oil.
        traits: [very high lintels, chalked rations, a scrubbing brush like a doormat]
        spot:
          name: state howdah
          aliases: [howdah]
          where: in the state howdah
          description: The cushions come up, and there is a compartment for sandwiches.
        curio:
          name: toenail file
          aliases: [file]
          description: Two feet long.
      - name: Club Library
        description: >-
          Every book has been eaten through by the same worm, and the complaints book is the most read. It is kept in a
          lectern drawer.
        details:
          book, worm, library, books: A colonel has been corresponding in it with a dead major since 1908.
        sound: A snore, under The Times.
        smell: Mould and leather.
        traits: [six-week-old news, horns, a list of those who may not come in]
        spot:
          name: lectern drawer
          aliases: [drawer]
          description: It sticks in the rains.
          where: in the lectern drawer
        curio:
          name: black ball
          aliases: [ball]
          description: Much used.
      - name: Toy Train Loop
        description: >-
          The line goes round and crosses itself here, and passengers get out, have tea and get in again. The sand box
          is for the man who sits on the front.
        details:
          line, passengers, tea, man, front, train: >-
            The engine is the size of a sideboard, and has a name like a battleship.
        sound: A shrill, distant panting.
        smell: Coal and wet ferns.
        traits: [two-foot rails, boys strolling alongside, "a view, occasionally"]
        spot:
          name: sand box
          aliases: [box]
          description: He sprinkles it by hand.
          where: in the sand box
        curio:
          name: flattened anna
          aliases: [anna]
          description: It very nearly derailed the mail.
      - name: Snow View
        description: >-
          On nine days a year the greatest mountains in the world can be seen from this bench. There is a brass dial to
          show where they would be, and a telescope box.
        details:
          mountains, bench, dial, world, days: You should have been here yesterday.
        sound: Dripping.
        smell: Cloud.
        traits: [white nothing, an engraved skyline, "people with flasks, at four in the morning"]
        spot:
          name: telescope box
          aliases: [box]
          description: Put in a coin, and see it closer.
          where: in the telescope box
        curio:
          name: tinted postcard
          aliases: [postcard]
          description: It is what everybody tells them at home that they saw.
      - name: Monkey Temple
        description: >-
          It was here before the station, and its residents regard the English as a kind of fruit tree. What they take
          ends up in the temple cistern.
        details:
          station, residents, tree, temple, monkeys, fruit: >-
            One is wearing a pince-nez, and looks much like the Commissioner.
        sound: A bell, and a shriek.
        smell: Marigolds.
        traits: [red paint, "tin roofs, thundering", buttoned pockets]
        spot:
          name: temple cistern
          aliases: [cistern]
          description: Dry, and glittering.
          where: in the temple cistern
        curio:
          name: lorgnette
          description: Through which somebody was once looked at.
    locals:
      - role: telegraphist
        called: Miss D'Cruz
        pronoun: she
        voice: sly
        persona: She has read every telegram sent from here in eleven years, and never quite repeats one.
        traits: [paper cuffs, a tapping finger, "perfect discretion, for now"]
        description: Small and neat. One finger taps out what she really thinks.
        presence: $name is drumming something rapid on her sleeve.
        greeting: You are expected. I am not at liberty to say with what feelings.
        account: Twelve words for the flat rate. You would be surprised what people leave out. Love, mostly.
        wish: To get one addressed to me. I should carry it about unopened.
        chat:
          - The Colonel's aunt has died again. It is race week.
          - They will not have me in the club, but I know what it owes.
          - Stop. I beg your pardon, it slips in.
        want:
          item:
            name: code book
            aliases: [codebook]
            description: One word in it means "Wife arriving, remove everything".
          asks: My code book has strayed, and I am reduced to guessing at people.
          thanks: Received with thanks. I should not reply to anything from your bank.
      - role: tea taster
        called: Mr Banerjee
        pronoun: he
        voice: lofty
        persona: The best palate in the hills, who signs his verdicts with the manager's name.
        traits: [a white apron, "no tobacco, no onions", a terrible accuracy]
        description: Long and spotless. He stands upwind of you without seeming to arrange it.
        presence: $name is breathing in, and reserving judgment.
        greeting: You have had a peppermint. On Tuesday, I think.
        account: I can tell you the slope, the week and whether the picker was happy. London adds milk.
        wish: My own name on one chest. It need not be a large chest.
        chat:
          - This rain is inferior to last year's.
          - What they drink at the club is swept up after I have gone home.
          - I have not had a curry since 1909.
        want:
          item:
            name: sandglass
            aliases: [timer]
            description: It runs five minutes, and has never been hurried.
          asks: Somebody has moved my sandglass. I have been counting aloud, like a child.
          thanks: Adequate. I have said that only twice before, and once was to my wife.
      - role: durzi
        aliases: [tailor]
        called: Master Karim
        pronoun: he
        voice: gentle
        persona: Copies Paris frocks from magazines, on a verandah, and is a year ahead of Surrey.
        description: Cross-legged, with a seam held in his toes.
        presence: $name is biting off a thread.
        traits: [pins in his cap, a hand machine, an eye that measures]
        greeting: Good morning. Who made that? Never mind, it can be saved.
        account: They show me a picture, and I make it. Once with the page number.
        wish: To see the back of one. They only ever print the front.
        chat:
          - The waist has gone down again. It will be back.
          - I know who is expecting before the doctor.
          - I am also making a flag, privately.
        want:
          item:
            name: tailor's shears
            aliases: [shears]
            description: His grandfather's, and never used on paper.
          asks: My shears are missing, and there are nine Columbines wanted by Saturday.
          thanks: Thank you. Stand still. There, that was annoying me.
      - role: grass widow
        aliases: [widow]
        called: Mrs Cardew
        pronoun: she
        voice: sly
        persona: Is sent up every summer for her health, and runs the province from a tea table.
        description: Shady hat, grey eyes and a subaltern carrying something.
        presence: $name is writing a very short note.
        traits: [a parasol, chits, perfect information]
        greeting: You're new. Sit down, and tell me who you think you are.
        account: I do nothing at all. My husband is in Irrigation, on the plains.
        wish: To have been allowed to sit the examination.
        chat:
          - I made that man a judge. He was no use for tennis.
          - We have about twenty years left, I should say.
          - One never repeats gossip. One places it.
        want:
          item:
            name: chit book
            aliases: [book]
            description: The stubs would bring down a government.
          asks: I have mislaid my chit book, and three careers are at a standstill.
          thanks: How clever of you. Should you like to be anything?

  - id: frontier
    name: the frontier at Zelm
    depth: edge
    suits:
      - Cross the border of a new republic in Europe.
      - A faded spa town full of spies and exiles.
      - The journey starts with passports and forged papers.
    arrival: >-
      Zelm has been in four countries since the war without getting out of bed. The present frontier was drawn in Paris,
      after lunch, and goes through the middle of it.
    places:
      - name: Pump Room
        aliases: [room]
        description: >-
          Archdukes used to come here to be sorry about their livers. The water still runs into a marble basin, for
          anyone who can face it.
        details:
          water: Warm, and tastes of old keys.
        sound: A trickle, with an echo.
        smell: Eggs.
        traits: [eagles chipped off the cornice, numbered glasses, a trio reduced to a viola]
        spot:
          name: marble basin
          aliases: [basin]
          where: behind the marble basin
          description: A panel has been left loose for the plumber.
        curio:
          name: spouted beaker
          aliases: [beaker]
          description: Designed to get the cure past the teeth.
      - name: Divided Bakery
        aliases: [bakery]
        description: >-
          A white line crosses the floor, so that bread is exported on its way to the counter. The flour bin is on
          castors.
        details:
          line, floor: Swept daily by two governments.
          bread, counter: The rolls are dutiable and the crumbs are under discussion.
          castors: Well oiled, for inspection days.
        sound: A shop bell, and then a foreign one.
        smell: Caraway.
        traits: [two tills, two portraits, one cat]
        spot:
          name: flour bin
          aliases: [bin]
          where: in the flour bin
          description: Deep enough to lose an arm in, and often chosen for that.
        curio:
          name: poppy-seed roll
          aliases: [roll]
          description: It has travelled, and is a little stale.
      - name: Visa Queue
        aliases: [queue]
        description: >-
          People have waited here so long that they have a library and a choir. A stove has been installed by
          subscription, with a log basket.
        details:
          stove: Its owners have all since got to Argentina, or died.
          library, choir: Both are strongest in Russian.
        sound: A shutter coming down.
        smell: Damp fur collars.
        traits: [camp stools, photographs that expire, generals holding places for seamstresses]
        spot:
          name: log basket
          aliases: [basket]
          where: in the log basket
          description: People leave things here while they are being interviewed.
        curio:
          name: lapsed passport
          aliases: [passport]
          description: It asks all to assist the bearer, in the name of nobody now living.
      - name: State Bank
        aliases: [bank]
        description: >-
          The currency is delivered twice a day, and worth collecting once. A wheelbarrow has been left by a customer
          who came for change.
        details:
          currency, change: Printed on one side, to save time.
        sound: A press, thumping through the wall.
        smell: Wet ink.
        traits: [noughts, clerks with bandaged thumbs, rates chalked on a slate]
        spot:
          name: wheelbarrow
          aliases: [barrow]
          where: in the wheelbarrow
          description: Heaped with last week's millions, which nobody has troubled to turn over.
        curio:
          name: billion note
          aliases: [banknote, note]
          description: There is a laundry list on the back, which adds to its value.
      - name: Plinth Square
        aliases: [square]
        description: >-
          The statues come and go, so the council has had the top of the plinth threaded. Former heroes wait under a
          tarpaulin.
        details:
          plinth, top: A man can be changed in twenty minutes.
          statues, heroes: All pointing, in different directions.
        sound: Pigeons, unsettled.
        smell: Lime blossom and fresh paint.
        traits: [street names in layers, reversible bunting, a band learning an anthem]
        spot:
          name: tarpaulin
          where: under the tarpaulin
          description: A bronze boot holds one corner up.
        curio:
          name: bronze finger
          aliases: [finger]
          description: It once showed the nation the way.
      - name: Goose Meadow
        aliases: [meadow]
        description: >-
          The geese go abroad every morning and come home at night, noticeably heavier. A striped sentry box has its
          back to them.
        details:
          geese: Several are wearing small waistcoats.
        sound: Honking, and a faint clink.
        smell: Mown grass and contraband coffee.
        traits: [a pole across nothing, well-trodden nettles, washing used as signals]
        spot:
          name: sentry box
          aliases: [box]
          where: in the sentry box
          description: There is a shelf inside, where things are left for the sentry not to see.
        curio:
          name: saccharin tin
          aliases: [saccharin]
          description: Fitted with straps, to go under a wing.
      - name: Gauge Change
        description: >-
          The rails are four inches wider on the other side, on purpose, and every carriage is lifted off its wheels
          with the people in it. Spare pins are in a bogie bin.
        details:
          rails, carriage, wheels, people, pins, side: A countess is going by overhead, eating an egg.
        sound: Jacks, clanking.
        smell: Grease.
        traits: [two sets of everything, dangling steps, faces at windows]
        spot:
          name: bogie bin
          aliases: [bin]
          description: Neither country will empty it.
          where: in the bogie bin
        curio:
          name: coupling pin
          aliases: [pin]
          description: It fits on one side, and is treason on the other.
      - name: Plebiscite Hall
        description: >-
          The town was asked which country it would like, and the votes are still being counted by a Uruguayan. One
          ballot urn is left to do.
        details:
          town, country, votes, hall, Uruguayan: A good many have put, The old one.
        sound: Paper, and a sigh.
        smell: Paste.
        traits: [posters of two different wolves, a neutral stove, "trains of the dead, who came to vote"]
        spot:
          name: ballot urn
          aliases: [urn]
          description: Sealed by four powers, and open at the bottom.
          where: in the ballot urn
        curio:
          name: spoilt ballot
          aliases: [ballot]
          description: It says, Leave us alone, in both languages.
      - name: Stamp Dealer's
        description: >-
          He has had more new countries through his hands than President Wilson. The overprints are in a cigar box.
        details:
          countries, hands, overprints, stamps: One king has three republics on his face.
        sound: Tweezers.
        smell: Gum.
        traits: [tiny eagles, a state that lasted from Friday to Monday, a magnifying glass]
        spot:
          name: cigar box
          aliases: [box]
          description: Sorted by how it ended.
          where: in the cigar box
        curio:
          name: inflation stamp
          aliases: [stamp]
          description: Five thousand million, and not enough for a postcard.
      - name: Two-Nation Privy
        aliases: [privy]
        description: >-
          The line passes between the farmhouse and this, so that the farmer needs a visa. A sentry box has been put up
          to deal with him.
        details:
          line, farmhouse, farmer, visa, privy: His passport has had to have pages added.
        sound: A stamp, at all hours.
        smell: Lime.
        traits: [a striped pole, a worn path, "a heart cut in the door, and an eagle"]
        spot:
          name: sentry box
          aliases: [box]
          description: The sentry has been told to use his discretion after plums.
          where: in the sentry box
        curio:
          name: day pass
          aliases: [pass]
          description: Purpose of visit, it asks.
    locals:
      - role: boundary commissioner
        called: Major Tibbs
        pronoun: he
        voice: timid
        persona: Sent for three weeks to mark the frontier, and too sorry about it to leave.
        traits: [a pot of white paint, a phrase book, an apologetic stoop]
        description: A thin Englishman with white paint on his boots, who flinches at maps.
        presence: $name is pacing something out, and hoping that he is wrong.
        greeting: Oh dear. Have I cut you off from anything?
        account: It was rather a thick pencil, you see. On the ground it comes to ninety yards.
        wish: To put Mrs Novak back in the same country as her privy.
        chat:
          - They are so nice about it. They bring me soup.
          - I did bend it round the school.
          - We had thought that the river would stay where it was.
        want:
          item:
            name: surveyor's chain
            aliases: [chain]
            description: Twenty-two yards, less a link that he took out for a widow.
          asks: I have put down my surveyor's chain somewhere. It may have emigrated.
          thanks: Oh, thank you. I suppose that I shall have to go on, now.
      - role: goose girl
        called: Little Zofka
        pronoun: she
        voice: childlike
        persona: Nine years old, and the largest importer in the district.
        traits: [a hazel switch, a man's watch, mental arithmetic]
        description: Barefoot, with plaits and a very good wristwatch.
        presence: $name is counting something on her toes.
        greeting: I'm only little and I don't know anything. What do you need?
        account: I take the geese over. They haven't got papers because they're geese.
        wish: A bicycle. And then a bank.
        chat:
          - I was born in a country that's stopped.
          - The fat one does stockings.
          - I lost a tooth and I asked for it in dollars.
        want:
          item:
            name: rag doll
            aliases: [doll]
            description: Much loved, and unbuttons down the back.
          asks: I've lost my rag doll. You're not to shake her.
          thanks: She's the same weight! You're honest. I've heard about that.
      - role: anthem teacher
        aliases: [teacher]
        called: Pan Novak
        pronoun: he
        voice: weary
        persona: Has taught the same children four national anthems, and has kept the tune.
        description: A frock coat, with marks where several badges have been.
        presence: $name is altering a word on a blackboard.
        traits: [chalk, a pitch pipe, a reversible portrait]
        greeting: Good morning. Long live, one moment. Yes. Him.
        account: I teach history, when it holds still.
        wish: To finish a textbook.
        chat:
          - Our hereditary enemy is now us.
          - Fatherland has the same number of syllables in all of them.
          - The children think that it is a round.
        want:
          item:
            name: pitch pipe
            aliases: [pipe]
            description: It has been loyal to A throughout.
          asks: I have lost my pitch pipe, and the inspector is coming, from one capital or another.
          thanks: Thank you. All rise, provisionally.
      - role: straw carrier
        aliases: [carrier]
        called: Widow Roza
        pronoun: she
        voice: sly
        persona: >-
          Crosses eleven times a day with a wheelbarrow of straw, and the guards have never found what she is smuggling.
        description: Nine petticoats, and a face like a shut door.
        presence: $name is resting between countries.
        traits: [a headscarf, strong wrists, a new wheelbarrow]
        greeting: Search me if you like. Everybody does.
        account: I take straw over, and I walk back. Is that a crime?
        wish: Another frontier, on the other side of town.
        chat:
          - They've sifted it, and sent it to a laboratory.
          - There's a great shortage of wheelbarrows over there, I hear.
          - I was better off under the Emperor, but I had less.
        want:
          item:
            name: oil can
            aliases: [can]
            description: For a wheel that is always new.
          asks: I've lost my oil can, and a squeak draws attention.
          thanks: Good. You never saw me, eleven times.

  - id: old_front
    name: the Old Front
    depth: wild
    suits:
      - Cross an abandoned battlefield of the Great War.
      - Trenches, barbed wire and unexploded shells.
      - A veteran goes back to the ruined villages.
    arrival: >-
      The map gives the names of nine villages, and after each of them the word "was". You had expected the Old Front to
      be mud. Nobody warned you about the flowers.
    places:
      - name: Shaftesbury Avenue
        aliases: [avenue]
        description: >-
          The trench has slumped to a green lane, but keeps its zigzag and its name. A dugout shelf shows where one side
          has fallen in.
        details:
          trench, lane: You find that you are walking with your head down.
        sound: Larks.
        smell: Warm chalk.
        traits: [sandbags gone to turf, telephone wire among the roots, cornflowers]
        spot:
          name: dugout shelf
          aliases: [shelf]
          where: on the dugout shelf
          description: It runs back a long way, for things that were to be collected afterwards.
        curio:
          name: jam tin
          aliases: [tin]
          description: Plum and apple. It was always plum and apple.
      - name: Mine Crater
        aliases: [crater]
        description: It was heard in London, and is now a round pond with moorhens. Somebody keeps a punt on it.
        details:
          pond, moorhens: Ninety feet deep. They use the top two inches.
        sound: A small splash.
        smell: Water mint.
        traits: [a perfect circle, dragonflies, a white rim]
        spot:
          name: punt
          where: in the punt
          description: The stern boards lift, and it is fairly dry beneath.
        curio:
          name: cartridge float
          aliases: [float]
          description: A spent round and a cork, made into something for catching roach.
      - name: Site of Sainte-Aure
        aliases: [site]
        description: >-
          A reddish patch in the grass was the village. The church bell sits on the ground, about where it used to be
          overhead.
        details:
          patch, grass, village: Brick, ground very fine. Rhubarb marks the gardens.
        sound: Bees, going to where the lime trees were.
        smell: Lilac.
        traits: [a doorstep, a mayor still appointed yearly, currant bushes in rows]
        spot:
          name: church bell
          aliases: [bell]
          where: under the church bell
          description: It is tilted on a brick, with room for a hand.
        curio:
          name: enamel number
          aliases: [number]
          description: A blue 14, from somebody's gate.
      - name: Ditched Tank
        aliases: [tank]
        description: >-
          It reared up to cross a bank and has been about to ever since. Swallows go in and out of the gun turret.
        details:
          tank, bank: Her name was Dainty, and is still legible.
          swallows: Second brood.
        sound: Twittering, in a boiler.
        smell: Rust and old grease.
        traits: [rivets, bindweed in the tracks, trippers' initials]
        spot:
          name: gun turret
          aliases: [turret]
          where: in the gun turret
          description: The flap hangs open on a dark recess.
        curio:
          name: chain-mail visor
          aliases: [visor]
          description: To keep off splinters. It would fit a boy.
      - name: Iron Harvest
        aliases: [harvest]
        description: >-
          What the ploughs turn up is stacked here by size, for a lorry that comes on Mondays. Harmless things go in a
          zinc tub.
        details:
          ploughs, lorry: The drivers of both are paid weekly, in advance.
        sound: Metal ticking in the warmth.
        smell: Turned earth, and faintly pear drops.
        traits: [shells like a wine cellar, a red rag on a stick, beet]
        spot:
          name: zinc tub
          aliases: [tub]
          where: in the zinc tub
          description: Buckles, spoons and spectacles, a foot deep.
        curio:
          name: mouth organ
          aliases: [organ]
          description: Full of earth. One note is clear.
      - name: Splinter Wood
        aliases: [wood]
        description: >-
          The old trunks are grey spikes, and hazel has come up to their shoulders. One of them is a steel tree, put
          there by night for a man to watch from.
        details:
          trunks, spikes, hazel: No sawmill will take the timber. It breaks the blades.
        sound: A nightingale, who was here throughout.
        smell: Wild garlic.
        traits: [everything seven years old, hummocks, primroses]
        spot:
          name: steel tree
          aliases: [tree]
          where: inside the steel tree
          description: A hatch stands ajar among the painted roots.
        curio:
          name: trench periscope
          aliases: [periscope]
          description: It shows you the same wood, a foot higher.
      - name: Michelin Halt
        description: >-
          The charabancs stop here for twenty minutes, with a guidebook. There is a stall selling shell cases, and a
          lost-property hamper.
        details:
          charabancs, guidebook, stall, cases: Two stars, it says. Worth a detour.
        sound: A horn, calling them back.
        smell: Petrol and ham.
        traits: [picnic papers, "a preserved trench, in concrete", one woman who has not got out]
        spot:
          name: lost-property hamper
          aliases: [hamper]
          description: Gloves, mostly, taken off to touch something.
          where: in the lost-property hamper
        curio:
          name: shell-case vase
          aliases: [vase]
          description: Beaten with a pattern of ivy, by someone with time on his hands.
      - name: Leaning Virgin
        description: >-
          She hung from the steeple by her feet for three years, and both sides said that it would end when she fell.
          She is lying in the nettles by the poor box.
        details:
          steeple, feet, nettles, sides, virgin: It went on for some months after.
        sound: Jackdaws.
        smell: Brick dust.
        traits: ["gilt, flaking", scaffolding, a child held out at arm's length]
        spot:
          name: poor box
          aliases: [box]
          description: Blown some way from the door, and still locked.
          where: behind the poor box
        curio:
          name: gilt finger
          aliases: [finger]
          description: It points, wherever you put it.
      - name: Chinese Cemetery
        description: >-
          They came to dig, and stayed on to clear up, and the influenza had them. The stones say, A Good Reputation
          Endures For Ever. There is an incense jar.
        details:
          stones, influenza, cemetery: Each has a number, and somebody has been adding the names.
        sound: Larks.
        smell: Cut grass.
        traits: [a small curved gate, two cedars, no visitors' book]
        spot:
          name: incense jar
          aliases: [jar]
          description: A shell case, filled with sand.
          where: behind the incense jar
        curio:
          name: brass wristband
          aliases: [wristband]
          description: Riveted on, with five figures.
      - name: Hut Village
        description: >-
          The people have come back, and live in iron huts on what they think were their own cellars. The mairie is a
          packing case.
        details:
          people, huts, cellars, mairie, village: The streets have been pegged out with string, and are kept to.
        sound: Hammering, and a hen.
        smell: Tar paper and soup.
        traits: [geraniums in helmets, a café with no walls, a new bell on a gallows]
        spot:
          name: packing case
          aliases: [case]
          description: Open Tuesdays and Fridays.
          where: in the packing case
        curio:
          name: enamel number
          aliases: [number]
          description: Fourteen. It is all that was found of the house, and they have built round it.
    locals:
      - role: graves gardener
        called: Mr Tuckett
        pronoun: he
        voice: gentle
        persona: He stayed on with his battalion, and keeps it weeded.
        traits: [sacking knee pads, a Dorset voice, names by heart]
        description: A brown, slow man with a row of medal ribbons holding up his trousers.
        presence: $name is firming something in with his thumbs.
        greeting: Go steady, my dear. Keep to where the rabbits go.
        account: I came out with eight hundred and it didn't seem manners to go home first.
        wish: To get a Dorset apple to take here. They'd like the blossom.
        chat:
          - I give them pinks, and nothing tall. They like to see out.
          - There's a German comes Sundays. We swap cuttings.
          - Beautiful soil. I try not to think why.
        want:
          item:
            name: edging shears
            aliases: [shears]
            description: The handles are worn to two different hands, both his.
          asks: I've left my edging shears somewhere, and B Company's getting shaggy.
          thanks: That's kind. They were always particular about haircuts.
      - role: scrap dealer
        called: Madame Lefort
        pronoun: she
        voice: gruff
        persona: She lives on her own farm against orders, and crops it for copper.
        traits: [eight fingers, a clay pipe, an army greatcoat]
        description: Square and weathered, in the coat of one army and the boots of another.
        presence: $name is tapping something, and listening to it.
        greeting: Do not kick that. Do not kick anything.
        account: Forty hectares of wheat, I had. Now it is brass. It comes up just the same.
        wish: One field where I may put in a fork without crossing myself.
        chat:
          - The Ministry says that nobody lives here. So no tax.
          - The English ones are duds. I say it with gratitude.
          - I found my kitchen last spring.
        want:
          item:
            name: copper mallet
            aliases: [mallet]
            description: It strikes no sparks.
          asks: My copper mallet is gone. I can use the steel one, once.
          thanks: Good. Now go and be thanked from further off.
      - role: searching mother
        aliases: [mother]
        called: Mrs Aldous
        pronoun: she
        voice: gentle
        persona: Comes every summer with a map reference, and has become the best authority on the sector.
        description: Grey tweed, a stick and a trench map soft as cloth.
        presence: $name is pacing out a distance.
        traits: [stout shoes, a photograph, no tears]
        greeting: Good afternoon. You are standing in the support line.
        account: He was seen about here, at ten past seven. I have found eleven others.
        wish: Only to know which field.
        chat:
          - The generals ask me, when they are writing their books.
          - I write to the German mothers. They are very sound on the left flank.
          - He would be thirty.
        want:
          item:
            name: trench map
            aliases: [map]
            description: Corrected in pencil, in a drawing-room hand.
          asks: I have dropped my map. I know it by heart, but it was his.
          thanks: Thank you. That is his thumb, there, in cocoa.
    obstacles:
      - name: belt of wire
        aliases: [wire]
        description: >-
          Forty yards deep, rusted into one thing, with bindweed all through it. It would cut, or something could be
          thrown over.
        presence: A belt of wire runs across the way $way.
        blocked: It takes hold of your sleeve, quite gently, as it did everyone's.
        cleared: There is a gap in the wire, going $way.
        yields: [cutting, covering]
        improvised: It takes you ten minutes, with nobody shooting.
        tool:
          name: wire cutters
          aliases: [cutters]
          description: Army pattern. They were said at the time to be adequate.
          used: It parts like knitting, being so much older now.
        trick:
          part:
            name: screw picket
            aliases: [picket]
            description: An iron corkscrew, with a rag on it.
          verb: turn
          told: Turn the screw picket with the rag. That's the gate. There always was one.
          fact: Turning the screw picket opens the belt of wire.
          works: A whole length swings aside, as it did on quiet nights.
        knack: agility
        helped: $name finds the zigzag that the patrols used, and walks it without a word.
      - name: flooded sap
        aliases: [sap]
        description: >-
          An old trench, brim full and green, with sides like soap. It could be jumped with a stretch, or the end dug
          out to drain it.
        presence: A flooded sap cuts the way $way.
        blocked: You sound it with a stick, and lose the stick.
        cleared: The sap can be crossed, going $way.
        yields: [reach, digging]
        improvised: You get over, and a frog goes in off something round that you do not look at.
        tool:
          name: duckboard
          description: The slats are worn in the middle, all in one direction.
          used: It fits exactly. It has been here before.
        trick:
          part:
            name: trench pump
            aliases: [pump]
            description: A handle, sticking out of the reeds.
          verb: pull
          told: Pull the trench pump a few times. It's the only thing from the war that still works.
          fact: Pulling the trench pump drains the flooded sap.
          works: It coughs, and brings up 1917.
        knack: strength
        helped: $name pulls a sheet of elephant iron out of the bank, and lays it across.
      - name: shell dump
        aliases: [dump]
        description: >-
          The ploughmen have stacked them at the roadside for collection, and the stack has slid. They might be edged
          past, or banked with earth.
        presence: A shell dump has spilled across the way $way.
        blocked: One of them is weeping something yellow, and you stop with your foot in the air.
        cleared: A safe path leads $way past the shells.
        yields: [squeezing, digging]
        improvised: Nothing happens, and goes on happening, until you are past.
        tool:
          name: rope cradle
          aliases: [cradle]
          description: What the disposal men use, with a pad of felt.
          used: You move five of them, like sleeping babies.
        knack: locks
        helped: $name looks at each fuse, and moves only the ones that are sulking.
      - name: old gas
        article: some
        aliases: [gas]
        description: >-
          It lies in the sunken road on still days, seeping from something buried, and the rabbits lie with it. Wet
          would lay it, or a fire lift it.
        presence: Old gas hangs in the way $way.
        blocked: There is a smell of geraniums, where there are none, and you go back.
        cleared: The air is clean along the way $way.
        yields: [water, fire]
        improvised: It thins and goes, ten years late.
        tool:
          name: box respirator
          aliases: [respirator]
          description: Somebody has inked a girl's name on the bag.
          used: You walk in, find the thing, and put a sod on it.
        trick:
          part:
            name: gas fan
            aliases: [fan]
            description: A canvas flap on a stick, hinged to a post.
          verb: push
          told: Push the gas fan to and fro. A lady invented it, and they laughed, and it works.
          fact: Pushing the gas fan clears the old gas.
          works: The stuff rolls up the bank like a carpet, and is gone.
        knack: strength
        helped: $name holds one breath for a very long time, and fills in the hole.
    beasts:
      - name: army mule
        aliases: [mule]
        description: >-
          Left behind in 1919, and has held this position since. It has a broad arrow on its rump, and no nerves at all.
        presence: An army mule stands across the way $way.
        blocked: It shows you a hind hoof, as one old soldier to another.
        bait:
          name: army biscuit
          aliases: [biscuit]
          description: Number four, hard. Nothing else has ever liked them.
          used: It takes the biscuit, and falls out.
        told: That mule won't shift for anything but an army biscuit. It doesn't know it's over.
        drawn_off: It pricks its ears, and goes off to see if that is the rations.
        beaten: It retires in good order, to a prepared position.

  - id: long_grass
    name: the Long Grass
    depth: wild
    suits:
      - A safari across the African plains.
      - Lions, elephants and great herds on the savannah.
      - Trek through dry bush and grassland.
    arrival: >-
      The Long Grass goes on until it meets the weather. Everything in it looks up as you arrive, works out what you
      are, and goes back to its lunch.
    places:
      - name: Baobab
        description: >-
          The tree is as wide as a chapel, and has been used as one, also as a gaol and a post office. Its hollow has
          been fitted with a shutter.
        details:
          tree, shutter: It has healed over several kinds of government.
        sound: Doves, saying the same thing.
        smell: Dust and sherbet.
        traits: [bark like poured lead, fruit on strings, very little shade]
        spot:
          name: hollow
          where: in the hollow
          description: It would sleep six, and has ledges all the way up.
        curio:
          name: velvet pod
          aliases: [pod]
          description: It rattles, and the pith is good for thirst.
      - name: Waterhole
        description: >-
          The animals come down in strict order of precedence, like a dinner. A photographer's hide stands at the edge,
          fooling nobody.
        details:
          animals: The warthogs have come too early again.
        sound: Sipping, with pauses.
        smell: Trodden mud.
        traits: [footprints in footprints, a giraffe unfolding, one log too many]
        spot:
          name: photographer's hide
          aliases: [hide]
          where: in the photographer's hide
          description: Thorn and sacking, with pockets sewn inside.
        curio:
          name: flash pan
          aliases: [pan]
          description: Used once. The results were all of hindquarters.
      - name: Failed Coffee Farm
        aliases: [farm]
        description: >-
          A younger son tried it for three years, a thousand feet too low. The white ants have had the house, and left
          the iron bedstead.
        details:
          house: Its outline is quite clear, in putty and doorknobs.
          ants: They have moved on to the title deeds.
        sound: A wind pump, turning to no purpose.
        smell: Jasmine gone wild.
        traits: [dead bushes in rows, a dog's grave, cattle back on their old pasture]
        spot:
          name: iron bedstead
          aliases: [bedstead, bed]
          where: under the iron bedstead
          description: Its feet stand in tins, and the mattress has been slit.
        curio:
          name: polo ball
          aliases: [ball]
          description: Chewed by something that was not playing.
      - name: Lion Rocks
        aliases: [rocks]
        description: >-
          Warm boulders lie heaped above the plain, and one rings when it is struck. The herdsmen leave things for each
          other under an overhang.
        details:
          boulders, plain: The ringing one is worn into cups, by some very old tune.
        sound: A whistle from a rock rabbit.
        smell: Cat.
        traits: [pink and blue lizards, tawny hairs, forty miles of view]
        spot:
          name: overhang
          where: under the overhang
          description: Low and dry, and at present unoccupied.
        curio:
          name: porcupine quill
          aliases: [quill]
          description: Somebody has had to learn about these.
      - name: Flamingo Shore
        aliases: [shore]
        description: >-
          The lake is pink for a mile out, and when you cough the pink gets up. An old mud nest stands apart like a
          chimney pot.
        details:
          lake: Washing soda, nearly boiling at the edges.
        sound: A million committee meetings.
        smell: Laundry and fish.
        traits: [feathers in windrows, heads upside down, a crust that creaks]
        spot:
          name: mud nest
          aliases: [nest]
          where: in the mud nest
          description: The top has fallen in, and it is hollow to the ground.
        curio:
          name: pink feather
          aliases: [feather]
          description: It has begun to fade already.
      - name: Great Crossing
        aliases: [crossing]
        description: >-
          The herds have worn a road here wider than any in Europe, and have just left. A buffalo skull marks the verge.
        details:
          road, verge, herds: Mown, rolled and manured, from one horizon to the other.
        sound: Grunting, far off, like a men's club asleep.
        smell: A farmyard the size of Wales.
        traits: [hanging dust, beetles rolling their luggage, vultures in no hurry]
        spot:
          name: buffalo skull
          aliases: [skull]
          where: under the buffalo skull
          description: It rests on its horns, with a cool space beneath.
        curio:
          name: fly whisk
          aliases: [whisk]
          description: The tail goes on with its old work.
      - name: Film Camp
        description: >-
          A company came to shoot a jungle picture, and finding no jungle, has built one. The wardrobe hamper has been
          left out.
        details:
          company, picture, jungle, camp: The creepers are rope, and the lion was brought from California.
        sound: A generator, and someone practising a yell.
        smell: Greasepaint.
        traits: [rubber rocks, a canvas chair, "local men, being shown how to be natives"]
        spot:
          name: wardrobe hamper
          aliases: [hamper]
          description: Leopard, in all sizes.
          where: in the wardrobe hamper
        curio:
          name: rubber spear
          aliases: [spear]
          description: It has been much admired, as a joke.
      - name: Elephants' Grave
        description: >-
          The bones of one old cow lie here, and the others come by every year and turn them over. The skull has been
          polished by it.
        details:
          bones, cow, others, elephants: They are put back a little differently each time.
        sound: A rumble, felt in the feet.
        smell: Dust and hay.
        traits: ["round footprints, standing", no tusks, quiet]
        spot:
          name: skull
          description: The hole in front is where the story of the Cyclops came from.
          where: inside the skull
        curio:
          name: molar plate
          aliases: [plate]
          description: Her sixth and last.
      - name: Giraffe Wire
        description: >-
          The telegraph has been raised three times, and they still walk through it. The linesman keeps a spares drum
          here.
        details:
          telegraph, linesman, wire, giraffe, poles: >-
            One is going over the horizon now, with the Governor's dispatch round its neck.
        sound: A twang.
        smell: Creosote.
        traits: [very tall poles, weaver nests, loose ends]
        spot:
          name: spares drum
          aliases: [drum]
          description: Half of it has gone for bracelets.
          where: in the spares drum
        curio:
          name: copper bangle
          aliases: [bangle]
          description: It was part of a message about hut tax.
      - name: Honeyguide's Tree
        description: >-
          A small brown bird meets you here, and makes it plain that you are to follow. Its commission is left in a bark
          dish.
        details:
          bird, commission, tree: It is said that if you cheat it, next time it leads you to a buffalo.
        sound: A rattle, like a matchbox.
        smell: Wax and smoke.
        traits: [pegs up the trunk, bees, a businesslike eye]
        spot:
          name: bark dish
          aliases: [dish]
          description: Pecked clean.
          where: under the bark dish
        curio:
          name: piece of comb
          aliases: [piece]
          description: Somebody's tip.
    locals:
      - role: safari headman
        called: Mzee Juma
        pronoun: he
        voice: dutiful
        persona: He has led thirty expeditions from just behind, and appears in their books as "my faithful".
        traits: [a whistle, a ledger, five languages]
        description: Grey and upright, with a waistcoat full of other men's testimonials.
        presence: $name is checking a list against the horizon.
        greeting: Good day. How many loads are you, and which of them is the bath?
        account: I choose the road, the camp and the lion. The gentleman chooses the title of the book.
        wish: To see every porter paid what is written. Then to write a book myself.
        chat:
          - Sixty pounds to a man. I weigh it personally.
          - That hill is named after someone whom I carried up it.
          - I fire at the same moment. It saves disappointment.
        want:
          item:
            name: wage ledger
            aliases: [ledger]
            description: Two hundred names, all spelt properly.
          asks: The wage ledger is missing. Without it the company will remember fewer men.
          thanks: All present. Two hundred households are obliged to you.
      - role: cattle owner
        called: Mama Naserian
        pronoun: she
        voice: lofty
        persona: Rich in cows, and sincerely sorry for people who have only money.
        traits: [a collar of beads, a shaved head, an auctioneer's eye]
        description: Very tall, in a collar like a planet's. She has looked behind you for your herd.
        presence: $name is standing so that the view is behind her.
        greeting: All this way on foot, and not one cow. What happened?
        account: I have four hundred, and know their mothers. A man came to count them, so I have ninety.
        wish: The dry-season grazing back. Somebody has put a golf on it.
        chat:
          - Your king has how many? And they let him be king?
          - It will rain in six days. You may tell your instrument.
          - I hear that you keep milk in tins. Poor things.
        want:
          item:
            name: milk calabash
            aliases: [calabash, gourd]
            description: Black with smoke, and stitched with blue beads.
          asks: My milk calabash has been put down somewhere by a son-in-law.
          thanks: You would make a passable herd boy. I do not say it to everyone.
      - role: lady pilot
        aliases: [pilot]
        called: Miss Markby
        pronoun: she
        voice: brisk
        persona: Spots elephant from the air for hunters, and has taken to pointing the wrong way.
        description: Long, brown and oily, in a man's shirt.
        presence: $name is picking grass out of a wheel.
        traits: [a white scarf, a message bag, a horsewoman's walk]
        greeting: Is that flat, where you've come from? How flat?
        account: I fly the mail, and the odd corpse. And I look for tuskers, and somehow never see any.
        wish: The Atlantic, the hard way.
        chat:
          - The zebra use my runway for dust baths.
          - I navigate by things I've hit.
          - The big one knows me. He stands under a tree till I've gone.
        want:
          item:
            name: message bag
            aliases: [bag]
            description: Leaded, with a long streamer.
          asks: I dropped my message bag on the wrong camp, or no camp.
          thanks: Good. It says, No elephant. It always does.
    obstacles:
      - name: grass fire
        aliases: [fire, flames]
        presence: A low grass fire is walking across the way $way.
        description: A single line of flame, ankle high but very long. A stretch could be smothered or doused.
        blocked: You start $way, and smell your own bootlaces.
        cleared: A black gap smokes in the line of the fire.
        yields: [covering, water]
        improvised: A few yards of flame go out, and storks step through ahead of you.
        tool:
          name: green bough
          aliases: [bough]
          description: Leafy, and already singed at the tips.
          used: You beat the flames with the bough as if they were a carpet.
        knack: strength
        helped: $name uproots a bush and sweeps the fire aside with it.
        trick:
          part:
            name: tank stopcock
            aliases: [stopcock]
            description: It belongs to a cattle tank, up on legs in the grass.
          verb: turn
          told: There is a tank stopcock near where the grass burns. Turn it and stand back.
          fact: Turning the tank stopcock puts out the grass fire.
          works: Five hundred gallons lie down across the flames.
      - name: termite castle
        aliases: [castle, mound]
        presence: A termite castle has been built clean across the gully to the $way.
        description: Twelve feet high and baked like a pot. It would break, or could be dug through at the foot.
        blocked: You look for a way $way round it, but they have thought of that.
        cleared: There is a breach in the termite castle, and repairs have begun.
        yields: [force, digging]
        improvised: A turret comes away, showing a great many staircases.
        tool:
          name: mattock
          description: Government issue, for making roads.
          used: The mattock undoes forty years' work in five minutes.
        knack: strength
        helped: $name leans on the battlements until they change hands.
      - name: sand river
        aliases: [river, bluff]
        presence: The far bank of a sand river rises sheer to the $way.
        description: Dry as a biscuit. Roots hang just out of reach, and steps might be scooped below them.
        blocked: You get halfway up $way, and come down with the half.
        cleared: A rough stair goes up the bank of the sand river.
        yields: [reach, digging]
        improvised: You arrive at the top with your pockets full of Africa.
        tool:
          name: notched pole
          aliases: [pole]
          description: A honey gatherer's ladder, polished by feet.
          used: The pole leans on the bank as if it had been there before.
        knack: agility
        helped: $name goes up by the roots and kicks down some footholds.
        trick:
          part:
            name: hanging creeper
            aliases: [creeper]
            description: Plaited, when you look closely.
          verb: pull
          told: Pull the hanging creeper at the sand river. The well diggers keep their ladder on the end.
          fact: Pulling the hanging creeper brings down a ladder at the sand river.
          works: A rawhide ladder unrolls down the bank and hits your hat.
      - name: safari ants
        aliases: [ants]
        description: >-
          A brown rope, a foot wide, with soldiers along both edges holding their jaws open. Fire would turn them, or
          water.
        presence: Some safari ants pour across the way $way.
        blocked: They wait until they are all the way up, and then bite together.
        cleared: The ants have gone round, and left the way $way.
        yields: [fire, water]
        improvised: The column bends, without any sign of having been told.
        tool:
          name: hot ash
          article: some
          aliases: [ash]
          description: In a debe, from the cook's fire.
          used: You lay two lines of it, and walk between like Moses.
        knack: agility
        helped: $name takes off everything below the waist, jumps, and scuffs them a new road.
    beasts:
      - name: rhinoceros
        aliases: [rhino]
        presence: A rhinoceros is standing to the $way, suspecting something.
        description: Two tons, and short-sighted. She has charged a train, and considers it a draw.
        blocked: The rhinoceros demolishes a bush quite near you, as a sample.
        told: The rhinoceros is mad for sausage fruit. It is the only thing that she can recognise.
        drawn_off: The rhinoceros thunders off to have it out with somebody.
        beaten: The rhinoceros forgets what it was about, and trots away with her tail up.
        bait:
          name: sausage fruit
          aliases: [fruit]
          description: Grey, and as long as your arm. It fell off a tree, whatever it looks like.
          used: The fruit lands with a thud. She charges it, and stays to eat.

  - id: taiga
    name: the Flattened Forest
    depth: wild
    suits:
      - Search Siberia for a fallen meteorite.
      - A northern forest of larch, bog and reindeer.
      - Something came down from the sky in the wilderness.
    arrival: >-
      One morning before the war something burst in the sky here, and eighty million trees lay down. Nobody from the
      capital came to ask until now. You enter the Flattened Forest by climbing over the first of them.
    places:
      - name: Combed Hill
        aliases: [hill]
        description: >-
          Every trunk lies with its head the same way, as far as you can see. A root plate stands on edge beside you
          like a cartwheel.
        details:
          trunk, trunks: Scorched on one side only, like careless toast.
        sound: Mosquitoes, on one note.
        smell: Resin and old soot.
        traits: [willowherb, ruled lines, too much sky]
        spot:
          name: root plate
          aliases: [roots, plate]
          where: behind the root plate
          description: It took up a cave's worth of ground with it.
        curio:
          name: larch slice
          aliases: [slice]
          description: The rings are thin until 1908, and then enormous.
      - name: Telegraph Grove
        aliases: [grove]
        description: >-
          At the very middle the trees were left standing, with every branch stripped off. A woodpecker's hole is the
          only ornament.
        details:
          trees, branch, ornament: Whatever it was, it was straight overhead.
        sound: Wind, with nothing to get hold of.
        smell: Cold charcoal.
        traits: [bare poles, thin shadows, a wish to look up]
        spot:
          name: woodpecker's hole
          aliases: [hole]
          where: in the woodpecker's hole
          description: At shoulder height, and wider inside.
        curio:
          name: glassy droplet
          aliases: [droplet]
          description: Black, perfectly round, and not from here.
      - name: Drained Bog
        aliases: [bog]
        description: >-
          The Academy spent a summer emptying it to get at the meteorite, and found a stump. Their hand pump is still in
          position.
        details:
          stump, meteorite: It has been photographed from all sides, bitterly.
        sound: A slow gurgle, as it all comes back.
        smell: Peat.
        traits: [cloudberries, a very straight ditch, ice a spade down]
        spot:
          name: hand pump
          aliases: [pump]
          where: in the hand pump
          description: The barrel is dry, and the plunger has been drawn.
        curio:
          name: horseshoe magnet
          aliases: [magnet]
          description: It has collected one of the expedition's own nails.
      - name: Stilted Larder
        aliases: [larder]
        description: >-
          A log store stands on two tall legs, out of the way of bears. By custom anyone may take from its birch-bark
          trunk, and must leave something.
        details:
          store, legs: It looks ready to walk off if spoken to.
        sound: Dry fish, knocking together.
        smell: Smoke and tallow.
        traits: [axe marks, no lock, skis put up for the summer]
        spot:
          name: birch-bark trunk
          aliases: [trunk]
          where: in the birch-bark trunk
          description: Sewn with root, and packed in layers.
        curio:
          name: melted samovar
          aliases: [samovar]
          description: Small, and run down one side like a candle.
      - name: Exile's Cabin
        aliases: [cabin]
        description: >-
          The Tsar sent him here for wanting a revolution, and the revolution sent him back. He has gone fishing or
          further, leaving a brick stove and some shelves.
        details:
          shelves: Political economy, with the margins smoked.
        sound: A cricket, serving its own term.
        smell: Cabbage.
        traits: [two sets of tally marks, a pane of fish skin, a well-made chair]
        spot:
          name: brick stove
          aliases: [stove]
          where: behind the brick stove
          description: One brick is cleaner than the others.
        curio:
          name: mended pince-nez
          article: some
          aliases: [pince-nez]
          description: Bound up with sinew, through two regimes.
      - name: Mammoth Bank
        aliases: [bank]
        description: >-
          The river has cut into frozen ground, and a shoulder with red hair on it is coming out. Below lies a slump of
          thawed clay.
        details:
          shoulder, hair: It has been arriving for three summers.
          river, ground: Brown water, undercutting black ice.
        sound: Clods dropping into the current.
        smell: A very old butcher's shop.
        traits: [dirty ice, fox tracks, "buttercups, then and now"]
        spot:
          name: thawed clay
          aliases: [clay]
          where: in the thawed clay
          description: Soft as porridge, with corners sticking out.
        curio:
          name: great molar
          aliases: [molar]
          description: Like a loaf, sliced and turned to stone.
      - name: Fur Post
        description: >-
          The state has taken it over, and pays in pamphlets. The trappers bring squirrels as before, and use the
          pamphlets for wadding. There is a pelt press.
        details:
          state, pamphlets, trappers, squirrels, wadding, post: The portrait has been changed, but it is the same nail.
        sound: An abacus.
        smell: Brick tea and wet fur.
        traits: [bundled tails, a red corner, scales with a history]
        spot:
          name: pelt press
          aliases: [press]
          description: A screw and two planks.
          where: under the pelt press
        curio:
          name: tea brick
          aliases: [brick]
          description: Stamped with a locomotive, and good for small change.
      - name: Shaman's Platform
        description: >-
          He said that it was the thunder god, called down by a rival, and has been asked to put that in less religious
          terms. His drum case hangs from it.
        details:
          god, rival, platform, thunder: Iron birds are nailed along the edge, all facing away.
        sound: Small iron, tinkling.
        smell: Smoke and larch.
        traits: [rags, antlers, "a government form, speared on a twig"]
        spot:
          name: drum case
          aliases: [case]
          description: The drum has been taken to a museum of atheism.
          where: in the drum case
        curio:
          name: iron loon
          aliases: [loon]
          description: For diving to the lower world, and now and then coming up.
      - name: Samovar Clearing
        description: >-
          A family was having breakfast here, and was put down some way off, with the tent. The samovar stayed.
        details:
          family, breakfast, tent, clearing: They all lived, and do not care for mornings.
        sound: A mosquito, in the spout.
        smell: Cold tea.
        traits: ["a ring of poles, flat", melted spoons, young birch]
        spot:
          name: samovar
          description: One side is as bright as new, and the other has run.
          where: in the samovar
        curio:
          name: fused teaspoon
          aliases: [teaspoon]
          description: It points away from the middle, like everything.
      - name: Quick Wood
        description: >-
          The new trees here are growing four times as fast as they should, and nobody likes to mention it. A measuring
          chest stands among them.
        details:
          trees, wood, rings: The label tied on last year is out of reach.
        sound: A faint stretching.
        smell: Sap.
        traits: [fat rings, huge berries, odd ants]
        spot:
          name: measuring chest
          aliases: [chest]
          description: A sapling has come up through the handle.
          where: in the measuring chest
        curio:
          name: giant bilberry
          aliases: [bilberry]
          description: It tastes quite ordinary, so far.
    locals:
      - role: reindeer herder
        called: Grandmother Akulina
        pronoun: she
        voice: plain
        persona: She saw the sky open, and is tired of being told what she saw.
        traits: [a short pipe, one deaf ear, a smudge pot]
        description: Small, in a beaded apron. She turns her good ear to you.
        presence: $name is smoking at the mosquitoes.
        greeting: You have come about the noise. It was nineteen years ago.
        account: I was asleep in the tent. Then I was awake, and the tent was somewhere else.
        wish: Somebody to ask after the deer. There were six hundred. They all ask about the stone.
        chat:
          - There is no stone. I tell them and they write down "stone".
          - The berries have been very good since.
          - It was light enough to sew at midnight. So I sewed.
        want:
          item:
            name: salt pouch
            aliases: [pouch]
            description: Hung with hooves, so that the deer can hear it.
          asks: I dropped my salt pouch. Without it the deer think that I am just some woman.
          thanks: There. Now I am somebody again.
      - role: mineralogist
        called: Comrade Lev
        pronoun: he
        voice: genial
        persona: A young enthusiast for whom each failure narrows things down.
        traits: [a head net, swollen ears, a bag of nothing yet]
        description: A beaming shape inside a muslin bag.
        presence: $name is turning over a pebble, just in case.
        greeting: A visitor! Have you tripped over anything heavy?
        account: I am to find forty thousand tons of iron. We have established many places where it is not.
        wish: A piece the size of a pea. I should ask for nothing more, except a second piece.
        chat:
          - No crater at all! Is it not suggestive?
          - We ate the horse, but he had seen the main results.
          - I have given a litre to the mosquitoes. From each according to his ability.
        want:
          item:
            name: dip needle
            aliases: [needle]
            description: In a mahogany case. It points down, hopefully.
          asks: My dip needle has gone. I may be standing on the thing this minute!
          thanks: Splendid! Nothing here either. We are closing in.
      - role: eyewitness
        called: Old Semyon
        pronoun: he
        voice: genial
        persona: Was knocked off his porch by the blast, forty miles away, and has lived on it ever since.
        description: A shirt with a scorch on it, kept for visitors.
        presence: $name is getting ready to show where he was sitting.
        traits: [a practised gesture, one deaf ear, "a glass, held out"]
        greeting: You'll have come about the sky. I was facing north.
        account: It split in two, and my shirt was hot, and I flew three yards. It was two, but there's been inflation.
        wish: For it to happen again, when I'm looking properly.
        chat:
          - My wife says it was a Tuesday. She wasn't thrown at all.
          - I've told it to four professors.
          - They could read the paper at midnight in London. I can't at noon.
        want:
          item:
            name: porch rail
            aliases: [rail]
            description: The piece that he was holding.
          asks: I've lost my bit of porch, and it's not the same without the actions.
          thanks: Now. You be the sky.
    obstacles:
      - name: log jam
        aliases: [jam, logs]
        presence: Fallen larches are piled in a log jam to the $way.
        description: Five deep, and dry as matches. There are gaps underneath that a thin person might try.
        blocked: You climb $way over eleven trunks, and the twelfth turns you round.
        cleared: A way has been found through the log jam.
        yields: [fire, squeezing]
        improvised: You come out beyond it, black and smelling of turpentine.
        tool:
          name: crosscut saw
          aliases: [saw]
          description: Meant for two, but it will listen to one.
          used: The saw takes a doorway out of the pile, a slice at a time.
        knack: strength
        helped: $name picks out trunk after trunk, as at spillikins.
        trick:
          part:
            name: sprung sapling
            aliases: [sapling]
            description: Bent double since the day, with the whole pile on its neck.
          verb: push
          told: Find the sprung sapling in the log jam, and push it sideways. It has been waiting.
          fact: Pushing the sprung sapling scatters the log jam.
          works: The sapling stands up at last, and logs go bowling away on both sides.
      - name: midge cloud
        aliases: [cloud, midges]
        presence: A midge cloud fills the hollow to the $way, from side to side.
        description: Thick enough to cast a shadow. Smoke would shift it, or you might go well wrapped.
        blocked: You go three steps $way, and breathe in some hundreds.
        cleared: The midges have gone up to wait for somebody else.
        yields: [fire, covering]
        improvised: The whine drops a tone, and you are through with one eye open.
        tool:
          name: birch tar
          article: some
          aliases: [tar]
          description: A bottle of it. It keeps off everything, including friends.
          used: You put on the tar, and the cloud parts with a look of distaste.
        knack: charm
        helped: $name strolls off to one side, and the entire cloud goes too.
      - name: trapper's deadfall
        aliases: [deadfall, trap]
        presence: A trapper's deadfall hangs over the only path $way.
        description: Half a ton of timber on a hair trigger. It might be wedged, or set off from a distance.
        blocked: You lift a foot to go $way, see the cord, and put the foot back where it was.
        cleared: The deadfall can do no more harm.
        yields: [jamming, reach]
        improvised: There is a creak and a jolt, and then it is only timber.
        tool:
          name: forked prop
          aliases: [prop]
          description: Stout birch, cut to the height of a bear.
          used: You stand the prop under the beam, and it takes the weight with a grunt.
        knack: locks
        helped: $name studies the trigger, admires it, and takes out one twig.
        trick:
          part:
            name: carved toggle
            aliases: [toggle]
            description: On the back of a tree, where a bear would not think of it.
          verb: turn
          told: Every deadfall has a carved toggle, so the trapper can get home. Turn it.
          fact: Turning the carved toggle makes the deadfall safe.
          works: The cord goes slack, and the beam settles into a notch.
      - name: thaw slump
        aliases: [slump]
        description: >-
          The frozen ground has let go, and a hillside is going by like cold porridge, with tusks in it. It could be
          bridged with something spread, or ditched.
        presence: A thaw slump oozes across the way $way.
        blocked: It takes your leg, and offers you a much older one.
        cleared: A firm way leads $way over the slump.
        yields: [covering, digging]
        improvised: It stiffens long enough, and smells of the Ice Age.
        tool:
          name: birch-bark mat
          aliases: [mat]
          description: Sewn with root, and rolled like a map.
          used: You fling it out, and stroll over the Pleistocene.
        knack: strength
        helped: $name lays three trunks side by side, there being no shortage.
    beasts:
      - name: bull elk
        aliases: [elk, moose]
        presence: A bull elk is occupying the way $way, and some of each side.
        description: Seven feet at the shoulder, with a face like a disappointed bishop.
        blocked: The elk lowers a yard and a half of antler and waits for your reply.
        told: That elk will go a mile for lily root. He hates getting his ears wet for it.
        drawn_off: The elk stalks off over the fallen timber as though it were a rug.
        beaten: The elk backs, turns in three movements, and withdraws.
        bait:
          name: lily root
          aliases: [root]
          description: Thick, pale and dripping.
          used: You toss the root aside, and the elk kneels down to it.

  - id: gorges
    name: the Thousand-Li Gorges
    depth: wild
    suits:
      - Follow a great river through the gorges of China.
      - Rapids, cliffs and a towpath cut in the rock.
      - A journey through bamboo and mist in a time of warlords.
    arrival: >-
      The river is a mile wide until it gets here, and then has to go through sideways. You enter the Thousand-Li Gorges
      by a groove in the cliff, with noon expected briefly about twelve.
    places:
      - name: Trackers' Gallery
        aliases: [gallery]
        description: >-
          The path was chiselled to the height of a man bent double, since that is how it is used. Tow ropes have sawn a
          deep slot in the corner.
        details:
          path, ropes, corner: There are handholds in the floor.
        sound: A drum on the water, and a chant answering.
        smell: Wet stone and sweat.
        traits: [a polished roof, a long drop, brown water bulging]
        spot:
          name: deep slot
          aliases: [slot]
          where: in the deep slot
          description: It would take your arm to the shoulder.
        curio:
          name: straw sandal
          aliases: [sandal]
          description: Good for one day. This was the day.
      - name: Red Pagoda
        aliases: [pagoda]
        description: >-
          Nine storeys lean against the cliff, to keep a dragon from turning over. An incense burner stands at the
          bottom for those who doubt that nine is enough.
        details:
          storeys, cliff: Each is a little smaller and more anxious than the last.
        sound: Wind bells.
        smell: Sandalwood.
        traits: [tilted eaves, "model junks, given in thanks", flood marks on the fifth floor]
        spot:
          name: incense burner
          aliases: [burner]
          where: in the incense burner
          description: Three centuries of soft ash.
        curio:
          name: paper ingot
          aliases: [ingot]
          description: Legal tender among the drowned.
      - name: Stranded Gunboat
        aliases: [gunboat]
        description: >-
          She anchored in the flood season and woke up ninety feet above the river. The crew kept the flag locker tidy
          until they were sent for.
        details:
          river: It will be back in July.
        sound: An awning, flapping.
        smell: Brass polish and goat.
        traits: [beans up the anchor cable, a gun trained on a farm, white paint]
        spot:
          name: flag locker
          aliases: [locker]
          where: in the flag locker
          description: Forty pigeonholes, each with something rolled in it.
        curio:
          name: gin pennant
          aliases: [pennant]
          description: Green and white. It invites all ships in company to come aboard.
      - name: Bamboo Stair
        aliases: [stair]
        description: >-
          Two thousand steps go up through green poles as thick as drainpipes. A sedan chair has been left where its
          bearers came to a decision.
        details:
          steps, poles: The second grow faster than you can climb the first.
        sound: Hollow knocking, high up.
        smell: Rain on leaves.
        traits: [striped light, papery husks, mist going by on business]
        spot:
          name: sedan chair
          aliases: [sedan, chair]
          where: in the sedan chair
          description: The curtains are drawn, and the seat is a lid.
        curio:
          name: cricket cage
          aliases: [cage]
          description: The size of a matchbox, with a tiny dish.
      - name: Brine Derricks
        aliases: [derricks]
        description: >-
          They were drilling half a mile down here when London was a ford. The buffalo that turned the winding drum has
          been called up by a general.
        details:
          buffalo, general: Only a circular path remains of the one, and a receipt of the other.
        sound: Pans simmering over gas from the ground.
        smell: Salt and struck matches.
        traits: [lashed timber towers, bamboo pipes, white crusts]
        spot:
          name: winding drum
          aliases: [drum]
          where: inside the winding drum
          description: A wicker wheel as big as a room, with gaps between the spokes.
        curio:
          name: fishtail bit
          aliases: [bit]
          description: It went down three feet a month, for somebody's grandson.
      - name: Poets' Ledge
        aliases: [ledge]
        description: >-
          Every official ever banished up the river stopped here to carve how he felt. They shared a stone table.
        sound: Gibbons, as mentioned in all the poems.
        smell: Ink and wild orange.
        traits: [characters a foot high, the same moon throughout, "a pine, posing"]
        spot:
          name: stone table
          aliases: [table]
          where: under the stone table
          description: There is a shelf beneath, for the wine.
        curio:
          name: ink rubbing
          aliases: [rubbing]
          description: It says that the writer does not miss the capital at all, in forty lines.
      - name: Hanging Coffins
        description: >-
          They were put half way up the cliff two thousand years ago, and nobody knows how. One fallen coffin is used as
          a ferry shelter.
        details:
          cliff, coffins, years, shelter: It was so as to be out of the damp.
        sound: Swifts.
        smell: Old camphor wood.
        traits: [pegs in the rock, a crick in the neck, "a ladder, far too short"]
        spot:
          name: fallen coffin
          aliases: [coffin]
          description: Hollowed from one log, and dry as a biscuit.
          where: in the fallen coffin
        curio:
          name: wooden peg
          aliases: [peg]
          description: It held up an ancestor for eighty generations.
      - name: Low-Water Carp
        description: >-
          Two stone fish are cut at the river's lowest mark, and it is a good harvest when they show. Twelve centuries
          of officials have added remarks, and a rubbing box is kept.
        details:
          fish, mark, harvest, officials, remarks, river, centuries: Their eyes are just out.
        sound: The river, clearing its throat.
        smell: Wet ink.
        traits: [fine calligraphy, silt, "an engineer, saying that it would make a good dam"]
        spot:
          name: rubbing box
          aliases: [box]
          description: Paper, pad and a cake of ink.
          where: in the rubbing box
        curio:
          name: ink rubbing
          aliases: [rubbing]
          description: It says that in the year 764 the writer had a cold.
      - name: Wupan Yard
        description: >-
          Wrecks are collected at the foot of the rapid, and made into boats to be wrecked at the next. Nails go in a
          nail tub.
        details:
          wrecks, rapid, boats, nails, foot, yard: Some of these planks have been down eleven times.
        sound: Caulking mallets, in rhythm.
        smell: Tung oil.
        traits: [painted eyes, drying cotton, "a cockerel, for luck, looking thoughtful"]
        spot:
          name: nail tub
          aliases: [tub]
          description: All have been straightened before.
          where: in the nail tub
        curio:
          name: boat's eye
          aliases: [eye]
          description: It was shut at the time.
      - name: Orange Terraces
        description: >-
          They go up the cliff in steps a yard wide, and the pickers are roped. The fruit that falls is collected three
          miles downstream. There is a picker's basket.
        details:
          cliff, steps, pickers, fruit, terraces: The soil was carried up in hats.
        sound: A long pause, and a plop.
        smell: Peel.
        traits: [dark leaves, small lamps of fruit, a tethered baby]
        spot:
          name: picker's basket
          aliases: [basket]
          description: With a lid, for obvious reasons.
          where: in the picker's basket
        curio:
          name: dried peel
          article: some
          aliases: [peel]
          description: Ten years old, and worth more than the orange.
    locals:
      - role: lifeboat captain
        called: Captain Wen
        pronoun: she
        voice: brisk
        persona: She commands the red boat below the rapid, and is paid by the head.
        traits: [a red jacket, a boathook arm, no small talk]
        description: Short and wide, and wet to the armpits. She is judging where she would get hold of you.
        presence: $name is watching for anything that bobs.
        greeting: Can you swim? Don't. It makes you harder to hook.
        account: So much for a live one, half for a dead. My father had it the other way, and there was talk.
        wish: One dull day. I would wash my hair.
        chat:
          - Two consuls and a piano this month.
          - If you go in, go feet first and think of nothing.
          - Third army this year. They all float the same.
        want:
          item:
            name: rescue gong
            aliases: [gong]
            description: Dented, and audible over anything.
          asks: My rescue gong is lost. People are drowning without knowing that I am on my way.
          thanks: Right. You get one free. Try not to use it.
      - role: rope plaiter
        called: Old Fourth
        pronoun: he
        voice: weary
        persona: He makes the bamboo hawsers, and hears about it only when they break.
        traits: [scarred palms, a blue turban, a low opinion of steam]
        description: His hands go on plaiting, whether or not there is anything in them.
        presence: $name is splitting a strip of bamboo with his thumbnail.
        greeting: Up or down? It makes no odds. They all come back past me.
        account: Half a mile to a rope, and it lasts one trip. I have made enough to reach somewhere better.
        wish: To ride in a boat. I hear that the scenery is remarkable.
        chat:
          - We have paid our taxes up to 1961.
          - The steamer needs no rope. Until it does.
          - First, Second and Third went on the river. So.
        want:
          item:
            name: splitting knife
            aliases: [knife]
            description: Ground down to the width of a willow leaf.
          asks: My splitting knife has gone. I have nine thumbnails' worth of work left today.
          thanks: Ah. Now I can carry on. Well, you meant it kindly.
      - role: cormorant fisher
        aliases: [fisher]
        called: Auntie Ma
        pronoun: she
        voice: gruff
        persona: Fishes with nine cormorants, who can count, and strike if they do not get every eighth fish.
        description: A straw cape, with a bird on each end of a pole.
        presence: $name is negotiating with a cormorant.
        traits: [a bamboo raft, scarred wrists, a lantern]
        greeting: Don't praise them. It puts the price up.
        account: They catch, I take, and the eighth is theirs. I tried the ninth once.
        wish: Ducks.
        chat: [That one's the ringleader., A student came and explained to them about capital., They sleep in the bed.]
        want:
          item:
            name: neck ring
            aliases: [ring]
            description: Plaited grass, and just tight enough.
          asks: I've lost a neck ring, and Number Three is eating the profits.
          thanks: Come here, you. The holiday's over.
    obstacles:
      - name: plank road
        aliases: [planks, road]
        presence: The plank road to the $way has lost its planks.
        description: >-
          Only the beams are left, sticking out of the cliff. A long stretch would reach them, or wedges would make the
          loose ones safe.
        blocked: You look $way, and then down, which is a mistake.
        cleared: The plank road can be walked again, by the thoughtful.
        yields: [reach, jamming]
        improvised: You cross from beam to beam, taking a close interest in the rock.
        tool:
          name: sampan board
          aliases: [board]
          description: A bottom board, light and springy.
          used: You lay the board, cross it, pick it up and lay it again, eleven times.
        knack: agility
        helped: $name trips across the beams and slides the spare planks back to you.
        trick:
          part:
            name: iron ring
            aliases: [ring]
            description: Set in the cliff, with a chain running upward.
          verb: pull
          told: The village hoists its plank road when soldiers are about. Pull the iron ring.
          fact: Pulling the iron ring lets down the plank road.
          works: The planks come clattering down in order, like a piano being dusted.
      - name: warlord's barrier
        aliases: [barrier, stakes]
        presence: A warlord's barrier of sharpened stakes shuts the path $way.
        description: The toll collectors have changed sides and left. It is only lashed together, and none too firmly.
        blocked: A notice forbids you to go $way, and the stakes translate.
        cleared: The barrier lies flat, pending the next government.
        yields: [cutting, force]
        improvised: The whole authority of the province falls over.
        tool:
          name: executioner's sword
          aliases: [sword]
          description: Chiefly used for melons.
          used: One swing of the sword abolishes the toll.
        knack: locks
        helped: $name finds the one knot that the collectors used themselves.
      - name: mill flume
        aliases: [flume, waterfall]
        presence: A broken mill flume is pouring across the ledge to the $way.
        description: It comes down like a wall. The split could be plugged, or there may be crawling room behind.
        blocked: You put a shoulder $way, and the water hands it back.
        cleared: The ledge under the flume merely drips.
        yields: [jamming, squeezing]
        improvised: You get by with no more than a pint down your neck.
        tool:
          name: oiled umbrella
          aliases: [umbrella]
          description: Paper, with eighty ribs and a poem.
          used: The umbrella roars, bows and sees you through.
        knack: strength
        helped: $name heaves the flume round until it waters some other province.
        trick:
          part:
            name: miller's paddle
            aliases: [paddle]
            description: A wooden blade in the channel, worn smooth at the top.
          verb: push
          told: Push the miller's paddle, just above the flume. It sends the water round the back.
          fact: Pushing the miller's paddle turns off the mill flume.
          works: The torrent thins to a string, and a fish is left looking at you.
      - name: tow lines
        aliases: [lines]
        description: >-
          A junk is being hauled up the rapid, and six bamboo hawsers are stretched across the path, humming. You could
          duck beneath, or climb over.
        presence: Some tow lines bar the way $way.
        blocked: One twitches, and takes a slice off the rock by your ear.
        cleared: The lines are clear of the way $way.
        yields: [squeezing, reach]
        improvised: You get by between two heaves, and three hundred men remark on it.
        tool:
          name: snatch block
          aliases: [block]
          description: Ironwood, with a hook.
          used: You hang it on a spur, and the lines ride up over your head.
        trick:
          part:
            name: signal drum
            aliases: [drum]
            description: Left on a ledge by the gang boss.
          verb: knock
          told: Knock twice on the signal drum. That's Slack away, and they'll be glad to hear it.
          fact: Two knocks on the signal drum slacken the tow lines.
          works: The lines drop, and a long way ahead everybody lies down.
        knack: strength
        helped: $name takes a place on the rope, and the junk comes up like a cork.
    beasts:
      - name: temple macaque
        aliases: [macaque, monkey]
        presence: A temple macaque sits in the way $way with his hand out.
        description: Stout and sacred. He is wearing part of a missionary's spectacles.
        blocked: The macaque yawns, so that you can count the teeth.
        told: The macaque lets anyone by for candied haws. The abbot is more expensive.
        drawn_off: The macaque goes off to see whether it can be taxed.
        beaten: The macaque retires up the cliff and says what he thinks of your family.
        bait:
          name: candied haws
          aliases: [haws]
          description: Six on a stick, like red glass.
          used: He takes the stick, counts the haws, and waves you on.

  - id: nitrate
    name: Santa Rita
    depth: edge
    suits: [A boom town that has gone bust., A mining port on a desert coast., A company town at the end of the world.]
    arrival: >-
      It has not rained at Santa Rita since the Spaniards, so the nitrate lay about for the taking, and the town was
      built on the proceeds. Then a German found how to make the stuff out of air. There is an opera house, a cricket
      club and about a year to go.
    places:
      - name: Iron Theatre
        description: >-
          It came out from Glasgow in pieces, and Bernhardt played here, between two earthquakes. The prompter's box is
          full of sand.
        details:
          pieces, earthquakes, theatre, stage: Every seat has the name of a man who has gone home.
        sound: Sheets of tin, cooling.
        smell: Plush and saltpetre.
        traits: [rivets painted as marble, a dry chandelier, one poster]
        spot:
          name: prompter's box
          aliases: [box]
          description: He left in the middle of a line.
          where: in the prompter's box
        curio:
          name: opera ticket
          aliases: [ticket]
          description: It cost a labourer's year.
      - name: Company Store
        description: >-
          Wages were paid in rubber tokens, good only here. Now the shop will not take them either. They are kept in a
          token bin.
        details:
          wages, tokens, shop, store: Good for One Bread, they say, and bounce.
        sound: A fly.
        smell: Dried fish.
        traits: [a grille, short weights, shelves of one thing]
        spot:
          name: token bin
          aliases: [bin]
          description: Children build with them.
          where: in the token bin
        curio:
          name: rubber token
          aliases: [token]
          description: It will at least rub out pencil.
      - name: Imported Garden
        description: >-
          The soil came from Devon and the water comes by sea. It is twelve feet square, and people are taken to see it
          on their birthdays. There is a watering-can locker.
        details:
          soil, water, sea, birthdays, garden, people: Each rose has cost about the same as a motor car.
        sound: A drip, supervised.
        smell: Green.
        traits: [a railing, a man with a rifle, "one worm, known by name"]
        spot:
          name: locker
          description: Two keys are needed.
          where: in the locker
        curio:
          name: rose petal
          aliases: [petal]
          description: Accounted for.
      - name: Idle Roads
        description: >-
          Forty great sailing ships lie off the mole, waiting for a cargo, and will be the last. The captains row over
          to a letter rack.
        details:
          ships, mole, cargo, captains, roads: They have had the sails down so long that birds have whitened them.
        sound: Chains, and a concertina.
        smell: Guano.
        traits: [a forest of yards, weed a fathom long, sea lions on the buoys]
        spot:
          name: letter rack
          aliases: [rack]
          description: Each says, Await instructions.
          where: behind the letter rack
        curio:
          name: ship's biscuit
          aliases: [biscuit]
          description: Carved into a model of the ship.
      - name: Tin Flower Cemetery
        aliases: [cemetery]
        description: >-
          Nothing rots and nothing grows, so the wreaths are cut from cans and the dead are as good as new. There is a
          wreath maker's tub.
        details:
          wreaths, cans, dead, flowers: Pilchard tins make the best lilies.
        sound: A thin, continual tinkling.
        smell: Hot metal.
        traits: [wooden cots round the graves, rust-red roses, "a boot, showing"]
        spot:
          name: tub
          description: Offcuts, sharp as wit.
          where: in the tub
        curio:
          name: tin lily
          aliases: [lily]
          description: It says Product of Portugal, on one petal.
      - name: English Club
        description: >-
          It has a billiard table, a portrait of the King and a barometer that has never moved. The members' umbrellas
          are in an umbrella stand.
        details:
          table, portrait, barometer, umbrellas, club: It is tapped every morning.
        sound: Ice, in one glass.
        smell: Gin and dust.
        traits: [a pitch of green-painted asphalt, old Punches, resignations on the board]
        spot:
          name: umbrella stand
          aliases: [stand]
          description: Each was brought out new, and will go home so.
          where: in the umbrella stand
        curio:
          name: cricket bail
          aliases: [bail]
          description: Split by the dryness, in mid-over.
      - name: Schoolhouse Wall
        description: >-
          The strikers were gathered here in 1907, with their families, to hear the answer. It has been replastered
          several times. People push things into a wall crack.
        details:
          strikers, families, answer, times, wall, plaster: >-
            The official figure is painted up, and somebody keeps adding a nought.
        sound: Nothing. Carts go round by another street.
        smell: Whitewash.
        traits: ["a row of patches, at chest height and lower", a swept pavement, no plaque]
        spot:
          name: wall crack
          aliases: [crack]
          description: It opens again each year.
          where: in the wall crack
        curio:
          name: paper carnation
          aliases: [carnation]
          description: Red.
      - name: Fog Nets
        description: >-
          An old woman has hung sacking on the hill, and gets a bucket a night out of the air. The engineers have
          explained that it cannot be done. Her drip trough is full.
        details:
          woman, sacking, hill, bucket, air, engineers, nets: She has a lettuce.
        sound: Plip.
        smell: Wet jute.
        traits: [grey sails, a green stripe on the ground, a hummingbird]
        spot:
          name: drip trough
          aliases: [trough]
          description: Made from a split cactus.
          where: under the drip trough
        curio:
          name: lettuce leaf
          aliases: [leaf]
          description: The only one for six hundred miles.
      - name: Clock Tower
        description: >-
          The British residents gave it, and it strikes like Westminster. It is made of Oregon pine, and is the only
          shade. There is a winder's cupboard.
        details:
          residents, pine, shade, tower, clock: The unemployed go round it through the day, like a second hand.
        sound: The quarters, homesick.
        smell: Hot paint.
        traits: [four faces, a ring of sleepers, no pigeons]
        spot:
          name: winder's cupboard
          aliases: [cupboard]
          description: He has been paid to the end of the month.
          where: in the winder's cupboard
        curio:
          name: clock key
          aliases: [key]
          description: To be left with the consul.
      - name: Railway Incline
        description: >-
          The wagons came down full and pulled the empties up. Now that all are empty, nothing moves. A brakeman's hut
          stands at the foot.
        details:
          wagons, empties, foot, incline, cable: It goes up the cliff like a ruled line, to more of the same.
        sound: A cable, ticking.
        smell: Grease and salt.
        traits: [white dust, "a stalled truck, half way", zigzag paths]
        spot:
          name: brakeman's hut
          aliases: [hut]
          description: His lunch is there, and will keep for ever.
          where: in the brakeman's hut
        curio:
          name: lump of caliche
          aliases: [lump]
          description: It fed the wheat of Europe, and then its guns.
    locals:
      - role: water seller
        aliases: [seller]
        called: Doña Eulalia
        pronoun: she
        voice: sly
        persona: Sells water by the cup, and is the only person in town whose trade is sound.
        description: A bowler hat, a barrel and a mule.
        presence: $name is wiping a drop back into the barrel.
        traits: [a chained cup, a money belt, moist skin]
        greeting: Thirsty? You will be.
        account: The English took out the nitrate, and I took it off the English.
        wish: To see it come down for nothing, once, and be ruined.
        chat: ["Champagne was cheaper, in 1912.", Washing is a fad., "I am buying the theatre, for the gutters."]
        want:
          item:
            name: measuring cup
            aliases: [cup]
            description: It has a thick bottom.
          asks: I have lost my cup, and have been pouring by eye, like a saint.
          thanks: Good. Have a sip. That is a sip.
      - role: last manager
        aliases: [manager]
        called: Mr Trevithick
        pronoun: he
        voice: weary
        persona: Has been told by London to keep things ticking over, and has heard nothing since.
        description: A stiff collar, and a face like a biscuit.
        presence: $name is initialling a blank report.
        traits: [a watch chain, cracked lips, a photograph of a wet field]
        greeting: Good morning. You're not from Head Office? No. They wouldn't walk.
        account: I had four thousand men. I have a clerk, and we take it in turns.
        wish: To stand in Cornwall with my mouth open.
        chat:
          - Out of air, they make it. It doesn't seem honest.
          - I was here in 1907. I was indoors.
          - The shares make good spills.
        want:
          item:
            name: office seal
            aliases: [seal]
            description: It embosses a condor, holding a sack.
          asks: I've mislaid the company seal, and can't even close us down.
          thanks: Thank you. Perhaps next week.
      - role: union printer
        aliases: [printer]
        called: Compañero Luis
        pronoun: he
        voice: brisk
        persona: Prints a workers' newspaper on a press that has been thrown in the sea three times.
        description: Inky, with a barnacle on his composing stick.
        presence: $name is setting a headline, backwards, at speed.
        traits: [a paper cap, a broken nose, verses]
        greeting: Can you read? Would you like to? It takes a month.
        account: Four pages, and one is poetry. The men insist.
        wish: A lower-case e. The police kept them.
        chat:
          - We put on Ibsen, in the boiling sheds.
          - I write round the missing letters. It is good for the style.
          - Now there is no work, they have time to come to meetings.
        want:
          item:
            name: composing stick
            aliases: [stick]
            description: Set to the width of the truth, he says, which is fourteen ems.
          asks: My composing stick is gone, and the revolution is due out on Thursday.
          thanks: Salud! You shall have a paragraph, without an e.
      - role: pawnbroker's daughter
        aliases: [daughter]
        called: Little Inés
        pronoun: she
        voice: childlike
        persona: Has never seen rain, and collects accounts of it.
        description: A pinafore, and a pair of unredeemed galoshes.
        presence: $name is looking at the sky, in case.
        traits: [a notebook, dusty plaits, scepticism]
        greeting: Have you been rained on? Where did it hit you?
        account: I ask all the sailors. They don't agree, so I think that it's made up.
        wish: A puddle.
        chat:
          - Does it come all at once, or in a row?
          - Who turns it off?
          - I've got eleven umbrellas, when nobody comes back.
        want:
          item:
            name: snow globe
            aliases: [globe]
            description: The nearest thing that she has to evidence.
          asks: I've lost my glass ball with the weather in it.
          thanks: Thank you! Is it like that? But wetter?

  - id: reeds
    name: the Reed Sea
    depth: wild
    suits: [A vast marsh between two rivers., People who live on floating islands., A journey by canoe through reeds.]
    arrival: >-
      The two rivers lose their way here, and have six thousand square miles to do it in. The Reed Sea is twenty feet
      high and has no ground. The people in it were living just like this when writing was invented, nearby, and did not
      take to it.
    places:
      - name: Guest Hall
        description: >-
          It is like a cathedral, and made entirely of grass, and was put up in three weeks. Nobody may ask your
          business for three days. There is a coffee hearth.
        details:
          cathedral, grass, weeks, business, hall, arches: >-
            The same building is on a seal in the British Museum, five thousand years old.
        sound: A pestle, rung like a bell.
        smell: Cardamom and smoke.
        traits: [golden ribs, latticed light, rows of shoes]
        spot:
          name: coffee hearth
          aliases: [hearth]
          description: Nine pots, in order of size.
          where: behind the coffee hearth
        curio:
          name: tiny cup
          aliases: [cup]
          description: Shake it, or it will be filled for ever.
      - name: Buffalo Island
        description: >-
          The family adds a layer of rushes whenever their feet get wet. The buffaloes have the front half. There is a
          dung stack, with a pattern.
        details:
          family, layer, rushes, feet, buffaloes, island, pattern: >-
            They go off in the morning, swimming, like a row of hats.
        sound: A deep, wet sigh.
        smell: Cream and smoke.
        traits: [a springy floor, a tethered toddler, horns]
        spot:
          name: dung stack
          aliases: [stack]
          description: Each cake has a handprint, as a signature.
          where: behind the dung stack
        curio:
          name: buffalo bell
          aliases: [bell]
          description: It rings under water too.
      - name: Pitch Yard
        description: >-
          Canoes are coated here with stuff that comes out of the ground, by the method used for the Ark. A man from an
          oil company has been asking where. There is a pitch pot.
        details:
          canoes, stuff, ground, method, man, company, yard: Long, black and turned up at the end like a slipper.
        sound: A rolling pin, on a hull.
        smell: Hot roads.
        traits: [ribs of mulberry, black footprints, a visiting card]
        spot:
          name: pitch pot
          aliases: [pot]
          description: It has never been emptied, or cleaned.
          where: behind the pitch pot
        curio:
          name: cold bitumen
          article: some
          aliases: [bitumen]
          description: With the print of a reed mat that rotted before Abraham.
      - name: Flood Mound
        description: >-
          The one hill in the marsh is a city. Half way down it is eight feet of clean mud, and a professor has
          telegraphed to the newspapers. His finds basket is here.
        details:
          hill, marsh, city, mud, professor, newspapers: The people say that it was a wet year, and they remember it.
        sound: Potsherds, sliding.
        smell: Dry clay.
        traits: [a deep square pit, blue glaze, "graves on top, for the dryness"]
        spot:
          name: finds basket
          aliases: [basket]
          description: Before is on the left.
          where: in the finds basket
        curio:
          name: clay tablet
          aliases: [tablet]
          description: It is a complaint about some copper.
      - name: Pelican Lagoon
        description: They fish in a line, and all dip together, like a chorus. A fowler's hide floats at the edge.
        details:
          line, chorus, edge, pelicans, lagoon: One is always late.
        sound: A thousand wings, like applause.
        smell: Fish and mint.
        traits: ["open water, at last", white crowfoot, a sky]
        spot:
          name: fowler's hide
          aliases: [hide]
          description: A heap of weed, with a gun nine feet long.
          where: in the fowler's hide
        curio:
          name: pelican pouch
          aliases: [pouch]
          description: It makes a very good drum.
      - name: Crashed Bomber
        description: >-
          It came to collect the taxes, and is now a hen house. The pilot was given dinner and sent home. The cockpit is
          much prized for laying.
        details:
          taxes, house, pilot, dinner, bomber, hens: The wings have gone for doors.
        sound: Clucking, through a speaking tube.
        smell: Dope and droppings.
        traits: [a roundel, reeds through the ribs, "wire, made into fish spears"]
        spot:
          name: cockpit
          description: Warm, and full of straw.
          where: in the cockpit
        curio:
          name: tax demand
          aliases: [demand]
          description: Dropped from four thousand feet.
      - name: Floating Shop
        description: >-
          A white rag on a reed means that it is open. It has tea, sugar and lamp wicks, and is the size of a bath.
          There is a credit tin.
        details:
          rag, reed, tea, sugar, wicks, bath, shop: It is never twice in the same place, and nor are the customers.
        sound: Scales, clinking.
        smell: Paraffin.
        traits: [sugar in blue cones, "a mirror, for hire", fish hooks]
        spot:
          name: credit tin
          aliases: [tin]
          description: Knots in string, by family.
          where: in the credit tin
        curio:
          name: sugar cone
          aliases: [cone]
          description: It is broken with a special hammer, and some ceremony.
      - name: Burning Reach
        description: >-
          The old reed is fired every winter, to bring on the new, and the night is red for forty miles. A wet mat has
          been left for sheltering under.
        details:
          reed, winter, night, miles, reach: Green points are already coming through the black.
        sound: Crackling, a long way off.
        smell: Burnt sugar.
        traits: [falling smuts, hawks along the edge, warm water]
        spot:
          name: wet mat
          aliases: [mat]
          description: Big enough for a family and a calf.
          where: under the wet mat
        curio:
          name: charred plume
          aliases: [plume]
          description: It writes quite well.
      - name: Silversmiths' Bank
        aliases: [bank]
        description: >-
          They belong to a religion that must live by running water, and are baptised every Sunday, to be safe. Their
          work is kept in a tool casket.
        details:
          religion, water, work, silversmiths: They will put a steamer on a napkin ring, for the English.
        sound: Tiny hammers.
        smell: Charcoal and myrtle.
        traits: ["white robes, drying", long beards, black inlay]
        spot:
          name: tool casket
          aliases: [casket]
          description: The recipe for the black is not in it.
          where: in the tool casket
        curio:
          name: napkin ring
          aliases: [ring]
          description: With a palm tree, a canoe and an aeroplane.
      - name: Lost Island
        description: >-
          It shines at night, and has palaces, and anyone who lands comes back unable to speak. This is as near as the
          boatmen go. They leave things on an offering raft.
        details:
          night, palaces, boatmen, things, island: There is a glow over there, certainly. It may be gas.
        sound: Frogs, all stopping.
        smell: Pomegranates.
        traits: [a narrow channel, turned heads, "a light, low down"]
        spot:
          name: offering raft
          aliases: [raft]
          description: A foot square, and moored with hair.
          where: on the offering raft
        curio:
          name: blue bead
          aliases: [bead]
          description: Against seeing too much.
    locals:
      - role: canoe woman
        aliases: [boatwoman]
        called: Umm Hasan
        pronoun: she
        voice: brisk
        persona: >-
          Poles the mail, the midwife and the occasional Englishman, and has never been on land except to be married.
        description: Black from head to foot, upright in the stern like a mast.
        presence: $name is standing on one leg, on almost nothing.
        traits: [a blue tattoo on the chin, a long pole, wide feet]
        greeting: Sit in the middle, and do not help.
        account: I know the way by the taste of the water.
        wish: A pole that does not bend. They have iron ones in Basra.
        chat:
          - I tried a street once. It did not give.
          - The Englishmen all want to be us, for a fortnight.
          - They say that it could be drained. With what?
        want:
          item:
            name: punt pole
            aliases: [pole]
            description: Twenty feet of cane, polished by two hands.
          asks: My pole has gone off by itself, and I am paddling like a child.
          thanks: Good. Now I am the right height.
      - role: political officer
        aliases: [officer]
        called: Captain Hedley
        pronoun: he
        voice: weary
        persona: Administers the marsh from a launch, and has never been able to find the same village twice.
        description: Shorts, boils and a volume of Herodotus.
        presence: $name is correcting a map with a rubber.
        traits: [a fly whisk, good Arabic, a cigarette tin of quinine]
        greeting: Hullo. Is this anywhere? It was on Tuesday.
        account: I'm meant to count them, and tax the buffaloes. They just go under.
        wish: To be left here, and forgotten by Baghdad.
        chat:
          - We've given them a king. I haven't liked to mention it.
          - I do boils and eyes, mostly. One's asked.
          - I shall be no good for Cheltenham.
        want:
          item:
            name: medicine tin
            aliases: [tin]
            description: It is the whole reason that he is tolerated.
          asks: I've lost my medicine tin, and without it I'm only the Government.
          thanks: Oh, well done. Surgery's at six.
      - role: boar hunter
        aliases: [hunter]
        called: Sayyid Jabbar
        pronoun: he
        voice: genial
        persona: Has been gored eleven times, and shows them in order.
        description: Mostly seams.
        presence: $name is rolling up a sleeve, to begin.
        traits: [a five-pronged spear, "a cartridge belt, empty", a limp on both sides]
        greeting: Welcome! Have you seen this one? It goes right through.
        account: They eat the rice, and I reason with them.
        wish: To die of something else, and surprise everybody.
        chat:
          - They are as big as donkeys, and swim.
          - This one was a sow. I respect her.
          - I cannot even eat them. It is pure friendship.
        want:
          item:
            name: fish spear
            aliases: [spear]
            description: Like a toasting fork for a giant.
          asks: I left my spear in somebody, and he has dropped it somewhere.
          thanks: Ha! Now I shall get number twelve.
    obstacles:
      - name: reed wall
        aliases: [wall]
        description: Twenty feet high, and as close as a brush. It would cut, and last year's would burn.
        presence: A reed wall closes the way $way.
        blocked: You push in a yard, and are handed back with paper cuts.
        cleared: A lane runs $way through the reeds.
        yields: [cutting, fire]
        improvised: It opens on a great many surprised warblers.
        tool:
          name: toothed sickle
          aliases: [sickle]
          description: The same as those in the mound, but with the handle on.
          used: You cut enough for a small house, and there is the way.
        trick:
          part:
            name: knotted reed
            aliases: [reed]
            description: One, tied in a loop, at the height of a man in a boat.
          verb: pull
          told: Pull the knotted reed. That whole clump's a door, and floats.
          fact: Pulling the knotted reed opens the reed wall.
          works: A piece of the marsh swings aside, with a nest on it.
        knack: strength
        helped: $name falls on it full length, gets up, and does it again.
      - name: fish weir
        aliases: [weir]
        description: >-
          A fence of canes across the channel, with one gap, the size of a carp. It could be forced, or climbed.
        presence: A fish weir fences the way $way.
        blocked: You are guided, gently, into a small enclosure.
        cleared: The weir stands open on the way $way.
        yields: [force, reach]
        improvised: It springs back behind you, most of it, and you leave a coin on a post.
        tool:
          name: palm cord
          article: some
          aliases: [cord]
          description: For doing it up again afterwards, which is manners.
          used: You unlace a panel, and tie it back like a curtain.
        knack: locks
        helped: $name finds the place where the owner gets through.
      - name: sleeping buffaloes
        aliases: [buffaloes]
        description: >-
          Eleven of them, in the only channel, with just their nostrils out. They might be splashed awake, or climbed
          over.
        presence: Some sleeping buffaloes block the way $way.
        blocked: You push one. It is like pushing a wet parish.
        cleared: The buffaloes have made room on the way $way.
        yields: [water, reach]
        improvised: One opens an eye, and the rest move over by about a canoe.
        tool:
          name: herd boy's flute
          aliases: [flute]
          description: Three notes, meaning supper.
          used: You play them, and the channel gets up and goes home.
        trick:
          part:
            name: lead cow's tail
            aliases: [tail]
            description: It is lying on the surface, like a bell rope.
          verb: pull
          told: Pull the lead cow's tail. The children do it all day.
          fact: Pulling the lead cow's tail shifts the sleeping buffaloes.
          works: She rises like an island, and the others follow.
        knack: charm
        helped: $name sings into an ear, and it passes the word along.
      - name: mud bar
        aliases: [bar]
        description: >-
          The water gives out for thirty yards, and what is left will not float a boat or bear a foot. It could be dug,
          or wetted enough to slide.
        presence: A mud bar lies across the way $way.
        blocked: You get out to push, and become a landmark.
        cleared: A wet groove leads $way over the bar.
        yields: [digging, water]
        improvised: You go over with a long kiss, and leave a channel.
        tool:
          name: reed mat
          aliases: [mat]
          description: Nine feet by four, and the local answer to everything.
          used: You lay it down and walk across, like a sheikh.
        knack: strength
        helped: $name takes the rope over one shoulder, and does not look round.
    beasts:
      - name: marsh boar
        aliases: [boar]
        description: It has made itself a bed in the path, and is the size of a sofa, with cutlery.
        presence: A marsh boar is lying up in the way $way.
        blocked: The reeds explode, and you find that you have climbed something that will not bear you.
        bait:
          name: basket of dates
          aliases: [basket]
          description: Squashed into one date.
          used: It puts its head in, and walks off wearing it.
        told: That boar would leave its own mother for a basket of dates.
        drawn_off: It goes off through the marsh like a train through a fence.
        beaten: It swims away, with its tail up, to think about next time.

  - id: lamps
    name: the Caves of the Thousand Lamps
    depth: deep
    suits: [A lost monastery on the Silk Road., Painted caves in a desert cliff., A hidden library of ancient scrolls.]
    arrival: >-
      The cliff is a mile long and holed like a cheese, and every hole is painted to the back. Caravans paid for the
      Caves of the Thousand Lamps, going out, in case, and coming home, in thanks. Then somebody found a way round by
      sea.
    places:
      - name: Great Foot
        description: >-
          This is as much of him as can be seen from the ground floor. The rest goes up through nine storeys. Pilgrims
          leave things between the toes, in a toe gap.
        details:
          floor, storeys, pilgrims, toes, things, foot, rest: The nail is the size of a tea table.
        sound: Pigeons, about the level of the heart.
        smell: Dust and juniper.
        traits: [a hem like a wave, ladders, "being looked down on, kindly"]
        spot:
          name: toe gap
          aliases: [gap]
          description: Swept weekly.
          where: in the toe gap
        curio:
          name: clay lamp
          aliases: [lamp]
          description: One of the thousand, or of the replacements.
      - name: Donors' Passage
        description: >-
          Those who paid are painted along the wall, and get larger with the centuries, until they are bigger than the
          gods. There is a subscription jar.
        details:
          wall, centuries, gods, donors, passage: One lady has had her hair repainted three times, to keep up.
        sound: A silk rustle, which is sand.
        smell: Old glue.
        traits: [tall hats, small servants, names in cartouches]
        spot:
          name: subscription jar
          aliases: [jar]
          description: It has been empty since the Mongols.
          where: in the subscription jar
        curio:
          name: square-holed coin
          aliases: [coin]
          description: Enough for one eyelash.
      - name: Sawn Wall
        description: >-
          A neat oblong is missing from paradise, and is in Berlin. Next to it is a smaller one, in Harvard. The saw was
          left in a packing crate.
        details:
          oblong, paradise, saw, wall: A hand comes in from the left, offering a flower to some plaster.
        sound: A trickle of grit.
        smell: Straw.
        traits: [fox-tail cuts, pencilled numbers, half of a smile]
        spot:
          name: packing crate
          aliases: [crate]
          description: It was one too many for the camel.
          where: in the packing crate
        curio:
          name: painted fragment
          aliases: [fragment]
          description: An ear, listening.
      - name: Cossacks' Cave
        description: >-
          Four hundred of them were interned here after the revolution, and did their cooking. The ceiling is black, and
          the saints have moustaches. There is a stove hole.
        details:
          revolution, ceiling, saints, moustaches, cave: >-
            One has written the name of his village, over and over, very small.
        sound: A draught, humming something slow.
        smell: Soot and cabbage.
        traits: [bunks, scraped gilding, a regimental number]
        spot:
          name: stove hole
          aliases: [hole]
          description: Knocked through the Western Heaven.
          where: in the stove hole
        curio:
          name: tunic button
          aliases: [button]
          description: With two heads, both worn off.
      - name: Flying Gallery
        description: >-
          The ceiling is full of girls with no wings, who do it with scarves. One is playing a lute behind her head. A
          painter's ledge runs below.
        details:
          ceiling, girls, wings, scarves, lute, head: They have turned black with age, and are having no less fun.
        sound: Almost, a note.
        smell: Cool plaster.
        traits: [ribbons, falling flowers, a stiff neck]
        spot:
          name: painter's ledge
          aliases: [ledge]
          description: He lay here for six years.
          where: on the painter's ledge
        curio:
          name: ground lapis
          article: some
          aliases: [lapis]
          description: In a shell. It came further than you have.
      - name: Sleeping Hall
        description: >-
          He is fifty feet long, and lying on his side, and has just died or is about to wake. Seventy disciples are
          taking it in different ways. There is a pillow niche.
        details:
          side, disciples, ways, hall, feet: One at the back is plainly thinking about who gets the bowl.
        sound: Nothing, at length.
        smell: Sandalwood.
        traits: [a long gold calm, "foreign kings, howling", a vault like a lid]
        spot:
          name: pillow niche
          aliases: [niche]
          description: Behind the ear.
          where: in the pillow niche
        curio:
          name: clay curl
          aliases: [curl]
          description: One of several hundred, like snails.
      - name: Painters' Holes
        description: >-
          At the far end are the caves where the artists lived, too low to stand in and not painted at all. One has a
          bowl shelf.
        details:
          end, caves, artists, holes: There is a note of a loan, with a child as the security.
        sound: Wind.
        smell: Cold ash.
        traits: [bare rock, a brick bed, a thumbprint in green]
        spot:
          name: bowl shelf
          aliases: [shelf]
          description: The colours and the dinner were kept in the same ones.
          where: on the bowl shelf
        curio:
          name: worn brush
          aliases: [brush]
          description: It did the face that is on the postcards.
      - name: Abbot's Improvements
        aliases: [improvements]
        description: >-
          The present caretaker has sold some old paper, and spent the money on new statues, in pink. He is very proud.
          His paint tub stands ready.
        details:
          caretaker, paper, money, statues, pink: They have eyelashes.
        sound: A brush, slapping.
        smell: Fresh distemper.
        traits: [bulging eyes, sky blue, "a Tang masterpiece, undercoated"]
        spot:
          name: paint tub
          aliases: [tub]
          description: There is plenty left.
          where: behind the paint tub
        curio:
          name: horseshoe of silver
          aliases: [silver]
          description: What the Englishman gave for nine thousand books.
      - name: Mail Bag Tower
        description: >-
          A postman dropped his bag here in the year 313, and it has just been opened. The letters are in a sorting
          tray.
        details:
          postman, bag, year, letters, tower: One is from a wife, and says that she would rather have married a pig.
        sound: Paper, ticking in the dry.
        smell: Nothing at all.
        traits: [silk envelopes, an alphabet like knitting, no reply]
        spot:
          name: sorting tray
          aliases: [tray]
          description: For Samarkand, and delayed.
          where: in the sorting tray
        curio:
          name: ancient envelope
          aliases: [envelope]
          description: It says, Urgent.
      - name: Dune Door
        description: >-
          The desert comes over the top of the cliff, a spoonful at a time, and a monk has always carried it away. His
          sand basket is by the step.
        details:
          desert, top, cliff, monk, step, spoonful, door: It has been a draw for fifteen hundred years.
        sound: A fine, steady hiss.
        smell: Hot stone.
        traits: ["a yellow thread, falling", a worn broom, "the lowest caves, full"]
        spot:
          name: sand basket
          aliases: [basket]
          description: It has had a great many new bottoms.
          where: under the sand basket
        curio:
          name: wooden scoop
          aliases: [scoop]
          description: Worn to the shape of the job.
    locals:
      - role: caretaker
        called: Abbot Lu
        pronoun: he
        voice: sly
        persona: >-
          Found the greatest library in Asia behind a wall, reported it three times, and was told to keep it tidy.
        description: A small man in a large gown, with a shy, obstinate grin.
        presence: $name is working out what something would fetch in whitewash.
        traits: [long sleeves, a begging book, paint on his shoes]
        greeting: You are also a great admirer of the old pilgrim? They all are.
        account: I wrote to the Governor. He said that carriage would be too dear. So.
        wish: A new staircase, with a red rail.
        chat:
          - The Frenchman could read them, which was awkward.
          - Now Peking calls me a thief. They had my letter.
          - Have you seen my new statues?
        want:
          item:
            name: begging book
            aliases: [book]
            description: Every gift is in it, and every brick.
          asks: I have lost my accounts, and they are the only thing that will speak for me.
          thanks: All there. You see? Not a cash on myself.
      - role: secretary
        called: Mr Shen
        pronoun: he
        voice: lofty
        persona: Does the reading for a famous explorer, who cannot, and has let him take some very dull things.
        description: A silk gown, a fur hat and a long fingernail.
        presence: $name is running an eye down a scroll, and yawning.
        traits: [a portable inkstone, gossip, delicate boots]
        greeting: You are a scholar? No. How restful.
        account: I say, This one is of the highest importance, and he packs it. It is often a laundry list.
        wish: A post in a town with a restaurant.
        chat:
          - He has eleven hundred copies of the same sutra.
          - The good ones I put back.
          - I am thanked in the preface, as Faithful.
        want:
          item:
            name: inkstone
            description: His grandfather's, and worn to a dimple.
          asks: I have mislaid my inkstone, and am reduced to a fountain pen, like a bank.
          thanks: I am obliged. I shall write you something that you can say is old.
      - role: lady missionary
        aliases: [missionary]
        called: Miss Garland
        pronoun: she
        voice: brisk
        persona: Has crossed the desert five times in a cart, with two friends and a harmonium, gossiping the gospel.
        description: A padded blue gown, and a Bedford accent.
        presence: $name is making tea on almost nothing.
        traits: [a frying pan, tracts in seven scripts, weathered calm]
        greeting: There you are. Have you had anything hot?
        account: We go wherever there's an inn, and talk to the women. We don't convert many, but we hear everything.
        wish: To see what's past the next well. I'm supposed to say souls.
        chat:
          - The brigand general was only a boy, with bad feet.
          - These are very fine, for idols. I come every year.
          - The voices in the desert are quite real. One just doesn't answer.
        want:
          item:
            name: frying pan
            aliases: [pan]
            description: It has been to Urumchi.
          asks: I have lost the frying pan, and the other two are being so nice about it.
          thanks: Splendid. Now we can face anything.
    obstacles:
      - name: fallen gallery
        aliases: [gallery]
        description: >-
          The wooden balcony that led on has dropped off the cliff, leaving a row of sockets. You could climb by them,
          or wedge something in.
        presence: A fallen gallery leaves a gap in the way $way.
        blocked: You put a foot on the view.
        cleared: There is a way $way along the cliff.
        yields: [reach, jamming]
        improvised: You cross with your face to a painted saint, who has seen it done better.
        tool:
          name: poplar pole
          aliases: [pole]
          description: Cut to fit, a thousand years ago, as a spare.
          used: It goes into the socket like a foot into a slipper.
        trick:
          part:
            name: painted door
            aliases: [door]
            description: One of a row, but this one has a real edge.
          verb: push
          told: Push the painted door. The monks knocked through, inside, ages ago.
          fact: Pushing the painted door avoids the fallen gallery.
          works: A bodhisattva swings inward, and there is a passage.
        knack: agility
        helped: $name goes along the sockets like a fly, and kicks a plank across.
      - name: plastered doorway
        aliases: [doorway]
        description: >-
          It has been bricked up and painted over with a procession, and a crack gives it away. It could be broken, or
          softened with water.
        presence: A plastered doorway shuts the way $way.
        blocked: You knock, and a painted lady sounds hollow.
        cleared: There is a dark gap in the procession, going $way.
        yields: [force, water]
        improvised: The mud gives, between two figures, and neither is hurt.
        tool:
          name: palette knife
          aliases: [knife]
          description: A restorer's, thin as a leaf.
          used: You lift out the whole panel, and lean it somewhere safe.
        knack: locks
        helped: $name blows smoke at the crack, sees where it goes in, and presses there.
      - name: sand fall
        aliases: [fall]
        description: >-
          It comes over the cliff in a sheet, and has filled the passage to a hand's breadth from the roof. It could be
          dug, or wriggled over.
        presence: A sand fall has choked the way $way.
        blocked: You climb, and it takes you back down like a moving stair.
        cleared: A trough leads $way through the sand.
        yields: [digging, squeezing]
        improvised: You come through with a pound of the Gobi in each ear.
        tool:
          name: winnowing shovel
          aliases: [shovel]
          description: Broad, light and hopeless-looking.
          used: It is surprising what a rhythm will do.
        trick:
          part:
            name: sluice board
            aliases: [board]
            description: Low in the outer wall, with a rope handle.
          verb: pull
          told: Pull the sluice board. It all runs out down the cliff. They did think of that.
          fact: Pulling the sluice board drains the sand fall.
          works: The floor goes down like bath water.
        knack: strength
        helped: $name goes at it like a terrier, and strikes floor.
      - name: clay statue
        aliases: [statue, guardian]
        description: >-
          Twelve feet of clay and temper has come off his demon, and is leaning across the door on one fist. He could be
          propped, or crawled under.
        presence: A clay statue of a guardian king leans across the way $way.
        blocked: His eye, which is the size of a bun, dares you.
        cleared: The king is steady now, above the way $way.
        yields: [jamming, squeezing]
        improvised: Some straw falls out of his armpit, and he lets it pass.
        tool:
          name: temple prop
          aliases: [prop]
          description: Red, with a cushion on the end.
          used: You fit it under his chin, and he looks merely thoughtful.
        knack: strength
        helped: $name stands him back on his demon, who had been enjoying the rest.
    beasts:
      - name: temple mastiff
        aliases: [mastiff]
        description: It has a red ruff, and a bark like a door in a cellar. It has been told about archaeologists.
        presence: A temple mastiff lies across the way $way.
        blocked: It gets up, and goes on getting up.
        bait:
          name: mutton dumpling
          aliases: [dumpling]
          description: Cold, and the size of a fist.
          used: It takes the dumpling to a private chapel.
        told: That dog's a Buddhist, but not about a mutton dumpling.
        drawn_off: It goes off to bark at a mirage.
        beaten: It retires behind an altar, to think about impermanence.
