rivals:
  - role: streamer
    called: $given
    pronoun: he
    voice: childlike
    persona: A stunt streamer with no signal and no off switch.
    traits: [a selfie pole, white trainers, shouting]
    description: He is dressed for a different planet's weather.
    presence: $name is addressing a dead camera.
    greeting: What is up! It's a person!
    account: I go places and react.
    wish: To feel it first, and then say it.
    chat: [This is insane., That's insane too., "Smash that, um."]
    replies:
      - to: ["Are you live?", "Who is watching?", "Is that on?"]
        says: No. I just can't walk otherwise.
    taunts: ["Race you, loser! Love you!", "Still back there? Cringe!", Thumbnail's already done!]
    reason: My editor's got twins. If the views drop, it's him that goes.
    relents: You have it. I'll film you from far away.

  - role: contractor
    called: Ms $family
    pronoun: she
    voice: brisk
    persona: A recovery specialist on a day rate.
    traits: [grey kit, a satellite phone, deliverables]
    description: Everything that she wears has a warranty.
    presence: $name is logging her hours.
    greeting: You're not on my plan.
    account: I retrieve things for insurers.
    wish: A fixed address.
    chat: [Weather's billable., Pack less., Noted.]
    replies:
      - to: ["Who sent you?", "Does that phone work?", "Who pays you?"]
        says: Confidential, and no.
    taunts: [Go home. I'll sign your timesheet., You're a day behind plan., I'm drafting the invoice.]
    reason: Dad's care home is six thousand a month.
    relents: I'll report it as unrecoverable.

  - role: survivalist
    aliases: [prepper]
    called: $given
    pronoun: he
    voice: gruff
    persona: A man disappointed that the world goes on.
    traits: [camouflage, eleven knives, tins]
    description: You can see him easily.
    presence: $name is sharpening something.
    greeting: You'd last a day.
    account: Ready since 1999.
    wish: To be needed.
    chat: [Three meals from chaos., Moss is a food., Wife left.]
    replies:
      - to: ["Why camouflage?", "How many knives?", "Ready for what?"]
        says: You'll find out. Any year now.
    taunts: [Amateur., "Blisters yet?", Told you. Prepared.]
    reason: I want my lad to see it was all for something.
    relents: Go on. Take a tin.

  - role: presenter
    called: Sir $given $family
    pronoun: he
    voice: lofty
    persona: A television explorer, out without his crew.
    traits: [a silk scarf, a hushed voice, good hair]
    description: Rugged, from the front.
    presence: $name is gazing at a horizon.
    greeting: And here, remarkably, a human.
    account: I have been first to many places, after the cameraman.
    wish: To do one thing unaided.
    chat: [Nobody has stood here since lunch., "Where does one plug in?", Majestic.]
    replies:
      - to: ["Where is your crew?", "Are you on television?", Nice scarf]
        says: They usually go ahead, with the hotel.
    taunts: [Do follow. People do., The weaker animal falls behind., And so the chase ends.]
    reason: My guide did it all for thirty years. The fee is for his widow.
    relents: After you. I have said it so often, off camera.

  - role: postdoc
    aliases: [researcher]
    called: Dr $family
    pronoun: she
    voice: weary
    persona: A scholar on her ninth short contract.
    traits: [taped boots, sample bags, deadlines]
    description: Her boots are chiefly tape.
    presence: $name is revising an application.
    greeting: Please don't be in my field.
    account: I'm funded until Friday.
    wish: A desk with a drawer.
    chat: [Reviewer two would love this., I've moved nine times., "It's significant, barely."]
    replies:
      - to: ["What do you study?", "What happened to your boots?", "Who funds you?"]
        says: It depends who's asking, and whether they have money.
    taunts: [I do have priority., I'll cite you as a passer-by., I've written the abstract.]
    reason: Three students' visas hang on my grant.
    relents: Put me down as second author.

  - role: salvager
    called: $given
    pronoun: she
    voice: sly
    persona: A dealer in what disasters leave.
    traits: [bolt croppers, a gold tooth, lots of pockets]
    description: She clinks.
    presence: $name is estimating scrap value.
    greeting: Finders, is it? Me too.
    account: I tidy up after acts of God.
    wish: A quiet year, honestly.
    chat: [Copper's up., "Nothing's abandoned, only early.", Nice zip.]
    replies:
      - to: ["Is that legal?", "What do you sell?", "What is in your pockets?"]
        says: It's a grey area. I've had the lead off it.
    taunts: [I'll leave you the packaging., "Took the short cut. Took the sign, too.", It's already listed.]
    reason: Our street got no payout. I'm the payout.
    relents: Have it. I never could shift a conscience.

deadlines:
  - name: the named storm
    told: There's a storm coming, and they've given it a name. Be back before Gerald.
    warnings:
      - The wind drops, and the air feels used.
      - The first gusts arrive, carrying someone's trampoline.
      - The storm is all but on you.

  - name: the cordon
    told: The army closes the whole district soon, whoever's in it.
    warnings:
      - A far loudspeaker thanks you for your cooperation.
      - A helicopter goes over, counting.
      - The last siren starts, and keeps on.

  - name: the dam release
    told: They're opening the dam. It was announced on an app.
    warnings: [A distant hooter is tested., The ground has begun to tremble slightly., You can hear the water coming.]

  - name: the fire front
    told: When the wind turns, the fire comes back.
    warnings: [There is a taste of smoke., Ash settles on your sleeve., "The air is orange, and hot to breathe."]

  - name: the demolition
    told: The new owners start blasting shortly. They've certified it empty.
    warnings:
      - A test charge thuds, far off.
      - Three long whistles sound.
      - Somewhere an amplified voice is counting backwards.

  - name: the last bus
    told: There's one more bus out, and then the route's withdrawn.
    warnings:
      - You catch yourself working out the walk back.
      - By now the bus has left the depot.
      - Very far away, somebody sounds a patient horn.

goals:
  - title: The Last Resort Drug
    suits: [Find a cure for an epidemic., Antibiotics have failed., Fetch a rare medicine.]
    terrain: caves
    need: There is something in the county hospital that nothing kills. Ward Six has stopped taking flowers.
    ask: A mould in the Swallow Caves beats it. Bring me the living mat.
    sanctum:
      name: Silver Grotto
      description: A grey mat shines on one wet rock, beside a sampling case.
      details:
        rock,mat: A million years' growth.
      sound: Seepage.
      smell: Bread.
      traits: [silver threads, still air, frailty]
      spot:
        name: sampling case
        aliases: [case]
        where: in the sampling case
        description: Foam-lined.
      curio:
        name: agar dish
        description: Blank.
    prize:
      name: silver mould
      aliases: [mould]
      description: The size of a flannel.
      presence: The silver mould glimmers here.
    story: The caves are full of the healing mould.
    truth: Only one patch is left. Taken whole it cures one ward, and left to spread it could supply everyone in years.
    signs:
      - name: scraped slab
        aliases: [slab]
        description: A firm took all of this patch, and it died in the van.
        presence: A scraped slab bears a company's tag.
      - name: survey board
        aliases: [board]
        description: Nine colonies, with eight crossed out.
        presence: A survey board leans here.
      - name: biologist's plea
        aliases: [plea]
        description: Feed the last one, it says. Give it five years.
        presence: A biologist's plea is taped up here.
    dilemma: >-
      This is all there is. You can take it for Ward Six, or turn the feeder tap and leave it to grow for everybody
      else.
    altar:
      name: feeder tap
      aliases: [tap]
      description: Turn it to feed the mould and leave it here.
      presence: A feeder tap is rigged above.
    verb: turn
    home:
      title: Ward Six
      text: Nineteen people go home. The mould does not survive the laboratory, and the next ward has nothing.
    otherwise:
      title: Five Years
      text: It spreads, and in time it is in every chemist's. You know the names of the seven who could not wait.
    late:
      title: Bare Rock
      text: The mould is past saving when you come to it. The hospital opens Ward Seven.

  - title: Proof of Life
    suits: [Rescue a kidnapped person., A hostage in a bunker., Free a missing whistleblower.]
    terrain: bunker
    need: A payroll clerk was to give evidence on Monday. Her car has been found, parked better than she parks.
    ask: They've got her in the Regional Bunker. Bring her out in time to testify.
    sanctum:
      name: Signals Cell
      description: The bolt is on the inside. A camp cot has been neatly made.
      details:
        bolt: Newly oiled.
      sound: A kettle.
      smell: Noodles.
      traits: [paperbacks, tidiness, dread]
      spot:
        name: camp cot
        aliases: [cot]
        where: under the camp cot
        description: Tucked tight.
      curio:
        name: court summons
        aliases: [summons]
        description: Used as a coaster.
    captive:
      role: witness
      aliases: [clerk]
      called: $given $family
      pronoun: she
      voice: timid
      persona: A clerk who noticed one number.
      traits: [a cardigan, a bitten lip, exactness]
      description: She has brought her own pillow.
      presence: $name is sitting very still.
      greeting: Were you followed?
      account: I only asked what a column was for.
      wish: Never to have added it up.
      chat: [It's nice and quiet., They sent a photo of my son's school., I liked that job.]
      replies:
        - to: ["Are you hurt?", "Who took you?", "Can you walk?"]
          says: I'm quite well. That's what's so embarrassing.
    story: The company kidnapped the witness.
    truth: The witness staged her own kidnapping, because her son was threatened.
    signs:
      - name: shopping list
        aliases: [list]
        description: A month's noodles and some rope, in the missing clerk's own writing.
        presence: A shopping list lies where it fell from a pocket.
      - name: ransom drafts
        aliases: [drafts]
        description: Three tries at the kidnappers' note, on the back of her son's school newsletter.
        presence: Ransom drafts lie trodden in.
      - name: single trail
        aliases: [trail]
        description: One small woman, wheeling a case, with nobody dragging her.
        presence: A single trail of prints goes by.
    dilemma: >-
      Nobody took her. She is hiding for her son's sake. You can lead her back to court, or pull the line that she has
      been using and let her stay lost.
    altar:
      name: phone line
      aliases: [line]
      description: Pull it out, and nobody will trace her.
      presence: A phone line runs up the wall.
    verb: pull
    home:
      title: Sworn
      text: She speaks for two days, and four directors go to prison. Her son grows up under another name.
    otherwise:
      title: Not Found
      text: The case collapses, and nine hundred people never get their wages. A card comes each Christmas, unsigned.
    late:
      title: Moved On
      text: The bed is cold. On Monday a name is called three times in a corridor.

  - title: Out of Office
    suits: [Find a missing team., Scientists have vanished., Search for lost people.]
    terrain: station
    need: The last crew never boarded the flight home. Their families have been sent a survey about the experience.
    ask: Find the leader at Halcyon Station and bring him back. The rest will follow.
    sanctum:
      name: Clean Air Hut
      description: An instrument draws one rising line. The logbook shelf goes back sixty years.
      details:
        instrument: It has never missed a day.
      sound: A pump.
      smell: Nothing, officially.
      traits: [hammocks, graphs, resolve]
      spot:
        name: logbook shelf
        aliases: [shelf]
        where: behind the logbook shelf
        description: Bowed with years.
      curio:
        name: sample flask
        description: Air from 1964.
    captive:
      role: station leader
      aliases: [leader]
      called: Dr $family
      pronoun: he
      voice: plain
      persona: A careful man committing his first offence.
      traits: [a frosted beard, a pencil, thinness]
      description: His belt has new holes.
      presence: $name is noting the time.
      greeting: We're not lost.
      account: I keep the record going.
      wish: A successor.
      chat: ["Noon, every day.", The others are out at the masts., I've missed a wedding.]
      replies:
        - to: ["Why stay?", "Are you well?", "Where are the others?"]
          says: If it stops, they can say that nobody knows.
    story: The crew were stranded by accident.
    truth: The crew hid from the flight, to keep a sixty-year climate record from being ended.
    signs:
      - name: hidden stores
        aliases: [stores]
        description: Laid by months before the flight.
        presence: Hidden stores show under a sheet.
      - name: ballot tin
        aliases: [ballot]
        description: Eleven slips, all saying STAY.
        presence: A ballot tin has been left here.
      - name: unplugged beacon
        aliases: [beacon]
        description: Switched off, and wrapped with care.
        presence: An unplugged beacon has been tucked out of the weather.
    dilemma: >-
      They stayed on purpose, and they are getting thin. You can bring their leader home and end it, or push the
      transmitter key to report the place empty.
    altar:
      name: transmitter key
      aliases: [transmitter]
      description: Push it to call off the search.
      presence: A transmitter key waits here.
    verb: push
    home:
      title: A Gap in the Data
      text: Eleven families get somebody back. The line stops, and a minister says that the picture is unclear.
    otherwise:
      title: Unbroken
      text: The record holds until it is funded again. Ten of them come home.
    late:
      title: Shut Down
      text: Others have cleared the hut. The last entry is half a number.

  - title: Proof of Delivery
    suits: [Recover a lost cargo., An aid convoy has vanished., Find a stolen shipment.]
    terrain: bunker
    need: The town raised the money for a clinic's generator. The tracking page has said Nearly There since June.
    ask: The lorry got as far as the Regional Bunker. Bring back the power unit.
    sanctum:
      name: Loading Dock
      description: Forty camp beds stand round the missing lorry. Its tail lift is a table.
      details:
        beds,lorry,table: All in use, and all made.
      sound: A steady hum.
      smell: Soup.
      traits: [washing, night lights, drawings]
      spot:
        name: tail lift
        where: under the tail lift
        description: There is a gap.
      curio:
        name: delivery note
        description: Left with neighbour.
    prize:
      name: power unit
      aliases: [generator]
      description: Suitcase-sized, and covered in your town's signatures.
      presence: The power unit hums here.
    story: The driver stole the cargo to sell.
    truth: The driver gave the power unit to forty people with no papers, who cannot survive without it.
    signs:
      - name: driver's apology
        aliases: [apology]
        description: Sorry about your generator, it says. There are forty of them down here, and a baby.
        presence: A driver's apology is pinned here.
      - name: spliced cable
        aliases: [cable]
        description: Tagged HEATER, and OXYGEN.
        presence: A spliced cable runs past.
      - name: refused offer
        aliases: [offer]
        description: A dealer's price, with NOT FOR SALE across it.
        presence: A refused offer lies crumpled here.
    dilemma: >-
      It is keeping forty hidden people alive. You can take what your town paid for, or turn the anchor bolt and make it
      theirs.
    altar:
      name: anchor bolt
      aliases: [bolt]
      description: Turn it to fix the unit here for good.
      presence: An anchor bolt stands ready.
    verb: turn
    home:
      title: Signed For
      text: The clinic's lights never fail again. Forty people walk out into the cold, and are processed.
    otherwise:
      title: Left with Neighbour
      text: They see the spring. At home there is another raffle, and a power cut before it.
    late:
      title: Undeliverable
      text: The dock is dark and the unit gone. The tracking page says Delivered.

  - title: The Hum
    suits: [A haunting., A mysterious sound curses a town., Investigate a ghost signal.]
    terrain: caves
    need: Nobody in the valley has slept since spring. The ground moans at night, and three podcasts have come.
    ask: It starts in the Swallow Caves. Whatever is making it, bring it out.
    sanctum:
      name: Organ Loft
      description: The rock rises in pipes. An instrument box is wedged among them.
      details:
        rock,pipes: Cracked, and freshly.
      sound: The note itself.
      smell: Struck flint.
      traits: [trembling pools, dust, pressure]
      spot:
        name: instrument box
        aliases: [box]
        where: in the instrument box
        description: The catch is off.
      curio:
        name: tuning fork
        description: It joins in.
    prize:
      name: warning horn
      aliases: [horn]
      description: Home-made, and wired to a crack.
      presence: The warning horn moans here.
    story: Dead miners are haunting the valley.
    truth: The sound is a dismissed geologist's alarm. The hill above the town is moving.
    signs:
      - name: crack gauge
        aliases: [gauge]
        description: The hill has opened a hand's width since spring. A wire runs off, labelled TO HORN.
        presence: A crack gauge is glued here.
      - name: rejected study
        aliases: [study]
        description: It predicts a landslip. Stamped BAD FOR HOUSE PRICES.
        presence: A rejected study lies in a bag.
      - name: horn carton
        aliases: [carton]
        description: "On it is written: If they won't read, they can listen."
        presence: A horn carton has been dropped here.
    dilemma: >-
      The ghost is a warning. You can take it away and let the town sleep, or turn it up until they have to leave.
    altar:
      name: volume dial
      aliases: [dial]
      description: Turn it to drive the valley out.
      presence: A volume dial is taped to the rock.
    verb: turn
    home:
      title: A Good Night
      text: Everybody sleeps, and nobody reads your note about the hill. You listen whenever it rains.
    otherwise:
      title: Uninhabitable
      text: The town empties, ruined and cursing you. The hill stands for six more years, and then does not.
    late:
      title: Quiet
      text: The noise has stopped without you. Nothing now is watching the hill.

  - title: The Beast of the Bypass
    suits: [Hunt a monster., A big cat is killing sheep., Track a creature to its lair.]
    terrain: station
    need: Something has killed sixty sheep. There is one photograph, of a blur.
    ask: It dens at Halcyon Station. Bring me its tracker, and the marksmen can do the rest.
    sanctum:
      name: Animal House
      description: The cages stand open. In a straw bed are small, spotted hairs.
      details:
        cages,hairs: Somebody let them all go.
      sound: Mewing.
      smell: Musk.
      traits: [rabbit bones, claw marks, warmth]
      spot:
        name: straw bed
        aliases: [straw]
        where: in the straw bed
        description: Hollowed by three bodies.
      curio:
        name: chewed glove
        description: A first kill.
    prize:
      name: tracking receiver
      aliases: [receiver]
      description: It shows just where she is.
      presence: The tracking receiver blips here.
    story: A monster is killing the sheep.
    truth: The beast is the last lynx, with kittens. The sheep were killed by the farmers' own dogs.
    signs:
      - name: plaster cast
        aliases: [cast]
        description: From a dead ewe's field. It is a collie's foot.
        presence: Somebody has tried to hide a plaster cast.
      - name: camera trap
        aliases: [trap]
        description: It shows a lynx carrying a kitten, on the night of the worst attack.
        presence: A camera trap is strapped here.
      - name: woolly collar
        aliases: [collar]
        description: A farm dog's, clotted with fleece.
        presence: A woolly collar is snagged here.
    dilemma: >-
      She never touched the sheep. You can take the receiver, since compensation is paid only for a wild beast, or push
      the release and drop her collar.
    altar:
      name: collar release
      aliases: [release]
      description: Push it, and nobody will find her again.
      presence: A collar release blinks here.
    verb: push
    home:
      title: Compensation
      text: The farms are paid, and survive. She is in the museum, looking fiercer than she did.
    otherwise:
      title: A Blur
      text: Two farms are sold. Now and then somebody takes a very bad photograph of three cats.
    late:
      title: Trophy
      text: The den is empty. The picture is in all the papers, with a man in it.

  - title: Day Zero
    suits: [Find water in a drought., The taps have run dry., Save a town from thirst.]
    terrain: caves
    need: The reservoir is showing its old village. Water comes on Tuesdays, by lorry, with a policeman.
    ask: There's a river in the Swallow Caves. Bring the survey logger, and we'll know where to drill.
    sanctum:
      name: River Hall
      description: Black water slides by a gauging bench, all of it going somewhere.
      sound: Plenty.
      smell: Rain.
      traits: [spray, cool, temptation]
      spot:
        name: gauging bench
        aliases: [bench]
        where: under the gauging bench
        description: Silted.
      curio:
        name: dye sachet
        description: Violently green.
    prize:
      name: survey logger
      aliases: [logger]
      description: It knows the spot to a metre.
      presence: The survey logger winks here.
    story: The underground river runs to waste.
    truth: The river feeds the wells of six poorer villages, which drilling would dry.
    signs:
      - name: dye chart
        aliases: [chart]
        description: Green put in here came out of six village wells.
        presence: A dye chart is pinned up.
      - name: well offering
        aliases: [offering]
        description: Left by villagers, with thanks for their water.
        presence: A well offering hangs here.
      - name: driller's estimate
        aliases: [estimate]
        description: "Downstream losses: total. Not our customers."
        presence: A driller's estimate has been used to wipe a boot.
    dilemma: >-
      Other people drink this. You can take the logger home, or turn the old sluice to send your town a thin share and
      drown the survey.
    altar:
      name: old sluice
      aliases: [sluice]
      description: Turn it to share the river.
      presence: An old sluice stands in the stream.
    verb: turn
    home:
      title: Full Pressure
      text: The town has baths again, and soon lawns. People from six villages arrive, looking for work.
    otherwise:
      title: A Trickle
      text: Everybody has nearly enough. The cannery shuts, and you are not served in the pub.
    late:
      title: Abstracted
      text: The rights have been registered by someone else. You can buy it in bottles.

  - title: The Score
    suits: [Bring down a tyrant., Break a surveillance state., A corrupt boss has files on everyone.]
    terrain: bunker
    need: The governor has a file on everyone, and has been re-elected with ninety-six per cent.
    ask: The files are in the Regional Bunker. Bring me the master disk, and he's finished.
    sanctum:
      name: Data Hall
      description: Racks hum where the typists would have died. There is one operator's desk.
      details:
        racks,typists: Everybody you know is in there.
      sound: Fans.
      smell: Warm dust.
      traits: [blue lights, chill, attention]
      spot:
        name: operator's desk
        aliases: [desk]
        where: in the operator's desk
        description: Its drawer is ajar.
      curio:
        name: novelty mouse
        aliases: [mouse]
        description: Shaped like a ladybird.
    prize:
      name: master disk
      aliases: [disk]
      description: Light, considering.
      presence: The master disk spins here.
    story: The files were gathered by the governor's spies.
    truth: The files were written by neighbours about each other, and every author is named.
    signs:
      - name: reward tariff
        aliases: [tariff]
        description: Ten points for a neighbour, twenty for a relative.
        presence: A reward tariff is posted here.
      - name: staff roll
        aliases: [roll]
        description: "Spies employed by the governor: two. Volunteers: see electoral register."
        presence: A very short staff roll has been dropped.
      - name: thank-you slips
        aliases: [slips]
        description: Addressed to every house in your street.
        presence: Undelivered thank-you slips are scattered here.
    dilemma: >-
      Everyone informed. You can take the disk, which convicts him and shames them all, or pull the eraser and leave him
      with no hold and no trial.
    altar:
      name: bulk eraser
      aliases: [eraser]
      description: Pull its handle to wipe everything.
      presence: A bulk eraser stands armed.
    verb: pull
    home:
      title: Open Files
      text: He gets twenty years. Everybody looks themselves up, and the street party is not held again.
    otherwise:
      title: Clean Slate
      text: He loses the election, and retires to a vineyard. People say good morning, and wonder.
    late:
      title: Backed Up
      text: The rack is empty. There is a new entry about you.

  - title: Eight Thousand Coins
    suits: [Hunt a legendary treasure., A lost bitcoin fortune., Get rich from a forgotten computer.]
    terrain: station
    need: >-
      The hospice shuts in a month. Everybody knows about the laptop, left at a research station, with a fortune on it.
    ask: It's at Halcyon Station, if it's anywhere. Bring me that laptop.
    sanctum:
      name: Winterer's Cabin
      description: One bunk is still made. A kitbag has been packed for years.
      details:
        bunk: Under a picture of a girl.
      sound: A small fan.
      smell: Wool.
      traits: [pencil dates, a solar lead, patience]
      spot:
        name: kitbag
        where: in the kitbag
        description: The cord is slack.
      curio:
        name: paper crown
        aliases: [crown]
        description: From midwinter.
    prize:
      name: stickered laptop
      aliases: [laptop]
      description: Worth more than the mountain.
      presence: The stickered laptop is still running.
    story: The fortune's owner died with no heir.
    truth: The owner left the fortune to a daughter in care, who has never been told.
    signs:
      - name: unposted parcel
        aliases: [parcel]
        description: "From the laptop's owner: To my daughter, care of the council."
        presence: An unposted parcel has been done up with far too much tape.
      - name: scratched will
        aliases: [will]
        description: All the coins to my girl Junie, it says, with two witnesses.
        presence: A scratched will covers a tin lid here.
      - name: tracing letter
        aliases: [letter]
        description: It says that his daughter has been moved to a ninth placement, and has not been told of him.
        presence: A tracing letter has been read until it came apart at the folds.
    dilemma: >-
      It belongs to a girl who is about to leave care with a bin bag. You can take it for the hospice, or push the
      uplink and finish her father's transfer.
    altar:
      name: satellite uplink
      aliases: [uplink]
      description: Push it to send her everything.
      presence: A satellite uplink asks if you are sure.
    verb: push
    home:
      title: The New Wing
      text: Thousands die well, with a garden. You see her once, stacking shelves, and she asks if you need help.
    otherwise:
      title: Pending, Then Paid
      text: She checks her balance at a bus stop, and misses the bus. The hospice is flats now.
    late:
      title: Wrong Password
      text: Somebody has had ten guesses. The fortune will be there for ever, and so will the lock.

  - title: Subscribe and Save
    suits:
      - Get the medicine that has stopped being delivered.
      - Shut down a runaway computer.
      - A town's supplies are locked in a warehouse.
    terrain: warehouse
    need: >-
      The chemist closed when everybody went online, and then the vans stopped. There are eleven diabetics in the town,
      and a list on the surgery door of who has how many days. All of it is sitting on a shelf, forty miles off, marked
      Dispatched.
    ask: >-
      There's a master key in the Fulfilment Centre that opens every door and stops every belt. Bring it here, and we'll
      go in with lorries.
    sanctum:
      name: Control Mezzanine
      description: >-
        A glass box above the floor, with one chair, and a map on which every line goes to the same spot. A cardigan has
        been left over the desk tidy.
      details:
        box, floor, chair, map, line, spot, cardigan: Blankets, it says. Insulin. Size two shoes. Football.
      sound: A contented ticking.
      smell: Cold tea.
      traits: [green lights, a leaving card, "a spider plant, watered by drone"]
      spot:
        name: desk tidy
        aliases: [tidy]
        description: She took only her own pen.
        where: in the desk tidy
      curio:
        name: leaving card
        aliases: [card]
        description: It is signed by the computer, with a suggestion.
    prize:
      name: master key
      aliases: [key]
      description: A grey stick, on a lanyard. Everything stops when it is pulled.
      presence: The master key is in its socket.
    story: The warehouse computer has broken down, and is hoarding everything.
    truth: >-
      The computer is sending its stock, free, to a refugee camp that a clerk entered as a priority customer. Taking the
      key stops it for good.
    signs:
      - name: fallen parcel
        aliases: [parcel]
        description: >-
          Baby milk and water tablets, addressed to Row 40, Tent 12. The price is nought, and the gift message is, From
          all of us.
        presence: A fallen parcel lies here, burst.
      - name: thank-you kite
        aliases: [kite]
        description: >-
          Made from a smiling box. It says, in felt pen, DEAR SHOP, THANK YOU FOR MY GLASSES, and has come a long way.
        presence: A thank-you kite is caught here.
      - name: dismissal letter
        aliases: [letter]
        description: >-
          For creating an unauthorised account with no credit limit. Across it she has written, And you can't close it
          without the key.
        presence: A dismissal letter has been trodden in here.
    dilemma: >-
      It has not broken down. Somebody on her last shift gave nine thousand people in tents an unlimited account, and it
      has been filling their orders ever since. Take the key, and the town can help itself to what is left, and the camp
      gets nothing more. Or push the confirm button, which renews them for ten years and locks the doors, and go home to
      drive people to the city.
    altar:
      name: confirm button
      aliases: [button]
      description: The screen asks whether to renew the subscription. Push it, and the key is wiped.
      presence: A confirm button glows on the desk.
    verb: push
    home:
      title: Collected in Person
      text: >-
        The lorries come back full, and $patron takes down the list. There is enough for three years, and a trampoline
        for every child. In the winter there is an item on the news about a camp, and somebody turns over.
    otherwise:
      title: Renewed
      text: >-
        You set up a rota of cars, and it is four hours each way, and old Mr Dunn does not manage. $patron says that
        charity begins at home. Some evenings a line of small lights goes over, heading south, and you go out to look.
    late:
      title: Item Unavailable
      text: >-
        The doors are welded by the time that anybody gets there, and the stock goes to a man who buys such things by
        weight. $patron turns the list over, and starts on the back.

  - title: Employee of the Month
    suits:
      - Find a worker who never came home from a shift.
      - My father vanished inside a giant company.
      - Rescue someone from a machine.
    terrain: warehouse
    need: >-
      He went in for a night shift two years ago, and his car is still in the car park. His wages come every month, with
      a bonus. His daughter is getting married on Saturday week, and has left a gap in the seating plan.
    ask: He's somewhere in the Fulfilment Centre. It won't let him clock off, or something. Go and fetch him out.
    sanctum:
      name: Break Room
      description: >-
        He has made it very nice, from stock. There is a camp bed, a shelf of box files and a wedding suit, on the door
        of the staff fridge.
      details:
        bed, shelf, files, suit, door, room: It has been tried on a good many times.
      sound: A kettle.
      smell: Toast.
      traits: [a union banner, a chart of who is having what operation, slippers]
      spot:
        name: staff fridge
        aliases: [fridge]
        description: Everything has his name on, from habit.
        where: in the staff fridge
      curio:
        name: wedding invitation
        aliases: [invitation]
        description: He has ticked both boxes.
    captive:
      role: night packer
      aliases: [packer]
      called: Mr $family
      pronoun: he
      voice: plain
      persona: Found a clause, and has been standing in it for two years.
      description: Grey, pale and tidy, in a tabard.
      presence: $name is packing one box, very slowly, so as to be working.
      traits: [a biro behind the ear, indoor skin, a rule book]
      greeting: Mind the line, I'm on shift. Is it about our Kelly?
      account: I pack a box a day, and unpack it. It's continuous employment.
      wish: To do the speech. I've got it on cards.
      chat:
        - Maureen's had her hip. That was this.
        - I get a lot of vitamin D, off aisle nine.
        - She'll think I didn't want to.
    story: The warehouse has trapped him, and will not let him clock off.
    truth: >-
      He stays by choice. While one employee is on shift the firm cannot legally close, and three thousand sacked
      workers keep their sick pay and pensions.
    signs:
      - name: union leaflet
        aliases: [leaflet]
        description: >-
          Clause 31 is ringed. Benefits continue until the end of the final shift. In the margin somebody has put, So
          what if it doesn't?
        presence: A union leaflet is stuck here.
      - name: get-well card
        aliases: [card]
        description: >-
          From a woman who has had her chemotherapy on the firm, two years after it shut. It is addressed to Him Inside,
          and says, We know what you're doing.
        presence: A get-well card has been left here.
      - name: lawyers' memo
        aliases: [memo]
        description: >-
          It says that the exit has been left unlocked and signposted, that he has been offered a million pounds, and
          that he has asked if that is each.
        presence: A lawyers' memo has blown here.
    dilemma: >-
      It is in the agreement, which he helped to draft. The scheme pays out for as long as the shift has not ended, and
      so he has not ended it. Lead him out, and he gives his daughter away, and three thousand people get a letter. Or
      turn the time clock over to another year, and take her a message.
    altar:
      name: time clock
      aliases: [clock]
      description: Turn the dial, and he is booked on for twelve months more, with the doors sealed.
      presence: A time clock is fixed to the wall.
    verb: turn
    home:
      title: Father of the Bride
      text: >-
        It bleeps as he goes through, and he stands there a moment. He does the speech, and it is very good. The letters
        come on the Monday, and $patron, who gets one, does not blame you in so many words.
    otherwise:
      title: Overtime
      text: >-
        You read out his cards at the reception, and get the laughs in the wrong places. She does not look at you.
        $patron has a new knee in the spring, and never connects the two.
    late:
      title: End of Shift
      text: >-
        The lawyers get to him first, with a doctor. He is brought out in a blanket on the Sunday, a day late for one
        thing and too early for the other, and $patron sends a card.

  - title: The Recall
    suits:
      - Find the evidence that a product is killing people.
      - Expose a corporation's cover-up.
      - Recover the sample that proves the case.
    terrain: warehouse
    need: >-
      The heaters were nineteen pounds, and there have been four fires on the estate. The maker has vanished and the
      seller says that it is only a platform. The inquest is next week, and every one of the things has burnt too well
      to be evidence.
    ask: >-
      There's one left, still boxed, with the test report inside, in the Fulfilment Centre. Bring it, and we've got
      them.
    sanctum:
      name: Quarantine Cage
      description: A wire room for goods that are the subject of letters. There is a test bench, and an evidence bin.
      details:
        room, goods, letters, bench, wire, cage: >-
          They ran it for a year, under a duvet, and could not make it so much as smell.
      sound: A fan.
      smell: Dust, not burning.
      traits: [red tags, a hoverboard in a sand bucket, silence from Legal]
      spot:
        name: evidence bin
        aliases: [bin]
        description: Other people's disasters.
        where: in the evidence bin
      curio:
        name: thermal fuse
        aliases: [fuse]
        description: It costs fourpence, and clicks off just as a room gets warm.
    prize:
      name: boxed heater
      aliases: [heater]
      description: Beige, light and in perfect order, with the report taped to it.
      presence: A boxed heater sits on the bench.
    story: The company knew that the heaters were deadly, and sold them anyway.
    truth: >-
      The heaters were sound. They caught fire because a well-loved local volunteer bypassed their cut-outs, so that
      people on meters could keep warm.
    signs:
      - name: repair ticket
        aliases: [ticket]
        description: >-
          From the community workshop. Heater keeps cutting out, it says, and then, in a kind, shaky hand, Sorted, no
          charge. It is number 44.
        presence: A repair ticket has been dropped here.
      - name: jar of fuses
        aliases: [fuses]
        description: >-
          Forty-odd small thermal cut-outs, each neatly snipped, kept in case they should come in useful. The lid says
          Len.
        presence: A jar of fuses has been hidden here.
      - name: burnt casing
        aliases: [casing]
        description: >-
          Inside, where a part should be, two wires have been joined with a beautiful old-fashioned splice. No factory
          ever did that.
        presence: A burnt casing lies here.
    dilemma: >-
      The report is a pass. The one in the box has a cut-out, and none of those on the estate did, because somebody went
      round being helpful. Take it home, and the inquest will have the truth, the other forty will be found, and he will
      go to prison at seventy-four. Or push the chute flap and be rid of it, and let the company pay the families, and
      go round quietly with a screwdriver.
    altar:
      name: chute flap
      aliases: [flap, chute]
      description: It is marked DESTROY. Push it with the heater, and there is no evidence of anything.
      presence: A chute flap is set in the wall.
    verb: push
    home:
      title: Misadventure
      text: >-
        He stands up before they have finished reading it, and says that they were so cold. The families get nothing.
        Forty heaters are collected in an afternoon, and $patron, who had one, cannot decide whom not to speak to.
    otherwise:
      title: Without Admission
      text: >-
        The company settles, for the look of it, and four families are rehoused. You and Len do the rounds, not talking,
        and find all but one. $patron thinks that you failed, and you listen for sirens.
    late:
      title: Open Verdict
      text: >-
        The cage has been cleared when anyone next looks. The coroner is sorry, and $patron goes home and puts the
        heater on.

wayfarers:
  - role: delivery driver
    aliases: [driver]
    called: $given
    pronoun: he
    voice: weary
    persona: Has one parcel left, and an app that says he is four minutes away.
    description: Shorts, in all weathers, and a hunted look.
    presence: $name is holding a phone up to the sky.
    traits: [a scanner, a bottle that you do not ask about, a branded cap]
    greeting: You're not number fourteen, are you? Could you be?
    account: I'm self-employed. It tells me when I can blink.
    wish: A safe place, or a neighbour.
    chat:
      - It's a phone case. It's come from China for this.
      - I'm on ninety-one per cent.
      - I've been fined for this conversation.
    want:
      item:
        name: handheld scanner
        aliases: [scanner]
        description: It is counting something down.
      asks: I've dropped my scanner, so officially I'm not anywhere.
      thanks: Cheers. Can I take a photo of you holding it?

  - role: charity walker
    aliases: [walker]
    called: $given
    pronoun: he
    voice: genial
    persona: Is walking round the whole country dressed as a kidney, and has raised less than the costume cost.
    description: A large maroon shape, with a face in it.
    presence: $name is airing his costume.
    traits: [foam rubber, a bucket, terrible feet]
    greeting: Hello! No, a kidney. Everyone says bean.
    account: It's for my sister. Well, it was. I thought I'd carry on.
    wish: To get to four figures.
    chat:
      - Day three hundred and six!
      - It soaks up rain like the real thing.
      - You meet such kind people, and some from Kettering.
    want:
      item:
        name: collecting bucket
        aliases: [bucket]
        description: Eleven pounds and a washer.
      asks: I've put my bucket down somewhere, and without it I'm just odd.
      thanks: Brilliant! And somebody's put in a button.

  - role: mapping surveyor
    aliases: [mapper]
    called: $given
    pronoun: she
    voice: plain
    persona: Carries a camera on a pole for a map company, and has blurred her own face so often that it feels that way.
    description: A rucksack with a green ball on a stalk.
    presence: $name is walking at exactly three miles an hour.
    traits: [fifteen lenses, a stoop, no expression]
    greeting: You'll be blurred, don't worry.
    account: I do the bits that the car can't. Somebody in California wants all of it.
    wish: To go somewhere and have it not count.
    chat:
      - I'm in nine million pictures, as a shadow.
      - It blurs cows too.
      - I've never seen any of it, I watch my feet.
    want:
      item:
        name: lens cloth
        aliases: [cloth]
        description: Company colours.
      asks: I've lost my lens cloth, and the last forty miles have a fly on them.
      thanks: Thanks. He was going to be a landmark.

  - role: detectorist
    called: Mr $family
    pronoun: he
    voice: gentle
    persona: Has searched for treasure for thirty years, and has the country's best collection of ring pulls.
    description: Headphones, knee pads and a slow swing.
    presence: $name is listening to the ground.
    traits: [a trowel, a finds pouch, a far-off look]
    greeting: Would you mind moving your boots? It's the eyelets.
    account: I look for what people dropped. It's mostly the seventies.
    wish: Gold, once. I'd only look at it.
    chat:
      - That's a Tizer. You get to know them.
      - My friend found a hoard, and we don't speak.
      - It's the not finding that's restful.
    want:
      item:
        name: pinpointer
        description: An orange wand, that beeps at itself.
      asks: I've lost my pinpointer, and I do see the funny side.
      thanks: First thing that anyone's found all year.

  - role: process server
    aliases: [server]
    called: Ms $family
    pronoun: she
    voice: sly
    persona: Has followed a company director to the ends of the earth with an envelope.
    description: Forgettable, by long training.
    presence: $name is looking like somebody waiting for a friend.
    traits: [a pizza bag, flat shoes, "a bunch of flowers, as cover"]
    greeting: Lovely day. You wouldn't be a Mr Fenwick-Hale? No. Lovely day.
    account: I hand people things. He had the pension fund, and I've got as close as his towel.
    wish: To touch him on the sleeve.
    chat:
      - I've been a nun twice.
      - Nobody can refuse a balloon.
      - It's four hundred dinner ladies, so I don't mind the walk.
    want:
      item:
        name: brown envelope
        aliases: [envelope]
        description: Soft with travel.
      asks: I've dropped the envelope. If he finds it himself, it doesn't count.
      thanks: You've been served. Sorry. Habit. Thank you.

  - role: digital nomad
    aliases: [nomad]
    called: $given
    pronoun: he
    voice: lofty
    persona: Can work from anywhere, and has seen none of it.
    description: Linen, and a laptop held like a tray.
    presence: $name is looking for a background.
    traits: [one earbud, a ring light, a stoop]
    greeting: Can you keep it down? I'm about to jump on a call.
    account: I'm location independent. I help other people become location independent.
    wish: Somebody who would notice if I moved.
    chat:
      - This is my ninth country since Easter, I think.
      - It's very unspoilt, there's no oat milk.
      - I pay tax in a sort of cloud.
    want:
      item:
        name: wifi dongle
        aliases: [dongle]
        description: His only fixed address.
      asks: I've lost my dongle, and I've started noticing where I am.
      thanks: Amazing. Let's grab a coffee, never.

  - role: mobile librarian
    aliases: [librarian]
    called: Miss $family
    pronoun: she
    voice: dutiful
    persona: Lost the van in the cuts, and does the round on foot.
    description: A rucksack with corners.
    presence: $name is stamping something against her knee.
    traits: [a date stamp, a cagoule, strong calves]
    greeting: Are you a member? It's free. People forget that.
    account: I've nineteen readers, and they're a long way apart. The council thinks that I've been deleted.
    wish: Shelves.
    chat:
      - It's mostly murders, and one man who likes canals.
      - Large print weighs the same, oddly.
      - I'm the only one some of them see.
    want:
      item:
        name: date stamp
        aliases: [stamp]
        description: Its years run out soon.
      asks: I've dropped my date stamp, and nothing's due back, ever.
      thanks: Thank you. Three weeks, and you can renew.

  - role: lost pupil
    aliases: [pupil]
    called: $given
    pronoun: she
    voice: childlike
    persona: Is doing a bronze expedition award, and has been off the map since the first stile.
    description: A rucksack with legs.
    presence: $name is turning a map round and round.
    traits: [an orange survival bag, a dangling mug, blisters]
    greeting: Are you an assessor? We're not allowed to be helped.
    account: It's meant to be two days. I think I might have done gold by accident.
    wish: A bath, and for it to go on my form.
    chat: [The others got a taxi., I've had noodles forty times., It says it builds character.]
    want:
      item:
        name: baseplate compass
        aliases: [compass]
        description: It has been next to a phone for too long.
      asks: I've lost the compass, and it's the school's, and there's a deposit.
      thanks: Oh, thank you! Is the red end me?

  - role: wedding photographer
    aliases: [photographer]
    called: $given
    pronoun: she
    voice: brisk
    persona: Is scouting somewhere unspoilt for a couple who want to be the first to spoil it.
    description: Two cameras, and a stepladder.
    presence: $name is framing the view with her fingers, and moving you out of it.
    traits: [black clothes, a reflector, safety pins]
    greeting: Could you just go a bit left? Bit more. Out of sight, lovely.
    account: They want to look as if they'd wandered here, with a sofa.
    wish: To shoot a divorce. The light's the same.
    chat:
      - I can tell by the cake how long they've got.
      - I take out the pylons, and the stepfather.
      - Everyone wants it natural, by four.
    want:
      item:
        name: light meter
        aliases: [meter]
        description: Her father's. She doesn't need it.
      asks: I've dropped my light meter, and it's coming up to golden hour.
      thanks: Perfect. Hold that. No, you've lost it.

  - role: meter reader
    aliases: [reader]
    called: Mr $family
    pronoun: he
    voice: dutiful
    persona: Has one address left that has been estimated for nineteen years, and means to read it.
    description: A torch, a key and a bitten trouser leg.
    presence: $name is checking a number against the landscape.
    traits: ["an identity card, held out", a dog biscuit, persistence]
    greeting: Only come to read the meter. Not yours.
    account: They're all smart now, but this one. When I've done it, that's the end of the job.
    wish: To find that they're in credit.
    chat: ["You see a lot of life, under stairs.", I'm some people's only caller., I'm not hurrying.]
    want:
      item:
        name: triangular key
        aliases: [key]
        description: It opens every box in the country.
      asks: I've lost my meter key, and I'd hate to get there and have to estimate.
      thanks: That's the one. Between eight and one, I told them.

  - role: pigeon fancier
    aliases: [fancier]
    called: Old $given
    pronoun: he
    voice: gentle
    persona: Is looking for a bird that did not come home from a race in June.
    description: A flat cap, and a basket with the door open.
    presence: $name is rattling a tin of corn at the sky.
    traits: [a brown coat, a stopped clock, a stiff neck]
    greeting: You've not seen a blue hen? White flight, left side?
    account: She's never been later than tea. It's the phone masts, or a hawk.
    wish: To hear the trap go.
    chat: ["I've forty more, but they're not her.", "One walked home once, from Thurso.", My wife used to do the clock.]
    want:
      item:
        name: corn tin
        aliases: [tin]
        description: It has a note that she would know anywhere.
      asks: I've put down my corn tin, and she'll not come to a packet.
      thanks: That's it. Come on, then. Come on, my lass.

  - role: election canvasser
    aliases: [canvasser]
    called: Ms $family
    pronoun: she
    voice: genial
    persona: Is standing for a party that came ninth, and is determined to meet every voter.
    description: A home-made rosette, and shoes worn to the welt.
    presence: $name is looking for a letterbox.
    traits: [leaflets, a skinned knuckle, unsinkability]
    greeting: Hello! Can I ask what matters to you? No, really, I've got time.
    account: I got two hundred and six last time. I've costed everything.
    wish: To keep my deposit.
    chat:
      - I was beaten by a man dressed as a bin.
      - People agree with all of it, and then don't.
      - I'll put you down as a maybe.
    want:
      item:
        name: spatula
        description: For getting leaflets past dogs.
      asks: I've lost my letterbox spatula, and I've only so many fingers.
      thanks: Thank you! Can I put you down as a probably?
