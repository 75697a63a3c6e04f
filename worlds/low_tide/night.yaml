# The tide, and what comes to the player unasked. A tick is a minute, and the game begins at half past ten.
# The big discoveries cost extra time, but only early in the night, so a slow player never loses by them.
clocks:
  tide:
    name: Time
    starts: 10:30 pm
    length: 390
    running: true
    marks:
      30: {narrate: "Eleven, from the church. The tide has turned. Six hours, and it will be over the road."}
      60: {narrate: "Half past eleven. Far out on the mud there is a bright line that was not there before."}
      90: {narrate: "Midnight, from the church. Five hours. You can hear the sea now, when nobody is talking."}
      120:
        narrate:
          - if: {knows: murder}
            text: Half past twelve. You have a murder, and four and a half hours to find it an owner.
          - Half past twelve. Two hours gone, and on the only paper that counts he still fell in.
      150: {narrate: "One o'clock. Four hours. The wind has gone round to the north, and has the sea behind it."}
      180: {narrate: "Half past one. Half the lights in Ansey have gone out, and so has nearly half your night."}
      210:
        narrate:
          - {if: {visited: hulk}, text: "Two o'clock. Three hours, and the creeks are filling."}
          - Two o'clock. Three hours, and the creeks are filling. Anyone with business on the flats has about one.
      240:
        narrate:
          - if: {not: {vars: {accused: nobody}}}
            text: Half past two. The name is written down, and the paper is still on the wrong side of the water.
          - {if: {knows: enough}, text: "Half past two. You have what she asked for, and it will not keep past five."}
          - Half past two. At the Custom House, Miss Thackray will have got out the form for misadventure.
      270: {narrate: "Three o'clock. In twenty minutes the sea will be over the flats, and over anyone on them."}
      283:
        if: {at: [flats, hulk]}
        narrate: Water slides over your shoes, quite warm, going faster than you walk. Get back to the quay now.
      290:
        - if: {at: [flats, hulk]}
          narrate: >-
            The sea takes your legs. It carries you the way it carried Sallow, and puts you down on the same step,
            with less left in you.
          move: {player: quay}
          health: -4
          else:
            narrate: >-
              Out in the dark there is a long soft sound like a sheet being drawn up. The flats have gone. Whatever is
              left out there fetches up on the quay steps, as he did.
        - sweep: {flats: quay, hulk: quay}
      330: {narrate: "Four o'clock. One hour until the causeway closes, and Miss Thackray with it."}
      350: {narrate: Twenty past four. The low part of the road is awash. It is wheels or nothing now.}
      365: {narrate: "Twenty-five to five. If you have a name, it is time to say it, and go."}
      380: {narrate: Ten minutes. The water is at the edge of the road.}
    full: {set: {too_late: true}, event: finale}
  errand:
    name: The sergeant's errand
    length: 14
    visible: false
    full: {send: {dunnock: quay}}

