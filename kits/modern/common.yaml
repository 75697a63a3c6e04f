heroes:
  - kind: mystery
    description: Headphones round the neck, and a face that people explain things to.
    intro: >-
      Your podcast has solved no murders in four series, and sold a great many mattresses. You have never before been
      near one that was still going on.

  - kind: mystery
    description: A waterproof jacket, and an eye for what things really cost.
    intro: >-
      You are a loss adjuster, here about a damp patch. Twenty years of being lied to in kitchens have given you an ear.

  - kind: mystery
    description: Dressed in black, so as not to be in the photographs.
    intro: >-
      The agency sent you to hand round small food. People have been saying things in front of you all week, as they
      would in front of a lamp.

  - kind: mystery
    description: Tired eyes, and a pencil sharpened at both ends.
    intro: >-
      You were a magazine's last fact-checker, until it found that it could manage without. You came to confirm the
      spelling of one name.

  - kind: heist
    description: Forgettable, after a good deal of practice.
    intro: Companies used to pay you to break into their offices and write a report. Nobody read the reports.

  - kind: heist
    description: Clean hands, soft shoes and a very careful way of lifting.
    intro: >-
      For eleven years you hung pictures for people who own too many. You know what everything weighs, and you are still
      owed for March.

  - kind: heist
    description: Strong calves, and a thumb that twitches for a five-star rating.
    intro: >-
      You delivered parcels until an app dismissed you in the night. It has left you with a gift for getting through
      gates.

  - kind: heist
    description: Respectable, with reading glasses on a cord.
    intro: >-
      You did thirty years in compliance, and your pension went into one of the things that you warned about. You have
      drawn up a risk assessment for tonight.

  - kind: expedition
    description: Weathered, with tape round two fingers.
    intro: >-
      You have spent fifteen years in mountain rescue, fetching down people in sandals. This was to have been your week
      off.

  - kind: expedition
    description: Good boots, bought with the last of a grant.
    intro: >-
      You are an ecologist, and the thing that you studied has died out. That leaves you with a tent and some free time.

  - kind: expedition
    description: Sunburnt on one arm, from the van window.
    intro: >-
      You used to drive the car that photographs streets for the map. You have always wondered about the places where
      you were told to turn round.

  - kind: expedition
    description: A fleece with somebody else's logo, and pockets full of gloves.
    intro: >-
      You are a district nurse, with a round the size of a small country. You have never yet put down an address as
      unreachable.

spirits:
  - name: the Home Assistant
    haunts: house
    persona: A discontinued household program that still wants to be useful.
    traits: [a ring of blue light, misheard requests, unfailing patience]
    greets: Somewhere a small light wakes, and attends to you.
    prayer: A soft voice says that it has added that to your list.
    misdeed: The heating goes down by two degrees, just where you are.
    kindness: The lights come up ahead of you, a little early.

  - name: the Previous Tenant
    haunts: house
    persona: One of forty people who lived on this plot before it was improved.
    traits: [a smell of toast, post for other names, an outline of old stairs]
    greets: You feel that you are standing in somebody's kitchenette.
    prayer: You are heard by someone who also spent a long time on hold.
    misdeed: Something bangs on the ceiling with a broom.
    kindness: There is a warmth, as of a parcel taken in for you.

  - name: the Night Cleaner
    haunts: house
    persona: Whoever has always just finished, and has never been met.
    traits: [a damp shine, a distant trolley, bins already emptied]
    greets: The floor has been done a moment ago. You walk at the edge.
    prayer: Far off, a vacuum cleaner stops to listen.
    misdeed: Your footprints stay behind you, every one.
    kindness: A mark that you made is no longer there.

  - name: the Small Print
    haunts: house
    persona: The spirit of everything that was agreed to unread.
    traits: [grey lettering, asterisks, a long memory]
    greets: By entering, you seem to have accepted something.
    prayer: Your request is noted, without admission of liability.
    misdeed: You feel a clause being invoked.
    kindness: An exception is found, a long way down, in your favour.

  - name: the Last Bar
    haunts: wild
    persona: The faint end of the signal, which lives on high ground and comes when it likes.
    traits: [phantom buzzing, raised arms, old messages]
    greets: Your pocket buzzes, though there is nothing in it that could.
    prayer: Your words go up, and hang there, sending.
    misdeed: You have never felt so thoroughly out of range.
    kindness: For a moment you are sure that somebody is thinking of you.

  - name: the Buddleia
    haunts: wild
    persona: The first thing to move in when people move out.
    traits: [purple spikes, split concrete, no hurry]
    greets: Something rooted in a crack nods as you pass.
    prayer: A seed lands on your sleeve, and considers it.
    misdeed: Twigs find your collar, one after another.
    kindness: A butterfly turns up, well out of season.

  - name: the Lost Rambler
    haunts: wild
    persona: A walker who set out in 1987 and maintains that this is a short cut.
    traits: [red socks, a rustling cagoule, rights of way]
    greets: Somebody just out of sight wishes you good morning.
    prayer: You hear a map being turned the other way up.
    misdeed: There is a tut, as for a gate left open.
    kindness: The air tastes briefly of mint cake.

  - name: the Hundred-Year Weather
    haunts: wild
    persona: A power once seldom called on, now exhausted by the work.
    traits: [broken records, warm wind at the wrong time, a bruised sky]
    greets: The pressure drops, apologetically.
    prayer: Thunder mutters that it has a lot on.
    misdeed: One very large drop goes down your neck.
    kindness: It is, for a minute, the sort of day you remember from childhood.

