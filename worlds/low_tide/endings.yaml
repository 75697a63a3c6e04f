# An ending says how the night came out. The epilogue then goes through what the player did, a paragraph each.
endings:
  high_water:
    title: Correct to the Inch
    text:
      - &crossing_late
        if: {flag: too_late}
        text: Miss Thackray goes over on the milk lorry, with the sea at its axles, and you watch from the wrong side.
      - &crossing_dry
        if: {flag: on_foot, clock: {tide: ..269}}
        text: You walk her across, a mile in the dark, with nothing on either hand but mud and curlews.
      - &crossing_foot
        if: {flag: on_foot}
        text: You walk her across, a mile in the dark, with the sea coming up on both sides to look.
      - &crossing_van
        if: {flag: by_van}
        text: You take her across in Viktor's van. She says nothing about the haddock.
      - &crossing_early
        if: {clock: {tide: ..329}}
        text: The Morris starts at the third try, and you take her across with the sea still some way off, and beaten.
      - &crossing_car
        text: >-
          The Morris starts at the third try, and you take her across with the sea closing behind you like a ledger.
      - also: true
        text: >-
          She has the right name in her bag, and the reason for it. The verdict is wilful murder. The rider runs to
          four pages, and says that Edwin Sallow's figures were correct.
  one_name:
    title: A Name and No Reason
    kind: mixed
    text:
      - *crossing_late
      - *crossing_dry
      - *crossing_foot
      - *crossing_van
      - *crossing_early
      - *crossing_car
      - also: true
        text: >-
          It is the right name. The papers call it a quarrel with a difficult employee, and nothing in her bag says
          otherwise. You found out who killed him. It was not what he hired you for.
  wrong_name:
    title: A Good Fit
    kind: loss
    text:
      - *crossing_late
      - *crossing_dry
      - *crossing_foot
      - *crossing_van
      - *crossing_early
      - *crossing_car
      - also: true
        text: >-
          At the assizes, counsel for the defence takes your pointers one at a time and tries them on the prisoner,
          like shoes. It takes twenty minutes. After that nobody can be charged with anything, and Miss Thackray is
          asked to consider her age.
  rider:
    title: Person or Persons Unknown
    kind: mixed
    text: >-
      Miss Thackray crosses with no name in her bag, but with a rider about the wall that will take the skin off a
      Ministry. Somebody on Ansey has got away with murder. You think that Sallow, offered the one or the other, would
      have chosen this.
  misadventure:
    title: Misadventure
    kind: loss
    text: >-
      At five the two halves of the sea meet on the causeway. Miss Thackray has just gone over on the milk lorry,
      having waited until the driver wept. She signed it on her knee. You have four hours on Ansey before the road
      comes back, and nobody will meet your eye in any of them.
  refund:
    title: Ten Shillings
    kind: loss
    text: >-
      It is an easy road, going that way. From the first post office you send a ten-shilling order to the estate of E.
      Sallow. It comes back in February, marked GONE AWAY, and smelling of salt.
  sold:
    title: The Going Rate
    kind: loss
    text: >-
      Viktor counts out two hundred pounds without looking at it or you. He feeds the pages into the samovar's little
      stove one at a time, and when that is done he puts the chessmen back in their box. You had been told you were
      honest, or at any rate cheap.
  starter:
    title: First Time, for Once
    kind: loss
    text:
      - >-
        The Morris has never in its life started at the first touch. They hear it in Lynn. Dr Finch certifies a fault
        in the petrol tank.
      - also: true
        if: {located: {thackray: causeway}, flag: thackray_warned}
        text: Miss Thackray, who had listened to you, loses her hat and her only witness.
      - also: true
        if: {located: {thackray: causeway}, not: {flag: thackray_warned}}
        text: Miss Thackray, who had gone back to the shelter for a glove, loses her hat and her only witness.
  locked_up:
    title: The Cells
    kind: loss
    text: >-
      Ansey has one cell, and Sergeant Dunnock has to move his seed potatoes out of it. From the window you have a
      good view of the causeway, and at five of the sea going over it.
  death:
    title: No Marks of Note
    kind: loss
    text: >-
      It is colder than you expected, and then it is not. They find two more fish boxes. Dr Finch looks at you from
      the top of the steps, and says that you had been drinking.

