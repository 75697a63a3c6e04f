residents:
  - role: heir
    aliases: [cousin]
    called: $given the Younger
    pronoun: he
    voice: weary
    station: family
    persona: Has been the coming man for thirty-five years, and has gone grey at it.
    description: >-
      Fifty-six, and still dressed as a promising lad. His cloak is held by half of a two-part clasp, and a twig.
    presence: $name is waiting, with the ease of long practice.
    traits: [a boy's haircut gone grey, half a clasp, standing slightly behind things]
    greeting: No, I'm only the heir. People do get excited.
    account: I'm to have responsibilities when I'm ready. It was last looked into at my fortieth birthday.
    wish: To decide something. I've often thought I'd move that woodpile.
    chat:
      - They still give me the small cup.
      - I've a son who's allowed a boat.
      - One learns a lot by watching. I forget what.
    replies:
      - to: ["Why are you called the Younger?", "Who is the elder?", "How old are you?"]
        says: There was an Elder. He died before I was born, but it had been embroidered on things.
      - to: ["Why is your cloak held by a twig?", "Why do you dress so young?"]
        says: Half the clasp has gone somewhere. And nobody has ordered me anything since I was promising.
      - to: ["What are you waiting for?", "How long have you been waiting?"]
        says: My turn. I used to pace, but I've got it down to this.
      - to: ["Are you the heir?", "Why do people get excited?"]
        says: They think that I might be able to do something for them. It wears off.
      - to: ["When will you be ready?", "What happened at your fortieth birthday?"]
        says: It was felt that I was coming on.
      - to: ["Where would you move the woodpile?", "Why not just move it?"]
        says: About four feet to the left. I don't want to rush in.
      - to: ["Why the small cup?", "Has your son really got a boat?"]
        says: It has a rabbit on it. He's very good, he takes me out sometimes.
      - to: ["What have you learned by watching?", "What did you forget?"]
        says: It was something about not leaving things too long.
    gossip: $name has been very patient. He's been asking the way to the coast, though, in an idle sort of voice.
    belonging:
      name: half clasp
      aliases: [clasp]
      description: The hook side of a bronze cloak clasp, wanting its eye.
    want:
      item:
        name: gout stocking
        aliases: [stocking]
        description: Red flannel, very wide.
      asks: I've put down a red flannel thing. For my foot. It's an old wrestling injury, if anyone asks.
      thanks: Oh, the relief. Youth is very hard on the joints.
    secret:
      fact: $name has signed on as a common oarsman under a false name, and means to run away to sea.
      doing: practising my rowing
      proof:
        name: rowing mitts
        aliases: [mitts]
        description: New leather, with the blisters' places already padded.
      admits: >-
        I've a berth on a herring boat. I said I was thirty. I sit on the ground and go through the strokes, and I've
        never been so happy.
      further: >-
        I go as Young Ketil. I've been hardening my hands on a rope. They say that I'll be shouted at, and have to
        decide things about fish.
    grudge:
      fact: >-
        $name may not marry without leave of the house, and $master went on refusing it until the woman had died, after
        thirty years of waiting.
      proof:
        name: unused banns
        aliases: [banns]
        description: A marriage notice, with the year scraped off and rewritten until the skin is through.
        text: >-
          To be wed at harvest, by leave of the head of the house. Beneath, thirty times over, in the hands of the
          house: Next year.
      admits: >-
        She had the dress let out four times. $master has always said there was no hurry, and sent a cheese to the
        burial.
      further: >-
        Her name was Asa. She'd come to the gate each spring, and I'd say, Not this year. I ate the cheese. I didn't
        know what else to do with it.
      confesses: >-
        I asked if I might put wife on her stone. $master said, next year. It's the first thing I ever did without
        asking.
    afterwards: $name moved the woodpile, stood looking at it for a day, and went to sea.

  - role: ward
    aliases: [heiress]
    called: $given $family
    pronoun: she
    voice: sly
    station: family
    persona: An orphan with nine farms, who has learned to seem stupid until she comes of age.
    description: >-
      Twenty, round-eyed and demure. One of her plaits ends in an amber bead, and the other in a frayed thread.
    presence: $name is gazing at nothing, from where she can hear everything.
    traits: [one amber bead, a practised lisp, very quick eyes]
    greeting: Oh, are you somebody? I never know.
    account: >-
      I have nine farms, I'm told. They're being looked after for me, like the hens by the fox in that sweet story.
    wish: To be twenty-one. I've such a lot of little surprises ready.
    chat:
      - Is forty more than thirty? That's what I thought they said.
      - I've had six suitors. They all adore drainage.
      - People say anything in front of embroidery.
    replies:
      - to: ["What happened to your plait?", "Have you lost a bead?", "Why is there only one bead?"]
        says: I'm always losing things. Beads, woods, a salmon river.
      - to: ["What are you listening to?", "What are you gazing at?"]
        says: Oh, nothing. It's so restful, and it's just beside the steward's door.
      - to: ["Yes, I'm somebody.", "Do you really never know?"]
        says: How clever of you. I get so muddled, between who people are and who they say.
      - to: ["Who looks after your farms?", "Which story about the fox?"]
        says: The one where he's made guardian. I never can remember how many hens there are at the end.
      - to: ["What surprises?", "What happens when you're twenty-one?"]
        says: Just some little sums that I've been embroidering.
      - to: ["Yes, forty is more than thirty.", "Who said forty?"]
        says: Fancy. Then ten of my cows must have been a dream.
      - to: ["Why do your suitors adore drainage?", "Did you like any of your suitors?"]
        says: They gaze into my eyes and ask about the lower meadow.
      - to: ["What do people say in front of embroidery?", "What are you embroidering?"]
        says: It's a border. The little knots are dates.
    gossip: Poor $name can hardly count her fingers. Funny, she corrected my grammar once, in her sleep.
    belonging:
      name: amber bead
      aliases: [bead]
      description: Pierced for a plait, with a gnat inside.
    want:
      item:
        name: rag lamb
        aliases: [lamb]
        description: Grey, earless and much slept on.
      asks: I've lost my lamb. It's the only thing from home that nobody's managing for me.
      thanks: Thank you. I mean that one. You'll notice it sounds different.
    secret:
      fact: $name has taught herself law, and has been selling advice to the tenants under a man's name.
      doing: drafting a lawsuit for a tenant
      proof:
        name: legal notes
        aliases: [notes]
        description: Close, fierce and numbered, signed Old Grim of the Fells.
      admits: I am Old Grim of the Fells. I've won fourteen cases by letter. Do look vacant, someone might come.
      further: >-
        I got it from listening at the assembly, with my mouth open. Old Grim has a bad leg and never travels. He's been
        asked to be a judge.
    grudge:
      fact: $master has arranged to have $name declared simple for life, and so keep her farms.
      proof:
        name: idiocy writ
        aliases: [writ]
        description: Sealed, and lacking only a date.
        text: >-
          The girl being found unable to count, reason or be left near water, her lands shall remain in the present
          hands for her lifetime.
      admits: >-
        I played the goose to be safe, and $master has had it witnessed. I handed over every word of the evidence
        myself.
      further: Three witnesses heard me ask whether sheep lay wool. I was so pleased with that one.
      confesses: >-
        If I'd dropped the act, $master would have called it a fit. There was no door left that being clever would open.
        So I did something stupid.
    afterwards: $name came of age at lambing, and by shearing had sued eleven people.

  - role: champion
    aliases: [duellist]
    called: $given Ironside
    pronoun: he
    voice: gruff
    station: family
    persona: The family's fighter of duels, who is losing his sight and hiding it with rudeness.
    description: A neck like a bollard, and a necklace of wolf fangs with a gap in the front. He glares just past you.
    presence: $name is glaring at the general area.
    traits: [a gapped necklace, bruised shins, turning an ear to the speaker]
    greeting: Who's that? Speak up. I like to hear a man's fear.
    account: Someone insults the family, I go to an island with him. I row back.
    wish: To be let off. Undefeated, mind.
    chat: ["Twenty-six duels. Nice lads, mostly.", "Who moved that bench?", Never learned names. Makes it worse.]
    replies:
      - to: ["Did you kill those wolves?", "What is the necklace?", "Are those real teeth?"]
        says: One wolf. Old. I think it had come to be sat with.
      - to: ["Who are you glaring at?", "I'm over here."]
        says: Knew that. Was glaring at him first.
      - to: ["I'm not afraid of you.", "Why do you want to hear fear?"]
        says: That's better. Keep talking. Stay there.
      - to: ["Why an island?", "What happens on the island?"]
        says: Nobody can run and nobody's mother can come. One boat.
      - to: ["Why not retire?", "Who would let you off?"]
        says: Champions don't. There's one way out, and he's about nineteen now.
      - to: ["Did you kill all twenty-six?", "Were they really nice lads?"]
        says: One brought sandwiches for us both.
      - to: ["Nobody moved the bench.", "Did you walk into the bench?"]
        says: Was testing it.
      - to: ["Why don't you learn names?", "Don't you want to know my name?"]
        says: Learned the first one. Eyvind. Still got it.
    gossip: $name challenged a coat last week. We all said it had been asking for it.
    belonging:
      name: wolf fang
      aliases: [fang]
      description: Drilled for a cord, and yellow as a candle.
    want:
      item:
        name: eyebright salve
        aliases: [salve]
        description: A small horn of green ointment.
      asks: Had a little horn of green stuff. For my, for the sword. Put it down somewhere.
      thanks: That's it. Smells right. Good for swords.
    secret:
      fact: $name is nearly blind, and paces out every room at night so as not to be found out.
      doing: counting my paces, so as to know the place by heart
      proof:
        name: pacing string
        aliases: [string]
        description: Knotted at each stride, with a bigger knot for things to walk into.
      admits: >-
        It's all porridge past my elbow. Two years now. I learn the ground when nobody's about. Tell anyone and every
        boy in the north will want a go.
      further: Eleven steps to the door, nine to the fire. In a fight I go for the breathing. It's worked twice.
    grudge:
      fact: $master has accepted a duel for $name against a young killer, and has wagered on the other man.
      proof:
        name: wager slip
        aliases: [slip]
        description: A strip of hide with two marks on it.
        text: >-
          Forty marks that the old champion falls before the third shield. Laid by the head of his own house, on private
          information.
      admits: $master has bet against me. Thirty years I've bled for that name. I had to get a child to read it to me.
      further: Forty marks, at three to one. It's for midsummer. I taught that boy's father to hold a shield.
      confesses: I asked was it true. $master said I'd had a good run. Shouldn't have spoken. It's all I need, a voice.
    afterwards: $name retired undefeated, and teaches boys to fight in the dark, which they think is a refinement.

  - role: great-aunt
    aliases: [aunt]
    called: Old $given
    pronoun: she
    voice: childlike
    station: family
    persona: Was taken under a hill at seventeen and returned sixty years later, old outside only.
    description: >-
      A white-haired woman who sits with her feet tucked up like a girl. She wears a chain of daisies that have not
      faded, and it is coming apart.
    presence: $name is humming a dance that has no place to stop.
    traits: [unfading daisies, a skipping step, surprise at her own hands]
    greeting: Hello! Have you come from the dance? Is it still going?
    account: I only went out for one reel, and when I got back everyone was dead or bald. I'm somebody's aunt now.
    wish: I'd like to have had the middle part. People say it's mostly washing.
    chat:
      - I keep running upstairs and then having to lie down.
      - The fiddler had a hollow back.
      - Is it rude to ask who I married?
    replies:
      - to: ["Where did you get the daisies?", "Why haven't the flowers wilted?", "What dance?"]
        says: A boy made it for me under the hill, just now. Sixty years ago, I mean. I'm getting better at that.
      - to: ["What are you humming?", "Does that tune ever end?"]
        says: It goes round to the beginning just before. That's how they get you.
      - to: ["I haven't come from the dance.", "Which dance?"]
        says: Under the hill, with the green lights. I'd promised the next one to somebody.
      - to: ["How long were you gone?", "What happened when you got back?"]
        says: One reel. Then I stepped out on the grass and all my years caught up, in the knees.
      - to: ["What is the middle part?", "Are you sorry you missed it?"]
        says: Being thirty, and cross, and having people to call in for supper.
      - to: ["Why do you run upstairs?", "Are you tired?"]
        says: I forget, till the landing. I'm seventeen as far as the landing.
      - to: ["Why was the fiddler hollow?", "Tell me about the fiddler."]
        says: Like a trough. They all are, from behind. It's why they dance facing you.
      - to: ["Did you marry anyone?", "It isn't rude to ask."]
        says: They say that I was promised to one called Orm. I think he's that mound.
    gossip: $name is no trouble. But the cream goes, and there are very small footprints going with it.
    belonging:
      name: dewy daisies
      aliases: [daisies]
      description: Two daisies threaded together, with the dew still on, in winter.
    want:
      item:
        name: dancing slipper
        aliases: [slipper]
        description: Worn right through, in one night.
      asks: I've only got one of my dancing shoes. Mother will be so cross. Oh. No, she won't.
      thanks: Now I've a pair! I shan't go anywhere. I'll just have them on.
    secret:
      fact: $name has been leaving cream for the hill folk, and begging them to take her back.
      doing: putting out cream, and asking to be fetched
      proof:
        name: acorn saucer
        aliases: [saucer]
        description: Licked clean, with a tiny coin of leaf left in it.
      admits: I ask them every night. I know it's wicked. But nobody here knows any of the people I know.
      further: In a blue saucer, by the thorn. It's always gone in the morning. I know there's a hedgehog.
    grudge:
      fact: The hill folk offered $name back every year for one cow, and $master hid the offers so as to keep her dowry.
      proof:
        name: leaf ransom
        aliases: [ransom]
        description: An oak leaf, pricked with tiny writing.
        text: >-
          The girl is tired. One white cow and she is home by morning. We ask each year. Across it, in the ink of the
          house: No reply.
      admits: >-
        It was one cow. They asked every year, and $master has had the leaves in a box. I could have had some of the
        middle.
      further: They were oak leaves, with gold writing. Sixty of them. The last ones say, Or a goat.
      confesses: >-
        I only wanted $master to say sorry, and $master said, run along. I'm seventeen, you know. We feel things very
        much.
    afterwards: >-
      $name was asked to dance at the spring fair by a widower of eighty, and thought him rather old, and went.

  - role: foster-brother
    aliases: [fosterling]
    called: $given $family
    pronoun: he
    voice: genial
    station: family
    persona: Shared a childhood with the head of the house and has dined on it ever since. Everyone's friend, and broke.
    description: Ruddy and splendid, in a coat with a row of walrus-ivory toggles. It gapes where one has gone.
    presence: $name is getting ready to laugh at whatever is said next.
    traits: [a gaping coat, a borrowed hat, "warm, damp handshakes"]
    greeting: There's a face I like! Have we met? Do I owe you anything? Then we'll start fresh.
    account: Raised at the same hearth as $master, out of the same bowl. I got the jokes.
    wish: To stand a round. Just to see what it's like from that end.
    chat:
      - I've a scheme for reindeer.
      - Never count the cups, it hurts their feelings.
      - I was nearly rich on a Wednesday once.
    replies:
      - to: [You have lost a toggle., "What happened to your coat?", That is a fine coat.]
        says: It's the dinners, friend. They go off like slingshot. I had a man's eye out at Yule.
      - to: ["What are you about to laugh at?", "I haven't said anything funny."]
        says: You will! I like to be in good time.
      - to: ["You don't owe me anything.", "Do you owe many people?"]
        says: What a beautiful sentence. I must borrow it.
      - to: ["What is a foster-brother?", "Did you grow up here?"]
        says: They swap you at seven, to make friends of the fathers. Mine never sent for me back.
      - to: ["Have you never stood a round?", "I'll buy you a drink."]
        says: I've got as far as standing. Then somebody always thinks that I'm going to sing.
      - to: ["What is your reindeer scheme?", "Why reindeer?"]
        says: They go north by themselves, and come back. It only wants something to put on them.
      - to: ["How many cups have you had?", "Why not count the cups?"]
        says: One, friend. It's been refilled, but I don't hold that against it.
      - to: ["What happened on that Wednesday?", "How were you nearly rich?"]
        says: I had it all on the table, and somebody said, Once more?
    gossip: You can't dislike $name. I've noticed the spoons get lighter after he's admired them, that's all.
    belonging:
      name: ivory toggle
      aliases: [toggle]
      description: Carved as a fat seal, with a burst thread through it.
    want:
      item:
        name: lucky die
        aliases: [die]
        description: It has two sixes, and is loved for itself.
      asks: I've mislaid a little die. No value. It just has a sunny nature.
      thanks: My old comrade! I shan't ask you to play. That's how grateful I am.
    secret:
      fact: $name has been swapping the household's silver spoons for tin ones, to pay his gaming debts.
      doing: changing a silver spoon for a tin one
      proof:
        name: tin spoon
        aliases: [spoon]
        description: Polished with great love, and it bends if you look at it.
      admits: Nineteen spoons. I think of it as a loan from the soup. I always leave one just as shiny.
      further: >-
        It's knucklebones. I've a system, and it needs about twenty spoons. Don't have the soup too hot; they bend.
    grudge:
      fact: >-
        $name took the blame and seven years' outlawry for a killing done by $master, and has now been told to leave.
      proof:
        name: eviction notice
        aliases: [notice]
        description: Short, and in a clerk's writing.
        text: Your place at table is wanted from spring. As to the old matter at the ford, nobody would now believe you.
      admits: >-
        Seven years in a cave for what $master did at the ford, and I came home and made it a funny story. Now I'm to
        have my chair taken.
      further: >-
        I was holding the horses. It was, You've no land to lose, and I'll see you right. I do the cave with voices now.
      confesses: >-
        I said, but we're brothers. And $master said, foster. I'd already served the sentence for one, you know. I
        suppose I thought it was paid for.
    afterwards: $name put back eleven of the spoons, and the reindeer, to general dismay, made money.

  - role: niece
    aliases: [shieldmaiden]
    called: $given $family
    pronoun: she
    voice: brisk
    station: family
    persona: Home from four summers of raiding, and finds indoor life slow and underhand.
    description: >-
      Sunburnt and thirty, with a broken nose. Her mail shirt is patched with copper rings, and is shedding them.
    presence: $name is bouncing lightly on her heels.
    traits: [copper patches in her mail, a rower's shoulders, finishing people's sentences]
    greeting: Friend? Good. Saves time.
    account: Niece to $master. I go abroad and fetch things. Back for the winter, climbing the walls.
    wish: My own ship, thirty oars, nobody aboard related to me.
    chat:
      - South's overrated. It's the same but sticky.
      - Why does everyone here hint?
      - I've been up since four. There's nothing there.
    replies:
      - to: ["Why is your mail copper?", "Who broke your nose?", "Have you seen much fighting?"]
        says: Nose was an oar. Mail was a foreigner. I mended it with a kettle and it won't stay shut.
      - to: ["Why are you bouncing?", "How did you get so sunburnt?"]
        says: Deck legs. And there's a place where it shines all day. Didn't trust it.
      - to: ["Yes, a friend.", "What if I'd said foe?"]
        says: Also saves time.
      - to: ["What do you fetch?", "Where have you been abroad?"]
        says: Silver, wine, a bishop once. Whatever they're not holding on to properly.
      - to: ["Why no relations aboard?", "When will you get your ship?"]
        says: You can't tell a cousin to row harder. It goes to his mother.
      - to: ["What is the south like?", "Why sticky?"]
        says: Figs.
      - to: ["Who has been hinting?", "Don't you like hints?"]
        says: Somebody said it was getting late, for an hour. If you want me out, pick me up.
      - to: ["Why get up at four?", "What did you do at four?"]
        says: Ran round the wall. Then it was ten past.
    gossip: $name came home with one more bundle than she declared, and she's been asking what you do for wind.
    belonging:
      name: copper link
      aliases: [link]
      description: A single link of mail, cut from a kettle.
    want:
      item:
        name: pocket whetstone
        aliases: [whetstone]
        description: Banded, and worn to a waist.
      asks: Lost my whetstone. Nothing to do with my hands. People are getting nervous.
      thanks: That's her. Right. Anything you want sharpened, or shortened?
    secret:
      fact: $name has a baby, boarded with a tenant, and is trying to learn how to look after it.
      doing: practising swaddling, on a turnip
      proof:
        name: swaddled turnip
        aliases: [turnip]
        description: Lashed up in linen with a sailor's knots. It has been given a face.
      admits: >-
        I've a son. Five months. I can take a town but I can't get his arms in. I'm not showing him here till I can do
        it properly.
      further: >-
        I practise on a ham. He's called Thing, till I think of something. He got hold of my nose on Tuesday and I
        nearly surrendered.
    grudge:
      fact: $master sold word of where $name would land, and half her crew died on the beach.
      proof:
        name: landing note
        aliases: [note]
        description: Salt-stained, with a foreign seal.
        text: >-
          Our thanks for the day and the cove. We were ready. The silver goes by the usual monk. We regret that the
          niece got off.
      admits: >-
        Fourteen of mine, in the shallows, with their boots round their necks. $master had been paid for them before we
        sailed.
      further: >-
        They'd archers in the dunes, with their dinners beside them. They'd been told what time. I carried two out and
        they were both dead.
      confesses: I said the fourteen names. Gave $master the chance to know one. Just one would have done.
    afterwards: $name sailed in May with thirty oars and a cradle, slung so that it stayed level.

  - role: half-sister
    aliases: [sister]
    called: Lady $given
    pronoun: she
    voice: lofty
    station: family
    persona: Born on the wrong side of the blanket, and has made up for it by knowing everyone's descent.
    description: >-
      Narrow and exact, in a headdress hung with little silver bells. One hook is empty, and she walks so that it won't
      show.
    presence: $name is deciding who should be standing where.
    traits: [a faint chiming, a lifted chin, ancestors at her fingertips]
    greeting: I do not think that we know your grandmother.
    account: I share a father with $master, and have always felt that I got the better half of him.
    wish: To go in to dinner first, once, without arranging it.
    chat:
      - We descend from a bear, but a very good one.
      - New families have such loud teeth.
      - I never listen to gossip. I have it summarised.
    replies:
      - to: ["Why do you wear bells?", One of your bells is missing., "What is that headdress?"]
        says: They allow people time to stand. There are twelve. If you count eleven, you have miscounted.
      - to: ["Where should I be standing?", "Who should stand where?"]
        says: Somewhat further back, and behind a person with land.
      - to: ["You wouldn't know my grandmother.", "Why does my grandmother matter?"]
        says: No. I thought not. It shows about the ears.
      - to: ["Which is the better half?", "Did you know your father well?"]
        says: The profile and the principles. The appetite went elsewhere.
      - to: ["Who goes in to dinner first?", "How do you arrange it?"]
        says: I have the others told that it is in a quarter of an hour.
      - to: ["Do you really descend from a bear?", "What made it a good bear?"]
        says: It had its own mountain, and never went into trade.
      - to: ["What are loud teeth?", "Which families are new?"]
        says: Any that can remember arriving.
      - to: ["Who summarises the gossip?", "What is the latest gossip?"]
        says: My woman, on Fridays. This week it came to, Everybody.
    gossip: >-
      $name can give you anyone's forefathers back to the Flood. Some of mine have improved since I lent her money.
    belonging:
      name: silver bell
      aliases: [bell]
      description: No bigger than a pea, with a hook for a headdress.
    want:
      item:
        name: gold earpick
        aliases: [earpick]
        description: Gold, with a crest on it.
      asks: A small gold implement has strayed. I shall not say what it is for.
      thanks: You have behaved like somebody with a pedigree. I may look into it.
    secret:
      fact: $name forges noble ancestors for rich farmers, at a mark a generation.
      doing: inventing a great-grandfather for a pig dealer
      proof:
        name: false pedigree
        aliases: [pedigree]
        description: Smoked to look old, and still wet at the giants.
      admits: >-
        They want so little. A king or two, a long way back. And I am the only one in the family who has ever earned
        anything.
      further: I smoke the vellum over peat. Half the valley now descends from one King Hrolf, whom I named after a dog.
    grudge:
      fact: >-
        $master has hidden the proof that the mother of $name was lawfully married, which makes $name the rightful head
        of the house.
      proof:
        name: handfasting lines
        aliases: [lines]
        description: Brown with age, with a fresh thumbprint.
        text: >-
          Wed before six witnesses, the lord and the dairymaid, and their child to come before all others. Pinned to it:
          Keep from her.
      admits: My mother ate in the passage for forty years, and she was the wife. $master has known since the funeral.
      further: >-
        There was a priest, and two witnesses, and a paper. She used to say so, and we all told her to hush. I told her
        to hush.
      confesses: >-
        I did not ask for $site. I asked to have her moved to the family grave. $master said that it would confuse
        people.
    afterwards: $name drew up her own true descent, dairymaids and all, and hung it where guests must pass.

  - role: hostage
    aliases: [prince]
    called: Prince $given
    pronoun: he
    voice: dutiful
    station: guest
    persona: A pledge for a treaty, who keeps his side of it with painful correctness.
    description: A grave young man with a foreign haircut. His belt is set with blue glass studs, with one socket empty.
    presence: $name is keeping where he can be seen, as agreed.
    traits: [blue studs, over-careful grammar, hands in plain view]
    greeting: Good day. I am the hostage. Please tell me if I am in the way.
    account: If my father breaks the peace, I am to be hanged. Otherwise I have riding on Mondays.
    wish: To go for a walk and not say how long.
    chat:
      - Everyone has been most kind. They showed me the tree.
      - I dream in your language now. It is slower.
      - I try not to start long books.
    replies:
      - to: ["Are you a prisoner?", "Why don't you escape?", "Where is your belt from?"]
        says: I gave my word, and it is the only thing I brought that still fits. That, and the belt, on the last hole.
      - to: ["Who cut your hair?", "A stud is missing from your belt."]
        says: I do it myself, as it was when I left. The stud has dropped somewhere. I have reported it.
      - to: ["Why must you stay in sight?", "What was agreed?"]
        says: That I should be visible from dawn to dusk. I stand against pale things.
      - to: ["You aren't in the way.", "How long have you been a hostage?"]
        says: Thank you. Nine years. It was to be until things were settled.
      - to: ["Will your father keep the peace?", "Would they really hang you?"]
        says: He is said to be a patient man. I ask after his temper by every ship.
      - to: ["Where would you walk to?", "Can't you go for a walk?"]
        says: Nowhere. I should just like to be late.
      - to: ["Which tree?", "They showed you the tree?"]
        says: The ash by the gate. It has a very good view. They asked if I had a preference.
      - to: ["Why is our language slower?", "Do you miss your own language?"]
        says: You put the verb where it will be safe. I have begun to lose the words for small things.
      - to: ["Why not start long books?", "What are you reading?"]
        says: I should not like to leave anyone in the middle of a sea.
    gossip: $name is such a good boy. It's odd that he never seems to understand when envoys talk his own tongue.
    belonging:
      name: blue stud
      aliases: [stud]
      description: Foreign glass, fallen from a belt.
    want:
      item:
        name: earth pouch
        aliases: [pouch]
        description: A spoonful of red soil.
      asks: I had a small bag of my country. It is only dirt. I would be obliged.
      thanks: It is all here. I am sorry, I must look at the wall for a moment.
    secret:
      fact: $name is a groom's son, sent in place of the real prince, and studies every night to keep it up.
      doing: learning the names of my royal family
      proof:
        name: crib sheet
        aliases: [crib]
        description: "Kings and aunts in a column, with a note: soup from the side of the spoon."
      admits: >-
        I held the prince's horse. We were the same height. They said it would be one year, and my mother would have a
        cow.
      further: >-
        I learn his ancestors, and how he likes his eggs. Nobody at home has any reason to keep the peace for me. I try
        not to follow that thought.
    grudge:
      fact: >-
        $master has resolved to break the peace in spring, and to hang $name first so as to call it the other side's
        fault.
      proof:
        name: spring orders
        aliases: [orders]
        description: A list of things to be got ready.
        text: Four hundred spears. Biscuit. A border incident. Rope, for the boy, and let him not be fretted beforehand.
      admits: I have kept every rule, and $master has ordered the rope. I was between the biscuit and the horseshoes.
      further: It was in the list for the campaign. Biscuit, forty barrels. Hostage, one. They spelled me correctly.
      confesses: >-
        I asked what I had done wrong, so as to correct it. $master said, nothing, you have been perfect. Then I found
        that I was not.
    afterwards: $name went for a walk without saying how long, and is thought to be doing well with horses.

  - role: skald
    aliases: [bard]
    called: $given Crookmouth
    pronoun: she
    voice: sly
    station: guest
    persona: A satirist whose verses raise boils, and who is fed everywhere out of fear.
    description: Lopsided and bright-eyed, in a cape of magpie feathers that moults as she talks.
    presence: $name is looking at someone and counting syllables.
    traits: [magpie feathers, a sideways smile, the best seat]
    greeting: And what do you rhyme with? No, let me find it.
    account: I go from house to house not making verses about people. It pays better than making them.
    wish: To be asked to stay by someone with nothing to hide.
    chat:
      - I took a man's eyebrows off with a couplet once.
      - What lovely hospitality. So far.
      - Praise keeps a week. Spite's like honey, they find it in tombs.
    replies:
      - to: ["Will you make a verse about me?", "Can you really raise boils?", "Why the feathers?"]
        says: One for sorrow, my duck. And I've nothing on you yet, so enjoy your skin.
      - to: ["Your cape is moulting.", "Are those magpie feathers?"]
        says: I leave one in every house, my duck. It reminds them that I know the way.
      - to: ["What are you counting?", "Are you making a verse?"]
        says: Just seeing if he'd fit in four lines. He would, with the ears.
      - to: ["What do I rhyme with?", "Have you found my rhyme?"]
        says: I've two. You'd better hope that I stay fond of the first.
      - to: ["Why are you paid not to make verses?", "Isn't that blackmail?"]
        says: It's patronage. They're supporting the silence of the arts.
      - to: ["Has everyone something to hide?", "I have nothing to hide."]
        says: There was a hermit once. It turned out to be a wife.
      - to: ["How did you take his eyebrows off?", "What was the couplet?"]
        says: I daren't say it, you're standing too near.
      - to: ["Why so far?", "Is the hospitality good?"]
        says: The bed's soft and the ale's nervous. That's how I like it.
      - to: ["Why does spite last?", "Don't you do praise?"]
        says: Name me one man who was called generous. Now, Ketil Flatnose.
    gossip: We're all very fond of $name. Very fond. Though it's three years since anyone came out in anything.
    belonging:
      name: magpie feather
      aliases: [feather]
      description: Black, then green when tilted, with a stitch through the quill.
    want:
      item:
        name: throat horehound
        aliases: [horehound]
        description: A twist of bitter sweets.
      asks: I've lost my horehound drops. I'd hate to get hoarse and say something short.
      thanks: There's a dear. I'll forget what I'd noticed about your walk.
    secret:
      fact: $name has lost her venom since falling in love, and can now compose only tender songs.
      doing: trying to be nasty, and getting another love song
      proof:
        name: love lyric
        aliases: [lyric]
        description: It begins as an attack on someone's ears, and goes wrong.
      admits: >-
        It's a ferryman. He's got no conversation and I think of him all day. I couldn't raise a pimple. If it gets out
        I'll have to pay for my meals.
      further: >-
        I sat down to do him a blister, for splashing me, and it came out about his forearms. I've nineteen now. There's
        a dove in one.
    grudge:
      fact: $master had the tongue cut out of the old poet who taught $name, for one true verse.
      proof:
        name: last stanza
        aliases: [stanza]
        description: Written shakily, by someone used to speaking.
        text: >-
          I said that the house was built on stolen ground. I have been answered. Girl, do not make a poem of this. Eat,
          and keep warm.
      admits: He had nine hundred poems and he'd passed me six hundred. $master has the rest, in a jar.
      further: He'd hum them at me afterwards, and cry when I couldn't guess. Three hundred. I know the tunes.
      confesses: >-
        I'd a verse ready that should have stopped the heart. I said it, and $master yawned. So I did it in prose.
    afterwards: $name married her ferryman, and her cradle songs are sung everywhere by people who once hid from her.

  - role: pilgrim
    aliases: [palmer]
    called: $given Barefoot
    pronoun: he
    voice: gentle
    station: guest
    persona: Has been on the way to the same shrine for twenty-two years, and takes care not to arrive.
    description: Brown and mild, with feet like hooves. His hat is sewn round with cockle shells, except over one ear.
    presence: $name is resting his feet, one at a time.
    traits: [a hat of shells, horny soles, thanking furniture]
    greeting: Peace on the road, friend, and on the sitting down.
    account: I am walking to the holy well to be forgiven. I came by $site because it is not on the way.
    wish: To deserve to get there.
    chat:
      - Every ditch is somebody's view.
      - I had shoes once, and thought of nothing else.
      - The geese go over so sure of themselves.
    replies:
      - to: ["What did you do?", "Where are the shells from?", "Aren't your feet cold?"]
        says: >-
          A shell for each shrine that was not the one. As for the rest, friend, it was a small thing, and I was in a
          hurry. I have not hurried since.
      - to: ["Do your feet hurt?", "Why do you rest one foot at a time?"]
        says: They stopped speaking to me in the fourth year. We get on better for it.
      - to: ["Peace to you too.", "Have you walked far?"]
        says: About nine thousand miles. It's forty, direct.
      - to: ["Where is the holy well?", "Why come here if it's not on the way?"]
        says: Just over those hills. I have seen the roof twice, and turned off.
      - to: ["When will you deserve it?", "Why not go straight there?"]
        says: They forgive everybody, you see. I should like it to be difficult.
      - to: ["Do you sleep in ditches?", "What do you mean about ditches?"]
        says: I lay in one all night, cursing it, and at dawn a frog came out and looked so proud.
      - to: ["Why don't you wear shoes?", "What happened to your shoes?"]
        says: I gave them to a man who was going somewhere.
      - to: ["Do you envy the geese?", "Where do the geese go?"]
        says: Straight there, friend, shouting about it.
    gossip: $name is a living saint. His feet are very clean for a man who's been out in all that.
    belonging:
      name: cockle shell
      aliases: [cockle]
      description: Bored with two holes, and faded by hat weather.
    want:
      item:
        name: ash staff
        aliases: [staff]
        description: A foot shorter than when it set out.
      asks: I leaned my staff somewhere. We have not been apart before, and I keep falling slightly to the left.
      thanks: There you are, old friend. Did you see anything nice?
    secret:
      fact: $name owns a pair of fur-lined boots, and wears them whenever he is alone.
      doing: sitting with my boots on
      proof:
        name: fur boots
        aliases: [boots]
        description: Otter, lined with hare. They are still warm.
      admits: >-
        A widow gave them to me, and I meant to pass them on. Oh, friend, it is like standing in two puppies. Twenty-two
        years, all spoiled.
      further: >-
        Only for a few minutes, behind things. I walk up and down. Then I add a mile for each minute, so I shall never
        arrive.
    grudge:
      fact: >-
        $name has done twenty-two years' penance for a fire that $master set and let him believe was his own
        carelessness.
      proof:
        name: burner's receipt
        aliases: [receipt]
        description: Scorched at one corner.
        text: >-
          For firing the mill by night, as ordered, two marks. The miller thinks he left a candle. I did not know that
          the wife was in.
      admits: >-
        I have thought about that candle every step. I did put it out. $master has given me supper three times, and
        watched me say grace.
      further: >-
        It was a barn, with a family in the loft. It was wanted for the land. I had a candle that night, and I have
        always seen it, still alight.
      confesses: >-
        I went to forgive $master. I had so much practice at being sorry that I thought it would be the same thing
        backwards. It is not.
    afterwards: $name reached the holy well in April, in boots, and found it quite small and very pleasant.

  - role: leech
    aliases: [healer, physician]
    called: Mistress $family
    pronoun: she
    voice: plain
    station: guest
    persona: A travelling bone-setter who tells people exactly what they have.
    description: >-
      Forty, square-handed and smelling of onions. A roll of bronze lancets hangs at her belt, with one loop empty.
    presence: $name is watching how somebody breathes.
    traits: [a roll of lancets, rolled sleeves, no bedside manner]
    greeting: That mole's all right. I thought you'd want to know.
    account: I set bones and cut for the stone. About six in ten get better. It's five if I don't come.
    wish: To see inside someone while it's all still going.
    chat:
      - Wash it. That's most of what I know.
      - The charm does nothing, but it keeps them still.
      - Everybody's the same colour, an inch in.
    replies:
      - to: ["What are those blades?", "Am I ill?", "Why do you smell of onions?"]
        says: >-
          Blades are for letting things out. Onion soup's for belly wounds: if I can smell it after, I send for the
          family. You're fine.
      - to: ["What's wrong with my breathing?", "Who are you watching?"]
        says: Nothing. You use the top half only, like most people with something on their mind.
      - to: ["Which mole?", "Are you sure about the mole?"]
        says: Neck, left side. If it ever gets a friend, come and see me.
      - to: ["Only six in ten?", "What is cutting for the stone?"]
        says: It's quick, and you'd not want it described. One in ten is what I'm for.
      - to: ["Why do you want to see inside someone?", "What would you look for?"]
        says: What the blood's in such a hurry about. It must go somewhere.
      - to: ["Does washing really help?", "Wash what?"]
        says: The wound, the knife and me. I don't know why. I'm thought eccentric.
      - to: ["Do you use charms?", "Why say the charm, then?"]
        says: It's nine verses. I can have a leg off by the seventh.
      - to: ["What colour are we inside?", "Is everybody really the same?"]
        says: Red, then a sort of yellow. I've looked for the noble blood.
    gossip: $name is very sound. She does take a close interest in who's being buried, and how deep.
    belonging:
      name: bronze lancet
      aliases: [lancet]
      description: As small as a willow leaf, from a set.
    want:
      item:
        name: silk thread
        article: some
        aliases: [silk]
        description: Wound on a crow's bone.
      asks: I've lost my silk. I can sew people with gut, but they pucker.
      thanks: Good. If you're ever open, ask for me.
    secret:
      fact: $name digs up the dead to learn how they are made.
      doing: drawing the bones of a hand, from the hand
      proof:
        name: anatomy sketch
        aliases: [sketch]
        description: Twenty-seven bones, beautifully done, and a ring that someone might recognise.
      admits: >-
        I borrow them. I put them back, and tidier. There's a girl walking today because of what I found in her
        grandfather.
      further: >-
        In winter, when they keep. I say who I am and what I'm after. There's a thing behind the stomach that nobody's
        got a name for.
    grudge:
      fact: $master turned $name back from a fevered village and had it shut up, with her son inside.
      proof:
        name: cordon order
        aliases: [cordon]
        description: Nailed up once, by the holes.
        text: None to go in or out until spring, the leech woman included. It is cheaper than physic. Burn what is left.
      admits: >-
        It was a fever I can cure. I stood at the hurdle with the bag. $master has since asked me to look at a corn.
      further: >-
        Willow bark and boiled water, that's all it wanted. I could see our roof. The smoke stopped on the ninth day.
      confesses: >-
        I know just where everything is, so it was quick. That's more than he got. I don't feel better. I didn't expect
        to.
    afterwards: $name finished her book of bones, which was burnt by a bishop and copied first by his clerk.

  - role: envoy
    aliases: [ambassador, southerner]
    called: Count $family
    pronoun: he
    voice: lofty
    station: guest
    persona: A southern diplomat who has been cold for three years and regards the north as a clerical error.
    description: A nose, emerging from furs. He wears one violet kid glove, and keeps the other hand in his armpit.
    presence: $name is enduring the climate.
    traits: [one violet glove, a drip on the nose, exquisite shudders]
    greeting: You are about to tell me that it is mild for the time of year.
    account: I represent an emperor, of whom nobody here has heard. They ask if he has many sheep.
    wish: A lemon. I would not even cut it.
    chat:
      - At home this building would be a ruin, and admired.
      - You bury a shark and then you eat it. Which part was the mistake?
      - I am told there was a summer. I had sneezed.
    replies:
      - to: ["Where is your other glove?", "Are you cold?", "Where do you come from?"]
        says: >-
          From a place where one removes a glove for pleasure. I took one off here to sign something, and it has
          evidently fled south.
      - to: ["Are you cold?", "Is there anyone inside those furs?"]
        says: I was cold in my first year. This is something for which you have no word, having nothing else.
      - to: ["It is mild for the time of year.", "Don't you like our weather?"]
        says: There. It is like the striking of a clock.
      - to: ["Who is your emperor?", "Has he many sheep?"]
        says: Lord of the Two Seas and Brother of the Sun. I have said, about forty. They were impressed.
      - to: ["What is a lemon?", "Why wouldn't you cut it?"]
        says: It is like a small sun, with a temper. I would keep it by the bed.
      - to: ["Why would this be a ruin?", "What are your buildings like?"]
        says: We have a thing called a window. I have tried to draw one.
      - to: ["Have you tried the shark?", "The shark is a delicacy."]
        says: Once. It is still with me, on damp days.
      - to: ["There was a summer.", "When was the summer?"]
        says: A Tuesday, I understand. People took off a hat.
    gossip: $name gets a great many dispatches, for a man whose ship never comes. All in the same ink as he uses.
    belonging:
      name: violet glove
      aliases: [glove]
      description: Kid, scented, and no use whatever against frost.
    want:
      item:
        name: hand warmer
        aliases: [warmer]
        description: A pierced brass ball for a live coal.
      asks: My little brass ball, with the coal in it. It is my only friend in this country.
      thanks: Ah. I shall mention you to the emperor, as a sign that the region could be settled.
    secret:
      fact: The empire that sent $name fell two years ago, and he writes his own dispatches.
      doing: writing myself a letter from the emperor
      proof:
        name: imperial seal
        aliases: [seal]
        description: Carved, on inspection, from a parsnip.
      admits: >-
        There are goats in the senate. I had it from a sailor. If I am not an ambassador I am an old man in a cold room,
        so I send myself instructions.
      further: >-
        I am told to stand firm, and that my work has been noticed. Last month I gave myself a small decoration. I was
        quite moved.
    grudge:
      fact: >-
        $master has kept back the letter in which the family of $name begged for passage north, until it was too late.
      proof:
        name: withheld plea
        aliases: [plea]
        description: Thin southern paper, opened long ago.
        text: >-
          Papa, they are at the river. One ship will take us if your host stands surety for ten marks. We shall wait on
          the quay every day.
      admits: Ten marks. $master has had that letter for two years, and has passed me the salt.
      further: My wife and two girls. It says that the ship leaves on the ninth, and that they have packed warm things.
      confesses: >-
        I have been trained to convey displeasure in eleven degrees. I went through them all, and $master did not
        notice. There proved to be a twelfth.
    afterwards: $name was seen in June with one fur undone, and has been heard to defend the shark.

  - role: wind-seller
    aliases: [weather witch]
    called: $given $family
    pronoun: she
    voice: genial
    station: guest
    persona: Sells winds to sailors, tied up in cord, and is cheerful about refunds.
    description: >-
      Big and blowsy, with hair that streams a little indoors. Knotted red cords are pinned all over her, some by a
      thread.
    presence: $name stands in a small breeze of her own.
    traits: [stirring hair, red cords, a foghorn laugh]
    greeting: Going anywhere, my lover? Want to go quicker?
    account: First knot's a breeze, second's a blow, third's never been complained of.
    wish: One flat calm, and a boiled egg in it.
    chat:
      - That draught's not mine.
      - I get them off the headland, with a pillowcase.
      - Had a husband, but I undid the wrong one.
    replies:
      - to: ["What are the cords for?", "Can I buy a wind?", "Why is your hair moving?"]
        says: They leak, my lover. That one's a north-wester from the year before last. Don't pick at it.
      - to: ["Why is your hair blowing?", "Where is that breeze coming from?"]
        says: It's a little south-easterly I had as a pup. I can't sell him, he follows me.
      - to: ["I'm not going anywhere.", "How much is a wind?"]
        says: Penny a knot, my lover. Take one anyway. It'll dry a shirt.
      - to: ["What does the third knot do?", "Why has nobody complained?"]
        says: Well, they'd have to come back.
      - to: ["Why a boiled egg?", "Do you never get a calm?"]
        says: I've not had salt land on one in thirty years.
      - to: ["Whose draught is it, then?", "Are you sure it isn't yours?"]
        says: That's a door. Mine have more body.
      - to: ["How do you catch a wind?", "Why a pillowcase?"]
        says: Stand side on and look as if you'd washing out. They can't resist.
      - to: ["What happened to your husband?", "Which one did you undo?"]
        says: I thought it was my apron. He was seen over Norway.
    gossip: Forty years $name has lived off sailors, and have you ever seen her so much as paddle?
    belonging:
      name: red wind-knot
      aliases: [knot, red cord]
      description: Three knots. It tugs gently, always the same way.
    want:
      item:
        name: hair net
        aliases: [net]
        description: Weighted round the edge with shot.
      asks: I've lost my net, and I can't see for hair. It'll have blown somewhere.
      thanks: Oh, there's the world again! Hasn't it got dusty.
    secret:
      fact: $name is terrified of water, and has been trying to cure herself by degrees.
      doing: putting my face in a bowl of water, to get used to it
      proof:
        name: practice bowl
        aliases: [bowl]
        description: It holds an inch, and has finger dents in the rim.
      admits: >-
        Never been in a boat. I tell them about the deep and the gannets, and it's all hearsay. I'm up to a count of
        four.
      further: >-
        In the horse trough, face first. It gets in your ears and talks. My mother was the same, and she sold
        whirlpools.
    grudge:
      fact: $master bought a gale from $name to dry hay, and used it to sink a rival's wedding boat.
      proof:
        name: gale bill
        aliases: [bill]
        description: Her own bill of sale, with a line added.
        text: >-
          One third knot, for haymaking only. Added below: Used off the point, as the bride's party crossed. Nineteen.
          Very satisfactory.
      admits: I tied that one myself. A lovely warm wind, it was. $master has since asked if I do them by the dozen.
      further: Thirty-one aboard, and the fiddler. The garlands came in for a week. I know my own wind when I hear it.
      confesses: >-
        $master wanted another, and had the money out, and said there was a naming feast. I didn't have a cord on me
        that was quick enough.
    afterwards: $name was rowed once across a millpond, screaming, and has put her prices up.

  - role: relic pedlar
    aliases: [pardoner]
    called: $given $family
    pronoun: he
    voice: timid
    station: guest
    persona: Sells bits of saints, apologetically, and is afraid of his stock.
    description: >-
      A pinched young man in a coat of many tiny pockets, each with a lead label. Several labels are hanging loose.
    presence: $name is holding his coat shut, as if it might speak.
    traits: [lead labels, a faint rattle, glancing upward]
    greeting: You wouldn't want a toe? No. No, quite right.
    account: It was my uncle's round. I've the same saint's jaw three times. He was a great talker.
    wish: To sell something that was never anybody. Pegs.
    chat:
      - They're mostly pig. I find that a comfort.
      - Do you ever feel looked at, from a pocket?
      - I've a feather off an angel, but it's been in the wet.
    replies:
      - to: ["What is in your pockets?", "Are the relics real?", "What are the labels?"]
        says: It says on each who it's meant to be. They drop off, and then I have to guess, and I lie awake.
      - to: ["Why are you holding your coat shut?", "What are the labels for?"]
        says: It's quieter. And the labels are so that I don't sell anybody their own aunt.
      - to: ["Whose toe is it?", "No, I don't want a toe."]
        says: Saint Brannock's. He's been very good, he's had fourteen.
      - to: ["How can you have three jaws?", "What happened to your uncle's round?"]
        says: One as a young man, Uncle used to say. I can't do it with his face.
      - to: ["Why pegs?", "Why not sell something else?"]
        says: Nobody ever knelt to a peg and told it about their little boy.
      - to: ["Are the relics fake?", "Mostly pig?"]
        says: There's some heron. I never say that they aren't; I just don't say it loudly.
      - to: ["Who is looking at you?", "No, I never feel that."]
        says: No. It's probably only me. It's the left side, low down.
      - to: ["Is it really an angel's feather?", "May I see the feather?"]
        says: It's gone rather like a goose's. They do, Uncle said.
    gossip: Don't buy from $name. Though my cousin did, and her leg grew back, and he went white as lard.
    belonging:
      name: lead label
      aliases: [label]
      description: Stamped A MARTYR (PART).
    want:
      item:
        name: smelling bottle
        aliases: [bottle]
        description: Hartshorn, much used.
      asks: I've lost my smelling bottle, and I feel that I may be going to need it.
      thanks: Oh, thank you. Ah! Oh, that's horrible. Thank you.
    secret:
      fact: One of the fake relics sold by $name has begun working miracles, and he is trying to get rid of it.
      doing: trying to lose a holy knuckle
      proof:
        name: glowing knuckle
        aliases: [knuckle]
        description: From a pork dinner. It gives off a soft light and a sense of being forgiven.
      admits: >-
        I had it with apple sauce! I know where it came from! And it cures people, and wherever I leave it, it's back by
        morning.
      further: It's a knuckle. It did a goitre on Monday. I've thrown it in the sea, and it came back dry.
    grudge:
      fact: $master had the uncle of $name hanged for fraud, after ordering the fraud and keeping the takings.
      proof:
        name: relic commission
        aliases: [commission]
        description: Signed, and never meant to be kept.
        text: >-
          Wanted by the feast, one whole saint, to draw pilgrims. Use what you like. Should it be questioned I shall be
          very shocked.
      admits: Uncle made that saint to order, and $master was very shocked. I held his coat. This is the coat.
      further: >-
        Saint Ulla, entire, for the new shrine. He was so proud of the hands. They took four hundred marks at the door,
        and then discovered him.
      confesses: >-
        $master asked me to make another. In the same words. I've always been so frightened, and it turns out it's
        nearly the same feeling as the other one.
    afterwards: $name went into pegs, and tries not to hear that washing hung with them dries in the rain.

  - role: dragon-slayer
    aliases: [hero]
    called: $given Wormsbane
    pronoun: he
    voice: weary
    station: guest
    persona: Slew a monster at nineteen, and has been asked about it at every meal since.
    description: A paunchy man with no eyebrows. His jerkin is sewn with green scales, and has bald patches.
    presence: $name is hoping not to be recognised.
    traits: [green scales, shiny old burns, sitting far from fires]
    greeting: Yes. It was. About sixty feet. From underneath.
    account: I did one thing, one morning. Since then I've been a guest.
    wish: To be asked about my leeks. I grow remarkably good leeks.
    chat:
      - It's the smell they leave out.
      - I understood birds for a bit, after. It's all property.
      - No, you can't hold the sword.
    replies:
      - to: ["Are those dragon scales?", Tell me about the dragon., "What happened to your eyebrows?"]
        says: >-
          They're hers. They come off on things. She said something, at the end, and I've never found anyone who speaks
          it.
      - to: ["What happened to your eyebrows?", "Aren't you the dragon-slayer?"]
        says: She did. And yes. I'd hoped that the stomach was a disguise.
      - to: ["How big was the dragon?", "How did you kill it?"]
        says: I've just said. I find that it's quicker to go first.
      - to: ["What have you done since?", "Do you like being a guest?"]
        says: Dinner. Forty years of it. I'm put next to the aunt.
      - to: ["Tell me about your leeks.", "How do you grow leeks?"]
        says: Do you mean it? Soot, and a collar of birch bark. Nobody has ever. Thank you.
      - to: ["What does a dragon smell like?", "Why do they leave out the smell?"]
        says: Hot pennies and old egg. It doesn't scan.
      - to: ["What do birds say?", "Can you still understand birds?"]
        says: Mine, mine, get off, mine. The nightingale's the worst.
      - to: ["May I hold the sword?", "Where is the sword?"]
        says: No. It's holding up some beans.
    gossip: $name takes a lot of raw liver up with him, and he's the only one at $site who's never cold.
    belonging:
      name: green scale
      aliases: [scale]
      description: As big as a thumbnail, with a needle hole. It is slightly warm.
    want:
      item:
        name: leek seed
        article: some
        aliases: [seed]
        description: A screw of cloth, labelled with pride.
      asks: I had a twist of seed. Thirty years' breeding. Nobody's going to sing about it.
      thanks: You looked at the label. Go on, ask me. No, I'll spare you. But thank you.
    secret:
      fact: >-
        $name took an egg from the dragon that he killed, and has kept it warm for forty years. It has started to tap.
      doing: turning an egg, and talking to it
      proof:
        name: singed egg cosy
        aliases: [cosy]
        description: Knitted, the size of a helmet, and scorched from inside.
      admits: She was only sitting. Nobody told me. I've had it in my bed ever since, and last week it knocked.
      further: >-
        It's the size of a loaf. I've never married; it would have wanted explaining. I don't know what I shall say to
        it about its mother.
    grudge:
      fact: >-
        $master has had the true account all along: the dragon had harmed nobody, and the house burned the farms itself
        to get a hero sent after her gold.
      proof:
        name: secret annal
        aliases: [annal]
        description: A page cut from the chronicle of the house.
        text: >-
          The worm being peaceable, we fired three steadings and showed them to a likely boy. Gold recovered, nine
          cartloads. Boy satisfied with a song.
      admits: >-
        I was shown a burnt cradle. $master has lived on that gold, and knew, and has had me to dinner to tell the
        story.
      further: >-
        It's all in the steward's book. Torches, six. Cradle, one, scorched. I was nineteen, and I cried when I saw it.
      confesses: >-
        $master called for the tale again, with the roaring. And I thought, well, I'm supposed to kill the thing that
        sits on the gold.
    afterwards: >-
      $name moved to a stone house on an island, where he grows leeks and is said to have a very large, warm dog.

  - role: steward
    aliases: [seneschal]
    called: Steward $family
    pronoun: he
    voice: dutiful
    station: staff
    persona: Has run the house for thirty years and regards his own feelings as an unbudgeted expense.
    description: >-
      Dry and stooped, with a bunch of little brass store tags at his belt. The ring that holds them has sprung.
    presence: $name is noticing something that will have to be paid for.
    traits: [brass tags, a worn sleeve, counting under his breath]
    greeting: You are one more than I was told. It will be managed.
    account: I see that $site reaches the spring. It has done so thirty times.
    wish: To come out even, to the herring.
    chat:
      - We are four cheeses ahead of last year. I do not celebrate yet.
      - Guests eat more when it snows.
      - I have my own coffin in stock, under Sundries.
    replies:
      - to: ["What are the tags for?", "What do you count?", "Is there enough food?"]
        says: One tag to a store. When the store is empty I take off the tag. By April I am almost silent.
      - to: ["What will have to be paid for?", "What have you noticed?"]
        says: That hinge. And you are standing on the good part of the floor.
      - to: ["Am I a nuisance?", "How will you manage one more?"]
        says: The soup will be told.
      - to: ["How do you reach the spring?", "Has it ever been close?"]
        says: In the ninth year we arrived with one onion. I have it still.
      - to: ["Why to the herring?", "Have you never come out even?"]
        says: I was once a herring over. I have never traced it, and it spoils things.
      - to: ["Why not celebrate?", "Four cheeses ahead?"]
        says: I was six ahead in the year of the bishop.
      - to: ["Why do guests eat more in snow?", "Do I eat too much?"]
        says: They look out of the window, and it makes them feel that they have been through something.
      - to: ["Why is your coffin in stock?", "Isn't that morbid?"]
        says: Elm was cheap. Meanwhile it holds apples.
    gossip: $name can account for every oat. So it's strange that the mice are said to have had eleven sacks.
    belonging:
      name: brass tag
      aliases: [tag]
      description: Stamped PEASE, and bright from fingering.
    want:
      item:
        name: reading crystal
        aliases: [crystal, lens]
        description: A half globe of crystal.
      asks: I have misplaced my reading crystal. I have entered it as a loss, but I would prefer to amend that.
      thanks: Recovered, one. I am, if it is in order, very glad.
    secret:
      fact: $name has been giving grain to starving tenants and blaming mice.
      doing: manufacturing evidence of mice
      proof:
        name: false droppings
        aliases: [droppings]
        description: Rolled from black bread, by hand, with great regularity.
      admits: There are no mice. There are the families at the valley head. I do the nibbling with a small punch.
      further: >-
        Two sacks a week, by the back stair. I have had to keep three cats, for appearances, and they are getting very
        thin.
    grudge:
      fact: $master promised $name a cottage for his old age, and has instead sold him along with a parcel of land.
      proof:
        name: sale inventory
        aliases: [inventory]
        description: In his own neat columns, but for the last line.
        text: "The north farm, with two ploughs, a harrow and nine ewes. Added: also the old steward, worn, no charge."
      admits: I was asked to make the fair copy. $master has put me below the harrow.
      further: >-
        Item, the low field. Item, one harrow. Item, the steward. It had a pear tree, the cottage. I had been to prune
        it.
      confesses: >-
        It was the words no charge. I have never in my life let a thing go out of this house at less than its value.
    afterwards: $name came out even that year, to the herring, and had to be given a chair.

  - role: cook
    called: Cook $given
    pronoun: she
    voice: gruff
    station: staff
    persona: Feeds eighty twice a day on the same four things, and takes praise as an accusation.
    description: >-
      Short, scalded and formidable. A row of horn tasting spoons is stuck through her cap band, with a gap in it.
    presence: $name has her arms folded, and smells of gravy.
    traits: [a bristling cap, a shiny burn, breathing through the nose]
    greeting: It's mutton. Whatever you were going to ask.
    account: I cook. They eat. Neither of us goes on about it.
    wish: A meal I hadn't seen before.
    chat:
      - Herbs are for people with something to hide.
      - It's done when I'm sick of it.
      - Somebody left a parsnip. I know who.
    replies:
      - to: ["What is for dinner?", "Why so many spoons?", The food is good.]
        says: Mutton. One spoon per pot, so the pudding doesn't find out. Now shift.
      - to: ["How did you get scalded?", "You smell of gravy."]
        says: Thirty years of things coming to the boil. It's not scent.
      - to: ["Is it always mutton?", "I wasn't going to ask about mutton."]
        says: It was goat once. Nobody noticed, so I went back.
      - to: ["Do they like your cooking?", "Does nobody thank you?"]
        says: Plates come back empty. I don't want a speech.
      - to: ["What meal would you like?", "Does nobody cook for you?"]
        says: Anything with a lid on, that I didn't know what was under.
      - to: ["Don't you use herbs?", "What's wrong with herbs?"]
        says: Ask yourself why a meat would need parsley.
      - to: ["How do you know when it's done?", "When are you sick of it?"]
        says: About four hours. Five, for a feast.
      - to: ["Who left the parsnip?", "What will you do about the parsnip?"]
        says: They'll be seeing it again.
    gossip: $name sent up a custard with a pound of salt in it last month, and stood there daring us.
    belonging:
      name: horn taster
      aliases: [taster]
      description: A little horn spoon, bent to fit a cap band.
    want:
      item:
        name: pepper twist
        aliases: [pepper]
        description: Eleven corns.
      asks: Somebody's moved my pepper. Eleven corns. That's this reign's.
      thanks: Ten, eleven. Hm. You can have the crust tomorrow.
    secret:
      fact: $name lost her sense of taste two years ago, and has the scullery dog try everything.
      doing: trying a sauce on the dog
      proof:
        name: dog's dish
        aliases: [dish]
        description: "Marked round the rim: more salt, less salt, won't touch it."
      admits: >-
        It all tastes of flannel. Since the fever. I go by his ears. He's got a better palate than I ever had, the
        swine.
      further: Both ears up is right. One's more salt. If he leaves the room I call it foreign.
    grudge:
      fact: >-
        $master had the daughter of $name taste every dish for poison, and when one killed her, docked the day's wage.
      proof:
        name: wage docket
        aliases: [docket]
        description: A kitchen account, with one line scored under.
        text: The tasting girl, to Thursday noon, half a day. Less one bowl, dropped.
      admits: Less one bowl. I cooked it, and someone got at it, and $master has never said her name.
      further: She was eleven. It was the plum sauce. She said, It's nice, Mam, and then she sat down.
      confesses: >-
        $master asked had I any more at home, as the place wanted filling. I didn't use the food. I'd never use the
        food.
    afterwards: $name had the dog put on the strength as under-cook, and the dinners are spoken of as far as the coast.

  - role: falconer
    aliases: [hawker]
    called: $given $family
    pronoun: they
    voice: plain
    station: staff
    persona: Has sat up with so many hawks as to have picked up their manners. Says what is there.
    description: >-
      Lean and unblinking, with scarred knuckles. Spare leather jesses are looped through one buttonhole, and working
      loose.
    presence: $name is standing quite still, with one fist a little raised.
    traits: [dangling jesses, a level stare, no sudden movements]
    greeting: Come slower. That's better.
    account: I keep the hawks. You stay awake till the bird gives in. Three nights, usually. It works on most things.
    wish: To see it all from up there once. I expect it's mainly mice.
    chat: [They don't love you. It's restful., You blink a lot., A fed bird's a free bird. Same with staff.]
    replies:
      - to: ["What are those straps?", "How did you get the scars?", "Do the hawks bite?"]
        says: Straps go on the legs. Beak's nothing, it's the feet. Same advice for $site generally.
      - to: ["How did you scar your knuckles?", "Why is your fist raised?"]
        says: Goshawk. And it doesn't go down any more. Something might want to land.
      - to: ["Why must I come slower?", "Is this slow enough?"]
        says: You came in like a dog. Come in like weather.
      - to: ["How do you tame a hawk?", "Three nights awake?"]
        says: You sit in the dark with her till she sleeps on your hand. Then you've both lost something.
      - to: ["Would you like to fly?", "Why mainly mice?"]
        says: It's what they look at. All that sky, and they've their heads down.
      - to: ["Don't the hawks love you?", "Why is that restful?"]
        says: I'm a tree with meat in it. You can't let a hawk down.
      - to: ["Do I blink too much?", "Why don't you blink?"]
        says: She'd have had your eye in one of those.
      - to: ["Why is a fed bird free?", "Do you keep them hungry?"]
        says: Half an ounce under. That's all that loyalty is.
    gossip: $name has had shocking luck. Four hawks lost in a year, and comes home whistling.
    belonging:
      name: leather jess
      aliases: [jess]
      description: A soft, greased strap, slit for a bird's leg.
    want:
      item:
        name: swing lure
        aliases: [lure]
        description: Two wings on a string.
      asks: I've dropped my lure. It looks like a bad pigeon. I'd like it back.
      thanks: That's it. I'd give you a bit of rabbit, but people don't care for that.
    secret:
      fact: $name has been setting the hawks free, one at a time, and reporting them lost.
      doing: cutting the bells off a hawk
      proof:
        name: cut varvels
        aliases: [varvels]
        description: Two silver leg rings with the mark of the house, snipped through.
      admits: >-
        When they've done three years I let them go. I say it was the wind. They don't look back. I'd think less of
        them.
      further: >-
        Nine so far. I cut the straps on the top of the fell. One came over last spring with a mate, and didn't know me.
        Best day I've had.
    grudge:
      fact: $master had the brother of $name maimed for taking one eggshell from a hawk's nest.
      proof:
        name: forest sentence
        aliases: [sentence]
        description: Brief, with a space for the name.
        text: For meddling with an eyrie, the right hand. The offender being nine, it may be done indoors.
      admits: >-
        It had hatched. It was just the shell. He wanted to show me. I've carried birds for $master six years since, and
        watched.
      further: >-
        The right hand. He was twelve. It was blue-white, with brown freckles, and he'd carried it home in his cap.
      confesses: >-
        You wait on, high up, till they break cover alone. Then it's one go. I wasn't angry. I'd been that already.
    afterwards: $name lost the last hawk in March, and was seen lying on a hillside, looking up.

  - role: chaplain
    aliases: [godsman]
    called: Brother $family
    pronoun: he
    voice: brisk
    station: staff
    persona: Attends to forty small gods on a tight round, like a man milking.
    description: >-
      Small and trotting, with butter on his cuffs. Dozens of tiny tin hammers jingle from his stole, where they have
      not dropped off.
    presence: $name is getting through a blessing at speed.
    traits: [tin hammers, buttery cuffs, amens in batches]
    greeting: Bless you, bless you, and the other one. Is it urgent?
    account: Forty gods, twice a day, butter and a word each. Then births, deaths and the ale.
    wish: One god. I hear they've got it down to one, in the south. The time they must have!
    chat:
      - Thunder's easy. It's the little ones who sulk.
      - I can do a funeral in ninety breaths.
      - Faith? When would I fit it in?
    replies:
      - to: ["What are the little hammers?", "Which god do you serve?", "Why the hurry?"]
        says: One hammer per vow, all current. And I serve whoever's next. If I'm late for Hinges, we all know about it.
      - to: ["Why is there butter on your cuffs?", "Who are you blessing?"]
        says: They like it on the forehead. And that was the doorpost; you got the end of it.
      - to: ["It isn't urgent.", "Which other one?"]
        says: Good, then it's Thursday. The other one's whoever I've missed.
      - to: ["Forty gods?", "Which gods do you serve?"]
        says: Thunder, Barley, Hinges, Lost Things, the Left Side of Boats. I could go on, and at six I shall.
      - to: ["Would one god be better?", "What would you do with the time?"]
        says: I'd sit down and wonder if he was there. I hear that they do a lot of that.
      - to: ["Which gods sulk?", "Why is thunder easy?"]
        says: Thunder hits you or he doesn't. But miss Yeast, and it's a month of flat looks.
      - to: ["Isn't ninety breaths rather quick?", "What do you leave out of the funeral?"]
        says: The pauses. He's not going anywhere, but I am.
      - to: ["Don't you believe in them?", "Have you no faith?"]
        says: You don't believe in cows. You get up and milk them.
    gossip: $name counts the gods every night now, and he's been borrowing a chisel.
    belonging:
      name: tin hammer
      aliases: [hammer]
      description: A charm an inch long, off a priest's stole.
    want:
      item:
        name: butter paddle
        aliases: [paddle]
        description: Consecrated, and slightly rancid.
      asks: Paddle, paddle, holy paddle. Had it this morning. I'm doing them with my thumb.
      thanks: Splendid. You're absolved. Of what? Keep it by you.
    secret:
      fact: $name broke one of the household gods, and has been passing off a copy that he whittled himself.
      doing: whittling a replacement god
      proof:
        name: half-carved god
        aliases: [carving]
        description: It has one ear, and the look of a clothes peg.
      admits: >-
        Knocked him off with my elbow. Clean in three. This is my fifth try, and the awful thing is that prayers to the
        fourth were answered.
      further: >-
        It's Lost Things. The first four are in the woodpile, and I don't like to burn them now. I butter them all, to
        be safe.
    grudge:
      fact: $master made $name repeat what was told him in confession, and hanged a man on it.
      proof:
        name: informer's digest
        aliases: [digest]
        description: Headed, From the chaplain.
        text: >-
          The shepherd, two ewes hidden. To be made an example. Tell the chaplain that it was very helpful, and the same
          again monthly.
      admits: >-
        I was told it was for their guidance. I run about so as not to pass the widow. $master has asked for more each
        month.
      further: >-
        It was a deer. One deer, in a hard winter, and he only told me because it was on his mind. I said that it would
        go no further.
      confesses: >-
        I stopped. That's all. For the first time in nine years I stood still, and it caught up, and $master was there.
    afterwards: $name took an afternoon off, and thirty-nine of the gods did not notice.

  - role: nurse
    aliases: [nanny]
    called: Nurse $given
    pronoun: she
    voice: gentle
    station: staff
    persona: Has reared everyone in the house and still sees them at about four years old.
    description: Soft, vast and seventy, with a bosom full of rowan-wood pins. She sheds one whenever she bends.
    presence: $name is looking round for someone who needs a scarf.
    traits: [rowan pins, a licked handkerchief, rocking slightly]
    greeting: There now. Who's come all this way with no hat?
    account: I've had every one of them over my shoulder, lamb. It's hard to be frightened of people after that.
    wish: One more baby. Anybody's.
    chat:
      - They're only overtired, most wars.
      - Somebody's wanting a nap, and I name no names.
      - I keep all the teeth. You never know.
    replies:
      - to: ["What are the pins for?", "Why rowan?", "Are there children here?"]
        says: Rowan's so they're not taken, lamb. I pin it on whoever's nearest. You've two in your back already.
      - to: ["I don't need a scarf.", "Who needs a scarf?"]
        says: That's what the old jarl said, lamb, and where's he?
      - to: ["I've no hat.", "I don't need a hat."]
        says: It all goes out through the top. That's why people do such silly things.
      - to: ["Did you nurse the whole family?", "Aren't you frightened of anyone?"]
        says: I've seen that champion with wind. It's the same face.
      - to: ["Why do you want another baby?", "Are there no babies now?"]
        says: My arm goes to that shape, lamb. I've been carrying a loaf about.
      - to: ["Are wars really tiredness?", "How would you stop a war?"]
        says: Bread and milk, and both kings in bed by six.
      - to: ["Who wants a nap?", "I don't want a nap."]
        says: No, of course not. Just shut your eyes while you're asking.
      - to: ["Why do you keep the teeth?", "Whose teeth?"]
        says: Four generations, in a jar. So nobody else gets them. You can do things with a tooth.
    gossip: $name is past work, bless her. She will go on warming milk, and something's drinking it.
    belonging:
      name: rowan pin
      aliases: [pin]
      description: A red-tipped wooden pin, for a baby's wrappings.
    want:
      item:
        name: milk teeth
        aliases: [teeth]
        description: Three generations of them, in a little box.
      asks: I've put down my box of little teeth. I shouldn't like a stranger to get them. They can do things.
      thanks: All there, the pets. That one's a bishop now.
    secret:
      fact: $name kept the changeling that she was told to leave on the moor forty years ago, and still feeds it.
      doing: giving the changeling its milk
      proof:
        name: gnawed feeder
        aliases: [feeder]
        description: The teat has been chewed by a great many very sharp teeth.
      admits: >-
        We got our own back, and they never came for theirs. Well, I couldn't. He's no bigger. He lives behind things,
        and he's as good as gold.
      further: >-
        He has a saucer at night, and I've knitted him things. He's got a face like a root. He calls me something, and I
        think that it's nice.
    grudge:
      fact: $master has had letters from the only son of $name for years, and has kept them so that she would not leave.
      proof:
        name: son's letters
        aliases: [bundle]
        description: Eleven, tied up, none of them opened by her.
        text: >-
          Mother, there is a room for you, and the children ask. As you never answer I shall not trouble you after this.
      admits: I gave his milk to this family, and I thought he'd never forgiven it. And $master has had him in a drawer.
      further: Twenty-two letters. He's a cooper, with three girls. The last one says that he won't trouble me again.
      confesses: >-
        I said, that was very naughty. And $master laughed, lamb. I've never once smacked a child. I suppose it had all
        been saved up.
    afterwards: $name went to live with her son's family, taking one large basket that nobody was to look in.

  - role: bondmaid
    aliases: [thrall, maid]
    called: $given
    pronoun: she
    voice: timid
    station: staff
    persona: A bondservant who has survived by not being noticed, and notices everything.
    description: >-
      Thin, cropped and perhaps twenty-five. Her sacking apron is fastened with fish-bone skewers, and is down to two.
    presence: $name is keeping to the edge of things.
    traits: [cropped hair, chapped hands, arriving without a sound]
    greeting: Sorry. Did you want where I'm standing?
    account: I carry the water in and the ashes out. I came with some cattle.
    wish: A door. It wouldn't need to be on much.
    chat:
      - They had another name for me at home, but it was long.
      - I like the ashes. They're warm first thing.
      - I didn't hear anything. I mean generally.
    replies:
      - to: ["Are you a slave?", "What is holding your apron?", "Are you all right?"]
        says: >-
          I'm on the list with the buckets, but it's the good list. The skewers are out of the cod. They were finished
          with.
      - to: ["Why do you keep to the edge?", "Come out of the corner."]
        says: The middle's for people who are going to be spoken to.
      - to: ["No, stay where you are.", "I don't want your place."]
        says: Thank you. It's a good one. There's a warm pipe of smoke goes behind it.
      - to: ["How did you come with cattle?", "Where were you taken from?"]
        says: I was holding the rope, and nobody said to let go. There was a hill, and a different sort of rain.
      - to: ["Why do you want a door?", "What would you do with a door?"]
        says: Be behind it. Then somebody would have to knock, and I'd wait a bit.
      - to: ["What was your name at home?", "Tell me your real name."]
        says: It began with a sort of breath. I had it till about the third winter.
      - to: ["Why do you like the ashes?", "Are you cold in the mornings?"]
        says: I put my feet in, before anyone's up. It's like somebody had been there.
      - to: ["What didn't you hear?", "You must hear things."]
        says: I find it's best to have just come in.
    gossip: >-
      I forget that $name is there. Someone's been at the candle ends, mind, and leaving scratches on the hearthstone.
    belonging:
      name: fish-bone skewer
      aliases: [skewer]
      description: Rubbed smooth, with a thread of sacking on it.
    want:
      item:
        name: blue keepsake
        aliases: [pebble]
        description: From a different shore.
      asks: There's a little blue stone. It isn't anyone's. I only had it in my mouth when they took us.
      thanks: Oh. It's still the same. I thought it might have forgotten.
    secret:
      fact: $name is teaching herself to read and write, which is forbidden to thralls.
      doing: practising my letters
      proof:
        name: scratched shingle
        aliases: [shingle]
        description: The alphabet in charcoal, and one long foreign name, over and over.
      admits: >-
        I got them off the gravestones, one at a time. I can do all but the one like a gate. Please, I only wanted to
        see what I was called.
      further: >-
        I do them in the ash, and smooth it over. I found myself in the steward's book. It's only four letters, and
        one's the gate.
    grudge:
      fact: $name saved for twelve years and paid the price of her freedom, and $master kept both the money and her.
      proof:
        name: unsealed manumission
        aliases: [manumission]
        description: Complete but for the wax.
        text: >-
          Received of the girl, three marks in farthings. In the margin: What a thrall owns is mine already. Do not
          seal.
      admits: >-
        It was in a stocking. It took twelve years. $master counted it in front of me, and said thank you, and to bring
        more coals.
      further: Sixty pennies. I found them, mostly, in the rushes. I still have the stocking.
      confesses: $master didn't even look round. It was only me, you see. Nobody ever looks round.
    afterwards: $name was freed at the spring assembly, and signed for it, at some length.

  - role: fool
    aliases: [jester]
    called: Daft $given
    pronoun: he
    voice: childlike
    station: staff
    persona: A grown man kept as a fool, who says what he sees and wonders why they laugh.
    description: Big, soft and forty, in a hood with donkey's ears. One ear has its yellow tassel.
    presence: $name is watching people's faces, to see if it is funny yet.
    traits: [one tassel, "a wide, worried smile", holding his own hand]
    greeting: Hello! I'm the fool. You don't have to laugh straight away.
    account: I say what's happening and they all fall about. I get an egg.
    wish: I'd like to say something and have someone say, yes, that's right.
    chat:
      - That lady's smiling but her neck isn't.
      - I know a riddle but it's just a thing I don't know.
      - Snow's quiet because it's falling on itself.
    replies:
      - to: [Tell me a joke., "Where is your other tassel?", "Why the ears?"]
        says: I don't know any jokes. I had two tassels and now I'm lopsided. There, you see, you nearly did it.
      - to: ["Why do you wear donkey's ears?", "Do you like your hood?"]
        says: So people know that it's all right to laugh. It's warm, but I can't hear the sides.
      - to: ["Is it funny yet?", "Why are you watching my face?"]
        says: Not yet. It starts by the nose.
      - to: ["I won't laugh.", "Why are you the fool?"]
        says: Thank you. I said that the old lord looked dead, and he was, and they gave me the hood.
      - to: ["What is happening?", "Do you like the egg?"]
        says: Everybody's pretending not to be frightened. See, that's worth an egg, generally.
      - to: ["Yes, that's right.", "I think you're right."]
        says: Oh. Oh, it goes all down your back.
      - to: ["Which lady?", "What do you mean about her neck?"]
        says: Most of them. Necks don't know about manners.
      - to: ["Tell me the riddle.", "What is the thing you don't know?"]
        says: Where does the dark go when you bring the candle? No, I don't either.
    gossip: $name has been going off by himself with a very straight face. We hope he's not sickening.
    belonging:
      name: yellow tassel
      aliases: [tassel]
      description: Wool, well sucked, off the tip of a cloth ear.
    want:
      item:
        name: pig's bladder
        aliases: [bladder]
        description: On a stick, and going down.
      asks: I've lost my bladder. Don't laugh. The one on the stick.
      thanks: You didn't laugh! You just got it! Can we do that again some time?
    secret:
      fact: $name takes off his hood in private and practises being a serious man called Magnus.
      doing: being Magnus, who is listened to
      proof:
        name: wool beard
        aliases: [beard]
        description: Grey and dignified, with loops for the ears.
      admits: >-
        Magnus says, I think it will be a hard winter. And then I go over there and I say, you're right, Magnus. I'm not
        allowed to take the ears off.
      further: >-
        Magnus has a farm, and a bad back. People ask him about fences. I can do him for nearly an hour before I want my
        egg.
    grudge:
      fact: $master had the old dog that $name loved put down, to see whether he would say something amusing.
      proof:
        name: feast programme
        aliases: [programme]
        description: The order of an evening's entertainment.
        text: After the goose, jugglers. After the jugglers, the fool to be told about his dog.
      admits: >-
        She wasn't even ill. I said, but who'll have my crusts, and they laughed till they were sick. $master has had me
        say it again for visitors.
      further: >-
        She was called Button. She had the crusts and I had the middles. I leave them on the step now, and a bird comes.
      confesses: >-
        $master said, do the crusts one. I said no. I said it in Magnus's voice, and then I didn't know how to stop
        being him.
    afterwards: $name remarked that it would be a late spring, and somebody said, yes, that's right.

  - role: apprentice
    aliases: [rune-cutter]
    called: Young $given
    pronoun: she
    voice: dutiful
    station: staff
    persona: Cuts the household's charms and memorials, by the book, and dreads a spelling mistake.
    description: >-
      Nineteen and dusty, with a blackened thumbnail. A set of small chisels crosses her chest on a strap, with the
      narrowest gone.
    presence: $name is tracing a letter on her palm, to be sure of it.
    traits: [a strap of chisels, a black thumbnail, checking twice]
    greeting: Good day. Please don't read anything on me aloud.
    account: I do the runes for $site. Graves, churns and toothache. I'm not passed for weather.
    wish: To cut one stone that's still right in a thousand years.
    chat:
      - One twig wrong and it's a different wish.
      - My teacher says stone forgives nothing. He's very like it.
      - Most old inscriptions just say who did the inscription.
    replies:
      - to: ["What are the chisels for?", "Do runes work?", "What happened to your thumb?"]
        says: They do exactly what you put. That's the danger. The thumb was a comma.
      - to: ["What are you tracing?", "What happened to your thumbnail?"]
        says: The one for ice. It's only a line, but it's got to be meant. The thumb got in the way of a stop.
      - to: ["Why can't I read it aloud?", "What is written on you?"]
        says: Practice pieces. The left sleeve makes cows come.
      - to: ["Can runes cure toothache?", "Why aren't you passed for weather?"]
        says: They move it. And I did a light shower for my test, and it's still going on somewhere.
      - to: ["What would you cut on your stone?", "Why a thousand years?"]
        says: Something that would stay true. I've got as far as, This is a stone.
      - to: ["What happens if a twig is wrong?", "Have you ever cut one wrong?"]
        says: Good harvest and many hornets are the same but for a slant. So I'm told.
      - to: ["What is your teacher like?", "Is your teacher strict?"]
        says: Grey, and you could break a chisel on him. He once said, Hm, and I lived on it for a month.
      - to: ["What do old inscriptions say?", "Do they really only give the carver?"]
        says: Thorkel cut this, and cut it well. There's never room left for who died.
    gossip: $name is so conscientious. It's nobody's fault that the hens have started to prophesy.
    belonging:
      name: narrow chisel
      aliases: [chisel]
      description: Fine as a grass blade, from a graded set.
    want:
      item:
        name: boxwood mallet
        aliases: [mallet]
        description: Worn to a waist.
      asks: I have mislaid my mallet, and I signed for it.
      thanks: Thank you. I shall report that it was found by a member of the public.
    secret:
      fact: $name miscut a charm that is now all over the house, and creeps about correcting it by night.
      doing: correcting a rune before anyone noticed
      proof:
        name: rune rubbing
        aliases: [rubbing]
        description: One stroke is ringed, with the words OH NO.
      admits: >-
        It should say, keep out damp. It says, keep out Dad. Sixty-two places. Nobody's father has been able to visit
        since harvest.
      further: >-
        I've done nineteen. It's one stroke, but they're mostly up by the rafters. The steward's father got as far as
        the gate, and had to sit down.
    grudge:
      fact: $master had $name cut what she was told was a healing charm, and it was a curse that killed her own teacher.
      proof:
        name: curse pattern
        aliases: [pattern]
        description: A row of old runes, with a gloss folded under.
        text: Tell the girl it is for his chest. She does not know this row yet, and he will take it from her hand.
      admits: >-
        I did it so carefully. He put it under his pillow and said the spacing was good. $master had given me the
        pattern.
      further: It was for his cough. I thought that it was an odd pattern, and I didn't like to ask. It took nine days.
      confesses: >-
        I was given another pattern, and this time I could read it. I was taught that you correct an error at the
        source.
    afterwards: $name put right all sixty-two, and a great many fathers arrived at once.

  - role: kinswoman
    aliases: [widow]
    called: Widow $given
    pronoun: she
    voice: weary
    station: family
    persona: A poor relation, three times married off to end a feud and three times sent home with the body.
    description: >-
      Forty, handsome and worn out. Three wedding bands hang on a ribbon at her neck, or did: the ribbon has frayed, and
      there are two.
    presence: $name is sitting like someone between journeys.
    traits: [a frayed ribbon, well-travelled mourning, never quite unpacking]
    greeting: If you've come with an offer, I'm resting.
    account: When the family wants a peace, it sends me, with some blankets. I last about two years.
    wish: To learn where everything is in a kitchen, and have it stay useful.
    chat:
      - I've had three mothers-in-law. It was the same woman, really.
      - They always give you the room over the pigs.
      - I don't name the cats any more.
    replies:
      - to: ["Whose rings are those?", "How did your husbands die?", "Are you married?"]
        says: >-
          Axe, axe and a different axe. They were quite nice, once they'd stopped glaring. I keep losing the middle one.
      - to: ["Are you going somewhere?", "You look worn out."]
        says: Not that I've been told. I keep my shoes on.
      - to: ["I haven't come with an offer.", "What sort of offer?"]
        says: Then sit down. It's usually a man with a beard and a boundary.
      - to: ["Why do they send you?", "Why only two years?"]
        says: I'm what's called a peace-weaver. Then somebody's cousin says something at a horse fight.
      - to: ["Why does the kitchen matter?", "Do you move so often?"]
        says: I still reach for the salt where it was in the second marriage.
      - to: ["What were your mothers-in-law like?", "How was it the same woman?"]
        says: She stands in a door and says, We don't do it that way here.
      - to: ["Why the room over the pigs?", "Is it bad over the pigs?"]
        says: It's warm, and they're the only ones who don't mention your brother.
      - to: ["Why don't you name the cats?", "What happened to the cats?"]
        says: You can't take them. It's in the terms.
    gossip: $name bears up wonderfully. She orders a lot of large shirts, for a woman on her own.
    belonging:
      name: wedding band
      aliases: [band]
      description: A man's, in thin gold, with a wisp of black ribbon through it.
    want:
      item:
        name: goose-down cushion
        aliases: [squab]
        description: Flattened by many miles of cart.
      asks: I've a little cushion that goes to all my weddings. It's the only one who's been there throughout.
      thanks: There you are. We've sat through some speeches, haven't we?
    secret:
      fact: The third husband of $name is alive, and she visits him in a cave with clean shirts.
      doing: ironing a dead man's shirt
      proof:
        name: smoothing glass
        aliases: [smoother]
        description: A bun of black glass, still warm, with a very large collar wrapped round it.
      admits: >-
        We buried a calf. It was the only way that either family would leave us alone. He's got it quite snug, and I go
        on washing days.
      further: He's learning to make cheese. It's the longest I've been married, and he's been dead for most of it.
    grudge:
      fact: $master used each wedding of $name to learn the other clan's defences, and has now arranged a fourth.
      proof:
        name: marriage plan
        aliases: [plan]
        description: Four names, three of them crossed out.
        text: >-
          She writes home so fully, poor thing: where they sleep, when the men are at the hay. Let her settle in till
          the second summer, as usual.
      admits: >-
        I thought that somebody at home wanted my letters. I put in all the little details. $master has kept every one,
        with the doors underlined.
      further: >-
        I wrote where the dog slept. I wrote that the back gate stuck, and wasn't it funny. They came in by the back
        gate.
      confesses: >-
        I was shown the fourth one's picture. He had a kind, silly face, and two small girls. I thought, no, let it be
        our side's turn for the funeral.
    afterwards: $name announced that she was withdrawing to a cave to mourn, and took a double mattress.
