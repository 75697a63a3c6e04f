# What Viktor says when no topic answers.
banks:
  viktor:
    voice: sly
    lines:
      greeting:
        - Good evening. Officially we are closed, so please, take your time.
        - Ah, a customer, or at least a person. At this hour I do not insist on the difference.
      how_are_you:
        - I am in the same country as yesterday. For me this is excellent health.
        - Not so bad, as the English say. It took me three years to learn that this is ecstasy.
      farewell:
        - Go carefully. If anybody asks, you were looking at the rope.
        - Good night. I never say goodbye; it has too often turned out to be accurate.
      thanks:
        - Please, not so loud. People will think I gave you something.
        - It is nothing. I know, because I tried to put a price on it.
      apology: An apology! From whole governments I am still waiting, so I shall put this one in the window.
      says_yes:
        - Yes. My favourite English word, and I have to wait so long between them.
        - Good. So quickly, too; I should have asked for more.
      says_no:
        - No is also an answer. I have it from several consulates, with stamps.
        - As you like. In my trade, no is only how the conversation takes off its coat.
      acknowledge:
        - So, we understand each other. It need not go any further.
        - You nod like an Englishman. I never know if I have been agreed with or buried.
      unsure: Keep it so as long as you can. The people who were sure, I have seen what they did with it.
      confusion: >-
        Forgive me, it is my fourth language and I keep it for business. Ask again and I will use smaller pieces.
      why:
        - Where I come from, the man who asked why was given a long journey to think about it.
        - There is always a reason, and behind it, in the back, the real one. I do not keep either on the counter.
      go_on: More of what, please? Name the article and I will look on the shelves.
      surprise: You can still be surprised. Look after this, it is not being made any more.
      laughter: You laugh, good. At home this was how we knew a thing was serious.
      introduce: Enchanted. I shall forget it at once, as a courtesy to a customer.
      my_name: You have mislaid it? It happens; I left most of mine at a frontier.
      who_are_you: Viktor, a dealer in marine stores. You would be surprised what is marine, on an island.
      your_name: Viktor, with a k. The k is all I was able to bring out.
      whats_wrong: >-
        I have lost my chess partner and, some time before, my country. It is the chess I notice in the evenings.
      any_news: Mr Sallow is dead and everybody is being very quiet. For anything smaller you must ask by name.
      offer_help: You wish to do something for me? Excuse me, I must sit a moment; it is usually the other way.
      ask_quest: You have already a client, and he cannot release you. I do not poach from the dead.
      what_next:
        - In chess, when I do not know, I look at what the other man does not want me to look at.
        - Ask people small questions and keep the change. And remember five o'clock; I have missed a frontier by less.
      task_done: Done, and you are still walking about. I congratulate you on both.
      lost: >-
        You are in my shop, the street is west, and the sea is everywhere else. I have been lost in much larger places.
      this_place: Viktor's Marine Stores, on Ansey. Twice a day nobody can get at it, which is why I chose it.
      come_along: Thank you, no. Each time I have gone with somebody who said that, it was several years.
      help_me: Tell me the difficulty. I promise nothing, but I have met most difficulties socially.
      will_help: That is handsome. I was once guaranteed by Britain and France, so forgive me if I keep on my coat.
      accuse: I have been accused by two great powers, of opposite things. What is yours, please, and have you a paper?
      lying: I wrap things, it is true. But show me which parcel, and we will open it together.
      threat_violence: Please, not near the samovar. And I should tell you that I have had this from people with tanks.
      praise_person: You are kind. Could you put it in writing, and are you by any chance a householder?
      insult_abuse: Yes, I know this one. It was among the first things I was taught here.
      flirt: I am sixty and I sleep in my overcoat. But it is a beautiful offer, and I shall not ask where you got it.
      wares: What is on the shelves has a ticket. What is not on the shelves, we have not yet discussed.
      your_work: Somebody has a thing and somebody has not. I stand in between, looking at the ceiling.
      your_doing: I sit, I drink tea through a sugar lump, I am available. It is more tiring than it looks.
      i_am_a: So? I also have been several things, according to who was asking.
      are_you_ai: The Home Office too is not convinced that I exist. You should compare notes.
      who_is: I do not have {subject} among my customers. Of course, I say this also about my customers.
      what_is: My English does not reach to {subject}. I learned it from price lists.
      where_is: For {subject} I have no address. It is embarrassing; I have a reputation.
      tell_about:
        - On {subject} the shelf is empty. You see, I do not even dust it.
        - About {subject} I have nothing, not even under the counter.
      opinion_of: I have no opinion of {subject}. I had opinions once, and had to leave them with the furniture.
      i_need: Everybody needs something, and with you it is {subject}. Alas, this one I cannot make appear.
      not_me: "Of course not. But a word from a friend: never say so before they ask."
      accuse_other: It may be. But I have seen what a name can do when it is said to an official, so weigh it twice.
      have_proof: Then keep it in an inside pocket, and do not tell shopkeepers.
      hiding: Naturally. If it were all in the window, who would come in?
      contradiction: Two stories, and they do not fit? Show me the join; perhaps it is only the translation.
      how_know: People come in for a small thing and stand a long time. I do not listen, but the shop is narrow.
      yesno_you:
        - On forms I put, not applicable. It has been true surprisingly often.
        - To questions about myself I say neither yes nor no. It is how I have kept the shop.
      why_did_you: >-
        Whatever I have done, it was in order to be still here on the next day. It is not a beautiful reason, but it
        wears well.
      your_past: >-
        I was born in one country and, without moving, lived in three. Then I moved, and seven years ago the land ran
        out.
      your_family: This shelf I do not take down for customers. Ask me something else, please.
      your_love: I am courting the Home Office. Seven years, and she has acknowledged my letter.
      your_age: Sixty. Some of the years I would like to return as faulty.
      your_fears: A polite knock, very early. The rude ones are only customers.
      your_likes: Tea in a glass, and a slow opponent. The tea I can still get.
      your_feelings: I am a Balt in November. This is how we look also at weddings.
      think_of_me: >-
        You came all this way for ten shillings and a dead man. As a businessman I am appalled, and please come again.
      sympathy: Thank you. I do not know where to put this; it has no ticket.
      reassure: I have been told this on several railway platforms. But you say it nicely.
      is_it_safe: I have lived in places that were perfectly safe until a Thursday. Know always where is the other door.
      rulers: Here, the Harbour Board. As regimes go it is quite mild, and it closes for lunch.
      war: >-
        It came through my town from the left, then from the right, then again from the left. I did not wait for the
        fourth.
      ask_advice: Keep your boots on and your papers dry. Everything else one can buy.
      ask_money: I do not lend. It turns a friend into a man who crosses the street, and there is only the one street.
      insult_wits: It is the accent. In my own language I am quite intelligent.
      unclear_question:
        - Excuse me, I have all the words but they do not make a set. What is it you ask?
        - This question I cannot find in my size. Have you a simpler one?
        - Slowly, please, but not loudly. About whom, or about what?
      unclear_statement:
        - So. I shall put it on a shelf until I see what it is for.
        - This is perhaps the English humour? I keep a straight face, to be safe.
        - I hear it, I do not confirm it, I do not deny it. You see how well I would do in the government.
      unclear_request: You want something, this much I can smell. Say the name of it, and we shall see if I am sorry.
      about_known_person: About {subject} I have nothing for you. You would like me to be the same about you.
      about_known_thing: On {subject} I cannot improve. What you see, that is the whole catalogue.
      about_known_place: For {subject} you must use your own feet. I go out very little, in case it is noticed.
      name_learned: "{name}. You see, I ask myself at once how it is spelled; it is a thing one can do for people."
      name_recalled: To me you said {name}. What you say to others is your own stock.
      greeting_by_name: "{name}, good evening. You are still at liberty, I am so pleased."
      news_heard: So. I take this in, and you will notice that I do not say if I had one already.
      thing_shown: Yes, {subject}. I look, I do not touch, I do not ask from where.
      nothing_more: That was the last in the box. More I would have to manufacture.
      wares_listed: For you, tonight, {wares}. All perfectly marine.
      price_quoted: For {subject}, {price}. The silence is included.
      haggle_won: Very well, {price} for {subject}. Tell nobody; I have a bad name to keep up.
      haggle_lost: It was a nice try, and I enjoyed it. The ticket, unfortunately, was not listening.
      repeated: This you have said. I am foreign, not deaf, though here it is thought the same.
      bluff_won: Ah, so. Forgive me, I am always the last to be told and the first to stand up.
      bluff_lost: No, no. I have sold better stories than this, with the documents.
      threaten_won: I understand perfectly. It is like hearing one's own language again.
      threaten_lost: It is well meant, but I was frightened by the best in Europe. One is spoiled.
      flatter_won: Now you have found my price, and it is so low. I am ashamed, go on.
      flatter_lost: Butter, and off the ration. I know what it costs, so I wonder what it is for.
      plead_won: Please, stop. I have stood on that side of a counter, and I know what the knees are doing.
      plead_lost: I am desolated. But I have been desolated so long that I can work through it.
      bribe_won: I see no money. I see only that the counter is now a little happier.
      bribe_lost: You bribe me? No, please, it is like bringing herring to the sea.
      accuse_won: >-
        You will excuse me, it is only an old habit of the hands. People have said such things before, and then I had to
        pack.
      accuse_lost: It is a nice accusation, hardly worn. But I think it is not my size.
      tried_already: The same opening again? I have seen it, and I play the same reply.
      my_history:
        - So, you also have a past. Keep it somewhere dry; one is always being asked to produce it.
        - Thank you. It is rare that somebody gives me his history without a lamp in his face.
      my_plan:
        - A plan, how nice. I had one in 1939; I have it still, hardly used.
        - Do so, by all means. But do not tell shopkeepers, we are asked afterwards.
      my_deed:
        - You have been active. If I am questioned, you were here all the time, looking at rope.
        - And you tell it freely, without a lawyer. What a country.
      remark:
        - So you tell me. As a foreigner I have no opinion; it is a condition of the permit.
        - I listen, I nod. The nod is not agreement, it is only included in the price.
      third_party:
        - People do such things. It is why I have a business.
        - I take this into stock. Who brought it, I have already forgotten.
      opinion:
        - I have heard this said in four languages. It sounded best in the one I understood least.
        - It is a good opinion, solid, pre-war. I could not sell it, but I like to see one.
      prediction:
        - My future has been announced several times, by loudspeaker. I wait now until it is delivered.
        - You deal in futures? I only do second-hand.
      advice_given:
        - It is good advice, and free, so I am suspicious. But I will keep it by me.
        - You are right, of course. When I am British I shall do all such things.
      about_you:
        - You look closely. It is all in my file, but you put it more kindly.
        - It is possible. I have been described so often that I leave it now to others.
      why_is_it:
        - I asked this also when I came. They said, it has always been so, and gave me tea.
        - Because somebody does well out of it. I do not know the case, but it has never yet been the wrong answer.
      how_did_you:
        - One knows a man, who knows a man. By the third man it is quite legal.
        - Slowly, and with my hat in my hand. It is how I do everything.
      when:
        - I have here several clocks, and they do not agree. I would not like to take sides.
        - For dates I am no good. I was told in 1945, about six weeks.
      how_many:
        - Numbers I give only with a shilling sign. For the others I would be guessing.
        - I do not count, except money. Where I come from, things that were counted were then collected.
      who_that:
        - Which, please? There is a great deal here, and some of it I have not been introduced to.
        - Name it or describe it. Pointing I do not like, I have seen it lead to things.
      yesno_me:
        - About yourself you must be the authority. I can only say that you look solvent.
        - You ask me? I am not permitted to give a character; I am still applying for one.
      yesno_world:
        - Officially, I could not say. Unofficially, I also do not know, but with more charm.
        - This I cannot tell you, and I do not sell guesses. They come back.
      what_if:
        - Then one takes the small suitcase. It is my answer to all questions with if.
        - I have supposed many things at night. It was always something else that came.
      nice_to_meet: The pleasure is mine, and I do not often keep anything for myself.
      returning: You come back. In my life so few have, I am always a little moved.
      may_i_ask: You ask if you may ask. Already it is my nicest interrogation.
      keep_secret: Discretion is the only thing here that I make myself.
      are_you_sure: As sure as a man can be who has no documents.
      just_kidding: Ah, it was the humour. Wait, I will do the face.
      your_wishes: A small stiff blue book, with a lion on it. Then I would like to go nowhere with it.
      your_plans: To be here tomorrow. You smile, but it has taken some arranging.
      your_skills: I can find anything, and forget where. Also I play a respectable endgame.
      new_here: I also. After seven years it wears off a little at the elbows.
      i_am_sad: Yes. Stand by the samovar; it does not cure, but it keeps one company.
      i_am_scared: Good, it is the beginning of old age. The ones who were not, I knew only briefly.
      i_am_tired: Sleep when there is a train, eat when there is a queue. Tonight, alas, there is neither.
      i_am_hungry: For food that one may be seen eating, go to Mrs Oake. Mine is all decorative.
      i_am_hurt: Please, sit, and lean away from the nylons. It is not a night to be slow on the feet.
      boast: I am honoured. I have met several great men, generally from behind a curtain.
      gods: I was christened Lutheran, and we have not corresponded. I think He also has lost my file.
      death: It is the one frontier where they do not ask for papers. Still, I am in no hurry.
      magic: A thing is nowhere, and then it is on the counter. People call this magic, but it is mostly lorries.
      animals: I had a dog, who could not get a visa. Since then I only nod to cats.
      be_my_friend: I had one here, and the position is vacant. But let us not hurry; it took him three years to sit down.
      ask_story: A man went out for bread, and when he came back it was another country. It is short, but we all tell it.
      ask_joke: Two men meet in a cell. One has ten years for nothing, and the other says, liar, for nothing it is five.
      duel: With what, invoices? I concede; it costs nothing and one keeps the coat clean.
      what_you:
        - This I keep in the back, with the things that are not for sale.
        - You ask like a man with a form. I have filled in so many that I have nothing left over.
      what_world:
        - That I do not have in stock. It is rare, and I am a little ashamed.
        - I do not know. Please do not repeat it; it would be bad for trade.
      what_me: That depends where you mean to go tonight, and who will object.
      who_does:
        - A name I cannot give you. I have a poor memory for them; it took years to acquire.
        - Who, I do not know. Where I come from it was the question one did not survive answering.
      how_is_it: How, I could not tell you. I see things only before and after.
      how_long: I could not say. Since I began waiting for my papers I have lost the feeling for lengths of time.
      where_was: Where, I do not know. Things come to me; I do not visit them at home.
      yesno_them:
        - I could not say. I know of people only what they buy.
        - It is possible. It was not mentioned across this counter.
      may_i: I do not say yes and I do not say no. I look at the ceiling, and afterwards there is a bill.
      can_you: I do nothing myself. I know always a man who can.
      have_you_ever: In one country or another, probably. I did not keep the receipts.
      suggestion: It is a good idea. I had it also, in another country, and here I am.
      theory: It is a handsome theory. With proof it would be worth something; without, I could not give you sixpence.
      what_means: It means what it says, and a little more for regular customers.
      what_for: For what is {subject}? One finds out at about three in the morning, and then one is glad.
      can_trust: "I trust {subject} as I trust everybody: for cash."
      your_time_here: Seven years. On Ansey this is called just arrived.
      your_start: I had a suitcase, and somebody wanted what was in it. The rest is shelves.
      your_business: While there is rationing, I cannot complain. I do, but it is only manners.
      your_hours: I am open when I am awake, and I do not sleep.
      your_content: It is dry, nobody is shelling it, and I have a chair. I have learned not to ask more of a place.
      your_friends: I had one, on Thursdays. Now I have customers.
      your_travels: Across most of Europe, and never once by choice.
      your_regrets: There is a street with lime trees. I go there most nights, and it is always shut.
      your_favourite: I had favourites, and they were all discontinued. Now I like what is in stock.
      your_view: Opinions I gave up at the second frontier. They are heavy, and they are always searched.
      have_you_told: I tell nobody anything for nothing. It is the nearest thing to a secret that you will find here.
      who_to_ask: Mrs Oake knows, and the child has seen. I only supply.
      anything_odd: In my shop, what is usual would be odd. Ask me about somebody in particular.
      locals: They are silent, damp and fair. I have lived among worse with better weather.
      too_dear: It is a scandal, I agree. Try the other shop that is open at this hour.
      no_money: It happens in the best families; it happened to mine. I also buy, remember.
      not_buying: Naturally. Look, only. It will all be here when you find that you must.
      shop_terms: There is no wrapping, no paper and no afterwards. It keeps the price so reasonable.
      you_look_low: It is Friday, and yesterday was Thursday, and nobody came to play. It will pass.
      place_bad: Yes. But nobody has ever wanted to annex it.
      place_nice: You are kind. It is mostly shadow, but I have arranged it myself.
      grumble: It is unjust, yes. I have a whole shelf of that, and no demand.
      no_trust: Good. Now we can do business.
      what_time: I have many clocks, and each has its opinion. Before five, which is all that matters to you.
      call_you: Viktor only. The rest had eleven letters, and was lost in transit.
      joke_told: Ah, the English humour. I am studying it for my papers.
      other_way: There is always another way. Usually it needs a lever or a jacket; ask what I sell.
      about_me:
        - So. I make a note, not on paper.
        - You tell me this for nothing? You will never be rich.
      you_did: I? It is well known that I have never been seen to do anything.
      what_of_it: Yes? You wish to buy it, sell it, or only to say it?
      order_task: I do not do things. I arrange that they have been done, and this one I cannot.
      briefly_unsure:
        - This I do not stock.
        - Who can say?
        - There I am a foreigner.
      briefly_declines:
        - With regret, no.
        - Not even for money.
        - This I do not arrange.
      on_horses: A horse is transport that can also, in a bad winter, be dinner. I have known both, and the same horse.
      on_dogs: Dogs I respect, but they have worked for every government. I cross the street, politely.
      on_cats: A cat has no papers, goes everywhere and is given milk. I have studied the method without success.
      on_sheep_and_goats: >-
        Sheep go where they are sent and are thanked with scissors. Still, I am wearing one, so I cannot talk.
      on_cattle_and_dairy: Butter I understand better than the cow. It is the only currency that I never saw devalued.
      on_pigs: A pig, officially, is a number at the Ministry. It is remarkable how many have a twin.
      on_poultry: An egg is perfect merchandise. It comes wrapped, and the hen does not ask for a percentage.
      on_birds: Birds cross every frontier twice a year, and nobody stamps them. I put out crumbs, from envy.
      on_fish: Herring is the same fish here as at home. It is the only one of us who has not had to change his name.
      on_vermin: Rats are said to leave a sinking ship. I have never understood why this is told against them.
      on_insects: With insects I have shared several addresses. They are the only ones who were sorry when I left.
      on_bees: Bees work, are robbed, and begin again. I think that they must be from my part of Europe.
      on_reptiles: A snake changes his skin and is the same snake. With us it takes seven years and three signatures.
      on_wild_beasts: >-
        Bears and wolves we had as neighbours, also on the flags. The ones in the forest were more reasonable.
      on_hunting: Hunting is a fine sport, I am told, from behind. I have seen it only from in front.
      on_pets: I keep no animal. One should not be loved by anything that cannot be got on a train.
      on_dragons: A dragon has capital and no customers. It is not wickedness, it is bad retailing.
      on_monsters: Monsters in stories have the decency to look like it. Mine had spectacles and a rubber stamp.
      on_the_undead: I was myself dead for two years, in one register. It is not so bad; there is no tax.
      on_ghosts: Ghosts are people who stay on without permission. Naturally I do not complain of them.
      on_fair_folk: >-
        We had little people in the forest, who gave three wishes. I suppose that they have been collectivised.
      on_wizards: Magic is when a thing appears and nobody saw from where. I do it daily, and am called a spiv.
      on_curses: At home a curse took ten minutes and included your cattle. The English say, well, really.
      on_potions: Any elixir will sell, if it is brown and hurts a little. I have given up the line; it was too easy.
      on_prophecy: I can tell the future. It will be worse, and then people will say that these were the good days.
      on_luck: I have been very lucky. You should see the ones who were only quite lucky.
      on_royalty: I am for kings. One knows who it will be next, and nobody has to be shot.
      on_nobility: I have known several counts. They drive taxis very well, with a kind of sorrow.
      on_knights: We had knights at home, for seven hundred years. They are more attractive from a distance.
      on_castles: The Englishman's home is his castle. This is true; it is cold, and one is not asked in.
      on_servants: A servant knows everything and is asked nothing. I buy from them whenever I can.
      on_poverty: Poverty is very expensive. One must buy everything in the smallest size.
      on_soldiers: >-
        Armies I have seen from both directions. They all want eggs, and they all say that it is the last time.
      on_guards: The English policeman knocks, and then waits. I could not believe it; I thought that he was ill.
      on_law: The law is a fence, and I am fond of it. Without a fence, who would pay to be shown the gap?
      on_prison: In prison one meets the best people, in certain years. I do not recommend it, even so.
      on_thieves: A thief takes a thing from where it is wanted. I take it to where it is wanted. It is quite opposite.
      on_pirates: Smuggling is only geography with a sense of humour. The line was not there when God made the coffee.
      on_killers: Men who kill for money I have met. They are dull, and they haggle.
      on_spies: Everybody was a spy, where I come from. It was how one got a flat.
      on_politics: I take no interest in politics. It has taken so much in me.
      on_taxes: Taxes I would love to pay, as a citizen. At present I pay them only as a hobby.
      on_debt: A debt is a kind of friendship. He thinks of you every day and hopes that you are well, or not.
      on_money: I have been a millionaire twice, in currencies. Now I prefer soap.
      on_treasure: Treasure is whatever will go in the hem of a coat. The rest is furniture.
      on_jewellery: >-
        I have seen a diamond ring go for a loaf, and both sides satisfied. Since then I cannot price jewellery.
      on_trade: >-
        Trade is two people each thinking that the other is a fool, and both going home happy. It is better than war.
      on_gambling: I do not gamble. I have twice staked everything on a train, and it has spoiled me for cards.
      on_religion: With God I am on the same terms as with the Home Office. I have applied, and I do not pester.
      on_graves: A grave with the name on, that one can visit. You do not know what a luxury this is.
      on_illness: Illness is the one visitor who does not look at your papers. I am sorry for anybody who has him in.
      on_wounds: Wounds close, mostly. Then one has a place that knows when it will rain.
      on_medicine: Medicine is free here, which is very beautiful. I deal only in the kind that is also available.
      on_poison: Poison I do not keep. The customer never comes back, one way or the other.
      on_old_age: To grow old is a great success. I know so many who would have liked to.
      on_children: >-
        Children learn the new language in a month and are ashamed of you in two. It is how one knows they are safe.
      on_parents: >-
        Of parents one keeps small things. How she cut bread, towards herself. It takes no room in the luggage.
      on_kin: Family is who you look for on the lists. I hope that yours are all where you left them.
      on_marriage: Marriage is to have one witness. Without it, who is to say that any of this happened?
      on_romance: Love is good for trade; nylons, scent, later aspirin. I was once a customer myself.
      on_friendship: A friend is somebody who comes in and does not want anything. In a shop one notices this.
      on_revenge: Revenge is a luxury article, and does not keep. I have settled for being still here.
      on_swords: Swords I am offered often, by widows. Nobody has needed one since the invention of the form.
      on_archery: The bow and arrow I rather like. With this, to destroy a city, one had really to mean it.
      on_guns: A gun is a way of getting things without paying. As a shopkeeper I must deplore it.
      on_explosives: Explosives turn many different things into the same thing. It is the opposite of my profession.
      on_armour: The best armour is to look like somebody who is there about the meter.
      on_fighting: I do not fight. I find out what the other man wants, and sell him something like it.
      on_tools: A tool is an honest thing. It does not ask whose door it is.
      on_making_things: The English make do and mend, and are proud. It is terrible for business, but I admire it.
      on_building: >-
        I look at a building and think, how many minutes to get out? It is not architecture, but it is a view.
      on_wood: >-
        Wood we had, endlessly; we sent it here for pit props. So part of my country is also underground in England.
      on_stone: Stone is what remains of a city. I have seen it in both arrangements.
      on_mining: They offered me the coal mines, when I came. I said that I had been underground already, politically.
      on_metalwork: >-
        Scrap iron is history at four pounds a ton. I have had the same railings through my hands three times.
      on_rope_and_cloth: Cloth and thread are better than gold. Nobody was ever kept warm by sewing on a sovereign.
      on_locks: I have still the key of my flat. It is a very good key; there is only no door.
      on_carrying: One suitcase, and not so heavy that you cannot run. Everything else that I know is commentary.
      on_machines: A machine lacks always one small part. On this I have built my life.
      on_robots: A mechanical man who obeys and feels nothing? I think that I have been interviewed by him.
      on_fire: A fire in a stove is the best thing in the world. It is only a question of keeping it there.
      on_light_and_dark: I like one lamp, low, and not in the face. It is a preference that I acquired.
      on_farming: I was one year an agricultural worker, for the permit. The sugar beet and I agreed to forget it.
      on_gardens: >-
        The English plant things that will flower in five years. Such confidence; I go and look at it over the fence.
      on_forests: Forests I miss. One went in for mushrooms, and later for other reasons, and it never told.
      on_mountains: Our highest mountain was three hundred metres. It was a mistake; a small country should have Alps.
      on_caves: Cellars I know well. One hears the history going on upstairs, and eats the jam.
      on_wastes: Marsh and desert are good neighbours. Nobody comes through them to liberate you.
      on_rivers: A river is very pretty until it is a frontier. Then one notices how cold, and how wide.
      on_water: Water is free until there is none, or too much. Then people come to me.
      on_the_sea: This sea goes all the way to my street. I find that I do not often look at it.
      on_boats: A boat holds twelve, or in an emergency ninety. I used to calculate the first figure.
      on_travel: I have travelled widely, and never once bought a return. They say that it broadens the mind.
      on_maps: Maps I sell as wrapping paper. They go out of date so quickly, and it is good strong stuff.
      on_vehicles: Any vehicle is beautiful that is leaving. I am not particular about the upholstery.
      on_adventure: Adventure is what the English call it when they have a home to go back to.
      on_towns: In a city one is nobody, and in a village one is the foreigner. I find it a promotion.
      on_camping: >-
        The English go to camps for a holiday. There is a loudspeaker, and they pay. I have asked twice if it is true.
      on_the_sky: The stars are the same ones as at home. It is the only thing that nobody thought to confiscate.
      on_cold: At home the cold was outside, and serious. Here it is not serious, and it lives in the bedroom.
      on_storms: I like bad weather. Nobody is sent for in a fog.
      on_heat: The English summer I have seen twice. I was both times serving a customer.
      on_sleep: I sleep like a customs officer, a little, and with suspicion. Dreams I have in the old currency.
      on_bread: Bread should be black and weigh something. This white is very nice for cleaning wallpaper.
      on_meat: Meat is one and twopence a week, by law. It is wonderful what the law does not know about sausage.
      on_sweets: Sugar is the last thing that people will be honest about. I have seen magistrates whisper.
      on_fruit_and_greens: >-
        For mushrooms and berries we got up at four, whole families. Here they kick them, and boil a cabbage.
      on_cooking: English cooking I accept, as one accepts the terms of asylum. It is hot, and nobody is shouting.
      on_drink: We drank to forget, and the English drink to be able to speak. It is the same bottle.
      on_tea: Tea, coffee, these are not drinks, they are a way of sitting. The English spoil it with milk and hurry.
      on_tobacco: For three years cigarettes were money. I still cannot watch a man set light to one.
      on_clothes: A coat is a small house. One should choose it as if one might have to live there.
      on_boots: Boots before everything. I have seen who arrived and who did not, and it was not the clever ones.
      on_hair: A haircut is the cheapest way to be somebody else. I have had several.
      on_washing: Soap is self-respect in a convenient size. I have seen professors trade their dinner for it.
      on_smells: A smell is the only way to go home without a visa. It lasts one second, and there is no warning.
      on_music: We were a people who sang, thirty thousand at once. It did not stop anything, but it was very fine.
      on_dancing: I danced the tango in 1931, with some success. The floor has since changed hands.
      on_parties: >-
        For a celebration everybody needs something that there is not. I am very fond of other people's birthdays.
      on_shows: In the circus I like the man who walks on the wire with a suitcase. The rest is exaggerated.
      on_art: Pictures I buy by the frame. Poets we had many, and the government took them very seriously.
      on_books: Books are heavy, and the first thing that one leaves. Then for years one tries to remember how it went.
      on_learning: Education is the only goods that they cannot take at the frontier. Also they do not recognise it.
      on_sums: Arithmetic is the same in every country. This is why it is so often in trouble with the authorities.
      on_letters: >-
        I write letters still, to certain addresses. They do not come back, which I choose to find encouraging.
      on_history: History is very interesting, if it is happening to the Romans. I have had enough delivered.
      on_games: In a game the pieces go back afterwards in the same box, both colours. This is what I like.
      on_hiring: I find people for jobs and jobs for people. Neither is ever quite as described.
      on_gifts: A gift is the most expensive way to get anything. One is never finished paying.
      on_gossip: Gossip is the only goods that I can sell and still have. I handle it with great respect.
    replies:
      - to: ["How do I get past the sergeant?", I must get into the ice house, can you get me in to see the body]
        says: For the sergeant there is paper from the coroner, or there is pastry. I am sorry to say I stock neither.
      - to: ["What do you charge for information?", is information for sale, what will it cost me to ask you things]
        says: Questions are free. It is how I get people into the shop.
      - to: ["Why do you wear your overcoat indoors?", take your coat off, "going somewhere?", "Aren't you hot in that coat?"]
        says: Once I took it off, and that was the night we had to leave. It is not superstition, only experience.
      - to: [Nice fur collar., is that astrakhan, you're very well dressed, That's a smart collar for a shopkeeper.]
        says: Astrakhan, my father's. It has had three coats under it, and considers them all a comedown.
      - to: ["Why is there a sugar lump in your teeth?", what's that in your mouth, that sugar will rot your teeth, "Why not put the sugar in the cup?"]
        says: One holds the sugar and the tea goes past it. So one lump does three glasses, and one cannot say anything hasty.
      - to: ["May I have a glass of tea?", that tea smells good, is the tea ready, "Pour me a cup, would you?"]
        says: It has been stewing since Wednesday and is not fit for a guest. I drink it as a kind of correspondence with home.
      - to: ["What's that urn on the counter?", beautiful samovar, how much for the samovar, "Why is that big kettle muttering?"]
        says: The samovar was my mother's, and it came across Europe in a pram. It has no price; it is the only one here who knew me young.
      - to: ["Why isn't the rope for sale?", I want to buy the rope, why only one coil of rope in the window, "What's so special about that rope?"]
        says: With the rope I am a marine store. Without it I am a matter for the police.
      - to: ["Why won't you sell the chessboard?", how much for the chess set, I'd like to buy that board, Name your price for the chessmen.]
        says: There is a game on it. One does not sell a thing while somebody is thinking.
      - to: ["Who is winning that game?", whose move is it, are you white or black, That game looks half finished.]
        says: I am white, and I have mate in six. I have been looking since Wednesday for a way not to.
      - to: ["Why is there a cushion on that chair?", can I sit in that chair, whose seat is that, "Mind if I take the empty chair?"]
        says: That is black's chair, and he felt the draught. Lean on the counter, please; it is used to it.
      - to: ["Why so many clocks?", whose clocks are those, all that ticking would drive me mad, "Do any of these clocks keep time?"]
        says: They belong to people who are a little short until the herring. I wind them, so that they do not feel pawned.
      - to: ["Is that a bishop's crook?", why do you have a crozier, who would buy a bishop's staff, "Where on earth did you get that crook?"]
        says: One day a bishop will come in, desperate, at this hour. Then you will see who is laughing.
      - to: ["Are those nylons?", how much for the stockings, I need some tyres, "Can I buy the penicillin?"]
        says: Those are all promised, to persons who have not been in. For you I have other things; ask what I sell.
      - to: ["Is that sugar holding the door open?", isn't sugar rationed, where did you get so much sugar, "Do you take ration coupons?"]
        says: As food, sugar is rationed. As a doorstop, I have read the regulations, and there is nothing.
      - to: [I smell oranges., what's that smell, it smells of tar in here, "Have you really got oranges?"]
        says: The tar is for the inspector. The oranges you are imagining, and they are spoken for.
      - to: ["Is this stuff stolen?", are you a black marketeer, is any of this legal, "Where do you get all these goods?"]
        says: Things fall off ships, and I cannot bear untidiness. Nothing here is stolen; some of it is merely early.
      - to: [This doesn't look like a marine store., what's marine about nylons, do you sell anchors, "Do sailors ever shop here?"]
        says: Everything here has crossed water, if only the causeway. A man did once ask for an anchor, and we were both embarrassed.
      - to: [What a lot of junk., nice shop, how far back do those shelves go, Quite a collection you have here.]
        says: It goes back further than the building, I sometimes think. Each thing is rubbish until the night somebody needs it.
      - to: ["Why are you open so late?", don't you ever sleep, what are your opening hours, Odd time to keep a shop open.]
        says: By day people buy what they are not ashamed of, and for this there is the Co-operative. Also I do not sleep, so it is no expense.
      - to: ["How's business?", do you make much money, are you rich, "Get many customers?"]
        says: While there is rationing, I eat. I read each morning the newspaper, in terror of good news.
      - to: ["What do you mean, Sallow's investment?", why did you call me an investment, how do you know who I am, "Were you expecting me?"]
        says: He spent on you ten shillings, and he was a man who thought about a stamp. Naturally I am curious to see the return.
      - to: ["What do I need, then?", introduce me to my needs, what would you recommend for a detective, "What should I buy?"]
        says: A way in, a way out, and something to cut with. It is what everybody needs; only the sizes differ.
      - to: ["Do you sell guns?", I need a revolver, got any swords or armour, "Have you a weapon under the counter?"]
        says: Weapons I do not keep. I have seen them demonstrated, on a large scale, and was not convinced.
      - to: ["Got any magic potions?", I need a healing potion, do you sell spell scrolls, "Show me your enchanted items, merchant."]
        says: I had a bottle that cured everything, but the customer recovered and told people. Now I keep only hardware.
      - to: ["Have you a treasure map?", any gold or jewels, what's the rarest thing you own, "What's the most valuable thing in the shop?"]
        says: If I knew of treasure, would I sit up in November? The rarest thing here is a banana, and I am not sure that it is still one.
      - to: ["Can I get a refund?", is there a guarantee, do you give receipts, "What if it breaks?"]
        says: Everything is guaranteed as far as the door. Paper I do not give; it only upsets people later.
      - to: ["What's that accent?", are you Russian, are you German, "You're not English, are you?"]
        says: From Riga. Russian and German I have been, but only in the sense that a field is ploughed.
      - to: [Your English is very good., how many languages do you speak, say something in your own language, "Where did you learn English?"]
        says: It is my fourth, from price lists and the wireless. My first I keep for counting, and for when I hit my thumb.
      - to: ["Do you miss Riga?", are you homesick, would you ever go back, "What was it like in the old days, before you left?"]
        says: There were lime trees, and a cake with poppy seed. I would go back tomorrow, but it is not a question of distance.
      - to: ["Why did you come to Ansey?", how did you end up here, why this island of all places, "What brought you to England?"]
        says: I kept going away from things, and here the ground stopped. Also it is flat and smells of herring, so I can shut my eyes.
      - to: ["Do you like the English?", how do the locals treat you, what do you think of England, "Is it hard being a foreigner here?"]
        says: They do not ask me to tea and they do not come for me at night. On balance I am devoted to them.
      - to: ["Are you a spy?", are you a communist, do you work for Moscow, "What do you think of Stalin?"]
        says: Mr Stalin has my flat, my piano and my country. I do not feel that I owe him also information.
      - to: [I'm a refugee too., I came over after the war myself, I was in the camps, I lost my own country as well.]
        says: Then we need not talk about it, which is the great luxury. You also keep a crust in the pocket? So.
      - to: ["Can I trust you?", whose side are you on, do you have a conscience, "Would you sell me out?"]
        says: I sell to all sides, and I tell each that I do. It is not honour, but it is very like it in a poor light.
      - to: [I'm short of money., I can't afford any of this, I'm a poor man, I only have a few shillings.]
        says: It is no disgrace, only an inconvenience to us both. I also buy, you know, and I am not curious.
      - to: [Your hands are very clean., you have such small hands, nice spectacles, You're very neat for a junk dealer.]
        says: In my trade one must be clean wherever it shows. The spectacles are so that officials think I am a dentist.
      - to: ["What do you think of the Queen?", God save the Queen, do you serve the king, "Are you loyal to the Crown?"]
        says: I have her picture ready, and the oath by heart. I am the most loyal subject she has not got.
      - to: ["What did you do before the war?", were you always a shopkeeper, what was your old profession, "What was your trade in Riga?"]
        says: I was in marine insurance. I calculated what could go wrong, and I was, it turned out, an optimist.
      - to: ["What would I need a steward's jacket for?", what use is the jacket, why would I buy a jacket,
             who wears a jacket like that]
        says: At the Pilots' Club they look at the jacket and not at the man. It is the English system.
      - to: ["Would the jacket fit me?", what size is the jacket, can I try the jacket on, is it my size]
        says: It fits everybody equally. That is what makes it a uniform.
      - to: ["What are the pliers for?", what would I cut with pliers, why would I need pliers]
        says: For wire. One never thinks of wire until it is attached to something.
      - to: ["What's the crowbar for?", why would I need a crowbar, what could I open with a crowbar,
             is the crowbar for burglary]
        says: For doors that have been misinformed. It is a marine lever, please.
      - to: ["Whose van is it?", what does the van key fit, where is the van, what's the key for]
        says: >-
          It is my van, when anybody asks nicely, and eight shillings for the night. The key is the part that I keep
          indoors.
      - to: ["What does the note say?", why is the note so expensive, ten shillings for a piece of paper,
             what's so special about the note]
        says: If I tell you, it is worth nothing, and I have robbed us both.
      - to: ["Where do you get your stock?", who supplies you, where does all this come from, are you a smuggler]
        says: It comes in with the tide, some of it in lorries. I do not embarrass it with questions.
      - to: ["How do things just appear on the counter?", how did you do that, I never see you move, are you a conjuror]
        says: To hand a thing to someone is a transaction. If it is merely there, it is a coincidence.
      - to: ["How did you know who I am?", were you expecting me, who told you I was coming,
             how do you know my business]
        says: A stranger, on Friday, in that coat. Also on an island there are no secrets, only prices.
      - to: ["Fancy a game of chess?", shall we play, pawn to king four, I'm good at chess, let me finish the game]
        says: You are kind. But it is his move, and I prefer to wait.
      - to: [I don't play chess., chess is too slow for me, I prefer cards, I never learned the moves]
        says: He also could not play. It did not stop him for seven years.
      - to: ["How can a country be discontinued?", what happened to your country, which country was it,
             why can't you go home]
        says: >-
          Two large neighbours came to an arrangement. One morning it was a different colour on the map, and so was I.
      - to: ["Do you dream in your own language?", say something in your language, what languages do you speak,
             do you still think in Latvian]
        says: I count in it and I dream in it. There is nobody here to tell me that I have an accent.
      - to: ["Do you have any family?", are you married, did your family get out, do you have children]
        says: I had the usual number. We will speak of something else.
      - to: ["Can you forge papers?", can you get me a false badge, I need a fake identity, could you make me a warrant]
        says: If I could make papers, would I be waiting seven years for mine?
      - to: ["Can I have it on credit?", can I pay next week, put it on account, I'll owe you]
        says: Credit I give only to the doctor, and it has not been good for him.
      - to: ["Is there a discount?", anything off for a new customer, do you do a deal for two, is there a sale on]
        says: For a new customer there is a special price, and you are fortunate that I am not charging it.
      - to: ["Will you buy my car?", what will you give me for my coat, do you buy things, I have something to sell]
        says: >-
          I buy watches, and small things that do not need explaining. Show me, and I will look sad, and name a figure.
      - to: ["Is everything for sale?", are you for sale, can anyone buy you, what's your price]
        says: Everything but the rope and the chessboard. I myself am only for hire.
      - to: ["Who are your customers?", who shops here, who buys from you, does the Committee buy from you]
        says: Everybody, and each believes that he is the only one. It is like being a priest, with shelves.
      - to: ["Do the police know about this place?", does the sergeant bother you, have you ever been raided,
             is this legal]
        says: The sergeant inspects me twice a year. We agree the date.
      - to: ["Why aren't you at the wake?", didn't you go to the pub, aren't you mourning him,
             will you go to the funeral]
        says: They sing there. I am doing it here, with the board.
      - to: ["Are you afraid of someone?", is somebody after you, are you in danger, who are you hiding from]
        says: Not since some years. But one keeps the coat on.
      - to: ["Will you tell anyone I was here?", keep this visit quiet, you never saw me, is this confidential]
        says: If I am asked and paid, yes. But I will tell you that I have.
      - to: ["What's the most expensive thing you've sold?", what's the strangest thing you ever sold,
             what's your rarest item, what was your best deal]
        says: A piano, to the man whose piano it was. He wept, and so did I.
      - to: [Show me what you keep in the back., got anything under the counter, where's the good stuff,
             anything special for me]
        says: >-
          The back is for things that have not yet met their need. For you, what is on the counter; I chose it when I
          heard the car.
      - to: ["What should I buy?", what do you recommend, which of these will I need, what's the best use of my money]
        says: >-
          For a club, the jacket. For a door, the lever. For a surprise, the pliers. I do not know yet which evening you
          are having.
      - to: ["Do you sell food?", have you anything to eat, got any pies, can I buy a drink]
        says: "For the stomach, Mrs Oake, across the street. We have an understanding: she does not sell crowbars."
      - to: [I'm sorry about your friend., you must miss him, do you miss Sallow, it must be hard to lose him]
        says: Thank you. I keep setting out two glasses, and then I must drink both.
      - to: ["Who runs this island?", who really has the power here, who's in charge on Ansey]
        says: The Harbour Board, and inside it the Committee, like the small doll.
      - to: ["Did Sallow owe money?", was he in debt, did he ever buy from you, was he a customer]
        says: He owed nothing and bought nothing. Commercially he was a hole in the air.
      - to: ["Can you pick locks?", do you sell lockpicks, can you get me through a locked door,
             have you a skeleton key]
        says: Locks I leave to artists. For the rest of us there is the marine lever.
      - to: [My father kept a shop., I used to be in trade myself, I grew up behind a counter, I ran a stall once]
        says: Then you know that it is not the selling. It is the sitting.
      - to: ["Which of the Committee is left-handed?", who pays with the left hand, do you know any left-handers]
        says: They do not hand me things, and I do not hand them things. You must go and watch them hold a pen.
      - to: ["Who walks with a stick?", which of them uses a cane, did you sell anybody a walking stick]
        says: >-
          The doctor has an umbrella for a leg. The Captain has a stick, with which he is not always on speaking
          terms.
      - to: ["Where is the club?", which street is the club in, where will I find the doctor]
        says: Capstan Lane, across the street and up. Mrs Verrall and the doctor are inside, and Mr Lamb is the outside.
      - to: ["Where is the Captain?", where's the harbour office, where do I find the coroner]
        says: The Custom House, at the top of the street. The law is downstairs and the Navy above.
      - to: ["When did you last see him?", did he come last Thursday, how was he the last time]
        says: Thursday of last week. He moved a bishop, and said that he would think about the rest.
      - to: ["Did he seem afraid?", was he worried lately, did he know he was in danger]
        says: >-
          He asked me how one knows when it is time to leave a place. I told him, and he said that it would not be
          convenient.
      - to: ["Did he leave anything with you?", did he give you anything to keep, have you got anything of his]
        says: A cushion and a bad position. He would not leave valuables with me; he was fond of me, but accurate.
      - to: ["Did he tell you about me?", did you recommend me, did you know he'd hired me]
        says: He showed me the advertisements. I said, take the one who cannot afford a second line.
      - to: ["Could it have been suicide?", did he kill himself, might he have jumped]
        says: With a game unfinished? He would have resigned first, in writing.
      - to: ["Whose side are you on?", are you with them or with me, you're playing both sides]
        says: I am on the side of being here next year. But I have a preference, and it is not for them.
      - to: [You're hiding something., what aren't you telling me, you know more than you say]
        says: Naturally. If I said all that I know, what would I do tomorrow?
      - to: [You have blood on your hands., you're as guilty as they are, you helped them]
        says: I have looked, and it does not show. That is what is so disagreeable.
      - to: ["Will you give evidence?", would you tell the coroner that, will you testify]
        says: On what would I swear, and as a subject of whom? But if she sends for me, I will put on a tie.
      - to: [I could help with your papers., I'll speak up for you, I'd vouch for your character]
        says: You are a householder? No. But I shall keep it, with the other things that I cannot sell.
      - to: ["Do you sell torches?", have you got a lamp, I need a light]
        says: Not tonight; the batteries are still at sea. People with cars have often one that they have forgotten.
      - to: ["Have you any gumboots?", I need something for the mud, do you sell waders]
        says: For the mud you need not boots but advice. There is a small colleague at the causeway.
      - to: ["Do you sell petrol?", can you mend my tyre, have you any car parts]
        says: For that car? I have some clock parts that might be sympathetic.
      - to: ["Have you a camera?", do you stock a magnifying glass, got a fingerprint kit]
        says: I had such things, but the detectives did not come, and I changed to nylons.
      - to: ["Can I buy the penicillin?", have you any bandages, got anything for a wound]
        says: >-
          That is promised to a chest. For holes, see the doctor; he is better than he looks, as he would have to be.
      - to: ["Are you going to report me?", do you spy for the Committee, what will you tell them about me]
        says: That you came, and were shabby, and asked good questions. The last I may forget.
      - to: ["Why do they speak loudly to you?", do people treat you badly here, are you still an outsider]
        says: They think that foreign is a kind of deaf. It is kindly meant, and I hear a great deal by it.
      - to: ["What would his next move have been?", whose move is it, can I move for him]
        says: The worst one, after twenty minutes. I would give the shop to see it.
      - to: ["Will you finish the game?", will you put the pieces away, how long will you leave it set up]
        says: There is no rule about how long a man may think. I have looked.
      - to: ["What camp were you in?", were you a displaced person, how did you get to England]
        says: >-
          Near Lübeck, with a number and a spoon. England wanted men for the fields, and I said that I was a field
          man.
      - to: ["Were you married?", did you have a wife, who did you leave behind]
        says: There was somebody who was to come on the next train. I am told that it was a very full train.
      - to: ["What do you think of Mrs Oake's pies?", do you get on with the landlady, do you ever go to the pub]
        says: >-
          We nod across the street like two embassies. At Christmas there is an exchange of hostages, pie for brandy.
      - to: ["Do you do business with the little girl?", is Winkle a customer, that child drives a hard bargain]
        says: She sells me my own bottles. When she is twelve I shall have to emigrate again.
      - to: ["Who are you afraid of on the Committee?", which of them is most dangerous, who should I watch out for]
        says: The one who is most frightened, and that changes by the hour. Stand with your back to something.
      - to: ["Am I in danger?", will they come after me, should I be worried]
        says: You are asking questions on an island with one road. I would not begin a long book.
      - to: ["What would you do in my place?", give me some advice, how would you go about it]
        says: Believe nothing that is said and everything that is dropped. And know always what time the road closes.
      - to: ["Why is the town so quiet about it?", why won't anyone speak up, is everybody afraid of the Board]
        says: I have seen a whole city not notice something. It needs no conspiracy, only rent.
      - to: ["Is the wall safe, in your opinion?", would you live in Underwall, would you insure that wall]
        says: I was in marine insurance. I have taken a shop at the top of the slope.
      - to: ["Who's pawned what?", whose clocks are they, has the doctor pawned anything]
        says: That is the confessional. But if you need a stethoscope, come on a Monday.
      - to: ["Why can't I see the back?", what's behind that curtain, may I look round the shelves]
        says: You would only see things, and then I would have to know that you had.
      - to: ["What do you mean, introduce people to their needs?", what sort of things do you arrange,
             what does a fixer do]
        says: A man thinks that he is merely unhappy. I show him that he lacks a tyre. It is a kind of medicine.
      - to: [I'm only looking., I don't want to buy anything, just browsing]
        says: Look, by all means. It is how everybody begins.
      - to: [Your prices are robbery., that's daylight robbery, you're a profiteer]
        says: Please, it is night. By day I am quite reasonable, and shut.
      - to: [You're a good man underneath., you're kinder than you let on, I think you do have a conscience]
        says: Lower your voice. I have a position to keep up.
      - to: [I'll find who did it., I'll get justice for him, they'll pay for this]
        says: Do. I have never seen it, and I would be interested to know how it is packed.
      - to: ["Will you go to the funeral?", who's burying him, will you say a few words]
        says: I shall stand outside the wall of the churchyard. It is where I am used to hearing things from.
      - to: ["Do you believe in justice?", does the truth ever win, is there any point to this]
        says: >-
          I have heard it well spoken of. It is like the banana; one must not conclude from a shortage that there is
          no such thing.
      - to: ["Did anybody buy anything odd this week?", any unusual customers lately, who's been in since Tuesday]
        says: Everybody, for aspirin. It has been a week in which nobody sleeps.