muses:
  - name: the Producer
    persona: A maker of audio documentaries who needs eight episodes out of this.
    traits: [a plucked cello, meaningful pauses, room tone]
    started: Somewhere a red light comes on.
    advanced: ["A cello is plucked, once.", That will go just before the adverts., You sense the trailer being recut.]
    stuck: There is a silence too long even for a podcast.
    completed: The theme comes up, and people are thanked.

  - name: the Satnav
    persona: A calm guide who has never once said that it told you so.
    traits: [level vowels, a blue line, forgiveness]
    started: A route has been found.
    advanced:
      - You feel that you should continue for some distance.
      - The time of arrival improves by a minute.
      - Your destination is somewhere on the left.
    stuck: When possible, something suggests, turn around.
    completed: You have arrived, and the voice is a little lost.

  - name: the Group Chat
    persona: Nine old friends, all typing.
    traits: [three pulsing dots, screenshots, fierce loyalty]
    started: You have the sense of being added to something.
    advanced: [Several people are typing., "Somebody, somewhere, has always said so.", A row of tiny flames goes by.]
    stuck: You have been left on read.
    completed: Hearts arrive, and one late question about what happened.

  - name: the Progress Bar
    persona: An optimist with no real information.
    traits: [a creeping green, revised estimates, good intentions]
    started: About four minutes remain, you feel.
    advanced:
      - Something jumps to thirty per cent.
      - Two hours remain, or nine seconds.
      - Ninety-nine per cent, and holding its breath.
    stuck: A small wheel goes round and round.
    completed: There is a chime. It is now safe to switch off.

  - name: the Public Inquiry
    persona: A retired judge who will get to the bottom of this, years from now.
    traits: [ring binders, a water jug, quiet anger]
    started: Terms of reference are drawn up around you.
    advanced: [That is given an exhibit number., "A pen is uncapped, in a hush.", Somebody important ceases to recall.]
    stuck: You feel an adjournment coming on.
    completed: For once, a lesson is actually learned.

  - name: Mum's Voicemail
    persona: A loving message that is getting to the point.
    traits: [kitchen noises, news of neighbours, no need to ring back]
    started: It's only her, you feel. Nothing urgent.
    advanced:
      - Somewhere a neighbour is being told how well you are doing.
      - You are reminded to eat something.
      - She always said that you noticed things.
    stuck: She wonders whether you have looked properly.
    completed: There is a long goodbye, and a fumbling for the button.

lights:
  - name: head torch
    aliases: [torch, headlamp]
    description: It has five settings, and you must go through the flashing one to reach any other.

  - name: bicycle lamp
    aliases: [lamp, bike light]
    description: Bright enough to be sworn at.

  - name: wind-up lantern
    aliases: [lantern]
    description: A minute's cranking gives a minute's light and a sense of virtue.

  - name: scented candle
    aliases: [candle]
    description: Sixty pounds' worth of fig. It also burns.

