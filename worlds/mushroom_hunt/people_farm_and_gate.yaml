# Farmer Maggot and the Captain. A topic that the story needs never has a `min_attitude`.
npcs:
  farmer_maggot:
    name: Farmer Maggot
    aliases: [maggot, farmer]
    known: true
    pronoun: he
    location: maggots_yard
    persona: >-
      A gloomy, tender-hearted mushroom farmer who speaks of his crop as family. Short, slow sentences. Expects the
      worst.
    description: >-
      A long, stooped man, pale from a life spent in sheds. He is holding a very small watering can, and his hat has
      something growing on it.
    presence:
      - if: {at: supper}
        text: Farmer Maggot has brought the Aldermen, on a cushion.
      - if: {flag: mushrooms_home}
        text: Farmer Maggot is reading quietly to his mushrooms.
      - Farmer Maggot stands over the bed with his head bowed.
    details:
      hat: A cluster of Lesser Bonnets. He says they were there first.
      watering can, can: It holds an eggcupful. He has been filling it from his own tea.
    traits: [earth in every knuckle, string round his trouser knees, a drooping moustache, a voice like a wet spade,
             mild pink eyes]
    threshold: 20
    immediate_threshold: 10
    owners: shire_spirit
    knows: [mushrooms_missing, town_dry, beans_vote]
    tools: [NPC_memorize, shift_attitude, give_hint]
    greeting:
      - if: {at: supper}
        text: Judging's after the beans. I've told them it's the taking part. They know I'm lying.
      - if: {quest: {the_great_mushroom_hunt: unstarted}, not: {has: maggots_prize_mushrooms}}
        text: >-
          You'll be the picker. Well, you're too late, there's nowt to pick. Seven Speckled Aldermen I had, for the
          Show tonight, and this morning, seven holes. Thirty years I've come second. I was going to have a go at
          smiling.
      - if: {not: [{flag: hired}, {has: maggots_prize_mushrooms}]}
        text: Still seven holes. I keep counting. I don't suppose you'd look for them? A yes would do. Or a nod.
      - if: {has: maggots_prize_mushrooms}
        text: Your coat's moving. Is that... GIVE them here. Gently. Support the stalk.
      - if: {attitude: {farmer_maggot: ..-2}}
        text: I've known blight I liked better. What is it?
      - if: {vars: {proposer: maggot}}
        text: I've been practising my speech on the Normans. One of them's gone soft.
      - if: {flag: [mushrooms_home, spring_free, proposer]}
        text: Feel that air. Like being licked. They've put on half an inch since dinner.
      - if: {flag: spring_free, not: {flag: mushrooms_home}}
        text: All this lovely wet, and nobody to put it on. You've not left them somewhere?
      - if: {flag: [mushrooms_home, spring_free], not: {flag: reported}}
        text: Feel that air. Like being licked. Go and let the Reeve thank you, she'll only come round otherwise.
      - if: {flag: spring_free}
        text: Feel that air. Like being licked. If it's a proposer you want, you've only to ask.
      - if: {flag: [mushrooms_home, briefed]}
        text: I've put a brick on the fence, but they're looking at it. Do hurry with that water.
      - if: {flag: mushrooms_home}
        text: They'll be off again by morning if the water's not back. It's the Reeve you want, north of the square.
      - if: {knows: mushrooms_walked}
        text: >-
          I keep thinking of them, out there, on one leg each. Try over the bridge. They'll have gone where it's wet.
      - Any news? No, don't tell me. Yes, do. You can ASK me ABOUT things, if it helps.
      - Gerald doesn't like the dark, you know. It's a great handicap in a mushroom.
    deflects:
      - You've lost me. I only really keep up with muck.
      - Couldn't say. I'm in the shed, mostly.
      - I don't know. I find it's best not to, as a rule.
    remarks:
      theft: So you {deed}. I've lost enough this week to know how that feels.
      attack:
        - if: {vars: {struck: farmer_maggot}}
          text: Aye. That's about what I expected from today.
        - I heard you {deed}. Not in front of the spawn, if you please.
      amends: Took it back, I hear. That's more than the slugs ever do.
      kindness: I hear you {deed}. You want to watch that. People come to expect it.
      penance: Stocks, I hear. I go in myself sometimes, for the company.
      goose: You hit the goose? I'd not have the nerve. I pay her by the quarter.
      spring: You did it, then. My knees have started aching again. I could kiss you.
      homecoming: Corbel's back, I hear. Good. He's the only one who ever asks after them by name.
      deceit: I hear you {deed}. I tell the Aldermen they'll win, but that's different.
      threat: They say you {deed}. You get nowhere shouting. I've tried it on rhubarb.
    reactions:
      - on: [attack, steal]
        line: Thirty years of slugs, and now this.
      - if: {flag: mushrooms_home, at: maggots_yard}
        line:
          - Gerald's taken to you. He doesn't lean at just anybody.
          - I nearly whistled just now. It passed off.
      - if: {not: [{at: supper}, {flag: mushrooms_found}]}
        line:
          - You've a good stoop coming on. That's half of picking.
          - They'll be getting so dusty.
    tells:
      - fact: anthem
        says: Drip on, drip on. Everybody has to stand when it's sung. It's the only exercise some of them get.
      - fact: dish_feud
        says: Peg and Tansy? Nine years without a word, over a dish. I've envied them the peace.
    stakes:
      - id: proposing
        on: [plead, promise, flatter]
        if: {quest: {the_beans: active}, flag: mushrooms_home, not: {flag: proposer}}
        difficulty: 8
        odds:
          - {if: {not: {flag: ate_enid}}, why: all seven came home}
          - {if: {flag: ate_enid}, add: -2, why: Little Enid}
        won:
          says: Oh, don't look at me like that. That's how Clive looks. Aye, I'll propose you.
          do: {set: {proposer: maggot}}
        lost:
          says: I'd like to believe it. But I believed in a dry spell being good for the roof. Try Widow Tansy.
    topics:
      - about: [mushrooms, aldermen, gerald, enid, found, brought, seven, back, home, here]
        asks: [I've found your mushrooms., Look who I've brought home.]
        if: {has: maggots_prize_mushrooms}
        do: {event: homecoming_of_gerald}
      - about: [will find, "i'll find", find mushrooms, will look, "i'll look", help, worry, promise, "yes", okay, ok,
                sure, course, deal, accept]
        asks: [I'll find them for you., "Can I help look for them?"]
        if: {not: [{flag: hired}, {has: maggots_prize_mushrooms}]}
        reveals: mushrooms_missing
        do: {event: maggot_hires}
      - about: [names, called, mushroom names]
        asks: ["What are the mushrooms called?", "Do they have names?"]
        says: Gerald, Maud, the two Normans, Big Enid, Clive and Little Enid. And I'm Maggot, but I'm not entered.
        if: {flag: met_maggot}
        follow_ups:
          - to: ["Why are there two Normans?", "How do you tell the Normans apart?", why give two the same name]
            says: They came up the same night with the same expression. One's a shade more Norman than the other.
          - to: ["Why aren't you entered?", You should enter yourself., would you win if you were]
            says: I'd come second.
      - about: [job, work, picker, pay, wages, card, loft, roof, bed and board, help, reward, quest, errand, worry]
        asks: [I've come about the job., "What does it pay?", "What do you need me to do?"]
        label: the job
        says:
          - if: {flag: mushrooms_home}
            text: You've had your threepence, and the loft's aired. The rest is up to the beans.
          - >-
            It was picking. Now it's finding, then picking. Threepence, and the loft for the winter if the town will
            have you.
        again:
          - if: {not: {flag: mushrooms_home}}
            text: It's finding them, that's the job. Threepence and the loft. I'll be here, expecting the worst.
        reveals: [mushrooms_missing, beans_vote]
        follow_ups:
          - to: ["Only threepence?", That's not much money., can't you pay more than that]
            says: It's not a lot, no. But it's been in the family a good while.
          - to: ["Why does the town have to agree?", "Isn't it your loft?", what if they won't have me]
            says: It's my loft, but it's their winter. If the beans go black it's the road, and I'm sorry in advance.
      - about: [mushrooms, mushroom, aldermen, missing, holes, gerald, enid, prize, crop, happened, wrong, matter]
        asks: ["What happened to your mushrooms?", "What's the matter?", "What have you lost?"]
        label: the mushrooms
        says:
          - if: {flag: mushrooms_home}
            text: Worn out, poor souls. Gerald's got a blister.
          - >-
            Gerald, Maud, the two Normans, Big Enid, Clive and Little Enid. They've been restless since the water
            stopped. Leaning. I put it down to their age.
        again:
          - if: {not: {flag: mushrooms_home}}
            text: Seven. Cream, with freckles. Don't make me go through them again, I get as far as Clive.
        reveals: [mushrooms_missing, town_dry]
        follow_ups:
          - to: ["What do you mean, leaning?", "Which way were they leaning?", how can a mushroom be restless]
            if: {not: {flag: mushrooms_home}}
            says: All over to one side, like folk listening at a door. I propped them with spoons.
          - to: ["How old are they?", "Are they very old?", what age is that]
            if: {not: {flag: mushrooms_home}}
            says: It's a difficult age. Too big for the shed and too young to show.
          - to: ["Will he be all right?", "How does a mushroom get a blister?", poor Gerald]
            if: {flag: mushrooms_home}
            says: It's having just the one foot. There's no changing over. I've put a wet sock on it.
      - about: [tracks, footprints, walked, walking, dents, trail, walk, hopped, hop, legs, ran, left,
                mushrooms walked, mushrooms hopped, stolen, thief]
        asks: [They walked off by themselves., "Where would they have gone?"]
        needs: mushrooms_walked
        says:
          - if: {flag: mushrooms_home}
            text: All that way, on one foot each. I'm cross, but I'm that proud.
          - >-
            Walked? On their own? And I missed it. Their first steps. They'll have made for the wettest place they
            could smell, and that's over the bridge, through Sopping Wood. Tell the Captain, he's got the gate shut
            for a thief.
        again:
          - if: {not: {flag: mushrooms_home}}
            text: Over the bridge and through the wood. Walking. I can't get over it.
        reveals: gone_to_wood
        do: {set: {maggot_told: true}}
        follow_ups:
          - to: ["How can they walk?", "Have they ever done that before?", I didn't know mushrooms could do that]
            says: Nor did I. I'd have got them something for their feet.
          - to: ["Why would they run away?", "Were they unhappy?", is it your fault they went]
            says: Thirst. I did what I could with an eggcup, but they're growing lads, and Enids.
      - about: [thief, stolen, suspect, theft, who took]
        asks: ["Who do you think took them?", "Could they have been stolen?"]
        says:
          - if: {knows: mushrooms_walked}
            text: No thief. I'd nearly rather there had been. You don't like to think you've been left.
          - >-
            The Captain says thieves. But I slept across that gateway, and nobody stepped on me. Have a SEARCH of the
            bed.
        follow_ups:
          - to: ["Why did you sleep there?", "You slept in the gateway?", were you guarding them]
            if: {not: {knows: mushrooms_walked}}
            says: I always do, the night before the Show. It's not comfortable, but then nor's bed.
          - to: [Maybe they stepped over you., "Are you a heavy sleeper?", would you have woken up]
            if: {not: {knows: mushrooms_walked}}
            says: I wake if a slug coughs. And nobody's ever stepped over me that could step on.
      - about: [water, drought, dry, damp, spring, pump, rain, weather, flood]
        asks: ["Why is it so dry?", "What happened to the water?", "When did the spring stop?"]
        label: the dry spell
        says:
          - if: {flag: spring_free}
            text: There's mould on my bread already. It's like old times.
          - >-
            Three weeks ago the spring stopped, like a clock. No river, no mist, no drip. My mother's ninety and she's
            just found out what colour her wallpaper is.
        again:
          - if: {not: {flag: spring_free}}
            text: Three weeks. Not a drip.
        reveals: town_dry
        follow_ups:
          - to: ["What colour is it?", "What colour was the wallpaper?", does she like it]
            if: {not: {flag: spring_free}}
            says: Pink. She'd always understood it was green, and furry. She's not speaking to it.
          - to: ["Has it ever stopped before?", "Has anyone gone to look?", is anybody doing anything about it]
            if: {not: {flag: spring_free}}
            says: Never known it. The Reeve's had a meeting, and I've stood by the pump a fair bit.
          - to: ["Is mould a good thing?", You can't eat that., "you like it mouldy?"]
            if: {flag: spring_free}
            says: It's company. You put the loaf down and you know somebody's getting on.
      - about: [show, rosettes, second, competition, judging, nail]
        asks: ["What are the rosettes for?", "Have you ever won the Show?"]
        label: his rosettes
        says: >-
          Thirty years. Twenty-nine times to a woman from Upper Parching, and once to a bath sponge entered in error.
        follow_ups:
          - to: ["You lost to a sponge?", "How did a sponge win?", "a bath sponge, really?"]
            says: The judge said it had lovely gills. I couldn't argue, it was a good sponge.
          - to: ["Who is the woman?", "Could she have taken them?", maybe your rival is behind it]
            says: She's no need to stoop to owt. She just turns up, and is handed it. Sends me a card after.
          - to: ["Where is Upper Parching?", "What's it like there?", is that far from here]
            says: A good way off, and uphill. They've dust there, and they're proud of it.
      - about: [propose, proposer, proposing, sponsor, vouch, vote, beans, supper, stay, me, nominate, support,
                speak for, back me]
        asks: ["Will you propose me?", "Would you speak up for me tonight?", "Will you put my name forward?"]
        label: proposing you
        if: {quest: {the_beans: active}, flag: mushrooms_home, not: {flag: proposer}}
        min_attitude: 1
        refuses: I would, only I've heard things. Try Widow Tansy. She's not particular.
        says: Me? Speak, in front of people? Aye. Go on. I'll start dreading it now.
        do: {set: {proposer: maggot}}
        follow_ups:
          - to: [You'll be fine., "Are you nervous?", what will you say about me]
            says: I thought I'd stand up, say your name, and see if owt else comes.
      - about: [vote, beans, supper, stay, propose, proposer, winter, proposing]
        asks: ["How does the vote work?", "What happens at the Supper?", "How do I get to stay here?"]
        says:
          - if: {vars: {proposer: maggot}}
            text: I've said I will. Don't keep reminding me, I've to keep my dinner down.
          - if: {flag: proposer}
            text: You're spoken for, I hear. That's a weight off.
          - >-
            Strangers get voted on at the Supper. White bean, stay; black bean, go. Do folk a good turn where they can
            see it, that's all there is to politics.
        reveals: beans_vote
        follow_ups:
          - to: ["What sort of good turn?", "Who needs help?", how do I win them over]
            says: Ask folk what's wrong. It's never nowt, not here.
          - to: ["Why beans?", "Why do they use beans?", that's a strange way to vote]
            says: We tried a show of hands, but it let the wet down people's sleeves.
      - about: [thomas, captain, gate, watch, guard, pass]
        asks: ["Has the Captain been any help?", "How do I get out of the gate?"]
        says:
          - if: {any: [{flag: gate_leave}, {flag: mushrooms_found}]}
            text: He means well. He's been round to rub out his chalk.
          - He means well. He's drawn round the holes in chalk. If he won't let you out, the Reeve does passes.
        follow_ups:
          - to: ["Why chalk?", "He drew round the holes?", did the chalk help]
            says: It's what you do, he says. He took his helmet off for Little Enid's.
      - about: [granny, underfoot, shrine, spirit, voice, pray]
        asks: ["Who was that voice?", "Where is Granny's stone?"]
        says: >-
          Spoke to you, did she? Up through the boots? That's Granny. Her stone's just outside the gate. Wipe your
          feet.
        follow_ups:
          - to: ["Who is she?", "Is she a ghost?", why does she talk through my boots]
            says: She looks after everything from the ankles down. That's all my interests, so we're close.
          - to: ["Why wipe my feet?", "Is she dangerous?", what happens if I don't]
            says: She'll not do owt. She'll just know, and you'll feel it in your socks.
      - about: [troll, corbel, bridge, abolished, mistake]
        asks: ["What happened to the troll?", "Where has Mr Corbel gone?", "Who looks after the bridge?"]
        says:
          - if: {flag: corbel_home}
            text: Home, is he? I'll send him some spent compost. He's always admired it.
          - if: {knows: troll_on_spring}
            text: Sat in it? Three weeks? Poor old lad. I've often thought of doing the same.
          - if: {knows: troll_abolished}
            text: Abolished? Mr Corbel? And they leave slugs.
          - Mr Corbel? Lovely manners. Not seen him in, oh, three weeks. Funny, that's the same as the water.
        do: {if: {not: {knows: troll_on_spring}}, rumor: troll_missing}
        follow_ups:
          - to: ["Do you think it's connected?", That can't be a coincidence., did he take the water with him]
            if: {not: [{knows: troll_on_spring}, {knows: troll_abolished}, {flag: corbel_home}]}
            says: I'd not like to say. When two bad things come together I just take it for a weekday.
          - to: ["What's he like?", "Is he a friend of yours?", is he dangerous]
            says: Gentlest soul I know. He once held a foot up for an hour, for a puffball.
      - about: [sleeve, pedlar]
        asks: ["Has the pedlar shown any interest in them?", "Has anyone offered to buy them?"]
        says: Offered me ten shillings for Gerald. To slice. I had to go and sit in the dark.
        follow_ups:
          - to: ["Did you take it?", "Why didn't you sell?", ten shillings is a lot]
            says: I did not. You don't sell somebody you've read to.
          - to: ["Could he have taken them?", That makes him a suspect., I bet he stole them]
            says: He clinks. I'd have heard him from the square.
      - about: [reeve, plumb, burr, clerk, council]
        asks: ["Who wrote your advertisement?", "Who runs the town?"]
        says: >-
          The Reeve decides things and Mr Burr writes them down. It's not always the same things. He did that card of
          yours. I only wanted to offer good pay and teas.
        follow_ups:
          - to: ["Why didn't you correct it?", "Did you tell him it was wrong?", didn't you complain]
            says: He'd made it look so nice. And tears wasn't far off.
      - about: [goose, toll]
        asks: ["How do I get past the goose?"]
        says: Give her a penny or a bite to eat, and don't turn your back. Same as the wife's mother.
        follow_ups:
          - to: ["What was she like?", "Was she that bad?", your mother-in-law sounds awful]
            says: Much the same neck. She hissed more on the in-breath.
      - about: [wood, hill, caves, cheese, dark, light]
        asks: ["How do I get to the hill?", "What are the caves like?"]
        says: >-
          Over the bridge, through the wood, and there's your hill. Black as a boot inside. I've always thought it'd
          be a lovely place to retire.
        follow_ups:
          - to: ["Why retire there?", "You'd live in a cave?", that sounds horrible]
            says: No sun, no callers, and a steady temperature. A man can dream.
      - about: [thanks, thank, cheer up]
        says: Don't be nice to me. It only sets me off.
      - about: [himself, yourself, who are you, what do you do, your name, living, occupation, maggot, surname, farm,
                farming, grow]
        asks: ["Why are you called Maggot?", "How do you grow mushrooms?"]
        says: >-
          Maggot. It's an old name, it means one who is at home in his work. I grow mushrooms. You keep them in the dark
          and hope, so it came natural.
        follow_ups:
          - to: ["Is that all there is to it?", "Just hope?", does hoping work]
            says: There's muck as well. It's nine parts muck, to be honest.
      - about: [town, village, city, place, much dripping, where are we, people, villagers, neighbours, townsfolk,
                who lives]
        asks: ["Where is everything in this town?", "How many people live here?"]
        says: >-
          Much Dripping. Two hundred and twelve of us, and one cough. Hall's north of the square, bakery's west, gate's
          south. Everybody's lost something or won't give it back, so ask them. They like to be asked.
        follow_ups:
          - to: ["Whose cough is it?", "Only one cough?", who has the cough now]
            says: It goes round. I have it second week in November.
          - to: ["Who's lost something?", "What have they lost?", who won't give what back]
            says: They'll want to tell you themselves. It's all the pleasure they get out of it.
      - about: [shed, sleep, inn, lodging, room, bed for night]
        asks: ["Where can I sleep tonight?", "Can I stay in your loft?"]
        says: There's the loft over my shed. It's dry, but you get used to that. It's yours if the Supper votes you in.
        follow_ups:
          - to: ["What's wrong with dry?", Dry sounds good to me., is it warm up there]
            says: There's a stovepipe and a real bed. I can send a damp flannel up, if you're not sleeping.
      - about: [what next, what now, should, start, advice, clue, search]
        asks: ["Where should I start looking?", "What should I do first?"]
        says:
          - if: {flag: [mushrooms_home, reported]}
            text: Get proposed, put a dish on the trestles and ring the bell. Then it's just the waiting and the dread.
          - if: {flag: spring_free, not: {flag: mushrooms_home}}
            text: Bring my mushrooms home. There's all this wet going to waste.
          - if: {flag: spring_free}
            text: Go and see the Reeve, north of the square. She'll want to thank you and get it over.
          - if: {flag: mushrooms_home}
            text: It's the water now. That's Cheese Hill, and the Reeve has the key.
          - if: {knows: mushrooms_walked}
            text: After them. Out of the gate, over the bridge and into the wood.
          - SEARCH the bed. Or there's young Pim in the lane, south. She's up early and she misses nothing.
      - about: [hat, bonnets, watering can, umbrella]
        asks: ["Why do you carry an umbrella?", "What is the watering can for?", "What's that in your hat?"]
        says: The umbrella's to keep the sun off them, and the can's for their drinks. The hat's let to another family.
        follow_ups:
          - to: ["What family?", "Who lives in your hat?", do they pay rent]
            says: The Lesser Bonnets. Quiet people. I've never liked to bring up the rent.
      - about: [fence, gap]
        asks: ["What happened to the fence?", "Was that gap there yesterday?"]
        says: >-
          It was whole last night. That board's been pushed from this side, and I don't like to think what that means.
        follow_ups:
          - to: ["Pushed from inside?", "What does that mean?", who could have pushed it]
            says: It's a low board, and it was a low push. That's as far as I've let myself get.
      - about: [wife, married, family, children, mother]
        asks: ["Are you married?", "Do you have any family?", "What happened to your wife?"]
        says: There's Mother, and there's the mushrooms. The wife passed on. To Upper Parching.
        follow_ups:
          - to: [I'm sorry for your loss., "So she's not dead?", you mean she left you]
            says: Oh, she's alive. Thriving, they say. It's the dry air.
          - to: ["Do you miss her?", "Does she ever write?", would you have her back]
            says: Some nights. She'd a way of saying "Well?" that gave the evening a shape.
      - about: [peg, baker, bakery]
        asks: ["Where is the bakery?"]
        says: Peg Barm, west of the square. Good baker. But she looks at my Gerald and I can see her thinking "pastry".
        follow_ups:
          - to: ["Would she really cook him?", "Do you think she took them?", maybe they're in a pie]
            says: Not Peg. She'd do it to my face, and send me a slice.
      - about: [tansy, widow, bees]
        asks: ["Where does Widow Tansy live?"]
        says: >-
          Keeps bees, out past Granny's stone. She's buried four husbands. I asked her once what she was hoping would
          come up.
        follow_ups:
          - to: ["What did she say?", "Did anything come up?", how did she take that]
            says: She said she'd put them in deep on purpose.
          - to: ["Four husbands?", "What happened to them?", did she kill them]
            says: Natural causes. It'd come natural, living with Tansy.
      - about: [pim, girl, snail]
        asks: ["Where can I find Pim?"]
        says: Little lass in the lane, south of here. Races snails. We don't discuss it; they've eaten friends of mine.
        follow_ups:
          - to: ["Which friends?", "The snails ate your friends?", who did they eat]
            says: Arthur. Half of Doreen. I don't blame the child.
      - about: [how are you, how do you do, feel, feeling]
        says:
          - if: {flag: mushrooms_home}
            text: Better. I don't trust it.
          - Seven short, thank you for asking.
      - about: [goodbye, bye, farewell]
        says: Aye, off you go. Everything does.
      - about: [look like, describe, big, recognise]
        asks: ["What do they look like?", "How big are they?", "How will I know them?"]
        says: Cream, with freckles, and stout. Gerald's as big as a hat. You'll know them; they've a civic look.
        follow_ups:
          - to: ["What's a civic look?", "How can a mushroom look civic?", "what do you mean, civic"]
            says: As if they were about to open something.
      - about: [last see, last seen, last night, notice anything, hear anything]
        asks: ["When did you last see them?", "Did you hear anything in the night?",
               "When did you notice that they were gone?"]
        says:
          - if: {flag: mushrooms_home}
            text: It's all a blur. They're back, that's the thing.
          - >-
            I tucked them in at ten, and slept across the gateway. This morning, gone. I did dream that somebody was
            playing hopscotch, very softly.
        follow_ups:
          - to: ["Hopscotch?", Maybe it wasn't a dream., what did it sound like]
            if: {not: [{flag: mushrooms_home}, {knows: mushrooms_walked}]}
            says: Pat, pat, pat, and getting fainter. I thought, that's nice, somebody's happy. I should have known.
          - to: ["You tuck them in?", "How do you tuck in a mushroom?", do they get a bedtime story]
            if: {not: {flag: mushrooms_home}}
            says: A bit of straw up to the gills, and I leave the shed door ajar.
    rules:
      # Noting who was hit lets `remarks` tell being attacked from hearing of it.
      - {on: attack, when: before, do: {set: {struck: farmer_maggot}}}
      # While the job is on offer, a bare TALK takes it and a refusal is heard. The order tells "no problem" from
      # "not my problem".
      - on: talk
        if: &job_on_offer {quest: {the_great_mushroom_hunt: offered}, not: {has: maggots_prize_mushrooms}}
        do: {set: {presumed: true}, event: maggot_hires}
      - on: [say, tell]
        words: [worry, "i'll find", "i'll look"]
        guessable: true
        if: *job_on_offer
        do: {event: maggot_hires}
      - on: [say, tell]
        words: [nope, nah, not interested, rather not, not problem, not today, "won't help", "can't help", cannot help,
                "don't want", refuse, decline, busy, later]
        guessable: true
        if: *job_on_offer
        do: {event: maggot_turned_down}
      - {on: [say, tell], words: problem, guessable: true, if: *job_on_offer, do: {event: maggot_hires}}
      - {on: [say, tell], words: "no", guessable: true, if: *job_on_offer, do: {event: maggot_turned_down}}
      - on: [hug, pet]
        narrate: He bears it, like weather. When you let go there is a small mushroom on your shoulder.
      - on: [give, show, sell]
        target: maggots_prize_mushrooms
        do: {event: homecoming_of_gerald}
      - on: tell
        fact: mushrooms_walked
        if: {not: [{flag: mushrooms_found}, {flag: maggot_told}]}
        do:
          - say:
              farmer_maggot: >-
                Walked? On their own? Their first steps, and I missed it. They'll have made for the wettest place they
                could smell, over the bridge and through Sopping Wood. Tell the Captain, he's got the gate shut for a
                thief.
            set: {maggot_told: true}
            rumor: gone_to_wood

  guard_captain_thomas:
    name: Guard Captain Thomas
    aliases: [thomas, captain, guard, captain thomas, watchman]
    pronoun: he
    location: city_gate
    persona: >-
      The stern, fair captain of a City Watch that consists of himself. Speaks like a written report, and is secretly
      lonely.
    description:
      - if: {flag: whistle_returned}
        text: Six feet of polished regulation, with a halberd. One hand keeps straying to the whistle, to make sure.
      - >-
        Six feet of polished regulation, with a halberd. Round his neck is a snapped lanyard, which he touches when he
        thinks you aren't looking.
    presence:
      - if: {at: supper}
        text: Guard Captain Thomas is off duty, at attention.
      - Guard Captain Thomas is standing where the gate would be.
    details:
      halberd: Chiefly used for getting balls off roofs.
      lanyard: Bitten through, by something with no teeth and a great deal of character.
    traits: [a blinding breastplate, a chinstrap worn under the lip, a licked pencil, creaking boots,
             a level grey stare]
    threshold: 7
    monitors: [town_square, city_gate]
    owners: city_watch_owner
    alertness: 9
    knows: mushrooms_missing
    tools: [NPC_memorize, shift_attitude]
    greeting:
      - if: {at: supper}
        text: I am here in a private capacity. I may later have a pickle.
      - if: {attitude: {guard_captain_thomas: ..-1}, not: {flag: forgiven}}
        text: You have your own page in my notebook. I have had to rule extra lines.
      - if: {has: whistle}
        text: You are rattling. It is a very particular rattle. I hardly like to ask.
      - if: {flag: spring_free, not: [{flag: whistle_returned}, {quest: {peep: active}}]}
        text: One flood, returned to owner. The Watch is obliged. If I had my whistle I would blow it; you might ask.
      - if: {flag: spring_free, not: {flag: whistle_returned}}
        text: One flood, returned to owner. The Watch is obliged. That leaves only the goose's nest outstanding.
      - if: {flag: spring_free}
        text: Good day to you, friend. I am wet to the skin and in possession of a whistle. I have no further ambitions.
      - if: {flag: whistle_returned}
        text: Good day to you, friend. I am new to saying that on duty. It went well, I thought.
      - if: {flag: sworn_in}
        text: Constable. Nothing to report? Nor me. It's nice to have someone to not report it to.
      - if: {flag: gate_leave, quest: {peep: active}}
        text: Proceed. The nest is on the bridge. I mention it as geography.
      - if: {any: [{flag: gate_leave}, {flag: mushrooms_home}]}
        text: >-
          Proceed. If you should see anything silver out there, in the region of a goose, I am not asking you to do
          anything. But you might ask me about my whistle.
      - >-
        Halt. Peep. That was a whistle; I am temporarily without. This gate is closed to strangers, pending mushrooms.
        You may ask me about the gate, or the whistle, or move along.
    deflects:
      - I am not at liberty to say, not knowing.
      - The Watch cannot assist you there. It has looked in both pockets.
      - I shall make a note of the question. There.
    remarks:
      theft:
        - if: {any: [{flag: forgiven}, {at: supper}]}
          text: I have it down that you {deed}. I had hoped for better, in pencil.
        - >-
          One moment. I am informed that you {deed}. News travels at a run here, there being so little of it. The
          stocks are in the square.
      attack:
        - if: {vars: {struck: guard_captain_thomas}}
          text: >-
            You have assaulted the entire Watch. It is going to sit down for a moment, and then it is going to write.
        - It is reported that you {deed}. I have underlined it. I advise the stocks, before I find my ruler.
      kindness: I am informed that you {deed}. I have had to start a second column.
      amends: I am told the goods were returned. I have rubbed you out, in the friendly sense.
      goose: I hear you engaged the goose. Officially I deplore it. Tell me everything.
      penance: I hear you took your lettuce like a citizen. The page is torn out.
      mushrooms: Mushrooms recovered, I hear. I have let them off with a caution.
      spring: My breastplate has begun to rust. On behalf of the Watch, thank you.
      homecoming: I understand Mr Corbel has been reinstated. I have missed having someone to nod to.
      deceit: It is on record that you {deed}. I have had to go back and put "allegedly" all down your page.
      threat: I am informed that you {deed}. There is one person here licensed to loom, and it is me.
      bribery: It is alleged that you {deed}. The going rate is a bun, and it is not called that.
    reactions:
      - on: attack
        if: {at: city_gate, not: {did: attack}}
        line:
          - Elbow up. He's only straw but he notices.
          - That is the spirit. Do not have it anywhere else.
      - on: [attack, steal]
        line: Peep! Peep! Stop that, in the name of me!
      - if: {at: city_gate, attitude: {guard_captain_thomas: 2+}}
        line:
          - I have put you down as Known To The Watch. In the good sense.
          - Mind how you go. I mean that personally.
      - if: {at: city_gate, any: [{flag: sworn_in}, {flag: mushrooms_home}, {flag: spring_free}]}
        line:
          - All quiet. I say that to the dummy, as a rule, but it is better with a person.
          - I have stopped observing you narrowly. This is just my face.
      - if: {at: city_gate, attitude: {guard_captain_thomas: 0+}}
        line:
          - I have had my eye on you since the square. It is nothing personal. There is nobody else to have it on.
          - You do a lot of coming and going. I am having to sharpen my pencil.
          - Carry on. I am merely observing you narrowly.
    tells:
      - fact: dish_feud
        says: >-
          Mrs Barm and Mrs Tansy have not spoken for nine years, in the matter of a dish. It is my longest open case.
    stakes:
      - id: superior_officer
        on: bluff
        if: &gate_shut
          at: city_gate
          not: [{flag: gate_leave}, {has: gate_pass}, {heard_of: {guard_captain_thomas: theft}, not: {flag: forgiven}}]
        odds:
          - {if: {seen: reeve}, add: 1, why: you can describe the Reeve}
          - {if: {any: [{has: notice}, {has: correction}]}, why: a paper with a seal on}
          - {if: {profession: scrivener}, add: 1, why: you talk like a form}
        won:
          says: I was not informed. I am very often not informed. Pass, and kindly overlook the state of the arch.
          do: &gate_open {set: {gate_leave: true}}
        lost:
          says: I have written that down, and read it back, and it has not survived the journey. The gate is shut.
        exposed:
          after: 15
          if: {here: guard_captain_thomas, at: city_gate}
          says: >-
            Halt. I have made inquiries into your statement, and it was a fib. I saluted it. That is a penny fine, and I
            shall be telling people. The stocks are in the square.
          do:
            - {if: {money: 1+}, money: -1}
            - if: {not: [{flag: sworn_in}, {flag: whistle_returned}, {flag: mushrooms_found}]}
              set: {gate_leave: false}
      - id: parole
        on: [plead, promise]
        if: *gate_shut
        odds:
          - {if: {flag: hired}, add: 1, why: you are on Maggot's business}
          - {if: {quest: {peep: active}}, why: his whistle is out there}
        won:
          says: >-
            I am not made of tin. It is only the outside. You are released on your own recognisance; bring it back when
            you have finished with it.
          do: *gate_open
        lost:
          says: I am moved. The gate is not. We are separate departments.
      - id: noticed
        on: flatter
        if: *gate_shut
        won:
          says: >-
            Eleven years, and you are the first to remark on it. A person of such judgement cannot be a suspect. Pass.
          do: {set: {gate_leave: true}, attitude: {guard_captain_thomas: 1}}
        lost:
          says: That is an attempt to butter an officer. I shall keep it, but it will not get you through.
      - id: outnumbered
        on: threaten
        if: *gate_shut
        difficulty: 10
        odds: {if: {race: trollkin}, add: 1, why: you are in his light}
        won:
          says: >-
            The Watch is withdrawing to a prepared position, one foot to the left. This will be all over town by dinner.
          do: *gate_open
        lost:
          says: I have been menaced by a goose. You have a great deal to learn.
      - id: bun_fund
        on: bribe
        if: *gate_shut
        difficulty: 10
        won:
          says: I cannot accept money. I can accept a bun that has not been bought yet. Pass.
          do: *gate_open
        lost:
          says: That is coin of the realm. If it had currants in, we might have had a conversation.
      - id: caution
        on: apologise
        if: {heard_of: {guard_captain_thomas: theft}, not: [{flag: forgiven}, {has: pie, flag: pie_pinched}]}
        difficulty: 10
        odds: {if: {flag: paid_up}, add: 3, why: you have paid Peg something}
        won:
          says: >-
            That is the best I have had, and I have had four. You are let off with a caution. Be careful. That was it.
          do: {set: {forgiven: true}, forgive: theft}
        lost:
          says: I am not authorised to accept that. Apologies are taken in the square, sitting down.
      - id: proposing
        on: [plead, promise, flatter]
        if: {quest: {the_beans: active}, not: {flag: proposer}}
        odds:
          - {if: {flag: sworn_in}, why: you are on the strength}
          - {if: {flag: corbel_home}, add: 1, why: he has someone to nod to again}
        won:
          says: The Watch cannot have favourites. It can, I find, have a preferred suspect. I shall propose you.
          do: {set: {proposer: thomas}}
        lost:
          says: Your application has been noted, and placed under the other paper. Try Mrs Tansy.
    yields:
      - to: [distraction, pretence]
        if: *gate_shut
        sure: true
        narrate: >-
          It is an Incident. The Captain has never had one. He turns to a clean page, begins on the date, and waves you
          through the arch so as to keep the scene clear.
        do: *gate_open
      - to: disguise
        if: *gate_shut
        difficulty: 9
        narrate: >-
          The Captain compares you with his description of the stranger, and finds discrepancies. "Pass, resident," he
          says. "Watch out for a stranger. There was one here just now."
        do: *gate_open
        miss: '"That is you," says the Captain, "with something on."'
      - to: performance
        if: *gate_shut
        narrate: >-
          The Captain looks it up. Strolling players are to be moved on, it says, by the nearest gate. He is very sorry,
          but he must insist.
        do: *gate_open
        miss: The Captain takes it down in full, and asks whether you wish to sign it.
    topics:
      - about: [whistle, found, brought, here]
        asks: [I've found your whistle., "Is this what you lost?"]
        if: {has: whistle}
        do: {event: whistle_home}
      - about: [amends, make up, record, stocks, gave it back, returned, pie, stole]
        asks: ["How do I clear my record?", "How can I make amends?"]
        if: {any: [{heard_of: {guard_captain_thomas: theft}}, {heard_of: {guard_captain_thomas: attack}}]}
        says:
          - if: {flag: forgiven}
            text: That matter is closed. I have ruled a line under it, and it was a good straight one.
          - >-
            Goods may be handed back to the owner. For anything else, or anything eaten, SIT in the stocks. After that
            it never happened.
        follow_ups:
          - to: ["How long do I have to sit there?", "Does it hurt?", will people throw things]
            says: A quarter of an hour is usual. There is a cushion, and the lettuce is thrown underarm.
      - about: [tracks, walked, footprints, nobody stole, evidence, dents, mushrooms, thief, theft, gate, walk, hopped,
                stolen]
        asks: ["Nobody stole them, they walked.", There wasn't any thief.]
        needs: mushrooms_walked
        if: {not: [{flag: gate_leave}, {flag: mushrooms_home}]}
        label: the tracks
        says: >-
          You have information? They walked? Of their own accord, and in single file? Then it is not Theft at all, it is
          Straying, and I can't shut a gate for that. You may pass. Tell them I am disappointed.
        do: {set: {gate_leave: true}}
        follow_ups:
          - to: ["Is straying a crime?", "Will you arrest them?", what's the penalty for that]
            says: It carries a talking-to. I shall have to get down quite low for it.
      - about: [gate, pass, closed, shut, leave, out, permission, evidence, road]
        asks: ["Why is the gate shut?", "How do I get out of town?", "What do I need to get through?"]
        label: the gate
        says:
          - if: {any: [{flag: gate_leave}, {flag: mushrooms_home}]}
            text: Open, to persons of good character. I stand slightly to one side.
          - >-
            Three ways through. Prove there was no thief. Bring a pass from the Reeve. Or join the Watch, by knocking
            the head off that dummy. There is no fourth way, and it is not down Wringing Lane.
        again:
          - if: {not: [{flag: gate_leave}, {flag: mushrooms_home}]}
            text: The gate opens to evidence, to a pass, or to whoever beheads the dummy.
        follow_ups:
          - to: ["What's down Wringing Lane?", "So there is a fourth way?", why did you mention the lane]
            if: {not: [{flag: gate_leave}, {flag: mushrooms_home}]}
            says: I did not mention it. I specifically excluded it, which is the opposite.
          - to: ["How do I prove that?", "What kind of proof?", what would count as evidence]
            if: {not: [{flag: gate_leave}, {flag: mushrooms_home}]}
            says: Something found at the scene, or a witness of any height. I am to be told about it, slowly.
      - about: [whistle, lanyard, peep, hook, silver]
        asks: ["What happened to your whistle?", "Have you lost something?"]
        label: his lanyard
        if: {not: [{flag: whistle_returned}, {has: whistle}]}
        says: >-
          My whistle is absent. I was proceeding over the bridge when I was engaged by a goose. I withdrew in good
          order. The whistle did not. I believe it is being held in her nest. It was from Mother.
        again: The nest, on the bridge. I would rather not go through it again. She had me by the chinstrap.
        do: {start_quest: peep}
        follow_ups:
          - to: ["You lost to a goose?", "Why didn't you fight back?", you ran away from a bird]
            says: I did not run. I proceeded, at a rate not previously recorded.
          - to: [I'll get it back for you., "Shall I fetch it?", leave it to me]
            says: I cannot send a civilian. I can only stand here, facing the bridge, with an expression.
          - to: ["Why not go back for it?", "Can't you get it yourself?", are you scared of her]
            says: I cannot leave the gate. I have never been so thankful for a regulation.
      - about: [whistle, mother, peep]
        asks: ["Are you glad to have your whistle back?", "Does your mother know about the whistle?"]
        says: I have written to Mother. I said that it had been away on a course.
        follow_ups:
          - to: ["What sort of course?", "Did she believe you?", "you lied to your mother?"]
            says: Waterfowl liaison. It is the nearest I have come to perjury.
      - about: [mushrooms, thief, theft, suspect, leads, stolen, aldermen, maggot, farmer, case]
        asks: ["Do you have any suspects?", "How is the investigation going?"]
        label: his inquiries
        says:
          - if: {flag: mushrooms_home}
            text: Case closed. I have put myself down as having assisted.
          - if: {flag: mushrooms_found}
            text: Apprehended? All seven? Convey them to their bed, and do not let them confer.
          - if: {knows: mushrooms_walked}
            text: Absent without leave. One does not expect it of a vegetable.
          - >-
            Seven, of stout build, last seen in bed. I suspect a gang. I have not searched the scene closely, as I do
            not bend in this.
        reveals: mushrooms_missing
        follow_ups:
          - to: ["Why a gang?", "What gang?", what makes you think there were several]
            if: {not: {knows: mushrooms_walked}}
            says: Seven is more than one man could carry with any dignity. I have pencilled in a mastermind.
          - to: ["Why can't you bend?", "So you haven't even looked?", shouldn't you search it properly]
            if: {not: {knows: mushrooms_walked}}
            says: I have examined everything above the waist, and it is in order. Below that I rely on the public.
      - about: [goose, bird, nest, duchess]
        asks: ["How do I get past the goose?", "Why don't you arrest the goose?"]
        says: >-
          She has no legal standing, but she does take the penny. I am told she can be got round with food. I was not
          carrying food. I was carrying authority.
        follow_ups:
          - to: ["What food does she like?", "What should I feed her?", would a bun do]
            says: She is not known to have refused anything. She has had part of a chinstrap.
          - to: ["Why does she take the penny?", "What does she do with the money?", isn't that illegal]
            says: It is demanding money with menaces. I have the warrant ready, and nobody to serve it.
      - about: [propose, proposer, proposing, sponsor, vouch, vote, beans, supper, me, nominate, support, speak for,
                back me]
        asks: ["Will you propose me?", "Would you speak up for me tonight?", "Will you put my name forward?"]
        label: proposing you
        if: {quest: {the_beans: active}, not: {flag: proposer}}
        min_attitude: 2
        refuses: The Watch cannot be seen to have favourites, and you are not one.
        says: It would be an honour. I shall read out your record. I may do the voices.
        do: {set: {proposer: thomas}}
        follow_ups:
          - to: ["What voices?", Please don't do the voices., what's in my record]
            says: There is yours, and a deeper one for the narrative. I have been told that they are the same.
      - about: [vote, beans, supper, reputation, record, stocks, law, me, propose, proposing]
        asks: ["How does the vote work?", "What happens at the Supper?", "How do I get to stay here?"]
        says:
          - if: {vars: {proposer: thomas}}
            text: I am proposing you. I have polished the back of the breastplate as well.
          - >-
            What is seen gets talked about, and what is talked about gets voted on. If you should slip, there are the
            stocks. We do not bear grudges here. They go mouldy.
        reveals: beans_vote
        follow_ups:
          - to: ["What counts as slipping?", "What would get me in trouble?", what shouldn't I do]
            says: Taking, hitting and fibbing. Also leaning on the pump, but that is seldom pressed.
      - about: [watch, join, yourself, who are you, job, himself, what do you do, your name, living, occupation, thomas,
                dummy, constable, recruit, work]
        asks: ["How do I join the Watch?", "How many of you are there?"]
        label: the Watch
        says:
          - if: {flag: sworn_in}
            text: The Watch is now two. We must not let it become cliquish.
          - >-
            Thomas, Captain, City Watch. The Watch is a body of men. This is the body. Recruits are invited to attack
            the dummy.
        follow_ups:
          - to: ["So it's just you?", "You're the only one?", where are the other men]
            says: I prefer to say that the whole force is always available.
          - to: ["Why attack a dummy?", "Is that the whole test?", what does that prove]
            says: There was a written paper, but the dummy passed it.
      - about: [troll, corbel, bridge, notice, abolished, mistake, spelling]
        asks: ["What happened to the troll?", "Where has Mr Corbel gone?", "Who looks after the bridge?"]
        says:
          - if: {flag: corbel_home}
            text: Reinstated. We have nodded. It was everything I remembered.
          - if: {flag: spring_free}
            text: >-
              Loitering by his own bridge. I cannot move him on, as he does not officially exist. He wants it in
              writing.
          - if: {knows: troll_abolished}
            text: Abolished? Then there was a connection. I shall have to sit down, when I am next off duty.
          - >-
            Mr Corbel kept that bridge two hundred years without a complaint. Three weeks ago the Clerk went out there
            with a hammer and a paper, and I have not seen him since. I expect there is no connection.
        again:
          - if: {not: {knows: troll_abolished}}
            text: Three weeks. The Clerk, a hammer and a paper. No connection.
        reveals: troll_missing
        follow_ups:
          - to: ["What was on the paper?", "What did the paper say?", what was the hammer for]
            if: {not: {knows: troll_abolished}}
            says: I did not inquire. It was going out, and I am chiefly concerned with things coming in.
          - to: [Of course there's a connection., That sounds suspicious., did you question the Clerk]
            if: {not: {knows: troll_abolished}}
            says: I have tried to have a word, but he is always just going round a corner.
          - to: ["Two hundred years?", "How old is he?", was he good at the job]
            says: He has the best record in the district. I have modelled my standing on his.
      - about: [water, spring, drought, dry, river, hill, caves, flood]
        asks: ["Where does the water come from?", "Why has the spring dried up?"]
        says:
          - if: {flag: spring_free}
            text: It came through this gate at eleven minutes past, without a pass. I used my discretion.
          - The spring rises under Cheese Hill, beyond the wood. If it has been stolen, it was not through this gate.
        follow_ups:
          - to: ["How could anyone steal a spring?", "Has anyone been to look?", why don't you investigate it]
            if: {not: {flag: spring_free}}
            says: "It is outside the walls, and I am not. I have circulated a description: wet."
          - to: ["Did you try to stop it?", "You let it in without a pass?", will you arrest the water]
            if: {flag: spring_free}
            says: I said Halt, for the record. It was then up to my knees, and known to me personally.
      - about: [peg, baker, pie, bun]
        asks: ["Where is the bakery?", "Do you take bribes?", "Do you like buns?"]
        says: >-
          Mrs Barm keeps the bakery, west of the square. I do not accept bribes. I do accept buns, there being no
          regulation, and I have looked.
        follow_ups:
          - to: ["Isn't a bun a bribe?", "What's the difference?", so I can bribe you with a bun]
            says: A bribe influences an officer. A bun merely puts him in a position to see both sides.
      - about: [granny, underfoot, shrine, pray, voice]
        asks: ["Where is the shrine?", "Who is Granny Underfoot?"]
        says: Just outside the gate. I have no file on her. I started one, and it took root.
        follow_ups:
          - to: ["It took root?", "What happened to the file?", what did it grow into]
            says: It is now a small hazel. I still add to it.
      - about: [anthem, song, sing]
        asks: ["Do you stand for the anthem?"]
        says: I stand for it. I am standing anyway, but I stand more.
        follow_ups:
          - to: ["How do you stand more?", Show me., what does that look like]
            says: It is done with the neck. I gain about a quarter of an inch.
      - about: [town, village, city, place, much dripping, where are we, people, villagers, neighbours, townsfolk,
                who lives, crime]
        asks: ["How many people live here?", "What is this town called?", "Do you know everyone in town?"]
        says: >-
          The City of Much Dripping. Two hundred and twelve residents, and I have a page on each. Most of it is
          birthdays.
        follow_ups:
          - to: ["What's on my page?", "Do I have a page?", have you written about me]
            says: So far it is chiefly boots. I have left room for you to develop.
          - to: ["Why birthdays?", "Do you send cards?", when is your birthday]
            says: I call at the house and state the fact. Mine is in February, and I am notified in the same way.
      - about: [pim, girl, snail]
        asks: ["Where can I find Pim?", "Who races the snails?"]
        says: A minor, of Wringing Lane, east of here. She runs an unlicensed racecourse. I am fourpence down.
        follow_ups:
          - to: ["You bet on snails?", "Why don't you shut it down?", how did you lose fourpence]
            says: I was gathering evidence. The evidence went to sleep at the water jump.
      - about: [culvert, lane, grating, fourth way, drain]
        asks: ["Is there a secret way out of town?", "Is there a fourth way?", "Where does the culvert come out?"]
        says: There is no culvert in Wringing Lane, and it does not come out under the bridge.
        follow_ups:
          - to: [So there is one., You just told me where it is., thanks for the tip]
            says: I have denied it in full. I cannot be responsible for the amount of detail.
      - about: [sleeve, pedlar]
        asks: ["Where can I find the pedlar?", "Is the pedlar honest?"]
        says: In the square. I have searched his coat twice, and both times I bought something.
        follow_ups:
          - to: ["What did you buy?", "What did he sell you?", did you find anything on him]
            says: A pencil, on each occasion. I now believe that it was the same pencil, and mine.
      - about: [tansy, widow, bees]
        asks: ["Where does Widow Tansy live?", "How do I get to the beekeeper?"]
        says: South, then west at the stone. I once attempted to caution her. I was outnumbered.
        follow_ups:
          - to: ["What did you caution her for?", "Outnumbered by whom?", did the bees attack you]
            says: It concerned a bucket. Several thousand persons came to her assistance, some inside the helmet.
      - about: [reeve, plumb, mayor, hall]
        asks: ["Who is your superior?", "Where can I get a pass?", "Who is in charge of this town?"]
        says: >-
          My superior, in the Moot Hall, north of the square. She issues passes, and on one occasion sealed my thumb.
        follow_ups:
          - to: ["She sealed your thumb?", "Did it hurt?", how did that happen]
            says: I was pointing to where it should go. The thumb is now valid until further notice.
      - about: [burr, clerk]
        asks: ["Where can I find the Clerk?", "Is the Clerk behaving oddly?"]
        says: Upstairs at the Moot Hall. Of previous good character, though lately he crosses the road when he sees me.
        follow_ups:
          - to: ["Why does he avoid you?", "Is he hiding something?", that sounds guilty]
            says: It is not an offence to cross a road. He does it very fast, however, and once into the pump.
      - about: [halberd, helmet, armour, breastplate, wall, sentry box]
        asks: ["Is that halberd your own?", "Where did you get your armour?"]
        says: City property. I sign for it every morning, and then I countersign.
        follow_ups:
          - to: ["Why sign twice?", "Who checks it?", "you countersign for yourself?"]
            says: It is a safeguard. I once caught a discrepancy, and we were both very upset.
      - about: [outside, south, beyond, wood]
        asks: ["What lies beyond the gate?", "What is outside the town?", "Where does the road go?"]
        says: >-
          South is Granny's Corner, then the bridge, then Sopping Wood. West of the Corner, bees. I can vouch for none
          of it.
        follow_ups:
          - to: ["Is it dangerous?", "Is it safe out there?", what should I watch out for]
            says: There is a goose. After that I understand it to be merely countryside.
      - about: [sleep, inn, lodging, room, bed for night]
        asks: ["Where can I sleep tonight?", "Is there an inn?", "Have you got a cell?"]
        says: There is no inn, and the cell has the apples in it. Farmer Maggot has a loft.
      - about: [help, favour, errand]
        asks: ["Can I help you with anything?", "Does the Watch need a hand?"]
        says:
          - if: {flag: whistle_returned}
            text: You have done enough. I have run out of ways to write it down.
          - The Watch does not require assistance. The Watch might be asked about its whistle.
        follow_ups:
          - to: ["Why won't you just ask?", You obviously need help., are you too proud]
            if: {not: {flag: whistle_returned}}
            says: The Watch cannot ask. It can only be found standing near the subject.
      - about: [how are you, how do you do, feel, feeling]
        says: Present and correct. Nobody has asked before; I shall note the time.
        follow_ups:
          - to: ["Nobody's ever asked?", That's sad., "not once in all these years?"]
            says: I was once asked how I was spelt. I have counted that, until now.
      - about: [thanks, thank]
        says: All part of the service. It is most of the service.
      - about: [goodbye, bye, farewell]
        says: Move along, then. Do move back along, if you are passing.
    rules:
      - on: tell
        fact: mushrooms_walked
        if: {not: [{flag: gate_leave}, {flag: mushrooms_home}]}
        do:
          - say:
              guard_captain_thomas: >-
                You have information? They walked? Of their own accord, and in single file? Then it is not Theft at all,
                it is Straying, and I can't shut a gate for that. You may pass. Tell them I am disappointed.
            set: {gate_leave: true}
      - {on: attack, when: before, do: {set: {struck: guard_captain_thomas}}}
      - on: [give, show]
        target: gate_pass
        do:
          - say:
              guard_captain_thomas: The grate. Yes. They all say that. Pass, friend.
            set: {gate_leave: true}
      - {on: [give, show], target: whistle, do: {event: whistle_home}}
      - on: give
        target: bun
        narrate: The bun goes up under the chinstrap and is not seen again.
        do:
          - say:
              guard_captain_thomas: This has no bearing on my decision, which is that you have an honest face.
            remove: bun
            set: {gate_leave: true}
            attitude: {guard_captain_thomas: 1}
      - on: give
        target: pie
        refuse: The Captain puts his hands behind his back. "A bun is refreshment. A pie is corruption."
      - on: salute
        narrate: He returns it so hard that his helmet rings. You have made his week.
      - on: [hug, kiss, tickle]
        narrate: It is like being affectionate to a stove. "That will do," says the Captain, not very quickly.
      - on: pay
        refuse: The Captain looks at your money until it feels ashamed.