epilogue:
  - - if: {flag: solved, vars: {culprit: brandreth}}
      text: >-
        Captain Brandreth pleads guilty, standing at attention and facing slightly the wrong way. Sallow had held his
        lamp to the wall and said, kindly, "But you can't see it, can you, sir?" He had not known that anyone knew.
    - if: {flag: solved, vars: {culprit: verrall}}
      text: >-
        Mrs Verrall corrects the prosecution's arithmetic twice. She had offered Sallow a share, then a house, and he
        had said, "Connie, your mother lives under this," and turned round to show her where it would go. She says it
        was the turning round.
    - if: {flag: solved, vars: {culprit: finch}}
      text: >-
        Dr Finch is sober at the trial, and nobody recognises him. He had gone meaning to confess. He drank what he
        was poured, and Sallow said he had always known the doctor would do the right thing, and he found that he
        could not stand
        it.
    - if: {not: {vars: {accused: nobody}}, flag: gone}
      text: The one who did it sends a wreath every November, and is thought very good for doing so.
  - - if: {flag: wall_proved}
      text: >-
        On the last night of January a spring tide meets a northerly gale, and the wall goes in eleven minutes. The
        sea comes through sixty cottages at the height of the picture rail. They have been empty since Christmas.
        Underwall sleeps through it, in council houses on a hill.
    - >-
      On the last night of January a spring tide meets a northerly gale, and the wall goes in eleven minutes. It is a
      Saturday, and everyone in Underwall is at home. The mason has to send to the mainland for stone.
  - - if: {flag: [watch_given, wall_proved]}
      text: >-
        Nora Sallow is appointed tide clerk, there being no other applicant who can do it. She keeps her hair short
        and her father's watch on the desk. In March she writes to say that you never sent a receipt.
    - if: {flag: watch_given}
      text: >-
        Nora Sallow leaves on a real bus, with her father's watch. She writes to the Ministry every week for the rest
        of her life.
    - if: {located: {pocket_watch: viktor}}
      text: >-
        A gunmetal watch sits in Viktor's window until the spring. A young woman with cropped hair stops to look at it
        most days, and has not got the twelve shillings.
    - if: {identified: nora}
      text: Nora Sallow comes out of her corner for the funeral, and corrects the vicar on a date.
    - if: {knows: daughter}
      text: You never found the daughter. You have a feeling that she got a good look at you.
  - - if: {flag: rusk_beaten}
      text: Corporal Rusk goes home with a thick ear, and tells people he got it in Korea.
    - if: {flag: rusk_paid}
      text: In August a postal order for ten shillings arrives from Wisbech, tied to a string of onions.
    - if: {flag: wall_clear}
      text: In August a string of onions arrives, with a Wisbech postmark and a rifle bolt to weight the parcel.
    - if: {knows: rifle_on_roof}
      text: The man on the net loft comes down on Saturday with pneumonia, and is not asked what he was doing there.
  - - if: {flag: [viktor_helped, solved], not: {flag: heard_papers}}
      text: Viktor gives evidence for two days, and loses every customer he had. He says it is very restful.
    - if: {flag: [viktor_helped, solved]}
      text: >-
        Viktor gives evidence for two days, and loses every customer he had. His papers are signed in the end by a
        coroner, a landlady and a police sergeant.
    - if: {flag: sold_out, not: {flag: heard_papers}}
      text: Viktor is paid what he was promised. He does not seem to know where to put it.
    - if: {flag: sold_out}
      text: Viktor becomes British in the spring. He is asked to say a few words, and finds that he has none in stock.
    - if: {flag: [heard_papers, heard_chess]}
      text: Viktor is still not British. He has turned the chessboard round, and is trying to lose the way Sallow did.
    - {if: {flag: heard_papers}, text: Viktor is still not British. He has been told that it is nothing personal.}
    - {if: {flag: heard_chess}, text: "Viktor has turned the chessboard round, and is trying to lose the way Sallow did."}
    - {if: {seen: viktor}, text: "Viktor's stays open. The rope in the window is moved, once, for the funeral."}
  - - if: {flag: gone, located: {bomb: causeway}, not: {seen: bomb}}
      text: >-
        You left the Morris where it stood. On Sunday the man from the garage comes to move it, and finds out what was
        underneath. He keeps one hand, and is said to be cheerful.
    - if: {flag: gone, located: {bomb: causeway}, not: {flag: bomb_reported}}
      text: >-
        You left the Morris where it stood, and told nobody why. On Sunday the man from the garage comes to move it.
        He keeps one hand, and is said to be cheerful.
    - if: {flag: gone, located: {bomb: causeway}}
      text: Sergeant Dunnock stands by your car for thirty hours until the Army comes, and gets a medal, and a chair.
    - if: {flag: dunnock_fed}
      text: Sergeant Dunnock reaches his pension. Asked about the Sallow case, he says that it was mutton.
  - - if: {flag: [winkle_paid, wall_proved]}
      text: >-
        Winkle puts your shilling towards a dinghy. She gets it the week before the flood, and on the night takes off
        four cats and the vicar, at a
        shilling each.
    - if: {flag: winkle_paid}
      text: >-
        On the night of the flood Winkle is out at the causeway, against orders, minding a car. It is why there is
        anyone left of her family.
  - - if: {flag: cat_fed}
      text: >-
        A fish box is delivered to your office, carriage forward. It contains Sallow's cat, who looks past you to see
        who
        else is coming, and then, in the spring, stops.
  - - if: {did: theft}
      text: Several things went missing on Ansey that night, and are still spoken of.
    - if: {flag: lamb_beaten}
      text: Mr Lamb tells it as three men and a dog, and has been given a stool.
