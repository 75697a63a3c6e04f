# The moves. Each is settled by the function of its name in this package, and has examples in examples.yaml.
#
# gist: how it is put to the player.
# like: a world's rules for these verbs come first.
# is:   applied  `VERB X PREPOSITION Y` is done to Y, with X.
#       idle     it changes little, so any firmer reading of the line wins.
#       shown    it is made for an audience, and needs no object.
#       grave    it can't be taken back, so an unsure reading asks first.
#       sighted  it can't be done in the dark.
# cues: a verb, and then whatever else must follow it, in order. `|` parts alternatives. The cue with most parts wins,
#       and then the earliest. A leading `!` wins even over a stock verb that has read the whole line.
#       These stand for what the clause names, in any order:
#       @person  @self (body or clothes)  @thing  @bulky (a thing that can't be carried)  @tool (after `with`)
#       @alone (nothing but the player)  @two (things)  @bare (no direct object)  @unlisted (scenery or stuff)
#       @distant (out of reach)  and @cloth, @smear, @wet, @flame, @lit, @long, @instrument, @ground.
disguise:
  gist: disguise yourself
  is: [shown]
  cues:
    - disguise|camouflage|masquerade
    - dress up|as
    - pull|put|draw|tug|turn|flip|raise|yank hood|collar|scarf|hat|cap up|down|low|over
    - pull|put|draw|tug|turn|flip|yank up|down hood|collar|scarf|hat|cap
    - raise hood|collar
    - hide|cover|mask|blacken|dirty|muddy|veil face|features|identity
    - smear|rub|daub|put|wipe|spread|wrap|tie|paint|streak|plaster on|over|across|onto|around|round|into my face|cheeks|forehead|clothes
    - dust|powder|darken|whiten|smudge @self @smear
    - change|alter appearance|looks
    - turn coat|jacket|cloak inside
    - wear|use as disguise|mask
restore:
  gist: undo what was done to {}
  like: [untie, mend]
  cues:
    - untie|unwedge|unjam|unblock|unfasten|untangle|unbind|unlash|unhook|detach|dismantle|disassemble|separate|right|mend|repair|fix|loosen|unscrew|unfold|uncover
    - "!take|pull|pick apart @thing"
    - "!set|stand|put|turn|lift|pick|tip|heave upright|back up|upright @bulky"
    - set|stand|put|turn|lift|pick|heave upright @thing
    - stand|set up @bulky
    - "!remove|drop|lose|ditch|take disguise"
    - smooth|flatten|straighten @thing
topple:
  gist: knock over {}
  like: [push]
  is: [grave]
  cues:
    - topple|overturn|upset|capsize|trip|upend|tip
    - "!knock|tip|push|kick|shove|bowl|heave|pull|tilt|barge|bump over @bulky"
    - "!turn|flip|roll over @bulky"
    - knock|tip|push|kick|shove|bowl|nudge|bump over @thing
    - knock|push|shove|bowl over|down @person
    - flip @bulky
    - turn|flip upside @bulky
    - "!knock|sweep|bat off|onto @two"
    - knock|pull|push down @thing
    - knock|push off @thing
    - knock|flick|swipe|snatch|whip off @person
    - send flying|crashing @thing
force:
  gist: force {}
  like: [force]
  is: [grave]
  cues:
    - force|pry|prise|prize|lever|jimmy|jemmy|wrench|ram|barge|shoulder|uproot|dislodge|wrest
    - pick lock|padlock
    - kick|break|bash|smash|batter|bust|knock|beat|shove|boot in|down|open @bulky
    - rip|tear|yank|pull|work|twist|knock|take off|out|loose|free|away|from @bulky
    - rip|yank|pull|work|twist off|loose|free @unlisted
    - throw|hurl|fling|launch|slam myself|weight|shoulder|body at|against|into
    - put|lean|drive shoulder|weight|boot|back @bulky
    - "!lean|bear on|against weight|strength|might @thing @bare"
    - charge|run|crash|slam at|into @bulky
