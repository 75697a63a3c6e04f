# Ways through that rest on the player's own wits, written as a player would type them.
walkthroughs:
  # Past everyone by talk alone, and not a shilling spent.
  silver_tongue:
    race: city
    profession: reporter
    seed: 5
    draws: {culprit: brandreth}
    ending: high_water
    commands:
      - take torch
      - read the tide table
      - talk to the girl
      - I promise that you'll get your money.
      - What did you see on Tuesday night?
      - east
      - I'm a detective inspector from the county. Stand aside.
      - south
      - examine sallow
      - north
      - north
      - northeast
      - up
      - talk to the man
      - Please stop shooting, I beg you.
      - Who hired you?
      - down
      - south
      - light torch
      - down
      - examine the crack
      - up
      - north
      - southwest
      - northwest
      - talk to lamb
      - They're expecting me inside.
      - north
      - talk to the doctor
      - plead with the doctor
      - open the bureau
      - take the cash book
      - south
      - southeast
      - north
      - up
      - down
      - give the lump to the coroner
      - give the cash book to the coroner
      - accuse brandreth
      - accuse brandreth
      - south
      - south
      - west
      - look under the car
      - pull the battery lead
      - defuse the bomb
      - drive

  # By play-acting and bare hands: the sergeant, the floodlight, the grating, the nets, the rifleman, the doorman and
  # the doctor.
  play_actor:
    race: city
    profession: reporter
    draws: {culprit: finch}
    ending: high_water
    commands:
      - take the torch
      - read the tide table
      - east
      - I pretend to faint
      - examine sallow
      - north
      - southeast
      - search the stove
      - northwest
      - east
      - throw a stone at the floodlight
      - north
      - climb the nets
      - sing him a song about home
      - ask him who hired him
      - down
      - south
      - west
      - down
      - dig out the concrete round the hinges
      - south
      - kick in the cabin
      - take the level book
      - north
      - up
      - north
      - northwest
      - pretend to be drunk
      - north
      - fake a heart attack
      - open the bureau
      - south
      - southeast
      - north
      - up
      - down
      - give the level book to the coroner
      - accuse finch
      - accuse finch
      - south
      - south
      - west
      - look under the car
      - pull the battery lead
      - defuse the bomb
      - drive

  # By getting into things: the compressor, the grating, the coal hole and the battery.
  saboteur:
    race: marsh
    profession: sapper
    draws: {culprit: verrall}
    ending: one_name
    commands:
      - take the torch
      - read the tide table
      - east
      - jam the torch in the flywheel
      - take the torch
      - south
      - examine sallow
      - north
      - southeast
      - search the stove
      - northwest
      - down
      - light the torch
      - crawl under the grating
      - examine the footprints
      - south
      - up
      - north
      - northwest
      - crawl through the coal hole
      - south
      - southeast
      - north
      - up
      - down
      - accuse verrall
      - accuse verrall
      - south
      - south
      - west
      - look under the car
      - put my letter on the battery
      - defuse the bomb
      - drive
