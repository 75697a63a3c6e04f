# Low Tide. Every file in this folder is part of one world, and their sections merge. They all hold spoilers.
#
#   world.yaml      the character, the draw and the extra verbs
#   places_*.yaml   rooms, and the things in them
#   people_*.yaml   who is about, and what they will say
#   banks_*.yaml, speech.yaml    their small talk, and more ways to bluff, beg and threaten
#   rifle.yaml, car.yaml, inquest.yaml    the three set pieces
#   facts.yaml      clues, lies and revelations; start there to see how the mystery works
#   quests.yaml, night.yaml, powers.yaml, endings.yaml, walkthroughs*.yaml
format: 1
id: low_tide
title: Low Tide
blurb: A harbour noir. One dead clerk, three liars, and until five before the sea closes the road.
voice: spare, wry and humane; an English harbour on a cold night in 1952

intro: |
  Ansey, November 1952. An island twice a day, and not much of anything in between.

  Edwin Sallow, the tide clerk, wrote asking you to come on Friday. This is Friday, with an hour and a half to spare. They say that at ten past eight on Tuesday night he stepped off the Fish Quay into deep water and drowned.

  The coroner is at the Custom House, north of the quay. At five the sea closes the causeway, and she means to be across it with "misadventure" in her bag. Sallow paid you ten shillings in advance. Find out who killed him, and give her a name she can use.

  (You might READ THE LETTER, TALK TO people and ASK them ABOUT things. JOURNAL keeps your notes, and HINT is free.)

player:
  name: Marlin
  location: causeway
  health: 10
  money: 16
  description:
    - if: {health: ..4}
      text: You have looked better, and so have some people you were paid to identify.
    - You make private enquiries, in a coat bought for a better class of enquiry.

currency: {one: shilling, many: shillings}
stats: {might: 0, perception: 1, stealth: 0, charm: 0, nerve: 0}
xp_per_level: 18

creation:
  points: 2
  races:
    city:
      name: City-bred
      description: You distrust anywhere without pavements, and can talk your way into most places with them.
      stats: {charm: 1}
      money: 6
    marsh:
      name: Marsh-born
      description: You grew up on this coast and got out. You can still read mud, and the locals can hear it.
      stats: {might: 1}
      knows: mud_path
    exile:
      name: Displaced
      description: >-
        You came over in 1946 with a label on your coat. You know how not to be noticed, and Viktor will know you.
      stats: {stealth: 1}
  professions:
    reporter:
      name: Lapsed reporter
      description: People tell you things to see how they would look in print.
      stats: {charm: 1, perception: 1}
      things: press_card
    police:
      name: Former detective
      description: They asked for your resignation and forgot to ask for your warrant card.
      stats: {might: 1, perception: 1}
      things: warrant_card
    sapper:
      name: Bomb disposal, retired
      description: Six years of other people's fuses. You still have ten fingers and a feel for concrete.
      stats: {nerve: 2}

# The seed picks the killer. Only the clues ever test this, so nothing else differs from one game to the next.
draws:
  culprit: [brandreth, verrall, finch]

# Every mark fits two suspects, because each suspect goes both ways in one thing: Mrs Verrall uses either hand, Finch
# both smokes and sucks peppermints, and Brandreth walks with or without his stick. All three marks fit one person.
setup:
  - if: {vars: {culprit: brandreth}}
    set: {left_handed: true, has_stick: true, smoker: false}
  - if: {vars: {culprit: verrall}}
    set: {left_handed: true, has_stick: false, smoker: true}
  - if: {vars: {culprit: finch}}
    set: {left_handed: false, has_stick: true, smoker: true}
  - if: {race: marsh}
    attitude: {oake: 1, winkle: 1}
  - if: {race: exile}
    attitude: {viktor: 2}

vars: {aim: 0, shots: 0, volleys: 0, exhibits: 0, hands_played: 0, accused: nobody, pending: nobody}

verbs:
  drive:
    words: [start, drive off, drive away, drive across, drive over, drive to]
    takes: optional
    reply: Your car is at the Causeway Head, and nothing else on Ansey is going anywhere.
    past: drove
    type: move
    help: Start the car and leave Ansey.
  defuse:
    words: [disarm, disconnect, dismantle, unhook]
    reply: It was not going to go off.
    past: made safe
  play:
    words: [gamble, bet, play cards, play pontoon, play chess]
    takes: optional
    reply: Nobody here is in the mood.
    past: played
    type: trade
    help: Sit in on a game.

things:
  letter:
    name: letter
    aliases: [sallow's letter, my letter]
    location: player
    keep: true
    description: One sheet, in handwriting like a row of railings. You could read it again.
    text: |
      "I am told you are honest, or at any rate cheap. My figures are wrong, and I have checked them, and they are not. I mean to give certain persons a chance to explain on Tuesday. Kindly come on Friday in case they cannot.

      "Should I be out, I have left the figures with Patience. Ten shillings enclosed. A receipt would oblige. E. Sallow."
    reveals: left_with_patience
    traits:
      - two folds made exactly where they should be
      - paper so thin that your fingers show through
      - margins ruled in pencil before a word was written
      - a faint smell of paraffin clinging to the page
      - dark ink without a single blot
  wristwatch:
    name: wristwatch
    aliases: [my watch, time]
    location: player
    wearable: true
    worn: true
    value: 8
    description:
      - {if: {clock: {tide: ..29}}, text: "Not yet eleven. The causeway closes at five."}
      - {if: {clock: {tide: ..89}}, text: "Getting on for midnight. The causeway closes at five."}
      - {if: {clock: {tide: ..149}}, text: "Past midnight. Under five hours left, and it has stopped sounding like plenty."}
      - {if: {clock: {tide: ..209}}, text: "Gone one. The flats go at twenty past three, the road at five."}
      - {if: {clock: {tide: ..269}}, text: "Gone two. Under three hours, and the flats have about one."}
      - {if: {clock: {tide: ..329}}, text: "Gone three. Under two hours until the causeway closes."}
      - Gone four. You could do without the second hand.
    traits:
      - glass scratched by years of other people's doors
      - green hands glowing just enough to worry you
      - a strap shaped to your wrist by long service
      - a small dry tick that carries at night
      - a winder worn almost too smooth to grip
  press_card:
    name: press card
    aliases: [card, credentials]
    keep: true
    description: It says that you represent the Evening Courier. It does not say until when.
    traits:
      - corners gone soft from being shown at doors
      - a photograph of you looking younger and more hopeful
      - a purple stamp fading faster than you would like
      - a ring left by a beer glass, in the line of duty
      - a crack across the cover from being sat on
  warrant_card:
    name: warrant card
    aliases: [card, badge, credentials]
    keep: true
    description: Convincing, so long as your thumb stays over the date.
    traits:
      - a black cover wearing grey at the corners
      - a crest rubbed nearly flat by your pocket
      - a shiny patch where your thumb always goes
      - stitching coming loose a little more each year
      - a cover that still flips open with authority
