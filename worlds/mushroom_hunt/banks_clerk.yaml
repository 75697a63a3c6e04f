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
