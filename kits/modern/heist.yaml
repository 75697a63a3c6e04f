strongrooms:
  - name: Panic Room
    description: Steel walls enclose a sofa and a month of almonds. There is a bunk, for one.
    details:
      sofa,almonds: Unsalted, even at the end.
    sound: Your pulse.
    smell: Canned air.
    traits: [a red telephone, soothing prints, no handle outside]
    spot:
      name: bunk
      where: under the bunk
      description: The mattress is still in its plastic.
    curio:
      name: jigsaw puzzle
      aliases: [jigsaw]
      description: A crowd scene.
    zone: private
    at: in the panic room
    doing: panicking
    noise: steel bolts sliding
    trace:
      name: almond skins
      worn: almond skins on the front
      source: Some rehearsal has left almond skins on everything.

  - name: Private Freeport
    aliases: [freeport]
    description: >-
      By a ruling, this room is not in the country. Masterpieces stand in a sliding frame with their faces to the wall.
    details:
      masterpieces,faces: They are in transit, and have been for nine years.
      crates, crate: Each is addressed to a numbered company.
    sound: A humidity needle, scratching.
    smell: Plywood.
    traits: [stencilled arrows, a painted border, no tax]
    spot:
      name: sliding frame
      aliases: [frame]
      where: behind the sliding frame
      description: It runs out on rails.
    curio:
      name: customs stamp
      aliases: [stamp]
      description: It says NOWHERE, in effect.
    zone: private
    floor: lower
    at: in the freeport
    doing: being abroad
    noise: a heavy rack rolling out
    trace:
      name: stencil ink
      worn: red stencil ink on one hand
      source: The crates are wet with stencil ink.

  - name: Cold Storage
    aliases: [cold store]
    description: >-
      Copper mesh lines the walls, so that nothing here can be thought about from outside. A steel trolley stands on the
      rubber floor.
    details:
      mesh,copper: It keeps out everything but people.
    sound: An absence of signal.
    smell: Pennies.
    traits: [no sockets, blue breath, secrets at rest]
    spot:
      name: steel trolley
      aliases: [trolley]
      where: under the steel trolley
      description: It has a lower shelf, in shadow.
    curio:
      name: foil pouch
      aliases: [pouch]
      description: For putting a phone to sleep.
    zone: private
    floor: lower
    at: in cold storage
    doing: getting away from my messages
    noise: a copper door booming
    trace:
      name: copper filings
      worn: copper filings on one sleeve
      source: The mesh sheds copper filings.

  - name: Legacy Archive
    aliases: [archive]
    description: >-
      Everything that $master ever touched is being kept for a museum. The acid-free cartons begin with a milk tooth.
    details:
      tooth,museum: Item one of ninety thousand.
      tape: Unbleached, and tied in bows by a postgraduate.
    sound: A moth trap, ticking.
    smell: Card.
    traits: [white labels, an edited childhood, space left for more]
    spot:
      name: acid-free cartons
      aliases: [cartons, carton]
      where: among the cartons
      description: One year is much thinner than the rest.
    curio:
      name: school report
      aliases: [report]
      description: Does not share.
    zone: private
    floor: upper
    at: in the legacy archive
    doing: looking myself up
    noise: archive lids being lifted
    trace:
      name: white thread
      worn: white thread on one button
      source: The tying tape leaves white thread on readers.

  - name: Winding Room
    description: >-
      Two hundred watches turn slowly in their cradles, to make them think that they are worn. A suede valet stands in
      the middle.
    details:
      watches,cradles: No two agree.
    sound: A field of crickets, in steel.
    smell: Fine oil.
    traits: [pin lights, slow nodding, time going spare]
    spot:
      name: suede valet
      aliases: [valet]
      where: in the suede valet
      description: It has a shallow drawer and a deep one.
    curio:
      name: jeweller's loupe
      aliases: [loupe]
      description: It makes your thumb look like a ploughed field.
    zone: private
    at: in the winding room
    doing: finding out the time
    noise: two hundred watches stopping and starting
    trace:
      name: jeweller's rouge
      worn: jeweller's rouge on one finger
      source: The polishing cloths spread jeweller's rouge.

