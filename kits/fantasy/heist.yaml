prizes:
  - title: The Sword That Was Lent
    suits: [Steal a magic sword., Take back the clan's ancestral blade., A cursed weapon lies in an armoury.]
    item:
      name: sword Neighbour
      aliases: [sword, neighbour, blade]
      description: Plain, grey and tied into its sheath with nine knots. It leans towards people.
    why: >-
      My grandfather lent that sword to $site for one afternoon. While it hangs there we're a family that can be
      borrowed from. Bring it home.
    truth: >-
      The sword must kill one of its owner's kin in each generation. It was given to $master to keep, by a grandfather
      who wanted it to stop.
    proof:
      name: lender's charge
      aliases: [charge]
      description: A strip of calfskin, wound round a peg.
      text: >-
        It has had my brother and my eldest. Keep it, and say that you stole it. If any of mine come asking, be as
        insolent as you like.
    excuse: >-
      I was told something of the kind, as a child. It's an old man's fancy. And if it isn't, well, we have a great many
      cousins.
    otherwise: >-
      There is a bog on the way back that has never returned anything. You could walk past $patron and keep going.
    delivered:
      title: Home to Roost
      text: >-
        $patron hangs it over the hearth, and the family stands straighter at market. You are paid in full. At the feast
        a small cousin is lifted up to see it, and you notice that one of the nine knots has come undone.
    withheld:
      title: Left in the Moss
      text: >-
        The bog takes it point first, with some reluctance. $patron tells the whole north that you sold it, and there
        are now few halls where you can sit down. The cousins all grow up, and are insufferable about you.

  - title: The Saint's Jaw
    suits: [Steal a holy relic., Rob a shrine of a saint's bones., A miracle-working relic has been carried off.]
    item:
      name: saint's jaw
      aliases: [jaw, relic]
      description: Brown bone in a silver chinstrap. It works slightly, as if on a bit of gristle.
    why: >-
      That jaw spoke in our chapel every midsummer until $master carried it off. The pilgrims went with it, and we've
      been eating the candles.
    truth: The saint is awake in the jaw, and has been begging for two hundred years to be buried.
    proof:
      name: listener's record
      aliases: [record]
      description: Kept by someone who took the trouble to learn the old speech.
      text: >-
        What we have been giving out as blessings is the same few words. They are, I am so tired. Please put me with the
        rest of me.
    excuse: >-
      I have heard what it says. I used to do the translating. But there are ninety of us, and nothing else in that
      valley that anyone would walk to see.
    otherwise: The rest of her lies under a thorn on the moor. You could take it there, and let $patron wait.
    delivered:
      title: The Pilgrims Return
      text: >-
        By midsummer the road is black with people, and the village has shoes. $patron gives you a place at the front.
        The jaw speaks, the crowd sighs with joy, and you are the only one there who wishes to be deaf.
    withheld:
      title: Under the Thorn
      text: >-
        You dig with your hands, and fit it where it goes. Something lets out a very long breath. The village that lived
        on her is down to four roofs by autumn, and $patron makes sure that you hear of each family as it leaves.

  - title: The Thin Crown
    suits:
      - Steal the crown before the coronation.
      - A usurper has the royal regalia.
      - Put the rightful heir on the throne.
    item:
      name: iron crown
      aliases: [crown, circlet]
      description: A hoop of black iron, much too light. It is the right size, whoever looks at it.
    why: >-
      Whoever shows that crown at the spring assembly is king, and $master has it in a box. I know the true heir. All I
      want is to see right done.
    truth: >-
      The true heir is a child of six. By the old law, whoever wears the crown is drowned after three bad harvests, and
      there have been two.
    proof:
      name: crowning oath
      aliases: [oath]
      description: The full text, including the part that is mumbled.
      text: >-
        I am the land's luck. If the barley fail thrice, let me be given to the water. A note: Two now. Keep it off
        every head until there is a good year.
    excuse: >-
      It will be a good harvest. It must be, after two. And without a king there will be war by autumn, and that takes
      more than one child.
    otherwise: Any smith could make it into pot hooks. You need only not go back to $patron.
    delivered:
      title: Long Live the Queen
      text: >-
        The feuding stops the day that she is crowned, with a rag wound round to make it comfortable. $patron weeps and
        pays you. You have never cared about weather before, and all that summer you get up in the night to look at the
        barley.
    withheld:
      title: Four Pot Hooks
      text: >-
        They are good hooks. With no crown to show, the assembly breaks up in blows, and there are three kings by
        harvest and burnt roofs in every dale. $patron curses you by name. Somewhere a girl turns seven.

  - title: The Book of Owings
    suits: [Steal a ledger of debts., Free the peasants from a greedy lord., Rob the tax collector's records.]
    item:
      name: debt book
      aliases: [book, ledger]
      description: Bound in boards, and as heavy as a lamb. Every family in the district is in it.
    why: >-
      Everyone I know is in that book, and their children after them. Get it out of $site and put it in my hands, and
      they'll never fear $master again.
    truth: >-
      $patron has bought up the debts at a penny in the mark, meaning to collect them gently and build a granary. They
      cannot be collected without the book.
    proof:
      name: assignment deed
      aliases: [deed]
      description: New, and tucked inside the cover.
      text: >-
        All sums herein are sold to $patron, who undertakes to take no more than a tenth yearly, for a common store.
        Book to be handed over when I see fit.
    excuse: >-
      A tenth, yearly, and a granary at the end of it. They would never do it for themselves. They'll hate me, and be
      alive in the next bad winter.
    otherwise: >-
      It would burn for about an hour on the assembly hill, where everyone could watch. $patron need not be asked.
    delivered:
      title: A Kinder Creditor
      text: >-
        $patron is as good as the deed, and the granary is up in six years. Nobody starves. They still take off their
        caps on rent day, to a different person, and those who know your part in it do not take them off to you.
    withheld:
      title: An Hour's Warmth
      text: >-
        People come from nine dales to see it burn, and dance. $patron, who had sold everything to buy it, is ruined.
        There is no granary, and the next hard winter is very hard, and is faced by free people.

  - title: The Grey Skin
    suits: [Steal back a selkie's skin., Free a captive bride from an enchantment., A magic cloak is locked in a chest.]
    item:
      name: sealskin
      aliases: [skin, pelt]
      description: Dappled, supple and wet, after twenty years in a box.
    why: >-
      It's a family piece, a sealskin, and $master has no right to it. There's someone at home who's been pining for it.
      I'll put it somewhere safe.
    truth: >-
      The skin belongs to a seal-woman who has raised the orphans of the house of $patron. $patron means to burn it so
      that she can never leave.
    proof:
      name: seal-woman's message
      aliases: [message]
      description: Scratched on a razor shell.
      text: >-
        Keep it from them until I can come. They love me, and they will put it in the fire. I love them too. I have not
        been wet all over for twenty years.
    excuse: >-
      There are five children who have lost one mother already. She's happy with us, most days. It's only when the wind
      is off the sea.
    otherwise: She walks on the shore every evening, looking at it. You could go there first, and not to $patron.
    delivered:
      title: A Smell of Burning
      text: >-
        It takes a long time to catch. She is kneading when it does, and stops, and then goes on. The children keep the
        only mother they have, $patron pays you double, and the house is moved inland.
    withheld:
      title: The Tide Takes Her
      text: >-
        She does not thank you or look round. Her clothes are left folded, with the week's meals set out on top in
        pebbles. The youngest is four, and $patron brings him to you so that you can explain.

  - title: The Cup of Second Thoughts
    suits:
      - Steal an enchanted cup.
      - A golden treasure sits in a dragon-proof vault.
      - Take a magic potion from a sorcerer.
    item:
      name: mazer
      aliases: [cup]
      description: A maple bowl with a gold lip. There is always a mouthful in the bottom.
    why: >-
      One sip from that cup mends any grief, and $master keeps it for show. I know a whole village that lost its boats
      in a night. Fetch it for them.
    truth: The cup cures grief by taking away all memory of the person grieved for.
    proof:
      name: drinker's memorandum
      aliases: [memorandum]
      description: In the writing of $master.
      text: >-
        I am told that I had a daughter, and that I asked for the cup. I feel very well. There is a small pair of shoes
        here. Let nobody else drink.
    excuse: >-
      I know what it takes. You haven't heard that village at night. They would give up the names to be able to sleep,
      and I would let them.
    otherwise: You could drop it down the first deep well, and leave $patron and the village to their sorrow.
    delivered:
      title: Nobody Lost
      text: >-
        They queue on the shingle, and by noon there is singing. The widows eat, and mend, and live. $patron is blessed
        on all sides. There are thirty names on a new stone by the harbour, and people wonder who they were.
    withheld:
      title: The Long Way Round
      text: >-
        It rings twice on the way down. The village has its winter, and two do not come through it who might have.
        $patron will not speak to you. Years later the drowned men's jokes are still being told there, badly, by their
        sons.

  - title: The Dragon's Egg
    suits: [Steal a dragon's egg., A rare beast is kept in a lord's treasury., Carry off something alive from a castle.]
    item:
      name: dragon's egg
      aliases: [egg]
      description: The size of a loaf and too hot to hold for long. Something inside turns over to face you.
    why: >-
      $master means to hatch that thing and set it on the neighbours. Bring it to me and I'll take a hammer to it, and
      we can all sleep.
    truth: >-
      The egg is a pledge. The last dragon gave it as surety for a peace, and has kept her side for ninety years,
      waiting to have it back.
    proof:
      name: scorched treaty
      aliases: [treaty]
      description: A slate, signed with one claw.
      text: >-
        I will take no cattle and no children for sixty years, and then you will return what is mine. Beneath, in ink:
        She cannot count. Say nothing.
    excuse: >-
      Ninety years, and she can't count. But somebody will tell her, or it will hatch, and then there are two. I didn't
      make the promise.
    otherwise: >-
      The smoke of her mountain can be seen from here. You could carry it up to her, and leave $patron holding the
      hammer.
    delivered:
      title: One Blow
      text: >-
        It takes three, in fact. $patron is sick afterwards, and pays you. There will never be another dragon, and the
        dales are safe for as long as an old creature on a mountain goes on believing that it is not yet time.
    withheld:
      title: Thirty Years Late
      text: >-
        She breathes on it all over, and says that she can count perfectly well. The peace being ended, she takes eleven
        cows that week. $patron sends you the bill for each, and in time there are two shapes over the fells.

  - title: The Bag of Winter
    suits:
      - Steal the thing that controls the weather.
      - A witch has locked up the seasons.
      - Rob a wizard of a captive spirit.
    item:
      name: frost bag
      aliases: [bag]
      description: A whole goatskin, tied at the neck and white with rime. It shoves.
    why: >-
      $master has the north wind in a bag, and has mild winters at $site while we dig out our sheep. Bring it to me and
      we'll have our turn.
    truth: >-
      The wind cannot be destroyed, and grows while it is shut up. The bag holds nine winters, and its seams will last
      only a few more.
    proof:
      name: stitcher's report
      aliases: [report]
      description: From a saddler, who has underlined a good deal.
      text: >-
        I have patched it for the last time. Let out now, it is one dreadful year. Kept five more, I would not care to
        be anywhere.
    excuse: >-
      Five more years, then, and I'll be dead or somebody will have thought of something. We have had nine of their
      winters. Let us have one of ours off.
    otherwise: You could carry it to the top of the fell and undo the string, whatever $patron has been promised.
    delivered:
      title: Our Turn
      text: >-
        There are primroses at midwinter, and not a lamb is lost. $patron has the bag put in a barn, with a good strong
        door, and means to see about it next year. You move a long way south.
    withheld:
      title: Nine Winters
      text: >-
        It knocks you flat, and goes off over the dales like a dog let out. The snow is up to the eaves until June, and
        $patron tells everyone whom to thank. They lose half the flocks. The year after is just a year.

strongrooms:
  - name: Hoard Room
    aliases: [treasury]
    zone: private
    floor: lower
    at: in the hoard room
    doing: looking at the silver
    noise: hacked silver sliding in a heap
    description: >-
      The wealth of $site lies in a heap, mostly other people's plates chopped up. A hollow in the top suggests that
      someone lies on it. A weighing pan hangs alongside.
    details:
      heap, silver, plates, wealth: Half a saint looks up from it, valued by the ounce.
      hollow: About the length of $master.
    sound: A small, rich slither.
    smell: Tarnish.
    traits: [no dust on anything, a warmth that money should not have, walls a yard thick]
    spot:
      name: weighing pan
      aliases: [pan]
      description: Deep as a cradle, with something stuck underneath to help it.
      where: under the weighing pan
    curio:
      name: hacked spout
      aliases: [spout]
      description: All that is left of a foreign jug.
    trace:
      name: black tarnish
      worn: black tarnish on the fingers
      source: No one can keep from touching, and black tarnish tells on them.

  - name: Relic Vault
    aliases: [vault]
    zone: private
    floor: lower
    at: in the relic vault
    doing: venerating the relics
    noise: little caskets being opened and shut
    description: >-
      Caskets line the walls, each with a little window and someone looking out. An embroidered pall covers those who
      have been found to be duplicates.
    details:
      caskets, window, walls: Enough for nine saints, or eleven if they shared.
      duplicates: Three heads of the same martyr, one as a boy.
    sound: A dry shifting, as of people in a waiting room.
    smell: Violets, with no excuse.
    traits: [gold gone brown, holiness like a pressure in the ears, labels in three languages]
    spot:
      name: embroidered pall
      aliases: [pall]
      description: It lies over a number of lumps.
      where: under the pall
    curio:
      name: holy splinter
      aliases: [splinter]
      description: From the saint's own shed.
    trace:
      name: myrrh oil
      worn: a gleam of myrrh oil on the brow
      source: Something overhead weeps myrrh oil on all comers.

  - name: Giant's Oven
    zone: private
    floor: ground
    at: in the giant's oven
    doing: pacing out the old stones
    noise: a voice booming inside the old stones
    description: >-
      Three slabs and a capstone were here before $site, which was built round them for want of any way to move them.
      Valuables are kept inside, by a cupped boulder.
    details:
      slabs, capstone: The thumbprints are a foot across.
      valuables: They huddle in the middle.
    sound: A note too low to hear, felt in the teeth.
    smell: Very old toast.
    traits: [warmth from no fire, masonry keeping a polite distance, a sense of being a bun]
    spot:
      name: cupped boulder
      aliases: [boulder]
      description: The hollow in it goes in and round a corner.
      where: inside the cupped boulder
    curio:
      name: stone crumb
      aliases: [crumb]
      description: The size of a fist, with a stone currant in it.
    trace:
      name: ancient soot
      worn: a smudge of ancient soot on the nose
      source: An ancient soot comes down at every footfall.

  - name: Dower Closet
    aliases: [closet]
    zone: private
    floor: upper
    at: in the dower closet
    doing: going through the wedding linen
    noise: stiff linen being shaken out
    description: >-
      Every bride who came to $site left her portion here, and few got it out again. Linen rises to the ceiling round a
      painted kist.
    details:
      linen, portion, ceiling: Too good to use, all of it, for three hundred years.
    sound: Nothing. It is like being inside a pillow.
    smell: Lavender and disappointment.
    traits: [initials unpicked and resewn, folds gone brown, a small barred window]
    spot:
      name: painted kist
      aliases: [kist]
      description: It shows a happy couple, and has been kicked.
      where: in the painted kist
    curio:
      name: bridal garter
      aliases: [garter]
      description: With a sheath in it.
    trace:
      name: lavender husks
      worn: lavender husks on the sleeves
      source: The lightest touch brings down lavender husks.

  - name: Warded Turret
    aliases: [turret]
    zone: private
    floor: upper
    at: in the warded turret
    doing: copying the charms
    noise: dried charms clattering on their threads
    description: >-
      A round room hung with so many charms that some are there to keep off the others. A ring has been drawn on the
      floor, and a lead urn stands just outside it.
    details:
      charms, threads: Against thieves, fire, moth, envy and a man named Keld.
      ring, floor: Gone over so often that it is a kerb.
    sound: Small bones, clicking.
    smell: Sulphur and rue.
    traits: [hair standing on end, a fly stopped in mid-air, a view of somewhere else]
    spot:
      name: lead urn
      aliases: [urn]
      description: Marked EMPTY, in a hurried hand.
      where: in the lead urn
    curio:
      name: witch ball
      aliases: [ball]
      description: You are in it, upside down, a moment late.
    trace:
      name: yellow sulphur
      worn: yellow sulphur on the hem
      source: One cannot cross without scuffing up yellow sulphur.

strongboxes:
  - name: rune chest
    aliases: [chest]
    description: Oak, with a ring of lettered wheels where a lock should be.
    presence: A rune chest squats here, keeping its own counsel.
    code: rune word
    words: [hail, birch, need, harvest, elk, yew, ice, gift]
    breaker:
      name: splitting maul
      aliases: [maul]
      description: Eight pounds of iron, for logs that argue.
      used: You swing until the oak gives up. It sounds like a ship going ashore.

  - name: talking casket
    aliases: [casket]
    description: A bronze face on the lid waits to be told the right thing.
    presence: A talking casket watches you with its mouth shut.
    code: password
    words: [porridge, heron, mother, thimble, bramble, tomorrow, herring, enough]
    breaker:
      name: farrier's pincers
      aliases: [pincers]
      description: Long enough to draw a tooth from a horse at a safe distance.
      used: You take it by the nose and twist. It comes open, screaming for its owner.

  - name: dwarf strongbox
    aliases: [strongbox]
    description: Seamless grey metal, with four numbered studs and a maker's guarantee of a thousand years.
    presence: A dwarf strongbox sits here, looking paid for.
    code: number
    breaker:
      name: star-iron wedge
      aliases: [wedge]
      description: Black, pitted and harder than anything born down here.
      used: You drive it in with both heels. The lid lets go with a clang like the end of the world.

  - name: stone tabernacle
    aliases: [tabernacle]
    description: A hollowed boulder, whose lid knows the name of one ancestor and lifts for no other.
    presence: A stone tabernacle takes up a good deal of the floor.
    code: ancestor's name
    words: [Aud, Grim, Hild, Kol, Ottar, Ran, Thrand, Ylva]
    breaker:
      name: quarry bar
      aliases: [bar, crowbar]
      description: Six feet of iron, flattened at one end.
      used: You lean until the lid slides off and meets the floor. They will have felt that in the village.

  - name: whalebone reliquary
    aliases: [reliquary]
    description: Carved all over with beasts, which slide. One of them is the catch.
    presence: A whalebone reliquary stands here, crowded with small animals.
    code: beast's name
    words: [otter, raven, salmon, boar, adder, wren, wolf, hare]
    breaker:
      name: bone saw
      aliases: [saw]
      description: Coarse in the tooth, and last used on something large.
      used: You saw through the back. It shrieks at every stroke, and smells like a burnt comb.

  - name: chained locker
    aliases: [locker]
    description: More chain than box, gathered into a southern padlock with four numbered barrels.
    presence: A chained locker hangs a little above the ground.
    code: combination
    breaker:
      name: cold sett
      aliases: [sett]
      description: A smith's chisel on a handle, for cutting iron without asking.
      used: One link parts, and forty feet of chain run out on to the floor.

guards:
  - role: door-ward
    aliases: [doorman]
    called: $given $family
    pronoun: he
    voice: dutiful
    persona: Has one order, and has thought about it deeply.
    description: Tall and narrow, from standing in doorways. His spear has worn a cup in his boot.
    presence: $name stands with his spear grounded, filling the space allowed.
    traits: [a level chin, a polished spear butt, lips rehearsing]
    greeting: Halt, please. Thank you. That's all, I only have to say it.
    account: I'm to let in those who should come in. They left the rest to me.
    wish: To go through and see what it's all been about.
    chat:
      - Out is easier. I've no orders about out.
      - I challenged myself once, in a puddle.
      - Eleven years, and never a draught got by.
    replies:
      - to: ["What happened to your boot?", "Why are you so narrow?"]
        says: The spear goes there. One grows to fit the work.
      - to: ["Don't you get tired of standing?", "What space are you allowed?"]
        says: Two feet by one. I don't use it all.
      - to: ["I have halted.", "Why do you have to say halt?"]
        says: It's the part that I was shown.
      - to: ["Who should come in?", "How do you know who to let in?"]
        says: They look as if it hadn't crossed their minds.
      - to: ["Have you never been through the door?", "Don't you know what's inside?"]
        says: I've seen a bit of it, over my shoulder. There's a yellow thing.
      - to: ["Can anybody go out?", "Why no orders about out?"]
        says: I did ask. They said to use my judgement, and I didn't like to.
      - to: ["What happened with the puddle?", "Did you let yourself pass?"]
        says: He gave no answer, and looked shifty. I stood there till he dried.
      - to: ["How do you stop a draught?", "Eleven years at one door?"]
        says: With the small of the back. It's told on me.
    challenge: I don't believe you're someone who should. Back you go.
    alarm: One who shouldn't! Here! One who shouldn't!
    fooled: Ah, you should. I can generally tell.
    want:
      item:
        name: felt insoles
        aliases: [insoles]
        description: Cut from a hat.
      asks: It comes up through the feet. I had some felts, and took them out to air.
      thanks: Oh, that's like being let off. I may close my eyes a moment.

  - role: housecarl
    aliases: [axeman]
    called: $given Half-Ear
    pronoun: he
    voice: gruff
    persona: A veteran who resents being used indoors.
    description: Grey, thick and nicked all over, like a chopping block.
    presence: $name leans on a long axe, disliking the peace.
    traits: [half an ear, creaking mail, a sucked tooth]
    greeting: What.
    account: Stood in the wall at three battles. Now I mind cupboards for $master.
    wish: Rain, a hill, and someone coming up it.
    chat: ["Ear? Bitten. Our side.", Young ones wash too much., Quiet. Don't like it.]
    replies:
      - to: ["Where did you get those scars?", "That's a long axe."]
        says: Other people. It's long so they stay other.
      - to: ["Don't you like peace?", "Why so grim?"]
        says: Nothing to lean into.
      - to: ["Is that how you greet people?", "Good evening to you too."]
        says: Used to be with the axe. This is me mellowed.
      - to: ["Which battles were you in?", "What is the shield wall like?"]
        says: Couldn't tell you. Saw the back of a shield and a man's knee. Three times.
      - to: ["Why do you want rain and a hill?", "Who is coming up the hill?"]
        says: Anybody. You know what you're for.
      - to: ["Who bit your ear?", "What happened to your ear?"]
        says: Ulf. It was crowded. He was sorry, after.
      - to: ["What's wrong with washing?", "Do the young ones wash?"]
        says: Every Saturday. Can't tell where they are in the dark.
      - to: ["Why don't you like quiet?", "What is in the cupboards?"]
        says: Quiet's somebody crawling. And it's napkins.
    challenge: No. Other way.
    alarm: Thief! At last! To me!
    fooled: Hm. Go on. Pick your feet up.
    want:
      item:
        name: blood sausage
        aliases: [sausage]
        description: Black, and hard as a cosh.
      asks: Had a sausage put by. Think about it a lot.
      thanks: That's him. I'll be facing the wall a while. Eating.

  - role: goose-girl
    aliases: [watchgirl]
    called: Little $given
    pronoun: she
    voice: childlike
    persona: Promoted from geese because she is louder, and very proud of it.
    description: Twelve, in a helmet that turns more slowly than she does.
    presence: $name is marching up and down inside a helmet.
    traits: [a revolving helmet, a hazel switch, enormous lungs]
    greeting: I'm a guard! Are you a robber? You have to say.
    account: I did geese, and then a man was ill. It's the same but they don't bite.
    wish: To catch one. I've got a place ready to keep him.
    chat:
      - I can scream so the milk turns.
      - I'm allowed up till I fall over.
      - The big goose is called $master. Don't tell.
    replies:
      - to: ["Your helmet is too big.", "Whose helmet is that?"]
        says: The ill man's. I've put a nest in it and it's nearly tight.
      - to: ["Why are you marching?", "You march very well."]
        says: It's so they see me in lots of places.
      - to: ["I'm not a robber.", "Do robbers have to say?"]
        says: It's the rule. Otherwise it wouldn't be fair.
      - to: ["Is guarding like keeping geese?", "What happened to the man who was ill?"]
        says: >-
          He's got spots. It's just the same: you get behind them and go, Hup.
      - to: ["Where would you keep a robber?", "What would you do with him?"]
        says: In the old coop. I'd give him mash, and in time he'd know me.
      - to: ["Please don't scream.", "Can you really turn milk?"]
        says: I did a whole churn once, from the yard. We had it as cheese.
      - to: ["Shouldn't you be in bed?", "When do you fall over?"]
        says: About two. Somebody stands me in a corner.
      - to: ["Why did you call the goose that?", "Tell me about the big goose."]
        says: It's the walk. And it hisses at poor people.
    challenge: Shoo! Go on! Shoo, shoo!
    alarm: ROBBER! I've got one! ROBBER!
    fooled: Oh, you're a proper person. Sorry. Do I salute?
    want:
      item:
        name: honeycomb
        aliases: [comb]
        description: In a dock leaf, with one bite gone.
      asks: I had some honeycomb and I put it down to do a salute.
      thanks: It's only a bit hairy! I'm going to sit and do it all at once.

  - role: night sister
    aliases: [vigil-keeper]
    called: Sister $given
    pronoun: she
    voice: gentle
    persona: Keeps watch as a form of prayer, and is sorry for everyone she catches.
    description: A calm, plain woman in felt shoes, with a handbell held by the clapper.
    presence: $name is keeping watch, with every sign of enjoying it.
    traits: [felt shoes, a muffled handbell, wide-awake eyes]
    greeting: Can't you sleep either, my dear?
    account: I was awake anyway, so I offered. I go round $site and think of each person as I pass.
    wish: To see the moment when it stops being late and starts being early.
    chat: [The house sighs about now., I pray for thieves. It's such uncertain work., Everyone looks forgivable asleep.]
    replies:
      - to: ["Why do you hold the bell like that?", "Why the felt shoes?"]
        says: So as not to wake anyone by accident. It should be a thing that one has decided.
      - to: ["Do you enjoy keeping watch?", "Isn't it lonely at night?"]
        says: It's the only time that I have everybody to myself.
      - to: ["No, I can't sleep.", "Why can't you sleep?"]
        says: I gave it up one Lent, my dear, and never found where I'd put it.
      - to: ["What do you think about each person?", "Will you think of me?"]
        says: Just their name, and that they were small once. I'll put you after the cook.
      - to: ["When does late become early?", "Have you never seen the moment?"]
        says: I always seem to be looking at something else. Then there's a bird, and I've missed it.
      - to: ["Why does the house sigh?", "I didn't hear a sigh."]
        says: It's the beams, letting go of the day.
      - to: ["Why pray for thieves?", "Would you pray for me?"]
        says: All those ladders, and no one to tell about it afterwards. I should still ring the bell.
      - to: ["Does everyone look forgivable?", "Do you watch people sleep?"]
        says: Even the steward. It wears off by breakfast.
    challenge: Not this way, my dear. You would only be sorry.
    alarm: Oh, what a pity. I am going to ring now. Cover your ears.
    fooled: Of course. Go softly, and mind the step.
    want:
      item:
        name: prayer chaplet
        aliases: [chaplet]
        description: A hundred knots, worn to ninety.
      asks: My chaplet has slipped off somewhere, and I keep blessing the same people.
      thanks: Thank you. I shall do a whole round just for you, with my eyes shut.

  - role: kennelman
    aliases: [dog-keeper]
    called: $given $family
    pronoun: he
    voice: genial
    persona: Patrols on behalf of a hound too old to come, and does the sniffing himself.
    description: Bandy and covered in hairs, with an empty leash wound round his fist.
    presence: $name is strolling about with a leash, and stopping at corners.
    traits: [an empty leash, biscuit crumbs, a tilted head]
    greeting: Hello, hello! Who's this, then? Who's this?
    account: It's Fang's round really, but his back legs have gone. I tell him about it after.
    wish: A pup for him to disapprove of.
    chat:
      - You've been near a cat.
      - He'd have liked you. He'd have had your arm off, but fondly.
      - I turn round before I sit, now.
    replies:
      - to: ["Why is your leash empty?", "Where is your dog?"]
        says: By the fire, with his legs out behind. I bring the leash so he feels he's been.
      - to: ["Why do you stop at corners?", "You're covered in hairs."]
        says: He always did. It'd seem rude to go straight by.
      - to: ["I'm a friend.", "I'm not a dog."]
        says: Course you are! Course you're not! There's a good visitor.
      - to: ["What do you tell Fang?", "How old is Fang?"]
        says: Who was about, and what they smelt of, as near as I can. He's fifteen. He thinks I miss a lot.
      - to: ["Will you get a pup?", "Why should he disapprove?"]
        says: It'd give him an interest. He was never so well as when he hated the goat.
      - to: ["I haven't been near a cat.", "How can you tell about the cat?"]
        says: Left shin. It's all right, I'll not mention it to him.
      - to: ["Does Fang bite?", "Would he really have my arm off?"]
        says: Not now. He'd hold it a while, and look at you.
      - to: ["Why do you turn round before you sit?", "Are you turning into a dog?"]
        says: Flattens the grass. You try it, you'll not go back.
    challenge: Ah-ah! No! Leave it! Back!
    alarm: Got you! Hi, hi, hi! Over here, lads!
    fooled: There's a good fellow. Off you go, then. Go on!
    want:
      item:
        name: marrowbone
        aliases: [bone]
        description: A beauty, with the ends on.
      asks: I'd a bone saved for the old boy. It's his birthday, as near as we know.
      thanks: Oh, he'll just lie and look at that. I must run it over to him.

  - role: hired spear
    aliases: [mercenary]
    called: $given the Stranger
    pronoun: she
    voice: sly
    persona: A foreign professional who gives exactly the vigilance paid for.
    description: Neat and amused, in pieces of armour from five different defeats.
    presence: $name is paring her nails with something meant for ribs.
    traits: [mismatched armour, a gold tooth, an eye on the hour]
    greeting: Talk if you like. I am paid the same.
    account: $master hired my arm and one eye. The other eye was extra.
    wish: An inn, at a crossroads, with a war on each side.
    chat: [I have been loyal eleven times., Your money here is very small and bent., I admire a good thief. From close.]
    replies:
      - to: ["Where did you get that armour?", "Why doesn't your armour match?"]
        says: The helmet is from a siege and the knees from a misunderstanding. I leave early, and choose well.
      - to: ["That's a big knife for nails.", "What is that blade for?"]
        says: It likes to be used. I do not tell it what for.
      - to: ["How much are you paid?", "Don't you mind talking?"]
        says: Fourpence, and the same for listening. For being interested it is six.
      - to: ["What does the other eye cost?", "Which eye was hired?"]
        says: The left. What the right sees is my own affair.
      - to: ["Why a war on each side?", "Tell me about your inn."]
        says: They advance, they are thirsty. They retreat, they are thirsty. I have only to turn the sign.
      - to: ["Loyal to whom?", "Are you loyal now?"]
        says: Passionately, until the end of the month.
      - to: ["Where are you from?", "What's wrong with our money?"]
        says: South. Ours has a face on it that one could recognise.
      - to: ["Have you caught many thieves?", "Why from close?"]
        says: So that I can tell them what I liked, while they can still hear.
    challenge: This part I am paid for. Turn round.
    alarm: Intruder! And there is a bonus, so do keep still!
    fooled: It is plausible. Plausible is all I am contracted for.
    want:
      item:
        name: garlic bulb
        aliases: [garlic]
        description: A whole head, from somewhere with sun.
      asks: I had one garlic. In this whole country, one, and it has rolled away.
      thanks: Ah, my heart. For the next little while I see only this.

  - role: beacon-tender
    aliases: [lookout]
    called: Old $family
    pronoun: he
    voice: weary
    persona: Watched forty years for a fleet that never came, and has been brought indoors.
    description: His eyes are screwed up for a distance of nine miles. Anything nearer is a nuisance.
    presence: $name is gazing through the wall at the horizon.
    traits: [a far-off squint, a tinder pouch, wind-carved cheeks]
    greeting: You're very close. Is that necessary?
    account: Forty years on the headland. They came the week I had my chest.
    wish: To light something.
    chat: [It's generally a cloud., Indoors is all edges., "I'd have been quick, too."]
    replies:
      - to: ["Why do you squint?", "Can you see me?"]
        says: You're a sort of smear. Go and stand on an island and I'll know you anywhere.
      - to: ["What are you looking at?", "There's a wall in the way."]
        says: It's only near. I don't count it.
      - to: ["Shall I step back?", "Am I too close?"]
        says: A mile would be civil.
      - to: ["Who came?", "What happened on the headland?"]
        says: Thirty ships. The one week in forty years. My nephew was minding it, and he'd gone for a drink of water.
      - to: ["Did you never light the beacon?", "What would you like to light?"]
        says: Never. I turned the wood every spring. It's a lovely fire, all but that.
      - to: ["What is generally a cloud?", "How do you tell a sail from a cloud?"]
        says: You wait. If it burns the village, it wasn't.
      - to: ["Don't you like it indoors?", "What edges?"]
        says: Tables. They come up out of nowhere.
      - to: ["How quick would you have been?", "I'm sure you'd have been quick."]
        says: Eleven breaths, flint to blaze. I still practise.
    challenge: Go back. Further. About a mile would suit me.
    alarm: They've come! They've come! Oh, it's only one, but they've come!
    fooled: I dare say. You're just a smear to me.
    want:
      item:
        name: fire-steel
        aliases: [striker]
        description: Never used, and worn thin with readiness.
      asks: I've lost my steel. It'd be just like them to come now.
      thanks: There. I'll go and have a look at the sea, in case.

  - role: sworn maiden
    aliases: [spearwoman]
    called: $given $family
    pronoun: she
    voice: lofty
    persona: Nobly born and under a vow not to sit until she has done a great deed.
    description: Very straight, in white, with a look of strain about the knees.
    presence: $name is standing, pointedly.
    traits: [a white surcoat, locked knees, not looking at chairs]
    greeting: You may be seated. Some of us may not.
    account: >-
      I vowed to stay on my feet until I had done something worthy of song. I had supposed that it would take a week.
    wish: An ogre, and then a cushion.
    chat: [One sleeps in a sort of sling., My ancestors were fortunate in their emergencies., "Is that bench new?"]
    replies:
      - to: ["Do your knees hurt?", "Why do you wear white?"]
        says: They have ceased to communicate. The white was chosen with a week in mind.
      - to: ["Why don't you sit down?", "Why may you not be seated?"]
        says: I gave my word, before a bishop, after some mead.
      - to: ["How long have you been standing?", "What would be worthy of song?"]
        says: Six years in May. I did put out a chimney, but nothing rhymed.
      - to: ["Why an ogre?", "Are there no ogres?"]
        says: My great-grandfather used them all.
      - to: ["How do you sleep?", "What sort of sling?"]
        says: Under the arms, from a beam. One revolves a little.
      - to: ["What did your ancestors do?", "Which emergencies?"]
        says: One could hardly go for water without meeting a giant. They have no idea what it is to be young now.
      - to: ["Yes, the bench is new.", "Are you thinking about the bench?"]
        says: I merely noticed the grain. And the height. And a sort of hollow.
      - to: ["Couldn't you break the vow?", "Does leaning count?"]
        says: Leaning has been ruled upon. It is sitting by instalments.
    challenge: Withdraw. You are not nearly enough.
    alarm: A foe! Witnesses, quickly! Does this count?
    fooled: Pass. I had hoped that you were something.
    want:
      item:
        name: leaning prop
        aliases: [prop]
        description: Padded at the top, and within the letter of the vow.
      asks: I had a prop, against which I was sometimes found. It has been tidied.
      thanks: I am obliged. I shall be over here, at an angle.

  - role: under-reeve
    aliases: [bailiff]
    called: $given $family
    pronoun: she
    voice: brisk
    persona: Does the rounds by list, and regards intruders as an item.
    description: Sharp-nosed and quick, with a wax tablet on a string and a stylus in her bun.
    presence: $name is trying things to see if they are fastened.
    traits: [a wax tablet, rattling latches, ticking the air]
    greeting: Not on the list. Never mind. Quickly?
    account: Sixty latches, nine fires, two drunks. Then again from the top.
    wish: To get to the end and have it stay done.
    chat:
      - Shut. Shut. Shut. Who left that?
      - I've cut four minutes off since autumn.
      - Ghost's at ten past. I go round him.
    replies:
      - to: ["What is on your tablet?", "Why is there a stylus in your bun?"]
        says: Latches, with a tick each. The bun's so I've both hands for rattling.
      - to: ["Is everything fastened?", "Why are you trying things?"]
        says: It was a minute ago. That's no guide.
      - to: ["What list am I not on?", "Should I be on the list?"]
        says: Things to be shut or put out. Be thankful.
      - to: ["Who are the two drunks?", "Sixty latches?"]
        says: Same two. I turn them on their sides between the eighth fire and the ninth.
      - to: ["Why won't it stay done?", "Who undoes it all?"]
        says: People. They will go through doors.
      - to: ["Who left it open?", "It wasn't me."]
        says: Somebody with a tray. It's always somebody with a tray.
      - to: ["How did you save four minutes?", "How long does your round take?"]
        says: Stopped saying good night.
      - to: ["Is there really a ghost?", "Who is the ghost?"]
        says: Never asked. Doesn't use the doors, so he's no trouble of mine.
    challenge: Closed. Has been since dusk. Off you go.
    alarm: Intruder, one! Guards, all! Now, please!
    fooled: Fine. Tick. Next.
    want:
      item:
        name: spare stylus
        aliases: [stylus]
        description: Bone, with a flat end for second thoughts.
      asks: My good stylus is gone, and this one drags. It's costing me seconds.
      thanks: Lovely. Now I'll have to copy the whole list out fair. Don't disturb me.

  - role: dead watchman
    aliases: [draugr, dead man]
    called: Cold $given
    pronoun: he
    voice: plain
    persona: Died on duty some years ago and saw no reason to make a fuss.
    description: Blue-grey, tidy and not breathing, except to speak. Frost does not melt on him.
    presence: $name is on watch, and has not blinked.
    traits: [frosted eyebrows, a breath taken before each remark, great steadiness]
    greeting: Evening. Don't mind the smell, it's mostly herbs.
    account: I swore to serve till I was relieved. Then I died, and nobody came, so.
    wish: Someone to say, that'll do.
    chat:
      - You don't feel the cold. You are it.
      - They stopped my wages, which I thought was small.
      - The wife's remarried. We nod.
    replies:
      - to: ["Are you dead?", "Why aren't you breathing?"]
        says: Nine years, come the thaw. It's not made the difference you'd think.
      - to: ["Don't you ever blink?", "Why is there frost on you?"]
        says: I do it now and then, for company. The frost just settles. It keeps me nice.
      - to: ["What herbs?", "I don't mind the smell."]
        says: Bog myrtle. The maids put it in my pockets, and don't say anything.
      - to: ["How did you die?", "Why has nobody relieved you?"]
        says: A chill, on the middle watch. It has to be the captain, and he'd died first.
      - to: ["That'll do.", "You're relieved."]
        says: That's kindly meant. It has to be someone with the authority.
      - to: ["Are you cold?", "What is it like being dead?"]
        says: Like when you've been sat on your foot, only all over, and it doesn't come back.
      - to: ["Why did they stop your wages?", "Do you need wages?"]
        says: They said I'd no outgoings. It's the principle.
      - to: ["Do you mind your wife remarrying?", "Who did your wife marry?"]
        says: The cooper. It said till death, so she's in the right. He's done the roof.
    challenge: Can't let you by. I've given up a lot for this job.
    alarm: Live one here. Live one, where it shouldn't be.
    fooled: Right you are. You all look much the same to me now. Pink.
    want:
      item:
        name: eye pennies
        aliases: [pennies]
        description: Two, worn smooth.
      asks: I had two pennies, for my eyes. I like to put them on in my break.
      thanks: That's kind. I'll just have five minutes.

alarms:
  - name: watch goose
    aliases: [goose]
    description: >-
      She sits in a wicker coop with a view of everything. Darkness over the coop would convince her that it was night.
    presence: A watch goose has one eye on the room.
    trips: The goose draws breath and tells the whole north.
    control:
      name: coop pulley
      aliases: [pulley]
      description: Its line runs off through the wall, and is labelled GOOSE, CURTAIN.
      presence: A coop pulley is screwed to the wall.
    off: You pay out the line. Far off, a mutter subsides.
    foil:
      name: ale-soaked barley
      aliases: [barley]
      description: A fistful, swollen and fragrant.
      used: The goose eats it all, tells you that you are her best friend, and falls over.
    yields: [covering]
    improvised: You get the coop covered. There is a short complaint, and then a snore.

  - name: bell threads
    aliases: [threads]
    description: >-
      Black horsehair, strung at shin and chest with hawk bells. It is thin stuff, and there is a gap along the floor.
    presence: Bell threads cross the room, visible when they care to be.
    trips: One bell tells the next, and in a moment it is like a sleigh accident.
    control:
      name: tension peg
      aliases: [peg]
      description: A harp pin the size of a carrot, with black hairs wound on it.
      presence: A tension peg sticks out of a beam.
    off: You unwind it, and somewhere a lot of small things lie gently down.
    foil:
      name: wool wads
      aliases: [wads]
      description: A pocketful, each the size of a bell's mouth.
      used: You stop the bells one by one, like putting babies to bed.
    yields: [cutting, squeezing]
    improvised: It takes a long, delicate minute, and not one bell finds out.

  - name: brazen head
    aliases: [head]
    description: >-
      It has been made to say one word, and is longing to. The jaw is on a simple hinge, and the eyes do not see through
      cloth.
    presence: A brazen head looks out from a bracket.
    trips: THIEF, says the head, with deep satisfaction, and goes on saying it.
    control:
      name: speaking pipe
      aliases: [pipe]
      description: A brass tube with a stopcock, breathing in and out.
      presence: A speaking pipe runs up the wall.
    off: You close the cock. The pipe holds its breath.
    foil:
      name: pine gum
      article: some
      aliases: [gum]
      description: A lump as big as an egg, and very chewy.
      used: You pop it in. The head begins to chew, and a thoughtful look comes over it.
    yields: [jamming, covering]
    improvised: The head gets as far as Th, and has to leave it there.

  - name: singing floor
    aliases: [floor, boards]
    description: >-
      The boards are laid dry so as to chirp. Wet wood would swell and be quiet, and so would wood with something spread
      on it.
    presence: A singing floor stretches ahead, suspiciously well swept.
    trips: The floor bursts out like a hedge at dawn.
    control:
      name: joist lever
      aliases: [lever]
      description: It drives a row of wedges home, for when the family has a headache.
      presence: A joist lever stands out from the wall.
    off: You throw it over, and hear timber tighten a long way off.
    foil:
      name: fleece overshoes
      aliases: [overshoes]
      description: Like two small sheep.
      used: You slide across and back, and the boards never wake.
    yields: [water, covering]
    improvised: You try one board with a toe. It thinks about it, and only sighs.

  - name: tell-tale flame
    aliases: [flame]
    description: >-
      It burns blue in a dish, and roars up at a stranger. For all that, it is a flame, and could be drowned or
      smothered.
    presence: A tell-tale flame leans towards you, sniffing.
    trips: The flame stands up six feet tall and howls like a chimney fire.
    control:
      name: oil tap
      aliases: [tap]
      description: It feeds a thin lead pipe with something blue.
      presence: An oil tap drips in a corner.
    off: You shut it off. The pipe gurgles and goes cold.
    foil:
      name: family hair
      article: some
      aliases: [hair]
      description: A lock from a household comb.
      used: You feed it the hair. It takes you for a relation, and sulks down low.
    yields: [water, covering]
    improvised: It goes out with a small, offended pop.

  - name: nithing pole
    aliases: [pole, skull]
    description: A horse's skull on a stake, turning slowly. The stake is dry and none too thick.
    presence: A nithing pole sweeps the room with its empty eyes.
    trips: The skull finds you, and neighs. You will be hearing it for years.
    control:
      name: curse stave
      aliases: [stave]
      description: A rune stick in a socket. It can be turned to face the wall.
      presence: A curse stave stands in a socket, humming.
    off: You turn the runes inward, and the hum runs down.
    foil:
      name: nosebag
      description: Old canvas, with a few oats in the seam.
      used: You hang it on. The skull stops turning, and from inside comes a ghostly munching.
    yields: [force, fire]
    improvised: The stake gives way, and the skull ends up studying the floor.

  - name: oath lyre
    aliases: [lyre]
    description: >-
      It hangs by itself, high up, and plays when anyone comes who has not sworn to the house. The strings are only gut.
    presence: An oath lyre hangs overhead, with one string trembling.
    trips: The lyre strikes up a well-known song about what happened to a burglar.
    control:
      name: tuning crank
      aliases: [crank]
      description: Its rod goes away through the ceiling. One direction is marked FLAT.
      presence: A tuning crank juts out at shoulder height.
    off: You wind it until a distant chord slides down and dies.
    foil:
      name: felt damper
      aliases: [damper]
      description: A long strip on a stick, as used when there is illness in the house.
      used: You weave it through the strings. The lyre goes on playing, in mime.
    yields: [cutting, reach]
    improvised: You get at the strings, and the lyre is left with nothing to say.

  - name: hearth imp
    aliases: [imp]
    description: >-
      A thing like a scorched kitten, in a jar on a shelf. It hates wet, and a stopper would keep its voice in.
    presence: A hearth imp presses its face to the side of a jar.
    trips: The imp shrieks your description, unflatteringly, up the chimney.
    control:
      name: flue plate
      aliases: [plate]
      description: An iron slide in a flue, with tiny sooty handprints round it.
      presence: A flue plate is set in the wall here.
    off: You shut the draught. Somewhere a small voice yawns.
    foil:
      name: sea coal
      article: some
      aliases: [coal]
      description: One glossy lump, a great delicacy.
      used: The imp takes it in both arms and turns its back on the world.
    yields: [water, jamming]
    improvised: The imp is reduced to making gestures.

  - name: balanced shields
    aliases: [stack]
    description: >-
      Nine bronze shields, stood on edge against a treadle. The treadle could be wedged, and a thin person might get by
      along the wall.
    presence: Some balanced shields wait for an excuse.
    trips: The shields go over one after another, and the last rolls round and round for a very long time.
    control:
      name: treadle bolt
      aliases: [bolt]
      description: It locks a rod that goes off under the floor.
      presence: A treadle bolt is let into the flagstones.
    off: You shoot the bolt, and feel something underfoot go solid.
    foil:
      name: oak chock
      aliases: [chock]
      description: A wedge with a handle, worn by the servants' use.
      used: You tap it under the treadle, as the maids do.
    yields: [jamming, squeezing]
    improvised: The shields shiver from end to end, and stay up.

  - name: warning web
    aliases: [web]
    description: A cobweb as big as a sail, with one thick line leading to a gong. It would burn or cut like any other.
    presence: A warning web fills one side of the room. The owner is out.
    trips: The web twangs, a gong answers, and something overhead starts down to see.
    control:
      name: gong hook
      aliases: [hook]
      description: A grey, sticky line is looped over it, and could be lifted off.
      presence: A gong hook quivers on the wall.
    off: You unhitch the line, and spend some time getting it off your fingers.
    foil:
      name: buttered distaff
      aliases: [distaff]
      description: Greased to the handle.
      used: You wind up the whole web like so much wool, without a tremor.
    yields: [fire, cutting]
    improvised: The web shrivels away from the middle, and its line hangs slack.

back_ways:
  - name: corpse door
    description: A low hole, loosely bricked, by which the dead are taken out so that they won't know the way back.
    presence: A corpse door shows as a patch of newer wall.
    travel: You move a few stones and go through feet first, out of respect.
    rumour: They take the dead out through the wall, and never mortar it after. Not with the old folk so chesty.

  - name: smoke hole
    description: A gap in the roof, reached by a slope of turf that sheep manage daily.
    presence: The roof comes down low here, and a smoke hole is breathing at the top of it.
    travel: You go by way of the rafters, with your eyes streaming, and arrive cured.
    rumour: A ewe fell into dinner last spring. Walked up the roof and in at the smoke hole. Nothing's been done.

  - name: peat chute
    aliases: [chute]
    description: A plank slide behind a flap, polished by a century of fuel.
    presence: A peat chute opens at knee height.
    travel: You take the chute, and a good deal of it comes with you.
    rumour: The peat goes in by a flap, and nobody's ever asked it for a password.

  - name: hound flap
    aliases: [flap]
    description: Cut for a breed that pulled down elk.
    presence: A leather hound flap stirs in the wind.
    travel: You go through on all fours, and resist an urge to shake yourself.
    rumour: The old wolfhounds had their own door. They're dead, but it wasn't told.

  - name: lovers' ivy
    aliases: [ivy]
    description: As thick as a leg, and worn into rungs.
    presence: Some lovers' ivy climbs to an unlatched shutter.
    travel: The holds come just where you want them. One has a cushion tied on.
    rumour: Half that family was got by way of the ivy. They keep meaning to cut it, and then they remember.

  - name: wash culvert
    aliases: [culvert]
    description: A stone throat, with a grating that has rusted to lace.
    presence: A wash culvert lets out a thread of grey water.
    travel: You crawl through the dark, against a current of other people's suds.
    rumour: A shirt went down the culvert once, and a boy went after it, and they both came out in the yard.

  - name: brownie's stair
    aliases: [steps]
    description: Steps four inches wide, going up behind a buttress to a hatch that is never locked.
    presence: A brownie's stair is tucked behind a buttress.
    travel: You take it sideways, on your toes, saying excuse me.
    rumour: They leave a way open for the brownie. They daren't shut it, he does all the floors.

  - name: siege tunnel
    aliases: [tunnel]
    description: Dug by an enemy long ago, and since found handy for mushrooms.
    presence: A siege tunnel gapes behind some nettles.
    travel: You stoop along between pale rows, past a pick and a lunch left by the besiegers.
    rumour: That siege was called off with the tunnel a yard short. The gardener finished it.

disguises:
  - name: monk's cowl
    aliases: [cowl, habit]
    description: Brown, vast and itchy. Anyone at all might be in it.
    passes_as: a wandering brother

  - name: thrall's sacking
    aliases: [sacking]
    description: Three holes in a bag. It is as near as the north has come to a cloak of invisibility.
    passes_as: a thrall

  - name: guard's byrnie
    aliases: [byrnie, mail]
    description: Knitted from string and rubbed with stove black, for a guard with a bad back.
    passes_as: one of the watch

  - name: straw guise
    aliases: [guise]
    description: A pointed suit of straw, as worn by those who go from door to door at feasts and must not be named.
    passes_as: a mummer

  - name: midwife's apron
    aliases: [apron]
    description: Nobody has ever stopped it to ask where it was going.
    passes_as: the midwife

  - name: herald's tabard
    aliases: [tabard]
    description: Stiff with the arms of a family that may exist.
    passes_as: a herald

  - name: mourner's veil
    aliases: [veil]
    description: Black to the knees, with an onion in the hem.
    passes_as: a hired mourner

  - name: ratcatcher's coat
    aliases: [coat]
    description: Hung with tails. People look at anything else.
    passes_as: the ratcatcher

passes:
  - name: guest tally
    aliases: [tally]
    description: Half a split stick, of which the house has a great many other halves.
    text: The bearer's grandfather once pulled ours out of a river. Bed and meat for three nights.

  - name: bishop's licence
    aliases: [licence]
    description: Mostly seal.
    text: Admit the bearer to inspect for heresy, damp and unlicensed marvels.

  - name: kinship scroll
    aliases: [scroll]
    description: Long, and vague in the middle.
    text: Showing that the bearer is a fourth cousin, through the one nobody talks about.

  - name: summoning arrow
    aliases: [arrow]
    description: Burnt at one end, with a strip wound round the shaft.
    text: Carry this to every hearth and hinder it not. Details to follow.

  - name: tinker's warrant
    aliases: [warrant]
    description: Stamped on a flattened pan.
    text: The bearer is sent for about the big cauldron, and is not to be kept waiting in the cold again.

  - name: dream certificate
    aliases: [certificate]
    description: Birch bark, signed by a reputable seer.
    text: This person has been dreamed of as entering your house. It will save trouble to let them.

diversions:
  - name: meal gong
    aliases: [gong]
    description: A shield that failed in its first career. It wants only a knock.
    presence: A meal gong hangs from a bracket.
    verb: knock
    effect: The note rolls away through the house, and everywhere stomachs take command.
    heard: the meal gong

  - name: pigsty latch
    aliases: [latch]
    description: A string leads from it to a pen. One pull would do.
    presence: A pigsty latch dangles on a long string.
    verb: pull
    effect: There is a pause, a grunt of wild surmise, and then a great many feet.
    heard: pigs at liberty

  - name: cask pyramid
    aliases: [casks]
    description: Empties, stacked by someone in a hurry. A push would start them.
    presence: A cask pyramid leans a little.
    verb: push
    effect: They set off separately, and each finds some stairs.
    heard: barrels going downstairs

  - name: weeping idol
    aliases: [idol]
    description: It bawls when its head is rubbed, which is taken as an omen and must be reported.
    presence: A weeping idol sits with its lip out.
    verb: rub
    effect: The stone face crumples, and lets out a wail like a calf in a well.
    heard: the idol crying

  - name: sluice wheel
    aliases: [wheel]
    description: Turn it, and the roof cistern empties somewhere that it should not.
    presence: A sluice wheel is bolted to the wall.
    verb: turn
    effect: Something overhead clears its throat, and then comes a long, expensive splashing.
    heard: water where none should be

  - name: forge bellows
    aliases: [bellows]
    description: Somebody has fitted a war horn to the nozzle, for a joke. They only need a push.
    presence: An old pair of forge bellows lies here, full of breath.
    verb: push
    effect: The horn announces an invasion, and tails off into an apology.
    heard: a war horn

  - name: rookery rope
    aliases: [rope]
    description: It runs up to a clapper among the nests. Pull it and see.
    presence: A rookery rope comes down from above.
    verb: pull
    effect: Four hundred rooks get up and ask who did that.
    heard: the rooks going up

  - name: wishing quern
    aliases: [quern]
    description: A small hand mill that grinds by itself once it is turned. Nobody remembers how to stop it.
    presence: A wishing quern sits under a notice saying DON'T.
    verb: turn
    effect: It takes up the motion gladly, with a noise like a landslide, and begins producing gravel.
    heard: the quern running away
