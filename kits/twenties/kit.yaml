format: 1
title: The Twenties
suits:
  - A murder at an English country house in the 1920s.
  - An amateur detective questions the butler and the weekend guests.
  - Somebody dies on the night of a séance, soon after the Great War.
  - A diplomat is found dead during a ball at the embassy.
  - A Jazz Age whodunnit, with flappers, cocktails and fast motor cars.
  - A gentleman thief steals jewels from a villa on the Riviera.
  - A cat burglar cracks a millionaire's safe during a Mayfair party.
  - Steal secret papers from an embassy between the wars.
  - Archaeologists cross the desert to open an ancient tomb.
  - Explorers go up a jungle river in search of a lost city.
  - A polar expedition sets out over the ice to find a missing airship.
  - A pulp adventure of 1925, with biplanes, steamers and a mummy's curse.
voice: bright, dry and well-mannered, with real feeling underneath; the 1920s, and a war that nobody mentions
currency: {one: shilling, many: shillings}
hours: [nine o'clock, half past nine, ten o'clock, half past ten, eleven o'clock, half past eleven]
names:
  women: [Ada, Beatrix, Cicely, Clarice, Cynthia, Dorothea, Edith, Elsie, Enid, Evadne, Freda, Gwendolen, Hester, Hilda,
          Ida, Imogen, Lettice, Lilian, Mabel, Marjorie, Maud, Muriel, Nesta, Nora, Ottilie, Phyllis, Rosalind, Sylvia,
          Vera, Winifred]
  men: [Alban, Ambrose, Archie, Aubrey, Barnaby, Cecil, Clement, Cuthbert, Cyril, Denis, Edgar, Ernest, Eustace, Felix,
        Gerald, Giles, Horace, Hubert, Ivor, Lionel, Maurice, Neville, Osbert, Percy, Reggie, Rupert, Sidney, Stanley,
        Walter, Wilfred]
  family: [Abernethy, Ainslie, Amory, Bellasis, Blenkiron, Brabazon, Cathcart, Chetwode, Coverley, Dacre, Delahaye,
           Ellacott, Etheridge, Fanshawe, Fothergill, Garbutt, Gorringe, Halloran, Hesketh, Ingleby, Jessop, Kenward,
           Lascelles, Loxley, Mabbott, Maitland, Mendoza, Nuttall, Ormerod, Pargeter, Pelham, Prothero, Quennell,
           Rudkin, Selwyn, Strachan, Tancred, Thesiger, Tolhurst, Urquhart, Verrall, Wetherby, Winstanley, Yelland,
           Zouche]
