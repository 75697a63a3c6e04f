# Objectives test flags and facts, never the way they came about, so any solution counts, in any order.
# A passage with `done` drops out of its hint once that holds.
quests:
  picker_wanted:
    title: Picker Wanted
    summary: You need a roof for the winter, and Farmer Maggot needs a picker.
    start: true
    stages:
      - id: apply
        objectives:
          - text: Find Farmer Maggot, east of the square, and talk to him.
            done: {flag: met_maggot}
            hints:
              - done: {at: maggots_yard}
                text: Maggot's yard is east of the Town Square. Type EAST, or just E, to walk that way.
              - In his yard, type TALK TO MAGGOT.

  the_great_mushroom_hunt:
    title: The Great Mushroom Hunt
    summary: Seven prize mushrooms are missing, and the Show is tonight.
    accept: {flag: hired}
    questmaker: mushroom_hunt_questmaker
    quest_owner: shire_local_governance
    involves: [farmer_maggot, maggots_prize_mushrooms, mushroom_bed, sopping_wood, glade, bridge]
    facts: [mushrooms_missing, mushrooms_walked, gone_to_wood, sleeve_offer, goose_vain]
    stages:
      - id: clues
        objectives:
          - text: Find out how the mushrooms left.
            done: {knows: mushrooms_walked}
            hints:
              - Whatever happened, it happened in the mushroom bed. Somebody in the lane may have seen it, too.
              - In Maggot's yard, SEARCH BED. Or go south and ASK PIM ABOUT MUSHROOMS.
      - id: hunt
        objectives:
          - text: Get out of town.
            done: {any: [{visited: shrine}, {visited: under_bridge}]}
            hints:
              - - if: {any: [{flag: gate_leave}, {has: gate_pass}]}
                  text: You have leave to go. The gate is south of the square; keep going SOUTH.
                - if: {flag: culvert_open}
                  text: The culvert is open. In Wringing Lane, go DOWN.
                - The gate is south of the square. The Captain has shut it because of a thief, and you know better.
              - done: &way_open {any: [{flag: gate_leave}, {has: gate_pass}, {flag: culvert_open}]}
                text: >-
                  TELL CAPTAIN ABOUT TRACKS. Or get a pass from the Reeve, give him a bun, attack his dummy, or SNEAK
                  SOUTH.
              - done: *way_open
                text: If he has taken against you, go to Wringing Lane, east of the gate. FORCE GRATING, then go DOWN.
          - text: Cross the bridge.
            shown_if: {any: [{visited: bridge}, {knows: gone_to_wood}]}
            done: {visited: sopping_wood}
            hints:
              - - if: {flag: goose_passed}
                  text: The goose has no objection. From the bridge, go SOUTH.
                - >-
                  The bridge is south of Granny's Corner. The goose wants what any great lady wants: money, lunch or
                  respect.
              - done: {flag: goose_passed}
                text: PAY GOOSE, or give her blackberries, or simply BOW. Then go SOUTH.
          - text: Track down the mushrooms and gather them.
            done: {flag: mushrooms_found}
            hints:
              - - if: {seen: maggots_prize_mushrooms}
                  text: You have found them, at the foot of Cheese Hill. They only want picking up.
                - if: {flag: trail_found}
                  text: You have their trail. It goes EAST from Sopping Wood.
                - They are beyond the bridge, in Sopping Wood. You have more senses than one.
              - - {done: {any: [{flag: trail_found}, {visited: glade}]}, text: "In the wood, LISTEN."}
                - {done: {at: glade}, text: "From the wood, go EAST."}
                - {also: true, text: GATHER MUSHROOMS.}
      - id: home
        objectives:
          - text: Give the mushrooms to Farmer Maggot.
            done: {flag: mushrooms_home}
            hints:
              - - if: {not: {has: maggots_prize_mushrooms}}
                  text: >-
                    You have put them down somewhere. They are too tired to go far; GO TO MUSHROOMS, and take them.
                - {if: {at: maggots_yard}, text: GIVE MUSHROOMS TO MAGGOT.}
                - GO TO YARD will walk you back. Then GIVE MUSHROOMS TO MAGGOT.
    reward: {xp: 15, money: 3}
    next: the_dry_spell

  the_dry_spell:
    title: The Dry Spell
    summary: The mushrooms went looking for the town's water, and they seem to have found it.
    accept: {flag: mushrooms_home}
    questmaker: spring_questmaker
    quest_owner: shire_local_governance
    involves: [reeve, corbel, cave_door, cheese_caves, spring]
    facts: [town_dry, hill_is_wet, troll_on_spring]
    stages:
      - id: descend
        objectives:
          - text: Take the news to the Reeve, in the Moot Hall.
            shown_if: {flag: mushrooms_home, not: {visited: cheese_caves}}
            done: {flag: briefed}
            optional: true
            hints: The Moot Hall is north of the square. Just walk in.
          - text: Find the source of the spring, under Cheese Hill.
            done: {visited: spring}
            hints:
              - - if: {visited: cheese_caves}
                  text: It is at the bottom of the Cheese Caves. If you can't see the way down, you can hear it.
                - if: {locked: cave_door, not: {has: cave_key}}
                  text: The way in is the door where you found the mushrooms. The Reeve has a key, and so has the mat.
                - The way in is the door where you found the mushrooms. It will be dark inside.
              - - done: {any: [{has: lantern}, {has: foxfire}, {has: glow_jar}]}
                  text: >-
                    For a light, buy Mr Sleeve's lantern, ask Widow Tansy, or PRAY at Granny's Corner. Ears will also
                    do.
                - {if: {has: lantern}, done: {lit: lantern}, text: LIGHT LANTERN.}
              - - {done: {not: {locked: cave_door}}, text: "At the hill, UNLOCK DOOR (or FORCE it)."}
                - {done: {at: cheese_caves}, text: Go EAST into the hill.}
                - {also: true, text: "In the caves, go DOWN."}
                - done: {any: [{flag: way_by_ear}, {has: lantern}, {has: foxfire}, {has: glow_jar}]}
                  text: With no light, LISTEN first.
      - id: uncork
        objectives:
          - text: Get Mr Corbel out of the spring.
            done: {flag: spring_free}
            hints:
              - - if: {any: [{has: correction}, {has: drawing}]}
                  text: You are carrying something that he ought to see. GIVE it to him.
                - if: {knows: one_letter}
                  text: You know something about his notice that he doesn't. Tell him.
                - There are things that he would get up for. Ask Corbel about the spring. Ask Corbel about Pim.
              - >-
                He would rise for the anthem, a message from Pim, the truth about his notice, a feather or some
                pepper.
              - - {done: {knows: anthem}, text: ASK CORBEL ABOUT ANTHEM.}
                - {also: true, text: SING.}
      - id: report
        objectives:
          - text: Go back to the Reeve and be thanked.
            done: {flag: reported}
            hints: GO TO MOOT HALL.
    reward: {xp: 15, money: 3}
    next: the_beans

  the_beans:
    title: The Beans
    summary: Tonight the town decides whether to keep you. All that it has seen you do will count.
    accept: {flag: reported}
    questmaker: supper_questmaker
    quest_owner: shire_local_governance
    involves: [trestles, bell, supper]
    facts: beans_vote
    stages:
      - id: canvass
        objectives:
          - text: Ask a householder to propose you.
            done: {flag: proposer}
            hints:
              - Think who has cause to be grateful, and ask them about proposing you.
              - >-
                ASK MAGGOT ABOUT PROPOSING. If nobody likes you, Widow Tansy, west of Granny's Corner, proposes
                anyone.
          - text: Put a dish on the trestles in the square.
            done: {flag: dish_brought}
            hints:
              - - if: {any: [{has: pie}, {has: bun}, {has: cheese}, {has: blackberries}, {has: honey_cake}]}
                  text: You are carrying something that would do. In the square, PUT it ON THE TRESTLES.
                - A pie would be handsome and a cheese would be brave, but a penny bun counts, and so do blackberries.
              - done: {any: [{has: pie}, {has: bun}, {has: cheese}, {has: blackberries}, {has: honey_cake}]}
                text: >-
                  There are always blackberries at Granny's Corner. GATHER some, and in the square PUT BLACKBERRIES ON
                  TRESTLES.
      - id: ring
        objectives:
          - text: When you have done all the good you mean to, ring the bell.
            done: {visited: supper}
            hints:
              - >-
                The Reeve will tell you your chances. Each errand under QUESTS is worth some beans, and Mr Corbel's
                most of all.
              - - {if: {flag: ring_warned}, text: "In the square, RING BELL once more."}
                - In the square, RING BELL, twice.
      - id: vote
        objectives:
          - text: Toast someone, if you like. Then sit down for the vote.
            done: {flag: voted}
            hints:
              - - {done: {flag: toasted}, text: "TOAST anyone at the table, or don't."}
                - {also: true, text: SIT.}
    # The beans are counted here, so that the quest is closed before the story is.
    reward: {event: the_count}

  # Side errands. None is needed, and each is worth beans.
  in_writing:
    title: In Writing
    summary: Mr Corbel has been abolished. It seems a lot to do to a person.
    facts: [troll_abolished, one_letter]
    fails: {visited: supper}
    stages:
      - id: why
        objectives:
          - text: Find out why the council would abolish a troll.
            done: {knows: one_letter}
            hints:
              - - if: {seen: notice}
                  text: That notice is in the same hand as your card. Has the hand made any other odd remarks?
                - Read the notice under the bridge. Have you seen that handwriting make any other odd remarks?
              - - {done: {knows: reeve_meant_toll}, text: Ask the Reeve about the toll.}
                - {done: {knows: burr_adds_rs}, text: Read the charter in the Moot Hall.}
                - {done: {knows: minute_says_toll}, text: "Upstairs there, try the minute book."}
                - {done: {knows: burr_drafts}, text: Look in Mr Burr's wastepaper basket.}
              - - {done: {has: notice}, text: TAKE the NOTICE from under the bridge.}
                - {also: true, text: "SHOW NOTICE TO BURR, upstairs in the Moot Hall."}
      - id: paper
        objectives:
          - text: Bring Mr Corbel something in writing.
            done: {flag: corbel_home}
            hints:
              - - if: {any: [{flag: correction_written}, {flag: notice_scraped}], not: {seen: corbel}}
                  text: You have what he needs. Somebody large is sniffing inside Cheese Hill, beyond the wood.
                - if: {any: [{flag: correction_written}, {flag: notice_scraped}]}
                  text: You have what he needs, and have only to take it to him.
                - Mr Burr could put it right quietly, or the Reeve loudly. Or you might see to that R yourself.
              - - if: {any: [{flag: correction_written}, {flag: notice_scraped}]}
                  text: Find Mr Corbel, and GIVE him the paper.
                - ASK BURR ABOUT MISTAKE, then GIVE CORRECTION TO CORBEL. Or CORRECT NOTICE, and give him that.
    reward: {xp: 15}
  peep:
    title: Peep
    summary: The Captain has lost his whistle to a goose.
    fails: {visited: supper}
    stages:
      - id: fetch
        objectives:
          - text: Get the whistle from the goose's nest, and give it to the Captain.
            done: {flag: whistle_returned}
            hints:
              - - if: {has: whistle}
                  text: You have it, and he is at the gate.
                - {if: {seen: whistle}, text: "You have found it. GO TO WHISTLE, and take it."}
                - {if: {flag: goose_passed}, text: The nest is on the bridge.}
                - The nest is on the bridge. It hurts less if you make your peace with the goose first.
              - - if: {flag: nest_searched}
                  text: Take it to the gate, and GIVE WHISTLE TO CAPTAIN.
                - SEARCH NEST, then go to the gate and GIVE WHISTLE TO CAPTAIN.
  thunderbolt:
    title: Thunderbolt
    summary: Pim's racing snail has bolted.
    fails: {visited: supper}
    stages:
      - id: fetch
        objectives:
          - text: Find the snail in Sopping Wood, and give him to Pim.
            done: {flag: snail_returned}
            hints:
              - - if: {has: snail}
                  text: You have him. Pim is in Wringing Lane.
                - He likes logs.
              - - if: {has: snail}
                  text: GO TO PIM, and GIVE SNAIL TO PIM.
                - {if: {seen: snail}, text: "TAKE SNAIL. Then, in Wringing Lane, GIVE SNAIL TO PIM."}
                - In the wood, SEARCH LOG and TAKE SNAIL. Then, in Wringing Lane, GIVE SNAIL TO PIM.
  the_blue_dish:
    title: The Blue Dish
    summary: Peg Barm has been in the wrong for nine years, and would like it dealt with quietly.
    facts: dish_feud
    fails: {visited: supper}
    stages:
      - id: dish
        objectives:
          - text: Take the dish to Widow Tansy, west of Granny's Corner.
            done: {flag: dish_returned}
            hints:
              - - {if: {here: tansy}, text: GIVE DISH TO TANSY.}
                - Go south from the gate, then west, and GIVE DISH TO TANSY.
      - id: honey
        objectives:
          - text: Take the honey to Peg.
            done: {flag: honey_delivered}
            hints: In the bakery, GIVE HONEY TO PEG.

hints:
  - if: {quest: {the_great_mushroom_hunt: offered}}
    steps: TALK TO MAGGOT again to take the job.
  - if: {has: maggots_prize_mushrooms, quest: {the_great_mushroom_hunt: unstarted}}
    steps: These must be Farmer Maggot's. His yard is east of the square; GIVE them to him.
  - if: {health: ..3, not: {at: supper}}
    steps: You are badly knocked about. FLEE if you are in a fight; then eat something, or PRAY at Granny's Corner.
