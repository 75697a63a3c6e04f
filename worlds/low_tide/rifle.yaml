# The sniper. He is two NPCs: a distant, hidden one who can be spotted from the wall, and the man on the roof.
# Ways to the hatch: hide, wear the oilskin, put out the floodlight, deal with him, or go round by the flats.
rooms:
  wall:
    name: Sea Wall
    known: true
    aliases: [wall, seawall]
    description:
      - if: {state: {wall: unlit}}
        text: >-
          With the floodlight out, the wall is a grey stripe between two kinds of dark. A hatch leads down beside the
          parapet, and the rooftops are only an edge against the stars. The quay is west, and a ramp drops north to
          Underwall.
      - >-
        A white concrete walk, with the harbour on one side and the rooftops on the other. A floodlight shines on a
        hatch
        that leads down, and on anyone near it. The parapet is the only cover, and a dead gull lies beside it. The
        quay is west, and a ramp drops north to Underwall.
    states:
      unlit: {light: dim}
    details:
      parapet, cover: >-
        Waist high, and enough to hide behind. There are three fresh chips in it, close together, all on the landward
        side.
      chips, chip: Each has a grey smear at the bottom. Lead.
      gull, dead gull, bird: It has a small hole on one side and not much on the other.
      concrete, walk, stripe: Very white. It gives a little, like a good lawn.
      ramp: It goes down to the level of the chimney pots, and then goes on down.
      mud, stars, dark, edge: Miles of it.
    sound: The wind. No birds, though there are birds everywhere else.
    smell: Lime and cold iron.
    traits:
      - the wind arriving from the Continent with nothing to declare
      - local couples still missing the old bank, which had grass on it
      - the wall costing more than all the houses it protects
      - the walk allowing room for a brass band, which came once
      - the North Sea taking no notice of the improvements
    exits:
      west: quay
      north: underwall
      down:
        to: gallery
        door: hatch
        travel:
          - {if: {flag: wall_clear}, text: You climb down at your leisure.}
          - if: {wearing: oilskin}
            text: >-
              You stroll to the hatch like someone paid by the hour. The place between your shoulders itches, and that
              is all.
          - You pour yourself through the hatch, head low.
    rules:
      - on: go
        target: down
        if:
          not:
            - flag: wall_clear
            - flag: in_cover
            - wearing: oilskin
            - {state: {wall: unlit}, not: [{has: torch, lit: torch}, {has: lantern, lit: lantern}]}
        narrate: You walk out into the open, towards the hatch.
        do: {event: shot}
      # The parapet is solid, so hiding here takes no roll. The reply is the same whether or not he has been seen.
      - on: hide
        narrate: >-
          You get down behind the parapet, with your cheek on the concrete. From here you could crawl to the hatch and
          go down without ever showing your hat.
        do: {set: {hiding: true, in_cover: true, aim: 0}}

  roof:
    name: Net Loft Roof
    aliases: [roof]
    light: dim
    description: >-
      A lead gutter between two slopes of slate, with the whole sea wall laid out below like a shooting gallery.
      Somebody has been living here in a groundsheet, next to the chimney. The ladder goes down to Underwall.
    details:
      gutter, slate, slates, slopes: >-
        He has chalked the ranges on a slate. Under them he has been working out a train fare.
      groundsheet, bed: Folded square, with a seed catalogue on top.
      catalogue, seed catalogue: Open at onions.
      chimney: Faintly warm. It is what he has instead of a relief.
      wall, sea wall: From here you can see it sag in the middle, like a bed.
      ladder: It looks longer from this end.
    sound: Somebody's wireless, coming up the chimney.
    smell: Gun oil and fish paste.
    traits:
      - frost making every slate a little less trustworthy
      - smoke drifting over from other people's warm kitchens
      - stars looking closer up here, and no warmer
      - the whole town looking small enough from here to forgive
      - the slates dating from when herring paid for things to be done properly
    first:
      - if: {not: {flag: wall_clear}}
        say: {rusk: "Stop there. I can't miss from here, and I've been working so hard at it."}
    exits:
      down: underwall

