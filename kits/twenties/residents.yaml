residents:
  - role: niece
    called: Miss $given $family
    aliases: [flapper]
    pronoun: she
    voice: brisk
    persona: A bright young thing who talks fast so as not to be asked anything.
    traits: [a shingled head, one jade earring, italics]
    description: Twenty-six, shingled and never still. She wears one long jade earring, and has not noticed.
    presence: $name is jiggling one foot to a band that isn't there.
    greeting: Too grim, all this, isn't it? Do say something amusing.
    account: I'm the niece. I go to things. Then I go on to other things.
    wish: To be tired for a reason.
    chat:
      - I haven't been to bed since Ascot.
      - Everything's either divine or septic, I find.
      - All the men I was meant to marry are in France. Staying, I mean.
    replies:
      - to: ["Where is your other earring?", You've lost an earring, "Why only one earring?"]
        says: Have I only one? How lopsided. I shed things, darling, it's how people know I've been.
      - to: ["What are you jiggling to?", "Can't you keep still?"]
        says: It's a thing they played on Tuesday. If I stop I shall hear myself think.
      - to: ["I can't think of anything amusing.", "Yes, it is grim."]
        says: No, nobody can. We just say things quickly and hope.
      - to: ["What things do you go to?", "Do you go to a lot of parties?"]
        says: Last week we all went as babies. I can't tell you how one longed for bed.
      - to: ["Aren't you tired?", "What would be a good reason to be tired?"]
        says: Finishing something. I believe people do, and then they yawn and it's lovely.
      - to: ["When did you last sleep?", "How was Ascot?"]
        says: I had ten minutes in a taxi in July. I'm told there were horses.
      - to: ["Am I divine or septic?", "What does septic mean?"]
        says: Too early to say, darling. Most people turn about the third day.
      - to: ["Who were you meant to marry?", "What happened to the men in France?"]
        says: There was a list, from dancing class. Mummy's crossed them off very neatly.
    station: family
    gossip: $name comes in at dawn with chalk on her fingers. What sort of night club has chalk?
    afterwards: $name takes a first in mathematics, and tells her friends that she has been in Antibes.
    belonging:
      name: jade earring
      aliases: [earring]
      description: A long green drop, one of a pair.
    want:
      item:
        name: cigarette holder
        aliases: [holder]
        description: A foot of amber, never yet smoked through.
      asks: I've lost my cigarette holder, and I've nothing to point with.
      thanks: Saved! I was having to use my finger.
    secret:
      fact: $name is secretly reading for a degree in mathematics.
      doing: doing differential equations
      proof:
        name: slide rule
        aliases: [rule]
        description: Well worn, with lipstick on the cursor.
      admits: All right, it's sums. I'm rather brilliant. If it gets out I shall never be asked anywhere.
      further: >-
        Elliptic functions, mostly, in cloakrooms. It's the only thing I've ever met that stays true in the morning.
    grudge:
      fact: $master kept back the last letters of the boy whom $name loved.
      proof:
        name: field postcard
        aliases: [postcard]
        description: Buff, and eight years undelivered.
        text: >-
          No word from you in five weeks, so I take it that's my answer. Going up tonight. Across it, initialled by
          $master: Not to be forwarded.
      admits: I found it at Easter. He thought I'd chucked him. Yes, I've hated $master, quite steadily.
      further: >-
        There were eleven, tied up with tape. The last one only says, Have I done something? I've answered it ever so
        many times.
      confesses: >-
        I asked why, and $master said that he wouldn't have done. Wouldn't have done! He was nineteen. So I did it, and
        I wasn't even tight.

  - role: nephew
    called: Mr $given $family
    aliases: [young man]
    pronoun: he
    voice: childlike
    persona: An amiable ass who is kinder than he is clever.
    traits: [a dangling ribbon, an open mouth, lovely socks]
    description: Pink and willing. A black ribbon hangs from his lapel with no monocle on the end.
    presence: $name is following events at a distance.
    greeting: Oh, hullo! Are you somebody? I'm never told.
    account: I'm a nephew. It's pretty well full time.
    wish: I'd like to be sent for. You know, specially.
    chat:
      - Do fish know it's raining?
      - I had a job once, but they moved the building.
      - I've been thinking, and it's given me a stiff neck.
    replies:
      - to: ["Where is your monocle?", "What is the ribbon for?", You've lost your eyeglass]
        says: It drops out when I'm surprised, so it might be anywhere.
      - to: ["Are you following all this?", "Do you understand what is going on?"]
        says: I had it a moment ago. Then somebody said meanwhile.
      - to: ["Yes, I'm somebody.", "Why does nobody tell you things?"]
        says: Oh, good. They used to tell me things, but I kept looking at them.
      - to: ["What does a nephew do all day?", "Is being a nephew hard work?"]
        says: One's got to be at meals, you see. It breaks up the day frightfully.
      - to: ["Who would send for you?", "Has nobody ever sent for you?"]
        says: They did in 1916. But that was everybody.
      - to: ["I don't think fish know it's raining.", "Why do you ask about fish?"]
        says: I'd just like to think that somebody was out in it and didn't mind.
      - to: ["What was your job?", "How did they move the building?"]
        says: Something in the City. I went back after lunch and it was a different street.
      - to: ["What have you been thinking about?", "How is your neck?"]
        says: Where the time goes when they put the clocks on. I had to lie down.
    station: family
    gossip: $name buys an awful lot of wool, for a bachelor.
    afterwards: $name opens a wool shop, and is sent for constantly.
    belonging:
      name: monocle
      aliases: [eyeglass]
      description: Plain glass, with a scrap of black ribbon.
    want:
      item:
        name: toy rabbit
        aliases: [rabbit]
        description: Bald, with one ear and a Mons ribbon.
      asks: You haven't seen a toy rabbit? He's been through everything with me.
      thanks: There you are, old man. He doesn't show it, but he's pleased.
    secret:
      fact: $name knits, to stop the shaking that he brought home from the war.
      doing: turning the heel of a sock
      proof:
        name: knitting
        article: some
        aliases: [sock]
        description: Half a sock, beautifully even.
      admits: They taught us in the hospital. If I do a few rows the noise goes off. You won't tell the chaps?
      further: Scarves, chiefly. I can't turn corners. There's one that's nineteen feet, from the week of the fireworks.
    grudge:
      fact: $master has applied to have $name certified and take over his money.
      proof:
        name: lunacy petition
        aliases: [petition]
        description: Two doctors have signed without meeting him.
        text: >-
          The patient is simple and starts at noises. Permanent confinement is advised, the estate to be managed by
          $master.
      admits: I can read, you know. People forget. I've been pretty sore at $master.
      further: >-
        Two doctors came and asked me who was Prime Minister. Well, it keeps changing. I thought they'd come to see me
        specially.
      confesses: >-
        It had bars on, the place. I went and looked. I can't be shut in again, I was three days under that dugout. I
        did say please first.

  - role: ward
    called: Miss $family
    aliases: [girl, orphan]
    pronoun: she
    voice: timid
    persona: A quiet dependant of twenty who apologises to furniture.
    traits: [a made-over frock, a broken locket chain, bitten nails]
    description: She wears somebody else's frock, taken in. Her hand keeps going to a chain with no locket on it.
    presence: $name is standing where she will be least in the way.
    greeting: Oh, sorry. Did you want this bit of floor?
    account: I was left to $master. There was a clock as well.
    wish: A door key. It needn't be to anywhere much.
    chat: [I don't mind which., I'm told I had a happy childhood., "Sorry, I thought I was going to say something."]
    replies:
      - to: ["What happened to your locket?", Your chain is broken, "Why do you touch that chain?"]
        says: I fiddle with it, and it came off. I was always told that it would.
      - to: ["Whose frock is that?", "That frock doesn't fit you."]
        says: A cousin's. She's been very good about getting fatter.
      - to: ["You aren't in the way.", "No, keep your bit of floor."]
        says: Oh, thank you. Do say if I start to be.
      - to: ["How were you left to someone?", "What happened to the clock?"]
        says: It was in Father's will, after the fish knives. The clock's been given a room to itself.
      - to: ["Why do you want a door key?", "Haven't you got a key?"]
        says: I'd like to come in without anybody having to get up.
      - to: ["Which would you really prefer?", "You must mind sometimes."]
        says: Whichever's left. I've got to like the burnt ones.
      - to: ["Was your childhood happy?", "Tell me about your childhood."]
        says: There's a photograph of me near a pony.
      - to: ["What were you going to say?", "Go on, say it."]
        says: No, it's gone. It was only an opinion.
    station: family
    gossip: $name gets fat envelopes from a publisher, and goes scarlet.
    afterwards: $name takes a flat, and lets herself in and out of it all the first evening.
    belonging:
      name: silver locket
      aliases: [locket]
      description: The ring has pulled open. Inside are two strangers with her chin.
    want:
      item:
        name: pressed gentian
        aliases: [gentian]
        description: A blue flower, flat as a stamp.
      asks: I had a pressed gentian of my mother's. It doesn't matter. It does, rather.
      thanks: Oh! Nobody's ever looked for anything of mine.
    secret:
      fact: $name writes bloodthirsty Westerns under the name of Buck Lariat.
      doing: writing a gunfight
      proof:
        name: cowboy manuscript
        aliases: [manuscript]
        description: Seven men die on the first page, in a round schoolgirl hand.
      admits: I'm Buck Lariat. Sorry. I'm very big in Australia.
      further: >-
        I think of somebody who's been kind to me at lunch, and then I have him ride into Dead Man's Gulch. I do four a
        year.
    grudge:
      fact: $master has spent the whole of $name's inheritance.
      proof:
        name: trust account
        aliases: [account]
        description: Ruled in red, and short.
        text: "Held for the minor, 1912: thirty thousand pounds. Drawn by $master, sundries: thirty thousand pounds."
      admits: I've said thank you for every meal for fourteen years, and it was my own money. I did mind that.
      further: >-
        It was nine thousand pounds. I found the account. There's an entry for my own birthday present, and it was
        gloves.
      confesses: >-
        $master told me to be grateful, just once more. And I found I'd run out. I'm not sorry. Isn't that odd? I'm
        always sorry.

  - role: cousin
    called: Major $family
    aliases: [major]
    pronoun: he
    voice: gruff
    persona: A poor relation who came for a weekend in 1920.
    traits: [a gap in his medals, a turned collar, harrumphs]
    description: Brick-coloured and well brushed. His row of miniature medals has a gap in it like a drawn tooth.
    presence: $name is standing with his back to where a fire would be.
    greeting: Hrm. Don't know you. No offence.
    account: Cousin. Stopping a few days. Six years, in point of fact.
    wish: Pay for a round. Whole room.
    chat:
      - Country's going to the dogs. Like dogs, mind.
      - Never touch soup. Can't see the bottom.
      - Had a good sergeant once. Hrm.
    replies:
      - to: [One of your medals is missing, "What were the medals for?", "Where is the other medal?"]
        says: Dropped off. Got it for staying put. Still at it.
      - to: ["Why are you standing like that?", "There's no fire there."]
        says: Ought to be. Not my fault.
      - to: ["None taken.", "You don't know me yet."]
        says: Hrm. Takes me about four years. Don't rush it.
      - to: ["Six years is a long visit.", "Why have you stayed so long?"]
        says: Came for a weekend. Nobody's mentioned trains.
      - to: ["Why can't you buy a round?", "I'll stand you a drink."]
        says: Half pay. Always have to be looking at a picture when it's my turn.
      - to: ["Why is the country going to the dogs?", "Do you have a dog?"]
        says: Had one. Sensible. Should have put him up for Parliament.
      - to: ["What's wrong with soup?", "Why must you see the bottom?"]
        says: Crossed a river once. Looked just like mulligatawny. Lost a mule.
      - to: ["Tell me about your sergeant.", "What happened to the sergeant?"]
        says: Hobbs. Went back for my pipe. Don't smoke now.
    station: family
    gossip: $name is out every weekday with a suitcase, and comes back footsore.
    afterwards: $name is made area manager, and stands drinks to an entire saloon bar.
    belonging:
      name: miniature medal
      aliases: [medal]
      description: For gallantry, at one-third scale.
    want:
      item:
        name: briar pipe
        aliases: [pipe]
        description: Bitten nearly through.
      asks: Pipe's gone. Don't light it. Need something to bite.
      thanks: Hrm. Obliged. More than I can, hrm.
    secret:
      fact: $name sells brushes from door to door.
      doing: practising my sales patter
      proof:
        name: sample brush
        aliases: [brush]
        description: Stamped NOT FOR RESALE, with a card that gives his rank.
      admits: Brushes. Door to door. Good morning, madam. Rather face the guns.
      further: >-
        Tuesdays and Fridays, three counties off. Sold a hearth set last week. Woman called me a dear old soul. Hrm.
    grudge:
      fact: $master refused the loan that would have paid for an operation on $name's wife.
      proof:
        name: pencilled refusal
        aliases: [refusal]
        description: His own letter, returned with a line added.
        text: >-
          Eighty pounds would do it, and the surgeon says it must be this month. Below, from $master: These things
          generally clear up.
      admits: Didn't clear up. Eaten $master's mutton ever since. Every mouthful.
      further: Eighty pounds. Said it would probably clear up. She told me not to ask twice, so I didn't. Should have.
      confesses: $master couldn't recall her name. That was all. Asked me what it was. It was Kitty.

  - role: sister-in-law
    called: Mrs $family
    aliases: [widow]
    pronoun: she
    voice: lofty
    persona: A widow of iron gentility who keeps a list of slights.
    traits: [one grey glove, a raised chin, lavender water]
    description: She is dressed in half mourning, as for someone half missed, and carries a single grey suede glove.
    presence: $name is overlooking something, with an effort.
    greeting: I don't think we have been explained to one another.
    account: I married into this family. One was young, and it was raining.
    wish: To be asked my opinion before I give it.
    chat:
      - I never complain, as everyone will tell you.
      - That is called a cocktail, I believe.
      - We had a mulberry, at home.
    replies:
      - to: ["Where is your other glove?", You have only one glove, "Have you lost a glove?"]
        says: There was a time when somebody would have picked it up.
      - to: ["Who are you in mourning for?", "Why half mourning?"]
        says: My husband. It seemed the right proportion.
      - to: ["What are you overlooking?", "Have I done something wrong?"]
        says: If I were to say, it would not be overlooking.
      - to: ["Allow me to explain myself.", "We haven't been introduced."]
        says: Pray don't. It so seldom helps.
      - to: ["Why did you marry into the family?", "Do you regret your marriage?"]
        says: He had an umbrella. One did not look beyond it.
      - to: ["What is your opinion?", "May I ask your opinion?"]
        says: How extraordinary. I find that I had not prepared one.
      - to: ["Do you never complain?", "What don't you complain about?"]
        says: My room, the draught and the way I am placed at table. Not a word, in nineteen years.
      - to: ["Would you like a cocktail?", "Don't you approve of cocktails?"]
        says: It tasted of hair oil and had a fruit in it. I had three, to be certain.
      - to: ["Tell me about the mulberry.", "Where was home?"]
        says: Shropshire. It had to be propped, and nobody thought the less of it.
    station: family
    gossip: $name takes a great interest in the stop press, for someone who despises news.
    afterwards: $name brings off a treble at Goodwood and buys back the mulberry, with the house round it.
    belonging:
      name: suede glove
      aliases: [glove]
      description: Grey, left hand, and mended invisibly.
    want:
      item:
        name: smelling salts
        aliases: [salts]
        description: Cut glass. One sniff would rouse a regiment.
      asks: My smelling salts have been moved. I may wish to be overcome.
      thanks: Thank you. I shall now be able to hear the worst.
    secret:
      fact: $name lives by betting on horses, and is very good at it.
      doing: working out tomorrow's runners
      proof:
        name: form book
        aliases: [formbook]
        description: Annotated in a ladylike hand, with terrible shrewdness.
      admits: I have a small flair. What did you suppose I lived on, the family's affection?
      further: >-
        One looks at the hindquarters and ignores the conversation. It is exactly like a ball. I cleared four hundred at
        Goodwood.
    grudge:
      fact: $master had $name's son left off the war memorial, because of how he died.
      proof:
        name: mason's proof
        aliases: [proof]
        description: A list of names for carving.
        text: >-
          Thirty-one names, and one struck out. In the margin, from $master: Not this one. He was shot by our own side,
          for cause.
      admits: He was eighteen and he had not slept for nine days. I have not forgiven $master. I have not attempted it.
      further: There is a space between two names, where the mason had allowed for him. I go and look at that.
      confesses: >-
        I asked for eleven letters, at fourpence a letter. I offered to pay. $master laughed, and I found that I was not
        a lady after all.

  - role: godson
    called: $given $family
    aliases: [undergraduate, student]
    pronoun: he
    voice: plain
    persona: An earnest young socialist, embarrassed by how much he likes the food.
    traits: [a red tie, untidy hair, pamphlets]
    description: Bony and serious. His red tie flaps about, having lost its pin.
    presence: $name is trying not to be waited on.
    greeting: Hello. Please don't call me sir, if you were going to.
    account: $master promised at the font to renounce the world for me. I'm having to do it myself.
    wish: Everyone to have enough. I know it sounds thin.
    chat:
      - I tried to carry my own bag and it upset three people.
      - This would make a good clinic.
      - I do see that the asparagus is wonderful.
    replies:
      - to: ["Where is your tiepin?", Your tie is loose, "Why the red tie?"]
        says: The tie's a statement. The pin was to keep it out of the soup, and I've lost that.
      - to: ["Why the red tie?", "Are you a socialist?"]
        says: Yes. I'm sorry, it always makes dinner awkward.
      - to: ["Why won't you be waited on?", "Let the servants do their job."]
        says: I hid my boots so that they couldn't be cleaned. Somebody was up till two looking.
      - to: ["What should I call you?", "Why not sir?"]
        says: Comrade, if you can manage it. Most people cough instead.
      - to: ["How do you renounce the world?", "What have you given up?"]
        says: Hot baths and my allowance. It keeps being paid in. I don't know how to stop it.
      - to: ["What is enough?", "It doesn't sound thin to me."]
        says: Boots, dinner and one thing that's no use. I've costed it.
      - to: ["Who was upset about your bag?", "What happened with the bag?"]
        says: The footman thought that he was being dismissed. I ended by giving him ten shillings to take it.
      - to: ["Why a clinic?", "Would it really make a good clinic?"]
        says: Forty beds, and the light's right. I can't go into a nice room without counting.
      - to: ["Did you eat the asparagus?", "Is the asparagus good?"]
        says: Eleven sticks. I thought about the miners the whole time, and it made no difference.
    station: family
    gossip: For a Bolshevik, $name gets very quiet when anyone mentions the peerage.
    afterwards: $name takes his seat in the Lords, and moves its abolition annually for fifty years.
    belonging:
      name: tiepin
      aliases: [pin]
      description: A little hammer, with red threads caught in the clasp.
    want:
      item:
        name: union card
        aliases: [card]
        description: Honorary, and his dearest possession.
      asks: I've dropped my union card. They didn't have to give me one.
      thanks: Thanks, comrade. Sorry. Thanks.
    secret:
      fact: $name has inherited an earldom and is hushing it up.
      doing: trying on my coronet
      proof:
        name: coronet
        description: Eight silver balls, in a sponge bag.
      admits: Three cousins died and I'm an earl. I only wanted to see if it fitted. It does, that's what's so awful.
      further: >-
        The letter came during a meeting on abolishing the Lords. I seconded the motion. I've nine thousand acres, and
        they keep writing.
    grudge:
      fact: $master had $name's closest friend gaoled on false evidence during a strike.
      proof:
        name: witness receipt
        aliases: [receipt]
        description: Signed with a cross.
        text: Received of $master, ten pounds, for saying I saw who threw it.
      admits: He got three years, and his chest won't last two. Of course I hate $master. It isn't even political.
      further: He was with me that night, four miles away. I said so in court, and they smiled. I take him oranges.
      confesses: >-
        He died on Monday, in the infirmary. I've always said that individuals don't matter. I was wrong about both of
        them.

  - role: half-sister
    called: Miss $given
    aliases: [spinster]
    pronoun: she
    voice: gentle
    persona: A vague, kind woman who has always been the one who stayed at home.
    traits: [an unravelling shawl, dropped stitches, seed in her pockets]
    description: Faded and sweet, in a blue shawl that is losing its bobbles one by one.
    presence: $name is looking for someone who might be cold.
    greeting: You look as if you'd missed a meal, dear.
    account: I'm only a half, you know. I nursed everybody, and then there was nobody left, so I do the flowers.
    wish: To see the Alps. Just one would do.
    chat:
      - Sparrows are so like people one's met.
      - I always think it will be nicer later.
      - Somebody ought to have a hot drink.
    replies:
      - to: [Your shawl is coming apart, You've lost a bobble, "Did you make that shawl?"]
        says: I made it beside one bed or another, dear. It's been leaving me for years.
      - to: ["I'm not cold, thank you.", "Who might be cold?"]
        says: You say that now, dear. It gets in at the wrists.
      - to: ["I have missed a meal.", "I've eaten, thank you."]
        says: Not properly, I expect. I've a biscuit in my sleeve, if it comes on suddenly.
      - to: ["Why only a half?", "What do you mean, a half?"]
        says: Father married twice, and the second time it was only Mother.
      - to: ["Who did you nurse?", "Do you like doing the flowers?"]
        says: Both parents and three aunts. Flowers are much the same, but they don't ring.
      - to: ["Why the Alps?", "Have you never been abroad?"]
        says: There was one on a chocolate box. I got as far as Dover, and then there was a telegram.
      - to: ["Who are the sparrows like?", "Do you feed the sparrows?"]
        says: There's one who is just like our old doctor. He even leaves without doing anything.
      - to: ["Will it be nicer later?", "Who needs a hot drink?"]
        says: It often is, dear, after cocoa. Not better, but nicer.
    station: family
    gossip: $name has worn a ring on a string for years, and thinks we can't see.
    afterwards: $name goes to Switzerland with her husband, and sends everyone the same Alp.
    belonging:
      name: blue bobble
      aliases: [bobble]
      description: Wool, from the edge of a shawl.
    want:
      item:
        name: bird book
        aliases: [book]
        description: Every bird ticked but the hoopoe.
      asks: I've put my bird book down somewhere. It has all my ticks in.
      thanks: How kind. Now if a hoopoe comes I shall be ready.
    secret:
      fact: $name has been married to the postman for sixteen years.
      doing: writing to my husband
      proof:
        name: marriage lines
        aliases: [certificate]
        description: Folded very small. The groom's profession is given as postman.
      admits: He comes twice a day, dear, which is more than most husbands.
      further: >-
        It was a registry office, between the first and second post. We have ten minutes at the side gate. He brings me
        other people's postcards to read.
    grudge:
      fact: $master burned the will that left $name a home of her own.
      proof:
        name: scorched codicil
        aliases: [codicil]
        description: The bottom half only.
        text: >-
          ...and the cottage to my younger girl, who gave up everything to nurse me. Entrusted for safe keeping to
          $master.
      admits: I thought that I'd been forgotten, you see. For twenty years. I find I can't feel nicely about $master.
      further: >-
        It was a cottage with a pear tree. I've been to look at it. They've a very nice woman there, who has let the
        pear go.
      confesses: >-
        I could have done without the cottage. But I'd have liked to know that I was thanked. I only meant to say so,
        dear, and then I kept on.

  - role: medium
    called: Madame $given
    aliases: [clairvoyant, psychic]
    pronoun: she
    voice: sly
    persona: A professional sensitive who notices everything by ordinary means.
    traits: [amber beads, a far-off voice, a near eye]
    description: Draped and shadowy, with a string of amber beads that has lately been knotted short.
    presence: $name is attending to someone just behind you.
    greeting: You have come a long way, or else a short one. I get both.
    account: I am a sort of telephone. People will shout so.
    wish: An evening with nobody in the room but who's in it.
    chat:
      - Does the letter J mean anything? It will.
      - They are all very happy there. It seems to be like Bournemouth.
      - I never ask a fee. I mention a figure.
    replies:
      - to: ["What happened to your beads?", Your necklace is broken, "Why are your beads knotted?"]
        says: The string parted. There are forces in this house, and door handles.
      - to: ["Who is behind me?", "What are you looking at?"]
        says: An elderly person with a parcel. No, don't turn round, it makes them shy.
      - to: ["I have come a long way.", "How did you know that I had travelled?"]
        says: It comes to me. It is seldom wrong, put like that.
      - to: ["How are you like a telephone?", "Can you really talk to the dead?"]
        says: I am put through. I cannot be answerable for who picks up.
      - to: ["Are you never alone?", "Who else is in the room?"]
        says: Seven, at present, and a dog. One undresses under a sheet.
      - to: ["J means nothing to me.", "I know somebody beginning with J."]
        says: Keep it by you. There is nearly always a J.
      - to: ["What is the other side like?", "Why Bournemouth?"]
        says: Mild, with a good deal of sitting. Nobody has any pain, or anything to say.
      - to: ["What is your figure?", "How much do you charge?"]
        says: Two guineas has been mentioned. The veil is thinner at three.
    station: guest
    gossip: $name always arrives a day early, and goes for a walk round the churchyard.
    afterwards: $name gives up the dead and simply listens to the living, at the same rates.
    belonging:
      name: amber bead
      aliases: [bead]
      description: Off a string, with a gnat inside that has passed over.
    want:
      item:
        name: planchette
        description: A little heart-shaped board on wheels.
      asks: My planchette has wandered. They do, with nobody on them.
      thanks: I foresaw that you would. Still, ta.
    secret:
      fact: $name fakes her spirits with muslin and research.
      doing: dabbing luminous paint on muslin
      proof:
        name: luminous muslin
        aliases: [muslin]
        description: Three yards of somebody's late husband.
      admits: >-
        It's butter muslin. But they come in not having slept since the Somme, and they go home and sleep. You do
        better.
      further: >-
        The local paper, the headstones and ten minutes with the maid. Then I say that he felt nothing. I've said it
        four hundred times.
    grudge:
      fact: $master has forced $name to pass on what the bereaved tell her, for use against them.
      proof:
        name: typed demand
        aliases: [demand]
        description: Unsigned, on $master's paper.
        text: >-
          You will get from Lady M. what her boy said about the money. Otherwise I go to the police, and you back to the
          laundry.
      admits: I cheat them, but I never sold them till $master made me. I've felt dirty ever since.
      further: >-
        A woman told me, as her son, what she had done to get him. It was being used against her by the Friday. She
        still comes.
      confesses: >-
        One of my mothers died of the shame, over what I'd passed on. So I sent $master across. And no, there's been no
        message.

  - role: bandleader
    called: Mr $given $family
    aliases: [musician, trumpeter]
    pronoun: he
    voice: genial
    persona: A Chicago cornet player, conservatory trained, who finds Europe quaint and restful.
    traits: [a white tailcoat, one cufflink, easy timing]
    description: >-
      A handsome Black American in the best-cut coat at $site. One cuff has a gold treble clef in it, and the other a
      paper clip.
    presence: $name is tapping out something in four, against the conversation.
    greeting: Well, good to see a face that's moving.
    account: I came over with an army band and somehow missed the boat. Nine times now.
    wish: To be listened to by people sitting down.
    chat:
      - The English clap on one and three, but they mean it kindly.
      - I taught a prince the drums. I apologise to you all.
      - My mother thinks I'm in a church orchestra.
    replies:
      - to: ["Why the paper clip?", You've lost a cufflink, "Where is your other cufflink?"]
        says: It flew off on a high note, I guess. The clip's just sitting in.
      - to: ["That's a fine coat.", "Who is your tailor?"]
        says: Savile Row. They let me in the front once they'd heard the records.
      - to: ["What are you tapping?", "What tune is that?"]
        says: Just what everybody's saying, with the dull parts swung.
      - to: ["Why is my face moving?", "Don't English faces move?"]
        says: I played two hours to a room last week, and one eyebrow went up. They said it was a riot.
      - to: ["Why do you keep missing the boat?", "Don't you want to go home?"]
        says: Over here I'm a foreigner. It's a promotion.
      - to: ["Doesn't anybody listen?", "Why sitting down?"]
        says: I put something pretty in the third chorus every night, and they step on it.
      - to: ["What's wrong with one and three?", "When should I clap?"]
        says: Two and four, friend. It's the difference between walking and falling downstairs.
      - to: ["Which prince did you teach?", "Was the prince any good?"]
        says: I'm not to say. He has a great natural sense of being a prince.
    station: guest
    gossip: $name orders music paper with twenty-four staves. That's a lot for a foxtrot.
    afterwards: $name's symphony is played in Paris, and nobody dances, and he has to go and stand outside.
    belonging:
      name: gold cufflink
      aliases: [cufflink]
      description: In the shape of a treble clef.
    want:
      item:
        name: cornet mute
        aliases: [mute]
        description: Dented aluminium, with a voice of its own.
      asks: I'm short a cornet mute. Without it I can only tell the truth loud.
      thanks: That's my baby. Next slow one's yours.
    secret:
      fact: $name is writing a symphony for the dead of his regiment.
      doing: scoring my slow movement
      proof:
        name: symphony
        aliases: [music]
        description: Ninety pages, headed with the number of a regiment.
      admits: It's a symphony. Folks hire me to be happy, so I keep it in the case.
      further: >-
        Four movements, one for each company. I do it on trains. The slow one's just the roll call, with rests where
        nobody answers.
    grudge:
      fact: $master registered $name's best tune as $master's own, and has had all the royalties.
      proof:
        name: royalty statement
        aliases: [statement]
        description: From a music publisher, with compliments.
        text: Lullaby for Louisa, words and music by $master. Nine hundred thousand copies.
      admits: I wrote that for my little girl, the winter we lost her. Now it sells soap. No, I never could love $master.
      further: >-
        I played it once at a party, and somebody had a pencil. I hear errand boys whistling it. They take it too fast.
      confesses: I only asked to have her name taken off the soap. $master started humming it. Got it wrong, too.

  - role: racing driver
    called: Mrs $given $family
    aliases: [motorist, driver]
    pronoun: she
    voice: brisk
    persona: A record-breaking motorist who treats conversation as a straight.
    traits: [a goggle-marked face, one gauntlet, no reverse]
    description: Lean and wind-burnt, with one driving gauntlet stuck through her belt.
    presence: $name is idling, roughly.
    greeting: Hullo. Quick as you like.
    account: I drive round a concrete bowl at a hundred and twenty. It's the only place I can think.
    wish: Two miles a minute, and then two more.
    chat: [Brakes only slow you down., Had a husband. Couldn't corner., "Hear that? Somebody's tappets."]
    replies:
      - to: ["Where is your other gauntlet?", You have only one glove, "Lost a gauntlet?"]
        says: Came off somewhere. Never go back for parts.
      - to: ["You look windburnt.", "Are you always this restless?"]
        says: Don't tick over well. Oil up if I stand.
      - to: ["What's the hurry?", "I'll be quick."]
        says: No hurry. Just can't see the point of the bits in between.
      - to: ["Where do you race?", "What do you think about when you drive?"]
        says: Brooklands. Top of the banking, it all goes quiet. Did my income tax there once.
      - to: ["How fast have you gone?", "Is two miles a minute possible?"]
        says: Hundred and nineteen. The last one's in there somewhere.
      - to: ["Don't you use the brakes?", "Isn't it dangerous without brakes?"]
        says: Have them fitted. Scrutineers like it.
      - to: ["What happened to your husband?", "Why couldn't he corner?"]
        says: Went straight on at a widow in Cheltenham.
      - to: ["What are tappets?", "I can't hear any tappets."]
        says: Little chaps that open the valves. Somebody's neglecting theirs. Makes me want to write.
    station: guest
    gossip: $name has taken to pouring tea slightly beside the cup.
    afterwards: $name breaks the record in spectacles, and is annoyed to find how near the trees have been.
    belonging:
      name: driving gauntlet
      aliases: [gauntlet]
      description: Oil-black, and curved to a wheel.
    want:
      item:
        name: lucky sparking plug
        aliases: [plug]
        description: Burnt out, on a bit of ribbon.
      asks: Lost my lucky sparking plug. Not superstitious. Just won't start without it.
      thanks: Good. Owe you a lift. Bring a hat that ties.
    secret:
      fact: $name is very short-sighted, and drives from memory.
      doing: learning the oculist's chart by heart
      proof:
        name: eye chart
        aliases: [chart]
        description: The bottom three lines have been copied out many times.
      admits: Can't see past the bonnet. Medical's on Friday. D, E, F, P, O, T. Not a word.
      further: >-
        Count, mostly. Eleven from the bridge, then left. Know every bump by the seat of my trousers. Other cars are the
        loud blurs.
    grudge:
      fact: $master sent out the car that killed $name's brother, knowing that the axle was cracked.
      proof:
        name: engineer's report
        aliases: [report]
        description: Oily, and dated the day before a race.
        text: "Front axle flawed, must not run. Overwritten by $master: Insured. Run it."
      admits: He was twenty-two and I waved him off. I've known about $master since June. Kept my foot off it.
      further: Mechanic told me, drunk. They'd painted over it. Green. I'd said what a nice job they'd made.
      confesses: Saw the gap and took it. You don't decide, you know. You've just already done it.

  - role: attaché
    called: Count $family
    aliases: [attache, count]
    pronoun: he
    voice: weary
    persona: The entire diplomatic staff of a very small new country.
    traits: [a frayed sash, exquisite bows, hunger]
    description: Hollow-cheeked and courtly. There is a star-shaped patch on his coat, darker than the rest.
    presence: $name is representing his country, on his feet.
    greeting: My government presents its compliments. It has little else.
    account: I am attached. To what, the morning paper will tell us.
    wish: To be born and buried in the same country, without moving.
    chat:
      - We have a navy. He is very lonely.
      - Our anthem is long, for it must apologise to three neighbours.
      - Ah, yes. More history.
    replies:
      - to: ["What was on your coat?", "Where is your star?", You've lost a decoration]
        says: My Order has fallen. It is the national tendency.
      - to: ["Which country do you represent?", "Why are you on your feet?"]
        says: You would not know it. It was larger on Thursday. If I sit, it may be taken as a concession.
      - to: ["Please return my compliments.", "Has your government nothing else?"]
        says: There is some plum brandy, but it is pledged to the French.
      - to: ["What does an attaché do?", "What are you attached to?"]
        says: I go to parties, and stand near maps.
      - to: ["Where were you born?", "Has your country moved?"]
        says: In an empire. I was schooled in a republic and married in a zone. It was all one street.
      - to: ["Who is your navy?", "Why is the navy lonely?"]
        says: Captain Brod. We lost the coast in 1919, and nobody has had the heart.
      - to: ["Sing me your anthem.", "Why does your anthem apologise?"]
        says: It begins, O Fatherland, with all due respect. There are nineteen verses.
      - to: ["Don't you like history?", "Have you had much history?"]
        says: We produce more than can be consumed locally.
    station: guest
    gossip: $name's pockets are a different shape after meals.
    afterwards: $name's salary arrives, four years late, and he gives a dinner for fourteen.
    belonging:
      name: enamel star
      aliases: [star, order]
      description: The Order of Perseverance, second class, with a bent pin.
    want:
      item:
        name: phrase book
        aliases: [phrasebook]
        description: It falls open at I have been robbed.
      asks: I have mislaid my phrase book, and may at any moment say what I mean.
      thanks: I am, one moment, page nine, tickled pink.
    secret:
      fact: $name takes food from the table to feed fourteen refugees.
      doing: wrapping up cold cutlets
      proof:
        name: parcelled cutlets
        aliases: [cutlets]
        description: Six, in a sheet of crested paper.
      admits: There are fourteen of my countrymen in one room. I am their government. So, cutlets.
      further: >-
        I have the pockets lined with oilcloth. One learns what travels. Never the trifle; we had a bad experience.
    grudge:
      fact: $master sold $name's country a shipload of relief flour that was half chalk.
      proof:
        name: analyst's findings
        aliases: [findings]
        description: A chemist's slip, pinned to an invoice.
        text: Flour, forty parts. Chalk, sixty. Supplied by $master, for the winter of 1921.
      admits: >-
        The children ate it and were full, and died full. I have bowed to $master for five years. It is my profession.
      further: I signed for it. There was a band. I made a speech on the friendship of nations, standing on the sacks.
      confesses: >-
        I have sent twenty-three Notes. It came to me that I was a plenipotentiary. It means, having full powers.

  - role: poet
    called: $given $family
    aliases: [modernist]
    pronoun: he
    voice: lofty
    persona: An advanced poet who is ashamed of his gift for rhyme.
    traits: [a black cape, a missing clasp, lower-case speech]
    description: He has a forelock and a black cape, which he must hold shut since the clasp went.
    presence: $name is suffering, in profile.
    greeting: You won't have read me. I take some trouble over that.
    account: I break up language. Somebody has to go in after the war and do the ceilings.
    wish: A dozen readers, all unhappy.
    chat: [The moon is finished., I have got my new poem down to a comma., I find daffodils rather shouting.]
    replies:
      - to: ["Why are you holding your cape?", "Where is your clasp?", Your cape won't fasten]
        says: The clasp has abandoned me. I am getting a sequence out of it.
      - to: ["Are you suffering?", "Why in profile?"]
        says: It is the side on which I feel things.
      - to: ["I have read you.", "Why has nobody read you?"]
        says: I am printed in grey, on grey, in Paris. Anyone who has read me has made a mistake.
      - to: ["Why break up language?", "What do you mean by the ceilings?"]
        says: It said Glory, and people went. I don't think that it should be left standing.
      - to: ["Why unhappy readers?", "How many readers have you?"]
        says: Seven. One has cheered up, and I have had to write to him.
      - to: ["Why is the moon finished?", "What's wrong with the moon?"]
        says: Overwork. I have given it notice, along with the nightingale.
      - to: ["Recite your new poem.", "Is the poem only a comma?"]
        says: There. Did you feel it? I am not sure that it isn't too much.
      - to: ["What's wrong with daffodils?", "Which flowers do you like?"]
        says: All that agreeing. I can bear a dead teasel.
    station: guest
    gossip: Nobody buys $name's books, and yet he's never short of a fiver.
    afterwards: $name owns up, and is quoted on more mantelpieces than Shakespeare.
    belonging:
      name: pewter clasp
      aliases: [clasp]
      description: Off a cape. It represents nothing, on purpose.
    want:
      item:
        name: green notebook
        aliases: [notebook]
        description: Mostly margins.
      asks: My green notebook is gone. Somebody may be understanding it.
      thanks: You didn't look? No. Nobody does.
    secret:
      fact: $name writes the verses for a firm of birthday cards.
      doing: finding a rhyme for Grandma
      proof:
        name: birthday verses
        aliases: [verses]
        description: A dozen, with robins indicated. They are rather touching.
      admits: I am Auntie Sunshine. It simply pours out. I've tried drink.
      further: >-
        Half a crown a verse. Another year, another smile, go on and rest a little while. You see? That was not even on
        purpose.
    grudge:
      fact: $master burned the only copy of the poems left by $name's dead friend.
      proof:
        name: curt acknowledgement
        aliases: [acknowledgement]
        description: Three lines from $master.
        text: >-
          The trench verses you left for my opinion were morbid, and unfair to the Staff. I have put them in the boiler.
      admits: He was the real one. I only carried them home. I can remember nine lines, and I owe that to $master.
      further: >-
        Forty poems, in a tobacco tin. They were called morbid, and put on the fire in front of me. The ninth line stops
        in the middle.
      confesses: This week I found that I had only eight. So I went to ask if $master remembered any. Any at all.

  - role: nerve specialist
    called: Dr $family
    aliases: [doctor, physician]
    pronoun: he
    voice: gentle
    persona: A fashionable doctor who listens so well that nobody asks how he is.
    traits: [a low voice, a dented nose, warm hands]
    description: Grey and restful. There are two red dents on his nose where the pince-nez should be.
    presence: $name is nodding slowly, in case it helps.
    greeting: And how have we been sleeping?
    account: People tell me things, and I say that it's quite usual. It generally is.
    wish: To be asked the second question. After how are you.
    chat:
      - Go on. Or don't, that's interesting too.
      - I prescribe a good deal of Devon.
      - Everyone's being very brave. I do wish they'd stop.
    replies:
      - to: ["Where are your glasses?", "What are those marks on your nose?", "Lost your pince-nez?"]
        says: I've put them down somewhere. I wonder what it is that I don't wish to see.
      - to: ["Why are you nodding?", "Does nodding help?"]
        says: It gives people something to keep time to.
      - to: ["I've been sleeping badly.", "I sleep very well."]
        says: Yes. That's quite usual.
      - to: ["What do people tell you?", "Is everything quite usual?"]
        says: That they are the only one. I get about six of the only one a day.
      - to: ["What is the second question?", "How are you really?"]
        says: That is the one. How kind. I find that I had better not.
      - to: ["I don't want to go on.", "Why is that interesting?"]
        says: It's generally just where people stop that the floor is up.
      - to: ["Why Devon?", "Does Devon work?"]
        says: It is a long way from their relations, and there is cream.
      - to: ["Why should people stop being brave?", "What's wrong with being brave?"]
        says: It has to go somewhere. Usually the stomach, or the children.
    station: guest
    gossip: $name is a marvellous doctor. Odd how dogs take to him, and how he looks at one's teeth.
    afterwards: $name qualifies at fifty-eight, and is never quite so good again.
    belonging:
      name: pince-nez
      aliases: [glasses, spectacles]
      description: Gold, with a tired spring.
    want:
      item:
        name: stethoscope
        description: He warms it first, from habit.
      asks: I've left my stethoscope somewhere. I don't need it, but it lets people stop talking.
      thanks: Thank you. That was a kind impulse. Do you get them often?
    secret:
      fact: $name is qualified only as a vet.
      doing: reading up human anatomy
      proof:
        name: veterinary diploma
        aliases: [diploma]
        description: For horses, with distinction.
      admits: >-
        They were short of doctors in 1916, and I had the coat. One speaks low and doesn't stand behind them. It's much
        the same.
      further: >-
        Edinburgh, 1905, with a medal for the horse. I have had no complaints, though I did once tell a judge to stand
        over.
    grudge:
      fact: $master closed $name's hospital for shell-shocked men, to sell the site.
      proof:
        name: eviction notice
        aliases: [notice]
        description: Served on Christmas Eve.
        text: >-
          By order of $master, the premises to be cleared in seven days. The forty inmates can presumably go to the
          asylum.
      admits: Six of them were nearly well. I have what I'd call, in a patient, a marked hostility to $master.
      further: >-
        It is a motor showroom now. They were sent to the county asylum in a charabanc. I had told them that it was an
        outing.
      confesses: I always tell them to let it out. I'd never tried. It's very bad advice.

  - role: tennis champion
    called: Miss $given $family
    aliases: [athlete, champion]
    pronoun: she
    voice: plain
    persona: A straightforward sportswoman who calls her own faults.
    traits: [a white stripe of forehead, big wrists, fairness]
    description: Brown and level-eyed. Her hair keeps falling forward, and a white stripe shows where the bandeau goes.
    presence: $name is practising a backhand with nothing in it.
    greeting: Hello. I'm no good at talk, but I'll return anything.
    account: I hit a ball where the other girl isn't. I get asked everywhere for it.
    wish: To eat a whole cake.
    chat: [It's mostly feet., I showed my knees in 1924 and there were letters., "If it's out, say it's out."]
    replies:
      - to: ["Where is your bandeau?", Your hair is in your eyes, "What is that white stripe?"]
        says: That's where the sun doesn't get. The bandeau's slipped off, and I feel undressed.
      - to: ["Show me your backhand.", "Why are you practising?"]
        says: It goes off if I leave it. Like milk.
      - to: ["I'm no good at talk either.", "Shall I serve, then?"]
        says: Go on. Keep it deep and I'll manage.
      - to: ["Have you won Wimbledon?", "How do you know where she isn't?"]
        says: Semi-final, twice. You watch her shoulders. People always tell you where they're going.
      - to: ["Why can't you eat a cake?", "What sort of cake?"]
        says: Training. Seed cake. I've picked it out, it's in a window in Putney.
      - to: ["Why is it mostly feet?", "What's the secret of tennis?"]
        says: If you're in the right place any fool can hit it. That's all I know about anything.
      - to: ["Who wrote the letters about your knees?", "What was wrong with your knees?"]
        says: Colonels. One wrote four times, and asked for a photograph so as to be sure.
      - to: ["Do people cheat?", "Do you always call it out?"]
        says: I gave away a match point at Eastbourne. It was out. I still see it.
    station: guest
    gossip: For an amateur, $name has very new luggage.
    afterwards: $name turns professional, is cut by the best people, and has the cake.
    belonging:
      name: white bandeau
      aliases: [bandeau, headband]
      description: Silk, and much copied in the shops.
    want:
      item:
        name: racquet press
        aliases: [press]
        description: Ash, with four wing nuts.
      asks: I can't find my racquet press. It'll warp, and so shall I.
      thanks: Good shot. Thanks.
    secret:
      fact: $name takes money for coaching, which would end her amateur career.
      doing: adding up my coaching fees
      proof:
        name: fee envelope
        aliases: [envelope]
        description: Marked Six lessons, with thanks, and not empty.
      admits: I take money. Dad's a groundsman, and it's that or walk to Wimbledon. Fault, I know.
      further: >-
        Five shillings an hour, behind a laundry, in a hat. Stockbrokers' wives. None of them will bend her knees.
    grudge:
      fact: $master made $name lose a final, by threatening her father's job.
      proof:
        name: betting slip
        aliases: [slip]
        description: With a note pinned on.
        text: >-
          Five hundred on the other girl, for $master. The note says: Straight sets, or your father is out by Monday.
      admits: I served fourteen double faults in front of the Queen. And $master had Dad sacked anyway.
      further: There was money on the other girl. It's harder than you'd think, missing. I had to aim.
      confesses: >-
        I was told to do it again this year. I said no, and $master turned away as if that was match. I've a very quick
        arm.

  - role: princess
    called: Princess $given
    aliases: [exile, émigrée]
    pronoun: she
    voice: genial
    persona: An exile who has lost everything and finds it a great saving of time.
    traits: [a moulting fan, rolled r's, appetite]
    description: Stout and merry, in a gown made from a curtain. Her ostrich fan is going bald.
    presence: $name is enjoying whatever there is.
    greeting: Sit by me, little pigeon, and tell me who is rich.
    account: I had seven houses. Now I have other people's, and no trouble with roofs.
    wish: Snow. Proper snow, up to the windows.
    chat:
      - My husband drives a taxi. He was always wanting to go somewhere.
      - We ate the emeralds in Constantinople. They lasted a year.
      - In my country this would be a cupboard.
    replies:
      - to: [Your fan is moulting, "What happened to your fan?", You're losing feathers]
        says: It emigrates, one feather at a time. Who am I to object?
      - to: ["Is that gown a curtain?", "What a lovely gown."]
        says: From the Hotel Bristol. When I raise my arms, people expect a view.
      - to: ["What are you enjoying?", "You seem very merry."]
        says: It is indoors, and nobody is shooting. What more is a party?
      - to: ["I don't know who is rich.", "Why do you call me pigeon?"]
        says: Because you walk about looking for crumbs. Watch who does not look at the food. That one is rich.
      - to: ["What happened to your seven houses?", "Do you miss your houses?"]
        says: One is a tractor college. I hope that they have found the damp.
      - to: ["Do you miss the snow?", "Isn't there snow here?"]
        says: Here it is a rumour, and then it is soup.
      - to: ["Does your husband like his taxi?", "Tell me about your husband."]
        says: He is in Paris. He bows so low for the tip that they give it twice.
      - to: ["How did you eat the emeralds?", "What happened in Constantinople?"]
        says: One stone, one month. The big one was mostly mutton.
    station: guest
    gossip: $name once folded a napkin into a swan without looking. Where does a princess learn that?
    afterwards: $name opens a restaurant, and real grand dukes are proud to wash up in it.
    belonging:
      name: ostrich plume
      aliases: [plume, feather]
      description: From a fan that can ill spare it.
    want:
      item:
        name: tea glass
        aliases: [glass]
        description: In a nickel holder, from a railway.
      asks: I have lost my tea glass. It is all I brought out, and I stole it from the train.
      thanks: Ah, my estates! Come, I kiss you three times.
    secret:
      fact: $name was the real princess's maid, and took her name when she died on the road.
      doing: saying the prayers for my mistress
      proof:
        name: servant's passport
        aliases: [passport]
        description: Her own face, over another name and the word domestic.
      admits: >-
        I did her hair for twenty years. She died at the frontier and said, take the coat, take all of it. So somebody
        is still being her.
      further: >-
        I knew all her stories, and she had told them so badly. The old generals kiss my hand. I think that two of them
        know, and are glad of anybody.
    grudge:
      fact: $master took $name's jewels to buy her family's escape, and did nothing.
      proof:
        name: jeweller's valuation
        aliases: [valuation]
        description: Dated 1919.
        text: "One collar, sold for $master, nine thousand. Added in pencil: No need to send the boat."
      admits: Three days they stood on the quay. I laugh at $master's jokes, and I count the days, one, two, three.
      further: There was a boat, and it had room. It wanted only a telegram. I have since seen my pearls at the opera.
      confesses: I asked only, what was the name of the boat? And $master had never even thought of a name.

  - role: vicar
    called: the Reverend $family
    aliases: [parson, reverend]
    pronoun: he
    voice: timid
    persona: A shy clergyman who is invited to make a fourteenth.
    traits: [a springing collar, damp hands, unfinished sentences]
    description: Thin and anxious. His collar keeps rising at the back, for want of a stud.
    presence: $name is on the point of saying a few words.
    greeting: Ah, good, er. That is, I hope so.
    account: I have the cure of souls here. Cure is perhaps putting it, well.
    wish: To finish a sermon and see somebody look up.
    chat: ["In a very real sense. Or, no.", I am always given the wing., One does feel that Job had a point.]
    replies:
      - to: [Your collar is loose, "Where is your stud?", "What is wrong with your collar?"]
        says: The stud has, er, gone before. I am keeping it down by faith.
      - to: ["What were you about to say?", "Do say a few words."]
        says: Only that we are all, in a sense. No, it has gone by.
      - to: ["Good what?", "What do you hope?"]
        says: Morning, or evening. One doesn't like to presume.
      - to: ["What is the cure of souls?", "Have you cured any?"]
        says: One or two are, I think, no worse.
      - to: ["Does nobody listen to your sermons?", "What do you preach about?"]
        says: Lately, the Amalekites. A man did look up in Lent, but it was a wasp.
      - to: ["In what real sense?", "Finish your sentence."]
        says: I do try. I see the end coming, and it seems so, well, final.
      - to: ["Why are you given the wing?", "Which piece would you like?"]
        says: I once said that I didn't mind. It has gone round the diocese.
      - to: ["What was Job's point?", "Do you feel like Job?"]
        says: That he had only asked. And then all that about the hippopotamus.
    station: guest
    gossip: There's a noise from $name's vestry on weeknights, like a cow in love.
    afterwards: $name plays at the harvest festival, and the whole congregation looks up.
    belonging:
      name: collar stud
      aliases: [stud]
      description: Bone, of the clerical pattern.
    want:
      item:
        name: unfinished sermon
        aliases: [sermon]
        description: Three heads, and no body.
      asks: My sermon has, er. I'd got as far as Thirdly.
      thanks: Oh, thank you. Oh dear, is that all it says?
    secret:
      fact: $name plays the saxophone in a night club, in a false moustache.
      doing: fingering my saxophone part
      proof:
        name: saxophone reed
        aliases: [reed]
        description: Wrapped in a band part for something called Hot Potato.
      admits: Thursdays, at the Blue Monkey. It's the only time I get to the end of what I'm saying.
      further: >-
        I am billed as Hot Harold. I bicycle up after Compline. A young woman once stood on a table, and I thought, so
        that is what it is to be understood.
    grudge:
      fact: $master emptied the fund for the parish orphans and let $name be suspected.
      proof:
        name: cancelled cheque
        aliases: [cheque]
        description: Drawn on the Orphans' Fund.
        text: Pay $master, the whole balance. The vicar's signature has been traced, and the pencil still shows.
      admits: They count the collection in front of me now. I have prayed for $master, through my, er, teeth.
      further: >-
        Three hundred and six pounds. The bishop was very kind, and said that we need never speak of it. He has never
        let me.
      confesses: The children went to the workhouse on Friday. I killed $master. There. That is a whole sentence.

  - role: butler
    called: Mr $family
    aliases: [steward]
    pronoun: he
    voice: dutiful
    persona: A perfect servant who has not been seen to arrive or leave in thirty years.
    traits: [a bare watch chain, a level voice, silent boots]
    description: Large, pale and smooth. A small corkscrew ought to hang from his watch chain, and the ring is empty.
    presence: $name is in attendance.
    greeting: If there is anything, it shall be seen to.
    account: I have been at $site for thirty-one years. One endeavours to prevent things.
    wish: A small hotel, with a bell that I might ring myself.
    chat:
      - I could not say, I am sure.
      - We kept six footmen before. Two came back.
      - The matter is receiving attention.
    replies:
      - to: ["What hung on your chain?", "Where is your corkscrew?", Something is missing from your chain]
        says: A link has failed. I have been obliged to use the household corkscrew.
      - to: ["What are you attending to?", "Are you always in attendance?"]
        says: I am sometimes in the pantry, but I attend from there.
      - to: ["There is nothing, thank you.", "What can you see to?"]
        says: Trains, stains and relations. I have once or twice been asked about the weather, and did what I could.
      - to: ["What have you prevented?", "Thirty-one years is a long time."]
        says: Two elopements, a duel and a conservatory. It is not work that shows.
      - to: ["Where would your hotel be?", "Why do you want to ring a bell?"]
        says: At Worthing. I should ring it, and sit, and see what it is like when somebody comes.
      - to: ["Could you not say, or won't you?", "You must know something."]
        says: The distinction has never been found necessary.
      - to: ["What happened to the footmen?", "Which two came back?"]
        says: William and the second James. I still lay out six pairs of gloves, and put four away.
      - to: ["Which matter is receiving attention?", "What sort of attention?"]
        says: All of them. It is a form of words that allows the matter time to die.
    station: staff
    gossip: $name always has somebody read the wine labels out. To test them, he says.
    afterwards: $name reads a novel right through, and considers that the household in it was poorly run.
    belonging:
      name: folding corkscrew
      aliases: [corkscrew]
      description: Silver, with a broken link at the top.
    want:
      item:
        name: crumb scoop
        aliases: [scoop]
        description: Plated, and worn to his thumb.
      asks: The crumb scoop is not in its place. I mention it merely.
      thanks: I am more obliged than it would be proper to indicate.
    secret:
      fact: $name cannot read, and is teaching himself from a child's primer.
      doing: going over my letters
      proof:
        name: infant primer
        aliases: [primer]
        description: A thumb has got as far as M.
      admits: I have managed by memory, and by looking as though I disapproved. The cat, I now learn, sat on the mat.
      further: >-
        I know the wines by the shape of the label, and the post by the scent. I have got as far as Q. I consider it an
        affected letter.
    grudge:
      fact: $master turned $name's daughter out of service in midwinter, and she did not survive it.
      proof:
        name: bad character
        aliases: [reference]
        description: A servant's reference, much folded.
        text: >-
          I cannot recommend this girl to any decent house. Signed by $master, and found in her pocket by the river
          police.
      admits: She had her mother's name, so it was not known. I handed $master the pen. I have thought of that.
      further: >-
        It was the ninth of January. I was told to see the young person off the premises, and I said, Very good. Those
        were my words.
      confesses: I had intended to give notice. When it came to it, notice did not seem sufficient.

  - role: cook
    called: Mrs $family
    aliases: [chef]
    pronoun: she
    voice: gruff
    persona: An artist in a temper, who shows love by second helpings.
    traits: [scalded forearms, a one-stringed apron, a glare]
    description: Short and hot. Her apron is held on by a safety pin, one string having gone.
    presence: $name has her arms folded, and something is going to catch.
    greeting: If you've come to say you can't eat onions, don't.
    account: Nine courses, twice a day, and they talk through it.
    wish: To sit down to something I hadn't met raw.
    chat: [Slimming! I've seen more meat on a whisk., You're peaky., It's done when I say.]
    replies:
      - to: ["What happened to your apron?", "Why the safety pin?", Your apron string is gone]
        says: Caught it on something. I didn't stop to see who won.
      - to: ["What is going to catch?", "Is something burning?"]
        says: The sauce, while I stand here being talked to.
      - to: ["I can eat onions.", "What if I can't eat onions?"]
        says: You've been eating them since you came. They all have.
      - to: ["Nine courses?", "Don't they appreciate your cooking?"]
        says: Two days on an aspic, and somebody put a cigarette out in it.
      - to: ["What would you like to eat?", "Does nobody cook for you?"]
        says: A bun. From a shop. I'd not ask what was in it.
      - to: ["Who is slimming?", "Don't you hold with slimming?"]
        says: The young ladies. Half a grapefruit, and then they're in my larder at two like foxes.
      - to: ["I'm not peaky.", "Do I look ill?"]
        says: You want suet. I can see it from here.
      - to: ["When will it be done?", "How do you know when it's done?"]
        says: It goes quiet. Same as children.
    station: staff
    gossip: $name has a lot of tins buried, for someone who makes everything fresh.
    afterwards: $name is engaged by the soup company, and frightens it into improving.
    belonging:
      name: apron string
      aliases: [string]
      description: Torn off short, and stiff with flour.
    want:
      item:
        name: wooden spoon
        aliases: [spoon]
        description: Worn to a slant by forty years of going one way.
      asks: Somebody's had my wooden spoon. The others don't know the work.
      thanks: Hm. There'll be a bit of something put by for you.
    secret:
      fact: $name's celebrated consommé comes out of a tin.
      doing: soaking labels off tins
      proof:
        name: soup label
        aliases: [label]
        description: Clear Oxtail, fourpence. Just add water.
      admits: Tinned, with sherry in. Since the Armistice. A Frenchman kissed my hand for it.
      further: >-
        It was the night the stock went over. I take the empties out in my hatbox. There's a pond that must be nearly
        full.
    grudge:
      fact: $master sent $name's under-age son to the war, by vouching that he was nineteen.
      proof:
        name: enlistment form
        aliases: [form]
        description: Dated 1915.
        text: >-
          I certify that this lad, employed in my house, is nineteen. Signed, $master. Somebody has pencilled: 15 and 2
          months.
      admits: >-
        Wanted a full set from the house, for the newspaper. I've cooked for $master ten years since, and never once
        spat.
      further: He was sixteen in the March. He'd a cake from me in his pack. They sent it back with his things, not cut.
      confesses: It'd have been his birthday. I made the cake, I always do. And $master sent down for a slice.

  - role: chauffeur
    called: $family
    aliases: [mechanic]
    pronoun: he
    voice: sly
    persona: A knowing driver who hears everything through the glass.
    traits: [leather gaiters, a badgeless cap, a wink held in reserve]
    description: Trim and bottle-green. There are two small holes in his cap where the badge was.
    presence: $name is breathing on a button and rubbing it up.
    greeting: Going anywhere? Or just been?
    account: I drive. They think that glass is soundproof, bless them.
    wish: Two pumps and a shed on the Great North Road.
    chat:
      - I never repeat things. I let them out on hire.
      - You can tell a marriage by the mileage.
      - Learnt on a tank. You never lose the confidence.
    replies:
      - to: ["Where is your cap badge?", "What are those holes in your cap?", You've lost your badge]
        says: Knocked off. If I knew where, I'd be charging you for it.
      - to: ["That's a smart uniform.", "Why do you polish your buttons?"]
        says: You can see behind you in a good button.
      - to: ["I'm not going anywhere.", "Could you give me a lift?"]
        says: Everybody's going somewhere. It's only a question of who's not to know.
      - to: ["What do you hear through the glass?", "Isn't the glass soundproof?"]
        says: It's got a speaking tube in it. They put the stopper in their end.
      - to: ["Why the Great North Road?", "Do you want your own garage?"]
        says: All those people running away to Scotland, and every one needs petrol.
      - to: ["What does it cost to hire one?", "Tell me something you overheard."]
        says: More than you've got on you. I've had a look.
      - to: ["How can you tell a marriage by the mileage?", "What does the mileage tell you?"]
        says: Twelve miles to the golf club, and forty on the clock.
      - to: ["You learned to drive in a tank?", "What was the tank like?"]
        says: Hot, and you never had to reverse. I still don't really believe in gates.
    station: staff
    gossip: That car does forty miles a week with the family and two hundred without.
    afterwards: $name gets his two pumps, and knows the business of everyone between London and York.
    belonging:
      name: cap badge
      aliases: [badge]
      description: A winged wheel, with both prongs snapped.
    want:
      item:
        name: tyre gauge
        aliases: [gauge]
        description: Brass, like a fat pencil.
      asks: There's a tyre gauge gone walking. I'd remember whoever found it.
      thanks: Handsome. I never saw you, wherever it was.
    secret:
      fact: $name hires out the household's car for weddings.
      doing: ironing white ribbon for the bonnet
      proof:
        name: wedding ribbon
        aliases: [ribbon]
        description: Six yards, with rice in the folds.
      admits: Thirty bob a bride. It's the only time that car's had anyone happy in it.
      further: >-
        Saturdays, when it's having its valves ground. I keep the ribbon under the seat. It's the rice that'll hang me.
    grudge:
      fact: $name served two years in prison for a road death when $master was driving.
      proof:
        name: signed promise
        aliases: [promise]
        description: On a leaf from a motoring diary.
        text: >-
          Say that you were at the wheel, and your wife shall want for nothing. $master. Pinned to it is a pauper's
          burial ticket.
      admits: I kept my end. I came out, and there was other people in our rooms. So I know what I think of $master.
      further: >-
        I was to have my place kept and my wife looked after. She took in washing till she couldn't. I got the place.
      confesses: >-
        I've watched the back of that neck get in and out for three years. Then $master told me I'd been well paid. I
        just didn't brake.

  - role: secretary
    called: Miss $family
    aliases: [typist]
    pronoun: she
    voice: dutiful
    persona: An indispensable woman who knows where everything is, and is never thanked.
    traits: [a pencil-less chain, a grey cardigan, shorthand]
    description: Neat as an envelope. She reaches now and then for a propelling pencil, and finds only its chain.
    presence: $name is keeping track.
    greeting: Have you an appointment? No, nobody has. I'll put you down.
    account: I deal with $master's correspondence, and with what comes of it.
    wish: To dictate something. Anything. Dear Sir.
    chat:
      - That is under M, for Miscellaneous, or Mistakes.
      - A hundred and forty words a minute, and few worth it.
      - I have a half day in March.
    replies:
      - to: ["Where is your pencil?", "What is that chain for?", "Have you lost your pencil?"]
        says: It is the first thing that I have lost in twelve years. I would rather not discuss it.
      - to: ["What are you keeping track of?", "How do you keep track of everything?"]
        says: Who said that they would, and whether they have. The second column is shorter.
      - to: ["I haven't an appointment.", "What have you put me down as?"]
        says: You have now. You are four minutes into it.
      - to: ["What is in the correspondence?", "What comes of the letters?"]
        says: People ask, and I regret. I regret about forty times a day.
      - to: ["What would you dictate?", "Go on, dictate something."]
        says: Dear Sir, No. Yours faithfully. Oh, that was very nice.
      - to: ["What is filed under Mistakes?", "How does your filing work?"]
        says: It has run to a second cabinet. Miscellaneous is the same, but nobody has noticed yet.
      - to: ["A hundred and forty words a minute?", "Do you take shorthand?"]
        says: Pitman's. I have an outline of my own for er.
      - to: ["What will you do on your half day?", "Only one half day?"]
        says: I thought of looking at a cathedral. I have typed an itinerary.
    station: staff
    gossip: People who write begging letters here get such nice answers. It must be $name's typing.
    afterwards: $name is put in charge of a charitable trust, and has a young man to take it down.
    belonging:
      name: propelling pencil
      aliases: [pencil]
      description: Silver, with a ring for a chain.
    want:
      item:
        name: desk diary
        aliases: [diary]
        description: It has a ribbon at today, and no white left.
      asks: The desk diary is missing. Strictly, nothing can happen until it's found.
      thanks: Thank you. I shall minute that.
    secret:
      fact: $name has been answering begging letters with small cheques in her employer's name.
      doing: forging a few small kindnesses
      proof:
        name: practice signatures
        aliases: [signatures]
        description: One name, forty times, getting better.
      admits: >-
        Never more than five pounds, and I check the cases. I was told to deal with them, and it was not specified how.
      further: >-
        I do the signature rather better than the original. It goes down as Stationery. We are thought to use a great
        many envelopes.
    grudge:
      fact: $master has wrecked every other post that $name was offered, in order to keep her.
      proof:
        name: poisonous testimonial
        aliases: [testimonial]
        description: Typed with two fingers, by someone else for once.
        text: >-
          In confidence, she drinks and is not honest. I keep her out of pity. $master. Copies to the League of Nations
          and six others.
      admits: >-
        I thought that I interviewed badly. Twelve years. I have since had feelings about $master that I could not file.
      further: I came on the carbons. Unreliable, and thought to drink. I had typed the envelopes myself.
      confesses: >-
        It was Geneva, you see. They had a lake. I brought the letter in with the others, and then I dealt with it.

  - role: housemaid
    called: $given
    aliases: [maid, servant]
    pronoun: she
    voice: childlike
    persona: A film-struck girl of nineteen to whom everything is a picture.
    traits: [a slipping cap, round eyes, a kiss curl]
    description: Her cap is over one ear, having lost the celluloid slide that held it.
    presence: $name is gazing at nothing, in close-up.
    greeting: Ooh! You came in just like somebody.
    account: I do the grates. But so did ever so many people, in reel one.
    wish: To be tied to a railway line by someone who really cared.
    chat:
      - I've seen it nine times and he still goes over the cliff.
      - Real life's got such a lot of carrying.
      - I can do Scorn. Look.
    replies:
      - to: [Your cap is crooked, "Where is your slide?", "Why is your cap slipping?"]
        says: My slide's come out. Does it look tragic, or just untidy?
      - to: ["What are you gazing at?", "Why are you staring like that?"]
        says: It's Yearning. You have to think of a sausage, a long way off.
      - to: ["Who did I come in like?", "Do I look like a film star?"]
        says: Him that turns out to be the brother. Or her. It was the way you did the door.
      - to: ["What happens after reel one?", "Do you like doing the grates?"]
        says: A duke sees you through the smuts. I keep one cheek clean in case.
      - to: ["Why tied to a railway line?", "Wouldn't that be dangerous?"]
        says: Not on our branch. There's only the two trains.
      - to: ["What have you seen nine times?", "Who goes over the cliff?"]
        says: Perils of Pearl. I shout, but he never listens.
      - to: ["What do you have to carry?", "Is real life so bad?"]
        says: Coals up, slops down. In pictures they just cut to the bedroom.
      - to: ["Show me Scorn.", "That's very good Scorn."]
        says: That was it. It's the same as Toothache, only with the chin up.
    station: staff
    gossip: The evening frocks in this house are sometimes warm when you take them out. I blame $name.
    afterwards: $name gets a part as a housemaid, and is told that she isn't the type, and gets a better one.
    belonging:
      name: celluloid slide
      aliases: [slide, hairslide]
      description: Pink, with a paste star.
    want:
      item:
        name: film magazine
        aliases: [magazine]
        description: The cover has been kissed through.
      asks: I've lost my film magazine, and I'd not finished looking at him.
      thanks: Oh, you're my hero! There ought to be music.
    secret:
      fact: $name borrows the guests' gowns to be photographed in.
      doing: posing in a borrowed frock
      proof:
        name: glamour snapshot
        aliases: [snapshot, photograph]
        description: A vision in silver lamé, with a coal scuttle just in shot.
      admits: It's for sending to Hollywood. I always put them back. I only sweat a bit.
      further: Mr Pocock does them in the High Street, with a pillar. I've sent eleven. I expect they're deciding.
    grudge:
      fact: $master had $name's baby sent away for adoption, and told her that it had died.
      proof:
        name: adoption paper
        aliases: [paper]
        description: From a private agency.
        text: One male infant, healthy, placed abroad. The mother has been told the usual thing, as $master directs.
      admits: I put flowers on a bit of grass for a year. There's nobody in it. I think $master is a wicked person.
      further: >-
        I saw it in a letter I was dusting. He's in Canada, and he's called Gerald. I'd have never called him Gerald.
      confesses: >-
        I only wanted to know what country. I said I'd not go, I'd just look at it on the map. It wasn't like the
        pictures. It was ever so quiet.

  - role: gardener
    called: Old $family
    aliases: [groundsman]
    pronoun: he
    voice: plain
    persona: A slow old man who thinks in decades.
    traits: [one string garter, earthy thumbs, long pauses]
    description: >-
      Bent like a good espalier. One trouser leg is tied below the knee with tarred twine, and the other flaps.
    presence: $name stands as though planted, and doing well.
    greeting: You'll be the visitor.
    account: I put things in and I wait. There were nine of us at it once.
    wish: To see the walnut bear. It wants another fifteen years.
    chat: [Rain'd do no harm., You can't hurry a leek., "They ask the Latin, and then they tread on it."]
    replies:
      - to: ["Why is one trouser leg tied?", "Where is your other string?", "What is the twine for?"]
        says: Keeps the mice out. I've lost one, so I favour that leg.
      - to: ["Doesn't your back hurt?", "Why are you so bent?"]
        says: It's the right shape for the work. I'd only have to get down again.
      - to: ["Yes, I'm the visitor.", "How did you know I was the visitor?"]
        says: You walked on the edge of the grass. Family goes across.
      - to: ["What happened to the other gardeners?", "Were there really nine of you?"]
        says: They all went the one morning, with a band. I've let the far borders go.
      - to: ["Will you see the walnut bear?", "Why does a walnut take so long?"]
        says: I'd be ninety-one. It's in no hurry, and I try and take that from it.
      - to: ["Do we need rain?", "Is it going to rain?"]
        says: Thursday. The pimpernel's shut and so's my knee.
      - to: ["How do you grow leeks?", "Why can't you hurry a leek?"]
        says: Drop it in a hole and go away. There's a lot would do better for that.
      - to: ["Do you know the Latin names?", "Who treads on your plants?"]
        says: I know them. I don't use them to their faces.
    station: staff
    gossip: $name wins with that marrow every year, and nobody's ever seen it growing.
    afterwards: $name lives to eat one walnut, and says that it wanted another year.
    belonging:
      name: tarred twine
      article: some
      aliases: [twine]
      description: A loop, the size of a shin.
    want:
      item:
        name: budding knife
        aliases: [penknife, knife]
        description: Honed to a sliver.
      asks: My budding knife's gone. It was my father's, bar the blade and the handle.
      thanks: That's her. I'll name a bean for you.
    secret:
      fact: $name buys his prize marrows from a man in the next district.
      doing: rubbing the shop mark off a marrow
      proof:
        name: greengrocer's bill
        aliases: [bill]
        description: One marrow, exhibition size, plain wrapper.
      admits: Never could grow them. Peaches, orchids, anything. Marrows know I don't like them.
      further: Four shillings, after dark, in a pram. I've eleven cups. I can't look at the dresser.
    grudge:
      fact: $master has ordered the felling of eight trees that $name planted for his dead under-gardeners.
      proof:
        name: timber contract
        aliases: [contract]
        description: With a sketch of a hard tennis court.
        text: Eight young limes to be grubbed out, by order of $master. The name labels may be burnt.
      admits: One for each lad. I tell them the weather. I've nothing good to say of $master, so I've not spoken.
      further: Limes, they are. It's for a tennis court. Young Alf's is just coming to flower, and he was always behind.
      confesses: They'd had the first one down. That was Albert. You find a canker, you cut back to clean wood.

  - role: nanny
    called: Nanny $family
    aliases: [nursemaid]
    pronoun: she
    voice: gentle
    persona: An ancient nurse, kept on with nobody to look after, who treats everyone as four.
    traits: [a starched belt, a pricked finger, sayings]
    description: Tiny and starched. She has mending with her, and a sore finger for want of her thimble.
    presence: $name is seeing who has washed.
    greeting: There you are. And what do we say?
    account: I had them all from the month. There's no babies now, but nobody's liked to tell me.
    wish: One more to bring up. I'd keep this one home.
    chat:
      - Somebody's overtired.
      - It'll end in tears, but most things do, and then there's tea.
      - I taught them not to make a fuss. I've wondered since.
    replies:
      - to: ["Where is your thimble?", You've pricked your finger, "What are you mending?"]
        says: It's only a sock, and my thimble's hiding. It'll come out when it's hungry.
      - to: ["Yes, I have washed.", "Do you want to see my hands?"]
        says: And behind? I thought not.
      - to: ["What do we say?", "Good morning, Nanny."]
        says: We say, Very well, thank you, Nanny, and we don't lean.
      - to: ["Who did you bring up?", "What do you do with no babies?"]
        says: Seven, and their father. I air the cot on Mondays.
      - to: ["Why would you keep this one home?", "What happened to your children?"]
        says: I got four boys through measles and whooping cough, all for the same fortnight in France.
      - to: ["I'm not overtired.", "Who is overtired?"]
        says: That's just what an overtired person says.
      - to: ["What will end in tears?", "Is there any tea?"]
        says: All this running about asking questions. There'll be bread and butter first.
      - to: ["Why shouldn't they make a fuss?", "What have you wondered?"]
        says: Whether one of them mightn't have said that he didn't want to go.
    station: staff
    gossip: $name's cough mixture comes in very large bottles, and she never coughs.
    afterwards: $name is sent for by someone with twins, and drops twenty years on the train.
    belonging:
      name: thimble
      description: Steel, and worn through in one place.
    want:
      item:
        name: christening mug
        aliases: [mug]
        description: Dented by several first teeth.
      asks: There's a christening mug gone from my shelf, and I shan't be cross if it's brought back.
      thanks: There's a good child. You may stay up.
    secret:
      fact: $name makes gin, and supplies most of the staff.
      doing: bottling my gin
      proof:
        name: juniper funnel
        aliases: [funnel]
        description: Off a feeding bottle, and smelling far from milk.
      admits: It's only Nanny's mixture. One spoon for a bad dream, and there's such a lot of those about.
      further: In the nursery bath, dear, with juniper from the shrubbery. I test it on my elbow.
    grudge:
      fact: $master has arranged to send $name to the workhouse.
      proof:
        name: admission order
        aliases: [admission]
        description: For the first of the month.
        text: "Female, 81, of no further use to the household. No effects. Applicant: $master."
      admits: Sixty years, and no effects. I think $master has been very, very naughty.
      further: I saw the form. It said, Relatives, none. I thought, well, who cut all their toenails?
      confesses: I said, I shall count to three. I've always said it, and nobody ever let me get there before.

  - role: electrician
    called: Mr $given $family
    aliases: [engineer, wireless man]
    pronoun: he
    voice: weary
    persona: A former signaller who came to put in the electric light and has never been able to leave it.
    traits: [singed eyebrows, a loop for a screwdriver, resignation]
    description: He has no eyebrows to speak of. A row of small screwdrivers in his breast pocket is one short.
    presence: $name is waiting for something to fuse.
    greeting: If it's flickering, I know.
    account: I came for three weeks in 1921. Every time I get my coat on, a bulb goes.
    wish: To live somewhere with candles.
    chat:
      - It's all done with wire and hope.
      - They think it leaks out if there's no plug in. I've stopped arguing.
      - That hum's new.
    replies:
      - to: [You're missing a screwdriver, "Where is your other screwdriver?", "What happened to your eyebrows?"]
        says: The eyebrows went in 1923 and the screwdriver's gone since. I don't get attached.
      - to: ["What happened to your eyebrows?", "Why have you no eyebrows?"]
        says: I was told that it was off at the main.
      - to: ["What is going to fuse?", "Will the lights go out?"]
        says: The east side, when somebody uses the curling tongs. I can feel her thinking about it.
      - to: ["Why is it flickering?", "Can't you fix the flickering?"]
        says: I can move it. It has to flicker somewhere.
      - to: ["Why don't you leave?", "Have you been here since 1921?"]
        says: I got as far as the station once. They sent a boy.
      - to: ["Why candles?", "Don't you like electricity?"]
        says: When a candle goes out, nobody asks you why.
      - to: ["Is the wiring safe?", "Only wire and hope?"]
        says: There's a stretch over the stairs that's only hope.
      - to: ["What is that hum?", "Does electricity leak out?"]
        says: No. Though with that hum I'm starting to wonder.
    station: staff
    gossip: $name sits up half the night with earphones on, tapping. Foreign, I shouldn't wonder.
    afterwards: $name goes to Bremen for a week's holiday, and the two of them sit and say nothing, in person.
    belonging:
      name: small screwdriver
      aliases: [screwdriver]
      description: The smallest of a set, with a melted tip.
    want:
      item:
        name: wireless valve
        aliases: [valve]
        description: Silvered glass, and a week's wages.
      asks: I put a wireless valve down for one second. That's all it takes.
      thanks: Not even broken. I don't know how to take that.
    secret:
      fact: $name plays chess by unlicensed wireless with the German who took him prisoner.
      doing: tapping out my move
      proof:
        name: pocket chessboard
        aliases: [chessboard]
        description: Pegged, with a Bremen call sign inside the lid.
      admits: He gave me his soup in 1918. We've had one game going since. I'm losing that as well.
      further: >-
        Sundays at midnight, with the aerial up the flagpole. We only send the moves. Once he sent, Snow here, and I
        didn't know where to look.
    grudge:
      fact: $master patented $name's invention and made a fortune from it.
      proof:
        name: patent specification
        aliases: [patent]
        description: The drawings have his thumbprint on them.
        text: "An improved safety fuse. Sole inventor: $master."
      admits: I showed it to $master to ask for a rise. I didn't get the rise, either.
      further: It's a switch that doesn't spark. There's one in every house in England. I have to fit them.
      confesses: >-
        It was meant to be cheap. That was the point of it. $master priced it so my own sister's street couldn't have
        it, and you'll have read about the fire. Something blew.
