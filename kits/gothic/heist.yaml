prizes:
  - title: The Poet's Heart
    suits: [Steal a preserved heart., Recover a relic of a dead lover., Rob a collector of a keepsake.]
    item:
      name: pickled heart
      aliases: [heart]
      description: In a crystal jar. It is smaller than the sonnets suggest.
    why: >-
      It is my brother's heart. The nation has the rest of him, and $master bought that from the surgeon. I want it in
      the family vault.
    truth: >-
      The poet left his heart to the laundress whom he had secretly married, and $patron sold it to keep it from her.
    proof:
      name: parchment tag
      aliases: [tag]
      description: It was tied round the neck of the jar.
      text: >-
        To my wife Sukey, who has had the washing of it. Underneath: Sold by $patron, on condition that the woman is not
        told.
    excuse: >-
      A laundress. It would have been in all the Lives. I have given thirty years to his reputation, and he never gave
      it a thought.
    otherwise: Sukey still takes in shirts, a day's walk off. You could leave it on her step.
    delivered:
      title: Among His Own People
      text: >-
        The heart goes into the vault, between two uncles who thought him a fool. You are handsomely paid. On his
        birthday a woman with red hands stands outside the railings, as near as she is let.
    withheld:
      title: Returned with the Washing
      text: >-
        Sukey says that he always did leave things about, and then has to sit down. It lives on her mantelpiece, by the
        tea. You get a clean shirt for your trouble, and $patron has you blackballed from places that you had not known
        you could enter.

  - title: The Widow's Opal
    suits: [Steal a cursed jewel., A gem brings death to its owners., Take back a family heirloom.]
    item:
      name: black opal
      aliases: [opal]
      description: The size of a plum. A red spark in it turns to face you.
    why: >-
      The stone is ours, and it kills whoever keeps it. I can't have $master on my conscience. Bring it away, and I'll
      see that it does no more harm.
    truth: The opal's setting is poisoned, and $patron means to give it to a rich young niece as a wedding present.
    proof:
      name: jeweller's caution
      aliases: [caution]
      description: From a firm that has since changed its name.
      text: >-
        The pin is hollow, and good for three more wearers. Copied to $patron, who writes asking whether it will be
        ready by the wedding.
    excuse: >-
      She is a silly girl with forty thousand pounds, and she would only spend it on being happy. I never said that I
      was proud of the idea.
    otherwise: There are deep wells hereabouts. You could drop it down a dry one, and send the bride this paper.
    delivered:
      title: Something Old
      text: >-
        It looks wonderful on her. You read of the wedding in June, and of the other thing in September, and everyone
        speaks of the curse. Your fee was paid in new notes, which you find that you keep washing your hands after.
    withheld:
      title: A Long Way Down
      text: >-
        It takes four seconds to land. The bride lives to be a great nuisance, and never believes the paper. You are out
        of pocket by a fortune, and have taken to opening parcels from $patron with tongs.

  - title: The Certificate
    suits:
      - Steal papers from an asylum doctor.
      - Free someone wrongly called mad.
      - Take a document from a locked office.
    item:
      name: lunacy certificate
      aliases: [certificate]
      description: Two signatures, and a life.
    why: >-
      That paper has kept my poor cousin shut up for nine years, and $master holds it. Without it they must let her come
      home to me.
    truth: >-
      The cousin had herself certified to escape $patron, who will control her fortune on the day that she is freed.
    proof:
      name: patient's petition
      aliases: [petition]
      description: Perfectly spelt, in a steady hand.
      text: >-
        Pray keep this safe, and me. I will be Queen of the Moon as long as is needful. If $patron calls, I am worse.
    excuse: >-
      She has always been theatrical. The money is doing nothing, and I have debts that are doing a great deal. I should
      be perfectly kind to her.
    otherwise: >-
      She has a sister abroad, who could use it to have her moved there, out of reach. You could catch the mail.
    delivered:
      title: Restored to Her Family
      text: >-
        She is fetched in a closed carriage, and gives you one entirely sane look. The fee is as agreed. She is said to
        be living very quietly, on an upper floor, and to sign whatever is brought.
    withheld:
      title: Queen of the Moon
      text: >-
        She is removed to Lausanne, raving beautifully as far as the frontier. In law she will be mad until she dies,
        and can never marry or own a cat. $patron pays you nothing, and has begun asking doctors about you.

  - title: The Sleeping Draughtsman
    suits: [Steal a clockwork automaton., A machine holds a dead man's secret., Rob an inventor's cabinet.]
    item:
      name: clockwork boy
      aliases: [automaton]
      description: A foot high, with a pen. Wound up, he draws the same face.
    why: My father built it, and $master had it from the bailiffs. It's only a toy, but it is all there is of him.
    truth: >-
      The automaton draws the face of the man who killed its maker, and $patron wants it destroyed because the man is
      now old, loved and kin.
    proof:
      name: maker's scroll
      aliases: [scroll]
      description: It was rolled up inside the stand.
      text: >-
        He is putting something in my broth. I cannot write it, for he reads everything, so I have cut it in cams. In a
        later hand, from $patron: It is Uncle. Name your price.
    excuse: >-
      He is eighty-four. He taught me to fish, and he has been sorry, I think, in his way. I have lost one of them
      already. What good would it do?
    otherwise: You could leave it on the coroner's desk, wound up, with a clean sheet of paper.
    delivered:
      title: For the Sake of the Family
      text: >-
        $patron takes out the cams one by one, and the boy goes on drawing nothing, very carefully. Uncle has a happy
        eightieth birthday. You are paid, and sent a slice of the cake.
    withheld:
      title: A Good Likeness
      text: >-
        It gives evidence for eleven minutes, and is complimented by the judge. They take the old man out of a garden
        full of grandchildren. Nobody thanks you, and $patron, who loved them both, has now lost two.

  - title: The Book of Subjects
    suits: [Steal a body snatcher's ledger., Find out who robbed the graves., Take a secret register from an anatomist.]
    item:
      name: subjects ledger
      aliases: [ledger]
      description: Large, Small and Foetid, with prices.
    why: >-
      $master has a list of every body that was lifted from our churchyard. The families have a right to know. Bring it
      to me.
    truth: $patron sold the churchyard key to the body snatchers, and wants the ledger in order to burn it.
    proof:
      name: commission note
      aliases: [commission]
      description: It has been used to mark the place.
      text: To $patron, for the loan of the key, two shillings a head. Two hundred and twelve heads.
    excuse: >-
      Two shillings a head, in a winter when I had none. They were past minding. It is the living that I can't face, and
      I meet them every Sunday.
    otherwise: >-
      You could nail it to the church door, where everybody would learn who sold them, and which graves are empty.
    delivered:
      title: Let Them Lie
      text: >-
        It burns greasily. On Sunday the village goes up as usual with its jam jars of flowers, and is comforted by two
        hundred and twelve boxes of stones. You have your fee, and $patron gives a new gate.
    withheld:
      title: On the Church Door
      text: >-
        They read it in silence, with their fingers. $patron leaves by night, without paying anyone. The truth is out,
        and an old man who used to tell his wife the news every evening now has nowhere to go.

  - title: The Last Dose
    suits: [Steal an elixir of life., Rob an alchemist., Take a rare medicine from a miser.]
    item:
      name: golden elixir
      aliases: [elixir, phial]
      description: One spoonful, which keeps climbing the glass.
    why: It is a medicine, the last of its kind, and $master merely hoards it. I know of a most deserving case.
    truth: >-
      The elixir gives twenty years by taking them from whoever was bled to make it, and will give them back if she
      drinks it.
    proof:
      name: distiller's memorandum
      aliases: [memorandum]
      description: Brown, and spotted.
      text: >-
        Drawn from the goose girl, aged nine, who now appears thirty and is failing. Reversible. $patron has bid twice,
        for personal use.
    excuse: She was paid, or her mother was. I have so much still to do, and she would only have spent them on geese.
    otherwise: The goose girl is in the infirmary, wondering what happened. You could take it to her with a spoon.
    delivered:
      title: A Deserving Case
      text: >-
        $patron drinks it standing up, and runs upstairs for the pleasure of it. Much good is done with the twenty
        years, some of it to you. The geese are sold.
    withheld:
      title: Nine Again
      text: >-
        She makes a face, and by morning her feet do not reach the end of the bed. She remembers nothing, including you.
        $patron, who was more ill than you knew, is dead by the spring, and leaves you the bill for the funeral.

  - title: The Changed Portrait
    suits: [Steal a haunted painting., A portrait proves who is the true heir., Cut a picture from its frame.]
    item:
      name: veiled portrait
      aliases: [portrait]
      description: Small enough to go under a coat. A lady, and a baby with six fingers.
    why: It's my grandmother, and $master keeps her facing a wall. I should like her where she can see out.
    truth: The portrait proves that the village carrier is the true heir to everything that $patron owns.
    proof:
      name: painter's affidavit
      aliases: [affidavit]
      description: It was tucked behind the stretcher.
      text: >-
        I painted the heir as he was, with six fingers. The child shown to me a month later had five. The nurse's own
        boy, I am told, now has six.
    excuse: >-
      He is a very happy carrier. He whistles. I was brought up to be nothing but what I am, and I should not last a
      week.
    otherwise: The carrier has six fingers, and passes every day at noon. You could give him a parcel for once.
    delivered:
      title: Slightly Restored
      text: >-
        $patron has it cleaned, and it comes back with one finger fewer. You are well paid. The carrier brings the
        money, in the rain, and counts it out for you faster than anyone else could.
    withheld:
      title: Six Fingers
      text: >-
        The suit takes eleven years, and he wins. He is wretched in the big house, and goes out to talk to the horse,
        but his daughters learn French. $patron, who never chose to be swapped, ends in two rooms, cursing you.

  - title: The Saint's Jaw
    suits: [Steal a holy relic., Return stolen bones to a church., Take back the charm that protects a village.]
    item:
      name: jewelled jawbone
      aliases: [jawbone, jaw, relic]
      description: Brown, with garnets where the teeth were.
    why: >-
      It is our saint's, and $master carried it off for a curiosity. There has been no luck in the valley since, and no
      pilgrims.
    truth: >-
      The jaw belonged to a girl whom the valley drowned as a witch, and her ghost has been quiet only since it left the
      shrine.
    proof:
      name: sacristan's confession
      aliases: [confession]
      description: Written small, as if to be said quietly.
      text: >-
        We had no saint, and we had her. She weeps in the reliquary every night, and we charge to hear it. $patron
        knows, and has the figures.
    excuse: >-
      It was three hundred years ago, and we have been sorry at sixpence a head ever since. There is nothing else in the
      valley but slate.
    otherwise: The rest of her lies under a thorn by the millpond. You could put it back with her.
    delivered:
      title: Hours of Weeping, Ten till Four
      text: >-
        The pilgrims return, and the valley has boots again, and a doctor. She starts on the first night. $patron pays
        you out of the box, in small coins, still warm from people's hands.
    withheld:
      title: Under the Thorn
      text: >-
        It fits. Something that you had taken for the noise of the weir leaves off. The inn closes that winter and the
        young people go to the mills, and $patron tells each of them your name.

strongrooms:
  - name: Muniment Room
    aliases: [muniments]
    description: Six centuries of getting the better of the neighbours are filed here. A deed press bulges with it.
    details:
      neighbours, centuries: They have all signed something.
    sound: Parchment, creeping.
    smell: Sheepskin.
    traits: [dangling seals, a stone roof, one stool]
    spot:
      name: deed press
      aliases: [press]
      where: behind the deed press
      description: It has been pushed out from the wall by its own contents.
    curio:
      name: wax seal
      aliases: [seal]
      description: A king on a horse, gnawed.
    zone: private
    floor: upper
    at: in the muniment room
    doing: reading old deeds
    noise: parchment crackling
    trace:
      name: pounce
      worn: a dusting of pounce on the cuffs
      source: White pounce sifts out of every roll.

  - name: Family Vault
    aliases: [vault]
    description: >-
      The valuables are kept with the ancestors, who never let go of anything. One coffin is new, and has no plate yet.
    details:
      ancestors, valuables: Shelved by date.
      plate: Four screw holes are ready.
      palls: The moth has been through them in order of succession.
    sound: Lead, slowly sagging.
    smell: Old velvet.
    traits: [coronets, a chill, a bolt on the inside]
    spot:
      name: new coffin
      aliases: [coffin]
      where: in the new coffin
      description: The lid is only resting.
    curio:
      name: coffin handle
      aliases: [handle]
      description: Worn on the inner side.
    zone: private
    floor: lower
    at: in the family vault
    doing: paying my respects
    noise: a coffin lid scraping
    trace:
      name: velvet nap
      worn: purple velvet nap on the forearms
      source: The palls shed velvet nap at a breath.

  - name: Priest's Hole
    description: >-
      It was so well hidden that the priest is still here. He sits by a little stone aumbry, keeping an eye socket on
      things.
    details:
      priest, socket: He has kept his place in the book.
      roof: It is the underside of a hearth, and was warm for him in winter.
    sound: The house, from inside.
    smell: Dry mortar.
    traits: [no room to kneel, a feeding tube, patience]
    spot:
      name: aumbry
      where: in the aumbry
      description: A square hole, deeper than it looks.
    curio:
      name: pewter chalice
      aliases: [chalice]
      description: It unscrews, to pass as an egg cup.
    zone: private
    floor: upper
    at: in the priest's hole
    doing: hiding
    noise: a panel sliding
    trace:
      name: old mortar
      worn: crumbs of old mortar in the parting
      source: The roof is so low that old mortar scrapes off on the head.

  - name: Padded Cell
    aliases: [cell]
    description: >-
      It had the best lock in the house, so the last occupant was moved out for the money. The padding has been slit in
      one place.
    details:
      lock, occupant, money: The money is said to be much calmer.
    sound: Nothing whatever.
    smell: Canvas.
    traits: [a spyhole, soft corners, a high grating]
    spot:
      name: padding
      where: inside the padding
      description: The slit would take an arm.
    curio:
      name: leather mitten
      aliases: [mitten]
      description: It laces at the wrist, and has no thumb.
    zone: private
    at: in the padded cell
    doing: enjoying the quiet
    noise: a soft, repeated thudding
    trace:
      name: horsehair
      worn: curls of horsehair on the back
      source: Horsehair works out of the walls and into one's clothes.

  - name: Reliquary Tower
    aliases: [tower]
    description: >-
      Parts of forty saints are kept here, enough for nearly three. A gilt shrine holds those that have not been placed.
    details:
      saints, parts: One of them had five shins.
    sound: A small, dry settling.
    smell: Roses, unaccountably.
    traits: [crystal tubes, tiny labels, a slit of sky]
    spot:
      name: gilt shrine
      aliases: [shrine]
      where: under the roof of the gilt shrine
      description: The roof lifts off like a dish cover.
    curio:
      name: pilgrim badge
      aliases: [badge]
      description: Lead, and good for forty days off.
    zone: private
    floor: upper
    at: in the reliquary tower
    doing: venerating the relics
    noise: little bones rattling
    trace:
      name: gold leaf
      worn: a fleck of gold leaf on the lip
      source: Gold leaf floats loose here, and clings.

strongboxes:
  - name: lead casket
    aliases: [casket]
    presence: A lead casket stands on trestles, with a row of letter wheels.
    description: Made to keep something in, and adapted.
    code: watchword
    words: [resurgam, wormwood, vespers, cypress, lazarus, nightjar, requiem, hemlock]
    breaker:
      name: cold chisel
      aliases: [chisel]
      description: Its head has spread like a mushroom.
      used: You go round the seam, blow by blow, with a noise to wake the previous tenant.

  - name: patent safe
    aliases: [safe]
    presence: A patent safe squats here, painted with ferns.
    description: Proof against fire, thieves and, says the plate, Other Agencies.
    code: combination
    breaker:
      name: blasting powder
      article: some
      aliases: [powder]
      description: A quarryman's twist, with an inch of fuse.
      used: There is a thud that brings down soot in every room, and the door leans out.

  - name: iron tabernacle
    aliases: [tabernacle]
    presence: An iron tabernacle is bolted to the wall.
    description: It has a dial of Gothic letters, and has not held anything holy for some time.
    code: password
    words: [sanctus, tenebrae, seraph, miserere, gilead, ember, advent, jericho]
    breaker:
      name: coffin jack
      aliases: [jack]
      description: A screw and two claws, from the resurrection trade.
      used: You wind until the hinges scream and give up.

  - name: brazen head
    aliases: [head]
    presence: A brazen head regards you, with its jaws locked.
    description: There are lettered studs along the teeth. It keeps things under its tongue.
    code: word
    words: [mercury, sulphur, basilisk, saturn, mandrake, phoenix, antimony, salamander]
    breaker:
      name: dental forceps
      aliases: [forceps]
      description: The size used for horses.
      used: You draw the teeth one by one, and it bellows like a gong at each.

  - name: plague chest
    aliases: [chest, coffer]
    presence: A plague chest stands apart, with a red cross on its lid.
    description: The cross has kept off more thieves than the four numbered tumblers.
    code: number
    breaker:
      name: headsman's axe
      aliases: [axe]
      description: Notched, by a nervous predecessor.
      used: It takes three strokes, as it generally did.

  - name: mortsafe
    aliases: [cage]
    presence: A mortsafe has been set over a tin box, like a cage over a cheese.
    description: Half a ton of bars, made to keep a grave private. The padlock has four rings of figures.
    code: date
    breaker:
      name: sledgehammer
      aliases: [sledge]
      description: The smith calls it Persuasion.
      used: The bars ring like a cathedral, and at last one cracks.

guards:
  - role: porter
    called: $family
    pronoun: he
    voice: gruff
    persona: A gate porter who has let in some things that he regrets.
    traits: [a wart, a ring of keys, a blanket]
    description: A wide man in a blanket, with a face like a knocker.
    presence: $name is not expecting anybody.
    greeting: We don't want any.
    account: I open, I shut. Mostly shut.
    wish: A night when it's only the wind.
    chat:
      - Three knocks is bad. Two's the baker.
      - Never say come in. Say it's open.
      - Had a monk through here with no feet.
    replies:
      - to: ["Why the blanket?", "Who knocks at night?", "What have you let in?"]
        says: Said come in once, without looking. It's been cold ever since.
      - to: ["You have a face like a knocker.", "Aren't you expecting anyone?"]
        says: No. And them that's expected is worse.
      - to: ["I'm not selling anything.", "You don't want any what?"]
        says: News, mostly. Or orphans.
      - to: ["When do you open?", "Why mostly shut?"]
        says: Never regretted a shut.
      - to: ["Is it never just the wind?", "What is it, if not the wind?"]
        says: Wind doesn't try the handle.
      - to: ["What does three knocks mean?", "What about one knock?"]
        says: Three's for the family. One's from inside, and I don't answer those.
      - to: ["Why never say come in?", "What's the difference?"]
        says: Open's just a fact. Come in's a contract.
      - to: ["How did the monk walk with no feet?", "Tell me about the monk."]
        says: Didn't ask. Saved the mat.
    challenge: No further. I don't care whose long-lost what you are.
    alarm: Intruder! A solid one!
    fooled: Oh, it's you. Wipe your feet, if you've got them.
    want:
      item:
        name: stone bottle
        aliases: [bottle, gin]
        description: Gin, labelled EMBROCATION.
      asks: I'd a stone bottle, for my chest. It's walked.
      thanks: Ah. I'll just rub some on the inside.

  - role: gamekeeper
    aliases: [keeper]
    called: Keeper $family
    pronoun: he
    voice: plain
    persona: A keeper who has been brought indoors because of what is in the woods.
    traits: [gaiters, a gun, silver shot]
    description: Lean and still, with a gun over his arm and four long scars through his hat.
    presence: $name is standing downwind of you.
    greeting: I heard you a good way off.
    account: I keep the game. Something else has been keeping it lately.
    wish: One clear shot, by a good moon.
    chat:
      - It goes on four legs as far as the stile.
      - Pheasants have took to roosting indoors.
      - I've melted down my christening spoon.
    replies:
      - to: ["What happened to your hat?", "What is in the woods?", "What are you hunting?"]
        says: I put down badger. It was wearing part of a shirt.
      - to: ["Is that gun loaded?", "Why are you standing downwind?"]
        says: Both barrels. And I like to know about folk before they know about me.
      - to: ["How did you hear me?", "Am I so noisy?"]
        says: Two feet, and both the same weight. It was a relief.
      - to: ["What has been keeping the game?", "What is taking your birds?"]
        says: Something that undoes the latch, and does it up again.
      - to: ["What do you want to shoot?", "Why a good moon?"]
        says: It's only out then. Same nights as the curate has his headaches.
      - to: ["What happens at the stile?", "What goes on four legs?"]
        says: After the stile it's boots.
      - to: ["Why do the pheasants roost indoors?", "Where do the pheasants sleep?"]
        says: Along the scullery shelf. They've never been so sensible.
      - to: ["Why melt your spoon?", "Is it a silver bullet?"]
        says: It made the one. It's still got my initial.
    challenge: That's preserved, through there. Turn about.
    alarm: Stand, or I'll give you the spoon!
    fooled: Pass. You walk like you've always been that shape.
    want:
      item:
        name: powder flask
        aliases: [flask]
        description: Copper, with a hare on it.
      asks: I've dropped my powder flask, and the moon's filling.
      thanks: That's a weight off. I'll not see you, next time.

  - role: attendant
    called: Mr $family
    pronoun: he
    voice: genial
    persona: A huge asylum attendant who agrees with everyone while steering them.
    traits: [a canvas jacket over one arm, a soft voice, a thick neck]
    description: He fills most of any space, and smiles as one does at a person on a ledge.
    presence: $name is being ready, in a friendly way.
    greeting: Hello, and who are we today?
    account: I help people back to bed.
    wish: To meet a real emperor, and tell him how well he's thought of.
    chat:
      - Of course you are.
      - We've two Popes at present, and they get on lovely.
      - Nobody's ever cross with me for long.
    replies:
      - to: ["What is that jacket?", I am not mad, "Who is that jacket for?"]
        says: Course you're not. It's only a coat that gives you a cuddle.
      - to: ["Why are you smiling like that?", "What are you ready for?"]
        says: Just in case we feel like doing anything sudden.
      - to: ["I'm the same as yesterday.", "I'm only a visitor."]
        says: A visitor! That's a nice one. We haven't had that since spring.
      - to: ["I don't want to go to bed.", "How do you help people to bed?"]
        says: One hand here and one there, and we hardly touch the stairs.
      - to: ["Why a real emperor?", "Do you have many emperors?"]
        says: Five. It must be lovely to know that so many people want to be you.
      - to: ["I am perfectly sane.", "Do you agree with everyone?"]
        says: Of course you are. Of course I do.
      - to: ["How do two Popes get on?", "Which is the real Pope?"]
        says: They take alternate days, and each thinks it's a kindness.
      - to: ["Why is nobody cross for long?", "What if I get cross?"]
        says: They get sleepy. I think it's my manner, or else how I hold them.
    challenge: Not that way, my lamb. That's where the draughts are.
    alarm: One's out! Bring the wet sheets!
    fooled: Beg pardon. It's so hard to tell the staff.
    want:
      item:
        name: barley sugar
        article: some
        aliases: [sweets]
        description: A paper of it, for rewarding calm.
      asks: I've lost my barley sugar. It's that or the jacket, and I do prefer the sugar.
      thanks: Who's been good, then? Have one yourself.

  - role: footman
    called: $given
    pronoun: he
    voice: timid
    persona: A tall footman, hired for his calves and posted where the last one vanished.
    traits: [powdered hair, knocking knees, a borrowed livery]
    description: Six feet of plush, trembling. His hair did not need the powder.
    presence: $name is trying to have his back to everything.
    greeting: Who's there? Don't say if it's horrible.
    account: I'm second footman. I was fifth at Easter.
    wish: A place in a terrace, with neighbours.
    chat: [They found his wig., This livery's been let down three times., I'm all right if I keep blinking.]
    replies:
      - to: ["What happened to the other footmen?", "Why are you shaking?", "What are you afraid of?"]
        says: They're said to have bettered themselves. Without their boxes.
      - to: ["Why is your hair white?", "Why are you trembling?"]
        says: It was brown at Easter. It's the plush that shows it so.
      - to: ["Why do you keep turning round?", "What is behind you?"]
        says: That's just it. There's always some.
      - to: ["It isn't horrible.", "It's only me."]
        says: That's what the last one said, and then it took its face off.
      - to: ["How were you promoted so fast?", "Who is first footman?"]
        says: Nobody's seen him since Tuesday. I'm trying not to be congratulated.
      - to: ["Why a terrace?", "Why don't you leave?"]
        says: You can bang on the wall, and it's a person that bangs back.
      - to: ["Whose wig did they find?", "Where did they find the wig?"]
        says: Thomas's. On the ceiling.
      - to: ["Why do you keep blinking?", "Whose livery was it?"]
        says: It breaks things up. And there's three names in the collar, crossed out.
    challenge: You can't go there. Please. I'd have to come after you.
    alarm: Help! It's come! It's got a hat on!
    fooled: Oh, thank heaven, a person.
    want:
      item:
        name: rabbit's paw
        aliases: [paw]
        description: Rubbed quite bald.
      asks: I've lost my lucky paw, and it's my week.
      thanks: Oh, you angel. I may see Sunday.

  - role: funeral mute
    aliases: [mute]
    called: Mr $family
    pronoun: he
    voice: weary
    persona: A hired mourner, kept on permanently, who is not supposed to talk and longs to.
    traits: [a draped staff, trailing hatbands, a long lip]
    description: He is swathed in black to the top of his staff, and has the saddest face that money can hire.
    presence: $name is grieving, by the hour.
    greeting: I'm not really meant to speak.
    account: I stand by doors, looking how people ought to feel.
    wish: To be asked to a christening.
    chat: ["I'm quite a cheerful man, inside.", It's extra for a tear., "I know a riddle, if there's ever a moment."]
    replies:
      - to: ["Who has died?", "What is the riddle?", "Why are you so sad?"]
        says: It's just how it hangs. I had a legacy last week, and people crossed the road to press my hand.
      - to: ["What is the staff for?", "Why are you all in black?"]
        says: It's to lean on, tastefully. The crape's the firm's.
      - to: ["How much do you charge to grieve?", "Who are you grieving for?"]
        says: Ninepence an hour. Nobody, tonight. It's just running on.
      - to: ["Why can't you speak?", "I won't tell anyone you spoke."]
        says: It lets them down. They think that I'm past words, and then it's Birmingham.
      - to: ["How ought people to feel?", "Why do they hire a mute?"]
        says: The family's generally thinking about the spoons. Somebody has to.
      - to: ["Why a christening?", "Has nobody invited you?"]
        says: I went to my niece's. They thought that I knew something.
      - to: ["Are you really cheerful?", "How much is a tear?"]
        says: I'm in fits, most of the time. Twopence, and I think about onions.
      - to: ["Tell me your riddle.", "What is the riddle?"]
        says: When is a door not a door? No, it's no good. You've started to fill up.
    challenge: Family only, beyond this point.
    alarm: I'm sorry to break silence, but THIEVES!
    fooled: Go through. My condolences on whatever it is.
    want:
      item:
        name: raw onion
        aliases: [onion]
        description: Cut, and wrapped in black silk.
      asks: I've mislaid my onion. I'm having to think about my life.
      thanks: Oh, that's better. That's a real relief.

  - role: laundress
    called: Widow $family
    pronoun: she
    voice: brisk
    persona: She works nights, on the stains, and misses nothing that is on anybody.
    traits: [a washing bat, pattens, forearms]
    description: Wiry and scalded, with a washing bat stuck through her apron string.
    presence: $name is reading your clothes.
    greeting: Candle grease, pond and somebody else's cat. Evening.
    account: I get things out. I don't ask how they got in.
    wish: One week of plain gravy.
    chat: [Cold water for blood. Always cold., Ectoplasm's only starch., "Who gets grave mould on a nightcap?"]
    replies:
      - to: ["What stains?", "What is the bat for?", "How do you know where I've been?"]
        says: It's all on your hems. People might as well keep a diary.
      - to: ["What is the bat for?", "How did you scald yourself?"]
        says: Sheets, and anybody who comes near the sheets. The scalds are Mondays.
      - to: ["What can you read on my clothes?", "Why are you looking at my clothes?"]
        says: You've knelt somewhere you'd no business, and had an egg.
      - to: ["I haven't been in a pond.", "Whose cat?"]
        says: Your hem has. And a tabby, that doesn't like you.
      - to: ["What have you had to get out?", "Don't you ever ask?"]
        says: Handprints, from the inside of a bolster. No, I don't.
      - to: ["Why plain gravy?", "Is it never gravy?"]
        says: It's always said to be.
      - to: ["Why cold water for blood?", "Do you get much blood?"]
        says: Hot sets it. I've told the family, if they must, to do it near the pump.
      - to: ["Is ectoplasm really starch?", "Whose nightcap?"]
        says: It irons lovely. And I name no names, but she says that she sleeps like the dead.
    challenge: Not over my clean floor, you don't.
    alarm: Dirt! Dirt in the house!
    fooled: That's one of our collars. Go on, then.
    want:
      item:
        name: yellow soap
        article: some
        aliases: [soap]
        description: A bar like a brick, and as kind.
      asks: Someone's had my yellow soap, and there's a handprint setting.
      thanks: That's the stuff. It'd shift Cain.

  - role: kennel girl
    called: $given
    pronoun: she
    voice: childlike
    persona: She was more or less brought up by the hounds, and has been put on watch since they refused.
    traits: [straw in her hair, a collar for a belt, a cocked head]
    description: About fourteen. She looks at you sideways and breathes in.
    presence: $name is turning round before settling.
    greeting: You smell all right. Bit frightened.
    account: I do the dogs. They won't come in this part, so I'm being them.
    wish: To catch the carrier's cart. I don't know what I'd do then.
    chat: ["Duchess had nine, and one's got hands.", I can hear bats., I'm not allowed on the furniture.]
    replies:
      - to: ["Where are the dogs?", "Why won't the dogs come in?", "Why are you sniffing?"]
        says: They say there's somebody here who doesn't smell of anything. They're under the cart.
      - to: ["Are you sniffing me?", "Why do you look at me sideways?"]
        says: Straight on's rude. It means you want my dinner.
      - to: ["Why do you turn round like that?", "Are you going to lie down?"]
        says: It's to see there's no snakes. Everybody should.
      - to: ["I'm not frightened.", "What do I smell of?"]
        says: Road, and pockets. It's all right, it's only the bit behind your ears.
      - to: ["How do you be the dogs?", "Do you bite?"]
        says: I go round and listen, and if it's bad I make a noise. I've only bit the once.
      - to: ["Why chase the carrier's cart?", "What would you do with the cart?"]
        says: It goes away so. I can't bear it.
      - to: ["One puppy has hands?", "Tell me about Duchess."]
        says: Only little ones. He's ever so good at getting the lid off.
      - to: ["What do bats say?", "Why aren't you allowed on the furniture?"]
        says: Wall, wall, moth, wall. And it's because of the hairs.
    challenge: No. Stay. Bad.
    alarm: Here! Here! Here! Here!
    fooled: You've got the house smell on. Good person.
    want:
      item:
        name: marrowbone
        aliases: [bone]
        description: Much loved.
      asks: I put my bone somewhere safe, and now I can't think where.
      thanks: That's it! You can have a go of the other end.

  - role: pensioner
    aliases: [sergeant]
    called: Sergeant $family
    pronoun: he
    voice: dutiful
    persona: An old soldier who was left for dead on three fields, and has been posted here in the same spirit.
    traits: [a wooden leg, a halberd, a silver plate in his skull]
    description: What remains of him is at attention.
    presence: $name is holding the position.
    greeting: Halt, and be looked at.
    account: Night picket, by order of $master. I've not been relieved since harvest.
    wish: To be buried with the rest of me. It's a matter of collecting it.
    chat: ["My leg's in Spain, and feels the heat.", The dead don't trouble me. I was one., "All's well, considering."]
    replies:
      - to: ["What happened to your leg?", "Were you in the war?", "Where did you fight?"]
        says: Wherever it was thickest. I was generally sent to see how thick.
      - to: ["What is left of you?", "What position are you holding?"]
        says: One of most things. I hold this spot, and it is not much trouble to cover.
      - to: ["I have halted.", "Have you looked at me?"]
        says: With the eye. It will have to do.
      - to: ["Why haven't you been relieved?", "Who should relieve you?"]
        says: There was to be a second man. I believe that he was a clerical error.
      - to: ["Where is the rest of you?", "How will you collect it?"]
        says: Spain, Flanders and a hedge in the Punjab. I have written to the consuls.
      - to: ["How can your leg feel the heat?", "Does your leg still hurt?"]
        says: Every afternoon, about two. I think that it's near the surface.
      - to: ["How were you dead?", "Did you really die?"]
        says: Gazetted, for a fortnight. It's never been properly put right, and I pay no tax.
      - to: ["Considering what?", "Is all really well?"]
        says: Considering the groaning, and the light in the tower. Those are in standing orders.
    challenge: No passage without the word, and I've not been told it.
    alarm: Stand to! Enemy in the works!
    fooled: Pass, friend, and mind the leg.
    want:
      item:
        name: campaign medal
        aliases: [medal]
        description: Awarded posthumously.
      asks: I've dropped my medal. It's the only thing that says I was killed.
      thanks: Thank you. I feel properly dressed.

  - role: matron
    called: Matron $family
    pronoun: she
    voice: lofty
    persona: She patrols at night, and considers being awake a moral failing.
    traits: [a starched cap, a shaded lamp, a spoon]
    description: She crackles as she moves. A large spoon is holstered at her waist.
    presence: $name is listening for anybody enjoying themselves.
    greeting: Why are you vertical?
    account: I am responsible for order at $site between dusk and porridge.
    wish: Everybody flat, in rows.
    chat:
      - There is no apparition that brimstone and treacle will not shift.
      - I do not sleep. I supervise it.
      - Moaning stops at ten.
    replies:
      - to: ["What is the spoon for?", "Don't you ever sleep?", "Why must I be in bed?"]
        says: Put out your tongue. Yes. I thought that it would be that sort of question.
      - to: ["Why do you crackle?", "Is that starch?"]
        says: Four ounces to the apron. It lets them know that I am coming, and that it is too late.
      - to: ["Is anybody enjoying themselves?", "What are you listening for?"]
        says: Somebody had a biscuit at nine. I am closing in.
      - to: ["Why shouldn't I be vertical?", "I'm not tired."]
        says: Nothing was ever done upright after ten that was not regretted.
      - to: ["What happens at porridge?", "How do you keep order?"]
        says: At porridge they become the day staff's fault.
      - to: ["Why in rows?", "Why flat?"]
        says: One can see at a glance if there are too few, or too many.
      - to: ["Does treacle work on ghosts?", "Have you dosed an apparition?"]
        says: A Cavalier. He has not been back.
      - to: ["Do you never sleep?", "Who is moaning?"]
        says: I did as a probationer. And whoever it is has until ten, living or not.
    challenge: That is out of bounds, and you know it.
    alarm: Out of bed! Somebody is out of bed!
    fooled: Very well. Walk, do not flit.
    want:
      item:
        name: castor oil
        article: some
        aliases: [oil]
        description: A quart, with a crust.
      asks: My castor oil has been hidden again. I shall find it, and then we shall all have some.
      thanks: Sensible. You are excused your dose.

  - role: corpse watcher
    aliases: [watcher]
    called: Dame $family
    pronoun: she
    voice: sly
    persona: Paid to sit up and see that nobody leaves, living or otherwise, and open to offers.
    traits: [mittens, a pack of cards, a plate of salt]
    description: A little bundle of a woman, who deals two hands of cards wherever she is.
    presence: $name is cheating somebody who isn't there.
    greeting: Sit in, dearie? He won't mind.
    account: I watch. It's meant to be the departed, but they've put me on general duties.
    wish: An opponent who pays up.
    chat:
      - The late Colonel owes me nine thousand pounds.
      - They do sit up sometimes. It's only wind.
      - I see nothing, at very fair rates.
    replies:
      - to: ["Who are you playing with?", "Who is the other hand for?", "May I play?"]
        says: Whoever's handy. They never complain of the deal, and I find that I win.
      - to: ["Why deal two hands?", "Are you cheating?"]
        says: It'd be rude to leave him out. And he'd do the same, if he could lift them.
      - to: ["Who won't mind?", "What are you playing?"]
        says: Cribbage, dearie. He's been thinking about his discard since Tuesday.
      - to: ["What does a corpse watcher do?", "Why do the dead need watching?"]
        says: Cats, candles and relations. They all go for the face or the rings.
      - to: ["Does nobody pay up?", "I'll play you."]
        says: The living want to see the cards. It takes all the pleasure out.
      - to: ["How does the Colonel owe so much?", "Will you collect from the Colonel?"]
        says: He would double. I've put in to the executors.
      - to: ["Do corpses really sit up?", "What do you do when they sit up?"]
        says: Push them back and say, Your go.
      - to: ["What are your rates?", "How much to see nothing?"]
        says: It depends on the size of the nothing. Have you brought some?
    challenge: Ooh, I couldn't let you by. Not as things stand.
    alarm: Wake up, all! Here's one walking!
    fooled: I'm sure that's all in order, dearie, whatever it is.
    want:
      item:
        name: spare ace
        aliases: [ace]
        description: Of spades, curved to fit a mitten.
      asks: I'm a card short. It's not from the pack, it's a personal one.
      thanks: There's my boy. Back up you go.

alarms:
  - name: raven
    presence: A raven sits hunched on a perch, watching the floor.
    description: >-
      It knows one word, and the word is THIEF. Like any bird, it would think it night if something were thrown over it.
    trips: The raven fills its chest and says its word, over and over.
    control:
      name: blind cord
      aliases: [cord]
      presence: A blind cord comes through the wall here, tagged BIRD.
      description: It lowers a hood in another room, and can be switched down.
    off: The cord runs out. Far off, something says "Th" and goes to sleep.
    foil:
      name: sheep's eyeball
      aliases: [eyeball]
      description: It has been saved for somebody.
      used: The raven takes it like a magistrate, and turns its back.
    yields: [covering]
    improvised: The raven mutters, concludes that it is night, and is heard no more.

  - name: coffin bells
    aliases: [bells]
    presence: A row of coffin bells hangs here, on threads that cross the room.
    description: Surplus from the graveyard. The threads could be cut, or the springs wedged.
    trips: Every bell goes at once, like a general resurrection.
    control:
      name: tension weight
      aliases: [counterweight]
      presence: A tension weight hangs from a bunch of threads.
      description: A catch beside it will switch it out of action.
    off: The weight sinks, and the threads go slack through the wall.
    foil:
      name: lambswool
      aliases: [wool]
      description: A good handful, greasy and soft.
      used: You stop each little mouth with wool.
    yields: [cutting, jamming]
    improvised: The bells tremble, and have nothing to say.

  - name: spring gun
    aliases: [gun]
    presence: A spring gun swivels on a post, at the end of a wire.
    description: >-
      A churchyard model, loaded with rock salt. The priming is open to the wet, and the lock could be wedged.
    trips: The gun swings round like an acquaintance, and goes off.
    control:
      name: safety lever
      aliases: [lever]
      presence: A safety lever is let into the wall.
      description: It switches between SERVANTS and NIGHT.
    off: You put it over to SERVANTS, and hear a distant hammer let down.
    foil:
      name: wooden bung
      aliases: [bung]
      description: Cut to fit a flintlock's jaws.
      used: You slip the bung under the flint, which bites it in silence.
    yields: [water, jamming]
    improvised: There is a small, disappointed click.

  - name: galvanic mat
    aliases: [mat]
    presence: A galvanic mat lies across the floor, humming.
    description: Copper mesh, wired to a gong. Something thick spread over it would do, or a wetting might spoil it.
    trips: Your hair stands up, your teeth meet, and a gong announces it.
    control:
      name: voltaic pile
      aliases: [pile]
      presence: A voltaic pile fizzes on a bracket.
      description: It has a knife switch, with a dead moth on it.
    off: The switch comes out with a green spark, and a hum that you had not noticed stops.
    foil:
      name: rubber galoshes
      aliases: [galoshes]
      description: Large, and without romance.
      used: You lay the galoshes on the mesh like stepping stones.
    yields: [covering, water]
    improvised: The humming falters, and dies.

  - name: armoured sentinel
    aliases: [sentinel]
    presence: An armoured sentinel turns its helmet from side to side, ticking.
    description: >-
      Clockwork, with a mace and a shield to beat it on. The elbow could be jammed, or the whole thing pushed over on to
      the carpet.
    trips: The sentinel beats on its shield like a dinner gong in a rage.
    control:
      name: winding drum
      aliases: [drum]
      presence: A winding drum pays out chain through the floor.
      description: There is a pawl, to switch it off for dusting.
    off: You drop the pawl. Somewhere, armour sags.
    foil:
      name: long hatpin
      aliases: [hatpin]
      description: Nine inches of steel, with a jet knob.
      used: You slide the pin in at the armpit, and the sentinel stops to think about it.
    yields: [jamming, force]
    improvised: The sentinel gives one tick more, and is furniture.

  - name: screaming skull
    aliases: [skull]
    presence: A screaming skull rests on a cushion, for the moment quiet.
    description: It objects to strangers, through a reed in its throat. It might be smothered, or its jaw tied up.
    trips: The skull screams. It has had three centuries to work on the note.
    control:
      name: wind valve
      aliases: [valve]
      presence: A wind valve sticks out of a leather pipe.
      description: It is labelled ANCESTOR, and switches on and off.
    off: You close it, and a long sigh goes away through the wall.
    foil:
      name: chin bandage
      aliases: [bandage]
      description: As used for laying out.
      used: You tie up the jaw with a bow on top. It looks like toothache.
    yields: [covering, jamming]
    improvised: The skull says something muffled, and gives it up.

  - name: watching portrait
    aliases: [portrait, eyes]
    presence: A watching portrait hangs here, with holes for eyes.
    description: Mirrors behind it carry the view to the servants. It could be draped, or its glass smoked with a flame.
    trips: The painted eyes widen, and a bell rings a long way off.
    control:
      name: spy mirror
      aliases: [mirror]
      presence: A spy mirror is angled at the mouth of a tube.
      description: It shows another room, very small. It can be switched round to face the wall.
    off: You turn it about, and it watches the plaster.
    foil:
      name: two pennies
      aliases: [pennies]
      description: They have been used for this before.
      used: You put a penny on each eye, and the ancestor is at rest.
    yields: [covering, fire]
    improvised: The portrait goes on looking, and sees nothing.

  - name: singing floor
    aliases: [floorboards]
    presence: A singing floor stretches ahead, every board on a spring.
    description: It was laid by a jealous husband. Wet wood would swell and be silent, or the boards might be wedged.
    trips: The floor bursts out beneath you like a pond full of frogs.
    control:
      name: clamp wheel
      aliases: [wheel]
      presence: A clamp wheel is set low in the skirting.
      description: It switches the springs off, for dances.
    off: You spin it, and hear a whole floor clench.
    foil:
      name: tailor's talc
      aliases: [talc]
      description: A tin with a pierced lid.
      used: You dust the joints, and they lose their voices one by one.
    yields: [water, jamming]
    improvised: The boards take your weight without remark.

  - name: sensitive flame
    aliases: [flame]
    presence: A sensitive flame stands a foot high on its jet, under a thread.
    description: >-
      It ducks and flares at any footstep, and then burns the thread that holds a bell. It could be doused, or covered.
    trips: The flame leaps, the thread parts, and a bell falls down a shaft.
    control:
      name: gas tap
      aliases: [tap]
      presence: A gas tap juts from a pipe.
      description: A quarter turn would switch it off.
    off: You shut it, and there is a small pop in the distance.
    foil:
      name: tin extinguisher
      aliases: [extinguisher]
      description: A dunce's cap on a stick.
      used: You lower the cap, and the flame is sent to bed.
    yields: [water, covering]
    improvised: The flame goes out, with a look of reproach.

  - name: leech barometer
    aliases: [leeches]
    presence: A leech barometer stands here, twelve bottles round a bell.
    description: >-
      When disturbed, the leeches climb and trip a hammer. Fresh water would settle them, and so would darkness.
    trips: Twelve leeches rise as one, and the bell peals.
    control:
      name: cooling stopcock
      aliases: [stopcock]
      presence: A cooling stopcock drips here, labelled JURY.
      description: Switched over, it runs iced water round some bottles elsewhere.
    off: The pipe frosts. Twelve small minds turn to sleep.
    foil:
      name: raw liver
      aliases: [liver]
      description: A slice, in a saucer.
      used: You share it out, and the leeches go off duty.
    yields: [water, covering]
    improvised: The leeches sink to the bottom, and lie like commas.

back_ways:
  - name: coffin chute
    aliases: [chute]
    presence: A coffin chute slopes through the wall, behind a laurel.
    description: Polished by departures.
    travel: You go through it lying down, with your arms crossed, there being no other way.
    rumour: >-
      Those who die at that house don't leave by the front. There's a chute, and nobody ever thought to put a lock on
      it.

  - name: ancient ivy
    aliases: [ivy]
    presence: Ancient ivy goes up to a casement, as thick as a leg.
    description: It has been climbed so often that it has steps.
    travel: You go hand over hand, through a great many sleeping sparrows.
    rumour: Every daughter of that house has eloped down the ivy. It works upwards as well.

  - name: leper's squint
    aliases: [squint]
    presence: A leper's squint pierces the wall at a slant.
    description: Cut so that the afflicted could watch, and since widened by the weather.
    travel: You wriggle through, getting a fine view of nothing holy.
    rumour: There's a slot where the lepers used to look in. A thin person could do more than look.

  - name: moat culvert
    aliases: [culvert]
    presence: A moat culvert gapes at the foot of the wall.
    description: Its grating has been bent outwards.
    travel: You wade, bent double, and something companionable goes with you.
    rumour: Something got out by the culvert in my father's time, and they never mended the bars.

  - name: hollow tomb
    aliases: [tomb, slab]
    presence: A hollow tomb stands by itself, with its slab ajar.
    description: It is sacred to the memory of A. Passage.
    travel: You take nineteen steps in the dark, and lift a flagstone with your head.
    rumour: Nobody's buried in that tomb by itself. The old lord used it for getting to the inn.

  - name: lightning conductor
    aliases: [conductor]
    presence: A lightning conductor runs up the wall, on stout staples.
    description: A good deal thicker than safety requires.
    travel: You climb with one eye on the clouds and a taste of pennies.
    rumour: They put up a rod as thick as your wrist, and it goes right in at a window. Pick a dry night.

  - name: bat louvre
    aliases: [louvre]
    presence: A bat louvre hangs open, above a water butt.
    description: The sill is worn, as if by something that lands and then stands up.
    travel: You squeeze between the slats, against the traffic.
    rumour: There's one shutter they always leave open at night. I'm told it's for a relation.

  - name: dole hatch
    aliases: [hatch]
    presence: A dole hatch is set in the wall, on a turntable.
    description: For giving bread to the poor without seeing them.
    travel: You curl up on the turntable, and go round like a loaf.
    rumour: They've a hatch for charity. It's not been used in years, so it won't be watched.

disguises:
  - name: nun's habit
    aliases: [habit]
    description: Grey, roomy and said to be seen here on anniversaries.
    passes_as: a visiting nun

  - name: undertaker's blacks
    aliases: [blacks]
    description: A frock coat, with a tape in the pocket.
    passes_as: the undertaker's assistant

  - name: winding sheet
    aliases: [shroud]
    description: Good linen, with eyeholes added.
    passes_as: the family ghost

  - name: physician's cape
    aliases: [cape]
    description: It comes with a grave manner, in the lining.
    passes_as: a consulting physician

  - name: mildewed livery
    article: some
    aliases: [livery]
    description: Plum plush, with a bloom on it like a real plum.
    passes_as: a servant of the house

  - name: widow's weeds
    aliases: [weeds]
    description: The veil would hide a beard, and has.
    passes_as: a bereaved relation

  - name: flannel wrapper
    aliases: [wrapper]
    description: It has a number on the pocket.
    passes_as: a harmless patient

  - name: ratcatcher's coat
    aliases: [coat, moleskins]
    description: Some of the pockets are still occupied.
    passes_as: the ratcatcher

passes:
  - name: black-edged invitation
    aliases: [invitation]
    description: The border leaves little room for the message.
    text: The bearer is requested to attend, and to be sorry. Carriages at dawn.

  - name: doctor's referral
    aliases: [referral]
    description: Illegible, and therefore genuine.
    text: Pray admit the bearer, who is harmless, and should be contradicted as little as possible.

  - name: séance voucher
    aliases: [voucher]
    description: Mauve, and faintly luminous.
    text: Admit one, in the body. No pinching of the manifestations.

  - name: bishop's faculty
    aliases: [faculty]
    description: It has a seal like a jam tart.
    text: The bearer is licensed to enter any premises and ask whatever is there to leave.

  - name: viewing permit
    aliases: [permit]
    description: From a house agent, who has not been himself.
    text: "To view: a residence of character, with many original occupants."

  - name: proven pedigree
    aliases: [pedigree]
    description: The ink of the last branch is barely dry.
    text: Showing the bearer to be the infant who was thought to have been taken by an eagle.

diversions:
  - name: passing bell
    aliases: [bell, rope]
    presence: The rope of the passing bell is looped over a cleat.
    description: One pull for a child, two for a woman, three for a man.
    verb: pull
    effect: The bell speaks, and all over the house people start counting each other.
    heard: the passing bell

  - name: barrel organ
    aliases: [organ]
    presence: A barrel organ stands under a pall.
    description: Its handle turns, and it has one tune, the Dead March.
    verb: turn
    effect: It gets under way, and goes on without you, a little too fast.
    heard: a funeral march

  - name: wired skeleton
    aliases: [skeleton]
    presence: A wired skeleton hangs from a stand on castors.
    description: One push would send it a long way.
    verb: push
    effect: It rolls off with its arms swinging, and meets some stairs.
    heard: bones going downstairs

  - name: hollow panel
    aliases: [panel]
    presence: One hollow panel is paler than the rest.
    description: A card says PLEASE DO NOT KNOCK, IT ONLY ENCOURAGES HIM.
    verb: knock
    effect: Your knock is returned, and then goes off along the wall, trying all the rooms.
    heard: knocking in the walls

  - name: glass harmonica
    aliases: [harmonica]
    presence: A glass harmonica glimmers in its trough.
    description: It is rubbed with a wet finger, and is banned in several towns.
    verb: rub
    effect: A note comes out like the ghost of a headache, and will not stop.
    heard: an unearthly note

  - name: electrical machine
    aliases: [machine]
    presence: An electrical machine waits, with its great glass plate.
    description: Turn the crank, and stand on something dry.
    verb: turn
    effect: A spark a yard long finds the fire irons.
    heard: a crack like lightning

  - name: speaking tube
    aliases: [tube]
    presence: A speaking tube hangs from the wall, with a plug in it.
    description: Pull the plug, and the wind from the roof gets in.
    verb: pull
    effect: A long, bereaved moan comes out of every other tube in the house.
    heard: a dreadful moaning

  - name: marble bust
    aliases: [bust]
    presence: A marble bust leans forward on its pedestal.
    description: An ancestor, who has been wanting a push for years.
    verb: push
    effect: He goes down nose first, and bowls away, chipping things.
    heard: a tremendous crash