things:
  hatch:
    name: hatch
    aliases: [manhole, trapdoor, lid]
    kind: door
    description: An iron lid marked SLUICE GALLERY. Nobody has troubled to lock it, having made other arrangements.
    traits:
      - the iron ringing like a bad coin at every touch
      - a handle designed indoors, by someone who never needed gloves
      - the lid weighing about as much as the man paid to lift it
      - this year's rust coming through last year's paint
      - the hinges getting oil once a month, on paper
    rules: {on: open, when: after, if: {flag: in_cover}, do: {set: {hiding: true}}}
  rooftops:
    name: rooftops
    aliases: [roofs, rooftop, roof, skyline, chimneys, net loft, loft]
    plural: true
    kind: scenery
    location: wall
    distant: true
    description:
      - if: {any: [{seen: sniper}, {flag: wall_clear}]}
        text: >-
          Slates and chimneys, most of them below you, and the tall black gable of the net loft. You know which shadow
          it was.
      - >-
        Slates and chimneys, most of them below you, and the tall black gable of a net loft. There are a great many
        shadows. It would take a proper scan to go through them.
    traits: [frosted slates, leaning smoke, crooked cowls, one wireless aerial, gaps of deeper black]
  floodlight:
    name: floodlight
    aliases: [light, switch, lamp, bulb]
    kind: scenery
    location: wall
    description:
      - {if: {state: {wall: unlit}}, text: It ticks as it cools.}
      - Put up this week, on a scaffold pole. There is a switch at the bottom, where anyone could turn it off.
    yields:
      - to: covering
        if: &floodlit {not: {state: {wall: unlit}}}
        difficulty: 0
        narrate: >-
          There is a smell of ironing, and then the bulb gives up. So long as you show no light of your own, you are
          just more night.
        do: &dark_wall {state: {wall: unlit}}
      - to: [reach, water]
        if: *floodlit
        difficulty: 7
        sure: true
        narrate: >-
          The bulb goes with a pop, and the Board is out of pocket by four and six. So long as you show no light of your
          own, you are just more night.
        do: *dark_wall
    traits: [a tin hood, new rubber cable, a scaffold pole, a hire firm's label, a wobble in the wind]
    rules:
      - on: [extinguish, turn, push, pull, use, break, attack, force, defuse, cut]
        if: {not: {state: {wall: unlit}}}
        narrate: The light dies to a red thread. So long as you show none of your own, you are just more night.
        do: {state: {wall: unlit}}
      - on: [light, turn, push, pull, use]
        narrate: The wall leaps up white, with you on it.
        do: {state: {wall: normal}}
  rifle:
    name: rifle
    aliases: [gun, lee-enfield]
    location: rusk
    shown: true
    value: 15
    damage: 1
    description: A Lee-Enfield with a telescopic sight. Away from its owner, who keeps the bolt, it is a stick.
    traits:
      - a wooden stock worn smooth by someone else's cheek
      - a smell of oil getting onto your hands
      - a canvas strap gone stiff with frost
      - a barrel too cold to hold for long
      - a length that no coat will hide

npcs:
  sniper:
    name: sniper
    aliases: [rifleman, gunman, marksman, shooter, figure]
    pronoun: he
    location: wall
    distant: true
    gossips: false
    hidden:
      difficulty: 9
      passive: 12
      near: rooftops
      found: >-
        Something glints beside the chimney of the net loft. It is a lens, and behind it, lying very flat, is a man
        with a rifle.
      do: {witness: saw_rifle, xp: 2}
    presence: The sniper lies by the net loft chimney, eighty yards off.
    description: A cap, an elbow and a small round gleam. The way up to him must be in Underwall.
    persona: A man a long way off, who does not answer.
    threshold: 40
    speaks: false
    greeting: Your voice goes out over the roofs. The gleam moves, very slightly, from side to side.
    deflects: It is a long way to shout, and he has a quicker way of answering.
    traits: [a thread of breath, perfect stillness, a humped outline, a wink of glass, a sacking-wrapped barrel]

  rusk:
    name: Corporal Rusk
    aliases: [rusk, corporal, denny]
    pronoun: he
    location: roof
    guise:
      name: man in a balaclava
      aliases: [man, balaclava, soldier]
      introduces: true
      description: An army greatcoat with a rifle coming out of it. He is shivering everywhere but the hands.
      persona: A cold, tired man with a rifle, who speaks in short sentences.
      traits: [red-rimmed eyes, fingerless mittens, a wet cough, newspaper stuffed in his boots,
               frost on his shoulders]
    description: >-
      Twenty-four, and back from Korea with one skill. He looks like someone who would take any decent excuse to come
      down.
    persona: >-
      A young ex-soldier, cold and ashamed of his job, who wants to go home and grow onions. He speaks in short flat
      sentences.
    traits: [chilblained ears, fingerless mittens, a wet cough, a Fenland drawl, very steady hands]
    threshold: 8
    immediate_threshold: 10
    health: 6
    damage: 2
    defence: 7
    gossips: false
    tools: [NPC_memorize, shift_attitude]
    defeated:
      - narrate: He sits down in the gutter and pushes the rifle away with his foot. He seems, if anything, obliged.
        set: {rusk_beaten: true}
        event: stand_down
    greeting:
      - if: {flag: wall_clear}
        text: I'll go when I can feel my feet. Ask what you like. Ask who hired me, I would.
      - >-
        Rusk. Corporal, was. I'm to keep folk off that wall till Saturday, and then I get the ten bob for my fare
        home. Nobody's said why. I'd like to be told it was nothing much.
    deflects:
      - I only see what's in the sight.
      - Nobody tells the man on the roof.
      - Couldn't say. I've been up here.
    remarks:
      attack: I've had that done by experts.
    reactions:
      - on: talk
        line:
          - Three nights. You're the first that's come up.
          - Is it always this cold here or is it me?
    stakes:
      - id: new_orders
        on: bluff
        if: &on_duty {not: {flag: wall_clear}}
        odds:
          - {if: {wearing: oilskin}, add: 1, why: the Board's own coat}
          - {if: {any: [{has: note}, {has: warrant_card}]}, why: something in writing}
        won:
          says: That's official, then. I'll not ask twice. I've been waiting three nights for somebody to say it.
          do: &stood_down {event: stand_down}
        lost:
          says: I've been lied to by brigadiers. You've not got the chin for it.
        exposed:
          after: 30
          if: {at: [quay, fore_street, underwall], clock: {tide: ..299}}
          do:
            - narrate: >-
                A slate comes down from the dark and bursts at your feet. On the largest piece is chalked ASKED THE
                GIRL. NOT TRUE. WOULD HAVE COME DOWN ANYWAY. A smaller piece has laid open your shin.
            - {if: {health: 3+}, health: -1}
            - deed: {kind: deceit, text: spun a yarn to a half-frozen soldier, weight: 0, public: true}
      - id: onions
        on: [plead, promise, flatter]
        if: *on_duty
        odds:
          - {if: {knows: murder}, add: 3, why: you know what he is guarding}
          - {if: {knows: wall_rotten}, why: the children under that wall}
        won:
          says: Don't. I'd got so I couldn't feel anything. They'll be lifting the last of the onions at home.
          do: *stood_down
        lost:
          says: That's just talk. Tell me something you know, or find me my fare.
      - id: accessory
        on: [threaten, accuse]
        if: *on_duty
        stat: nerve
        difficulty: 10
        odds:
          - {if: {knows: murder}, add: 3, why: it is a hanging matter}
          - {if: {knows: shot_at}, add: 1, why: he has fired on you}
        won:
          says: You'd say that to a man with a rifle. Then it's as bad as I thought it was.
          do: *stood_down
        lost:
          says: I had nine thousand Chinese say that, with bugles. Mind the gutter going down.
      - id: half_fare
        on: haggle
        if: {not: {flag: wall_clear}, money: 5+}
        difficulty: 8
        won:
          says: Five would get me to Lynn. I could walk from Lynn. I'd like a walk.
          do: {money: -5, event: stand_down}
        lost:
          says: It's not me that sets it. It's the railway.
      - id: fare
        on: bribe
        if: *on_duty
        price: 10
        difficulty: 2
        won:
          says: That's Wisbech, that is. That's Wisbech and a cup of tea.
          do: {set: {rusk_paid: true}, event: stand_down}
        lost:
          says: Don't say it like that. Call it my fare, and just pay me.
    yields:
      - to: performance
        if: *on_duty
        sure: true
        narrate: >-
          He had forgotten that people did that. Towards the end the rifle is pointing at the gutter, and he is wiping
          his nose on a mitten.
        do: *stood_down
    topics:
      - about: [employer, hired, who hired him, client, boss, paid, working, orders, job]
        asks: ["Who hired you?", "Who are you working for?", "Who put you up here?"]
        label: who hired him
        if: {flag: wall_clear}
        says:
          - if: {flag: has_stick}
            text: >-
              Came to the foot of the ladder Wednesday, in the dark, in a Board oilskin. Whispered. Said there was
              something down that hatch they'd not meant to do. I thought, drains. I heard them go off, though. Step,
              step, tap. Step, step, tap.
          - >-
            Came to the foot of the ladder Wednesday, in the dark, in a Board oilskin. Whispered. Said there was
            something down that hatch they'd not meant to do. I thought, drains. I heard them go off, though. Quick
            and even, over all that ice, and no stick.
        reveals: mark_walk
        follow_ups:
          - to: ["Man or woman?", what was the voice like, would you know them again]
            says: Can't tell, off a whisper. And I was looking straight down on a hood.
          - to: ["What hadn't they meant to do?", what's down the hatch, didn't you ask what they meant]
            says: Didn't ask. You don't, if you want the job. I've had three nights to wish I had.
          - to: ["Are you sure about the walk?", could you have misheard, would you swear to the footsteps]
            says: It's what I was trained for. Lying in the dark, listening to feet.
          - to: ["Did they sound sorry?", were they frightened, how did they seem]
            says: Like somebody who's been sick and thinks that's the last of it.
      - about: [employer, hired, who hired him, client, boss, paid, working, orders, job]
        asks: ["Who hired you?", "Who are you working for?", "Who put you up here?"]
        if: {not: {flag: wall_clear}}
        says: >-
          While I'm taking their money I'll not discuss them. I'm to fire on anyone not in a Board oilskin. That's all
          you get.
        reveals: board_coats
        follow_ups:
          - to: ["What if you stopped taking their money?", would you talk if you quit, what would loosen your tongue]
            if: {not: {flag: wall_clear}}
            says: Then I'd be nobody's, and I could say what I liked. I think about it.
          - to: ["Why spare the oilskins?", what's special about Board coats, so anyone in yellow can pass]
            says: So they can come and go, I suppose. I just do the colour.
          - to: ["Would you really shoot somebody?", have you hit anyone, "you'd fire on a stranger?"]
            says: At. I was told at. Nobody said how near.
      - about: [murder, sallow, body, blood, wound, clerk]
        asks: [Sallow was murdered., "Do you know that you're covering up a killing?"]
        needs: murder
        says: The little man with the cat? I've been lying here three nights guarding that?
        do: { event: stand_down}
        follow_ups:
          - to: ["You knew him?", when did you see him, how do you know about the cat]
            says: Only from the bus shelter, before. He told me I'd be dry there till ten past four. I was.
          - to: [You weren't to know., it's not your fault, they used you]
            says: I knew it was something. You don't get a rifle for drains.
      - about: [sallow, murder, clerk, body]
        asks: ["Did you know Sallow?", "Do you know how the clerk died?"]
        label: Sallow
        if: {not: {knows: murder}}
        says: Fell in, I heard. If you could tell me different, and know it, I'd want to hear.
        follow_ups:
          - to: ["Why would you want to hear?", what difference would it make, do you doubt it]
            says: Because I was put here the day they found him. I can add, I just don't like to.
          - to: ["Who told you he fell?", where did you hear that, do you believe it]
            says: It came up with the sandwiches. She didn't believe it either.
      - about: [wall, concrete, lump, sand, figures, cement]
        asks: [That wall is going to collapse., "Do you know what the wall is made of?"]
        needs: wall_rotten
        says: There's kids under that. I can hear them being put to bed. No. No, I'm not having that.
        do: { event: stand_down}
        follow_ups:
          - to: ["What will you do about it?", "will you help me, then", so you'll stop]
            says: I've stopped. That's all I know how to do. The rest wants somebody with a pen.
      - about: [wall, hatch, gallery]
        asks: ["Have you noticed anything about the wall?"]
        if: {not: {knows: wall_rotten}}
        says: It's dropped a hair since Wednesday. I thought it was my sight.
        follow_ups:
          - to: ["How can you tell?", dropped how far, "you can see that from here?"]
            says: Had the cross on a bolt head, Wednesday. Now it's on the air over it. And I've not moved.
          - to: ["What does that mean?", is it sinking, should a wall do that]
            says: I'm no builder. Barns don't.
      - about: [bomb, car, gelignite]
        asks: ["Did you put the bomb under my car?", "How do I make the bomb safe?"]
        needs: bomb_found
        says: >-
          Not mine. On the starter? Then it's got no juice of its own. Have the lead off the battery and it's just
          four candles.
        follow_ups:
          - to: ["Where's the battery?", which lead, how do I get it off]
            says: Under the bonnet, either one. Do it first, and don't lean on anything.
          - to: ["Will you do it for me?", come and help me with it, have you defused one before]
            says: Not with these feet. I only watched the sappers. From a good way off.
          - to: ["Did you see who planted it?", who put it there, can you see my car from here]
            says: Can't see the causeway. Chimney's in the road.
      - about: [home, fare, onions, train, money]
        asks: ["Where is home?", "What would it take to get you off this roof?", "How much is your fare?"]
        label: home
        says: >-
          Wisbech. My uncle's got four acres and a bad back. Ten shillings, the fare is. Anyone who paid me that, I'd
          have no reason to be here.
        follow_ups:
          - to: ["Why not just walk away?", can't you go without the fare, haven't they paid you]
            says: Paid Saturday. Till then I've fourpence, and I said I'd do it. That's the stupid part.
          - to: ["What does he grow?", what's the farm like, is it good land]
            says: Onions, and some beet. Black soil, flat as a plate. You can see trouble coming for a week.
          - to: [Ten shillings is all I was paid., that's a lot of money, I can't spare that much]
            says: I'm not asking. You asked what it was.
      - about: [rifle, gun, shot, shoot, shooting, hat, korea, war, army, gull, sniper, rifleman]
        asks: ["Why did you shoot the gull?"]
        says:
          - if: {happened: warned_off}
            text: A note came up with the sandwiches, to discourage you. It didn't say how much. Sorry about the hat.
          - I'm sorry about the gull. I needed something to show I could.
        follow_ups:
          - to: ["Could what?", who did you need to show, why prove it]
            says: Hit things. So they'd believe the misses were meant.
          - to: ["You missed me on purpose?", "you've been aiming wide, haven't you", you could have killed me]
            if: {happened: warned_off}
            says: It's harder than hitting. You've got to know just where a person isn't going to be.
          - to: ["Who sent the note?", what did the note say, did you keep it]
            if: {happened: warned_off}
            says: Capitals, no name. It's in my left boot now, and past reading.
          - to: [You owe me a hat., that was a good hat, you ruined my hat]
            if: {happened: warned_off}
            says: I know. I took the crown, so you'd still have the brim.
      - about: [viktor]
        asks: ["How did you meet Viktor?", "Who gave you the rifle?"]
        says: >-
          He found me in the bus shelter and gave me soup. Then he gave me this. He looked sorrier about it than I
          did.
        follow_ups:
          - to: ["Do you blame him?", was he kind to you, so he got you into this]
            says: It was good soup. He said I was the worst man he could find for it, and to stay that way.
          - to: ["What were you doing in the bus shelter?", were you sleeping rough, how did you end up there]
            says: Sleeping. Lift ran out, and so did the road.
      - about: [winkle, girl, sandwiches]
        asks: ["Who brings your food?"]
        says: Fish paste, tuppence a round. She'll own this island.
        follow_ups:
          - to: ["Does she climb up here?", isn't it dangerous for her, how does she get them to you]
            says: Bucket on a string. I'd not have her on that ladder.
          - to: ["Do you like fish paste?", is that all you eat, "three days of fish paste?"]
            says: Did on Wednesday.
      - about: [who are you, yourself, name]
        asks: ["Were you in the army?"]
        says: Rusk. Denny. Royal Norfolks, till August. Now I'm a sort of scarecrow.
        follow_ups:
          - to: ["What happened in August?", why did you leave the army, were you discharged]
            says: Time was up. They gave me a suit and a warrant, and I lost the warrant.
          - to: [You're more than that., you deserve better, don't run yourself down]
            says: It's steady work, scarecrow. And it's in a field.
      - about: [see, saw, seen, witness, notice, tuesday]
        asks: ["What have you seen from up here?", "Did you see anything on Tuesday?"]
        says: Wasn't here Tuesday. Since then, gulls, and the little girl, and you.
        follow_ups:
          - to: ["Where were you on Tuesday?", can you prove you weren't here, when did you arrive]
            says: In the bus shelter, asleep, or on the road to it. The little girl'll have it chalked up.
          - to: ["Has anybody gone down the hatch?", "nobody else at all?", has anyone been on the wall]
            says: One or two came along and went back quicker. Nobody's lifted that lid that I was meant to stop.
      - about: [who killed him, who killed sallow, murderer, who did it]
        asks: ["Who do you think killed him?"]
        says: Whoever wanted that hatch watched, I'd think. I've tried not to.
        follow_ups:
          - to: ["Why would they want it watched?", what's under the hatch, haven't you looked]
            says: Never been down. But you don't put a man on a thing that's all right.
          - to: ["Tried not to think?", you must have wondered, you can't hide from it for ever]
            says: It's most of soldiering. I used to be better at it.
      - about: [did you kill him, kill sallow, guilty, confess]
        asks: ["Did you kill him?", "Have you ever killed anybody?"]
        says: No. I've done it, and I'd know. This was meant to be just lying down.
        follow_ups:
          - to: [I believe you., you're no murderer, I didn't think it was you]
            says: Thanks. It's a while since anybody took my word for something good.
          - to: ["How would you know?", "what's it like, having done it", does it stay with you]
            says: It's like a stone in your boot, only you can't get the boot off.
    rules:
      - on: pay
        if: {money: 10+, not: {flag: wall_clear}}
        narrate: He counts it twice and buttons it into his breast pocket.
        do: {money: -10, set: {rusk_paid: true}, event: stand_down}
      - on: pay
        refuse:
          - {if: {flag: wall_clear}, text: He shakes his head. He has had enough of being paid.}
          - His fare is ten shillings, and you do not have it.
      - on: give
        target: [pie, rum]
        narrate: He holds it for a while before he does anything else with it.
        do:
          - {if: {not: {located: {pie: player}}}, remove: rum, else: {remove: pie}}
          - { event: stand_down}

events:
  # `aim` counts the ticks that the player has spent in plain view. The first shot always misses.
  exposed:
    every: 1
    if:
      at: wall
      not:
        - flag: wall_clear
        - flag: in_cover
        - wearing: oilskin
        - {state: {wall: unlit}, not: [{has: torch, lit: torch}, {has: lantern, lit: lantern}]}
    do:
      - add: {aim: 1}
      - if: {vars: {aim: 2}}
        narrate:
          - if: {vars: {shots: 1+}}
            text: Across the rooftops a bolt is worked, without hurry. This would be the moment to hide, or leave.
          - The back of your neck has started to take an interest in the rooftops.
      - if: {any: [{vars: {aim: 5+}}, {vars: {aim: 4, shots: 0}}]}
        event: shot
  shot:
    every: 1
    do:
      - {set: {aim: 0}, add: {shots: 1}}
      - if: {vars: {shots: 1}}
        narrate: >-
          A piece of the parapet jumps off beside your hand, and the crack arrives after it. That was a miss by
          someone who could have done otherwise. You need cover, or darkness, or to look like someone else.
        learn: shot_at
        else:
          - narrate:
              - {if: {health: ..3}, text: "This time he is tired, or you move."}
              - {if: {health: ..6}, text: The bullet opens your side like a letter. You will not survive another.}
              - Something takes hold of your sleeve, and some of the arm. He has stopped missing.
            health: -3
  # The engine clears `hiding` as a move begins. `in_cover` lasts to the end of that tick, long enough to reach the
  # hatch.
  broke_cover:
    every: 1
    if: {flag: in_cover, not: {flag: hiding}}
    do: {set: {in_cover: false}}
  # The quay and the foot of Fore Street are in his sight too. Once the player is a nuisance he fires three times,
  # some way apart, each shot closer than the last and announced by it. None of the three can kill.
  ranging_shot:
    if: {at: quay, time: 8+, vars: {shots: 0}, not: [{knows: murder}, {flag: wall_clear}]}
    do:
      - narrate: >-
          Somewhere over the roofs there is one flat crack, and every gull on the sea wall gets up and goes elsewhere.
        say: {dunnock: Door banging.}
  harried:
    every: 20
    if:
      at: [quay, fore_street]
      knows: murder
      vars: {accused: nobody, volleys: ..2}
      not: [{flag: wall_clear}, {wearing: oilskin}, {flag: child_about}]
      any: [{at: quay}, {happened: word_gets_round}]
    do:
      - add: {volleys: 1}
      - {if: {vars: {volleys: 1}}, event: warned_off}
      - {if: {vars: {volleys: 2}}, event: pinned}
      - {if: {vars: {volleys: 3}}, event: grazed}
  warned_off:
    do:
      - narrate: >-
          Your hat leaves your head and goes bowling off by itself. The crack comes afterwards, from high up on the net
          loft in Underwall. When you get the hat back it has two neat holes in it, an inch above where you stop.
          Somebody does not care for the way your evening is going.
        learn: shot_at
        start_quest: the_rifle
  pinned:
    do:
      - narrate: >-
          The net loft again. A flint bursts a foot from your face, and you are behind a rain barrel with no memory of
          the journey. The second round goes through the barrel.
      - if: {clock: {tide: ..149}}
        narrate: It takes twenty minutes to empty, down your neck, and you stay for all of it.
      - narrate: >-
          He is cutting it finer, and his hands are getting cold. The next will draw blood, unless you get him off
          that roof or go about dressed as the Harbour Board.
      - {if: {clock: {tide: ..149}}, advance: {tide: 20}}
  grazed:
    do:
      - if: {health: 5+}
        narrate: >-
          You hear this one go by, and it takes a strip of your cheek along. From the net loft, thin and distinct,
          somebody says a word he learned in the army. He had not meant it to be so close.
        health: -2
        else:
          narrate: A round from the net loft opens your collar and just spares the neck. You had little left to give.
  lamp_shot:
    if:
      at: quay
      knows: [murder, mark_habit]
      wearing: oilskin
      vars: {accused: nobody, volleys: 0}
      not: [{flag: wall_clear}, {flag: child_about}]
    do:
      - narrate: >-
          The lamp over your head bursts, and the glass patters on your hood. The crack comes afterwards, from the net
          loft in Underwall. He has been told not to shoot that coat, it seems, but he has begun to wonder who is in it.
        learn: [shot_at, board_coats]
        start_quest: the_rifle
  ladder_noticed:
    if: {at: underwall, knows: rifle_on_roof, not: {seen: ladder}}
    do:
      - narrate: >-
          Knowing what is on that roof, you look for how it got there. Behind the nets is a ladder, with two rifle
          cartridges at its foot.
        reveal: ladder
  stand_down:
    do:
      - if: {not: {flag: wall_clear}}
        narrate: He draws the bolt from the rifle and drops it in his pocket. The wall is only a wall again.
        say: {rusk: That's me finished. You'll be wanting to ask who hired me.}
        set: {wall_clear: true}
        identify: rusk
        remove: sniper
        attitude: {rusk: 2}
        xp: 3
