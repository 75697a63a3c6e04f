# Wording for every kind of adventure.
kindness:
  - did somebody a good turn with the $thing
  - took the trouble to find the $thing
  - went out of your way for the $thing
  - remembered about the $thing
rummage:
  - You have a good look $where.
  - You feel about $where.
  - You see what there is $where.
  - You make sure of what is $where.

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
  - You uncover $thing, and have only to reach out a hand.
  - You come upon $thing, waiting to be picked up.
  - You turn up $thing, which you could take.
