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
    replies:
      - to: ["Why the old-fashioned clothes?", "Which reign did you prefer?"]
        says: The old Queen's. One knew where one was, and so did one's ankles.
      - to: ["Sorry to keep you waiting.", "Have you been waiting long?"]
        says: Eleven minutes. I have put them to your account.
      - to: ["I'm sorry about your sons.", "What happened to your husband and sons?"]
        says: He went of gout, and they went in one week in 1916. We shall not go into it.
      - to: ["What committees do you sit on?", "What do the committees do?"]
        says: Lifeboats, fallen women and drains. The same six people attend all three.
      - to: ["I think you're wrong.", "Does nobody contradict you?"]
        says: It has been attempted. I said somebody competent.
      - to: ["Did you like the motor?", "What is wrong with motors?"]
        says: The hedges go by before one has disapproved of them.
      - to: ["Who lives in your ballroom now?", "What happened to your ballroom?"]
        says: A dentist sleeps where I was proposed to. I hope that he feels it.
      - to: ["Are you deaf?", "Shall I speak up?"]
        says: I hear perfectly. I do not always think it worth encouraging.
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
    replies:
      - to: ["Why are you holding your hat?", "Put your hat on."]
        says: Wearing it might suggest that I intend to remain.
      - to: ["Why is this meeting not taking place?", "Are we not supposed to be meeting?"]
        says: If it were, I should be obliged to advise myself against it.
      - to: ["Do you draw up many wills?", "What are people like when they make a will?"]
        says: They remember every slight since the nursery. It is very touching.
      - to: ["Subject to what?", "Just say it straight out."]
        says: It is a fine night. Subject to, no. You see how it is.
      - to: ["Why two cabs?", "Were you followed here?"]
        says: To throw off pursuit. I am afraid that I asked the first to wait.
      - to: ["Did you really have a tooth out?", "How is your tooth?"]
        says: It was a perfectly good one. But the alibi is now sound.
      - to: ["Are you feeling warm?", "You look nervous."]
        says: I have not broken a law before. I had not realised that one perspires.
      - to: ["Is this a conspiracy?", "Is this legal?"]
        says: Two or more persons, and an agreement. I have tried counting us several ways.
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
    replies:
      - to: ["Why two watches?", "Why a watch on each wrist?"]
        says: Left is the country edition, right is the late. I'm behind on both.
      - to: ["What are you crossing out?", "What are you reading?"]
        says: A bishop on Whitsun. Nine hundred words. I've kept the full stop.
      - to: ["Am I late?", "Sorry I'm late."]
        says: Don't apologise, it doubles the length.
      - to: ["Which paper do you edit?", "Tell me about your newspaper."]
        says: The one that your cook reads and you borrow.
      - to: ["Why would good news ruin you?", "Why not print good news?"]
        says: Nobody pays a penny to hear that a train arrived.
      - to: ["Why never say very?", "What's wrong with very?"]
        says: If it's cold, say cold. If it's very cold, say somebody died.
      - to: ["Why dog stories?", "Do you like dogs?"]
        says: Can't bear them. One terrier down a well is worth thirty thousand copies.
      - to: ["Tell me about the casualty lists.", "That must have been hard, printing those lists."]
        says: I read every proof myself. I found my brother between two Smiths, correctly spelt.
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
    replies:
      - to: ["Why do you stoop?", "You're very tall."]
        says: Forty years of Norman doorways. One learns humility from the top down.
      - to: ["What are you thinking about?", "Do you always think the best of things?"]
        says: I try. It is like holding a door for a very long procession.
      - to: ["Did you pray for me to come?", "Should a clergyman be doing this?"]
        says: I mentioned it in general terms, and did not stay for the answer.
      - to: ["What is a stall in a cathedral?", "What does a canon do?"]
        says: One stands in it twice a day, and is looked at by visitors.
      - to: ["When is Evensong?", "Aren't you any use?"]
        says: At four. I have generally managed to find somebody's umbrella by then.
      - to: ["What would the covering letter say?", "What about the commandments?"]
        says: That He quite sees it won't always be possible. I may be wrong.
      - to: ["Why did you hold cigarettes?", "Were you a chaplain in the war?"]
        says: They had not always the hands. It was the only sacrament that was asked for.
      - to: ["What about the beetle?", "Will the roof fall in?"]
        says: In about thirty years. They have been there since Agincourt, and it seems hard to evict them.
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
    replies:
      - to: ["Why do you read the shipping losses?", "Lost any ships lately?"]
        says: Two before the marmalade. One was carrying pianos.
      - to: ["What could fall on us?", "What are you estimating?"]
        says: From where you stand, three things. I shouldn't move, as it would be five.
      - to: ["Is it not safe here?", "Is anywhere safe?"]
        says: There is a field in Rutland where nothing has happened. It is overdue.
      - to: ["What does an underwriter do?", "Why do you take the bets?"]
        says: I write my name under other people's luck. My father did, and he looked just like this.
      - to: ["Have you never had a quiet quarter?", "Has it been a bad year?"]
        says: I nearly had one in 1912, until April.
      - to: ["Whose knees did you cover?", "What happened to the dancer?"]
        says: Nothing, for six years. She would go down stairs.
      - to: ["Where do you go instead of home?", "Are there really more accidents at home?"]
        says: The club. It has no bath and no ladders, and nobody there is fond of me.
      - to: ["Do you think it will rain?", "Where is it going to rain?"]
        says: On a regatta, I expect. I have three.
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
    replies:
      - to: ["What mark are you looking for?", "Why do you turn things over?"]
        says: Front's what they want you to think. Underneath's who made it.
      - to: ["How old do you think I am?", "What are you dating?"]
        says: Late Victorian. Some restoration. Not sympathetic.
      - to: ["Why can't I touch anything?", "I won't touch anything."]
        says: Thumbs. Done more harm than the Goths.
      - to: ["What is in the museum basement?", "What is the Director like?"]
        says: Everything good is downstairs. He's upstairs. Draw your own conclusions.
      - to: ["Are the labels wrong?", "Why do labels matter so much?"]
        says: We'd a goddess on show nine years. Door handle.
      - to: ["What is a ritual object?", "Don't you know what they are?"]
        says: Four hundred of them. I think they're for darning.
      - to: ["Tell me about the sandal.", "Whose sandal was it?"]
        says: Egyptian. Four years old. Worn down on the left, so she hopped.
      - to: ["What's wrong with the trustees?", "Who are the trustees?"]
        says: Twelve earls. One asked if we could get the mummies to sit up.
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
    replies:
      - to: ["You have a big voice.", "Can they hear you in the gallery?"]
        says: They can hear me in the street, dear. The management wanted to charge the cabmen.
      - to: ["What are you humming?", "Why is everything humming?"]
        says: Only a little Verdi. Do move anything made of glass.
      - to: ["I'd rather not be kissed.", "Give me a kiss, then."]
        says: It's over in a moment, ducky, and it comes off with cold cream.
      - to: ["How do you die every night?", "Why consumption?"]
        says: On a reinforced sofa. It takes twenty minutes, and I've never felt better.
      - to: ["What small song would you sing?", "Sing me something quietly."]
        says: There's one about a linnet. I tried it once, and a horse bolted.
      - to: ["What is the pudding like?", "They named a pudding after you?"]
        says: Peaches, cream and far too much of it. I was very moved.
      - to: ["What's wrong with tenors?", "Have you dropped a tenor?"]
        says: Only one, at Leeds, and he'd been asking for it since the first act.
      - to: ["What did you sing in the hospitals?", "What were the soppy ones?"]
        says: Anything with a mother in it. I learned to sing looking at the ceiling.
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
    replies:
      - to: ["That's a loud suit.", "Where did you get that suit?"]
        says: It's so they can find me when they've won. It's had very little wear that way.
      - to: ["What are you adding up?", "What are my odds?"]
        says: You? Seven to two, and shortening since you turned up sober.
      - to: ["Why are you standing like that?", "Where is your box?"]
        says: Thirty years on a soapbox. I can't get used to people's faces being level.
      - to: ["What's the word?", "Who has been using your ear?"]
        says: A trainer, with a certainty. I'm still getting it out.
      - to: ["What is a turf accountant?", "Are you a bookmaker?"]
        says: It's a bookie with a brass plate.
      - to: ["Have you never backed a horse?", "Got any tips?"]
        says: Never had a bet in my life. I've seen what it does for me.
      - to: ["Why not trust a horse that looks at you?", "What does it mean if a horse looks at you?"]
        says: It's thinking. You don't want one that thinks.
      - to: ["Who asked you to take bets on the soldiers?", "Why did you refuse those bets?"]
        says: A man in a good overcoat. It's the only time I've hit a customer.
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
    replies:
      - to: ["Why do you wince?", "Is something wrong with my vowels?"]
        says: Only the one in about. It's nobody's fault.
      - to: ["What are you listening to?", "What can you hear?"]
        says: Something metal, a good way off, that would like to be an A.
      - to: ["Is B flat good?", "Do I really speak in B flat?"]
        says: It's a kind key. Bishops and bees use it.
      - to: ["You have clever fingers.", "How did you go from pianos to locks?"]
        says: A lock is only five strings and no tune. People would lose the key of the lid.
      - to: ["Why no aunt?", "What is the best piano you have played?"]
        says: A Bechstein in Harrogate. There was an aunt throughout, asking if I'd nearly done.
      - to: ["Why do things go flat?", "Does everything go out of tune?"]
        says: Eighteen tons of pull, day and night. You'd let go a little yourself.
      - to: ["Were you in the war?", "Tell me about the guns."]
        says: Sound ranging. I listened, and said where, and then somebody else heard a D.
      - to: ["What has stopped?", "I can't hear anything."]
        says: No, that's it exactly. Wasn't it lovely?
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
    replies:
      - to: ["What happened to your hat?", "That hat has seen some action."]
        says: Parliament Square, 1910. It has a steel plate in the crown, and so has the constable.
      - to: ["Do you want to be chained to something?", "Did you chain yourself to railings?"]
        says: Five times. One notices good ironwork ever afterwards.
      - to: ["Do I look arrestable?", "Have you been arrested?"]
        says: Nine times. It's a compliment. Most people look merely fineable.
      - to: ["Whose windows did you break?", "How do you break a window?"]
        says: Regent Street, the whole east side. Toffee hammer, and from the elbow.
      - to: ["Who did you vote for?", "What was wrong with the candidates?"]
        says: I went to prison for the right to choose between two men called Herbert.
      - to: ["Can't girls of twenty-one vote?", "Why don't you sit down?"]
        says: They must be thirty, and own a sofa. Any boy may do it who can find the pencil.
      - to: ["Why go limp?", "What do I do if I'm caught?"]
        says: Think of wet washing. It gives the others time to get away.
      - to: ["Who did you meet in the van?", "Tell me about your friends."]
        says: A countess and two mill hands. We still dine, facing each other, knees touching.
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
    replies:
      - to: ["Your jacket is too small.", "Where did you get that jacket?"]
        says: Biggest they had. Don't breathe in much.
      - to: ["You don't say much.", "Is aye all you can say?"]
        says: Noisy, stokehold. Lost the habit.
      - to: ["Did you never see the world?", "Where did you sail?"]
        says: Told it was Rio once. Same coal.
      - to: ["Why leeks?", "Have you got an allotment?"]
        says: On the list. Leeks stand still and don't want feeding every minute.
      - to: ["Are you cold?", "Is it cold up here?"]
        says: Under a hundred and ten, I notice it.
      - to: ["What happened to the canary?", "What was your canary called?"]
        says: Nelson. Got out in my cap, second time. Died ashore, of age.
      - to: ["How were you sunk?", "What is it like being sunk?"]
        says: Torpedo, then a mine. Long ladder.
      - to: ["How strong are you?", "You're a big fellow."]
        says: Five ton a watch. Never weighed anything else.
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
    replies:
      - to: ["Those are some forearms.", "What does your mother think?"]
        says: Mummy has ordered sleeves. She speaks of me as having been abroad.
      - to: ["Can you carry this?", "Nothing needs carrying."]
        says: Well, sing out. I once took a ewe to Ludlow under each arm.
      - to: ["What happened to the farm?", "Who wanted the farm back?"]
        says: A man came home and said thanks awfully. I'd just got the drains right.
      - to: ["Why do you want a bull?", "What makes a bull sympathetic?"]
        says: He looks round when you come in. One can't say that of the men one meets.
      - to: ["Were you really presented at Court?", "Did you meet the King?"]
        says: Three feathers and a train. He looked as if he wanted drenching.
      - to: ["What can you do with baler twine?", "Have you any twine?"]
        says: Gates, braces and once a curate's leg. I'm wearing some now.
      - to: ["What's so good about muck?", "Do you like muck?"]
        says: It's the only thing I know that's simply all promise.
      - to: ["What did you do in the war?", "Were you a land girl?"]
        says: Ploughed. Dead straight, after the first county.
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
    replies:
      - to: ["Come away from the edge.", "Why do you stand on the edges of things?"]
        says: The middle's so crowded, and you can't see anything.
      - to: ["Why are you on one leg?", "How do you keep your balance?"]
        says: The other one's having its turn off. You just don't argue with where you are.
      - to: ["What do I look like from above?", "When did you see me from above?"]
        says: A hat, with feet coming out of it. You looked happy.
      - to: ["Isn't wing-walking frightening?", "How do you walk on an aeroplane?"]
        says: You lean on the wind. It's like a big aunt.
      - to: ["You can't stand on a cloud.", "What are clouds like?"]
        says: I've only had a foot in. It was wet, but it didn't say no.
      - to: ["Do cows look like beans?", "What can you see from up there?"]
        says: Haricot, mostly. And churches are drawing pins.
      - to: ["Why is the ground dangerous?", "Have you ever fallen?"]
        says: Only off a bus. The air's never hurt anybody.
      - to: ["What happened to the bee?", "Did you really swallow a bee?"]
        says: I was singing. I think about it, going along at ninety, and then that.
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
    replies:
      - to: ["What's wrong with the pointing?", "What are you looking up at?"]
        says: Somebody's used cement where it wanted lime. It'll not see eighty years.
      - to: ["Why are your legs bandy?", "You have a climber's legs."]
        says: Forty years round a flagpole. They've set.
      - to: ["What's the highest you have climbed?", "Aren't you afraid of heights?"]
        says: Three hundred foot, at Bolton. It's all the same after forty.
      - to: ["How do you get down?", "Is coming down harder?"]
        says: You're tired and you're pleased with yourself. That's what kills them.
      - to: ["Tell me about your lad.", "Won't your son follow you?"]
        says: He's a good head for it, that's the worry. I'm having him taught book-keeping.
      - to: ["How big is a weathercock?", "Have you touched a weathercock?"]
        says: Size of a calf. I've had my dinner on one, going round.
      - to: ["What did the masons carve?", "What is up there that nobody sees?"]
        says: There's a mouse at Lincoln with every whisker. Just me and him know.
      - to: ["What are three points of contact?", "Are you married?"]
        says: Thirty-one years. Never let go of one thing till you've hold of the next.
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
    replies:
      - to: ["Your cuffs are frayed.", "Do you trim your cuffs?"]
        says: Every Sunday. By Christmas it will be a waistcoat.
      - to: ["Do your feet hurt?", "Why are you resting your foot?"]
        says: Eleven miles a night, mostly backwards round a palm.
      - to: ["Are you really delighted?", "Do you say that to everyone?"]
        says: To everyone, and once to a pillar box. In your case there is something in it.
      - to: ["Were you an officer?", "What happened to your two hundred men?"]
        says: Sixty came back. One is the head waiter, and is very good about it.
      - to: ["Why not sit one out?", "Don't you like dancing?"]
        says: It is sixpence a dance, and nothing a chair.
      - to: ["Who are the widows?", "What do you mean, the height he was?"]
        says: They shut their eyes at the second chorus. I try not to say anything.
      - to: ["Teach me the tango.", "How do you dance the tango?"]
        says: Go as if to leave the room, and then remember that it is raining.
      - to: ["Which duchesses trod on you?", "Did the duchesses hurt?"]
        says: I never name them. The second has a toe of mine to this day.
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
    replies:
      - to: ["Where are you from?", "What is your nationality?"]
        says: I have had four, without leaving my bedroom.
      - to: ["Why do your lips move?", "Do you know what I'm going to say?"]
        says: Usually. I wait for you out of politeness.
      - to: ["What do I really mean?", "What do people mean?"]
        says: Mostly, please like me. The rest is grammar.
      - to: ["Which languages do you speak?", "Eight languages?"]
        says: Seven for business. The eighth has only me and an aunt.
      - to: ["How did you prevent two wars?", "What did you mishear?"]
        says: A marshal said pigs, and I heard friends. It is a matter of one vowel, if one is determined.
      - to: ["What happened to your country?", "Why is your home not on the map?"]
        says: Somebody at Versailles put down his cup on it.
      - to: ["What is the word for brother-in-law?", "Have you a brother-in-law?"]
        says: In mine it is the same as for a damp wall.
      - to: ["What do you dream about?", "Why two columns?"]
        says: The dream on the left, and on the right what it would have been wiser to dream.
    knack: charm
    offers: Let me do the talking. Charm is merely telling people what they said, only better.
    joins: We are agreed. I shall tell you later to what.
    balks: For that I find there is no word.
    afterwards: $name goes to Geneva, where relations between several countries mysteriously improve.
