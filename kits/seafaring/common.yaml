heroes:
  - kind: mystery
    description: A dry coat, a wet notebook and a way of looking at the edges of holes.
    intro: >-
      You survey wrecks for the underwriters, and can tell a rock from an auger at ten paces. You came aboard to look at
      the timbers and were pressed to stay for supper.
  - kind: mystery
    description: Short, weathered and squinting, with a lead line's callus on one finger.
    intro: >-
      You are the harbour pilot, engaged to take this ship out when the wind serves. Twenty years of guessing the bottom
      from the surface have spoiled you for taking people at their word.
  - kind: mystery
    description: Ink to the second knuckle, and a face that people dictate to.
    intro: >-
      You write letters home for sailors, at a penny a page. You have heard every lie that a person can tell, and been
      asked to improve most of them.
  - kind: mystery
    description: Very thin, very brown, and wearing somebody else's trousers.
    intro: >-
      You were taken off a rock last month, after three years with only seals to watch. People strike you as much the
      same, though they hide it better.
  - kind: heist
    description: Broad in the shoulder and quiet in the foot, with two old rope galls where the kegs hung.
    intro: >-
      You have run brandy up cliffs since you were twelve. Then the duty was lowered, and an honest government threw you
      out of work.
  - kind: heist
    description: Neat, forgettable and always carrying something, so as to look sent for.
    intro: >-
      You have deserted from five navies under six names. There is no ship afloat in which you could not find the bread
      room blindfold.
  - kind: heist
    description: A deep chest, pickled fingers and a slight deafness on one side.
    intro: >-
      You dive for what passengers drop over the side, and can hold your breath for three minutes. Lately you have grown
      tired of waiting for them to drop it.
  - kind: heist
    description: A good hat, a bad scar and a pardon folded small in one shoe.
    intro: >-
      You gave up piracy under the general amnesty and opened a shop. The shop has taught you what robbery is, and you
      owe the landlord for two quarters.
  - kind: expedition
    description: Bow-legged and sunburnt, with a pencil behind each ear.
    intro: >-
      You draw the coastlines that better-paid people put their names to. Wherever the chart says DOUBTFUL, it was you
      who doubted.
  - kind: expedition
    description: Salt-stained to the armpits, and standing a little apart from habit.
    intro: >-
      You have been the only survivor of three wrecks, and no captain will have you. Whatever you do for a living now
      must be done on foot.
  - kind: expedition
    description: Barefoot, with eyes that go along the ground ahead of you.
    intro: >-
      You comb the beaches, and everything you own has been somebody's bad news. You know the tides as other people know
      their relations.
  - kind: expedition
    description: Long in the arm, with a whaler's roll and a thoughtful look.
    intro: >-
      You pulled an oar in a whaleboat until the day one of them looked at you. Since then you take any work that is
      cold, wet and harmless.

spirits:
  - name: The Knocker
    persona: The ship's own goblin, who came aboard in the timber. It loves sound work and will be the last to leave.
    traits: [small taps behind the planking, knots found better tied, a smell of fresh shavings]
    haunts: house
    greets: Something taps its way along the planking, level with your knee, and sounds you for rot.
    prayer: Two knocks answer, like a tradesman with other calls to make.
    misdeed: A splinter that has lain flat for thirty years gets up and finds your thumb.
    kindness: A low beam misses your head by an inch that it did not have before.

  - name: The Wooden Lady
    persona: >-
      The figurehead, who has met every sea face first and never once seen the people she does it for. She is curious
      about them.
    traits: [a creak like stays being loosened, flakes of pink paint, a feeling of being listened to]
    haunts: house
    greets: The ship swings a little against the tide, as if trying to look over her shoulder.
    prayer: A long creak runs from stem to stern, and ends on a question.
    misdeed: The deck drops half an inch just as your foot expects it.
    kindness: For a dozen steps the ship keeps perfectly still for you.

  - name: The Odd Hand
    persona: A drowned seaman whom nobody struck off the books. He still stands his watch and would like to be thanked.
    traits: [wet footprints, one too many in every count, a cold place on a rope]
    haunts: house
    greets: Someone shifts along to make room for you, and there is nobody there.
    prayer: Close by your ear a hoarse voice says aye.
    misdeed: Wet footprints come up to you, stand a moment, and walk off the other way.
    kindness: Whatever you are carrying grows lighter, as though someone had the other end.

  - name: Old Mouser
    persona: Every cat that ever sailed in the ship, run together. She approves of stealth, warmth and fish.
    traits: [a weight on the feet, two green points in corners, small things pushed off ledges]
    haunts: house
    greets: Something winds once round your ankles and enters you in the inventory.
    prayer: You are heard, and kept waiting.
    misdeed: Three thin red lines come up on the back of your hand.
    kindness: A purr starts in the timbers, and you feel it through your soles.

  - name: Mother Ebb
    persona: The outgoing tide, who takes everything and brings some of it back. She regards this as lending.
    traits: [a long indrawn breath, weed all combed one way, things left in rows]
    haunts: wild
    greets: Every puddle near you leans a little towards the sea.
    prayer: Water draws back through stones somewhere, considering your security.
    misdeed: Your footprints fill with brine as fast as you make them.
    kindness: A button that you lost as a child is lying by your foot, worn smooth.

  - name: The Corposant
    persona: >-
      The blue fire that sits on mastheads before a storm. It means to be comforting and cannot think why people scream.
    traits: [hair lifting, a blue fizz on anything pointed, a taste of pennies]
    haunts: wild
    greets: A small blue flame sits on your knuckle, perfectly cold, hoping to be liked.
    prayer: Every buckle you have hums the same note.
    misdeed: A spark cracks off the end of your nose.
    kindness: For a moment the way ahead is edged in blue.

  - name: The Petrel Wives
    persona: Women who watched for ships until they took to the air. They want news, and judge everyone as a husband.
    traits: [small dark wings, pattering on water, distant scolding]
    haunts: wild
    greets: Small dark birds flit past your face one at a time. You are not him.
    prayer: A twittering breaks out overhead, where opinion is divided.
    misdeed: Something oily lands on your shoulder, with great accuracy.
    kindness: A bird settles on your collar, and tugs it straight.

  - name: The Tallyman
    persona: >-
      The clerk of the sea bed, who signs for whatever sinks. He is centuries behind and grateful to anyone who stays
      afloat.
    traits: [bubbles in fives, the scratch of shell on slate, a damp cough]
    haunts: wild
    greets: You have the sensation of being looked for in a list, and not yet found.
    prayer: Five bubbles rise from nowhere, the last across the other four.
    misdeed: A wet page turns, and something is moved nearer the top.
    kindness: You hear a long scratch, as of a date being put back.

