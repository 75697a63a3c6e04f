# Wording for a mystery. Throughout: $site, $master, $weapon, $timepiece, $occasion, $token (a planted belonging), and
# $early and $late (the two hours at which it could have been done). A thing's name may be plural, so it is never the
# subject of a verb in the present tense.

# The opening
title:
  - Death at $site
  - The Last Night of $master
  - Who Killed $master?
  - One of the Company
  - No Stranger's Work
  - No More of $master
  - A Question of Hours
blurb:
  - There is a body at $site, and nobody came or left.
  - A murder at $site. Everyone has a story, and some have two.
  - Somebody made sure that $occasion would not be forgotten.
  - One body, $what, and nobody who is quite where they said.
host: [Your host is $master., You are here as the guest of $master., Everything here turns on $master., You have met $master once.]
news:
  - You go early to bed, and so miss the murder. At the end of the evening $master is found dead $at.
  - You plead a headache and sleep through the rest. By morning $master has been some hours dead $at.
  - You turn in before it gets going. What wakes you is the news that $master is lying $at, killed.
  - You are asleep within the hour. It is the last good night that anyone has, for it ends with $master dead $at.
suspects:
  - That leaves those who stayed up, $people. They have watched each other ever since, and none has washed or changed.
  - Only $people were still about. Not one has been to bed, or out of last night's clothes.
  - It lies between $people, who were the last up. They are still in what they wore, since nobody cared to be seen washing.
  - Everyone can be accounted for but $people. They have sat up since, unwashed, being civil.
goal:
  - Now it is morning, and $officer wants to be told which, by somebody who can show it.
  - It is morning now. $officer has taken charge, and will arrest whomever you can prove it against.
  - Morning has brought $officer, who needs a name and the reasons for it.
  - This morning $officer is in charge, and has heard that you notice things. Find the killer.
first_move:
  - You have stepped out to clear your head. Go NORTH, then EXAMINE things, SEARCH them, and ask people what you like.
  - You have been taking a turn to think. Go NORTH to begin. EXAMINE and SEARCH as you go, and ask in your own words.
  - You are sent for. Go NORTH, and after that EXAMINE everyone, SEARCH everything and ask whatever occurs to you.
  - Go NORTH to be told the rest. You can EXAMINE people as well as things, SEARCH hiding places, and ask questions.
sidekick:
  - $name, who was with you all evening and so is above suspicion, means to come too.
  - You will have $name at your elbow, who slept through it as soundly as you did.
  - $name has an alibi, which is you, and has decided to help.
  - $name turned in when you did, and is not going to miss any more of it.

# The journal. Testimony has one form, so that it can be compared at a glance.
fact_alone: At $hour $teller was $at, alone.
fact_together: At $hour $teller was $at with $other.
fact_sighting: At $hour $teller saw $other $at.
fact_noise: At $hour $teller heard somebody $at.
fact_fall: At $hour $teller heard a cry and a fall $at.
fact_marks: "Marks on $name: $traces, and no others."
fact_window:
  - $master died at $early or at $late, by one person's hand, and lies $at.
  - The body is $at. One person did it, unaided, at either $early or $late.
  - It was done at $early or else at $late, by somebody acting alone. The body is still $at.
  - There was one killer, who struck at $early or at $late. $master was found $at.
fact_rule_marks:
  - Each room leaves its own mark on whoever spends time in it, so examine people. All of them were in $hall, and crowded round the body, so those two marks don't count.
  - Nobody stays in a room here without carrying off some mark of it, which examining them will show. Only $hall and $room prove nothing, since everybody has been in both.
  - Examine a person, and the marks on them say which rooms they spent time in. Leave out $hall and $room, where they all gathered.
  - Whoever lacks a room's mark spent no time there last night, and you can examine them to see. They all have those of $hall and $room, which can be ignored.
fact_rule_word:
  - Nobody's own word clears them, but another's does. A proven liar's word counts only once they own up and the room bears them out.
  - An alibi takes a second person. If that person is caught lying, they must own up, and something in the room must bear out the new story.
  - The innocent lie too. Believe what one says of another, unless they are caught out; then get the real story, and search that room for proof of it.
  - To be seen or heard elsewhere is an alibi, and to say so oneself is not. A liar can be believed again once their second story is borne out by a search.
fact_wound: "On the body of $master: $wound"
fact_body_marks:
  - The freshest mark on the body of $master is $trace.
  - $master fell somewhere that leaves $trace.
fact_timepiece:
  - Going by the $timepiece, $master died at $hour.
  - If the $timepiece can be trusted, $master died at $hour.
fact_tampered:
  - Somebody tampered with the $timepiece to make it seem that the death was at $hour.
  - The $timepiece had been got at. Somebody wanted $hour believed.
fact_slip:
  - Somebody asked to see $master alone at $hour.
  - $master had a private appointment for $hour.
fact_hour:
  - $master was killed at $hour.
  - Two separate signs agree that $master was struck down at $hour.
fact_scuffs:
  - Fresh scuffs $at show that two people struggled there.
  - To judge by the scuffs, somebody fought and fell $at.
fact_place:
  - $master was killed $at, and has not been moved.
  - $master died $at, just where the body lies.
fact_kill:
  - The body was moved. $master was killed $at, so the killer is marked with $trace.
  - $master died $at, and was dragged out afterwards. That will have left $trace on the killer.
fact_gap:
  - Somebody has taken the $weapon from $room.
  - There is a gap $at where the $weapon should be.
fact_kept:
  - The proper place for the $weapon is $at.
  - Until last night anyone could have found the $weapon $at.
fact_stained:
  - Somebody used the $weapon, and then chose a hiding place $at.
  - You found the $weapon hidden $at, with signs of use.
fact_weapon:
  - $master was killed with the $weapon.
  - The wound was made by the $weapon.
fact_fetch:
  - The killer went to $room for the $weapon, and so is marked with $trace.
  - Fetching the $weapon from $room will have left $trace on the killer.
fact_hide:
  - The killer went to $room to hide the $weapon, and so is marked with $trace.
  - Hiding the $weapon $at will have left $trace on the killer.
fact_pick_up:
  - The killer picked up the $token $at and left a false clue by the body, and so is marked with $trace.
  - The $token had been planted by the killer, who must have been $at first, and so is marked with $trace.
fact_smeared: You found $trace on the $token, and that comes from some other room.
fact_missed: $name lost the $token $at, early in the evening.
fact_arranged: Somebody placed the $token by the body after the death.
fact_dropped: You found $name's $thing lying $at, though nothing shows what hour it got there.
fact_proof: Somebody had hidden the $thing $at.
fact_unmarked: $room leaves $trace on people, and there is none on $name.
fact_crowded: $other was $at at $hour, and has the mark to show for it. $name was not there.
fact_borne_out: Finding the $thing shows that $name was $at at some time. That is no alibi, but it makes $him fit to be a witness for others.
fact_wavered: Under pressure, $teller would not swear to having been $at at $hour.
fact_shield: $name lied to give $other an alibi.

