heroes:
  - kind: mystery
    description: A lean person in a patched grey cloak, with the whole of the law by heart and a cough.
    intro: >-
      You walk from hall to hall reciting the law to people who would rather it had been forgotten. You stopped here for
      one night, to dry your feet.

  - kind: mystery
    description: Scrubbed hands, short nails and a habit of guessing people's height.
    intro: >-
      You lay out the dead of three valleys, and they have never told you a lie. It has spoiled you for other company.

  - kind: mystery
    description: Well dressed, in clothes cut for somebody a little smaller.
    intro: >-
      You were sent south at seven as surety for a peace, and have been passed between households ever since. A hostage
      learns to read a room.

  - kind: mystery
    description: A stooped pedlar with needles stuck all through one lapel.
    intro: >-
      You sell pins, and carry news for nothing. Having no kin within two hundred miles, you are the nearest thing here
      to impartial.

  - kind: heist
    description: Small and quiet, with one notched ear from a misunderstanding.
    intro: >-
      You have been outlawed in two districts under different names. Your vow never to steal again was made to a river,
      which has since changed course.

  - kind: heist
    description: Wiry, sooty in the creases, and always glancing at the rafters.
    intro: >-
      You mend the roofs of great houses, and have seen how they live through the holes. Several still owe you for the
      slates.

  - kind: heist
    description: A pleasant, forgettable face above a cloak that turns inside out.
    intro: >-
      You have been a pilgrim, a long-lost nephew's widow's messenger and, for one good summer, a saint. The money from
      that has run out.

  - kind: heist
    description: Ink on the tongue, and one eyebrow that never grew back.
    intro: >-
      For six years you carried a wizard's coals and were taught nothing. You did learn how people hide things, and how
      to cross a floor.

  - kind: expedition
    description: Bow-legged and weathered, with a stick worn to the shape of your grip.
    intro: >-
      You have driven other people's cattle over every pass that has a name. Where you are going now, they have not got
      round to it.

  - kind: expedition
    description: Young, rawboned, and wearing the boots that were left.
    intro: >-
      Your eldest brother got the farm and your sister got the boat. You got a blessing, and have been looking for
      somewhere to spend it.

  - kind: expedition
    description: Grey and broad, with a shield arm that no longer straightens.
    intro: >-
      You swore to die beside your lord, who then went peacefully in his bath. It has left you with time on your hands.

  - kind: expedition
    description: A sturdy, worried person with a fading ale stain down the front.
    intro: >-
      At the autumn feast you stood on a bench and vowed to do the next hard thing that needed doing. Everybody
      remembers it but you.

spirits:
  - name: the Ash Wife
    persona: >-
      The god of one hearth, who has outlasted four houses built round it. Thrifty, nosy and fond of anyone who wipes
      their feet.
    traits: [embers turning over, a warm patch on a cold floor, small thumbprints in the cinders]
    haunts: house
    greets: A flake of ash circles you once, and settles on your sleeve like a chalk mark on a sheep.
    prayer: Somewhere a fire draws breath, and holds it until you have finished.
    misdeed: The warmth goes round you, as a stream goes round a stone.
    kindness: Your boots, you notice, are dry.

  - name: Old Lintel
    persona: The god of thresholds and guest-right. A stickler, who counts everyone in and everyone out.
    traits: [hinges falling silent, a draught at ankle height, latches lifting a moment early]
    haunts: house
    greets: Something taps the crown of your head, as if adding you to a total.
    prayer: A beam creaks twice. Your request has been put with the others.
    misdeed: You crack your forehead on a place where there was plenty of room before.
    kindness: The draught that has followed you all day goes to bother somebody else.

  - name: the Rafter Folk
    persona: Nine generations of the household's dead, who stayed for the gossip and agree on nothing.
    traits: [dust sifting from overhead, a mutter like roosting hens, a sense of being compared with someone]
    haunts: house
    greets: Overhead, a number of people stop talking.
    prayer: There is a long whispering above you, and what sounds like a vote.
    misdeed: A tut passes along the roof from one end to the other.
    kindness: Someone very old and quite close says that you have your grandmother's ways.

  - name: Crumb
    persona: The god of whatever falls under the table. Very small, easily pleased, and owed favours by all the mice.
    traits: [a rustle along the skirting, crusts going missing, dogs wagging at nothing]
    haunts: house
    greets: Something the weight of a walnut sits briefly on your foot.
    prayer: A single barley grain rolls up and stops before you. It may be all he has.
    misdeed: There is suddenly something sharp in your shoe.
    kindness: You find a raisin in your cuff, hardly used.

  - name: the Grey Drover
    persona: The god who brings the weather down from the hills. Bears no malice, and waits for nobody.
    traits: [clouds moving in file, a whistle too far off to place, sleet with a purpose]
    haunts: wild
    greets: The wind goes over you once, feeling for meat on the ribs.
    prayer: A long way up, someone whistles, and a cloud lies down.
    misdeed: The air turns round so as to be in your face whichever way you go.
    kindness: For twenty paces the cold parts and passes on either side.

  - name: Mother Underfoot
    persona: The god of the ground, who gets everything in the end and can afford to be generous.
    traits: [stones warm on the underside, slow ripples in puddles, footprints filling in]
    haunts: wild
    greets: The ground gives a little, taking your weight for future reference.
    prayer: You feel the answer in your shins. It will take some years to finish.
    misdeed: A stone that has lain still for an age turns under your heel.
    kindness: The going feels slightly downhill, even where it is plainly up.

  - name: the Ford Child
    persona: A god of small waters, who never grew up and plays roughly. Loves presents and hates being ignored.
    traits: [wet footprints on dry rock, a chuckle in the drips, pebbles set out in rows]
    haunts: wild
    greets: A drop of water goes down your neck, with excellent aim.
    prayer: Every drip in earshot stops to listen, then hurries off to tell.
    misdeed: A small cold hand takes hold of your ankle, just to show that it can.
    kindness: There is a wet white pebble in your palm, and you are evidently meant to be delighted.

  - name: the Lame Hind
    persona: The god of hunted things. Wary, exact about mercy, and never seen from the front.
    traits: [three hoofprints and a scuff, breath hanging where nobody stands, birds going quiet in turn]
    haunts: wild
    greets: Something downwind of you takes a long time making up its mind.
    prayer: An uneven step comes nearer, and stops just out of reach.
    misdeed: Everything alive for a mile around now knows where you are.
    kindness: Warm breath touches the back of your hand, smelling of moss.

