# The coroner, and the accusation. She weighs whether there is evidence, not whether the player has read it rightly,
# so she writes down the right name and the wrong one alike. Only then is the accused sent for.
npcs:
  thackray:
    name: Miss Thackray
    aliases: [thackray, coroner]
    pronoun: she
    known: true
    location: custom_house
    presence:
      - if: {at: causeway, flag: thackray_warned, not: {flag: bomb_safe}}
        text: Miss Thackray waits a measured thirty yards from the car, with her bag held in front of her.
      - {if: {at: causeway}, text: Miss Thackray waits by the shelter with her bag held in front of her.}
      - Miss Thackray, the coroner, is working through the file in her gloves.
    description: >-
      A small upright solicitor of sixty, who got the post in the war and has declined to give it back. She has not
      signed yet, and she has had since Wednesday.
    persona: >-
      The county coroner, precise, tired and incorruptible. She suspects the verdict is wrong and wants evidence, not
      opinions.
    traits: [a hat with one pin, half-moon spectacles, a cup of hot water, a man's fountain pen, sensible wet shoes]
    threshold: 10
    immediate_threshold: 10
    alertness: 11
    tools: [NPC_memorize, shift_attitude, give_hint]
    greeting:
      - if: {at: causeway}
        text: Whenever you are ready to drive. I have been looking at your car, and I am prepared to walk.
      - if: {knows: [murder, enough]}
        text: >-
          You have pointers enough. Where they point I leave to you; accuse whom you must. I can only write it once.
      - if: {knows: murder}
        text: >-
          Murder, then. Now I need three things about the killer that will tell one person from another. And I should
          dearly like to know why.
      - >-
        Thackray, coroner. I have a certificate that says drowning and a town that won't meet my eye. Show me it was
        murder, bring me three good pointers to one person, and accuse them. You will then drive me to the mainland,
        as the bus has gone.
    deflects:
      - Is that evidence or conversation?
      - I have nothing on the file about that.
      - I came on Wednesday. You must ask somebody who has been lied to for longer.
    remarks:
      theft: I am told that you take things. If they are exhibits I shall call it collecting.
      attack: I hear you have been striking witnesses. It does not improve them.
      false_alarm: I take it the bell was you. I shall not ask.
      deceit: I am told that you {deed}. I shall bear it in mind when you come to give evidence.
      threat: I hear that you {deed}. What is got that way I cannot use.
      bribery: It is said that you {deed}. I hope that you kept a note of the amount.
    reactions:
      - if: {happened: warned_off, at: custom_house, vars: {pending: nobody}, not: {flag: wall_proved}}
        once: true
        says: Is that a bullet hole? Then you are getting somewhere.
      - if: {visited: gallery, at: custom_house, vars: {pending: nobody}, not: {flag: wall_proved}}
        once: true
        says: You have cement on your shoes. I am glad somebody on this island has some.
      - if: {at: causeway}
        line:
          - I do not wish to hurry you. That is being seen to by the moon.
          - I have seen worse cars. They were exhibits.
      - on: talk
        line:
          - I have sat on four hundred deaths. It is the tidy ones I lie awake over.
          - Do go on. I am writing down the parts that are facts.
      - line:
          - The pen is filled. I mention it.
          - Five o'clock is not a figure of speech.
    stakes:
      - id: indulgence
        on: [plead, promise]
        if: &no_order {not: [{has: order}, {visited: ice_house}, {flag: ice_house_ok}], at: custom_house}
        difficulty: 10
        odds:
          - {if: {any: [{knows: tide_out}, {knows: blood}, {knows: teetotal}]}, add: 4, why: a fact against the certificate}
          - {if: {has: letter}, add: 1, why: Sallow's letter}
        won:
          says: >-
            That is not evidence. It is, however, the first thing I have heard on this island that sounded as if it
            minded. Give the sergeant this.
          do: {give: order}
        lost:
          says: I am sure that you feel it very much. Come back when you have something that I can number.
      - id: standing
        on: bluff
        if: *no_order
        difficulty: 11
        odds: {if: {has: warrant_card}, why: the warrant card}
        won:
          says: >-
            Indeed? I was not told, but then I have not been told anything. You had better see the body. I shall of
            course verify that.
          do: {give: order}
        lost:
          says: I have been lied to since Wednesday by people who took trouble over it. Do not be slipshod.
        exposed:
          after: 30
          if: {here: thackray, at: custom_house, vars: {pending: nobody}}
          says: >-
            I said that I should verify it, and I have. You may keep the order, since somebody had to look. But you will
            now give me a true account of yourself, and sign it.
          do:
            - if: {clock: {tide: ..299}}
              narrate: It takes twenty minutes, and reads like something found in a pocket.
              advance: {tide: 20}
    topics:
      - about: [tide, low water, low tide, tide table, chart, mud, water]
        asks: [The tide was out when he died., "How could he drown at low water?"]
        needs: tide_out
        says:
          - >-
            Out? Then he fell twenty feet into deep water that was a mile away. Three days, and not one of them
            mentioned it.
          - also: true
            if: {not: {visited: ice_house}}
            text: Go and look at him properly. The sergeant will want that in writing.
        again: Yes. I have underlined it.
        do:
          - {if: {not: [{has: order}, {visited: ice_house}]}, give: order}
          - {attitude: {thackray: 1}, xp: 1}
        follow_ups:
          - to: ["Why did nobody mention it?", they must all have known, didn't you check the tide yourself]
            says: I am from inland, and they relied on it. I shall not forgive either of us.
          - to: ["Isn't that enough to prove murder?", so the certificate is false, does that change the verdict]
            says: It proves that he did not die as stated. That is a hole, and I cannot commit a hole for trial.
      - about: [body, corpse, see body, ice house, order, see him, permission, sergeant, dunnock]
        asks: ["May I see the body?", "Can I have permission to examine him?", The sergeant won't let me in.]
        label: seeing the body
        if: {not: [{knows: tide_out}, {knows: blood}, {knows: teetotal}, {visited: ice_house}]}
        says: >-
          I cannot let the public in on a feeling. Bring me one fact that does not agree with the certificate. It says
          deep water at ten past eight; you might begin there.
        follow_ups:
          - to: ["What's wrong with deep water?", how would I check that, begin where]
            says: >-
              I do not know that anything is. But it is a statement about the sea at a stated time, and I believe that
              such things are published.
          - to: ["Haven't you seen him yourself?", why don't you look at him, didn't you view the body]
            says: I was shown a face and a sheet, by a bad light, with three people sighing. It satisfied the statute.
      - about: [body, corpse, see body, ice house, order, see him, permission, sergeant, dunnock]
        asks: ["May I see the body?", "Can I have permission to examine him?", The sergeant won't let me in.]
        label: seeing the body
        if: {any: [{knows: tide_out}, {knows: blood}, {knows: teetotal}], not: {visited: ice_house}}
        says:
          - {if: {has: order}, text: You have my order. It does not wear off.}
          - if: {knows: tide_out}
            text: You have been reading tide tables. So, since supper, have I, and somebody had better look at him. Give the sergeant this.
          - if: {knows: blood}
            text: His spectacles, inside the wall? Then somebody had better look at him. Give the sergeant this.
          - A teetotaller, and certified drunk? Then somebody had better look at him. Give the sergeant this.
        again: You have my order. It does not wear off.
        do: {if: {not: {has: order}}, give: order}
        follow_ups:
          - to: ["What should I look for?", what do you expect me to find, anything in particular]
            says: Whatever the doctor did not. I should start with the side that is underneath.
          - to: ["Will you come with me?", why not look yourself, aren't you coming]
            says: If I find it I am a witness, and cannot sit. You find it, and I shall be astonished.
      - about: [murder, lungs, body]
        asks: ["Do you think that he was murdered?"]
        says:
          - if: {knows: murder}
            text: I accept that. But "by a person unknown" is only misadventure with its hat on. I want the person.
          - One oddity is a clerical error. Bring me two.
        follow_ups:
          - to: ["What counts as an oddity?", what sort of thing do you want, two of what]
            if: {not: {knows: murder}}
            says: >-
              Anything that cannot be so if the certificate is. The sea, the body and the place would all bear looking
              at.
          - to: ["And if I can't find the person?", isn't murder enough, why won't person unknown do]
            if: {knows: murder}
            says: Because it goes in a drawer, and whoever it was goes to the funeral.
      - about: [wound, skull, head, blow, hole, injury]
        asks: [There is a wound on his head.]
        needs: wound
        says: >-
          "No marks of note." I wonder what the doctor would have noted. The side it fell on tells you the hand, and
          that is one pointer.
        follow_ups:
          - to: ["How does it tell the hand?", "which hand, then", explain that to me]
            says: Stand behind somebody and swing. Not here. The blow arrives on the side of the arm that sent it.
          - to: ["Will you charge the doctor?", so Finch lied, does that make the doctor guilty]
            says: >-
              It makes him a bad doctor, which was known. A man may shut his eyes to another's work as well as to his
              own.
      - about: [blood, stain, spectacles, glasses, gallery]
        asks: [I found blood inside the wall.]
        needs: blood
        says: >-
          Then he died inside the wall, and was delivered to the quay. Whoever was with him stood on that floor too.
        follow_ups:
          - to: ["Delivered how?", who moved him, how did he get to the steps]
            says: By the drain and the ebb, I imagine. The sea is the only party here that has not denied it.
          - to: ["Why does the floor matter?", what about the floor, what should I look for there]
            says: Floors take an impression of people. It is more than I have managed.
      - about: [sluice key, iron key, weapon, murder weapon]
        asks: ["Could this key be the weapon?"]
        if: {seen: sluice_key}
        says: >-
          One of three, and washed. It tells me that it was the Committee. It is too well brought up to say which.
        follow_ups:
          - to: ["Can't you ask for their keys?", see whose key is missing, make them produce theirs]
            says: I expect to be told that all three are mislaid. It is wonderful how a thing goes round.
      - about: [cigarette ends, butts, stubs, sweet papers, wrappers, litter, stove]
        needs: mark_habit
        says: >-
          Dropped on top of the papers, so after the search began. That is a pointer. Now see what each of them does
          with their mouth.
        follow_ups:
          - to: ["What do you mean, their mouth?", what am I looking for, how does that help]
            says: People who are waiting put something in it, and always the same thing. Go and watch them wait.
      - about: [footprints, prints, tracks, gumboots]
        needs: mark_walk
        says: A gait is a pointer. People remember to lie with their faces, and forget their feet.
        follow_ups:
          - to: ["Couldn't a walk be faked?", is a gait really evidence, will that stand up in court]
            says: Not alone. But nobody acts a part when leaving a body; they have too much on their minds.
      - about: [unsigned note, note]
        if: {seen: note}
        says: >-
          A denial in advance of the charge. And the ink shows which hand held the pen, if you had not that already.
        follow_ups:
          - to: ["How does ink show the hand?", what about the ink, can you identify the writer]
            says: One hand follows the pen and the other is dragged through it. As to whose, capitals are nobody's.
      - about: [carbon, carbon paper, invitation, meeting]
        needs: carbon_read
        says: >-
          Three invited, and nobody else told. He has drawn up my list of suspects, and I expect it is correct. Ask
          each of them about Tuesday.
        follow_ups:
          - to: ["Could it be somebody else?", might they have told someone, are you sure it's one of the three]
            says: It might be the Archbishop. But I have until five, and I propose to trust the deceased.
          - to: ["Why not arrest all three?", can't you question them yourself, summon them here]
            says: I have had them. They were very sorry. You may be rude to them, which I may not.
      - about: [evidence, proof, pointers, clues, accusation, killer, case, need, want]
        asks: ["What do you need from me?", "What would count as proof?", "How do I make a case?"]
        label: what she needs
        says: >-
          How the blow was struck. How the killer walks. What they dropped. Who knows more than they should. Any
          three, and
          then go and look hard at your suspects, for I shall be taking your word as to whom they fit.
        follow_ups:
          - to: ["What do you mean, knows more than they should?", more about what, how would I spot that]
            says: >-
              Somebody will mention a thing that they could only have had by being there. It is generally small, and
              said in passing.
          - to: ["Where do I find all that?", where should I begin, where would those things be]
            says: >-
              On the body, where he died, and wherever was searched afterwards. I should take them in that order.
          - to: ["Why take my word?", "you'd trust me that far?", won't you check]
            says: Because I have nobody else's. I do not say it to flatter you.
      - about: [committee, suspects, brandreth, captain, verrall, finch, doctor]
        asks: ["Who are the suspects?", "Whom should I question?", "Who is on the Committee?"]
        label: the Committee
        says:
          - if: {flag: [brandreth_broken, verrall_broken, finch_broken]}
            text: Three lies, and three second thoughts with no witness. Go over exactly what they said.
          - >-
            The Captain is upstairs, and the other two at their club. Ask each about Tuesday. I expect all three will
            lie, people do. Find what proves it, confront them, and attend to what they say next.
        follow_ups:
          - to: ["Why would the innocent lie?", why all three, surely only one has reason to]
            says: Everybody has been somewhere that they would rather not say. Murder is merely the best reason.
          - to: ["How do I prove they're lying?", what would catch them out, how do I break an alibi]
            says: >-
              Somebody has always written something down. The English cannot help
              it.
      - about: [wall, sea wall, figures, level book, patience, letter, underwall, cement, sand, cash book, lump]
        asks: ["Can you do anything about the sea wall?", "What would it take to get the cottages emptied?"]
        label: the sea wall
        says:
          - {if: {flag: wall_proved}, text: I shall have it on the Minister's breakfast table.}
          - >-
            I may add a rider about any danger to the public, and a rider can empty a street. But I must have it in my
            hand. Give me his own figures, or else a piece of the wall and the accounts together.
        follow_ups:
          - to: ["What's a rider?", how does a rider work, can you really do that]
            says: >-
              A remark added to a verdict. It has no force whatever, except that it is printed, and somebody may be
              asked why he ignored it.
          - to: ["Where would I find his figures?", where are the accounts kept, how do I get a piece of the wall]
            says: If I knew I should have sent the sergeant, and they would have been moved. He wrote to you, not to me.
      - about: [nora, daughter, photograph]
        asks: ["Did he have any family?", "Where is his daughter?", "Who is his next of kin?"]
        says: There is a daughter, and nobody will tell me where. They do it so badly that I think she must be safe.
        reveals: daughter
        follow_ups:
          - to: ["Who's doing it badly?", who's hiding her, what have they told you]
            says: The landlady, chiefly, who looks me straight in the eye. Nobody does that who has nothing on her mind.
          - to: ["Do you need her evidence?", should I look for her, is she in danger]
            says: She may know a great deal. If you find her, do not bring a procession.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [Somebody has put a bomb under my car.]
        if: {flag: bomb_safe}
        says: Then I shall sit in front. I have added attempted murder, in the margin; there was just room.
        follow_ups:
          - to: ["Aren't you afraid to ride in it?", "you trust my work?", are you sure you want to]
            says: I have your word that it is safe, and you will be sitting nearer.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [There's a bomb under my car!, Somebody has tried to blow me up.]
        if: {knows: bomb_found}
        says: >-
          Under the car in which I am to travel? I have been threatened with the Lord Chancellor, but never with that.
          Get the child away from it. Then make it safe, or hire something else, or we shall walk.
        again: I have not forgotten. It is not the sort of thing one does.
        do: {set: {thackray_warned: true}}
        follow_ups:
          - to: ["Were they after you or me?", who was it meant for, do they want you dead too]
            says: I should think that it was meant for the file. We are merely what it travels in.
          - to: ["How do I make it safe?", what else could I hire, is there time to walk]
            says: I am a solicitor. I understand that the foreign gentleman has a van, and that the road is a mile.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        if: {knows: car_tampered}
        says: Then somebody agrees with you. Kindly look underneath it before either of us gets in.
        follow_ups:
          - to: ["Agrees with me about what?", what do you mean by that, what should I look for]
            says: That there is something to find. People do not crawl under cars in November to prevent a mistake.
      - about: [sniper, rifle, rifleman, gunman, marksman, gun, shot, shooting, shoot, bullet, rusk, roof, net loft,
                cartridges, hat]
        asks: [Somebody is shooting at me.]
        if: {knows: rifle_on_roof}
        says:
          - if: {flag: wall_clear}
            text: Then I shall want him as a witness, when he has thawed.
          - >-
            Nobody posts a rifleman over an accident. I should very much like to know what he is guarding, and I
            should like you to live to tell me.
        follow_ups:
          - to: ["Can't you have him arrested?", send the sergeant up, do something about him]
            if: {not: {flag: wall_clear}}
            says: I have mentioned it to the sergeant, who thinks it is doors. I have no other troops.
          - to: ["Will he be charged?", go easy on him, he's only a boy]
            if: {flag: wall_clear}
            says: That is not my court. But I write a good letter, when I have been helped.
      - about: [time, causeway, five, train, tide]
        asks: ["When do you leave?", "How long have I got?"]
        says: The inquest cannot stand adjourned beyond tonight. At five I go, with whatever I have.
        follow_ups:
          - to: ["Why five exactly?", what happens at five, can't it wait for the next tide]
            says: >-
              The sea closes the road, and the county closes the matter. Of the two I have found the sea more open to
              argument.
      - about: [viktor, oake, winkle, lamb, club]
        says: I took a statement. It was a model of its kind, and contained nothing.
        follow_ups:
          - to: ["Were they lying?", why won't they talk to you, should I try them myself]
            says: They were being careful. You have no pen, and may do better.
      - about: [who are you, yourself, name, job, work]
        asks: ["What does a coroner do?"]
        says: >-
          Hester Thackray, coroner for the county. I find out who, when, where and how. I am not supposed to wonder
          why.
        follow_ups:
          - to: [But you do wonder., why aren't you supposed to, doesn't motive matter]
            says: Constantly. I do it in my own time, with the door shut.
      - about: [who killed him, who killed sallow, murderer, who did it, think]
        asks: ["Who do you think killed him?", "Do you suspect anybody?"]
        says: I am not allowed an opinion until I have been given it in evidence. That is what you are for.
        follow_ups:
          - to: ["Off the record, then.", you must have a private opinion, just between us]
            says: I have no off the record. It was removed when I was appointed.
      - about: [see, saw, seen, witness, notice]
        asks: ["Were there any witnesses?", "Did anybody see him fall?"]
        says: Eleven statements, and not one of them saw him fall. They all know somebody who did.
        follow_ups:
          - to: ["Who do they say saw it?", did you trace that somebody, so nobody saw anything]
            says: I followed it round. The eleventh had it from the first.
      - about: [flask, cocoa, tea]
        asks: ["What did he keep in his flask?"]
        says:
          - {if: {knows: slip}, text: And could not say how they knew. That counts as one. I have seen less hang a man.}
          - Every statement has him drinking tea. If anyone has told you otherwise, go back and ask them how they knew.
        follow_ups:
          - to: ["Why does the tea matter?", what's a flask got to do with it, why would that be a clue]
            says: Because what everybody knows is no evidence, and what only one person knows is.
      - about: [hand, handed, stick, walk, cigarettes, sweets, marks]
        says: By itself I dare say that would fit two of them. It is where the marks cross that interests me.
        follow_ups:
          - to: ["What do you mean, cross?", why two of them, how do I narrow it down]
            says: >-
              One mark lets out one person. A second may let out another. It is like the crossword, but somebody is
              hanged.
      - about: [rider, warrant, misadventure]
        asks: ["What does misadventure mean?"]
        says: Misadventure means that nobody is to blame. I have never yet met the case.
        follow_ups:
          - to: ["Is somebody always to blame?", don't you believe in accidents, "never, in four hundred?"]
            says: There is always somebody who meant to see to the ladder. I do not always say so.
      - about: [sallow, death, certificate, verdict, inquest, edwin, clerk, victim, accident, drowning, tuesday]
        asks: ["How did Sallow die?", "What does the certificate say?", "What is the verdict going to be?"]
        label: Sallow
        says: >-
          Dr Finch says he was drunk and drowned. The Board says it is very sad and could I be quick. I have never
          known a public body so anxious about my train.
        reveals: drank
        follow_ups:
          - to: ["Do you believe the doctor?", was he really drunk, is the certificate sound]
            says: I believe that he typed it. Beyond that I am waiting to be helped.
          - to: ["Why is the Board in such a hurry?", who's been hurrying you, what are they afraid of]
            says: That is what I should like to know. Grief, in my experience, does not look up connections.
    rules:
      - on: [give, show]
        target: level_book
        narrate: She reads the last page, and then goes back and checks a column, and then takes off her spectacles.
        do:
          - say:
              thackray: >-
                A nuisance. Oh, the poor man. Those cottages will be empty by Christmas if I have to carry the beds.
            move: {level_book: thackray}
            learn: sinking
            set: {wall_proved: true}
      - on: [give, show]
        target: lump
        narrate: She presses it with her pen, and it lies down all over the file.
        do: {remove: lump, add: {exhibits: 1}, event: exhibit}
      - on: [give, show]
        target: ledger
        narrate: She runs a gloved finger down the three columns.
        do: {move: {ledger: thackray}, learn: cement_sold, add: {exhibits: 1}, event: exhibit}
      - on: give
        target: [sluice_key, carbon, cigarette_ends, sweet_papers, flask, note, pledge]
        narrate: >-
          She looks it over, writes a line, and hands it back. "Noted. It is what you make of it that I am waiting
          for."
      - on: tell
        words: [did it, killed, guilty, is the killer, murderer]
        guessable: true
        if: {knows: enough, vars: {accused: nobody, pending: nobody}}
        refuse: >-
          She holds up the pen. "If that is an accusation, ACCUSE, and I shall write it down. If not, I did not hear
          it."
      - on: pay
        refuse: She looks at the money until you find that you were only counting it.
      - on: attack
        do: {event: assault}

events:
  exhibit:
    every: 1
    do:
      - if: {vars: {exhibits: 2}}
        say: {thackray: What was bought and what was built. That will do. I shall have those cottages emptied.}
        set: {wall_proved: true}
        else:
          say:
            thackray:
              - {if: {flag: wall_proved}, text: I was already convinced. Now I am also angry.}
              - >-
                That is half a case against the wall. I want both the accounts and a sample, or else Sallow's own
                figures.
  are_you_sure:
    every: 1
    do:
      - say:
          thackray: >-
            On what grounds? This is a hanging matter, and I can write it only once. A mark that fits two people hangs
            neither. If all of yours meet in that person, tell me why, beginning with 'because'; or simply accuse them
            again.
  thought_better:
    every: 1
    if: {vars: {accused: nobody}, not: [{at: custom_house}, {vars: {pending: nobody}}]}
    do: {set: {pending: nobody}}
  charge:
    do:
      - narrate: >-
          She writes the name and blots it. "Nobody is accused behind their back in my court," she says, and sends for
          the sergeant, and the sergeant for the accused.
      - if: {vars: {accused: brandreth}}
        narrate: >-
          Captain Brandreth comes down his own stairs, counting, and stands to attention in front of the wrong chair.
      - if: {vars: {accused: verrall}}
        narrate: >-
          Mrs Verrall arrives with her coat round her shoulders, looks at the model of her wall, and declines to sit.
      - if: {vars: {accused: finch}}
        narrate: >-
          Dr Finch is brought in still holding a hand of cards. He lays them face down on the file, as if he might be
          back.
      - if: {knows: mark_hand, flag: left_handed}
        narrate: >-
          "How was it done?" says Miss Thackray. You pick up her ruler in your left hand, go round behind the
          sergeant, and stop an inch short. He asks if he might stand somewhere else.
      - if: {knows: mark_hand, not: {flag: left_handed}}
        narrate: >-
          "How was it done?" says Miss Thackray. You pick up her ruler in your right hand, go round behind the
          sergeant, and stop an inch short. He asks if he might stand somewhere else.
      - if: {knows: mark_walk, flag: has_stick}
        narrate: >-
          "And how did this person walk?" You go down the Long Room with the window pole. Step, step, tap. Nobody
          looks at anybody's feet.
      - if: {knows: mark_walk, not: {flag: has_stick}}
        narrate: >-
          "And how did this person walk?" You go down the Long Room quick and even, touching nothing. Nobody looks at
          anybody's feet.
      - if: {knows: mark_habit, flag: smoker}
        narrate: >-
          "And afterwards?" Afterwards, you say, they went through a dead man's things, and could not get to the end
          of it without a cigarette.
      - if: {knows: mark_habit, not: {flag: smoker}}
        narrate: >-
          "And afterwards?" Afterwards, you say, they went through a dead man's things, sucking sweets.
      - if: {knows: slip}
        narrate: >-
          Last, you ask the sergeant what Sallow kept in his flask. "Tea," he says. "Thirty-one years." You say that
          on Tuesday it was cocoa, and who told you so. The pen stops, and goes on.
      - if: {vars: {accused: brandreth, culprit: brandreth}}
        narrate: >-
          The Captain takes the barley sugar out of his mouth and looks for somewhere to put it. "He offered me his
          arm," he says. "On the rungs. He said, mind the step, sir, it's a bad light. It was a perfectly good light."
          He unpins his ribbons, by feel, and holds them out until the sergeant takes them.
      - if: {vars: {accused: verrall, culprit: verrall}}
        narrate: >-
          Mrs Verrall hears it through as she would an estimate, looking for the item to query. There is none. "He'd
          brought a second cup," she says. "Forty-five years I'd known him, and he thought I'd say thank you." She
          gets out a cigarette, and neither hand will light it.
      - if: {vars: {accused: finch, culprit: finch}}
        narrate: >-
          "Yes," says Dr Finch. "That's a very good history. I should have given it full marks." His hands have
          stopped shaking, and he shows them to you. "I knew just where, you see. That's what I can't get round. I
          didn't have to think."
      - if: {vars: {accused: brandreth}, not: {vars: {culprit: brandreth}}}
        narrate: >-
          The Captain has gone slowly purple. "I have signed for things I could not see," he says, "and I will answer
          for that. But I never struck a man from behind." He waits for somebody to agree with him. It sounds
          unpleasantly like the truth.
      - if: {vars: {accused: verrall}, not: {vars: {culprit: verrall}}}
        narrate: >-
          Mrs Verrall hears it through, and for the first time looks at you with no interest at all. "You've carried a
          figure wrong," she says. "I shan't tell you which. I'll pay a man in a wig to." She does not sound like
          someone bluffing.
      - if: {vars: {accused: finch}, not: {vars: {culprit: finch}}}
        narrate: >-
          "Did I?" says Dr Finch. He goes carefully through what he has of Tuesday. "No. No, I'm so sorry, I don't
          believe I did. It's the only thing I haven't." He looks at you as he would at a shadow on a lung.
      - narrate: The sergeant, having no cell fit for a ratepayer, takes the prisoner back to wait for daylight.
      - if: {flag: wall_proved, clock: {tide: ..259}}
        narrate: Then it must all be written out, read back and initialled. It takes an hour that you can hear going.
        advance: {tide: 60}
      - say:
          thackray:
            - if: {flag: wall_proved}
              text: >-
                Wilful murder, and a rider as to the wall. The warrant is nothing until it is over the causeway. I
                shall be at your car.
            - >-
              Wilful murder. I have nothing yet about that wall, and I wish I had; there may still be time. I shall be
              at your car.
        xp: 5
      - narrate: She puts the warrant in her bag and goes out ahead of you.
        move: {thackray: causeway}
  assault:
    every: 1
    do:
      - if: {flag: assault_warned}
        end: locked_up
        else:
          - narrate: >-
              You get as far as drawing back your arm. Finish that, and you will spend the rest of this tide in a
              cell.
            set: {assault_warned: true}

rules:
  - on: accuse
    target: [brandreth, verrall, finch]
    if: {not: {vars: {accused: nobody}}}
    refuse: The name is written and blotted. What is left is to get it across the causeway.
  - on: accuse
    target: brandreth
    if: {here: brandreth}
    do: {say: {brandreth: Say that downstairs to the coroner or be damned to you.}}
  - on: accuse
    target: verrall
    if: {here: verrall}
    do: {say: {verrall: In here that's only bad manners. Try it on the coroner and see what it costs.}}
  - on: accuse
    target: finch
    if: {here: finch}
    do: {say: {finch: I often think so. But it's the coroner you have to convince.}}
  - on: accuse
    target: [brandreth, verrall, finch]
    if: {not: {here: thackray}}
    refuse: It sounds well enough out here. It only counts in front of the coroner, at the Custom House.
  - on: accuse
    target: [brandreth, verrall, finch]
    if: {not: {knows: murder}}
    do:
      say:
        thackray: Of what? So far as my file knows he fell in the harbour. Show me first that he did not.
  - on: accuse
    target: [brandreth, verrall, finch]
    if: {not: {knows: enough}}
    do:
      say:
        thackray: >-
          Possibly. But I will not hang anyone on a coincidence, or on two. I need three separate pointers to the
          killer.
  - on: accuse
    target: [brandreth, verrall, finch]
    if: {not: {seen: [brandreth, verrall, finch]}}
    do:
      say:
        thackray: >-
          Have you set eyes on all three of the Committee? Then do. The Captain is upstairs and the others are at
          their club. I want to know whom it does not fit, as well.
  - on: accuse
    target: brandreth
    do:
      - if: {vars: {pending: brandreth}}
        set: {accused: brandreth}
        event: charge
        else: {set: {pending: brandreth}, event: are_you_sure}
  - on: accuse
    target: verrall
    do:
      - if: {vars: {pending: verrall}}
        set: {accused: verrall}
        event: charge
        else: {set: {pending: verrall}, event: are_you_sure}
  - on: accuse
    target: finch
    do:
      - if: {vars: {pending: finch}}
        set: {accused: finch}
        event: charge
        else: {set: {pending: finch}, event: are_you_sure}
  - on: [say, tell]
    words: [because, "yes"]
    guessable: true
    if: {here: thackray, vars: {pending: brandreth, accused: nobody}}
    do: {set: {accused: brandreth}, event: charge}
  - on: [say, tell]
    words: [because, "yes"]
    guessable: true
    if: {here: thackray, vars: {pending: verrall, accused: nobody}}
    do: {set: {accused: verrall}, event: charge}
  - on: [say, tell]
    words: [because, "yes"]
    guessable: true
    if: {here: thackray, vars: {pending: finch, accused: nobody}}
    do: {set: {accused: finch}, event: charge}
  - on: accuse
    target: [viktor, oake, dunnock, lamb, rusk, winkle, thackray, cat]
    refuse: >-
      You try it over in your head, and it will not stand up. Whoever met Sallow that night had something to lose by
      his figures.
