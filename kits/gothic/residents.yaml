residents:
  - role: ward
    called: Miss $given $family
    pronoun: she
    voice: timid
    persona: An orphan heiress who faints whenever it is the quickest way out of a conversation.
    traits: [white muslin, a coral necklace, good timing]
    description: Nineteen and nearly transparent. The string of her coral necklace has broken, and been knotted shorter.
    presence: $name is standing near something soft, in case.
    greeting: Oh! I thought you were something else.
    account: I'm the ward. I am to have a fortune, if I last.
    wish: To go down a corridor without a candle blowing out.
    chat:
      - I'm not allowed novels. I don't see what they could add.
      - I've been warned against so many wings.
      - They say I have my mother's cough. It's all she left.
    replies:
      - to: ["Why do you faint?", "Are you unwell?", You look pale]
        says: It comes on when I'm asked things. There, I can feel it now.
      - to: ["What happened to your necklace?", "Why are you standing near the cushions?"]
        says: It broke, and the beads go everywhere. And I like to have somewhere ready, for when I go.
      - to: ["What did you think I was?", "I didn't mean to frighten you."]
        says: The grey one, with the hands. You're much more solid.
      - to: ["Why wouldn't you last?", "When do you get your fortune?"]
        says: At twenty-one. None of the other wards has, but they were on the north side.
      - to: ["Why does your candle blow out?", "Is it the draught?"]
        says: Always at the same door. I've tried a lantern, and something opened it.
      - to: ["Why aren't you allowed novels?", "Would you like a novel?"]
        says: They might give me ideas. I should so like one about a bank.
      - to: ["Which wings were you warned against?", "What is in the other wings?"]
        says: The east, the west and the old. It leaves me a sort of landing.
      - to: ["Is your cough bad?", "Tell me about your mother."]
        says: It's only a small one. I do it when I want to remember her.
    station: family
    gossip: $name can't lift a teacup, yet I saw her move a wardrobe to get at a hairpin.
    afterwards: $name tours the northern towns as the Female Hercules, and is never cold again.
    belonging:
      name: coral bead
      aliases: [bead]
      description: Pink, and off a broken string.
    want:
      item:
        name: smelling bottle
        aliases: [bottle, salts]
        description: Cut glass, and strong enough to raise a horse.
      asks: I've lost my smelling bottle, and I daren't go off without a way back.
      thanks: Oh, thank you. I've been conscious for hours.
    secret:
      fact: $name is immensely strong, and bends iron in private to relieve her feelings.
      doing: bending ironwork with my hands
      proof:
        name: knotted poker
        aliases: [poker]
        description: Tied in a neat bow, as for a sash.
      admits: I'm as strong as a dray horse. I always have been. Who would ever rescue me, if they knew?
      further: >-
        Pokers, mostly. I straighten them afterwards. I once lifted the carriage off a groom, and had to say that it was
        prayer.
    grudge:
      fact: $master has spent the fortune of $name, and has arranged to marry her to a creditor.
      proof:
        name: marriage contract
        aliases: [contract]
        description: It reads like a bill of lading.
        text: $master to deliver one ward, sound, by Lady Day, in full discharge of eleven thousand pounds.
      admits: He is seventy, and he looked at my teeth. Yes, I have wished $master dead, in my prayers, after the Queen.
      further: It's to be in June. He has had the ring made smaller twice, in expectation.
      confesses: >-
        I said I wouldn't, and $master told me to go and faint somewhere. And I found that I didn't feel faint at all.

  - role: nephew
    called: Mr $given $family
    pronoun: he
    voice: sly
    persona: A rake who has been going to the bad for years, without ever arriving.
    traits: [a ruined smile, one lavender glove, late hours]
    description: >-
      Handsome, in a condemned sort of way. He carries one lavender glove, having presumably thrown the other at
      someone.
    presence: $name is leaning on things, dissolutely.
    greeting: Have you been warned about me? I do hope so.
    account: I am the family's disgrace. It's a small post, but there's no heavy lifting.
    wish: To be forgiven by somebody rich.
    chat:
      - I sold my soul once, but the cheque came back.
      - Is it morning? I've heard so much about it.
      - My second has retired on what he made.
    replies:
      - to: ["Where is your other glove?", "Have you fought a duel?", "Why only one glove?"]
        says: In the face of some hussar, I expect. One can't keep going back for them.
      - to: ["Why are you leaning like that?", "You look dissolute."]
        says: Thank you. It's ruin to the elbows, but one owes it to people.
      - to: ["Nobody has warned me about you.", "Yes, I've been warned."]
        says: It should have been the housekeeper. I pay her a shilling a head.
      - to: ["What did you do to disgrace the family?", "How wicked are you?"]
        says: It's not a thing that one can speak of. I find that goes furthest.
      - to: ["Why somebody rich?", "Who would forgive you?"]
        says: The poor do it for nothing, and one's no further on.
      - to: ["Who bought your soul?", "Did you really sell your soul?"]
        says: A dark gentleman at Baden. It was marked, Refer to drawer.
      - to: ["Yes, it's morning.", "Do you never see the morning?"]
        says: I've come at it from behind once or twice. It looked very raw.
      - to: ["How many duels have you fought?", "Who was your second?"]
        says: Fourteen, all in fog. He took ten per cent of the apologies.
    station: family
    gossip: For a man who is out all night ruining himself, $name has a very clear eye.
    afterwards: $name is exposed as a good man, and has to leave his club.
    belonging:
      name: lavender glove
      aliases: [glove]
      description: Kid, for the left hand, scented with brandy on purpose.
    want:
      item:
        name: loaded dice
        aliases: [dice]
        description: They come up seven, wearily.
      asks: My dice have gone. Without them I'm at the mercy of luck.
      thanks: My dears! Did the nasty person roll you?
    secret:
      fact: $name has no vices, and spends his nights knitting for the poor.
      doing: knitting comforters for the poor
      proof:
        name: half-knitted comforter
        aliases: [comforter]
        description: Grey wool, on needles kept in a cigar case.
      admits: >-
        It's cold tea in the flask. I tried to be wicked, and it gave me a headache. For pity's sake don't tell anyone.
      further: Comforters, chiefly. I go out at midnight with a sinister bundle. The orphanage thinks that I'm a widow.
    grudge:
      fact: $master forced the brother of $name into the duel that killed him.
      proof:
        name: duelling challenge
        aliases: [challenge]
        description: Folded small, with a bullet hole through every fold.
        text: >-
          Meet him, or be no kin of this house. I have told him that you called him a cheat, so that you cannot back
          out. $master.
      admits: Ned couldn't see across a room, and $master knew it. I've kept that warm for nine years.
      further: It was over a pew. He took his spectacles off, so as to look well, and fired at a tree.
      confesses: I mentioned Ned, and $master said, which was he? I hadn't known that I could be serious about anything.

  - role: cousin
    called: Cousin $given
    pronoun: she
    voice: gentle
    persona: A poor relation who came for a fortnight thirty years ago, and takes up as little room as she can.
    traits: [a turned gown, grey tatting, apologies]
    description: Faded to the colour of the walls. A length of grey tatting trails from her pocket, attached to nothing.
    presence: $name is trying not to use up the air.
    greeting: Please don't trouble to notice me.
    account: I'm a sort of cousin. I wind wool, and I'm sat next to people.
    wish: A fire lit on purpose for me.
    chat:
      - I've been taken for the ghost twice. People were so attentive.
      - I like the burnt bits, truly.
      - My trunk is still packed, so as not to presume.
    replies:
      - to: ["What are you making?", "What is that lace?", "Is that tatting?"]
        says: Only an edging. It's ninety yards now. I have never had anything for it to go round.
      - to: ["You may use the air.", "Why are you so faded?"]
        says: That's very kind. It's the walls, I think. One takes after what one's stood against.
      - to: ["I have noticed you.", "Why shouldn't I notice you?"]
        says: Oh dear. I must have moved.
      - to: ["What sort of cousin?", "Who are you sat next to?"]
        says: Twice removed, and it's often spoken of a third time. The deaf ones, and the clergy.
      - to: ["Have you no fire?", "Is your room cold?"]
        says: I have the back of the kitchen chimney. On baking days it's almost a friend.
      - to: ["Who took you for the ghost?", "Did you like being the ghost?"]
        says: A colonel. He asked what I wanted, and what would give me rest. I nearly told him.
      - to: ["Do you really like the burnt bits?", "Take a good piece for once."]
        says: One comes to. I had a middle slice in 1851, and it seemed to lack something.
      - to: ["How long has your trunk been packed?", "Why not unpack?"]
        says: Thirty years. I take out one thing at a time, and put it back.
    station: family
    gossip: $name hasn't a penny, so why does she get so many parcels from a publisher?
    afterwards: $name buys a house with eleven fireplaces, and keeps them all in.
    belonging:
      name: tatting shuttle
      aliases: [shuttle]
      description: Tortoiseshell, wound with grey thread.
    want:
      item:
        name: foot warmer
        aliases: [warmer]
        description: A stone bottle in a knitted jacket.
      asks: I had a little foot warmer. It doesn't matter. I can still feel one of them.
      thanks: Oh, you shouldn't have. Oh, it's still a bit warm.
    secret:
      fact: $name is the author of the bloodiest penny serials in print.
      doing: writing the next number of The Skinner of Seville
      proof:
        name: gory manuscript
        aliases: [manuscript]
        description: A ladylike hand, and eleven beheadings.
      admits: I am Captain Gore. It just comes to me, dear, while I'm holding other people's wool.
      further: >-
        The Vampire Bargee is mine, and Skinned at Sea. I do a disembowelling most evenings, during family prayers.
    grudge:
      fact: $master hid the will that left $name an independence.
      proof:
        name: suppressed codicil
        aliases: [codicil]
        description: Thirty years old, and used as a spill at one corner.
        text: >-
          To my dear girl, four hundred a year, that she need never be obliged to anyone. Docketed by $master: She is
          useful here.
      admits: Thirty years I've said thank you for my own mutton. I did mind, when I found out.
      further: Two hundred a year, and a house at Sidmouth. I have looked it up. It faces south.
      confesses: >-
        I only asked if it was true, and $master told me to shut the door behind me. I did shut it. I stayed on the
        inside.

  - role: half-sister
    aliases: [sister]
    called: Miss $family
    pronoun: she
    voice: lofty
    persona: A prophet of doom, who has foreseen everything and been thanked for none of it.
    traits: [jet ornaments, a raised forefinger, gloomy satisfaction]
    description: Tall and hung with jet, like a chandelier in mourning. One long drop is missing from the fringe.
    presence: $name is noting which way the smoke goes.
    greeting: I dreamt of you. You were carrying your own feet.
    account: I am half a sister, and the better half. I interpret the signs.
    wish: To be right about something while there is still time to gloat.
    chat:
      - Three magpies and a curate. I say no more.
      - The milk knew.
      - I have foretold nineteen of the last four deaths.
    replies:
      - to: ["What did you dream?", "What does the dream mean?", "What do you foresee?"]
        says: Feet mean a journey, or else feet. I should put my affairs in order either way.
      - to: ["Why so much jet?", "One of your jet drops is missing."]
        says: One for each bereavement, and some in advance. One has fallen, and you may imagine what that portends.
      - to: ["Which way does the smoke go?", "What does the smoke mean?"]
        says: Towards the door. Somebody will leave, or else come in.
      - to: ["Why the better half?", "What signs do you interpret?"]
        says: I had the caul. All signs, but I am best on birds and crockery.
      - to: ["Have you never been right in time?", "Why do you want to gloat?"]
        says: It is so hard to say I told you so to a lid.
      - to: ["What do three magpies and a curate mean?", "Say more."]
        says: I could not, before luncheon. With four it would have been a flood.
      - to: ["What did the milk know?", "How can milk know anything?"]
        says: It turned on Tuesday, in the jug, towards the wall.
      - to: ["Nineteen of four deaths?", "Weren't fifteen of those wrong?"]
        says: They are outstanding.
    station: family
    gossip: It is odd how $name is always first on the spot when there's been an omen.
    afterwards: $name predicts a long and happy life for a baby, by mistake, and it is the making of her.
    belonging:
      name: jet drop
      aliases: [jet]
      description: Faceted, from a fringe of others like it.
    want:
      item:
        name: dream dictionary
        aliases: [dictionary]
        description: Every entry has been corrected to Death.
      asks: My dream dictionary is gone, and I have had a turnip three nights running.
      thanks: Turnip, turnip. Ah. Just as I feared.
    secret:
      fact: $name manufactures the family's omens herself.
      doing: laying out tomorrow's omen
      proof:
        name: dead robin
        aliases: [robin]
        description: Stuffed, and worn bald with being found.
      admits: They would not come by themselves! One waits and waits. I only give Providence an idea of what is wanted.
      further: A little thread, and some beetroot. I keep the raven in a hatbox. It takes all my mornings.
    grudge:
      fact: $master sent away the only man who ever proposed to $name, by telling him that she was mad.
      proof:
        name: suitor's farewell
        aliases: [farewell]
        description: A sea captain's writing, forty years old.
        text: >-
          I thank you for your frankness about your sister's mind. I shall sail without seeing her, as you advise. To
          $master, in confidence.
      admits: I stood on that quay for two days. It is the one thing that I did not see coming.
      further: He was a surveyor, with a ticket for two. He was told that I bit. He has a large family in Canada.
      confesses: >-
        I told $master that someone in this house would not see the morning. I was laughed at. I was so tired of being
        wrong.

  - role: godson
    called: Master $given
    pronoun: he
    voice: childlike
    persona: A man of twenty-four who has been kept in the nursery for his health, and takes everything literally.
    traits: [a sailor collar, a box of tin soldiers, a bass voice]
    description: Six feet tall, in a sailor suit. He carries a box of tin soldiers, with one gap in the ranks.
    presence: $name is being seen and not heard.
    greeting: Hullo. I'm allowed down because it's special.
    account: I'm the godson. I've been eleven for ages.
    wish: To stay up until it's the next day.
    chat:
      - I have to shave before my bread and milk.
      - There's a lady in the wallpaper who does faces.
      - I'm going to be breeched when I'm stronger.
    replies:
      - to: ["How old are you?", "Why the sailor suit?", "Aren't you rather big?"]
        says: Eleven. We don't do birthdays, because of the excitement.
      - to: ["Why the sailor suit?", "One of your soldiers is missing."]
        says: It's my best. They let it down every year. And it's the drummer; he's deserted.
      - to: ["You may be heard.", "Why are you so quiet?"]
        says: Oh, good. It's the being seen that takes it out of you.
      - to: ["What is special?", "Aren't you usually allowed down?"]
        says: There's company. Usually I have it on a tray, with the guard up.
      - to: ["How long have you been eleven?", "Whose godson are you?"]
        says: Since the old Queen Dowager died. It's a good age. You get the top of the egg.
      - to: ["When is your bedtime?", "Have you never stayed up?"]
        says: Six. I've heard that it changes at midnight, with a sort of click.
      - to: ["You shave?", "Aren't you too young to shave?"]
        says: Nurse says that it's outgrowing my strength.
      - to: ["Who is the lady in the wallpaper?", "What does breeched mean?"]
        says: She goes round and round behind the pattern. And it's long trousers. She doesn't think that I'll get them.
    station: family
    gossip: I could swear I've smelt a cigar on $name, under the rusk.
    afterwards: $name has thirteen birthdays in one week, and goes into the Navy, having the clothes.
    belonging:
      name: tin grenadier
      aliases: [grenadier, soldier]
      description: His paint is worn off by a large thumb.
    want:
      item:
        name: humming top
        aliases: [top]
        description: It hums in a minor key.
      asks: My humming top's gone. I wasn't spinning it loudly.
      thanks: You found it! You can have first go.
    secret:
      fact: $name knows quite well that he is grown up, and smokes and reads philosophy in secret.
      doing: smoking a cigar and reading German philosophy
      proof:
        name: cigar stump
        aliases: [cigar]
        description: Stubbed out in a christening mug.
      admits: >-
        Oh, very well. One has no bills and a great deal of jam. I have read widely, and I can't find that anyone does
        better.
      further: >-
        Schopenhauer, inside the Boy's Own. A cigar up the chimney. It is a great thing to have nothing expected of one
        but a clean plate.
    grudge:
      fact: $master has kept $name a child on paper, so as to go on drawing his inheritance.
      proof:
        name: altered baptism
        aliases: [baptism]
        description: A certificate, scraped thin at the date.
        text: >-
          The year has been changed thirteen times. On the back, from $master to the trustees: The boy is still a minor,
          and delicate.
      admits: I've had thirteen years taken off me by $master. It isn't fair. I don't know a longer way to say it.
      further: >-
        Nine hundred a year, until I come of age. I have seen the affidavit. It is sworn afresh each spring, with a
        drawing that I did.
      confesses: I asked if I might be twelve. Only twelve. And $master said, we'll see.

  - role: great-aunt
    aliases: [aunt]
    called: Aunt $given
    pronoun: she
    voice: gruff
    persona: The oldest thing in the house, who has been given up by five doctors and has attended their funerals.
    traits: [an ear trumpet, snuff, a vast cap]
    description: Ninety-seven, and mostly cap. Snuff has gone down her front for so long that it has formed ledges.
    presence: $name is outliving everybody, steadily.
    greeting: Who's this? Is it the man about my coffin? Send it back, it's gone out of fashion.
    account: I'm everybody's aunt. I've buried the ones I liked.
    wish: To see how it all comes out.
    chat:
      - I saw a king's head off. Overrated.
      - In my day ghosts wore wigs.
      - Had the last rites on Monday. Always give me an appetite.
    replies:
      - to: ["How have you lived so long?", "What is your secret?", "Is that snuff?"]
        says: Snuff and spite. And never lie down when they suggest it.
      - to: ["Are you really ninety-seven?", "You have snuff down your front."]
        says: Ninety-eight in Lent. Leave it, it's holding the dress together.
      - to: ["I'm not the coffin man.", "What is wrong with your coffin?"]
        says: Egyptian handles. I've had three, and outlived the wood of one.
      - to: ["Who did you like?", "Whose aunt are you?"]
        says: A brother and a spaniel. The rest keep having children at me.
      - to: ["How do you think it will come out?", "How what comes out?"]
        says: Badly. But I want to see their faces.
      - to: ["Which king?", "Did you really see an execution?"]
        says: The French one. I was held up to look. A lot of drumming, and then a man with a basket.
      - to: ["Did ghosts really wear wigs?", "Have you seen many ghosts?"]
        says: And made a leg. Now they just drip.
      - to: ["Why did you have the last rites?", "Were you ill on Monday?"]
        says: I dozed, and they rushed it. That's five times. I'm oiled like a gun.
    station: family
    gossip: $name is deaf as a post until somebody whispers.
    afterwards: $name reaches a hundred and six, and dies in the middle of a remark.
    belonging:
      name: snuff spoon
      aliases: [spoon]
      description: Tiny, silver and brown with use.
    want:
      item:
        name: ear trumpet
        aliases: [trumpet]
        description: Tortoiseshell, with a dent from hitting a bishop.
      asks: Somebody's had my ear trumpet. I've nothing to turn away from people.
      thanks: What? Oh, it's that. Good. Now go on, I want to ignore you properly.
    secret:
      fact: $name hears perfectly, and sells what she overhears to a newspaper.
      doing: writing down what people say in front of me
      proof:
        name: gossip column
        aliases: [column]
        description: A printer's proof, signed A Little Bird.
      admits: I can hear a moth change its mind. A guinea a paragraph, and it's kept me in snuff since Waterloo.
      further: >-
        The trumpet's stuffed with wool. They shout the dull things at me and say the rest quite low. I'm A Lady of
        Title.
    grudge:
      fact: $master had the old dog of $name destroyed, and told her that it had strayed.
      proof:
        name: farrier's bill
        aliases: [bill]
        description: Receipted with a thumb.
        text: To shooting one pug, by order of $master, sixpence. The old lady not to know.
      admits: >-
        I called that dog at the door every night for a year, and $master let me. I'm too old to forgive. It takes too
        long.
      further: >-
        Pompey. He was fifteen and smelt. I left the scullery door open all that winter, and was told that I was
        wandering.
      confesses: >-
        His name was Marshal Biscuit, and he was the last who was glad to see me. What will you do, give me life?

  - role: stepson
    called: Lieutenant $family
    pronoun: he
    voice: dutiful
    persona: The sole survivor of a polar voyage, who keeps naval discipline over his nerves.
    traits: [a uniform too large, eight fingers, hoarded biscuit]
    description: Young, with grey hair. His naval coat hangs on him, and lacks an anchor button.
    presence: $name is keeping a watch that nobody has set.
    greeting: Good evening. All well here. All present.
    account: Stepson, and late of the discovery ship Perseverance. I am what was discovered.
    wish: To be warm right through.
    chat:
      - We got to eighty-one north. There's nothing there.
      - I like to know where the biscuits are.
      - Ice makes a noise like people.
    replies:
      - to: ["What happened on the voyage?", "How did you survive?", "What happened to your fingers?"]
        says: It is all in my report. The Admiralty has been good enough to lose it.
      - to: ["Why is your hair grey?", "Your coat has lost a button."]
        says: It was the second winter. The button I can't account for; I used to count them, for something to do.
      - to: ["What watch are you keeping?", "You can stand down."]
        says: The middle. Somebody should. It's when they used to wander off.
      - to: ["Who is present?", "Are you all right?"]
        says: All of us. Twenty-nine. That is, I am.
      - to: ["What happened to the Perseverance?", "Were you the only survivor?"]
        says: She was nipped, and went down by the stern. A whaler found me. I was setting the table.
      - to: ["Are you still cold?", "Can't you get warm?"]
        says: There's a piece in the middle, about the size of a plate.
      - to: ["What is at eighty-one north?", "Is there really nothing?"]
        says: We left a flag and a note. It was just like eighty.
      - to: ["Why the biscuits?", "What does ice sound like?"]
        says: >-
          There are eleven in the tin on the landing. It sounds like a party in the next room, to which one will shortly
          be asked.
    station: family
    gossip: $name takes enough from the table for a dozen, and never gets any fatter.
    afterwards: $name visits all forty widows, one by one, and begins to put on weight.
    belonging:
      name: anchor button
      aliases: [button]
      description: Gilt, with tooth marks.
    want:
      item:
        name: snow goggles
        aliases: [goggles]
        description: Bone, with two slits.
      asks: I have mislaid my snow goggles. I find tablecloths rather trying without them.
      thanks: Much obliged. That takes the glare off things.
    secret:
      fact: $name lays out a meal every night for his dead shipmates.
      doing: serving out rations to my shipmates
      proof:
        name: ship's biscuit
        aliases: [biscuit]
        description: Divided with great exactness into forty.
      admits: They come at about this time. They never reproach me. I just like to see that it's fair.
      further: Twenty-eight places, and a crumb on each. I cut it with a razor. I always take the smallest.
    grudge:
      fact: $master supplied the rotten tins that killed the crew of $name.
      proof:
        name: victualling invoice
        aliases: [invoice]
        description: It smells, even now.
        text: Eight thousand tins, condemned by the Army, relabelled Best. Profit to $master, as agreed.
      admits: We opened them one after another, on the ice. I have thought about $master a good deal.
      further: Best Boiled Mutton, it said. It was hooves, and the solder had got in. The contract was renewed.
      confesses: I said the names, all forty, in order of rank. At the ship's boy, $master yawned.

  - role: medium
    called: Madame $family
    pronoun: she
    voice: genial
    persona: A cosy professional who treats the dead as lodgers.
    traits: [shawls, a fringe of bugle beads, a good appetite]
    description: Stout and comfortable, in a shawl that drips green bugle beads.
    presence: $name is nodding to somebody over your shoulder.
    greeting: Hello, dear. And hello to the gentleman with you. Oh, didn't you know?
    account: I pass messages. It's like keeping a post office, only they've all moved.
    wish: An evening with nobody coming through.
    chat:
      - They mostly want to know who got the clock.
      - That Egyptian princess has been on again.
      - It's very nice over there. Like Margate.
    replies:
      - to: ["What gentleman?", "Who is with me?", "Who is behind me?"]
        says: Tall, damp, keeps pointing at your boots. I shouldn't worry, he seems to be fond of you.
      - to: ["Your shawl is losing its beads.", "Who are you nodding to?"]
        says: They pluck at it, dear, to get my attention. That was only somebody's uncle.
      - to: ["How do you pass messages?", "Have you a message for me?"]
        says: I go a bit limp and it comes. There's an E, or an M, who says not to worry about the drawer.
      - to: ["Do they never leave you alone?", "Who comes through?"]
        says: All hours. I've had an admiral in the bath.
      - to: ["Who got the clock?", "Is that all the dead care about?"]
        says: The sister-in-law, dear. It always is. It keeps a lot of them from moving on.
      - to: ["What does the princess want?", "Which Egyptian princess?"]
        says: Just to chat. Four thousand years, and it's all about her feet.
      - to: ["Is heaven like Margate?", "What is it like over there?"]
        says: Bright, with a bit of a breeze, and you keep running into people.
      - to: ["Are you a real medium?", "Can you really hear the dead?"]
        says: I've never had a complaint from either side, dear.
    station: guest
    gossip: $name gets through a great deal of cheesecloth, for a woman who makes no cheese.
    afterwards: $name gives up the dead and takes real lodgers, who are less punctual.
    belonging:
      name: bugle bead
      aliases: [bead, bugle]
      description: A little green tube, off a shawl.
    want:
      item:
        name: planchette
        description: A heart on wheels, with a chewed pencil.
      asks: My planchette's wandered off. It does, if it's left with something to say.
      thanks: There you are, you naughty thing. Who have you been talking to?
    secret:
      fact: $name has never heard a spirit, and gets her facts from servants and gravestones.
      doing: folding cheesecloth very small
      proof:
        name: damp cheesecloth
        aliases: [cheesecloth]
        description: Four yards, with a face drawn on one end.
      admits: Not a peep, dear, in thirty years. I do listen. I just can't bear to send them home with nothing.
      further: >-
        I come a day early and do the churchyard. Then it's a cup of tea with the cook. I always say that they're not in
        any pain.
    grudge:
      fact: $master turned the sick daughter of $name out of lodgings in winter.
      proof:
        name: eviction notice
        aliases: [notice]
        description: It has been wet, and dried flat in a Bible.
        text: The tenant to be out by Friday, cough or no cough. By order of the owner, $master.
      admits: >-
        She was twenty. All those dead I do, and I can't do her voice. Yes, I came here knowing whose house it was.
      further: >-
        Eleven shillings behind. It was a doorway in Cable Street. She used to say, Mum, you do talk rubbish, and I'd
        give anything.
      confesses: >-
        I gave $master a message from my Annie, the only true one I ever had. Then I thought, no, I'll deliver it
        properly.

  - role: poet
    called: Mr $given $family
    pronoun: he
    voice: weary
    persona: A poet of early death, embarrassed to be forty-six.
    traits: [an open collar, a black ribbon, robust health]
    description: >-
      He wears his collar open to catch a chill, with a black ribbon that keeps coming off. His cheeks are distressingly
      pink.
    presence: $name is waiting to be struck by something.
    greeting: Forgive me if I don't get attached. I have so little time.
    account: I wrote Last Poems, Further Last Poems, and Last Poems, Third Series.
    wish: A small grave, much visited.
    chat:
      - All my friends died at twenty-five. They had influence.
      - I slept in a wet tomb and it cleared up my back.
      - Nothing rhymes with sepulchre. I have given it my life.
    replies:
      - to: ["Are you dying?", "Why so little time?", You look very well]
        says: It is the hectic flush. My doctor calls it something else, but he has no ear.
      - to: ["Why is your collar open?", "Your ribbon keeps coming off."]
        says: I leave it ajar for the consumption. The ribbon will not stay; even that has somewhere to go.
      - to: ["What are you waiting to be struck by?", "Has inspiration come?"]
        says: An idea, or lightning. I have stood on the roof for both.
      - to: ["How little time have you?", "I won't get attached."]
        says: Weeks. It has been weeks since I was nineteen.
      - to: ["How many Last Poems are there?", "Recite me a poem."]
        says: Four hundred. Farewell, thou world, I go, I go. That is the first line of most.
      - to: ["Where will your grave be?", "Who would visit your grave?"]
        says: I have a plot in Rome. I go and look at it, and the air does me so much good.
      - to: ["How did your friends die?", "What influence?"]
        says: Drowned, Greece and a rose thorn. They all knew editors.
      - to: ["Did you really sleep in a tomb?", "Does nothing rhyme with sepulchre?"]
        says: Three nights, and I have never been so supple. There is pulchre, if one is allowed Latin, and one is not.
    station: guest
    gossip: $name gets a cheque every month, and it can't be for the poems.
    afterwards: $name writes one cheerful poem, about a pie, and it is in all the anthologies.
    belonging:
      name: black ribbon
      aliases: [ribbon]
      description: Silk, tied for a poet's neck and slipped off it.
    want:
      item:
        name: skull goblet
        aliases: [goblet]
        description: It leaks at the sutures.
      asks: I have lost the skull that I drink from. Cocoa is nothing, out of a cup.
      thanks: Alas, there he is. Thank you.
    secret:
      fact: $name lives by writing comic verses for a soap maker.
      doing: finding rhymes for lather
      proof:
        name: soap jingle
        aliases: [jingle]
        description: Eight lines, and horribly catchy.
      admits: Mother's Merry on a Monday. That's mine. Children sing it at me in the street, not knowing.
      further: >-
        It takes ten minutes, and pays for the whole year's despair. Rub-a-dub, Mother, there's joy in the tub. God
        forgive me, it scans.
    grudge:
      fact: $master burned the only copy of the one great poem that $name wrote.
      proof:
        name: charred title page
        aliases: [page]
        description: All that is left of twelve books.
        text: "Lent to $master for an opinion. The opinion is pencilled below: Drew well."
      admits: It was good, you see. The rest isn't, I know that. That one was, and $master lit a fire with it.
      further: >-
        Six hundred lines, about my father's orchard. Nobody died in it. I have tried to remember it, and it comes out
        as Farewell.
      confesses: >-
        I asked if any line had stayed in the memory. One would have done. And $master tried, and couldn't, and laughed.

  - role: count
    aliases: [foreigner]
    called: Count $family
    pronoun: he
    voice: lofty
    persona: A nobleman from beyond the forests, about whom everyone has drawn the same conclusion.
    traits: [a red-lined cloak, long teeth, exquisite manners]
    description: Very tall and white, with a smile that he keeps shut. His cloak has one of its two bat-shaped clasps.
    presence: $name is standing where there was nobody a moment ago.
    greeting: Good evening. It is always, with me, the evening.
    account: I am here to look at property. Something with a cellar.
    wish: To be handed the salt without a scream.
    chat:
      - In my country we have a saying, but it is mostly howling.
      - I have dined, thank you. Earlier. Elsewhere.
      - What a well-made collar. So high.
    replies:
      - to: ["Are you a vampire?", "Do you drink blood?", "Why are your teeth so long?"]
        says: Always this. Does one ask an Englishman if he is a pudding?
      - to: ["Why don't you open your mouth when you smile?", "Your cloak has lost a clasp."]
        says: It is a custom of my family. The other bat has flown; they do.
      - to: ["Where did you come from?", "I didn't see you arrive."]
        says: I have soft shoes. It is held against me.
      - to: ["Why is it always evening?", "Don't you go out by day?"]
        says: I am a martyr to freckles.
      - to: ["Why do you want a cellar?", "What property are you looking for?"]
        says: I have some boxes. They are of sentimental earth.
      - to: ["Why do people scream?", "Here is the salt."]
        says: I reach, the cloak opens, and there goes the gravy.
      - to: ["What is the saying?", "Where is your country?"]
        says: Beyond the forest, and then left. It means, roughly, Do not count your chickens.
      - to: ["Where did you dine?", "Why are you looking at my collar?"]
        says: With a young person in the village. I admire only the stitching.
    station: guest
    gossip: $name has a long box in his room, and I have never seen him at breakfast.
    afterwards: $name is seen at noon on a pier, eating whelks, by someone who is never believed.
    belonging:
      name: bat clasp
      aliases: [clasp]
      description: Silver gilt, one of a pair.
    want:
      item:
        name: native earth
        aliases: [earth]
        description: A small bag of it, labelled in a mother's hand.
      asks: I have lost a little bag of my native earth. It is for a geranium. Why do you look so?
      thanks: Ah, home. Now we shall both sleep.
    secret:
      fact: $name is a bankrupt dentist, who lets people think him a vampire because nobody duns one.
      doing: filing a set of false fangs
      proof:
        name: porcelain fangs
        aliases: [fangs]
        description: Beautiful work, with a maker's mark.
      admits: >-
        I am a dentist, from Graz. I owed everybody. Then I put in these, and do you know, not one of them has called.
      further: >-
        Porcelain, my own work. I sleep till noon and nobody sends a bill. But I see such gums, and can say nothing.
    grudge:
      fact: $master raised the mob that burned the home of $name.
      proof:
        name: inflammatory handbill
        aliases: [handbill]
        description: The printer's account is on the back.
        text: >-
          NEIGHBOURS! WHAT IS HE? Torches will be provided. Five hundred copies, charged to $master, who has offered for
          the land.
      admits: My mother was upstairs. They were very sorry afterwards. I have not been able to admire $master.
      further: >-
        It was to win an election. There was a speech about foreigners, and free beer. She was ninety, and had been
        making them a cake.
      confesses: >-
        They call me a monster for years, and I harm nobody. Then $master says it, smiling, who knew better. So.

  - role: curate
    called: the Reverend $family
    pronoun: he
    voice: timid
    persona: A young clergyman who is sent to every deathbed, and is afraid of the dark.
    traits: [thin legs, a violet book marker, chilblains]
    description: All wrists and Adam's apple. His prayer book is shedding its violet markers.
    presence: $name is humming a hymn, to show where he is.
    greeting: Peace be upon this, oh, it's you. Good.
    account: I'm only the curate. The rector does the christenings and I do the noises.
    wish: A living somewhere flat and well lit.
    chat:
      - We are told not to be afraid three hundred times. I've counted.
      - I have to go home by the churchyard.
      - I'm sure it was only a sheep, on the roof.
    replies:
      - to: ["Are you frightened?", "Why are you humming?", "What are you afraid of?"]
        says: Nothing, with faith. It's just that it comes and goes, and the dark is so regular.
      - to: ["Your prayer book is shedding.", "What are you humming?"]
        says: The markers drop out when I shake. It's Abide With Me. I mean it generally.
      - to: ["Who did you think it was?", "Peace be upon this what?"]
        says: House, I was going to say, but it sometimes answers.
      - to: ["What noises do you do?", "Why doesn't the rector do them?"]
        says: Knocking, dragging, and the thing in the vestry. He has a chest, and can't go out after dusk.
      - to: ["Why somewhere flat?", "Where would you like a living?"]
        says: One could see it coming. I've applied for Lincolnshire.
      - to: ["Three hundred times?", "Does counting help?"]
        says: One would hardly keep saying it, would one, if there were nothing there?
      - to: ["Is there no other way home?", "What is in the churchyard?"]
        says: There's the gibbet. I've buried most of them myself, and I feel that they know my step.
      - to: ["How would a sheep get on the roof?", "What was on the roof?"]
        says: I have thought about that, and I'd rather you hadn't asked.
    station: guest
    gossip: $name has been seen talking to someone through a grating, and blushing.
    afterwards: $name marries, and is walked home through the churchyard every night by his wife.
    belonging:
      name: violet marker
      aliases: [marker]
      description: Embroidered with a cross by an aunt.
    want:
      item:
        name: night light
        aliases: [nightlight]
        description: A stub of wax in a china cottage.
      asks: I had a little night light, like a cottage. It's for a parishioner. Of about my height.
      thanks: Oh, bless you. I mean that officially.
    secret:
      fact: $name is courting the sexton's daughter, and practises his proposal nightly.
      doing: rehearsing a proposal of marriage
      proof:
        name: garnet ring
        aliases: [ring, garnet]
        description: Very small, in a box worn round with carrying.
      admits: >-
        She digs, you know, when her father's back is bad. I never saw anything so fine. I've got as far as Dear Miss.
      further: I do it to a hassock. She said, Mind the edge, to me in March, and I have gone over it a good deal.
    grudge:
      fact: $master had the mother of $name buried outside the churchyard wall.
      proof:
        name: burial objection
        aliases: [objection]
        description: Addressed to the bishop, on thick paper.
        text: >-
          The woman was found in the river, and I will not have her near my vault. Let it be called what it was.
          $master.
      admits: She slipped. She was carrying my dinner. I have to preach forgiveness with $master in the front pew.
      further: >-
        It was the mill race, in the dark. It was put down as wilful, to save mending the rail. I can see the place from
        the pulpit.
      confesses: I went to ask once more. I was terrified. And then, for the first time in my life, I wasn't.

  - role: photographer
    called: Miss $given $family
    pronoun: she
    voice: brisk
    persona: A travelling photographer of ghosts and the lately dead, who finds the living fidgety.
    traits: [a black cloth, a brass lens ring, short sentences]
    description: >-
      Square and quick, with a black cloth over one shoulder. A row of brass thumbscrews is pinned along her belt, with
      one gap.
    presence: $name is framing something between her fingers.
    greeting: Hold that. No, you've breathed.
    account: Portraits, memorial and spectral. Two florins, or three with an aunt in the background.
    wish: A plate fast enough to catch a smile.
    chat:
      - The dead take a lovely likeness.
      - Nine seconds. Anyone can be sincere for nine seconds.
      - Ghosts are mostly thumb.
    replies:
      - to: ["Will you take my picture?", "Can you photograph ghosts?", "What is the cloth for?"]
        says: Come back when you can keep still. People generally do, in the end.
      - to: ["What is the black cloth for?", "What are the thumbscrews for?"]
        says: I go under it when people talk. The screws are for the head clamp, and I'm one short.
      - to: ["What are you framing?", "Would I make a good picture?"]
        says: You, with less on the left. It's a pity about the present expression.
      - to: ["Can't I breathe?", "Hold what?"]
        says: Whatever that was. It looked nearly like a thought.
      - to: ["How do you get the aunt in?", "What is a spectral portrait?"]
        says: She attends if the conditions are right. I have three aunts, and one does for uncles.
      - to: ["Why can't you catch a smile?", "How fast is your plate?"]
        says: They go off after four seconds. After that it's only teeth.
      - to: ["Do you photograph the dead?", "Why do the dead take well?"]
        says: Sharp as a pin. It's the family that comes out like ghosts.
      - to: ["Why nine seconds?", "Are ghosts really thumbs?"]
        says: That's the exposure. And it's thumb, or a maid going by with a sheet.
    station: guest
    gossip: $name has one plate that she never shows, and looks at constantly.
    afterwards: $name photographs a horse with all four feet off the ground, and is thought to have faked it.
    belonging:
      name: tripod screw
      aliases: [screw]
      description: Brass, milled, one of a set.
    want:
      item:
        name: magnesium ribbon
        article: some
        aliases: [magnesium]
        description: A grey coil of bottled lightning.
      asks: Lost my magnesium. Can't work in this murk. It's like photographing the inside of a cow.
      thanks: Good. Shut your eyes when I say.
    secret:
      fact: $name once photographed a real ghost, and is too frightened to admit it.
      doing: looking at a plate that I can't explain
      proof:
        name: fogged negative
        aliases: [negative]
        description: An empty chair, and someone just getting out of it.
      admits: All the others I faked. I didn't fake that. And every time I look, he's a bit further up.
      further: It's a staircase, with a man at the bottom. He was at the bottom. I keep it face down, under a Bible.
    grudge:
      fact: $master stole the process that $name invented, and patented it.
      proof:
        name: letters patent
        aliases: [patent]
        description: It has a great seal, and her diagrams.
        text: Granted to $master, sole inventor. The drawings still bear a small set of initials, imperfectly scraped.
      admits: Six years' work and half a lung. I showed it to $master for a loan. Naturally I'm bitter.
      further: A dry plate that keeps a month. It has somebody else's name on every box. I buy them; they're very good.
      confesses: >-
        I asked for my name on it. No money, just the name. Then $master moved, and I do hate it when they move.

  - role: solicitor
    aliases: [lawyer]
    called: Mr $family
    pronoun: he
    voice: dutiful
    persona: The family's man of business, who has been administering one lawsuit since he was a boy.
    traits: [pink tape, a dry cough, qualifications]
    description: He seems to have been kept in a deed box. Pink tape hangs out of every pocket.
    presence: $name is reserving his position.
    greeting: Good evening, without prejudice.
    account: I act for the family, the late family, and such family as may arise.
    wish: To see the end of a sentence that my father began.
    chat:
      - A curse is not binding unless witnessed.
      - The dead are my easiest clients, and pay as promptly.
      - I could not say. I could say that I could not say.
    replies:
      - to: ["What is in the will?", "Who inherits?", "What is the tape for?"]
        says: I am not at liberty. I have not been at liberty since I was articled.
      - to: ["What is the pink tape for?", "Why is there tape in your pockets?"]
        says: It is called red. I tie things up with it, and find that I have left lengths of it about.
      - to: ["What is your position?", "Why reserve it?"]
        says: I should prefer not to be drawn as to whether I have one.
      - to: ["What does without prejudice mean?", "Good evening to you."]
        says: That if it proves not to be a good evening, I am not liable.
      - to: ["How do you act for the late family?", "How long have you served the family?"]
        says: They leave instructions. Some continue to.
      - to: ["What is the sentence?", "How long is the sentence?"]
        says: It is in a lease. He died at a notwithstanding, and I have hopes of the verb by spring.
      - to: ["Is a curse legally binding?", "Is the family cursed?"]
        says: There is one on the file, but the witch did not initial the alterations.
      - to: ["Do the dead pay?", "Why can't you say?"]
        says: Out of the estate, without a murmur. As to the rest, I refer you to my previous silence.
    station: guest
    gossip: $name has a way of hopping when he thinks that he's alone.
    afterwards: $name wins a prize for the polka, under the name of John Doe.
    belonging:
      name: pink tape
      article: some
      aliases: [tape]
      description: A length of it, tied in a lawyer's knot.
    want:
      item:
        name: notarial seal
        aliases: [embosser]
        description: It bites the paper, and leaves no opinion.
      asks: I am unable to put my hand on my notarial seal. I do not admit to having lost it.
      thanks: Received, one seal, with what I may go so far as to call thanks.
    secret:
      fact: $name is teaching himself to dance, out of a book.
      doing: practising the polka
      proof:
        name: dancing manual
        aliases: [manual]
        description: The footprints have been annotated, with precedents.
      admits: I saw it done once, through a window, while serving a writ. I have not been the same since.
      further: The polka. I chalk the feet on the floor, and partner a deed box. I have twice left the ground.
    grudge:
      fact: $master made $name forge a deed, and has held it over him ever since.
      proof:
        name: forged conveyance
        aliases: [conveyance]
        description: Perfect, but for a tear stain.
        text: "Clipped to it, from $master: I keep this by me, in case you should ever think of sending in your bill."
      admits: >-
        Twenty-two years, unpaid, at any hour. I have entertained sentiments that would not look well in an affidavit.
      further: >-
        It was one date, altered by one day. I was twenty-six and was told that it was usual. It is kept in a drawer,
        and shown to me at Christmas.
      confesses: >-
        I asked for it back, as I am retiring. I was told that I never should. I then acted without instructions.

  - role: invalid
    called: Mrs $family
    pronoun: she
    voice: sly
    persona: A professional sufferer who has been dying in other people's houses for years, very comfortably.
    traits: [a wheeled chair, a rope of pill boxes, sharp eyes]
    description: >-
      She reclines among shawls in a wheeled chair, hung about with little enamel pill boxes. One hook is bare.
    presence: $name is sinking, and watching to see how it is taken.
    greeting: Come closer, I can't raise my voice. Is that cake?
    account: I was brought here to die, some years ago. One doesn't like to rush people.
    wish: To baffle one more specialist.
    chat:
      - I have a floating kidney. It has been as far as my shoulder.
      - I take nothing but a little pheasant.
      - You'd be surprised what one sees from this height.
    replies:
      - to: ["What is wrong with you?", "Are you ill?", "Why the wheeled chair?"]
        says: They have no name for it. There is talk of using mine.
      - to: ["What are all the pill boxes?", "One of your pill boxes is missing."]
        says: One for each organ. The spleen has dropped off somewhere, and I feel it already.
      - to: ["Are you sinking?", "You don't look so ill."]
        says: Since breakfast. Nobody has been in to look for an hour.
      - to: ["It isn't cake.", "Would you like some cake?"]
        says: I couldn't. Put it where I can see it, and turn your back.
      - to: ["How long have you been dying?", "When were you brought here?"]
        says: Eleven years. I was given till Friday, but not told which.
      - to: ["How many specialists have you baffled?", "What do the doctors say?"]
        says: Nineteen. I have been to the funerals of six.
      - to: ["How can a kidney float?", "Where is your kidney now?"]
        says: Just under the brooch. It likes company.
      - to: ["What do you see from that height?", "Only pheasant?"]
        says: Hands, and what they do behind backs. A little pheasant, and what goes with it.
    station: guest
    gossip: The soles of $name's slippers are worn right through. Think about that.
    afterwards: $name is cured at a shrine, to get out of a dull visit, and climbs the Matterhorn.
    belonging:
      name: enamel pillbox
      aliases: [pillbox]
      description: It has a loop for hanging, and contains sugared almonds.
    want:
      item:
        name: hand bell
        aliases: [handbell]
        description: Small, with a note like toothache.
      asks: My little bell has been taken. People have been sitting down for minutes together.
      thanks: How kind. Now go some way off, and I'll see if it works.
    secret:
      fact: $name can walk perfectly well, and takes her exercise by night.
      doing: skipping, for exercise
      proof:
        name: skipping rope
        aliases: [rope]
        description: The handles are worn to a lady's grip.
      admits: Five hundred a night. It takes a very strong constitution to lie down all day.
      further: Stairs, mostly, and skipping. I have calves like a postman's. It is why there are so many shawls.
    grudge:
      fact: $master ruined the husband of $name with shares in a mine that did not exist.
      proof:
        name: worthless prospectus
        aliases: [prospectus]
        description: It has a picture of a mountain, with rays.
        text: "Inexhaustible silver. In the corner, from $master to the printer: Any mountain will do."
      admits: He shot himself, and left me nothing but my health. I decided that $master should keep me for life.
      further: >-
        The Wheal Providence. There was a very pretty prospectus. I have cost, to date, four thousand pounds, and I am
        owed six.
      confesses: >-
        I was told that I must leave on Saturday. So I stood up. You should have seen the face. It seemed a pity to
        waste it.

  - role: folklorist
    aliases: [scholar]
    called: Dr $given $family
    pronoun: she
    voice: genial
    persona: A collector of horrible old tales, who is delighted by everything.
    traits: [index slips, muddy hems, a merry laugh]
    description: Round, rosy and stuck all over with blue index slips.
    presence: $name is taking down something dreadful, with a happy smile.
    greeting: Hello! Has anyone in your family been eaten?
    account: I go round asking grandmothers what they're afraid of. I have eleven hundred drowned brides.
    wish: A really new way of being dragged under.
    chat:
      - Here they put the stake in sideways! Isn't that charming?
      - It's always the third son who's left.
      - Every village thinks the next one has tails.
    replies:
      - to: ["What are the slips for?", Tell me a story, "What do you collect?"]
        says: This one's Type 40, Stranger Asks Too Many Questions. Oh, it has a lovely ending. They only find the hat.
      - to: ["What are you writing down?", "Why do you look so happy?"]
        says: A baby in a pie! It's the first that I've had north of the river.
      - to: ["Nobody in my family has been eaten.", "Why do you ask?"]
        says: Oh, what a shame. Not even carried off?
      - to: ["Why so many drowned brides?", "What are grandmothers afraid of?"]
        says: Every pond has one. I sometimes wonder how anybody got married.
      - to: ["What are the ways of being dragged under?", "Is there no new way?"]
        says: Hair, ankle and by invitation. I did hear of one by the braces, but it was only a mill.
      - to: ["Why sideways?", "What stake?"]
        says: So that he can't turn over! They're such practical people.
      - to: ["Why the third son?", "What happens to the first two sons?"]
        says: They're rude to an old woman. I'm always very civil, myself.
      - to: ["Do they have tails?", "Which village has tails?"]
        says: >-
          I've followed it from village to village, and come round to where I began. So somebody's lying, or sitting
          down.
    station: guest
    gossip: $name never seems to interview anybody, yet her notebooks keep filling up.
    afterwards: $name hears one of her own inventions from a shepherd, as true, and cries for joy.
    belonging:
      name: blue slip
      aliases: [slip]
      description: An index card, headed HEADS, SINGING.
    want:
      item:
        name: rowan pencil
        aliases: [pencil]
        description: Proof against witches, and medium hard.
      asks: I've lost my rowan pencil, and somebody might say something ghastly at any moment.
      thanks: Hurrah! Type 12, Helpful Stranger. You'll turn out to be a fox.
    secret:
      fact: $name makes up most of her folk tales.
      doing: inventing an ancient legend
      proof:
        name: rough ballad
        aliases: [ballad]
        description: Immemorial, with today's crossings-out.
      admits: The grandmothers only want to talk about their legs. Somebody has to be the folk.
      further: >-
        The Bone Fiddle is mine, and Wet Jenny. I had one told back to me last year, by a woman who'd had it from her
        gran.
    grudge:
      fact: $master cleared the village where $name was born, to improve a view.
      proof:
        name: landscaper's plan
        aliases: [plan]
        description: A watercolour, with a flap.
        text: >-
          With the flap down there are thirty cottages. With it up there is a lake. Approved, $master: Before winter,
          please.
      admits: There were songs there that nobody else had. I was away at school. I've been looking for them ever since.
      further: >-
        It's a lake now, with a temple. Forty houses. My mother had one about a heron, and I've only the first line.
      confesses: I sang $master the one verse I remember, and asked how it went on. Well, I know how these stories end.

  - role: governess
    called: Miss $family
    pronoun: she
    voice: plain
    persona: A small, plain, truthful person, who has stayed on although there are no pupils.
    traits: [grey merino, a pearl brooch, a direct look]
    description: Small and neat, with no illusions. The pin-marks at her collar show where a plain pearl brooch belongs.
    presence: $name is observing, and will put it in her journal.
    greeting: Good evening. I am not frightened, if you were going to ask.
    account: I was engaged to teach two children. I have not been shown them yet, but I prepare the lessons.
    wish: A school of my own, with visible pupils.
    chat:
      - The laughing at night is said to be the pipes.
      - Someone does the sums that I leave out.
      - I have been proposed to once, during a fire.
    replies:
      - to: ["Where are the children?", "Who do you teach?", "Have you seen your pupils?"]
        says: I ask every quarter, and am told that things turn up. One of them is weak in fractions.
      - to: ["Where is your brooch?", "What do you put in your journal?"]
        says: It has come unpinned somewhere. I put down the date, the weather and what screamed.
      - to: ["I wasn't going to ask.", "Why aren't you frightened?"]
        says: I have thirty pounds a year. It does not run to nerves.
      - to: ["What lessons do you prepare?", "Why do you stay?"]
        says: We have reached the Tudors. I do not like to leave a course unfinished.
      - to: ["Where would your school be?", "Why visible pupils?"]
        says: In a street. One can tell so much sooner if they are attending.
      - to: ["Who laughs at night?", "Is it really the pipes?"]
        says: There are no pipes. I have not pressed the point.
      - to: ["Who does the sums?", "Are the sums right?"]
        says: One is neat and one presses too hard. I leave a gold star, and it goes.
      - to: ["Who proposed to you?", "Did you accept the proposal?"]
        says: An employer. I said that we should discuss it when his wife had been got off the roof.
    station: staff
    gossip: $name knows the inside of every cupboard here, and she's had no keys given her.
    afterwards: $name opens her school. The register always has two more than the benches, and they do well.
    belonging:
      name: pearl brooch
      aliases: [brooch]
      description: One small pearl, sensibly set.
    want:
      item:
        name: wooden ruler
        aliases: [ruler]
        description: It has never been used on anybody.
      asks: My ruler is missing. I like to be able to draw a line somewhere.
      thanks: Thank you. That was properly done.
    secret:
      fact: $name searches the house every night with a picklock, out of plain curiosity.
      doing: trying locks that I had been told to leave alone
      proof:
        name: bent crochet hook
        aliases: [hook]
        description: It has been filed to suit a ward lock.
      admits: I was told that there was one door I must never open. They did not say which.
      further: Forty-one doors so far. It has been linen, chiefly. I oil them as I go.
    grudge:
      fact: $master wrote the false character that has kept $name from any other post.
      proof:
        name: damning reference
        aliases: [reference]
        description: One of a dozen copies.
        text: I cannot in conscience say that she drinks. I will say nothing about the spoons. $master.
      admits: I have applied for fourteen places, and wondered. I do not like to be lied about. It is all I have.
      further: It says that I am fanciful, and was found in a gentleman's library. I was dusting the atlas.
      confesses: >-
        I asked $master to write the truth, and was told that I was nobody, and nobody had no character. I disagreed.

  - role: housekeeper
    called: Mrs $family
    pronoun: she
    voice: lofty
    persona: She keeps the house exactly as someone dead liked it, and regards the living as a spillage.
    traits: [a chatelaine, noiseless skirts, folded hands]
    description: >-
      A column of black silk. Her chatelaine has a chain for everything, and the one for the thimble hangs empty.
    presence: $name has been there for some time.
    greeting: You will find everything as it was.
    account: I have the keys. It is not generally necessary to know more.
    wish: That people would stay where they are put.
    chat:
      - We do not use that chair.
      - The stain is done on Fridays, and is back by Sunday.
      - You will not be disturbed. No one would hear.
    replies:
      - to: ["How long have you been standing there?", You startled me, "Why are you so quiet?"]
        says: I was trained in a house where the mistress had headaches. I have not been heard since I was fourteen.
      - to: ["Where is your thimble?", "What hangs on your chatelaine?"]
        says: Scissors, keys, salts and a whistle. The thimble has been taken from its place, and I do not care for it.
      - to: ["As it was when?", "Has nothing been changed?"]
        says: As it was on the night. The hairbrush is just as she put it down.
      - to: ["What do the keys open?", "What more is there to know?"]
        says: That is the sort of thing that it is not necessary to know.
      - to: ["Who won't stay where they are put?", "Do people wander?"]
        says: Guests, and one or two of the family who have been put very deep.
      - to: ["Why don't you use that chair?", "Whose chair is it?"]
        says: It is in use.
      - to: ["What stain?", "Why does the stain come back?"]
        says: By the foot of the stairs. I think that it would be missed, now.
      - to: ["Why would no one hear?", "Is that meant to reassure me?"]
        says: The walls are four feet thick. It is generally thought a convenience.
    station: staff
    gossip: Someone has heard $name say who's a pretty boy, and it can't have been to any of us.
    afterwards: $name retires to a sunny villa, and has it darkened.
    belonging:
      name: steel thimble
      aliases: [thimble]
      description: It has a ring, for hanging from a chain.
    want:
      item:
        name: linen inventory
        aliases: [inventory]
        description: Sheets, best. Sheets, second. Sheets, winding.
      asks: The linen inventory has been moved. I do not say by whom. I merely look.
      thanks: That is in order. You may have a second blanket.
    secret:
      fact: $name keeps a forbidden pet, a toad, and dotes on it.
      doing: giving my toad his supper
      proof:
        name: tiny quilt
        aliases: [quilt]
        description: Four inches square, beautifully worked, and damp.
      admits: His name is Augustus. He is the only one in this house who has never asked me for anything.
      further: >-
        He lives in the second-best tureen. I bring him a worm at ten. He has the most beautiful eyes, and he is never
        shocked.
    grudge:
      fact: $master let the first mistress of $name die without sending for a doctor.
      proof:
        name: countermanded summons
        article: a
        aliases: [summons]
        description: It never left the house.
        text: "Come at once, she is sinking. Across this, from $master: Not worth taking the horses out in the wet."
      admits: I brushed her hair for twenty years. I wrote that, and sat listening for wheels. I have not stopped.
      further: >-
        The note was found afterwards, in a coat. It had never left the house. She asked me twice if that was the gate.
      confesses: >-
        It was raining, and $master remarked that it was no night for horses. It was only the remark. I had been
        managing.

  - role: butler
    called: $family
    pronoun: he
    voice: weary
    persona: An ancient servant who has announced so many calamities that he does it in one tone.
    traits: [a tremor, a wine taster's chain, a slow approach]
    description: He is bent like a hook. The chain round his neck has lost its little silver tasting cup.
    presence: $name is on his way with something, and has been for a while.
    greeting: You rang, or it did.
    account: Sixty years butler. I have cut down two of the family and fished out a third.
    wish: To sit, and see what it's like.
    chat:
      - The screaming is at the usual time.
      - Dinner is served, and there is a face at the window.
      - I have given notice, but it was a long while ago.
    replies:
      - to: ["What screaming?", "How long have you served here?", "Why do you stay?"]
        says: One ceases to hear it. It is when it stops that I go and look.
      - to: ["Why are you so bent?", "What hung on your chain?"]
        says: Keyholes, and trays. It was the tasting cup; I must have shed it on the way to somewhere.
      - to: ["What are you carrying?", "Who is that for?"]
        says: A hot-water bottle for the late Sir Giles. I like to finish a thing.
      - to: ["I didn't ring.", "What else would ring?"]
        says: Then it was the Blue Room. There is no bell there, but it keeps trying.
      - to: ["Who did you cut down?", "Who did you fish out?"]
        says: Master Hugh and Master Piers. Miss Lavinia was the lake. I was thanked on each occasion.
      - to: ["Have you never sat down?", "Do sit."]
        says: I should not get up, and there is the silver to do.
      - to: ["Whose face is at the window?", "What do you do about the face?"]
        says: It has never given a name. I draw the curtain at the fish.
      - to: ["When did you give notice?", "Why are you still here?"]
        says: In 1829. I was asked to stay until they were suited.
    station: staff
    gossip: The best port goes down and down, and yet $name is never the worse for it.
    afterwards: $name sits down at last, and reports that it is overrated.
    belonging:
      name: tasting cup
      aliases: [cup]
      description: Shallow, silver and off a chain.
    want:
      item:
        name: silver salver
        aliases: [salver]
        description: Worn through in the middle by bad news.
      asks: I have put down my salver. I cannot tell anyone anything without it.
      thanks: Thank you. There is a death on it from Tuesday that I must take up.
    secret:
      fact: $name has been selling the cellar, a bottle at a time, to pay the other servants' wages.
      doing: filling good bottles with beetroot water
      proof:
        name: stained funnel
        aliases: [funnel]
        description: It smells of beetroot.
      admits: >-
        The maids had had nothing for two years. The family has been drinking beetroot since the Exhibition, and finds
        it is coming on nicely.
      further: Eleven hundred bottles. I do the cobwebs with a little gum. The '34 port is chiefly prunes.
    grudge:
      fact: $master has sold the grave beside his wife that $name had been promised.
      proof:
        name: sexton's receipt
        aliases: [receipt]
        description: For one plot, second hand.
        text: Received of $master, the place next the butler's wife, to be used for a favourite horse.
      admits: It was all I had asked, in sixty years. It is a good horse. I do not blame the horse.
      further: >-
        It was wanted for a hunter called Marmion. There is to be a stone. I am to go by the compost, where there is
        room.
      confesses: I told her I should not be long, and that I would be on her left. I do not care to be made inaccurate.

  - role: cook
    called: Mrs $given
    pronoun: she
    voice: genial
    persona: A jolly woman who does her best work for funerals, and can't help looking forward.
    traits: [floury arms, a string of pastry cutters, dimples]
    description: The one well-fed thing at $site. Tin pastry cutters jingle at her waist, a skull, a cross and a gap.
    presence: $name is working out how many it would be for ham.
    greeting: There's a poor thin face! When did you last have anything hot?
    account: I'm Cook. Weddings I can take or leave, but you should see my cold collation.
    wish: Something really big. A bishop, or a shipwreck.
    chat:
      - Grief's a wonderful sauce.
      - I do a raised pie with a little lid that lifts.
      - Somebody's been at the black pudding again, raw.
    replies:
      - to: ["What are the cutters for?", "What do you cook?", "Is there anything to eat?"]
        says: Funeral biscuits, my duck. I keep a batch ahead. It's never been wasted yet.
      - to: ["Why are you counting for ham?", "How many would it be for ham?"]
        says: Sixty, if it's fine. I can't see anybody cough without slicing.
      - to: ["I haven't had anything hot.", "I'm not thin."]
        says: You'd not last a night on a slab. I'll put you something by.
      - to: ["What is a cold collation?", "Why don't you like weddings?"]
        says: Tongue, brawn and a black blancmange. At weddings nobody's got their mind on it.
      - to: ["Why a bishop?", "Do you want a shipwreck?"]
        says: Not to wish it on anybody. But I've a mould that holds nine quarts, and it's never been used.
      - to: ["Does grief make people hungry?", "Why is grief a sauce?"]
        says: They say that they couldn't touch a thing, and then it's three helpings.
      - to: ["What is under the little lid?", "Tell me about your pie."]
        says: A little man in pork, with his hands folded. It always gets a hush.
      - to: ["Who has been at the black pudding?", "Who would eat it raw?"]
        says: I don't ask. Two little holes, and all the good sucked out.
    station: staff
    gossip: $name never tastes anything herself. I don't say it means something.
    afterwards: $name opens a tea room opposite a cemetery, and dies rich and well catered.
    belonging:
      name: coffin cutter
      aliases: [cutter]
      description: A tin pastry cutter, wide at the shoulders.
    want:
      item:
        name: caraway tin
        aliases: [caraway]
        description: Half full, and rattling like a last breath.
      asks: I can't find my caraway. You can't see a person off without it.
      thanks: Bless you! You shall have the corner with the angel on.
    secret:
      fact: $name lost her sense of taste years ago, and has a kitchen mouse try everything.
      doing: trying a sauce on a mouse
      proof:
        name: doll's saucer
        aliases: [saucer]
        description: Licked clean by something very small.
      admits: >-
        Not a thing since the influenza. If he washes his whiskers it wants salt. Don't tell, I'd never get another
        place.
      further: >-
        He's called Soyer. I put it on a saucer and stand back. I've been through four of him, but only one was the
        cooking.
    grudge:
      fact: $master sent the little son of $name up a flue, where he stuck.
      proof:
        name: mason's estimate
        aliases: [estimate]
        description: Two prices, one ticked.
        text: >-
          To opening the chimney at once, nine pounds. To waiting until Monday, when we are here anyway, two. Ticked by
          $master.
      admits: >-
        I talked to him through the bricks till Sunday. And I've sent up three meals a day since. You do, don't you?
      further: >-
        He was six, and small for it. It was to save the sweep's shilling. It's the breakfast-room flue, and it's never
        drawn since.
      confesses: Seven pounds, it came to. I saw $master give that for a pineapple, and I thought, well, that's that.

  - role: coachman
    called: $given
    pronoun: he
    voice: gruff
    persona: A driver who will not go anywhere after dark, and says why at length.
    traits: [six capes, a whip with a red lash, an eye on the sunset]
    description: A heap of capes with a nose in it. His whip is unravelling, and sheds bits of red cord.
    presence: $name is shaking his head at the sky.
    greeting: Wherever it is, I'll not take you.
    account: Coachman. I go as far as the crossroads.
    wish: A road with nothing on it but road.
    chat:
      - Horses know.
      - I'd not look back, if you hear a second set of wheels.
      - Picked up a lady once. Seat's still wet.
    replies:
      - to: ["Why won't you drive?", "What is at the crossroads?", "What do the horses know?"]
        says: Never you mind. I minded, and look at me. I'm thirty-one.
      - to: ["How many capes are you wearing?", "Your whip is unravelling."]
        says: Seven. And I pick at it, waiting for folk who don't come out.
      - to: ["What's wrong with the sky?", "Why are you shaking your head?"]
        says: Getting dark. Does it every day, and nobody learns.
      - to: ["I don't want to go anywhere.", "Why won't you take me?"]
        says: Good. That's the first sense I've heard.
      - to: ["Why only as far as the crossroads?", "What is at the crossroads?"]
        says: After that you walk, and I'd walk quick.
      - to: ["What is on the road?", "What have you seen on the road?"]
        says: Things wanting a lift.
      - to: ["What do the horses know?", "Are the horses frightened?"]
        says: Won't say. But they've been right.
      - to: ["Who was the lady?", "Whose are the second wheels?"]
        says: Asked for the lake, and when I looked round she'd got there. The wheels I don't discuss.
    station: staff
    gossip: $name won't stir after dark, he says, so why are the horses lathered in the morning?
    afterwards: $name drives an omnibus, and refuses to go beyond the Bank.
    belonging:
      name: red whipcord
      aliases: [whipcord]
      description: A frayed end, off a lash.
    want:
      item:
        name: horse brass
        aliases: [brass]
        description: A sun with a worried face.
      asks: Lost the brass off my leader. She'll not face the evil eye without it.
      thanks: Ar. That's her. I might take you a bit past the crossroads.
    secret:
      fact: $name spreads tales of a phantom coach, to keep the road clear for his smuggling.
      doing: painting a horse collar with phosphorus
      proof:
        name: phosphorus pot
        aliases: [phosphorus]
        description: It glows, and smells of brandy.
      admits: >-
        That's me, the Death Coach. Collar pulled up over my head. Forty kegs a week, and the exciseman hides under his
        bed.
      further: Phosphorus on the horses, and a turnip under my arm. Brandy, mostly. The parson takes two.
    grudge:
      fact: $master made $name drive on after the carriage had struck a child.
      proof:
        name: hush money chit
        aliases: [chit]
        description: A page from a pocket book.
        text: >-
          To the woman at the turnpike, for her loss, one florin. To the coachman, to remember that we did not stop, his
          place. $master.
      admits: I had the reins in. Drive on, says $master, and I drove. That's what's at the crossroads.
      further: A little lass with a can of milk. We were late for a dinner. I go down on the day and leave a can.
      confesses: I hear it every time, the bump. I asked did $master ever hear it. Hear what, was the answer.

  - role: night nurse
    aliases: [nurse]
    called: Nurse $family
    pronoun: she
    voice: gentle
    persona: She has sat up with so many that she speaks to everyone as if they were slipping away.
    traits: [list slippers, an upside-down watch, a low voice]
    description: Large, soft and silent. The ribbon on her bib has no watch on it, though she keeps looking there.
    presence: $name is counting somebody's breaths.
    greeting: There now. Are we comfortable?
    account: I sit up. I come when the doctor has started to talk about the weather.
    wish: To see somebody get better. I hear it's lovely.
    chat:
      - They mostly go at four, with the tide.
      - Last words are generally about the window.
      - You have a beautiful colour, for now.
    replies:
      - to: ["Where is your watch?", "Why are you whispering?", "Who are you nursing?"]
        says: Hush, don't fret about that. You save your strength.
      - to: ["Whose breaths are you counting?", "Why do you count breaths?"]
        says: Yours, dear. Sixteen. That's plenty to be going on with.
      - to: ["I'm quite comfortable.", "I'm not a patient."]
        says: No, not yet. Let me just do that pillow, in my mind.
      - to: ["Why does the doctor talk about the weather?", "What do you do when you sit up?"]
        says: It's when there's nothing else to say. I wet their lips, and agree with them.
      - to: ["Has nobody ever got better?", "Have all your patients died?"]
        says: One sat up and asked for a chop. But it was only the flare.
      - to: ["Why at four?", "What has the tide to do with it?"]
        says: I don't know, dear. It's the same in Derbyshire.
      - to: ["What do they say about the window?", "What are last words like?"]
        says: Open it, or shut it. I've often thought that it's the same thing they mean.
      - to: ["Why for now?", "Is my colour good?"]
        says: Lovely. It's often at its best just before.
    station: staff
    gossip: $name's patients all say such fine things at the end. It's never what you'd expect of them.
    afterwards: $name nurses a boy through measles, and does not know what to do when he gets up.
    belonging:
      name: fob watch
      aliases: [watch, fob]
      description: Made to hang upside down on a nurse's bib.
    want:
      item:
        name: feeding cup
        aliases: [cup]
        description: White china, with a spout.
      asks: I've put down my feeding cup, and someone may want a last sip.
      thanks: That's a good soul. I'll do as much for you.
    secret:
      fact: $name invents loving last words for the families of her patients.
      doing: composing somebody's last words
      proof:
        name: deathbed notebook
        aliases: [notebook]
        description: Two columns, headed Said and Told Them.
      admits: >-
        He said, who's moved my teeth. I told her it was, you have been my sunshine. She has to live on it, you see.
      further: >-
        I keep a little list, so as not to give two the same. Tell her I'm not afraid goes very well. Some of them are
        on headstones.
    grudge:
      fact: $master blamed $name for a fatal dose that she never gave.
      proof:
        name: amended prescription
        aliases: [prescription]
        description: A nought has been added, and then a name.
        text: "The first figure is in the writing of $master. So is the note: Say the nurse misread it."
      admits: I did two years in prison for that nought. I have tried to think of $master as poorly.
      further: >-
        The bottle said ten, and it had been made to say a hundred. I know whose pen. I sat up with the others, in
        there, so it wasn't wasted.
      confesses: >-
        It was very quiet. I said, there now. I've always known just when a person is ready, and this time I didn't
        wait.

  - role: housemaid
    aliases: [maid]
    called: $given
    pronoun: she
    voice: childlike
    persona: A new maid who screams at everything, and is having the time of her life.
    traits: [a crooked cap, round eyes, dropped trays]
    description: Sixteen, with eyes like saucers. One streamer has been torn off her cap.
    presence: $name is getting her breath back for next time.
    greeting: Aaah! Sorry. I do that.
    account: I'm the under housemaid. I find things. I found the hand, and both the nuns.
    wish: To see one with its head right off.
    chat:
      - It was ever so dull at the farm.
      - I've broke nineteen trays.
      - Something breathed on me Thursday. I wrote and told Mum.
    replies:
      - to: ["Why did you scream?", "What happened to your cap?", "What have you seen?"]
        says: >-
          Something caught hold of me in the passage! It might have been a nail. I'm not going back to find out it was a
          nail.
      - to: ["What happened to your cap?", "Why are you out of breath?"]
        says: Something had the streamer off me! And I've just done a big one on the back stairs.
      - to: ["That's all right.", "Do you scream a lot?"]
        says: About nine a day. Cook times the eggs by me.
      - to: ["Whose hand did you find?", "What nuns?"]
        says: Nobody's claimed it. The nuns were behind the boot cupboard, one on top of the other.
      - to: ["Why do you want to see a headless ghost?", "Wouldn't you be frightened?"]
        says: Oh, I'd die! I've only had one with it hanging.
      - to: ["What was the farm like?", "Do you like it better here?"]
        says: When things died there, they just stopped.
      - to: ["How did you break nineteen trays?", "Do they stop it from your wages?"]
        says: I throw them up, see. I'm paid off in 1890.
      - to: ["What breathed on you?", "What did your mum say?"]
        says: Something tall, with a cold. Mum says is it in regular work.
    station: staff
    gossip: $name can't read, she says, but there's candle grease all over the big dictionary.
    afterwards: $name is engaged by a theatre to scream in the wings, at three times the money.
    belonging:
      name: cap streamer
      aliases: [streamer]
      description: A strip of starched lawn, torn at the top.
    want:
      item:
        name: feather duster
        aliases: [duster]
        description: Mostly stick.
      asks: I threw my duster at a shadow and it never gave it back.
      thanks: Ooh, it's all cold! Thank you!
    secret:
      fact: $name is teaching herself to read, from the coffin plates and poison labels.
      doing: doing my letters
      proof:
        name: school slate
        aliases: [slate]
        description: It says HERE LYES and NOT TO BE TAKEN, very neatly.
      admits: I've got up to Q. They turned off the last girl for reading. I only want to know what's on things.
      further: >-
        I can do Sacred, and Not To Be Taken. I read a whole one last week, and it was a baby, and I wished I couldn't.
    grudge:
      fact: $master dismissed the sister of $name into the snow, and she was never found.
      proof:
        name: wages book leaf
        aliases: [leaf]
        description: Torn out, with one line ruled through.
        text: Mary, turned off at midnight for answering. Boots retained, being the property of the house. $master.
      admits: They gave me her boots. That's how I knew. I don't like $master, and I know it's wicked.
      further: It was for a chipped cup, at ten at night. They said she'd gone to an aunt. We haven't got an aunt.
      confesses: I only asked which way she went. And $master said, who? I didn't scream at all. Wasn't that funny?

  - role: librarian
    called: Mr $family
    pronoun: he
    voice: timid
    persona: He came to catalogue the books, read one that he should not have, and has been jumpy since.
    traits: [ink, a green eyeshade, spectacles mended with thread]
    description: Stooped and mothy. His spectacles have one lens, and he turns that side to you.
    presence: $name is moving his lips, and trying to stop.
    greeting: Please don't say anything in Latin.
    account: I'm doing the catalogue. I had got to N when there was an incident.
    wish: To forget page ninety.
    chat:
      - Some of them are bound in people one has heard of.
      - It's best to shelve that sort spine inward.
      - Do you hear flutes at all? No. Good.
    replies:
      - to: ["What is on page ninety?", "What did you read?", "What happened to your spectacles?"]
        says: I only glanced. The lens that I glanced through has since left.
      - to: ["What happened to your spectacles?", "Why are your lips moving?"]
        says: One lens has gone. And it's something that I read; it wants to be said.
      - to: ["Why no Latin?", "What happens if I speak Latin?"]
        says: Some of the books take it as meant for them.
      - to: ["What was the incident?", "What comes under N?"]
        says: Necromancy. It had been put back in the wrong place, and it put itself right.
      - to: ["Can't you forget it?", "Have you tried to forget?"]
        says: I've learned the whole of Bradshaw, to crowd it out. Now it has trains in it.
      - to: ["Who are they bound in?", "Are the books bound in skin?"]
        says: A highwayman, and a former librarian. He's wearing very well.
      - to: ["Why spine inward?", "Which sort of book?"]
        says: So that they can't see who's come in.
      - to: ["I don't hear flutes.", "What flutes?"]
        says: Thin ones, a long way down. They're no nearer than yesterday. Not much.
    station: staff
    gossip: $name has been at that catalogue for eleven years, and I believe it's getting shorter.
    afterwards: $name finishes the catalogue, and takes a post with nothing but railway timetables.
    belonging:
      name: spectacle lens
      aliases: [lens]
      description: Thick, with a bit of thread stuck to the rim.
    want:
      item:
        name: ivory paperknife
        aliases: [paperknife]
        description: Blunt, for opening books from a distance.
      asks: I can't find my paperknife, and I don't like to put my fingers in.
      thanks: Oh, good. It wasn't inside anything, was it?
    secret:
      fact: $name destroys his catalogue as fast as he writes it, having nowhere else to go.
      doing: tearing up the day's cataloguing
      proof:
        name: torn catalogue
        aliases: [catalogue]
        description: The letter N, for the eleventh time.
      admits: When it's finished I must leave. I have a bed here, and soup. I undo a little every night.
      further: >-
        I do twenty cards by day and burn nineteen. I have been at N for eleven years. There wasn't really much of an
        incident.
    grudge:
      fact: $master sold the library of the father of $name for waste paper, over a small debt.
      proof:
        name: pulper's ticket
        aliases: [ticket]
        description: By weight.
        text: >-
          Four tons of books, seized for $master, against a debt of nine pounds. The old man would not let go of one,
          and it is included.
      admits: He died that spring, with nothing to read. I do think of it, when $master asks me for something light.
      further: >-
        Four thousand volumes, by weight. I had a pound of butter afterwards, wrapped in his Horace. It had his notes.
      confesses: I found $master tearing out a page to wipe a pen. It had Father's note in the margin.

  - role: gardener
    called: Old $given
    pronoun: he
    voice: plain
    persona: A gardener who does the graves as well, and sees no difference in the work.
    traits: [sacking, tarred twine, earth in every line]
    description: Brown and slow, with his trousers tied below the knee. One leg has lost its tarred twine.
    presence: $name is looking at the ground as if he knew who was in it.
    greeting: Mind where you tread. That's been sown.
    account: I dig. Two foot for celery, six for family.
    wish: To get a rose to come up the colour it says.
    chat:
      - The old lord's made lovely rhubarb.
      - Nothing'll grow where the duel was. Saves weeding.
      - What I put down stays down, mostly.
    replies:
      - to: ["What do you grow?", "Do you dig the graves?", "What do you mean, mostly?"]
        says: Frost lifts things. You firm them back in with your heel, and don't get talking.
      - to: ["Why are your trousers tied?", "Who is in the ground?"]
        says: Rats. One leg's come undone, so I keep that one moving. And most of them, one place or another.
      - to: ["What has been sown?", "Where shouldn't I tread?"]
        says: Wallflowers, and a Miss Agatha.
      - to: ["Do you dig the graves too?", "Why six for family?"]
        says: Same spade. Celery doesn't try to come up.
      - to: ["What colour do your roses come up?", "Why won't the roses come right?"]
        says: Red. I put in white, I put in yellow. It's the soil.
      - to: ["What has the old lord to do with rhubarb?", "Do you eat the rhubarb?"]
        says: He's under it, by his own wish. First time he's been any good in a tart.
      - to: ["Where was the duel?", "Why won't anything grow there?"]
        says: By the sundial. Two patches, twelve paces apart. They both won.
      - to: ["What doesn't stay down?", "Why mostly?"]
        says: Horseradish, and the second Lady Anne.
    station: staff
    gossip: $name has one frame that he keeps locked, and he comes away from it smiling.
    afterwards: $name shows his daisies openly, and is highly commended.
    belonging:
      name: tarred twine
      article: some
      aliases: [twine]
      description: A loop of it, the size of a man's shin.
    want:
      item:
        name: pruning knife
        aliases: [pruner]
        description: Curved, and worn to a paring.
      asks: Put my pruning knife down, and the ivy's noticed.
      thanks: That's him. Now we'll see who's master.
    secret:
      fact: $name grows cheerful flowers in secret, against all orders.
      doing: potting up daisies
      proof:
        name: potted daisy
        aliases: [daisy]
        description: Pink-tipped, and shockingly bright.
      admits: Yew, ivy and nightshade, forty year. A man wants something with a face on it.
      further: Marigolds, behind the ice house. Sweet williams. I've a sunflower, and I have to keep bending it down.
    grudge:
      fact: $master felled the tree that $name had planted over his wife.
      proof:
        name: timber order
        aliases: [order]
        description: It has a sketch of a pear tree, crossed out.
        text: Have that thing down. It drops fruit on the path, and the gardener stands about under it. $master.
      admits: She'd just come into bearing. I'd one pear off her. No, I've no good word for $master.
      further: >-
        A Jargonelle. It spoiled the view of the mausoleum. They had it for logs, and I was asked to carry them in.
      confesses: >-
        I saw the logs brought in, and $master warming at them. Sweet, pear wood smells. You cut out canker when you see
        it.
