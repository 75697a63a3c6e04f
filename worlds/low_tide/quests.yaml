# A stage's `text` heads the box that lists its objectives, so it is short and says what they are for.
# Hints go from a nudge to the answer. The last of each always names something that can still be done.
# A passage with `done` drops out of its hint once that holds.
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
    facts: [official_story, tide_out, wound, blood, dry_lungs, murder, carbon_read, nora_posted, three_frightened,
            committee, mark_hand, mark_habit, mark_walk, cocoa, brandreth_story, verrall_story, finch_story, slip,
            enough, brandreth_alibi, log_gap, office_dark, verrall_alibi, signed_out, lamb_saw, finch_alibi,
            born_sunday, drank, sober, teetotal, password]
    stages:
      - id: how
        objectives:
          - text: Show that it was no accident.
            done: {knows: murder}
            hints:
              - - {done: {knows: tide_out}, text: "Deep water, at ten past eight on Tuesday. Was there any?"}
                - {done: {knows: wound}, text: "Has anyone really looked at him?"}
              - - {done: {knows: tide_out}, text: Read the tide table at the Causeway Head.}
                - {done: {visited: ice_house}, text: "Get into the ice house, south of the quay."}
              - - done: {any: [{flag: ice_house_ok}, {has: order}, {visited: ice_house}]}
                  text: >-
                    Tell the coroner about the tide and she will write you an order; or bring the sergeant a pie, or
                    ring the fog bell.
                - {done: {knows: wound}, text: "In the ice house, examine Sallow."}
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
              - - {done: {knows: mark_hand}, text: The body has more to tell.}
                - {done: {knows: mark_habit}, text: "Somebody searched his hut, and was not tidy."}
                - {done: {knows: mark_walk}, text: There is the place where he really died.}
                - {done: {knows: slip}, text: And those with alibis may say too much.}
              - - {done: {knows: mark_hand}, text: Examine Sallow in the ice house.}
                - {done: {knows: mark_habit}, text: Search the stove in the gauge house.}
                - done: {any: [{knows: mark_walk}, {seen: footprints}]}
                  text: Take a light down the hatch on the sea wall.
              - - {done: {knows: mark_walk}, text: Examine the footprints in the gallery.}
                - done: {any: [{knows: mark_walk}, {at: gallery}, {wearing: oilskin}, {flag: wall_clear}]}
                  text: To get there unshot, wear the oilskin from the gauge house.
                - done: {any: [{knows: mark_walk}, {at: gallery}]}
                  text: Go down from the sea wall, with a lit lamp.
          - text: Break an alibi.
            shown_if: {knows: committee, not: {flag: alibi_early}}
            optional: true
            done:
              knows: committee
              any: [{flag: brandreth_broken}, {flag: verrall_broken}, {flag: finch_broken}]
              not: {flag: alibi_early}
            hints:
              - - {done: {seen: brandreth}, text: The Captain is above the Custom House.}
                - done: {any: [{knows: password}, {visited: club}]}
                  text: The club's password is on the Captain's calendar.
                - done: {any: [{knows: brandreth_alibi}, {disproved: brandreth_alibi}]}
                  text: Ask the Captain about Tuesday.
                - done: {any: [{knows: verrall_alibi}, {disproved: verrall_alibi}]}
                  text: Ask Mrs Verrall where she was.
                - done: {any: [{knows: finch_alibi}, {disproved: finch_alibi}]}
                  text: Ask the doctor where he was.
              - - done: &caught
                    any: [{disproved: brandreth_alibi}, {disproved: verrall_alibi}, {disproved: finch_alibi}]
                  text: Each story can be checked, against something written down or somebody who was about.
              - - {done: {any: [{knows: log_gap}, *caught]}, text: Examine the harbour log.}
                - {done: {any: [{knows: signed_out}, *caught]}, text: Examine the club's door book.}
                - {done: {any: [{knows: born_sunday}, *caught]}, text: Examine the card in Underwall.}
                - {also: true, text: CONFRONT whoever lied. PEOPLE shows whose stories clash.}
      - id: name
        text: Time to name the killer.
        objectives:
          - text: Look all three over, and accuse the killer in front of the coroner.
            done: {not: {vars: {accused: nobody}}}
            hints:
              - >-
                Your journal has the killer's marks, and PEOPLE has what you saw of each suspect: hands, mouth and walk.
                Examine Brandreth. Examine Mrs Verrall. Examine Finch.
              - - {done: {seen: brandreth}, text: The Captain is above the Custom House.}
                - {done: {seen: [verrall, finch]}, text: Mrs Verrall and the doctor are in the club.}
                - done: {any: [{knows: password}, {visited: club}]}
                  text: Its password is on the Captain's calendar.
                - {also: true, text: "Any one mark fits two of them, so try all you have on each."}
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
              - - She is waiting at the Causeway Head. Finish anything you care about first.
                - {done: {any: [{flag: bomb_safe}, {seen: bomb}]}, text: Look the car over.}
              - - {if: {flag: bomb_safe}, text: "The car is safe now. At the Causeway Head, DRIVE."}
                - {if: {has: van_key}, text: "You have the key to Viktor's van. At the Causeway Head, DRIVE."}
                - if: {seen: bomb}
                  text: Defuse the bomb, and DRIVE. You could also hire Viktor's van, or walk west.
                - Search the car. When it is safe, DRIVE. You could also hire Viktor's van, or walk west.
    reward: {event: verdict}

  figures:
    title: Patience and the Figures
    summary: Sallow left his figures with Patience. The coroner ought to see them, and somebody would rather not.
    questmaker: the_file
    quest_owner: the_night
    involves: [flats, hulk, level_book, ledger, lump]
    facts: [left_with_patience, fancy_woman, name_on_stern, walked_out, tarred, born_aboard, patience_barge, mud_path,
            sinking, sand, cement_sold, wall_rotten]
    stages:
      - id: prove
        objectives:
          - text: Find out who Patience is.
            shown_if: {not: [{flag: patience_early}, {knows: wall_rotten}]}
            optional: true
            done: {knows: patience_barge, not: [{flag: patience_early}, {knows: wall_rotten}]}
            hints:
              - The Board has been looking for a woman. Ask someone who knew how he spent his Sundays.
              - - {done: {knows: tarred}, text: Ask Viktor about Patience.}
                - done: {any: [{flag: winkle_paid}, {knows: walked_out}]}
                  text: Pay the girl at the causeway her shilling.
                - {done: {knows: walked_out}, text: Ask the girl about Patience.}
              - - if: {clock: {tide: 290+}}
                  text: She is under water by now. Examine the crack in the gallery, inside the sea wall, instead.
                - Go down the quay steps, cross the flats to the south, and examine the stern of the hulk.
          - text: Put what Sallow knew into the coroner's hands.
            shown_if: {any: [{knows: patience_barge}, {knows: wall_rotten}]}
            done: {flag: wall_proved}
            hints:
              - - {if: {has: level_book}, text: Give the level book to Miss Thackray.}
                - if: {seen: level_book, clock: {tide: ..289}}
                  text: You have found his level book, and Miss Thackray should see it.
                - {if: {at: hulk}, text: He kept the cabin dry for a reason.}
                - if: {clock: {tide: 290+}}
                  text: The barge is cut off now, but the wall can speak for itself, and the Committee kept accounts.
                - The barge lies across the flats, down the quay steps. Go before the tide does.
              - - {if: {has: level_book}, text: Give the level book to Miss Thackray.}
                - if: {clock: {tide: 290+}}
                  text: >-
                    Examine the crack in the gallery, and force the bureau in the club. Give the coroner the lump and
                    the cash book.
                - {if: {seen: level_book}, text: "Take the level book, and give it to Miss Thackray."}
                - {if: {at: hulk}, text: "Search the cabin, and give the coroner what you find."}
                - Go down from the quay and south. Search the cabin, and give the coroner what you find.
    reward: {xp: 4}

  daughter:
    title: Sallow's Daughter
    summary: Whoever went looking for Sallow's figures will have thought of his daughter too.
    quest_owner: the_night
    involves: [pub, oake]
    facts: [daughter, at_aunts, no_bus, cut_hair, eyebrow, nora_found]
    stages:
      - id: find
        objectives:
          - text: Find Nora Sallow.
            done: {identified: nora}
            hints:
              - - {done: {any: [{knows: at_aunts}, {disproved: at_aunts}]}, text: Mrs Oake has a story about her.}
                - {done: {knows: no_bus}, text: The girl at the causeway sees every bus.}
                - {done: {seen: photograph}, text: There is a photograph in the gauge house.}
              - - {if: {seen: nora}, text: "Who in the Safe Return does not belong?"}
                - Listen to the crowd in the Safe Return, or search it. Who there does not belong?
              - - {done: {seen: nora}, text: Ask Mrs Oake about the corner.}
                - {done: {has: photograph}, text: Take the photograph from the gauge house.}
                - {also: true, text: Show the photograph to the deckhand.}
      - id: watch
        text: Nora has nothing to remember him by.
        objectives:
          - text: Bring her something of her father's.
            done: {flag: watch_given}
            hints:
              - - {if: {has: pocket_watch}, text: You are carrying something of his.}
                - {if: {not: {located: {pocket_watch: tray}}}, text: You have had something of his in your hands.}
                - His effects are with him in the ice house.
              - - {if: {has: pocket_watch}, text: Give the pocket watch to Nora.}
                - {if: {not: {located: {pocket_watch: tray}}}, text: "Fetch the pocket watch, and give it to Nora."}
                - Take the pocket watch from the tray, and give it to Nora.
    fails: {located: {pocket_watch: viktor}}
    failure:
      narrate: Sallow's watch goes into a drawer with the others. There was somebody who would have wanted that.
    reward: {xp: 3}

  the_rifle:
    title: The Man on the Net Loft
    summary: Somebody is paying a rifleman to keep you from the sea wall. There must be something in it.
    facts: [saw_rifle, cartridge, sandwiches, shot_at, rifle_on_roof, board_coats]
    stages:
      - id: past
        objectives:
          - text: Get the rifleman off the net loft.
            done: {flag: wall_clear}
            hints:
              - He has been up there three nights, and somebody has had to give him his orders.
              - done: {visited: roof}
                text: There is a ladder behind the nets in Underwall, northeast of Fore Street.
              - - {done: {at: roof}, text: "In Underwall, go up the ladder."}
                - {also: true, text: "Tell him about the murder, or pay his fare."}
    reward: {xp: 2}

  the_car:
    title: Something Under the Car
    summary: Somebody has been under your car, and a child is sitting beside it.
    facts: [clippings, someone_under, gelignite, car_tampered, bomb_found]
    stages:
      - id: under
        objectives:
          - text: Make your car safe.
            done: {flag: bomb_safe}
            hints:
              - It is at the Causeway Head. Do not start it to find out.
              - - {done: {seen: bomb}, text: Search the car.}
                - {done: {flag: battery_off}, text: Pull the battery lead.}
                - {also: true, text: Defuse what is under the car.}
    reward: {xp: 1}

hints:
  - if: {at: wall, knows: rifle_on_roof, not: [{flag: wall_clear}, {visited: gallery}, {wearing: oilskin}]}
    steps:
      - He can only shoot what he can see, and he has been told whom not to shoot.
      - HIDE and then go down; or turn off the floodlight; or wear the oilskin from the gauge house.
  - if: {at: gallery, dark: true}
    steps:
      - - {if: {has: torch}, text: LIGHT TORCH.}
        - {if: {has: lantern}, text: LIGHT LAMP.}
        - >-
          You need a light. There is a torch in your glovebox, and a hurricane lamp in the gauge house. The way out is
          up.
  - if: {at: causeway, located: {bomb: causeway}, knows: car_tampered, not: {has: van_key}}
    steps:
      - {done: {seen: bomb}, text: Search the car before you start it.}
      - - {done: {flag: battery_off}, text: The bomb takes its current from the car. Pull the battery lead.}
        - {done: {flag: bomb_safe}, text: "With the current off, defuse the bomb."}
