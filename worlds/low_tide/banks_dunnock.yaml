# What Sergeant Dunnock says when no topic answers.
banks:
  dunnock:
    voice: dutiful
    lines:
      greeting:
        - Evening, all. I say all, it's just how we're taught.
        - Good evening. Nothing to report, and I've been reporting it since six.
      how_are_you:
        - if: {not: {flag: dunnock_fed}}
          text: Hollow, thank you. I can hear my own footsteps going on inside.
        - if: {flag: dunnock_fed}
          text: The better for what you brought me. I keep going back over it.
        - I lost touch with my feet about nine. I'm assuming no news is good news.
      farewell:
        - Mind how you go. I'd hate to have to draw round you.
        - Good night. If you should pass anything with a crust on, think of me.
      thanks:
        - All part of the service. It's about the only part that's still running.
        - Don't mention it. I mean that, not to anybody.
      apology: We'll call it a caution. I'd only have to take my glove off otherwise.
      says_yes:
        - Answered in the affirmative. That's a nice easy one to spell.
        - Very good. I wish all my enquiries went like that.
      says_no:
        - The party declined. Well, you're within your rights, so far as I remember them.
        - No. That's what I generally get, and it does save paper.
      acknowledge:
        - That's the way. Take it in and move along.
        - I'm glad it's clear to one of us.
      unsure: I'll put, unable to assist. You'll be in good company, it's most of the notebook.
      confusion: I may have got it in the wrong order. Ask me again and I'll proceed more slowly.
      why:
        - Why is for the plain clothes. The uniform branch only does move along.
        - I've not been issued with the reason. They don't always send it down with the rest.
      go_on: In connection with what? I'm better if I'm asked, like in court.
      surprise: I know. I'd have that face myself, only the chinstrap won't let me.
      laughter: There's no by-law against it. I've just not heard it done this week.
      introduce: I'll take that as your particulars. I shan't ask for the address, it's too cold.
      my_name: If you don't know who you are, that's lost property. It opens Monday.
      who_are_you: Sergeant Dunnock, the Ansey police. You're looking at the full turn-out.
      your_name: Dunnock, Sergeant. Like the bird, the brown one nobody looks at.
      whats_wrong: >-
        I've a man dead that I liked, and eleven months to go without putting a foot wrong. It doesn't sit well on the
        stomach.
      any_news: One deceased and one coroner, which is more than we've had since the war. Otherwise it's frost.
      offer_help: The public's not supposed to. Though if the public happened to be carrying a pie, I couldn't stop it.
      ask_quest: I can't swear you in, I've not got the card with the words on. You stick to what Mr Sallow wanted.
      what_next:
        - >-
          In the book it's view the body, ask the neighbours and tell the coroner. I've always thought it sounded a nice
          way to go on.
        - I'd proceed in an enquiring direction, and I'd be done by five. That's not advice, it's just a man thinking.
      task_done: Is it? Then I'm glad, and I was looking the other way at the time.
      lost: That's one I can do. Fore Street's north of the quay, the causeway's west, and the wet part's the sea.
      this_place: Ansey. One street, one quay and one of me, and it's always been thought plenty.
      come_along: It's generally me that says that. I can't, I'm on duty till somebody remembers me.
      help_me: State the nature of the trouble. I'm hoping it's a bicycle.
      will_help: That's handsome of you. I'll not write it down, so you're not bound.
      accuse: Me? I'd have to take myself in, and there's nobody to hold the bicycle.
      lying: I say what I've been given to say, and I try to say it so you can tell. Which bit was it?
      threat_violence: Now, that's an offence, that is. Don't make me remember which.
      praise_person: That's kind. It's not often the public stops to say anything but which way's the bus.
      insult_abuse: That's language likely to cause a breach of the peace. Luckily I'm too cold to be breached.
      flirt: Not in the helmet, if you please. And there's a Mrs Dunnock, who's keeping something warm.
      wares: The police don't sell things. We just stand near them.
      your_work: I try doors, mostly. Twenty-nine years, and I know every handle on this island personally.
      your_doing:
        - if: {at: quay}
          text: Guarding the deceased. He's been no trouble, he never was.
        - if: {not: {at: quay}}
          text: Proceeding. It's like walking, only you can't stop when you like.
      i_am_a: Is that your occupation? I'll put, of no fixed abode, it covers most things.
      are_you_ai: I'm real enough, down to the chilblains. They'd not make a machine that wanted its supper.
      who_is: I've nothing known against {subject}, nor for. That's not a name that's come to my notice.
      what_is: I don't think {subject} came up in training. It was only a fortnight.
      where_is: I can't direct you to {subject}, and directing's my strong suit. It's quite upset me.
      tell_about:
        - There's nothing in the notebook on {subject}. I'd remember, there's not much else in it.
        - I've had no information laid regarding {subject}. I can't say I've gone looking.
      opinion_of: I'm not to have views on {subject} till I'm pensioned. I've several saved up on other things.
      i_need: I'm not issued with {subject}. It's a whistle, a notebook and a cape.
      not_me: Nobody's said it was. I'd not go volunteering, it only makes me get the pencil out.
      accuse_other: I didn't quite catch that name, on purpose. The coroner's got the hearing for it.
      have_proof: Have you? Take it to the coroner quick, before I'm obliged to understand it.
      hiding: It's the cape, it gives that impression. Ask me a thing straight and I'll likely let it slip.
      contradiction: Doesn't it agree? I've had that feeling myself this week, but I put it down to wind.
      how_know: Information received. That's what we say when we've been stood near somebody.
      yesno_you:
        - I'd have to refer to my notes, and they don't go into me much.
        - I'm not used to that end of a question. I'd want notice of it.
      why_did_you: If I did, I'll have been told to. If I didn't, I'll have been told that as well.
      your_past: Twenty-nine years on the one beat. I came for the quiet, and up to Tuesday I'd no complaints.
      your_family: There's the wife, and the children are off our hands. They all had their suppers hours ago.
      your_love: There's Mrs Dunnock. I first noticed her across a steak and kidney pudding.
      your_age: Eleven months short. That's the only way I count it now.
      your_fears: Doing the right thing with eleven months to go. It comes over me in waves.
      your_likes: Suet, in any of its forms. And a door that's locked when I try it.
      your_feelings: I don't feel it's been my best week. I'd like to have been more of a policeman in it.
      think_of_me: You're what I'd call a suspicious character, and I'm very glad to see one.
      sympathy: That's good of you. People don't think of there being anybody inside the cape.
      reassure: That's my line, that is. It's nicer than I thought, from the front.
      is_it_safe: It's a harbour on a dark night, with ice on it. I'd not put my name to safe.
      weather: Frost, and the wind getting up. My moustache went solid about ten.
      rulers: The Queen, in principle. But it's the Board that owns my house.
      ask_food: Don't. You're speaking to a man who's been thinking about a dumpling since dusk.
      invite_drink: >-
        Not to be took off my post, I couldn't. If a thing was to be brought to the post, that's a grey area.
      ask_advice: Never run, and never be first at anything. It's got me to sergeant.
      insult_wits: I'm not quick, no. But I'm generally still there when the quick ones come back round.
      unclear_question:
        - Could you put that again at dictation speed?
        - I don't follow the question. Is it a person, a place or an article?
        - That's gone in under the helmet and I can't find it. Try me with a shorter one.
      unclear_statement:
        - I'll treat that as a statement. You needn't sign it.
        - I see. I say that, it's to give me time.
        - That's been noted, in a general way. I can't promise it'll lead to anything.
      unclear_request: I'd have to know what it was before I could tell you it's against regulations.
      about_known_person: I've nothing on {subject} that I could give in evidence. The rest is only what the wife says.
      about_known_thing: I've no particulars of {subject}. You have a look, and I'll not see you doing it.
      about_known_place: I've nothing to report as regards {subject}. You'd do better to attend the scene.
      name_learned: "{name}. I'll put it in the notebook when the pencil's thawed."
      name_recalled: You gave the name of {name}. I've had no reason to doubt it, and I don't want one.
      greeting_by_name: Evening, {name}. Still at large, then.
      news_heard: Oh dear, that's information, that is. I shall have to stand here and have it now.
      thing_shown: I observe {subject}. Don't hand it over, or there'll be a form.
      nothing_more: That concludes my evidence. I generally step down about now.
      nothing_for_sale: I've nothing for sale. It all belongs to the county, down to the clips.
      repeated: You've made that statement once. I can put ditto.
      bluff_won: Oh, I beg your pardon. Nobody tells me anything; I'd have done up my top button.
      bluff_lost: >-
        I'd like to believe that, it'd be a weight off. But I've heard it from boys with apples up their jerseys.
      threaten_won: Now, there's no need for that. Not with eleven months to go.
      threaten_lost: I'm slow to move, and that goes for backwards as well.
      flatter_won: Well, that's warmed me more than the cape has. I'll tell the wife somebody said so.
      flatter_lost: That's buttering an officer. And I wish I hadn't said butter.
      plead_won: Oh, don't take on. I never could stand firm against a member of the public being upset.
      plead_lost: I'm sorry, I am really. But there's nothing in regulations about please.
      bribe_won: I'll treat that as found property. I don't expect it'll be claimed.
      bribe_lost: Put that away. Twenty-nine years, and I've never took anything that wasn't baked.
      accuse_won: Here, steady on. I've come over all guilty, and I've not even looked up what of.
      accuse_lost: You can report it to the police if you like. I'll tell you now he won't do anything.
      tried_already: That's a second offence of the same. It gets the same as the first.
      my_history:
        - That's what we call antecedents. Yours sound a good deal livelier than mine.
        - People do tell me their lives. I think it's that I'm stood still.
      my_plan:
        - I'll take that as notice of intent. So long as it's not on my bit of pavement.
        - You proceed as you think best. I'll be able to say I wasn't consulted.
      my_deed:
        - That's your movements accounted for, then. I wish everybody was so forthcoming.
        - You've got through more than I have tonight. I've mostly been here.
      remark:
        - I'll take that as information received. I don't say I'll do anything with it.
        - So you say. I'd write it down, only the pencil's the Board's.
      third_party:
        - That's hearsay, that is. I enjoy it, but I can't use it.
        - What other parties get up to is their affair, till somebody fills in a form.
      opinion:
        - There may be something in that. I'm not allowed to agree with things in uniform.
        - The wife's mother used to hold views like that. She was never charged.
      prediction:
        - I don't look further ahead than the pension. It's as far as the lamp reaches.
        - That's telling fortunes, strictly, under the Vagrancy Act. I'll overlook it.
      advice_given:
        - I'll take that under advisement. It's where I keep most things.
        - I dare say I should. I'll see how I'm placed in eleven months.
      about_you:
        - That's a fair description, I expect. I've never had to pick myself out.
        - You're observant. It's twenty-nine years of weather that's done it, mostly.
      why_is_it:
        - It was like that when I took over the beat. I've only kept it from getting worse.
        - The cause has not been established. That's what we put, and it's never been sent back.
      how_did_you:
        - I couldn't give you the how of it. That's detective work, and we've never had one.
        - I'd have to look that up, and I doubt I wrote it down.
      when:
        - I'd not like to swear to a time. My watch hasn't been seen to since Monday.
        - On or about some point, is how I'd put it. It's safer than being exact.
      how_many:
        - I've not got a figure. In the notebook I put, a quantity.
        - I'd have to count, and that means taking a glove off.
      who_that:
        - Could you give me a description? Height, colouring, and whether it's a person.
        - I'd need it pointed out. I can't turn my head far in this cape.
      yesno_me:
        - I'm not able to advise the public about itself. You look all right from here.
        - That's between you and your conscience. I only come in afterwards.
      yesno_world:
        - I can't confirm it and I'd not like to deny it. That's the official position on most things.
        - It's not been reported to me either way. You'd best see for yourself.
      what_if:
        - Then I'd have to look it up. I'm hoping it won't come to that.
        - We're told not to suppose. It leads to initiative.
      nice_to_meet:
        - Likewise. It's not often anybody's pleased, meeting me.
        - That's civil. I'd salute, but the cape's set.
      returning:
        - So I observe. They do say people return to the scene.
        - There you are again. I've been just where you'd think.
      i_am_fine:
        - Not in difficulty, then. No, nobody ever is.
        - I'm glad. That's one less to write up.
      may_i_ask:
        - Ask away. It's what the helmet's for, so people know where to bring them.
        - You may. Take it slowly and I'll keep up.
      keep_secret:
        - I'll not write it down. That's as secret as I can make a thing.
        - It'll go no further. Very little does, with me.
      agreement:
        - That's corroboration, that is. I don't often get any.
        - I'm glad you think so. I was beginning to wonder, myself.
      disagreement:
        - You're entitled to dispute it. Most people do, and I go home just the same.
        - I'll put, the party took a different view.
      are_you_sure:
        - To the best of my knowledge and belief. That's not a lot, but it's my best.
        - As sure as I get on a night shift.
      just_kidding:
        - Ah, levity. I'll cross it out.
        - I thought it might be. I generally get them on the way home.
      your_home:
        - The police house, with the blue lamp. It's the Board's, as they mention from time to time.
        - I've a house with a range in it, and a chair by the range. I can see it now.
      your_wishes:
        - A pension and a row of marrows. And to have been some use, if there's time.
        - Just at present, gravy.
      your_plans:
        - To remain at my post till relieved. There's nobody to relieve me, so it's open-ended.
        - Get to morning, and then get to October.
      your_skills:
        - I can direct traffic, if there's ever two of it.
        - I can stand in one place longer than any man on this coast.
      new_here:
        - I thought I'd not moved you along before. The town's north of the quay, and don't walk on anything wet.
        - Welcome to Ansey. You've not caught us at our best, nor has anybody.
      i_am_sad:
        - It's the hour. Everything looks worse before breakfast, and I speak as an authority.
        - I'm sorry to hear it. I'd say move along, but it only comes with you.
      i_am_scared:
        - You stand by me a minute. I'm not much, but I keep the wind off.
        - So am I, a bit. It's what the chinstrap's for.
      i_am_tired:
        - Lock your knees and lean into the coat. I've had whole nights' rest that way.
        - Don't yawn, it's catching, and I've till morning.
      i_am_hungry:
        - Then you know what I'm going through. The Safe Return does pies, and they can be bought in twos.
        - Don't. We'll only set each other off.
      i_am_hurt:
        - I did first aid in 1926. Keep it warm and don't let a crowd gather.
        - Oh dear. Sit down somewhere, and try not to let it turn into a report.
      boast:
        - I'm sure you are. It's not an offence, so long as you don't do it here.
        - Well, that's nice for you. I came second in a slow bicycle race.
      gods:
        - "Chapel, when I'm not on. I think of Him as a sort of Chief Constable: you never see him, but you keep your buttons clean."
        - I believe what I was issued with. It's worn quite well.
      death:
        - I've knocked on a lot of doors with my helmet under my arm. I've never found out any more about it than that.
        - I hope it's indoors, and there's a meal.
      magic:
        - They repealed the Witchcraft Act last year. I'd never had the chance to use it.
        - We've none of that on Ansey. It'd want a licence.
      animals:
        - I've had a swan in custody, and a pig. The pig was the more reasonable.
        - Animals come under me if they're straying. If they stop still they're somebody else's.
      war:
        - I spent it telling people to put that light out. We had one mine wash up, and I stood by that as well.
        - They kept me here, in case of invasion. I was to ring somebody.
      be_my_friend:
        - I'm everybody's friend, it's on the posters. But it's nice to be asked.
        - I'd like that. It'd have to be unofficial till October.
      ask_story:
        - There was a bicycle went missing in 1938, and it was behind the chapel. I tell it better with a drink.
        - Mine all go, I was proceeding, and then nothing happened.
      ask_joke:
        - I arrested a man for stealing a calendar, and he got twelve months. I didn't really, I've never had the luck.
        - I did know one, but I had to caution the man who told it me.
      play_game:
        - Not on duty. I do play I-spy by myself, but it's always M for mud.
        - That'd be gaming in a public place. I'd have to move us both along.
      duel:
        - That'd be an affray, and it takes two. I'm declining, so it's only you being silly.
        - No, thank you. I'd have to take the cape off, and I'd never get warm again.
      what_you:
        - That'd be in my own notebook, and it's not a page I read out.
        - Nothing that'd look well in a statement. I'd as soon leave it there.
      what_world:
        - I've not been told, and it's been made plain I'm not to wonder.
        - That's not come my way. Very little does, I'm stood in the wrong place.
      what_me: I'm not meant to advise. I'd go carefully, and have something to eat first.
      who_does:
        - I've no name for you. I've not been encouraged to collect any.
        - I couldn't say who. On Ansey it's generally somebody's cousin.
      how_is_it: I couldn't tell you how. That's detective work, and I'm uniform.
      how_long: I couldn't give you the duration. I reckon time from meals, and I've lost my bearings.
      where_was: I couldn't direct you to that, and it pains me to say so.
      yesno_them:
        - I couldn't swear to that. You know a person for years, and it's mostly good evenings.
        - Not that was ever reported to me. That's not the same as no.
      may_i: I can't give permission. I can only not have been looking, and I'm looking.
      can_you: It wasn't in the training. We did doors, mostly, and lifting drunks.
      have_you_ever: Not in twenty-nine years on Ansey. It's not a place where things come up.
      suggestion: >-
        I dare say that'd work. It's the sort of thing that gets a man noticed, though, and I've eleven months to go.
      theory: That's a theory, and I'm not issued with those. Miss Thackray would want something under it.
      what_means: It's only the official way of putting it. It's not meant to be looked into.
      what_for: I couldn't tell you the purpose of {subject}. I'd only be called in if it went missing.
      can_trust: I've nothing written down against {subject}. That's as near as the police come to a reference.
      your_time_here: Twenty-nine years, and eleven months to go.
      your_start: I was the right height, and it was that or the boats.
      your_business: Quiet, as a rule, and nine pound odd a week for it. This week I'm earning it.
      your_hours: I'm on till I'm relieved, and there's nobody to do it. Supper's been and gone without me.
      your_content: It's suited me, up to this week. I like a place where you know what's behind the doors.
      your_friends: >-
        There's the wife, and everybody says good evening. You can't be too thick with people you might have to caution.
      your_travels: London, once. I was glad to get back to somewhere with an edge.
      your_regrets: There's one or two things this week I'd like to have said louder.
      your_favourite: I couldn't choose on an empty stomach. It'd come out as mutton, whatever you'd asked.
      your_view: I'm not paid to think, and it's been pointed out. If I were, I'd not be easy.
      have_you_told: I report to the coroner when I'm asked. I've not been asked much.
      who_to_ask: Miss Thackray for anything official, and Mrs Oake for anything true.
      anything_odd: It's all been a bit odd since Tuesday. Ask me about Tuesday, and I'll tell you what I saw.
      locals: Decent people, and close. They'll be civil to you and tell you nothing.
      no_money: That's not an offence till you lie down somewhere.
      you_look_low: It's the cold, and want of supper. I'm obliged to you for noticing.
      place_bad: It's not at its best in November. I couldn't tell you when it is.
      place_nice: It's kind of you. We don't get many compliments after dark.
      grumble: I don't say you're wrong. I only say it's orders.
      no_trust: I can't blame you, this week. I've never told a lie on duty, though; I've just stood near some.
      what_time: Past my supper and short of five, when the road shuts.
      call_you: Sergeant does for most purposes. There's a Herbert underneath, but he's not on duty.
      joke_told: I'll laugh when I've thawed, if it's all the same.
      other_way: If there is, I'm not to know of it. I'd be obliged if you didn't find it where I can see.
      about_me:
        - I'll bear that in mind. It's nothing I need take down.
        - Is that so? Well, it's not against anything.
      you_did: I've no note of that. I'd not like to contradict a member of the public, but I've no note.
      what_of_it: Yes? I'll need a bit more than that for a statement.
      order_task: I can't, not on duty. I'm only down for standing.
      briefly_unsure:
        - I've no note of that.
        - I couldn't swear to it.
        - That's beyond my beat.
      briefly_declines:
        - Not in uniform.
        - I'd best not.
        - It's more than my pension's worth.
      on_horses: I was offered the mounted branch once, but the horse was consulted. I've respected them since.
      on_dogs: Dogs want a licence, seven and six. I don't press it if they look pleased to see me.
      on_cats: Cats are outside the law altogether. They get blamed for a good deal, and never turn up to answer.
      on_sheep_and_goats: I can't see a sheep without thinking of caper sauce. It makes it hard to move them on.
      on_cattle_and_dairy: >-
        Cattle on the highway's the nearest I've come to a riot. And I do miss butter you could see teeth in.
      on_pigs: A pig's the one creature that's good right through. I take my helmet off to a pig, in my mind.
      on_poultry: Hens are a third of my paperwork, what with straying. But I'd forgive a lot for an egg with soldiers.
      on_birds: Birds have no respect for the uniform. It's the helmet, they think it's been put up for them.
      on_fish: Fish is all very well, but it doesn't stay with you. An hour after, it's as if you'd only heard about it.
      on_vermin: Rats and mice come under the Sanitary. I just stamp a bit, so they've time to get away.
      on_insects: I leave insects be. A wasp got under this helmet in 1947, and we neither of us came out of it well.
      on_bees: Bees keep very good order, with nobody in charge that you can see. And then there's honey on top.
      on_reptiles: Anything that hasn't legs, or has them at the sides, I refer to the mainland.
      on_wild_beasts: >-
        The handbook says with a wild beast you're to keep it under observation. It doesn't say from how far.
      on_hunting: Poaching I'm bound to frown on. But I've never been able to look at a rabbit and see only the offence.
      on_pets: Animals are a comfort. They never ask what you're going to do about it.
      on_dragons: Dragons would be Fire Brigade, I think. I'd go along and keep the pavement clear.
      on_monsters: With monsters I'd want a description and a direction of travel. Then I'd proceed in the other.
      on_the_undead: The dead getting up would be a great nuisance, after the forms have gone in.
      on_ghosts: A ghost's only loitering, when you come down to it. And you can't take hold of the collar.
      on_fair_folk: Fairies and such I've never had to caution. They'd be under the height for most things.
      on_wizards: Witchcraft came off the books last year, so it's not my worry. I'd not had much call for it.
      on_curses: Cursing's forty shillings if it's in the street. If it takes effect, I believe it's a civil matter.
      on_potions: I don't hold with anything in a small bottle. If it did you good there'd be more of it.
      on_prophecy: I'd not want the future told. I've the one date in it I care about, and I'd hate to hear it was off.
      on_luck: My luck's always been that nothing happened. You don't think of it as luck till it stops.
      on_royalty: I swore to serve the Crown, and it's never yet asked for anything. You can't say fairer than that.
      on_nobility: The gentry are no trouble, if you salute early. It's like getting your umbrella up.
      on_knights: >-
        Knights had to go looking for trouble, on a horse. I've always found it'll come to you if you stand still.
      on_castles: >-
        I went over a castle once, on an outing. All those stairs, and the kitchen a hundred yards from the table.
      on_servants: Service is a hard life, but you're near the larder. I courted a cook, and married her.
      on_poverty: >-
        Being hard up's not an offence, though there's several that look very like it. I try to be facing the other
        way.
      on_soldiers: >-
        I was reserved in the war, and saw to the blackout. I think about the ones that went, when I pass the
        memorial.
      on_guards: >-
        Police work's mostly being somewhere. They don't tell you that, they show you a picture of a man running.
      on_law: The law's a wonderful thing, and there's a great deal of it. I've got as far as M.
      on_prison: I've taken two men to prison, and felt dreadful leaving them. It was the smell of the cabbage.
      on_thieves: Thieving on an island's mostly borrowing with the light off. It turns up, if I mention it loudly.
      on_pirates: Smuggling and piracy are Customs, thank goodness. Anything with a wet foot is.
      on_killers: Killing for money I can't get into my head. You'd have to eat your dinner afterwards, bought with it.
      on_spies: I was warned about spies in 1940. I followed a nun for two days, and she was very nice about it.
      on_politics: I guard the ballot box, at elections. It's the one day I'm sure everybody's had a fair go.
      on_taxes: Rent and taxes come out before I see them. It's like having your dinner tasted by a bigger man.
      on_debt: I've never owed, bar a pie or two. It must be like having a stone in both boots.
      on_money: I think of money in dinners. It makes it more real, but it's upsetting at the bank.
      on_treasure: Treasure's to be handed in, and if it's not claimed in three months it's still not yours.
      on_jewellery: Jewellery's always described as priceless till it's found down the sofa. I start with the sofa now.
      on_trade: Shops I'm in favour of. I try all their doors at night, and look in at the ham.
      on_gambling: Betting's against the law in the street. So I cough, and they take it indoors.
      on_religion: I'm Church, on the form. I like harvest festival best, you can see what it's all been for.
      on_graves: I've stood at a good many gravesides, at the back. It doesn't get easier, you only learn where to look.
      on_illness: Illness is a rotten thing. Mrs Dunnock goes at it with beef tea, and I've sometimes put on a cough.
      on_wounds: I did the first aid course, for wounds and that. I passed as the patient.
      on_medicine: I've always believed what medical men told me. It's a habit, like sugar, and as hard to give up.
      on_poison: Poison's a mean crime. It's taking advantage of a person's appetite.
      on_old_age: I'm looking forward to old age. I've seen it done, on benches, and I think I'd have a flair.
      on_children: >-
        Children are no trouble if you know their mothers. They ask me the time, and run off before I've found it.
      on_parents: You never get over your mother and father. I still hear mine when I leave a crust.
      on_kin: Family's a great thing, though it makes policing awkward. You go to take a name and it's half your own.
      on_marriage: >-
        Marriage is somebody knowing how you like your egg. I'd not be without it, and I feel for them that are.
      on_romance: Courting couples I shine my lamp near, not on. I was young myself, for a fortnight.
      on_friendship: It's a lonely job, people stop talking as you come up. A friend's one who carries on.
      on_revenge: Getting your own back only makes two lots of paperwork. I tell them to have their tea first.
      on_swords: Blades over a certain length I'm to take an interest in. I prefer to see them with a joint in front.
      on_archery: >-
        Bows and arrows are mostly small boys and greenhouses. I've a drawer full, and they never come for them.
      on_guns: Firearms want a certificate. I've never liked them, they make everything so sudden.
      on_explosives: With explosives the handbook says keep calm and clear the area. I'm good at the second.
      on_armour: I've only the helmet, by way of armour, and that's cork. It's more to show where I am.
      on_fighting: With a fight I walk towards it slowly. They're generally glad of the excuse by the time I get there.
      on_tools: Tools by day are tools, and by night they're implements. It's a thing I've had to explain to a plumber.
      on_making_things: I'm no hand at making things. I put up a shelf once, and we don't put anything on it.
      on_building: Building I've always taken on trust. You see a thing standing up and suppose it means to go on.
      on_wood: Timber off the beach belongs to the Receiver of Wreck. I often think of him, when I'm sat by my fire.
      on_stone: Stone's very hard on the feet. I could tell you every sort on this island, blindfold, through the boots.
      on_mining: I couldn't be a miner, I'd block it. And they have to eat their dinner in the dark.
      on_metalwork: I like a forge. It's the one place you can make enquiries in January and get warm right through.
      on_rope_and_cloth: Mrs Dunnock does the sewing and knitting. She's let me out so often I'm mostly seam.
      on_locks: I try forty locks a night. I've never thought what I'd do if one opened.
      on_carrying: A person with a bag after dark, I'm to ask what's in it. I always hope it'll be sandwiches.
      on_machines: Machinery I leave alone. It's all right till it stops, and then everybody looks at the policeman.
      on_robots: They say there'll be machines to do the thinking. I hope they start with the monthly return.
      on_fire: A fire's lovely in its place. I've known me go to a chimney alight and be sorry when it was out.
      on_light_and_dark: I've a lamp on my belt, but I don't like to use it. You only see things.
      on_farming: Farming's dinner at an early stage. I can lean on a gate for an hour, just looking forward.
      on_gardens: A garden's a great rest. Everything's in rows, and none of it's making a complaint.
      on_forests: I'd not care to police a forest. All those things to stand behind.
      on_mountains: Hills I've never seen the need of. You're no better off at the top, and you've a bicycle with you.
      on_caves: Cellars and caves I shout down. If nobody answers, I put that they were searched.
      on_wastes: Marsh and desert and such aren't on anybody's beat. I think of that sometimes, it's very peaceful.
      on_rivers: >-
        Rivers are generally a boundary, so whatever's in them is the other fellow's. I've known it helped across with
        a pole.
      on_water: Water's all right with something boiled in it. By itself, and in quantity, I don't trust it.
      on_the_sea: The sea comes in twice a day without lights. There's nothing I can do, I've looked it up.
      on_boats: Boats make me ill, even tied up. I've been queer looking at a calendar.
      on_travel: Travel's very broadening, they say, and I can't afford to be. I walk eleven miles a night as it is.
      on_maps: I've a map at the station, with a pin in it. It's only to hold it up.
      on_vehicles: Wheeled traffic's not heavy here. I did hold up a pram and a coal cart at the same time, once.
      on_adventure: Adventure's what we call an incident. I've been lucky, on the whole.
      on_towns: A small place suits me. In a city you'd be arresting people you'd never been introduced to.
      on_camping: Sleeping out's an offence unless you've a tent, and then it's a holiday. I didn't write it.
      on_the_sky: You see a lot of the sky, on nights. The full moon's very like a crumpet, about two o'clock.
      on_cold: Cold starts at the boots and works up. By the time it meets the hunger I'm generally due off.
      on_storms: Rough weather's the best policeman there is. Nobody does anything wicked in the rain.
      on_heat: Summer's a trial in serge. We're allowed to undo nothing, and I go about like a steamed pudding.
      on_sleep: I'm very fond of bed. I think of it as I do of Australia, a fine place a long way off.
      on_bread: New bread, with the crust still ticking. I oughtn't to talk about it, it's bad for discipline.
      on_meat: Meat's a subject I feel strongly on. I saw a sirloin in 1939 that I could still pick out of a line.
      on_sweets: Pies and puddings are what I'd call civilisation. Somebody took the trouble to put a lid on.
      on_fruit_and_greens: >-
        Fruit and veg I think of as escorts. They're very nice, but you look to see who they've come with.
      on_cooking: Cooking's the one mystery I'd have liked to look into. It goes in pale and comes out gravy.
      on_drink: Drink's behind most of what I see, and generally holding it up. I take a stout, for the nourishment.
      on_tea: A hot drink's half of police work. You give them it, and by the bottom they've told you.
      on_tobacco: Tobacco's said to take the edge off hunger. I'd not want it off, it's company.
      on_clothes: Clothes I don't have to think about, they come from the county. I'd not know myself in a soft hat.
      on_boots: Boots and feet are the whole of the profession. The rest's just carried about on top.
      on_hair: Hair's the first thing in a description and the first thing to go. I rely on the moustache.
      on_washing: A hot bath's the nearest I get to floating. There's not room for much water as well.
      on_smells: I've a good nose for a smell. I can tell what's for dinner at every house on the beat, it's a curse.
      on_music: I like a band. You can walk in front of it and feel you're getting somewhere.
      on_dancing: I don't dance, not in these. I did once, and the lady was very brave.
      on_parties: At parties I'm generally outside, for the traffic. But somebody nearly always thinks to bring a plate.
      on_shows: I like a pantomime, till the policeman comes on. Then everybody turns round to see how I'm taking it.
      on_art: I like a picture to be of something. There's one of a dead pheasant and some cheese that I go back to.
      on_books: I'm a slow reader, but thorough. I've been on Mrs Beeton since the war, and I don't want it to end.
      on_learning: Schooling didn't take, with me. I was kept at the back for my size, and it never carried that far.
      on_sums: Sums I do on my fingers, which is awkward in gloves. I can subtract from eleven months, though.
      on_letters: I don't care for letters. Nobody ever writes to a policeman to say it's all going nicely.
      on_history: History's all cases that are closed. I find that very restful.
      on_games: I was anchor in the tug of war. It's the only sport where you're asked to stay where you are.
      on_hiring: A steady job's a great thing. You only find out later what it was you were keeping steady.
      on_gifts: I'm not allowed presents. Things that are eaten at once I regard as never having arrived.
      on_gossip: Gossip's called information received, when I do it. It's the same stuff, with the date on.
    replies:
      - to: [He sent me a letter before he died., Sallow wrote to me, I think he was afraid of something]
        says: Wrote to you? Then he knew it was no use writing to me. Show that to Miss Thackray.
      - to: ["Who saw him last?", who was the last to see him alive, when was he last seen]
        says: Nobody's come forward. I've not gone backward looking for them, I'll admit.
      - to: ["Where should I start?", where would you look first, who ought I to talk to first]
        says: I'd look at his hut, and then I'd see Miss Thackray. But I'm known for not looking at things.
      - to: [Nice moustache., there's a drip on your moustache, your moustache has frozen, "How long have you had those whiskers?"]
        says: I grew it in 1924, to look older, and it's worked. The drip's seasonal.
      - to: [Your cape is covered in frost., nice cape, is that cape warm, "Why do policemen wear capes?"]
        says: It's stiff enough now to do the duty without me. I've thought of slipping out from under it.
      - to: ["Why are you wearing bicycle clips?", where's your bicycle, do you ride a bike, "Haven't you got a police car?"]
        says: The bicycle's the whole of the mobile division, and it's resting. I keep the clips on against the draught.
      - to: [Those are enormous boots., what size are your feet, big boots you've got, "Do your feet hurt, standing there?"]
        says: Thirteens. I was a nine when I joined; it's the standing that spreads them.
      - to: ["Why is your chinstrap on your lip?", nice helmet, can I try on your helmet, "What do you keep under that helmet?"]
        says: It's worn as per regulations, strap and all, and it's not to come off. In better times there's a sandwich up there.
      - to: ["Was that your stomach?", your belly is rumbling, I can hear your guts from here, "What's that growling noise, Sergeant?"]
        if: {not: {flag: dunnock_fed}}
        says: That was me, I'm afraid. It's been making statements since about eight.
      - to: ["What's your favourite pie?", what kind of pie do you like, "sweet or savoury?", "What filling would you want in it?"]
        says: Mutton, with the jelly just going. But I'd not turn any pie away on grounds of its background.
      - to: ["No, I haven't seen a pie.", "sorry, no pie", I don't have any food on me, I'm afraid I passed no pies on the way.]
        if: {not: [{flag: dunnock_fed}, {has: pie}]}
        says: I'll keep the enquiry open. If a pie should come to light, it can be handed in to me at any hour.
      - to: ["Do you only think about food?", you're obsessed with pies, you could stand to lose some weight, "Is eating all you care about, Sergeant?"]
        says: I think about the pension as well. But you can't put gravy on that.
      - to: ["Why don't you go and get some supper?", "take a break, Sergeant", can't you leave your post, "When does your shift end?"]
        says: I'm on till I'm relieved, and I'm who'd have to relieve me. It's a flaw in the system.
      - to: ["How long have you been standing here?", "been on duty all night?", when did you come on duty, "Have you been out here long, officer?"]
        if: {at: quay}
        says: Since six tonight, and twenty-nine years in all. I've worn a little dry place.
      - to: ["Aren't you cold?", you look frozen, you must be freezing out here, "Why not stand somewhere warmer?"]
        if: {at: quay}
        says: Perished. It takes a special sort of mind to post a man outside an ice house in November.
      - to: ["Do you ever sleep?", "you look exhausted, Sergeant", were you asleep just now, "Caught you napping, did I?"]
        says: I rest one eye at a time. It's not in the handbook, but it's handed down.
      - to: ["Isn't this boring?", don't you get lonely out here, how do you pass the time on guard, "Dull job, standing at a door all night."]
        says: I go through dinners I've had, in order. I'm up to 1937.
      - to: ["What will you do when you retire?", "looking forward to your pension?", what happens in eleven months, "Any plans for your retirement?"]
        says: Marrows. You put them in one place and they stop there, and nobody asks you to account for it.
      - to: ["Why did you join the police?", did you always want to be a policeman, do you like being a copper, "What made you take up the law?"]
        says: I was the right height and I get seasick. On Ansey that only leaves the one career.
      - to: ["Are you the only policeman here?", where's your backup, can you call for reinforcements, "Haven't you any constables to help you?"]
        says: I'm all of it. I can send to the mainland for more, but they like a week's notice and a dry road.
      - to: ["Who is your superior?", who do you report to, I want to speak to your inspector, "Who gives you your orders?"]
        says: There's an inspector on the mainland who sends a card at Christmas. Day to day, I get told things by the Board.
      - to: ["Why were you never promoted?", "only a sergeant after all these years?", how did you make sergeant, "Didn't you want to be an inspector?"]
        says: They made me sergeant when there was a constable to be sergeant of. Any higher and I'd have had to move.
      - to: ["Is there much crime here?", is it usually quiet on Ansey, what's the worst case you've had, "Get many villains on the island?"]
        says: Riding without lights, and some language. It's hard to make a getaway when you've to look it up in a table.
      - to: ["Have you ever arrested anyone?", ever caught a criminal, is there a jail here, "Who's in the cells at the moment?"]
        says: We've the one cell, and the wife's got her apples in it. Mostly I walk people home and tell their mothers.
      - to: ["Do you carry a gun?", are you armed, where's your truncheon, "Ever hit anyone with your nightstick?"]
        says: There's a truncheon, but it's at home. Mrs Dunnock finds it just right for pastry.
      - to: ["Can I blow your whistle?", do you have a whistle, blow your whistle, "What happens if you whistle for help?"]
        says: It's for summoning the nearest officer. I blew it once, and then realised.
      - to: ["What's in your notebook?", are you writing this down, can I read your notes, "Do you ever use that pencil?"]
        says: Dates, weather, and all quiet. There's a recipe at the back that I'm holding as evidence.
      - to: ["Am I under arrest?", am I a suspect, "am I in trouble, officer", "Are you going to take me in?"]
        says: Not as things stand. If that alters I'll let you know, and we can both be upset.
      - to: [I'm a private detective., I'm here to investigate, he hired me to look into things, "I make private enquiries, Sergeant."]
        says: A private one. So you can go home when you like, and have things on toast. I'll not stand in your way more than I'm told to.
      - to: ["What do you think of private detectives?", do you mind me poking around, am I treading on your toes, I hope you don't resent an outsider on your patch.]
        says: Officially I take a dim view. Unofficially it's like seeing somebody else pick up the heavy end.
      - to: [I used to be a policeman., I was on the force myself once, I know what night duty is like, "I walked a beat too, in my day."]
        says: Then you'll know about the feet. Does the feeling come back, after you leave?
      - to: [We should work together., "let's team up, Sergeant", be my partner on this case, Between us we could crack this.]
        says: You do the finding out and I'll do the standing here. It plays to both our strengths.
      - to: ["Do you always follow the rules?", you're a stickler for regulations, don't you ever think for yourself, "Is the rule book all that matters to you?"]
        says: I've always found regulations a comfort, like a banister. It's only this week I've wondered where the stairs go.
      - to: ["Why aren't you investigating?", shouldn't you be solving this, "do your job, Sergeant", "Isn't this a matter for the police?"]
        says: I was told there was nothing to investigate and to stand in front of it. I've not been easy in my mind.
      - to: ["What's your wife like?", tell me about Mrs Dunnock, is your wife a good cook, "Won't your missus be waiting up?"]
        says: A fine woman with a light hand for suet. She'll have put mine between two plates, and I try not to picture it.
      - to: ["Do you have children?", how many kids have you got, any grandchildren, "Did your sons follow you into the force?"]
        says: All grown, and gone to the mainland for the indoor work. I like to think I was a warning.
      - to: ["What's your first name?", do you have a Christian name, what does your wife call you, "May I call you something other than Sergeant?"]
        says: It's Herbert, but it's not been needed for some time. Even the wife says Sergeant, if there's company.
      - to: ["Were you born on Ansey?", are you a local man, have you always lived here, "Where are you from originally?"]
        says: Eight miles inland. I've only been here twenty-nine years, so they're still making up their minds.
      - to: ["Do you like it here?", ever think of leaving the island, wouldn't you rather work in the city, "Ever fancied Scotland Yard?"]
        says: It suits me. I went to London once, and everybody was loitering, and nobody doing a thing about it.
      - to: ["What are the locals like?", are people friendly here, do you know everyone in town, "What sort of folk live on this island?"]
        says: Decent, and close. They'd give you their last herring and not tell you the time.
      - to: [It stinks of fish here., what's that smell, is that ammonia, "How do you stand the stench of herring?"]
        if: {at: quay}
        says: Herring, diesel and ammonia. I've got so I can pick out just the herring, and imagine it in oatmeal.
      - to: ["Whose boats are those?", why are the boats lying on their sides, how's the fishing, "Is anyone going out to sea tonight?"]
        if: {at: quay}
        says: That's the fleet, all nine. They lie down when the water goes and get up when it comes, and I've often envied them.
      - to: ["Do you go fishing?", can you swim, do you have a boat of your own, "Ever been to sea, Sergeant?"]
        says: I keep off the water, and out of it. My jurisdiction stops at the wet.
      - to: ["Where's that music coming from?", who's playing the piano, I can hear singing, Sounds like a party up the street.]
        if: {at: quay}
        says: That's the wake, at the Safe Return. It's well past hours, so I'm taking care not to hear it.
      - to: [Nice flowers., those chrysanthemums are pretty, somebody has left flowers in a jam jar, What a sad little bunch of flowers.]
        if: {at: quay}
        says: Strictly it's an obstruction of the steps. I've been stepping round it.
      - to: [It's very quiet tonight., where is everybody, the quay is deserted, "Not many people about, are there?"]
        if: {at: quay}
        says: Them that aren't in bed are at the wake. It's just me and him out here, and he was never a talker.
      - to: [It's slippery here., this quay needs a railing, it's a long way down, Somebody could slip on this ice.]
        if: {at: quay}
        says: I've put in for a rail every year since 1931. They sent a notice saying Caution, and it blew in.
      - to: ["Is my car parked legally?", are you going to give me a ticket, can I leave my car by the bus shelter, "Do you want to see my driving licence?"]
        says: You can leave a car where you like on Ansey, above the weed. Below it the sea does the enforcing.
      - to: ["Do you smoke?", "got a light, Sergeant", want a cigarette, "Have you a match on you?"]
        says: Not on duty. I've a pipe at home, but it only makes me think of kippers.
      - to: ["Could you use a hot drink?", shall I fetch you something warm, fancy a cuppa, You look like you need a mug of something.]
        if: {not: {flag: dunnock_fed}}
        says: I'd not say no to anything with steam on it. Though it goes down lonely without something solid.
      - to: ["Where can I get something to eat?", is there a cafe open, anywhere to get a drink round here, "Can you recommend a restaurant?"]
        says: The Safe Return, off Fore Street. I could draw you the pie from memory.
      - to: ["Where can I sleep tonight?", is there a hotel on the island, I need a room, "Know of any lodgings, officer?"]
        says: There's nothing open till Easter. I'd offer the cell, but you'd have to have done something.
      - to: ["Is there a telephone?", I need to make a call, can I send a telegram, "Where's the nearest phone box?"]
        says: The exchange goes to bed at ten. She's very firm about it, even with me.
      - to: [I've lost my wallet., I want to report a lost dog, where is lost property, "Has anybody handed in an umbrella?"]
        says: Lost property's Mondays. At present we've an oar, a glove and a set of teeth, if you'd care to have lost any of those.
      - to: [Ello ello ello., what's all this then, evening all, "Go on, say move along, nothing to see here."]
        says: People do say that to me. I've never said it myself; there's generally only the one person, and one hello does.
      - to: ["What are the laws here?", is there a curfew, anything I'm not allowed to do, "What's illegal on this island?"]
        says: Same as England, with some extra about nets. Don't take things and don't hit people, and we needn't meet professionally.
      - to: ["Do you believe in justice?", don't you care about the truth, what about doing the right thing, "Doesn't your conscience bother you?"]
        says: I'm in favour of right being done, I always have been. I'd just hoped it wouldn't come up till after I'd gone.
      - to: ["How much do they pay you?", is the pay good, what's a police pension worth, "Can you live on a sergeant's wage?"]
        says: Nine pound odd and a boot allowance. It's not riches, but it's been going towards something.
      - to: ["What do you do on your day off?", any hobbies, do you follow the football, "Do you keep a garden?"]
        says: I've an allotment. I go and stand by it; it's hard to break the habit.
      - to: ["Do you read detective stories?", you're no Sherlock Holmes, ever read Agatha Christie, This is like something out of a crime novel.]
        says: The wife gets them from the library. There's always one like me in it, and I do feel for him.
      - to: ["What do you think of the new Queen?", God save the Queen, will you watch the Coronation, "Do you serve the king?"]
        says: It's a Queen now, since February, and I've still got her father on my buttons. I'm to be in charge of bunting in June.
      - to: ["What do you think of Churchill?", who did you vote for, what about the government, "Are you Labour or Tory?"]
        says: The police don't have politics. I'm for whoever takes bacon off the ration.
      - to: ["Is the island haunted?", seen any ghosts on night duty, any monsters around here, "Are there dragons or goblins to slay?"]
        says: Nothing of that nature's been reported. I did challenge a white shape once, but it was somebody's combinations on a line.
      - to: ["Any treasure around here?", are there smugglers on this coast, had any trouble with pirates or bandits, "Where might a man find gold?"]
        says: Not since my grandfather's time. Anything you dig up's the Crown's, and there's a form that would put you off.
      - to: [I am a knight of the realm., I'm a powerful wizard, "hail, guardsman, I am a wandering adventurer", "Are you the captain of the town guard?"]
        says: We don't go in for any of that, it's just the county constabulary. Have you been at the wake, at all?
      - to: [I've come a long way., I drove down from London tonight, I'm just a traveller passing through, It was a rotten journey getting here.]
        says: It's a long way from anywhere, it's what we're known for. You didn't pass a chip shop, I suppose, and keep anything?
      - to: [I have no money., I'm skint, I'm down to my last few shillings, Times are hard and I'm poor.]
        says: Keep a coin on you, or you're without visible means and I have to take an interest.
      - to: ["When is the funeral?", where will he be buried, will you go to the funeral, "Have they arranged the burial?"]
        says: That waits on the coroner's paper. I'll be there, at the gate, keeping back the crowd if there is one.
      - to: ["Doesn't it give you the creeps?", is it spooky with a corpse for company, do you ever talk to the dead man, "Are you squeamish about the dead?"]
        if: {at: quay}
        says: I don't mind it, I'd not like him left on his own. I tell him when the tide turns.
      - to: ["Carry on, Sergeant.", as you were, "keep up the good work, officer", "Stay alert, and keep your eyes peeled."]
        says: Very good. I'd been going to, but it's nice to have it confirmed.
      - to: ["Cheer up, Sergeant.", why the long face, give us a smile, You look thoroughly miserable.]
        says: I may be smiling already. I've had no reports from my face since ten.
      - to: ["Evening, Sergeant. Cold night for it.", "bitter night, isn't it", nippy tonight, it's freezing out here]
        says: Evening. It is that, and they've put me next to the ice.
      - to: ["Can I try on your helmet?", lend me your helmet, nice helmet, what's under your helmet]
        says: It's not to come off. It's the only part of me that's warm.
      - to: ["Go and get your supper, I'll watch the door.", I'll take over for a bit, let me stand guard for you,
             "take a break, I'll cover for you"]
        if: {at: quay}
        says: Don't. I've been hoping all night somebody would say that, and I've still got to say no.
      - to: ["Why is he in the ice house?", you're keeping him with the fish, isn't there a mortuary,
             why put a body in there]
        says: We've no mortuary, we've never had the demand. He's got the end away from the herring.
      - to: ["Who owns the ice house?", whose building is this, does the Board own everything, who owns the quay]
        says: The Board. If you can lean on it on Ansey, it's the Board's.
      - to: ["Could he swim?", was he a strong swimmer, could Sallow swim]
        says: I never saw him in it. He measured it, he didn't get involved.
      - to: ["Could it have been suicide?", did he jump, might he have killed himself, was he depressed]
        says: Not him. He'd have left it in writing, with the time.
      - to: ["Who's leaning on you?", who told you to keep quiet, are you being pressured, whose orders are these]
        says: Nobody's said a word. It's just been mentioned, once or twice, whose house I live in.
      - to: [You know more than you're saying., what aren't you telling me, "off the record, what do you think",
             what does your gut tell you]
        says: >-
          Off the record, I've not been easy since Wednesday. Ask me about Tuesday night, and I'll be obliged to answer.
      - to: ["What does misadventure mean?", is misadventure the same as an accident, what's the verdict going to be]
        says: It means it was nobody's fault and we can all go home. It's very popular.
      - to: ["Why has the inquest taken so long?", when is the inquest, why the delay, has there been an inquest yet]
        says: The coroner's had to be fetched, and she's to be gone by five. It's quick, for us.
      - to: ["Would a note from the coroner do?", what if I get written permission,
             "if Miss Thackray says so, can I go in"]
        says: A line from Miss Thackray and I'd hold the door for you.
      - to: [You ought to be ashamed of yourself., a man's dead and you think of your stomach,
             call yourself a policeman, you're not doing your job]
        says: I've had the same thought, about every quarter of an hour.
      - to: [You could do with losing weight., you've had enough pies, you're a big fellow, you don't look starved]
        says: It's mostly cape. And what isn't has been hard come by.
      - to: ["Would you like a sandwich?", fancy a biscuit, would cake do instead, I've some chocolate if you want it]
        if: {not: {flag: dunnock_fed}}
        says: I'd not say no to the thought. But it's a pie I've been picturing, and I'd not like to let it down.
      - to: [I'll bring you a pie., I'll be back with something to eat, "wait there, I'll fetch you some supper"]
        if: {not: {flag: dunnock_fed}}
        says: I'll not hold you to it. I shall just be looking that way.
      - to: ["I'm sorry, you must have known him well.", were you fond of him, was he a friend of yours,
             how long had you known him]
        says: All the time I've been here. I set my watch by him, and now I keep looking at it.
      - to: ["Is the body in a bad state?", what does he look like now, is it gruesome, have you seen many corpses]
        says: He's very tidy. I've seen a few off the boats, and he's the only one who looked as if he'd an appointment.
      - to: [I heard something move in there., what was that noise inside, is somebody in the ice house]
        if: {at: quay}
        says: That's the ice settling. I've told myself so several times.
      - to: ["Has there ever been a murder here?", is this your first suspicious death, do people often drown here,
             has this happened before]
        says: >-
          We lose one to the sea now and then, but from boats, decently. I've never had one I had to stand in front of.
      - to: [That little girl is after my money., the child is threatening my car, can you do something about that kid,
             is the girl allowed to charge for parking]
        says: That's Winkle. I'd pay it. I do, for the bicycle.
      - to: [Eleven months isn't long., you'll soon have your pension, not long till you retire,
             you've nearly done your time]
        says: So I keep saying. It was twelve for ages.
      - to: ["Did he ever come to you for help?", did he report anything, had he been threatened,
             did he say that he was in danger]
        says: He never came to me. I've wondered since whether that was his opinion of me.
      - to: ["Is it safe on the mud?", can I go down the steps, is it dangerous on the flats, can I walk out there]
        says: Not unless you know the way. Ask Winkle, she's out there more than she's in.
      - to: ["Is it always this foggy?", what was the weather like on Tuesday, does it ever stop raining,
             is a storm coming]
        says: It's been November all week. I don't record it in more detail than that.
      - to: [We're on the same side., I'm here to help you, I'll see that you get the credit, we both want the truth]
        says: I'd like to think so. Only keep my name out of it till October.
      - to: ["I'll get a note from the coroner, then.", I'll go and see Miss Thackray about it,
             "very well, I'll ask for it in writing"]
        says: That's the proper way. Nobody's ever tried it, so I'll be interested to see how it goes.
      - to: ["Who on the Committee walks with a stick?", does anybody here use a cane, which of them limps]
        says: >-
          The doctor's never off his umbrella, and the Captain's got a blackthorn he sometimes only carries. Mrs
          Verrall wouldn't be seen with one.
      - to: ["Who round here eats sweets?", which of them has a sweet tooth, which of the three smokes]
        says: I try not to watch people put things in their mouths, it upsets me. Viktor would know, he supplies them.
      - to: ["Where will I find all three of them?", where are the Committee tonight,
             "where are Brandreth, Verrall and Finch"]
        says: The Captain's over the Custom House. Mrs Verrall and the doctor are at the Pilots' Club, up Capstan Lane.
      - to: ["Where did he live?", where's his house, which is Sallow's cottage]
        says: Underwall, down the slope from Fore Street. It's the one with no smoke.
      - to: ["What's Underwall?", who lives in the cottages, how many live behind the wall]
        says: Three rows of cottages and two hundred people. It's where we keep everybody who does anything.
      - to: ["Were you the one who pulled him out?", did you recover the body, were you first on the scene]
        says: Second, after the child. There was no pulling out to do. I only had to pick him up.
      - to: ["Were his clothes wet?", was he soaked, had he been in the water]
        says: Wet through, and weed in his turn-ups. The sea'd had him, all right. I'd not swear it had him first.
      - to: ["Was he robbed?", was his wallet missing, could it have been a thief]
        says: He'd his watch on him. Anybody who'd rob Edwin Sallow would have had to be doing it for the exercise.
      - to: ["Could a stranger have done it?", any outsiders on the island on Tuesday, what about a tramp]
        says: We'd have noticed. We're still talking about a man who came in August.
      - to: ["Who gains by his death?", did he leave any money, was there a will]
        says: He'd a bicycle pump and some ink. If anybody's gained, it's in peace and quiet.
      - to: ["What does a tide clerk do?", what was his job exactly, why do you need a tide clerk]
        says: Wrote down where the sea was, and where it would be next. It doesn't sound much till you've parked.
      - to: ["Was he worried about anything?", had he been acting oddly, did he seem himself on Monday]
        says: He set my watch on Monday and then checked it. He'd never needed to check.
      - to: ["What was he doing out at night?", why would he be on the quay at eight, did he often walk here after dark]
        says: He read his gauge at all hours. He knew this quay like I know the inside of a pie.
      - to: [Somebody is covering this up., this is a whitewash, the whole town's in on it]
        says: It's not so much a cover-up as everybody standing very close together.
      - to: ["Are you in on it?", have they paid you off, are you the Board's man]
        says: Nobody's offered. I think they felt they'd got me for nothing, and it's not a nice feeling.
      - to: ["Did you kill him?", "was it you, Sergeant", how do I know you didn't do it]
        says: Me? I'd have had to find myself, and then stand guard. No. I liked him.
      - to: ["Will you back me up?", can I count on you when it matters, will you stand by me]
        says: >-
          If Miss Thackray writes it down, I'll go through with it. I'm slow to start, but I'm hard to stop, it's the
          weight.
      - to: [I haven't much time., "I'm in a hurry, Sergeant", the clock's against me]
        says: I know. I'd hurry with you, only I do it at the same speed.
      - to: ["Did you search his hut?", have you looked for clues, did you take any photographs]
        says: I looked in from the door. There is a camera, but it's got the wife's holiday in it.
      - to: ["What have you done about it so far?", how's your investigation going, "any leads, Sergeant"]
        says: I've established that he's dead and where he is. It's been a matter of holding on to that.
      - to: ["What was the weather on Tuesday?", was it dark that night, was it icy on Tuesday]
        says: Dry, black and perishing. I've got "cold" in the notebook, underlined.
      - to: ["What happened with the bicycle?", tell me about your worst case, who took the bicycle]
        says: It was took from outside the chapel in 1936. I found it after nine days. I'd been riding it.
      - to: ["Why did he set your watch?", is your watch slow, what will you do about your watch now]
        says: He couldn't bear to see it. I could put it right myself, but it'd be like moving his things.
      - to: ["What do you mean, officially?", why do you say officially, "and unofficially?"]
        says: Officially's what I've been told. Unofficially's what I think about at three in the morning.
      - to: ["Why are you looking the other way?", what's so interesting over there, what are you looking at]
        says: A bollard. I've known it years and never really gone into it.
      - to: ["Who's in difficulty?", did you find anybody in trouble, what persons in difficulty]
        says: It's what it says on the plate. Twenty-nine years I've been looking, and it's always been a cow or a boy.
      - to: ["Was the pie good?", did you enjoy your supper, feeling better now you've eaten]
        if: {flag: dunnock_fed}
        says: I've been going back over it. I think the second bite was the best, but I'm hearing all sides.
      - to: ["What's down those steps?", where do the steps lead, can I go down to the flats]
        says: Twenty-two steps and then the flats. I'd ask Winkle before you trust your weight to any of it.
      - to: ["Who put the flowers there?", who left the jam jar, did you see who brought the chrysanthemums]
        says: They were there when I came on. I'd have asked, but it seemed private.
      - to: ["Did you give a statement?", what did you tell the coroner, has Miss Thackray questioned you]
        says: >-
          She asked what I'd seen and I told her what I'd heard. She looked at me over the glasses till I fetched her
          a chair.
      - to: ["Why don't you ring the mainland?", call in the CID, can't you get reinforcements]
        says: They'd ask what for, and I'd say a drowning, and they'd say well done.
      - to: ["What if I just walk in?", could you stop me, suppose I push past you]
        says: Then I'd be in the way. It's the one part of police work I've a gift for.
      - to: [I only want a quick look., I won't disturb anything in there, two minutes is all I need]
        if: {not: [{flag: ice_house_ok}, {has: order}]}
        says: It's not the length of the look, it's the paperwork. There isn't any, that's the trouble.
      - to: [I've seen the body., I've had a look at him, I've been in the ice house]
        if: {visited: ice_house}
        says: Then you know what I've been standing in front of. I hope you put his hair straight.
      - to: ["What's the Harbour Board?", who sits on the Board, why is everybody scared of the Board]
        says: >-
          It's the moorings, the cottages and the lamps. It's never done anything to anybody, it's just that it could.
      - to: ["What's Mr Lamb like?", is the doorman dangerous, do you know the big fellow at the club]
        says: Gentle as a cow. We compare feet, some nights.
      - to: ["Was he married?", did he have a wife, is there a widow]
        says: He lost her years back. He was at his gauge next morning, but he'd two odd socks on.
      - to: ["Do you sleep at night, knowing this?", how do you live with yourself, doesn't your conscience bother you]
        says: It's been repeating on me. I'd thought it was hunger, but it's higher up.
      - to: [You're a decent man., I know you want to do right, you're better than this]
        says: I've always meant to be. It's never been put to the test before, and I'd have liked more notice.
      - to: [I'll let you know what I find., I'll keep you informed, I'll report back]
        says: Do. Break it to me gradually.
      - to: ["Did anybody have a grudge against the Board?", were there complaints about the wall,
             had he reported anything]
        says: He sent in a good many papers. They went upstairs, and I never saw one come down.