events:
  # Pitches the first leads before the player has had to think of anything.
  accosted:
    if: {at: causeway, time: 1+, not: {identified: winkle}}
    do:
      say:
        winkle: Pay me a shilling and I'll mind your car. Things happen to cars.
  letter_recalled:
    if: {time: 12+, at: [quay, fore_street], not: {knows: left_with_patience}}
    do:
      - narrate: >-
          Sallow's letter crackles in your pocket. "Should I be out," it said, "I have left the figures with
          Patience."
        learn: left_with_patience
  patience_lead:
    if: {any: [{knows: left_with_patience}, {knows: fancy_woman}, {knows: patience_barge}, {knows: wall_rotten}]}
    do:
      - {if: {knows: patience_barge}, set: {patience_early: true}}
      - start_quest: figures
  daughter_lead:
    if: {any: [{knows: daughter}, {identified: nora}]}
    do: {start_quest: daughter}
  overheard:
    if: {at: lane, flag: hiding, not: {knows: password}}
    do:
      - narrate: >-
          You have not been long among the oyster shells when a bank manager comes up the lane. "Heligoland," he says,
          as though it were a disease he had caught, and the door opens and shuts.
        learn: password
  # Neither man wants a killing, so a lost fight costs time and not the game.
  floored:
    every: 1
    if: {at: lane, behaviour: {lamb: hostile}, health: ..3}
    do:
      - narrate: >-
          When you next take an interest you are propped against the dustbins, with a plum-coloured coat over your
          knees.
        say: {lamb: "You'd had enough. I could see it from outside. It's only five shillings, you know."}
        behaviour: {lamb: normal}
        advance: {tide: 20}
  spared:
    every: 1
    if: {at: roof, behaviour: {rusk: hostile}, health: ..3}
    do:
      - narrate: >-
          Your heel goes off the edge of the gutter. He catches you by the lapels, and holds on a good while after he
          needs to.
        say: {rusk: I nearly did it. That's what they wanted me for and I nearly did.}
        behaviour: {rusk: normal}
        event: stand_down
  word_gets_round:
    if: {at: fore_street, knows: murder}
    do:
      - narrate: >-
          Along the street, one after another, three curtains drop back into place. Somewhere a telephone starts to
          ring. It has got about that you do not think he fell.
  body_gone_over:
    if: {at: ice_house, knows: wound, clock: {tide: ..149}}
    do:
      - narrate: You go over the rest of him, since nobody has. It costs twenty minutes and the feeling in your hands.
        advance: {tide: 20}
  gallery_paced:
    if: {at: gallery, knows: [blood, mark_walk], clock: {tide: ..149}}
    do:
      - narrate: >-
          You walk it through, first as him and then as the other. By the time it comes out the same twice, twenty
          minutes have gone and there is water talking in the channel.
        advance: {tide: 20}
  flats_crossed:
    if: {at: hulk, clock: {tide: ..179}}
    do:
      - narrate: It was further than it looked. That was half an hour, and the sea has spent it coming to meet you.
        advance: {tide: 30}

  stalled_tide:
    stalled: 14
    if: {not: {knows: tide_out}}
    do:
      - narrate: >-
          Two fishermen go by somewhere near, talking low. "Deep water," says one. "Tuesday," says the other, and
          spits. "They might have looked at his own table."
  stalled_body:
    stalled: 18
    if: {knows: tide_out, not: [{visited: ice_house}, {has: order}]}
    do:
      - narrate: >-
          A boy runs up with half a sheet of paper. The lady at the Custom House has heard that you can read a tide
          table, and says you are to go and look at the body.
        give: order
  stalled_hut:
    stalled: 22
    if: {knows: murder, not: {knows: mark_habit}}
    do:
      - narrate: >-
          It comes to you that whoever killed him went looking for his figures afterwards, and was in the gauge house
          a good while. Nobody can be anywhere a good while without dropping something. You would search round the
          stove.
  stalled_club:
    stalled: 22
    if: {visited: lane, not: [{visited: club}, {knows: password}]}
    do:
      - narrate: >-
          Somewhere out in the night a member of the Pilots' Club is trying to get into the wrong building.
          "Heligoland," he keeps telling it. "Heligoland, damn you."
        learn: password

  finale:
    do:
      - set: {gone: true}
      # With a name and in good time, the quest ends first and calls for the verdict itself.
      - if: {any: [{flag: too_late}, {vars: {accused: nobody}}]}
        event: verdict
  verdict:
    do:
      - if:
          any:
            - vars: {accused: brandreth, culprit: brandreth}
            - vars: {accused: verrall, culprit: verrall}
            - vars: {accused: finch, culprit: finch}
        set: {solved: true}
      - if: {flag: [solved, wall_proved]}
        end: high_water
        else:
          - if: {flag: solved}
            end: one_name
            else:
              - if: {not: {vars: {accused: nobody}}}
                end: wrong_name
                else:
                  - if: {flag: wall_proved}
                    end: rider
                    else:
                      - {if: {flag: too_late}, end: misadventure, else: {end: refund}}

rules:
  - on: swim
    refuse:
      - {if: {clock: {tide: 290+}}, text: One of you in the ice house is enough.}
      - In what? That is rather the point.
  - on: jump
    if: {at: [quay, wall, roof]}
    refuse: It would save the doctor typing a fresh certificate.
  - on: sleep
    once: true
    narrate: >-
      You drove six hours to get here, and could drop off where you are. SLEEP again if you mean it; it will cost the
      best part of an hour.
  - on: sleep
    narrate: You only mean to rest your eyes.
    do: {health: 2, advance: {tide: 45}}
  - on: pray
    if: {at: ice_house}
    narrate: You take your hat off and try to remember how it goes. You get the length about right.
  - on: attack
    target: [brandreth, verrall, finch, viktor, oake]
    once: true
    narrate: >-
      You take a fistful of lapel. It is only cloth, with somebody frightened inside, and it tells you nothing. You
      put it back.
    do: {deed: {kind: attack, text: laid hands on a witness, weight: -2}}
  - on: attack
    target: [brandreth, verrall, finch, viktor, oake]
    do: {event: assault}
