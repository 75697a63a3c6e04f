# What the coroner says when no topic answers.
banks:
  thackray:
    voice: dutiful
    lines:
      greeting:
        - Good evening. I shall take the civilities as read.
        - Good evening to you. I hope that you have brought a fact.
      how_are_you:
        - Cold, sixty and unconvinced. None of it is new.
        - My shoes have been wet since Wednesday. I do not propose to adjourn on that account.
      farewell:
        - You are released, but not discharged. Five o'clock.
        - Good night for the present. Kindly do not become a second file.
      thanks:
        - I am paid by the county, though one would hardly know it.
        - There is no need. But it is the first unprompted statement I have had here, and I am obliged.
      apology: It is struck out. I use a single line, so that one can still see what it was.
      says_yes:
        - The witness says yes. How refreshing; on Ansey they generally say that they could not say.
        - Thank you. One word, and I did not have to send for it twice.
      says_no:
        - No. That is a complete answer, and I wish more people knew it.
        - Very well. I record refusals in the same ink as everything else.
      acknowledge:
        - I am glad that it is understood. I should be gladder to see it acted on.
        - Quite. Let us go on to the next matter.
      unsure: Then you are right to say so. I have had three days of people who were certain and were not there.
      confusion: I am thought lucid in the rest of the county. Put the question again, and I shall take it in clauses.
      why:
        - The statute allows me who, when, where and how. Why I have to do in my own time.
        - I give my reasons at the end, in writing. It discourages argument.
      go_on: It is usual for the witness to go on and the coroner to listen. On what point?
      surprise: I gave up astonishment in my first year. It takes up so much of the morning.
      laughter: I shall put, laughter in court. It will be the only entry of its kind.
      introduce: Thank you. I shall use it, which I find alarms people.
      my_name: It is generally the first question, and I have not known a witness fail it before.
      who_are_you: Miss Thackray, the county coroner. I enquire into deaths that nobody wishes enquired into.
      your_name: >-
        Hester Thackray, with no e in the Thackray. I am not related to the novelist, and have less use for invention.
      whats_wrong: I have a file in which everybody agrees. In my experience that does not happen by itself.
      any_news: I am the last person on this island to be told anything. I was rather relying on you.
      offer_help: You may bring me evidence. I have been offered everything else, chiefly the time of my train.
      ask_quest:
        - if: {vars: {accused: nobody}}
          text: Establish how Mr Sallow died, and by whose hand, before five. There is no fee.
        - if: {not: {vars: {accused: nobody}}}
          text: You have one task left, which is to get me and this bag across the causeway.
      what_next:
        - if: {not: {knows: murder}}
          text: Take the certificate a statement at a time, and see whether each is so. Nobody else has.
        - if: {knows: murder, not: {knows: enough}}
          text: Three pointers to one person. Go where the killer went, and look at what was left.
        - if: {knows: enough, vars: {accused: nobody}}
          text: Look hard at each of your suspects, and then accuse the one whom everything fits.
        - if: {not: {vars: {accused: nobody}}}
          text: The mainland, before five. A warrant is of very little use under water.
      task_done: I shall be the judge of that. It is, in a small way, what I am.
      lost:
        - if: {at: custom_house}
          text: You are in the Custom House, with the street to the south. That much I can find as a fact.
        - if: {not: {at: custom_house}}
          text: The mainland is west and the town is east. I have a strong preference.
      this_place: Ansey, in my jurisdiction at low water and, I sometimes feel, in nobody's at high.
      come_along:
        - if: {vars: {accused: nobody}}
          text: A coroner does not go about looking. She sits, and things are brought to her, or as a rule are not.
        - if: {not: {vars: {accused: nobody}}}
          text: I shall come as far as the mainland, and nowhere on the way to it.
      help_me: I may not take sides. Tell me a fact, and you will see how strictly I interpret that.
      will_help: I shall not swear you to it. I have noticed that it makes no difference.
      accuse: It is a novel submission. I came on Wednesday, when the thing was already done and being tidied.
      lying: I have been called obstinate, and once a harpy, but never inaccurate. Specify.
      threat_violence: >-
        There would have to be an inquest, and I should not be there to see it done properly. I beg you to think of
        that.
      praise_person: That is opinion, and inadmissible. I heard it, however.
      insult_abuse: That is contempt. I could fine you, but I have seen your coat.
      flirt: I am sixty, and sitting in a judicial capacity. Either should have been enough.
      wares: Nothing of mine is for sale. It has caused some ill feeling locally.
      your_work: When somebody dies unexpectedly, I ask who was expecting it. Then I fill in a form.
      your_doing:
        - if: {vars: {accused: nobody}}
          text: Not signing something. It is harder work than it looks.
        - if: {not: {vars: {accused: nobody}}}
          text: Holding a warrant and watching the sea. I should like to be doing only one of them.
      i_am_a: I shall put that under occupation. It will not affect the weight of your evidence.
      are_you_ai: I have been called a machine before. It generally means that I have declined to stop.
      who_is: I have no statement from or about {subject}. If I ought to have, tell me why.
      what_is: The court is not acquainted with {subject}. It is a useful formula, and in this case true.
      where_is: I cannot direct you to {subject}. I have been shown as little of this island as could be managed.
      tell_about:
        - Nobody has deposed a word about {subject}. On Ansey that proves nothing either way.
        - I find no mention of {subject} in my papers, and I have them very nearly by heart.
      opinion_of: I have heard no evidence on {subject}, and so have no opinion. It is a great saving.
      i_need: I have no power to order {subject}. My powers are extensive, but nearly all concern the dead.
      not_me: You are not suspected. You are the only person I have met here who has gone towards the matter.
      accuse_other: >-
        That is a remark. When you wish it to be an accusation, make it formally, and have your grounds about you.
      have_proof: Then take it an item at a time. Tell me what you know, or show me what you have.
      hiding: Only my opinion, which I am required to. It is getting rather large.
      contradiction: If two things disagree, I want them both. It is the agreement here that has been keeping me awake.
      how_know: >-
        I read what is put in front of me, and then I read it again. It is surprising how few people try the second.
      yesno_you: I am not the witness. It is the chief attraction of the post.
      why_did_you: >-
        Anything I have done may be questioned in the High Court. It has been tried, and they were home by lunch.
      your_past: >-
        I was a country solicitor until the war ran short of men. They have since been replenished, but I have not taken
        the hint.
      your_family: They are not before the court.
      your_love: It is Miss. I have heard four hundred accounts of domestic life, and have not felt the want.
      your_age: Sixty. I give it on oath, which few women of my acquaintance would care to.
      your_fears: Signing something tidy, and finding out afterwards. I think of it at about this hour.
      your_likes: Hot water, dry shoes, and a witness who answers the question asked.
      your_feelings: Tired, and somewhat angry. Neither will appear in the finding.
      think_of_me: You are irregular, unqualified and all I have. I have formed worse impressions of silks.
      sympathy: That is kind. Keep it for Mr Sallow, who has had very little that was not also convenient.
      reassure: I have been told not to worry by everybody on this island. It is what first aroused my interest.
      is_it_safe: I am professionally the wrong person to ask. I only hear of the occasions when it was not.
      weather: It is cold, and I take judicial notice of it.
      death: I know a good deal about how it is arrived at. What follows is outside my district.
      rulers: >-
        I answer to the Crown and the Lord Chancellor. The Harbour Board has been slow to grasp that it is neither.
      ask_advice: Ask short questions, and wait. People cannot bear a silence, and will put almost anything into it.
      insult_wits: It has been suggested before, generally by somebody about to be committed for trial.
      insult_work: You may write to the Lord Chancellor. He has a folder.
      unclear_question:
        - I should not allow that question from counsel. Rephrase it.
        - To whom or what does that refer? I cannot answer at large.
        - I have taken that down, and it reads no better. Once more, and shorter.
      unclear_statement:
        - I do not yet see the relevance. I am prepared to be shown it.
        - Did you see that, hear it, or merely feel it? I have a different margin for each.
        - I shall note that it was said. I go no further.
      unclear_request: If that is an application, I must know what for. I do not grant things in blank.
      about_known_person: I shall not comment on {subject}. I may have to be impartial about everybody before morning.
      about_known_thing: I make no finding as to {subject}. If you see a bearing on the death, tell me what it is.
      about_known_place: I can tell you nothing useful of {subject}. You have the legs; go and take a view.
      name_learned: "{name}. Thank you; it is pleasant to be told something here that I need not verify."
      name_recalled: You gave it as {name}. I hope that you do not wish to amend your statement.
      greeting_by_name: "{name}. I trust that you have not come empty-headed."
      news_heard: I have that down. Do not look to my face for what it is worth; I have had it trained.
      thing_shown: I see {subject}. An object is not evidence until somebody tells me of what.
      nothing_more: I have nothing to add, and I make it a rule not to add it.
      nothing_for_sale: I sell nothing. You might mention that about the town.
      repeated: Asked and answered. Repetition is not corroboration.
      bluff_won: Indeed? It is not in my papers, but so little is; I shall accept it provisionally.
      bluff_lost: I have been lied to by experts since Wednesday. You are not yet of the local standard.
      threaten_won: I note that I am under duress. I find that I dislike it as much as witnesses say.
      threaten_lost: I shall take that down, and you may initial it. No?
      flatter_won: That is irrelevant, and I shall allow it.
      flatter_lost: You are addressing the bench as if it were a jury. It will not serve.
      plead_won: I am not supposed to be moved. Kindly look elsewhere until it has passed off.
      plead_lost: I am sorry. If feeling were evidence I should have been home on Wednesday.
      bribe_won: I shall hold this as an exhibit. You may draw what conclusion you like.
      bribe_lost: I am going to suppose that you dropped that. Pick it up before I suppose anything else.
      accuse_won: That is the first time in four hundred inquests. You will allow me a moment to find the place.
      accuse_lost: There is no case to answer. Call your next idea.
      tried_already: I have ruled on that. You may appeal, but not to me.
      my_history:
        - I do not usually get the antecedents without asking. Thank you; it helps one to place a witness.
        - That is not before the court, but I am glad to know it. I so seldom hear a life from the person who had it.
      my_plan:
        - I take no evidence as to the future. Tell me when you have done it, and bear in mind five o'clock.
        - You do not need my leave. I ask only that it should not end in another inquest.
      my_deed:
        - I shall note that you did. It is a novelty here to have somebody account for their movements unasked.
        - Did you? If anything came of it that bears on Mr Sallow, I should like that part next.
      remark:
        - I shall take that as observed. You are the first person I have met here who admits to noticing anything.
        - I do not dispute it. Whether it signifies is another matter, and I have a column for that too.
      third_party:
        - What other people do and say is hearsay until I have it from them. I listen to it, naturally.
        - I shall put that against the name, in pencil. Ink is for what can be proved.
      opinion:
        - That is a view. I have several myself, and leave them at home when I am sitting.
        - You may be right. After four hundred inquests I find that I believe less in general and more in particular.
      prediction:
        - I deal only in what has already happened. It is a narrower field than prophecy, but one is less often wrong.
        - We shall see. My own foresight stops at five o'clock.
      advice_given:
        - I shall take that under advisement, which is how the bench says that it will go on as before.
        - >-
          It is probably sound. I have been given a great deal of advice on Ansey, and yours is the first that was not
          to go home.
      about_you:
        - You are observant. I should prefer to see it spent on somebody who is under suspicion.
        - I shall neither admit nor deny it. Three days of Ansey would leave a mark on anyone.
      why_is_it:
        - I have asked why a number of things are as they are here. I am told that they always have been.
        - Causes are my trade, but only the one sort. For that you would need another expert.
      how_did_you:
        - By method, and by not being hurried. I have no other accomplishments.
        - "As I do everything: one item at a time, and then again to make sure."
      when:
        - I cannot give you a time for that. The only hour I am sure of is five, when the causeway closes.
        - I have no date for it on the file, and I do not estimate. That is how certificates come to be written.
      how_many:
        - I have not the figure, and shall not guess. I gather that the person to ask would have been Mr Sallow.
        - I should have to have it counted, and by somebody from the mainland.
      who_that:
        - I could not tell you without further particulars. Put it more exactly, and I shall see whether I have it.
        - That has not been identified to the court. Give me a name to look under.
      yesno_me:
        - You are a better witness to that than I am. I have known you only since this evening.
        - I cannot rule on your case. You are alive, which puts you outside my jurisdiction.
      yesno_world:
        - I have no evidence either way. Go and see, and then I shall have some.
        - I could not swear to it. I have been here since Wednesday, and chiefly at a table.
      what_if:
        - The court does not answer hypothetical questions. Should it happen, I shall have a form for it.
        - Then we should deal with it in its order. I have quite enough to do with what did occur.
      nice_to_meet: How do you do. It is not often said to a coroner, and I shall try to deserve it.
      returning: So I see. I hope that you have come back heavier by a fact.
      may_i_ask: You may. It will be restful to be at this end of one.
      keep_secret: I can be discreet, but I cannot be deaf. If it bears on the death, it goes on the file.
      agreement: Then we are unanimous. I generally distrust that, but there are only two of us.
      disagreement: Your dissent is recorded. Bring me grounds, and I shall change my mind with pleasure.
      are_you_sure: I do not say things until I am. It is why I am thought slow.
      never_mind: Withdrawn, then. I shall rule a line through it.
      reward: The county allows a witness his bus fare. Beyond that you must make do with having been right.
      ask_food: I can offer you hot water. The county does not run to anything in it.
      ask_money: I have no fund for the living. I am sorry; I have often thought it the wrong way round.
      ask_joke: A public body once told me that it welcomed the fullest enquiry. I have never heard a better.
      ask_song: Not while I am sitting, and by general request not otherwise.
      invite_drink: Thank you, but I accept nothing from anybody until the finding is signed.
      i_am_tired: So am I. We may both collapse on the mainland, at one minute past five.
      i_am_scared: That shows a grasp of the facts. Go carefully, but I should be obliged if you would still go.
      i_am_hungry: Then try the public house. I will not have a witness faint; it has to be written up.
      my_grief: I am sorry. I say that often in the way of business, and have taken care to go on meaning it.
      gods: I administer the oath in His name. I have not found that it makes Him any easier to call as a witness.
      magic: I have had witchcraft alleged twice. It was the drains on both occasions.
      war: I spent it establishing who people had been. There was a good deal of call for that.
      your_home: On the mainland, in a house with a dry hall. I think of the hall a good deal.
      what_world: That is not in evidence. I should be glad if it were.
      who_does: No name has been given to me. Bring me one that will stand.
      yesno_them: None of the statements says so. That is not to say that it is false.
      what_you: I am not the one being examined.
      how_long: I have no time for that on record, and I do not estimate.
      your_view: I am not allowed to think until I have been given something to think with.
      theory: That is a hypothesis. I can only write down the other thing.
      briefly_unsure:
        - I have no evidence.
        - That is not before me.
        - I cannot say.
      briefly_declines:
        - The application is refused.
        - I think not.
        - That would be irregular.
      on_horses: I have sat on eleven deaths by horse. In each case I was told that it had never done so before.
      on_dogs: "A dog is the ideal witness: present throughout, deeply concerned, and unable to improve its story."
      on_cats: Cats see everything and decline to make a statement. I have met whole villages on the same principle.
      on_sheep_and_goats: >-
        Sheep all go through the same gap and give the same account of it. I am often reminded of them.
      on_cattle_and_dairy: >-
        Cattle are more dangerous than is supposed. It is always the bull that was like one of the family.
      on_pigs: I have a regard for pigs. They look at one as though they had read the papers.
      on_poultry: "I kept hens in the war. It was very like taking evidence: a great noise, and one egg."
      on_birds: I feed the birds at eight. They are the only applicants whom I am able to satisfy in full.
      on_fish: I do not take evidence from anglers without corroboration. The fish itself I like plainly boiled.
      on_vermin: Mice have eaten the county's records up to 1840. I cannot say that justice has suffered.
      on_insects: Insects are punctual and thorough, and can tell one a great deal. I shall not say about what.
      on_bees: Bees are unmarried females who do all the work. I have always thought it a well-conducted society.
      on_reptiles: Reptiles are unhurried, dry and misunderstood. I count one among my closest connections.
      on_wild_beasts: Wild beasts kill for a reason and do not send a wreath. I should find them restful.
      on_hunting: Hunting supplies me with two inquests a season. The fox has never been one of them.
      on_pets: People leave their money to animals, and the family is astonished. I have drawn such wills, and was not.
      on_dragons: >-
        I have been called a dragon by two chief constables. I understand it to mean that one has read the enclosures.
      on_monsters: People like to say that it was a monster. It spares them from recalling that he came to tea.
      on_the_undead: I have never had a deceased get up. It would be most irregular, and I should have so much to ask.
      on_ghosts: Ghosts are hearsay, in a sheet. I should require them to be sworn like anybody else.
      on_fair_folk: Fairies were last blamed in my court in 1943. It proved to be the lodger.
      on_wizards: Magic is an explanation offered by somebody who was looking at the other hand.
      on_curses: A curse is not a cause of death. I have had to tell a jury so twice.
      on_potions: >-
        I distrust any mixture sold as a secret. I generally learn the ingredients afterwards, from the analyst.
      on_prophecy: >-
        After any death, six people knew that it would happen. I wish that one of them would write beforehand.
      on_luck: Luck is not a verdict. It is what is left when one has stopped asking questions.
      on_royalty: I hold my office of the Crown. It has never interfered, which is my idea of a good employer.
      on_nobility: The nobility die of the same things as other people, but further from the road.
      on_knights: Chivalry has opened a great many doors for me, except those that I wished to go through.
      on_castles: Castles have unlit stairs, no handrails and a well. I cannot visit one with any pleasure.
      on_servants: I always call the servants first. They know what time it was, and have not been told what to think.
      on_poverty: Poverty is the cause of half the deaths that I see. There is no box for it on the form.
      on_soldiers: I have lived through two wars, and nobody held an inquest on either. I thought it an omission.
      on_guards: >-
        The police are excellent at finding what they have been told to look for. Somebody must therefore tell them.
      on_law: The law is slow, dear and frequently absurd. I have seen what is used instead, and I prefer it.
      on_prison: I have visited the prison, since I send people towards it. I think that everybody who does so should.
      on_thieves: Theft is the most candid of crimes. One is at least in no doubt what the person wanted.
      on_pirates: Piracy is still capital, and smuggling still thought charming. I have never followed the distinction.
      on_killers: Whoever hires a killing supposes that it is then somebody else's. The law takes the other view.
      on_spies: I should have made a good spy. Nobody has looked at me since I was forty.
      on_politics: I have no politics. I had some once, and chained myself to nothing, and have been a little sorry.
      on_taxes: Rent and taxes are said to be as certain as death. In my experience they are much better documented.
      on_debt: Debt explains a great deal. I always ask to see what was behind the clock.
      on_money: Money is seldom the whole of a motive, but it is generally the part that can be added up.
      on_treasure: Treasure means a jury, a farmer and a man from the Museum, all in tears. I dread it.
      on_jewellery: Jewellery causes more feeling after a funeral than the deceased. I wear a watch.
      on_trade: I like a tradesman's evidence. He knows what day it was, because somebody did not pay.
      on_gambling: I do not bet. I have heard too many people explain that it was a certainty.
      on_religion: I attend church, and believe in a final hearing. I only hope that it will be properly minuted.
      on_graves: A burial is the last thing that can be done for a person. I like it to be done on the right facts.
      on_illness: Illness is nobody's fault, as a rule, and people find that very hard. I try to say so distinctly.
      on_wounds: A wound is a statement made at the time. It is the only kind that I wholly trust.
      on_medicine: Medicine is a noble profession with shocking handwriting. I have sometimes thought the two connected.
      on_poison: Poison is much rarer than novelists suppose. At least, it is much more rarely brought to me.
      on_old_age: Old age is not a disease, whatever is put on certificates. I am finding it rather a convenience.
      on_children: Children make excellent witnesses. They have not yet learned what they must have seen.
      on_parents: >-
        One's parents go on giving their opinion long after they are able to. I find that I would not be without it.
      on_kin: Next of kin is a cold phrase. I have seen what it looks like, sitting in a corridor.
      on_marriage: Marriage is a contract that nobody reads. It is remarkable how often it is performed in full.
      on_romance: Love is frequently mentioned in my court, generally too late. I advise people to bring it up sooner.
      on_friendship: The saddest files are those in which nobody noticed for a week. A friend is a very practical thing.
      on_revenge: Revenge is a verdict without a hearing. I quite see the attraction, and that is why I am employed.
      on_swords: Knives and swords are always said to have been just lying there. I keep mine in a drawer.
      on_archery: I shot with a bow at school. It taught me to aim somewhat above what I expected to get.
      on_guns: Every gun that has come before me was unloaded. I have the owner's word for it.
      on_explosives: Explosives make for a long inquest and a short exhibit list. I disapprove of them entirely.
      on_armour: Armour is a matter of what one is used to. I rely upon a hat.
      on_fighting: In any fight the other man began it. I have never had the good fortune to meet him.
      on_tools: There is no tool so homely that I have not seen it with a label tied on.
      on_making_things: I admire people who make things. I only establish how they came apart.
      on_building: >-
        Buildings do not fall down by accident. They take years over it, and somebody has generally been told.
      on_wood: Timber gives fair warning, and so does a woodman. It is the person who came to watch that I get.
      on_stone: Stone is a very permanent medium. People should be more careful what they have cut on it.
      on_mining: I sat once on a pit accident. I have not complained of the price of coal since.
      on_metalwork: I like to watch a smith. He strikes only when it will make a difference.
      on_rope_and_cloth: >-
        I was taught to sew, and can find the place where a thing has been patched. It has been most useful.
      on_locks: A locked door impresses juries greatly. I merely ask how many keys were cut.
      on_carrying: One may learn nearly everything about a person from a bag. That is why I keep hold of mine.
      on_machines: >-
        Machinery does exactly what it is made to do, to whoever is there. The guard has always just been taken off.
      on_robots: I am told that machines will shortly think. I should be glad to see it taken up by anybody.
      on_fire: Fire is a good servant, and I have met a number of its former employers. I use a guard.
      on_light_and_dark: Most witnesses saw it perfectly, and it then emerges that there was no lamp.
      on_farming: Farming is thought to be peaceful by those who do not read my returns.
      on_gardens: Gardening is the only pursuit in which I bury things and am pleased to see them again.
      on_forests: I like a wood in winter, when one can see how it is constructed.
      on_mountains: People climb mountains because they are there. I am thankful to have a flat county.
      on_caves: Nothing good has ever been reported to me from a cellar. I keep only apples in mine, and a light on.
      on_wastes: Marshes and deserts are thought to keep secrets. In fact they preserve them, which is quite different.
      on_rivers: Rivers look so much shallower than they are. I say it every June, and it is printed on page five.
      on_water: Two inches of water will suffice. It is a fact that has rather spoiled puddles for me.
      on_the_sea: The sea is blamed for a great deal, being large and unrepresented.
      on_boats: A boat is an arrangement for postponing the water. I go by the bridge.
      on_travel: >-
        I travel a good deal, always to where something has just happened. It gives one a partial view of England.
      on_maps: I like a plan, to scale, with north marked. It is wonderful how many stories will not fit on it.
      on_vehicles: >-
        Every motor car in my experience was doing twenty miles an hour. I cannot think how they get anywhere.
      on_adventure: Adventure, with three letters in front, is a verdict. I have never been able to hear it otherwise.
      on_towns: In a town nobody saw anything, and in a village everybody did and will not say.
      on_camping: I camped once, with the Guides. I was thought to have taken the tent pegs too seriously.
      on_the_sky: The moon is the one party whose movements can always be established. I am very fond of it.
      on_cold: Cold is bracing for about ten minutes. After that it is merely a circumstance.
      on_storms: Weather is the first thing that witnesses tell me, and the only one that I can look up.
      on_heat: >-
        Hot weather makes people bathe, quarrel and eat things that have been left out. I take my holiday in October.
      on_sleep: Sleep is where everybody was at the material time. I envy them very much.
      on_bread: Bread and butter is all that I require. It is difficult to do anything misleading to it.
      on_meat: I take a chop on Sundays. One does not come from my work with a taste for anything underdone.
      on_sweets: I am offered cake wherever there is something to be got over. The better the cake, the longer I stay.
      on_fruit_and_greens: I eat an apple daily, and no mushroom that has been picked by an enthusiast.
      on_cooking: >-
        Meals are invaluable for fixing the time. Nobody knows when it was, but they know that it was after the
        pudding.
      on_drink: Nobody who comes before me has had more than two drinks. It must be a very powerful second one.
      on_tea: Tea is what the English do instead of screaming. I would not have it abolished.
      on_tobacco: Smokers leave a complete record of where they have been and for how long. I am obliged to them.
      on_clothes: Clothes should be dark, warm and the same as last year. People then attend to what one says.
      on_boots: I always look at the shoes. People compose their faces, but they come in the feet that they have.
      on_hair: Hair is the first thing that a witness describes and the first that a fugitive alters. I ask about ears.
      on_washing: Cleanliness is admirable, except in a room that I have asked to have left alone.
      on_smells: A smell cannot be put in evidence, which is a pity. I have often known by it at the door.
      on_music: I like Bach. Everything that is introduced is afterwards accounted for.
      on_dancing: I danced a good deal in 1913. There was afterwards a shortage of partners.
      on_parties: I am not much asked to parties. People will tell me how they are feeling, and then stop.
      on_shows: I seldom go to the theatre. I see so much acting in the way of business.
      on_art: Art is not on oath, and I try to remember it. I like a Dutch interior, where one can see the floor.
      on_books: I read Trollope. Nobody is in a hurry, and the documents turn out to matter.
      on_learning: Education is learning to say that one does not know. Very few complete the course.
      on_sums: Arithmetic cannot be intimidated. I have often wished that I could call it as a witness.
      on_letters: I have great faith in letters. People will put in the post what they would never say in a room.
      on_history: History is an inquest at which all the witnesses are dead. It must be a great deal quieter.
      on_games: I play solitaire, and do not cheat. It comes out about as often as justice does.
      on_hiring: Employment is a great silencer. I always ask who pays a witness before I ask what he saw.
      on_gifts: I accept no presents. It has saved me a great deal of thanking, and some very ugly vases.
      on_gossip: Gossip is not evidence, but it frequently knows where the evidence lives.
    replies:
      - to: ["Why are you wearing gloves?", nice gloves, "Do you always work in your gloves?",
             why not take your gloves off indoors]
        says: >-
          Because nobody on Ansey has thought it wise to make me comfortable. One can turn a page in them, with
          practice.
      - to: ["What's in the file?", can I read your file, "What are you reading there?", let me see those papers]
        says: >-
          Eleven statements and a certificate, all in beautiful agreement. The file stays with me, but you may ask about
          anything in it.
      - to: ["What are you drinking?", is that just hot water, "Why hot water?", what's in your cup]
        says: Hot water. It is the one thing I have been given on this island that I can see to the bottom of.
      - to: ["Can I get you a cup of tea?", "want a coffee?", "Shall I fetch you something to eat?",
             can I bring you anything warm]
        says: >-
          That is considerate, but no. A coroner who accepts a bun is said by morning to have dined with one of the
          parties.
      - to: [Your shoes are wet., why are your shoes soaked, You should dry your feet., what happened to your shoes]
        says: >-
          I stepped down on to Ansey on Wednesday, at what I was told was a dry place. It was my first experience of the
          local evidence.
      - to: [Nice pen., "Is that a man's fountain pen?", where did you get that pen, "May I borrow your pen?"]
        says: It was my father's, and I do not lend it. It has never yet signed anything that I did not believe.
      - to: [I like your hat., why do you keep your hat on, "Is that a hatpin?", that's quite a hat you have on]
        says: One hat, one pin. So long as I keep it on, nobody can suppose that I have settled in.
      - to: ["What's in your bag?", what do you keep in that handbag, "Shall I carry your bag?", that bag looks heavy]
        says: The county's forms and a clean collar. It does not leave my hand, thank you.
      - to: ["Why do you look over your spectacles like that?", those half-moons suit you, stop peering at me,
             Don't give me that look.]
        says: The lower half is for documents and the upper for people. I find that people need less magnifying.
      - to: ["What does a coroner do?", what's a coroner, "Are you a kind of judge?", are you with the police]
        says: >-
          A coroner is a sort of judge, and no sort of policeman. I enquire into sudden deaths, and if I find murder I
          may commit somebody for trial.
      - to: ["Are you a doctor?", do you have medical training, "Do you cut up bodies?",
             can't you do an autopsy yourself]
        says: I am a solicitor. I must take my anatomy from medical men, which is the weak point of the system.
      - to: ["How did you become a coroner?", how long have you been a coroner, "Why did you choose this line of work?",
             how'd you get the post]
        says: I was appointed in the war, for the duration. Nobody specified of what.
      - to: ["A woman coroner?", I expected a man, "Is it hard being a woman in your position?",
             never met a lady coroner before]
        says: It is often remarked on. The deceased have never objected, and I regard them as the clients.
      - to: ["Do you enjoy being a coroner?", do you like what you do, "Isn't it depressing, all these deaths?",
             how do you stand dealing with the dead]
        says: >-
          It is not enjoyable, but it is somebody's last chance to be got right. I should not like it left to a person
          in a hurry.
      - to: ["How many inquests have you held?", have you seen a lot of deaths, "Is this your first inquest?",
             you must have done plenty of these]
        says: Four hundred, chiefly ladders, ponds and gas. It gives one an ear for a story that has been rehearsed.
      - to: ["What was your worst inquest?", tell me about your strangest one, "Any old ones that haunt you?",
             what's the oddest thing you've ever sat on]
        says: >-
          A farmer and a well, in which everybody agreed and I signed by teatime. I have no reason to think it was
          wrong, and I think of it weekly.
      - to: ["Have you ever been wrong?", do you ever make mistakes, "Have you ever sent an innocent person to trial?",
             ever got one wrong]
        says: I must have, out of four hundred. Nobody writes to tell one which.
      - to: ["Why haven't you signed yet?", why not just sign it and go home, "What's stopping you from signing?",
             what are you waiting for]
        if: {vars: {accused: nobody}}
        says: >-
          Because everybody is so anxious that I should. A real accident leaves loose ends, and this one has been
          hemmed.
      - to: ["Why won't the town meet your eye?", why is everyone here so cagey, Nobody here will talk to me.,
             are the locals covering something up]
        says: >-
          Most of them have a wage or a roof from the Harbour Board, I imagine. It need not be guilt; rent produces very
          much the same expression.
      - to: ["Why do I have to drive you?", I'm not a taxi, "Can't you find your own way home?",
             do I look like a chauffeur]
        says: >-
          Because you have a motor car and I have a public duty. You may claim fourpence a mile, and will receive it in
          the spring.
      - to: ["You missed the bus?", when is the next bus, "Why didn't you catch the bus?", is there really no bus]
        says: >-
          The last one went while I was reading a statement for the third time. I do not say that I failed to hear it.
      - to: ["Can you drive?", don't you have a motor of your own, "Why don't you drive yourself?",
             do you have a licence]
        says: I never learned. I have heard too much evidence on the subject.
      - to: ["Can't you stay another day?", give me more time, "Could you postpone it until tomorrow?",
             I need longer than one night]
        says: >-
          I have adjourned as long as I am able, and somewhat longer. Neither the county nor the sea will hear a further
          application.
      - to: ["Why don't you investigate yourself?", why is this my problem, "Shouldn't the police be doing this?",
             why do I have to do all the legwork]
        says: I may only weigh what is brought to me, and the police here have brought me a chair. That leaves you.
      - to: [Call Scotland Yard., can we get backup from the mainland, "Why not send for a proper inspector?",
             you should phone for more police]
        says: They come when a chief constable asks, and he asks when he is shown a crime. It would not be before five.
      - to: ["Why three?", isn't one enough, "Why must it be three things?", three seems a lot]
        says: One is an accident and two a coincidence. At three I can look a judge in the face.
      - to: ["What if I accuse the wrong person?", what happens if I get it wrong, "Suppose I name someone innocent?",
             can I change my mind after accusing]
        if: {vars: {accused: nobody}}
        says: Then an innocent person stands trial and a guilty one sends flowers. I can write it only once, so be sure.
      - to: ["What if I fail?", what happens if I run out of time, "And if I come back with nothing?",
             what if I can't solve it]
        if: {vars: {accused: nobody}}
        says: >-
          Then I sign what I have been given, and it becomes true for all official purposes. We should both have to live
          with it.
      - to: ["Will they hang?", what's the punishment, "Do you believe in hanging?",
             what happens to the guilty one afterwards]
        says: >-
          That is for a judge and jury, but the penalty is death. I do not care for it, which is why I am so tiresome
          about being sure.
      - to: ["Can you arrest people?", just arrest all of them, "Why not lock up the lot?", what powers do you have]
        says: I may commit a person for trial, upon evidence. I may not take up a quantity and sort them afterwards.
      - to: ["Can you deputise me?", give me a badge, "Am I working for you now?", can I say I'm acting for the coroner]
        says: >-
          You have no standing whatever, and I can give you none. It is your great advantage; nobody can have you
          transferred.
      - to: [I'm a private detective., I make private enquiries, I'm here to investigate, I'm the investigator he hired]
        says: >-
          Then you are the only person here who is paid to find something out. I have no objection to private enterprise
          when the public kind has gone to bed.
      - to: [I was only paid ten shillings., ten bob isn't much for all this, I'm not being paid enough for this,
             I was paid in advance]
        says: Ten shillings, and you came nevertheless. I have known a hundred guineas buy less.
      - to: [I came too late., I should have come sooner, If only I had got here earlier.,
             I feel like I let my client down]
        says: >-
          You came on the day that you were asked for. I hear a great many people say if only, and it has never once
          been the cause of death.
      - to: ["Can I trust you?", whose side are you on, "Are you in the Board's pocket?", how do I know you're honest]
        says: >-
          I am on the side of the deceased, who cannot make it worth my while. If I could be got at, I should have been
          home on Wednesday.
      - to: ["Do you trust me?", why would you take my word, You don't even know me., why rely on a stranger]
        says: >-
          Not especially. But you arrived after the event and appear to own nothing here, which on Ansey amounts to a
          character.
      - to: ["Who can I trust here?", is anyone on this island honest, "Do I have any allies?", who should I believe]
        says: >-
          Trust things that were written down before anybody knew that they would matter. People I should take one at a
          time.
      - to: ["Is someone putting pressure on you?", have you been threatened, "Has anyone tried to buy you off?",
             are they leaning on you]
        if: {at: custom_house}
        says: >-
          I have been told repeatedly how tired I must be. In the better class of public body that is how it is done.
      - to: ["Why are you up so late?", don't you ever sleep, You should go to bed., do you always work at night]
        says: I shall sleep when the file does. At sixty one needs very little, and on Ansey one is offered less.
      - to: ["Aren't you cold?", it's freezing in here, "Why is there no fire?", would you like my coat]
        says: I am extremely cold, thank you, and shall manage. I believe that it is meant to shorten the proceedings.
      - to: ["Who is that in the portrait?", is that the King, "Why is the old King still up?", nice painting up there]
        if: {at: custom_house}
        says: His late Majesty. He died in February, and I suppose that Ansey is waiting for a second opinion.
      - to: ["Have you met the Queen?", what do you think of the new Queen, God save the Queen, do you serve the king]
        says: >-
          I am Her Majesty's coroner, though we have not met. She is twenty-six and has been left a great deal of paper,
          so I feel for her.
      - to: ["What's that model in the glass case?", nice model, "Who made the little model?",
             what is the thing under the glass]
        if: {at: custom_house}
        says: The new sea wall, as it was shown to the ratepayers. I have always found things very sound at that scale.
      - to: ["What is this building?", why hold it in the Custom House, This is a big empty room.,
             why is it called the Long Room]
        if: {at: custom_house}
        says: The Long Room of the Custom House, where people once came to declare things. The practice has died out.
      - to: ["What's upstairs?", where do those stairs go, "Who is walking about up there?", can I go up the stairs]
        if: {at: custom_house}
        says: >-
          The harbour office, and Captain Brandreth in it. You do not need my leave, though you may wish that you had
          his.
      - to: ["May I sit down?", mind if I take a seat, "Can I rest here a moment?", is this chair free]
        if: {at: custom_house}
        says: You may, briefly. I have noticed that very little is discovered from a chair, and I speak as an authority.
      - to: ["Mind if I smoke?", "got a light?", "Would you care for a smoke?", do you smoke]
        says: I do not, and I should prefer that you did not near the file. It is a poor thing, but it is the only copy.
      - to: ["Where is the jury?", why is nobody else here, "Are you all alone here?", don't you have an assistant]
        says: At this hour the court consists of myself and a pen. It is the best-behaved that I have had.
      - to: ["What do you think of Ansey?", do you like this island, This town is a dump., have you been here before]
        says: >-
          I have seen it only in November and under oath. I dare say that it is no worse than other places where
          everybody is somebody's cousin.
      - to: ["Where are you staying?", do you have a room here, "Is there a hotel?",
             where can I get a bed for the night]
        says: >-
          I have given up my bed, and I do not advise you to look for one. Neither of us will have a use for it before
          five.
      - to: ["Could it have been suicide?", did he kill himself, Maybe he jumped., do you think he took his own life]
        says: >-
          Nobody has suggested it, and they have suggested everything else that would let me go home. I have nothing
          whatever that points that way.
      - to: ["When is the funeral?", has he been buried yet, "Who is arranging the burial?", will there be a service]
        if: {vars: {accused: nobody}}
        says: Not until I release him, and I have not. It is the only delay in my gift, and I am making it last.
      - to: ["Are there any fingerprints?", can we get lab tests done, "What about forensics?",
             did anyone dust for dabs]
        says: >-
          The nearest laboratory is across the causeway and shut. You will have to use your eyes, as people did
          formerly.
      - to: ["May I call you Hester?", can I use your first name, "What should I call you?", is it Miss or Mrs]
        says: >-
          Miss Thackray, or madam if you are cross. Nobody has called me Hester since my mother, and she did it as a
          reproof.
      - to: ["Do you ever smile?", you're very stern, Lighten up a bit., are you always this serious]
        says: >-
          I am understood to have smiled in 1945. I am in fact enjoying your company, and this is what it looks like.
      - to: ["When will you retire?", aren't you too old for this, "Ever thought of giving it up?",
             shouldn't you be home knitting]
        says: >-
          The county asks me that every April. I reply that I shall give it my consideration, and I do, for about a
          minute.
      - to: ["What do you do for fun?", got any hobbies, "How do you spend your days off?",
             what do you do when you're not working]
        says: I prune roses, rather severely, and do the crossword in ink.
      - to: ["Do you read detective stories?", I feel like Sherlock Holmes, You're a regular Miss Marple.,
             "like an Agatha Christie, isn't it"]
        says: I have tried them. The coroner is always a fool who is got rid of in chapter three.
      - to: ["Do you believe in justice?", does the truth even matter, "Why do you care so much?",
             why go to all this trouble for one man]
        says: >-
          Somebody has died, and there will be one line about it in a register for ever. I think that the line should be
          true; I go no higher than that.
      - to: ["Do you believe in ghosts?", is this place haunted, "Do the dead ever speak to you?",
             we could hold a seance]
        says: If the dead could be called I should have much shorter sittings. None has ever answered a summons.
      - to: ["Is there any treasure here?", where can I find gold, I seek riches and loot,
             any buried treasure on the island]
        says: >-
          Treasure trove is, as it happens, a coroner's business. If you find any you must report it to me, and I shall
          take it away from you.
      - to: ["Are there monsters about?", I have come to slay the dragon, "Any beasts that need killing?",
             seen any goblins]
        says: >-
          None has been reported. Everything dreadful that I have enquired into was done by somebody with a ration book.
      - to: [I am a knight of the realm., "my sword is at your service, my lady", I'm a wandering adventurer,
             I am a mighty warrior on a quest]
        says: >-
          Then you will be used to hopeless errands for elderly women. Leave any weapon at the door, and bring me facts.
      - to: ["Do you have a pet?", do you like cats, "Are you a dog person?", have you any animals at home]
        says: I keep a tortoise. It is asleep in a box until March, and I have seldom envied it more.
      - to: ["Is there a telephone?", can I make a phone call, I need to ring someone, can I send a telegram]
        says: I should not confide in a telephone on an island. One may as well address the Women's Institute.
      - to: [I'll find out who did this., leave it to me, You can count on me., I'm on the case]
        if: {vars: {accused: nobody}}
        says: I am glad to hear it. I shall be here, not signing, for as long as that can be kept up.
      - to: [I'm leaving this island., I quit, I don't want this case any more, why shouldn't I just drive home]
        if: {vars: {accused: nobody}}
        says: I cannot detain you. But nobody else is coming, and I think you know that you would take it with you.
      - to: ["What year is it?", what day is it today, "What's the date?", remind me what month it is]
        says: >-
          November 1952; I have been heading my pages Friday. I usually put that question to witnesses who have had a
          fall.
      - to: ["What's in the statements?", what did the statements say, "Who gave the eleven statements?",
             have you taken statements]
        says: >-
          That he fell, that it was very sad, and that the deponent was elsewhere. Eleven times, with the same commas.
      - to: ["Which of them is left-handed?", do you know who uses which hand, did you see them sign]
        says: >-
          Their statements came to me ready signed. You must go and look; it is not a thing that I can take on
          affidavit.
      - to: ["Which of them walks with a stick?", who has a limp, how do the three of them walk]
        says: They were all sitting down when I was shown in, and I now wonder why. Make them cross a room.
      - to: ["Which of them smokes?", who eats sweets, what are their habits]
        says: Nobody does either in front of me. You have the advantage of not being respected.
      - to: ["Where is the club?", how do I get into the Pilots' Club, can you order them to let me in]
        says: Up a lane, I am told, and private. My writ runs to bodies, and they are not yet that.
      - to: ["Where is the ice house?", where is he being kept, where did he work]
        says: On the quay, at the foot of the street, and his hut is beside it. You cannot miss the sergeant.
      - to: [He wrote to me before he died., Sallow hired me, I'm here because he sent for me]
        says: >-
          Then he expected something, which people who fall off quays seldom do. It is not proof, but I am glad to
          have it.
      - to: [I think it's a cover-up., the whole town is lying to you, they're all in it together]
        says: I doubt it. A conspiracy needs a secretary. This is merely everybody having the same idea.
      - to: [I have a hunch., I've a feeling about one of them, my instinct says it's the Committee]
        says: Keep it warm, and bring it back when it has hatched.
      - to: [I'm nearly there., I need a little more time, give me another hour]
        says: You may have all that there is. I am not the one who is rationing it.
      - to: [I'm stuck., I've run out of ideas, I can't tell them apart]
        says: Then read your own notes as if a fool had written them. I find it unfailing.
      - to: ["What if they won't talk to me?", they're refusing to answer, can you make them cooperate]
        says: They will talk. People with something to hide cannot bear a silence.
      - to: ["Is a confession enough?", what if one of them confesses, do I need a confession]
        says: You will not get one, and I should distrust it. I prefer things that cannot change their minds.
      - to: ["Does a lie prove guilt?", one of them lied about Tuesday, isn't a false alibi enough]
        says: If it did I should have to commit the island. A lie tells you where to stand, not whom to take.
      - to: ["Isn't motive enough?", they all had a reason, what about who benefits]
        says: A motive that fits three people is a description of a committee.
      - to: ["Could two of them have done it?", might they all be guilty, was it a joint effort]
        says: I have seen them try to agree on a time for lunch. One, I think, and the others not asking.
      - to: ["Could it have been a stranger?", what about a robbery, might it be a passing tramp]
        says: It is always hoped so. I have been offered that tramp in eleven parishes, and have never met him.
      - to: ["What happens after I accuse someone?", what will you do with the name, who makes the arrest]
        says: >-
          I write it down, and we take it across the water. The sergeant does the rest, when it is light enough to
          read the warrant.
      - to: ["Can I change my mind afterwards?", do I get a second try, may I name two]
        says: No. It is a verdict, not a raffle.
      - to: ["May I read the statements?", let me see the file, who gave statements]
        says: They stay with me. You would learn only that eleven people can be sorry in the same words.
      - to: ["Why did the Board call you so late?", who sent for you, why did you come in person]
        says: I was sent a form to sign by return of post. It came with a stamped envelope, and so I caught the bus.
      - to: ["Do you trust the doctor?", is Finch competent, will you report Dr Finch]
        says: I trust him to be found where he was left. The rest I reserve.
      - to: ["What did you make of Mrs Verrall?", have you met the builder, how did she strike you]
        says: She answered exactly what I asked. I have seldom been so obstructed.
      - to: ["What did you make of the Captain?", has Brandreth been helpful, does he ever come downstairs]
        says: He addressed his evidence to the hatstand. I hear him overhead, going to and fro by numbers.
      - to: ["Is the sergeant any use?", can't the police help, why is Dunnock doing nothing]
        says: >-
          He is a good man under a heavy landlord. I expect to get about one act of courage out of him, and I am
          saving it.
      - to: ["Did you ever meet Sallow?", what do you know about the dead man, what sort of man do you think he was]
        says: Never. But I have seen his handwriting, and I feel that I have lost a colleague.
      - to: ["Why do you care so much?", what's he to you, why not just sign and go home]
        says: He spent thirty-one years getting things right for people who did not read them. I have a fellow feeling.
      - to: ["Are you in danger?", aren't you afraid, should you be alone here]
        says: >-
          I am a small elderly official. It has never occurred to anybody that I could be worth the trouble, and I do
          not encourage it.
      - to: ["Will this cost you your post?", can the Board hurt you, what will the county say]
        says: They will say that I am getting past it. They have had the letter ready since 1946.
      - to: ["What if the car won't start?", suppose we miss the tide, what if we're cut off]
        says: >-
          Then the inquest lapses, and I spend the morning here being given tea by the suspects. Kindly see that it
          starts.
      - to: [I'm ready to go., shall we leave, "get your coat, Miss Thackray"]
        says: I have had it on since Wednesday. The question is whether I have anything to take.
      - to: ["Will anybody believe us?", will it stand up at trial, will a jury convict]
        says: If it is right, and dull enough. Juries distrust anything that they have enjoyed.
      - to: ["Why are the tidy ones the worst?", why do you lie awake, what's wrong with a tidy death]
        says: Because somebody has tidied.
      - to: ["Which parts were facts?", what have you written down, read that back to me]
        says: It would not take long. Do not be discouraged; it is above the average.
      - to: [Stop rushing me., I know what time it is, you needn't keep mentioning the pen]
        says: I mention it as one mentions a step. You would not thank me afterwards for tact.
      - to: ["Why won't you say please?", you might be more grateful, I'm doing your job for you]
        says: I am extremely grateful. I had thought that it was obvious; I have twice put down my pen.
      - to: ["Were you never married?", why Miss Thackray, was there ever anybody]
        says: There was a Mr Ellis, until the Somme. After that I found that I had the evenings free for conveyancing.
      - to: ["Was your father a lawyer?", how did you get into the law, was it hard for a woman to qualify]
        says: He had a practice and no sons. I was admitted in 1923, and mistaken for the typist until about 1940.
      - to: ["Have you eaten anything?", you must be hungry, when did you last have a meal]
        says: I brought sandwiches on Wednesday, and have been administering them.
      - to: ["May I break the law a little?", can I search their rooms, what if I have to force a lock]
        says: I cannot authorise it, and I am often looking at the file when things are put on the table.
      - to: [Somebody should look after that child., the little girl found him, did you speak to Winkle]
        says: I did. She was the only witness who asked what I meant by approximately.
      - to: ["What will happen to the Board?", will anybody else be punished, what about the ones who kept quiet]
        says: >-
          There will be an inquiry, and it will be found that lessons have been learned. I confine myself to what can
          be done.
      - to: [Thank you for not signing., you're the only honest one here, I'm glad it's you]
        says: It is a very small thing, not signing. I recommend it to everybody.
