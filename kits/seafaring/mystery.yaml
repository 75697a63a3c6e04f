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
    brief: >-
      No sailor will tell a marine anything except for a joke. Request that you enquire into the death of $master, and
      tell me whom to seize.
    unconvinced: Regret that even I do not believe that.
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
    brief: >-
      Since I must try the matter of $master, I cannot be seen to know anything about it. You will therefore find out,
      and surprise me.
    unconvinced: That is what we call jetsam. It has been thrown out.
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
