# Wording for heists. $site, $master, $patron, $prize, $box and $code stand for the same throughout. $name is a person,
# and $thing and $tool come with their articles and may be plural. A lead is both a line of the journal and something that
# anyone might say.

# The opening.
blurb:
  - A heist at $site. $master has $prize, for a few hours more.
  - One night, $what, and a great many precautions round $prize.
  - Steal $prize from $site, by stealth, by talk or by main force.
  - $master is entertaining at $site. You have not been asked, and have come for $prize.
goal:
  - You are here to steal $prize. $patron is paying, and is waiting for you with $name.
  - Somewhere inside, $master keeps $prize. $patron has hired you and $name to put a stop to that.
  - By morning you mean to have $prize. $patron has come in person to say how much it matters, and has brought $name.
  - The job is $prize. The client is $patron, who is standing just out of the light with $name.
first_steps:
  - (TALK TO $name first. Then ASK people ABOUT things, and SEARCH what looks likely. JOURNAL keeps what you learn, and HINT is free.)
  - (Begin with TALK TO $name. You can creep, talk or batter your way through. TOPICS suggests questions, JOURNAL keeps the answers, and HINT is free.)
  - (TALK TO $name to hear the job. ASK people ABOUT whatever is in your way, and SEARCH where things might be hidden. JOURNAL and HINT cost nothing.)
  - (You might TALK TO $name. Everything in your way has a quiet, a friendly and a loud answer, so ASK ABOUT it and SEARCH around. JOURNAL and HINT are free.)
summary:
  - Get $prize out of $site for $patron.
  - $patron wants $prize, and $master is not to be consulted.
  - Relieve $master of $prize, and come away.
  - Into $site with nothing, and out with $prize.
terms:
  - Here is something for expenses. I know a little about the way in, if you want it. After that it's the people who live there. Bring $prize to me here.
  - Take this, in case anyone needs persuading. I can tell you about the way in, and no more, but $master is not loved indoors. I shall wait here.
  - This is for bribes. The way in I know something of. For the rest, talk to the household, and then come back here with $prize.
  - A little on account. I have had the way in looked at, should you care to hear. Indoors you are on your own, and you will find me on this spot.
terms_again:
  - Bring me $prize, here, and you will be paid.
  - The fee is yours when I have $prize in my hands.
  - I stay here until I see $prize.
  - Nothing more is owed until you are back with $prize.
called_back:
  - $patron stops you with one finger.
  - You have gone two steps when $patron coughs.
  - $patron would like a word first.
  - It occurs to you that $patron has not yet said what the job is.

