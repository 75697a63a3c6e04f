# Wording for expeditions. It names no setting. $goal is the prize or the captive, and $sanctum is where that is.
# $gate, $tool and $terrain may be plural, so no verb agrees with them.

# The opening
blurb:
  - An expedition from $edge to $deep, with too little money and not much time.
  - Somebody has to go from $edge to $deep, and come back. It appears to be you.
  - A long road to $deep, several ways along it, and something to decide at the end.
  - They are waiting at $edge for what you bring back from $deep.
  - From $edge to $deep on a thin purse, and home by another road.
  - Everyone at $edge agrees that somebody should go to $deep.
  - What is wanted at $edge is in $deep, and is not quite what they think.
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
  - Everyone knows something, so ASK them ABOUT it, and SEARCH wherever a thing could be. If you are stuck there are the MAP, the JOURNAL and HINT.
  - On the road, ASK ABOUT whatever you hear of, and SEARCH what looks promising. Plain English will do for the rest, and HINT costs nothing.
  - It pays to ASK ABOUT the road ahead, and to SEARCH. Your JOURNAL and MAP write themselves, and you can always have a HINT.
  - From there on, ASK, SEARCH and use your head. Should that fail, try JOURNAL, MAP or HINT.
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
  - The road to $deep goes through $wilds, I'm afraid.
  - You'll see $wilds before you see $deep.
  - Get across $wilds, and $deep is what's left.
scattered:
  - The place you want is $sanctum, and it's hidden. The directions are in $count parts, one known here and one in each country on the way.
  - Then you must find $sanctum, which nobody does by looking. There are $count parts to the directions, and each stretch of the road keeps one.
  - You're making for $sanctum. No one person knows the way in, so you must pick up the directions as you go, in $count pieces.
  - The way into $sanctum was split $count ways, for safety. Each place you pass through has its share of the directions.
  - What you're after is in $sanctum, and the way in takes $count pieces of directions, one from each country.
  - Nobody finds $sanctum without directions, and those are in $count bits, strung out from here to there.
  - At the end of it is $sanctum, well hidden. You'll need $count lots of directions, a lot from each place on the road.
  - There's no seeing $sanctum from outside. Every country on the way knows one thing about it, which makes $count.
first_part:
  - We have the first part here.
  - Get ours before you leave.
  - One part you can have without going anywhere much.
  - Begin with our own.
  - The first is close at hand, though I never had it myself.
  - Don't set out without ours.
  - As for the part that's kept here, I know only this.
  - Start at home.
outfit:
  - $trader sells gear at $stall, and your purse won't stretch to all of it.
  - See $trader at $stall for gear, and choose carefully.
  - What money there is, you have. $trader will take it off you at $stall.
  - For gear there's $trader, at $stall, who gives no credit.
  - Take your purse to $trader, at $stall, and try to look poor.
  - $trader has gear at $stall, more of it than you can afford.
  - You'll get kitted out by $trader at $stall, or partly.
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
  - That purse was the roof fund.
  - I've looked down the back of everything.
  - The rest is in gratitude, payable on return.
  - Ask me for anything else.
  - There are people eating less so that you could have that.
  - It seemed a lot when we were collecting it.
unready:
  - You stop short. You haven't yet got the part of the directions that is kept in $terrain, and it is a long way to come back. Go again if you mean it.
  - One foot over the boundary, you remember that some of the directions are in $terrain, and not in your head. Go again to leave regardless.
  - You will need the directions from $terrain sooner or later, and sooner is nearer. Go again to leave without them.
  - It strikes you that you are leaving $terrain without the local part of the directions. Go again to do so anyway.

# The map
bearings: [
  From here you can go $ways., The way leads $ways., You could make your way $ways., It is possible to go $ways.,
  Travellers go $ways., Your road runs $ways., You may go $ways., There is a way $ways., You might try going $ways.,
  It is open to you to go $ways., You could strike out $ways., You are free to go $ways., From this spot one goes $ways.,
  You can head $ways.,
  ]
way_to:
  - That way lies $place.
  - Going $way would bring you to $place.
  - It leads $way, to $place.
  - You would come to $place.
  - It goes to $place.
  - Keep on $way, and you are at $place.
  - That is the way to $place.
  - Follow it $way for $place.
  - Somewhere $way of here is $place.
  - It would take you $way, as far as $place.
  - The next thing that way is $place.
  - Anyone going $way ends up at $place.
homeward:
  - This is a corner of $terrain, and home is $way.
  - You have come up in $terrain, a good deal further on than seems fair. Home lies $way.
  - By the look of it you are in $terrain, and should keep going $way.
  - You are cutting across $terrain here, and must go on $way.
  - So this is $terrain, which you have no time to see. Your way is $way.
  - You are clipping the edge of $terrain, and must go on $way.
short_cut:
  - The short cut runs a long way, and all of it downhill.
  - You follow the short cut until you have lost all sense of where it can be going.
  - It is narrow, and remarkably straight. Whoever made it wanted to get home.
  - You go a great distance with your head down, and come out blinking.
  - The short cut passes under everything that gave you so much trouble.
  - It doubles back twice, and still saves days.
  - You walk for hours in the dark, with a draught on your face for a guide.
  - The short cut is dull, dry and level, and you could kiss it.
  - Somebody has worn the floor smooth, always in this direction.
  - You lose count of the turnings, but there is never more than one.
last_step:
  - The last of it is a slither that nobody could climb, which is why you were not sent this way.
  - You let yourself down a final drop. There will be no going back up it.
  - It ends in a jump, of the kind that works in one direction.
  - You come down the last stretch sitting, and see why it is never used for going out.
  - One long slide, not to be undone, and you know where you are.
  - You drop the last few feet, and the way you came is just a stain overhead.
  - A slope of loose stuff delivers you at the bottom, and follows you down.
  - You squeeze out through a gap that closes behind you like a purse.
  - The path gives way under you, in the right direction.
  - There is an overhang at the end, easy from above.

# The pack and the stall
knife_name: [belt knife, clasp knife, sheath knife, old knife]
knife:
  - Good for cutting, wedging and, at a pinch, argument.
  - It has been sharpened to about half its first width.
  - Short, stout and used for everything.
  - You have cut, prised and jammed things with it, and eaten off it afterwards.
  - The handle has taken the shape of your hand.
  - The point went years ago, in a lock that was not yours.
  - One edge for bread and string, and a thick back for wedging.
  - It holds an edge for about a day.
  - Somebody else's initials are on it, nearly worn away.
  - Plain, heavy and sharper than it looks.
fire_name: [firelighter, pocket firelighter, battered firelighter, dented firelighter]
fire:
  - It gives a flame at the third try, in any weather.
  - Enough to set something alight, though not to see by.
  - It will burn most things, starting with your thumb.
  - A small, reliable flame, kept dry.
  - It has never failed you, and has often kept you waiting.
  - It lights things, if spoken to.
  - Good for one small flame at a time.
  - You keep it next to your skin, and it is the driest thing you own.
  - It makes fire, and a smell.
  - No use as a lamp, but it will start a blaze.
flask_name: [water flask, drinking flask, travelling flask, stoppered flask]
flask:
  - Full, and easily filled again.
  - It holds enough to drink, or to give something a wetting.
  - The water tastes of everywhere that you have been.
  - Heavy with water, which you will be glad of.
  - It sloshes in time with your walk.
  - It leaks only when upright.
  - There is enough in it to drink and to spare.
  - The stopper is tied on, after last time.
  - Dented to the shape of your hip, and full.
  - Plain water, whatever people assume.
sip:
  - You take a mouthful, and leave the rest.
  - You drink a little. It is wet.
  - One swallow, for now.
  - You drink, and put the stopper back.
  - It is warm, and tastes of stopper.
  - You wet your mouth.
  - You have a little, and feel the good of it.
  - You drink, and listen to how much is left.
  - A sip will do.
  - It goes down like news from home.
blanket_name: [rolled blanket, thick blanket, patched blanket, grey blanket]
blanket:
  - Large enough to cover you, or something else.
  - It has been a bed, a roof and a sack.
  - Close-woven, and smothers most things.
  - It smells of smoke and of you.
  - There is more mending in it than blanket.
  - It is too short at one end, whichever end you choose.
  - Heavy, hairy and good for throwing over things.
  - It has put out two fires and caught one goat.
  - You have slept under worse, though not lately.
  - The burn in the corner is how you know it is yours.
