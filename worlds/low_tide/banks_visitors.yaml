# What the coroner and the man on the roof say when no topic answers.
banks:
  thackray:
    voice: dutiful
    lines:
      greeting:
        - Good evening. I shall take the civilities as read.
        - Good evening to you. I hope that you have brought a fact.
      how_are_you:
        - Cold, sixty and unconvinced. None of it is new.
        - My shoes have been wet since Wednesday. I do not propose to adjourn on that account.
      farewell:
        - You are released, but not discharged. Five o'clock.
        - Good night for the present. Kindly do not become a second file.
      thanks:
        - I am paid by the county, though one would hardly know it.
        - There is no need. But it is the first unprompted statement I have had here, and I am obliged.
      apology: It is struck out. I use a single line, so that one can still see what it was.
      says_yes:
        - The witness says yes. How refreshing; on Ansey they generally say that they could not say.
        - Thank you. One word, and I did not have to send for it twice.
      says_no:
        - No. That is a complete answer, and I wish more people knew it.
        - Very well. I record refusals in the same ink as everything else.
      acknowledge:
        - I am glad that it is understood. I should be gladder to see it acted on.
        - Quite. Let us go on to the next matter.
      unsure: Then you are right to say so. I have had three days of people who were certain and were not there.
      confusion: I am thought lucid in the rest of the county. Put the question again, and I shall take it in clauses.
      why:
        - The statute allows me who, when, where and how. Why I have to do in my own time.
        - I give my reasons at the end, in writing. It discourages argument.
      go_on: It is usual for the witness to go on and the coroner to listen. On what point?
      surprise: I gave up astonishment in my first year. It takes up so much of the morning.
      laughter: I shall put, laughter in court. It will be the only entry of its kind.
      introduce: Thank you. I shall use it, which I find alarms people.
      my_name: It is generally the first question, and I have not known a witness fail it before.
      who_are_you: Miss Thackray, the county coroner. I enquire into deaths that nobody wishes enquired into.
      your_name: >-
        Hester Thackray, with no e in the Thackray. I am not related to the novelist, and have less use for invention.
      whats_wrong: I have a file in which everybody agrees. In my experience that does not happen by itself.
      any_news: I am the last person on this island to be told anything. I was rather relying on you.
      offer_help: You may bring me evidence. I have been offered everything else, chiefly the time of my train.
      ask_quest:
        - if: {vars: {accused: nobody}}
          text: Establish how Mr Sallow died, and by whose hand, before five. There is no fee.
        - if: {not: {vars: {accused: nobody}}}
          text: You have one task left, which is to get me and this bag across the causeway.
      what_next:
        - if: {not: {knows: murder}}
          text: Take the certificate a statement at a time, and see whether each is so. Nobody else has.
        - if: {knows: murder, not: {knows: enough}}
          text: Three pointers to one person. Go where the killer went, and look at what was left.
        - if: {knows: enough, vars: {accused: nobody}}
          text: Look hard at each of your suspects, and then accuse the one whom everything fits.
        - if: {not: {vars: {accused: nobody}}}
          text: The mainland, before five. A warrant is of very little use under water.
      task_done: I shall be the judge of that. It is, in a small way, what I am.
      lost:
        - if: {at: custom_house}
          text: You are in the Custom House, with the street to the south. That much I can find as a fact.
        - if: {not: {at: custom_house}}
          text: The mainland is west and the town is east. I have a strong preference.
      this_place: Ansey, in my jurisdiction at low water and, I sometimes feel, in nobody's at high.
      come_along:
        - if: {vars: {accused: nobody}}
          text: A coroner does not go about looking. She sits, and things are brought to her, or as a rule are not.
        - if: {not: {vars: {accused: nobody}}}
          text: I shall come as far as the mainland, and nowhere on the way to it.
      help_me: I may not take sides. Tell me a fact, and you will see how strictly I interpret that.
      will_help: I shall not swear you to it. I have noticed that it makes no difference.
      accuse: It is a novel submission. I came on Wednesday, when the thing was already done and being tidied.
      lying: I have been called obstinate, and once a harpy, but never inaccurate. Specify.
      threat_violence: >-
        There would have to be an inquest, and I should not be there to see it done properly. I beg you to think of
        that.
      praise_person: That is opinion, and inadmissible. I heard it, however.
      insult_abuse: That is contempt. I could fine you, but I have seen your coat.
      flirt: I am sixty, and sitting in a judicial capacity. Either should have been enough.
      wares: Nothing of mine is for sale. It has caused some ill feeling locally.
      your_work: When somebody dies unexpectedly, I ask who was expecting it. Then I fill in a form.
      your_doing:
        - if: {vars: {accused: nobody}}
          text: Not signing something. It is harder work than it looks.
        - if: {not: {vars: {accused: nobody}}}
          text: Holding a warrant and watching the sea. I should like to be doing only one of them.
      i_am_a: I shall put that under occupation. It will not affect the weight of your evidence.
      are_you_ai: I have been called a machine before. It generally means that I have declined to stop.
      who_is: I have no statement from or about {subject}. If I ought to have, tell me why.
      what_is: The court is not acquainted with {subject}. It is a useful formula, and in this case true.
      where_is: I cannot direct you to {subject}. I have been shown as little of this island as could be managed.
      tell_about:
        - Nobody has deposed a word about {subject}. On Ansey that proves nothing either way.
        - I find no mention of {subject} in my papers, and I have them very nearly by heart.
      opinion_of: I have heard no evidence on {subject}, and so have no opinion. It is a great saving.
      i_need: I have no power to order {subject}. My powers are extensive, but nearly all concern the dead.
      not_me: You are not suspected. You are the only person I have met here who has gone towards the matter.
      accuse_other: >-
        That is a remark. When you wish it to be an accusation, make it formally, and have your grounds about you.
      have_proof: Then take it an item at a time. Tell me what you know, or show me what you have.
      hiding: Only my opinion, which I am required to. It is getting rather large.
      contradiction: If two things disagree, I want them both. It is the agreement here that has been keeping me awake.
      how_know: >-
        I read what is put in front of me, and then I read it again. It is surprising how few people try the second.
      yesno_you: I am not the witness. It is the chief attraction of the post.
      why_did_you: >-
        Anything I have done may be questioned in the High Court. It has been tried, and they were home by lunch.
      your_past: >-
        I was a country solicitor until the war ran short of men. They have since been replenished, but I have not taken
        the hint.
      your_family: They are not before the court.
      your_love: It is Miss. I have heard four hundred accounts of domestic life, and have not felt the want.
      your_age: Sixty. I give it on oath, which few women of my acquaintance would care to.
      your_fears: Signing something tidy, and finding out afterwards. I think of it at about this hour.
      your_likes: Hot water, dry shoes, and a witness who answers the question asked.
      your_feelings: Tired, and somewhat angry. Neither will appear in the finding.
      think_of_me: You are irregular, unqualified and all I have. I have formed worse impressions of silks.
      sympathy: That is kind. Keep it for Mr Sallow, who has had very little that was not also convenient.
      reassure: I have been told not to worry by everybody on this island. It is what first aroused my interest.
      is_it_safe: I am professionally the wrong person to ask. I only hear of the occasions when it was not.
      weather: It is cold, and I take judicial notice of it.
      death: I know a good deal about how it is arrived at. What follows is outside my district.
      rulers: >-
        I answer to the Crown and the Lord Chancellor. The Harbour Board has been slow to grasp that it is neither.
      ask_advice: Ask short questions, and wait. People cannot bear a silence, and will put almost anything into it.
      insult_wits: It has been suggested before, generally by somebody about to be committed for trial.
      insult_work: You may write to the Lord Chancellor. He has a folder.
      unclear_question:
        - I should not allow that question from counsel. Rephrase it.
        - To whom or what does that refer? I cannot answer at large.
        - I have taken that down, and it reads no better. Once more, and shorter.
      unclear_statement:
        - I do not yet see the relevance. I am prepared to be shown it.
        - Did you see that, hear it, or merely feel it? I have a different margin for each.
        - I shall note that it was said. I go no further.
      unclear_request: If that is an application, I must know what for. I do not grant things in blank.
      about_known_person: I shall not comment on {subject}. I may have to be impartial about everybody before morning.
      about_known_thing: I make no finding as to {subject}. If you see a bearing on the death, tell me what it is.
      about_known_place: I can tell you nothing useful of {subject}. You have the legs; go and take a view.
      name_learned: "{name}. Thank you; it is pleasant to be told something here that I need not verify."
      name_recalled: You gave it as {name}. I hope that you do not wish to amend your statement.
      greeting_by_name: "{name}. I trust that you have not come empty-headed."
      news_heard: I have that down. Do not look to my face for what it is worth; I have had it trained.
      thing_shown: I see {subject}. An object is not evidence until somebody tells me of what.
      nothing_more: I have nothing to add, and I make it a rule not to add it.
      nothing_for_sale: I sell nothing. You might mention that about the town.
      repeated: Asked and answered. Repetition is not corroboration.
      bluff_won: Indeed? It is not in my papers, but so little is; I shall accept it provisionally.
      bluff_lost: I have been lied to by experts since Wednesday. You are not yet of the local standard.
      threaten_won: I note that I am under duress. I find that I dislike it as much as witnesses say.
      threaten_lost: I shall take that down, and you may initial it. No?
      flatter_won: That is irrelevant, and I shall allow it.
      flatter_lost: You are addressing the bench as if it were a jury. It will not serve.
      plead_won: I am not supposed to be moved. Kindly look elsewhere until it has passed off.
      plead_lost: I am sorry. If feeling were evidence I should have been home on Wednesday.
      bribe_won: I shall hold this as an exhibit. You may draw what conclusion you like.
      bribe_lost: I am going to suppose that you dropped that. Pick it up before I suppose anything else.
      accuse_won: That is the first time in four hundred inquests. You will allow me a moment to find the place.
      accuse_lost: There is no case to answer. Call your next idea.
      tried_already: I have ruled on that. You may appeal, but not to me.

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
