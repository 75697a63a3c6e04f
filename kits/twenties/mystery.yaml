officers:
  - role: inspector
    called: Inspector $family
    aliases: [detective, policeman]
    pronoun: he
    voice: weary
    persona: A career detective who has been sent to too many good addresses.
    traits: [a wet bowler, a heavy cold, a licked pencil]
    description: A long, damp man in a mackintosh, who has been shown to the tradesmen's entrance all his life.
    presence: $name is looking for a dry part of his handkerchief.
    greeting: Don't tell me. You've a theory.
    account: Twenty-six years in the force. I used to get nice plain stabbings.
    wish: A murder in a bungalow.
    chat: [It's always a house with stairs., My wife does the jigsaws. I can't face them., Nobody's ever just in bed.]
    replies:
      - to: ["Your mackintosh is wet.", "Why are you so damp?"]
        says: I was kept on the step while they found out if I was at home to them.
      - to: ["Have you got a cold?", "Would you like a handkerchief?"]
        says: Since 1911. It goes with the rank.
      - to: ["I do have a theory.", "I haven't a theory yet."]
        says: It'll have a twin in it, or an icicle. Keep it warm for me.
      - to: ["What is a plain stabbing?", "Do you miss the stabbings?"]
        says: He's on the floor, she's got the knife, and she says, I've stabbed him. Lovely.
      - to: ["Why a bungalow?", "What's so good about a bungalow?"]
        says: Four rooms and one suspect. I'd be home for my tea.
      - to: ["What's wrong with stairs?", "Don't you like big houses?"]
        says: It's my knees. The clue's always at the top and the kettle's at the bottom.
      - to: ["Why can't you face jigsaws?", "Tell me about your wife."]
        says: She does them face down, for the challenge. She'd have had this by now.
      - to: ["Why is nobody ever in bed?", "Where are people usually?"]
        says: Creeping about. I don't know when the upper classes sleep.
    brief: >-
      They talk to me as if I'd come to tune something. They'll talk to you. Find out who finished $master, and bring it
      to me with handles on.
    unconvinced: It's pretty. Now try it on twelve grocers.
    arrests: >-
      $name puts away the handkerchief and says the words to $accused quite gently, like a man reading out the last
      train.

  - role: constable
    called: Constable $family
    aliases: [policeman, bobby]
    pronoun: he
    voice: timid
    persona: A very young policeman whose biggest case so far was a goat.
    traits: [a large helmet, bicycle clips, a glowing neck]
    description: The helmet rests mainly on his ears. He has written the date in his notebook, and underlined it.
    presence: $name is trying to look like several men.
    greeting: Nobody's to move, please. If that's convenient.
    account: I do lamps on bicycles, as a rule.
    wish: For the sergeant to come back off his holiday.
    chat:
      - There's a chapter on this, but I lent the book.
      - Mum's keeping my dinner hot.
      - Ought I to be measuring something?
    replies:
      - to: ["Your helmet is too big.", "Is that your helmet?"]
        says: They said I'd grow. I can see if I tip my head back.
      - to: ["What is in your notebook?", "What have you written down?"]
        says: The date. I'm fairly sure of that.
      - to: ["May I move?", "It isn't convenient."]
        says: Oh. Well, you can. I really meant the others.
      - to: ["Is this your first murder?", "What about bicycle lamps?"]
        says: I had a hen once that was suspicious. Otherwise it's been lamps.
      - to: ["Where is the sergeant?", "When is the sergeant back?"]
        says: Clacton, till the ninth. I've sent a postcard.
      - to: ["Who did you lend the book to?", "What does the chapter say?"]
        says: My cousin. I remember it begins, Keep calm.
      - to: ["What's for dinner?", "Do you live with your mother?"]
        says: It was a chop. It's been between two plates since last night.
      - to: ["What should you be measuring?", "Have you measured anything?"]
        says: I did the door. It's the usual size.
    brief: >-
      My auntie was in service at $site. I can't ask them where they were, I just can't. Could you? I'll do the
      arresting.
    unconvinced: Oh, I don't think I could, not on that. They'd look at me.
    arrests: >-
      $name takes off his helmet, remembers, puts it back on, and arrests $accused in a voice that only cracks once.

  - role: chief constable
    called: Colonel $family
    aliases: [chief]
    pronoun: he
    voice: genial
    persona: A hearty amateur who got the post through being good with horses.
    traits: [a spotted tie, a hip flask, boundless goodwill]
    description: Large and rosy, with the clear eyes of a man who has never suspected anything.
    presence: $name is hoping that it will turn out to be a tramp.
    greeting: Capital, capital! That is to say, shocking.
    account: They wanted a chap to run the police, and I was in the room.
    wish: To get this cleared up before the partridges.
    chat:
      - Fingerprints, now. Marvellous. Everybody's got them, apparently.
      - I was at school with most of the motives.
      - Has anyone thought about lunch?
    replies:
      - to: ["Have you never suspected anyone?", "You seem very cheerful."]
        says: I once had doubts of a spaniel, and I was wrong.
      - to: ["Could it have been a tramp?", "Why a tramp?"]
        says: Well, one wouldn't have to have dined with him. But I'm told nobody got in. Pity.
      - to: ["Is it capital or shocking?", "What is capital about it?"]
        says: Seeing you, I meant. The other thing's shocking. I get them in the wrong order.
      - to: ["How did you become chief constable?", "Have you any police training?"]
        says: I'd gone in for my hat. By the time I found it they'd voted.
      - to: ["When are the partridges?", "Do you shoot?"]
        says: The first of the month. They won't wait, you know. Well, they will, but one feels it.
      - to: ["Have you taken fingerprints?", "What about fingerprints?"]
        says: We got a lovely set off the door. Turned out to be mine.
      - to: ["Who were you at school with?", "Do you know the suspects?"]
        says: Their brothers, mostly. One can't believe it of a fellow whose brother kept wicket.
      - to: ["I haven't thought about lunch.", "Are you hungry?"]
        says: Something cold would be respectful. A pie, say.
    brief: >-
      Dined with every one of 'em, that's the snag. Can't eat a fellow's salt and then ask about his boots. You have a
      go.
    unconvinced: Oh, come. I'd want more than that to warn a man off a golf course.
    arrests: >-
      All the colour goes out of $name's face, and what is left is a soldier. He asks $accused to come along, and is
      obeyed.

  - role: coroner
    called: Dr $given $family
    aliases: [pathologist]
    pronoun: she
    voice: brisk
    persona: A doctor of the dead who finds the living imprecise.
    traits: [rubber gloves, a fob watch, numbered remarks]
    description: Forty, scrubbed and exact. She ran a field hospital, and has not been surprised since.
    presence: $name is making a short list shorter.
    greeting: Two questions. Are you a relative, and are you going to faint?
    account: I establish who, when and how. Why is for novelists.
    wish: A witness who says, I don't know.
    chat:
      - One, it's cold. Two, nobody has offered me tea.
      - Everyone is much the same inside. I find it cheering.
      - Peacefully is not a cause.
    replies:
      - to: ["Tell me about the field hospital.", "Does nothing surprise you?"]
        says: Serbia. Three hundred beds and a saw. A man once said thank you, which I hadn't foreseen.
      - to: ["What is on your list?", "Why is the list shorter?"]
        says: Things that matter. It had nine items. It has two.
      - to: ["I'm not going to faint.", "I'm not a relative."]
        says: Good. Then you're the most useful person I've met today.
      - to: ["What does a coroner do?", "Don't you care why?"]
        says: Why is always the same. Somebody couldn't stand it any longer.
      - to: ["I don't know.", "Do witnesses never say they don't know?"]
        says: Thank you. I shall have that framed.
      - to: ["Would you like some tea?", "Has nobody brought you tea?"]
        says: Yes. Strong, no sugar, and within my lifetime.
      - to: ["Are we all the same inside?", "Why is that cheering?"]
        says: I've had a duke and a dustman on adjoining tables, and mixed up the labels.
      - to: ["Why is peacefully not a cause?", "Does nobody die peacefully?"]
        says: They may. But they die of something, and I want it spelt.
    brief: I have had all that I can from $master, who was at least truthful. The rest can talk, so you take them.
    unconvinced: That is a symptom. Bring me a diagnosis.
    arrests: $name signs a form, blots it, and informs $accused of what will happen next, in order.

  - role: examining magistrate
    called: Monsieur $family
    aliases: [magistrate, judge]
    pronoun: he
    voice: sly
    persona: A Continental judge, here on leave, with powers that nobody likes to query.
    traits: [half-closed eyes, yellow gloves, a lozenge tin]
    description: Round and drowsy, like a cat on a warm car.
    presence: $name appears to be asleep, and is facing the right way.
    greeting: Pay me no attention. It is how I work.
    account: I examine. In time, people grow tired of being examined.
    wish: To be lied to with a little more care.
    chat:
      - The English conceal everything, and then it is only a feeling.
      - I admire your puddings. Such courage.
      - An innocent person has a dreadful alibi.
    replies:
      - to: ["Are you asleep?", "Wake up."]
        says: From the nose upward only.
      - to: ["How do you work?", "Why should I pay you no attention?"]
        says: People lower their voices near a sleeper, and then they say what they mean.
      - to: ["What is an examining magistrate?", "How do you examine people?"]
        says: I ask the same question until it has become a member of the family.
      - to: ["Do people lie to you badly?", "Who has been lying to you?"]
        says: Everyone, and with no rehearsal. It is the discourtesy that wounds.
      - to: ["What do the English conceal?", "Don't you like the English?"]
        says: I once dug for three weeks, and found that a man was fond of his father.
      - to: ["Which pudding do you admire?", "Do you like our food?"]
        says: The one that is boiled in a shirt. And you go back for more.
      - to: ["Why do the innocent have bad alibis?", "Is a good alibi suspicious?"]
        says: They did not know that they would need one. It is a tendency, you understand, not a proof.
      - to: ["Where are you from?", "Are you French?"]
        says: From Dijon. I came for a rest, and somebody recognised me.
    brief: If I ask, it is an incident, and there are telegrams. If you ask, it is merely bad manners. Go and have some.
    unconvinced: Charming. I believed it for almost the whole sentence.
    arrests: "$name opens both eyes. It is enough: $accused looks round for a coat."

  - role: policewoman
    called: Sergeant $family
    aliases: [sergeant]
    pronoun: she
    voice: dutiful
    persona: One of the first women in the force, usually given lost children.
    traits: [a serge skirt, polished boots, regulations by heart]
    description: Her uniform was designed by a committee that hoped she would leave. It is immaculate.
    presence: $name stands at ease, by numbers.
    greeting: Good day. No, there is not a man coming.
    account: Six years' service. Women, children and stray dogs, and now this.
    wish: To do it so correctly that they have to send another of us.
    chat:
      - I was granted the power of arrest in 1923. It is as new.
      - The boots are a man's, with socks.
      - I have noted that.
    replies:
      - to: ["What's wrong with your uniform?", "That's a smart uniform."]
        says: The skirt weighs nine pounds. It was thought that this would discourage pursuit.
      - to: ["Do you ever relax?", "Why by numbers?"]
        says: This is relaxed. It is laid down on page twelve.
      - to: ["Is a man coming?", "Are you in charge?"]
        says: I am. People look behind me for some time, and then we get on.
      - to: ["What do you usually deal with?", "Tell me about the stray dogs."]
        says: Four hundred and six restored to their owners. The women, I sometimes advised otherwise.
      - to: ["Are there other policewomen?", "Why must you be so correct?"]
        says: Twenty in the country. If I drop a pencil, it is all twenty who dropped it.
      - to: ["Have you ever arrested anyone?", "Do you want to make an arrest?"]
        says: Not yet. I go through the words each morning.
      - to: ["Why men's boots?", "Do your boots fit?"]
        says: There is no women's pattern. With three pairs of socks they corner quite well.
      - to: ["What have you noted?", "Are you writing this down?"]
        says: That you asked. And the time.
    brief: My orders are to remain at my post and question nobody. They do not mention you. I have read them twice.
    unconvinced: I cannot be wrong, you see. The men can, but I can't. Get me more.
    arrests: $name lays a hand on the shoulder of $accused, exactly as in the diagram, and is word perfect.

weapons:
  - name: niblick
    aliases: [golf club, club]
    description: Hickory and iron, for getting out of difficulties.
    wound: One lofted blow, which has left a set of fine parallel grooves.
    stained: The face has been wiped, but the grooves have kept something.
    gap:
      name: golf bag
      aliases: [bag]
      presence: A golf bag leans here, with one of its woolly hoods lying empty.
      description: The set runs in order, and skips the one for bunkers.

  - name: cocktail shaker
    aliases: [shaker]
    description: A quart of solid silver, shaped like a lighthouse.
    wound: A round dent in the temple, and the hair about it smells of vermouth.
    stained: It has a new dent, and the cap no longer fits.
    gap:
      name: drinks tray
      aliases: [tray]
      presence: A drinks tray is set out, with a wet ring in the place of honour.
      description: Gin, ice and six glasses, and nothing to mix them in.

  - name: starting handle
    aliases: [crank]
    description: A cranked iron bar, which has broken two wrists in the ordinary way of business.
    wound: A heavy blow from something bent, with a smear of motor grease.
    stained: There are hairs in the grease.
    gap:
      name: tool roll
      aliases: [roll]
      presence: A motorist's tool roll lies open, with its longest pocket flat.
      description: The canvas has kept the shape of something with two bends.

  - name: hatpin
    aliases: [pin]
    description: Nine inches of steel with a jet knob, left over from bigger hats.
    wound: One puncture, so fine that you find it at the second attempt.
    stained: It is slightly bowed, and brown for half its length.
    gap:
      name: pincushion
      aliases: [cushion]
      presence: A tall pincushion stands here, with one deep hole in it.
      description: It held a pair of something long. The survivor has a jet knob.

  - name: service revolver
    aliases: [revolver, gun]
    description: It should have been handed in. Hardly any were.
    wound: A single bullet, of the Army's size, fired through something padded.
    stained: One chamber is spent, and there is kapok on the muzzle.
    gap:
      name: holster
      presence: An officer's holster hangs here, unbuttoned and light.
      description: The leather is still bulged. The mud in the stitching is French.

  - name: croquet mallet
    aliases: [mallet]
    description: Boxwood, brass-bound and with a history of ill feeling.
    wound: A flat, circular blow, three inches across, with a fleck of blue paint.
    stained: One end has been scrubbed paler than the other.
    gap:
      name: croquet box
      aliases: [box]
      presence: A croquet box lies open, fitted for four players and equipped for three.
      description: Whoever plays blue has nothing to play with.

  - name: paperknife
    aliases: [knife, dagger]
    description: A Toledo souvenir, much sharper than the post requires.
    wound: A narrow stab, with a shred of envelope carried into it.
    stained: Something has dried in the engraving.
    gap:
      name: morocco sheath
      aliases: [sheath]
      presence: A morocco sheath lies on a heap of unopened post.
      description: Slim, pointed and empty. Nobody has been able to get at the bills.

  - name: bronze nymph
    aliases: [nymph, statuette]
    description: She stands on one toe, and makes a natural handle.
    wound: A blow from a heavy, eight-sided base, which has left a wisp of green felt.
    stained: Her felt is half off, and she has been washed.
    gap:
      name: pedestal
      aliases: [plinth]
      presence: A pedestal stands here, displaying nothing.
      description: There is an eight-sided clean patch on top.

  - name: curtain cord
    aliases: [cord]
    description: Two yards of crimson silk, with a tassel.
    wound: A thin, twisted mark round the throat, and a crimson thread.
    stained: It is stretched in the middle, and kinked where two hands took a turn.
    gap:
      name: drooping curtain
      aliases: [curtain]
      presence: A drooping curtain hangs loose, though its fellow is tied back.
      description: The other is looped up with crimson silk.

  - name: shell case
    aliases: [shell]
    description: An eighteen-pounder's, polished up to hold flowers.
    wound: A curved blow from a heavy rim, and the collar is wet with stale flower water.
    stained: The rim is burred, and somebody has missed a place with the polish.
    gap:
      name: spilt dahlias
      aliases: [dahlias, flowers]
      presence: Some spilt dahlias lie in a heap, with nothing to stand in.
      description: They were tipped out in a hurry. The doily has a ring of brass polish on it.

timepieces:
  - name: wristwatch
    aliases: [watch]
    description: A trench pattern, with a little grille that has not saved it.
    tells: The glass is driven in, and has pinned the hands at $hour.

  - name: carriage clock
    aliases: [clock]
    description: Presented by somebody grateful, and now on its side.
    tells: It came down when $master did, and stopped at $hour.

  - name: half-hunter
    aliases: [pocket watch, watch]
    description: Gold, and thin as a biscuit.
    tells: It was fallen on, and has said $hour ever since.

  - name: barograph
    aliases: [drum]
    description: It draws the weather on a drum, and has had a shock.
    tells: The pen leaps clean off the chart at the line for $hour.

  - name: travelling alarm
    aliases: [alarm clock, clock]
    description: It folds into pigskin, and has been folded the wrong way.
    tells: The works were crushed in the struggle, at $hour exactly.

  - name: electric clock
    aliases: [clock]
    description: The latest thing, trailing a yard of flex.
    tells: The fall of $master tore out the plug, and the hands stand at $hour.
