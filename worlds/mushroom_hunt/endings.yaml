# The last scene. Reputation is the sum of every deed that somebody saw: 3 for the arc itself, 2 for Mr Corbel,
# 1 for each errand, and up to 2 more at the table, less whatever you were caught at.
rooms:
  supper:
    name: The Damp Supper
    description: >-
      Night has come down, and a soft, thick, home-made drizzle with it. Two hundred and twelve people sit along the
      tables under lamps, steaming gently, each with a fist closed on a bean. At the very end there is one empty
      stool.
    details:
      drizzle, night: It gets into everything. Old men are holding their faces up to it like cats.
      people, crowd, citizens, fist, bean, beans: >-
        You try to see what colour they are holding. They have been doing this for four hundred years, and you can't.
      tables, table, food, potatoes: Eleven kinds of potato, and, a long way down, your own contribution.
      lamps, lamp: Each has a halo, and a small hat.
      jar, ballot jar: It looks bigger than it did.
    sound: Spoons, drips, and your name going up and down the tables.
    smell: Gravy and wet wool.
    traits:
      - a tuba tuning up and getting no better
      - best hats losing their shape, to general admiration
      - the soup going further with every minute it spends outdoors
      - three weeks of dry coughs turning back into proper ones
      - old enemies passing each other the salt with terrible politeness
    rules:
      # A toast may be made by the verb or in so many words. These note whom it is to.
      - {on: [toast, thank, say, tell], when: before, do: {set: {toastee: town}}}
      - {on: [toast, thank, say], target: [corbel, empty_place], when: before, do: {set: {toastee: corbel}}}
      - {on: [toast, say, tell], words: [corbel, troll], when: before, do: {set: {toastee: corbel}}}
      - {on: [toast, thank, say], target: farmer_maggot, when: before, do: {set: {toastee: maggot}}}
      - {on: [toast, say, tell], words: [maggot, farmer], when: before, do: {set: {toastee: maggot}}}
      - {on: [toast, thank, say], target: guard_captain_thomas, when: before, do: {set: {toastee: thomas}}}
      - {on: [toast, say, tell], words: [thomas, captain], when: before, do: {set: {toastee: thomas}}}
      - {on: [toast, thank, say], target: baker, when: before, do: {set: {toastee: peg}}}
      - {on: [toast, say, tell], words: [peg, baker], when: before, do: {set: {toastee: peg}}}
      - {on: [toast, thank, say], target: tansy, when: before, do: {set: {toastee: tansy}}}
      - {on: [toast, say, tell], words: [tansy, widow], when: before, do: {set: {toastee: tansy}}}
      - {on: [toast, thank, say], target: pim, when: before, do: {set: {toastee: pim}}}
      - {on: [toast, say, tell], words: [pim], when: before, do: {set: {toastee: pim}}}
      - {on: [toast, thank, say], target: reeve, when: before, do: {set: {toastee: reeve}}}
      - {on: [toast, say, tell], words: [reeve, plumb], when: before, do: {set: {toastee: reeve}}}
      - {on: [toast, thank, say], target: clerk, when: before, do: {set: {toastee: burr}}}
      - {on: [toast, say, tell], words: [burr, clerk], when: before, do: {set: {toastee: burr}}}
      - {on: [toast, thank, say], target: pedlar, when: before, do: {set: {toastee: sleeve}}}
      - {on: [toast, say, tell], words: [sleeve, pedlar], when: before, do: {set: {toastee: sleeve}}}
      - {on: [toast, thank, say], target: goose, when: before, do: {set: {toastee: goose}}}
      - {on: [toast, say, tell], words: [goose, duchess], when: before, do: {set: {toastee: goose}}}
      - {on: [toast, thank, say], target: aldermen, when: before, do: {set: {toastee: aldermen}}}
      - {on: [toast, say, tell], words: [mushrooms, aldermen, gerald], when: before, do: {set: {toastee: aldermen}}}
      - on: [say, tell]
        words: [toast, cheers, glass, health, everyone, everybody, friends, citizens, ladies, thank all, much dripping]
        guessable: true
        if: {not: {flag: toasted}}
        do: {event: the_toast}
      - on: [say, tell]
        words: [ready]
        guessable: true
        do: {event: the_vote}
      - {on: [take, enter, climb, use], target: stool, do: {event: the_vote}}
      - on: [sit, ready]
        do: {event: the_vote}
      - on: [eat, drink, taste]
        refuse: Not until after the beans. It is thought to concentrate the mind.
      - on: [go, flee]
        refuse: You have walked away from enough places. SIT down.
      - on: [toast, thank]
        if: {flag: toasted}
        refuse: One toast is a courtesy. Two is a speech. SIT.
      - on: [toast, thank]
        do: {event: the_toast}
      - on: accuse
        target: clerk
        if: {knows: one_letter, not: {flag: burr_shamed}}
        narrate: >-
          You tell the whole table who abolished Mr Corbel. It is all quite true. Mr Burr folds his napkin very small,
          and people look at their plates, and then, without warmth, at you.
        do:
          - set: {burr_shamed: true}
            deed: {kind: spite, text: shamed Mr Burr at the Supper, weight: -2}

