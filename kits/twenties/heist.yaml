prizes:
  - title: The Halcyon Emeralds
    suits: [Steal a famous necklace., A jewel robbery at a party., Get back the family jewels.]
    item:
      name: emerald necklace
      aliases: [necklace, emeralds]
      description: Seven stones, the green of deep water over sand.
    why: >-
      They were my mother's. $master had them from us for a tenth of their worth, in a bad week, and I want them home.
    truth: >-
      The emeralds were left to the maid who nursed $patron's mother, and the family sold them before she could be told.
    excuse: >-
      Annie had her wages, and we had the death duties. I have told myself so for nine years, and I should like to stop
      having to look at the place where they were.
    otherwise: The maid is living, over a laundry, and you have the address. You could post them.
    proof:
      name: last bequest
      aliases: [bequest]
      description: A half sheet, witnessed by two nurses.
      text: >-
        My emeralds to Annie, who sat up with me when my children were busy. Endorsed by $patron: She need not hear of
        this.
    delivered:
      title: Back in the Family
      text: >-
        $patron holds them to the lamp and is, for a moment, six years old and being kissed good night. You are paid in
        full. Over a laundry, an old woman goes on taking in mending, and speaks well of the family.
    withheld:
      title: By Registered Post
      text: >-
        Annie sells six stones and keeps one to look at. You get no fee, and $patron sees that you get no more work of
        the better sort. Each Christmas there comes a pair of socks, addressed To Whoever It Was.

  - title: A Bundle of Indiscretions
    suits: [Steal letters from a blackmailer., Recover some love letters., Prevent a society scandal.]
    item:
      name: love letters
      aliases: [letters, bundle]
      description: Thirty or so, tied with a bootlace.
    why: >-
      Some foolish letters have got into the hands of $master, who is charging rent for them. Bring them to me, and I
      shall put them on the fire.
    truth: The letters are from $patron's dead brother to the man he loved, who has begged for years to have just one.
    excuse: >-
      He was my brother, and he is on a memorial. I will not have him talked about. I know what the man has asked. I
      have all of his letters too.
    otherwise: >-
      The man teaches Latin at a small school, and has nothing, not even a photograph. You could take them to him.
    proof:
      name: schoolmaster's appeal
      aliases: [appeal]
      description: The ninth of its kind, forwarded unanswered.
      text: >-
        I would never show them. He wrote every day from the line, and they were all sent to the family with his kit. I
        only want to know what he said.
    delivered:
      title: Nothing to Hide
      text: >-
        They burn in under a minute. The brother is safe for ever, a name on a brass plate with no more to it, and
        $patron weeps and writes your cheque. Somewhere a bell goes for second period.
    withheld:
      title: Late Delivery
      text: >-
        He reads one a day, to make them last, and then begins again. It is a dangerous thing for him to own, and he
        knows it. $patron never has another easy night, and never pays you.

  - title: The Secret Protocol
    suits: [Steal a secret treaty., Spies want some stolen papers., Recover a government document.]
    item:
      name: sealed protocol
      aliases: [protocol, treaty]
      description: Four pages, and more wax than a church.
    why: >-
      A state paper has strayed to $site. If it is published there may be a war, and I have had one. Friends of mine
      will put it back in its drawer.
    truth: The protocol is an agreement between two great powers to divide a small country next spring.
    excuse: >-
      It is a small country, and it would be a very large war. I have done that sum every night, and I dislike the
      answer as much as you do.
    otherwise: >-
      The small country has a legation, up three flights, with a letter box. You could give it six months' warning.
    proof:
      name: secret annexe
      aliases: [annexe]
      description: A map, folded in with the rest and coloured in two inks.
      text: >-
        The line follows the river, and passes through the capital at the opera house. The inhabitants are not to be
        troubled with this beforehand.
    delivered:
      title: Peace in Our Drawer
      text: >-
        There is no war. In April a small country is tidied away in an afternoon, with hardly any shooting, and you read
        of it on page nine. Your fee has kept its value wonderfully.
    withheld:
      title: Three Flights Up
      text: >-
        It is read aloud at Geneva, and two governments fall. The small country lasts, and spends its school money on
        guns. $patron is ruined by association, and you find it wise to travel.

  - title: Girl Shelling Peas
    suits: [Steal a painting., An art theft from a private collection., A masterpiece may be a forgery.]
    item:
      name: little painting
      aliases: [painting, picture]
      description: A foot square. She is looking at the peas, and it is about four o'clock for ever.
    why: >-
      It is the loveliest Dutch picture in private hands, and $master keeps it in the dark. I mean it to hang where
      anyone can see it for nothing.
    truth: >-
      The picture was painted in 1921 by a living woman, who is in prison for debt and cannot prove that she is any
      good.
    excuse: >-
      I had heard something of the sort. But people will cross London to see a Dutchman, and be the better for it. Would
      they cross the road for her?
    otherwise: >-
      You could leave it at a newspaper office with the receipt pinned on. It would be worthless by morning, and she
      would be famous.
    proof:
      name: painter's receipt
      aliases: [receipt]
      description: On the back of a grocer's bag.
      text: Received twelve pounds for one Old Master. The girl is my sister. I should like to have signed it.
    delivered:
      title: School of Delft
      text: >-
        It hangs in a public gallery, and tired people sit in front of it and get up better. The label gives a man's
        name and the wrong century. She sees it once, on her release, and is asked not to stand so close.
    withheld:
      title: Signed
      text: >-
        The experts who wept over it now find it vulgar, and it goes into a police cupboard for good. $patron does not
        forgive you. But her debts are paid by Friday, and she is at work on something with turnips.

  - title: The Last Record
    suits: [Steal a recording., A dead man's voice is for sale., Expose a fraudulent séance.]
    item:
      name: wax cylinder
      aliases: [cylinder, recording]
      description: Two minutes of a young man, in a cardboard tube.
    why: >-
      My godson spoke into a machine on his last leave. $master bought it with a job lot and plays it at séances, for a
      joke. His mother should have it.
    truth: The cylinder holds the young man's message that he meant to desert, and he is alive under another name.
    excuse: >-
      I guessed. If his mother hears it, so will his father. I had meant to be there, and to drop it at the right
      moment. I think that I had.
    otherwise: >-
      It could be dropped on any pavement. He would stay dead, and safe from a court martial, and his mother would never
      know.
    proof:
      name: typed transcript
      aliases: [transcript]
      description: Of the last half minute, which is never played.
      text: >-
        I'm not going back, Mother. There's a dead chap's papers I can use. I'll be at the bakery in Lannion. If you
        ever tell Father, he'll have me fetched.
    delivered:
      title: His Own Voice
      text: >-
        She plays it to the end, with her husband in the room. She has her son again, on alternate Thursdays, through a
        grille, for seven years. She says that it is worth it. He has not said.
    withheld:
      title: Dropped
      text: >-
        It breaks like an egg. In Brittany a baker with a poor accent gets up at four and is happy. His mother goes on
        laying her wreath, and $patron thinks you merely clumsy, and pays accordingly.

  - title: Formula Nineteen
    suits: [Steal a secret formula., An inventor has been cheated., Industrial espionage among the rich.]
    item:
      name: chemist's formula
      aliases: [formula]
      description: One page of hexagons, with a tea ring on it.
    why: >-
      A chemist I was fond of died poor, and $master has his one discovery. It's a spray for orchards. Sold properly, it
      will keep his children for life.
    truth: The orchard spray is a poison gas, and its inventor was trying to destroy it when he died.
    excuse: >-
      I knew that it was strong. Somebody will discover it again in five years, and his children are hungry now. That is
      how I have been putting it.
    otherwise: There is only the one copy, and any match would do. The children would have nothing.
    proof:
      name: laboratory diary
      aliases: [diary]
      description: The last entry is very large and shaky.
      text: >-
        It kills the moth. It has also killed the sheep, at a mile. The War Office has written twice. Must get the page
        back and burn it.
    delivered:
      title: Provided For
      text: >-
        The children go to good schools. The buyer turns out to be acting for another buyer, who has no orchards, and a
        factory goes up on a marsh. Nothing comes of it, so far. You read the foreign news rather closely.
    withheld:
      title: One Match
      text: >-
        It burns with an ordinary flame. The eldest girl leaves school to go into a shop, and $patron tells her whose
        fault that is. A great many people grow old, and will never know to thank you.

  - title: The Ivory Bird
    suits: [Steal an ancient relic., Take back a treasure from a tomb., A cursed antique in a locked room.]
    item:
      name: ivory bird
      aliases: [bird]
      description: Three thousand years old and the size of a plum. One wing is worn smooth by a thumb.
    why: >-
      I paid for the dig, and $master pocketed the best thing in it. The museum has a case waiting, with my late
      partner's name on.
    truth: The bird was stolen from a living family, who had kept it for eighty generations, and was planted in the dig.
    excuse: >-
      He was dying, and he had never found anything. I let him have one Tuesday. I did not think about the aunt, and
      have taken care not to since.
    otherwise: >-
      The family has a nephew reading law in the city, who has been politely writing to everyone. You could call on him.
    proof:
      name: foreman's statement
      aliases: [statement]
      description: Dictated, and translated with care.
      text: >-
        It was not in the tomb. The gentleman, the partner of $patron, took it from my aunt's shelf while she made his
        tea, and buried it on Monday to find on Tuesday.
    delivered:
      title: Case Forty
      text: >-
        A million people see it, and a dead man keeps his one discovery. It is very well lit. Nobody rubs the wing any
        more, and the nephew's letters are kept in a special file.
    withheld:
      title: Back on the Shelf
      text: >-
        The nephew gives you a receipt, and tea. The story gets out, a dead man's name comes off a wall, and $patron
        takes it very hard. You hear that the aunt said it had been dusted wrong.

  - title: The Black Ledger
    suits: [Steal a moneylender's account book., Rob a casino owner of his debts., Save a friend from ruin.]
    item:
      name: black ledger
      aliases: [ledger]
      description: Small, fat and fitted with a clasp, like a prayer book.
    why: >-
      $master lends money, privately, and half my friends are in that book. Without it not a penny can be collected.
      I'll see it decently buried.
    truth: The ledger is also the only record of the savings that two hundred servants have lodged with $master.
    excuse: >-
      My friends would be ruined, and I know their names. I don't know the housemaids'. Put like that, it is not very
      pretty, is it?
    otherwise: >-
      You could hand it to the Public Trustee. Every debt in it would stand, the footmen's and the gamblers' alike.
    proof:
      name: depositors' index
      aliases: [index]
      description: It refers to the back half of the book.
      text: >-
        Cooks, 41. Housemaids, 88. Grooms and others, 73. Average holding, nineteen pounds. No receipts given, since
        they trust me.
    delivered:
      title: All Square
      text: >-
        Thirty delightful people are let off, and one who had bought a revolver takes it back to the shop. They give a
        party for $patron. It is handed round by people who have just lost everything, and not a drop is spilt.
    withheld:
      title: Paid in Full
      text: >-
        Two hundred servants get their nineteen pounds. Thirty delightful people are sold up, and some were really
        delightful, and one does not bear it. $patron sends you the cutting, without a note.

strongrooms:
  - name: Muniment Room
    aliases: [muniments]
    description: Six centuries of quarrels about drains are kept here, on skin. The deed boxes go up to the vault.
    details:
      vault: Stone, and proof against everything but mice.
    sound: Parchment, relaxing.
    smell: Old sheep.
    traits: [seals like biscuits, fields that are now a suburb, whereas]
    spot:
      name: deed boxes
      aliases: [boxes, box]
      where: among the deed boxes
      description: Black tin, each with a dead client on it in white.
    curio:
      name: quill
      description: Cut for a signature that was thought better of.
    zone: private
    floor: lower
    at: in the muniment room
    doing: looking up an old lease
    noise: tin boxes being pulled down
    trace:
      name: sealing wax
      worn: a crumb of green sealing wax in one cuff
      source: Brittle sealing wax flies off at a touch, and lodges in the clothes.

  - name: Plate Vault
    aliases: [vault]
    description: >-
      The silver stands about in flannel bags, like hostages. An epergne too big for any bag rears up in the middle.
    details:
      bags, silver, bag: You can make out a spout here and there.
    sound: A faint ringing, when you breathe.
    smell: Metal and flannel.
    traits: [dinner for eighty, crests that do not match, wealth with nothing to do]
    spot:
      name: epergne
      where: in the top of the epergne
      description: Three camels, a palm tree and a deep dish out of sight.
    curio:
      name: asparagus tongs
      aliases: [tongs]
      description: One of life's problems, solved.
    zone: service
    floor: lower
    at: in the plate vault
    doing: counting the forks
    noise: a silver salver rolling round and round
    trace:
      name: tarnish
      worn: black tarnish on the finger ends
      source: Tarnish comes off on every hand.

  - name: Cipher Room
    description: >-
      It was put in during the war, and officially taken out again. The walls are padded, and a burn basket stands ready
      for second thoughts.
    sound: Your own pulse.
    smell: Burnt paper.
    traits: [groups of five letters, no window, a kettle classed as secret]
    spot:
      name: burn basket
      aliases: [basket]
      where: in the burn basket
      description: Wire, lidded and not emptied as often as the rules require.
    curio:
      name: code wheel
      aliases: [wheel]
      description: Set so that A is Q, as it often feels.
    zone: private
    floor: upper
    at: in the cipher room
    doing: decoding a telegram
    noise: a typewriter going in bursts of five
    trace:
      name: paper ash
      worn: a black flake of paper ash on the collar
      source: Paper ash floats up and settles on whoever moves.

  - name: Curiosity Room
    aliases: [curiosities]
    description: >-
      Here is whatever $master likes too much to show to anyone. A mummy case stands at the end, with the look of a
      fellow guest.
    sound: Small things, settling in cotton wool.
    smell: Cedar and spice.
    traits: [shallow drawers, a mermaid made of two mistakes, ownership for its own sake]
    spot:
      name: mummy case
      aliases: [case, mummy]
      where: inside the mummy case
      description: The tenant has gone, and the lid is ajar.
    curio:
      name: narwhal tooth
      aliases: [tooth]
      description: Labelled Unicorn, then Narwhal, then Unicorn again.
    zone: private
    floor: ground
    at: in the curiosity room
    doing: looking through the specimens
    noise: shallow drawers being slid in and out
    trace:
      name: cotton wool
      worn: a tuft of cotton wool on one sleeve
      source: Old cotton wool drifts out and attaches itself to visitors.

  - name: Zeppelin Shelter
    aliases: [shelter]
    description: >-
      It was dug in 1915, with a cornice. No bomb ever came within forty miles, and the sandbags have been kept on out
      of loyalty.
    details:
      cornice: Egg and dart, in reinforced concrete.
      seams, seam: Sewn by a ladies' committee, in feather stitch.
    sound: A ventilator, sighing.
    smell: Damp sacking.
    traits: [sardines for a siege, one good armchair, safety for one]
    spot:
      name: sandbags
      aliases: [sandbag, bags]
      where: behind the sandbags
      description: The top row has been moved and put back.
    curio:
      name: gas rattle
      aliases: [rattle]
      description: It has since been to a cup final.
    zone: private
    floor: lower
    at: in the Zeppelin shelter
    doing: getting some peace underground
    noise: a ventilator being cranked
    trace:
      name: silver sand
      worn: a dribble of silver sand in each shoe
      source: The seams leak silver sand over everybody's feet.

strongboxes:
  - name: green safe
    aliases: [safe]
    presence: A green safe squats here, with a brass coat of arms on its stomach.
    description: The makers offer a hundred guineas to anyone who can open it, and do not mean like this.
    code: combination
    breaker:
      name: gelignite
      aliases: [explosive]
      description: Like marzipan, but it gives you a worse headache.
      used: You pack the hinge and stand behind something. The door comes off with a noise like the end of an era.

  - name: wall safe
    aliases: [safe]
    presence: A wall safe is concealed behind the only picture that hangs crooked.
    description: Round and nickelled, like a porthole on a ship full of money.
    code: number
    breaker:
      name: breast drill
      aliases: [drill]
      description: It has a pad to lean on and a voice like a dentist's.
      used: You lean and wind. The bit screams its way in, and something inside gives up.

  - name: letter-lock coffer
    aliases: [coffer]
    presence: A letter-lock coffer stands here, with a row of alphabets on its lid.
    description: French, and opened by a word. People always choose one that they are fond of.
    code: word
    breaker:
      name: cold chisel
      aliases: [chisel]
      description: Its head has been beaten into a mushroom.
      used: It takes nine ringing blows, each of which you feel must be the one that fetches somebody.
    words: [biarritz, mother, crumpet, ptarmigan, armistice, tango, pekinese, marmalade]

  - name: dispatch box
    aliases: [box]
    presence: A steel dispatch box is bolted down here, dressed up in red leather.
    description: It has five lettered wheels more than it needs, and has been sat on by a Foreign Secretary.
    code: password
    breaker:
      name: hacksaw
      aliases: [saw]
      description: New, with the ironmonger's ticket on.
      used: The hasp parts after a long, shrill argument.
    words: [locarno, albatross, ultimatum, mandate, plebiscite, sherry, danube, umbrella]

  - name: ship's strongbox
    aliases: [strongbox]
    presence: A ship's strongbox rests here, still with a barnacle or two.
    description: It has been to the bottom once and kept its contents dry. There are four numbered dials.
    code: setting
    breaker:
      name: sledgehammer
      aliases: [hammer, sledge]
      description: Fourteen pounds, and no conversation.
      used: You swing. It is like being inside Big Ben, and at the third stroke the lid jumps.

  - name: jewel cabinet
    aliases: [cabinet]
    presence: A jewel cabinet stands on thin legs, pretending to be only furniture.
    description: Tulipwood outside and armour plate within, like a number of hostesses. A dial hides under the rose.
    code: sequence
    breaker:
      name: jemmy
      aliases: [crowbar]
      description: It unscrews into three, for evening wear.
      used: The veneer goes with a crack and the steel with a howl.

guards:
  - role: footman
    called: $given
    aliases: [flunkey]
    pronoun: he
    voice: lofty
    persona: Six feet of servant, engaged for his calves.
    traits: [a striped waistcoat, a level stare, white gloves]
    description: He was bought as one of a pair, and looks over your head for the other.
    presence: $name is standing, to a very high standard.
    greeting: Were you expected?
    account: I am first footman. There is no longer a second, but one keeps the distinction.
    wish: To be butler, and bend.
    chat: [One does not carry coals., We had a king to tea. Only Balkan., These stockings are all my own work.]
    replies:
      - to: ["Where is the other footman?", "Were you one of a pair?"]
        says: Charles. Six foot one, like myself. He has gone into wireless.
      - to: ["You stand very well.", "Don't you get tired of standing?"]
        says: One locks the knees and thinks of the plate.
      - to: ["Yes, I'm expected.", "Who is expected?"]
        says: Those who are expected do not, as a rule, discuss it.
      - to: ["Why first footman, if there's no second?", "What does a first footman do?"]
        says: He is seen. The second used to do things.
      - to: ["Why can't you bend?", "Do you want to be butler?"]
        says: A butler may incline from the waist. I have watched it done.
      - to: ["Who carries the coals?", "Why won't you carry coals?"]
        says: There is a boy. One understands that he has a name.
      - to: ["Which king came to tea?", "What was the king like?"]
        says: He has since been abolished. He took the spoon.
      - to: ["Are those your own calves?", "What fine stockings."]
        says: Some men pad. I merely go upstairs a good deal.
    challenge: That part of the house is not being shown.
    alarm: Help! Ho! A person!
    fooled: I beg your pardon. One had not been informed.
    want:
      item:
        name: calf pads
        aliases: [pads]
        description: Cork, and a matched pair.
      asks: I have mislaid two articles of cork. I prefer not to say where they go.
      thanks: You have restored my standing.

  - role: night watchman
    called: Old $given
    aliases: [watchman]
    pronoun: he
    voice: weary
    persona: An elderly insomniac who thought that he might as well be paid.
    traits: [a muffler, a can of tea, bad feet]
    description: He is mostly overcoat, and the overcoat would like to sit down.
    presence: $name is watching the night, which is much as usual.
    greeting: Evening. It generally is.
    account: I go round. Then I go round.
    wish: To see what people see in afternoons.
    chat: ["Three's the worst. Four, you're over the top.", Nineteen years and one owl., It's the floors that do it.]
    replies:
      - to: ["That's a big overcoat.", "Why don't you sit down?"]
        says: If I sat, the coat would take it as final.
      - to: ["How is the night going?", "Anything happening tonight?"]
        says: It got dark. I've made a note.
      - to: ["Is it always evening?", "Do you ever see daylight?"]
        says: I saw a Tuesday once, going to a funeral. Very glaring.
      - to: ["Don't you get bored going round?", "Which way do you go round?"]
        says: I went the other way once, for my birthday.
      - to: ["What do you do in the afternoons?", "Have you never seen an afternoon?"]
        says: I'm asleep. The wife says there's a man comes with muffins.
      - to: ["Why is three the worst?", "What happens at three o'clock?"]
        says: You remember things you said in 1904.
      - to: ["Tell me about the owl.", "Only one owl in nineteen years?"]
        says: It came down a chimney. We looked at each other. I think it was in the same line of work.
      - to: ["What's wrong with the floors?", "Do your feet hurt?"]
        says: Stone. It comes up through you. I'm floor as far as the hip.
    challenge: Not through here. Don't make me get up a speed.
    alarm: Oh, lord. Thieves! After all this time!
    fooled: Go on, then. You'll know best.
    want:
      item:
        name: corn plasters
        aliases: [plasters]
        description: A full tin, medicated.
      asks: I had a tin of corn plasters. I think of little else.
      thanks: Oh, that's like being forgiven.

  - role: commissionaire
    called: Sergeant-Major $family
    aliases: [doorman]
    pronoun: he
    voice: brisk
    persona: An old soldier who runs a doorway like a parade.
    traits: [a pinned sleeve, waxed points, volume]
    description: One sleeve is pinned up, with a crease in it that you could cut bread on.
    presence: $name is holding the position.
    greeting: State your business! Thank you!
    account: Twenty-two years with the colours, and six with the umbrella.
    wish: One more draft of lads to shout at. All of them back by tea.
    chat: ["Stand up straight, it's free.", Left it at Loos. Never liked it., "Call that a shine?"]
    replies:
      - to: ["What happened to your arm?", "How did you lose your arm?"]
        says: Shell! Did not stop to look for it! Carry on!
      - to: ["What position are you holding?", "At ease."]
        says: This one! Until relieved! Have not been!
      - to: ["Why do you shout?", "No need to shout."]
        says: This is conversation! You would know if I shouted!
      - to: ["Which regiment were you in?", "What is the umbrella for?"]
        says: Fusiliers! Now escorting ladies to cabs! Same principle! Less mud!
      - to: ["What happened to your lads?", "Do you miss the recruits?"]
        says: Trained eleven hundred. I have the names. I go through them, quiet days.
      - to: ["I am standing up straight.", "Is my posture so bad?"]
        says: Seen better on a banana! Chin in!
      - to: ["Were you at Loos?", "What did you leave at Loos?"]
        says: The left! It had a tattoo of a girl who married a grocer!
      - to: ["What's wrong with my shoes?", "How do you get such a shine?"]
        says: Spit, bone and an hour! I hold the boot in my teeth!
    challenge: Halt! About turn! Smartly, now!
    alarm: Stand to! Intruder! Turn out, you idle lot!
    fooled: Pass, friend! And get your hair cut!
    want:
      item:
        name: moustache wax
        article: some
        aliases: [wax]
        description: Hungarian, in a tube.
      asks: Moustache wax! Missing! I shall be drooping by midnight!
      thanks: Good work! You'll be mentioned!

  - role: gamekeeper
    called: $family
    aliases: [keeper]
    pronoun: he
    voice: gruff
    persona: A solitary man, brought in from the woods for the evening and not house-trained.
    traits: [moleskins, a moving pocket, suspicion]
    description: He smells of bonfire, and looks at your ankles as if choosing a snare.
    presence: $name is keeping very still, downwind.
    greeting: Seen you coming.
    account: Rear birds. Gentlemen miss them. Rear more.
    wish: A wood with nobody in it.
    chat: [Carpets. Can't read a thing off them., "Stoat's honest, at least.", Too many lights.]
    replies:
      - to: ["You smell of bonfire.", "What have you been burning?"]
        says: Things that wanted burning.
      - to: ["Why are you looking at my ankles?", "Do you set snares?"]
        says: Habit. You'd take a number four.
      - to: ["Why do you keep so still?", "How did you see me coming?"]
        says: You walk like a cow in a greenhouse.
      - to: ["What birds do you rear?", "Are the gentlemen bad shots?"]
        says: Pheasants. Safest place in the county's in front of the guns.
      - to: ["Don't you like people?", "Why an empty wood?"]
        says: Had one, in the war. All gone to France. Felt bad, how I liked it.
      - to: ["What can't you read off a carpet?", "Can you read tracks?"]
        says: Give me mud, I'd tell you your weight and what you'd done.
      - to: ["Why is a stoat honest?", "Do you like stoats?"]
        says: Doesn't call it sport.
      - to: ["Don't you like the lights?", "Is it too bright for you?"]
        says: Can't see a thing with all this light.
    challenge: Private. Back the way you came.
    alarm: Got you! Over here! Poacher!
    fooled: Huh. Go on, then. Shut things after you.
    want:
      item:
        name: ferret
        description: Cream-coloured, boneless and delighted to meet you.
      asks: Ferret's got out. Answers to Duchess. Well, doesn't.
      thanks: There's my girl. Who's a wicked article?

  - role: private detective
    called: Mr $given $family
    aliases: [sleuth]
    pronoun: he
    voice: sly
    persona: A hired watcher disguised as a guest, who deceives nobody.
    traits: [hired tails, brown boots, a sidelong look]
    description: He is in faultless evening dress as far down as the boots.
    presence: $name is mingling, by himself.
    greeting: Lovely party. I'm a friend of the family, ask anyone.
    account: Divorces, as a rule. It's nice to see a room from the inside.
    wish: To be taken for a gentleman, just the once, by a waiter.
    chat:
      - I notice things. That's a new hat, or else it isn't.
      - Keyholes give you a stye.
      - Don't look now. No, all right, now.
    replies:
      - to: ["Those boots give you away.", "Why are you wearing boots?"]
        says: They hire you the suit. Nobody hires out feet.
      - to: ["You aren't mingling with anyone.", "Who are you mingling with?"]
        says: I'm between groups. I've been between them since eight.
      - to: ["Are you really a friend of the family?", "Are you a detective?"]
        says: Who told you? I mean, what an amusing idea.
      - to: ["Tell me about the divorces.", "Do you do much divorce work?"]
        says: Brighton, mainly. I know every fire escape by its first name.
      - to: ["You look like a gentleman to me.", "How do waiters know?"]
        says: I say thank you. I've tried not to.
      - to: ["What have you noticed?", "It isn't a new hat."]
        says: There you are, then. That was my second theory.
      - to: ["How is your eye?", "Do you look through keyholes?"]
        says: It's the draught. Twenty years, and I've mostly seen the end of a bed.
      - to: ["What am I looking at?", "Can I look now?"]
        says: You've missed it. It may have been a curtain.
    challenge: I wouldn't, chum. Speaking as a fellow guest.
    alarm: Aha! Got one! Somebody fetch somebody!
    fooled: Say no more. I had you placed from the start.
    want:
      item:
        name: false moustache
        aliases: [moustache]
        description: Ginger, with the gum still tacky.
      asks: You've not seen a moustache about? I had it on at the soup.
      thanks: Ta. Now you don't know me.

  - role: housekeeper
    called: Mrs $family
    aliases: [chatelaine]
    pronoun: she
    voice: dutiful
    persona: A vigilant woman who knows the number of everything.
    traits: [black silk, a clash of keys, a testing finger]
    description: You hear her keys first. Then she is there, and has counted you.
    presence: $name is running a finger along something.
    greeting: Good evening. Have you wiped?
    account: I am answerable for twelve thousand articles at $site.
    wish: For it all to be clean at the same time.
    chat: [That was not there yesterday., Girls will go into shops now., Sunlight is ruinous.]
    replies:
      - to: ["What a lot of keys.", "What are all the keys for?"]
        says: Sixty-one. I know what fifty-eight of them open, and I do not give up hope.
      - to: ["Is it dusty?", "What did you find on your finger?"]
        says: Somebody will be hearing about it at six tomorrow.
      - to: ["Yes, I have wiped my feet.", "Wiped what?"]
        says: Both? I shall know.
      - to: ["Twelve thousand articles?", "Do you count everything?"]
        says: Every quarter day. There is an egg spoon that I think about at night.
      - to: ["Is it never all clean?", "It looks clean to me."]
        says: By the time I reach the attics, people have been living downstairs.
      - to: ["What wasn't there yesterday?", "Has something been moved?"]
        says: You, for one.
      - to: ["Why do the girls go into shops?", "Is it hard to get maids?"]
        says: They want evenings. I never had an evening, and look at me.
      - to: ["What's wrong with sunlight?", "Why not open the curtains?"]
        says: It gets into the damask. It has no business indoors.
    challenge: Those rooms have been done. I must ask you not to undo them.
    alarm: Stop where you are! Ring every bell!
    fooled: Very good. Keep to the drugget, please.
    want:
      item:
        name: household stocklist
        aliases: [stocklist]
        description: Bound in oilcloth, and correct to the last egg cup.
      asks: My stocklist is not to hand. It is itself item one.
      thanks: All present. I shall sleep now.

  - role: hospital nurse
    called: Nurse $family
    aliases: [nurse]
    pronoun: she
    voice: genial
    persona: A bouncing private nurse who treats all resistance as a symptom.
    traits: [a crackling apron, cold hands, the first person plural]
    description: Starched, rosy and strong enough to turn you over.
    presence: $name is looking round for someone to tuck in.
    greeting: And how are we? We look a bit furtive!
    account: I'm here in case $master has a turn. I do the passages as well, being up.
    wish: A really long, interesting illness, with a recovery.
    chat: ["Have we been today?", I had two hundred in a tent once. This is a rest cure., Nothing like a nice rub!]
    replies:
      - to: ["You look very strong.", "Could you really turn me over?"]
        says: And change the sheet under you, before you'd said ooh.
      - to: ["I don't need tucking in.", "Who are you going to tuck in?"]
        says: They all say that, and then they're off like lambs.
      - to: ["I'm not furtive.", "Do I look furtive?"]
        says: It's generally the bowels.
      - to: ["What sort of turn?", "Is your patient ill?"]
        says: Sound as a bell, worse luck. We just like to be asked about it.
      - to: ["What is your favourite illness?", "Why a long illness?"]
        says: Typhoid. You really get to know a person.
      - to: ["Have I been where?", "That's a personal question."]
        says: That means no. I'll leave something by your bed.
      - to: ["Tell me about the tent.", "Did you nurse in the war?"]
        says: Étaples. Two hundred, and one kettle. I was never so well in my life, isn't it dreadful?
      - to: ["I don't want a rub.", "What do you rub with?"]
        says: Surgical spirit and no nonsense. You'd glow for days.
    challenge: Ah-ah! We aren't allowed along there, are we?
    alarm: Oh, we are naughty! Help! Orderly!
    fooled: Off we pop, then!
    want:
      item:
        name: thermometer
        description: It reads a hundred and four, from the tea.
      asks: We've lost our thermometer! I do hope it's not in anybody.
      thanks: There's a lamb! Open wide. No, only my fun.

  - role: kennelmaid
    called: $given $family
    aliases: [dog girl]
    pronoun: she
    voice: plain
    persona: A blunt young woman who judges people as she would a litter.
    traits: [a brown overall, bitten gloves, biscuit crumbs]
    description: She has six leads round her neck and nothing on the end of them at present.
    presence: $name is standing square, with a biscuit ready.
    greeting: Let me see your hands. All right.
    account: I do the dogs. They're off their feed, so I'm doing their job.
    wish: My own kennels. Nothing with a squashed face.
    chat: [There's no bad dogs. There's some shocking owners., You've a good coat., Never run. It only interests them.]
    replies:
      - to: ["Why all the leads?", "Where are the dogs?"]
        says: Lying down. Somebody gave them vol-au-vents.
      - to: ["Is that biscuit for me?", "May I have the biscuit?"]
        says: When you've done something to earn it. Sit.
      - to: ["Why do you want to see my hands?", "My hands are empty."]
        says: You can tell a biter by the hands. You're just nervous.
      - to: ["Why are the dogs off their feed?", "Are the dogs ill?"]
        says: Party food. They'll be right by morning, and ashamed.
      - to: ["What's wrong with squashed faces?", "What dogs would you breed?"]
        says: Spaniels. A dog ought to be able to breathe and think at once.
      - to: ["Who are the shocking owners?", "Are there really no bad dogs?"]
        says: I name no names. One of them pays me.
      - to: ["Thank you, I like this coat.", "What do you mean, a good coat?"]
        says: Glossy. You've been getting your egg.
      - to: ["Why shouldn't I run?", "What happens if I run?"]
        says: Then you're a rabbit. I'd not be able to help myself either.
    challenge: No. Leave it. Go back.
    alarm: Here! Here! I've got one by the scruff!
    fooled: Go on, then. Good.
    want:
      item:
        name: slip lead
        aliases: [lead, leash]
        description: Plaited leather, chewed at the loop.
      asks: I'm a slip lead short. It's the soft one, for the old girl.
      thanks: That's it. I'd give you a biscuit, but people take it wrong.

  - role: hall boy
    called: Young $given
    aliases: [boy, page]
    pronoun: he
    voice: childlike
    persona: The lowest servant in the house, fourteen, and thrilled to be on guard.
    traits: [many buttons, a wet parting, a penny dreadful]
    description: His livery was cut for a bigger boy, and he is doing his best to be him.
    presence: $name is guarding as hard as he can.
    greeting: Who goes there? I've always wanted to say that.
    account: I do the jobs that are left when everyone's said it's not their place.
    wish: To foil somebody.
    chat:
      - I've had four ices off the plates.
      - I sleep across a door. It folds up. Not the door.
      - Have you ever seen a Chicago gangster?
    replies:
      - to: ["Your uniform is too big.", "Whose livery is that?"]
        says: Albert's. He's gone for a page. I've got paper in the hat.
      - to: ["You're guarding very well.", "What are you guarding?"]
        says: All this bit. I haven't blinked for ages.
      - to: ["Friend.", "A friend goes there."]
        says: Coo. It works. I don't know what comes next.
      - to: ["What jobs do they give you?", "What does a hall boy do?"]
        says: Boots, knives, and getting things out of drains.
      - to: ["Who do you want to foil?", "Have you foiled anyone?"]
        says: A master criminal. You're not one, are you? You'd have to say.
      - to: ["Four ices?", "Won't you be sick?"]
        says: I expect so. The pink's the best, both ways.
      - to: ["Where do you sleep?", "Why do you sleep across a door?"]
        says: So burglars'll tread on me. It's a position of trust.
      - to: ["I've never seen a gangster.", "What do you know about gangsters?"]
        says: They have a violin and it isn't. I've read nine.
    challenge: You can't! I've been told! I'm to say it's more than my job's worth!
    alarm: It's a real one! Help! I've foiled one!
    fooled: Cor. Sorry. Shall I salute?
    want:
      item:
        name: penny dreadful
        aliases: [dreadful, comic]
        description: The hero is in a filling cellar, to be continued.
      asks: I've lost my penny dreadful, and the water was up to his chin.
      thanks: He had a straw! He breathed through a straw!

  - role: lady's maid
    called: Miss $family
    aliases: [dresser]
    pronoun: she
    voice: timid
    persona: A nervous woman, told to watch the valuables, who dreads succeeding.
    traits: [pins in her bodice, a start at every sound, a whisper]
    description: Narrow and pale, with a mouthful of pins that she is always on the point of swallowing.
    presence: $name is hoping that nobody will come.
    greeting: Oh! You're not anyone, are you?
    account: I'm only supposed to do hems. They said just stand there and scream.
    wish: A little shop, with a bell, so I'd know when people were coming.
    chat: ["Was that a creak?", I've been practising it into a pillow., Skirts can't go any higher. I lie awake.]
    replies:
      - to: ["Take those pins out of your mouth.", "Have you ever swallowed a pin?"]
        says: Only three. I try not to sit down suddenly.
      - to: ["Who are you afraid will come?", "Don't be frightened."]
        says: Anybody. It's worse when they're nice, because then it's a shock.
      - to: ["No, I'm not anyone.", "Who did you think I was?"]
        says: Oh, thank goodness. I thought you might be someone.
      - to: ["Why did they put you on guard?", "Are you going to scream?"]
        says: They heard me find a moth once.
      - to: ["What would your shop sell?", "Tell me about your little shop."]
        says: Buttons. Nobody's ever violent about buttons.
      - to: ["I didn't hear a creak.", "It was only a creak."]
        says: That's how they start.
      - to: ["What have you been practising?", "Let's hear your scream."]
        says: I can't do it on purpose. It's ever so loud. The pillow burst.
      - to: ["What's wrong with short skirts?", "Why do you lie awake?"]
        says: There'll be no hem left. And then what am I for?
    challenge: Oh, please don't. I'd have to do it, and it's very loud.
    alarm: Eee! Eeeee! Oh, I am sorry. Eeeee!
    fooled: Oh, thank goodness. I thought you were something.
    want:
      item:
        name: nerve tonic
        article: some
        aliases: [tonic]
        description: Nine parts sherry.
      asks: I can't find my nerve tonic, and I need it to look for it.
      thanks: Oh, that's better. I could say boo to something.

alarms:
  - name: electric eye
    aliases: [eye, beam]
    presence: An electric eye stares across the way, at the height of a waistcoat.
    description: It shines a thin beam at its twin. One might get under it, lying very flat.
    trips: You break the beam, and a bell goes off like a fire engine in a cupboard.
    yields: [squeezing]
    improvised: The beam shines on, with nothing to report.
    control:
      name: knife switch
      aliases: [switch]
      presence: A knife switch is mounted here, on a slab of slate.
      description: Labelled EYE, and beneath that, NOT A TOY.
    off: The switch comes down with a fat blue spark, and somewhere an eye closes.
    foil:
      name: shaving mirror
      aliases: [mirror]
      description: Round, on a folding arm.
      used: You angle the mirror until the eye is gazing at itself, and leave it absorbed.

  - name: parrot
    aliases: [bird]
    presence: A grey parrot sits here, with one eye open.
    description: It belonged to a magistrate. Like all its kind it believes in night, if something is put over it.
    trips: "\"Stop thief!\" says the parrot, in a voice that would carry across a harbour. \"Forty shillings!\""
    yields: [covering]
    improvised: The parrot mutters that the court will rise, and is silent.
    control:
      name: dimmer knob
      aliases: [dimmer, knob]
      presence: A dimmer knob is set in the wall, marked POLLY.
      description: It works the bird's night light, and can be switched off.
    off: You put out the night light. Far off, somebody small says, "Adjourned."
    foil:
      name: Brazil nut
      aliases: [nut]
      description: A good hour's work for anyone.
      used: The parrot accepts the nut with one foot, and recuses itself.

  - name: tripwire
    aliases: [wire]
    presence: A tripwire glints at ankle height, hung with old bully beef tins.
    description: Put up by somebody who learned how in earnest. It could be cut, or crawled under with care.
    trips: The tins go off all together, and for a moment somebody in the house is back in 1916.
    yields: [cutting, squeezing]
    improvised: The tins hang without a clink.
    control:
      name: tension winch
      aliases: [winch]
      presence: A small tension winch is screwed down here, with a wire leading off.
      description: It has a catch, to be switched over in the mornings for the maids.
    off: The winch lets go, and a long way off some tins lie gently down.
    foil:
      name: wire cutters
      aliases: [cutters]
      description: Army issue. They did not always work then.
      used: You hold the wire on both sides of the cut, as one was taught, and lower the ends.

  - name: pressure mat
    aliases: [mat]
    presence: A pressure mat lies across the way, saying WELCOME.
    description: >-
      It is a little too thick, and has a flex. A wedge under the edge would stop it sinking, and a soaking would finish
      it.
    trips: The mat sinks a quarter of an inch, and a klaxon clears its throat and begins.
    yields: [jamming, water]
    improvised: The mat gives a small click of defeat.
    control:
      name: fuse board
      aliases: [fuses, board]
      presence: A fuse board hangs here, with a row of china handles.
      description: One is labelled MAT, in a tone of some pride.
    off: You switch off the mat, and possibly somebody's bed warmer.
    foil:
      name: ironing board
      aliases: [plank]
      description: Six feet long, and scorched at the bow.
      used: You lay the board across from sill to sill, and walk over like a pirate's guest.

  - name: Pekinese
    aliases: [peke, dog]
    presence: A Pekinese lies on a cushion here, hating quietly.
    description: >-
      Four pounds of dog and two thousand years of breeding. It goes to sleep under any rug, and is speechless if
      wetted.
    trips: The Pekinese draws breath and produces a noise like a saw going through a tea tray.
    yields: [covering, water]
    improvised: The Pekinese is too deeply offended to utter.
    control:
      name: cushion thermostat
      aliases: [thermostat]
      presence: A thermostat is fitted here, labelled HIS CUSHION.
      description: The animal stays at its post only so long as the post is heated.
    off: You switch off the heat. Presently small claws go away in search of a duchess.
    foil:
      name: chicken wing
      aliases: [wing]
      description: In aspic.
      used: The Pekinese takes the wing as tribute long overdue, and turns its back.

  - name: flash camera
    aliases: [camera]
    presence: A flash camera on a tripod covers the way, with a thread across.
    description: Meant for leopards. The powder in its tray would be no good damp, and the lens could be covered.
    trips: There is a white thud, a bell, and an excellent likeness of you.
    yields: [water, covering, cutting]
    improvised: The camera will have nothing to show for the evening.
    control:
      name: battery box
      aliases: [battery]
      presence: A battery box sits here, with two wires going off along the skirting.
      description: Marked CAMERA, with a switch on top.
    off: You switch off the battery, and resume your private life.
    foil:
      name: lens cap
      aliases: [cap]
      description: Black leather, lined with plush.
      used: You cap the lens from behind, and tip the powder into a vase.

  - name: listening horn
    aliases: [horn, microphone]
    presence: A listening horn gapes from the wall, like a lily that has heard something.
    description: A microphone, of the kind used for finding submarines. It could be stuffed or smothered.
    trips: Your footstep is repeated all over the house, the size of a falling wardrobe.
    yields: [covering, jamming]
    improvised: The horn hears only a sort of warm nothing.
    control:
      name: valve amplifier
      aliases: [amplifier]
      presence: A valve amplifier glows here, breathing.
      description: The sound of an empty room is coming out of it. It has a switch.
    off: The valves fade from orange to grey, and the house stops listening.
    foil:
      name: tea cosy
      aliases: [cosy]
      description: Quilted, in the form of a crinolined lady.
      used: The cosy fits the horn as though they had been engaged for years.

  - name: spring gun
    aliases: [blunderbuss]
    presence: A spring gun is trained on the way, from a swivel.
    description: Illegal since 1827, and loaded with blank. The hammer could be wedged, or the priming wetted.
    trips: It goes off with a roar, and fills the air with burnt newspaper.
    yields: [jamming, water]
    improvised: The hammer creeps forward, and thinks better of it.
    control:
      name: safety lever
      aliases: [lever]
      presence: A safety lever sticks out here, at the end of a long rod.
      description: Its two positions are marked GUESTS and NIGHT.
    off: You switch it to GUESTS, and hear a distant, disappointed clunk.
    foil:
      name: wine cork
      aliases: [cork]
      description: From a moderate claret.
      used: You ease the cork under the hammer, which bites on it and is content.

  - name: bead curtain
    aliases: [curtain, beads]
    presence: A bead curtain hangs across the way, with a tiny bell on every string.
    description: Somebody's souvenir, and better than a bulldog. It could be tied back, cut down or wriggled beneath.
    trips: Four hundred little bells tell everybody.
    yields: [jamming, cutting, squeezing]
    improvised: Not one bell so much as lisps.
    control:
      name: curtain motor
      aliases: [motor]
      presence: A small curtain motor is bracketed here.
      description: It draws the beads aside for trays, at the touch of a switch.
    off: The motor hums, and far away there is a long, shivering hush.
    foil:
      name: dressing-gown sash
      aliases: [sash]
      description: Paisley, and slippery as an eel.
      used: You gather the strings an inch at a time, like a sheaf, and tie them to one side.

  - name: mechanical sentry
    aliases: [sentry, automaton]
    presence: A mechanical sentry stands here with a drum, turning its head from side to side.
    description: >-
      Life size, from an exhibition. Its works show at the elbow and could be jammed, or it might simply be pushed over
      on to something soft.
    trips: The sentry rolls its eyes, and then its drum.
    yields: [jamming, force]
    improvised: The sentry stops with one stick raised, like a man who has forgotten a name.
    control:
      name: governor
      presence: A brass governor spins here, driving a shaft that goes through the wall.
      description: A plate says SENTRY, and there is a switch for Sundays.
    off: The brass balls droop and come to rest.
    foil:
      name: knitting needle
      aliases: [needle]
      description: Steel, number twelve.
      used: You slide the needle in at the elbow, and the sentry is demobilised.

back_ways:
  - name: coal chute
    aliases: [chute]
    presence: A coal chute opens at the foot of the wall.
    description: The lid is up, and it is about as wide as you are, if you think narrow.
    travel: You go through the chute in a small, dark avalanche.
    rumour: The coalman never fastens that chute. He says, who'd want to?

  - name: wistaria
    aliases: [creeper]
    presence: An old wistaria climbs to an open window.
    description: Thick as a leg, and polished in places by two generations of daughters.
    travel: The wistaria hands you along like an old family friend.
    rumour: Every girl in that house has come home by the wistaria. There's practically a banister.

  - name: fire escape
    aliases: [escape, ladder]
    presence: A patent fire escape dangles from an upper sill.
    description: Rope and slats. It was let down for a drill in May, and nobody knows how it goes back.
    travel: You revolve slowly on the fire escape, and arrive.
    rumour: They had a fire drill, and the escape's been hanging there since.

  - name: ice hatch
    aliases: [hatch]
    presence: A low ice hatch is let into the wall.
    description: Zinc-lined, and shut with a wooden peg.
    travel: You slide through the hatch, and are kept fresh.
    rumour: The ice goes in by its own little hatch, and that's only on a peg.

  - name: painters' cradle
    aliases: [cradle]
    presence: A painters' cradle hangs against the wall.
    description: The men have gone to another job, leaving the ropes and half a sandwich.
    travel: You haul on the rope, and the cradle takes you there in jerks.
    rumour: The decorators left their cradle up. They're coming back Tuesday, they said, in March.

  - name: grotto
    presence: A shell grotto goes back into the bank, further than it needs to.
    description: Built for a hermit, who had a passage put in so as to get to his meals.
    travel: You stoop along the hermit's passage, with cockles catching at your hair.
    rumour: There's a way through from the grotto. The hermit used to come in for billiards.

  - name: laundry hoist
    aliases: [hoist]
    presence: A laundry hoist stands ready, with its hamper down.
    description: Tested to two hundredweight of sheets.
    travel: You fold yourself into the hamper and pull, hand over hand.
    rumour: The washing goes in and out by a hoist, and nobody's ever looked under the top sheet.

  - name: French window
    aliases: [window]
    presence: A French window stands not quite shut behind a shrub.
    description: It has swollen, and has not latched since the Jubilee.
    travel: You step through the French window, resisting an urge to ask about tennis.
    rumour: They lock up like the Bank of England, and there's a French window that's never shut in its life.

disguises:
  - name: striped waistcoat
    aliases: [waistcoat, livery]
    passes_as: a footman
    description: Black and yellow. Put it on and your face disappears.

  - name: parlourmaid's apron
    aliases: [apron]
    passes_as: a parlourmaid
    description: With streamers, and a cap like a paper boat.

  - name: Pierrot costume
    aliases: [costume, pierrot]
    passes_as: a guest in fancy dress
    description: One size, and there is always another at any party.

  - name: band jacket
    aliases: [jacket]
    passes_as: one of the band
    description: White, with a lyre on the pocket and an aspirin inside.

  - name: clerical collar
    aliases: [collar]
    passes_as: a visiting curate
    description: People will get out of your way for fear of being spoken to.

  - name: brown overalls
    aliases: [overalls]
    passes_as: someone come about the pipes
    description: With a pencil and a rag. Suck your teeth, and you may go anywhere.

  - name: motoring coat
    aliases: [coat, goggles]
    passes_as: somebody's driver
    description: Ankle length, with goggles. It could contain anybody.

  - name: diplomatic sash
    aliases: [sash]
    passes_as: a foreign dignitary
    description: Watered silk, from a theatrical costumier. Nobody will like to ask which country.

passes:
  - name: engraved invitation
    aliases: [invitation]
    description: Stiff enough to cut cheese with.
    text: At Home. Dancing. Decorations will be worn, and not referred to.

  - name: press ticket
    aliases: [ticket]
    description: From an illustrated weekly.
    text: Please admit our representative, who will describe the frocks and spell the names correctly.

  - name: agency chit
    aliases: [chit]
    description: From a registry for temporary servants.
    text: The bearer is sober, has own shoes, and is the best that we can do at this notice.

  - name: surveyor's warrant
    aliases: [warrant]
    description: Buff, with a small crown.
    text: To inspect the premises for dry rot, which may be anywhere and is generally in the best rooms.

  - name: bishop's introduction
    aliases: [introduction]
    description: In a beautiful, illegible hand.
    text: My dear, do be kind to my young friend, who is so interested in your ceilings, or possibly feelings.

  - name: psychical credentials
    aliases: [credentials]
    description: From a society with a long name.
    text: The bearer is investigating phenomena, and must be left alone in the dark wherever requested.

diversions:
  - name: dinner gong
    aliases: [gong]
    presence: A dinner gong hangs here between two tusks.
    description: A yard across. One knock would do it.
    verb: knock
    heard: a gong
    effect: The note swells until the ornaments buzz, and everybody in the house feels hungry and late.

  - name: pianola
    presence: A pianola stands here with a roll in it.
    description: It has an electric motor, and a button to push.
    verb: push
    heard: a pianola
    effect: The keys begin going down by themselves, in the overture to William Tell.

  - name: bell rope
    aliases: [rope]
    presence: An embroidered bell rope hangs within reach.
    description: It is connected to a great deal of wire, and asks to be pulled.
    verb: pull
    heard: a bell pealing
    effect: Far away a bell begins, sticks, and carries on like a bell possessed.

  - name: wireless set
    aliases: [wireless, radio]
    presence: A wireless set occupies a cabinet like a small cathedral.
    description: The big knob has been marked with a line, past which it is not to be turned.
    verb: turn
    heard: a wireless howling
    effect: There is a rising howl, and then a man the size of a house giving the fat stock prices.

  - name: fire extinguisher
    aliases: [extinguisher]
    presence: A conical fire extinguisher hangs on a bracket.
    description: To operate, knock the knob. There is nothing about how to stop.
    verb: knock
    heard: a violent hissing
    effect: It leaps from the bracket and goes round in circles, foaming.

  - name: cuckoo clock
    aliases: [clock]
    presence: A cuckoo clock hangs here, biding its time.
    description: One of the weights is caught up, with days of cuckoos behind it. It wants only a pull.
    verb: pull
    heard: a demented cuckoo
    effect: The bird comes out and announces a hundred and forty o'clock.

  - name: champagne pyramid
    aliases: [pyramid, glasses]
    presence: A champagne pyramid has been built here, seven glasses high.
    description: A triumph of the steady hand. The least push would be a crime.
    verb: push
    heard: a great deal of breaking glass
    effect: It goes from the top down, and takes a surprisingly long time.

  - name: musical glasses
    aliases: [armonica]
    presence: A set of musical glasses stands here, filled and tuned.
    description: Rub a rim, and it is said to bring on either ghosts or headaches.
    verb: rub
    heard: an unearthly wailing
    effect: A thin, sweet moan goes through the walls, and continues after you have stopped.
