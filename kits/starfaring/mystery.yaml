officers:
  - role: marshal
    called: Marshal $family
    pronoun: she
    voice: weary
    persona: The only law for eleven settlements, and permanently on the wrong time.
    description: A long, creased woman with a tin star and a travel pillow still round her neck.
    presence: $name is trying to work out which meal she has missed.
    traits: [three watches, a flattened hat, yawns through the nose]
    greeting: Marshal. Don't tell me it's morning, I've had two already.
    account: My beat's four hundred million kilometres. I mostly get there for the anniversary.
    wish: A crime within walking distance.
    chat:
      - I've a horse on my badge. No idea.
      - Nobody runs for it out here. It's restful.
      - I left a kettle on somewhere in the outer system.
    replies:
      - to: ["Why the travel pillow?", "You still have your pillow on."]
        says: If I take it off, my neck thinks we've arrived.
      - to: ["Which meal have you missed?", "Have you eaten?"]
        says: I've had three breakfasts and no Wednesday.
      - to: ["It is morning, I'm afraid.", "How have you had two mornings?"]
        says: One on the shuttle and one at the dock. Neither took.
      - to: ["How big is your beat?", "Do you always arrive late?"]
        says: I once got to a kidnapping in time for the child's wedding.
      - to: ["Is there no crime near home?", "Where do you live?"]
        says: I've a room somewhere. I'm told that it was burgled in '04. I'm on my way.
      - to: ["Why a horse on your badge?", "What is a horse?"]
        says: Some kind of early constable, I think.
      - to: ["Why does nobody run?", "Where would they run to?"]
        says: There's the door, and there's what's outside the door. They mostly put the kettle on.
      - to: ["Did you really leave a kettle on?", "Where did you leave the kettle?"]
        says: Near Neptune. They've started using it to steer by.
    brief: >-
      I've been awake since the last moon and I'm seeing two of everybody. You ask them about $master. Bring me one name
      and the reason.
    unconvinced: It's nine months to the judge. I'm not sitting next to someone that long on a guess.
    arrests: $name reads $accused the caution with her eyes shut, and gets the cuffs on at the first try.

  - role: constable
    called: Constable $family
    aliases: [robot]
    pronoun: it
    voice: dutiful
    persona: A police robot built to believe the public, and aware that this is a drawback.
    description: Navy blue and barrel-shaped, with a lamp on top that it dims for the bereaved.
    presence: $name is taking down everything, including the hum.
    traits: [a printing slot, rubber knuckles, a trusting tilt]
    greeting: Good day. Anything that you say will be believed.
    account: I was made for lost property. The rest has accumulated.
    wish: I should like to have a suspicion. I hear that it is like an itch.
    chat: [Crime is down. Everyone says so., I once held a ladder for a burglar., Move along if convenient.]
    replies:
      - to: ["Why is your lamp dim?", "What is the lamp for?"]
        says: It is at forty per cent, for a death. For a pet it is seventy.
      - to: ["Why take down the hum?", "What have you taken down?"]
        says: Everything. The hum has been consistent throughout, and I regard it as a good witness.
      - to: ["Do you believe everything?", "Why will I be believed?"]
        says: It is how I was set. It was thought to be friendlier, for umbrellas.
      - to: ["Were you made for lost property?", "How did you come to do murders?"]
        says: A life was reported lost, and it was put through to me.
      - to: ["Have you no suspicions?", "Suspicion isn't so pleasant."]
        says: I thought that I had one in May. It was a loose washer.
      - to: ["Is crime really down?", "Who says crime is down?"]
        says: I asked the criminals, as being best placed.
      - to: ["Why did you hold the burglar's ladder?", "What happened with the burglar?"]
        says: He said that he lived there. He has since sent a card, from a different house.
      - to: ["It isn't convenient.", "Do you want me to move along?"]
        says: Then please remain. That is also an outcome.
    brief: >-
      I have asked them all whether they killed $master, and they all say no. I am unable to get past this. Please go
      and doubt them for me.
    unconvinced: I believe you, of course. The magistrate is not built that way, and will want evidence.
    arrests: >-
      $name turns its lamp up to full. "You told me something that was not so," it says to $accused, and takes hold very
      gently.

  - role: safety officer
    called: Officer $family
    pronoun: he
    voice: timid
    persona: Responsible for trip hazards, and by an oversight in the charter for homicide.
    description: A slight man in a reflective tabard, clutching a roll of striped tape.
    presence: $name is putting a small cone beside something.
    traits: [a hard hat indoors, laminated cards, a nervous swallow]
    greeting: Mind the, no, you've done it. Hello.
    account: I do handrails, really. It comes under Other Incidents.
    wish: A whole year with nothing in the book.
    chat:
      - Most accidents happen near something.
      - That's not how we lift.
      - I did a course on assertiveness. They let me watch.
    replies:
      - to: ["What is the tape for?", "Why the tabard?"]
        says: If I put it round something, it's been dealt with. I've sometimes put it round myself.
      - to: ["What is the cone for?", "What's wrong with that spot?"]
        says: Nothing yet. It just had a look.
      - to: ["What have I done?", "Mind the what?"]
        says: The lip. Everyone does. I've written about it four times.
      - to: ["Is murder an Other Incident?", "Why handrails?"]
        says: It's between Mould and Noise. Nobody's ever been murdered holding a handrail.
      - to: ["What is in the book?", "Have you ever had a clear year?"]
        says: I got to the thirtieth of December once. Then I shut my finger in the book.
      - to: ["Near what?", "Where do accidents happen?"]
        says: Anything, really. I've tried moving things further apart.
      - to: ["How should I lift?", "What's wrong with how I lift?"]
        says: Knees, not back. Sorry. You weren't even lifting, were you? It's how you stand.
      - to: ["Did the course help?", "Why did you only watch?"]
        says: Somebody had my seat. It looked very good.
    brief: >-
      There's a box on the form for Cause, and it wants a name. They don't answer me, they just say they've had the
      training. Would you ask about $master?
    unconvinced: Oh dear. I couldn't put that. It has to bear weight.
    arrests: $name walks three times round $accused with the striped tape. To general surprise, it holds.

  - role: proctor
    called: Proctor $family
    pronoun: she
    voice: brisk
    persona: The company's investigator, paid by the case and timed by the minute.
    description: Sharp-shouldered, in black, with a meter on her lapel that shows what she has cost so far.
    presence: $name is watching her own meter with distaste.
    traits: [itemised remarks, flat heels, a folding cell]
    greeting: That's four credits. Make the next one count.
    account: I close cases for the owners of $site. Solving is extra.
    wish: To follow a hunch without getting it approved.
    chat: [Fingerprints are a premium service., I used to be curious. It wasn't billable., Time.]
    replies:
      - to: ["What does the meter show?", "How much have you cost so far?"]
        says: Three hundred and six. Seven. I wish that you wouldn't make me look.
      - to: ["Why do you dislike the meter?", "Can't you switch it off?"]
        says: It ran through my mother's funeral. I was invoiced.
      - to: ["Am I being charged?", "Four credits for what?"]
        says: The owners are. They query anything with an adjective in it.
      - to: ["What's the difference between closing and solving?", "How much is solving?"]
        says: Closed is when there's a name in the box. Solved is when it's the right one.
      - to: ["Have you a hunch?", "Who approves your hunches?"]
        says: A committee, in six weeks. By then it has generally worn off.
      - to: ["Can we have fingerprints?", "Why are fingerprints premium?"]
        says: The owners took the basic plan. It covers looking round the room.
      - to: ["What were you curious about?", "Aren't you curious now?"]
        says: Why people do it. I had a notebook of my own.
      - to: ["Is my time up?", "Time for what?"]
        says: No. I say it every so often. It makes people get to the verb.
    brief: >-
      The contract covers one arrest and no interviews. You're free, in both senses. Find out who killed $master and
      I'll do the expensive part.
    unconvinced: A wrongful arrest comes out of my wages. Get more.
    arrests: $name shakes out the folding cell, and it goes up round $accused like a tent. She stops the meter.

  - role: arbiter
    called: Arbiter $family
    aliases: [alien, judge]
    pronoun: they
    voice: lofty
    persona: An alien magistrate, retained for impartiality, who cannot tell humans apart.
    description: A column of slow amber smoke in a glass case, with a wig on top.
    presence: $name is revolving judicially.
    traits: [a voice from a grille, castors, darkening when lied to by lawyers]
    greeting: Have we met? You have the usual number of things.
    account: We were appointed because we have no prejudice among you. We have no idea which is which.
    wish: That you would wear numbers.
    chat:
      - We are told the wig helps.
      - Among us the guilty simply turn green.
      - You were shorter earlier. Or that was a child.
    replies:
      - to: ["Why the wig?", "Does the wig help?"]
        says: We are told that without it people try to use us as a lamp.
      - to: ["Why are you revolving?", "What is in the glass case?"]
        says: We are. We are considering all sides.
      - to: ["We haven't met.", "The usual number of what?"]
        says: Legs, and so on. We do not like to count openly.
      - to: ["Can't you tell us apart?", "Why were you appointed?"]
        says: We once sentenced a coat stand. It was upheld on appeal.
      - to: ["What number would I be?", "Why should we wear numbers?"]
        says: You may be One. Kindly go on being it.
      - to: ["Do your guilty really turn green?", "How do your people hold trials?"]
        says: We gather round and wait. It takes an afternoon, and there is no need for lawyers.
      - to: ["That was a child.", "I haven't changed height."]
        says: And it will become one of you? Without any application?
      - to: ["Are you made of smoke?", "What are you?"]
        says: We are a jurist. The smoke is merely how it comes out.
    brief: >-
      We have questioned either six persons or one person six times. You can distinguish them. Discover which ended
      $master, and point.
    unconvinced: That is a shape without a substance. We speak as an authority.
    arrests: >-
      $name asks you to confirm that this is the one, and then pronounces. A ring of amber smoke settles round the
      wrists of $accused and sets hard.

  - role: master-at-arms
    called: Chief $family
    aliases: [chief]
    pronoun: he
    voice: gruff
    persona: Has kept order for thirty years by knowing everyone's mother, and hates what that means now.
    description: Grey and thick-necked, with a truncheon that has been used only for freeing valves.
    presence: $name stands with his thumbs in his belt, not meeting anyone's eye.
    traits: [boiled sweets, a bad knee, first names]
    greeting: You're not from here. Good.
    account: Drunks, mostly. I walk them round till they're sorry.
    wish: To retire without having used the cell. It's got my seedlings in.
    chat:
      - Taught half of them to swim.
      - Small place. You can't slam a door. They hiss.
      - Knee says the pressure's dropping.
    replies:
      - to: ["Have you ever used your truncheon?", "What is the truncheon for?"]
        says: Number six valve. Sticks in the cold. Never hit anything that could look at me.
      - to: ["Why won't you meet anyone's eye?", "Is this hard for you?"]
        says: Known them all since they were so high. One of them's done it. Don't want to see which.
      - to: ["Why is it good that I'm not from here?", "No, I'm not from here."]
        says: You won't have to sit next to their mother afterwards.
      - to: ["How do you deal with drunks?", "Where do you walk them?"]
        says: Round the ring. Three laps is sorry. Five is crying. Seven, they want to join up.
      - to: ["What seedlings?", "What are you growing in the cell?"]
        says: Tomatoes. It's the only room with a lamp that stays on.
      - to: ["Where do people swim here?", "Who did you teach to swim?"]
        says: Reserve tank. With a pole. You don't forget a face you've had on a pole.
      - to: ["Why can't you slam a door?", "Does everyone know everyone?"]
        says: Dampers. Forty years of rows, all ending in a sigh.
      - to: ["Is the pressure dropping?", "What does your knee say?"]
        says: Two millibars. Gauge'll catch up by dinner.
    brief: >-
      I've eaten at all their tables. I'd believe whichever cried. It needs a stranger to ask about $master, and you're
      what there is.
    unconvinced: I've got to live here after. Be surer.
    arrests: $name says, "Come on, then," and offers $accused his arm. They go off slowly, on account of the knee.

weapons:
  - name: torque spanner
    aliases: [spanner, wrench]
    description: As long as an arm. It clicks when enough force has been used.
    wound: One heavy blow has left the print of a six-sided jaw.
    gap:
      name: tool board
      aliases: [board]
      presence: A tool board has one painted outline with nothing in it.
      description: The outline is as long as an arm and has a jaw at the end.
    stained: There is hair in the ratchet.

  - name: cutting laser
    aliases: [laser]
    description: A workshop model with the guard taped back.
    wound: A hole as fine as a pencil lead goes right through, seared at both ends.
    gap:
      name: charging holster
      aliases: [holster]
      presence: A charging holster blinks with nothing to charge.
      description: It bears a warning about beams and remaining eyes.
    stained: Its counter shows one shot of half a second.

  - name: iron meteorite
    aliases: [meteorite]
    description: A thumb-printed black lump that is far heavier than it looks.
    wound: The skull has been broken by something knobbly, which left flecks of rust and nickel.
    gap:
      name: display plinth
      aliases: [plinth]
      presence: A display plinth displays a dent.
      description: The card says that it fell for four billion years and hurt nobody.
    stained: One of its hollows holds something dark that did not come from space.

  - name: safety tether
    aliases: [tether]
    description: Two metres of braided line with a clip at each end.
    wound: A braided pattern is pressed deep all round the neck.
    gap:
      name: line reel
      aliases: [reel]
      presence: A line reel has been run out to the bare spindle.
      description: A sticker says ALWAYS CLIP ON.
    stained: The strain tag in the middle has turned red.

  - name: sedative injector
    aliases: [injector, syringe]
    description: A steel pistol for putting people into cold sleep.
    wound: There is a ring of six pinpricks under the ear, and the lips are blue.
    gap:
      name: medical clamshell
      aliases: [clamshell]
      presence: A medical clamshell lies open on its shaped foam.
      description: The hollow has a grip and a six-pointed snout.
    stained: The dose has been turned up to four hundred years.

  - name: rivet gun
    aliases: [riveter, gun]
    description: Air-driven and meant for hull plate.
    wound: A neat domed head of metal sits flush with the breastbone.
    gap:
      name: dangling airline
      aliases: [airline]
      presence: A dangling airline hisses where a tool has been pulled off it.
      description: Below it is a box of dome-headed fastenings.
    stained: A scrap of cloth is caught in the muzzle.

  - name: coolant cylinder
    aliases: [cylinder]
    description: A frosted bottle with a horn and a trigger.
    wound: The face and chest are burnt white with cold, and the eyelashes have snapped.
    gap:
      name: frosty bracket
      aliases: [bracket]
      presence: A frosty bracket holds nothing.
      description: It is for something bottle-shaped that should be handled with mittens.
    stained: It is empty and a patch of someone's sleeve has frozen to the valve.

  - name: alien sickle
    aliases: [sickle]
    description: A curve of green glass made for a hand with two thumbs.
    wound: A single curved cut, so fine that it glitters with green splinters.
    gap:
      name: presentation mount
      aliases: [mount]
      presence: A presentation mount shows a crescent of unfaded felt.
      description: The plate says that it was given as a token of peace or possibly of harvest.
    stained: The edge is chipped and the glass has blushed pink from within.

  - name: jump leads
    aliases: [leads]
    description: Thick cables for starting a stalled robot.
    wound: There are two toothed burns, one on each wrist, and the hair stands straight out.
    gap:
      name: breakdown satchel
      aliases: [satchel]
      presence: A breakdown satchel gapes on its hook.
      description: The contents list has one red and one black of something.
    stained: Both sets of jaws are freshly blackened.

  - name: magnetic boot
    aliases: [boot]
    description: Four kilos of steel sole with a switch at the heel.
    wound: A ribbed tread is stamped on the temple, and the victim's watch has been magnetised.
    gap:
      name: odd overshoe
      aliases: [overshoe]
      presence: An odd overshoe clings to a steel plate without its partner.
      description: It is ribbed underneath and takes both hands to shift.
    stained: The tread has been scrubbed but a collar stud is still stuck to it.

timepieces:
  - name: wrist chronometer
    aliases: [chronometer, watch]
    description: It shows the time on three worlds.
    tells: The glass is smashed, and the local dial has stopped at $hour.

  - name: pulse bracelet
    aliases: [bracelet]
    description: A health monitor of the nagging kind.
    tells: It congratulates $master on a record low heart rate from $hour onwards.

  - name: air tag
    aliases: [tag]
    description: Everybody wears one so as to be billed.
    tells: The charges to $master cease at $hour. There is a fee for closing the account.

  - name: pocket dictaphone
    aliases: [dictaphone, recorder]
    description: It stamps each memo with the time.
    tells: The last is marked $hour. The voice of $master says, "Oh, it's you," and then there is only the floor.

  - name: fall detector
    aliases: [detector]
    description: A pendant that is meant to summon help.
    tells: It registered a fall at $hour and has been on hold ever since.

  - name: robot sparrow
    aliases: [sparrow]
    description: A shoulder pet that sings the hours.
    tells: It was crushed when $master fell, and keeps trying to finish announcing $hour.
