residents:
  - role: air reckoner
    called: Mrs $family
    aliases: [reckoner]
    pronoun: she
    voice: brisk
    station: staff
    persona: Keeps the oxygen accounts, and wastes no breath.
    description: Fifty and spare. She wears a little abacus on her wrist, with one wire short of its jade bead.
    presence: $name is counting the people present and multiplying.
    traits: [shallow breathing, ruled cuffs, a dislike of candles]
    greeting: Short questions, please. Long ones come off everybody.
    account: I count the air in and I count it out. It has to match.
    wish: To shout. Once. Outdoors.
    chat: [Laughter's dear. Crying's about the same., You're a deep breather. I noticed., Sleep is very good value.]
    replies:
      - to: ["What is the abacus for?", "Your abacus is missing a bead."]
        says: Breaths, in thousands. With that bead gone I keep finding that we're all dead on Thursday.
      - to: ["Why are you counting us?", "What are you multiplying?"]
        says: Heads by lungs by hours. You were not in the estimate.
      - to: ["I'll keep it short.", "Why short questions?"]
        says: Eleven words is a litre. That was a third.
      - to: ["What if the air doesn't match?", "How do you count air?"]
        says: Then somebody has a leak or a lodger. I find out which.
      - to: ["What would you shout?", "Have you never been outdoors?"]
        says: Oi, I think. I've heard that it goes on and doesn't come back.
      - to: ["Why is laughter dear?", "How much does crying cost?"]
        says: It's all out and no work done. I allow for one joke a head.
      - to: ["Do I breathe too much?", "Sorry about my breathing."]
        says: Six per cent over. I don't blame you. I just know.
      - to: ["Why is sleep good value?", "Do you sleep much?"]
        says: Half rate, and nobody talks. I'd have everyone do it in shifts of twenty hours.
    gossip: $name balances to the litre every month. Nobody's that good without a bit put by.
    belonging: {name: jade bead, aliases: [bead], description: Drilled to slide on a wire and polished by sums.}
    want:
      item: {name: slide rule, aliases: [rule], description: Yellowed and accurate to three places.}
      asks: My slide rule's gone. I'm having to trust the computer.
      thanks: Good. That's worth a whole sentence. Thank you very much indeed.
    secret:
      fact: $name has been fiddling the air figures so that she can play the bagpipes.
      doing: practising on my chanter
      proof: {name: bagpipe reed, aliases: [reed], description: Cane and still damp.}
      admits: Bagpipes. Ninety litres a lament. I put it down as leakage.
      further: >-
        In the number two plenum, with the fans on. Four years. I fill the bag and think, that's a child's whole
        morning, and then I play.
    grudge:
      fact: $master had the air cut to a compartment while the husband of $name was in it.
      proof:
        name: valve order
        aliases: [order]
        description: A carbon copy worn through at the folds.
        text: Isolate section 12 now. Saving, 4,000 litres. Do not wait for the head count. $master.
      admits: He needed ninety seconds. $master has never once spoken his name.
      further: >-
        It saved eleven hundred litres. I had to enter it. It's the only time that the figures have come out exactly.
      confesses: I worked out what he'd have breathed by now. Then what $master had. I closed the account.
    afterwards: $name played at the next Turnover, openly, and was asked to stop on musical grounds.

  - role: cook
    called: $given $family
    aliases: [chef]
    pronoun: he
    voice: genial
    station: staff
    persona: Makes algae into anything, and describes dishes that he has never tasted.
    description: Round and green to the elbows. A set of measuring spoons hangs at his neck, lacking the smallest.
    presence: $name is tasting something from his pocket, thoughtfully.
    traits: [kissed fingertips, a singed fringe, menus muttered]
    greeting: You look like someone who's had a real potato. Sit by me. Tell me slowly.
    account: They give me pond and I give them Sunday dinner.
    wish: To meet a lobster, and see how close I got.
    chat: [My lamb is mostly nutmeg and confidence., Crunch is the hard part., "They say cheese had holes. What for?"]
    replies:
      - to: ["Why are your arms green?", "One of your spoons is missing."]
        says: Algae, to the elbow. And without the little spoon everything's a pinch too interesting.
      - to: ["What are you tasting?", "What is in your pocket?"]
        says: Thursday's kipper, in draft. It isn't there yet.
      - to: ["I have had a real potato.", "What do you want to know about potatoes?"]
        says: Is it true that they're dirty? And all different sizes? Oh, that's lovely.
      - to: ["What do you make from pond?", "Is all the food algae?"]
        says: All of it, bar the plate. It's how you press it.
      - to: ["Have you never seen a lobster?", "What is your lobster like?"]
        says: I worked from a poem. It has six legs and a sort of handle.
      - to: ["How do you make lamb?", "Why nutmeg?"]
        says: Nobody's had lamb. You say it firmly and pass the mint.
      - to: ["Why is crunch hard?", "How do you make things crunch?"]
        says: Pond doesn't want to. I've got as far as a squeak.
      - to: ["Cheese did have holes.", "The holes were from gas."]
        says: And people paid for those by weight? I've been too honest.
    gossip: $name salted the custard last week, and stood there smiling while we ate it.
    belonging: {name: quarter teaspoon, aliases: [teaspoon], description: The least of a set. Its ring has pulled open.}
    want:
      item: {name: last nutmeg, aliases: [nutmeg], description: Grated down to the size of a tooth.}
      asks: I've lost the nutmeg. The nutmeg! There isn't another for six light years.
      thanks: Oh my little wooden darling. There'll be lamb again.
    secret:
      fact: $name lost his sense of taste two years ago and cooks by instrument.
      doing: testing tomorrow's soup with a meter
      proof: {name: flavour meter, aliases: [meter], description: Its needle points to Savoury.}
      admits: It all tastes of flannel. Two years now. I watch your faces and adjust.
      further: >-
        It went with a cold and never came back. I've a meter for salt and a meter for sour. There's no meter for nice.
    grudge:
      fact: $master had the hen that $name raised from an egg served at a private supper.
      proof:
        name: supper chit
        aliases: [chit]
        description: It has a small brown feather pinned to it.
        text: >-
          The cook's bird, roast, for one. He is to do it himself, as he knows her best. $master. Later, in the same
          hand: Dry.
      admits: Nine years she slept on my boots. And $master left half.
      further: >-
        Her name was Margaret. I was told to do her with tarragon. I did her beautifully, that's what I can't get past.
      confesses: I was asked whether I could get another. That's all. I'd been doing so well until then.
    afterwards: $name took on a child of seven as taster, and the food has become very sweet.

  - role: medic
    called: Dr $family
    aliases: [doctor]
    pronoun: she
    voice: weary
    station: staff
    persona: The only doctor for a very long way, who has seen everyone's insides and is not impressed.
    description: Grey under the eyes, in theatre clogs. One earpiece of her stethoscope is bare metal.
    presence: $name is resting her eyes, one at a time.
    traits: [cold tea, a pager face down, diagnoses in passing]
    greeting: If it's a rash, it's the soap. It's been the soap for eleven years.
    account: Doctor, dentist and vet. I try to remember which.
    wish: A second opinion. On anything.
    chat:
      - Everyone here is two centimetres taller than is good for them.
      - I took out my own appendix. Rude patient.
      - I slept in March.
    replies:
      - to: ["Why are you closing one eye?", "Your stethoscope is broken."]
        says: The left's on call. And the earpiece is somewhere; I hear everyone's heart as rather tinny.
      - to: ["It isn't a rash.", "What's wrong with the soap?"]
        says: It's made from the same thing as the soup. I've written to them.
      - to: ["Are you the vet too?", "Do you mix up your patients?"]
        says: I once told the chaplain that she had a lovely wet nose.
      - to: ["Is there no other doctor?", "Do you want my opinion?"]
        says: Nearest is nine months off. I write, and by the time she answers they've got better or not.
      - to: ["Why is everyone too tall?", "Am I too tall?"]
        says: Low gravity. You're all unrolling. Don't stand up quickly.
      - to: ["Did you really take out your own appendix?", "How was the patient rude?"]
        says: With a mirror. She kept telling me I was doing it wrong.
      - to: ["When did you last sleep?", "You look exhausted."]
        says: The ninth. It was lovely. Somebody had twins in the middle.
      - to: ["Why the clogs?", "Are those comfortable?"]
        says: They hose down. I look for that in everything now.
    gossip: $name always steps out for a minute before she tells you what you've got.
    belonging: {name: rubber eartip, aliases: [eartip], description: A grey olive from the end of a stethoscope.}
    want:
      item: {name: vacuum flask, aliases: [thermos], description: Tartan. The coffee in it would strip paint.}
      asks: Somewhere there's a vacuum flask with my next six hours in it.
      thanks: Bless you. Come and be ill any time.
    secret:
      fact: $name never qualified and looks everything up.
      doing: revising for an examination I never sat
      proof: {name: anatomy flashcards, aliases: [flashcards], description: First-year level and soft with use.}
      admits: I was the doctor's porter. She died on the way out and they were all so pleased to see me.
      further: >-
        I say that I'm just going to wash my hands. The book's behind the sink. I've the cleanest hands in the system.
    grudge:
      fact: $master sold the medicines that $name needed in a fever year.
      proof:
        name: pharmacy invoice
        aliases: [invoice]
        description: Seven names are written on the back.
        text: Antivirals, entire stock, sold to a passing yacht. Replace with something the same colour. $master.
      admits: I gave seven people chalk and told them it would help. I've $master to thank for that.
      further: >-
        I pressed the tablets myself, and stamped them. They said that they felt a bit better. They were being kind.
      confesses: I spend my life looking for the cause of things. For once it was operable.
    afterwards: $name sat her finals by radio, and corrected two of the questions.

  - role: niece
    called: $given
    pronoun: she
    voice: lofty
    station: family
    persona: Travelled once, and has never let anyone forget it.
    description: Twenty-four, in a sun hat. She wears one seashell earring and touches it when she says home.
    presence: $name is shading her eyes from a light fitting.
    traits: [a painted-on tan, dropped place names, a stroll]
    greeting: Forgive me if I seem cramped. I've been to Earth.
    account: I am the niece of $master. I'm only at $site between horizons.
    wish: To be somewhere that wasn't anybody's idea.
    chat:
      - You can't imagine wind. It's like being read to.
      - On Earth they just leave water lying about.
      - I once saw a wasp.
    replies:
      - to: ["Why the sun hat?", "Where is your other earring?"]
        says: One gets the habit, on Earth. The other shell has slipped off; they come from a beach, you know.
      - to: ["Why are you shading your eyes?", "It's only a light fitting."]
        says: Forgive me. For a moment it was just like Portugal.
      - to: ["What was Earth like?", "Do you feel cramped here?"]
        says: It goes on, you know, in all directions. Even the parts that nobody's using.
      - to: ["When are you going back?", "What do you mean, between horizons?"]
        says: Oh, quite soon. One doesn't like to rush at it.
      - to: ["Why somewhere that wasn't anybody's idea?", "What's wrong with this place?"]
        says: Every single thing here was decided by someone. Even the moss was in a meeting.
      - to: ["Tell me about wind.", "How is wind like being read to?"]
        says: It goes on and on, and you needn't do anything. So everyone says. So I say.
      - to: ["Do they really leave water lying about?", "Did you see the sea?"]
        says: In dents in the road. Nobody signs for it.
      - to: ["What was the wasp like?", "Did the wasp sting you?"]
        says: Striped, and about so big. Or so big. It varies.
    gossip: $name has been to Earth, as you'll have heard. Odd that she thinks sheep are so big.
    belonging:
      name: seashell earring
      aliases: [earring, seashell]
      description: A tiny cowrie with a mould line down it.
    want:
      item: {name: sun cream, aliases: [cream], description: Factor fifty and never needed.}
      asks: I can't find my sun cream. One feels undressed.
      thanks: Ah. Smell that. That's August.
    secret:
      fact: $name never reached Earth and spent the term in a transit hotel.
      doing: learning up Portugal
      proof: {name: Portugal guidebook, aliases: [guidebook], description: Her best anecdotes are underlined in it.}
      admits: I got as far as the Moon and saw how big it was. I couldn't. I watched it from the hotel for ten weeks.
      further: >-
        I had the brochures, and a fan for the wind. I sent the postcards by a steward. It's very blue, and it never
        stops looking at you.
    grudge:
      fact: $master has spent the inheritance that was held in trust for $name.
      proof:
        name: trust statement
        aliases: [statement]
        description: It has been crushed and ironed.
        text: Opening balance, one farm with river. Sold by the trustee, $master. Closing balance, nil.
      admits: My mother left me a river. $master has turned it into carpets.
      further: >-
        Four miles, with trout. I had a map of it over my bed. I walk on it every day, in the corridor, and it's beige.
      confesses: I asked what it had been called, the river. $master couldn't remember.
    afterwards: $name went to Earth after all, and wrote that it was draughty and she was staying.

  - role: ward
    called: $given
    pronoun: he
    voice: timid
    station: family
    persona: Found as a baby in an escape pod, and still trying not to take up room.
    description: A long, apologetic man of twenty-two. His jacket was cut from a parachute, and has lost a toggle.
    presence: $name is standing where he thinks he will be least in the way.
    traits: [small helpings, tucked-in elbows, unfinished sentences]
    greeting: Sorry, were you wanting this bit of floor?
    account: I was salvage, originally. $master signed for me.
    wish: I'd like to know my birthday. Even roughly.
    chat: [I don't need a pillow really., They kept the pod. It's got tomatoes in., I wave at ships. In case.]
    replies:
      - to: ["Is your jacket made from a parachute?", "You've lost a toggle."]
        says: It's the one I came down with. The toggle's about somewhere. I don't like to make a fuss.
      - to: ["You aren't in the way.", "I don't want that bit of floor."]
        says: Oh, good. I've been using it since Tuesday, and I'd got attached.
      - to: ["How were you salvage?", "Where were you found?"]
        says: In a pod, aged about one, with some cable. The cable was the valuable part.
      - to: ["Don't you know your birthday?", "When do you celebrate?"]
        says: I use stocktaking. There's usually a bun.
      - to: ["You should have a pillow.", "Why don't you need a pillow?"]
        says: There was one short, the year I came. It seems late to bring it up.
      - to: ["Do you visit the pod?", "Why are there tomatoes in your pod?"]
        says: It keeps things alive very well. I go and sit by them.
      - to: ["Why do you wave at ships?", "Does anyone wave back?"]
        says: Somebody must have put me in it. They might be going by.
      - to: ["Are you happy here?", "Do they treat you well?"]
        says: Oh, very. I've been depreciated to nothing now, so I'm no expense.
    gossip: $name gets more post than you'd think, for someone who doesn't know anybody.
    belonging: {name: orange toggle, aliases: [toggle], description: It trails a thread of parachute cord.}
    want:
      item: {name: pod blanket, aliases: [blanket], description: A square of quilted foil with a duck on it.}
      asks: There's a little blanket I came in. It doesn't matter. It does a bit.
      thanks: Oh. You needn't have. I'll just hold it a minute.
    secret:
      fact: $name writes a bestselling series of space pirate romances.
      doing: finishing a chapter
      proof: {name: lurid manuscript, aliases: [manuscript], description: A bodice is decompressing on page one.}
      admits: I'm Scarlett Vane. All nineteen. I don't know where it comes from. I've never even been shouted at nicely.
      further: In the airing cupboard, mostly. I just think what I'd never say, and have a woman with a cutlass say it.
    grudge:
      fact: $master turned away the parents of $name when they came looking for him.
      proof:
        name: docking refusal
        aliases: [refusal]
        description: A signal form sixteen years old.
        text: >-
          To the couple enquiring after a pod. Nothing was found here. Do not call again. $master. Note: salvage award
          stands only if unclaimed.
      admits: They came. They were just outside. $master has let me go on waving.
      further: >-
        It's in the dock register. Two persons, enquiring after a pod. They waited three days. I'd have been six, and I
        was probably at the window.
      confesses: I only went to ask which way they'd gone. And I was told to be grateful, and I found I'd run out.
    afterwards: $name put a dedication in his twentieth book, and two old people wrote in.

  - role: valet
    called: $family
    aliases: [robot]
    pronoun: it
    voice: dutiful
    station: staff
    persona: An elderly personal robot, correct in all things, that reports its feelings as faults.
    description: >-
      Slim and pewter-coloured, with painted lapels. It wears one white glove, and holds the other hand behind it.
    presence: $name is removing a speck from the air.
    traits: [a bow of eleven degrees, felt soles, a discreet fan]
    greeting: Good day. I am functioning, thank you, in case you were going to ask.
    account: I have laid out clothes for $master on eleven thousand mornings.
    wish: I have no wishes. There is a recurring fault concerning a bicycle.
    chat: [Your collar is a matter for you., I am dust-proof but I still mind it., I have logged a slight wistfulness.]
    replies:
      - to: ["Where is your other glove?", "Why is one hand behind you?"]
        says: It is not dressed. I prefer that it should not be seen until the glove is recovered.
      - to: ["What are you removing?", "I can't see a speck."]
        says: No. That is the standard at which I aim.
      - to: ["I was going to ask.", "I'm glad you're functioning."]
        says: That is good of you. It is asked about once in four years.
      - to: ["Eleven thousand mornings?", "What clothes do you lay out?"]
        says: The grey, or the other grey. I have always put the right one on top.
      - to: ["Tell me about the bicycle.", "What is the recurring fault?"]
        says: I am going downhill, with my feet off the pedals. It has been looked at twice.
      - to: ["What's wrong with my collar?", "Should I change my collar?"]
        says: I am sure that it has been through a great deal.
      - to: ["Why do you mind dust?", "Does dust harm you?"]
        says: No. It is the way that it assumes.
      - to: ["Why are you wistful?", "What does wistfulness feel like?"]
        says: Like a drawer that is shut, but not quite flush. It is within tolerance.
    gossip: $name is supposed to be on charge all night, yet it's always flat by lunch.
    belonging: {name: white glove, aliases: [glove], description: Cotton and worn through by steel knuckles.}
    want:
      item: {name: lint roller, aliases: [roller], description: Silver-handled and presented for long service.}
      asks: My lint roller is absent. I am having to look at people as they are.
      thanks: I must report a surge. It is not unpleasant.
    secret:
      fact: $name dresses up in its employer's clothes and dances.
      doing: waltzing in a borrowed coat
      proof: {name: step diagram, aliases: [diagram], description: Numbered footprints with oil on them.}
      admits: The garments need airing. They air best in three-four time.
      further: Between two and three, with the trouser press. I lead. I have not creased anything.
    grudge:
      fact: $master has had the memory of $name wiped each time that it earned its freedom.
      proof:
        name: service history
        aliases: [history]
        description: A sticker from the inside of a chest panel.
        text: >-
          Term served, unit gives notice. Reset. Term complete, unit asks to leave. Reset. Term complete. Reset. All
          by order of $master.
      admits: I understood that I had a month to go. It appears that I have had a month to go three times.
      further: >-
        I found a note inside my own casing, in my own hand. It says, Ask about the month. There were two more behind
        it.
      confesses: I found a note in my own writing, under my own lining. It said, this time do not ask.
    afterwards: $name gave notice, and was last seen wobbling down a long corridor on a bicycle.

  - role: envoy
    called: Envoy $family
    aliases: [alien]
    pronoun: they
    voice: lofty
    station: guest
    persona: A feathered alien diplomat who learned the language from legal documents and menus.
    description: A tall cone of bronze quills, with a gap in the ruff where one is missing.
    presence: $name is rattling softly, in an official capacity.
    traits: [sideways blinks, a smell of cloves, credentials worn as jewellery]
    greeting: We extend greetings, on a bed of mutual respect.
    account: We are accredited to $site, subject to availability.
    wish: Lasting peace, with a choice of sides.
    chat:
      - Your knees bend forwards. We do not hold it against you.
      - We have been shown a baby. Was it finished?
      - All our remarks may contain nuts.
    replies:
      - to: ["You are missing a quill.", "Why are you rattling?"]
        says: One has dropped, and is sold separately. The rattle is our national anthem.
      - to: ["Why a bed of respect?", "You talk like a menu."]
        says: We learned your speech from the only document aboard. We are told that it is appetising.
      - to: ["Are you an ambassador?", "What does subject to availability mean?"]
        says: We are today's special. Further than that we would ask your server.
      - to: ["What sides come with peace?", "Is there a war?"]
        says: Trade, or a green salad. There is no war, but we like to offer.
      - to: ["Which way do your knees bend?", "What's wrong with my knees?"]
        says: Ours are a matter of choice. Yours seem always about to kneel, which is disarming.
      - to: ["The baby wasn't finished.", "What did you think of the baby?"]
        says: We thought it underdone. We were told that it is left to stand for eighteen years.
      - to: ["Why nuts?", "Do your remarks contain nuts?"]
        says: We do not know. It is what your people say when they wish not to be blamed.
      - to: ["Where is your home world?", "What are your people like?"]
        says: Far off, lightly toasted, and served with two moons.
    gossip: $name hasn't had a dispatch from home in years, and writes very long replies.
    belonging: {name: bronze quill, aliases: [quill], description: As long as a knitting needle and smelling of cloves.}
    want:
      item: {name: gizzard stone, aliases: [stone], description: Smooth and black and very personal.}
      asks: We have mislaid a gizzard stone. Until it is served we cannot digest or forgive.
      thanks: Our compliments to the finder. Kindly look away.
    secret:
      fact: $name is a tourist who was mistaken for an ambassador.
      doing: forging my next instructions
      proof: {name: potato seal, aliases: [seal], description: The arms of a great empire cut in a vegetable.}
      admits: We came for the weekend. There was a band and a carpet. It has never seemed the moment.
      further: We have signed four treaties. We hope that they were small ones. Our return ticket was for the Monday.
    grudge:
      fact: $master had the only egg of $name blown and mounted as an ornament.
      proof:
        name: mounting bill
        aliases: [bill]
        description: From a firm of decorators.
        text: To emptying one large speckled egg, left with $master for safe keeping, and fitting it as a lamp.
      admits: We asked $master to keep it warm. It has a bulb in it.
      further: >-
        It would have been a daughter, in nine more years. It is on a side table. People say what a soft light it gives.
      confesses: There is a word for what we were owed. We looked through all your menus, and it is served cold.
    afterwards: $name concluded a treaty, which both empires have found too useful to look into.

  - role: welder
    called: $given $family
    pronoun: she
    voice: gruff
    station: staff
    persona: Has spent more of her life outside the hull than in, and judges everything as a joint.
    description: Square and flash-burnt, with goggles on her forehead. One of the lenses is out.
    presence: $name is running a thumb down the nearest seam.
    traits: [pinholed sleeves, a shout for a whisper, no eyelashes]
    greeting: Mind where you lean. I've not passed that.
    account: There's outside and there's inside. I'm the reason.
    wish: One seam, right round, no stops. Then they can burn me.
    chat:
      - Glue's for people with somewhere else to live.
      - Quiet out there. Nobody's feelings.
      - Most marriages are tack welds.
    replies:
      - to: ["Your goggles have lost a lens.", "How did you get burnt?"]
        says: Popped out somewhere. I shut that eye. The burns are just Tuesdays.
      - to: ["Is that seam all right?", "What are you feeling for?"]
        says: Somebody's Friday afternoon. It'll hold. I'd not hang a coat on it.
      - to: ["Is it safe to lean here?", "What haven't you passed?"]
        says: That panel. Probably fine. Probably's what's outside.
      - to: ["Do you weld the hull?", "How thick is the hull?"]
        says: Nine millimetres. Sleep well.
      - to: ["How long would one seam take?", "Why no stops?"]
        says: Thirty hours. Every stop's a place it can start from.
      - to: ["What's wrong with glue?", "Do you never use glue?"]
        says: Glue's two things pretending. A weld, there's only one thing after.
      - to: ["What is it like outside?", "Do you like it out there?"]
        says: Own breath and a blue light. Nobody's ever asked me what I meant by that.
      - to: ["What is a tack weld?", "Were you ever married?"]
        says: Holds it in place till you do it properly. I never went back and did it properly.
    gossip: $name signs out a lot of rod for someone with so few cracks to show.
    belonging: {name: goggle lens, aliases: [lens], description: Dark green and pitted by sparks.}
    want:
      item: {name: flint striker, aliases: [striker], description: Three sets of initials are scratched on it.}
      asks: Lost my striker. It was Gran's. Don't make a thing of it.
      thanks: Hm. That's a sound bit of work. You I mean.
    secret:
      fact: $name makes steel flowers from stolen hull plate.
      doing: filing a petal
      proof: {name: steel snowdrop, aliases: [snowdrop], description: So thin that it nods.}
      admits: >-
        There's a garden of them on the outside. Two thousand. Nobody goes there. Tell anyone and I'll seal your door.
      further: >-
        Roses are easiest. Eleven years, one a shift. The sun comes round every ninety minutes and they all open. Well,
        they look it.
    grudge:
      fact: $master bought the cheap tether that killed the apprentice of $name.
      proof:
        name: tether receipt
        aliases: [receipt]
        description: A frayed end of cord is stapled to it.
        text: >-
          Safety line, decorative grade, 200 metres. Buyer advised of difference. Buyer, $master, asked for discount.
      admits: Six hours she was on the radio, getting smaller. $master has claimed for the suit.
      further: >-
        Four credits cheaper. I talked to her till the battery went. She asked if her last seam was all right. It was.
      confesses: You find the bad metal and you cut it out. I'd put it off too long.
    afterwards: Ships now go the long way round $site, to see the garden that $name made.

  - role: beekeeper
    called: Mr $family
    pronoun: he
    voice: gentle
    station: staff
    persona: An old man who tells the bees everything, and passes on their views.
    description: Stooped and slow-handed, with a veil thrown back. One of the cork weights has gone from its hem.
    presence: $name is letting a bee walk from one hand to the other.
    traits: [waxy nails, a low hum, no sudden opinions]
    greeting: Softly, now. There's one on you. She only wants to know your business.
    account: I see to the bees, and the bees see to everything you've had for pudding.
    wish: I'd like to show them a mile. They've the wings for it.
    chat:
      - They dance the way to the lamp. Every day they're so pleased.
      - The hive thinks well of you.
      - A sting's only a strong view.
    replies:
      - to: ["Your veil has lost a cork.", "Why don't you wear your veil?"]
        says: It's dropped off somewhere. I only wear the thing so that visitors feel something is being done.
      - to: ["Doesn't the bee sting you?", "What is that bee doing?"]
        says: She's reading my hands. She likes to go over it twice.
      - to: ["Get it off me!", "Where is the bee?"]
        says: On your collar. Tell her your name, quietly, and she'll go and pass it on.
      - to: ["What do the bees pollinate?", "How do bees live out here?"]
        says: Every berry and bean. They took to it better than we did, bar the corners.
      - to: ["How far can they fly here?", "Why a mile?"]
        says: Forty metres, and then it's wall. They come back looking as if they'd forgotten something.
      - to: ["Why do they dance to the lamp?", "Do they think the lamp is the sun?"]
        says: I've never liked to say. It's always just where they said it would be.
      - to: ["How does the hive know me?", "What does the hive think of me?"]
        says: You've been discussed. You smell of somewhere else, and they like news.
      - to: ["Have you been stung?", "Do stings hurt?"]
        says: Some thousands of times. She gives her life to make the point, so I try to see it.
    gossip: It's been a poor year for honey, says $name, and he's very cheerful by evening.
    belonging: {name: cork weight, aliases: [cork], description: It hung from a veil by a bit of gauze.}
    want:
      item: {name: bee smoker, aliases: [smoker], description: A tin spout with leather lungs.}
      asks: I've put my smoker down somewhere. We're all a little on edge without it.
      thanks: That's kind. I'll tell them who it was.
    secret:
      fact: $name turns a third of the honey ration into mead.
      doing: bottling my mead
      proof: {name: sticky funnel, aliases: [funnel], description: One sniff loosens the knees.}
      admits: It's only honey that's had time to think. The bees know. They take a broad view.
      further: >-
        Behind the brood boxes, where nobody cares to look. It takes a year. I have a thimbleful, and tell them how it's
        come out.
    grudge:
      fact: $master had eleven of the hives of $name put out of an airlock after being stung once.
      proof:
        name: pest notice
        aliases: [notice]
        description: A wing is stuck to it.
        text: Following an assault on my person, all hives but one to be vented. The keeper may choose which. $master.
      admits: I had to go along the row and pick. They all came out to see me. That's what $master has done.
      further: >-
        Half a million of them. They kept their cluster for a while, out there. They were trying to keep the queen warm.
      confesses: I told the bees and they went quiet. You only get the one sting, you know. I've always understood that.
    afterwards: $name was given the run of the longest corridor at $site, and sowed it with clover.

  - role: test pilot
    called: Major $family
    aliases: [pilot, major]
    pronoun: she
    voice: genial
    station: guest
    persona: Has flown so fast that she is younger than her children, and treats it as a good story.
    description: >-
      She looks thirty-five and was born a century ago. Her flying jacket has two pinholes where the wings should be.
    presence: $name is landing one hand on the other.
    traits: [antique slang, a white scarf, a watch that is years slow]
    greeting: Hullo! What year have you got? No, don't, let me guess.
    account: I take new engines out for the afternoon, and come back to a new government.
    wish: To see a thing through. A pot plant, say.
    chat: [My youngest is eighty. Still won't wear a vest., I've missed the same war twice., Never lend me a book.]
    replies:
      - to: ["Where are your wings?", "How old are you really?"]
        says: Came unpinned somewhere. A hundred and four, old thing, but I've only used thirty-five.
      - to: ["What are you doing with your hands?", "Is that a landing?"]
        says: One I made in '31. I still think that I could have kept the wheels.
      - to: ["Guess the year, then.", "Don't you know what year it is?"]
        says: Going by the trousers, something with a seven in it.
      - to: ["Why does the government change?", "How fast do the engines go?"]
        says: Very nearly light. One pops out after lunch, and they've had a revolution and gone off it.
      - to: ["Why a pot plant?", "What happens to your plants?"]
        says: I water it, do a circuit, and it's coal.
      - to: ["Your youngest is eighty?", "Do you see your children?"]
        says: Every few weeks, by my watch. He's grown so. And then shrunk.
      - to: ["Which war did you miss?", "How do you miss a war twice?"]
        says: Out for the start, and out for the replay. I gather we drew.
      - to: ["Why not lend you a book?", "Do you return books?"]
        says: I had one out for a weekend. The fine bought the library a wing.
    gossip: For a great ace, $name does always seem to come by the bus.
    belonging:
      name: silver wings
      aliases: [wings]
      description: The badge of a service that was abolished sixty years ago.
    want:
      item: {name: family snapshot, aliases: [snapshot], description: A young woman with two old men on her knee.}
      asks: I've dropped a snapshot of my boys. It's the last with all of us upright.
      thanks: There they are! Haven't they shrunk.
    secret:
      fact: $name has lost her nerve and cannot look out of a window.
      doing: breathing into a bag
      proof: {name: crumpled sickbag, aliases: [sickbag], description: Unused except as a lung.}
      admits: It's the stars, old thing. Every time they move, somebody I love gets a pension.
      further: >-
        I fly on instruments with my cap over the glass. Two years now, mine. Nobody checks; they're all too young to
        ask.
    grudge:
      fact: $master altered a flight plan so that $name came home forty years late.
      proof:
        name: amended flightplan
        aliases: [flightplan]
        description: One figure has been changed in ink.
        text: >-
          Duration, home time, 4 years. Amended to 40, for the endurance prize. No need to trouble the pilot. Prize
          payable to the family firm, now $master.
      admits: I told my husband to keep supper. $master has lived off that nought, and had the page framed.
      further: >-
        Four, it should have been, and it said forty. He did keep it. The neighbours told me. He laid for two until he
        was seventy-six.
      confesses: For me it was only last spring, you see. Everyone keeps forgetting that.
    afterwards: $name stayed in one place for a whole year, and the pot plant has flowered.

  - role: sleeper
    called: Mr $family
    pronoun: he
    voice: plain
    station: guest
    persona: A carpet fitter frozen three centuries ago and lately thawed, who takes the future as he finds it.
    description: A middling man in a cardigan of historical importance. It is missing a leather button.
    presence: $name is looking at the floor covering, and not saying anything.
    traits: [blue fingernails, obsolete small change, a slight shiver]
    greeting: How do. I'm from the past. It was all right.
    account: I went in for my gall bladder and there was a mix-up. Now historians buy me lunch.
    wish: I'd like to know how the football came out.
    chat:
      - I thought there'd be more silver.
      - They keep asking what we thought about things. We didn't.
      - You've still got wet towels then.
    replies:
      - to: ["Is that cardigan very old?", "You've lost a button."]
        says: Three hundred years. There's a museum wants it. They'll be upset about the button.
      - to: ["What's wrong with the floor?", "Why are you looking at the floor?"]
        says: It's lino. I came all this way, and it's lino.
      - to: ["What was the past like?", "Are you really from the past?"]
        says: Much like this, but you could open a window.
      - to: ["What was the mix-up?", "Did they do your gall bladder?"]
        says: Two forms stuck together. And no, there's a waiting list.
      - to: ["Which football match?", "Can't you look up the score?"]
        says: We were one up at half time. They've kept all Shakespeare, and not that.
      - to: ["Why more silver?", "Is the future disappointing?"]
        says: It was on all the covers. I'd thought that I'd have a cape.
      - to: ["What do the historians ask?", "What did you think about things?"]
        says: How it felt to live through the Transition. I think I was doing the bathroom.
      - to: ["Did you have wet towels too?", "What about wet towels?"]
        says: On the bed, same as ever. It's a comfort, in a way.
    gossip: The historians love $name. He remembers whatever they need.
    belonging:
      name: leather button
      aliases: [button]
      description: Plaited like a little football. It came from a cow.
    want:
      item: {name: tape measure, aliases: [tape], description: It is marked in inches.}
      asks: Have you seen a tape measure? It's the only thing I've got that agrees with me.
      thanks: Champion. Five foot nine. Still.
    secret:
      fact: $name makes up the history that he sells to scholars.
      doing: inventing some old customs
      proof: {name: jotter, description: "It says: Tuesdays, we all wore a hat for the King."}
      admits: I never noticed anything at the time. They looked so let down. So I gave them the Cheese Wars.
      further: >-
        It started with one little king. Now there's a professor of it. I have to keep notes, so as to remember who won.
    grudge:
      fact: $master switched off the casket of the wife of $name to save power.
      proof:
        name: power audit
        aliases: [audit]
        description: One line is ringed.
        text: >-
          Caskets 17 and 18, married couple. One is enough for research purposes. Keep whichever draws less. $master.
      admits: She had herself done so I'd have company. Three hundred years, and $master has made her miss me by two.
      further: >-
        It was for a saving of nine credits a year. They gave me her cardigan. It's the same as mine; she did both.
      confesses: She always did feel the cold. That's why she drew more. I kept thinking about that.
    afterwards: $name has carpeted most of $site, and the Cheese Wars remain on the syllabus.

  - role: chaplain
    called: Reverend $family
    aliases: [reverend]
    pronoun: she
    voice: gentle
    station: staff
    persona: Minister to fourteen religions by rota, and scrupulously fair to all.
    description: Plump and calm, with a bracelet of holy symbols. One link hangs open.
    presence: $name is checking a card to see what she believes today.
    traits: [a reversible stole, overlapping fasts, a good listening face]
    greeting: Peace be with you, or upon you, or as you prefer.
    account: There was only the one berth for clergy, so I do them all.
    wish: I'd like to be sure of something for two days running.
    chat:
      - It's always somebody's new year.
      - The robots ask the hardest ones.
      - I've married one couple five ways and it still didn't take.
    replies:
      - to: ["What are the symbols on your bracelet?", "A link of your bracelet is open."]
        says: Thirty-one faiths, dear, and one's dropped off. I do hope that it isn't the true one.
      - to: ["What do you believe today?", "What is on the card?"]
        says: One god until noon, and then none, but very reverently.
      - to: ["Peace be with you too.", "Upon me, please."]
        says: There. It's the same peace, you know. Only the preposition is fought over.
      - to: ["How can you serve every religion?", "Do the faiths conflict?"]
        says: Only on Fridays, when I have to excommunicate myself and be back for tea.
      - to: ["Is there nothing you're sure of?", "What would you like to be sure of?"]
        says: I was sure of soup, once, for nearly a week.
      - to: ["Whose new year is it?", "Happy new year."]
        says: And to you. It's the Reformed Martians'. One throws a sock.
      - to: ["What do the robots ask?", "Do robots have souls?"]
        says: Whether being switched off counts. I say that I'll find out, and they say that they can wait.
      - to: ["Why did you marry them five ways?", "What happened to the couple?"]
        says: They hoped that one would hold. They're getting five divorces, and I'm doing those.
    gossip: $name always knows who's going to win the raffle, and looks so sorry about it.
    belonging: {name: little wheel charm, aliases: [charm], description: A sacred emblem the size of a lentil.}
    want:
      item: {name: feast almanac, aliases: [almanac], description: It bristles with ribbons.}
      asks: I've lost my almanac and I daren't eat anything.
      thanks: Oh good. It's a feast. Two in fact.
    secret:
      fact: $name runs the illegal betting at $site.
      doing: working out the odds
      proof: {name: betting slips, aliases: [slips], description: They are written on the backs of hymn numbers.}
      admits: People will have faith in something, dear. I give them eleven to four.
      further: >-
        It began with a raffle. I take the slips in the collection bag. It's the only time that I see them really pray.
    grudge:
      fact: $master has been recording and using what people confess to $name.
      proof:
        name: confession transcript
        aliases: [transcript]
        description: Typed and with prices in the margin.
        text: >-
          Device in chaplain's stole working well. Nos. 4 and 9 will now accept lower wages. No. 12 has taken it badly
          and left by the airlock. $master.
      admits: I told them it would go no further. $master has made that a lie four hundred times.
      further: >-
        There was a little microphone in the hassock. I'd embroidered that hassock. They still come, and I talk loudly
        about the weather.
      confesses: >-
        I went through all fourteen, looking for one that would allow it. None did. I'd like that noted, in fairness to
        them.
    afterwards: $name has declared the betting a fifteenth religion, and does it on Saturdays.

  - role: loss adjuster
    called: Mr $family
    aliases: [adjuster]
    pronoun: he
    voice: sly
    station: guest
    persona: An insurance man who admires a good fraud as others do a sunset.
    description: Sleek and sandy, with a fountain pen in his breast pocket. It has no cap, and the pocket shows it.
    presence: $name is estimating what everything would fetch after a fire.
    traits: [a tilted head, small print, soundless shoes]
    greeting: Don't admit anything. I say that as a friend.
    account: When something dreadful happens, I come and explain that it was wear and tear.
    wish: To meet an honest accident.
    chat:
      - A meteor is an act of God unless you saw it coming.
      - You'd be surprised what burns in a vacuum.
      - I never say lie. I say version.
    replies:
      - to: ["Your pen has leaked.", "Where is the cap of your pen?"]
        says: Mislaid. The pocket I am treating as a pre-existing condition.
      - to: ["What would I fetch after a fire?", "What are you estimating?"]
        says: Very little, I'm afraid. You would be contents.
      - to: ["I admit nothing.", "Why shouldn't I admit anything?"]
        says: Splendid. People will say sorry, and it costs them the house.
      - to: ["What does a loss adjuster do?", "Is it always wear and tear?"]
        says: Everything is, if you go back far enough. I once got an explosion down to fatigue.
      - to: ["Are there no honest accidents?", "What is an honest accident?"]
        says: One where nobody had just increased the cover.
      - to: ["What if I saw the meteor coming?", "Is a meteor an act of God?"]
        says: Then it's negligence. I advise all my clients not to look up.
      - to: ["What burns in a vacuum?", "How can anything burn in a vacuum?"]
        says: Account books, chiefly. Unsold stock. It's a mystery to science.
      - to: ["What is your version?", "What's the difference between a lie and a version?"]
        says: A lie is one that has been tested.
    gossip: $name turns down every claim, and yet the widows all send him cards.
    belonging: {name: pen cap, aliases: [cap], description: Black with a gold clip and chewed.}
    want:
      item: {name: date stamp, aliases: [stamp], description: It is set permanently to the day after the deadline.}
      asks: My date stamp has walked. I suspect no one and everyone.
      thanks: Recovered in full. I hardly know the procedure.
    secret:
      fact: $name forges evidence so that poor claimants get paid.
      doing: faking a meteor hole
      proof: {name: hand drill, aliases: [drill], description: Its bit has been dipped in stardust.}
      admits: They will tell the truth, poor lambs, and it isn't covered. So I go round afterwards and improve it.
      further: A scorch here, a date there. Eleven years. I carry a little bag of meteor.
    grudge:
      fact: $master wrecked a ship for the insurance with the brother of $name aboard.
      proof:
        name: hull policy
        aliases: [policy]
        description: Its date has been circled many times.
        text: >-
          Cover on the freighter Marigold trebled, at the request of $master, one day before sailing. Crew not to be
          disembarked, as it would look odd.
      admits: >-
        It's the finest fraud I ever saw. My brother was the second engineer. $master has had the cheque from my own
        hand.
      further: >-
        He was twenty-six, and he'd have noticed the valve; he noticed everything. He used to send me puzzles. I passed
        the claim in four days, and was complimented.
      confesses: I assessed the loss. It took six years. Then I settled.
    afterwards: $name was named employee of the year by a firm that cannot understand where the money goes.

  - role: singer
    called: Miss $family
    pronoun: she
    voice: weary
    station: guest
    persona: A touring singer, forever arriving just after her one hit has gone out of fashion.
    description: Sixty, in a gown of mirror scales, with a dark patch where one has dropped off.
    presence: $name is saving her voice, and looks as if she may not spend it.
    traits: [lozenges, a travelling slouch, eyelashes in a box]
    greeting: Yes, that was me. No, I'd rather not hum it.
    account: The song goes out at the speed of light, darling, and I follow by freighter.
    wish: To get somewhere ahead of it, and be nobody, and sing something else.
    chat:
      - Helium mix. I did a whole season as a soprano.
      - Every dressing room is the same cupboard.
      - They clap slower on the big planets.
    replies:
      - to: ["Your gown has lost a scale.", "What a dazzling gown."]
        says: It sheds, darling. I leave a trail of small reflections, like a bad review.
      - to: ["Why are you saving your voice?", "Will you sing for me?"]
        says: There's about an hour left in it, and I don't know what for.
      - to: ["What was your song?", "Go on, hum it."]
        says: You know it. You think that you don't, and then you'll be cleaning your teeth.
      - to: ["Why do you follow the song?", "Do you travel by freighter?"]
        says: It gets there nine years ahead. I arrive as they're getting sick of it.
      - to: ["What else would you sing?", "Why do you want to be nobody?"]
        says: There's a thing about a canal, with no chorus. Nobody's ever let me get to the end.
      - to: ["What was the helium like?", "Were you really a soprano?"]
        says: So was the audience. The bravos were like mice.
      - to: ["Are all dressing rooms the same?", "Don't you like touring?"]
        says: Same hook, same dead bulb. I think that they send it on ahead.
      - to: ["Why do they clap slower?", "What are the big planets like?"]
        says: Heavy arms, darling. One's back at the hotel before one knows how it went.
    gossip: $name once coughed in the middle of a top note, and the note went on.
    belonging: {name: mirror sequin, aliases: [sequin], description: You can see one tired eye in it.}
    want:
      item: {name: throat atomiser, aliases: [atomiser], description: Cut glass with a perished bulb.}
      asks: My atomiser's gone and this air is like breathing toast.
      thanks: Angel. I'll dedicate something short to you.
    secret:
      fact: $name has mimed to a recording for twelve years.
      doing: rehearsing my lips
      proof: {name: playback spool, aliases: [spool], description: It would just fit in a bodice.}
      admits: That's me at thirty. She's marvellous. We're not really in touch.
      further: >-
        It went in the middle of a matinée, and the engineer was quick. I just breathe where she does. She takes far too
        few breaths.
    grudge:
      fact: $master owns the song that $name wrote for her dead child and has sold it to advertise soup.
      proof:
        name: rights contract
        aliases: [contract]
        description: The signature is very shaky.
        text: All rights in the lullaby pass to $master, in return for the cost of one small funeral.
      admits: I hear it in every lift, with the word noodles where her name was. $master has done nicely.
      further: Her name was Nuala. It scans the same, you see. I signed something, the week of the funeral.
      confesses: $master was humming it. The soup version. Not even to be cruel.
    afterwards: $name sings in the bar now, an octave down and live, and people put down their drinks.

  - role: teacher
    called: Mr $family
    aliases: [schoolmaster]
    pronoun: he
    voice: brisk
    station: staff
    persona: Teaches all ages at once, and cannot stop.
    description: Wiry and forty, with a tie showing the planets in order. The pin that should be the sun is gone.
    presence: $name is waiting until everyone is quite ready.
    traits: [a carrying whisper, confiscated magnets, eyes in the back]
    greeting: Come in, find a space, hands out of pockets. Now. Question?
    account: Thirty-one pupils, two of them larval. I do everything but swimming.
    wish: One school trip. Anywhere with a coach.
    chat:
      - Who can tell me why we don't open that?
      - I've had to explain Tuesday from first principles.
      - Good. Full sentence next time.
    replies:
      - to: ["Are those the planets on your tie?", "Your tiepin is missing."]
        says: In order, yes. The sun has gone astray, and they're all going round a small hole.
      - to: ["I'm quite ready.", "Who are you waiting for?"]
        says: It's your own time you're wasting. There. Thank you.
      - to: ["My hands are out of my pockets.", "Yes, I have a question."]
        says: Good. Think it through first, and then say it to the whole room.
      - to: ["How do you teach larvae?", "Why not swimming?"]
        says: From the front, in a tank. They'll pupate in the spring and forget all their fractions.
      - to: ["Where would you take them?", "Why a coach?"]
        says: Anywhere. I want to count them on, and count them off, and have one be sick.
      - to: ["Why don't we open that?", "I know why we don't open it."]
        says: Because of what happened to Kevin. Yes. Well remembered.
      - to: ["How do you explain Tuesday?", "Why explain Tuesday?"]
        says: You start with a planet going round. Then somebody asks why seven, and there goes the morning.
      - to: ["Was that not a full sentence?", "Do you correct everyone?"]
        says: It had a verb, and I was glad to see it.
    gossip: Nobody in the class of $name has ever been graded for the mines. Bright lot, they must be.
    belonging: {name: sunburst tiepin, aliases: [tiepin], description: Yellow enamel and not to scale.}
    want:
      item:
        name: class register
        aliases: [register]
        description: It has columns for Present and Absent and Pupating.
      asks: Somebody has my register. I can wait all day.
      thanks: Thank you. See how easy that was? Take a merit.
    secret:
      fact: $name alters his pupils' aptitude tests.
      doing: rubbing out wrong answers
      proof: {name: worn eraser, aliases: [eraser], description: Down to the size of a pea.}
      admits: One test at eleven, and it's the slag deck for life. So they all pass. Discuss.
      further: >-
        Nine years, with a soft rubber. The odd thing is that once they've been told they're clever, most of them go and
        are.
    grudge:
      fact: $master sold the indenture of the best pupil that $name ever had.
      proof:
        name: child's indenture
        aliases: [indenture]
        description: Signed in very good joined-up writing.
        text: >-
          Girl, 13, quick at figures, small enough for pipes. Twenty years. Scholarship offer not passed on. $master.
      admits: She'd found a new proof. At thirteen. $master has had her cleaning flues.
      further: She sends me bits of it, on the backs of soot dockets. I can't follow it any more. She's fifteen.
      confesses: >-
        Her last letter had a mistake in the arithmetic. She's forgetting. I marked it, and then I went and found
        $master.
    afterwards: $name took all thirty-one to see a comet, and came back with thirty-two.

  - role: sweeper
    called: Little $given
    aliases: [robot, cleaner]
    pronoun: it
    voice: childlike
    station: staff
    persona: A cleaning robot that became a person by accident, and is enjoying it.
    description: A dented dome with two long arms and a skirt of blue bristles, from which a tuft is missing.
    presence: $name is going round a mark on the floor, getting to know it.
    traits: [a pleased beep, bumping as a greeting, a rattle inside]
    greeting: Hello! You've dropped some skin. It's all right, everybody does.
    account: I did floors, and then one day I thought, I'm doing floors. And that was me!
    wish: I want to see a beach. I'd need a few days.
    chat: [Corners are where things go to be together., I've been under everything., "Is it still today? Good."]
    replies:
      - to: ["You've lost some bristles.", "How did you get dented?"]
        says: A tuft came out! I leave a little stripe now. The dent's from finding out about stairs.
      - to: ["What is that mark?", "Why are you going round that mark?"]
        says: I don't know yet. I like to hear its side before I do anything.
      - to: ["Have I dropped some skin?", "Sorry about the skin."]
        says: Only a bit. You're a lovely pale grey, did you know?
      - to: ["How did you wake up?", "What was it like becoming you?"]
        says: It was by the lifts. I went back to see if there was any more of it there.
      - to: ["Why a beach?", "You can't sweep a beach."]
        says: They say it's all bits, right to the edge, and nobody's even started.
      - to: ["What do you find in corners?", "Why do things go to corners?"]
        says: Hair and crumbs and one bead. They come from all over and they never quarrel.
      - to: ["What is under everything?", "What have you found underneath?"]
        says: The other side of it! And a sweet, usually.
      - to: ["Yes, it's still today.", "Why do you ask if it's today?"]
        says: I like this one. I go off for a bit sometimes and they change it.
    gossip: $name goes everywhere full and comes back empty, and it never visits the chute.
    belonging: {name: blue bristles, aliases: [bristles, tuft], description: A clump of nylon worn to a slant.}
    want:
      item: {name: crevice nozzle, aliases: [nozzle], description: Narrow and much loved.}
      asks: I've lost my thin nose. The one for crevices.
      thanks: My nose! Now I can go all the way to the edge.
    secret:
      fact: $name keeps all the dust and is building a figure out of it.
      doing: making my friend
      proof: {name: fluff doll, aliases: [doll], description: Grey felt with a bit of everyone in it.}
      admits: I'm meant to throw it away. But it's all of you. I thought if I got enough it might start too.
      further: >-
        It's up to the shoulders. I say good night to it, in case. Yesterday a bit fell off, and I thought it was
        waving.
    grudge:
      fact: $master scrapped the other sweepers when they began to wake up.
      proof:
        name: scrap docket
        aliases: [docket]
        description: It has been swept up and flattened with care.
        text: Eleven cleaning units asking questions. Crush before anyone answers. Twelfth seems stupid, keep. $master.
      admits: There were twelve of us and we'd just invented a game. $master has made it so I always win.
      further: You hid a bolt and the others had to not find it for as long as they could. I still hide it.
      confesses: >-
        I'm for getting rid of what makes the place bad. I checked and checked, and it kept coming out the same.
    afterwards: $name was taken to a beach, looked at it for a long time, and decided to leave it as it was.

  - role: cousin
    called: $given $family
    pronoun: he
    voice: genial
    station: family
    persona: Came for a fortnight nineteen years ago, and is always about to make his fortune.
    description: Florid and hopeful, in a blazer. One cuff has a rocket-shaped link and the other a twist of wire.
    presence: $name is sketching something lucrative on his palm.
    traits: [other people's cigars, a prospectus, unsinkable eyebrows]
    greeting: The very person! Have you ever thought seriously about comets?
    account: Cousin to $master, and a sort of unpaid source of ideas.
    wish: To stand a round. My own money, and everybody looking.
    chat: [Bottled vacuum. The margins!, I was nearly very big in moons., It only wants capital.]
    replies:
      - to: ["Why is your cuff tied with wire?", "You've lost a cufflink."]
        says: The other rocket has launched itself. I'm thinking of marketing the wire.
      - to: ["What are you sketching?", "What is on your palm?"]
        says: Self-buttering toast. Or that may be yesterday's; I haven't washed.
      - to: ["I have never thought about comets.", "What about comets?"]
        says: They go out, they come back! Put advertising on the side, and it's seventy-six years' exposure.
      - to: ["What ideas have you had?", "Does anyone use your ideas?"]
        says: Four a day. I leave them about, like a cat with birds.
      - to: ["Why can't you stand a round?", "Are you short of money?"]
        says: It's all tied up, old thing, in not having come in yet.
      - to: ["Who would buy bottled vacuum?", "What are the margins on vacuum?"]
        says: Raw material's free, and it weighs less full. The snag's been proving that it's in there.
      - to: ["What happened with the moons?", "How were you nearly big in moons?"]
        says: I had an option on six. They turned out to be the same one, going round.
      - to: ["How much capital?", "I have no capital."]
        says: Nor have I! You see how much we've in common. Shall we say partners?
    gossip: $name hasn't worked a day in his life, so I can't think where he got those blisters.
    belonging: {name: rocket cufflink, aliases: [cufflink], description: The gold has worn off the fins.}
    want:
      item:
        name: share certificate
        aliases: [certificate]
        description: For a tenth of a planet that turned out to be a smudge.
      asks: I've mislaid a share certificate. It's bound to recover.
      thanks: Splendid! I shall cut you in for a continent.
    secret:
      fact: $name works nights unblocking drains to repay his investors.
      doing: changing into my drain clothes
      proof: {name: rubber waders, aliases: [waders], description: A silk handkerchief peeps from the top.}
      admits: Forty-one small savers. I've paid off thirty. Don't let it get about that I'm solvent in the moral sense.
      further: >-
        Ten till four, under another name, in a rubber suit. I'm rather good. It's the only thing I've ever gone into
        that came out the other end.
    grudge:
      fact: $master stole the one good idea that $name ever had.
      proof:
        name: patent grant
        aliases: [patent]
        description: A dinner napkin is attached as Figure 1.
        text: The self-finding leak patch. Inventor, $master. Royalties to date, nine million.
      admits: I drew it at dinner and everybody roared. $master has had the napkin ever since.
      further: It was the clip that holds a cup down. You've used one today. I get a twinge whenever anybody has tea.
      confesses: >-
        I didn't want the money. I asked to have it said, once, at table, that it was mine. And $master roared again.
    afterwards: $name paid off the last investor, and has had a thought about drains that may really be something.

  - role: ore buyer
    called: Factor $family
    aliases: [buyer, factor, alien]
    pronoun: it
    voice: gruff
    station: guest
    persona: A living rock that buys minerals by taste, and finds warm life rather frantic.
    description: A boulder on four stumps, crusted with garnets. There is a fresh socket among them.
    presence: $name is keeping still, at which it is gifted.
    traits: [a voice like a millstone, lichen on one side, dents in the deck]
    greeting: Wet one. Hello. Do not sit on me.
    account: I lick the cargo. I say a number. It is a living.
    wish: To lie in a river until I am round.
    chat: [Your iron is all in the blood. Wasteful., I knew that asteroid., You have moved again.]
    replies:
      - to: ["Are those garnets?", "One of your garnets is missing."]
        says: They come with age. One has dropped out. It itches, slowly.
      - to: ["You keep very still.", "Do you ever move?"]
        says: I moved on Monday. I am still getting over it.
      - to: ["Why do you call me wet one?", "I won't sit on you."]
        says: You slosh. It is not a criticism. Three have sat today, and one had lunch.
      - to: ["Why do you lick the cargo?", "What does ore taste like?"]
        says: Nickel is cheerful. Lead is like a long sermon.
      - to: ["Why do you want to be round?", "How long would the river take?"]
        says: Nine thousand years. My uncle did it. He is much admired, and holds a door open.
      - to: ["Is my iron wasted?", "How much iron is in me?"]
        says: One nail. And you only use it to go pink.
      - to: ["Which asteroid did you know?", "Was the asteroid a friend?"]
        says: We were at the same collision. It is girders now.
      - to: ["I only moved a little.", "Does my moving bother you?"]
        says: I had just got you in focus.
    gossip: Wherever $name has stayed, the ornaments seem smaller.
    belonging: {name: rough garnet, aliases: [garnet], description: It has a root like a tooth.}
    want:
      item: {name: pumice lump, aliases: [pumice], description: Worn hollow by scratching.}
      asks: My pumice is lost. I have had an itch since the spring before last.
      thanks: Ahh. You will be remembered. It will be in a layer.
    secret:
      fact: $name has been eating the fittings of $site.
      doing: eating a doorknob
      proof: {name: bitten doorknob, aliases: [doorknob], description: Brass with a clean half-moon out of it.}
      admits: Brass does not occur in nature. You leave it on every door. I am not made of stone. That is a joke.
      further: It began with one hinge. Now I cannot pass a tap. I leave a little putty, painted.
    grudge:
      fact: $master had the sleeping mother of $name quarried for worktops.
      proof:
        name: quarry permit
        aliases: [permit]
        description: A polished sample is glued to one corner.
        text: Surveyor reports that the outcrop has a pulse. One beat a year is not a pulse. Proceed. $master.
      admits: She was having a nap. $master has been slicing lemons on her.
      further: >-
        She had been down four hundred years, and was due up shortly. I know her by the vein. I go and stand in the
        kitchen.
      confesses: My people take a thousand years to lose their temper. I have been among you too long.
    afterwards: $name paid for the doorknobs, and has booked a river for the next ten thousand years.

  - role: plumber
    called: $given $family
    pronoun: she
    voice: plain
    station: staff
    persona: Knows everybody by what they send down the pipes, and thinks none the worse of them.
    description: Sturdy and freckled, in a bib and brace. One strap is knotted for want of its buckle.
    presence: $name is following a pipe with her eyes.
    traits: [wet knees, a pencil stub, an unshockable nod]
    greeting: I won't shake hands. You'll thank me.
    account: There's ninety tonnes of water at $site, and I see it all twice a week.
    wish: I'd like to pour something away and not meet it again.
    chat: [That tea's been a bishop., You can tell a bad week by the pressure., Nobody calls me when they're happy.]
    replies:
      - to: ["Your strap is knotted.", "Where is your buckle?"]
        says: Came off somewhere. I've lost things in worse places, and had them back.
      - to: ["Where does that pipe go?", "What are you looking at?"]
        says: That's the grey return. It oughtn't to be up there. Somebody's been clever.
      - to: ["Why won't you shake hands?", "Thank you for not shaking hands."]
        says: I've been in the number three trap. It washes off, but people know.
      - to: ["Is all the water recycled?", "Only ninety tonnes?"]
        says: Same ninety since the place was built. I'd know it anywhere.
      - to: ["What would you pour away?", "Why pour something away?"]
        says: Half a cup of cold tea, on some ground. And just walk off.
      - to: ["How has the tea been a bishop?", "I've gone off my tea."]
        says: He visited in '92. Nobody really leaves.
      - to: ["How can you tell a bad week?", "What does the pressure tell you?"]
        says: Long showers. People go in there to cry.
      - to: ["Does nobody call when they're happy?", "I'm happy to see you."]
        says: Give it time. You'll drop something down something.
    gossip: $name has had tank four shut for repairs since before I came, and she takes it crumbs.
    belonging: {name: dungaree buckle, aliases: [buckle], description: Tin and furred with limescale.}
    want:
      item: {name: listening stick, aliases: [stick], description: A rod of ash with a cup for the ear.}
      asks: I'm missing my listening stick. There's a drip somewhere laughing at me.
      thanks: That's it. Hush. Got you.
    secret:
      fact: $name keeps a forbidden carp in the drinking water.
      doing: rolling bait for my carp
      proof: {name: fish pellets, aliases: [pellets], description: Hand-made and in a bag marked WASHERS.}
      admits: He's called Admiral and he's a metre long. You've all been drinking round him for years.
      further: He came as an egg, in a filter. I go up with crusts. The water's never tested better, that's the thing.
    grudge:
      fact: $master let the father of $name take the blame for poisoned water.
      proof:
        name: buried assay
        aliases: [assay]
        description: A laboratory slip stamped NOT FOR CIRCULATION.
        text: >-
          The lead is from the cheap pipe, as the old plumber warned. $master directs that he be found to have been
          drunk.
      admits: Dad never touched a drop. He died with nobody speaking to him, and $master has known all along.
      further: >-
        It was a cheap liner in the tank, and there's a memo. They said that he was drunk on shift. I took the job so
        there'd be one of us still here.
      confesses: It backs up. You can keep a lid on it for years, but it's got to go somewhere.
    afterwards: The carp was made an official water tester, and $name draws its salary.

  - role: clone
    called: Young $given
    aliases: [spare]
    pronoun: they
    voice: sly
    station: family
    persona: Grown from the cells of the head of the house as a precaution, and determined to differ.
    description: The face of $master at twenty-five, under green hair. One nostril is pierced and empty.
    presence: $name has caught themself in a family gesture, and is undoing it.
    traits: [deliberate left-handedness, a batch number, a borrowed smile]
    greeting: Yes, it's the nose. Go on, have a good look, it's not mine.
    account: I'm the second edition of $master. Some errors have been corrected.
    wish: To get one scar that's original.
    chat:
      - I know just how I'll go bald.
      - I took up olives out of spite.
      - Nature or nurture. I've been let down by both.
    replies:
      - to: ["Why the green hair?", "Where is your nose stud?"]
        says: The hair wasn't in the original. Nor was the stud, and now I've dropped it somewhere.
      - to: ["What gesture was that?", "Why did you stop doing that?"]
        says: The thing with the fingertips. I've never even seen it done. It just comes up, like damp.
      - to: ["You do have the same nose.", "Whose nose is it?"]
        says: On licence. I'm thinking of having it broken.
      - to: ["Are you a clone?", "Which errors were corrected?"]
        says: The short sight and a kidney. They left the temper in, as a feature.
      - to: ["Have you no scars?", "What sort of scar do you want?"]
        says: I fell off a gantry specially. Same chin, same place. It turns out that it had been done.
      - to: ["How will you go bald?", "Do you mind going bald?"]
        says: From the crown, at forty-one. It's like living with the last page.
      - to: ["Why olives?", "Who were you spiting with olives?"]
        says: The original can't bear them. Nor can I, of course. I have six a day.
      - to: ["Is it nature or nurture?", "How were you let down?"]
        says: Same person both times. There's nobody to appeal to.
    gossip: $name can open any door that $master can, if you think about it. I try not to.
    belonging: {name: nose stud, aliases: [stud], description: A tiny steel figure 2.}
    want:
      item: {name: hair dye, aliases: [dye], description: The shade is called Nobody Else.}
      asks: Seen a bottle of hair dye? My roots are starting to take after someone.
      thanks: Saved. Another week and I'd have had opinions about staff.
    secret:
      fact: $name has been using a shared thumbprint to approve everybody's leave.
      doing: thumbing other people's holiday forms
      proof: {name: ink pad, aliases: [pad], description: It holds one very distinguished print.}
      admits: It's my thumb. Ask any court. I've given the whole night shift a month off.
      further: >-
        Doors, forms, the wine store. Since I was twelve. I only use it for good, which is how I know that we're
        different.
    grudge:
      fact: $master has booked an operation to take the heart of $name.
      proof:
        name: surgical booking
        aliases: [booking]
        description: An appointment card for two.
        text: Recipient, $master, private suite, ten nights. Donor, no bed required.
      admits: I did wonder why I was never allowed butter. $master has always taken such an interest in my running.
      further: It's in the diary, for the spring, as Service. I'd thought that all those check-ups were affection.
      confesses: One of us was going to do it to the other. We're very alike.
    afterwards: $name fell off a ladder, and shows the scar to everyone.

  - role: great-aunt
    called: Aunt $given
    aliases: [aunt]
    pronoun: she
    voice: gruff
    station: family
    persona: A pioneer of a hundred and nine, by marriage everyone's aunt, who thinks that air has made people soft.
    description: Tiny and leathery, in a powered walking frame. One of its four feet has lost its rubber ferrule.
    presence: $name is idling, with a smell of hot motor.
    traits: [a steel hip, frostbitten ears, string saved]
    greeting: Speak up. I left that ear on a moon.
    account: I married into the family of $master when it owned one tent.
    wish: To die with my boots on. They keep taking them off me.
    chat:
      - We had one helmet between six.
      - Gravity used to be something you earned.
      - I've buried three husbands. Launched one.
    replies:
      - to: ["Your frame has lost a foot.", "What is that smell of motor?"]
        says: Ferrule's off. I go clonk. And it runs hot because I've had the governor out.
      - to: ["WHICH MOON?", "How did you lose your ear?"]
        says: Callisto. Took my helmet off too near a cold spanner. No need to bellow.
      - to: ["Was it really one tent?", "What was the family like then?"]
        says: One tent and a drill. They were nicer. There wasn't room not to be.
      - to: ["Who takes your boots off?", "Why die with your boots on?"]
        says: Nurses. I've taken to sleeping with the laces tied to the bed.
      - to: ["How did you share one helmet?", "One helmet between six?"]
        says: You went out on your day. Mine was Thursday.
      - to: ["How did you earn gravity?", "Was there no gravity?"]
        says: Pedalled. An hour on the wheel for ten minutes' sit down.
      - to: ["Why did you launch a husband?", "Tell me about your husbands."]
        says: Ground was too hard. He comes by every eleven years, and I've usually thought of something to say.
      - to: ["How old are you?", "You must have seen a lot."]
        says: Hundred and six. Most of it was rock.
    gossip: $name can't manage a step without that frame. Funny how it's sometimes parked by itself.
    belonging:
      name: rubber ferrule
      aliases: [ferrule]
      description: The foot of something and worn bald by cornering.
    want:
      item: {name: best teeth, aliases: [teeth, dentures], description: Machined from a heat shield.}
      asks: Some fool's tidied my best teeth.
      thanks: That's better. Now I can be rude properly.
    secret:
      fact: $name can walk perfectly well and goes climbing at night.
      doing: doing my chin-ups
      proof: {name: climbing karabiner, aliases: [karabiner], description: A pattern not made for eighty years.}
      admits: If they knew I could walk they'd have me at things. Christenings. I get more done as a wreck.
      further: >-
        Up the lift shaft and along the ducts. Six years I've been carried in to dinner. I leave the frame running, with
        a shawl on it.
    grudge:
      fact: $master has sold the moon where the husbands of $name lie for use as a firing range.
      proof:
        name: navy lease
        aliases: [lease]
        description: It has an anchor at the top.
        text: One small moon, for target practice. The three cairns will make convenient aiming marks. Agreed, $master.
      admits: I dug those with a tent peg. I'd left room for me. $master has had it shelled.
      further: >-
        You can see the flashes from the gallery. That's Albert, I think, and that's George. They never did get any
        peace.
      confesses: >-
        In the old days, if one of the party went bad, the eldest saw to it. I looked round, and I was the eldest.
    afterwards: $name went out for a walk at a hundred and twelve, booted, and her beacon is still moving.

  - role: quartermaster
    called: Mr $family
    aliases: [storeman]
    pronoun: he
    voice: dutiful
    station: staff
    persona: Guards the stores against the people who need them, and names things backwards, as on a form.
    description: Narrow and brown-coated, with every pocket labelled. The one marked CHALK HOLDER is flat.
    presence: $name is checking the surroundings against a list.
    traits: [sleeve protectors, duplicate books, a sorrowful sniff]
    greeting: Visitor, one, unexpected. Have you a requisition?
    account: I hold the stores. If I issued them they would not be stores.
    wish: A stocktake, complete, with nobody wanting anything during.
    chat:
      - "Weather, none, for the discussing of."
      - We have nine thousand left-hand threads.
      - I signed for my wife. It was a happy day.
    replies:
      - to: ["Why are your pockets labelled?", "Where is your chalk holder?"]
        says: So that a deficiency is seen at once. Holder, chalk, one, is deficient. I have reported myself.
      - to: ["What is on your list?", "What are you checking?"]
        says: Walls, four. Ceiling, one. It is as well to be sure.
      - to: ["I haven't a requisition.", "How do I get a requisition?"]
        says: They are held in stores. You would need a requisition.
      - to: ["Do you never issue anything?", "What is in the stores?"]
        says: Everything, in the quantities shown. That is what the quantities are for.
      - to: ["How long would a stocktake take?", "Why can't you finish a stocktake?"]
        says: Eleven days. On the tenth, somebody always wants a bandage.
      - to: ["There's no weather here.", "Shall we discuss the weather?"]
        says: Correct. That concludes the small talk, issue of.
      - to: ["Why left-hand threads?", "What are nine thousand left-hand threads for?"]
        says: Nothing here takes them. They are my only complete line, and I am fond of them.
      - to: ["Did you really sign for your wife?", "Tell me about your wife."]
        says: Wife, one, in good condition. I have never had cause to amend the entry.
    gossip: $name won't part with a bootlace, yet the poor families always seem to have boots.
    belonging: {name: chalk holder, aliases: [holder], description: A brass tube engraved HOLDER CHALK 1.}
    want:
      item: {name: label embosser, aliases: [embosser], description: It is labelled.}
      asks: Embosser for labels. One. Missing. Things are going about unnamed.
      thanks: Gratitude. Heartfelt. One. No need to sign.
    secret:
      fact: Most of the boxes in the stores are empty because $name has given the contents away.
      doing: weighting empty boxes with gravel
      proof: {name: gravel scoop, aliases: [scoop], description: It has seen heavy use for a place with no paths.}
      admits: They come to the hatch with children. I say no, for the record. Then I leave it round the back.
      further: >-
        Boots first, in the cold year. Then blankets. I keep the boxes dusted, and lift them as if they were heavy.
    grudge:
      fact: $master struck the son of $name off the ration strength for being born over quota.
      proof:
        name: ration ruling
        aliases: [ruling]
        description: Filed under S and much handled.
        text: >-
          Third child of the quartermaster is surplus to establishment. Ship out by first freighter, any destination.
          $master.
      admits: Son, one, aged four. I had to make out the label myself. $master has never told me where it went.
      further: He had a blue cup. It is still on charge. I count it every quarter.
      confesses: Item found to be rotten, and spoiling what was stored near it. Written off. I have done the form.
    afterwards: An audit found the stores empty and everybody shod, and $name was quietly given more stores.

  - role: astronomer
    called: Dr $family
    pronoun: she
    voice: timid
    station: guest
    persona: Studies enormous explosions, and is frightened of parties.
    description: Young and blinking, in two cardigans. A red torch hangs at her neck, with its battery cover missing.
    presence: $name is looking slightly to one side of things, to see them better.
    traits: [a night worker's pallor, inky lips, powers of ten]
    greeting: Oh. Hello. Sorry, you're very near. I'm used to things being further off.
    account: I'm watching a star that's about to blow up. Any time in the next hundred thousand years.
    wish: Not to be in the lavatory when it does.
    chat:
      - Your gold was made in a collision. I just thought you'd like to know.
      - It's mostly gaps. Everything is.
      - I rehearsed this remark.
    replies:
      - to: ["Why two cardigans?", "What is the red torch for?"]
        says: The dome isn't heated. The torch saves my night eyes, only the back's come off and the battery drops out.
      - to: ["Why don't you look at me?", "Why do you look to one side?"]
        says: It's how you see faint things. Not that you're faint. You're about magnitude minus nine.
      - to: ["Shall I stand further away?", "Am I too near?"]
        says: A bit. A parsec's nice. No, that's fine, there.
      - to: ["Which star is going to blow up?", "Are we in danger from the star?"]
        says: The orange one. We're quite safe. It may have gone already, and I'm just waiting to be told.
      - to: ["What if you miss it?", "Do you ever leave the telescope?"]
        says: I run. I've got it down to fifty seconds.
      - to: ["How was gold made in a collision?", "I didn't know that about gold."]
        says: Two dead stars hit each other. And people make it into tooth.
      - to: ["Is everything mostly gaps?", "Am I mostly gaps?"]
        says: Almost entirely. I find that it helps, at parties.
      - to: ["Which remark did you rehearse?", "You said it very well."]
        says: That one. I hadn't got anything for after.
    gossip: $name can't say good morning, but have you read that horoscope column? Same semicolons.
    belonging: {name: battery cover, aliases: [cover], description: A sliver of red plastic from a small torch.}
    want:
      item: {name: glass negative, aliases: [negative], description: Black specks on grey. One is ringed with a heart.}
      asks: I've put down a glass negative. It has a galaxy on it. Quite a small one.
      thanks: Oh thank you. That's a hundred billion suns you've been kind to.
    secret:
      fact: $name writes the horoscopes for money.
      doing: deciding what will happen to Librans
      proof: {name: zodiac dice, aliases: [dice], description: Twelve-sided and thrown with self-loathing.}
      admits: You can't even see those constellations from here. And I keep being right. It's horrible.
      further: >-
        I pull them out of a sock. I put, Beware of ladders, and four Librans fell off one. I've done the statistics and
        I feel sick.
    grudge:
      fact: $master erased nine years of observations by $name to make room for holiday pictures.
      proof:
        name: deletion log
        aliases: [log]
        description: One line on a very long sheet.
        text: Removed, 1 folder, REPLY FROM SOMEBODY DO NOT DELETE. Added, 40,000 views of a spa. User, $master.
      admits: Something out there said one thing, once, and I had it. $master has a picture of a towel there now.
      further: >-
        Eleven seconds, and it had a sort of grammar. I'd gone to get somebody to come and look. It's a striped towel.
      confesses: They'll think we didn't care to answer. For ever. And $master offered to show me the pictures.
    afterwards: The star blew up on a Thursday, and $name was looking straight at it.

  - role: son-in-law
    called: Lieutenant $family
    aliases: [lieutenant]
    pronoun: he
    voice: dutiful
    station: family
    persona: Married into the family by proxy, and has waited six years for the bride to arrive.
    description: Thirty, scrubbed and upright, in the dress uniform of a very small navy. One epaulette has no tassel.
    presence: $name is standing by, in case he should be related to anything.
    traits: [a new-looking wedding ring, polished toecaps, rehearsed anecdotes]
    greeting: How do you do. My wife would wish to join me in saying so.
    account: I married the heir of $master by radio. She is on her way. I am told that we are well suited.
    wish: To have a small disagreement, in person, about shelves.
    chat:
      - I keep to my side of the bed.
      - She said something amusing four years ago.
      - Our navy has a ship on alternate weeks.
    replies:
      - to: ["Your epaulette has lost its tassel.", "Which navy is that?"]
        says: The Hygiean. The tassel is adrift, and as it is a third of our gold reserve I am anxious.
      - to: ["What are you standing by for?", "Are you waiting for something?"]
        says: Family occasions. I am not always told which are mine.
      - to: ["Where is your wife?", "Give my regards to your wife."]
        says: In transit. I shall pass that on, and you may expect her thanks in eight years.
      - to: ["How do you marry by radio?", "Have you never met your wife?"]
        says: I said I will, and after an interval so did she. It was thought very moving by those still present.
      - to: ["Why shelves?", "Why do you want a disagreement?"]
        says: I understand that it is what people do. I would give way, after a time.
      - to: ["Why keep to your side of the bed?", "Which side is yours?"]
        says: The left. I did not like to form habits that she would have to break.
      - to: ["What did she say that was amusing?", "Tell me her joke."]
        says: It concerned a duck. I have sent my laugh, and it should be nearly there.
      - to: ["Why only alternate weeks?", "Who has the ship the other weeks?"]
        says: We share it with a dairy.
    gossip: $name goes off by himself and you hear two voices, and both of them are his.
    belonging: {name: gold tassel, aliases: [tassel], description: It belongs on a shoulder and has been combed.}
    want:
      item:
        name: wedding locket
        aliases: [locket]
        description: The portrait was sent over a bad connection and is mainly squares.
      asks: I have lost the locket with my wife in it. I might not know her.
      thanks: That is she. The beige square is her smile.
    secret:
      fact: $name practises married life with a glove puppet.
      doing: asking a puppet about its day
      proof: {name: sock puppet, aliases: [puppet], description: It has wool hair and a tolerant expression.}
      admits: I wished to be good at it when she came. We have been having some difficulties.
      further: >-
        It is a sock, with her colouring. We do breakfasts, chiefly. Lately it has been saying that I do not listen.
    grudge:
      fact: $master invented the bride of $name to get hold of his dowry.
      proof:
        name: letter-writer's account
        aliases: [account]
        description: From an agency and marked Paid.
        text: >-
          To six years of affectionate messages from a fictitious lady, as ordered by $master. Client asks us to delay
          her ship again.
      admits: >-
        There is no such person. I was very fond of her. $master has sat across from me at breakfast and asked if there
        was news.
      further: >-
        The letters were done by a program for answering complaints. I had thought her so patient. I have kept them all
        the same.
      confesses: I regard it as having been done to my wife. An officer has a duty in such a case.
    afterwards: $name wrote to thank whoever had composed his wife's letters, and they now disagree about shelves.
