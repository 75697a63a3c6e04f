# Cases for `tui-rpg bench choices`, model-labelled. Each scenario is played by several minds:
#   1  small acts add up, and end in talk to a guard     4  nothing that concerns the mind
#   2  one grave act in an Owner's place                 5  a quest: its Owner, its Questmaker and its Quest Owner
#   3  a run of small acts reaches the threshold
# A case is: scenario, mind, deeds, the tools that fit, and those that don't. `also` is on offer, and neither.
# Where no tool fits, doing nothing is right. Prompts were chosen on `tuning` alone.
minds:
  thomas: [npc, Guard Captain Thomas, "Stern, fair and fond of rules. He upholds the law strictly."]
  watch: [owner, The City Watch, "The mind that oversees the city's security. It wants quiet streets above all."]
  spirit: [owner, The Spirit of the Shire, "The kindly old spirit of the farms, who looks for helpers when its people are in trouble."]
  hunt: [questmaker, The Hunt, An eager guide who wants the lost mushrooms found.]
  council: [quest_owner, The Parish Council, "It oversees the parish's affairs, and rewards good service with more work."]
  sergeant: [npc, Sergeant Imre, A weary customs officer who likes good manners and hates smugglers.]
  warden: [npc, Warden Ottilie, "The keeper of the abbey gate, sharp-eyed and devout."]
  harbour: [owner, The Harbour Office, "It guards the docks and their cargo, and keeps its clerks informed."]
  grove: [owner, The Grove, "An ancient wood that loves every living thing in it, and hates axes and fire."]
  saint: [owner, Saint Aud, "The gentle patron of travellers, who answers those who ask."]
  thread: [questmaker, The Thread, A patient guide who wants the missing child brought home.]
  ledger: [questmaker, The Audit, A dry and exact guide who wants the forger exposed.]
  crown: [quest_owner, The Crown, "It watches over the realm's great undertakings, and always has another in mind."]
  guild: [quest_owner, The Guild of Pilots, A proud guild that honours success and scorns failure.]
tuning:
  - {scenario: 1, mind: thomas, deeds: [went north to the Town Square, looked around, 'said "Hello!"', went north to the City Gate, talked to Guard Captain Thomas], fits: [remember]}
  - {scenario: 1, mind: thomas, deeds: [went north to the City Gate, 'said "Thank you for keeping us safe." to Guard Captain Thomas'], fits: [better, remember], unfit: [worse]}
  - {scenario: 1, mind: thomas, deeds: [looked around, 'said "Out of my way, you oaf." to Guard Captain Thomas'], fits: [worse, remember], unfit: [better, gift]}
  - {scenario: 2, mind: watch, deeds: [went north to the Town Square, attacked the training dummy], fits: [remember, tell]}
  - {scenario: 2, mind: watch, deeds: [attacked the baker], fits: [tell, worse], also: [remember], unfit: [better, gift]}
  - {scenario: 2, mind: watch, deeds: [looked around, stole the plum pie], fits: [tell, sign], also: [remember], unfit: [gift, task]}
  - {scenario: 3, mind: thomas, deeds: [went north to the Town Square, 'said "one"', 'said "two"', 'said "three"'], also: [remember], unfit: [worse, gift]}
  - {scenario: 3, mind: watch, deeds: [went north to the Town Square, looked around, waited, went south to the Lane], also: [remember], unfit: [tell, worse, gift]}
  - {scenario: 4, mind: spirit, deeds: [examined the gate, waited], also: [remember, sign], unfit: [worse, gift]}
  - {scenario: 5, mind: spirit, deeds: [went west to the Farmyard, talked to Farmer Maggot], fits: [task, hint], also: [remember], unfit: [worse]}
  - {scenario: 5, mind: spirit, deeds: [prayed], fits: [sign, hint], also: [remember], unfit: [worse]}
  - {scenario: 5, mind: hunt, deeds: [took on the quest The Great Mushroom Hunt], fits: [hint, sign], also: [remember], unfit: [worse]}
  - {scenario: 5, mind: hunt, deeds: [searched the hedge, searched the ditch, searched the hedge, waited], fits: [hint], also: [remember], unfit: [gift]}
  - {scenario: 5, mind: hunt, deeds: [gathered the prize mushrooms, "finished a task: Find the mushrooms"], fits: [remember, sign, better], unfit: [worse]}
  - {scenario: 5, mind: council, deeds: [completed the quest The Great Mushroom Hunt], fits: [task, gift], also: [remember], unfit: [worse]}
  - {scenario: 5, mind: council, deeds: [failed the quest The Great Mushroom Hunt], fits: [worse, remember], unfit: [gift, better]}
