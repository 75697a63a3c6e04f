format: 1
title: The old north
suits:
  - A clan chief is murdered in the great hall at the midwinter feast.
  - A killing in a medieval abbey, among monks and nuns.
  - The king is found dead in his castle, and one of the court did it.
  - Find out who killed the wizard in the tower.
  - A blood feud between viking families, and a broken oath.
  - A thief breaks into a warlord's keep to steal a magic sword.
  - Steal a holy relic, a crown or a book of spells.
  - A fantasy quest over the mountains to a dragon's lair.
  - Go down into an ancient barrow or dungeon after treasure.
  - A witch's curse lies on the village, and winter will not end.
  - Rescue someone from the elves, trolls or giants of an enchanted forest.
  - A saga of swords and sorcery, knights, runes and old gods.
voice: plain-spoken, wry and a little uncanny; an old, cold north of steadings, vows and small gods
currency: {one: silver penny, many: silver pennies}
hours: [lamp-lighting, the meat bell, the second horn, the third horn, the covering of the fires, the owl watch]
names:
  women: [Aldith, Asta, Bera, Bethoc, Dagny, Derdre, Edda, Eithne, Estrid, Forbia, Gerda, Groa, Gunnild, Halla, Hildur,
          Ingrith, Jorunn, Katla, Liadan, Maeve, Morag, Oddny, Orla, Ragna, Signy, Solveig, Thyra, Tova, Una, Yrsa]
  men: [Aldred, Arnor, Bersi, Brodir, Cathal, Colban, Domnal, Egil, Eyvind, Fergus, Gamel, Geir, Hakon, Hamund, Ivar,
        Ketil, Leofric, Lorcan, Maddad, Njal, Orm, Osric, Ranulf, Sigvat, Snorri, Sweyn, Torquil, Uhtred, Ulf, Vali]
  family: [Aikrigg, Askwith, Baikie, Birkett, Blenkarn, Braith, Clouston, Corrigall, Cursiter, Dalgarn, Drever, Eskdal,
           Fawcett, Flett, Foubister, Garrioch, Gaskarth, Halcro, Harcus, Heddle, Hourston, Inkster, Isbister, Kelda,
           Kirkness, Langskaill, Linklater, Marwick, Mouat, Norquoy, Ormerod, Rendall, Satterby, Scollay, Skaife, Spence,
           Swanney, Tait, Thorburn, Tulloch, Tyrie, Ullock, Velzian, Wharram, Yorston]