# Things
body_here:
  - The body of $master lies where it was found.
  - Here is the body of $master, which nobody has liked to cover.
  - The body of $master takes up the middle of the floor, and all of the attention.
  - The body of $master is here, being walked round.
body_marks:
  - You find $worn, quite fresh.
  - You notice $worn, newly got.
  - You make out $worn, picked up at the very last.
  - Last of all you see $worn.
leave_body:
  - $master has been handled enough.
  - You leave $master lying. It is the one thing here that can be relied on to stay put.
  - There are people whose job that is, and $master can wait for them.
  - $master never cared to be moved, and you respect it.
timepiece_here:
  - Close by the body you see the $timepiece.
  - Nobody has touched the $timepiece, within reach of one dead hand.
  - Beside the body, somebody has drawn a ring round the $timepiece.
  - You have to step over the $timepiece.
pockets_here:
  - The pockets have not been searched.
  - Nobody has been through the pockets.
  - One of the pockets is not quite flat.
  - Something shows at the edge of one of the pockets.
  - The pockets have been left for you.
slip:
  - Folded small, with a few words inside.
  - One line, in capitals that anybody might have made.
  - It has been read once and crushed.
  - There is writing on it, and no name.
  - A scrap, lettered by somebody using the wrong hand.
slip_text:
  - I must see you alone. Make it $hour.
  - At $hour, and tell nobody. You owe me that.
  - Five minutes, at $hour. It is the last time that I shall ask.
  - Wait for me at $hour. You know what about.
slip_found:
  - In one of $master's pockets is a folded slip.
  - You go through $master's clothes, with apologies, and find a folded slip.
  - $master was carrying nothing of interest but a folded slip.
  - A folded slip comes out of $master's pocket.
scuffs_here:
  - There are scuff marks underfoot.
  - Some fresh scuff marks catch the light.
  - You nearly tread on some scuff marks.
  - Low down, there are scuff marks that nobody has explained.
  - A patch of scuff marks looks new.
scuffs:
  - Two people stood close, and one went over backwards. The marks end at $master's heels.
  - A step back, a turn and a slide. $master has not travelled an inch since.
  - It was short, and it finished exactly where $master is now.
  - One pair of feet gave ground and the other followed. They lead to $master, and stop.
scuffs_dragged:
  - Two people stood close, and one went down. Then two lines, such as $master's heels would make, run to the way out.
  - A step back, a turn and a slide. After that something the weight of $master was dragged away.
  - There was a short struggle here, and then a long pull. It has been half rubbed out, in the direction of $master.
  - Somebody fell here, at about the length of $master, and did not leave on foot.
disturbed:
  - Somebody has been at the $spot lately.
  - Something about the $spot is not as it was left.
  - There has been some hasty tidying around the $spot.
  - Somebody has disturbed the $spot, and tried not to.
found:
  - $where you find $thing.
  - You turn up $thing $where.
  - You come upon $thing $where.
  - There, $where, you discover $thing.
dropped_here:
  - Somebody has dropped the $thing here.
  - You catch sight of the $thing, down where things get dropped.
  - Nobody has come back for the $thing at your feet.
  - Your foot just misses the $thing.
dropped_by_body:
  - Next to the body, very easy to see, you find the $thing.
  - You can hardly miss the $thing by the dead hand.
  - Somebody has lost the $thing, a foot from the body.
  - Your eye goes from the body to the $thing beside it.
smeared:
  - You also find $trace, and nothing in this room accounts for that.
  - Looking closer, you see $trace, from some other room.
  - Oddly, you find $trace there too.
  - A close look shows $trace, which was not picked up beside the body.
worn: ["You can see $worn.", "You notice $worn.", "Last night has left $worn.", "A closer look finds $worn."]
worn_too:
  - You also find $worn.
  - Then you spot $worn.
  - You make out $worn as well.
  - Another look shows $worn.
  - Nor can you miss $worn.
  - The light picks out $worn.
  - You take note of $worn besides.
  - Next you come to $worn.
smudge:
  - plenty of $trace
  - what can only be $trace
  - half-brushed signs of $trace
  - faint but certain signs of $trace
  - clear evidence of $trace
  - unmistakable signs of $trace
  - a touch of $trace
boon:
  - With it comes a picture, not your own, of $master and the $spot $at.
  - By way of thanks, it is put into your head that $master kept something $where, $at.
  - In return you are shown $master, alone $at, by the $spot.
  - The same presence wants you to look $where, $at, for $master's sake.

# Testimony
alone:
  - At $hour I was $at, $doing. There was nobody with me.
  - At $hour I was by myself $at, $doing.
  - At $hour I had $room to myself. I was $doing.
  - At $hour I was $doing, $at, on my own.
together:
  - At $hour I was $at with $other.
  - At $hour I was $at, and had $other for company.
  - At $hour I was with $other, $at.
  - At $hour you would have found me $at, and $other too.
still_alone:
  - At $hour I was there too, alone.
  - The same place at $hour, by myself.
  - I was there at $hour as well, with no company.
  - At $hour, the same room, and nobody in it but me.
still_together:
  - At $hour I was there too, with $other.
  - The same place at $hour, with $other.
  - I was there at $hour as well, and had $other with me.
  - At $hour, the same room, along with $other.
in_hall:
  - At $hour I was $at, where people were coming and going.
  - At $hour I was only hanging about $at.
  - At $hour I was back and forth $at, like everyone.
  - At $hour I was $at, doing nothing worth telling.
hall:
  - We were all in and out of $room. It emptied at $early, and filled up again after $late.
  - Everybody was $at on and off, except at $early and $late.
  - That was where we gathered, though I gather it stood empty at $early and $late.
  - One kept ending up $at. Not at $early or $late, though.
never:
  - I spent no time $at last night.
  - I had no reason to be $at last night, and I wasn't.
  - You won't find that I was $at last night.
  - Last night I was never $at, unless in passing.
vague:
  - The $trace? I may have been $at at some point. I couldn't tell you when.
  - I suppose that I was $at, since I have the $trace to show for it. It was a long evening.
  - I might have stopped a minute $at, and met the $trace there. I don't see that it matters.
  - One gets $trace $at, so I must have looked in. I don't recall it.
unseen:
  - I can't speak for $name at $early, or at $late.
  - $name was about at the start of the evening, like everyone. For $early and $late I'm no use to $him.
  - Not at $early or $late, if that is what you want. $name must find another witness.
  - I should like to say yes, for $name's sake. But at $early and $late, no.
  - At $early and $late? No, I can't place $name.
only_heard:
  - No. I only heard it, and sound does odd things at $site.
  - I couldn't say who. At $site you hear everything and see nothing.
  - I have tried to put a face to it, for $master's sake, and I can't.
  - It might have been anyone at $site. I never went to look.
  - No. If I knew that, I'd have told you before we ever got to $master.
