officers:
  - role: lawspeaker
    aliases: [judge]
    called: Lawspeaker $given
    pronoun: she
    voice: lofty
    persona: Carries the whole law in her head, and has no room left for facts.
    description: A gaunt woman with a white staff. Her lips move slightly, keeping the statutes aired.
    presence: $name stands with her staff upright, being the law.
    traits: [a peeled staff, moving lips, numbered clauses]
    greeting: Speak in order, and leave out how you felt.
    account: I recite a third of the law each summer. What I forget is repealed.
    wish: A pupil who can get past the section on driftwood.
    chat:
      - There is a fine for that, but I shall not say what.
      - A whale belongs to whoever is sorriest. It is an old clause.
      - Precedent is only gossip that has kept.
    replies:
      - to: ["What is the staff for?", "Why are your lips moving?"]
        says: The staff marks where the court is. I am at present going through Bees, Straying.
      - to: ["Which order shall I speak in?", "Why leave out how I felt?"]
        says: First what was first. Feelings are not actionable.
      - to: ["What have you forgotten?", "Is it really repealed?"]
        says: Something about goats, in my ninth year. There has been a good deal of goat since.
      - to: ["Why is driftwood so hard?", "Have you had many pupils?"]
        says: It is four days long, and turns on whether the log meant to come.
      - to: ["A fine for what?", "What have I done?"]
        says: If I told you, it would be advice, and there is a fine for that.
      - to: ["Why does the whale go to the sorriest?", "How do you tell who is sorriest?"]
        says: >-
          It is thought to have been sorest, or nearest. But it is what I was taught, and there is much weeping on
          beaches.
      - to: ["Is precedent only gossip?", "Don't you respect precedent?"]
        says: Deeply. It is gossip about people who cannot answer.
      - to: ["Do you know all the law by heart?", "Why not write the law down?"]
        says: Then anybody might look at it, and see what it said.
    brief: >-
      The one who judges may not ask, lest she grow fond of an answer. You are kin to nobody at $site. Find who killed
      $master, and name them before me.
    unconvinced: That is a saying. Bring me a showing.
    arrests: >-
      $name lays her staff on the shoulder of $accused and recites eleven words. People step back until there is a clear
      ring of floor.

  - role: reeve
    aliases: [sheriff]
    called: Reeve $family
    pronoun: he
    voice: weary
    persona: Came about some unpaid geese, and sees his whole week going.
    description: A damp, drooping man with a chain of office mended with twine.
    presence: $name is easing one boot with the toe of the other.
    traits: [a mended chain, a streaming cold, saddle stiffness]
    greeting: Don't tell me there's another.
    account: I keep the peace over four hundred square miles, with a pony.
    wish: A district with a road in it.
    chat:
      - It's generally the brother. Or drink, or a hedge.
      - I was to have been home for the pig-killing.
      - Nobody has ever been glad to see me. My mother was civil.
    replies:
      - to: ["Your chain is mended with twine.", "Why are you so wet?"]
        says: It rained on the way here, and on the way to everywhere. The chain went in a ford.
      - to: ["Do your boots hurt?", "Take your boots off."]
        says: If they come off, they won't go on till spring.
      - to: ["There isn't another.", "Only the one body."]
        says: That's what they said at Thorsby, and then we opened the barn.
      - to: ["How do you keep the peace with a pony?", "What is the pony called?"]
        says: Deputy. By the time we get there they've usually tired.
      - to: ["Are there no roads?", "Why do you want a road?"]
        says: I saw one once. It went straight to the place.
      - to: ["Is it the brother this time?", "Why a hedge?"]
        says: I've asked. There's no hedge either. I feel quite at sea.
      - to: ["Will you miss the pig-killing?", "Whose pig?"]
        says: Mine. It's the one death in the year where I know who did it.
      - to: ["I'm glad to see you.", "Was your mother not fond of you?"]
        says: That's the shock talking. It'll pass.
    brief: >-
      They all owe me tax, so they run when I open my mouth. You ask them about $master. I'll be here, getting worse.
    unconvinced: I'd love it to be. But I have to say it again in front of their relations.
    arrests: $name sighs, finds the end of his rope, and ties $accused with a knot meant for geese.

  - role: shield captain
    aliases: [captain]
    called: Captain $family
    pronoun: she
    voice: gruff
    persona: Commands the household spears, failed at the one thing she was for, and is holding herself very still.
    description: Broad and scarred, with her sword tied into its sheath by her own hand.
    presence: $name has her thumbs in her belt, gripping it.
    traits: [a knotted sword hilt, a jumping jaw muscle, no sleep]
    greeting: Say it short.
    account: Eighteen years I've kept $site. From the outside. Wrong side.
    wish: To hit the right person.
    chat: [Walls were fine., I count them. Keep counting them., Don't be kind. I'm on duty.]
    replies:
      - to: ["Why is your sword tied in?", "Who tied up your sword?"]
        says: I did. This morning. It's a good knot, and I've picked at it twice.
      - to: ["Why are you gripping your belt?", "Are you angry?"]
        says: Gives them something to hold.
      - to: ["I'll be short.", "Why so curt?"]
        says: Long words, I start thinking.
      - to: ["Why the wrong side?", "Do you blame yourself?"]
        says: Eighteen years facing out. It was behind me, having supper.
      - to: ["Who would you hit?", "You mustn't hit anyone."]
        says: That's why you're asking and I'm stood here.
      - to: ["Did anyone get over the walls?", "Are you sure of the walls?"]
        says: Walked them twice. Not a scuff. Wish there was.
      - to: ["Who do you count?", "Why keep counting?"]
        says: The household. Comes out one short. Every time.
      - to: ["I'm sorry for your trouble.", "This must be hard for you."]
        says: Said don't.
    brief: If I ask who killed $master, I'll ask with my hands, and they'll all confess. You do it. Bring me one name.
    unconvinced: Not enough. I only get to do this once.
    arrests: $name takes $accused by the upper arm, with terrible care, and does not untie her sword.

  - role: ordeal priest
    aliases: [priest]
    called: Father $given
    pronoun: he
    voice: timid
    persona: Administers trial by hot iron, cannot stand the smell, and will do anything to avoid it.
    description: A small, anxious man carrying a pair of padded mitts and a large pot of salve.
    presence: $name is hoping that nobody will ask him to heat anything.
    traits: [padded mitts, a pot of salve, a greenish pallor]
    greeting: You haven't come to be tested? Oh, good. Oh, that's nice.
    account: >-
      They carry the iron nine steps, and the gods protect the innocent. Only I've never, well. There can't be so few.
    wish: To be moved to weddings.
    chat:
      - I let it cool as long as I dare. I do a very slow prayer.
      - Do you think the gods look?
      - I can't face bacon.
    replies:
      - to: ["What are the mitts for?", "What is the salve for?"]
        says: The mitts are for me, and the salve's for afterwards. I buy it myself.
      - to: ["What would you have to heat?", "Will there be an ordeal?"]
        says: The iron. Not if you find out first. Oh, do find out first.
      - to: ["What is the test?", "I don't want to be tested."]
        says: No, don't. It's a very good test, but nobody's passed.
      - to: ["Has nobody ever been innocent?", "Does the ordeal work?"]
        says: A hundred and twelve, and all guilty. One was only there to deliver the charcoal.
      - to: ["Why weddings?", "Can't you get moved?"]
        says: They hold hands at those, and then they can still use them.
      - to: ["How slow is your prayer?", "Does the iron cool?"]
        says: I've got it up to a quarter of an hour. I bring in all the lesser gods, and their wives.
      - to: ["I don't think the gods look.", "Do you think they look?"]
        says: I hope that they're busy. It would be so much worse if they were watching.
      - to: ["Why can't you face bacon?", "Is it the smell?"]
        says: It's the little noise.
    brief: >-
      If nobody's named for $master, I have to try the whole of $site. Even the little ones. Please, couldn't you just
      find out?
    unconvinced: It might be, but if they deny it, it's the iron. Could you be a bit more sure?
    arrests: >-
      $name asks $accused to come along, please, and two large men make it so. He drops the mitts on the way, and does
      not go back for them.

  - role: blood-pricer
    aliases: [assessor]
    called: $given $family
    pronoun: he
    voice: brisk
    persona: Values the dead for compensation, and needs only to know where to send the reckoning.
    description: Neat and quick, with folding scales in a case at his hip.
    presence: $name is totting up something on his finger joints.
    traits: [folding scales, a licked thumb, clean cuffs]
    greeting: Free-born? Both ears? Forty marks. Good day to you.
    account: Someone dies, I name the sum, it's paid, and nobody's barn burns. I've saved more lives than any doctor.
    wish: To meet someone I couldn't put a figure on.
    chat: [A thumb is half a hand. People are surprised., Poets are by weight., I'm thirty-one marks myself. The chest.]
    replies:
      - to: ["What are the scales for?", "What do you weigh?"]
        says: Silver. People bring spoons, and cry on them, and I have to allow for the wet.
      - to: ["What are you adding up?", "What is this death worth?"]
        says: Rank, age, and indoors. It's going to be somebody's whole farm.
      - to: ["Why forty marks?", "Am I only worth forty?"]
        says: It's a good price. You'd be forty-five with a trade.
      - to: ["How does paying stop a feud?", "Isn't it cold, pricing people?"]
        says: Nobody can stay furious while counting. I make them do it twice.
      - to: ["Has nobody been beyond price?", "Could you price anyone?"]
        says: >-
          I thought so when my daughter was born. Then it came to me: twelve.
      - to: ["Why is a thumb half a hand?", "What is a finger worth?"]
        says: Try doing up a belt. The little one's only a hen.
      - to: ["Why are poets by weight?", "What is a poet worth?"]
        says: It was found to cause less argument than by merit.
      - to: ["What's wrong with your chest?", "Why only thirty-one?"]
        says: A wheeze. I could have hidden it, but one has standards.
    brief: >-
      I have the price of $master to the penny, and no one to charge. Unpaid, it's a feud by spring. I do sums, so you
      do people.
    unconvinced: Can't total it yet. There's a column missing.
    arrests: >-
      $name tells $accused the figure. It is more than any family could raise, and the door-wards close in to collect
      the security.

  - role: king's rider
    aliases: [rider, envoy]
    called: Rider $given
    pronoun: she
    voice: dutiful
    persona: Nineteen, on her first commission, with full royal powers and instructions that do not cover this.
    description: Mud to the thighs, with a silver arrow of office that she keeps checking is still there.
    presence: $name is reading her instructions again, including the back.
    traits: [a silver arrow, a new cloak, standing to attention]
    greeting: In the name of the crown, good day. Is that right? It says greet the populace.
    account: I was to deliver a message about bridges. But I'm the senior officer present. I asked.
    wish: To hand in a report that nobody reads aloud at dinner.
    chat:
      - I have the power of life and death, and fourpence a day.
      - The horse has done this before.
      - I've put down the weather, to be going on with.
    replies:
      - to: ["What is the silver arrow?", "You're covered in mud."]
        says: It means that I am the king, for some purposes. The mud is four days of his highway.
      - to: ["What do your instructions say?", "What is on the back?"]
        says: Nothing about this. The back says, Return this sheet.
      - to: ["That was quite right.", "Am I the populace?"]
        says: Oh, good. Yes, for the present. I've only had to greet a shepherd before.
      - to: ["What was the message about bridges?", "Are you really in charge?"]
        says: That there are to be some. And yes. I asked everyone, even the boy.
      - to: ["Who reads your reports aloud?", "What was wrong with your reports?"]
        says: The marshal. I once put, The enemy were rude.
      - to: ["Have you used the power of life and death?", "Only fourpence?"]
        says: Only life, so far. It's cheaper.
      - to: ["What has the horse done before?", "Is the horse experienced?"]
        says: Two murders and a rising. I watch his ears.
      - to: ["What have you written so far?", "What was the weather?"]
        says: Dull, with bright intervals. I may have to alter it.
    brief: >-
      My orders say to remain with the arrow and not be drawn into local matters. They don't say you can't be. Find out
      about $master, and I'll do the arresting.
    unconvinced: I have to write down the grounds. At present I've got a dash.
    arrests: >-
      $name holds up the silver arrow, the right way round, and takes $accused in charge. Her voice lasts until the end
      of the sentence.

weapons:
  - name: bearded axe
    aliases: [axe]
    description: A grandfather's axe, with a name and a long chin of iron.
    wound: One deep cut, curved, and longer at the bottom than the top.
    gap:
      name: axe pegs
      aliases: [pegs]
      description: The wall between them is paler, in a shape with a beard.
      presence: Two axe pegs hold up nothing.
    stained: The blade has been rinsed, but the binding has drunk its share.

  - name: wool shears
    aliases: [shears]
    description: Black iron, sprung in one piece and as long as a forearm.
    wound: Two narrow stabs side by side, a finger apart.
    gap:
      name: greasy sheath
      aliases: [sheath]
      description: Made for two blades at once, and smelling of sheep.
      presence: A greasy sheath hangs flat on a nail.
    stained: There is something in the spring that never came off a ewe.

  - name: loom weight
    aliases: [weight]
    description: A ring of soapstone that fills the hand.
    wound: A round dent in the skull, with an unmarked spot in the very middle.
    gap:
      name: slack warp
      aliases: [warp]
      description: Eleven bunches of thread have a stone ring on the end. The twelfth has been cut.
      presence: A slack warp dangles from a small loom.
    stained: Hair is caught in the hole.

  - name: boar spear
    aliases: [spear]
    description: Short and thick, with a crossbar to keep the boar from coming up it.
    wound: A broad thrust, with a straight bruise across it where something stopped.
    gap:
      name: hunting rack
      aliases: [rack]
      description: Three slots, for three shafts with crossbars. The middle one is empty.
      presence: A hunting rack has a tooth missing.
    stained: The point is clean. The underside of the crossbar was forgotten.

  - name: harp wire
    aliases: [wire]
    description: A yard of drawn brass, the lowest string.
    wound: A thin line right round the throat, with a yellow gleam in it.
    gap:
      name: gapped harp
      aliases: [harp]
      description: The longest string has been unwound from its pin, with some patience.
      presence: A gapped harp leans here, one note short.
    stained: Both ends are kinked into loops the size of a fist.

  - name: wolfsbane phial
    aliases: [phial, wolfsbane, poison]
    description: Blue clay, with a wolf scratched on it for those who cannot read.
    wound: No mark at all, but the lips are blue and the fingers have been clawing at a numb face.
    gap:
      name: trapper's satchel
      aliases: [satchel]
      description: Snares, bait, and a padded pocket with a wolf's head on the flap. The pocket is empty.
      presence: A trapper's satchel has been left unbuckled.
    stained: It held enough for a pack, and there is one drop left.

  - name: stone godling
    aliases: [godling, idol]
    description: A squat household god, a foot high, with a pointed cap and a buttery shine.
    wound: A three-cornered hole in the temple, with a smear of butter round it.
    gap:
      name: bare niche
      aliases: [niche]
      description: A ring of old butter shows where someone small and heavy stood.
      presence: A bare niche has offerings in it, and no one to take them.
    stained: Its cap is brown to the brim, and it seems to be looking away.

  - name: eel fork
    aliases: [leister]
    description: Five barbed tines on a sawn-off shaft.
    wound: Five small wounds in a row, each torn on the way out.
    gap:
      name: fishing creel
      aliases: [creel]
      description: Loops on the side are meant for something with five prongs.
      presence: A fishing creel lies with its straps undone.
    stained: Threads of good cloth are caught on the barbs.

  - name: flint dagger
    aliases: [dagger, flint]
    description: Out of some barrow, rippled like a beach and sharper than anything made since.
    wound: A scalloped cut, with a flake of grey stone left in it.
    gap:
      name: relic cushion
      aliases: [cushion]
      description: It keeps the print of a leaf-shaped blade. A label says, Do not wake.
      presence: A relic cushion sits with nothing on it.
    stained: The tip is newly snapped, and the rest is warm.

  - name: iron ladle
    aliases: [ladle]
    description: Made to serve sixty, with a pouring lip and a yard of handle.
    wound: A wide, shallow, bowl-shaped blow, with a nick at one side and a grain of barley.
    gap:
      name: cold cauldron
      aliases: [cauldron]
      description: The broth has set round the shape of something that stood in it.
      presence: A cold cauldron waits with nothing to serve it.
    stained: The bowl is dented from the outside, and the handle has been bent back nearly straight.

timepieces:
  - name: banded candle
    aliases: [candle]
    description: Painted in rings, one for each part of the night.
    tells: It was knocked flat in the fall and went out at the ring for $hour.

  - name: water clock
    aliases: [clock]
    description: A copper bowl that drips through a pinhole, with marks down the inside.
    tells: It was jolted on to its side, and the scum line shows that it stopped at $hour.

  - name: slow match
    aliases: [match]
    description: A tarred cord, knotted for the hours, which smoulders along from dusk.
    tells: $master fell on it and put it out, just at the knot for $hour.

  - name: vigil slate
    aliases: [slate]
    description: A slate on which a prayer is ticked off at each hour of the evening.
    tells: The ticks are regular until $hour, where the stroke runs off the edge.

  - name: dusk daisy
    aliases: [daisy]
    description: A charmed flower that drops a petal every hour, for as long as its wearer lives.
    tells: It has kept all the petals that it had at $hour.

  - name: star dial
    aliases: [dial]
    description: Brass wheels, turned to the stars to tell the time of night.
    tells: $master had just set it when a heel came down and jammed it at $hour.