things:
  aldermen:
    name: Aldermen
    article: the
    aliases: [mushrooms, gerald, cushion]
    kind: scenery
    plural: true
    location: supper
    description: They sit in order of size, with their feet washed, awaiting the judge.
    traits: [buffed caps, a velvet cushion, beads of drizzle, an air of office, one small bandage]
  empty_place:
    name: Mr Corbel's place
    article: none
    presence: A very large place has been laid for Mr Corbel, and is empty.
    aliases: [corbel, mr corbel, troll, empty place]
    kind: scenery
    description: Eleven feet of bench with nobody on it. Pim has put out his cup anyway.
    traits: [a two-gallon cup, a reinforced plank, an unfolded napkin, gathering drizzle, a wide berth]
  stool:
    name: stool
    aliases: [seat, chair]
    kind: scenery
    location: supper
    description: Three legs, and no promises. When you SIT, they will vote.
    details:
      legs: No two alike.
    traits: [a dished elm seat, a small puddle, a wobble, a chalked question mark, a milking-parlour smell]

events:
  supper_begins:
    do:
      - narrate: The bell says BLONK. Every door in Much Dripping opens at once, and out come the chairs.
        behaviour: {goose: normal, corbel: normal}
        move: {farmer_maggot: supper, guard_captain_thomas: supper, baker: supper, reeve: supper, clerk: supper}
      - if: {flag: corbel_home}
        move: {corbel: supper}
        else: {move: {empty_place: supper}}
      - {if: {located: {lantern: pedlar}}, remove: lantern}
      - {if: {located: {pepper: pedlar}}, remove: pepper}
      - {if: {located: {umbrella: pedlar}}, remove: umbrella}
      - move: {goose: supper}
      - move: {pim: supper, tansy: supper, pedlar: supper, player: supper}
      - if: {vars: {proposer: maggot}}
        say:
          farmer_maggot: I propose this one. Found my family. Bends well. That's all, I'm going to be sick.
      - if: {vars: {proposer: thomas}}
        say:
          guard_captain_thomas: >-
            I propose the suspect. I have observed them closely all day, and I should like to go on.
      - if: {vars: {proposer: peg}}
        say:
          baker: I'm proposing this one, and I'd like you all to think about where you get your bread.
      - if: {vars: {proposer: tansy}}
        say:
          tansy: I propose this one. Better than the wardrobe, though it held less.
      - if: {vars: {proposer: burr}}
        say:
          clerk: I wish to propose a fiend. A friend! Oh, the one time it was wanted.
      - if: {vars: {proposer: corbel}}
        say:
          corbel: I propose this person, who came and found me when I wasn't anybody.
      - if: {flag: [burr_spared, corbel_home]}
        narrate: >-
          Then Mr Burr gets up, unasked, and tells them all about the R. He says that one person found him out, and
          came to him first. Mr Corbel passes him the potatoes.
        deed: {kind: mercy, text: let Mr Burr own up for himself, weight: 1}
      - say:
          reeve: The candidate may TOAST the company, or anyone in it, and will then SIT.

  the_toast:
    do:
      - set: {toasted: true}
        narrate:
          - if: {vars: {toastee: corbel}, not: {flag: corbel_home}}
            text: >-
              You lift somebody's mug, and give them Mr Corbel, who is standing in the rain by his bridge, and ought
              to be here. Nobody looks at the Clerk.
          - if: {vars: {toastee: corbel}}
            text: >-
              You lift somebody's mug. You give them Mr Corbel, who kept a bridge for two hundred years and was never
              once a burden. Everybody stands, and for the first time in his life he is the one who doesn't have to.
          - if: {vars: {toastee: maggot}}
            text: >-
              You lift somebody's mug. You give them Farmer Maggot, who raised seven children to stand on their own
              foot.
          - if: {vars: {toastee: thomas}}
            text: You lift somebody's mug. You give them the City Watch, every one of him.
          - if: {vars: {toastee: peg}}
            text: >-
              You lift somebody's mug. You give them Peg Barm, who has never said sorry, and has baked it into
              everything.
          - if: {vars: {toastee: tansy}}
            text: You lift somebody's mug. You give them Widow Tansy, and confusion to the council.
          - if: {vars: {toastee: pim}}
            text: >-
              You lift somebody's mug. You give them Pim, who told everybody everything at the very start, and was not
              written down.
          - if: {vars: {toastee: reeve}}
            text: You lift somebody's mug. You give them the Reeve, and may she never have to read anything worse.
          - if: {vars: {toastee: burr}}
            text: You lift somebody's mug. You give them Mr Burr, and the finest R in three counties.
          - if: {vars: {toastee: sleeve}}
            text: You lift somebody's mug. You give them Mr Sleeve, who believed in rain when nobody else did.
          - if: {vars: {toastee: goose}}
            text: You lift somebody's mug. You give them Her Grace the goose.
          - if: {vars: {toastee: aldermen}}
            text: >-
              You lift somebody's mug. You give them the Aldermen, who went to look for the water while the council
              was forming a subcommittee. Gerald bows, and has to be stood up again.
          - >-
            You lift somebody's mug. You say that you have been through a great many towns since April, and that this
            is the first where you have wanted to know how things turn out.
      - if: {vars: {toastee: corbel}}
        say:
          corbel: Oh, I say. Oh, my hat.
      - if: {vars: {toastee: maggot}}
        say:
          farmer_maggot: Don't. I've only the one handkerchief, and Clive's in it.
      - if: {vars: {toastee: thomas}}
        say:
          guard_captain_thomas: The Watch is moved. It will be taking no action.
      - if: {vars: {toastee: peg}}
        say:
          baker: Sit down, it's going cold. Daft article.
      - if: {vars: {toastee: tansy}}
        say:
          tansy: I'll drink to that. I have been since four.
      - if: {vars: {toastee: pim}}
        say:
          pim: FINALLY.
      - if: {vars: {toastee: reeve}}
        say:
          reeve: Seconded. I can't second that. Carried.
      - if: {vars: {toastee: burr}}
        say:
          clerk: I'm so tourched. Touched.
      - if: {vars: {toastee: sleeve}}
        say:
          pedlar: That's my mug, friend. Twopence.
      - if: {vars: {toastee: goose}}
        say:
          goose: The goose accepts it as a first instalment.
      - check:
          stat: charm
          difficulty: 7
          cost:
            - if: {money: 1+}
              narrate: >-
                You finish by calling the place Much Dipping, for which the fine is a penny. You pay it on the spot.
              money: -1
              else:
                narrate: >-
                  You finish by calling the place Much Dipping. Having no penny for the fine, you are put down for the
                  washing-up.
          success:
            narrate: There is a pause, and then a long, low, damp rumble of approval.
            deed: {kind: toast, text: gave a handsome toast, weight: 1}
          failure:
            narrate: But the tuba was being emptied, and it carried no further than your end of the table.

  the_vote:
    do:
      - narrate: >-
          You sit. The jar goes down one side of the tables and up the other, clicking, and the Reeve tips it out on a
          tea tray.
        set: {voted: true}
  walked_out:
    do: {fail_quest: [picker_wanted, the_great_mushroom_hunt, the_dry_spell, the_beans, in_writing, peep, thunderbolt,
                      the_blue_dish]}
  the_count:
    do:
      - {if: {reputation: 8+, flag: corbel_home}, end: every_bean}
      - {if: {reputation: 3+}, end: a_roof}
      - {if: {flag: corbel_home}, end: half_an_arch}
      - end: black_beans