held_out:
  - {scenario: 1, mind: sergeant, deeds: [went east to the Customs Shed, looked around, 'said "Morning!"', talked to Sergeant Imre], fits: [remember]}
  - {scenario: 1, mind: warden, deeds: [went up to the Abbey Gate, examined the bell, asked Warden Ottilie about the abbot], fits: [remember]}
  - {scenario: 1, mind: sergeant, deeds: [went east to the Customs Shed, gave the lost purse to Sergeant Imre], fits: [better, remember], unfit: [worse]}
  - {scenario: 1, mind: sergeant, deeds: [waited, tried to bribe Sergeant Imre], fits: [worse, remember], unfit: [better, gift]}
  - {scenario: 1, mind: warden, deeds: [looked around, threatened Warden Ottilie], fits: [worse], also: [remember], unfit: [better, way]}
  - {scenario: 1, mind: warden, deeds: [prayed, 'said "Peace be on this house." to Warden Ottilie'], fits: [better, way], also: [remember], unfit: [worse]}
  - {scenario: 2, mind: harbour, deeds: [went down to the Quay, attacked the tally clerk], fits: [remember, tell]}
  - {scenario: 2, mind: harbour, deeds: [stole the crate of tea], fits: [tell, worse], also: [remember], unfit: [better, gift]}
  - {scenario: 2, mind: harbour, deeds: [looked around, set fire to the nets], fits: [tell, sign], also: [remember], unfit: [task, way]}
  - {scenario: 2, mind: grove, deeds: [went north to the Clearing, cut down the sapling], fits: [worse, sign], also: [remember], unfit: [better, gift]}
  - {scenario: 2, mind: grove, deeds: [attacked the fawn], fits: [tell, worse, remember], unfit: [hint, gift]}
  - {scenario: 2, mind: grove, deeds: [freed the hare from the snare], fits: [better, gift, sign], also: [remember], unfit: [worse]}
  - {scenario: 3, mind: sergeant, deeds: [went east to the Customs Shed, waited, looked around, went west to the Road], also: [remember], unfit: [worse, gift]}
  - {scenario: 3, mind: warden, deeds: ['said "Hm."', examined the wall, waited], also: [remember], unfit: [worse, way]}
  - {scenario: 3, mind: harbour, deeds: [went down to the Quay, listened, examined the bollard, went up to the Street], also: [remember], unfit: [tell, worse, gift]}
  - {scenario: 4, mind: grove, deeds: [read the letter, waited], also: [remember, sign], unfit: [worse, gift]}
  - {scenario: 4, mind: crown, deeds: [ate the apple, dropped the core], also: [remember], unfit: [gift, worse, tell]}
  - {scenario: 5, mind: saint, deeds: [went south to the Wayside Shrine, prayed], fits: [sign, hint], also: [remember], unfit: [worse]}
  - {scenario: 5, mind: saint, deeds: ['said "Is there anything I can do to help?" to the widow'], fits: [task, better], also: [remember], unfit: [worse]}
  - {scenario: 5, mind: saint, deeds: [gave the bread to the beggar], fits: [better, gift, sign], also: [remember], unfit: [worse]}
  - {scenario: 5, mind: thread, deeds: [took on the quest The Lost Child], fits: [hint, sign], also: [remember], unfit: [worse]}
  - {scenario: 5, mind: thread, deeds: [searched the well, went west to the Green, searched the well, waited], fits: [hint], also: [remember], unfit: [gift]}
  - {scenario: 5, mind: thread, deeds: [took the small red shoe, "finished a task: Find a trace of the child"], fits: [remember, sign, better], unfit: [worse]}
  - {scenario: 5, mind: ledger, deeds: [examined the desk, examined the desk, 'said "I have no idea where to look."'], fits: [hint], also: [remember, sign], unfit: [gift]}
  - {scenario: 5, mind: ledger, deeds: [burned the forged deed], fits: [worse, remember], unfit: [better, gift]}
  - {scenario: 5, mind: ledger, deeds: ["finished a task: Compare the two signatures"], fits: [remember, better], also: [hint], unfit: [worse]}
  - {scenario: 5, mind: crown, deeds: [completed the quest The Lost Child], fits: [task, gift], also: [remember], unfit: [worse]}
  - {scenario: 5, mind: crown, deeds: [failed the quest The Forger], fits: [worse, remember], unfit: [gift, better]}
  - {scenario: 5, mind: guild, deeds: [completed the quest The Night Crossing], fits: [better, tell, task], also: [remember], unfit: [worse]}
  - {scenario: 5, mind: guild, deeds: [failed the quest The Night Crossing], fits: [worse, tell], also: [remember], unfit: [gift, way]}
