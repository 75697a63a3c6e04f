# What Mr Lamb says when no topic answers.
banks:
  lamb:
    voice: gentle
    lines:
      greeting:
        - Evening. That's not me letting you in or keeping you out, it's just evening.
        - Hello. It's nice when somebody says it to me and not the door.
      how_are_you:
        - From the ankles up I can't complain.
        - My feet hurt. Thank you for asking, it's generally just the coat they hand me.
      farewell:
        - Good night. Go careful on the cobbles, they're worse than they look.
        - Cheerio. If you find somewhere to sit, have one for me.
      thanks:
        - That's all right. I don't know what I did, but I'll try and do it again.
        - You're welcome. The members don't say it, so I'm a bit out of practice.
      apology: That's all right. I've been hit by people who never said sorry at all, it was their job.
      says_yes:
        - Yes is a nice word. I don't get to use it much, on a door.
        - Right you are. I like it when people agree, there's less lifting.
      says_no:
        - All right. I say no a good deal myself, and it's never personal.
        - No, then. I'll not argue, I was told not to after I turned professional.
      acknowledge:
        - Oh, good. I wasn't sure I'd got to the end of it.
        - That's right. You're quicker than me, but then you've been hit less.
      unsure: I get that. It helps if you stand still and wait for the ringing to stop.
      confusion: I've muddled you, I'm sorry. It was all right when it left me.
      why:
        - They don't tell me why. They tell me who, and I stand in front of the rest.
        - I asked why once, in the ninth round. That's when he got me.
      go_on: I don't think there was any more. If you ask me a thing I might find I've got it.
      surprise: You dropped your guard there. You want to be surprised with your chin in.
      laughter: Was it me? I do them sometimes without noticing.
      introduce: Pleased to meet you. I'd shake hands, only people don't like it afterwards.
      my_name: Has it gone? Don't worry, mine did once and it came back on the Thursday.
      who_are_you: Mr Lamb. I'm what's in front of the door.
      your_name: Lamb. Like the animal, but it's not a guide.
      whats_wrong: It's the boots. They came with the coat, and I think they were meant for a welterweight.
      any_news: Mr Sallow's dead, and I was sorry. Apart from that people have gone in, and some have come out.
      offer_help: That's kind. There's nothing, unless you know a way of standing up lying down.
      ask_quest: There's only the one job here and I'm stood in it. You'd not like it.
      what_next:
        - My corner always said, keep going forward and see what he does. It worked up to a point.
        - I'd ask somebody who knows things. I'd do it before five, because of the road.
      task_done: Well done. You want to have a sit down now, that's the best part.
      lost: This is Capstan Lane. It only goes to me, so you'll want to turn round for anywhere else.
      this_place: It's the Pilots' Club, the outside of it. I'm told the inside's very good.
      come_along: I can't. If I go with you it's just a door.
      help_me: I will if it's lifting and it can be done from here. Otherwise I'm not much good.
      will_help: That's nice of you. My manager used to say that, but you've a different face.
      accuse: I don't think so. I've never hurt anybody without a bell going first.
      lying: I can't do lying. You have to remember two things at once.
      threat_violence: I'd rather you didn't. You'll hurt your hand and I'll feel bad.
      praise_person: Thank you. I'll think about that later, when it's quiet.
      insult_abuse: I had that from the cheap seats for years. It's all right, it doesn't bruise.
      flirt: Oh. I'm on the door, you see, and I don't think it's allowed on the door.
      wares: I don't sell anything. I'm more for stopping people.
      your_work: I open it for some and not for others, and I put it in the book. The book's the hard part.
      your_doing: Resting the left foot. In a minute it'll be the other one's turn.
      i_am_a: That must be interesting. Do they let you sit down for it?
      are_you_ai: The doctor's shone a light in, and he said there was somebody there.
      who_is: I've not had {subject} in the book. If they're not in or out I don't know them.
      what_is: I don't know about {subject}. It might have been in the part that got hit.
      where_is: I couldn't say where you'd find {subject}. I only know in and out.
      tell_about:
        - I've nothing about {subject}. I've had a look, and it's just the ringing.
        - Nobody's said anything to me about {subject}. They mostly say, get the door.
      opinion_of: I've not been told what I think about {subject}. I expect very nice.
      i_need: I haven't got {subject}. These pockets are only sewn on for show.
      not_me: I didn't think it was. You've not got the shoulders for doing things.
      accuse_other: Oh, I hope not. You want to be sure, it's a long count for that.
      have_proof: That's good. You want to show it to the referee, that's the coroner.
      hiding: Only the door. I can't help that, it's my width.
      contradiction: Have I got it wrong? Go by the book and not by me, the book's never been hit.
      how_know: I'm stood here, and things go past. I don't do anything clever to them.
      yesno_you: I'd have to think, and I'm not supposed to on duty. It makes me lean.
      why_did_you: If I did, somebody will have said to. I don't get many of my own.
      your_past: I fought for the Eastern Area title in 1934. I'm told it was very close.
      your_family: I'm in lodgings. It's just me and the liniment.
      your_love: Nobody's asked. I think they think I'm part of the building.
      your_age: I was in my prime in 1934. You can work it out from there, I'd only get it wrong.
      your_fears: Hurting somebody by accident. And that they'll put in more cobbles.
      your_likes: Sitting. I like all kinds, but with a back to it's best.
      your_feelings: I'm quite happy, higher up.
      think_of_me: You seem nice. You stand a bit square, but it's not everybody's trade.
      sympathy: That's kind. It's gone right down to my feet, that has.
      reassure: I'm not upset. This is just how my face was left.
      is_it_safe: It is just here. I can't speak for where I'm not.
      weather: It comes up through the soles first. I could tell you there's a frost before the wireless does.
      war: All mine were with gloves on, that I like to talk about. You shook hands after.
      ask_entry:
        - if: {flag: club_ok}
          text: You're all right, you've been passed. It's the green one behind me.
        - if: {not: {flag: club_ok}}
          text: It's not up to me, it's up to the word. Or a white jacket.
      ask_advice: Keep your chin in and get boots a size too big. I only learned the one in time.
      insult_wits: I know. I used to be brighter, but I was paid for it.
      insult_looks: It took a lot of people a long time to get it like this.
      unclear_question:
        - Could you do that one again? I saw it coming but I couldn't get across to it.
        - That's a long one. Have you got it in a smaller size?
        - I don't know what that's asking. I'm best on ins and outs.
      unclear_statement:
        - Oh. I'll have a think about that, it may be some time.
        - I heard all the words. They've not settled yet.
        - I expect that's so, or else not. I'm glad you told me.
      unclear_request: I don't know what that is you want, so I'd better stay as I am.
      about_known_person: I don't know much about {subject}. I mostly get people's hats and the backs of their necks.
      about_known_thing: I couldn't tell you about {subject}. It's not come under doors.
      about_known_place: I can't tell you much about {subject}. Is there seating?
      name_learned: "{name}. I'll say it over a few times, so it stops in."
      name_recalled: It's {name}. I've been keeping it at the front.
      greeting_by_name: Evening, {name}. There, I got it first go.
      news_heard: Oh. I'll need a count of eight for that one.
      thing_shown: That's {subject}, is it? I've looked, you can put your arm down.
      nothing_more: That's all there is. I was surprised there was that much.
      nothing_for_sale: I've not got anything to sell. Even the gloves go back at night.
      repeated: You said that before. Or else I've had one of my turns.
      bluff_won: Oh, I didn't know that. I'd have stood up straighter.
      bluff_lost: I don't think that's so. You dropped your shoulder just before you said it.
      threaten_won: I don't want any bother. I've had all mine.
      threaten_lost: No, I don't think so. But it was a good try, you had your weight right.
      flatter_won: Nobody's said anything like that since 1934. I've gone warm under the coat.
      flatter_lost: That's a feint, that is. I always could see those, it was the other ones.
      plead_won: Oh, don't. I always used to stop when they looked like that, it's why I never got on.
      plead_lost: I'm ever so sorry. I can be sorry and stay where I am, it's most of the job.
      bribe_won: That's gone in the glove. I don't know what happens to them after that.
      bribe_lost: No, thank you. I don't think it's the right sort of money for that.
      accuse_won: That's low, that is. I wasn't ready for that one.
      accuse_lost: That one missed. I felt the draught, though.
      tried_already: You've thrown that one already. Even I can see it the second time.
      my_history:
        - That's a lot to have happened. It's nice you can remember it all.
        - Thank you for telling me. I had a life too, people have shown me cuttings.
      my_plan:
        - That sounds a good plan. I always had one, up to when the bell went.
        - I hope it comes off. Is there much walking in it?
      my_deed:
        - You have been getting about. I've been here.
        - Did you? That's more than I'd have managed, in these boots.
      remark:
        - I'll have to take your word. I don't get much from this door.
        - You notice things, don't you? I mostly notice my feet.
      third_party:
        - I expect they've their reasons. I don't follow people once they're past me.
        - I didn't know that. I shan't put it in the book, it's not an in or an out.
      opinion:
        - That's deep, that is. I'll have it to think about when you've gone.
        - You may be right. I used to have opinions, but I led with them.
      prediction:
        - That's what my manager used to do, tell me what was going to happen. It was generally the other thing.
        - Do you think so? I'd not mind, if there's sitting in it.
      advice_given:
        - That's good advice. You want to shout it, I take it in better from a corner.
        - I'll try. I can only work on one thing at a time, and just now it's standing.
      about_you:
        - I expect so. I don't see much of myself, it's only a small mirror.
        - People do say that. I don't do it on purpose.
      why_is_it:
        - I think it was like that already. I didn't do it.
        - I've wondered that. Then somebody comes and I lose my place.
      how_did_you:
        - I don't know how. If I think about how, it stops working.
        - Slowly, I expect. That's how I do most of them.
      when:
        - I'm no good on whens, unless it's in the book. Things are either now or 1934.
        - I couldn't say. I can do three minutes exactly, but nothing longer.
      how_many:
        - I don't like counting. I've only ever heard it from underneath.
        - I'd not like to say a number. I get to ten and want to go home.
      who_that:
        - Which one? You'll have to say, I don't see much out of the left.
        - I don't know what you're looking at. Has it got a name?
      yesno_me:
        - I don't know, I've only just met you. How many fingers am I holding up?
        - You'd have to ask somebody who knows you. You look all right to go on.
      yesno_world:
        - It might be. I only know for certain about this door.
        - I couldn't say yes or no. I'd have to give it as a draw.
      what_if:
        - I don't know. Nobody's told me what to do if it's that.
        - I can't do ifs. I wait till it happens and then I'm generally in the way of it.
      nice_to_meet: That's nice. People aren't usually, because of what I'm for.
      returning: I thought it was you. I've not moved.
      may_i_ask: You can. Do it slow and not too near the end of another one.
      keep_secret: If you tell me it's a secret, I'll keep it. It's when people don't say.
      are_you_sure: I was till you asked.
      just_kidding: Oh, good. I'll laugh later, when I've got it.
      your_home: I've a room in Underwall. The bed's short, but it's all lying down.
      your_wishes: A stool. It needn't be a big one, I'd do the rest.
      your_plans: When they've all gone home I'm going to take my boots off. I've been planning it since two.
      your_skills: I can take a punch and I can rule a straight line. Not both together.
      new_here: I thought you were. You've not got a page.
      i_am_sad: I'm sorry. Stay down till eight, there's no shame in it, and then get up.
      i_am_scared: I was, every time. You just go out when the bell goes and it's too busy after.
      i_am_tired: It's the legs go first. You want to lean on somebody till the referee notices.
      i_am_hungry: There's pies at the pub. There's food in here too, but it's only for looking at going past.
      i_am_hurt: Put something cold on it, there's plenty about. And don't let them see which side.
      boast: I said that sort of thing once, to a newspaper. It was the week before.
      gods: I think there's somebody keeping the score. I hope He's got a better view than the ones I had.
      death: I've been out twice and it was quite restful. But I'd not like it without the coming round.
      magic: I saw a man saw a lady in half at Yarmouth. I had to be stopped from going up.
      rulers: There's the Queen, and then the members. I don't know which way round.
      animals: I like a carthorse. We generally have a look at each other.
      be_my_friend: I'd like that. I'd still have to do the door at you.
      ask_story: There was a man who got up at nine when he should have stopped down. That's all I've got of it.
      ask_joke: I know one that starts knock knock. But I always just ask them for the word.
      what_world: It's not in the book, so I wouldn't know.
      who_does: I couldn't say who. I only get them going in and coming out.
      yesno_them: I couldn't say. I only see them for the length of a door.
      what_you: Nothing much. I do the door.
      how_long: I couldn't say. I only write the ins and outs.
      theory: It could be. I was never the one for working things out.
      briefly_unsure:
        - That one's got past me.
        - It's not in the book.
        - I'd only get it wrong.
      briefly_declines:
        - Better not, sorry.
        - I can't leave the door.
        - That's not allowed, I think.
      on_horses: Horses can sleep standing up. I've asked one how, but it only looked at me.
      on_dogs: Dogs like me. I think they take me for somewhere to go when it rains.
      on_cats: Cats go in and out as they like and never give the word. I've stopped putting them down.
      on_sheep_and_goats: >-
        I get a lot of remarks about sheep. I don't mind, they seem nice, and they lie down when they want.
      on_cattle_and_dairy: >-
        I like cows. They're big and they stand about, and nobody thinks they're going to start something.
      on_pigs: Pigs are cleverer than they look. I've always hoped that goes for other people.
      on_poultry: I had six raw eggs a day in training. I still can't look a hen in the face.
      on_birds: Birds stand on one leg and put the other away. I've tried it, but there's nowhere to put it.
      on_fish: Fish haven't any feet at all. I think about that more than you'd expect.
      on_vermin: Mice don't frighten me. I keep very still so I shan't tread on one, and they think I'm the wall.
      on_insects: Insects have six legs, and some have more. It must be terrible by the end of the day.
      on_bees: Bees have one on the door, did you know? He goes by smell, so there's no word to learn.
      on_reptiles: Frogs and snakes and that are cold all the time. I'd put one in my pocket, if it wanted.
      on_wild_beasts: I was asked to box a bear once, at a fair. We neither of us had anything against the other.
      on_hunting: Hunting's not a fair match. There's forty of them and it's a bantamweight.
      on_pets: I'd like a pet, something small. I'd be frightened of turning over, though.
      on_dragons: Dragons only sit in front of something and stop people. I always feel it's told from the wrong side.
      on_monsters: Giants and monsters get a bad name. I expect some of them were just stood there.
      on_the_undead: >-
        Getting up when you've been counted out isn't right, dead or not. You should stop down and have the rest.
      on_ghosts: Ghosts go through doors without anybody opening them. It'd be the end of the trade.
      on_fair_folk: I like the idea of fairies. It must be lovely to weigh nothing.
      on_wizards: I saw a man do magic with an egg. I've not been easy since, I don't know where it went.
      on_curses: I've been cursed a good deal, from the ringside. It doesn't hurt like the other thing.
      on_potions: >-
        My trainer had a bottle he gave me between rounds. I never asked, but it took the paint off the bucket.
      on_prophecy: A lady read my hand once and said I'd meet a dark man. I did, and he had a very good left.
      on_luck: I had a lucky horseshoe, but they made me take it out of the glove. I'd not known it was there.
      on_royalty: Royalty have to stand a lot, and be nice. But there's a throne at the end of it.
      on_nobility: Lords are just like anybody, only they don't look to see if the door's open. It always has been.
      on_knights: Knights got to do their fighting sitting down. I don't know why it was given up.
      on_castles: >-
        A castle's mostly door, when you think. And they had a bridge that came up, so the man could have his tea.
      on_servants: I don't mind being in service. You know where to stand, and that's half of life.
      on_poverty: I've been hard up, and it's worse when you're big. There's more of you not getting any.
      on_soldiers: I didn't care for the war. There was nobody to stop it when a man had had enough.
      on_guards: Guards and policemen and me are all one family. You can tell by how we rock.
      on_law: I like the law to be like the ring. Everybody knows what's low, and there's a man watching.
      on_prison: Prison's a door with the doorman facing the other way. I'd not like that job, they'd all be so sad.
      on_thieves: I don't understand stealing. You'd have the thing, but you'd know whose it was.
      on_pirates: Pirates had a wooden leg, some of them. That's one that doesn't hurt.
      on_killers: I hit people for money, but they knew I was coming. Doing it the other way's not a sport.
      on_spies: I couldn't be a spy. I've tried going about unnoticed, and people ask me to move.
      on_politics: I vote for whoever's got the shortest name. It's less to go wrong.
      on_taxes: >-
        I pay my rent Fridays and the tax comes off by itself. I don't know where it goes, but I hope it's
        comfortable.
      on_debt: I don't borrow, because I'd forget. I lend a bit, and that works out the same way.
      on_money: Money's nice, but it goes. I used to get it in a hat, and even the hat went.
      on_treasure: If I had treasure I'd get an armchair. Then I'd get another, for looking at.
      on_jewellery: I had a belt with jewels on, for a fortnight. They were glass, but so's a window, and that's useful.
      on_trade: I'm no good in shops. I say yes to the first thing, so as not to hold up the queue.
      on_gambling: People used to bet on me. I felt awful, I'd see their faces as I went by, going down.
      on_religion: I like church. There's a bit where they tell you to sit, and it comes round several times.
      on_graves: I carry at funerals, when I'm asked. I go very gently, it's the last lift they'll get.
      on_illness: I don't like people being ill. I never know what to do, so I stand where it keeps the draught off.
      on_wounds: Cuts look worse than they are, round the eye. It's the ones that don't show you want to be kind about.
      on_medicine: >-
        Doctors always ask me how many fingers. I wish they'd ask something else, I've never been sure of that one.
      on_poison: Poison's not fair. You can't see it coming, so you can't keep your guard up.
      on_old_age: I shan't mind being old. People get up and give you their seat.
      on_children: Children climb me. I don't mind, I just keep still till they've got to the top.
      on_parents: Mums and dads are your corner. You go back there and they do what they can.
      on_kin: It's nice to have family. They know who you are, on the days you've got to think.
      on_marriage: I think being married must be nice. There'd be two chairs, and one would be yours.
      on_romance: I was in love once. It's like a good one to the body, you don't feel it till you try to walk.
      on_friendship: My best friends were people I'd fought. You get close, leaning on each other all that time.
      on_revenge: I never wanted a return match. I could never remember who it was I was cross with.
      on_swords: I don't like blades. With a fist you can change your mind halfway.
      on_archery: >-
        Bows and arrows is hitting somebody from where they can't reach. I had the arms for that, but I never liked
        to.
      on_guns: Guns make a little man the same as a big one. That's fair, I suppose, but it's very loud.
      on_explosives: I don't like bangs. I go down on one knee and wait for somebody to count.
      on_armour: Armour would have saved my ears. But you'd have all that weight on your feet.
      on_fighting: Fighting's all right with rules and a towel. Without, it's just two people being upset.
      on_tools: Tools come apart when I use them. I'm better at being what you lean the ladder on.
      on_making_things: I made a stool once, at school. I often wonder who's got it now.
      on_building: I like a building. Somebody's thought where the door should go, and then it's there for good.
      on_wood: Wood's kinder to stand on than stone. It gives a bit, as if it knew.
      on_stone: I know stone from underneath, through the soles. Granite's the worst, it's got opinions.
      on_mining: A lot of boxers came out of the mines. They said it was nice to be hit somewhere you could stand up.
      on_metalwork: Blacksmiths hit a thing all day and it gets better. I never found that.
      on_rope_and_cloth: I'm fond of ropes. They were always there when I went backwards.
      on_locks: A lock does what I do, and it's only that big. I try not to think about it.
      on_carrying: I'm good at carrying. You pick it up, and then you don't put it down, that's the secret.
      on_machines: I don't follow machines. There was one at the fair you punched, and I had to pay for it.
      on_robots: They say there's doors in America that open by themselves. I don't see how a machine would know who to.
      on_fire: I love a fire. You can look at it for hours and it never asks you anything.
      on_light_and_dark: I like it a bit dark. Bright lights make me think somebody's going to ring a bell.
      on_farming: I did farm work as a boy. When the horse was poorly they used to look at me.
      on_gardens: I like flowers. I don't pick them, they go flat, but I like knowing they're there.
      on_forests: Trees stand in one place for a hundred years. People say how fine they are, and never ask.
      on_mountains: I've not been up a mountain. I'm told I'd not notice much difference.
      on_caves: I don't go in cellars and caves. I go in all right, it's the turning round.
      on_wastes: A desert's all sand, isn't it? That'd be soft. I've often thought I'd like a desert.
      on_rivers: I like a stream you can put your feet in. There's a sort of hiss, and then it's lovely.
      on_water: Water's best out of a sponge, when you weren't expecting it. I drink a bucket a day still.
      on_the_sea: I like the sea. It keeps getting up and coming in again, it's got a lot of heart.
      on_boats: They put me in the middle, in boats, and ask me not to look at anything.
      on_travel: I've travelled all over, Ipswich and Hull. It's all the same ceiling.
      on_maps: I can't do maps. I turn them round to face the way I'm going, and then I've turned too.
      on_vehicles: I like a bus or a train. You sit down, and it counts as going somewhere.
      on_adventure: I don't want adventures. I like to know what's next, and it to be the same.
      on_towns: Big towns have too many doors. I keep wanting to ask who's seeing to them all.
      on_camping: I was in a tent once. Most of me was, it was a nice night for the rest.
      on_the_sky: I've seen a lot of stars, one way and another. The real ones keep stiller.
      on_cold: Cold's good for swelling. I tell myself that, about this time of year.
      on_storms: Rain and wind I just let hit me. They've no punch, they only keep on.
      on_heat: In summer my feet come up like loaves. But people are nicer, so it evens out.
      on_sleep: I'm good at sleep. I've done it in front of three thousand people.
      on_bread: Bread's my favourite. It doesn't need cutting up small or knowing which fork.
      on_meat: I used to get steak, for my eye. I always ate it after, it seemed a waste.
      on_sweets: I like a cake, but they make them so small. It's gone before I've noticed it's started.
      on_fruit_and_greens: >-
        I had to eat a lot of greens, in training. I like an apple, I can do them in half with my thumbs.
      on_cooking: I can cook one thing, and it's whatever there is, boiled. It's always come out.
      on_drink: Drink does to people what I used to, only they pay for it. I catch them the same way.
      on_tea: I like a mug. With a cup I can't get my finger out, and have to take it home.
      on_tobacco: Smoking stunts your growth, they told me. I sometimes think I should have had a few.
      on_clothes: Clothes don't come in my size, they have to be thought of specially. I'm careful when I breathe.
      on_boots: Don't get me on feet and boots. I go on, and people's faces change.
      on_hair: I have my hair short, so there's nothing to get hold of. The barber stands on a box.
      on_washing: I like things clean. I have my bath in halves, the top on Friday.
      on_smells: I can't smell much, since the nose. I'm told I'm not missing anything, in this lane.
      on_music: I like a slow tune. The quick ones have finished before I've got in.
      on_dancing: They said I should dance more, in the ring. I thought, it's hardly the time.
      on_parties: I've been outside some lovely parties. You can tell by how they come out.
      on_shows: I was with a fair, so I know about shows. The clown was the one you didn't want to upset.
      on_art: A man drew me once, for a poster. He left out the worry, so nobody knew who it was.
      on_books: I read a book once, right through. I could have it again now, it'd be quite new.
      on_learning: I liked school. They kept me in the same class three years, so I must have been wanted.
      on_sums: I can count to ten, I've heard it so often. The end's a bit faint.
      on_letters: I like getting a letter. Somebody's sat down, and thought of you while they were there.
      on_history: I'm not good on history. Anything before 1934 I have to take people's word for.
      on_games: I like draughts. You take turns, and nobody hits you while you're thinking.
      on_hiring: A job's a good thing to have. It tells you what to wear and when it's over.
      on_gifts: I like giving presents better. When I get one I don't know where to look, and it's a long way down.
      on_gossip: I don't pass things on. By the time I've got them straight everybody's heard.
    replies:
      - to: ["What happened to your nose?", is your nose broken, that's a flat nose, "Who did that to your face?"]
        says: It's been broken five times, and the last one put it nearly back. I breathe round it.
      - to: [Nice coat., that's a fancy uniform, why is your coat purple, What a splendid greatcoat.]
        says: It's plum. It belongs to the club, and they had to let a curtain into the back.
      - to: ["Why the white gloves?", nice gloves, those aren't boxing gloves, "How do you keep your gloves so clean?"]
        says: They're so my hands don't worry people. I wash them at night and they dry on the bedknobs.
      - to: ["What's that smell?", is that liniment, you smell of embrocation, Something smells like a changing room.]
        says: That's my liniment. It's meant for horses, but it doesn't say not.
      - to: [You're enormous., how tall are you, how much do you weigh, "You're a big fellow, aren't you?"]
        says: Six foot five and nineteen stone. I didn't mean to, it just kept coming.
      - to: [You have a very soft voice., speak up, why are you whispering, You don't sound like a bouncer.]
        says: I stopped one with my throat in 1931. I don't mind, people come nearer and it's company.
      - to: ["Why do you keep shifting about?", can't you stand still, you keep hopping from foot to foot, "Why are you fidgeting?"]
        if: {not: {flag: lamb_beaten}}
        says: I'm giving them turns. One foot has the cobble and the other has a think.
      - to: ["Why don't you get bigger boots?", take your boots off, you should soak your feet, "Have you tried a chiropodist?"]
        says: The boots go with the job, so I'd have to leave to get out of them. I have a bowl of mustard and water, Sundays.
      - to: ["Did you win the title?", were you a champion, were you any good in the ring, "What was your record?"]
        says: I won thirty-one and came second in the rest. The title was one of the seconds.
      - to: ["Why did you give up boxing?", do you miss the ring, would you ever make a comeback, "When did you hang up your gloves?"]
        says: I started hearing the bell when there wasn't one. I miss the stool, mostly.
      - to: [Teach me to box., any tips for a fight, show me your left hook, "How do I throw a punch?"]
        says: Thumb outside, chin in, and turn your foot. But the best one is to be somewhere else.
      - to: ["Have you ever killed a man?", do you like hitting people, do you have to throw many people out, "Do you ever get rough with anybody?"]
        says: I've never hurt anyone so it lasted. Mostly I pick them up and point them the other way.
      - to: [Lamb is a funny name for you., baa, "gentle as a lamb, eh", "What's your first name, Mr Lamb?"]
        says: It's Cyril Lamb, all told. People used to do the noise, and then I'd stand up.
      - to: ["How long have you worked here?", do you like being a doorman, how did you get this job, "Is it a good job, minding a door?"]
        says: Since the war. They had a door and I was the same size, so it seemed meant.
      - to: ["Do they pay you well?", do the members treat you well, you deserve better than this, "Why do you put up with these people?"]
        says: Two pound ten and what's left of the sandwiches. They're never rude, they just don't see me, which takes some doing.
      - to: ["When do you get off?", don't you get a break, how long have you been standing there, "Are you out here all night?"]
        says: Till the last member's gone or been carried. There isn't a break, but there's a bit about three when I go numb.
      - to: ["Aren't you cold?", you must be freezing, why not wait indoors, "Don't they let you in to warm up?"]
        says: Only round the outside. It takes a long time to get to the middle of me.
      - to: ["Don't you get bored?", is it lonely out here, what do you think about all night, "How do you pass the time?"]
        says: I go through chairs I've known. There was one in a dentist's at Ipswich that went back.
      - to: ["What's it like inside?", what goes on in there, is it posh in there, "What do they do in there all night?"]
        says: There's a fire and cards and things on toast. I only get it in slices, when the door opens.
      - to: ["Are there any pilots in there?", why is it called the Pilots' Club, is it for airmen, "Are you a pilot yourself?"]
        says: It's ship pilots, not the flying sort. There aren't any in it, they can't afford to.
      - to: ["What's that music?", I can hear a gramophone, sounds like a party inside, "Do you like the records they play?"]
        says: That's the gramophone. I only get the low notes through the door, but I've got fond of them.
      - to: ["Why is there no handle on the door?", nice green door, how does that door open, That's a very solid door.]
        says: It's had six coats and there's no handle this side. I'm instead of the handle.
      - to: [Those bins stink., what's in the dustbins, look at all those oyster shells, "They eat well, judging by the rubbish."]
        says: That's oysters and chops, mostly. I don't look at the bins, they're not in or out.
      - to: ["Who makes the rules?", that's a silly rule, why do you need a password at all, "Don't you find all this a bit daft?"]
        says: The members make them, indoors, sitting down. I like a rule, it saves me deciding.
      - to: ["Is it swordfish?", open sesame, is the password please, Abracadabra!]
        says: No, it isn't that. It's a nice one, though.
      - to: ["Can you read and write?", do you write in the book yourself, is your handwriting neat, "Do you ever make mistakes in the book?"]
        says: I do it all myself, in capitals, with a ruler. It's slow, but it's never been wrong.
      - to: [I'm a private detective., I'm making some enquiries, I'm here to investigate, My name's Marlin and I find things out.]
        says: That must be nice, finding things out. I mostly have them go the other way.
      - to: ["Do you smoke?", want a cigarette, fancy a drink after work, "Do you ever have a pint?"]
        says: No, thank you, I'm in training. Nobody's told me to stop.
      - to: ["Have you had any supper?", what do you eat, "are you hungry, big man", It must take a lot to feed you.]
        says: I had a loaf at six. I like a bread pudding, it stays where it's put.
      - to: ["What do you do on your day off?", any hobbies, do you have a pet, "What do you do for fun?"]
        says: I go to the pictures and see it round twice. I don't mind what's on, it's the seats.
      - to: ["Are you a troll?", are you a giant, "stand aside, ogre", "Are you the guardian of this gate?"]
        says: No, I'm from Dereham. I do stop people going past, but there's no riddles, I'd not remember the answers.
      - to: [I am a knight of the realm., I'm a great wizard, I have slain dragons, I am a hero on a quest.]
        says: That's nice. We had a Sir once, and he had to say the word the same as anybody.
      - to: ["Is there treasure in there?", are the members rich, what are you guarding, "Is there gold behind that door?"]
        says: There's some spoons. The members have got money, but they keep it in themselves.
      - to: [You're a gentle giant., you're not as scary as you look, you seem too nice for a bouncer, You're a big softie really.]
        says: That was always the trouble. I'd get them going and then I'd ask if they were all right.
      - to: ["Are you all right in the head?", did you take too many punches, are you punch-drunk, "Is your memory bad?"]
        says: Some of it's gone, but I don't know which, so I don't miss it. That's why I have the book.
      - to: ["Who's inside tonight?", is anybody in, are the members in there now]
        says: Mrs Verrall and the doctor. She's walking about and he isn't.
      - to: ["Is the Captain in there?", where's Captain Brandreth, does the harbourmaster come here]
        says: Not tonight. He's over the Custom House, with his lamps.
      - to: ["Which of them walks with a stick?", does any member use a cane, who leans on something]
        says: >-
          The doctor's got his umbrella, and he won't let me take it. The Captain has a stick, on and off. She hasn't
          time for one.
      - to: ["Which of them is left-handed?", any southpaws among the members, what hand does she use]
        says: I'd know if they'd put them up. They mostly have them in their pockets, going past me.
      - to: ["Who smokes in there?", which member eats sweets, do any of them suck peppermints]
        says: It all comes out of the door together, smoke and mint and that. I couldn't say whose is whose.
      - to: ["Are you left-handed?", were you a southpaw, which is your best hand]
        says: Orthodox. I led with the left and then I led with the face.
      - to: ["Did you kill Sallow?", was it you, did they send you to hurt him]
        says: No. I was on the step. And he was the one who asked about the chair.
      - to: ["It was murder, you know.", "he didn't drown, he was killed", somebody hit him from behind]
        says: Oh. That's a foul, that is, if it's so. He'd not have been a flyweight.
      - to: ["Do they make you do their dirty work?", are you their muscle, do you rough people up for them]
        says: I move the piano at Christmas. That's as dirty as it's been.
      - to: ["Is there another way in?", is there a back door, what about a window]
        says: There's only the one door for people. I don't do the coal.
      - to: ["What's that iron flap?", where does the coal go in, is that a coal hole]
        says: That's for the coal. It's not in the book, it only goes in.
      - to: ["Can you take a message in?", tell Mrs Verrall I'm here, ask the doctor to come out]
        says: I can't leave the door to go through it. I've thought about that a lot.
      - to: ["When will they come out?", I'll wait for them here, what time do they go home]
        says: When it's light, lately. They don't seem to want to be at home.
      - to: ["Can I join?", how do I become a member, what's the subscription]
        says: Somebody has to die, and then they don't ask you.
      - to: ["Who owns this place?", who's your boss, who pays your wages]
        says: Mrs Verrall. She bought it with me on the front.
      - to: ["What do you overhear?", what do they talk about in there, have you heard them arguing]
        says: I get the noise but not the words. It's been quieter since Tuesday, like before a weigh-in.
      - to: ["Have they been acting strangely?", has anyone seemed nervous, anything odd this week]
        says: They all say good evening very carefully. As if it might come off.
      - to: ["Who chooses the word?", does the word change, why have a password at all]
        says: It comes down on a card, first of the month. I've just got it by the thirtieth.
      - to: ["What if a member forgets it?", do they ever get it wrong, have you turned a member away]
        says: Then we stand here till it comes. I had a bank manager till ten, once.
      - to: [I've forgotten it., it's on the tip of my tongue, I knew it a minute ago]
        says: I get that. Walk about a bit, it might be where you left it.
      - to: [Open sesame., abracadabra, is it please]
        says: No. It's nice of you to try, though, it passes the time.
      - to: ["Why a white jacket?", "what do you mean, a white jacket", who wears white jackets]
        says: Stewards. They don't need the word, they've got the tray.
      - to: ["Why couldn't you make the rules?", you're cleverer than you think, don't put yourself down]
        says: I'd let everybody in. Then it wouldn't be a club, it'd be a room.
      - to: ["What are you writing about me?", why am I in the book, take me out of your book]
        says: Just the time and "a person". I can't rub out, it's ink.
      - to: ["Don't you ever go in?", have you never sat by the fire, why not step inside and get warm]
        says: I went in once, with a trunk. It was lovely. I had to come straight out.
      - to: [Nine hours is a long time., that's a cruel shift, you've been standing all night]
        says: It's only the last eight that tell.
      - to: [They treat you badly., you deserve better than this, why do you put up with them]
        says: It's regular, and nobody counts over you. I've had worse.
      - to: ["Why don't you leave?", ever thought of another job, what would you rather do]
        says: I'd like to be a night watchman. They get a little hut, and a box to sit on.
      - to: [I could take you., fancy your chances against me, let's go a few rounds]
        says: You might. I'd rather you didn't, I've only just got these gloves white.
      - to: ["Would you really hit me?", what happens if I push past, will you throw me out]
        says: I'd just be in the way, to start with. It's generally enough.
      - to: ["Are you married?", have you got a girl, anybody waiting at home]
        says: There was a girl in Dereham, but she wanted somebody who'd know her every time. I've a landlady.
      - to: ["Have you any family?", is your mother alive, where are your people]
        says: I've a mum. She keeps my cups on the dresser and puts string in them.
      - to: ["What did you do in the war?", were you in the army, did you serve]
        says: Pioneer Corps. I carried things to where they were wanted, and then back.
      - to: ["Did you make money boxing?", where did your winnings go, what were the purses like]
        says: My manager looked after it. He's got a hotel now, so it was well looked after.
      - to: ["Were you ever knocked out?", what's it like being knocked out, who hit you hardest]
        says: A few times. It's not bad, it's the only lie-down you get.
      - to: ["Do you miss the ring?", would you box again, were those the good days]
        says: I miss somebody flapping a towel at me and saying I was doing well.
      - to: ["What do you think of the sergeant?", do you know Dunnock, are you friends with the policeman]
        says: He's another stander. We nod, from a distance, like two lighthouses.
      - to: ["Do you know the little girl?", what about Winkle, does that child come round here]
        says: I lift her out of the bins now and then. She's offered to manage me.
      - to: ["What's Mrs Oake like?", do you go to the pub, why aren't you at the wake]
        says: She saves me the end of the pie. I'd have gone to the wake, but it's standing room.
      - to: ["Has the coroner been here?", did Miss Thackray question you, have you given a statement]
        says: She asked if I knew anything and I said no. She didn't ask if the book did.
      - to: ["Where's the Custom House?", how do I get back to the street, which way is the quay]
        says: Down the lane to Fore Street. Then it's up for the Custom House and down for the quay.
      - to: ["Would you tell a court that?", will you give evidence, would you stand up as a witness]
        says: If they asked. Is it true there's a seat in the box?
      - to: ["Would you lie for them?", has anyone told you to keep quiet, did she ask you to change the book]
        says: Nobody's asked. I'd be no good, I'd go red right through the gloves.
      - to: [You'll be in trouble for talking to me., could you lose your job over this, I won't tell them you told me]
        says: I've only said what's so. I don't see how that can be trouble, but it often is.
      - to: [A man is dead., this is more important than your rules, don't you care that he died]
        if: {not: {flag: club_ok}}
        says: I do care. I just can't get it to turn into the word.
      - to: ["Do you ever leave the door?", were you here the whole time, who covers for you]
        says: Not from six. There's nobody else it would fit.
      - to: ["Do you own an oilskin?", who wears the yellow coats, did anyone come by in an oilskin]
        says: They don't make them in my size. The members all have one, but not for evenings.
      - to: ["How many members are there?", who belongs to this club, what sort of people come here]
        says: It's the Committee and a bank manager, mostly. There's others, but they're abroad or dead.
      - to: ["Why mustn't I eat anything?", what food do they have in there, what's on the menu]
        says: It's all counted. There's oysters, and chops from an animal that's not on the ration.
      - to: ["What step?", I'll mind the step, is the step dangerous]
        says: It's just the one. I say it to everybody, it's the only advice I've got.
      - to: [Thanks for letting me in., "you're a good sort, letting me through", I owe you one for the door]
        if: {flag: club_ok}
        says: That's all right. It's nice to open it, I get some of the fire.
      - to: [Sorry I hit you., are you hurt, no hard feelings about the fight]
        if: {flag: lamb_beaten}
        says: No, it was a good one. And look at me, I'm sitting down.
      - to: ["Is there a telephone in there?", can I use the club's lavatory, I only want to get warm]
        says: That's all inside, with the members. Outside there's just me and the bins.
      - to: ["Do you like it on Ansey?", how did you end up here, why did you come to this island]
        says: I came with a fair, and it went while I was asleep. It's all right. It's flat.
      - to: ["What time is your bedtime?", when do you sleep, aren't you tired]
        says: Mornings, with my feet on the rail. They go off before I do.
      - to: ["Are you happy?", are you lonely out here, does anybody talk to you]
        says: I'm all right. This is the longest go I've had since the summer.
      - to: ["What are you afraid of?", does anything scare you, were you frightened in the ring]
        says: Moths. And being asked two things at once.
      - to: ["Have you seen anyone suspicious?", has anybody been lurking in the lane, anyone hanging about]
        says: Only you. But you've been very nice about it.
      - to: ["Did he have enemies?", who'd want to hurt the clerk, why would anyone kill him]
        says: I can't see it. He wasn't anybody's weight.
      - to: [I'll be back., I'll go and find out the word, wait there]
        says: I'll be here. I'm easy to find, I'm most of the lane.
      - to: ["Do you like Mrs Verrall?", is she a fair employer, is she hard on you]
        says: She pays Fridays and she's never once been wrong in my favour. You know where you are.
