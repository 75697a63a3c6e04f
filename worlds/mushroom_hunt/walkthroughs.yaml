# A way to every ending. Between them they use each kind of solution. `tui-rpg check` replays them all.
walkthroughs:
  # Talk and kindness, with every errand done.
  main:
    race: human
    profession: adventurer
    ending: every_bean
    commands: [read card, examine pump, read plaque, read noticeboard, talk to sleeve, ask sleeve about town, east,
               talk to Farmer Maggot, talk to Farmer Maggot, ask maggot about mushrooms, search bed,
               tell maggot about tracks, south, talk to pim, ask pim about snail, ask pim about troll,
               ask pim about goose, west, north, west, talk to peg, ask peg about honey, east, south,
               talk to captain, ask captain about whistle, tell captain about tracks, south, examine stone,
               gather blackberries, put blackberries in bowl, pray, west, talk to tansy, give dish to tansy,
               ask tansy about troll, east, south, examine goose, bow, search nest, down, examine kettle,
               read notice, up, south, listen, examine log, look in log, take snail, east, examine mushrooms,
               gather mushrooms, go to gate until nine feet, give whistle to captain, east, give snail to pim, north,
               give mushrooms to maggot, west, west, give honey to peg, east, north, ask reeve about toll,
               read charter, up, talk to burr, search basket, go to glade until Foot of Cheese Hill, unlock door,
               east, take cheese, down, talk to corbel, ask corbel about notice, ask corbel about pim,
               give drawing to corbel, go to moot hall until Forty buckets, up, ask burr about mistake,
               go to corbel until parapet, give correction to corbel, down, talk to corbel,
               ask corbel about proposing, go to square until The Moot Hall is north, put pie on trestles, ring bell,
               ring bell, talk to maggot, talk to pim, talk to corbel, toast, sit]

  # The errand and nothing but, by a pass, a penny and the anthem.
  brisk:
    race: human
    profession: forager
    ending: a_roof
    commands: [read plaque, east, talk to maggot, talk to maggot, search bed, west, north, talk to reeve,
               ask reeve about pass, south, south, show pass to captain, south, south, pay goose, south, east,
               gather mushrooms, go to yard until squeezed, give mushrooms to maggot,
               go to moot hall until Forty buckets, south, buy lantern, light lantern,
               go to glade until Foot of Cheese Hill, unlock door, east, take cheese, down, ask corbel about spring,
               sing, go to moot hall until Forty buckets, ask reeve about chances, go to yard until squeezed,
               ask maggot about proposing, west, put cheese on trestles, ring bell, ring bell, sit]

  # Wit: a scrivener sees the fault, and mends it with a thumbnail.
  erasure:
    race: hob
    profession: scrivener
    ending: a_roof
    commands: [read card, read noticeboard, buy pepper, north, up, read minute book, ask burr about handwriting,
               down, south, west, buy bun, east, east, talk to maggot, talk to maggot, south,
               ask pim about mushrooms, down, read notice, correct notice, up, north, gather blackberries, south,
               give blackberries to goose, south, smell, east, gather mushrooms, go to yard until squeezed,
               give mushrooms to maggot, go to moot hall until Forty buckets, go to shrine until squat stone, pray,
               go to glade until Foot of Cheese Hill, unlock door, east, down, throw pepper at corbel,
               give notice to corbel, go to moot hall until Forty buckets, go to shrine until squat stone, west,
               ask tansy about proposing, go to square until The Moot Hall is north, put bun on trestles, ring bell,
               ring bell, sit]

  # Stealth, and a pie stolen in plain sight.
  light_fingers:
    race: hob
    profession: poacher
    ending: half_an_arch
    commands: [east, talk to maggot, talk to maggot, search bed, west, west, take pie, take bun, east, south,
               talk to captain, "! south", east, down, take notice, up, search nest,
               "! sneak south until Sopping Wood", search, east, gather mushrooms, eat mushrooms, eat mushrooms,
               west, north, down, north, north, give mushrooms to maggot, south, down, up, south, east, unlock door,
               east, listen, down, tickle corbel, north, north, north, north, show notice to reeve, south, east,
               south, down, up, give correction to corbel, down, ask corbel about proposing,
               go to square until The Moot Hall is north, put pie on trestles, ring bell, ring bell, accuse burr, sit]

  # Caught, sorry, and forgiven.
  penitent:
    race: trollkin
    profession: forager
    ending: a_roof
    commands: [west, take pie, talk to peg, pay peg, east, south, "! south", north, sit in stocks, east,
               talk to maggot, talk to maggot, search bed, south, force grating, down, up, bow, south, east,
               gather mushrooms, west, north, north, north, north, east, give mushrooms to maggot, west, north,
               go to shrine until squat stone, pray, go to glade until Foot of Cheese Hill, unlock door, east, down,
               talk to corbel, ask corbel about family, go to moot hall until Forty buckets,
               go to yard until squeezed, ask maggot about proposing, west, put pie on trestles, ring bell,
               ring bell, toast, sit]

  # Force, from first to last.
  heavy_handed:
    race: trollkin
    profession: adventurer
    ending: black_beans
    commands: [east, talk to maggot, talk to maggot, search bed, west, south, attack dummy until Special Constable,
               south, south, attack goose until white explosion, south, listen, east, gather mushrooms,
               go to yard until squeezed, give mushrooms to maggot, go to shrine until squat stone, pray,
               go to glade until Foot of Cheese Hill, force door, east, down, attack corbel until funny bone, north,
               north, north, north, go to shrine until squat stone, west, ask tansy about proposing, east,
               gather blackberries, go to square until The Moot Hall is north, put blackberries on trestles,
               ring bell, ring bell, sit]

  # A theft that nobody sees, and a bad end all the same.
  sell_out:
    race: human
    profession: poacher
    ending: sold_out
    commands: [buy umbrella, west, examine oven, say something is burning, take bun, take pie, east, east,
               talk to maggot, talk to maggot, west, south, give bun to captain, south, south, open umbrella, south,
               listen, east, gather mushrooms, go to square until The Moot Hall is north, talk to sleeve,
               ask sleeve about mushrooms, sell mushrooms to sleeve, sell mushrooms to sleeve]

  long_lie_in:
    race: human
    profession: forager
    ending: gone_to_ground
    commands: [south, east, ask pim about culvert, down, up, bow, south, east, examine ring, sit in ring, sit in ring]

  public_nuisance:
    race: human
    profession: adventurer
    ending: run_out
    commands: [west, take pie, take bun, "! attack peg", east, "! attack sleeve until Pursued"]

  picks_a_fight:
    race: hob
    profession: scrivener
    ending: death
    commands: [east, talk to maggot, talk to maggot, search bed, south, down, up, bow, south, listen, east,
               gather mushrooms, go to yard until squeezed, give mushrooms to maggot,
               go to glade until Foot of Cheese Hill, force door, east, listen, down, "! attack corbel until Compost"]
