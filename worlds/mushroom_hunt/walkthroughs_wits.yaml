# Ways through that rest on the player's own wits, written as a player would type them.
walkthroughs:
  # Past everyone by talk alone, and not a penny spent.
  silver_tongue:
    race: human
    profession: scrivener
    seed: 1
    ending: a_roof
    commands:
      - east
      - talk to maggot
      - I'll find them for you.
      - west
      - south
      - talk to the captain
      - Please let me out, I beg you.
      - south
      - south
      - What a magnificent bird you are!
      - south
      - listen
      - east
      - gather the mushrooms
      - go to the yard until squeezed
      - give the mushrooms to maggot
      - go to the moot hall until Forty buckets
      - south
      - talk to sleeve
      - plead with sleeve
      - light the lantern
      - go to the glade until Foot of Cheese Hill
      - unlock the door
      - east
      - down
      - talk to corbel
      - Please, everybody needs you.
      - go to the moot hall until Forty buckets
      - up
      - talk to burr
      - I'll tell everyone what you did.
      - go to corbel until touching
      - give the correction to corbel
      - go to the square until umbrellas
      - west
      - talk to peg
      - Nobody bakes like you.
      - Please, I haven't eaten for days.
      - east
      - put the bun on the trestles
      - ring the bell
      - ring the bell
      - toast
      - sit
