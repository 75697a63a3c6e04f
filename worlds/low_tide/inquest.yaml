# The coroner, and the accusation. She weighs whether there is evidence, not whether the player has read it rightly,
# so her answer is the same for the right name and the wrong one. The ending tells which it was.
npcs:
  thackray:
    name: Miss Thackray
    aliases: [thackray, coroner]
    pronoun: she
    known: true
    location: custom_house
    presence:
      - {if: {at: causeway}, text: Miss Thackray waits by the shelter with her bag held in front of her.}
      - Miss Thackray, the coroner, is working through the file in her gloves.
    description: >-
      A small upright solicitor of sixty, who got the post in the war and has declined to give it back. She has not
      signed yet, and she has had since Wednesday.
    persona: >-
      The county coroner, precise, tired and incorruptible. She suspects the verdict is wrong and wants evidence, not
      opinions.
    traits: [a hat with one pin, half-moon spectacles, a cup of hot water, a man's fountain pen, sensible wet shoes]
    threshold: 20
    immediate_threshold: 10
    alertness: 11
    tools: [NPC_memorize, shift_attitude, give_hint]
    greeting:
      - if: {at: causeway}
        text: Whenever you are ready to drive. I have been looking at your car, and I am prepared to walk.
      - if: {knows: [murder, enough]}
        text: >-
          You have the look of someone with a name. Be sure it fits, and then accuse whom you must. I can only write
          it once.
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
    reactions:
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
    topics:
      - about: [tide, low water, low tide, tide table, chart, mud, water]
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
      - about: [body, ice house, order, permission, sergeant, dunnock]
        label: seeing the body
        if: {not: [{knows: tide_out}, {visited: ice_house}]}
        says: >-
          I cannot let the public in on a feeling. Bring me one fact that does not agree with the certificate. It says
          deep water at ten past eight; you might begin there.
      - about: [body, ice house, order, permission, sergeant, dunnock]
        label: seeing the body
        if: {knows: tide_out, not: {visited: ice_house}}
        says: The tide was out, you say? Then somebody had certainly better look at him. Give the sergeant this.
        again: You have my order. It does not wear off.
        do: {if: {not: {has: order}}, give: order}
      - about: [sallow, edwin, clerk, victim, death, certificate, verdict, accident, drowning, inquest, tuesday]
        label: Sallow
        says: >-
          Dr Finch says he was drunk and drowned. The Board says it is very sad and could I be quick. I have never
          known a public body so anxious about my train.
        reveals: drank
      - about: [murder, wound, blood, lungs, sluice key, weapon, body]
        says:
          - if: {knows: murder}
            text: I accept that. But "by a person unknown" is only misadventure with its hat on. I want the person.
          - One oddity is a clerical error. Bring me two.
      - about: [evidence, proof, accusation, killer, pointers, clues, case, litter, footprints, note, flask, cocoa]
        label: what she needs
        says: >-
          How the blow was struck. How the killer walks. What they dropped. Whose story will not hold. Any three, and
          then go and look hard at your suspects, for I shall be taking your word as to whom they fit.
      - about: [committee, suspects, brandreth, captain, verrall, finch, doctor, carbon, invitation]
        label: the Committee
        says: >-
          The Captain is upstairs, and the other two at their club. Ask each about Tuesday. I expect all three will
          lie, people do. Find what proves it, confront them, and attend to what they say next.
      - about: [wall, sea wall, figures, level book, patience, letter, underwall, cement, sand, cash book, lump]
        label: the sea wall
        says:
          - {if: {flag: wall_proved}, text: I shall have it on the Minister's breakfast table.}
          - >-
            I may add a rider about any danger to the public, and a rider can empty a street. But I must have it in my
            hand. Give me his own figures, or else a piece of the wall and the accounts together.
      - about: [nora, daughter, photograph]
        says: There is a daughter, and nobody will tell me where. They do it so badly that I think she must be safe.
        reveals: daughter
      - about: [bomb, car, gelignite, sniper, rifle, shot]
        says: Then somebody agrees with you. Kindly see to it before I get in.
      - about: [time, causeway, five, train, herself, tide]
        says: The inquest cannot stand adjourned beyond tonight. At five I go, with whatever I have.
      - about: [viktor, oake, winkle, lamb, club]
        says: I took a statement. It was a model of its kind, and contained nothing.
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
        target: [sluice_key, carbon, litter, flask, note, pledge]
        narrate: >-
          She looks it over, writes a line, and hands it back. "Noted. It is what you make of it that I am waiting
          for."
      - on: tell
        words: [did it, killed, murdered him, guilty, is the killer, murderer]
        guessable: true
        if: {knows: enough, vars: {accused: nobody}}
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
            This is a hanging matter, and I can write it only once. Think whether every mark you have fits that
            person. If so, accuse them again.
  charge:
    do:
      - narrate: >-
          She uncaps the pen, and you go through it from the beginning. It takes less time than it took to find out.
      - {if: {knows: mark_hand}, narrate: You tell her about the hand.}
      - {if: {knows: mark_walk}, narrate: You walk the length of the table to show her how the killer walks.}
      - {if: {knows: mark_habit}, narrate: You tell her what the searcher could not do without.}
      - {if: {knows: slip}, narrate: "You tell her who mentioned cocoa, and she stops writing, and then goes on."}
      - {if: {knows: two_cleared}, narrate: You account for the two with receipts.}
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
  - on: accuse
    target: [viktor, oake, dunnock, lamb, rusk, winkle, thackray, cat]
    refuse: >-
      You try it over in your head, and it will not stand up. Whoever met Sallow that night had something to lose by
      his figures.
