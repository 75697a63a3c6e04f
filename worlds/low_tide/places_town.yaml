# Fore Street and what opens off it.
rooms:
  fore_street:
    name: Fore Street
    known: true
    aliases: [street, town, high street, main street, village]
    description: >-
      Ansey's one street, built narrow to keep the wind out and funnelling it nicely. The pub, the Safe Return, is west,
      and Viktor's shop is east. The Custom House looks down from the north, behind a war memorial. Capstan Lane slips
      off northwest towards the Pilots' Club, a slope drops northeast to the cottages of Underwall, and the quay is
      south.
    details:
      war memorial, memorial, names: >-
        Thirty-one names, and only six surnames. The far side is kept for those lost at sea, and the mason has left
        room.
      wind: It comes from the Urals and has met nothing taller than a cow.
      slope: It goes down a good deal further than you would think an island could afford.
      sign, windows, shops: Shut, apart from the pub and Viktor's, which have never been seen to.
    sound: A piano to the west, being played with conviction.
    smell: Coal smoke and frying.
    traits:
      - a gutter dripping once a minute, out of habit
      - one gas lamp lighting very little but itself
      - curtains twitching down the street, passing you from house to house
      - front doors opening here for brides and coffins only
      - the blackout continuing in most houses, as an economy
    exits:
      south: quay
      west: pub
      east: stores
      north: custom_house
      northwest: lane
      northeast: underwall

  pub:
    name: The Safe Return
    article: none
    known: true
    aliases: [pub, inn, safe return, tavern, public house]
    noise: noisy
    crowd: true
    description: >-
      Sallow's wake is in its third night, and the crowd is packed to the settles, all talking. Somebody is hurting a
      piano. Over the bar hangs a flood mark from 1897, a good foot above the tallest head. The street is east.
    details:
      crowd, wake, drinkers, fishermen, men, head, people: >-
        Forty blue jerseys. You would have to search to pick out any one of them, or listen to get the benefit of all.
      settles, settle: High-backed, with corners where a person could sit all week.
      piano: It was in the 1897 flood too.
      bar, counter, slate: Mahogany, off a wreck. The slate behind it has every name in town but Sallow's.
      flood mark, mark: A brass line. Under it someone has pinned a cutting, NEW WALL MAKES THIS HISTORY.
      cutting: Three people and a ribbon. The Captain, Mrs Verrall and the doctor each have a hand on the scissors.
    smell: Wet wool and mild.
    traits:
      - wet jerseys steaming gently with their owners inside
      - the dead man growing more popular with every round
      - men who never greeted the deceased recalling his very words
      - the mild getting milder as the night goes on
      - grief running at about five pints a head
    exits:
      east: fore_street
    rules:
      - on: listen
        if: {not: {flag: heard_one}}
        narrate: >-
          "...drunk as a bishop, the doctor says." "Edwin? Well, it's the quiet ones." "And a woman! Patience, her
          name is. The Board's been asking all over."
        do: {set: {heard_one: true}, rumor: [drank, fancy_woman]}
      - on: listen
        if: {not: {flag: heard_two}}
        narrate: >-
          "...not a sign of his Nora since Wednesday." "And who's that lad in the corner? Three nights on one half of
          mild." "Off a Lowestoft boat." "What Lowestoft boat?"
        do: {set: {heard_two: true}, rumor: daughter, reveal: nora}
      - on: listen
        narrate: >-
          "...wouldn't walk the wall this week, not for a pension. My dog went up there and came back thoughtful."
      - on: play
        narrate: You are given a turn at the piano, and then it is taken away again.

  stores:
    name: Viktor's Marine Stores
    article: none
    known: true
    aliases: [stores, shop, marine stores, viktor's shop, chandlery]
    description: >-
      There is one coil of rope in the window, for the look of the thing. Behind it the shelves go back a long way,
      full of what other people could not get. A samovar mutters on the counter beside a chessboard. The street is
      west.
    details:
      rope, coil, window: Sun-bleached on one side. It is not for sale; he would only have to get another.
      shelves, shelf, stock: >-
        Nylons, tyres, penicillin, a bishop's crook. Sugar is still rationed, and he has it holding the door open.
      samovar: The one thing here with no price on it. It came a long way in a pram.
      counter: Worn pale in the middle by things being slid across.
      chessboard, chess, board, game: >-
        A game half played. Black's chair has a cushion on it, and black's moves are written down in handwriting like
        a row of railings.
    sound: The samovar, and several clocks that belong to other people.
    smell: Tar, oranges and black tea.
    traits:
      - several clocks ticking, no two of them in agreement
      - a green lamp leaving most of the stock politely dark
      - dust lying thickest on the things meant for boats
      - prices going up for a good coat and down for a bad cough
      - the law stopping at the door, except to collect its order
    exits:
      west: fore_street

  custom_house:
    name: Custom House
    known: true
    aliases: [customs house, customs, customhouse, long room, coroner's office]
    description: >-
      The Long Room was built for a trade that went elsewhere. One end of the table has been cleared for the inquest,
      under a portrait of the late King. In a glass case stands a model of the new sea wall. Stairs go up to the
      harbour office, and the street is south.
    details:
      table, long room, inquest: Thirty feet of oak. The inquest takes up about two.
      portrait, king: Nobody has sent the new one yet. He looks as though he had read the file.
      model, case, glass case, wall, sea wall: >-
        Plaster, with sponge trees. A card thanks the Wall Committee, Capt. Brandreth, Mrs Verrall and Dr Finch. A
        tiny hatch on top leads to a gallery, and a tiny outfall leads from that to the mud.
      stairs: Linoleum, with a rope for a banister.
    sound: A fountain pen, and overhead a slow tread.
    smell: Floor polish and a one-bar fire.
    traits:
      - a high ceiling keeping all the warmth to itself
      - an electric fire warming about a foot of Crown property
      - the Customs keeping the place on, in case anyone declares something
      - the echo turning every cough into evidence
      - the walls wearing the green that governments buy for bad news
    exits:
      south: fore_street
      up: office

  office:
    name: Harbour Office
    known: true
    aliases: [office, captain's office, harbourmaster's office]
    description: >-
      A bay window commands the whole harbour, such as it is. The harbour log lies open on a lectern, next to a
      telescope with its cap on. A calendar and a key rack share the wall. The stairs go down to the Custom House.
    details:
      window, bay window, harbour: >-
        From here you can see the quay, the wall, and the chimneys of Underwall some way below the top of it.
      chimneys: Sixty or so, all smoking.
      lectern: From a church that went over the cliff.
      telescope, cap: There is dust on the cap.
      key rack, rack, keys, wall: >-
        Hooks marked SLUICE and EXPLOSIVES STORE, both bare. A label says that members of the Committee hold their
        own.
      stairs: Steep, with a rope.
    sound: A barometer being tapped, from habit.
    smell: Brass polish and old serge.
    traits:
      - the brass getting more attention than the boats
      - a radiator ticking busily and giving no heat, like most officials
      - the visitor's chair standing two inches lower than the other one
      - naval discipline extending from here as far as the top stair
      - the paperwork growing every year that the fleet shrinks
    exits:
      down: custom_house

  lane:
    name: Capstan Lane
    known: true
    aliases: [lane, alley]
    light: dim
    description:
      - if: {any: [{knows: password}, {visited: club}]}
        text: >-
          A wet passage that ends, to the north, past a row of dustbins, at the green door of the Pilots' Club. No
          pilot has been able to afford it since the war. Fore Street is southeast.
      - >-
        A wet passage that ends, to the north, at the green door of the Pilots' Club. No pilot has been able to afford
        it since the war. A row of dustbins would hide anyone who cared to hear how members get in. Fore Street is
        southeast.
    details:
      green door, door, passage, plate: Six coats of paint and no handle on this side.
      dustbins, bins, row: Oyster shells and the bones of unrationed animals. There is room to hide behind them.
    sound:
      - {if: {knows: password}, text: A gramophone behind a good thick door.}
      - A gramophone, behind a good thick door. Nobody will say anything worth hearing unless you hide.
    smell: Cigars and drains.
    traits:
      - a gutter dripping exactly where you want to stand
      - dance music coming faintly through the wall, for other people
      - the club's heat leaking through the bricks, its one gift to the town
      - the cats here eating better than most of the island
      - the lane staying dark at the request of the married members
    first:
      - say: {lamb: "Members only. If you're a member you'll have the word."}
    exits:
      southeast: fore_street
      # Ways in: the password, the steward's jacket, a bribe, talk, play-acting, the coal hole,
      # sneaking or a fight.
      north:
        to: club
        name: green door
        guard: lamb
        min_attitude: 3
        if: {any: [{flag: club_ok}, {wearing: jacket}]}
        blocked: Mr Lamb does not so much block the door as replace it. "Word, please. Members and staff."
    rules:
      - on: knock
        narrate: Mr Lamb watches you do it. "It's me that answers," he says.

  club:
    name: Pilots' Club
    known: true
    aliases: [club]
    description: >-
      Warm, for a start. Leather chairs stand round a card table, and a gramophone is working through the dance bands.
      The door book lies on a stand by the way out, south to the lane, and in the alcove is a bureau that Mrs Verrall
      uses as her own.
    details:
      chairs, leather chairs, chair: Each has taken the shape of a ratepayer.
      gramophone, bands, records: Geraldo, with a scratch.
      stand, alcove: Walnut and red plush. The club was refitted in the same year as the wall.
    sound: A saxophone, and ice in a glass.
    smell: Brandy and new carpet.
    traits:
      - pink lamps making everyone look better than they are
      - a coal fire burning with no thought of the cost
      - heavy curtains drawn so nobody need see the sea
      - the carpet swallowing footsteps, small change and most objections
      - the subscription keeping out everyone who has ever been wet
    first:
      - xp: 2
      - if: {wearing: jacket}
        narrate: Somebody holds out an empty glass without looking at you. You have never been so invisible.
    exits:
      south: lane

  underwall:
    name: Underwall
    known: true
    aliases: [cottages]
    description: >-
      Sixty cottages in three rows, with the sea wall standing over their chimneys. It has not rained for a week, and
      there are puddles. One door has a card tied to its knocker, and Sallow's cottage is the one with no smoke. Nets
      hang down the side of the net loft; a ramp climbs south to the wall, and Fore Street is southwest.
    details:
      cottages, rows, chimneys, smoke, houses: >-
        One storey each. The bedrooms are at the back, against the wall, for the shelter.
      puddles, puddle: You try one with a finger. Salt.
      net loft, loft, roof: Three floors of tarred board, and the only roof that looks down on the wall.
      ramp: Concrete. The handrail comes with you a little way.
    sound: A baby, a wireless, and a trickle that you cannot place.
    smell: Damp plaster and kippers.
    traits:
      - doorsteps scrubbed white in spite of everything
      - the rents still including a shilling for the sea view
      - families here keeping their photographs on the highest shelf
      - children here learning the tides before their letters
      - the sun calling here in June, like a relation who has done well
    exits:
      southwest: fore_street
      south:
        to: wall
        name: sea wall
        description: >-
          Two years old and white as a cake. Along the foot of it runs a line of damp, and something green is doing
          well.
      up:
        to: roof
        shown_if: {seen: ladder}
        travel: You climb three floors, and put your head over the top with some reluctance.

things:
  pie:
    name: mutton pie
    aliases: [pie, food, supper]
    location: oake
    price: 1
    edible: true
    heals: 3
    description: Hot, heavy and mostly what it says.
    traits:
      - a smell of pepper covering for the mutton
      - gravy leaking out of one side, towards your cuff
      - a crust built to survive a day at sea
      - grease coming steadily through the paper
      - a pastry leaf on top, added in hope
    rules: &custom {on: buy, when: after, once: true, do: {attitude: {oake: 1}}}
  rum:
    name: tot of rum
    aliases: [rum, drink, tot, bottle]
    location: oake
    price: 2
    drinkable: true
    heals: 4
    description: In a medicine bottle, to take away.
    traits:
      - a sweet smell getting out past the cork
      - a cork that has clearly been used before
      - a colour dark enough to pass for cough mixture
      - rum clinging to the glass when you tilt it
      - a bottle small enough to explain away
    rules: *custom

  jacket:
    name: steward's jacket
    aliases: [jacket, white jacket, uniform]
    location: viktor
    price: 5
    wearable: true
    disguise: true
    description: White, with the Pilots' Club anchor on the pocket. No member has ever looked higher than the anchor.
    traits:
      - a collar starched hard enough to keep your chin up
      - brass buttons polished for people who never look
      - sleeves stopping a little short of your wrists
      - an old wine stain that has survived every wash
      - a smell of laundry soap and other people's dinners
  crowbar:
    name: crowbar
    aliases: [jemmy, bar]
    location: viktor
    price: 4
    damage: 2
    bonus: {might: 2}
    description: The ticket calls it a marine lever.
    traits:
      - cold steel making your fingers ache
      - flecks of other people's paint on the working end
      - a grip wrapped in tape for quiet work
      - a weight that makes doors look less final
      - a shape that is hard to carry innocently
  pliers:
    name: pliers
    aliases: [cutters, wire cutters]
    plural: true
    location: viktor
    price: 3
    bonus: {nerve: 2}
    properties: {sharp: true}
    description: War Department, insulated. Just holding them steadies you.
    traits:
      - rubber handles worn smooth by careful hands
      - jaws oiled more recently than anything you own
      - a hinge closing with a small clean click
      - a weight sitting comfortably in your pocket
      - army paint still clinging on in places
  van_key:
    name: van key
    aliases: [van, hire]
    location: viktor
    price: 8
    description: >-
      One night's hire of a fish van, which is kept at the Causeway Head behind the shelter. With this on you, you
      would drive that instead.
    traits:
      - a smell of fish that has got into the metal
      - teeth worn down by years of early starts
      - a loop of string black with handling
      - brass gone dull in the salt air
      - a greasy feel that stays on your fingers
  note:
    name: unsigned note
    aliases: [note, instructions]
    location: viktor
    price: 10
    description: It came under Viktor's door on Wednesday, wrapped round twenty pounds. You could read it.
    text:
      - if: {flag: left_handed}
        text: >-
          "A MAN TO KEEP THE WALL CLEAR UNTIL SATURDAY. THE CLERK WAS AN ACCIDENT." Nobody had yet said otherwise.
          Every line is smeared from left to right, by a hand that came along behind the pen.
      - >-
        "A MAN TO KEEP THE WALL CLEAR UNTIL SATURDAY. THE CLERK WAS AN ACCIDENT." Nobody had yet said otherwise. The
        ink is thick and not once smeared, by a right hand that kept ahead of the pen.
    reveals: mark_hand
    traits:
      - paper still curling from being wrapped round money
      - capital letters giving away as little as possible
      - a little grit from its trip under the door
      - folds opening stiffly in your cold fingers
      - paper rustling louder than you would like

  certificate:
    name: certificate
    aliases: [death certificate, file, report]
    kind: scenery
    location: custom_house
    presence: Sallow's death certificate lies on the table, wanting one signature.
    description: >-
      "Drowning, following a fall from the Fish Quay into deep water at 8.10 p.m., by the deceased's watch. Smelt of
      drink. No marks of note. A. Finch, M.B." It is typed, and the signature looks as if it was done on a bus.
    rules: {on: [examine, read], when: after, do: {rumor: drank}}
    traits: [buff paper, a royal crest, a dotted line, a rusty pin, a dropped letter e]
  order:
    name: written order
    aliases: [order, chit, permit]
    keep: true
    properties: {size: tiny, material: paper}
    description: '"Let the bearer see the body. H. Thackray." She has not wasted a word on please.'
    traits:
      - green ink pressed firmly into the paper
      - half a sheet, since a whole one would be waste
      - one sharp crease exactly across the middle
      - handwriting that does not expect an argument
      - a signature underlined once, which is enough
  log:
    name: harbour log
    aliases: [log, logbook]
    kind: scenery
    location: office
    properties: {size: small, material: paper, fixed: true}
    description: >-
      Wind and weather every hour, in letters an inch high that wander off the lines. Tuesday goes as far as six in
      the evening, and takes up again at midnight.
    reveals: log_gap
    traits: [a canvas spine, marbled edges, a ribbon marker, blots like flies, pages wide as a tea tray]
  calendar:
    name: calendar
    kind: scenery
    location: office
    description: >-
      With the compliments of Verrall Cement. Across November, very large, somebody who forgets things has written
      CLUB - HELIGOLAND.
    reveals: password
    traits: [a tinted view of a kiln, curling leaves, phases of the moon, a loop of red cord, a drawing pin]

  coal_hole:
    name: coal hole
    aliases: [chute, coal chute]
    kind: scenery
    location: lane
    presence: Low in the club's wall, behind the dustbins, is a coal hole.
    description: An iron flap, a little wider than your shoulders. The coal has never been asked for the word.
    properties: {size: medium, material: metal, fixed: true, hollow: true}
    yields:
      - to: [squeezing, force]
        sure: true
        narrate: &coal >-
          You go down on a ton of best Welsh, and up some steps, and through a baize door. You are black to the eyes,
          and are taken for something to do with the boiler.
        do: &by_the_cellar {set: {club_ok: true}, move: {player: club}}
    traits: [a foundry's name in a circle, a crunch of slack underfoot, a breath of warm cellar, one bright hinge,
             a black tidemark on the bricks]
    rules:
      - {on: climb, narrate: *coal, do: *by_the_cellar}
      - on: open
        narrate: The flap lifts, and drops again. You would have to crawl through it.

  door_book:
    name: door book
    aliases: [book, register, visitors book]
    kind: scenery
    location: club
    description: >-
      Mr Lamb prints, and misses nothing. Under Tuesday he has MRS V. OUT 7.00, IN 11.05. Neither the Captain nor the
      doctor came at all.
    reveals: signed_out
    traits: [green morocco, a pencil on a chain, deep-pressed capitals, gilt edges, ruled columns]
  card_table:
    name: card table
    aliases: [cards, table, pontoon]
    kind: scenery
    location: club
    description: Pontoon, at three shillings a hand. The doctor will play anyone; it is how he keeps poor.
    traits: [green baize, a ringed corner, limp cards, bone counters, a low brass lamp]
  bureau:
    name: bureau
    aliases: [desk, drawer]
    kind: container
    location: club
    locked: true
    key: bureau_key
    description:
      - if: {not: {locked: bureau}}
        text: Walnut, with a lock that has stopped discouraging anyone.
      - >-
        Walnut, with a lock meant to discourage servants. It would yield to its key, or to force.
    traits:
      - a smell of polish laid on by somebody else
      - carved feet sinking into the carpet
      - a sloping lid that allows nobody to rest a glass
      - dark wood shining enough to show your face
      - brass hinges too well kept to squeak
    rules:
      - on: [force, break]
        if: {locked: bureau}
        do:
          - check:
              stat: stealth
              difficulty: 8
              cost:
                - narrate: The wood cracks in the one quiet bar of the record.
                  say: {verrall: That is Queen Anne. I shall add it to what you already owe me.}
                  deed: {kind: theft, text: broke open Mrs Verrall's bureau, weight: -2}
              success:
                - narrate: The lid comes down. There is a cash book inside.
                  open: bureau
  bureau_key:
    name: small brass key
    aliases: [bureau key, brass key, key]
    location: finch
    description: The treasurer's key to the club bureau.
    traits:
      - brass rubbed bright by life in a pocket
      - a size that makes it very easy to lose
      - tiny teeth cut more for looks than safety
      - metal warming quickly in your hand
      - a little fluff caught in the teeth
  ledger:
    name: cash book
    aliases: [ledger, accounts]
    location: bureau
    keep: true
    description: Small, black and much better kept than the official one. It repays reading.
    text: >-
      Nine hundred tons of cement bought for the wall, and six hundred sold on to a holiday camp. The proceeds go into
      three columns, B., V. and F. They are scrupulously equal.
    reveals: cement_sold
    traits:
      - corners rounded by regular use
      - red and blue lines ruled perfectly straight
      - a cover that wipes clean very easily
      - pages turning with hardly a sound
      - a size that suits an inside pocket

  birth_card:
    name: card
    aliases: [birth card, announcement]
    kind: scenery
    location: underwall
    description: '"To Mr and Mrs Gedge, on Sunday, a girl, 7 lb. Please do not knock."'
    details:
      door, knocker: Wrapped in a sock, so as not to wake anyone.
    reveals: born_sunday
    traits: [pink wool, a crayoned stork, a cereal-packet back, careful capitals, a curl from the damp]
    rules:
      - on: knock
        narrate: It did say.
  cottage:
    name: Sallow's cottage
    aliases: [cottage, home, house]
    article: none
    kind: scenery
    location: underwall
    description: >-
      Locked, but the curtains do not meet. It has been searched, like a drawer. A woman's coat and a suitcase are
      still behind the door, and on the kitchen table lie the scissors and two feet of brown plait.
    details:
      plait, hair, scissors: Cut in one go, by someone who was not using a mirror.
      suitcase, curtains: Wherever she went, she did not pack.
    reveals: [daughter, cut_hair]
    traits: [a rain gauge by the step, two pints on the sill, a straight brick path, a cold chimney,
             cut chrysanthemum stalks]
    rules:
      - on: [enter, open, force, unlock, knock]
        narrate: The door is locked, and the house has had enough callers. The window will tell you all there is.
  nets:
    name: nets
    aliases: [net]
    plural: true
    kind: scenery
    location: underwall
    properties: {size: large, fixed: true}
    description:
      - if: {seen: ladder}
        text: Herring nets, hung from eaves to ground, with a ladder behind them.
      - >-
        Herring nets, hung from eaves to ground. They lie flat except in one place, which might be worth a search.
    yields:
      - to: reach
        if: {not: {visited: roof}}
        sure: true
        narrate: >-
          They were made to hold ten tons of herring, and hardly notice you. Two floors up you meet a ladder, which has
          been behind them all the time, and finish on that.
        do: {reveal: ladder, move: {player: roof}}
    traits: [brown cutch dye, cork floats, a smell of bark, dried starfish, a slow sway]
    rules:
      - on: [look_in, pull, push, open]
        if: {not: {seen: ladder}}
        narrate: Behind the nets a ladder goes up the side of the loft. At its foot lie two rifle cartridges.
        do: {reveal: ladder, learn: cartridge}
  ladder:
    name: ladder
    kind: scenery
    location: underwall
    hidden:
      difficulty: 9
      near: nets
      found: >-
        Behind the nets a ladder goes up the side of the loft. At its foot lie two rifle cartridges, still bright.
      do: {learn: cartridge}
    presence: Behind the nets a ladder goes up.
    properties: {fixed: true}
    description: The frost has been worn off the rungs by somebody's boots.
    traits: [iron staples, tarred rungs, a slight outward lean, flakes of rust, a dropped crust]
    rules:
      - on: [climb, use, enter]
        do: {move: {player: roof}}
  pattens:
    name: mud boards
    aliases: [boards, pattens, splatchers]
    plural: true
    location: underwall
    wearable: true
    presence: A pair of mud boards leans by a doorstep, for anyone's use.
    properties: {long: false}
    description: >-
      Two squares of elm that tie under the boots. Wear them and you will walk like a duck, but on top of the mud.
    traits:
      - old mud dried hard in every crack
      - rope ties gone stiff with salt
      - corners split by years of hard walking
      - a wooden clatter whenever they knock together
      - a smell of low tide that never dries out

# `go to` follows only ways that have been walked or pointed out. Short of that, these say where a place lies.
rules:
  - on: go_to
    target: [fore_street, pub, stores, custom_house, office, thackray, lane, club, underwall]
    if: {at: causeway, not: {visited: fore_street}}
    refuse: That is in the town. Go east to the quay, and then north up Fore Street.
  - on: go_to
    target: [gauge_house, ice_house, wall, flats, sallow]
    if: {not: {visited: quay}}
    refuse: That is off the quay, which is east.
  - on: go_to
    target: [pub, stores, custom_house, office, thackray, lane, club, underwall]
    if: {not: {visited: fore_street}}
    refuse: That is off Fore Street, which runs north from the quay.
  - on: go_to
    target: thackray
    if: {not: {visited: custom_house}}
    refuse: She is in the Custom House, at the north end of Fore Street.
  - on: go_to
    target: office
    if: {not: {visited: custom_house}}
    refuse: It is upstairs in the Custom House, at the north end of Fore Street.
  - on: go_to
    target: brandreth
    if: {not: {visited: office}}
    refuse: The harbourmaster has his office upstairs in the Custom House.
  - on: go_to
    target: club
    if: {not: {visited: lane}}
    refuse: The Pilots' Club is at the end of Capstan Lane, northwest off Fore Street.
  - on: go_to
    target: [verrall, finch]
    if: {not: {visited: club}}
    refuse: At this hour people of that sort are in the Pilots' Club, up Capstan Lane.
  - on: go_to
    target: sallow
    if: {not: {visited: ice_house}}
    refuse: He is in the ice house, south of the quay, and not going anywhere.
