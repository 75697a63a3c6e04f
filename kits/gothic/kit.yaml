format: 1
title: Gothic
suits:
  - A gothic murder in a decaying manor, on a stormy Victorian night.
  - The last of a cursed family is found dead in a haunted castle.
  - A mesmerist dies among the patients of a remote sanatorium.
  - A governess suspects that the ghost in the old house is a killer.
  - One of the guests at a candlelit funeral may be a vampire.
  - Body snatchers break into an anatomist's house by gaslight.
  - Steal a cursed heirloom from a sinister count's castle.
  - Rob a nineteenth-century asylum of its doctor's dreadful secret.
  - Cross the foggy moors to lay a ghost in a ruined abbey.
  - Hunt a vampire through the black forest to its crypt.
  - Track a mad doctor's monster over a snowbound pass to an abandoned mine.
  - A horror story of graveyards, werewolves and corpse lights on the marsh.
voice: candlelit dread, told with a straight face and a dry, sly humour; the nineteenth century, far from a railway
currency: {one: florin, many: florins}
hours: [ten o'clock, half past ten, eleven o'clock, half past eleven, midnight, half past twelve]
names:
  women: [Adelheid, Agathe, Augusta, Bertha, Cornelia, Dorcas, Drusilla, Eudora, Euphemia, Frederica, Griselda,
          Hephzibah, Honoria, Ilona, Isolde, Jemima, Keziah, Lavinia, Leonie, Mathilde, Nerissa, Octavia, Philippa,
          Rosamund, Sidonie, Tabitha, Theodora, Ursula, Walburga, Zillah]
  men: [Absalom, Anselm, Balthasar, Barnabas, Casimir, Cornelius, Dietrich, Eliphaz, Enoch, Florian, Gideon, Gregor,
        Hezekiah, Ignatius, Jabez, Josiah, Konrad, Lazarus, Lucian, Matthias, Nahum, Obadiah, Phineas, Quentin, Reuben,
        Septimus, Silas, Tobias, Ulrich, Zachary]
  family: [Aldous, Arkwell, Baskett, Blagrave, Brandreth, Carbery, Crewdson, Czerny, Dauntsey, Drachen, Eckhardt, Elphick,
           Falkenau, Frayne, Gathorne, Grimwade, Harbottle, Hollweg, Ibbotson, Isherwood, Jellicoe, Kessler, Kolvar,
           Lathbury, Lovibond, Maulever, Mordaunt, Nettleship, Novotny, Oglander, Orlebar, Pomfret, Purefoy, Quarrender,
           Ravenhill, Rotherby, Scrope, Stroyan, Thrale, Tresham, Ullathorne, Vasary, Wraxall, Yarwood, Zeller]
