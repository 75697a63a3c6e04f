# `tui-rpg check` replays these. Between them they reach every ending and catch every culprit.
walkthroughs:
  # By talking, and leaving nothing undone.
  main:
    race: city
    profession: reporter
    draws: {culprit: verrall}
    ending: high_water
    commands:
      - read letter
      - talk to girl
      - ask winkle about sallow
      - read tide table
      - pay winkle
      - ask winkle about patience
      - ask winkle about the mud
      - take torch
      - east
      - talk to sergeant
      - ask sergeant about tuesday
      - southeast
      - examine gauge
      - read carbon
      - take photograph
      - examine photograph
      - search stove
      - take oilskin
      - northwest
      - north
      - north
      - talk to coroner
      - examine certificate
      - tell coroner about the tide
      - ask coroner about evidence
      - up
      - talk to captain
      - examine captain
      - ask captain about tuesday
      - examine log
      - confront captain
      - examine calendar
      - down
      - south
      - south
      - south
      - examine sallow
      - examine pocket watch
      - take pocket watch
      - examine pledge
      - north
      - north
      - west
      - listen
      - listen
      - talk to oake
      - ask oake about nora
      - ask oake about tuesday
      - buy pie
      - examine deckhand
      - show photograph to deckhand
      - ask nora about her father
      - ask nora about tuesday
      - ask nora about patience
      - give pocket watch to nora
      - east
      - east
      - talk to viktor
      - ask viktor about sallow
      - ask viktor about the committee
      - tell viktor about the murder
      - read note
      - ask viktor about the sea wall
      - west
      - northwest
      - say heligoland
      - north
      - examine verrall
      - talk to verrall
      - ask verrall about tuesday
      - examine door book
      - confront verrall
      - examine finch
      - talk to finch
      - ask finch about the certificate
      - ask finch about tuesday
      - confront finch
      - south
      - southeast
      - northeast
      - examine cottage
      - up
      - talk to man
      - tell rusk about the murder
      - ask rusk about who hired him
      - down
      - south
      - light torch
      - down
      - examine crack
      - examine footprints
      - examine stain
      - examine flask
      - up
      - west
      - southeast
      - give pie to cat
      - northwest
      - down
      - search gully
      - south
      - examine stern
      - search cabin
      - take level book
      - read level book
      - north
      - up
      - north
      - north
      - give level book to coroner
      - accuse verrall
      - accuse verrall
      - south
      - south
      - west
      - look under car
      - examine bomb
      - pull battery lead
      - defuse bomb
      - drive

  # By stealth, and with the wall proved the other way.
  unseen:
    race: exile
    profession: sapper
    draws: {culprit: finch}
    ending: high_water
    commands:
      - take torch
      - east
      - ring bell
      - south
      - examine sallow
      - north
      - east
      - scan the rooftops until glints
      - I have a bad feeling, I duck into cover
      - down
      - light torch
      - examine stain
      - examine footprints
      - examine crack
      - examine flask
      - up
      - north
      - examine card
      - southwest
      - east
      - talk to viktor
      - buy jacket
      - wear jacket
      - west
      - northwest
      - hide until Heligoland
      - north
      - talk to verrall
      - ask finch about tuesday
      - confront finch
      - ask finch about cocoa
      - force bureau
      - take cash book
      - read cash book
      - ask verrall about the cash book
      - south
      - southeast
      - north
      - up
      - down
      - give lump to coroner
      - give cash book to coroner
      - accuse finch
      - accuse finch
      - south
      - south
      - west
      - search car
      - defuse bomb
      - drive

  # By force and a warrant card.
  heavy:
    race: marsh
    profession: police
    draws: {culprit: brandreth}
    ending: one_name
    commands:
      - read tide table
      - east
      - show warrant card to sergeant
      - south
      - examine sallow
      - take pocket watch
      - north
      - southeast
      - search stove
      - take lantern
      - light lantern
      - northwest
      - north
      - east
      - sell pocket watch
      - buy crowbar
      - buy van key
      - west
      - northwest
      - attack lamb until sit-down
      - north
      - examine finch
      - south
      - southeast
      - south
      - down
      - force grating until hinges come out
      - north
      - examine flask
      - south
      - up
      - north
      - north
      - up
      - ask captain about tuesday
      - examine log
      - confront captain
      - ask captain about cocoa
      - down
      - accuse brandreth
      - accuse brandreth
      - south
      - south
      - west
      - drive

  # The same, with Winkle to ring the bell.
  accomplice:
    race: exile
    profession: sapper
    draws: {culprit: finch}
    ending: high_water
    commands:
      - take torch
      - talk to girl
      - "! winkle, follow me"
      - pay winkle
      - winkle, come with me
      - east
      - winkle, ring the bell
      - south
      - examine sallow
      - north
      - east
      - scan the rooftops until glints
      - I have a bad feeling, I duck into cover
      - down
      - light torch
      - examine stain
      - examine footprints
      - examine crack
      - examine flask
      - up
      - north
      - examine card
      - southwest
      - east
      - talk to viktor
      - buy jacket
      - wear jacket
      - west
      - northwest
      - hide until Heligoland
      - north
      - talk to verrall
      - ask finch about tuesday
      - confront finch
      - ask finch about cocoa
      - force bureau
      - take cash book
      - read cash book
      - ask verrall about the cash book
      - south
      - southeast
      - north
      - up
      - down
      - give lump to coroner
      - give cash book to coroner
      - accuse finch
      - accuse finch
      - south
      - south
      - west
      - search car
      - defuse bomb
      - drive
