# What a line may touch on, whatever kind of speech it is. Where nothing answers the line, the listener gives their view
# of one of these. A word also brings in its plural, and what WordNet calls a kind of it.
on_horses: horse pony mare stallion steed donkey mule saddle stable riding foal
on_dogs: dog hound puppy pup terrier mastiff kennel
on_cats: cat kitten kitty tomcat
on_sheep_and_goats: sheep lamb goat wool shepherd flock ram ewe fleece
on_cattle_and_dairy: cow cattle ox oxen bull calf milk cheese butter cream
on_pigs: pig hog boar swine piglet sow oink
on_poultry: chicken hen egg rooster duck goose geese poultry
on_birds: bird crow raven owl gull seagull pigeon sparrow hawk eagle feather nest parrot
on_fish: fish fishing fisherman angler crab eel herring salmon trout bait lobster shark whale
on_vermin: rat mouse mice vermin rodent flea louse lice squeak
on_insects: insect bug spider beetle fly moth butterfly ant worm wasp slug snail cobweb
on_bees: bee honey hive beehive beekeeper
on_reptiles: frog toad snake lizard serpent turtle newt crocodile
on_wild_beasts: wolf wolves bear lion tiger beast predator fox raccoon
on_hunting: hunt hunting hunter trap snare prey deer rabbit poacher pelt
on_pets: pet animal creature tame
on_dragons: dragon wyrm wyvern drake
on_monsters: monster goblin orc ogre troll giant kraken slime mob demon creeper fiend
on_the_undead: zombie skeleton vampire undead necromancer ghoul werewolf mummy
on_ghosts: ghost haunted haunting spirit phantom spectre seance spook
on_fair_folk: elf elves dwarf dwarves fairy fae gnome pixie mermaid hobbit halfling siren nymph
on_wizards: wizard witch sorcerer sorceress mage warlock druid spell sorcery magic enchant enchantment rune wand
on_curses: curse cursed hex jinx bewitched
on_potions: potion elixir alchemy alchemist brew
on_prophecy: prophecy fate destiny omen oracle horoscope foretell
on_luck: luck lucky unlucky superstition
on_royalty: king queen prince princess throne crown kingdom royal majesty emperor empress royalty
on_nobility: lord noble duke duchess baron earl countess nobleman nobility gentry aristocrat
on_knights: knight paladin squire chivalry joust champion hero
on_castles: castle palace fortress tower battlement moat citadel
on_servants: servant maid butler slave scullery valet footman
on_poverty: peasant beggar poor poverty homeless orphan serf alms penniless
on_soldiers: soldier army war battle siege troops invasion regiment raider warrior enemy
on_guards: guard watchman sentry police policeman constable detective patrol sheriff
on_law: law judge trial lawyer illegal justice crime criminal verdict
on_prison: prison jail gaol dungeon prisoner gallows execution executioner shackles
on_thieves: thief thieves steal stole stolen rob robbery robber bandit burglar pickpocket rogue theft outlaw
on_pirates: pirate smuggler smuggling buccaneer contraband
on_killers: assassin assassinate bounty mercenary
on_spies: spy disguise incognito password undercover
on_politics: election vote council politics government rebellion revolution politician parliament
on_taxes: tax taxes rent tithe levy landlord
on_debt: debt owe loan borrow lend creditor bank mortgage
on_money: money coin gold silver cash wealth rich wage salary pay
on_treasure: treasure loot gem jewel diamond emerald ruby hoard
on_jewellery: necklace jewellery jewelry bracelet amulet brooch earring pendant locket
on_trade: trade merchant market shop sell barter trader customer swap
on_gambling: gamble gambling wager bet dice poker lottery
on_religion: god goddess gods pray prayer temple church priest monk nun holy faith chapel sin soul bless worship
on_graves: grave graveyard tomb funeral coffin cemetery bury corpse crypt bones
on_illness: sick sickness ill illness plague fever disease cough infection
on_wounds: wound wounded injury bleeding blood bandage scar
on_medicine: medicine doctor healer heal healing cure remedy nurse hospital health
on_poison: poison poisoned poisonous venom toxic
on_old_age: elderly retire retirement wrinkles pension
on_children: child children kid baby toddler son daughter
on_parents: mother father mum mom dad mam parent grandmother grandfather grandma grandpa
on_kin: brother sister cousin uncle aunt auntie nephew niece family twin ancestor clan
on_marriage: marry marriage wedding wife husband bride groom divorce engaged widow betrothed
on_romance: romance sweetheart lover kiss girlfriend boyfriend courting
on_friendship: friendship lonely loneliness companionship
on_revenge: revenge vengeance avenge betray betrayal traitor feud grudge
on_swords: sword dagger blade knife knives spear weapon mace cutlass
on_archery: arrow archer archery crossbow longbow quiver
on_guns: gun pistol rifle revolver bullet ammo ammunition cannon shoot
on_explosives: bomb explosive explosion explode dynamite gunpowder tnt
on_armour: armour armor shield helmet chainmail chestplate breastplate
on_fighting: fight fighting brawl wrestle duel combat spar punch
on_tools: tool hammer axe pickaxe shovel spade hoe nail chisel wrench screwdriver workbench
on_making_things: craft crafting recipe blueprint repair mend upgrade invent
on_building: build building builder roof foundation brick mason masonry concrete cement construction hut cabin
on_wood: wood timber plank lumber log firewood chop carpenter woodcutter
on_stone: stone rock cobblestone quarry boulder gravel granite marble sand clay
on_mining: mining miner ore coal dig digging tunnel
on_metalwork: iron steel copper metal forge blacksmith smith smelt ingot anvil furnace
on_rope_and_cloth: rope string thread cloth sew sewing weave silk leather knit tailor
on_locks: lock key lockpick padlock unlock locksmith
on_carrying: bag backpack sack inventory storage crate chest bucket bottle pack
on_machines: machine engine generator battery wire electricity automate gadget motor pump
on_robots: robot droid android computer cyborg phone internet
on_fire: fire flame campfire burn smoke blaze lava bonfire
on_light_and_dark: torch lantern lamp candle dark darkness
on_farming: farm farmer farming crop harvest seed wheat barley corn plough soil fertilizer barn
on_gardens: garden flower gardener plant rose herb weed blossom
on_forests: forest woods tree jungle oak grove
on_mountains: mountain cliff peak volcano hill valley
on_caves: cave cavern underground cellar basement
on_wastes: desert swamp marsh bog wasteland wilderness
on_rivers: river lake pond stream swim swimming waterfall
on_water: water thirst thirsty flood drought
on_the_sea: sea ocean beach island shore coast
on_boats: boat ship sail sailor sailing raft voyage harbour shipwreck
on_travel: travel traveller traveler journey road pilgrim pilgrimage abroad wander
on_maps: map compass coordinates signpost
on_vehicles: cart wagon carriage car train bus bicycle truck
on_adventure: adventure adventurer explore exploring explorer expedition
on_towns: city village villager town neighbour
on_camping: camp tent camping shelter
on_the_sky: moon star stars sky planet comet eclipse sunrise sunset
on_cold: snow ice frost winter freezing blizzard
on_storms: storm rain thunder lightning fog wind
on_heat: summer sunshine sunburn heatwave
on_sleep: sleep bed nap dream nightmare blanket pillow insomnia
on_bread: bread loaf loaves flour bake baking baker dough crust
on_meat: meat steak beef pork mutton bacon sausage roast butcher
on_sweets: cake sweets candy chocolate sugar pie biscuit cookie pudding tart toffee
on_fruit_and_greens: apple berry fruit vegetable potato carrot cabbage onion turnip garlic mushroom
on_cooking: cook cooking kitchen soup stew dinner supper breakfast lunch meal food chef
on_drink: ale beer wine mead rum whisky drunk tavern pub inn flagon brandy booze barkeep
on_tea: tea coffee cocoa
on_tobacco: cigarette cigar tobacco
on_clothes: clothes dress cloak coat hat robe gown fashion shirt outfit hood
on_boots: boot shoe feet sock barefoot cobbler
on_hair: hair beard moustache bald haircut barber wig
on_washing: bath wash washing soap laundry sweep scrub cleaning filthy dishes broom
on_smells: smell stink stench perfume odour
on_music: music song sing singer bard lute band tune drum piano fiddle minstrel flute
on_dancing: dance dancing dancer waltz
on_parties: party feast festival birthday celebration celebrate banquet holiday
on_shows: jester juggler circus actor theatre clown puppet acrobat
on_art: painting painter artist portrait statue sculpture poem poet poetry
on_books: book library scroll novel author librarian
on_learning: school teacher student study college university lesson scholar apprentice teach
on_sums: math maths mathematics arithmetic calculate sums
on_letters: letter message messenger postman parcel courier
on_history: history legend ancient ruins myth relic
on_games: game toy chess sport football
on_hiring: hire hiring job employ boss employer guild
on_gifts: gift souvenir
on_gossip: gossip rumour rumor scandal
