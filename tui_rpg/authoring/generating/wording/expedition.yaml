# Wording for expeditions. It names no setting. $goal is the prize or the captive, and $sanctum is where that is.
# $gate, $tool and $terrain may be plural, so no verb agrees with them.

# The opening
blurb:
  - An expedition from $edge to $deep, with too little money and not much time.
  - Somebody has to go from $edge to $deep, and come back. It appears to be you.
  - A long road to $deep, several ways along it, and something to decide at the end.
  - They are waiting at $edge for what you bring back from $deep.
sent_for:
  - This is $edge, where $patron is looking for somebody to go to $deep.
  - At $edge, $patron has asked everyone else to go to $deep, and has now sent for you.
  - You have come to $edge because $patron needs someone to reach $deep and return.
  - Here at $edge, $patron has an errand to $deep, and nobody to run it.
first_moves:
  - ASK people ABOUT things, SEARCH likely places, and try whatever seems sensible. JOURNAL and MAP keep track, and HINT is free.
  - After that, ASK people ABOUT the road, SEARCH as you go, and say what you do in your own words. There is a MAP, a JOURNAL and a free HINT.
  - People can be ASKed ABOUT things, and places SEARCHed. Most obstacles give way to a good idea. Use MAP, JOURNAL and HINT freely.
  - Then ASK around, SEARCH odd corners and improvise. MAP shows where you have been, JOURNAL what you know, and HINT what to try.
summary:
  - $patron needs somebody to reach $deep, and come back.
  - There and back to $deep, for $patron.
  - What $patron wants is in $deep, which is a long way off.
  - An errand for $patron, as far as $deep.
called_back:
  - $patron calls you back before you have gone three steps.
  - You are stopped by $patron, who has not finished with you, or begun.
  - $patron gets in front of you.
  - It would help to know where you are going, and $patron says so.
route:
  - You'll have to cross $wilds to reach $deep.
  - Between here and $deep you've $wilds to get through.
  - It's $wilds first, and $deep after.
  - Nobody gets to $deep except by way of $wilds.
scattered:
  - The place you want is $sanctum, and it's hidden. The directions are in $count parts, one known here and one in each country on the way.
  - Then you must find $sanctum, which nobody does by looking. There are $count parts to the directions, and each stretch of the road keeps one.
  - You're making for $sanctum. No one person knows the way in, so you must pick up the directions as you go, in $count pieces.
  - The way into $sanctum was split $count ways, for safety. Each place you pass through has its share of the directions.
first_part:
  - Ours is with $name, at $post.
  - Begin with $name, at $post, who won't tell me.
  - $name has the first, and is generally at $post.
  - Get ours out of $name before you leave. Try $post.
outfit:
  - $trader sells gear at $stall, and your purse won't stretch to all of it.
  - See $trader at $stall for gear, and choose carefully.
  - What money there is, you have. $trader will take it off you at $stall.
  - For gear there's $trader, at $stall, who gives no credit.
recommends:
  - And take $name, if you want company.
  - You could do worse than ask $name along.
  - $name would go with you, if asked.
  - I shouldn't go alone. Ask $name.
no_more_money:
  - There's no more to give you, before or after.
  - You've had all that could be scraped together.
  - If I had more, I'd have hired two of you.
  - We went round everyone twice for that much.
unready:
  - You stop short. You haven't yet got the part of the directions that $name knows, and it is a long way to come back. Go again if you mean it.
  - One foot over the boundary, you remember that $name has some of the directions, and you have not. Go again to leave regardless.
  - You will need what $name knows of the directions sooner or later, and sooner is nearer. Go again to leave without it.
  - It strikes you that you are leaving without the directions that $name keeps. Go again to do so anyway.

# The map
bearings:
  - From here you can go $ways.
  - The way leads $ways.
  - You could make your way $ways.
  - It is possible to go $ways.
  - Travellers go $ways.
  - Your road runs $ways.
way_to:
  - That way lies $place.
  - Going $way would bring you to $place.
  - It leads $way, to $place.
  - You would come to $place.
homeward:
  - This is a side of $terrain that you missed on the way out, and home is $way.
  - You are in $terrain again, a good deal further on than seems fair. Home lies $way.
  - By the look of it you are back in $terrain, and should keep going $way.
  - You are crossing a corner of $terrain here, and must go on $way.
short_cut:
  - The short cut runs a long way, and all of it downhill.
  - You follow the short cut until you have lost all sense of where it can be going.
  - It is narrow, and remarkably straight. Whoever made it wanted to get home.
  - You go a great distance with your head down, and come out blinking.
  - The short cut passes under everything that gave you so much trouble.
last_step:
  - The last of it is a slither that nobody could climb, which is why you were not sent this way.
  - You let yourself down a final drop. There will be no going back up it.
  - It ends in a jump, of the kind that works in one direction.
  - You come down the last stretch sitting, and see why it is never used for going out.
  - One long slide, not to be undone, and you know where you are.

# The pack and the stall
knife_name: [belt knife, clasp knife, sheath knife, old knife]
knife:
  - Good for cutting, wedging and, at a pinch, argument.
  - It has been sharpened to about half its first width.
  - Short, stout and used for everything.
  - You have cut, prised and jammed things with it, and eaten off it afterwards.
  - The handle has taken the shape of your hand.
fire_name: [firelighter, pocket firelighter, battered firelighter, dented firelighter]
fire:
  - It gives a flame at the third try, in any weather.
  - Enough to set something alight, though not to see by.
  - It will burn most things, starting with your thumb.
  - A small, reliable flame, kept dry.
  - It has never failed you, and has often kept you waiting.
