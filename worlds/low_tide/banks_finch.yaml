# What the doctor says when no topic answers. No line depends on the draw, or touches a mark or an alibi.
banks:
  finch:
    voice: weary
    lines:
      greeting:
        - Hello, hello. Come in and tell me where it hurts.
        - Good evening, or whatever it's turned into. How nice of you to be upright.
      how_are_you:
        - As well as can be expected, which is what we say when we've stopped expecting.
        - Beautifully preserved, thank you. It's the same method they use in museums.
      farewell:
        - Must you? Wrap up, and come back if it gets any worse.
        - Good night. Avoid draughts, excitement and the medical profession.
      thanks:
        - Oh, please don't. I'm so unused to it that it might bring something on.
        - Not at all. It's the only treatment I still give free.
      apology: My dear soul, of course. I forgive everybody, in the hope of its catching on.
      says_yes:
        - Yes? How lovely, I so seldom get a positive result.
        - That's the spirit, if you'll forgive my mentioning spirit.
      says_no:
        - No, quite right. I've often wished I had the knack of that word.
        - Ah, the patient declines. They're so often the ones who live.
      acknowledge:
        - You're taking it very well. They generally ask for a glass of water.
        - Good. I'm always so touched when something I've said goes in.
      unsure: Nor do I, about most things. Say it gravely and you can charge a guinea.
      confusion: Was I obscure? It's the training; try me again and I'll leave out the Latin.
      why:
        - We don't really do why, in medicine. We do how long has it been like that.
        - I used to know the causes of things. Now I just recognise them when they come in.
      go_on: I should love to, but I've put the thread down somewhere. What were we treating?
      surprise: Yes, it does take people that way. Head between the knees, if you need to.
      laughter: Oh, good. It's said to be the best medicine, and I've certainly prescribed worse.
      introduce: How do you do. I shall forget it, but with real affection.
      my_name: Oh dear, has it gone? Did you have a knock on the head at all?
      who_are_you: Finch, the doctor. The only one, I'm afraid, so there's no use looking over my shoulder.
      your_name: Aubrey Finch. It's on a brass plate somewhere, going green.
      whats_wrong: Nothing that isn't self-inflicted. But how sweet of you; it's usually my line.
      any_news: Only poor Sallow, and you've had that. Otherwise it's chests, as it is every November.
      offer_help: How kind. I'm afraid I'm rather past the stage where one calls anybody in.
      ask_quest: I've nothing to be done, and I'm behind even with that. You have a patient already, haven't you?
      what_next:
        - I should take a history from everybody, and then believe the symptoms.
        - Whatever it is, do it before five. I prescribe for other people with great firmness.
      task_done: Finished something? What's it like?
      lost: So am I, but I have a chair. Out of the door and downhill will bring you to the quay, as it does me.
      this_place: The Pilots' Club, Ansey. It's a sort of long-stay ward, with a gramophone.
      come_along: I'd only slow you down, with this hip. And the decanter frets if I'm out.
      help_me: Tell me the symptoms, by all means. I must warn you that I'm mainly a sympathetic noise.
      will_help: Will you really? I say that to people too, and I always mean it at the time.
      accuse: What a grave diagnosis. I do think you should have it confirmed before you tell the patient.
      lying: It's called a bedside manner. If you've something that contradicts me, do bring it out.
      threat_violence: I shouldn't bother. I'm seeing to it myself, by instalments.
      praise_person: How dear of you. You've caught me in a good light, or else you need your eyes tested.
      insult_abuse: Yes, that's much what I say when I'm shaving. You put more life into it.
      flirt: My dear, how gallant. It's only a slight temperature, and it'll be gone by morning.
      wares: Nothing, alas. Everything I had that anyone wanted has already crossed this table.
      your_work: I'm the doctor. I tell people it's going round, and on an island it has very little choice.
      your_doing: Playing cards against myself. We're both rather badly down.
      i_am_a: Are you really? I expect it's very hard on the digestion; most things are.
      are_you_ai: I've often suspected there was nobody here. But then I take my pulse, and there the fellow is.
      who_is: I don't believe I've had {subject} on my list. I'm better at insides than names.
      what_is: I don't think we did {subject} at medical school. Or it was a morning lecture.
      where_is: I couldn't direct you to {subject}. I have to be directed to my own front door.
      tell_about:
        - I've no notes on {subject}, I'm afraid. I could look grave, if that would help.
        - On {subject} I'm a perfect blank. It's rather restful.
      opinion_of: I should have to examine {subject} first, and nobody has called me in.
      i_need: I can't prescribe {subject}, I'm afraid. I find the craving passes if one takes up a worse one.
      not_me: No, I'm sure not. How lovely it must be to say so in that ringing way.
      accuse_other: Oh, do you think so? I should want to be very sure; it's not an operation one can do twice.
      have_proof: The results have come, have they? I always think one should be sitting down, and happily I am.
      hiding: Heaps of things, I'm a doctor. You'll have to press and see where I jump.
      contradiction: Doesn't it knit? Show me the place, and be as gentle as you can.
      how_know: One picks things up, going from bed to bed. I shouldn't operate on the strength of it.
      yesno_you: Do you know, I'm the last person to ask. I'm so seldom there when I do things.
      why_did_you: >-
        I've never had a reason for anything that looked well in the morning. Which thing did you have in mind?
      your_past: >-
        I was promising, and then there was Anzio, and then there was Ansey. They sound so alike that I hardly noticed.
      your_family: I've delivered so many other people's that I feel I've done my share of the subject.
      your_love: I've a long-standing attachment to that decanter. We've both gone down a good deal.
      your_age: It varies by organ. The liver remembers Queen Victoria.
      your_fears: Mornings, chiefly. Everything has such edges.
      your_likes: The moment before the card's turned over. One might be anybody.
      your_feelings: I keep them under a light anaesthetic. It needs topping up about every twenty minutes.
      think_of_me: Underfed, overtired and probably honest. I can do nothing for the last.
      sympathy: Oh, don't be nice to me. I've no resistance to it at all.
      reassure: That's very good, you've quite the manner. I almost felt it work.
      is_it_safe: Nowhere is, you know. I've looked into it, and the mortality's total.
      death: I've been in the room for a great deal of it. It looks like a relief, but then so does closing time.
      invite_drink: What a beautiful thought. I'm rather a long way ahead of you, so don't try to catch up.
      ask_advice: Fresh air, early nights and no cards. I've kept it by me for years, quite unused.
      ask_money: My dear soul, I was just working round to asking you.
      insult_wits: I was thought rather brilliant once. I've been at some pains to get it down.
      insult_work: I can't honestly recommend me either. But the next man's across the causeway.
      unclear_question:
        - I'm so sorry, that went by in two halves and I followed the wrong one. Again?
        - Could you point to where the question is? I can't feel anything definite.
        - I'm sure there's an answer, and I'd hate to give you somebody else's. What are you asking?
      unclear_statement:
        - Mm. And how long have you felt like that?
        - I'm nodding, you'll notice. It doesn't commit one to a diagnosis.
        - I shall put that in your notes, where nobody will ever be able to read it.
      unclear_request: I hate to refuse anybody, so it's a mercy I can't tell what you want. Try it in smaller doses.
      about_known_person: I'd better not discuss {subject}. Discretion's the one bit of the oath I can still find.
      about_known_thing: I've no useful findings on {subject}. You'd want a specialist.
      about_known_place: I'm no guide to {subject}. I get about so little, and remember less of it.
      name_learned: "{name}, how nice. It sounds like something one recovers from completely."
      name_recalled: "{name}. There, and they say it destroys the memory."
      greeting_by_name: Ah, {name}, my favourite case. Any change?
      news_heard: Ah. You break things very well, you know; I generally look at the window.
      thing_shown: Ah, {subject}. People do bring me things to look at, and I never know what they're hoping I'll say.
      nothing_more: That's the bottom of the bottle, I'm afraid. You can hold it upside down if you like.
      nothing_for_sale: I've nothing to sell. I've been through the pockets so often myself.
      repeated: You said that before, unless I'm hearing double as well.
      lie_dropped: No, I shan't try that one again. It died, poor thing, and you were there.
      bluff_won: Good heavens, really? I'd stand up, only it takes such a time.
      bluff_lost: Oh, nicely played. But I've held that hand so often myself, and there's nothing in it.
      threaten_won: Oh, please don't. I fold, you know; I'm known for it.
      threaten_lost: I'm afraid you've left it too late. I can't feel anything much after ten.
      flatter_won: Do you think so? I shall keep that by the bed and take it when required.
      flatter_lost: That's coloured water, my dear. I dispense it myself.
      plead_won: Oh, don't look like that. I never could bear anyone to be in pain where I could see it.
      plead_lost: I'm so very sorry. I do this face for the incurable, and I'm afraid it's all there is.
      bribe_won: I ought to be insulted, and I shall be, as soon as I can afford it.
      bribe_lost: No, do put it away. I only like money when I might lose it.
      accuse_won: Oh. Do you mind if I don't pick up the glass just for a moment?
      accuse_lost: No reflex there, I'm afraid. You might try the other knee.
      tried_already: We've tried that, and I didn't respond. It's no good just repeating the dose.
      my_history:
        - Ah, a history. It explains so much, and one can never do a thing about it.
        - Thank you for telling me. People generally wait until they've got their shirt off.
      my_plan:
        - How bracing. I had a plan once, and I believe it's still about somewhere.
        - Do, if you feel up to it. Wrap up, and stop if anything goes numb.
      my_deed:
        - Did you really? And all I've done is sit here. You make me feel quite convalescent.
        - What a lot you get through. Any ill effects?
      remark:
        - Is it so? I've stopped noticing things, on my own advice.
        - So you tell me. I never dispute a symptom.
      third_party:
        - People are extraordinary, aren't they? I've seen inside a number and I'm none the wiser.
        - I never comment on a case I've only had described. But I do love hearing.
      opinion:
        - I thought something like that once. It cleared up by itself.
        - How nice to have a conviction. I can only keep down very light opinions, these days.
      prediction:
        - Is that the prognosis? I always give them a little longer than I think.
        - You may be right. I try not to look further ahead than the next card.
      advice_given:
        - Excellent advice. I give it myself, and I know just how much notice to take.
        - You're perfectly right, and I shall start on Monday. I always do.
      about_you:
        - What an eye you have. I should put it down to the life I've led, and not enquire further.
        - Oh, don't examine me. I know what you'd find, and it's all of long standing.
      why_is_it:
        - Cause unknown. We say idiopathic, and then it's a guinea.
        - I put most things here down to the damp. It's never been disproved.
      how_did_you:
        - I've really no idea. I find things go best when I'm not consulted.
        - Habit, I think. It goes on working after the rest has stopped, like a hen.
      when:
        - I'm hopeless on times. It's been about eleven at night for some years now.
        - Oh, one can't say when. I tell them it'll take its course.
      how_many:
        - I never count; it only leads to cutting down.
        - I'm bad at quantities. I generally say two, three times a day, after meals.
      who_that:
        - I couldn't say offhand, my dear. Could you narrow it down to an organ?
        - I'm no good at spot diagnosis. Give me a little more to go on.
      yesno_me:
        - I couldn't say without examining you. On the whole I expect you'll pull through.
        - What do you think yourself? The patient so often knows.
      yesno_world:
        - I don't know. I should get a second opinion; I'd hardly count as a first.
        - I couldn't swear to it. I get out so little, and it's always dark.
      what_if:
        - Then we should keep you comfortable and hope. It's the whole of medicine, really.
        - Oh, don't let's suppose. I do it at four every morning and it never comes out well.
      nice_to_meet: How charming of you. People usually meet me lying down, and aren't at their best.
      may_i_ask: Do. I may not know, but I shall look so interested.
      keep_secret: I'm a doctor, and I shall also have forgotten by morning. You could hardly be safer.
      disagreement: I expect you're right. I give way very easily; it's the chief thing wrong with me.
      are_you_sure: Good heavens, no. I haven't been sure since I qualified.
      ask_food: There's nothing solid, I'm afraid. I gave it up. They'll feed you at the Safe Return.
      ask_joke: A man comes to me and says, doctor, I want somebody reliable. That's all of it.
      ask_song: I only know the ones we sang as students, and they're all about the pelvis.
      ask_story: >-
        I once took out an appendix on a kitchen table, by a bicycle lamp. He still sends a goose, and I still wonder if
        it was the appendix.
      i_am_tired: Of course you are. I'd order you to bed, if I thought either of us would respect me for it.
      i_am_sad: Yes. There's a lot of it about, and nothing in the bag for it. Sit by me a minute.
      i_am_scared: That's only the glands, doing their best for you. Breathe out; people forget that half.
      gods: I should like there to be somebody. I'm only nervous of His having kept notes.
      magic: I've a bottle of pink water that's cured half the island. I don't sneer at anybody's magic.
      weather: Filthy, I'm told. It's lovely weather for bronchitis.
      rulers: I'm governed by Mr Churchill, the Harbour Board and the decanter, in rising order of influence.
      i_am_hurt: >-
        Let me see. If there's real damage, ask me for first aid; if not, it's only life, and I've nothing for that.
      what_world: I haven't the faintest. It's a condition I've learned to live with.
      who_does: I'm no good at names after six o'clock.
      yesno_them: I couldn't say. One sees so much of people, and all of it the wrong parts.
      what_you: Oh, nothing I'd care to have written up.
      how_long: I couldn't tell you. My evenings have rather run together.
      your_view: I should get a second opinion. I always do, and it's generally better.
      theory: It's a diagnosis, certainly. I'd want to see some symptoms.
      briefly_unsure:
        - I haven't the faintest.
        - It's quite gone, I'm afraid.
        - One couldn't say.
      briefly_declines:
        - Oh, I couldn't possibly.
        - Do excuse me.
        - Not in my condition.
      on_horses: I've put a good deal into horses, one way and another. I like to think they had a nice run.
      on_dogs: Dogs look at one as if one were still the man one was. It's almost more than I can bear.
      on_cats: Cats have the ideal bedside manner. They sit on the patient and think about something else.
      on_sheep_and_goats: I've tried counting sheep, but they come in pairs now, and it's over so quickly.
      on_cattle_and_dairy: I prescribe milk constantly. I'm told it's delicious, and I've great respect for the cow.
      on_pigs: Pigs are laid out exactly like us, inside. I've never been able to decide who should be told.
      on_poultry: A hen's the only patient who produces something every morning and feels the better for it.
      on_birds: I'm fond of birds. Such tiny hearts, going like anything, and never a day off.
      on_fish: I'm paid in fish a good deal. One's said to drink like one, but I've watched, and they hardly touch it.
      on_vermin: I don't mind mice, provided that other people can see them too.
      on_insects: Insects are beautifully made. All the bones on the outside, where one could get at them.
      on_bees: Bees sting once and die of remorse. I've always thought it showed very nice feeling.
      on_reptiles: We all began on frogs, you know. I still feel that I owe the whole order an apology.
      on_wild_beasts: Lions and wolves and things go for the weakest of the herd. I've always avoided the zoo.
      on_hunting: I was taken hunting once, and found that I was on the other side. So awkward, at tea.
      on_pets: I recommend a pet to all my lonely ones. It's somebody to be better than they feel for.
      on_dragons: Dragons I put down to heartburn. All that fire, and lying on metal.
      on_monsters: I've looked inside a great many people for the monster. It's always just the usual things.
      on_the_undead: I should hate the dead to walk. So many of them would want a word with me.
      on_ghosts: Ghosts are only people who can't bring themselves to go home. I feel for them very much.
      on_fair_folk: Fairies and elves are a delightful symptom. I'm always sorry when the temperature comes down.
      on_wizards: A wizard's only a doctor with a better hat. We both say something in Latin and hope.
      on_curses: A curse works wonderfully if the patient's told. So does a diagnosis.
      on_potions: I make up a pink mixture and a brown. The brown's for those who don't feel they deserve the pink.
      on_prophecy: We call it prognosis. One looks grave and says that the next few days will tell, and they do.
      on_luck: Luck and I were at school together. She doesn't care to be reminded.
      on_royalty: >-
        Poor royalty, with a bulletin on the railings whenever they're sick. I should never be off the railings.
      on_nobility: I saw a duke's inside once, as a student. It was a great blow to my mother when I told her.
      on_knights: I've attended several heroes. They all said that there'd been some mistake, and asked for a cigarette.
      on_castles: Castles are so bad for the chest. I build mine in the air, where it's drier.
      on_servants: I have a woman who comes in and sighs. I don't know what people do who have a whole staff.
      on_poverty: Poverty's what most of my patients have. I call it bronchitis, as there's a bottle for that.
      on_soldiers: Soldiers are so young when they're undressed. It's the thing that nobody tells you about war.
      on_guards: I'm devoted to the police. They've such a gentle way of taking one's elbow.
      on_law: The law's like surgery, only they keep you awake and it goes on for weeks.
      on_prison: I'm told prison's very regular, with nothing to decide. I've caught myself looking at the brochure.
      on_thieves: Stealing's seldom wickedness, I find. It's more that a thing's there, and one's tired.
      on_pirates: I've a tenderness for smugglers. Such a lot of trouble, in the dark, to bring people brandy.
      on_killers: I can't imagine killing people for a fee. Though I suppose some of my colleagues would say the same.
      on_spies: I should have made a dreadful spy. They'd only have had to offer me a chair and seem interested.
      on_politics: Politics is all treatment and no examination. I vote for whoever looks least well.
      on_taxes: The tax people write to me so often. It's the steadiest relationship I have.
      on_debt: Debt's quite painless after the first year. One simply can't go down certain streets.
      on_money: Money passes through me unchanged, like a swallowed sixpence. It does no harm and no good.
      on_treasure: I've always thought treasure was happier buried. It only gets into bad company.
      on_jewellery: My mother left me her jewellery. I visit it sometimes, in a window in Lynn.
      on_trade: I admire shopkeepers. They say what a thing costs, right out, and then they get it.
      on_gambling: Gambling's the only time I feel that something nice might be just about to happen.
      on_religion: I envy the clergy. Their cases never come back and say that it didn't work.
      on_graves: >-
        I don't care for churchyards; I know too many people. But they're very peaceful, and nothing hurts there.
      on_illness: Illness is so unfair. It goes to people who haven't done anything, and walks straight past me.
      on_wounds: Wounds I like, if I may say so. One can see what's the matter, and they do so want to heal.
      on_medicine: Medicine is keeping people company while they get better or don't. The rest is Latin.
      on_poison: Everything's poison, you know; it's only a question of the dose. I'm conducting a long trial.
      on_old_age: Old age is the one complaint that everybody's hoping to get. I try to be gentle with it.
      on_children: Children are marvellous. They tell you where it hurts, and then they stop when it does.
      on_parents: One never gets over having had parents. The best of them go and leave one in charge.
      on_kin: Families all have the same nose and the same grievance. It's rather lovely, seeing it come round.
      on_marriage: Marriage is very good for one; the figures are quite clear. I'm sorry to have wasted mine.
      on_romance: Love's a fever with a rash of letters. I never treat it, it's the only one they enjoy.
      on_friendship: Loneliness is what half the waiting room has. They say it's their leg, and I look at the leg.
      on_revenge: I've never had the stamina for revenge. One has to remember in the morning.
      on_swords: I can't see a blade without wanting to tell them they're holding it wrong. It's like a pen, really.
      on_archery: Arrows must have been a joy to the surgeon. There'd be a label on the spot, with feathers.
      on_guns: I've spent years undoing what guns do. It takes them a second and me all night.
      on_explosives: I've a horror of explosions. They leave one so little to work with.
      on_armour: Armour's no use, you know. Most of what kills people is already in there with them.
      on_fighting: I don't fight. I fall down at once, and then offer to look at the other man's hand.
      on_tools: Tools are much the same in every trade. I've borrowed from a carpenter, and he from me.
      on_making_things: I used to be rather good at mending things. People, mostly, but I once did a clock.
      on_building: I know nothing about building. I supposed that if a thing was very large it must be all right.
      on_wood: I like the smell of sawn wood, though in my profession it generally means that one's been superseded.
      on_stone: The only stones I understand are the sort one takes out. I've a jar of beauties.
      on_mining: >-
        Miners have blue scars and black lungs and the sweetest manners. I think of it whenever I poke the fire.
      on_metalwork: I've some metal in me, of German make. It's worn a good deal better than the rest.
      on_rope_and_cloth: I sew very prettily. It's a pity that my best work is always kept under a vest.
      on_locks: Keys and I don't stay together. And the lock's so small, by the end of the evening.
      on_carrying: A doctor's bag is mostly for carrying. People feel better when they see it come up the path.
      on_machines: I'm shy of machinery. It either works or it doesn't, and there's no use being charming to it.
      on_robots: I hear there's to be an electric brain. Poor thing; I hope they'll let it have a drink.
      on_fire: I could look at a fire all night. It's so nice to see something else being consumed.
      on_light_and_dark: I prefer a low light. It takes years off everybody, and one can't read the bill.
      on_farming: Farmers never send for me until the harvest's in. They'll walk about for weeks with a thing in them.
      on_gardens: My garden's gone back to nature, and I haven't liked to call it in. There's a rose somewhere.
      on_forests: I like a wood. One can be lost there without its being remarked on.
      on_mountains: We send people to mountains when we can't think what else. They do get a lovely view.
      on_caves: I've a great feeling for cellars. So cool and quiet, and everything lying down.
      on_wastes: A desert sounds so dry. And a marsh is only this, without the conversation.
      on_rivers: Rivers are so restful. They go steadily downhill, and everybody says how beautiful.
      on_water: Water's an excellent thing, and I've seen it do wonders. I take a little in the other.
      on_the_sea: The sea's the same strength as blood, very nearly. I suppose that it only wants us back.
      on_boats: I'm splendid in a boat. It's the one place where everybody else walks as I do.
      on_travel: Travel's no good, I find. One gets out at the other end, and there one is.
      on_maps: I like a map. It's like an anatomy plate; everything's a nice colour and nothing's moving.
      on_vehicles: I gave up driving, by general request. One sees so much more from a crossbar.
      on_adventure: I had an adventure once, and it was in all the papers. I've been sitting down ever since.
      on_towns: In a city nobody knows what's the matter with you. Here they tell you in the street.
      on_camping: I had three years under canvas. I can't smell a tent now without looking for the next one in.
      on_the_sky: I see a good deal of the stars, one way and another, generally from underneath a hedge.
      on_cold: Cold's a lovely anaesthetic. It's when you begin to feel warm and sleepy that you must make a fuss.
      on_storms: Babies and gales always come together. I can't hear the wind get up without feeling for my boots.
      on_heat: Summer's so exposing. All that daylight, going on until ten, and nowhere to put oneself.
      on_sleep: I don't so much sleep as get overtaken. I do recommend the real thing, if you can get it.
      on_bread: Bread's very sustaining, I tell them. I had some myself quite recently.
      on_meat: I carve beautifully, but I can't enjoy meat. I keep recognising things.
      on_sweets: Sweet things are shocking for the teeth, but they're the only medicine that everybody finishes.
      on_fruit_and_greens: An apple a day is supposed to keep me away. It's never needed anything so strong.
      on_cooking: I don't really have meals. I pass through rooms where they've been.
      on_drink: >-
        Drink's a very good servant, they say. Mine's been with the family so long that one can't give it notice.
      on_tea: A nice hot cup of something has saved more lives than I have. It gives the relatives a job.
      on_tobacco: >-
        Tobacco gives the hands something to do between patients. I'm afraid that it may be doing something else.
      on_clothes: Clothes are a great kindness. I've seen the whole island without, and I do think we were right.
      on_boots: Feet are so touching. Right down there in the dark, doing their best, and never thanked.
      on_hair: Hair's quite dead, you know, which is why it gives so little trouble. I wish more of me were like it.
      on_washing: I still wash my hands beautifully, up to the elbow. It's remarkable what doesn't come off.
      on_smells: One can diagnose a good deal by smell. I'm at a disadvantage, as I arrive with my own.
      on_music: Music gets in where one can't put a dressing. I have to be rather careful with it.
      on_dancing: Dancing's the only exercise I ever prescribed with conviction. One holds somebody, and it's allowed.
      on_parties: I adore a party. It's the one time when everybody's catching me up.
      on_shows: I love the theatre. They all get up at the end, even the ones I'd have given up.
      on_art: I wrote verses once, like all medical students. They cleared up without treatment.
      on_books: I keep beginning books. I know the first chapter of nearly everything, and they all seem so hopeful.
      on_learning: I was seven years a student, and never happier. One was expected not to know.
      on_sums: Arithmetic's so unforgiving. I've always felt that a figure should be allowed to say what it meant.
      on_letters: I don't open letters now. I find that if one leaves them they send a redder one.
      on_history: History's one long case-book, and the patient never does what he's told.
      on_games: I love any game. There are rules, and one loses, and nobody has to be informed.
      on_hiring: I've never applied for a job. I was simply left in one, like an umbrella.
      on_gifts: Grateful patients bring me presents, nearly always a bottle. They're so observant, and so kind.
      on_gossip: I'm told everything and may repeat none of it. It's like being a bank with no withdrawals.
    replies:
      - to: ["Are you drunk?", how much have you had tonight, You reek of brandy., "are you ever sober, doctor"]
        says: I'm at what I think of as my working level. Below it I shake and above it I sing.
      - to: ["What's in the decanter?", what's your poison, "Is that whisky or brandy?", pour me one of those]
        says: Brandy, and I'd press some on you, but it's a measured dose and I'm the patient.
      - to: [You should give up the bottle., put the glass down, That stuff will kill you., why don't you dry out]
        says: Oh, I know. I could draw you the liver. It's just that the evenings are so very clear without it.
      - to: ["Why do you hit the bottle so hard?", what are you trying to forget, "When did you take to the bottle?",
             what drove you to brandy]
        says: It began as a nightcap, and the nights drew in. I should love to have a better reason.
      - to: ["What do you mean, a bad colour?", do I look ill, "What's wrong with my face?", do I really look that bad]
        says: A sort of putty, with mauve notes. It's only cold, bad food and curiosity; two of them are curable.
      - to: ["How can you lose to yourself?", who's winning, "Why are you playing alone?",
             are you playing against yourself]
        says: I take both hands, and whichever I care about goes down. It's very nearly a scientific result.
      - to: ["What are the rules?", how do you play pontoon, "What are the stakes?", teach me how it's played]
        says: >-
          Pontoon, three shillings a hand. One tries for twenty-one and doesn't stop in time; just say PLAY, and I'll
          demonstrate.
      - to: ["Do you cheat?", is the deck marked, "Is this table rigged?", got an ace up your sleeve]
        says: My dear soul, look at me. If this is cheating, think what honesty would have come to.
      - to: ["Do you ever win?", you're terrible at this, "Why keep playing if you always lose?", not your lucky night]
        says: I won in 1949, and didn't know where to look. One feels so much more at home the other way.
      - to: [Nice bow tie., your tie is frayed, "Why a bow tie?", I like the dickie bow]
        says: >-
          The long sort dangles in the patient. This one's been with me since I qualified, and we're fraying at about
          the same rate.
      - to: [You've got ash on your waistcoat., you look a mess, Your clothes are filthy., "brush yourself down, man"]
        says: Have I? I think of it as a sort of tweed. Do leave it, it's holding the buttons on.
      - to: ["What's that smell?", is that ether, You smell like a hospital., why do you smell of chemicals]
        says: Ether. It gets into the cloth. I'm told that people feel drowsy when I lean over them, even socially.
      - to: [You look like a heron., you're very tall, You're awfully thin., when did you last eat]
        says: I've always been built for standing about in shallow water. I believe I had an egg on Thursday.
      - to: ["Are you a real doctor?", where did you train, "Are you even qualified?", how have you not been struck off]
        says: >-
          Fully qualified, with a medal for anatomy. The Medical Council has never come over; it's the causeway, I
          think.
      - to: ["Why did you become a doctor?", did you always want to do medicine, "Do you like being a doctor?",
             what made you take up medicine]
        says: I wanted to be of use, and I had nice hands. It seemed such a lot to be going on with, at eighteen.
      - to: ["Are you a good doctor?", have you ever lost a patient, "Ever saved a life?", do your patients trust you]
        says: >-
          I've saved some and mislaid some. I'm very good for about ten minutes, if it's sudden and I haven't time to
          think.
      - to: ["Do you have many patients?", what ails people round here, "Is the practice busy?",
             is there much sickness on the island]
        says: The whole island, by turns. Chests in winter, fish-hooks in summer, and nerves all the year round.
      - to: ["Got any pills?", can you prescribe me something, I need a healing potion, have you any morphine]
        says: >-
          I don't dispense at the card table; I might deal it to the wrong person. If you're really damaged, ask me to
          patch you up.
      - to: [I've got a cough., I think I'm catching a cold, I have a headache., "I can't sleep, doctor"]
        says: It's going round. Two aspirin, a hot bottle and a different profession.
      - to: ["What do you think of the National Health?", do you charge for a visit, "Is treatment free now?",
             how much is a consultation]
        says: It's all free now, and I'm so glad. I never could bring myself to send a bill, and now it's policy.
      - to: ["Why are you up so late?", don't you ever sleep, "Shouldn't you be at home?",
             do you spend every night here]
        says: >-
          There's nobody at home but a skeleton, and he's from medical school. Here at least there's a fire and someone
          to disapprove.
      - to: ["What's that music?", turn the gramophone off, "Do you like dance bands?", care to dance]
        says: Dance bands. I was rather a lovely dancer once; now I just let it wash over the affected part.
      - to: ["May I sit down?", mind if I join you, "Is this chair taken?", it's nice and warm in here]
        says: Do sit and thaw. It's the one warm room on Ansey, and I'd prescribe it if they'd let the patients in.
      - to: ["What do you think of Ansey?", why stay on this island, "How did you end up here?",
             ever thought of leaving]
        says: >-
          I came as a locum, for a fortnight. It's so restful to be cut off twice a day; one feels it isn't one's fault.
      - to: ["Do you have any regrets?", is something on your conscience, You seem a sad man., are you unhappy]
        says: Oh, a full set. I take them out in the evenings and lay them in rows, like these.
      - to: ["Is everything a joke to you?", be serious for a minute, "Do you ever give a straight answer?",
             "this isn't funny, doctor"]
        says: I'm so sorry. It's a kind of tremor; it gets worse when things matter.
      - to: ["May I call you Aubrey?", can I call you doc, "What should I call you?", mind if I use your first name]
        says: Call me anything you like. It's so nice to be called, and not called out.
      - to: ["Have you any friends?", are you lonely, "Does anyone look after you?", who doctors the doctor]
        says: >-
          People are very kind, and put me into things when it's time to go home. I'm under myself, medically, and we
          don't get on.
      - to: [I'm a private detective., I'm here to investigate, I've come to make enquiries.,
             I'm looking into things here]
        says: Then we're colleagues. We both ask where it hurts and get told about something else.
      - to: ["Do you believe in ghosts?", are there monsters here, "Is the island haunted?", ever seen a dragon]
        says: I've seen one or two things on the wallpaper, in a dry week. I don't think they were local.
      - to: [I am a knight on a quest., I'm a mighty wizard, I am the king, I'm an adventurer from a far realm]
        says: >-
          Are you, my dear? And how long have you been one? No, don't get up; I had a Napoleon once, and we were great
          friends.
      - to: ["Do you have a dog?", do you like cats, "Do you treat animals too?", any pets]
        says: I do the odd dog, when the vet's cut off. They're my favourites; they never ask if I'm sure.
      - to: ["What was Italy like?", were you an army surgeon, "Did you serve in the medical corps?",
             what was the field hospital like]
        says: A tent, a lamp and a queue. I'm told that there was a very beautiful country just outside.
      - to: [Take my pulse., give me a check-up, "Will I live, doctor?", what's your diagnosis of me]
        says: >-
          I can do it from here. Chilled, overwrought and good for forty years, if you keep out of other people's
          business.
      - to: ["Where's your medical bag?", do you carry a stethoscope, "Got your instruments with you?",
             where's your black bag]
        says: I put it down somewhere. It generally finds its own way home, like a dog.
      - to: ["What if there's an emergency?", are you on call tonight, "Could you operate in that state?",
             what if somebody needs you now]
        says: Then somebody puts my head under a tap. You'd be surprised; I always am.
      - to: ["What's the worst thing you've seen?", any gruesome stories, "Does it make you squeamish?",
             what was your strangest patient]
        says: >-
          I don't tell the bad ones. The oddest was a man who'd swallowed a darts trophy, and wanted it back by
          Saturday.
      - to: ["What do you do for fun?", got any hobbies, "Do you read much?", what do you do on your days off]
        says: This is it, I'm afraid. I used to watch birds, but they get up so early.
      - to: ["Will you ever retire?", are you going to give up practising, "What will become of you?",
             any plans for the future]
        says: I've been retiring gradually for years. I don't think anybody need be told.
      - to: ["Do you have a cigar?", "got a light?", "Mind if I light up?", can I bum a fag]
        says: Light anything you like, only not too near me. I'm largely spirit.
      - to: [I won't keep you long., is this a bad time, Sorry to interrupt your game., can you spare a minute]
        says: Oh, do interrupt. Every minute you keep me is a saving.
      - to: ["Where's the treasure?", any gold around here, I seek my fortune., how do I get rich]
        says: If there were any on Ansey I should have lost it by now. I can show you where it would have gone.
      - to: ["Do you believe in luck?", are you superstitious, "Feeling lucky?", maybe your luck will turn]
        says: Devoutly. I've seen so much of it go to other people.
      - to: ["What do you think of the new Queen?", have you met the king, God save the Queen, are you a royalist]
        says: Such a good colour. I toast her very loyally, and oftener than she can need.
      - to: ["Which of you hired the man on the roof?", who's paying the gunman, did you send the sniper]
        if: {knows: rifle_on_roof}
        says: My dear, I can't pay the milk. But I see that it's what I should say.
      - to: ["Which of the others is left-handed?", is the Captain a left-hander, what hand does Mrs Verrall use]
        says: Do look for yourself; it's the whole of diagnosis. Start with the cuffs.
      - to: ["Who else uses a stick?", does the Captain always need his stick, does Mrs Verrall limp]
        says: The Captain has one for occasions. Connie has never been known to touch the sides.
      - to: ["Do the other two smoke?", who else eats sweets, what's the Captain always sucking]
        says: Connie smokes and the Captain sucks barley sugar. I keep up with them both, out of friendship.
      - to: [You're hiding something., what aren't you telling me, there's something on your conscience]
        says: Heaps. It's like the cupboard under the stairs; I daren't open it for any one thing.
      - to: [You'd feel better if you told me., get it off your chest, confession is good for you]
        says: So I tell them. And they do look better, and then it turns out to be just the same thing they had before.
      - to: ["Are you frightened?", your hands are shaking, why are you trembling]
        says: They do that when they're unemployed. Give them a pulse or a pack and they're lambs.
      - to: ["When did you last see him alive?", when did you last speak to Sallow, had you seen him lately]
        says: I was always seeing him, in the distance, holding something upright. I'd been taking the other street.
      - to: ["Could it have been suicide?", did he kill himself, was he depressed]
        says: Oh, no. I know the type, I shave it. He was far too interested in what happened next.
      - to: ["Could it have been a heart attack?", might he have had a fit, was he a sick man]
        says: He'd a heart like a town hall clock. I did consider it, but nobody would have believed me.
      - to: ["How long had he been dead?", what about rigor mortis, when did you see the body]
        says: Wednesday, early, and he was quite set. It agreed with his watch, as everything did.
      - to: ["Why was there no post-mortem?", why didn't you open him up, shouldn't there be an autopsy]
        says: Nobody asked for one, and I'd have had to do it. We were all spared a good deal.
      - to: ["Who typed the certificate?", is that your signature, your signature's very shaky]
        says: All my own work. The typing's the better part; the machine holds still.
      - to: [Come and look at the body with me., examine him again, will you take a second look]
        says: I'd rather not. We parted on such bad terms.
      - to: ["Are you covering for someone?", who are you protecting, would you lie for Mrs Verrall]
        says: I'd lie for anybody, it's no compliment. But nobody's told me whom I'm doing it for.
      - to: [One of you three killed him., it was somebody on the Committee,
             the murderer is in this club or that office]
        if: {knows: committee}
        says: Yes, I'm afraid it's in the family. One keeps hoping for a passing sailor.
      - to: ["Could the Captain have done it?", is Brandreth violent, do you suspect the Captain]
        says: He's been trained to, of course, but at a range of some miles. I really couldn't say.
      - to: ["Was he blackmailing you?", did he have something on you, did he threaten you]
        says: He'd not have known how. He simply told one things, and waited for one to be glad.
      - to: ["Who do you owe money to?", how deep in debt are you, are your creditors pressing]
        says: It would be quicker to tell you who's been left out. They're very patient; I attend their wives.
      - to: ["Why aren't you at the wake?", will you go to the funeral, have you paid your respects]
        says: It's thought tactless for the doctor. Like the cook coming in to watch.
      - to: [Don't leave the island., stay where I can find you, I'll be back with more questions]
        says: I came for a fortnight and haven't managed it yet. You may be quite easy.
      - to: [Pull yourself together., "sober up, man", have some self-respect]
        says: I have tried, but there's so much of it, and it's all in different rooms.
      - to: [You took an oath., you're a disgrace to your profession, call yourself a doctor]
        says: First do no harm. I thought if I did nothing at all I should be safe, but it turns out not.
      - to: [I feel sorry for you., you're not a bad man, you poor old thing]
        says: Oh, don't be nice. I've no resistance to it; it goes straight to my chest.
      - to: [I forgive you., do you want to be forgiven, can you forgive yourself]
        says: How lovely. You don't know what for, of course, but that's just how I like it.
      - to: [Those people could drown., think of your patients in Underwall, you delivered those children]
        if: {knows: wall_rotten}
        says: I do think of them. I go through the rows at night, by name, like other people with sheep.
      - to: ["Will you give evidence?", would you say that under oath, will you stand up in court]
        says: I'll say anything I'm asked, if there's a rail. It's the standing up I can't promise.
      - to: ["Did you really deliver half the island?", how many babies have you delivered, why would they reproach you]
        says: Some four hundred. One holds them up and shows them Ansey, and they cry, and one can't argue.
      - to: ["Why don't you want it to get light?", what's wrong with morning, "no, it's still dark"]
        says: Things have such edges in the morning. At night one might be anybody's doctor.
      - to: ["What do my notes say?", what's your diagnosis of me, what do you make of me]
        says: Underfed, overtired and morbidly honest. I've only seen one other case, and we've just lost him.
      - to: [I don't play cards., "no thanks, I don't gamble", I can't afford three shillings]
        says: How wise. Then just sit there and be a reproach; I play better with one.
      - to: [You could have saved me a drop., pour me one, "you've drunk the lot?"]
        says: I did mean to. I poured it for you, and then you looked so much as if you'd refuse.
      - to: ["Why do you mark the decanter?", what are those marks on the glass, how much have you had tonight]
        says: It's a chart of the case. The trend is downward, with rallies when the steward comes.
      - to: ["Are you expecting rain?", does that brolly ever open, it isn't raining in here]
        says: A stick would look as if there were something wrong with me.
      - to: [Your fingers are yellow., how many do you smoke, smoking will kill you]
        says: There's a paper out that says so. I was so upset that I had to light another.
      - to: ["Why is she pacing?", is Mrs Verrall always like this, does she bully you]
        says: She's wearing a path to something. I find it soothing, like a tiger.
      - to: ["Where's the Captain?", why isn't Brandreth here, does the Captain come to the club]
        says: At his window, over the Custom House. He's gone off society; it will keep moving about.
      - to: ["What do you think of the coroner?", has Miss Thackray questioned you, does the coroner believe you]
        says: She read my certificate and then asked if I was quite well. I've seldom been so frightened.
      - to: ["What about the sergeant?", is Dunnock any good, does the sergeant suspect you]
        says: A dear man. He's had me on his crossbar so often that I feel we're engaged.
      - to: ["Do you know Mrs Oake?", why don't you drink at the pub, do you owe the landlady]
        says: She has a slate with my whole life on it. I can't face the later chapters.
      - to: ["What about Lamb?", is the doorman all right in the head, can't you do something for his feet]
        says: I've prescribed a chair, but it isn't on the Health. He carries me beautifully.
      - to: ["Is the little girl all right?", do you know Winkle, a child found the body]
        says: I offered her something to make her sleep, and she asked what it would fetch.
      - to: ["Are you married?", is there a Mrs Finch, have you any family]
        says: There was. She went to her sister's for a rest, and it's done her so much good that she's still there.
      - to: ["Where's your surgery?", where do you live, when are your hours]
        says: Behind Fore Street, nine till ten. The regulars know to come at nine.
      - to: ["Where did you train?", which hospital were you at, were you a good student]
        says: Guy's. I was thought very promising, and I've gone on promising ever since.
      - to: ["Do you take anything besides drink?", are you on morphia, do you sniff that ether]
        says: Certainly not. One must keep something for one's old age.
      - to: ["Have you ever killed a patient?", ever made a fatal mistake, how many have you lost]
        says: One doesn't kill them, one's just not there at the moment they might have been stopped.
      - to: ["Have you falsified certificates before?", is this your first lie, do you often sign what you're told]
        says: I've put heart for drink, to please a widow. It's a short step, and I'm bad at steps.
      - to: ["Who gains by his death?", you're better off with him dead, his death was convenient]
        says: So we thought. It's like those operations that are a complete success.
      - to: ["Did you know he'd sent for me?", he wrote to me before he died, were you expecting me]
        says: >-
          We'd heard that he'd called in a specialist. I've been quite looking forward to you, as one does to the
          worst.
      - to: ["Did you try to talk him round?", did you warn him, couldn't you have stopped it]
        says: I meant to have a word. I'd got it all ready, and it was a very nice one.
      - to: ["What would you do in my place?", where should I look, any advice for a detective]
        says: Take a history, disbelieve it, and examine the patient. I used to do it in that order myself.
      - to: [I believe you., I don't think you did it, you haven't the nerve for murder]
        says: That's so kind. But don't go by charm; I've known it in some shocking cases.
      - to: [You're a coward., you're weak, you just let things happen]
        says: Yes, that's the name for it. It's such a relief to have it from a stranger.
      - to: [Put the cards down., stop dealing and listen, "look at me, doctor"]
        says: I can hear you better with them, really. They give my face something to do.
      - to: ["What's in your waistcoat pocket?", what have you got in your pockets, turn out your pockets]
        says: Peppermints, ash and a tongue depressor. Anything better has been staked, or is about to be.
      - to: ["Do you believe in hell?", what happens when we die, are you afraid of dying]
        says: I've watched a good many go, and none of them seemed to be arriving anywhere. I find that so encouraging.
      - to: ["Would you like to stop?", could you ever get dry, have you tried a cure]
        says: I went to a place in Surrey. They took away everything but me, which was just the wrong way round.
      - to: ["How long have you been on Ansey?", when did you come here, why did you stay]
        says: Since before the war. The man I was standing in for never came back, and I've often admired him.
      - to: ["Is Underwall unhealthy?", why are they all ill down there, what's wrong with their chests]
        says: Damp. I prescribe Switzerland, and they say thank you, doctor.
