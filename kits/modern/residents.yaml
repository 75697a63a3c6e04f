residents:
  - role: niece
    called: $given $family
    pronoun: she
    voice: brisk
    persona: A climate protester who is home for the laundry.
    traits: [orange paint, a court date, no small talk]
    description: Twenty-three, with orange paint in her hair and a row of badges, one missing.
    presence: $name is working out the carbon cost of all this.
    greeting: Did you fly here? Don't tell me.
    account: I'm the niece. I glue myself to things the family owns.
    wish: To be wrong. I'd love it.
    chat:
      - We've got six years, and that's a patio heater.
      - Cells are quite restful.
      - Yes, I have a phone. Well spotted.
    replies:
      - to: ["Why is your hair orange?", "Is that paint?", "What are the badges?"]
        says: Oh, all this is from doing a bank. They had the bank clean in an hour.
      - to: ["What is the carbon cost?", "What are you working out?"]
        says: About a village. That's without the ice sculpture.
      - to: ["I didn't fly.", "Yes, I flew."]
        says: I said don't tell me. Now I've got to have a feeling about it.
      - to: ["What have you glued yourself to?", "Doesn't the family mind?"]
        says: Two jets and a boardroom. They send a man with solvent and a birthday card.
      - to: ["Wrong about what?", "Why do you want to be wrong?"]
        says: All of it. I'd be so embarrassed, and forty, and there'd be puffins.
      - to: ["Six years until what?", "What's wrong with a patio heater?"]
        says: Till it stops mattering what we do. It heats the sky. That's its job. On purpose.
      - to: ["Have you been arrested?", "Why are cells restful?"]
        says: Seven times. It's the only place where I'm definitely not making it worse.
      - to: ["Isn't a phone hypocritical?", "One of your badges is missing."]
        says: Yes. And I breathe out. The badge fell off somewhere, so now I've littered.
    station: family
    gossip: $name knows a surprising amount about tyre compounds, for a cyclist.
    belonging:
      name: enamel badge
      aliases: [badge]
      description: It says NO PLANET B, and has orange on the pin.
    want:
      item:
        name: nail varnish remover
        aliases: [remover]
        description: The protester's friend.
      asks: I've lost my nail varnish remover. It's how I get off things.
      thanks: Brilliant. I can commit again.
    secret:
      fact: $name is devoted to motor racing.
      doing: watching the Grand Prix with the sound off
      proof:
        name: racing programme
        aliases: [programme]
        description: Every lap time is filled in.
      admits: I love it. The noise, the waste, all of it. They'd throw me out of the collective.
      further: Since I was six. I know all the tyre strategies. I once glued myself to a circuit just to be near it.
    grudge:
      fact: $master paid a spy to join $name's group, and to be her boyfriend.
      proof:
        name: agency invoice
        aliases: [invoice]
        description: From a firm of risk consultants.
        text: To fourteen months' embedded relationship with subject, including birthday present. Bill to $master.
      admits: He met my friends. He met my cat. $master got a report every Friday.
      further: He was called Tom, only he wasn't. He cried at my gran's funeral. That's on the invoice, as half a day.
      confesses: I asked if any of it had been real, and $master offered to check the contract.
    afterwards: $name gets four months for a bridge, and organises the wing.

  - role: nephew
    called: $given $family
    pronoun: he
    voice: genial
    persona: A serial founder of nothing, cheerfully unemployable.
    traits: [a padded gilet, loafers, boundless hope]
    description: Thirty-four, in a gilet from his last company. Its zip has lost the tag.
    presence: $name is having an idea.
    greeting: Mate! Love it. What is it you do?
    account: Nephew, founder. Five exits, all of them fire exits.
    wish: For one thing to work.
    chat:
      - What if soup, but a subscription?
      - Failure's just data. I've so much data.
      - We should get a coffee, in principle.
    replies:
      - to: ["What was your company?", Nice gilet, "What is the idea?"]
        says: Umbrellas you leave anywhere. People did.
      - to: ["Your zip has lost its tag.", "Nice gilet."]
        says: Came off somewhere, mate. I've four hundred more of these in a lock-up.
      - to: ["What's the idea?", "Are you having an idea?"]
        says: It's gone. It was something like shoes, but for hands. Oh. No.
      - to: ["What do you love?", "I don't do anything much."]
        says: Love that. So lean. Is it scalable?
      - to: ["What were the five companies?", "Why fire exits?"]
        says: Umbrellas, ice, dog dating, ice again, and one that I never understood.
      - to: ["Has nothing ever worked?", "What would you do if it worked?"]
        says: The logos. People always say that the logos were great.
      - to: ["Who would subscribe to soup?", "How does the soup work?"]
        says: It just keeps coming, mate. You can't stop it. That's the moat.
      - to: ["What has the data told you?", "Shall we get a coffee?"]
        says: Mainly that it's me. But yes, totally, let's find a time and then move it.
    station: family
    gossip: $name says he's at the office, but he comes back smelling of bread.
    belonging:
      name: zip tag
      aliases: [tag]
      description: Off a gilet, with a logo of an umbrella.
    want:
      item:
        name: pitch clicker
        aliases: [clicker]
        description: For advancing slides.
      asks: Seen my clicker? I can't get to my next point without it.
      thanks: Legend. Next slide!
    secret:
      fact: $name works early shifts at a supermarket bakery, and loves it.
      doing: learning my shifts for the bakery counter
      proof:
        name: bakery hairnet
        aliases: [hairnet]
        description: Blue, with a staff number.
      admits: I do the tiger loaves. People want them, mate. They just come in and want them.
      further: >-
        Four till ten, in a hairnet. I got Colleague of the Month. It's the only thing that I've never put online.
    grudge:
      fact: $master stole $name's one good idea, after laughing at it.
      proof:
        name: patent filing
        aliases: [patent]
        description: The sketch is on a napkin, photocopied.
        text: "Sole inventor: $master. In the margin: The boy won't notice, he has so many."
      admits: One of them was good. One. And $master let me think it was like the others.
      further: >-
        It was parcel lockers at bus stops. I got a pat on the head. It launched in the autumn, with my typo in the
        name.
      confesses: I only wanted to hear that it was mine. $master started laughing again.
    afterwards: $name is made bakery supervisor, and declines to scale.

  - role: aunt
    called: Auntie $given
    pronoun: she
    voice: gruff
    persona: The last person who remembers the family poor.
    traits: [a tartan trolley, a hearing aid, her own sandwiches]
    description: Eighty-eight, in a coat she will not take off. One of its big horn buttons has gone.
    presence: $name is asking herself what this cost.
    greeting: Who are you? Are they paying you properly?
    account: I'm the aunt. I wiped that nose.
    wish: My own back door.
    chat: [Eleven toilets and no soap you'd recognise., That's never a chair., I've brought my own dinner.]
    replies:
      - to: ["Why keep your coat on?", "Can I take your coat?", "Are you cold?"]
        says: I'm not stopping. I've not been stopping for three years.
      - to: ["You've lost a button.", "Where is your button?"]
        says: Real horn, that was. It'll have been tidied. Everything here gets tidied.
      - to: ["What did all this cost?", "Do you think it's too expensive?"]
        says: I was told what the tap was. I had to go and lie down.
      - to: ["Nobody is paying me.", "Yes, they pay me properly."]
        says: Get it in writing. And take some of that fruit, it's only for show.
      - to: ["Whose nose did you wipe?", "Whose aunt are you?"]
        says: The one that all this belongs to. It ran from October to May.
      - to: ["Why your own back door?", "Haven't you got a back door?"]
        says: To stand at, with a cup. Here it's a wall that slides, and you need the password.
      - to: ["Eleven toilets?", "What's wrong with the chair?"]
        says: And one behind between them, most days. As for that, I've seen more comfort in a stile.
      - to: ["What have you brought for dinner?", "Won't you eat their food?"]
        says: Corned beef. They gave me a foam on Sunday. I thought that the dog had been at it.
    station: family
    gossip: $name claims she can't work a phone, but you should see her thumbs.
    belonging:
      name: horn button
      aliases: [button]
      description: Big, brown and off a good coat.
    want:
      item:
        name: mint imperials
        aliases: [mints]
        description: A quarter, in a paper bag.
      asks: Somebody's tidied my mints.
      thanks: Have one. One.
    secret:
      fact: $name runs the anonymous account that mocks the household.
      doing: posting about this lot
      proof:
        name: burner handset
        aliases: [handset]
        description: Large type, and 400,000 followers.
      admits: That's me. Somebody has to tell the truth, and I'm up at five anyway.
      further: >-
        Ninety thousand followers. I do it with one finger. They've had a firm in to find me, and I made them tea.
    grudge:
      fact: $master had $name declared confused, and sold her house.
      proof:
        name: capacity assessment
        aliases: [assessment]
        description: One page, by a doctor who never called.
        text: Patient is unable to manage. Sale of 14 Albion Terrace approved on the instruction of $master.
      admits: Sixty years I had that house. Confused! I know what it fetched.
      further: >-
        A young man asked me to count back in sevens, and I told him not to be so cheeky. That was that. They've taken
        out my hedge.
      confesses: I said I wanted to go home. $master said, in that voice, you are home, Auntie.
    afterwards: $name rents the house next door to her old one, and watches what they do to it.

  - role: half-brother
    aliases: [brother]
    called: $given $family
    pronoun: he
    voice: weary
    persona: A supply teacher with a famous relative's face.
    traits: [corduroy, marking, a familiar profile]
    description: He has the family face on a teacher's salary. One leather elbow patch has come away.
    presence: $name is getting through some marking.
    greeting: No, I'm the other one.
    account: Half-brother. Geography. We had the same father on different days.
    wish: To be asked about myself first.
    chat: [People assume I've been given something., "Oxbow lakes. Cut off, and left to silt.", I came by coach.]
    replies:
      - to: ["What are you marking?", You look familiar, "What do you teach?"]
        says: Year Nine, on coasts. They all think I'm slumming for a documentary.
      - to: ["Your elbow patch has come off.", "You have the family face."]
        says: It's somewhere about. And yes; it looks better with money behind it.
      - to: ["The other what?", "Who did you think I wanted?"]
        says: Brother. People get about this close, and then their faces go out.
      - to: ["Do you like teaching geography?", "Did you know your father?"]
        says: I like the rivers. We had him Tuesdays, and he always had to get back.
      - to: ["Tell me about yourself.", "How are you?"]
        says: Oh. Well. I've an allotment. Sorry, I've never had to have a second sentence.
      - to: ["Haven't you been given anything?", "Aren't you rich too?"]
        says: A smart speaker, one Christmas. It was a sample.
      - to: ["What is an oxbow lake?", "Are you an oxbow lake?"]
        says: The river finds a shorter way. It's quite peaceful. You get herons.
      - to: ["How was the coach?", "Why come by coach?"]
        says: Six hours, nine pounds. The gate didn't have a button for people on foot.
    station: family
    gossip: $name had a new boiler last winter, on that salary.
    belonging:
      name: elbow patch
      aliases: [patch]
      description: Leather, with red ink on it.
    want:
      item:
        name: red biro
        aliases: [biro]
        description: Chewed to the refill.
      asks: My red biro's gone. I can't be disappointed in pencil.
      thanks: Thanks. See me.
    secret:
      fact: $name hires himself out as a lookalike of his famous relative.
      doing: practising the family smile for a booking
      proof:
        name: lookalike flyer
        aliases: [flyer]
        description: Parties, openings and being pelted for charity.
      admits: Two hundred a time. Three, if they throw things.
      further: >-
        Stag nights, mostly, and one protest. I just stand there and look as if I'm not listening. It paid for the
        boiler.
    grudge:
      fact: $master let their father die in a corridor sooner than take a call.
      proof:
        name: call log
        aliases: [log]
        description: Eleven lines highlighted.
        text: Brother rang re father, private bed, urgent. Eleventh time. $master says to say travelling.
      admits: Nineteen hours on a trolley. $master owned part of the hospital.
      further: >-
        I rang eleven times. One word would have found a bed. I got a message back from an assistant, with a heart on
        it.
      confesses: I mentioned Dad, and $master had to think who I meant.
    afterwards: $name grows a beard, and is head of department within the year.

  - role: ex
    called: $given $family
    pronoun: she
    voice: lofty
    persona: A former spouse who has been consciously uncoupled and will not go.
    traits: [dark glasses, a silk scarf, a settlement]
    description: Superbly maintained, with one pearl stud and one bare ear.
    presence: $name is noting what has been changed since her day.
    greeting: You'll have read about me. I was the difficult years.
    account: I am the ex. We remained great friends, under clause nine.
    wish: To be introduced without a prefix.
    chat:
      - I chose that. It was ironic then.
      - One gets the friends one's lawyer asks for.
      - I am thriving. It was in the statement.
    replies:
      - to: ["Where is your other pearl?", You have lost an earring, "Why one stud?"]
        says: I am accustomed to getting half.
      - to: ["What has been changed?", "Was it different in your day?"]
        says: Everything that I chose, except what was expensive to move.
      - to: ["I haven't read about you.", "Why the difficult years?"]
        says: How restful. It is chapter four. I am said to have wanted things.
      - to: ["What is clause nine?", "Are you really friends?"]
        says: Warmly, in all media, throughout the universe.
      - to: ["What prefix?", "How shall I introduce you?"]
        says: Ex. Former. First. I had a name, and a rather good degree.
      - to: ["What did you choose?", "Why was it ironic?"]
        says: All this white. I was being funny about people who would.
      - to: ["Did you lose your friends?", "Which friends did you get?"]
        says: I got the dentist and a couple in Norfolk. I had asked for the Harrisons.
      - to: ["Are you really thriving?", "What statement?"]
        says: We asked for privacy at this time. I have had a great deal of it.
    station: family
    gossip: $name has worn that dress with the label tucked in, and I think it goes back on Monday.
    belonging:
      name: pearl stud
      aliases: [stud, pearl]
      description: Half of a pair.
    want:
      item:
        name: silk eyeshade
        aliases: [eyeshade]
        description: Grey, for afternoons.
      asks: I have mislaid my eyeshade, and am having to see everything.
      thanks: How kind. I may now withdraw.
    secret:
      fact: $name is penniless, and lives in her car between invitations.
      doing: filling my bag with rolls for the week
      proof:
        name: car park permit
        aliases: [permit]
        description: Long stay. It has a toothpaste mark.
      admits: It is a very good car. The seat goes almost flat.
      further: >-
        I wash at a gym that has not noticed. One dresses lying down. I am booked for weekends until March, and it is
        the Tuesdays that are long.
    grudge:
      fact: $master planted the stories that cost $name custody of her son.
      proof:
        name: press strategy
        aliases: [strategy]
        description: Headed PROJECT FRESH START.
        text: Place unstable Tuesday, drinking Thursday. Neither need be true. Approved, $master.
      admits: I have him on alternate Sundays, with a woman taking notes. $master bought that.
      further: I was photographed asleep, and it was called unconscious. He is eleven. He has started shaking hands.
      confesses: He has started calling me by my first name. I told $master, who said it was probably healthier.
    afterwards: $name writes a guide to living in a hatchback, and gets her Saturdays back too.

  - role: godchild
    called: $given
    pronoun: they
    voice: timid
    persona: A quiet student, raised at the edge of other people's photographs.
    traits: [long sleeves, big headphones, bitten nails]
    description: Twenty, and mostly sleeve. One cushion is missing from their big headphones.
    presence: $name is standing where a plant might go.
    greeting: Oh, sorry. Were you wanting this bit?
    account: I'm the godchild. I came for a summer, when I was nine.
    wish: A room with a bill in my name.
    chat:
      - There's nothing playing. They're just on.
      - I know which floors creak.
      - I'm cropped out quite nicely, usually.
    replies:
      - to: ["What are you listening to?", Nice headphones, "Can you hear me?"]
        says: Nothing. People say more if they think it's something.
      - to: ["Your headphones have lost a cushion.", "Why such long sleeves?"]
        says: It fell off somewhere. It's fine, it only digs in. The sleeves are just somewhere to be.
      - to: ["Why are you standing there?", "You're not a plant."]
        says: There was one here, but it died, and the corner looked wrong.
      - to: ["No, stay where you are.", "I don't want that bit."]
        says: Thanks. Say if you do. I've got another by the coats.
      - to: ["Why did you never leave?", "What happened that summer?"]
        says: My parents had the accident. Nobody's said anything about the summer being over.
      - to: ["Why do you want a bill?", "Why not move out?"]
        says: It'd have my name in a little window. It'd mean that someone had noticed me using something.
      - to: ["Which floors creak?", "Why do you know the floors?"]
        says: I'd have to show you. I can get from my room to the bread without existing.
      - to: ["Cropped out of what?", "Don't you mind being cropped?"]
        says: The Christmas card. You can see my elbow in 2019.
    station: family
    gossip: $name goes out every Thursday with a suitcase, and comes back hoarse.
    belonging:
      name: headphone cushion
      aliases: [earpad]
      description: A soft black ring.
    want:
      item:
        name: blue inhaler
        aliases: [inhaler]
        description: With a sticker of a frog.
      asks: Have you seen an inhaler? No rush. Well, some.
      thanks: Oh, that's better. That's air.
    secret:
      fact: $name is a masked wrestler called the Bailiff.
      doing: rehearsing my ring entrance
      proof:
        name: wrestling hood
        aliases: [hood]
        description: Silver, with a terrible grin.
      admits: I shout at six hundred people in a leisure centre. It's the only time I'm not sorry.
      further: >-
        Fridays, in Kettering. I come on to a doorbell and take away their belts. A child spat at me. It was wonderful.
    grudge:
      fact: $master spent the money that $name's parents left in trust.
      proof:
        name: trust statement
        aliases: [statement]
        description: The last line is very short.
        text: Opening balance 840,000. Loans to trustee, $master, 840,000. Closing balance nil.
      admits: I've said thank you every day for eleven years. It was my money.
      further: Four hundred thousand. I used to ask before I had a yoghurt.
      confesses: I asked about it so politely. $master said, after all I've done for you.
    afterwards: $name takes a bedsit, and frames the gas bill.

  - role: cousin
    called: $given $family
    pronoun: he
    voice: sly
    persona: A relative who sells access that he does not have.
    traits: [a deep tan, white jeans, a gold chain]
    description: Mahogany and fifty-five. One of his dice cufflinks is missing.
    presence: $name is looking over your shoulder for someone better.
    greeting: Whatever you need, I can have a word.
    account: First cousin. I'm a sort of door.
    wish: Two per cent of something enormous.
    chat: ["I'm mostly in Dubai, for the culture.", Never put it in a text., I knew them all before the teeth.]
    replies:
      - to: [Nice tan, "Where is your cufflink?", "Do you gamble?"]
        says: It all comes and goes, my friend. Chiefly abroad.
      - to: ["You've lost a cufflink.", "Are those dice?"]
        says: One's rolled off somewhere. They're both sixes, all the way round.
      - to: ["Who are you looking for?", "Am I boring you?"]
        says: Not at all, my friend. I'm just keeping you in context.
      - to: ["A word with whom?", "I don't need anything."]
        says: Whoever it is. I was at his daughter's thing.
      - to: ["How are you a door?", "What do you actually do?"]
        says: People go through me, and leave a little something on the handle.
      - to: ["Two per cent of what?", "Have you ever had it?"]
        says: An airport, ideally. I've had forty per cent of some very small things.
      - to: ["What culture is in Dubai?", "Why not put it in a text?"]
        says: There's a very old mall. And texts get read out, my friend, in a flat voice, by a barrister.
      - to: ["Before whose teeth?", "Who did you know?"]
        says: Everybody's. There's a minister who used to whistle.
    station: family
    gossip: $name never goes in the pool, and he's always home by seven.
    belonging:
      name: dice cufflink
      aliases: [cufflink]
      description: Six on every side.
    want:
      item:
        name: teeth whitener
        aliases: [whitener]
        description: A pen of bright paste.
      asks: I've put down my whitener. I can't smile on credit.
      thanks: There he is! Stand well back.
    secret:
      fact: $name is on an electronic tag, and should not be here.
      doing: charging my ankle tag
      proof:
        name: ankle charger
        aliases: [charger]
        description: Property of the Ministry of Justice.
      admits: A misunderstanding about some holiday flats. The box thinks I'm in Watford.
      further: >-
        It's on the ankle, under a bit of foil. My neighbour's boy walks the base unit round the lounge. I've to be back
        by seven on Monday.
    grudge:
      fact: $master made $name a director, so that he would be the one prosecuted.
      proof:
        name: board minute
        aliases: [minute]
        description: Initialled once.
        text: Agreed that a fall guy is prudent. $master has a cousin who will sign anything with his name on the door.
      admits: Eighteen months I did. I'd been so proud of the business cards.
      further: >-
        Director of Strategy. I signed where the little flags were. I thought that somebody had finally seen something
        in me.
      confesses: $master had another form for me. Had even put the little stickers where to sign.
    afterwards: $name sells kitchens, legally, and is appalled at how similar it is.

  - role: stepdaughter
    called: $given
    pronoun: she
    voice: childlike
    persona: A sheltered adult who has never seen a bill, and is curious.
    traits: [a charm bracelet, a pony's manners, wide eyes]
    description: Twenty-seven, with a charm bracelet that has a gap in it.
    presence: $name is watching someone work, fascinated.
    greeting: Hello! Do you have a job? What's it like?
    account: I'm the stepdaughter. I've got a candle brand, apparently.
    wish: To queue for something.
    chat:
      - Is a thousand a lot? It depends, doesn't it?
      - I thought towels came back by themselves.
      - I've seen a launderette in a film.
    replies:
      - to: [Nice bracelet, "Is a charm missing?", "What are the charms?"]
        says: There's one for each house. I've lost Switzerland!
      - to: ["Who are you watching?", "Why are you so fascinated?"]
        says: Anybody doing a thing! They do it, and then it's done, and they do another one.
      - to: ["Yes, I have a job.", "Jobs aren't much fun."]
        says: Do you have to go even when you've been?
      - to: ["What is your candle brand?", "Do you make the candles?"]
        says: It's called Me. It smells of fig. I'm told that I was very involved.
      - to: ["Why do you want to queue?", "Have you never queued?"]
        says: Everyone looks so together. I joined one once, and a man came and took me to the front.
      - to: ["A thousand is quite a lot.", "It depends on what?"]
        says: For a sandwich, though? Or a horse? People never say.
      - to: ["Who brings the towels back?", "How did you find out about towels?"]
        says: She's called Marisol! She'd been there for nine years. I screamed.
      - to: ["Which film had a launderette?", "Shall I take you to a launderette?"]
        says: Would you? Do you have to book?
    station: family
    gossip: Things go missing round $name. Only cheap things, oddly.
    belonging:
      name: chalet charm
      aliases: [charm]
      description: A tiny gold house with snow on it.
    want:
      item:
        name: toy rabbit
        aliases: [bunny]
        description: Bald with love.
      asks: I can't find Bunny. He's not insured, he's just Bunny.
      thanks: Bunny! Can I give you a car?
    secret:
      fact: $name steals the staff's cheap belongings, to see what they are like.
      doing: looking through my collection of other people's things
      proof:
        name: loyalty card
        aliases: [loyalty]
        description: Somebody else's, with nine stamps.
      admits: One more and you get a free coffee! They'd worked so hard. I'll put it back.
      further: >-
        I've got a bus pass, a lighter and half a lip balm. It's been used right down. I didn't know that they had a
        bottom.
    grudge:
      fact: $master hid the letters from $name's real father for twenty years.
      proof:
        name: birthday cards
        aliases: [cards]
        description: Twenty, in a rubber band.
        text: >-
          Dear Pickle, still at the same address if you ever want. Love, Dad. On the band, from $master: Do not forward.
      admits: I was told he took money to go away. He's a bus driver. He kept writing.
      further: >-
        Forty birthday cards, with a five-pound note in each. He does the 73. I've been on it twice, and not said.
      confesses: He died in April. $master said I wouldn't have had anything to talk to him about.
    afterwards: $name gets a job in a garden centre, and tells everyone about tax.

  - role: ghostwriter
    aliases: [writer]
    called: $given $family
    pronoun: she
    voice: weary
    persona: The author of eleven autobiographies.
    traits: [a grey cardigan, index cards, borrowed phrases]
    description: She is inky and stooped, and her spectacle chain has nothing on it.
    presence: $name is peering at things, and improving them.
    greeting: Go on. Start with the childhood.
    account: I write people's own words.
    wish: My name on a spine.
    chat: [They all sold sweets at school., I've been two footballers and a duchess., Humbled means pleased.]
    replies:
      - to: ["Where are your glasses?", "Why are you squinting?", "What is the chain for?"]
        says: I put them down in chapter six. It's a mercy, mostly.
      - to: ["What are you improving?", "Why are you peering?"]
        says: That pause. In the book you'll have said something.
      - to: ["I had an ordinary childhood.", "Why start with the childhood?"]
        says: Nobody's allowed one. Was there a shed? We can do a lot with a shed.
      - to: ["What is a ghostwriter?", "Whose words do you write?"]
        says: They talk for nine hours about their enemies, and I make it a journey.
      - to: ["Have you never been credited?", "What would you write?"]
        says: I'm in the thanks, after the dog. For helping me find my voice.
      - to: ["Why did they all sell sweets?", "Did they really?"]
        says: It shows flair. None of them mentions whose father owned the shop.
      - to: ["Which duchess?", "What were the footballers like?"]
        says: I've signed things. One of the footballers read his, and cried, and asked if it was true.
      - to: ["What else means something else?", "Why does humbled mean pleased?"]
        says: Passionate is rude. Private is sued. A perfectionist threw something.
    station: guest
    gossip: $name hands in forty pages a day, and nobody's heard her type.
    belonging:
      name: reading glasses
      aliases: [glasses]
      description: With a broken loop for a chain.
    want:
      item:
        name: fountain pen
        aliases: [pen]
        description: It has signed other people's names.
      asks: I've lost my pen. It's the only thing of mine in the book.
      thanks: Thank you. You'll be in the acknowledgements, as someone else.
    secret:
      fact: $name has had a chatbot write the whole memoir.
      doing: getting a chatbot to do chapter nine
      proof:
        name: prompt list
        aliases: [prompts]
        description: Make it humbler. No, humbler.
      admits: It has no inner life and it's never sorry. It caught the voice at once.
      further: >-
        I typed, Be certain and learn nothing. It did ninety thousand words over lunch. I've been putting in mistakes,
        so as to feel involved.
    grudge:
      fact: $master had $name's own novel pulped, to keep her available.
      proof:
        name: publisher's memo
        aliases: [memo]
        description: With a coffee ring.
        text: $master will buy the whole printing if it never reaches shops. Tell the author it didn't find its readers.
      admits: Nine years, that book. I thought it was bad. $master let me think so.
      further: >-
        They bought the whole printing, and I was told that it hadn't moved. It's in a motorway now. They use them for
        the surface.
      confesses: $master quoted a line of it at me. As something to put in the memoir.
    afterwards: $name finds one surviving copy of her novel, and it is rather good.

  - role: backbencher
    aliases: [politician, mp]
    called: $given $family
    pronoun: he
    voice: lofty
    persona: A member of Parliament who is available for hire.
    traits: [a rosette-pink face, a green lanyard, long answers]
    description: Pink and ample, with a pinhole in his lapel where the portcullis goes.
    presence: $name is being very clear about something.
    greeting: Let me say first how much I welcome you.
    account: I have the honour to represent somewhere in the north.
    wish: The Lords. One can lie down there.
    chat: [I reject the premise of that canapé., "Hard-working families, I always think.", It was all within the rules.]
    replies:
      - to: ["What was on your lapel?", "Where is your pin?", "Where is your constituency?"]
        says: I am glad you ask, and I shall be setting that out shortly.
      - to: ["What are you being clear about?", "Could you be clearer?"]
        says: I have been very clear that I have been clear, and I make no apology for that.
      - to: ["Thank you for the welcome.", "And what do you say second?"]
        says: I will take no lectures on what comes second.
      - to: ["Where is your constituency?", "Have you been to the north?"]
        says: It is on the left, after Doncaster. I have a very full photograph of it.
      - to: ["Why the Lords?", "Do you expect a peerage?"]
        says: It is not for me to say. I have merely voted as though it were.
      - to: ["What is wrong with the canapé?", "What premise?"]
        says: It presents itself as a quiche. The public will not be fooled.
      - to: ["What about hard-working families?", "What do you think about them?"]
        says: Up and down the country. I find that it finishes almost any sentence.
      - to: ["What was within the rules?", "Who made the rules?"]
        says: The moat. And I was proud to serve on that committee.
    station: guest
    gossip: $name has been taking a lot of calls from people he's rude about on television.
    belonging:
      name: portcullis pin
      aliases: [pin]
      description: Gilt, and slightly bent.
    want:
      item:
        name: briefing folder
        aliases: [briefing]
        description: It tells him what he thinks.
      asks: I am without my briefing, and may say anything.
      thanks: Ah. I see that I am delighted.
    secret:
      fact: $name is about to defect to the other party.
      doing: rehearsing my defection speech
      proof:
        name: reversible rosette
        aliases: [rosette]
        description: A different colour on each side.
      admits: I have not left my party. I have merely seen the polling.
      further: On Wednesday, at noon, on a matter of conscience. I have had the tie for a month.
    grudge:
      fact: $master has owned $name's vote for years, by means of a recording.
      proof:
        name: voting instructions
        aliases: [instructions]
        description: A list of dates.
        text: Against the safety bill, Tuesday. $master still has the video from the boat, and sends regards.
      admits: I went in to do something about asbestos, you know. $master has had me vote for it twice.
      further: >-
        Four minutes, in a hotel in Baku. I am sent a few seconds of it before each division. My father died of
        asbestos.
      confesses: I said that I would vote my conscience, once. $master asked where I was keeping it.
    afterwards: $name loses his seat, and is said to be very good at the advice centre.

  - role: disc jockey
    aliases: [dj]
    called: DJ $given
    pronoun: he
    voice: gentle
    persona: A superstar DJ who longs for quiet.
    traits: [a black smock, one earplug, a soft voice]
    description: Forty-nine, in black, with a moulded plug in one ear only.
    presence: $name is enjoying a gap between noises.
    greeting: Hello. Would you come round to this side?
    account: I press a button and put my arms up.
    wish: To hear a wren again.
    chat: [I've not seen a morning from the front in years., "They look so tired, dancing.", I take my own pillow.]
    replies:
      - to: ["What is in your ear?", "Why one earplug?", "Can you hear?"]
        says: There should be two. It's a bit late for either.
      - to: ["What are you enjoying?", "Is it too noisy for you?"]
        says: That. Just then. There'll be another in a minute.
      - to: ["Why this side?", "Is that your good ear?"]
        says: It's the less famous one. It stood further from the speaker.
      - to: ["Is that all a DJ does?", "Why do you put your arms up?"]
        says: Forty thousand people do it back. I've never known what we're agreeing to.
      - to: ["Why a wren?", "Can't you hear birds?"]
        says: They were the first to go. It's very high, a wren. There was one in my mum's hedge.
      - to: ["What do you mean, from the front?", "When do you go to bed?"]
        says: I come at them from the night before. I'm told that they're quite different with toast.
      - to: ["Why do they look tired?", "Don't they enjoy it?"]
        says: They've paid so much. I'd like to play something that they could sit down to.
      - to: ["Why take your own pillow?", "Do you travel a lot?"]
        says: Two hundred hotels a year. It smells of a house that I used to live in.
    station: guest
    gossip: $name played four hours in Ibiza, and somebody saw the plug lying on the floor.
    belonging:
      name: moulded earplug
      aliases: [earplug]
      description: The cast of one particular ear.
    want:
      item:
        name: camomile teabags
        aliases: [camomile]
        description: The whole of his rider.
      asks: I had some camomile. It's my only habit now.
      thanks: Oh, lovely. Big night.
    secret:
      fact: $name has mimed every set for six years, being almost deaf.
      doing: practising my lip-reading
      proof:
        name: audiogram
        description: Both lines go downstairs.
      admits: I feel it through my shoes, and watch the front row. They've been very kind.
      further: It's all on one stick. A lad presses it. I turn a knob that isn't joined to anything, quite tenderly.
    grudge:
      fact: $master bought the song that $name wrote for his dead wife, and put it in an advert.
      proof:
        name: licensing deal
        aliases: [licence]
        description: Worldwide, in perpetuity.
        text: Track 9, For Anna. Artist objects strongly. $master says use it for the one with the dancing toilet roll.
      admits: It's the last thing I heard properly. $master knew what it was.
      further: >-
        It's for car insurance. I see it come on with the subtitles: Gentle music.
      confesses: $master was humming it. I could tell from the lips.
    afterwards: $name runs silent discos for the deaf, with a sprung floor.

  - role: dentist
    called: Dr $family
    pronoun: she
    voice: brisk
    persona: The maker of every smile in the house.
    traits: [magnifying lenses, tiny hands, a fixed stare]
    description: Trim and gleaming. A gold molar hung from her necklace until lately.
    presence: $name is pricing somebody's bite.
    greeting: Open. Sorry. Hello.
    account: Cosmetic dentist. Everyone here has the same teeth. Number four.
    wish: To see a gap again.
    chat: [They all grind., You're not flossing. Don't speak., "White has forty shades, and they want the fridge."]
    replies:
      - to: ["What was on your necklace?", "How are my teeth?", "What is number four?"]
        says: Crowded, but honest. Mine's a molar, usually. It's dropped off.
      - to: ["What are you pricing?", "What's wrong with my bite?"]
        says: Eleven thousand. Nine, if you only smile on the left.
      - to: ["Did you just say open?", "Aah."]
        says: Lovely. Bit wider. No, sorry, do go on.
      - to: ["What is number four?", "Why do they all have the same teeth?"]
        says: The Malibu. I can't tell them apart at parties now.
      - to: ["Why do you want to see a gap?", "What's nice about a gap?"]
        says: It's where the face keeps its character. I filled in a beauty last week, and went and sat in the car.
      - to: ["Why do they grind?", "Who grinds?"]
        says: The rich. All night, like millstones. I don't know what they've got to chew on.
      - to: ["I do floss.", "How can you tell?"]
        says: The night before, and it bled. I said don't speak.
      - to: ["What is the fridge?", "Which shade is best?"]
        says: Whiter than the eyes. It makes them look as if the rest has gone off.
    station: guest
    gossip: $name's van is seen in some very odd car parks at night.
    belonging:
      name: gold molar
      aliases: [molar]
      description: With a loop for a chain.
    want:
      item:
        name: dental floss
        aliases: [floss]
        description: Unwaxed, for professionals.
      asks: I've lost my floss, and there was spinach.
      thanks: Good. Look away.
    secret:
      fact: $name treats the poor for nothing, with supplies billed to rich clients.
      doing: padding a bill to pay for someone's fillings
      proof:
        name: second daybook
        aliases: [daybook]
        description: Six hundred patients, and no fees.
      admits: People are using pliers. So your veneers cost a bit more. Rinse.
      further: Sunday nights, in a van. I've done four hundred mouths. One hedge fund manager has paid for all Clacton.
    grudge:
      fact: $master bought $name's old public surgery, and closed it.
      proof:
        name: closure notice
        aliases: [notice]
        description: Laminated.
        text: Nine thousand patients to be released. $master prefers the dentist to have no other calls on her time.
      admits: A whole town lost its dentist so that $master needn't wait.
      further: >-
        Nine thousand patients. It's a private suite now, used twice a year. There's a fish tank where the children's
        chair was.
      confesses: A boy from my old list died of an abscess. $master asked me to look at a slight stain.
    afterwards: $name reopens in a high street, and the queue is on the news.

  - role: goalkeeper
    aliases: [keeper]
    called: $given $family
    pronoun: she
    voice: plain
    persona: A retired international who is paid to stand near brands.
    traits: [taped fingers, a blazer, a wide stance]
    description: Six feet tall, with crooked fingers. There is an empty ribbon round her neck.
    presence: $name is keeping everything in front of her.
    greeting: All right? I'm the sport.
    account: Ninety caps in goal. Now I give talks on resilience to insurers.
    wish: A wet Tuesday and something to stop.
    chat: [I made less than the mascot., You only get remembered for the one., "I catch things. Glasses, babies."]
    replies:
      - to: ["What happened to your fingers?", "Where is your medal?", "What is the ribbon?"]
        says: Broke them all. The medal's silver, it keeps coming off. I don't look hard.
      - to: ["Why do you keep everything in front of you?", "What are you watching?"]
        says: Habit. You're drifting left. Somebody pick that up.
      - to: ["What do you mean, the sport?", "All right."]
        says: They get one in for these things. There's a poet some years.
      - to: ["Ninety caps?", "What do you tell the insurers?"]
        says: That you get up again. Takes forty minutes, with slides.
      - to: ["Why a wet Tuesday?", "Do you miss playing?"]
        says: Two hundred watching and a dog. Ball like a wet sheep. Nobody asking what I'd learned from it.
      - to: ["Did you really earn less than the mascot?", "How much were you paid?"]
        says: He was a lion, to be fair. It's hot in there.
      - to: ["Which one are you remembered for?", "What happened with the one?"]
        says: Final. Eighty-ninth minute, through the legs. It's a gif.
      - to: ["Have you caught a baby?", "What have you caught?"]
        says: Off a changing table, in Debenhams. Went to throw it out to the full back.
    station: guest
    gossip: $name gets sent a lot of forms, and always takes them away to look at later.
    belonging:
      name: silver medal
      aliases: [medal]
      description: Runner-up. It has been bitten, in anger.
    want:
      item:
        name: finger strapping
        aliases: [strapping]
        description: A grubby roll.
      asks: Lost my strapping. They point all ways without it.
      thanks: Ta. That's a hand again.
    secret:
      fact: $name can hardly read, and is learning in secret.
      doing: doing my reading homework
      proof:
        name: phonics workbook
        aliases: [workbook]
        description: Level three, with a gold star.
      admits: I was always let off for training. I'm on the one about the hen.
      further: >-
        Tuesdays, at the library, with a lady called Pat. I learn the talks off a tape. The hen's just lost her egg and
        I don't know how it ends.
    grudge:
      fact: $master bought $name's old club and shut the girls' academy for a car park.
      proof:
        name: site plan
        aliases: [plan]
        description: The pitches are hatched out.
        text: Girls' section, 200 players, no revenue. 340 spaces. $master says get the keeper to announce it.
      admits: I signed it. $master told me it was for new showers.
      further: Sixty girls. It's got my name on it, the car park. Level Two.
      confesses: $master handed me another paper and said, have a read, take your time. And smiled.
    afterwards: $name starts a team on a recreation ground, and writes out the sheet herself.

  - role: architect
    called: $given $family
    pronoun: he
    voice: lofty
    persona: A minimalist who regards occupants as damage.
    traits: [a black polo neck, round spectacles, a wince]
    description: All in black, with a breast pocket made for one steel pencil, and no pencil.
    presence: $name is moving something two centimetres.
    greeting: You are standing in a void. It was intentional.
    account: I made this house possible. Then people moved in.
    wish: A building with no inside.
    chat: [A skirting board is a lie., It does not leak. It admits weather., Someone has put up a hook.]
    replies:
      - to: ["Where is your pencil?", "Why all black?", "Did you design this?"]
        says: I designed the absences. My pencil has now joined them.
      - to: ["What are you moving?", "Why two centimetres?"]
        says: It was in conversation with the edge. Now it is listening.
      - to: ["Shall I step out of the void?", "What void?"]
        says: It is too late. It has become a place where someone stood.
      - to: ["Did you design this house?", "What's wrong with people moving in?"]
        says: They brought things. One has a dressing gown.
      - to: ["What use is a building with no inside?", "How would anyone get in?"]
        says: You are thinking like a client.
      - to: ["Why is a skirting board a lie?", "What's wrong with skirting boards?"]
        says: It says that the wall and the floor are friends.
      - to: ["Does the roof leak?", "Shouldn't a house keep weather out?"]
        says: It is in dialogue with the rain. The buckets are by a Dane.
      - to: ["Where is the hook?", "What's wrong with a hook?"]
        says: I cannot speak of it. There is a coat on it.
    station: guest
    gossip: Nobody has ever been asked to $name's own house.
    belonging:
      name: steel pencil
      aliases: [pencil]
      description: Black, cold and uncomfortable to hold.
    want:
      item:
        name: scale ruler
        aliases: [ruler]
        description: Triangular and severe.
      asks: Without my ruler I cannot tell how wrong things are.
      thanks: Yes. Worse than I thought.
    secret:
      fact: $name lives in a thatched cottage full of china cats.
      doing: bidding for a china cat
      proof:
        name: china kitten
        aliases: [kitten]
        description: In a boot.
      admits: There are four hundred. There is a pelmet. I am so happy there.
      further: It is called Dunroamin. I have a cosy for the lavatory roll. I wear a cardigan there, in a colour.
    grudge:
      fact: $master cut the fire stairs from $name's design, and let him take the blame.
      proof:
        name: change order
        aliases: [order]
        description: A copy that was meant to be destroyed.
        text: Omit second stair, saving 90,000. Architect refuses. Proceed, and leave his name on the drawings. $master.
      admits: I drew two staircases. I draw them every night.
      further: >-
        It saved ninety thousand, and made room for a gym. Eleven people. My name is on the drawing that they showed at
        the inquiry.
      confesses: Three people, on that landing. $master called it a legacy issue.
    afterwards: $name designs a hospice with window seats, and somewhere to put things.

  - role: ethicist
    aliases: [philosopher]
    called: Professor $family
    pronoun: she
    voice: dutiful
    persona: A philosopher retained to have been consulted.
    traits: [a canvas bag, qualifications, a worried fringe]
    description: Anxious and exact. A single wooden bead is missing from her big necklace.
    presence: $name is seeing both sides.
    greeting: I should declare that I'm being paid to be here.
    account: I chair the ethics board. I am also the board.
    wish: To be asked beforehand.
    chat: [I've raised a concern about the prawns., It depends what we mean by fine., There's never really a trolley.]
    replies:
      - to: ["Is a bead missing?", Nice necklace, "Is this ethical?"]
        says: It's fair trade, and falling apart. I try not to draw conclusions.
      - to: ["Which two sides?", "What are the sides?"]
        says: Of whether to answer that. On balance, I've begun.
      - to: ["Who is paying you?", "Why declare it?"]
        says: The people I'm here to restrain. It doesn't make it better, but it makes it transparent.
      - to: ["Is it just you on the board?", "What does the ethics board do?"]
        says: I meet quarterly. There have been some very close votes.
      - to: ["Are you never asked beforehand?", "When do they ask you?"]
        says: Usually on the day it's in the papers. I'm asked if I'd had concerns.
      - to: ["What's wrong with the prawns?", "Should I not eat the prawns?"]
        says: Almost everything. I've had four, so that it isn't in vain.
      - to: ["Is everything fine?", "What do you mean by fine?"]
        says: There are three accounts. On two of them it's a sum of money.
      - to: ["What trolley?", "Would you pull the lever?"]
        says: Five on one track and one on the other. In life it's a spreadsheet, and someone's already pulled it.
    station: guest
    gossip: $name went very quiet when somebody said they'd read her thesis.
    belonging:
      name: wooden bead
      aliases: [bead]
      description: Large, and ethically sourced.
    want:
      item:
        name: conference tote
        aliases: [tote]
        description: From a symposium on desire.
      asks: I have lost my tote bag. I don't say that anyone ought to look.
      thanks: That was beyond duty. There's a word for it.
    secret:
      fact: $name copied her famous thesis on honesty.
      doing: checking my thesis against the one I copied
      proof:
        name: Finnish dissertation
        aliases: [dissertation]
        description: Heavily underlined.
      admits: Chapters two to five. I agreed with them so strongly.
      further: From a Norwegian, who had died. It's been translated into Norwegian now. I wait for the post.
    grudge:
      fact: $master put $name's signature on an approval that she had refused.
      proof:
        name: forged approval
        aliases: [approval]
        description: The signature is a pasted picture.
        text: >-
          The trial on care-home residents raises no ethical issues. Note from $master: Use her one off the Christmas
          card.
      admits: I said no. It's the only time I ever did, and $master didn't even mention it.
      further: >-
        It was a thing for scoring children. I wrote nine pages against. They used the last one, where I'd signed.
      confesses: I have been through all the arguments against. I went through them at the time.
    afterwards: $name publishes a correction, and it is the most cited thing she has written.

  - role: lottery winner
    aliases: [winner]
    called: $given $family
    pronoun: he
    voice: genial
    persona: A former postman with ninety million and no idea why he is invited.
    traits: [a new jumper, postman's calves, a carrier bag]
    description: Sixty, in shorts and a dear jumper. His keyring has lost its lucky pixie.
    presence: $name is stacking plates, to be helpful.
    greeting: Hello! Isn't it big? I'm nobody, I just won.
    account: Thirty years a postman, then six numbers.
    wish: For someone to let me get just my round.
    chat:
      - It hasn't changed me. It's changed everyone else.
      - I've a man for my money. He has a boat now.
      - I miss the dogs, even.
    replies:
      - to: ["What was on your keyring?", "How much did you win?", "Why the shorts?"]
        says: Ninety million, and I've gone and lost my pixie. Shorts are just habit.
      - to: ["Why are you stacking plates?", "Why the shorts?"]
        says: Well, they'll not stack themselves. And I've not felt my knees since 1994.
      - to: ["It is big.", "What did you win?"]
        says: The rollover. I keep thinking that someone'll come and say which bit's the house.
      - to: ["What were the numbers?", "Do you miss being a postman?"]
        says: Houses with nice dogs. I still wake at four and sort the cutlery.
      - to: ["Why can't you get just your round?", "I'll buy my own."]
        says: Would you? They all go quiet and look at me when the glasses are low.
      - to: ["How has everyone changed?", "Have you lost friends?"]
        says: They laugh before I've got to the end. My brother calls me Chief.
      - to: ["Who is your money man?", "Do you trust him?"]
        says: Giles. He's ever so good. It's called Prudence, the boat.
      - to: ["Which dogs do you miss?", "Were you ever bitten?"]
        says: There was a Jack Russell at number nine had me every day for eleven years. I sent a wreath.
    station: guest
    gossip: $name won't go back to his old depot, even for funerals.
    belonging:
      name: lucky pixie
      aliases: [pixie]
      description: Brass, rubbed bright.
    want:
      item:
        name: elastic bands
        aliases: [bands]
        description: Red, in a ball.
      asks: I had a ball of elastic bands. I like something to do up.
      thanks: Smashing. I feel dressed.
    secret:
      fact: $name's winning ticket belonged to the depot syndicate.
      doing: writing to the lads, and tearing it up
      proof:
        name: syndicate list
        aliases: [syndicate]
        description: Twelve names, and the same six numbers.
      admits: I said I'd forgotten to put it on, and bought my own. It came out before I'd thought.
      further: Fourteen of us, two pound a week. They had a whip-round when I left. They got me a clock.
    grudge:
      fact: $master talked $name's daughter into an investment that ruined her.
      proof:
        name: target profile
        aliases: [profile]
        description: With a photograph from a wedding.
        text: Father is cautious. Go through the daughter, who wants to prove herself. $master will take her to lunch.
      admits: She won't take a penny off me now. She won't get out of bed. $master sent a hamper.
      further: >-
        She put in her house, to show me that she could do it on her own. It was all gone by Easter. There was a cheese
        in the hamper.
      confesses: $master asked after her. By the wrong name.
    afterwards: $name delivers eleven envelopes by hand, and is bought a pint.

  - role: life coach
    aliases: [coach]
    called: $given $family
    pronoun: he
    voice: brisk
    persona: A seller of confidence who is running low.
    traits: [a tight shirt, a headset tan, numbered rules]
    description: All jaw. One of the two motivational dog tags has gone from his chain.
    presence: $name is taking up space on purpose.
    greeting: Stop. What's your why?
    account: I turn men into lions. Twelve weeks, payable up front.
    wish: To win the morning, permanently.
    chat: [Up at four. Ice. Gratitude. Liver., "Rule nine: never sit facing a wall.", Tired is an opinion.]
    replies:
      - to: ["What do the tags say?", "What are your rules?", "Where is your other tag?"]
        says: One says NO. The other said EXCUSES. It's a setback.
      - to: ["Why are you standing like that?", "You're taking up a lot of room."]
        says: Power stance. Two minutes of this and you can't be made to feel anything.
      - to: ["I don't have a why.", "What is a why?"]
        says: Then you're living somebody else's. Mine's abundance. It was going to be dentistry.
      - to: ["How do you turn men into lions?", "How much does it cost?"]
        says: Cold water and eye contact. Four grand. Lions don't ask for a breakdown.
      - to: ["How do you win a morning?", "Who are you playing against?"]
        says: Yesterday's me. He's soft, but he gets a head start.
      - to: ["Why liver?", "Do you really get up at four?"]
        says: Raw. It's what the ancestors had, before they had choices.
      - to: ["What are the other rules?", "Why not face a wall?"]
        says: There's forty. Rule ten is, never explain rule nine.
      - to: ["Aren't you ever tired?", "I'm tired."]
        says: That's feedback, and I don't accept it.
    station: guest
    gossip: $name's four o'clock videos all have the same bird going past.
    belonging:
      name: motivational dogtag
      aliases: [dogtag]
      description: It says EXCUSES.
    want:
      item:
        name: grip trainer
        aliases: [gripper]
        description: A spring with handles.
      asks: Lost my gripper. My handshake's going off.
      thanks: Yes! Put it there. Sorry.
    secret:
      fact: $name sleeps till eleven, and rings his mother about every decision.
      doing: ringing my mum
      proof:
        name: knitted bedsock
        aliases: [bedsock]
        description: With a name tape.
      admits: She does the rules. I just shout them.
      further: >-
        I film the four o'clock ones at lunchtime, with the blind down. She's seventy-nine. Rule twelve is really about
        vests.
    grudge:
      fact: $master has been selling what $name's clients confided in him.
      proof:
        name: data schedule
        aliases: [schedule]
        description: Priced by the thousand.
        text: "Men, lonely, in debt: 40,000 records from the coaching app. Sold to three casinos. Authorised, $master."
      admits: Those lads told me things they'd told nobody. $master had it all on a spreadsheet.
      further: >-
        Who'd been hit as a kid, who couldn't read, who cried in the van. They got adverts for it. Betting, mostly.
      confesses: One of them wrote to say goodbye. I showed $master, who called it churn.
    afterwards: $name starts a walking group for men, at a civilised hour.

  - role: chef
    aliases: [cook]
    called: Chef $family
    pronoun: she
    voice: gruff
    persona: A great cook employed by people who do not eat.
    traits: [burnt forearms, clogs, a short fuse]
    description: Square and scarred, with an empty loop on her apron for a tasting spoon.
    presence: $name is glaring at an untouched plate.
    greeting: Allergies? Real ones?
    account: Two stars, I had. Now I weigh blueberries.
    wish: To see somebody mop a plate.
    chat: [Butter's not a crime., They photograph it and it goes cold., Staff eat well. I see to that.]
    replies:
      - to: ["Where is your spoon?", "What is for dinner?", "How did you burn your arms?"]
        says: Ovens. And if you see a spoon with a bent neck, it's mine.
      - to: ["What's wrong with that plate?", "Who didn't eat it?"]
        says: Nothing's wrong with it. Nine hours, that took. They had a look at it.
      - to: ["No allergies.", "Yes, a real one."]
        says: Good. I've a list in there of people who are allergic to Tuesdays.
      - to: ["How did you lose your stars?", "Why weigh blueberries?"]
        says: Didn't lose them. Know just where they were. And it's forty grams, or there's a meeting.
      - to: ["Does nobody mop their plate?", "I'd mop my plate."]
        says: With bread? Say that again, slower.
      - to: ["Aren't you allowed butter?", "Who says butter is a crime?"]
        says: It's kept in a safe. I go and look at it.
      - to: ["Why do they photograph it?", "Do they eat it afterwards?"]
        says: So people will know what they didn't have.
      - to: ["What do the staff eat?", "Can I eat with the staff?"]
        says: Pie. Two o'clock, back stairs. Bring a fork and no opinions.
    station: staff
    gossip: $name's vegan broth is the best anyone's had, and nobody can think why.
    belonging:
      name: tasting spoon
      aliases: [spoon]
      description: Bent at the neck, to fit an apron.
    want:
      item:
        name: pocket whetstone
        aliases: [whetstone]
        description: Worn hollow.
      asks: Someone's had my whetstone. I'm bruising the chives.
      thanks: Hm. Good. There's a pie for you.
    secret:
      fact: $name puts beef dripping in all the vegan food.
      doing: stirring dripping into the vegan stock
      proof:
        name: dripping wrapper
        aliases: [wrapper]
        description: Licked clean by something.
      admits: They were fading away. They say it's the best they've ever felt.
      further: A spoonful in everything. The cashew thing's about a third cow. One of them's written a book about it.
    grudge:
      fact: $master ruined $name's restaurant with false reviews, so as to hire her cheaply.
      proof:
        name: review brief
        aliases: [reviews]
        description: An order for six hundred.
        text: One star, mention rats, vary the spelling. $master would like her available by spring.
      admits: Twenty-two people worked there. $master liked the soup, that's all it was.
      further: >-
        Four hundred reviews in a week, all with the same rat. Then a nice letter, asking if I'd thought of private
        work.
      confesses: $master sent back the soup. That soup.
    afterwards: $name opens a café with one pie a day and no website.

  - role: housekeeper
    called: Mrs $family
    pronoun: she
    voice: dutiful
    persona: The person who knows where everything is, and has not been home for years.
    traits: [a grey tunic, silent shoes, a locket chain]
    description: Small and immaculate. She keeps touching a chain from which the locket has gone.
    presence: $name is removing a fingerprint.
    greeting: Good day. Is there anything you are missing?
    account: I keep the house. Fourteen years, in five countries.
    wish: To be at one graduation.
    chat: [White is the most work., "My son is an engineer. I did that, with towels.", I am told I am like family.]
    replies:
      - to: ["What was on your chain?", "Where is your locket?", "Do you have children?"]
        says: Two. They are in the locket, aged four and six. They are older now.
      - to: ["Whose fingerprint is that?", "Do you never stop cleaning?"]
        says: I know them all. That is a guest who has been trying the drawers.
      - to: ["I'm not missing anything.", "What might I be missing?"]
        says: People leave chargers, and rings. I put them where they will think that they found them.
      - to: ["Which five countries?", "Do you like the travelling?"]
        says: I have seen the utility room of each. The Swiss is best.
      - to: ["Whose graduation?", "Why did you miss them?"]
        says: There have been three. I watched on the telephone, in the linen cupboard.
      - to: ["Why is white the most work?", "Why is everything white?"]
        says: It is to show that somebody is following behind you.
      - to: ["Tell me about your son.", "You must be proud."]
        says: He builds bridges. He calls me Madam by mistake, sometimes, and then we both laugh.
      - to: ["Are you like family?", "Do they treat you well?"]
        says: Yes. I am not paid for Sundays, and nobody asks how I am.
    station: staff
    gossip: $name orders a lot of shopping for the houses that are shut up.
    belonging:
      name: oval locket
      aliases: [locket]
      description: Two small children, worn nearly away.
    want:
      item:
        name: microfibre cloth
        aliases: [cloth]
        description: The good one.
      asks: My good cloth has gone. The others only move it about.
      thanks: Thank you. Nobody brings me things.
    secret:
      fact: $name lets homeless families stay in the owner's empty flats.
      doing: arranging who sleeps in the empty flats
      proof:
        name: bedding rota
        aliases: [rota]
        description: Five addresses, and nineteen names.
      admits: They are heated all year for nobody. The families leave them cleaner.
      further: >-
        Six flats, nineteen people. I have the calendar, so I know when to move them. One baby was born in Mayfair.
    grudge:
      fact: $master has kept $name's passport locked up for nine years.
      proof:
        name: safe inventory
        aliases: [inventory]
        description: Typed.
        text: "Item 31: passport, housekeeper's. If she asks again, it is still with the lawyers. $master."
      admits: My mother was buried on a video call. $master said it was a bad week.
      further: It is for safe keeping. I dust the safe. She kept asking the nurse if that was me at the door.
      confesses: I asked once more. $master said, but what would we do without you?
    afterwards: $name flies home, and sits for a month while other people make the beds.

  - role: assistant
    aliases: [pa]
    called: $given
    pronoun: he
    voice: timid
    persona: A personal assistant who has not finished a meal in three years.
    traits: [two lanyards, a twitch, a tablet]
    description: Thin and alert, with a tablet that has lost its stylus.
    presence: $name is flinching at a notification that has not come.
    greeting: Sorry, yes, hi. Are you in the diary?
    account: I'm the assistant. I do the remembering and the apologising.
    wish: To let a battery run down.
    chat: [I once had snow moved., I've a degree in Norse., I buy my own birthday present. It's always thoughtful.]
    replies:
      - to: ["Where is your stylus?", "What is on the tablet?", "Are you all right?"]
        says: Fine! I've been using my nose. It's actually quicker.
      - to: ["Why did you flinch?", "Was that your phone?"]
        says: No. It's my leg. It does it by itself now.
      - to: ["I'm not in the diary.", "Can you put me in the diary?"]
        says: I can do you four minutes in March. It'll be moved.
      - to: ["What do you apologise for?", "What do you have to remember?"]
        says: Birthdays, allergies and who's been sacked. I've a template for each, and one that does all three.
      - to: ["Why let a battery run down?", "Do you never switch off?"]
        says: I got to nineteen per cent once, in a tunnel. I saw colours.
      - to: ["Why did you have snow moved?", "Where did you move the snow to?"]
        says: It was on the wrong side of the chalet. It took six men. Then it snowed.
      - to: ["Why Norse?", "Is Norse any use?"]
        says: It's mostly about serving a violent man for rings. So, yes.
      - to: ["What did you get for your birthday?", "Who signs the card?"]
        says: A scarf. I was so touched. I do the signature too.
    station: staff
    gossip: There's a Mr Sorensen in the diary every day, and nobody's ever seen him.
    belonging:
      name: white stylus
      aliases: [stylus]
      description: Bitten nearly through.
    want:
      item:
        name: power bank
        aliases: [battery]
        description: As heavy as a brick.
      asks: I'm on four per cent. There was a power bank. Please.
      thanks: Oh, thank you. I can feel my hands.
    secret:
      fact: $name has invented a business contact, so as to get an hour off each day.
      doing: having my meeting with Mr Sorensen, who doesn't exist
      proof:
        name: Sorensen letterhead
        aliases: [letterhead]
        description: Home-made, with a longship.
      admits: I eat a sandwich. He's been offered a seat on the board.
      further: He's called Anders, and he's in logistics. He has a very full life. I've had to give him a divorce.
    grudge:
      fact: $master has sabotaged every job that $name applied for.
      proof:
        name: confidential reference
        aliases: [reference]
        description: One of nine copies.
        text: I cannot in conscience recommend him, and would check the petty cash. $master. PS Get him to post this.
      admits: I thought I was unemployable. I was grateful. I posted them myself.
      further: Eleven applications. Each got a phone call, in confidence, about my episodes. I put the calls through.
      confesses: It was a museum, in Orkney. $master dictated the reference to me.
    afterwards: $name goes to catalogue runes, where nothing has been urgent for a thousand years.

  - role: driver
    aliases: [chauffeur]
    called: Mr $family
    pronoun: he
    voice: plain
    persona: A former surgeon who drives, and sees a good deal in the mirror.
    traits: [a dark suit, still hands, prayer beads]
    description: Grey and upright, with very steady hands, in one driving glove.
    presence: $name is waiting, which he does well.
    greeting: Good day. I am not going anywhere at present.
    account: I drive. In my own country I did something else.
    wish: To pass one examination.
    chat:
      - People forget that the front seat has ears.
      - The car can park itself. I let it think so.
      - Traffic is peaceful, compared.
    replies:
      - to: ["Where is your other glove?", "What did you do before?", "Why one glove?"]
        says: I was a surgeon. I never used to lose gloves.
      - to: ["What are you waiting for?", "You have very steady hands."]
        says: To be wanted. It is like a long anaesthetic. And yes, they have not been told.
      - to: ["Could you give me a lift?", "Where would you like to go?"]
        says: I regret, the car reports me. It is a very loyal car.
      - to: ["What did you do in your own country?", "Why did you leave?"]
        says: Hearts, in children. Then there was no hospital, and then no street.
      - to: ["Which examination?", "Why can't you pass it?"]
        says: The one that says I am what I was. It is held twice a year, on days when I am needed for the airport.
      - to: ["What do you hear in the car?", "Do they forget you're there?"]
        says: Everything. I have been present at two divorces and the sale of a football team.
      - to: ["Can the car really park itself?", "Do you like the car?"]
        says: It goes in on the third attempt, and chimes. I had registrars like that.
      - to: ["Compared to what?", "Why is traffic peaceful?"]
        says: Everyone is alive, and going the same way.
    station: staff
    gossip: When the gardener cut his arm it was beautifully stitched, and he never went to hospital.
    belonging:
      name: driving glove
      aliases: [glove]
      description: Black, for a long, steady left hand.
    want:
      item:
        name: anatomy atlas
        aliases: [atlas]
        description: Swollen with bookmarks.
      asks: I have mislaid a book of anatomy. I read it at red lights.
      thanks: Thank you. I had reached the wrist.
    secret:
      fact: $name treats the staff, without a licence.
      doing: taking out somebody's stitches
      proof:
        name: suture kit
        aliases: [sutures]
        description: Rolled in a chamois.
      admits: They are afraid to give an address. I am a doctor, whatever the paper says.
      further: In the garage, on Sundays. Stitches, chests, one appendix. I have a very good light there.
    grudge:
      fact: $master knocked down a cyclist, and made $name say that he was driving.
      proof:
        name: dashcam picture
        aliases: [dashcam]
        description: Timed and dated.
        text: "The picture shows $master at the wheel. On the back: Driver will take it. Remind him about his visa."
      admits: With that conviction I can never practise. $master was sending a message at the time.
      further: >-
        I was in the back, for once, holding the dry cleaning. I did what I could for him in the road. Then I was told
        where I had been sitting.
      confesses: I kept that girl alive on the road for twenty minutes. $master asked if I had got the seats clean.
    afterwards: $name is cleared to practise at fifty-eight, and is early for everything.

  - role: technician
    aliases: [techie]
    called: $given
    pronoun: she
    voice: sly
    persona: The only person who can work the house.
    traits: [a black hoodie, a screwdriver, everyone's passwords]
    description: Slouched and amused. The keyboard key that she wears as a pendant has come off its cord.
    presence: $name is fixing something by standing near it.
    greeting: Have you tried not touching it?
    account: I do the tech. Without me they can't flush.
    wish: A cottage with switches.
    chat: [Your password's the dog., The cloud's a shed in Slough., Nothing I own has a chip in.]
    replies:
      - to: ["What was on the cord?", "Where is your pendant?", "Do you know my password?"]
        says: An Escape key. And yes, and you should be ashamed.
      - to: ["How do you fix things by standing near them?", "What are you fixing?"]
        says: They know. It's like a dog with a vet.
      - to: ["I haven't touched it.", "Not touching what?"]
        says: That's what they all say, and then there's prosecco in it.
      - to: ["Why can't they flush?", "Is the toilet online?"]
        says: It needs an account. It was down for a day in March, over a certificate.
      - to: ["Why switches?", "Where would your cottage be?"]
        says: Wales, in a dip. You press it and the light comes on, and nobody in California knows.
      - to: ["My password isn't the dog.", "How do you know my password?"]
        says: Then it's the dog and a 1.
      - to: ["Is the cloud really in Slough?", "What is the cloud?"]
        says: Behind a tile warehouse. I've been. All your memories are next to a man called Keith.
      - to: ["Why do you own nothing with a chip?", "Don't you trust technology?"]
        says: I've met the people who make it.
    station: staff
    gossip: The house always breaks down just before $name's contract comes up.
    belonging:
      name: escape keycap
      aliases: [keycap]
      description: Drilled for a cord.
    want:
      item:
        name: tiny screwdriver
        aliases: [screwdriver]
        description: For screws that are meant to be a secret.
      asks: Somebody's walked off with my little screwdriver. Shame if the heating noticed.
      thanks: Ta. You'll find your shower's hot now.
    secret:
      fact: $name causes the faults that she is paid to mend.
      doing: scheduling next week's breakdowns
      proof:
        name: fault calendar
        aliases: [calendar]
        description: "Thursday: blinds."
      admits: Only little ones. They like to be rescued, and I like to eat.
      further: I've an app. Blinds on Monday, fridge on Thursday. At Christmas I do the gates, for the double time.
    grudge:
      fact: $master had cameras hidden in the staff bedrooms, including $name's.
      proof:
        name: installer's docket
        aliases: [docket]
        description: From an outside firm.
        text: Six smoke alarms with lens, staff quarters. Feed to $master only. Do not tell the technician.
      admits: I found it on my own network. Two years, over my bed. That was $master.
      further: It was called Smoke Detector 4. There were eleven hours bookmarked. I sleep in the bath now.
      confesses: I asked for it to be wiped. $master said that I had agreed to the terms.
    afterwards: $name teaches pensioners to refuse cookies, and has never been so feared.

  - role: dog nanny
    aliases: [nanny]
    called: $given
    pronoun: he
    voice: childlike
    persona: A whippet's full-time companion, who prefers its conversation.
    traits: [a treat pouch, muddy knees, an open face]
    description: Large and beaming, with a lanyard from which the whistle has gone.
    presence: $name is picking hairs off himself and keeping them.
    greeting: Hello! Who's a good visitor?
    account: I'm Biscotti's nanny. He's a whippet. He's got a passport and a therapist.
    wish: A field. Just a field, and us.
    chat: [He's got more air miles than a swallow., He likes the box best., You can tell a lot from ears.]
    replies:
      - to: ["Where is your whistle?", "Where is the dog?", "Can I have a treat?"]
        says: He's resting before his massage. I dropped the whistle, but he never came to it.
      - to: ["Why are you keeping the hairs?", "Whose hairs are those?"]
        says: They're his. I'm getting enough for a very small other one.
      - to: ["I'm a good visitor.", "I'm not a dog."]
        says: Yes you are! Sorry. I don't get many people.
      - to: ["Why does a dog need a therapist?", "Tell me about Biscotti."]
        says: He shivers, and they think it's his childhood. He's just a whippet.
      - to: ["Why a field?", "Doesn't he get walks?"]
        says: He's got a treadmill with a film of one. I'd like him to find something dead.
      - to: ["Where has he flown to?", "Does he like flying?"]
        says: Aspen, Tokyo and the Maldives. He's been sick over every ocean.
      - to: ["Which box?", "Doesn't he like his toys?"]
        says: The one that his four-poster came in.
      - to: ["What do ears tell you?", "What do my ears say?"]
        says: Yours are forward. That's interested, or about to steal a sausage.
    station: staff
    gossip: That dog used to have a white foot, and $name won't discuss it.
    belonging:
      name: dog whistle
      aliases: [whistle]
      description: Silver, and damp.
    want:
      item:
        name: tennis launcher
        aliases: [launcher]
        description: A long plastic arm.
      asks: I can't find the launcher. My own arm's rubbish.
      thanks: Oh, good find! Good find!
    secret:
      fact: $name lost the original whippet, and replaced it with one from a shelter.
      doing: touching up the dog's markings
      proof:
        name: pet dye
        aliases: [dye]
        description: Dove grey.
      admits: The first one ran off with a lurcher. He looked so happy. This one's really called Kevin.
      further: Nobody's noticed. He's a different colour, a bit. The therapist says that he's made a breakthrough.
    grudge:
      fact: $master had $name's own old dog put down, for spoiling photographs.
      proof:
        name: vet's account
        aliases: [account]
        description: Paid by return.
        text: >-
          One terrier cross, elderly, healthy. At the request of $master, while the owner was out. Say it was sudden.
      admits: They said it was her heart. There was nothing wrong with her heart. $master didn't like her face.
      further: Peggy. She was fourteen, with one tooth that stuck out. I'd only gone to the chemist's.
      confesses: I only asked where she was buried. $master didn't know they got buried.
    afterwards: $name is left the whippet, and they are both seen rolling in something.

  - role: publicist
    called: $given $family
    pronoun: she
    voice: sly
    persona: A crisis manager who can no longer hear a plain statement.
    traits: [a sharp bob, two coffees, a holding line]
    description: Sleek and sleepless, with nine long red nails and one short pink one.
    presence: $name is getting ahead of the story.
    greeting: Lovely to see you. That's off the record.
    account: I look after reputations. It's like nursing, with worse patients.
    wish: To say what happened, just to feel it.
    chat: [Never deny. Fail to recognise., Friday at six is a wonderful time., Sorry if is my best work.]
    replies:
      - to: ["What happened to your nail?", You broke a nail, "Is this on the record?"]
        says: The nail has stepped back to spend time with its family.
      - to: ["What story?", "How do you get ahead of a story?"]
        says: You tell a duller one first.
      - to: ["What is off the record?", "Lovely to see you too."]
        says: That it's lovely. I may need to have been concerned about you.
      - to: ["Whose reputation do you look after?", "Why worse patients?"]
        says: They will get out of bed and post things.
      - to: ["What did happen?", "Go on, say what happened."]
        says: There was a, some events were. No. It's like trying to sneeze with your eyes open.
      - to: ["Why never deny?", "What does fail to recognise mean?"]
        says: A denial can be wrong. But I don't recognise that description; I might just be bad at faces.
      - to: ["Why Friday at six?", "What happens on Friday at six?"]
        says: Everyone who could read it is on a train. I once put out a whole oil spill.
      - to: ["What is sorry if?", "Is that an apology?"]
        says: Sorry if anyone was upset. It has all the taste, and none of the liability.
    station: staff
    gossip: The papers always know a bit more than $name has told them.
    belonging:
      name: acrylic nail
      aliases: [nail]
      description: Long, red and no longer commenting.
    want:
      item:
        name: nicotine gum
        article: some
        aliases: [gum]
        description: Extra strong.
      asks: I'm out of gum, and about to be candid.
      thanks: Bless you. That was close.
    secret:
      fact: $name leaks the scandals that she is then paid to manage.
      doing: tipping off a journalist
      proof:
        name: tip-off draft
        aliases: [draft]
        description: Signed A Close Friend.
      admits: It's called demand generation. Every word was true, which made a change.
      further: One a quarter, from a phone in a cereal box. I ring myself up at midnight and sound appalled.
    grudge:
      fact: $master had $name destroy an accuser, who turned out to be her own sister.
      proof:
        name: unredacted complaint
        aliases: [complaint]
        description: The name is no longer blacked out.
        text: Complainant B is the publicist's sister. $master says not to tell her until the campaign has run.
      admits: I did my best work on her. $master watched me do it.
      further: >-
        She was Employee C in the file. I found the drinking, and the old boyfriend. I thought that it all sounded
        familiar.
      confesses: She still won't open the door. $master wanted to enter the campaign for an award.
    afterwards: $name issues a statement of four words, with no if in it.
