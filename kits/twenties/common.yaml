heroes:
  - kind: mystery
    description: Well cut, slightly frayed, and listening.
    intro: >-
      You spent the war opening other people's letters for the Censor, and have not managed to lose the knack. You are
      asked to houses because you make up the numbers.

  - kind: mystery
    description: There is ink on your finger and a clue for nine down on your cuff.
    intro: >-
      You set the crossword for an evening paper, under the name of a minor prophet. It has left you unable to hear any
      remark in only one way.

  - kind: mystery
    description: Sensible shoes, and a way of standing where you can see the door.
    intro: >-
      You drove an ambulance for three years, and can tell at a glance who is hurt and who is only making a noise. You
      came to return an umbrella, and were pressed to stay.

  - kind: mystery
    description: You have the sort of face that people take for a relation's.
    intro: >-
      You are a paid companion between old ladies, the last having left you a parrot. Nobody has lowered their voice in
      front of you for fifteen years.

  - kind: heist
    description: Evening dress, with rubber soles.
    intro: >-
      You were expensively educated for an estate that has since become a golf course. The only part of the curriculum
      to have paid is getting back in after lights out.

  - kind: heist
    description: Small, neat and double-jointed, with a spangle somewhere that you have never found.
    intro: >-
      You were sawn in half twice nightly until the pictures killed the halls. You still know where an audience is
      looking, and how to be elsewhere.

  - kind: heist
    description: You look as if you had come about the drains.
    intro: >-
      For nine years you advised an insurance company on how its clients might be robbed. It has let you go, to save
      money, and did not ask for the notes.

  - kind: heist
    description: Quiet hands, and a head always tilted a little to listen.
    intro: >-
      The Army taught you to get under things without being heard, then gave you a suit and thanked you. You take only
      jobs that you could explain to your mother.

  - kind: expedition
    description: Sunburnt to the collar, with a pencil through your hat.
    intro: You draw the maps that other people get knighted for. This time you would like to see one of the places.

  - kind: expedition
    description: A leather coat, and two pale rings where the goggles go.
    intro: >-
      You flew the mails until the airline's other aeroplane was seized for debt. You have looked down on a great deal
      of country, and suspect that it is longer on foot.

  - kind: expedition
    description: Tweed, spectacles and a pair of boots that still squeak.
    intro: >-
      You passed top in four dead languages, and the university sent a nice letter instead of a post. You can ask the
      way anywhere, of anyone buried before the Romans.

  - kind: expedition
    description: Lean and tidy, and never sitting with your back to your luggage.
    intro: >-
      You came home in 1919 to find your room exactly as you had left it, and stood it for a fortnight. Since then you
      have answered any advertisement with the word abroad in it.

