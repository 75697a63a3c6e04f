# Pim, and what she gives away.
npcs:
  pim:
    name: Pim
    aliases: [child, girl, kid]
    pronoun: she
    location: wringing_lane
    persona: >-
      A blunt, businesslike girl of eight who trains racing snails and thinks adults are slow. Never admits to being
      upset.
    description: >-
      About eight, in a jersey meant for somebody who will be twelve. She has a stopwatch drawn on her wrist in ink.
    presence:
      - if: {at: supper}
        text: Pim is under the table, taking bets.
      - if: {not: {at: wringing_lane}}
        text: Pim is here, walking as if she happened to be going this way.
      - if: {flag: snail_returned}
        text: Pim is rubbing down a snail with a dock leaf.
      - A girl called Pim is sitting by the starting line, not crying.
    details:
      jersey, stopwatch, wrist: The stopwatch says ten past. It is accurate enough for the sport.
      starting line, line: There is a small, shiny, empty place on it.
    traits: [scabbed knees, a missing front tooth, one plait undone, pockets full of lettuce, a bookmaker's squint]
    threshold: 15
    immediate_threshold: 10
    alertness: 11
    owners: shire_spirit
    knows: troll_missing
    tools: [NPC_memorize, shift_attitude, give_hint]
    greeting:
      - if: {at: supper}
        text: I've got you at three to one. Don't do anything weird.
      - if: {attitude: {pim: ..-2}}
        text: I'm not allowed to talk to you. I wasn't anyway, but now I'm not allowed.
      - if: {has: snail}
        text: Your pocket's got a trail on it. Is that HIM? Give him here!
      - if: {flag: corbel_home}
        text: Mr Corbel's back! We're having cocoa Thursday. You can come if you bring your own cup.
      - if: {flag: spring_free}
        text: Mr Corbel's OUT, and he's just standing there. He wants a paper. You're a grown-up, get him a paper.
      - if: {knows: troll_on_spring}
        text: You smell of cheese and troll. You've seen him, haven't you? Did he say anything about me? I don't care.
      - if: {quest: {thunderbolt: active}}
        text: Found my snail yet? Sopping Wood. Logs. I'm not waiting, I'm just sitting.
      - if: {flag: snail_returned}
        text: He's off his lettuce but his times are good. You're all right, for a tall person. Or whatever you are.
      - >-
        You're standing on the course. Not that it matters. My snail's gone, and so's my troll. You can ask about them
        if you want. I don't care.
    # She works for anyone who is looking for her snail, and only inside the walls.
    obeys:
      - {if: {at: supper}, will: never, says: "Not now. I'm holding everybody's money."}
      - {if: {attitude: {pim: ..-2}}, will: never, says: "I'm not allowed to help you. It's the best rule yet."}
      - if: {quest: {thunderbolt: [unstarted, offered]}, not: {flag: snail_returned}}
        will: never
        says: I'm busy being upset. You could ask what about.
      - {verb: [attack, defend, steal], will: never, says: "I'm on my last warning for that."}
      - {object: grating, says: "Stand back. It's a knack."}
      - {verb: follow, says: "All right. Only in town, and I'm not holding your hand."}
      - {verb: [wait, dismiss], says: "I was going to anyway."}
      - {verb: guard, says: "If anyone comes I'll do the burp."}
    deflects:
      - Dunno. I'm eight.
      - Ask a grown-up. They won't know either, but they take longer.
      - No idea. Ask me a snail one.
    remarks:
      theft: You {deed}. You're meant to wait till they're not looking.
      attack: You {deed}. I got sent to bed for that.
      mushrooms: You caught the mushrooms. What sort of time did they do?
      homecoming: You got him a paper! I wasn't worried. I've just got a cold in my eyes.
      kindness: I heard you {deed}. Creep. Well done.
      penance: I had a tomato all ready for the stocks and nobody fetched me.
      goose: You fought the GOOSE? Can I see the marks?
      spring: And the water jump's got water in! That changes everything.
      amends: You gave it BACK? What was the point, then?
      deceit: You {deed}. You have to look at their eyebrows and not blink. Everyone knows that.
    reactions:
      - if: {not: {at: supper}}
        line:
          - You're about a lot. Haven't you got a house?
          - If you were a snail I'd rest you.
          - I can do a burp that says Wednesday. Not now.
    stakes:
      - id: the_knack
        on: [plead, promise, flatter, bribe, bluff]
        if: {at: wringing_lane, not: [{flag: culvert_open}, {flag: spring_free}], attitude: {pim: ..-1}}
        difficulty: 8
        odds: {if: {quest: {thunderbolt: active}}, why: her snail is out there}
        won:
          says: FINE. I still don't like you. You lift the grating and then kick it. There. Now go away down it.
          do: {set: {culvert_open: true}}
        lost:
          says: I do that one when I want to stay up. It doesn't work for me either.
        exposed:
          after: 10
          if: {here: pim, at: wringing_lane}
          says: That was a FIB. I checked. I've chalked it on the wall, with a picture.
    topics:
      - about: [snail, thunderbolt, found, brought, here]
        asks: [I've found your snail., "Is this Thunderbolt?"]
        if: {has: snail}
        do: {event: snail_home}
      - about: [snail, thunderbolt, wrong, crying, upset, race, racing, racecourse, doing, help, matter, sad, promise]
        asks: ["Why are you crying?", "Have you lost something?", "Where did your snail go?"]
        label: what's wrong
        if: {not: [{flag: snail_returned}, {has: snail}]}
        says: >-
          It's my snail, Thunderbolt. He bolted. Three weeks ago, down the culvert, when it got dry. At his pace he'll
          be in Sopping Wood by now. He likes logs. He's got a 1 on.
        again: Snail. Sopping Wood. Log. Red 1. I'd go myself, only I'm not allowed past the goose.
        do: {start_quest: thunderbolt}
      - about: [snail, thunderbolt, race, racing]
        asks: ["How fast is Thunderbolt?", "How far did your snail get?"]
        says: Half a mile in three weeks! And that's with no one shouting.
      - about: [troll, corbel, friend, bridge, drawing, cocoa]
        asks: ["What happened to your troll?", "Who is your friend?", "Where did Mr Corbel go?"]
        label: her friends
        if: {not: {flag: spring_free}}
        says:
          - if: {knows: troll_on_spring}
            text: >-
              In the SPRING? With his chest? Give him this, and tell him he's being stupid. It's only a spare drawing.
          - >-
            Mr Corbel, under the bridge. He does cocoa. He got a letter and went all quiet and walked off towards the
            hill. If you see him, give him this. It's not because I miss him. It's just a spare drawing.
        again: >-
          Mr Corbel always stands up for the town song. Even if you only do it to annoy. I did it nineteen times once.
        reveals: troll_missing
        do: {give: drawing}
      - about: [troll, corbel, friend, bridge, drawing, cocoa, home, back, safe, found him]
        asks: ["Why won't Mr Corbel go home?"]
        if: {flag: spring_free}
        says:
          - if: {flag: [corbel_home, drawing_given]}
            text: >-
              He's HOME. I went down the culvert and looked. He kept my drawing in his HAT. I'm not crying, it's the
              damp.
          - if: {flag: corbel_home}
            text: He's HOME. I heard the kettle. He says he was only abolished a bit. I'm not crying, it's the damp.
          - He's just standing by the bridge. He says he can't go in without a paper. Get him a paper.
      - about: [culvert, grating, drain, way out, secret way, trick, gate, wall, bars, tunnel, out]
        asks: ["Is there another way out of town?", "How do I open the grating?", "Where does the drain go?"]
        label: the culvert
        min_attitude: 0
        refuses: Not telling. You'll have to pull it like an idiot.
        says:
          - if: {flag: culvert_open}
            text: The culvert's open already. It comes out under the bridge. The Captain knows, but he doesn't fit.
          - >-
            The best way out's the culvert. I lift the grating and then kick it. There, it's open. Comes out under the
            bridge. The Captain knows, but he doesn't fit.
        again: The culvert's open. You go DOWN. Do you need it drawn?
        do: {set: {culvert_open: true}}
      - about: [mushrooms, aldermen, tracks, gerald, maggot, see anything, seen anything]
        asks: ["Did you see anything this morning?", "Which way did the mushrooms go?"]
        label: what she saw this morning
        says:
          - if: {flag: mushrooms_found}
            text: They came through at five, and you took till now. I'd have backed the mushrooms.
          - >-
            Mr Maggot's mushrooms came through at five this morning, hopping. Down the culvert and off to the wood. I
            told the Captain and he said not now, Pim, I'm looking for clues.
        again:
          - if: {not: {flag: mushrooms_found}}
            text: Culvert. Wood. Hopping. Do keep up.
        reveals: [mushrooms_walked, gone_to_wood]
      - about: [goose, duchess, nest, toll]
        asks: ["How do I get past the goose?", "How can I get over the bridge?"]
        says: You BOW. She thinks she's a duchess. Nobody ever tries it because they're too busy running.
        reveals: goose_vain
      - about: [song, anthem, sing]
        asks: ["How does the anthem go?", "Does the town have a song?"]
        says: >-
          Drip on, drip on, O native spot. There's a rude version but it's the same words. You just SING it and
          everyone has to stand up.
        again: SING. They stand. It never stops being good.
        reveals: [anthem, troll_loyal]
      - about: [propose, proposer, vote, beans, supper]
        asks: ["Will you propose me?", "Do you get a vote?"]
        says: I can't vote. I can get under the table and swap the beans, but I've been spoken to.
      - about: [thomas, captain, whistle]
        asks: ["Who took the Captain's whistle?"]
        says:
          - if: {flag: whistle_returned}
            text: He's got it back. We all know. We can all HEAR.
          - The goose had his whistle. I saw. He said please.
      - about: [burr, clerk, letter, notice, spelling, mistake, typo]
        asks: ["Do you know Mr Burr?"]
        says:
          - if: {knows: one_letter}
            text: One R? He got abolished for one R? I only get kept in. Mr Burr put Dear Prim on my card, too.
          - Mr Burr did my birthday card. It said Dear Prim. I'm NOT.
      - about: [water, spring, dry, drought, flood]
        asks: ["When did the spring stop?", "Why has the water dried up?"]
        says:
          - if: {flag: spring_free}
            text: Somebody was sitting on it. Same day he went, it stopped. I TOLD the Captain. He didn't write it down.
          - It stopped the same day Mr Corbel went. I keep telling people. Nobody writes down what I say.
      - about: [herself, yourself, who are you, what do you do, your name, living, occupation, pim, parents, school,
                mother, old]
        asks: ["How old are you?", "Where is your mother?", "Shouldn't you be at school?"]
        says: >-
          I'm Pim. I'm eight and I train snails. Mum's at the wash-house and school's shut. The slates dried out and
          everyone could see the answers.
      - about: [thanks, thank, cheer up, worry]
        says: Don't be soppy. It puts the runners off.
      - about: [town, village, city, place, much dripping, where are we, people, villagers, neighbours, townsfolk,
                who lives, lane, washing]
        asks: ["What is this lane called?", "Do you like living here?"]
        says: >-
          It's called Much Dripping and everyone in it's old. This is Wringing Lane. It's the only bit with any sport.
      - about: [peg, baker, bakery]
        asks: ["Is Mrs Barm nice to you?"]
        says: Mrs Barm shouts, and then there's a bun in your hand. You just have to wait for it.
      - about: [tansy, widow, bees]
        asks: ["Do you like Widow Tansy?"]
        says: She let me try her pipe. I was sick on a bee. She's all right.
      - about: [granny, shrine]
        asks: ["Who is Granny Underfoot?", "How do I talk to Granny?"]
        says: >-
          She's the oldest, but she's the only one who's any good at hiding. You PRAY at her stone, outside the gate.
      - about: [sleeve, pedlar]
        says: He owes me a wheel.
      - about: [reeve, plumb, mayor]
        says: She stamped my hand once. I'm a by-law till it washes off.
      - about: [stopwatch, bet, odds, chalk, course]
        asks: ["How does snail racing work?", "Can I place a bet?", "Does your stopwatch go?"]
        says: Two feet, one water jump, penny to enter. I do the timing. It's always ten past, so there's no arguments.
      - about: [wood, hill, caves]
        asks: ["What is over the bridge?", "Have you been to the hill?"]
        says: Over the bridge is the wood, and then it's Cheese Hill. I'm not allowed. It's not very good.
      - about: [how are you, how do you do, feel, feeling]
        says:
          - if: {flag: [snail_returned, corbel_home]}
            text: Fine. Actually fine, not the other sort.
          - FINE. It's chalk in my eye.
      - about: [goodbye, bye, farewell]
        says: Bye. Go ROUND the course.
    rules:
      - on: attack
        refuse: She is eight. Also, you would lose.
      - {on: [give, show], target: snail, do: {event: snail_home}}

events:
  pim_turns_back:
    every: 1
    if:
      here: pim
      behaviour: {pim: follow}
      not: {at: [wringing_lane, maggots_yard, town_square, city_gate, supper]}
    do:
      - say: {pim: "This is further than I'm allowed. I'll be in the lane, not waiting."}
        behaviour: {pim: normal}
        send: {pim: wringing_lane}

things:
  drawing:
    name: drawing
    aliases: [picture]
    properties: {material: paper}
    description: >-
      A big grey lump and a small pink lump, holding cups. Underneath it says COME HOME YOU ARE NOT ALOUD TO GO.
    text: COME HOME YOU ARE NOT ALOUD TO GO.
    keep: true
    details:
      lump, lumps, cups: >-
        Both lumps are smiling. The small one has been rubbed out and redone to look as if it doesn't care.
    traits:
      - crayon pressed on hard enough to shine
      - paper folded many times by small dirty hands
      - colours going well outside the lines, with confidence
      - a yellow sun squeezed in at the top
      - letters getting smaller as the paper runs out
  conker:
    name: lucky conker
    aliases: [conker]
    properties: {size: tiny, material: wood}
    description: Pickled, baked and undefeated. You feel more popular just holding it.
    bonus: {charm: 1}
    value: 1
    traits:
      - a deep shine earned by years of rubbing
      - a smell of vinegar that has never quite left
      - small dents left by opponents who came off worse
      - a string knotted twice, to be on the safe side
      - a shell hard enough to hurt your knuckles
