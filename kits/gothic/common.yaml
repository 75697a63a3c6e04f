heroes:
  - kind: mystery
    description: Decent black, and a thumb stained with nitrate.
    intro: >-
      You compose epitaphs for a monumental mason, at a penny a letter. It has taught you to hear what a family is
      leaving out.

  - kind: mystery
    description: Pale, wakeful and very well read.
    intro: >-
      You have not slept properly since you were nine, and have tried every doctor in three countries. You know what a
      house sounds like when it is only settling.

  - kind: mystery
    description: You carry a plumb line, and look at ceilings.
    intro: >-
      You investigate hauntings for a society of sceptics, and have so far found forty-one cases of drains. You would
      give a great deal to be wrong once.

  - kind: mystery
    description: A travelling cloak, and an unusual calm.
    intro: >-
      You were once pronounced dead, and lay for two days hearing what people really thought. You have taken little on
      trust since, least of all from physicians.

  - kind: heist
    description: Broad in the shoulder, with clay in your seams.
    intro: >-
      You supplied the medical schools until the law was changed. It will be a novelty to carry out something that does
      not need a sack.

  - kind: heist
    description: Soft slippers, and a trace of luminous paint behind one ear.
    intro: >-
      For six seasons you were the departed, at a medium's in a good street. You can cross a dark room full of people
      holding hands, and not brush a knee.

  - kind: heist
    description: Nobody has ever been able to describe you.
    intro: >-
      You come with the undertaker, to hold the other end of the tape. Great houses let you in without a question, and
      you have measured more than you were asked to.

  - kind: heist
    description: Neat, grey and ticking faintly at several pockets.
    intro: >-
      You repaired automata until one of them was left a fortune and you were blamed. Locks, by comparison, have very
      little to say for themselves.

  - kind: expedition
    description: Good boots, and a red book with your corrections in it.
    intro: >-
      You revise a handbook for travellers, and must visit whatever it tells them to avoid. Your predecessor's notes
      stop in the middle of a word.

  - kind: expedition
    description: Weathered, with a surgeon's roll and no surgeon's manner.
    intro: >-
      You failed your medical examinations by asking the subject's name. Country people send for you anyway, since you
      come.

  - kind: expedition
    description: Thirty next birthday, and looking well on it.
    intro: >-
      Nobody in your family has lived past thirty, on account of something an ancestor said to a nun. You see no sense
      in spending the time indoors.

  - kind: expedition
    description: A caped coat, a post horn and no feeling in two toes.
    intro: >-
      You carried the night mail for twelve years on the road that nobody else would take. Whatever ran beside the
      coach, you always wished it good evening.

spirits:
  - name: the Grey Nurse
    haunts: house
    persona: A dead nursemaid who still does her rounds, and thinks everyone is overtired.
    traits: [tucked corners, a cool hand, no footfall]
    greets: Somebody turns your collar down at the back.
    prayer: A cool hand rests on your forehead, and is not satisfied.
    misdeed: Close to your ear, a tongue clicks twice.
    kindness: You find a peppermint in your pocket, of a make long discontinued.

  - name: the Founder
    haunts: house
    persona: The builder of the house, who was buried in its wall at his own request and feels every nail.
    traits: [pride, rising damp, a dislike of alterations]
    greets: The floor takes your weight, and seems to make a note of it.
    prayer: A long creak goes through the timbers, like a man turning over to listen.
    misdeed: A little plaster falls on you, from directly above.
    kindness: For once, the draught goes round you.

  - name: the Thirteenth Guest
    haunts: house
    persona: Someone who came to dinner long ago, and has never been introduced.
    traits: [good manners, an extra shadow, hope]
    greets: There is one more shadow than you can account for, and it bows.
    prayer: You have the sense of someone delighted to be spoken to, and at a loss.
    misdeed: A silence falls, of the kind that follows a dropped tureen.
    kindness: Two gloved hands applaud, very softly.

  - name: the Dry Rot
    haunts: house
    persona: The fungus in the joists, which has eaten the library and formed opinions.
    traits: [patience, white threads, wide reading]
    greets: A smell of mushrooms comes up to meet you.
    prayer: Something fine and white has crept an inch towards your shoe.
    misdeed: The boards go soft under one heel, by way of a remark.
    kindness: A rotten plank that should have given way holds firm.

  - name: the Lantern Widow
    haunts: wild
    persona: A light that goes about looking for a husband, and is no longer particular.
    traits: [a bobbing flame, wet hems, persistence]
    greets: Far off, a small light stops, and is lifted to see you better.
    prayer: The distant light dips, as if set down while someone thinks.
    misdeed: Every gleam goes out of the country at once.
    kindness: A little light goes ahead of you, keeping to the firm ground.

  - name: the Parliament of Rooks
    haunts: wild
    persona: The souls of dead attorneys, who sit on every case within ten miles.
    traits: [black gowns, precedent, adjournments]
    greets: A rook looks you over and goes to fetch a colleague.
    prayer: There is a hoarse consultation overhead, and judgment is reserved.
    misdeed: One harsh voice reads out something short, and the rest agree.
    kindness: A black feather comes down at your feet, with no bill attached.

  - name: Old Mother Rime
    haunts: wild
    persona: The cold itself, who loves travellers and wishes they would lie down.
    traits: [white breath, lullabies, a soft lap]
    greets: Your breath hangs before you, and is gently taken away.
    prayer: Frost grows on your sleeve in the shape of an ear.
    misdeed: The cold finds a tooth that you had forgotten.
    kindness: The wind drops, at some cost to her feelings.

  - name: the Church Grim
    haunts: wild
    persona: The dog buried first in a churchyard to guard it, whose parish has no bounds.
    traits: [a black coat, duty, cold breath]
    greets: Something large smells your hand, and lets you pass.
    prayer: A heavy, unseen chin is laid on your foot.
    misdeed: A growl comes up through the soles of your boots.
    kindness: You hear a tail beating the ground, about six feet down.

