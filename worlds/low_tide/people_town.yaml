# The girl, the sergeant and the doorman.
npcs:
  winkle:
    name: Winkle
    aliases: [girl, child, kid, mudlark]
    pronoun: she
    location: causeway
    guise:
      name: small girl
      aliases: [girl, child, kid]
      introduces: true
      presence: A small girl in a man's jacket is already pricing your hubcaps.
      description: About ten, and mud to the knees. She has the air of being open for business.
      persona: A sharp child who minds cars for money.
      traits: [rolled-up sleeves, a running nose, odd wellingtons, a tobacco tin that rattles, a home-cut fringe]
    presence:
      - if: {flag: winkle_warned, not: {flag: bomb_safe}}
        text: Winkle is behind the bus shelter, with her fingers in her ears and one eye on the car.
      - {if: {not: {at: causeway}}, text: "Winkle is at your elbow, looking at things as if they were for sale."}
      - Winkle sits on the kerb, open for business.
    description: >-
      About ten, and mud to the knees. Her mother works nights at the cannery and believes her to be in bed.
    persona: >-
      A ten-year-old mudlark and businesswoman, saving for a boat. Blunt, observant, and missing Mr Sallow more than
      she will say.
    traits: [rolled-up sleeves, a running nose, odd wellingtons, a tobacco tin that rattles, a home-cut fringe]
    threshold: 8
    immediate_threshold: 10
    owners: street
    tools: [NPC_memorize, shift_attitude, give_hint]
    greeting:
      - {if: {flag: winkle_warned, not: {flag: bomb_safe}}, text: "I'm minding it from over here now. Same price."}
      - {if: {seen: bomb, not: {flag: bomb_safe}}, text: "You've gone a funny colour. What's under there?"}
      - if: {flag: winkle_paid}
        text: Car's still here. That's me doing that. What d'you want to know?
      - >-
        I'm Winkle. Mind your car for a shilling. You're the one Mr Sallow sent for. He said you'd be late. Pay me and
        I'll tell you things as well.
    # A shilling buys her legs as well, as far as the quay, until there is something under the car to be minded.
    obeys:
      - {if: {not: {flag: winkle_paid}}, will: never, says: "That's work, that is. Work's a shilling."}
      - if: {happened: planted, not: {flag: bomb_safe}}
        will: never
        says: I'm not leaving this car again. Look what happens.
      - {verb: [attack, defend, steal], will: never, says: "Not for a shilling."}
      - {object: bell, says: "What, really? With a grown-up saying so?"}
      - {verb: follow, says: "Far as the quay. I can see the car from the quay."}
      - {verb: [wait, dismiss], says: "Same price either way."}
      - {verb: guard, says: "I'll remember faces. Names is extra."}
    deflects:
      - Dunno. I could find out for money.
      - That's not a thing I do.
      - I'm ten.
    remarks:
      theft: I heard you nick things. You want to leave that to people with smaller hands.
      attack: They say you hit somebody. Did you win?
      false_alarm: I've always wanted to ring that.
      kindness: They're saying you're soft. I said you were just new.
      deceit: They're saying you {deed}. You're meant to keep it simple and then run.
      threat: I heard you {deed}. Mr Sallow just used to wait.
    reactions:
      - if: {flag: bomb_safe}
        once: true
        says: I watched you with that bomb. I could do one now.
      - on: talk
        if: &no_bomb_about {any: [{not: {knows: bomb_found}}, {flag: bomb_safe}]}
        line:
          - He was teaching me long division. We'd got as far as remainders.
          - You don't write much down. He wrote everything down.
      - if: *no_bomb_about
        line:
          - You walk about a lot for someone in a hurry.
          - Tide won't wait. It's known for it.
          - I'm not following you. I'm just looking where you go.
          - Your back tyre's soft. That one's free.
    tells:
      - fact: teetotal
        says: Mr Sallow? He'd signed a card not to. He showed me. It had lilies on.
    stakes:
      - id: shilling
        on: bribe
        if: &unpaid {not: {flag: winkle_paid}}
        difficulty: 2
        won:
          says: >-
            That's not a bribe, that's the price. Ask me about Tuesday, the mud, the wall, or anyone you've heard of.
          do: {identify: winkle, set: {winkle_paid: true}, attitude: {winkle: 2}, xp: 1}
        lost: {says: "Not like that, out of the side of your mouth. Just pay me."}
      - id: tick
        on: [plead, promise, haggle, flatter]
        if: *unpaid
        odds:
          - {if: {knows: tide_out}, why: you know that he never drowned}
          - {if: {race: marsh}, add: 1, why: a marsh voice}
        won:
          says: All right. On tick, and only because it's for him. Ask me about Tuesday, the mud or the wall.
          do: &tick {identify: winkle, set: {winkle_paid: true, winkle_owed: true}}
        lost:
          says: I can't buy a boat with that. It's a shilling.
      - id: expenses
        on: bluff
        if: *unpaid
        difficulty: 10
        odds: {if: {has: warrant_card}, why: the warrant card}
        won:
          says: Honest? Then I'll send in a bill. Go on, ask. Tuesday, the mud or the wall.
          do: *tick
        lost:
          says: No you're not, and no it isn't. I tell better ones than that to my mum.
        exposed:
          after: 25
          if: {here: winkle, flag: winkle_owed}
          says: >-
            I asked about you. It was all made up. Mr Sallow never told me a lie, not even about my sums. It's double.
          do:
            - {if: {money: 2+}, narrate: She holds out the tin until you have put two shillings in it., money: -2,
               set: {winkle_owed: false}}
    topics:
      - about: [tide, low water, water, tide table, causeway, time]
        asks: ["Where was the tide on Tuesday?", "When does the causeway flood?", "Was there any water by the quay?"]
        says:
          - Tuesday at eight I was out getting cockles right under that quay. Nobody fell on me.
          - {also: true, if: {clock: {tide: ..289}}, text: "Tonight the flats go at twenty past three, the road at five."}
          - {also: true, if: {clock: {tide: 290+}}, text: The flats have gone now. The road goes at five.}
        reveals: tide_out
        follow_ups:
          - to: ["What were you doing out at that hour?", why go cockling in the dark,
                 "Weren't you too young to be down there?"]
            says: Cockles don't keep shop hours. You go when the water's not there.
          - to: ["Are you certain of the time?", how do you know it was eight, could you have the wrong night]
            says: The church did eight and I counted. I'm good at counting, I've been checked.
          - to: [So he can't have drowned there., then the story is a lie, "Have you told anyone that?"]
            says: I've been saying so since Wednesday. It sounds better in a grown-up's voice.
      - about: [tuesday, night, gauge house, light, saw, see, seen, notice, hut, searcher, litter]
        asks: ["What did you see on Tuesday night?", "Did you see anybody hanging about?", "Who was in his hut?"]
        label: Tuesday night
        if: {flag: winkle_paid, any: [{knows: murder}, {knows: tide_out}, {knows: wound}]}
        says:
          - if: {flag: smoker}
            text: >-
              After, about nine, there was someone in his hut chucking things about. Board oilskin, hood up. I was
              underneath. They kept lighting fags, one off another. He never let anyone smoke in there.
          - >-
            After, about nine, there was someone in his hut chucking things about. Board oilskin, hood up. I was
            underneath. They kept unwrapping sweets and crunching them. I could have cried, I'd had no tea.
        reveals: mark_habit
        follow_ups:
          - to: ["What were you doing underneath?", why were you under there, how did you get below it]
            says: It's on legs, and I was on my way home with the bucket. You can hear everything through those boards.
          - to: ["Did they spot you?", weren't you scared they'd catch you, did they know you were there]
            says: No. I stopped breathing and held the bucket handle so it wouldn't clink.
          - to: ["What were they after?", did they take anything away, what do you think they wanted]
            says: Something they didn't get. You don't chuck things once you've found it.
      - about: [tuesday, night, gauge house, light, saw, see, seen, notice, hut, searcher, litter]
        asks: ["What did you see on Tuesday night?", "Did you see anybody hanging about?", "Who was in his hut?"]
        label: Tuesday night
        if: {flag: winkle_paid, not: [{knows: murder}, {knows: tide_out}, {knows: wound}]}
        says: >-
          I did see something, after. But I'm not telling it to another one who thinks he fell. Come back when you
          know he didn't.
        follow_ups:
          - to: ["What did you see after?", "go on, you can tell me", why won't you say]
            says: >-
              It's the only thing I've got of his that's worth anything. I'm not wasting it on somebody who'll give me
              a toffee.
          - to: ["How do I prove he didn't?", what would convince you, how am I meant to know that]
            says: Read something. He put it all up where people could see it, and they lean on it.
      - about: [patience, figures, level book, letter, barge, hulk, wreck]
        asks: ["Who is Patience?", "Do you know anyone called Patience?", "Where did he leave his figures?"]
        label: Patience
        if: {flag: winkle_paid}
        says: >-
          They've all been asking who she is, and not one's asked me. Sundays he used to say, I'm off to see Patience,
          and go down the quay steps at low water. With a mallet. I promised not to say more than that, so I haven't.
        reveals: walked_out
        follow_ups:
          - to: ["Why a mallet?", what was the mallet for, who takes a mallet to see a woman]
            says: It's not what you'd take to a lady, is it? That's not me telling you, that's you thinking.
          - to: ["Who did you promise?", can't you break your promise, "he's dead, you can tell me now"]
            says: I promised him. It doesn't wear off because he's not here to check.
          - to: ["Who's been asking?", who else wants to know about her, which people asked]
            says: Board people, in hats. They ask over the top of me.
      - about: [mud, flats, withies, path, boards]
        asks: ["How do I get across the mud?", "Is it safe to walk on the flats?"]
        label: the mud
        if: {flag: winkle_paid}
        says: Withies on your left going out, close enough to touch. Other side, there's a horse.
        reveals: mud_path
        follow_ups:
          - to: ["What are withies?", what's a withy, how will I know them]
            says: Sticks, stood up in the mud. Somebody went first and lived, and that's where.
          - to: ["What about coming back?", and on the way home, which side when I return]
            says: Same sticks, other hand. They don't move, you do.
      - about: [wall, sea wall, sniper, shooting, rifleman, rifle, gunman, roof, rooftops, shot, sandwiches, gull, rusk,
                hatch]
        asks: ["Why does nobody go on the sea wall?", "Who is doing the shooting?", "How do I keep from being shot?"]
        label: the sea wall
        if: {flag: winkle_paid}
        says: >-
          Don't stand about on it. There's a man on the net loft with a gun; I do his sandwiches. He doesn't shoot
          yellow coats.
        reveals: [sandwiches, board_coats]
        follow_ups:
          - to: ["What's he like?", is he dangerous, aren't you afraid of him]
            says: Sad, with a cough. He says thank you, which is more than the ones without guns do.
          - to: ["Why not yellow coats?", what's special about a yellow coat, where do I get one of those]
            says: Yellow's the Board. Everybody that works for it's got one, and so had Mr Sallow.
          - to: ["How do you get them up to him?", what does he pay you, what's in the sandwiches]
            says: Fish paste, tuppence a round, delivered. I don't charge for the height.
      - about: [tuesday, night, gauge house, patience, figures, letter, mud, flats, withies, wall, sea wall, sniper,
                rifle, rifleman, shot, saw, see, seen]
        asks: ["What did you see on Tuesday night?", "Do you know anyone named Patience?"]
        if: {not: {flag: winkle_paid}}
        says: I know that one. That's in with the shilling.
        follow_ups:
          - to: ["Is it worth a shilling?", how do I know it's any good, give me a taste first]
            says: If I gave samples I'd have nothing left. It's good, though. I'd buy it.
      - about: [nora, daughter, bus, aunt, photograph, deckhand]
        asks: ["Have you seen his daughter?", "Did anybody get on the bus?", "Did he have any family?"]
        says: His Nora? She never went on any bus. I'm here for every bus. Wednesday's went off with just the driver.
        reveals: [daughter, no_bus]
        follow_ups:
          - to: ["Then where is she?", so she's still on the island, where could she have gone]
            says: Not over that road, or I'd have seen. After that it's not my department.
          - to: ["Could you have missed her?", are you sure it was empty, maybe she walked]
            says: It's one bus with windows all round, and one road. I don't miss customers.
          - to: ["What's she like?", describe her for me, are you friends with her]
            says: Like him, with a plait. She doesn't do the voice people do for children.
      - about: [bomb, gelignite, explosives, dynamite, car, wires, snips]
        if: {flag: bomb_safe}
        says: I know, I watched. Can I have the string?
        follow_ups:
          - to: ["What do you want the string for?", "no, you can't have it", "yes, keep the string"]
            says: String's string. And that bit's got a history, so it's worth more.
      - about: [bomb, gelignite, explosives, dynamite, car, wires, snips, danger, get away, keep away]
        asks: [There's a bomb under the car!, "Get away from the car, it isn't safe.", Get away from the car!,
               Stand well back from my car.]
        if: {knows: bomb_found}
        says: >-
          A real one? I've been leaning on that. Right. I'm going behind the shelter, and I'm not crying, it's the
          wind. Don't you start it. Mr Sallow went and did something and he never came back either.
        again: I'm behind the shelter. You're the one that's next to it.
        do: {set: {winkle_warned: true}, attitude: {winkle: 1}}
        follow_ups:
          - to: [Don't cry., "I'll come back, I promise", I'm going to be all right]
            says: He said that. Well, he said, see you Wednesday. Just do it slowly.
      - about: [car, wires, bomb, snips, gelignite, explosives, dynamite]
        asks: ["Has anybody been near my car?", "Who was under the car?"]
        if: {happened: planted}
        says: >-
          I went home to be seen in bed, and when I came back there was legs sticking out from under it. Yellow
          oilskin. I'd have a look, if it was mine.
        reveals: someone_under
        follow_ups:
          - to: ["Whose legs were they?", was it a man or a woman, did you get a look at them]
            says: It was gumboots. They're all the same from the knees down.
          - to: [You were meant to be minding it., why did you leave it, what am I paying you for]
            says: I know. I've got to be seen in bed or the whole firm goes. I feel bad enough.
          - to: ["Why didn't you shout?", did you try to stop them, where did they go afterwards]
            says: I got behind the shelter and stayed there. You don't shout at legs, you don't know what's on the end.
      - about: [car, money, boat, dinghy]
        asks: ["What do you want the money for?", "What are you saving up for?"]
        if: {not: {happened: planted}}
        says: There's a dinghy going for four pound. When I've got it I'm going to charge people to be rescued.
        follow_ups:
          - to: ["How much for a rescue?", what if they can't pay, would you rescue me]
            says: Two bob, and half a crown if they're sick. If they've not got it I'll row slower.
          - to: [Four pounds is a lot., how long will that take you, who's selling it]
            says: I've worked it out, and I'll be thirteen. The man says it'll keep, it's only a bit sunk.
      - about: [brandreth, captain, verrall, finch, doctor, committee]
        asks: ["What are the Committee like?", "Which of them smokes?", "Who on the island is always eating sweets?"]
        says: >-
          The Captain smells of barley sugar, she smells of fags, and the doctor smells of fags and peppermint and the
          rest. None of them's ever had a car minded.
        follow_ups:
          - to: ["What's the rest?", what else does the doctor smell of, the rest of what]
            says: What's in the bottle. You can tell where he's been for about ten minutes after.
          - to: ["How do you know what they smell of?", you've got a good nose, "you've been close to them, then"]
            says: I'm pocket height. It's where everything is.
      - about: [club, password, word, lamb]
        asks: ["What is the password for the club?"]
        says: They change it monthly. I'd get behind the bins and wait, but I'm known there.
        follow_ups:
          - to: ["Which bins?", where are these bins, wait for what]
            says: Up Capstan Lane, by the green door. Members say it out loud, they're not bright.
          - to: ["Why are you known there?", what did you do, did they catch you]
            says: There was some chops with a lot left on. Mr Lamb lifted me out, quite nicely.
      - about: [viktor, shop, oake, pub, dunnock, sergeant, coroner, thackray]
        asks: ["Who is worth talking to?", "How can I get round the sergeant?"]
        says: >-
          Viktor's got everything, Mrs Oake knows everything, and the sergeant'll do anything for a pie. The coroner's
          new. She asked me my name and then used it.
        follow_ups:
          - to: ["Where do I get him a pie?", would a pie really work, what sort of pie]
            says: Mrs Oake's, in the Safe Return. Hold it where the wind's blowing towards him.
          - to: ["Do you like her?", what did the coroner say to you, is she any good]
            says: She wrote down what I said, instead of saying, did you, dear. I'd mind her car if she had one.
      - about: [underwall, home, mother, baby, mum, gedge]
        asks: ["Where do you live?", "Does your mother know you're out?", "When was the baby born?"]
        says: We're second row, next to the Gedges, that had the baby Sunday. There's a shrimp living in our scullery.
        reveals: born_sunday
        follow_ups:
          - to: ["A shrimp in your scullery?", how did it get in, is your house that wet]
            says: It came up through the floor with some water. Mum says not to name it.
          - to: ["Are you sure it was Sunday?", "not Tuesday?", how do you know which day it came]
            says: It's one brick thick. I heard the whole thing, and I'm never having one.
      - about: [who are you, yourself, name, job, work, old]
        asks: ["How old are you?", "Is that your real name?"]
        says: Winkle. It's not my real one. I do cars, cockles and messages, and I'm ten.
        follow_ups:
          - to: ["Which pays best?", that's a lot of jobs, how's trade]
            says: Cars, because you can do it sitting down. Cockles are steadier.
      - about: [who killed him, who killed sallow, killer, murderer, who did it, suspect]
        asks: ["Who do you think killed him?"]
        says: >-
          Somebody in a Board oilskin, and that's half the island. I'd tell you for nothing if I knew. That's how
          much.
        follow_ups:
          - to: ["Why do so many have one?", who gets an oilskin, "half the island wears them?"]
            says: Anybody the Board pays gets one. It's instead of more money.
          - to: [That's generous of you., you must really want them caught, "for nothing, really?"]
            says: Don't go spreading it. It's the one offer.
      - about: [shilling, pay, price, deal]
        asks: ["How much do you want?", "What do I owe you?"]
        if: {not: {flag: winkle_paid}}
        says: It's a shilling, and I've not had it yet. You have to actually pay me. Talking doesn't rattle.
        follow_ups:
          - to: ["Who's broken promises to you?", don't you trust me, I'll pay you later]
            says: A birdwatcher, in June. He was going to send it. I still look at the postman.
      - about: [shilling, pay, price]
        if: {flag: winkle_paid}
        says:
          - {if: {flag: winkle_owed}, text: You're on tick. It's chalked up where the bus can see it.}
          - You've paid. It's in the tin with the others.
      - about: [found, find, found him, find him, find body, found body, steps, wednesday]
        asks: ["Where did you find him?", "Was it you who found the body?"]
        says: >-
          On the ninth step, on his back, with no glasses. I'd never seen him without. I put my jacket over him and
          then I had to have it back.
        follow_ups:
          - to: [I'm sorry it had to be you., that must have been horrible, no child should see that]
            says: Better me than somebody who'd have screamed. He didn't like a fuss.
          - to: [That was kind of you., why did you cover him up, why did you take the jacket back]
            says: He looked cold. Then the sergeant came with a blanket, and it's my only one.
          - to: ["Where were his glasses?", did you look for them, had they fallen off]
            says: I looked all up and down. He'd not go a yard without them, he'd have walked into things.
      - about: [oilskin, hood, face, recognise, man or woman]
        asks: ["Did you see their face?"]
        needs: mark_habit
        says: Hood up and gumboots. They all look like a bath toy in those.
        follow_ups:
          - to: ["How tall were they?", big or small, did they say anything]
            says: I was underneath. Everybody's tall from there, and they never said a word.
      - about: [horse]
        says: It's been there since before me. You can see its ears at springs.
        follow_ups:
          - to: [Poor thing., whose horse was it, how did it get there]
            says: It was the coalman's, and it took a short cut. It's done more for safety than any notice.
          - to: ["What are springs?", "what do you mean, at springs", when is that]
            says: The big tides, when it goes out furthest. It's nothing to do with spring, he was cross about that.
      - about: [toffee, division, remainders, friend, miss him]
        asks: ["Did he teach you sums?"]
        says: >-
          He gave me a penny for every sum and took it back for every wrong one. I'm up fourpence. I'm not spending
          it.
        follow_ups:
          - to: ["Why not spend it?", you're keeping it to remember him, "not even on the boat?"]
            says: It's in a different bit of the tin. It's not that sort of fourpence.
          - to: [He sounds a good teacher., he was fond of you, he must have liked you]
            says: He said I was nearly accurate. I don't think he'd said it to anybody else.
      - about: [sallow, edwin, clerk, death, drowning, victim, accident, body, murder]
        asks: ["Did you know Mr Sallow?", "What happened to him?", "Do you think he drowned?"]
        label: Sallow
        says: >-
          I found him. Wednesday, on the steps. They keep saying he fell in the water. I keep saying what water? And
          they give me a toffee. Read the tide table, it's only there.
        follow_ups:
          - to: [I'm sorry you found him., that's a hard thing for a kid, are you all right after that]
            says: I'm all right. I go round by the other side of the quay now, that's all.
          - to: ["Who gave you the toffee?", who keeps saying he fell, won't anybody listen to you]
            says: Everybody with a pocket. They look over my head and unwrap something.
          - to: [I believe you., you're right not to let it go, I'm listening]
            says: Good. You're the first that's not gone for a toffee.
    rules:
      - on: pay
        if: {not: {flag: winkle_paid}, money: 1+}
        narrate: She bites it, from habit, and it goes in the tin.
        do:
          - identify: winkle
          - say: {winkle: "Right. You can ask me about Tuesday, the mud, the wall, or anyone you've heard of."}
            set: {winkle_paid: true}
            money: -1
            attitude: {winkle: 2}
            xp: 1
      - on: pay
        if: {flag: winkle_owed, money: 1+}
        narrate: She bites it, puts it in the tin, and rubs you off the shelter wall with her sleeve.
        do: {money: -1, set: {winkle_owed: false}, attitude: {winkle: 1}}
      - on: pay
        if: {flag: winkle_paid, not: {flag: winkle_owed}}
        refuse: >-
          She looks at it for a long moment. "No. It's a shilling. He said you have to have a price and stick to it."
      - on: give
        target: pie
        narrate: It is gone before you have let go of it.
        do:
          - identify: winkle
          - say: {winkle: That counts as a shilling.}
            set: {winkle_paid: true}
            remove: pie
            attitude: {winkle: 2}
      - on: attack
        refuse: No.

  dunnock:
    name: Sergeant Dunnock
    aliases: [dunnock, sergeant, policeman, constable, police, copper]
    pronoun: he
    location: quay
    presence:
      - {if: {at: quay}, text: Sergeant Dunnock stands at the ice house door like something left out for collection.}
      - Sergeant Dunnock is looking for persons in difficulty.
    description: >-
      Eleven months from his pension, and carrying it like a full basin. His stomach has just made a remark.
    persona: >-
      The island's only policeman, slow, decent and hungry. He obeys regulations to the letter and wants his supper
      and his pension.
    traits: [a dewdrop moustache, a cape stiff with frost, bicycle clips, enormous boots, a chinstrap worn on the lip]
    threshold: 8
    immediate_threshold: 10
    alertness: 10
    monitors: [fore_street]
    owners: board
    tools: [NPC_memorize, shift_attitude, give_hint]
    greeting:
      - if: {at: causeway}
        text: Are you in difficulty? No. Nobody ever is.
      - if: {not: {vars: {accused: nobody}}}
        text: I've to make an arrest when it's light. I've been reading up on it.
      - {if: {attitude: {dunnock: ..-2}}, text: I've got you in my notebook. I've had to start a new page.}
      - {if: {flag: ice_house_ok}, text: Go on in if you want him. I'm looking the other way; it's quite interesting.}
      - >-
        Evening. Deceased's in there and nobody's to see him. Coroner's up at the Custom House. You've not come past
        anything in the way of a pie?
    deflects:
      - I couldn't say. Not in uniform.
      - That'd be a matter for the mainland.
      - I'll make a note of that when I can feel the pencil.
    remarks:
      theft: There's been a report of things being took. I'm hoping it'll blow over.
      attack: I've heard about the fisticuffs. Once is an incident. Don't make it a spate.
      false_alarm: Four hundred yards, and not a person in difficulty but me.
      kindness: That was a Christian act. There's no form for those.
      deceit: It's come to my ears that you {deed}. I believe things, you see. It's a weakness in a policeman.
      threat: I'm told you {deed}. That's menaces, that is. It's under M.
      bribery: I hear you {deed}. There's a word for that, and I can't spell it, so think yourself lucky.
    reactions:
      - if: {visited: ice_house, knows: wound, at: quay}
        once: true
        says: You turned him over, then. I can tell. I've been hoping somebody would.
      - if: {happened: warned_off, at: quay}
        once: true
        says: There's a draught in your hat. I'm to put that down to moth.
      - on: [attack, steal]
        line: Now then. Now then.
      - on: talk
        line:
          - He used to set my watch for me. It's lost two minutes since Tuesday.
          - Twenty-nine years and the worst I've had was a bicycle.
      - line:
          - That's you past again. I'm not counting. It's just there's nothing else to count.
          - Cold enough for you? It is for me.
          - Mind the edge. We've had one already, officially.
          - I've been trying to remember what gravy's like.
          - If anybody asks, I've not noticed you. It's taking some doing.
          - That's eleven months less a quarter of an hour.
    tells:
      - fact: born_sunday
        says: The Gedge baby? Sunday, about dinner time. I held the doctor's bicycle, and then I held the doctor.
      - fact: no_bus
        says: Wednesday's bus went off empty. I saluted it, in case.
    stakes:
      - id: somebody_senior
        on: bluff
        if: &ice_house_shut {not: [{flag: ice_house_ok}, {has: order}]}
        odds:
          - {if: {has: warrant_card}, add: 3, why: the warrant card}
          - {if: {seen: thackray}, add: 1, why: you can describe the coroner}
          - {if: {knows: tide_out}, add: 1, why: you know about the tide}
        won:
          says: >-
            Is that right? Nobody tells me anything. You'd best go in, then. If there's a report, you might put that I
            was standing up.
          do: &ice_house_open {set: {ice_house_ok: true}}
        lost:
          says: I'd like that to be true, I would really. But I saw what you came in, and it's got string on the door.
        exposed:
          after: 20
          if: {here: dunnock}
          says: >-
            I've been on the telephone about you. I had to spell it, and then they laughed. Twenty-nine years, and I
            stood to attention. I'll want your particulars.
          do:
            - {if: {not: {flag: dunnock_fed}}, set: {ice_house_ok: false}}
            - if: {clock: {tide: ..299}}
              narrate: >-
                He takes them down in capitals, in gloves. It is a quarter of an hour before he gets to the end of your
                address.
              advance: {tide: 15}
      - id: next_of_kin
        on: [plead, promise]
        if: *ice_house_shut
        odds:
          - {if: {has: letter}, add: 1, why: Sallow's letter}
          - {if: {knows: tide_out}, why: he saw that mud himself}
        won:
          says: Well, he did send for you. That's nearly next of kin. Go on.
          do: *ice_house_open
        lost: {says: I can't follow an argument on an empty stomach.}
      - id: a_good_officer
        on: flatter
        if: *ice_house_shut
        odds: {if: {has: press_card}, why: it might get in the paper}
        won:
          says: >-
            Nobody's said that since the Jubilee. I shall have to go and look at the harbour for a bit. Don't go in
            while I'm doing it, it's not locked.
          do: {set: {ice_house_ok: true}, attitude: {dunnock: 1}}
        lost:
          says: That's kind. It's not gravy, but it's kind.
      - id: pension
        on: [threaten, accuse]
        if: *ice_house_shut
        stat: nerve
        odds:
          - {if: {knows: tide_out}, why: he saw that mud himself}
          - {if: {any: [{has: press_card}, {has: warrant_card}]}, add: 1, why: you could cost him his pension}
        won:
          says: There's no call for that. I've eleven months to go. In you go, then, and I hope it's cold.
          do: *ice_house_open
        lost:
          says: I've been spoken to like that by the wife's mother, and she had a flat iron. The door stays shut.
      - id: pie_money
        on: bribe
        if: *ice_house_shut
        price: 2
        won:
          says: >-
            I couldn't take money. But I could mind it for Mrs Oake, against some pies. I'll be counting it a good
            while, with my back turned.
          do: *ice_house_open
        lost:
          says: Put that away. I can't eat it, and I'd have to write it down.
    yields:
      - to: pretence
        if: {at: quay, not: [{flag: ice_house_ok}, {visited: ice_house}]}
        sure: true
        narrate: >-
          Sergeant Dunnock knows a person in difficulty when he sees one; he has been waiting twenty-nine years. The
          handbook says somewhere cool and quiet. He takes you under the arms, puts you there, and goes back to his
          post.
        do: {set: {ice_house_ok: true}, move: {player: ice_house}}
      - to: distraction
        if: {at: quay, not: [{flag: ice_house_ok}, {has: order}]}
        narrate: >-
          "Hullo," says Sergeant Dunnock, with reluctance, and proceeds towards the causeway to look into it. The ice
          house door is left to manage on its own.
        do: {send: {dunnock: causeway}, then: {advance: {errand: -14}, start_clock: errand}}
        miss: '"I''m not to be drawn," says the sergeant. "I''m not built for it."'
    topics:
      - about: [ice house, permission, written order, entry, go inside, see body]
        asks: ["Can I see the body?", "What do I need to get in there?", "Why can't I go in?"]
        label: the ice house
        says:
          - {if: {any: [{has: order}, {flag: ice_house_ok}]}, text: You're in order. It's just south. Mind the ice.}
          - >-
            A line from the coroner, or a brother officer. Otherwise I don't stir from this spot, bar the fog bell. And
            I'd hear you, unless that compressor was going.
        follow_ups:
          - to: ["Who gave that order?", on whose say-so, who said nobody could go in]
            says: It came down from the Board, as a wish. I've found it saves time to treat those as orders.
          - to: ["What counts as a brother officer?", would an ex-policeman do, how would you know a brother officer]
            says: Somebody with a card in a black cover. I'm not a close reader, in this light.
          - to: ["All right, I'll go and ask her.", "fine, I'll fetch a note", I'll come back with it in writing]
            says: That's the way. Custom House, top of Fore Street. I'll be here, it's my speciality.
      - about: [body, corpse, deceased]
        asks: ["Where is the body?", "What are you guarding?", "Why are you standing here?",
               "Why can't anyone see the body?"]
        says:
          - if: {visited: ice_house}
            text: >-
              You've seen more of him than the doctor did. I put him on the fish boxes myself. I've known heavier cod.
          - In the ice house, behind me. I'm to let nobody at him without a line from the coroner.
        follow_ups:
          - to: ["Did you carry him in yourself?", who moved him, did anyone help you lift him]
            says: Just me. I went careful round the door, I don't know why.
          - to: ["Has anyone else been in to him?", who's visited the body, has he been tampered with]
            says: Nobody's asked. You'd think one of them would, after thirty-one years.
      - about: [tuesday, that night, alibi, saw, harbour office, beat, where were you, log, window, see, seen, notice]
        asks: ["Did you see anything on Tuesday night?", "Where were you when he died?",
               "Was anybody in the harbour office?"]
        label: Tuesday night
        says: >-
          I tried the Custom House at eight, same as always. All locked, and the Captain's window dark. I noticed
          because he generally has every lamp in the place going.
        reveals: office_dark
        follow_ups:
          - to: ["So he wasn't there?", "where was the Captain, then", could he have been sitting in the dark]
            says: I can only speak to the window. But I knocked, and he's not a man to let a knock go unanswered.
          - to: ["Why does he need so many lamps?", why every lamp, does he always have it lit up]
            says: He's been adding to them this two years. I put it down to rank.
          - to: ["Are you sure it was eight?", would you swear to that, did you write it down]
            says: It's in the notebook, and my watch had been set on the Monday. By him.
      - about: [murder, murdered, killer, murderer, who killed sallow, who killed him, who did it, killing]
        asks: ["Do you think that he was murdered?", I don't think that it was an accident.,
               "Why aren't you investigating?"]
        says:
          - if: {knows: murder}
            text: >-
              Murder. I've never had one. It'll be somebody I touch my helmet to, won't it? Get the name to Miss
              Thackray, and I'll do the rest if it costs me the house.
          - >-
            Don't tell me, tell Miss Thackray. If you tell me I'll have to do something, and the Board owns my house.
        follow_ups:
          - to: ["Would they really turn you out?", what's your house got to do with it,
                 you're afraid of losing your home]
            says: They'd not turn me out. They'd find it was wanted for something.
          - to: ["Who do you touch your helmet to?", you mean somebody important, so you suspect one of the nobs]
            says: I touch it to about six, and one's the vicar. I'd rather not go through the others.
      - about: [tide, low water, low tide, tide table, chart, tide gauge, mud]
        asks: ["What was the tide doing that night?", "Where can I find the tide times?",
               "How could he drown with the tide out?"]
        says:
          - if: {knows: tide_out}
            text: >-
              Right out, at eight. I know. I stood here and looked at the mud. Then I was told deep water, by a
              professional man, and I thought I must have misremembered it.
          - There's a table up at the Causeway Head. He did it himself, so it'll be right.
        follow_ups:
          - to: ["Who was the professional man?", who told you deep water, what professional man]
            if: {knows: tide_out}
            says: Dr Finch. He's got letters after his name, and I've only got numbers on my collar.
          - to: ["Why didn't you speak up?", you should have trusted your own eyes, so you knew all along]
            if: {knows: tide_out}
            says: I know. It's a terrible thing to be told you're wrong by somebody with a nice voice.
          - to: ["Where's the Causeway Head?", where exactly is this table, how do I get to it]
            says: >-
              West of the quay, where you left your car. It's by the shelter, and cleaner than anything else we've
              got.
      - about: [wound, skull, head, blow, hole, injury]
        asks: ["Was there a mark on him?", "Did you notice the wound?"]
        needs: wound
        says: Square, and round the back. I felt it when I lifted him. I've been wiping that glove ever since.
        follow_ups:
          - to: ["Why didn't you report it?", you felt it and said nothing, did you tell the doctor]
            says: I started to, and he said what a cold morning it was. I've gone over that a good deal.
          - to: ["What could have made it?", what's square and heavy, could a step do that]
            says: Not a step. Something made of iron, for a purpose, and that wasn't the purpose.
      - about: [blood, stain, spectacles, glasses]
        asks: ["Was there any blood?", "Was he wearing his glasses?"]
        says:
          - if: {knows: blood}
            text: >-
              Inside the wall? So that's where his glasses got to. And the ebb brought him round to my steps. That's
              the Board's drain, that is.
          - There were no spectacles on him, and no blood on the steps. I did wonder, in my own time.
        follow_ups:
          - to: ["What did you wonder?", what does that tell you, so he died somewhere else]
            says: That a man doesn't go for a walk without his glasses. And that he'd come a way to get to my steps.
      - about: [certificate, death certificate, verdict, post mortem]
        asks: ["Did the doctor examine him?", "Who said that he drowned?", "Was there a post mortem?"]
        says: >-
          Doctor had a look from the top of the steps and said drowned. I did think, he must have wonderful eyesight.
        follow_ups:
          - to: ["He didn't even go down?", so he never touched the body, that's not much of an examination]
            says: >-
              He said the steps were bad for his hip. It's nine steps. I did think of bringing the deceased up to him.
          - to: ["Do you think he's lying?", is he covering something up, why would a doctor do that]
            says: I'd not say lying. I'd say he'd brought the answer with him.
      - about: [pledge, pledge card, drink, drinking, drunk, teetotal, sober]
        asks: ["Was he drunk?", "Was Sallow a drinker?"]
        says: Drunk, they're saying. I've picked up every drunk on this island, and I never had the pleasure.
        follow_ups:
          - to: ["Who's saying he was drunk?", who started that story, where did that come from]
            says: It's on the certificate, and from there it's got about. Nobody says it in front of Mrs Oake.
      - about: [carbon, carbon paper, invitation, meeting]
        asks: [He had invited the Committee to meet him.]
        needs: carbon_read
        says: >-
          All three of them, at eight, inside the wall? I wish you hadn't told me that. That's my landlord, my doctor
          and the wife's cousin.
        follow_ups:
          - to: ["Which is your wife's cousin?", "you're related to one of them?", who's your landlord]
            says: Mrs Verrall's the cousin, though she's let it lapse. The Captain signs the rent book.
      - about: [cigarette ends, butts, stubs, sweet papers, wrappers, litter, stove]
        asks: ["Did he smoke?", "Who left the cigarette ends?"]
        needs: mark_habit
        says: >-
          Not his. He'd not have a crumb in there. That's a clue, that is; I've read about them. Viktor would know who
          buys what.
        follow_ups:
          - to: ["Why would Viktor know?", does Viktor sell them, "who buys what?"]
            says: It all comes through his shop, one way or another. I'm not supposed to know the other.
      - about: [footprints, prints, tracks, gumboots]
        asks: ["Whose footprints are they?"]
        needs: mark_walk
        says: >-
          Board gumboots, that's no help. It's how they were walked in. You watch the Committee cross a room; I've had
          years of it.
        follow_ups:
          - to: ["How do they walk?", what have you noticed about them, tell me how each one goes]
            says: >-
              The doctor's all umbrella. Mrs Verrall's like a sewing machine. The Captain's got a stick, and some days
              he uses it.
      - about: [sluice key, iron key, weapon, murder weapon]
        asks: ["Whose key is this?"]
        if: {seen: sluice_key}
        says: >-
          That's a Committee key. Three made, and a lunch to hand them out at. Don't give it me, I'd have to label it.
        follow_ups:
          - to: ["Who got the three?", who has the others, who were they handed to]
            says: The Captain, Mrs Verrall and the doctor. I was outside, with the coats.
          - to: ["What was the lunch?", were you at the lunch, what did they eat]
            says: Salmon, then a saddle of mutton. I had it described to me.
      - about: [unsigned note, note]
        asks: ["Who wrote this note?"]
        if: {seen: note}
        says: >-
          An accident, it says, before anybody'd asked. My youngest used to do that. It's how we knew to go and look.
        follow_ups:
          - to: ["What had your youngest done?", what did you find when you looked, tell me about your youngest]
            says: Generally the jam. He's in insurance now.
      - about: [flask, tea, cocoa]
        asks: ["What did he keep in his flask?"]
        says: >-
          Tea. Thirty-one years, and you could have creosoted a fence with it. Anybody on the island would tell you
          the same.
        follow_ups:
          - to: ["Never anything else?", "always tea?", did he ever have a change]
            says: Not that I ever saw. He wasn't a man for variety, he'd found the right answer.
      - about: [level book, levels, sinking, lump, lump of wall, crack, sand, concrete]
        asks: [The wall is sinking.]
        needs: wall_rotten
        says: My sister's in the third row. Get that to Miss Thackray, and don't stop to be polite to me.
        follow_ups:
          - to: ["Will you warn her?", get your sister out, shouldn't we wake them]
            says: She'd not shift for me, I'm her little brother. It wants to come on headed paper.
      - about: [cash book, ledger, cement, accounts, fraud]
        asks: [They have been stealing the cement.]
        needs: cement_sold
        says: Six hundred tons. I held up the traffic for those lorries. I saluted one.
        follow_ups:
          - to: ["Where were the lorries going?", didn't you notice they were full, "you never suspected?"]
            says: Off the island, low on their springs. I remember thinking it was a funny way round to build a wall.
      - about: [oilskin, board oilskin, coat]
        asks: ["Who wears those oilskins?", "Would you know somebody in an oilskin?"]
        says: Board issue. Put the hood up and I'd wish you good evening and never know who to.
        follow_ups:
          - to: ["How many are there?", who gets issued one, do you have one]
            says: Forty or so, anybody on the Board's books. I'm county, so I get the cape.
      - about: [pie, supper, dinner, food, hungry]
        asks: ["Are you hungry?", "Can I get you something to eat?", "Where can I get a pie?"]
        says: Mrs Oake does a mutton one for a shilling. I'm not asking. I'm describing.
        follow_ups:
          - to: ["Is that a hint?", are you asking for a bribe, what would a pie get me]
            says: It's not a thing I could discuss. But a man can only look at one thing at a time.
          - to: ["Go on, describe it.", is it a good pie, what's so special about it]
            says: Hot, with a hole in the lid where she's put the gravy in. I'd better stop there.
      - about: [wall, sea wall, hatch, gallery]
        asks: ["Why is the sea wall closed?", "How do I get to the wall?"]
        says: >-
          East of here, and shut since Wednesday. No notice, no rope. People just seem to come off it quicker than
          they went on.
        follow_ups:
          - to: ["Why do they come off so quickly?", what's scaring them, what happens to them up there]
            says: They don't stop to say. One left a shoe.
          - to: ["Who shut it?", on whose authority is it closed, why since Wednesday]
            says: Nobody's put a name to it. It's the day he was found, and I've tried not to notice that.
      - about: [sniper, rifle, rifleman, gunman, marksman, gun, shot, shooting, shoot, bullet, rusk, roof, net loft,
                cartridges, hat, gull, bang]
        asks: ["Did you hear a shot?", "Who is doing the shooting?", "What are those bangs?",
               "That was a gunshot, not a door."]
        says:
          - if: {flag: wall_clear}
            text: Come down, has he? Then it was doors after all, and they've been seen to.
          - if: {knows: shot_at}
            text: >-
              I was told it'd be doors banging. I never knew a door do that. It's off the net loft, in Underwall, and
              there's a ladder. I'd go myself, only I'm more to aim at.
          - I've been told those are doors banging. I was told before they started.
        follow_ups:
          - to: ["Who told you it was doors?", who warned you, told by whom]
            says: A slip of paper under the station door, in capitals. It's how I get most of my briefings.
          - to: [You don't believe that., doors don't sound like that, you know a rifle when you hear one]
            says: I know what I think. But there's no form for a door, and there's eleven for the other.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        if: {flag: bomb_safe}
        says: Made safe? Thank God. I'd got as far as looking it up, and it's not under B.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [There's a bomb under my car!, Somebody has tried to blow me up.]
        if: {knows: bomb_found}
        says: >-
          Under your car? Where that child sits? Don't you start it. I'll have it roped off the minute you're done
          with it, and blow the Board. I didn't mean that how it came out.
        again: I've got it written down. Keep that child off it.
        do: {set: {bomb_reported: true}, attitude: {dunnock: 1}}
        follow_ups:
          - to: ["What do I do about it?", can you defuse it, won't you come and help]
            says: I'd be no use, I've hands like puddings. Get the child clear and go slowly, or leave it be and walk.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [Somebody has been at my car.]
        if: {knows: car_tampered}
        says: >-
          Somebody under your car, at this hour? That's not the garage. Have a look before you touch the starter, and
          tell me what you find. From a distance, if you like.
      - about: [gauge house, hut, burglary, ransacked, cat]
        asks: ["Who ransacked his hut?", "Can I go into the gauge house?", "Is his hut locked?",
               "Do I need a key for the gauge house?"]
        says: Somebody's had it upside down. I'm to put it down to the cat. You can go in, it's not locked now.
        follow_ups:
          - to: ["A cat did that?", you can't blame the cat, who told you to say it was the cat]
            says: It'd have had to get the drawers out. I've put "cat, or persons".
          - to: ["Was anything taken?", what were they looking for, what's missing]
            says: Only he could have told you. It was all paper, and there's still a great deal of it.
      - about: [nora, daughter, photograph]
        asks: ["Did he have any family?", "Where is his daughter?", "Who is his next of kin?"]
        says: His girl? Gone since Wednesday. Ask Mrs Oake, she's her godmother.
        reveals: daughter
        follow_ups:
          - to: ["Gone where?", aren't you worried about her, have you looked for her]
            says: I asked Mrs Oake, and got a look. When she's not worried, I find I'm not to be.
          - to: ["What's the girl like?", how old is she, describe the daughter]
            says: Twenty-odd, with a plait, and his way of waiting for you to finish being wrong.
      - about: [patience, figures, letter]
        asks: ["Who is Patience?", "Do you know anyone called Patience?"]
        says: >-
          No Patience on my beat. There was something of that name when I was a boy, but I don't think it was a
          person.
        follow_ups:
          - to: ["What was it, then?", "if not a person, what", try to remember]
            says: It'll come to me. I seem to see it painted on something.
      - about: [left handed, right handed, committee left handed, committee right handed, which hand]
        asks: ["Which of them is left-handed?"]
        says: I've never had cause to notice. You'd want to go and have a look at them.
      - about: [committee, suspects, board]
        asks: ["Who is on the Committee?", "Who built the wall?", "Who runs this island?"]
        says: >-
          The Wall Committee is three: the Captain, Mrs Verrall and the doctor. They built the wall. He's over the Custom House, and the other two
          will be at their club.
        follow_ups:
          - to: ["What does the Committee do?", who chose them, do they have much power]
            says: They got the grant and spent it. They were chosen by the Board, at a meeting with them in the chair.
      - about: [verrall, mrs verrall, constance]
        asks: ["Where can I find Mrs Verrall?", "What do you think of Mrs Verrall?"]
        says: >-
          She built the wall and she built my house. I've been looking at my house lately. She'll be at the Pilots'
          Club.
        follow_ups:
          - to: ["What's wrong with your house?", why have you been looking at it, is she a bad builder]
            says: There's a door that used to shut. It may be nothing. It may be the whole house.
      - about: [finch, doctor]
        asks: ["Where can I find the doctor?", "Is the doctor reliable?"]
        says: >-
          A lovely man. I've wheeled him home on the bicycle many a time. He'll be at the Pilots' Club, if he's still
          upright.
        follow_ups:
          - to: ["Does he drink that much?", is he always drunk, "wheeled him home?"]
            says: He's never been disorderly. He just gradually stops being vertical.
      - about: [club, password, lamb]
        asks: ["Where is the club?", "How do I get into the club?"]
        says: >-
          Up Capstan Lane, off Fore Street. There's a word. I've never been in; I've been handed things out of it.
        follow_ups:
          - to: ["What were you handed?", what sort of things, who hands you things]
            says: The doctor, chiefly. Once a vol-au-vent.
          - to: ["What's the word?", don't you know the word, can't you get me in]
            says: They've never trusted me with it. I suppose they think I'd use it.
      - about: [viktor, shop]
        asks: ["Where is Viktor's shop?", "Is Viktor honest?"]
        says: >-
          East side of Fore Street. I've never found anything wrong there. He always lets me know when I'm coming.
        follow_ups:
          - to: ["So he's a crook?", you turn a blind eye, "he tells you when to inspect?"]
            says: He's a marine store. I've seen the rope.
      - about: [coroner, thackray, custom house, inquest]
        asks: ["Where can I find the coroner?", "When does the coroner leave?"]
        says: >-
          Miss Thackray, at the Custom House, top of Fore Street. She looks at you as if you'd been badly typed. She
          goes at five.
        follow_ups:
          - to: ["Is she honest?", can she be trusted, will she listen to me]
            says: She's been here since Wednesday and not accepted so much as a bun. It's upset a lot of people.
      - about: [oake, landlady, pub, safe return]
        asks: ["Where is the pub?", "Where can I get a drink?", "Where is everybody?"]
        says: >-
          The Safe Return, north and then west. They're all in there, waking him. I can smell the pies when the door
          goes.
        follow_ups:
          - to: ["Why aren't you there?", wouldn't you like to join them, shouldn't it be closed by now]
            says: If I went in I'd have to notice the time. It's kinder all round if I stop out.
      - about: [winkle, child, small girl]
        asks: ["Who found the body?", "Do you know the little girl?"]
        says: She found him, and came and told me, and never asked a penny. That's how I knew she was upset.
        follow_ups:
          - to: [Poor kid., is she all right, is anybody looking after her]
            says: I keep an eye. She's offered to keep one on me, at a rate.
          - to: ["What did she say?", what time did she come, when did she tell you]
            says: First thing. She said, Mr Sallow's on the steps and he's not right. Then she took hold of my cape.
      - about: [bell, fog bell]
        asks: ["What is the fog bell for?", "What happens if the bell rings?"]
        says: >-
          If it rings I'm to go to the causeway and look for persons in difficulty. I'd be grateful if it didn't.
        follow_ups:
          - to: ["Would you have to leave your post?", who'd watch the door then, how long would you be gone]
            says: It's a quarter of an hour there and back, and the door would be on its honour.
      - about: [compressor, engine, lever]
        asks: ["What is that engine for?", "How do you keep the ice cold?"]
        says: >-
          Keeps the ice. When it's going I couldn't hear a brass band go in behind me. I don't know why I told you
          that.
        follow_ups:
          - to: ["How do you start it?", is it easy to switch on, when does it run]
            says: There's a lever. I'm not going to say any more, I've said a lever too much already.
      - about: [time, causeway, five]
        asks: ["When does the causeway close?", "How long have I got before the tide?", "How do I get off the island?"]
        says: Road shuts at five. The flats go at twenty past three, and they don't send round first.
      - about: [who are you, yourself, your name, job, retirement]
        asks: ["Are you the only policeman here?", "When do you retire?"]
        says: Dunnock. I'm the police. There was another, but he married. Eleven months to go.
        follow_ups:
          - to: ["What happened to the other one?", who did he marry, can't policemen marry]
            says: She'd a wool shop in Diss. He writes that he's sitting down a good deal.
      - about: [who saw him fall, see him fall, fall, fell, witness, witnesses]
        asks: ["Did anybody see him fall?", "Were there any witnesses?", "How is the time of death known?",
               "Where does ten past eight come from?"]
        says: Nobody saw it. It's more that everybody was told it. The ten past eight is off his watch.
        follow_ups:
          - to: ["Told by whom?", who put the story about, who said it first]
            says: It was just there, by dinner time, like fog. The certificate had a lot to do with it.
      - about: [brandreth, captain, harbourmaster]
        asks: ["Where can I find the harbourmaster?", "What do you make of the Captain?"]
        says: Over the Custom House, all hours. He used to return my salute. Lately he's been giving it to the pump.
        follow_ups:
          - to: ["He salutes the pump?", why would he do that, is something the matter with him]
            says: We're of a build, me and the pump. I've not liked to bring it up.
      - about: [enemies, motive, hated, quarrel]
        asks: ["Did he have any enemies?", "Would anybody want to hurt him?", "Was he well liked?"]
        says: Nobody disliked him. It was more like living next to a clock.
        follow_ups:
          - to: ["What do you mean, like a clock?", was he annoying, did he get on people's nerves]
            says: You don't mind it, only it's always telling you you're late. And then it stops, and you can't sleep.
      - about: [found him, find him, found body, found sallow, steps, wednesday]
        asks: ["Where was the body found?", "Was there any mark on the steps?"]
        says: Little Winkle found him. Ninth step, laid out neat by the tide. I've been up and down them since and there's not a mark.
        follow_ups:
          - to: ["Shouldn't there be a mark?", so he never hit the steps, what does no mark mean]
            says: If a man comes down stone steps he leaves something on the weed. I left a good deal, in 1938.
      - about: [watch, pocket watch, effects, belongings, pockets, tray]
        asks: ["What did he have on him?", "How do they know what time he died?", "What did he have on him?",
               "Did you go through his pockets?"]
        says: >-
          Stopped at ten past eight, which is where they got it from. His girl gave him that. It ought to go back to
          her, if anyone knew where she was.
        reveals: daughter
        follow_ups:
          - to: ["Can I take it to her?", may I have the watch, where is it now]
            says: It was put in the tray with his bits. I've not made a list, so I'd never know.
          - to: ["Could the watch have been altered?", was the watch reliable, might it have been wrong]
            says: That watch? The church was set by it.
      - about: [arrest, warrant]
        asks: ["Are you going to arrest anybody?", "Why don't you arrest them?"]
        says: On the coroner's say-so and not before. I'd have to find the handcuffs.
        follow_ups:
          - to: ["You've lost your handcuffs?", where are they, when did you last use them]
            says: They were on the allotment gate. I expect they still are, I've not seen the key since the spring.
      - about: [sallow, death, edwin, victim, what happened, clerk, accident, drowning]
        asks: ["What happened to Sallow?", "How did he die?", "Did you know the dead man?"]
        label: Sallow
        says:
          - if: {knows: murder}
            text: >-
              He set my watch every Monday for twenty-nine years, and I stood outside that door three days calling him
              an accident. I'd like you to get them. I'm not saying that officially.
          - >-
            Tide clerk. Never late and never wrong. Little Winkle found him on the steps, Wednesday first thing, and
            by dinner it was all agreed he'd drowned.
        follow_ups:
          - to: ["Agreed by whom?", that was quick, who decided he'd drowned]
            if: {not: {knows: murder}}
            says: The doctor said it and the Board was sorry to hear it. After that it seemed rude to go on.
          - to: [Don't blame yourself., you weren't to know, I'll get them for you]
            if: {knows: murder}
            says: That's good of you. I'd like to have been the sort that did know, that's all.
    rules:
      - on: give
        target: [pie, rum]
        narrate: He takes it in both gloves and turns to face the harbour, so as to be alone with it.
        do:
          - {if: {located: {pie: player}}, remove: pie, else: {remove: rum}}
          - say: {dunnock: I shall be about ten minutes with this. Anybody could go in.}
            set: {ice_house_ok: true, dunnock_fed: true}
            attitude: {dunnock: 2}
            deed: {kind: kindness, text: brought the sergeant his supper, weight: 1}
      - on: show
        target: warrant_card
        narrate: He reads everything but the part under your thumb, and comes slowly to attention.
        do:
          say: {dunnock: Thank God. Somebody senior. Go straight in.}
          set: {ice_house_ok: true}
          attitude: {dunnock: 1}
      - on: show
        target: press_card
        narrate: He spells his name for you, and then asks you not to use it.
      - on: [show, give]
        target: order
        narrate: He reads it to the end, including the full stop, and hands it back.
        do:
          say: {dunnock: "That's a line from the coroner, all right. In you go. He's the one lying down."}
          set: {ice_house_ok: true}
      - on: pay
        refuse: He looks at the money sadly. "I can't eat that," he says.
      - on: attack
        do: {event: assault}

  lamb:
    name: Mr Lamb
    aliases: [lamb, doorman, bouncer, porter]
    pronoun: he
    location: lane
    presence:
      - {if: {flag: lamb_beaten}, text: "Mr Lamb sits on the step, resting his feet at last."}
      - Mr Lamb, the doorman, takes up the end of the lane.
    description: >-
      He fought for the Eastern Area title in 1934, and parts of him are still there. He shifts from foot to foot like
      a man whose boots were bought by somebody else.
    persona: >-
      A huge, mild, literal ex-boxer who keeps a club door and an exact door book. His feet hurt and he wants to sit
      down.
    traits: [a flattened nose, a plum-coloured greatcoat, a small soft voice, a smell of liniment,
             white cotton gloves]
    threshold: 8
    immediate_threshold: 10
    alertness: 10
    health: 6
    damage: 1
    defence: 7
    owners: board
    tools: [NPC_memorize, shift_attitude]
    defeated:
      - narrate: He lowers himself on to the step by stages, and an expression of great peace comes over him.
        say: {lamb: "That's the first sit-down I've had since Monday. Go in. I'll say there was three of you."}
        set: {club_ok: true, lamb_beaten: true}
        xp: 3
    greeting:
      - {if: {flag: club_ok}, text: Evening. Mind the step.}
      - {if: {wearing: jacket}, text: You're new. Straight in and don't eat anything.}
      - It's the word or a white jacket. I don't make the rules. I couldn't.
    deflects:
      - I only do the door.
      - I did know that. It got knocked out.
      - You'd have to ask a member.
    remarks:
      attack: You drop your right. I'm only saying.
      theft: I've been told to count the spoons after you.
      deceit: They say you {deed}. I can't do that. I forget which one I said.
      threat: I heard you {deed}. In the ring we just got on with it.
    reactions:
      - if: {flag: verrall_broken}
        once: true
        says: She's had a word about my book. I said it only says what happened.
      - on: attack
        line:
          - Oh, we're doing that.
          - Keep your chin in.
          - That's better. That one nearly registered.
          - I'm not enjoying this any more than I have to.
      - line:
          - Nine hours on cobbles. You feel every one individual.
          - They've a fire in there. I've seen it when the door opens.
          - I'm putting you in the book. It's not personal, it's just in and out.
    tells:
      - fact: born_sunday
        says: The Gedge baby came Sunday. I lodge through the wall. It's got a good pair of lungs for a flyweight.
    stakes:
      - id: expected
        on: bluff
        if: &club_shut {not: [{flag: club_ok}, {wearing: jacket}]}
        odds:
          - {if: {any: [{has: warrant_card}, {has: order}]}, why: something official to wave}
          - {if: {knows: committee}, add: 1, why: you know whom to ask for}
        won:
          says: Nobody's told me what to do if it's that. I'd better let you in, and put a question mark.
          do: &club_open {set: {club_ok: true}}
        lost:
          says: We had one of those last week. He didn't know the word either.
        exposed:
          after: 12
          if: {here: lamb, visited: club}
          says: >-
            I asked about you, and it wasn't so. Mrs Verrall's stopped me half a day. I've had to cross you out, and
            it's made a mess of the page. It's the word or five shillings now.
          do: {set: {club_ok: false, lamb_docked: true}}
      - id: feet
        on: [plead, flatter, promise]
        if: *club_shut
        difficulty: 10
        odds:
          - {if: {knows: murder}, why: Sallow once offered him a chair}
          - {if: {flag: lamb_docked}, add: -2, why: half a day's pay}
        won:
          says: >-
            Nobody talks to me like that. It's mostly just the word. I seem to have opened the door; it must be my feet.
          do: *club_open
        lost:
          says: That was nicely put. Is it the word?
      - id: outweighed
        on: threaten
        if: *club_shut
        difficulty: 11
        odds: {if: {has: crowbar}, add: 1, why: the crowbar}
        won:
          says: I could stop you. But I'd have to move my feet, and I've just got them how I like them. Go in.
          do: *club_open
        lost:
          says: You want to tuck your thumb in when you say that. You'll hurt yourself.
      - id: cut_rate
        on: haggle
        if: {not: [{flag: club_ok}, {wearing: jacket}], money: 2+}
        won:
          says: Two shillings, then. I'll only mishear the first half of it.
          do: {money: -2, set: {club_ok: true}}
        lost:
          says: It's five. I've only learned the one number.
      - id: the_usual
        on: bribe
        if: *club_shut
        price: 5
        difficulty: 2
        won:
          says: That's the word. Near enough.
          do: *club_open
        lost:
          says: Not if you're going to call it that. Just pay me, quietly.
    yields:
      - to: disguise
        if: *club_shut
        difficulty: 9
        narrate: >-
          Mr Lamb has been hit a good deal, and does not rely on faces. "There was somebody here just now without the
          word," he tells you. "You want to watch out for them, in there." He opens the door.
        do: *club_open
        miss: Mr Lamb says that it suits you, and asks whether you have the word yet.
      - to: pretence
        if: *club_shut
        sure: true
        narrate: >-
          Mr Lamb has seen that sort of thing before, and only ever in members. He takes your elbow, says that you will
          feel better by the fire, and opens the door.
        do: *club_open
      - to: performance
        if: *club_shut
        difficulty: 9
        narrate: >-
          Mr Lamb watches to the end. "You'll be the cabaret," he says. "They never tell me. Straight in, and don't eat
          anything."
        do: *club_open
        miss: Mr Lamb thinks it over. "Was the word in that?" he says.
    topics:
      - about: [password, word, club, entry, membership]
        asks: ["What's the password?", "How do I get in?", "Who is allowed inside?"]
        label: the word
        says:
          - {if: {flag: club_ok}, text: You've done that. It lasts all night.}
          - {if: {knows: password}, text: You look like you've got it. You have to say it out loud.}
          - >-
            I can't tell you it. Then you'd know it. There's a gentleman once gave me five shillings and I found I'd
            misheard him as saying it.
        follow_ups:
          - to: ["Who was the gentleman?", which gentleman paid you, does that happen often]
            says: I couldn't say who. I misheard his name as well.
          - to: [Give me a clue., what does it start with, is it a long word]
            says: It's longer than I'd have picked. That's not a clue, most of them are.
          - to: ["So five shillings would do it?", are you asking for money, you mean I can pay]
            says: I'm not asking. It's just a thing that happens to my ears.
      - about: [tuesday, door book, alibi, night, saw, verrall, mrs verrall, book, see, where were you]
        asks: ["Who was here on Tuesday night?", "Did anybody leave the club that evening?",
               "Was Mrs Verrall here all night?"]
        label: Tuesday night
        says: >-
          Mrs Verrall out at seven, in at five past eleven. The Captain and the doctor, not at all. Nobody's told me
          that's a secret, so it can't be.
        reveals: lamb_saw
        follow_ups:
          - to: ["Are you sure of those times?", could you be mistaken, would you swear to that]
            says: It's in the book. I can be mistaken, but the book can't, I do it straight away.
          - to: ["How did she look when she came back?", was she upset, did she say anything when she returned]
            says: Cold. She said good evening, Lamb, and I said good evening, madam. It's what we always have.
          - to: ["Is it odd for the doctor to stay away?", do they usually come, where were the other two]
            says: The doctor's most nights. I stood ready to carry him, and then I had my arms free all evening.
      - about: [finch, doctor, brandreth, captain, committee]
        asks: ["What are the members like?", "What do you think of the doctor?"]
        says: The doctor I carry home. The Captain says good evening to the drainpipe. They're all very nice.
        follow_ups:
          - to: ["Why the drainpipe?", does he mistake it for you, is the Captain all right]
            says: It's next to me, and about as tall. I answer for it, so there's no harm done.
          - to: ["Is the doctor heavy?", how often do you carry him, is he always drunk]
            says: Most nights. There's nothing of him, it's like taking a deckchair home.
          - to: ["Are they really nice?", "all of them?", you can't mean that]
            says: They've never hit me. I go by that.
      - about: [feet, boots, boxing, fight]
        asks: ["Were you a boxer?", "Do your feet hurt?"]
        says: Eleven rounds with Tommy Farr's cousin. It's never hurt like this step does.
        follow_ups:
          - to: ["Who won?", did you beat him, what happened in the twelfth]
            says: He did, I'm told. I was there for ten of them.
          - to: ["Who's Tommy Farr?", why only the cousin, did you ever fight Farr himself]
            says: He went the distance with Joe Louis. The cousin was a plasterer, but it runs in families.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [Somebody has put a bomb under my car., "Who has been out tonight?"]
        if: {any: [{knows: car_tampered}, {knows: bomb_found}]}
        says: >-
          That's not allowed. I'd tell you who's been out tonight, only they all have, for air. It's not even nice air.
        follow_ups:
          - to: ["All three of them?", who went out first, how long were they gone]
            says: One at a time, and none of them for a walk's worth. It doesn't pick anybody out, I've looked.
      - about: [sniper, rifle, rifleman, gunman, marksman, gun, shot, shooting, shoot, bullet, rusk, roof, net loft,
                cartridges, hat]
        asks: ["Did you hear the shooting?"]
        if: {knows: rifle_on_roof}
        says: I heard. I keep starting to come out for the next round.
        follow_ups:
          - to: ["Doesn't it frighten you?", who do you think is firing, aren't you worried]
            says: I don't like it. You should be near enough to a man to say sorry.
      - about: [jacket, steward, staff, viktor]
        asks: ["How would I get a job as a steward?", "Do you know all the staff?"]
        says: Stewards come and go. Viktor sells the jackets. I go by the jacket.
        follow_ups:
          - to: ["So anybody in a jacket gets in?", don't you look at faces, what if I had a jacket]
            says: Then you'd be a steward. It's not for me to say who's inside it.
          - to: ["Why do they come and go?", why do the stewards leave, is it a bad job]
            says: They eat something, and that's that. It's hard, carrying it about all night.
      - about: [wall, underwall, patience, nora]
        asks: ["Where do you live?", "Is the wall safe?"]
        says: I lodge in Underwall. I've been putting my boots on top of the wardrobe.
        follow_ups:
          - to: ["Why on the wardrobe?", is your floor wet, does the water come in]
            says: They were damp in the mornings, and it hadn't rained. They're all right up there.
      - about: [who are you, yourself, name, job, work]
        says: Lamb. I do the door. I used to be Battling Lamb, but it was felt to be asking for it.
        follow_ups:
          - to: ["Who felt that?", what's wrong with Battling Lamb, asking for what]
            says: My manager. The other corner used to bring mint sauce.
      - about: [who killed him, who killed sallow, killer, murderer, who did it, suspect]
        asks: ["Who do you think killed him?"]
        says: I hope it's not a member. I'd have said good evening to them.
        follow_ups:
          - to: ["Do you think it was a member?", why a member, which member worries you]
            says: I don't think anything. It's only that they're who I know.
          - to: [It wouldn't be your fault., you couldn't have known, don't upset yourself]
            says: No. But I'd have held the door.
      - about: [where did she go, go, went]
        asks: ["Where did she go?"]
        needs: lamb_saw
        says: Down the lane and turned left. After that she's not in the book.
        follow_ups:
          - to: ["What's to the left?", where does that lead, where would that take her]
            says: Everything. It's a dead end the other way.
          - to: ["Was she carrying anything?", what was she wearing, was she in a hurry]
            says: She always goes quick. I only put the time, there's not a column for the rest.
      - about: [chair, sit, tip]
        asks: ["Would a tip help?", "Would you like a chair?"]
        says: Five shillings is the usual. A chair I'd not know what to do with.
        follow_ups:
          - to: [You sit on it., why can't you have a chair, won't they let you sit]
            says: It's thought to look slack. And I might not get up.
      - about: [sallow, edwin, clerk, victim, murder, death]
        asks: ["Did you know Sallow?", "Did he ever come here?"]
        says: >-
          He came to the door once with a message, and asked if I'd like a chair brought. Nobody else ever thought of
          it.
        follow_ups:
          - to: ["What was the message?", who was the message for, when was that]
            says: It was a good while back, and in an envelope. I only remember the chair.
          - to: ["Did you get the chair?", what did you say to him, did he bring one]
            says: I said better not. He wrote to the Board about it, though. Twice.
          - to: [He sounds a kind man., you liked him, that was decent of him]
            says: He looked at my feet and then he looked at me. Most people do it the other way, and stop.
    rules:
      - on: pay
        if: {money: 5+, not: {flag: club_ok}}
        narrate: Five shillings go into the white glove.
        do:
          - say: {lamb: That's the word. Near enough.}
            set: {club_ok: true}
            money: -5
            deed: {kind: bribe, text: tipped the doorman to get into the club, weight: 0}
      - on: pay
        refuse:
          - {if: {flag: club_ok}, text: You are already as good as a member.}
          - It would take five shillings to affect his hearing.
      - on: show
        target: [warrant_card, press_card, order]
        narrate: He reads it with his finger. "That's a lot of words," he says, "but it isn't the one."

events:
  winkle_turns_back:
    every: 1
    if: {here: winkle, behaviour: {winkle: follow}, not: {at: [causeway, quay]}}
    do:
      - say: {winkle: "I can't see the car from here, and I'm paid to. You know where I am."}
        behaviour: {winkle: normal}
        send: {winkle: causeway}

rules:
  # `words` work only once the character has heard or read them.
  - on: [say, tell, ask]
    words: heligoland
    if: {at: lane, here: lamb, knows: password}
    do:
      - say: {lamb: And Heligoland to you. Mind the step.}
      - if: {not: {flag: club_ok}}
        set: {club_ok: true}
        xp: 1
  - on: tell
    target: lamb
    fact: password
    do: {say: {lamb: And Heligoland to you. Mind the step.}, set: {club_ok: true}}
