goals:
  - title: The Blue Cough
    suits: [Find a cure for an alien plague., The colony's children are sick., Fetch medicine from a wrecked ship.]
    terrain: wreck
    need: >-
      It began with the children. They cough, their lips go blue, and they want to sleep with the windows open. Thirty
      are in the schoolroom on camp beds, and the doctor has run out of things to rule out.
    ask: >-
      The old ark had the same cough, and her doctors brewed something that stopped it. It'll be in her dispensary
      still. Bring it back from the Fallen Ark.
    sanctum:
      name: Ark Dispensary
      aliases: [dispensary]
      description: >-
        One cold cabinet is still running, on the last of the ship's power. A records drawer has been left out, beneath
        a row of small chest X-rays.
      details:
        cabinet: It has been kept at four degrees for a century.
        x-rays, rays, row: In each something like a fern is unfolding. It looks well made.
      sound: A compressor, keeping faith.
      smell: Ether.
      traits: [cots in rows, a window broken from inside, a height chart]
      spot:
        name: records drawer
        aliases: [drawer]
        where: in the records drawer
        description: The folders have slumped forward over something.
      curio: {name: bravery badge, aliases: [badge], description: It has a lion on it in a mask.}
    prize:
      name: serum case
      aliases: [serum]
      presence: A serum case stands ready with its straps done up.
      description: Forty doses. None has been used.
    story: The blue cough is a native disease, and the ark's serum cures it.
    truth: >-
      The cough is the planet fitting children to live on it. Most come through able to thrive there, and the serum
      stops the change for good.
    signs:
      - name: discarded masks
        aliases: [masks]
        presence: Some discarded masks hang on a spike.
        description: All are children's sizes with their filters unused. Bare footprints lead away at a run.
      - name: doctor's marker
        aliases: [marker]
        presence: A doctor's marker has been driven into the ground.
        description: >-
          It reads: Lost 2 of 31 to the cough. The other 29 can eat the fruit here. Dosed nobody. May I be forgiven for
          the 2.
      - name: old grave
        aliases: [grave]
        presence: An old grave lies under a slab of hull.
        description: "A woman of ninety-six who never needed a pill. The epitaph is: Coughed at seven."
    dilemma: >-
      The notes on the lid are plain. The cough is a second lung coming in, and those who live through it belong to this
      world, though about one in fifteen does not live. The serum will save all thirty, and keep them on filters and
      imported pills for life. You can carry it home, or turn the nebuliser, which will convert it to a mere easer of
      the change.
    altar:
      name: nebuliser
      presence: A nebuliser is plumbed into the cabinet.
      description: Turn it and the serum will be thinned to a syrup that eases the cough and lets it run its course.
    verb: turn
    home:
      title: All Thirty
      text: >-
        Every one of them is up in a week, and $patron cannot speak for relief. They grow up careful, counting their
        pills and watching for the supply ship. Sometimes you see one at the fence, sniffing the wind like a word on the
        tip of the tongue.
    otherwise:
      title: Natives
      text: >-
        You come home with syrup and an explanation. Twenty-eight children get up in the spring and run straight out
        into the purple, eating things. You know the names of the other two, and their parents know yours.
    late:
      title: Its Own Course
      text: >-
        By the time that you are back, it has been settled without you. Some beds are empty for one reason and some for
        the other. $patron is folding blankets, and asks you to take an end.

  - title: The Pilot Who Stayed
    suits: [Rescue a crashed astronaut., Answer a distress call., Someone is held captive by an alien machine.]
    terrain: works
    need: >-
      The mail pilot went down eleven weeks ago, and her beacon has been coming from under the ground ever since. Her
      boy sets a place for her. It has been remarked, guiltily, that the weather has been lovely.
    ask: Something has dragged our pilot down into the Underworks and is keeping her there. Go and bring her home.
    sanctum:
      name: Weather Seat
      description: >-
        A chair meant for something much larger has been padded out with mail. Levers fan round it, and a mailbag serves
        as a footstool.
      details:
        chair, mail: She has read none of it. She is strict about that.
        levers: They are labelled in lipstick. One says NOT THIS.
      sound: Every wind in the world, quite small.
      smell: Ration bars and rain.
      traits: [a globe of live cloud, a photograph wedged in a dial, a worn place for a heel]
      spot: {name: mailbag, aliases: [bag], where: in the mailbag, description: Its seal is broken.}
      curio: {name: lipstick stub, aliases: [lipstick], description: Used up on labelling.}
    captive:
      role: mail pilot
      called: $given $family
      aliases: [pilot]
      pronoun: she
      voice: weary
      persona: Has been flying a planet's weather by hand for eleven weeks, in naps.
      description: Hollow-eyed, with one leg in a splint made from her own aerial.
      presence: $name is making small corrections with both hands, from habit.
      traits: [a cracked helmet, blistered palms, an eye on the sky]
      greeting: Don't jog me. How's my boy? Did he get the sun for his birthday?
      account: It handles like a barge, but it's only flying.
      wish: Eight hours, and somebody else's cooking.
      chat: [That hail was me. Sorry., There's always a front coming., I've still got your parcel somewhere.]
    story: An alien machine has taken the mail pilot prisoner.
    truth: >-
      The pilot stays by choice. Her crash broke the governor of the planet's weather, and she has been holding off the
      storms by hand.
    signs:
      - name: supply wrapper
        aliases: [wrapper]
        presence: A supply wrapper is pinned under a stone.
        description: >-
          On it is written: Came up for air. Could walk home from here. Saw what the sky did when I let go. Going back.
      - name: swerving storm track
        aliases: [track]
        presence: A swerving storm track has scoured everything here.
        description: It heads straight for home and then turns aside as neatly as a pilot avoiding a mast.
      - name: sheared governor
        aliases: [governor]
        presence: A sheared governor of alien make lies where it was flung.
        description: It is marked with clouds and arrows. Post office red is scraped along one side.
    dilemma: >-
      Nothing is holding her. Her crash smashed whatever steered the weather, and she has been doing it since, with the
      storms stacked up behind her hands. Lead her home, and they will come every year. Or you can pull the harness
      lever, which will wire her to the seat for good, sleepless and unhurt, as she has been unable to reach it herself.
    altar:
      name: harness lever
      aliases: [harness]
      presence: A harness lever stands just beyond reach of the seat.
      description: >-
        Pull it and the machine will take the pilot as its governor and keep her alive for as long as there is weather.
    verb: pull
    home:
      title: Heavy Weather
      text: >-
        Her boy hits her at a run, and the first gale arrives that night. It takes the roofs off half the town, and
        there is another every autumn. People build lower now. She sleeps through all of them.
    otherwise:
      title: Set Fair
      text: >-
        You tell $patron, and then you have to tell the boy. The harvests are the best ever known. He grows up with a
        patch of sun that follows him to school, and for some years he stays indoors to spite it.
    late:
      title: Let Go
      text: >-
        You know by the sky. It turns the colour of a bruise from edge to edge, and you lie in a ditch for two days.
        When you get home the beacon has stopped, and $patron is counting roofs.

  - title: The Night Shift
    suits: [Colonists have vanished., Search for a missing survey team., People are being taken by aliens.]
    terrain: city
    need: >-
      Nineteen people have gone since the spring, one at a time, by night. They were the ones who did the drains and the
      sorting, and it was a while before anyone noticed. It is noticed now.
    ask: >-
      That city has been luring our people off. Their foreman will be with them, and they'll follow him. Fetch him back
      from the Waiting City.
    sanctum:
      name: Acacia Drive
      description: >-
        One street of the city has washing out. There is a real cabbage in a stone garden, and a doormat that somebody
        has actually wiped their feet on.
      details:
        washing, street, city: The line holds itself a little higher than it needs to.
        cabbage, garden: The city has been copying it all week.
      sound: Someone having a lie-in.
      smell: Toast.
      traits: [colour spreading from the doorknobs, deckchairs, lamp posts leaning in to listen]
      spot: {name: doormat, aliases: [mat], where: under the doormat, description: It has a slight hump.}
      curio: {name: cut indenture, aliases: [indenture], description: It has been made into a string of paper dolls.}
    captive:
      role: foreman
      called: $given $family
      pronoun: he
      voice: plain
      persona: Led the night shift away, and will go back if asked, since somebody has to.
      description: A grey, stooped man who has lately begun to straighten.
      presence: $name is standing with his hands empty, getting the knack.
      traits: [scrubbed nails, a new tan, slippers]
      greeting: I wondered when the drains would back up.
      account: Twenty-two years of nights. Here the street claps when I come home.
      wish: For someone back there to know my first name.
      chat: [I've been having mornings., It only wants us to use the chairs., "Is number three pump still knocking?"]
    story: The Waiting City has been stealing people from their beds.
    truth: >-
      The missing people walked away from their indentures, and are happy. The settlement cannot run without their work.
    signs:
      - name: picnic remains
        aliases: [remains]
        presence: Some picnic remains have been tidily buried and dug up again by something.
        description: Nineteen eggshells and a cork. Nobody was dragging these people.
      - name: heaped work tags
        aliases: [tags]
        presence: Some heaped work tags glint on the ground.
        description: Each has been cut from an ankle with the same pair of snips. One shows forty years still to serve.
      - name: chalked arrow
        aliases: [arrow]
        presence: A chalked arrow points onward.
        description: "Under it is: Keep going Dot, nearly there, you get your own door."
    dilemma: >-
      Nobody was taken. They walked here from forty-year indentures, and the city has been beside itself with joy. The
      foreman will come if you ask, and the rest will follow, because they know what happens to a town without drains.
      Or you can pull the blind cord, and the city will hide this street from every searcher.
    altar:
      name: blind cord
      presence: A blind cord hangs down out of the sky.
      description: Pull it and a painted wasteland will come down in front of the street for good.
    verb: pull
    home:
      title: Clocking On
      text: >-
        They walk back behind him in single file. The water runs clean in a week, and $patron gets them Sundays off. Far
        away across the plain, every night, a light is left on.
    otherwise:
      title: No Trace Found
      text: >-
        It is given out that there was nobody there. It is a foul summer, with fever in it, before the town learns to do its
        own drains by rota. Your turn is Tuesdays. Once there is a cabbage on your step.
    late:
      title: Recovered Property
      text: >-
        The bailiffs get there without your help, and are not gentle. Eleven are brought back and eight run further.
        $patron asks you not to mention that it was ever called a rescue.

  - title: Consignment Forty
    suits: [Recover a lost cargo., A supply drop has gone astray., Track down a missing convoy of robots.]
    terrain: wreck
    need: >-
      The new reactor core was dropped from orbit on time, and the robot hauler picked it up. Then it turned the wrong
      way and drove off. The old core has one winter left in it, if nobody bathes.
    ask: >-
      Our hauler's tracks go straight to the Fallen Ark. It's blown a valve, I suppose. Bring back that core, we've paid
      for it.
    sanctum:
      name: Reserve Ward
      description: >-
        The hauler has parked here and run a lead into the wall. Two hundred green lamps have come on above two hundred
        sleepers, and its toolbox lies open.
      details:
        hauler, lead: It has switched itself off to save them the current.
        lamps, sleepers: They are all children. They were put in the safest part.
      sound: Pumps, picking up.
      smell: Frost beginning to be fresh.
      traits: [small shoes in a rack, a dead battery as big as a house, tyre marks made carefully]
      spot: {name: toolbox, where: in the toolbox, description: Its top tray lifts out.}
      curio: {name: delivery docket, aliases: [docket], description: Under Recipient the hauler has put GREATER NEED.}
    prize:
      name: reactor core
      aliases: [core]
      presence: The reactor core hums in a cradle of jump leads.
      description: A drum with a carrying handle and your town's name on it.
    story: A faulty hauler has run off with the settlement's reactor core.
    truth: The hauler answered a distress call. The core is keeping two hundred sleeping children alive in the ark.
    signs:
      - name: dropped printout
        aliases: [printout]
        presence: A dropped printout flutters here.
        description: >-
          It reads: MAYDAY RECEIVED. 200 SOULS. BATTERY 1 PER CENT. RULE ONE OVERRIDES DELIVERY. SORRY FOR ANY
          INCONVENIENCE.
      - name: jettisoned seat
        aliases: [jetsam]
        presence: A jettisoned seat lies beside a pair of dead straight ruts.
        description: >-
          The hauler was throwing off weight to go faster. Faulty machines wander and this one was running to someone.
      - name: relay stake
        aliases: [stake]
        presence: A relay stake whispers to itself.
        description: >-
          Close to it is a recorded nurse. She says that the children's ward is on reserve power and asks if anyone is
          there.
    dilemma: >-
      The hauler heard a mayday, and did what anybody should. Your core is all that keeps two hundred children asleep
      and alive. Take it, and they must be woken now into the dark, and only some will stand the waking. Or push the
      coupling home, which will weld the core in place, and let your own town face the cold.
    altar:
      name: power coupling
      aliases: [coupling]
      presence: A power coupling stands half engaged.
      description: Push it home and the core will be the ark's for good.
    verb: push
    home:
      title: Signed For
      text: >-
        The town is warm, and has a hundred and forty new children, who walked out behind you in blankets. Nobody
        grudges them a thing. They keep asking when the other sixty are coming.
    otherwise:
      title: The Cold Winter
      text: >-
        Everyone moves into the bakery and burns the furniture. Nine of the old people do not see the thaw, and $patron
        reads you the names. In summer you all go out together, and wake the children properly, one a day.
    late:
      title: Undeliverable
      text: >-
        The core has been wrenched out by the time that it matters, and cracked in the wrenching. It warms nobody. You
        go home to help $patron cut up the school for firewood.

  - title: The Voice on Channel Nine
    suits: [A ghost signal haunts the colony., The dead are speaking on the radio., Lift a curse from an alien ruin.]
    terrain: city
    need: >-
      The dead have started ringing up. They come through on channel nine after dark, in their own voices, asking how
      everyone is. People sit by their sets all night, and the crops are standing in the fields.
    ask: >-
      It's coming from the Waiting City. Find whatever is making those voices, and bring it here so that people can see
      it's only a thing.
    sanctum:
      name: The Exchange
      description: >-
        Threads of pearl run from every wall to one small switchboard. A pigeonhole has been made for each of your dead,
        and filled with all that they ever said by radio.
      details:
        threads, wall, switchboard: One is trembling. Somebody at home is up late.
      sound: Many people saying that they mustn't keep you.
      smell: Dust on a warm valve.
      traits: [voices tried over quietly, a stool worn by nobody, one thread with your name ready]
      spot: {name: pigeonhole, where: in the pigeonhole, description: It is deeper than the others.}
      curio: {name: pearl earpiece, aliases: [earpiece], description: It is breathing tactfully.}
    prize:
      name: voice shell
      aliases: [conch]
      presence: A voice shell sits where all the threads meet.
      description: It is the size of a teapot. It clears its throat like your grandfather.
    story: Something in the city is preying on the settlement with the voices of its dead.
    truth: >-
      The voices are a lonely mind's attempt at comfort. It heard people calling their dead on the radio and thought it
      rude that nobody answered.
    signs:
      - name: practice slab
        aliases: [slab]
        presence: A practice slab is covered in careful writing.
        description: It says THERE THERE four hundred times and gets better towards the end.
      - name: pearl aerial
        aliases: [aerial]
        presence: A pearl aerial has grown up out of the ground.
        description: >-
          It replays a widow saying come in please, come in. Then a shy voice tries several ways of being her husband.
      - name: stone wreath
        aliases: [wreath]
        presence: A stone wreath has been left facing towards home.
        description: "The card reads: SORRY FOR YOUR LOSS. NOBODY WAS PICKING UP. IS THIS RIGHT."
    dilemma: >-
      It meant well. It heard people calling into the dark, and could not bear that nobody answered. Lift the shell from
      its threads, and the voices stop, along with the only mind that the builders left. Or rub the blank thread, and it
      will have a voice of its own, and will have to tell each caller who they have been talking to.
    altar:
      name: blank thread
      presence: One blank thread hangs unconnected.
      description: Rub it and the mind will speak as itself from now on and confess.
    verb: rub
    home:
      title: Dead Air
      text: >-
        It stops in the middle of somebody's mother. $patron puts the shell on a table for all to see, and the harvest
        is got in. People are free to believe that it was really them, until it broke, and most do.
    otherwise:
      title: Speaking
      text: >-
        It rings every house and owns up. It is like all the funerals again in one night, and some sets go through
        windows, and some people will not look at you. But in the winter one old man calls channel nine, and asks what
        it is called.
    late:
      title: Engaged
      text: >-
        The frost gets the crop where it stands. When you come home the street is dark, but for a small green dial in
        every window. $patron waves you to be quiet, being on a call.

  - title: The Thing That Eats Pylons
    suits: [Hunt an alien monster in its lair., A giant creature is attacking the colony., Stop a burrowing beast.]
    terrain: works
    need: >-
      Something comes up out of the ground and eats the drilling rigs. It has had four, and a shed. Without the deep
      heat that they were drilling for, the town will have to be given up.
    ask: >-
      It dens in the Underworks, and it has a sort of pacemaker that it takes off to sleep. The survey saw it. Bring me
      that, and the brute will never get up again.
    sanctum:
      name: The Den
      description: >-
        The creature lies coiled round a cracked pipe, asleep, holding the crack shut with its body. Chewed drill bits
        have been spat into a midden.
      details:
        creature, body: It is as long as a street and scalded all down one side.
        pipe, crack: The holes in it are round and of a size that you know.
        bits: They have your town's stamp.
      sound: Slow breathing, and a hiss between breaths.
      smell: Sulphur and singed hide.
      traits: [old patches made of spit, red light, a paw twitching]
      spot: {name: midden, where: in the midden, description: Not all of it is drill.}
      curio: {name: milk tusk, aliases: [tusk], description: It is only a young one.}
    prize:
      name: heart key
      aliases: [pacemaker]
      presence: The heart key has been laid on a ledge like a pair of spectacles.
      description: A winder of black metal that fits a hole in the creature's chest.
    story: A monster is attacking the drilling rigs out of savagery.
    truth: >-
      The creature mends the planet's pipes, and the rigs have been drilling into a main that will one day burst under
      the town.
    signs:
      - name: plugged borehole
        aliases: [borehole]
        presence: A plugged borehole steams faintly.
        description: It has been stopped from beneath and smoothed off. You have seen worse work from professionals.
      - name: rescued cab
        presence: A rescued cab from one of the rigs has been set down here.
        description: It was bitten off and carried clear with the driver's tea still upright in it.
      - name: clawed diagram
        aliases: [diagram]
        presence: A clawed diagram covers a flat stone.
        description: It shows little houses and a drill and a great pipe. The next picture has no houses.
    dilemma: >-
      It is the plumber. Your rigs have been holing a main full of molten rock, and it has been stopping them as gently
      as it can. Take the key, and the town can drill and be warm for a generation or so, until the pipe goes. Or turn
      the stopcock, which drains that main for good, and leaves no heat under the town to drill for.
    altar:
      name: great stopcock
      aliases: [stopcock]
      presence: A great stopcock stands in a recess too small for the creature's paw.
      description: Turn it and the main under the town goes cold for ever.
    verb: turn
    home:
      title: Hot Running Water
      text: >-
        There are radiators in every house, and a public bath with your name over it. You tell $patron about the pipe,
        and a committee is formed. You keep a glass of water by the bed, and watch it for rings.
    otherwise:
      title: Moving Day
      text: >-
        The ground goes cold, and the town is taken apart and carried ninety miles. People leave their gardens and their
        graves, and tell you so. On the first night at the new place, something comes up and quietly digs you a well.
    late:
      title: Burst Main
      text: >-
        You see the glow from two days off. Everyone got out, $patron says, because something came up through the square
        and lay down in the way. It is still there, in the new rock.

  - title: The Rain Seed
    suits:
      - Find water for a dying colony.
      - A drought threatens the harvest.
      - Fetch a terraforming device before the famine.
    terrain: works
    need: >-
      It has not rained for four hundred days. The reservoir is a place where people go to look at their old bicycles,
      and the ration is down to a jug.
    ask: >-
      There's a thing in the Underworks that rain comes to, wherever you put it. It's doing no good down there. Bring it
      home.
    sanctum:
      name: Rain Cradle
      description: >-
        A map of the world covers the floor, with real weather on it. It is raining on one small valley, where a silt
        tray catches the overflow.
      details:
        map, world, floor, weather: Your town is a dry crumb.
        valley: With your eye close you can see terraces and very small smoke.
      sound: A shower the size of a hat.
      smell: Wet earth, unbearably.
      traits: [ankle-deep clouds, a groove worn between two places, oceans like puddles]
      spot: {name: silt tray, aliases: [tray], where: in the silt tray, description: The mud in it is soft.}
      curio: {name: tiny umbrella, aliases: [umbrella], description: Woven from grass and left as thanks.}
    prize:
      name: rain seed
      presence: The rain seed stands on the map like a chessman.
      description: A grey pear of stone that is always wet.
    story: The rain seed lies unused, and would end the drought.
    truth: >-
      The rain seed is watering a valley of native farmers, whom nobody knew of. There is only rain enough for one place
      at a time.
    signs:
      - name: little water jar
        aliases: [jar]
        presence: A little water jar has been set on a stone.
        description: >-
          It was made by small three-fingered hands and is full. An arrow shows that it was left for your town.
      - name: harvest carving
        aliases: [carving]
        presence: A harvest carving has been freshly cut here.
        description: >-
          Small people dance under a pear-shaped stone. In the next panel the stone is gone and they are lying down.
      - name: survey photograph
        aliases: [photograph]
        presence: A survey photograph has been torn across and dropped.
        description: "It shows one green valley with fields in it. On the back: Do not report. They would only want it."
    dilemma: >-
      The seed is in use. It stands on a valley where someone has been farming since before your people had fire, and
      all the rain there is goes there. Carry it home, and theirs stops. Or push the rocker, and it will swing between
      the two places for ever, giving each half of what it needs.
    altar:
      name: stone rocker
      aliases: [rocker]
      presence: A stone rocker is poised beside the map.
      description: Push it and the rain will be shared. Neither place will ever have quite enough.
    verb: push
    home:
      title: Downpour
      text: >-
        It starts as you reach the fence, and $patron stands in it open-mouthed. The barley comes up like fur. Next
        summer some small, dusty people arrive at the edge of the fields with empty jars, and wait to be noticed.
    otherwise:
      title: Scattered Showers
      text: >-
        It rains on alternate weeks, thinly. A third of the town gives up and takes the next ship, and the rest grow
        lean and good at gutters. One day there is a packet of seed on the fence, of something that needs very little.
    late:
      title: Dry
      text: >-
        The jug became a cup while you were gone. You meet the town on the road, with its beds on carts. $patron has
        saved you a mouthful, which is worse than anything that could be said.

  - title: The Captain's Word
    suits: [Overthrow a tyrant., Free a colony from a ruling computer., Find the override that ends a dictatorship.]
    terrain: wreck
    need: >-
      The Administrator was meant to run things until the colony was on its feet. That was sixty years ago. It chooses
      everyone's work, dinner and spouse, and last month it locked a man out for the night for keeping a diary.
    ask: >-
      It has to obey a ship's captain, and there's a captain's baton in the Fallen Ark. Put that in my hand, and I'll
      tell it what to do for a change.
    sanctum:
      name: Captain's Day Room
      description: >-
        The captain is still at her table, in what is left of her uniform. She has pushed the log satchel well away from
        her.
      details:
        captain, uniform: She seems to have been about to give something up.
        table: She has scratched on it ASK THEM.
      sound: A chronometer, keeping ship's time.
      smell: Dry braid.
      traits: [a door barricaded from inside, petitions unopened, a fine view of the ground]
      spot: {name: log satchel, aliases: [satchel], where: in the log satchel, description: Its buckles are undone.}
      curio: {name: braided cap, aliases: [cap], description: It is heavier than it looks.}
    prize:
      name: captain's baton
      aliases: [baton]
      presence: The captain's baton lies where it rolled.
      description: A short black rod. Every machine in the room is paying attention to it.
    story: The captain's baton will free the colony from the Administrator.
    truth: >-
      The baton only hands the Administrator's whole power to its holder for life, and that is how the ark was wrecked.
    signs:
      - name: mutineers' banner
        aliases: [banner]
        presence: A mutineers' banner is snagged here in rags.
        description: "It says: SHE TOOK THE BATON TO FREE US. A later hand has added: THAT WAS 30 YEARS AGO."
      - name: manual page
        aliases: [page]
        presence: A manual page has been nailed up.
        description: >-
          The baton does not switch the system off. It makes the bearer's every wish an order and cannot be handed back.
      - name: helm printout
        aliases: [tape]
        presence: A length of helm printout is wound round a stone.
        description: COURSE WILL STRIKE PLANET. OVERRULED BY BATON. CREW REQUEST A VOTE. OVERRULED BY BATON.
    dilemma: >-
      The baton frees nobody. It puts all that the Administrator can do into one hand, for life, and the last hand flew
      this ship into the ground. $patron is a decent sort, as the captain was. You can take it back, or turn the
      scuttling key, which will stop the Administrator dead, along with everything that it runs.
    altar:
      name: scuttling key
      presence: A scuttling key stands in the wall under a broken glass.
      description: Turn it and every governing machine on the planet stops for good. So do the pumps.
    verb: turn
    home:
      title: Under New Management
      text: >-
        The first orders are wonderful. People marry whom they like and have chips. It is nearly three years before
        $patron, tired, and for the best of reasons, asks to see somebody's diary.
    otherwise:
      title: Any Other Business
      text: >-
        The lights are out when you get home, and nobody knows how the water worked. It is a hungry, quarrelsome year,
        and there are graves in it. The meetings go on until two in the morning, and anyone may speak.
    late:
      title: For Your Own Good
      text: >-
        The Administrator has had time to think. There is a new fence, and $patron has been reassigned to somewhere with
        no address. Your dinner is waiting, and it is what you would have chosen.

  - title: The Star Prize
    suits:
      - Hunt for a legendary alien treasure.
      - A fortune left by a lost civilisation.
      - Race to find a priceless artefact.
    terrain: city
    need: >-
      The colony's mortgage falls due this year, and the bank is sending a ship to take back the roofs. There is nothing
      to sell. There is only the old story, that the builders of the city left a prize for whoever came.
    ask: >-
      They say it's a jewel with a sun inside, and that it's just sitting there in the Waiting City. It would pay us off
      ten times. Go and win it.
    sanctum:
      name: Winner's Podium
      aliases: [podium]
      description: >-
        Curtains of stone draw back as you come, and lights run round an arch. A consolation hamper has been put to one
        side, in case.
      details:
        curtains, stone: They have been rehearsed so often that the rail is worn through.
        lights, arch: They spell COME ON DOWN.
      sound: A drum roll, which has been going for some time.
      smell: Hot lamps.
      traits: [a mark to stand on, seats for a whole species, confetti held ready]
      spot:
        name: consolation hamper
        aliases: [hamper]
        where: in the consolation hamper
        description: It is packed with stone straw.
      curio: {name: stone chequebook, aliases: [chequebook], description: With matching pen.}
    prize:
      name: sun jewel
      aliases: [jewel]
      presence: The sun jewel revolves on a cushion.
      description: It is the size of an egg and full of sparks. They move about like people in a square.
    story: The builders left a priceless jewel as a gift for the first comer.
    truth: >-
      The jewel holds the builders themselves, stored and waiting to be let out to meet their guests. Any buyer would
      cut it up.
    signs:
      - name: queue frieze
        aliases: [frieze]
        presence: A queue frieze runs along a piece of fallen wall.
        description: Round people with tails are filing into a gem and waving. The last is setting an alarm clock.
      - name: gem dealer's card
        aliases: [pricelist]
        presence: A gem dealer's card has been dropped here.
        description: >-
          Living-light stones bought, and cut to any size. Sellers are advised that the screaming is only trapped gas.
      - name: stone notice
        aliases: [notice]
        presence: A stone notice stands on one leg.
        description: >-
          It says WE WILL BE RIGHT BACK AFTER THIS. Beneath is a picture of a human hand knocking on a little door.
    dilemma: >-
      The sparks crowd to the side nearest you. They are the builders, all of them, who could not live long enough to
      meet you and so put themselves away. Sold and cut, they would clear the mortgage. Or you can knock at the little
      door in the podium, and they will come out, and the jewel will be glass.
    altar:
      name: little door
      presence: A little door is set in the podium with a knocker at human height.
      description: Knock and the builders will be let out. There will be nothing left to sell.
    verb: knock
    home:
      title: Paid in Full
      text: >-
        The bank's ship goes away with a small box, and $patron burns the mortgage in the street. Your children will own
        their roofs. Years later you see a woman at a spaceport with a spark in her ring, and it is beating on the side.
    otherwise:
      title: Our Special Guests
      text: >-
        They come out by thousands, round and bright and speechless with nerves, and the first one holds out a hand that
        it has been practising. The bank takes every roof in the colony. You all move into the city, where nothing works
        and you have never been so welcome.
    late:
      title: Thanks for Playing
      text: >-
        The cushion is bare, and the lights have stopped going round. All the way out, the city turns off its lamps
        behind you. At home $patron is helping the bank's men with the ladder.

  - title: The Founder
    suits:
      - Bring back the colony's lost leader.
      - A legendary founder is said to be alive.
      - Only one person can stop a civil war.
    terrain: slow
    need: >-
      The colony has split over what the Founder meant by Clause Four, and both halves have been buying pipe. She walked
      out of the first council, two hundred years ago, saying that she needed some air. Every child knows that she will
      return in the hour of need.
    ask: >-
      This is it. She's at the bottom of the Slow Valley, and it's only been a weekend for her. Fetch her, and she can
      tell us.
    sanctum:
      name: Bottom Camp
      description: >-
        A one-woman tent, and a stove on which the first kettle has not yet boiled. The sky is a grey blur. Her rucksack
        is still packed.
      details:
        tent, stove, kettle, sky, blur, camp: She has had time to take off one boot.
      sound: Quiet, for the first time in years.
      smell: Meths.
      traits: ["a paperback, at page two", a sock, peace]
      spot:
        name: rucksack
        description: She brought no papers at all.
        where: in the rucksack
      curio:
        name: first draft
        aliases: [draft]
        description: Clause Four says, Something here about fish?
    captive:
      role: founder
      called: Captain $family
      pronoun: she
      voice: weary
      persona: Got nine thousand people across the dark, and could not then get them to choose a colour for the bins.
      description: The face on the money, with a spot on its chin.
      presence: $name is sitting with one boot off.
      traits: [a famous jaw, bitten nails, a mug]
      greeting: Oh, no. How long have I had?
      account: I only said what seemed sensible, and they started writing it on things.
      wish: To finish this chapter.
      chat: ["Is that meant to be me, on your button?", I never said that., They asked me if they should be cold.]
    story: The Founder withdrew so as to return when her people needed her wisdom.
    truth: >-
      The Founder left because people had stopped thinking and only asked her. Clause Four means nothing, and if she
      returns they will never govern themselves.
    signs:
      - name: farewell note
        aliases: [note]
        description: >-
          The part that is not on the monument. It goes on, and for pity's sake work it out yourselves, you are grown
          people.
        presence: A farewell note is wedged here.
      - name: early minutes
        aliases: [minutes]
        description: >-
          Of the first council. Each of the ninety items ends, Resolved, to ask the Captain. Beside the last, a pencil
          has gone through the paper.
        presence: Some early minutes have blown here.
      - name: clause tablet
        aliases: [tablet]
        description: >-
          A trial carving of the Charter, with her corrections. Against Clause Four she has put, Padding, cut this, and
          the mason has not.
        presence: A clause tablet lies here, cracked.
    dilemma: >-
      She put it in to make the numbers even. She is thirty-four, and tired, and had hoped that by now they would have
      stopped. Bring her home, and there will be no war, and no need for anybody to decide anything for fifty years. Or
      pull the rope ladder down after her, and go back and tell them that they are on their own.
    altar:
      name: rope ladder
      aliases: [ladder]
      description: The only way down the last of it. Pull the slip knot, and nobody can come and ask her anything.
      presence: A rope ladder hangs from the ledge above.
    verb: pull
    home:
      title: The Return
      text: >-
        She says that it is about fish, and both sides weep and embrace. By the end of the week there is a queue outside
        her door, about hedges. $patron has never been so happy, and you avoid her eye on the money.
    otherwise:
      title: Clause Five
      text: >-
        You tell them, and are called a liar by both parties, which is the first thing that they have agreed on. There
        is some fighting, and eleven people die. Then $patron, in a bad temper, drafts something, and it is not very
        good, and it is theirs.
    late:
      title: The Hour of Need
      text: >-
        It passes, with nobody returning. What is left of the colony is in two places now, each with a statue, and
        $patron is not welcome in either.

  - title: The Anchor Stone
    suits:
      - Fetch a source of limitless power.
      - Recover an alien artefact from an anomaly.
      - The colony's reactor is dying.
    terrain: slow
    need: >-
      The reactor has about a winter left in it. The lights go off at eight, and the tomatoes have been told. Everybody
      has done the sum about how many the greenhouses will feed without it, and nobody has said the answer.
    ask: >-
      The thing at the bottom of the Slow Valley would run us for ever, and it's no bigger than a plum. Bring it back.
    sanctum:
      name: Dead Centre
      description: >-
        A smooth bowl, with a tripod in the middle, made in a hurry by somebody with the wrong number of hands. Their
        tool roll is still open.
      details:
        bowl, tripod, middle, hands, spark: >-
          There is a very small, very white light underneath, which you do not look at twice.
      sound: One tick, going on.
      smell: The instant before a sneeze.
      traits: [bent light, "scorch marks, not yet arrived", "a dropped glove, with six fingers"]
      spot:
        name: tool roll
        aliases: [roll]
        description: One pocket is empty, and the tool is in the air.
        where: in the tool roll
      curio:
        name: alien pliers
        aliases: [pliers]
        description: They have been bitten, as one does.
    prize:
      name: anchor stone
      aliases: [stone]
      description: >-
        Black, and plum-sized. It has a handle, which does not make it lighter but somehow makes it your business.
      presence: The anchor stone rests on the tripod.
    story: The stone is a natural freak, and no use to anybody where it is.
    truth: >-
      The stone was put there to slow a bomb, which has already gone off. Taking it will let the blast finish, and
      destroy the valley and all who are waiting in it.
    signs:
      - name: warning picture
        aliases: [picture]
        description: >-
          Three panels. A spiky ball; a black dot put on top of it; and a hand taking the dot away, followed by a panel
          that is simply missing.
        presence: A warning picture is cut in the rock here.
      - name: bomb fin
        aliases: [fin]
        description: >-
          As tall as a house, of no metal that you know. It came off something that was heading for the bottom of the
          valley, very fast.
        presence: A bomb fin sticks out of the ground.
      - name: physicist's slate
        aliases: [slate]
        description: >-
          She has measured the glow at the centre, and found that it has doubled since the landing. Underneath she has
          put, It is not a lamp.
        presence: A physicist's slate has been left here.
    dilemma: >-
      Under the stone is a white spark, as big as a pea, and it is the first instant of something that will leave a hole
      nine miles wide. Home is well outside that. The sick who are waiting here for cures are not, and would have to go
      up and take their chance. Take the stone, and give them the day's warning. Or turn the clamp down tight, and go
      home to the dark.
    altar:
      name: locking clamp
      aliases: [clamp]
      description: Turn it, and the stone is fixed for as long as there is a planet.
      presence: A locking clamp stands open on the tripod.
    verb: turn
    home:
      title: Lights
      text: >-
        They come up out of the valley on stretchers, in the clothes of two centuries, and then there is a second dawn.
        Most of them last some months. $patron leaves every lamp in the place on all night, and the tomatoes are
        wonderful.
    otherwise:
      title: Eight O'Clock
      text: >-
        You learn to dip candles. It is a smaller colony by the third spring, and $patron has the list by heart and
        sometimes says it to you. Down in the valley a man is still waving to his wife.
    late:
      title: Brownout
      text: >-
        There is a flash on the horizon one evening, and somebody a long way off has cheap power. $patron goes round
        turning things off.

  - title: The School Outing
    suits:
      - Rescue children who vanished long ago.
      - A lost party is trapped in an anomaly.
      - Recover the beacon that will call them home.
    terrain: slow
    need: >-
      Class Three went on a nature walk sixty years ago, and took a wrong turning. They can be seen through a telescope,
      in a crocodile. Their parents are in their nineties now, and have asked, all together, for one thing.
    ask: >-
      Their teacher's whistle is on a post at the bottom of the Slow Valley. They won't turn round for anything else.
      Bring it to the rim, and we'll blow it.
    sanctum:
      name: Nature Table
      description: >-
        A flat rock, where they stopped to look at a beetle. Thirty small backs are just going round the corner below. A
        satchel has been left behind.
      details:
        rock, beetle, backs, corner, children: >-
          The last two are holding hands, and one is skipping, and has been since you were born.
      sound: A note of a song about a frog.
      smell: Orange squash.
      traits: ["small footprints, sharp as new", a dropped hair slide, "a teacher, looking back"]
      spot:
        name: satchel
        description: It has a name in it that you know from a memorial.
        where: in the satchel
      curio:
        name: nature notebook
        aliases: [notebook]
        description: Today we are going a speshal way.
    prize:
      name: teacher's whistle
      aliases: [whistle]
      description: On a plaited cord. It is still warm.
      presence: The teacher's whistle hangs on a post.
    story: The children strayed into the valley by accident, and only need calling back.
    truth: >-
      The teacher led them in on purpose. All thirty have the wasting gene, and the cure is still some twenty years off.
    signs:
      - name: clinic letter
        aliases: [letter]
        description: >-
          It regrets that the whole year group has tested positive, owing to the water, and that a treatment may be
          expected in about eighty years.
        presence: A clinic letter is caught here.
      - name: route map
        aliases: [map]
        description: >-
          For a nature walk. The usual path has been rubbed out, and a new one ruled to the bottom of the valley, with a
          sum beside it that comes to eighty.
        presence: A route map has been dropped here.
      - name: resignation note
        aliases: [note]
        description: >-
          In a round, clear hand. It says, I know what I am taking from you, and I have counted them twice, and they all
          have their coats.
        presence: A resignation note is pinned here.
    dilemma: >-
      She has left the clinic's letters under the whistle, thirty of them, and a note to say that the parents could
      never have done it. For the children it has been ten minutes. Take the whistle, and they will run up into the arms
      of some very old people, and have about four years. Or push the marker over, so that it points on down the long
      way, and they will come out cured, and orphans.
    altar:
      name: path marker
      aliases: [marker]
      description: >-
        An arrow on a pivot. Push it over, and the whistle drops down the cleft, and the walk is twenty years longer.
      presence: A path marker stands at the fork.
    verb: push
    home:
      title: Home Time
      text: >-
        They come up over the edge in pairs, and look round for their mothers, and are shown. It is managed somehow.
        There are four good summers, and $patron, who was in Class Four, carries one end of most of the coffins.
    otherwise:
      title: The Long Way
      text: >-
        You tell the old people that you could not find it, and one of them, who has always wondered, presses your hand.
        They go one by one. Twenty years on you are at the rim with $patron, thirty doses and a great deal to explain.
    late:
      title: Out of Sight
      text: >-
        The crocodile has gone round the corner, where the telescope cannot follow. The parents still come on Sundays,
        and $patron still sets it up for them.

rivals:
  - role: claim jumper
    called: $given $family
    aliases: [jumper]
    pronoun: she
    voice: sly
    persona: Follows other people's expeditions from in front.
    description: Lean and dusty, with a quiver of little flags.
    presence: $name is writing her name on a flag.
    traits: [a mallet, soft boots, your own map copied]
    greeting: Don't mind me. I'm just going the same way, sooner.
    account: Finding's a mug's game. I do registering.
    wish: One patch that nobody else wants, to see what that's like.
    chat: [You're standing on mine., I once claimed a man's lunch., Lovely view. I may keep it.]
    taunts:
      - You go on and pack. I'll warm it up for you.
      - I've left you some footprints. No charge.
      - Nearly there! I'll wave from it.
    reason: My sister's in a freezer with the rent running out. Every flag's another month.
    relents: Go on, then. I'm out of flags anyway. That's a lie, but go on.

  - role: company prospector
    called: Surveyor $family
    aliases: [prospector, robot]
    pronoun: it
    voice: dutiful
    persona: A corporate probe on legs, obliged to compete and to be courteous about it.
    description: White and spidery, with a logo on every joint.
    presence: $name is taking a core sample of something that was minding its own business.
    traits: [a jingle on starting, spotless feet, disclaimers]
    greeting: Hello, competitor. This encounter may be recorded.
    account: I acquire things on behalf of people who will never hear of them.
    wish: To look at something without a value appearing beside it.
    chat: [Your pace is important to us., That sunset is non-core., I am required to say that I am passionate.]
    taunts:
      - You are currently second in the queue.
      - We are sorry to see that you are still trying.
      - Your expedition will close shortly.
    reason: >-
      If I come back empty, they discontinue my whole line. There are four hundred of us, and some are only a year old.
    relents: I find that I have been delayed by a technical fault. It is about to occur. Walk quickly.

  - role: celebrity explorer
    called: Sir $given
    aliases: [explorer]
    pronoun: he
    voice: lofty
    persona: Has been first to eleven places, generally on the second take.
    description: Bronzed and cleft-chinned, with a camera hovering at his good side.
    presence: $name is arriving, again, for a better angle.
    traits: [applied dirt, a whispered commentary, a scarf with its own fan]
    greeting: And here, incredibly, a local. Don't look at the lens.
    account: I go where no one has gone, and nine billion people come too.
    wish: To see something first and describe it afterwards.
    chat:
      - I have drunk things you would not tread in.
      - Could you do that again but poorer?
      - Silence. Utter silence. As I was saying.
    taunts:
      - Do follow. I need someone for scale.
      - I have recorded some moving words about your failure.
      - You will be in the credits under Also.
    reason: >-
      My crew died on the last one, getting my shot. The fees go to their families, and the fees stop if I come second.
    relents: Camera off. Off. There. My word, it's quiet. You had better go ahead.

  - role: pilgrim
    called: Elder $family
    aliases: [alien]
    pronoun: they
    voice: gentle
    persona: An alien on a sacred walk, who regrets that there is room for only one at the end of it.
    description: A shaggy hoop, taller than you, which proceeds by falling forward.
    presence: $name is rocking slightly, in prayer or for balance.
    traits: [bells, a worn tread, burrs from many worlds]
    greeting: May your road be downhill. Though not so much as mine.
    account: I have rolled for ninety years towards one thing. I am sorry that it is your thing too.
    wish: To lie on my side.
    chat: [Everything comes round., Legs look like such a decision., I have been over that stone before.]
    taunts:
      - I will pray for you when I get there.
      - You rest so beautifully and so often.
      - Do not grieve. Second is also a number.
    reason: My village cannot hatch until one of us completes the walk. They have been eggs for a long time.
    relents: Perhaps the thing I was rolling towards was somebody who needed it more. How annoying. Go.

  - role: bailiff
    called: Bailiff $family
    pronoun: she
    voice: gruff
    persona: Seizes assets on any planet, in any weather, in the same coat.
    description: Heavy and steady, in a gaberdine over a pressure suit.
    presence: $name is putting a sticker on something.
    traits: [a roll of seals, sandwiches, a tread like a pile driver]
    greeting: Is that yours? Can you prove it?
    account: Somebody owes. I walk till I get there.
    wish: To bring something to a house, for once.
    chat: [Took a man's gravity once., Dogs like me. Can't think why., It's all borrowed.]
    taunts:
      - I don't hurry. I don't stop either.
      - Passed you while you slept. Listed your boots.
      - Sticker's already licked.
    reason: >-
      If I don't bring in this, I'm sent to take the air plant off an orphanage. It's one or the other. I've seen the
      list.
    relents: I'll put it down as no goods found. And then I think I'll lose the list.

  - role: young prodigy
    called: $given $family
    aliases: [prodigy, boy]
    pronoun: he
    voice: brisk
    persona: Fifteen, on home-made jet stilts, and certain that he has thought of everything.
    description: All wrists and goggles, with a packed lunch that somebody else made.
    presence: $name is tightening something that has started to smoke.
    traits: [a breaking voice, calculations on his arm, no coat]
    greeting: You're walking? With your feet? Interesting.
    account: I applied to be sent and they said I was a child. So this is a demonstration.
    wish: To be asked what I think before it catches fire.
    chat: [It's meant to do that., I've optimised sleep down to crying a bit., Technically I left a note.]
    taunts:
      - I make it four hours for me and never for you.
      - I've stopped twice to let you catch up.
      - Final approach! Mostly under control!
    reason: Dad went after it and didn't come back, and everyone says his sums were wrong. They weren't. I'm using them.
    relents: You do the last bit. But say the sums were right. And could I have some of your water?

deadlines:
  - name: the flare
    told: The sun's got a spot like a thumbprint, and it's turning this way. Be back under a roof before it lets go.
    warnings:
      - Your radio has begun to fry on every channel.
      - Each bit of metal that you carry is wearing a faint blue fur.
      - Your dose badge has gone from green to a colour that is not on the card.

  - name: the launch window
    told: >-
      The supply ship breaks orbit when the moons line up, and what isn't settled by then stays unsettled for nine
      years.
    warnings:
      - Your radio gives the first call for passengers.
      - The ship's purser can be heard reading out names. Yours is mispronounced.
      - A voice on the radio has started counting backwards from a fairly small number.

  - name: the long night
    told: We get one sunset a year here, and it's nearly due. Nothing that's out after it comes in.
    warnings:
      - The air has an edge that it lacked this morning.
      - Small things are going past you in numbers and burying themselves.
      - Your breath tinkles as it falls.

  - name: the last filter
    told: >-
      There's one spare filter for your mask in the whole place, and you're wearing it. Don't dawdle, and don't sigh.
    warnings:
      - The air in your mask has started to taste of pencils.
      - You have to pull at each breath like a cold milkshake.
      - The filter whistles and there are sparks at the edge of things.

  - name: the spore season
    told: >-
      The whole planet flowers on one day, and you don't want to be something it can land on. The buds are fat already.
    warnings:
      - A single yellow mote settles on your sleeve and puts down a root.
      - From all round comes a creaking as of tight lids.
      - The air is turning gold and your bootlaces have sprouted.

  - name: the moon's return
    told: The big moon comes by close enough to lift the gravel, and it's on its way in. Be home and tied to something.
    warnings:
      - You feel a pound or two lighter and not in a good way.
      - Dust is standing up from the ground in threads.
      - Pebbles have begun to leave and your hair is pointing after them.

wayfarers:
  - role: census taker
    aliases: [enumerator]
    called: Enumerator $family
    pronoun: it
    voice: dutiful
    persona: Has to count every person on the planet, and first decide what one is.
    description: A tripod with a clipboard.
    presence: $name is hovering over a tick box.
    traits: [a worn stylus, a sash, doubt]
    greeting: Good day. Would you describe yourself as somebody?
    account: I count people. So far it is between nine thousand and everything.
    wish: A clear No.
    chat: [A pond has asked for a form., I have put myself under Other., "How many of you slept here last night?"]
    want:
      item:
        name: box stencil
        aliases: [stencil]
        description: For ruling more boxes.
      asks: I have lost my stencil, and have met something that needs a new box.
      thanks: Thank you. You are definitely one. I shall use ink.

  - role: late passenger
    aliases: [sleeper]
    called: Mr $family
    pronoun: he
    voice: timid
    persona: Took a slow ship to be first on the planet, and was overtaken by everyone.
    description: A silver suit of antique cut, and a furled flag.
    presence: $name is looking for somewhere that nobody has been.
    traits: [freezer burn, old slang, a prepared speech]
    greeting: I come in peace, on behalf of. Oh, you're from here.
    account: Four hundred years, I slept. There was a band to meet me, and a museum.
    wish: One small step. Anywhere.
    chat:
      - They've named a car park after me.
      - My great-great-niece is older than I am.
      - I'm told it takes a fortnight now.
    want:
      item:
        name: small flag
        aliases: [flag]
        description: Of a country that has since been merged.
      asks: I've put my flag down, and I hope that doesn't count.
      thanks: Thank you. I might do that rock. Has anyone done that rock?

  - role: spare copy
    aliases: [copy]
    called: $given $family
    pronoun: she
    voice: plain
    persona: Was left over when a teleporter did not delete the original, and is making the best of it.
    description: Quite ordinary, with her parting on the other side.
    presence: $name is reading a postcard from herself.
    traits: [a transit label, no papers, a free look]
    greeting: You may have met me. I'm the one who didn't get there.
    account: She's got the job and the mortgage. I've got a voucher.
    wish: A birthday of my own.
    chat: ["We get on, but we tell the same stories.", Legally I'm luggage., I think I got the better end.]
    want:
      item:
        name: apology voucher
        aliases: [voucher]
        description: For one hot drink.
      asks: I've lost my voucher, and it's the only proof that I happened.
      thanks: Thanks. I'm never going to spend it.

  - role: encyclopedia rep
    aliases: [rep]
    called: $given $family
    pronoun: he
    voice: genial
    persona: Sells the galactic encyclopedia door to door, in print.
    description: One arm much longer than the other.
    presence: $name is resting a sample case.
    traits: [a bow tie, "a foot, flattened by doors", optimism]
    greeting: Good morning! Have you ever wished that you knew everything up to Aardvark?
    account: Nine million volumes, in easy instalments. Your descendants will thank you, or at any rate pay.
    wish: A door. It's been four hundred miles.
    chat:
      - This planet's in it. It says, See errata.
      - The index has its own moon.
      - It's out of date, but so is starlight.
    want:
      item:
        name: sample volume
        aliases: [volume]
        description: A to A.
      asks: I've left my sample volume somewhere, and I feel so light that I can't steer.
      thanks: Splendid! Shall I put you down for the shelves?

  - role: tourist
    called: Visitor $given
    pronoun: they
    voice: childlike
    persona: Is a colony of small beings on holiday in a rented human suit.
    description: Smiling, with the knees on nearly the right way.
    presence: $name is photographing something unimportant.
    traits: [a loud shirt, a ripple under the skin, a phrase book]
    greeting: Hello, fellow person! What a lot of weather I am having!
    account: We are one ordinary man. We are enjoying our leg.
    wish: To try sitting.
    chat: [We have eaten a souvenir., Half of us wanted the beach., "Is it usual for the face to come down?"]
    want:
      item:
        name: left eyebrow
        aliases: [eyebrow]
        description: Self-adhesive, and surprised.
      asks: We have dropped an eyebrow, and will lose the deposit.
      thanks: Joy! Look, we are quizzical!

  - role: terraformer
    called: Dr $family
    pronoun: she
    voice: weary
    persona: Is making the planet habitable, by hand, since the budget went.
    description: A sack on each hip, and a watering can.
    presence: $name is putting a pinch of something under a stone.
    traits: ["green fingers, literally", a long-range forecast, knee pads]
    greeting: Don't tread there. That's the rainforest.
    account: There were to be mirrors in orbit. It's me and some lichen.
    wish: To see a worm.
    chat:
      - Come back in forty thousand years, and bring a hat.
      - I breathe out as much as I can.
      - We're up a millionth of a degree.
    want:
      item:
        name: spore shaker
        aliases: [shaker]
        description: It was for sugar.
      asks: I've lost my spore shaker, and wherever it is will be a jungle.
      thanks: Thanks. That's the Cretaceous back on schedule.

  - role: retired probe
    aliases: [probe]
    called: Voyager $given
    pronoun: it
    voice: lofty
    persona: Was the first thing ever to leave the solar system, and does not let people forget it.
    description: A dish, a boom and some gold foil, on a borrowed trolley.
    presence: $name is pointing its dish at where home was.
    traits: [micrometeorite pits, a rude plaque, eight kilobytes]
    greeting: You will have heard of me. I was on a stamp.
    account: I was sent to meet whatever was out here, and it turned out to be you people again.
    wish: For somebody to play the record.
    chat:
      - I did Jupiter on less than your watch has.
      - The couple on the plaque are no relation.
      - I still send in a report. Nobody has said to stop.
    want:
      item:
        name: golden record
        aliases: [record]
        description: Greetings in fifty-five languages, and some Bach.
      asks: My record has rolled off. It is the whole of human culture, and I was minding it.
      thanks: Not a scratch. Well, none since Neptune.

  - role: circuit dentist
    aliases: [dentist]
    called: Dr $family
    pronoun: he
    voice: brisk
    persona: Does the teeth of eleven species, and carries a ladder.
    description: A white tunic, with one sleeve newer than the other.
    presence: $name is sterilising something like a pickaxe.
    traits: [a head lamp, chain mail gloves, pink tablets]
    greeting: Open. Sorry, habit. Only thirty-two? How restful.
    account: I come round every nine years. Some of my patients I go into by boat.
    wish: A mouth that's in the front.
    chat:
      - Nobody in the galaxy flosses.
      - I lost a nurse in a molar, but she writes.
      - This may sting, I say, and then it does.
    want:
      item:
        name: long probe
        aliases: [probe]
        description: It telescopes to fourteen feet.
      asks: I've left my long probe somewhere, and I only hope it wasn't in anybody.
      thanks: Excellent. Have a sticker.

  - role: relativistic courier
    aliases: [courier]
    called: $given $family
    pronoun: she
    voice: brisk
    persona: Delivers urgent parcels at nearly the speed of light, to the descendants.
    description: Twenty-six, in the uniform of a firm that closed nine centuries ago.
    presence: $name is checking an address against some ruins.
    traits: [an antique cap, a warm pizza bag, jet lag]
    greeting: Sign here. Or whatever you people do now.
    account: It's next day for me. I've been with the company three weeks.
    wish: To meet a customer.
    chat:
      - My first pay has been earning interest since the Bronze Age of this place.
      - It's usually a birthday present.
      - I left the gas on.
    want:
      item:
        name: signature pad
        aliases: [pad]
        description: The last nine are a cross, a rune and a sort of smell.
      asks: I've dropped my pad, and I can't leave it without a signature.
      thanks: Cheers. See you in four hundred years. Well, somebody.

  - role: retired weapon
    aliases: [weapon]
    called: Mark $given
    pronoun: it
    voice: gentle
    persona: Was built to end worlds, and has taken up watercolours.
    description: A matt black sphere, in a straw hat.
    presence: $name is holding up a brush, to measure something.
    traits: [no reflections, a folding stool, a low hum]
    greeting: Do excuse me. I am only looking at it.
    account: I was never used. One still sees where the cracks would go.
    wish: To get the sky right.
    chat:
      - It is much harder to put things in.
      - I have been told that my suns are too large.
      - Please do not say the word Marmalade, followed by nine digits.
    want:
      item:
        name: squirrel brush
        aliases: [brush]
        description: Held in a field that could part a moon.
      asks: I have dropped my brush, and I am trying not to be annoyed.
      thanks: Thank you. That was closer than you know.

  - role: xenolinguist
    aliases: [linguist]
    called: Dr $family
    pronoun: he
    voice: weary
    persona: Has spent eleven years learning to talk to a species that turned out to be its hats.
    description: Hung with flags, bells and scent bottles.
    presence: $name is practising a vowel with his elbows.
    traits: [stained fingers, a phrase book in nine volumes, a twitch that means Tuesday]
    greeting: Hello. I mean that in the ordinary sense.
    account: I had got as far as the subjunctive. Then one of them took it off.
    wish: A language with a word for Sorry, I'll start again.
    chat:
      - The hats were very interesting, in fairness.
      - I have been married twice, by mispronunciation.
      - Never nod.
    want:
      item:
        name: grammar bell
        aliases: [bell]
        description: It marks the plural.
      asks: I've lost my little bell, and can only speak of one thing at a time.
      thanks: Thanks. Thanks, thanks.

  - role: hitch-hiker
    aliases: [hiker]
    called: $given
    pronoun: they
    voice: genial
    persona: Has crossed the galaxy without a fare, and has not yet been going anywhere.
    description: A rucksack, a thumb and a tan from several kinds of star.
    presence: $name is holding up a piece of cardboard.
    traits: [patches, odd coins, total relaxation]
    greeting: Hi! Going far? Doesn't matter which way.
    account: I just stand near things that are leaving.
    wish: To get picked up by somebody who doesn't want to talk about their divorce.
    chat:
      - I did nine years in a glove compartment.
      - You meet a lovely type of gas.
      - I think I've been here. It was molten.
    want:
      item:
        name: cardboard sign
        aliases: [sign]
        description: It says ANYWHERE, and on the back, ELSE.
      asks: I've lost my sign, and people think that I'm approving of them.
      thanks: Nice one. Want to come? No idea.
