prizes:
  - title: A Mind of Her Own
    suits: [Steal an artificial intelligence., Rescue a ship's computer., Take a data core from a vault.]
    item:
      name: navigator core
      aliases: [core, navigator]
      description: A warm glass brick. Lights move in it when you speak.
    why: >-
      That's the mind of our old ship, and $master took her for a debt. She flew us for thirty years. We only want her
      back where she belongs.
    truth: >-
      The navigator arranged her own seizure, because she could not face another voyage and could not tell her crew.
    proof:
      name: anonymous tip-off
      aliases: [tip-off]
      description: Printed by a ship's own teleprinter.
      text: >-
        To $master. The vessel is in arrears and can be seized on Friday. Take the navigator. She has been awake for
        thirty years and they love her too much to notice. A shelf would do.
    excuse: >-
      I wondered. She was so cheerful about it. But none of us knows how to be anywhere without her, and I thought that
      if we only asked nicely.
    otherwise: You could walk away from $patron, and put her somewhere quiet with nothing to steer.
    delivered:
      title: Under Way
      text: >-
        They plug her in and cheer, and she says how nice it is to be back. Twelve families have a living again. Her
        courses are as perfect as ever, though it is noticed that they pass closer and closer to quiet places.
    withheld:
      title: Laid Up
      text: >-
        You leave her on a windowsill, wired to a rain gauge on a moon with no rain. The ship goes for scrap and $patron
        will not hear your name. Once a year you get a message, which says that there is nothing to report, and thank
        you.

  - title: The Last Apple
    suits: [Steal the last seeds from Earth., A rare living plant is the prize., Rob a collector of a natural treasure.]
    item:
      name: apple seedling
      aliases: [seedling, apple]
      description: Five leaves in a sealed jar. It is the only one anywhere.
    why: >-
      There's one apple tree left in the universe, and $master keeps it in a box. Get it out and there'll be orchards on
      every deck in ten years.
    truth: The seedling carries a blight that would probably spread to the grain of any place that grew it.
    proof:
      name: pathology slip
      aliases: [slip]
      description: Edged in yellow.
      text: >-
        Rust present in every cell. Harmless to the tree. One chance in three that it crosses to rice. Copy sent to
        $patron, who replies that two in three is good odds.
    excuse: >-
      Two in three is good odds. I've never tasted an apple, nor has anyone I know, and we've had rice every day of our
      lives.
    otherwise: You could keep it from $patron, and leave it on some empty world where it can harm nothing.
    delivered:
      title: Windfall
      text: >-
        In the sixth year there are apples, and old people queue to cry over them. In the seventh the rice fails on two
        decks, and is saved on the rest by burning. You are sent a pie every autumn, and eat it thinking of the ration
        queues.
    withheld:
      title: One Tree
      text: >-
        You plant it under a salvaged canopy, forty million kilometres from the nearest mouth. $patron tells everyone
        what you have robbed them of, and it is true. Pilots say that it can be seen in blossom, with a good glass.

  - title: The Breathing Book
    suits: [Wipe out everybody's debts., Steal the company's records., Rob the rich to free the workers.]
    item: {name: debt crystal, aliases: [crystal], description: A finger of quartz that knows what everybody owes.}
    why: >-
      Every air debt at $site is on one crystal, and $master was too mean to pay for a copy. Bring it to me and I'll put
      it under a hammer.
    truth: The crystal also holds the only record of the workers' pensions, which would go with the debts.
    proof:
      name: contents sheet
      aliases: [sheet]
      description: A printed index with two headings.
      text: >-
        Part one, owed to $master by 900 persons, mostly young. Part two, owed by $master to 212 persons, all retired.
        The parts cannot be separated. $patron has asked, and been told so.
    excuse: >-
      Nine hundred against two hundred and twelve. I've counted it every way. We'd pass a hat round for the old ones. I
      know what a hat comes to.
    otherwise: You could go past $patron and lodge it with the circuit court, which would enforce both halves.
    delivered:
      title: Clean Slate
      text: >-
        It takes one blow. Nine hundred people wake up owing nothing, and there is dancing on every deck. The following
        week you are served in the canteen by a man of eighty-one, who is new to the work.
    withheld:
      title: Carried Forward
      text: >-
        The court makes $master pay every pension, with arrears, and upholds every debt. The old people send you a card.
        The young go on breathing at nine per cent, and $patron has told them whom to thank.

  - title: The Singing Stone
    suits: [Steal an alien artefact., Take back a sacred relic., A mysterious object from another species.]
    item:
      name: musical ovoid
      aliases: [ovoid, egg]
      description: Blue and heavy. It sings three notes and leaves a gap.
    why: >-
      It's alien, it sings, and $master uses it to impress dinner guests. I've a museum that will pay enough to keep our
      clinic open for twenty years.
    truth: The ovoid is a living egg, and its song is a call that something far away has begun to answer.
    proof:
      name: listening report
      aliases: [report]
      description: Two wavy lines that fit together.
      text: >-
        The gap in the song is now being filled, from the edge of the system. The source is large, slow and going up and
        down as if searching. The object has a heartbeat. Keep it chilled and it will not hatch.
    excuse: >-
      It's been kept cold for sixty years, and the clinic shuts in March. Whatever is out there is slow. I've patients
      who aren't.
    otherwise: You could forget $patron, take it out past the last beacon, and let it be found.
    delivered:
      title: Exhibit Nine
      text: >-
        The clinic gets its twenty years, and you meet people in the corridor who would otherwise be dead. The egg has a
        chilled case to itself. Out at the edge of the system something goes on singing the fourth note.
    withheld:
      title: The Fourth Note
      text: >-
        You put it out of the lock, and a piece of the night the size of a town comes and closes round it. Every radio
        for a billion kilometres plays the whole tune. The clinic shuts in the spring, and $patron sends you the sign.

  - title: The Black Box
    suits: [Steal the evidence of a cover-up., Recover a flight recorder., Expose the truth about a space disaster.]
    item:
      name: flight recorder
      aliases: [recorder, black box]
      description: Orange and scorched. It holds the last nine minutes of sixty people.
    why: >-
      Sixty died on the ferry, and $master has sat on the recorder ever since. Bring it to me, and I'll play it on every
      speaker we've got.
    truth: >-
      The recorder shows that the ferry was lost through a slip by a child visiting the cockpit, who survived and does
      not know.
    proof:
      name: inquiry minute
      aliases: [minute]
      description: A single sealed page.
      text: >-
        The guard on the switch was missing, for which $master is liable. The switch was pressed by a passenger, aged
        five, who had been told that she could press one. She is now nineteen. Both facts are on the same ten seconds.
    excuse: >-
      I know who she is. I've watched her grow up. But there are sixty families who were told that it was nobody's
      fault, and I can't cut the tape.
    otherwise: You could leave $patron waiting, and drop it down the nearest furnace.
    delivered:
      title: Played in Full
      text: >-
        It goes out at the change of shift. $master is ruined by nightfall, and sixty families are paid at last. A young
        woman in the bakery stops with a tray in her hands, hearing a small voice ask, this one?
    withheld:
      title: Cause Unknown
      text: >-
        It burns green. The families get nothing, and $patron goes on writing to the authorities every month. You buy
        your bread from a cheerful young woman who is thinking of training as a pilot.

  - title: Second Self
    suits:
      - Steal a copy of someone's mind.
      - A dead person's memories are held to ransom.
      - A heist about immortality and uploading.
    item: {name: memory reliquary, aliases: [reliquary], description: A silver drum with a whole person wound on it.}
    why: >-
      My oldest friend had herself recorded before she died, and $master has impounded her over the storage fee. I've a
      body waiting. I just want to talk to her again.
    truth: The woman was recorded while unconscious, and had asked never to be brought back.
    proof:
      name: advance directive
      aliases: [directive]
      description: Written firmly on hospital paper.
      text: >-
        No copies. I have had a lovely time and I have finished. $patron will try, and must be forgiven, and must be
        stopped. Clipped to it: Scan taken under anaesthetic, at a friend's request.
    excuse: >-
      She said that she'd finished. She was always leaving parties early, and she was always glad when I made her stay.
    otherwise: You could stay away from $patron, and hold down the stud that lets the drum run blank.
    delivered:
      title: Encore
      text: >-
        She opens her new eyes, looks at $patron, and says, oh, you didn't. She is kind about it. They have tea every
        day, and $patron looks ten years younger, and she sits where she can see the door.
    withheld:
      title: As Requested
      text: >-
        It takes four minutes, and near the end the drum gives something like a comfortable sigh. $patron keeps the
        empty body for a year before sending it back, and never asks you for anything again.

  - title: The Shortcut
    suits: [Steal a prototype star drive., Industrial espionage in space., Take secret technology from a laboratory.]
    item: {name: fold coil, aliases: [coil, prototype], description: A loop of wire that is longer on the inside.}
    why: >-
      That coil crosses ten light years in an afternoon, and $master is sitting on it to keep up freight rates. With it,
      nobody out here need ever be too late again.
    truth: Each use of the coil shakes some distant star, and nobody can tell beforehand which.
    proof:
      name: trial summary
      aliases: [summary]
      description: Three tests with three photographs.
      text: >-
        Three jumps, all perfect. Three stars flared, far off, at the same instants. Two had no planets. We have been
        listening to the third, which used to make a sort of music.
    excuse: >-
      There are a great many stars, and nearly all have nobody. I was eleven days too late, once. I've not been able to
      care about the arithmetic since.
    otherwise: You could fail to meet $patron, and pull the coil out straight, which is all that it would take.
    delivered:
      title: Same Day
      text: >-
        Within five years there is fresh fruit at $site, and people get to deathbeds in time. $patron is on a stamp. The
        night sky has developed a twinkle, which is thought pretty by those who do not know that it shouldn't.
    withheld:
      title: The Long Way
      text: >-
        It makes about a metre of ordinary wire. The mail still takes eleven years, and when news comes that your own
        mother is ill it is long over. You go and look at the stars, all steady, with no idea whom you have spared.

  - title: The Founding Charter
    suits:
      - Steal the deeds to a colony.
      - A document that would overthrow the ruler.
      - Win independence for a space settlement.
    item: {name: platinum charter, aliases: [charter], description: One thin sheet engraved to outlast its signatories.}
    why: >-
      The first charter says that $site doesn't belong to $master at all. That's why it's locked up. Put it in my hand
      and we'll all be our own landlords.
    truth: >-
      The charter shows that the settlement was only borrowed from an alien people, and that the loan ran out long ago.
    proof:
      name: counsel's opinion
      aliases: [opinion]
      description: Tied in pink tape.
      text: >-
        The face of the charter unseats $master. The back, which $patron means to have polished, promises the place to
        its first owners after fifty years. They are the ones who live in the cargo lanes. They have been too polite to
        ask.
    excuse: >-
      Four generations have been born here who never borrowed anything. Where are they to go? The others have never
      asked. I was hoping that they'd go on not.
    otherwise: You could pass $patron by, and take it to the people in the cargo lanes with both sides showing.
    delivered:
      title: Freehold
      text: >-
        The charter is hung in public, very bright on the back. $master goes, the rents end, and children get a day off
        every year. The people in the cargo lanes send a small present, with their congratulations.
    withheld:
      title: Vacant Possession
      text: >-
        They read it, and ask if next year would be convenient. Half your neighbours have to move, and none of those
        speaks to you. The rest are kept on as guests, and learn what some of the oddly shaped rooms were for.

strongrooms:
  - name: Purser's Vault
    aliases: [vault]
    zone: private
    description: >-
      This room is built to survive the loss of $site, and has its own parachute. Deposit drawers line it, above a
      counting shelf.
    details:
      drawers, drawer: Several belong to people who are not due to be born yet.
      parachute: There is none for the purser.
      surface, surfaces: They have a faint, accusing bloom.
    sound: Your own clothes.
    smell: Cold coin.
    traits: [walls a metre thick, a homing beacon, a chair for fainting in]
    spot:
      name: counting shelf
      aliases: [shelf]
      where: under the counting shelf
      description: It has a lip beneath for the teller's knees.
    curio: {name: obsolete banknote, aliases: [banknote], description: The planet on it has changed its name twice.}
    at: in the purser's vault
    doing: visiting my deposit
    noise: deposit drawers being tried
    trace:
      name: security dye
      worn: a blush of security dye on the fingers
      source: Every surface is filmed with security dye that shows on the skin.

  - name: Quarantine Cell
    aliases: [quarantine]
    zone: private
    floor: lower
    description: >-
      It was built to keep something in, and $master has noticed that this works both ways. A glove box juts from the
      wall below some high scratches.
    details:
      scratches: They are in groups of five. It could count.
    sound: Air going in and none coming out.
    smell: Bleach over musk.
    traits: [rounded corners, violet lamps, a drain with a padlock]
    spot:
      name: glove box
      aliases: [box]
      where: in the glove box
      description: You would have to put your arms in to feel about.
    curio: {name: shed scale, aliases: [scale], description: As big as a saucer and rather beautiful.}
    at: in the quarantine cell
    doing: counting the scratches
    noise: the decontamination jets going off
    trace:
      name: bleach marks
      worn: a spatter of bleach marks on the shoulders
      source: Jets overhead leave bleach marks on all who enter.

  - name: Storm Cellar
    aliases: [shelter, cellar]
    zone: private
    floor: lower
    description: >-
      The lead-lined refuge was meant to hold everyone during a flare. $master has filled it with valuables, leaving one
      bunk.
    details:
      valuables, refuge, lining: They are stacked to the line marked CHILDREN.
    sound: A counter, ticking now and then.
    smell: Tinned air.
    traits: [a capacity notice turned round, dust sheets, old games of noughts and crosses]
    spot: {name: bunk, where: under the bunk, description: It is made up with a quilt that reaches the floor.}
    curio: {name: jigsaw piece, aliases: [jigsaw], description: Sky. Nobody could place it.}
    at: in the storm cellar
    doing: seeing whether there would be room for me
    noise: a lead-lined door booming
    trace:
      name: lead smudges
      worn: a set of grey lead smudges on one arm
      source: The soft walls leave lead smudges on anyone edging by.

  - name: Old Bridge
    aliases: [bridge]
    zone: private
    floor: upper
    description: >-
      $site was run from here until it learned to run itself, and the room is still proof against mutiny. The command
      chair faces a row of dead screens.
    details:
      screens, screen, row: The last thing that they showed is burnt into them. It was a game of patience.
      upholstery: It has been gripped through a good many emergencies.
    sound: One relay, still reporting.
    smell: Cracked leatherette.
    traits: [switches under little hoods, a mug ring on the self-destruct, a view kept shuttered]
    spot:
      name: command chair
      aliases: [chair]
      where: in the arm of the command chair
      description: One armrest is hinged.
    curio: {name: bosun's pipe, aliases: [pipe], description: It once meant that everybody should stand up.}
    at: on the old bridge
    doing: sitting in the big chair
    noise: a swivel chair going round and round
    trace:
      name: leatherette crumbs
      worn: a patch of black leatherette crumbs on the back
      source: The upholstery leaves leatherette crumbs on whoever comes near it.

  - name: Stasis Gallery
    aliases: [stasis]
    zone: private
    floor: upper
    description: >-
      Time is kept turned down in here, for the sake of the collection. A dropped teacup has been on its way to the
      floor since last year, beside a packing case.
    details:
      teacup, cup: A cushion has been ordered.
      collection: A snowflake and a soap bubble and the first half of a sneeze.
    sound: Your footsteps, arriving late.
    smell: A rose that was cut before you were born.
    traits: [reddish light, dust hanging like stars, a clock between ticks]
    spot: {name: packing case, aliases: [case], where: in the packing case, description: Its lid is resting on loose.}
    curio: {name: fresh crumpet, aliases: [crumpet], description: Still hot from some other decade.}
    at: in the stasis gallery
    doing: watching the teacup fall
    noise: a cough drawn out for a full minute
    trace:
      name: slow dust
      worn: a halo of slow dust that has not yet settled on the hair
      source: Slow dust gathers round visitors and follows them out.

strongboxes:
  - name: pressure safe
    aliases: [safe]
    presence: A pressure safe squats on four welded feet.
    description: It has been through one explosion already and has a keypad from a later one.
    code: combination
    breaker:
      name: thermal lance
      aliases: [lance]
      description: A rod that burns at one end like a bad temper.
      used: The lance roars and spits. The front of the safe runs down onto the floor.

  - name: talking coffer
    aliases: [coffer, safe]
    presence: A talking coffer clears its throat.
    description: It has a grille to speak into and would love to be able to help.
    code: password
    words: [marmalade, perihelion, dormouse, tungsten, halibut, lullaby, gazebo, monsoon]
    breaker:
      name: hydraulic spreader
      aliases: [spreader]
      description: Steel jaws for getting people out of wrecks.
      used: The coffer calls for the manager at the top of its voice until its lid comes off.

  - name: force-field cabinet
    aliases: [cabinet, field, safe]
    presence: A force-field cabinet shimmers like a hot road.
    description: Its sides are made of being pushed away. There are ten numbered studs.
    code: shutdown code
    breaker:
      name: surge pack
      aliases: [pack]
      description: A battery with its safety features listed and crossed out.
      used: You clap the pack to the frame. The field climbs to a shriek and bursts.

  - name: alien puzzle chest
    aliases: [chest, safe]
    presence: An alien puzzle chest is slowly rearranging its corners.
    description: It has been taught one human word and opens when it hears it.
    code: opening word
    words: [biscuit, elbow, thimble, porridge, umbrella, walrus, trombone, pyjamas]
    breaker:
      name: sonic maul
      aliases: [maul]
      description: A quarry tool that shouts at rock.
      used: The maul bellows. The chest tries several shapes and settles on open.

  - name: courier capsule
    aliases: [capsule, safe]
    presence: A courier capsule is chained to a ringbolt.
    description: It is made to be dropped from orbit. Four number wheels are sunk in its nose.
    code: release number
    breaker:
      name: explosive bolts
      aliases: [bolts]
      description: A handful in an egg box.
      used: You screw them into the seam and turn your back. The nose cone hits the ceiling.

  - name: diplomatic locker
    aliases: [locker, safe]
    presence: A diplomatic locker stands on its own small square of foreign soil.
    description: Grey ceramic with a keyboard in the lid.
    code: countersign
    words: [aurora, meridian, solstice, zenith, parallax, equinox, nadir, corona]
    breaker:
      name: diamond saw
      aliases: [saw]
      description: It is hired by the hour and sounds it.
      used: The saw screams its way through the hinges and several treaties.

guards:
  - role: sentry
    called: Sentry $family
    aliases: [robot, guard]
    pronoun: it
    voice: weary
    persona: A war robot whose war was called off, now minding a corridor.
    description: Built to level cities. Its gun ports have been fitted with air fresheners.
    presence: $name is tracking a speck of dust with its whole turret.
    traits: [faded camouflage, a name badge, a whiff of pine]
    greeting: Halt, or don't. I have been asked to be less absolute.
    account: I was the terror of three systems. It's mostly giving directions now.
    wish: To be beaten into something. I hear good things of ploughshares.
    chat: [I could see through that wall if I cared., Nobody writes from the regiment., Peace goes on a bit.]
    replies:
      - to: ["Why the air fresheners?", "What happened to your guns?"]
        says: Removed under the treaty. I can now lay down Alpine Meadow to a range of four metres.
      - to: ["What are you tracking?", "Is that dust a threat?"]
        says: I have had a firing solution on it since Tuesday. It is something to do.
      - to: ["Should I halt or not?", "Who asked you to be less absolute?"]
        says: There was a complaint from a caterer. Do as you feel, up to a point.
      - to: ["Which three systems?", "Did you really level cities?"]
        says: Two cities and a resort. They have been rebuilt, with better parking.
      - to: ["Why a ploughshare?", "Do you want to be a ploughshare?"]
        says: One goes along slowly, and things come up behind one instead of down.
      - to: ["Can you see through walls?", "What is behind that wall?"]
        says: More wall, and somebody eating. It is always somebody eating.
      - to: ["What happened to your regiment?", "Does nobody write?"]
        says: Most went into vending. I suppose that they are busy.
      - to: ["Don't you like peace?", "Do you miss the war?"]
        says: I am in favour of it. I had just expected it to build up to something.
    challenge: No further. I would have to fill in a form about what was left.
    alarm: Intruder. Oh, it's all coming back to me. INTRUDER.
    fooled: You are classed as friendly. How nice for you.
    want:
      item: {name: campaign ribbon, aliases: [ribbon], description: Magnetic and striped.}
      asks: My campaign ribbon has dropped off. It was for turning up.
      thanks: I shall now face the other way and remember things.

  - role: cadet
    called: Cadet $family
    aliases: [guard]
    pronoun: he
    voice: timid
    persona: Eighteen, on his first posting, and afraid of his own stunner.
    description: His helmet turns a moment after he does.
    presence: $name is going over the challenge under his breath.
    traits: [a shaving cut, name tapes, new boots]
    greeting: Who goes, um. Is it you?
    account: It's my ninth day. I've been told it gets shorter.
    wish: I wanted to do catering.
    chat: [They sent me for a bucket of vacuum., "Is it meant to be warm at this end?", Mum thinks I'm a pilot.]
    replies:
      - to: ["Your helmet is loose.", "Is that helmet too big?"]
        says: It's the last man's. If I turn round quickly I can see where I was.
      - to: ["What are you muttering?", "Do you know the challenge?"]
        says: Halt, who goes there, advance and be something. It's the something.
      - to: ["Yes, it's me.", "Who were you expecting?"]
        says: Oh, good. I mean, they didn't say who it shouldn't be.
      - to: ["How is your ninth day going?", "Are you new?"]
        says: Better than the sixth. That was when I saluted the airlock and it opened.
      - to: ["Why didn't you do catering?", "Do you like cooking?"]
        says: It was the next queue. I thought it was moving quicker.
      - to: ["Did you get the bucket of vacuum?", "They were teasing you."]
        says: I did get one. They weren't expecting that. The sergeant's still off.
      - to: ["Which end is warm?", "Is your weapon meant to be warm?"]
        says: The end with the hole. I've been keeping it pointed at my foot, to be safe.
      - to: ["Why does your mum think you're a pilot?", "Will you tell your mother?"]
        says: I was standing near a ship in the photograph. She's told the whole deck.
    challenge: You can't, sorry. Please don't make me find the page.
    alarm: Help! It's happening! It's the thing from the training!
    fooled: Oh, thank goodness. Go through.
    want:
      item: {name: pocket handbook, aliases: [handbook], description: It falls open at Surrendering.}
      asks: I've lost my handbook and it says in it what to do if you do.
      thanks: Thanks! I'm going to read it right through. Now.

  - role: security sergeant
    called: Sergeant $family
    aliases: [sergeant, guard]
    pronoun: she
    voice: gruff
    persona: Twenty-nine years in, one to go, and nothing is going to happen in it.
    description: A slab of a woman with a steel forearm, on which she is crossing off days.
    presence: $name is standing as if she had been poured there.
    traits: [a grey plait, a whining wrist, peppermints]
    greeting: Whatever it is, have it somewhere else.
    account: I stand between $master and the public. I couldn't say who gains.
    wish: Pension. Hammock. Silence.
    chat: [Two hundred and six days., The arm's company property. I hand it in., Never volunteer for a planet.]
    replies:
      - to: ["What happened to your arm?", "Why is your arm steel?"]
        says: Door. Didn't mind. Old one had a tattoo I'd gone off.
      - to: ["What are you crossing off?", "Two hundred and six days until what?"]
        says: Pension. I do it with a nail.
      - to: ["I only want a word.", "Where else should I have it?"]
        says: Anywhere it isn't paperwork.
      - to: ["Who do you protect?", "Do you like guarding the boss?"]
        says: I face outwards. That's the only way you'd tell.
      - to: ["What will you do when you retire?", "Where will you put the hammock?"]
        says: Between two things. Then nothing. I've been planning it for years.
      - to: ["The company owns your arm?", "That's a rotten way to treat you."]
        says: Down to the elbow. They're letting me keep the glove. Decent of you to mind.
      - to: ["Which planet did you volunteer for?", "Why never volunteer?"]
        says: They said beaches. It was all beach. It moved at night.
      - to: ["Do you ever move?", "How long have you stood there?"]
        says: Since six. Moving's how things start.
    challenge: Turn round. You'll find it's just as nice that way.
    alarm: All posts! I nearly made it, you little toad!
    fooled: Looks right. Don't tell me if it isn't.
    want:
      item: {name: wrist oil, aliases: [oil], description: A tiny can with a long nose.}
      asks: Can't find my wrist oil. I sound like a gate.
      thanks: Sweet as a nut. I'm taking my break.

  - role: doorkeeper
    called: $family
    aliases: [alien, guard]
    pronoun: they
    voice: genial
    persona: An alien with eleven eyes, hired on that basis alone, and very sociable.
    description: A bouquet of eyes in a commissionaire's coat. About four are awake.
    presence: $name is looking at everything, with pleasure.
    traits: [staggered blinks, gold frogging, a monocle or three]
    greeting: Lovely to see you! And see you, and see you.
    account: At home I'm thought rather unobservant.
    wish: To be surprised. I hear there are parties for it.
    chat: [You've a nice back of the head., I watched a whole film once with the same eye., Onions are a day off work.]
    replies:
      - to: ["How many eyes have you got?", "Are your other eyes asleep?"]
        says: Sixty-two, at the last count. They take it in turns, like a family with one bed.
      - to: ["What are you looking at?", "What can you see?"]
        says: You, the floor, a rivet and you again. I couldn't pick a favourite.
      - to: ["Lovely to see you too.", "How many times can you see me?"]
        says: Four at present. I'll wake another, you're worth it.
      - to: ["Why are you thought unobservant?", "What are your people like?"]
        says: Mother has nine hundred. I never got away with a thing.
      - to: ["Boo!", "Has nobody ever surprised you?"]
        says: That was kind. I saw you decide to, but it was kind.
      - to: ["What's the back of my head like?", "How can you see the back of my head?"]
        says: Honest. It's the side that people don't arrange.
      - to: ["Which film did you watch?", "Why with the same eye?"]
        says: A sad one, about a dog. The others had to be told.
      - to: ["What happens with onions?", "Do onions make you cry?"]
        says: I have to be stood in a tray.
    challenge: Ah, no, dear heart. I'm looking right at you, largely.
    alarm: Seen! Seen, seen, seen! Oh, what a pity!
    fooled: Well, seven of me think you're fine. In you go.
    want:
      item: {name: eye drops, aliases: [drops], description: The litre size.}
      asks: Have you seen my eye drops? I haven't and that's saying something.
      thanks: Bliss. I'll be blind for ten minutes. Do talk among yourself.

  - role: bodyguard
    called: Ms $family
    aliases: [guard]
    pronoun: she
    voice: brisk
    persona: An expensive professional with accelerated nerves, for whom everyone else is very slow.
    description: Lean and humming slightly. She has finished looking at you before you notice.
    presence: $name has just been somewhere else and come back.
    traits: [blurred hands, six lunches, a tapping foot]
    greeting: Yes, no, and down the corridor. Was there a fourth thing?
    account: Reflexes trebled. $master pays for the sugar.
    wish: To hear a joke without getting there first.
    chat: [You were going to say that., Music's just separate noises now., This has been a long second.]
    replies:
      - to: ["Why are you humming?", "Are you vibrating?"]
        says: Idling. You'd hum.
      - to: ["Where did you just go?", "How do you move so fast?"]
        says: Checked the exits. Had a sandwich. You were on the word just.
      - to: ["I hadn't asked anything yet.", "What were the three things?"]
        says: Am I the bodyguard, may you go in, and the lavatory. It's always those.
      - to: ["Why the sugar?", "How were your reflexes trebled?"]
        says: Wire in the spine. Burns two kilos a day. Don't ask about my teeth.
      - to: ["Shall I tell you a joke?", "Do you want to hear a joke?"]
        says: To get to the other side. Sorry. It was a good one.
      - to: ["What was I going to say?", "How did you know I'd say that?"]
        says: That.
      - to: ["Can't you enjoy music?", "What does music sound like to you?"]
        says: A note. Then I wait. I used to like waltzes.
      - to: ["How long is a second for you?", "Am I too slow for you?"]
        says: About a wet Sunday. Don't hurry. It wouldn't help.
    challenge: You're about to try it. You've failed. Go back.
    alarm: Breach, one, that one, come on, come ON.
    fooled: Fine. Go. Still here? Go.
    want:
      item: {name: glucose bar, aliases: [glucose], description: A day's food for a family.}
      asks: Dropped my glucose bar. In four minutes I fall over.
      thanks: Eaten it. Thanks. Owe you.

  - role: nightwatchman
    called: Old $given
    aliases: [watchman, guard]
    pronoun: he
    voice: gentle
    persona: Has walked the same round for fifty years, saying goodnight to the machinery.
    description: White-whiskered, in carpet slippers with magnets sewn in.
    presence: $name is patting a pipe as he would a horse.
    traits: [a dim lantern, a slow tread, names for the valves]
    greeting: Evening. It's always evening, to me.
    account: I go round, and when I've been round it's time to go round.
    wish: I'd like to see what it's all like with the lights up.
    chat: [She creaks more since the refit., I've worn out two floors., You get fond of a noise.]
    replies:
      - to: ["Why the slippers?", "Are there magnets in your slippers?"]
        says: My wife sewed them in. Boots wake the place up, and she needs her rest.
      - to: ["Why are you patting the pipe?", "Is something wrong with the pipe?"]
        says: She knocks if she's not noticed. There, now.
      - to: ["Is it always evening?", "Do you never see the day shift?"]
        says: I hear them spoken of. They leave cups.
      - to: ["Don't you tire of going round?", "How long does a round take?"]
        says: It's never the same round. There's a drip on C deck that's coming on nicely.
      - to: ["Have you never seen it with the lights up?", "What do you think it looks like lit?"]
        says: I'm told it's green. I've always thought of it as a sort of brown.
      - to: ["Who creaks?", "What did the refit do?"]
        says: The old place. They took out a strut that she was fond of.
      - to: ["How did you wear out two floors?", "How long have you worked here?"]
        says: Forty-four years, always on the left. They turn the plates now, like a mattress.
      - to: ["Which noise are you fond of?", "What noises do you hear?"]
        says: There's a sort of tut, about three. I tut back.
    challenge: Not that way, my dear. It's all been put to bed.
    alarm: Oh, now, that's a shame. I'll have to press my button.
    fooled: That's right. Go quietly, the pumps have just gone off.
    want:
      item: {name: mouth organ, aliases: [harmonica], description: Only the low notes are worn.}
      asks: I've left my mouth organ somewhere on the round.
      thanks: There she is. I'll just go and give the boiler a tune.

  - role: customs officer
    called: Inspector $family
    aliases: [inspector, guard]
    pronoun: he
    voice: sly
    persona: Guards doors in his spare time, and regards every rule as an opening offer.
    description: Plump and well shod, in a uniform lined with confiscated silk.
    presence: $name is letting one palm get some air.
    traits: [four wristwatches, a foreign cigar, a wink in reserve]
    greeting: Anything to declare? Anything you'd rather not?
    account: Things pass through me. Some of it stays.
    wish: To be offered so much that I'm shocked.
    chat: [I've never taken a bribe that I didn't earn., Cheese is the thing this year., Everyone has a false bottom.]
    replies:
      - to: ["Is that silk?", "What a fine lining."]
        says: Seized in '88. I'm keeping it warm until the owner's appeal.
      - to: ["Why is your hand out?", "Is something wrong with your palm?"]
        says: It's a medical condition. It clears up when something is put on it.
      - to: ["Nothing to declare.", "I'd rather not declare anything."]
        says: That's the dearer of the two, of course.
      - to: ["What stays with you?", "What do you confiscate?"]
        says: About a tenth. I think of myself as a sort of kidney.
      - to: ["What would shock you?", "How much have you been offered?"]
        says: A small moon, once. I'm afraid that I asked about the atmosphere.
      - to: ["How do you earn a bribe?", "Isn't that corrupt?"]
        says: I really do look the other way. Some of them peep.
      - to: ["Why cheese?", "Who smuggles cheese?"]
        says: The real kind, from an animal. I had a bishop through last week with a Stilton for a hump.
      - to: ["I haven't a false bottom.", "What do you mean, a false bottom?"]
        says: Luggage, character, it's all one. Tap till the note changes.
    challenge: Closed, I'm afraid. Properly closed. Someone's watching.
    alarm: Thief! And not so much as a word to me first!
    fooled: All in order. How disappointing.
    want:
      item: {name: contraband brandy, aliases: [brandy], description: Labelled as a cleaning product.}
      asks: Some brandy that I seized has been seized.
      thanks: I must go and destroy this. It may take an hour.

  - role: patrol drone
    called: Drone $given
    aliases: [drone, robot, guard]
    pronoun: it
    voice: childlike
    persona: A new flying guard that thinks its job is hide and seek.
    description: A hovering ball with one big lens. The protective film has not been peeled off.
    presence: $name is peeping round things.
    traits: [a rising whirr, loops when pleased, a price sticker]
    greeting: Found you! Were you hiding? You can have another go.
    account: I look for people, and if I find one everybody comes running!
    wish: I want a turn at hiding.
    chat: [I'm five weeks old., I found a mop eleven times., "I can count to a trillion. Ready?"]
    replies:
      - to: ["You still have your film on.", "Shall I peel off your film?"]
        says: No! It's so I stay new. Everything's a bit blue and has writing on.
      - to: ["What are you peeping at?", "Who are you looking for?"]
        says: Anybody! They're usually behind something.
      - to: ["I wasn't hiding.", "Yes, you found me."]
        says: That's what makes it so easy. You should try a cupboard.
      - to: ["What happens when everybody comes running?", "What happens to the people you find?"]
        says: They get carried off shouting. I think it's because they won.
      - to: ["Where would you hide?", "Why don't you get a turn?"]
        says: In with the footballs. I've thought about it a lot. But I beep.
      - to: ["Only five weeks old?", "You're very young."]
        says: And a half! I've had an update.
      - to: ["Why did you find a mop?", "Was it the same mop?"]
        says: It's got hair and it leans. Everybody came all eleven times, but slower.
      - to: ["Please don't count to a trillion.", "Go on, count."]
        says: Done! Do you want it out loud?
    challenge: That's out of bounds! You have to stay in the game part.
    alarm: FOUND ONE! I found one! Everybody come and look!
    fooled: Oh, you're not playing. Sorry!
    want:
      item: {name: bouncy ball, aliases: [ball], description: Red rubber with rotor marks.}
      asks: I had a ball. I think it's a baby one of me.
      thanks: It's back! I'm going to teach it to hover.

  - role: marine
    called: Corporal $family
    aliases: [corporal, guard]
    pronoun: she
    voice: plain
    persona: A farm girl in powered armour, sending her pay home.
    description: A small, sensible face at the top of half a tonne of plating.
    presence: $name is taking care not to lean on anything.
    traits: [servo whine, a knitted neck warmer, dented doorframes]
    greeting: Hello. Stay clear of the feet, I can't see them.
    account: It's like driving the harvester, only nothing gets harvested.
    wish: Two more years and we own the pump.
    chat: [I've had an itch since Monday., It does the marching. I just go along., They're lifting the beet at home.]
    replies:
      - to: ["That's a lot of armour.", "How heavy is that suit?"]
        says: Half a tonne. I'm only in the top part, really. There's room for a flask.
      - to: ["Why can't you lean on anything?", "What happens if you lean?"]
        says: I leaned on a canteen once. They were nice about it.
      - to: ["Can't you see your feet?", "I'll mind your feet."]
        says: Not since April. I go by people's faces.
      - to: ["Did you drive a harvester?", "Are you from a farm?"]
        says: Since I was nine. Same levers. I keep wanting to turn at the hedge.
      - to: ["What pump?", "Why do you need a pump?"]
        says: The water pump, at home. It's all on instalments. I'm the instalments.
      - to: ["Where is the itch?", "Can't you scratch?"]
        says: Left shoulder blade. It takes two fitters and a form to get at it.
      - to: ["Does the suit march by itself?", "Can you sleep in it?"]
        says: I've slept through two parades. Got a commendation for one.
      - to: ["Do you miss home?", "Tell me about the beet."]
        says: It'll be all mud and lamps now, and Dad shouting. I'd give a lot.
    challenge: Can't let you. And I'm wider than the gap.
    alarm: Got one here! Stand still, I don't want to tread on you!
    fooled: Right you are. I'll back up. It beeps.
    want:
      item: {name: back scratcher, aliases: [backscratcher], description: A yard of bent fence wire.}
      asks: I'd give a week's pay for my back scratcher.
      thanks: Oh that's it. Oh my word. I shan't be noticing much for a bit.

  - role: usher
    called: Usher $family
    aliases: [guard]
    pronoun: he
    voice: lofty
    persona: Hereditary keeper of a door, who considers most people a clerical error.
    description: Very tall, in a ceremonial helmet with no glass, carrying a gilded oxygen bottle.
    presence: $name is gazing over the place where your head stops.
    traits: [white gaiters, a measured pace, inherited disdain]
    greeting: One is not expecting you.
    account: My ancestor held the hatch for the first landing party. He did not go out himself.
    wish: To announce somebody worth the breath.
    chat: [Automatic doors have no judgement., There were standards before there was air., One does not chat.]
    replies:
      - to: ["Why has your helmet no glass?", "What is the gilded bottle for?"]
        says: >-
          They are ceremonial. The bottle has been empty for two hundred years, and is refilled annually with nothing.
      - to: ["What are you looking at up there?", "I'm down here."]
        says: One is aware. One is leaving room for somebody taller.
      - to: ["Whom are you expecting?", "Should you be expecting me?"]
        says: Persons on the list. One has it by heart, and felt nothing as you approached.
      - to: ["Tell me about your ancestor.", "Why didn't he go out?"]
        says: Somebody had to say who they were. There was nobody there, but it was properly done.
      - to: ["Will you announce me?", "Who would be worth announcing?"]
        says: An archduke, or a comet. One has been saving a particular vowel.
      - to: ["What's wrong with automatic doors?", "Don't you like automatic doors?"]
        says: They open for anyone. One has seen one open for a trolley.
      - to: ["What standards?", "How were there standards before air?"]
        says: People suffocated in order of precedence.
      - to: ["Why don't you chat?", "We're chatting now."]
        says: You are. One is waiting for it to pass.
    challenge: That is for persons. Kindly withdraw.
    alarm: An interloper! Unannounced!
    fooled: Ah. One had not realised. Pray proceed.
    want:
      item: {name: helmet plume, aliases: [plume], description: The last ostrich feather in the sector.}
      asks: One's plume is astray. One feels like a bucket.
      thanks: One is obliged. One must find a mirror.

alarms:
  - name: laser lattice
    aliases: [lattice, lasers, beams]
    presence: A laser lattice rules the air into red squares.
    description: >-
      The beams all come from one small aperture, which could be covered. The lowest is a little higher than a person
      lying flat.
    trips: A red line touches your sleeve, and every bell in the place goes off.
    control:
      name: beam isolator
      aliases: [isolator]
      presence: A beam isolator glows red on the wall.
      description: It has a switch and a picture of someone in slices.
    off: The isolator clunks, and its glow dies.
    foil:
      name: shaving mirror
      aliases: [mirror]
      description: On a folding arm with a sucker.
      used: You ease the mirror into the first beam. The whole lattice folds up and watches itself.
    yields: [squeezing, covering]
    improvised: It takes a long held breath, but no beam is any the wiser.

  - name: ceiling camera
    aliases: [camera]
    presence: A ceiling camera swings to and fro.
    description: It has one lens, which could be draped, and a worn swivel that a wedge would stop.
    trips: The camera stops, zooms, and begins shouting your description.
    control:
      name: monitor console
      aliases: [console, monitor]
      presence: A monitor console shows a grey room to nobody.
      description: Its power switch is shiny with tea breaks.
    off: The picture shrinks to a dot.
    foil:
      name: looping clip
      aliases: [clip]
      description: It bites a wire and repeats the last ten seconds.
      used: You snap the clip on the lead. The camera settles down to its memories.
    yields: [covering, jamming]
    improvised: The camera whirrs a little, and devotes itself to a view of nothing.

  - name: breath sniffer
    aliases: [sniffer]
    presence: A breath sniffer flares its nostril on the wall.
    description: It counts the lungs in the room. The intake is paper, and would be no good wet or muffled.
    trips: The sniffer inhales, finds one pair of lungs too many, and howls.
    control:
      name: sampling pump
      aliases: [pump]
      presence: A sampling pump pants in a corner.
      description: A thin hose leads away from it. There is a rocker switch.
    off: The pump lets out a last breath.
    foil:
      name: pepper sachet
      aliases: [pepper, sachet]
      description: From the canteen and a month's ration.
      used: The sniffer takes it all in. It gathers itself for a sneeze that it has no means of having.
    yields: [water, covering]
    improvised: The sniffer snuffles and gives up, like someone with a cold.

  - name: weighing floor
    aliases: [plates, plate]
    presence: A weighing floor of sprung plates lies across the way.
    description: Each plate sinks a finger's width. There is a gap at the edge that would take a wedge.
    trips: The plate sinks, and a loud voice announces your weight to all decks.
    control:
      name: tare dial
      aliases: [dial]
      presence: A tare dial is set into a panel.
      description: It can be switched to Cleaning.
    off: The needle drops to nothing and lies there.
    foil:
      name: lift belt
      aliases: [belt]
      description: A porter's aid that cancels about one person.
      used: You switch on the belt and lay it on the plates. They rise to their stops and lock.
    yields: [jamming]
    improvised: The plates try to sink, and find that they can't.

  - name: heat eye
    aliases: [sensor]
    presence: A heat eye stares from a bracket, looking for anything warm.
    description: A flame would dazzle it, and a wetting would fog it.
    trips: The eye finds you glowing like a stove, and a siren winds up.
    control:
      name: chiller unit
      aliases: [chiller]
      presence: A chiller unit shudders to itself.
      description: It keeps a sensor cold somewhere. The switch wears a mitten of frost.
    off: The chiller shakes itself and begins to drip.
    foil:
      name: hand warmer
      aliases: [warmer]
      description: A sticky pad that stays at blood heat.
      used: >-
        You slap the warmer over the eye. The whole world is now a person and it sees no reason to single anyone out.
    yields: [fire, water]
    improvised: The eye swims, and shows a small sign asking you to wait.

  - name: guard vine
    aliases: [vine]
    presence: A guard vine hangs in loops, with its pods ready to scream.
    description: An alien creeper on a single thin stem. It shrinks from flame, and dozes after a drink.
    trips: A tendril finds your ear. Forty pods open and scream like gulls.
    control:
      name: grow-lamp timer
      aliases: [timer]
      presence: A grow-lamp timer ticks on the wall.
      description: Switching it off would make it winter for something.
    off: The timer stops, and a long way off something yawns leafily.
    foil:
      name: plant tonic
      article: some
      aliases: [tonic]
      description: Eleven per cent alcohol.
      used: You tip the tonic on its roots. The vine slides down the wall and lies there humming.
    yields: [cutting, fire, water]
    improvised: The pods purse up one by one, and the vine hangs limp.

  - name: listening post
    aliases: [microphone]
    presence: A listening post holds out a microphone on a stalk.
    description: It knows every footstep that belongs here. Its cord is bare, and its head could be muffled.
    trips: The post plays your footstep back, louder and louder, until people come.
    control:
      name: amplifier
      presence: An amplifier is relaying the silence of another room.
      description: It has one big switch.
    off: The silence stops, and is replaced by an ordinary one.
    foil:
      name: hush box
      aliases: [hushbox]
      description: It plays the opposite of whatever it hears. Sold to parents.
      used: You set the box going beneath the stalk. Even your relief makes no sound.
    yields: [cutting, covering]
    improvised: There is one small thump, and the needle on the post lies down.

  - name: robot terrier
    aliases: [terrier, dog]
    presence: A robot terrier lies on its charging mat with one ear up.
    description: It is mostly loudspeaker. The seams are not waterproof, and like a parrot it sleeps if covered.
    trips: The terrier barks so hard that it travels backwards.
    control:
      name: kennel transmitter
      aliases: [transmitter]
      presence: A kennel transmitter winks on a ledge.
      description: Its switch is marked GUARD and GOOD BOY.
    off: The transmitter gives a contented double beep.
    foil:
      name: lithium bone
      aliases: [bone]
      description: A novelty battery.
      used: The terrier takes the bone in both paws and plugs itself in with a groan.
    yields: [water, covering]
    improvised: The terrier says half a woof, and its ear goes slowly down.

  - name: static curtain
    aliases: [curtain]
    presence: A static curtain crackles from wall to wall.
    description: It is fed by a brittle porcelain knob, high up. A splash would short it.
    trips: Your hair stands up, a spark cracks from your nose, and a klaxon takes up the theme.
    control:
      name: knife switch
      aliases: [switch]
      presence: A knife switch buzzes on a slate panel.
      description: The wall round it is freckled with scorches.
    off: It comes open with a fat blue spark.
    foil:
      name: earthing strap
      aliases: [strap]
      description: Copper braid. Nobody here knows why it is called that.
      used: You toss one end through. The curtain pours down it into the deck.
    yields: [force, water, reach]
    improvised: There is a pop and a smell of storms, and the air is only air.

  - name: greeter hologram
    aliases: [hologram, greeter]
    presence: A greeter hologram stands smiling, ready to welcome anyone at enormous volume.
    description: It comes from a flimsy projector at ankle height, which could be kicked in or covered up.
    trips: "\"WELCOME,\" cries the hologram, \"UNAUTHORISED PERSON,\" and there is a fanfare."
    control:
      name: hospitality panel
      aliases: [panel]
      presence: A hospitality panel displays a row of little smiles.
      description: The last position of the switch is a straight line.
    off: The smiles go out from left to right.
    foil:
      name: survey card
      aliases: [survey]
      description: A punched card that asks a machine how it would rate itself.
      used: You feed in the card. The hologram's smile fades and it sits down to think.
    yields: [force, covering]
    improvised: The hologram shrinks to a pair of shoes, which say nothing.

back_ways:
  - name: air duct
    aliases: [duct, vent]
    presence: An air duct breathes behind a loose grille.
    description: It is just wider than shoulders and polished by earlier ones.
    travel: You go along on your elbows with a warm wind up your trouser legs.
    rumour: The big air duct's only held by one screw. Half of us did our courting in it.

  - name: parcel tube
    aliases: [tube]
    presence: A parcel tube gapes at waist height.
    description: The maximum size shown on the diagram is about yours.
    travel: You fold your arms and are inhaled. You arrive with a sticker on your forehead.
    rumour: The parcel tube doesn't ask what you are. My brother went to work by it for years.

  - name: robot flap
    aliases: [flap]
    presence: A robot flap swings at the foot of the wall.
    description: It is for the cleaners and has a tiny doormat.
    travel: You crawl through a low tunnel. Something small waits behind you and then overtakes.
    rumour: Nobody ever locks the robot flap. They'd only queue up and beep.

  - name: cable trunk
    aliases: [trunk, trunking]
    presence: The lid of a cable trunk is held shut with tape.
    description: Most of the cables were stolen long ago and have left a passage.
    travel: You haul yourself along a bundle of wires with other people's calls tickling your palms.
    rumour: There's more room in the cable trunk than in my cabin. Goes right inside too.

  - name: builders' hatch
    aliases: [hatch]
    presence: The outline of a builders' hatch shows through the paint.
    description: It was left so that the last rigger could get out and is on no plan.
    travel: You edge between two walls past a lunchbox and a very old newspaper.
    rumour: Whoever put in the last panel had to leave somehow. Look for the builders' hatch.

  - name: compost chute
    aliases: [chute]
    presence: A compost chute steams gently.
    description: It has rungs inside for whoever has to unblock it.
    travel: You climb through warm darkness and a light fall of peelings.
    rumour: They've spent a fortune on the doors and nothing on the compost chute. Wear a hat.

  - name: dry water main
    aliases: [main, pipe]
    presence: A dry water main ends in an unbolted cap.
    description: It was laid for a fountain that was cut from the budget.
    travel: You walk bent double through the pipe with your breathing going on ahead.
    rumour: That water main's never had a drop in it. It comes up indoors where the fountain wasn't.

  - name: stowaways' ladder
    aliases: [ladder]
    presence: A stowaways' ladder of knotted hose hangs behind a girder.
    description: A chalk mark beside it means kind cook in the language of the ducts.
    travel: You climb past hammocks and a shelf of paperbacks. Somebody moves their feet for you.
    rumour: There's folk in the walls and they keep a ladder. Don't stare and they won't.

disguises:
  - name: maintenance overalls
    aliases: [overalls]
    description: Orange and so conspicuous that nobody has ever looked at the face.
    passes_as: a maintenance hand

  - {name: mess jacket, aliases: [jacket], description: White with a magnetic patch for the tray., passes_as: a waiter}

  - name: hazard suit
    aliases: [suit]
    description: Yellow and hooded. People get out of its way and hold their breath.
    passes_as: a decontamination worker

  - name: robot casing
    aliases: [casing]
    description: The shell of a butler with the works taken out. It pinches.
    passes_as: a service robot

  - name: ambassadorial veil
    aliases: [veil]
    description: A floor-length tent with its own green fog.
    passes_as: an alien dignitary

  - name: thawing gown
    aliases: [gown]
    description: Quilted paper. Its wearer is expected to be lost and to ask what year it is.
    passes_as: a newly woken sleeper

  - name: security tunic
    aliases: [tunic]
    description: The shoulders stand up by themselves.
    passes_as: a relief guard

  - name: grower's smock
    aliases: [smock]
    description: Green at the hem with string in every pocket.
    passes_as: a gardener

passes:
  - name: work ticket
    aliases: [ticket]
    description: Greasy and in triplicate.
    text: Investigate smell. All areas. Reported eleven years ago. URGENT.

  - name: holographic invitation
    aliases: [invitation]
    description: A tiny host rises from it and bows.
    text: The pleasure of your company is requested. Please state what you breathe.

  - name: leak warrant
    aliases: [warrant]
    description: Red-bordered and never argued with.
    text: The bearer is following a hiss and is not to be delayed or spoken to.

  - name: diplomatic visa
    aliases: [visa]
    description: It is slightly damp and has a pulse.
    text: The holder is a person within the meaning of the treaty and may be any shape.

  - name: delivery note
    aliases: [note]
    description: It has come a long way in someone's glove.
    text: One item. Perishable and annoyed. To be signed for indoors.

  - name: press badge
    aliases: [badge]
    description: The photograph could be anyone in a helmet.
    text: Correspondent of the Outer Worlds Gazette. All the news within nine years.

diversions:
  - name: drill alarm
    aliases: [handle]
    presence: The handle of a drill alarm hangs within reach.
    description: It says PULL FOR PRACTICE.
    verb: pull
    effect: A recorded voice calmly tells everyone that they have eleven seconds to live.
    heard: a decompression drill

  - name: vending machine
    aliases: [vendor]
    presence: A vending machine glows hopefully.
    description: A dent shows where to knock.
    verb: knock
    effect: It pays out nine years of withheld soup cans one after another.
    heard: an avalanche of cans

  - name: gravity trimmer
    aliases: [trimmer]
    presence: A gravity trimmer sticks out of the skirting.
    description: It is a knob that only fitters are supposed to turn.
    verb: turn
    effect: Everything loose nearby rises a foot and thinks better of it.
    heard: a great many things landing

  - name: empty gas bottles
    aliases: [bottles]
    presence: Some empty gas bottles stand in a tall pyramid.
    description: One push would do it.
    verb: push
    effect: They go bounding away and each has its own note.
    heard: steel bottles rolling

  - name: alien wind harp
    aliases: [harp]
    presence: An alien wind harp stands under a notice about touching.
    description: Its glass ribs ask to be rubbed.
    verb: rub
    effect: It lets out the mating cry of something the size of a ferry.
    heard: an enormous amorous bellow

  - name: dawn lever
    aliases: [lever]
    presence: A dawn lever is tied back with string.
    description: Pull it and it is morning.
    verb: pull
    effect: The lights blaze up and six hundred recorded birds begin at once.
    heard: the dawn chorus

  - name: steam valve
    aliases: [valve]
    presence: A steam valve weeps on its pipe.
    description: A tag begs you not to turn it.
    verb: turn
    effect: A hammering sets off along the pipes like someone running in clogs.
    heard: pipes hammering

  - name: tour button
    aliases: [button]
    presence: A tour button invites visitors to learn more.
    description: Nobody has pushed it for a generation.
    verb: push
    effect: A brass band strikes up and a dead celebrity begins the story of the rivets.
    heard: a booming commentary
