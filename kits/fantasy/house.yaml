sites:
  - name: Hartsgarth
    what: a clan's great hall
    suits: [A murder in a chieftain's mead hall., Viking clans gather for a feast., Rob a jarl's longhouse.]
    arrival: >-
      You smell Hartsgarth a mile before you see it. Twelve generations have each built on a room and pulled nothing
      down, and it lies along the hill under one turf roof like a sow with her litter.
    sealed: Snow fell from dusk until dawn, and lies all round Hartsgarth without so much as a hare's track in it.
    approach:
      name: Mustering Green
      aliases: [green]
      zone: outside
      floor: ground
      at: on the mustering green
      doing: reading the boasts on the pole
      noise: the carved pole being slapped for luck
      description: >-
        Trampled turf slopes up to the gable. A carved pole records what the clan has done, and a weapon chest takes
        what visitors have brought to do it with.
      details:
        pole, boasts: The early deeds are giants. The recent ones are mostly boundary disputes.
        turf, gable: A goat is grazing on the roof, above the smoke line.
      sound: A goat, overhead.
      smell: Wet sod and roast mutton.
      traits: [smoke leaking from every seam, ground beaten hard by waiting men, the hill keeping the wind for guests]
      spot:
        name: weapon chest
        aliases: [chest]
        description: Axes, each with a scrap of wool tied on to say whose. It goes down a long way.
        where: under the visitors' axes
      curio:
        name: chewed tether
        aliases: [tether]
        description: Bitten through by something that is now on the roof.
      trace:
        name: goat hair
        worn: white goat hair about the knees
        source: The goat scratches itself here, and goat hair gets on all comers.
    hall:
      name: Long Hearth
      aliases: [hearth hall]
      zone: public
      floor: ground
      at: at the long hearth
      doing: thawing my hands
      noise: the long fire being raked
      description: >-
        A fire forty feet long runs between two rows of pillars. Your place beside it shows what you are worth, and the
        high seat has the only end that does not smoke.
      details:
        fire: Lit from the last hall, which was burning at the time.
        pillars, rows: Whole pines, rubbed black at the height of a leaning man.
        timber: Three hundred years felled, and still bleeding.
      sound: Logs settling, in order of rank.
      smell: Pine smoke and damp dog.
      traits: [rafters lost in the reek, dogs sorted by precedence, sparks going up to see the ancestors]
      spot:
        name: high seat
        aliases: [seat]
        description: Wide enough for two, to make a point of holding one. The fleece on it is lumpy.
        where: under the fleece of the high seat
      curio:
        name: marrow scoop
        aliases: [scoop]
        description: Antler, worn thin by people determined to get their share.
      trace:
        name: pine resin
        worn: a smear of pine resin on one shoulder
        source: The heat makes the timber weep, and nobody gets by without a dab of pine resin.

  - name: Corbie Keep
    what: a border fortress
    suits:
      - A death in a besieged castle.
      - Break into a warlord's fortress.
      - Knights and soldiers guard a mountain pass.
    arrival: >-
      Corbie Keep was built to stop an enemy who went round. It has stood in the pass for three hundred years since,
      fully manned, with the look of someone who has been told to wait here.
    sealed: The drawbridge was raised at sunset and froze to the wall, and they are still at it with kettles.
    approach:
      name: Bridge End
      aliases: [bridge]
      zone: outside
      floor: ground
      at: at the bridge end
      doing: looking into the ditch
      noise: boots drumming on the bridge planks
      description: >-
        Tarred planks cross a ditch full of old siege ladders. A sentry hutch leans at the near end, with its back to
        the weather and the enemy.
      details:
        planks: Numbered, so that they can be taken up in a hurry and put back wrong.
        ditch, ladders: All from drills. The garrison takes turns to lose.
        heels: The prints go in a good deal oftener than they come out.
      sound: A chain ticking in the wind.
      smell: Cold tar.
      traits: [crows on every ledge, walls sweating frost, the pass empty in both directions]
      spot:
        name: sentry hutch
        aliases: [hutch]
        description: Generations of bored men have loosened every board.
        where: behind a board in the sentry hutch
      curio:
        name: caltrop
        description: Four spikes, with a cork on each for safety.
      trace:
        name: black tar
        worn: black tar on one heel
        source: The black tar never dried, and goes away on people's heels.
    hall:
      name: Garrison Hall
      aliases: [garrison]
      zone: public
      floor: ground
      at: in the garrison hall
      doing: reading the watch list
      noise: the spears rattling in their rack
      description: >-
        A stone vault, low enough to discourage swordplay. Spears stand in a rack beneath the watch list, and a war drum
        serves as a table.
      details:
        vault: Dented all over by helmets.
        spears, rack: Sixty, for a garrison of nineteen.
        list, watch list: The dead are left on it, and are said to turn out.
      sound: Every footstep, twice.
      smell: Goose grease and cold iron.
      traits: [arrow slits ruling the floor with light, everything kept ready, cold rising through the boots]
      spot:
        name: war drum
        aliases: [drum]
        description: The skin has been unlaced at one side and laced up by someone else.
        where: inside the war drum
      curio:
        name: chinstrap
        aliases: [strap]
        description: Sucked to a string during long watches.
      trace:
        name: goose grease
        worn: a shine of goose grease on one sleeve
        source: The arms are kept in goose grease, and so is anyone who passes them.

  - name: Saint Orrin's
    what: an island abbey
    suits:
      - A monk is killed in a monastery.
      - Steal from an abbey's treasury.
      - Nuns, priests and pilgrims on a holy island.
    arrival: >-
      The saint asked for a bare rock and to be left alone. Saint Orrin's now has ninety beds, a brewery and a toll, and
      you come to it across the sands with the tide strolling after you.
    sealed: A gale held the tide over the sands all night, and the abbey's one boat is in the roof, being a relic.
    approach:
      name: Pilgrims' Stair
      aliases: [stair]
      zone: outside
      floor: ground
      at: on the pilgrims' stair
      doing: counting the holy steps
      noise: shells crunching on the steps
      description: >-
        Ninety steps climb from the shore, hollowed by knees. At the top is a heap of crutches left by the cured, and by
        those who got no further.
      details:
        steps, shore: The devout count ninety going up and eighty-nine going down.
        knees: They have left two grooves, like a cart's.
        dinners, gulls: Dropped from a height, with no regard for the holy.
        boot: Pilgrims are meant to carry theirs.
      sound: The sea, turning pages.
      smell: Kelp and incense.
      traits: [gulls with a clerical walk, salt furring the stone, the mainland looking worldly]
      spot:
        name: crutches
        aliases: [heap, crutch]
        description: Hundreds, stacked like a bonfire. A thing pushed in would stay.
        where: among the crutches
      curio:
        name: pewter badge
        aliases: [badge]
        description: It shows the saint with one hand raised, waving people away.
      trace:
        name: mussel shell
        worn: chips of blue mussel shell in the boot seams
        source: The gulls drop their dinners here, and mussel shell works into every boot.
    hall:
      name: Chapter House
      aliases: [chapter]
      zone: public
      floor: ground
      at: in the chapter house
      doing: studying the Rule
      noise: the censer chain squeaking
      description: >-
        A round room with a stone ledge for the community to disagree on. The Rule lies open on a lectern, beneath a
        censer the size of a calf.
      details:
        ledge: Each place is worn to a particular shape, and novices are chosen to fit.
        rule: The saint wrote four words. The rest is commentary.
        censer: It has killed only once.
      sound: A whisper from some years ago, still going round.
      smell: Burnt juniper.
      traits: [light arriving from high up, sandals in a row, silence with opinions in it]
      spot:
        name: lectern
        description: Carved as a cormorant, and hollow behind the wings.
        where: inside the lectern
      curio:
        name: prayer beads
        aliases: [beads]
        description: Fish vertebrae. One has been filed off to save time.
      trace:
        name: incense ash
        worn: grey incense ash in the hair
        source: A fine incense ash sifts on to every head.

  - name: Kingsholm
    what: a king's winter seat
    suits: [The king is murdered at court., Steal from a royal palace., "A queen, a prince and a plot for the throne."]
    arrival: >-
      Kingsholm is where the crown spends the winter, whoever is under it. It has the only glass window in the north,
      and people walk for days to look at the same view through it.
    sealed: >-
      The gates were sealed at dusk with the royal wax, as they are every night, and this morning every seal was whole.
    approach:
      name: Petitioners' Court
      aliases: [court]
      zone: outside
      floor: ground
      at: in the petitioners' court
      doing: looking at the famous window
      noise: the petition bell being jangled
      description: >-
        A paved square where people wait for justice, some in huts. A bell hangs under the famous window, next to a plea
        barrel.
      details:
        huts, square: The oldest has a vegetable patch.
        bell: Anyone may ring it. Nothing is said about what happens then.
        window: Green, and as big as a tray.
        banners: The royal beast has run, and is now a sort of cloud.
      sound: Coughing, in a queue.
      smell: Cabbage water and hope.
      traits:
        - banners too stiff to fly
        - grievances handed down in families
        - paving swept as far as can be seen from above
      spot:
        name: plea barrel
        aliases: [barrel]
        description: Petitions go in at the top. The bottom ones have turned to soil.
        where: deep in the plea barrel
      curio:
        name: queue token
        aliases: [token]
        description: Lead, stamped with the number four hundred and six.
      trace:
        name: purple dye
        worn: drips of purple dye on the shoulders
        source: The banners were done cheaply, and drip purple dye on all below.
    hall:
      name: Throne Room
      zone: public
      floor: ground
      at: in the throne room
      doing: practising my bow
      noise: the throne steps creaking
      description: >-
        A long red carpet leads to a throne of whale ribs. It was made for a very large king, and all since have needed
        the footstool.
      details:
        carpet: Bald at the three places where one bows.
        throne, ribs: On wet days it remembers the sea, and smells.
      sound: A hush, kept up at some expense.
      smell: Old whale.
      traits: [distances arranged to tire a visitor, kings' names with room left below, corners good for murmuring]
      spot:
        name: footstool
        aliases: [stool]
        description: Officially it does not exist. It has a lid.
        where: inside the footstool
      curio:
        name: herald's lozenge
        aliases: [lozenge]
        description: Horehound and honey, put down during a long title.
      trace:
        name: scarlet lint
        worn: scarlet lint on both knees
        source: Everyone must kneel, and gets up covered in scarlet lint.

  - name: Stavering
    what: a wizard's keep
    suits:
      - A wizard dies in a tower full of apprentices.
      - Rob a sorcerer's stronghold.
      - A school of magic with a secret.
    arrival: >-
      A wizard raised Stavering in one night, and masons have been putting it right ever since. Its shadow falls a
      little to the left of where it should. The tenants have planted accordingly.
    sealed: >-
      The boundary stones walk round Stavering from dusk to cockcrow, and nothing has ever got between two of them.
    approach:
      name: Thorn Walk
      aliases: [avenue]
      zone: outside
      floor: ground
      at: in the thorn walk
      doing: taking a turn under the thorns
      noise: the thorn trees hissing at someone
      description: >-
        Two lines of thorn trees are in flower, as they always are. A mounting block stands at the end, with a surprised
        expression.
      details:
        trees, thorn, thorns, lines, flower: They were told to bloom, and the man died before he could say when to stop.
        expression: It may be only the way the stone has weathered.
      sound: Twigs, moving against the wind.
      smell: May blossom and frost.
      traits: [snow declining to settle, birds flying round rather than over, the path longer going than coming]
      spot:
        name: mounting block
        aliases: [block]
        description: About the size of a crouching tax gatherer. There is a gap under the elbow.
        where: under the mounting block
      curio:
        name: square acorn
        aliases: [acorn]
        description: Somebody's first exercise.
      trace:
        name: white petals
        worn: white petals caught in the collar
        source: No one passes without a collarful of white petals.
    hall:
      name: Rune Hall
      zone: public
      floor: ground
      at: in the rune hall
      doing: trying to spell out the floor
      noise: the brass rings whirring overhead
      description: >-
        The floor is written all over, with a path left for servants. Brass rings turn overhead, and a stuffed otter
        holds out its paws for your cloak.
      details:
        floor, path: Part of it keeps the roof on. Nobody now knows which.
        rings, brass rings: They show where the moon would be if it listened.
      sound: A hum that stops when you attend to it.
      smell: Struck flint.
      traits: [candle flames leaning inward, echoes arriving early, a broom kept on a chain]
      spot:
        name: stuffed otter
        aliases: [otter, paws]
        description: The stitches down its front have been undone more than once.
        where: inside the stuffed otter
      curio:
        name: spent wand
        aliases: [wand]
        description: Hazel, burnt at one end. It has lately been used for stirring.
      trace:
        name: glowing dust
        worn: faintly glowing dust on the shoes
        source: The writing sheds a glowing dust, which follows people out.

  - name: Mere Hallow
    what: a lake hall that was once a convent
    suits:
      - A killing in a lonely manor on a lake.
      - A haunted hall in the marshes.
      - Rob a noble family's ancestral home.
    arrival: >-
      Mere Hallow stands in its lake on a stone island and ten thousand alder piles. It was a convent, then a
      stronghold, and is now a home. Every year it settles by the thickness of a penny, and a penny is thrown in to make
      it up.
    sealed: All night the ice was too thin to walk on and too thick to row through, and there is not a crack in it.
    approach:
      name: Landing Stage
      aliases: [landing, jetty]
      zone: outside
      floor: ground
      at: on the landing stage
      doing: watching the lake
      noise: the mooring chain being dragged about
      description: >-
        Grey boards reach out through the reeds. An upturned coracle lies by the mooring chain, and older boards can be
        seen below the water, and older ones below those.
      details:
        boards, water: Five landings, one above another. The lowest has been swept.
        reeds: They bow when there is no wind, to be safe.
        chain, mooring chain: It goes down taut, and no boat is on it.
      sound: A bittern, blowing across a jug.
      smell: Mud and mint.
      traits: [mist lying in wait, "the house doubled in the lake, with one more window", coots keeping their distance]
      spot:
        name: coracle
        aliases: [boat]
        description: Hide over wicker, with a dry dark space beneath.
        where: under the coracle
      curio:
        name: cork float
        aliases: [float]
        description: It has tooth marks, rather evenly spaced.
      trace:
        name: reed down
        worn: tufts of reed down on the back
        source: The air is full of reed down, which clings to cloth.
    hall:
      name: Stilt Hall
      zone: public
      floor: ground
      at: in the stilt hall
      doing: dropping a penny for the lake
      noise: the grating in the floor clanging
      description: >-
        A tall, damp, handsome room with a grating in the middle, through which the lake is paid. An oak settle stands
        on wedges against the slope.
      details:
        grating, lake: Black water, a foot down. It never splashes.
        wedges, slope: A new one is added each spring, with a short prayer.
        upright, stands: Not one is what a mason would call upright.
      sound: Lapping, from underneath.
      smell: Wet oak.
      traits: [ripples of light on the ceiling, dropped things all rolling one way, nuns showing through the paint]
      spot:
        name: oak settle
        aliases: [settle]
        description: The seat lifts, though it has swollen.
        where: inside the oak settle
      curio:
        name: dried newt
        aliases: [newt]
        description: It got as far as the middle of the room.
      trace:
        name: black mildew
        worn: a streak of black mildew down one arm
        source: Every upright is soft with black mildew, and the tilt throws you against one.

occasions:
  - name: the midwinter feast
    text: >-
      It is the night of midwinter, when every fire at $site is put out and lit again, and everyone forgives everyone
      until morning.

  - name: the peace ale
    text: >-
      It is the night of the peace ale. Two families who have been killing each other for sixty years have been seated
      alternately.

  - name: the naming of the heir
    text: It is the night before $master names an heir, and nobody at $site has been so pleasant for years.

  - name: the rent supper
    text: It is the night of the rent supper, at which $master gives the tenants back a little of their own mutton.

  - name: the betrothal
    text: It is the night of a betrothal at $site. The two fields concerned are said to be very well suited.

  - name: the night of the dead
    text: It is the night when places are laid for the dead. More come every year, to judge by the butter.

  - name: the oath-taking
    text: >-
      It is the night when all who eat the bread of $master must swear to it again, with one hand on a boar. The boar
      has been given beer.

  - name: the waking of the god
    text: >-
      It is the night when the god of $site is taken out, washed and told the news. People have come a long way to hear
      what is left out.

doors:
  - name: bog-oak door
    aliases: [door]
    description: Black, and harder than the iron that it hangs on.
    key:
      name: heron key
      aliases: [key]
      description: Long in the neck, with a beak for a bit.

  - name: studded door
    aliases: [door]
    description: It has three hundred nails, one for each time somebody felt uneasy.
    key:
      name: barbed key
      aliases: [key]
      description: Made to hurt a pocket.

  - name: ship's-plank door
    aliases: [door]
    description: Still curved, with a row of barnacles along the bottom.
    key:
      name: walrus key
      aliases: [key]
      description: Cut from a tusk and yellow as cheese.

  - name: rowan door
    aliases: [door]
    description: Red thread is wound through the hinges, against callers without feet.
    key:
      name: threaded key
      aliases: [key]
      description: Bound in red wool, which has been renewed lately.

  - name: serpent door
    aliases: [door]
    description: Two carved snakes are eating each other. The keyhole is where they will meet.
    key:
      name: forked key
      aliases: [key]
      description: It has two tongues, and both are needed.

  - name: bronze wicket
    aliases: [wicket, door]
    description: Dug out of a mound, and made for shorter people with longer arms.
    key:
      name: verdigris key
      aliases: [key]
      description: Green, and always slightly colder than the room.

  - name: hide-bound door
    aliases: [door]
    description: Seven ox hides over elm. Knocking on it makes no sound at all.
    key:
      name: oxhead key
      aliases: [key]
      description: The horns are the part that turns.

  - name: scorched door
    aliases: [door]
    description: All that was left of an earlier house, and thought lucky.
    key:
      name: warped key
      aliases: [key]
      description: It went through the same fire as the lock, and they still suit.

masters:
  - role: jarl
    aliases: [chief]
    called: Jarl $given
    pronoun: he
    voice: gruff
    persona: An old raider who has outlived his enemies and has nobody left to talk to.
    description: A wreck of a big man, with a beard in two plaits and silver to the elbows.
    presence: $name stands with his back to something solid.
    traits: [grinding arm-rings, a clouded eye, counting the exits]
    greeting: Who feeds you? Me, I suppose.
    account: Took $site at twenty. Kept it. The second part's longer.
    wish: One enemy worth getting up for.
    chat: [Sea was colder then., Poets. Like feeding gulls., That knee was a bishop's doing.]
    replies:
      - to: ["That's a lot of silver.", "Why do you plait your beard?"]
        says: Each ring was somebody's. The plaits keep it out of the soup and other men's hands.
      - to: ["Why is your back to the wall?", "Are you expecting an attack?"]
        says: Sixty-eight years old. That's why.
      - to: ["Yes, you feed me.", "Nobody feeds me."]
        says: Everybody's fed by somebody. Find out who, and don't turn your back.
      - to: ["How did you take this place?", "Was it hard to keep?"]
        says: Up the drain, with nine men. First thing I did was the drain.
      - to: ["Have you no enemies left?", "What happened to your enemies?"]
        says: Buried the good ones. Their sons send cheese.
      - to: ["Was the sea really colder?", "Do you miss the sea?"]
        says: You could stand a spoon in it. Now it's just wet.
      - to: ["Don't you like poets?", "Why like gulls?"]
        says: Throw one a ring and there's forty.
      - to: ["What did the bishop do to your knee?", "How did you hurt your knee?"]
        says: Candlestick. Only man who ever stood up to me. Sent him a roof.
    suits: [A viking jarl is killed., A brutal warlord and his hoard., An old clan chief with many enemies.]
    known_for: >-
      Thirty summers of raiding, and never a scratch on the back. A giver of rings, and a great rememberer of who got
      them.
    wrong: $name takes every third lamb in the district as payment for not taking the others.
    corpse: $name lies on his side with his knees drawn up. One hand has closed on a hilt that was not there.
    hidden:
      fact: For twenty years $name has been sending silver, unsigned, to every village that he burned.
      proof:
        name: sea list
        aliases: [list]
        description: Sealskin, soft with handling.
        text: >-
          Nineteen places, in a hand learned late. Against each, the roofs and the people. Sixteen are struck through.
          Against the next is written, Sell the ship.

  - role: abbess
    aliases: [mother]
    called: Abbess $given
    pronoun: she
    voice: lofty
    persona: A great churchwoman who treats heaven as a junior branch of the family.
    description: Upright and waxen, in undyed wool of a quality that kings cannot get.
    presence: $name waits, with folded hands, for things to be as she said.
    traits: [a starched wimple, an amethyst thumb-ring, pauses that others fill with confessions]
    greeting: You may speak, child, if it improves on the quiet.
    account: I hold $site in trust for the gods, who have never had cause to look at the books.
    wish: To leave things so arranged that my death makes no difference.
    chat:
      - Humility is excellent in other people.
      - We had a miracle once. It was most disruptive.
      - I do not hurry. It encourages time.
    replies:
      - to: ["That is very fine wool.", "Why undyed wool?"]
        says: We are vowed to plainness. It takes eleven sheep and a village.
      - to: ["What are you waiting for?", "Do things always turn out as you said?"]
        says: In time. I have only been kept waiting by the weather.
      - to: ["Does this improve on the quiet?", "May I speak?"]
        says: It is too early to say. Go on a little.
      - to: ["Why don't the gods look at the books?", "Are the books in order?"]
        says: They have every confidence in me. I have it from their representative.
      - to: ["Why should your death make no difference?", "Who will succeed you?"]
        says: I have left instructions for ninety years. My successor need only be able to read.
      - to: ["Aren't you humble?", "Why only in other people?"]
        says: Somebody must be there for them to practise on.
      - to: ["What was the miracle?", "Why was the miracle disruptive?"]
        says: A spring, in the linen room. We had it capped.
      - to: ["How does hurrying encourage time?", "Do you never hurry?"]
        says: It sees that it is having an effect.
    suits:
      - An abbess or a high priest is murdered.
      - A greedy church hoards its gold.
      - The head of a holy order has a secret.
    known_for: >-
      Forty years of rule without a raised voice. The only mortal to whom the god of $site ever spoke, and always in
      agreement.
    wrong: $name sells burial in holy ground by the inch, and has the poor put in standing up.
    corpse: $name lies quite straight. Her veil has slipped, and the hair beneath is red, which nobody knew.
    hidden:
      fact: The god never spoke to $name. She made up every word, and each lie got somebody fed or spared.
      proof:
        name: private psalter
        aliases: [psalter]
        description: The margins are fuller than the pages.
        text: >-
          Silence again. Told them He wants the granary opened. Silence. Told them He forbids the drowning of the girl.
          If You object, You have only to say.

  - role: wizard
    aliases: [sorcerer, mage]
    called: $given the Grey-Handed
    pronoun: he
    voice: weary
    persona: A famous wizard, tired of being asked to do something.
    description: >-
      Thin and ill-shaven, in a gown with burnt cuffs. His left hand is the colour of slate and casts no shadow.
    presence: $name is looking at something a few inches inside the air.
    traits: [one grey hand, singed cuffs, answering slightly before the question]
    greeting: No, I can't bring them back, and no, she won't love you. Was there anything else?
    account: I know the true names of eleven things. Nine are kinds of moss. On that I keep $site.
    wish: A night's sleep with nothing in it.
    chat:
      - It is mostly reading.
      - The stars are not about us. I checked.
      - Don't touch that. No, in a moment, when you were going to.
    replies:
      - to: ["What happened to your hand?", "Why has your hand no shadow?"]
        says: I put it somewhere to see if it was hot. The shadow is still there, holding the door.
      - to: ["What are you looking at?", "What is inside the air?"]
        says: The back of it. It is not well finished.
      - to: ["I wasn't going to ask that.", "Why can't you bring them back?"]
        says: I can, in fact. It is kinder to say that I can't.
      - to: ["What are the other two names?", "What use are the names of moss?"]
        says: One is a wind and one is mine. The moss comes when it is called, in about a year.
      - to: ["What is in your sleep?", "Do you have bad dreams?"]
        says: Applicants.
      - to: ["Is magic really just reading?", "How did you burn your cuffs?"]
        says: Forty years of it, by a candle. The cuffs are the candle.
      - to: ["What are the stars about?", "How did you check the stars?"]
        says: Something else, a long way off. I think that it's going badly.
      - to: ["I wasn't going to touch anything.", "How do you know what I'll touch?"]
        says: No, not now. You're welcome.
    suits: [A wizard is murdered., Steal from an evil sorcerer., A magician rules by fear.]
    known_for: One spell, thirty years ago, and an army never seen again. Since then, a great deal of being obeyed.
    wrong: $name charges the farms a yearly fee for the return of spring.
    corpse: $name lies on his back, looking as if he had thought so. The grey hand has turned pink.
    hidden:
      fact: >-
        $name never destroyed the famous army. He walked out to it with his life's savings and paid it to go home, and
        the hand is dyed.
      proof:
        name: captain's quittance
        aliases: [quittance]
        description: A soldier's receipt, much folded.
        text: >-
          Had of the schoolmaster, ninety marks and a cow, for which we will leave by night and tell nobody. He is to
          say what he likes. He was shaking so, we gave back the cow.

  - role: king
    aliases: [ruler]
    called: King $given
    pronoun: he
    voice: genial
    persona: A well-loved king who agrees with whoever spoke last and lets others do the hanging.
    description: Pink and curly, with the crown pushed back like a haymaker's hat.
    presence: $name is beaming at someone whose name he has forgotten.
    traits: [a tilted crown, gravy on cloth of gold, a hand for every shoulder]
    greeting: My dear old, ah. Yes! And how is the, how are they all?
    account: Oh, I just live here. They bring things and I put my thumb on them.
    wish: For everyone to be happy, and not to tell me how it's managed.
    chat:
      - Is there a war? I thought people looked busy.
      - I met a peasant once. Capital fellow.
      - You're quite right. So was the other chap.
    replies:
      - to: ["Your crown is crooked.", "Is the crown heavy?"]
        says: It's cooler on the back. I hang it on the bedpost, and somebody screams.
      - to: ["Have you forgotten my name?", "Do you know who I am?"]
        says: My dear fellow, or lady! As if I could. How do you spell it, these days?
      - to: ["They're all very well.", "Who do you mean?"]
        says: Splendid! Even the little one? Or the old one? Splendid.
      - to: ["What do you put your thumb on?", "Don't you read what you seal?"]
        says: Wax, mostly. I did read one, and it quite spoiled my lunch.
      - to: ["Is everyone happy?", "Don't you want to know how it's managed?"]
        says: They're always cheering when I see them. There's a man who goes ahead.
      - to: ["There might be a war.", "Don't you know if there's a war?"]
        says: Oh dear. I do hope that we're being nice about it.
      - to: ["What was the peasant like?", "Only one peasant?"]
        says: Brown, with a sort of stick. I believe there are more.
      - to: ["We can't both be right.", "Which other chap?"]
        says: There, you're right again. It's a gift.
    suits: [The king is assassinated., Rob a foolish monarch., A royal court full of traitors.]
    known_for: Twenty-two years on the throne, and never a cross word. Three famines, all slept through.
    wrong: $name has sold the same common pasture to three lords, and let them settle it with the commoners.
    corpse: $name is sitting on the ground with his legs out. Without the smile it is a much cleverer face.
    hidden:
      fact: $name only played the fool. By losing papers and forgetting orders he stopped five wars.
      proof:
        name: mislaid warrants
        aliases: [warrants]
        description: A fat bundle, neatly docketed.
        text: >-
          Orders to march, to burn and to hang, all unsealed. On each, in a quick small hand: Dropped in soup. Left in
          other coat. Pretended to think it was a poem.

  - role: war queen
    aliases: [queen]
    called: Queen $given
    pronoun: she
    voice: brisk
    persona: Won her seat in the field and runs it like a camp. Cannot bear to be still.
    description: Short, cropped and forty-five, with mail showing at the neck of her gown.
    presence: $name is pacing out a distance, in case it should need defending.
    traits: [cropped grey hair, mail under silk, orders in threes]
    greeting: Name, business, how long. Go.
    account: Four brothers had a better claim to $site. I had an earlier start.
    wish: Ten quiet years. I'd hate them, but the barley wouldn't.
    chat: ["Feet, fodder, latrines. The rest is songs.", I sleep on Thursdays., "Who put that hill there? It's wrong."]
    replies:
      - to: ["Why wear mail under your gown?", "Are you expecting trouble?"]
        says: Four brothers. One's still alive.
      - to: ["What are you pacing out?", "Could this place be defended?"]
        says: Eleven yards. Six men and a table, for an hour.
      - to: ["I'm a guest, for the evening.", "My business is my own."]
        says: Vague. I'll have it looked into. Next.
      - to: ["What happened to your brothers?", "How early did you start?"]
        says: During the funeral. They were all in the front row.
      - to: ["Why would you hate quiet years?", "What about the barley?"]
        says: I'd take up something, and be good at it, and people would suffer.
      - to: ["Is war really just latrines?", "Don't you like the songs?"]
        says: Lost more men to a ditch in the wrong place than to any king. Try getting that sung.
      - to: ["Do you only sleep on Thursdays?", "Aren't you tired?"]
        says: It's all in one piece that way.
      - to: ["What's wrong with the hill?", "Will you move the hill?"]
        says: Overlooks my well. I've men on it with spades.
    suits: [A warrior queen is slain., Steal from a usurper., A ruthless woman has seized the throne.]
    known_for: Nine battles, eight of them before breakfast. Four brothers, and no graves to show for them.
    wrong: $name takes a child from every tenth house for her spear-bands, and sends back the belt.
    corpse: >-
      $name has fallen forward, in mid-stride. Nobody has seen her keep still before, and she is smaller than they
      thought.
    hidden:
      fact: >-
        The four brothers whom $name is said to have killed are alive on an island, at her expense. She let herself be
        called a monster so that nobody would look.
      proof:
        name: island letter
        aliases: [letter]
        description: It smells of sheep, and is in four hands.
        text: >-
          Dear Runt, the boots came. We are all well and have nearly stopped quarrelling. We hear you had us boiled. Do
          come some summer.

  - role: cattle lord
    aliases: [lord]
    called: $given the Wide
    pronoun: he
    voice: plain
    persona: Owns nine thousand head and thinks of people as a less reliable sort.
    description: A slow, thick man in a good cloak, with dung on the hem. He looks at your legs first.
    presence: $name is leaning on nothing, as though it were a gate.
    traits: [a straw in the mouth, a pricing eye, slow blinks]
    greeting: You've wintered badly. What do you want?
    account: I lend a man a cow. Then he owes me a cow and a calf. That's how I came by $site.
    wish: Ten thousand. Then I'll see.
    chat: [You can't eat a view., I never forget a beast's face., Marriage is all right if there's grazing.]
    replies:
      - to: ["There's dung on your cloak.", "Why are you looking at my legs?"]
        says: That's money, that is. And legs is where it shows first.
      - to: ["What are you leaning on?", "There's no gate there."]
        says: There will be. I've bought it.
      - to: ["I haven't wintered badly.", "How have I wintered?"]
        says: Staring coat, and light behind. I'd put you on turnips.
      - to: ["How did one cow get you all this?", "What if he can't pay the calf?"]
        says: Then he owes me a field. It's slow, but so's a cow.
      - to: ["How many cattle have you?", "Why ten thousand?"]
        says: Nine thousand and six. It's a thing to aim at. I don't know what else there is.
      - to: ["Don't you like the view?", "What would you do with a view?"]
        says: Drain it.
      - to: ["Do you know every beast?", "Do you remember people's faces?"]
        says: All nine thousand. People I go by the hat.
      - to: ["Are you married?", "Was there grazing?"]
        says: Two hundred acres, with water. She's about somewhere.
    suits: [A rich landowner is found dead., Rob a miser who ruins farmers., A moneylender holds the valley in debt.]
    known_for: One heifer at fifteen, and half the north by fifty. Never a gift, a song or a second helping.
    wrong: $name lends sick cows to poor men, and takes their farms when the cows die.
    corpse: $name lies like something that will need ropes to move. There is a lump of salt in his hand, for a calf.
    hidden:
      fact: >-
        $name was born a thrall, and has secretly bought and freed three hundred others, entering them in his accounts
        as cattle.
      proof:
        name: herd register
        aliases: [register]
        description: Greasy, and kept under lock.
        text: >-
          Bought, one red heifer, answers to Aud, can weave. Turned out. Bought, one old ox, answers to Father. Did not
          know me. Turned out on good grass.

  - role: seeress
    aliases: [prophetess]
    called: $given Farsight
    pronoun: she
    voice: sly
    persona: A prophetess grown great on fees, who enjoys letting people wonder what she knows.
    description: Heavy-lidded and comfortable, in catskin gloves and a hood sewn with glass beads.
    presence: $name is watching somebody with an air of early condolence.
    traits: [catskin gloves, clicking beads, a small wince at people's plans]
    greeting: Ah, it's you. Already. Dear me.
    account: I tell people what is coming, and they give me things. Someone gave me $site.
    wish: A surprise. Only a little one, with a ribbon.
    chat:
      - I shouldn't buy a large cheese, if I were you.
      - We have this talk again later, and you're ruder.
      - Such a pity about the boat. Oh, hasn't it?
    replies:
      - to: ["Are those gloves catskin?", "What are the beads for?"]
        says: He was going to be run over. The beads are so that people have something to look at while I tell them.
      - to: ["Why do you look so sorry?", "Who are you pitying?"]
        says: Oh, nobody. Not till Thursday.
      - to: ["Why already?", "Were you expecting me?"]
        says: I had you down for after the soup. Never mind. It comes out the same.
      - to: ["What is coming for me?", "Tell my fortune."]
        says: A journey, some stairs and a decision. You'll think that it was your own.
      - to: ["Does nothing surprise you?", "Shall I surprise you?"]
        says: That's sweet. You're going to try the one with the coin.
      - to: ["Why shouldn't I buy a large cheese?", "Am I going to die?"]
        says: I never said so. You might simply go off cheese.
      - to: ["Why am I ruder later?", "What do I say later?"]
        says: You've had a long night by then. I don't hold it against you.
      - to: ["What boat?", "What happens to the boat?"]
        says: Forget I spoke. Only sit near the back.
    suits: [A prophetess fails to foresee her own murder., Steal from a witch queen., A prophecy hangs over the house.]
    known_for: >-
      Two kings foretold, and a flood to the very day. The last word on every marriage, voyage and lawsuit in the north.
    wrong: $name foretells ruin for any farm that she fancies, and buys it when the price has fallen.
    corpse: $name lies with her hood thrown back and her eyebrows up. It appears to have been news.
    hidden:
      fact: >-
        $name really could see one thing, the death of each person she met, and spent her fortune quietly putting them
        off.
      proof:
        name: doom roll
        aliases: [roll]
        description: A strip of vellum, yards long.
        text: >-
          Miller's boy, the weir, at six. Had weir fenced. Now fever, at forty. Better. Cook, the stairs. Had rail put.
          My own I have left, as it would only fall on someone else.

  - role: clan mother
    aliases: [matriarch, dowager]
    called: Dame $given
    pronoun: she
    voice: gentle
    persona: A soft-voiced great-grandmother who has kept a feud alive for sixty years, like a sourdough.
    description: Very old and clean, with a face like a stored apple. She is hemming a shroud in no particular size.
    presence: $name is sewing, and glances up now and then to take a measurement.
    traits: [tiny stitches, a sweet cracked voice, a thimble worn through]
    greeting: Come where I can see you, my bird. And who were your people, and what did they do to us?
    account: I only sit here and remind the boys of things. They have been very good about $site.
    wish: To see everyone settled, one way or the other.
    chat:
      - Have a honey cake. Your grandfather liked them.
      - I had nine sons. It's a great saving on names, later.
      - I never raise my voice. I just put out the shirt.
    replies:
      - to: ["Who is the shroud for?", "What are you sewing?"]
        says: Nobody yet, my bird. I like to have one by me, as you might a cake.
      - to: ["Are you measuring me?", "Why do you keep glancing at me?"]
        says: Just stand naturally.
      - to: ["My people did nothing to you.", "You don't know my people."]
        says: Then they must have been a long way off. I'll ask my sister.
      - to: ["What do you remind the boys of?", "Who are the boys?"]
        says: Who said what at whose wedding. They're so forgetful. They'd make friends with anybody.
      - to: ["What do you mean, settled?", "Which is the other way?"]
        says: Married or buried. I don't like people drifting about.
      - to: ["Did you know my grandfather?", "I won't have a honey cake."]
        says: He had two, and went out to look at the weather. We never did find his hat.
      - to: ["What happened to your sons?", "Nine sons?"]
        says: They each went to see about the one before.
      - to: ["What shirt?", "Why do you put out the shirt?"]
        says: My eldest's, with the holes in. I lay it on the breakfast table, and somebody always gets up.
    suits:
      - The matriarch of a feuding clan is killed.
      - A wicked old woman controls her family.
      - A blood feud and an inheritance.
    known_for: >-
      Sixty years a widow, with the bloody shirt still on its peg. Mother, grandmother or creditor to everyone in sight.
    wrong: $name has kept the blood-money paid for eleven kinsmen, and told their widows that none was offered.
    corpse: $name makes a very small heap. Her needle is pushed tidily through the cloth, to keep the place.
    hidden:
      fact: >-
        $name had secretly made peace with the enemy clan, and was going to take the whole blame for the feud on
        herself.
      proof:
        name: peace terms
        aliases: [terms]
        description: Stitched on linen, since she could not write.
        text: >-
          It was I who moved the boundary stone, and I let my man die for it and yours after. Say so at the assembly.
          Let them hate one old woman and go home.
