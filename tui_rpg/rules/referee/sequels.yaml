# What comes of a deed that changes nothing, by its verb. One is picked, so each must fit any object, or none.
clap slam stomp toot honk clank clatter rattle jingle click snap drum bang hoot:
  - The sound is sharper than you expected, and is a moment dying away.
  - It makes a good, carrying noise.
lick suck sip nibble chew bite taste swig:
  - The taste stays with you for some time.
  - It tastes much as it looks.
balance twirl bounce:
  - There is a bad moment early on, but you keep it going for a good few seconds.
  - It wobbles, steadies, and comes off rather well.
sit lie lean lounge sprawl slump sink curl perch recline:
  - It is tolerably comfortable, for now.
  - It takes the weight off your feet.
kneel crouch squat crawl stoop duck:
  - Things look a little different from down here.
  - Your knees have something to say about it.
dry knead tidy straighten sharpen tighten smooth plump mop brush comb splice stack arrange wind adjust unlace:
  - You make a tidy job of it.
  - It is soon done, and done properly.
spin:
  - It goes round a good few times, slows, and comes to rest.
work pump crank:
  - It moves, and makes its noise, but you get nothing out of it.
puff fan waft flap:
  - The air stirs, and settles again.
sprinkle scatter strew crumble:
  - It lies thinly where it fell.
copy imitate mimic strut march swagger lumber prowl:
  - You have the manner of it after a step or two.
warm toast thaw:
  - The warmth creeps in by degrees.
build fashion rig model weave plait:
  - It is rough work, but anyone could see what it is meant for.
  - It holds together, so long as nobody breathes on it.
hop jump skip leap:
  - You land more or less where you meant to.
