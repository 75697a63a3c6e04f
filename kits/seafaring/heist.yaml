prizes:
  - title: The King's Mercy
    suits: [Steal a royal pardon., Save a pirate from the gallows., Take a document from the captain's cabin.]
    item:
      name: blank pardon
      aliases: [pardon]
      description: Sealed, signed and good for any crime at sea. The space for the name is one name long.
    why: >-
      There's a lad to hang on Friday for piracy, who only held the coats. $master has a pardon with the name left
      blank, and has been keeping it for a rainy day.
    truth: >-
      The pardon was bought by a whole village for their pilot, who is to hang on the same day, and the lad is $patron's
      own son, who did far more than hold coats.
    proof:
      name: village subscription
      aliases: [subscription]
      description: Two hundred crosses, with pence beside them.
      text: >-
        Paid to $master for a pardon for our pilot, who was forced aboard at pistol point. It was $patron's boy that
        held the pistol, and fired it after.
    excuse: >-
      He is my son. I know what he did; I have known what he was since he was nine. The pilot has a whole village to be
      sorry for him. Mine has only me.
    otherwise: You could walk past $patron, borrow a pen, and write in the pilot's name.
    delivered:
      title: One Name Long
      text: >-
        $patron writes the name with a shaking hand, and you see whose chin the boy has. He is let out on Thursday, and
        is said to be trying. On Friday you arrange to be inland. That winter the village loses three boats on its own
        bar, for want of anyone who knows the way in.
    withheld:
      title: The Pilot Comes Home
      text: >-
        The pilot is carried home in a herring basket, and you are never allowed to pay for fish again. $patron stands
        at the foot of the other gallows from first to last. You have been forgiven by letter, which you could have done
        without.

  - title: The Inner Passage
    suits: [Steal a secret sea chart., Get hold of a treasure map., A pilot's book shows the way through the reef.]
    item:
      name: pilot's rutter
      aliases: [rutter, chart, map]
      description: A greasy little book of bearings, with the only way through a hundred miles of reef.
    why: >-
      Ships go three weeks round that reef and some never come out. $master has the only book of the passage, and won't
      have it copied. I'd see it printed.
    truth: The passage leads to a hidden town of escaped plantation slaves, whom the reef alone protects.
    proof:
      name: barkcloth message
      aliases: [barkcloth, message]
      description: Written in soot and oil.
      text: >-
        To $master. Here is this year's payment for your silence. We are six hundred now, and ninety were born free.
        Nobody has come through the reef.
    excuse: >-
      I had heard that there were people. I have also counted eleven ships on that reef. I thought that they might be
      got to move.
    otherwise: You could tie the book to something heavy, and let the reef keep its own counsel.
    delivered:
      title: Sailing Directions
      text: >-
        It is printed at three shillings, and wrecks on that coast fall by half. You get word to the town ahead of the
        first edition. When the soldiers come through they find six hundred hearths still warm, gardens in full bearing,
        and the marks of canoes.
    withheld:
      title: Foul Ground
      text: >-
        It sinks with its pages going like gills. The charts go on saying FOUL GROUND, and ships go on going round, and
        each year one or two are lost doing it. You read the lists. Once a basket of mangoes is left at your door, by
        nobody.

  - title: The Luck of the Ship
    suits: [Steal a ship's lucky charm., A holy relic that keeps sailors from drowning., Take back a stolen statue.]
    item:
      name: silver saint
      aliases: [saint, statue]
      description: A foot high, with a boat in her arms and her toes kissed away.
    why: >-
      She stood in our harbour chapel three hundred years, until $master took her for a mascot. We've had nothing but
      funerals since. Bring her home.
    truth: >-
      The chapel sold the saint, $patron means to melt her down for a debt, and the crew have paid for her out of their
      own wages.
    proof:
      name: crew's round robin
      aliases: [round robin, robin]
      description: Signed in a circle, so that nobody is first.
      text: >-
        We have paid $master a shilling a month for six years and she is now ours. She is not to go back to $patron, who
        sold her and has been asking the price of silver.
    excuse: >-
      We sold her to mend the roof, and borrowed against the roof. She is forty pounds of silver, and they'll take the
      chapel at Michaelmas. She'd understand. She was poor.
    otherwise: You could leave her in the crew's own keeping, wrapped in a hammock, and go home with nothing.
    delivered:
      title: Ninety Ounces
      text: >-
        She comes to ninety ounces, and clears a debt that would have put eleven people on the street. You are paid in
        coins that feel warm. The ship sails without her, and is perfectly all right, but forty men deserted sooner than
        find out.
    withheld:
      title: Our Lady of the Lower Deck
      text: >-
        They hide her in the pease, and touch her every watch. $patron is sold up at the quarter day, with everybody who
        depended on the place. You get no fee, though for the rest of your life sailors whom you have never met move up
        to let you sit down.

  - title: The Price of the Peace
    suits: [Steal a chest of pirate gold., Rob the ship of its payroll., Take back a fortune in doubloons.]
    item:
      name: doubloon bag
      aliases: [doubloons, bag, gold]
      description: Sailcloth, double sewn, and as heavy as a sleeping child.
    why: >-
      Eight hundred doubloons, and every one squeezed out of this coast by $master. It's only lying there. I could make
      it get up and work.
    truth: The gold is a ransom, collected by the families of thirty captives and due to be handed over this week.
    proof:
      name: corsair's terms
      aliases: [terms]
      description: Beautifully written, with thirty thumbprints.
      text: >-
        Eight hundred by the new moon, through $master, who takes a tenth. After that they go inland to the salt mines,
        and I cannot get them back at any price.
    excuse: >-
      Thirty, and there are three thousand on this coast with no boats. Pay it, and they'll only take thirty more. I've
      said that so often that I nearly believe it.
    otherwise: You could carry the gold to the corsair's agent yourself, with the tenth still in it.
    delivered:
      title: Working Capital
      text: >-
        $patron is as good as the promise. There is a new slipway, a school and work for two hundred, and your share
        buys a house. It has a view of the quay, where some women come at every new moon and stand for a while.
    withheld:
      title: Thirty Thumbs
      text: >-
        Twenty-eight come down the plank, blinking, and the spare tenth feeds them until spring. The slipway is never
        built, and the young people go on leaving. $patron tells everyone that you ran off with the money, and on the
        whole is believed.

  - title: The Sea Clock
    suits: [Steal a marvellous invention., A chronometer that finds longitude., Recover a clockmaker's masterpiece.]
    item:
      name: sea clock
      aliases: [clock, timekeeper]
      description: The size of a bun. It has lost four seconds since the Azores, and seems ashamed.
    why: >-
      That clock can tell a ship where she is, and there's twenty thousand pounds' reward for it. It was made with my
      money, and $master walked off with it.
    truth: >-
      The clock was made by a workhouse girl, who wants its design given free to all, and whom $patron has left out of
      the claim.
    proof:
      name: maker's slip
      aliases: [slip, watch paper]
      description: A paper disc from inside the case.
      text: >-
        Made by Ann Tuckett, aged 17, for her board. $patron says it will be patented at 200 guineas. My father was lost
        for want of one. Whoever finds this, it is quite easy, please copy it.
    excuse: >-
      It was my brass, my bench and my candles. Nobody would have listened to a workhouse girl. I meant to do something
      for her, afterwards.
    otherwise: You could take it round every clockmaker on the waterfront, with the back off.
    delivered:
      title: Patent Applied For
      text: >-
        The reward is paid, and you have a slice. The clocks are superbly made, and within ten years every admiral has
        one. Fishermen go on finding the land in the old way. Ann Tuckett is given a rise of a shilling.
    withheld:
      title: Quite Easy
      text: >-
        By spring they are being made in nine back kitchens, some of them badly, and every collier has a Tuckett. Since
        it now belongs to everybody, the reward is withheld. $patron is ruined, and the girl gets nothing at all but the
        name.

  - title: The Black Book
    suits:
      - Steal a smuggler's ledger.
      - Get the evidence that will hang a villain.
      - A blackmailer keeps a list of names.
    item:
      name: black ledger
      aliases: [ledger]
      description: Bound in sharkskin, so that it is unpleasant to take and worse to put down.
    why: >-
      Every bribe and cargo for twenty years is in that book. Put it in my hand and I'll put it before a judge, and
      that's the end of $master.
    truth: >-
      The ledger would also transport ninety cottagers who carried a keg or lent a barn, and $patron has been promised a
      bounty on each.
    proof:
      name: treasury offer
      aliases: [offer]
      description: An intercepted copy, on very good paper.
      text: >-
        To $patron. Twenty pounds a head on conviction. The Board understands that most will be labourers, and sees no
        objection.
    excuse: >-
      You can't have the one without the ninety; it's all the same book. As for the bounty, I didn't ask for it. I just
      didn't write back and say no.
    otherwise: You could put the book in the nearest stove, great names and small together.
    delivered:
      title: Twenty Pounds a Head
      text: >-
        It is the end of $master, and of two magistrates, and the coast is the cleaner for it. The transport sails in
        April with ninety aboard. You pass through the village that summer, and the hay is standing uncut.
    withheld:
      title: A Good Blaze
      text: >-
        Sharkskin burns slowly, with a smell that stays in your coat. Ninety people never learn that anything was the
        matter. Neither does any judge, and $master buys a new book and rules the first page.

  - title: The Third Knot
    suits: [Steal a cursed or magical object., A witch's cord with a storm tied in it., A charm that controls the wind.]
    item:
      name: knotted wind cord
      aliases: [wind cord, cord]
      description: Two knots have been undone. The third hums, and is wet.
    why: >-
      There's a hurricane tied up in that string, and $master has been holding it over every port on the coast. I want
      it somewhere safe.
    truth: The knot holds three years of the islands' rain, and there will be drought until somebody lets the storm out.
    proof:
      name: wind-wife's warning
      aliases: [warning]
      description: Pricked on a dried leaf.
      text: >-
        I tied it to save the fleet, and meant to loose it after. All the rain is in there with it. It gets no smaller
        for keeping, and nor does the drought.
    excuse: >-
      Let it out, and it's every roof and every boat in one night. Keep it, and it's slow. I would sooner it were slow,
      and not my hand.
    otherwise: You could warn the harbour, walk out to the end of the point, and pick the knot undone.
    delivered:
      title: Set Fair
      text: >-
        $patron puts it in a jar, in a box, in a cellar. Not a slate is lost that year or the next. The sky is a lovely
        blue, water is fourpence a bucket, and on still nights the people in that street complain of a humming.
    withheld:
      title: The Rain
      text: >-
        It takes your hat, the pier and one roof in three, and eleven boats that would not be told. Then it rains for
        nine days. People stand in the ruins with their mouths open, and by the month's end the hills are green. You
        have never said that it was you.

  - title: The Drowned Bride's Emerald
    suits: [Steal a famous jewel., An emerald taken from a shipwreck., Recover a family heirloom from a thief.]
    item:
      name: emerald pendant
      aliases: [emerald, pendant, jewel]
      description: As big as a limpet, and the colour of ten fathoms.
    why: >-
      My niece was wearing it when her ship went down, on the way to her wedding. $master had it off the body. It's all
      of her there is to bring home.
    truth: >-
      The niece is alive. She gave the emerald for her escape from the marriage, and her family is bound to hunt her if
      they learn from its clasp how she parted with it.
    proof:
      name: passage agreement
      aliases: [agreement]
      description: Signed with a flourish.
      text: >-
        One emerald, to $master, for reporting me drowned. I have scratched my thanks and the date inside the clasp, a
        month after my death. If my family ever sees that, they will fetch me back.
    excuse: >-
      I hoped so. I only wanted to be sure, and to know where. The family would have to be told, I suppose. I hadn't let
      myself get so far.
    otherwise: You could drop the emerald where it was always said to have been, and let her stay drowned.
    delivered:
      title: Raised from the Dead
      text: >-
        $patron opens the clasp, and ten years fall from that face. The rest of the family has to be told. She is found
        keeping a school, and brought home to the man who has been waiting, and at the wedding she looks at you once.
    withheld:
      title: Ten Fathoms
      text: >-
        It is the same colour as the water, and vanishes at once. Somewhere a schoolmistress goes on being cheerful.
        $patron goes on putting flowers in the sea every June, and you, who could stop that with four words, cross the
        road.

strongboxes:
  - name: armada chest
    aliases: [chest, strongbox]
    description: All straps and rivets. The keyhole is a sham, and the real lock is four numbered wheels under a boss.
    presence: An armada chest is chained to a ringbolt.
    code: number
    breaker:
      name: iron crow
      aliases: [crow, crowbar]
      description: Five feet long, for shifting guns.
      used: You get the crow under the lid and stand on it. The rivets go off like a ragged broadside.

  - name: letter-lock coffer
    aliases: [coffer, strongbox]
    description: Dutch work, closed by a barrel of lettered brass rings.
    presence: A letter-lock coffer sits in a frame of its own.
    code: word
    words: [halibut, mizzen, capstan, lanyard, monsoon, dogfish, tempest, topsail]
    breaker:
      name: cold chisel
      aliases: [chisel]
      description: Its head is spread like a mushroom.
      used: You drive the chisel between the rings, and the alphabet flies all over the deck.

  - name: signal safe
    aliases: [safe, strongbox]
    description: An iron cupboard with a row of enamelled flags that turn to spell a word.
    presence: A signal safe is bolted to the ship's ribs.
    code: signal
    words: [engage, recall, chase, convoy, victory, disperse, pilot, farewell]
    breaker:
      name: top maul
      aliases: [maul, hammer]
      description: A sledge for driving things that are wider than the hole.
      used: At the fifth swing the hinges strike their colours.

  - name: puzzle cabinet
    aliases: [cabinet, strongbox]
    description: Ironwood, with sliding tiles that each show a creature. One of them is the way in.
    presence: A puzzle cabinet gleams in its lashings.
    code: creature
    words: [heron, carp, tiger, tortoise, dragon, cricket, phoenix, monkey]
    breaker:
      name: shipwright's adze
      aliases: [adze]
      description: It will take off a shaving or a foot.
      used: Three years of somebody's life come apart in four loud strokes.

  - name: plugged carronade
    aliases: [carronade, gun, strongbox]
    description: A fat, short gun with a steel cap locked over its muzzle by four numbered collars.
    presence: A plugged carronade serves as a safe, and weighs a ton.
    code: combination
    breaker:
      name: powder cartridge
      aliases: [cartridge]
      description: A flannel sausage with an inch of fuse.
      used: You pack it behind the collars and get round a corner. The cap goes by.

  - name: navigator's casket
    aliases: [casket, strongbox]
    description: Bronze, with a star map on the lid and a pointer to be set to one name.
    presence: A navigator's casket is screwed down at all four corners.
    code: star
    words: [sirius, vega, antares, rigel, canopus, altair, deneb, capella]
    breaker:
      name: jack screw
      aliases: [jack]
      description: Used for forcing one more bale into a full hold.
      used: You wind until the heavens bulge, and split with a clang.

guards:
  - role: marine sentry
    called: Private $family
    aliases: [sentry, marine, private]
    pronoun: he
    voice: dutiful
    persona: Has been told to stand here and has never been told anything since.
    description: A red coat with a ploughboy in it.
    presence: $name is staring straight ahead, and swaying with the ship.
    traits: [a tight stock, white crossbelts, aching feet]
    greeting: Not allowed to talk. Allowed to say that.
    account: Took the shilling at a fair. Thought it was a prize.
    wish: To lean.
    chat:
      - They'll be lifting turnips at home.
      - Had an itch since the forenoon.
      - Two hours on, four off, and all six in these boots.
    replies:
      - to: ["Were you a ploughboy?", "That's a very red coat."]
        says: Till a year last Whitsun. It's so they can see where to shoot.
      - to: ["What are you staring at?", "Why do you sway?"]
        says: Front. It's the ship that sways. I'm stopping still.
      - to: ["Why can't you talk?", "What else are you allowed to say?"]
        says: Halt, and All's well. I've used up a month's worth on you.
      - to: ["How did you come to enlist?", "What happened at the fair?"]
        says: Man with a drum said I'd won. I'd only gone to see the pig.
      - to: ["Why can't you lean?", "What would you lean on?"]
        says: Two dozen lashes. There's a gate at home I think about.
      - to: ["Do you miss home?", "Do you like turnips?"]
        says: Never did. I'd kiss one now.
      - to: ["Where is the itch?", "Shall I scratch it for you?"]
        says: Under the crossbelt. Better not, it's assaulting a sentry.
      - to: ["Do your boots hurt?", "Can't you take your boots off?"]
        says: There's no left and right. They're both for somebody else.
    challenge: Halt. Nobody past here, and you're somebody.
    alarm: Turn out the guard! It's happened! It's actually happened!
    fooled: Pass, friend. First one I've had.
    want:
      item:
        name: corn plaster
        aliases: [plaster]
        description: A ring of felt, smelling of wintergreen.
      asks: I'd give my pension for a corn plaster.
      thanks: Oh, that's like Sunday.

  - role: master-at-arms
    called: Mr $family
    aliases: [jaunty]
    pronoun: he
    voice: gruff
    persona: The ship's policeman, who suspects everyone and is seldom wrong.
    description: A slab of a man with a rattan under his arm and no friends aboard.
    presence: $name is sniffing for unlawful candles.
    traits: [a blue jowl, a creaking belt, a slow blink]
    greeting: What've you done?
    account: Lights, liquor and fighting. I put them out.
    wish: To walk in somewhere and have the talk go on.
    chat: [Whistling's the start of it., I eat alone. Get more., Everyone's got a bottle. It's only a matter of where.]
    replies:
      - to: ["What is the cane for?", "Have you no friends?"]
        says: Pointing things out. And no. It'd be a conflict.
      - to: ["Why are candles unlawful?", "What are you sniffing for?"]
        says: Wood, tar and nine ton of powder. I can smell a wick through two decks.
      - to: ["I haven't done anything.", "Why do you assume I've done something?"]
        says: Saves time.
      - to: ["How do you stop a fight?", "What do you do with the liquor?"]
        says: Stand near it. Liquor goes over the side, by way of me.
      - to: ["Does the talk stop when you come in?", "Are you lonely?"]
        says: Like a lid going on. Heard the start of a joke in '98. Never got the end.
      - to: ["What's wrong with whistling?", "What does whistling start?"]
        says: Then it's humming. Then it's opinions.
      - to: ["Why do you eat alone?", "Does nobody sit with you?"]
        says: Had a cat did. Found out it was being paid.
      - to: ["I haven't got a bottle.", "Where do they hide the bottles?"]
        says: Wooden leg, last week. Man had two good ones.
    challenge: Back the way you came, and I'll be remembering the face.
    alarm: Got you! Irons, here! The small ones!
    fooled: Hm. In order. Pity.
    want:
      item:
        name: birthday card
        aliases: [card]
        description: Home-made, with a pressed daisy.
      asks: Had a card from my old mum. Lost it before I'd opened it. Not that I care.
      thanks: She's put a daisy. Go away. Something in my eye.

  - role: anchor watch
    called: $given
    aliases: [watchwoman]
    pronoun: she
    voice: weary
    persona: Has drawn the night duty for a year through bad luck at cards.
    description: Two eyes between a tarpaulin hat and a blanket.
    presence: $name is yawning in instalments.
    traits: [a cold mug, dew on her shoulders, dragging feet]
    greeting: Are you my relief? No. They never are.
    account: I see that the ship stays where it is. So far it has.
    wish: To find out what afternoons are like now.
    chat:
      - I dreamed I was awake, and I was.
      - That star's late.
      - I've cut for it three hundred times. You'd think I'd get a king.
    replies:
      - to: ["Are you cold?", "Is there anyone under that blanket?"]
        says: Some of me. I've not looked lately.
      - to: ["Are you tired?", "Why do you yawn like that?"]
        says: I haven't the strength for a whole one.
      - to: ["No, I'm not your relief.", "When is your relief due?"]
        says: Midnight. They didn't say which.
      - to: ["Might the ship move?", "How do you know it hasn't moved?"]
        says: I line up a rock with a tree. If they cut that tree down we're lost.
      - to: ["Do you never see afternoons?", "What do you remember about afternoons?"]
        says: Yellow, weren't they? With people in.
      - to: ["Do you sleep on watch?", "What did you dream?"]
        says: That was it. Same rail, same rock. I felt cheated.
      - to: ["Which star is late?", "How can a star be late?"]
        says: Red one, over the cathead. I expect it's got a relief.
      - to: ["What do you cut for?", "Do you always lose the cut?"]
        says: Who stands the watch. It's the boatswain's pack. I've had the two of clubs since Lisbon.
    challenge: Not this way. Don't make me stand up properly.
    alarm: Oh, no. All hands! Stranger aboard! Now there'll be forms.
    fooled: If you say so. I've seen odder, about four in the morning.
    want:
      item:
        name: roast coffee beans
        aliases: [beans, coffee]
        description: A twist of them, for chewing.
      asks: If I had a few coffee beans I could get both eyes going at once.
      thanks: There's the left one. Hello.

  - role: powder monkey
    called: Little $given
    aliases: [monkey, child]
    pronoun: she
    voice: childlike
    persona: Eleven, and on guard for the first time. Hopes very much for an enemy.
    description: A smudge of a girl, with a cutlass that she has to drag.
    presence: $name is practising a terrible face.
    traits: [a missing tooth, bare feet, a cut-down jacket]
    greeting: I'm on guard. You can watch if you like.
    account: I run with the cartridges, but there's no war, so I'm being this.
    wish: A scar. Across here.
    chat: [I know nine swears., I can scream so it puts candles out., "When I'm captain, there'll be jam."]
    replies:
      - to: ["That cutlass is too big for you.", "Why are you so sooty?"]
        says: It's for growing into. And it's not soot, it's gunpowder, so keep your pipe off.
      - to: ["That's a terrible face.", "What face are you making?"]
        says: It's for boarders. I can't hold it long, it makes me dribble.
      - to: ["I'll watch, then.", "What are you guarding?"]
        says: From here to that nail.
      - to: ["What does a powder monkey do?", "Do you want a war?"]
        says: Runs, with it up your jumper. I'd like a small one, with no one I know.
      - to: ["Why do you want a scar?", "Across where?"]
        says: Eye to chin. Then they'd stop saying I've a sweet little face.
      - to: ["What are the nine swears?", "Tell me a swear."]
        says: I'm saving them. One's Portuguese and I don't know what it does.
      - to: ["Please don't scream.", "Can you really put candles out?"]
        says: Three at once. The surgeon wrote it down.
      - to: ["What sort of jam?", "Will you be captain?"]
        says: Red. Every day, and flogging for anyone who says it's a treat.
    challenge: Stop or I'll do the scream!
    alarm: Boarders! I've got one! I saw it first!
    fooled: Oh. I thought you were a baddie. Go on, then.
    want:
      item:
        name: liquorice strap
        aliases: [liquorice]
        description: A black yard of it.
      asks: I had some liquorice for keeping my strength up, and it's gone.
      thanks: Look, now I've got scurvy teeth!

  - role: quartermaster
    called: Quartermaster $family
    aliases: [helmsman]
    pronoun: she
    voice: plain
    persona: An old helmswoman who keeps to a course and an order in the same way.
    description: Grey and level, with hands curved to fit spokes.
    presence: $name stands with her feet apart, meeting each roll.
    traits: [a steady eye, a darned guernsey, no wasted movement]
    greeting: Steady. What is it?
    account: I steer. In harbour there's no steering, so I stop people.
    wish: A following sea and nobody advising me.
    chat:
      - Small helm, early. That's all there is to anything.
      - She gripes a bit. So do I.
      - I repeat orders. It gives them a chance to hear how they sound.
    replies:
      - to: ["Why are your hands curved?", "How long have you steered?"]
        says: Twenty-six years of wheel. I can carry two mugs and not much else.
      - to: ["Why do you stand like that?", "Is the ship rolling?"]
        says: A little. You meet it, and then it's as if it hadn't.
      - to: ["I am steady.", "Nothing's the matter."]
        says: Keep her so.
      - to: ["How do you stop people?", "Do you miss steering?"]
        says: Same as a ship. Get in front early and don't shout.
      - to: ["Who advises you?", "What is a following sea?"]
        says: Wind behind, and everyone asleep. Otherwise it's anybody with a hat.
      - to: ["What does small helm mean?", "Why early?"]
        says: A spoke now or a whole turn later. Goes for children too.
      - to: ["What is griping?", "What do you gripe about?"]
        says: She wants to come up into the wind. I want my tea.
      - to: ["Why repeat orders?", "Do they change their minds?"]
        says: I said, Onto the rocks, aye aye, once. He had another think.
    challenge: You're off your course. Come round.
    alarm: Stranger inboard! Hands to me!
    fooled: Very good. Steady as you go.
    want:
      item:
        name: fingerless mitts
        aliases: [mitts]
        description: Oiled wool, worn through at the palms.
      asks: My mitts are adrift. Cold hands steer crooked.
      thanks: That's them. Thank you. I'll know you again.

  - role: hired bravo
    called: Signor $family
    aliases: [bravo, swordsman]
    pronoun: he
    voice: lofty
    persona: A fencing master reduced to watching doors, who feels it keenly.
    description: All moustache and rapier, the second too long for any room in the ship.
    presence: $name is disentangling his scabbard from something.
    traits: [a darned glove, pointed toes, oil of cloves]
    greeting: You may address me. From there.
    account: I have instructed princes. Now I am a species of bolt.
    wish: A staircase, a chandelier and six opponents.
    chat:
      - One cannot lunge here. One can only poke.
      - I have a thrust named after me, and no lodgings.
      - These people fight as if beating carpets.
    replies:
      - to: ["That is a very long sword.", "What a moustache."]
        says: Forty-four inches, and the other is nineteen. Neither was meant for ships.
      - to: ["Are you stuck?", "Is your scabbard caught?"]
        says: It is a tactical pause. Kindly lift that end.
      - to: ["Why from there?", "May I come closer?"]
        says: It is the length of the blade and one step. I do all my conversation at it.
      - to: ["Which princes did you teach?", "Why a bolt?"]
        says: Two, both since assassinated, from behind. I am slid across a doorway at night.
      - to: ["Why six opponents?", "Why a chandelier?"]
        says: With five one has time to think. I have never had the ceiling for it.
      - to: ["Why can't you lunge?", "Is it too cramped?"]
        says: I tried, at Easter. It went through the partition and a cheese.
      - to: ["What is your thrust?", "Have you nowhere to live?"]
        says: The Botta Segreta. It is taught in nine capitals, and I sleep on a locker.
      - to: ["What's wrong with how they fight?", "Don't you like cutlasses?"]
        says: Up, down, up, down. And the worst is that it works.
    challenge: Another step, and I shall be obliged to be magnificent.
    alarm: Ha! At last! To me, you rabble, and watch the wrist!
    fooled: Proceed. I knew it from your carriage.
    want:
      item:
        name: moustache wax
        article: some
        aliases: [pomade]
        description: A tiny pot, nearly empty.
      asks: Without my wax I droop. It is this air.
      thanks: Behold, they rise. I am in your debt to the death, or thereabouts.

  - role: ratcatcher
    called: Mother $given
    aliases: [catcher]
    pronoun: she
    voice: sly
    persona: Patrols for rats and is paid extra for anything larger.
    description: A narrow woman with a belt of tails and something alive up her sleeve.
    presence: $name is listening at about the level of your ankles.
    traits: [string round her trousers, a twitching nose, noiseless feet]
    greeting: Ooh, you're a big one.
    account: Penny a tail. I always leave a pair, mind. One has to think of the future.
    wish: To meet the old grey one that's been taking my cheese since the peace.
    chat:
      - They've not left yet. I'd tell you. Well, I'd leave.
      - Everything comes along the edges.
      - You've a way of moving I recognise.
    replies:
      - to: ["What is up your sleeve?", "Are those rats' tails?"]
        says: That's Duchess, she's a ferret. And those are this week's wages.
      - to: ["What are you listening for?", "Why are you down there?"]
        says: It's where the news is.
      - to: ["A big what?", "I'm not a rat."]
        says: No, dear. But you'd be a shilling if you were.
      - to: ["Why leave a pair?", "Isn't that cheating?"]
        says: It's farming.
      - to: ["Tell me about the old grey one.", "Will you ever catch him?"]
        says: He springs the trap with a spoon. I'd not hurt him. I'd just like to shake his hand.
      - to: ["When do rats leave a ship?", "Would you really tell me?"]
        says: The night before. You'd hear a splash, and that'd be me.
      - to: ["Why the edges?", "What comes along the edges?"]
        says: Rats, damp and people who've no business. Honest folk cross the middle.
      - to: ["How do I move?", "What do you recognise?"]
        says: Stop, look, little run. It's all right, dear. I'm only paid for tails.
    challenge: Back down your hole, my precious.
    alarm: Here's one! Here's a fat one! Stop the gaps!
    fooled: Go along, then. You smell all right.
    want:
      item:
        name: ferret's collar
        aliases: [collar]
        description: An inch across, with a bell.
      asks: My ferret's slipped his collar, and he feels undressed.
      thanks: There, Horace. Say thank you. No, let go of the nice person.

  - role: cooper
    called: $family
    aliases: [barrel maker]
    pronoun: he
    voice: genial
    persona: Standing somebody else's watch as a favour, as usual. Would rather chat.
    description: Built on the same lines as his work, with a belt for a hoop.
    presence: $name is rapping things to hear how full they are.
    traits: [a leather apron, a rolling walk, a rosy nose]
    greeting: Hallo! You sound about half empty. Had your supper?
    account: I'm only the cooper, but Jem had a tooth, and I said I'd stand in. That was August.
    wish: To make one really enormous barrel.
    chat:
      - No nails, no glue, just everybody leaning on each other. There's a sermon in that.
      - I was married in a firkin. Near one, I mean.
      - I do hope Jem's all right.
    replies:
      - to: ["You look like a barrel.", "Is that belt a hoop?"]
        says: Thirty-six gallons, the wife says. If it goes, I'll be all over the deck.
      - to: ["Why are you rapping things?", "How can you tell how full it is?"]
        says: Tonk's empty and tunk's full. It works on bulkheads and bishops.
      - to: ["I haven't had supper.", "Do I sound half empty?"]
        says: There's a distinct tonk, just under the ribs.
      - to: ["Who is Jem?", "What happened to Jem's tooth?"]
        says: It's his watch, really. He went ashore to have it out, and took his box.
      - to: ["How enormous a barrel?", "What would you put in it?"]
        says: Big as a chapel. Nothing! I'd just go in and say hallo.
      - to: ["How does a barrel hold together?", "What is the sermon?"]
        says: Every stave's trying to fall in, and they can't all. I've never got further than that.
      - to: ["Are you married?", "What is a firkin?"]
        says: Nine gallons. It was the nearest thing to an altar, and we had it after.
      - to: ["I'm sure Jem is fine.", "I don't think Jem is coming back."]
        says: He did send a card, from Jamaica. It didn't mention the tooth.
    challenge: Sorry, friend, this bit's bunged. More than my job's worth, and it's not even my job!
    alarm: Oh, now, that's too bad of you. Help! Thieves! And I liked you!
    fooled: Course you are! Mind your head as you go.
    want:
      item:
        name: hoop driver
        aliases: [driver]
        description: A grooved iron wedge with a wooden grip.
      asks: I've put my driver down somewhere, and everything's slowly coming undone.
      thanks: That's my beauty! If you ever need to be in a barrel, ask for me.

  - role: lamp trimmer
    called: $given
    aliases: [trimmer]
    pronoun: he
    voice: timid
    persona: Believes the ship to be haunted, and has to go round all the dark parts.
    description: A thin youth hung with so many charms that he clinks.
    presence: $name is looking behind him, in stages.
    traits: [a shaking taper, salt in his pockets, wide eyes]
    greeting: Are you alive? Would you mind saying?
    account: I do the lamps. So wherever I'm going, it's dark till I get there.
    wish: A job at noon.
    chat:
      - That was the timbers. Say it was the timbers.
      - I count the hammocks, and then I wish I hadn't.
      - They're worse when they're friendly, my nan says.
    replies:
      - to: ["What are all those charms?", "Why do you clink?"]
        says: Hare's foot, holed stone, and a bit of a caul. They hear me coming, but they can't do anything.
      - to: ["What is behind you?", "Why do you look round so slowly?"]
        says: If you go quick you might catch it.
      - to: ["Yes, I'm alive.", "Why wouldn't I be alive?"]
        says: Thank you. They can't say it, you see. They go all round it.
      - to: ["Are you afraid of the dark?", "Why not carry a lamp?"]
        says: I do. It just makes the rest darker.
      - to: ["Why noon?", "What job could you do at noon?"]
        says: Holding the sextant's coat. Anything. There's no shadows to speak of.
      - to: ["It was the timbers.", "What was that noise?"]
        says: Thank you. It's only that they said my name.
      - to: ["Why count the hammocks?", "What is wrong with the hammocks?"]
        says: Sixty-two men. Sixty-three sagging.
      - to: ["Why are they worse when friendly?", "What does your nan say?"]
        says: They ask you to come and see something.
    challenge: Go back! In the name of, of all of them!
    alarm: It's walking! It's here! Everybody, oh, everybody!
    fooled: Oh, thank goodness, you're only a person.
    want:
      item:
        name: holed hagstone
        aliases: [hagstone]
        description: A grey pebble with a hole through it.
      asks: I've lost my stone with the hole in. It's the one that does drowned people.
      thanks: Now I'm covered for everything but nuns.

  - role: ship's corporal
    called: Corporal $family
    aliases: [corporal]
    pronoun: she
    voice: brisk
    persona: Ambitious, punctual and in love with her own rounds.
    description: Small and starched, with a list on a board and a pencil on a string.
    presence: $name is ticking something off.
    traits: [squeaking shoes, a scraped-back bun, a sharp chin]
    greeting: Name? Spell it. Quicker.
    account: Forty-one things to check, every half hour. It was thirty when I came.
    wish: A forty-second.
    chat:
      - Bucket, present.
      - I've cut nine seconds off the round by not blinking.
      - Somebody has been sitting down. It's still warm.
    replies:
      - to: ["What is on your list?", "Why is the pencil on a string?"]
        says: Everything. Item nine is the pencil. Item ten is the string.
      - to: ["What did you just tick?", "Am I on the list?"]
        says: Stranger, one. You were not, but you are now, and will have to be here every half hour.
      - to: ["Why must I spell it?", "I'd rather not give my name."]
        says: Then you are Ditto. Next.
      - to: ["What are the forty-one things?", "Who added the other eleven?"]
        says: I did. Nobody had been checking the sea.
      - to: ["What would the forty-second be?", "Why do you want another?"]
        says: It would make it come out even at the bottom of the page.
      - to: ["Why check the bucket?", "Is the bucket ever absent?"]
        says: Once. I do not discuss it.
      - to: ["Don't your eyes hurt?", "How long is your round?"]
        says: Twenty-nine minutes. The other is my own, and I blink then.
      - to: ["Who has been sitting down?", "It wasn't me sitting."]
        says: Broad, and left in a hurry. I have taken the measurements.
    challenge: Not on the list. About turn.
    alarm: Irregularity! Irregularity! All hands!
    fooled: Yes, yes, ticked. You're making me late.
    want:
      item:
        name: red crayon
        aliases: [crayon]
        description: For very bad marks.
      asks: My red crayon's missing. I've had to let things off with black.
      thanks: Excellent. You are Satisfactory. I don't often.

alarms:
  - name: watch goose
    aliases: [goose]
    description: She sleeps in an open coop with one eye showing. Anything thrown over it would be night.
    presence: A watch goose sits in a coop, hating quietly.
    trips: The goose stands up and says what she thinks, in a voice that carries to the shore.
    control:
      name: grain chute
      aliases: [chute]
      description: It has a slide that can be switched over, and is labelled GOOSE.
      presence: A little grain chute goes off through the woodwork.
    off: Barley rattles away down the chute. There is a distant gobbling, and then the silence of repletion.
    foil:
      name: rum-soaked crust
      aliases: [crust]
      description: It would fell a boatswain.
      used: She takes it, thinks of something funny, and slides down the bars.
    yields: [covering]
    improvised: Darkness falls on the coop. There is one mutter, and she accepts it.

  - name: swivel gun
    aliases: [swivel]
    description: >-
      Loaded with powder only, and fired by a thin line across the deck. The priming lies open to any wet, and the line
      to any edge.
    presence: A swivel gun squints along a tripline.
    trips: Something plucks at your shin, and the whole harbour is told.
    control:
      name: tension cleat
      aliases: [cleat]
      description: A thin line ends here, on a lever that can be switched to SLACK.
      presence: A tension cleat holds one very taut thread.
    off: The thread sighs and hangs in a loop.
    foil:
      name: lead apron
      aliases: [apron]
      description: A small sheet of lead, shaped to cover a touch-hole.
      used: You mould it over the lock, where the flint can peck at it all night.
    yields: [water, cutting]
    improvised: You go to work very gently, and leave it as harmless as a drainpipe.

  - name: bell net
    aliases: [net, bells]
    description: Herring net, hung with sheep bells. The twine is thin, and it stops a foot short of the deck.
    presence: A bell net hangs across the way.
    trips: You are suddenly a whole flock.
    control:
      name: brailing winch
      aliases: [winch]
      description: Its pawl can be switched over, to haul something up for the day.
      presence: A small brailing winch is marked NET.
    off: The winch runs, and somewhere a faint tinkling rises and is still.
    foil:
      name: oakum wad
      aliases: [oakum, wad]
      description: Soft, tarry and easily pinched into plugs.
      used: You stop the bells one by one, like a nurse going down a ward.
    yields: [cutting, squeezing]
    improvised: You get yourself to the other side of it without a single note.

  - name: sentinel parrot
    aliases: [parrot, cage]
    description: It knows one word, and longs for an occasion. It is silent in the dark, and sulks when wet.
    presence: A sentinel parrot revolves slowly on its perch.
    trips: THIEVES, says the parrot, with the joy of an artist. THIEVES, THIEVES.
    control:
      name: cage blind pulley
      aliases: [pulley]
      description: A handle that can be switched between POLLY UP and POLLY DOWN.
      presence: A cage blind pulley is fixed overhead.
    off: A cord runs away through the beams, and a far voice says good night.
    foil:
      name: treacle toffee
      article: some
      aliases: [toffee]
      description: A lump the size of a walnut.
      used: The parrot accepts it, closes its beak, and finds that that is that.
    yields: [covering, water]
    improvised: The parrot draws its head into its shoulders and resolves never to speak to anyone again.

  - name: singing plank
    aliases: [plank, planks]
    description: >-
      It is hung to rock on a pair of organ bellows. A wedge would hold it, or one might swing across by the beams.
    presence: A singing plank lies a little proud of the deck.
    trips: The deck sinks an inch and lets out a chord like the Last Judgement.
    control:
      name: wind stop
      aliases: [stop knob, knob]
      description: An ivory knob out of a church, which can be switched in.
      presence: A wind stop sticks out of the panelling.
    off: You hear a long breath let go under the deck.
    foil:
      name: oak quoin
      aliases: [quoin, wedge]
      description: A gunner's wedge with a handle.
      used: You slide it under the edge, and the plank is as dumb as its neighbours.
    yields: [jamming, reach]
    improvised: The plank gets no chance to move, and keeps its music to itself.

  - name: shot trough
    aliases: [trough]
    description: >-
      A cannon ball waits at the top, on a hair trigger, to roll down into a copper pan. It could be chocked, or the pan
      padded.
    presence: A shot trough slopes along one side.
    trips: There is a click, a gathering rumble, and a noise like the end of a kitchen.
    control:
      name: trigger lanyard
      aliases: [lanyard]
      description: It leads to a catch that can be switched to SAFE.
      presence: A trigger lanyard comes in through a small hole.
    off: Somewhere a heavy thing settles back.
    foil:
      name: rope grommet
      aliases: [grommet, quoit]
      description: A ring of rope, as used for deck games.
      used: You drop it over the ball, which sits in it like an egg.
    yields: [jamming, covering]
    improvised: You see to it that, whatever the ball may feel, nobody will hear about it.

  - name: bull's-eye beam
    aliases: [bull's-eye, beam]
    description: >-
      A lamp throws a spot of light through a hole to a watcher elsewhere. Any shadow would show, but the beam is waist
      high, with room beneath.
    presence: A bull's-eye beam crosses the place like a bar.
    trips: The light winks on your buttons, and a long way off somebody drops a mug and yells.
    control:
      name: mirror bracket
      aliases: [bracket, mirror]
      description: It can be switched over so that the watcher sees a different lamp.
      presence: A mirror bracket passes on a spot of light.
    off: The mirror flips, and now reports faithfully on a night light.
    foil:
      name: shaving glass
      aliases: [glass]
      description: A round mirror on a folding leg.
      used: You stand it so as to send the light home by a short cut.
    yields: [squeezing]
    improvised: You go under with your cheek on the planks, and the light never feels a thing.

  - name: chained mastiff
    aliases: [mastiff, dog]
    description: He is old and thirsty, and his bowl is dry. His chain runs through a ring, and could be pinned short.
    presence: A chained mastiff lies with his chin on his paws.
    trips: He barks once, and dust falls from every beam in the ship.
    control:
      name: dinner flap
      aliases: [flap]
      description: A hatch on a spring, which can be switched open. It is scored by claws.
      presence: A dinner flap is set low in the woodwork.
    off: A bone drops somewhere, and a great weight goes off duty.
    foil:
      name: marrow bone
      aliases: [bone]
      description: From an ox, and not long ago.
      used: He looks at you, and at the bone, and changes sides.
    yields: [water, jamming]
    improvised: The old dog considers the new arrangement, sighs, and shuts his eyes.

  - name: bottle curtain
    aliases: [curtain, bottles]
    description: Two hundred empties hang on tarred strings. They might be tied back, or cut down one at a time.
    presence: A bottle curtain sways and just fails to clink.
    trips: It sounds like every party that you were ever sorry for.
    control:
      name: curtain tackle
      aliases: [tackle]
      description: Its catch can be switched, to draw something aside.
      presence: A curtain tackle is made fast here, with a corkscrew for a toggle.
    off: The fall runs out, and there is a long, discreet chime.
    foil:
      name: long stocking
      aliases: [stocking]
      description: Knitted for a giant, and very stretchy.
      used: You gather the bottles into a sheaf and draw the stocking round them.
    yields: [jamming, cutting]
    improvised: It takes patience, but in the end there is a gap and nothing has rung.

  - name: drowned man's hand
    aliases: [hand]
    description: >-
      Dried, and nailed up by the wrist with a bell in its fingers. They say it rings for strangers, and that it fears
      fire and longs for water.
    presence: A drowned man's hand holds a little bell.
    trips: It is probably the roll of the ship. The wrist turns, and the bell rings and rings.
    control:
      name: corpse candle
      aliases: [candle]
      description: >-
        It burns green in a lantern, whose shutter can be switched across. A label says WHILE I BURN HE WAKES.
      presence: A corpse candle burns without getting shorter.
    off: The green light goes, and the whole ship feels less attended.
    foil:
      name: ferry penny
      aliases: [penny]
      description: An old coin, of the kind that is put on eyes.
      used: You offer the penny. The fingers have to put down the bell to take it.
    yields: [fire, water]
    improvised: The fingers curl up tight round the clapper, and stay so.

back_ways:
  - name: canvas windsail
    aliases: [windsail]
    description: A cloth funnel, rigged to send air below. It is about as wide as you are.
    presence: A canvas windsail bellies overhead and dives through the deck.
    travel: You are swallowed, squeezed along and delivered, slightly polished.
    rumour: The boys use the windsail when they're late. Keep your elbows in.

  - name: loose gunport
    aliases: [gunport, port lid]
    description: The lid is shut, but its lashing is only laid on for show.
    presence: A loose gunport lifts a little with the swell.
    travel: You wriggle past the cold cheek of a gun.
    rumour: There's one gunport never fastened. It's how the wives come and go.

  - name: coal scuttle hatch
    aliases: [scuttle, hatch]
    description: A round iron lid with a black throat under it.
    presence: A coal scuttle hatch sits in a dark halo.
    travel: You go through on hands and knees, and taste it for some time.
    rumour: They count who goes by the gangway. Nobody ever counted the coal scuttle.

  - name: cracked skylight
    aliases: [skylight]
    description: One pane is held by a dab of soap, right beside the catch.
    presence: A cracked skylight gleams at knee height.
    travel: You pass through the frame with your breath held and your buttons scraping.
    rumour: That skylight's been down for mending since the Azores. It's only soap.

  - name: hawse hole
    aliases: [hawse]
    description: The cable goes in by it, and leaves a slimy crescent to spare.
    presence: A hawse hole gapes beside the cable.
    travel: You embrace the cable and inch along it, meeting a crab.
    rumour: >-
      They say a good officer comes in through the hawse hole. It can be done by anyone, if they don't mind their shirt.

  - name: rudder trunk
    aliases: [trunk]
    description: A wooden shaft, with pegs up the inside for the carpenter.
    presence: The rudder trunk has an inspection panel ajar.
    travel: You climb in the dark, beside several tons of oak that keep turning over in their sleep.
    rumour: Ask the carpenter how he gets his bottle aboard. Or just look in the rudder trunk.

  - name: burial slide
    aliases: [slide]
    description: A greased board, leading to a flap. It was not designed with two directions in mind.
    presence: A burial slide is stowed against its flap.
    travel: You go feet first, from a sense of what is fitting.
    rumour: Nobody'll stand near the burial slide after dark. You could take a cow through.

  - name: false water butt
    aliases: [butt]
    description: It has four inches of water in the top, and hinges.
    presence: A false water butt stands among the real ones, looking more like one than they do.
    travel: You step into the butt, pull it shut, and find a ladder.
    rumour: One of those water butts has never needed filling. I've seen it let out a man with a parcel.

disguises:
  - name: marine's red coat
    aliases: [coat, red coat]
    description: It stands to attention by itself. Nobody has ever looked at the face above one.
    passes_as: a marine

  - name: tarry slops
    aliases: [slops, trousers]
    description: Wide trousers and a checked shirt, with a pigtail sewn to the collar.
    passes_as: a deckhand

  - name: steward's white jacket
    aliases: [jacket]
    description: It has a napkin over the arm, tacked in place.
    passes_as: a steward

  - name: pilot's pea coat
    aliases: [pea coat, coat]
    description: Whoever wears it may go anywhere and be rude.
    passes_as: the harbour pilot

  - name: laundry bonnet
    aliases: [bonnet]
    description: It comes with a bundle, and hides everything but the chin.
    passes_as: someone come for the washing

  - name: fumigator's hood
    aliases: [hood]
    description: Oiled canvas, with a sponge in the snout. People step back from it.
    passes_as: the fumigator

  - name: parson's gown
    aliases: [gown, cassock]
    description: Rusty black. Sailors think it unlucky, and look the other way.
    passes_as: a visiting chaplain

  - name: caulker's smock
    aliases: [smock]
    description: So stiff with pitch that you get into it like a sentry box.
    passes_as: a dockyard caulker

passes:
  - name: gilt invitation
    aliases: [invitation]
    description: The edges would cut cheese.
    text: >-
      The pleasure of your company is requested on board. Boats at dusk. Guests who cannot manage the ladder will be
      hoisted.

  - name: rummage permit
    aliases: [permit]
    description: It has a Customs seal as big as a biscuit.
    text: >-
      The bearer may enter, probe, bore and taste any part of the vessel, and is not to be dropped in the water again.

  - name: liberty ticket
    aliases: [ticket]
    description: Limp from being kept in a hat.
    text: The bearer belongs to this ship and has leave until sober. Whoever finds him, please point him at it.

  - name: dockyard docket
    aliases: [docket]
    description: Printed, with a tarry thumb for a signature.
    text: Admit one, to look at the leak. If told there is no leak, admit one to look for it.

  - name: pratique form
    aliases: [pratique, form]
    description: It has been smoked, and dipped in vinegar.
    text: The bearer is to inspect all tongues aboard. Any person obstructing will be deemed to have it.

  - name: black-spotted summons
    article: a
    aliases: [summons]
    description: A round of paper, cut from a hymn book and inked on one side.
    text: Let this one by. They bring word from the Brethren, and you do not want to be the reason it was late.

diversions:
  - name: fog gong
    aliases: [gong]
    description: Bronze, and a yard across. One knock would do.
    presence: A fog gong hangs in a frame.
    verb: knock
    effect: The note spreads out like oil, and several ships reply.
    heard: a gong

  - name: hammock lashing
    aliases: [lashing]
    description: Forty rolled hammocks depend on one slippery hitch, with an end to pull.
    presence: A hammock lashing strains at its hitch.
    verb: pull
    effect: Forty hammocks come down one after another, like fainting guardsmen.
    heard: a long, soft avalanche

  - name: pig crate
    aliases: [crate, pig]
    description: The pig is awake, and the door is held by a button that turns.
    presence: A pig crate grunts from time to time.
    verb: turn
    effect: The pig has been planning this for months, and sets off at once.
    heard: a pig at large

  - name: empty hogshead
    aliases: [hogshead]
    description: It lies on its side, unchocked, wanting only a push.
    presence: An empty hogshead rocks to and fro.
    verb: push
    effect: It booms away, finds a ladder, and takes it a step at a time.
    heard: a barrel going downstairs

  - name: musical glasses
    aliases: [glasses]
    description: A rack of tuned tumblers. Rub a rim, and it would sound like the drowned.
    presence: A set of musical glasses shivers in its rack.
    verb: rub
    effect: A thin, sweet wail goes through the timbers, and stays after you have stopped.
    heard: an unearthly wailing

  - name: grog bell
    aliases: [bell]
    description: It is rung for one purpose only. The rope is worn thin with hoping to be pulled.
    presence: The grog bell hangs by itself, much looked at.
    verb: pull
    effect: It gives one small ting, and you feel the ship tilt as everybody starts to move.
    heard: the bell for grog

  - name: seacock wheel
    aliases: [seacock, wheel]
    description: It lets in a little sea for washing. Turn it, and it will sound like a lot.
    presence: A seacock wheel drips on the planks.
    verb: turn
    effect: Water hammers along a pipe, with the very noise that sailors hear in dreams.
    heard: water rushing in

  - name: ballast dummy
    aliases: [dummy]
    description: A canvas man, used for rescue drill. He sits by an opening, and one push would do it.
    presence: A ballast dummy slumps with his hat over his eyes.
    verb: push
    effect: He goes without a word, and there is a most lifelike splash.
    heard: somebody going overboard
