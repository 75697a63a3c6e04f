# Minds with no body. Each adds up the scores of the actions it hears about, and reacts at its threshold.
# They speak through `says`, which is always shown as written. A model chooses what they do, and not their jokes.
owners:
  shire_spirit:
    name: Granny Underfoot
    aliases: [granny]
    description: The spirit of the parish, from the ankles down.
    persona: >-
      The old spirit of the soil, who speaks up through people's boots like a fond, bossy grandmother. Calls everyone
      "my duck".
    traits: [a warmth in the boot soles, a smell of turned earth, a click of knitting needles,
             grass leaning the wrong way, a stir of worms]
    aspect: location
    watches: [maggots_yard, shrine, glade]
    cares: [talk, pray, attack]
    threshold: 5
    tools:
      - OWNER_memorize
      - send_message
      - give_hint
      - {tool: trigger_event, event: granny_mends, label: ease their aches, if: {health: ..7}}
    reactions:
      - on: talk
        if: {at: maggots_yard, quest: {the_great_mushroom_hunt: unstarted}, not: {has: maggots_prize_mushrooms}}
        do: {event: granny_asks}
      - on: attack
        says: Not on my grass, you don't.
      - on: pray
        if: {not: {at: shrine}}
        says: I can hear you, my duck, but come to my stone if you want a proper answer. South of the gate.
      - {on: pray, if: {at: shrine}}

  city_watch_owner:
    name: The City Watch
    description: Four centuries of standing about, which have acquired a mind of their own.
    persona: >-
      The spirit of every watchman who ever stood in this town's rain. Speaks in terse entries from an incident book.
    traits: [a creak of boots, a prickle on the neck, a licked pencil, a smell of wet cape, a cough in a doorway]
    aspect: location
    watches: [town_square, city_gate, bakery]
    threshold: 15
    immediate_threshold: 10
    # This tool is how a theft in the bakery reaches the Captain ahead of the thief.
    tools: [OWNER_memorize, OWNER_memorize_dependables]
    reactions:
      - on: steal
        if: {heard_of: {city_watch_owner: theft}}
        says:
          - >-
            Theft, one, witnessed. Pass it along, shutter to shutter. The Captain will have it before the stranger has
            turned round.
          - Property, removed. Stranger, observed. All posts to be told, namely Thomas.
      - on: steal
        says: Nothing seen. Nothing to report. Felt a draught, somehow.
      - on: attack
        if: {heard_of: {city_watch_owner: attack}}
        says: Affray, one. Stranger, the. Pencil, licked.
      - on: attack
        if: {at: city_gate}
        once: true
        says: Noted, with approval. Turnip, one, had it coming.
      - once: true
        if: {not: [{flag: mushrooms_home}, {flag: spring_free}]}
        says: Stranger, one. Gets about. Boots, poor. Continue to observe.
      - once: true
        if: {flag: spring_free}
        says: Stranger, wet. Beginning to look like one of ours. Observe less narrowly.
      # A reaction with nothing in it keeps quiet, where the engine would use a stock omen.
      - on: [attack, pray]

  # These four care about who you are, wherever you go.
  the_aunts:
    name: The Aunts
    description: Every hob's late aunts, who have not let it stop them.
    persona: A chorus of dead hob aunts, loving and impossible to please.
    traits: [a whiff of lavender, a tut, a tug at the collar, a clink of teacups, a licked handkerchief]
    aspect: race
    watches: hob
    cares: [steal, give, pray, attack]
    threshold: 10
    tools: [OWNER_memorize]
    reactions:
      - on: steal
        once: true
        says: We saw that. In our day we left a saucer of something, and did the washing-up.
      - on: attack
        once: true
        says: Brawling! And at your height.
      - on: [give, pray]
        says:
          - That was nicely done. Stand up straight.
          - Your cousin Tib has a whole mill to haunt by now. We only mention it.
      - on: [steal, attack]
  old_bedrock:
    name: Old Bedrock
    description: What trolls are chipped from.
    persona: The ancestor of all trolls. Immensely slow and kind, and uses very few words.
    traits: [a grinding far below, a weight in the bones, a taste of flint, a long pause, a shiver of gravel]
    aspect: race
    watches: trollkin
    cares: [attack, pray, give]
    threshold: 10
    tools: [OWNER_memorize]
    reactions:
      - {on: attack, if: {here: corbel}, once: true, says: THAT IS YOUR COUSIN.}
      - {on: attack, once: true, says: "GENTLY, PEBBLE. THEY BREAK."}
      - {on: give, once: true, says: GOOD. THAT WILL BEAR WEIGHT.}
      - {on: pray, once: true, says: GIVE HER MY REGARDS. SHE LIVES UPSTAIRS.}
      - on: [attack, pray]
  the_company:
    name: The Worshipful Company of Scriveners
    description: Your guild, which reads over your shoulder.
    persona: A pedantic guild of copyists, for whom spelling is the whole of morality.
    traits: [a scratch of nibs, a smell of pounce, an indrawn breath, a red underlining, a rustle of vellum]
    aspect: profession
    watches: scrivener
    cares: [correct, mend, steal]
    threshold: 3
    tools: [OWNER_memorize, give_hint]
    reactions:
      - if: {flag: notice_scraped}
        once: true
        says: The Company has seen your erasure, and several members had to be helped from the room. Exquisite.
      - on: steal
        says: The Company reminds members that one copies. One does not take the original.
      - says: The Company reminds members that there is no such thing as a small mistake.
  the_hedge:
    name: The Hedge
    description: Patron of all who get their dinner without asking.
    persona: The whispering patron of poachers and foragers. Furtive, practical, and on your side.
    traits: [a twig snapping, a smell of fox, a rustle at knee height, a snag of wool, a wink of moonlight]
    aspect: profession
    watches: [poacher, forager]
    cares: [gather, steal]
    threshold: 6
    tools: [OWNER_memorize]
    reactions:
      - on: steal
        once: true
        says: Indoors, now, is it? Go careful. There's no ditch to lie in.
      - on: gather
        once: true
        says: That's the way. Take some, leave some, and never tell them where.
      - on: steal

