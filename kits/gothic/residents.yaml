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
    grudge:
      fact: $master has spent the fortune of $name, and has arranged to marry her to a creditor.
      proof:
        name: marriage contract
        aliases: [contract]
        description: It reads like a bill of lading.
        text: $master to deliver one ward, sound, by Lady Day, in full discharge of eleven thousand pounds.
      admits: He is seventy, and he looked at my teeth. Yes, I have wished $master dead, in my prayers, after the Queen.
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
    grudge:
      fact: $master supplied the rotten tins that killed the crew of $name.
      proof:
        name: victualling invoice
        aliases: [invoice]
        description: It smells, even now.
        text: Eight thousand tins, condemned by the Army, relabelled Best. Profit to $master, as agreed.
      admits: We opened them one after another, on the ice. I have thought about $master a good deal.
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
    grudge:
      fact: $master turned the sick daughter of $name out of lodgings in winter.
      proof:
        name: eviction notice
        aliases: [notice]
        description: It has been wet, and dried flat in a Bible.
        text: The tenant to be out by Friday, cough or no cough. By order of the owner, $master.
      admits: >-
        She was twenty. All those dead I do, and I can't do her voice. Yes, I came here knowing whose house it was.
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
    grudge:
      fact: $master burned the only copy of the one great poem that $name wrote.
      proof:
        name: charred title page
        aliases: [page]
        description: All that is left of twelve books.
        text: "Lent to $master for an opinion. The opinion is pencilled below: Drew well."
      admits: It was good, you see. The rest isn't, I know that. That one was, and $master lit a fire with it.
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
    grudge:
      fact: $master stole the process that $name invented, and patented it.
      proof:
        name: letters patent
        aliases: [patent]
        description: It has a great seal, and her diagrams.
        text: Granted to $master, sole inventor. The drawings still bear a small set of initials, imperfectly scraped.
      admits: Six years' work and half a lung. I showed it to $master for a loan. Naturally I'm bitter.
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
    station: guest
    gossip: $name has a way of hopping when he thinks that he's alone.
    afterwards: $name wins a prize for the polka, under the name of John Doe.
    belonging:
      name: pink tape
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
    grudge:
      fact: $master made $name forge a deed, and has held it over him ever since.
      proof:
        name: forged conveyance
        aliases: [conveyance]
        description: Perfect, but for a tear stain.
        text: "Clipped to it, from $master: I keep this by me, in case you should ever think of sending in your bill."
      admits: >-
        Twenty-two years, unpaid, at any hour. I have entertained sentiments that would not look well in an affidavit.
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
    grudge:
      fact: $master ruined the husband of $name with shares in a mine that did not exist.
      proof:
        name: worthless prospectus
        aliases: [prospectus]
        description: It has a picture of a mountain, with rays.
        text: "Inexhaustible silver. In the corner, from $master to the printer: Any mountain will do."
      admits: He shot himself, and left me nothing but my health. I decided that $master should keep me for life.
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
    grudge:
      fact: $master wrote the false character that has kept $name from any other post.
      proof:
        name: damning reference
        aliases: [reference]
        description: One of a dozen copies.
        text: I cannot in conscience say that she drinks. I will say nothing about the spoons. $master.
      admits: I have applied for fourteen places, and wondered. I do not like to be lied about. It is all I have.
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
    grudge:
      fact: $master let the first mistress of $name die without sending for a doctor.
      proof:
        name: countermanded summons
        aliases: [summons]
        description: It never left the house.
        text: "Come at once, she is sinking. Across this, from $master: Not worth taking the horses out in the wet."
      admits: I brushed her hair for twenty years. I wrote that, and sat listening for wheels. I have not stopped.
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
    grudge:
      fact: $master has sold the grave beside his wife that $name had been promised.
      proof:
        name: sexton's receipt
        aliases: [receipt]
        description: For one plot, second hand.
        text: Received of $master, the place next the butler's wife, to be used for a favourite horse.
      admits: It was all I had asked, in sixty years. It is a good horse. I do not blame the horse.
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
    grudge:
      fact: $master blamed $name for a fatal dose that she never gave.
      proof:
        name: amended prescription
        aliases: [prescription]
        description: A nought has been added, and then a name.
        text: "The first figure is in the writing of $master. So is the note: Say the nurse misread it."
      admits: I did two years in prison for that nought. I have tried to think of $master as poorly.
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
    grudge:
      fact: $master dismissed the sister of $name into the snow, and she was never found.
      proof:
        name: wages book leaf
        aliases: [leaf]
        description: Torn out, with one line ruled through.
        text: Mary, turned off at midnight for answering. Boots retained, being the property of the house. $master.
      admits: They gave me her boots. That's how I knew. I don't like $master, and I know it's wicked.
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
    station: staff
    gossip: $name has one frame that he keeps locked, and he comes away from it smiling.
    afterwards: $name shows his daisies openly, and is highly commended.
    belonging:
      name: tarred twine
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
    grudge:
      fact: $master felled the tree that $name had planted over his wife.
      proof:
        name: timber order
        aliases: [order]
        description: It has a sketch of a pear tree, crossed out.
        text: Have that thing down. It drops fruit on the path, and the gardener stands about under it. $master.
      admits: She'd just come into bearing. I'd one pear off her. No, I've no good word for $master.
      confesses: >-
        I saw the logs brought in, and $master warming at them. Sweet, pear wood smells. You cut out canker when you see
        it.