flask_name: [water flask, drinking flask, travelling flask, stoppered flask]
flask:
  - Full, and easily filled again.
  - It holds enough to drink, or to give something a wetting.
  - The water tastes of everywhere that you have been.
  - Heavy with water, which you will be glad of.
  - It sloshes in time with your walk.
sip:
  - You take a mouthful, and leave the rest.
  - You drink a little. It is wet.
  - One swallow, for now.
  - You drink, and put the stopper back.
blanket_name: [rolled blanket, thick blanket, patched blanket, grey blanket]
blanket:
  - Large enough to cover you, or something else.
  - It has been a bed, a roof and a sack.
  - Close-woven, and smothers most things.
  - It smells of smoke and of you.
  - There is more mending in it than blanket.
food_name: [ration pack, packed meal, day's ration, cold supper]
food:
  - Dull, dense and restoring. Eat it when you are hurt.
  - It would put you back on your feet after a bad knock.
  - Made to keep, and it has. It will mend some of what the road does to you.
  - One solid meal, best saved until you are the worse for wear.
sells:
  - If it's gear you want, I have $wares.
  - I can sell you $wares. Ask me about the gear.
  - There's $wares for sale, if you're going.
  - You'll be wanting gear. I've $wares.
ware_light:
  - You'll want $tool for the last stretch, in $terrain, where it's pitch dark.
  - They say the end of the road in $terrain is unlit, hence $tool.
  - Take $tool, or finish your trip to $terrain by feel.
  - There's a dark bit at the far end of $terrain. That's where you'd miss $tool.
ware_tool:
  - For $gate, in $terrain, there's nothing like $tool.
  - If you meet $gate in $terrain, you'll wish you had $tool.
  - People take $tool on account of $gate, in $terrain.
  - With $tool you needn't fear $gate, out in $terrain.
  - I stock $tool because of $gate. That's in $terrain.
buys:
  - I buy oddments too, if you're short.
  - Short of money? Bring me any trifle that's lying about.
  - And I'll give a little for whatever you pick up.
  - I also buy, within reason, and some way beyond it.
tool_sold:
  - $name sells $tool, back where the road starts.
  - You'd get $tool from $name, for money.
  - The one to see for $tool is $name, before setting out.
  - $name had $tool for sale.
tool_earned:
  - $name has $tool, and would trade for a favour.
  - Do $name a good turn, and you might be given $tool.
  - $name keeps $tool, and isn't selling, but can be obliged.
  - For $tool, get on the right side of $name.
tool_hidden:
  - Somebody left $tool $where, at $place.
  - Look $where at $place for $tool.
  - The last people through stowed $tool at $place, $where.
  - You may still find $tool at $place, $where.
gift:
  - Have this. You'll want it for $gate.
  - Take this with you, in case of $gate.
  - One good turn. This is for when you meet $gate.
  - Here. It'll see you past $gate.
want_near:
  - You might try $place.
  - I'd begin at $place, if I could get away.
  - Somebody said to look round $place.
  - I keep thinking of $place, I don't know why.
  - There's only $place left to try.
want_seen:
  - If $name wants $thing, look $where, at $place.
  - I saw $thing $where, at $place. I didn't like to tell $name.
  - $name never looks properly. Try $where, at $place.
  - Still on about $thing? Tell $name to look $where, at $place.

# The companion
would_come:
  - I'd come with you, if you asked.
  - If you're taking anyone along, I'm free.
  - Ask me to come, and I will.
  - You've only to say come with me.
volunteers:
  - If you're going for $patron, I could come along. You need only ask.
  - I hear $patron has found somebody. Ask me along, if you'd like company.
  - So you're the one $patron is sending. I'd come, if I were asked.
  - That errand of $patron's wants two. Say the word, and I'll come with you.
joined:
  - $name falls in beside you. Ask $him about anything that bars your way.
  - $name is coming too, and can be asked about whatever stops you.
  - You have $name with you now. When something is in the way, ask $him about it.
  - $name picks up a bundle that was packed already. At an obstacle, try asking $him.
beside:
  - $name is with you.
  - $name is close behind.
  - $name is having a look round.
  - $name waits to see what you will do.
  - $name is at your elbow.
  - $name is getting $his breath back.
  - $name has kept up.
with_you: [Still here., I'm with you. Which way?, Ready when you are., "Lead on, then.", Right behind you.]
walks_out:
  - $name gets up, looks at you for some time, and leaves for good.
  - That is the last that you see of $name.
  - $name has had enough of you, and goes.
  - $name limps off, and does not look round.
could_do:
  - I could manage $gate. Just ask.
  - Ask me about $gate. It's my sort of thing.
  - Shall I see to $gate? You've only to ask.
  - If you want $gate dealt with, ask me.
my_line: [Stand back a bit., Leave it to me., Give me a moment., Hold my things., "Watch, then."]
advice:
  - I've no knack for $gate. You might try $how, and I'll lend a hand.
  - Looking at $gate, I'd think of $how. It would be slow.
  - Not my line, $gate. What about $how?
  - Failing anything cleverer, we could get past $gate by $how.
would_toil:
  - Or tell me to clear it, and I'll do it and sulk.
  - I'll clear it alone if you order me to, but I shan't thank you.
  - Tell me to force a way and I will, under protest.
  - You could make me clear it. I'd remember that.
toils:
  - $name gets the better of $gate in the end, with no knack and no help, and wants you to have noticed.
  - You sit and watch while $name struggles with $gate. The way is opened, and there is a coolness.
  - $name deals with $gate by sheer persistence, and is short with you afterwards.
  - It is not the work that $name came for. The way past $gate is cleared, in a pointed silence.
beast_advice:
  - We could distract $gate, or bribe it. I'll fight if you tell me to.
  - I'd sooner distract $gate than hit it.
  - Somebody round here will know what would tempt $gate. Otherwise, make a diversion.
  - Creep past $gate, or draw it off. Fighting's a poor third.
by_force: [main force, forcing a way, breaking through, brute strength]
by_cutting: [cutting through, using the knife, hacking a way, some work with a blade]
by_fire: [burning a way, using fire, putting a flame there, setting a light]
by_water: [pouring water there, using the flask, a good soaking, wetting things down]
by_digging: [digging, digging through, burrowing, digging with our hands]
by_reach:
  - reaching across or climbing over
  - a long reach, or a climb
  - going over, by a stretch or a scramble
  - climbing, or a good long reach
by_squeezing: [squeezing through, crawling, wriggling through, breathing in and squeezing]
by_covering: [covering things up, spreading the blanket, using the blanket as a cover, smothering the trouble]
by_jamming:
  - wedging something in place
  - wedging or tying something
  - jamming something in
  - wedging it with whatever is about

# Obstacles and beasts
look_closer:
  - A closer look at $gate might suggest something.
  - You will have to do something about $gate, or go round.
  - It may be worth examining $gate.
  - There must be more than one way of dealing with $gate.
beast_ways:
  - You might tempt $gate, or distract it, or fight.
  - It will take bait, a diversion or a fight to shift $gate.
  - Perhaps $gate could be distracted, or crept past.
  - Short of fighting $gate, you need to give it something else to think about.
toil:
  - Doing it the hard way has taken a long time, and you will remember $gate.
  - You have lost a good deal of time over $gate.
  - It is much later than when you first met $gate.
  - There was surely a quicker way past $gate.
toil_shared:
  - It is slow work, though $name does half.
  - It takes a while, and would have taken twice that without $name.
  - $name lends a hand, and you lose less time than you might have.
  - Even with $name helping, some time has gone.
lured:
  - You wait a long while, to be sure that $gate will not be back.
  - It took a great many tries to interest $gate, and time has gone by.
  - You lie low until $gate must be far off, which is slow.
  - Getting rid of $gate has used up a good deal of time.
behind:
  - You come on $gate from behind, where it is the work of a moment to clear the way.
  - From this side you make short work of $gate.
  - Taken from the rear, $gate can be dealt with in passing.
  - You meet $gate from the easy side, and leave the way open.
beast_behind:
  - You come up behind $gate, which is so put out that it leaves.
  - Nothing has ever approached $gate from this side. It bolts.
  - You surprise $gate from the rear, and it makes off.
  - Finding you behind it, $gate gives up the position.
spotted:
  - Knowing what to look for, you pick out $lever.
  - There is $lever, just as you were told.
  - You would never have noticed $lever if you had not heard.
  - You look about for $lever, and are not disappointed.
recovered:
  - When things have settled, you find that you can have $thing back.
  - You get $thing back, carefully, and nothing stirs.
  - You put something less useful in the place of $thing, which you will want again.
  - Once it is safe, you retrieve $thing.
no_need:
  - You have dealt with $gate already.
  - There is no more to be done about $gate.
  - Best leave well alone, now that you are past $gate.
  - You have had all the trouble that you are going to from $gate.
tool_in_hand:
  - This looks like the moment to use $tool.
  - You remember that you are carrying $tool.
  - You look at $gate, and then at $tool.
  - It was for $gate, presumably, that you brought $tool.
bait_fact:
  - With $tool, $gate can be drawn off.
  - The thing to tempt $gate with is $tool.
  - Offer $tool to $gate, and the way is clear.
  - Nothing shifts $gate like $tool.
warns:
  - At $place you'll meet $gate.
  - Look out for $gate, at $place.
  - If you go by $place, there's $gate to think of.
  - People get as far as $place, and then it's $gate.
  - The trouble with $place is $gate.
no_warning:
  - Nothing that you won't see coming.
  - I don't go far enough to know.
  - Keep your feet dry, and ask the next person.
  - Only the usual, and plenty of it.

# Tolls
toll_presence:
  - Nobody goes $way without paying $him.
  - The way $way is $his, and there is a toll.
  - There is a toll on the way $way, and you are looking at its collector.
  - To go $way you must settle with $him.
toll_blocked:
  - $name steps into your path.
  - $name is there before you, with a hand out.
  - You find $name in the way.
  - $name coughs, and does not move.
toll_demand:
  - It's $price to go $way.
  - Going $way? That's $price.
  - I keep the way $way, and it costs $price.
  - Everyone who goes $way pays me $price.
toll_terms:
  - Or do me a favour, or give me a good reason, or go round.
  - I've been known to take a favour instead, or a sad story.
  - There's another way, if you like trouble. Or you could try persuading me.
  - Friends go free, and I've a favour wants doing.
toll_paid: [That's the lot. On you go., Much obliged. It's good for both ways., All correct. Mind how you go., Paid. I'll know you again.]
toll_waived:
  - Go through, then, and don't tell anyone it was free.
  - No charge. I didn't see you.
  - You can pass. Put your money away.
  - We'll forget the toll, this once.
toll_short:
  - You haven't $price. $name might be persuaded, or done a favour.
  - $name wants $price, which is more than you have. There is always pleading.
  - Your purse does not run to $price. You could try talking $name round.
  - It is $price or nothing with $name, unless you can think of something to say.

# The directions
number: [nine, eleven, twelve, fourteen, seventeen, twenty, thirty]
part_place:
  - The way to $sanctum starts from $place.
  - Whoever wants $sanctum must first stand at $place.
  - It is from $place that $sanctum is reached.
  - Look for $sanctum at $place, and nowhere else.
part_spot:
  - The pointer that shows the way to $sanctum is $where.
  - For $sanctum, take your line from the pointer $where.
  - A pointer was left $where, and it is aimed at $sanctum.
  - The last clue to $sanctum is a pointer, $where.
part_count:
  - From the pointer it is $count paces to the way into $sanctum.
  - Go $count paces from the pointer, and $sanctum is at hand.
  - The way into $sanctum can be seen only from $count paces past the pointer.
  - For $sanctum, count $count paces from the pointer, and stop.
part_hand:
  - At the end of the pacing, $sanctum is on your $hand hand.
  - When the count runs out, turn $hand for $sanctum.
  - The last turn before $sanctum is to the $hand.
  - Bear $hand at the finish, or you will miss $sanctum by inches.
part_false:
  - The first opening that seems to lead to $sanctum is false, and the second is true.
  - The way into $sanctum is lower than anyone thinks to look.
  - The way into $sanctum shows only to someone who looks back.
  - Of two ways that offer, the worse goes to $sanctum.
way_known:
  - You have all the directions to $sanctum. At $place, search $spot.
  - The directions fit together. Search $spot at $place, and $sanctum can be found.
  - That is the whole way to $sanctum, beginning with a search of $spot at $place.
  - With every part in hand, you need only search $spot at $place to find $sanctum.
withholds:
  - I know my part of the way to $sanctum, and I keep it for friends. Persuade me, or do me a favour.
  - I don't give out the way to $sanctum just for the asking. You could talk me round, or be of some use.
  - Why should I tell a stranger about $sanctum? Give me a reason, or a hand.
  - What I know of $sanctum has to be earned, or begged for very nicely.
  - Everybody wants $sanctum, and nobody asks what I want.
or_pay:
  - Or there's money. It would take $price.
  - Failing that, pay me $price.
  - I could also be paid, if you have $price.
  - For $price I'd overlook all that.
  - Though $price would do instead.
confides:
  - Here's my part of the way, as it was given to me.
  - I'll tell you what I have, and you didn't get it here.
  - This is all I was ever told.
  - You may as well have my share.
  - Very well, and I'll say it once.
  - It's only a piece, but it's a true one.
ask_keeper:
  - It's $name who knows that, at $post.
  - You want $name for directions. Try $post.
  - I was never told. $name was, and is usually at $post.
  - Go to $post and ask $name, and good luck to you.
notes_at:
  - Or somebody who went before left notes at $place, $where.
  - Failing that, it's written down and hidden $where, at $place.
  - If $name won't say, look $where at $place.
  - The last traveller got it out of $him, and left a note at $place.
notes_name: [creased notes, stained notes, hurried notes, faded notes, crumpled notes, cramped notes]
notes:
  - Left by somebody who came this way before you, and meant to be read.
  - A few lines, in a hand that is getting worse.
  - Wrapped against the weather by someone who expected to be followed.
  - An earlier traveller's, and still legible.
  - Written on a knee, by the look of it.
  - There is not much to read, and it is all underlined.
notes_open:
  - To whoever comes next through $terrain.
  - What I learned in $terrain, at some cost.
  - Concerning $terrain, in case I do not come back.
  - I have had enough of $terrain, but note the following.
  - Set down in $terrain, while I remember.
cache_mark:
  - Somebody has scratched a small arrow near $spot.
  - A traveller's mark points at $spot.
  - There is a cross beside $spot, made on purpose.
  - An old mark draws your eye to $spot.
mark:
  - The kind that travellers leave where they have hidden something.
  - It means search here, in most places.
  - Made by someone who had something to leave behind.
  - It is an invitation to search.
too_little:
  - The way to $sanctum starts here, but you lack some of the directions.
  - Somewhere here is the way to $sanctum. Without all of the directions you could look for a year.
  - This is where the directions to $sanctum begin, and you have not got them all.
  - You could find $sanctum from here, if you had the rest of the directions.
threshold:
  - This is the place. The directions begin with a search of $spot.
  - You go over the directions, and your eye falls on $spot.
  - If the directions are right, it is time to search $spot.
  - Everything that you have been told comes down to $spot.
not_here:
  - You would need all of the directions, and to be where they begin.
  - Directions are no use until you have them whole and stand at their start.
  - You pace about a little. It takes every part, and the right place.
  - Not without all the parts, and not just anywhere.
way_opens:
  - You find the pointer $where, and pace it out. To the $way, where you had looked twice already, is the way into $sanctum.
  - The pointer is $where, as promised. You do exactly as you were told, feeling a fool, and there is the way to $sanctum, leading $way.
  - There is a pointer $where. One part of the directions hands you on to the next, until you are facing $way, and $sanctum is in front of you.
  - You take your line from the pointer $where, and count. The way $way into $sanctum was never shut, only very well placed.
way_open:
  - The way into $sanctum is $way.
  - Now that you know it, the way $way to $sanctum is obvious.
  - You can go $way, into $sanctum.
  - Going $way will bring you to $sanctum.
lit:
  - The last stretch is quite dark, and $light shows you several things that you would have fallen over.
  - You hold up $light as you go in, and step round a long drop.
  - It is black inside, and you are glad of $light.
  - With $light held out before you, the dark part is only a walk.
unlit:
  - The last stretch is quite dark. With nothing to see by, you find every edge in it.
  - You go in by feel, and part of the way by falling.
  - It is black inside, and lower than you are.
  - A proper light would have shown you the step.

# The signs and the choice
sign_noticed:
  - Have you had a proper look at $sign?
  - There's something odd about $sign.
  - I'd examine $sign, if I were you.
  - What do you make of $sign?
about_sign:
  - I've wondered about $sign. It doesn't fit what people say, does it?
  - Look hard at $sign, and then find another such. One alone proves nothing.
  - There's more like $sign along the road. Put two together.
  - Whoever left $sign knew more than $patron does.
your_choice:
  - I got you here. I'm not choosing about $goal as well.
  - $patron didn't know about this. It'll have to be you who decides.
  - Whichever you do about $goal, I'll say that I saw why.
  - Take your time over $goal. Nobody's chasing us now.
way_home:
  - From here you notice a short cut, leading OUT towards home. Until you hand over $goal, you can still change your mind.
  - There is a short cut OUT of $sanctum, not visible from the way you came. You could still think again.
  - As you turn, you see a short cut OUT of $sanctum, heading homeward. The other choice stays open behind you.
  - Whoever used $sanctum had a short cut home, and it leads OUT from here. Nothing is final until you face $patron.
altar_used:
  - You $verb $altar. It takes very little strength, considering.
  - You think of $patron, and $verb $altar anyway.
  - You $verb $altar, and it is done before you can think better of it.
  - After a long moment you $verb $altar. So that is that.
leaves:
  - You do not stay to watch. A short cut leads out of $sanctum, and you take it, with $patron still to be told.
  - There is nothing more for you in $sanctum. You leave by a short cut, working out what to say to $patron.
  - On the far side of $sanctum a short cut heads for home. You go, since $patron will have to hear it from you.
  - You turn your back on $sanctum, and find a short cut. It will get you to $patron sooner than you would like.
altar_idle:
  - That would do nothing without $goal here.
  - You would need $goal here for that.
  - Not while $goal is somewhere else.
  - First bring $goal back.
no_return:
  - You have made your choice in $sanctum, and it is best left alone.
  - What is done in $sanctum is done.
  - You have no more business in $sanctum.
  - It is $patron you must face now.
captive_comes:
  - If you ask it, I'll come. I hope $patron knows what it costs.
  - Very well. Take me to $patron, and don't let me look round.
  - I'll come, then. Walk quickly, before I think.
  - Home, then. I suppose that somebody had to say it.
captive_waits:
  - I suppose $patron wants me to come home.
  - You'll be from $patron. Are you going to ask me to come home?
  - If $patron sent you, it's about my coming home.
  - Say what $patron told you to say. I know what it is.
captive_torn:
  - But ask me to come home and I will. Otherwise there's $altar.
  - Still, I can't be the one to choose. Tell me to follow you, or see to $altar.
  - You know how it stands. It's home with you, or it's $altar.
  - I've argued it both ways. Say come home, or go to $altar.
awaited:
  - $patron has seen what you are carrying, and waits to be given it.
  - $patron looks at $goal, and holds out both hands.
  - All that is left is to give $goal to $patron.
  - $patron has stopped in the middle of a word, and is staring at $goal.
hands_over:
  - You hand over $goal.
  - There is nothing to say, so you hold out $goal.
  - You let $goal speak for you.
  - You set $goal down in front of $patron.
empty_handed:
  - $patron looks behind you, and then at your hands. You had better talk.
  - $patron is waiting for you to say something.
  - There is no putting it off. You must talk to $patron.
  - $patron has seen that you are back, and is waiting to be told why it is like this.
confession:
  - You tell $patron what you found in $sanctum, and what you did about it.
  - You give $patron the whole story, in order, with nothing improved.
  - It takes less time to tell $patron than you had hoped.
  - You explain about $sanctum. $patron lets you get to the end.

# The hurry
clock_starts:
  - From here on, time counts. Looking about is free, and STATUS shows how much has gone.
  - You are under way, and so is the clock. STATUS shows it.
  - Now the time begins to run. There is enough, if little is wasted, and STATUS keeps the count.
  - Your time is limited from here, and STATUS has the reckoning.
time_left_1: [More than half of your time is left., You are not late yet., There is time still., The greater part of your time remains.]
time_left_2: [Less than a third of your time is left., Most of your time has gone., You had better press on., It is getting late for $sanctum.]
time_left_3: [You must reach $sanctum very soon., It is $sanctum now or never., Only a few moves are left to find $sanctum., Make straight for $sanctum.]
time_up:
  - The time has run out, and you are not at $sanctum.
  - That was the last of your time. You never see $sanctum as it was.
  - It is too late for $sanctum now.
  - You know, without being told, that there is no more need to hurry to $sanctum.
rival_told:
  - And be quick, because $name is going too, and not for us.
  - You have a rival in $name, who will set out when you do.
  - $name is after the same thing, and mustn't get there first.
  - It's a race, I'm afraid. $name has heard of it.
rival_warning_1:
  - It comes to you that $name has been gathering directions too, and must have nearly half.
  - By now $name will have learned a fair part of the way.
  - You think of $name, who has not been idle either.
  - Somewhere $name is asking the same questions as you, and getting answers.
rival_warning_2:
  - $name has most of the directions by now, and is making for the end of the road.
  - Word travels that $name is on the last stage. You had better press on.
  - $name has stopped asking the way, which is a bad sign.
  - Less than a third of your start on $name is left.
rival_warning_3:
  - $name is within a few guesses of $sanctum. It is now or never.
  - $name will be into $sanctum very soon.
  - You have only a few moves left before $name finds $sanctum.
  - Make straight for $sanctum, or $name will have it.
rival_wins:
  - $name has found the way into $sanctum, and you have not.
  - It is $name who reaches $sanctum.
  - The race is over. $name was first into $sanctum.
  - $name gets into $sanctum ahead of you, and does not linger.
rival_needs_flask:
  - $name has run out of water, and is trying not to look at $thing.
  - $name has cracked lips, and nothing left to drink. You could offer $thing.
  - $name is badly parched. It would cost you a little time to share $thing.
  - $name has been without water for too long, and has noticed $thing.
rival_needs_blanket:
  - $name has caught a chill, and is trying not to look at $thing.
  - $name is shaking, and has lost most of $his baggage. You could offer $thing.
  - $name is worn out and shivering. It would cost you a little time to lend $thing.
  - $name has had a soaking somewhere, and has noticed $thing.
rival_needs_fire:
  - $name has had nothing hot since setting out, and is trying not to look at $thing.
  - $name is failing to get a flame, with numb hands. You could offer $thing.
  - $name has no way of making fire. It would cost you a little time to lend $thing.
  - $name has been eating things raw, and has noticed $thing.
rival_admits:
  - I'm perfectly well. If you were to give me $thing for a moment, I shouldn't stop you.
  - I wouldn't ask you for $thing. You would have to offer.
  - It's nothing that $thing wouldn't put right.
  - I don't need help. I need $thing, briefly.
rival_aided:
  - You stop and see to $name, who returns what was lent, and for a while says nothing.
  - $name hesitates, accepts, and hands it back looking more like a person.
  - It takes some time to put $name right. You get your property back, and something like a look.
  - $name makes use of it, gives it back, and seems to feel that you are owed an explanation.
rival_closed:
  - That's my affair. Ask me when I owe you something.
  - I don't confide in the competition.
  - You'll hear about it when I've won.
  - We aren't on those terms, you and I.
rival_slander:
  - $name has got word ahead of you, and the people here have been told that you are a thief.
  - It seems that $name has been describing you to the locals, and they will be harder to win.
  - A warning against you has been left here, in the style of $name.
  - $name has been putting it about that you are not to be trusted with directions.
rival_false_trail:
  - You follow a clear trail for a long way before you see that $name laid it for you.
  - The waymarks here have been turned round, by $name, and it costs you a good deal of time.
  - You lose a long while to a helpful arrow, which is the work of $name.
  - $name has contrived a false turning here, and you take it.
rival_theft:
  - Your purse is lighter than it was, and you remember how close $name stood.
  - You find a note from $name in your purse, in place of some of the money.
  - At some point $name has borrowed from you without mentioning it.
  - Counting your money, you are forced to a conclusion about $name.
rival_appears:
  - $name, who has been letting you do the work, comes up at a run.
  - There are quick steps behind you, and they belong to $name.
  - $name has been watching from cover, and now leaves it.
  - You are not the only one to have seen it. Here is $name.
rival_bars:
  - $name gets between you and the way in.
  - $name reaches the opening first, and turns to hold it.
  - Neither of you can go in while the other objects, and $name objects.
  - $name stands squarely in the way to $sanctum.
rival_blocks:
  - $name will not stand aside. You might tell $him the truth, if you know it, or plead, or distract $him, or fight.
  - $name holds the way. The truth might move $him, or a good plea, or a distraction, or a blow.
  - You will have to persuade $name, distract $him or knock $him down. What the signs showed might do it.
  - $name does not budge. There is the truth, if you have worked it out, and there is pleading, distraction and force.
rival_hears:
  - You tell $name what the signs along the road add up to. It takes a moment to go in.
  - $name hears you out about the signs, having walked past every one.
  - You lay out the truth about $goal, and watch $name stop wanting to be the one who decides.
  - $name starts to argue with what you have worked out, and runs down.
rival_owes:
  - $name looks at the way in, and at you, and remembers who stopped to help.
  - But $name owes you something, and is visibly annoyed to find that it matters.
  - $name takes one step towards it, and is brought up short by a debt.
  - Then $name thinks of your kindness on the road, and sags.
race_off:
  - The race with $name is over, and you can take your time.
  - You have nothing more to fear from $name.
  - $name has dropped out, and there is no more hurry.
  - With $name out of the running, your time is your own.
rival_beaten:
  - $name has had enough, and limps away. The race is over.
  - $name goes down, gets up by stages, and starts for home.
  - That finishes the race. $name leaves, holding something that hurts.
  - $name gives up, and goes off without a word.
rival_fooled:
  - $name hurries off to see, takes a wrong turning, and is heard getting further away.
  - $name looks round, goes a few steps, and cannot find the place again.
  - Fearing to miss something, $name goes after it, and is lost to view.
  - $name falls for it, and the way is clear.

# What people say of things
hearsay:
  - About $goal I only know what everyone says.
  - I can give you the usual story of $goal.
  - You'll have had this from $patron.
  - This is how I always heard it, about $goal.
  - People have been telling me about $goal for long enough.
on_truth:
  - If that's so about $goal, I'm glad it's you going and not me.
  - That isn't how the story of $goal gets told. It has the ring, though.
  - Then there's no good way to do right by $goal, only two bad ones.
  - I'd sooner not have known that about $goal.
  - You'll have to see $sanctum for yourself, and then decide.
on_rival:
  - $rival is in a great hurry, and badly provided. There's a reason under that.
  - I wouldn't trust $rival, but a kindness might not be wasted.
  - $rival asks the same questions as you, and doesn't wait for the answers.
  - $rival walks past everything. Tell that one something true, and see what happens.
on_deadline:
  - Nobody argues with $deadline. You've time to talk, but not to do everything the hard way.
  - With $deadline to think of, I'd ask the way rather than dig for it.
  - You can beat $deadline, if you don't go round in circles.
  - Reach $sanctum, and you can stop fretting about $deadline.
on_directions:
  - Somebody in each place knows a piece of the way to $sanctum. We ask, or we look for notes.
  - I know no more of $sanctum than you. Let's try the locals.
  - We need every part of the directions to $sanctum. The journal says which are missing.
  - Find who lives here and be nice to them. That's how we get to $sanctum.
on_patron:
  - $name means well, and believes the story.
  - $name wouldn't have sent anyone if there were another way.
  - It's $name who will have to face everybody, whatever you bring back.
  - $name has never been out there, you know.
on_companion:
  - You could do worse than $name, when something's in the way.
  - $name is handy, and has been wanting an excuse to go.
  - Ask $name before you try anything the hard way.
  - I'd keep $name close, on that road.
on_local:
  - $name? The $role, at $place in $terrain.
  - You'll find $name at $place, in $terrain, wanting something.
  - $name is the $role out at $place, and remembers a favour.
  - Try $place for $name. Nobody knows $terrain better.
on_terrain:
  - The one to ask about $terrain is $name, at $post.
  - In $terrain, make for $post, and talk to $name.
  - I'd not cross $terrain without a word with $name, at $post.
  - What there is to know about $terrain, $name knows. That's at $post.

# Turns of phrase, for each voice
voice_plain: [Well., I'll tell you., Here's how it is., Put simply., Right.]
voice_brisk: [Quickly then., Briefly., Listen., Now., Pay attention.]
voice_gruff: [Hm., Huh., If you must., Once only., Eh.]
voice_genial: [Bless you., "Ah, now!", Glad you're here!, "Well, well!", "Between friends, now."]
voice_gentle: [Let me see., "There, now.", Dear me., If I may., "Oh, my dear."]
voice_timid: [Oh., Um., Sorry., I hope this is all right., Don't be cross.]
voice_dutiful: [For the record., I should say this., To be correct about it., As I understand it., Please note.]
voice_lofty: [Attend., One had better explain., Do try to follow., Since it falls to me., Really.]
voice_sly: [Between ourselves., Come closer., Funny thing., Now there's a question., You didn't hear this.]
voice_weary: ["Oh, well.", Here we go., For what it's worth., If I must., Not that it helps.]
voice_childlike: [Ooh., Guess what., "Listen, listen.", Wait for it., "Oh, oh!"]

# The quest
task_brief: [Hear what $patron wants., Talk to $patron., Get your errand from $patron., Find out why $patron sent for you.]
task_part:
  - Learn the part of the directions that is known in $terrain.
  - Get the directions that are kept in $terrain.
  - Find out what they know of the way in $terrain.
  - Pick up a part of the directions in $terrain.
task_recruit: [Ask $name to come along., Take $name with you., Recruit $name., Get $name to join you.]
task_signs:
  - Examine any odd signs along the road.
  - See whether the road bears out the story.
  - Look closely at what others have left on the way.
  - Find two signs of what is really going on.
task_enter:
  - Find the way into $sanctum, from $place.
  - Follow the directions from $place to $sanctum.
  - Go to $place, and get into $sanctum.
  - Reach $sanctum, by way of $place.
task_choose:
  - Take $goal home, or $verb $altar.
  - Choose whether to bring $goal back, or to $verb $altar.
  - Either leave with $goal, or $verb $altar.
  - Decide. You can take $goal, or $verb $altar.
task_deliver: [Bring $goal to $patron., Get $goal home to $patron., Return to $patron with $goal., Take $goal back to $patron.]
task_confess: [Go home and tell $patron., Face $patron., Tell $patron what you did., Take the news to $patron.]
hint_part:
  - In $terrain it is $name who knows, at $post. Ask about the directions.
  - Ask $name about the directions, at $post in $terrain.
  - $name, at $post in $terrain, could be persuaded to give you directions.
  - Go to $post in $terrain, and ask $name for directions.
hint_signs:
  - Three things along the road do not fit the story, and any two will do.
  - Some places have one thing in them that does not belong. Examine two such.
  - Others have been this way, and left evidence. You need two pieces.
  - Look at whatever seems to have been left for you to see.
hint_choose:
  - There is no right answer about $goal. Both choices end the story.
  - Either is a real ending, and $patron will have to live with it.
  - Nothing is hidden in $sanctum now. It is only hard.
  - Do what you could bear to tell $patron.
hint_gate:
  - Examine $gate. The locals know about the road ahead, and there may be a way round.
  - There are several ways past $gate. Look closely, or ask someone.
  - Ask a local or a companion about $gate, or take a good look and improvise.
  - You can beat $gate with the right thing, with local knowledge, or with what you carry.
hint_tool:
  - The quick way is to use $tool.
  - You could use $tool on $gate.
  - It would be easy with $tool.
  - For $gate, use $tool.
hint_toll:
  - You can pay $name, plead, bluff, do $him a favour, sneak past, or go round.
  - $name takes money, favours or a good story. There is also another road.
  - Ask $name about the toll, or about a favour. Or go another way.
  - If you would rather not pay $name, try pleading, or a different route.
hint_rival:
  - Tell $name the truth, if the signs have shown it to you. Or plead, or fight.
  - $name can be talked round, most surely with the truth behind the signs.
  - What you have worked out about $goal would stop $name. So might a plea.
  - Ask $name about the truth, if you know it. Otherwise try persuasion.
boon:
  - You feel rested, and rather stronger.
  - Your load seems to have been shared with somebody.
  - Some of the road goes out of your legs.
  - You stand straighter than you have since setting out.

# Afterwards
after_foresaw:
  - You had read the signs, and knew what you would find in $sanctum. It did not make it easier, but you had longer to think.
  - You worked out the truth about $goal on the road, and kept walking. You are sometimes asked why.
  - Nothing in $sanctum surprised you. You had been carrying it since the second sign.
  - You knew about $goal before you got there, and so cannot say that you were rushed.
after_unwarned:
  - The truth about $goal was written along the road, you hear later. You had been watching your feet.
  - You came to $sanctum unwarned, past several warnings.
  - Others have since read the signs on the way to $sanctum, and wonder how you missed them.
  - You had no time to think in $sanctum, and have made up for it since.
after_fought:
  - Something on the road to $sanctum still limps, and has taken against travellers.
  - You have a scar from the road to $sanctum, and the story has grown to fit it.
  - The wildlife between here and $sanctum now keeps well back.
  - It is remembered that you fought your way to $sanctum, chiefly by what you fought.
after_improvised:
  - Your route to $sanctum can still be followed by the damage.
  - You got to $sanctum with a knife and a blanket, and are tiresome on the subject.
  - Later travellers to $sanctum find everything bodged open, and bless you or not.
  - You did most of the road to $sanctum the hard way, and your knees have kept a record.
after_tricked:
  - You know the trick of half the road to $sanctum, and are bought drinks for it.
  - People bound for $sanctum now come to ask you what to push and what to pull.
  - You got to $sanctum by listening, which makes a poor story and a short journey.
  - The locals on the way to $sanctum speak of you as one who took advice.
after_helped:
  - You would not have reached $sanctum without $name, and say so less often as time goes on.
  - In the version that $name tells, you carried the bags.
  - Much of the road to $sanctum was opened by $name, while you stood well back.
  - It is generally understood that $name got you there.
after_equipped:
  - You went to $sanctum properly equipped, and recommend it.
  - Your gear is strewn along the road to $sanctum, each piece where it was needed.
  - There is now a list of what to take to $sanctum, and it is yours.
  - You had the right thing with you so often that $patron suspects you of having been before.
after_favours:
  - All along the road to $sanctum there are people who would put you up.
  - You went out for $goal and ran everybody's errands on the way. They have not forgotten.
  - Small presents keep arriving from the direction of $sanctum.
  - Between here and $sanctum you are known as the one who finds things.
after_threats:
  - There are places on the way to $sanctum where they go indoors when you are mentioned.
  - You frightened people to get to $sanctum, and the next traveller paid for it.
  - Your manners on the road to $sanctum are still used to quiet children.
  - $patron has had complaints about you, from some distance.
after_no_favours:
  - The people on the road to $sanctum are still looking for what they had lost.
  - Nobody between here and $sanctum remembers you very clearly.
  - You owed nobody anything on the way to $sanctum, and nobody owes you.
  - You passed through to $sanctum like weather.
after_wronged:
  - $name does not speak of you, in a marked manner.
  - $name tells it differently, and shows the bruise.
  - You and $name now use different sides of everything.
  - $name has never gone anywhere with anyone since.
after_alone:
  - $name would have come, and mentions it.
  - You never did ask $name along. It has been noticed.
  - $name unpacked, eventually.
  - $name hears your story with the look of someone who would have been useful.
after_won_over:
  - $name went home with nothing, and writes to you once a year.
  - You and $name are thought to be enemies, and dine together when you can.
  - $name tells people that it was a draw, and you let it stand.
  - You sent $name what help you could. It was acknowledged, stiffly, and kept.
after_outdone:
  - $name got home long after you. You never asked what was waiting there.
  - $name had reasons too, you hear, and has had to live with them.
  - Nothing more is heard of $name, who had needed it badly.
  - $name has not forgiven you, and has little else left to do.
way_clear:
  - You gather your things. The way $way is open, when you want it.
  - That leaves you free to go $way, once you have collected yourself.
  - You see to your baggage, and can go $way whenever you like.
  - When you are ready, nothing now stops your going $way.
set_about:
  - You set about $gate with what is to hand.
  - You size up $gate, and try it.
  - It seems worth a try, and you go to work on $gate.
  - You roll up your sleeves, and take on $gate.
no_good:
  - That would get you nowhere with $gate. You look again.
  - You think better of it, and take another look at $gate.
  - It is not the way to deal with $gate. You study the problem.
  - You can't see that working on $gate, and consider what might.
altar_warning:
  - Your hand stops. Do this, and $patron will never have $goal.
  - There would be no undoing it. You would go home to $patron without $goal.
  - You hesitate. This is the choice, and it means facing $patron without $goal.
  - It would be for good, and $patron is expecting $goal.
rival_passes:
  - $name is already beyond $gate, having come equipped, and has left nothing to help you.
  - You glimpse $name on the far side of $gate, packing away some gear of $his own.
  - $name has found some private way round $gate, and waves to you from the other side.
  - Tracks show where $name got round $gate, by a way that has not survived it.
rival_pays:
  - $name has settled with $gate in advance, and is already through.
  - $name is through already, having paid $gate without haggling.
  - You can see $name up ahead, on excellent terms with $gate.
  - $name has an arrangement with $gate, and has gone on.
rival_methods:
  - I came prepared, and I tidy up after myself.
  - Better maps and better gear. No, you can't borrow them.
  - There's always a way round. I don't leave it there for others.
  - I spent a month planning this. Did you?
give_it:
  - Then let me have $goal.
  - I can see $goal from here. Come closer.
  - I shall believe in $goal when my hands are full.
  - I have waited a long time for $goal.