break:
  gist: break {}
  like: [break, attack]
  is: [grave]
  cues:
    - break|smash|shatter|destroy|wreck|demolish|bust|crush|vandalize|vandalise|trash|splinter|sabotage|pulverize|ruin
    - snap|crack|trample @thing
    - stomp|stamp on|flat @thing
cut:
  gist: cut {}
  like: [cut]
  is: [grave]
  cues:
    - cut|slice|chop|saw|snip|sever|slash|hack|slit|whittle|tear|rip|shred|puncture|deflate|pierce|trim|shave
burn:
  gist: set fire to {}
  like: [burn, light]
  is: [grave]
  cues:
    - burn|torch|scorch|singe|incinerate|ignite|melt|char|kindle|heat
    - set|light|start|make|build fire|alight|ablaze|aflame|bonfire|campfire
    - set fire to @thing @two
    - light @thing
    - hold|put|touch|drop|throw|toss|feed to|over|in|into @flame @two
strike:
  gist: hit {}
  like: [attack, knock]
  is: [grave]
  cues:
    - hit|strike|whack|thump|bash|kick|punch|smack|bang|hammer|pound|beat|wallop|clobber|thwack|slap|club|boot|batter|headbutt|stab|bonk|clout|belt|bop|jab
    - swing|lunge at @thing
    - spar|fence|attack @thing
    - practise|practice on|against @bulky
throw:
  gist: throw {}
  like: [throw]
  is: [grave]
  cues:
    - throw|toss|hurl|fling|chuck|lob|pitch|skim|pelt|sling|launch
    - flick|kick|skip at|toward|into|across|down @two
    - roll at|toward|across|down @two
    - blow|flick|kick|sprinkle|dump in|at|into|on|over @smear @person
    - flick|kick at|toward @thing @person
    - throw|toss|fling|hurl at|into|off @self @cloth @bulky
    - flick|skip|kick pebble|stone|rock|coin|penny
    - play catch
climb:
  gist: climb on {}
  like: [climb]
  cues:
    - climb|clamber|scale|mount|scramble|shin|shinny|shimmy|vault|hurdle|straddle
    - stand|step|get|hop|jump|leap|balance|perch on|onto|upon|atop|top @thing @bare
    - jump|leap|hop|step over|across @thing @bare
    - "!get|step|hop|jump|come|climb down|off @alone"
    - get|step|hop|jump down|off @thing @bare
    - take|make jump|leap|vault at|over|onto @thing
    - haul|pull|hoist|lift|heave|boost myself
squeeze:
  gist: squeeze into {}
  like: [enter]
  cues:
    - "!crawl|wriggle|squirm|worm|slither|squeeze|creep|slide|roll|scoot|lie under|beneath|underneath|behind|between @bulky @bare"
    - "!squeeze|crawl|wriggle|squirm into|inside @bulky @bare"
    - crawl|wriggle|squirm|worm|slither|squeeze|slip|wiggle|edge|fit|cram through|into|in|inside|past|under|between @thing @bare
    - sneak|go|walk|get|slip|edge|sidle|crouch|squat|lurk behind @bulky @bare
    - get|climb|hop|jump|curl|step|lie|dive|duck|shelter|hide in|into|inside|under @thing @bare
mark:
  gist: mark {}
  like: [write]
  is: [applied, sighted]
  cues:
    - mark|write|scrawl|scribble|inscribe|engrave|etch|doodle|graffiti|chalk|paint|daub|smear|deface|sketch|notch|jot|autograph|dirty|stain|carve|sign
    - draw|scratch|score|gouge|trace|chisel on|onto|into|in|across @thing
    - scrape line|mark|cross|arrow|name|initials
    - cut|leave|make|put|add|scratch|draw initials|name|notch|mark|cross|arrow|x|handprint|message
    - forge|alter|change|amend|falsify|cross in|on|out @thing
    - draw picture|map|arrow|circle|line|face|cross|portrait|x
    - rub|spread|wipe|dab|dust|put on|over|across|onto|round|around @smear
    - circle|underline|ring|tick on|in @paper
    - coat|cover|plaster @smear @tool
