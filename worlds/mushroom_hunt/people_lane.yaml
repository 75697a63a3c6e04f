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
        follow_ups:
          - to: ["How can a snail bolt?", "Why didn't you catch him?", couldn't you just pick him up]
            says: I was having my tea. It was a long tea.
          - to: [I'll find him for you., I'll look out for him., I'll bring him back]
            says: If you like. Pick him up by the shell and don't say anything about his time.
          - to: ["Why has he got a 1 on?", "How will I know him?", what does he look like]
            says: Because he's number one. It's red. He's the one that looks like he's thinking about winning.
      - about: [snail, thunderbolt, race, racing]
        asks: ["How fast is Thunderbolt?", "How far did your snail get?"]
        says: Half a mile in three weeks! And that's with no one shouting.
        follow_ups:
          - to: ["Is that fast?", "Is that a record?", is that good for a snail]
            says: It'd be a record if it was on the course. I'm putting it down as wind-assisted.
          - to: ["Does shouting help?", "What do you shout?", can snails hear]
            says: They haven't got ears. It's for the owners.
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
        follow_ups:
          - to: ["What did the letter say?", "Who was the letter from?", did you read it]
            if: {not: {knows: troll_on_spring}}
            says: He wouldn't show me. It had a red blob on. He said "Oh," and then he washed up my cup.
          - to: [You do miss him., "It's not really spare, is it?", did you draw it specially]
            says: It's SPARE. I did six and that's the one that was spare.
          - to: ["Isn't he scary?", "You're friends with a troll?", does your mum know]
            says: He's scared of treading on things. Mum says he's the only good influence I've got.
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
        follow_ups:
          - to: ["What sort of paper?", "Where do I get one?", why does he need a paper]
            if: {not: {flag: corbel_home}}
            says: A Hall one, with a blob on. I did him one in crayon and he said it was very nearly.
          - to: [You are crying., It's not the damp., are those tears]
            if: {flag: corbel_home}
            says: It's DAMP. It's famous for it.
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
        follow_ups:
          - to: ["Will I fit?", "Is it safe?", is it dark down there]
            if: {flag: culvert_open}
            says: You'll fit if you don't mind your elbows. It's only a bit dark and the smell's mostly old.
          - to: ["How did you learn that?", "Who showed you?", do you go down there a lot]
            if: {flag: culvert_open}
            says: I was kicking it anyway and one day it opened.
          - to: ["Did the Captain get stuck?", "Has he tried?", how do you know he doesn't fit]
            if: {flag: culvert_open}
            says: He got in up to the shiny bit. We had to use butter.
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
        follow_ups:
          - to: ["Why were you up at five?", "What were you doing out so early?", "at five in the morning?"]
            says: Gallops. You have to do them before the birds are up.
          - to: ["Why didn't you stop them?", "Did you follow them?", "you just watched?"]
            says: They weren't mine. And the big one looked like he knew what he was doing.
          - to: ["Why didn't he listen?", "Didn't the Captain believe you?", you should tell him again]
            says: I'm under his eye level. Things only count from about the third button.
      - about: [goose, duchess, nest, toll]
        asks: ["How do I get past the goose?", "How can I get over the bridge?"]
        says: You BOW. She thinks she's a duchess. Nobody ever tries it because they're too busy running.
        reveals: goose_vain
        follow_ups:
          - to: ["Why does she think that?", "Is she really a duchess?", who told her she's a duchess]
            says: Nobody's ever been able to tell her she isn't.
          - to: ["Have you tried it?", "Does that really work?", how low do I bow]
            says: I did a curtsey and she let me keep my sandwich. Go lower than you want to.
      - about: [song, anthem, sing]
        asks: ["How does the anthem go?", "Does the town have a song?"]
        says: >-
          Drip on, drip on, O native spot. There's a rude version but it's the same words. You just SING it and
          everyone has to stand up.
        again: SING. They stand. It never stops being good.
        reveals: [anthem, troll_loyal]
        follow_ups:
          - to: ["How is it rude?", Sing the rude version., how can it be the same words]
            says: It's how you do "moist".
          - to: ["Don't they get cross?", "Do you get in trouble?", how often do you do it]
            says: They can't tell you off till it's finished, and I know all four verses.
      - about: [propose, proposer, vote, beans, supper]
        asks: ["Will you propose me?", "Do you get a vote?"]
        says: I can't vote. I can get under the table and swap the beans, but I've been spoken to.
        follow_ups:
          - to: ["Would you swap them for me?", "Could you do it anyway?", who spoke to you]
            says: No. The Reeve did it in her quiet voice. Anyway I've got money on it, so it'd be wrong.
      - about: [thomas, captain, whistle]
        asks: ["Who took the Captain's whistle?"]
        says:
          - if: {flag: whistle_returned}
            text: He's got it back. We all know. We can all HEAR.
          - The goose had his whistle. I saw. He said please.
        follow_ups:
          - to: ["He said please?", "What did the goose do?", did you laugh]
            if: {not: {flag: whistle_returned}}
            says: He said "Please, madam." Then he went backwards all the way to the gate. I laughed till I was sick.
      - about: [burr, clerk, letter, notice, spelling, mistake, typo]
        asks: ["Do you know Mr Burr?"]
        says:
          - if: {knows: one_letter}
            text: One R? He got abolished for one R? I only get kept in. Mr Burr put Dear Prim on my card, too.
          - Mr Burr did my birthday card. It said Dear Prim. I'm NOT.
        follow_ups:
          - to: ["Did you tell him?", "What did you do about it?", were you cross]
            says: I did it in red and sent it back. Four out of ten.
      - about: [water, spring, dry, drought, flood]
        asks: ["When did the spring stop?", "Why has the water dried up?"]
        says:
          - if: {flag: spring_free}
            text: Somebody was sitting on it. Same day he went, it stopped. I TOLD the Captain. He didn't write it down.
          - It stopped the same day Mr Corbel went. I keep telling people. Nobody writes down what I say.
        follow_ups:
          - to: ["Do you think he did it?", "Is there a connection?", what's he got to do with the water]
            if: {not: {flag: spring_free}}
            says: I don't know. But if two things go on the same day, it's one thing. That's just form.
          - to: [I'll write it down., I believe you., I'm listening to you]
            says: Good. It's P, I, M. Put that I said it first.
      - about: [herself, yourself, who are you, what do you do, your name, living, occupation, pim, parents, school,
                mother, old]
        asks: ["How old are you?", "Where is your mother?", "Shouldn't you be at school?"]
        says: >-
          I'm Pim. I'm eight and I train snails. Mum's at the wash-house and school's shut. The slates dried out and
          everyone could see the answers.
        follow_ups:
          - to: ["How could they see the answers?", "What happened to the slates?", why does that shut a school]
            says: They're usually too wet to read. It turned out we'd all been getting it wrong for years.
      - about: [thanks, thank, cheer up, worry]
        says: Don't be soppy. It puts the runners off.
      - about: [town, village, city, place, much dripping, where are we, people, villagers, neighbours, townsfolk,
                who lives, lane, washing]
        asks: ["What is this lane called?", "Do you like living here?"]
        says: >-
          It's called Much Dripping and everyone in it's old. This is Wringing Lane. It's the only bit with any sport.
        follow_ups:
          - to: ["Am I old?", "Everyone's old?", how old is old]
            says: Eleven and up. You're VERY old.
      - about: [peg, baker, bakery]
        asks: ["Is Mrs Barm nice to you?"]
        says: Mrs Barm shouts, and then there's a bun in your hand. You just have to wait for it.
        follow_ups:
          - to: ["What does she shout?", "Why does she shout at you?", does she make you pay]
            says: "\"Look at the state of you.\" It's how she says here's a bun."
      - about: [tansy, widow, bees]
        asks: ["Do you like Widow Tansy?"]
        says: She let me try her pipe. I was sick on a bee. She's all right.
        follow_ups:
          - to: ["She let you smoke?", "Was the bee all right?", what did it taste like]
            says: It was like licking a bonfire. The bee was all right but it doesn't come down this end now.
      - about: [granny, shrine]
        asks: ["Who is Granny Underfoot?", "How do I talk to Granny?"]
        says: >-
          She's the oldest, but she's the only one who's any good at hiding. You PRAY at her stone, outside the gate.
        follow_ups:
          - to: ["Have you seen her?", "Where does she hide?", does she talk to you]
            says: She's in the ground. All of it. That's why it's such a good place.
      - about: [sleeve, pedlar]
        says: He owes me a wheel.
        follow_ups:
          - to: ["Why does he owe you a wheel?", "How did you win it?", what will you do with a wheel]
            says: He backed the shiny one. I'm going to get the other wheels and then he'll have to work for me.
      - about: [reeve, plumb, mayor]
        says: She stamped my hand once. I'm a by-law till it washes off.
        follow_ups:
          - to: ["What does the by-law say?", "Has it washed off?", what does that make you]
            says: It says I'm Approved. I've been keeping that hand out of the bath.
      - about: [stopwatch, bet, odds, chalk, course]
        asks: ["How does snail racing work?", "Can I place a bet?", "Does your stopwatch go?"]
        says: Two feet, one water jump, penny to enter. I do the timing. It's always ten past, so there's no arguments.
        follow_ups:
          - to: ["How long does a race take?", "Who usually wins?", when's the next race]
            says: Till one gets there or it's bedtime. You can go away and come back.
          - to: ["How do snails do a water jump?", "Can snails jump?", what's the water jump]
            says: It's a jam lid. They don't jump it, they think about it. It's the most exciting part.
      - about: [wood, hill, caves]
        asks: ["What is over the bridge?", "Have you been to the hill?"]
        says: Over the bridge is the wood, and then it's Cheese Hill. I'm not allowed. It's not very good.
        follow_ups:
          - to: ["How do you know if you're not allowed?", So you have been., why aren't you allowed]
            says: I just know. Somebody told me. Somebody my size who got cheese on her jersey.
      - about: [how are you, how do you do, feel, feeling]
        says:
          - if: {flag: [snail_returned, corbel_home]}
            text: Fine. Actually fine, not the other sort.
          - FINE. It's chalk in my eye.
        follow_ups:
          - to: [It's not chalk., You don't look fine., it's all right to be sad]
            if: {not: {flag: snail_returned}}
            says: It IS chalk. I work with a lot of chalk.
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
