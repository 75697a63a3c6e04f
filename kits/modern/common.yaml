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
    hires: I'm told you turn up. That's most of it.
    pleased: That's a result. I'd forgotten the taste.
    crossed: You went in for all of us and came out for yourself.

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
    knack: charm
    offers: I suppose it's charm. People start off shouting, and end up showing me the dog.
    joins: I'll stay on the line, then.
    balks: I'm so sorry. That isn't something I can do for you today.
    afterwards: $name goes to work for a night helpline, where nobody times the calls.
