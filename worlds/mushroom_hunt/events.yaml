# An event with no `if` is a scene that rules call by name, so that several solutions can share it.
events:
  trail:
    do: {set: {trail_found: true}, learn: mushrooms_walked, narrate: You can follow them EAST., xp: 2}

  pay_toll:
    do:
      - if: {flag: goose_passed}
        narrate: The goose waves your money away. You have a season ticket.
        else:
          - if: {money: 1+}
            narrate: Your penny rattles into the box. The goose listens to it all the way down, and steps aside.
            money: -1
            set: {goose_passed: true}
            else:
              narrate: You show the goose your empty pockets. She might settle for blackberries, or a bow.

  homecoming_of_gerald:
    do:
      - narrate: Maggot lifts them out of your coat one by one, and says each name, and tucks them in.
        set: {mushrooms_home: true, hired: true, met_maggot: true, gate_leave: true}
        remove: [maggots_prize_mushrooms, tracks]
        start_quest: the_great_mushroom_hunt
      - if: {flag: ate_enid}
        say:
          farmer_maggot: >-
            Six. Where's Little Enid? No. Don't. I can smell it on you. I'll tell the others she went to live on a
            farm.
        else: {attitude: {farmer_maggot: 2}}
      - say:
          farmer_maggot: >-
            Their feet are wet. Wet! Knocking at Cheese Hill, were they? Then that's where our water's got to, and
            they'll be off after it again the minute I blink. You'd best tell the Reeve.
        deed: {kind: mushrooms, text: brought Maggot's mushrooms home, weight: 1, public: true}

  # For the player who types `accept` instead of talking to Maggot.
  taken_on:
    if: {quest: {the_great_mushroom_hunt: active}}
    do: {set: {hired: true}}

  reeve_briefs:
    if: {at: moot_hall, flag: mushrooms_home, not: {flag: spring_free}}
    do:
      - say:
          reeve: >-
            You're the one who found the mushrooms. And the hill is wet, I hear? Three weeks I've had a subcommittee
            on this, and we are beaten to it by a fungus. Here is the key to the Cheese Caves; the spring is at the
            bottom. Take a light. Get my water back and I'll put you on tonight's ballot myself.
        give: cave_key
        set: {briefed: true}
        learn: [town_dry, beans_vote]

  spring_bursts:
    do:
      - narrate: >-
          There is a pop that they hear in the next county.


          For a moment the hole just stands there. Then three weeks of water come out of it at once, and you go up the
          stair, through the cheeses and out of the door like a pea through a flute, and away through the wood on your
          back, and are handed up on to the bridge like a parcel. Mr Corbel arrives a moment later, holding his hat.
        set: {spring_free: true, soaked: true, goose_passed: true}
        open: cave_door
        behaviour: {corbel: normal}
        move: {corbel: bridge, player: bridge}
      - if: {not: {flag: corbel_reading}}
        say:
          corbel:
            - if: {knows: one_letter, vars: {shifted: truth}}
              text: >-
                There's my bridge. I do believe you, you know. But I was abolished in writing, and I shouldn't feel
                right going home until I'm put back in writing.
            - >-
              Oh dear. I've been a nuisance after all. And there's my bridge. I shan't go under it, not while I'm
              abolished. It was done in writing, you see. I'll just stand here, and not count.
        start_quest: in_writing
      - deed: {kind: spring, text: brought the water back, weight: 2, public: true}
        xp: 3

  corbel_reinstated:
    do:
      - narrate: >-
          He reads it with one finger. He reads it again. Slowly, like a sunrise with lichen on it, he puts on his
          hat.
        set: {corbel_reading: true}
      - if: {not: {flag: spring_free}}
        say:
          corbel: Not abolished. Why, then I've no business sitting here!
        set: {shifted: truth}
        event: spring_bursts
      - say:
          corbel: >-
            I exist. I had a feeling I did. If you ever want for a roof, there's half an arch here that's yours.
            Excuse me, I must put the kettle on.
        set: {corbel_home: true}
        move: {corbel: under_bridge}
        attitude: {corbel: 3}
        deed: {kind: homecoming, text: got Mr Corbel his bridge back, weight: 2, public: true}
        learn: one_letter
        start_quest: in_writing

  burr_confesses:
    do:
      - say:
          clerk: >-
            It was such a good R. I saw it the moment I got into bed, and every day I've meant to own up, and every
            day it was a day worse. You haven't told the Reeve? You came to me first? Here. I've had it written for a
            fortnight. I slipped it in with the drains and she sealed it.
        give: correction
        set: {correction_written: true, burr_spared: true}
        attitude: {clerk: 3}
        start_quest: in_writing
  reeve_told:
    do:
      - narrate: The Reeve stops sealing. In the silence you can hear, overhead, a thin man standing very still.
        say:
          reeve: >-
            I abolished a ratepayer. BURR! No, stay there, I can't look at you. I shall write this one myself, and he
            may do the sorry. Take it to Mr Corbel at once.
        give: correction
        set: {correction_written: true, burr_exposed: true}
        attitude: {reeve: 1, clerk: -2}
        start_quest: in_writing
  who_abolishes_a_troll:
    if: {knows: troll_abolished}
    do: {start_quest: in_writing}

  reeve_thanks:
    if: {at: moot_hall, flag: spring_free}
    do:
      - narrate: The Reeve is standing under the largest leak with her eyes shut.
        say:
          reeve: >-
            Moved, that this is bliss. Carried. You are on the ballot, and the rest is procedure. Get a householder to
            propose you, put a dish on the trestles, and ring the bell when you're ready. They vote on everything they
            know of you, so if you have any kindness left undone, do it first.
        set: {reported: true}

  # The shrine. What Granny says depends on what is in your way.
  granny_answers:
    do:
      - omen:
          shire_spirit:
            - if: {flag: ate_enid, not: {flag: enid_forgiven}}
              text: >-
                I know about Enid, my duck. She'll come up again in the autumn, they do. But you might think about it
                now and then.
            - if: {reputation: ..-1, not: {flag: atoned}}
              text: You've been showing off, haven't you? Go and SIT in those stocks. It's only lettuce.
            - if: {flag: corbel_home}
              text: >-
                Everything's back where it lives, bar you. Go and let them be fond of you, my duck. They're out of
                practice.
            - if: {flag: spring_free}
              text: >-
                Ooh, that's better. Right down to my gravel. Now there's a great soft lump stood by that bridge, and
                all for one letter too many. Go and see that Clerk.
            - if: {flag: mushrooms_home}
              text: >-
                There's something sat on my spring, my duck, and it's crying. Don't go in swinging. Look under the
                bridge first, and see what it's crying about.
            - if: {flag: mushrooms_found}
              text: You've got them, then. Take them home before they hatch a plan.
            - >-
              They went over my toes at dawn, the little madams. Over the bridge and into the wood. Mind your manners
              with the goose, and use your ears in the bracken.
      - if: {flag: ate_enid}
        set: {enid_forgiven: true}
      - if: {any: [{flag: mushrooms_home}, {flag: offered}], not: [{flag: foxfire_given}, {flag: spring_free}]}
        narrate: >-
          A mole comes up by your knee, puts down a shining twig with the air of one who has other calls to make, and
          goes.
        give: foxfire
        set: {foxfire_given: true}
      - if: {health: ..9}
        event: granny_mends
  granny_mends:
    do: {narrate: "Warmth comes up through your soles and goes round your bruises, tutting.", health: 6}
  offering:
    do:
      # She takes the humblest thing you have.
      - if: {has: blackberries}
        remove: blackberries
        else:
          - if: {has: bun}
            remove: bun
            else: {if: {has: cheese}, remove: cheese, else: {remove: pie}}
      - narrate: You look away for a moment, as one does, and the bowl is empty.
      - if: {flag: offered}
        omen:
          shire_spirit: No more, my duck, I shall get subsidence.
        else:
          omen:
            shire_spirit: Well, there's manners. Hold still, I'll do your ears. There. You'll notice a bit more now.
          set: {offered: true}
          stat: {perception: 1}
          attitude: {shire_spirit: 2}

  # There must always be something to bring to the Supper.
  more_blackberries:
    if: {at: [city_gate, bridge, bee_garden], not: [{has: blackberries}, {located: {blackberries: shrine}}]}
    every: 1
    do: {move: {blackberries: shrine}}
  # Nobody here stays angry once you have gone, and a goose who has been got round stops fighting.
  corbel_cools:
    if: {behaviour: {corbel: hostile}, not: {here: corbel}}
    every: 1
    do: {behaviour: {corbel: normal}}
  goose_cools:
    if: {behaviour: {goose: hostile}, not: {here: goose}}
    every: 1
    do: {behaviour: {goose: normal}}
  goose_appeased:
    if: {flag: goose_passed}
    do: {behaviour: {goose: normal}}
  culvert_unlatched:
    if: {visited: under_bridge}
    do: {set: {culvert_open: true}}

  # Nudges, for a player who has found nothing new for a while.
  stall_start:
    if: {not: {flag: hired}, at: [town_square, maggots_yard, wringing_lane, city_gate, bakery, moot_hall]}
    stalled: 12
    every: 30
    do:
      narrate: From Maggot's yard comes a sigh so long that it has a bend in it. Somebody ought to TALK to that man.
  stall_hunt:
    if: {flag: hired, not: {flag: mushrooms_found}}
    stalled: 18
    every: 45
    do:
      omen:
        mushroom_hunt_questmaker:
          - if: {not: {knows: mushrooms_walked}}
            text: The bed! Maggot's mushroom bed! Nobody has searched it properly!
          - if: {flag: gate_leave, not: [{visited: shrine}, {visited: under_bridge}]}
            text: South, through the gate! They're getting away! Slowly!
          - if: {not: [{visited: shrine}, {visited: under_bridge}]}
            text: >-
              They went under the wall, from Wringing Lane. You could do that. Or tell the Captain about the tracks.
          - if: {not: {visited: sopping_wood}}
            text: Over the bridge! It's only a goose. Be polite to it.
          - In the wood, and then east. Listen for their feet. (HINT will say more.)
  stall_spring:
    if: {flag: mushrooms_home, not: {flag: spring_free}}
    stalled: 20
    every: 40
    do:
      omen:
        spring_questmaker:
          - if: {visited: spring}
            text: He's a loyal citizen, that troll. Have you thought of singing?
          - if: {open: cave_door}
            text: Through the caves and down. If you have no light, listen.
          - if: {flag: briefed}
            text: The door in Cheese Hill. Hurry. Granny will give you a light, if you pray.
          - The Reeve has a key. North of the square. I'm evaporating.
  stall_supper:
    if: {flag: reported, not: {at: supper}}
    stalled: 20
    every: 40
    do:
      omen:
        supper_questmaker:
          - if: {not: {flag: proposer}}
            text: Ask somebody about proposing you. Maggot. Tansy. Anybody. I can smell gravy.
          - if: {not: {flag: dish_brought}}
            text: I hate to say this, but you must put some food on those trestles and leave it there.
          - Bell. Square. Ring. Please.

rules:
  - on: [bow, kneel, salute]
    if: {at: bridge, not: {flag: goose_passed}}
    narrate: >-
      You make a leg. The goose stares; then a tremor goes through her, as of one who has waited all her life for
      somebody to realise. She sweeps aside.
    do: {set: {goose_passed: true, bowed: true}, attitude: {goose: 3}}
  - on: honk
    if: {at: bridge}
    narrate: You do not know what you have said, but the goose goes pink to the tip of her beak, and you are bitten.
    do: {if: {health: 2+}, health: -1}
  - on: sing
    if: {at: spring, knows: anthem, not: {flag: spring_free}}
    narrate: >-
      You strike up "Drip On, Drip On". A look of horror crosses Mr Corbel's face. He holds out through the first
      line, gripping the basin; but at "some is rot" two hundred years of good citizenship take him by the knees, and
      he stands.
    do: {set: {shifted: anthem}, event: spring_bursts}
  - on: sing
    if: {at: spring, not: {flag: spring_free}}
    do:
      say:
        corbel: Very nice. For one awful moment I thought it was going to be the anthem.
  # For the player who has worked it out before the character has.
  - on: [say, tell, ask]
    words: [spelling, misprint, typo, misspelt, misspelled, extra r]
    guessable: true
    when: before
    if: {knows: troll_abolished, not: {knows: one_letter}}
    narrate: Troll. Toll. You hear it as you say it.
    do: {learn: one_letter}
