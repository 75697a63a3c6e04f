# Wording for every kind of adventure.
kindness:
  - did somebody a good turn with the $thing
  - took the trouble to find the $thing
  - went out of your way for the $thing
  - remembered about the $thing
rummage:
  - You have a good look $where.
  - You feel about $where.
  - You hunt about $where.
  - You grope about $where.
bare:
  - Nothing new comes to light.
  - You turn up nothing fresh.
  - It has nothing more to show you.
  - You are none the richer.
  - You come away with nothing new.

# The first sign from an Owner or a Questmaker. Its persona follows.
spirit:
  - This place has a spirit, $name, who can't be seen or questioned, and speaks only in signs.
  - Something without a body has noticed you. It is known as $name, and it gives signs but no answers.
  - Nobody is there, but $name haunts this place, and now and then makes an opinion felt.
  - You have come to the attention of $name, who is no living person, and deals only in omens.
muse:
  - Outside the story, and heard by nobody in it but you, $name is following your progress.
  - Your progress has an unseen audience of one, $name, who takes no part and can't be spoken to.
  - From now on you may catch signs of $name, who is not in the room or the world, and only marks how you are getting on.
  - There is a presence at the back of your mind, $name, that keeps count of your progress. Nobody else can hear it.

# What anyone in a house can be asked. A room's name may be plural.
way:
  - You'll find $room $bearing.
  - Look for $room $bearing.
  - For $room, you want to be $bearing.
  - $room? That's $bearing.
  - You come to $room just $bearing.
route:
  - From $start, go $ways.
  - Starting at $start, it's $ways.
  - That is $ways, from $start.
  - Take it from $start, and go $ways.
way_here:
  - You're standing in it.
  - This is it. Look about you.
  - You have arrived.
  - Here. You needn't move a foot.
  - You couldn't be nearer.
person_here:
  - $name is here, and can hear you.
  - Turn round. That is $name.
  - You have $name in front of you.
  - $name is about as near as I am.
station_family:
  - I'm family. The $role, in fact. One isn't consulted.
  - $master and I are family, for my sins. I'm the $role.
  - I am the $role, so I count as family at $site, when it suits.
  - Family, yes. Being the $role at $site is less of a treat than you'd think.
station_guest:
  - I'm no relation of $master's. I'm only stopping at $site.
  - I'm a guest at $site, neither family nor staff, and get the worst of both.
  - No kin to $master, and not on the wages. A visitor, like you.
  - $master and I are not related. I was asked to $site, and I came.
station_staff:
  - I'm no relation. I work at $site, as the $role.
  - I'm on the staff at $site. The family is a different thing, and lets you know it.
  - I am the $role here. With $master it has been a matter of wages.
  - Staff, not family. $site couldn't do without a $role, not that anyone says so.
last_had:
  - The last I saw of the $thing was $lies. I haven't had the chance to look.
  - If the $thing should turn up anywhere, it would be $lies.
  - I keep thinking of the $thing as being $lies.
  - Look $lies for the $thing, if you would be so good.
will_look:
  - I'd be glad of the $thing, if you would.
  - Bring me the $thing, and I shan't forget it.
  - Then I shall try to stop fretting about the $thing.
  - Nobody else has offered to look for the $thing.
you_have_it:
  - You have the $thing! Do give that here.
  - Why, you have brought the $thing, and I should dearly like that back.
  - So you found the $thing! Will you let me have that?
  - And I had given the $thing up for lost! Hand that over, do.
you_found_it:
  - I believe that you have come across the $thing yourself. May I?
  - You know more about the $thing than I do, by the look of you.
  - Haven't you found the $thing already? Don't tease.
  - I think that you have had your hands on the $thing since I did.
who_knew:
  - I never told $master, or anyone. What people guess is their own affair.
  - You are the first at $site to have it from me. I can't answer for what $master suspected.
  - If $master had any idea of it, I was never told. I have been careful.
  - I have kept it from everyone at $site, so far as I know. I thought that I had kept it from you.
secret_safe:
  - Thank you. It would be all round $site in an hour.
  - I must hope so. I have to go on showing my face at $site.
  - That is more than I'd get from most at $site.
  - I'll hold you to that, for as long as you're at $site.
further_secret:
  - It began as a small thing, and then it was too late to mention. At $site everything is.
  - I have asked myself. It's the one part of my life at $site that is my own.
  - Longer than you'd think, and I don't mean to stop for anyone at $site.
  - You have had the worst of it. The rest is only how I kept it from $site.
further_grudge:
  - I found out by degrees, and $master never thought it worth denying.
  - I have gone over it every night. It never comes out better for $master.
  - One stays, and is civil. $master seemed to take that for forgiveness.
  - A word from $master might have mended it once. I didn't get the word.

# Premises that call for each kind.
mystery:
  - Someone has been murdered, and I must find out who did it.
  - A detective investigates a suspicious death.
  - The host is found dead, and every guest has a motive.
  - A whodunit with alibis, clues and suspects.
  - One of them is a poisoner, a traitor or a killer. Which?
  - An innocent person is accused of a killing, and only the truth can clear them.
  - The leader was killed in the night. Who benefits, and who is lying?
  - A body is discovered, and nobody could have come in from outside.
heist:
  - I must break in and steal something from under the guards' noses.
  - A crew of thieves plans a daring robbery.
  - Crack the vault and get away with the jewels.
  - A spy sneaks into the enemy's stronghold for secret papers.
  - Take back what a rich and powerful person stole from us.
  - A cruel ruler keeps a hold over the people, and it is locked in his house.
  - A burglary during a grand party.
  - We burgle the place while its owner is busy.
  - Burglars slip past the security and make off with the loot.
  - A con artist and a safecracker pull one last job.
  - A greedy lord hoards what he has extorted. Rob him of it.
expedition:
  - A long journey through the wilderness to a lost ruin.
  - Explorers race a rival to a legendary treasure.
  - People have gone missing in the mountains, and I must find them.
  - Travel far to bring back the cure for a sickness.
  - A ship or a caravan never arrived. Follow its trail.
  - The settlement will starve or drown unless someone goes for help.
  - Track a monster to its lair.
  - A curse or a haunting comes from an ancient place, and must be ended there.
  - Rescue a captive who was carried off into the wilds.
  - A dangerous voyage into the unknown.
spot:
  - You notice $spot.
  - Your eye passes over $spot, and comes back.
  - Not far off you can make out $spot.
  - You have a good view of $spot.
found:
  - You find $thing, there for the taking.
  - You uncover $thing, yours to take.
  - You come upon $thing, within easy reach.
  - You turn up $thing, which you could take.