soak:
  gist: wet {}
  like: [pour]
  is: [applied]
  cues:
    - soak|drench|wet|dampen|moisten|splash|pour|spill|dunk|dip|spray|squirt|sprinkle|douse|water|slosh|submerge|flood
    - fill|refill @wet
    - dribble|drip|trickle|dab @wet
    - throw|toss|tip|empty|dump|fling|flick|drip on|over|at|onto @wet
clean:
  gist: clean {}
  like: [rub]
  is: [idle]
  cues:
    - clean|polish|wipe|scrub|wash|rinse|buff|erase|dust|sweep|shine|mop|tidy|dry
    - rub|brush|scrape|peel @thing
    - rub|brush|scrape|blow off|out|away @thing
    - scrape|wipe|brush|rub off|from on|against @thing @self
dig:
  gist: dig at {}
  like: [dig]
  is: [sighted]
  cues:
    - dig|excavate|burrow|unearth|bury|shovel|tunnel
wedge:
  gist: wedge {}
  like: [cover]
  is: [applied]
  cues:
    - wedge|jam|block|barricade|chock|obstruct|plug|clog|bung|bar|brace
    - stuff|cram @tool @two
    - stuff|cram under|beneath @two
    - stuff|cram in|into|up|through @self @cloth @bulky
    - build|make|form barricade|barrier
    - prop open|shut|closed
    - stuff|ram|cram|shove in|into|up|through @two
cover:
  gist: cover {}
  like: [cover]
  is: [applied]
  cues:
    - cover|drape|wrap|shroud|veil|smother|muffle|blindfold|conceal
    - "!throw|toss|put|spread|lay|pull|hang|fling|place over @cloth @two"
    - put|hang|throw on|onto|around|round @cloth @self @bulky
    - pile|heap|spread on|over|onto @two
    - cover @cloth @smear @tool
tie:
  gist: tie {}
  like: [tie]
  cues:
    - tie|lash|bind|fasten|knot|attach|strap|tether|hitch|loop|chain|secure|gag|tape
    - wrap|wind|hook|rope around|round|onto|to @long @two
combine:
  gist: make something of {}
  like: [make, tie]
  cues:
    - combine|join|craft|fashion|assemble|improvise|construct|build|rig|connect|glue
    - make|create|turn from|out|with|using|into @thing
    - put|stick|fit|tape together
shape:
  gist: reshape {}
  like: [squeeze]
  cues:
    - fold|crumple|scrunch|crease|bend|knead|mould|mold|wring|braid|plait|squash @thing
    - roll|ball|twist|screw up|into @thing
    - fold|bend|twist|shape|mould|mold|roll|weave|plait|knot|tie|form|work|pat into @thing
    - shape|mould|mold|sculpt|model|weave|plait|form out|from @thing
reach:
  gist: reach {}
  like: [reach]
  cues:
    - reach|hook|snag|lasso|fish|stretch @thing
    - "!reach|hook|snag|lasso|fish|stretch|poke|prod @distant @thing"
    - "!take|get|grab|pull|knock|fetch|retrieve|lift|poke|nudge|drag @distant @tool"
    - "!knock|pull|get|bring|poke down|off @distant @thing"
    - jump|leap for|up @distant
move:
  gist: move {}
  like: [push, pull]
  cues:
    - move|drag|push|pull|shove|haul|shift|slide|wheel|tow|heave|lug|scoot|manoeuvre|maneuver|rearrange|tug|yank|budge
    - roll @bulky
    - "!lock|shut|put|stuff|throw|toss in|into @person @bulky"
    - drag|push|pull|shove|haul|move|slide|wheel|carry|put|place|set|position under|beneath|against|to|toward|across|beside|next|front|by|below @bulky @two
    - grab|seize|grapple|wrestle|restrain @person
lift:
  gist: lift {}
  like: [take]
  cues:
    - lift|hoist|raise|carry|grab @bulky
    - pick up @bulky
    - skim|pull off|up @unlisted
    - take|grab|pick|scoop|gather|collect|get|pluck|pocket|find|pinch|borrow|swipe|fetch|steal @unlisted
