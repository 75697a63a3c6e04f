format: 1
id: station
title: Relay Nine
player: {name: Ives, location: bay}
rooms:
  bay:
    name: Cargo Bay
    description: Frost furs the bulkheads. A steel hatch is set in the north wall, and a ladder leads down into the engine room. A corridor runs south.
    exits: {north: {to: bridge, door: hatch}, down: engine, south: galley}
  bridge: {name: Bridge, description: Dead screens., exits: {south: {to: bay, door: hatch}}}
  engine: {name: Engine Room, description: A ladder leads up., light: dark, exits: {up: bay}}
  galley: {name: Galley, description: Trays drift about., exits: {north: bay}}
things:
  hatch: {name: steel hatch, kind: door, locked: true, key: red_card}
  bench: {name: workbench, kind: surface, location: bay}
  red_card: {name: red keycard, aliases: [red card], location: bench}
  blue_card: {name: blue keycard, aliases: [blue card], location: bench}
  ration: {name: ration bar, location: bench, edible: true}
  manual: {name: service manual, location: bench, text: Do not open the reactor.}
  locker: {name: tall locker, kind: container, location: bay}
  wrench: {name: wrench, location: locker}
  crate: {name: plastic crate, kind: container, open: true, location: bay}
  fuse: {name: spare fuse, location: crate}
  torch: {name: flashlight, aliases: [torch], location: bay, provides_light: true}
  jacket: {name: thermal jacket, location: bay, wearable: true}
  gloves: {name: pair of gloves, location: bay, wearable: true}
npcs:
  okafor:
    name: Dr. Okafor
    aliases: [doctor, medic]
    pronoun: she
    location: bay
    persona: Calm.
    threshold: 1000
    topics:
      - {about: [reactor], says: It is leaking.}
      - {about: [captain], says: Gone.}
  finn:
    name: Finn
    aliases: [engineer]
    pronoun: he
    location: bay
    persona: Nervous.
    threshold: 1000
    topics:
      - {about: [power, fuse], says: We need a fuse.}
      - {about: [hatch], says: Red card.}
