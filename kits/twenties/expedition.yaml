goals:
  - title: The Fever Tree
    suits:
      - Find a cure for a deadly sickness.
      - A rare plant could stop an epidemic.
      - Bring medicine back from the jungle.
    terrain: city
    need: >-
      The sleepy sickness has come back, and it is taking the children this time. They lie in rows in the drill hall,
      perfectly quiet, and the doctors have begun to be very kind.
    ask: >-
      There is one tree whose bark will wake them, and it grows in the Green City. Bring me the seedling, roots and all,
      and we can grow enough for everyone.
    sanctum:
      name: Physic Court
      aliases: [court]
      description: >-
        The walls keep off the wind, and somebody keeps off the weeds. A potting bench stands in the shade of a great
        dead stump.
      details:
        stump, weeds: The parent tree, stripped to the ground by a collector in 1911.
      sound: Water, led in by a straw.
      smell: Bitter bark.
      traits: [swept earth, small footprints, one green thing]
      spot:
        name: potting bench
        aliases: [bench]
        where: under the potting bench
        description: Crocks and baskets are stacked below.
      curio:
        name: watering gourd
        aliases: [gourd]
        description: Pierced very fine.
    prize:
      name: fever seedling
      aliases: [seedling, tree]
      presence: The fever seedling stands here in a basket, knee high.
      description: Nineteen leaves, several of them half picked.
    story: The fever tree grows wild in the Green City, and belongs to nobody.
    truth: The seedling is the last of its kind, and five villages keep their own children alive on its leaves.
    dilemma: >-
      It is the only one left, and five villages are using it, a leaf at a time. You can take it home, where it will be
      cuttings by the thousand in a year, and leave them nothing. Or you can turn the layering frame and peg it down to
      root a twin, and go home with a few leaves and a promise for next spring.
    altar:
      name: layering frame
      aliases: [frame]
      presence: A bamboo layering frame stands over the bed.
      description: >-
        Turn it, and it bends the stem to the earth to root again. After that the plant cannot be moved for a year.
    verb: turn
    signs:
      - name: leaf tally
        aliases: [tally]
        presence: A leaf tally is cut on a post here.
        description: Five villages, and whose turn it is. Nobody has ever had more than half a leaf.
      - name: collector's label
        aliases: [label]
        presence: A collector's label is wired to a stick.
        description: "Dated 1911. It says: Took all we could find. Believe one seedling overlooked."
      - name: small sandals
        aliases: [sandals]
        presence: Some small sandals hang here in a row.
        description: Thank-offerings, each with a leaf drawn on the sole. The newest is from this month.
    home:
      title: Rows of Empty Beds
      text: >-
        By Christmas the drill hall is wanted for badminton. You send a crate of cuttings back as soon as there are any,
        fourteen months later. The letter of thanks is correct, and mentions seventeen names.
    otherwise:
      title: Next Spring
      text: >-
        Your handful of leaves wakes nine children, and somebody has to choose which. In spring a basket arrives,
        carriage paid, with the twin in it, and there is no more sleepy sickness anywhere. $patron was on the committee
        that chose, and has aged.
    late:
      title: An Empty Basket
      text: >-
        There is a round mark where the seedling stood. You hear later that it was kept in a very good cabin, next to
        the radiator. Two lots of mothers go on sitting up.

  - title: The Professor's Daughter
    suits: [Rescue a kidnapped heiress., A young woman is held in a lost city., Bring home a captive.]
    terrain: city
    need: >-
      A girl went out with her father's expedition and did not come back with it. He has died since, and unless she
      signs for the estate by quarter day it goes to a cousin, who will close the cottage hospital and turn out sixty
      tenants.
    ask: They say that she is being kept in the Green City. Get her out and bring her home. I stood at her christening.
    sanctum:
      name: Inscription House
      aliases: [inscriptions]
      description: >-
        Every inch is carved with writing, and half of it has been ticked in chalk. A hammock is slung in the driest
        corner.
      details:
        writing, chalk: It is a history, and it has just got to the interesting part.
      sound: A pencil, rolling.
      smell: Coffee and wet paper.
      traits: [squeezes hung up to dry, two cups, contentment]
      spot:
        name: hammock
        where: in the hammock
        description: It is used mainly for filing.
      curio:
        name: chalk stub
        aliases: [chalk]
        description: Worn down by being right.
    captive:
      role: epigrapher
      called: Miss $given $family
      aliases: [daughter, captive]
      pronoun: she
      voice: plain
      persona: A dutiful daughter who has found out what she is for.
      traits: [inky knees, cropped hair, a settled look]
      description: Brown, thin and ten years younger than her photograph.
      presence: $name is copying a line, with her tongue out.
      greeting: Oh, no. You've come to save me.
      account: I carried Father's pencils for twelve years. It turns out I can read this, and he couldn't.
      wish: Three more years. There's a verb I'm close to.
      chat:
        - The teacher and I do it together. She has the sounds.
        - I don't miss a single person, isn't it dreadful?
        - Mind that wall, it's a queen.
    story: The professor's daughter is held prisoner in the Green City.
    truth: The professor's daughter spread the story of her capture herself, so as to be left to her work.
    dilemma: >-
      Nobody is keeping her. She made up the bandits, and she is happy. She will come if you ask, for the tenants' sake,
      and the lawyers will never let her go again. Or you can pull the rope of the mourning drum, which will tell the
      whole river that she is dead, and go home alone.
    altar:
      name: mourning drum
      aliases: [drum, rope]
      presence: A mourning drum hangs here, with a rope to its beater.
      description: >-
        Pull the rope, and a death is passed from village to village until it reaches the consul and becomes official.
    verb: pull
    signs:
      - name: ransom draft
        aliases: [draft]
        presence: A ransom draft has been thrown away here.
        description: Three attempts at a bandit's letter. The writer could not bring herself to leave out the semicolon.
      - name: grocery order
        aliases: [order]
        presence: A grocery order is pinned up for the carrier.
        description: Coffee, chalk and six more notebooks, for the prisoner, who will call for them.
      - name: discarded fetters
        aliases: [fetters]
        presence: Some discarded fetters lie here.
        description: Cardboard, painted black, and good enough for one photograph.
    home:
      title: Restored to Her Friends
      text: >-
        She signs. The hospital stays open and sixty families keep their roofs, and she opens their flower show every
        year in a nice hat. Once, on the back of the programme, you see her draw a small jaguar and rub it out.
    otherwise:
      title: Presumed
      text: >-
        There is a tablet to her in the church, and $patron cannot pass it. The cousin does all that was expected. Nine
        years later a great book appears, by a village teacher and A Friend, and you are sent a copy with no note.
    late:
      title: Gone Further In
      text: >-
        The hammock is cold. She heard that someone was coming, and has gone where there are no walls to read and no
        post. Quarter day passes, and nobody has got anything.

  - title: The Golden Sun
    suits: [Hunt for a legendary treasure., Find the gold of a lost civilisation., A fortune lies in a ruined temple.]
    terrain: city
    need: >-
      The bank has failed, and taken with it the savings of a whole small town. People are being very good about it. The
      chemist has been seen looking at the river.
    ask: >-
      There is a gold sun in the Green City, as big as a tea tray. One museum has offered enough to pay every depositor.
      Fetch it.
    sanctum:
      name: Noon Chamber
      description: >-
        A shaft in the roof lets in one rod of daylight. It falls just short of a seed chest, which is in daily use.
      details:
        shaft, roof, rod: Aimed by somebody who knew exactly what they were doing.
      sound: A hum, as of warm stone.
      smell: Maize.
      traits: [notches along the floor, fresh marigolds, accuracy]
      spot:
        name: seed chest
        aliases: [chest]
        where: in the seed chest
        description: Next year is in it, in little bags.
      curio:
        name: maize cob
        aliases: [cob]
        description: Blue, red and yellow, like a bad jersey.
    prize:
      name: golden sun
      aliases: [sun, disc]
      presence: The golden sun hangs here, throwing a spot of light.
      description: Dished like a shaving mirror, and with the expression of a good-natured aunt.
    story: The golden sun is an idol, forgotten in an empty temple.
    truth: The golden sun is a working instrument, by which the whole valley knows when to plant.
    dilemma: >-
      It is a mirror, and a calendar. When its spot touches the notch, nine thousand people plant, and it has never been
      wrong about the rains. You can take it and save a town. Or you can push the keystone, which will lock it in its
      setting for good, and go home with nothing.
    altar:
      name: keystone
      presence: A keystone stands proud above the setting.
      description: Push it home, and the disc can never be got out without bringing down the roof.
    verb: push
    signs:
      - name: planting notice
        aliases: [notice]
        presence: A planting notice is tied up here.
        description: This year's, in pencil. It says that the Sun will touch on the ninth, and to have the seed ready.
      - name: polishing rota
        aliases: [rota]
        presence: A polishing rota is scratched on a slate.
        description: Families, by weeks, for keeping the Sun bright. It is filled in two years ahead.
      - name: famine stone
        aliases: [stone]
        presence: A famine stone stands here, carved with thin people.
        description: It shows the one year that the disc was hidden from soldiers, and the maize planted too soon.
    home:
      title: Twenty Shillings in the Pound
      text: >-
        Everybody is paid, and the chemist takes up bowls. The sun has a room to itself, facing north. You send the
        valley a very good almanac, calculated for Greenwich, and do not ask how they got on.
    otherwise:
      title: Fixed
      text: >-
        The rains come on the day, and the maize is in. At home they get three shillings in the pound, and the town
        grows quiet and shabby and sends its children away. You and $patron take turns to walk with the chemist.
    late:
      title: A Ring of Brighter Stone
      text: >-
        The light comes down the shaft and falls on nothing. The disc is melted before it reaches the coast, for ease of
        handling, and neither the town nor the valley sees a penny.

  - title: The Ninth Queen's Curse
    suits:
      - Lift a mummy's curse.
      - A haunting follows the opening of a tomb.
      - The members of a dig are dying one by one.
    terrain: tombs
    need: >-
      Of the twelve who opened the ninth tomb, five are dead and the rest are coughing. The newspapers are delighted.
      The survivors sit at home with the lights on, waiting to be next, and one of them is only twenty.
    ask: >-
      They say it will stop if the queen's mask is brought out and properly blessed. I don't say I believe it, but they
      do. It is in the Tombs of the Nine Queens.
    sanctum:
      name: Ninth Burial Chamber
      aliases: [burial chamber]
      description: >-
        She was nineteen, and they gave her everything they could think of. A toy box stands among the gold, and the
        walls are furred with black.
      details:
        gold, walls: It is all a little too big for her.
      sound: A soft falling, like soot.
      smell: Cellars.
      traits: [a wreath of cornflowers, motes in the light, a tickle in the throat]
      spot:
        name: toy box
        aliases: [box]
        where: in the toy box
        description: Ebony, with a sliding lid.
      curio:
        name: rag doll
        aliases: [doll]
        description: Mended, by somebody who was not good at it.
    prize:
      name: queen's mask
      aliases: [mask]
      presence: The queen's mask lies here, looking at the ceiling.
      description: Gilded linen. The inside is black and velvety.
    story: A curse is killing those who opened the ninth tomb.
    truth: The curse is a mould that grows in the chamber, and thickest on the mask.
    dilemma: >-
      There is no curse, only a black mould, and the mask is thick with it. Take it home, and doctors may learn from it
      how to treat the seven, but the chamber stays open and will go on killing the men who work here. Or pull the sand
      plug, and bury the room and its mould for ever.
    altar:
      name: sand plug
      aliases: [plug]
      presence: A sand plug juts from the wall, with a loop on it.
      description: >-
        The builders' last device. Pull it, and the chamber fills to the roof in the time that it takes to walk out.
    verb: pull
    signs:
      - name: sick list
        aliases: [list]
        presence: A foreman's sick list is nailed up here.
        description: >-
          Nineteen local diggers have the same cough. No newspaper has counted them, and none of them touched the queen.
      - name: blackened glove
        aliases: [glove]
        presence: A blackened glove lies where it was dropped.
        description: It has handled something from the tomb, and grown a fine dark fur.
      - name: old warning
        aliases: [warning]
        presence: An old warning is cut here, with a translation chalked below.
        description: "The famous curse. It reads: Damp. Cover your mouth."
    home:
      title: Under the Microscope
      text: >-
        A woman at a London hospital grows it in a dish, and five of the seven get well. The mask is a sensation, and so
        the tomb is opened to visitors. It takes a good many local men to keep it dusted, and they are often replaced.
    otherwise:
      title: Let Her Sleep
      text: >-
        The sand comes in with a sound like a long breath. No digger coughs again. At home the doctors have only your
        word to go on, and save three. The one who was twenty is not among them, and $patron does not speak of it.
    late:
      title: The Curse Strikes Again
      text: >-
        The mask has gone on tour, in an open case, to twenty cities. The newspapers are able to run the story for
        years.

  - title: The Marshal's Title
    suits:
      - Overthrow a dictator.
      - Find the proof that breaks a tyrant's power.
      - An ancient charter could free a country.
    terrain: tombs
    need: >-
      A Marshal has made himself master of a small country, on the ground that he descends from its ancient queens. He
      has shut the university and put his face on the matches. Friends of yours there have stopped answering letters.
    ask: >-
      The true king list is in the Tombs of the Nine Queens, and he is not on it. Bring me that tablet, and he will be
      laughed out by Easter.
    sanctum:
      name: Archive of Births
      aliases: [archive]
      description: Clay tablets stand in rows, like toast. The scribe's stool is drawn up to the last of them.
      details:
        tablets, rows: Everybody who was ever anybody, and who their mother said it was.
      sound: Clay, clinking faintly.
      smell: A flowerpot.
      traits: [small neat wedges, fresh additions at the end, discretion]
      spot:
        name: scribe's stool
        aliases: [stool]
        where: under the scribe's stool
        description: It has a box seat.
      curio:
        name: stylus
        description: Cut this year.
    prize:
      name: royal tablet
      aliases: [tablet]
      presence: The royal tablet stands here on its own.
      description: The size of a hymn book. The last line is much newer than the first.
    story: The royal line died out, and the tablet will prove the Marshal a fraud.
    truth: The tablet has been kept up to date, and names the true heir, a child living within the Marshal's reach.
    dilemma: >-
      It sinks the Marshal. It also gives the name and street of the real heir, who is eight, and it is no evidence with
      a line missing. Take it, and he falls, and she will be hunted or crowned. Or rub it with the wet sponge, and let
      her stay a baker's daughter.
    altar:
      name: scribe's sponge
      aliases: [sponge]
      presence: A scribe's sponge sits in a dish of water.
      description: The tablet was never fired. Rub it with this, and it will be a plain piece of clay.
    verb: rub
    signs:
      - name: clay parcel
        aliases: [parcel]
        presence: A clay parcel has been dropped here.
        description: "Fresh, fine clay, addressed to the keeper of the list, with a note: For the little one's entry."
      - name: police circular
        aliases: [circular]
        presence: A police circular is pasted up here.
        description: The Marshal offers a reward for any family with a certain old birthmark. Children especially.
      - name: child's drawing
        aliases: [drawing]
        presence: A child's drawing is tucked in a crack.
        description: >-
          A girl and a bakery. It says: For the old ladies underground, who Granny says are a secret and my aunties.
    home:
      title: Long Live the Queen
      text: >-
        He is gone in a month, and the prisons are opened, and your friends come out with no teeth and great plans. She
        is got away by minutes, though her father is not. You see her on a stamp, in a heavy hat, not smiling.
    otherwise:
      title: A Plain Piece of Clay
      text: >-
        The Marshal lasts six more years, and is got rid of by a tram strike, without reference to anybody's ancestors.
        Not all your friends see it. A girl grows up to make very good rolls, and $patron never tells a soul why you failed.
    late:
      title: Revised Edition
      text: >-
        The tablet has reached the Marshal. A corrected copy is on show in the capital, and a bakery has been closed for
        alterations.

  - title: The Lost Consignment
    suits: [Find a vanished caravan., Recover a lost cargo., An army payroll went missing in the war.]
    terrain: tombs
    need: >-
      In 1917 a caravan went missing with a year's pay in gold, and the officer in charge was called a thief. His widow
      has had no pension and no callers. His son is about to be told why he cannot go to his father's school.
    ask: >-
      The pay chest has been seen in the Tombs of the Nine Queens. Bring it back with the seals whole, and they will
      have to clear his name.
    sanctum:
      name: Drivers' Camp
      aliases: [camp]
      description: >-
        Forty men once waited out a war in this cave, and left it tidy. The pack saddles are stacked beside one grave.
      details:
        grave, cave: It has an English name on it, spelt by ear, and is kept whitewashed.
      sound: A drip, into a mess tin.
      smell: Old leather.
      traits: [a draughts board cut in the floor, smoke on the roof, respect]
      spot:
        name: pack saddles
        aliases: [saddles, saddle]
        where: among the pack saddles
        description: Each has a pocket under the arch.
      curio:
        name: tunic button
        aliases: [button]
        description: Polished lately.
    prize:
      name: pay chest
      aliases: [chest]
      presence: The pay chest sits here, with its seals unbroken.
      description: "Small, iron and as heavy as a conscience. A note on the lid says: For the men, when it is safe."
    story: The officer was ambushed while doing his duty, and the gold belongs to the Treasury.
    truth: The officer hid the gold on purpose, because the Army meant never to pay the drivers who had earned it.
    dilemma: >-
      He did take it. It is the wages of three thousand camel drivers, whom the Army had decided to discharge unpaid,
      and he died before he could share it out. Carry it home sealed, and he is innocent. Or knock the muster bell, and
      their families will come and be paid, and he is a thief for good.
    altar:
      name: muster bell
      aliases: [bell]
      presence: A muster bell hangs from a tent pole.
      description: Knock it, and the sound goes up a shaft to the villages. They have been listening for it since 1917.
    verb: knock
    signs:
      - name: staff memorandum
        aliases: [memorandum]
        presence: A staff memorandum has blown into a corner.
        description: >-
          Drivers to be dismissed at the frontier before pay day, as they are unlikely to write in. Someone has put: No.
      - name: drivers' roll
        aliases: [roll]
        presence: A drivers' roll is painted up here.
        description: Three thousand names, with the days that each served. The column headed Paid is empty.
      - name: unposted note
        aliases: [note]
        presence: An unposted note lies under a stone.
        description: My dear, I am going to do something that will look bad. Tell the boy it was arithmetic.
    home:
      title: Without a Stain
      text: >-
        There is a paragraph in the Gazette, and people call. The boy goes to the school, and is told that his father
        always obeyed orders. The gold is put into a battleship, where it pays for part of a funnel.
    otherwise:
      title: Pay Parade
      text: >-
        It takes four days, and every name is answered, many by a daughter. The Treasury confirms its view of him. You
        tell the widow and the boy exactly what he did, in their two rooms, and she says that it is just like him, and
        is angry, and shines.
    late:
      title: Broken Seals
      text: >-
        The chest lies open and empty. It proves nothing about anybody, and has paid for nothing but somebody's passage
        to the Argentine.

  - title: The Men of the Aurora
    suits: [Search for a missing expedition., An airship crew has vanished in the Arctic., Bring lost explorers home.]
    terrain: caves
    need: >-
      The airship Aurora went north two years ago with sixteen men, and stopped in the middle of a word. Their wives
      cannot be paid as widows or supported as wives. They meet on Thursdays, and have run out of things to sell.
    ask: >-
      A signal has been heard from the Smoking Mountain. Find the commander and bring him back. The others will follow
      him, they always did.
    sanctum:
      name: Winter Quarters
      aliases: [quarters]
      description: A hut has been made out of an airship, with window boxes. The mess table is laid for sixteen.
      details:
        hut, airship, boxes, window: Mustard and cress, doing well.
      sound: Somebody sleeping soundly.
      smell: New bread.
      traits: [a rota for everything, no sudden noises, peace]
      spot:
        name: mess table
        aliases: [table]
        where: in the drawer of the mess table
        description: It was a rudder, and has had a drawer put in.
      curio:
        name: home-made domino
        aliases: [domino]
        description: The double six, much handled.
    captive:
      role: commander
      called: Commander $family
      aliases: [captain]
      pronoun: he
      voice: gentle
      persona: An airman who has got his crew somewhere safe at last.
      traits: [a quiet voice, a darned jersey, a habit of counting heads]
      description: Grey-bearded and rested. His hands are perfectly steady, and he keeps looking at them.
      presence: $name is listening to the quiet.
      greeting: Ah. I was afraid that somebody would be brave.
      account: I picked men who'd had a bad war. They were the only ones who'd come.
      wish: For nobody to wake up shouting. We've had four hundred nights.
      chat:
        - The coxswain has started to sing again.
        - We do think of them. It's what we do instead of sleeping badly.
        - Do shut things gently.
    story: The crew of the Aurora are trapped, and signalling for rescue.
    truth: The crew are all alive and have chosen to stay, because here their shell shock has left them.
    dilemma: >-
      They could have walked out a year ago. They are well here, for the first time since the war, and the signal was an
      accident. Lead the commander home, and all will follow, to their wives and their nightmares. Or pull down the
      aerial, and go back and swear that you found sixteen graves, so that the pensions are paid.
    altar:
      name: wireless aerial
      aliases: [aerial]
      presence: A wireless aerial runs up through the ice.
      description: Pull it down, and nothing will ever be heard from here again.
    verb: pull
    signs:
      - name: finished sledge
        aliases: [sledge]
        presence: A finished sledge stands here, loaded and never used.
        description: >-
          Beautifully made, a year ago. It has been pointed towards home, and then a shelf has been put on it.
      - name: ballot tin
        aliases: [tin]
        presence: A ballot tin has been left on a rock.
        description: Sixteen slips, under the heading Go or Stay. They all have four letters.
      - name: bromide bottles
        aliases: [bottles]
        presence: Some bromide bottles have been set up here as skittles.
        description: Sleeping draughts, prescribed to sixteen different men. They are all nearly full.
    home:
      title: A Heroes' Welcome
      text: >-
        There are maroons and a brass band, and you see it go through them like wire. Sixteen women have their husbands.
        Some are glad all their lives, and four of the men are in hospital by the spring. The commander sends you cress.
    otherwise:
      title: Sixteen Graves
      text: >-
        You swear to it, and the pensions are paid with arrears. Most of the wives do well. One asks you, every year,
        whether he looked peaceful, and you are able to say yes, and have to go and sit in the cab.
    late:
      title: Nobody at Home
      text: >-
        The stove is warm and the hut is empty. They have gone out over the ice, in good order, sooner than be
        photographed. Nothing is proved, and the Thursdays go on.

  - title: The Thing in the Mountain
    suits: [Hunt a monster in its lair., A prehistoric beast is still alive., Something huge is raiding a village.]
    terrain: caves
    need: >-
      Something has been coming down at night to the mining settlement, and walking through the sheds. A watchman has
      been crushed. The men will not go underground, the company is about to close, and four hundred families have no
      fare home.
    ask: >-
      It lairs in the Smoking Mountain. There is a young one. Bring me that, alive, and the old one can be drawn to the
      guns.
    sanctum:
      name: Mammoths' Byre
      aliases: [byre, lair]
      description: >-
        The cave is warm, and worn smooth to a height of twelve feet. A bed of trodden hay fills the end, with room for
        a great many more than use it.
      details:
        cave: Polished by ten thousand years of scratching.
      sound: Breathing, very large and slow.
      smell: A wet doormat, and clover.
      traits: [old tusks laid in a row, red wool on every edge, the end of something]
      spot:
        name: trodden hay
        aliases: [hay, bed]
        where: in the trodden hay
        description: Deep enough to lose a piano in.
      curio:
        name: milk tusk
        aliases: [tusk]
        description: The size of a banana.
    prize:
      name: mammoth calf
      aliases: [calf, mammoth]
      presence: A mammoth calf stands here, about as big as an armchair.
      description: It is ginger, and has put its trunk in your pocket.
    story: A savage monster is attacking the mining settlement.
    truth: The monster is the last mammoth, who comes down for hay because the mine has poisoned her pasture.
    dilemma: >-
      She is the last but one, and she only wanted the pit ponies' hay, since the mine has killed her grass. The calf
      will follow you anywhere, and she will follow the calf. Or you can push the poised boulder, and send the warm
      river back over her pasture and down into the mine for good.
    altar:
      name: poised boulder
      aliases: [boulder]
      presence: A poised boulder stands above the river's old bed.
      description: >-
        Push it, and the water goes back the way it went before the company came: over the meadow, and through the
        workings.
    verb: push
    signs:
      - name: dead turf
        aliases: [turf]
        presence: A patch of dead turf lies here, stained orange.
        description: The stain comes from a company pipe. Something has tried to graze it, and spat it out.
      - name: dropped bale
        aliases: [bale]
        presence: A dropped bale lies here, with the company's tag on.
        description: Only hay was taken. It has been carried a long way, and a small mouth has been at one corner.
      - name: round footprints
        aliases: [footprints]
        presence: Some round footprints cross here, as big as tea trays.
        description: They go carefully round a bird's nest. There were many such tracks once, and now there are two.
    home:
      title: The Wonder of the Age
      text: >-
        It is over quickly, they tell you. The mine reopens and four hundred families eat. The calf lives thirteen years
        at the Zoo, where it is very popular, and goes through the pockets of everyone who is about your height.
    otherwise:
      title: Subsidence
      text: >-
        The mine floods on a Sunday, with nobody in it. The families are shipped home by a charity, in the clothes that
        they stand in, and $patron is left with a drawer of shares. The newspapers are told that it was a bear. Somewhere the grass
        is coming back.
    late:
      title: A Record Head
      text: >-
        You hear the guns from a long way off. She is to be stuffed in an attitude of attack. Nobody thought to look for
        the calf until the weather had.

  - title: The Ninety-Day Barley
    suits: [Find food for a starving village., A seed that will grow in a hard winter., Save the harvest from famine.]
    terrain: caves
    need: >-
      The harvest has failed in the islands for the second year, and they have eaten the seed. The Government has sent a
      man to look into it. The children have stopped playing, which their teacher says makes them easier to count.
    ask: >-
      There is a barley that ripens in ninety days, in frost. Some monks left a store of it in the Smoking Mountain.
      Bring the sack before sowing time.
    sanctum:
      name: Monks' Granary
      aliases: [granary]
      description: >-
        It is cut in the rock, just where the cold and the warmth agree. A tally shelf runs round it, notched for every
        year since the monks.
      details:
        rock, monks: They left a cross, a quern and very clear instructions.
      sound: Grain, settling.
      smell: Clean sacking.
      traits: [no mice, borrowing and paying back, thrift older than any flag]
      spot:
        name: tally shelf
        aliases: [shelf]
        where: at the back of the tally shelf
        description: It is deeper than it looks.
      curio:
        name: horn scoop
        aliases: [scoop]
        description: It holds one fair share.
    prize:
      name: barley sack
      aliases: [sack, barley]
      presence: One barley sack stands here, tied at the neck.
      description: Small, dark grain, and about as much as you can carry.
    story: The monks' barley has lain forgotten for centuries.
    truth: The barley is the seed reserve of the northern farms, whose harvest has failed as well.
    dilemma: >-
      It was never forgotten. The northern farms borrow from it in bad years and pay back in good, and this is the last
      sack, and their harvest has failed too. You can take it all, and the islands are safe. Or you can turn the
      dividing hopper, and leave half, and both will go hungry for a year and perhaps come through.
    altar:
      name: dividing hopper
      aliases: [hopper]
      presence: A wooden dividing hopper stands here, with two spouts.
      description: Turn it, and whatever is in the store runs into two equal heaps. It was made for just such a day.
    verb: turn
    signs:
      - name: loan stick
        aliases: [stick]
        presence: A loan stick is planted here.
        description: >-
          Notched for barley borrowed from the mountain and returned. The last notch is this year's, and has no answer.
      - name: blighted sheaf
        aliases: [sheaf]
        presence: A blighted sheaf has been hung up here.
        description: >-
          From some northern farm, and black right through. It is the custom to show the mountain why one is coming.
      - name: waiting handcart
        aliases: [handcart]
        presence: A waiting handcart stands here, with an empty sack folded on it.
        description: Nine farms have put their marks on the sack. They are coming as soon as the men can walk so far.
    home:
      title: A Green Spring
      text: >-
        It comes up in the islands like a fur, and in ninety days there is shouting in the school yard. You send back
        two sacks for the one, the next autumn. There are only four farms left to sign for them.
    otherwise:
      title: Half Measures
      text: >-
        Your half goes home by the mail boat, and it is a thin year in both places. Some old people quietly give up
        their share, and are buried in the spring. But both crops ripen, and there is a new mark on the tally shelf, for
        the islands. $patron had asked for a sack, and says so.
    late:
      title: After the Sowing
      text: >-
        By the time that any barley reaches the islands, there is a steamer in the bay, taking people off. They leave
        the doors unlocked, and a little oatmeal on each table.

  - title: The Oldest Book
    suits: [Find the oldest book in the world., A museum wants a priceless manuscript., Save a scroll from a war.]
    terrain: lamps
    need: >-
      The museum's grant is to be stopped, and forty people will be put out, unless it has something by the spring that
      will make a queue. There has been nothing since the mummy. The roof is coming in over the Assyrians.
    ask: >-
      There's a printed scroll in the Caves of the Thousand Lamps that's six centuries older than Gutenberg. Nobody
      there can even read it. Bring it back.
    sanctum:
      name: School Cave
      description: >-
        The smallest of them all, with six mud benches and a good light. There is a sand tray for practising in.
      details:
        benches, light, cave, mud: Somebody has got as far as the character for Thus.
      sound: A chant, just finished.
      smell: Children.
      traits: [low seats, "a dunce's corner, with a Buddha in it", a row of shoes]
      spot:
        name: sand tray
        aliases: [tray]
        description: Smoothed for tomorrow.
        where: in the sand tray
      curio:
        name: writing stick
        aliases: [stick]
        description: Chewed.
    prize:
      name: printed scroll
      aliases: [scroll]
      description: Sixteen feet long, with a picture at the front, and a date that makes you sit down.
      presence: The printed scroll lies open on its stand.
    story: The scroll lies forgotten, among people who do not value it.
    truth: >-
      The scroll is read aloud every day by the village, which has learned its letters from it for a thousand years and
      has no other book.
    signs:
      - name: goatherd's sum
        aliases: [sum]
        description: >-
          Scratched on a rock, by a child, with a note about a strayed kid. It is in the script of the ninth century,
          perfectly formed.
        presence: A goatherd's sum is scratched here.
      - name: inspector's report
        aliases: [report]
        description: >-
          It says that this is the only village in the province where everyone can read, that there is no school, and
          that they all talk like a sutra.
        presence: An inspector's report has blown here.
      - name: reading rota
        aliases: [rota]
        description: >-
          Forty families, and whose turn it is to unroll. It has been recopied so often that the first names are of a
          dynasty.
        presence: A reading rota is posted here.
    dilemma: >-
      The edges are black with thumbs, and some of the thumbs are very small. It says at the end that it was made for
      free distribution. Take it, and it will be safe for ever, under glass, in a country where nobody can read it, and
      forty people will keep their places. Or turn the reading stand back to face the benches, and leave it to be worn
      out.
    altar:
      name: reading stand
      aliases: [stand]
      description: Turn it to the benches, and the scroll drops into its slot, where it has always gone.
      presence: A reading stand has been swung toward the door.
    verb: turn
    home:
      title: Gallery Nine
      text: >-
        The queue goes round the railings, and $patron has the roof done. It is kept in a dim light, and is in wonderful
        condition. A traveller tells you, years later, that they still meet in the mornings and say it, but that it has
        begun to drift.
    otherwise:
      title: For Free Distribution
      text: >-
        The museum shuts two wings, and $patron has to tell the attendants personally. The scroll will last perhaps
        another century. You get a letter, eventually, from somebody aged seven, that begins, Thus have I heard.
    late:
      title: Acquired Elsewhere
      text: >-
        It is unveiled in another capital, with a banquet. $patron goes over to see it, on a day ticket, and says that
        it is badly lit.

  - title: The Missing Heir
    suits:
      - Find a young man who vanished in the East.
      - An heir must be brought home to save the estate.
      - Someone has gone into a monastery.
    terrain: lamps
    need: >-
      If he does not sign by quarter day the estate goes to a cousin, who means to sell it for bungalows. There are
      thirty tenants. He went out after the war to shoot sheep, and the last that came back was his guns.
    ask: >-
      He's been seen at the Caves of the Thousand Lamps, with his head shaved. They've got some hold over him. Bring him
      home.
    sanctum:
      name: Guest Cave
      description: >-
        It is as neat as a barrack room. A gentleman's kit is laid out on one bed, and somebody has been sleeping on the
        floor beside it. There is a dressing case.
      details:
        room, kit, bed, floor, cave: The boots are done every morning.
      sound: A nib, practising.
      smell: Blanco.
      traits: [a page of one signature, a photograph of a house, "two mugs, one dusty"]
      spot:
        name: dressing case
        aliases: [case]
        description: Crested, and never used by its keeper.
        where: in the dressing case
      curio:
        name: identity disc
        aliases: [disc]
        description: Noakes, A. It has been taken off and put on a good deal.
    captive:
      role: shaven Englishman
      aliases: [Englishman]
      called: Mr $family
      pronoun: he
      voice: dutiful
      persona: Has been two people for three years, and was brought up to be neither.
      description: Brown and thin, in a robe, with his thumbs at the seams.
      presence: $name is standing up, because somebody has come in.
      traits: [a shaved head, careful vowels, a batman's hands]
      greeting: Good afternoon, sir. That is, hullo.
      account: I am travelling for my health. I believe that's what I'm doing.
      wish: To be told what he'd have wanted.
      chat:
        - He was very good about the Hendersons' roof.
        - I never know which fork, even here.
        - It was only a chill, to start with.
    story: The monks have drugged or bewitched the heir, for his money.
    truth: >-
      The man in the caves is the heir's soldier servant. The heir died on the road, and the servant has been signing
      his letters so that the tenants should keep their farms.
    signs:
      - name: lonely grave
        aliases: [grave]
        description: >-
          An officer's, by the sword. It has no name, but has been kept like a parade ground, and somebody has put,
          Sorry, sir.
        presence: A lonely grave lies here.
      - name: spoiled letter
        aliases: [letter]
        description: >-
          To the agent, about not raising the rents. It is signed with a fine old name, eleven times, getting better,
          and once by mistake A. Noakes.
        presence: A spoiled letter has blown here.
      - name: caravan list
        aliases: [list]
        description: >-
          Two Englishmen went up, it says, a master and a man. One came down, who said that he was the master, and
          carried his own bags.
        presence: A caravan list is nailed up here.
    dilemma: >-
      He does the signature beautifully, and with a beard he might pass. He has been hiding here because he cannot do
      the voice. Bring him home, and thirty families are safe, and he must be another man at breakfast for the rest of
      his life. Or knock on the temple block, to have the death entered in the book, and let him be Albert Noakes again.
    altar:
      name: temple block
      aliases: [block]
      description: >-
        Knock on it, and the abbot will come with the register of deaths, and the consul will have it in a month.
      presence: A temple block hangs by the door.
    verb: knock
    home:
      title: The Young Master
      text: >-
        Everybody says how the East has changed him. He signs, and is the best landlord that they have ever had, and
        $patron has noticed nothing, very firmly. His own mother is in the village, and he raises his hat to her.
    otherwise:
      title: Albert Noakes
      text: >-
        The bungalows are called Manor Close. $patron holds you responsible, and so do thirty families. You have a card
        every Christmas from a tobacconist's in Deptford, signed in a round, slow, happy hand.
    late:
      title: Quarter Day
      text: It comes and goes. The cousin has the elms down first, and $patron moves to a hotel at Bexhill.

  - title: The Blue of Heaven
    suits:
      - Find the secret of a lost colour.
      - A rare pigment would save a failing pottery.
      - Bring back a recipe from an ancient place.
    terrain: lamps
    need: >-
      The pottery has been on three days a week since the strike, and the whole town with it. Everyone is buying Czech.
      What it needs is a line that nobody else can do, and the old man has always talked about a blue.
    ask: >-
      That blue's on the walls in the Caves of the Thousand Lamps, as fresh as paint, and the last jar's there with the
      receipt on it. Bring me that jar.
    sanctum:
      name: Colour Room
      description: >-
        Everything in it is blue, the floor, the quern and the handprints, and it is the most beautiful place that you
        have ever seen. There is a row of small aprons over a rinsing trough.
      details:
        floor, quern, handprints, aprons, row, room, place: You find that you are breathing through your sleeve.
      sound: A cough, which is yours.
      smell: Sweetish.
      traits: [a colour like the first evening of the holidays, no mice, no flies]
      spot:
        name: rinsing trough
        aliases: [trough]
        description: Dry, and like a piece of the sky.
        where: behind the rinsing trough
      curio:
        name: blue tooth
        aliases: [tooth]
        description: A young one.
    prize:
      name: sealed jar
      aliases: [jar]
      description: A little has got out round the lid, and you cannot stop looking at it.
      presence: A sealed jar stands by itself.
    story: The secret of the blue was lost by accident, when the caravans stopped.
    truth: >-
      The painters gave up the blue on purpose. Grinding it killed everyone who did so within ten years, and they sealed
      up the last jar.
    signs:
      - name: grinders' graves
        aliases: [graves]
        description: >-
          A row of short ones. Nothing grows on them, and where the wind has scoured the end one, the bones are a
          wonderful colour.
        presence: Some grinders' graves lie here.
      - name: guild oath
        aliases: [oath]
        description: >-
          Cut in a slab, with forty thumbprints. We will paint heaven green from now on, it says, and heaven will
          understand.
        presence: A guild oath stands here.
      - name: chemist's note
        aliases: [note]
        description: >-
          From an earlier expedition. He has analysed a flake, and written a formula, and then, in a worse hand, Do not
          let Meissen have this.
        presence: A chemist's note is wedged here.
    dilemma: >-
      The receipt is on the lid, and under it are the names of the grinders, with their ages. It cannot be made wet, and
      no mask is fine enough. Take it, and there will be full time for nine hundred, and a dozen girls in the colour
      shop. Or push the tipping board, and send it down the dry well after the rest.
    altar:
      name: tipping board
      aliases: [board, well]
      description: >-
        The well under it is blue as far down as you can see. Push the board with the jar on it, and that is the last of
        it.
      presence: A tipping board juts over a dry well.
    verb: push
    home:
      title: Celestial Ware
      text: >-
        It is in every window in Bond Street, and the chimneys are all going. $patron pays the colour shop double, and
        gives them milk. They are known in the town as the Bluebells, and are much admired, and marry early.
    otherwise:
      title: Seconds
      text: >-
        The works shuts in the second winter, and $patron sells the moulds. It is a grey town now, with a great many old
        women in it. You have never been able to look at a fine evening in quite the same way.
    late:
      title: Foreign Made
      text: >-
        It comes out the next year, from somewhere in Bohemia, and sells by the million. $patron has a cup of it on the
        desk, and hears that they are always advertising for girls.

rivals:
  - role: aviatrix
    called: Lady $given $family
    aliases: [airwoman, flier]
    pronoun: she
    voice: brisk
    persona: A record-breaking flier who is always about to take off.
    traits: [a white flying suit, lipstick, a map on her knee]
    description: She has stepped out of a forced landing as if from a bandbox.
    presence: $name is looking at the sky as one looks for a waiter.
    greeting: Walking? How thorough of you.
    account: I get to places first. It's all I'm for.
    wish: To land somewhere and not be told the time.
    chat: [I navigate by railways., One always packs an evening frock., That noise is meant to happen.]
    taunts:
      - I'll drop you a postcard. Do stand clear.
      - Slight trouble with a tree. Still ahead.
      - I can see it from here. Can you?
    reason: The newspaper pays by the first. It keeps my husband in the only home where they don't strap him down.
    relents: Oh, go on. I'll say it was the magneto.

  - role: professor
    called: Professor $family
    aliases: [academic]
    pronoun: he
    voice: lofty
    persona: A great authority who has never been to the place before.
    traits: [a green umbrella, offprints, a beard that points]
    description: He is dressed for the field, as it appears in an engraving.
    presence: $name is correcting something, from memory.
    greeting: Ah, the amateur.
    account: >-
      I wrote the standard work. I have come to see whether the facts bear it out, and so much the worse for them.
    wish: A footnote that nobody can answer.
    chat: [As I showed in 1904., The locals persist in mispronouncing it., I do not get lost. I digress.]
    taunts:
      - You will find the route in my second chapter. It is wrong, on purpose.
      - Still with us? I shall thank you in the preface.
      - I have already written up my arrival.
    reason: >-
      It was my student's theory. I laughed at it, and he went off and was killed. I mean to prove it, under his name.
    relents: Proceed. I find that I would sooner it were true than mine.

  - role: newsreel cameraman
    called: Mr $given $family
    aliases: [cameraman]
    pronoun: he
    voice: sly
    persona: A newsreel man who will have the picture whether or not it happens.
    traits: [a cap on backwards, a tripod, a cranking wrist]
    description: His right hand goes round and round, even at meals.
    presence: $name is looking for an angle.
    greeting: Could you come in again, and look more lost?
    account: I bring the world to the one-and-threes. Sometimes I have to tidy it first.
    wish: One true shot that's also in focus.
    chat: [I did the Pole in Surrey., Never work with glaciers., It's not real till it's been on before the comedy.]
    taunts:
      - Don't hurry. I need someone small in the background.
      - Got a lovely one of you falling over.
      - Last reel, chum, and you're not in it.
    reason: >-
      I faked the Somme, and mothers wrote to say they'd seen their boys. I want to bring back one thing that was really
      there.
    relents: Go ahead. I'll just turn the handle, and see what happens for once.

  - role: big-game hunter
    called: Colonel $given $family
    aliases: [hunter]
    pronoun: he
    voice: gruff
    persona: A famous shot who has privately gone off it.
    traits: [cartridge loops, a sunburnt neck, an unloaded rifle]
    description: Leathery and pale-eyed. A spider has been living for some time in his left barrel.
    presence: $name is scowling at the middle distance.
    greeting: Keep behind me. Well behind. Home, ideally.
    account: Shot everything. Two of most.
    wish: Sit by a water hole. Just look.
    chat: [Never run. Never could., Had a tracker cleverer than me. Thirty years., "Quiet, isn't it? My doing."]
    taunts: [Give you three days. Then vultures., "Not dead? Hm.", Last lap. Don't get in the line of fire.]
    reason: My old tracker's gone blind. Never paid him a tenth of his worth. This fee's his.
    relents: Your bird. Go on, before I think.

  - role: dealer
    called: Madame $given $family
    aliases: [antiquaire]
    pronoun: she
    voice: genial
    persona: A delightful dealer in rarities, who travels with a cook.
    traits: [a folding armchair, marrons glacés, blank cheques]
    description: Plump, scented and entirely uncreased.
    presence: $name is making herself comfortable.
    greeting: My poor friend, you look dreadful. Have a sweet.
    account: I find things for people who have everything. It is a kind of nursing.
    wish: To keep something, once.
    chat:
      - Provenance is only gossip with a stamp.
      - I never haggle. I look sad.
      - One can get ice anywhere, if one is pleasant.
    taunts:
      - Let us be enemies, it is so much more intimate.
      - I have hired all the mules, I am afraid. Even the bad one.
      - I shall leave you some lunch at the finish.
    reason: I have forty relations in a country that is getting nasty, and visas are sold like Rembrandts.
    relents: Take it, my dear. I shall sell some American the box it came in.

  - role: schoolboy explorer
    called: the Honourable $given $family
    aliases: [youngster]
    pronoun: he
    voice: childlike
    persona: A boy just too young for the war, looking for something to have been in.
    traits: [new kit, a peeling nose, his brother's compass]
    description: Twenty-four and looks sixteen. All his equipment has somebody else's initials.
    presence: $name is being intrepid, and glancing round to see if it shows.
    greeting: I say, are you racing me? How topping!
    account: I missed the show by a week. So I'm doing this.
    wish: To have something not to talk about, like the others.
    chat: [I've had a real blister., "Is this hardship, would you say?", I've brought a cake.]
    taunts:
      - Last one there's a rotten egg!
      - I've been bitten by something! I'm still winning!
      - Nearly there! I feel most peculiar!
    reason: I had three brothers. Father looks up when I come in, and then he sees which one it is.
    relents: You have it. I think I'd rather like to go home and be the one that's left.

deadlines:
  - name: the last steamer
    told: The last steamer of the season calls once, and whistles twice. After that there is nothing until spring.
    warnings:
      - You work out the days to the steamer, and then again, hoping for a mistake.
      - By now the steamer will be taking on coal.
      - You keep thinking that you hear a whistle.

  - name: the permit
    told: Your permit runs out with the present Minister, and he has been seen looking at villas abroad.
    warnings:
      - Word comes along the road that the Cabinet has been reshuffled.
      - They say that the Minister has sent his furniture ahead.
      - The ink on your permit seems to be fading as you look.

  - name: the great storms
    told: The storms come at the same time every year, and then nothing moves for three months, except downhill.
    warnings:
      - There is a small cloud, very neat, low down.
      - The air has thickened, and everything with legs is going the other way.
      - The first gust arrives, and goes through your pockets.

  - name: the money
    told: I can pay your way until the end of the month. On the first, the bank is going to read my letters.
    warnings:
      - You begin using both sides of the tea.
      - A cable catches up with you. It says ECONOMISE, at a shilling a word.
      - Another cable has come, and this one is collect.

  - name: the frontier commission
    told: >-
      Some gentlemen in Geneva are drawing a frontier across your way home. When they have agreed, there will be wire.
    warnings:
      - You pass a surveyor's peg, quite new.
      - Far off, somebody is unrolling something that glints.
      - You hear that the gentlemen have agreed, and are only looking for a pen.

  - name: the quinine
    told: >-
      There is just so much quinine, and you will need it daily. When the bottle is empty, turn round, wherever you are.
    warnings:
      - The quinine has begun to rattle in its bottle.
      - You are cutting the tablets in half, and your bones have noticed.
      - There is only bitter dust left, and the edges of things are starting to shine.

wayfarers:
  - role: world cyclist
    aliases: [cyclist]
    called: Mr $family
    pronoun: he
    voice: genial
    persona: Is going round the world on a bicycle for a wager, and has carried it most of the way.
    description: Plus-fours, and a frame-shaped dent in one shoulder.
    presence: $name is mending a puncture.
    traits: [a pennant, oily calves, a book of mayors' signatures]
    greeting: Good morning! Is it like this all the way to Australia?
    account: It was something I said at the club. I don't think that the other fellow heard.
    wish: A downhill bit.
    chat:
      - The front tyre's stuffed with grass.
      - I had a lovely run in Belgium.
      - Everyone's been awfully kind, even the bandits.
    want:
      item:
        name: bicycle pump
        aliases: [pump]
        description: It has also been used on a wolf.
      asks: I've lost my pump, and I can feel every continent.
      thanks: Oh, good man. Or as the case may be. Toodle-oo.

  - role: lady traveller
    aliases: [traveller]
    called: Miss $family
    pronoun: she
    voice: lofty
    persona: Was ordered abroad for a weak spine at forty, and has since been everywhere that is forbidden.
    description: A good thick skirt, and an umbrella with a spike.
    presence: $name is making a note of something, disapprovingly.
    traits: [a hat pin, a folding bath, an iron constitution]
    greeting: How do you do. I was told that no European had been here, and I should be obliged if you would not count.
    account: I travel for my health. At home I cannot lift a teapot.
    wish: A blank on the map that stays blank until I get there.
    chat:
      - I have fallen on spikes, and was glad of the skirt.
      - One simply speaks clearly.
      - The Geographical Society lets me sit in the gallery.
    want:
      item:
        name: hot-water bottle
        aliases: [bottle]
        description: It has been filled from the Oxus.
      asks: I have mislaid my hot-water bottle. I can do without food.
      thanks: Thank you. You will be in the appendix.

  - role: remittance man
    aliases: [exile]
    called: Captain $family
    pronoun: he
    voice: weary
    persona: Is paid quarterly to stay at least three thousand miles from Shropshire.
    description: A good suit, a long time ago.
    presence: $name is working out what day it is.
    traits: ["an old school tie, as a belt", a tremor, beautiful manners]
    greeting: I say, you haven't come from a post office?
    account: The family sends forty pounds, provided that it has a long way to come.
    wish: To be sent for.
    chat:
      - It was only a small cheque.
      - I was all right until the war, and rather good during it.
      - I'm told that the limes are out, about now.
    want:
      item:
        name: silver flask
        aliases: [flask]
        description: Dented, at Loos, in place of him.
      asks: I've put my flask down. It's empty, but we've been through a lot.
      thanks: Decent of you. I'd offer you some.

  - role: sewing machine agent
    aliases: [agent]
    called: Mr $family
    pronoun: he
    voice: brisk
    persona: Has been wherever explorers get to, a year earlier, collecting the instalments.
    description: A bowler hat, and a treadle on his back.
    presence: $name is entering a payment of two eggs.
    traits: [an order book, a sample seam, an oil can]
    greeting: Good day. First to set foot here, are you? Mind the showroom.
    account: I have the territory. It goes from the coast to wherever it stops.
    wish: A transfer to Kilmarnock.
    chat:
      - There's a lost tribe up there that's three weeks behind.
      - The Grand Lama has the de luxe.
      - I've never had to repossess. They fight for it.
    want:
      item:
        name: sample bobbin
        aliases: [bobbin]
        description: Red, and known on five continents.
      asks: I've dropped my sample bobbin, and I've a demonstration at four, two ranges off.
      thanks: Much obliged. Can I interest you in a ruffler?

  - role: exiled princess
    aliases: [princess]
    called: Princess $given
    pronoun: she
    voice: plain
    persona: Walked out of Russia in the wrong direction, and has found that she likes walking.
    description: A soldier's coat, with something heavy sewn in the hem.
    presence: $name is darning a sock, very well.
    traits: [cropped hair, cracked hands, perfect French]
    greeting: Good day. No, don't bow, it lets the cold in.
    account: I had four hundred rooms, and had been in nine. I can now skin things.
    wish: To reach Paris, and not have to be a mannequin.
    chat: [There are three of me in Berlin already., I am down to the small emeralds., "They had a point, you know."]
    want:
      item:
        name: darning egg
        aliases: [egg]
        description: By Fabergé.
      asks: I have lost my darning egg. It is rather a gaudy one.
      thanks: Thank you. It is just the right shape for a heel.

  - role: song collector
    aliases: [collector]
    called: Dr $family
    pronoun: she
    voice: gentle
    persona: Records old songs on wax before they die out, and keeps being given last year's from the wireless.
    description: Spectacles, and a horn under one arm.
    presence: $name is shaving a cylinder.
    traits: [wax crumbs, manuscript paper, an encouraging nod]
    greeting: Do you know anything that your grandmother used to sing? No, the other grandmother.
    account: I find the oldest person, and wait. It's generally about a girl and a river.
    wish: One whole verse that nobody has tidied.
    chat:
      - I walked nine days for Tea for Two.
      - They think that the machine is rather a poor singer.
      - I leave the rude ones in Latin.
    want:
      item:
        name: wax cylinder
        aliases: [cylinder]
        description: Two minutes of somebody who was the last to know it.
      asks: I've dropped a cylinder, and she died on Thursday.
      thanks: Not cracked. Oh, listen. That's her cough.

  - role: eclipse chaser
    aliases: [astronomer]
    called: Professor $family
    pronoun: he
    voice: timid
    persona: Has gone to the ends of the earth for six eclipses, and had cloud for all of them.
    description: A small man, with forty cases somewhere behind him.
    presence: $name is looking anxiously at a very small cloud.
    traits: [smoked glass, two watches, an umbrella]
    greeting: Do you think it will hold? No, don't say.
    account: I am to test Einstein. It needs two minutes, and I've been at it for fourteen years.
    wish: To see one. I hear that they're very fine.
    chat: [In Sumatra it cleared up just after., Farmers have begun sending for me., "The next is in 1937, at sea."]
    want:
      item:
        name: smoked glass
        article: some
        aliases: [glass]
        description: Never yet needed.
      asks: I've lost my smoked glass, and with my luck it will be fine.
      thanks: Thank you. There, it's clouding over. I feel quite at home.

  - role: stranded chorus girl
    aliases: [dancer]
    called: Miss $family
    pronoun: she
    voice: genial
    persona: Was left behind when a touring revue went bust, and is working her way home to Streatham.
    description: A cloche hat, dance shoes and a kitbag.
    presence: $name is doing her exercises against whatever is handy.
    traits: [darned tights, a kiss curl, a mountaineer's calves]
    greeting: Hello, ducks! Is this right for the Number 59?
    account: I was third from the left in Hullo, Tropics. The manager went to see about the tickets.
    wish: A kipper.
    chat:
      - I've taught the Black Bottom to a whole monastery.
      - I've had two offers from khans.
      - It's no worse than Hull on a Monday.
    want:
      item:
        name: tap shoe
        aliases: [shoe]
        description: It has been taken for a weapon, and used as one.
      asks: I've lost a tap shoe, and I sound like a clock.
      thanks: You angel! Five, six, seven, eight.

  - role: grave photographer
    aliases: [photographer]
    called: Mr $family
    pronoun: he
    voice: gentle
    persona: >-
      Photographs graves for families who cannot make the journey, and has been sent to some very out-of-the-way ones.
    description: A black cloth over one arm, like a waiter.
    presence: $name is waiting for a cloud to move.
    traits: [a tripod, "a jam jar, for flowers", a list]
    greeting: Good morning. You haven't passed a Corporal Dunn?
    account: It's seven and six, with a pressed leaf. I tidy up a bit first.
    wish: To do a wedding.
    chat: [I carry my own poppy., They like to see that it's a nice spot., Nobody has ever moved.]
    want:
      item:
        name: jam jar
        aliases: [jar]
        description: It has been in eleven hundred pictures.
      asks: I've left my jam jar somewhere, and it looks so bare without.
      thanks: Thank you. There's generally something growing.

  - role: language reformer
    aliases: [Esperantist]
    called: Dr $family
    pronoun: she
    voice: genial
    persona: Is walking round the world to prove that one language will do, and has met four other speakers.
    description: A green star, and a rucksack of pamphlets.
    presence: $name is addressing the landscape, slowly and regularly.
    traits: [sandals, a pocket grammar, unclouded hope]
    greeting: Saluton! No? Never mind, you will.
    account: There could never have been a war, you see, if they had all had the same sixteen rules.
    wish: A quarrel in it. Then it will be alive.
    chat:
      - I get on mostly by pointing.
      - There is a man in Tashkent, but we differ on the accusative.
      - It takes a fortnight.
    want:
      item:
        name: green star
        aliases: [star]
        description: Enamel, so that the others will know her.
      asks: I have lost my green star, and might walk right past one.
      thanks: Dankon! There, you understood that.

  - role: gramophone salesman
    aliases: [salesman]
    called: Mr $family
    pronoun: he
    voice: brisk
    persona: Records the local music wherever he goes, and sells it back with a machine.
    description: A linen suit, and a crate with a dog on it.
    presence: $name is winding something.
    traits: [needles in his lapel, shellac dust, a good ear]
    greeting: Do you sing? Does anybody? Is there a fat lady in the district?
    account: I can't make head or tail of it myself, but it goes like hot cakes.
    wish: To hear a tune.
    chat:
      - I did six hundred sides in Calcutta.
      - They all shout their name at the end.
      - The dog's thought to be a god, in places.
    want:
      item:
        name: tin of needles
        aliases: [tin]
        description: Loud, Extra Loud and Tropical.
      asks: I've dropped my needles, and I'm down to thorns.
      thanks: Capital. What'll you have? It's all wailing.

  - role: nanny
    called: Nanny $family
    pronoun: she
    voice: dutiful
    persona: Was sent ahead with the luggage in 1914, and has not yet caught up with the family.
    description: Grey felt hat, grey coat, and a perambulator with a spare wheel.
    presence: $name is airing something.
    traits: [a starched cuff, a spirit stove, no nonsense]
    greeting: Have we washed our hands? I thought not.
    account: They said to meet them at Trieste. Master Hugh will be nineteen, and he hasn't his vest.
    wish: A proper nursery tea.
    chat:
      - We do not care for bandits.
      - I have crossed the Gobi, and it wanted sweeping.
      - There's no such word as can't.
    want:
      item:
        name: small vest
        aliases: [vest]
        description: Wool, and kept aired for twelve years.
      asks: I have mislaid Master Hugh's vest, and the evenings are drawing in.
      thanks: There's a good child. You may have a biscuit.