muses:
  - name: the Lady Novelist
    persona: She has three volumes to fill, and wants you to go and see what the noise was.
    traits: [green ink, dashes, no mercy]
    started: Somewhere a pen is dipped, with relish.
    advanced:
      - You feel a chapter end behind you.
      - Thunder sounds, a little too aptly.
      - A page is blotted, and a fresh one snatched.
    stuck: You hear a pen being tapped against teeth.
    completed: A line is ruled, and someone rings for tea.

  - name: the Deathwatch
    persona: A beetle that counts down to things, and likes them punctual.
    traits: [ticking, old oak, exactness]
    started: A small dry ticking starts up, and keeps pace with you.
    advanced:
      - The ticking drops a number.
      - Three quick taps sound, like a foreman's.
      - The ticking has begun to hurry.
    stuck: The ticking marks time, pointedly.
    completed: The ticking stops, and you miss it.

  - name: the Ancestress
    persona: A portrait who left something unfinished, and has adopted you for want of descendants.
    traits: [cracked varnish, following eyes, a pointing fan]
    started: You feel yourself looked at by somebody in oils.
    advanced:
      - Stiff silk rustles its approval.
      - There is a whiff of linseed, quite warm.
      - A fan snaps shut on a point well made.
    stuck: Someone sighs, in a very tight bodice.
    completed: A pair of eyes that have been open for two centuries close.

  - name: the Planchette
    persona: A spirit of poor education, with an urgent message.
    traits: [castors, bad spelling, eagerness]
    started: Your finger twitches, and writes BEGIN on your sleeve.
    advanced: [Your finger traces YSE., "Unbidden, your hand spells WARMRE.", Your wrist underlines something twice.]
    stuck: Your finger goes round and round in small circles.
    completed: Your hand writes GOOD BYE, correctly, and is your own again.

  - name: the Gravedigger's Clerk
    persona: He keeps the register of the dead, and cannot abide an entry left open.
    traits: [a sandbox, mittens, ruled columns]
    started: A heavy book falls open, a long way down.
    advanced:
      - A wet thumb turns a leaf.
      - You hear a small correction being made.
      - A column is added, and comes out right.
    stuck: Somebody coughs, as one who has others waiting.
    completed: Sand is shaken over wet ink, and blown away.

  - name: the Last Inch of Candle
    persona: A flame that has seen many people through the night, and means to last for you.
    traits: [tallow, courage, economy]
    started: At the edge of sight, a small flame stands up straight.
    advanced: [The shadows give back a foot., "A wick spits, in triumph.", For a moment you can see into the corners.]
    stuck: The light sinks, and goes blue with waiting.
    completed: There is a thread of smoke, and a feeling of morning.

lights:
  - name: dark lantern
    aliases: [lantern]
    description: It has a tin shutter, for people who would sooner see than be seen.

  - name: chamber candlestick
    aliases: [candlestick, candle]
    description: Pewter, with a ring for the finger and a dent from being dropped in fright.

  - name: carriage lamp
    aliases: [lamp]
    description: All that was recovered of the carriage.

  - name: altar taper
    aliases: [taper]
    description: A yard of good beeswax, meant to burn for somebody's soul. He can wait.

