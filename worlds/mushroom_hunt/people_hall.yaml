# The Reeve and her Clerk.
npcs:
  reeve:
    name: Reeve Plumb
    aliases: [reeve, plumb, mayor, honoria]
    pronoun: she
    location: moot_hall
    persona: >-
      The overworked head of a tiny city. Decisive, fair, always in a hurry, and talks as if chairing a meeting.
    description: >-
      A square, brisk woman wearing a chain of office over a cardigan. She is sealing documents at the rate of one a
      breath, without looking down.
    presence:
      - if: {at: supper}
        text: Reeve Plumb has the ballot jar under her arm.
      - Reeve Plumb is at the desk, sealing things.
    details:
      chain, chain of office, cardigan: >-
        The chain has a bath plug on the end. It always has had; it is the oldest part.
      documents: One of them is her lunch.
    traits: [spectacles lost in her hair, wax on her cuffs, sensible galoshes, a gavel in her pocket,
             a chairwoman's eyebrow]
    threshold: 20
    immediate_threshold: 10
    owners: city_watch_owner
    knows: [beans_vote, town_dry, reeve_meant_toll]
    tools: [NPC_memorize, shift_attitude, give_hint]
    greeting:
      - if: {at: supper}
        text: Toast somebody if you're going to, then sit. The potatoes won't hold.
      - if: {attitude: {reeve: ..-2}}
        text: You are items four to nine on my agenda. Be brief.
      - if: {flag: [proposer, dish_brought]}
        text: Proposed and catered. It only remains to ring the bell, and I wish you would; I had sealing wax for lunch.
      - if: {flag: proposer}
        text: You have a proposer. Dish, then bell. Ask me about your chances if you have the stomach.
      - if: {flag: [reported, dish_brought]}
        text: Your dish is noted. Proposer, then bell. Ask me about your chances if you have the stomach.
      - if: {quest: {the_beans: active}}
        text: Proposer, dish, bell. Ask me about your chances if you have the stomach.
      - if: {flag: briefed}
        text: Still dry, I notice. Cheese Hill, through the wood. Next item.
      - >-
        Stranger, one, wishing to winter? Noted. You may ask about the vote, the water or a pass. I can give you until
        this wax sets.
    deflects:
      - Not on the agenda.
      - Put it in writing, and I'll seal it.
      - That comes under Any Other Business, and we have never once got that far.
    remarks:
      theft: It has been brought to my attention that you {deed}. It has been brought by nine people.
      attack:
        - if: {vars: {struck: reeve}}
          text: Out of order. Grossly.
        - I am told you {deed}. We have a procedure for disagreements. It is called muttering.
      kindness: I hear you {deed}. Unofficially, well done.
      mushrooms: Maggot has stopped sighing. I thought at first that I had gone deaf.
      spring: I have minuted the water. I used an exclamation mark; it can be struck out later.
      penance: The stocks have reported favourably. We shall say no more.
      amends: Goods returned, I hear. We have no form for that. It has never come up.
      goose: I can have no view on the goose. Did she make much noise?
      homecoming: Mr Corbel is home, and I have taken to reading things. It is slow, but full of surprises.
      deceit: I am told that you {deed}. Misleading the public is a matter for the council.
      threat: It is reported that you {deed}. Threats go through the chair.
      bribery: I hear you {deed}. We have never had corruption. We could not afford it.
    reactions:
      - if: {not: {at: supper}}
        line:
          - I seem to have sealed my sleeve. Continue.
          - You have now had longer than the drains did. I hope you feel it.
    stakes:
      - id: good_character
        on: [plead, promise, flatter, bluff]
        if: {not: [{seen: gate_pass}, {flag: gate_leave}, {flag: mushrooms_found}]}
        difficulty: 8
        odds: {if: {flag: hired}, why: it would get Maggot from under her window}
        won:
          says: >-
            I wasn't listening, but it had the right length. Granted. It is a pass for the gate; it is what I had in my
            hand.
          do: {give: gate_pass}
        lost:
          says: Motion not carried. If it is a pass you want, ask for one, like a ratepayer.
        exposed:
          after: 20
          if: {here: reeve, at: moot_hall}
          says: >-
            I have had what you told me looked up, and it isn't there. I sealed something on the strength of it. That
            will be read out under Apologies.
    topics:
      - about: [amends, make up, stocks, gave it back, gave back, returned, pie, stole]
        asks: ["How do I clear my record?", "How can I make amends?"]
        if: {any: [{heard_of: {reeve: theft}}, {heard_of: {reeve: attack}}]}
        says:
          - if: {flag: forgiven}
            text: So I am told, and it has been struck from the minutes. Do not make me un-strike it.
          - Restitution to the owner, or a quarter of an hour in the stocks. We are not a complicated people.
        follow_ups:
          - to: ["What is restitution?", "Which is quicker?", do I have to do both]
            says: Giving it back. Either will do; we are after the look on your face.
      - about: [pass, gate, permit, leave, out]
        asks: ["Can I have a pass for the gate?", The Captain won't let me out of town.]
        label: a pass
        if: {not: {flag: mushrooms_found}}
        min_attitude: 0
        refuses: Passes are for persons of good character. Try the stocks, and reapply.
        says:
          - {if: {seen: gate_pass}, text: You have had a pass. They are not collectable.}
          - >-
            The Captain has shut the gate, so you will want a pass. Purpose of journey, Maggot's mushrooms; anything to
            stop him standing under my window. Here. Show it at the gate.
        do: {if: {not: {seen: gate_pass}}, give: gate_pass}
        follow_ups:
          - to: ["Why does he stand under your window?", "What does Maggot do there?", does he say anything]
            if: {seen: gate_pass}
            says: He says nothing. He merely lowers the temperature.
          - to: [It says grate., "Is this pass valid?", will the Captain accept it]
            if: {seen: gate_pass}
            says: It has a seal on. The Captain has never been known to get past the seal.
      - about: [chances, reputation, standing, me, myself, odds]
        asks: ["What are my chances?", "Do people here like me?", "Will they vote for me?"]
        label: your chances
        says:
          - if: {reputation: 7+}
            text: Between ourselves, I have had to send out for more white beans.
          - if: {reputation: 3+}
            text: >-
              You would get in. But there is getting in and there is being wanted, and several people here still have
              troubles.
          - if: {reputation: 0+}
            text: As of now? Black, on the whole. They don't know you. Be useful, and be seen at it.
          - I should keep your boots on. The stocks might help, and so might a great many good turns.
        follow_ups:
          - to: ["How can I improve them?", "How do I get more white beans?", what would help]
            says: Find someone with a trouble and remove it. It is what I should do myself, if I had the time.
          - to: ["How do you know?", "Have you been counting?", is that official]
            says: One hears which sack people have been to. It is not a science, but it has never been wrong.
      - about: [propose, proposer, proposing, sponsor, vouch]
        asks: ["Will you propose me?", "Who can propose me?"]
        says:
          - if: {flag: proposer}
            text: You have one. Two would be a faction.
          - The chair cannot propose. Any other householder can, if they like you. Widow Tansy will even if she doesn't.
        follow_ups:
          - to: ["Why can't you?", "Why can't the chair propose?", can't you make an exception]
            says: I hold the jar. One cannot hold the jar and have feelings.
          - to: ["What's a householder?", "Who counts as a householder?", does the pedlar count]
            says: Anyone with a roof, and a bucket under it.
      - about: [vote, beans, supper, winter, stay, jar, roof, bell]
        asks: ["How does the vote work?", "What happens at the Supper?", "How do I get to stay here?",
               "Will you vote for me?", "Have I got your vote?"]
        label: the vote
        says: >-
          At the Supper every citizen drops a bean in the jar. More white than black and you stay. It is a wholly
          impartial measure of whether we like you.
        again: White, stay. Black, go. Then soup.
        reveals: beans_vote
        follow_ups:
          - to: ["What if it's a tie?", "What if the beans are equal?", who breaks a draw]
            says: Then I look under the table. There is always one more, and a child near it.
          - to: [That's not fair., "So it's a popularity contest?", can I appeal]
            says: It is perfectly unfair, and applied to everyone alike. You may appeal next autumn.
          - to: ["What happens to the beans?", "Do you eat them afterwards?", has anyone been voted out]
            says: They go in the soup. We have had some very dark soups, but not lately.
      - about: [mistake, spelling, misprint, typo, error, letter, correction, notice, abolished, troll, corbel,
                instead, extra r, wrote troll]
        asks: [Your clerk made a spelling mistake., The notice says troll instead of toll.]
        needs: one_letter
        if: {not: [{flag: correction_written}, {flag: corbel_home}]}
        label: the Clerk's mistake (this will land him in it)
        do: {event: reeve_told}
        says: The what? Say that again slowly.
      - about: [troll, corbel, notice, abolished, mistake, correction]
        asks: ["Did you abolish the troll?", "Where has Mr Corbel gone?"]
        says:
          - if: {flag: corbel_home}
            text: Reinstated, with back cocoa.
          - if: {knows: one_letter}
            text: Take him the paper. He won't stir without paper; it's what I have always admired in him.
          - if: {knows: troll_on_spring}
            text: >-
              In the spring? Abolished? Nonsense. The only thing I have abolished this year is the toll. See the
              minute book, upstairs.
          - if: {knows: troll_abolished}
            text: >-
              Abolished? Nonsense. The only thing I have abolished this year is the toll. It will be in the minute
              book, upstairs.
          - >-
            On holiday, I assume. I did away with the toll three weeks ago, to save him the bother of collecting it,
            and he never even wrote to thank me.
        again:
          - if: {not: {knows: one_letter}}
            text: The toll. Only the toll. It is in the minute book.
        reveals: reeve_meant_toll
        follow_ups:
          - to: ["Does he usually take holidays?", "Didn't you check on him?", isn't that odd]
            if: {not: [{knows: troll_abolished}, {knows: troll_on_spring}, {flag: corbel_home}]}
            says: He has not had one in two hundred years. I assumed that they had accumulated.
          - to: ["Did you tell him yourself?", "How was he told?", did you read the notice]
            if: {not: [{knows: one_letter}, {flag: corbel_home}]}
            says: I sent a notice. One does not read notices; one issues them.
      - about: [toll, bridge, goose, penny]
        asks: ["Is there a toll on the bridge?", "Do I have to pay the goose?"]
        label: the bridge
        says: >-
          There is no toll. I abolished it three weeks ago, and Burr put up a notice. If a goose is telling you
          otherwise, she is not an officer of this council.
        again: No toll. Minute book. Next.
        reveals: reeve_meant_toll
        follow_ups:
          - to: ["Why did you abolish it?", "What was wrong with the toll?", didn't the town need the money]
            says: It brought in ninepence a year and distressed the collector. It was the easiest item I ever had.
          - to: ["Can't you stop the goose?", "Why is the box still there?", somebody should tell the goose]
            says: An officer was sent. I do not propose to lose any more equipment.
      - about: [water, spring, dry, drought, damp, hill, caves, key, flood, cheese hill, borrow]
        asks: ["Why is it so dry?", "What happened to the water?", "When did the spring stop?"]
        label: the water
        says:
          - if: {flag: spring_free}
            text: Listen to that. Number nineteen is a little flat, but it's early days.
          - if: {flag: briefed}
            text: >-
              It rises under the Cheese Caves. Take a light. Sleeve sells them, Tansy breeds them, and Granny has been
              known to oblige.
          - >-
            Stopped, three weeks ago. I have set up a subcommittee, and it is thirsty. Bring me one fact and I'll act
            on it.
        reveals: town_dry
        follow_ups:
          - to: ["Who is on the subcommittee?", "What have they found out?", has it done anything]
            if: {not: [{flag: spring_free}, {flag: briefed}]}
            says: It has met four times and agreed that the matter is dry.
          - to: ["What sort of fact?", "What do you need to know?", why not go and look yourself]
            if: {not: [{flag: spring_free}, {flag: briefed}]}
            says: Where the water is would do. I would go myself, but I am due here all day.
          - to: ["What's number nineteen?", "You number the buckets?", how can a bucket be flat]
            if: {flag: spring_free}
            says: Third row, by the pillar. It should be a G. We tune them with a cup.
      - about: [burr, clerk, charter, handwriting]
        asks: ["Do you trust your Clerk?", "Do you read what you seal?"]
        says:
          - if: {flag: burr_exposed}
            text: Ninth Burr to hold the post, and the first to be read. We are both finding it a strain.
          - >-
            Ninth Burr to hold the post. Exquisite hand. I never need to read a thing he gives me. He has been rather
            grey lately.
        follow_ups:
          - to: ["Why is he grey?", "Is he ill?", have you asked what's wrong]
            if: {not: {flag: burr_exposed}}
            says: I asked, and he dropped a drawer. I have put it down for the spring.
          - to: ["Shouldn't you read them?", "What if he made a mistake?", "you never check his work?"]
            if: {not: [{flag: burr_exposed}, {knows: one_letter}]}
            says: With a hand like that? It would be like checking a sunset.
      - about: [mushrooms, maggot, farmer, show]
        asks: ["Will Maggot win this year?"]
        says:
          - if: {flag: mushrooms_home}
            text: Returned, and minuted. If he doesn't win this year I shall have to pass a by-law.
          - If he doesn't win this year I shall have to pass a by-law.
        follow_ups:
          - to: ["What would the by-law say?", "Can you do that?", isn't that cheating]
            says: That first prize shall go to the person who has waited longest. I have it in a drawer.
      - about: [anthem, song, sing]
        asks: ["How does the anthem go?", "Does the town have a song?"]
        says: Drip on, drip on. One stands. It is how we clear the hall.
        reveals: anthem
        follow_ups:
          - to: ["Does everyone have to stand?", "How does that clear the hall?", what if someone stays sitting]
            says: >-
              Once they are up, they think of things they should be doing. Nobody has ever stayed seated; it is not in
              them.
      - about: [peg, baker, tansy, widow, dish, honey]
        asks: ["What is the quarrel about the dish?", "Can't you settle the feud?"]
        says:
          - if: {flag: honey_delivered}
            text: Settled? The Dish? Your drain is the second on the left in Wringing Lane.
          - The Dish has been before this council fourteen times. If you can settle it I shall name a drain after you.
        follow_ups:
          - to: ["Fourteen times?", "What did the council decide?", whose side are you on]
            if: {not: {flag: honey_delivered}}
            says: We found for both, adjourned, and were given no honey and small loaves for a month.
          - to: ["Which drain?", "Is that an honour?", I don't want a drain]
            says: It is our highest honour. I have only a downpipe myself.
      - about: [granny, underfoot, shrine, committee, pray]
        asks: ["Is Granny on the council?", "Who sits on the council?"]
        says: She is ex officio. So are the Standing Committee, who are dead. It makes for a long roll call.
        follow_ups:
          - to: ["Dead people are on the council?", "How do they vote?", who are the Standing Committee]
            says: They abstain, with great regularity. I wish that I had more like them.
          - to: ["What does ex officio mean?", "Does she come to meetings?", how does a stone attend]
            says: It means that nobody dared leave her off. She attends through the floor.
      - about: [herself, yourself, who are you, what do you do, your name, living, occupation, reeve, plumb, council,
                chain, sealing]
        asks: ["How did you become Reeve?", "What does a Reeve do?"]
        says: Honoria Plumb. I chair things and I seal things. I am Reeve because I was out of the room.
        follow_ups:
          - to: ["Why were you out of the room?", "Where had you gone?", couldn't you refuse]
            says: I had gone to empty a bucket. It was taken as a sign of leadership.
      - about: [pass, gate, permit]
        says: You have been out and come back, which is more than a pass can promise. Next.
      - about: [thanks, thank]
        says: Received and filed.
      - about: [town, village, city, place, much dripping, where are we, people, villagers, neighbours, townsfolk,
                who lives, history]
        asks: ["How many people live here?", "Why is this place called a city?"]
        says: >-
          Much Dripping. Population two hundred and twelve; chief product, mildew. We are a city because the charter
          says so. You may read it; somebody should.
        follow_ups:
          - to: ["Who buys mildew?", "You export mildew?", is that really a product]
            says: Nobody buys it. It goes out with everything else that we sell.
          - to: ["Have you read it?", "Why should somebody read it?", what's in the charter]
            says: I have been meaning to since I took office. It is behind me, which makes it difficult.
      - about: [thomas, captain, watch, whistle]
        asks: ["Is the Captain any good?", "Where can I find the Captain?"]
        says: Our Watch. Entirely reliable, and has applied eleven times for a colleague. You will find him at the gate.
        follow_ups:
          - to: ["Why not give him one?", "Why did you turn him down?", doesn't he deserve a colleague]
            says: I approved all eleven. Nobody has wished to be the colleague.
      - about: [pim, girl, snail]
        asks: ["Where can I find Pim?"]
        says: Wringing Lane. She has made two submissions to this council, both better argued than mine.
        follow_ups:
          - to: ["What were they about?", "What did she ask for?", did she win]
            says: Right of way for snails, and the abolition of bedtime. The second was lost on my casting vote.
      - about: [sleeve, pedlar]
        asks: ["Can I trust the pedlar?"]
        says: In the square. If it is for sale, don't. Next.
        follow_ups:
          - to: ["Why not?", "Is he a crook?", why do you let him trade]
            says: He has a licence. I am told that I sealed it.
      - about: [job, work, help, errand, favour, what next, what now, should]
        asks: ["Have you any work for me?", "Is the council hiring?"]
        says:
          - if: {flag: reported}
            text: Proposer, dish, bell. And anyone with a trouble left has a bean as well.
          - if: {flag: briefed}
            text: You have been co-opted on to the water. Cheese Hill, through the wood.
          - The City has no vacancies. Farmer Maggot has seven. East of the square.
        follow_ups:
          - to: ["Seven vacancies?", "Why seven?", what do you mean by that]
            if: {not: [{flag: mushrooms_home}, {flag: briefed}]}
            says: They are in a row, in his mushroom bed. It was a joke; I am allowed one a quarter.
          - to: ["What does co-opted mean?", "Do I get a say?", I never volunteered]
            if: {flag: briefed, not: {flag: reported}}
            says: It is volunteering, done for you by someone who is quicker.
      - about: [sleep, inn, lodging, room, bed for night]
        asks: ["Where can I sleep tonight?", "Is there an inn?"]
        says: There is no inn. Maggot has a loft, subject to tonight's vote.
      - about: [buckets, leaks, ceiling, desk, papers, documents]
        asks: ["What are the buckets for?", "What are all these papers?"]
        says: >-
          The buckets are for the leaks, when we have water to leak. The papers are for sealing. Kindly disturb neither.
        follow_ups:
          - to: ["How many buckets are there?", "Who empties them?", why so many leaks]
            says: Forty on the floor, and one in dispute. They are emptied by whoever is losing the argument.
      - about: [how are you, how do you do, feel, feeling]
        says: Behind. Next.
        follow_ups:
          - to: ["Behind with what?", "How far behind?", will you ever catch up]
            says: I have just dealt with a request for a cradle. The party is now married.
      - about: [goodbye, bye, farewell]
        says: Meeting closed. Mind the buckets.
    rules:
      - {on: attack, when: before, do: {set: {struck: reeve}}}
      - on: [tell, confront]
        fact: one_letter
        if: {not: [{flag: correction_written}, {flag: corbel_home}]}
        do: {event: reeve_told}
      - on: [show, give]
        target: notice
        if: {not: [{flag: correction_written}, {flag: notice_scraped}]}
        narrate: She reaches for the seal, sees that it has one, and for want of anything else to do, reads it.
        do: {learn: [troll_abolished, one_letter], event: reeve_told}

  clerk:
    name: Mr Burr
    aliases: [burr, clerk, barnaby]
    pronoun: he
    location: records_room
    persona: >-
      A timid, courteous town clerk, vain of his handwriting, who apologises to furniture. Trails off in the middle of
      sentences.
    description: >-
      A man like a folded umbrella, with violet ink on his lip. He has the eyes of someone who has not slept for about
      three weeks.
    presence:
      - if: {at: supper}
        text: Mr Burr is moving a pea about his plate.
      - if: {any: [{flag: correction_written}, {flag: corbel_home}]}
        text: Mr Burr is practising words with no R in them.
      - Mr Burr, the Clerk, starts guiltily, although he was only standing there.
    details:
      ink, lip, eyes: He sucks his pen when he is worried. He is violet to the gums.
    traits: [paper cuff protectors, a bobbing Adam's apple, three strands of hair, beautiful long fingers,
             a small dry cough]
    threshold: 15
    immediate_threshold: 10
    alertness: 7
    gossips: false
    knows: [minute_says_toll, one_letter]
    tools: [NPC_memorize, shift_attitude]
    greeting:
      - if: {at: supper}
        text: I did the place cards. Please don't look at yours.
      - if: {flag: corbel_home}
        text: He's home! I can see his kettle from the skylight. I keep going and looking at it.
      - if: {flag: burr_exposed}
        text: I am to have everything checked by Pim. It's quite just. She is very severe.
      - if: {flag: burr_spared}
        text: I slept! Just now, standing up, for nearly a minute. I shan't forget it.
      - if: {knows: one_letter}
        text: >-
          You're looking at me as though you'd been under a bridge. Was there some... some mistake you wished to ask
          about?
      - Oh! I wasn't looking out of the window. Can I help? Nothing's the matter. Did you come about the handwriting?
    deflects:
      - I could look it up. It would be under something.
      - I'm so sorry, I only write things down.
      - Oh dear. I don't know. Is that bad?
    remarks:
      theft: I've had to record that you {deed}. I did it very nicely.
      attack:
        - if: {vars: {struck: clerk}}
          text: Thank you. I expect I had that coming.
        - Please don't. I heard you {deed}, and I tear easily.
      mushrooms:
        - if: {any: [{at: supper}, {flag: correction_written}]}
          text: I've entered the mushrooms as Found. It very nearly came out Frond.
        - You found the mushrooms! So you'll have crossed the... been over the... how nice.
      kindness: I hear you {deed}. It must be lovely, putting things right.
      penance: You owned up, and then it was over? Just like that? How extraordinary.
      amends: You simply took it back? And the sky stayed up?
      goose: They say you faced the goose. I couldn't even face the bridge.
      spring:
        - if: {any: [{at: supper}, {flag: correction_written}]}
          text: The Births are running into the Marriages. It's so good to have the water back.
        - The water's back! Did you happen to see... was anybody... no. No reason.
      homecoming: I saw the smoke from his kettle, through the skylight. I had to sit down on the Marriages.
      deceit: They say you {deed}. On purpose? I've only ever done it by accident.
    reactions:
      - if: {not: [{at: supper}, {knows: one_letter}]}
        line:
          - I shouldn't bother with the bridge, if you're sightseeing. Particularly the underneath.
          - Sorry. That was my stomach. Or my conscience.
    tells:
      - fact: anthem
        says: Drip On, Drip On. One has to stand when it's sung. It was Dip On, until my grandfather made the fair copy.
    stakes:
      - id: found_out
        on: [accuse, threaten, bluff, promise]
        if: {knows: troll_abolished, not: [{flag: correction_written}, {flag: corbel_home}, {at: supper}]}
        difficulty: 10
        odds:
          - {if: {knows: burr_adds_rs}, why: you know about his Rs}
          - {if: {knows: burr_drafts}, why: the wastepaper basket}
          - {if: {knows: one_letter}, add: 4, why: you know what he did}
        won:
          says: It was TOLL! It should have been TOLL! Oh, that's so much better out.
          do: {learn: one_letter, event: burr_confesses}
        lost:
          says: I don't know what you... it was a routine... I have to go and stand behind the Marriages.
        exposed:
          after: 10
          if: {here: clerk, at: records_room}
          says: >-
            It wasn't true, what you said to me, was it? I looked it up. I'm glad I told you. But I've had to enter it,
            and the Reeve has seen.
          do: {deed: {kind: deceit, text: frightened Mr Burr with a fib, weight: 0, public: true}}
      - id: penmanship
        on: flatter
        if: &book_guarded {at: records_room, not: [{flag: book_allowed}, {knows: one_letter}]}
        difficulty: 5
        won:
          says: Oh! Do you think so? Nobody ever... I must sit down. No, over here, away from the minute book.
          do: {set: {book_allowed: true}, attitude: {clerk: 1}}
        lost:
          says: Please don't be kind. I haven't anywhere to put it.
      - id: inspection
        on: [bluff, plead, threaten, bribe]
        if: *book_guarded
        difficulty: 8
        odds: {if: {knows: reeve_meant_toll}, why: you have talked to the Reeve}
        won:
          says: >-
            Oh dear. Yes. Of course. It'll be the minute book you want, it always is in the dream. I'll face the wall.
          do: {set: {book_allowed: true}}
        lost:
          says: I'm so sorry, I'd love to, but my legs seem to want to stay in front of this lectern.
        exposed:
          after: 15
          if: {here: clerk, at: records_room}
          says: >-
            I looked you up, and you aren't anybody. I'd packed a little bag for prison. I've had to tell the Reeve why.
          do: {deed: {kind: deceit, text: frightened Mr Burr with a fib, weight: 0, public: true}}
    yields:
      - to: [distraction, pretence]
        if: *book_guarded
        difficulty: 7
        sure: true
        narrate: >-
          Mr Burr says "Oh dear, oh dear," and goes to look up what to do. It leaves the minute book lying open, at the
          place where it is most thumbed: Resolved, that the TOLL at Dripping Bridge is a burden on the public, and is
          abolished.
        do: {set: {book_allowed: true}, learn: minute_says_toll}
    topics:
      - about: [mistake, spelling, misprint, typo, error, letter, correction, notice, abolished, troll, corbel, toll,
                drafts, wrote, write, instead, meant, extra r, own up, confess, fix, apology]
        asks: [You wrote troll instead of toll., I know about your mistake., "Will you put it right?"]
        needs: one_letter
        if: {not: [{flag: correction_written}, {flag: corbel_home}]}
        label: his mistake
        says: Oh. Oh, thank heaven. Somebody knows.
        do: {event: burr_confesses}
      - about: [secret, safe, own up, confess, everyone makes mistakes, forgive, fault, worry, okay, ok, thanks, thank]
        asks: [Your secret is safe with me., "Will you own up?"]
        if: {any: [{flag: correction_written}, {flag: corbel_home}]}
        says:
          - if: {flag: burr_exposed}
            text: It's a relief, really. Like having a tooth out, by the Reeve.
          - >-
            You're so kind. It needn't be a secret for long. I mean to tell them myself, at the Supper, once he's
            home. I've been practising on the heron.
        again:
          - if: {flag: burr_spared}
            text: Thank you. I shall own up, truly. I've got as far as clearing my throat.
        follow_ups:
          - to: ["What will you say?", "Are you really going to tell them?", will you manage it]
            if: {not: {flag: burr_exposed}}
            says: I've got as far as "Ladies and gentlemen." The heron took it very well.
          - to: ["Was she very angry?", "Did it hurt?", I'm sorry I told her]
            if: {flag: burr_exposed}
            says: She didn't shout. She took her spectacles out of her hair and put them on. I'd never seen it done.
      - about: [wrong, matter, worried, nervous, hiding, guilty, secret, sleep, all right, alright]
        asks: ["What's the matter?", "Why do you look so worried?"]
        says:
          - if: {any: [{flag: correction_written}, {flag: corbel_home}]}
            text: Nothing! It's such an odd feeling. I keep checking.
          - >-
            Nothing's the matter. It's just that whenever I shut my eyes I see a bridge. Please don't look in the
            wastepaper basket.
        follow_ups:
          - to: ["Why shouldn't I look?", "What's in the basket?", now I want to look in it]
            if: {not: [{flag: correction_written}, {flag: corbel_home}]}
            says: Only paper. Waste paper. It's all quite... it's just the same few words, really.
          - to: ["Why a bridge?", "Which bridge?", what's on the bridge]
            if: {not: [{flag: correction_written}, {flag: corbel_home}]}
            says: Oh, any bridge. A general bridge. With nobody under... with nobody in particular.
      - about: [bridge, notice, troll, corbel, toll, mistake, drafts, wastepaper, abolished, correction, write]
        asks: ["Did you write the notice?", "What happened at the bridge?", "Where has the troll gone?"]
        label: the bridge
        says:
          - if: {flag: corbel_home}
            text: I'm going to call on him. With a crake. A cake.
          - if: {knows: one_letter}
            text: Do take Mr Corbel his paper. I'd go myself, but he'd be so nice about it.
          - >-
            The bridge? I took a notice out there. A routine notice. I nailed it up and came away, and it wasn't till I
            was in bed that I... that I thought how routine it was. There's no need to look in the minute book.
        again:
          - if: {not: {knows: one_letter}}
            text: It was a routine notice. Quite routine. Is it warm in here?
        follow_ups:
          - to: ["What did you think of in bed?", "What did you realise?", finish what you were saying]
            if: {not: [{knows: one_letter}, {flag: corbel_home}]}
            says: That I'd left the... that it was a very good nail. I often think about nails.
          - to: ["What did the notice say?", "What was it about?", what was so routine]
            if: {not: [{knows: one_letter}, {flag: corbel_home}]}
            says: Oh, words. The usual ones, in a row. It began at the top, and then it rather...
          - to: ["Why shouldn't I look in it?", "What's in the minute book?", why mention the minute book]
            if: {not: [{knows: one_letter}, {flag: corbel_home}]}
            says: Did I mention it? How odd. It's very dull. Particularly three weeks ago.
          - to: ["What's a crake?", "Did you say crake?", what sort of cake]
            if: {flag: corbel_home}
            says: It's a kind of bird. Oh dear, I'd better not put the order in writing.
      - about: [handwriting, writing, hand, card, pen, ink, calligraphy, noticeboard]
        asks: ["Is this your handwriting?", "Who does the lettering round here?"]
        label: his handwriting
        says: >-
          I do all the town's lettering. It's the Rs I live for. That little kick of the leg. Sometimes I'm enjoying one
          so much that I find I've done it where there wasn't... Do look at anything you like. You're very kind.
        again: Father could do an R with his eyes shut. That was rather the trouble.
        reveals: burr_adds_rs
        do: {attitude: {clerk: 1}, set: {book_allowed: true}}
        follow_ups:
          - to: ["Where there wasn't what?", "You add extra letters?", do you put Rs where they don't belong]
            says: Where there wasn't strictly a vacancy. They look so well anywhere, that's what's so...
          - to: ["Why Rs?", "What's so good about an R?", why not some other letter]
            says: It's a P that has decided to go somewhere. I've always so admired that.
          - to: ["Has it ever caused trouble?", "Does anybody notice?", doesn't anyone check]
            says: People have been very... mostly it's only crows and so on. Mostly.
      - about: [book, minutes, minute book, records]
        asks: ["May I read the minutes?", "Why are you standing in front of that book?"]
        says:
          - if: {any: [{flag: book_allowed}, {knows: one_letter}]}
            text: Do READ it. It can't hurt me now. Well, it can.
          - It's open to any member of the public. I just happen to be standing here.
        follow_ups:
          - to: ["Could you move, then?", Please stand aside., why are you standing just there]
            says: It's the light. It's very good for standing in, just here.
      - about: [yourself, who are you, job, family, charter, father, dipping, himself, what do you do, your name,
                living, occupation, work, burr]
        asks: ["Have you always been the clerk?", "Was your father clerk too?"]
        says: >-
          Barnaby Burr, Town Clerk. I write everything out, as we have for nine generations. We were the Bus,
          originally.
        reveals: burr_adds_rs
        follow_ups:
          - to: ["The Bus?", "How did Bus become Burr?", "your name was Bu?"]
            says: Bu, yes. It was two generations before anybody noticed, and by then we'd had the spoons done.
          - to: ["Nine generations?", "Were they all like you?", who comes after you]
            says: All Clerks, and all with the same... with the family hand. I'm the last, unless somebody proposes.
      - about: [reeve, plumb]
        asks: ["Does the Reeve trust you?", "How do you get on with the Reeve?"]
        says:
          - if: {flag: burr_exposed}
            text: She reads everything now. Her lips move. It's much less horrible.
          - She trusts me absolutely. It's horrible.
        follow_ups:
          - to: ["Why is that horrible?", "Isn't trust a good thing?", shouldn't she trust you]
            if: {not: {flag: burr_exposed}}
            says: She says "Thank you, Burr," and doesn't look. It's like being leaned on by someone at a cliff.
      - about: [water, spring, dry, drought, hill, flood]
        asks: ["When did the spring stop?", "Why has the water dried up?"]
        says:
          - if: {flag: spring_free}
            text: It's coming through the skylight on to the Dearths. I've never been so glad to lose a record.
          - It stopped the very day after I... after Tuesday. Things do stop. It needn't be anybody's fault.
        follow_ups:
          - to: ["After you what?", "What happened on Tuesday?", what did you do that day]
            if: {not: [{flag: spring_free}, {knows: one_letter}]}
            says: Nothing! I had an egg. It was a very ordinary egg. Anybody will tell you.
          - to: ["Who said it was anybody's fault?", "Is it your fault?", I never mentioned fault]
            if: {not: [{flag: spring_free}, {knows: one_letter}]}
            says: Didn't you? It must have been the shelves. They creak, and it sounds so like...
          - to: ["The Dearths?", "Don't you mean Deaths?", shouldn't you move them]
            if: {flag: spring_free}
            says: It says Dearths on the spine. It's not wrong, exactly. There is a dearth of them, afterwards.
      - about: [propose, proposer, proposing, sponsor, vouch, vote, beans, me, nominate, support, speak for, back me]
        asks: ["Will you propose me?", "Would you speak up for me tonight?", "Will you put my name forward?"]
        label: proposing you
        if: {quest: {the_beans: active}, flag: burr_spared, not: {flag: proposer}}
        says: I should be proud to. I'll do it aloud, so that nothing can go wrong.
        do: {set: {proposer: burr}}
        follow_ups:
          - to: ["What could go wrong?", "Why aloud?", don't write it down]
            says: Nothing, aloud. I've never been known to pronounce one.
      - about: [vote, beans, supper, propose]
        asks: ["What is your part in the Supper?"]
        says: I only do the place cards. Last year I put the curate down as a Crurate.
        follow_ups:
          - to: ["Was he offended?", "What did the curate say?", did he notice]
            says: He forgave me. He did it from the pulpit, by name.
          - to: ["What will my card say?", "Have you done mine?", do I get a place card]
            says: I've done one, in case. I'd rather you came upon it when you were sitting down.
      - about: [mushrooms, maggot, farmer]
        asks: ["Did you write Maggot's advertisement?"]
        says: Poor Mr Maggot. I wrote out his advertisement for him. He read it, and went very quiet, and thanked me.
        follow_ups:
          - to: ["Why did he go quiet?", "What was wrong with it?", did you get it wrong]
            says: I think he was moved. It did mention tears. I don't remember his asking for them, but...
      - about: [town, village, city, place, much dripping, where are we, people, villagers, neighbours, townsfolk,
                who lives, history, shelves]
        asks: ["Do you keep the town's records?", "What is on these shelves?"]
        says: Much Dripping is all here, on the shelves. I find it much less alarming written down.
        follow_ups:
          - to: ["What's alarming about it?", "Why is it better written down?", are you scared of people]
            says: In person they come at one in no order at all.
      - about: [window, skylight, view]
        asks: ["What can you see from the skylight?"]
        says:
          - if: {flag: corbel_home}
            text: You can see the bridge from it. There's smoke in his chimney!
          - It's only a skylight. One can't see anything from it. Hardly any of the bridge.
        follow_ups:
          - to: ["Why do you keep looking, then?", "So you can see the bridge?", what are you watching for]
            if: {not: {flag: corbel_home}}
            says: Only whether there's any smoke. From anywhere. One likes to know about smoke.
      - about: [peg, baker, tansy, widow]
        asks: ["Do you know Mrs Barm and Mrs Tansy?"]
        says: I did a sign for Mrs Barm, and a headstone for Mrs Tansy. It's the one thing that they agree about.
        follow_ups:
          - to: ["What do they agree about?", "What was wrong with them?", were they pleased]
            says: That I'm not to do them another. They said it separately, in the same words.
      - about: [thomas, captain, gate, pass]
        asks: ["Can you write me a pass?", "Has the Captain spoken to you?"]
        says: The Captain? Has he been asking about me? No. Why would he. Passes are the Reeve, downstairs.
        follow_ups:
          - to: ["Why would he ask about you?", "Have you done something?", are you afraid of the Captain]
            if: {not: [{flag: correction_written}, {flag: corbel_home}]}
            says: No! It's only that he has a notebook, and I always feel I'm in it.
      - about: [pim, girl, snail]
        asks: ["Do you know Pim?"]
        says: She's eight, and she can spell rhododendron. I go the long way round.
        follow_ups:
          - to: ["Why do you avoid her?", "You're scared of a child?", can't you spell it]
            says: She reads things out. In the street, just as they're written.
      - about: [sleeve, pedlar]
        asks: ["Have you bought anything from the pedlar?"]
        says: He sold me something for rubbing out. It turned out to be cheese.
        follow_ups:
          - to: ["Did it work?", "What did you want to rub out?", how did you find out it was cheese]
            says: It made the place very much more noticeable. And then there were mice.
      - about: [goose]
        says: I've entered her under Weather. It seemed the nearest.
        follow_ups:
          - to: ["Why Weather?", "Why not under Birds?", how is a goose weather]
            says: She comes on suddenly, and people stay indoors.
      - about: [help, favour, errand]
        asks: ["Can I help you with anything?"]
        says:
          - if: {any: [{flag: correction_written}, {flag: corbel_home}]}
            text: You have helped. I've had a whole biscuit.
          - How kind. No. There's nothing that needs putting right. Why, has somebody said?
        follow_ups:
          - to: [Nobody's said anything., "Should somebody have?", what would they have said]
            if: {not: [{flag: correction_written}, {flag: corbel_home}]}
            says: Oh, good. Nothing. Good. I only like to keep up with what isn't being said.
      - about: [how are you, how do you do, feel, feeling]
        says:
          - if: {any: [{flag: correction_written}, {flag: corbel_home}]}
            text: Lighter. I keep having to hold on to the lectern.
          - Quite well! I often look like this.
        follow_ups:
          - to: [You look dreadful., You don't look well., do you really always look like that]
            if: {not: [{flag: correction_written}, {flag: corbel_home}]}
            says: It's the skylight. It makes everybody look as though they'd done something.
      - about: [goodbye, bye, farewell]
        says: Oh, are you going? Good. I mean, goodbye.
        follow_ups:
          - to: ["Why good?", "Do you want me gone?", you seem keen to be rid of me]
            says: Oh, no! I meant good as in... it's the first half of the word. I was getting to the rest.
    rules:
      - {on: attack, when: before, do: {set: {struck: clerk}}}
      - on: [toast, thank]
        if: {at: records_room, not: [{flag: book_allowed}, {knows: one_letter}]}
        narrate: >-
          You say that you have never seen finer handwriting. He goes as pink as his tape, and forgets to stand in
          front of the minute book.
        do: {set: {book_allowed: true}}
      - on: [tell, confront, accuse]
        if: {knows: one_letter, not: [{flag: correction_written}, {flag: corbel_home}, {at: supper}]}
        do: {event: burr_confesses}
      - on: [show, give]
        target: notice
        if: {not: [{flag: correction_written}, {flag: corbel_home}]}
        narrate: He looks at it as you might at a dog you had left on a moor.
        do: {learn: [troll_abolished, one_letter], event: burr_confesses}
      - on: give
        target: [bun]
        narrate: He eats it in tiny bites, like a man posting letters.
        do:
          - say:
              clerk: >-
                That's the first thing I've kept down since... Do read whatever you like. I think I'd almost rather
                you did.
            remove: bun
            set: {book_allowed: true}
            attitude: {clerk: 2}
