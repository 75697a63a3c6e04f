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
        says: I watched you do that. I could do that now.
      - on: talk
        line:
          - He was teaching me long division. We'd got as far as remainders.
          - You don't write much down. He wrote everything down.
      - line:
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
      - about: [tuesday, night, gauge house, light, saw, see, seen, notice, hut, searcher, litter]
        asks: ["What did you see on Tuesday night?", "Did you see anybody hanging about?", "Who was in his hut?"]
        label: Tuesday night
        if: {flag: winkle_paid, not: [{knows: murder}, {knows: tide_out}, {knows: wound}]}
        says: >-
          I did see something, after. But I'm not telling it to another one who thinks he fell. Come back when you
          know he didn't.
      - about: [patience, figures, level book, letter, barge, hulk, wreck]
        asks: ["Who is Patience?", "Do you know anyone called Patience?", "Where did he leave his figures?"]
        label: Patience
        if: {flag: winkle_paid}
        says: >-
          They've all been asking who she is, and not one's asked me. Sundays he used to say, I'm off to see Patience,
          and go down the quay steps at low water. With a mallet. I promised not to say more than that, so I haven't.
        reveals: walked_out
      - about: [mud, flats, withies, path, boards]
        asks: ["How do I get across the mud?", "Is it safe to walk on the flats?"]
        label: the mud
        if: {flag: winkle_paid}
        says: Withies on your left going out, close enough to touch. Other side, there's a horse.
        reveals: mud_path
      - about: [wall, sea wall, sniper, shooting, rifleman, rifle, gunman, roof, rooftops, shot, sandwiches, gull, rusk,
                hatch]
        asks: ["Why does nobody go on the sea wall?", "Who is doing the shooting?", "How do I keep from being shot?"]
        label: the sea wall
        if: {flag: winkle_paid}
        says: >-
          Don't stand about on it. There's a man on the net loft with a gun; I do his sandwiches. He doesn't shoot
          yellow coats.
        reveals: [sandwiches, board_coats]
      - about: [tuesday, night, gauge house, patience, figures, letter, mud, flats, withies, wall, sea wall, sniper,
                rifle, rifleman, shot, saw, see, seen]
        asks: ["What did you see on Tuesday night?", "Do you know anyone named Patience?"]
        if: {not: {flag: winkle_paid}}
        says: I know that one. That's in with the shilling.
      - about: [nora, daughter, bus, aunt, photograph, deckhand]
        asks: ["Have you seen his daughter?", "Did anybody get on the bus?", "Did he have any family?"]
        says: His Nora? She never went on any bus. I'm here for every bus. Wednesday's went off with just the driver.
        reveals: [daughter, no_bus]
      - about: [bomb, gelignite, explosives, dynamite, car, wires, snips]
        if: {flag: bomb_safe}
        says: I know, I watched. Can I have the string?
      - about: [bomb, gelignite, explosives, dynamite, car, wires, snips, danger, get away, keep away]
        asks: [There's a bomb under the car!, "Get away from the car, it isn't safe.", Get away from the car!,
               Stand well back from my car.]
        if: {knows: bomb_found}
        says: >-
          A real one? I've been leaning on that. Right. I'm going behind the shelter, and I'm not crying, it's the
          wind. Don't you start it. Mr Sallow went and did something and he never came back either.
        again: I'm behind the shelter. You're the one that's next to it.
        do: {set: {winkle_warned: true}, attitude: {winkle: 1}}
      - about: [car, wires, bomb, snips, gelignite, explosives, dynamite]
        asks: ["Has anybody been near my car?", "Who was under the car?"]
        if: {happened: planted}
        says: >-
          I went home to be seen in bed, and when I came back there was legs sticking out from under it. Yellow
          oilskin. I'd have a look, if it was mine.
        reveals: someone_under
      - about: [car, money, boat, dinghy]
        asks: ["What do you want the money for?", "What are you saving up for?"]
        if: {not: {happened: planted}}
        says: There's a dinghy going for four pound. When I've got it I'm going to charge people to be rescued.
      - about: [brandreth, captain, verrall, finch, doctor, committee]
        asks: ["What are the Committee like?", "Which of them smokes?"]
        says: >-
          The Captain smells of barley sugar, she smells of fags, and the doctor smells of fags and peppermint and the
          rest. None of them's ever had a car minded.
      - about: [club, password, word, lamb]
        asks: ["What is the password for the club?"]
        says: They change it monthly. I'd get behind the bins and wait, but I'm known there.
      - about: [viktor, shop, oake, pub, dunnock, sergeant, coroner, thackray]
        asks: ["Who is worth talking to?", "How can I get round the sergeant?"]
        says: >-
          Viktor's got everything, Mrs Oake knows everything, and the sergeant'll do anything for a pie. The coroner's
          new. She asked me my name and then used it.
      - about: [underwall, home, mother, baby, mum, gedge]
        asks: ["Where do you live?", "Does your mother know you're out?", "When was the baby born?"]
        says: We're second row, next to the Gedges, that had the baby Sunday. There's a shrimp living in our scullery.
        reveals: born_sunday
      - about: [who are you, yourself, name, job, work, old]
        asks: ["How old are you?", "Is that your real name?"]
        says: Winkle. It's not my real one. I do cars, cockles and messages, and I'm ten.
      - about: [who killed him, who killed sallow, killer, murderer, who did it, suspect]
        asks: ["Who do you think killed him?"]
        says: >-
          Somebody in a Board oilskin, and that's half the island. I'd tell you for nothing if I knew. That's how
          much.
      - about: [shilling, pay, price, deal]
        asks: ["How much do you want?", "What do I owe you?"]
        if: {not: {flag: winkle_paid}}
        says: A shilling, in the hand. I've had promises, and they don't rattle.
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
      - about: [oilskin, hood, face, recognise, man or woman]
        asks: ["Did you see their face?"]
        needs: mark_habit
        says: Hood up and gumboots. They all look like a bath toy in those.
      - about: [horse]
        says: It's been there since before me. You can see its ears at springs.
      - about: [toffee, division, remainders, friend, miss him]
        asks: ["Did he teach you sums?"]
        says: >-
          He gave me a penny for every sum and took it back for every wrong one. I'm up fourpence. I'm not spending
          it.
      - about: [sallow, edwin, clerk, death, drowning, victim, accident, body, murder]
        asks: ["Did you know Mr Sallow?", "What happened to him?", "Do you think he drowned?"]
        label: Sallow
        says: >-
          I found him. Wednesday, on the steps. They keep saying he fell in the water. I keep saying what water? And
          they give me a toffee. Read the tide table, it's only there.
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
      - about: [body, corpse, deceased]
        asks: ["Where is the body?", "What are you guarding?", "Why are you standing here?",
               "Why can't anyone see the body?"]
        says:
          - if: {visited: ice_house}
            text: >-
              You've seen more of him than the doctor did. I put him on the fish boxes myself. I've known heavier cod.
          - In the ice house, behind me. I'm to let nobody at him without a line from the coroner.
      - about: [tuesday, that night, alibi, saw, harbour office, beat, where were you, log, window, see, seen, notice]
        asks: ["Did you see anything on Tuesday night?", "Where were you when he died?",
               "Was anybody in the harbour office?"]
        label: Tuesday night
        says: >-
          I tried the Custom House at eight, same as always. All locked, and the Captain's window dark. I noticed
          because he generally has every lamp in the place going.
        reveals: office_dark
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
      - about: [tide, low water, low tide, tide table, chart, tide gauge, mud]
        asks: ["What was the tide doing that night?", "Where can I find the tide times?",
               "How could he drown with the tide out?"]
        says:
          - if: {knows: tide_out}
            text: >-
              Right out, at eight. I know. I stood here and looked at the mud. Then I was told deep water, by a
              professional man, and I thought I must have misremembered it.
          - There's a table up at the Causeway Head. He did it himself, so it'll be right.
      - about: [wound, skull, head, blow, hole, injury]
        asks: ["Was there a mark on him?", "Did you notice the wound?"]
        needs: wound
        says: Square, and round the back. I felt it when I lifted him. I've been wiping that glove ever since.
      - about: [blood, stain, spectacles, glasses]
        asks: ["Was there any blood?", "Was he wearing his glasses?"]
        says:
          - if: {knows: blood}
            text: >-
              Inside the wall? So that's where his glasses got to. And the ebb brought him round to my steps. That's
              the Board's drain, that is.
          - There were no spectacles on him, and no blood on the steps. I did wonder, in my own time.
      - about: [certificate, death certificate, verdict, post mortem]
        asks: ["Did the doctor examine him?", "Who said that he drowned?", "Was there a post mortem?"]
        says: >-
          Doctor had a look from the top of the steps and said drowned. I did think, he must have wonderful eyesight.
      - about: [pledge, pledge card, drink, drinking, drunk, teetotal, sober]
        asks: ["Was he drunk?", "Was Sallow a drinker?"]
        says: Drunk, they're saying. I've picked up every drunk on this island, and I never had the pleasure.
      - about: [carbon, carbon paper, invitation, meeting]
        asks: [He had invited the Committee to meet him.]
        needs: carbon_read
        says: >-
          All three of them, at eight, inside the wall? I wish you hadn't told me that. That's my landlord, my doctor
          and the wife's cousin.
      - about: [cigarette ends, butts, stubs, sweet papers, wrappers, litter, stove]
        asks: ["Did he smoke?", "Who left the cigarette ends?"]
        needs: mark_habit
        says: >-
          Not his. He'd not have a crumb in there. That's a clue, that is; I've read about them. Viktor would know who
          buys what.
      - about: [footprints, prints, tracks, gumboots]
        asks: ["Whose footprints are they?"]
        needs: mark_walk
        says: >-
          Board gumboots, that's no help. It's how they were walked in. You watch the Committee cross a room; I've had
          years of it.
      - about: [sluice key, iron key, weapon, murder weapon]
        asks: ["Whose key is this?"]
        if: {seen: sluice_key}
        says: >-
          That's a Committee key. Three made, and a lunch to hand them out at. Don't give it me, I'd have to label it.
      - about: [unsigned note, note]
        asks: ["Who wrote this note?"]
        if: {seen: note}
        says: >-
          An accident, it says, before anybody'd asked. My youngest used to do that. It's how we knew to go and look.
      - about: [flask, tea, cocoa]
        asks: ["What did he keep in his flask?"]
        says: >-
          Tea. Thirty-one years, and you could have creosoted a fence with it. Anybody on the island would tell you
          the same.
      - about: [level book, levels, sinking, lump, lump of wall, crack, sand, concrete]
        asks: [The wall is sinking.]
        needs: wall_rotten
        says: My sister's in the third row. Get that to Miss Thackray, and don't stop to be polite to me.
      - about: [cash book, ledger, cement, accounts, fraud]
        asks: [They have been stealing the cement.]
        needs: cement_sold
        says: Six hundred tons. I held up the traffic for those lorries. I saluted one.
      - about: [oilskin, board oilskin, coat]
        asks: ["Who wears those oilskins?", "Would you know somebody in an oilskin?"]
        says: Board issue. Put the hood up and I'd wish you good evening and never know who to.
      - about: [pie, supper, dinner, food, hungry]
        asks: ["Are you hungry?", "Can I get you something to eat?", "Where can I get a pie?"]
        says: Mrs Oake does a mutton one for a shilling. I'm not asking. I'm describing.
      - about: [wall, sea wall, hatch, gallery]
        asks: ["Why is the sea wall closed?", "How do I get to the wall?"]
        says: >-
          East of here, and shut since Wednesday. No notice, no rope. People just seem to come off it quicker than
          they went on.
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
      - about: [nora, daughter, photograph]
        asks: ["Did he have any family?", "Where is his daughter?", "Who is his next of kin?"]
        says: His girl? Gone since Wednesday. Ask Mrs Oake, she's her godmother.
        reveals: daughter
      - about: [patience, figures, letter]
        asks: ["Who is Patience?", "Do you know anyone called Patience?"]
        says: >-
          No Patience on my beat. There was something of that name when I was a boy, but I don't think it was a
          person.
      - about: [left handed, right handed, committee left handed, committee right handed, which hand]
        asks: ["Which of them is left-handed?"]
        says: I've never had cause to notice. You'd want to go and have a look at them.
      - about: [committee, suspects, board]
        asks: ["Who is on the Committee?", "Who built the wall?", "Who runs this island?"]
        says: >-
          The Wall Committee is three: the Captain, Mrs Verrall and the doctor. They built the wall. He's over the Custom House, and the other two
          will be at their club.
      - about: [verrall, mrs verrall, constance]
        asks: ["Where can I find Mrs Verrall?", "What do you think of Mrs Verrall?"]
        says: >-
          She built the wall and she built my house. I've been looking at my house lately. She'll be at the Pilots'
          Club.
      - about: [finch, doctor]
        asks: ["Where can I find the doctor?", "Is the doctor reliable?"]
        says: >-
          A lovely man. I've wheeled him home on the bicycle many a time. He'll be at the Pilots' Club, if he's still
          upright.
      - about: [club, password, lamb]
        asks: ["Where is the club?", "How do I get into the club?"]
        says: >-
          Up Capstan Lane, off Fore Street. There's a word. I've never been in; I've been handed things out of it.
      - about: [viktor, shop]
        asks: ["Where is Viktor's shop?", "Is Viktor honest?"]
        says: >-
          East side of Fore Street. I've never found anything wrong there. He always lets me know when I'm coming.
      - about: [coroner, thackray, custom house, inquest]
        asks: ["Where can I find the coroner?", "When does the coroner leave?"]
        says: >-
          Miss Thackray, at the Custom House, top of Fore Street. She looks at you as if you'd been badly typed. She
          goes at five.
      - about: [oake, landlady, pub, safe return]
        asks: ["Where is the pub?", "Where can I get a drink?", "Where is everybody?"]
        says: >-
          The Safe Return, north and then west. They're all in there, waking him. I can smell the pies when the door
          goes.
      - about: [winkle, child, small girl]
        asks: ["Who found the body?", "Do you know the little girl?"]
        says: She found him, and came and told me, and never asked a penny. That's how I knew she was upset.
      - about: [bell, fog bell]
        asks: ["What is the fog bell for?", "What happens if the bell rings?"]
        says: >-
          If it rings I'm to go to the causeway and look for persons in difficulty. I'd be grateful if it didn't.
      - about: [compressor, engine, lever]
        asks: ["What is that engine for?", "How do you keep the ice cold?"]
        says: >-
          Keeps the ice. When it's going I couldn't hear a brass band go in behind me. I don't know why I told you
          that.
      - about: [time, causeway, five]
        asks: ["When does the causeway close?", "How long have I got before the tide?", "How do I get off the island?"]
        says: Road shuts at five. The flats go at twenty past three, and they don't send round first.
      - about: [who are you, yourself, your name, job, retirement]
        asks: ["Are you the only policeman here?", "When do you retire?"]
        says: Dunnock. I'm the police. There was another, but he married. Eleven months to go.
      - about: [who saw him fall, see him fall, fall, fell, witness, witnesses]
        asks: ["Did anybody see him fall?", "Were there any witnesses?", "How is the time of death known?",
               "Where does ten past eight come from?"]
        says: Nobody saw it. It's more that everybody was told it. The ten past eight is off his watch.
      - about: [brandreth, captain, harbourmaster]
        asks: ["Where can I find the harbourmaster?", "What do you make of the Captain?"]
        says: Over the Custom House, all hours. He used to return my salute. Lately he's been giving it to the pump.
      - about: [enemies, motive, hated, quarrel]
        asks: ["Did he have any enemies?", "Would anybody want to hurt him?", "Was he well liked?"]
        says: Nobody disliked him. It was more like living next to a clock.
      - about: [found him, find him, found body, found sallow, steps, wednesday]
        asks: ["Where was the body found?", "Was there any mark on the steps?"]
        says: Little Winkle found him. Ninth step, laid out neat by the tide. I've been up and down them since and there's not a mark.
      - about: [watch, pocket watch, effects, belongings, pockets, tray]
        asks: ["What did he have on him?", "How do they know what time he died?", "What did he have on him?",
               "Did you go through his pockets?"]
        says: >-
          Stopped at ten past eight, which is where they got it from. His girl gave him that. It ought to go back to
          her, if anyone knew where she was.
        reveals: daughter
      - about: [arrest, warrant]
        asks: ["Are you going to arrest anybody?", "Why don't you arrest them?"]
        says: On the coroner's say-so and not before. I'd have to find the handcuffs.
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
      - about: [tuesday, door book, alibi, night, saw, verrall, mrs verrall, book, see, where were you]
        asks: ["Who was here on Tuesday night?", "Did anybody leave the club that evening?",
               "Was Mrs Verrall here all night?"]
        label: Tuesday night
        says: >-
          Mrs Verrall out at seven, in at five past eleven. The Captain and the doctor, not at all. Nobody's told me
          that's a secret, so it can't be.
        reveals: lamb_saw
      - about: [finch, doctor, brandreth, captain, committee]
        asks: ["What are the members like?", "What do you think of the doctor?"]
        says: The doctor I carry home. The Captain says good evening to the drainpipe. They're all very nice.
      - about: [feet, boots, boxing, fight]
        asks: ["Were you a boxer?", "Do your feet hurt?"]
        says: Eleven rounds with Tommy Farr's cousin. It's never hurt like this step does.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [Somebody has put a bomb under my car., "Who has been out tonight?"]
        if: {any: [{knows: car_tampered}, {knows: bomb_found}]}
        says: >-
          That's not allowed. I'd tell you who's been out tonight, only they all have, for air. It's not even nice air.
      - about: [sniper, rifle, rifleman, gunman, marksman, gun, shot, shooting, shoot, bullet, rusk, roof, net loft,
                cartridges, hat]
        asks: ["Did you hear the shooting?"]
        if: {knows: rifle_on_roof}
        says: I heard. I keep starting to come out for the next round.
      - about: [jacket, steward, staff, viktor]
        asks: ["How would I get a job as a steward?", "Do you know all the staff?"]
        says: Stewards come and go. Viktor sells the jackets. I go by the jacket.
      - about: [wall, underwall, patience, nora]
        asks: ["Where do you live?", "Is the wall safe?"]
        says: I lodge in Underwall. I've been putting my boots on top of the wardrobe.
      - about: [who are you, yourself, name, job, work]
        says: Lamb. I do the door. I used to be Battling Lamb, but it was felt to be asking for it.
      - about: [who killed him, who killed sallow, killer, murderer, who did it, suspect]
        asks: ["Who do you think killed him?"]
        says: I hope it's not a member. I'd have said good evening to them.
      - about: [where did she go, go, went]
        asks: ["Where did she go?"]
        needs: lamb_saw
        says: Down the lane and turned left. After that she's not in the book.
      - about: [chair, sit, tip]
        asks: ["Would a tip help?", "Would you like a chair?"]
        says: Five shillings is the usual. A chair I'd not know what to do with.
      - about: [sallow, edwin, clerk, victim, murder, death]
        asks: ["Did you know Sallow?", "Did he ever come here?"]
        says: >-
          He came to the door once with a message, and asked if I'd like a chair brought. Nobody else ever thought of
          it.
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
