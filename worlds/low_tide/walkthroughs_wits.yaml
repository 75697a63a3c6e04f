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