spirits:
  - name: the First Mistress
    haunts: house
    persona: The lady for whom the house was built, who regards all later owners as guests overstaying.
    traits: [a rustle of stiff silk, pictures hanging straighter, a chill on bad manners]
    greets: You feel yourself looked over, from the shoes up.
    prayer: There is a pause, of the kind that follows a request for a loan.
    misdeed: The air draws its skirts aside.
    kindness: Something taps your wrist lightly, as with a fan.

  - name: the Subaltern
    haunts: house
    persona: A son of the house who never came back, and would hate anyone to make a fuss.
    traits: [half a ragtime tune, wet wool, a step taken two at a time]
    greets: Somebody nearby stops whistling, to be polite.
    prayer: You have the impression of a young man promising to see what he can do.
    misdeed: The whistling falters, and goes away.
    kindness: For a moment there is an arm across your shoulders.

  - name: the Wrong Number
    haunts: house
    persona: A spirit called up by mistake at a séance, who has never been told how to ring off.
    traits: [apologetic raps, trembling teaspoons, messages meant for a Mrs Bunce]
    greets: Two raps sound, and then a third, in case that was wrong.
    prayer: One rap for yes, or possibly for no.
    misdeed: A volley of shocked knocking runs off into the distance.
    kindness: Something raps out what is nearly applause.

  - name: Old Staff
    haunts: house
    persona: Two centuries of servants, worn by use into a single opinion.
    traits: [beeswax, a discreet cough, things put back]
    greets: You sense that your luggage has been assessed.
    prayer: A cough suggests that enquiries will be made.
    misdeed: You know, suddenly, that this will be talked about downstairs.
    kindness: A thread is picked from your sleeve by nobody.

  - name: the Extra Walker
    haunts: wild
    persona: The one too many whom tired travellers count in their party.
    traits: [a step behind yours, a lighter pack, room left at the fire]
    greets: You count heads, and have to count again.
    prayer: The step behind yours draws level.
    misdeed: For the first time today, you are walking by yourself.
    kindness: Your load lifts a little, as if someone had the other strap.

  - name: the Landlady
    haunts: wild
    persona: The country itself, who has had empires to stay and remembers the state they left things in.
    traits: [slow dust, long memory, old names outlasting new]
    greets: The ground takes your weight on approval.
    prayer: Your request goes in with the others, some of them very old.
    misdeed: A stone turns under your foot, with intent.
    kindness: The going is unaccountably downhill for a while.

  - name: the Afternoon Wind
    haunts: wild
    persona: A gossip who has been everywhere and can keep nothing to itself.
    traits: [lifted hats, far-off cooking, scraps of song]
    greets: A breeze goes through your pockets.
    prayer: Your words are whisked off to be repeated elsewhere.
    misdeed: You get a faceful of grit, out of a dead calm.
    kindness: The air brings you, from some great distance, the smell of toast.

  - name: the Well-Digger
    haunts: wild
    persona: Whoever first found water here, and left a cup for the next person.
    traits: [damp stone, a knotted cord, patience]
    greets: You taste cold water, though you have drunk none.
    prayer: Far down, something drops and is a long time landing.
    misdeed: Your mouth goes dry as flannel.
    kindness: Your thirst eases, and you feel that you have been introduced.

muses:
  - name: the Lady Novelist
    persona: A brisk professional with sixty thousand words to deliver by Friday.
    traits: [a galloping typewriter, apple cores, no patience with scenery]
    started: Somewhere a fresh sheet is wound in.
    advanced:
      - A small bell rings at the end of a line.
      - The typing breaks into a canter.
      - A page is laid face down on a growing pile.
    stuck: You hear someone bite an apple and stare out of a window.
    completed: Two short words are typed, and underlined.

  - name: the Night Editor
    persona: He has seen everything, and cut most of it to a paragraph.
    traits: [a green eyeshade, cold tea, blue pencil]
    started: A space is cleared for you on page seven.
    advanced:
      - You have been moved up to page four.
      - Someone sends out for a photograph.
      - Far below, the presses are told to wait.
    stuck: A blue pencil taps, and taps.
    completed: The floor trembles as the last edition starts to run.

  - name: the Cinema Pianist
    persona: She accompanies events from just underneath, half a second ahead.
    traits: [a stiff neck, peppermints, a theme for everybody]
    started: A few bright chords tell the audience to sit down.
    advanced:
      - The left hand begins to hurry.
      - Your theme comes back, in a better key.
      - There is a long, delighted tremolo.
    stuck: The same four bars go round, pointedly.
    completed: A great chord, and the lid comes down.

  - name: the Scorer
    persona: An old man in a wooden box, who puts down exactly what happened.
    traits: [sharp pencils, mown grass, perfect fairness]
    started: Your name is entered, with its initials.
    advanced:
      - A tin number is hung on a nail.
      - There is a patter of distant clapping.
      - Someone wakes a friend to watch you.
    stuck: A row of small dots is growing beside your name.
    completed: The book is ruled off, and you are not out.

  - name: the Exchange
    persona: The operator who connects all things, and listens in.
    traits: [humming wires, a refined vowel, knitting]
    started: A far voice says that it is trying to connect you.
    advanced:
      - Something clicks, a long way down the line.
      - The crackle clears a little.
      - At the other end, it has started to ring.
    stuck: A voice enquires whether you are still there, caller.
    completed: You are through.

  - name: Aunt Providence
    persona: A rich, vague relation of everybody's, who likes to see young people occupied.
    traits: [violet cachous, postal orders, wrong names]
    started: You feel that you have been volunteered.
    advanced:
      - Someone always said that you had it in you.
      - You are being boasted of, over tea.
      - A will is sent for, and looked at kindly.
    stuck: There is a sigh, and a mention of how well your cousin is doing.
    completed: Something like half a crown is pressed into your soul.