crowded_in:
  - We all went to $room together at the end, and I wish I hadn't.
  - I went to $room with the rest, to look. One does.
  - I saw what was lying $at when everybody did.
  - All of us were $at afterwards, treading on each other.
sighting:
  - At $hour I saw $other $at.
  - I had a clear view of $other at $hour, $at.
  - $other was $at at $hour. I could see from where I was.
  - At $hour I happened to look through, and there was $other $at.
noise:
  - At $hour I heard $noise, so somebody was $at.
  - There was somebody $at at $hour. I heard $noise.
  - I heard $noise at $hour. That means someone $at, though I didn't see who.
  - At $hour someone was $at, for I could hear $noise.
fall:
  - At $hour there was a cry from $room, and something heavy fell. I told myself it was nothing.
  - I heard a shout at $hour, and a thud, $at. I keep thinking that I might have gone to look.
  - Somebody cried out $at at $hour, and then there was a fall. I took it for high spirits.
  - At $hour I heard half a word from $room, and a weight going down. Then it was very quiet.
noticed_nothing:
  - I saw nothing and heard nothing that would help you.
  - I have been over it and over it, and I noticed nothing.
  - Nothing. I wasn't to know that it would be asked.
  - If there was anything to notice, I missed it.
  - Nothing that I could swear to.
  - I wasn't attending. I'm sorry for that now.
reticent:
  - I may have noticed something. But nobody has asked me nicely, and I have troubles of my own.
  - There was something. But I get no please or thank you, and I don't see why I should oblige.
  - I could tell you a thing, if somebody said please, or if I could put my mind to it.
  - I did notice something, and you can ask me nicely or you can earn it.
thaws:
  - Very well, you shall have it.
  - I suppose that you had better know.
  - Here it is, then, for what it's worth.
  - All right. This is what I noticed.
  - I meant to tell somebody in the end.
confides:
  - You have been decent, so you had better hear about $master from me.
  - One good turn. You'll find out about me and $master anyway.
  - I'll tell you something about $master, since it's you.
  - I should like you to know how it was with $master, before somebody else says.
wavers:
  - As for $hour, I wouldn't swear that I was $at. Don't press me.
  - I may have been mistaken about being $at at $hour.
  - I wish that I hadn't said I was $at at $hour.
  - Suppose I wasn't $at at $hour? I only say suppose.
owned_already:
  - I have owned up about $hour. There is no third story.
  - You have had the truth about $hour. I was $at.
  - I lied once, and I've said so. I was $at.
  - Must I go through it again? At $hour I was $at.
second_story:
  - At $hour I was really $at, alone, $doing.
  - The truth is that at $hour I was $at by myself, $doing.
  - At $hour I was on my own $at. I was $doing.
  - If you must have it, at $hour I was alone $at, $doing.
true_errand:
  - Yes, that's mine. When I was $at, I was $doing.
  - I see that you have been $at. When I was there, I was $doing.
  - So you looked. I went to $room to be private, and I was $doing.
  - I had hoped that nobody would search $room. I was $doing.
look_there:
  - What I put $where will bear me out.
  - I left something $where, if you want proof.
  - You have only to look $where.
  - If you doubt it, search the $spot.
one_thing_more:
  - And there is a thing that I couldn't tell you before.
  - So now I can tell you the rest.
  - There's more, which I could hardly mention while I was somewhere else.
  - You may as well have this too.
  - I have been wanting to say this all morning.
shielding:
  - I said that $other was with me because $other had nobody, and looked so frightened. I never asked why.
  - I never saw $other. I offered to say so, because I was afraid of what you would think.
  - As for $other, I made that up out of fondness. I don't know where $other was.
  - $other was not with me. I thought that I was being kind, and I have felt ill ever since.
shielded:
  - $name offered to say that we were together, and I let it be said.
  - Don't blame $name, who only said it for my sake.
  - It was $name's idea to vouch for me. I should have refused.
  - $name lied to cover me, and never even asked what for.