inspect:
  gist: look closely at {}
  like: []
  is: [idle, shown]
  cues:
    - inspect|examine|study|scrutinize|scrutinise|probe|peer|squint|peek|peep|feel|touch|weigh|heft|measure|sniff|smell|listen|eavesdrop|test|check|count|compare|investigate|look|search
    - run|pass|trace|slide|brush hand|hands|finger|fingers|thumb|fingertips|palm @thing @self
    - go|rifle|feel through pocket|pockets @thing
    - put|press|hold|lay|cup|place ear|eye|nose @thing
    - "!hold|lift|raise|tilt|angle to|against|toward light|sun|sky|lamp|lamps|lantern|window|bulb @thing"
    - "!hold|lift|raise up to|against @lit @two"
    - shine|point|hold|play on|at|into|over|under|near|close @lit @two
    - pick|sift|rummage|root|rifle|sort|leaf|flick|thumb|hunt through|among|for @thing
    - rake|comb|nose|grope|poke|dig through|around|among @bare
    - pat down @person
    - turn|empty out pocket|pockets
    - peel|fold|roll|turn back|up carpet|rug|mat|cloth|tablecloth
    - follow|trace trail|track|tracks|footprints|prints
    - memorise|memorize|watch|observe|note|taste @thing
    - read @unlisted
    - shine along|across|around|through|down|behind|on|at|into|under|over @thing
    - tap|knock|rap hollow|secret|hidden|loose
    - stick|put|poke|slip hand|arm|finger|fingers|head in|into|inside|under|behind @thing
    - crouch|kneel|bend|squat|stoop|lean look|examine|inspect|study|peer|check
feign:
  gist: put on an act
  is: [shown]
  cues:
    - pretend|feign|fake|impersonate|faint|swoon|malinger|simulate
    - act|play|look|appear|seem dead|drunk|sick|ill|hurt|injured|lost|innocent|casual|natural|dumb|busy|asleep|mad|crazy|important|official|confused|nonchalant|surprised|scared|like|as
    - collapse|limp|stagger @bare
    - pose as
    - clutch chest|stomach|heart|leg
distract:
  gist: make a distraction
  is: [shown]
  cues:
    - distract|divert|lure|sidetrack
    - create|cause|make|stage|start|provide distraction|diversion|scene|commotion|fuss|racket|ruckus|disturbance|noise|noises
    - draw|get|catch|attract|grab attention|eye
    - keep busy|occupied|talking|distracted
    - "!point behind @person"
perform:
  gist: put on a show
  like: []
  is: [shown]
  cues:
    - perform|juggle|recite|mime|busk|serenade|dance|sing|yodel|rap|breakdance|moonwalk|waltz|entertain|declaim|cartwheel|somersault|backflip|pirouette|imitate|mimic|improvise|beatbox|preach
    - do|perform|try|turn|attempt|execute|give|put|show|break|strike|deliver|make|tell dance|jig|trick|tricks|cartwheel|cartwheels|handstand|headstand|somersault|backflip|flip|impression|impersonation|show|routine|speech|performance|song|poem|story|tale|sermon|splits
    - play|strum|pluck|blow|bang|beat @instrument
    - play|drum|whistle|hum|beat tune|song|melody|rhythm|solo|march|shanty
    - walk|stand on hands|head
place:
  gist: put {} down
  like: [put]
  is: [idle]
  cues:
    - scatter|strew across|on|over|around|about @thing
    - sprinkle|scatter|empty|tip across|on|over|around|onto @smear
    - stack|pile|arrange|sort|line @thing
    - pin|nail|tack|hang|lean|prop|tuck|stash|stack|plant|post|tape @thing @two
    - put|place|set|lay|leave|stick|slip|slide|hide|balance|rest|drop|stand|position|arrange @two
    - put|place|set|stick|pin|tuck|hang|wear|slip|slide|hide on|behind|over|in|into|up|inside my @thing
    - slap|smack|clap|plonk on|onto @unlisted
    - slap|slam|plonk|plunk|smack|bang|throw|toss down on|onto @two