questmakers:
  mushroom_hunt_questmaker:
    name: A Hunch
    description: The feeling that you are getting warmer.
    persona: An eager inner voice that loves a hunt and talks like a dog on a scent.
    traits: [a pricking of the thumbs, an itch behind the nose, a tug at the sleeve, a quickened step,
             a whiff of cellar]
    threshold: 30
    tools: [OWNER_memorize, give_hint]
    reactions:
      - on: completed
        says: Found, fetched and handed in. Oh, that was lovely. Is there another?
      - on: [started, advanced]
        if: {has: maggots_prize_mushrooms}
        once: true
        says:
          - if: {at: glade, not: {flag: spring_free}}
            text: >-
              Got them! Home to Maggot! Only, what were they after, behind that door? They'll keep, and it's a long
              walk back. Try the mat!
          - Got them! Now home to Maggot, and don't sit down suddenly.
      - on: started
        if: {not: {knows: mushrooms_walked}}
        says: >-
          A hunt! Things that go missing leave marks, and people see them go. SEARCH, and ASK. What you find goes in
          your JOURNAL.
      - on: advanced
        if: {at: sopping_wood}
        once: true
        says: Hot! Boiling! They're in here somewhere. Nose down.
      - on: advanced
        if: {at: [shrine, under_bridge]}
        once: true
        says: Out! Fields! Smells! Now, which way would you go if you were a mushroom?
      - on: advanced
        if: {not: [{visited: shrine}, {visited: under_bridge}]}
        once: true
        says: They walked! Oh, this is better than thieves. After them, out of town, one way or another.
      # Several steps can be done at a stroke, and one remark is enough.
      - on: [started, advanced]
      - if: {not: {flag: mushrooms_found}}
        once: true
        says: They're out there somewhere, you know. With their little legs.
  spring_questmaker:
    name: The Last Drip
    description: It has been hanging from a gutter for three weeks.
    persona: The last drop of water in town, faint and brave, like a message from a besieged fort.
    traits: [a cold spot on the neck, a tiny plink, a tremble of light, a dry throat, a smell of rain]
    threshold: 25
    tools: [OWNER_memorize, give_hint]
    reactions:
      - on: completed
        says: Plink.
      - on: advanced
        if: {at: spring, not: {flag: spring_free}}
        says: So that's it. He could be fought, I suppose, but look at him. Ask what's wrong.
      - if: {not: {flag: spring_free}}
        once: true
        says: Can't hold on much longer. Tell the others I stayed at my post.
  supper_questmaker:
    name: Your Stomach
    description: It has an interest in the outcome.
    persona: The traveller's own stomach, which takes a simple, hopeful view of politics.
    traits: [a hollow rumble, a hopeful lurch, a memory of gravy, a tight belt, butterflies]
    threshold: 25
    tools: [OWNER_memorize, give_hint]
    reactions:
      - on: advanced
        if: {at: supper}
        says: Potatoes. Whatever happens now, there were potatoes.
      - on: started
        says: Did she say supper? Do whatever she wants.

quest_owners:
  shire_local_governance:
    name: The Standing Committee
    description: >-
      It was convened in the year of the charter, and death has not been accepted as an apology for absence.
    persona: The ghostly parish council, which regards all events as agenda items and speaks only in minutes.
    traits: [a shuffle of papers, a distant gavel, a smell of stewed tea, a scrape of chairs, a murmur of assent]
    threshold: 10
    tools: [OWNER_memorize]
    reactions:
      - on: completed
        if: {flag: mushrooms_home}
        once: true
        says:
          - if: {flag: spring_free}
            text: Item, mushrooms. Returned, rinsed. The Committee notes that the agenda has been taken out of order.
          - Item, mushrooms. Returned. Resolved, that the stranger shows promise, and be given something much harder.
      - on: completed
        if: {flag: reported, not: {flag: voted}}
        says: >-
          Item, water. Restored. The Committee, being dead, cannot applaud, but there was some rustling. Next item,
          the stranger.