muses:
  - name: The Yarn
    persona: The story as it will be told in the forecastle, already twice the size. It wants incident.
    traits: [a pipe being knocked out, people shuffling closer, figures rounded up]
    started: Somewhere an old voice says that this is true, mind, every word.
    advanced:
      - That will be three of them, when it's told.
      - You feel an audience stop chewing.
      - The teller pauses here, and looks into an empty mug.
    stuck: This is the part that will be left out.
    completed: A pipe is knocked out on a boot, and somebody says that they heard it differently.

  - name: Dead Reckoning
    persona: The art of knowing where you are from where you have been. It is patient, and usually out by a few miles.
    traits: [dividers walking, sand running, pencilled crosses]
    started: A small cross is pencilled at the spot where you stand.
    advanced:
      - The dividers take a step.
      - Two bearings cross, and very nearly agree.
      - There is a smell of land where the sums said there would be.
    stuck: By the figures, you are some way up a mountain.
    completed: The pencil is laid down, and rolls to leeward.

  - name: The Shantywoman
    persona: The voice that makes heavy work move. She sings the verse and expects you to come in on the pull.
    traits: [a stamped beat, rude rhymes, breath taken together]
    started: A cracked voice gives out one line, and leaves a gap your size.
    advanced:
      - Something heavy comes a foot nearer.
      - More voices have come in on the chorus.
      - She has got to the short, quick verses.
    stuck: She sings the same line again, pointedly.
    completed: Far off, somebody calls out to belay.

  - name: The Fair Wind
    persona: A breeze that is going your way for reasons of its own. It hates to be hurried or whistled for.
    traits: [a cool cheek, ruffled water, loose ends lifting]
    started: One side of your face turns cool.
    advanced:
      - Your coat fills.
      - The breeze freshens, and takes you by the elbow.
      - You are having to trot to keep under your hat.
    stuck: The air hangs about with its hands in its pockets.
    completed: The wind drops you at the door and goes on to somebody else.

  - name: The Underwriter
    persona: A presence in a distant coffee house who has money on you. It suffers dreadfully.
    traits: [a rattling cup, bitten quills, muttered odds]
    started: A long way off, someone signs for you and at once regrets it.
    advanced:
      - Your premium eases by an eighth.
      - A cold cup of coffee is at last remembered.
      - Someone who was trying to sell you has decided to hold.
    stuck: You have been posted overdue.
    completed: You are marked ARRIVED, in a hand that shakes.

  - name: The Lamp Ashore
    persona: The light that someone keeps in a window. It asks only that you finish and come home.
    traits: [a yellow speck, a trimmed wick, a plate kept warm]
    started: At the very edge of your mind, a candle is put on a sill.
    advanced:
      - The speck of light steadies.
      - You could make out the window bars now.
      - A shadow gets up and goes to draw the bolt.
    stuck: The candle is changed for another, without remark.
    completed: The light is carried in from the window, to see you by.

lights:
  - name: horn lantern
    aliases: [lantern, lamp, light]
    description: The panes are scraped cow's horn. It makes everything look like toffee.
  - name: slush lamp
    aliases: [lamp, light]
    description: A rag afloat in cook's grease. You will be hungry for as long as it burns.
  - name: smuggler's spout lantern
    aliases: [lantern, spout, light]
    description: It shines down a long tin nose, at one customer at a time.
  - name: tarred link
    aliases: [link, torch, light]
    description: A yard of old cable dipped in pitch. It spits, but no wind has ever put it out.