lights:
  - name: electric torch
    aliases: [torch, flashlight]
    description: Nickel-plated, and brightest just after it has been hit.

  - name: hurricane lamp
    aliases: [lamp]
    description: It has never met a hurricane, but has been in Norfolk.

  - name: folding lantern
    aliases: [lantern]
    description: Mica and tin, made to go flat in an officer's pocket. The initials are someone else's.

  - name: carbide lamp
    aliases: [lamp, carbide]
    description: Off a bicycle. It hisses, smells of garlic and shows you everything in the worst light.

patrons:
  - role: dowager
    called: Lady $family
    aliases: [old lady]
    pronoun: she
    voice: lofty
    persona: A widow of eighty who has never carried money or lost an argument.
    traits: [an ear trumpet used selectively, jet beads, a back that touches no chair]
    description: Very small and upright, in the fashions of a reign that she preferred.
    presence: $name is waiting, and would like that noticed.
    greeting: You may approach. That will do.
    account: I have buried a husband and two sons, and now I sit on committees.
    wish: To be contradicted by somebody competent.
    chat:
      - I have been in a motor. One arrives before one has decided what to say.
      - They have made my ballroom into nine flats.
      - I am not deaf. I have heard it.
    hires: I asked three bishops about you and they all changed the subject.
    pleased: That is satisfactory. I last said so in 1897.
    crossed: I see. You will find that a number of people are not at home.

  - role: solicitor
    called: Mr $family
    aliases: [lawyer]
    pronoun: he
    voice: timid
    persona: A family lawyer who has been respectable for forty years and is trying the other thing.
    traits: [pink tape, a dry cough, galoshes]
    description: He holds his hat in front of him as though it might be needed in evidence.
    presence: $name hovers, without prejudice.
    greeting: Ah. This meeting is not, strictly, taking place.
    account: Wills, chiefly. One meets people at their most thoughtful.
    wish: I should like once to say a thing without subject to.
    chat:
      - I came by two cabs. I believe that is usual.
      - My clerk thinks I am at the dentist. I have had a tooth out, to be safe.
      - Is it warm, or is it conspiracy?
    hires: You were described to me in court, and I thought, how capable.
    pleased: Oh, well done! I say, I shouted.
    crossed: I shall have to write you a letter. I am afraid it will begin, Sir or Madam.

  - role: editor
    called: Miss $family
    aliases: [newspaperwoman]
    pronoun: she
    voice: brisk
    persona: She ran the paper while the men were away and has declined to notice that they are back.
    traits: [pencils in her hair, short sentences, cold coffee]
    description: Fifty, cropped and inky, with a watch on each wrist for different editions.
    presence: $name is reading something and crossing most of it out.
    greeting: You're late. Never mind. Cut to the verb.
    account: I edit a daily. Two million readers, one idea between them, mine.
    wish: One front page with nothing but good news. It'd ruin us.
    chat:
      - Never say very.
      - Dog stories. People will read a dog through anything.
      - I printed the casualty lists. Four years. Not one misspelt.
    hires: My reporters drink and my nephews talk. That leaves you.
    pleased: Good. That's the longest notice I've ever given anyone.
    crossed: Spiked. You, I mean.

  - role: canon
    called: Canon $family
    aliases: [clergyman, priest]
    pronoun: he
    voice: gentle
    persona: A cathedral clergyman whose goodness takes some irregular forms.
    traits: [bicycle clips, a darned cassock, barley sugar]
    description: A long, stooping man, who seems always to be going through a low door.
    presence: $name stands with folded hands, thinking the best of things.
    greeting: How good of you. I hardly liked to pray for it.
    account: I have a stall in a cathedral, like a horse, and much the same duties.
    wish: To be some use before Evensong.
    chat:
      - The commandments are so brief. One feels there was a covering letter.
      - I was a chaplain. Mostly I held cigarettes for people.
      - We have beetle in the roof. They seem very happy.
    hires: I wanted someone with a conscience, but not one who used it all day.
    pleased: Bless you. I mean that technically.
    crossed: I shall forgive you, of course. It may take until Lent.

  - role: underwriter
    called: Sir $given $family
    aliases: [insurer]
    pronoun: he
    voice: weary
    persona: He has insured everything and so expects it all to sink.
    traits: [bismuth tablets, a furled umbrella, odds on everything]
    description: Grey all through, with the eyes of one who reads the shipping losses at breakfast.
    presence: $name is estimating what could fall on whom.
    greeting: Do come nearer. It's no safer there.
    account: People bet me that dreadful things will happen, and I bet they won't. I can't think why.
    wish: A quiet quarter. Just the one.
    chat:
      - I once covered a dancer's knees. I couldn't watch.
      - Most accidents occur at home, so I go there very little.
      - It looks like rain, somewhere expensive.
    hires: By my tables you should have died twice. I find that restful.
    pleased: It came off? How odd. I've nothing prepared.
    crossed: Yes. I had you down at six to four for that.

  - role: curator
    called: Dr $family
    aliases: [scholar]
    pronoun: she
    voice: gruff
    persona: A museum keeper who trusts objects and puts up with people.
    traits: [a lens on a bootlace, plaster on her skirt, a man's watch]
    description: Square and dusty. She turns things over to look for the mark, and would like to do it to you.
    presence: $name is frowning at something, and dating it.
    greeting: Don't touch anything. Habit. Come here.
    account: Thirty years in a museum basement. The Director gets the stairs.
    wish: Correct labels. Everywhere. On everything.
    chat:
      - Ritual object. Means we don't know.
      - Best thing we own is a child's sandal. Nobody looks at it.
      - Trustees. Hah.
    hires: Saw you pick up a teacup once. Both hands. You'll do.
    pleased: Hm. Yes. Something in my eye. Plaster.
    crossed: Should have gone myself. Knees or no knees.

  - role: soprano
    called: Madame $family
    aliases: [singer, diva]
    pronoun: she
    voice: genial
    persona: A vast, warm-hearted singer on her fifth farewell tour, born over a fish shop.
    traits: [yards of chiffon, throat pastilles, a laugh that rattles glass]
    description: She is built for the back of the gallery, and close to it is like standing by a cathedral.
    presence: $name is humming, and things nearby are humming too.
    greeting: Ducky! Come and be kissed.
    account: I die, dear, six nights a week. Consumption, mostly, at my size.
    wish: To sing one small song, quietly, to somebody I like.
    chat:
      - They named a pudding after me. It wobbles.
      - Tenors are like eggs, you can't tell till you've dropped one.
      - I sang in the hospitals. They always wanted the soppy ones.
    hires: You stayed awake through my last act, and I thought, there's stamina.
    pleased: Oh, you angel! Stand back, I'm going to cry.
    crossed: Well, I've been let down by experts, but they sent flowers.

  - role: bookmaker
    called: Mr $given $family
    aliases: [bookie]
    pronoun: he
    voice: sly
    persona: A racecourse bookmaker who does good by stealth, for fear of his reputation.
    traits: [a loud check, chalky fingers, a sideways voice]
    description: His suit can be heard some way off. The eyes above it are quiet and add up quickly.
    presence: $name stands as if there were a box under him.
    greeting: A word in your ear. The other one, that's been used.
    account: Turf accountant. I look after money for people who've finished with it.
    wish: To back one thing in my life because I liked its face.
    chat:
      - Never trust a horse that looks at you.
      - I've a friend who knows a man. I'm the man, as it happens.
      - I took no bets on who'd come home. I was asked.
    hires: I like an outsider. No form, good legs, nobody watching.
    pleased: Romped it! And me with a fiver on you, on the quiet.
    crossed: Pulled up in the straight. I shall remember your colours.

companions:
  - role: piano tuner
    called: Mr $family
    aliases: [tuner]
    pronoun: he
    voice: gentle
    persona: A soft-spoken tuner who hears the insides of things.
    traits: [a tuning fork, felt in every pocket, a tilted head]
    description: Slight and sandy, with long clean fingers. He winces a little at some vowels.
    presence: $name is listening to something that nobody else can hear.
    greeting: Good day. You speak in about B flat, did you know?
    account: I go into houses and put one thing right, and then I leave.
    wish: An hour with a really good instrument and no aunt in the room.
    chat:
      - Everything goes flat in the end. It's only tiredness.
      - The guns were a low D. I've never cared for it since.
      - Listen. No, it's stopped.
    knack: locks
    offers: A lock is only a small piano with one tune. I can open most locks, if people will hush.
    joins: I'll come softly, then.
    balks: I'm sorry, that would jar.
    afterwards: $name goes back to the pianos, and now and then opens a bureau for a widow who has lost the key.

  - role: suffragette
    called: Miss $family
    aliases: [campaigner]
    pronoun: she
    voice: brisk
    persona: A veteran of six imprisonments who has the vote now and misses the exercise.
    traits: [a prison brooch, hairpins, a toffee hammer]
    description: Sixty and spare, in a hat that has been through a police cordon.
    presence: $name is looking about for something to be chained to.
    greeting: Good. You look arrestable.
    account: I broke windows for the vote. I have used it twice, and I must say the candidates were a blow.
    wish: The same for the girls of twenty-one. Then I might sit down.
    chat: [Always go limp. It takes four of them., I met all my best friends in a van., Never plead. State.]
    knack: locks
    offers: One doesn't do six terms in Holloway without learning locks. Give me a hairpin and room.
    joins: Forward, then. Chin up.
    balks: No. I have refused Home Secretaries.
    afterwards: $name stands for Parliament, loses by nine votes and is seen to be enjoying herself.

  - role: stoker
    called: Stoker $family
    aliases: [fireman, sailor]
    pronoun: he
    voice: gruff
    persona: A huge ship's stoker, paid off, who is careful of small things.
    traits: [blue scars, a sweat rag, very few words]
    description: His jacket was bought for a large man, and is not enough.
    presence: $name stands by, taking up the room of two.
    greeting: Aye.
    account: Shovelled coal round the world four times. Never saw it.
    wish: Allotment. Leeks.
    chat: ["Cold, up top.", Had a canary once. Good company., Sunk twice. Don't recommend it.]
    knack: strength
    offers: Want anything shifted? Strength's what I've got.
    joins: Right behind you.
    balks: Not that. No.
    afterwards: $name gets the allotment, and takes second prize for leeks in a borrowed collar.

  - role: land girl
    called: $given $family
    aliases: [farmer]
    pronoun: she
    voice: genial
    persona: A rector's daughter who discovered ploughing in 1917 and cannot be got back indoors.
    traits: [breeches, a carrying voice, straw somewhere]
    description: Broad, brown and beaming, with forearms that her mother does not discuss.
    presence: $name stands with her thumbs in her belt, ready to be useful.
    greeting: Hullo, hullo! Anything want carrying?
    account: They lent me a farm for the war, and then the beasts wanted it back.
    wish: Forty acres and a really sympathetic bull.
    chat:
      - I was presented at Court, you know. Poor grazing.
      - You can do most things with baler twine.
      - Isn't it a ripping day for muck?
    knack: strength
    offers: I once got a heifer out of a font. If it's strength you want, do say.
    joins: Oh, good egg!
    balks: Oh, I say, no. Not cricket.
    afterwards: >-
      $name takes a derelict farm, and within two years the neighbours have stopped laughing and started asking.

  - role: wing-walker
    called: $given $family
    aliases: [daredevil, acrobat]
    pronoun: she
    voice: childlike
    persona: A flying-circus performer who has never understood what people are afraid of.
    traits: [plimsolls, wind-tangled hair, a bag of sherbet]
    description: Twenty or so, and light as a coat hanger. She stands on the edges of things.
    presence: $name is balancing on one leg, for company.
    greeting: Hello! I've seen you from above, I think.
    account: I walk along aeroplanes. People pay a shilling in case I stop.
    wish: To stand on a cloud. I know. But nobody's really tried.
    chat: [Cows look just like beans., The ground's the only dangerous bit., I swallowed a bee over Margate.]
    knack: agility
    offers: I can climb anything, and it's easier when it's keeping still. Agility, it says on the poster.
    joins: Ooh, yes. Is it high?
    balks: I don't want to. It makes my tummy feel like indoors.
    afterwards: $name crosses the Channel on the outside of the aeroplane, and asks to go again.

  - role: steeplejack
    called: $given $family
    aliases: [climber]
    pronoun: he
    voice: plain
    persona: A level-headed northerner who mends spires and dislikes fuss.
    traits: [a cap worn backwards, rope burns, bread and cheese]
    description: Short and bandy, with a gaze that goes straight to the pointing.
    presence: $name is looking upward, and doesn't think much of it.
    greeting: How do.
    account: Chimneys and spires. I go up, I mend it, I come down. The last is the main thing.
    wish: To see my lad in a job with a chair.
    chat:
      - Weathercocks are bigger than you'd think.
      - Masons did their best work where nobody'd see.
      - Three points of contact. It goes for marriage too.
    knack: agility
    offers: If there's climbing, I'll do it. It's not agility so much as not letting go.
    joins: I'll get my bait tin.
    balks: That's not sound, and I'll not put weight on it.
    afterwards: $name regilds a cathedral cock, and scratches your initials on the side that faces heaven.

  - role: dancing partner
    called: Captain $family
    aliases: [dancer, gigolo]
    pronoun: he
    voice: weary
    persona: A decorated officer who now foxtrots with hotel guests at sixpence a time.
    traits: [patent shoes, a perfect parting, a smile kept pressed]
    description: Beautiful from ten feet. Nearer, the cuffs have been trimmed with scissors.
    presence: $name leans gracefully, resting one foot at a time.
    greeting: Delighted. Forgive me, I say that in my sleep.
    account: I commanded two hundred men. Now I steer one widow at a time.
    wish: To sit one out.
    chat:
      - They don't want to dance, mostly. They want someone the height he was.
      - The tango is only walking, with regrets.
      - I have been trodden on by three duchesses.
    knack: charm
    offers: Charm is all I've got left, but there's a good deal. I can keep anyone talking.
    joins: Shall we? You lead.
    balks: I think not. One has a floor, even so.
    afterwards: $name marries one of the widows, and astonishes everybody by adoring her.

  - role: interpreter
    called: Mrs $family
    aliases: [translator, linguist]
    pronoun: she
    voice: sly
    persona: A conference interpreter who has improved most of what she was given to translate.
    traits: [a fur tippet, five passports, an attentive eyebrow]
    description: Plump and watchful, of no fixed nationality. Her lips move slightly ahead of yours.
    presence: $name is attending to what people mean.
    greeting: Good day, or whatever you would have liked me to say.
    account: Eight languages. At the Peace Conference I prevented two wars by mishearing.
    wish: To go home, if they would put it back on the map.
    chat:
      - Every language has a word for brother-in-law, and the same tone.
      - I dream in two columns now.
      - No, in diplomacy, means ask my wife.
    knack: charm
    offers: Let me do the talking. Charm is merely telling people what they said, only better.
    joins: We are agreed. I shall tell you later to what.
    balks: For that I find there is no word.
    afterwards: $name goes to Geneva, where relations between several countries mysteriously improve.
