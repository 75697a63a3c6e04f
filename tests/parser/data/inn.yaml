format: 1
id: inn
title: The Three Herons
player: {name: Wren, location: taproom}
rooms:
  taproom:
    name: Taproom
    description: Low beams and a dying fire. A green door leads east to the yard, and a narrow staircase climbs up to the loft.
    traits: [sawdust on the boards, smell of hops]
    exits: {east: {to: yard, door: door}, up: loft, west: pantry}
  yard: {name: Stable Yard, description: Mud and straw. The inn is west., exits: {west: {to: taproom, door: door}}}
  loft: {name: Loft, description: Dust and rafters. The stairs lead down., exits: {down: taproom}}
  pantry: {name: Pantry, description: Bare shelves., exits: {east: taproom}}
things:
  door: {name: green door, kind: door, locked: true, key: iron_key}
  counter: {name: oak counter, aliases: [bar], kind: surface, location: taproom, description: Ringed by years of tankards.}
  iron_key: {name: iron key, location: counter, description: Black and heavy.}
  copper_key: {name: copper key, location: counter, description: Tiny and bright.}
  bread: {name: loaf of bread, location: counter, edible: true}
  cheese: {name: wedge of cheese, location: counter, edible: true}
  chest: {name: sea chest, kind: container, location: taproom}
  ring: {name: silver ring, location: chest, wearable: true}
  basket: {name: wicker basket, kind: container, open: true, portable: true, location: taproom}
  candle: {name: tallow candle, location: taproom, provides_light: true}
  hat: {name: felt hat, location: taproom, wearable: true}
  boots: {name: leather boots, location: taproom, wearable: true}
  letter: {name: sealed letter, aliases: [envelope], location: taproom, text: Meet me at the mill.}
  dagger: {name: dagger, location: player}
  map: {name: old map, location: loft, text: An X marks the mill.}
npcs:
  zoe:
    name: Zoë
    aliases: [innkeeper, landlady]
    pronoun: she
    location: taproom
    persona: Brisk and busy.
    threshold: 1000
    topics:
      - {about: [mill], says: It burned last spring.}
      - {about: [room, bed], says: The loft is free.}
      - {about: [key, door], says: The iron one.}
