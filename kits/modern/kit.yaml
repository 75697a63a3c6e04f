format: 1
title: The Present Day
suits:
  - A tech billionaire is murdered in his glass mansion.
  - Somebody dies at a wellness retreat where all the phones are locked away.
  - A true crime podcaster investigates a real killing.
  - An influencer is found dead during a reality television show.
  - A modern whodunnit among the super-rich on a private island.
  - Steal a painting from a contemporary art collector, past cameras and lasers.
  - A hacker and a crew rob a crypto millionaire in present-day London.
  - A whistleblower needs a hard drive from a corporate boss's safe.
  - Hikers go missing after a wildfire, with no phone signal.
  - Urban explorers cross an exclusion zone to a Cold War bunker.
  - Cavers are trapped by a flood and need rescuing today.
  - Scientists have stopped answering at an abandoned mountain research station.
voice: sharp, observant and contemporary, with a conscience; funny about money, and serious about who pays
currency: {one: pound, many: pounds}
hours: [half past eight, nine o'clock, half past nine, ten o'clock, half past ten, eleven o'clock]
names:
  women: [Abena, Aisha, Alison, Anjali, Bethan, Bronagh, Carys, Chiara, Denise, Elif, Esme, Farah, Fiona, Gemma, Hana,
          Ines, Joanne, Kasia, Keisha, Leila, Lorraine, Marta, Mei, Nadia, Niamh, Priya, Roxana, Saskia, Yasmin, Zoe]
  men: [Adrian, Anil, Callum, Ciaran, Craig, Darren, Declan, Emeka, Femi, Gareth, Hamza, Hugo, Idris, Jonas, Keith, Kenji,
        Kofi, Lewis, Luca, Marek, Mateo, Neil, Omar, Rafi, Rohan, Stefan, Tariq, Theo, Tomasz, Yusuf]
  family: [Achterberg, Adeyemi, Ashworth, Banerjee, Boateng, Brannigan, Calloway, Castellano, Chaudhry, Costigan,
           Demir, Devlin, Dragomir, Eastham, Farouk, Ferreira, Gilchrist, Haddad, Halvorsen, Hinchliffe, Iqbal,
           Jankowski, Kavanagh, Kovacs, Lindqvist, Llewellyn, Mahoney, Mensah, Mistry, Nakamura, Nguyen, Novak,
           Okonjo, Oyelaran, Pemberton, Petrakis, Quigley, Rahman, Sandhu, Szabo, Tennant-Roe, Treloar, Varga,
           Whitlock, Zielinski]
