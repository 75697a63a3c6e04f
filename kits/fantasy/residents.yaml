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
    gossip: $name is very sound. She does take a close interest in who's being buried, and how deep.
    belonging:
      name: bronze lancet
      aliases: [lancet]
      description: As small as a willow leaf, from a set.
    want:
      item:
        name: silk thread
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
    grudge:
      fact: $master turned $name back from a fevered village and had it shut up, with her son inside.
      proof:
        name: cordon order
        aliases: [cordon]
        description: Nailed up once, by the holes.
        text: None to go in or out until spring, the leech woman included. It is cheaper than physic. Burn what is left.
      admits: >-
        It was a fever I can cure. I stood at the hurdle with the bag. $master has since asked me to look at a corn.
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
    gossip: $name takes a lot of raw liver up with him, and he's the only one at $site who's never cold.
    belonging:
      name: green scale
      aliases: [scale]
      description: As big as a thumbnail, with a needle hole. It is slightly warm.
    want:
      item:
        name: leek seed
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
    grudge:
      fact: $master promised $name a cottage for his old age, and has instead sold him along with a parcel of land.
      proof:
        name: sale inventory
        aliases: [inventory]
        description: In his own neat columns, but for the last line.
        text: "The north farm, with two ploughs, a harrow and nine ewes. Added: also the old steward, worn, no charge."
      admits: I was asked to make the fair copy. $master has put me below the harrow.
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
    grudge:
      fact: >-
        $master had the daughter of $name taste every dish for poison, and when one killed her, docked the day's wage.
      proof:
        name: wage docket
        aliases: [docket]
        description: A kitchen account, with one line scored under.
        text: The tasting girl, to Thursday noon, half a day. Less one bowl, dropped.
      admits: Less one bowl. I cooked it, and someone got at it, and $master has never said her name.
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
    grudge:
      fact: $master has had letters from the only son of $name for years, and has kept them so that she would not leave.
      proof:
        name: son's letters
        aliases: [bundle]
        description: Eleven, tied up, none of them opened by her.
        text: >-
          Mother, there is a room for you, and the children ask. As you never answer I shall not trouble you after this.
      admits: I gave his milk to this family, and I thought he'd never forgiven it. And $master has had him in a drawer.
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
      confesses: >-
        I was shown the fourth one's picture. He had a kind, silly face, and two small girls. I thought, no, let it be
        our side's turn for the funeral.
    afterwards: $name announced that she was withdrawing to a cave to mourn, and took a double mattress.
