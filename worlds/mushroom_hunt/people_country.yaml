# Widow Tansy, the goose and the troll.
npcs:
  tansy:
    name: Widow Tansy
    aliases: [tansy, widow, beekeeper, old woman]
    pronoun: she
    location: bee_garden
    persona: >-
      A sly, contrary old beekeeper who enjoys annoying the council and treats her bees as colleagues. Dry and
      unshockable.
    description: >-
      Eighty or so, and cured like a kipper by her own pipe. She wears her bee veil thrown back, like a bride who has
      thought better of it.
    presence:
      - if: {at: supper}
        text: Widow Tansy has taken the Reeve's chair, to see what happens.
      - Widow Tansy sits on an upturned bucket, smoking at the bees.
    details:
      pipe, veil, bucket: The veil has a hole in it for the pipe. The bucket is council property.
    traits: [a dead husband's boots, a bee walking on her ear, bright black eyes, a wheezing laugh,
             wax under her nails]
    threshold: 15
    immediate_threshold: 10
    owners: shire_spirit
    knows: [dish_feud, troll_loyal, goose_vain]
    tools: [NPC_memorize, shift_attitude, give_hint]
    greeting:
      - if: {at: supper}
        text: I've brought my own bean. It's been boiled, so it'll count double in the soup.
      - if: {has: pie_dish}
        text: That's a very blue thing you're carrying. I'll wait. I've had the practice.
      - if: {quest: {the_beans: active}, not: {flag: proposer}}
        text: You've the look of someone who wants proposing. Go on, ask.
      - if: {has: honey}
        text: That pot won't walk to the bakery. Though after this morning I'd not swear to it.
      - if: {flag: [dish_returned, spring_free]}
        text: Water in the butt and a dish on the sill. I shall have to take up a new grievance.
      - if: {flag: spring_free}
        text: So you pulled the plug. Very nice. Now ask that baker what she's done with my dish.
      - if: {flag: dish_returned}
        text: The bees have been told about you. They're cautiously in favour.
      - >-
        Stand still and they won't hurt you. I might. If it's honey you're after, ask that baker what she's done with
        my dish.
    deflects:
      - Couldn't tell you. I used to know all sorts, and it did me no good.
      - I'll put it to the bees. Come back in May.
      - You've got me there. At my age you can only keep so much in, and I've chosen grudges.
    remarks:
      theft: The bees say you {deed}. I did worse at your age, but I was quicker.
      attack:
        - if: {vars: {struck: tansy}}
          text: Eighty thousand of my friends saw that.
        - I hear you {deed}. A bee only gets to do that once, and it makes them think.
      spite: That was true, and you'll be a long time living it down.
      mercy: Nine generations, and that's the first Burr I've heard finish a sentence.
      mushrooms: >-
        Saw you go by with your coat wriggling. That'll be Maggot's lot, I said to the bees, or else it's fleas.
      amends: Gave it back the same day? That baker could learn from you.
      kindness: The bees say you {deed}. They're sentimental.
      penance: Stocks, eh? That's my cushion. I did the pansies.
      goose: I heard about the goose. I heard it from here.
      spring: My chest's come back. I've missed that cough.
      homecoming: So the council's said sorry to somebody. I'm glad I was spared to see it.
      deceit: The bees say you {deed}, and got caught. It's the second part I can't forgive.
      threat: I hear you {deed}. A bee would tell you it's only worth it once.
    reactions:
      - if: {not: {at: supper}}
        line:
          - There's one on your neck. No, leave her, she's thinking.
          - You remind me of my third husband. He stood about, too.
    tells:
      - fact: anthem
        says: Drip On, Drip On. They all have to stand for it. I sing it at funerals, to check.
    stakes:
      - id: night_shift
        on: [plead, flatter, promise, haggle, bribe]
        if: {attitude: {tansy: ..0}, not: [{seen: glow_jar}, {flag: spring_free}, {quest: {the_beans: active}}]}
        odds: {if: {has: pie_dish}, why: she can see something blue}
        won:
          says: >-
            You've a tongue like my second. I married him to shut him up, but you can have some glow-worms. You'll be
            going somewhere dark; your sort always does.
          do: {give: glow_jar}
        lost:
          says: I've been got round by experts, and I've buried them. Fetch my dish.
    topics:
      - about: [dish, peg, baker, brought, bring, found, ditch, here]
        asks: ["Is this your dish?", Peg sent me with something for you.]
        if: {has: pie_dish}
        do: {event: dish_home}
      - about: [propose, proposer, proposing, sponsor, vouch, vote, beans, supper, me, nominate, support, speak for,
                back me]
        asks: ["Will you propose me?", "Would you speak up for me tonight?", "Will you put my name forward?"]
        label: proposing you
        if: {quest: {the_beans: active}, not: {flag: proposer}}
        # The way that is always open, however badly the player has behaved.
        says: >-
          Course I will. I propose everybody, it annoys the council. I once got a wardrobe as far as the second
          ballot.
        do: {set: {proposer: tansy}}
        follow_ups:
          - to: ["A wardrobe?", "Did the wardrobe get in?", why did you propose a wardrobe]
            says: It was quiet, it was clean and it had its own drawers. It lost by three beans.
          - to: ["So you don't actually like me?", "Is it only to annoy them?", "you'd propose anybody?"]
            says: I like you as well as I did the wardrobe, dear, and I was sorry to see it go.
      - about: [propose, vote, beans, supper, council, reeve, plumb, proposing]
        asks: ["How do I get people to vote for me?"]
        says:
          - if: {vars: {proposer: tansy}}
            text: I've said I will. Try and look less like the wardrobe.
          - They'll vote for you if you've been kind where it showed. It's not justice, but it's quicker.
        follow_ups:
          - to: [That's a bit cynical., "What if nobody saw?", doesn't secret kindness count]
            says: It counts with Granny and it counts with me. But we've only the one bean between us.
      - about: [dish, honey, feud, peg, baker, windowsill]
        asks: ["Why don't you speak to the baker?", "Could I have some honey?", "What goes on the windowsill?"]
        label: her windowsill
        says:
          - if: {flag: dish_returned}
            text: I've four others. It was never about the dish. I forget what it was about, but it wasn't that.
          - >-
            There's a dish belongs on that sill. Blue, with my name on. Lent to Peg Barm nine years ago last Pancake
            Day. Ask her about honey, and watch her neck go red.
        reveals: dish_feud
        follow_ups:
          - to: ["Why not just go and ask for it?", "Why don't you fetch it yourself?", have you asked her for it]
            if: {not: {flag: dish_returned}}
            says: I asked once. To ask twice would look as if I wanted it.
          - to: [Maybe she gave it back., "Are you sure she has it?", what if she's lost it]
            if: {not: {flag: dish_returned}}
            says: Then there'd be a dish on that sill, and her neck would be the colour of other people's.
          - to: ["Why not get another dish?", "Is it valuable?", what's so special about it]
            if: {not: {flag: dish_returned}}
            says: It cost fourpence, and it's given me nine years' interest in life.
          - to: ["You had four others?", "Then why all the fuss?", what was it really about]
            if: {flag: dish_returned}
            says: I think one of us said something about the other one's pastry. It may have been a husband.
      - about: [mushrooms, aldermen, maggot, tracks, wood, trail, gerald]
        asks: ["Have you seen any mushrooms go by?", "Did anybody come past this morning?"]
        label: passers-by
        says:
          - if: {flag: mushrooms_found}
            text: You caught them, then. Pity. I like to see a vegetable get on.
          - >-
            Maggot's mushrooms went by at dawn, and never said good morning. Over the bridge and into the wood. You'll
            not see them in that bracken, but stand still and LISTEN. They've flat feet.
        again:
          - if: {not: {flag: mushrooms_found}}
            text: They went over the bridge. In the wood, LISTEN. I only do the long version once.
        reveals: [mushrooms_walked, gone_to_wood]
        follow_ups:
          - to: ["Why didn't you stop them?", "You just let them go?", didn't you think to tell Maggot]
            if: {not: {flag: mushrooms_found}}
            says: I don't interfere with anyone who's leaving home. It's generally taken them long enough.
          - to: ["Weren't you surprised?", "Mushrooms can walk?", have they really got feet]
            if: {not: {flag: mushrooms_found}}
            says: One each. At my age you're only surprised by good manners.
      - about: [goose, duchess, toll, nest]
        asks: ["How do I get past the goose?", "How can I get over the bridge?"]
        label: the road south
        says:
          - if: {flag: goose_passed}
            text: You've got past her once, so she'll claim to know you.
          - >-
            That goose on the bridge was raised in the laundry of a great house, and it went to her head. BOW to her. It
            costs less than a penny, for most people.
        reveals: goose_vain
        follow_ups:
          - to: ["Bow to a goose?", "Are you serious?", do you bow to her]
            if: {not: {flag: goose_passed}}
            says: I nod. We're much of an age, in goose years, and she knows I know about the laundry.
          - to: ["Which great house?", "Why was she in a laundry?", how did it go to her head]
            if: {not: {flag: goose_passed}}
            says: Hatched in a basket of her ladyship's smalls. She saw the crest and drew conclusions.
      - about: [troll, corbel, bridge, notice, abolished]
        asks: ["What do you know about the troll?", "How do I get a troll to move?"]
        label: her neighbours
        says:
          - if: {flag: corbel_home}
            text: Back under his arch, and the council's had to say sorry. I've told the bees twice.
          - if: {flag: spring_free}
            text: He'll stand there till he's a listed building, unless it's put in writing. Go and lean on that Clerk.
          - >-
            Mr Corbel, the troll? Never knew such a one for doing as he's told. If the council wrote and said he was a
            teapot he'd try to pour. Stands for the anthem, too, every time. And ticklish, but don't ask how I know.
        again:
          - if: {not: {flag: spring_free}}
            text: He stands for the anthem, and he's ticklish. It takes a feather, and now I've said too much.
        reveals: [troll_loyal, troll_ticklish]
        follow_ups:
          - to: ["How do you know he's ticklish?", I'm asking how you know., did you tickle him]
            if: {not: {flag: spring_free}}
            says: It was a Jubilee, I'd a feather boa, and they had to rebuild part of the parapet.
          - to: ["Why is he so obedient?", "Would he really do anything they said?", doesn't he ever say no]
            if: {not: {flag: spring_free}}
            says: When you're that big you're either very good or you're a legend. He chose good.
          - to: ["Why the Clerk?", "How do I lean on him?", what can the Clerk do]
            if: {flag: spring_free, not: {flag: corbel_home}}
            says: He's the one with the pen. Lean gently, dear, he creases.
      - about: [light, dark, lantern, glow-worms, caves, jar, lamp]
        asks: ["Have you got a light I could borrow?", "How can I see in the caves?"]
        label: a light
        min_attitude: 1
        refuses: I've glow-worms, for friends. Are we friends? I don't recall it. Try Granny, she's softer.
        says:
          - {if: {seen: glow_jar}, text: You've had my glow-worms. I'm not made of them.}
          - >-
            If it's dark where you're going, have some glow-worms. That's the night shift. Don't shake them, they've a
            union.
        do: {if: {not: {seen: glow_jar}}, give: glow_jar}
        follow_ups:
          - to: ["A union?", "What happens if I shake them?", do they go on strike]
            if: {seen: glow_jar}
            says: They go out, dear. All together, and you'll not get them back without talks.
          - to: ["Do I need to feed them?", "How long do they glow?", do you want them back]
            if: {seen: glow_jar}
            says: They see to themselves. Just don't ask them to work through their break.
      - about: [water, spring, dry, drought, hill, flood]
        asks: ["Why has the spring dried up?", "What stopped the water?"]
        says:
          - if: {flag: spring_free}
            text: Something's in the way, I told the bees, and it's troll-sized. Nobody ever thanks you for being right.
          - if: {knows: troll_on_spring}
            text: Sat in it, is he? I thought it had his sort of silence. Try the anthem.
          - >-
            Springs don't stop. They get stopped. Something's in the way, and I'd ask myself who's missing that's
            about the size.
        follow_ups:
          - to: ["Who's missing?", "What's that size?", do you know who it is]
            if: {not: {knows: troll_on_spring}}
            says: I've a notion, but I've been right so often it's made me unpopular.
          - to: ["Why didn't you tell anyone?", "You knew all along?", you could have said]
            if: {flag: spring_free}
            says: I told eighty thousand, dear. It's not my fault if the council doesn't keep up with the bees.
      - about: [granny, underfoot, shrine, pray, stone, ring, fairy ring]
        asks: ["What does Granny like?", "What should I leave at the shrine?"]
        says: >-
          She likes a blackberry and a bit of news. Don't lie down in her ring by the hill unless you've nothing on
          for a few decades.
        follow_ups:
          - to: ["What happens in the ring?", "Has anyone lain down in it?", "a few decades?"]
            says: You have a lovely sleep, and when you wake up everybody you owed money is dead.
          - to: ["What sort of news?", "What should I tell her?", why does she want news]
            says: Who's expecting and who's not speaking. She only gets it from the ankles down.
      - about: [burr, clerk, spelling, handwriting, mistake, typo]
        asks: ["Who carved the headstone?"]
        says: Mr Burr did my last husband's headstone. DREARLY MISSED. I let it stand.
        follow_ups:
          - to: ["Why did you let it stand?", "Weren't you angry?", was he dreary]
            says: It's the only honest stone in the churchyard.
      - about: [herself, yourself, who are you, what do you do, your name, living, occupation, tansy, job, work]
        asks: ["What did you do before the bees?"]
        says: >-
          Tansy. I keep bees, and I used to deliver the babies. It's much the same, only bees come out ready to work.
        follow_ups:
          - to: ["Why did you stop?", "Do you miss the babies?", which do you prefer]
            says: They would come at night. A bee has the decency to wait till it's warm.
      - about: [husband, husbands, married, family, widow]
        asks: ["Are you married?", "How many husbands have you had?"]
        says: Four husbands and five hives. The hives were more conversation.
        follow_ups:
          - to: ["Which came first?", "Why so many?", four is a lot]
            says: I kept thinking I'd been unlucky.
          - to: ["What were they like?", Tell me about them., what were their names]
            says: One coughed, one talked, one stood about, and one I'd hardly got the wrapping off.
      - about: [bees, hives, sting, beekeeping]
        asks: ["How many bees have you got?", "Do you talk to your bees?"]
        says: Eighty thousand, and all of them gossips. I tell them the news at six, and they correct me.
        follow_ups:
          - to: ["How do they correct you?", "What do they say?", what gossip have they got]
            says: They drop half a tone. They get in at every window in town, dear, and nobody stops talking for a bee.
          - to: ["How did you count them?", "Exactly eighty thousand?", that's a lot of bees]
            says: Count the legs and divide by six. It passes an evening.
      - about: [town, village, city, place, much dripping, where are we, people, villagers, neighbours, townsfolk,
                who lives]
        asks: ["Why do you live outside the wall?", "What do you think of the town?"]
        says: >-
          Much Dripping? I delivered half of it, and I can't say I'd have posted them all. That's why I live outside the
          wall.
        follow_ups:
          - to: ["Who would you have sent back?", "Which ones?", were they that bad]
            says: I name no names. But most of them went on to sit on things.
          - to: ["Is it safe outside the wall?", "Aren't you afraid out here?", don't you miss town]
            says: The wall's there to protect them, dear.
      - about: [garden, cottage, cat, pipe, bucket, veil]
        asks: ["Is that your cat?", "Is this your cottage?"]
        says: It's all mine but the bucket and the cat. The bucket's the council's, and the cat's the cat's.
        follow_ups:
          - to: ["Why have you got their bucket?", "Did you steal it?", won't they want it back]
            says: They left it under a leak, and I took the view that it was abandoned.
      - about: [thomas, captain, whistle, gate]
        asks: ["Have you known the Captain long?"]
        says: Young Thomas. Born at attention. He's lonely, so if he stops you, let him enjoy it.
        follow_ups:
          - to: ["Why is he lonely?", Poor man., has he got nobody]
            says: He's only the one word for starting a conversation, and it's Halt.
          - to: ["Did you deliver him?", "What was he like as a baby?", "born at attention?"]
            says: I did. I slapped him and he asked for my name.
      - about: [pim, snail, girl]
        asks: ["Is Pim all right?"]
        says: >-
          That child's the only one in town with a head for business. She's missing her troll, and she'll bite you if
          you say so.
        follow_ups:
          - to: ["She has a troll?", "Why does she miss him?", would she really bite]
            if: {not: {flag: corbel_home}}
            says: >-
              He's the only one who ever took her seriously, and she's the only one who was never scared. She would,
              yes.
      - about: [sleeve, pedlar]
        asks: ["Have you bought anything from the pedlar?"]
        says: He tried to sell me a bee. It was one of mine.
        follow_ups:
          - to: ["How did you know it was yours?", "Did you buy it?", how can you tell one bee from another]
            says: She looked embarrassed. I had twopence off him before he left.
      - about: [sleep, inn, lodging, room, bed for night]
        asks: ["Can I stay here tonight?", "Where can I sleep?"]
        says: Not here. People who stop the night with me end up married. Try Maggot's loft.
        follow_ups:
          - to: [I wouldn't mind that., "Is that a proposal?", is that how you got the four]
            says: You'd not last till spring, dear. You've the look of a chest.
      - about: [help, favour, errand]
        asks: ["Can I do anything for you?"]
        says:
          - if: {flag: dish_returned}
            text: You've done my errand. Go and be good to somebody who'll be nicer about it.
          - You can go to the bakery and ask Peg Barm about honey. Then stand well back.
        follow_ups:
          - to: ["Why stand back?", "Will she be angry?", what will she do]
            if: {not: {flag: dish_returned}}
            says: She goes off like a damper. It's best seen from the door.
      - about: [how are you, how do you do, feel, feeling]
        says: Alive. It's being taken very badly at the Moot Hall.
        follow_ups:
          - to: ["Why do they take it badly?", "Do they want you dead?", what have you done to them]
            says: They've had the minute's silence drafted for years. I keep sending in corrections.
      - about: [thanks, thank]
        says: Don't thank me. It gets about.
      - about: [goodbye, bye, farewell]
        says: Off you go. Leave any bees you find on you at the corner.
    rules:
      - {on: attack, when: before, do: {set: {struck: tansy}}}
      - {on: [give, show], target: pie_dish, do: {event: dish_home}}

  goose:
    name: goose
    known: true
    aliases: [duchess, bird, ladyship, dowager]
    pronoun: she
    speaks: false
    location: bridge
    persona: A vain and violent goose who believes that she owns the bridge.
    description: >-
      A large white goose with the bearing of a dowager and the eyes of a debt collector. She seems to be waiting for
      either a penny or some mark of respect.
    presence:
      - if: {at: supper}
        text: The goose has a place near the top of the table. Nobody knows who arranged it.
      - if: {flag: goose_beaten}
        text: The goose is on the parapet, composing her memoirs.
      - if: {flag: goose_passed}
        text: The goose stands to one side, allowing you.
      - A goose holds the middle of the bridge.
    details:
      eyes, beak, wings: Pale blue, orange, and able to break a man's arm, respectively.
    traits: [a neck like a question, spotless plumage, flat orange feet, a low simmering hiss, a stately waddle]
    threshold: 10
    alertness: 8
    health: 4
    damage: 1
    defence: 7
    defeated:
      - narrate: >-
          There is a white explosion, and then the goose is on the parapet with her back to you, making it clear that
          she was leaving anyway.
        set: {goose_passed: true, goose_beaten: true}
        # The attack has cost some reputation. This wins most of it back.
        deed: {kind: goose, text: stood up to the goose, weight: 2, public: true}
    greeting:
      - if: {flag: goose_passed}
        text: The goose inclines her head by perhaps a quarter of an inch.
      - The goose hears you out, and says a short word through her nose.
    deflects:
      - The goose does not give interviews.
      - The goose looks at you with one eye, then checks it with the other.
    reactions:
      - on: attack
        if: {behaviour: {goose: hostile}}
        line:
          - The goose has been hoping that somebody would try this.
          - The goose opens her wings, and goes on opening them.
      - if: {not: {flag: goose_passed}}
        line:
          - The goose makes a note of your ankles.
          - The goose rearranges one feather that was letting the others down.
    yields:
      - to: [distraction, pretence]
        if: &goose_in_the_way {not: {flag: goose_passed}}
        sure: true
        narrate: >-
          Something is happening on her bridge without her permission. The goose goes off to have it stopped, and by the
          time she is back she has decided that she meant to let you by.
        do: &goose_aside {set: {goose_passed: true}}
      - to: performance
        if: *goose_in_the_way
        narrate: >-
          It is years since anyone gave a command performance. The goose sits through it with her eyes half shut, and
          indicates with one wing that you may withdraw, southwards.
        do: *goose_aside
        miss: The goose has been to better, and says so.
    rules:
      - on: pay
        do: {event: pay_toll}
      - on: give
        target: bun
        narrate: The bun goes down her neck like a rat down a hosepipe. She steps aside.
        do: {remove: bun, set: {goose_passed: true}}
      - on: give
        target: blackberries
        narrate: She takes them one at a time, as tribute, and steps aside with a purple smile.
        do: {remove: blackberries, set: {goose_passed: true}}
      - on: throw
        target: pepper
        narrate: >-
          You have never heard a goose sneeze. It goes on for a long way. She retires to the parapet, and the road is
          clear.
        do: {remove: pepper, set: {goose_passed: true, goose_beaten: true}}
      # She has no conversation, so what would be a stake with anyone else is a rule.
      - &homage
        on: flatter
        if: {not: {flag: goose_passed}}
        narrate: >-
          The goose has always thought so, but it is a comfort to have it confirmed. She turns her better side to you,
          and in doing so leaves the road clear.
        do: {set: {goose_passed: true}, attitude: {goose: 2}}
      - <<: *homage
        on: [say, tell, ask]
        words: [beautiful, magnificent, handsome, lovely, finest, grace, ladyship, majesty, highness, my lady]
        guessable: true
      - on: threaten
        if: {not: {flag: goose_passed}}
        do:
          check:
            stat: might
            difficulty: 10
            success:
              narrate: You mention sage. You mention onion. The goose recalls that she is wanted on the parapet.
              set: {goose_passed: true, goose_beaten: true}
            failure:
              - narrate: The goose hears you out, and replies to the shin.
              - {if: {health: 2+}, health: -1}
      - on: [plead, bluff, haggle, promise]
        if: {not: {flag: goose_passed}}
        narrate: The goose does not hear petitions from people who are standing up straight.
      - on: [take, touch, tickle, pet, hug, kiss, ride]
        refuse: People have tried. You can tell them by the way they count to nine.

  corbel:
    name: Mr Corbel
    aliases: [corbel, troll, mister corbel]
    pronoun: he
    location: spring
    persona: >-
      A huge, gentle, law-abiding troll with old-fashioned manners. Slow, mournful and anxious not to be a nuisance.
    description:
      - if: {flag: spring_free}
        text: Eleven feet of troll, in a wet waistcoat. He is wringing out his hat.
      - >-
        Eleven feet of troll, in a waistcoat, wedged in the basin with his knees under his chin. He has his hat in his
        hands. He could flatten you like a pastry, and would be dreadfully sorry.
    presence:
      - if: {at: supper}
        text: Mr Corbel is sitting on the ground, and is still the tallest at the table.
      - if: {flag: corbel_home}
        text: Mr Corbel is in his armchair, with his eyes shut, existing.
      - if: {flag: spring_free}
        text: Mr Corbel stands beside the bridge, not quite touching it.
      - A troll is sitting in the spring, like a cork. The name tape on his hat says Mr Corbel.
    details:
      waistcoat, hat, tape, name tape: >-
        The waistcoat was a marquee. The hat has been turned round by the brim so often that it has a thread on it.
      knees, chin, hands, nose: Granite, mostly. The nose is a fine big sensitive one, and running.
    sound: A sniff, about once a minute.
    traits: [lichen eyebrows, a voice like a slow millstone, a watch chain of anchor links, small sad eyes,
             a smell of wet slate]
    threshold: 15
    immediate_threshold: 10
    alertness: 8
    gossips: false
    health: 9
    damage: 3
    defence: 7
    defeated:
      - if: {not: {flag: spring_free}}
        narrate: Your last blow catches him on the funny bone. He rises, more in sorrow than in anger, to rub it.
        set: {shifted: force}
        event: spring_bursts
        else: {narrate: He sits down and puts his hat over his face until you have finished.}
    knows: [troll_abolished]
    tools: [NPC_memorize, shift_attitude]
    greeting:
      - if: {at: supper}
        text: I've been given a place card. It says Mr Crorbel. I shall keep it always.
      - if: {flag: corbel_home}
        text: Come in, come in. Mind the river. I find I enjoy things so much more, now that I'm legal.
      - if: {any: [{has: correction}, {has: notice, flag: notice_scraped}]}
        text: Is that a seal I see? I don't want to presume. But if you were to GIVE it to me, I could read it.
      - if: {flag: spring_free}
        text: I'm only looking at it. I shan't go under, not without something in writing. It wouldn't be right.
      - if: {flag: corbel_met}
        text: Still here, I'm afraid. I do apologise. You might ask me about the spring, if it's that you came for.
      - if: {race: trollkin}
        text: >-
          You've a look of the Viaduct side of the family. I'd get up, but I've been abolished. Do ask after the
          family, if you like. It would take my mind off.
      - >-
        Please don't trouble to talk to me. I had a notice. I'm a burden on the public. I looked for a hole to be
        abolished in, and this one fitted. I'm trying to get on with it, but I keep still being here.
    deflects:
      - I'm so sorry, I don't know. Things go over one's head, under a bridge.
      - I'm afraid I'm no help. I've only ever really followed bridges.
      - How kind of you to think that I might know.
    remarks:
      attack:
        - if: {at: spring}
          text: I shall have to hit you back, you know. I'm so sorry. It's the rule.
        - I'm sure you didn't mean it. One so seldom does.
      theft: I heard that you {deed}. I expect you were hungry.
      homecoming: I've dusted twice since you got me home. Once was just for pleasure.
      spring: All that water, and me on top of it. I shall be apologising for years. I'm quite looking forward to it.
      mushrooms: >-
        I could hear Mr Maggot's mushrooms knocking, all morning. I didn't like to answer. I'm glad they got home.
      amends: You took it back, they say. That is the hard direction.
      kindness: They tell me you {deed}. I wasn't a bit surprised.
      penance: I tried the stocks once, for a thought I'd had. They had to build new ones.
      goose: I hear there was a scene with the goose. She was only minding it for me, you know.
    reactions:
      - on: attack
        if: {behaviour: {corbel: hostile}}
        line:
          - Oh dear. Was that your head?
          - Do run away whenever you like. I shan't think less of you.
      - if: {flag: corbel_home, at: under_bridge}
        line: You'll take a cocoa? It's a two-gallon cup, but you needn't finish.
      - if: {at: spring}
        line:
          - You're very good to keep a former troll company.
          - I'd offer you a seat, but I'm in it.
    stakes:
      - id: by_order
        on: bluff
        if: &sitting {not: {flag: spring_free}}
        odds:
          - {if: {flag: briefed}, add: 1, why: the Reeve did send you}
          - {if: {any: [{has: gate_pass}, {flag: sworn_in}]}, why: you have the City's authority for something}
        won:
          says: Oh! Is it official? I do beg your pardon. I'd no idea I was still subject to things.
          do: {set: {shifted: bluff}, event: spring_bursts}
        lost:
          says: I'm so sorry, but I don't think that can be right. It would have had a seal on.
        exposed:
          after: 10
          if: {here: corbel, not: [{at: supper}, {flag: corbel_home}]}
          says: >-
            I asked the Captain, over the wall, and it wasn't so, what you told me. I quite see why you did it. Only I'd
            thought, for a moment, that somebody had sent for me.
          do: {deed: {kind: deceit, text: told Mr Corbel a story to shift him, weight: 0, public: true}}
      - id: wanted
        on: [plead, promise, flatter]
        if: *sitting
        difficulty: 11
        odds:
          - {if: {knows: town_dry}, add: 1, why: you have seen the town}
          - {if: {seen: armchair}, add: 1, why: you have seen his parlour}
          - {if: {any: [{knows: minute_says_toll}, {knows: reeve_meant_toll}]}, why: you know what the council meant}
        won:
          says: You mean it, don't you? Nobody says that to a burden. Perhaps I could be abolished standing up.
          do: {set: {shifted: asked}, attitude: {corbel: 1}, event: spring_bursts}
        lost:
          says: You put it beautifully. If I were anybody, I should be quite persuaded.
      - id: nuisance
        on: [threaten, accuse]
        if: *sitting
        difficulty: 11
        odds: {if: {knows: town_dry}, why: he is causing an obstruction}
        won:
          says: Am I committing an offence? On top of everything? Oh, how dreadful. I'll come quietly.
          do: {set: {shifted: bluff}, event: spring_bursts}
        lost:
          says: Do, if it would help. I don't see that there's much more that can be done to me.
    yields:
      - to: pretence
        if: *sitting
        sure: true
        narrate: >-
          "Oh, my dear," says Mr Corbel, "let me help you," and two hundred years of good manners have him on his feet
          before he remembers that he is nobody.
        do: {set: {shifted: manners}, event: spring_bursts}
      - to: performance
        if: *sitting
        difficulty: 9
        narrate: >-
          Mr Corbel has not been to anything for three weeks. He claps, and says "Bravo", and then, because he was
          properly brought up, he gives you a standing ovation.
        do: {set: {shifted: manners}, event: spring_bursts}
        miss: Mr Corbel says that it was very nice, and that he is sure it is his own fault.
    topics:
      - about: [correction, paper, letter, writing, apology, mistake, spelling, typo, never abolished, brought, here]
        asks: [I've brought it in writing., I have a paper from the council for you.,
               I have it in writing from the Reeve.]
        if: {has: correction, not: {flag: corbel_home}}
        do: {remove: correction, event: corbel_reinstated}
      - about: [drawing, picture, drew, misses, miss, pim sent]
        asks: [Pim drew you a picture., Pim misses you.]
        if: {has: drawing}
        do: {event: drawing_home}
      - about: [mistake, spelling, misprint, typo, error, letter, toll, burr, clerk, minutes, truth, never abolished,
                "weren't abolished", "aren't abolished", meant toll]
        asks: [It was all a mistake., They never meant to abolish you.]
        needs: one_letter
        if: {not: {flag: spring_free}}
        label: the mistake
        says: One letter? Only the toll? Then I'm not a... they didn't think I was a...
        do: {set: {shifted: truth}, attitude: {corbel: 2}, event: spring_bursts}
      - about: [mistake, spelling, misprint, typo, error, never abolished, "weren't abolished", "aren't abolished",
                toll]
        asks: [It was only a spelling mistake.]
        needs: one_letter
        if: {flag: spring_free}
        says:
          - if: {flag: corbel_home}
            text: One letter. I've decided to be flattered that it was such a nice one.
          - I do believe you, and it's a great comfort. But it was done in writing. Mr Burr could undo it, or the Reeve.
        follow_ups:
          - to: ["Why does it have to be in writing?", "Isn't my word enough?", can't you just go home]
            if: {not: {flag: corbel_home}}
            says: I should always be wondering, you see. One can't take a kind word out at night and look at the seal.
          - to: ["Aren't you angry?", You should be furious., will you forgive him]
            says: >-
              I did try being cross, for a moment. But he'll have been feeling so much worse, and he's so much smaller.
      - about: [never abolished, "weren't abolished", "aren't abolished", mistake, misunderstanding]
        asks: [You were never abolished.]
        if: {not: [{knows: one_letter}, {flag: corbel_home}]}
        says: >-
          It's kind of you, but it had a seal on. If there were something the matter with the spelling, now, that
          would be different.
        follow_ups:
          - to: ["What do you mean, the spelling?", "Could there be something wrong with it?",
                 do you think it's misspelt]
            says: Oh, I don't suggest it. It's only the kind of thing that one thinks of, in the night.
          - to: [Seals can be wrong., "So what if it had a seal?", a seal doesn't make it true]
            says: Oh, please don't. If a seal can be wrong I don't know what's holding anything up.
      - about: [family, mother, viaduct, cousin, relations, aunt]
        asks: ["How is the family?", "Are we related?"]
        if: {race: trollkin, not: {flag: spring_free}}
        label: the family
        says: >-
          Not Ashlar's child? Little Ashlar, who had the aqueduct? And here's me sitting down to a relation! Whatever
          would your mother say?
        do: {set: {shifted: family}, attitude: {corbel: 2}, event: spring_bursts}
        follow_ups:
          - to: ["What was my mother like?", "How do you know my mother?", how are we related]
            says: She was the dearest little thing, hardly nine feet. We're cousins, by way of a culvert.
      - about: [abolished, notice, wrong, sad, burden, abolition, order, why, paper, writing, home, corbel, troll,
                matter, crying, upset, happened, all right, okay, help]
        asks: ["Why are you so sad?", "Who abolished you?", "What happened to you?"]
        label: being abolished
        says:
          - if: {flag: corbel_home}
            text: I don't dwell on it. It was a rest, in a way.
          - if: {flag: spring_free}
            text: It was done in writing, so it must be undone in writing. Mr Burr would know how, or the Reeve.
          - >-
            I've had a notice. It's on my armchair, if you care to look. The troll at Dripping Bridge is a burden on
            the public. Two hundred years, and I never knew. And the Reeve always so pleasant. I'd love to know what
            was said at the meeting.
        again:
          - if: {not: {flag: spring_free}}
            text: A burden on the public. It's all in the notice, on my armchair. I'd rather not go through it again.
        reveals: troll_abolished
        follow_ups:
          - to: ["Who signed it?", "Who sent the notice?", who brought it]
            if: {not: {flag: spring_free}}
            says: It just said By Order. It was put up so neatly. I held the nails.
          - to: ["Did you ask them why?", "Why didn't you complain?", you should appeal]
            if: {not: {flag: spring_free}}
            says: One doesn't like to. It would only have been more of a burden.
          - to: ["What meeting?", "How could I find out what was said?", weren't you invited]
            if: {not: {flag: spring_free}}
            says: The council's. I can't attend, because of the door. I generally send my apologies, in case.
      - about: [spring, water, sitting, blocking, get up, move, stand, hole, town, drought, dry, doing, basin,
                mushrooms, out]
        asks: ["Why are you sitting there?", "Do you know that you're blocking the water?",
               "What would make you get up?"]
        label: the spring
        says:
          - if: {flag: spring_free}
            text: I did think it was a very pushy sort of hole.
          - >-
            Am I keeping the water from people? I'm so sorry. But you see, if I got up I'd be doing something, and I'm
            not allowed to be anybody who does. I'd only stand now for the anthem. One would have to, for that.
        again:
          - if: {not: {flag: spring_free}}
            text: I can't get up, I'm so sorry. I could only do it for the anthem.
        reveals: troll_loyal
        follow_ups:
          - to: [But sitting is doing something., You're doing something now., blocking a spring counts as doing]
            if: {not: {flag: spring_free}}
            says: Oh dear. Is it? I'd thought of it more as having been left.
          - to: ["Why only for the anthem?", "Why would you stand for that?", what's special about the anthem]
            if: {not: {flag: spring_free}}
            says: It says all loyal citizens. They've stopped the citizen, but I can't seem to stop the loyal.
          - to: ["Didn't you notice the water?", "What did you think it was?", how did it feel]
            if: {flag: spring_free}
            says: I thought it was remorse. It came from about the right direction.
      - about: [pim, child, girl, cocoa, snail, misses, miss]
        asks: ["Do you miss Pim?", Pim misses you.]
        says:
          - if: {flag: drawing_given}
            text: Not allowed to go, she says. I've put it in my hat, where I keep the law.
          - if: {flag: spring_free}
            text: She beats me at draughts. She eats the pieces, but I think she would anyway.
          - >-
            She'll have forgotten me by now. They do, at that age. If I thought she hadn't, I don't know that I could
            sit here.
        follow_ups:
          - to: [She hasn't forgotten you., Of course she remembers., how could she forget you]
            if: {not: [{flag: spring_free}, {flag: drawing_given}]}
            says: You're kind to say so. If I only had it from her. She puts things so that one can't argue.
          - to: ["She eats the pieces?", "Do you let her win?", what are the pieces made of]
            if: {flag: spring_free, not: {flag: drawing_given}}
            says: We use biscuits. I did try letting her win, but she'd already done it.
          - to: ["How did you two meet?", "How did you become friends?", wasn't she afraid of you]
            says: She came out of the culvert and asked what I was for. Nobody had ever taken such an interest.
      - about: [bridge, toll, goose, penny]
        asks: ["Don't you miss your bridge?", "Did you like collecting the toll?"]
        label: his bridge
        says:
          - if: {flag: spring_free}
            text: The pointing's held. I've been over it twice, with my eyes.
          - >-
            Is the pointing holding up? I never liked taking the penny, you know. I did once ask the Reeve if
            something could be done about it.
        follow_ups:
          - to: ["What did the Reeve say?", "What did you ask her to do?", did she do anything about it]
            if: {not: {flag: spring_free}}
            says: She said to leave it with her. And then the notice came, so I suppose that was the something.
          - to: ["Why didn't you like taking it?", "What was wrong with the penny?", where did the pennies go]
            if: {not: {flag: spring_free}}
            says: People would hold it out with their eyes shut. It all went in the box, but one felt it.
          - to: ["What's pointing?", "What do you mean by the pointing?", why does the pointing matter]
            says: >-
              It's the mortar, between the stones. Nobody looks at it, and it's the whole reason that they're a bridge.
      - about: [anthem, song, sing]
        asks: ["How does the anthem go?", "Does the town have a song?"]
        says:
          - if: {flag: spring_free}
            text: I'm up already, thank you. But it's a lovely tune, if you don't listen.
          - Drip on, drip on, O native spot. Please don't SING it. I shouldn't be able to help myself.
        reveals: [anthem, troll_loyal]
        follow_ups:
          - to: ["What would happen if I did?", "Why shouldn't I?", why can't you help yourself]
            if: {not: {flag: spring_free}}
            says: I should be up before the second Drip. It's the knees; they were very well brought up.
          - to: ["How does the rest go?", "What's the next line?", are there more verses]
            says: There are four verses. The third is about silt, and I can never get through it.
      - about: [propose, proposer, proposing, sponsor, vouch, vote, beans, supper, me, nominate, support, speak for,
                back me]
        asks: ["Will you propose me?", "Would you speak up for me tonight?", "Will you put my name forward?"]
        label: proposing you
        if: {quest: {the_beans: active}, flag: corbel_home, not: {flag: proposer}}
        says: I am a householder, aren't I? Again. I should like that more than anything.
        do: {set: {proposer: corbel}}
      - about: [reeve, plumb, burr, clerk, council, mistake]
        asks: ["Why did the council do it?", "Are you angry with the Reeve?"]
        says:
          - if: {flag: corbel_home}
            text: I bear the council no grudge. My notice was beautifully written.
          - I'm sure the council had its reasons. My notice was beautifully written.
        follow_ups:
          - to: ["What reasons?", "What could you have done wrong?", why would they want rid of you]
            if: {not: {flag: corbel_home}}
            says: I've been through it all. I did once sneeze during a wedding, and they lost the hats.
          - to: ["Who cares how it was written?", "Beautifully written?", how can you admire it]
            says: It does make a difference. One felt that somebody had taken pains.
      - about: [propose, proposing, vote, beans, supper]
        asks: ["Will you propose me?", "Do you get a vote?"]
        says:
          - if: {vars: {proposer: corbel}}
            text: I've been over my speech. It's eleven words, but I take them slowly.
          - if: {flag: corbel_home}
            text: I shall be there, and I shall vote white. I have to use a turnip; I lose beans.
          - Only householders have a say, and I'm not even a holder.
        follow_ups:
          - to: ["Why a turnip?", "Is a turnip allowed?", how do you lose beans]
            if: {flag: corbel_home}
            says: They go under the nail. The Reeve counts it as one, and it goes in the soup.
      - about: [thanks, thank, welcome, friend, cheer up]
        says: You're very good. I shall have to look at the wall for a moment.
      - about: [himself, yourself, who are you, what do you do, your name, living, occupation, job, work]
        asks: ["How long did you keep the bridge?", "What was your job?"]
        says:
          - if: {flag: corbel_home}
            text: >-
              Corbel, of Dripping Bridge. I keep it up, and it keeps the rain off. I do like saying that in the present
              tense.
          - Corbel, I was. I kept Dripping Bridge for two hundred years, until the notice came.
        follow_ups:
          - to: ["Two hundred years?", "What did you do all day?", what does keeping a bridge involve]
            says: One listens to the arch, and clears the weed, and says "Mind how you go." The time simply flies.
      - about: [peg, baker, cakes]
        asks: ["Who makes your rock cakes?", "What do you eat?"]
        says: Mrs Barm makes my rock cakes. She's the only baker I've known who takes the name seriously.
        follow_ups:
          - to: ["Are there real rocks in them?", "How many do you eat?", what do they taste like]
            says: I've never liked to ask what's in them. They've a lovely gravelly finish.
      - about: [tansy, widow, ticklish, feather]
        asks: ["Are you ticklish?"]
        says: Mrs Tansy is a remarkable woman, and I should be obliged if you didn't believe her.
        follow_ups:
          - to: [So you are ticklish., "What did she say that isn't true?", why shouldn't I believe her]
            says: I should prefer not to be drawn. And would you mind keeping your hands where they are?
      - about: [maggot, farmer, gerald]
        asks: ["Do you know Farmer Maggot?"]
        says: Poor Mr Maggot. We sometimes stand together of an evening, and look at things going wrong.
        follow_ups:
          - to: ["What goes wrong?", "What do you talk about?", that sounds gloomy]
            says: Oh, gutters, and the light. He says "Aye," and some time later I agree. It's very bracing.
      - about: [thomas, captain]
        asks: ["Are you friends with the Captain?"]
        says: We nod. It's been eleven years now, and I think it may be leading to a good morning.
        follow_ups:
          - to: ["Eleven years of nodding?", "Why not just say hello?", why haven't you spoken]
            says: One doesn't want to rush him. It's such a good nod, and it might spoil.
      - about: [town, village, city, place, much dripping, where are we, people, villagers, neighbours, townsfolk,
                who lives]
        asks: ["Have you ever been into town?", "Do you like the town?"]
        says: Such a nice town. I've never been right inside, because of the arch, but I've looked over.
        follow_ups:
          - to: ["Couldn't you climb the wall?", "Why not go round?", wouldn't you like to go in]
            says: There's a part with no wall, but it wouldn't be the same as being let in.
          - to: ["What did you see?", "What does it look like from there?", what's your favourite bit]
            says: Chiefly roofs, and somebody's bath. I looked away at once.
      - about: [cheese, caves, glow-worms, hill, dark]
        asks: ["What is it like living under the hill?", "Doesn't the smell of cheese bother you?"]
        says: >-
          It's very quiet under the hill. The glow-worms keep themselves to themselves, and one gets used to the cheese.
        follow_ups:
          - to: ["What cheese?", "Whose cheese is it?", have you eaten any]
            says: >-
              It was put down to ripen sixty years ago, and I think that people have been afraid to ask. I've not
              touched it.
      - about: [armchair, kettle, sampler, parlour, rug]
        asks: ["Where did you get the furniture?", "Did you sew that yourself?"]
        says: I made most of the furnishings myself. The sampler took nine years; I kept threading the wrong anchor.
        follow_ups:
          - to: ["What does the sampler say?", "Nine years?", "you sew with an anchor?"]
            says: It's only a few homely words. But each stitch had to be hauled, you see, and made fast.
      - about: [how are you, how do you do, feel, feeling]
        says:
          - if: {flag: corbel_home}
            text: Extant, thank you! And yourself?
          - Abolished, thank you. And yourself?
        follow_ups:
          - to: ["What does it feel like?", "Does being abolished hurt?", you don't look abolished]
            if: {not: {flag: corbel_home}}
            says: It's very like being a troll, only with nothing to do on Fridays.
          - to: ["What does extant mean?", "Extant?", is that good]
            if: {flag: corbel_home}
            says: It means that one's still going on. I looked it up, and I've been using it a good deal.
      - about: [goodbye, bye, farewell]
        says: Goodbye. Do mind your head. I always say that, though it's only ever me.
    rules:
      - {on: talk, when: after, do: {set: {corbel_met: true}}}
      # Each way to shift him notes how it was done, for the epilogue, and hands over to one shared scene.
      - on: [give, show]
        target: correction
        if: {not: {flag: corbel_home}}
        do: {remove: correction, event: corbel_reinstated}
      - on: [give, show]
        target: notice
        if: {flag: notice_scraped, not: {flag: corbel_home}}
        do: {remove: notice, set: {forged: true}, event: corbel_reinstated}
      - on: [give, show]
        target: notice
        refuse: He shuts his eyes. "Thank you, I have it by heart. Every letter."
      - on: [tell, confront]
        fact: [one_letter, minute_says_toll, reeve_meant_toll]
        if: {not: [{flag: spring_free}, {has: correction}]}
        do:
          - say:
              corbel: The toll? They abolished the TOLL? Then I'm not a... it was only one letter too...
            learn: one_letter
            set: {shifted: truth}
            attitude: {corbel: 2}
            event: spring_bursts
      - {on: [give, show], target: drawing, do: {event: drawing_home}}
      - on: [throw, give, use]
        target: pepper
        if: {not: {flag: spring_free}}
        narrate: The pepper goes up his nose like a flock of starlings. He says "Excuse m" and leaves the ground.
        do: {remove: pepper, set: {shifted: pepper}, event: spring_bursts}
      - on: tickle
        if: {has: feather, not: {flag: spring_free}}
        do:
          check:
            stat: stealth
            difficulty: 8
            cost:
              - narrate: An elbow like a gatepost catches you in passing.
              - {if: {health: 3+}, health: -2}
            success:
              narrate: >-
                You creep round behind, and apply the feather below the waistcoat. There is a noise like a quarry
                giggling, and he shoots up.
              set: {shifted: feather}
              event: spring_bursts
      - on: tickle
        if: {not: {flag: spring_free}}
        narrate: He twitches, but fingers are too blunt for granite. It would take something like a goose feather.
      - on: [push, pull, force, take]
        if: {not: {flag: spring_free}}
        do:
          check:
            stat: might
            difficulty: 12
            cost:
              - narrate: Something in your back goes twang.
              - {if: {health: 3+}, health: -2}
            success:
              narrate: You get a shoulder under one knee and heave, and three weeks of water heaves with you.
              set: {shifted: heave}
              event: spring_bursts
            failure:
              narrate: >-
                It is like trying to move Tuesday. He does rock a little, though, and says that you're doing very
                well.
      - on: [hug, pet, kiss]
        narrate: >-
          You get about a fifth of the way round. He holds perfectly still, and something warm and gritty lands on
          your head.
      - on: give
        target: [pie, bun, cheese, blackberries, honey_cake]
        if: {not: {flag: corbel_home}}
        refuse: He shakes his head. "It would only be wasted on me. Give it to someone who's going on."

things:
  glow_jar:
    name: jar of glow-worms
    aliases: [jar, glow jar, night shift]
    provides_light: true
    lit: true
    description: A dozen glow-worms in a jam jar, working to rule.
    traits:
      - a soft yellow light that dips when the worms rest
      - air holes pricked in the lid with great care
      - a string handle tied with far too many knots
      - glass still slightly sticky from its last job
      - a glow turning your fingers faintly green
