officers:
  - role: coroner
    called: Dr $family
    pronoun: he
    voice: weary
    persona: A coroner who has been called to this district too often, and has run out of ways to put it.
    traits: [a wet greatcoat, printed forms, pouched eyes]
    description: Grey and creased. He carries his verdicts ready printed, and is low on Visitation of God.
    presence: $name is warming his ink in his armpit.
    greeting: Tell me that it was somebody with a pulse. I ask nothing more.
    account: I sit on bodies. That is the legal term.
    wish: A district where people die of things.
    chat:
      - Fright, fright, lightning, fright.
      - I have held three inquests on the same man.
      - Juries here bring their own garlic.
    replies:
      - to: ["What are the forms for?", "What is your verdict?", "Was it a ghost?"]
        says: I have one that says Misadventure and one that says Best Not. I should like to use neither.
      - to: ["Why is your ink in your armpit?", "Is your ink frozen?"]
        says: It sets, in these houses. There is always one cold spot, and they always give me the table in it.
      - to: ["It was somebody with a pulse.", "Do you get killers without a pulse?"]
        says: Thank you. You cannot imagine the trouble of serving a summons on a vault.
      - to: ["Do you really sit on bodies?", "What does a coroner do?"]
        says: With twelve others. We look, we go to the inn, and we say that it was a pity.
      - to: ["What do people die of here?", "Don't people die of things?"]
        says: Of seeing something, as a rule. I have not had a liver in years.
      - to: ["Why so much fright?", "Can you die of fright?"]
        says: The hair goes white and they point. I have had to have a coffin made with an arm.
      - to: ["Three inquests on one man?", "How did he die three times?"]
        says: Drowned, each time. He keeps coming up.
      - to: ["Why the garlic?", "Does garlic work?"]
        says: It keeps the verdicts short.
    brief: >-
      They will all tell me that it was the curse, and I can't commit a curse for trial. You're a stranger. Find me who
      killed $master.
    unconvinced: I have written down sillier things, but I was younger.
    arrests: >-
      $name finds a blank form at the very bottom of his bag, and writes the name of $accused on it with something like
      appetite.

  - role: inspector
    aliases: [detective]
    called: Inspector $family
    pronoun: he
    voice: brisk
    persona: One of the new detective police, who believes in boots, timetables and nothing else.
    traits: [a hard hat, a railway guide, a fat forefinger]
    description: Stout and sharp, in a town hat. He has already tapped the panelling, and been tapped back.
    presence: $name is declining to notice a cold spot.
    greeting: Detective Branch. No, I haven't heard the legend, and don't.
    account: I find out who got the money. It saves a lot of Latin.
    wish: To get the handcuffs on one spectre.
    chat:
      - Never knew a phantom that didn't take a size nine.
      - There's a train at 6.14.
      - That portrait's looking at me. I've made a note.
    replies:
      - to: ["Do you believe in ghosts?", "Have you heard the legend?", "Do you feel the cold?"]
        says: I believe in draughts, and in nephews.
      - to: ["What tapped back?", "Why did you tap the panelling?"]
        says: Death-watch beetle. It happened to know the same tune.
      - to: ["Is there a cold spot?", "Aren't you cold there?"]
        says: There's a spot where I've chosen to turn up my collar.
      - to: ["Don't you want to hear the legend?", "What is the Detective Branch?"]
        says: It's eight of us and a cupboard, and we've all heard it. There's a nun in it.
      - to: ["Who got the money?", "Is it always money?"]
        says: Nine times in ten. The tenth is spite, and I've a feeling about this one.
      - to: ["Have you arrested a spectre?", "Would handcuffs hold a ghost?"]
        says: Eleven, so far. All turned out to have wrists.
      - to: ["Why a size nine?", "Do phantoms leave footprints?"]
        says: In the flower bed, under the pantry window. It's a funny thing about the other world.
      - to: ["Will you catch the 6.14?", "Which portrait is looking at you?"]
        says: I mean to. And the one in the ruff, who'll be asked to account for himself.
    brief: >-
      The quality at $site won't speak to a policeman, and the servants won't stop. You go between. Bring me facts, with
      the cobwebs off.
    unconvinced: That's a ballad, that is. I want something I can label.
    arrests: $name lays a fat forefinger on the shoulder of $accused, and mentions the time of the train.

  - role: magistrate
    aliases: [squire]
    called: Squire $family
    pronoun: he
    voice: genial
    persona: A hunting justice who would like everybody to be innocent by luncheon.
    traits: [top boots, a purple face, dog hair]
    description: He has come straight from a horse, and still stands as if it were there.
    presence: $name is looking round for a decanter.
    greeting: Shocking business! Have you breakfasted?
    account: I'm the bench hereabouts. Poachers, chiefly. One knows where one is with a rabbit.
    wish: An open season and a quiet calendar.
    chat: [Hounds won't draw this side of the hill., My clerk does the law., I always think the fellow looks sorry.]
    replies:
      - to: ["Have you been hunting?", "Do you know the law?", "Who do you suspect?"]
        says: My dear soul, I go at it like a fence. Shut my eyes and trust to what's under me.
      - to: ["Why do you stand like that?", "Where is your horse?"]
        says: Forty years in the saddle. I'm told that a dog could run through.
      - to: ["Are you looking for a drink?", "There's no decanter."]
        says: There's always one. It's generally behind something by Scott.
      - to: ["I haven't breakfasted.", "How can you think of breakfast?"]
        says: Can't do justice on an empty stomach. I once gave a man seven years before a kidney.
      - to: ["Have you tried a murder before?", "What do you do with poachers?"]
        says: Never. I keep wanting to ask if it was in season.
      - to: ["What is a quiet calendar?", "Do you like being a magistrate?"]
        says: No cases, and a southerly wind. It's all I ever pray for.
      - to: ["Why won't the hounds draw here?", "What is wrong with this side of the hill?"]
        says: They sit down and look at me. The fox won't come either.
      - to: ["Don't you know the law?", "Do you let people off?"]
        says: My clerk coughs when I'm wrong. And they do look sorry, you know, with their hats off.
    brief: >-
      I've dined with all these people, d'you see? Can't ask a body if they killed $master and then pass the sprouts.
      You cast about, and I'll come when you give tongue.
    unconvinced: Hold hard. You're ahead of the hounds.
    arrests: $name blows his nose like a horn, says that he is dashed sorry, and takes $accused firmly above the elbow.

  - role: searcher
    called: Goody $family
    pronoun: she
    voice: gruff
    persona: The parish searcher of the dead, paid fourpence a body, and the only law that could get through.
    traits: [a white wand, a man's boots, one good eye]
    description: An old woman with a white stick of office. People give her a good deal of room.
    presence: $name is sniffing, and drawing conclusions.
    greeting: You're not it. Where's the one lying down?
    account: I look at them and say what of. Fourpence. It's the same for murder, which isn't right.
    wish: Sixpence.
    chat:
      - Had one die of a planet last week.
      - They can't lie, once they're cold. Restful.
      - I've not been asked to sit down since the cholera.
    replies:
      - to: ["What is the wand for?", "What is a searcher?", "Why do people avoid you?"]
        says: So folk can see me coming and not touch. I've had the whole pavement for forty years.
      - to: ["Why do people keep away from you?", "What are you sniffing?"]
        says: I've touched everything there is. And that's camphor, fear and yesterday's fish.
      - to: ["No, I'm not the body.", "Have you seen the body?"]
        says: Had a look. Didn't do it to itself, and didn't like it.
      - to: ["What is a searcher?", "Only fourpence?"]
        says: Parish sends me to say what they died of. It was fourpence under the old King.
      - to: ["Why sixpence?", "What would you do with sixpence?"]
        says: Twopence more. I've not let myself plan.
      - to: ["How do you die of a planet?", "Which planet?"]
        says: It's when there's nothing else wrong. Saturn, I put.
      - to: ["What can the dead tell you?", "Do you prefer the dead?"]
        says: What they ate and who held them down. And they don't go on about it.
      - to: ["Do sit down.", "Why won't anyone let you sit?"]
        says: They'd have to burn the chair. But it's nice to be asked.
    brief: >-
      I can tell you what did for $master, but who is the living, and they run when they see me. You ask. I've the power
      to take up, if you've the name.
    unconvinced: Not scent enough. Go round again.
    arrests: >-
      $name touches $accused once with the white wand. Nobody will come near after that, and there is nothing to do but
      follow her.

  - role: commissioner
    called: Commissioner $family
    pronoun: he
    voice: lofty
    persona: An imperial official, sent to certify that there are no vampires, who regards murder as outside his terms.
    traits: [a green uniform, eleven stamps, waxed whiskers]
    description: He is buttoned to the chin in the green of some ministry, and does not bend.
    presence: $name is numbering the pages of something.
    greeting: You will state your name, and whether living.
    account: I am charged with the suppression of superstition in the upper provinces.
    wish: A transfer to Weights and Measures.
    chat:
      - The dead have been forbidden to walk since 1755.
      - I have opened ninety graves, and found irregularities in two.
      - It is not a howl until it has been reported.
    replies:
      - to: ["Are there vampires?", "What are the stamps for?", "What irregularities?"]
        says: There are none, by decree. The two in question have been fined.
      - to: ["What is that green uniform?", "Why don't you bend?"]
        says: Ministry of the Interior, second class. Bending is for the third.
      - to: ["Why are you numbering pages?", "What is that document?"]
        says: So that it may be known if one is eaten.
      - to: ["I am living.", "Why ask whether I'm living?"]
        says: You will be asked to support that in due course.
      - to: ["How do you suppress superstition?", "Is it working?"]
        says: I put up a notice. They have taken to wearing pieces of it round their necks.
      - to: ["Why Weights and Measures?", "Do you want a transfer?"]
        says: A pound does not come back after it has been dealt with.
      - to: ["Do the dead obey?", "What happened in 1755?"]
        says: The Empress signed a patent. Compliance in the towns has been good.
      - to: ["What irregularities?", "What about the howling?"]
        says: One had turned over and one had grown a moustache. As to any howl, I have had nothing in writing.
    brief: >-
      If the death of $master is unnatural I must deny it, and if it is natural I may not inquire. A private person,
      however, might hand something in.
    unconvinced: This is returned to you for completion.
    arrests: $name stamps a paper four times, and informs $accused that they have been in custody since the second.

  - role: prioress
    aliases: [nun]
    called: Mother $given
    pronoun: she
    voice: gentle
    persona: A prioress who holds the right of justice here under a charter that nobody has remembered to repeal.
    traits: [a white wimple, a large key, unshockable calm]
    description: A small nun with a face like a stored apple. Two very large nuns are understood to be waiting outside.
    presence: $name is giving everybody time.
    greeting: God keep you, child. I hope it wasn't you.
    account: Our house has had the gallows here since 1210. We grow beans up it.
    wish: That somebody would just come and tell me.
    chat:
      - I have heard worse from novices.
      - Wickedness is so often only tiredness, kept up.
      - We have a very dry cell, with a view.
    replies:
      - to: ["Can a nun arrest people?", "Why are you in charge?", "What is the key for?"]
        says: A king was sorry about something, and gave us the district. It seemed unkind to give it back.
      - to: ["Who are the large nuns?", "Why are they waiting outside?"]
        says: Sister Perpetua and Sister Joy. They carry things for me, sometimes by the collar.
      - to: ["Why are you giving us time?", "What are you waiting for?"]
        says: It is heavy, child, what somebody has. They generally want to put it down.
      - to: ["It wasn't me.", "Do you suspect me?"]
        says: No, you have a nice tired face. But I say it to everyone, and watch their hands.
      - to: ["Do you use the gallows?", "Why beans?"]
        says: Not since 1590. They are scarlet runners, and it would be a pity to disturb them.
      - to: ["Will anyone confess?", "Do people just tell you?"]
        says: Often, in the end, while helping me wind wool.
      - to: ["What have you heard from novices?", "What could be worse than murder?"]
        says: They have so much leisure to plan it, and all about one another's singing.
      - to: ["Is wickedness only tiredness?", "What is the cell like?"]
        says: Very often. That is why the cell has a good mattress. They sleep for a week, and then they cry.
    brief: >-
      People tell me only that they are sinners, which is no help. They will tell you who else is. Find who sent $master
      off unready.
    unconvinced: It may be so, child, but you are hoping rather than knowing.
    arrests: $name holds out her hand, and waits, and after a long time $accused takes it.

weapons:
  - name: iron candlestick
    aliases: [candlestick]
    description: Two feet of church ironwork, with a spike.
    wound: One heavy blow, with a spatter of cold wax round it.
    gap:
      name: wax ring
      aliases: [ring]
      presence: A wax ring shows where something tall has stood.
      description: Years of drips, round a clean circle.
    stained: The foot is bent, and what is on it is not wax.

  - name: ash stake
    aliases: [stake]
    description: Sharpened long ago, and kept in case.
    wound: A round wound over the heart, with a splinter in it. Somebody was making sure.
    gap:
      name: travelling case
      aliases: [case, kit]
      presence: A travelling case lies open, with a mallet and an empty loop.
      description: The lid says FOR THE USE OF TOURISTS.
    stained: The point has been used, on somebody for whom anything would have done.

  - name: laudanum bottle
    aliases: [laudanum]
    description: Ribbed blue glass, so as to be known in the dark.
    wound: No mark at all. The pupils are like pinpricks, and the lips smell of cinnamon and poppy.
    gap:
      name: poison cupboard
      aliases: [cupboard]
      presence: A little poison cupboard hangs ajar.
      description: There is a gap in the row, between Jalap and Mercury.
    stained: It was full yesterday, by the tide mark.

  - name: crimson bellrope
    aliases: [bellrope, rope]
    description: Six feet of plaited crimson silk, with a tassel.
    wound: A band round the throat, printed with a pattern of plaiting.
    gap:
      name: bare wire
      aliases: [wire]
      presence: A bare wire dangles from a crank overhead.
      description: Something was hung here for summoning help.
    stained: It has been stretched thin in the middle, and the tassel is half off.

  - name: amputation knife
    aliases: [knife]
    description: Long, straight and made for speed.
    wound: One very clean cut, of a kind that is usually charged for.
    gap:
      name: instrument roll
      aliases: [roll]
      presence: An instrument roll has been left undone.
      description: The saw is there, and the tourniquet. The longest pocket is flat.
    stained: It has been rinsed, but the chequering of the handle holds things.

  - name: duelling pistol
    aliases: [pistol]
    description: One of a pair, with a hair trigger.
    wound: A small round hole, with a glint of silver at the bottom of it.
    gap:
      name: walnut box
      aliases: [box]
      presence: A walnut box stands open, half full.
      description: It is shaped for two, lying head to foot. A bullet mould is beside it, and part of a teaspoon.
    stained: The barrel is foul, and smells of last night.

  - name: sexton's spade
    aliases: [spade]
    description: Its edge is worn bright as a sixpence.
    wound: A broad, flat blow, which has left churchyard mould in the hair.
    gap:
      name: muddy outline
      aliases: [outline]
      presence: A muddy outline shows where a tool has leaned.
      description: A long shaft and a square foot. Whatever stood here has gone.
    stained: There are hairs on the back of the blade.

  - name: stone gargoyle
    aliases: [gargoyle]
    description: A small one, about the weight of a goose.
    wound: The skull is broken, and there is lichen in the wound, and the print of a little horn.
    gap:
      name: empty corbel
      aliases: [corbel]
      presence: An empty corbel juts out at shoulder height.
      description: Four clean claw marks show where something squatted.
    stained: One horn has snapped off, and it looks pleased.

  - name: galvanic jar
    aliases: [jar, battery]
    description: A great glass jar in a tinfoil coat, with a brass knob.
    wound: The hair is on end, and a red mark like a fern spreads from one small burn.
    gap:
      name: glass-legged stool
      aliases: [stool]
      presence: A glass-legged stool stands with nothing on it.
      description: A card says CHARGED, DO NOT SHAKE HANDS.
    stained: The knob is blackened, and it has nothing left to give.

  - name: embroidered bolster
    aliases: [bolster]
    description: It says REST IN THE LORD, in raised wool.
    wound: The face is dusky, and one cheek is printed with the letters TSER.
    gap:
      name: flattened sofa
      aliases: [sofa]
      presence: A flattened sofa lacks something at one end.
      description: The plush is unfaded in a long oblong.
    stained: It has been bitten, about the middle of the text.

timepieces:
  - name: mourning watch
    aliases: [watch]
    description: Black enamel, with a plait of hair for a chain.
    tells: It was crushed in the fall, and its hands stand at $hour.

  - name: hour candle
    aliases: [candle, stub]
    description: Ringed in red, for those who lie awake.
    tells: It was knocked over and went out, burnt exactly to the ring for $hour.

  - name: skull clock
    aliases: [clock]
    description: A silver skull, whose jaw drops to show the dial.
    tells: It has been swept to the floor, and has died with $hour in its mouth.

  - name: pulse journal
    aliases: [journal]
    description: A record of the pulse of $master, self-taken every few minutes.
    tells: "The last line reads: $hour, ninety-four, somebody at the door. The pen has then gone through the page."

  - name: barograph
    description: A drum of paper, on which a pen draws the weather.
    tells: The line falls gently all evening, and at $hour leaps off the paper, where the table went over.

  - name: mechanical nightingale
    aliases: [nightingale]
    description: It has a dial in its breast, and sings the quarters.
    tells: It has been trodden on with its beak open, about to announce $hour.
