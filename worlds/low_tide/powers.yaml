# The unseen parties to the night. An omen is only good once, so most of their reactions are `once`.
# Which of them take an interest depends on where the player goes and who they are.
owners:
  sea:
    name: The Tide
    aspect: location
    watches: [causeway, quay, wall, gallery, flats, hulk, gauge_house]
    persona: >-
      The North Sea, patient and without malice. One man paid it close attention for thirty-one years, and it has
      noticed that he stopped.
    traits: [a long indrawn breath, cold salt air, weed stirring, a line of foam, water finding its level]
    threshold: 45
    immediate_threshold: 8
    tools: [OWNER_memorize, send_message, give_hint]
    reactions:
      - on: pray
        line: Far out, a wave falls over and is quiet. It is not an answer, but it was on time.
      - once: true
        line: Somewhere under your feet, water is trying a door.
      - once: true
        line: The wind drops, and you can hear the sea moving its furniture.
      - once: true
        line: A mooring rope lifts, drips, and lies down again.
      - once: true
        line: The cold has a taste now, of a long way north.
      - once: true
        line: It is a quarter past something. For thirty-one years, somebody would have written that down.
  board:
    name: The Board
    aspect: location
    watches: [custom_house, office, club, lane, ice_house]
    persona: >-
      The Harbour Board as an institution, older than any of its members. It speaks in minutes and memoranda, and
      dislikes being looked into.
    traits: [a telephone in an empty room, pink tape, a cleared throat, brass polish, a door closing softly]
    threshold: 40
    immediate_threshold: 10
    tools: [OWNER_memorize, OWNER_memorize_dependables, send_message]
    reactions:
      - on: [steal, attack]
        once: true
        line: Somewhere a receiver is lifted. You have been minuted.
      - once: true
        line: In another room a typewriter starts up, does about the length of your name, and stops.
      - once: true
        line: A door that was ajar is now shut. Nobody seems to have done it.
  street:
    name: The Curtains
    aspect: location
    watches: [fore_street, pub, underwall, stores]
    persona: >-
      What everybody on the island knows and nobody has said. It watches from behind the nets, and longs for someone
      else to speak first.
    traits: [a twitch of net, a lowered voice, a kettle put on, a light going out upstairs, a listening hush]
    threshold: 40
    immediate_threshold: 10
    tools: [OWNER_memorize, OWNER_memorize_dependables, send_message, give_hint]
    reactions:
      - on: [steal, attack]
        once: true
        line: Nobody saw that. By morning nobody will have seen it in great detail.
      - if: {reputation: 2+}
        once: true
        says: >-
          Somebody you never get a look at has slipped two shillings into your pocket, still warm from the gas-meter
          jar.
        do: {money: 2}
      - once: true
        line: Word of you has gone on ahead, by the back yards.
      - once: true
        line: Nearby, somebody stops talking in order to hear better.
      - once: true
        line: Nobody on Ansey is asleep. They are all lying in the dark, hoping you are good at this.
  other_shore:
    name: The Other Shore
    aspect: race
    watches: exile
    cares: [trade, give, pray]
    persona: >-
      The country you left, which is no longer on the map. It keeps an eye on its people, and counts what they do for
      strangers.
    traits: [birch smoke, a tune half remembered, caraway, a station platform, snow light]
    threshold: 9
    tools: [OWNER_memorize, OWNER_memorize_dependables, send_message]
    reactions:
      - line:
          - For a moment the wind smells of birch smoke. It has come from there, after all.
          - You catch yourself counting the change in the old language.
  drowned:
    name: The Drowned
    aspect: race
    watches: marsh
    cares: [move, pray]
    persona: Your marsh forebears, most of whom the sea got. They are fond, gloomy and full of advice about mud.
    traits: [wet wool, a grandmother's cough, samphire, a lantern far out, eel traps]
    threshold: 30
    tools: [OWNER_memorize, send_message, give_hint]
    reactions:
      - line:
          - Your feet have gone back to the way your grandfather walked.
          - Something in your blood looks at the sky and says northerly by New Year.
  night_desk:
    name: The Night Desk
    aspect: profession
    watches: reporter
    cares: talk
    persona: The ghost of every sub-editor you ever had. It wants names, ages and the spelling checked.
    traits: [a blue pencil, cold tea, hot metal, a green eyeshade, a spike]
    threshold: 75
    tools: [OWNER_memorize, send_message, give_hint]
    reactions:
      - once: true
        line: At the back of your head a blue pencil taps. Who says so? Who else says so?
      - once: true
        line: An old voice asks whether you have a story yet, or only quotes.
      - once: true
        line: Never mind what they said, says the Desk. What were they doing with their hands?
  the_job:
    name: The Job
    aspect: profession
    watches: police
    cares: [steal, attack, give, trade]
    persona: The police force you left, which has not left you. It cares about procedure and notices every corner cut.
    traits: [wet serge, a licked pencil, carbolic, a measured tread, canteen tea]
    threshold: 10
    tools: [OWNER_memorize, send_message]
    reactions:
      - line:
          - You find yourself working out how that would sound read back in court.
          - Your old inspector would have had a word for that. He had only the one.
  the_section:
    name: The Section
    aspect: profession
    watches: sapper
    cares: [use_item, attack, pray]
    persona: The men of your old bomb disposal section, most of them dead. Cheerful, quiet, and against hurry.
    traits: [wet clay, a stethoscope, chalk marks, held breath, sweet tea]
    threshold: 15
    tools: [OWNER_memorize, send_message, give_hint]
    reactions:
      - line:
          - Look underneath first, says somebody who once did not.
          - Your hands have gone quiet, the way they used to. They think there is something about.

questmakers:
  the_file:
    name: The File
    persona: The case itself, a thin buff folder that wants to be thicker. It is dry and exact, and hates a loose end.
    traits: [buff card, a rusty clip, a blank last page, carbon smudges, a pencilled query]
    threshold: 45
    tools: [OWNER_memorize, send_message, give_hint]
    reactions:
      - if: {knows: murder}
        once: true
        line: The thing is getting a shape. It is not one you would want to meet.
      - if: {any: [{flag: brandreth_broken}, {flag: verrall_broken}, {flag: finch_broken}]}
        once: true
        line: A lie is not a murder. But it is somewhere to stand while you look for one.
      - if: {knows: enough, seen: [brandreth, verrall, finch]}
        once: true
        line: Everybody has told you something true by now. It was mostly by accident.

quest_owners:
  the_night:
    name: The Long Night
    persona: >-
      The hours between nine and five, who have seen all this before and still hope it will come out differently.
    traits: [a church clock, thickening frost, one lit window, wheeling stars, a far-off train]
    threshold: 10
    tools: [OWNER_memorize, send_message]
    reactions:
      - on: completed
        line:
          - The night lets out a notch.
          - One window fewer is lit. Somebody has been able to get to sleep.
      - on: failed
        line: The night takes note, and gets a little colder.
