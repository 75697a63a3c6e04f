# What Mr Burr says when no topic answers. Every line is public.
banks:
  clerk:
    voice: timid
    lines:
      greeting:
        - Oh, hello! I'm so sorry, I didn't hear you being there.
        - Good day. At least, I hope it's been... for you, anyway.
      how_are_you:
        - if: {any: [{flag: correction_written}, {flag: corbel_home}]}
          text: Much better, thank you. I caught myself humming, and apologised.
        - Oh, bearing up, thank you. Like a shelf with a little too much on...
        - How kind. The hand is quite steady, and the rest of me doesn't matter so much.
      farewell:
        - Goodbye. I'm sorry if I've kept you, or if I haven't kept you enough.
        - I remain, your obedient... sorry. I only know how to end letters.
      thanks:
        - Oh, not at all. I'm sure anyone else would have done it with less...
        - Thank you, for thanking me, I mean. Oh dear, now it's your turn again.
      apology: Oh, no, I'm sorry. I'm not used to being on this side of it.
      says_yes:
        - Oh, good, a yes. It has such a lovely tail, a Y.
        - Oh, thank you. I'd been getting ready for the other one.
      says_no:
        - No, no, of course. I'm sorry to have put you to the...
        - Quite right. I should have said no myself, if I knew how it was done.
      acknowledge:
        - Oh, good. I'm so seldom clear out loud.
        - Yes, well. I'll just blot that, then, shall I?
      unsure: Oh, nor am I, hardly ever. One could leave a space, and fill it in later.
      confusion: I'm so sorry. I do leave the ends off my... and then people can't...
      why: Oh dear, the Clerk only does what, you see, and when. There isn't a column for why.
      go_on: I'm afraid I'd come to the bottom of the page. Was there some particular...
      surprise: Oh, don't, you've made me jump as well.
      laughter: Ha ha, yes. It isn't me, is it, have I got ink on my...
      introduce: How do you do. That would look lovely with a flourish under it.
      my_name: Oh dear, is it a test? I'm so much better with names once I've written them out.
      who_are_you: Only Burr, the Town Clerk. You needn't remember it.
      your_name: Barnaby Burr. It looks a great deal better than it sounds.
      whats_wrong:
        - if: {any: [{flag: correction_written}, {flag: corbel_home}]}
          text: Why, hardly anything. I don't know what to do with my hands.
        - The matter, with me? It's only the way my face is ruled.
      any_news: I only get things once they're over, to copy. There's the Supper, of course, but I expect you...
      offer_help: Oh, how kind. I shouldn't know where to ask you to begin, so perhaps we'd better not...
      ask_quest: I've no power to engage anybody, I'm afraid. I had to apply in writing for the blotter.
      what_next: Oh, please don't ask me. I generally sharpen a pen until it's too late.
      task_done: Finished, how marvellous. I always put a little flourish at that point, if you'd care to...
      lost: Oh, I'm so sorry. It's Much Dripping, if that helps, and everything comes out at the square sooner or...
      this_place:
        - if: {not: {at: supper}}
          text: The records room, over the Moot Hall. All Much Dripping ends up here, in date order.
        - if: {at: supper}
          text: It's the Supper. I believe one's meant to be enjoying it.
      come_along: Oh, I couldn't. I'm not at my best out of doors, I blow about.
      help_me: Oh dear, has everybody else been tried? Do tell me, and I'll try not to make it worse.
      will_help: Would you really? Nobody's ever... excuse me, I've something in my throat.
      accuse: I'm sorry! That is, I always say that, it isn't a statement.
      lying: Oh dear. I do always sound like that, even when I'm reading out the date.
      threat_violence: Oh, please. Not the right hand, if it's all the same to you.
      praise_person: Oh, I'm not, really. You're thinking of my handwriting.
      insult_abuse:
        - Yes, thank you. I'd made a note to that effect myself.
        - Oh, I shan't put that in the record, if you don't mind. It has such ugly descenders.
      flirt: Oh, good heavens. I think that must be meant for some other department.
      wares: Oh, nothing's for sale. It's all the City's, even the dust.
      your_work: I'm the Town Clerk. Other people decide things, and I make them look nice.
      your_doing:
        - if: {not: {at: supper}}
          text: Filing! Well, standing near some filing.
        - if: {at: supper}
          text: Having supper. I've made a start on a pea.
      i_am_a: Are you really? I've only ever been the one thing, and that was left to me.
      are_you_ai: I've often felt I was only something written down. But I don't think it would give one indigestion.
      who_is: I don't recall {subject} from the registers. And I'd remember doing the capitals.
      what_is: I'm afraid I've never had to write out {subject}, and it's the only way I learn anything.
      where_is:
        - I couldn't say where you'd find {subject}. I'm only any good if things are on a shelf.
        - Oh dear, {subject}? Not anywhere I've been, but then that's almost everywhere.
      tell_about:
        - I've nothing filed on {subject}. I'm so sorry, I feel I ought to have.
        - I don't believe we've a single line on {subject}. Nine generations, and not one of us thought to...
      opinion_of: Oh, I haven't a view on {subject}. I had a view on something once, and had to lie down.
      i_need: I'm so sorry, I haven't {subject}. It's nearly all ink, with me.
      have_you_seen: I haven't seen {subject}. I look at the floor a good deal, we're old friends.
      heard_of: I don't think I've heard of {subject}. Oh dear, was there a memorandum?
      do_you_have: Not {subject}, no. I'd turn out my pockets, but it's only nibs.
      looking_for: I do hope you find {subject}. I'd look in the index, but I did the index, and it isn't...
      is_dangerous: I don't know about {subject}. I should be frightened, but I'm frightened of the stairs.
      what_happened_to: Nothing's come to me about {subject}. It isn't thought to be my fault, is it?
      how_get: I don't know how one applies for {subject}. In duplicate, I should think.
      i_like: How nice, to be fond of {subject}. With me it's a really fresh nib.
      your_past: >-
        I was given a pen at an early age, and shown where Father stood. I've been standing there more or less ever
        since.
      your_family: We've been Clerks for nine generations. I have Father's hand, and I believe Grandfather's cough.
      your_love: Oh, no. I've done a great many Marriages, but only the lettering.
      your_age: It's in the Births. I'm younger than I look, but then I'd almost have to be.
      your_likes: A clean sheet, and violet ink, and nobody coming up the stairs. Oh, I didn't mean...
      your_fears: Oh, raised voices, and being sent for, and most things. Would you like them alphabetically?
      your_feelings:
        - if: {any: [{flag: correction_written}, {flag: corbel_home}]}
          text: Rather light. Like a page with the paperweight off.
        - A little creased, thank you. It's nothing that being put under something heavy wouldn't...
      your_skills: >-
        Well, I do have the finest hand in the City. I'm sorry, that sounded like boasting, but it's really very lovely.
      think_of_me: Oh, I'm sure you're very... You do ask rather a lot of questions, but so nicely.
      praise_work: Oh, do you think so? It's all in the upstroke, only I mustn't get carried away.
      my_grief: Oh, I am sorry. I've written out so many of those, and I always go slowly, in case it helps.
      i_am_sad: Oh dear, I'm so sorry. I find ruling lines helps, one after another, until it's bedtime.
      i_am_tired: Oh, do sit. I'll apologise to the chair for you.
      i_am_scared: Oh, so am I. How nice to have it in common.
      boast: Goodness. And you just say so, out loud, and nothing falls on you?
      my_plan: How decisive. I should want to do a rough copy first.
      reassure: Do you think so? Could you possibly say it again, later, at about three in the morning?
      sympathy: Oh, please don't be kind, I shall run. Like ink, I mean.
      ask_advice: Always blot. And do apologise early, it saves so much...
      ask_joke: There were two clerks, and one said... no, I'm sorry, it was the other one. It's better written down.
      ask_song: Oh, I only mouth. I've been asked to, in fact.
      ask_story: >-
        I know the Drainage Accounts almost by heart. There's quite a tense part in the middle, but no, you wouldn't...
      ask_money: I'm so sorry, it all goes on ink. Violet's dearer, you see.
      rulers: The Reeve does. She's wonderfully quick, and I follow along behind with the blotter.
      death: One gets moved to a different shelf. I try to think of it like that.
      yesno_you: Oh, I've done so very little, I'd have to look myself up. I'm sorry, whichever it is.
      yesno_me: Oh, I couldn't possibly say. If I were wrong I'd never get over it.
      yesno_world: I shouldn't like to commit myself without seeing it written down. Even then...
      why_did_you: I hardly ever know why I do things. I just find afterwards that I'm sorry.
      what_if: Oh, don't. I do those all night, and they never come out well.
      my_history:
        - What a lot has happened to you. I'd get Born and then a long gap, if I did mine.
        - >-
          Oh, thank you for telling me. One generally only gets people's lives as dates, and it's so much nicer with the
          middle in.
      my_deed:
        - Did you really? All I've done today is move some paper, and then move it back.
        - Goodness, and out of doors, I expect. I should have needed a lie down after.
      remark:
        - Oh dear. I wouldn't know. I do hope it's nothing I've...
        - How noticing you are. I only ever see things once they've been reported.
      third_party:
        - Oh, I oughtn't to listen to things about people. I'd only want to file them.
        - Is that so? Other people do seem to go in for such a lot, don't they?
      opinion:
        - I expect you're right. I generally agree with whoever spoke last, and it's you.
        - That would look very well on a sampler. I don't know if it's true, but it would centre nicely.
      prediction:
        - Oh, do you think I shall? I'd rather not have a future, if it's any trouble; I'm behind with the past.
        - I'll put it in pencil, if you don't mind. Things that are going to happen to me always make me rather...
      advice_given:
        - Yes, I ought, I know I ought. I'll put it on my list, it's a beautiful list.
        - That's very good advice. I shall copy it out, which is what I do instead.
      about_you:
        - Oh dear, does it show? I'd hoped I was more or less the colour of the wall.
        - I dare say I am. I'm not often looked at, so I've had no chance to correct it.
      why_is_it:
        - I'm afraid the records only say that things are so. The reasons were kept lower down, and the damp got them.
        - I've often wondered, but I didn't like to bother anybody. I do hope it isn't because of me.
      how_did_you:
        - Oh, slowly, and with my tongue out. It's how I do everything.
        - I hardly know. I generally say sorry and go sideways, and find it's been done.
      when:
        - I'm so sorry, I haven't a date for that. I'm only told when things are once they've been.
        - Oh dear, when? I'd only guess, and then you'd rely on it, and then I'd have to move away.
      how_many:
        - Oh, I'm no good at figures. They've no tails to speak of, except the nine.
        - I couldn't give you a number. I do count things, but I lose my place apologising.
      who_that:
        - Oh! Where? I'm so sorry, could you say which, I don't like to turn round.
        - I'm not sure which you mean. If it's a small dry noise, that's me.
      nice_to_meet: Oh, is it? How kind. People generally don't notice that they have.
      returning: Oh, you've come back. People so seldom do, on purpose.
      i_am_fine: Oh, I'm so glad. What's it like?
      blessing: Oh, thank you. The same to you, with a border round it.
      attention: Oh! Yes, sorry, I'm here, I'm just rather narrow.
      may_i_ask: A question? Oh dear. Yes, do, I'll just get hold of something.
      keep_secret: Oh, I shan't tell a soul. I hardly ever get to the end of a sentence in any case.
      agreement: Do you agree? Oh dear, now I'm not so sure.
      disagreement: No, I expect you're right. I wasn't at all attached to it.
      are_you_sure: Well, I was, until you asked.
      never_mind: Oh, of course. I'll rule a line through it, a very light one.
      your_home: I've a little room with a bed in it. I go there at night to look at the ceiling.
      your_wishes: I should like to do one perfect page. And then for nobody to read it.
      your_plans: I thought I might rule some lines. I don't like to look further ahead than that.
      i_am_hungry: Oh, you poor thing, and I've only paste. Mrs Barm has the bakery, if you're brave.
      ask_food: I'm so sorry, I don't keep food, because of the mice. The bakery's west of the square.
      i_am_hurt: Oh, good heavens, do sit. I've blotting paper, if it's that sort.
      i_am_angry: Oh dear. Is it me? I'll be sorry anyway, to save time.
      is_it_safe: Oh, I shouldn't think anywhere's safe. But the registers are nearly all old age and chests.
      gods: I believe there's a great book with everything one's done in it. I do feel for whoever has to keep it up.
      magic: Oh, I shouldn't dare. One wrong word and somebody's a frog, and I can't think how they sleep.
      war: We've never had one, I'm glad to say. I should be no use, except to letter the surrender.
      animals: There are mice in the Marriages. We've an understanding; I knock.
      weather: I only get weather through the skylight, a square at a time. It's as much as I can manage.
      new_here: Oh, welcome. It's a very nice City, and nobody will shout at you, or not for long.
      be_my_friend: With me? Oh, I should like that. Is there anything I have to sign?
      invite_drink: Oh, how kind. I'd only spill it, and then we'd both have to be nice about it.
      duel: Oh, couldn't I just lose now? It would save you changing.
      order_task: Oh dear, I would, only I'm not supposed to do things. Just write down that they were done.
      your_belongings: Oh, it's all just what a Clerk has. Most of it was Father's, and the rest is ink.
      unclear_question:
        - I'm so sorry, could you ask that again? I was busy dreading it, and missed the middle.
        - I don't quite see what you're asking. I'm sure it's beautifully put.
        - Oh dear, was that a question? Might I have it in a fair copy?
      unclear_statement:
        - Oh, I see. I mean, I don't, quite, but please don't go to any...
        - I shall enter that under Sundry, if you've no objection.
        - Goodness. I never know what face to make, so I hope this one will do.
      unclear_request: I'm not sure what you'd like me to do. I'm sorry in advance, whichever it is.
      nothing_more: That's all, I'm afraid. The rest is margin.
      name_learned: "{name}. Oh, that's a nice one to write; I can feel it in my wrist."
      name_recalled: It's {name}. I've been practising it on my cuff.
      greeting_by_name: Oh, {name}, it's only you. I don't mean only.
      news_heard: Oh, is that... oh. Thank you for telling me, I'll just hold on to something.
      about_known_person: I oughtn't to talk about {subject}. One sees people's certificates, you know.
      about_known_thing: I've nothing to add about {subject}. I'm sorry, you'd come all this way.
      about_known_place: I can't tell you much about {subject}. I know places mainly as headings.
      thing_shown: Oh, {subject}. Yes, I won't touch, I'm rather inky.
      bluff_won: Oh, good heavens, of course. I'm so sorry, I ought to have known by the way you said it.
      bluff_lost: I'm terribly sorry, but I think I'd have had to write that out, if it were so.
      threaten_won: Oh, please, there's no need. I fold very easily.
      threaten_lost: No. I'm sorry, I'm already as frightened as I go, and there isn't room.
      flatter_won: Oh! Oh, how... I shall copy that out tonight, with a border.
      flatter_lost: That's kind, but it's rather a lot of flourish for the size of the word.
      plead_won: Oh, please don't, I know just how it feels. You'll start me off.
      plead_lost: I'm so sorry, I'm so very sorry. But I'm afraid it's still...
      bribe_won: Oh dear, it seems to be in my pocket. I suppose it could be for ink.
      bribe_lost: Oh, no, please. I'd have to write myself a receipt, and then report it.
      accuse_won: Who said... that is, what a thing to... is there a chair?
      accuse_lost: >-
        I'm sorry, but one does need something in writing, for that. I don't make the rules, I only copy them.
      apologise_won: Oh, that's quite all right. How well you do it, and only the once.
      apologise_lost: Thank you. I'm afraid it hasn't quite dried yet, if you wouldn't mind not touching.
      tried_already: I think we have that one already. I'm sorry, I don't need a duplicate.
      what_world: I'm afraid that isn't in the files. Unless I've put it under something else...
      who_does: I couldn't give you the name. I'd only spell it... no, I couldn't.
      yesno_them: I really couldn't say. I only know people as entries.
      what_you: Oh, nothing. Nothing at all, just the ordinary... nothing.
      how_long: I should have to look it up, and I'm not sure where I'd have put it.
      your_view: Oh, I don't have views. I only take them down...
      briefly_unsure:
        - Oh dear, I couldn't say.
        - I'm afraid I don't...
        - It isn't filed, I'm sorry.
      briefly_declines:
        - Oh, I couldn't, sorry.
        - I'd really rather not...
        - Oh dear, no.
      on_horses: Horses are so high up, and they look at one down the whole length of it.
      on_dogs: Dogs can tell when one's nervous. I do think they might keep it to themselves.
      on_cats: Cats walk across the page while it's wet. And they never feel a thing about it afterwards.
      on_sheep_and_goats: I can't look a sheep in the face. So much of the archive used to be one.
      on_cattle_and_dairy: Cows are gentle, I'm told. I've always had a little difficulty getting them down on paper.
      on_pigs: Pigs seem so comfortable with themselves. I've often stood and wondered how it's...
      on_poultry: I owe poultry every pen I've had. I can't help feeling that they know.
      on_birds: Birds come and look in at the skylight. I always feel I should be getting on.
      on_fish: Fish open their mouths and nothing comes out. I've a great deal of fellow feeling.
      on_vermin: Mice have been right through the seventeenth century. They're the only ones who have.
      on_insects: I never squash an insect. It makes such a permanent sort of comma.
      on_bees: Bees make me anxious. They're so sure of what they're doing, and they're armed.
      on_reptiles: Snakes and so on are very like an S, which I've never quite trusted either.
      on_wild_beasts: I shouldn't last long with a wild beast. I'd be trying to let it go first.
      on_hunting: In any account of a hunt, I find I've been reading it as the rabbit.
      on_pets: I've thought of keeping some small animal. But it would rely on me, and I couldn't do that to it.
      on_dragons: Dragons are lovely in a margin. I shouldn't care for one in the body of the text.
      on_monsters: I used to think there were monsters under the bed. Now I know it's only correspondence.
      on_the_undead: I do hope the dead stay as they are. I've ruled them off.
      on_ghosts: I shouldn't mind a ghost. We could both not quite be there together.
      on_fair_folk: Fairies are said to change things in the night. I've often wished I could believe it was that.
      on_wizards: Spells have to be got exactly right, I believe, every letter. It makes me feel quite ill.
      on_curses: I think some families do have a sort of curse. Quite a small one, that might look like a flourish.
      on_potions: I never drink from small bottles. Not on purpose, that is.
      on_prophecy: I shouldn't like to know the future. I'm so behind with dreading the past.
      on_luck: I do touch wood, for luck. Then I beg its pardon.
      on_royalty: Royalty has such a lot of capitals. It's a joy to address, so long as it doesn't answer.
      on_nobility: The nobility have so many names, and any of them might go wrong.
      on_knights: I do admire a hero. They see what has to be done, and then they don't go and lie down.
      on_castles: I've always liked the idea of a castle. One could pull up the stairs.
      on_servants: I should have liked to be a servant. One's told what to do, and it isn't kept for four hundred years.
      on_poverty: The poor get such short entries. I always give them my best capitals.
      on_soldiers: Wars are dreadful. All those names to be copied out, and each one was somebody's good work.
      on_guards: Whenever I see an officer I go over everything I've ever done. It makes me walk oddly.
      on_law: The law means exactly what it says. I've always thought that was so unforgiving of it.
      on_prison: I think about prison a fair amount. I believe one's allowed a pencil.
      on_thieves: I couldn't steal. I feel bad enough taking a seat.
      on_pirates: Pirates sign with a cross, I believe. It must take so much of the worry out of life.
      on_killers: To do away with somebody on purpose! When it's so dreadfully easy to do harm by...
      on_spies: I couldn't be a spy. I go red when I'm asked the time.
      on_politics: I've no politics. I agree with whoever spoke last, and then I go upstairs.
      on_taxes: I write out the rate demands. I put a little leaf in the corner, to soften it.
      on_debt: It's terrible to owe anything. It gets bigger all night, and in the morning one can't lift it.
      on_money: I never count my change. It seems so like an accusation.
      on_treasure: I've a little gold leaf, for initials. It's all the treasure I could stand the worry of.
      on_jewellery: Jewellery's generally engraved, you know. And there's no rubbing that out.
      on_trade: I'm no good in shops. I buy whatever they're holding, so as to get out.
      on_gambling: I never bet. I get that feeling quite enough from opening the post.
      on_religion: I believe there's a Recording Angel. I do hope somebody checks his work.
      on_graves: I do the lettering for graves. One wants so much to get it right for them, and one's hand shakes.
      on_illness: I'm so sorry for anybody ill. I never know what to say, so I do them a card.
      on_wounds: I'm no use with blood. I had a paper cut in June, and had to be fanned.
      on_medicine: Doctors have such shocking handwriting, and yet people get better. It doesn't seem fair.
      on_poison: I did look up whether ink was poisonous. It said "in quantity," and didn't say what.
      on_old_age: I like the very old. They've been in so many volumes.
      on_children: >-
        Children are so direct. I enter them when they're born, and after that I try to keep out of their way.
      on_parents: One's parents leave such a mark. I still hear mine, whenever I blot.
      on_kin: Families are lovely to draw up, all those little lines. And things do come down them so.
      on_marriage: Marriages are my favourite shelf. Everybody in it is so hopeful, and has signed.
      on_romance: I've read about love. It seems to involve a good deal of saying things at the time.
      on_friendship: Friendship must be so nice. Somebody who knows the worst, and still comes up the stairs.
      on_revenge: I've never wanted revenge. I generally feel that the other person had a point.
      on_swords: I can't bear blades. I shut my eyes to sharpen a pen, which is why it takes so long.
      on_archery: An arrow's so like a remark. Once it's gone there's no getting it...
      on_guns: I shouldn't like anything that goes off. I'm startled enough by blotting paper.
      on_explosives: Please, not explosions. Somebody once burst a bag near me, and it's still there in the Births.
      on_armour: Armour must be a comfort. Nobody could see one's throat going up and down.
      on_fighting: I was in a fight at school. At least, it was held where I was standing.
      on_tools: I'm not to be trusted with tools. They do make a thing so final, and then there's one's thumb.
      on_making_things: I do admire people who mend things. They just say "That's broken," out loud, and begin.
      on_building: Builders can knock a thing down if it's wrong. I've often envied them that.
      on_wood: Wood's so patient. I've walked into a great deal of it, and never had a word.
      on_stone: Stone's a dreadful thing to write on. It remembers.
      on_mining: I don't care for digging. Things come to light.
      on_metalwork: Smiths can melt it down and start again. It must be a very peaceful trade.
      on_rope_and_cloth: I'm quite good with tape and thread. It's the only time I feel I'm holding things together.
      on_locks: I always go back to see if I've locked up. Then I go back to see if I unlocked it, checking.
      on_carrying: I keep a small bag packed. It isn't for anything. It's just restful to know.
      on_machines: I've heard of a machine that does lettering, the same every time. I had to sit on the stairs.
      on_robots: A mechanical clerk would never make a slip, I suppose. But would it enjoy the capitals?
      on_fire: I don't even like to write "fire" near the shelves. I put "the other thing," and a reference.
      on_light_and_dark: I work by one candle. With two I can see what I've done.
      on_farming: Farmers plough such beautiful lines. And then they let things come up all over them.
      on_gardens: I do flowers in the borders of things. Real ones make me sneeze on the work.
      on_forests: Woods are so unindexed. I don't know how anybody finds a tree.
      on_mountains: I've no head for heights. I have to do the top shelf by feel.
      on_caves: I've often thought a cave would be nice. Just a small one, with no letter box.
      on_wastes: A desert must be like a clean page, going on for ever. I shouldn't dare set foot.
      on_rivers: Rivers are very pretty. It's only that they will lead one's thoughts to bridges.
      on_water: Water's so bad for ink, and yet one does want it about. It's like people, really.
      on_the_sea: I've never seen the sea. I understand it rubs everything out twice a day, which sounds heavenly.
      on_boats: I'm sick in boats. I was a little unwell just copying out a bill of lading.
      on_travel: I've often thought of going abroad. Generally at about three in the morning.
      on_maps: Maps are lovely to letter. But people will go and rely on them.
      on_vehicles: I don't ride in things. I never like to ask them to stop.
      on_adventure: I had an adventure once. I took the wrong umbrella.
      on_towns: A town's a great many people who all know who one is. I try not to think of it all at once.
      on_camping: I couldn't camp. There'd be nothing to stand behind.
      on_the_sky: I get a small oblong of sky, up here. I find it's as much as I can keep up with.
      on_cold: In a frost the ink freezes, and I can't do any harm till about eleven.
      on_storms: Thunder always sounds to me like somebody finding out.
      on_heat: Hot weather dries the ink before I've had time to think better of it.
      on_sleep: Sleep's a wonderful thing. I remember it very clearly.
      on_bread: I like bread. One can rub out pencil with it, and then there's no evidence.
      on_meat: I can't manage much meat. It seems to call for a firmer sort of person.
      on_sweets: I'm fond of a biscuit, when I feel I've deserved one. A packet lasts me years.
      on_fruit_and_greens: Fruit's so apt to squirt. I eat mine on the landing, in a sort of cape.
      on_cooking: I don't cook, exactly. I boil an egg, and apologise to it.
      on_drink: I had a sherry once, and told somebody what I thought of their ampersand.
      on_tea: Tea's a great comfort. I can generally get about half of it as far as my mouth.
      on_tobacco: Oh, I couldn't smoke. Not with four hundred years of kindling looking on.
      on_clothes: I dress so as to match the shelves. It has saved a number of conversations.
      on_boots: My shoes last for ever. I go about so much on tiptoe.
      on_hair: Hair's a great worry. I've so few that I notice when one is out of sorts.
      on_washing: I do scrub, but ink's like a thing one has said. It only goes paler.
      on_smells: I like the smell of old paper. It's things that went wrong so long ago that nobody minds.
      on_music: I'm fond of music. I move my lips, so as not to spoil it.
      on_dancing: I can't dance. I say sorry on every beat, and it puts the band off.
      on_parties: At parties I generally find something to read. Last time it was a jar.
      on_shows: I can't watch a play. Somebody's always about to be found out.
      on_art: Artists are allowed to put in things that weren't there. It's called style, when they do it.
      on_books: I love a book. Particularly the little slip at the front, where they own up to the errors.
      on_learning: I was top in penmanship at school. There was another subject, that went with it, where I wasn't.
      on_sums: I'm quite safe with figures. There's nothing in them with a leg to kick.
      on_letters: Letters are lovely until they're posted. After that they're simply at large.
      on_history: History's only what somebody wrote down. I do wish that frightened other people as it does me.
      on_games: I don't play games. Word games especially have been the cause of some unhappiness.
      on_hiring: I've never applied for a post. I was just measured for the gap.
      on_gifts: I love wrapping a present. It's the label that I have to get somebody else to...
      on_gossip: I never listen to gossip. I only go cold, and wait to hear if it's me.
    replies:
      - to: [You have ink on your lip., "Why is your mouth purple?", there's something on your face,
             "Have you been drinking the ink?"]
        says: Oh, not again. I suck the pen, you see, when I'm thinking, and I'm afraid I'm violet to the gums.
      - to: [You look tired., You look like you haven't slept., those are big bags under your eyes, You seem exhausted.]
        if: {not: [{flag: correction_written}, {flag: corbel_home}, {at: supper}]}
        says: Do I? I do go to bed, most punctually. It's only the part after that I seem to have lost the knack of.
      - to: ["Sorry, did I startle you?", "Why did you jump?", You're very jumpy., Boo!]
        says: Oh, it isn't you, I always go up like that. I did it last week at my own coat.
      - to: ["Why do you keep apologising?", Stop saying sorry., you apologise a lot,
             You don't have to be sorry all the time.]
        says: I know, I'm sor... that is, I regret... oh dear. There doesn't seem to be anything else in there.
      - to: [Finish your sentence., "Why do you keep trailing off?", spit it out man,
             You never finish what you're saying.]
        says: I do mean to. Only I see the end coming, and it looks so definite, and I rather...
      - to: ["Did you just apologise to the furniture?", "Are you talking to the chair?",
             why do you say sorry to tables, The desk can't hear you.]
        says: Well, I do bump into it so, and it's been here much longer than I have.
      - to: [You're very thin., You should eat something., do they feed you, You look like an umbrella.]
        says: >-
          It's thought to be an advantage. There's only the one gap between the shelves, and a stouter Clerk would have
          to be filed.
      - to: [That's a nasty cough., "Are you ill?", you look pale, You should see a doctor.]
        says: It's only the dust. I've breathed in a good deal of the last century, and it comes back up in instalments.
      - to: ["What are those things on your cuffs?", "Why are your sleeves made of paper?", nice cuffs,
             "What are you wearing on your wrists?"]
        says: >-
          They're to keep the ink off my shirt. I've begun to worry about getting ink on them, so I may need a second
          pair.
      - to: [You're going bald., "What happened to your hair?", nice comb-over, You only have three hairs.]
        says: There are three, yes. I rule them across every morning, and I think the spacing is rather good.
      - to: [You have very long fingers., What delicate hands., does your hand get sore, "Do you get writer's cramp?"]
        says: The hands are the only part of me that came out right. I keep them in mittens at night, and never clap.
      - to: ["Why purple ink?", "Why do you use violet ink?", do you have any other colours,
             "What's your favourite colour?"]
        says: Violet. Black's so accusing, and red's for when one has done something, but violet only suggests.
      - to: ["Can I borrow a pen?", "Have you got some paper I could use?", lend me your quill, "Could I try your pen?"]
        says: Oh, anything but that. It's grown to my hand, you see, and it would be like lending somebody my foot.
      - to: [I can't read., I never learned my letters., I don't know how to write., reading is hard]
        says: >-
          Oh, but then you get just the shapes, with nothing to spoil them. I've often thought that must be the best
          way.
      - to: [I'm a scribe too., I copy documents for a living., I am a scrivener myself., We're in the same trade.]
        says: A colleague! Oh, how lovely, and how dreadful. You won't look too closely at anything, will you?
      - to: [So much paper!, What a lot of books., "How old are all these papers?", how far back does the archive go]
        if: {not: {at: supper}}
        says: Four hundred years, and it's all leaning this way. I try not to sneeze near the early part.
      - to: [It's dusty in here., This room is a mess., You should tidy up., it smells musty]
        if: {not: {at: supper}}
        says: I did dust once, and it turned out to be holding some of it up. I'm so sorry, do try to breathe shallowly.
      - to: [It's cramped in here., "How do you fit in this room?", there's no room to move,
             Those shelves look about to fall.]
        if: {not: {at: supper}}
        says: >-
          It was quite a big room in the first Mr Burr's day. We lose about an inch a year, so I try not to put on
          weight.
      - to: ["How do you find anything?", "What's your filing system?", is it all alphabetical,
             "How is all this organised?"]
        says: >-
          It's Births, Marriages, and then the sad ones. Anything else goes under Sundry, which is one wall and part of
          the stairs.
      - to: ["Have you read all of these?", "What's your favourite book?", got anything good to read,
             "Do you like reading?"]
        says: I don't so much read as admire. But there's a volume of Drainage Accounts that I go back to when I'm low.
      - to: ["Is this a library?", "Are you the librarian?", can I borrow a book, "Do you lend these out?"]
        if: {not: {at: supper}}
        says: Oh, no, it's only what has happened, and nobody wants to borrow that. I'm afraid it all has to stay in.
      - to: ["Is that lectern a bird?", "Why is the stand shaped like a heron?", nice lectern,
             "What's that carved bird?"]
        if: {not: {at: supper}}
        says: It's a heron, with a bad back. We've been together a long time, and people say we've grown alike.
      - to: ["What if there's a fire?", All this paper could burn., isn't this a fire hazard,
             One candle and this would all go up.]
        says: >-
          Oh, please, not that word, not in front of them. It was never a worry in a proper year; you couldn't have lit
          them with a furnace.
      - to: ["Doesn't the damp ruin the paper?", "Do the pages go mouldy?", how do you keep paper dry in this town,
             "Doesn't the ink run?"]
        says: It does run, rather. Some of the older families have merged altogether, and had to be told.
      - to: ["Do you have a map?", "Is there a map of the area?", can you draw me a map, I need a map.]
        says: >-
          We had one, but the mould added a lake, and people kept going to look for it. Everything comes off the square,
          really.
      - to: ["Am I in your records?", "Will you write my name down?", put me in the register,
             "Do you have a file on me?"]
        says: Not yet. You'd have to be born, or married, or the other thing, and I shouldn't like to rush you.
      - to: ["Do you ever go outside?", You should get some fresh air., do you ever leave this room,
             "When did you last see the sun?"]
        says: I do go out, on business. But it's so large, and there are no margins.
      - to: ["Don't you get lonely?", "Do you have any friends?", "Are you all alone up here?", does anyone visit you]
        says: Oh, I know everybody in the City, from their certificates. It's only in person that we haven't quite...
      - to: ["Isn't your job boring?", "Do you like being a clerk?", copying all day sounds dull, "Do you enjoy it?"]
        says: Oh, dull, no! There's a moment at the top of a capital when anything might happen.
      - to: ["Did you ever want to be something else?", "What would you be if you weren't a clerk?",
             you could change careers, "Ever dreamed of adventure?"]
        says: I did once think of signwriting. But it's up a ladder, and people can see it from such a long way off.
      - to: ["Do they pay you well?", "How much does a clerk earn?", you deserve a raise, "What's your salary?"]
        says: >-
          I believe there's meant to be a rise, but I'd have to write the request, and then read it, and I couldn't put
          myself in that position.
      - to: ["Are you married?", "Is there a Mrs Burr?", do you have a sweetheart, "Have you any children?"]
        says: No. I did write to a lady once, but she had it framed and never noticed what it said.
      - to: [Stand up for yourself., You need more confidence., don't be so shy, "Why are you so timid?"]
        says: I did try being firm once, with a drawer. I still go round by the other side.
      - to: ["Are you a wizard?", "Are those spell books?", do you have any magic scrolls,
             "Is there an ancient prophecy in here?"]
        says: >-
          Oh, nothing like that, it's nearly all drains. There's one roll that glows a bit, but I think that's the
          mould.
      - to: ["Do you know the king?", "Has the king ever been here?", I bring a message from the queen.,
             do you write to royalty]
        says: >-
          We had a King here once, about the charter. He didn't stay, and the family has always felt it was for the
          best.
      - to: ["Any records of dragons?", "Are there monsters round here?", have you ever seen a dragon,
             "Is this place haunted?"]
        says: >-
          Nothing with scales or chains, not in four hundred years. There was a report of a pale thing at the skylight,
          but that was me.
      - to: ["Is there a treasure map in here?", "Any records of buried gold?", where's the treasure,
             "Is any of this valuable?"]
        says: I'm afraid not. If anybody here had ever had any gold, I'm sure I'd have been asked to do a label.
      - to: [I'm a knight., I am a great warrior., "Have you ever been in a fight?", can you use a sword]
        says: >-
          Oh, my; I've never been nearer to arms than a penknife. They do say the pen is mightier, but I'd much rather
          not check.
      - to: [I've been walking since April., I've been on the road for months., I'm a traveller from far away.,
             "Have you ever travelled?"]
        says: All that road, with no shelves on it! I've never been further than one can see from the skylight.
      - to: [I have nowhere to live., I'm homeless and winter's coming., I slept under a hedge last night.,
             can I sleep up here]
        says: Oh, how dreadful. I'd offer you a shelf, but it would have to be before the Marriages, and they're full.
      - to: ["Would you like some tea?", "Shall I get you a cup of tea?", you need a hot drink, "Do you drink tea?"]
        says: Oh, I daren't, while I'm working. I dip the pen in it and drink the other one.
      - to: ["Is Burr a real name?", "Can I call you Barnaby?", "Burr, like the prickly seed?", what a funny name]
        says: >-
          Barnaby Burr, yes, like the thing that sticks to one's sock. It's a joy to sign, it's all the rest of having
          it that's...
      - to: ["Why is the basket so full?", That's a lot of crumpled paper., what are you throwing away]
        if: {not: [{flag: correction_written}, {flag: corbel_home}]}
        says: I've been having trouble with a... with an opening. It's the part after "Dear".
      - to: ["Shall I empty your basket?", Let me take the rubbish out., I'll tidy that waste paper]
        if: {not: [{flag: correction_written}, {flag: corbel_home}]}
        says: No! Thank you. I'm still using it.
      - to: [You were looking out of the window., "What were you staring at?", I saw you at the skylight]
        if: {not: [{flag: correction_written}, {flag: corbel_home}]}
        says: I was only resting my face against it.
      - to: ["Why shouldn't I go to the bridge?", "What's underneath the bridge?", why not the underneath]
        if: {not: [{flag: correction_written}, {flag: corbel_home}]}
        says: It's just not at its best. It's all arch. You'd much prefer the pump.
      - to: ["What's on your conscience?", "Why mention your conscience?", was that your stomach]
        if: {not: [{flag: correction_written}, {flag: corbel_home}]}
        says: They're so close together, in a thin person. I expect it was the stomach.
      - to: [You can tell me anything., I won't be angry., it helps to talk about it]
        if: {not: [{flag: correction_written}, {flag: corbel_home}]}
        says: Does it? I've often thought it might. I get as far as breathing in.
      - to: ["When did you last sleep?", "How long have you been lying awake?", what keeps you up at night]
        if: {not: [{flag: correction_written}, {flag: corbel_home}]}
        says: About three weeks. It's nothing. One gets a great deal of ceiling done.
      - to: ["When did you last eat?", "Are you off your food?", you need a good meal]
        if: {not: [{flag: correction_written}, {flag: corbel_home}]}
        says: I looked at a biscuit on Sunday. We neither of us felt up to it.
      - to: ["Did you take the mushrooms?", "Are you the mushroom thief?", is it the mushrooms you feel guilty about]
        if: {not: {flag: mushrooms_found}}
        says: The mushrooms? No! Oh, how lovely. Do ask me that again.
      - to: ["Why didn't you own up?", "Why did you keep quiet so long?", you should have said something]
        if: {flag: correction_written}
        says: >-
          The first day it would have been a slip. By the second it was a secret, and I'd never had one, and didn't know
          how to put it down.
      - to: [Spell toll., "How do you spell toll?", let's hear you spell it]
        if: {flag: correction_written}
        says: T, O, L, L. I can always do it aloud. It's when the wrist gets hold of it.
      - to: ["What will they do to you?", "Could you lose your job?", are you afraid of being found out]
        if: {flag: correction_written, not: {flag: burr_exposed}}
        says: I used to think prison. Now I think they might be understanding, and I don't know how I'd bear it.
      - to: [You should apologise in person., Go and say sorry to him., have you faced Mr Corbel]
        if: {flag: correction_written}
        says: I know. But he'll ask if I've been keeping well, and I shall simply run down the wall.
      - to: [Try writing without any Rs., "Could you avoid the letter altogether?", just leave the Rs out]
        if: {flag: correction_written}
        says: I have been practising. "I am so..." and there it is, you see, two of them, straight away.
      - to: [Let me hold the pen., "Shall I write it for you?", I'll do the writing and you sign]
        if: {flag: correction_written}
        says: It's kind, but it has to be the Clerk's hand. And the signing is where two of them live.
      - to: [All this over one letter., Look what your slip has done., one R caused all that]
        if: {flag: correction_written}
        says: I know. And it was the best I ever did. That's what I can't forgive.
      - to: ["Do you like Mr Corbel?", "Did you have something against the troll?", did you do it on purpose]
        if: {flag: correction_written}
        says: Oh, never! He held the nails for me. He said what a nice day it was for it.
      - to: [He's sitting in the spring., The troll is blocking the water., I found him under the hill]
        if: {knows: troll_on_spring, not: {flag: spring_free}}
        says: In the... all this time? In the wet? Oh, I must just hold on to the heron.
      - to: ["Is this one spelt right?", "Did you check the correction?", there are three Rs in sorry]
        if: {flag: correction_written}
        says: Are there? Oh no. Well, we are, very. I think it had better stand.
      - to: ["Do you feel better now?", "Is that a weight off?", will you sleep tonight]
        if: {flag: correction_written}
        says: I keep feeling for it, like a stair that isn't there.
      - to: ["What words have no R in them?", "How is the practice going?", what are you practising]
        if: {flag: correction_written}
        says: Cabbage. Pillow. Jam. It's a quiet sort of life, but I think I could be happy in it.
      - to: ["Can't you stop doing it?", "Is there a cure for the Rs?", have you tried to control it]
        if: {knows: burr_adds_rs}
        says: Father tried tying a weight to his wrist. It only gave them more of a swing.
      - to: ["Was the charter written by your ancestor?", "Who was A. Burr?", did your family name the town]
        if: {knows: burr_adds_rs}
        says: Ambrose, the first of us to hold office. We don't speak of it, but we have his pen in a case.
      - to: [So it should be Much Dipping., The town's name is a misprint., was it dry before the name]
        if: {knows: burr_adds_rs}
        says: It was only ordinarily damp till then. Father always felt the place had tried to live up to it.
      - to: ["Why doesn't somebody proofread?", You need someone to check your work., do you read it over afterwards]
        if: {knows: burr_adds_rs}
        says: I do read it over. But it looks so lovely that I get to the end without having noticed what it says.
      - to: [The noticeboard says crooks., "Milk their crows?", what's a town brand]
        if: {knows: burr_adds_rs}
        says: Does it? Oh dear. People generally know what's meant. We did have one man bring a crow.
      - to: [My card says good pray., "Bed and tears provided?", there are mistakes on this card]
        if: {knows: burr_adds_rs}
        says: Oh. Yes. I'm so sorry. I hope you didn't come a long way on the strength of the praying.
      - to: ["Who taught you to write?", "How did you learn lettering?", how long did it take to learn]
        says: Father, from the age of three. I wasn't allowed a vowel till I was five.
      - to: ["Could you teach me calligraphy?", Show me how to write like that., can I have a lesson]
        says: Oh, I shouldn't like you to catch anything. It's mostly breathing out on the downstroke.
      - to: ["Would you write my name?", Write something for me., could you do me a sign]
        says: I'd better not. People get so attached to their names the way they are.
      - to: ["What's your least favourite letter?", "Is there a letter you hate?", which letter is hardest]
        says: I've never been easy with K. It's an R that has had some bad news.
      - to: ["What sort of pen is that?", "Is that a goose quill?", where do you get your quills]
        says: Goose. Not the local one. I did think of asking, and then I had a lie-down.
      - to: ["Do you make your own ink?", "What's the ink made of?", does the ink taste nice]
        says: Oak gall and violets. It tastes like being forgiven by an aunt.
      - to: ["How long does a page take?", "Do you write quickly?", how much do you write in a day]
        says: A morning, if it's plain. If there's a "Further" in it I may need the afternoon.
      - to: ["Who writes the minutes?", "Is the minute book in your writing?", do you take the minutes]
        says: The Reeve does those herself. It's a very square hand. Everything in it is just what it says.
      - to: ["What's the oldest record?", "What's the earliest thing here?", how far back do the files go]
        says: A bill for a bucket. It's still outstanding.
      - to: ["What's the strangest thing in the files?", "Any scandals in the records?",
             tell me something interesting from the archive]
        says: There's a man who was born twice, in 'eighty-one. He was very good about it, and only died the once.
      - to: ["What's under Sundry?", "What goes in Sundry?", can I see the Sundry]
        says: Everything that I couldn't face deciding. I believe my other hat is in it.
      - to: ["Can I look somebody up?", "Could you find a record for me?", may I browse the shelves]
        says: I'd rather you didn't pull anything out. It's all holding something else.
      - to: ["Can I help with the filing?", "Shall I tidy the shelves?", do you need an assistant]
        says: How kind. But there's only the one gap, and we should have to take turns breathing.
      - to: ["Shall I sharpen your pens?", I could mix your ink., let me do some copying for you]
        says: Oh, that's my treat, I'm afraid. I save it for when I've been good.
      - to: ["Where do you live?", "Do you sleep up here?", do you have a home]
        says: I've a room, with a bed in it. I go and look at it most nights.
      - to: [Tell me about your mother., "Is your mother alive?", what was your mum like]
        if: {knows: burr_adds_rs}
        says: She was a Miss Bown. She's Brown on the certificate, and she said it was easier to change.
      - to: ["Do you have brothers or sisters?", "Any children?", is there a young Burr]
        says: There's only me. I think my parents felt they'd made a fair copy, and had better stop.
      - to: ["How old are you?", "What age are you?", when's your birthday]
        says: Forty-four. In February, which is a lovely month to write.
      - to: ["Who was the lady?", "What did your love letter say?", did you ever write to her again]
        says: I'd rather not say. It's over her mantelpiece, and I'm told that visitors admire the loops.
      - to: ["What do you do for fun?", "Have you any hobbies?", how do you relax]
        says: I do the alphabet, very large, with the blind down.
      - to: ["Do you have any friends?", "Who do you talk to up here?", is the heron your friend]
        says: The heron's been very loyal. And there's a silverfish in Rates that I've known for years.
      - to: ["What are you afraid of?", "Why are you so jumpy?", are you always this timid]
        says: Oh, only the usual things. Doors, and being spoken to, and the post.
      - to: ["Are you coming to the Supper?", "Will you be there tonight?", do you like parties]
        if: {not: {at: supper}}
        says: I have to, to see the cards out. I generally get a place behind the urn.
      - to: ["Who is sitting next to me tonight?", "Who does the seating plan?", where will I sit]
        says: You're the one over. It's at the end, on the corner, but it's a very nice corner.
      - to: ["Will you record the vote?", "Will I go in the book if I stay?", how do you register a newcomer]
        says: If it's white I enter you under Arrivals. I do hope so. It's a word I seldom get to do.
      - to: ["Do many strangers get voted in?", "What do the records say about past votes?",
             how did the last stranger do]
        says: Most, who've been any use. There was a wardrobe that came very close.
      - to: ["Is there a law against a goose taking tolls?", "Can you look up a by-law?", what do the by-laws say]
        says: There's nearly always one. But it'll be behind nine hundred about gutters, and I'd need the steps.
      - to: ["Has there been a drought before?", "Is there any record of the spring failing?",
             has it ever been this dry]
        says: Never. There was a fine afternoon in my grandfather's time, and he gave it a page.
      - to: ["Does it need a seal to be official?", "What makes a paper legal?", who keeps the seal]
        says: The Reeve has the seal. I write it, and she seals it, and after that it's true. That's what's so...
      - to: ["Where is the Reeve?", "How do I get downstairs?", which way is out]
        if: {not: {at: supper}}
        says: Down the stairs, as a rule. Do keep to the left; the right is Sundry.
      - to: ["What do you think of me?", "Do I frighten you?", am I bothering you]
        says: Oh, not more than anybody. You've a very legible face.
      - to: [Take a deep breath., "Calm down, Mr Burr.", try to relax]
        says: Thank you. I did try a deep one once, but it was mostly dust.
      - to: ["Can I call you Barnaby?", "May I use your first name?", do your friends call you Barney]
        says: Oh! Nobody has since... do, if you like. I may not realise that it's me.
      - to: ["Why is the lectern a heron?", "Who carved the heron?", does the heron have a name]
        says: It was ordered as an eagle, but the carver was local, and did what he knew.
      - to: [Your papers are getting wet., The skylight's leaking., shall I move these out of the drip]
        if: {flag: spring_free}
        says: Oh, let them. They've been so brittle. It's like seeing them get their colour back.
