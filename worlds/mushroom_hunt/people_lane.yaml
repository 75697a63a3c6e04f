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
      - if: {flag: corbel_home}
        text: Mr Corbel's back! We're having cocoa Thursday. You can come if you bring your own cup.
      - if: {flag: snail_returned}
        text: He's off his lettuce but his times are good. You're all right, for a tall person. Or whatever you are.
      - >-
        You're standing on the course. Not that it matters. My snail's gone, and so's my troll. You can ask about them
        if you want. I don't care.
    deflects:
      - Dunno. I'm eight.
      - Is that a grown-up thing? It sounds boring enough.
      - We haven't done that yet.
    remarks:
      theft: You {deed}. You're meant to wait till they're not looking.
      attack: You {deed}. I got sent to bed for that.
      mushrooms: You caught the mushrooms. What sort of time did they do?
      homecoming: You got him a paper! I wasn't worried. I've just got a cold in my eyes.
      kindness: I heard you {deed}. Creep. Well done.
      penance: I had a tomato all ready for the stocks and nobody fetched me.
      goose: You fought the GOOSE? Can I see the marks?
      spring: The water jump's got water in! That changes everything.
    reactions:
      - if: {not: {at: supper}}
        line:
          - You talk a lot. Is that your job?
          - If you were a snail I'd rest you.
          - I can do a burp that says Wednesday. Not now.
    topics:
      - about: [snail, thunderbolt, race, racing, racecourse, crying, help, wrong, matter]
        label: her snail
        if: {not: {flag: snail_returned}}
        says: >-
          Thunderbolt. He bolted. Three weeks ago, down the culvert, when it got dry. At his pace he'll be in Sopping
          Wood by now. He likes logs. He's got a 1 on.
        do: {start_quest: thunderbolt}
      - about: [snail, thunderbolt, race, racing]
        says: Half a mile in three weeks! And that's with no one shouting.
      - about: [troll, corbel, friend, bridge, drawing, cocoa]
        label: her troll
        if: {not: {flag: spring_free}}
        says: >-
          Mr Corbel, under the bridge. He does cocoa. He got a letter and went all quiet and walked off towards the
          hill. If you see him, give him this. It's not because I miss him. It's just a spare drawing.
        again: He always stands up for the town song. Even if you only do it to annoy. I did it nineteen times once.
        reveals: troll_missing
        do: {give: drawing}
      - about: [troll, corbel, friend, bridge, drawing, cocoa]
        says:
          - if: {flag: corbel_home}
            text: He says he was only abolished a bit.
          - He's just standing by the bridge. He says he can't go in without a paper. Get him a paper.
      - about: [culvert, grating, drain, trick, way out, gate, wall, bars, tunnel, out]
        label: the culvert
        min_attitude: 0
        refuses: Not telling. You'll have to pull it like an idiot.
        says: You lift it and then kick it. There. Comes out under the bridge. The Captain knows, but he doesn't fit.
        again: It's open. You go DOWN. Do you need it drawn?
        do: {set: {culvert_open: true}}
      - about: [mushrooms, aldermen, tracks, gerald, maggot]
        label: the mushrooms
        says: >-
          They came through at five this morning, hopping. Down the culvert and off to the wood. I told the Captain
          and he said not now, Pim, I'm looking for clues.
        reveals: [mushrooms_walked, gone_to_wood]
      - about: [goose, duchess, nest, toll]
        says: You BOW. She thinks she's a duchess. Nobody ever tries it because they're too busy running.
        reveals: goose_vain
      - about: [song, anthem, sing]
        says: >-
          Drip on, drip on, O native spot. There's a rude version but it's the same words. You just SING it and
          everyone has to stand up.
        reveals: [anthem, troll_loyal]
      - about: [propose, proposer, vote, beans, supper]
        says: I can't vote. I can get under the table and swap the beans, but I've been spoken to.
      - about: [thomas, captain, whistle]
        says: The goose had his whistle. I saw. He said please.
      - about: [burr, clerk, reeve, letter, notice, spelling]
        says: Mr Burr did my birthday card. It said Dear Prim. I'm NOT.
      - about: [peg, baker, tansy, widow, granny, sleeve]
        says: They're all just old. Granny's the oldest but she's the only one who's any good at hiding.
      - about: [water, spring, dry, drought]
        says: It stopped the same day Mr Corbel went. I've said. Nobody writes down what I say.
      - about: [herself, yourself, who are you, pim, parents, school, mother]
        says: School's shut. The slates dried out and everyone could see the answers.
    rules:
      - on: attack
        refuse: She is eight. Also, you would lose.
      - on: [give, show]
        target: snail
        narrate: She checks his foot, looks in both his eyes, and holds him against her cheek, where he sticks.
        do:
          - say:
              pim: >-
                You stupid, stupid snail. Here, you can have my lucky conker. It's a forty-niner. I'm going to tell
                EVERYONE.
            remove: snail
            give: conker
            set: {snail_returned: true}
            attitude: {pim: 2}
            deed: {kind: kindness, text: brought Pim's snail home, weight: 1}
            start_quest: thunderbolt

things:
  drawing:
    name: drawing
    aliases: [picture]
    description: >-
      A big grey lump and a small pink lump, holding cups. Underneath it says COME HOME YOU ARE NOT ALOUD TO GO.
    text: COME HOME YOU ARE NOT ALOUD TO GO.
    keep: true
    details:
      lump, lumps, cups: >-
        Both lumps are smiling. The small one has been rubbed out and redone to look as if it doesn't care.
    traits: [waxy crayon, the back of a laundry list, a snail track, a sun with eyelashes, grubby folds]
  conker:
    name: lucky conker
    aliases: [conker]
    description: Pickled, baked and undefeated. You feel more popular just holding it.
    bonus: {charm: 1}
    value: 1
    traits: [a mahogany shine, a knotted bootlace, a whiff of vinegar, battle scars, pocket warmth]
