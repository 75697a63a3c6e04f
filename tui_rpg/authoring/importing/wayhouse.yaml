# A small world for imported characters to live in. Change it as you like, and run `tui-rpg check` on its folder.
format: 1
id: wayhouse
title: The Wayhouse
blurb: An inn where the roads from many stories meet.
voice: warm, unhurried and a little uncanny
intro: >-
  Every road in every story passes the Wayhouse sooner or later, and tonight yours has. Whoever else is here has come
  from somewhere very different. Talk for as long as you like. When you have had enough, ring for the night coach.
player: {location: common_room}

rooms:
  common_room:
    name: Common Room
    description: A fire burns at one end of a long table. The porch is to the south, and stairs lead up.
    traits: [woodsmoke, warm bread, rain on the shutters]
    details:
      fire, hearth: It has not been let out in living memory.
      table: Names are cut into it, in more alphabets than you know.
    exits: {south: porch, up: {to: loft, name: stairs}}
  loft:
    name: Loft
    description: What guests leave behind ends up here, under the slope of the roof.
    traits: [dust, the drum of rain]
    details:
      roof, slope: Sound, and very near your head.
    exits: {down: {to: common_room, name: stairs}}
  porch:
    name: Porch
    description: Roads run off into the rain, far more of them than there are directions. The warmth is to the north.
    traits: [wet stone, cold air]
    details:
      roads, road: No two are paved alike, and none is for walking on a night like this.
      rain: It has settled in.
    exits: {north: common_room}

things:
  bread: {name: loaf of bread, aliases: [bread], location: common_room, edible: true, description: Still warm.}
  notice:
    name: notice
    location: common_room
    portable: false
    description: It is pinned up where nobody can miss it.
    text: The night coach comes for the bell on the porch. No ticket, no seat. Lost property is in the loft.
  trunk: {name: trunk, kind: container, location: loft, description: Someone has chalked LOST PROPERTY on it.}
  ticket: {name: coach ticket, location: trunk, description: Soft with age., text: "One seat, to wherever you belong."}
  bell:
    name: brass bell
    kind: scenery
    location: porch
    presence: A brass bell hangs within reach.
    description: It is rung for the night coach.
    rules:
      - {on: [ring, pull, use], if: {has: ticket}, do: {end: onward}}
      - {on: [ring, pull, use], refuse: There is no use in calling the coach without a ticket.}

hints:
  - steps: [Read the notice in the common room., "Take the ticket from the trunk in the loft, and ring the bell."]

endings:
  onward:
    title: The Night Coach
    text: Lamps swim up out of the rain. You look back once at the lit windows, and climb aboard.

walkthroughs:
  leaving:
    ending: onward
    commands: [read notice, up, open trunk, take coach ticket, down, south, ring brass bell]
