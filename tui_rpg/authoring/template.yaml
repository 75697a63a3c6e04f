# yaml-language-server: $schema=world.schema.json
#
# A small world to make your own. From the folder above this one:
#
#   tui-rpg FOLDER          plays it
#   tui-rpg check FOLDER    finds mistakes, and replays the walkthrough at the end of this file
#   tui-rpg edit FOLDER     tunes who reacts, and how soon
#
# Any other YAML file that you put in this folder is part of the world too.
# The project's docs/writing-worlds.md is a tutorial, and docs/world-format.md lists every key.
format: 1
id: ferry
title: The Last Ferry
voice: quiet, wry and plain   # a few words on tone, for the narrator
intro: The last ferry should have left at dusk. It is dusk, and the ferryman is sitting down.

player:
  location: landing

rooms:
  landing:                    # the id, by which the rest of the file refers to it
    name: Landing
    description: The river slides past a moored ferry. A bell hangs from a post, and the toll hut is north.
    details:                  # parts that can only be examined
      river, water: Brown, wide and in no hurry.
      ferry, boat: Flat as a tray, and about as dry.
      post: It leans downstream, like everything here.
    traits: [wet planks, a smell of weed, midges, low gold light, a creaking rope]   # the narrator's raw material
    exits: {north: hut}
  hut:
    name: Toll Hut
    description: There is just room for a stove and a locker. The landing is south.
    details:
      stove: Cold since spring.
    traits: [tarred boards, old tickets underfoot, a smell of pipe smoke, one small pane, a sagging roof]
    exits: {south: landing}

things:
  bell:
    name: bell
    kind: scenery             # item (the default), container, surface, door or scenery
    location: landing
    description: Green with age. Its rope is worn thin.
    traits: [a cracked lip, verdigris, a frayed pull, bird lime, a founder's mark]
    rules:                    # the first rule that fits replaces what the verb would do
      - on: [ring, pull]
        if: {located: {lantern: ferryman}}
        narrate: The bell clanks. The ferryman lights up, stands, and takes the pole.
        do: {set: {rung: true}}
      - on: [ring, pull]
        narrate: The bell clanks. The ferryman goes on sitting.
  mat:
    name: mat
    kind: scenery
    location: hut
    presence: A mat lies not quite flat.    # its sentence in the room
    description: There is a lump in it. You could SEARCH it.
    traits: [plaited rushes, dried mud, a curled corner, a bald patch, a musty smell]
  key:
    name: iron key
    location: hut
    hidden: {near: mat}       # searching the mat always finds it; searching the room takes luck
    description: Short and rusty.
    traits: [flaking rust, a loop of twine, two teeth, a cold weight, a bent bow]
  locker:
    name: locker
    kind: container
    location: hut
    locked: true
    key: key
    description: It is stencilled LOST PROPERTY.
    traits: [grey paint, a dented lid, stiff hinges, rope handles, a chalked number]
  lantern:
    name: lantern
    aliases: [lamp]
    location: locker
    provides_light: true
    keep: true                # the story needs it, so only a rule can give it away
    description: Somebody has handed it in.
    traits: [red glass, a wire handle, a smell of oil, soot, a new wick]

npcs:
  ferryman:
    name: ferryman
    pronoun: he
    location: landing
    description: He looks as if he has been rained on for sixty years, and has come to like it.
    traits: [a sodden hat, huge hands, a cold pipe, patched boots, river-grey eyes]
    persona: An old, slow ferryman who distrusts haste.   # for the model. It is public: put secrets in facts.
    threshold: 5              # he reacts once what he has noticed scores this much; talking scores 5
    greeting: No crossing without my lantern. Ask me about it, if you've the time. I have.
    topics:
      - about: [lantern, lamp]
        label: his lantern
        says: Some fool handed it in as lost. It's in the locker, and I can't bend to the mat.
        reveals: key_under_mat
    rules:
      - on: give
        target: lantern
        do:
          - move: {lantern: ferryman}
          - say: {ferryman: That's her. Ring the bell and we'll be off.}

facts:                        # what can be learned; it goes in the journal
  key_under_mat:
    text: The key of the locker is kept under the mat.

quests:
  crossing:
    title: Cross the river
    start: true
    stages:
      - id: light
        objectives:
          - text: Get the ferryman what he needs.
            done: {located: {lantern: ferryman}}
            hints:            # each `hint` gives the next
              - Talk to the ferryman.
              - Search the mat in the hut, open the locker, and give him the lantern.
      - id: depart
        objectives:
          - text: Ring the bell.
            done: {flag: rung}

endings:
  across:
    title: The Far Bank
    if: {quest: {crossing: done}}
    text: The red light swings out over the water, and the landing goes back to the midges.

walkthroughs:
  main:
    ending: across
    commands:
      - talk to ferryman
      - ask ferryman about lantern
      - north
      - search mat
      - take key
      - open locker
      - take lantern
      - south
      - give lantern to ferryman
      - ring bell