patrons:
  - role: canon
    aliases: [clergyman]
    called: Canon $family
    pronoun: he
    voice: genial
    persona: The diocesan exorcist, a comfortable man who has seen everything and still enjoys his lunch.
    traits: [gaiters, crumbs, one white eyebrow]
    description: Round and pink. One eyebrow went white in a single night, and he does not say which.
    presence: $name is buttering something, with his back to a wall.
    greeting: Come in, come in, whoever you are. I don't say that to everyone.
    account: I am sent for when things go bump. Mostly I recommend a cat.
    wish: A parish where the dead are all of one mind.
    chat:
      - Latin is best. They find it hard to answer back.
      - Never work on an empty stomach.
      - The bishop does not believe in me.
    replies:
      - to: ["What happened to your eyebrow?", "Why is one eyebrow white?", "What did you see?"]
        says: It was the side nearer the wardrobe.
      - to: ["What are you buttering?", "Why is your back to the wall?"]
        says: A teacake. And one likes to have all the company in front of one.
      - to: ["Who don't you invite in?", "Why not say come in to everyone?"]
        says: There are some who can't unless you do. One learns to glance at the feet.
      - to: ["What goes bump?", "Why recommend a cat?"]
        says: Nine times in ten it is mice. The tenth time, the cat leaves, and then we know.
      - to: ["Don't the dead agree?", "What do the dead want?"]
        says: Half want to be moved and half object to the noise.
      - to: ["Why is Latin best?", "Do they answer back?"]
        says: The older ones do, and correct one's quantities.
      - to: ["Why not on an empty stomach?", "Are you always eating?"]
        says: They go for a hollow, you know. I leave no room.
      - to: ["Why doesn't the bishop believe in you?", "What does the bishop say?"]
        says: He is a modern man. When I call, he tells the chaplain that it is the pipes.
    hires: I asked Heaven for a fit instrument, and you were the next to knock. One doesn't like to send things back.
    pleased: Oh, well done! I shall mention you, in a quarter where it counts.
    crossed: I forgive you, naturally. It will take me until about Easter.

  - role: widow
    called: Mrs $family
    pronoun: she
    voice: brisk
    persona: Four times widowed through no fault of her own, and an excellent woman of business.
    traits: [four rings, crape bought by the bolt, a pocket ledger]
    description: >-
      She wears four wedding rings in order of date, and mourning that has been cut to allow for walking fast.
    presence: $name is checking a bill, and has found something.
    greeting: Sit. No, you haven't time. Stand.
    account: I have been left a brewery, a bank, a quarry and some debts. I run all four.
    wish: To be outlived, just once.
    chat:
      - Black saves a great deal of thought.
      - They were all natural causes. I have the certificates framed.
      - Grief is best done before breakfast.
    replies:
      - to: ["Why four rings?", "What happened to your husbands?", "How many times have you married?"]
        says: Gout, a horse, gout and a misunderstanding with a weir.
      - to: ["What have you found in the bill?", "What is wrong with the bill?"]
        says: The undertaker has charged me for the plumes again. I own the plumes.
      - to: ["May I sit down?", "Why haven't I time?"]
        says: People who sit start at the beginning.
      - to: ["How do you run a brewery and a bank?", "How do you run debts?"]
        says: The quarry owes the bank, and drinks at the brewery. The debts I keep for company.
      - to: ["Why do you want to be outlived?", "Will you marry again?"]
        says: I should like to see how somebody else manages the ham.
      - to: ["Do you always wear black?", "Why is your mourning cut like that?"]
        says: It has not been worth changing. I have had a pleat put in, for stairs.
      - to: ["Were they really natural causes?", "Why frame the certificates?"]
        says: Callers would keep looking for them.
      - to: ["Do you grieve?", "Why before breakfast?"]
        says: Ten minutes each, in order. Then the post comes.
    hires: I want someone with a strong constitution and no wish to marry me. You appear to be both.
    pleased: Correct, and on time. I could almost be fond of you, but it isn't safe.
    crossed: I have been let down by experts, and they at least had the excuse of being dead.

  - role: apothecary
    aliases: [chemist]
    called: Mr $family
    pronoun: he
    voice: timid
    persona: A druggist who knows from his poison book what everybody is thinking, and is frightened.
    traits: [stained cuffs, a whisper, tiny scales]
    description: A narrow man who smells of valerian, and is followed everywhere by cats.
    presence: $name is weighing something very small for the third time.
    greeting: Oh! It isn't for rats, is it? Everybody says it's for rats.
    account: I make up what's written. I try not to put two and two together.
    wish: To sell somebody a cough drop, and have that be all.
    chat:
      - There can't be so many rats in one county.
      - I never take tea in other people's houses.
      - Everything is a matter of the dose.
    replies:
      - to: ["Why do cats follow you?", "What is that smell?", "Do you like cats?"]
        says: It's the valerian. I take it for my nerves, and then I look round and there are nine of them.
      - to: ["What are you weighing?", "Why weigh it three times?"]
        says: A quarter of a grain. At a half, it's a different sort of afternoon.
      - to: ["It isn't for rats.", "What do people say is for rats?"]
        says: Arsenic. They ask whether it tastes, and if a rat would notice it in cocoa.
      - to: ["What do you get when you put two and two together?", "Don't you ask questions?"]
        says: A widow, generally, in about six weeks.
      - to: ["I'd like a cough drop.", "Does nobody buy cough drops?"]
        says: Do you mean it? Just to suck? You don't want to know how many would be too many?
      - to: ["How many rats are there?", "Who buys all the poison?"]
        says: By my books, eleven million. Mostly in the better houses.
      - to: ["Why won't you take tea?", "Would you like some tea?"]
        says: I know what they've all got in the cupboard.
      - to: ["Is everything a poison?", "What is a safe dose?"]
        says: Water will do it, if you persevere. I try not to think about lettuce.
    hires: You're the only person here who has never bought arsenic from me. It isn't much to go on, I know.
    pleased: Oh, thank goodness. I may sleep tonight, without taking anything.
    crossed: I see. No, quite. I shall just go and sit in the cupboard.

  - role: banker
    called: Herr $family
    pronoun: he
    voice: lofty
    persona: A private banker who holds the mortgage on every haunted house in the province.
    traits: [a fur collar, smoked spectacles, still hands]
    description: He is dressed for a colder room than this, and looks at you as if at a roof.
    presence: $name is estimating what everything would fetch.
    greeting: You may approach. There is no charge for the first minute.
    account: Old families have curses, and curses lead to borrowing.
    wish: To meet with one thing that is worth what was lent on it.
    chat:
      - A headless rider takes off four per cent.
      - We have one account that has been drawn on since 1604, in the same hand.
      - I do not shudder. I have clerks.
    replies:
      - to: ["Why the dark spectacles?", "What is wrong with your eyes?", Take off your spectacles]
        says: Debtors look for mercy in the eyes. I prefer to save them the journey.
      - to: ["Why are you dressed so warmly?", "Why do you look at me like a roof?"]
        says: I spend my days in the vault. You would need some attention within ten years.
      - to: ["What would it all fetch?", "What am I worth?"]
        says: Less than is owed on it. That is true of nearly everything.
      - to: ["What do you charge after the first minute?", "Is my minute up?"]
        says: It will appear on your statement as Sundry Civilities.
      - to: ["How do curses lead to borrowing?", "Do you lend to cursed families?"]
        says: A man who is to die at thirty will sign anything at twenty-nine.
      - to: ["Is nothing worth what was lent?", "Have you never made a good loan?"]
        says: There was a pig, in 1840. I think of it often.
      - to: ["Why four per cent?", "Does a ghost lower the price?"]
        says: It is the gravel. A grey lady, indoors, may even add a little.
      - to: ["Whose account is that?", "Who has drawn on it since 1604?"]
        says: We do not discuss clients. He prefers the evening counter.
    hires: I have had you valued. You are sound, unencumbered, and would not be widely missed.
    pleased: Satisfactory. I said that once before, in 1831.
    crossed: You have been written off. You will find that it is a physical sensation.

  - role: schoolmistress
    aliases: [teacher]
    called: Miss $family
    pronoun: she
    voice: plain
    persona: A village teacher who has fought superstition for thirty years and lost on points.
    traits: [chalk, a darned shawl, a level stare]
    description: Upright and threadbare. A sprig of rowan has been pinned to her back by a pupil who is fond of her.
    presence: $name is waiting for silence, and getting it.
    greeting: Good. You look as if you could follow an instruction.
    account: I teach sixty children that there is nothing under the bed.
    wish: A globe. At present I use a turnip.
    chat:
      - They can all spell sepulchre.
      - Attendance drops at the full moon.
      - I count them in and I count them out. It is sometimes one more.
    replies:
      - to: [There is rowan on your back, "What is that sprig?", "Who pinned that on you?"]
        says: I know it's there. It is nonsense, and he walked four miles for it.
      - to: ["Are you waiting for silence?", "How do you get silence?"]
        says: I look at one of them as though I had heard something. It works on adults.
      - to: ["I can follow an instruction.", "What is the instruction?"]
        says: We shall see. Most people follow the first half, and then have an idea.
      - to: ["Is there nothing under the bed?", "Do the children believe you?"]
        says: There is nothing under the bed. I have said nothing about the wardrobe.
      - to: ["Why a turnip?", "How do you teach geography with a turnip?"]
        says: It is the right shape. We have lost a good deal of Africa to mice.
      - to: ["Why teach them to spell sepulchre?", "Can they spell anything else?"]
        says: It comes up in their letters home. They are weak on picnic.
      - to: ["Why does attendance drop?", "What happens at the full moon?"]
        says: The three Lovell boys. They bring a note, somewhat chewed.
      - to: ["Who is the extra child?", "One more?"]
        says: At the back, in an old-fashioned pinafore. She is no trouble, and her sums are right.
    hires: Everyone else I asked made a sign with their fingers. You asked how far it was.
    pleased: Full marks. I don't give them, as a rule.
    crossed: I am not angry. I should like you to think about what you have done.

  - role: baroness
    called: Baroness $family
    pronoun: she
    voice: weary
    persona: A noblewoman of uncertain age who remembers rather too much history.
    traits: [a thick veil, antique slang, an untouched glass]
    description: The veil is very thick, and the hand that lifts a corner of it is very young.
    presence: $name is sitting well back from the light.
    greeting: Another new face. They do keep coming round.
    account: I live quietly, on the interest.
    wish: To be surprised, or failing that, to see a garden by day.
    chat:
      - I knew your great-grandmother. Or one like her.
      - Waltzing will not last.
      - I have had to be my own niece twice.
    replies:
      - to: ["How old are you?", "Why do you wear a veil?", "Are you a vampire?"]
        says: I have a delicate complexion and a good memory. Let us leave it there, while we are friends.
      - to: ["Why the thick veil?", "Why is your hand so young?"]
        says: I have kept it out of the sun. It is remarkable what that will do, if one is thorough.
      - to: ["Why do you avoid the light?", "Shall I bring a lamp?"]
        says: Light and I had a falling-out. Pray don't fetch any.
      - to: ["Have you seen my face before?", "Do faces come round?"]
        says: There are about forty. I last saw yours on a drummer.
      - to: ["What interest?", "How much interest have you?"]
        says: I put by a small sum, under an earlier dynasty.
      - to: ["Why can't you see a garden by day?", "Does nothing surprise you?"]
        says: I am told that the roses are red. I remember it as a sort of loudness.
      - to: ["Did you know my great-grandmother?", "What was she like?"]
        says: She had a pretty neck, and talked through music.
      - to: ["Why were you your own niece?", "Why won't waltzing last?"]
        says: >-
          People begin to count. One goes abroad, and comes back with the other parting. I said the same of the pavane.
    hires: I should go myself, but there is running water on the way, and one has to be asked in everywhere.
    pleased: How nice. I shall remember you when there is nobody else left to.
    crossed: No matter. I shall take it up with your grandchildren.

  - role: antiquary
    called: Dr $given $family
    pronoun: he
    voice: sly
    persona: A collector who digs up what should be left, and gets other people to hold it first.
    traits: [a magnifying glass, long nails, several amulets]
    description: Dusty and bright-eyed. He clinks when he moves, from charms against six different religions.
    presence: $name is reading an inscription, carefully not aloud.
    greeting: Ah, a fresh pair of hands. Are you attached to them? My little joke.
    account: I preserve the past, often against its will.
    wish: To publish before whatever it is catches up.
    chat:
      - Cursed is such an unscholarly word.
      - If you find a whistle, don't.
      - My last assistant has gone into the Church. The wall of it, I believe.
    replies:
      - to: ["What are the amulets for?", "Why do you clink?", "Are those charms?"]
        says: Purely a study collection. I study it in the bath as well.
      - to: ["What does the inscription say?", "Why not read it aloud?"]
        says: It begins, Whosoever shall utter. I find that I can get the sense without.
      - to: ["Yes, I am attached to my hands.", "What do you want with my hands?"]
        says: Only to lift a lid or two. Mine are known.
      - to: ["Why against its will?", "Does the past object?"]
        says: It was put down very firmly, with a stone on top. One has to insist.
      - to: ["What is catching up with you?", "What are you going to publish?"]
        says: A monograph on barrows. It was at the end of the beach in June, and is now at the gate.
      - to: ["Is it cursed?", "What word would you use?"]
        says: I prefer, associated with a run of ill health.
      - to: ["Why shouldn't I blow a whistle?", "What happens with the whistle?"]
        says: It comes. And then one can never again be easy with bed linen.
      - to: ["What happened to your assistant?", "How did he get into the wall?"]
        says: He would read things out. One can see his outline in wet weather.
    hires: The work calls for somebody who hasn't read the literature. I have, you see, and so I can't.
    pleased: Exquisite. And you feel quite well? No whispering? Splendid.
    crossed: How principled. I shall put you in a footnote, and you will not like it.

  - role: midwife
    called: Mother $family
    pronoun: she
    voice: gruff
    persona: She brings the parish in and lays it out, and has no patience with the part between.
    traits: [rolled sleeves, a clay pipe, red knuckles]
    description: A short, wide woman with a bag in each hand, one for arrivals and one for departures.
    presence: $name is sucking a cold pipe and timing something.
    greeting: Well? Coming or going?
    account: I wash them at both ends. Same basin.
    wish: One night's sleep with my boots off.
    chat:
      - They all look cross, first day and last.
      - Never took the wrong bag but once.
      - Gentry come out the same way.
    replies:
      - to: ["What is in the bags?", "Why two bags?", "Which bag is which?"]
        says: Linen, scissors and gin. The other's the same, with two pennies.
      - to: ["Why is your pipe cold?", "What are you timing?"]
        says: Gave up the baccy, kept the pipe. And it's habit. You're about four minutes apart.
      - to: ["Neither, thank you.", "Coming or going where?"]
        says: Everybody's one or the other. You're going, but slow.
      - to: ["Do you lay out the dead too?", "The same basin?"]
        says: I rinse it.
      - to: ["Why sleep in your boots?", "Do you never get a night's sleep?"]
        says: They both like three in the morning. Nobody's ever been born after lunch.
      - to: ["Why do they look cross?", "Do the dead look cross?"]
        says: Been interrupted.
      - to: ["When did you take the wrong bag?", "What happened with the wrong bag?"]
        says: Old Mrs Platt. Went to lay her out and it was twins.
      - to: ["Are the gentry no different?", "Have you attended the gentry?"]
        says: More towels. Same noise.
    hires: You've steady hands and you don't chatter. That's all I've ever found to admire in anybody.
    pleased: There. That's a good job done, and no screaming.
    crossed: I'll remember this when I'm laying you out. I'll do your hair wrong.

