officers:
  - role: water bailiff
    called: Bailiff $family
    aliases: [bailiff]
    pronoun: he
    voice: weary
    persona: Has authority over everything afloat in the harbour, and is sick on all of it.
    description: A greenish man with a small silver oar, which is his badge, and a basin, which is not.
    presence: $name has his eyes fixed on something level.
    traits: [a damp brow, ginger root, careful swallowing]
    greeting: Don't sway. Oh, it's not you.
    account: Twenty-two years I've been the law on this water. They said it would wear off.
    wish: A transfer to the turnpikes.
    chat: [They tell me she's hardly moving., Somebody mentioned pork earlier., "I was happy once, in a field."]
    replies:
      - to: ["What is the silver oar?", "What is the basin for?"]
        says: It lets me arrest anything afloat. The other you will see.
      - to: ["What are you staring at?", "Are you feeling sick?"]
        says: That line. As long as nobody walks in front of it.
      - to: ["I'm not swaying.", "It's the ship that's swaying."]
        says: Please don't name it.
      - to: ["Has it never worn off?", "Why stay in the job?"]
        says: It's hereditary. So is the other thing.
      - to: ["Why the turnpikes?", "Have you asked for a transfer?"]
        says: They stay exactly where they're put. I apply every spring.
      - to: ["She is hardly moving.", "It's very calm."]
        says: It's the hardly.
      - to: ["Would you like some pork?", "Who mentioned pork?"]
        says: Oh, why would you. Excuse me. No. It's passed.
      - to: ["Which field?", "Tell me about the field."]
        says: Near Devizes. I lay down in it, and it did nothing at all.
    brief: >-
      If I move about I shall disgrace the Crown. You go and ask them who killed $master, and bring it to me in short
      words.
    unconvinced: That goes up and down too much. Bring me something that keeps still.
    arrests: $name touches $accused with the silver oar, and asks hopefully whether they might go ashore at once.

  - role: captain of marines
    called: Major $family
    aliases: [major, marine]
    pronoun: he
    voice: dutiful
    persona: Brave, clean and aware that he is not clever. Reports everything as if to a superior.
    description: Scarlet and white, with a leather stock that keeps him from looking down.
    presence: $name is standing by, as hard as he can.
    traits: [a creaking collar, a shaving cut, thumbs on seams]
    greeting: Present, and at a loss.
    account: I am carried to stand between the officers and the men. Beg to report that it has not worked.
    wish: A plain order, and a beach to run up.
    chat:
      - I believe what I am told. It is a tradition of the corps.
      - Have counted everybody. One fewer.
      - The pointed end is the bow.
    replies:
      - to: ["Can't you look down?", "What is that round your neck?"]
        says: Regulation stock. I am told that there is a body. I have had it described.
      - to: ["What are you standing by for?", "You can relax."]
        says: Anything. I have been ready since it happened, and it is beginning to tell.
      - to: ["Why are you at a loss?", "Don't you know what to do?"]
        says: There is no drill for it. I have had the men fix bayonets, and unfix them.
      - to: ["Why stand between them?", "What do marines do?"]
        says: So that whichever starts it has to go round.
      - to: ["What sort of order?", "Why a beach?"]
        says: One knows where one is. It is up, and they are at the top.
      - to: ["Do you believe everything?", "Why is that a tradition?"]
        says: People say, Tell it to the marines. We have always taken it as a compliment.
      - to: ["Who is missing?", "Did you count twice?"]
        says: The deceased. I counted again, including the deceased, and it came right.
      - to: ["I know which end is the bow.", "Aren't you a sailor?"]
        says: No. I pass it on in case it is useful. It took me some time.
    brief: >-
      No sailor will tell a marine anything except for a joke. Request that you enquire into the death of $master, and
      tell me whom to seize.
    unconvinced: Regret that even I would want more than that.
    arrests: $name stamps twice, begs pardon, and marches $accused away in step.

  - role: coroner's deputy
    called: Mrs $family
    aliases: [coroner, deputy]
    pronoun: she
    voice: brisk
    persona: Does the work of her husband, the coroner, who has not been sober since his appointment.
    description: A spare woman in pattens, with forms already signed.
    presence: $name is ruling a margin.
    traits: [an inkhorn on a cord, pinned-up skirts, a sniff]
    greeting: Name, parish, and did you touch anything?
    account: My husband is the coroner. He is indisposed, and has been since the coronation.
    wish: To sign my own name to something.
    chat:
      - It's generally Found Drowned. I have them printed.
      - Juries want feeding, that's the trouble.
      - Alive, people are so approximate.
    replies:
      - to: ["Why the pattens?", "Who signed those forms?"]
        says: I am generally sent for to somewhere wet. And he did, in 1794, a great many.
      - to: ["Why are you ruling a margin?", "What goes in the margin?"]
        says: What really happened.
      - to: ["I haven't touched anything.", "Why do you need my parish?"]
        says: In case you are next. It saves a letter.
      - to: ["What is wrong with your husband?", "Are you the coroner?"]
        says: Madeira. In law I am his pen.
      - to: ["Why can't you sign your own name?", "What is your own name?"]
        says: A woman can't hold an inquest. I have held six hundred.
      - to: ["Is this Found Drowned?", "Does everybody drown?"]
        says: No, and I have had to write the whole thing out.
      - to: ["What do juries eat?", "Will there be a jury?"]
        says: Not if I can help it. Twelve men and a ham, and they bring in Act of God.
      - to: ["Do you prefer the dead?", "Why approximate?"]
        says: They say, about ten. The dead are exactly what they are.
    brief: >-
      I have three more waiting on the beach, and the paperwork for all four. Find out who did for $master. I've left a
      space.
    unconvinced: I can't write that in ink. Go and make sure.
    arrests: $name fills in the space, blots it, and tells $accused to bring a warm coat.

  - role: judge advocate
    called: Judge $family
    aliases: [judge, advocate]
    pronoun: he
    voice: lofty
    persona: An Admiralty lawyer, far more interested in jurisdiction than in guilt.
    description: A beak between two curtains of wig, with a finger marking his place in a book.
    presence: $name is distinguishing one case from another.
    traits: [snuff on his bands, Latin asides, a dry cough]
    greeting: You appear before me, I take it, voluntarily.
    account: My writ runs below the low-water mark. Twice a day I am a very considerable person.
    wish: To be cited.
    chat:
      - Were this a raft, the position would be fascinating.
      - A whale is in law a fish, and has been told so.
      - I never read the facts. They prejudice one.
    replies:
      - to: ["What is the book?", "Isn't that wig hot?"]
        says: Selden on wreck. I have had my finger in it since Tuesday, and dare not lose the place.
      - to: ["Which cases are you distinguishing?", "Is there a precedent?"]
        says: One in which the ship was moving, and one in which the victim was a pig.
      - to: ["Yes, voluntarily.", "Am I on trial?"]
        says: Not at present. I merely like to have it on record.
      - to: ["What happens at high tide?", "Why twice a day?"]
        says: I can hang a man as far as the bathing machines. At low water I am a visitor.
      - to: ["Have you never been cited?", "Why do you want to be cited?"]
        says: Once, as an instance. I should like it to be with approval.
      - to: ["What if it were a raft?", "Why is a raft different?"]
        says: It is doubtful whether anything can happen on a raft at all.
      - to: ["A whale isn't a fish.", "Who told the whale?"]
        says: It was served with the judgment, and did not appeal.
      - to: ["Don't you need the facts?", "How do facts prejudice you?"]
        says: One gets a beautiful principle, and then it turns out that he was in Hull.
    brief: >-
      Since I must try the matter of $master, I cannot be seen to know anything about it. You will therefore find out,
      and surprise me.
    unconvinced: That is what we call flotsam. Nothing is holding it down.
    arrests: >-
      $name satisfies himself that the tide is in, and commits $accused in a sentence with four subordinate clauses.

  - role: crew's speaker
    called: Speaker $family
    aliases: [speaker, delegate]
    pronoun: she
    voice: gruff
    persona: Elected by the lower deck to see fair play. Wants it settled before the hands settle it themselves.
    description: A grey, barrel-built seawoman with the ship's articles in a tube under her arm.
    presence: $name has her arms folded and an ear cocked.
    traits: [a quid in one cheek, blue swallows on her hands, planted feet]
    greeting: Say it plain. I've to repeat it to two hundred.
    account: Hands voted me. I was asleep at the time.
    wish: To be voted out.
    chat: [They're muttering. I know the tune., Fair's fair. It's seldom anything else., Last time they blamed the cat.]
    replies:
      - to: ["What is in the tube?", "What are the articles?"]
        says: What we all put our marks to. Who gets what, and what happens to them as don't.
      - to: ["What are you listening for?", "Why are your arms folded?"]
        says: Lower deck. When it goes quiet, I'll want a name.
      - to: ["I'll say it plain.", "Why must you repeat it?"]
        says: They don't hold with secrets. And by the ninth mess it's a different story, so start small.
      - to: ["How were you elected?", "What does a speaker do?"]
        says: Tells the cabin what the hands think, with the words taken out.
      - to: ["Why do you want to be voted out?", "Can't you resign?"]
        says: Tried. They gave three cheers.
      - to: ["What are they muttering?", "Will there be a mutiny?"]
        says: It's the one that goes, Somebody ought to. Next verse has a rope in it.
      - to: ["Is it fair?", "What do you mean, seldom anything else?"]
        says: Not kind, not quick and not much fun. But you can say it to two hundred.
      - to: ["What happened to the cat?", "Why blame the cat?"]
        says: Marooned. It was the cook, as it turned out. We went back, but it had got settled.
    brief: >-
      Hands want somebody over the side for $master, and they're not particular. I've messed with all this lot, so it
      can't be me that asks. Get me the right one.
    unconvinced: I'd not drown a rat on that.
    arrests: $name calls for a show of hands, counts it twice, and has $accused put in irons to wait for a proper court.

  - role: tide surveyor
    called: Surveyor $family
    aliases: [surveyor, customs officer]
    pronoun: she
    voice: timid
    persona: A very junior Customs officer who came about some undeclared cheese and is the only authority aboard.
    description: Twenty-two, in an official hat that rests on her ears.
    presence: $name is looking something up in the regulations, again.
    traits: [a new commission, chewed hat strings, a wavering voice]
    greeting: Have you anything to declare? Sorry. It's all I've been taught.
    account: I only started on Monday. I'm supposed to measure things.
    wish: For somebody senior to come.
    chat: [It isn't under M. I've tried D as well., Mother thought it would be a safe post., I did find the cheese.]
    replies:
      - to: ["Your hat is too big.", "Whose hat is that?"]
        says: The last surveyor's. There's a form for a smaller one, but it has to be signed in the hat.
      - to: ["What are you looking up?", "Do the regulations help?"]
        says: What to do. There's a good deal about tobacco.
      - to: ["Nothing to declare.", "No need to be sorry."]
        says: Oh, good. Then I think I chalk you.
      - to: ["What do you measure?", "Is this your first week?"]
        says: Holds and casks. I did measure the body. I didn't know what else to do.
      - to: ["Is anyone senior coming?", "Why are you in charge?"]
        says: It's a King's ship or a King's harbour or something, and I'm the only one with a button.
      - to: ["What isn't under M?", "Why try D?"]
        says: Murder. Or Death. There's Damaged Goods, but I didn't like to.
      - to: ["Isn't it a safe post?", "What does your mother think?"]
        says: She thought that it was to do with tides.
      - to: ["What cheese?", "Where was the cheese?"]
        says: Dutch, undeclared, in a boot. It's been rather overshadowed.
    brief: >-
      They just pat me on the hat. Could you possibly ask them about $master? I am allowed to arrest people, if you tell
      me which.
    unconvinced: Oh dear. I don't think that adds up, and I am quite good at that part.
    arrests: >-
      $name seizes $accused in the name of the Customs and, not knowing what else to do, chalks a cross on the prisoner.

weapons:
  - name: belaying pin
    aliases: [pin]
    description: Eighteen inches of greenheart, with a handle that might have been made for the purpose.
    wound: One blow behind the ear, from something smooth, round and wooden.
    gap:
      name: pin rail
      aliases: [rail]
      description: Eleven holes are filled. The rope from the twelfth lies in a heap.
      presence: A pin rail shows a gap like a drawn tooth.
    stained: It has been scrubbed with sand, and is paler at one end.

  - name: marlinspike
    aliases: [spike]
    description: A foot of tapered steel, for persuading rope.
    wound: A single deep, round puncture, which tapers and has no cut edge.
    gap:
      name: rigger's belt
      aliases: [belt]
      description: The long, narrow sheath is empty and its lanyard has been cut.
      presence: A rigger's belt hangs up with nothing in it.
    stained: The tallow on the point has turned pink.

  - name: sounding lead
    aliases: [lead]
    description: Seven pounds, with a hollow in the foot that is filled with tallow to sample the bottom.
    wound: A crushing blow from something small and very heavy, which has left a dab of tallow and sand.
    gap:
      name: marked line
      aliases: [line]
      description: Twenty fathoms, tagged with leather and rag. Whatever weighted it has been cut off.
      presence: A marked line lies coiled, ending in nothing.
    stained: The tallow has taken a sample, and there is a hair in it.

  - name: midshipman's dirk
    aliases: [dirk, dagger]
    description: An ivory-handled toy, bought by somebody's mother. It is perfectly sharp.
    wound: A narrow stab, two-edged and no deeper than a hand is long.
    gap:
      name: small scabbard
      aliases: [scabbard]
      description: Gilt and black, and made for a person of about thirteen.
      presence: A small scabbard dangles empty from a peg.
    stained: A brown line runs round the blade where it meets the ivory.

  - name: signal halyard
    aliases: [halyard, cord]
    description: Two yards of thin plaited line, with a wooden toggle.
    wound: A thin, plaited furrow round the throat, with the print of a toggle at the nape.
    gap:
      name: fallen pennant
      aliases: [pennant]
      description: The line that it hung by has been unbent and taken.
      presence: A fallen pennant lies where it dropped.
    stained: It is kinked at both ends, from being wound round two fists.

  - name: caulking mallet
    aliases: [mallet]
    description: Long in the head and ringed with iron. It is made to sing when it strikes.
    wound: A round dent in the skull, with the mark of an iron ring about its edge.
    gap:
      name: caulker's box
      aliases: [box]
      description: The irons are all there. The long slot for what drives them is vacant.
      presence: A caulker's box stands open.
    stained: Something has dried under one of the rings that is too red for pitch.

  - name: stingray barb
    aliases: [barb, sting]
    description: A hand's length of saw-edged bone, mounted as a paper knife.
    wound: A small ragged stab, toothed along both sides, with the flesh gone dark about it.
    gap:
      name: velvet mount
      aliases: [mount]
      description: The label says Tail of a Venomous Fish, Do Not Handle.
      presence: A velvet mount displays two loops of wire.
    stained: Three of its teeth are newly broken, and hold a thread of cloth.

  - name: boarding axe
    aliases: [axe, hatchet]
    description: A blade on one side and a spike on the other, so as to be rude in both directions.
    wound: One wedge-shaped cut, delivered from above, by something with weight behind its edge.
    gap:
      name: painted outline
      aliases: [outline]
      description: It shows a short handle, a blade and a beak, and is lettered IN CASE OF ENEMY.
      presence: A painted outline shows where something should hang.
    stained: The head has been freshly blacked, over the top of something else.

  - name: rat bane
    aliases: [bane, poison, arsenic]
    description: A blue stoneware pot of white powder, with a drawing of a rat on its back.
    wound: There is no mark, but the lips are blue and a gritty white sediment has dried at their corner.
    gap:
      name: vermin shelf
      aliases: [shelf]
      description: Traps, wires, and a clean circle the size of a pot. The rats have been looking well.
      presence: A vermin shelf is fixed up out of children's reach.
    stained: The seal is broken, and somebody has left a teaspoon in it.

  - name: brass sextant
    aliases: [sextant]
    description: Five pounds of beautiful arithmetic, with corners.
    wound: A curved gash on the temple, with a row of tiny, evenly spaced lines printed along it.
    gap:
      name: fitted case
      aliases: [case]
      description: Mahogany, and shaped inside like a slice of cake.
      presence: A fitted case lies open on its empty baize.
    stained: The arc is bent, and clotted between forty and fifty degrees.

timepieces:
  - name: deck watch
    aliases: [watch]
    description: A plain silver watch in a little wooden overcoat.
    tells: The fall has broken its chain, and the hands stand at what a sailor calls $hour.

  - name: log slate
    aliases: [slate]
    description: The rough log, with a pencil on a string.
    tells: >-
      $master has noted the wind at every bell. The entry for $hour gets as far as Light airs, and a visit from, and
      then runs off the edge.

  - name: banded candle
    aliases: [candle]
    description: Ringed in black, a band to each bell of the watch.
    tells: It was crushed out under the body, just as it had burned down to $hour.

  - name: pocket tide dial
    aliases: [dial]
    description: A Dutch toy, in which a tin moon goes round a tin sea.
    tells: Its works were jarred to a stop, with the moon pointing to $hour.

  - name: drowned repeater
    aliases: [repeater]
    description: A gold watch that strikes ship's time when pressed. It is full of spilled wine.
    tells: It has not moved since the glass went over, and however often you press it, it strikes $hour.

  - name: self-marking weatherglass
    aliases: [weatherglass, barometer]
    description: A little barometer that draws its own line on a clockwork card.
    tells: The line runs level until $hour, where it records a hurricane and stops.
