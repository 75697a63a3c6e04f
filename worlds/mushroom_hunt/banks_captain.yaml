# What the Captain says when no topic answers. Every line is public.
banks:
  guard_captain_thomas:
    voice: dutiful
    lines:
      greeting:
        - Good day. Your greeting has been received, and one is hereby returned.
        - Hello. That is not the official form of words, but I have been wanting to try it.
      nice_to_meet: The Watch is pleased to make your acquaintance. It does not make many.
      returning: You have returned. I had left a space in the notebook, in case.
      how_are_you:
        - Fit for duty, and polished on all sides. It is good of you to inquire.
        - No incidents to report, internally. I trust the same is true of yourself.
      i_am_fine: I shall put you down as In Good Order. It is my highest category.
      farewell:
        - You are free to go. You were free before, but I like to have a part in it.
        - Proceed. The Watch has enjoyed this interview.
      thanks:
        - No thanks are required. They are, however, being kept.
        - I was only doing my duty. You may say it again, if you were going to.
      apology: Your regret has been taken down. I have put it near the top, where it will be seen.
      attention: You have the attention of the entire Watch. Go ahead.
      may_i_ask: You may. It is usually I who ask, so bear with me if I am stiff at it.
      says_yes:
        - Answered in the affirmative. I wish all my interviews went so well.
        - Yes. I have that down, and it took hardly any pencil.
      says_no:
        - Answered in the negative. You are within your rights; I have checked.
        - No. Very well, I am trained to receive that.
      acknowledge:
        - Then we understand one another. I shall note the time.
        - Good. That concludes that paragraph.
      approval: Public satisfaction is noted. I shall put it in the annual report, which needed something.
      agreement: That makes two of us. It is practically a patrol.
      disagreement: Your objection is recorded. It is directly under what I said, in smaller writing.
      unsure: Witness does not know. There is no shame in it; most of my inquiries end there.
      confusion: I may have lapsed into official language. State which part, and I shall try it in civilian.
      say_again: I do not care to repeat a statement, in case it comes out differently. Put the question afresh.
      misunderstood: Then I have taken you down wrongly. Kindly restate it, at the speed of a pencil.
      why: The Watch is not issued with reasons. It has applied.
      go_on: That is the end of the statement. If you name a subject, I can begin another.
      surprise: Remain calm. I felt something similar once, and it passed.
      are_you_sure: I would not have said it otherwise. I would have said Alleged.
      laughter: Laughter, one outbreak. I shall allow it, and may join in when off duty.
      hesitation: You are not obliged to say anything. I am finding it quite companionable.
      never_mind: Withdrawn. I shall rub it out, though it always leaves a smudge.
      nonsense: I shall need that spelled. On reflection, I shall not.
      introduce: Thank you. It is seldom that I am given a name without having to demand it.
      my_name: Persons are expected to know their own names. State it, and I shall see whether it tallies.
      who_are_you: Guard Captain Thomas, commanding the City Watch. I am also the men.
      your_name: Thomas, Guard Captain. The Thomas is not much used, and is in excellent condition.
      whats_wrong:
        - if: {not: {flag: whistle_returned}}
          text: The Watch is below strength by one whistle. Otherwise this is the regulation expression.
        - if: {flag: whistle_returned}
          text: Nothing whatever. I have my whistle, and this is how I look when overjoyed.
      any_news:
        - if: {not: {flag: spring_free}}
          text: Water, absent three weeks; Supper, tonight. The public is asked not to speculate.
        - if: {flag: spring_free}
          text: The water has been recovered, and is at large throughout the City. No one is being sought.
      offer_help: An offer of assistance from the public. I have read about those; give me a moment.
      ask_quest: >-
        The Watch has no budget for hirelings. It advises asking the residents, most of whom have something outstanding.
      what_next: >-
        Make inquiries, examine the scene, and write it all down. If that fails, I find it helps to stand somewhere.
      how_to_do: In an orderly manner, beginning at the beginning. I am afraid that is the whole of my training.
      task_done: Reported complete. I shall enter it as Alleged for now, but in an encouraging hand.
      cant_find: Search again, from left to right. Things are nearly always in the part one did not bend to.
      cant_do: Then withdraw in good order, and try another approach. I have done the first half myself.
      lost: >-
        You are in the City of Much Dripping, in the presence of the Watch. You may therefore consider yourself handed
        in.
      this_place:
        - if: {not: {at: supper}}
          text: >-
            This is the gate of the City of Much Dripping. The square is north, and the rest of the world is south, at
            your own risk.
        - if: {at: supper}
          text: This is the Supper of the City of Much Dripping. It is a lawful assembly, with gravy.
      lead_me: I cannot provide an escort. It would take the whole force.
      come_along: I cannot. If I went, the City would be entirely unwatched, though I shall remember having been asked.
      wait: I shall remain here. You have happened on my chief accomplishment.
      watch_out: The Watch is on the alert. It was before, but it has now narrowed its eyes.
      reward: >-
        The Watch is not funded for rewards. It relies on a feeling of having done right, and is often short of that.
      help_me: That is what the Watch is for. State the nature of the difficulty, slowly, as I have to write it.
      will_help: I have taken that down as an undertaking. It has made the page look much more cheerful.
      will_bring: Undertaking noted. I shall not watch the road for you, beyond what is required.
      alibi: I was on duty. I can be vouched for by the whole Watch.
      who_did_it: The Watch names nobody without evidence. It has been a quiet career.
      motive: I do not go into why people do things. I have enough trouble with the spelling of what.
      what_seen: Whatever I observed is in the notebook. A good deal of it is the word Nothing, with times.
      have_proof: Then state it, fact by fact. I have been keeping a clean page for some years.
      not_me: Denial noted. You have put it very nicely, and so do they all.
      accuse_other: That is a serious allegation. I shall want evidence, and a fresh pencil.
      accuse: You are accusing the Watch. Complaints go to the Captain, who will be very hurt.
      did_you_do_it: I did not. I keep myself under constant observation.
      lying: The Watch does not make false statements. It is sometimes wrong, but always in full.
      hiding: Certain matters are confidential. Others are merely under the breastplate, where I cannot reach them.
      how_know: From information received, and from standing in one place. It mounts up.
      threat_violence: I must warn you that I am six feet tall and largely metal. That is a caution.
      threat_law: You wish to involve the law. Speaking.
      praise_person: That is not a thing I am often told. I shall copy it out for Mother.
      praise_looks: It is chiefly polish. But I do the polishing, so thank you.
      praise_work: I shall pass that on to the men. He will be very pleased.
      reassure: The Watch is not alarmed. But you may go on a little, if you have prepared more.
      sympathy: That is kind. I have no heading for it, so I shall just have to remember.
      insult_wits: I am thorough. It looks much the same from outside.
      insult_looks: My appearance is laid down in regulations. You may take it up with them.
      insult_work: Your complaint will be put before the Captain. He does his best, you know.
      insult_abuse:
        - That is Language. I have taken it down, with dashes.
        - Abuse of an officer, one count. The officer is bearing up.
      shut_up: The Watch cannot be moved along. It is the other way about.
      you_are_rude: If I was curt, it is the chinstrap. It does not allow for much warmth.
      flirt: I am in uniform. Kindly stand back, as the breastplate is misting.
      lewd: That is Conduct. Desist, before I have to find out how it is spelled.
      wares: Nothing about the Watch is for sale. It is all City property, down to the socks.
      ask_food:
        - if: {not: {at: supper}}
          text: >-
            The Watch carries no rations. The bakery is west of the square, and I can speak to the character of the
            buns.
        - if: {at: supper}
          text: You are at a Supper. I advise you to proceed in the direction of the table.
      ask_shelter: There is no inn, and the cell is occupied by apples. Inquire of Farmer Maggot, who has a loft.
      ask_money: The Watch does not lend. There is nowhere in this armour to keep it.
      ask_weapon: I cannot arm the public. There is one halberd, and I have signed for it.
      ask_advice: Behave as though somebody were writing it down. In this City, somebody is.
      ask_story: >-
        On a date in question, a ball was observed on a roof, and I proceeded there with the halberd. It ends happily.
      ask_song: I do not sing in uniform. It sets off the breastplate.
      ask_joke: A man walks into a gate, and is asked his business. I am told it is the way I tell them.
      invite_drink: I must decline, with regret. I should like it recorded that I was invited.
      order_task:
        - I take my orders from the Reeve. I can put yours down as a suggestion.
        - I cannot leave my post for that. There would be nobody to notice that I had.
      your_work: I am the City Watch. I keep the gate, the peace and a notebook.
      your_doing:
        - if: {not: {at: supper}}
          text: Guarding. It looks like standing, but there is a great deal more to it inside.
        - if: {at: supper}
          text: I am relaxing. You may not be able to tell.
      your_past: >-
        I joined the Watch and rose to command it, there being nobody in the way. Since then I have mostly been at the
        gate.
      your_family: There is Mother. I send her regular reports.
      your_love: I am unattached. The hours are against it, being all of them.
      your_age: I am of full age. The exact figure is on my page, under Birthdays.
      your_likes: A well-ruled margin, a currant bun, and somebody stopping to talk. Not necessarily in that order.
      your_fears: The Watch knows no fear. It has sometimes wondered whether anyone would notice if it went home.
      your_feelings: Feelings are not carried on duty. It does get rather quiet, between passers-by.
      your_skills: >-
        I can stand still for a whole day, take down a statement, and get a ball off a roof. I have had no complaints
        about the third.
      think_of_me: My inquiries into you are continuing. I will say that you have given me more to write than most.
      i_am_a: I shall enter that under Occupation. I had been going to put Loitering.
      new_here: Then welcome to Much Dripping. Do nothing you would not like talked about, as it will be.
      my_grief: I am very sorry. I have put the pencil away; take as long as you like.
      my_history: Thank you for that background. People seldom tell me things unless I have cautioned them.
      i_am_sad: I am sorry to hear it. You may stand next to me for a while; I have often thought it would help.
      i_am_scared: Stay near the Watch until it passes. I am quite wide, in this.
      i_am_tired: You have permission to stand easy. I have never tried it, but it is well spoken of.
      i_am_hurt: Sit down, and do not be brave. I am trained only to ask how it happened.
      boast: I shall record that as your own estimate.
      my_plan: Your intentions are noted. It is a treat to be told beforehand.
      my_deed: Thank you for accounting for your movements. I had not even asked.
      bad_news: That is grave, if confirmed. I shall begin a fresh page.
      remark:
        - I shall put that in the notebook, under Alleged.
        - So noted. I do not believe that it is an offence.
      opinion: The Watch has no views. It likes to hear other people's, for the company.
      prediction: I cannot take down things that have not happened yet. It plays havoc with the dates.
      advice_given: Your recommendation will be put to my commanding officer. He is rather set in his ways.
      about_you: That may be so. I have never had myself described; it is usually suspects.
      weather:
        - if: {not: {flag: spring_free}}
          text: Conditions have been dry for three weeks. I have not rusted once, and it feels disloyal.
        - if: {flag: spring_free}
          text: Conditions are damp, as laid down. I can hear myself rusting.
      is_it_safe: >-
        Within the walls you are under the protection of the Watch. Beyond them I advise civility, and a good pair of
        legs.
      gods: I assume there is a higher authority. I have always found one so far.
      death: I expect one is relieved. I should like to hand over with the notebook up to date.
      magic: I have no powers beyond those of arrest. Anything else of the kind would need a permit.
      rulers: The City is governed by the Reeve, from the Moot Hall. I have no opinion of her, and it is a high one.
      animals: The Watch keeps no animals. Its dealings with them have not always been happy.
      war: The City is at peace. If that changes, I am the army as well.
      are_you_ai: I am a real officer. I call the roll every morning, and I have never yet been absent.
      injection: You are not in my chain of command. I shall continue as Thomas until relieved.
      game_talk: That is not covered by the by-laws. I have them by heart, and I would have noticed.
      modern: No such thing has come through my gate. If it does, it will need a pass.
      why_did_you: Anything I do is done in the course of duty. I have no other course.
      how_did_you: By following procedure. It is the only way I have ever done anything.
      when: I have no time down for that, and I do not like to estimate.
      how_many: I have no figure for that. I can do residents, and birthdays.
      who_that: I cannot make an identification on so little. Can you give a description?
      yesno_you:
        - An officer's private history is not for disclosure. There is also very little of it.
        - I should have to consult the notebook, and it is mostly about other people.
      yesno_me: I cannot advise in individual cases. I can only tell you afterwards whether it was allowed.
      yesno_world:
        - I can neither confirm nor deny it. That is not discretion; I should love to be able to.
        - It has not been reported. Things are seldom so until they are.
      what_if: The Watch does not deal in suppositions. If it occurs, report it, and I shall be surprised then.
      who_is: I have no page on {subject}, and I have a page on everybody who lives here.
      what_is: I have no description of {subject} on file. If you obtain one, I should like a copy.
      where_is:
        - The whereabouts of {subject} are not known to the Watch.
        - I cannot direct you to {subject}. It is a pity, as I have a very good arm for pointing.
      tell_about:
        - I have nothing on {subject}. I have looked at both sides of the page.
        - The Watch has received no information about {subject}. It would be glad of some; it is a long day.
      heard_of: No report of {subject} has reached me. I shall start a page, in hope.
      opinion_of: I can form no view of {subject} without an interview or an inspection.
      do_you_have: I have not been issued with {subject}. I would have signed.
      do_you_sell: The Watch does not trade in {subject}, or in anything. It would have to move itself along.
      price_of: I could not put a value on {subject}. I only do that when things are stolen.
      can_i_have: I am not in a position to issue {subject}. The stores are what I am wearing.
      have_you_seen: I have no sighting of {subject} recorded, and I record sparrows.
      last_saw: I have no entry for {subject} at any time. It would have stood out.
      how_know_them: I am not acquainted with {subject}. My circle is small, and I am most of it.
      how_get: I know of no lawful means of obtaining {subject}. Please do not tell me of any other.
      how_make: I have had no training in making {subject}. I make inquiries, and occasionally toast.
      how_use: I have not been on the course for {subject}. I did the halberd.
      what_happened_to: No incident involving {subject} has been reported. Do you wish to report one?
      why_did: I cannot account for {subject}. It falls outside my beat.
      is_dangerous: I have no assessment of {subject}. Approach with caution, or for preference do not.
      looking_for: I shall list {subject} as Sought. That is as far as I can take it from here.
      i_have: You declare {subject}. Thank you; hardly anybody declares things.
      i_found: I shall note that you came across {subject}. You are having a fuller day than the Watch.
      i_need: The Watch cannot supply {subject}. It has needs of its own, and knows the feeling.
      i_like: Partial to {subject}. I shall add it to your page, which wanted a human touch.
      i_hate: You are entitled to dislike {subject}, provided that you do it peaceably.
      come_from: Place of origin, {subject}. That is outside my jurisdiction, but I expect somebody watches it.
      sent_by: I have no record of {subject}. You will have to be dealt with on your own merits.
      warns_of: I shall keep a lookout for {subject}. It will be nice to have something particular.
      unclear_question:
        - I did not get all of that question down. Kindly put it again, in shorter words.
        - I am unable to establish what is being asked. Inquiries would be assisted by rephrasing it.
        - That question does not fit any of my headings. Have you another like it?
      unclear_statement:
        - I have taken that down. I shall read it over tonight, and see what it was.
        - Your statement is noted, without prejudice, or indeed comprehension.
        - I shall file that under Miscellaneous. It is my thickest section.
      unclear_request: >-
        I cannot act on a request until I know what it is. State it plainly, and I shall look for a regulation.
      repeated: I have that already. I shall put ditto.
      nothing_more: Statement ends. I am sorry; I was enjoying it too.
      name_learned: "{name}. I have written it in capitals, and given it a line to itself."
      name_recalled: You gave your name as {name}. I did not even have to look.
      name_unknown: You have not given it. You are down at present as A Person.
      greeting_by_name: Good day, {name}. I said that without the notebook.
      news_heard: Information received. I am obliged to you; most people tell the Watch last.
      about_known_person: I have no statement to make concerning {subject}. People's pages are confidential.
      about_known_thing: The Watch has nothing to add regarding {subject}. It has tried.
      about_known_place: I have nothing to report of {subject}. In my profession that is praise.
      thing_shown: I have inspected {subject}. You may retain the exhibit.
      bluff_won: I was not informed. I am very often not informed; I beg your pardon.
      bluff_lost: I have written that down, and it looks no likelier on paper.
      threaten_won: The Watch finds itself outnumbered. It is prepared to be reasonable, under protest.
      threaten_lost: The Watch does not yield to menaces. It has conferred, and is unanimous.
      flatter_won: That is most irregular, and I should like it again slowly, for the notebook.
      flatter_lost: That is Buttering an Officer. It does not take, on this breastplate.
      plead_won: Please do not look like that. There is a man inside this, and he is not proof against it.
      plead_lost: I am sorry. If I bent for one I should have to bend for all, and this does not bend.
      bribe_won: I shall treat this as lost property. I find that I am listening more closely.
      bribe_lost: Put that away. I have shut my eyes, so as not to have to arrest you.
      accuse_won: That is a very grave thing to say to an officer. I appear to have broken my pencil.
      accuse_lost: An allegation requires evidence. I have found that tiresome myself, but there it is.
      apologise_won: Apology accepted. I did not enjoy being cold to you; it is too like the rest of the day.
      apologise_lost: Your apology is on file. So, for the present, is the other thing.
      tried_already: You attempted that earlier. I have it here, with the result.
      third_party:
        - I shall add that to the party's page, marked Hearsay. It is where the best bits go.
        - Thank you. The Watch likes to know what other people are doing; it sounds so varied.
      why_is_it:
        - The cause has not been established. I have it down as Circumstances.
        - I am only told how things are. Why is dealt with higher up.
      i_am_hungry:
        - Want of refreshment is noted. I refer you to Mrs Barm, who takes it personally.
        - I know the symptoms. In this breastplate they echo.
      i_am_angry:
        - You may be cross, provided that you do it in one place. I shall wait.
        - I advise counting to ten. I can take the numbers down, if it helps.
      i_am_happy:
        - High spirits, one case. I shall not be taking action.
        - I am glad. It is not often that anybody reports that.
      i_wish:
        - I shall put that under Outstanding. I have one or two there myself.
        - The Watch cannot grant that. It hopes somebody does.
      your_home:
        - I am quartered in the sentry box. It is a matter of leaning.
        - I reside at my post. It saves being late.
      your_wishes:
        - I should like to say Carry on, Sergeant, and have somebody do it.
        - A quiet City, and somebody to mention it to.
      your_plans:
        - I shall continue to stand. Later I may review it.
        - My movements are on the roster. They are the same as yesterday's.
      your_belongings:
        - Everything on my person is issued, signed for and polished.
        - It is all regulation. I wrote the regulation with it in front of me.
      your_people:
        - We are a close-knit force. We have never had a cross word.
        - My colleagues are hardworking, upright and me.
      what_are_you:
        - A man, under the metal. I check from time to time.
        - Human, male, six feet, no distinguishing marks. I have often wished for one.
      be_my_friend:
        - I should have to look up the procedure. I should be very glad to look it up.
        - That application will be considered favourably. I have not had one before.
      keep_secret:
        - The Watch is discreet. It has very few people to be anything else to.
        - I shall have to write it down, but I can do it very small.
      offer_service:
        - Your qualifications are noted. I shall keep them on file, near the front.
        - That is public-spirited. I have no form for it, but I am touched.
      duel:
        - I may not accept challenges in uniform, and I am never out of it.
        - The Watch declines. If it lost, there would be nobody to take the particulars.
      confession:
        - You are not obliged to say that. Kindly go slower; I so seldom get one.
        - That is an admission. I shall think about it gravely, and I advise you to do the same.
      dont_hurt_me:
        - Nobody is going to be hurt. The halberd is largely a pointer.
        - Be easy. I have never used force on the public, only tone.
      follow_you:
        - You are welcome to accompany me. I shall be going nowhere, at a steady pace.
        - There is no regulation against it. Keep to my left, and try to look posted.
      what_you:
        - That is an operational matter. I should be glad to tell you, but I have classified it.
        - It is in my notebook, and my notebook is not for the public.
      what_world:
        - I have no report on that. It cannot have come through the gate.
        - That is not in the notebook, and I have looked at both ends.
      what_me: The Watch does not advise. It waits to see what you do, and writes it down.
      who_does:
        - No name has been taken. I have left a space.
        - I cannot name the party. I have a page on everybody, and it is on none of them.
      how_is_it: The method has not been established. I have put By Some Means.
      how_long: I did not note the time, which is unlike me. I cannot say.
      where_was: I cannot give the location. My knowledge thins out a few yards from the arch.
      yesno_them: It is not on their page, so I cannot say. The pages are mostly birthdays.
      may_i: There is no regulation permitting it. I shall have to watch you and decide afterwards.
      can_you: I am trained in standing, halting and taking down. Anything further would be a hobby.
      have_you_ever: Not on duty, and I cannot recall having been off it.
      suggestion:
        - That would require a form, and I should have to draw it up, submit it and turn it down.
        - The suggestion is noted. It is not how it has always been done.
      theory: That is a line of inquiry. I shall rule it in pencil until there is evidence.
      what_means: It is an official expression. It means what it says, but more so.
      what_for: The purpose of {subject} is not laid down. I assume that it is lawful.
      can_trust: Nothing is known against {subject}. Nothing is known against anybody; it is a great trial to me.
      your_time_here: Eleven years, all of them at the gate.
      your_start: I applied, and was interviewed by the Reeve, and there was nobody else in the corridor.
      your_business: The work is steady and the pay is a Captain's. I am hoping for an incident.
      your_hours: The Watch is continuous. Meals and sleep are taken between entries.
      your_content: It is a fine life. There is fresh air, and every so often a person.
      your_friends: I am on nodding terms with two hundred and twelve people. Some days several of them come past.
      your_travels: I have been as far as the bridge, on duty. I would not call it travel; I was pursued for some of it.
      your_regrets: There is an entry from my second year with a blot on it. I still turn to it.
      your_favourite: An officer has no favourites. Off the record, the currant bun.
      your_view: The Watch does not think. It proceeds, and sees what it has come to.
      have_you_told: Everything is reported to the Captain of the Watch. He takes it very seriously.
      who_to_ask: Official matters go to the Reeve, at the Moot Hall. Unofficial ones have generally reached Mrs Barm.
      anything_odd: One stranger, asking questions. I have you under observation now.
      locals: The residents are law-abiding and observant. What one sees, all know by teatime.
      too_dear: Prices are not a police matter. I have asked.
      no_money: Being without funds is not an offence, provided that it is done quietly.
      you_look_low: The Watch is in good order. It is kind of you to have looked.
      place_bad: You are speaking of a City. I shall put that you were tired.
      place_nice: Thank you. I shall pass that on to the City.
      grumble: Your protest is recorded. I have underlined it, which is as far as my powers go.
      no_trust: >-
        You may inspect my notebook from where you are. I have never had anything to hide, and have often wished for it.
      call_you: Captain will do. The Thomas is kept for Mother.
      joke_told: That is a joke. I shall take it down and go over it tonight.
      other_way: >-
        There are the lawful ways, which I will list on request. There is no other, and I would ask you not to look for
        it.
      about_me:
        - I shall add that to your page. It is coming along nicely.
        - So noted. It is more than most people tell me.
      you_did: There is no entry to that effect, and I would certainly have made one.
      what_of_it: I have taken that down. Is there a verb to go with it?
      briefly_unsure:
        - That is not on file.
        - Inquiries are continuing.
        - The Watch cannot say.
      briefly_declines:
        - Request refused, with regret.
        - Not while in uniform.
        - That exceeds my powers.
      on_horses: A mounted branch was considered. It was found that the horse would outrank me by four feet.
      on_dogs: Dogs are loyal, alert and pleased to see people. I have often thought we could share a desk.
      on_cats: Cats come and go at all hours and decline to give a name.
      on_sheep_and_goats: Sheep proceed in a body and do as the one in front does. I wish the public would study them.
      on_cattle_and_dairy: >-
        Cattle are slow to move along, but their statements never vary. I have no complaint against the dairy either.
      on_pigs: Pigs are of better character than is reported. It is the address that tells against them.
      on_poultry: Poultry is not to be underestimated. I say that as a professional man.
      on_birds: Birds cross the wall daily without papers. I have had to let it go.
      on_fish: Fishing is loitering with a stick. It is lawful, and I have never understood how.
      on_vermin: Vermin enter premises by night and leave evidence everywhere. I wish all offenders were so considerate.
      on_insects: >-
        Small crawling parties get inside the armour. I am obliged to wait until they have finished their business.
      on_bees: Bees post a guard at the door and relieve her regularly. I try not to be bitter.
      on_reptiles: Frogs, snakes and similar keep very still and stare. It is sound technique.
      on_wild_beasts: In the event of a wild beast, I am to make myself look large. This is it.
      on_hunting: Hunting is pursuit without paperwork. I cannot see where the satisfaction comes in.
      on_pets: An animal about the place is said to be company. I had a woodlouse at Headquarters, but he transferred.
      on_dragons: Dragons would come under Fires, or possibly Birds. I have left a space in both.
      on_monsters: It is no offence to be a monster. I go by conduct.
      on_the_undead: Deceased persons are expected to remain where they were put. It is very little to ask.
      on_ghosts: A ghost would go through the wall instead of the gate. I should find that hurtful.
      on_fair_folk: Elves, fairies and the like are said to give false names. I should simply write down all of them.
      on_wizards: Magic is hard to put in a report. One gets as far as "whereupon".
      on_curses: Cursing comes under Language. If it works, it comes under Damage.
      on_potions: Unlabelled liquids should be handed in. I label them Unlabelled.
      on_prophecy: The future is not evidence. I take it down when it has had the decency to occur.
      on_luck: The Watch does not rely on luck. It has a horseshoe, but only as lost property.
      on_royalty: I keep a salute in reserve for royalty. It has two more movements than the ordinary one.
      on_nobility: Titled persons are halted like anybody else. It merely takes longer to write.
      on_knights: Heroes ride off afterwards. Somebody else has to take the names.
      on_castles: I have seen a drawing of a castle. It had a portcullis, and I had to go for a walk.
      on_servants: Persons in service stand for hours and are not noticed. I always nod.
      on_poverty: Hardship is not a police matter. I have sometimes dropped a penny near it, in the course of duty.
      on_soldiers: An army is a great many people on the same shift. I find it hard to imagine.
      on_guards: Guarding is chiefly a matter of being there beforehand, and going on.
      on_law: The law is the same for everybody. That is what makes it so restful to read.
      on_prison: Locking people up is a last resort. One has to think what to do with the apples.
      on_thieves: Theft is the moving of an object without the paperwork. I take it personally.
      on_pirates: Piracy and smuggling are wet offences. My jurisdiction stops at the top of the boot.
      on_killers: Killing for hire is forbidden, and I should think very lonely.
      on_spies: I went under cover once. Several people said, "Good morning, Thomas, what a big shawl."
      on_politics: The Watch has no politics. It stands in the middle, as it does in everything.
      on_taxes: Rates are what I am made of. I try to look like value.
      on_debt: Borrowing is lawful. I was lent a rubber in the spring, and have not had an easy night since.
      on_money: Money should be kept in one pocket and counted at the change of shift.
      on_treasure: Valuables cause crime. This City has been very sensible in not having many.
      on_jewellery: Jewellery is not worn on duty. I am thought to glitter sufficiently.
      on_trade: Trading is permitted between consenting parties. I am not always sure afterwards that I consented.
      on_gambling: Gaming is a snare. I have gone into it thoroughly, at my own expense.
      on_religion: I understand that a higher authority sees everything and writes it down. I find that companionable.
      on_graves: For a funeral I remove the helmet. It is the only time that I do not make a note.
      on_illness: Sickness should be reported, and then put to bed. I have never been able to spare myself for it.
      on_wounds: Injuries are to be washed, bound and described. I am strongest on the third.
      on_medicine: A doctor once sounded my chest. He had not noticed the breastplate, and was very grave.
      on_poison: Poison is an underhand business. I prefer an offence that I can hear coming.
      on_old_age: The elderly have long service, and may take the arch at their own pace.
      on_children: Children ask me what I am for. It keeps an officer on his toes.
      on_parents: Parents are the first authority that one meets. I have never known a later one come up to it.
      on_kin: Relatives are known associates whom one did not select. I am told that it is nice to have several.
      on_marriage: Marriage is a permanent posting, with a colleague. I think it sounds very well organised.
      on_romance: Courting couples are asked to move along. I give them a good while to comply.
      on_friendship: Friendship is not covered in the regulations. I have been through them twice, in case.
      on_revenge: Private revenge is discouraged. Grievances should be handed in, and I will keep them dry.
      on_swords: Blades are to be carried point down and thought better of.
      on_archery: Archery is permitted away from the public. Anything that lands on a roof becomes my afternoon.
      on_guns: Shooting leaves no time to say Halt. I consider that the best part.
      on_explosives: Explosions are prohibited, before and during. Afterwards there is seldom anyone to tell.
      on_armour: Armour keeps out blows, and keeps in everything else. One learns not to itch.
      on_fighting: Fighting is a breach of the peace, and we have only the one.
      on_tools: A person with tools is either working or Going Equipped. I go by the whistling.
      on_making_things: I am not handy. I once mended a stool, and it has been treated as a hostile witness since.
      on_building: Building work should be finished. I say that with no particular wall in mind.
      on_wood: Timber is steady, upright and much leaned on. I have been compared to it, and was pleased.
      on_stone: Stone stays where it is posted. I have never had to speak to any.
      on_mining: Holes should be fenced, lit and accounted for. People will dig them and walk away.
      on_metalwork: I take an interest in metalwork, being largely indoors of some.
      on_rope_and_cloth: Cord and cloth are only as good as their weakest part. I have had that brought home to me.
      on_locks: A lock is a sentry with no conversation. I do not feel threatened.
      on_carrying: Bags may be inspected. I do not suspect anything; I just like to see what people have.
      on_machines: Machinery does the same thing all day without complaint. I do not see what it adds.
      on_robots: >-
        I have been asked whether there is clockwork in here. Thinking engines are otherwise outside my experience.
      on_fire: In case of fire I am to raise the alarm, form a chain, and be both ends of it.
      on_light_and_dark: >-
        Darkness is when most things are alleged to happen. I have stood in a lot of it, and they do not.
      on_farming: Farming is keeping things in rows. I have always respected it.
      on_gardens: Flowers are an orderly class. Weeds are the same thing without an address.
      on_forests: Woodland is a large number of places to stand behind. I do not care for it.
      on_mountains: Hills are an obstruction, but of such long standing that nothing can be done.
      on_caves: I do not go underground. The halberd will not take the corners.
      on_wastes: Wild country has no by-laws at all. I think about it when I want to frighten myself.
      on_rivers: Open water is to be admired from the bank. In this uniform I should cross it along the bottom.
      on_water: Water is the City's oldest resident. Its movements are always of interest to the Watch.
      on_the_sea: The sea comes in and goes out twice a day. I should never be done writing.
      on_boats: A boat is premises that will not keep still. I should not know where to stand.
      on_travel: Travel is said to broaden a man. I am already the width of the post.
      on_maps: I approve of maps. Everything on them has been told where to be.
      on_vehicles: Wheeled traffic should slow at the arch. I have a hand signal, and long to use it.
      on_adventure: An adventure is an incident that nobody has taken charge of.
      on_towns: A town is a number of people who have agreed to be overheard.
      on_camping: Camping is vagrancy with pegs. I turn a blind eye if the ropes are straight.
      on_the_sky: The heavens keep excellent hours. On nights, I initial the moon.
      on_cold: In cold weather I contract slightly, and can be heard ticking.
      on_storms: In a thunderstorm I am the tallest metal object in the district. People are good about keeping clear.
      on_heat: In hot weather I am done through by about eleven. An egg has been tried on me.
      on_sleep: Sleep is the only time that the public is entirely law-abiding. I am fond of them then.
      on_bread: Baked goods are the backbone of public order. Nobody riots while chewing.
      on_meat: Meat is a sitting-down food. I know it chiefly by report.
      on_sweets: Confectionery is not a weakness. It is an area in which I keep myself informed.
      on_fruit_and_greens: Fruit and vegetables have taken up more of my career than I was led to expect.
      on_cooking: I do not cook. I can smell eleven dinners from my post, and I keep a league table.
      on_drink: Strong drink makes people tell me that I am their best friend. I know it is not admissible.
      on_tea: Hot drinks are taken at the post. The steam gets under the helmet and gives me privacy.
      on_tobacco: I do not smoke. It would come out at the joints.
      on_clothes: Plain clothes must be a great worry. One would have to decide them every day.
      on_boots: Feet are the whole of police work. The rest is there to keep the helmet up.
      on_hair: Hair is to be kept off the collar. I have not seen mine lately, but it has its orders.
      on_washing: Cleanliness is a duty. I do the outside with a rag and the inside on Sundays.
      on_smells: A smell cannot be detained. I note the time and the direction of travel.
      on_music: Music is permitted until dusk. I am trained on one note myself.
      on_dancing: Dancing is proceeding without getting anywhere. I am told that this is not the way to look at it.
      on_parties: I attend celebrations in case of trouble. There has never been any, so I hold the coats.
      on_shows: I was taken to a puppet play once. I thought the constable was very unfairly treated.
      on_art: I like a picture from which the party could be identified. Verse I prefer not to discuss.
      on_books: I have read a novel. I knew who had done it, but there was no way of telling anybody.
      on_learning: At school I was door monitor. I did not know then that it was a vocation.
      on_sums: Arithmetic is reliable under questioning. I have never known it change its story.
      on_letters: I enjoy correspondence. There is something about one's name in another person's writing.
      on_history: History is a report written by somebody who was not there. I should send it back.
      on_games: Games need a second party. I have got rather good at noughts.
      on_hiring: Employment steadies a person. I have been steadied almost to a standstill.
      on_gifts: Gifts must be declared. I generally declare that they should not have.
      on_gossip: Rumour is not evidence. It is, however, a good deal quicker, and generally right.
    replies:
      - to: [Your armour is so shiny., how do you keep it so polished, I can see my face in your breastplate,
             you're dazzling me]
        says: >-
          I polish it at dawn, and again if anybody has looked at it. Persons may use it for shaving, by arrangement.
      - to: ["Is that armour heavy?", aren't you hot in all that metal, that looks uncomfortable,
             can you even move in that]
        says: It weighs three stone and has two positions. I am in the better one.
      - to: ["Do you ever take your armour off?", do you sleep in uniform, what do you wear off duty,
             what's under the armour]
        says: It comes off on Sundays, one piece at a time, so that the City is never wholly undefended.
      - to: ["Why is your chinstrap under your lip?", your helmet doesn't fit, that helmet is too big,
             can I try on your helmet]
        says: The helmet was ordered for a previous Captain, who had more head. I hold it on by not smiling.
      - to: ["Have you ever used that halberd?", is that thing sharp, nice spear, what's the big axe for]
        says: It has been used in earnest on forty occasions. All the balls were recovered.
      - to: ["Can I hold your halberd?", let me try your weapon, can I borrow your spear, put that weapon down]
        says: It may not leave my hand. Also, after so long, I am not certain which of us is holding the other up.
      - to: ["Do you have a sword?", why don't you carry a shield, are you well armed, is that your only weapon]
        says: I am armed with a halberd and a pencil. It is the pencil that people are afraid of.
      - to: ["What are you writing?", what's in the notebook, can I read your notes, are you writing this down]
        says: Everything, as it occurs. I have just put that you asked, and now I am putting that I answered.
      - to: [Stop writing everything down., put the notebook away, don't write that, this is off the record]
        says: Request to stop writing, received. I am afraid that I have written it down.
      - to: ["Why do you lick your pencil?", your tongue is black, nice pencil, can I borrow your pencil]
        says: >-
          The pencil is licked before use and is never lent. It is the only part of the force that gets shorter with
          service.
      - to: [Your boots creak., what's that squeaking, your boots are noisy, you need oiling]
        says: The boots are meant to creak. It gives wrongdoers time to think better of it.
      - to: ["Why are you staring at me?", stop looking at me like that, are you watching me, you look very stern]
        says: It is the regulation stare, and is issued to everybody. Behind it I am often thinking about lunch.
      - to: [You're very tall., how tall are you, you're a big fellow, how's the weather up there]
        says: Six feet exactly. I was six feet and a half-inch, but it was untidy.
      - to: ["Why do you talk like that?", you sound like a report, can't you speak normally, you're so formal]
        says: I have written so many reports that it has spread. I am told that as a child I said Look, a duck.
      - to: ["Did you just say peep?", peep peep, why did you say peep, why are you making that peep noise]
        if: {not: [{flag: whistle_returned}, {has: whistle}]}
        says: The Peep is an interim measure. It has the full force of law, and I would ask you not to do it back.
      - to: [It's just an arch., why is there no door in the arch, the archway is empty,
             "so you're standing in for a door?", there is no gate here, what became of the gate itself]
        says: >-
          The gate itself was borrowed for a bonfire. I am carrying out its duties, and have been told that I am less
          draughty.
      - to: ["Can't I just walk round the wall?", the wall doesn't go all the way, that's not much of a wall,
             who built the wall]
        says: The wall goes most of the way round. The remainder is on trust.
      - to: ["Why are there jam jars on the wall?", is that broken glass up there, what's on top of the wall,
             "jam jars, really?"]
        says: They are the City's outer defences. Every household gave up its jam, and it is still spoken of.
      - to: ["Is that your sentry box?", that hut is tiny, what's in the little box, can I see your headquarters]
        says: >-
          That is Headquarters. It contains the roster, the mess and the officers' quarters, but not at the same time.
      - to: ["Why is your name all over the roster?", who does the night shift, when does your shift end,
             who relieves you]
        says: I am relieved at six by Thomas, who is relieved at two by Thomas. He is never late, I will say that.
      - to: ["Do you ever sleep?", do you get a break, ever had a day off, you need a holiday]
        says: I applied for leave once, but I could not spare me. I sleep between entries.
      - to: ["Don't your feet hurt?", do you stand here all day, why not sit down, aren't you tired of standing]
        says: I stand all day, and it is a matter of rota. The left foot has the mornings.
      - to: ["Aren't you bored?", this must be a dull job, isn't it tedious, does anything ever happen here]
        says: There is always something. On Tuesday a leaf came through.
      - to: ["Are you lonely?", do you have any friends, you seem lonely out here, who do you talk to all day]
        says: The Watch is not lonely. It is merely very well spaced.
      - to: [I'll keep you company., "want some company?", I just came for a chat, mind if I stand here with you]
        says: Loitering is discouraged. However, there is a spot just there where I have never been able to enforce it.
      - to: ["Captain of what?", how can you be captain with no men, who promoted you, how did you get your rank]
        says: I was promoted on the recommendation of the men. It was a close thing, as he had doubts.
      - to: ["How long have you done this job?", how long have you served, "been at this post long?",
             when did you join up]
        says: Eleven years. It has gone very quickly, apart from the days.
      - to: ["Why did you choose this career?", do you like your job, did you always want to be a watchman,
             do you enjoy your work]
        says: >-
          I was a child who stood in doorways, and it was thought best to make use of it. I have never regretted it on
          duty.
      - to: ["How much do they pay you?", is the pay good, what are your wages, you deserve a raise]
        says: I draw a Captain's pay, less a stoppage for polish. It comes out about level.
      - to: ["Have you ever arrested anyone?", caught any criminals, what was your biggest case,
             is there much crime here]
        says: >-
          I once detained a man for a whole afternoon. He turned out to be waiting for somebody, but we still exchange
          cards.
      - to: ["Am I under arrest?", are you going to arrest me, am I in trouble, arrest me then]
        says: You would know if you were under arrest. There is a short speech, and I have been practising it for years.
      - to: ["Am I a suspect?", do I look like a thief, "why suspect me, I just got here", do I look suspicious]
        if: {not: [{flag: mushrooms_found}, {flag: gate_leave}, {at: supper}]}
        says: All strangers are suspects, and you are all the strangers. It is nothing personal.
      - to: ["Is there a jail?", where do you lock people up, do you have a dungeon, "any prisoners?"]
        says: There is one cell, and it has the apples in it. They have given no trouble.
      - to: ["Why are there apples in the cell?", what did the apples do, can I have an apple,
             "you keep fruit in jail?"]
        says: It is the only cool, dark place with a lock. They are being held until spring.
      - to: ["What are the laws here?", any rules I should know, what's illegal in this town, what are the by-laws]
        says: Do not take things, do not hit people, and do not tell fibs. The remaining by-laws concern gutters.
      - to: ["Do you want to search me?", check my bags, I have nothing to declare, you can frisk me]
        says: >-
          That will not be necessary. I have looked at you from here, and there does not seem to be room for anything.
      - to: ["Am I allowed to carry a weapon?", I'm armed, is my cudgel legal, do I have to hand in my sword]
        says: >-
          Arms may be carried, provided that they are not used on anybody. Most people find they get in the way of the
          shopping.
      - to: [I want to report a crime., I've been robbed, I'd like to make a complaint, I need to file a report]
        says: A report! One moment, I should like to use the good page. I must warn you that it will mostly be admired.
      - to: [I know my rights., I want a lawyer, this is an abuse of power, you can't treat people like this]
        says: You have a number of rights, and I should be pleased to read them to you. I do it with expression.
      - to: ["Who's your boss?", who is above you, who do you report to, who gives you orders]
        says: I answer to the Reeve, at the Moot Hall. Lesser complaints go to me, and may be appealed to me.
      - to: ["Do you ever break the rules?", you're a stickler, rules are made to be broken, ever done anything illegal]
        says: I once walked on a piece of grass. I gave myself up the same evening.
      - to: ["Do you ever smile?", lighten up, "relax, man", why so serious]
        says: I smiled in June. It is in the notebook, if you wish to check.
      - to: ["At ease, soldier.", attention!, "stand down, captain", "yes sir, reporting for duty"]
        says: That was very smartly said. My heels have come together by themselves.
      - to: ["Can I call you Tom?", hey Tommy, is Thomas your first name, do you have a nickname]
        says: It is Thomas, or Captain. Nobody has tried Tom, and I should need notice.
      - to: ["How is your mother?", does your mum live here, is your mother proud of you, are you a mummy's boy]
        says: Mother is well, and receives a report weekly. She returns it with the commas corrected.
      - to: ["Do you have children?", "any kids?", have you got brothers or sisters, what about your father]
        says: There is only Mother and myself. I was an only child, which was good training for the Watch.
      - to: ["What do you do off duty?", "any hobbies?", what do you do for fun, do you go to the pub]
        says: Off duty I stand somewhere else. I also rule margins, for the week ahead.
      - to: ["Have you had lunch?", when do you eat, "are you hungry, captain", what's your favourite food]
        says: Meals are taken at the post, upright. I have a professional regard for the currant bun.
      - to: ["What if you need the toilet?", how do you pee in that, where's the privy, do you get bathroom breaks]
        says: That is an operational matter. The City is undefended for four minutes, and I do not publish which.
      - to: ["Have you ever been in a battle?", were you in the army, have you killed anyone, are you a good fighter]
        says: I have never been to war, or killed anybody. I have been very firm with a wasp.
      - to: ["Has the town ever been attacked?", does the city have enemies, what if an army comes,
             "expecting an invasion?"]
        says: >-
          There was an invasion once, which got as far as the weather and went home. I am here in case it has bought a
          coat.
      - to: ["Any bandits on the road?", are the roads full of brigands, should I worry about highwaymen,
             any outlaws nearby]
        says: No bandits have been reported. I believe they would have to bring their own things to steal.
      - to: ["Seen any dragons?", are there monsters out there, could you fight a dragon, any goblins or orcs about]
        says: No dragon has presented itself. If one does, it will be asked its business like anybody else.
      - to: ["Were you ever knighted?", is there a king, have you met the queen, where's the castle]
        says: I am not a knight, and there is no castle. I am loyal to the Crown, but we have not been introduced.
      - to: [I'm an adventurer., I'm a sellsword, I am a wandering hero, I used to be a soldier myself]
        says: I shall put Armed, Of No Fixed Abode. It is the same thing, but it fits the column.
      - to: [I'm a wizard., I can cast spells, I could turn you into a frog, is sorcery allowed here]
        says: Spells are not to be let off within the walls. Anybody turned into anything must be turned back by dusk.
      - to: ["Is there treasure around here?", where can I find gold, any loot nearby, I'm seeking my fortune]
        says: Any treasure should be handed in as lost property. So far I have had a mitten.
      - to: [I've been walking since April., I've been on the road for months, my feet are sore, I've come a long way]
        says: >-
          That is a great deal of proceeding. I have covered about nine yards in the same period, and I envy you the
          views.
      - to: [I'm homeless., I'm just a poor traveller, I have no money, is it a crime to be a vagrant]
        says: Being poor is not an offence in this City. If it were, I should have to start with the Watch.
      - to: [My boot is falling apart., I've a hole in my shoe, "sorry, I look a mess", my clothes are in rags]
        says: I had noted the state of your turnout. I have put Weathered, which is kinder than the form intends.
      - to: ["Why is it called a city?", this is just a village, 212 people isn't a city, what a tiny town]
        says: It is a City. There is a charter, and I must caution you against the other word.
      - to: ["Do many people come through here?", get many visitors, who came by today, is it always this quiet]
        says: Traffic is light. You are, at present, the rush.
      - to: ["Have you ever left town?", do you ever travel, ever seen the sea, don't you want to see the world]
        says: I see a good deal of the world from my post. It is arch-shaped, and has a road in it.
      - to: ["Do you have a dog?", where's your horse, you should get a puppy, "any pets?"]
        says: I applied for a dog. It was felt that he would expect to be second in command.
      - to: ["Why does it have a turnip for a head?", is that scarecrow your deputy, who is Constable Straw,
             nice eyebrows on him]
        says: >-
          That is Constable Straw, six years on the strength. He is not quick, but he has never been known to leave his
          post.
      - to: ["Don't you go rusty?", what do you do when it rains, do you get cold out here, you'll freeze in winter]
        says: The Watch is out in all weathers. In the wet I rust, and in a frost I am not to be licked.
      - to: ["What time is it?", have you got the time, what day is it today, is it late]
        says: It is during my shift. I am afraid that does not narrow it down.
      - to: [Look behind you!, what's that over there, your shoelace is undone, "hey look, a distraction"]
        says: I am not able to turn round quickly enough for that to work. It has been a great help in my career.
      - to: ["What's the password?", open sesame, is there a secret word, swordfish]
        says: There is no password. I did have one, but there was nobody to tell it to.
      - to: ["Who ordered the gate closed?", who gave that order, on whose authority is it shut,
             whose idea was closing the gate]
        if: {not: {flag: mushrooms_found}}
        says: I did, on my own recommendation. It was carried without a division.
      - to: ["What does pending mushrooms mean?", what have mushrooms got to do with the gate,
             why close a gate for mushrooms]
        if: {not: {flag: mushrooms_found}}
        says: >-
          Seven have gone missing, and until they are accounted for no stranger leaves. It is the usual procedure; I
          drew it up this morning.
      - to: ["Which regulation says so?", quote me the rule, show me where that's written, what law is that]
        says: Regulation One, which provides for there being regulations. The rest follow from it.
      - to: ["What if I just run past you?", what will you do if I make a run for it, could you stop me,
             what's to stop me walking through]
        says: I should lower the halberd across the arch. It is exactly the right length; that is how we chose the arch.
      - to: ["Do you need to see my papers?", want my identification, I have no passport, do I need documents]
        says: You have been identified as a stranger. No document could improve on it.
      - to: ["What's the punishment for stealing?", what happens to criminals here, what do you do with thieves,
             what's the penalty if I break the law]
        says: The goods go back, or the party sits in the stocks. After that it never happened.
      - to: ["Is there a curfew?", what time must I be indoors, do you lock up at night, can I be out after dark]
        says: There is no curfew. People go to bed of their own accord, and I take the credit.
      - to: ["Why don't you get a new whistle?", can't you buy another whistle, use a bell instead,
             can't you just shout]
        if: {not: {flag: whistle_returned}}
        says: It would not be the same. That one was from Mother.
      - to: ["Can you call for backup?", where are the other guards, where are your men, are there reinforcements]
        says: I have called for reinforcements on several occasions, and have always come.
      - to: ["Will you train me to fight?", teach me to use a halberd, give me a combat lesson, show me some moves]
        says: Instruction is by dummy. You hit it, and I say whether that was it.
      - to: [I could beat you in a fight., you don't look so tough, I bet I could knock you down,
             you couldn't stop a child]
        says: Very possibly. But I should fall across the gateway, and you would be no further on.
      - to: [I'll stand guard for you., let me take over your post, "go on, I'll mind the gate",
             "take a break, I'll watch things"]
        says: That is the kindest irregular proposal I have ever had. I must decline it.
      - to: ["Shall I bring you a bun?", can I get you something to eat, would you like a snack,
             "are you hungry, Captain"]
        says: I cannot ask for a bun. If one were to be handed in, it would be dealt with.
      - to: ["Is there a bounty on anyone?", any wanted criminals, any rewards posted, who's the most wanted man here]
        says: Nobody is wanted. I have had the poster ready for years, with a gap for the face.
      - to: ["Is there much crime here?", what's the worst crime you've seen, any murders lately, is it a peaceful town]
        says: Crime is low. Last year there was a gate left open, and it was this one.
      - to: ["Has anyone been in the stocks lately?", who was last in the stocks, do you still use the stocks]
        says: They are in working order. I sit in them myself each spring, to check.
      - to: ["Are you scared of the dark?", is it frightening on night watch, what's it like here at night,
             do you guard it at night as well]
        says: The night watch is the same as the day, with less to look at. I hum.
      - to: [You were asleep on duty., did you doze off last night, were you at your post all night,
             were you on watch last night]
        says: I was at my post throughout. My eyes may have been resting alternately.
      - to: [I hate guards., you're just a bully, all watchmen are the same, you're a jobsworth]
        says: I am sorry to hear it. I have never met another, so I cannot speak for us.
      - to: ["How do I stop being a stranger?", when do I count as a local, how do I become a citizen,
             can I settle here]
        says: By a vote at the Supper, with beans. Until then I shall try to say Stranger warmly.
      - to: [I used to be a soldier., I was in uniform myself once, I served in the army, I've stood a few watches myself]
        says: A colleague! That is to say, a former colleague. How did you manage about the feet?
      - to: [I love a man in uniform., you look dashing, that uniform suits you, you cut a fine figure]
        says: It is the uniform that does it. I am told there is very little to me without.
      - to: ["Can the locals go through?", does the rule apply to everyone, why only strangers,
             are residents allowed out]
        says: Residents may pass. I know where they live, and so do they.
      - to: ["Has anybody come through today?", who went out last night, did anyone pass the gate,
             have you seen anyone leave]
        says: No person has passed that I did not write down, and I have written down hardly anybody.
      - to: ["How high is the wall?", could someone climb the wall, that's not much of a wall, who built the wall]
        says: Nine feet, where present. It has never been scaled, there being no need.
      - to: ["Do you have any medals?", what's your proudest moment, have you ever been a hero,
             what's the bravest thing you've done]
        says: I once went up a ladder after a cat. The cat was commended.
      - to: [I only just got here., "I arrived this morning, it can't be me.", I wasn't even in town last night]
        if: {not: [{flag: gate_leave}, {flag: mushrooms_home}]}
        says: That is an alibi, and a good one. It is just what a mastermind would have.
      - to: ["How can I find them if I can't leave?", I have to go out to look for them.,
             you're stopping me doing my job]
        if: {not: [{flag: gate_leave}, {flag: mushrooms_home}]}
        says: I see the difficulty. I have written it down, and drawn a box round it.
      - to: ["Wouldn't the thief be gone by now?", You shut it too late., the culprit is miles away]
        if: {not: [{flag: mushrooms_found}, {knows: mushrooms_walked}]}
        says: In that case he will be unable to get back in, and will have learned something.
      - to: ["Were you on duty last night?", "Did you see anything in the night?", who was on the night shift]
        if: {not: {flag: mushrooms_found}}
        says: Thomas had the night. He reports nothing at eye level.
      - to: ["Could it be a rival grower?", Maybe a competitor took them., is somebody nobbling the Show]
        if: {not: {flag: mushrooms_found}}
        says: I have considered Upper Parching. I often do; it is a pleasure to suspect them.
      - to: [Maybe Maggot did it himself., "Could the farmer be lying?", is it an insurance fraud]
        if: {not: {flag: mushrooms_found}}
        says: I put it to him. He said that it was very likely his fault, and I had to lend him my handkerchief.
      - to: ["Why did you chalk round the holes?", "What's the chalk for?", did you draw outlines]
        says: It is to show where the holes were, should they also go missing.
      - to: ["Have you questioned anyone?", "Are there any witnesses?", who have you interviewed]
        says: I take statements from all who pass. They are largely about the weather.
      - to: ["Can I read your notebook?", Show me your notes., let me see what you wrote]
        says: It is confidential. Also there is a poem near the back.
      - to: ["How did I get in, then?", You didn't stop me coming in., why was I let into town]
        says: The City is easy to enter. I put my effort into the other direction.
      - to: ["What would you do without the gate?", "What if you were sacked?", will you ever retire]
        says: I should find a gap in a hedge somewhere, and keep my hand in.
      - to: ["Who was Captain before you?", "What happened to the last captain?", did you have a predecessor]
        says: A man with a larger head. He retired to a place with no doorways.
      - to: ["What about your father?", "Was your father a guard?", tell me about your dad]
        says: Father was not on the strength. Mother has always covered both posts.
      - to: ["Do you have a sweetheart?", "Is there a Mrs Thomas?", have you ever been in love]
        says: I once asked a lady to move along, and she did. I have often wondered.
      - to: ["Where do you live?", "Do you sleep in that box?", have you got a home to go to]
        says: I reside at Headquarters. It is handy for the office.
      - to: ["How old are you?", "What's your age?", you look young for a captain]
        says: I am described as of middle years, with no distinguishing marks. I wrote it myself, and it stung.
      - to: ["Who is your best friend?", "Have you any friends?", do you talk to the dummy]
        says: Constable Straw and I have never had a cross word. I do not like to presume further.
      - to: [I'd like to be your friend., "Can we be friends?", you could use a friend]
        says: I shall have to see whether there is a form. I hope that there is; I should like to keep a copy.
      - to: ["Are you coming to the Supper?", "Will I see you tonight?", who minds the gate during the feast]
        if: {not: {at: supper}}
        says: The whole population attends, so I guard it from there. Constable Straw has the arch.
      - to: ["Why a pickle?", "Do you like pickles?", what will you eat tonight]
        says: I allow myself one pickle a year. It is as well to know what one is capable of.
      - to: ["Will you dance tonight?", "Can you dance in armour?", do you ever let your hair down]
        says: I mark time, near the music. It has been taken for dancing, and for a dropped stove.
      - to: [Come with me., "Will you escort me?", I could use a bodyguard]
        if: {not: {at: supper}}
        says: If I came, the gate would be with you, and the City would have a hole in it.
      - to: ["Have you tried whistling with your fingers?", "Can't you whistle with your mouth?", why not use a bell]
        if: {quest: {peep: active}}
        says: I have tried fingers. In gauntlets it is merely a way of being quiet.
      - to: [Blow your whistle., Give us a peep., does it still work]
        if: {flag: whistle_returned}
        says: It is in full working order. It tastes of goose, but I regard that as a campaign medal.
      - to: ["What are my duties?", "Any orders, Captain?", what does a constable do]
        if: {flag: sworn_in}
        says: Proceed about, and notice things. If anything is wrong, be present at it.
      - to: ["Do I get a uniform?", "Where's my badge?", do constables get paid]
        if: {flag: sworn_in}
        says: The post carries no pay or clothing. You may, however, say "Now then."
      - to: ["Can I arrest people?", "What powers do I have?", may I take someone into custody]
        if: {flag: sworn_in}
        says: You may ask them to wait while you fetch me. I shall then be unable to come.
      - to: [Sorry about your dummy., "Does the dummy mind being hit?", who puts the turnip back]
        says: He bears no malice. He has had a number of heads, and been level in all of them.
      - to: ["Why not finish the wall?", "Where does the wall stop?", what use is half a wall]
        says: The money ran out at the same place as the enemy.
      - to: ["Can I stand in your sentry box?", Let me try the box., is there room for two in there]
        says: There is room for one, if he has breathed out and has no plans.
      - to: ["Can I try on your helmet?", Lend me your helmet., may I wear your armour]
        says: It is signed for. Besides, I have a line round my head that the public should not see.
      - to: ["Shall I polish your breastplate?", I could shine your boots., want a hand with the polishing]
        says: >-
          There is a place between the shoulders that I have never reached. But we have not known each other long
          enough.
      - to: ["Where is Maggot's farm?", "How do I get to the farmer?", which way is Maggot's yard]
        if: {not: {at: supper}}
        says: North to the square, then east. I have marked the scene.
      - to: ["Where is the square?", "How do I get back to the middle of town?", which way to the pump]
        if: {not: {at: supper}}
        says: Due north. If you reach the Moot Hall you have overshot, and should apologise.
      - to: ["Is the Reeve a good boss?", "Do you like the Reeve?", does she treat you well]
        says: She has twice called me Thompson, but with real confidence.
      - to: ["Have you asked for more men?", "Why don't they hire another guard?", you need a colleague]
        says: I have applied eleven times. Each application has come back sealed, and I have them in an album.
      - to: [You're not very good at this., Some detective you are., have you ever solved a case]
        says: I solved the mitten, as far as establishing that it was one.
      - to: ["Do you get many compliments?", "Does anyone ever thank you?", do people appreciate the Watch]
        says: A lady once said that I was in the way, but that it was nice to know where I was.
      - to: [Halt yourself., "Why should I halt?", "all right, I've halted"]
        says: Halting is the foundation of the system. You would be surprised how few people do it well.
      - to: ["Am I known to the Watch?", "Are you watching me?", why are you observing me]
        says: Observation is continuous, and free of charge. Some residents find it a comfort.
      - to: ["What if the vote goes against me?", "Will you throw me out?", what happens if I lose]
        says: I should have to see you to the arch. I would do it at a slow march.
      - to: [You're getting wet., You're soaked through., shouldn't you get out of the wet]
        if: {flag: spring_free}
        says: I am filling from the boots, as in happier times. I am emptied at six.