food_name: [ration pack, packed meal, day's ration, cold supper]
food:
  - Dull, dense and restoring. Eat it when you are hurt.
  - It would put you back on your feet after a bad knock.
  - Made to keep, and it has. It will mend some of what the road does to you.
  - One solid meal, best saved until you are the worse for wear.
  - It tastes of the wrapping, and does you good.
  - Hard going, but it heals.
  - Keep it for when you have been knocked about.
  - Nobody would eat it for pleasure, so it lasts until you are hurt.
  - There is a day's strength in it, well hidden.
  - A cure for bruises, taken internally.
sells:
  - If it's gear you want, I have $wares.
  - I can sell you $wares. Ask me about the gear.
  - There's $wares for sale, if you're going.
  - You'll be wanting gear. I've $wares.
  - I've $wares, all as good as new.
  - Going far? I could let you have $wares.
  - My stock is $wares, and I'll explain the gear if asked.
ware_light:
  - You'll want $tool for the last stretch, in $terrain, where it's pitch dark.
  - They say the end of the road in $terrain is unlit, hence $tool.
  - Take $tool, or finish your trip to $terrain by feel.
  - There's a dark bit at the far end of $terrain. That's where you'd miss $tool.
  - The very end of $terrain is black as a boot, so think about $tool.
  - People come back from $terrain with bruises, or else they took $tool.
  - I wouldn't go to the bottom of $terrain without $tool.
ware_tool:
  - For $gate, in $terrain, there's nothing like $tool.
  - If you meet $gate in $terrain, you'll wish you had $tool.
  - People take $tool on account of $gate, in $terrain.
  - With $tool you needn't fear $gate, out in $terrain.
  - I stock $tool because of $gate. That's in $terrain.
  - You'd be glad of $tool when you come to $gate, in $terrain.
  - In $terrain there's $gate, and the answer is $tool.
  - Nobody who took $tool has complained of $gate, in $terrain.
  - Then $tool, for $gate in $terrain.
buys:
  - I buy oddments too, if you're short.
  - Short of money? Bring me any trifle that's lying about.
  - And I'll give a little for whatever you pick up.
  - I also buy, within reason, and some way beyond it.
  - If you find anything odd lying about, I'll give you something for it.
  - I take curiosities in part payment.
  - Bring me rubbish, and we'll call it stock.
  - I'm not above buying, either.
  - Anything you pick up, show me first.
  - There's a coin here for most things that can be carried.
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
tool_mine:
  - I have $tool myself, and a favour would get it off me.
  - As it happens I've $tool, for anyone who does me a good turn.
  - You could have $tool from me, in return for a small service.
  - Ask what you can do for me, and we'll see about $tool.
tool_stocked:
  - I sell $tool, as it happens.
  - You can buy $tool from me.
  - That's why I stock $tool.
  - I could do you $tool, at a price.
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
  - I was keeping this for $gate, but I never go that way now.
  - You'd better have this, with $gate ahead of you.
  - It isn't much, unless you're facing $gate.
want_near:
  - You might try $place.
  - I'd begin at $place, if I could get away.
  - Somebody said to look round $place.
  - I keep thinking of $place, I don't know why.
  - There's only $place left to try.
  - I had a feeling about $place.
  - It wouldn't surprise me if it were $place.
  - I've been everywhere but $place.
  - Things do end up at $place.
  - If you're passing $place, keep your eyes open.
  - My guess would be $place.
want_seen:
  - If $name wants $thing, look $where, at $place.
  - I saw $thing $where, at $place. I didn't like to tell $name.
  - $name never looks properly. Try $where, at $place.
  - Still on about $thing? Tell $name to look $where, at $place.
  - Last I saw of $thing was $where, at $place.
  - $name has walked past $thing twice. It's $where, at $place.
  - Between us, $name would find $thing $where, at $place.

# The companion
would_come:
  - I'd come with you, if you asked.
  - If you're taking anyone along, I'm free.
  - Ask me to come, and I will.
  - You've only to say come with me.
  - I could be ready in a minute, if I were invited.
  - Nobody's asked me to come yet.
  - Say come with me, and see what happens.
  - I'm not doing anything that I couldn't leave.
  - There's room for two on most roads, if you care to ask.
  - I'd need asking, that's all.
volunteers:
  - If you're going for $patron, I could come along. You need only ask.
  - I hear $patron has found somebody. Ask me along, if you'd like company.
  - So you're the one $patron is sending. I'd come, if I were asked.
  - That errand of $patron's wants two. Say the word, and I'll come with you.
  - You'll want somebody with you, whatever $patron says. Ask me to come.
  - I couldn't help hearing $patron. I'd come along, if invited.
  - If $patron is sending you alone, you might ask me to come too.
joined:
  - $name falls in beside you. Ask $him about anything that bars your way.
  - $name is coming too, and can be asked about whatever stops you.
  - You have $name with you now. When something is in the way, ask $him about it.
  - $name picks up a bundle that was packed already. At an obstacle, try asking $him.
  - $name takes the other side of the path. Whatever blocks it, ask $him.
  - That makes two of you, and $name will have views on any obstacle, if asked.
  - $name is ready before you are, and worth asking when the way is barred.
beside:
  - $name is with you.
  - $name is close behind.
  - $name is having a look round.
  - $name waits to see what you will do.
  - $name is at your elbow.
  - $name is getting $his breath back.
  - $name has kept up.
with_you: [
  Still here., "I'm with you. Which way?", Ready when you are., "Lead on, then.", Right behind you., "Where next?",
  I haven't gone anywhere., After you., Say when., I was just thinking the same., Present., "On we go, I suppose.",
  ]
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
  - I've met things like $gate before. Ask me.
  - Say the word about $gate, and I'll have a go.
  - You might ask me about $gate, before you hurt yourself.
my_line:
  - Stand back a bit.
  - Leave it to me.
  - Give me a moment.
  - Hold my things.
  - Watch, then.
  - Mind your fingers.
  - I thought you'd never ask.
  - This won't take long.
  - Out of the light, please.
  - Now this I can do.
  - Don't help.
  - Count to twenty.
  - I've been looking forward to this.
  - Give me some room.
  - Look the other way, if you're nervous.
advice:
  - I've no knack for $gate. You might try $how, and I'll lend a hand.
  - Looking at $gate, I'd think of $how. It would be slow.
  - Not my line, $gate. What about $how?
  - Failing anything cleverer, we could get past $gate by $how.
  - I can't do much with $gate myself, but $how might answer.
  - If it were me facing $gate, I'd try $how.
  - There's always $how, for $gate, if we've the time.
  - I've been looking at $gate, and I keep coming back to $how.
would_toil:
  - Or tell me to clear it, and I'll do it and sulk.
  - I'll clear it alone if you order me to, but I shan't thank you.
  - Tell me to force a way and I will, under protest.
  - You could make me clear it. I'd remember that.
  - You can order me to clear it, if you want to be that sort.
  - I could be told to clear it, and hold it against you.
  - Order me to shift it, and I will, and you'll hear about it at supper.
  - If I'm told to clear it I shall, with a bad grace.
  - Or you can stand there and tell me to clear it.
  - I'll clear it on an order, but not as a friend.
toils:
  - $name gets the better of $gate in the end, with no knack and no help, and wants you to have noticed.
  - You sit and watch while $name struggles with $gate. The way is opened, and there is a coolness.
  - $name deals with $gate by sheer persistence, and is short with you afterwards.
  - It is not the work that $name came for. The way past $gate is cleared, in a pointed silence.
  - $name does for $gate eventually, and shows you both palms.
  - It takes $name a long, loud time to beat $gate, and you are not spoken to.
  - $name overcomes $gate, and asks whether there will be anything else.
beast_advice:
  - We could distract $gate, or bribe it. I'll fight if you tell me to.
  - I'd sooner distract $gate than hit it.
  - Somebody round here will know what would tempt $gate. Otherwise, make a diversion.
  - Creep past $gate, or draw it off. Fighting's a poor third.
  - Give $gate something else to look at, is my advice.
  - Everything wants something, even $gate. Or we could distract it.
  - I don't fancy fighting $gate, when a diversion might do.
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
  - It might help to examine $gate.
  - You have not yet had a proper look at $gate.
  - Others have got past $gate somehow.
  - Some thought will have to be given to $gate.
beast_ways:
  - You might tempt $gate, or distract it, or fight.
  - It will take bait, a diversion or a fight to shift $gate.
  - Perhaps $gate could be distracted, or crept past.
  - Short of fighting $gate, you need to give it something else to think about.
  - You could feed $gate, fool it or fight it.
  - A distraction might move $gate, and so might the right bait.
  - There is no passing $gate until it is lured, distracted or beaten.
toil:
  - Doing it the hard way has taken a long time, and you will remember $gate.
  - You have lost a good deal of time over $gate.
  - It is much later than when you first met $gate.
  - There was surely a quicker way past $gate.
  - A good part of the day has gone into $gate.
  - You would not care to say how long you have spent on $gate.
  - That was the slow way with $gate.
  - Next time you will ask somebody about $gate first.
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
  - It is a long time before you trust $gate to stay away.
  - You keep still for an age, in case $gate should think again.
  - Drawing off $gate was not quick.
behind:
  - You come on $gate from behind, where it is the work of a moment to clear the way.
  - From this side you make short work of $gate.
  - Taken from the rear, $gate can be dealt with in passing.
  - You meet $gate from the easy side, and leave the way open.
  - Nobody expected you to come at $gate from here, and it is soon done.
  - From the back there is nothing much to $gate.
  - You undo $gate from the wrong side, hardly breaking step.
  - This side of $gate gives no trouble, and you leave the way clear.
beast_behind:
  - You come up behind $gate, which is so put out that it leaves.
  - Nothing has ever approached $gate from this side. It bolts.
  - You surprise $gate from the rear, and it makes off.
  - Finding you behind it, $gate gives up the position.
  - You cough, and $gate leaves without looking round.
  - Being crept up on is too much for $gate, which goes.
  - All the plans of $gate were for the other direction, and it retires.
spotted:
  - Knowing what to look for, you pick out $lever.
  - There is $lever, just as you were told.
  - You would never have noticed $lever if you had not heard.
  - You look about for $lever, and are not disappointed.
  - And there, now that you know, is $lever.
  - You remember what you learned, and find $lever.
  - It takes only a moment to find $lever.
  - Sure enough, you see $lever.
recovered:
  - When things have settled, you find that you can have $thing back.
  - You get $thing back, carefully, and nothing stirs.
  - You put something less useful in the place of $thing, which you will want again.
  - Once it is safe, you retrieve $thing.
  - You ease $thing free again, and everything holds.
  - It turns out that $thing can be spared now.
  - You are not leaving $thing behind, and don't.
no_need:
  - You have dealt with $gate already.
  - There is no more to be done about $gate.
  - Best leave well alone, now that you are past $gate.
  - You have had all the trouble that you are going to from $gate.
  - You have finished with $gate.
  - There is nothing to be gained by going on at $gate.
  - Once was enough, with $gate.
  - You are past worrying about $gate.
  - You leave $gate in peace.
  - The matter of $gate is closed.
tool_in_hand:
  - This looks like the moment to use $tool.
  - You remember that you are carrying $tool.
  - You look at $gate, and then at $tool.
  - It was for $gate, presumably, that you brought $tool.
  - You have not carried $tool all this way for nothing.
  - Your hand goes to $tool.
  - Here, surely, is the use of $tool.
  - It occurs to you to try $tool on $gate.
bait_fact:
  - With $tool, $gate can be drawn off.
  - The thing to tempt $gate with is $tool.
  - Offer $tool to $gate, and the way is clear.
  - Nothing shifts $gate like $tool.
  - Given $tool, $gate will leave its post.
  - The weakness of $gate is $tool.
  - For $tool, $gate would let anyone by.
warns:
  - At $place you'll meet $gate.
  - Look out for $gate, at $place.
  - If you go by $place, there's $gate to think of.
  - People get as far as $place, and then it's $gate.
  - The trouble with $place is $gate.
  - You'll be stopped at $place by $gate.
  - Mind $gate, when you get to $place.
  - I'd go carefully at $place, because of $gate.
  - There's no getting through $place without meeting $gate.
warns_homeward:
  - If you come home by $terrain, you'll meet $gate.
  - They say the short way back is through $terrain, and there's $gate on it.
  - Going home, look out for $gate, in $terrain.
  - People who return by $terrain all complain of $gate.
  - It's the way back I'd think about, with $gate at $place.
  - There's $gate waiting in $terrain, for the journey home.
no_warning:
  - Nothing that you won't see coming.
  - I don't go far enough to know.
  - Keep your feet dry, and ask the next person.
  - Only the usual, and plenty of it.
  - It's all much like this.
  - Nothing I could put a name to.
  - I stay where I am, and it's worked so far.
  - You'll manage, or you won't.
  - Others have asked, and none came back to complain.
  - Look where you put your feet.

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
  - I'm open to argument, or to a good turn.
  - You could do me a service instead, or make me sorry for you.
  - Some people talk their way by, and some walk round.
  - It's that, or a favour, or the long way.
  - I have let people off, when they put it well.
toll_paid:
  - That's the lot. On you go.
  - Much obliged. It's good for both ways.
  - All correct. Mind how you go.
  - Paid. I'll know you again.
  - That'll do nicely.
  - Through you go, and come back as often as you like.
  - I'd give you a receipt, if I had any.
  - Thank you. It all goes on upkeep.
  - Exact money, too.
toll_waived:
  - Go through, then, and don't tell anyone it was free.
  - No charge. I didn't see you.
  - You can pass. Put your money away.
  - We'll forget the toll, this once.
  - I shall be looking the other way for a bit.
  - Oh, get along with you.
  - Call it paid.
  - I'll put you down as weather.
  - There's no toll for you, then or ever.
toll_short:
  - You haven't $price. $name might be persuaded, or done a favour.
  - $name wants $price, which is more than you have. There is always pleading.
  - Your purse does not run to $price. You could try talking $name round.
  - It is $price or nothing with $name, unless you can think of something to say.

# The directions
number: [
  nine, eleven, twelve, fourteen, seventeen, twenty, thirty, seven, eight, thirteen, fifteen, sixteen, nineteen,
  forty,
  ]
part_place:
  - The way to $sanctum starts from $place.
  - Whoever wants $sanctum must first stand at $place.
  - It is from $place that $sanctum is reached.
  - Look for $sanctum at $place, and nowhere else.
  - There is no way into $sanctum but the one from $place.
  - To come at $sanctum, begin at $place.
  - The door of $sanctum is nearer to $place than it looks.
part_spot:
  - The pointer that shows the way to $sanctum is $where.
  - For $sanctum, take your line from the pointer $where.
  - A pointer was left $where, and it is aimed at $sanctum.
  - The last clue to $sanctum is a pointer, $where.
  - Seekers of $sanctum will find a pointer $where.
  - What points to $sanctum is kept $where.
  - Feel $where for the pointer to $sanctum.
part_count:
  - From the pointer it is $count paces to the way into $sanctum.
  - Go $count paces from the pointer, and $sanctum is at hand.
  - The way into $sanctum can be seen only from $count paces past the pointer.
  - For $sanctum, count $count paces from the pointer, and stop.
  - Between the pointer and $sanctum lie $count paces.
  - Take $count paces the way you are pointed, and look for $sanctum.
part_hand:
  - At the end of the pacing, $sanctum is on your $hand hand.
  - When the count runs out, turn $hand for $sanctum.
  - The last turn before $sanctum is to the $hand.
  - Bear $hand at the finish, or you will miss $sanctum by inches.
  - Keep to the $hand when the pacing is done, for $sanctum.
  - Those who found $sanctum all turned $hand at the last.
part_false:
  - The first opening that seems to lead to $sanctum is false, and the second is true.
  - The way into $sanctum is lower than anyone thinks to look.
  - The way into $sanctum shows only to someone who looks back.
  - Of two ways that offer, the worse goes to $sanctum.
  - The way into $sanctum looks like a shadow until you are in it.
  - Where the draught is coldest, there is the way to $sanctum.
  - Go sideways at the last, for $sanctum is entered edge on.
  - The worn path goes past $sanctum, and the unworn one goes in.
way_known:
  - You have all the directions to $sanctum. At $place, search $spot.
  - The directions fit together. Search $spot at $place, and $sanctum can be found.
  - That is the whole way to $sanctum, beginning with a search of $spot at $place.
  - With every part in hand, you need only search $spot at $place to find $sanctum.
  - Put end to end, the directions say to search $spot at $place for $sanctum.
  - Nothing is missing now. The way to $sanctum will come of searching $spot, at $place.
  - You can find $sanctum at last, by searching $spot at $place.
too_little:
  - The way to $sanctum starts here, but you lack some of the directions.
  - Somewhere here is the way to $sanctum. Without all of the directions you could look for a year.
  - This is where the directions to $sanctum begin, and you have not got them all.
  - You could find $sanctum from here, if you had the rest of the directions.
  - You are close to $sanctum here, and short of some directions.
  - With the missing directions, this is where you would start for $sanctum.
  - Part of the way to $sanctum is no better than none, even here.
threshold:
  - This is the place. The directions begin with a search of $spot.
  - You go over the directions, and your eye falls on $spot.
  - If the directions are right, it is time to search $spot.
  - Everything that you have been told comes down to $spot.
  - Here is where the directions start, with a search of $spot.
  - You have only to search $spot now.
  - All those directions, and the first thing is to search $spot.
not_here:
  - You would need all of the directions, and to be where they begin.
  - Directions are no use until you have them whole and stand at their start.
  - You pace about a little. It takes every part, and the right place.
  - Not without all the parts, and not just anywhere.
  - The directions must be complete, and followed from the proper spot.
  - You count a few paces, and arrive a few paces away.
  - That needs the whole set, and their starting place.
  - Either you lack a part, or this is not where they begin.
way_opens:
  - You find the pointer $where, and pace it out. To the $way, where you had looked twice already, is the way into $sanctum.
  - The pointer is $where, as promised. You do exactly as you were told, feeling a fool, and there is the way to $sanctum, leading $way.
  - There is a pointer $where. One part of the directions hands you on to the next, until you are facing $way, and $sanctum is in front of you.
  - You take your line from the pointer $where, and count. The way $way into $sanctum was never shut, only very well placed.
  - Your fingers meet the pointer $where. You pace, turn and stoop as instructed, and the way to $sanctum lies $way.
  - With the pointer $where to start you, the directions work like a recipe, and leave you looking $way into $sanctum.
  - The pointer is still $where, and a minute later you cannot think how you missed the way $way to $sanctum.
way_open:
  - The way into $sanctum is $way.
  - Now that you know it, the way $way to $sanctum is obvious.
  - You can go $way, into $sanctum.
  - Going $way will bring you to $sanctum.
  - It is $way from here to $sanctum.
  - You have found $sanctum, and it is $way.
  - Nothing hides the way $way into $sanctum any more.
lit:
  - The last stretch is quite dark, and $light shows you several things that you would have fallen over.
  - You hold up $light as you go in, and step round a long drop.
  - It is black inside, and you are glad of $light.
  - With $light held out before you, the dark part is only a walk.
  - By $light you see a beam at the height of your forehead, and duck.
  - The dark is complete, except for $light, which is enough.
  - You follow $light in, past a hole with no bottom to speak of.
unlit:
  - The last stretch is quite dark. With nothing to see by, you find every edge in it.
  - You go in by feel, and part of the way by falling.
  - It is black inside, and lower than you are.
  - A proper light would have shown you the step.
  - Having no light, you discover the way in with your shins.
  - There is a stretch of perfect darkness, with a beam across it.
  - You grope forward, and the floor is not where you left it.
  - Somewhere in the dark you meet a corner, hard.

# The shapes of a region. $name is its keeper, at $post; $other is its other local, at $haunt.
not_mine:
  - Nobody carries it in their head round here.
  - I never learned it, since there was no need.
  - It isn't me you want.
  - I can tell you how it's got, and no more.
  - I've been asked that before.
  - You'll have to fetch that for yourself.
  - If I had it, you'd be welcome to it.
  - That isn't had by asking me.
  - I only know what everyone here knows.
  - It's no secret, but it's a nuisance.

bargain_lead:
  - It's $name who knows that, at $post.
  - You want $name for directions, at $post, and it won't be for nothing.
  - $name was told, and is usually at $post.
  - Go to $post and ask $name, and good luck to you.
  - $name has it, at $post, and has to be got round.
  - It's with $name, at $post, who regards it as savings.
bargain_hint:
  - In $terrain it is $name who knows, at $post. Ask about the directions.
  - Ask $name about the directions, at $post in $terrain.
  - $name, at $post in $terrain, could be persuaded to give you directions.
  - Go to $post in $terrain, and ask $name for directions.
bargain_withholds:
  - I know my part of the way to $sanctum, and I keep it for friends. Persuade me, or do me a favour.
  - I don't give out the way to $sanctum just for the asking. You could talk me round, or be of some use.
  - Why should I tell a stranger about $sanctum? Give me a reason, or a hand.
  - What I know of $sanctum has to be earned, or begged for very nicely.
  - Everybody wants $sanctum, and nobody asks what I want.
  - My piece of the way to $sanctum is about all I own, so make it worth my while, or make me like you.
  - I might tell a friend about $sanctum, or somebody very persuasive.
  - You'll not have $sanctum out of me without a favour or a good argument.
bargain_or_pay:
  - Or there's money. It would take $price.
  - Failing that, pay me $price.
  - I could also be paid, if you have $price.
  - For $price I'd overlook all that.
  - Though $price would do instead.
bargain_confides:
  - Here's my part of the way, as it was given to me.
  - I'll tell you what I have, and you didn't get it here.
  - This is all I was ever told.
  - You may as well have my share.
  - Very well, and I'll say it once.
  - It's only a piece, but it's a true one.
  - Come here, then, and don't write it down.
  - I had this from someone who had it from someone who went.
  - It'll be a relief to be rid of it.
  - Make of it what you can.
bargain_notes_at:
  - Or somebody who went before left notes at $place, $where.
  - Failing that, it's written down and hidden $where, at $place.
  - If $name won't say, look $where at $place.
  - The last traveller got it out of $him, and left a note at $place.
bargain_notes_name: [creased notes, stained notes, hurried notes, faded notes, crumpled notes, cramped notes]
bargain_notes:
  - Left by somebody who came this way before you, and meant to be read.
  - A few lines, in a hand that is getting worse.
  - Wrapped against the weather by someone who expected to be followed.
  - An earlier traveller's, and still legible.
  - Written on a knee, by the look of it.
  - There is not much to read, and it is all underlined.
  - Folded very small, and soft at the creases.
  - One page, both sides, and round the edge.
  - The writer was cold, or in a hurry.
  - They begin neatly.
bargain_notes_open:
  - To whoever comes next through $terrain.
  - What I learned in $terrain, at some cost.
  - Concerning $terrain, in case I do not come back.
  - I have had enough of $terrain, but note the following.
  - Set down in $terrain, while I remember.
  - For the next fool in $terrain.
  - Third day in $terrain, and this is all I have to show.
  - If you are reading this in $terrain, you have my sympathy.
bargain_cache_mark:
  - Somebody has scratched a small arrow near $spot.
  - A traveller's mark points at $spot.
  - There is a cross beside $spot, made on purpose.
  - An old mark draws your eye to $spot.
bargain_mark:
  - The kind that travellers leave where they have hidden something.
  - It means search here, in most places.
  - Made by someone who had something to leave behind.
  - It is an invitation to search.
  - Quick work, with the point of a knife.
  - It says, as plainly as it can, Look in here.
  - You have left a few like it yourself.
  - Not old, and not an accident.

waymarks_lead:
  - It's cut on two waymarks, half at $post and half at $place.
  - There's a waymark at $post and another at $place, and neither makes sense alone.
  - Read the waymark at $post, and then its fellow at $place.
  - They put it on a waymark at $post, ran out of room, and finished at $place.
  - It begins on the waymark at $post, and you must walk to $place for the end.
  - Two waymarks share it, one at $post and one at $place.
waymarks_hint:
  - In $terrain the directions are divided between two waymarks.
  - Nobody in $terrain can tell you. Look for a pair of waymarks.
  - Two waymarks in $terrain have half a sentence each.
  - Walk round $terrain until you have read both waymarks.
waymarks_name: [
  tall waymark, squat waymark, leaning waymark, cracked waymark, blunt waymark, weathered waymark, pale waymark,
  crooked waymark,
  ]
waymarks_presence:
  - A $thing stands here, with half a line of lettering.
  - There is a $thing here, with words on it.
  - Somebody has set up a $thing, and cut a few words in it.
  - A $thing bears part of an inscription.
  - You could read the $thing that stands to one side.
  - A $thing has something to say, or some of it.
waymarks_looks:
  - The letters are deep, and there are not enough of them.
  - It is plainly one of a pair.
  - Many fingers have followed the words to the edge, and fallen off.
  - Whoever made it was paid by the waymark.
  - Somebody has added a question mark, lightly.
  - It has the air of having been interrupted.
  - The rest must be on another.
  - It was set up by a cautious person, who did not want it all in one place.
  - The spacing starts out generous.
  - A small arrow refers you to its twin.
waymarks_reads:
  - The $thing in $terrain reads,
  - On the $thing in $terrain is cut,
  - All that the $thing in $terrain says is,
  - The $thing in $terrain offers,

stray_lead:
  - $name had it, and has got lost somewhere about $post, and needs fetching.
  - A traveller called $name found it out, and is now going in circles at $post.
  - $name went off to learn it and hasn't come back, but was last heard at $post.
  - Somebody should fetch $name from $post, who has it by heart and no idea of anything else.
  - It's in the head of $name, who is lost, at $post by the sound of it.
stray_hint:
  - $name knows, and is lost at $post in $terrain. Offer to lead the way.
  - Somebody at $post in $terrain needs leading to safety.
  - Find $name at $post in $terrain, and be a guide.
  - In $terrain, $name will talk once rescued from $post.
stray_presence:
  - $name is here, turning slowly round, and is evidently lost.
  - $name is studying a line of footprints, which are $his own.
  - $name has sat down here, in the manner of someone who has tried every direction.
  - $name hurries towards you, having been lost for some time.
  - $name is passing through, for what looks like the fifth time.
stray_plea:
  - I know a piece of the way to $sanctum, but not the way back to $other, at $haunt. Say follow me, get me there, and it's yours.
  - I'm lost. Tell me to follow you as far as $other, at $haunt, and I'll give you what I've learned about $sanctum.
  - I left my things with $other at $haunt, and every path comes back here. Let me follow you there, and we'll talk about $sanctum.
  - If I told you about $sanctum now, you'd go off and leave me. Have me follow you to $other first, at $haunt.
  - $other told me not to wander from $haunt. Ask me to follow you back, and you shall have my part of the directions.
stray_comes:
  - Not too fast. It's $haunt we want.
  - To $haunt, then, and I shall keep hold of your coat.
  - I'd have sworn $haunt was the other way.
  - You're sure you can find $haunt? No, don't answer.
  - Lead on to $haunt, and I won't make any suggestions.
stray_not_yet:
  - When I can see $other, and not before.
  - At $haunt. I can't walk and remember.
  - Get me to $haunt first.
  - This isn't $haunt, is it? Then not yet.
  - I'm saving it for $haunt.
stray_arrives:
  - $name sees $other, and at once begins to explain that it was only a stroll.
  - $other looks up, and asks $name whether it was a nice walk.
  - $name gets to the middle of $haunt and stands there, for the pleasure of knowing where it is.
  - $other had kept something warm for $name, two days ago.
  - $name walks the last few yards in front, so as to arrive leading.
stray_thanks:
  - I stop here. You've earned this.
  - A bargain's a bargain, and this is what I got lost for.
  - I shan't be using it myself, after that.
  - Here's your fare, and I hope you've a better head for it.
  - I said it over all night, so it's in good condition.
  - Now that I'm somewhere, I can think.

quarrel_lead:
  - $name has it, at $post, but has told nobody anything since falling out with $other.
  - It's with $name, at $post, who is sulking on account of $other.
  - $name would tell you, at $post, if somebody made peace with $other first.
  - You'd get it from $name at $post, but for some trouble with $other.
  - $name knows, at $post, and won't say until $other has apologised.
quarrel_hint:
  - In $terrain, $name and $other have fallen out, and need a go-between.
  - $name, at $post in $terrain, is waiting for an apology from somebody.
  - Hear both sides of the quarrel in $terrain, beginning at $post.
  - Make peace between $name and $other, in $terrain.
quarrel_cause: [
  the borrowed kettle, my singing, whose turn it was, the last biscuit, my mother, the snoring, that game of draughts,
  the soup, the shape of my head, what day it was, my handwriting, the birthday present,
  ]
quarrel_sulks:
  - I'm telling nobody anything until $other takes back that remark about $cause. You can go to $haunt and say so.
  - Ask $other, at $haunt, who knows so much about $cause. When I've had an apology, I may remember some directions.
  - I was a helpful person until $other said that about $cause. Fetch me an apology from $haunt, and I may be again.
  - There's a matter of $cause outstanding between me and $other, at $haunt. Until I hear sorry, I'm shut.
  - Not a word, until $other apologises about $cause. It's no distance from $haunt.
quarrel_sorry:
  - I was in the wrong, and I've got as far as $post twice. Go and tell $name I'm sorry, would you?
  - It came out worse than it went in. Tell $name, at $post, that I take it all back.
  - I can't even remember my side of it. Say to $name that I'm sorry, and that it's very quiet.
  - I was right, but it isn't worth it. Leave that part out, and give $name my apology, at $post.
  - I've had the apology ready for weeks, and nobody going towards $post. Take it to $name for me.
quarrel_fact:
  - $other is sorry, and wants $name to be told so.
  - You have an apology to carry from $other to $name, at $post.
  - $other takes it all back, and you are to tell $name.
  - $name is owed a message from $other, which is Sorry.
quarrel_waiting:
  - Have you told $name yet? What sort of face was there?
  - Go on, before I think of a reservation. It's $name you want now.
  - I've said it once. Take it to $post.
  - Don't improve it. Just tell $name.
quarrel_delivered:
  - You give $name the apology, and are made to give it again more slowly.
  - You tell $name that $other is sorry. There is a long inspection of the distance.
  - You deliver the message from $other. $name tries to go on looking injured, and cannot keep it up.
  - $name hears what $other said, and has to attend to something in one eye.
quarrel_mended:
  - Well, I may have been hasty myself. Here's what you came for.
  - That's all I wanted. I'll go round there tomorrow, and you can have this now.
  - Handsomely said, for $other. Now, your directions.
  - It was a silly thing to fall out over. Listen, then.
  - I shall forgive $other by stages, but I needn't keep you.
quarrel_fooled:
  - $other said that? It doesn't sound like $other, but I'd like it to be.
  - On both knees, you say? Then I can afford to be generous.
  - Wept, did $other? Good.
  - I'll take your word for it, being tired of the whole thing.

riddle_lead:
  - $name has it, at $post, and gives it only to those who can answer a riddle.
  - Go to $name at $post, and be ready for a riddle.
  - It costs one riddle, answered, and $name asks it at $post.
  - $name will tell you, at $post, but there's a riddle first, I'm sorry to say.
  - It's $name who knows, at $post, and makes a riddle of it.
riddle_hint:
  - In $terrain, ask $name about the directions, at $post, and SAY the answer to the riddle.
  - $name has a riddle for you, at $post in $terrain. Ask about it, and SAY your answer.
  - The price of the directions in $terrain is a riddle, which $name asks at $post.
  - Hear the riddle from $name, at $post in $terrain. Then SAY what you think.
riddle_sets:
  - Whoever told me made me answer a riddle, and I don't see why you should get off. Say the answer, and it's yours.
  - It goes to whoever can say the answer to this.
  - I'm not to tell fools, and this riddle is the only test I have. Say what I am.
  - There's little enough to do here, so you'll have a riddle first. Say the answer when you've got it.
  - No money, no favours. Just say what this is.
  - One riddle, as many guesses as you like. Say them out loud.
riddle_fact:
  - $name will give directions to whoever says the answer to this.
  - At $post, $name asks a riddle.
  - The riddle that $name sets goes like this.
  - You owe $name the answer to a riddle.
riddle_answer:  # each with any other words that will do
  - echo
  - shadow
  - footprints footprint footsteps tracks
  - horizon skyline
  - tomorrow future
  - silence quiet
  - blister
  - rust
  - egg
  - onion
  - icicle
riddle_of_echo:
  - I live in empty places and speak every language, and I have never begun a conversation.
  - Shout at me and I shout back, but I always let you go first and I always have the last word.
riddle_of_shadow:
  - I go the whole way with you, lying down, and leave you only when the light does.
  - I am tall at breakfast, short at noon and tall at supper, and I copy all you do without a sound.
riddle_of_footprints:
  - You make us all day without looking, in pairs, and leave every one of us behind.
  - We follow you over mud and snow, left and right, and never catch up.
riddle_of_horizon:
  - I am a line that anyone can see, and walk towards all day, and be no nearer.
  - The sun goes to bed behind me, and nobody has ever stood on me.
riddle_of_tomorrow:
  - I am always a night's sleep away, and when you get there I have changed my name.
  - All the hard work is to be done on me, and I have never yet arrived.
riddle_of_silence:
  - I am kept by monks and by sulkers, and you can't say my name without breaking me.
  - I fall without a sound, and it takes only a cough to break me.
riddle_of_blister:
  - New boots are my parents, I live on your heel, and I carry my own water.
  - The further you walk the fatter I get, and I end in tears, inside a sock.
riddle_of_rust:
  - I am red, I have no teeth, and given a wet year I can eat an anchor.
  - I drink rain and dine on iron, and oil puts me off my food.
riddle_of_egg:
  - I am a house with no door, and my lodger leaves by breaking the wall.
  - I keep my gold in a white box without a hinge, and am robbed at breakfast.
riddle_of_onion:
  - I wear nine coats and have no body, and it is my murderer who weeps.
  - I grow in a bed, and whoever undresses me in the kitchen is sorry to the point of tears.
riddle_of_icicle:
  - I grow in winter with my root in the roof, and weep myself to death in spring.
  - I am a dagger that hangs from the eaves, and in a warm hand I am only a drink.
riddle_no_clue:
  - No clues. And you're not to go asking $other, at $haunt.
  - I only ever told $other, who is at $haunt and was sworn to secrecy.
  - Think. Even $other got it in the end, and is still at $haunt, recovering.
  - I don't give clues. $other does, at $haunt, and it's a great annoyance.
riddle_spoilt:
  - Is $name still asking that? Say $answer, and look as if it cost you something.
  - It's $answer. It's been $answer since I first met $name.
  - Go back to $name and say $answer. Get it wrong once first, it's kinder.
  - $name has only the one. Say $answer.
  - I've heard it in my sleep. Tell $name it's $answer, and leave me out of it.
riddle_right:
  - That's it. I shall have to get another.
  - Somebody told you. Still, a rule's a rule.
  - Right, and quicker than I was.
  - Yes. It's good, isn't it? Here you are, then.
  - Correct, and I'm sorry it's over.
  - So it is, and here's your prize.

inscription_lead:
  - It's on an inscription at $place, if you can get it clean enough to read.
  - There's an inscription at $place, which nobody has looked after.
  - It was all set out at $place, on an inscription, but that's been let get into a state.
  - Go to $place and clean up the inscription.
  - An inscription at $place has it, under a good deal of neglect.
  - We used to send people to the inscription at $place, when it could be read.
inscription_hint:
  - In $terrain the directions are on an inscription, at $place. Examine it.
  - Something at $place, in $terrain, could be read if it were cleaned.
  - You are carrying what it takes to clean the inscription at $place, in $terrain.
  - Look closely at the inscription at $place, in $terrain, and then at your pack.
inscription_name: [
  travellers' plaque, guide plaque, boundary plaque, surveyor's plaque, memorial plaque, founders' plaque,
  ]
inscription_presence:
  - A $thing is fixed here, with an inscription.
  - There is an inscription here, on a $thing.
  - Somebody once put up a $thing here, and inscribed it.
  - A $thing, with an inscription, has been set where it can't be missed.
inscription_under_water:
  - It is caked in dried filth, with the corner of a letter showing. Water would shift it.
  - Years of dust have set on it like pastry. It wants a wash.
  - Something has been roosting over it for generations. Pour water on it, and there might be words.
inscription_under_cutting:
  - Somebody has painted over it, several times, to keep it nice. A knife would cut that away.
  - A hard crust has grown across the letters, and would have to be cut off with a blade.
  - It has been pasted over with notices, now as tough as hide. You could cut them away.
inscription_under_fire:
  - People have stood candles on it until the letters are drowned in wax. A flame would burn that off.
  - It has been daubed with tar, by someone who wanted to be the last to read it. Tar burns.
  - A dry grey felt has grown all over it, too springy to cut. It looks as though it would burn.
inscription_by_water:
  - The dirt darkens, sags and slides off in one piece.
  - It runs brown, and then grey, and then clear.
  - The wet finds the grooves first, and the words come up dark.
inscription_by_cutting:
  - It comes away in long curls, with the words on them backwards.
  - You get the point under one corner, and the rest is a pleasure.
  - You pick out the letters one by one, like winkles.
inscription_by_fire:
  - A small blue flame walks along each line, as if reading it.
  - It spits, stinks and drips away.
  - There is a flare, and you blow off what is left.
inscription_by_hand:
  - You go at it with a cuff and a thumbnail, and it takes a very long time.
  - It can be done by rubbing, you find, at about a letter to the quarter hour.
  - You rub until your arm is numb, and then use the other.
inscription_legible:
  - The $thing can now be read.
  - You could read the $thing now.
  - There is a whole sentence on the $thing, waiting to be read.
  - The $thing is fit to read.
inscription_reads: [
  "The $thing reads,", "In square letters, the $thing says,", "The words on the $thing are,",
  "Cleaned, the $thing says,",
  ]

# The signs and the choice
sign_noticed:
  - Have you had a proper look at $sign?
  - There's something odd about $sign.
  - I'd examine $sign, if I were you.
  - What do you make of $sign?
  - I don't like the look of $sign.
  - Somebody meant us to see $sign.
  - Before we go on, look at $sign.
  - Is it me, or is there something wrong about $sign?
about_sign:
  - I've wondered about $sign. It doesn't fit what people say, does it?
  - Look hard at $sign, and then find another such. One alone proves nothing.
  - There's more like $sign along the road. Put two together.
  - Whoever left $sign knew more than $patron does.
  - I try not to think about $sign.
  - If the story's true, why is there $sign?
  - You'd want a second thing like $sign before you could be sure.
  - Nobody has ever explained $sign to me.
your_choice:
  - I got you here. I'm not choosing about $goal as well.
  - $patron didn't know about this. It'll have to be you who decides.
  - Whichever you do about $goal, I'll say that I saw why.
  - Take your time over $goal. Nobody's chasing us now.
  - Don't look at me. It was you they sent for $goal.
  - I thought I'd know what to do about $goal, once I was here.
  - I'll carry things, but I won't decide about $goal.
way_home:
  - From here you notice a short cut, leading OUT towards home. Until you hand over $goal, you can still change your mind.
  - There is a short cut OUT of $sanctum, not visible from the way you came. You could still think again.
  - As you turn, you see a short cut OUT of $sanctum, heading homeward. The other choice stays open behind you.
  - Whoever used $sanctum had a short cut home, and it leads OUT from here. Nothing is final until you face $patron.
  - Behind where $goal was, a short cut leads OUT and homeward. You have not decided until $patron has been faced.
  - A draught shows you a short cut OUT of $sanctum, towards home, though you may yet turn back and choose otherwise.
  - The way home is a short cut, OUT of $sanctum. There is time to repent as far as $patron.
altar_used:
  - You $verb $altar. It takes very little strength, considering.
  - You think of $patron, and $verb $altar anyway.
  - You $verb $altar, and it is done before you can think better of it.
  - After a long moment you $verb $altar. So that is that.
  - You $verb $altar, quickly, like pulling a tooth.
  - Nobody stops you, so you $verb $altar.
  - You $verb $altar, and stand listening to what you have done.
leaves:
  - You do not stay to watch. A short cut leads out of $sanctum, and you take it, with $patron still to be told.
  - There is nothing more for you in $sanctum. You leave by a short cut, working out what to say to $patron.
  - On the far side of $sanctum a short cut heads for home. You go, since $patron will have to hear it from you.
  - You turn your back on $sanctum, and find a short cut. It will get you to $patron sooner than you would like.
  - A short cut takes you out of $sanctum, lighter than $patron is expecting.
  - You find a short cut at the back of $sanctum, and rehearse for $patron as you go.
  - It is time to go and tell $patron, and $sanctum has a short cut that leaves you no excuse.
altar_idle:
  - That would do nothing without $goal here.
  - You would need $goal here for that.
  - Not while $goal is somewhere else.
  - First bring $goal back.
  - It has no meaning unless $goal is here.
  - Without $goal there is nothing to decide.
  - That can wait until you have $goal with you.
no_return:
  - You have made your choice in $sanctum, and it is best left alone.
  - What is done in $sanctum is done.
  - You have no more business in $sanctum.
  - It is $patron you must face now.
  - You could not look at $sanctum again.
  - There is no unchoosing, and $sanctum is behind you.
  - Your feet decline to go back to $sanctum.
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
  - You have carried it a long way, and for a moment cannot let go of $goal.
  - You put $goal where $patron can reach.
  - Without a speech, you give up $goal.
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
  - You say what was in $sanctum, and why you have come back without it, and $patron sits down.
  - You had prepared a speech for $patron, and manage the last line.
  - $patron asks one question, and you answer it.

# The hurry
clock_starts:
  - From here on, time counts. Looking about is free, and STATUS shows how much has gone.
  - You are under way, and so is the clock. STATUS shows it.
  - Now the time begins to run. There is enough, if little is wasted, and STATUS keeps the count.
  - Your time is limited from here, and STATUS has the reckoning.
  - Home is behind you, and time has begun to matter. STATUS will say how you stand.
  - The hurry starts here, and you can follow it under STATUS.
  - From this step every action spends a little time, though looking spends none. See STATUS.
  - You are being timed now, as STATUS will confirm.
time_left_1:
  - More than half of your time is left.
  - You are not late yet.
  - There is time still.
  - The greater part of your time remains.
  - You have used less than half of what you had.
  - So far you are in good time.
  - It is early to worry.
  - You can still afford a mistake.
time_left_2:
  - Less than a third of your time is left.
  - Most of your time has gone.
  - You had better press on.
  - It is getting late for $sanctum.
  - There is not much slack left.
  - You can no longer afford a mistake.
  - Two thirds of your time are spent.
  - This is no time for sightseeing.
time_left_3:
  - You must reach $sanctum very soon.
  - It is $sanctum now or never.
  - Only a few moves are left to find $sanctum.
  - Make straight for $sanctum.
  - Drop everything, and get to $sanctum.
  - You have almost no time left to reach $sanctum.
  - A few more moves, and $sanctum will not matter.
time_up:
  - The time has run out, and you are not at $sanctum.
  - That was the last of your time. You never see $sanctum as it was.
  - It is too late for $sanctum now.
  - You know, without being told, that there is no more need to hurry to $sanctum.
  - The moment for reaching $sanctum has come and gone.
  - You are still short of $sanctum when the time runs out.
  - However near $sanctum was, it was not near enough.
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
  - Find out for yourself, as I had to.
  - Is this how you usually get your information?
  - I'm not here to help you.
  - Nice try.
  - I keep my own counsel, and it keeps me ahead.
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
  - All I have about $goal is gossip.
  - Any child could tell you about $goal.
  - What they say of $goal is simple enough.
  - I've never seen $goal, mind.
  - Here's the tale of $goal, for what tales are worth.
  - My grandmother had it the same way about $goal.
  - You want to know about $goal?
on_truth:
  - If that's so about $goal, I'm glad it's you going and not me.
  - That isn't how the story of $goal gets told. It has the ring, though.
  - Then there's no good way to do right by $goal, only two bad ones.
  - I'd sooner not have known that about $goal.
  - You'll have to see $sanctum for yourself, and then decide.
  - So that's what is behind $goal.
  - I did wonder why nobody had fetched $goal before.
  - Does $patron know that about $goal?
  - It would have been easier if the story of $goal were true.
  - Somebody's going to be sorry, whatever becomes of $goal.
  - Keep that about $goal to yourself until you've seen $sanctum.
  - I shan't sleep, now, for thinking of $goal.
on_rival:
  - $rival is in a great hurry, and badly provided. There's a reason under that.
  - I wouldn't trust $rival, but a kindness might not be wasted.
  - $rival asks the same questions as you, and doesn't wait for the answers.
  - $rival walks past everything. Tell that one something true, and see what happens.
  - $rival went by without a good morning.
  - I gave $rival the same as I'd give you, and got less thanks.
  - There's something eating $rival, and it isn't greed.
  - $rival will come to grief, at that pace, and be too proud to say.
  - I shouldn't like to be between $rival and anything.
on_deadline:
  - Nobody argues with $deadline. You've time to talk, but not to do everything the hard way.
  - With $deadline to think of, I'd ask the way rather than dig for it.
  - You can beat $deadline, if you don't go round in circles.
  - Reach $sanctum, and you can stop fretting about $deadline.
  - I'd not dawdle, with $deadline on the way.
  - People always think they've longer, with $deadline.
  - There's time enough before $deadline, for anyone who asks the way.
  - Don't let $deadline rush you into doing things the slow way.
  - It's $deadline I'd be watching, in your place.
  - You won't get $deadline put off.
on_directions:
  - Each place has its piece of the way to $sanctum, and its own notion of how to hand it over. We'd better ask.
  - I know no more of $sanctum than you. Let's try the locals.
  - We need every part of the directions to $sanctum. The journal says which are missing.
  - Find who lives here and be nice to them. That's how we get to $sanctum.
  - Whoever's about will know how the directions to $sanctum are come by.
  - I'd ask the first person we meet about $sanctum, and do what they say.
on_patron:
  - $name means well, and believes the story.
  - $name wouldn't have sent anyone if there were another way.
  - It's $name who will have to face everybody, whatever you bring back.
  - $name has never been out there, you know.
  - $name hasn't slept since this began.
  - I've known $name be wrong, but never idle.
  - $name put more into your purse than anyone, and would deny it.
  - $name likes a thing to be simple.
  - You'll get no thanks from $name until it's over.
on_companion:
  - You could do worse than $name, when something's in the way.
  - $name is handy, and has been wanting an excuse to go.
  - Ask $name before you try anything the hard way.
  - I'd keep $name close, on that road.
  - $name is better company than first appears.
  - There's one thing $name does really well, and you'll need it.
  - $name won't leave you in a hole.
  - Feed $name, and listen about half the time.
  - I've heard nothing against $name that would matter out there.
on_local:
  - $name? The $role, at $place in $terrain.
  - You'll find $name at $place, in $terrain, wanting something.
  - $name is the $role out at $place, and remembers a favour.
  - Try $place for $name. Nobody knows $terrain better.
  - $name is generally about $place, in $terrain.
  - That's the $role. Look for $name at $place.
  - I know $name by sight, from $place.
  - $name was at $place, the last I heard, and short of something.
  - Go to $place, in $terrain, and you can't miss $name.
on_terrain:
  - I know one useful thing about $terrain, which is how to get the directions there.
  - In $terrain you will be after the directions.
  - Don't cross $terrain without getting the directions there.
  - There's a piece of the directions in $terrain.
  - People only ask about $terrain for the directions.
  - All I've heard of $terrain is where the directions are.
on_terrain_done:
  - You've had all that $terrain can tell you.
  - You know as much of $terrain as I do, by now.
  - There's no more of the way to be got in $terrain.
  - You have the part from $terrain already, I hear.
  - There was one thing to learn in $terrain, and you have learned it.
  - I'd look beyond $terrain for the rest.
on_stray:
  - $name? The $role, who could get lost in a bed.
  - $name went into $terrain with great confidence.
  - $name is the $role, and no judge of left and right.
  - Somebody ought to keep $name on a string.
  - $name knows all sorts of things, except where $name is.

# Turns of phrase, for each voice
voice_plain: [
  Well., I'll tell you., Here's how it is., Put simply., Right., Now then., It's like this.,
  I'll be straight with you., So., Since you ask., "Plainly, then.", Look., As it happens., Here's the thing.,
  Fair question., I'll say this., All right.,
  ]
voice_brisk: [
  Quickly then., Briefly., Listen., Now., Pay attention., In short., Keep up., Two words., To business.,
  Quick as I can., Next., "Yes, yes.", Note this., I'll be brief., Straight to it., One moment only., "Ready?",
  ]
voice_gruff: [
  Hm., Huh., If you must., Once only., Eh., Hah., "Well?", Tch., "Listen, you.", I'll say it the once., Questions.,
  Humph., That again., Suit yourself., Don't interrupt., Mm., You would ask.,
  ]
voice_genial: [
  Bless you., "Ah, now!", Glad you're here!, "Well, well!", "Between friends, now.", There's a thing!, My dear soul!,
  "Why, of course.", Now you're asking!, With pleasure., Ha!, Sit down a minute., Good for you!, I do like a visitor.,
  Funny you should say!, "Come, now.", Lovely.,
  ]
voice_gentle: [
  Let me see., "There, now.", Dear me., If I may., "Oh, my dear.", "Well, now.", Let me think., Bear with me., Ah.,
  You look tired., I'll try to help., "Gently, now.", "How shall I put it?", "Yes, I see.", Don't fret.,
  One thing at a time., Come out of the draught.,
  ]
voice_timid: [
  Oh., Um., Sorry., I hope this is all right., Don't be cross., Er., "Me?", Oh dear., I may be wrong.,
  If you don't mind., It's only this., Please don't shout., "I think so, anyway.", "Well, um.", "Should I say?",
  Excuse me., Just a small thing.,
  ]
voice_dutiful: [
  For the record., I should say this., To be correct about it., As I understand it., Please note.,
  I am able to tell you this., "In good order, then.", Strictly speaking., I'll report what I know., Very good.,
  So far as I'm permitted., For your information., The position is this., I have it here.,
  To the best of my knowledge., As instructed., Let me be exact.,
  ]
voice_lofty: [
  Attend., One had better explain., Do try to follow., Since it falls to me., Really., Indeed., You may listen.,
  How tiresome., I shall use short words., Naturally., One is always being asked., Mark me., If one must., Quite.,
  It is perfectly simple., I condescend., Be still a moment.,
  ]
voice_sly: [
  Between ourselves., Come closer., Funny thing., Now there's a question., You didn't hear this., A word in your ear.,
  "Who's asking?", "Well, well.", Strictly as a friend., Keep your voice down., It so happens., Call it a present.,
  Suppose I knew., "Not a word, mind.", Aha., "Free of charge, this.", Look natural.,
  ]
voice_weary: [
  "Oh, well.", Here we go., For what it's worth., If I must., Not that it helps., "Again?", "Ah, me.", I suppose so.,
  Let me sit down., It never ends., "Where was I?", "All right, all right.", "Once more, then.", You're young.,
  Much good may it do., Give me a minute., Heigh-ho.,
  ]
voice_childlike: [
  Ooh., Guess what., "Listen, listen.", Wait for it., "Oh, oh!", I know this one!, "Shall I tell you?",
  "It's a secret, nearly.", "Um, um.", "Ask me, ask me.", You'll never guess., "And do you know what?", Easy.,
  Cross my heart., "Look at me, I'm telling you.", Hee., I remember!,
  ]

# The quest
task_brief: [Hear what $patron wants., Talk to $patron., Get your errand from $patron., Find out why $patron sent for you.]
task_part:
  - Learn the part of the directions that is known in $terrain.
  - Get the directions that are kept in $terrain.
  - Find out what they know of the way in $terrain.
  - Pick up a part of the directions in $terrain.
  - Come by the directions that belong to $terrain.
  - Get the piece of the way that is held in $terrain.
  - Add the directions from $terrain to the rest.
task_recruit: [Ask $name to come along., Take $name with you., Recruit $name., Get $name to join you.]
task_signs:
  - Examine any odd signs along the road.
  - See whether the road bears out the story.
  - Look closely at what others have left on the way.
  - Find two signs of what is really going on.
  - Notice what does not fit the story.
  - Work out the truth from signs along the way.
  - Keep an eye out for evidence.
  - Learn what the road knows about your errand.
task_enter:
  - Find the way into $sanctum, from $place.
  - Follow the directions from $place to $sanctum.
  - Go to $place, and get into $sanctum.
  - Reach $sanctum, by way of $place.
  - Use the directions at $place, and enter $sanctum.
  - Get from $place into $sanctum.
  - Start at $place, and find $sanctum.
task_choose:
  - Take $goal home, or $verb $altar.
  - Choose whether to bring $goal back, or to $verb $altar.
  - Either leave with $goal, or $verb $altar.
  - Decide. You can take $goal, or $verb $altar.
  - Settle it, by taking $goal or choosing to $verb $altar.
  - Make up your mind between $goal and $altar.
  - Bring $goal away, unless you would rather $verb $altar.
task_deliver: [Bring $goal to $patron., Get $goal home to $patron., Return to $patron with $goal., Take $goal back to $patron.]
task_confess: [Go home and tell $patron., Face $patron., Tell $patron what you did., Take the news to $patron.]
hint_signs:
  - Three things along the road do not fit the story, and any two will do.
  - Some places have one thing in them that does not belong. Examine two such.
  - Others have been this way, and left evidence. You need two pieces.
  - Look at whatever seems to have been left for you to see.
  - There are three odd things on the road, and two are enough to go on.
  - Examine whatever seems to be in the wrong place.
  - The story has holes in it, and they are lying about in plain view.
  - Any two of the three signs will tell you.
hint_choose:
  - There is no right answer about $goal. Both choices end the story.
  - Either is a real ending, and $patron will have to live with it.
  - Nothing is hidden in $sanctum now. It is only hard.
  - Do what you could bear to tell $patron.
  - You have all the facts about $goal, and they do not help.
  - Somebody loses either way, and both ways finish the story.
  - This is not a puzzle, and $sanctum will wait while you think.
hint_gate:
  - Examine $gate. The locals know about the road ahead, and there may be a way round.
  - There are several ways past $gate. Look closely, or ask someone.
  - Ask a local or a companion about $gate, or take a good look and improvise.
  - You can beat $gate with the right thing, with local knowledge, or with what you carry.
  - A good look at $gate will suggest one way, and the locals know others.
  - Somebody has got past $gate before, so ask, or examine and improvise.
  - With $gate you have a choice of gear, advice or hard work.
  - Start by examining $gate, and thinking what is in your pack.
hint_tool:
  - The quick way is to use $tool.
  - You could use $tool on $gate.
  - It would be easy with $tool.
  - For $gate, use $tool.
  - What you want for $gate is $tool.
  - Least trouble would be $tool.
  - Try $tool, if you can get hold of such a thing.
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
  - Your blisters have stopped mentioning themselves.
  - You feel as if you had slept a night in a bed.
  - Something has put the spring back in your knees.
  - The pack sits better than it did.
  - You find that you are humming.
  - An ache that you had got used to is gone.

# Afterwards
after_foresaw:
  - You had read the signs, and knew what you would find in $sanctum. It did not make it easier, but you had longer to think.
  - You worked out the truth about $goal on the road, and kept walking. You are sometimes asked why.
  - Nothing in $sanctum surprised you. You had been carrying it since the second sign.
  - You knew about $goal before you got there, and so cannot say that you were rushed.
  - You had guessed about $goal long before $sanctum, and hoped all the way to be wrong.
  - The signs had told you about $goal, so you walked into $sanctum with your eyes open.
  - By $sanctum you had already had the argument with yourself, and lost it both ways.
after_unwarned:
  - The truth about $goal was written along the road, you hear later. You had been watching your feet.
  - You came to $sanctum unwarned, past several warnings.
  - Others have since read the signs on the way to $sanctum, and wonder how you missed them.
  - You had no time to think in $sanctum, and have made up for it since.
  - You have thought since of things you passed on the way to $sanctum, and what they meant.
  - It was all news to you in $sanctum, though it need not have been.
  - You still wake with better answers than you gave in $sanctum.
after_fought:
  - Something on the road to $sanctum still limps, and has taken against travellers.
  - You have a scar from the road to $sanctum, and the story has grown to fit it.
  - The wildlife between here and $sanctum now keeps well back.
  - It is remembered that you fought your way to $sanctum, chiefly by what you fought.
  - You do not go looking for fights, but the road to $sanctum has heard otherwise.
  - One of your sleeves never came back from the road to $sanctum.
  - There is a creature near $sanctum that remembers your smell.
after_improvised:
  - Your route to $sanctum can still be followed by the damage.
  - You got to $sanctum with a knife and a blanket, and are tiresome on the subject.
  - Later travellers to $sanctum find everything bodged open, and bless you or not.
  - You did most of the road to $sanctum the hard way, and your knees have kept a record.
  - Nothing that you took to $sanctum was used for its proper purpose.
  - It was a month after $sanctum before your hands would close.
  - People who know the road to $sanctum ask how you did it, and then ask you to stop.
after_tricked:
  - You know the trick of half the road to $sanctum, and are bought drinks for it.
  - People bound for $sanctum now come to ask you what to push and what to pull.
  - You got to $sanctum by listening, which makes a poor story and a short journey.
  - The locals on the way to $sanctum speak of you as one who took advice.
  - You found that most things on the way to $sanctum have a handle, if you ask.
  - Since $sanctum you cannot pass a knob without trying it.
  - You have written down the tricks of the road to $sanctum, and mislaid the paper.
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
  - You still have the receipts from $sanctum.
  - The secret of reaching $sanctum, you tell people, is shopping.
  - You came back from $sanctum with an empty pack and whole knuckles.
after_favours:
  - All along the road to $sanctum there are people who would put you up.
  - You went out for $goal and ran everybody's errands on the way. They have not forgotten.
  - Small presents keep arriving from the direction of $sanctum.
  - Between here and $sanctum you are known as the one who finds things.
  - You could walk to $sanctum again and never buy a meal.
  - Several people on the way to $sanctum have named things after you.
  - Word comes from the road to $sanctum that they have lost some more things.
after_threats:
  - There are places on the way to $sanctum where they go indoors when you are mentioned.
  - You frightened people to get to $sanctum, and the next traveller paid for it.
  - Your manners on the road to $sanctum are still used to quiet children.
  - $patron has had complaints about you, from some distance.
  - You got to $sanctum by shouting, and it has been hard to stop.
  - They bar the doors earlier now, towards $sanctum.
  - Nobody on the road to $sanctum has asked after you.
after_no_favours:
  - The people on the road to $sanctum are still looking for what they had lost.
  - Nobody between here and $sanctum remembers you very clearly.
  - You owed nobody anything on the way to $sanctum, and nobody owes you.
  - You passed through to $sanctum like weather.
  - You asked a good deal of people on the way to $sanctum, and they asked a little of you, and didn't get it.
  - You could not now put a name to anyone you met before $sanctum.
  - On the road to $sanctum they remember somebody in a hurry.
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
  - The way $way is clear.
  - You can go $way now.
  - You get your breath, and there is nothing between you and the way $way.
  - It only remains to walk $way.
  - So much for that, and the road goes on $way.
  - Whenever you care to, you may go $way.
set_about:
  - You set about $gate with what is to hand.
  - You size up $gate, and try it.
  - It seems worth a try, and you go to work on $gate.
  - You roll up your sleeves, and take on $gate.
  - You put down your pack, and tackle $gate.
  - You spit on your hands, and address $gate.
  - There is nothing for it but to have a go at $gate.
  - You pick your spot on $gate, and begin.
no_good:
  - That would get you nowhere with $gate. You look again.
  - You think better of it, and take another look at $gate.
  - It is not the way to deal with $gate. You study the problem.
  - You can't see that working on $gate, and consider what might.
  - That is not what will beat $gate, so you have another look.
  - You get as far as raising an arm to $gate, and reconsider.
  - Something else is called for, with $gate.
  - It would make no impression on $gate, as you can see.
altar_warning:
  - Your hand stops. Do this, and $patron will never have $goal.
  - There would be no undoing it. You would go home to $patron without $goal.
  - You hesitate. This is the choice, and it means facing $patron without $goal.
  - It would be for good, and $patron is expecting $goal.
  - Once this is done, nobody can bring $goal to $patron.
  - You pause, since this is the end of fetching $goal for $patron.
  - That is the other choice, the one in which $patron does without $goal.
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
  - I got up earlier.
  - Money, chiefly.
  - I read the right books, and then took them out of the library.
  - You stop and talk to people. I don't.
  - That's a trade secret.
give_it:
  - Then let me have $goal.
  - I can see $goal from here. Come closer.
  - I shall believe in $goal when my hands are full.
  - I have waited a long time for $goal.
  - Don't make me ask twice for $goal.
  - Is that really $goal? Give it here.
  - Put $goal in my hands, and then I'll sit down.