patrons:
  - role: chandler
    called: Widow $family
    aliases: [widow]
    pronoun: she
    voice: brisk
    persona: A ship chandler who has outlived three husbands and most of her debtors. Talks in quantities.
    description: Sixty, in black, with a yard measured off along her sleeve in white stitches.
    presence: $name is casting up something on her fingers.
    traits: [twine in every pocket, a bitten pencil, an exact eye]
    greeting: Two minutes I can spare. Three if it's cash.
    account: Rope, tallow, biscuit and shrouds, both kinds. Nothing leaves this coast without owing me.
    wish: One ship to come back and say I sold them too much.
    chat:
      - Hemp's up a farthing. Somebody's planning a war.
      - My second husband was five foot ten. I'd the canvas by me.
      - Never give credit to a man who sings.
    replies:
      - to: ["What are the stitches on your sleeve?", "Why is there a yard on your sleeve?"]
        says: So nobody can say that I left the measure at home. It's thirty-five inches.
      - to: ["What are you adding up?", "What are you counting on your fingers?"]
        says: You, so far. I'm hoping that you'll come to something.
      - to: ["Are my two minutes up?", "Why three for cash?"]
        says: One's gone on asking. Cash, I can stop listening for the catch.
      - to: ["What are the two kinds of shroud?", "Do you sell shrouds?"]
        says: One holds the mast up, and the other's for if it doesn't.
      - to: ["Does everyone owe you?", "Do ships never have too much?"]
        says: Every keel. And they all come home eating their boots, and tell me that it was the weather.
      - to: ["Who is planning a war?", "Why is hemp up?"]
        says: Whoever's buying. It's that or a great many hangings, and I'm stocked for either.
      - to: ["What happened to your second husband?", "How many husbands have you had?"]
        says: Three. He went off a ladder, in the shop, and landed very near the needles.
      - to: ["Why no credit for a man who sings?", "What's wrong with singing?"]
        says: He thinks it'll all come right.
    hires: You once brought back fourpence I'd overpaid you. I've been waiting nine years to use that.
    pleased: Correct, and to time. I shall have to sit down.
    crossed: Short delivery. I'll put it in the book, and the book outlives people.

  - role: retired buccaneer
    called: Old $given
    aliases: [buccaneer, old man]
    pronoun: he
    voice: genial
    persona: A pirate who lived, to his own surprise, and grows beans. Remembers atrocities as picnics.
    description: Round and pink, with seven fingers and soil under all the nails.
    presence: $name is beaming about him, with his back to something solid.
    traits: [a straw hat, holes for earrings, a wheezy laugh]
    greeting: There you are, my duck! Come round this side, where I've an ear.
    account: I was in shipping. Other people's, mostly. Now it's runner beans.
    wish: To die in bed, my duck. I've bought the bed.
    chat:
      - We burned a lovely little town once, on a day like this.
      - Slugs, now. There's no quarter to be had from slugs.
      - All my old friends are by the harbour mouth. I wave.
    replies:
      - to: ["What happened to your fingers?", "Why is there soil under your nails?"]
        says: Three stayed in Portobelo. The soil's honest, my duck. I've not buried anything but bulbs for years.
      - to: ["Why is your back to the wall?", "Are you expecting someone?"]
        says: Only somebody's son. They do grow up.
      - to: ["What happened to your ear?", "Which side is your ear?"]
        says: This one. The other was shown in Parliament, or one very like it.
      - to: ["Were you a pirate?", "How are your runner beans?"]
        says: Pardoned, my duck, it's framed. And they're over the top of the poles and asking for more.
      - to: ["What is the bed like?", "Why do you want to die in bed?"]
        says: Four posts and no ropes. I go up and try it most afternoons.
      - to: ["Which town did you burn?", "Aren't you sorry about the town?"]
        says: San something. All pink, with geraniums. I took cuttings.
      - to: ["How do you deal with slugs?", "Are slugs so bad?"]
        says: By night, with a dark lantern and a cutlass. They don't even strike their colours.
      - to: ["Why are your friends at the harbour mouth?", "Do your friends wave back?"]
        says: In chains, my duck. They do when it's windy.
    hires: Everyone else I'd trust has been hanged, and you've the look of someone who won't be for a while.
    pleased: Oh, handsomely done! I've come over all forty.
    crossed: Well, well. Time was I'd have been very sharp with you. Run along before I recall how.

  - role: consul
    called: Consul $family
    aliases: [diplomat]
    pronoun: he
    voice: weary
    persona: Represents a country that may no longer exist. Has had no reply to a dispatch in eleven years.
    description: A long yellow man in a court coat that the ants have been at.
    presence: $name is fanning himself with an unanswered dispatch.
    traits: [tarnished braid, fever-bark breath, perfect vowels]
    greeting: I have the honour to be, and so forth. Do sit, if there is anything.
    account: I protect the interests of my government. I have had to guess at them for some time.
    wish: To be recalled. In either sense.
    chat:
      - I keep the King's birthday. It may be the wrong king.
      - The flag has faded to that of quite another power.
      - One used to mind the heat. It was something to do.
    replies:
      - to: ["What happened to your coat?", "Have ants eaten your coat?"]
        says: They began with the gold lace, and are working towards me.
      - to: ["What does the dispatch say?", "Why haven't you answered it?"]
        says: It asks for a reply by return. It took four years to come, so I feel that there is no rush.
      - to: ["There's nothing to sit on.", "And so forth?"]
        says: No. There was a chair, but that was the ants again.
      - to: ["Which government is yours?", "Don't they tell you their interests?"]
        says: His Majesty's, I trust. I assume that they are still against the French.
      - to: ["Why haven't you been recalled?", "Have they forgotten you?"]
        says: I believe that I slipped down behind a desk in 1791.
      - to: ["Who is king now?", "How do you keep the birthday?"]
        says: I hardly like to ask. I fire a small gun and eat a mango.
      - to: ["Which power's flag is it now?", "What happened to the flag?"]
        says: Denmark's, I am told. I have had to rescue two of their sailors.
      - to: ["Don't you mind the heat now?", "Is it always this hot?"]
        says: I gave up minding in my ninth year. It only made one warm.
    hires: I require a person whom I can disown, and you were very warmly recommended.
    pleased: It has actually been done. I hardly know the form of words.
    crossed: I shall protest in the strongest terms. You need not let it alter your plans.

  - role: free trader
    called: Aunt $given
    aliases: [aunt, smuggler]
    pronoun: she
    voice: sly
    persona: Runs the coast's smuggling from behind her knitting. Never says anything that could be repeated in court.
    description: A tiny woman in a clean cap, edged with lace that has paid no duty.
    presence: $name is knitting, and counting more than stitches.
    traits: [clicking needles, French scent, a chapel smile]
    greeting: I don't know you, dear, and how's your mother's leg?
    account: I keep a few ponies. They do like a walk at night.
    wish: A dark moon and incurious neighbours.
    chat:
      - The vicar's found another keg in his pulpit. It's a mystery.
      - Lovely thick weather we're having.
      - I've forty nephews, dear, and never a brother or sister.
    replies:
      - to: ["Where did you get that lace?", "Is that French lace?"]
        says: It blew in, dear.
      - to: ["What are you counting?", "What are you knitting?"]
        says: It's a muffler. It also says when the Revenue cutter's due, if you can read purl.
      - to: ["My mother's leg is fine.", "What about my mother's leg?"]
        says: That's not the answer, dear, but never mind. It should be, Worse in the wet.
      - to: ["Why do the ponies walk at night?", "What do the ponies carry?"]
        says: It's their feet, they like it cool. And they're happier with a little weight on each side.
      - to: ["Why a dark moon?", "Are your neighbours curious?"]
        says: It's kinder to my eyes. And they're lovely, they all face the wall.
      - to: ["Who put the keg in the pulpit?", "What does the vicar do with the kegs?"]
        says: Angels, we think. He preaches much shorter now.
      - to: ["Why do you like thick weather?", "It's a bit foggy."]
        says: It keeps the Riding Officer's chest at home.
      - to: ["How can you have forty nephews?", "Who are your nephews?"]
        says: They just turn up, dear, with oars.
    hires: You were asked some questions once and couldn't remember your own name. I thought, there's a nice child.
    pleased: I never saw that, and it's just what I wanted.
    crossed: What a pity. And you living so near the edge of things.

  - role: lightkeeper
    called: Keeper $family
    aliases: [keeper]
    pronoun: he
    voice: gruff
    persona: Thirty years alone on a rock have left him few words. Has watched too much happen from too far off.
    description: Singed eyebrows and enormous calves. He turns his head slowly, all the way round and back.
    presence: $name is rubbing a smear off something with his cuff.
    traits: [oily cuffs, a sweeping stare, a rusty voice]
    greeting: Saw you coming. Some while.
    account: Keep the light. Hundred and twelve steps. Nephew's minding it, badly.
    wish: A winter with nothing to write in the book.
    chat: [Too much talk ashore. Third time today., Birds hit the glass. I bury them., "Flat, isn't it, down here."]
    replies:
      - to: ["What happened to your eyebrows?", "Those are enormous calves."]
        says: Wick. Stairs.
      - to: ["Why do you turn your head like that?", "What are you rubbing?"]
        says: Once every forty seconds. And there's a smear. There's always a smear.
      - to: ["How far off did you see me?", "Did you see me coming?"]
        says: Eleven miles, if you'd been alight.
      - to: ["What is your nephew doing wrong?", "Who is minding the light?"]
        says: Reads. Can see it from here. It's got a sort of wandering look.
      - to: ["What do you write in the book?", "Has there never been a quiet winter?"]
        says: Name, tonnage, how many came ashore. Had one page with only a cow on it.
      - to: ["Do I talk too much?", "Don't you like talking?"]
        says: That's four.
      - to: ["Why do birds hit the glass?", "Where do you bury the birds?"]
        says: Think it's morning. Window box. It's all the ground there is.
      - to: ["Do you miss the height?", "Is it too flat for you?"]
        says: Keep lifting my foot for the next step.
    hires: Had the glass on you a month. You do the same when nobody's looking.
    pleased: Good. That's good. There, said it twice.
    crossed: Showed you the channel. Can't steer for you.

  - role: shipowner
    called: Miss $family
    aliases: [owner, heiress]
    pronoun: she
    voice: timid
    persona: Inherited four ships at nineteen and has been reading the books. Apologises, then does not budge.
    description: Her mourning was cut for someone stouter. She hugs an account book like a hot brick.
    presence: $name is rehearsing something under her breath.
    traits: [a rising blush, paper markers, a stubborn chin]
    greeting: Oh, you came. I'm sorry. I mean, I'm glad, and sorry.
    account: Papa left me the firm. Everybody says I needn't trouble about it, so I've started to.
    wish: To finish a sentence in my own counting house.
    chat:
      - I've never been on one of them. I get ill on the pier.
      - We seem to have paid for the same anchor six times.
      - They call me the little missus. I've made a list of who.
    replies:
      - to: ["Whose mourning is that?", "Why are you hugging that book?"]
        says: Mama's. And if I put the book down, somebody kindly takes it away.
      - to: ["What are you rehearsing?", "What were you saying to yourself?"]
        says: No, Mr Crabbe, I think you will find. That's as far as I've got.
      - to: ["Why are you sorry?", "I'm glad to be here."]
        says: It just comes out first. It's like a cough.
      - to: ["What is wrong with the firm?", "Why shouldn't you trouble about it?"]
        says: Nine ships, all full, and no money. I thought that it might be the way I was holding it.
      - to: ["Who interrupts you?", "Do finish your sentence."]
        says: The chief clerk. He says, Quite so, and then it's, oh. You let me. I'd nothing ready.
      - to: ["Have you never been on your ships?", "Do you get seasick?"]
        says: I was ill at a launching, and it hadn't moved.
      - to: ["Who was paid for the anchor?", "Six times for one anchor?"]
        says: The chief clerk's brother-in-law. It must be a very good one.
      - to: ["Who is on your list?", "What will you do with the list?"]
        says: Fourteen, so far. Nothing. Only I look at it on quarter days, and feel calmer.
    hires: My uncles all said that you were quite unsuitable, and they've been wrong about everything else.
    pleased: It worked? I decided something and it worked?
    crossed: I see. No, I shan't cry. I shall just not pay you, if that's all right.

  - role: seamen's missioner
    called: Brother $given
    aliases: [missioner, preacher]
    pronoun: he
    voice: gentle
    persona: Runs a soup kitchen for sailors and has a broad view of the commandments.
    description: A big, stooped man with a mermaid on his forearm, to whom a nightgown has been added.
    presence: $name is looking round for anyone who has not eaten.
    traits: [pea soup stains, a broken nose, a soft bass voice]
    greeting: Come in under the lee, friend. When did you last sit down?
    account: I give out soup and a hymn. You may leave the hymn.
    wish: I'd like to bury someone old, for a change.
    chat:
      - Four of the apostles were fishermen, so He'd heard the language.
      - I was a bad man, but I hadn't the stamina.
      - The box had a button in it today. A good one, though.
    replies:
      - to: ["Why is the mermaid wearing a nightgown?", "Tell me about your tattoo."]
        says: She was converted the same week that I was. It hurt her more.
      - to: ["I have eaten.", "Who hasn't eaten?"]
        says: They all say that, friend. It's the ones who say it quickest.
      - to: ["I haven't sat down for a while.", "What is the lee?"]
        says: It's whichever side of me the wind isn't. I'm built for it.
      - to: ["What sort of soup?", "Which hymn?"]
        says: Pea, and For Those in Peril. They've both been going since Monday.
      - to: ["Do you only bury the young?", "Why someone old?"]
        says: Nineteen's the usual. I should like to say, full of years, and not be looking at a boy.
      - to: ["What language had He heard?", "Did the apostles swear?"]
        says: You don't mend a net in the dark on Verily.
      - to: ["How bad were you?", "What did you do when you were bad?"]
        says: Drink, cards and a knife. But one had to stay up so late.
      - to: ["What do you do with the buttons?", "Does nobody give money?"]
        says: I sew them on the next man. It all goes round.
    hires: I prayed for a saint, friend, and then you came by, and I saw that it was more practical.
    pleased: Bless you. I shan't ask how, and I'll see that nobody Above does.
    crossed: You'll have had your reasons. There's still soup, though I may not look at you.

  - role: governor's mother
    called: Dona $given
    aliases: [dona, dowager]
    pronoun: she
    voice: lofty
    persona: Governs the islands through a son whom she considers a clerical error.
    description: Eighty, and upright as a boathook, with a cigar and a great deal of jet.
    presence: $name is waiting for her surroundings to improve.
    traits: [cigar ash, a snapping fan, hooded eyes]
    greeting: You may approach. That is sufficient.
    account: My son is the Governor. I let him have the hat.
    wish: To leave these islands in order, or else not to leave.
    chat:
      - I have been through four hurricanes and did not care for their tone.
      - We had a poet once. It cleared up.
      - The sea is very much overdone here.
    replies:
      - to: ["Do you always smoke cigars?", "That's a great deal of jet."]
        says: Since my wedding. The jet is for the Governor's father, who was the same size.
      - to: ["What is wrong with your surroundings?", "Are things improving?"]
        says: They have been spoken to.
      - to: ["May I come closer?", "Why is that sufficient?"]
        says: I can see your boots from here, and they have told me enough.
      - to: ["Do you run the colony?", "What does your son do?"]
        says: He opens things. I have generally been in first.
      - to: ["What order do you want?", "Don't you mean to leave?"]
        says: Drains, a school and no cousins in the Customs. Until then I decline to die.
      - to: ["What were the hurricanes like?", "What was wrong with their tone?"]
        says: Shrill. One took the roof off while I was speaking.
      - to: ["What happened to the poet?", "How did it clear up?"]
        says: I found him a post in the Excise.
      - to: ["How is the sea overdone?", "Don't you like the sea?"]
        says: It is on every side. One would have made the point.
    hires: I have read your file. It was the only one that I finished.
    pleased: Adequate. You may tell your grandchildren that I said so.
    crossed: I have been disobeyed before. There is a small plaque.