companions:
  - role: former patient
    aliases: [patient]
    called: $given
    pronoun: she
    voice: gentle
    persona: She was shut up for eleven years for reading at meals, and let herself out most evenings.
    traits: [cropped hair, a bent hairpin, great courtesy]
    description: A soft-spoken woman with hair just growing in. She looks at hinges as others look at babies.
    presence: $name is enjoying being able to stand wherever she likes.
    greeting: How do you do? I am quite sane. I have it in writing, which is more than most.
    account: I was in four asylums, and left them all by the door.
    wish: A room that locks on the inside.
    chat:
      - The sky has been so well kept up.
      - I met the nicest people on the locked side.
      - I still fold my things as if for inspection.
    replies:
      - to: ["Why were you locked up?", "What happened to your hair?", "Were you in an asylum?"]
        says: My brother wanted the house, and I was found reading geology. They took the hair to cool my brain.
      - to: ["Why do you look at hinges?", "What happened to your hair?"]
        says: They're so trusting, with the pins on the inside. The hair is coming back; it was only frightened.
      - to: ["Why are you standing there?", "Are you enjoying yourself?"]
        says: Because nobody said to. In a minute I may go and stand over there.
      - to: ["May I see it in writing?", "I'm sure you're sane."]
        says: Two doctors signed it. I have the pen as well, and their keys.
      - to: ["How did you get out of four asylums?", "Did they let you go?"]
        says: With a corset bone. I always locked up after me.
      - to: ["Why a lock on the inside?", "Have you no room of your own?"]
        says: I should sit and listen to people not coming in.
      - to: ["Did you miss the sky?", "What about the sky?"]
        says: I had a piece nine inches by four. I had no idea that they'd gone on with the rest.
      - to: ["Who did you meet inside?", "Who was on the locked side?"]
        says: Wives, chiefly. One had laughed at a sermon.
    knack: locks
    offers: I am good with locks, if that would help. They only want to be listened to.
    joins: I should love to. Nobody has asked me anywhere since 1849.
    balks: No, dear. I have been made to do things, and I gave it up.
    afterwards: $name takes a cottage, and has all the doors removed but one.

  - role: coffin maker
    aliases: [joiner]
    called: $given $family
    pronoun: he
    voice: timid
    persona: Inventor of a coffin that opens from within, who tests every one himself.
    traits: [shavings, a bell on a string, shallow breathing]
    description: Thin and sawdusty. A card round his neck says PLEASE MAKE SURE.
    presence: $name is taking his own pulse, with cautious optimism.
    greeting: If I should seem to drop dead, would you give it a few days?
    account: I make safety coffins. No customer has complained, which is what worries me.
    wish: To hear one of my bells ring, and be in time.
    chat:
      - Elm is the hardest to get out of.
      - I sleep sitting up, to avoid confusion.
      - A mirror to the lips is not conclusive.
    replies:
      - to: ["What does the card mean?", "Make sure of what?", "Why do you wear that card?"]
        says: We had to move Grandfather, for the railway. He wasn't how we'd left him.
      - to: ["Why are you taking your pulse?", "How is your pulse?"]
        says: It's there at present. It has a way of going behind the bone.
      - to: ["How many days should I give it?", "Do you often seem dead?"]
        says: Until there's no doubt in the room. I'm a very quiet sleeper.
      - to: ["What is a safety coffin?", "How does a safety coffin work?"]
        says: A bell, a tube, and a lid that opens from within. That's how I came to know about locks.
      - to: ["Has a bell ever rung?", "Were you ever too late?"]
        says: Once, in a gale. I dug till morning. He was quite dead, and I've never been so disappointed.
      - to: ["Why is elm the hardest?", "Have you got out of a coffin?"]
        says: It doesn't split. I try every model myself, with a sandwich.
      - to: ["Do you really sleep sitting up?", "Isn't that uncomfortable?"]
        says: With a book open. Nobody buries a man who is reading.
      - to: ["What is conclusive, then?", "Why isn't a mirror enough?"]
        says: August.
    knack: locks
    offers: I can undo any lock there is. In the dark, lying down, if need be.
    joins: All right. You will check, won't you, if I go quiet?
    balks: Oh, no. That's just how people get mistaken for dead.
    afterwards: $name hears one of his bells at last, and digs up a very angry alderman.

  - role: resurrection man
    aliases: [digger]
    called: Long $given
    pronoun: he
    voice: genial
    persona: A body snatcher with a warm heart, who always thought of it as taking people out.
    traits: [a wooden spade, huge forearms, a hymn hummed low]
    description: >-
      Six and a half feet of goodwill, with a wooden spade. He looks you up and down and, from habit, thinks of a
      figure.
    presence: $name is testing the ground with his heel.
    greeting: Evening! You're looking well. Never mind, eh?
    account: I'm in removals. Was. I got a lot of people into university.
    wish: An allotment. I'd like to put something in for a change.
    chat:
      - Always talked to them on the way. It's manners.
      - Never took a ring. That'd be stealing.
      - You meet a quiet class of person.
    replies:
      - to: ["Why a wooden spade?", "What is the spade for?", "Do you dig up bodies?"]
        says: Wood don't ring on a stone. People are trying to sleep, some of them only till morning.
      - to: ["What figure are you thinking of?", "How much would I fetch?"]
        says: Eight guineas. Ten, with those teeth. No offence, it's a compliment.
      - to: ["Why are you testing the ground?", "What can you tell with your heel?"]
        says: Whether it's been up lately. Can't walk over a flower bed without wondering.
      - to: ["Why never mind?", "Are you sorry I look well?"]
        says: Slip of the tongue! I'm out of all that. Stay as long as you like.
      - to: ["Were you a body snatcher?", "How did you get people into university?"]
        says: By the back door, in a hamper. Some had never had any schooling.
      - to: ["What would you plant?", "Why an allotment?"]
        says: Potatoes. Though I expect I'd be up in the night, having them out.
      - to: ["What did you say to them?", "Did they ever answer?"]
        says: Mind your head, mostly. And I'd point out the sights.
      - to: ["Why not take a ring?", "Isn't a body stealing?"]
        says: A body's not property, it's the law. I always left the shroud folded.
    knack: strength
    offers: If it's strength you want, I've had a bishop over a nine-foot wall.
    joins: Lovely. Company that walks by itself!
    balks: Now, no. I've my good name to think of.
    afterwards: $name takes first prize for parsnips, which he lifts without disturbing the soil.

  - role: bath woman
    aliases: [dipper]
    called: Big $given
    pronoun: she
    voice: gruff
    persona: She held invalids under cold water for twenty years, and believes most evils would yield to it.
    traits: [a flannel gown, boiled hands, no sympathy]
    description: Built like a bridge pier. Her hands have been wet so long that they have set that way.
    presence: $name stands with her arms folded, looking for someone to immerse.
    greeting: You're peaky. Breathe in. Call that in?
    account: Water cure. They said they couldn't, and I put them under.
    wish: To see the sea. I'd like to try myself against it.
    chat: [Ghosts want fresh air and a rub down., Had a duke by the neck once. Did him good., Warm water's for soup.]
    replies:
      - to: ["What happened to your hands?", "Why are your hands so red?", "Does the water cure work?"]
        says: Forty degrees, ten hours a day. Nobody ever came back for more, so it works.
      - to: ["Who are you going to immerse?", "I don't want a bath."]
        says: Nobody wants one. That's how you know it's needed.
      - to: ["I'm not peaky.", "That was in."]
        says: That was a sip. I've seen more chest on a heron.
      - to: ["What is the water cure?", "What couldn't they do?"]
        says: Get up, eat, face things. After the third ducking they could all run.
      - to: ["Have you never seen the sea?", "Could you beat the sea?"]
        says: They say it comes in twice a day and nobody stops it. We'd see.
      - to: ["Can you rub down a ghost?", "Have you met a ghost?"]
        says: Had one in the plunge room, moaning. Opened a window and it went.
      - to: ["Which duke?", "What did you do to the duke?"]
        says: They're all the same wet. He sends me a goose at Christmas, from a distance.
      - to: ["What's wrong with warm water?", "Is it always cold?"]
        says: Opens the pores. Then anything might get in.
    knack: strength
    offers: Strength, I've got. Anything you want lifted, or held down till it's better?
    joins: Right. Keep up, and no whimpering.
    balks: Shan't. And you can't make me, look at you.
    afterwards: $name sees the sea, wades in, and is generally felt to have drawn.

  - role: climbing boy
    aliases: [sweep, boy]
    called: Little $given
    pronoun: he
    voice: childlike
    persona: A sweep's boy who has been inside the walls of every great house, and been taken for the devil in most.
    traits: [soot, hard knees, a gap in his teeth]
    description: About ten, and black as a kettle, but for the eyes.
    presence: $name is looking at things from the point of view of getting up them.
    greeting: Hullo! Don't scream, I'm only a boy.
    account: I go up chimbleys. I've run off, though, so now I go up what I like.
    wish: I want to see what colour my hair is.
    chat: [There's a lady in one flue. She's ever so dry., "You hear everything, in a chimbley.", I had an orange once.]
    replies:
      - to: ["Why are you so dirty?", "Do you ever wash?", "Is that soot?"]
        says: It keeps the warm in. Master said if I washed I'd only be smaller.
      - to: ["What are you looking at?", "Could you climb that?"]
        says: Two hands and a knee. Most things are.
      - to: ["I wasn't going to scream.", "Do people scream at you?"]
        says: When I come out of the fireplace. One lady gave me her purse and said she'd repent.
      - to: ["Why did you run off?", "Who was your master?"]
        says: He lit straw under me, to help. I went out the top and kept going.
      - to: ["What colour is your hair?", "Have you never washed?"]
        says: I've a feeling it's ginger. I've a ginger sort of temper.
      - to: ["Who is the lady in the flue?", "Is the lady dead?"]
        says: I expect so. I say, Excuse me, and use her shoulder.
      - to: ["What do you hear in a chimney?", "Do you listen to people?"]
        says: Wills, mostly. And people saying, Not here, Gerald.
      - to: ["Did you like the orange?", "Who gave you the orange?"]
        says: It rolled off a cart. I ate the outside first, and it was still the best thing ever.
    knack: agility
    offers: I can climb anything, and get through nine inches. I'm that nimble you'd be sick.
    joins: Really? And nobody lights a fire under me?
    balks: Don't want to. You said it in his voice.
    afterwards: $name is washed, over three days, and turns out to be ginger.

  - role: sleepwalker
    aliases: [somnambulist]
    called: Mademoiselle $given
    pronoun: she
    voice: weary
    persona: A mesmerist's former exhibit, who can walk any ledge so long as she is not paying attention.
    traits: [bare feet, half-shut eyes, a shawl over a nightgown]
    description: She has shadows under her eyes and lead-roof scratches on her bare feet.
    presence: $name is swaying a little, and may be awake.
    greeting: Is this today? Oh, good.
    account: I was shown on the stage, asleep. I am told I have been to Vienna.
    wish: To wake up where I lay down.
    chat: [I came to on a weathercock once., Please never snap your fingers., Other people's dreams sound so restful.]
    replies:
      - to: ["Are you asleep?", "Why are your feet bare?", "Where are your shoes?"]
        says: I put them on every night, and every morning they are on some roof.
      - to: ["Why are your feet bare?", "How did you scratch your feet?"]
        says: Slates. I am told that I never put one wrong.
      - to: ["Why are you swaying?", "Are you awake now?"]
        says: I think so. It's the one where my feet are cold.
      - to: ["Yes, this is today.", "Which day did you think it was?"]
        says: I've had some that turned out not to be. One does all that work for nothing.
      - to: ["What did you do on the stage?", "What was Vienna like?"]
        says: A wire, forty feet up, in a nightgown. I have a cake tin from it.
      - to: ["Where do you wake up?", "Have you tried tying yourself down?"]
        says: I undo knots, too. I'm far more gifted than I am.
      - to: ["How did you get down from the weathercock?", "What happened on the weathercock?"]
        says: I had to wait until I dropped off. Not like that.
      - to: ["What happens if I snap my fingers?", "Why no snapping?"]
        says: I bark, or else I give you my address. The professor never told me which was which.
    knack: agility
    offers: I can climb and balance like a cat, they say. Just don't tell me how high it is.
    joins: I may as well. I should only follow you in the night.
    balks: No. I have done as I was told by a man with a watch, and that was enough.
    afterwards: $name sleeps for nine days in one bed, and gets up with plans.

  - role: tragedian
    aliases: [actor]
    called: Mr $given $family
    pronoun: he
    voice: lofty
    persona: An actor who has died eleven thousand times, and thinks the real thing underplayed.
    traits: [a moulting cloak, a voice, dyed hair]
    description: A magnificent ruin, with the roof dyed black.
    presence: $name is standing where the light would be, if there were any.
    greeting: You know me, of course. Pray do not kneel.
    account: I have been stabbed nightly before all the crowned heads that could get tickets.
    wish: To reach the fifth act and go home to supper.
    chat:
      - I met a real spectre once. Inaudible.
      - Thunder is better done with tin.
      - My poisoning ran to nineteen minutes.
    replies:
      - to: ["Should I know you?", "Are you famous?", "What have you acted in?"]
        says: The Bleeding Abbot, or, Who Rang? I was the Abbot. Women were carried out in Hull.
      - to: ["Do you dye your hair?", "You look very distinguished."]
        says: It is restored. One does as much for a cathedral.
      - to: ["Why are you standing there?", "There isn't any light."]
        says: There would be. I cannot help the management.
      - to: ["I wasn't going to kneel.", "Do people kneel?"]
        says: You have great self-command.
      - to: ["How often have you been stabbed?", "Which crowned heads?"]
        says: Four thousand times, always under the arm. A Grand Duke asked to see the place.
      - to: ["Do you never survive the play?", "Why the fifth act?"]
        says: I have never learned how any of them end. I am told that there are often weddings.
      - to: ["What was the real spectre like?", "Why was it inaudible?"]
        says: It stood upstage and mumbled about a will. I gave it some notes.
      - to: ["How do you make thunder?", "Nineteen minutes of poisoning?"]
        says: A sheet of tin and a boy. I had both going throughout, and rose twice from the floor by request.
    knack: charm
    offers: I have charm, my dear creature. I have got round landladies whom bailiffs feared.
    joins: I accept the part. We shall discuss the billing.
    balks: I do not see my character doing that.
    afterwards: $name dies at ninety, in four words, and is furious.

  - role: apparition
    aliases: [ghost]
    called: the late Miss $family
    pronoun: she
    voice: brisk
    persona: A sociable ghost whose house was pulled down, and who sees no reason to mope.
    traits: [a high waist, slight transparency, dancing slippers]
    description: A lively young woman in the fashion of sixty years ago. You can make out the view through her.
    presence: $name is standing very nearly on the ground.
    greeting: You can see me? Famous! Do let's skip the screaming.
    account: I caught a chill at a ball. Then they put a railway through my staircase, so I travel.
    wish: To finish that cotillion. I was promised for two more.
    chat: [Wailing is so bad for the face., I do miss toast., Chains are only worn in the country now.]
    replies:
      - to: ["Are you dead?", "Are you a ghost?", I can see through you]
        says: Since 1799, and it is considered rude to notice. I don't remark on your being so solid.
      - to: ["I can see through you.", "Why is your dress so old-fashioned?"]
        says: One is stuck with what one had on. I thank heaven daily that it wasn't the yellow.
      - to: ["Your feet aren't touching the ground.", "Are you floating?"]
        says: They've lowered it since my day. I keep to the old level.
      - to: ["I won't scream.", "Can't everyone see you?"]
        says: Only the nice ones, and cats. It makes it so hard to get served.
      - to: ["What happened to your staircase?", "How did you catch the chill?"]
        says: Damped muslin, in January; it was worth it. And now the 4.10 goes through my landing.
      - to: ["Who were you promised to?", "What is a cotillion?"]
        says: A Captain Ferrars. He went on to be eighty, and is no use to me at all.
      - to: ["Don't you wail?", "Do you wear chains?"]
        says: Never. It's only done by people who were dull alive.
      - to: ["Why do you miss toast?", "Can't you eat?"]
        says: I can go through it. It isn't the same.
    knack: charm
    offers: I was thought to have more charm than any girl in the county, and it's the one thing that keeps.
    joins: Delighted! I'll haunt you, then, if you're not engaged.
    balks: I wouldn't be seen dead, and I speak with authority.
    afterwards: $name takes up residence in an assembly room, where one set always comes out even.
