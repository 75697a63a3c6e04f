# The other ways for the night to end.
walkthroughs:
  hasty:
    race: city
    profession: reporter
    draws: {culprit: finch}
    ending: wrong_name
    commands:
      - read tide table
      - east
      - southeast
      - search stove
      - take oilskin
      - wear oilskin
      - take lantern
      - light lantern
      - northwest
      - east
      - down
      - examine footprints
      - up
      - west
      - north
      - northwest
      - pay lamb
      - north
      - south
      - southeast
      - west
      - buy pie
      - east
      - south
      - give pie to sergeant
      - south
      - examine sallow
      - north
      - north
      - north
      - up
      - down
      - accuse verrall
      - accuse verrall
      - south
      - south
      - west
      - west
  figures_only:
    race: city
    profession: police
    ending: rider
    commands:
      - east
      - north
      - northeast
      - take mud boards
      - wear mud boards
      - search nets
      - up
      - pay man
      - down
      - south
      - west
      - down
      - south
      - search cabin
      - take level book
      - north
      - up
      - north
      - north
      - give level book to coroner
      - south
      - south
      - west
      - "! drive"
      - drive
  bought:
    race: exile
    profession: reporter
    ending: sold
    commands: [east, down, south, search cabin, take level book, north, up, north, east, talk to viktor,
               sell level book, sell level book]
  careless:
    race: marsh
    profession: police
    ending: starter
    commands: [read tide table, east, show warrant card to sergeant, south, examine sallow, north, southeast,
               search stove, northwest, north, northeast, search nets, up, pay man, ask rusk about who hired him, down,
               southwest, south, west, "! drive", "! drive", drive]
  stubborn:
    race: city
    profession: reporter
    ending: death
    commands: [east, east, down, down, down, down, down]
  rough:
    race: marsh
    profession: police
    ending: locked_up
    commands: [east, attack sergeant, attack sergeant]
  idle:
    race: city
    profession: sapper
    ending: misadventure
    commands: [east, wait until Two fishermen, sleep until two halves]
  faint_heart:
    race: city
    profession: reporter
    ending: refund
    commands: ["! drive", drive]
