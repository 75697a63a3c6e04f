# What Mr Corbel says when no topic answers. Every line is public.
banks:
  corbel:
    voice: gentle
    lines:
      greeting:
        - Good day to you. Do say if I'm in your light.
        - Oh, hello. How very civil of you to look up.
      how_are_you:
        - if: {flag: corbel_home}
          text: Very well indeed, thank you. I keep noticing it.
        - if: {not: {flag: corbel_home}}
          text: A little weathered, thank you. One doesn't like to complain, it echoes so.
        - It's so kind of you to ask. Much the same size, thank you.
      farewell:
        - Goodbye. It was good of you to spare the time, when you have so much less of it.
        - Do go carefully. I shan't wave, it causes a draught.
      thanks:
        - Oh, please don't. I'm sure I was only in the way in a useful direction.
        - Not at all. I shall keep that by me, and take it out in the evenings.
      apology: Oh, no, please, I'm sorry. I'm afraid I generally get there first.
      says_yes:
        - Oh, good. I do like it when things are agreed to.
        - Thank you. A yes is such a well-built little word.
      says_no:
        - No, of course not. I hope I didn't seem to loom.
        - Quite so. I'm sure you know best, being nearer to things.
      acknowledge:
        - You're very quick. It takes me until about the following spring.
        - Thank you for listening. I know it's a long way for the words to come down.
      unsure: Please don't hurry on my account. I take most of a winter over a decision, myself.
      confusion: I'm so sorry. I speak so slowly that the beginning has often gone before the end arrives.
      why: I've never liked to ask why. It seemed like checking up on people.
      go_on: I'm afraid of going on, you know. Do ask me something particular, and then it won't be my fault.
      surprise: Oh dear, have I startled you? I do try to happen gradually.
      laughter: What a pleasant sound. I don't, myself, on account of the masonry.
      introduce: How do you do. It's a very nice name, and so easily carried.
      my_name: I shouldn't like to get it wrong. A name's such a personal thing to drop.
      who_are_you: Corbel is the name. A troll, I'm afraid, but a quiet one.
      your_name: Corbel. It's a piece that sticks out of a wall and holds things up, and I've tried to deserve it.
      whats_wrong:
        - if: {flag: corbel_home}
          text: Nothing at all, thank you. My face takes some years to catch up.
        - if: {knows: troll_abolished, not: {flag: corbel_home}}
          text: It's being abolished, chiefly. One feels it in the evenings.
        - Oh, you mustn't trouble about me. It's only a sort of subsidence.
      any_news:
        - if: {flag: corbel_home}
          text: I'm home, and the kettle's been on. I don't suppose it will get into the histories.
        - I'm rather behind, I'm afraid. I've not been getting about.
      offer_help: How very good of you. I hardly like to be helped, there's such a lot of me to do.
      ask_quest: Oh, I couldn't set anybody a task. I should only follow you about, apologising.
      what_next: I should ask somebody in authority. I always have; it saves one from having ideas.
      task_done: Have you really? I do admire people who finish things in the same century.
      lost: Oh, you poor thing. Go back the way you came, one stone at a time; it's all Much Dripping in the end.
      this_place:
        - if: {at: spring}
          text: This is the underneath of Cheese Hill. I'm sorry not to have tidied.
        - if: {at: supper}
          text: It's the town Supper. I'm trying to keep my elbows in.
        - if: {at: [bridge, under_bridge]}
          text: >-
            This is Dripping Bridge, just south of the town. Two hundred years I've known it, and never a cross word.
      come_along: It's a kind thought, but I'd better not. I'm no good on outings, I get taken for scenery.
      help_me: Do tell me about it. I can't answer for being useful, but I'm very steady to talk at.
      will_help: You're very good. Please don't strain anything on my account.
      accuse: Oh dear, was it me? I do try to look before I put myself anywhere.
      lying: I may be mistaken, I often am. But I shouldn't know how to tell a lie, I'd never get it round the corners.
      threat_violence: Oh, I wish you wouldn't. People do hurt their hands so.
      praise_person: Oh, my. You'll bring my lichen out.
      insult_abuse:
        - I expect you're right. I'm sorry you've had to be the one to say it.
        - I shall think that over. It may be some time before it gets all the way in.
      flirt: Oh, goodness. I'm much obliged, but I'm mostly granite, and I shouldn't like you to find out gradually.
      wares: I've nothing to sell, I'm afraid. I never could get used to taking people's pennies.
      your_work:
        - if: {flag: corbel_home}
          text: I look after Dripping Bridge. It's mostly being underneath, in a responsible way.
        - if: {not: {flag: corbel_home}}
          text: I was in bridges. Just the one, really, for two hundred years.
      your_doing:
        - if: {at: spring}
          text: Sitting, and trying not to be a nuisance. I hope I'm doing it properly.
        - if: {flag: corbel_home}
          text: Just being here, thank you. I find it takes up the whole day very nicely.
        - if: {at: bridge, not: {flag: corbel_home}}
          text: Standing near my bridge. Not too near, I hope.
      i_am_a: Are you indeed? It must be a great comfort to be able to say so.
      are_you_ai: I've had my doubts about existing, I confess. But I do seem to leave a dent.
      who_is: I don't believe I've had the pleasure of {subject}. I know most people only by their footsteps.
      what_is: I'm afraid I don't know about {subject}. My education was mainly arches.
      where_is:
        - I'm so sorry, I can't direct you to {subject}. I only ever knew over and under.
        - I wish I could point you to {subject}. Though people do duck so, when I point.
      tell_about:
        - I know nothing of {subject}, I'm ashamed to say. Two hundred years, and so little reading.
        - I should love to oblige you about {subject}, but nothing of the kind ever came over my bridge.
      opinion_of: I'm not acquainted with {subject}, so I shall think the best, if nobody minds.
      i_need: I do wish I had {subject} for you. I've only the hat, and you could live in that.
      have_you_seen: I haven't seen {subject}, I'm afraid. I do hope I haven't sat on anything.
      heard_of: No, word of {subject} never reached me. People lower their voices, going over a troll.
      do_you_have: I don't think I have {subject}. Small things do get into my waistcoat, but I'd have heard.
      looking_for: I do hope you find {subject}. I'm no help, but I can be worried for you.
      is_dangerous: I couldn't say about {subject}. People have asked the same about me, so I don't like to guess.
      what_happened_to: I've had no news of {subject}. Nothing structural, I hope.
      how_get: I don't know how one comes by {subject}. I expect there's a form.
      i_like: How nice that you care for {subject}. I feel the same about good pointing.
      your_past: Two hundred years under the one bridge. It doesn't make much of a story, but it was very well drained.
      your_family: We're an old family, mostly in viaducts. We don't visit, but we bear one another in mind.
      your_love: I never married. One's so tied, with a bridge.
      your_age: I'm past two hundred, and I'm told it hardly shows, except on the north side.
      your_likes: >-
        Cocoa, a rock cake and a quiet game of draughts. And I do a little needlework, with the larger needles.
      your_fears: Being a nuisance. And treading on something that was looking forward to its day.
      your_feelings:
        - if: {flag: corbel_home}
          text: Happy, I think. It's a warm feeling, a long way down, like a kettle in a cellar.
        - if: {not: {flag: corbel_home}}
          text: Rather heavy, thank you. More so than usual, I mean.
      your_skills: >-
        I can hold things up, and keep still, and make cocoa. I'm rather strong, but I try not to let it come out.
      think_of_me: I think it's very good of you to talk to me at all. It must be such a strain on the neck.
      my_grief: Oh, I am so very sorry. It's like a stone gone from an arch; everything else has to lean differently.
      i_am_sad: Oh dear. You may lean on me, if it would help; it's what I'm shaped for.
      i_am_tired: Do rest. You all go about so fast, on such thin legs.
      i_am_scared: I hope it isn't me. If it's anything else, you're welcome to stand behind me.
      i_am_hurt: Oh, do sit down. You're all so soft, I never know how you dare go out.
      boast: How splendid. I'm only large, myself, and I can't take the credit.
      my_plan: I do hope it goes well. You'll make sure it's allowed, won't you?
      reassure: That's very comforting. I shall try to believe it, a bit at a time.
      sympathy: You're very kind. Do stand back a little, I may run at the joints.
      ask_advice: Look after your footings, and let the other person go first. It has seen me through two centuries.
      ask_joke: I did hear one go over the bridge once, but they'd reached the other side before the end.
      ask_song: I'd better not. The last time, some of it came down on people.
      ask_story: There's one about three goats, but I find it very upsetting. Nobody asks why he was shouting.
      ask_money: I'm so sorry, I've none. Coins go down between my fingers, and that's the last one hears.
      rulers: The Reeve and the council. I've always done just as they said, and I'm sure they mean it for the best.
      animals: I'm fond of them all. Things nest in me, if I sit too long, and then I don't like to get up.
      death: With us it's more a matter of slowing down until somebody puts a gate in one. I don't think it hurts.
      yesno_you: I should have to go back through two hundred years to be sure. Could you call again?
      yesno_me: Oh, I shouldn't like to say. You might act on it, and then I'd be responsible.
      yesno_world: I really couldn't swear to it. One sees so little but the undersides of things.
      why_did_you: I expect I thought it would be the least trouble. It's my only reason for anything.
      what_if: Oh dear. I should apologise, I expect, and then see what else was needed.
      my_history:
        - Thank you for telling me. You all fit such a lot in, and with so little room to keep it.
        - How interesting. I generally only get the middle of people's lives, as they go over.
      my_deed:
        - Did you indeed? And all in the one day; I should have had to spread it over a reign.
        - How you do get about. I hope you sat down afterwards.
      remark:
        - Do you say so? I do hope it isn't owing to me.
        - I shall have to think about that. I should have a view by about Easter.
      third_party:
        - I'm sure they have their reasons. Most people are carrying more than shows from underneath.
        - Is that so? I don't like to judge, I've only ever seen people's soles.
      opinion:
        - That sounds as if it would bear weight. I should like to lean on it for a year or two, and let you know.
        - I expect that's so. I've never had many views, living where I did.
      prediction:
        - Do you think I shall? Things do happen to me, but so slowly that I generally miss them.
        - It's good of you to look ahead for me. I'd only thought as far as more lichen.
      advice_given:
        - I'm sure you're right, and it's good of you to take an interest. I should want to be certain it was allowed.
        - Thank you, I'll think it over. Please don't wait, people have been known to marry in the interval.
      about_you:
        - I'm afraid so. There's such a lot of me that most things are true of some part.
        - How kind of you to notice. I hope it isn't inconvenient.
      why_is_it:
        - I've always supposed that somebody had decided it, and that they knew best.
        - I couldn't tell you the reason. Things settle, you know, and then one doesn't like to disturb them.
      how_did_you:
        - A little at a time, and saying excuse me. It's the only way I know.
        - Very slowly, and looking behind me first. I'm afraid there's no more art to it than that.
      when:
        - I'm so poor at when. It all seems to me to be lately.
        - I couldn't give you the day. My watch only does centuries with any confidence.
      how_many:
        - I'm afraid I couldn't say. I count on my fingers, and it alarms people.
        - I'm no judge of amounts. Nearly everything seems to me rather small and rather few.
      who_that:
        - I'm so sorry, which do you mean? I daren't turn round to look, in case of knocking something.
        - If it was a sort of rumble, that was me, and I beg your pardon. Otherwise you'd have to say which.
      nice_to_meet: The pleasure's mine. I'd shake hands, but I like you to have two.
      returning: You've come again. How nice; I'd kept your place.
      i_am_fine: I'm so glad. It always seems such an achievement, in anybody so breakable.
      blessing: How very kind. And may your footings never shift.
      attention: Yes, I'm attending. It takes a moment to reach the face.
      may_i_ask: Please do. I can't promise to know, but I shall be glad to have been asked.
      keep_secret: It will be quite safe. It's very like telling a wall.
      agreement: Oh, I'm glad. It's so much steadier with two holding it up.
      disagreement: Then I expect I'm wrong. I'm sorry to have been so large about it.
      are_you_sure: I believe so. But I shouldn't like to be sure at anybody.
      never_mind: Of course. I'll put it down gently where it was.
      your_home: Under Dripping Bridge is the only address I've ever had. There's an armchair, and the river handy.
      your_wishes: Only to be of some use, and not in the way. It's difficult to be both, at my size.
      your_plans: I hadn't liked to make any. I thought I'd keep still, and see what was decided.
      i_am_hungry: >-
        Oh, you poor thing, and you have to do it every day. Mrs Barm bakes, in the town; ask for something soft.
      ask_food: I'm ashamed to say I've nothing about me. And what I eat would only break your teeth.
      i_am_angry: Oh dear. I was cross once, and there's a pond there now, so I do sympathise.
      is_it_safe: Quite safe, I think, if you mind your footing. I'm the largest risk, and I'm being very careful.
      gods: I've always felt there must be a keystone somewhere, or it would all come down.
      magic: I've none, I'm afraid. People expect it, but I'm only geology.
      war: Oh, I don't care for it. It's always the bridges they go for first.
      weather: I take most weathers as they come. It's only frost that gets in and makes one thoughtful.
      new_here: Then you're very welcome. I'm sorry that one of the first things you've had to see is me.
      be_my_friend: I should like that very much. I'm slow to start, but I last.
      invite_drink: How kind. Another time, perhaps, and I'd bring my own cup; it holds two gallons.
      duel: Oh, I'd much rather not. Might we say that you won, and that I was very much impressed?
      dont_hurt_me: >-
        Oh, good gracious, I shouldn't dream of it. I'll keep my hands where you can see them; it's hard not to.
      your_belongings: Most of my things were something else first, and larger. I do try to keep them nice.
      unclear_question:
        - I'm so sorry, that question went by rather quickly. Might I have it again, at a walk?
        - I didn't quite follow what you were asking. I'm sure the fault's at this end.
        - Would you mind asking that another way? It's a long climb to my ears.
      unclear_statement:
        - I see. At least, I don't, but I shouldn't like you to feel it was wasted.
        - Thank you for telling me. I shall let it settle.
        - I'm not sure I've understood, but I was glad to be spoken to.
      unclear_request: >-
        I'm not certain what you'd like, and I daren't guess. When I do the wrong thing it's so very large.
      nothing_more: That's all, I'm afraid. There's less in me than you'd think, from outside.
      name_learned: "{name}. Thank you, I shall be very careful with it."
      name_recalled: You're {name}. Once a thing's cut into me, it stays.
      greeting_by_name: Good day, {name}. I thought I knew the footsteps.
      news_heard: Is that really so? Dear me, I shall need a little while to take the weight of it.
      about_known_person: I shouldn't like to discuss {subject}. My whisper carries about a mile.
      about_known_thing: I've nothing useful to say about {subject}, I'm afraid. I do apologise for the wait.
      about_known_place: I can't tell you much about {subject}. I tend to know places by whether I fit.
      thing_shown: Thank you for showing me {subject}. I won't touch, things so often come apart.
      bluff_won: Oh, I beg your pardon, I had no idea. I should never dream of questioning it.
      bluff_lost: I'm dreadfully sorry, but I don't think that's so. I shan't mention it to anyone.
      threaten_won: Oh, please, I don't want any unpleasantness. I'll be as small as I can.
      threaten_lost: I'm afraid that doesn't frighten me. I do apologise, I can see you took trouble.
      flatter_won: Do you really think so? I feel like a wall with the sun on it.
      flatter_lost: It's kindly meant, but I think you must be looking at some other troll.
      plead_won: Oh, please don't. It gets into my cracks, like frost.
      plead_lost: I'm so very sorry. I shall feel dreadful about it, but I shall feel it from here.
      bribe_won: Well, if it would hurt your feelings not to. I do hope it's legal.
      bribe_lost: Oh, no, thank you. I never liked taking money even when it was the law.
      accuse_won: Oh dear, oh dear. I always feel it must have been me, whatever it was.
      accuse_lost: I'm sorry, but I don't think that's quite fair. I hope you don't mind my saying so.
      apologise_won: Please don't give it another thought. It's water under the, well, you know.
      apologise_lost: Thank you. I'm afraid I take a long time to warm through again.
      tried_already: I believe you did try that. I'm sorry, I'm much the same from every side.
      what_world: I'm afraid I don't know. One hears so little, from underneath things.
      who_does: I couldn't tell you who. I mostly know people by their footsteps.
      yesno_them: I shouldn't like to say. It might not be so, and then I'd have said it.
      what_you: Oh, nothing to trouble you with. It's good of you to ask.
      how_long: I couldn't say. I'm apt to be out by a decade or so.
      your_view: I'm sure that other people know best. They generally tell me so.
      briefly_unsure:
        - I'm afraid I couldn't say.
        - I don't know, I'm sorry.
        - That's rather over my head.
      briefly_declines:
        - I'd better not, I'm sorry.
        - I'm afraid I couldn't.
        - Do forgive me, but no.
      on_horses: Horses never care for me, poor things. I've always admired them from below, four beats at a time.
      on_dogs: Dogs are so forgiving. They do mistake one for a wall, but it's kindly meant.
      on_cats: Cats will go to sleep on one. I once missed most of an April.
      on_sheep_and_goats: Sheep I'm fond of. Goats are a delicate subject in our family.
      on_cattle_and_dairy: Cows cross a bridge so thoughtfully. And without them there'd be nothing to put in the cocoa.
      on_pigs: Pigs have such small feet for what they carry. As a matter of engineering, I take my hat off.
      on_poultry: Poultry makes me nervous. It's all so breakable, at every stage.
      on_birds: Birds nest in one, now and then. It's a great compliment, and one tries not to cough.
      on_fish: Fish make ideal neighbours. They pass through the sitting room and never remark on anything.
      on_vermin: I can't call anything vermin. They're only small, and in the way, and I know about half of that.
      on_insects: I worry about the very small creatures. I look before every step, which is why I'm late.
      on_bees: Bees try one's ears every spring, with a view to moving in. I hate to disappoint them.
      on_reptiles: Frogs and newts are such restful company. We can sit for hours, being damp.
      on_wild_beasts: Wild beasts generally go away when they see me. I should have liked to be asked about it.
      on_hunting: I couldn't hunt. I should be hoping so much for the other party.
      on_pets: I've never dared keep an animal. One would so want to stroke it.
      on_dragons: I expect dragons are much misunderstood. It can't be easy, not being able to sigh indoors.
      on_monsters: Monster is rather a hard word. I always wonder whether anybody tried saying good morning.
      on_the_undead: I feel for the undead. It's so awkward when one's supposed to have stopped.
      on_ghosts: Ghosts must have a lovely time, taking up no room at all.
      on_fair_folk: The smaller peoples move so quickly. I've generally just begun to bow when they've gone.
      on_wizards: Magic makes me uneasy. I like to see what a thing is resting on.
      on_curses: I shouldn't know how to curse. I said "Bother" once, and some slates came off.
      on_potions: Potions come in such little bottles. I doubt whether one would get as far as my throat.
      on_prophecy: I don't like to know what's coming. One only starts apologising early.
      on_luck: I've been very lucky, on the whole. Two centuries, and nothing has fallen on anybody.
      on_royalty: I'm devoted to the Crown. I've often thought how heavy it must be, and with no buttress.
      on_nobility: The nobility weigh just the same as other people. I've never liked to mention it.
      on_knights: Knights are generally very young, inside. One tries to let them down gently.
      on_castles: Castles have some lovely stonework. It seems a pity to use it for keeping people out.
      on_servants: Service is a fine thing. It's mostly holding something up, and not being mentioned.
      on_poverty: It grieves me when people go short. One can hear it, you know, in the shoes.
      on_soldiers: Armies frighten me. They will all put their feet down at once.
      on_guards: I've a great regard for officers of the law. I always feel I should give myself up, to be friendly.
      on_law: The law is a great comfort. It tells one just how much room one may take.
      on_prison: Prison must be dreadful. And so hard on the walls, which never did anything.
      on_thieves: I always think a thief must have wanted it very badly, and not known how to ask.
      on_pirates: Pirates sound so noisy. I expect they'd be quite different if one got them on their own.
      on_killers: To hurt somebody on purpose, and for money! I've spent my whole life trying not to for nothing.
      on_spies: I shouldn't make a spy. I did once pass as a cairn, but I said "Excuse me."
      on_politics: I leave government to those who can get into the room.
      on_taxes: I like paying rates. One gets a receipt, with one's name on.
      on_debt: I can't bear to owe. I once borrowed a cup of sugar, and it turned out to be all they had.
      on_money: Money is so fiddly. I have to wet a finger and hope.
      on_treasure: Gems are only stones that have been under a great strain. I think they should be let rest.
      on_jewellery: Jewellery looks charming on others. On me it would be taken for a mineral deposit.
      on_trade: I've never been in a shop. I've put an eye to one, and it looked delightful.
      on_gambling: I don't bet. Somebody would have to lose, and it mightn't be me.
      on_religion: I think there must be Somebody underneath it all, holding it up. I hope They get a rest.
      on_graves: Graves are the kindest use for stone, I think. It stays, when people can't.
      on_illness: Illness is so unfair on soft people. I wish one could take a turn for them.
      on_wounds: I only chip, myself. I think it's so brave of the rest of you, going about full of liquid.
      on_medicine: Doctors are wonderful. For myself I have a mason, every fifty years.
      on_poison: Poison seems such a misuse of a cup.
      on_old_age: Age is only weathering. I think most people are improved by it.
      on_children: Children aren't afraid of one until they're told. I do value those first few years.
      on_parents: One's parents are the footings, aren't they? Out of sight, and one feels it directly if they shift.
      on_kin: Family is a great support. Ours is, at any rate; it's what we do.
      on_marriage: Marriage is like an arch, I've always thought. Two people falling towards each other, and it holds.
      on_romance: Sweethearts do linger on a bridge. I hum, so that they'll know, but they take it for the river.
      on_friendship: >-
        Friendship is the best thing I know of. It's somebody coming when there's nothing they need carried.
      on_revenge: I've never tried revenge. By the time I'm sure I've been wronged, they've generally died of old age.
      on_swords: Swords do get so spoilt on me. I always offer to pay.
      on_archery: Arrows are pretty things, going over. I collect them up afterwards and leave them on the wall.
      on_guns: I don't care for shooting. It's over before anybody can say they're sorry.
      on_explosives: Blasting is not a thing that we discuss. I had an uncle in a quarry.
      on_armour: Armour seems very sensible. It's what I should do, if I'd been born without an outside.
      on_fighting: I do dislike a fight. I'm so afraid of winning.
      on_tools: I love good tools. I have a trowel that I've used since I was ninety; it was a barn door.
      on_making_things: Mending is my great pleasure. It's saying sorry to a thing, and having it work.
      on_building: Good building is only asking each stone what it can manage.
      on_wood: Wood's a nice material, for the short term. One just gets to know it and it's gone.
      on_stone: I mustn't be drawn on stone. I should go on, and some of it's personal.
      on_mining: Mining always seems a little forward. One ought at least to knock.
      on_metalwork: Ironwork's very clever, but it will rust and swell. I've had to speak to a number of railings.
      on_rope_and_cloth: I'm fond of needlework. What you would call rope, I should call a nice fine thread.
      on_locks: I'm careful with locks. It's so easy not to notice that a door had one.
      on_carrying: I like to be given something to carry. One knows what to do with one's hands.
      on_machines: Machinery is so busy. I always feel that I ought to offer to take a turn.
      on_robots: If somebody made a person out of metal, I hope they'd think to tell him he was wanted.
      on_fire: A small fire under a kettle is my idea of civilisation. Anything larger is showing off.
      on_light_and_dark: I don't mind the dark. People bump into one and say "Sorry," and it's quite a conversation.
      on_farming: Farmers are so patient. I keep to the edges of fields, and even so they can tell.
      on_gardens: I love flowers. I can't pick them, but I have had some come up on my shoulder.
      on_forests: Trees are the only things that I can look in the eye. We get on very well.
      on_mountains: Mountains make me feel quite dainty. I should like to go more often.
      on_caves: Caves are well enough, but they're only a bridge that never came out the other side.
      on_wastes: Wild, empty places must be restful. There'd be nothing to knock over.
      on_rivers: A river is the best of company. It's always going, and it's never gone.
      on_water: Water gets through anything in the end, just by keeping on asking.
      on_the_sea: I've thought about the sea. I don't see how one would begin to get a bridge over it.
      on_boats: Boats are very plucky. I think of them as bridges that haven't settled down.
      on_travel: I've not travelled. But I've been underneath a great many people who were.
      on_maps: I'm on a map, you know. It's two little curved lines, but I know who's meant.
      on_vehicles: I can tell any cart by its wheels. I do wish that they'd take the hump more gently.
      on_adventure: Adventures so often seem to end with somebody like me being hit.
      on_towns: Towns are wonderful. All those people, so close together, and hardly anything broken.
      on_camping: Tents are a nice idea. I've never been able to see one without thinking of buttons.
      on_the_sky: I see the stars mostly in the river. I believe they're steadier the other way up.
      on_cold: Frost gets into one's cracks. I go about very carefully until March.
      on_storms: I like wild weather. People come in under the arch, and one can be of use.
      on_heat: In hot weather I stay warm until midnight. People have dried socks on me.
      on_sleep: Sleep is a lovely thing. One's no trouble to anybody for hours together.
      on_bread: Bread smells so nice. It's a little soft for me, like eating a kind remark.
      on_meat: I don't take meat. People watch so anxiously when a troll does.
      on_sweets: I've a sweet tooth, I'm afraid. It's the big one, on the left.
      on_fruit_and_greens: >-
        Fruit and vegetables are so beautifully made. It seems a shame that I can't feel them go down.
      on_cooking: I'm a plain cook. I boil things until they stop floating.
      on_drink: I don't take strong drink. If I were to fall over, it would be a matter for the county.
      on_tea: A hot drink puts most things right. Or it gives one something to hold while they stay wrong.
      on_tobacco: I tried a pipe once, and somebody came to ask about lime.
      on_clothes: I do think one should dress. It shows people which way up one is.
      on_boots: I know a great deal about feet. They're much more truthful than faces.
      on_hair: I've no hair, as such. I have what has seeded.
      on_washing: I like to keep things nice. I scrub on Mondays, and the river does the rinsing.
      on_smells: I've rather a sensitive nose. I try not to let it pass remarks.
      on_music: Music goes right through me. On the low notes, things drop off.
      on_dancing: I should love to dance. It has been explained to me about the foundations.
      on_parties: I do enjoy a party. I stand outside, and people hand things up.
      on_shows: I love a performance. I go at the back, and it's generally the next field.
      on_art: I'm never sure about statues. I've said good morning to so many.
      on_books: Books are a joy. I turn the pages by breathing.
      on_learning: I had my schooling through a window. I've always been grateful to whoever left it open.
      on_sums: I'm slow at sums, but they stay done.
      on_letters: A letter is a serious thing. Such a little weight, and one can't always get up afterwards.
      on_history: History's mostly people hurrying across to somewhere. I often wonder whether they got there.
      on_games: I love a game. I don't at all mind losing; it makes the other person so happy.
      on_hiring: It's a great thing to have a position. One knows where to stand.
      on_gifts: Presents quite undo me. To think of somebody thinking of one, when one wasn't even in the way.
      on_gossip: I overhear a good deal, but I never pass it on. I let it go downstream.
    replies:
      - to: ["Are you going to eat me?", "Do trolls eat people?", please don't eat me,
             "Do you grind bones to make your bread?"]
        says: Oh, good gracious, no. I've never eaten anybody; I shouldn't know where to look.
      - to: ["What do trolls eat?", "Do you eat rocks?", what's your favourite food, "Aren't you hungry?"]
        says: A rock cake, now and then, and cocoa. I can go a good while without; it's more for the occasion.
      - to: [You're huge!, "How tall are you?", wow you're big, I've never seen anyone so enormous.]
        says: Eleven feet, I'm afraid. I did try to stop at nine.
      - to: ["How much do you weigh?", You must be very heavy., how many tons are you, I bet you weigh a lot.]
        says: I was weighed once, but it only told us about the weighbridge.
      - to: ["How strong are you?", "Could you lift a cart?", can you smash a boulder, "Could you crush me?"]
        says: Dreadfully strong, I'm sorry to say. It's taken me most of my life to learn to pick up an egg.
      - to: ["Are you made of stone?", "Is your skin rock?", you look like a statue, "Are you a rock?"]
        says: Granite, mostly. It wears well, but one's cold to sit next to.
      - to: ["Do you turn to stone in sunlight?", "Does the sun hurt trolls?", can you go out in daylight,
             "Are you hiding from the sun?"]
        says: That's only a story. I'm stone already, so the sun just makes me pleasant for cats.
      - to: ["Are you a real troll?", I've never met a troll before., omg a troll, So you're a troll.]
        says: I'm afraid so, born and quarried. Do take your time; people often like to walk round once.
      - to: [You're very polite for a troll., I thought trolls were fierce., aren't trolls supposed to be mean,
             You're not scary at all.]
        says: >-
          Mother always said that if one's going to block out the light, one can at least say good morning. I've never
          had the gift for roaring.
      - to: ["Are there other trolls?", "Where do trolls come from?", do you know any more trolls,
             "Are you the last of your kind?"]
        says: >-
          There's one of us under most things that have stayed up. We're not often noticed, if we're doing it properly.
      - to: ["Why do trolls live under bridges?", "What's it like living under a bridge?", isn't it damp under a bridge,
             "What does a bridge troll do?"]
        says: >-
          Somebody has to listen to the arch, you see. And it's a lovely life, with running water and company overhead.
      - to: ["Do you ask riddles?", Give me a riddle., do I have to answer three questions,
             "Aren't you meant to set me a riddle?"]
        says: I did try riddles, but people looked so worried that I used to tell them the answer first.
      - to: ["Have you met the three billy goats?", "Do you hate goats?", who's that trip-trapping over my bridge,
             "What about the Billy Goats Gruff?"]
        says: >-
          That was a connection of ours, and we've always felt he was misreported. He only wanted them to break step.
      - to: [I like your waistcoat., "Where do you get clothes that size?", nice vest, "Who is your tailor?"]
        says: Thank you, it was a marquee. On warm days there's still a faint smell of flower show.
      - to: [Nice hat., "Why are you holding your hat?", why don't you put your hat on,
             You keep fiddling with your hat.]
        says: I turn it round when I don't know what to do. It's had a good deal of turning, one way and another.
      - to: ["Why is your name on your hat?", "Is that a name tape?", who sewed your name in your hat,
             Your hat has a label.]
        says: >-
          I sewed it in myself, in case of a mix-up. There hasn't been one, but somebody did once take it for a boat.
      - to: ["Is that an anchor chain?", "What's that chain on your waistcoat?", do you have a pocket watch,
             Nice watch chain.]
        says: It's off an anchor. The ship had quite finished with it; I did ask.
      - to: [You have moss growing on you., "Is that lichen on your face?", I like your eyebrows.,
             your eyebrows are green]
        says: It's lichen. It took eighty years to get them to match, and I'm a little vain of it.
      - to: [Your nose is running., "Do you need a handkerchief?", have you got a cold, "Why do you keep sniffing?"]
        says: I do beg your pardon. It's kind of you to mind, but I'm afraid it would take a mainsail.
      - to: ["Are you stuck?", That looks uncomfortable., don't your legs ache, "Isn't it cramped in that basin?"]
        if: {at: spring, not: {flag: spring_free}}
        says: >-
          Not stuck, exactly; it's more that I fit. I lost touch with my feet some time ago, but I expect they're
          managing.
      - to: ["Aren't you cold?", Your bottom must be soaking., you're all wet, "Isn't it freezing down here?"]
        says: Stone doesn't feel the cold and wet much, thank you. It only goes a darker colour.
      - to: ["How long have you been down here?", "How long have you sat like that?", when did you come here,
             "Have you been here long?"]
        if: {at: spring, not: {flag: spring_free}}
        says: About three weeks, I think. It's hard to tell, with the glow-worms never going to bed.
      - to: ["How did you fit in here?", "How did you get down those stairs?", how did you get through the door,
             "How did someone your size get in?"]
        if: {at: spring, not: {flag: spring_free}}
        says: Sideways, and breathing out. I apologised to a good deal of cheese.
      - to: ["What's that groaning noise?", The rock is creaking., is the cave going to collapse,
             "Why are the walls rumbling?"]
        if: {at: spring, not: {flag: spring_free}}
        says: It's the rock, I think. It's been doing it more and more, and I haven't liked to ask.
      - to: ["Aren't you lonely?", "Do you want some company?", "Shall I sit with you a while?",
             has nobody come to visit]
        if: {not: {flag: corbel_home}}
        says: >-
          It has been rather quiet. I shouldn't ask it of you, but if you happened to be standing there anyway, I should
          like it.
      - to: ["Aren't you bored?", "What do you do all day?", how do you pass the time, "What do you think about?"]
        says: I go over my bridge in my mind, a stone at a time. I'm never dull; it's a great advantage of being slow.
      - to: [You still exist., You look real enough to me., You can't abolish a person., but you're still here]
        if: {at: spring, not: {flag: spring_free}}
        says: I know, and I feel dreadful about it. I expect it takes longer with the larger sizes.
      - to: ["Why do you always do as you're told?", Just ignore the rules., you don't have to obey them,
             "Have you ever broken the law?"]
        says: Oh, I couldn't. When one's my size, doing as one's told is the only thing that lets other people sleep.
      - to: [Stop apologising., "Why do you keep saying sorry?", you apologise too much, You needn't be so polite.]
        says: I'm sorry. It's only that I'm nearly always in front of something that somebody wanted to see.
      - to: ["Why do you talk so slowly?", Your voice is so deep., can you speak faster, You sound like a millstone.]
        says: It has a long way to come up. This is gabbling, for a troll; Mother would be shocked.
      - to: ["Can I ride on your shoulders?", "Will you carry me?", give me a piggyback, "Can I climb on you?"]
        says: I'd better not. I should be so afraid of forgetting you, and going under something.
      - to: ["Do you want a hug?", You look like you need a hug., can I hold your hand, "Would a cuddle help?"]
        says: That's the kindest thing. You wouldn't get far round, but I should know it was going on.
      - to: ["What's your first name?", "What does Corbel mean?", "Is Corbel a troll name?", what does the A stand for]
        says: >-
          A corbel is a piece that sticks out of a wall and holds things up. There's an initial as well, but I keep that
          for needlework.
      - to: ["Do you play draughts?", "Shall we play a game?", do you have any hobbies, "Do you really do needlework?"]
        says: I'm fond of draughts, and I sew a little. I lose at the one and use ship's cable for the other.
      - to: ["Do you like cocoa?", "How do you make your cocoa?", do you drink tea, "Would you like a hot drink?"]
        says: Cocoa's my one weakness. Two gallons, stirred with an oar, and left till there's a skin you could walk on.
      - to: ["Do trolls sleep?", "Do you snore?", do you dream, "When did you last sleep?"]
        says: I drop off for a week or so, now and then. I dream of arches, and I'm told it's taken for thunder.
      - to: ["How long do trolls live?", "Are you immortal?", can trolls die,
             You must have seen a lot in two hundred years.]
        says: We go on about as long as a good wall. I've seen a great deal of history, but chiefly its feet.
      - to: ["Do you have any treasure?", "Are you guarding gold?", where's your hoard,
             "What did you do with all the pennies?"]
        says: Oh, I've no hoard; the pennies were never mine. I've a kettle I think a good deal of.
      - to: [I'm a monster hunter., I am a knight., "Have you ever fought a knight?", I've slain trolls before.]
        says: Oh dear. A knight did call once, about slaying me, but it came on to rain and we had cocoa instead.
      - to: ["Have you ever seen a dragon?", "Are there monsters down here?", do you know any giants or ogres,
             "Are there goblins in these caves?"]
        says: >-
          I've never met any. I'm afraid that when people round here say monster, they're generally being tactless about
          me.
      - to: ["Have you met the king?", "Did a king ever cross your bridge?", I am royalty.,
             what do you think of the queen]
        says: I've never been presented. Royalty may have gone over, but everybody sounds much the same from below.
      - to: [I've been walking since April., I've been on the road for months., I'm a traveller., I came a long way.]
        says: All that way, on those little feet. I do hope the bridges were well kept.
      - to: [I have no home either., I need a roof for the winter., I'm homeless too, I've nowhere to live.]
        says: Oh, I am sorry. Everybody ought to have something over them; it needn't be much, if it's properly pointed.
      - to: [The whole town has dried up., People have nothing to drink., everyone's thirsty because of you]
        if: {knows: troll_loyal, not: {flag: spring_free}}
        says: Oh, how dreadful. I can't even stop existing without putting people out.
      - to: ["Could you shift over a bit?", Just lean to one side., can't you let a little through]
        if: {knows: troll_loyal, not: {flag: spring_free}}
        says: I did try, but I'm the same shape all the way round.
      - to: ["Couldn't you sit somewhere else?", Find another hole., why this hole of all places]
        if: {knows: troll_loyal, not: {flag: spring_free}}
        says: I tried several, but I stuck out. This was the first that seemed to want me.
      - to: ["Doesn't the water hurt?", "Can you feel the pressure?", isn't it pushing you]
        if: {not: {flag: spring_free}}
        says: It's like being nudged by somebody who wants to get past in church.
      - to: ["Have you eaten anything?", "Aren't you hungry?", when was your last meal]
        if: {knows: troll_abolished, not: {flag: spring_free}}
        says: Not since the notice. It didn't seem right to keep myself up.
      - to: ["May I sit with you?", I'll stay with you a while., would you like some company]
        if: {not: {flag: spring_free}}
        says: That would be very nice. There's a ledge there that I haven't cried on.
      - to: [I'll sort this out., I'm going to speak to the council., "wait here, I'll fix it"]
        if: {not: [{has: correction}, {flag: spring_free}]}
        says: Please don't go to any trouble. But if you should, I'll be here.
      - to: ["How long will you stay here?", "Are you going to sit there for ever?", when will you be finished]
        if: {not: {flag: spring_free}}
        says: Until it takes, I suppose. There was no date on it.
      - to: ["Does anyone know you're here?", "Did you tell anybody where you went?", has anyone come looking]
        if: {not: {flag: spring_free}}
        says: I didn't leave word. It seemed like drawing attention.
      - to: ["Is the roof going to fall in?", "Is it safe in here?", will the cave collapse]
        if: {not: {flag: spring_free}}
        says: I shouldn't think so. If it does, do get under me.
      - to: ["How did you get through the locked door?", "Did you have a key?", who let you into the hill]
        if: {not: {flag: spring_free}}
        says: I let myself in, and locked up after. I hope I left the mat straight.
      - to: ["Why a former troll?", You're still a troll., you can't stop being a troll]
        if: {not: {flag: spring_free}}
        says: It's good of you, but I think that's only the shape.
      - to: [I can see you perfectly well., You're obviously here., you look solid enough to me]
        if: {not: {flag: spring_free}}
        says: I know. I'm so sorry. If you looked a little to one side it might help.
      - to: [You can't abolish a person., That can't be legal., nobody has the right to do that]
        if: {knows: troll_abolished, not: {flag: spring_free}}
        says: I shouldn't have thought so either. But they're very able people.
      - to: [Stop feeling sorry for yourself., Pull yourself together., quit moping]
        if: {not: {flag: spring_free}}
        says: You're quite right. I'll try to do it more quietly.
      - to: ["Are you crying?", Please don't cry., do you need a handkerchief]
        if: {knows: troll_abolished, not: {flag: spring_free}}
        says: It's only seepage. One gets it, in granite.
      - to: [People are worried about you., The town wants you back., they've been asking after you]
        if: {not: {flag: spring_free}}
        says: Have they? I expect it's the way one misses a tooth. It soon closes over.
      - to: ["Did you hear the mushrooms?", "Were some mushrooms trying to get in?", has anything been knocking]
        if: {not: {flag: spring_free}}
        says: There was a very low sort of knocking, this morning. I didn't feel that I was at home.
      - to: [I hereby reinstate you., I declare you un-abolished., I say you can exist again]
        if: {knows: troll_abolished, not: {flag: corbel_home}}
        says: That's handsome of you, and you did it very well. But I think it has to be somebody with wax.
      - to: ["Could you find another bridge?", "Why not move to another town?", other places need trolls]
        if: {not: {flag: corbel_home}}
        says: Oh, I couldn't. It would be like being somebody else's father.
      - to: ["Have you any family to go to?", "Could your relations take you in?", does your mother know]
        if: {knows: troll_abolished, not: {flag: corbel_home}}
        says: I haven't written. There's never been an abolition in the family.
      - to: [I've seen your home., Your kettle's gone cold., I've been in your parlour]
        if: {not: {flag: corbel_home}}
        says: Oh, and I hadn't dusted. I do hope you didn't judge by the rug.
      - to: [I know how it feels not to be wanted., Nobody wants me either., I've been turned away too]
        if: {not: {flag: corbel_home}}
        says: Then I'm very sorry, and I think they were wrong. It's so much easier to see with other people.
      - to: ["Are you all right after that?", "Did the water hurt you?", that was quite a pop]
        if: {flag: spring_free}
        says: A little rinsed, thank you. I've found a part of my back that I'd thought was moss.
      - to: [You nearly drowned me., "I'm soaked, thanks to you.", that flood knocked me over]
        if: {flag: spring_free}
        says: I am so sorry. I did say "Look out," but I'm afraid I'd only got as far as the L.
      - to: ["Why are you standing out here?", "Why not go under the bridge?", go inside and sit down]
        if: {flag: spring_free, not: {flag: corbel_home}}
        says: It's for the troll, you see. I should be trespassing on myself.
      - to: ["What should the paper say?", "What sort of document do you need?", could I write you a note]
        if: {flag: spring_free, not: {flag: corbel_home}}
        says: Only that I may go on. But from the City, if you wouldn't mind, with a seal.
      - to: ["Will you sit in the spring again?", Don't ever do that again., promise you won't block it again]
        if: {flag: spring_free}
        says: Never. In future I shall look into a hole before I despair in it.
      - to: ["Is it good to be home?", "Are you happy now?", how does it feel to be back]
        if: {flag: corbel_home}
        says: I keep getting up so as to sit down again.
      - to: ["What will you do without the toll?", "What's your job now?", will you still look after the bridge]
        if: {flag: corbel_home}
        says: Just the same, only with both hands. I'm thinking of saying "No charge."
      - to: ["Can I live here with you?", "Have you a spare bed?", could I winter under the bridge]
        if: {flag: corbel_home}
        says: I should love it, but the river comes through the bedroom, and I turn over in my sleep.
      - to: [What a cosy home., I like your parlour., it's lovely under here]
        if: {flag: corbel_home}
        says: How kind. It's only one room, but there's a great deal of through draught, and fish.
      - to: ["Doesn't the river get in?", "Isn't your rug wet?", what happens when it floods]
        if: {flag: corbel_home}
        says: It keeps to its own side, as a rule. In February I put my feet up.
      - to: ["Will you keep the paper?", "Where will you put the correction?", are you going to frame it]
        if: {flag: corbel_home}
        says: I shall keep it by me. I don't need to read it more than hourly.
      - to: ["Are you coming tonight?", "Will you be at the feast?", how will you get into town]
        if: {flag: corbel_home, not: {at: supper}}
        says: I shouldn't miss it. I mean to breathe in and think of something narrow.
      - to: ["Have you seen a snail?", "Did a racing snail come this way?", I'm looking for a lost snail]
        says: I'm afraid I haven't noticed. They go by so quickly.
      - to: ["Who built the bridge?", "How old is the bridge?", did you build it yourself]
        says: It was there before me, but only just. We settled together.
      - to: ["What's your favourite stone?", "Do you know every stone?", which bit of the bridge do you like best]
        says: The third from the keystone, on the upstream side. It's never had any credit.
      - to: ["Who's the best person you've had cross?", "Do you know people by their steps?",
             what do you hear from underneath]
        says: I know everybody by the tread. There's one who skips, and I always stop what I'm doing.
      - to: ["What if somebody couldn't pay?", "Did you ever turn anyone back?", were you strict about the penny]
        says: I used to find that they'd dropped one. I kept a few by, for finding.
      - to: ["Has anyone been cruel to you?", "Are people frightened of you?", do they scream when they see you]
        says: Only at first. I've found that it helps to be holding a cup.
      - to: ["Have you ever hurt anyone?", "Do you ever lose your temper?", have you been in a fight]
        says: I leaned on a man once, by mistake. He was very nice about it, and he's still quite wide.
      - to: ["Were you ever married?", "Is there a Mrs Corbel?", have you been in love]
        says: There was someone at a lock gate. But she had her work, and I had mine, and it was four miles.
      - to: [Tell me about your mother., "What was your mother like?", where is your mother now]
        says: Mother's under a viaduct. She's getting on, and has ferns.
      - to: ["What were you like as a child?", "Were you ever small?", where did you grow up]
        says: I was the merest boulder. They started me on a plank over a ditch.
      - to: ["How old are you?", "What age are you?", when were you born]
        says: Two hundred and sixty, or so. It's an awkward age; one's too old for culverts.
      - to: ["Who makes your clothes?", "Where do you get a hat that size?", who is your tailor]
        says: I run things up myself, from whatever has blown down.
      - to: ["Does your watch work?", "What time do you make it?", is there a watch on that chain]
        says: There's only the chain. I take it out and look at the end, and it gives people time to go.
      - to: ["Can I do anything for you?", "Is there anything you need?", what can I bring you]
        says: You've asked, and that's a great deal. I shall be living on it for some time.
      - to: ["Can I polish you?", "Shall I brush off the moss?", want me to scratch your back]
        says: How thoughtful. But there's a wren thinking of building, and I shouldn't like to put her off.
      - to: ["Could you lift something for me?", I could use someone strong., come and help me with a job]
        says: I'd so like to, but I'm apt to help things rather more than they can stand.
      - to: ["Will you be my friend?", "Can we be friends?", "I like you, Mr Corbel"]
        says: Oh. Oh, I say. I shall have to turn my hat round.
      - to: ["Do you believe in Granny Underfoot?", "Do you know Granny?", is the stone at the corner a relative]
        says: No relation, though we're often taken for it. She's always been very good about my feet.
      - to: ["Have you met the pedlar?", "Did Mr Sleeve sell you anything?", do you want an umbrella]
        says: >-
          I believe he came about the time that I was leaving off. I've never found an umbrella that was more than a
          gesture.
      - to: ["Do you read much?", "Can trolls read?", what's your favourite book]
        says: I'm very fond of the by-laws. One always knows how they'll come out.
      - to: ["What makes you happy?", "What do you enjoy most?", what's your idea of a good day]
        says: A wet evening, the kettle on, and somebody going safely over.
      - to: ["What are you afraid of?", "Does anything scare you?", what could frighten a troll]
        says: Frost, a little. And being in the way.
      - to: ["Should I settle here?", "Will they let me stay?", do you think I'd fit in]
        says: I do hope so. You've such a considerate tread.
      - to: ["Why do you say \"one\"?", You speak very properly., where did you learn your manners]
        says: Mother felt that "I" took up too much room.
      - to: [I'm part troll myself., My mother was a troll., I have troll blood]
        says: How nice. It generally comes out in the patience, and the elbows.
      - to: ["Can you swim?", "Do trolls float?", what happens if you fall in the river]
        says: I don't swim, exactly. I go in, and the river makes other arrangements.