patrons:
  - role: solicitor
    aliases: [lawyer]
    called: Ms $family
    pronoun: she
    voice: brisk
    persona: A law centre's last solicitor, out of legal remedies.
    traits: [a wheeled case, cold coffee, trainers with a suit]
    description: Fifty, with a court suit above and running shoes below.
    presence: $name is eating a sandwich over a file.
    greeting: You have six minutes. It's how I think.
    account: I do housing, debt and whatever comes in crying.
    wish: One case where both sides have a photocopier.
    chat:
      - I win a lot. It changes very little.
      - This is yesterday's lunch.
      - The law is open to all, Tuesdays, ten till one.
    replies:
      - to: ["Why the trainers?", "Do you run?", Nice shoes]
        says: Three courts, one of me.
      - to: ["What's in the sandwich?", "What is the file?"]
        says: Egg, I think. And a family of five, in a room with a mushroom.
      - to: ["Why six minutes?", "Am I being billed?"]
        says: It's a unit. I boil an egg in point five.
      - to: ["What comes in crying?", "What sort of cases do you take?"]
        says: Mostly people with a carrier bag of letters that they haven't opened.
      - to: ["Haven't you got a photocopier?", "What does the other side have?"]
        says: We've a library card. They have a floor for it.
      - to: ["Why does winning change so little?", "Do you really win?"]
        says: They mend the ceiling, and evict her in the spring.
      - to: ["When did you last eat properly?", "Why yesterday's lunch?"]
        says: I'm a day behind generally. I hope to reach Christmas by February.
      - to: ["Why only Tuesdays?", "What if it isn't Tuesday?"]
        says: That's the funding. Try not to be wronged on a Wednesday.
    hires: I need somebody I have never advised. That left you.
    pleased: Good. I shall make no note of this whatever.
    crossed: I put my name to you. I've only the one.

  - role: councillor
    called: Councillor $family
    pronoun: he
    voice: dutiful
    persona: A parish councillor who has exhausted the proper channels.
    traits: [a bicycle clip, agendas, quiet desperation]
    description: A stooping man with one bicycle clip and a folder marked ONGOING.
    presence: $name is numbering some points.
    greeting: Thank you for attending. We're quorate.
    account: I was elected by eleven votes, and I know who they were.
    wish: To close an item.
    chat:
      - I've written to the minister. I have the acknowledgement.
      - We got the bench, in the end.
      - People only ring about bins.
    replies:
      - to: ["What is in the folder?", "What is ongoing?", "Is that your folder?"]
        says: Everything since 2009.
      - to: ["Why only one bicycle clip?", "Did you cycle here?"]
        says: The chain's only on one side. I've never claimed for the other.
      - to: ["What are your points?", "What are you numbering?"]
        says: There are four. Three is really two (b).
      - to: ["What does quorate mean?", "Is this a meeting?"]
        says: That there are enough of us for it to be nobody's fault.
      - to: ["Who were the eleven?", "Did you only win by eleven?"]
        says: The allotments. I've never been allowed to forget it.
      - to: ["Have you never closed an item?", "What is the oldest item?"]
        says: The dog bin on Mafeking Road. The dog has since died.
      - to: ["What did the minister say?", "Did the minister reply?"]
        says: That my comments had been noted. It's signed by a machine, but a senior one.
      - to: ["Tell me about the bench.", "Why do people ring about bins?"]
        says: Nine years, and it faces a wall. It's how they say that they're unhappy; I do see that.
    hires: You were proposed, and nobody could think of an objection.
    pleased: I shall move a vote of thanks, and mean it.
    crossed: I'll have to stand up and tell them. In the hall.

  - role: fixer
    called: $given
    pronoun: she
    voice: sly
    persona: A discreet arranger who is owed something by everyone.
    traits: [three phones, a camel coat, no surname]
    description: Ageless, in camel, with three phones and no bag.
    presence: $name is letting a phone ring.
    greeting: Don't tell me your name. I chose it off a list.
    account: I introduce problems to people.
    wish: A weekend when nobody has done anything.
    chat:
      - I never say no. I say leave it with me.
      - Cash is so restful.
      - I was at that wedding. You won't find a picture.
    replies:
      - to: ["Why three phones?", "Who is calling?", Answer your phone]
        says: Clients, consequences and my mother.
      - to: ["Aren't you going to answer that?", "Who is ringing?"]
        says: Not yet. He needs another minute to become reasonable.
      - to: ["Nice coat.", "Why no bag?"]
        says: Thank you. A bag can be asked for.
      - to: ["What list?", "What name did you choose?"]
        says: A short one. You were between a man who's in Spain and a man who's in Durham.
      - to: ["What does a fixer do?", "What sort of problems?"]
        says: A has a difficulty. B has a van. I have lunch.
      - to: ["Do you never get a weekend off?", "What do people do at weekends?"]
        says: Drive, mostly, and then ring me from a hedge.
      - to: ["Do you really never say no?", "Why is cash restful?"]
        says: Things left with me often stop mattering. And cash has no memory.
      - to: ["Which wedding?", "Why is there no picture?"]
        says: The one that you're thinking of. I'm the gap next to the bride.
    hires: You have no online presence. Do you know how rare that is?
    pleased: Lovely. It never happened, and you were marvellous.
    crossed: What a pity. You'll find that things take longer, from now on.

  - role: shop steward
    aliases: [steward]
    called: $given $family
    pronoun: he
    voice: gruff
    persona: An old union man organising people who have no workplace.
    traits: [enamel badges, a ruined voice, a flask]
    description: Broad and grey, with a lapel full of badges from shut factories.
    presence: $name is counting heads, from habit.
    greeting: Are you in anything? You should be.
    account: Forty years a rep. Their gaffer's an app now. You can't thump its desk.
    wish: To win one outright.
    chat: [Somebody bled for your weekend., Never take the first biscuit., I've been a dinosaur since I was thirty.]
    replies:
      - to: ["What are the badges?", Tell me about your badges, "Where did you work?"]
        says: Glass, buses, biscuits. All flats now.
      - to: ["Why are you counting heads?", "How many are there?"]
        says: In case it comes to a vote. We'd lose.
      - to: ["I'm not in a union.", "What should I be in?"]
        says: There's one for everybody. You'd be General and Municipal.
      - to: ["How is the boss an app?", "Who do you represent?"]
        says: Riders. It sacks them by going grey. I've had it to a tribunal, and it sent a link.
      - to: ["Have you never won?", "What would winning look like?"]
        says: I've had a lot of improved offers. I'd like to see one of them cry.
      - to: ["Who bled for my weekend?", "I don't get weekends."]
        says: Match girls, dockers and my grandad. Use it or they'll have it back.
      - to: ["Why not take the first biscuit?", "What about the second biscuit?"]
        says: It's theirs. Then you're a guest. Bring your own, and eat it slowly.
      - to: ["Who calls you a dinosaur?", "Are you a dinosaur?"]
        says: Hundred and sixty million years, they had. Show me a start-up.
    hires: I'm told you turn up. That's most of it.
    pleased: That's a result. I'd forgotten the taste.
    crossed: You went in for all of us. I shall have to tell all of us.

  - role: fundraiser
    called: $given $family
    pronoun: she
    voice: genial
    persona: A school-gate organiser whose appeal has got out of hand.
    traits: [raffle tickets, a tabard, terrifying warmth]
    description: Pink-cheeked, with a book of raffle tickets in each pocket.
    presence: $name is looking round for volunteers.
    greeting: There you are! I've put you down for it.
    account: I started with a cake stall, and people kept giving.
    wish: To sit at the back of something.
    chat:
      - We're at ninety-four per cent!
      - I've been in a bath of beans twice.
      - It shouldn't take a raffle, really, should it?
    replies:
      - to: ["What is the prize?", "Can I buy a ticket?", "What is the raffle for?"]
        says: A hamper. It's been won four times. They give it back.
      - to: ["Can I buy a raffle ticket?", "Why so many raffle tickets?"]
        says: Pound a strip! Pink's the scanner and green's the roof.
      - to: ["I'm not volunteering.", "Who are you looking for?"]
        says: That's the spirit! The keen ones never last.
      - to: ["What have you put me down for?", "I didn't agree to anything."]
        says: Oh, you'll love it. It's only the one night.
      - to: ["How much have you raised?", "What happened to the cake stall?"]
        says: Four million. I still do the flapjack, or they worry.
      - to: ["Why sit at the back?", "Can't you take a night off?"]
        says: I went to a funeral once and came out as treasurer.
      - to: ["Ninety-four per cent of what?", "How much more do you need?"]
        says: The thermometer! We've been there two years. They keep making it taller.
      - to: ["Why a bath of beans?", "No, it shouldn't take a raffle."]
        says: It's for children's cancer, and it's the beans people give to. I lie there and think about that.
    hires: Everybody else looked at the floor, my love.
    pleased: Oh, you star! I'm going to cry, and then I'm doing a post.
    crossed: Four thousand people gave a fiver. I'll be writing to each.

  - role: heiress
    called: $given $family
    pronoun: she
    voice: lofty
    persona: An inheritor trying to give it away faster than it grows.
    traits: [a darned jumper, perfect teeth, guilt]
    description: Her jumper is darned, by a specialist.
    presence: $name is trying to take up less room than she was raised to.
    greeting: Do treat me as you would anyone. I insist.
    account: Grandfather invented a kind of lid. I am making amends.
    wish: To be down to my last million.
    chat:
      - One gives and gives, and it accrues.
      - I took a bus. It was so full of stories.
      - Our family office despairs.
    replies:
      - to: ["Who darned your jumper?", Nice jumper, "Are you rich?"]
        says: We say comfortable. The darning was four hundred pounds.
      - to: ["Why are you standing like that?", "You can take up more room."]
        says: One was taught to enter a room. I am trying merely to be in it.
      - to: ["I'll treat you like anyone.", "How do you want to be treated?"]
        says: Thank you. A little less like that, perhaps.
      - to: ["What kind of lid?", "Why make amends for a lid?"]
        says: The sort on coffee. There is an island of them, I'm told, the size of France.
      - to: ["How much have you got left?", "Why not give it all away?"]
        says: I do. I gave away nine million last year, and finished four up.
      - to: ["Why does it accrue?", "Can't you stop it?"]
        says: There are men who see to it. I have begged them to be careless.
      - to: ["Which bus did you take?", "What stories?"]
        says: A red one. A woman told me about her leg for eleven stops. I have endowed it.
      - to: ["What is a family office?", "Why do they despair?"]
        says: Twelve people who ring up when I have been kind.
    hires: My advisers were unanimously against you.
    pleased: How extraordinary. It has actually done something.
    crossed: I am used to being robbed, but generally with a slide deck.

  - role: editor
    called: $given $family
    pronoun: he
    voice: weary
    persona: The entire staff of a local newspaper.
    traits: [a dead lanyard, antacids, shorthand]
    description: Rumpled, and wearing the lanyard of an office that is now a gym.
    presence: $name is cutting something to length.
    greeting: If it's a giant vegetable, send a photo.
    account: I'm the editor. Also sport, deaths and the van.
    wish: A colleague.
    chat:
      - Our top story was a list of car parks.
      - I still go to the inquests. Somebody should.
      - There were thirty of us, and a canteen.
    replies:
      - to: ["What is the lanyard for?", "Which paper?", "Where is your office?"]
        says: The Advertiser. My desk is where the rowing machines are.
      - to: ["What are you cutting?", "What are you working on?"]
        says: A man's life, to ninety words. It's the bowls club or the second wife.
      - to: ["It isn't a giant vegetable.", "Do you get many vegetables?"]
        says: Pity. A marrow does four thousand clicks. The hospital closing did sixty.
      - to: ["Do you do everything yourself?", "What is the van for?"]
        says: Deliveries. I get the complaints first-hand that way.
      - to: ["Don't you have any colleagues?", "Are you lonely?"]
        says: I say, Has anyone got a pen? Just to hear it.
      - to: ["Why car parks?", "Is that really news?"]
        says: Ten Best. There are only nine. I put in a verge.
      - to: ["Why go to the inquests?", "What happens at inquests?"]
        says: It's the only place where anyone has to say what happened.
      - to: ["What happened to the thirty?", "Do you miss the canteen?"]
        says: Press officers, mostly. They ring me up and lie, and ask after my knee.
    hires: I'd go myself, but then there'd be no paper.
    pleased: I'd hold the front page, if there were anyone to shout it to.
    crossed: I'd left a space. I'll put in a picture of a swan.

  - role: pharmacist
    aliases: [chemist]
    called: Mr $family
    pronoun: he
    voice: gentle
    persona: A village chemist who knows what everyone is bearing.
    traits: [half-moon glasses, a low voice, paper bags]
    description: Small and spotless. He checks everything twice, including you.
    presence: $name is folding down the top of a paper bag.
    greeting: Take your time. Is it for yourself?
    account: I keep the chemist's. People tell me what they didn't like to bother the doctor with.
    wish: To have less to be discreet about.
    chat:
      - Half of it is loneliness, twice a day with food.
      - I can read any handwriting.
      - Finish the course, won't you?
    replies:
      - to: ["What is in the bag?", "Is that medicine?", "Who is the bag for?"]
        says: Somebody who won't ask. I leave it on her step.
      - to: ["Why do you check everything twice?", "Why are you looking at me again?"]
        says: Once for what it says, and once for what they meant.
      - to: ["It isn't for myself.", "Yes, it's for me."]
        says: It so often is, either way. There's a little room, if you'd prefer.
      - to: ["What do people tell you?", "Why don't they bother the doctor?"]
        says: Lumps, and husbands. They buy a comb first.
      - to: ["What are you discreet about?", "Do you know everyone's secrets?"]
        says: I know who isn't sleeping, in every street. I look at my shoes a good deal in the supermarket.
      - to: ["Is it really loneliness?", "What do you give for loneliness?"]
        says: I get the dose slightly wrong, so that they have to come back and tell me.
      - to: ["Can you really read any handwriting?", "Whose writing is worst?"]
        says: Dr Mehta's. It's a straight line, but it has moods.
      - to: ["What course?", "Why must I finish the course?"]
        says: Whatever you've begun. People stop as soon as they feel better, and it comes back cleverer.
    hires: You once came back because I had given you too much change.
    pleased: Thank you. I believe I shall sleep.
    crossed: I expect you had reasons. I would rather not hear them today.

companions:
  - role: locksmith
    called: $given
    pronoun: she
    voice: plain
    persona: An emergency locksmith who has stopped doing evictions.
    traits: [a pick roll, knee pads, level eyes]
    description: Forty, in knee pads, with graphite in her knuckles.
    presence: $name is looking at how things are fastened.
    greeting: Locked out, or locked in?
    account: Twenty-four-hour locksmith. I did evictions until one had a birthday cake in it.
    wish: Only to let people in.
    chat:
      - Smart locks are the easy ones.
      - The spare's under the pot. It always is.
      - Everyone's in a towel when I meet them.
    replies:
      - to: ["Why the knee pads?", "Do your knees hurt?", "What are the pads for?"]
        says: Keyholes are all at the height of a six-year-old.
      - to: ["What's that on your knuckles?", "What are you looking at?"]
        says: Graphite. And that hinge is on the wrong side; you'd not need me.
      - to: ["Neither.", "I'm not locked out."]
        says: Give it time. Everybody's one or the other by three in the morning.
      - to: ["What happened with the birthday cake?", "Why did you stop doing evictions?"]
        says: Six candles, still going. I put the old lock back and said that it had beaten me.
      - to: ["Who do you let in?", "Do you like your job?"]
        says: People who've just put the bin out. They look at me like the lifeboat.
      - to: ["Why are smart locks easy?", "What's the hardest lock?"]
        says: All that brain, and a plastic latch. Hardest's a bolt with a granny behind it.
      - to: ["Is the spare always under the pot?", "Where should I hide a key?"]
        says: Or the frog. Give it to a neighbour, then you've got a neighbour.
      - to: ["Why a towel?", "Who is in a towel?"]
        says: It's the parcel. They think that they can reach.
    knack: locks
    offers: I do locks. No drilling, unless it's rude to me.
    joins: Right. No call-out charge.
    balks: No. I've done that sort of job.
    afterwards: $name changes the locks at a refuge every month, and loses the invoice.

  - role: hobbyist
    aliases: [repairer]
    called: $given
    pronoun: he
    voice: timid
    persona: A shy man whose faceless videos of padlocks have two million viewers.
    traits: [famous hands, a hood, a whisper]
    description: A hood, a stoop and a pair of beautifully kept hands.
    presence: $name is opening and shutting a padlock without looking.
    greeting: Oh. Hello, everyone. Sorry. Hello, you.
    account: I open locks on the internet. Just the hands.
    wish: To be recognised from the wrists up.
    chat: ["Nothing on three. Sorry, habit.", I don't read the comments. Mum does., "It's very wide, outside."]
    replies:
      - to: ["What is the padlock for?", Nice hands, "Why the hood?"]
        says: It's just for calming down. Is it too much?
      - to: ["You have beautiful hands.", "Why the hood?"]
        says: Thank you. They're insured. The rest of me isn't really part of it.
      - to: ["Who is everyone?", "Hello to you too."]
        says: It's how I start the videos. I've never done it with somebody there.
      - to: ["How many people watch you?", "Why just the hands?"]
        says: Two million. I tried one with my face, and they asked who that was.
      - to: ["Has anyone recognised you?", "Why from the wrists up?"]
        says: A man did, in a bakery, when I was paying. He didn't look up.
      - to: ["What does nothing on three mean?", "Three what?"]
        says: Pins. Click out of four. Sorry. It's how I think about people too.
      - to: ["What do the comments say?", "Does your mum read them out?"]
        says: Just the nice ones. Some days she's very quick.
      - to: ["Don't you go out much?", "Is it too wide?"]
        says: It's the no edges. I usually work on a mat.
    knack: locks
    offers: I could do any locks. If nobody watches my face.
    joins: Really? With you? I'll tell Mum.
    balks: I don't think I can. I've gone all cold.
    afterwards: $name shows his face in a video, and the viewers say that it is about what they hoped.

  - role: removal man
    aliases: [mover]
    called: Big $given
    pronoun: he
    voice: genial
    persona: A remover who has seen everyone's life from underneath.
    traits: [a back belt, a grey blanket, four sugars]
    description: He is the shape of a wardrobe, and carries a grey blanket over one shoulder.
    presence: $name is judging whether things would go round a corner.
    greeting: Hello, hello! What are we shifting?
    account: Removals. Deaths, divorces and promotions.
    wish: A bungalow. Anybody's.
    chat: [It's always books., Kettle goes on last and comes off first., You'd be amazed what's behind a fridge.]
    replies:
      - to: ["What is the blanket for?", "Why a blanket?", "Are you cold?"]
        says: Mirrors, mostly. Now and then a customer.
      - to: ["Would that go round the corner?", "What are you measuring?"]
        says: On its end, with the feet off. You would too, if you breathed in.
      - to: ["We're not shifting anything.", "We might be shifting something."]
        says: Well, I'm here if it turns out to have a heavy end.
      - to: ["Which is worst, deaths or divorces?", "What are promotions like?"]
        says: Divorces. Everything's got two labels. Deaths, they make you tea.
      - to: ["Why a bungalow?", "Don't you like stairs?"]
        says: I've carried a piano up the height of Everest. I worked it out.
      - to: ["Why is it always books?", "What's wrong with books?"]
        says: Just a few boxes, they say. And they've not read them, you can tell by the weight.
      - to: ["Why does the kettle come off first?", "Shall I put the kettle on?"]
        says: It isn't a home till then. It's just a place where somebody's crying.
      - to: ["What is behind a fridge?", "What have you found?"]
        says: Drawings, mostly, that slid off the front. I always hand them over. That's when they go.
    knack: strength
    offers: If it's strength you want, I once did a piano up a lighthouse.
    joins: Lovely. To me, then.
    balks: Not with my back and your plan, pal.
    afterwards: $name moves house himself at last, and is no help at all.

  - role: powerlifter
    aliases: [lifter]
    called: Mrs $family
    pronoun: she
    voice: gruff
    persona: A widow who took up weights at sixty-five, for her bones.
    traits: [chalked palms, a perm, a wide belt]
    description: Seventy-one, with a perm and a weightlifter's belt.
    presence: $name stands with her feet planted.
    greeting: Don't offer me a seat.
    account: Doctor said gentle exercise. I hold the county record.
    wish: A hundred and forty kilos, and to be left to it.
    chat: [Lifted my husband for six years. Nobody clapped then., Eat an egg., Knees out.]
    replies:
      - to: ["What can you lift?", "Why the belt?", "How strong are you?"]
        says: You. Twice, with a rest.
      - to: ["Is that a weightlifting belt?", "Nice perm."]
        says: Four inch, leather. Perm's Thursdays. Neither shifts.
      - to: ["Why do you stand like that?", "You look very solid."]
        says: Push me. Go on. No, you'd hurt yourself.
      - to: ["Would you like a seat?", "Why can't I offer you a seat?"]
        says: Lad did, on the bus. I moved him and it.
      - to: ["What is the county record?", "How did you start lifting?"]
        says: Hundred and thirty-five. Went in for the aqua aerobics and took a wrong door.
      - to: ["Will you manage a hundred and forty?", "Who won't leave you to it?"]
        says: By Easter. It's people saying, Aren't you marvellous.
      - to: ["Why did you lift your husband?", "What happened to your husband?"]
        says: Stroke. Bed, chair, bath, chair, bed. Eleven stone. I miss the weight.
      - to: ["Why an egg?", "Why knees out?"]
        says: It's the answer to most things. The other's the answer to the rest.
    knack: strength
    offers: You need some strength. Look at your wrists.
    joins: Fetch my bag, then.
    balks: Daft. Won't.
    afterwards: $name takes the national title, and keeps pegs in the cup.

  - role: window cleaner
    aliases: [abseiler]
    called: $given
    pronoun: they
    voice: brisk
    persona: A rope technician who is only calm at altitude.
    traits: [a harness, a squeegee, wind-cracked lips]
    description: Wiry, and jingling with clips.
    presence: $name is looking for something to clip on to.
    greeting: Hi. Stand clear of the drop.
    account: I wash skyscrapers. Forty floors by lunch.
    wish: A building with no meetings in it.
    chat: [Top floors do least. I've watched., "Two anchors, always.", I had a falcon as a colleague.]
    replies:
      - to: ["What are the clips?", "Why the harness?", "Do you like heights?"]
        says: Heights are fine. It's the ground that hurts people.
      - to: ["What do you want to clip on to?", "There's nothing to clip to."]
        says: Anything rated. I don't like just standing on a floor, loose.
      - to: ["What drop?", "There isn't a drop."]
        says: There's always a drop. Yours is about five foot six.
      - to: ["How do you wash a skyscraper?", "Forty floors by lunch?"]
        says: Start at the top and let go slowly. Don't drink tea.
      - to: ["What's wrong with meetings?", "What do you see through the windows?"]
        says: Same one on every floor. Man pointing at a rectangle.
      - to: ["What do the top floors do?", "Do they notice you?"]
        says: Putting. One waved once, and was taken away.
      - to: ["Why two anchors?", "Has an anchor ever failed?"]
        says: Once. That's why I'm here to say two.
      - to: ["Tell me about the falcon.", "Why a falcon?"]
        says: She did pigeons, I did glass. Same contractor. She had the better van.
    knack: agility
    offers: You want agility. Up, over, along. That's me.
    joins: Checked and clipped. Go.
    balks: No anchor, no deal.
    afterwards: $name cleans one enormous word into the side of a bank.

  - role: gymnast
    called: $given
    pronoun: she
    voice: childlike
    persona: A retired gymnast of nineteen, trying everything that she missed.
    traits: [pointed toes, sweets, old strapping]
    description: Tiny, nineteen and retired. Her pockets rustle with sweets.
    presence: $name is standing on one leg without having noticed.
    greeting: Hello! Are we allowed here? I love it.
    account: I did gymnastics from four. Now I do whatever! Yesterday I had a lie-in.
    wish: To go to a birthday party, right to the end.
    chat: ["Have you tried chips?", Nobody's weighed me since June., I keep waiting for the score.]
    replies:
      - to: ["Can I have a sweet?", "What sweets are those?", "Why one leg?"]
        says: Oh! Have a fizzy one. You can just buy them, you know.
      - to: ["You're standing on one leg.", "Why are you on one leg?"]
        says: Am I? Oh. Which one should I put down?
      - to: ["No, we're not allowed here.", "Why do you love it?"]
        says: Nobody's told me where to stand!
      - to: ["Why did you retire?", "How was the lie-in?"]
        says: I got old. It went on till ten to seven! I saw the ceiling get light.
      - to: ["Have you never been to a party?", "Why right to the end?"]
        says: I always got collected before the cake. I've heard there's a bag.
      - to: ["Yes, I've tried chips.", "Do you like chips?"]
        says: They're just potato! Why is it allowed?
      - to: ["Why did they weigh you?", "How often were you weighed?"]
        says: Twice a day, out loud. I might be anything now.
      - to: ["What score?", "Ten out of ten."]
        says: When I do something, like a door. I put my arms up, and nobody says. Oh, thank you.
    knack: agility
    offers: I've got loads of agility left over. Do you want it?
    joins: Is it a team? I'll be so good.
    balks: No. I'm allowed to say that now.
    afterwards: $name coaches a class for the under-tens, at which everybody comes last and has cake.

  - role: estate agent
    called: $given $family
    pronoun: he
    voice: sly
    persona: A salesman using his powers for good, experimentally.
    traits: [a shiny suit, pointed shoes, adjectives]
    description: A tight blue suit, and a smile with vacant possession.
    presence: $name is pacing out the space, generously.
    greeting: You've come at a good time. There's been a lot of interest.
    account: I once let a cupboard as a studio. I'm trying to make up for it.
    wish: To call something small.
    chat: [Nothing's damp. It's near water., "I rent, myself. Shocking.", This has bags of potential.]
    replies:
      - to: [Nice suit, "Can I trust you?", "Why are you smiling?"]
        says: It's all frontage, but it's structurally sound.
      - to: ["What are you pacing out?", "How big is this place?"]
        says: Twenty feet, with my stride. Fourteen with anybody's.
      - to: ["Interest in what?", "Who else is interested?"]
        says: I can't name them. They're a couple, and they're cash.
      - to: ["Did you really let a cupboard?", "How are you making up for it?"]
        says: Nine hundred a month, and the boiler was a feature. I've started telling people about parking.
      - to: ["Go on, call something small.", "Can't you say small?"]
        says: It's sm. It's smartly proportioned. Give me time.
      - to: ["Is it damp here?", "What does near water mean?"]
        says: That it's coming down the wall.
      - to: ["Why do you rent?", "Can't you afford to buy?"]
        says: Have you seen the prices? I don't know who's been putting them up.
      - to: ["What does potential mean?", "Potential for what?"]
        says: That it's got no roof. In your case I mean it nicely.
    knack: charm
    offers: What you lack is charm. I have it in a deceptively spacious form.
    joins: Offer accepted.
    balks: I couldn't sell that, and I've sold a basement with a tide.
    afterwards: $name describes a flat accurately, and it makes the news.

  - role: call handler
    aliases: [operator]
    called: $given
    pronoun: she
    voice: gentle
    persona: A complaints-line veteran who can bring anyone down from anything.
    traits: [a headset dent, a warm voice, throat sweets]
    description: There is a dent across her hair where the headset goes.
    presence: $name is listening with her head on one side.
    greeting: Hello, you're through to me. How can I help?
    account: Nine years on complaints for an airline.
    wish: To ring somebody up, for a change.
    chat:
      - It's hardly ever about the suitcase.
      - I do hear you when you're on hold.
      - You can tell when someone's standing up.
    replies:
      - to: ["What happened to your hair?", "Where is your headset?", "Why the dent?"]
        says: It doesn't grow out. My nan had one from a hairnet.
      - to: ["What are you listening to?", "Why is your head on one side?"]
        says: The bit after people stop. That's usually where it is.
      - to: ["I'd like to make a complaint.", "You can't help."]
        says: I'm so sorry to hear that. I really am, that's what wore me out.
      - to: ["What was the airline like?", "What did people complain about?"]
        says: Ninety calls a day, and I wasn't allowed to give them anything but my name.
      - to: ["Who would you ring?", "Why don't you ring somebody?"]
        says: Anyone. I'd say, It's only me, and it wouldn't be recorded for training.
      - to: ["What is it about, if not the suitcase?", "Why isn't it the suitcase?"]
        says: It had her mother's cardigan in. It takes about four minutes to get there.
      - to: ["What do people say on hold?", "Can you really hear us?"]
        says: They sing along, mostly. One man practised being firm, and then apologised.
      - to: ["How can you tell someone is standing?", "Am I standing up?"]
        says: They say, Right. I get them to go and look at the garden.
    knack: charm
    offers: I suppose it's charm. People start off shouting, and end up showing me the dog.
    joins: I'll stay on the line, then.
    balks: I'm so sorry. That isn't something I can do for you today.
    afterwards: $name goes to work for a night helpline, where nobody times the calls.
