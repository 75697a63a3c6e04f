# The world of `tui-rpg bench parser`.
format: 1
id: theatre
title: The Orpheum After Hours
player: {name: Nell, location: dressing_room}
rooms:
  dressing_room:
    name: Dressing Room
    description: Mirrors ringed with dead bulbs. A padded door leads west to the stage, a passage runs north, and iron steps spiral down to the prop store.
    traits: [smell of greasepaint, peeling playbills]
    exits: {west: {to: stage, door: door}, north: foyer, down: store}
  stage: {name: Stage, description: Bare boards. The door is east., exits: {east: {to: dressing_room, door: door}}}
  foyer: {name: Foyer, description: Red carpet. A passage runs south., exits: {south: dressing_room}}
  store: {name: Prop Store, description: Steps spiral up., light: dark, exits: {up: dressing_room}}
things:
  door: {name: padded door, kind: door, locked: true, key: steel_key}
  dresser: {name: pine dresser, kind: surface, location: dressing_room, description: Dusted with powder.}
  steel_key: {name: steel key, location: dresser, description: Plain and grey.}
  gilt_key: {name: gilt key, location: dresser, description: Ornate and light.}
  eclair: {name: chocolate éclair, aliases: [pastry], location: dresser, edible: true}
  tea: {name: cup of tea, location: dresser, drinkable: true}
  script: {name: dog-eared script, location: dresser, text: Act three is missing.}
  trunk: {name: costume trunk, kind: container, location: dressing_room}
  mask: {name: velvet mask, location: trunk, wearable: true}
  hamper: {name: laundry hamper, kind: container, open: true, location: dressing_room}
  lantern: {name: storm lantern, aliases: [lamp], location: dressing_room, provides_light: true}
  scarf: {name: silk scarf, location: dressing_room, wearable: true}
  ticket: {name: ticket stub, location: player}
  skull: {name: plaster skull, location: store}
  programme: {name: programme, location: foyer}
npcs:
  amos:
    name: Amos
    aliases: [stagehand, caretaker]
    pronoun: he
    location: dressing_room
    persona: Has seen every show and liked none.
    threshold: 1000
    topics:
      - {about: [ghost], says: Only on Tuesdays.}
      - {about: [stage, door], says: The steel key.}
      - {about: [play, script], says: Nobody has read the end.}