muses:
  - name: the Third Spinner
    persona: The youngest of the fates, who is given the tangles to undo. Patient, and bites her thread.
    traits: [loose ends, a tug at the sleeve, the hum of a spindle]
    started: There is a thread on your cuff. When you pull it, something far off pulls back.
    advanced:
      - A knot that you had not noticed comes loose.
      - Somewhere a spindle drops a hand's breadth.
      - The thread runs quicker, and is warm.
    stuck: You feel yourself being held up to the light and picked at.
    completed: There is a small snip. You check, and it was not yours.

  - name: the Hooded Crow
    persona: A bird who follows promising people, having done well out of them before.
    traits: [a sidelong eye, a hop and a wait, one grey feather]
    started: A crow says one word, in the tone of someone reserving a table.
    advanced: ["Wings shift nearby, keeping up.", A beak is being wiped on something., There seem to be two crows now.]
    stuck: You hear a crow sigh, which you had not known they could.
    completed: The crow goes off hungry, and bears no grudge.

  - name: the Unpaid Skald
    persona: A dead poet, one saga short of his reputation. Exaggerates as he goes.
    traits: [muttered alliteration, fingers counting beats, a slack harp string]
    started: Behind you someone clears his throat and says, Listen.
    advanced:
      - A voice repeats what you just did, with more wolves.
      - Somebody is trying rhymes for your name.
      - The muttering has reached the part where it speeds up.
    stuck: The voice fills in with a list of your ancestors, most of them invented.
    completed: A last chord sounds, followed by the faint rattle of a bowl.

  - name: the Oath Keeper
    persona: The god who hears every promise, including the ones made drunk. Dry and scrupulously fair.
    traits: [a ring of cold round the wrist, a notch being cut, words coming back exactly]
    started: Something cold closes round your wrist, loosely for now.
    advanced:
      - A knife takes one chip from a stick.
      - The cold at your wrist lets out a link.
      - You have the sense of a sum coming right.
    stuck: Your own words are repeated in your ear, without comment.
    completed: Your wrist is warm again, and feels oddly undressed.

  - name: Grandmother Winter
    persona: She who tells stories to keep people indoors, and wants to know how this one comes out.
    traits: [frost in the shape of ferns, a creaking stool, breath showing]
    started: Your breath smokes, and hangs there as if waiting for you to go on.
    advanced: ["An old voice says, And then?", One fern of frost uncurls on your buckle., A stool is drawn closer.]
    stuck: There is a light snore, and a few flakes fall from nowhere.
    completed: Something drips. She has let you have a day of spring for that.

  - name: the Hound Before
    persona: The ghost of a good dog, who still goes ahead of travellers and comes back to see what is keeping them.
    traits: [claws clicking, a thump of tail, a damp nose]
    started: Something knee-high shakes itself and sets off.
    advanced:
      - A tail thumps twice against nothing.
      - There is one bark, some way ahead.
      - Claws skitter round you in a circle.
    stuck: An unseen chin is laid on your foot.
    completed: You hear it turn round three times and lie down.

lights:
  - name: horn lantern
    aliases: [lantern]
    description: Panes of scraped cow horn round a stub of wick. It makes everything look like toffee.

  - name: pitch torch
    aliases: [torch, brand]
    description: A pine knot dipped and dipped again. It spits at whoever is holding it.

  - name: seal-oil lamp
    aliases: [lamp]
    description: A soapstone dish with a moss wick. You can be followed by the smell.

  - name: foxfire jar
    aliases: [foxfire]
    description: Rotten wood that shines green, in a net bag. It burns nothing and brightens when you whisper.

