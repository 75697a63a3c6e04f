# What Mrs Verrall says when no topic answers. No line depends on the draw, or touches a mark or an alibi.
banks:
  verrall:
    voice: brisk
    lines:
      greeting:
        - Good evening. That's the free part over.
        - Yes, I see you. What's the item?
      how_are_you:
        - Solvent. I don't go into it further than that.
        - Up past my time and behind with my figures. Was that the question, or the run-up?
      farewell:
        - Good night. Shut the door after you, I pay for that heat.
        - Off you go. You've more ground than time, by my reckoning.
      thanks:
        - Don't thank me. It makes me think I've undercharged.
        - Keep it. I've never found anyone who'd take thanks against a bill.
      apology: I'll enter it on the credit side. It doesn't come to much, but it's entered.
      says_yes:
        - Yes. I do like a short answer; it's so much cheaper to listen to.
        - Good. I'd want it in writing, as a rule.
      says_no:
        - No, then. I've built a firm on people who began by saying that.
        - Suit yourself. I never ask twice at the same price.
      acknowledge:
        - Then that's ticked. Next line.
        - You take things in quickly. I could have used you on a site.
      unsure: Then find out. I never knew a perhaps that would bear any weight.
      confusion: I thought I'd been plain; I'm generally blamed for it. Which part won't add?
      why:
        - Money, I expect. It saves time to start there and be corrected.
        - Reasons are extra. You'd not like the rate.
      go_on: I don't do piecework for nothing. Name the subject.
      surprise: Shut your mouth, you'll let the damp in. Very little's surprising once you've seen the bill for it.
      laughter: I'm glad somebody's getting value out of the evening.
      introduce: I'll remember it. I remember everyone who might send in an account.
      my_name: Sallow's detective is what I have you down as. You'd know the rest better than I would.
      who_are_you: Mrs Verrall. If it's on this island and made of concrete, I sent the bill for it.
      your_name: Verrall, Mrs. It's on the side of the lorries, if you forget.
      whats_wrong: >-
        A man I was at school with is dead, and this column won't come out. I can do something about the column.
      any_news: Edwin Sallow's dead and a detective's come. You're the news; I'm only waiting to hear what it costs.
      offer_help: I've never had help that didn't turn out dearer than labour. No, thank you.
      ask_quest: Can you carry a hod? Then stick to the job you've been paid for.
      what_next:
        - You're asking me to do your job on your wages. List what you know, and see what's missing from the total.
        - Whatever can't be done after five. That's how I'd run any job with a tide on it.
      task_done: So my foremen tell me. I generally go and look.
      lost: There's one street. I got from the bottom of it to the top with no help at all.
      this_place: The Pilots' Club, the one warm room on Ansey. The rest is mud, with people standing on it.
      come_along: No. I do my walking on carpet now; it took me long enough to get to it.
      help_me: Tell me the job and I'll tell you whether I'm interested. I don't quote blind.
      will_help: That's a handsome tender. I'll see what's delivered.
      accuse: That's a large bill to present without the items. Let me see them.
      lying: Very likely you think so. Bring me the thing that says otherwise, and we'll talk.
      threat_violence: I've paid off forty men on a wet Friday. You'll have to do better than that.
      praise_person: That's civil. I'm waiting for the second half, where you want something.
      insult_abuse: I was called worse than that before I had shoes. It didn't come off the price.
      flirt: I've been married, thank you. I know what it comes to.
      wares: Cement, by the ton, in office hours. Nothing you could get in that coat.
      your_work: I build things and get paid for them. The second part is the skilled work.
      your_doing: Adding up. It's what I do instead of sleeping.
      i_am_a: Are you? And what does that bring in, in a good year?
      are_you_ai: The Inland Revenue finds me real enough. Take it up with them.
      who_is: I've nothing down for {subject}, owed or owing. That's the only way I know people.
      what_is: I've never been invoiced for {subject}, so I couldn't tell you.
      where_is: I don't keep track of {subject}. You're the one being paid to find things.
      tell_about:
        - I've nothing on {subject}, and I don't pad an estimate.
        - You'll get no change out of me on {subject}. Try something I deal in.
      opinion_of: I'd want to see the figures for {subject} first. I don't have opinions on spec.
      i_need: I dare say you do need {subject}. Wanting things is how I started, and nobody handed them over.
      not_me: I never supposed it was you. Don't settle bills you haven't been sent.
      accuse_other: That's an estimate. Come back when it's an account, with everything carried.
      have_proof: Have you checked it? Then it's the coroner who's buying, not me.
      hiding: Naturally; I'm in business. You'll have to say which drawer you mean.
      contradiction: Then one of us has a figure wrong. Show me the line.
      how_know: I pay forty men, and they all have wives who talk. Check it yourself if you don't care for the source.
      yesno_you: That's my own affair, and I don't see what you'd build on it either way.
      why_did_you: Whatever I do, it's because it looked cheapest at the time. You'll have to be more exact than that.
      your_past: Born here with nothing, married a builder, buried him and kept the lorry. The rest is arithmetic.
      your_family: I'm a widow with forty men on the books. That's as much family as I discuss in business hours.
      your_love: I had a husband. He was a nice man, and no use at all with an invoice.
      your_age: Fifty. I don't knock anything off for cash.
      your_fears: Being poor. People who say there are worse things have generally only tried the worse things.
      your_likes: A column that comes out first time, and dry feet. You'd have to have gone without to see the charm.
      your_feelings: I expect I have some. I've not had a slack day to go through them.
      think_of_me: Underpriced, and you know it. It makes people either careless or very thorough.
      sympathy: That's kindly meant, and I've nowhere to put it.
      reassure: People only say that to me when something's gone over budget.
      is_it_safe: Nothing's safe. There's only what you've allowed for and what you haven't.
      weather: It's November, on a mudbank. I lose a day's work in three to it.
      rulers: The Board thinks it runs Ansey. I find it saves trouble to send the bills there.
      ask_advice: Get it in writing, and count it in front of them.
      ask_money: No. That's how I come to have some.
      insult_wits: I left school at fourteen and I own the chair you're not being offered. Work it out.
      insult_work: Put it in a letter to the firm. We have a drawer for them.
      unclear_question:
        - I can't quote on that. What exactly is it you want to know?
        - That question wants cutting by half. Ask it again without the trimmings.
        - You're paid by the job, not the word. Who or what are you asking about?
      unclear_statement:
        - I've heard you. I don't know which column it goes in.
        - Possibly. What does it come to?
        - You say that as if I should do something. I'm waiting to hear what.
      unclear_request: I don't agree to anything until I've seen it itemised. What is it you're after?
      about_known_person: >-
        I've nothing on {subject} that's worth your time or mine. I don't gossip; there's no margin in it.
      about_known_thing: You can put your own value on {subject}. I don't do free surveys.
      about_known_place: Go and look at {subject} yourself. I'd only tell you what it would fetch.
      name_learned: "{name}. Good, that's short enough to go on a cheque, not that you'll be getting one."
      name_recalled: "{name}, you said. I don't lose names or receipts."
      greeting_by_name: "{name}. Still on the same ten shillings?"
      news_heard: I see. I'll carry that forward, and you needn't watch my face while I do it.
      thing_shown: Yes, {subject}. What am I supposed to be, impressed or invoiced?
      nothing_more: That's the total. It won't get bigger for being looked at.
      nothing_for_sale: I don't do retail. There's nothing of mine you can buy tonight.
      repeated: You've charged me for that once already.
      lie_dropped: That one's been written off. I don't present a bad cheque twice.
      bluff_won: Is that so? Then I've had you in the wrong column, and I'll amend it.
      bluff_lost: No. I've had better than that from men wanting Monday off.
      threaten_won: Very well. I know when a thing's going to cost more than it's worth.
      threaten_lost: I've costed that, and I can afford it. Can you?
      flatter_won: Well, it's accurate. I don't mind a thing being pleasant if it's accurate.
      flatter_lost: I buy my soft soap wholesale. What do you want?
      plead_won: Oh, don't. I asked for something in that voice once, and I remember how it tasted.
      plead_lost: I hear that every pay day, from people with better reasons.
      bribe_won: It's not much, but I never walked past money in my life. Go on.
      bribe_lost: Put it away. When I'm bought it's by tender, and you'd not make the list.
      accuse_won: You want to be careful. You've made me lose my place, and I don't lose my place.
      accuse_lost: You've put down a total with nothing above it. I'd sack a boy for that.
      tried_already: Same tender, same answer. You might at least have changed the date.
      my_history:
        - Everybody's come from something. I only ask what they've done with it since.
        - I didn't ask for references, but I'll keep it on file. You tell it without whining, which is something.
      my_plan:
        - Then allow half as long again as you think. I never knew a job that didn't need it.
        - It's your time you're spending. I'd want to know what I'd have to show for it.
      my_deed:
        - Did you? I hope you booked the hours.
        - You've been busy. I pay for results myself, but I know some people like to hear about the work.
      remark:
        - I dare say. Anything can be altered, if somebody's willing to pay for it.
        - So you say. I hope nobody's paying you by the remark.
      third_party:
        - What other people get up to is their own overhead.
        - That's second-hand, and I don't buy second-hand without seeing it run.
      opinion:
        - That's the kind of thing people can afford to think when they've had their dinner.
        - It may be so. I've never had to put it in a tender, so I've not gone into it.
      prediction:
        - I've had my future told by two bank managers. They were both out by a nought.
        - Would you put money on it? Then it's only conversation.
      advice_given:
        - Free advice. I generally find it's been priced correctly.
        - I've been told what I ought to do since I was fourteen. You'll notice who owns the chairs.
      about_you:
        - You can survey me all you like. I'm not on the market.
        - Possibly. I've had a lot of wear, and I've never been shut for repairs.
      why_is_it:
        - Because it was cheaper. That's why most things are the way they are.
        - Somebody decided it and somebody else didn't complain. I'd not look for more than that.
      how_did_you:
        - I got up earlier than the others and I counted the change.
        - The same way as everything. Work out what it takes, and then don't stop for lunch.
      when:
        - I don't give dates unless there's a penalty clause. The only firm one tonight is five o'clock.
        - I couldn't say when. Later than promised, if it's like everything else.
      how_many:
        - I'd have to measure up. I don't give a figure off the top of my head; people remember it.
        - That's a proper question, and I haven't the number. It annoys me more than it does you.
      who_that:
        - I'd want a fuller specification before I answered that.
        - Be more exact. I don't deal in sundries.
      yesno_me:
        - You'd know that better than I would. I've only had you in stock five minutes.
        - That's your own look-out. I don't underwrite other people.
      yesno_world:
        - I couldn't guarantee it. Go and check; I always do.
        - It might be. I'd not order materials on the strength of it.
      what_if:
        - Then it'd cost more. It always does, whatever comes after the if.
        - I allow ten per cent for what-ifs, and then I stop thinking about them.
      nice_to_meet: Is it? Wait for the final account.
      may_i_ask: That's one gone already. Get on to the next.
      disagreement: Then show me your working. I'll change a figure for a better one, but not for a feeling.
      are_you_sure: I checked it before I said it. I always do.
      ask_food: I own the club, I don't cater for it. The Safe Return does food, of a sort.
      ask_joke: A man once told me the cheque was in the post. I still bring it out at Christmas.
      ask_song: There's a gramophone for that, and it's paid for.
      invite_drink: No, thank you. Somebody in this room has to be able to add.
      play_game: Ask Aubrey. I don't put money on anything I haven't measured.
      i_am_tired: So is everybody who works. It's not a thing to go telling people.
      gods: I did the chapel roof at cost. I regard that as the matter being in hand.
      magic: I've seen a ton of bricks vanish between the station and the site. I didn't put it down to fairies.
      war: Pillboxes and runways. It was the only time the government ever paid promptly.
      what_world: I don't know, and I don't quote for what I haven't measured.
      who_does: I've no name for you. Try someone who gossips.
      yesno_them: I couldn't say. I don't keep other people's books.
      what_you: That's my business, and it's a private company.
      how_long: I haven't the figure. I don't give estimates for nothing.
      your_view: I don't think aloud. It's how people get underbid.
      theory: That's a drawing. Come back when it'll bear weight.
      briefly_unsure:
        - I've no figure for that.
        - Not my department.
        - I couldn't quote you.
      briefly_declines:
        - Not at any price.
        - I don't take that on.
        - No, and that's final.
      on_horses: We had horses before the lorries. They ate on Sundays, and I never got over it.
      on_dogs: I keep a dog at the yard. It's the only watchman I've had who didn't want a brazier.
      on_cats: A cat takes what it's given and promises nothing. I could do business with a cat.
      on_sheep_and_goats: Sheep pay twice, wool and mutton. It's more than I've ever got out of a bricklayer.
      on_cattle_and_dairy: A cow's a small factory that has to be got up for. I didn't taste butter till I was twelve.
      on_pigs: There's no waste on a pig. I'd like that on my stone, if it weren't open to misreading.
      on_poultry: People always think there's money in hens. There is; it's the money they put in.
      on_birds: Birds build with mud and spit, and it lasts the season. Nobody holds an inquiry.
      on_fish: I was brought up on fish heads. I eat the middle now, and I still don't like it.
      on_vermin: Rats come with poor building. I shared a bedroom with them, and we both meant to get on.
      on_insects: Worm and beetle have brought me more work than the Luftwaffe. I don't grudge them.
      on_bees: Bees put up six-sided work, all to gauge, with no foreman. I've stood and watched it with a pain.
      on_reptiles: >-
        You find toads and things under old floors. Forty years in the damp, and they look just as I should have.
      on_wild_beasts: Wolves and tigers only go for you when they're hungry. It's more than you can say for a bank.
      on_hunting: >-
        I've been asked to hunt, now I can afford it. Sixty guineas of horse, to catch something you can't eat.
      on_pets: Pets are for people with affection left over. I've always ordered exact.
      on_dragons: I've been called a dragon. It seems to mean a female who knows where the money is.
      on_monsters: I don't need monsters. I had the rent man, at an age when it takes.
      on_the_undead: If the dead could get up they'd be wanting their jobs back. It's best as it is.
      on_ghosts: Most ghosts are a loose slate and a bad conscience. I can do the slate.
      on_fair_folk: Elves that do the work overnight for nothing. That was the only fairy story I ever asked for twice.
      on_wizards: Magic is getting something for nothing. I've seen it tried, and there's always an invoice.
      on_curses: I've been cursed from scaffolding for twenty years. It runs off, if you're properly pointed.
      on_potions: Tonics and elixirs are a penny of water and a shilling of label. I wish I'd thought of it.
      on_prophecy: Telling the future's called estimating. You add ten per cent and hope to be dead.
      on_luck: I don't allow for luck. It's the one material that never comes when it's ordered.
      on_royalty: Royalty's an old firm with good premises. I'd not like the repairs.
      on_nobility: The gentry have the worst roofs in England, and take two years to pay. But they do give you sherry.
      on_knights: Nobody on a white horse ever came down our row. I gave it till I was fourteen.
      on_castles: >-
        Castles were built by people who weren't paying the labour. Anyone can do twelve feet thick on those terms.
      on_servants: I was meant for service. I do my own grate even now, so that nobody has to kneel in my house.
      on_poverty: Poverty's a full-time job, with no Sundays. People who call it simple have only visited.
      on_soldiers: War knocks down in a night what took a year. I did well out of it, and I don't like that said.
      on_guards: Watchmen and policemen are paid to be cold. You get about what you'd expect.
      on_law: The law's like any other trade. You can have it quick, cheap or right, and generally none.
      on_prison: I tendered for a prison once. It was better accommodation than I was born in.
      on_thieves: Pilfering I allow for, at two per cent. Above that it's called something else, and wears a collar.
      on_pirates: Smugglers are only hauliers who work nights. It's the earrings that got them talked about.
      on_killers: Paying to have a person killed is bad business. You've bought a partner for life.
      on_spies: I've no need of spies. I pay a charwoman threepence over the rate.
      on_politics: Governments come and go, and they all want three hundred thousand houses by Tuesday.
      on_taxes: Rent's money you never see again, and tax is the same with a crown on.
      on_debt: Debt's like damp. It comes up from the bottom, and papering over it only shows where.
      on_money: Money's not having to ask. People who say it isn't everything have never had to.
      on_treasure: Gold and jewels just lie there. I like an asset that can be sent out in the morning.
      on_jewellery: >-
        Jewellery's what a woman can carry out of the house in a hurry. I've never thought of it as ornament.
      on_trade: Trade's simple. Know what it cost, know what they'll stand, and don't be the first to speak.
      on_gambling: I don't gamble. When I take a risk I like to have drawn up the odds myself.
      on_religion: >-
        I've roofed three churches. They all believe in Providence, and they all want it guaranteed twenty years.
      on_graves: >-
        A decent burial matters. My mother paid a penny a week towards hers when we hadn't bread, and I don't laugh.
      on_illness: Illness is mostly housing. I've known that since I was five, and it's no comfort.
      on_wounds: I've seen a good many injuries on sites. You press hard, talk about something else, and pay the week.
      on_medicine: A doctor was half a crown when I was small. We used to wait and see if it was worth it.
      on_poison: Half what's in my yard is poison. It's labelled, and I've never been that short of an argument.
      on_old_age: Old age wants money and a dry bedroom. With those it's only a nuisance.
      on_children: Children should have shoes and a bed each. After that I've no theories.
      on_parents: You can't pay parents back. I've tried, and they put it behind the clock.
      on_kin: Relations turn up when you've done well, like nails in a tyre. Still, you'd not see them want.
      on_marriage: >-
        Marriage is a partnership with no audit. Some are very sound, and you only find out at the winding-up.
      on_romance: Romance is the show house. It's very nice, but it isn't the one you'll be living in.
      on_friendship: Friends are made before you've anything. After that you can't get them tested.
      on_revenge: Revenge doesn't pay. I just remember, and one day they want a quotation.
      on_swords: Swords and daggers are for hanging over fireplaces. A trowel's done more, and takes as good an edge.
      on_archery: Archery's for vicars' daughters. I never saw the use of a thing you have to walk after.
      on_guns: A gun's what people reach for when they've lost the argument and can't afford a solicitor.
      on_explosives: Explosives are a tool like any other. It's the people who enjoy them you have to let go.
      on_armour: Armour's only cladding. I've worn a good grey costume to the bank, and it's the same principle.
      on_fighting: Men fight on Fridays, when they've been paid. I stop them both the hour.
      on_tools: You can tell a man by his tools. If they're clean he's good, or he's not started.
      on_making_things: Anyone can make a thing once. It's making four hundred, at a price, that's the art.
      on_building: Building's mostly what gets covered up. The client only ever sees the paint.
      on_wood: Timber's on licence and green as lettuce. You can hear a new house warping from the road.
      on_stone: Sand, gravel and stone are all the same stuff at different ages. I've done well out of each.
      on_mining: Digging's where the money goes. Nobody ever stood back and admired a hole.
      on_metalwork: Steel's the thing, if you can get it. I've filled in more forms than I've had girders.
      on_rope_and_cloth: I can sew, and I never will again. I turned sheets sides to middle till there was no middle.
      on_locks: A lock's only as good as what it's screwed to. People will put a guinea one on a deal door.
      on_carrying: I've carried for a living. Get it high on the shoulder and don't let them see you think.
      on_machines: A machine doesn't drink, or have a wife who's poorly. I've never been able to get fond of one.
      on_robots: They've a machine now that does wages, the size of a chapel. I'd still go over it afterwards.
      on_fire: I have a fire in every room, and I don't go in most of them. It's my one vice.
      on_light_and_dark: We went to bed when the candle did. I leave lights on now, and know to a penny what it costs.
      on_farming: Farmers are always ruined, and always have a new car. I've a lot to learn from them.
      on_gardens: A garden's a building plot with weeds in rows. I have a man in to keep it quiet.
      on_forests: Woods are very pretty. I can't walk through one without getting it into cubic feet.
      on_mountains: I like high ground. It's the only view I've ever been willing to pay for.
      on_caves: Cellars and tunnels are asking for water. It's never been known to refuse.
      on_wastes: Marsh and waste land's cheap for a reason. Somebody always builds on it, and somebody else lives there.
      on_rivers: Rivers mean bridges and culverts. I've never seen one I didn't want to put in a pipe.
      on_water: Water gets in. That's all there is to know about building, and it takes a lifetime.
      on_the_sea: People pay extra for a view of the sea. I had it under the door, and I'd pay not to.
      on_boats: A boat's a building that's expected to leak. I can't think how they get away with it.
      on_travel: I don't travel. It's the same bricks in a different bond, and nobody's minding the yard.
      on_maps: Plans and maps are how it would be if there were no ground. I keep them for the client.
      on_vehicles: A vehicle's losing money whenever it's standing still. I feel the same myself.
      on_adventure: Adventure's being cold and hungry by choice. I had it compulsory.
      on_towns: A town's drains, with some houses on top. People will look at the wrong end.
      on_camping: I didn't work thirty years for a roof so as to lie in a field without one.
      on_the_sky: I look at the sky to see if we can pour. I'm told there's more to it.
      on_cold: Frost stops the job and the wages with it. I've never thought snow was pretty.
      on_storms: A good gale's worth two hundred pounds to me in slates. I lie and listen, and I'm not proud.
      on_heat: Hot weather dries the work too fast and the men too slow. I like a dull, mild day.
      on_sleep: Sleep's unproductive, but I've not found a way round it. It's lately been finding a way round me.
      on_bread: I can't throw bread away. I've a cook who thinks I keep ducks.
      on_meat: I have meat every day, and I don't ask how. I used to be sent to smell the cookshop.
      on_sweets: Cake and sweets were for other children. By the time I could afford them I'd lost the knack.
      on_fruit_and_greens: Vegetables are what we had instead. I've nothing against them, in a supporting capacity.
      on_cooking: I eat standing up, when it's brought. Cooking's two hours' labour for ten minutes' occupation.
      on_drink: Drink's had more of my wages bill than the Revenue. I take one sherry, to show I can stop.
      on_tea: Tea breaks cost me nine hundred a year. I've worked it out, and I've never dared say.
      on_tobacco: Tobacco's the only thing I buy that I know is going up in smoke. It's restful, being sure.
      on_clothes: Buy good clothes and few. People price you in the doorway, and they don't revise.
      on_boots: I'm particular about shoes. You would be, if you knew what a road feels like in February.
      on_hair: Hair should be seen to and then forgotten, like guttering. I don't trust a man who's thought about his.
      on_washing: Being clean's dear. People who say that soap costs nothing have never carried the water.
      on_smells: I can smell damp through three coats of paint. It's like hearing your own name in a crowd.
      on_music: Music's all right for covering a noise. I was never still long enough to find out what else it's for.
      on_dancing: I didn't learn dancing; it was sixpence. Now I could buy the hall, and it's too late.
      on_parties: I go to parties to be seen not needing anything. Half an hour generally does it.
      on_shows: I can't enjoy a theatre. I sit there counting the house and looking for the exits.
      on_art: I own one picture. It's the right size, and it's gone up.
      on_books: I read accounts. They've more plot than novels, and you find out what people really did.
      on_learning: Education's a fine thing. I'd have liked some, but I was wanted at home, and then I was busy.
      on_sums: Figures don't care who your father was. It's why I took to them.
      on_letters: Never put in a letter what you could say in a yard with the mixer going.
      on_history: Old things are only the ones that didn't fall down. It gives the past an unfair name for workmanship.
      on_games: I don't play games. If I'm going to beat somebody I like it to count.
      on_hiring: I hire by the hands and the boots. References only tell you who wanted rid of them.
      on_gifts: A present's an invoice with the figure left off. I'd sooner be told.
      on_gossip: Gossip's free advertising. They've been saying I'm hard for years, and it's saved me hours.
    replies:
      - to: ["Why are you pacing?", do you ever sit down, Stand still a minute., you'll wear out the carpet]
        says: I think better on the move, and it's my carpet. Sitting down is how people come to be overtaken.
      - to: ["What are you adding up?", what are those sums, "What are you working on so late?",
             "doing your arithmetic at this hour?"]
        says: Wages. They come round every week, whoever's died.
      - to: [Nice brooch., where did you get that brooch, "Is that jewellery real?", was the brooch a present]
        says: It's real, and I bought it myself. One good thing tells people you could have had six.
      - to: ["Why do you wear grey?", nice dress, "Are you in mourning?", that's a smart suit]
        says: Grey doesn't show cement. It does for funerals and the bank as well, so that's three outfits saved.
      - to: [I like your hair., who does your hair, You've gone grey., not a hair out of place]
        says: It's set once a fortnight and told to stay there. The colour I got free.
      - to: ["Where's that accent from?", you don't sound local, You talk very posh., did you have elocution lessons]
        says: Half a crown a lesson, from a clergyman's widow. It paid for itself on the first contract.
      - to: ["How did you know who I am?", who told you about the ten shillings, "How do you know what I was paid?",
             "you've heard of me?"]
        says: It's an island. A postal order can't leave it without everybody knowing the amount.
      - to: ["You'd have paid a pound?", do you want to hire me, "Am I too cheap?", what do you think I'm worth]
        says: >-
          A pound, I'd say, and I'd expect it itemised. But you're taken, and I don't bid for another person's labour.
      - to: ["Are you rich?", how much are you worth, You must be loaded., you've done well for yourself]
        says: I'm comfortable, which is what rich is called by people who remember the other thing.
      - to: ["Is profit all you care about?", does everything have a price with you,
             You're obsessed with what things cost., there's more to life than pounds and pence]
        says: I'm sure there's more to life. I've noticed it's mostly enjoyed by people whose rent's paid.
      - to: ["Is it hard being a woman in the building trade?", "a woman builder?",
             "Do the workmen take orders from you?", unusual line for a lady]
        says: They asked for the governor for about a year. Then they noticed who signed the packets.
      - to: ["How did you get started?", how did you get so rich, "What's the secret of your success?",
             how did you work your way up]
        says: >-
          I carried a hod, and then I kept the books, and then I saw what the books were saying. Most people stop at the
          hod.
      - to: ["What else have you built?", do you build houses, "Could you build me a house?",
             what sort of contracts do you take]
        says: Council houses, culverts and a bus shelter. I'll build anything for anybody who has the deposit.
      - to: ["Can you lay bricks yourself?", ever got your hands dirty, "How did you get those burns?",
             are those scars from lime]
        says: >-
          I can lay a course with any man I employ, and I've the lime burns to show for it. They know it, which saves
          argument.
      - to: ["Are you hiring?", got any openings for me, "Could I come on your payroll?", I could use steady employment]
        says: Can you carry a hundredweight up a ladder without asking it questions? I thought not.
      - to: ["Do you have children?", "any kids?", "Who will inherit it all?",
             did you never want a son or a girl of your own]
        says: No. There was never a slack year to have them in.
      - to: ["Would you marry again?", are you lonely, "Do you miss being married?", any gentlemen callers]
        says: I've had two offers, and they both asked to see the yard first. I manage.
      - to: ["May I call you Connie?", can I use your first name, "What should I call you?", mind if I drop the Mrs]
        says: Mrs Verrall. I paid a good deal for the Mrs, one way and another, and I like to get the wear out of it.
      - to: [You're a cold woman., do you have a heart, You don't seem upset., you're hard as nails]
        says: So I'm told. I've tried it soft, and it doesn't bear any weight.
      - to: ["Are you nervous?", you seem on edge, "Something worrying you?", am I making you uncomfortable]
        says: I've a payroll to meet and a detective on the carpet. This is what I look like on a good night.
      - to: ["Why are you up so late?", don't you ever sleep, "Shouldn't you be at home?",
             why are you still here at this hour]
        says: Four hours is all I've ever needed. And the fire here's lit whether I use it or not.
      - to: [It's warm in here., nice place you've got, "Very cosy, these leather chairs.",
             this is the first warm room I've found]
        says: It ought to be, at what coal is. Have your share while you're here; it goes up the chimney otherwise.
      - to: ["What's that music?", turn the gramophone off, "Do you like dance bands?", who put this record on]
        says: Dance bands. I don't listen, but it stops people hearing each other think.
      - to: ["Care to dance?", shall we dance, "Do you dance, Mrs Verrall?", may I have this waltz]
        says: I cover quite enough floor as it is. And I'd lead.
      - to: ["May I sit down?", mind if I take a seat, "Can I warm up here a bit?", is this chair taken]
        says: Take any of them. They're real leather, so mind that coat.
      - to: ["Where are all the pilots?", are you a pilot, "Can I become a member?", who else comes here]
        says: >-
          There's been nothing to pilot for years. It's a room for people who'd rather not be in the pub, and the list's
          closed.
      - to: ["Do you play cards?", why aren't you playing, "Fancy a hand of pontoon yourself?", do you ever gamble]
        says: >-
          I've watched that table for years and worked out what it pays. I'd sooner drop it down a drain and hear the
          splash.
      - to: ["What do you think of Ansey?", why stay on this island, This town is a dump., ever thought of moving away]
        says: >-
          It's damp, it's small and it remembers me in boots. But anywhere else I'd only be a woman with some lorries.
      - to: ["Do people here like you?", are you popular in town, "Have you any friends?",
             what do the locals think of you]
        says: They say good morning and they count their change. I'd not trust anything warmer.
      - to: ["Do you have any regrets?", was it all worth it, "Anything you'd do differently?",
             is your conscience clear]
        says: I don't go back over closed years. The figures don't change, and it uses the light.
      - to: [I'm broke., I'm poor, I've hardly a shilling to my name., times are hard for me]
        says: >-
          I can see that from the coat. I won't tell you it builds character; I've had it, and it only builds coughs.
      - to: ["What do you think of the new Queen?", have you met the king, "Will you go to the Coronation?",
             God save the Queen]
        says: >-
          A young woman who's come into the family firm early. They'll ask for the governor for a year or so, and then
          they'll stop.
      - to: ["Where's the treasure?", any gold around here, I seek my fortune., where can I find loot]
        says: The only thing I ever saw dug up at a profit was gravel. Buy a lorry.
      - to: [I am a knight on a quest., I've come to slay monsters, "I'm a wandering adventurer, my lady",
             any dragons here]
        says: There's no call for it here. The only dragon on Ansey is me, and you can ask any of my foremen.
      - to: ["Do you need a solicitor?", do you want a lawyer present, You're very calm about being questioned.,
             do you mind all these questions]
        if: {vars: {accused: nobody}}
        says: I've been questioned by the Inland Revenue. I'll send for a solicitor when you get to four guineas' worth.
      - to: ["How do you make good mortar?", teach me about bricklaying, "Any tips for a builder?",
             what makes a good bricklayer]
        says: Wet your bricks, keep your line tight and never lay in a frost. The rest's turning up.
      - to: ["Are you a good employer?", do you pay decent wages, "Are you a hard boss?", do your workers ever strike]
        says: I pay on the nail and I know their wives' names. They call me things, but they do it on a full stomach.
      - to: ["How many lorries have you got?", do you drive the lorries, I saw your name on a lorry.,
             can I borrow a lorry]
        says: >-
          Enough, and every one spoken for. I don't lend them; I've seen how people treat what they haven't paid for.
      - to: ["Where did you go to school?", are you educated, You're good at arithmetic.,
             who taught you to reckon so fast]
        says: >-
          The island school, till fourteen. You learn sums very quickly when you're the one sent out with the shilling.
      - to: ["Where's your house?", do you live at the club, "Do you have a big house?", whereabouts do you live]
        says: On the other side of the island, with a damp course. I go there to change.
      - to: ["What do you do for fun?", got any hobbies, "Do you ever take a holiday?", how do you relax]
        says: I had a week at Harrogate once. By the Wednesday I'd priced the hotel roof.
      - to: ["Do you give to charity?", do you ever help the poor, "Have you ever given anything away?",
             are you a generous woman]
        says: I give people work. It lasts longer than soup, and they needn't sing for it.
      - to: [I'm a private detective., I'm here to investigate, "Yes, I'm the detective.", I've come to make enquiries]
        says: I know what you are. It's a trade like another, I suppose, though I don't see where you'd expand.
      - to: ["What's wrong with my coat?", do you like my coat, This was a good coat once., do I look that shabby]
        says: It was a good coat, and somebody's had the good of it. I'd have it turned.
      - to: [I won't keep you long., is this a bad time, Sorry to interrupt your sums., can you spare a minute]
        says: I can add and answer at the same time. It's only listening to preambles that puts me out.
      - to: ["Do you pay your taxes?", how do you vote, "What do you think of the government?", are you a Tory]
        says: I pay what I'm assessed and I vote for whoever's building. They're all slow payers.
      - to: ["Which of you hired the rifleman?", who put the gunman on the roof, one of you is paying that sniper]
        if: {knows: rifle_on_roof}
        says: One of us, I expect. It's not been through the books, and nobody's asked to split it.
      - to: ["Is the Captain left-handed?", which hand does the doctor use, who's the left-hander among you]
        says: Look at their cuffs and their cards. I'm not doing your measuring for you.
      - to: ["Which of the men needs a cane?", does the Captain need that stick, can the doctor walk without his umbrella]
        says: Aubrey can't get to the decanter without his, and he's tried. The Captain's comes and goes.
      - to: ["Which of the men has a sweet tooth?", does the Captain smoke, what does the doctor keep unwrapping]
        says: >-
          The Captain's all barley sugar, since he gave up. Aubrey has peppermints and tobacco, and thinks one hides
          the other.
      - to: [One of you three killed him., it was somebody on the Committee, the murderer is one of you]
        if: {knows: committee}
        says: I'd got that far by Wednesday lunch. It's made the meetings very short.
      - to: ["Which of the other two was it?", "if it wasn't you, who", who would you put your money on]
        says: I don't bet, and I don't tender for what I can't see. Either would be a surprise for about a minute.
      - to: [You're hiding something., what aren't you telling me, you know more than you say]
        says: A great deal. It's called being in business.
      - to: [You don't seem upset., don't you care that he's dead, have you shed a single tear]
        says: I've added this column four times and had four answers. That's as upset as I come.
      - to: ["When did you last see him?", when did you last speak to Edwin, had you talked to him lately]
        says: He was always about, with a pole. I'd taken to crossing the road, so I mostly saw the back.
      - to: ["Could it have been suicide?", did he take his own life, was he the type to jump]
        says: Edwin never left a job unfinished. And he'd have picked a better tide.
      - to: ["Was he blackmailing you?", did he want money, what was he after]
        says: I wish he had. I'd have known where I was. He only wanted it put right.
      - to: ["Did you try to buy him off?", did you offer him money, couldn't he be bribed]
        says: I sent him a ham, one Christmas. It came back with the weight on.
      - to: ["Why do you call him Edwin?", were you close to him, was there ever anything between you]
        says: You can't call a man Mister when you've seen him sick on a sum. There was never more to it than that.
      - to: ["Why aren't you at the wake?", will you go to the funeral, have you sent flowers]
        says: I'd spoil it for them; they like to have somebody to be talking about. I've ordered a wreath.
      - to: ["Who gains by his death?", you're better off with him dead, his death suits you nicely]
        says: It looked like a saving on Wednesday. I've been finding the extras ever since.
      - to: ["Are you covering for the doctor?", are you protecting the Captain, would you lie for them]
        says: I've never carried a partner further than I had to. If I knew, you could have him.
      - to: ["Do you three trust each other?", are you friends with the other two, how do you get on with them]
        says: We're not friends, we're a joint account.
      - to: ["Why do you put up with the doctor?", why is a drunk your treasurer, why sit here with him every night]
        says: He's the only person on Ansey who's pleased to see me. I know it's the drink, but one takes what's going.
      - to: ["Who's Aubrey?", why do you nag him, leave the poor doctor alone]
        says: The doctor. If nobody tells him to sit up he goes under the table by inches, and it's my table.
      - to: ["What's in the bureau?", may I look in that desk, why is the bureau locked]
        says: Papers, and they're locked up because they're mine. It's walnut, so don't lean.
      - to: ["How did you get the contract?", did anybody else tender,
             you sat on the Committee and gave yourself the job]
        says: I declared an interest and left the room. It's a thin door.
      - to: ["What did the wall cost?", who paid for the wall, where did the grant come from]
        says: The Ministry paid, and it's all in the printed accounts. They're very nicely printed.
      - to: ["Would you sleep under that wall?", would you live in Underwall now, would you put your own bed there]
        says: I did fourteen years down there with no wall at all. I've served my time.
      - to: [Children will drown., think of the families down there, how do you sleep at night]
        if: {knows: wall_rotten}
        says: I don't, much. You needn't describe it; I know which rooms they're put to bed in.
      - to: [You could still do the right thing., go to the coroner yourself, it's not too late to own up]
        says: I've priced that. It comes out the same as being caught, only sooner.
      - to: [You'll go to prison., "you're finished, Mrs Verrall", you'll lose everything]
        if: {knows: cement_sold}
        says: Very likely. I'm told it's dry, and I shall be running the laundry by Easter.
      - to: [Don't leave the island., stay where I can find you, I'll want to see you again]
        says: Everything I own's too heavy to move. I'll be on this carpet.
      - to: ["Why do you keep asking the time?", are you waiting for five o'clock, "you want me gone, don't you"]
        says: I like to know how much of a thing is left. It's nothing personal; I do it with soap.
      - to: ["Would he really have liked me?", "you think I'm thorough?", is that a compliment]
        says: It's an observation. He liked anybody who went on after they'd been asked to stop.
      - to: ["How did you know I wasn't a steward?", what gave me away, what's wrong with this jacket]
        if: {wearing: jacket}
        says: You looked at the people. A steward looks at the glasses.
      - to: [Ten shillings was all he had., I'm not in it for the money, I'd have done it for nothing]
        says: Then you'll never be able to retire, and you'll be very hard to stop. It's a bad combination.
      - to: ["How did you burn your hands?", what are those scars, your hands have seen some work]
        says: Lime, at fifteen. I could have had gloves, but they were stopped out of the wages.
      - to: [You keep changing hands., why swap the pencil over, you write with both hands]
        says: It rests one while the other's earning.
      - to: [Put that pencil down., stand still for a minute, give me your full attention]
        says: You've got as much as you need. If you say anything new I'll stop.
      - to: [Give me a cigarette., have you got a light, can you spare a smoke]
        says: They're counted, and I don't carry matches. I've not let one go out since breakfast.
      - to: ["What do you make of the coroner?", has Miss Thackray questioned you, can the coroner be got at]
        says: She reads the small print and she brings her own hot water. I'd have liked her, in another year.
      - to: ["What about the sergeant?", is Dunnock in your pocket, isn't the sergeant a relation]
        says: He married my cousin. I've never had to lean on him; he arrives leaning.
      - to: ["Do you know Mrs Oake?", what does the landlady think of you, do you ever go to the pub]
        says: She knew me without shoes, and she's never once mentioned it. I can't forgive that sort of thing.
      - to: ["What about the little girl?", do you know Winkle, that child reminds me of you]
        says: She's undercharging. I've thought of telling her, but I had to find out for myself.
      - to: ["Where's the Captain tonight?", why isn't Brandreth here, doesn't the Captain come to the club]
        says: Over the Custom House, at his window. He's gone off anywhere with furniture.
      - to: ["Who else could have done it?", might it have been a stranger, what about one of your workmen]
        says: >-
          My men liked him. He used to tell them when to move the mixer. I'd love to give you a tramp, but we've not
          had one.
      - to: ["Are you strong enough to kill a man?", could a woman have done it, you've got the arm for it]
        says: I could, and so could anybody who's ever hung out sheets. It isn't strength that's wanted.
      - to: ["What do you want out of life?", what's it all for, when will you have enough]
        says: To be so far from the second row that I can't smell it. I've not found the distance yet.
      - to: [You've done well for yourself., you've come a long way, I admire what you've built]
        says: Admire the council houses. They'll be there when we've all gone.
      - to: [It must be lonely., have you nobody to talk to, do you have any friends]
        says: I've a foreman who tells me when I'm wrong. I had Edwin for the same thing.
      - to: [I grew up poor too., I know what it's like to go without, we had nothing either]
        says: Then you know it doesn't wash out. You seem to have gone back to it; I suppose it's a matter of taste.
      - to: ["What does damp do to a chest?", were you ill as a child, is that why you cough]
        says: >-
          It moves in, like a lodger, and you hear it at night going up and down. I had a brother it had the whole of.
      - to: ["Why shouldn't I believe you?", which part of your story is false, are you lying to me now]
        says: Everybody trims. I only say, allow for it, as you would with timber.
      - to: [I've only a few questions., let's get down to business, I'll come straight to the point]
        says: Good. Number them, and leave out the ones you know the answer to.
      - to: ["Who paid for all this plush?", this club's been done up nicely, the refit must have cost a bit]
        says: I did. It was a good year, and I'd rather you admired it than dated it.
      - to: ["Can I have a drink?", is the bar open, what's good to eat here]
        says: It's members' drink, and Aubrey's got most of it in him. You're here on sufferance, and that's dry.
      - to: ["Why are you still here at this hour?", haven't you a home to go to, what are you two waiting for]
        says: Five o'clock. And neither of us cares to leave the other alone with the telephone.
      - to: ["Did you know he'd sent for me?", he wrote to me before he died, were you expecting a detective]
        says: I knew he'd sent for something. I thought it'd be a better one, but I'm revising.
      - to: ["Have you made a statement?", what did you tell the coroner, would you swear to that]
        says: I've signed a page. It's accurate as far as it goes, and I saw to it that it didn't go far.
      - to: ["Who inspected the wall?", did nobody check your work, wasn't there a surveyor]
        says: The Captain, for the Board. A man came from the Ministry, but it was raining and there was lunch.
      - to: [I think you're telling the truth., I believe you, I don't think you're a killer]
        says: Don't give credit on a first meeting. It's how small firms go under.
      - to: [I'm going to find out., I won't stop until I know, I'll get there in the end]
        says: I dare say. It's whether you get there by five that interests me.
      - to: ["What would Edwin say to you now?", what would you tell him if you could,
             do you wish you'd listened to him]
        says: He'd say, I did mention it, Constance. And he did.
      - to: ["Do you own the cottages?", who's the landlord in Underwall, do you collect the rents]
        says: The Board owns them. I only do the repairs, when there are any ordered, which there aren't.
      - to: [You're very calm., "nothing rattles you, does it", you've an answer for everything]
        says: I've had forty men outside on a Friday and nothing in the safe. You're restful.
      - to: ["Do you drive?", is that your car outside, how do you get about]
        says: I can drive anything up to ten tons. On Ansey I walk; it's quicker than backing.
