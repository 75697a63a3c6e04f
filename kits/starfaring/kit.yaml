format: 1

title: Starfaring

suits:
  - A murder on a space station.
  - Someone is killed aboard a generation ship, far from Earth.
  - A science fiction whodunnit with robots and aliens among the suspects.
  - The governor of a domed colony on a distant moon is found dead.
  - A heist in orbit, past lasers and security androids.
  - Space smugglers steal an alien artefact from a corporation's vault.
  - Break into a starship and steal an artificial intelligence.
  - Asteroid miners of the far future rob the company that sells them air.
  - Explore an alien planet and the ruins of a lost civilisation.
  - Salvage a derelict spaceship that is still sending a distress signal.
  - Rescue an astronaut who crashed on a frozen world.
  - A sci-fi expedition to save a failing colony and make first contact.
  - A ship's drive fails between the stars, and it drifts through space for centuries.
  - A rogue computer seizes a freighter in deep space, with its pilot and crew aboard.
  - A stranded ship is falling towards a black hole or a dying sun.

voice: deadpan and humane, with room for wonder; working people a very long way from Earth

currency: {one: credit, many: credits}

hours: [nineteen hundred, twenty hundred, twenty-one hundred, twenty-two hundred, twenty-three hundred, midnight]

names:
  women:
    [Adaeze, Anouk, Bettany, Chiara, Dagny, Eshe, Farida, Gudrun, Hana, Ilse, Imelda, Jovana, Kirsi, Leilani, Marit,
    Nasrin, Noor, Odile, Parvati, Quilla, Renske, Sunniva, Tamsin, Thandi, Ulla, Vesna, Wanjiru, Ximena, Yevgenia,
    Zuleika]
  men:
    [Anselm, Bashir, Casimir, Dmitri, Emeka, Fintan, Goran, Hamid, Idris, Joaquim, Kenji, Kwabena, Lazlo, Matteo,
    Nikhil, Osric, Pavel, Quentin, Radu, Sefu, Tavita, Teodor, Ulf, Vikram, Wendell, Xavier, Yusuf, Zoltan, Anders,
    Ruaridh]
  family:
    [Abara, Achterberg, Banerjee, Baptiste, Castellan, Chaudhry, Dacosta, Dlamini, Eskola, Etxeberria, Faleolo,
    Ferreira, Galanis, Gwynne, Haddad, Halloran, Ibarra, Ishida, Jankovic, Kalinga, Kowalczyk, Lindqvist, Lomidze,
    Macready, Mbeki, Nakagawa, Novotny, Obuya, Okonedo, Pellerin, Quispe, Rahimi, Rasmussen, Sandoval, Szabo, Takeda,
    Tremblay, Umarov, Valdivia, Voskuijlen, Wirawan, Xuereb, Yilmaz, Zabala, Zielinski]
