# An event with no `if` is a scene that rules call by name, so that several solutions can share it.
events:
  granny_asks:
    do:
      omen:
        shire_spirit: >-
          Psst. Down here, my duck, in your boots. I'm what looks after this parish, and I can't abide to see that man
          cry on good soil. TALK to him again, and say you'll find them.
      offer_quest: the_great_mushroom_hunt
  maggot_hires:
    do:
      say:
        farmer_maggot:
          - if: {flag: presumed}
            text: You're still here. Folk have generally gone by now, so I'm going to take that as a yes.
          - You'd look for my mushrooms? I'm taking that as an offer. I don't get many.
          - also: true
            text: >-
              Bring them home and there's threepence, and the loft over the shed if the town votes to keep you. Start
              with the bed. SEARCH it; I can't, my eyes keep filling up.
      set: {hired: true}
      start_quest: the_great_mushroom_hunt
  maggot_turned_down:
    do:
      say:
        farmer_maggot:
          - if: {flag: turned_down}
            text: Still no. Well, it's steady. The job'll be here, and so will I.
          - That's a no, is it? Aye. I'd not work for me either. If you think better of it, I'll be stood here.
      set: {turned_down: true}
  trail:
    do: {set: {trail_found: true}, learn: mushrooms_walked, narrate: Their trail goes EAST.}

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
          farmer_maggot:
            - if: {flag: spring_free}
              text: >-
                Soaked to the gills! And the water back, and all. They've been swimming, haven't they? I'm not going
                to ask.
            - if: {any: [{flag: briefed}, {visited: cheese_caves}]}
              text: >-
                Their feet are wet. So it's in the hill, our water. Get it out, will you, or they'll be off again the
                minute I blink.
            - >-
              Their feet are wet. Wet! Knocking at Cheese Hill, were they? Then that's where our water's got to, and
              they'll be off after it again the minute I blink. You'd best tell the Reeve.
        deed: {kind: mushrooms, text: brought Maggot's mushrooms home, weight: 1, public: true}

  # Each of these can be done by giving the thing, or by saying that you have brought it.
  snail_home:
    do:
      - narrate: She checks his foot, looks in both his eyes, and holds him against her cheek, where he sticks.
      - say:
          pim: >-
            You stupid, stupid snail. Here, you can have my lucky conker. It's a forty-niner. I'm going to tell
            EVERYONE.
        remove: snail
        give: conker
        set: {snail_returned: true}
        attitude: {pim: 2}
        deed: {kind: kindness, text: brought Pim's snail home, weight: 1}
        start_quest: thunderbolt
  whistle_home:
    do:
      - narrate: He takes it in both hands, wipes it on his sleeve, and blows one very small, private peep.
      - say:
          guard_captain_thomas: There is something in my eye. I shall be arresting it shortly.
        remove: whistle
        set: {whistle_returned: true, gate_leave: true}
        attitude: {guard_captain_thomas: 2}
        remember: {guard_captain_thomas: The stranger got my whistle back from the goose.}
        deed: {kind: kindness, text: got the Captain's whistle back from the goose, weight: 1}
        start_quest: peep
  honey_home:
    do:
      - narrate: >-
          She reads the label, turns it over, and reads the back. Then she has to see to something in the oven for a
          while.
      - remove: honey
        set: {honey_delivered: true}
        attitude: {baker: 2}
      - if: {any: [{located: {pie: counter}}, {located: {pie: baker}}]}
        say:
          baker: Onions. Take the pie. Go on, before I come to my senses.
        give: pie
        else:
          say:
            baker:
              - if: {has: pie}
                text: Onions. I'd give you the pie, but I see you've met. Call it yours, and here's threepence.
              - Onions. I'd give you the pie, but it seems to have gone ahead. Here's threepence.
          money: 3
      - narrate: >-
          She does something very fast with a spoon and a griddle, and the first honey cake in nine years is put into
          your hand.
        set: {pie_pinched: false}
        give: honey_cake
      - deed: {kind: kindness, text: made peace between Peg Barm and Widow Tansy, weight: 1}
  dish_home:
    do:
      - narrate: >-
          She turns it over, reads her own name, and sets it in the space on the windowsill. It fits like the last
          word.
      - say:
          tansy: >-
            My dish, with flour in the rim. Whatever she told you to say, save your breath. Nine years I've been right,
            and do you know, it's been very dull. Take her this.
        remove: pie_dish
        give: honey
        set: {dish_returned: true}
        attitude: {tansy: 2}
  drawing_home:
    do:
      - narrate: He holds it by the very edges, and reads it twice.
      - say:
          corbel: Not allowed to go. That's an order, isn't it? And it's more recent than the other one.
        remove: drawing
        attitude: {corbel: 2}
        set: {drawing_given: true}
      - if: {not: {flag: spring_free}}
        set: {shifted: drawing}
        event: spring_bursts

  # Passing through Peg's hands makes it her stock again.
  pie_back:
    do:
      - narrate: You hand back the pie. Peg goes over it like a vet, and counts the feathers on the duck.
        set: {pie_pinched: false}
        move: {pie: baker}
      - {move: {pie: counter}, event: amends}
  bun_back:
    do:
      - narrate: You hand back the bun. Peg counts the currants, and gets eleven.
        set: {bun_pinched: false}
        move: {bun: baker}
      - {move: {bun: counter}, event: amends}
  amends:
    do:
      - say:
          baker: Well. I've known things take nine years to go back. We'll call it a walk, and I'll tell the Captain so.
        set: {forgiven: true}
        forgive: theft
      - if: {heard_of: {baker: theft}, not: {flag: gave_back}}
        attitude: {baker: 1}
        deed: {kind: amends, text: gave Peg back what was hers, weight: 1, public: true}
      - set: {gave_back: true}

  # For the player who types `accept` instead of talking to Maggot.
  taken_on:
    if: {quest: {the_great_mushroom_hunt: active}}
    do: {set: {hired: true, met_maggot: true}}

  # Whoever finds the trail is on the hunt, whatever they told Maggot.
  drawn_in:
    if: {quest: {the_great_mushroom_hunt: offered}, knows: mushrooms_walked, not: {flag: hired}}
    do:
      narrate: You have promised nobody anything. But they walked, and you find that you have to know where to.
      set: {hired: true}

  # Whoever goes straight into the hill has taken on its errand without being asked.
  into_the_hill:
    if: {visited: cheese_caves}
    do: {start_quest: the_dry_spell}
  reeve_briefs:
    if: {at: moot_hall, flag: mushrooms_found, not: {flag: spring_free}}
    do:
      - say:
          reeve:
            - if: {any: [{has: cave_key}, {visited: cheese_caves}]}
              text: >-
                You're the one who found the mushrooms, and the way into my hill. I shan't ask. The spring is at the
                bottom; get my water back and I'll put you on tonight's ballot myself.
            - >-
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
        set: {spring_free: true, soaked: true, goose_passed: true, gate_leave: true}
        open: cave_door
        behaviour: {corbel: normal}
        move: {corbel: bridge, player: bridge}
      - if: {has: maggots_prize_mushrooms}
        narrate: From inside your coat comes a very small cheer.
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
            - if: {has: maggots_prize_mushrooms}
              text: You've got them, then. Take them home before they hatch a plan.
            - if: {flag: corbel_home}
              text: >-
                Everything's back where it lives, bar you. Go and let them be fond of you, my duck. They're out of
                practice.
            - if: {flag: spring_free, any: [{flag: correction_written}, {flag: notice_scraped}]}
              text: You've got his bit of paper, my duck. Don't stand here telling me.
            - if: {flag: spring_free}
              text: >-
                Ooh, that's better. Right down to my gravel. Now there's a great soft lump stood by that bridge, and
                all for one letter too many. Go and see that Clerk.
            - if: {knows: troll_on_spring}
              text: You've seen him, then. He wants telling he's wanted, my duck. Failing that, sing.
            - if: {flag: mushrooms_home, knows: troll_abolished}
              text: There's something sat on my spring, my duck, and you've read why. Don't go in swinging.
            - if: {flag: mushrooms_home}
              text: >-
                There's something sat on my spring, my duck, and it's crying. Don't go in swinging. Look under the
                bridge first, and see what it's crying about.
            - if: {flag: mushrooms_found}
              text: You had them, my duck, and you've put them down. Go back and look.
            - >-
              They went over my toes at dawn, the little madams. Over the bridge and into the wood. Mind your manners
              with the goose, and use your ears in the bracken.
      - if: {flag: ate_enid}
        set: {enid_forgiven: true}
      - if: {any: [{flag: mushrooms_found}, {flag: offered}], not: [{flag: foxfire_given}, {flag: spring_free}]}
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
  more_buns:
    if: {located: {bun: nowhere}, not: {at: supper}}
    every: 1
    do: [{move: {bun: baker}}, {move: {bun: counter}, set: {bun_pinched: false}}]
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

  # News that Pim would never be the fourth to mention.
  pim_sees_him_out:
    if: {at: wringing_lane, flag: spring_free, not: {flag: corbel_home}}
    do:
      say:
        pim: You got him OUT! I saw him go past, on the water. Why isn't he going in his house?
  pim_sees_him_home:
    if: {here: pim, flag: corbel_home}
    do:
      narrate: >-
        Pim walks up to you, butts you once, hard, with the top of her head, and goes back to her place. It is
        understood that this did not happen.
  bell_let_go:
    if: {flag: bell_warned, not: {at: [town_square, supper]}}
    every: 1
    do: {set: {bell_warned: false}}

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
    if: {quest: {the_dry_spell: active}, not: {flag: spring_free}}
    stalled: 20
    every: 40
    do:
      omen:
        spring_questmaker:
          - if: {visited: spring}
            text: He's a loyal citizen, that troll. Have you thought of singing?
          - if: {open: cave_door}
            text: Through the caves and down. If you have no light, listen.
          - if: {has: cave_key}
            text: The door in Cheese Hill. Hurry. Granny will give you a light, if you pray.
          - The Reeve has a key. North of the square. I'm evaporating.
  stall_supper:
    if: {flag: reported, not: {at: supper}}
    stalled: 20
    every: 40
    do:
      omen:
        supper_questmaker:
          - if: {not: {flag: mushrooms_home}}
            text: Give Maggot his mushrooms. I can't be this near them and answer for myself.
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
        corbel: >-
          Very nice. For one awful moment I thought you knew the anthem. Please don't ASK me about it; I should have
          to tell you the words.
  # For the player who has worked it out before the character has.
  - on: [say, tell, ask, confront, accuse]
    words: [spelling, misprint, typo, misspelt, misspelled, extra r, instead toll, meant toll, should toll, wrote toll]
    guessable: true
    when: before
    if: {knows: troll_abolished, not: {knows: one_letter}}
    narrate: Troll. Toll. You hear it as you say it.
    do: {learn: one_letter}
