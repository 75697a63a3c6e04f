BARN = """
player: {location: barn}
rooms:
  barn:
    name: Barn
    description: A wagon stands by the wall. A river runs past outside.
    exits: {north: {to: loft, door: hatch}, east: {to: lane, door: gate}}
  loft: {name: Loft, exits: {south: {to: barn, door: hatch}}}
  lane: {name: Lane, exits: {west: {to: barn, door: gate}}}
things:
  hatch: {name: oak door, kind: door, locked: true}
  gate: {name: gate, kind: door}
  bench: {name: bench, kind: surface, location: barn, owner: tom}
  pie: {name: pie, location: bench, edible: true, owner: tom}
  pole: {name: pole, location: player}
  knife: {name: knife, location: player}
  bar: {name: crowbar, location: player}
  letter: {name: letter, location: player, text: Dear all.}
  deed: {name: parchment, location: player, keep: true}
  candle: {name: candle, location: player, provides_light: true, lit: true}
  bag: {name: sack, kind: container, portable: true, location: barn, open: true}
  coin: {name: medal, location: bag}
  key: {name: iron key, location: barn, distant: true, yields: {to: reach, difficulty: 0}}
  lamp: {name: trophy, location: barn, distant: true}
  box: {name: strongbox, kind: container, location: barn, locked: true, yields: {to: force, sure: true}}
  gem: {name: ruby, location: box}
  post: {name: post, kind: scenery, location: barn, description: It is notched., reveals: tally}
npcs:
  tom: {name: Tom, pronoun: he, location: barn, alertness: 7, owners: spirit, threshold: 50}
  ann: {name: Ann, pronoun: she, location: lane, schedule: [{time: 3, room: barn}]}
owners:
  spirit: {name: The Spirit, watches: [barn], threshold: 50}
facts:
  tally: {text: Somebody has been counting the days.}
rules:
  - {on: say, words: swordfish, narrate: A panel slides back.}
"""
