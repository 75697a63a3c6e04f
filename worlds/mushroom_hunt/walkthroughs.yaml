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
               go to corbel until touching, give correction to corbel, down, talk to corbel,
               ask corbel about proposing, go to square until umbrellas, put pie on trestles, ring bell,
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
               ask tansy about proposing, go to square until umbrellas, put bun on trestles, ring bell,
               ring bell, sit]

  # A newcomer who leans on the hints, and talks the troll out of the spring with the truth.
  by_the_hints:
    race: human
    profession: scrivener
    ending: every_bean
    commands: [hint, hint, east, talk to maggot, hint, talk to maggot, hint, hint, search bed, hint, hint, hint,
               west, south, tell captain about tracks, ask captain about whistle => whistle, south, south, hint, hint, bow,
               hint whistle, search nest, south, hint, hint, listen, east, gather mushrooms, hint,
               go to yard until squeezed, give mushrooms to maggot, hint, hint, hint, west, north,
               go to shrine until squat stone, pray, go to glade until Foot of Cheese Hill, unlock door, east, down,
               hint, hint, hint, sing, tell corbel it was a spelling mistake, hint, hint writing, hint writing,
               north, pray, gather blackberries, north, give whistle to captain, north, north, hint, hint, up,
               talk to burr, ask burr about mistake, go to corbel until touching, give correction to corbel, north,
               pray, north, talk to captain, ask captain about proposing, hint, hint, north,
               put blackberries on trestles, hint, hint, ring bell, ring bell, hint, toast, sit]

  # One trip to the hill, a pie given back, and things handed over by speaking of them.
  one_trip:
    race: human
    profession: forager
    ending: a_roof
    commands: [west, take pie, give pie to peg, ask peg about honey, east, east, talk to maggot,
               tell maggot I will find them, search bed, south, talk to pim, ask pim about troll, west,
               tell captain about tracks, south, west, ask tansy about dish, east, south, bow, south, east,
               gather mushrooms, search mat, unlock door, east, listen, down, ask corbel what is wrong,
               ask corbel about drawing, north, north, east, talk to pim, north, ask maggot about mushrooms, west,
               west, ask peg about honey, east, north, south, east, ask maggot about proposing, west, "! ring bell",
               put cake on trestles, ring bell, ready, toast goose, take stool]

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
               go to square until umbrellas, put pie on trestles, ring bell, ring bell, accuse burr, sit]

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

  # With a small accomplice, who gets the grating open and goes no further.
  thin_arm:
    race: human
    profession: forager
    ending: a_roof
    commands: [read plaque, east, talk to maggot, talk to maggot, search bed, south, "! pim, open the grating",
               talk to pim, ask pim about snail, "pim, open the grating", "pim, come with me", down, up, bow,
               south, east, gather mushrooms, west, north, north, north, north, east, give mushrooms to maggot, west,
               north, south, buy lantern, light lantern, go to glade until Foot of Cheese Hill, unlock door, east,
               take cheese, down, ask corbel about spring, sing, go to moot hall until Forty buckets,
               ask reeve about chances, go to yard until squeezed, ask maggot about proposing, west,
               put cheese on trestles, ring bell, ring bell, sit]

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
               gather blackberries, go to square until umbrellas, put blackberries on trestles,
               ring bell, ring bell, sit]

  # A theft that nobody sees, and a bad end all the same.
  sell_out:
    race: human
    profession: poacher
    ending: sold_out
    commands: [buy umbrella, west, examine oven, say something is burning, take bun, take pie, east, east,
               talk to maggot, talk to maggot, west, south, give bun to captain, south, south, open umbrella, south,
               listen, east, gather mushrooms, go to square until umbrellas, talk to sleeve,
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

  # Looks at everything and asks everyone, to keep the scenery and the small talk in working order.
  nosy:
    race: human
    profession: adventurer
    ending: a_roof
    commands: [x me, x card, x gutters, x cobbles, x pump, x frog, x plaque, x noticeboard, x roof, x stocks,
               x cushion, x trestles, x cloth, x bell, x post, listen, smell, read plaque, use pump, sing,
               correct noticeboard, talk to sleeve, ask sleeve about town, east, talk to maggot, talk to maggot,
               x umbrella, x rosettes, x fence, x mushroom bed, x shed, x window, smell, search bed, x tracks,
               follow tracks, ask maggot about tracks, hug maggot, south, x washing, x racecourse, x wall, x grating,
               x scuffs, x pim, x jersey, x starting line, talk to pim, ask pim about snail, ask pim about troll,
               ask pim about culvert, ask pim about mushrooms, ask pim about goose, ask pim about song,
               ask pim about thomas, ask pim about burr, ask pim about peg, ask pim about water,
               ask pim about herself, ask pim about zeppelins => zeppelins, x drawing, west, x wall, x arch, x sentry box, x roster,
               x road, x training dummy, x turnip, salute captain, whistle, x thomas, x halberd, x lanyard,
               talk to thomas, ask thomas about gate, ask thomas about whistle, ask thomas about mushrooms,
               ask thomas about goose, ask thomas about vote, ask thomas about watch, ask thomas about troll,
               ask thomas about water, ask thomas about peg, ask thomas about granny, ask thomas about anthem,
               ask thomas about pim, ask thomas about zeppelins => zeppelins, north, west, x oven, x slate, x counter, x plum pie,
               x duck, x currant bun, listen, smell, x peg, x dough, x forearms, talk to peg, ask peg about honey,
               ask peg about pie, ask peg about bun, ask peg about supper, ask peg about troll, ask peg about burr,
               ask peg about mushrooms, ask peg about water, ask peg about thomas, ask peg about goose,
               ask peg about granny, ask peg about herself, ask peg about zeppelins => zeppelins, x dish, buy bun, east, x sleeve,
               x coat, x cart, talk to sleeve, ask sleeve about town, ask sleeve about mushrooms,
               ask sleeve about wares, ask sleeve about lantern, ask sleeve about pepper, ask sleeve about umbrellas,
               ask sleeve about maggot, ask sleeve about gate, ask sleeve about troll, ask sleeve about peg,
               ask sleeve about reeve, ask sleeve about pim, ask sleeve about cheese, ask sleeve about himself,
               ask sleeve about zeppelins => zeppelins, x lantern, x pepper, x black umbrella, north, x buckets, x desk,
               x ballot jar, x charter, x footnote, x reeve, x chain, x documents, talk to reeve,
               ask reeve about pass, ask reeve about chances, ask reeve about vote, ask reeve about troll,
               ask reeve about toll, ask reeve about water, ask reeve about burr, ask reeve about mushrooms,
               ask reeve about anthem, ask reeve about peg, ask reeve about granny, ask reeve about pim,
               ask reeve about herself, ask reeve about zeppelins => zeppelins, read pass, up, x paper, x lectern, x skylight,
               x minute book, x writing, x wastepaper basket, give bun to burr, x burr, x ink, talk to burr,
               ask burr about mistake, ask burr about handwriting, ask burr about book, ask burr about charter,
               ask burr about reeve, ask burr about water, ask burr about vote, ask burr about zeppelins => zeppelins, down, south,
               east, x maggot, x hat, x watering can, talk to maggot, ask maggot about job,
               ask maggot about mushrooms, ask maggot about thief, ask maggot about water, ask maggot about show,
               ask maggot about thomas, ask maggot about granny, ask maggot about troll, ask maggot about sleeve,
               ask maggot about reeve, ask maggot about peg, ask maggot about goose, ask maggot about wood,
               ask maggot about himself, ask maggot about zeppelins => zeppelins, south, west, south, x hedge, x road, x bees,
               x stone, x bowl, x blackberries, listen, talk to granny, west, x cottage, x windowsill, x path,
               x hives, listen, smell, touch hives, give dish to tansy, x honey, x tansy, x pipe, talk to tansy,
               ask tansy about dish, ask tansy about mushrooms, ask tansy about goose, ask tansy about troll,
               ask tansy about light, ask tansy about water, ask tansy about granny, ask tansy about burr,
               ask tansy about thomas, ask tansy about bees, ask tansy about zeppelins => zeppelins, east, south, x parapet,
               x river, x road, x toll box, x nest, talk to goose, honk, pay goose, search nest, x whistle,
               blow whistle, down, x rug, x kettle, x sampler, x river, x armchair, x notice, sit in armchair, up,
               south, x alders, x path, x tunnel, x bracken, x hollow log, x line, search log, x snail, take snail,
               follow tracks, x hillside, x turf, x prize mushrooms, x fairy ring, x moss, listen,
               knock on door, talk to mushrooms, gather mushrooms, go to yard until squeezed,
               give mushrooms to maggot, talk to maggot, go to moot hall until Forty buckets, talk to reeve,
               go to glade until Foot of Cheese Hill, east, x racks, x floor, x small cheese, listen, smell, down,
               x glow-worms, x basin, x corbel, x waistcoat, x knees, talk to corbel, ask corbel about notice,
               ask corbel about water, ask corbel about pim, ask corbel about bridge, ask corbel about anthem,
               ask corbel about reeve, ask corbel about peg, ask corbel about zeppelins => zeppelins, hug corbel,
               push corbel until heave, look, talk to corbel, go to moot hall until Forty buckets,
               ask reeve about chances, south, look, use pump, dance, west, give honey to peg,
               ask peg about proposing, east, put pie on trestles, ring bell, ring bell, x drizzle, x people,
               x tables, x lamps, x jar, x stool, x legs, listen, smell, talk to thomas, talk to peg, talk to reeve,
               talk to tansy, talk to sleeve, sit]
