# The car, the bomb, and the three ways off the island.
things:
  car:
    name: car
    aliases: [morris, my car, motor, wheels, running board, underside, chassis]
    article: the
    known: true
    kind: scenery
    location: causeway
    description:
      - >-
        A pre-war Morris Eight, with a glovebox that gapes and the battery out on the running board. It will drive
        you away from all this whenever you say.
      - if: {happened: planted, not: {seen: bomb}}
        also: true
        text: The frost under it has been swept by somebody's back.
    traits: [a cracked side window, one dim headlamp, string round the door handle, dried salt on the wings,
             a sagging seat]
    rules:
      - on: enter
        narrate:
          - {if: {seen: bomb, not: {flag: bomb_safe}}, text: "You get in, and sit as lightly as you know how."}
          - {if: {located: {thackray: causeway}}, text: "You get in, and move a year of maps off her seat."}
          - You get in behind the wheel, out of the wind.
      - on: [open, unlock]
        narrate: It has never locked. Anything worth having is in the glovebox.
  glovebox:
    name: glovebox
    aliases: [glove box, glove compartment]
    kind: container
    location: causeway
    open: true
    presence:
      - {if: {open: glovebox}, text: "The glovebox hangs open, as usual."}
      - The glovebox is shut, for the moment.
    properties: {material: metal}
    description: It shuts if you know where to hit it.
    traits:
      - a catch bent by years of being hit
      - a lid that has never quite fitted
      - a smell of peppermint outlasting the peppermints
      - varnish peeling off a little more each winter
      - a hinge squeaking in the cold
  torch:
    name: torch
    aliases: [flashlight]
    location: glovebox
    provides_light: true
    keep: true
    description: Rubber, and good for one night.
    traits:
      - a switch so stiff that it needs both thumbs
      - tooth marks from times when both hands were busy
      - a battery rattling inside at every step
      - black tape holding the older tape in place
      - a rubber grip turning hard in the cold
  battery:
    name: battery
    aliases: [lead, battery lead, terminal, bonnet]
    kind: scenery
    location: causeway
    presence: The battery rides on the running board.
    description:
      - {if: {flag: battery_off}, text: The lead hangs loose. Nothing in the car has any electricity in it.}
      - {if: {seen: bomb, not: {flag: bomb_safe}}, text: "The lead is only finger tight, and you could pull it off."}
      - Six volts, on a good day. The lead is only finger tight.
    yields:
      - to: [jamming, covering]
        if: {located: {bomb: causeway}, not: {flag: battery_off}}
        difficulty: 0
        narrate: >-
          The lead is only finger tight, and lifts clear of its post. Whatever is wired to this car is now wired to
          nothing.
        do: {set: {battery_off: true}}
    traits: [a crust of blue salts, a tarry case, a leather strap, a sour smell, a wing nut]
    rules:
      - on: [pull, defuse, remove, take, cut, turn]
        if: {not: {flag: battery_off}, located: {bomb: causeway}}
        narrate: The lead comes off with a small blue spit. Whatever is wired to this car is now wired to nothing.
        do: {set: {battery_off: true}}
      - on: [pull, defuse, remove, take, cut, turn]
        refuse: The battery is best left as it is.
  snips:
    name: snips of wire
    aliases: [snips, clippings, wire]
    plural: true
    kind: scenery
    presence: Some bright snips of wire lie by the front wheel.
    description: Red and yellow, and not off anything you own. They lead the eye under the car.
    reveals: clippings
    traits: [clean-cut ends, new copper, cotton sleeving, no frost on them, a curl like a pig's tail]
  bomb:
    name: bomb
    aliases: [gelignite, explosive, explosives, wires, wire, red wire, yellow wire, detonator, device]
    kind: scenery
    hidden:
      difficulty: 8
      near: [car, snips]
      found: You lie down and look up. Four sticks of gelignite are tied under the driver's seat, with a bow.
      do: {remove: snips, witness: bomb_found, xp: 2}
    presence: There is a bomb under the car.
    description: >-
      Four sticks and a detonator. It has no clock and no battery of its own, only two wires that run up to the
      starter. You could try to defuse it as it is, or think first.
    traits: [a smell of marzipan, sweating waxed paper, parcel string, a Harbour Board stencil, a copper tube]
    rules:
      - on: [defuse, untie, cut, pull, take, remove, break]
        if: {flag: battery_off}
        narrate: With the battery off it is only a nasty parcel. You undo it, and put the lead back afterwards.
        do: {set: {battery_off: false}, xp: 2, event: made_safe}
      - on: [defuse, untie, cut, pull, take, remove, break]
        if: {profession: sapper}
        narrate: Your hands do it while you think about something else. You feel chiefly the insult.
        do: {event: made_safe}
      - on: [defuse, untie, cut, pull, take, remove, break]
        do:
          - check:
              stat: nerve
              difficulty: 9
              success: {narrate: You draw the detonator out like a thorn., event: made_safe}
              failure:
                - narrate: >-
                    A wire brushes the chassis and sparks. You lie quite still for ten minutes, being alive. It would
                    be easier with no current in it.
                  advance: {tide: 10}
      - on: [attack, burn, push, knock]
        refuse: You think it through as far as the end.

events:
  # It is planted behind the player's back, once they have become a nuisance.
  planted:
    if:
      not: {at: [causeway, quay]}
      any:
        - {knows: murder, seen: [verrall, brandreth], not: {at: [club, office]}}
        - {knows: enough}
    do:
      - {move: {bomb: causeway, snips: causeway, winkle: causeway}, behaviour: {winkle: normal}}
  winkle_warns:
    if: {happened: planted, at: [quay, causeway, fore_street], not: {seen: bomb}}
    do:
      - if: {at: fore_street}
        narrate: >-
          Down at the bottom of the street a yellow oilskin crosses the quay, coming from the causeway, and is gone
          before you can see how it walks.
      - narrate: >-
          Something tugs your coat. It is {winkle}, out of breath and furious. "I only went home to be seen in bed!
          There was legs sticking out from under your car. Board oilskin. Now it smells of marzipan, like that bomb
          that washed up, and I've got to sit next to it."
      - if: {flag: winkle_paid}
        narrate: She says that you can have the shilling back. She does not offer it.
      - if: {not: {at: causeway}}
        narrate: Then she is off, back to the Causeway Head, with her wellingtons going like a pump.
      - {rumor: someone_under, start_quest: the_car, set: {child_about: true}}
  # The rifleman holds his fire until she is out of the street.
  child_gone:
    if: {flag: child_about, not: {at: [quay, fore_street]}}
    do: {set: {child_about: false}}
  snips_noticed:
    if: {happened: planted, at: causeway, not: {seen: bomb}}
    do: {learn: clippings}
  made_safe:
    do:
      - narrate:
          - if: {flag: left_handed}
            text: >-
              Before you sink it in the creek you look at the joins. Every one is twisted backwards, the way a left
              hand does it.
          - >-
            Before you sink it in the creek you look at the joins. Every one is twisted clockwise, the way a right
            hand does it.
        set: {bomb_safe: true}
        remove: [bomb, snips]
        learn: mark_hand
        xp: 3

  leave_by_car:
    every: 1
    do:
      - if: {located: {bomb: causeway}, not: {has: van_key}}
        end: starter
        else:
          - if: {has: van_key}
            set: {by_van: true}
          - event: finale
  second_thoughts:
    every: 1
    if: {flag: leave_warned, not: {at: causeway}}
    do: {set: {leave_warned: false}}

# Leaving takes two tries unless the work is done, so nobody ends the game by accident. The first try is a refusal,
# which stops a chain such as `start the car and drive off`.
rules:
  - &flat
    on: drive
    if: {at: causeway, located: {bomb: causeway}, flag: battery_off, not: {has: van_key}}
    refuse: The battery is off, and you are not putting it back with that thing still underneath.
  - &marzipan
    on: drive
    if: {at: causeway, located: {bomb: causeway}, not: [{has: van_key}, {flag: starter_warned}]}
    do: {set: {starter_warned: true}}
    refuse:
      - if: {seen: bomb}
        text: The bomb is still wired to the starter. Drive again if you want to find out how well.
      - >-
        Your thumb is on the starter when you smell marzipan. You have not had marzipan in this car since before the
        war. You get out again, slowly. It might be worth a look underneath before you try that twice.
  - &no_name
    on: drive
    if: {at: causeway, vars: {accused: nobody}, not: {flag: leave_warned}}
    do: {set: {leave_warned: true}}
    refuse: >-
      You have given the coroner no name. If you go now, that is the end of it, and nobody else is coming. Do it again
      if you mean it.
  - &away
    on: drive
    if: {at: causeway}
    do: {event: leave_by_car}
  - {<<: *flat, on: [use, turn], target: [car, van_key]}
  - {<<: *marzipan, on: [use, turn], target: [car, van_key]}
  - {<<: *no_name, on: [use, turn], target: [car, van_key]}
  - {<<: *away, on: [use, turn], target: [car, van_key]}
  - {on: go, target: in, if: {at: causeway}, narrate: "You get in behind the wheel, out of the wind."}
  - on: go
    target: west
    if: {at: causeway, clock: {tide: 350+}}
    refuse: There is water over the low part of the road. It is too late to walk; you will have to drive.
  - {<<: *no_name, on: go, target: west}
  - on: go
    target: west
    if: {at: causeway}
    do: {set: {on_foot: true}, event: finale}
  # A warning called out to nobody in particular reaches everyone who is near the car.
  - on: say
    words: [bomb, gelignite, get back, get away, get clear]
    guessable: true
    if: {at: causeway, knows: bomb_found, not: [{flag: bomb_safe}, {flag: winkle_warned}]}
    narrate: It carries a long way over the mud. The child looks at the car, and at the place where she has been sitting.
    do:
      - say: {winkle: "I was leaning on that! I'm going behind the shelter. It's still a shilling."}
        set: {winkle_warned: true}
      - if: {here: thackray}
        say: {thackray: "Thank you. I shall be over here, with the warrant. Do take as long as it needs, up to five."}
        set: {thackray_warned: true}