companions:
  - role: armourer's mate
    called: $given
    aliases: [armourer]
    pronoun: she
    voice: plain
    persona: Mends musket locks and prefers mechanisms to people, since they stick for a reason.
    description: A square young woman with a blue powder burn on her chin and a roll of small files.
    presence: $name is oiling a spring with a feather.
    traits: [black fingertips, a level stare, small clinkings]
    greeting: Hello. Your buckle's going. Tuesday, I'd say.
    account: I did the muskets in a frigate till they found out I wasn't called John.
    wish: A bench that stays level.
    chat:
      - Salt gets in everything. It's most of my living.
      - I was a good John.
      - If it needs hitting, you've misunderstood it.
    replies:
      - to: ["How did you burn your chin?", "What are the files for?"]
        says: Flash in the pan. The files are for locks, on guns or otherwise.
      - to: ["Why use a feather?", "What is the spring from?"]
        says: Holds one drop. It's from nothing yet. I like to have one ready.
      - to: ["What's wrong with my buckle?", "Why Tuesday?"]
        says: The pin's half through. Monday, if you have a big dinner.
      - to: ["How did they find out?", "Why were you called John?"]
        says: Splinter in the ribs, and a surgeon who could count. Six years, I'd had.
      - to: ["Why a level bench?", "Where would you have your bench?"]
        says: I'd like to put a screw down and find it there.
      - to: ["What does salt do?", "Why is salt your living?"]
        says: Gets in, swells, and holds on. Like relations.
      - to: ["Do you miss being John?", "What was John like?"]
        says: Steady. Didn't say much. He got a third more pay.
      - to: ["Don't you ever hit things?", "What have I misunderstood?"]
        says: Everything was put together by somebody. You just go back the way he came.
    knack: locks
    offers: I can do locks. Anything with a catch or a spring, really.
    joins: Right. I'll bring the small files.
    balks: No. That's how people lose fingers.
    afterwards: $name opens a gunsmith's shop under the name of John, and is never short of work.

  - role: former convict
    called: $given
    aliases: [convict, lag]
    pronoun: he
    voice: sly
    persona: Has been transported three times and come home twice. Treats captivity as a hobby.
    description: A wisp of a man who still takes short steps, though the irons are long gone.
    presence: $name is idly bending a nail.
    traits: [polished ankles, a sidelong grin, a cropped head]
    greeting: If anyone asks, I'm on the other side of the world.
    account: Seven years, fourteen years and life. I've done about five months, all told.
    wish: To see a door and feel nothing.
    chat:
      - It was a cheese, originally.
      - You meet a nice class of bolt in the hulks.
      - I always send the irons back. They're government property.
    replies:
      - to: ["Why do you take such short steps?", "Were you in irons?"]
        says: Fourteen inches of chain. I'm free to do fifteen, but it feels like showing off.
      - to: ["Why are you bending that nail?", "What is the nail for?"]
        says: Nothing. It's just that a straight one's no use to anybody.
      - to: ["Where are you supposed to be?", "I haven't seen you."]
        says: Botany Bay. I'm told that I'm doing well there.
      - to: ["How did you escape?", "Only five months?"]
        says: I don't like to call it escaping. I just find that I'm outside.
      - to: ["What do you feel when you see a door?", "Can't you leave a door alone?"]
        says: A sort of itch, in the two middle fingers. I've let myself into churches that were open.
      - to: ["What was a cheese?", "You were transported for a cheese?"]
        says: The first offence. All the rest's been leaving.
      - to: ["What were the hulks like?", "What is a nice class of bolt?"]
        says: Damp, but Birmingham work throughout. It was a pleasure to undo.
      - to: ["Why send the irons back?", "Do you really post them?"]
        says: Oiled, with a note. I'm not a thief, cheese apart.
    knack: locks
    offers: Locks and me have an understanding. I ask, and they don't like to refuse.
    joins: Go on, then. What can they give me, more life?
    balks: I've a rule about places with one way out.
    afterwards: $name is pardoned by mistake, and mopes for a year.

  - role: anchor smith
    called: Big $given
    aliases: [smith]
    pronoun: she
    voice: gentle
    persona: Forges anchors and is afraid of hurting things. Speaks very low.
    description: Six foot two, in a leather apron. She keeps her hands behind her, like someone in a china shop.
    presence: $name is taking care not to lean on anything.
    traits: [spark scars, a small voice, slow movements]
    greeting: I won't shake hands, my dear. It's kinder.
    account: I make anchors. It's nice to think of them down there, holding on.
    wish: I'd like to keep finches.
    chat: [None of mine has ever dragged. I do ask., I tried lace once., "Mind that little crab, he's doing his best."]
    replies:
      - to: ["Why do you keep your hands behind you?", "You're very tall."]
        says: Things come off in them, my dear.
      - to: ["Why can't you lean on anything?", "What happens if you lean?"]
        says: I leaned on a chapel once. They were very nice, and it wanted a door there.
      - to: ["Why is it kinder?", "I'll risk a handshake."]
        says: The curate said that. He does the blessing left-handed now.
      - to: ["How do you make an anchor?", "How heavy is an anchor?"]
        says: Two ton, and nine men to turn it. Or me, if they're at dinner.
      - to: ["Why finches?", "Why don't you keep finches?"]
        says: They weigh nothing, and they're so sure that it's enough. I'm practising with eggs.
      - to: ["Who do you ask?", "Has none ever dragged?"]
        says: Every ship that comes in. I say, How's Mabel? I give them names.
      - to: ["How did the lace go?", "What happened with the lace?"]
        says: It's holding a gate shut.
      - to: ["What crab?", "I'll mind the crab."]
        says: Oh, he's gone. There's generally one. I look before every step.
    knack: strength
    offers: I'm rather strong, I'm afraid. If there's anything wants lifting.
    joins: I'll walk behind, so you get the view.
    balks: Oh, no. Somebody might get squashed.
    afterwards: $name gets her finches, and they sit all over her.

  - role: harpooner
    called: $family
    aliases: [whaleman]
    pronoun: he
    voice: gruff
    persona: An ageing whaleman who measures everything against whales and finds it small.
    description: One arm is half as thick again as the other. His beard has been cut with a flensing knife.
    presence: $name stands with one knee braced against nothing.
    traits: [a reek of train oil, a lopsided walk, far-sighted eyes]
    greeting: Hm. Thought you'd be bigger.
    account: Twenty-six seasons in the bow. Eyes went for distance. Arm didn't.
    wish: To be towed somewhere fast, once more.
    chat:
      - Call that a smell?
      - Been inside a mouth. Roomier than my lodgings.
      - They sing, you know. Wish I'd not heard it.
    replies:
      - to: ["Why is one arm bigger?", "Who cut your beard?"]
        says: That's the one I threw with. And I did. In a swell.
      - to: ["Why is your knee braced?", "What are you bracing against?"]
        says: Thigh board. Isn't there. Knee doesn't know.
      - to: ["Why should I be bigger?", "Sorry to disappoint."]
        says: Most things I've met were.
      - to: ["What happened to your eyes?", "Why did you leave whaling?"]
        says: Put an iron in a rock. Lovely throw.
      - to: ["What is it like being towed?", "Why do you want to be towed?"]
        says: Twenty knots, in a rowing boat, and no say. Never been so peaceful.
      - to: ["What smell?", "What is a real smell?"]
        says: Try boiling one. Nine days. Gulls fell out of the air.
      - to: ["Whose mouth were you in?", "Were you swallowed by a whale?"]
        says: Dead one. Went in for a hat.
      - to: ["What do whales sing?", "Why do you wish you hadn't heard?"]
        says: Comes up through the planks, at night. One was calling for the one we had alongside.
    knack: strength
    offers: Want strength? I've held forty ton on a string.
    joins: Give way, then.
    balks: I know when to cut the line. It's now.
    afterwards: $name takes visitors out to look at whales, and growls at anyone who points.

  - role: topman
    called: $given
    aliases: [sailor, climber]
    pronoun: he
    voice: genial
    persona: A young foretopman who is happy at any height and uneasy on the flat.
    description: All shins and pigtail, with toes that can pick up a coin.
    presence: $name is perched on the highest thing available.
    traits: [tarry soles, a gap-toothed grin, a ribboned pigtail]
    greeting: Below there! Oh, sorry, you're level.
    account: Fore royal yard, that's me. Last one up and first to see breakfast coming.
    wish: They say there's mountains go up for miles, and hold still!
    chat:
      - Only time I ever fell was off a chair.
      - You've a nice parting. I notice partings.
      - One hand for the ship, they say, but I like to wave.
    replies:
      - to: ["Can you really pick up a coin with your toes?", "That's a fine pigtail."]
        says: And tell you the date! The pigtail's tarred, it'll take my weight.
      - to: ["Why are you perched up there?", "Come down here."]
        says: I can't think on the floor. It all pools.
      - to: ["Yes, I'm level.", "Why did you shout below?"]
        says: I've never known what you say to somebody alongside.
      - to: ["What is the fore royal yard?", "How high do you go?"]
        says: Hundred and sixty feet, and thick as your wrist. You get a lovely swing.
      - to: ["Mountains do hold still.", "Have you never seen a mountain?"]
        says: Then how d'you know you're on one? I'd like to try, though.
      - to: ["How did you fall off a chair?", "Have you never fallen from aloft?"]
        says: Nothing to hold on to, and I wasn't expecting it to stay put.
      - to: ["Thank you, I like my parting.", "Why do you notice partings?"]
        says: It's all I get of most people. I knew the captain two years before I saw he'd a nose.
      - to: ["Who do you wave at?", "Isn't it dangerous to wave?"]
        says: Anything! I hold on with my knees.
    knack: agility
    offers: Anything to climb, swing off or run along, I'm your boy. Nimble's all I've got!
    joins: Race you! No? Walk you, then!
    balks: Not that, shipmate. There's nothing to hold.
    afterwards: $name becomes a steeplejack, and complains that the churches don't roll.

  - role: egg gatherer
    called: Little $given
    aliases: [gatherer, egger]
    pronoun: she
    voice: childlike
    persona: A cliff child of twelve who has been lowered on ropes since she could be tied to one.
    description: Scabbed all over, with a padded bonnet for carrying eggs in.
    presence: $name is standing on one leg, for practice.
    traits: [down in her hair, pecked knuckles, a rope belt]
    greeting: Have you ever been sicked on by a fulmar? I have.
    account: I get the eggs. Gran holds the rope, and she hardly ever nods off.
    wish: Shoes. Just to have.
    chat:
      - The pointy ones roll in a circle. That's clever, for an egg.
      - I always leave one, so they can't count.
      - Is it far? I don't mind, I just like asking.
    replies:
      - to: ["Why is your bonnet padded?", "How did you get those scabs?"]
        says: It holds fourteen. And that's cliff, that's cliff, and that's a puffin.
      - to: ["Why are you on one leg?", "What are you practising?"]
        says: Some ledges have only got room for the one.
      - to: ["No, I've never been sicked on.", "What is a fulmar?"]
        says: It's a gull with a secret. It's orange, and it never comes out. Smell.
      - to: ["Does your gran hold the rope?", "What if she nods off?"]
        says: She's tied it to her foot, so she'd come too.
      - to: ["Why do you want shoes?", "Wouldn't you wear them?"]
        says: No! I'd put them side by side.
      - to: ["Why do they roll in a circle?", "Which eggs are pointy?"]
        says: Guillemots'. So they come back instead of going over. I wish I did.
      - to: ["Why leave one egg?", "Can't birds count?"]
        says: They've got Some and None. I keep them on Some.
      - to: ["It isn't far.", "It's quite far."]
        says: Oh, good. Is it far now?
    knack: agility
    offers: I can climb anything, and I fit through most things too.
    joins: I'll tell Gran after. It saves her saying no.
    balks: That's stupid, and I'm allowed to say.
    afterwards: $name buys a pair of red shoes, and carries them everywhere.

  - role: bumboat woman
    called: Ma $family
    aliases: [pedlar, hawker]
    pronoun: she
    voice: brisk
    persona: Sells fruit and trash to ships, and can talk her way up any side in nine languages.
    description: Three hats, one on another, all for sale.
    presence: $name is sizing up the market.
    traits: [jingling bangles, a carrying voice, a smell of limes]
    greeting: Limes, soap, lucky teeth, no? Then what can I do you for?
    account: First boat out to every ship that anchors. I've sold a parrot back to the man who lost it.
    wish: A shop, with steps, and the customers doing the rowing.
    chat:
      - Always admire the ship. They can't help it, they blush.
      - That's a canary, if you keep it out of the rain.
      - I've been engaged to most of the navy.
    replies:
      - to: ["Why three hats?", "How much for a hat?"]
        says: Shilling the top one. The bottom's two, it's been kept warm.
      - to: ["How is the market?", "What are you sizing up?"]
        says: Thin. But there's nobody so poor that he doesn't want a comb.
      - to: ["What are lucky teeth?", "I don't want any limes."]
        says: Shark's. Well, he wasn't lucky. So it's all still in there.
      - to: ["How did you sell the parrot back?", "What is a bumboat?"]
        says: A shop with oars. I'd dyed it, and he said that it reminded him of his old one.
      - to: ["What would your shop sell?", "Why steps?"]
        says: The same, but dry. And steps so they're out of breath and can't haggle.
      - to: ["Why admire the ship?", "Do sailors really blush?"]
        says: Say, Hasn't she a sweet run aft. After that you can sell them gravel.
      - to: ["Is it really a canary?", "What happens in the rain?"]
        says: It's a sparrow with prospects.
      - to: ["Have you really been engaged so often?", "Did you marry any of them?"]
        says: Never. It's the rings I deal in.
    knack: charm
    offers: You want someone who can talk, my lovely. I could charm the copper off a keel.
    joins: Done, and no refunds.
    balks: There's no margin in that.
    afterwards: $name gets her shop, and is seen most mornings rowing round the harbour anyway.

  - role: false count
    called: Count $family
    aliases: [count, impostor]
    pronoun: he
    voice: lofty
    persona: A barber who was wrecked in a nobleman's coat and has lived up to it ever since.
    description: Exquisite from the front. The back of the coat has been eked out with sailcloth.
    presence: $name is presenting his better side.
    traits: [a borrowed accent, darned lace, a glance at everyone's hair]
    greeting: Enchanted. Who does your neck? He should be spoken to.
    account: My estates are inland. Extremely far inland.
    wish: To meet the real one, and be found the more convincing.
    chat:
      - One has dined out for six years on one cuff.
      - Breeding is chiefly a matter of walking slowly.
      - Going anywhere nice this year? Forgive me, a habit.
    replies:
      - to: ["What happened to the back of your coat?", "Is that sailcloth?"]
        says: One does not turn one's back on company. It is good manners, and a great saving.
      - to: ["Which is your better side?", "Why do you stand like that?"]
        says: This. There is, strictly, no other.
      - to: ["Nobody does my neck.", "What's wrong with my neck?"]
        says: That explains it. It is tied like a parcel for the poor.
      - to: ["Where are your estates?", "Are you really a count?"]
        says: Beyond the reach of the post. The title is perfectly genuine; I have seen it in a book.
      - to: ["Is there a real count?", "What if you meet the real one?"]
        says: Somewhere. I hear that he is short and keeps pigs. I should cut him.
      - to: ["How do you dine out on a cuff?", "Only one cuff?"]
        says: It is real Mechlin. One rests it on the cloth, and eats with the other hand.
      - to: ["Why walk slowly?", "Is that all breeding is?"]
        says: Nobody who has anything to do could be anyone.
      - to: ["Were you a barber?", "Why do you ask about holidays?"]
        says: Certainly not. A little more off the, no. I have merely been shaved a great deal.
    knack: charm
    offers: I have charm. It is all that was saved from the wreck, and it is at your disposal.
    joins: One had nothing else on until the autumn.
    balks: In this coat? It is all I am.
    afterwards: $name is left a small castle by someone who remembers him as a boy.
