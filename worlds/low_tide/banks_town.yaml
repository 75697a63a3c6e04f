# What the girl, the sergeant and the doorman say when no topic answers.
banks:
  winkle:
    voice: childlike
    lines:
      greeting:
        - Hello. Hello's free.
        - Evening. You buying or just breathing?
      how_are_you:
        - Muddy. Trade's bad, people don't come out for a death unless it's indoors.
        - I've got a cold but I've always got it. It doesn't affect the work.
      farewell:
        - Ta-ra. If you see my mum, I'm in bed.
        - Go on, then. Come back, though, people don't always.
      thanks:
        - You can't put thanks in a tin. I've tried, it doesn't rattle.
        - That's all right. Tell people, it's good for business.
      apology: Nobody says sorry to me as a rule. Do it again, I wasn't ready.
      says_yes:
        - Good. I'd spit on it but I've not got much left.
        - That's a yes, and I heard it. I've got very good ears for yeses.
      says_no:
        - Suit yourself. Most people say no first, it's to warm up.
        - You'll come round. I've got all night, and you've only got till five.
      acknowledge:
        - You say that like grown-ups do when they're thinking about something else.
        - Right. You ought to write it down, you've got a forgetting sort of face.
      unsure: You're meant to be the detective. I'd get sent out for that at school.
      confusion: I said it in English. Ask again and I'll do it slow, like for the visitors.
      why:
        - Because. That's what I always get, so you can have it.
        - I asked Mr Sallow why once and it took till teatime. I don't do whys now.
      go_on: More of what? You have to say, it's not a lucky dip.
      surprise: You look like a cockle when the water's gone. You want to close, before something gets in.
      laughter: What? Is it my wellingtons?
      introduce: I'll remember. I remember everyone that's got a car.
      my_name: Don't you know? Look in your coat, mine's got somebody's in.
      who_are_you: Winkle. I'm who you see about things at this end.
      your_name: Winkle. There's another one for school, but it doesn't answer.
      whats_wrong: Nothing. It's the wind does that to my eyes, and it's been windy since Wednesday.
      any_news: Mr Sallow's dead and you've come. Anything else, you have to ask for it by name.
      offer_help: I don't take on partners. You find out about Mr Sallow, that's your bit.
      ask_quest: You can't have cars, cockles or messages, they're mine. You've got a job, anyway, he paid you.
      what_next:
        - Go and look at things and don't believe people. That's all I do and I'm doing all right.
        - You're asking me? Ask everybody about Tuesday, and be off the island by five.
      task_done: Did you check it? He always made me do it again backwards.
      lost: You can't be, there's only one road. West's England and east's us.
      this_place: Ansey. It's mostly mud, but the mud's good if you know it.
      come_along: I can't leave the pitch. Somebody might come and not be charged.
      help_me: Depends what with. Say it first, then I'll suck my teeth.
      will_help: People say that and then they pat me. Don't pat me, just do it.
      accuse: I'm ten. I can't even reach most crimes.
      lying: I only lie to my mum and the school. Lying to customers is bad for trade.
      threat_violence: You'd have to catch me, and I know which bits you sink in.
      praise_person: I know. It doesn't come off the price.
      insult_abuse: I know worse than that. I know one the cannery women won't say.
      flirt: I'm ten. Talk properly or I'm getting the sergeant.
      lewd: No. Get away from me, or I'll scream for the sergeant.
      wares: Car minding, and knowing things. The cockles are all spoken for.
      your_work: Cars, cockles and messages. School as well, but there's no money in it.
      your_doing: Working. It looks like hanging about, that's the skill.
      i_am_a: Is there money in it? You don't look as if there is.
      are_you_ai: If I was made up I'd have matching boots.
      who_is: Never had {subject} as a customer. I'd remember, I remember who tips.
      what_is: We've not done {subject} at school. Or we did and it was a good tide.
      where_is: I've not got {subject} on my round. I'm not guessing, you'd want a refund.
      tell_about:
        - I've not got anything on {subject}. I could make some up but it'd be dearer.
        - Nobody's told me about {subject}, and I've not been under the right window.
      opinion_of: Is there money in {subject}? If not, I've not had time for an opinion.
      i_need: Well, I've not got {subject}. I need a dinghy and you don't hear me going on.
      not_me: I know it wasn't. You weren't even here, you were late.
      accuse_other: Is that a guess or have you done the sum? He didn't give marks for guesses.
      have_proof: Go and tell the coroner, then. Then come and tell me what her face did.
      hiding: Course I am. If I gave it all out at once I'd have no stock.
      contradiction: Which bit? Show me where it's wrong, you can't just put a cross.
      how_know: I'm low down and nobody sends me home. You find out loads.
      yesno_you: Who wants to know? Are you from the school?
      why_did_you: If I did, it was for money or because of the tide. It's always one of them.
      your_past: I was born here and then I went into business. There's not been time for much else.
      your_family: Mum's on nights at the cannery. She thinks I'm a very good sleeper.
      your_love: Ugh. I'm having a boat instead.
      your_age: Ten. I've been told I'm forty, but it was meant nasty.
      your_fears: Nothing. Mum coming off shift early.
      your_likes: Counting the tin. And when a sum comes out with nothing left over.
      your_feelings: I'm all right. I keep saving things up to tell him, that's all.
      think_of_me: I thought you'd be taller and have a better car. But he picked you, and he checked things.
      sympathy: Don't do the voice. Everybody's doing the voice.
      reassure: I'm not worried. I'm just standing like this.
      is_it_safe: The mud's not and the road's not after five. The rest used to be.
      weather: It's going to be cold and then it's going to be colder. He'd have said it with numbers.
      advice_given: You sound like my teacher. I'll think about it when trade's slack.
      ask_money: That's the wrong way round. You've not understood me at all.
      ask_joke: What's wet and goes out twice a day and never gets told off? The tide, and it's not fair.
      ask_advice: Get the money first. And don't tread where it's shiny.
      insult_wits: I can do long division, nearly. What can you do?
      insult_looks: It's working mud. Yours is just how you are.
      unclear_question:
        - That's not a proper question. Do it again with a thing in it.
        - What? You talk like the wireless when it's between stations.
        - I might know, if I knew what you were on about. Say who or what.
      unclear_statement:
        - Is that a clue, or are you just talking?
        - Grown-ups are always telling me things like that. I just wait.
        - All right. I don't charge for listening, yet.
      unclear_request: I don't say yes till I know what the job is. That's how you end up doing things for nothing.
      about_known_person: I've got nothing on {subject} worth money. I'd not sell you rubbish.
      about_known_thing: You know as much about {subject} as me. That doesn't happen often, so enjoy it.
      about_known_place: Go and look at {subject} yourself. I don't do tours, not in winter.
      name_learned: "{name}. Is that your real one or your business one?"
      name_recalled: "{name}. You want to get it sewn in your coat."
      greeting_by_name: Wotcher, {name}. Found anything out yet?
      news_heard: Huh. I'm not paying for that, you said it before we'd agreed.
      thing_shown: I can see, it's {subject}. What d'you reckon you'd get?
      nothing_more: That's the lot. I could say it again in a different voice.
      nothing_for_sale:
        - if: {flag: winkle_paid}
          text: You've had the only thing I sell, and it lasts all night.
        - if: {not: {flag: winkle_paid}}
          text: Nothing you can carry off. It's a shilling to mind the car, with things I know thrown in.
      repeated: You said that. Are you going funny?
      bluff_won: Cor, really? And here's me been cheeking you.
      bluff_lost: Pull the other one. I tell better ones than that to the school.
      threaten_won: All right, don't. I'm only little, I just don't go on about it.
      threaten_lost: I can scream so they hear it on the mainland. D'you want a bit now, to try?
      flatter_won: Well, it's true. Only one other person ever noticed.
      flatter_lost: That's what people say instead of paying.
      plead_won: Oh, stop it, you're a grown-up. It's horrible, I'm going all soft.
      plead_lost: You're doing the eyes wrong. You have to look up, and you're too tall.
      bribe_won: That's gone in the tin, and things don't come out of the tin.
      bribe_lost: No. I've got a price, and that's not it, that's just money.
      accuse_won: That's a rotten thing to say. I'm not crying, I'm thinking what to call you.
      accuse_lost: He paid ten shillings for you. I'd ask for it back.
      tried_already: You did that one. I've not got any older since.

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
      yesno_you: I'd have to refer to my notes, and they don't go into me much.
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
