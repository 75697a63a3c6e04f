# Everything that can be learned. A fact is announced and goes in the journal, so each is one short sentence.
facts:
  beans_vote:
    text: At tonight's Supper the town votes, with beans, on whether you may stay.
    aliases: [vote, beans]
  town_dry:
    text: The spring that keeps Much Dripping damp stopped three weeks ago.
    aliases: [drought]
  anthem:
    text: Loyal citizens must stand when anyone sings the town anthem.
    aliases: [anthem, song]
  mushrooms_missing:
    text: Maggot's seven prize mushrooms vanished from their bed last night.
    about: [maggots_prize_mushrooms, farmer_maggot]
  mushrooms_walked:
    text: Nobody stole the mushrooms. They walked.
    about: maggots_prize_mushrooms
    aliases: [tracks, footprints, evidence, walking, dents]
  gone_to_wood:
    text: The mushrooms made for Sopping Wood, over the bridge south of town.
    about: [sopping_wood, bridge]
  hill_is_wet:
    text: The mushrooms were trying to get into Cheese Hill, which is full of water.
    about: glade
  sleeve_offer:
    text: Mr Sleeve would pay well for the mushrooms, if you left town for good.
    about: pedlar
  goose_vain:
    text: The goose on the bridge gives way to those who bow.
    about: goose

  dish_feud:
    text: Peg Barm and Widow Tansy have not spoken for nine years, because of a dish.
    about: [baker, tansy]
    aliases: [feud, quarrel, dish]

  troll_missing:
    text: Mr Corbel, the bridge troll, has not been seen for three weeks.
    about: corbel
  troll_abolished:
    text: An official notice told Mr Corbel, the troll, that he was abolished.
    about: [corbel, notice]
  troll_on_spring:
    text: Mr Corbel is sitting in the spring.
    about: [corbel, spring]
  troll_loyal:
    text: Mr Corbel always stands for the anthem.
    about: corbel
  troll_ticklish:
    text: Mr Corbel is ticklish.
    about: corbel

  # A revelation: any two of its four clues will do, once you know what the notice said. A player who sees it
  # sooner can say so, or correct the notice, or show it to the people responsible.
  burr_adds_rs:
    text: Mr Burr, the Clerk, puts extra Rs into whatever he writes.
    about: clerk
  minute_says_toll:
    text: The minute book says that the council abolished the toll.
    aliases: [minutes]
  reeve_meant_toll:
    text: The Reeve says that she did away with the bridge toll.
    about: reeve
  burr_drafts:
    text: Mr Burr keeps trying to write Mr Corbel an apology.
    about: [clerk, corbel]
  one_letter:
    text: The notice should have said TOLL. Mr Corbel was abolished by a spelling mistake.
    about: [corbel, clerk]
    aliases: [mistake, spelling, misprint, typo, error, truth]
    clues: [burr_adds_rs, minute_says_toll, reeve_meant_toll, burr_drafts]
    needs: 2
    if: {knows: troll_abolished}
