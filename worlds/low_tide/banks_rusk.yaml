# What the man on the roof says when no topic answers.
banks:
  rusk:
    voice: weary
    lines:
      greeting:
        - Evening. Keep low, the slates are iced.
        - Hello. Not had much call for that word, up here.
      how_are_you:
        - Cold. Had it colder in Korea, but there was more of us.
        - Chest's bad. Hands are all right, they always are.
      farewell:
        - Go down backwards. And hold on, it's all ice.
        - Cheerio. It was nice having somebody the right size to look at.
      thanks:
        - Don't. I've not done anything up here to be thanked for.
        - That's all right. Makes a change.
      apology: Forget it. I'm not placed to hold things against people.
      says_yes:
        - Right. That's clear, anyhow.
        - Good enough. I said yes too quick myself, and look.
      says_no:
        - Fair enough. Wish I'd said that on Wednesday.
        - No, then. I'll not push.
      acknowledge:
        - That's about the size of it.
        - Ar. Not much, is it, said out loud.
      unsure: Nor me. You get used to it, in the army.
      confusion: I'm out of the way of talking. Ask again, I'll go slower.
      why:
        - Never got told why. Not there and not here.
        - You don't ask that, as a corporal. Then you get out and you've lost the knack.
      go_on: Ask me something. I don't run on by myself.
      surprise: Don't jump. Not on these slates.
      laughter: Don't start me off. It turns into the cough.
      introduce: I'd sooner you hadn't told me. It's easier when they're just coats.
      my_name: You'd know better than me. From up here everybody's a hat.
      who_are_you: Rusk. Was a corporal, and now I'm on a roof.
      your_name: Denny Rusk. I can do you the number as well, it won't come out.
      whats_wrong: Three nights on slates, doing a thing I'd not tell my uncle. That, mainly.
      any_news: Tide came in and went out. Then it did it again.
      offer_help:
        - if: {not: {flag: wall_clear}}
          text: Ten bob'd get me home. Or a reason, I'd take a reason.
        - if: {flag: wall_clear}
          text: You've done it. I just want a minute with my feet now.
      ask_quest: You don't want the sort of work I hear of. Look where it gets you.
      what_next:
        - Get off this roof, for a start. I would.
        - Find out who's giving the orders. It's never the one you can see.
      task_done: Good. Must be nice, a job with an end on it.
      lost: You're on the net loft. Only way's down, and I'd use the ladder.
      this_place: Net loft roof. You can see all Ansey from here, and it doesn't take long.
      come_along:
        - if: {not: {flag: wall_clear}}
          text: Can't leave the post. It's a rotten post, but I took it.
        - if: {flag: wall_clear}
          text: You go on. My legs have set.
      help_me: Say what. There's only the one thing I'm good at, and you don't want that.
      will_help: An officer said that once. He meant it, too, poor devil.
      accuse: There's things I've done. You say which, and I'll tell you if it's one.
      lying: Too cold to make things up. Which bit?
      threat_violence: Not up here. We'd both go off, and I'd not much mind.
      praise_person: You've got the wrong bloke. But ta.
      insult_abuse: Ar. I've been lying here thinking much the same.
      flirt: I've had these clothes on three nights. You want to get downwind and think again.
      wares: Nothing to sell. I was the thing for sale.
      your_work:
        - if: {not: {flag: wall_clear}}
          text: Keeping folk off that wall. It's not what I'd call work, work's got onions at the end of it.
        - if: {flag: wall_clear}
          text: None, as of tonight. Best job I've had.
      your_doing:
        - if: {not: {flag: wall_clear}}
          text: Watching a wall. It's not done anything I can shoot it for.
        - if: {flag: wall_clear}
          text: Nothing. Trying it out.
      i_am_a: That so? I was a soldier, and it doesn't wash out.
      are_you_ai: They did try and make a machine of me. It got chilblains.
      who_is: Don't know {subject}. I only know people here by the tops of their heads.
      what_is: Never came across {subject}. Not in the Fens, nor the army.
      where_is: Not spotted {subject} from up here. There's a lot of dead ground.
      tell_about:
        - Wasn't briefed on {subject}. Wasn't briefed on much.
        - Nothing on {subject}. Ask me about onions.
      opinion_of: Got no view on {subject}. Only view I've got is that wall.
      i_need: Can't do you {subject}. I've newspaper in my boots, that's how I'm fixed.
      not_me: Never thought it was. You walk about too much in the open.
      accuse_other: Could be. Be sure before you squeeze, it doesn't come back.
      have_proof: Then say it out. I could do with knowing something for certain.
      hiding: I'm behind a chimney in a balaclava. Ask me straight and see.
      contradiction: Might have it wrong. The nights have run together.
      how_know: Lie still long enough and you notice things. It's all the trade is.
      yesno_you: Don't much like questions about me. I keep getting the answers.
      why_did_you: Whatever it was, I was skint and somebody told me to. It's not a reason, I know.
      your_past: Wisbech, then Korea, then a bus shelter. It's been downhill, bar this roof.
      your_family: An uncle, with four acres. I'd not like him to see me now.
      your_love: No. I'd want to be somebody else for a bit first.
      your_age: Twenty-four. I know, it's the balaclava.
      your_fears: That it'll get easy again. It did, out there.
      your_likes: Onions. You put them in a row and they stay there, and nobody's hurt.
      your_feelings: Ashamed, mostly. It's the only bit of me that's warm.
      think_of_me: You came up a ladder at a man with a rifle. You're brave or you're behind with the rent.
      sympathy: Don't waste it. I climbed up here on my own legs.
      reassure: I'm calm. That's what's the matter with me.
      is_it_safe:
        - if: {not: {flag: wall_clear}}
          text: Not on that wall, it isn't. I'm the reason.
        - if: {flag: wall_clear}
          text: From me it is. Can't answer for the rest of them.
      weather: Freezing, and a wind off the sea. Good for breaking up clay.
      war: Korea. It was hills, and we'd take one, and there'd be another behind it.
      ask_weapon: No. I'd not wish one on anybody.
      ask_advice: Don't be good at anything you don't like. They find out.
      insult_wits: Must be. Clever ones are indoors.
      unclear_question:
        - Say again? My ears have gone, under this.
        - Don't get you. Short words, I'm froze.
        - What's the target? Give me a name or a thing.
      unclear_statement:
        - Ar. Well.
        - Could be. Things look different from up here, mostly smaller.
        - I'll chew on that. There's not much else to.
      unclear_request: Last time I said yes without asking what, I got this roof. What is it?
      about_known_person: Can't tell you about {subject}. I try not to get to know people, in this line.
      about_known_thing: Nothing to tell you on {subject}. Not my part of the front.
      about_known_place: Couldn't tell you about {subject}. Give you the range, maybe.
      name_learned: "{name}. That's done it, now you're a person."
      name_recalled: "{name}. I've not had much else to remember."
      greeting_by_name: "{name}. Mind the gutter."
      news_heard: That so. I'll have to lie and look at that a bit.
      thing_shown: I see it, {subject}. Odd, seeing something close to.
      nothing_more: That's the lot. Magazine's empty.
      nothing_for_sale: Got nothing. If I had, I'd have sold it and gone home.
      repeated: Heard you. Sound carries, up here.
      bluff_won: Nobody told me. They never do; right you are.
      bluff_lost: No. I've heard real ones, and they sound more tired.
      threaten_won: All right. I've no fight in me that I want to let out.
      threaten_lost: Had a whole hillside of them say that, with bugles. I stopped where I was.
      flatter_won: Go on. That's the first warm thing I've had up here.
      flatter_lost: The recruiting sergeant talked like that.
      plead_won: Don't. I never could stand it when they came close enough to ask.
      plead_lost: Sorry. I've learned to let that go over.
      bribe_won: Ta. It's all going towards Wisbech.
      bribe_lost: No. Taking money's how I got up here.
      accuse_won: Don't say that. I say it myself, about this time of night.
      accuse_lost: Wide. You snatched it.
      tried_already: Same shot, same miss. Shift your ground.
      my_history:
        - That so. Nice, hearing about somebody else's. I've been over mine till it's wore through.
        - Ar. Everybody's from somewhere. You forget that, looking down a sight.
      my_plan:
        - You do that. Keep off the skyline.
        - Good to have a plan. Mine stopped at the top of the ladder.
      my_deed:
        - More than I've done. I turned over once, about six.
        - Did you. It all goes on, down there, doesn't it.
      remark:
        - So you say. Can't tell, from up here.
        - Dare say. I've stopped expecting much of the place.
      third_party:
        - Wouldn't know. I get the tops of their heads and no sound.
        - That's folk for you. I try not to take an interest, it spoils the aim.
      opinion:
        - We had a bloke talked like that, in Korea. I liked listening to him.
        - Could be. I've not had an opinion since I was called up.
      prediction:
        - Maybe. I don't look further than getting warm.
        - Had my fortune told at Wisbech fair. She never mentioned a roof.
      advice_given:
        - You're likely right. I'm better at orders than advice.
        - My uncle'd say the same. I didn't listen to him either.
      about_you:
        - Dare say. I've not seen a mirror since Wednesday.
        - Three nights on slates does that. I was nothing much before.
      why_is_it:
        - Somebody higher up wanted it so. That's the usual.
        - Couldn't say. Things just are, and then you're stood guard on them.
      how_did_you:
        - Slowly, and breathing out. Same as everything.
        - Got shown once and shouted at after. It sticks.
      when:
        - Couldn't tell you. I go by the tide and the sandwiches.
        - Don't know when. Nobody gives me times, only till.
      how_many:
        - Not counted. I gave up counting things, out there.
        - Couldn't put a number on it. I'm only good for yards.
      who_that:
        - Couldn't tell you from that. Give us a landmark.
        - Can't make it out from here. Narrow it down.
      yesno_me:
        - You'd know. You got up that ladder, so you're not past hope.
        - Don't ask me. Look what I decided for myself.
      yesno_world:
        - Might be. Can't see it from here.
        - Couldn't swear. You'd have to go down and look.
      what_if:
        - Then it happens. I did a lot of what-if the first night, it doesn't warm you.
        - Keep your head down and see. It's all I know for anything.
      nice_to_meet: Is it? That's a first, up here.
      may_i_ask: Go on. I'm not busy.
      ask_money: If I had any I'd be on a train.
      ask_food: Ate the last crust at dusk. There's the paper, if you want to smell it.
      ask_joke: Bloke comes home from a war and gets a job lying on a roof. I've not got the end yet.
      i_am_tired: Ar. Don't drop off up here, though. You would, and all.
      i_am_scared: That's sense. It's the ones that weren't I had to carry.
      dont_hurt_me: I'll not. Couldn't, this close. You've got a face.
      gods: Chapel, we were. I've kept out of His way since Korea.
      rulers: It was the King when I went out and the Queen when I got back. Neither's been in touch.
      death: It's quick or it isn't. I'd not say more than that.
      what_world: Don't know. Wasn't told.
      who_does: No names. I never got any.
      yesno_them: Couldn't say. I only see people from a long way off.
      what_you: Nothing I'm proud of.
      how_long: Don't know. You lose count.
      theory: Could be. Not my part of it.
    replies:
      - to: ["Aren't you cold?", you must be freezing, You're shivering., how do you keep warm up here]
        says: Past cold. Chimney's the only thing with any heat in it, and I think I'm imagining that.
      - to: [That's a nasty cough., are you ill, You should see someone about that chest., you sound terrible]
        says: Had it since the troopship. It holds off when I'm aiming, that's the queer thing.
      - to: ["Why the balaclava?", take off the mask, Let me see your face., who knitted that thing on your head]
        says: It's not a disguise, it's for my ears. Came in a comforts parcel, off some lady in Hunstanton.
      - to: ["Why is there newspaper in your boots?", your boots are falling apart, "How are your feet?",
             is that paper in your shoes]
        says: Keeps the wet out, for an hour. I've read both feet twice.
      - to: [Nice mittens., aren't your fingers frozen, Your hands are very steady., why don't your hands shake]
        says: They never shake. Rest of me can be going like a jelly. I'd swap them, if I could.
      - to: ["Is that your army greatcoat?", nice greatcoat, "Still in uniform?", did they let you keep the kit]
        says: Should have handed it in. It's the only thing I got out of them that's been any use.
      - to: ["How long have you been up here?", "been here long?", "When did you come up?",
             how many nights have you done]
        says: Since Wednesday. Three nights. I know every slate by name.
      - to: ["Where do you sleep?", do you sleep up here, "Is that groundsheet your bed?", are you living on this roof]
        says: In the groundsheet, against the chimney. Ten minutes at a go, with one foot in the gutter.
      - to: ["Where do you go to the toilet?", how do you pee up here, "What about calls of nature?",
             is there a lavatory]
        says: There's a downpipe. I'd not lean on it.
      - to: ["Are you hungry?", have you had anything to eat, "When did you last have a hot meal?",
             you look half starved]
        says: Nothing hot since the soup. I think about pie a good deal.
      - to: [Nice view., you can see everything from here, What a view of the town., pretty up here at night]
        says: >-
          It's all right about dawn, when the mud goes pink. I'd like it better without the little cross in the middle.
      - to: ["Aren't you scared of heights?", it's a long way down, "What if you fall?", these slates are slippery]
        says: I'm from the Fens, a kerb makes me giddy. Keep your feet in the gutter and don't look at the yard.
      - to: ["Are you a good marksman?", how far can you hit from, "Do you ever miss?", where did you learn to aim]
        says: Started on rats, in my uncle's barn. I don't miss unless I mean to, and it's nothing to be proud of.
      - to: ["Have you killed people?", how many men have you killed, "What's it like to kill someone?",
             ever taken a life]
        says: In Korea. I know how many and I don't say it. They come round about this time of night.
      - to: ["Are you going to kill me?", am I your prisoner, "Should I put my hands up?",
             would you really pull the trigger on me]
        says: No. It's the wall I was given, not the roof. I don't do anything I've not been told to.
      - to: ["Are you lonely up here?", don't you get bored, "What do you think about all night?",
             how do you pass the time]
        says: I plant out four acres in my head, row by row. When I get to the dyke I start again.
      - to: ["Why did you take this on?", couldn't you find honest employment, "How did you end up like this?",
             you're better than this]
        says: Labour Exchange asked what I could do, and I told them. Then I was hungry for a bit.
      - to: ["What happens on Saturday?", why until Saturday, "What's special about Saturday?", how long must you stay]
        if: {not: {flag: wall_clear}}
        says: Saturday I get my fare and nobody's seen me. What's different by then I wasn't told.
      - to: ["What will you do now?", any plans after this, "What do you want out of life?", what's next for you]
        says: Get back to my uncle's and get a hoe in my hand. Then not look at anything further off than my feet.
      - to: ["How do you grow onions?", any gardening tips, "Do you like farming?",
             what's so good about growing vegetables]
        says: Firm ground, sets in March, keep them weeded. When the tops go over you lift them. Nobody shouts.
      - to: [Tell me about your uncle., does your uncle know you're here, "Is your uncle a good man?",
             have you written to your folks]
        says: He brought me up. Thinks I'm on a course. I've started a letter, but it's hard to get round the roof.
      - to: ["Do you have nightmares?", do you dream about the fighting, "Does it haunt you?",
             can you sleep after all that]
        says: Bugles, mostly. That's one thing about being up here, you don't get off long enough.
      - to: ["Did you lose friends out there?", do you miss your mates, "What happened to your platoon?",
             any of your comrades still about]
        says: Some stopped there. The rest said we'd all keep in touch, and we'd sooner not.
      - to: ["Did you get a medal?", are you a hero, Thank you for your service., you served your country]
        says: Two, same as everybody. Came home and a bloke asked if I'd been on holiday.
      - to: [I was a soldier too., I served as well, I did my bit in the last one., I know what it's like coming back]
        says: Then you know. Yours had a name people had heard of, at least.
      - to: ["Why did you join up?", were you conscripted, "Did you volunteer?", how did you make corporal]
        says: National Service. I hit the target the first morning, like a fool, and that was that.
      - to: ["Want a cigarette?", "got a light?", "Do you smoke?", fancy a fag]
        says: Not up here. You don't show a light, it's the first thing they teach you.
      - to: ["Mind if I sit?", can I stay a while, "Room for one more?", budge up]
        says: Have the chimney side. Don't sit on the skyline, it makes me itch.
      - to: ["Can I call you Denny?", what should I call you, "Do you prefer Corporal?", is Denny short for Dennis]
        says: Denny'll do. Nobody's used it since the boat.
      - to: ["What do you think of Ansey?", do you like this town, This island is a dump., are you from round here]
        says: Only came because the lift stopped here. It's like the Fens with the good bits washed off.
      - to: ["Do the police know you're here?", aren't you afraid of being arrested, This is against the law.,
             you could go to prison for this]
        says: I expect it's prison, if anybody looks up. I've thought about it. They have blankets.
      - to: ["Do you like animals?", ever had a dog, "Do the birds bother you?", got any pets]
        says: Had a terrier, for the rats. I'd give a lot for her on my feet just now.
      - to: ["Are you an assassin?", are you a mercenary, So you're a hired killer.,
             are you some kind of archer or guard]
        says: Sounds grand, put like that. I'm a farm boy who can lie still.
      - to: ["Seen any monsters?", any ghosts up here, I am a knight hunting dragons, is there magic in this place]
        says: Second night I saw a horse walk along that wall in a hat. That's no sleep, that is. There's only people.