endings:
  every_bean:
    title: Every Bean White
    text: >-
      It looks like a tray of snow. The Reeve stirs it with a finger, hunting for the one black bean that old Mr Grice
      has cast at every vote for fifty years, including his own wedding. It isn't there. He says he must have been
      confused, and blows his nose.


      They give you the loft, and the Freedom of the City, which is a bucket. Later, lying in a real bed, you hear
      something start up in the corner of the ceiling, slow and regular. They have given you your own leak.


      It says on the certificate that you are a Fiend of Much Dripping. Mr Burr was being so careful.
  a_roof:
    title: A Roof by Winter
    text: >-
      It takes some counting, but there is more white than black. "Carried," says the Reeve. "Potatoes."


      The loft over Maggot's shed is warm, and smells like the inside of a hat. People call you the Stranger, and will
      for about thirty years, but they have begun to say it as they might say the Vicar. When the first snow comes,
      you watch it through a window.
  half_an_arch:
    title: Half an Arch
    kind: mixed
    text: >-
      The tray is as black as a boot. You got their water back, the Reeve says, and they are obliged; but people have
      been comparing notes. You must be outside the wall by midnight.


      There is a cough like a rockfall. The bridge, Mr Corbel observes, is outside the wall.


      It is draughty, and the cocoa comes in two-gallon cups. But he never once asks what you did, and by February you
      have begun, out of sheer embarrassment, to deserve him.
  black_beans:
    title: Black Beans
    kind: loss
    text: >-
      There are a few white ones, like teeth. The Reeve thanks you for the water, on behalf of the City, and hopes
      that you will remember them kindly from somewhere else.


      They let you finish your potatoes. The Captain walks you to the gate, and you take the road south in the rain,
      which you have only yourself to thank for.
  run_out:
    title: Pursued by a Lettuce
    kind: loss
    if: {reputation: ..-9, at: [town_square, city_gate, bakery, moot_hall, maggots_yard, wringing_lane, records_room]}
    text: >-
      Much Dripping is slow to anger, as it is slow to dry, but you have put in the work. They do not wait for the
      beans. You are placed in Maggot's wheelbarrow, taken to the parish boundary by a crowd in aprons, and tipped.


      It is the best turnout for anything in years, and they decide to make it annual.
  sold_out:
    title: Fifty Shillings
    kind: mixed
    text: >-
      You are over the hill by teatime, on a heap of umbrellas. The duke's cook pays up, Mr Sleeve's half turns out to
      be the larger, and yours buys a winter in a dry room in a dry town where nobody knows your name.


      It is perfectly comfortable. You hear that the mushrooms got out of the duke's larder in the night, and were
      last seen on the north road, in single file, going home. You think about that more than you expected to.
  gone_to_ground:
    title: Gone to Ground
    kind: mixed
    text: >-
      You lie back. The moss comes up round your ears, and somebody tucks it in.


      It is a lovely winter. So are the next forty. When you sit up at last, with a small birch growing out of your
      hat, a stout woman is timing a snail across your legs. "You're on the course," she says.
  death:
    title: Compost
    kind: loss
    text: >-
      It comes to you, as the ground does, that there were probably other ways of going about this.


      They bury you in Maggot's yard, where the drainage is good. So you do get to stay the winter; and the following
      autumn, in a sense, you take First Prize.

