# Two players who leave nothing alone, so that a change which breaks a topic or a detail is noticed.
walkthroughs:
  gossip:
    race: city
    profession: reporter
    draws: {culprit: brandreth}
    ending: high_water
    commands: [
      read letter, talk to girl, ask winkle about tuesday, pay winkle, ask winkle about tuesday, read tide table,
      east, southeast, read carbon, examine photograph, take lantern, light lantern, northwest, talk to dunnock,
      ask dunnock about sallow, ask dunnock about ice house, ask dunnock about tuesday, ask dunnock about murder,
      ask dunnock about pie, ask dunnock about wall, ask dunnock about gauge house, ask dunnock about nora,
      ask dunnock about patience, ask dunnock about verrall, ask dunnock about viktor, ask dunnock about bell,
      persuade dunnock, south, examine sallow, take pocket watch, north, west, talk to winkle,
      ask winkle about sallow, ask winkle about tide, ask winkle about tuesday, ask winkle about patience,
      ask winkle about mud, ask winkle about wall, ask winkle about nora, ask winkle about car,
      ask winkle about brandreth, ask winkle about club, ask winkle about viktor, ask winkle about underwall, east,
      north, west, talk to oake, ask oake about sallow, ask oake about nora, ask oake about deckhand,
      ask oake about murder, ask oake about tuesday, ask oake about brandreth, ask oake about verrall,
      ask oake about club, ask oake about patience, ask oake about wall, ask oake about viktor,
      ask oake about sniper, ask oake about coroner, confront oake, talk to nora, ask nora about sallow,
      ask nora about patience, ask nora about tuesday, ask nora about cottage, ask nora about wall,
      ask nora about brandreth, ask nora about flask, ask nora about watch, ask nora about oake, east, east,
      talk to viktor, ask viktor about sallow, ask viktor about murder, ask viktor about killer,
      ask viktor about sniper, ask viktor about car, ask viktor about password, ask viktor about patience,
      ask viktor about papers, ask viktor about nora, ask viktor about cement => cement, ask viktor about stock,
      ask viktor about coroner, west, northeast, up, talk to man, ask rusk about orders, ask rusk about home,
      ask rusk about rifle, ask rusk about wall, ask rusk about viktor, ask rusk about winkle,
      tell rusk about the murder, ask rusk about orders, down, south, down, examine flask, examine crack, up,
      north, southwest, northwest, talk to lamb, ask lamb about password, ask lamb about tuesday,
      ask lamb about sallow, ask lamb about finch, ask lamb about feet, ask lamb about jacket, ask lamb about wall,
      pay lamb, north, play until brass key, unlock bureau, open bureau, take cash book,
      read cash book, talk to verrall, ask verrall about tuesday, ask verrall about sallow,
      ask verrall about murder, ask verrall about wall, ask verrall about cash book, ask verrall about carbon,
      ask verrall about patience, ask verrall about brandreth, ask verrall about finch, ask verrall about nora,
      ask verrall about mother, ask verrall about sniper, ask verrall about bomb, ask verrall about smoking,
      ask verrall about stick, ask verrall about lamb, confront verrall, talk to finch, ask finch about tuesday,
      ask finch about certificate, ask finch about sallow, ask finch about wall, ask finch about cash book,
      ask finch about carbon, ask finch about patience, ask finch about brandreth, ask finch about verrall,
      ask finch about nora, ask finch about sniper, ask finch about smoking, ask finch about umbrella,
      ask finch about cards, confront finch, south, southeast, north, up, talk to brandreth,
      ask brandreth about tuesday, ask brandreth about sallow, ask brandreth about murder, ask brandreth about tide,
      ask brandreth about wall, ask brandreth about cash book, ask brandreth about carbon,
      ask brandreth about patience, ask brandreth about verrall, ask brandreth about finch,
      ask brandreth about nora, ask brandreth about club, ask brandreth about sniper, ask brandreth about bomb,
      ask brandreth about smoking, ask brandreth about stick, ask brandreth about viktor, confront brandreth,
      ask brandreth about cocoa, down, talk to thackray, ask thackray about tide, ask thackray about body,
      ask thackray about sallow, ask thackray about murder, ask thackray about evidence,
      ask thackray about committee, ask thackray about wall, ask thackray about nora, ask thackray about bomb,
      ask thackray about time, ask thackray about viktor, give cash book to thackray, give lump to thackray,
      accuse brandreth, accuse brandreth, south, south, west, search car, talk to winkle, east,
      tell dunnock about the bomb, west, west
    ]
  tourist:
    race: marsh
    profession: reporter
    ending: misadventure
    commands: [
      examine road, examine hut, examine mud, examine bus shelter, examine accounts, examine lamps, listen, smell,
      examine girl, examine car, examine glovebox, examine battery, examine wristwatch, examine me,
      examine press card, take torch, light torch, east, examine boats, examine steps, examine jar,
      examine ice house, examine legs, examine mud, listen, smell, examine sergeant, examine compressor,
      examine bell, pull lever, sneak south until Ice House, examine ice, examine boxes, examine bulb, examine door,
      examine feet, listen, smell, pray, talk to sallow, north, pull lever, southeast, examine papers,
      examine shelf, examine corner, examine hook, listen, smell, examine desk, examine typewriter, examine stove,
      examine oilskin, examine lantern, examine cat, talk to cat, pet cat, northwest, north, examine war memorial,
      examine wind, examine slope, examine sign, listen, smell, west, examine crowd, examine settles, examine piano,
      examine bar, examine flood mark, examine cutting, listen, smell, examine oake, examine pie, examine rum,
      listen, listen, east, east, examine rope, examine shelves, examine samovar, examine counter,
      examine chessboard, listen, smell, examine viktor, examine jacket, examine crowbar, examine pliers,
      examine van key, west, north, examine table, examine portrait, examine model, examine stairs, listen, smell,
      examine coroner, up, examine window, examine chimneys, examine lectern, examine telescope, examine key rack,
      examine stairs, listen, smell, down, south, northwest, examine green door, examine dustbins, listen, smell,
      examine lamb, pay lamb, north, examine chairs, examine gramophone, examine stand, listen, smell,
      examine card table, examine bureau, south, southeast, northeast, examine cottages, examine wall,
      examine puddles, examine net loft, examine ramp, examine door, listen, smell, examine nets,
      examine mud boards, south, turn off floodlight, extinguish torch, examine parapet, examine chips,
      examine gull, examine concrete, examine ramp, examine mud, listen, smell, examine rooftops, examine hatch,
      examine floodlight, down, light torch, examine passage, examine channel, examine ledge, examine rungs, listen,
      smell, examine grating, up, north, search nets, up, examine gutter, examine groundsheet, examine catalogue,
      examine chimney, examine wall, examine ladder, listen, smell, examine man, examine rifle, down, southwest,
      south, down, examine withies, examine hulk, examine outfall, examine steps, examine mud, listen, smell,
      examine gully, search gully, take sluice key, examine sluice key, south, examine ribs, examine withies,
      listen, smell, examine cabin, sleep until takes your legs, sleep until two halves
    ]
