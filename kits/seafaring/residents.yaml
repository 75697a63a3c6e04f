residents:
  - role: cook
    called: Cook $family
    aliases: [sea cook]
    pronoun: he
    voice: gruff
    station: staff
    persona: Was made cook on losing a leg, there being no other qualification. Takes all remarks as complaints.
    description: A scalded-looking man on a wooden leg, whose brass tip has come off and left it splintering.
    presence: $name stands with his peg wedged in a crack.
    traits: [a grey apron, forearms like hams, an uneven tread]
    greeting: It's meant to be that colour.
    account: Was a gunner. Lost the leg, they gave me a ladle. I boil things till they stop.
    wish: An onion. One fresh onion, and nobody watching.
    chat:
      - That beef's older than the boy, and better behaved.
      - Weevils is meat.
      - Nobody ever died of it that was well before.
    replies:
      - to: ["What is for dinner?", "What are you cooking?", "What is in the pot?"]
        says: Brown. Tomorrow it's grey.
      - to: ["What happened to your leg?", "Your peg is splintering."]
        says: Gun had it. And the ferrule's come off somewhere, so I'm wearing down. Inch since Sunday.
      - to: ["Why is your peg in that crack?", "Are you stuck?"]
        says: Moored. Leaves both hands free.
      - to: ["What colour is it meant to be?", "I didn't mention the colour."]
        says: You were going to. They all get a look.
      - to: ["Were you a gunner?", "What do you boil?"]
        says: >-
          Whatever's in the cask. It's the same trade: ram it in and stand clear.
      - to: ["Why an onion?", "When did you last have an onion?"]
        says: Madeira, two years back. I'd eat it like an apple and cry on purpose.
      - to: ["How old is the beef?", "Do you really eat weevils?"]
        says: Been round the Horn twice. And they've been living on best biscuit, which is more than you have.
      - to: ["Has anyone died of your cooking?", "Is the food safe?"]
        says: Nothing proved.
    gossip: $name swears he can't cook, but somebody aboard smells of vanilla.
    belonging:
      name: brass ferrule
      aliases: [ferrule, tip]
      description: A worn metal cup, made to fit the end of a wooden leg.
    want:
      item:
        name: flesh fork
        aliases: [tormentor]
        description: A yard long, with two prongs.
      asks: My big fork's walked. I'm fishing for beef with my arm.
      thanks: That's her. You can have the bit without the horseshoe.
    secret:
      fact: $name is a gifted pastrycook, and hides it for fear of being expected to keep it up.
      doing: icing a very small cake
      proof:
        name: sugar rosebud
        aliases: [rosebud]
        description: Perfect to the last petal, with a huge thumbprint underneath.
      admits: All right, I pipe. Roses, swans. Tell the hands and they'll want it Sundays.
      further: >-
        Middle watch, with the door wedged. I make it, I look at it, and it goes out the port. There's fish round here
        have had choux.
    grudge:
      fact: $name lost his leg to a cracked gun that $master had refused to replace.
      proof:
        name: gun survey
        aliases: [survey]
        description: A dockyard form, soft with rereading.
        text: >-
          Number four gun is honeycombed and will burst. Cost of new, eleven pounds. (Below, from $master, It will do
          another year.)
      admits: Eleven pounds. I've weighed the other one, and it comes to nine shillings a pound. Course I'm sore.
      further: >-
        I'd reported it three times. You could get a fingernail in. I was told that it had a good many bangs left in it,
        and it had one.
      confesses: I asked for a new peg, that's all. And $master looked at it and said it would do another year.
    afterwards: $name opens a cake shop under a false name, and insults the customers.

  - role: surgeon
    called: Dr $family
    aliases: [doctor]
    pronoun: she
    voice: weary
    station: staff
    persona: Quick with a saw and tired of being admired for it. Diagnoses people in place of greeting them.
    description: Grey and stooped from low beams. Her spectacles have one green lens, and an empty rim for the other.
    presence: $name is rubbing the bridge of her nose.
    traits: [scrubbed hands, a yawn held in, rolled sleeves]
    greeting: Liver, a little. Nothing that you need outlive.
    account: I can have a leg off in ninety seconds. Nobody has ever asked me to put one on.
    wish: A patient with something slow and interesting, in a house.
    chat:
      - Half of it's rum and the rest is falling off things.
      - I prescribe land.
      - They bring me their dreams now. I give them rhubarb.
    replies:
      - to: ["What is wrong with my liver?", "Am I ill?", "Will I live?"]
        says: You have what everyone has. It takes about seventy years.
      - to: ["What happened to your spectacles?", "Why a green lens?"]
        says: The other has dropped out. Green makes the blood look like something else.
      - to: ["Have you a headache?", "Why do you stoop?"]
        says: Five feet of headroom, for nineteen years. I have a beam-shaped place.
      - to: ["Ninety seconds?", "How many legs have you taken off?"]
        says: Two hundred and six. I sometimes think of them all, somewhere, in a row.
      - to: ["Why in a house?", "What would be slow and interesting?"]
        says: Something with a rash that comes and goes. I would call on Tuesdays, and be given sherry.
      - to: ["What do sailors suffer from?", "Is it really all rum?"]
        says: There is some overlap.
      - to: ["Does land work?", "Why prescribe land?"]
        says: It has never failed. The difficulty is getting it dispensed.
      - to: ["What do they dream about?", "Why rhubarb?"]
        says: Fields, and drowning. It gives them something else to think about.
    gossip: $name has very steady hands, and sends a lot of post to a ladies' magazine.
    belonging:
      name: green lens
      aliases: [lens]
      description: A round of tinted glass, dropped from a pair of spectacles.
    want:
      item:
        name: leech jar
        aliases: [leeches, jar]
        description: Three leeches, named on the label.
      asks: I've mislaid my leeches. They're the only colleagues I have.
      thanks: There you are, gentlemen. Thank you. They'd thank you too, given an opening.
    secret:
      fact: $name writes swooning sea romances as A Lady of Feeling, with her shipmates thinly disguised.
      doing: writing a love scene
      proof:
        name: blotted chapter
        aliases: [chapter]
        description: The hero's bosom heaves, and is then correctly described.
      admits: Eleven volumes. Everyone in them recovers. You can see why I need it.
      further: >-
        I write between amputations. The boatswain is a duke in four of them. Nobody has noticed, and two have asked to
        borrow the next.
    grudge:
      fact: $master sold the ship's lime juice, and $name lost fourteen people to scurvy.
      proof:
        name: lime juice receipt
        aliases: [receipt]
        description: Fourteen names have been added on the back.
        text: Bought of $master, sixty gallons best juice. Casks to be returned filled with water, as arranged.
      admits: >-
        I dosed them from those casks for nine weeks and wondered what I was doing wrong. Yes, I've thought about it.
      further: >-
        It was coloured water and a little vinegar. Their old wounds opened, you know. One had a cut from when he was
        six.
      confesses: I found the seat of the disease and I removed it. It took well under ninety seconds.
    afterwards: $name puts you in her twelfth volume, taller.

  - role: purser
    called: Mr $family
    aliases: [pusser]
    pronoun: he
    voice: sly
    station: staff
    persona: Sells everything at fourteen ounces to the pound and is hurt by his reputation.
    description: Sleek and sloping, with a nest of little brass weights on his watch chain, one short.
    presence: $name is wetting a thumb, in case anything needs counting.
    traits: [a confidential stoop, soft shoes, candle ends in his pocket]
    greeting: Whatever it is, I can let you have it against your wages.
    account: I stand between the ship and waste. Some of it naturally sticks.
    wish: To be thanked. I'd give a discount.
    chat:
      - The two ounces are for shrinkage. I do the shrinking myself.
      - A dead man smokes a surprising amount, on paper.
      - Are you using all of that coat?
    replies:
      - to: ["What are you selling?", "What can I buy?", "Have you anything for sale?"]
        says: Soap, tobacco and a hat that has only been drowned in once.
      - to: ["What are the little weights?", "One of your weights is missing."]
        says: For checking the issue. The half-ounce has gone astray, which is awkward, as it was the only true one.
      - to: ["Why are you wetting your thumb?", "What needs counting?"]
        says: One never knows. I once had to do a legacy dry.
      - to: ["I have no wages.", "What can you let me have?"]
        says: Then against your effects. You will have some eventually.
      - to: ["What does a purser do?", "How much sticks?"]
        says: About an eighth. It is traditional, like the dolphin on a map.
      - to: ["Thank you.", "Does nobody thank you?"]
        says: Good heavens. Twopence off. No, I was overcome; a penny.
      - to: ["Why is your pound two ounces short?", "What is shrinkage?"]
        says: Fourteen to the pound, by custom of the sea. It would only make them stout.
      - to: ["How does a dead man smoke?", "Yes, I need all my coat."]
        says: Heavily, right up to the day. I only ask because the tails seem idle.
    gossip: $name is the meanest man afloat, so it's odd that he never seems to have any money.
    belonging:
      name: ounce weight
      aliases: [weight]
      description: A little brass weight with a ring for a chain. It has been drilled hollow.
    want:
      item:
        name: cheese iron
        aliases: [borer]
        description: A steel gouge for sampling cheeses.
      asks: My cheese iron has strayed. I take a core from each, you know. It mounts up.
      thanks: How kind. Shall we call it quits for the air you've been using?
    secret:
      fact: $name quietly pays off the debts of the youngest hands out of his own pocket.
      doing: cooking the books in the crew's favour
      proof:
        name: cancelled chit
        aliases: [chit]
        description: A boy's debt for boots, marked Eaten by Rats in a clerkly hand.
      admits: Lower your voice. If it got about that I'm soft I should be picked clean in a week.
      further: >-
        I put it down as an error in addition. They think that I am slipping. Nine boys, so far, and one has had the
        impudence to grow up well.
    grudge:
      fact: $master made $name sign for stores that never existed, and has held the gaol over him since.
      proof:
        name: false indent
        aliases: [indent]
        description: An order for stores, with a note pinned on.
        text: >-
          Nine hundred blankets, received in full. (The note, from $master, says I keep the original. Do go on being
          obliging.)
      admits: Twelve years I've been obliging. I have it all down, with interest.
      further: Four hundred barrels of nothing. It is brought out whenever I mention a holiday.
      confesses: >-
        I asked what it would take to close the account, and $master said that it was not that kind of account. So I
        wrote it off.
    afterwards: $name dies poor many years later, and cannot think why four hundred sailors come to the funeral.

  - role: boatswain
    called: Bosun $family
    aliases: [bosun]
    pronoun: she
    voice: brisk
    station: staff
    persona: Runs the deck at the top of her voice, and treats conversation as a job to be got through by teatime.
    description: Short and wide, with a voice made for gales. A silver chain round her neck ends in an open link.
    presence: $name is coiling down something that was already coiled.
    traits: [a tarred pigtail, rope-burned palms, a jutting jaw]
    greeting: Look alive! Not on that, it's just been done!
    account: Thirty miles of rope in this ship and I know where both ends are. Next!
    wish: One day with nothing chafing.
    chat:
      - Who left that there? Well, who left you there?
      - Two kinds of knot, right and funeral.
      - I'm not shouting! You'll know!
    replies:
      - to: ["Why are you shouting?", "Must you be so loud?", "Can you lower your voice?"]
        says: This is lowered! I had it down for the christening!
      - to: ["What was on your chain?", "Where is your whistle?"]
        says: My call! Link's gone! I've been doing it through my teeth!
      - to: ["That rope was already coiled.", "Why coil it again?"]
        says: It was coiled! Now it's coiled right!
      - to: ["What has just been done?", "Where shouldn't I stand?"]
        says: All of it! Hover!
      - to: ["Thirty miles of rope?", "Where are the ends?"]
        says: One's in my hand! Other's a secret of the trade!
      - to: ["What is chafing?", "Does everything chafe?"]
        says: Everything on everything! A ship's just a slow way of wearing out string!
      - to: ["Nobody left me here.", "Who left what there?"]
        says: Then stow yourself! You're a trip!
      - to: ["Which knot is right?", "What is a funeral knot?"]
        says: Bowline! Other's whatever you'd have tied!
    gossip: Thirty years at sea, and have you ever once seen $name go up a mast?
    belonging:
      name: silver whistle
      aliases: [whistle, bosun's call]
      description: A boatswain's whistle, with a link of broken chain.
    want:
      item:
        name: lignum fid
        aliases: [fid]
        description: A cone of black wood for opening rope.
      asks: Somebody's had my fid! Black, pointed, older than you!
      thanks: That's the article! Carry on, and well done, and don't get used to it!
    secret:
      fact: $name has been terrified of heights for years, and practises in private by standing on things.
      doing: standing on a box to get used to it
      proof:
        name: chalked box
        aliases: [soapbox]
        description: Marked ONE FOOT, and under that, in triumph, EYES OPEN.
      admits: It came on at forty, like a beard. Why d'you think I learned to shout so far?
      further: I've got up to a hen coop. Eyes open. I'm trying a cask next week, if it's calm.
    grudge:
      fact: $master sent $name's brother aloft in a squall to win a wager, and he fell.
      proof:
        name: betting slip
        aliases: [slip]
        description: Wine-stained, and marked Paid.
        text: Ten guineas that royals are carried through the squall. Won by $master. Less one hand, say two guineas.
      admits: I piped him up there. It was an order and I piped it. I don't forgive either of us.
      further: >-
        Five guineas, that we'd carry the topgallants round the point. We did. He was nineteen, and he looked at me
        before he went up.
      confesses: I said his name, and $master asked who that was. I've never been so quiet in my life.
    afterwards: $name gets as far as the maintop by Christmas, and can be heard from there in the next county.

  - role: cabin boy
    called: Young $given
    aliases: [boy, lad]
    pronoun: he
    voice: childlike
    station: staff
    persona: Sixteen, small for it, and believes everything that sailors tell him.
    description: All ears and wrists. He wears a string of shark's teeth with a gap in the middle.
    presence: $name is trying to remember what he was sent for.
    traits: [a pudding-basin crop, a hopeful look, trousers to grow into]
    greeting: Is it you that's got the key of the keelson? I've been asking since Easter.
    account: I fetch things and get blamed. It's how all the admirals started.
    wish: To see the Line. I was below both times, and they say it's red.
    chat:
      - Flying fish nest in the rigging, only very high up.
      - I've nearly got a whisker.
      - If you drown you get a fiddle. I can't play, though.
    replies:
      - to: ["What is the key of the keelson?", "Who sent you for the key?", "Is there such a key?"]
        says: It's kept with the green oil for the starboard lamp. I'm to get that next.
      - to: ["Are those shark's teeth?", "One of your teeth is missing."]
        says: The big one's come off. I got them from a man who was bitten by all of them.
      - to: ["What were you sent for?", "Have you forgotten something?"]
        says: It was either a long weight or a short one.
      - to: ["What do you get blamed for?", "Do you want to be an admiral?"]
        says: Weather, mostly. I've been blamed for more than Nelson had, at my age.
      - to: ["What is the Line?", "The equator isn't red."]
        says: It goes right round. You feel the bump. They said I'd slept through it.
      - to: ["Do flying fish really nest?", "Who told you that?"]
        says: The topmen. They're going to bring me an egg, when I've paid.
      - to: ["Where is your whisker?", "Show me your whisker."]
        says: You have to get it against the light. There. No, that's a bit of rope.
      - to: ["Who gives you a fiddle?", "Are you afraid of drowning?"]
        says: It's at Fiddler's Green. I'm hoping there's something you can just hit.
    gossip: $name eats for two, and lately he's been asking for it raw.
    belonging:
      name: shark's tooth
      aliases: [tooth]
      description: Drilled for a string. It has been sucked a good deal.
    want:
      item:
        name: clasp knife
        aliases: [knife]
        description: It has one blade and half of another.
      asks: I've lost my knife. You're not a sailor without one, you're just a person.
      thanks: My knife! I'll cut anything you like, free.
    secret:
      fact: $name is keeping a young penguin aboard, and moves it from place to place.
      doing: feeding my penguin
      proof:
        name: nibbled sprat
        aliases: [sprat]
        description: It lies in a small knitted waistcoat with no armholes.
      admits: He followed me. He's called the Bishop. They'd put him in a pie, you know they would.
      further: >-
        He's in my hammock days and the bread room nights. I give him my herring. If anyone hears him I say it's my
        chest.
    grudge:
      fact: $master has kept back every letter from $name's mother, so that he would not ask to go home.
      proof:
        name: mother's last note
        aliases: [note]
        description: The top one of a bundle, all addressed in the same round hand.
        text: >-
          My dear boy, I do not know what I did that you never answer. I am not so well now. (Endorsed by $master, Hold
          with the rest.)
      admits: I thought she'd forgot me. Three years I thought it. I found them when I was dusting.
      further: Nineteen letters. She's had a baby, and it's walking. She keeps asking what she's done.
      confesses: I only asked if she was still alive. And $master said, not since June, and to mind the tray.
    afterwards: $name finds an aunt with a pond, and he and a friend go to live there.

  - role: sailmaker
    called: Old $family
    aliases: [sails]
    pronoun: he
    voice: gentle
    station: staff
    persona: Sews the sails and the dead, and is equally tender with both.
    description: A bent, silvery man with a row of three-cornered needles in his cap, and a space in the row.
    presence: $name is feeling the cloth of his own sleeve.
    traits: [a seamed thumb, a measuring glance, a soft hum]
    greeting: Five foot eight or so, aren't you? No reason, my dear.
    account: I make what carries them along, and what they go over the side in. It's the same stitch.
    wish: That somebody neat does mine.
    chat:
      - Canvas is like people, best when it's been wet a few times.
      - I put a pocket in, always. You never know.
      - A sail's only a way of holding on to nothing.
    replies:
      - to: ["Why do you want my height?", "Are you measuring me?", "What do you mean, no reason?"]
        says: Only habit, my dear. You'd take three yards, and I hope it's out of fashion first.
      - to: ["Why are there needles in your cap?", "One of your needles is missing."]
        says: It's where I can find them. All but the roping needle, and somebody'll find that.
      - to: ["Why are you feeling your sleeve?", "What cloth is that?"]
        says: Number seven duck. I like to know what I'm in.
      - to: ["Is it really the same stitch?", "Do you sew up the dead?"]
        says: Flat seam, five to the inch. Only the last one's different, and that goes through the nose.
      - to: ["Who will sew yours?", "Isn't anyone neat enough?"]
        says: I've seen the mate's darning. I've done most of it in advance, my dear, up to the chest.
      - to: ["Why is canvas best wet?", "How is canvas like people?"]
        says: It's stiff and shiny, new, and lets everything through.
      - to: ["Why put a pocket in?", "What goes in the pocket?"]
        says: A bit of tobacco, and their name. In case they're asked.
      - to: ["How do you hold on to nothing?", "How does a sail work?"]
        says: You give it a belly, my dear, and it comes and lies there.
    gossip: $name has drawn nine yards of the finest duck, and no sail's come of it.
    belonging:
      name: roping needle
      aliases: [needle]
      description: Three-cornered, and greasy from being kept in a cap.
    want:
      item:
        name: beeswax lump
        aliases: [beeswax]
        description: Scored all over by thread.
      asks: I've put down my beeswax somewhere. Forty years I've had it, a bit at a time.
      thanks: Ah, there she is. I'll do you a nice double seam when the day comes.
    secret:
      fact: $name is making a wedding dress for a woman ashore whom he has not yet dared to ask.
      doing: sewing a wedding dress
      proof:
        name: canvas frill
        aliases: [frill]
        description: Exquisitely gathered, and strong enough for a hurricane.
      admits: >-
        She keeps the pie stall. I've had her measurements by eye for eleven years. I thought I'd get it finished first.
      further: >-
        It's best royal duck, with a roped hem. There's only the buttons. I've been on the buttons for three years.
    grudge:
      fact: $master made $name sew up a fever case who was not quite dead, to get a clean bill of health.
      proof:
        name: health certificate
        aliases: [certificate]
        description: Stamped by a port doctor, with a stitch through one corner.
        text: No sickness aboard at noon. One burial, at ten minutes to. Sworn by $master.
      admits: I said he was warm, and I was told it was the climate. I feel it in my fingers every day.
      further: His name was Peter Gow. It moved, under the palm, at about the ninth stitch. And I went on to the tenth.
      confesses: I made quite sure this time, my dear. I waited and I felt for it. Nobody can say I didn't.
    afterwards: $name asks at last, and it fits.

  - role: first mate
    called: Mr $family
    aliases: [mate]
    pronoun: he
    voice: dutiful
    station: staff
    persona: The perfect second in command, who has been about to get a ship for nineteen years. Speaks in log entries.
    description: Correct and greying. His coat has anchor buttons, and a tuft of thread where the top one was.
    presence: $name is checking the weather against his expectations.
    traits: [a brushed hat, a level voice, one pace behind]
    greeting: Wind light, visitor one. How can I assist?
    account: Nineteen years mate. Duties various. Nothing to report.
    wish: To say Make it so, and have it be me that said it.
    chat:
      - Glass steady. Self likewise.
      - Employed the hands as requisite.
      - Had a birthday Tuesday. Moderate, with showers.
    replies:
      - to: ["How is the weather?", "What is the wind doing?", "Will it stay fine?"]
        says: Fair at present. Have known that to be a prelude.
      - to: ["You have lost a button.", "Where is your top button?"]
        says: Carried away. Time and position not known. Have entered it.
      - to: ["Is the weather as you expected?", "What did you expect?"]
        says: Worse. Am keeping the expectation in hand.
      - to: ["You can't assist, thank you.", "Am I the visitor?"]
        says: Visitor declined assistance. Remained in company.
      - to: ["Why have you never been captain?", "Nineteen years as mate?"]
        says: Vacancies occurred. Was not one of them.
      - to: ["What does make it so mean?", "Why do you want to say it?"]
        says: Report is made that it is noon. Captain says, Make it so. Until then it is not.
      - to: ["Are you always steady?", "How is the glass?"]
        says: Thirty inches. Self, five foot nine.
      - to: ["Happy birthday.", "Why showers?"]
        says: Obliged. Was fifty. Showers were brief, and in the cabin.
    gossip: You can sometimes hear $name giving orders when there's nobody there to take them.
    belonging:
      name: anchor button
      aliases: [button]
      description: Gilt, and polished until the anchor has nearly gone.
    want:
      item:
        name: speaking trumpet
        aliases: [trumpet]
        description: Japanned tin, dented by weather.
      asks: Speaking trumpet missing since forenoon. Have been obliged to raise my voice.
      thanks: Trumpet recovered. Feelings, considerable.
    secret:
      fact: $name owns a captain's hat, and puts it on when he is alone.
      doing: wearing a hat that I am not entitled to
      proof:
        name: gold hat cord
        aliases: [hat cord]
        description: From a captain's hat. The shop ticket is fifteen years old.
      admits: Hat purchased in expectation. Worn about ten minutes weekly. No excuse offered.
      further: Have a small mirror. Give one or two orders, not aloud. Hat is then returned to its tin.
    grudge:
      fact: $master has called $name a drunkard to every owner who offered him a ship, so as not to lose him.
      proof:
        name: copied reference
        aliases: [reference]
        description: One of seven, all alike.
        text: You ask about my mate. I am sorry to say that he drinks. I keep him out of pity. Signed, $master.
      admits: Have never touched spirits. Seven ships. Learned of it last week, and carried on as usual.
      further: >-
        Saw the letter-book. Words used were, A sad case, best not spoken of. Had wondered why owners pressed my hand.
      confesses: Asked for an explanation. Was told that I should take it as a compliment. Assumed command.
    afterwards: $name is given a very small dredger, and is the happiest man on the coast.

  - role: navigator's widow
    called: Mrs $family
    aliases: [widow, reckoner]
    pronoun: she
    voice: plain
    station: staff
    persona: Did her late husband's navigation for years and has simply gone on. Says what is so.
    description: A freckled woman with one eye narrower than the other. Her hair is held up by half a pair of dividers.
    presence: $name is doing a sum with her lips.
    traits: [a sun squint, figures on her cuff, flat shoes]
    greeting: You're here. I can give you that to within a mile.
    account: My husband was sailing master, and couldn't add. When he died it made no difference, so I stayed.
    wish: A rock named after me. One that I missed.
    chat:
      - The moon's reliable. It's just complicated.
      - People say lost when they mean frightened.
      - I don't care for stars, off duty.
    replies:
      - to: ["Where are we?", "What is our position?", "Do you know where we are?"]
        says: At anchor. People still ask, and I still check.
      - to: ["Why is one eye narrower?", "Are those dividers in your hair?"]
        says: Twenty years of sextant. And it's half a pair; the other leg's dropped out somewhere.
      - to: ["What sum are you doing?", "What are you working out?"]
        says: Where we'd be if we'd gone. I like to keep my hand in.
      - to: ["Only within a mile?", "Can't you be more exact?"]
        says: Anybody who says closer is selling something.
      - to: ["Did you do your husband's work?", "What happened to your husband?"]
        says: From the wedding on. He held the instrument and I coughed. It was a fever, at nine degrees north.
      - to: ["Why a rock?", "Which rock did you miss?"]
        says: There's one off Ushant that I missed by forty feet, in fog, on paper. I think of it as mine.
      - to: ["How is the moon complicated?", "How do you navigate by the moon?"]
        says: Four hours of arithmetic, and it tells you what time it is in Greenwich.
      - to: ["Have you never been lost?", "Why don't you like stars?"]
        says: Never. I've been somewhere else. And they're work; it'd be like a clerk admiring figures.
    gossip: $name doesn't hold with superstition, she says, and she says it touching wood.
    belonging:
      name: divider leg
      aliases: [divider, dividers]
      description: One brass leg, with a long sandy hair round the hinge.
    want:
      item:
        name: nautical almanac
        aliases: [almanac]
        description: This year's, and already in ruins.
      asks: My almanac's gone. Without it the sky's just lights.
      thanks: Good. Now Jupiter's some use.
    secret:
      fact: $name checks all her calculations by swinging her husband's ring over the chart.
      doing: asking my dead husband's opinion
      proof:
        name: threaded wedding band
        aliases: [band]
        description: A man's ring, on a foot of black cotton.
      admits: I ask him, and then I do the opposite. It's never failed. I'd sooner it weren't known.
      further: On a hair, over the chart. He was wrong so reliably that it seems a pity to waste it.
    grudge:
      fact: $master ran a ship aground against advice, and swore the blame onto $name's dead husband.
      proof:
        name: inquiry transcript
        aliases: [transcript]
        description: One answer has been underlined with a ruler.
        text: >-
          Asked who chose the inner channel, $master said the late sailing master. The widow's pension is accordingly
          refused.
      admits: He never chose a channel in his life. It's the inaccuracy I can't stand.
      further: >-
        I'd said north of the bank, and written it down. The page was cut out. It's in the Gazette, with his name spelt
        wrong too.
      confesses: >-
        I gave $master the chance to correct the record. Then I worked out where we'd both be, and when, and I was
        right.
    afterwards: $name publishes a set of tables, in which no error has yet been found.

  - role: stewardess
    called: Miss $family
    aliases: [steward, servant]
    pronoun: she
    voice: timid
    station: staff
    persona: Can carry soup through a gale but not a remark across a room. Trails off.
    description: A pale person who is always at a slight angle. Her white cotton gloves are down to one.
    presence: $name is holding a tray level, with nothing on it.
    traits: [perfect balance, lowered eyes, a folded napkin]
    greeting: Oh. Did you ring, or was it just the ship?
    account: I do the cabins and the basins. People don't generally notice, so if you'd rather not...
    wish: To be brought something. It wouldn't matter what.
    chat:
      - It's only a little swell, it's just that it keeps...
      - I've been sat on twice, in the dusk.
      - They say things in front of me. I don't like to stop them.
    replies:
      - to: ["Why is the tray empty?", "What is the tray for?", "Can you put the tray down?"]
        says: It's so that I've a reason to be places...
      - to: ["Where is your other glove?", "Why do you stand at an angle?"]
        says: It's slipped off somewhere. And it's the ship that's at an angle, I just...
      - to: ["I didn't ring.", "It was the ship."]
        says: It does, when she rolls. I've been to the same empty cabin nine times...
      - to: ["I have noticed you.", "What are the basins for?"]
        says: Oh. That's very... They're for when it's rough. I know everybody by theirs.
      - to: ["What would you like to be brought?", "Shall I bring you something?"]
        says: Oh, no, you mustn't. Only a cup, with a saucer, coming towards me...
      - to: ["It keeps what?", "Is the swell getting worse?"]
        says: Coming. One after the other. I expect it'll run out...
      - to: ["Who sat on you?", "Did they apologise?"]
        says: A major. He said that the cushions were damp.
      - to: ["What do they say in front of you?", "What have you overheard?"]
        says: Oh, wills, and who they really love. I just go on holding the...
    gossip: $name wouldn't say boo to a goose, but look at her knuckles some time.
    belonging:
      name: cotton glove
      aliases: [glove]
      description: White, small, and stretched across the knuckles.
    want:
      item:
        name: crumb brush
        aliases: [brush]
        description: Curved, with a mother-of-pearl back.
      asks: I can't find my crumb brush. It doesn't matter, only they're building up...
      thanks: For me? You went and looked? Oh, I shall have to go and stand somewhere.
    secret:
      fact: $name fights for purses ashore as the Masked Haddock, and is unbeaten.
      doing: practising my left hook
      proof:
        name: fish mask
        aliases: [mask]
        description: Grey flannel, with scales sewn on and somebody else's blood.
      admits: It's only Saturdays. It all sort of builds up, you see, and then there's a bell...
      further: >-
        Thirty-one bouts. It's mainly the left. I think of someone saying, Stewardess, and when I look again they're
        counting...
    grudge:
      fact: $master has added every breakage in the ship to $name's bond, so that she can never work it off.
      proof:
        name: breakage list
        aliases: [list]
        description: It runs to several sheets, pinned end to end.
        text: >-
          Bound for three years. Add one tureen, five months. Add glassware lost in hurricane, six years. By order of
          $master.
      admits: I've never dropped a thing. Not one. I'll be ninety-four, I worked it out...
      further: There was a tureen in the great gale, and the mainmast. I'm down for part of the mainmast...
      confesses: >-
        It was a saucer. $master pushed it off, looking at me, and said, that's a fortnight. And I thought, well, if I'm
        paying for things.
    afterwards: $name retires undefeated, and takes a room in a hotel where she rings the bell all day.

  - role: fiddler
    called: Blind $given
    aliases: [musician]
    pronoun: he
    voice: genial
    station: staff
    persona: Plays for the capstan and knows everyone by their tread. Finds life a great joke.
    description: A long brown man with a scarf over his eyes. His fiddle has three pegs and a hole.
    presence: $name is tapping a foot, with his head on one side.
    traits: [a tilted smile, a calloused jaw, dancing fingers]
    greeting: New feet! And a bit of a drag on the left, that's a nice touch.
    account: I sit on the capstan and go round. They reckon I'm worth ten men, and pay me for a half.
    wish: To play something slow, and have nobody heave.
    chat:
      - This ship's in B flat.
      - I know two hundred tunes, and they're both good!
      - Never play a hornpipe at a burial, however they ask.
    replies:
      - to: [Play me a tune., "Will you play something?", Give us a song.]
        says: On three strings? You can have a hornpipe with a limp!
      - to: ["Why the scarf over your eyes?", "Your fiddle has lost a peg."]
        says: Keeps the weather out! And the peg's jumped ship. It was only the E, nobody liked it.
      - to: ["What are you tapping?", "What can you hear?"]
        says: The pumps and the cook, in three-four. They don't know they're doing it.
      - to: ["Do I drag my left foot?", "Can you know people by their feet?"]
        says: Just a scrape, like a comma. I'd know you anywhere now.
      - to: ["Why do you sit on the capstan?", "Why are you worth ten men?"]
        says: They push better to a tune. I've been round the world, and round and round it.
      - to: ["What would you play slowly?", "Why does everyone heave?"]
        says: There's an air of my mother's. I tried it once and they got the anchor up, very sadly.
      - to: ["Why B flat?", "Do ships have a key?"]
        says: It's the mainstay. She goes up to C in a blow, and then I get under something.
      - to: ["What happened at the burial?", "Which two tunes?"]
        says: Quick and Quicker! And he went off the plank like a cork.
    gossip: It's wonderful how $name never treads in anything.
    belonging:
      name: ebony peg
      aliases: [fiddle peg]
      description: A tuning peg with a curl of gut on it.
    want:
      item:
        name: spare catgut
        aliases: [catgut, strings]
        description: A coil of fiddle strings in oiled paper.
      asks: I've lost my spare strings, and this one's going. You'll know when, it'll take my ear off.
      thanks: Lovely! I'll put you in a jig. You'll be the bit that goes wrong and comes right.
    secret:
      fact: $name can see perfectly well, and put on the scarf years ago to escape the press gang.
      doing: reading the newspaper
      proof:
        name: folded gazette
        aliases: [gazette, newspaper]
        description: Small print, with a fiddler's rosin on it and the puzzle done.
      admits: It was only meant for the afternoon! But people were so nice, and then it was eleven years.
      further: >-
        It's very thin silk. I've seen everything, and had to walk into it. You've no idea what faces people make at a
        blind man.
    grudge:
      fact: $master burned the fiddle that $name's father made, to stop a song about $master.
      proof:
        name: punishment entry
        aliases: [entry]
        description: Torn from the ship's black book.
        text: >-
          For a ballad reflecting on $master, the instrument to be put in the galley fire, and the man to stand by and
          listen.
      admits: The strings went one at a time. I laugh about most things. That's the other one.
      further: >-
        It was pear wood, from our own tree. Only four verses, and all true. I was made to stand near enough to feel it.
      confesses: $master was humming it. My own tune, after all that, and flat. I've no other excuse.
    afterwards: $name is miraculously cured at a shrine, and does well out of that too.

  - role: gunner
    called: Gunner $family
    aliases: [gunner]
    pronoun: she
    voice: genial
    station: staff
    persona: Deaf, cheerful and fond of her guns as of large dogs. Answers what she thinks you said.
    description: No eyebrows, and a broad smile. She has a plug of red wool in one ear only.
    presence: $name is nodding happily at nothing that has been said.
    traits: [a singed fringe, felt slippers, a booming laugh]
    greeting: Very well, thank you! And yours?
    account: >-
      I look after the girls. Twelve-pounders, mostly. They're no trouble if they're kept dry and let off now and then.
    wish: To hear a blackbird. I'm told they're still doing it.
    chat:
      - About half past, I think!
      - Never hit anybody, that I know of. It's the bang I like.
      - No, I had some earlier!
    replies:
      - to: ["Can you hear me?", "Are you deaf?", "What happened to your eyebrows?"]
        says: Only on Fridays, dear, but thank you for asking!
      - to: ["What happened to your eyebrows?", "Why is there wool in your ear?"]
        says: Oh, they come and go! There should be two wools, but one's been blown somewhere.
      - to: ["Why are you nodding?", "I haven't said anything."]
        says: I quite agree!
      - to: ["My what?", "I didn't ask how you were."]
        says: Oh, I am glad. It's the damp that does it.
      - to: ["Who are the girls?", "Do your guns have names?"]
        says: Patience, Prudence and Big Ann. Ann kicks, but she's had a hard life.
      - to: ["Why a blackbird?", "Are you deaf?"]
        says: There was one on our wash-house. I see them open their beaks, and I think, there he goes.
      - to: ["I didn't ask the time.", "Half past what?"]
        says: No, dear, on the left, past the pump!
      - to: ["Have you never hit anything?", "Why do you like the bang?"]
        says: I get it through my feet. It's the only thing that still speaks up.
    gossip: $name is always ten pounds of powder short, and there's green and purple under her nails.
    belonging:
      name: red earplug
      aliases: [earplug, wool]
      description: A twist of scorched red wool.
    want:
      item:
        name: priming wire
        aliases: [wire, pricker]
        description: A copper skewer with a ring.
      asks: Have you seen my priming wire? No, wire! The girls get so stuffed up.
      thanks: Oh, you pet! I'll name the next salute after you.
    secret:
      fact: $name has been using the ship's powder to make fireworks.
      doing: filling a rocket
      proof:
        name: paper rocket
        aliases: [rocket, firework]
        description: Labelled Weeping Willow, No. 31, Stand Well Back.
      admits: I can't hear them, you see, so I've been working on the colours. I've very nearly got blue.
      further: >-
        It's copper for the blue, off the ship's bottom. I let them off in thunderstorms. I did a sort of dahlia last
        week.
    grudge:
      fact: $master had a gun fired for a joke while $name's head was beside the muzzle.
      proof:
        name: comic verses
        aliases: [verses]
        description: Written for a dinner, in the hand of $master.
        text: Our gunner peeped to see the bore, I touched the match, she heard no more. (Much laughter.)
      admits: I had a baby that spring. She's nine now. They tell me she sings.
      further: >-
        It was to make a lady jump. I was just looking to see if she was clean. I put my hand on the child's throat,
        when she does it.
      confesses: $master said something to me and laughed, and I thought, I'll never know what that was. And I went off.
    afterwards: $name gets her blue, over the harbour, and the whole town turns round so that she can see them say ooh.

  - role: lookout
    called: $given
    aliases: [watcher]
    pronoun: they
    voice: plain
    station: staff
    persona: Has the best eyes in the ship and reports what they see, without comment or tact.
    description: Lean and wind-burnt, in a knitted cap that has lost its bobble.
    presence: $name is gazing at the furthest thing there is.
    traits: [peeling ears, white creases round the eyes, long silences]
    greeting: Saw you a way off. You looked better.
    account: I sit up top and say what there is. Mostly there isn't.
    wish: To look at something close. A beetle, say.
    chat:
      - Cloud, there. It's nothing.
      - Everyone's going bald. I don't tell them.
      - It's round, you know. You can see it is.
    replies:
      - to: ["What can you see?", "What are you looking at?", "Is anything out there?"]
        says: More of it.
      - to: ["Your cap has lost its bobble.", "What are you gazing at?"]
        says: Blew off. And there's a speck. It'll be a gull by dinner.
      - to: ["Did I look better far off?", "Where did you see me?"]
        says: Most do. It's the detail.
      - to: ["What do you say when there's nothing?", "Isn't it dull up there?"]
        says: Nothing. It's a matter of saying it at the right time.
      - to: ["Why a beetle?", "Can't you see things close?"]
        says: I'm told they've got knees. I'd have to put it on another ship.
      - to: ["Which cloud?", "How do you know it's nothing?"]
        says: It's got no business in its face. The bad ones come with a flat bottom.
      - to: ["Who is going bald?", "Am I going bald?"]
        says: I don't tell them.
      - to: ["Can you really see that it's round?", "How can you tell it's round?"]
        says: Ships go down it, feet first. I used to report them sunk.
    gossip: $name saw something last voyage and never sang out, and hasn't been the same.
    belonging:
      name: woollen bobble
      aliases: [bobble]
      description: Bleached on top by a great deal of sky.
    want:
      item:
        name: smoked eyeshade
        aliases: [eyeshade, shade]
        description: A peak of green card on a tape.
      asks: Lost my eyeshade. It's all glare without.
      thanks: Better. You've a smut on your nose.
    secret:
      fact: $name once saw a mermaid, never reported it, and writes to her by bottle.
      doing: corking up a letter to a mermaid
      proof:
        name: addressed bottle
        aliases: [flask]
        description: To the Lady, 14 South, 31 West, or Near Offer.
      admits: She was eating a fish. She waved it. I'm meant to report everything, and I kept that.
      further: >-
        Off the Azores, nine years back. I just put the weather, and that I'm keeping well. I had a bottle back once,
        with a bite out.
    grudge:
      fact: $master ordered $name to unsee a raft with people on it, rather than lose a fair wind.
      proof:
        name: amended sighting
        aliases: [sighting]
        description: A leaf of the deck log, with one word scraped out.
        text: Lookout reports a raft, five persons, waving. Corrected by $master to weed.
      admits: I could see them for two hours. Nobody else could, after the first ten minutes.
      further: Seven, and one was holding up a shirt. I'd sung out. I was told that it was weed, and I said, Weed, aye.
      confesses: >-
        One had a yellow shawl. I told $master that, and was told it was weed. I wanted one thing to happen because I'd
        seen it.
    afterwards: $name finds a bottle on the anchor one morning, and will not say what was in it.

  - role: ward
    called: Miss $given
    aliases: [girl]
    pronoun: she
    voice: sly
    station: family
    persona: Nineteen, brought up at sea as a young lady, and quietly in possession of everybody's measure.
    description: Demure in sprigged muslin, with one coral earring and a sailor's walk.
    presence: $name is looking as though butter would keep indefinitely.
    traits: [downcast lashes, tar on her petticoat, a sampler never finished]
    greeting: I'm not supposed to talk to strangers, so do be quick and stop being one.
    account: I am the ward of $master. I do needlework, and am kept out of the sun and the will.
    wish: Something small and fast, with about six guns.
    chat:
      - I know nothing of ships. That brace wants hauling, I expect.
      - I faint on Thursdays, if it's useful.
      - What a lot one overhears, being ornamental.
    replies:
      - to: ["What are you sewing?", "How is the needlework?", "Do you like embroidery?"]
        says: I unpick it at night. I had the idea from a book.
      - to: ["Where is your other earring?", "You walk like a sailor."]
        says: I must have dropped it, swooning. And it's only that I was weaned on a slope.
      - to: ["You look very innocent.", "Why so demure?"]
        says: Thank you. It takes about ten minutes, with the hair.
      - to: ["I'm not a stranger now.", "Why can't you talk to strangers?"]
        says: They might tell me what things cost.
      - to: ["Why are you kept out of the sun?", "Aren't you in the will?"]
        says: Freckles take off five hundred pounds. I am in it as a sort of fixture.
      - to: ["Why six guns?", "Do you want a ship?"]
        says: Eight would be ostentatious, for an unmarried girl.
      - to: ["How do you know about braces?", "You know a lot about ships."]
        says: Is that what it's called? I thought it was the pretty string. It's still slack.
      - to: ["What have you overheard?", "Why faint on Thursdays?"]
        says: It's when they do the accounts, and I'm laid on the sofa in the same room.
    gossip: Half the crew owe money to somebody, and they all go quiet when $name walks by.
    belonging:
      name: coral earring
      aliases: [earring]
      description: A little red branch on a gold hook.
    want:
      item:
        name: unfinished sampler
        aliases: [sampler]
        description: It has said THOU GOD SEE for six years.
      asks: I've lost my sampler. Without it people can tell that I'm listening.
      thanks: Too kind. I might even do the S.
    secret:
      fact: $name runs the ship's dice game, and holds the notes of half the crew.
      doing: counting my winnings
      proof:
        name: weighted dice
        aliases: [dice]
        description: They are kept in a lavender bag, and are devoted to the number five.
      admits: A girl must have an accomplishment. I own the second cutter, and most of the carpenter.
      further: >-
        In the cable tier, in a cloak. I never cheat; I merely know what seven is. I'm owed four hundred pounds and a
        parrot.
    grudge:
      fact: $master has spent $name's inheritance and promised her in marriage to a creditor.
      proof:
        name: marriage bargain
        aliases: [bargain]
        description: Drawn up on a form meant for freight.
        text: >-
          Shipped by $master, one ward, in good order, in full settlement. Her own money having been laid out, no
          questions to be asked.
      admits: I'm to be delivered in the spring, dangers of the sea excepted. I had been hoping for the dangers.
      further: He is in tallow, and sixty. There is a bill of lading. I'm described as, in good order and condition.
      confesses: I offered to throw for it, and $master said that cargo doesn't get a throw. So I took one.
    afterwards: $name calls in her debts, and sails away in them.

  - role: nephew
    called: Lieutenant $family
    aliases: [lieutenant]
    pronoun: he
    voice: timid
    station: family
    persona: Sent to sea to be made a man of, and still waiting. Ends his orders with a question.
    description: Twenty-six, with a large Adam's apple. His sword hilt has a frayed loop where the tassel should be.
    presence: $name is trying to be in nobody's way, and is in it.
    traits: [a cracked voice, bruised shins, a hat held in both hands]
    greeting: Carry on? If you were?
    account: I'm the nephew. There's always been one of us at sea, and the others were quicker at hiding.
    wish: Sheep, I think? They seem to go where they like and nobody's court-martialled.
    chat:
      - The men are awfully good. They tell me what I've decided.
      - Is it port that's left? It was yesterday.
      - I did see a battle, but I was being sat on.
    replies:
      - to: ["Are you in charge?", "What are your orders?", "Are you an officer?"]
        says: Oh, I do hope not? Is there nobody behind me?
      - to: ["Where is your sword tassel?", "Your sword has lost something."]
        says: It came off? I was shutting it in a door.
      - to: ["You're in the way.", "Am I in your way?"]
        says: Am I? I'll go over there. That's where I was told not to be before.
      - to: ["Carry on with what?", "I wasn't doing anything."]
        says: Oh. Then belay? It's one or the other.
      - to: ["Why are you at sea?", "Where did the others hide?"]
        says: Gerald got into a clock. I'd only got as far as the curtains.
      - to: ["Why sheep?", "Do you know about sheep?"]
        says: Not really? But I feel we'd be starting level.
      - to: ["What have you decided?", "Do the men obey you?"]
        says: To take in a reef, apparently. It was very prompt of me.
      - to: ["Yes, port is left.", "Who sat on you in the battle?"]
        says: Even facing backwards? It was the coxswain. He said my mother had asked him to.
    gossip: $name passed for lieutenant with the highest marks ever known, and nobody can account for it.
    belonging:
      name: sword knot
      aliases: [tassel]
      description: A gold tassel, much twiddled.
    want:
      item:
        name: seamanship primer
        aliases: [primer]
        description: The corners are chewed.
      asks: You haven't seen a little blue book? It has what to shout in it.
      thanks: Oh, thank heaven. Avast! No, that's not the page.
    secret:
      fact: $name paid another man to sit his examination, and is secretly trying to learn the ropes.
      doing: learning my knots from a child's card
      proof:
        name: mangled bowline
        aliases: [bowline]
        description: A practice cord, tied to a card that begins The rabbit comes out of the hole.
      admits: He was an actor? He only charged five pounds. I do mean to catch up with him.
      further: I've got them written on my cuffs. I know eleven. He's a commander now, the actor, under another name.
    grudge:
      fact: $master had $name's old dog put ashore on a sandbank, to harden him.
      proof:
        name: improving memorandum
        aliases: [memorandum]
        description: It has been wet, and dried, and wet.
        text: The animal makes you soft, and was landed this morning while you slept. You will thank me. $master.
      admits: It covers at high water. I looked it up. It's the only sum I ever got right.
      further: >-
        She was called Biscuit. She thought it was a walk. She sat down to wait, and I was made to take the bearing.
      confesses: $master asked if I wasn't grateful, now I'd had time. And I didn't ask anybody. I just decided.
    afterwards: $name resigns, and is ordered about for the rest of his life by a contented collie.

  - role: aunt
    called: Lady $family
    aliases: [lady, old lady]
    pronoun: she
    voice: lofty
    station: family
    persona: Came aboard for a fortnight's air eleven years ago. Regards the ship as a badly run house.
    description: A ramrod in grey silk. Her turban has a socket for a plume, and no plume.
    presence: $name is disapproving of the motion.
    traits: [a rapping cane, mittens, an unlowered voice]
    greeting: Wipe your feet. I do not care what on.
    account: I am aunt to $master. Somebody had to be.
    wish: To have the whole thing carpeted.
    chat:
      - I call it downstairs, and they have learned to.
      - We have been to China, I am told. I did not get out.
      - That man is up the pole again.
    replies:
      - to: ["Do you like the ship?", "Why are you still aboard?", "Are you enjoying the voyage?"]
        says: It has no cellar, or else it is all cellar. I have not been given a straight answer.
      - to: ["Where is your plume?", "Your turban has lost its feather."]
        says: It has been knocked off by a beam. I have told them that the ceilings are absurd.
      - to: ["Don't you like the motion?", "Are you seasick?"]
        says: Certainly not. I merely see no need for it.
      - to: ["There's nothing to wipe my feet on.", "I have wiped my feet."]
        says: Then use the boy.
      - to: ["Why did somebody have to be aunt?", "Do you like being an aunt?"]
        says: It is not a thing that one likes. It is a thing that one enforces.
      - to: ["Why carpet a ship?", "Wouldn't a carpet get wet?"]
        says: Then they would have to be more careful with the sea.
      - to: ["It's called below.", "Did you not see China?"]
        says: It is called downstairs. And I saw some through a porthole; it appeared to be mostly shouting.
      - to: ["Which man is up the pole?", "That's the lookout."]
        says: He is there every time I look. I cannot think that he has a home.
    gossip: $name never takes off her mittens, and she once corrected the gunner's swearing.
    belonging:
      name: egret plume
      aliases: [plume]
      description: A white feather with a brass stem, made to fit a turban.
    want:
      item:
        name: ivory backscratcher
        aliases: [backscratcher]
        description: A tiny hand on a long stick.
      asks: My little ivory hand has been moved. I use it for pointing at faults.
      thanks: At last. You have a fault just there.
    secret:
      fact: $name was a pirate in her youth, and is tattooed from the wrists up.
      doing: powdering over my tattoos
      proof:
        name: flesh-tinted puff
        aliases: [puff]
        description: It has taken a faint print of a skull and the words NO QUARTER.
      admits: It was one season, and everybody was doing it. I was known as the Scourge. We need not tell the Dean.
      further: >-
        The summer of '68. I had a sloop, and a way with a boarding axe. It is why I am never seen in short sleeves.
    grudge:
      fact: $master sold $name's house while she was at sea, and has kept her afloat so that she should not find out.
      proof:
        name: auction notice
        aliases: [notice]
        description: Ten years old, with a woodcut of a porch.
        text: By order of $master, the owner being of unsound mind and abroad. House, contents and mulberry tree.
      admits: I have been sending instructions to the gardener every month. I wonder who has been laughing at them.
      further: >-
        It had a cedar. It is a school for boys. I asked in March whether the wistaria had taken, and was told that it
        had.
      confesses: >-
        They have cut down the mulberry. I was told so as though it were the score at cards. One does not forget how, I
        find.
    afterwards: $name takes a house in a cathedral close, and runs it under articles.

  - role: cousin
    called: Cousin $given
    aliases: [poor relation]
    pronoun: he
    voice: genial
    station: family
    persona: A lifelong guest who pays in good humour. Has a scheme for everything.
    description: Plump and shiny at the seams, in a yellow waistcoat with a bare ribbon where his eyeglass hung.
    presence: $name is patting his pockets, for form's sake.
    traits: [a ready laugh, somebody else's cravat, crumbs]
    greeting: My dear old thing! You haven't such a thing as a dollar? No, nor have I, isn't it a bond?
    account: Cousin to $master, on the side with no money. I make up the numbers.
    wish: To stand a round. Just to see their faces.
    chat:
      - Icebergs, towed to the tropics. I only need the rope.
      - I can't go ashore here, I'm too well remembered.
      - Are you going to finish that?
    replies:
      - to: ["What is your scheme?", Tell me about the icebergs., "Do you need money?"]
        says: Ground floor, old thing! Nine tenths of it is below the ground floor, that's the beauty.
      - to: ["Where is your eyeglass?", "That's a bright waistcoat."]
        says: >-
          Dropped off, old thing. It was only window, but I miss it. The waistcoat's so that I can be found at meals.
      - to: ["What are you looking for in your pockets?", "Have you lost your purse?"]
        says: Oh, there's nothing there. It's just polite to look surprised.
      - to: ["I haven't a dollar.", "Here's to being poor."]
        says: Then we'll say no more about it until you have.
      - to: ["What numbers do you make up?", "Which side has no money?"]
        says: Thirteen at table, fourth at whist. Mother married a man with a plan for canals.
      - to: ["Why stand a round?", "Have you never bought a drink?"]
        says: I'd say, No, no, put that away. I've practised it.
      - to: ["Wouldn't the icebergs melt?", "How much rope do you need?"]
        says: Only the outside! About four thousand miles.
      - to: ["Why can't you go ashore?", "No, you can't finish it."]
        says: Tailors, old thing. They've such memories. Just the crust, then?
    gossip: $name never has a penny, yet there's less brass about this ship every week.
    belonging:
      name: quizzing glass
      aliases: [eyeglass, monocle]
      description: Plain window glass, with a scrap of yellow ribbon.
    want:
      item:
        name: folding toothpick
        aliases: [toothpick]
        description: Gold, and never pawned.
      asks: My gold toothpick's adrift. It's the family estate, you know.
      thanks: The old place! How can I repay you? No, seriously, I can't.
    secret:
      fact: $name has been unscrewing the ship's brass fittings and selling them over the side.
      doing: unscrewing something to sell
      proof:
        name: pocket turnscrew
        aliases: [turnscrew, screwdriver]
        description: It is wrapped in a bumboat's price list, with three brass screws.
      admits: Only ones that weren't doing anything! Well, the one was, as it turned out.
      further: >-
        Hooks, mostly, and a few knobs. A man comes under the stern on Fridays. I'd no idea that one was holding the
        rudder.
    grudge:
      fact: $master suppressed the will that left half the family's money to $name.
      proof:
        name: grandmother's codicil
        aliases: [codicil]
        description: Properly witnessed, and scorched along one edge.
        text: Half to my grandson, who makes me laugh. I trust $master to see to it.
      admits: Thirty years I've sung for my supper, and it was my supper. One does feel a bit of an ass.
      further: Eleven thousand pounds. I've done the one about the curate at four hundred dinners, with the voices.
      confesses: >-
        $master told me to do my funny walk. I'd known for three days, and I did the walk. It was on the way back.
    afterwards: $name floats a company for towing icebergs, and to general dismay it pays.

  - role: half-sister
    called: Sister $given
    aliases: [nun, sister]
    pronoun: she
    voice: gentle
    station: family
    persona: A nun between convents, who sees the best in people and mentions the rest.
    description: A round face in a salt-stained wimple. Her rosary of cowrie shells has a knot where one is gone.
    presence: $name is telling her beads, and losing count.
    traits: [sandals, chapped hands, an attentive tilt]
    greeting: God keep you, dear. You look as if it might take some doing.
    account: $master and I had the same father, briefly. I am on my way to a mission, when anyone is going near it.
    wish: To be of use to someone who hasn't been warned.
    chat:
      - I pray for the fish too. They get so much of our trouble.
      - The men moderate their language, and then they can't work the ship.
      - It's a very large sea. I'm sure there's a reason.
    replies:
      - to: ["Will you pray for me?", Say a prayer for me., "Can I have a blessing?"]
        says: I'll put you in after the cook, dear. You'll seem quite easy.
      - to: ["Your rosary has lost a shell.", "Why is your wimple stained?"]
        says: It's the ninth Hail Mary; I just hum there. And it's spray, dear. I will stand at the front.
      - to: ["Have you lost count?", "What are you praying for?"]
        says: I get to about thirty and there's a porpoise.
      - to: ["Why would I take some keeping?", "God keep you too."]
        says: You've the look of someone who opens things.
      - to: ["Where is your mission?", "How long have you been on the way?"]
        says: On an island, dear. Six years. We always seem to just miss it.
      - to: ["Who has been warned?", "Are you not of use?"]
        says: I do try. They see me coming with the ointment, and go up the mast.
      - to: ["Why pray for fish?", "What trouble do the fish get?"]
        says: Everything we drop, dear, and then the cook.
      - to: ["Why can't they work without swearing?", "Why is the sea so large?"]
        says: It seems that the ropes have no other names. As for the sea, I think He was enjoying Himself.
    gossip: $name has been on her way to that mission for six years, and twice we've sailed straight past it.
    belonging:
      name: cowrie bead
      aliases: [cowrie]
      description: A small shell, pierced, and polished by prayer.
    want:
      item:
        name: pocket psalter
        aliases: [psalter]
        description: Swollen to twice its size.
      asks: I have lost my psalter. I know the words, but I like to hold on to something.
      thanks: Bless you. It's fallen open at the sea monsters, it always does.
    secret:
      fact: $name has fallen in love with the sea, and hides whenever the ship nears her mission.
      doing: writing to tell my convent that I am delayed again
      proof:
        name: drafted excuses
        aliases: [excuses]
        description: Contrary winds, fever and whales, each ticked off with a little cross.
      admits: I was called to an island, dear, and I find it was the getting there. I've been so happy. It's dreadful.
      further: >-
        In the sail locker, with a bun, until the anchor's up. Three times now. They've sent to ask if I was eaten.
    grudge:
      fact: $master let their father die in a paupers' hospital while telling $name that he was well cared for.
      proof:
        name: almshouse return
        aliases: [return]
        description: A printed form, with the blanks filled in.
        text: >-
          The old man asked daily for his daughter. Applied to $master for her address and two shillings. Both refused.
      admits: I have forgiven it every morning for a year. It doesn't seem to keep.
      further: >-
        I was told that he had a room with a fire, and asked after me. It was a ward of forty. He'd a number on his
        foot.
      confesses: I went to say that I forgave it. And $master gave me two shillings.
    afterwards: $name is made chaplain to the packet service, and never arrives anywhere for long.

  - role: stepson
    called: Master $given
    aliases: [youth, poet]
    pronoun: he
    voice: lofty
    station: family
    persona: Twenty, and a poet of the tempest, which he has so far watched through a window.
    description: He wears an open collar in all weathers, and a black cloak held by half a clasp.
    presence: $name is standing where his hair will blow.
    traits: [a cultivated pallor, a slight cold, inky lips]
    greeting: You find me desolate. No, stay, it's better with someone there.
    account: The world calls me stepson to $master. The ocean knows me by another name.
    wish: To be drowned young, and then read the notices.
    chat:
      - Nothing rhymes with ocean but motion and lotion. It is a conspiracy.
      - I am at one with the storm, up to about force four.
      - Nobody here has suffered. They've only been hurt.
    replies:
      - to: [Read me a poem., "What do you write?", Recite something.]
        says: O Sea. That is as far as it is finished, but I think it is all there.
      - to: ["Aren't you cold in that collar?", "Your cloak has half a clasp."]
        says: Bitterly. And the other half has left me, as all things do.
      - to: ["Why are you standing there?", "Your hair is blowing."]
        says: I had not noticed. Is it better from the left?
      - to: ["Why are you desolate?", "Shall I go?"]
        says: It is not about anything. That would be mere disappointment.
      - to: ["What does the ocean call you?", "What is your other name?"]
        says: It is a sort of long sigh. I cannot do it indoors.
      - to: ["Why do you want to drown?", "How would you read the notices?"]
        says: That is the flaw. I have written several, to be going on with.
      - to: ["What about devotion?", "Notion rhymes with ocean."]
        says: I have been through all that. It is like being offered mutton.
      - to: ["What happens above force four?", "Have you really suffered?"]
        says: I am at one with a bucket. But I feel it more than others would.
    gossip: $name sneers at the hands' songs, but he mouths the words before they get to them.
    belonging:
      name: serpent clasp
      aliases: [clasp]
      description: Half a cloak fastening, in the form of a snake in low spirits.
    want:
      item:
        name: black muffler
        aliases: [muffler, scarf]
        description: Hand-knitted, with a name tape.
      asks: I have lost a muffler. I defy the elements, naturally, but it goes to my chest.
      thanks: I shall wear it ironically. Oh, that's better.
    secret:
      fact: $name is the unknown author of the fleet's favourite comic song, The Lobster in the Bed.
      doing: writing another verse about the lobster
      proof:
        name: rhyme sheet
        aliases: [rhymes]
        description: Claws, drawers, pause and applause, in an exquisite hand.
      admits: It took ten minutes. It is sung in five oceans. My Ode took three years, and is propping a table.
      further: >-
        I was shaving. It came entire, with the chorus. I hear them at the capstan, and have to look as if it hurt.
    grudge:
      fact: $master sold the jewels and letters of $name's dead parent, by weight.
      proof:
        name: dealer's docket
        aliases: [docket]
        description: Pinned to a corner of blue notepaper.
        text: >-
          From $master, trinkets, 9 oz. Also old letters marked For my son when he is grown, 2 lb, for wrapping fish.
      admits: I've been round every fishmonger in the port. I have half a page. I can't even make a poem of it.
      further: Eleven pounds of letters, at twopence. My half page says, and tell him that I always. Then it is haddock.
      confesses: >-
        I asked what they had said, and $master hadn't read them. I had always wondered what it would be like to feel
        something.
    afterwards: $name owns up to the lobster, and is buried sixty years later in the Abbey.

  - role: naturalist
    called: Professor $family
    aliases: [professor, scientist]
    pronoun: she
    voice: childlike
    station: guest
    persona: Seventy, and as delighted by a worm as she was at five. Notices people only as habitats.
    description: Tiny and wet to the elbows, with a bandolier of corked tubes and one loop empty.
    presence: $name is following something small with her nose almost on it.
    traits: [a moving pocket, a squashed bonnet, round eyes]
    greeting: Keep still! Oh, it's flown. You had such a good one on you.
    account: I do barnacles. They stand on their heads and kick food into their mouths! All their lives!
    wish: To be swallowed by something, and take notes.
    chat:
      - This ship is eleven kinds of animal, if you count the bottom.
      - I licked it, and I couldn't say Wednesday for a week!
      - Do you want to hold it? It's mostly stomach.
    replies:
      - to: ["What was on me?", "What flew away?", "What is in your pocket?"]
        says: I don't know! That's what's so lovely!
      - to: ["Why are you wet?", "One of your tubes is missing."]
        says: I've had my arms in something! And that tube had a worm in it, so do look where you sit.
      - to: ["What are you following?", "What have you found?"]
        says: A mite! He's going somewhere, and I've been with him since breakfast.
      - to: ["Tell me about barnacles.", "Why barnacles?"]
        says: They swim about as babies, and then they glue their foreheads to something for ever. Like curates!
      - to: ["What would you like to be swallowed by?", "How would you get out?"]
        says: A basking shark! I haven't thought about out.
      - to: ["Which eleven animals?", "What lives on the bottom?"]
        says: Worm, gribble, goose barnacle, and a sort of jelly that I'm calling Susan.
      - to: ["What did you lick?", "Why did you lick it?"]
        says: A sea slug! Well, it was that colour, and one has to know.
      - to: ["I don't want to hold it.", "What is mostly stomach?"]
        says: It's a starfish. It puts it outside to eat. Oh, look, it likes you.
    gossip: $name had a jar with a warning on it, and now she's got a jar.
    belonging:
      name: specimen tube
      aliases: [tube, vial]
      description: Corked, with something inside waving its legs.
    want:
      item:
        name: muslin dip net
        aliases: [dip net]
        description: Mended with a piece of petticoat.
      asks: I've lost my net, and things keep going by!
      thanks: Hooray! You can have the next new worm. It'll have your name on for ever.
    secret:
      fact: $name has let a venomous centipede escape, and is hunting it without telling anyone.
      doing: calling softly to a centipede
      proof:
        name: baited matchbox
        aliases: [matchbox]
        description: It holds a bit of bacon, and is labelled Come Home Augustus.
      admits: He's only nine inches, and it's hardly ever fatal. Do shake out your boots, though. Gently, for his sake.
      further: >-
        He's called Linnaeus, and he likes the warm. I put down little saucers of cockroach. Has anyone complained of a
        tickle?
    grudge:
      fact: $master had forty years of $name's specimens emptied overboard, for the spirit that they were kept in.
      proof:
        name: cellar order
        aliases: [order]
        description: It smells faintly of squid.
        text: The rum being out, the old woman's jars are to be strained. Solids over the side. $master.
      admits: There was one that nobody else has ever seen. I can't even prove it had a face.
      further: Two thousand jars. It was served out as grog. They said that it had a tang.
      confesses: $master said they were only slugs. And I thought, well, you're only a mammal.
    afterwards: $name finds Augustus in her own bonnet, with forty young.

  - role: castaway
    called: $given
    aliases: [maroon, hermit]
    pronoun: he
    voice: childlike
    station: guest
    persona: Nine years alone on an island, and not yet used to replies. Consults himself aloud.
    description: Beard to the belt, and a goatskin suit fastened with toggles, one of them missing.
    presence: $name is marvelling quietly at the number of people.
    traits: [hoarded crusts, a sideways scuttle, a smell of goat]
    greeting: Here's another! Say good day. I was going to. Good day!
    account: Nine years on a rock, we were. I was Governor. It was a close vote.
    wish: Toast. We talk about it a good deal.
    chat:
      - Spoons! Who thought of that?
      - I made it a Tuesday, and they say it's Friday. Somebody's had three days off me.
      - You needn't answer. The goat never did.
    replies:
      - to: ["Who are you talking to?", "Who is we?", "Why do you say we?"]
        says: Just him. He was there when I landed, and we've had to get along.
      - to: ["Is that goatskin?", "You've lost a toggle."]
        says: It was a friend of ours. The toggle's gone; I said he should have sewn it, and he said I should.
      - to: ["Are there too many people?", "What are you marvelling at?"]
        says: All different! And they keep going when you're not looking.
      - to: ["Good day to you both.", "Who was going to say it?"]
        says: He was. I was. We take turns, and it comes out together.
      - to: ["Who did you beat in the vote?", "What was the rock like?"]
        says: Him. One all, and the goat abstained. It was a quarter mile, and we knew every inch.
      - to: ["Why toast?", "Haven't you had toast yet?"]
        says: They've offered. But we've looked forward so long, we don't like to spoil it.
      - to: ["Spoons are useful.", "What did you eat with?"]
        says: A little pond on a stick! We'd been using a limpet.
      - to: ["What happened to the three days?", "Tell me about the goat."]
        says: We think it was the fever. The goat would know, but she never gave anything away.
    gossip: For a man who's been rescued, $name takes a great interest in where the boats are kept.
    belonging:
      name: bone toggle
      aliases: [toggle]
      description: Whittled from a goat, with a tuft still attached.
    want:
      item:
        name: painted coconut
        aliases: [coconut]
        description: It has a patient expression.
      asks: Have you seen the Lord Chief Justice? Round, brown, doesn't say much.
      thanks: My lord! We were so worried. He thanks you. That's him thanking you.
    secret:
      fact: $name hates being rescued, and is collecting stores to go back to his island.
      doing: packing to run away to my island
      proof:
        name: hoarded seeds
        aliases: [seeds]
        description: Twists of turnip and marigold, marked For Home.
      admits: Everyone's so kind, and it never stops. We were somebody, there. And the goat won't know where I've gone.
      further: We've eleven biscuits, a nail and a spoon. It's only nine hundred miles. He wants to take toast.
    grudge:
      fact: It was $master who marooned $name, and who has since failed to recognise him.
      proof:
        name: marooning warrant
        aliases: [warrant]
        description: Kept nine years in a shell.
        text: For answering back, to be set on the next land with a biscuit. Call for him in a week. $master.
      admits: A week. We kept the fire in for the first four years. We're not cross. I am. Well, he is.
      further: >-
        Just fill the casks, we were told, and we'll be back on the tide. I said good morning on Tuesday, and was given
        a penny.
      confesses: We said, do you know us? And $master said, should I? So we had a vote.
    afterwards: $name is put back, at his own request, and the goat pretends not to have noticed.

  - role: insurance agent
    called: Mrs $family
    aliases: [agent, insurer]
    pronoun: she
    voice: brisk
    station: guest
    persona: Sees everything as a risk with a price on it, and quotes it.
    description: Trim and forty, in a cork waistcoat from which one block has come unstitched.
    presence: $name has placed herself nearest the way out.
    traits: [a waterproof notebook, sensible boots, a testing prod]
    greeting: Age? Swim? Smoke in bed? Eleven per cent.
    account: I write policies on hulls and lives. I'm aboard to see what we've let ourselves in for.
    wish: To die at eighty-one and a half, as expected.
    chat:
      - More are lost to ladders than to pirates.
      - I never say Act of God. He has lawyers.
      - Don't lean there. That's excluded.
    replies:
      - to: ["Why the cork waistcoat?", "What are you wearing?", "Do you expect to sink?"]
        says: Every ship sinks, unless something else happens to it first.
      - to: ["A block has come off your waistcoat.", "Why are you by the door?"]
        says: Four per cent less buoyant; I have allowed for it. And most people who get out were near it.
      - to: ["Why eleven per cent?", "Yes, I can swim."]
        says: That only makes it take longer. Eleven stands.
      - to: ["Is the ship a good risk?", "What have you let yourselves in for?"]
        says: I put a hatpin into her on Monday, and have not had it back.
      - to: ["Why eighty-one and a half?", "How do you know when you'll die?"]
        says: Tables. It will be a February.
      - to: ["Are ladders so dangerous?", "Worse than pirates?"]
        says: People are careful of pirates.
      - to: ["What do you say instead?", "Who are God's lawyers?"]
        says: Perils of the sea. You have met bishops.
      - to: ["What else is excluded?", "Why can't I lean here?"]
        says: War, worm, and anything that you were enjoying at the time.
    gossip: $name is so very careful, and yet her hair's often wet in the mornings.
    belonging:
      name: cork block
      aliases: [float]
      description: Cut to fit a waistcoat, with neat broken stitches.
    want:
      item:
        name: mortality ready-reckoner
        aliases: [ready-reckoner, reckoner]
        description: Thumbed black at the sailors' page.
      asks: I've mislaid my reckoner. I'm having to guess how long people have got.
      thanks: Obliged. Oh. Well, do enjoy the summer.
    secret:
      fact: $name dives from the yardarm in the dark for the thrill of it, which voids her own policy.
      doing: getting ready to jump off something
      proof:
        name: oiled bathing cap
        aliases: [bathing cap]
        description: Heights are inked inside the band, rising to ninety feet.
      admits: One in forty, each time. I've done thirty-eight. I have never felt so well.
      further: Ninety feet. There is about a second and a half in which nothing is covered at all.
    grudge:
      fact: $master scuttled a ship that $name's father had insured, and paying the claim ruined him.
      proof:
        name: diver's report
        aliases: [report]
        description: Marked Too Late to Be of Use.
        text: Six auger holes, bored from within. The cargo claimed by $master as silk is wet sand.
      admits: He paid in full, on the day, and sold his bed to do it. I have been reviewing the file.
      further: >-
        She went down in a flat calm, with a cargo of bricks marked Silk. He knew. He said that a policy was a promise.
      confesses: $master asked me for a quotation, on the life. I said I couldn't offer one.
    afterwards: $name stops at thirty-nine, and is insufferable about it.

  - role: prisoner of war
    called: Capitaine $family
    aliases: [prisoner, frenchman]
    pronoun: he
    voice: weary
    station: guest
    persona: An enemy officer on parole, whom both sides have forgotten to exchange. Shrugs in complete sentences.
    description: An elegant ruin in a foreign uniform, with a faded ribbon from which the cross has dropped.
    presence: $name is enduring things, with a certain style.
    traits: [a drooping moustache, turned cuffs, a sigh]
    greeting: I surrender. Forgive me, it saves time.
    account: I gave my word not to escape. That was two wars ago. I believe we are at present allies.
    wish: A sauce. Any sauce.
    chat:
      - I am worth two lieutenants, but nobody has the change.
      - You boil it, and then you are sad. Why boil it?
      - My ship was prettier. She is prettier still, as a reef.
    replies:
      - to: ["Why do you surrender?", "Are you a prisoner?", "Why not escape?"]
        says: I gave my word. It was the only thing that they had not already taken.
      - to: ["What uniform is that?", "Where is your cross?"]
        says: Of a navy that has since changed its hat. The cross has fallen; it was for gallantry, so it is no loss.
      - to: ["What are you enduring?", "Are they treating you badly?"]
        says: With great kindness, and cabbage.
      - to: ["Why don't you go home?", "If we're allies, aren't you free?"]
        says: Nobody has the form. I was captured by a department that no longer exists.
      - to: ["Is there no sauce here?", "What sauce would you like?"]
        says: There is a thing called gravy. I have asked what it is for.
      - to: ["Why haven't you been exchanged?", "Why two lieutenants?"]
        says: It is the tariff. They offered one and a chaplain, and we were both insulted.
      - to: ["Why do we boil everything?", "Don't you like our cooking?"]
        says: I think that you are afraid it may still be alive, and have opinions.
      - to: ["What was your ship called?", "How did she become a reef?"]
        says: L'Espérance. She has anemones now, all along the gun deck.
    gossip: $name pines for home, but he goes and lies down whenever a boat comes with a white flag.
    belonging:
      name: enamel cross
      aliases: [cross]
      description: A foreign order for valour, chipped.
    want:
      item:
        name: garlic clove
        aliases: [garlic]
        description: Wrapped in silk, like a relic.
      asks: I had one clove of garlic. I did not eat it, you understand. I visited it.
      thanks: Ah, my country. Leave us a moment.
    secret:
      fact: $name has come to love captivity and suet pudding, and has dodged three exchanges.
      doing: eating cold suet pudding
      proof:
        name: pudding cloth
        aliases: [cloth]
        description: Licked clean, and folded with foreign elegance.
      admits: It is grey, it is heavy, it asks nothing of me. At home I should have to be brilliant again.
      further: >-
        The one with the currants, that is called a dog. When the cartel ship comes I have a fever. I keep a little soap
        for it.
    grudge:
      fact: $master fired into $name's ship after she had surrendered.
      proof:
        name: eyewitness deposition
        aliases: [deposition]
        description: Sworn by a gun captain on his deathbed.
        text: Their flag was down and they were standing about. $master said it was a pity to waste the loading.
      admits: I had told them it was over, and they could stand up. They trusted me. Forty-one.
      further: >-
        The flag was down. I had my sword by the blade, to give it. It was said afterwards that there had been smoke.
      confesses: I promised not to escape, and I have not. About this, nobody thought to ask.
    afterwards: $name is exchanged at last, and has himself captured again within the month.

  - role: pearl dealer
    called: Senhora $family
    aliases: [dealer, senhora]
    pronoun: she
    voice: gruff
    station: guest
    persona: Began as a diver and now owns the boats. Spends words as if she had to hold her breath for them.
    description: Deep-chested and sixty, with a rope of black pearls that has been knotted where it broke.
    presence: $name is breathing about twice a minute.
    traits: [scarred fingers, bloodshot eyes, a small pair of scales]
    greeting: Buying or gawping?
    account: Dived twenty years. Counted who got rich. Came up.
    wish: Never to see another oyster.
    chat:
      - It's a sore, a pearl. People forget.
      - Rub it on your teeth. Works on promises too.
      - Sharks are all right. They don't haggle.
    replies:
      - to: ["How much are the pearls?", "Are the pearls for sale?", "What do they cost?"]
        says: More than that coat. Gawping, then.
      - to: ["Your pearls have been knotted.", "Why do you breathe so slowly?"]
        says: Rope broke, and I'm one short. And twice is plenty. Rest of you are just fidgeting.
      - to: ["Only gawping.", "I might be buying."]
        says: Gawp from there, then. You're fogging them.
      - to: ["How deep did you dive?", "Who got rich?"]
        says: Twelve fathom, on a stone. Man in the boat, with the hat.
      - to: ["Don't you like oysters?", "How many have you opened?"]
        says: Million. Like being sneezed on by a rock.
      - to: ["How is a pearl a sore?", "How are pearls made?"]
        says: Something gets in, and it can't get it out, so it makes it smooth. I know people like that.
      - to: ["Why rub it on your teeth?", "How do you test a promise?"]
        says: Real ones are gritty.
      - to: ["Have you met sharks?", "Aren't you afraid of sharks?"]
        says: One had a look at me every day for a year. Never made an offer.
    gossip: $name buys a lot of fish scales and glass beads, for someone in the real thing.
    belonging:
      name: black pearl
      aliases: [pearl]
      description: Drilled, with a wisp of broken silk.
    want:
      item:
        name: turtleshell nose clip
        aliases: [clip]
        description: Worn thin.
      asks: Had a nose clip. My mother's. Worth nothing. Want it.
      thanks: Hm. Yes. That's the one thing I'd not sell.
    secret:
      fact: $name's famous pearls are all false, since she cannot bear to send anyone down for real ones.
      doing: dipping glass beads in fish silver
      proof:
        name: half-coated bauble
        aliases: [bauble]
        description: A priceless pearl on one side and a bit of bottle on the other.
      admits: Glass. Ten years. My divers sit in a shed and make them, and they've all got their hearing.
      further: Fish scale and wax, inside the glass. There's a duchess wearing our shed.
    grudge:
      fact: $master kept $name's daughter diving for a dropped trinket until she did not come up.
      proof:
        name: hire note
        aliases: [hire]
        description: A few lines, with a coin still stuck to them.
        text: To one girl, nine descents after the snuffbox of $master, at a penny. The ninth not completed, eightpence.
      admits: Eightpence. I've still got it. Came aboard to look at the face.
      further: It was a shoe buckle, thrown in for fun. She got it the fifth time. It was in her hand.
      confesses: $master offered me snuff. Same box. It had been in a pocket all the time.
    afterwards: $name's pearls are worn at three coronations, and nobody drowns.

  - role: envoy
    called: Secretary $family
    aliases: [secretary, diplomat]
    pronoun: she
    voice: dutiful
    station: guest
    persona: >-
      Sent by a small island kingdom to present a treaty, and passed from ship to ship ever since. Speaks for her queen
      in the plural.
    description: Young and very straight, in a cape of yellow feathers with a bald patch at the shoulder.
    presence: $name is waiting to be received.
    traits: [a sealed bamboo case, formal bows, chilblains]
    greeting: We greet you, and your ancestors, if convenient.
    account: We are instructed to see your king. We have so far seen a number of people who will mention it.
    wish: To go home and say that it is done. I should like that. We should.
    chat:
      - We have discovered your country, but do not intend to keep it.
      - At home this would be called a canoe with a shed on.
      - We are instructed to admire things. That is a good bucket.
    replies:
      - to: ["Where are you from?", "What is your country?", "Where is your kingdom?"]
        says: In the middle. Your maps have put it at the edge, but we do not take offence.
      - to: ["Your cape has a bald patch.", "What are those feathers?"]
        says: Some have come away. It took nine thousand birds, one feather each, and they were all thanked.
      - to: ["Who is going to receive you?", "How long have you waited?"]
        says: We do not know. Fourteen months. We have been given a ticket.
      - to: ["My ancestors are dead.", "I greet yours too."]
        says: So are ours. It is no reason to be rude to them.
      - to: ["Why do you want to see the king?", "Why do you say we?"]
        says: We have a treaty for him. And there are eleven thousand of us; I am only the part that came.
      - to: ["Are you homesick?", "When will you go home?"]
        says: We are not instructed to be. I am, in the evenings.
      - to: ["You discovered our country?", "Why won't you keep it?"]
        says: On the ninth of May. It is damp, and there are people on it already.
      - to: ["Don't you like our ship?", "What else have you admired?"]
        says: It is a very good shed. We have also admired a bishop, and some soup.
    gossip: $name never lets that treaty out of its case, and she went grey when somebody mentioned the goat.
    belonging:
      name: yellow feather tuft
      aliases: [tuft]
      description: Tiny feathers, knotted to a scrap of fine netting.
    want:
      item:
        name: fly whisk
        aliases: [whisk]
        description: A badge of rank, with a carved handle.
      asks: Our whisk is missing. Without it we are only a person on a boat.
      thanks: The kingdom is obliged. You are now a sort of duke.
    secret:
      fact: The treaty that $name carries was eaten by a goat, and she is forging another from memory.
      doing: forging a treaty
      proof:
        name: potato seal
        aliases: [potato]
        description: Half a potato, carved with a royal turtle.
      admits: I looked away for one minute. I have remembered most of it, and improved the part about fishing.
      further: >-
        I have the seal nearly right, in candle wax and a button. It was a very long treaty. The goat was ill for a
        week.
    grudge:
      fact: $master has been carrying $name in circles on purpose, while agents buy up her country.
      proof:
        name: agent's advice
        aliases: [advice]
        description: In a commercial cipher, with the meaning pencilled over.
        text: To $master. Keep the native lady afloat six months more, and we shall have the harbour and both springs.
      admits: We have passed the same lighthouse four times. We come of navigators. Did they think we would not notice?
      further: Each time, we are told that it is a different lighthouse. There is the same shirt on the line.
      confesses: We were given full powers, for peace or war. I tried the first for three years.
    afterwards: $name gets her treaty signed, and the part about fishing is still causing pain at the Admiralty.