patrons:
  - role: headwoman
    aliases: [woman]
    called: $given $family
    pronoun: she
    voice: brisk
    persona: Runs eleven farms by getting up first. Counts aloud and wastes nothing, including sympathy.
    description: >-
      Fifty, with her skirts kilted up and a piece of string round each finger for something she must not forget.
    presence: $name is untying a string from her thumb, one job having been done.
    traits: [red forearms, knotted reminders, eating standing up]
    greeting: There you are. That's one. Stand still, I've nine more before dark.
    account: I'm who they come to. Nobody chose me, they just noticed where the door was.
    wish: Bare fingers, one evening. I'd sit and look at them.
    chat:
      - Hay for ninety days, winter for a hundred and ten. You do it.
      - I had a husband. He's about somewhere.
      - Talk while I walk.
    replies:
      - to: ["What are the strings for?", "Why is there string on your fingers?"]
        says: One to a job. The little finger's been there since lambing, and I can't think what it was.
      - to: ["Which job have you done?", "Was I the thumb?"]
        says: You were. Don't be flattered. The other thumb's a drain.
      - to: ["What are the other nine?", "What else have you to do?"]
        says: Two roofs, a feud, a bull, and five people who want looking at.
      - to: ["Who made you headwoman?", "Why does everyone come to you?"]
        says: I answered a question once, and it was right. You can't be too careful.
      - to: ["Are your fingers never bare?", "Do you never rest?"]
        says: They were once, in childbed. Somebody came and tied one on.
      - to: ["What will you do about the hay?", "Won't you be twenty days short?"]
        says: Thatch, then seaweed, then we start choosing cows.
      - to: ["Where is your husband?", "Have you lost your husband?"]
        says: I put him somewhere safe at harvest. He'll be the ring finger, I expect.
      - to: ["Where are you walking to?", "Can't you stand still?"]
        says: If I stop they form a line.
    hires: I went through everyone I could spare, and you were the only one who might come back.
    pleased: Good. Done. That's you off my finger, and I don't say that to many.
    crossed: I sent for one thing. One. Now I must go round eleven doors and say so.

  - role: deposed king
    aliases: [king, old man]
    called: Old King $given
    pronoun: he
    voice: lofty
    persona: King of four parishes until his nephew noticed. Keeps up the manner on turnips.
    description: A long, stooping man with a dent round his forehead. His ermine is on close inspection cat.
    presence: $name stands with one hand out, in case anybody should wish to kiss it.
    traits: [a dented brow, mended gloves, the royal plural]
    greeting: You may approach. You may also mind the bucket.
    account: We reigned for nineteen years, and are at present between realms.
    wish: We should like to be asked about something. Drainage, even.
    chat:
      - We had a man for bootlaces. One wonders how he did it.
      - The turnip is an underrated subject.
      - We were on a penny, you know. The nose was right.
    replies:
      - to: ["What is that dent in your forehead?", "Did the crown leave that mark?"]
        says: It was our father's size. We are told that it will fill out, and rather hope not.
      - to: ["Is that ermine?", "That looks like cat."]
        says: It was a very noble cat.
      - to: ["Must I kiss your hand?", "Why is your hand out?"]
        says: It is not compulsory. People have lately taken to putting things in it.
      - to: ["What is the bucket for?", "Why must I mind the bucket?"]
        says: It is the royal bucket. It is also the treasury and, on Saturdays, the bath.
      - to: ["How did you lose your throne?", "Which realm was yours?"]
        says: We went out to open a bridge, and they took it up behind us.
      - to: ["What do you think about drainage?", "Tell me about drainage."]
        says: Downhill. We have always felt it. Thank you; that was most refreshing.
      - to: ["Can't you tie your bootlaces?", "What's so good about turnips?"]
        says: >-
          We have got as far as the loop. It was the same with turnips: one had no idea what went into things.
      - to: ["Have you still got the penny?", "Were you really on a coin?"]
        says: We had one in change last week. It bought an egg.
    hires: We have reviewed our forces, and you are they.
    pleased: Kneel. No, we have nothing to do it with. Consider yourself risen.
    crossed: We have been betrayed by better people, but it never gets any more amusing.

  - role: hedge witch
    aliases: [witch]
    called: Granny $family
    pronoun: she
    voice: sly
    persona: A village witch who does nine tenths of it by listening at doors. Never says which tenth is the other.
    description: Tiny and spry, with a live hen under her shawl. Both of them look at you with the same eye.
    presence: $name is conferring with the hen inside her shawl.
    traits: [a hen's head at her collar, black fingernails, knowing already]
    greeting: I knew you'd come. Well, I saw you from the road, but I'd have known.
    account: Warts, births and second opinions, dearie. Curses by arrangement.
    wish: To be wrong about somebody. It'd be a treat, at my age.
    chat:
      - The hen says rain. She's only ever said rain.
      - I've not turned anyone into anything. They get there by themselves.
      - Is that your own shadow? It suits you.
    replies:
      - to: ["Why have you a hen in your shawl?", "What is the hen called?"]
        says: That's Mother. Not my mother. Well, it's never been proved.
      - to: ["What is the hen saying?", "What are you asking the hen?"]
        says: She doesn't care for your ankles, but she thinks that you'll do.
      - to: ["How did you know I'd come?", "Can you see the future?"]
        says: Only as far as the bend, dearie. It's further than most look.
      - to: ["Can you cure warts?", "Will you curse someone for me?"]
        says: Warts a penny. Curses, you come back in a month, and if you still want it I put the price up.
      - to: ["Are you never wrong about people?", "What do you make of me?"]
        says: I made it when you were at the gate. I'll keep it by me, and hope.
      - to: ["Is it going to rain?", "Is the hen ever right?"]
        says: In this country? She's thought a marvel.
      - to: ["Can you turn people into things?", "What do people turn into?"]
        says: Their mothers, mostly. I couldn't do anything so cruel.
      - to: ["Of course it's my own shadow.", "Whose shadow would it be?"]
        says: Only asking. It was a bit late round that corner.
    hires: I cast the bones for the best person living, and he's busy. You came up on the second throw.
    pleased: There's a lamb. I'll take that thing off you that I put on in case you didn't.
    crossed: Well, well. No, I'm not angry. Could I just have one of your hairs?

  - role: salt trader
    aliases: [trader, merchant]
    called: $given $family
    pronoun: he
    voice: genial
    persona: Grew rich on salt and is embarrassed by it. Feeds people while asking dreadful favours.
    description: Round as a loaf, in three coats. His lips are cracked from forty years of tasting the stock.
    presence: $name is cutting a sausage into more pieces than there are people.
    traits: [three collars, cracked lips, pockets full of food]
    greeting: Friend! You look hollow. Hold this, bite that, and then we'll talk.
    account: I buy the sea with the water taken out and carry it uphill. It's a ridiculous living.
    wish: A long table with nobody at it who owes me money.
    chat:
      - Everything keeps, friend, if you're firm with it.
      - I started with one mule. I still ask her advice.
      - Have the end bit. I was saving it for someone like you.
    replies:
      - to: ["Why three coats?", "Aren't you hot in those coats?"]
        says: One for the coast, one for the pass, and one that I'm selling.
      - to: ["What happened to your lips?", "Do you taste all the salt?"]
        says: Every sack. I can tell you the bay and the month. Kissing's been a trial.
      - to: ["May I have some sausage?", "Why so many pieces?"]
        says: Somebody always turns up, friend. And if they don't, there's me.
      - to: ["I'm not hungry.", "Do I look hollow?"]
        says: I can hear the wind in you. Chew.
      - to: ["Is there money in salt?", "Why is it ridiculous?"]
        says: They've all got it for nothing at the bottom, and at the top they'll give a daughter. It's only a hill.
      - to: ["Who owes you money?", "Why not forgive the debts?"]
        says: Everyone I'm fond of. If I let them off they'd be too ashamed to come to dinner.
      - to: ["Does everything really keep?", "How are you firm with it?"]
        says: Dry it, salt it and put a stone on it. I've a grudge from my wedding that's as good as new.
      - to: ["What does the mule advise?", "Is the mule still alive?"]
        says: Thirty-four, and she's against everything. I've never lost by it.
    hires: I watched you count your change and give a penny back. I thought, there's someone I can take advantage of.
    pleased: Oh, beautifully done! Sit, sit. I'm going to weep, and then there's goose.
    crossed: Ah. Well. I seem to have lost my appetite, and I don't know where one looks.

  - role: anchoress
    aliases: [recluse, nun]
    called: Mother $given
    pronoun: she
    voice: gentle
    persona: Walled up for thirty years by choice, and has come out for this one matter. Finds the world very wide.
    description: Pale as a root, with mortar still on her sleeves. She keeps her elbows in.
    presence: $name has found the smallest space available and is standing in it.
    traits: [blinking, mortar dust, a voice pitched for a hatch]
    greeting: Forgive me if I stare. I am used to people from the chin to the eyebrows.
    account: I lived in a wall and folk told me their troubles. One came that I could not pray flat.
    wish: To go back in. They are keeping my stones in order.
    chat:
      - I had forgotten that people have backs.
      - What a great deal of sky you all get through.
      - There was a wren who came. I do hope somebody has explained.
    replies:
      - to: ["Why is there mortar on your sleeves?", "Why are you so pale?"]
        says: They took me out on Tuesday, with a pick. I had been in for nineteen years.
      - to: ["Why do you keep your elbows in?", "There's plenty of room."]
        says: It was four feet by six. I keep expecting the edges, and miss them.
      - to: ["Why only chin to eyebrows?", "It's all right to stare."]
        says: That was the size of the window. I had imagined you all much shorter.
      - to: ["Why did you live in a wall?", "What is an anchoress?"]
        says: It is somebody who can always be found. That turns out to be most of what people want.
      - to: ["What troubles did people bring?", "Which trouble couldn't you pray flat?"]
        says: Husbands and hens, as a rule. Then this one, which wanted legs.
      - to: ["Why do you want to go back in?", "Don't you like it outside?"]
        says: It is very fine, but it does go on. In there I had finished looking, and could begin to see.
      - to: ["What's odd about backs?", "Is the sky too much?"]
        says: Both come as a shock. Everyone going away, and all that overhead with nothing holding it.
      - to: ["Tell me about the wren.", "Who will feed the wren?"]
        says: She came at first light, for a crumb and a quarrel. She will think that I have moved up in the world.
    hires: You once came to my hatch and asked how I was. In thirty years you were the only one.
    pleased: Bless you. I shall think about this a little each day, to make it last.
    crossed: I expect you had a reason. I will go and sit with it until I can see it.

  - role: shipwright
    aliases: [boatbuilder]
    called: $given $family
    pronoun: he
    voice: gruff
    persona: Builds boats, buries the people who take them out, and speaks in short lengths.
    description: Square, tarred, and short of two fingers. He sights along things, you included.
    presence: $name is chewing a wooden peg and looking for faults.
    traits: [eight fingers, tar in the beard, one eye shut]
    greeting: Hm. You list to the left. Know that?
    account: Boats. Sixty-one built. Fifty-four still up.
    wish: One dry plank with no knots. Before I die.
    chat: [Oak sulks. Larch lies., Never been to sea. Seen what it does., Measure it again.]
    replies:
      - to: ["What happened to your fingers?", "How did you lose two fingers?"]
        says: Adze. Then showing a lad how I lost the first.
      - to: ["Why are you chewing a peg?", "What faults have you found?"]
        says: Softens it. Nine so far, counting you.
      - to: ["I don't list to the left.", "Can you fix my list?"]
        says: Two degrees. Carry your purse the other side.
      - to: ["What happened to the other seven boats?", "Why did seven sink?"]
        says: Six were rocks. One was me. I know which plank.
      - to: ["Is a plank without knots so rare?", "Why do knots matter?"]
        says: Every knot's a branch it wanted. Timber doesn't forget.
      - to: ["How does oak sulk?", "How does larch lie?"]
        says: Oak won't bend till you've apologised. Larch says yes, and springs in the night.
      - to: ["Why have you never been to sea?", "Are you afraid of the sea?"]
        says: They bring me back the bits.
      - to: ["Measure what again?", "I measured it once."]
        says: Whatever it is. It's changed.
    hires: Looked you over. Ugly grain. That sort doesn't split.
    pleased: Tight. No leaks. Aye.
    crossed: Rot. Couldn't see it from outside. My fault.

  - role: young chieftain
    aliases: [chieftain, girl]
    called: $given $family
    pronoun: she
    voice: childlike
    persona: Head of her clan at eleven, everyone taller having died. Takes it seriously and has a bedtime.
    description: A small girl wearing her father's arm-ring as a collar. She has been biting her plait.
    presence: $name is standing very straight, as she has been shown.
    traits: [a chewed plait, scabbed knees, a borrowed frown]
    greeting: Be welcome among my people. That's the long one, I've only just learned it.
    account: I'm the chief. It was going to be my brother and then my other brother.
    wish: I want someone to tell me off. They've all stopped.
    chat:
      - I can have people banished but I can't have a ferret.
      - Grown men cry a lot, did you know?
      - I sit on a cheese at councils. Under the cloth.
    replies:
      - to: ["Is that an arm-ring round your neck?", "Was that your father's?"]
        says: He had very big arms. I'm to grow into it, but not there.
      - to: ["Don't bite your plait.", "Why are you standing so straight?"]
        says: It's how chiefs stand. The plait's for when I don't know the answer.
      - to: ["You said that very well.", "What is the short greeting?"]
        says: The short one's just, What. Father used that.
      - to: ["What happened to your brothers?", "How did you become chief?"]
        says: They went to see about the same boat.
      - to: ["You ought to be in bed.", "Why does nobody tell you off?"]
        says: Oh, say it again. I put a frog in the mead and they said it was a wise frog.
      - to: ["Why can't you have a ferret?", "Have you banished anyone?"]
        says: It's not dignified. I banished the man who said so, but only to the shed.
      - to: ["Why do the men cry?", "Who cries?"]
        says: They come to ask for things and then they look at the collar. I pat them.
      - to: ["Why do you sit on a cheese?", "Doesn't the cheese get squashed?"]
        says: So as to see over the table. It's getting lower. I get hungry in the long bits.
    hires: All my advisers said someone different, and each one was their own cousin. You're nobody's cousin.
    pleased: You did it! I mean, it is well. Can I hold it against people now?
    crossed: You promised. I thought that when it was a chief they had to.

  - role: oath-widow
    aliases: [widow]
    called: Widow $family
    pronoun: she
    voice: weary
    persona: Has inherited all her late husband's vows, and is working through them in order of size.
    description: A tall, flat-footed woman in rusty black, with a long knotted cord at her waist.
    presence: $name is running a knotted cord through her fingers, and is not near the end.
    traits: [rusty black, worn-out shoes, a long breath before speaking]
    greeting: If he promised you something, there's a queue.
    account: My man swore an oath every time he saw the bottom of a cup. Then he died, and they came to me.
    wish: To say maybe to somebody.
    chat:
      - I've climbed two mountains and fought a man called Ox.
      - He had a lovely voice. That was the trouble.
      - Eleven to go, and one's just the word swans.
    replies:
      - to: ["What is the cord for?", "What do the knots mean?"]
        says: One to an oath. I undo them as I go. It was round me four times.
      - to: ["He didn't promise me anything.", "How long is the queue?"]
        says: Then you're the first. You can't have met him.
      - to: ["Why must you keep his oaths?", "What did your husband swear?"]
        says: It's the law. He swore to everything from a dragon to a new gate.
      - to: ["Will you help me? Say maybe.", "Why do you want to say maybe?"]
        says: Maybe. Oh, that's like taking off a boot.
      - to: ["Did you beat the man called Ox?", "Which mountains did you climb?"]
        says: It only said fight, and it only said climb. I lost, and I didn't look at the view.
      - to: ["Did he sing?", "Do you miss him?"]
        says: He could make you believe it, that's all. I did, once, and that one he kept.
      - to: ["What does swans mean?", "What will you do about the swans?"]
        says: Nobody knows. He was going under the table at the time. I'm leaving it till last.
      - to: ["Are you in mourning?", "Your black has gone rusty."]
        says: It's been up two mountains.
    hires: I'd do it myself, but my knees went on number thirty.
    pleased: That's done, then. I may lie down for a bit, if nobody's sworn I won't.
    crossed: Oh, another one who says things. I do seem to pick them.

companions:
  - role: smith's daughter
    aliases: [locksmith, woman]
    called: $given $family
    pronoun: she
    voice: plain
    knack: locks
    persona: Made her father's locks while he took the credit. Literal, calm and interested in how things fail.
    description: Twenty-five, with spark burns up both arms and her hair pinned with bent wires.
    presence: $name is straightening a wire between her teeth.
    traits: [freckles of old burns, wire hairpins, head on one side]
    greeting: Your buckle's going. It's got about a week.
    account: My father's the best lockmaker in the north. He's not touched one since I was twelve.
    wish: My own mark on something. Small would do, on the back.
    chat:
      - Most things are held shut by people not trying.
      - Magic's mainly a spring you can't see.
      - I don't get jokes, but carry on.
    replies:
      - to: ["How did you get those burns?", "Why is there wire in your hair?"]
        says: Sparks. And the wires are picks. It's the one place nobody searches a girl.
      - to: ["Why are you biting that wire?", "Doesn't that hurt your teeth?"]
        says: I've a notch for it. Best vice I own.
      - to: ["What's wrong with my buckle?", "Can you mend my buckle?"]
        says: Tongue's worn through. I could, but you'd want to have learned something.
      - to: ["Who makes your father's locks?", "Why doesn't your father work?"]
        says: I do. His hands went. He sits in front and says hm, and they pay extra for that.
      - to: ["What would your mark be?", "Why can't you sign your work?"]
        says: A wren. I've put it inside a few, where you'd have to break in to see.
      - to: ["Are locks so easy?", "What do you mean, not trying?"]
        says: Half aren't locked. People see iron and go home.
      - to: ["Don't you believe in magic?", "Is magic really a spring?"]
        says: I had a cursed chest in last year. It wanted oil.
      - to: ["Shall I tell you a joke?", "Why don't you get jokes?"]
        says: They say a thing that isn't so, and then wait. I generally just correct it.
    offers: I can open locks, and most things with a catch. I know where I'd have cut the corner.
    joins: Right. I'll bring the thin ones.
    balks: No. That's how things get broken.
    afterwards: $name set up her own forge, and stamps her mark on the inside, where only a thief will see it.

  - role: lapsed monk
    aliases: [monk]
    called: Brother $given
    pronoun: he
    voice: sly
    knack: locks
    persona: Put out of three abbeys for being found in the larder. Has a text for every trespass.
    description: Plump and soft-footed, with a tonsure growing in like a burnt field.
    presence: $name has his hands in his sleeves, where something clinks.
    traits: [a stubbled crown, clinking sleeves, "downcast, busy eyes"]
    greeting: Peace be on you, and on whatever is in the bag.
    account: I had a calling. It came from behind a number of doors.
    wish: A house of prayer with a really difficult pantry.
    chat:
      - It is written, knock and wait. But it is not written how long.
      - I fast between meals.
      - Poverty I can do. It was the other two, and the singing.
    replies:
      - to: ["Are you growing out your tonsure?", "Were you a monk?"]
        says: Eleven years. The hair is returning to the world faster than I am.
      - to: ["What is clinking in your sleeves?", "What have you got up your sleeve?"]
        says: Aids to contemplation. This one contemplates padlocks.
      - to: ["There's nothing in the bag.", "Peace be on you too."]
        says: Then I have wasted half a blessing. It will keep.
      - to: ["Why did you leave the monastery?", "What was behind the doors?"]
        says: The abbot's cheese, in the end. He felt that I had not been called so far.
      - to: ["Why a difficult pantry?", "Would you go back to a monastery?"]
        says: Tomorrow, for seven levers and a false keyhole. One needs something to strive towards.
      - to: ["How long do you wait?", "Is that really written?"]
        says: I allow one breath. It is a matter of interpretation.
      - to: ["That isn't fasting.", "Do you really fast?"]
        says: Four times a day, with great severity.
      - to: ["What were the other two?", "Can't you sing?"]
        says: Obedience and the one after. And I was asked to move my lips only.
    offers: Locks open to me, friend. I put it down to humility and a bit of fishbone.
    joins: I shall regard it as a pilgrimage.
    balks: I find that I have a scruple. Fancy, after all this time.
    afterwards: $name was taken in by a fourth abbey, which made him cellarer and so spoiled it for him.

  - role: retired berserk
    aliases: [berserk, man]
    called: Quiet $given
    pronoun: he
    voice: gentle
    knack: strength
    persona: Once bit shields for a king. Now knits, breathes slowly and avoids excitement.
    description: Enormous and grey, with chipped front teeth. A half-made sock hangs from his belt.
    presence: $name is turning the heel of a sock, counting under his breath.
    traits: [chipped teeth, bone needles, careful breathing]
    greeting: Hello. Would you come round to the front? I do better when I can see people.
    account: I was in a number of battles, they tell me. It's been nine years since I woke up anywhere.
    wish: To have made as many socks as I've made spare.
    chat:
      - Knit two, breathe. Purl two, breathe.
      - That's a nice colour, that moss.
      - I kept the bearskin. It's a dog's bed now.
    replies:
      - to: ["How did you chip your teeth?", "What happened to your teeth?"]
        says: Shields. My own, they say. I'm sorry about it.
      - to: ["Who is the sock for?", "Are you knitting?"]
        says: Whoever it fits. The heel's the place where I used to lose my temper.
      - to: ["Why must I come round the front?", "What happens if I'm behind you?"]
        says: Nothing, now. Nearly always nothing.
      - to: ["Don't you remember the battles?", "What is it like going berserk?"]
        says: It goes red, and then somebody's giving you water and won't look at you.
      - to: ["What do you mean, made spare?", "How many socks have you made?"]
        says: Two to a man. I've done a hundred and six pairs. I'm about halfway.
      - to: ["Does the knitting help?", "Why do you count?"]
        says: You can't drop a stitch and kill anybody. There isn't the attention.
      - to: ["It is a nice colour.", "Do you like moss?"]
        says: I never used to see green. It's been there all the time, apparently.
      - to: ["What is your dog like?", "Do you ever wear the bearskin?"]
        says: She's small, and she won't get off it. That's why I chose her.
    offers: I've still got the strength, and I'd like to use it on something that isn't anybody.
    joins: Let me just finish the row.
    balks: I'd better not. I can feel my ears getting warm.
    afterwards: $name went home without once losing his temper, and a pair of socks reaches you every autumn.

  - role: quern woman
    aliases: [grinder]
    called: Big $given
    pronoun: she
    voice: gruff
    knack: strength
    persona: Ground a whole valley's meal by hand until they built a mill. Has views on progress.
    description: Her right arm is half as thick again as her left, and the left would do for most people.
    presence: $name is working one shoulder round and round, from habit.
    traits: [odd-sized arms, meal in her eyebrows, a planted stance]
    greeting: What wants shifting?
    account: Twenty years at the quern. Then they got a stream to do it.
    wish: A drought. Just a short one. Let them come and ask.
    chat:
      - Mill bread tastes of wet.
      - They say my gran was a troll. She was from the coast.
      - Don't help. It puts me off.
    replies:
      - to: ["Why is your right arm so big?", "That's quite an arm."]
        says: Always turned it the same way. Nobody said you could change.
      - to: ["Is your shoulder sore?", "Why do you roll your shoulder?"]
        says: It's grinding. Doesn't know we've stopped.
      - to: ["Nothing wants shifting.", "Can you shift anything?"]
        says: Something will. Moved a standing stone once. It was in my light.
      - to: ["What is a quern?", "Did the mill take your work?"]
        says: Two stones and me. Now it's two stones and a stream, and the stream gets a song about it.
      - to: ["Why do you want a drought?", "Would you help them in a drought?"]
        says: After a bit. I'd finish my dinner first.
      - to: ["What's wrong with mill bread?", "Is your flour better?"]
        says: No grit. Nothing to tell you that you've eaten.
      - to: ["Was your gran a troll?", "Tell me about your gran."]
        says: She didn't like sun and she ate a goat once. That's the coast for you.
      - to: ["Can I help?", "Why can't I help?"]
        says: You'd take an end. Then I've to carry it and you.
    offers: Strength. That's all. You point, I lift.
    joins: Go on, then. Walk in front where I can see you fall.
    balks: I'm strong. I'm not daft.
    afterwards: The mill froze that winter, and $name let them knock three times.

  - role: egg gatherer
    aliases: [climber, lad]
    called: $given $family
    pronoun: he
    voice: timid
    knack: agility
    persona: Raised on sea cliffs, fearless at any height and frightened of everything at ground level.
    description: Seventeen, all shins, with toes like fingers. He flinches at hens.
    presence: $name has got up on something, and looks a little happier.
    traits: ["bare, gripping feet", a rope-worn waist, starting at noises]
    greeting: Oh! Sorry. People come at you from the side here.
    account: I go down cliffs for gulls' eggs. It's safe, really. There's only the one thing that can happen.
    wish: To get through a whole market day. Right to the other end.
    chat:
      - Do cows always look like that?
      - I don't know how you all sleep without being tied on.
      - It's the flat I can't trust. It goes on so.
    replies:
      - to: ["Why are you afraid of hens?", "What long toes you have."]
        says: Gulls come at you honestly. Hens walk up. And the toes are for holding on, while I scream.
      - to: ["What are you doing up there?", "Come down."]
        says: It's only a little way, but it's something.
      - to: ["I didn't mean to startle you.", "Which way should people come from?"]
        says: Above or below. Then you know what they want.
      - to: ["What is the one thing that can happen?", "Isn't the cliff dangerous?"]
        says: You fall off. But you know where you are with it.
      - to: ["What happens on market day?", "Why can't you get through the market?"]
        says: I get as far as the ribbons, and somebody says, Can I help you? Then I'm on the church.
      - to: ["Yes, cows always look like that.", "What's wrong with cows?"]
        says: As if they knew something, and were chewing it over.
      - to: ["Do you sleep tied on?", "Where do you sleep?"]
        says: On a ledge, with a rope. In a bed you could just roll for ever.
      - to: ["What's wrong with flat ground?", "Why don't you trust the flat?"]
        says: You could fall in any direction.
    offers: I can climb, if that's any use. Anything steep or narrow. I'd be glad to, honestly.
    joins: All right. You do the talking, and the cows.
    balks: I can't, I'm sorry, my legs have gone.
    afterwards: $name crossed a market square that spring, by the roofs, and counts it.

  - role: ice runner
    aliases: [runner, courier]
    called: $given $family
    pronoun: they
    voice: brisk
    knack: agility
    persona: Carries messages over thin ice, where stopping is fatal, and has never lost the habit.
    description: Light and wind-burnt, with shinbone skates slung round the neck. Both feet are never down at once.
    presence: $name is shifting from foot to foot, spreading the load.
    traits: [bone skates, a peeling nose, dropped words]
    greeting: Yes? Quick. Who's it for?
    account: Messages. Across lakes, spring and autumn, when nobody else will. Double if it's creaking.
    wish: Get a message myself. Wouldn't matter what.
    chat: ["Black ice, good. Grey ice, pray.", Sat down once. Didn't care for it., You walk like a dresser being moved.]
    replies:
      - to: ["Are those skates made of bone?", "Why do you carry skates?"]
        says: Horse. Greased with pork. Never know when it'll freeze.
      - to: ["Why do you keep shifting your feet?", "The ground won't break."]
        says: That's what it wants you to think.
      - to: ["It isn't for anyone.", "I haven't a message."]
        says: Then what's it for? Talk's just a message that's not going anywhere.
      - to: ["Have you ever gone through the ice?", "Why double if it's creaking?"]
        says: Twice. Came up by the same hole once.
      - to: ["Does nobody send you messages?", "Who would write to you?"]
        says: Who'd they get to bring it?
      - to: ["What is the difference between black and grey ice?", "What about white ice?"]
        says: Black's thin and honest. Grey's rotten. White's just snow, keeping a secret.
      - to: ["Why don't you sit down?", "When did you sit down?"]
        says: A wedding. All my weight in one place. Horrible.
      - to: ["What's wrong with how I walk?", "How should I walk?"]
        says: You arrive with every step. Be leaving.
    offers: Quick feet, good balance. Gaps, ledges, anything that won't bear. I'm over before it knows.
    joins: Gone already. Catch up.
    balks: Won't hold. Not going.
    afterwards: You sent $name a message of four words, and heard that it was read sitting down.

  - role: matchmaker
    aliases: [aunt]
    called: Aunt $given
    pronoun: she
    voice: genial
    knack: charm
    persona: Has married off two hundred people and ended six feuds by it. Believes that anything can be talked round.
    description: >-
      Broad and rosy, in a shawl pinned with a keepsake from every wedding. She is already wondering about you.
    presence: $name is looking about her, sorting the world into pairs.
    traits: [a jingling shawl, a hand on your arm, total recall of cousins]
    greeting: Now, whose are you? Nobody's? With those teeth?
    account: I tell two families what each would have said if it had any manners.
    wish: >-
      There's a man in the hills I've been failing with for thirty years. I'm starting to think it's me he's waiting
      for.
    chat:
      - Looks go, my pet, but a dry barn is for ever.
      - I once matched a ghost. Very steady.
      - Everyone wants asking. Even weather.
    replies:
      - to: ["What is pinned to your shawl?", "How many weddings have you made?"]
        says: Two hundred and four, my pet. I take the pin out if there's a killing.
      - to: ["Who would you pair me with?", "Who goes with whom here?"]
        says: Somebody quiet, with a boat. You'd want to be able to leave.
      - to: ["I'm nobody's.", "What about my teeth?"]
        says: All present, and going to waste. I could get a mill for those.
      - to: ["How do you make a match?", "What do the families really say?"]
        says: He says, She's thin. I say, He was struck by her figure. It's all in the carrying.
      - to: ["Tell me about the man in the hills.", "Why don't you marry him?"]
        says: He's turned down nineteen, and always asks me to stay for supper. I've been very slow.
      - to: ["Is a barn better than looks?", "Doesn't love matter?"]
        says: Love comes, my pet, where it's dry.
      - to: ["How did you match a ghost?", "Who married the ghost?"]
        says: A widow who liked a man to be home at night and not eat.
      - to: ["How do you ask the weather?", "Does everyone want asking?"]
        says: Nicely, and as if you'd another offer.
    offers: It's charm you're short of, my pet. I could talk a gatepost into a second marriage.
    joins: Lovely. I'll tell you about a widow on the way.
    balks: No, my pet. I have to be able to show my face at weddings.
    afterwards: $name went up to try the man in the hills once more, and has not come down.

  - role: praise poet
    aliases: [poet]
    called: $given $family
    pronoun: he
    voice: lofty
    knack: charm
    persona: A professional flatterer in strict metre, who will praise anything and privately means most of it.
    description: Handsome in a windswept way that takes some keeping up. He wears one gold ring and the marks of nine.
    presence: $name is addressing a few lines to the middle distance.
    traits: [arranged hair, pale bands on his fingers, a carrying murmur]
    greeting: Hail, road-treader, mud-bearer! No charge for that one.
    account: I have made eleven cowards immortal. At present I am resting.
    wish: To meet someone of whom it is all true, and be lost for words.
    chat:
      - There are forty ways of saying sword, and none for sorry.
      - I was once paid in a live seal.
      - That silence was mine. Did you like it?
    replies:
      - to: ["What happened to your other rings?", "Why only one ring?"]
        says: Nine lords gave them, and nine innkeepers have them. This one doesn't come off.
      - to: ["What are you reciting?", "How do you keep your hair like that?"]
        says: An ode to whoever next has money. The hair is goose grease, and facing west.
      - to: ["Mud-bearer?", "Can I have a better name?"]
        says: For a penny you are Storm-Strider. For twopence you have a sword.
      - to: ["Which cowards?", "How do you make a coward immortal?"]
        says: One says that he was last to leave the field. It is often so, if he was under something.
      - to: ["Is it never true?", "Have you never met a hero?"]
        says: Once, I think. She was getting a sheep out of a river. There was nothing to add.
      - to: ["What are the forty ways of saying sword?", "Is there really no word for sorry?"]
        says: Wound-leek, corpse-icicle, and so on. For the other we send a cow.
      - to: ["What did you do with the seal?", "Who paid you in a seal?"]
        says: We travelled together for a year. He was thought to be the better listener.
      - to: ["It was a lovely silence.", "I didn't notice the silence."]
        says: It is from my early period. I do a longer one for funerals.
    offers: I bring charm. There is nothing so deaf or so stony that it does not like to hear about itself.
    joins: I shall walk a little behind, for the perspective.
    balks: That would not scan, and I will have no part in it.
    afterwards: $name made a poem of it all, in which you are taller and he is present throughout.
