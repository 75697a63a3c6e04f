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
      yesno_you: On forms I put, not applicable. It has been true surprisingly often.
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