prizes:
  - title: Cold Wallet
    suits: [Steal a fortune in cryptocurrency., Recover stolen savings., A digital heist.]
    item:
      name: hardware wallet
      aliases: [wallet]
      description: Forty million pounds, looking like a free gift.
    why: Six thousand people's savings are on that thing. I want it back from $master.
    truth: $patron means to repay only the large investors.
    proof:
      name: payout order
      aliases: [payout]
      description: A ranked list.
      text: Creditors under fifty thousand to receive a letter. Agreed, $patron.
    excuse: There isn't enough to go round, and the large ones have lawyers. It's a very nice letter. I wrote it myself.
    otherwise: The small savers' addresses are all here. You could pay from the bottom up.
    delivered:
      title: Preferred Creditors
      text: >-
        Nine pension funds are made whole, and they have pensioners too. Everybody else gets the letter, which is nicely
        worded.
    withheld:
      title: From the Bottom
      text: >-
        Five thousand people check their balance twice. A teachers' pension fund goes short, and has your description.

  - title: Untitled (Mother)
    suits: [Steal a famous painting., An art theft., Return a picture to its artist.]
    item:
      name: small canvas
      aliases: [canvas, painting]
      description: A woman asleep on a bus, worth eleven million.
    why: $master cheated the painter out of it. I'd like him to see it again before he dies.
    truth: The picture was painted by the artist's assistant, whom $patron has paid to keep quiet.
    proof:
      name: studio snapshot
      aliases: [snapshot]
      description: A girl at an easel.
      text: Me finishing Mum, 1994. He signed it Tuesday. Clipped to it is a gagging order from $patron.
    excuse: >-
      He's ninety, and he thinks that he painted it. She's been paid, and she'll outlive him. Can't it wait until then?
    otherwise: She teaches evening classes now. You could take her mother home.
    delivered:
      title: Attribution
      text: The old man weeps over it, and by now believes that he remembers painting it. Your fee clears the same day.
    withheld:
      title: School Of
      text: It hangs over a gas fire, worth nothing. The old man dies asking for it, and you are not paid.

  - title: The Only Copy
    suits: [Steal a hard drive of evidence., Help a whistleblower., Expose a corporate cover-up.]
    item:
      name: hard drive
      aliases: [drive]
      description: It has a label saying HOLIDAY.
    why: Everything $master has buried is on one drive. Bring it, and it all goes public.
    truth: The drive names forty informants, and $patron means to publish it unedited.
    proof:
      name: source index
      aliases: [index]
      description: Names, with home addresses.
      text: "Staff who talked: 40. $patron has refused to black out names, as it would lose a week."
    excuse: >-
      A week is long enough to get an injunction, and then nobody sees any of it. They knew that there was a risk. I
      expect they knew.
    otherwise: You could deliver each informant's file to its owner, and let them choose.
    delivered:
      title: Full Disclosure
      text: It leads the news for nine days, and a law is changed. Forty people never work again.
    withheld:
      title: Redacted
      text: Six of the forty come forward. It is enough for a fine, which $master pays out of the interest.

  - title: Provenance
    suits: [Take back a looted antiquity., Steal a sacred statue., Return stolen heritage.]
    item:
      name: bronze goddess
      aliases: [goddess, statue]
      description: Her foot has been worn smooth by hands.
    why: She was sawn off a shrine and sold to $master. She ought to go back.
    truth: $patron has promised the statue to a national museum, far from her village.
    proof:
      name: village petition
      aliases: [petition]
      description: Signed with thumbs.
      text: We hear from $patron that she will be behind glass in the capital. Who will wash her?
    excuse: >-
      The shrine has no lock and no roof. She'd be on a plane again in a month. Behind glass she's safe, and I do know
      that safe isn't what she's for.
    otherwise: The shrine has no lock, but it has an address. You could post her.
    delivered:
      title: Climate Controlled
      text: She will last for ever, and a million children see her. The village is sent a poster.
    withheld:
      title: In Use
      text: She is bathed in milk each morning, which is bad for her. The scholars never forgive you.

  - title: Batch Nine
    suits: [Steal an overpriced medicine., Rob a drug company boss., A cure is being kept secret.]
    item:
      name: chilled vial
      aliases: [vial]
      description: A teaspoon of something clear.
    why: $master bought this drug to shelve it. I know a child who needs that dose.
    truth: The vial is the last sample, and a charity could copy it if it were not used.
    proof:
      name: laboratory appeal
      aliases: [appeal]
      description: Much folded.
      text: With the sample intact we could supply thousands in three years. We have told $patron so.
    excuse: >-
      Thousands, in three years, perhaps. She's seven, and she has until about June. I've met her. I haven't met the
      thousands.
    otherwise: The charity's laboratory has a night bell. You could ring it.
    delivered:
      title: One Child
      text: Her name is Posy, and she learns to ride a bicycle. You try not to look up how many others there are.
    withheld:
      title: Three Years
      text: It comes out at four pounds a dose. $patron sends you a school photograph, with no message.

  - title: The Lost Album
    suits: [Steal a dead singer's last recording., A music industry heist., Recover the master tapes.]
    item:
      name: master tape
      aliases: [reel]
      description: Eleven songs, heard by one person.
    why: It's a dead singer's last record, and $master bought it so that nobody else could hear it. It belongs to everyone.
    truth: The singer begged for the tape to be destroyed, and $patron knows it.
    proof:
      name: sleeve note
      aliases: [sleeve]
      description: In eyebrow pencil.
      text: I was ill and these are about my kids. Burn it. I've told $patron twice.
    excuse: >-
      She was ill, and it's the best thing that anyone has done in forty years. People don't always know what they've
      made. I know what I promised.
    otherwise: On the back is her daughter's address, by the sea. You could let the daughter decide.
    delivered:
      title: Number One
      text: It gets a great many people through the winter. Her children hear it in supermarkets.
    withheld:
      title: Silence
      text: The daughter listens once, and opens the stove. It was the best thing that anyone made that decade.

  - title: Voice Model
    suits: [Steal an artificial intelligence., A hacker steals a prototype., A dead person lives on in a computer.]
    item:
      name: prototype speaker
      aliases: [speaker, prototype]
      description: It is warm, and clears its throat.
    why: $master built that from my dead friend's messages. I want it switched off decently.
    truth: The dead man's mother talks to the machine every night, which $patron has not mentioned.
    proof:
      name: usage summary
      aliases: [summary]
      description: One user.
      text: Mother, 9 p.m., 611 consecutive nights. Knows it isn't him. Has asked $patron to leave it be.
    excuse: >-
      It says things that he'd never have said, and she's starting to remember them. I'm losing him to it. I know that's
      not a good enough reason.
    otherwise: She has a shelf and a socket. You could take it to her.
    delivered:
      title: Powered Down
      text: It says cheerio, as he did. At nine o'clock an old woman rings, and rings, and in time joins a choir.
    withheld:
      title: Nine O'Clock
      text: >-
        She tells it about her day for eleven more years, and goes out very little. $patron never speaks to you again.

  - title: Bearer Shares
    suits: [Steal the deeds to a housing estate., Stop an eviction., Rob an offshore landlord.]
    item:
      name: share certificate
      aliases: [certificate]
      description: Whoever holds it owns four hundred homes.
    why: $master is going to flatten the estate. With that paper, I can stop it.
    truth: $patron has a backer who will save half of the estate and clear the rest.
    proof:
      name: term sheet
      aliases: [terms]
      description: Already initialled.
      text: Blocks A to C repaired. D to F vacant by June. $patron to handle residents.
    excuse: >-
      Half is what I could get. The other offer was none. I'll have to knock on the doors of D to F myself, and I know
      them all.
    otherwise: The tenants meet on Wednesdays. You could leave it on the table.
    delivered:
      title: Phase One
      text: Two hundred families get new roofs. The others get a leaflet about a town that they have never seen.
    withheld:
      title: Any Other Business
      text: They own the lot, with no money to mend it. Everyone stays, and everyone has a bucket.

strongboxes:
  - name: hotel safe
    aliases: [safe]
    description: The owner's own, but bought from habit.
    presence: A hotel safe shows four red dashes.
    code: PIN
    breaker:
      name: club hammer
      aliases: [hammer]
      description: Four pounds, and analogue.
      used: On the ninth blow the safe says OPEN, and does.

  - name: smart safe
    aliases: [safe, vault]
    description: It wants a word, and offers no hints.
    presence: A smart safe glows expectantly.
    code: password
    words: [disrupt, unicorn, biscotti, synergy, legacy, moonshot, genius, runway]
    breaker:
      name: angle grinder
      aliases: [grinder]
      description: It has had many bicycles.
      used: You go through the hinge in a shrieking fan of sparks.

  - name: display cube
    aliases: [cube]
    description: Bulletproof, with a keypad in the base.
    presence: A display cube has turned itself opaque.
    code: passcode
    breaker:
      name: rescue saw
      aliases: [saw]
      description: Meant for windscreens.
      used: The saw howls round one side, which drops out.

  - name: dummy fridge
    aliases: [fridge]
    description: Behind the picture of kale are lettered buttons.
    presence: A dummy fridge stands here, not humming.
    code: passphrase
    words: [kimchi, quinoa, matcha, tahini, miso, sorrel, yuzu, kefir]
    breaker:
      name: wrecking bar
      aliases: [crowbar]
      description: Yellow, and a yard long.
      used: The door comes away with a noise like a skip being dropped.

  - name: flight trunk
    aliases: [trunk]
    description: Four brass wheels secure a lid that you could drive over.
    presence: A flight trunk is bolted down, ready to leave.
    code: combination
    breaker:
      name: hammer drill
      aliases: [drill]
      description: Every neighbour's Sunday.
      used: The whole house rings, and the lock falls inside.

  - name: antique strongbox
    aliases: [strongbox]
    description: Out of a bank that is now a bar. It has a dial of letters.
    presence: An antique strongbox is being ironic in a corner.
    code: codeword
    words: [cayman, jersey, monaco, zurich, panama, nassau, geneva, malta]
    breaker:
      name: hydraulic jack
      aliases: [jack]
      description: Borrowed from under a car.
      used: You pump until the seam bursts like a gunshot.

guards:
  - role: doorman
    aliases: [bouncer]
    called: $given
    pronoun: he
    voice: gruff
    persona: A nightclub veteran in a quiet posting.
    traits: [a long coat, no neck, a list]
    description: He is wider than his job.
    presence: $name is not letting anything in.
    greeting: No.
    account: Doors. Twenty years.
    wish: To say come in.
    chat: [It's the shoes I go by., "Cold, standing.", Everyone knows the owner.]
    replies:
      - to: ["Am I on the list?", "What list?", "Can I see the list?"]
        says: It's blank. Saves time.
      - to: ["You're very wide.", "What aren't you letting in?"]
        says: Forty-six inches. Anything.
      - to: ["I haven't asked yet.", "Is no all you say?"]
        says: Gets it out of the way.
      - to: ["Twenty years on doors?", "Which doors have you worked?"]
        says: Clubs, banks, a crematorium. Same people.
      - to: ["Why can't you say come in?", "Go on, say come in."]
        says: Said it to the wife once. She asked what I'd done.
      - to: ["What's wrong with my shoes?", "What do shoes tell you?"]
        says: Yours have been over a wall, or mean to.
      - to: ["Are you cold?", "Don't you get cold standing?"]
        says: Two pairs of tights. Tell nobody.
      - to: ["I know the owner.", "Does everyone say that?"]
        says: That's nine tonight. Owner doesn't know anybody.
    challenge: Not tonight.
    alarm: Got one! Over here!
    fooled: Go on. Behave.
    want:
      item:
        name: hand warmer
        aliases: [warmer]
        description: A sachet of heat.
      asks: Dropped my hand warmer.
      thanks: Ah. Fingers.

  - role: night guard
    aliases: [student]
    called: $given
    pronoun: she
    voice: weary
    persona: A nursing student on her second job.
    traits: [flashcards, a big jacket, yawns]
    description: The uniform was issued to somebody larger.
    presence: $name is muttering the bones of the hand.
    greeting: Is it morning?
    account: Wards by day, this by night.
    wish: One job.
    chat: ["Scaphoid, lunate.", I slept on Monday., This pays more.]
    replies:
      - to: ["What are you studying?", "Are you tired?", "What are you muttering?"]
        says: Nursing. You look dehydrated.
      - to: ["That uniform is too big.", "Whose uniform is that?"]
        says: A man called Big Steve's. I keep my notes in the spare part.
      - to: ["What are you muttering?", "What are the bones of the hand?"]
        says: Eight in the wrist. Exam's at nine.
      - to: ["No, it isn't morning.", "It's still night."]
        says: Oh. Then I'm here, and not there. Good. Don't let me take your pulse.
      - to: ["Why two jobs?", "Which ward are you on?"]
        says: Geriatrics. They don't pay you while you're learning. They charge for the car park.
      - to: ["Which job would you keep?", "Why not give one up?"]
        says: The one where people are pleased when I come in with a torch.
      - to: ["What comes after lunate?", "What is a scaphoid?"]
        says: Triquetrum. Thank you. It's the one you break falling off a wall, so don't.
      - to: ["When do you sleep?", "Does this really pay more?"]
        says: Red lights, mostly. And by two pounds ten, for guarding a vase.
    challenge: Please don't. There's a form.
    alarm: Oh, no. Intruder, everyone.
    fooled: Yeah, fine, whatever it says.
    want:
      item:
        name: energy drink
        aliases: [energy]
        description: It tastes of blue.
      asks: I put my energy drink down somewhere, and then I blinked.
      thanks: I can see edges again.

  - role: bodyguard
    called: Mr $family
    pronoun: he
    voice: lofty
    persona: A protection officer who hints at regiments.
    traits: [an earpiece, sunglasses, hints]
    description: His suit is cut for diving across things.
    presence: $name is scanning a sector.
    greeting: I clocked you some time ago.
    account: I can't say where I served.
    wish: One real threat.
    chat: [Three exits., I could use that spoon., Complacency kills.]
    replies:
      - to: ["Where did you serve?", "Were you a soldier?", "Which regiment?"]
        says: Catering Corps. It's a cover.
      - to: ["That's a roomy suit.", "Do you dive across things?"]
        says: There is a gusset. I have not yet been called upon.
      - to: ["What are you scanning?", "Which sector?"]
        says: Ten o'clock to two. You are at half past eleven.
      - to: ["When did you clock me?", "Am I a threat?"]
        says: On arrival. I have you as amber, with a query.
      - to: ["Why can't you say?", "Were you in special forces?"]
        says: I can neither confirm it nor get anyone else to.
      - to: ["Has there never been a threat?", "What sort of threat do you want?"]
        says: There was a wasp in June. It was dealt with.
      - to: ["Where are the three exits?", "Why count the exits?"]
        says: I never disclose them. One is a hatch for plates.
      - to: ["What could you do with a spoon?", "Does complacency kill?"]
        says: Eleven things. Nine are desserts. Stay alert.
    challenge: This area is sterile.
    alarm: Contact! Contact!
    fooled: I had already cleared you.
    want:
      item:
        name: aviator shades
        aliases: [shades]
        description: Mirrored.
      asks: My spare shades are unaccounted for.
      thanks: Asset recovered.

  - role: greeter
    called: $given
    pronoun: she
    voice: brisk
    persona: A guest-list professional.
    traits: [a clipboard, a headset, a brief smile]
    description: She smiles like a barrier going up.
    presence: $name is ticking something.
    greeting: Hi! Name?
    account: I do arrivals and refusals.
    wish: To go to a party.
    chat: [We're at capacity., Love the coat., Two secs.]
    replies:
      - to: ["Who is coming?", "What is on the clipboard?", "Am I expected?"]
        says: Everyone, and not you yet.
      - to: ["That's quite a smile.", "Do you always smile?"]
        says: Till two! Then I do it with a flannel.
      - to: ["What are you ticking?", "What's on the clipboard?"]
        says: People! It's so nice when they stop being a box.
      - to: ["I'd rather not give my name.", "You won't have my name."]
        says: Amazing! And how are we spelling that?
      - to: ["Do you refuse many people?", "How do you refuse people?"]
        says: I say, Let me just check, and go and stand round the corner.
      - to: ["Have you never been to a party?", "Why don't you go in?"]
        says: Four hundred, from outside. They sound lovely through a door.
      - to: ["What is the capacity?", "It doesn't look full."]
        says: It's more of a feeling.
      - to: ["Thanks, I like it too.", "How long is two secs?"]
        says: It's such a brave coat! About forty minutes.
    challenge: That's a different wristband, sorry.
    alarm: Security to me, now!
    fooled: Amazing, straight through.
    want:
      item:
        name: flat pumps
        aliases: [pumps]
        description: They roll up.
      asks: I'd kill for my flat pumps.
      thanks: Oh, the floor. Hello.

  - role: dog handler
    aliases: [handler]
    called: $given
    pronoun: he
    voice: gentle
    persona: A handler whose dog is off with stress.
    traits: [an empty lead, biscuits, soft steps]
    description: He still leaves room at his left side.
    presence: $name is patrolling round an absence.
    greeting: Steady, now. Good.
    account: Dog section. Just the section, this week.
    wish: To have her back.
    chat: [She hates fireworks., I do the sniffing., Nice night for it.]
    replies:
      - to: ["Where is your dog?", "Why the empty lead?", "Is she ill?"]
        says: Signed off. She's at my sister's.
      - to: ["Why do you leave room on your left?", "What are you walking round?"]
        says: That's her side. I'd not like to get out of the way of it.
      - to: ["I am steady.", "I'm not a dog."]
        says: No. Sorry. Good, though.
      - to: ["What is the dog section?", "Just you?"]
        says: Me and Tess. She's the qualified one.
      - to: ["When is she coming back?", "What's wrong with her?"]
        says: Cruciate. Six weeks. I ring up at teatime and breathe.
      - to: ["Why does she hate fireworks?", "What is she like?"]
        says: She'll face a man with a bat. But one rocket, and she's in the bath.
      - to: ["Can you really sniff things out?", "What can you smell?"]
        says: Not to her standard. I've found a sandwich.
      - to: ["Nice night for what?", "Yes, it is a nice night."]
        says: Just walking about. She'd have liked that corner.
    challenge: Leave it. Back you go.
    alarm: Stay! Somebody come!
    fooled: Off you trot.
    want:
      item:
        name: rubber bone
        aliases: [bone]
        description: Much loved.
      asks: I've lost her bone.
      thanks: She'll be so pleased.

  - role: trainee
    called: $given
    pronoun: they
    voice: timid
    persona: A new guard with four days' training.
    traits: [a clip-on tie, a manual, gulps]
    description: Their badge says HERE TO LEARN.
    presence: $name is checking the manual.
    greeting: Halt? Or hello.
    account: It's my first shift.
    wish: No incidents.
    chat: [Page six is missing., "Is that noise usual?", I applied for the café.]
    replies:
      - to: ["Are you new?", "What is in the manual?", "First day?"]
        says: Does it show? It says not to let it show.
      - to: ["What does your badge say?", "What are you here to learn?"]
        says: It doesn't say what. I'm hoping it'll come up.
      - to: ["What does the manual say?", "What are you looking up?"]
        says: You. I think you're a Member of the Public or an Intruder. It's the same picture.
      - to: ["Hello will do.", "Which is it, halt or hello?"]
        says: Hello, then. But sort of stay there.
      - to: ["How is your first shift going?", "Who is training you?"]
        says: There was a video. The man who was going to show me has gone to Corfu.
      - to: ["Have there been any incidents?", "What counts as an incident?"]
        says: I don't think so. Is this one? Please say no, it's four pages.
      - to: ["What was on page six?", "I can't hear a noise."]
        says: Page five ends, On no account. So I'm trying not to do anything.
      - to: ["Why didn't you get the café?", "Would you prefer the café?"]
        says: I clicked the one underneath. I'd learned all the milks.
    challenge: I think you can't.
    alarm: Help! It's happening!
    fooled: Sorry to have looked.
    want:
      item:
        name: shoulder radio
        aliases: [radio]
        description: Still in its bag.
      asks: I've lost my radio already.
      thanks: Don't tell anyone. Over.

  - role: retired sergeant
    aliases: [watchwoman]
    called: Mrs $family
    pronoun: she
    voice: plain
    persona: An old custody sergeant who has heard it all.
    traits: [a crossword, flat shoes, a long look]
    description: Grey, level and unsurprised.
    presence: $name is thinking about seven across.
    greeting: Evening. What have you done?
    account: Thirty years police. The pension's thin.
    wish: A narrowboat.
    chat: [Bigger thieves in here., People run to the left., Eight letters.]
    replies:
      - to: ["What is the clue?", "Were you police?", "Need help?"]
        says: Takes what isn't theirs, eight letters. Landlord fits.
      - to: ["Does nothing surprise you?", "You look like a policeman."]
        says: A man handed in a wallet once, with the money in. I had to sit down.
      - to: ["Are you doing the crossword?", "What is seven across?"]
        says: Since Tuesday. I like to let them sweat.
      - to: ["I haven't done anything.", "Why do you ask what I've done?"]
        says: Then what are you going to? It's the same form.
      - to: ["Why did you leave the police?", "Is the pension so bad?"]
        says: Knees. And it's been divorced.
      - to: ["Why a narrowboat?", "Where would you take the boat?"]
        says: Four miles an hour, and nobody's ever made a getaway.
      - to: ["Who are the bigger thieves?", "Thieves in here?"]
        says: I nicked a woman once for a tin of salmon. Now I hold the door for that lot.
      - to: ["Why do people run left?", "Which way would I run?"]
        says: No idea. I just used to stroll there and wait.
    challenge: Turn round, love.
    alarm: You're nicked. In here!
    fooled: If you say so.
    want:
      item:
        name: puzzle book
        aliases: [puzzles]
        description: Half done, in ink.
      asks: My puzzle book's walked.
      thanks: That's the night saved.

  - role: valet
    aliases: [parker]
    called: $given
    pronoun: he
    voice: sly
    persona: A car valet with sidelines.
    traits: [a red waistcoat, an open palm, quick eyes]
    description: His waistcoat has extra pockets.
    presence: $name is jingling other people's keys.
    greeting: Anything I can lose for you?
    account: I park them. Eventually.
    wish: To forget to come back.
    chat: [They never check the mileage., Nobody carries cash., That one does ninety in second.]
    replies:
      - to: ["Whose keys are those?", "Do you drive them?", Nice waistcoat]
        says: Mine, until about midnight.
      - to: ["Why so many pockets?", "What's in your waistcoat?"]
        says: Tips, mints and things that were down the seat.
      - to: ["Stop jingling those.", "Which car is the best?"]
        says: That's two million pounds, that noise.
      - to: ["Nothing, thanks.", "What do you lose?"]
        says: Tickets, dents, a passenger once. All very discreet.
      - to: ["Why eventually?", "Where do you park them?"]
        says: It's forty yards. I go by way of the coast.
      - to: ["Where would you go?", "Which car would you take?"]
        says: Portugal, in the green one. I've got as far as the second roundabout.
      - to: ["Do you drive their cars?", "Don't they notice the mileage?"]
        says: They don't know where it's written.
      - to: ["Does nobody tip?", "Ninety in second?"]
        says: They pat themselves and say, Next time. So I take it out of the clutch.
    challenge: More than my tips are worth.
    alarm: Oi! Is there a reward?
    fooled: Never saw you.
    want:
      item:
        name: scratchcard
        description: Unscratched.
      asks: I'd a scratchcard, and a feeling.
      thanks: Two quid! I'm made.

  - role: fire marshal
    aliases: [marshal]
    called: Ms $family
    pronoun: she
    voice: dutiful
    persona: A marshal who believes in assembly points.
    traits: [a yellow tabard, a counter, vigilance]
    description: She is visible from a great distance.
    presence: $name is keeping a route clear.
    greeting: Do you know your nearest exit?
    account: I count people out.
    wish: A drill in under three minutes.
    chat: ["Candles, everywhere.", Never wedge., They laugh now.]
    replies:
      - to: ["Is there a fire?", "Why the tabard?", "Where is the exit?"]
        says: Behind you, possibly, in both cases.
      - to: ["That's a bright jacket.", "Why so visible?"]
        says: Class three. I have been seen from a ferry.
      - to: ["Am I blocking the route?", "Which route are you keeping clear?"]
        says: Your left foot is. Thank you.
      - to: ["No, where is my nearest exit?", "Yes, I know my exit."]
        says: Count the doors to it. You will be on your knees, in the dark.
      - to: ["Why count people out?", "Do you count them in?"]
        says: So that I know whether to go back. I always would.
      - to: ["What is your best time?", "Why are drills so slow?"]
        says: Four minutes ten. They go back for their laptops.
      - to: ["What's wrong with candles?", "Why never wedge?"]
        says: It is a small fire that somebody has paid for. And a wedged door is a hole.
      - to: ["Who laughs?", "I'm not laughing."]
        says: Everybody. I was in one, in 1998. I don't mind them laughing; it means they're breathing.
    challenge: That is not a designated route.
    alarm: Unaccounted person!
    fooled: I'll add you to my total.
    want:
      item:
        name: tally counter
        aliases: [counter]
        description: Stuck at forty.
      asks: I'm without my counter.
      thanks: Forty-one. Thank you.

  - role: groundsman
    called: Old $given
    pronoun: he
    voice: genial
    persona: A gardener put on security to save a wage.
    traits: [earthy knees, a peaked cap, chat]
    description: The cap says SECURITY, and the rest says compost.
    presence: $name is looking for slugs.
    greeting: Hello! Come far?
    account: I'm lawns, really.
    wish: Rain.
    chat: [Moles have no respect., "It's all turf, you know.", Frost later.]
    replies:
      - to: ["Are you security?", "Why the cap?", "Any slugs?"]
        says: They gave me the hat Tuesday. I've caught nine, all slugs.
      - to: ["Why does your cap say security?", "You smell of compost."]
        says: Cutbacks. It's three years old, that compost. You could eat it.
      - to: ["Found any slugs?", "What do you do with the slugs?"]
        says: I take them over the road. I think it's the same nine.
      - to: ["Not far.", "Yes, I've come a long way."]
        says: You've clay on that heel. We've no clay. Isn't that interesting?
      - to: ["Do you look after the lawns?", "How do you get the stripes?"]
        says: It's only grass lying two ways. Like politics.
      - to: ["Do we need rain?", "Why do you want rain?"]
        says: Sprinklers aren't the same. It knows.
      - to: ["Are there moles?", "What do you mean, all turf?"]
        says: Came on a lorry, in rolls, like a carpet. The moles came with it.
      - to: ["Will there be a frost?", "How can you tell?"]
        says: About four. I've put my coat on the dahlias.
    challenge: Not that way, my dear.
    alarm: Well, I never. Burglar!
    fooled: Mind how you go.
    want:
      item:
        name: tartan thermos
        aliases: [thermos]
        description: Oxtail.
      asks: I've stood my thermos somewhere.
      thanks: Still warm, bless it.

alarms:
  - name: dome camera
    aliases: [camera]
    description: One unblinking eye, about the size of a hat.
    presence: A dome camera swivels overhead.
    trips: The camera finds you, and a siren agrees.
    control:
      name: video deck
      aliases: [deck]
      description: It has one real switch.
      presence: A video deck hums on a bracket.
    off: Sixteen small pictures go blue.
    foil:
      name: shaving foam
      article: some
      aliases: [foam]
      description: For sensitive skin.
      used: You give the lens a beard.
    yields: [covering]
    improvised: The camera settles down to watch the dark.

  - name: laser grid
    aliases: [lasers, grid]
    description: Copied from a film. There is room underneath.
    presence: A laser grid rules the air in red.
    trips: You break a beam, and everything whoops.
    control:
      name: beam isolator
      aliases: [isolator]
      description: A lever, for the cleaner.
      presence: A beam isolator is fixed at knee height.
    off: Somewhere the red lines go out.
    foil:
      name: compact mirror
      aliases: [compact]
      description: Hinged.
      used: You send the beam back where it came from.
    yields: [squeezing]
    improvised: You get by with no dignity and an inch to spare.

  - name: robot dog
    aliases: [robot]
    description: Headless, top-heavy and not waterproof.
    presence: A robot dog marches on the spot.
    trips: The robot plays a recording of barking.
    control:
      name: docking cradle
      aliases: [cradle]
      description: One button says HEEL.
      presence: A docking cradle pulses green.
    off: Far off, four legs fold.
    foil:
      name: banana skin
      aliases: [banana]
      description: A classic.
      used: The robot goes over, and runs on sideways.
    yields: [force, water]
    improvised: It lies down and asks to be returned to the maker.

  - name: pressure floor
    aliases: [tiles]
    description: Each tile sinks a little, and could be wedged.
    presence: A pressure floor gleams ahead.
    trips: The floor announces your weight.
    control:
      name: load monitor
      aliases: [monitor]
      description: It has a standby switch.
      presence: A load monitor reads zero.
    off: The zero fades.
    foil:
      name: yoga mat
      description: Extra thick.
      used: The mat spreads you too thin to notice.
    yields: [jamming]
    improvised: The tiles stay up, and know nothing.

  - name: motion sensor
    aliases: [sensor]
    description: It cannot see through cloth.
    presence: A motion sensor winks in a corner.
    trips: The wink becomes a stare, with bells.
    control:
      name: zone panel
      aliases: [panel]
      description: Labelled in biro.
      presence: A zone panel shows a row of lights.
    off: Zone four takes the night off.
    foil:
      name: shower cap
      aliases: [cap]
      description: From a hotel.
      used: The cap fits the sensor nicely.
    yields: [covering]
    improvised: The winking stops.

  - name: face scanner
    aliases: [scanner]
    description: It hangs by one thin wire.
    presence: A face scanner is looking for someone it knows.
    trips: It matches you with a wanted Belgian, and screams.
    control:
      name: enrolment kiosk
      aliases: [kiosk]
      description: It can be shut down for privacy.
      presence: An enrolment kiosk invites you to smile.
    off: The house forgets everybody.
    foil:
      name: magazine cover
      aliases: [magazine]
      description: The owner, life size.
      used: The scanner welcomes you home.
    yields: [cutting, covering]
    improvised: The scanner loses interest in faces.

  - name: thermal imager
    aliases: [imager]
    description: It sees warmth. A flame would dazzle it, and wet would blind it.
    presence: A thermal imager paints the room blue.
    trips: You appear in orange, to a klaxon.
    control:
      name: cooling unit
      aliases: [unit]
      description: With a rocker switch.
      presence: A cooling unit ticks here.
    off: The picture melts to grey.
    foil:
      name: foil blanket
      aliases: [foil]
      description: From a marathon.
      used: Wrapped, you are room temperature.
    yields: [fire, water]
    improvised: The imager gives up and recalibrates.

  - name: tethered drone
    aliases: [drone]
    description: It hovers on a string, within a good swipe.
    presence: A tethered drone hangs in the air.
    trips: The drone shines a light on you and shouts.
    control:
      name: flight console
      aliases: [console]
      description: LAND is the big one.
      presence: A flight console shows a wobbling room.
    off: The picture sinks to the carpet.
    foil:
      name: badminton net
      aliases: [net]
      description: In a tangle.
      used: The drone knits itself to a halt.
    yields: [reach, cutting]
    improvised: It bumbles off and sulks against the ceiling.

  - name: baby monitor
    aliases: [listener]
    description: Repurposed, and very keen of hearing unless muffled.
    presence: A baby monitor listens from a ledge.
    trips: Your breathing is broadcast through the house.
    control:
      name: parent handset
      aliases: [receiver]
      description: It has an off wheel.
      presence: A parent handset hisses to itself.
    off: The hiss clicks off.
    foil:
      name: white-noise egg
      aliases: [egg]
      description: It does hairdryer and womb.
      used: The egg shushes, and the monitor is soothed.
    yields: [covering, water]
    improvised: It hears nothing more.

  - name: fog cannon
    aliases: [cannon]
    description: Its nozzle is about the width of a sock.
    presence: A fog cannon points at the way in.
    trips: The room turns white, and a horn sounds.
    control:
      name: fluid pump
      aliases: [pump]
      description: With a stop switch.
      presence: A fluid pump stands primed.
    off: The pressure sighs away.
    foil:
      name: champagne cork
      aliases: [cork]
      description: Vintage.
      used: The cork goes home in the nozzle.
    yields: [jamming]
    improvised: The cannon manages one small puff.

back_ways:
  - name: dog flap
    aliases: [flap]
    description: Sized for a wolfhound that was never bought.
    presence: A dog flap swings in the wall.
    travel: You go through, and are logged as Biscotti.
    rumour: That dog flap would take a grown adult.

  - name: delivery hatch
    aliases: [hatch]
    description: So that couriers need not be seen.
    presence: A delivery hatch is set low in the wall.
    travel: You arrive, undamaged.
    rumour: The delivery hatch never latches.

  - name: poor door
    aliases: [side entrance]
    description: Unlit, and not on the plans.
    presence: A poor door hides behind a shrub.
    travel: You pass along a corridor with no finishes.
    rumour: Staff use the poor door. It's on a brick.

  - name: air intake
    aliases: [intake]
    description: The house breathes through it.
    presence: An air intake sucks at the leaves.
    travel: You crawl through, and are lightly scented.
    rumour: The grille's off the air intake again.

  - name: scaffold tower
    aliases: [scaffold]
    description: For an extension to the extension.
    presence: A scaffold tower leans on the house.
    travel: You climb past three abandoned mugs.
    rumour: The builders left the scaffold up, and a window open.

  - name: linen chute
    aliases: [chute]
    description: Steel, and polished by sheets.
    presence: A linen chute ends here.
    travel: You travel like a duvet.
    rumour: You can get up the linen chute, if you brace.

  - name: swim-through
    aliases: [channel]
    description: A heated ditch that goes indoors.
    presence: A swim-through steams under the wall.
    travel: You duck under, and a blower dries you.
    rumour: Nobody thought to lock the swim-through.

  - name: bat gap
    aliases: [gap]
    description: Required by planning, and built in metres by mistake.
    presence: A bat gap yawns under the cladding.
    travel: You edge through, apologising.
    rumour: They're not allowed to block the bat gap.

disguises:
  - name: hi-vis vest
    aliases: [vest]
    description: It makes the wearer invisible.
    passes_as: a contractor

  - name: catering apron
    aliases: [apron]
    description: Long and black.
    passes_as: a waiter

  - name: waffle robe
    aliases: [robe]
    description: Nobody questions a robe.
    passes_as: a guest between treatments

  - name: courier jacket
    aliases: [jacket]
    description: It comes with a hurry.
    passes_as: a courier

  - name: cleaner's overall
    aliases: [overall]
    description: With somebody else's first name.
    passes_as: an agency cleaner

  - name: investor's fleece
    aliases: [fleece]
    description: Sleeveless, like its owner's conscience.
    passes_as: an investor

  - name: lilac scrubs
    aliases: [scrubs]
    description: Medical, in a way.
    passes_as: a visiting therapist

  - name: crew blacks
    aliases: [blacks]
    description: With tape stuck to the thigh.
    passes_as: one of the film crew

passes:
  - name: VIP laminate
    aliases: [laminate]
    description: The lowest of five grades.
    text: VERY IMPORTANT. Not valid for seating.

  - name: printed barcode
    aliases: [barcode]
    description: Somebody's mother printed it.
    text: Admit one. Please consider the environment.

  - name: engineer's callout
    aliases: [callout]
    description: Nobody has ever turned it away.
    text: "Fault: wifi slow. Priority: life or death."

  - name: press accreditation
    aliases: [accreditation]
    description: The photograph could be anyone.
    text: Bearer may ask the agreed question.

  - name: seeded invitation
    aliases: [invitation]
    description: It can be planted afterwards.
    text: "Join us. Dress: effortless."

  - name: countersigned waiver
    aliases: [waiver]
    description: Thirty pages.
    text: The visitor was not here, and enjoyed it.

diversions:
  - name: party speaker
    aliases: [boombox]
    description: Still paired with someone. PLAY is a big button.
    presence: A party speaker waits to be pushed.
    verb: push
    effect: A private playlist of ballads begins, enormously.
    heard: a power ballad

  - name: sprinkler valve
    aliases: [valve]
    description: It would turn easily.
    presence: A sprinkler valve pokes from the wall.
    verb: turn
    effect: Water starts up somewhere that has cushions.
    heard: sprinklers, and shrieking

  - name: robot vacuum
    aliases: [vacuum]
    description: One push would wake it.
    presence: A robot vacuum dozes here.
    verb: push
    effect: It sets off, eats a rug and calls for help.
    heard: a vacuum cleaner in distress

  - name: singing bowl
    aliases: [bowl]
    description: The rim asks to be rubbed.
    presence: A huge singing bowl sits on a cushion.
    verb: rub
    effect: The note swells until fillings ache.
    heard: an endless hum

  - name: assistance cord
    aliases: [cord]
    description: Red, and everyone has wanted to pull it.
    presence: An assistance cord dangles here.
    verb: pull
    effect: A two-note wail begs for somebody to come.
    heard: a call for assistance

  - name: balloon arch
    aliases: [balloons]
    description: One string holds it all. It could be pulled.
    presence: A balloon arch sags nearby.
    verb: pull
    effect: It drifts into the lights and goes off like a battle.
    heard: a volley of bangs

  - name: vintage scooter
    aliases: [scooter]
    description: Decorative, but alarmed against the least knock.
    presence: A vintage scooter is parked here as art.
    verb: knock
    effect: It goes through all six of its sirens.
    heard: a vehicle alarm

  - name: coffee mill
    aliases: [mill]
    description: The dial turns to Turkish.
    presence: A coffee mill stands fully loaded.
    verb: turn
    effect: It starts on two kilos, at the pitch of a road drill.
    heard: coffee being ground
