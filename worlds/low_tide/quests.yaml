# A stage's `text` heads the box that lists its objectives, so it is short and says what they are for.
# Hints go from a nudge to the answer. The last of each always names something that can still be done.
quests:
  the_case:
    title: Who Killed Edwin Sallow
    summary:
      - {if: {knows: murder}, text: "The coroner needs a name before five, and grounds for it."}
      - The coroner needs a name before five. First she needs a murder.
    start: true
    questmaker: the_file
    quest_owner: the_night
    involves: [sallow, thackray, brandreth, verrall, finch, ice_house, gallery, club]
    stages:
      - id: how
        objectives:
          - text: Show that it was no accident.
            done: {knows: murder}
            hints:
              - Deep water, at ten past eight on Tuesday. Was there any? And has anyone really looked at him?
              - Read the tide table at the Causeway Head. Then get into the ice house, south of the quay.
              - >-
                Tell the coroner about the tide and she will write you an order; or bring the sergeant a pie, or ring
                the fog bell. Then examine Sallow.
        do:
          # What was done before it could be asked for is neither asked for nor ticked off.
          - {if: {knows: committee}, set: {committee_early: true}}
          - if: {any: [{flag: brandreth_broken}, {flag: verrall_broken}, {flag: finch_broken}]}
            set: {alibi_early: true}
          - xp: 3
      - id: who
        text: It was murder. Now for the murderer.
        objectives:
          - text: Learn whom Sallow went to meet.
            shown_if: {not: {flag: committee_early}}
            done: {knows: committee, not: {flag: committee_early}}
            optional: true
            hints:
              - He kept copies of everything, and he worked in the gauge house, southeast of the quay.
              - Read the carbon paper on his desk, or ask Viktor about the Committee.
          - text: Find three separate pointers to the killer.
            done: {knows: enough}
            hints:
              - >-
                There is the body, the hut that was searched, and the place where he really died. And there are three
                alibis.
              - >-
                Examine Sallow in the ice house. Search the stove in the gauge house. Take a light down the hatch on
                the sea wall.
              - >-
                The body, the stove and the footprints in the gallery are enough. To reach the gallery, wear the
                oilskin from the gauge house, carry a lit lamp, and go down from the sea wall.
          - text: Break an alibi.
            shown_if: {knows: committee, not: {flag: alibi_early}}
            optional: true
            done:
              knows: committee
              any: [{flag: brandreth_broken}, {flag: verrall_broken}, {flag: finch_broken}]
              not: {flag: alibi_early}
            hints:
              - The Captain is above the Custom House, and the club's password is on his calendar. Ask all three about Tuesday.
              - Each story can be checked, against something written down or somebody who was about.
              - Examine the harbour log, the club's door book and the card in Underwall. Then CONFRONT whoever lied.
      - id: name
        text: Time to name the killer.
        objectives:
          - text: Look all three over, and accuse the killer in front of the coroner.
            done: {not: {vars: {accused: nobody}}}
            hints:
              - >-
                Your journal has the killer's marks. Examine each of the Committee, and watch their hands, their
                mouths and how they walk.
              - >-
                The Captain is above the Custom House; the others are in the club, whose password is on his calendar.
                Any one mark fits two of them, so try all you have on each.
              - >-
                Brandreth is left-handed, eats sweets, and walks with or without a stick. Mrs Verrall uses either hand,
                smokes, and leans on nothing. Finch is right-handed, takes both cigarettes and sweets, and always leans.
                ACCUSE the one who fits every mark, twice, at the Custom House.
      - id: away
        text: Beat the tide to the mainland.
        objectives:
          - text: Get Miss Thackray across the causeway.
            done: {flag: gone, not: {flag: too_late}}
            hints:
              - She is waiting at the Causeway Head. Finish anything you care about first, and look the car over.
              - Search the car. When it is safe, DRIVE. You could also hire Viktor's van, or walk west.
    reward: {event: verdict}

  figures:
    title: Patience and the Figures
    summary: Sallow left his figures with Patience. The coroner ought to see them, and somebody would rather not.
    questmaker: the_file
    quest_owner: the_night
    involves: [flats, hulk, level_book, ledger, lump]
    stages:
      - id: prove
        objectives:
          - text: Find out who Patience is.
            shown_if: {not: [{flag: patience_early}, {knows: wall_rotten}]}
            optional: true
            done: {knows: patience_barge, not: [{flag: patience_early}, {knows: wall_rotten}]}
            hints:
              - The Board has been looking for a woman. Ask someone who knew how he spent his Sundays.
              - Ask Viktor about Patience. Pay the girl at the causeway her shilling, and ask her too.
              - - if: {clock: {tide: 290+}}
                  text: She is under water by now. Examine the crack in the gallery, inside the sea wall, instead.
                - Go down the quay steps, cross the flats to the south, and examine the stern of the hulk.
          - text: Put what Sallow knew into the coroner's hands.
            shown_if: {any: [{knows: patience_barge}, {knows: wall_rotten}]}
            done: {flag: wall_proved}
            hints:
              - - {if: {has: level_book}, text: Give the level book to Miss Thackray.}
                - if: {clock: {tide: 290+}}
                  text: The barge is cut off now, but the wall can speak for itself, and the Committee kept accounts.
                - The barge lies across the flats, down the quay steps. Go before the tide does.
              - - {if: {has: level_book}, text: Give the level book to Miss Thackray.}
                - if: {clock: {tide: 290+}}
                  text: >-
                    Examine the crack in the gallery, and force the bureau in the club. Give the coroner the lump and
                    the cash book.
                - Go down from the quay and south. Search the cabin, and give the coroner what you find.
    reward: {xp: 4}

  daughter:
    title: Sallow's Daughter
    summary: Whoever went looking for Sallow's figures will have thought of his daughter too.
    quest_owner: the_night
    involves: [pub, oake]
    stages:
      - id: find
        objectives:
          - text: Find Nora Sallow.
            done: {identified: nora}
            hints:
              - >-
                Mrs Oake has a story about her. The girl at the causeway sees every bus, and there is a photograph in
                the gauge house.
              - Listen to the crowd in the Safe Return, or search it. Who there does not belong?
              - Ask Mrs Oake about the corner, then show the photograph to the deckhand.
      - id: watch
        text: Nora has nothing to remember him by.
        objectives:
          - text: Bring her something of her father's.
            done: {flag: watch_given}
            hints:
              - His effects are with him in the ice house.
              - Take the pocket watch from the tray, and give it to Nora.
    fails: {located: {pocket_watch: viktor}}
    failure:
      narrate: Sallow's watch goes into a drawer with the others. There was somebody who would have wanted that.
    reward: {xp: 3}

  the_rifle:
    title: The Man on the Net Loft
    summary: Somebody is paying a rifleman to keep you from the sea wall. There must be something in it.
    stages:
      - id: past
        objectives:
          - text: Get the rifleman off the net loft.
            done: {flag: wall_clear}
            hints:
              - He has been up there three nights, and somebody has had to give him his orders.
              - There is a ladder behind the nets in Underwall, northeast of Fore Street.
              - Go up it, and tell him about the murder, or pay his fare.
    reward: {xp: 2}

  the_car:
    title: Something Under the Car
    summary: Somebody has been under your car, and a child is sitting beside it.
    stages:
      - id: under
        objectives:
          - text: Make your car safe.
            done: {flag: bomb_safe}
            hints:
              - It is at the Causeway Head. Do not start it to find out.
              - Search the car. Then pull the battery lead, and defuse what you have found.
    reward: {xp: 1}

hints:
  - if: {at: wall, knows: rifle_on_roof, not: [{flag: wall_clear}, {visited: gallery}, {wearing: oilskin}]}
    steps:
      - He can only shoot what he can see, and he has been told whom not to shoot.
      - HIDE and then go down; or turn off the floodlight; or wear the oilskin from the gauge house.
  - if: {at: gallery, dark: true}
    steps:
      - >-
        You need a light. There is a torch in your glovebox, and a hurricane lamp in the gauge house. The way out is
        up.
  - if: {at: causeway, located: {bomb: causeway}, knows: car_tampered, not: {has: van_key}}
    steps:
      - Search the car before you start it.
      - The bomb takes its current from the car. Pull the battery lead, and then defuse the bomb.
