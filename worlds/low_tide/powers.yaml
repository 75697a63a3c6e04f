# The unseen parties to the night. Each cares for a few kinds of act and answers at once, so that an omen is always
# about what the player has just done. A few more are set off by discoveries, in facts.yaml.
# Which of them take an interest depends on where the player goes and who they are.
owners:
  sea:
    name: The Tide
    aspect: location
    watches: [causeway, quay, wall, gallery, flats, hulk, gauge_house]
    cares: [pray, ring, force]
    persona: >-
      The North Sea, patient and without malice. One man paid it close attention for thirty-one years, and it has
      noticed that he stopped.
    traits: [a long indrawn breath, cold salt air, weed stirring, a line of foam, water finding its level]
    threshold: 3
    immediate_threshold: 8
    tools: [OWNER_memorize, send_message, give_hint]
    reactions:
      - on: pray
        once: true
        says: Far out, a wave falls over and is quiet. It is not an answer, but it was on time.
      - on: ring
        if: {at: quay}
        once: true
        says: The note goes out a long way over the water, and something out there turns over in its sleep.
      - on: force
        if: {open: grating}
        once: true
        says: The sea has been working at those hinges for two years. It does not mind your finishing.
  board:
    name: The Board
    aspect: location
    watches: [custom_house, office, club, lane, ice_house]
    cares: [steal, attack, force, pay]
    persona: >-
      The Harbour Board as an institution, older than any of its members. It speaks in minutes and memoranda, and
      dislikes being looked into.
    traits: [a telephone in an empty room, pink tape, a cleared throat, brass polish, a door closing softly]
    threshold: 3
    immediate_threshold: 10
    tools: [OWNER_memorize, OWNER_memorize_dependables, send_message]
    reactions:
      - on: [steal, attack, force]
        once: true
        says: Somewhere a receiver is lifted. That has been minuted.
      - on: pay
        if: {at: lane, flag: club_ok}
        once: true
        says: Your five shillings will appear in the accounts as sundries.
  street:
    name: The Curtains
    aspect: location
    watches: [fore_street, pub, underwall, stores]
    cares: [steal, attack, trade, pray]
    persona: >-
      What everybody on the island knows and nobody has said. It watches from behind the nets, and longs for someone
      else to speak first.
    traits: [a twitch of net, a lowered voice, a kettle put on, a light going out upstairs, a listening hush]
    threshold: 3
    immediate_threshold: 10
    tools: [OWNER_memorize, OWNER_memorize_dependables, send_message, give_hint]
    reactions:
      - on: [steal, attack]
        once: true
        says: Nobody saw that. By morning nobody will have seen it in great detail.
      - on: trade
        if: {reputation: 2+}
        once: true
        says: >-
          With your money out, you find two shillings more than you had, still warm from somebody's gas-meter jar.
          Word has got round.
        do: {money: 2}
      - on: buy
        if: {at: stores}
        once: true
        says: Across the street a curtain notes what you bought, and what you paid.
  other_shore:
    name: The Other Shore
    aspect: race
    watches: exile
    cares: [trade, give, pray]
    persona: >-
      The country you left, which is no longer on the map. It keeps an eye on its people, and counts what they do for
      strangers.
    traits: [birch smoke, a tune half remembered, caraway, a station platform, snow light]
    threshold: 3
    tools: [OWNER_memorize, OWNER_memorize_dependables, send_message]
    reactions:
      - on: trade
        once: true
        says: You catch yourself counting the money in the old language.
      - on: give
        if: {reputation: 1+}
        once: true
        says: Somebody did that for you once, on a station platform. For a moment you smell birch smoke.
      - on: pray
        once: true
        says: It comes out in the old language, which is the only one you know it in.
  drowned:
    name: The Drowned
    aspect: race
    watches: marsh
    cares: [pray, give]
    persona: Your marsh forebears, most of whom the sea got. They are fond, gloomy and full of advice about mud.
    traits: [wet wool, a grandmother's cough, samphire, a lantern far out, eel traps]
    threshold: 3
    tools: [OWNER_memorize, send_message, give_hint]
    reactions:
      - on: pray
        once: true
        says: A long row of your relations, all wet, say amen.
      - on: give
        if: {reputation: 1+}
        once: true
        says: Your grandmother would have done the same, and mentioned it for years.
  night_desk:
    name: The Night Desk
    aspect: profession
    watches: reporter
    cares: [confront, accuse]
    persona: The ghost of every sub-editor you ever had. It wants names, ages and the spelling checked.
    traits: [a blue pencil, cold tea, hot metal, a green eyeshade, a spike]
    threshold: 5
    tools: [OWNER_memorize, send_message, give_hint]
    reactions:
      - on: confront
        if: {any: [{flag: brandreth_broken}, {flag: verrall_broken}, {flag: finch_broken}]}
        once: true
        says: At the back of your head a blue pencil taps. Second stories are the ones to get word for word.
      - on: accuse
        if: {vars: {accused: nobody}}
        once: true
        says: Can you stand that up, says the Desk, or do you only like the headline?
  the_job:
    name: The Job
    aspect: profession
    watches: police
    cares: [steal, attack, pay]
    persona: The police force you left, which has not left you. It cares about procedure and notices every corner cut.
    traits: [wet serge, a licked pencil, carbolic, a measured tread, canteen tea]
    threshold: 3
    tools: [OWNER_memorize, send_message]
    reactions:
      - on: steal
        once: true
        says: You find yourself working out how that would sound read back in court.
      - on: attack
        once: true
        says: Your old inspector would have had a word for that. He had only the one.
      - on: pay
        if: {did: bribe}
        once: true
        says: In the Job, money like that used to go the other way.
  the_section:
    name: The Section
    aspect: profession
    watches: sapper
    cares: [defuse, pray]
    persona: The men of your old bomb disposal section, most of them dead. Cheerful, quiet, and against hurry.
    traits: [wet clay, a stethoscope, chalk marks, held breath, sweet tea]
    threshold: 3
    tools: [OWNER_memorize, send_message, give_hint]
    reactions:
      - on: defuse
        if: {flag: bomb_safe}
        once: true
        says: Very nice, says somebody who once hurried. Now have a cup of tea.
      - on: pray
        once: true
        says: The Section take their helmets off. They never held with it, but they never interrupted.

questmakers:
  the_file:
    name: The File
    persona: The case itself, a thin buff folder that wants to be thicker. It is dry and exact, and hates a loose end.
    traits: [buff card, a rusty clip, a blank last page, carbon smudges, a pencilled query]
    threshold: 45
    tools: [OWNER_memorize, send_message, give_hint]
    reactions:
      - on: advanced
        if: {knows: murder, not: {knows: enough}, quest: {the_case: who}}
        once: true
        says: Somewhere in a buff folder, the word "fell" acquires a pencilled query.

quest_owners:
  the_night:
    name: The Long Night
    persona: >-
      The hours between closing time and five, who have seen all this before and still hope it will come out
      differently.
    traits: [a church clock, thickening frost, one lit window, wheeling stars, a far-off train]
    threshold: 10
    tools: [OWNER_memorize, send_message]
    reactions:
      - on: completed
        if: {quest: {figures: done}, not: {flag: gone}}
        once: true
        says: Down in Underwall the last lamp goes out. They will grumble at being moved, and live to.
      - on: failed
        once: true
        says: >-
          It is the only watch on the island that was ever bought with love, and the night saw what you got for it.
