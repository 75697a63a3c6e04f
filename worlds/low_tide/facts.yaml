# The mystery itself. A fact with `clues` is a revelation, and follows once enough of them are learned. None of
# them names the killer; the player has to match the marks to the suspects by looking at the suspects.
facts:
  # Was it murder?
  official_story:
    text: Sallow is said to have fallen off the Fish Quay into deep water at ten past eight on Tuesday.
    aliases: [verdict, misadventure, drowning, accident, certificate]
    visibility: rumored
    about: sallow
    disproved_by: murder
  tide_out:
    text: At eight on Tuesday night the tide was right out, and the quay stood in bare mud.
    aliases: [tide, low water, low tide, tide table, chart, mud]
    do: {omen: {sea: "The sea has been blamed for a good deal in its time. For this one, it was out."}}
  wound:
    text: Sallow's skull was broken from behind by something with a square end.
    aliases: [wound, skull, blow, injury]
    about: sallow
  blood:
    text: Sallow bled, and lost his spectacles, in the gallery inside the sea wall.
    aliases: [blood, spectacles, gallery]
    do: {xp: 2}
  dry_lungs:
    text: Dr Finch admits that he found no sign of drowning.
    aliases: [lungs]
    about: finch
  murder:
    text: Edwin Sallow was murdered.
    aliases: [murder, killing]
    clues: [tide_out, wound, blood, dry_lungs]
    needs: 2

  # Who had reason?
  carbon_read:
    text: Sallow asked Brandreth, Verrall and Finch to meet him inside the sea wall at eight on Tuesday.
    aliases: [carbon, invitation, meeting]
    about: [brandreth, verrall, finch]
  nora_posted:
    text: On Monday Nora delivered her father's notes to Brandreth, Verrall and Finch.
    about: [brandreth, verrall, finch]
  three_frightened:
    text: Brandreth, Verrall and Finch each asked Viktor on Monday what Sallow would cost.
    about: [brandreth, verrall, finch]
  committee:
    text: Only the three members of the Wall Committee knew where Sallow would be.
    aliases: [committee, suspects]
    clues: [carbon_read, nora_posted, three_frightened]
    do:
      - xp: 2
      - if: {any: [{flag: brandreth_broken}, {flag: verrall_broken}, {flag: finch_broken}]}
        set: {alibi_early: true}

  # The killer's marks. The text follows the draw, and each mark can be found in at least two places.
  mark_hand:
    text:
      - {if: {flag: left_handed}, text: The killer used the left hand.}
      - The killer used the right hand.
    aliases: [hand, handed]
    do: {xp: 2}
  mark_habit:
    text:
      - {if: {flag: smoker}, text: Whoever went through Sallow's things smokes cigarettes.}
      - Whoever went through Sallow's things eats sweets.
    aliases: [habit, searcher]
    do: {xp: 2}
  mark_walk:
    text:
      - {if: {flag: has_stick}, text: The killer was leaning on something with a metal tip.}
      - The killer walked briskly, and leaned on nothing.
    aliases: [walk, footprints, prints]
    do: {xp: 2}
  cocoa:
    text: What Sallow took to the meeting in his flask was cocoa.
    aliases: [flask, cups, cocoa]
  brandreth_story:
    text:
      - if: {vars: {culprit: brandreth}}
        text: Brandreth now says he left Sallow to his cocoa, and walked home alone from an oculist's.
      - Brandreth now says he left Sallow to his tea, and walked home alone from an oculist's.
    about: brandreth
  verrall_story:
    text:
      - if: {vars: {culprit: verrall}}
        text: Mrs Verrall now says she left Sallow to his cocoa, and stood alone outside her mother's.
      - Mrs Verrall now says she left Sallow to his tea, and stood alone outside her mother's.
    about: verrall
  finch_story:
    text:
      - if: {vars: {culprit: finch}}
        text: Finch now says he left Sallow to his cocoa, and lay alone in a coal shed.
      - Finch now says he left Sallow to his tea, and lay alone in a coal shed.
    about: finch
  # Never deduced for the player, who has to notice the word and bring it up.
  slip:
    text:
      - if: {vars: {culprit: brandreth}}
        text: Brandreth cannot say how he knew what was in the flask.
      - if: {vars: {culprit: verrall}}
        text: Mrs Verrall cannot say how she knew what was in the flask.
      - Finch cannot say how he knew what was in the flask.
    aliases: [slip]
    do: {xp: 3}
  enough:
    text: You have as many pointers as the coroner asked for.
    clues: [mark_hand, mark_habit, mark_walk, slip]
    needs: 3

  # All three lie, whoever did it. Learning anything under `disproved_by` lets the player confront the liar.
  brandreth_alibi:
    text: Brandreth says he spent Tuesday evening in his office, writing up the log.
    aliases: [alibi, lie, office, log, tuesday]
    about: brandreth
    disproved_by: [log_gap, office_dark]
  log_gap:
    text: The harbour log has no entries between six and midnight on Tuesday.
    aliases: [log, gap]
  office_dark:
    text: The harbour office was dark and locked at eight on Tuesday.
  verrall_alibi:
    text: Mrs Verrall says she never left the Pilots' Club on Tuesday evening.
    aliases: [alibi, lie, club, tuesday]
    about: verrall
    disproved_by: [signed_out, lamb_saw]
  signed_out:
    text: The club's door book has Mrs Verrall out from seven until eleven on Tuesday.
    aliases: [door book]
    about: verrall
  lamb_saw:
    text: Mr Lamb let Mrs Verrall out at seven on Tuesday.
    about: verrall
  finch_alibi:
    text: Finch says he was delivering the Gedge baby on Tuesday evening.
    aliases: [alibi, lie, baby, tuesday]
    about: finch
    disproved_by: born_sunday
  born_sunday:
    text: The Gedge baby was born on Sunday.
    aliases: [baby, birth]

  # Talk
  drank:
    text: They say Sallow had been drinking.
    aliases: [drink, drinking, drunk]
    disproved_by: [teetotal, sober]
  sober:
    text: Sallow's body does not smell of drink.
  teetotal:
    text: Sallow signed the pledge in 1921 and kept it.
    aliases: [pledge, teetotal, drinker]
  fancy_woman:
    text: They say Sallow kept a woman called Patience.
    aliases: [mistress, woman]
    disproved_by: patience_barge
  password:
    text: The word at the Pilots' Club is "Heligoland".
    aliases: [password, word]
    do: {xp: 1}

  # The figures
  left_with_patience:
    text: Sallow left his figures "with Patience".
    aliases: [patience, figures]
  name_on_stern:
    text: The hulk on the flats has PATIENCE on her stern.
  walked_out:
    text: On Sundays Sallow went down the quay steps to see Patience.
  tarred:
    text: Sallow told Viktor that he tarred Patience's bottom himself.
  born_aboard:
    text: Nora was born aboard the Patience, which now lies on the flats.
  patience_barge:
    text: Patience is a barge.
    aliases: [barge, hulk]
    clues: [name_on_stern, walked_out, born_aboard, tarred]
    needs: 2
    do: {xp: 2}
  mud_path:
    text: The mud will bear you if you keep the withies close on your left.
    aliases: [withies, path]
  sinking:
    text: By Sallow's levels the new wall has sunk eleven inches in two years.
    aliases: [levels, figures]
    do: {omen: {sea: Eleven inches. The sea makes it the same.}}
  sand:
    text: The inside of the sea wall can be dug out with a finger.
    aliases: [sand, concrete]
    do: {omen: {sea: "On the other side of the hole you have made, water is trying the door."}}
  cement_sold:
    text: The Committee sold two thirds of the wall's cement and split the money.
    aliases: [cement, fraud, accounts]
    do: {omen: {board: Those accounts were not for circulation. Somewhere a throat is cleared.}}
  wall_rotten:
    text: The sea wall will not stand a big tide, and two hundred people sleep under it.
    aliases: [wall, sea wall]
    clues: [sinking, sand, cement_sold]
    do: {xp: 2}

  # The daughter
  daughter:
    text: Sallow had a daughter, Nora.
    aliases: [nora, daughter]
  at_aunts:
    text: Mrs Oake says Nora took Wednesday's bus to her aunt's.
    aliases: [aunt, bus, lie, nora]
    about: oake
    disproved_by: [no_bus, cut_hair, nora_found]
  no_bus:
    text: Nobody got on Wednesday's bus.
    aliases: [bus]
  cut_hair:
    text: Nora cut off her hair at home, and left her coat and suitcase behind.
    aliases: [hair, plait]
  eyebrow:
    text: In her photograph Nora has a scar through one eyebrow.
    aliases: [scar, photograph]
  nora_found:
    text: The deckhand in the Safe Return is Nora Sallow.
    identifies: nora

  # The rifle
  saw_rifle:
    text: A sniper is watching the sea wall from the rooftops.
    aliases: [sniper]
    about: sniper
  cartridge:
    text: Rifle cartridges have been dropping off the net loft roof.
  sandwiches:
    text: A man with a rifle has been living on the net loft roof since Wednesday.
    aliases: [rifleman]
  shot_at:
    text: Someone fired at you from the rooftops behind the wall.
    aliases: [shot, shooting]
  rifle_on_roof:
    text: There is a sniper on the net loft in Underwall, to keep people off the wall.
    aliases: [sniper]
    about: sniper
    clues: [saw_rifle, cartridge, sandwiches, shot_at]
  board_coats:
    text: The man on the roof has orders not to fire on a Harbour Board oilskin.

  # The car
  clippings:
    text: There are fresh snips of wire on the ground beside your car.
  someone_under:
    text: Someone in a Board oilskin has been lying under your car.
  gelignite:
    text: Four sticks of gelignite left the Board's store tonight, and Viktor advises you to walk.
  car_tampered:
    text: Your car has been interfered with.
    clues: [clippings, someone_under, gelignite]
  bomb_found:
    text:
      - {if: {flag: bomb_safe}, text: "There was a bomb under your car, until you made it safe."}
      - There is a bomb under your car, wired to the starter.
    aliases: [bomb, gelignite, explosives]
    about: bomb
