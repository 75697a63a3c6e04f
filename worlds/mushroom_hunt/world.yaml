# The Great Mushroom Hunt. Every YAML file in this folder is part of the world, and their sections merge.
#
#   world.yaml          the first screen, character creation, this world's own verbs
#   places_*.yaml       rooms, each with the things in it
#   people_*.yaml       characters, and what they will say
#   banks_*.yaml        their small talk
#   speech.yaml         more ways to bluff, beg and threaten
#   powers.yaml         Owners, Questmakers and the Quest Owner
#   facts.yaml          all that can be learned
#   quests.yaml         the arc and the side errands, with their hints
#   events.yaml         scenes that more than one solution leads to, and nudges for the stuck
#   endings.yaml        the Supper, the vote and the epilogue
#   walkthroughs.yaml   a way to every ending; `tui-rpg check` replays them
#
# The files give the story away. Play first.
format: 1
id: mushroom_hunt
title: The Great Mushroom Hunt
blurb: Seven prize mushrooms have left town on foot. A warm, damp comedy, and the place to start.
voice: warm, dry, rustic English comedy

intro: >-
  You have been walking since April, and this morning there was frost on your blanket. What you need is a roof for the
  winter. What you have is a card, taken from a milestone, which says that one Farmer Maggot wants a picker.


  So here is the City of Much Dripping, population 212, famous in three counties for its damp. It seems to be as dry
  as a biscuit.


  (Type what you want to do, in plain words. READ CARD would be a start; then go EAST and find Maggot. If you are ever
  stuck, type HINT.)

player:
  name: Traveller
  location: town_square
  race: human
  profession: adventurer
  health: 10
  money: 4
  description:
    - if: {flag: soaked}
      text: Wet to the skin, with moss in one ear. You could pass for a local.
    - Six months of road, with a person somewhere inside it. Your left boot has begun to talk.

stats: {might: 0, perception: 0, stealth: 0, charm: 0}
# Experience comes three times, a level at a time: for the mushrooms, the water and Mr Corbel's homecoming.
xp_per_level: 15
currency: {one: penny, many: pence}

creation:
  points: 1
  races:
    human:
      name: Human
      description: The usual thing. People tell you their troubles without being asked.
      stats: {charm: 2}
    hob:
      name: Hob
      description: Knee-high, soft-footed, and watched over by a great many dead aunts. You fit through things.
      stats: {stealth: 2, perception: 1, might: -1}
    trollkin:
      name: Trollkin
      description: Troll on your mother's side. Doors respect you, and so may relations.
      stats: {might: 2, charm: 1, stealth: -1}
  professions:
    adventurer:
      name: Adventurer
      description: Between dragons. You own a cudgel and a number of anecdotes.
      stats: {might: 1}
      things: cudgel
    forager:
      name: Forager
      description: You can follow anything that grows, and you have been wrong only once.
      stats: {perception: 2}
    scrivener:
      name: Scrivener
      description: You copy documents, and cannot pass a spelling mistake without feeling it in your teeth.
      stats: {charm: 1}
      money: 3
    poacher:
      name: Poacher
      description: You look after other people's pheasants. Locks are more of a hobby.
      stats: {stealth: 2}
      things: bent_wire

things:
  job_card:
    name: card
    aliases: [job card, advertisement, advert]
    location: player
    description: >-
      A square of pasteboard, lettered in the most beautiful handwriting you have ever seen. You could READ it.
    text:
      - PICKER WANTED. Must bend. Good pray; bed and tears provided. Apply to Farmer Maggot, east of the square.
      - if: {profession: scrivener}
        also: true
        text: Pay, surely. And teas. Your teeth ache.
      - if: {not: {flag: met_maggot}}
        also: true
        text: (You can EXAMINE anything the game mentions, or X for short. Try EXAMINE PUMP.)
    details:
      handwriting, lettering: Every R has a tail like a cockerel's. The writer clearly loves doing them.
    traits:
      - corners gone soft from the journey
      - a small hole where it was once pinned up
      - purple ink that has stood up well to travel
      - a crease put there by your own pocket
      - letters so graceful that you feel underdressed
  cudgel:
    name: cudgel
    aliases: [club]
    description: Two feet of blackthorn. It has seen action, mostly against walnuts.
    damage: 2
    value: 2
    traits:
      - a grip darkened by years of nervous hands
      - a lumpy end that settles most arguments by being seen
      - a wrist strap worn down to a few threads
      - a weight sitting comfortably in your hand
      - wood polished more by carrying than by use
  bent_wire:
    name: bent wire
    aliases: [wire, lockpick]
    description: It is for cleaning your pipe. You must get a pipe.
    value: 1
    traits:
      - a tip worn bright by perfectly innocent use
      - two bends that did not get there by accident
      - a little grease coming off on your thumb
      - enough spring to jump out of careless fingers
      - a shape that slips easily up a sleeve

# Verbs of this world. The reply is for when no rule has anything better to say.
verbs:
  tickle:
    past: tickled
    type: gesture
    help: "tickle someone: undignified, but it has its uses"
    reply: You waggle your fingers at {target}. It is not that sort of acquaintance.
  toast:
    words: [toast to, drink to, cheers, cheers to, raise a glass, raise a glass to,
            raise my glass, raise my glass to, raise a toast, raise a toast to, propose a toast, propose a toast to,
            make a toast, make a toast to, give a toast, give a toast to, make a speech, give a speech]
    takes: optional
    past: toasted
    type: gesture
    reply: A kind thought. Save it for the Supper, when you will have something to raise.
  ready:
    words: ["I'm ready", im ready, I am ready, "yes I'm ready", yes im ready, yes I am ready, yes ready]
    takes: nothing
    past: stood ready
    type: gesture
    reply: You stand ready. It is a good feeling, and nothing comes of it.
  honk:
    words: [hiss, quack, honk at, hiss at, quack at]
    takes: optional
    past: honked at
    type: gesture
    reply: You honk. It is out now, and you feel better.
  correct:
    words: [amend, erase, scrape, edit, alter]
    past: corrected
    reply: You look {target} over for errors of spelling, and decide to let it be.

rules:
  - on: sing
    if: {knows: anthem, not: {here: corbel}}
    narrate:
      - if: {at: [town_square, city_gate, moot_hall, bakery, supper]}
        text: >-
          You give them "Drip On, Drip On". Everyone in earshot shoots upright, and stays so, with hatred, for all
          four verses.
      - You sing "Drip On, Drip On". It has the range of a gutter and much the same tune.
  - on: whistle
    if: {here: guard_captain_thomas, not: {flag: whistle_returned}}
    narrate: The Captain looks round, full of wild hope, and then at you. You wish you hadn't.
  - on: dance
    if: {flag: spring_free}
    narrate: You dance in the wet. It is mostly skidding, which turns out to be the local style.
  - on: jump
    if: {at: bridge}
    refuse: There are steps, and somebody has gone to the trouble of whitening them.
  - on: sleep
    refuse: Not yet. The whole point of today is to have somewhere to do that.
  - on: swim
    refuse:
      - if: {flag: spring_free}
        text: You could hardly be wetter, and the water is like knives.
      - You would need water. That is rather the talk of the town.
  - on: burn
    refuse: After three weeks without a drop? You want a roof, and it would be as well if some were left.
