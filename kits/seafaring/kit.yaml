format: 1

title: The age of sail

suits:
  - A murder aboard a sailing ship at anchor.
  - The captain is found dead and the whole crew is under suspicion.
  - A killing on the admiral's flagship in the days of wooden navies.
  - A death aboard a ghost ship that came home with no crew.
  - Rob a pirate queen of her plunder.
  - Smugglers plan to steal a cargo from a merchant ship.
  - Sneak aboard a galleon and break into the treasure chest.
  - Follow a pirate map to buried treasure on a desert island.
  - Cross the reef to a haunted shipwreck.
  - Rescue marooned sailors from the polar ice.
  - Hunt a sea monster in its cave.
  - A nautical tale of buccaneers, mermaids, curses and a drowned town.

voice: salty, rueful and quick; the age of sail, told by someone who has been wet for most of it

currency:
  one: dollar
  many: dollars

hours: [two bells, three bells, four bells, five bells, six bells, seven bells]

names:
  women:
    [Abigail, Adjoa, Amabel, Annis, Bathsheba, Benedita, Catalina, Damaris, Dorcas, Eulalie, Femke, Griet, Hester, Ines,
    Isaura, Jemima, Jennet, Keziah, Leonor, Lowdy, Mariam, Morwenna, Nerys, Oriane, Philippa, Sabine, Sukey, Tamsin,
    Ursula, Zillah]
  men:
    [Abner, Amos, Anselm, Baltasar, Barnabas, Caleb, Cornelis, Diogo, Eben, Elias, Enoch, Fergus, Gaspar, Gideon, Hosea,
    Ignacio, Isidore, Jabez, Joris, Kwame, Lemuel, Lucien, Matthias, Obadiah, Osric, Reuben, Rufus, Tobias, Yusuf,
    Zachary]
  family:
    [Abara, Almeida, Angove, Arkwell, Baptiste, Bellairs, Bolitho, Brandreth, Cardozo, Carlyon, Chenoweth, Corkhill,
    Dacosta, Delahaye, Drummage, Eskildsen, Fanshawe, Flett, Garrioch, Gomperts, Halcrow, Hocking, Isbister, Jelbert,
    Kerruish, Lascelles, Loveridge, Maddern, Mensah, Mouat, Nankivell, Okell, Pascoe, Quayle, Rahman, Roskilly,
    Saavedra, Scantlebury, Tregear, Tulloch, Urquhart, Vandeleur, Verhoef, Wetherall, Yelland]