# How each voice starts to tell you something.
voice_plain: ["Well, here's what I know.", I'll tell you how it is., It's simple enough., This much is true.]
voice_brisk: ["Right, quickly.", I'll say it once., Keep up., In brief.]
voice_gruff: [Hm., Didn't hear it from me., "Listen, then.", Since you ask.]
voice_genial: ["Oh, you'll like this!", Now there I can oblige., Glad you asked!, "Come closer, it's a good one."]
voice_gentle: [I hope this does no harm., Let me think., Perhaps this will help., "Softly, now."]
voice_timid: [I oughtn't to say., Don't tell anyone it was me., "Oh, is anyone listening?", I only happen to know.]
voice_dutiful: [I can state the facts., This is irregular., For the record., I believe this to be correct.]
voice_lofty: [One hears things., I suppose you had better be told., Do attend., It is hardly a secret among people who matter.]
voice_sly: [Funny you should ask., Purely as gossip., A person might like to know this., Call it idle talk.]
voice_weary: ["Oh, that.", If I must., It makes no odds to me., I've had time to notice.]
voice_childlike: [I know this one!, Guess what., I'm not supposed to know., I found out all by myself.]

# The state of alarm.
uneasy:
  - $site is growing uneasy. The guards will be harder to talk round, until you HIDE and let things settle.
  - Word goes round $site that something is up, and the guards stop believing what they are told. You could HIDE for a while.
  - The talk drops all over $site, and picks up again on a different note. The guards are warier now. Time spent in hiding would calm them.
  - Somebody has said something to $master. The guards will want more convincing from now on, unless you HIDE and wait.
roused:
  - $site is roused. No disguise will pass now, and no guard will take your face on trust. Much more, and there will be a search.
  - $master has ordered every face looked at twice. Disguises are useless, and so is having been let by before. The next step is a search.
  - Orders are being shouted across $site. The guards will see through a disguise, and stop people whom they passed before. A search is not far off.
  - Nobody at $site is pretending any longer. Dressing up will not help you, nor will looking familiar, and they are talking of a search.
search_begins:
  - That does it. The whole of $site turns out to search, room by room. Get outside, or HIDE until they have gone by.
  - $master calls for a search, and everyone who can stand joins in. You have a little while to get outside, or to HIDE and wait it out.
  - A search begins at the far end of $site, and it is a thorough one. Be outside when it reaches you, or HIDE and stay hidden.
  - Every soul at $site is now looking for you. Get out while they are getting organised, or else HIDE and keep still.
search_near:
  - The search is in the next room but one. Get out or HIDE, now.
  - You can make out what the searchers are saying. There is just time to HIDE.
  - They are nearly on you. It is outside or HIDE, and at once.
  - The searchers have only this end left to do. HIDE, if you can't get out.
search_ends:
  - The search goes by, finds nothing, and begins to feel foolish.
  - The searchers meet each other coming the other way, and call it off.
  - The hunt runs out of rooms, and then out of interest.
  - Somebody says that it was probably nothing, and is gratefully believed.
search_hint:
  - Leave $site before the search reaches you. If it is too far, HIDE, and WAIT until they give up.
  - The searchers will not find you outside, or in hiding. HIDE and then WAIT, if the way out is long.
  - HIDE, and WAIT for the search to end. Or run for it, if you are near a way out.
  - You are safe from the search out of doors. Indoors you must HIDE, and WAIT.
cooling:
  - You keep still, and $site calms down a little.
  - Nothing happens for a while, which does $site good.
  - Somewhere in $site, somebody decides that it was the wind.
  - You breathe slowly, and $site begins to do the same.
  - The fuss at $site loses some of its conviction.
outcry:
  - You go for $name, who turns out to have a remarkable voice. People come from all sides.
  - $name shrieks before you have fairly started, and half the household arrives.
  - It is one thing to rob $site, and another to strike $name in company. You are seized.
  - You raise a hand to $name, and several people take hold of it.
thrown_out:
  - $master does not want a scene tonight. You are walked out of $site with your feet barely touching.
  - You are taken before $master, who has guests to think of, and has you thrown out.
  - There is a short discussion about you, and then you leave $site at some speed.
  - $master looks you over, says that it can wait until morning, and has you put outside.
fined:
  - Some of your money stays behind.
  - Your pockets are gone through on the way, for cash.
  - Somebody charges you for the trouble.
  - You are lighter by a tip that you did not offer.
blown:
  - Nobody will be fooled by $thing again.
  - They all take a good look at $thing, for next time.
  - That is the end of $thing as a disguise.
  - You are left $thing, now that everyone knows who is inside.
prize_lost:
  - They take $prize off you, to go back in $box.
  - You see $prize carried away towards $box.
  - $master has $prize put in $box, and is too pleased to see to the lock.
  - So much for $prize, which you will have to fetch from $box.
caught_once:
  - That is once. $master may overlook a second time, but never a third. Go back, and be careful.
  - I saw nothing. You might survive that once more, and no oftener.
  - They let you go? They may do it twice. The third time they will keep you.
  - One mistake. I believe that $site allows two.
caught_again:
  - Twice! If they take you again they will keep you, and I shall never have heard of you.
  - That was your last warning. Next time $master will not let you go.
  - There will be no third escape. Be caught once more, and it is over.
  - Again? Understand me. One more capture is the end of you.
loss_title: [Third Time, A Guest After All, Kept, Not Known at This Address]
loss:
  - This time nobody shows you out. $master finds you a small room with a very good lock, and by morning $patron has never heard of you.
  - $master has run out of patience, and sends for the people who deal with such things. You have a long while to think about $prize.
  - They know your face by now, and have a place ready for it. $patron waits another hour, and goes home without $prize.
  - You are to stay at $site after all, below the level of the other guests. $patron does not write.

# Things that every setting has: a name, and then aliases.
iron_names: ["iron bar, bar, iron", "pry bar, bar, crowbar", "heavy mallet, mallet", "steel rod, rod", "long jemmy, jemmy"]
iron_look:
  - As long as your forearm. It would settle a lock, a mechanism or a guard, though none of them quietly.
  - It has one idea, which applies equally to doors, devices and people.
  - Heavy at the business end. Whatever you hit with it will stop, and be heard stopping.
  - A general answer to locks, alarms and sentries, for those who don't mind who knows.
scrap_names:
  - torn slip, slip, note
  - creased note, note
  - folded scrap, scrap, note
  - scribbled tag, tag, note
  - small docket, docket, note
  - crumpled memorandum, memorandum, note
  - pencilled strip, strip, note
scrap_look:
  - The writing is $master's, and was not meant to be found.
  - $master has written on it, small.
  - A few words, by $master, for $master.
  - Something that $master did not trust to memory.
orders_names:
  - duty roster, roster
  - watch book, book
  - night rota, rota
  - guards' handbook, handbook
orders_look:
  - All that the guards of $site are meant to know, with notes by those who found out more.
  - $master's instructions to the guards, much thumbed and freely annotated.
  - It is marked as not to be left lying about at $site.
  - How $site is kept safe, set out for the slowest reader.
orders_presence:
  - Somebody has left the $thing lying open.
  - The $thing has been put down here and forgotten.
  - A guard has walked off without the $thing.
  - The $thing lies where anyone might read it.
orders_heading:
  - "Orders for tonight at $site, with remarks in several hands:"
  - "By order of $master, and added to by the night shift:"
  - "What a new guard at $site should know, and what an old one has put in the margin:"
  - "Weak points at $site, listed for $master, who has not read it:"

# Getting in and out.
entrance:
  - $name keeps the entrance of $site, and admits nobody who is not expected.
  - Nobody goes in at the front of $site without satisfying $name.
  - The front of $site is watched by $name.
  - $name has been put at the entrance to keep out people like you.
entrance_goal: [Get inside $site., Find a way into $site., "Get into $site, past $name or otherwise.", Be on the inside of $site.]
leaving:
  - $name is searching everyone who leaves by the front.
  - Nobody gets away from the front of $site tonight without being searched by $name.
  - $name has orders to look through whatever is carried out.
  - Going out by the front means turning out your pockets for $name.
leaving_goal: [Get clear of $site with $prize., Get $prize out without $name finding it., Get $prize outside and away., Leave $site with $prize.]
order_passed:
  - Far off, an order is called through $site, and handed on from voice to voice.
  - Somebody is going round $site with fresh instructions, at the top of their lungs.
  - $master has had an uneasy thought, for you hear a new order being shouted towards the entrance.
  - Two servants hurry by somewhere, grumbling about $master's latest order.
searches:
  - $name moves to search you, and with $prize about you, you step back.
  - $name is going through everyone's things. You remember $prize, and hang back.
  - You would have to let $name find $prize.
  - $name holds out a hand for whatever you are carrying, and you think better of it.
lead_back_way:
  - There is a way in and out by $thing $at. It comes out at $to.
  - Nobody watches $thing $at, and that leads to $to.
  - Anyone $at can get to $to by $thing, unseen.
  - The back way is $thing $at, with $to at the other end.
sealing:
  - Far off there is a hammering, from the direction of $thing. Somebody has thought of the back way at last.
  - You hear an order passed along to have $thing made fast. That leaves the front.
  - A distant thud tells you that $thing will not be available for leaving by.
  - Somebody is being shouted at about $thing, and then there is a sound of fastening. It will have to be the front.
sealed:
  - Somebody has made $thing fast. There is only the front now.
  - There is no getting through by $thing any more.
  - They have seen to $thing, and thoroughly.
  - You try $thing, and find that you have been anticipated.
lead_pass:
  - $name would admit anyone who showed $thing. Somebody lost just that, $where.
  - A visitor mislaid $thing $where, and $name never checks the name.
  - Look $where for $thing, and show that to $name.
  - To get by $name, show $thing. Try $where.
lead_pass_patron:
  - $name would admit anyone who showed $thing, which $patron has only to be asked for.
  - Showing $thing would satisfy $name, and $patron can supply that.
  - $patron has come by $thing, good enough for $name, and need only be asked.
  - For the front way, ask $patron about $thing, to show to $name.
has_pass:
  - I have $thing, which should satisfy $name. Ask me for it if you want it.
  - For the front, and $name, I can let you have $thing. You have only to ask.
  - $name would admit anyone with $thing, and I happen to have come by that. Ask, if it appeals.
  - If you care to walk in past $name, ask me about $thing.
gives_pass:
  - It is very nearly genuine. Show it as if it bored you.
  - Take it. The owner is indisposed, at my expense.
  - Here. Hold your thumb over the date.
  - I had hoped to keep it as a souvenir. Show it at the entrance.
pass_read:
  - $name reads $thing from end to end.
  - $name looks at $thing, and at you, and prefers $thing.
  - $name holds $thing up to the light, as though that helped.
  - $name gives $thing a long moment of professional doubt.
known_face:
  - $name saw you thrown out, and no longer cares what you have in writing.
  - It is too late for that. $name knows your face.
  - $name has been told about you, with gestures.
  - No document will make $name forget you now.

# Guards.
post:
  - $name stands $at, and lets nobody go $way.
  - $at, the way $way is kept by $name.
  - $name is posted $at, with orders to let no visitor go $way.
  - Anyone going $way has to pass $name, $at.
post_goal: [Get past $name., Find a way by $name., Deal with $name., Put $name behind you.]
bars:
  - $name steps into your way.
  - $name is there before you.
  - You get as far as $name.
  - $name does not move aside.
  - $name has seen people try that.
no_creeping:
  - Creeping will not do while $name is at the post.
  - Nobody slips by while $name is watching.
  - $name is too close to the way to be crept past.
  - Tiptoe would make no difference to $name.
floored:
  - $name sits down, and then lies down. You do the tying with what $name was wearing.
  - It is not elegant, but $name is out of the story until morning.
  - $name begins a remark and will finish it tomorrow. You tie a few knots to be sure.
  - $name goes over with a crash, and you truss $him up on the spot.
bruised:
  - $name gets one in first.
  - $name sees it coming, and you pay for that in the ribs.
  - It takes two tries, and $name uses the interval.
  - $name is quicker than you were told.
repulsed:
  - $name throws you off with insulting ease. You would need something heavy.
  - Bare hands make no impression on $name, except a bad one.
  - $name has done this before, and you land on your back. A weapon might have helped.
  - You bounce off $name. Next time, bring something solid.
let_lie:
  - $name has had enough for one night.
  - $name is best left as you arranged $him.
  - There is nothing more to be got out of $name.
  - You leave $name in peace.
lies_bound:
  - $name lies here, tied up and snoring.
  - $name is on the floor, off duty.
  - $name has been tidied against the wall.
  - $name lies trussed, and takes no further interest.
owes_you:
  - If you were to go by, I expect I'd be looking at this.
  - I shan't be seeing much, the rest of tonight. Not where you're concerned.
  - Come and go as you like. I never saw you.
  - One good turn, as they say. You'll have no trouble from me.
  - As far as I'm concerned, you live here.
terms_pass:
  - Show me $thing, and you're in. Otherwise $master isn't at home.
  - Nobody comes into $site without $thing, or as good.
  - Something in writing. With $thing I'd have no quarrel.
  - $master's rule is $thing or nothing.
terms_favour:
  - Nobody passes but by $master's leave. Though I'd think kindly of anyone who solved a problem of mine.
  - My orders from $master are to let nobody by. They say nothing about friends, and I could do with one.
  - It would take $master's say-so. Or I might be distracted, by gratitude.
  - There's nothing you could show me, at $site. There's something you could find me.
terms_word:
  - Somebody of the household would have to speak for you. I'd take $name's word.
  - If $name said that you were all right, that would do. Not otherwise.
  - You'd need vouching for, by $name for choice.
  - I go by what $master tells me, or else $name.
terms_met:
  - You? You needn't ask. Not at $site, not tonight.
  - We've settled all that. $master needn't hear of it.
  - Nothing more. As far as I know, you belong at $site.
  - You're square with me, whatever $master might say.
terms_money:
  - I can't be bought. Certainly not for less than $price, actually held out, with $master nowhere near.
  - Talk of money is only talk. If somebody were to offer me $price or more, I'd have to think what $master pays.
  - I didn't hear that. I might hear $price, if it were put in my hand, the wages at $site being what they are.
  - It's been tried at $site. Never with under $price, and never just by asking.
own_round:
  - From $first to $last and back, all night, with a breather at each end.
  - I never stop. Out from $first, as far as $last, and home again.
  - Every few minutes. I start at $first and turn at $last, and I'd better not meet you between.
  - It's $first, $last, $first, until I could do it asleep.
patrol_somewhere:
  - $name is always on the move. Wait in $first, and you'll be passed.
  - Somewhere on the round. $name comes back to $first every few minutes.
  - $name never stays put, but always fetches up in $first.
  - Try $first. $name starts from there.
have_already:
  - You have found $thing, should it come to noise.
  - Failing all else, you know what $thing can do.
  - There's always $thing, now that you have turned that up.
  - I needn't tell you about $thing.
found_already:
  - But you have come by $thing already, I think.
  - As for $thing, you are ahead of me.
  - I gather that you have laid hands on $thing.
  - You know about $thing, since you found that yourself.
behind_you:
  - You needn't worry about $thing now.
  - I thought that you had got the better of $thing.
  - That's dealt with. I'd forget $thing, and think about what's next.
  - Why go back over $thing? You managed.
lead_blow:
  - A blow from $tool would settle $thing, noisily. Look $where.
  - If it comes to hitting $thing, you will find $tool $where.
  - Nobody could floor $thing bare-handed, but somebody left $tool $where.
  - The loud way past $thing is $tool. Search $where.
lead_favour:
  - $name would overlook a good deal for $thing, last seen $where.
  - $name has lost $thing, and would be a friend to the finder. Try $where.
  - Whoever looked $where, and gave $name $thing, could go anywhere.
  - The way to $name's heart is $thing, now lying $where.
lead_diversion:
  - $name always goes to look if anyone should $verb $thing $at.
  - One has only to $verb $thing $at, and $name leaves $his post for a minute.
  - $name can't ignore $thing $at. A person could $verb that, and hurry.
  - To draw $name off, $verb $thing $at, and lose no time.
lured:
  - That will fetch $name, though not for long.
  - $name is coming to see. The post will be empty for a few moments.
  - Somewhere $name says a short word and sets off. Now, if ever.
  - You can hear $name on the way, which leaves nobody on guard.
lead_relief:
  - $name slips off to $to every so often. One has only to wait.
  - Wait long enough, and $name goes to stretch $his legs in $to.
  - $name deserts the post at regular intervals, for $to.
  - Every little while $name takes a turn as far as $to, and leaves the way open.
patrol:
  - $name walks a round from $first to $last and back, and stops any stranger beyond $first.
  - The private rooms are patrolled by $name, between $first and $last.
  - $name goes to and fro between $first and $last all night, looking for people who should not be there.
  - Past $first, a stranger must keep out of sight of $name, whose round goes as far as $last.
patrol_goal: [Avoid $name on the round., Don't be found by $name., Keep clear of $name in the private rooms., Stay out of $name's way.]
footsteps: [a measured tread, slow official footsteps, somebody walking a round, the patrol's footsteps]
challenged:
  - $name has found you where you have no business. You have a moment to run, to bluff, to bribe or to strike.
  - $name is waiting for an explanation, and will not wait long. Talk, pay, hit or leave.
  - In a moment $name will take hold of you. A good lie might do, or money, or a blow, or being elsewhere.
  - $name advances. Be gone or be convincing, and be quick.
last_moment:
  - $name reaches for your collar. It is now or not at all.
  - $name has done waiting. One more moment, and you are caught.
  - $name draws breath to shout. This is your last chance.
  - You have time for one thing before $name has you.
challenged_hint:
  - Leave the room before $name seizes you. Or BLUFF, BRIBE or HIT $him.
  - The safe thing is to walk away from $name, at once.
  - Go back the way you came, and HIDE before $name comes by again.
  - $name will not follow if you leave now.
bolted:
  - $name has lost you, and goes to tell somebody so.
  - You hear $name reporting a stranger.
  - $name gives up on you, but passes the word.
  - $name resumes the round, with a description of you.
lead_disguise:
  - $name never looks twice at $guise. The makings are $where, in the shape of $thing.
  - Anyone wearing $thing would pass with $name for $guise. Look $where.
  - Somebody left $thing $where, and $name would take the wearer for $guise.
  - To walk by $name as $guise, put on $thing. Look $where.
donned:
  - You are now $role, to anyone who is walking past. A guard at a post will look harder.
  - You could be taken for $role. It should do for a patrol, while the house is calm.
  - You practise being $role. It would fool a patrol, and help a bluff.
  - To a passing eye you are $role, and will be until there is an uproar.
looks_disguised:
  - Like $guise, from ten feet. Keep walking, and don't let anyone get to five.
  - I'd take you for $guise myself, if I were bored and it was late. Luckily they are, and it is.
  - Every inch $guise, until you move. Try to look as if you'd been sent for.
  - It will do for anyone passing. I shouldn't try being $guise to somebody with time to stare.
looks_blown:
  - Like the person they threw out, in $thing.
  - They all know who is inside $thing now.
  - It was a good likeness of $guise, until they caught you in it.
  - I'd give up on $thing. That has been seen through.
looks_plain:
  - Like somebody who has come to rob $site. There must be something indoors that you could put on.
  - Like yourself, which is the trouble. I'd borrow something from $site.
  - Well enough for the front of $site. Further in, you'd want to look like somebody else.
  - Not like anyone that $master would invite. Keep an eye out for a change of clothes.
taken_for:
  - I wasn't told that we had $guise here tonight.
  - And you are $guise, I see. It takes all sorts to fill $site.
  - It isn't often that I get to talk to $guise.
  - You wear $thing as if it were your first day.
  - I had always pictured $guise as taller.

# Alarms and the door.
alarm:
  - Nobody can go $way past $thing $at without raising the alarm.
  - $at, the way $way is watched by $thing.
  - $master relies on $thing $at to announce anyone going $way.
  - There is an alarm $at, in the form of $thing.
door:
  - The way $way is shut by $thing $at, always locked.
  - $master keeps $thing locked, $at.
  - Going $way, $at, means opening $thing.
  - There is a good lock on $thing $at.
device_goal: [Get past $thing., Find an answer to $thing., Deal with $thing., Put $thing behind you.]
alarm_warning:
  - You stop with one foot in the air. Going $way would set off $thing. Go again if you don't care who hears.
  - Just in time, you think of $thing. You can go $way regardless, and the whole of $site will know.
  - Another step $way would rouse $thing. Deal with that first, or try again and take the consequences.
  - Not with $thing on watch, unless you mean to be heard. If you do, go $way again.
alarm_dead:
  - There is nothing more to fear from $thing.
  - You need not trouble about $thing now.
  - No more will be heard from $thing tonight.
  - The way past $thing is safe.
alarm_how:
  - Not just by wanting to. Look closely at $thing, and say what you do and with what, or ask somebody who lives here.
  - You would need the right thing, or a bright idea. A close look at $thing might suggest one.
  - How? Examine $thing for a weakness, or ask around.
  - There is no obvious way to stop $thing from here. Somebody at $site must know one.
smashed:
  - One great blow, beside $thing rather than otherwise, and there is no more vigilance from that quarter. It was not quiet.
  - You lay about you until $thing can be counted out. The echo takes a while.
  - You put $thing out of action, with a noise only a little better than the alarm.
  - It takes one swing to end the career of $thing, and people will have heard it.
leave_off:
  - It is better as it is.
  - You went to some trouble to have it off.
  - On reflection, no.
  - You leave well alone.
lead_control:
  - To quiet $thing, switch off $control $at.
  - Switching off $control, $at, puts $thing out of action.
  - The household gets by $thing by switching off $control $at.
  - Nothing is heard from $thing once somebody switches off $control $at.
lead_foil:
  - The thing to use on $thing is $tool, kept $where.
  - With $tool one can get round $thing. Look $where.
  - The servants use $tool on $thing, and hide the evidence $where.
  - Look $where for $tool, and use that on $thing.
lead_smash:
  - A few blows of $tool would do for $thing, and be heard. Look $where.
  - If noise is no object, $tool will answer $thing. Try $where.
  - Somebody left $tool $where, and $thing would not stand up to that.
  - The loud way past $thing is $tool. Search $where.
lead_key:
  - A spare for $thing is kept $where. It is $tool.
  - Look $where for $tool, which opens $thing.
  - $master hides $tool $where, and it fits $thing.
  - What opens $thing is $tool, and that lives $where.
lead_pocket:
  - $master carries $tool for $thing, carelessly, and is $at.
  - Light fingers could steal $tool from $master, $at. It opens $thing.
  - What opens $thing is $tool, which dangles from $master, $at.
  - $master is $at, with $tool to $thing in plain view and easily stolen.
lifted:
  - You admire something over $master's shoulder, and come away with $tool.
  - You brush against $master, apologise, and have $tool.
  - $master turns to be agreed with by somebody, and $tool changes hands.
  - It is the work of a moment to part $master from $tool.
fumbled:
  - $master feels something, and will wonder about it.
  - Your hand is cold, and $master frowns.
  - There is a clink, and $master looks round a moment too late.
  - You are clumsy, and $master has a word with a guard.
door_forced:
  - At the third blow $thing gives up, with a report like bad news.
  - You put your back into it, and $thing bursts open.
  - The lock of $thing holds very well. What it was fixed to does not.
  - There is a groan, a crack, and no further argument from $thing.

# The companion.
with_you:
  - $name is with you.
  - $name keeps at your elbow.
  - $name is a step behind you.
  - $name stays close.
  - $name is watching the way you came.
  - $name is trying to look invited.
  - $name waits to see what you will do.
  - $name has come along.
  - $name is taking it all in.
companion_remarks:
  - Well, that's one way of doing it.
  - I'm not with you, if anybody asks.
  - Try to do that where fewer people can see.
  - I've worked with quieter.
  - They'll remember that at $site.
knack_once:
  - I can $knack, but only once tonight, so tell me when.
  - I can $knack for you. Pick your moment, for at $site I shan't get a second.
  - Say the word and I'll $knack. Once, mind, before $site is wise to it.
  - I'm here to $knack. They never fall for it twice at $site, so save me for something that matters.
can_locks: [open a locked door, get a door unlocked, pick the lock of a door, see to a locked door]
can_agility: [get round an alarm, climb behind an alarm, put an alarm out of action, silence an alarm]
can_charm: [talk a guard round, make a friend of a guard, charm a way past a guard, win a guard over]
can_strength: [put a guard quietly to bed, tidy a guard away, floor a guard without a sound, tie a guard up]
own_locks: [Doors. Stand me in front of a locked one at $site and say the word., "Locks, so long as they are in doors. I can do nothing with $box.", Show me a door that $master has locked., I can open a door at $site. One before they notice.]
own_agility: [I can get round an alarm. Stand me by one of $master's and say the word., "Alarms, if I can climb to the back of them. $site is sure to have some.", Show me something of $master's that is meant to go off., I can get behind one alarm at $site before they notice.]
own_charm: [I can talk a guard round. Stand me by one of $master's and say the word., People. Any guard at $site who stands still long enough., Show me somebody whom $master pays to say no., I can make one friend among the guards at $site before they compare notes.]
own_strength: [I can put a guard to bed without a sound. Point out one of $master's., Guards. Any at $site who stands still long enough., Show me somebody whom $master pays to be in the way., I can tidy away one guard at $site before they start counting.]
plan_locks:
  - I'd go quietly. Find out what $master has put in the way, and leave me the door.
  - Ask first and touch afterwards. Somebody at $site knows where every key is.
  - It's sound, if nobody hits anything. $master trusts locks, and I like that in a person.
  - In by the back, and no noise. I never met a place like $site that didn't leave something open.
plan_agility:
  - I'd keep off the floor and out of sight. Leave me one of $master's alarms.
  - The back way, for me. Then find what $site has that goes off, and what stops it.
  - Quick and light. The longer we're in $site, the more there is to trip over.
  - I like it, so long as we know the way out before we have $prize.
plan_charm:
  - I'd walk in at the front and be liked. Nobody at $site has been asked how they are in years.
  - Talk to the household. Everyone who works for $master is half on our side already.
  - It's a people job. Do somebody at $site a kindness, and they'll hold the door.
  - I think well of it. $master has spent everything on locks and nothing on loyalty.
plan_strength:
  - I'd find something heavy and keep it in reserve. $site can stand a little noise, but not a lot.
  - Straight through, if it were me. But ask about first, for $master has more guards than I have hands.
  - It seems all right. You think, and I'll pick up whoever $master puts in the way.
  - Gently as far as we can, and then not. I'd want to be out of $site before they search.
plan_late:
  - We've come this far. Get $prize, get out, and read anything that came with it.
  - The plan now is to be outside $site, with $prize.
  - I'd stop admiring $site and think about leaving.
  - What's left is $prize and $patron, in that order.
knack_later:
  - Or get me in front of $thing and say the word.
  - I could see to $thing myself, once we're standing there.
  - Of course, $thing would be in my own line, when we're on the spot.
  - Or take me to $thing, and leave it to me.
knack_offer:
  - I could see to $thing, if this is where you want me.
  - Say the word, and I'll take care of $thing.
  - Now, $thing would be in my line. Or save me for later.
  - You could leave $thing to me.
knack_agrees: [Stand back., "Watch, then.", Leave it with me., I thought you'd never ask., Give me room.]
knack_spent:
  - I've had my turn. They'll be ready for it now.
  - Once, I said. This one's yours.
  - Not twice in a night.
  - You've spent me, remember?
knack_locks:
  - $name leans close to $thing, and something inside changes its mind. It swings open.
  - $name does almost nothing to $thing, for some time, and it opens.
  - There is a tick, and $name holds $thing open for you.
  - $name has $thing open without a sound, and looks a little sorry that it is over.
knack_agility:
  - $name goes over $thing by way of the wall, and does something to the back. The way is safe.
  - $name folds up, passes $thing like a draught, and puts an end to the danger from behind.
  - You would not have said that there was room. $name is behind $thing already, making all safe.
  - $name gets round $thing without troubling the floor, and sees that you can follow.
knack_charm:
  - $name has a quiet word with $thing, and then several. By the end you are both old friends who may go where they like.
  - You don't catch what $name says, but $thing laughs, and waves you on for the night.
  - Within a minute $name has heard $thing's whole life story, and has the freedom of the place.
  - $name asks $thing for advice. After that nothing is too much trouble.
knack_strength:
  - $name picks up $thing, and puts down a neat parcel. There is no noise at all.
  - $name folds $thing away quietly, like a tablecloth.
  - One hand of $name's goes over the mouth, and $thing decides to have a rest.
  - $name embraces $thing until the matter is settled, in perfect silence.

# Insiders.
lead_insider:
  - $name, $at, could see to $thing for a friend.
  - The one to win over about $thing is $name, $at.
  - $name has a way with $thing, and might be brought to use it. Look $at.
  - Get $name on your side, $at, and you need not worry about $thing.
could_help:
  - I could do something about $thing.
  - As it happens, $thing would be no trouble to me.
  - I know all about $thing.
  - You've come to the right person about $thing.
why_should_i:
  - But I don't know you, and nobody has done me a favour lately.
  - Only I don't see why I should. Favours go both ways.
  - But what have you ever done for me? You might ask if I need anything.
  - Not for a stranger, though. For someone who had done me a favour, perhaps.
pledge:
  - I can guess what you're at $site for, and I shan't stand in the way.
  - You're no guest of $master's, are you? Very well. I'm with you.
  - Whatever you mean to do to $master, count me in, quietly.
  - So we understand each other. $master need never know.
offers_help:
  - Ask me about $thing, when you're ready.
  - If you're troubled by $thing, ask me.
  - I can be useful about $thing, if you ask.
  - You'll want to ask me about $thing.
vouches:
  - I'll send word to $name that you're with me. You won't be stopped.
  - $name owes me something. Consider yourself expected.
  - Leave $name to me. There, the message has gone.
  - $name does as I say. I'll let it be known that you may go where you please.
disarms:
  - I'll have $thing seen to before you get there. It's often done, for the cleaning.
  - I'll send to say that $thing gave me a headache. There, that's the end of that.
  - Consider $thing off duty. I know whom to tell.
  - Nobody will hear from $thing tonight. I'll pass the word now.
unlocks:
  - I'll send to have $thing unlocked. I'll say I left something.
  - You'll find $thing unlocked. Somebody is about to be careless.
  - I can have $thing left on the latch. There, it's arranged.
  - By the time you get to $thing, the lock will have been forgotten.
lead_want:
  - $name is pining for $thing. Try $where.
  - $name would do a lot for $thing, last seen $where.
  - Anyone who looked $where would find $thing, and $name would be grateful.
  - The way to please $name is $thing, mislaid $where.
lead_secret:
  - $name has hidden something $where, and would hate to be shown it.
  - There is something $where that would give a person a hold over $name.
  - $name goes pale if anyone looks $where.
  - What $name keeps $where would be worth showing to $him.
lead_grudge:
  - Something $where would remind $name what is owed to $master.
  - Show $name what is $where, and $master has an enemy.
  - $name has cause to hate $master, and the proof is $where.
  - The trouble between $name and $master is all set down, $where.
whereabouts:
  - $name is usually $at.
  - $name will be $at tonight.
  - The place to find $name is $at.
  - Look for $name $at.

# Finding the strongroom.
concealed:
  - $master has hidden the way to $strongroom, somewhere beyond the private rooms.
  - No visitor has ever seen the way into $strongroom, where $master keeps things.
  - The place to make for is $strongroom, but its entrance is a secret.
  - What $master values is in $strongroom, which has no door that shows.
concealed_goal:
  - Learn how $strongroom is entered.
  - Find out the secret of the way into $strongroom.
  - Discover where $master has hidden the way to $strongroom.
  - Ask and read until you know the way to $strongroom.
clue_seen:
  - $master goes into $room, and then for an hour is not in it.
  - People have followed $master into $room, and found nobody there.
  - $master has been seen to come out of $room without having gone in.
  - There is a draught in $room that comes from nowhere, whenever $master is missing.
clue_written:
  - Nobody is to touch $spot, on any account, or to ask why.
  - Only $master may dust $spot.
  - Guards are not to lean on $spot. It has happened twice.
  - Any click from $spot is to be ignored.
clue_boasted:
  - $master boasts of a hidden catch, in the last of the private rooms.
  - By $master's own account, the way in is a catch among the furnishings of the furthest room.
  - $master is proud of a concealed catch, as far in as one can go.
  - $master has let slip that one goes right to the end, and feels about for a catch.
boast:
  - You'd never find it. You could go to the very last room and stand with your hand an inch from the catch.
  - My own design! One catch, in the furthest room, among the furnishings. I tell everyone, since it does them no good.
  - There's no door, that's the beauty of it. Only a catch, right at the end, where nobody would think of feeling.
  - I have had experts walk to the last room and come back baffled. And the catch as near as I am to you!
way_found:
  - The way to $strongroom opens from $room, by a hidden catch.
  - A catch somewhere in $room must open $strongroom.
  - It fits together. In $room there is a catch, and beyond is $strongroom.
  - To reach $strongroom, go to $room and feel for a catch.
catch:
  - This is the room, by all that you have learned. You feel about, and $where something clicks. A way opens $way.
  - Knowing what you know, you try one thing after another. The catch is $where, and now there is a way $way.
  - You remember what you worked out, find the catch $where, and press. Without any fuss, a way $way appears.
  - If you have it right there is a catch here, and so there is, $where. The room turns out to continue $way.
way_known:
  - You know more about $strongroom than I do, by now.
  - I thought that you had worked out the way to $strongroom.
  - I can add nothing to what you have on $strongroom.
  - You have the trick of $strongroom already, haven't you?
way_private:
  - That's among the private rooms, somewhere beyond $first. Only the household knows its way there.
  - Past $first, where visitors don't go. I can't put it closer than that.
  - It's in the private part, which begins after $first.
  - Beyond $first, and not for the public.
dead_end:
  - The private rooms seem to end here, with no sign of $strongroom. Somebody in the house must know the trick.
  - This is as far as the house admits to going. You will have to ask about $strongroom, or read.
  - You could hunt all night for $strongroom. It would be quicker to get someone talking.
  - If the way to $strongroom is here, it was hidden by an expert. You need to know more.
ask_another:
  - I never learned the trick of it. $name notices things, and $master can't resist boasting. Or read $thing, $at.
  - Ask $name. Ask $master, even, who is vain of it. And the guards leave $thing $at.
  - That's beyond me. $name has seen something, $master loves to be asked, and there's $thing $at.
  - You'd have to piece it together. Try $name, and $thing $at. $master might tell you out of sheer pride.
ask_inside:
  - Somebody who lives at $site would know more.
  - The household may know a quieter way.
  - For anything subtler, ask the people of $site.
  - It's worth asking the residents.
ask_about_defences:
  - Guards, locks and worse. Ask the residents about the defences, or find $thing, $at.
  - I only know that $master has spared nothing. They say the guards leave $thing $at.
  - It changes by the week. The household will know, and it's all written in $thing, $at.
  - More than I'd like. Read $thing, $at, and get the residents talking.

# The strongbox.
box:
  - $master keeps $prize in $box, which opens to its $code.
  - It takes the right $code to open $box, where $prize should be.
  - The last thing between a thief and $prize is $box, and its $code.
  - By all accounts $master has put $prize in $box, under a secret $code.
box_goal: [Open $box., Get $box open., Get the better of $box., Find a way into $box.]
box_prompt:
  - If you know the $code, TYPE it. A wrong one will be heard.
  - It is waiting for you to TYPE the $code, and will complain of a bad guess.
  - TYPE the $code to open it. Mistakes are noisy.
  - You could TYPE the $code, if you were sure of it.
wrong_code:
  - Something in $box clangs reproachfully.
  - The refusal of $box can be heard some way off.
  - A loud rattle from $box tells the house that somebody is guessing.
  - There is a bang from inside $box, meant for other ears than yours.
box_holds:
  - It would take a special tool to break $box. Somebody may know of one.
  - The makers of $box thought of that. You need the proper tool, or the $code.
  - You would only hurt yourself on $box. Ask about it.
  - Nothing that you have will mark $box.
box_holds_prize:
  - Inside you see $prize, and $thing.
  - And there you have $prize, with $thing for company.
  - It holds $prize. It also holds $thing, of which $patron said nothing.
  - You are looking at $prize, and, tucked behind, $thing.
enclosed:
  - Something comes away with $prize. It is $thing, and may be worth reading.
  - You find that you have $thing too, caught up with $prize and still unread.
  - Tucked in with $prize, $thing comes along as well. You might have a look.
  - Along with $prize you have picked up $thing, still unread.
piece_whole: ["To open $box: $piece.", "Not to be forgotten, for $box: $piece.", "The $code, should it slip the mind: $piece.", "For $box, $piece."]
piece_first: ["The $code begins with $piece.", "First part of the $code: $piece.", "For $box, start with $piece.", "The front end of the $code is $piece."]
piece_middle: ["The middle of the $code is $piece.", "Second part of the $code: $piece.", "For $box, go on with $piece.", "Halfway through the $code comes $piece."]
piece_last: ["The $code ends with $piece.", "Last part of the $code: $piece.", "For $box, finish with $piece.", "The tail of the $code is $piece."]
code_known: ["The $code of $box is $piece.", "To open $box, type $piece.", "What $box wants to hear is $piece.", "$master's $code is $piece."]
lead_code:
  - $master can't remember the $code, and keeps a note of it $where.
  - The $code is written down, $where.
  - $master always looks $where before going to $box.
  - For the $code, search $where.
lead_pieces:
  - $master can't remember the $code, and keeps it in pieces, $where.
  - The $code is written down in parts, $where.
  - Before going to $box, $master always looks $where.
  - For the pieces of the $code, search $where.
tells_code:
  - It's $piece. $master says it aloud while doing it.
  - Try $piece. I have stood behind $master often enough.
  - The $code is $piece, and I never told you.
  - $master thinks that nobody knows. It's $piece.
lead_breaker:
  - Failing the $code, $tool would open $box, very loudly. Look $where.
  - The one thing that would break $box is $tool, put away $where.
  - With $tool, hidden $where, a person could do without the $code. Everyone would hear.
  - The loud way into $box is $tool. Try $where.

# Complications.
empty:
  - There is no sign of $prize. There is only $thing.
  - You look twice. Where $prize should be, somebody has left $thing.
  - All that, and $box holds nothing but $thing.
  - It is bare, except for $thing. $master has moved $prize.
moved_note:
  - Too many strangers about. Have put it where nobody would look. (There is a trace of $trace on the fold.)
  - A box is the first place they would try. Moved for tonight. (It has picked up some $trace from somewhere.)
  - Reminder. It is not stolen, you hid it. (Whoever wrote this had just been among $trace.)
  - Shifted until the company has gone. (A little $trace clings to the back.)
moved:
  - $master has hidden $prize somewhere else, in a place that leaves $trace on things.
  - Wherever $master has moved $prize, there is $trace.
  - The new hiding place of $prize has left $trace on $master's note.
  - To find $prize now, find where the $trace came from.
moved_goal: [Find where $master has moved $prize., Track down $prize., Work out where $prize went., Find the new hiding place of $prize.]
trace_source:
  - There is only one place to pick up $trace, and that is $at.
  - Anyone with $trace on them has been $at.
  - One gets $trace $at, and nowhere else.
  - You would come by $trace $at.
companion_on_empty:
  - Nobody has beaten us to it. That's $master, being clever. Read the note, and see what has rubbed off on it.
  - Moved, not stolen. Thieves don't leave notes, and $master will have left more on that one than words.
  - It's still somewhere at $site. What does the note say, and where has it been?
  - $master got nervous. Look at the note closely, for it came from wherever $prize went.
trace_hint:
  - One room's description mentions $trace. Or ask somebody about it.
  - Where have you seen $trace? Your companion may remember.
  - Ask about the $trace, and search the room that it comes from.
  - Only one room at $site has $trace in it.
trace_here:
  - This is the place for $trace, so start looking.
  - You're standing in the only room with $trace in it.
  - Here, and nowhere else, one gets $trace.
  - You have found where to get $trace, and had better search it.
changed_seen:
  - Somebody has been here within the hour. There are bright new scratches on $box.
  - You see at once that $box has been fiddled with, and lately.
  - $master has been here before you, and has been doing something to $box.
  - The works of $box are still warm from being reset.
changed:
  - $master has changed the $code tonight, and has left $trace on $box, from wherever the new one is written down.
  - The $code is new. $master will have hidden a note of it, and came here from doing so with $trace on both hands.
  - The old $code is no good. Traces of $trace on $box show where $master went to hide the new one.
  - There is a fresh $code. To judge by $box, $master put the record of it somewhere with $trace.
tells_new_code:
  - It was changed tonight. I heard $master practising. It's $piece.
  - The new one is $piece. $master was muttering it all through the hall.
  - $master has just altered it, to $piece.
  - Forget the old one. As of an hour ago it's $piece.
informer:
  - $name tells $master everything, and kindness will not stop it. Only fear would.
  - Don't trust $name, unless you have a hold over $him.
  - $name would take a favour and sell the giver, but is careful of anyone who knows too much.
  - Whatever $name sees gets back to $master, unless $name has reason to be afraid.
sold_out:
  - A voice carries from far behind you, eager and helpful. It is $name, selling you to $master.
  - You had thought that $name was a friend. You can hear $him from here, telling $master where you are.
  - Somewhere behind you $name is being thanked by $master, and you can guess what for.
  - $name has found a better offer. The news of you is going round $site.
told_on:
  - A voice carries from far behind you. $name has been watching you all evening, and is telling $master about it.
  - You never gave $name a thought, and $name has just given you away.
  - Far back in the house, $name is describing you to $master, rather well.
  - $name saw which way you went, and has lost no time in mentioning it.
kept_quiet:
  - Far behind you $master asks whether anyone has seen anything. $name, who usually has, says no.
  - You hear $master calling for $name's report. It is the shortest that $name has ever made.
  - This is when $name would have given you away, if you knew less.
  - Somewhere $name opens $his mouth, remembers what you know, and shuts it.
ambush:
  - $name has been sent to wait for you $at.
  - The way back is now held by $name, $at.
  - $master has put $name $at, to cut you off.
  - $name is lying in wait $at.
ambush_goal: [Get back past $name., Get by $name on the way out., Slip the trap that $name has set., Deal with $name.]

# Small talk.
doubt:
  - $master hints that $patron has left something important out of the story.
  - According to $master, the strongbox also holds a thing that $patron would not like read.
  - $master is amused by $patron's version of events, and claims to have a better one.
  - There may be more behind this job than $patron has chosen to say.
master_on_prize:
  - $patron has been telling that story again, I suppose. I keep something with $prize that tells another.
  - Ah, $prize. $patron would give a lot for that, and more for what I keep alongside.
  - People think me the villain about $prize. They have only heard $patron.
  - Safe, thank you. And if you ever meet $patron, ask what has been left out.
companion_on_patron:
  - $patron tells it well. I'd just like to know why it needed rehearsing.
  - I've never had a client tell me everything, and I don't suppose $patron is the first.
  - It's a lot to pay for $prize. I'd read anything that's lying next to it.
  - $patron looked at the ground for part of that story. Did you notice?
patron_on_companion:
  - $name came recommended, by people who would not give their names.
  - Tell $name what to do, and when. It is included.
  - I am paying for $name, so do get some use out of $him.
  - $name has one talent, and I am told that it is enough.
guard_on_master:
  - $master pays me. I don't have opinions as well.
  - I've nothing to say about $master while I'm on duty.
  - $master is very particular. That's what I'm for.
  - You won't get me talking about $master.
master_again:
  - You have heard what $master did. I can't improve on it.
  - I think what everybody thinks of $master, only more often.
  - It's all true, what they say of $master, and it's not even the manner that I mind most.
  - $master has never been sorry for anything, and sleeps beautifully.
  - The best that I can say of $master is that there's only one.
  - I shouldn't cross $master in person. Behind the back is another matter.
guard_on_defences:
  - That's not a thing that's discussed at $site.
  - What an odd thing for a visitor to $site to ask.
  - All perfectly safe, and no concern of yours.
  - You take a great interest, for a guest.
  - The less said about that, the better it works.
resident_on_prize:
  - $master keeps $prize locked away, and goes to gloat.
  - I've seen $prize once. $master watched me the whole time.
  - Nothing has been right at $site since $master got $prize.
  - I shouldn't miss $prize, if that's what you're asking.
ask_of_strongroom:
  - It's $strongroom that you should be asking about.
  - All that sort of thing goes in $strongroom.
  - Your difficulty would be $strongroom.
  - Have you asked anyone about $strongroom?
on_patron:
  - $patron isn't received at $site.
  - That name isn't mentioned in front of $master.
  - $patron? There was some unpleasantness, I believe.
  - I know of $patron. Not expected tonight, surely?
on_companion:
  - $name is with you, I take it.
  - I can't place $name. Should I?
  - Your friend $name looks at things as if pricing them.
  - I don't remember $name from the list.
on_guard: ["$name?", "Oh, $name.", You mean $name., I have seen $name about.]
on_site:
  - $site is $what at the front, and a strongbox at the back.
  - Half of $site is for showing, and the other half is for $master.
  - You can go where you like at $site, until somebody stops you.
  - Nothing is thrown away at $site. It's hidden in the furniture.
on_occasion:
  - With $occasion going on, nobody knows who half these people are.
  - $master has thought of nothing but $occasion for weeks.
  - I shall be glad when $occasion is over.
  - Everything's been put down in the wrong place, on account of $occasion.
host_on_occasion:
  - I have spared nothing on $occasion, and I hope that it shows.
  - They will talk about $occasion for years. I have seen to it.
  - Everyone who matters has come for $occasion. And some others, I notice.
  - I don't enjoy $occasion. I enjoy its being mine.
occasion_when:
  - The height of $occasion is meant to be at $hour, but nothing at $site is punctual. It will go on all night.
  - Not properly until $hour, and nobody will leave $site before morning.
  - It has begun, in a way. The part that matters is set for $hour, and $occasion will outlast us all.
  - They say $hour for $occasion. There's no hurry, for it never ends before dawn.
mark_appraises:
  - $master looks at you, and runs down a list behind the eyes. It would be as well to be charming, and not too curious.
  - You feel $master trying to place you. A compliment might help. The wrong question would not.
  - $master has noticed a new face, and for the present is only interested. Talk of thieves or guards would change that.
  - This is $master, then, who likes to be admired and remembers who asks about what.
mark_wonders:
  - $master gives you a longer look than before. Another question of that kind would be one too many.
  - $master answers pleasantly, and files you somewhere. You had better not pry again.
  - That has made $master thoughtful. One more like it, and somebody will be told.
  - $master has stopped smiling with the upper half of the face. Ask about something safer.
mark_suspects:
  - $master beckons somebody over, and says a few words without taking an eye off you.
  - That was one question too many. $master has a word passed to the guards.
  - $master makes a small sign, and a servant leaves at something near a run.
  - $master asks somebody, quite audibly, who brought you.
mark_near:
  - $master is a few feet from $prize, and does not know it. Keep moving, and don't say a word.
  - You have brought $prize into the same room as $master. This is no time for conversation.
  - $master glances at where you are carrying $prize. One word from you, and the glance will become a look.
  - With $prize about you, you had better not catch $master's attention by speaking.
mark_seizes:
  - What is that you have there? That is mine! Guards!
  - One moment. I know that shape. Somebody take hold of this person!
  - You stand there and chat to me, with my own property on you? Guards!
  - How kind of you to bring it to me. Seize this guest!
mark_remembers:
  - You again? I distinctly had you thrown out of $site.
  - I never forget a face that I have had removed from $site.
  - Back at $site so soon? I shall be watching your hands.
  - I thought that $site had seen the last of you. It soon will.
mark_uneasy:
  - Something is going on at $site tonight, and I notice that it began when you came.
  - You will forgive me if I seem distracted. I am told that there is a thief at $site.
  - I keep hearing noises. Have you been in this part of $site all evening?
  - Stay where I can see you, would you? I am asking everyone at $site.
mark_flattered:
  - At last, somebody at $site with judgement. Do go on.
  - I have often thought so, but it is pleasant to hear it said at $site.
  - You are too kind, and perfectly right. I must have you to $site again.
  - Now why does nobody else at $site notice that?
mark_gulled:
  - Of course, of course. I knew that I had asked you to $site for a reason.
  - Ah, that's who you are. You must forgive me; $site is so full tonight.
  - Naturally. I was just saying that you were expected at $site.
  - Then you are very welcome at $site, and I never doubted it.
mark_doubts:
  - Are you? I drew up the list for $site myself. I shall have it looked at.
  - How odd that nobody at $site has mentioned it. I shall ask.
  - I have been lied to by experts, here at $site, and I know the sound.
  - No, I don't think so. Do enjoy $site while you can.
mark_vouches:
  - People see you getting on with $master, and think the better of you.
  - $master is seen to smile at you, and $site breathes a little easier.
  - Nobody suspects a person with whom $master is so pleased.
  - The nearest servant notes that $master likes you, and stops watching.
mark_affronted:
  - In my own house? I shall let the guards know what sort of guest we have at $site.
  - People who try that at $site are remembered. I am remembering you now.
  - You mistake me for somebody who works at $site. I'll have you watched.
  - How refreshing. Nobody has dared that at $site for years. Guards, note this face.
mark_faced:
  - It was all perfectly in order, and $site was not built on being sorry. Who has been talking to you?
  - People say that, and then they come to $site and eat my food. As you are doing.
  - Somebody would have done it, and I did it well. Is that what you came to $site to say?
  - I sleep very soundly, thank you. It comes of having $site so well guarded.
mark_softened:
  - Where did you learn that? No, don't say. I would sooner be hated at $site than have that known.
  - That is nobody's business. I have a name to keep up at $site, and it isn't for that sort of thing.
  - You will oblige me by forgetting it. It is the one thing at $site that I didn't do for show.
  - Keep your voice down. If $site heard that, they would all want some.
mark_hosts:
  - You are welcome at $site, whoever you are. Look at everything, and touch nothing.
  - I like $site to be admired. It is what the guests are for.
  - It is a good place, $site. I could tell you what each part of it cost.
  - So glad. Remind me, some time, how you come to be at $site.
mark_on_thieves:
  - At $site? I rather hope for one. It seems a waste of the arrangements otherwise.
  - Two have tried $site. I believe that one is still here somewhere.
  - I think about thieves constantly, which is why $site has never had one. Why do you ask?
  - A thief would have to get into $site, and then stand talking to me. Imagine the nerve.

# The quest.
brief_goal: [Hear what $patron has to say., Talk to $patron., Get the job from $patron., Let $patron explain.]
reach_goal: [Reach $strongroom., Get to $strongroom., Make your way to $strongroom., Stand in $strongroom.]
reach_hint:
  - The private rooms begin beyond $to.
  - Go on from $to, and take each thing as it comes.
  - The way lies through $to.
  - Make for $to, and keep going inwards.
fetch_again:
  - Go back to $strongroom, and take $prize from $box again.
  - You will find $prize in $box once more, in $strongroom.
  - What you have undone stays undone. Return to $strongroom for $prize.
  - You need $prize first, from $box in $strongroom.
take_goal: [Take $prize., Lay hands on $prize., Help yourself to $prize., Pocket $prize.]
read_goal: [Read what was kept with $prize., See what came with $prize., Find out what $master kept beside $prize., Read what lay next to $prize.]
choose_goal: [Settle with $patron., Decide whether $patron gets $prize., Go back to $patron and choose., Give $patron an answer.]
choose_hint:
  - $patron is $at. GIVE $prize there or, once you have read what came too, KEEP $prize.
  - Find $patron $at. Then GIVE or KEEP $prize. Read what was alongside first.
  - Go to $patron, $at, and either GIVE or KEEP $prize.
  - It ends $at, when you GIVE $prize to $patron or KEEP $prize.
nudge:
  - There are three ways to deal with $thing. Ask your companion, and anyone who lives at $site.
  - Ask people about $thing. Different people know different ways.
  - Somebody at $site knows the weakness of $thing. Ask, and look in your JOURNAL.
  - Stealth, talk and force will each answer $thing. Start by asking about it.
nudge_strongroom:
  - Ask the household about $thing, and $master too. Read what the guards leave lying about.
  - Several people know a little about $thing, and $master is one. The guards have something in writing.
  - Ask everyone about $thing, not forgetting $master, and put the answers together.
  - $master likes to be asked about $thing. So does one of the residents.
quiet_way: ["The quiet way:", "Without a sound:", "By stealth:", "To do it unseen:"]

# The last choice.
choice:
  - $patron holds out a hand. You know what you know.
  - Here is $patron, and here is the fee. It is not too late to do the other thing.
  - $patron has seen that you have $prize, and has not yet seen your face.
  - That leaves only $patron, and making up your mind.
keep_later:
  - That is a thing to settle when you are out, and facing $patron.
  - Get clear of $site first. Then you can tell $patron so.
  - Perhaps. You owe it to $patron to decide in person.
  - Time enough for that when you are back with $patron.
keep_why:
  - You have no reason yet to cross $patron. You might read $thing.
  - On what grounds? You have not read $thing.
  - A thief who keeps things needs a reason. There may be one in $thing.
  - Read $thing first.
walk_away:
  - If you walk away now, $patron will never have $prize. Do it again if you mean it.
  - That would be the end of it, with $prize kept from $patron. Say so once more to be sure.
  - Leave, and you are keeping $prize for good. Repeat it if that is your answer.
  - $patron would take that as final. Do it again, and it will be.
read_it:
  - Before you hand anything over, I'd read $thing.
  - Aren't you curious about $thing? I am.
  - You never read $thing. Last chance.
  - I'd have a look at $thing first, if I were you.
patron_faced:
  - So you can read. It changes nothing that I am prepared to discuss. Do I get $prize or not?
  - I hired you to carry, and not to have views. Well? Which is it to be?
  - Whatever you have read, I have my reasons, and you have my money. Decide.
  - I hoped you would not stop to look. I still want $prize, and I am still asking.
patron_presses:
  - Now, do I get $prize or not?
  - I still want $prize, and I am still asking.
  - There, you have it all. What becomes of $prize?
  - Think what you like of me, but decide about $prize.
companion_would_keep:
  - Since you ask, I'd not hand it over. $patron left out the part that mattered.
  - For myself, I'd do the other thing, and let $patron whistle.
  - I'd sleep better if $patron didn't get it. I'd eat worse.
  - We were hired on half a story. I don't think that we owe $patron the whole prize.
companion_would_give:
  - Since you ask, I'd hand it over. We said we would, and $patron isn't the worst person in this.
  - For myself, I'd give it to $patron and try not to think about it.
  - I'd stick to the bargain. Thieves who start judging people like $patron never work again.
  - I don't like it, but I'd let $patron have it. The other way hurts people too.
companion_on_truth:
  - But you're the one holding $prize.
  - I'll stand by you, whatever you do with $prize.
  - Somebody loses by $prize either way, and I'm glad that it's you choosing.
  - Still, I only came to help with $master's arrangements.
resolved:
  - You leave $patron standing, and take the other course.
  - $patron watches you out of sight, and $prize with you.
  - You turn your back on $patron, and set about it.
  - It is a long way to go with $prize, and you go without $patron.
patron_offered:
  - Then I am to have $prize?
  - You mean that $prize will be coming home with me?
  - So you'll hand over $prize, as agreed?
  - Do I understand that I get $prize?

# Afterwards.
after_force:
  - The repairs at $site take a month. Nobody there ever wonders how it was done.
  - At $site they still show visitors the dents.
  - It is remembered at $site less as a theft than as a kind of weather.
  - $master had prepared for every sort of cunning, and feels that you did not play fair.
after_stealth:
  - Nobody at $site can say how it was done. $master has the walls measured, twice.
  - You left $site exactly as you found it, less $prize.
  - $master comes to believe that it was a ghost, and is happier so.
  - The guards at $site all swear that nobody went by, and pass every test of honesty.
after_talk:
  - $master questions the whole household, and it turns out that nobody saw anything, warmly.
  - You hardly stole $prize at all. The people of $site more or less handed you along.
  - Several people at $site remember you as the only guest who ever listened.
  - $master buys better locks, never having understood that the trouble was the people.
after_mixed:
  - The inquiry at $site concludes that there were three thieves, of very different characters.
  - You did it with a little of everything, and $master never finds the pattern.
  - No two people at $site agree on what sort of thief you were.
  - It was not a pure piece of work, but $master is just as short of $prize.
after_caught:
  - $master had you by the collar and let you go, and thinks of it most nights.
  - Your face is known at $site now, and hangs by the entrance.
  - You leave out the part about being thrown out of $site, when you tell it.
  - It is some comfort to the guards of $site that they did catch you, for a while.
after_unheard:
  - Not one alarm was raised. $master does not find out for nine days.
  - The evening at $site is agreed to have gone off without a hitch.
  - $master goes to bed remarking how quiet it has been.
  - In the guards' record for that night at $site, there is nothing to report.
after_unread:
  - You never did read $thing. It is probably as well.
  - Long afterwards you come across $thing, and read, and sit for some time.
  - Whatever was in $thing, you were not paid to know it.
  - You sometimes wonder what $thing would have told you.
after_master:
  - You know one thing about $master that nobody would believe, and you keep it to yourself.
  - You cannot think as simply of $master as you would like, after what you read.
  - When people speak of $master, you find that you have less to say than they expect.
  - Of all that you took from $site, what you learned of $master has lasted longest.
after_informer:
  - $name is rewarded by $master with a nod, and is not spoken to by anyone else.
  - $name had been promised something for you, and is still waiting for it.
  - $master never trusts $name again, having seen how it is done.
  - $name tells people that it was a matter of conscience.
after_cowed:
  - $name waits a long time for you to tell, and never quite stops.
  - You keep $name's secret, but $name has no way of knowing that.
  - $name does not forgive you for knowing.
  - $name finds a better hiding place, and sleeps badly.
after_idle:
  - It still rankles with $name to have been brought along and never used.
  - $name tells everyone that it was the easiest fee ever earned.
  - You never did call on $name's talent, and are reminded of it yearly.
  - $name would have liked to be asked to do something.
the_mark:
  - Everything here belongs to $master.
  - The name to know is $master.
  - You have been reading up on $master.
  - All of it answers to $master.
to_business:
  - Now, the $thing.
  - It's about the $thing.
  - So. The $thing.
  - You'll have heard of the $thing.
agreed:
  - It is settled with a nod.
  - $name takes your silence for a yes.
  - Nobody has a better idea, so $name is in.
  - You and $name shake hands on it.
hand_it_over:
  - You have $prize! Then put it in my hands.
  - I can see $prize from here. I should like it nearer.
  - So that is $prize. Hand it over, and we are done.
  - Well? I'm not paying to look at $prize.
code_said:
  - You say it over, and give it to $box with care. Something lets go, and the way to the inside is clear.
  - You try it on $box, a little at a time. It is the right one.
  - No sooner have you offered it to $box than the lock gives up.
  - You repeat it for the benefit of $box, and are let in.
patron_refused:
  - Keep $prize? Think carefully. Is that your last word?
  - You would keep $prize from me? Do you mean that?
  - We had a bargain about $prize. Are you breaking it?
  - I'll pretend that I misheard. Are you keeping $prize?