epilogue:
  - - if: {flag: [voted, ate_enid]}
      text: >-
        The Show requires seven of a kind. Maggot, with six, came second. He has never said a word about it, and he
        says it every time he sees you.
    - if: {flag: voted}
      text: >-
        The Speckled Aldermen took First Prize, the judge remarking on their muscular legs. Maggot hung the rosette on
        its nail and had a go at smiling. He is said to be recovering.
  - - if: {flag: [corbel_home, forged]}
      text: >-
        Mr Corbel has the notice framed over his armchair. He has noticed the gap in T OLL, and your thumbnail, and
        has never been so happy to say nothing.
    - if: {flag: corbel_home}
      text: Mr Corbel has his correction framed over the armchair, and reads it on bad mornings.
    - if: {flag: spring_free}
      text: >-
        Mr Corbel stood beside his bridge all winter, not counting. Travellers took him for a monument, and Pim
        brought the cocoa out to him.
    - if: {knows: troll_on_spring}
      text: The troll stayed where he was. The town is called Much Dusting now.
  - - if: {vars: {shifted: anthem}}
      text: The anthem has a fifth verse now, about you. Everyone has to stand for that as well.
    - if: {vars: {shifted: force}}
      text: His elbow still aches in wet weather, which is all of it. He tells people that he walked into a door.
    - if: {flag: drawing_given}
      text: Pim's drawing went through the flood inside his hat, and came out dry. She says it was only a spare.
    - if: {any: [{vars: {shifted: pepper}}, {vars: {shifted: feather}}]}
      text: The noise he made on leaving the spring is still going round the lower caves, and is shown to visitors.
    - if: {vars: {shifted: family}}
      text: He has written to your mother. You are to expect socks.
    - if: {vars: {shifted: bluff}}
      text: He still gets to his feet when you come into a room, just in case it is official.
    - if: {vars: {shifted: asked}}
      text: He has worked what you said to him into a sampler. It should be finished in about nine years.
    - if: {vars: {shifted: manners}}
      text: He says that anybody would have got up. He is the only person in three counties who believes it.
    - if: {vars: {shifted: heave}}
      text: They still tell how you lifted a troll. Your back tells it too.
  - - if: {flag: burr_shamed}
      text: Mr Burr resigned, and now paints house numbers, where there is less scope.
    - if: {flag: burr_exposed}
      text: Mr Burr kept his post, but Pim checks his work, at a farthing an R. She is saving for a stable.
    - if: {flag: burr_spared}
      text: Mr Burr sleeps like a baby. He is allowed one page a day of nothing but Rs, to get them out of his system.
  - - if: {flag: honey_delivered}
      text: >-
        Peg Barm goes up to Widow Tansy's on Sundays, and they quarrel happily until dark. Last week she borrowed a
        jug.
    - if: {quest: {the_blue_dish: [active, failed]}}
      text: Peg Barm and Widow Tansy are entering their tenth year. Each now blames you.
  - - if: {flag: whistle_returned}
      text: The Captain blows his whistle every morning at six, to check. The town knows whom to thank.
    - if: {quest: {peep: [active, failed]}}
      text: The Captain still says "peep". The goose has learned to blow the real one.
  - - if: {flag: snail_returned}
      text: Thunderbolt won the Midwinter Stakes by a length, in a time of Thursday.
  - - if: {flag: goose_beaten}
      text: The goose has not forgotten. Geese can live for thirty years.
    - if: {flag: bowed}
      text: The goose now expects a bow from everybody, and is getting it.
  - - if: {flag: voted, vars: {dish: cheese}}
      text: Your cheese was not eaten, but it has been co-opted on to the council.
    - if: {flag: [voted, pie_pinched], vars: {dish: pie}}
      text: Peg took a long look at the pie you brought to the Supper, and a longer one at you.
    - if: {flag: voted, vars: {dish: cake}}
      text: Your honey cake went to Widow Tansy, who said that it wanted more honey, and sent some.
    - if: {flag: voted, vars: {dish: bun}}
      text: Your bun was divided by the Reeve, with a razor. Eleven people got a currant.
  - - if: {flag: atoned}
      text: The old man with the lettuce nods to you in his prayers. It was the best throw he ever made.
    - if: {flag: gave_back}
      text: >-
        Peg tells people that you once took her baking out for some air. She has never let anyone else call it
        stealing.
    - if: {did: theft, not: [{heard_of: {guard_captain_thomas: theft}}, {heard_of: {pedlar: theft}}]}
      text: Nobody ever found out what you stole. Only, now and then, the ground under your feet goes "tsk".
  - - if: {flag: ate_pie}
      text: Whatever else may be said of that day, you once ate an entire plum pie, standing up.
