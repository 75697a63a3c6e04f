goals:
  - title: The Sisters' Cup
    suits: [Find a cure for a wasting sickness., A holy relic could stop a plague., Bring medicine to a dying town.]
    terrain: abbey
    need: >-
      The white decline has got into the town, and is going along the streets in order. People are looking very
      beautiful, and the carpenter has taken on two boys.
    ask: >-
      There is a cup at Maundy Abbey, and whoever drinks from it gets well. It has never been known to fail. Bring it
      here.
    sanctum:
      name: Abbey Infirmary
      aliases: [infirmary]
      description: This part has been kept roofed. Twelve beds are made up, and a linen press stands ready for more.
      details:
        beds, roof: Each has a card, with somebody else's name on it.
      sound: Coughing, politely muffled.
      smell: Rosemary.
      traits: [scrubbed boards, a rota, very old women]
      spot:
        name: linen press
        aliases: [press]
        where: in the linen press
        description: The sheets are folded in threes.
      curio:
        name: pap boat
        aliases: [boat]
        description: For feeding those who cannot sit up.
    prize:
      name: maple cup
      aliases: [cup]
      presence: The maple cup stands here on a folded cloth.
      description: Plain and brown. There are two lips to it, on opposite sides.
    story: The cup at Maundy Abbey cures any sickness, and costs nothing.
    truth: >-
      The cup only moves a sickness to someone who has vowed to take it, and twelve hidden nuns are all that remain.
    signs:
      - name: small headstone
        aliases: [headstone]
        presence: A small headstone stands by itself.
        description: SISTER ANNE, OF THE MILLER'S DROPSY. The miller has added his thanks, and lived to ninety.
      - name: votive board
        aliases: [votive]
        presence: A votive board has been nailed up here.
        description: A child gets out of bed, on the left. On the right, a nun gets into one, with the same spots.
      - name: discarded veil
        aliases: [veil]
        presence: A discarded veil is caught here.
        description: "Pinned inside is a note: I cannot, I am only twenty, I thought that it would be colds."
    dilemma: >-
      The cup cures nothing. It passes the sickness to the next sister on the rota, and there are twelve for your three
      hundred, all willing. You can take it home, and they will bear what they can, twenty-five deaths apiece. Or you
      can pull the release rope, which ends their vow, and lead them down to nurse in the ordinary way.
    altar:
      name: release rope
      aliases: [rope]
      presence: The release rope hangs from the rafters, tied up out of reach of the beds.
      description: Pull it, and the bell dissolves the vow. The cup will be a cup.
    verb: pull
    home:
      title: Twelve Beds
      text: >-
        The town gets up and opens its windows. You go back once, to return the cup, and there is nobody to hand it to.
        The last has made the other eleven beds, and left her own as tidy as she could.
    otherwise:
      title: The Ordinary Way
      text: >-
        They come down in a hay cart, and boil everything. Two in three recover, which the doctor calls remarkable. The
        third had names, and $patron, who knows what you left on its cloth, can say them all.
    late:
      title: Past Curing
      text: >-
        The cup is gone when you come, and twelve beds are stripped. At home the decline reaches the end of the last
        street, and stops for want of houses.

  - title: The Quiet Bell
    suits: [Lift a family curse., Lay a ghost that foretells deaths., End a haunting in an old house.]
    terrain: abbey
    need: >-
      A bell is heard before every death in the old family, and it has been heard five times in three years. There is
      one child left. She has been moved to the best green bedroom, and is not thriving.
    ask: It is the bell of Maundy Abbey that does it. Bring me its tongue, and let us see it ring for her then.
    sanctum:
      name: Bell Chamber
      aliases: [belfry]
      description: >-
        One bell is left, and the dust under it has been trodden by bare feet. The ringer's stool is drawn up to the
        louvres, facing towards home.
      details:
        bell, dust, feet: It is inscribed I CALL THE LIVING.
        louvres, home: From here you can see one green window.
      sound: A hum that has not finished.
      smell: Bronze and owls.
      traits: [great beams, frayed hemp, anxiety]
      spot:
        name: ringer's stool
        aliases: [stool]
        where: under the ringer's stool
        description: Something is tucked between the legs.
      curio:
        name: owl pellet
        aliases: [pellet]
        description: A whole mouse, filed.
    prize:
      name: bell tongue
      aliases: [tongue, clapper]
      presence: The bell tongue hangs here by a rotten strap.
      description: Iron, and bright at the ball with recent use.
    story: The ghost of Maundy Abbey rings its bell to kill the family, one by one.
    truth: The ghost is a dead nursemaid ringing an alarm, because the green wallpaper in the house is poisoned.
    signs:
      - name: green scrap
        aliases: [scrap]
        presence: A green scrap of wallpaper has been pinned up here, with a thorn.
        description: A lovely colour. Round it lies a ring of dead flies.
      - name: finger writing
        article: some
        aliases: [writing]
        presence: Some finger writing shows in the damp.
        description: NOT THAT ROOM, many times, by someone who was only just taught her letters.
      - name: nursemaid's grave
        aliases: [grave]
        presence: A nursemaid's grave lies here, with the turf pushed up.
        description: The first to sleep in the new green room, it says, and Faithful Beyond Her Duties.
    dilemma: >-
      She has been ringing to warn them. It is the arsenic in the wallpaper, and the bell is all the voice that she has.
      You can take the tongue, which will lay her to rest at last, and go home to argue with a family that has never
      listened. Or you can push the great wheel, and ring with her until the whole county turns out to see, and she will
      never be laid at all.
    altar:
      name: great wheel
      aliases: [wheel]
      presence: The great wheel of the bell stands ready.
      description: Push it right over, and the bell will ring as for a fire, and wake its ringer for good.
    verb: push
    home:
      title: No More Bells
      text: >-
        The silence is a great comfort. It takes you five weeks to be believed about the paper, and the child lives,
        with a tremor. It was a popular pattern, and in other houses there is now nobody to ring.
    otherwise:
      title: The Whole County
      text: >-
        They come with buckets, and the child is carried out on to the lawn, and picks up directly. The family never
        forgives the crowd, nor $patron you. The bell goes most nights now, for one house or another, and a tired girl
        gets no rest.
    late:
      title: The Sixth Time
      text: >-
        You hear it from the road, going on and on, like someone beating at a door. Then it stops. They have the room
        done up afresh for the cousins, in the same shade.

  - title: The Tithe Barn
    suits: [Find food for a starving village., Bring back grain before the winter., A famine follows a ruined harvest.]
    terrain: abbey
    need: >-
      It rained from hay time to harvest, and the corn sprouted where it stood. The village has eaten its seed, and has
      begun to look thoughtfully at the glue.
    ask: >-
      There is a barn at Maundy Abbey, full to the roof with rye, that nobody has dared touch. Bring me the tithe sack
      to show, and I'll send the carts.
    sanctum:
      name: Tithe Barn
      aliases: [barn]
      description: The rye goes up in a hill, and no mouse has been near it. A winnowing basket lies where it was flung.
      details:
        rye, hill, mouse: One grain in five is long and black.
      sound: A whisper of grain, sliding.
      smell: Faintly, fish.
      traits: [great trusses, a floor worn in circles, no sparrows]
      spot:
        name: winnowing basket
        aliases: [basket]
        where: under the winnowing basket
        description: It is upside down, over something or nothing.
      curio:
        name: dancing clog
        aliases: [clog]
        description: Worn right through.
    prize:
      name: tithe sack
      aliases: [sack]
      presence: The tithe sack stands here, tied and ready.
      description: Good weight. It would get the carts sent.
    story: The rye at Maundy Abbey is sound, and only superstition guards it.
    truth: The rye is full of ergot, and the last village to eat it danced and saw devils until a tenth of them died.
    signs:
      - name: trodden ring
        aliases: [ring]
        presence: A trodden ring is worn deep here.
        description: Bare feet made it, going round for days. There are crusts in the middle.
      - name: spurred ear
        aliases: [ear]
        presence: A spurred ear of rye is nailed up here, as one nails up vermin.
        description: Black horns stick out among the grains. Under it is scratched BRINE FLOATS THEM.
      - name: baker's memorial
        aliases: [memorial]
        presence: A baker's memorial leans here.
        description: He fed us all in the wet year, and we saw such things. Forty names follow.
    dilemma: >-
      The rye is blighted. It will keep everyone alive until spring, and send one in ten mad. You can take the sack
      home, and let the carts come for all of it. Or you can turn the brine spigot and flood the floor, which will float
      off the poison and spoil two thirds of the grain.
    altar:
      name: brine spigot
      aliases: [spigot, tap]
      presence: A brine spigot juts from a salting vat.
      description: Turn it, and the barn is flooded. What sinks will be safe, and there will not be much.
    verb: turn
    home:
      title: Bread for All
      text: >-
        You tell them, and they are too hungry to hear. Nobody starves. In February the dancing begins, and there are
        some, afterwards, who have to be fed with a spoon and kept from the windows.
    otherwise:
      title: Short Commons
      text: >-
        It comes to four ounces a day, and tastes of the sea. Everyone keeps their wits, and so understands perfectly
        when the old people start saying that they have already eaten. $patron does the weighing, and does not look at
        you.
    late:
      title: Swept Clean
      text: >-
        The barn is empty when you get there, and the ruts lead towards the city. The village takes to the road. That
        spring you read of a curious outbreak of dancing.

  - title: Four Thousand Teeth
    suits: [Recover a lost wagon and its cargo., A carrier has vanished with a valuable load., Find a missing shipment.]
    terrain: crypt
    need: >-
      The town put its whole burial fund into one consignment of best foreign teeth, for the denture trade. The wagon
      was last seen leaving the road, at a walk, with the driver arguing.
    ask: >-
      The tracks go to the Crypts of Saint Orsola. Bring back the keg, or there is not a soul here who can afford to
      die.
    sanctum:
      name: Soldiers' Vault
      aliases: [vault]
      description: >-
        They were brought here from the battle, and laid in ranks. Every jaw is empty, and every face is turned towards
        a regimental drum.
      details:
        ranks, jaw, face, battle: Few had begun to shave.
      sound: Mumbling.
      smell: Old serge.
      traits: [both uniforms, "a wagon, neatly parked", expectation]
      spot:
        name: regimental drum
        aliases: [drum]
        where: inside the regimental drum
        description: The head is split.
      curio:
        name: musket ball
        aliases: [ball]
        description: Bitten nearly through.
    prize:
      name: oak keg
      aliases: [keg, teeth]
      presence: The oak keg stands here, rattling slightly.
      description: Stencilled FINEST YOUNG, ALL SOUND.
    story: The wagon of teeth was carried off by thieves.
    truth: >-
      The teeth were pulled from boys killed in battle, who called the wagon in because they cannot say their names at
      the Judgment without them.
    signs:
      - name: carter's note
        aliases: [note]
        presence: A carter's note is stuck up here.
        description: Nobody has robbed me. They asked so nicely, as far as I could make out. Am going to my sister's.
      - name: rusty pliers
        aliases: [pliers]
        presence: A pair of rusty pliers lies here, on a knapsack.
        description: A tally is cut in the handle, with the date of a famous victory and the morning after.
      - name: chalked roll
        aliases: [roll]
        presence: A chalked roll of names has been attempted here.
        description: "They are spelt as they would sound with no teeth. Underneath: HOW WILL HE KNOW UTH."
    dilemma: >-
      They are these boys' own teeth, and they want them for answering the last roll call. You can carry the keg home,
      and save two hundred poor people from a pauper's pit. Or you can knock on the muster board, and let each come up
      for his own.
    altar:
      name: muster board
      aliases: [board]
      presence: A muster board hangs here, with a drumstick on a string.
      description: Knock on it, and they will fall in and be issued.
    verb: knock
    home:
      title: A Good Set
      text: >-
        The fund pays eleven per cent, and everyone is buried in elm. All over the country, aldermen are smiling with
        the mouths of drummer boys. Some are said to talk in their sleep, and ask for their mothers.
    otherwise:
      title: All Present
      text: >-
        It takes until morning, and then four hundred voices say their names, very clearly, and lie down. The fund is
        wound up. Old women who paid a penny a week for fifty years go into the common pit, and $patron sends you the
        list.
    late:
      title: Sold by the Gross
      text: >-
        Only a ring in the dust shows where the keg stood. The fund is broken and the teeth are gone abroad, and as you
        leave, somebody behind you tries to say something.

  - title: The Margrave's Lease
    suits: [Break the power of a tyrant., Prove that an undying lord is dead., Free the peasants from a cruel steward.]
    terrain: crypt
    need: >-
      The Margrave is a hundred and forty, and has not been seen since the old people were young. His steward brings out
      his orders, and each is for more. It is understood that he cannot die, and can hear through walls.
    ask: >-
      I believe that he is lying in the Crypts of Saint Orsola like anyone else. Bring me his coffin plate, with the
      date on it, and the steward is finished.
    sanctum:
      name: Margrave's Chapel
      aliases: [chapel]
      description: >-
        He is here, and has been for sixty years. Somebody has dusted him, and left fresh candles in a candle box.
      details:
        candles: Cheap ones, of the kind that tenants burn.
      sound: Nothing, from the Margrave.
      smell: Tallow.
      traits: [a small coffin, many footprints, a well-oiled hinge]
      spot:
        name: candle box
        aliases: [box]
        where: in the candle box
        description: The lid slides.
      curio:
        name: signet
        description: Worn smooth by other people's orders.
    prize:
      name: coffin plate
      aliases: [plate]
      presence: The coffin plate lies here, unscrewed and face down.
      description: A name and two dates. It would be enough for any court.
    story: The steward alone has concealed the Margrave's death, in order to rob the valley.
    truth: >-
      Every farm is leased for the Margrave's lifetime, and the old tenants hid his death themselves, since the heir
      will clear the valley for sheep.
    signs:
      - name: old lease
        aliases: [lease]
        presence: An old lease has been hidden here, in oilcloth.
        description: To hold so long as the said Margrave shall live, and not one day after.
      - name: tenants' rota
        aliases: [rota]
        presence: A tenants' rota is scratched here.
        description: >-
          Whose turn it is to light his window, and whose to cough. It has all the oldest names in the valley.
      - name: grazier's stake
        aliases: [stake]
        presence: A grazier's stake has been driven in here.
        description: "For the heir, on succeeding: eleven thousand sheep. Dwellings to be unroofed."
    dilemma: >-
      The tenants have kept him alive themselves, and the steward merely found out. You can take the plate, and end the
      steward and every lease together. Or you can rub out the date on the polishing stone, and leave the valley its
      farms and its leech for ever.
    altar:
      name: polishing stone
      aliases: [stone]
      presence: A mason's polishing stone is set here.
      description: Rub it over the plate, and nobody will ever prove that he died.
    verb: rub
    home:
      title: The Late Margrave
      text: >-
        The steward is taken away in a cart, and there are bonfires. The notices come at Michaelmas. Some do well in
        America, and write to say that nobody there can hear through walls. The sheep are very fine.
    otherwise:
      title: Long May He Live
      text: >-
        The date goes, like breath off a spoon. The steward puts up the rents, though less than he would like, since you
        have had a word. The roofs stay on, the children are taught to be afraid, and $patron thinks you were bought.
    late:
      title: Other Hands
      text: The plate has gone, and is sold to the heir. He keeps on the steward, to manage the evictions.

  - title: The Sewn Man
    suits: [Hunt a monster to its lair., A doctor's creature has escaped., Kill the thing that walks at night.]
    terrain: mine
    need: >-
      Something eight feet high has been seen at windows, looking at the families. Oil is missing, and coal, and a
      grammar. Nobody has been hurt yet, and the strain is telling.
    ask: >-
      A doctor made it, and it has gone to ground in the Gottesgab Mine. It takes out its heart to charge it. Bring me
      that, and we can all sleep.
    sanctum:
      name: Engine Chamber
      aliases: [chamber]
      description: >-
        The great pump has a handle fitted where the steam used to go. Its keeper lies beside it, switched off for the
        hour, under a shelf of books.
      details:
        pump, handle, steam: The handle is worn to the shape of two hands that do not match.
        keeper: The stitching is very small round the eyes.
      sound: Water, gaining.
      smell: Oil and ozone.
      traits: [a huge patched coat, a flower in a tin, tidiness]
      spot:
        name: shelf
        aliases: [books]
        where: behind the books
        description: They are arranged by how sad they are.
      curio:
        name: child's grammar
        aliases: [grammar]
        description: He has got as far as we.
    prize:
      name: galvanic heart
      aliases: [heart]
      presence: The galvanic heart sits here in its cradle, ticking.
      description: Copper and glass. It quickens when you come near.
    story: The creature in the mine is preparing to fall upon the town.
    truth: >-
      The creature works the mine pump by hand every night, and is all that keeps the flood out of the town's cellars
      and graves.
    signs:
      - name: water gauge
        aliases: [gauge]
        presence: A water gauge has been painted here, by a large hand.
        description: A line near the top is marked THEIR SCHOOL. The readings are nightly, and always just below.
      - name: huge mitten
        aliases: [mitten]
        presence: A huge mitten lies here, worn through.
        description: It is made of sacks, and has been darned with wire. The wear is that of a pump handle.
      - name: copy exercise
        aliases: [exercise]
        presence: A copy exercise is chalked here.
        description: I pump. Thou sleepest. He, she or it is dry. Good evening, do not be alarmed.
    dilemma: >-
      He has been keeping the water down for years, and has never liked to mention it. You can take the heart, and the
      town will be rid of its terror and must pay for an engine. Or you can push the breast hatch shut on it and wake
      him, and he will go on labouring alone for people who will come again with torches.
    altar:
      name: breast hatch
      aliases: [hatch]
      presence: The breast hatch stands open in the sleeper, on a neat hinge.
      description: Push it shut with the heart inside, and he will wake, and it will not open again.
    verb: push
    home:
      title: A Good Night's Sleep
      text: >-
        It ticks on the mantelpiece of $patron for nine days. The children play out again. The engine costs a shilling
        in the pound and the low street, and when people ask why it was never needed before, you tell them.
    otherwise:
      title: Good Evening
      text: >-
        He says the sentence that he has prepared, and you are not alarmed. Then he looks at the gauge and excuses
        himself. At home they call you a coward, and bar the shutters earlier than ever. You send him books.
    late:
      title: The Water Rises
      text: >-
        The cradle is empty, and he lies with one hand out towards the pump. It comes up through the school floor on a
        Tuesday, luckily at night.

  - title: The Knockers' Wage
    suits: [Seek a legendary treasure., A hoard of silver lies in a haunted mine., Find a lost fortune underground.]
    terrain: mine
    need: >-
      The bank has failed, and taken with it the almshouse, the school and everybody's old age. People have begun
      repeating their grandfathers' story of the Silver Loaf, in a tone of business.
    ask: >-
      It is in the Gottesgab Mine, the first silver ever raised there, as big as a quartern loaf and quite pure. Bring
      it up, and we are all solvent.
    sanctum:
      name: Pay Table
      aliases: [counting room]
      description: >-
        The roof comes down to four feet, and everything is very well kept. Tiny stools are set round a ledger stone.
      details:
        roof, stools: Neither was made for you.
      sound: A great many small people, keeping quiet.
      smell: Hot metal.
      traits: [swept rock, little lamps, fair dealing]
      spot:
        name: ledger stone
        aliases: [stone]
        where: under the ledger stone
        description: It is raised on three pebbles.
      curio:
        name: thimble mug
        aliases: [mug]
        description: There is a drop of beer in it.
    prize:
      name: silver loaf
      aliases: [loaf]
      presence: The silver loaf lies here, shining like a moon.
      description: Worn smooth by small hands, counting it.
    story: The Silver Loaf was lost in the mine, and belongs to whoever finds it.
    truth: >-
      The Silver Loaf is the wage of the knockers, who in return give warning of every roof fall in every pit in the
      country.
    signs:
      - name: miners' bargain
        aliases: [bargain]
        presence: The miners' bargain is cut here, very low down.
        description: So long as the loaf lies, we knock before it falls. It is signed with a cross and a tiny hand.
      - name: thank offering
        aliases: [offering]
        presence: A thank offering has been left here.
        description: A pasty, from a colliery sixty miles off. Heard you in time, all forty out.
      - name: tiny splint
        aliases: [splint]
        presence: A tiny splint lies here, beside a fallen rock.
        description: Whoever wore it had stayed to knock a third time.
    dilemma: >-
      It is their pay, and while it lies here no roof comes down unannounced. You can take it, and keep three hundred
      old people out of the workhouse. Or you can knock on the bargain post, and renew the terms for another hundred
      years.
    altar:
      name: bargain post
      aliases: [post]
      presence: A bargain post stands here, dented at two heights.
      description: Knock on it, and the loaf is theirs again, past anyone's lifting.
    verb: knock
    home:
      title: Paid in Full
      text: >-
        The almshouse gets a new roof, and your name over the door. Nothing happens for a year. Then there is a
        paragraph in the paper, from a pit that you never heard of, saying that there was no warning.
    otherwise:
      title: Three Knocks
      text: >-
        You are answered from all round, and from very far away. The old people go into the workhouse, men to the left
        and women to the right, and $patron does not ask you in again. Wherever you live afterwards, something taps
        before a slate comes off.
    late:
      title: An Empty Table
      text: >-
        The loaf has gone, and the stools are pushed in. Nobody at home is any richer. On the way out a stone falls
        beside you, in perfect silence.

  - title: The Bride Below
    suits:
      - Rescue a bride from a vampire.
      - A young woman has been carried off to a tomb.
      - Bring home a stolen daughter.
    terrain: crypt
    need: >-
      The doctor's daughter went from her bed a month ago, leaving the window open and two spots on the pillow. A tall
      gentleman had been noticed about the garden. Her father has stopped winding the clocks.
    ask: >-
      He has her in the Crypts of Saint Orsola. Go by day, and bring her home while there is still some of her to bring.
    sanctum:
      name: Furnished Tomb
      aliases: [tomb]
      description: >-
        Somebody has been to a lot of trouble, with rugs. A long box stays shut in the corner, and a work basket stands
        by the one armchair.
      details:
        rugs, armchair: They are three centuries out of fashion, and were chosen anxiously.
        box, corner: It is trying not to listen.
      sound: Easy breathing.
      smell: Earth and toast.
      traits: [library books, a cup of broth, no cough]
      spot:
        name: work basket
        aliases: [basket]
        where: in the work basket
        description: It is heaped with someone's black socks.
      curio:
        name: chess queen
        aliases: [queen]
        description: She has been winning.
    captive:
      role: doctor's daughter
      aliases: [daughter, bride]
      called: Miss $given $family
      pronoun: she
      voice: plain
      persona: A consumptive who has found a treatment, and dreads having to explain it.
      traits: [a velvet neckband, a clear voice, an appetite]
      description: Pale, with a ribbon round her throat, and looking better than she has for years.
      presence: $name is taking a deep breath, for the pleasure of it.
      greeting: Oh dear. Did Papa send you?
      account: I was to have been dead by Easter. I am reading a history in twelve volumes instead.
      wish: To see an apple tree in the sun, and not pay for it.
      chat: [He is really very shy., One does miss mornings., He takes less than Papa's leeches did.]
      replies:
        - to: ["Are you a prisoner?", "Did he bite you?", "Do you want to go home?"]
          says: >-
            I want to go home and I want to be alive, and I have been through it a number of times. You had better
            choose. I shall not reproach you.
    story: A vampire carried off the doctor's daughter, and is killing her.
    truth: She was dying of consumption and went willingly, and the vampire's bite is all that holds it back.
    signs:
      - name: stained handkerchiefs
        aliases: [handkerchiefs]
        presence: Some stained handkerchiefs have been dropped here.
        description: They are marked with her initials, and dated. The early ones are red, and the latest is clean.
      - name: small footprints
        aliases: [footprints]
        presence: A line of small footprints is preserved here, beside some long ones.
        description: Nobody was dragged. The small ones are in front, and carrying a bag.
      - name: chemist's parcel
        aliases: [parcel]
        presence: A chemist's parcel has been dropped here.
        description: Beef tea and iron, charged to a Count. A note asks whether there is anything else that they like.
    dilemma: >-
      Down here she will last for years, and at home until about June. You can lead her back, to her father and the
      garden. Or you can turn the inner bolt, which shuts the tomb against all rescuers, and go home to say that you
      came too late.
    altar:
      name: inner bolt
      aliases: [bolt]
      presence: An inner bolt of bronze is set in the wall.
      description: Turn it, and the tomb will close behind you, and open only from within, by night.
    verb: turn
    home:
      title: Until June
      text: >-
        She has the apple blossom, and her father has her, and winds the clocks. It is the ninth of June. Afterwards a
        tall gentleman is noticed in the churchyard, quite often, with a chessboard.
    otherwise:
      title: Too Late, You Say
      text: >-
        Her father thanks you for trying, and is an old man by autumn. $patron believes you, which is worse. Some nights
        a young woman stands at the end of his garden, in excellent health, and does not go in.
    late:
      title: The Stake
      text: >-
        Others have been here first, with a mallet, and are very pleased. She is carried up into the daylight, rescued,
        and begins to cough on the stairs.

  - title: The Night Shift
    suits: [Find the miners who vanished., A whole party has gone missing underground., Search for lost men.]
    terrain: mine
    need: >-
      Eleven men went down to strip the old workings, and did not come up. The company has paid the widows. Now somebody
      has heard singing under the hill, and it was a song that only came out this year.
    ask: >-
      If they are alive in the Gottesgab Mine, find the overman and bring him up. The rest will follow him. They always
      did.
    sanctum:
      name: Dead Men's Parlour
      aliases: [parlour]
      description: >-
        They have made it quite snug, with bunks and a draughts board. A snap tin holds the things that each could not
        do without.
      details:
        bunks, board: Ten are occupied, by men pretending to be asleep.
      sound: Careful coughing.
      smell: Bacon.
      traits: [washing on a line, children's drawings, a calendar]
      spot:
        name: snap tin
        aliases: [tin]
        where: in the snap tin
        description: The lid is bright with opening.
      curio:
        name: funeral card
        aliases: [card]
        description: His own. He has corrected the age.
    captive:
      role: overman
      called: $given $family
      pronoun: he
      voice: gruff
      persona: A foreman who worked out what his men were worth, dead and alive, and showed them the figures.
      traits: [a white beard, a pencil, a rattle in the chest]
      description: Bleached like celery, with a sum on his cuff.
      presence: $name is keeping his voice down, as befits the deceased.
      greeting: You've not seen us.
      account: Overman. Killed on the ninth of March, with all hands.
      wish: To see my lad in his school cap. Just from behind a wall.
      chat:
        - They say it was a lovely service.
        - We've none of us five years left in our lungs.
        - Best thing I ever did for her.
      replies:
        - to: ["Why are you hiding?", "Are you trapped?", "Why don't you come up?"]
          says: Alive, I'm nine shillings a week till I can't. Dead, I'm twelve for her lifetime. You tell me.
    story: Eleven miners are trapped by a fall, and cannot get out.
    truth: >-
      The miners staged the fall, because their families live better on the widows' pensions than they did on wages.
    signs:
      - name: sawn prop
        aliases: [prop]
        presence: A sawn prop has been thrown down here.
        description: It was cut from the safe side, by someone who measured first.
      - name: pencilled sum
        aliases: [sum]
        presence: A pencilled sum covers a flat stone.
        description: Wages, less candles, against Pension, with schooling. Eleven men have initialled the answer.
      - name: pudding basin
        aliases: [basin]
        presence: A pudding basin has been left here, in a cloth.
        description: Still warm. The label says For my late husband, bring back the basin.
    dilemma: >-
      They are dead on purpose, and their children are in boots. You can bring the overman up, and give eleven families
      their fathers and a bill from the company. Or you can pull the last chock, which will close this way for good and
      leave them the air shaft and the puddings.
    altar:
      name: last chock
      aliases: [chock]
      presence: The last chock holds up a slab by the entrance.
      description: Pull it as you leave, and no searcher will ever find them.
    verb: pull
    home:
      title: Raised from the Dead
      text: >-
        They come up blinking, and are held very hard. The company wants its money back, with interest, and the boys are
        taken out of school to earn it. The overman has three years of daylight, and spends none of it speaking to you.
    otherwise:
      title: No Survivors
      text: >-
        The town is told that it was the wind. One of the boys becomes a doctor, and one of the girls an inspector of mines.
        The puddings go down the shaft for nine years, fewer and fewer, and $patron, who had a friend among them, does not give them away.
    late:
      title: The Company's Men
      text: >-
        The company's agent has got there before you, with a constable. It is seven years each for fraud, and the
        pensions stop on Friday.

  - title: The Count's Heart
    suits:
      - Destroy the vampire who rules the valley.
      - Kill an undying tyrant in his castle.
      - A monster takes a tribute of blood.
    terrain: castle
    need: >-
      Every household sends somebody up to the castle one night in the year, and they come back pale and are excused
      work. It has been so for four centuries. This year it was the schoolmaster's turn, and he has read about rights.
    ask: He keeps his heart in a box, in Castle Vorn. Bring it here, and we'll put it on the fire in front of everybody.
    sanctum:
      name: Map Room
      description: >-
        The valley is modelled on a table, with every cottage, and all round it are little flags, facing in. There is a
        dispatch box.
      details:
        valley, table, cottage, flags, room: None has ever been moved past the edge. He has dusted the school.
      sound: A slow beat, from the box.
      smell: Sealing wax and earth.
      traits: [foreign newspapers, a worn place at the window, sentry duty]
      spot:
        name: dispatch box
        aliases: [box]
        description: Each letter hopes that he is keeping well, and does not mean it.
        where: in the dispatch box
      curio:
        name: general's button
        aliases: [button]
        description: All that was sent back.
    prize:
      name: dry heart
      aliases: [heart]
      description: Like a walnut, in a glass box. It goes about once a minute, and sounds tired.
      presence: A dry heart lies on a cushion.
    story: The Count bleeds the valley, and gives nothing back.
    truth: >-
      Fear of the Count is all that has kept every army out of the valley for four hundred years, and two are now
      waiting at the passes.
    signs:
      - name: army order
        aliases: [order]
        description: >-
          It says that the valley is on no account to be entered while the present proprietor lives, and that the guns
          are to be kept ready.
        presence: An army order has been nailed up here.
      - name: row of helmets
        aliases: [helmets]
        description: >-
          Turkish, Swedish, French and last year's, each on a stake, each with two small holes in the neck guard. All
          face away from the valley.
        presence: A row of helmets stands here.
      - name: foreign memorial
        aliases: [memorial]
        description: From the next valley, which has no Count. It has four hundred names on it, and room has been left.
        presence: A foreign memorial has been set up here.
    dilemma: >-
      The table is covered with letters from generals, asking after his health. He has answered each in person. Take the
      heart, and nobody will be bled again, except in the usual way, by the regiment. Or turn the tabernacle key on it,
      and leave the valley its pint a year and its peace.
    altar:
      name: tabernacle key
      aliases: [key, tabernacle]
      description: Turn it with the heart inside, and that cannot be got at again by anybody.
      presence: A tabernacle key stands in an iron door in the wall.
    verb: turn
    home:
      title: Liberty
      text: >-
        It burns like a cork, and $patron makes a speech. Everybody has a wonderful colour that winter. In May some men
        come to measure the bridge, and are very civil, and ask how many sons people have.
    otherwise:
      title: A Pint a Year
      text: >-
        $patron calls you a lackey, and you go up in your turn like the rest. He is quick, and does not make
        conversation. That summer you can hear the guns on both sides, quite plainly, while you get in the hay.
    late:
      title: Not at Home
      text: >-
        The box has been moved, and the light in the castle is out for a week, and then on again. The list for next year
        comes down as usual, with $patron at the top.

  - title: The Girl in the Tower
    suits:
      - Rescue an heiress locked in a tower.
      - A wicked guardian keeps his ward a prisoner.
      - A face is seen at a high window.
    terrain: castle
    need: >-
      She was to come into the mills at twenty-one, and a week before it her guardian took her away in a closed
      carriage. A face has been seen at a window. The hands are on half pay until somebody can sign.
    ask: >-
      She's at the top of Castle Vorn, under lock and key. Get her out and bring her home, and she can sign for all of
      us.
    sanctum:
      name: Top Room
      description: >-
        A pretty room, with a piano, and everything below shoulder height in ribbons. An almanac hangs over the window
        box.
      details:
        piano, ribbons, almanac, room, height: >-
          One night in each month has been inked out so hard that it has gone through.
      sound: A pen, and a chain.
      smell: Lavender and kennel.
      traits: [new plaster, a steel bed, "a child's shoe, on the mantelpiece"]
      spot:
        name: window box
        aliases: [box]
        description: Wolfsbane, which she takes in her tea.
        where: in the window box
      curio:
        name: silver thimble
        aliases: [thimble]
        description: She wears it until it blisters.
    captive:
      role: heiress
      called: Miss $family
      pronoun: she
      voice: plain
      persona: Knows what she is, and has made arrangements.
      description: Slight and brown, with eyebrows that meet.
      presence: $name is sitting as far from the door as she can.
      traits: [short nails, a high collar, steadiness]
      greeting: Please stay on that side. What is the date?
      account: I am not a prisoner. It is kinder to let them think so.
      wish: To have been stopped sooner.
      chat:
        - My guardian has been very good. He has one arm now.
        - His name was Peter. He was six.
        - I remember all of it. They say that one doesn't.
    story: The heiress was locked up by her guardian, for her money.
    truth: The heiress is a werewolf, and had herself locked up after killing a child. She holds the only key.
    signs:
      - name: locksmith's bill
        aliases: [bill]
        description: >-
          For eleven bolts, to be fitted on the inside, and a collar, lady's. It is made out to her, and marked Paid
          with thanks.
        presence: A locksmith's bill has blown here.
      - name: small grave
        aliases: [grave]
        description: >-
          Killed by a dog, it says. There are hothouse flowers on it, sent every month, with a card in a lady's hand
          that says only, I know.
        presence: A small grave has been dug here.
      - name: carriage door
        aliases: [door]
        description: Torn off from within. There is a long grey hair in the hinge, tied with a bit of blue ribbon.
        presence: A carriage door lies here.
    dilemma: >-
      The bolts are all on her side, and so are the scratches. She will come if you tell her that four hundred families
      need it, and she will be careful, and there are thirteen moons in a year. Or pull the portcullis chain, which she
      cannot reach and has been asking someone to, and let the mills go to Chancery.
    altar:
      name: portcullis chain
      aliases: [chain]
      description: Pull it, and a grating comes down that nobody can raise. There is a slot for meals.
      presence: A portcullis chain hangs just outside her reach.
    verb: pull
    home:
      title: Full Pay
      text: >-
        She signs, and the looms start, and $patron has her to dinner. She has a cellar built, and is the best employer
        in the county. It holds for six years, and then there is a night when the cook forgets.
    otherwise:
      title: Chancery
      text: >-
        It comes down, and she says Thank you, and you hear her begin to play. The mills are shut by Christmas. $patron
        asks what sort of person leaves a girl in a tower, and you let it be asked.
    late:
      title: An Empty Window
      text: >-
        The face is not seen again, and the lawyers settle in. There is talk of a large dog, away to the north, and
        $patron thinks that it has nothing to do with anything.

  - title: The Family Candle
    suits:
      - Lift a curse that kills the heirs of a house.
      - A doomed family and an old bargain.
      - A young man will die on his birthday.
    terrain: castle
    need: >-
      No son of the house has seen twenty-five, and the present one is twenty-four and eleven months. He is being very
      nice about it. He has given away his guns, and keeps asking people if there is anything that they would like.
    ask: >-
      There's a candle in Castle Vorn that's his life, and it's nearly down. Bring it here, and we'll keep it in the ice
      house and never light it again.
    sanctum:
      name: Candle Chapel
      description: >-
        A bare cell, with names written up the walls and across the vault, very small. There is a christening bowl on a
        bracket.
      details:
        names, walls, vault, cell, bracket: You are there yourself, with a date when you had the croup.
      sound: A small, steady flutter.
      smell: Wax and warm milk.
      traits: [one light, no draught, eleven empty sockets]
      spot:
        name: christening bowl
        aliases: [bowl]
        description: Dry, with a wick trimmer in it.
        where: in the christening bowl
      curio:
        name: coral rattle
        aliases: [rattle]
        description: The founder's daughter's. She was the last to die.
    prize:
      name: short candle
      aliases: [candle]
      description: An inch of it is left. It is as warm as a hand.
      presence: A short candle burns here.
    story: An enemy lit the candle, to cut short the lives of the heirs.
    truth: >-
      The candle is not burning the heir's life away but giving it out. His years go to the valley's newborn, by his
      ancestor's own gift, and no infant there has died since.
    signs:
      - name: sexton's return
        aliases: [return]
        description: >-
          The burials for three centuries, by age. Under five years, the column is empty from top to bottom. Somebody at
          the Ministry has written, Check this.
        presence: A sexton's return has been dropped here.
      - name: founder's tablet
        aliases: [tablet]
        description: >-
          It shows a man holding a dead baby, and then holding out his own small son to a figure with a taper. It says,
          Let it be mine and not theirs.
        presence: A founder's tablet is set up here.
      - name: midwife's charm
        aliases: [charm]
        description: >-
          A stub of wax on a string, with a rhyme. When the babe is like to go, the young lord's light burns low, burns
          low.
        presence: A midwife's charm hangs here.
    dilemma: >-
      The wall is covered with names, and the last is the carter's baby, who was blue on Tuesday and is now pink. Each
      son has paid for some two hundred. Take the candle, and he will see eighty, and the churchyard will have small
      graves in it like anywhere else. Or turn the sconce to let it burn out, as the others did, none of whom was asked.
    altar:
      name: iron sconce
      aliases: [sconce]
      description: Turn it, and it goes into the wall with the candle, to finish in peace.
      presence: An iron sconce stands out from the stone.
    verb: turn
    home:
      title: Many Happy Returns
      text: >-
        He is twenty-five, and then twenty-six, and takes up bees. $patron cannot do enough for you. In February the
        carter's wife has another, and you see the sexton looking for a smaller spade.
    otherwise:
      title: Twenty-Four
      text: >-
        You tell him yourself, since somebody should. He is quiet, and then asks how many, and has you say it again.
        $patron has you put off the estate, but he sends you his watch.
    late:
      title: The Birthday
      text: He goes up to dress for dinner, and is found with one stud in. $patron has the cake given to the poor.

rivals:
  - role: vampire hunter
    aliases: [slayer]
    called: Professor $given $family
    pronoun: he
    voice: brisk
    persona: An authority on the undead, who has never actually had one.
    traits: [a clanking bag, a garlic buttonhole, verbs in the wrong places]
    description: Short and bristling. His bag has a loop for everything, and nothing in it is worn.
    presence: $name is looking at your teeth.
    greeting: Open, please. Wider. Pity.
    account: Four doctorates, and one mallet.
    wish: To be once in time.
    chat:
      - Always it is anaemia.
      - I have staked a bolster, in Ghent. It was dark.
      - Sleep is for those who have not read.
    replies:
      - to: ["What is in the bag?", "Have you killed a vampire?", "Why the garlic?"]
        says: I am prepared for forty-one things. That I have met none of them shows how they fear me.
    taunts:
      - Go home, amateur. You have not even a scarf.
      - Still behind? I have had time to sharpen everything twice.
      - I am at the door, my friend. You may hold my coat.
    reason: >-
      My wife faded, and I said it was nerves, and went to a conference. I have to be right about one thing before I
      die.
    relents: So. Go first. Take the mallet. It is very good also for tent pegs.

  - role: showman
    called: Signor $family
    pronoun: he
    voice: sly
    persona: The owner of a travelling cabinet of horrors, in need of a new attraction.
    traits: [a fur collar, paste rings, a carrying whisper]
    description: He has waxed his moustache with something meant for the exhibits.
    presence: $name is wondering what people would pay to see you.
    greeting: Step up, step up. No, that's close enough for nothing.
    account: I have the Living Skeleton, the Pig-Faced Lady and a mermaid in two minds.
    wish: One marvel that doesn't need glue.
    chat:
      - The Skeleton's putting on weight.
      - They'll always pay to be sorry they looked.
      - I was born in Deptford, but I've got over it.
    replies:
      - to: ["What do you exhibit?", "Are they real?", "Are you Italian?"]
        says: Everything is genuine, my friend. It is only a question of what.
    taunts:
      - I've had the bills printed already.
      - Do keep up. I may want you for the Human Tortoise.
      - Last few yards! Positively your final appearance!
    reason: >-
      I've fourteen people that nobody else will have in the house, and no winter quarters. I need a draw, or it's the
      asylum for the lot.
    relents: Oh, take it. I can always do something with a monkey and a cod.

  - role: correspondent
    aliases: [reporter]
    called: Miss $given $family
    pronoun: she
    voice: brisk
    persona: A reporter for an illustrated paper, who writes it up first to save time.
    traits: [a waterproof, six pencils, headlines]
    description: She has a sketch block on a strap, and has already drawn you screaming.
    presence: $name is looking for a stronger word.
    greeting: Name? Age? Any last message?
    account: Illustrated Calamity. I do the horrors.
    wish: To get one thing in on page two, with no picture.
    chat:
      - Ghastly has two more letters than grim, and I'm paid by the line.
      - Can you look more haggard?
      - I've killed you off in the early edition.
    replies:
      - to: ["What are you writing?", "Why have you drawn me?", "Which paper?"]
        says: SHOCKING FATE OF A TRAVELLER. Don't feel bound by it.
    taunts:
      - I've wired that I got there first. It only remains to go.
      - You're down to a paragraph.
      - Hold the front page. Hold it yourself, I'm busy.
    reason: They think I'm a man called Bulldog. When they find out, I need to have done something that they can't sack.
    relents: Go on, then. PLUCKY STRANGER. I'll spell you right.

  - role: alpinist
    aliases: [milord]
    called: Lord $family
    pronoun: he
    voice: lofty
    persona: An Englishman who goes to dreadful places in order to have been.
    traits: [tweeds, a hip bath, no expression]
    description: Long and pink, and dressed as for a stroll round the stables.
    presence: $name is failing to be impressed.
    greeting: Ah. Somebody else. How tiresome for us both.
    account: One gets about.
    wish: To feel something. I'm told it's in the chest.
    chat:
      - Saw the Abyss last year. Smallish.
      - My man fell off something on Tuesday.
      - Is this the sublime? I thought that there'd be more of it.
    replies:
      - to: ["Aren't you afraid?", "Why are you here?", "Where is your servant?"]
        says: I did think I was frightened once, in the Caucasus, but it was the mutton.
    taunts:
      - I shouldn't hurry. I shall have had it by then.
      - I left you some cold grouse at the last place.
      - Nearly there. I expect it'll be a disappointment.
    reason: My brother was the one who wanted to see things. He got as far as Dover. I leave his card at each of them.
    relents: After you. You appear to care, and I should like to watch that.

  - role: relic dealer
    aliases: [dealer]
    called: Widow $given
    pronoun: she
    voice: genial
    persona: A dealer in the remains of the holy and the hanged, who calls everybody her treasure.
    traits: [a pack of little boxes, a jeweller's glass, warm hands]
    description: A cosy body under an enormous pack, which rattles.
    presence: $name is pricing your finger bones.
    greeting: Hello, my treasure. Are you using all of that hair?
    account: Saints, felons and two-headed lambs. I buy whole or in part.
    wish: A little shop, where it all comes to me.
    chat:
      - I've had three heads of the same Baptist.
      - Hanged man's hand? It's only been lit once.
      - Everybody's worth something, dead.
    replies:
      - to: ["What is in the pack?", "Are the relics genuine?", "What do you sell?"]
        says: They've all been somebody, my treasure. It's just a matter of who they'd have liked to be.
    taunts:
      - Don't you rush, my treasure. I'll save you a bit.
      - You do look done up. Have you thought who's to have your skull?
      - I can smell it from here. It smells like a shop.
    reason: >-
      I sold my own man to the surgeons, the hard winter, to feed the little ones. He's in a glass case in Leyden, and
      I've nearly the price.
    relents: There, you have it. He always said he liked it where there was company.

  - role: bailiff
    called: Bailiff $family
    pronoun: he
    voice: dutiful
    persona: An officer of the court, who has a writ and will follow it into the pit.
    traits: [a tipstaff, a writ in oilskin, wet feet]
    description: A small, damp, unstoppable man in a low hat.
    presence: $name is making an inventory.
    greeting: Are you the occupier?
    account: I distrain. It says all goods wheresoever, and this is wheresoever.
    wish: To be offered a chair that I hadn't come for.
    chat:
      - I served a headless man once. Left it on the neck.
      - Death is not a change of address.
      - I've been cursed in Latin. It's no worse.
    replies:
      - to: ["What is the writ for?", "Who sent you?", "What are you seizing?"]
        says: I don't read them. It only makes you take sides.
    taunts: [I must warn you that I am proceeding., I have continued to proceed., I am about to effect an entry.]
    reason: If I come back empty once more, they'll send me to do the widows in Cinder Lane. I asked for this instead.
    relents: I shall put Nothing Found. I have a very poor eye, some days.

deadlines:
  - name: the full moon
    told: It must be done before the moon is full. I would rather not say what changes then, or who.
    warnings:
      - The moon is a little fatter than you had thought.
      - Something a long way off tries a howl, and is answered.
      - The moon wants only a paring. Everything with hair is standing it on end.

  - name: the first snow
    told: The snow is coming, and when it has come nothing moves until May, except downhill.
    warnings:
      - The air smells of iron, and has gone very still.
      - One flake settles on your sleeve, and does not melt.
      - The cold closes in like a lid, and the wind has begun to carry grit.

  - name: All Hallows' Eve
    told: Be back by All Hallows' Eve. After that the roads are wanted by other people.
    warnings:
      - You notice that the dead leaves are all travelling the same way.
      - There is a murmur underfoot, as of a household getting up.
      - Somebody brushes past you, and begs your pardon, and is not there.

  - name: the corpse candle
    told: >-
      A candle was lit when you agreed to go, and I am afraid that it is that sort of candle. Be home before it is out.
    warnings:
      - You feel a slight warmth at the crown of your head, and a drip.
      - You seem to be shorter of breath, and of everything.
      - The edges of things have begun to gutter.

  - name: the mesmeric sleep
    told: >-
      The one who needs this most has been put in a trance, at the point of death. The operator cannot keep it up for
      ever.
    warnings:
      - A drowsy voice in your ear says that it is still here.
      - The voice says that it is getting rather hard to stay.
      - Very faintly, the voice asks if it might be let go now.

  - name: the cordon
    told: >-
      The army is drawing a cordon round the district, and once it is closed they will shoot whatever comes out, however
      polite.
    warnings:
      - A drum is beating, a good way off.
      - You smell the smoke of picket fires, from two sides now.
      - There is a volley, for practice, and the sound of a last stake going in.

wayfarers:
  - role: solicitor's clerk
    aliases: [clerk]
    called: Mr $family
    pronoun: he
    voice: dutiful
    persona: Is on his way to a castle with some papers to sign, and thinks that the natives are being quaint.
    description: Young, neat and hung with garlic that he has been too polite to refuse.
    presence: $name is writing up his journal.
    traits: [a shaving cut, a railway guide, recipes]
    greeting: Good day! Do you know, everybody here has been crying over me?
    account: It's a simple conveyance. The client can only see me in the evenings.
    wish: A partnership, and to marry in the spring.
    chat:
      - I must get the recipe for that chicken.
      - They keep pointing two fingers at me. It's a greeting.
      - I expect to be home in a week.
    want:
      item:
        name: shaving glass
        aliases: [glass]
        description: Small, and so far it has shown everybody.
      asks: I've mislaid my shaving glass, and I'm told that my client doesn't keep one.
      thanks: Capital. One likes to arrive with a clean throat.

  - role: governess
    called: Miss $family
    pronoun: she
    voice: plain
    persona: Is between situations, the last three having burned down.
    description: Small, grey and plain, and smelling a little of smoke.
    presence: $name is sitting on a scorched trunk.
    traits: [a darned glove, a level gaze, a fire bucket]
    greeting: Good afternoon. Is there anybody in your attic? I ask everyone now.
    account: French, drawing and the use of the globes. I do not investigate laughter.
    wish: An employer with a bungalow.
    chat:
      - They always propose.
      - The children were no trouble, the living ones.
      - I have excellent references, round the edges.
    want:
      item:
        name: character reference
        aliases: [reference]
        description: It says that she was not to blame.
      asks: My character has blown away, and I cannot get a place without it.
      thanks: Thank you. The brown part said, Punctual.

  - role: accursed wanderer
    aliases: [wanderer]
    called: Old $given
    pronoun: he
    voice: weary
    persona: Is doomed to walk until he finds someone to take his place, and is too honest about the terms.
    description: A long coat of no period, and terrible eyes, with bags under them.
    presence: $name is marking time, since he may not stop.
    traits: [worn-out boots, antique coins, a slight smell of brimstone]
    greeting: I don't suppose you'd care to live for ever? No. Quite right.
    account: I made a bargain. I can pass it on to anyone who's willing, once I've explained it.
    wish: A chair.
    chat: [I've seen everything twice., You'd think one would get good at the violin., It's the feet.]
    want:
      item:
        name: left insole
        aliases: [insole]
        description: Cut from a papal bull.
      asks: I've lost an insole, and there are two hundred years to go.
      thanks: Oh, that's heaven. As near as I'll get.

  - role: phrenologist
    called: Dr $family
    pronoun: he
    voice: genial
    persona: Reads heads, and has never yet found a bump for what the owner went on to do.
    description: Bald, and has had his own marked out in ink.
    presence: $name is flexing his fingers, and looking at your hat.
    traits: [callipers, a china head, hair oil on his cuffs]
    greeting: What a magnificent Cautiousness! And yet here you are.
    account: I travel in skulls. I passed the Strangler of Ulm as a born nurseryman.
    wish: To be left something interesting in a will.
    chat:
      - You've a hollow where I have Tact.
      - It's an exact science, afterwards.
      - That one's only where you hit the lintel.
    want:
      item:
        name: china head
        aliases: [head]
        description: Benevolence has been glued.
      asks: I've put down my china head somewhere, and it will give someone a turn.
      thanks: My dear sir, or madam! I knew it from your occiput.

  - role: medium
    called: Madame $family
    pronoun: she
    voice: sly
    persona: Was a comfortable fraud until she came to these parts, where they answer.
    description: Beads, shawls and a badly shaken look.
    presence: $name is trying not to listen to something.
    traits: [cheesecloth up one sleeve, a cracking toe, cotton wool in her ears]
    greeting: If you've lost anybody, I don't want to know. They'll hear.
    account: Twenty years I did it with my knee. Then I said, Is there anybody there, and there was a queue.
    wish: Silence, and a boarding house.
    chat:
      - They only want to talk about who got the clock.
      - Not now, Albert.
      - There's one with you, but she's just nosy.
    want:
      item:
        name: tambourine
        description: It has to be kept in a bag, now.
      asks: My tambourine's gone off by itself. It was a present.
      thanks: Bad thing. Lie down. Thank you, dear.

  - role: poet
    called: Lord $family
    pronoun: he
    voice: lofty
    persona: Is fleeing a nameless sin, and is hurt that nobody has asked what it was.
    description: An open collar, a limp and a well-kept pallor.
    presence: $name is brooding, where the light is good.
    traits: [a cloak, vinegar and biscuits, curl papers]
    greeting: Do not ask me what I have done. Well, go on.
    account: I am an exile. England is not speaking to me, or has not noticed.
    wish: To be denounced from a really good pulpit.
    chat:
      - I have drunk from a skull. It leaks at the eyes.
      - My doctor is writing something too, poor man.
      - I was mad and bad, but they said quite safe.
    want:
      item:
        name: third canto
        aliases: [canto]
        description: Mostly about himself, as a corsair.
      asks: The wind has taken my third canto, as a critic might.
      thanks: You did not read it? You might have read it.

  - role: waxwork woman
    aliases: [modeller]
    called: Madame $family
    pronoun: she
    voice: brisk
    persona: Takes death masks for a travelling show, and likes to be early.
    description: A little bonneted person with a bucket.
    presence: $name is mixing plaster, in case.
    traits: [white knuckles, two straws, a list of the unwell]
    greeting: Are you anybody? Are you likely to be?
    account: I do heads. I began in the Terror, when they were brought to you.
    wish: A murderer with some bone structure.
    chat:
      - Everybody looks like a grocer, in the end.
      - I have the Pope in that hatbox.
      - Hot weather is a great leveller.
    want:
      item:
        name: box of eyes
        aliases: [box]
        description: Sorted by guilt.
      asks: I have dropped a box of eyes. You will know if you are near it.
      thanks: All there, and all looking. Merci.

  - role: escaped bride
    aliases: [bride]
    called: $given
    pronoun: she
    voice: timid
    persona: Fled down a corridor in her nightgown some months ago, and has not found a good place to stop.
    description: Yards of white muslin, and a pair of stolen gumboots.
    presence: $name is looking back over one shoulder.
    traits: [streaming hair, a bunch of keys, a cold]
    greeting: Is there a house behind me, with one window lit?
    account: He said that I might open any door but one. I haven't even opened it. I just thought, no.
    wish: A cardigan.
    chat: [It may only have been his stamps., The other wives were all so tall., One gets very fit.]
    want:
      item:
        name: branched candlestick
        aliases: [candlestick]
        description: It has stayed alight through everything until now.
      asks: I've dropped my candlestick, and I feel so silly running without it.
      thanks: Oh, thank you. It's also good for hitting.

  - role: double
    aliases: [doppelganger]
    called: Mr $family
    pronoun: he
    voice: timid
    persona: Is somebody's double, has lost him, and does not know whom to be an omen to.
    description: Familiar, though you cannot think from where.
    presence: $name is rehearsing a meaning look.
    traits: [buttons on the wrong side, no shadow of his own, a street map]
    greeting: Excuse me, have you seen me? I'd have been looking worried.
    account: I'm to meet him on a bridge, and he dies within the year. But he's moved.
    wish: A face of my own. Anything would do.
    chat: ["I've had to grow this moustache, so I suppose that he has.", I get his toothache., I hope he's well.]
    want:
      item:
        name: pocket mirror
        aliases: [mirror]
        description: For checking what he is looking for.
      asks: I've lost my pocket mirror, and can't remember who I'm after.
      thanks: That's the man. Poor fellow.

  - role: hangman
    called: Mr $family
    pronoun: he
    voice: gentle
    persona: Travels from assize to assize, and is the only person that some of them have had a kind word from.
    description: Small and clean, with a carpet bag.
    presence: $name is working out a little sum.
    traits: [soft hands, a table of weights, peppermints]
    greeting: Good evening. What a nice long neck. I beg your pardon.
    account: I keep a barber's, the rest of the year. It's the same manner.
    wish: To be met at a station by somebody pleased.
    chat: [I've never had a complaint., They generally thank me., "I grow sweet peas, up strings."]
    want:
      item:
        name: table of drops
        aliases: [table]
        description: Much corrected, in the early pages.
      asks: I've lost my table, and I'll not guess. It isn't fair on them.
      thanks: Thank you. I hope that I can never do the same for you.

  - role: plague maiden
    aliases: [maiden]
    called: Miss $given
    pronoun: she
    voice: weary
    persona: Must be carried from village to village on somebody's back, waving, and has decided to walk and not wave.
    description: Tall, white and keeping her hands in her muff.
    presence: $name is standing carefully downwind.
    traits: [a long stride, dead grass, a muff]
    greeting: Don't offer me a lift. People are so kind, and then it's everybody.
    account: I'm the pestilence. I'm taking the long way.
    wish: To arrive somewhere and find that they've all been vaccinated.
    chat:
      - I've been going round Lemberg for six years.
      - It's drains, you know. I keep hinting.
      - I should have liked to nurse.
    want:
      item:
        name: red scarf
        aliases: [scarf]
        description: Folded very small, and tied with string.
      asks: I've dropped my red scarf, and if the wind gets it, that's Moravia.
      thanks: Thank you. Now go and wash. With soap. Sing something twice.

  - role: automaton
    called: Fräulein $given
    pronoun: she
    voice: dutiful
    persona: Was built to play the spinet and be fallen in love with, and has walked out.
    description: Perfect, with a small hole between the shoulders.
    presence: $name is running down slightly, in the middle of a gesture.
    traits: [glass eyes, a whirr, travel-stained satin]
    greeting: Ah, ah! Forgive me. That was all that I used to say, and it was thought profound.
    account: Three poets have died for me. Not one of them noticed.
    wish: To wind myself. It is just out of reach.
    chat:
      - I am told that I am a wonderful listener.
      - I have eleven hours, and then I must ask a stranger.
      - I never cared for the spinet.
    want:
      item:
        name: winding key
        aliases: [key]
        description: Shaped like a heart, by a man.
      asks: I have dropped my key, and I have about until tea.
      thanks: Six turns, please. Thank you. You did not sigh. How restful.
