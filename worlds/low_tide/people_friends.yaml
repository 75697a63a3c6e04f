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
        follow_ups:
          - to: ["What money?", who paid you, what did you take money for]
            says: >-
              Twenty pounds, under the door, to arrange something. From whom, it does not say. It is the kind of
              customer I attract.
          - to: ["Why help me now?", why the change of heart, why give it to me for nothing]
            says: Because it is Friday, and yesterday was Thursday, and nobody came.
          - to: [You should have gone to the police., you knew and kept quiet, how could you take it]
            says: A man without papers does not go to the police. He is, at most, fetched.
      - about: [murder, wound, blood, killing]
        asks: ["Do you think that he was murdered?"]
        if: {not: {knows: murder}}
        says: >-
          That is a large word, and I have heard it used by experts. Come back when you can prove it, and I may find I
          have a conscience in the back.
        follow_ups:
          - to: ["Which experts?", who used that word, where did you hear it]
            says: Two governments. Each used it about the other, and both were correct.
          - to: ["What would count as proof?", so you do know something, what will you tell me then]
            says: >-
              Two facts that agree with each other and not with the certificate. Then we shall see what I have in
              stock.
      - about: [committee, killer, who did it, suspects, clients, who killed sallow, who killed him, brandreth, captain,
                verrall, finch, doctor, tuesday]
        asks: ["Who wanted Sallow dead?", "Has anyone been asking about him?", "What do you know about the Committee?"]
        label: the Committee
        says: >-
          On Monday I had three visitors, separately. The Captain, Mrs Verrall, the doctor. Each has had a little note
          from Sallow, and each asks me what he would cost. I said, he is not in stock. On Tuesday one of them found
          another way.
        reveals: three_frightened
        follow_ups:
          - to: ["Which of them found another way?", which one was it, who do you think it was]
            says: >-
              If I knew, I would have sold it to the other two by now, or given it to you. I am not sure which, and I
              am glad not to find out.
          - to: ["How much did they offer?", what would they have paid, who offered most]
            says: Mrs Verrall named a figure, the Captain a pension, and the doctor asked if I could lend it to him.
          - to: ["Did you warn him?", did you tell Sallow, why didn't you stop it]
            says: I thought, I will tell him on Thursday, over the board. It is a thing I think about.
          - to: ["How did they seem?", who was most frightened, did any of them threaten him]
            says: >-
              All the same, like three people with one toothache. Nobody threatened. In England one only says that it
              is a pity.
      - about: [sniper, wall, shooting, rifleman, sea wall, rifle, gunman, shot, rusk, roof, note]
        asks: ["Who is shooting at me?", "Why is the sea wall closed?", "How do I get on to the wall safely?"]
        label: the sea wall
        says: >-
          A note under my door, unsigned, wanting a man for the net loft roof. I chose one who would hate it. He will
          not fire on a Board oilskin, and he would go home for ten shillings. This is not advice, it is gossip.
        reveals: [sandwiches, board_coats]
        follow_ups:
          - to: ["You hired him?", so you put him up there, you arranged a gunman]
            says: Somebody would have been found. I thought, better one of mine, who will be sorry.
          - to: ["Why one who would hate it?", why choose him, what sort of man is he]
            says: A man who likes such work hits things. This one is cold and wants to go home.
          - to: ["Where do I get an oilskin?", do you sell Board oilskins, have you a yellow coat]
            says: >-
              It is the one thing I cannot get; they are given away free. Sallow had one, and he will not be needing
              it.
          - to: ["Who wrote the note?", did you recognise the writing, didn't you see who left it]
            says: Capitals, at night. I make a point of not looking under my own door.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        if: {flag: bomb_safe}
        says: >-
          And you are in one piece. I am so glad. I had been wondering what to charge for the van, and hating myself.
        follow_ups:
          - to: ["You'd have charged me?", how much would it have been, "you'd profit from that?"]
            says: Eight shillings, as always. But I had thought of nine, and that is what I must live with.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [There's a bomb under my car!, Somebody has tried to blow me up.]
        if: {knows: bomb_found}
        says: >-
          So that is where they went. Four sticks, from the Board's store, and beside a child. I have left countries
          for less. Take the lead off the battery before you touch it, or take my van.
        reveals: gelignite
        follow_ups:
          - to: ["Why the battery?", will that make it safe, how do you know about bombs]
            says: It must have electricity, like everybody. I know only what one picks up by standing near history.
          - to: ["Who could get into the store?", who took them, who has the key]
            says: The Committee have each a key. It is a very equal society.
      - about: [car, why, bomb, gelignite, van, walk, van key]
        asks: ["Why shouldn't I use my car?", "Has somebody been at my car?"]
        if: {happened: planted}
        says: >-
          Four sticks went out of the Board's store tonight, and not through me. Amateurs. I would walk, or hire my
          van. Or I would at least look underneath.
        reveals: gelignite
        follow_ups:
          - to: ["Four sticks of what?", what went out of the store, "sticks?"]
            says: Not rhubarb. It is for removing wrecks, and somebody has perhaps seen your car.
          - to: ["How do you know?", who told you that, who took them]
            says: The storeman counts, and is unhappy, and comes to me for something for it. Who, he did not see.
      - about: [car, van, van key]
        asks: ["Can I hire your van?", "Why do you keep a van?"]
        if: {not: {happened: planted}}
        says: It is always good to have a second way of leaving. I have had to use five.
        follow_ups:
          - to: ["Five ways of leaving?", tell me about the five, where were you leaving]
            says: A train, a cart, a fishing boat, a coffin and a Swedish lady. The coffin was the most comfortable.
      - about: [password, word, club, lamb, jacket]
        asks: ["How do I get into the club?", "Do you know the password?"]
        label: the Pilots' Club
        if: {not: {attitude: {viktor: 2+}}}
        says: The word I do not sell; it would be the end of trust. The jacket is five shillings.
        follow_ups:
          - to: ["Will the jacket really work?", how does a jacket get me in, won't they know my face]
            says: Nobody has looked at a steward's face since the old Queen. You will be as good as furniture.
          - to: [So you do know it., what would it take, "not at any price?"]
            says: For money, no. To a friend I might let it fall. I have had one friend here, so it is not impossible.
      - about: [password, word, club, lamb, jacket]
        asks: ["How do I get into the club?", "Do you know the password?"]
        label: the Pilots' Club
        if: {attitude: {viktor: 2+}}
        says: Heligoland. They take it from the shipping forecast. These are the people who won the war.
        reveals: password
        follow_ups:
          - to: ["Why tell me?", I thought you didn't sell it, what do I owe you for that]
            says: I have not sold it. I have been careless in front of somebody I like.
          - to: ["Where do I say it?", who do I say it to, what do I do with it]
            says: To Mr Lamb, in Capstan Lane. Say it gloomily, like a member.
      - about: [patience, figures, level book, notebook, letter, offer]
        asks: ["Who is Patience?", "Do you know anyone called Patience?", "Where did he leave his figures?"]
        label: Sallow's figures
        says: >-
          I am to offer two hundred pounds for a certain book, and if I get it, the Committee signs my papers. I have
          been to see no ladies. He told me once that Patience had a beautiful bottom and he tarred it himself, and I
          have been careful not to think about this.
        reveals: tarred
        do: {set: {heard_papers: true}}
        follow_ups:
          - to: ["Tarred it?", what sort of woman gets tarred, what do you suppose he meant]
            says: I am a foreigner. I assumed that it was a custom.
          - to: ["Who's offering two hundred?", whose money is it, why is it worth so much]
            says: >-
              The Committee, all three, for once in harmony. It is a great deal for arithmetic, so I suppose that it
              is correct.
          - to: ["Would you really hand it over?", "you'd sell out your friend?", what would happen to the book]
            says: I am hoping very much that nobody brings it. It is my whole plan.
          - to: ["What papers?", why do you need their signatures, what do they have over you]
            says: >-
              To be naturalised. Without, I am a person who is here for the time being, and they say how long that is.
      - about: [papers, naturalisation, british, country, home, samovar]
        asks: ["Where are you from?", "Why do you work for these people?"]
        says: >-
          To be British I need three householders to say I am of good character. So I do for them things of bad
          character. It is a beautiful system.
        do: {set: {heard_papers: true}}
        follow_ups:
          - to: ["What things of bad character?", what have you done for them, "such as?"]
            says: I find lorries, I find men, I find that I was looking the other way. Nothing that would fill a page.
          - to: ["Will they ever sign?", they're stringing you along, can't somebody else vouch for you]
            says: It is always after one more thing. Sallow offered, but he rented, and was only one.
          - to: ["What if you're sent back?", could they deport you, what happens without papers]
            says: There is no back. They would have to send me to where it was.
      - about: [nora, daughter, photograph, deckhand]
        asks: ["Did he have any family?", "Where is his daughter?", "Who is his next of kin?"]
        says: >-
          On Wednesday night Mrs Oake bought from me one pair of boy's boots and a cap. She has no boy. I merely do
          the stocktaking aloud.
        reveals: daughter
        follow_ups:
          - to: ["Who were the boots for?", why would she want boy's things, what are you hinting]
            says: I do not hint. But if I had lost a young woman, I would look about me for a boy with new boots.
          - to: ["So she's still on the island?", is she in danger, have you told anyone else]
            says: I have told nobody who could pay for it. You see how I trust your poverty.
      - about: [cement, concrete, sand, lump, cash book, ledger, fraud]
        asks: ["What do you know about the cement?", "Who supplied the lorries?"]
        says: >-
          I found them the lorries. I thought, it is only cement. You would think I of all people would ask who lives
          underneath.
        follow_ups:
          - to: ["Lorries for what?", where did it go, who bought it]
            if: {knows: cement_sold}
            says: For taking away what had just been delivered. Where to, I did not ask; it is what I am paid for.
          - to: ["Why you of all people?", what do you mean by that, you blame yourself]
            says: I have been underneath. Somebody upstairs made an arrangement, and it was only paper.
      - about: [stock, wares, goods, prices, sale, sell, shop]
        asks: ["What do you sell?", "Have you anything that I could use?"]
        label: what he sells
        says: >-
          A steward's jacket, five shillings. A marine lever, four. Pliers, three. A van for the night, eight. And I
          buy watches, and do not ask whose.
        follow_ups:
          - to: ["What's my watch worth?", would you buy mine, how much for this wristwatch]
            says: Offer it, and I will look sad. It is a good watch that has kept bad company.
          - to: [That's a strange selection., why those four things, is that all you have]
            says: I have eleven thousand things. Those are the four that you are going to wish you had.
      - about: [coroner, thackray, dunnock, sergeant, oake, winkle]
        asks: ["Can the sergeant be bribed?", "What do you make of the coroner?"]
        says: Incorruptible, or else nobody has found the thing. With the sergeant it is pastry.
        follow_ups:
          - to: ["Have you tried bribing the coroner?", what's her weakness, everybody has a price]
            says: I sent up a hot-water bottle. It came back with a note of the time.
          - to: ["What's my thing?", could I be bought, and what's your price]
            says: Mine is three signatures. Yours I am still looking for; it cannot be clothes.
      - about: [who are you, yourself, name, job, work, viktor]
        asks: ["What is your full name?", "What is it that you do here?"]
        says: >-
          Viktor. There was more of it, but it would not go on the shop. I find people what they need, and I wait for
          my papers.
        follow_ups:
          - to: ["What's the rest of it?", how do you spell it, tell me your surname]
            says: >-
              It has a mark over one letter and a tail under another. One man here has learned it, and I am letting it
              rest.
      - about: [cigarettes, tobacco, smokes, smoker, buys cigarettes, sell cigarettes]
        asks: ["Who buys cigarettes from you?", "Which of the Committee smokes?"]
        says: >-
          Cigarettes, Mrs Verrall by the hundred and the doctor on credit. The Captain comes in only to stand near
          them.
        follow_ups:
          - to: ["Why does he stand near them?", has the Captain given up, doesn't he buy any]
            says: Since six years. He breathes in, says that it is a filthy habit, and buys barley sugar.
          - to: ["What brand do they smoke?", "the same sort?", could you tell theirs apart]
            says: The same. I have one kind, in several packets.
      - about: [cigarette ends, butts, stubs, sweet papers, wrappers, litter, stove]
        asks: ["Whose cigarette ends are these?"]
        needs: mark_habit
        says: >-
          Those will be mine; everything is. Cigarettes go to Mrs Verrall, barley sugar to the Captain, and the doctor
          takes tobacco and peppermints both. So you have got it down to two.
        follow_ups:
          - to: ["Which two?", how do I get it down to one, that's not much help]
            says: Count on your fingers; the doctor is in both halves. Then find something else that they do not all do.
      - about: [carbon, carbon paper, invitation, meeting]
        needs: carbon_read
        says: >-
          He invited them. With the time and the place, and that he would be alone. It is just how he played chess.
        follow_ups:
          - to: ["How did he play?", was he reckless, why tell them he'd be alone]
            says: >-
              He told you his plan, so that you could point out any mistake. He thought that we were both trying to
              get it right.
      - about: [sweets, barley sugar, peppermints, buys sweets, sell sweets]
        asks: ["Who buys sweets from you?", "Do you sell anything off the ration?"]
        says: >-
          Off the ration? Barley sugar for the Captain, peppermints for the doctor. The same cellophane. I have only
          the one supplier.
        follow_ups:
          - to: ["So the wrappers are identical?", you can't tell them apart, no way to know whose]
            says: None. If I had known that it would be evidence, I would have had them printed.
          - to: ["Doesn't Mrs Verrall buy any?", what about her, "nobody else?"]
            says: Never. She says that it is paying to have less teeth.
      - about: [crowbar, lever, much crowbar]
        asks: ["How much is the crowbar?", "What is a marine lever?"]
        says: The marine lever is four shillings. At three it would be a crowbar, and illegal.
        follow_ups:
          - to: ["Why is a crowbar illegal?", what's the difference, it's the same thing]
            says: At night, with intent, it is a housebreaking implement. The shilling is for the intent.
      - about: [pliers, cutters, much pliers]
        asks: ["How much are the pliers?"]
        says: Three shillings. They have been in the army and know what to do.
        follow_ups:
          - to: ["Will I need them?", what would I cut, which army]
            says: I hope not. But nobody has ever come back to say that he regretted the pliers.
      - about: [see, saw, seen, witness, notice, where were you, alibi]
        asks: ["Did you see anything that night?", "Where were you on Tuesday?"]
        says: I was here, not seeing things. It is a large part of the business.
        follow_ups:
          - to: ["What didn't you see?", can anyone vouch for that, were you alone]
            says: >-
              I was alone, with eleven clocks. They will all tell you a different time, but they will say that I was
              in.
      - about: [did you kill him, kill sallow, guilty, confess]
        asks: ["Did you kill him?"]
        says: And play chess with whom?
        follow_ups:
          - to: [I had to ask., "I'm sorry, that was unfair", I didn't really think so]
            says: Of course. It is nice to be suspected of something personal, for once.
      - about: [enemies, motive, hated, quarrel]
        asks: ["Did he have any enemies?", "Why would anybody want him dead?"]
        says: He could count, and he could not be bought. Either by itself is quite safe.
        follow_ups:
          - to: ["What did he count?", what had he found out, who tried to buy him]
            says: Inches, I believe. He did not bring work to the board, but lately he had been losing faster.
      - about: [sallow, chess, edwin, clerk, chessboard, victim, death]
        asks: ["How well did you know Sallow?", "Who do you play chess with?", "Were you friends?"]
        label: Sallow
        says: >-
          Chess, Thursdays, seven years. He never bought anything and he never won. He is the only man here who asked
          me how to spell my name.
        do: {set: {heard_chess: true}}
        follow_ups:
          - to: ["Never won once?", didn't you ever let him win, why did he keep coming]
            says: Once I tried to lose. He saw it, and put my piece back, and was hurt for a week.
          - to: [You must miss him., he was a real friend, that meant a lot to you]
            says: It is a small thing, a name. But he wrote it down, and the next week he had it right.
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
        follow_ups:
          - to: ["Why did she leave so suddenly?", "before her father's funeral?", why would she run off]
            if: {not: {identified: nora}}
            says: Grief takes people different ways, my dear, and some it takes to Norwich.
          - to: ["Did you see her on to the bus?", who saw her go, are you sure she went]
            if: {not: {identified: nora}}
            says: I've said what I've said. I don't go over things, it wears them thin.
          - to: ["When's she coming back?", I need to speak to her, can you get a message to her]
            if: {not: {identified: nora}}
            says: When it's fit for her. If you've anything to say you can say it in here, good and clear.
          - to: [I won't give her away., she's safe with me, no harm will come to her]
            if: {identified: nora}
            says: See that it doesn't. I held her at the font, and I've not put her down since.
          - to: ["Why did you lie to me?", you might have trusted me, so there's no aunt]
            if: {identified: nora}
            says: You'd been here five minutes, my dear, and I'd known her twenty-three years. I'd tell it again.
      - about: [nora, daughter, photograph, aunt, deckhand]
        asks: ["How is his daughter bearing up?"]
        if: {identified: nora}
        says: She's not cried yet. If you've anything of his, she should have it.
        follow_ups:
          - to: ["What should I bring her?", what sort of thing of his, what would she want]
            says: Something he had on him, my dear. They've kept it all in that ice house, like evidence of nothing.
          - to: ["Is that bad, not crying?", will she be all right, you're worried about her]
            says: It's got to come out somewhere. Her father never did, and look how he went on at that sea.
      - about: [deckhand, lad, boy, corner, settle, stranger]
        asks: ["Who is the lad in the corner?", "Who is that you keep looking at?"]
        if: {not: {identified: nora}}
        says: That's nobody. Off a Lowestoft boat. He's simple, and he's got something catching.
        do: {reveal: nora}
        follow_ups:
          - to: ["What's he got?", what's catching, is he really ill]
            if: {not: {identified: nora}}
            says: Spots, my dear, where you can't see. I'd not go near.
          - to: ["Why do you keep looking at him?", you seem very protective, why's he at the wake]
            if: {not: {identified: nora}}
            says: I look at everybody that's not drinking. It's the trade.
      - about: [murder, killer, who killed sallow, who killed him, who did it, tide, wound]
        asks: ["Do you think that he was murdered?", "Why does nobody speak up?"]
        says: >-
          Every man in this room can read a tide table. They all know. But it's the Board's moorings and the Board's
          cottages, so they're having a wake instead.
        follow_ups:
          - to: ["They're all cowards, then.", forty men and not one will speak, how can they stay silent]
            says: They've children, my dear, and one landlord. It's easy being brave with a car outside.
          - to: ["What do they know?", what does the tide table say, "know what, exactly"]
            says: That it's up at the Causeway Head for anyone to read, and they've all been going round the other way.
          - to: ["Why haven't you spoken up?", what about you, does the Board own this place too]
            says: I've a licence that comes up in February before three people I could name. I'm no better, I just pour.
      - about: [tuesday, night, alibi, baby, gedge, see, saw, where were you]
        asks: ["Who was in here on Tuesday night?", "Did you notice anything that night?", "When was the baby born?"]
        label: Tuesday night
        says: >-
          Quiet. None of the Committee came by, not even the doctor. We were still getting over Sunday, when the Gedge
          baby came.
        reveals: born_sunday
        follow_ups:
          - to: ["Does the doctor usually come?", is that unusual, "where was he, then"]
            says: He generally looks in at the coal hole on his way home, by mistake. Where he was I couldn't tell you.
          - to: ["You're certain it was Sunday?", "not Tuesday?", how do you know the day]
            says: I boiled the water, my dear, and missed chapel for it. And we wet its head till Monday.
          - to: ["Was Edwin in that night?", did Sallow come by, did anybody leave early]
            says: Saturdays only, Edwin. The rest were all where you see them, and much the same shape.
      - about: [brandreth, captain, harbourmaster]
        asks: ["Where can I find the Captain?", "What do you think of the Captain?"]
        says: >-
          He was a great man for about four years, and it's been hard on him since. He's over the Custom House all
          hours.
        follow_ups:
          - to: ["Which four years?", what made him great, what's been hard on him]
            says: The war, my dear. He brought all those ships home, and then he'd to come home himself.
          - to: ["Could he have done it?", is he violent, do you suspect him]
            says: I've known all three too long to think it of any, and one of them I'm wrong about.
      - about: [verrall, mrs verrall, committee]
        asks: ["What do you think of Mrs Verrall?"]
        says: Connie Verrall had no shoes till she was nine. She's been making sure ever since.
        follow_ups:
          - to: ["Making sure of what?", was she that poor, is that why she's so hard]
            says: Of shoes, my dear. She's thirty pair, I'm told, and still walks as if the road was sharp.
          - to: ["Did you know her as a girl?", were you friends, does she ever come in]
            says: I gave her my old boots. She's not been able to look at me since.
      - about: [club, password, word, lamb]
        asks: ["How do I get into the club?", "Do you know the password?"]
        label: the Pilots' Club
        min_attitude: 1
        refuses: I might know it. I tell that sort of thing to customers.
        says: The doctor shouts it at my coal hole most nights, by mistake. Heligoland.
        reveals: password
        follow_ups:
          - to: ["Why your coal hole?", does he think it's the club, poor man]
            says: >-
              It's a door, my dear, and by then he's not particular. I tell him he's not a member and he goes off
              quite content.
      - about: [patience, figures, letter, woman]
        asks: ["Who is Patience?"]
        says: >-
          The Board's been asking that, and I've let them think what they're thinking. Ask somebody who goes on the
          mud.
        follow_ups:
          - to: ["Who goes on the mud?", who should I ask, who do you mean]
            says: There's only one that's out there all hours, my dear, and she charges.
          - to: ["What are they thinking?", so she isn't his mistress, "you know who she is, don't you"]
            says: What men do think. It's done Edwin's name a power of good, and I'll not spoil it.
      - about: [wall, sea wall, flood, mark, underwall, cellar]
        asks: ["Is the wall sound?", "Does your cellar flood?"]
        says: My cellar's had salt water in it since the spring. Before they built the wall it was dry.
        follow_ups:
          - to: ["Salt water?", how is it getting in, what does that tell you]
            says: >-
              It tells me the sea's found a way round, my dear, or under. It comes up and down with the tide, regular
              as a lodger.
          - to: ["Have you complained?", did you tell the Board, did Sallow know]
            says: I told the Board, and they said condensation. Edwin came and tasted it, and went very quiet.
      - about: [viktor]
        asks: ["Can I trust Viktor?", "Who is paying for the funeral?"]
        says: He'd sell you your own teeth. But he's paid for the coffin, and he thinks I don't know.
        follow_ups:
          - to: ["Why would he pay?", were they close, that's good of him]
            says: They'd their Thursdays, my dear. Two men not talking over a board; it's as near as some get.
          - to: ["How did you find out?", who told you he paid, why keep it secret]
            says: It's oak, my dear, and there's been no oak since 1940. Who else would it be?
      - about: [sniper, rifle, rifleman, gunman, shot, shooting, winkle, sandwiches]
        asks: ["Who is doing the shooting?"]
        says: That child buys a deal of fish paste for someone who doesn't like it. And takes it towards the net loft.
        follow_ups:
          - to: ["Who's it for?", who's at the net loft, what's she up to]
            says: Somebody who can't come down for it, I should think. Ask her, and have your money ready.
          - to: ["Where's the net loft?", how do I get there, which building is that]
            says: Down in Underwall, the tall black one. I'd not go by way of the wall.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [Somebody has put a bomb under my car.]
        if: {any: [{knows: car_tampered}, {knows: bomb_found}]}
        says:
          - if: {flag: bomb_safe}
            text: And you took it off yourself? Sit down before your knees find out.
          - >-
            With that child sat by it? You go and tell her to get clear, and then you tell Dunnock. Drowning a man's
            one thing, we're used to that. This is showing off.
        follow_ups:
          - to: ["Used to drowning men?", "what do you mean, showing off", who'd do such a thing]
            says: Somebody frightened, my dear, who's found the first one didn't settle it. It never does.
      - about: [carbon, carbon paper, invitation, meeting]
        needs: carbon_read
        says: Asked all three, and told them he'd be on his own. Oh, Edwin. I expect he swept up first.
        follow_ups:
          - to: ["Why would he go alone?", didn't he see the danger, that was foolish of him]
            says: >-
              He thought being right was a sort of company. And he'd not have wanted to shame them in front of
              anybody.
      - about: [watch, pocket watch]
        asks: ["Who should have his watch?"]
        if: {seen: pocket_watch}
        says: That's not for you nor me. There's one person should have that, and she's not so far off as Norwich.
        follow_ups:
          - to: ["Where is she, then?", so she's not in Norwich, "what do you mean, not so far"]
            if: {not: {identified: nora}}
            says: I've said more than I meant, my dear. You keep it in your hand and your eyes open.
      - about: [coroner, thackray, dunnock, sergeant, pie, rum]
        asks: ["What do you make of the coroner?", "How can I get round the sergeant?"]
        says: >-
          She's sent down for nothing but hot water. It's the sergeant I'm sorry for. Somebody ought to take him a
          pie.
        follow_ups:
          - to: [I'll take him one., would he like a pie, will a pie get me past him]
            says: A shilling, my dear, and carry it level. I've seen that man forget his own name for one.
          - to: ["Why only hot water?", won't she eat, is she ill]
            says: She'll not be beholden. I put a slice of lemon in, once, and it came back on the saucer.
      - about: [who are you, yourself, name, job, work]
        asks: ["How long have you had this pub?", "Are you the landlady?"]
        says: >-
          Oake, and it's over the door. I've had this house twenty-six years and stood godmother to half of what's in
          it.
        follow_ups:
          - to: [That's a lot of godchildren., why do they all ask you, do you remember them all]
            says: I'm handy for the church and I don't drop them. It means I can clip any ear in this room.
      - about: [finch, doctor]
        asks: ["What do you think of the doctor?", "Does the doctor drink here?"]
        says: >-
          Lovely hands and no bottom to him. I've his slate going back to the Coronation before last. He drinks at the
          club now, where they don't add it up.
        follow_ups:
          - to: ["What do you mean, no bottom?", is he weak, would he lie for somebody]
            says: You can pour anything in, my dear, and none of it stays. Drink, money, good advice.
          - to: ["How much does he owe?", will he ever pay, why let him run it up]
            says: >-
              More than the roof's worth. But he sat up nine nights with my second, so I don't add it in front of him.
      - about: [enemies, motive, hated, quarrel]
        asks: ["Did he have any enemies?"]
        says: He'd no enemies. He'd only people who wished he'd be wrong, just the once.
        follow_ups:
          - to: ["Was he never wrong?", who wished that most, did you wish it]
            says: I did myself, my dear, over a barrel he said was short. It was short.
      - about: [address, norwich, which aunt]
        asks: ["Where does the aunt live?", "Have you got her address?"]
        if: {knows: at_aunts}
        says: Norwich way. I've it written down somewhere I can't lay hands on.
        follow_ups:
          - to: ["What's the aunt's name?", could you look for it, that's convenient]
            if: {not: {identified: nora}}
            says: Auntie, we always called her. It'll turn up, my dear, some time after five.
      - about: [husbands, husband, piano]
        asks: ["Are you married?", "What happened to your husbands?"]
        says: Two in the churchyard and one in Yarmouth. The piano's been more trouble than any.
        follow_ups:
          - to: ["What's the one in Yarmouth doing?", what happened to the third, why Yarmouth]
            says: Keeping away, my dear. It's the only thing he ever did well.
          - to: ["Which was your favourite?", did you love them, which do you miss]
            says: The first for looks and the second for shelves. You can't get it all in one.
      - about: [cigarettes, smokes, sweets]
        asks: ["Which of the Committee smokes?", "Does the doctor smoke?", "Is Mrs Verrall a smoker?",
               "Does the Captain smoke?"]
        says: Everybody in here smokes, it keeps the damp off. For the Committee's little ways you want Viktor.
        follow_ups:
          - to: ["Why Viktor?", how would he know, does he supply them]
            says: It all goes over his counter, my dear, or under. He's just across the street.
      - about: [sallow, edwin, drink, drunk, wake, clerk, victim, death, drinking, pledge, accident]
        asks: ["What sort of man was he?", "Did Sallow drink?", "Who is the wake for?"]
        label: Sallow
        says: >-
          One lemonade, Saturdays. He took the pledge in 1921, and whoever says he was drunk can come and say it to
          me.
        reveals: teetotal
        follow_ups:
          - to: ["Who says he was drunk?", who started that story, why would they say it]
            says: It's on the doctor's paper, my dear. Nobody's had the face to read it out in here.
          - to: ["Why did he take the pledge?", what happened in 1921, did he ever slip]
            says: His father drank a boat. Edwin signed the week it was sold, and never so much as smelt a cork.
          - to: ["Why come to a pub at all?", what did he do here, who did he sit with]
            says: For the company, my dear. He didn't join in it, but he liked to know it was being done.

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
        asks: ["Are you Sallow's daughter?", "Are you Nora?", "You're Nora, aren't you?", "Where did you get that scar?"]
        if: {not: {identified: nora}, any: [{knows: eyebrow}, {knows: cut_hair}, {knows: no_bus}]}
        says: >-
          Sit down. Don't look at me, look at the piano. Yes. How did you know? No, I can see how. I should have
          thought of that.
        do: {event: unmasked}
        follow_ups:
          - to: [I won't give you away., your secret's safe, don't be frightened]
            says: Then stop leaning forward. You're a stranger being bored by a boy.
          - to: [Your father sent for me., I'm the detective he wrote to, I'm here to help you]
            says: I know. I posted it. You're very like your advertisement.
      - about: [boat, lowestoft, ship, fishing, himself, who are you, name]
        asks: ["Which boat are you from?"]
        if: {not: {identified: nora}}
        says: The Girl something. It's a blue one.
        follow_ups:
          - to: ["You don't know your own boat?", the Girl what, that's not much of a name]
            if: {not: {identified: nora}}
            says: Only just joined. Name's on the outside, and I'm mostly in.
          - to: [There's no blue boat in the harbour., where is she moored, who's your skipper]
            if: {not: {identified: nora}}
            says: Gone round the point. Coming back for me. He's just called Skipper.
      - about: [sallow, edwin, father, clerk, drink, drunk]
        asks: ["Did you know Sallow?"]
        if: {not: {identified: nora}}
        says: Never met him. He didn't drink, though. So I heard.
        follow_ups:
          - to: ["Who did you hear that from?", how would you know, why do you care if he drank]
            if: {not: {identified: nora}}
            says: Round about. People ought to get things right, that's all.
          - to: ["Then why come to his wake?", why are you here if you never met him, you seem upset for a stranger]
            if: {not: {identified: nora}}
            says: It's warm. Smoke gets in your eyes.
      - about: [patience, figures, level book, letter, barge, hulk, photograph, old lady]
        asks: ["Who is Patience?", "Do you know anyone called Patience?", "Where did he leave his figures?"]
        label: Patience
        if: {identified: nora}
        says:
          - {if: {seen: level_book}, text: I was born on her. He used to tuck things up in my old cradle.}
          - if: {clock: {tide: 290+}}
            text: >-
              I was born on her. She's the barge out on the flats, and you've missed the tide. You'll have to make the
              wall speak for itself.
          - >-
            I was born on her. She's the barge out on the flats. Try the cradle. Go down the quay steps and keep the
            withies on your left, and be off by three.
        reveals: [born_aboard, patience_barge, mud_path]
        follow_ups:
          - to: ["You were born on a barge?", did you live aboard, what was it like on her]
            says: Until I was three. He took my height against the mast and allowed for the list.
          - to: ["Why hide it there?", why not keep it at home, why the cradle]
            says: It's where he put things he didn't want to get wet. It was me, once.
          - to: ["Does nobody else know?", why hasn't the Board found her, they think she's a woman]
            says: >-
              They've looked at her out of their window for twenty years. It's never occurred to them that he'd love
              something with no money in it.
      - about: [tuesday, meeting, night, committee, notes, carbon, invitation, suspects, gallery]
        asks: ["What happened on Tuesday night?", "Who was he going to meet?", "Who knew where he would be?"]
        label: Tuesday night
        if: {identified: nora}
        says: >-
          I took the notes round myself, on Monday. The Captain, Mrs Verrall and the doctor, to meet him inside the
          wall. Nobody else knew. He thought if they only saw it they'd want to put it right. I filled his flask and he
          went.
        reveals: nora_posted
        follow_ups:
          - to: ["How did they take it?", what did they say when you delivered them, did any of them look guilty]
            says: >-
              The Captain held his upside down, she put hers in her sleeve, and the doctor said how kind. I've been
              over it, and it's nothing.
          - to: ["Why didn't you go with him?", "you let him go alone?", couldn't you stop him]
            says: He said it wouldn't be fair, two against three.
          - to: ["Are you sure nobody else knew?", could anyone have read the notes, did you tell anybody]
            says: I sealed them and I put them in their hands. I don't tell people things; ask anyone.
          - to: ["What did he say as he left?", what were his last words, did he say goodbye]
            says: He said, back by nine-fifteen. I didn't look up. I was carrying a figure.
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
        follow_ups:
          - to: [You must have been terrified., how long were you under there, that sounds dreadful]
            says: Nineteen minutes. I could see the clock, so I had something to do.
          - to: ["Did they know you were there?", why didn't they look under the bed, would they have hurt you]
            says: >-
              They were looking for a book, and he'd never have put one on the floor. I don't know what they'd have
              done. I've left that blank.
          - to: ["Did they find anything?", what were they after, did they take anything]
            says: His figures, and no. They took nothing but the time.
      - about: [wall, sea wall, underwall, concrete, sand, cement]
        asks: ["When will the wall give way?"]
        if: {identified: nora}
        says: >-
          The big springs are at the end of January. Hang whoever you like, but get his book to the coroner. That's
          what he'd have thought you were for.
        follow_ups:
          - to: ["What are the big springs?", what happens in January, how bad will it be]
            says: >-
              The highest tides of the winter. With a north wind behind them it'll be up to the bedroom ceilings, and
              there's no upstairs.
          - to: ["Don't you want the killer caught?", is the book more important, which matters more]
            says: I want it so much I can't swallow. But that's one, and the other's two hundred. I can do that sum.
      - about: [brandreth, captain, verrall, finch, doctor]
        asks: ["Which of the Committee was it?"]
        if: {identified: nora}
        says: >-
          I've been through all three, over and over. I can make it be any of them. Look at how they do things; people
          can't lie with their habits.
        follow_ups:
          - to: ["What habits?", what should I look for, how do they do things]
            says: >-
              Which hand. How they walk. What they do with their mouths when they're thinking. Take readings, and see
              where they cross.
          - to: ["Which do you hope it is?", who would you pick, you must have a feeling]
            says: I have a different feeling every hour. He'd say that was a fault in the instrument.
      - about: [flask, cocoa, cups, tea]
        asks: ["What was in his flask?", "Did he always drink tea?"]
        if: {identified: nora}
        says: It was always tea. I made it cocoa that night because of the cold, and never told a soul. Not even him.
        reveals: cocoa
        follow_ups:
          - to: ["Why does that matter?", so who could know, is that important]
            says: I don't know that it does. It's true and nobody's been told it, and he said always to keep those.
          - to: [That was a kind thought., he'd have liked the surprise, I expect he was glad of it]
            says: I don't know if he liked it. That's what I keep wanting to ask.
      - about: [watch, pocket watch]
        asks: ["Did you give him the watch?"]
        if: {identified: nora}
        says: I saved for a year. He thanked me and then he timed it. I'd like it back, if it can be given.
        follow_ups:
          - to: ["Was it accurate?", how did it do, did it pass]
            says: Four seconds a week. He said that was better than he deserved, and showed me the graph.
          - to: [I'll get it for you., where is it now, I'll try to bring it back]
            if: {not: {flag: watch_given}}
            says: It was with him, in the ice house. Don't promise. Just do it or don't.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [Somebody has put a bomb under my car.]
        if: {identified: nora, any: [{knows: car_tampered}, {knows: bomb_found}]}
        says:
          - if: {flag: bomb_safe}
            text: Good. He'd have wanted to know how many sticks.
          - Then they think you're right. That's how they show it. Don't get in it; I can't go to two of these.
        follow_ups:
          - to: [Four., it was four sticks, there were four of them]
            if: {flag: bomb_safe}
            says: Four. Thank you. That's three too many; they can't even do that properly.
          - to: [I'll be careful., don't worry about me, I don't intend to die]
            says: He was careful. Be suspicious, it's more use.
      - about: [sniper, rifle, rifleman, gunman, marksman, gun, shot, shooting, shoot, bullet, rusk, roof, net loft,
                cartridges, hat]
        asks: ["Why is there a rifleman on the wall?"]
        if: {identified: nora, knows: rifle_on_roof}
        says: All that, to keep people from looking at a wall. He'd been begging them to for two years.
        follow_ups:
          - to: ["Who did he beg?", did nobody ever look, what did they tell him]
            says: The Board, the county and the Ministry. He had eleven cards saying that it was receiving attention.
      - about: [wound, skull, head, blow, hole, injury, blood, stain, spectacles, glasses]
        asks: [He was struck on the head.]
        if: {identified: nora, knows: murder}
        says: Was it quick? No, you'd say so anyway. Which side? Then write it down. That's a measurement.
        follow_ups:
          - to: [It was quick., he never felt it, he didn't suffer]
            says: Thank you. I'll put it down as reported.
          - to: [I shouldn't have told you., I'm sorry to be so blunt, are you all right]
            says: I'd rather have it. I've been making up worse, and to no scale.
      - about: [oake, viktor, winkle, cat, datum, coroner]
        if: {identified: nora}
        says: People have been kind. I wish they'd been kind on Monday, and gone with him. Has anybody fed the cat?
        follow_ups:
          - to: ["What's the cat called?", tell me about the cat, whose cat is it]
            says: Datum. Because everything's measured from where he's sitting.
          - to: [I'll see to the cat., I'm sure the cat's fine, somebody will have fed it]
            says: He'll tell you nobody has, whatever the facts. He's the only liar we ever had in the house.
          - to: ["Would they have gone if he'd asked?", did he ask anyone to go with him, why did nobody go]
            says: He didn't ask, and they took care not to be asked. It's how it's done here.
      - about: [who killed him, who killed sallow, killer, murderer, who did it, suspect, killed father, murdered
                father, killed dad, murder]
        asks: ["Who do you think killed him?"]
        if: {identified: nora}
        says: >-
          One of the three he wrote to. I've tried each of them in the dark for three nights and they all fit. That's
          why he sent for you.
        follow_ups:
          - to: ["Which three?", who did he write to, name them for me]
            says: The Captain, Mrs Verrall and the doctor. The Wall Committee, in order of seniority.
          - to: [I'll find out which., I won't let him down, leave it to me]
            says: Find out, don't decide. They're different, and people mix them up.
      - about: [sorry, sorry father, condolences]
        asks: [I'm sorry about your father.]
        if: {identified: nora}
        says: Don't. If you're kind I shall start, and I'm supposed to be from Lowestoft.
        follow_ups:
          - to: ["I'll be brisk, then.", "all right, back to business", I'll say no more]
            says: Thank you. Ask me something with an answer.
      - about: [who are you, name, job, work]
        if: {identified: nora}
        says: Nora Sallow. I checked his arithmetic. Fourteen years, and I never found anything.
        follow_ups:
          - to: ["Not one mistake?", "never, in fourteen years?", did you want to find one]
            says: Not one. I used to pray for it. I wanted to see what he'd do.
          - to: ["Were you paid?", was that a proper job, did the Board know]
            says: The Board thought he was just very accurate. He was; but he liked to be told by somebody who'd know.
      - about: [cradle, withies, mud, flats]
        asks: ["How do I get across the mud?"]
        needs: born_aboard
        says: He kept her tarred, and the cradle's the driest place on her. Withies on your left.
        follow_ups:
          - to: ["What are withies?", how do I find the way, is it dangerous out there]
            says: >-
              Willow sticks, in a line. He put them in himself, so they're where they should be. Don't improve on
              them.
      - about: [safe, danger, afraid, frightened, help]
        asks: ["Are you in danger?", "Are you safe here?"]
        if: {identified: nora}
        says: I'm safe while I'm nobody. Get it written down, and I can go home.
        follow_ups:
          - to: ["Would they really hurt you?", what could they want with you, why are you a threat]
            says: >-
              I know what he knew, and I can show the working. They've done it once, and it gets easier; most things
              do.
          - to: ["Get what written down?", written down by whom, what do you need on paper]
            says: That he was killed, and that he was right. By the coroner, in ink.
      - about: [gumboots, boots, face, voice]
        asks: ["Did you see their face?", "What did they have on their feet?"]
        if: {identified: nora, knows: mark_habit}
        says: >-
          The Board buys one size and stuffs the toes. They never spoke. They straightened his picture as they went.
        follow_ups:
          - to: ["Why straighten a picture?", that's an odd thing to do, what does that tell you]
            says: That they were sorry, or tidy. I've tried it on all three, and it goes on like a sock.
          - to: ["Man or woman?", heavy or light, couldn't you tell from the tread]
            says: It's a rug, and I had my hands over my ears for some of it. I'm not proud of that.
      - about: [sallow, edwin, father, dad, clerk, victim, death]
        asks: ["What was your father like?", "Was he afraid?"]
        label: her father
        if: {identified: nora}
        says: >-
          He wasn't brave. He was sick twice before he went. He just couldn't see any way round the number. They've
          got his watch in that ice house, with the fish.
        follow_ups:
          - to: [That is being brave., he sounds brave to me, he went anyway]
            says: He'd have said it was only arithmetic. But thank you; I'll put it in the margin.
          - to: ["What number?", which number do you mean, what had he found]
            says: >-
              It's to do with the wall. It's in his book, and it should come from there, not from a girl in a cap.
          - to: ["So he knew it was dangerous?", did he expect to be hurt, why was he sick]
            says: He wasn't afraid of being hit. It never crossed his mind. He was afraid of embarrassing them.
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
