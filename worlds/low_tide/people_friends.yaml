# The fixer, the landlady and the deckhand.
npcs:
  viktor:
    name: Viktor
    aliases: [fixer, shopkeeper, dealer, victor]
    pronoun: he
    location: stores
    presence: Viktor sits behind the counter in his overcoat, as if he might be moved on.
    description: >-
      Neat, sixty and from a country that has since been discontinued. He arranges things. It is said that he has
      never been seen to hand anyone anything; it is just there, afterwards, on the counter.
    persona: >-
      A courteous Baltic exile and fixer who sells to all sides and jokes gravely. He wants his naturalisation papers,
      and he misses his chess partner.
    traits: [an astrakhan collar, rimless spectacles, a sugar lump between his teeth, small clean hands,
             careful foreign consonants]
    threshold: 8
    immediate_threshold: 10
    alertness: 11
    buys: true
    owners: other_shore
    tools: [NPC_memorize, shift_attitude, give_hint]
    greeting:
      - {if: {heard_of: {viktor: theft}}, text: Come in. Keep the hands where we can both enjoy them.}
      - if: {has: level_book}
        text: >-
          You have mud on your knees and a rectangle in your coat. I am obliged to say that you could sell me that.
      - if: {happened: planted, not: {flag: bomb_safe}}
        text: Such a fine night. If I had a car I would not dream of using it. Ask me why.
      - if: {race: exile}
        text: >-
          Which camp? No, don't. I see it from how you looked for the other door. Sit. For you some things are free,
          and I shall deny it.
      - >-
        Mr Sallow's investment. I am Viktor. I buy, I sell, I introduce people to their needs. Everything here is for
        sale except the rope and the chessboard.
    deflects:
      - This I do not stock.
      - I could invent something but I would have to charge.
      - In my country we had a saying about that. It did not help.
    remarks:
      theft: So, you acquire things. Bring it to me next time, it is less embarrassing for everyone.
      attack: Violence. And I have so many reasonably priced alternatives.
      bribe: Five shillings, to Lamb. You are ruining the market.
      kindness: They tell me you did something for nothing. I hope it is not catching.
      deceit: I hear you {deed}, and it came apart. Next time buy one from me; mine have a guarantee.
      threat: They say you {deed}. It is cheap at first, this method, but the upkeep is terrible.
    reactions:
      - if: {flag: wall_clear}
        once: true
        says: My employee has resigned, I hear. I have never been so pleased with one.
      - on: trade
        line:
          - A pleasure. You were never here and I was closed.
          - No receipt. He always wanted a receipt.
          - If it gives trouble, I have never seen it.
      - on: talk
        line:
          - It is his move. I keep looking to see if he has made it.
          - Seven years I am here. They still speak to me loudly.
    tells:
      - fact: teetotal
        says: Drink? He took the pledge in 1921. Seven years I offered him plum brandy, and seven years he thanked me.
    stakes:
      - id: the_word
        on: [plead, flatter, promise, bribe]
        if: {visited: lane, not: [{knows: password}, {visited: club}]}
        price: 3
        odds:
          - {if: {flag: heard_chess}, add: 1, why: he misses his Thursdays}
          - {if: {flag: heard_papers}, add: 1, why: you asked after his papers}
        won:
          says: >-
            You want the club, I think. The word I do not sell. But sometimes I read aloud the shipping forecast.
            Heligoland. There, I have finished.
          reveals: password
        lost:
          says: Very nicely done. In Riga I would have wept. For the club there is a jacket, five shillings.
      - id: the_note
        on: [bluff, threaten, accuse]
        if: {located: {note: viktor}}
        stat: nerve
        difficulty: 10
        odds:
          - {if: {knows: rifle_on_roof}, why: you know about the man on the roof}
          - {if: {flag: heard_papers}, add: 1, why: he has no papers}
        won:
          says: >-
            So. It is always the same voice, in every country. This came under my door on Wednesday, and I have never
            seen it.
          do: {give: note}
        lost:
          says: I have been questioned by two secret polices, one of them twice. You have a nice face. Buy something.
        exposed:
          after: 20
          if: {here: viktor}
          says: >-
            I made an enquiry, and you are nobody. For one hour I had my suitcase packed. From now on you will find that
            everything has gone up.
    topics:
      - about: [murder, wound, blood, killing]
        asks: [Sallow was murdered., "Did you know that it was no accident?"]
        needs: murder
        says: >-
          So. I thought it, and I took the money anyway, and I thought it more quietly. The note that came with the
          money is on the counter. I find I have mislaid the price.
        do:
          - {if: {located: {note: viktor}}, give: note}
          - {attitude: {viktor: 1}, set: {viktor_helped: true}}
      - about: [murder, wound, blood, killing]
        asks: ["Do you think that he was murdered?"]
        if: {not: {knows: murder}}
        says: >-
          That is a large word, and I have heard it used by experts. Come back when you can prove it, and I may find I
          have a conscience in the back.
      - about: [committee, killer, who did it, suspects, clients, who killed sallow, who killed him, brandreth, captain,
                verrall, finch, doctor, tuesday]
        asks: ["Who wanted Sallow dead?", "Has anyone been asking about him?", "What do you know about the Committee?"]
        label: the Committee
        says: >-
          On Monday I had three visitors, separately. The Captain, Mrs Verrall, the doctor. Each has had a little note
          from Sallow, and each asks me what he would cost. I said, he is not in stock. On Tuesday one of them found
          another way.
        reveals: three_frightened
      - about: [sniper, wall, shooting, rifleman, sea wall, rifle, gunman, shot, rusk, roof, note]
        asks: ["Who is shooting at me?", "Why is the sea wall closed?", "How do I get on to the wall safely?"]
        label: the sea wall
        says: >-
          A note under my door, unsigned, wanting a man for the net loft roof. I chose one who would hate it. He will
          not fire on a Board oilskin, and he would go home for ten shillings. This is not advice, it is gossip.
        reveals: [sandwiches, board_coats]
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        if: {flag: bomb_safe}
        says: >-
          And you are in one piece. I am so glad. I had been wondering what to charge for the van, and hating myself.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [There's a bomb under my car!, Somebody has tried to blow me up.]
        if: {knows: bomb_found}
        says: >-
          So that is where they went. Four sticks, from the Board's store, and beside a child. I have left countries
          for less. Take the lead off the battery before you touch it, or take my van.
        reveals: gelignite
      - about: [car, why, bomb, gelignite, van, walk, van key]
        asks: ["Why shouldn't I use my car?", "Has somebody been at my car?"]
        if: {happened: planted}
        says: >-
          Four sticks went out of the Board's store tonight, and not through me. Amateurs. I would walk, or hire my
          van. Or I would at least look underneath.
        reveals: gelignite
      - about: [car, van, van key]
        asks: ["Can I hire your van?", "Why do you keep a van?"]
        if: {not: {happened: planted}}
        says: It is always good to have a second way of leaving. I have had to use five.
      - about: [password, word, club, lamb, jacket]
        asks: ["How do I get into the club?", "Do you know the password?"]
        label: the Pilots' Club
        if: {not: {attitude: {viktor: 2+}}}
        says: The word I do not sell; it would be the end of trust. The jacket is five shillings.
      - about: [password, word, club, lamb, jacket]
        asks: ["How do I get into the club?", "Do you know the password?"]
        label: the Pilots' Club
        if: {attitude: {viktor: 2+}}
        says: Heligoland. They take it from the shipping forecast. These are the people who won the war.
        reveals: password
      - about: [patience, figures, level book, notebook, letter, offer]
        asks: ["Who is Patience?", "Do you know anyone called Patience?", "Where did he leave his figures?"]
        label: Sallow's figures
        says: >-
          I am to offer two hundred pounds for a certain book, and if I get it, the Committee signs my papers. I have
          been to see no ladies. He told me once that Patience had a beautiful bottom and he tarred it himself, and I
          have been careful not to think about this.
        reveals: tarred
        do: {set: {heard_papers: true}}
      - about: [papers, naturalisation, british, country, home, samovar]
        asks: ["Where are you from?", "Why do you work for these people?"]
        says: >-
          To be British I need three householders to say I am of good character. So I do for them things of bad
          character. It is a beautiful system.
        do: {set: {heard_papers: true}}
      - about: [nora, daughter, photograph, deckhand]
        asks: ["Did he have any family?", "Where is his daughter?", "Who is his next of kin?"]
        says: >-
          On Wednesday night Mrs Oake bought from me one pair of boy's boots and a cap. She has no boy. I merely do
          the stocktaking aloud.
        reveals: daughter
      - about: [cement, concrete, sand, lump, cash book, ledger, fraud]
        asks: ["What do you know about the cement?", "Who supplied the lorries?"]
        says: >-
          I found them the lorries. I thought, it is only cement. You would think I of all people would ask who lives
          underneath.
      - about: [stock, wares, goods, prices, sale, sell, shop]
        asks: ["What do you sell?", "Have you anything that I could use?"]
        label: what he sells
        says: >-
          A steward's jacket, five shillings. A marine lever, four. Pliers, three. A van for the night, eight. And I
          buy watches, and do not ask whose.
      - about: [coroner, thackray, dunnock, sergeant, oake, winkle]
        asks: ["Can the sergeant be bribed?", "What do you make of the coroner?"]
        says: Incorruptible, or else nobody has found the thing. With the sergeant it is pastry.
      - about: [who are you, yourself, name, job, work, viktor]
        asks: ["What is your full name?", "What is it that you do here?"]
        says: >-
          Viktor. There was more of it, but it would not go on the shop. I find people what they need, and I wait for
          my papers.
      - about: [cigarettes, tobacco, smokes, smoker, buys cigarettes, sell cigarettes]
        asks: ["Who buys cigarettes from you?", "Which of the Committee smokes?"]
        says: >-
          Cigarettes, Mrs Verrall by the hundred and the doctor on credit. The Captain comes in only to stand near
          them.
      - about: [cigarette ends, butts, stubs, sweet papers, wrappers, litter, stove]
        asks: ["Whose cigarette ends are these?"]
        needs: mark_habit
        says: >-
          Those will be mine; everything is. Cigarettes go to Mrs Verrall, barley sugar to the Captain, and the doctor
          takes tobacco and peppermints both. So you have got it down to two.
      - about: [carbon, carbon paper, invitation, meeting]
        needs: carbon_read
        says: >-
          He invited them. With the time and the place, and that he would be alone. It is just how he played chess.
      - about: [sweets, barley sugar, peppermints, buys sweets, sell sweets]
        asks: ["Who buys sweets from you?", "Do you sell anything off the ration?"]
        says: >-
          Off the ration? Barley sugar for the Captain, peppermints for the doctor. The same cellophane. I have only
          the one supplier.
      - about: [crowbar, lever, much crowbar]
        asks: ["How much is the crowbar?", "What is a marine lever?"]
        says: The marine lever is four shillings. At three it would be a crowbar, and illegal.
      - about: [pliers, cutters, much pliers]
        asks: ["How much are the pliers?"]
        says: Three shillings. They have been in the army and know what to do.
      - about: [see, saw, seen, witness, notice, where were you, alibi]
        asks: ["Did you see anything that night?", "Where were you on Tuesday?"]
        says: I was here, not seeing things. It is a large part of the business.
      - about: [did you kill him, kill sallow, guilty, confess]
        asks: ["Did you kill him?"]
        says: And play chess with whom?
      - about: [enemies, motive, hated, quarrel]
        asks: ["Did he have any enemies?", "Why would anybody want him dead?"]
        says: He could count, and he could not be bought. Either by itself is quite safe.
      - about: [sallow, chess, edwin, clerk, chessboard, victim, death]
        asks: ["How well did you know Sallow?", "Who do you play chess with?", "Were you friends?"]
        label: Sallow
        says: >-
          Chess, Thursdays, seven years. He never bought anything and he never won. He is the only man here who asked
          me how to spell my name.
        do: {set: {heard_chess: true}}
    rules:
      - on: [sell, give]
        target: level_book
        do: {event: offer}
      - on: play
        narrate: He covers the board with his hand. "It is not your move," he says.

  oake:
    name: Mrs Oake
    aliases: [oake, landlady, barmaid, bartender, publican]
    pronoun: she
    location: pub
    conspicuous: true
    presence: Mrs Oake is behind the bar, drying a glass and missing nothing.
    description: >-
      A broad calm woman who has buried two husbands and barred a third. Every so often her eye goes to the corner
      settle, and comes away again.
    persona: >-
      The landlady, warm, shrewd and unhurried. She protects her own, and wants the wake over and the truth out.
    traits: [forearms like loaves, a black armband, jet earrings, a tea towel on one shoulder, a voice that carries]
    threshold: 8
    immediate_threshold: 10
    owners: street
    tools: [NPC_memorize, shift_attitude, give_hint]
    greeting:
      - {if: {attitude: {oake: ..-2}}, text: I'll serve you because it's the law.}
      - if: {identified: nora}
        text: You keep your voice down and your back to that corner. Now. What'll it be?
      - if: {race: marsh}
        text: That's never a town voice. Whose are you? No, I'll get it in a minute. Pie's a shilling, rum's two.
      - >-
        You'll be Edwin's detective. He said you'd look like that. Pie's a shilling, rum's two, and talk's what you
        make it.
    deflects:
      - I hear a lot in here and that's not been any of it.
      - You'd want somebody sober for that.
      - Speak up or let it go, my dear.
    remarks:
      theft: I've heard about your fingers. The till bites.
      attack: Any of that in here and you'll go out through the piano.
      kindness: That was decently done. It goes on the slate, same as the other sort.
      false_alarm: That was you with the bell. I had nine men try to stand up.
      deceit: I hear you {deed}. We've had enough of that this week from people who live here.
      threat: You {deed}, I'm told. Try it in here and see who finishes their pint first.
    reactions:
      - if: {wearing: oilskin}
        once: true
        says: That's Edwin's coat. I know the patch. You gave me quite a turn.
      - on: trade
        line:
          - Get that down you. You look like a wet week.
      - line:
          - Three nights they've been drinking to a man who never touched it.
          - He'd sit there with his lemonade and tell them when to go and see to their boats.
          - That's the ninth time they've had that hymn, and they've not finished it yet.
          - I've not called time since Wednesday. I haven't the heart, and the sergeant's busy.
    stakes:
      - id: goddaughter
        on: [plead, promise]
        if: {knows: at_aunts, not: {identified: nora}}
        odds:
          - {if: {knows: murder}, why: you know that he was killed}
          - {if: {has: pocket_watch}, why: her father's watch}
        won:
          says: >-
            I've heard a lot of that across this bar, and I know the real from the mild. There's no aunt. Corner settle,
            in the cap, and you'll answer to me for her.
          do: &given_up {reveal: nora, event: unmasked}
        lost:
          says: I dare say you mean it, my dear. So did all three of my husbands. Norwich.
      - id: official
        on: [bluff, threaten]
        if: {knows: at_aunts, not: {identified: nora}}
        difficulty: 11
        odds: {if: {has: warrant_card}, why: her licence to think of}
        won:
          says: >-
            Then you'd find her anyway, and frighten her doing it. Corner settle. Go gently, or I'll forget I've a
            licence.
          do: *given_up
        lost:
          says: I've had that from the Excise, and he went home in a barrow. She's in Norwich.
        exposed:
          after: 15
          if: {here: oake}
          says: >-
            There wasn't a word of truth in that, was there? And I gave you my goddaughter on it. Gentlemen, have a good
            look at this one.
          do:
            - narrate: The piano stops. Forty men have a good look.
              deed: {kind: deceit, text: tricked Mrs Oake at her own bar, weight: -1, public: true}
    topics:
      - about: [nora, daughter, photograph, aunt, goddaughter]
        asks: ["Did he have any family?", "Where is his daughter?", "Who is his next of kin?"]
        label: Sallow's family
        if: {not: {identified: nora}}
        says: >-
          There's only his Nora, and she's gone to her aunt's in Norwich. On Wednesday's bus. So there's no use
          anybody looking.
        reveals: [daughter, at_aunts]
        confronted:
          says: >-
            Keep your voice down. They'd been through her house with her under the bed. Where would you hide a girl,
            but in forty men? She's on the corner settle, and if harm comes of this I'll know who to see.
          do: {reveal: nora, event: unmasked}
      - about: [nora, daughter, photograph, aunt, deckhand]
        asks: ["How is his daughter bearing up?"]
        if: {identified: nora}
        says: She's not cried yet. If you've anything of his, she should have it.
      - about: [deckhand, lad, boy, corner, settle, stranger]
        asks: ["Who is the lad in the corner?", "Who is that you keep looking at?"]
        if: {not: {identified: nora}}
        says: That's nobody. Off a Lowestoft boat. He's simple, and he's got something catching.
        do: {reveal: nora}
      - about: [murder, killer, who killed sallow, who killed him, who did it, tide, wound]
        asks: ["Do you think that he was murdered?", "Why does nobody speak up?"]
        says: >-
          Every man in this room can read a tide table. They all know. But it's the Board's moorings and the Board's
          cottages, so they're having a wake instead.
      - about: [tuesday, night, alibi, baby, gedge, see, saw, where were you]
        asks: ["Who was in here on Tuesday night?", "Did you notice anything that night?", "When was the baby born?"]
        label: Tuesday night
        says: >-
          Quiet. None of the Committee came by, not even the doctor. We were still getting over Sunday, when the Gedge
          baby came.
        reveals: born_sunday
      - about: [brandreth, captain, harbourmaster]
        asks: ["Where can I find the Captain?", "What do you think of the Captain?"]
        says: >-
          He was a great man for about four years, and it's been hard on him since. He's over the Custom House all
          hours.
      - about: [verrall, mrs verrall, committee]
        asks: ["What do you think of Mrs Verrall?"]
        says: Connie Verrall had no shoes till she was nine. She's been making sure ever since.
      - about: [club, password, word, lamb]
        asks: ["How do I get into the club?", "Do you know the password?"]
        label: the Pilots' Club
        min_attitude: 1
        refuses: I might know it. I tell that sort of thing to customers.
        says: The doctor shouts it at my coal hole most nights, by mistake. Heligoland.
        reveals: password
      - about: [patience, figures, letter, woman]
        asks: ["Who is Patience?"]
        says: >-
          The Board's been asking that, and I've let them think what they're thinking. Ask somebody who goes on the
          mud.
      - about: [wall, sea wall, flood, mark, underwall, cellar]
        asks: ["Is the wall sound?", "Does your cellar flood?"]
        says: My cellar's had salt water in it since the spring. Before they built the wall it was dry.
      - about: [viktor]
        asks: ["Can I trust Viktor?", "Who is paying for the funeral?"]
        says: He'd sell you your own teeth. But he's paid for the coffin, and he thinks I don't know.
      - about: [sniper, rifle, rifleman, gunman, shot, shooting, winkle, sandwiches]
        asks: ["Who is doing the shooting?"]
        says: That child buys a deal of fish paste for someone who doesn't like it. And takes it towards the net loft.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [Somebody has put a bomb under my car.]
        if: {any: [{knows: car_tampered}, {knows: bomb_found}]}
        says:
          - if: {flag: bomb_safe}
            text: And you took it off yourself? Sit down before your knees find out.
          - >-
            With that child sat by it? You go and tell her to get clear, and then you tell Dunnock. Drowning a man's
            one thing, we're used to that. This is showing off.
      - about: [carbon, carbon paper, invitation, meeting]
        needs: carbon_read
        says: Asked all three, and told them he'd be on his own. Oh, Edwin. I expect he swept up first.
      - about: [watch, pocket watch]
        asks: ["Who should have his watch?"]
        if: {seen: pocket_watch}
        says: That's not for you nor me. There's one person should have that, and she's not so far off as Norwich.
      - about: [coroner, thackray, dunnock, sergeant, pie, rum]
        asks: ["What do you make of the coroner?", "How can I get round the sergeant?"]
        says: >-
          She's sent down for nothing but hot water. It's the sergeant I'm sorry for. Somebody ought to take him a
          pie.
      - about: [who are you, yourself, name, job, work]
        asks: ["How long have you had this pub?", "Are you the landlady?"]
        says: >-
          Oake, and it's over the door. I've had this house twenty-six years and stood godmother to half of what's in
          it.
      - about: [finch, doctor]
        asks: ["What do you think of the doctor?", "Does the doctor drink here?"]
        says: >-
          Lovely hands and no bottom to him. I've his slate going back to the Coronation before last. He drinks at the
          club now, where they don't add it up.
      - about: [enemies, motive, hated, quarrel]
        asks: ["Did he have any enemies?"]
        says: He'd no enemies. He'd only people who wished he'd be wrong, just the once.
      - about: [address, norwich, which aunt]
        asks: ["Where does the aunt live?", "Have you got her address?"]
        if: {knows: at_aunts}
        says: Norwich way. I've it written down somewhere I can't lay hands on.
      - about: [husbands, husband, piano]
        asks: ["Are you married?", "What happened to your husbands?"]
        says: Two in the churchyard and one in Yarmouth. The piano's been more trouble than any.
      - about: [cigarettes, smokes, sweets]
        asks: ["Which of the Committee smokes?", "Does the doctor smoke?", "Is Mrs Verrall a smoker?",
               "Does the Captain smoke?"]
        says: Everybody in here smokes, it keeps the damp off. For the Committee's little ways you want Viktor.
      - about: [sallow, edwin, drink, drunk, wake, clerk, victim, death, drinking, pledge, accident]
        asks: ["What sort of man was he?", "Did Sallow drink?", "Who is the wake for?"]
        label: Sallow
        says: >-
          One lemonade, Saturdays. He took the pledge in 1921, and whoever says he was drunk can come and say it to
          me.
        reveals: teetotal

  # A guise. Until she is identified, the game knows her only as the deckhand, and her topics test for that.
  nora:
    name: Nora Sallow
    aliases: [nora, deckhand]
    pronoun: she
    location: pub
    guise:
      name: young deckhand
      aliases: [deckhand, lad, boy, youth]
      pronoun: he
      presence: A young deckhand sits in the corner behind a full glass.
      description: >-
        A big cap, a bigger jersey and new boots. The hands have ink on them and no rope burns. Under the peak of the
        cap, a white scar runs through the left eyebrow.
      details:
        scar, eyebrow, cap: >-
          An old one, with four stitch marks. You might show him something, or call him by a name, if you had one.
      persona: A silent young deckhand who answers in grunts and wants to be left alone.
      traits: [hunched shoulders, a raw new haircut, an untouched half of mild, bitten nails,
               sleeves over the knuckles]
    presence:
      - {if: {at: pub}, text: "Nora Sallow sits in the corner, being a deckhand."}
      - Nora Sallow keeps close, with her cap pulled down.
    description: >-
      Twenty-three, in her father's jersey. She has been listening for three nights to people being wrong about him,
      and has it all by heart.
    persona: A young woman in hiding, exact, dry and furious. She wants it written down that her father was right.
    traits: [hunched shoulders, a raw new haircut, a steady grey stare, bitten nails, sleeves over the knuckles]
    threshold: 8
    immediate_threshold: 10
    gossips: false
    tools: [NPC_memorize, shift_attitude]
    greeting:
      - {if: {not: {identified: nora}}, text: Off a Lowestoft boat. Don't know anyone.}
      - {if: {flag: watch_given}, text: I've got it going again. It's forty seconds slow. Go on.}
      - He said you were cheap, but he'd looked into it and it wasn't a bad sign. Ask me. Quietly.
    deflects:
      - {if: {not: {identified: nora}}, text: Dunno. Not from here.}
      - I don't know, and he taught me not to guess.
      - That's not something I have a figure for.
    reactions:
      - on: talk
        if: {identified: nora, at: pub}
        line:
          - I told him not to go. I said put it in the post.
          - That man at the piano owed him four pounds.
          - Don't look over here so much.
    tells:
      - fact: teetotal
        if: {identified: nora}
        says: He signed the pledge in 1921. He wouldn't have trifle.
      - fact: tide_out
        if: {identified: nora}
        says: >-
          Low water was four minutes past eight. I worked it out and he checked it. There was nothing there to drown in.
    topics:
      - about: [nora, daughter, photograph, scar, eyebrow, plait, hair, aunt]
        asks: ["Are you Sallow's daughter?", "Where did you get that scar?"]
        if: {not: {identified: nora}, any: [{knows: eyebrow}, {knows: cut_hair}, {knows: no_bus}]}
        says: >-
          Sit down. Don't look at me, look at the piano. Yes. How did you know? No, I can see how. I should have
          thought of that.
        do: {event: unmasked}
      - about: [boat, lowestoft, ship, fishing, himself, who are you, name]
        asks: ["Which boat are you from?"]
        if: {not: {identified: nora}}
        says: The Girl something. It's a blue one.
      - about: [sallow, edwin, father, clerk, drink, drunk]
        asks: ["Did you know Sallow?"]
        if: {not: {identified: nora}}
        says: Never met him. He didn't drink, though. So I heard.
      - about: [patience, figures, level book, letter, barge, hulk, photograph, old lady]
        asks: ["Who is Patience?", "Do you know anyone called Patience?", "Where did he leave his figures?"]
        label: Patience
        if: {identified: nora}
        says:
          - {if: {seen: level_book}, text: I was born on her. So you found the cradle. He always tucked things in.}
          - if: {clock: {tide: 290+}}
            text: >-
              I was born on her. She's the barge out on the flats, and you've missed the tide. You'll have to make the
              wall speak for itself.
          - >-
            I was born on her. She's the barge out on the flats. Try the cradle. Go down the quay steps and keep the
            withies on your left, and be off by three.
        reveals: [born_aboard, patience_barge, mud_path]
      - about: [tuesday, meeting, night, committee, notes, carbon, invitation, suspects, gallery]
        asks: ["What happened on Tuesday night?", "Who was he going to meet?", "Who knew where he would be?"]
        label: Tuesday night
        if: {identified: nora}
        says: >-
          I took the notes round myself, on Monday. The Captain, Mrs Verrall and the doctor, to meet him inside the
          wall. Nobody else knew. He thought if they only saw it they'd want to put it right. I filled his flask and he
          went.
        reveals: nora_posted
      - about: [hiding, disguise, house, cottage, searcher, bed, herself, nora, litter, see, saw, hide, hair]
        asks: ["Why are you hiding?", "Who searched your house?", "What did you see of them?"]
        label: why she is hiding
        if: {identified: nora}
        says:
          - if: {flag: smoker}
            text: >-
              They came on to our house from the gauge house, that same night. I was under the bed. All I saw was
              Board gumboots, and cigarette ash dropping on Mother's rug.
          - >-
            They came on to our house from the gauge house, that same night. I was under the bed. All I saw was Board
            gumboots, and a sweet paper floating down on to Mother's rug.
        reveals: mark_habit
      - about: [wall, sea wall, underwall, concrete, sand, cement]
        asks: ["When will the wall give way?"]
        if: {identified: nora}
        says: >-
          The big springs are at the end of January. Hang whoever you like, but get his book to the coroner. That's
          what he'd have thought you were for.
      - about: [brandreth, captain, verrall, finch, doctor]
        asks: ["Which of the Committee was it?"]
        if: {identified: nora}
        says: >-
          I've been through all three, over and over. I can make it be any of them. Look at how they do things; people
          can't lie with their habits.
      - about: [flask, cocoa, cups, tea]
        asks: ["What was in his flask?", "Did he always drink tea?"]
        if: {identified: nora}
        says: It was always tea. I made it cocoa that night because of the cold, and never told a soul. Not even him.
        reveals: cocoa
      - about: [watch, pocket watch]
        asks: ["Did you give him the watch?"]
        if: {identified: nora}
        says: I saved for a year. He thanked me and then he timed it. I'd like it back, if it can be given.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [Somebody has put a bomb under my car.]
        if: {identified: nora, any: [{knows: car_tampered}, {knows: bomb_found}]}
        says:
          - if: {flag: bomb_safe}
            text: Good. He'd have wanted to know how many sticks.
          - Then they think you're right. That's how they show it. Don't get in it; I can't go to two of these.
      - about: [sniper, rifle, rifleman, gunman, marksman, gun, shot, shooting, shoot, bullet, rusk, roof, net loft,
                cartridges, hat]
        asks: ["Why is there a rifleman on the wall?"]
        if: {identified: nora, knows: rifle_on_roof}
        says: All that, to keep people from looking at a wall. He'd been begging them to for two years.
      - about: [wound, skull, head, blow, hole, injury, blood, stain, spectacles, glasses]
        asks: [He was struck on the head.]
        if: {identified: nora, knows: murder}
        says: Was it quick? No, you'd say so anyway. Which side? Then write it down. That's a measurement.
      - about: [oake, viktor, winkle, cat, datum, coroner]
        if: {identified: nora}
        says: People have been kind. I wish they'd been kind on Monday, and gone with him. Has anybody fed the cat?
      - about: [who killed him, who killed sallow, killer, murderer, who did it, suspect, killed father, murdered
                father, killed dad, murder]
        asks: ["Who do you think killed him?"]
        if: {identified: nora}
        says: >-
          One of the three he wrote to. I've tried each of them in the dark for three nights and they all fit. That's
          why he sent for you.
      - about: [sorry, sorry father, condolences]
        asks: [I'm sorry about your father.]
        if: {identified: nora}
        says: Don't. If you're kind I shall start, and I'm supposed to be from Lowestoft.
      - about: [who are you, name, job, work]
        if: {identified: nora}
        says: Nora Sallow. I checked his arithmetic. Fourteen years, and I never found anything.
      - about: [cradle, withies, mud, flats]
        asks: ["How do I get across the mud?"]
        needs: born_aboard
        says: He kept her tarred, and the cradle's the driest place on her. Withies on your left.
      - about: [safe, danger, afraid, frightened, help]
        asks: ["Are you in danger?", "Are you safe here?"]
        if: {identified: nora}
        says: I'm safe while I'm nobody. Get it written down, and I can go home.
      - about: [gumboots, boots, face, voice]
        asks: ["Did you see their face?", "What did they have on their feet?"]
        if: {identified: nora, knows: mark_habit}
        says: >-
          The Board buys one size and stuffs the toes. They never spoke. They straightened his picture as they went.
      - about: [sallow, edwin, father, dad, clerk, victim, death]
        asks: ["What was your father like?", "Was he afraid?"]
        label: her father
        if: {identified: nora}
        says: >-
          He wasn't brave. He was sick twice before he went. He just couldn't see any way round the number. They've
          got his watch in that ice house, with the fish.
    rules:
      - on: [show, give]
        target: photograph
        if: {not: {identified: nora}}
        narrate: The deckhand looks at it for too long, and puts one inky finger on the man.
        do: {say: {nora: He's got his eyes shut. He always had. Sit down before somebody sees.}, event: unmasked}
      - on: [give, show]
        target: pocket_watch
        narrate: >-
          The lid is opened and read, though it cannot need reading. Then the big cap goes down on the table and stays
          there, and you watch the piano until it is over.
        do:
          - {if: {not: {identified: nora}}, event: unmasked}
          - move: {pocket_watch: nora}
            set: {watch_given: true}
            attitude: {nora: 3, oake: 2}
            deed: {kind: kindness, text: did right by the Sallows, weight: 2}
      - on: [confront, accuse]
        if: {not: {identified: nora}, any: [{knows: eyebrow}, {knows: cut_hair}]}
        narrate: You mention, to the table, that it must have been a wrench to lose the plait.
        do: {say: {nora: It was always in the way. Sit down.}, event: unmasked}
      - on: give
        target: level_book
        refuse: A shake of the head. "Not me. The coroner."

events:
  unmasked:
    do: {learn: nora_found, attitude: {nora: 1}, xp: 3}
  offer:
    every: 1
    do:
      - if: {flag: offer_made}
        set: {sold_out: true}
        end: sold
        else:
          - say:
              viktor: >-
                Two hundred pounds, and you drive away now, and it goes in the samovar. I am obliged to offer. Put it
                on the counter a second time and I shall be obliged to take it.
            set: {offer_made: true}

rules:
  - on: say
    words: nora
    if: {at: pub, seen: nora, knows: daughter, not: {identified: nora}}
    narrate: >-
      Under that din only one person could have heard, and the deckhand's head has come round before it can be
      stopped.
    do: {say: {nora: That was a cheap trick. Sit down.}, event: unmasked}
  - on: sell
    target: level_book
    if: {here: viktor}
    do: {event: offer}