handle:
  gist: fiddle with {}
  is: [idle]
  cues:
    - shake|rattle|jiggle|wiggle|twirl|spin|swing|flourish|brandish|wave|flip|flick|tap|poke|prod|drum|rock|fiddle|toy|play|tinker|squeeze|turn|twist|blow|balance|bounce|roll|nudge|stir|ring|work|crank|pump|wobble|rap|knock|fan|raise|hold|aim|point|clutch|grip|dangle|open|close|shut|press|practise|practice|flash|shine|honk|sound|click|wind|pluck|jingle|swish|wield|coil|stoke|sharpen|whet|warm|angle|tilt|reflect|swap @thing
    - swing|hang|dangle from|off @thing
    - throw|fling|jerk|ease|pull|push|swing|slide|yank open @unlisted
    - draw curtain|curtains|blind|blinds
    - use|wear as @thing
    - balance|spin|twirl on @thing
gesture:
  gist: make a gesture
  is: [idle, shown]
  cues:
    - wave|bow|curtsy|nod|shrug|wink|smile|grin|frown|scowl|glare|glower|sneer|snarl|growl|sigh|yawn|stretch|salute|beckon|point|clap|kneel|crouch|squat|pace|strut|swagger|stomp|stamp|loom|tower|lean|lounge|slouch|pose|flex|shiver|shudder|fidget|twiddle|facepalm|blush|gasp|groan|hum|whistle|laugh|giggle|cry|spit|howl|bark|meow|moo|quack|roar|hiss|skip|hop|jump|spin|twirl|stare|gaze|pat|stroke|hug|kiss|nuzzle|meditate|exercise|loiter|tiptoe|march|jog|bask|sunbathe|smirk|pout|wince|cower|tremble|gesture|gesticulate|wiggle|waggle|lick|sit|lie|sprawl|admire|toast|mutter|sneeze|cough|burp|snort|gulp|blink|breathe|inhale|ruffle|tickle|nudge|poke|tap|prod|eye|ogle|mock|pinch|tousle|flirt|gawk|daydream|relax
    - challenge wrestle|wrestling|race|duel|contest|game|fight @person
    - crack|scratch|rub|fold|cross|raise|shake|roll|tip|doff|touch|tap|snap|click|bite|chew|pick|hold|clench|wring|puff|stick|cup|shade|shield|close|cover|straighten|adjust|smooth|tug|tie|dangle|throw|put|lift|lower|hang|bury|narrow|bare|drum|square|warm|blow|clear|comb|run|button|pull|turn|tilt|cock|kick|slap|pinch|get|drop|fall|plant|spread|open|extend|offer|clasp|flap|swing|pump|punch|beat|thump|rest|place|prop|press|wag|bat|thumb|lay @self
    - take|remove|pull|kick|slip off @self
    - "!lean on|against|over @thing @bare"
    - strike|make|pull|give|do|take|blow|flash pose|face|faces|thumbs|salute|bow|curtsy|twirl|spin|pushups|ups|jacks|stretches|kiss|look|grin|smile|wink|nod|wave|five|tantrum|squats|raspberry|wish
    - "!stroll|saunter|amble|strut|pace|circle|wander|walk|run|jog|march|skip around|round|past|circles|laps @bulky"
    - make myself comfortable|small|home|tall|big|presentable @alone
    - give|offer five|piggyback|thumbs|handshake|wink|smile|nod|salute|look|bow @person
    - throw|have tantrum
    - throw|fling myself flat|down|behind|prone @self
    - go|get|drop down knee|knees @self
    - bump|brush|stumble into|against|past @person
    - "!lie|sprawl|stretch flat|prone|stomach|belly"
    - sneak|creep|tiptoe|sidle|step|stand behind @person
    - slide|roll|skid|skate down|along|across @bare
    - stand|stay still|tall|straight|tiptoe|attention|leg|guard
    - run|walk|spin|turn|roll circles|circle|around|backwards|spot @alone
