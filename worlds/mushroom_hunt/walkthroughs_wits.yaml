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

  # By play-acting: Peg, Mr Burr, the Captain, the goose and Mr Corbel. The log and the door are only bullied.
  play_actor:
    race: human
    profession: scrivener
    ending: a_roof
    commands:
      - west
      - I pretend to faint from hunger
      - east
      - east
      - talk to maggot
      - I'll find them for you.
      - west
      - south
      - pretend to have a fit
      - south
      - south
      - throw a pebble at the parapet to distract the goose
      - south
      - kick the log
      - take the snail
      - crawl under the bracken
      - east
      - gather the mushrooms
      - dig at the door
      - east
      - listen
      - down
      - pretend to faint
      - go to the yard until squeezed
      - give the mushrooms to maggot
      - south
      - give the snail to pim
      - go to the moot hall until Forty buckets
      - go to the yard until squeezed
      - Will you propose me?
      - west
      - put the bun on the trestles
      - ring the bell
      - ring the bell
      - toast
      - sit

  # Under the wall and over it, and a look at the minutes on the way.
  over_and_under:
    race: human
    profession: poacher
    ending: a_roof
    commands:
      - north
      - up
      - knock over the wastepaper basket so that he looks away
      - down
      - south
      - east
      - talk to maggot
      - I'll find them for you.
      - south
      - dig out the mortar
      - west
      - climb the wall
      - gather the blackberries
      - south
      - dance for the goose
      - south
      - listen
      - east
      - gather the mushrooms
      - unlock the door
      - east
      - listen
      - down
      - dance a jig
      - north
      - north
      - go to the yard until squeezed
      - give the mushrooms to maggot
      - go to the moot hall until Forty buckets
      - go to the yard until squeezed
      - Will you propose me?
      - west
      - put the blackberries on the trestles
      - ring the bell
      - ring the bell
      - toast
      - sit