# How each voice begins an account, and takes being caught out
opens_plain: [I'll tell you what I can., That's easily told., You'll want the two times., "Well, let me think."]
opens_brisk: [Quickly then., Two times and two answers., I have this ready., Write fast.]
opens_gruff: [I'll say it once., Hm. If I must., Not much to it., Been waiting for that.]
opens_genial: ["Ah, my turn!", With pleasure., Ask away and welcome., I've been looking forward to this.]
opens_gentle: [Of course you must ask., Let me get it right for you., I don't mind at all., It seems so long ago.]
opens_timid: ["Oh. Me?", I hope I get this right., I've been practising., "Is it my turn already?"]
opens_dutiful: [I can account for both times., I have it in order., For the record., As near as I can state it.]
opens_lofty: [One is not used to being asked., How very direct., You may take this down., If it amuses you.]
opens_sly: [I wondered when you'd ask., You'll like this., Nothing so interesting as you hope., "Where indeed?"]
opens_weary: ["Again? Very well.", It was a long night., If I can remember., Let's get it over.]
opens_childlike: [I know this one!, "Wait, I'll get it.", I remembered specially., "Is it a test?"]
caught_plain: [That was a lie., "No, it wasn't true.", You have me there., I shouldn't have said it.]
caught_brisk: [Correction., Strike that., Yes. Lied. Next., Well spotted.]
caught_gruff: [Blast., So I lied., "Sharp, aren't you?", Have it your way.]
caught_genial: ["Oh dear, and I told it so nicely.", Bowled over!, I never could fib., There's no fooling you.]
caught_gentle: [I am sorry. It was wrong of me., I hated saying it., It's almost a relief., Forgive me.]
caught_timid: [Oh no., I knew you'd find out., Please don't shout., I didn't mean it to be a big lie.]
caught_dutiful: [I wish to amend my statement., I misinformed you., That was irregular of me., I withdraw it.]
caught_lofty: [One may have simplified., How tiresome of you., I was inexact., It was a courtesy to us both.]
caught_sly: [It was worth a try., And it was such a good one., Neatly done., Call that a first offer.]
caught_weary: [I haven't the strength to keep it up., I thought it wouldn't last., "Oh, what's the use?", So much for that.]
caught_childlike: [I made it up., "Am I in trouble?", "How did you know?", It was only pretend.]

# Other questions
of_victim:
  - I don't think that any of us knew $master.
  - $master was not easy, and I shan't pretend it now.
  - I keep expecting $master to come in and object.
  - $master and I got along as well as most, which you may take as you like.
  - It's quieter without $master. I don't say better.
had_words:
  - Yes, $master and I had words. So had everyone. Mine were private, and I shan't hand them to you.
  - We had our differences, $master and I. If the others want to tell you what about, I can't stop them.
  - There was something between me and $master, yes. It's an old matter, and I don't care to air it.
  - I won't say that I never fell out with $master. You would have to show me that it's your business.
  - Yes. Find me somebody at $site who hadn't a quarrel with $master. What mine was, I keep to myself.
of_will:
  - I shan't guess who gets what. People had warmer reasons than money for minding $master.
  - That's for whoever winds up $master's affairs. I should look for an injury, myself, before an heir.
  - Nothing has been read out. If you want reasons for killing $master, ask each of us about the rest.
  - It would be like $master to disappoint us all. I don't believe that anyone did this out of hope.
  - Who gets $site? Nobody has liked to ask yet. I should think that it was done for something past, not something to come.
of_occasion:
  - $occasion began at about $first, and went as such things do. By $early we had all drifted off.
  - We were all together for $occasion at $first, more or less. It had broken up by $early.
  - I shall never hear $occasion mentioned without feeling ill. It was all over well before $early.
  - $master had the whole of $occasion arranged from $first onwards. All but the end.
  - $occasion seems a year ago. People kept slipping away from it, and I was one.
body_lies:
  - $master is still $at. Nobody has liked to do anything about it.
  - The body was found $at, and there it stays.
  - You'll find $master $at, just as we did.
  - It's $at. I should take a breath before you go in.
victim_habit:
  - There was something that took $him to the $spot $at, when nobody was meant to be looking.
  - I once surprised $him $at, very busy about the $spot.
  - Nobody else was to touch the $spot $at. I never learned why.
  - If there was a private side to $him, I should look for it $where, $at.
paper_tip:
  - There is something about $him and $master put away $where, $at.
  - If you want to know how $master treated $him, search the $spot $at.
  - I have seen $him look very hard at the $spot $at.
  - There were words between $him and $master, over something that ended up $where, $at.
points_at:
  - I accuse nobody. I only say that you might think about $name.
  - Any of us might have wished it. $name, for one.
  - I shouldn't like to say. Have you talked to $name?
  - I know that it wasn't me, and after that I keep coming to $name.
of_death:
  - I last saw $master alive a little before $early. We found the body $at when the evening broke up.
  - Nobody had seen $master since before $early. We went to say good night, and there was the body $at.
  - $master left us just before $early, in good health. The next I saw was $at.
  - $master went off alone before $early, and nobody thought to look until the end.
of_officer:
  - $name looks at me as if I were a column that won't add up.
  - I would sooner talk to you than to $name.
  - $name has told us not to leave. As if we could.
  - I expect that $name is doing $his best.
of_marks:
  - Everything at $site comes off on you. Which bit of me do you mean?
  - You can't sit down at $site without taking some of it away. Which mark is worrying you?
  - I know what I look like. Point to one, and I'll try to think where at $site I got it.
  - I have been about $site, like everyone, and had no chance to change. Which?
mine:
  - That's mine. If it was $at, then I suppose that I was, at some time.
  - Mine, yes. Is it a crime to drop things $at?
  - I wondered where that had got to. Finding it $at proves that I'm careless.
  - Yes, it's mine, and I couldn't tell you when it went. One passes through $room.
  - I know what you're thinking. Things fall off me, $at as much as anywhere.
mine_by_body:
  - Mine, yes. I was $at early on, before $early, when there was nothing there to see. It must have gone then.
  - I know how it looks. I went into $room well before $early, and I must have dropped it.
  - By the body? I was $at at the start of the evening, while $master was alive and elsewhere.
  - That's mine, and it was there before $master was. I had looked in $at earlier.
returned:
  - I'm glad to have the $thing back.
  - Thank you for the $thing, at any rate.
  - I'll take better care of the $thing.
  - I felt undressed without the $thing.
  - It's good of you to return the $thing.
missed:
  - By the body? But I lost that $at, long before. I felt it go, and couldn't find it.
  - That went missing $at, at the start of the evening. I never took it near $master.
  - I dropped that $at, before $early. Somebody has carried it.
  - Mine, and I last had it $at, early on. Who would do that to me?
theirs: ["That belongs to $name.", "$name's, surely.", "I've seen that on $name.", "You want $name for that."]
perhaps_theirs:
  - Not mine. You might try it on $name.
  - I couldn't say. Watch $name's face when you bring it out.
  - That would explain something about $name.
  - Show that to $name, and do it gently.
their_business:
  - That lay between $name and $master.
  - Poor $name. I had heard something of it.
  - You must ask $name about that.
  - I shouldn't have forgiven it, if I were $name.
want_tip:
  - $name's? Try $room.
  - $name is always losing things. I should look $at.
  - I saw something of the kind $at, if $name is asking.
  - Tell $name to look $at.
kept:
  - The place for the $weapon is $at. We all knew that.
  - Anybody could have had the $weapon from $room.
  - I have only ever seen the $weapon $at.
  - You would go to $room for the $weapon. Nothing was locked.
untouched:
  - I never had any use for the $weapon myself.
  - I didn't touch the $weapon, if that is coming next.
  - Who took the $weapon I couldn't say.
  - I saw nobody with the $weapon.
  - I had never given the $weapon a thought until today.
no_weapon:
  - I didn't look closely at what was done to $master.
  - There was nothing in sight when we found $master. It must have been put somewhere.
  - $site is full of things that would do. See what is missing.
  - I have been trying not to think what was used on $master.
of_timepiece:
  - I saw the $timepiece there. I didn't touch anything.
  - I know nothing about the $timepiece. Ask somebody official.
  - I suppose that you can go by the $timepiece. I should want a second opinion.
  - We all noticed the $timepiece, and all pretended not to.
of_slip:
  - I never wrote to $master in my life.
  - Anyone can leave a name off. I sent $master nothing.
  - $master did read something, and went rather quiet.
  - Not mine. If I wanted $master, I had only to wait to be sent for.
denies:
  - I did not kill $master, and you can't show that I did.
  - Me? Say that in front of somebody who can make you prove it.
  - I never laid a hand on $master.
  - You'll be saying that to each of us, I suppose.
  - No. I shall remember that you asked me that about $master.

# The officer
begin:
  - Start with the body, $at.
  - You will find $master $at. Look there first.
  - Go and see what is lying $at.
  - The body is $at, and I should begin with it.
is_now: ["$name is $at.", "You will find $name $at.", "$name has been $at all morning.", "$name is waiting $at."]
officer_waits:
  - $name is going over some notes.
  - $name looks up to see whether you have anything.
  - $name is keeping an eye on the way out.
  - $name waits to hear how you are getting on.
  - $name is counting something on $his fingers.
  - $name has found somewhere to lean.
officer_occasion:
  - I missed $occasion. I gather that it began at $first, and that they had all wandered off by $early.
  - $occasion is why they were all up so late. I can find no more in it than that.
  - I have had several accounts of $occasion, and nobody enjoyed it. What matters came after.
  - Without $occasion they would have been in bed by $first, and so should I.
death_settled:
  - $master was killed at $hour, as you have shown, and was found $at.
  - We have the hour now, which is $hour. The body was $at.
  - One attacker, at $hour. What there is to see is $at.
  - Killed at $hour, by your own reckoning, and found $at.
heard_hour:
  - So it was $hour. Then I want to know who had nobody with them just then.
  - I'll write down $hour. Whatever they were doing at any other time, they may keep it.
  - $hour, then. That is good work, and it will spoil somebody's story.
  - I accept $hour. Now find me who can't be vouched for.
heard_place:
  - So $master died $at, and stayed there. A pity, for they have all been in since.
  - Killed $at, and not moved. That is one trick that we are spared.
  - $room it is. I had hoped for somewhere that they hadn't all trampled.
  - Then $master fell just where we see. I'll put down $room.
heard_moved:
  - Killed $at, and dragged out! Then whoever did it has been among the $trace.
  - So we were shown the wrong room. Nobody takes that trouble unless $room would tell on them.
  - Moved, from $room? I should have seen that. Look for $trace on them.
  - That alters things. If $master fell $at, I want to know who has $trace about them.
agrees:
  - It agrees with $hour, and I am satisfied of that.
  - That has done its work. We have $hour.
  - It's one of our reasons for $hour, and I want no more.
  - I have that down already, under $hour.
officer_death:
  - $master is $at, and by the cold of the body died at $early or $late. I can't get it closer.
  - Killed, at $early or at $late, and found $at. Which hour it was is the first thing to settle.
  - It was no accident. I make it $early or $late, and you can see for yourself $at.
  - One attacker, at $early or $late. What there is to see is $at.
officer_finding:
  - They all came on it together, when $master did not answer, and saw the wound for themselves.
  - The whole pack of them went to see what was keeping $master, so nobody was first. It was one wound that did it.
  - They found $master in a body, so to speak, and each says that another opened the door. The wound speaks for itself.
  - It was found when they went in a bunch to say good night. $master had the one wound, and needed no other.
officer_hours:
  - "The evening at $site went in six parts: $hours. They can all tell you where they were at each."
  - In order, then. $hours. Only $early and $late can have been the murder.
  - Everyone at $site counts the evening alike, by $hours. Ask them about any of those.
  - It runs $hours. $master was alive before $early, and not after $late.
officer_window:
  - I have only the cold of the body to go on, and that fits $early as well as $late. Something by $master may tell you more.
  - $master was seen alive just before $early, and was too cold to have lasted past $late. A body is no better a clock than that.
  - A body cools at its own pace, and $master's allows $early or $late. It takes two other signs to choose between them.
  - Before $early, $master was in company. After $late is too late for the state of the body, and I can't cut it finer by looking at $master.
agrees_since:
  - You have since shown that it was $hour.
  - Thanks to you, we now have $hour.
  - But that was before you settled on $hour.
  - It hardly matters, now that $hour is proved.
officer_marks:
  - Every room at $site leaves something on you. Find where the killer had to go, and see who has been there.
  - Nobody at $site has washed. Whoever lacks the mark of a room that the killer used is out of it.
  - Look them over. A mark doesn't say when, but the want of one says never, and $site is a very marking place.
  - Several will have any one mark. Whoever killed $master has all the ones that matter.
officer_word:
  - Ask each about $early and $late, and what they noticed. I'll take what one says of another, until they are caught lying.
  - I want somebody else's word for $early and $late. If they lie, confront them, and then search where they say they really were.
  - People lie for all sorts of reasons besides $master. A lie is not guilt. It only spoils them as a witness until it is cleared up.
  - Go and look at the room that each one claims for $early and $late, and then look at them.
officer_motive:
  - I expect that they all had something against $master. Each will be readier to tell you the others' than their own.
  - I shall want a reason for whomever you name. People at $site keep their grievances, and keep them out of sight.
  - A grudge against $master won't pick one out, but I can't charge without it. They will tell on each other.
  - Such things get written down, and at $site they get hidden. Somebody always knows where.
officer_will:
  - I have seen no will of $master's. This was done in anger, by the look of it, so I should hunt for a grievance.
  - Who gets $site is for the lawyers. I want to know whom $master had hurt.
  - I doubt that it was done for gain. $master had given people better reasons.
  - Nobody has been asking what $master left, which is unusual. I think that it was something owed, and not in money.
officer_victim:
  - I knew $master only by report.
  - There was more to $master than was let on.
  - I never met $master, and I like to know whom I am avenging.
  - Nobody has a good word for $master, which makes me curious.
officer_habit:
  - I am told that the $spot $at had a good deal of attention.
  - Somebody should search the $spot $at.
  - They say that something was kept $where, $at.
  - I should try the $spot $at.
tampered:
  - I have had a good look at the $timepiece. That was arranged afterwards, and by hand. Don't believe it.
  - Too neat. Somebody has been at the $timepiece since the death, to give us the wrong hour.
  - I wondered about the $timepiece too. No fall did that. It was staged.
  - There are signs of handling all over the $timepiece. We are meant to believe that hour, so I don't.
sound:
  - I have had a good look at the $timepiece, and found no trickery. Still, get me something that agrees.
  - I see no sign that anyone meddled with the $timepiece. One more pointer to that hour would settle it.
  - I believe the $timepiece, so far as I believe anything on its own.
  - Nobody has been at the $timepiece. Find a second witness to that hour, and I'll write it down.
arranged:
  - I saw the $token. On top of the dead sleeve, mark you, and not under it. That was put there afterwards.
  - Nobody drops a thing as tidily as the $token. It was laid there for us.
  - There was no struggle where I first saw the $token. Somebody set that down with care.
  - I don't like the $token. I have never been handed anything so obliging that wasn't a plant.
officer_dropped:
  - That says where somebody has been at $site. It doesn't say when.
  - People at $site shed things like trees. Ask its owner.
  - It puts its owner in a room. I need more than that for $master.
  - Lost property, unless you can tie it to $early or $late.
officer_weapon:
  - So that is the $weapon. Somebody fetched it and somebody hid it, which makes two rooms.
  - Never mind the $weapon now. Who has been both where it was kept and where it was found?
  - Good. Think where the killer had to go for the $weapon, and where afterwards.
  - I can get nothing from the $weapon. You may get something from the rooms.
officer_no_weapon:
  - Not by the body, and nothing has left $site. Look for a gap where something was kept, and a place that has been disturbed.
  - It is still at $site. See what is missing, and search the hiding places.
  - Look at what was done to $master, and then for what is not where it should be.
  - Whatever killed $master was put away in a hurry. Somebody may have heard that being done.
officer_slip:
  - So $master was expecting somebody. The lettering is no use, but the hour is.
  - Unsigned, naturally. Does anything else about $master agree with that hour?
  - I should think that $master kept that appointment.
  - The last thing that $master read, and not even civil.
officer_truth:
  - I had not thought that of $master. Keep it by you until we have the killer.
  - It isn't evidence. But whoever killed $master ought to hear it, at the end.
  - That alters $master. It may alter what I write, when the time comes.
  - Well. I wonder whether the killer knew that about $master.
officer_paper:
  - That is a reason to hate $master. I doubt that it's the only one.
  - A motive, certainly. $master seems to have handed them out.
  - It will do for why. It doesn't show who was with $master.
  - I should have disliked $master for that myself.
officer_proof:
  - Somebody's private affair. Show it round $site and see who blushes.
  - That never hurt $master. It may be why somebody is lying, though.
  - Not my business, unless it bears out a story about $early or $late.
  - Everyone at $site has something of the kind. Find whose.
lacks_hour:
  - I need the hour first. Two things that agree on $early, or on $late.
  - Was it $early or $late? One sign is not enough.
  - Until we know whether it was $early or $late, no alibi means anything.
  - Settle the hour. See what lies by $master, and what is in the pockets.
lacks_place:
  - Show me where $master was killed. Found is not the same thing.
  - I want to be sure of the room. Look at $master, and look underfoot.
  - Where did $master fall? There will be marks.
  - We know where $master is. I want to know where it was done.
lacks_weapon:
  - I want what killed $master, where it was kept, and where it went.
  - Find the weapon, and where at $site it came from.
  - Something was fetched to kill $master, and hidden afterwards. I need both rooms.
  - No weapon, no case. It is somewhere at $site, and so is the gap that it left.
lacks_marks:
  - You haven't examined them all. I want to know what each has picked up about $site.
  - Examine every one of them. $site will have left its marks.
  - Look each of them up and down. I need to know whom $master's murder doesn't fit, as well.
  - There is somebody at $site whose clothes you have not examined.
lacks_stories:
  - Ask every one of them where they were at $early and $late.
  - I haven't everybody's account of $early and $late.
  - Somebody has yet to tell you about $early and $late.
  - Get all their stories for $early and $late, and then we'll see.
lacks_lies:
  - Not all of those stories will stand. See the rooms that they claim for $early and $late, and confront whoever lied.
  - Somebody is still lying about $early or $late. Catch them out, and confront them.
  - I won't charge anyone over $master with a false story still on the file. Check each against its room, and confront the liar.
  - There is a lie left in what they say of $early and $late. Have it out with its teller.
lacks_rest:
  - More than one of them could still have killed $master. Ask what each saw and heard, test any second story, and ask about whatever lay beside the body.
  - I can't rule out all but one. Has everyone told you what they noticed? Have you searched where the liars really were, and asked about all that lay beside $master?
  - It still fits too many. Get what they saw and heard, find what bears out the liars, and take nothing near $master at its face.
  - The others are not all cleared of killing $master. Hear what each noticed, search where the liars really were, and ask the owner of anything left near the body.
too_early:
  - I don't say that you're wrong about who killed $master, only that it isn't shown.
  - That may be who killed $master, or it may not, and I'd say the same of any name just now.
  - Right or wrong, no name will do for $master's murder until the rest are ruled out.
  - It's the proof that I quarrel with, and not the name, for I've no idea who killed $master.
lacks_grudges:
  - I want to know what every one of them had against $master. They will tell on each other.
  - There is a grudge against $master that you haven't found. Ask them about one another.
  - Bring me all their reasons for hating $master, and not just your favourite.
  - Somebody's quarrel with $master is still hidden. Search where the others suggest.
lacks_motive:
  - And why should $name do it? Find me a reason. The others will know where to look.
  - I can't charge $name without a motive. Ask the rest about $him.
  - What had $name against $master? Bring me that, whoever you name.
  - You have not shown that $name had any grudge. Somebody will know of one.
ready:
  - You have enough to tell who killed $master, if you think it over. I am ready for the name.
  - It is all there, I believe. Tell me who killed $master, when you are sure.
  - That is evidence enough. I leave the reading of it to you. Who killed $master?
  - You have the look of someone who knows. Give me the name, and $master can be buried.
invites:
  - If $name is your answer, make it an accusation.
  - Do you accuse $name? Then say so.
  - If you think that it was $name, accuse $him.
  - I can act against $name only if you accuse $him.
are_you_sure:
  - $name? I can do this only once. Why?
  - Be sure, for there is no taking it back. Why $name?
  - If it is $name, it can be none of the others. What are your grounds?
  - I shall act on it, right or wrong. Do you stand by $name?
to_confirm:
  - (To make it final, say YES, give your reasons with "because", or accuse $name again.)
  - (It is final once you say YES, answer with "because", or accuse $name a second time.)
  - (Say YES, or "because" and why, or accuse $name once more. There is no going back.)
  - (Accuse $name again to settle it, or say YES, or begin your reasons with "because".)
accuse_elsewhere:
  - An accusation counts only before $name, $at.
  - To make it stick, you must say it to $name, $at.
  - It is $name who has to be convinced, $at.
  - That is for $name to hear, $at.
accuse_officer:
  - It would be a fine twist, but $master was dead before the law was sent for.
  - You try it over in your head. No; it was somebody who spent the evening with $master.
  - There are suspects enough at $site without that.
  - Nobody who had killed $master would volunteer for so much writing.
accuse_sidekick:
  - You were together when $master died, which is awkward for the theory.
  - That is the one person at $site for whom you are the alibi.
  - You would have noticed, and so would $master.
  - It is a poor return for being followed all round $site.

# The quest
quest: ["Who killed $master?", The death of $master, The affair at $site, Justice for $master]
side_truth: [The other $master, What $master never said, A last word for $master, The private life of $master]
side_grudges: [No love lost, Old scores, Every one a reason, The enemies of $master]
side_summary:
  - $name can do without this, but you may wish that you had known.
  - It is not needed for the case that you take to $name.
  - A loose end, if you care to tie it before you go to $name.
  - $name has not asked for this, and will not wait on it.
summary:
  - Find which of them killed $master, and accuse that person before $name.
  - Rule out all but one, and give $name the name.
  - Work out when, where and with what, then who. $name will hear the accusation.
  - Bring $name a case that fits one person only.
task_hour: [Settle whether it was $early or $late, Fix the hour of $master's death, Find when $master died, Choose between $early and $late]
task_place: [Find where $master was killed, Make sure where $master fell, Establish the room where $master died, Show where $master was attacked]
task_weapon:
  - Find what killed $master, and where it was kept
  - Trace the weapon used on $master, from its place to its hiding place
  - Learn where $master's killer got the weapon, and find it
  - Turn up the weapon, and the gap that it left at $site
task_marks: [Examine each suspect, Look every suspect over for marks, See what marks each suspect bears, Examine everybody's clothes]
task_stories: [Ask each suspect where they were, Hear everybody's account of the night, Collect every alibi, Ask them all about last night]
task_lies: [Catch out the liars and confront them, Confront everyone whose story fails, Get a second story from each liar, Test the stories and confront the false]
task_rest: [Gather enough to rule out all but one, Find what clears the innocent, Leave only one who could have done it, Close the gaps in the evidence]
task_name: [Accuse the killer before $name, Give $name the killer's name, Tell $name whom you accuse, Make your accusation to $name]
task_grudges: [Learn what each had against $master, Find every grudge against $master, Discover how $master wronged each of them, Collect all the reasons for hating $master]
task_truth: [Learn what $master kept hidden, Find out who $master really was, Uncover $master's own secret, See the other side of $master]
nudge_hour:
  - Two things must agree. Something lies by $master, something is in a pocket, and somebody may have heard.
  - Search $master, look at what lies near, and ask $name about it.
nudge_place:
  - Examine $master, and look for signs of a struggle.
  - What is on the body of $master, and where is the floor scuffed?
nudge_weapon:
  - Walk round $site. One room has something missing, and in another something has been disturbed.
  - The wound suggests what to look for. Every room at $site has one hiding place to search.
nudge_marks:
  - EXAMINE each of them. $name knows where they all are.
  - People can be examined like anything else. Ask $name about the suspects to find them.
nudge_stories:
  - Ask each of them, "Where were you last night?" $name knows where they are.
  - They will all account for $early and $late if you ask about last night.
nudge_lies:
  - Whoever was really in a room at $early or $late has its mark. Visit the rooms that they claim, then CONFRONT anyone who lacks it.
  - Compare each story of $early and $late with the room and with its teller's marks. CONFRONT whoever is caught out.
nudge_rest:
  - Ask everybody what they saw or heard, and search where each liar really was. Ask $name about whatever lay by the body.
  - Somebody noticed something, or a second story needs bearing out. $name has views on what was found by the body.
nudge_name:
  - Read the JOURNAL. Strike out whoever lacks one of the killer's marks, and whoever was seen or heard elsewhere when $master died.
  - Go through the JOURNAL. The killer has every mark that the crime would leave, and nobody honest to vouch for the hour when $master died.
nudge_grudges: Ask them about each other, and they will say where $master's dealings are hidden.
nudge_truth: Ask anyone about $master.
method: The killer is marked with $traces. Of those who are, who has nobody to vouch for $hour?
step_examine: Examine the $thing $at.
step_slip: Search the body, and read the folded slip.
step_timepiece: Ask $name about the $timepiece.
step_token: Examine the $token, and ask $name about that.
step_search: Search the $spot $at.
step_paper: Search the $spot $at, and read what you find.
step_marks: Examine $name $at.
step_stories: Ask $name about last night.
step_lies: Look at $cover, and then confront $name.
step_listen: Ask $name, $at, "Did you see or hear anything?"
step_favour: $name will talk if you say please, or bring the $thing from $room.
step_accuse: Then go to $name, and ACCUSE the one who is left.

# The summing-up
gathering:
  - $name has them all brought in, together for the first time since $occasion. Nobody sits. You begin with what is certain.
  - They are sent for, and stand much farther apart than they did for $occasion. $name nods to you.
  - $name calls them together, among the leavings of $occasion. It takes some time for the coughing to stop.
  - One by one they come in, still dressed for $occasion, and look at $name, and then, with more alarm, at you.
sum_hour:
  - $master died $at at $hour, you say, and more than one thing shows it.
  - You give them the hour, which was $hour, and the place, which was $room.
  - It was done at $hour, you tell them, $at. The $timepiece told the truth.
  - Somebody asked to see $master at $hour, you say, and kept the appointment $at.
sum_faked:
  - The $timepiece said $false, when the killer took care to be in company. But $master died $at at $hour.
  - You were all meant to think of $false, you say. The killer saw to the $timepiece. It was really done at $hour, $at.
  - An alibi for $false is worth nothing, you tell them, whatever the $timepiece said. $master fell $at at $hour.
  - It happened $at at $hour. Then the killer made the $timepiece say $false, and arranged a witness for that.
sum_fetch:
  - The killer had been to $room for the $weapon, and came away with $trace.
  - The $weapon came from $room, where nobody escapes $trace.
  - Getting the $weapon meant a visit to $room, and that meant $trace.
  - Beforehand the killer was $at, collecting the $weapon and, without noticing, $trace.
sum_kill:
  - The body was dragged away so that you should not look for $trace.
  - Moving the body hid the room, but did not brush off $trace.
  - The killer moved the body, having seen too late what $room leaves, which is $trace.
  - The body was shifted afterwards, by somebody marked with $trace.
sum_pick_up:
  - The $token had been picked up $at and planted, at the price of $trace.
  - To throw the blame elsewhere, the killer brought the $token from $room, and $trace too.
  - Whoever planted the $token had first been $at, and has $trace to show for it.
  - The false clue, the $token, came from $room, which adds $trace.
sum_hide:
  - Afterwards the $weapon went $where, $at, and there the killer got $trace.
  - Hiding the $weapon $at added $trace.
  - Last came $room, to be rid of the $weapon, and so $trace.
  - Then the $weapon had to be hidden, $at, which accounts for $trace.
cleared_visit:
  - It was not $name, who has no $trace on $him, and so was never $at.
  - $name shows no sign of $trace. Whoever was $at, it was somebody else.
  - The killer was $at, and $name was not, for there is no trace of $trace on $him.
  - You would look in vain for $trace on $name, who therefore spent no time $at.
cleared_alibi:
  - $name was $at at $hour, and $teller was there to see it.
  - It was not $name, who at $hour was $at with $teller.
  - $teller had $name in view at $hour, $at.
  - At $hour $name was keeping $teller company $at.
cleared_sighting:
  - $name was $at at $hour, and was seen there by $teller.
  - It was not $name, whom $teller saw $at at $hour.
  - At $hour $teller looked through and saw $name $at, killing nobody.
  - $name has $teller to thank for noticing $him $at at $hour.
cleared_noise:
  - $name claimed to be $at at $hour, and $teller heard somebody there. It could have been nobody else.
  - At $hour $teller heard $noise. Everyone else is placed elsewhere, so that was $name, $at.
  - It was not $name, who was $at at $hour, making a noise that $teller heard.
  - Somebody was $at at $hour, for $teller heard it, and only $name can have been.
sum_left:
  - That leaves $name, who is marked with $traces.
  - Which brings you to $name. You point out $traces.
  - There remains $name, and on $him everyone can now see $traces.
  - You turn to $name, and go through them slowly, $traces.
sum_lied:
  - The first story was false, and the second had a real secret in it, but nobody saw or heard $him $at at $hour.
  - Caught in one lie, $name gave up a secret to cover another. The visit to $room was real, and it was not at $hour.
  - $name was indeed $at last night, but has only $his own word that it was at $hour.
  - Others lied to hide a secret. $name gave one up to hide a murder, and still has no witness for $hour.
sum_unvouched:
  - $name was never caught in a lie, having named a room whose mark was really on $him. But nobody puts $him $at at $hour.
  - The story of being $at at $hour was careful, and has no witness.
  - $name was $at last night, true enough, but there is only $his own word for $hour.
  - Nobody contradicted $name about $hour. Nobody bore $him out, either.
sum_motive: [And there was a reason., You say why as gently as you can., The reason you keep for last., Then you tell them why., It only remains to say why.]
anything_more:
  - That is a confession. You know something about $master that $name doesn't. Is there anything to be said before I write?
  - I have what I need. But you found out more about $master than any of us. Do you ask anything for $name?
  - How I put this down will decide what becomes of $name. You knew $master best, at the last. What do you say?
  - It can be written hard or soft, and $name will live by the difference. You have read what $master hid. Which?
choose:
  - They are all waiting. You can ask for MERCY, in the name of the $master whom nobody knew, or for JUSTICE.
  - "The last word on $master is yours: MERCY, or JUSTICE."
  - Say MERCY, and tell them the truth about $master. Or say JUSTICE, and let the law have its way.
  - It is MERCY or JUSTICE, and $master can't be consulted.
too_soon:
  - First find who killed $master.
  - That can wait until somebody has answered for $master.
  - Nobody has been charged over $master yet.
  - There will be a time for that, when $master's killer is known.
means_mercy:
  - Then you would have me go gently with $master's killer?
  - Am I to take that as a plea for the one who killed $master?
  - You want the lesser charge, then, for all that $master is dead?
  - So I am to write it soft, and tell them about $master?
means_justice:
  - Then you would have $master's killer take the whole weight of it?
  - Am I to put down that you ask nothing for the one who killed $master?
  - You want the full charge, then, for $master?
  - So I am to write it hard, whatever $master was?
which_plea:
  - I need it plainer than that. Is it mercy for $master's killer, or justice?
  - All that can wait until I have closed the file on $master. Mercy, or justice?
  - One word will finish the matter of $master, and it is mercy or justice.
  - I can't write that down under $master. Do you ask for mercy, or for justice?

# Endings
title_justice: [The Only One Who Fits, Proved, The Case Is Closed, A Name and the Reasons, Brought Home]
title_mercy: [A Recommendation to Mercy, What the Dead Kept Back, The Softer Word, Two People Misjudged, Written Gently]
title_mistake: [The Wrong Name, A Figure Carried Wrong, Not Proven, The One Who Stayed, A Good Case Spoilt]
justice:
  - The rest stand aside to let $name by. Then somebody at $site asks about breakfast, and is ashamed, and is joined.
  - $name goes without looking back. $master is carried out an hour later by the same way, and the two accounts are closed together.
  - At the threshold $name stops, and tries to brush off one of the marks. By noon they are cleaning $site from end to end.
  - Nobody thanks you, with $name still in earshot. But that night, for the first time since $master died, $site sleeps.
mercy:
  - >-
    You tell them about the $thing, and what it shows of $master. $name listens to the end, and asks to hear one part
    again. It undoes no wrong, on either side. But $officer writes down the provocation as fully as the crime, and $name
    will have years in which to think about whom it was that died.
  - >-
    You say what you learned from the $thing. Nobody had known that of $master, and $name least of all, who sits down
    on the floor. You say that one person has been judged here on half the facts, and that is enough. $officer thinks
    for some time, and writes the lesser charge.
  - >-
    You give them the other $master, the one in the $thing. It is a harder sentence than any court's, and you watch
    $name begin to serve it. $officer adds a plea for clemency, and all the rest sign under you. It is granted.
  - >-
    You ask that $master be remembered for the $thing, and $name for something besides last night. $officer says that
    it is most irregular, and asks how to spell a word. The sentence, when it comes, has an end to it. Once a year
    afterwards, somebody pays for flowers.
mistake:
  - It is three days before somebody reads your own notes back to you.
  - The case lasts until the first person with no stake in it looks it over.
  - You are a long way from $site when you sit up in bed and see it.
  - It falls apart at the hearing, in about a minute.
mistake_after:
  - By then everybody at $site has had a wash, and one of them has never felt better.
  - The prisoner is let go. The marks are long since laundered, and nobody will ever answer for $master.
  - There is an apology. Whoever killed $master sends a kind note about it.
  - It is too late to begin again. Somebody who was at $site that night lives to a great age.
secret_kept:
  - $name had one secret that was nothing to do with $master, and has it still.
  - $name leaves with a small private matter that you never came near, and looks lighter for it.
  - You never did learn what $name does when alone.
  - $name is cleared, and goes on being careful about something that was never part of the case.
truth_missed:
  - $master is remembered just as everybody thought. Something still hidden at $site would have changed that.
  - You learned how $master died, and never quite who had.
  - Years later, somebody clearing $site finds a thing of $master's, and wonders that nobody looked.
  - There was one more secret at $site, and $master has kept it.
was_kind:
  - It is remembered at $site that, with a murder on your hands, you stopped to find what somebody had lost.
  - One of them writes to you every year, and never mentions $master.
  - At $site they speak less of your cleverness than of a small thing that you gave back.
  - You did somebody a good turn at $site, and it outlasts the verdict.
was_harsh:
  - You frightened people at $site who had done nothing, and they have not forgotten.
  - You are not asked to $site again. It was the threats.
  - Some at $site say that you had a good deal of $master in you.
  - There is a complaint from $site about your methods. It is upheld.

# A companion's remarks
aside_wound: [Whatever did that was carried off again., I'd know what did that if I saw it., Somebody meant that., I wish I had looked less closely.]
aside_slip: [So it was by appointment., Polite of them to write first., I'd not have gone., No name. There never is.]
aside_scuffs: [That's not dancing., Mind where you tread., Somebody went down hard there., It didn't take long by the look of it.]
aside_gap: [So somebody came here first., That was planned then., "Who has been in here? It would show.", Things don't walk off by themselves.]
aside_stained: [Don't wave it about., So they came here afterwards., I'd have hidden it better., That's another room they can't deny.]
aside_hour: [Now we know which hour to ask about., "So who was alone just then?", That will spoil somebody's story., One hour is easier than two.]
aside_truth: [I'd never have thought it of $master., Somebody ought to be told that., That makes it worse somehow., And $master never said a word.]
aside_marks:
  - I've seen some of that about the place.
  - That one has been getting around.
  - It's what isn't there that I'd look at.
  - I'm keeping my own sleeves to myself.
  - Each of those is a room, you know.
aside_grudge:
  - I'd have been angry too.
  - That's a reason. It isn't a proof.
  - Did $master get on with anybody?
  - People have killed for less, and not killed for more.
  - I wish we hadn't had to know that.
aside_secret:
  - All that trouble, to hide that.
  - Well, I shan't tell anyone.
  - True, I think. I wonder if it's the whole of it.
  - I like them better for it.
  - You never can tell by looking.
aside_unmarked: [Then that was a lie. Go and say so., I'd like to see that explained., "So where were they really?", Not a speck. I looked too.]
aside_case:
  - Whoever killed $master went to certain rooms, and was alone at a certain hour. I'd cross off the rest.
  - I suspect whoever spoke last. You had better go by the marks, for $master's sake.
  - They all hated $master and half of them lie. Who can't have done it?
  - I'd ask what each of them saw. Nobody at $site minds telling on the others.
