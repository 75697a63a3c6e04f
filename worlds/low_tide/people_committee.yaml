# Where two topics fit a question equally, the earlier wins. So everyone's topic on Sallow comes last, and "Sallow's
# watch" is about the watch.
#
# The three suspects. Each description shows which hand they use, what they put in their mouth and how they walk,
# and never changes. Each tells the same lie in every game. Only one word of `confronted` depends on the
# draw: the innocent suppose that Sallow brought his usual tea, and the killer knows better.
npcs:
  brandreth:
    name: Captain Brandreth
    aliases: [brandreth, captain, harbourmaster, harbour master]
    pronoun: he
    known: true
    location: office
    presence: Captain Brandreth, the harbourmaster, stands at the window with his back to you.
    description: >-
      A big ruined man who addresses a point just beside your ear. He crosses his own carpet smartly, with a steel-shod
      blackthorn tucked under his arm; at the stairhead he puts it down and leans. There is ink on his left cuff, and a
      barley sugar clicks against his teeth.
    details:
      blackthorn, stick, cane: Worn at the tip, and worn under the arm. It seems to depend on how well he knows the ground.
      barley sugar, sweet, sweets, teeth: He has a pocketful, and unwraps the next before the last is gone.
      eyes, ear: Blue, with a skin on them like cooling milk.
      hand, hands, note: Ink all down the side of the left one.
    persona: >-
      The harbourmaster, a proud old convoy captain who barks to cover his shame. He wants to be thought still fit for
      command.
    traits: [tarnished braid, a badly shaved jaw, three rows of ribbons, a quarterdeck voice,
             one button in the wrong hole]
    threshold: 10
    immediate_threshold: 10
    owners: board
    tools: [NPC_memorize, shift_attitude]
    greeting:
      - if: {vars: {accused: brandreth}}
        text: I shall be ready when the sergeant is. I should like to finish the log.
      - {if: {flag: brandreth_broken}, text: You again. Well. You know the way to the chair better than I do.}
      - if: {wearing: oilskin}
        text: That you, Sallow? No. No, of course it isn't. Take that thing off, whoever you are.
      - >-
        Brandreth, harbourmaster. If it's about Sallow, it was an accident and we are all very cut up. State your
        business.
    deflects:
      - Not a harbour matter.
      - Put it in writing.
      - I have taken ships to Murmansk on less talk than this.
    remarks:
      theft: I hear things have been going adrift since you came ashore.
      attack: Brawling. I'd have had you in irons.
      false_alarm: That bell is for fog, damn you. Men have got out of bed for that bell.
      deceit: They tell me you {deed}. We used to fly false colours, but we ran them down before we fired.
    reactions:
      - on: attack
        line: Take your hands off this uniform.
      - on: talk
        if: {flag: brandreth_broken}
        line:
          - I brought forty-one ships home once. They don't put that in.
          - Is it a clear night? It sounds like one.
      - on: talk
        line:
          - You ask a great many questions for a person with no berth.
          - Glass is falling. It's been falling since Tuesday.
    stakes:
      # Leaning on a suspect wins the proof of their lie, whoever did it. It must still be put to them.
      - id: the_log
        on: [bluff, threaten]
        if: {knows: brandreth_alibi}
        stat: nerve
        odds: {if: {knows: committee}, why: you know of his summons}
        won:
          says: >-
            Then you had better have it from me. The log is blank from six until midnight. I say no more unless I am
            confronted with it.
          reveals: log_gap
        lost:
          says: I have been dive-bombed for six days running, and it was better mannered. I was at that lectern.
        exposed:
          after: 20
          if: {here: brandreth}
          says: >-
            You had nothing. You came alongside under false colours, and I struck to you. I have let the Board know what
            you are.
          do: &board_told {deed: {kind: deceit, text: bluffed one of the Committee, weight: -1, public: true}}
      - id: old_ships
        on: [flatter, plead]
        if: {not: [{knows: password}, {visited: club}]}
        odds: {if: {any: [{profession: sapper}, {race: exile}]}, add: 1, why: you were in the war too}
        won:
          says: >-
            Hm. Civil of you. One is not often spoken to. You will be wanting the other two, at the club; tell the man
            Heligoland, and that I sent you.
          reveals: password
        lost:
          says: I know soft soap when I hear it. We used it for launching things.
    topics:
      - about: [tuesday, alibi, whereabouts, where he was, where were you, eight, night, evening]
        asks: ["Where were you on Tuesday night?", "Where were you when Sallow died?",
               "Can you account for your movements?"]
        label: Tuesday night
        says: Here, at that lectern, all evening, writing up the log. As I have every night for nineteen years.
        again:
          - {if: {flag: brandreth_broken}, text: "Lynn, and then the causeway, alone. I shall not say it a third time."}
          - I have given you my position once.
        reveals: brandreth_alibi
        confronted:
          says:
            - if: {vars: {culprit: brandreth}}
              text: >-
                Very well. I was in Lynn, at an oculist's. I shall be blind by next winter. I left him at seven and
                walked home over the causeway, counting, and met nobody. Sallow could sit in his drain with his cocoa
                until he rusted. I had had my bad news for the day.
            - >-
              Very well. I was in Lynn, at an oculist's. I shall be blind by next winter. I left him at seven and
              walked home over the causeway, counting, and met nobody. Sallow could sit in his drain with his tea
              until he rusted. I had had my bad news for the day.
          reveals: brandreth_story
          do: {set: {brandreth_broken: true}, xp: 2}
      - about: [murder, murdered, killer, murderer, who killed sallow, who killed him, who did it, killing]
        asks: ["Do you think that he was murdered?", This was no accident.]
        says:
          - if: {knows: murder}
            text: >-
              Very well, murder. I have had three nights at this window to think of another word for it. Get on and
              find your man, if it is a man.
          - Murder is a word for the mainland. Here we have the sea, and it has always been sufficient.
      - about: [wound, skull, head, blow, hole, injury]
        asks: [He was struck on the back of the head.]
        needs: wound
        says: >-
          From behind. I was told he had not a mark on him, and I was glad to be told. Square, you say? Half the
          ironwork in a harbour is square.
      - about: [blood, stain, spectacles, glasses]
        asks: [I found blood inside the wall.]
        needs: blood
        says: >-
          Inside the wall? Then he kept his appointment. He would. Were the spectacles broken? He was helpless without
          them. That is a filthy thing, to be left in the dark.
      - about: [certificate, death certificate, verdict]
        asks: ["Did you read the death certificate?", "Do you believe the verdict?"]
        says: Finch wrote it and I was shown where it said drowning. One does not ask a surgeon for his working.
      - about: [pledge, pledge card, drink, drinking, drunk, teetotal, sober]
        asks: ["Had he been drinking?", "Was Sallow a drinker?"]
        says:
          - if: {any: [{knows: teetotal}, {knows: sober}]}
            text: >-
              I know he did not drink. He toasted the Armistice in water, and told me the temperature. I heard it said
              of him, and I let it be said.
          - The doctor says he had been drinking. It is not for me to smell a man's breath.
      - about: [watch, pocket watch]
        asks: ["When did his watch stop?"]
        if: {seen: pocket_watch}
        says: Ten past eight, they tell me. If that watch said so, then something happened at ten past eight.
      - about: [gauge house, hut, burglary, ransacked]
        asks: ["Who ransacked his hut?"]
        says: >-
          Turned over, I hear. Board property, and every drawer on the deck. Whoever it was had not been taught to
          stow.
      - about: [oilskin, board oilskin, coat]
        asks: ["Who wears the Board's oilskins?", "Do you own an oilskin?"]
        says: We have issued forty. The Committee drew one each for the opening. It rained on the Minister.
      - about: [tide, low water, low tide, tide table, chart, tide gauge, mud]
        asks: ["What was the tide doing that night?"]
        says:
          - if: {knows: tide_out}
            text: >-
              Low water, was it? Then he fell later, and his watch was wrong. It would be the first time, I grant you.
          - It comes in and it goes out. We employed a man to go into it further.
      - about: [wall, sea wall, underwall]
        asks: ["Is the sea wall safe?", "What can you tell me about the new wall?"]
        label: the sea wall
        says:
          - if: {knows: wall_rotten}
            text: >-
              I signed for it as inspected. I walked the whole length and looked straight at it. It seemed very white.
          - Finest on the coast. A Minister opened it. It is closed this week for routine purposes.
      - about: [concrete, lump, lump of wall, crack, sand]
        asks: [The wall is crumbling.]
        needs: sand
        says: That came out with a finger? I had a ship once that was mostly paint. We did not put families in her.
      - about: [level book, levels, eleven inches, sinking]
        asks: ["Did he tell you that the wall was sinking?"]
        needs: sinking
        says: >-
          Eleven inches. He told me at four, and again at seven. I said I would look into it. That was a manner of
          speaking.
      - about: [cash book, ledger, cement, accounts, money, fraud]
        asks: ["What did you do with the money?", "Did you take a share?"]
        needs: cement_sold
        says: >-
          A third. I have not spent it. It is for a person to read to me, afterwards. We all took it, so you will not
          pick one of us out by that.
      - about: [committee, meeting, invitation, summons, carbon, carbon paper, gallery, sluice, letter]
        asks: ["Who is on the Committee?", "Did Sallow ask to meet you?", "Did you get a note from him?"]
        label: the Committee
        says:
          - if: {knows: carbon_read}
            text: >-
              Kept a copy, did he? Of course he did. Yes, I had it. Eight o'clock, in a drain, to be shown something.
              One does not attend on one's own clerk. Try the other two, at the club.
          - >-
            Mrs Verrall, the doctor and myself. Sallow sent us each some sort of summons. One does not attend on one's
            own clerk. You'll find the other two at the club, if you can get in.
      - about: [patience, figures, notebook, woman]
        asks: ["Who is Patience?", "Do you know anyone called Patience?", "Where did he leave his figures?"]
        says: >-
          Some woman. Finch has been through the parish register and can't find her. If you do, that book is Board
          property.
        reveals: fancy_woman
      - about: [verrall, mrs verrall, constance]
        asks: ["What do you think of Mrs Verrall?"]
        says: Has more brains than the rest of the island and has never once left them at home.
      - about: [finch, doctor]
        asks: ["Is the doctor any good?"]
        says: Good surgeon, before lunch. Some years now since he had a before lunch.
      - about: [nora, daughter, photograph]
        asks: ["Have you met his daughter?"]
        says: Brought the note round herself. Stood just there and breathed at me.
      - about: [club, password, word, lamb]
        asks: ["What is the password for the club?"]
        says: I can never remember the damned thing. I have to keep it written up somewhere.
      - about: [sniper, rifle, rifleman, gunman, marksman, gun, shot, shooting, shoot, bullet, rusk, roof, net loft,
                cartridges, hat]
        asks: ["Who is doing the shooting?", "Did you order the rifleman?"]
        says:
          - if: {flag: wall_clear}
            text: Stood down, has he? Good. I have not cared for hearing that bolt, nights. It carries.
          - if: {knows: shot_at}
            text: >-
              Fired on? In my harbour? That was a Lee-Enfield, I heard it from here. A man who can miss like that is
              under orders, and you will not find them in my log.
          - Somebody is keeping down the gulls, I understand. I gave no order that I recall.
      - about: [unsigned note, note]
        asks: ["Did you write this note?"]
        if: {seen: note}
        says: >-
          Read it to me. The light is bad. So. Twenty pounds and no signature. I have always signed things; it has
          been my whole trouble.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [Somebody has put a bomb under my car.]
        if: {any: [{knows: car_tampered}, {knows: bomb_found}]}
        says:
          - if: {flag: bomb_safe}
            text: >-
              Drew its teeth yourself? That was well done. I shall count the store in the morning, and I expect to be
              four short.
          - >-
            Your car? With the coroner to go in it, and that child hanging about? That is mining a hospital ship.
            Three of us have keys to the wreck store. Keep your thumb off that starter.
      - about: [sluice key, iron key, weapon, murder weapon, key, keys, key rack]
        asks: ["Who has keys to the sluice?", "Where is your key?"]
        says:
          - if: {seen: sluice_key}
            text: >-
              Out of the mud? That is one of ours. They are not numbered, and mine is not to hand. Nor, you will find,
              is anybody's.
          - We each hold a sluice key and a key to the wreck store. Mine are somewhere. Things are, these days.
      - about: [smoking, smoke, cigarettes, sweets, barley sugar]
        asks: ["Do you smoke?", "Do you eat sweets?"]
        says: Gave up tobacco in 'forty-six. It takes my whole sweet ration and my sister's.
      - about: [cigarette ends, butts, stubs, sweet papers, wrappers, litter, stove]
        needs: mark_habit
        says: >-
          Dropped in his hut? He would have had a fit. Half the Navy could have left those. You can hear for yourself
          what I keep in my mouth.
      - about: [stick, blackthorn, leg, limp, walk, hand, handed]
        asks: ["Which hand do you use?", "Why do you carry a stick?"]
        says: >-
          Left-handed, always was. The stick is for bad days and strange ground. Anywhere I have paced out I can do
          without it, and I have paced out most of this island.
      - about: [footprints, prints, tracks, gumboots]
        asks: ["Are those your footprints?"]
        needs: mark_walk
        says: >-
          Board gumboots; we all have them. As to the gait, I go with a stick or without, according to the ground. I
          know that is no help. It is not meant to be.
      - about: [viktor, coroner, thackray, sergeant, dunnock]
        says: Useful, in the way that a bilge pump is. One doesn't have it to dinner.
      - about: [who are you, yourself, name, job, work]
        asks: ["How long have you been harbourmaster?"]
        says: >-
          Brandreth. Harbourmaster nineteen years, less six with the convoys. Chairman of the Wall Committee, for my
          sins.
      - about: [did you kill him, kill sallow, guilty, confess]
        asks: ["Did you kill him?"]
        says: I have lost men, and written to their mothers. I will not be asked that by a civilian.
      - about: [eyes, sight, blind, going blind, oculist]
        asks: ["Is something wrong with your eyes?"]
        if: {not: {flag: brandreth_broken}}
        says: There is nothing the matter with my eyes. Who has been talking?
      - about: [eyes, sight, blind, going blind, oculist, lynn]
        asks: ["How much can you see?"]
        if: {flag: brandreth_broken}
        says: >-
          From the edges in. I have about a porthole left. If the Board hears of it I am ashore for good, so I learn
          the quays by counting.
      - about: [see, saw, seen, witness, notice, prove, vouch]
        asks: ["Did you see anything that night?", "Can anybody vouch for you?"]
        says: I saw nothing and I can produce nobody. Make what you like of it.
      - about: [log, harbour log, gap, window, office]
        asks: ["May I see the harbour log?", "Why is there a gap in the log?"]
        says:
          - if: {flag: brandreth_broken}
            text: Six hours blank. I could have made them up; it was only wind. I found I could not lie to the log.
          - >-
            The log is a Board document. If you think you have found something in it, confront me with it like an
            officer.
      - about: [tea, cocoa, flask]
        asks: ["What did he keep in his flask?"]
        says: Tea. He took that flask everywhere. Stewed, no sugar, thirty-one years.
      - about: [enemies, motive, hated, quarrel]
        asks: ["Did he have any enemies?", "Did you quarrel with him?"]
        says: He was never insubordinate. He simply went on being right at one.
      - about: [convoy, convoys, war, ships, murmansk, ribbons]
        asks: ["What did you do in the war?", "Did you ever lose a ship?"]
        says: Forty-one ships, and I brought home forty-one. It was a good while ago.
      - about: [sallow, edwin, clerk, victim, death, accident, drowning, body]
        asks: ["How well did you know Sallow?", "What sort of man was he?", "What happened to the tide clerk?"]
        label: Sallow
        says:
          - if: {knows: murder}
            text: >-
              Thirty-one years he said good morning to me, and told me what sort it would be. I have lost men to the
              enemy. I never lost one ashore.
          - >-
            Thirty-one years and never an inch out. You have no idea how wearing that is. Went off the quay in the
            dark. It can happen to anyone who can't see the edge.
    rules:
      - on: give
        target: [cigarette_ends, sweet_papers]
        narrate: He has to be told what they are. Half the Navy, he says, could have dropped those.

  verrall:
    name: Mrs Verrall
    aliases: [verrall, constance, contractor, widow]
    pronoun: she
    known: true
    location: club
    presence: Mrs Verrall, who built the wall, is pacing the carpet with a column of figures.
    description: >-
      Fifty, in grey, and made without any waste. She goes up and down in short quick steps, touching nothing. Pencil
      and cigarette change hands at every turn, and the ticks down her figures come out just as neat.
    details:
      cigarette, cigarettes: She lights each from the last, to save matches.
      pencil, hand, hands, figures, column, ticks: >-
        Small hard hands, with old lime burns on both. She could lay a course from either end.
    persona: >-
      A builder's widow who rose from the cottages to run the firm. Dry, quick and unsentimental. She wants never to
      be poor again.
    traits: [one good brooch, iron-grey waves, a level stare, vowels learned late, a very straight back]
    threshold: 15
    immediate_threshold: 10
    alertness: 10
    owners: board
    tools: [NPC_memorize, shift_attitude]
    greeting:
      - {if: {vars: {accused: verrall}}, text: I have telephoned my solicitor. He is asleep at four guineas an hour.}
      - if: {flag: verrall_broken}
        text: You've had the only thing I was keeping. What else?
      - if: {wearing: jacket}
        text: >-
          That jacket was made for a smaller liar. You're Sallow's detective. Sit down, you're frightening the
          glasses.
      - You'll be Sallow's detective. Ten shillings, I heard. I'd have gone to a pound. Ask your questions.
    deflects:
      - I don't see the use of that.
      - Is this what he was paying for?
      - Ask me something with a number in it.
    remarks:
      theft: I'm told you help yourself. I've nothing against it, but it wants doing on a proper scale.
      attack: I hear you hit people. It's a very slow way of getting anything.
      bribe: You overpaid, by the way.
      deceit: I hear you {deed}. If you must, use better materials.
      threat: You {deed}, I'm told. It gets the job started, but it never gets it finished.
    reactions:
      - if: {flag: finch_broken}
        once: true
        says: A coal shed, Aubrey. You might at least have lied up to the club's standard.
      - on: attack
        line: I've been shaken by bricklayers. Was there anything else?
      - on: talk
        if: {flag: verrall_broken}
        line:
          - I was born in the second row. You could hear the sea through the pillow.
          - Do you know what damp does to a child's chest?
          - I shouldn't believe all that. I shouldn't believe all of mine.
      - on: talk
        line:
          - You're thorough. He'd have liked that.
          - What time do you make it? I hear the road shuts at five.
          - Sit up, Aubrey. You're being investigated.
    stakes:
      - id: the_book
        on: [bluff, threaten, haggle]
        if: {knows: verrall_alibi}
        stat: nerve
        difficulty: 10
        odds:
          - {if: {knows: cement_sold}, add: 3, why: the cash book}
          - {if: {knows: sand}, add: 1, why: you have had a finger in her wall}
        won:
          says: >-
            I'll cut my loss. It's in the door book, out at seven, and you'd have got there by yourself. Now confront me
            properly, I like a thing invoiced.
          reveals: signed_out
        lost:
          says: I've had tenders like that. All on the front page and nothing in the schedule.
        exposed:
          after: 10
          if: {here: verrall}
          says: >-
            I've been back over what you said, and there was nothing behind it. Nine to one and beach sand. I shall see
            that it gets about.
          do: *board_told
    topics:
      - about: [tuesday, alibi, whereabouts, where she was, where were you, eight, night, evening]
        asks: ["Where were you on Tuesday night?", "Where were you when Sallow died?",
               "Can you account for your movements?"]
        label: Tuesday night
        says: In this room from six until midnight. I never so much as went for my coat.
        again:
          - {if: {flag: verrall_broken}, text: Across the road from my mother's. It's no better for repeating.}
          - Here. It hasn't moved since you last asked.
        reveals: verrall_alibi
        confronted:
          says:
            - if: {vars: {culprit: verrall}}
              text: >-
                I must speak to Lamb about his thoroughness. I'd taken a room for my mother, on a hill, and I went
                down to Underwall to tell her. Yes. Only mine. Edwin was waiting with his cocoa and his sums, and I
                stood four hours across the road from her door and couldn't think how to say why.
            - >-
              I must speak to Lamb about his thoroughness. I'd taken a room for my mother, on a hill, and I went down
              to Underwall to tell her. Yes. Only mine. Edwin was waiting with his tea and his sums, and I stood four
              hours across the road from her door and couldn't think how to say why.
          reveals: verrall_story
          do: {set: {verrall_broken: true}, xp: 2}
      - about: [murder, murdered, killer, murderer, who killed sallow, who killed him, who did it, killing]
        asks: ["Do you think that he was murdered?"]
        says:
          - if: {knows: murder}
            text: >-
              Then it was somebody who lost their head. You may think that lets me out. I should like to think so too.
          - >-
            If he was killed it was by somebody who lost their head. You may think that lets me out. I should like to
            think so too.
      - about: [tide, low water, low tide, tide table, chart, tide gauge, mud]
        asks: [The tide was out that night.]
        needs: tide_out
        says: >-
          Low water. Yes, I looked it up on Wednesday. I thought, somebody's going to check that, and then I thought,
          no, that was Edwin.
      - about: [wound, skull, head, blow, hole, injury]
        asks: [He was struck on the back of the head.]
        needs: wound
        says: >-
          One blow, from behind? Then he'd turned his back to explain something. He always did. I used to flick ink at
          it.
      - about: [blood, stain, spectacles, glasses]
        asks: [I found blood inside the wall.]
        needs: blood
        says: >-
          In my gallery. It won't come out, you know; that mix drinks anything. He'd had those spectacles since the
          Jubilee.
      - about: [certificate, death certificate, verdict]
        asks: ["Do you believe the death certificate?"]
        says: Aubrey's work. I wouldn't have passed it in an apprentice. I passed it in Aubrey because it suited.
      - about: [pledge, pledge card, drink, drinking, drunk, teetotal, sober]
        asks: ["Had he been drinking?"]
        says:
          - if: {any: [{knows: teetotal}, {knows: sober}]}
            text: >-
              Of course he wasn't drunk. That was a trimming, and I'd have left it off. A lie should be no bigger than
              the hole.
          - So the doctor says, and he's the authority.
      - about: [watch, pocket watch]
        asks: ["Who gave him the watch?"]
        if: {seen: pocket_watch}
        says: >-
          The girl bought him that out of eleven shillings a week. See she gets it. That isn't sentiment, it's title.
      - about: [gauge house, hut, burglary, ransacked]
        asks: ["Who ransacked his hut?"]
        says: >-
          Ten minutes' work and nothing found, I'm told. That's what comes of doing a job in a hurry. I should know.
      - about: [oilskin, board oilskin, coat]
        asks: ["Do you own an oilskin?"]
        says: I've one in the porch. So has the Captain, so has Aubrey, so has the man who does the drains.
      - about: [wall, sea wall]
        asks: ["Is the sea wall safe?", "Did you build the wall?"]
        label: the sea wall
        says:
          - if: {knows: wall_rotten}
            text: It would have done for an ordinary twenty years. I costed it on ordinary years.
          - On time and under estimate. You won't find another in England.
      - about: [concrete, lump, lump of wall, crack, sand]
        asks: [The wall is crumbling., "What is in the concrete?"]
        needs: sand
        says: >-
          Nine to one, and beach sand at that. It should be three. Don't wave it about, I know what it is. I can tell
          from here by the colour.
      - about: [level book, levels, eleven inches, sinking]
        asks: [The wall has sunk eleven inches.]
        needs: sinking
        says: Eleven? I made it nine. Then it's eleven. Did he say which tide? No, don't tell me. Yes, do.
      - about: [cash book, ledger, cement, accounts, money, fraud, bureau]
        asks: ["Why did you take the cement?", "Where did the money go?"]
        needs: cement_sold
        says: >-
          Forty men on my books and no work coming. It began as one lorry. That'll get all three of us five years, and
          it doesn't tell you who to hang.
      - about: [committee, meeting, invitation, carbon, letter, carbon paper, gallery, sluice]
        asks: ["Who is on the Committee?", "Did Sallow ask to meet you?", "Did you get a note from him?"]
        label: the Committee
        says:
          - if: {knows: carbon_read}
            text: >-
              He put that he'd told nobody else. He actually typed it. We agreed that none of us would go, and I
              remember thinking how quickly we agreed.
          - >-
            I had his note. We all did. We agreed that none of us would go, and I remember thinking how quickly we
            agreed.
      - about: [patience, figures, notebook, woman]
        asks: ["Who is Patience?"]
        says: >-
          Edwin, with a woman? He'd have had to calibrate her. But if that book turns up, Viktor has instructions, and
          they run to three figures.
      - about: [brandreth, captain, harbourmaster]
        asks: ["What do you think of the Captain?"]
        says: >-
          He'll sign anything if you put his finger on the line. He has a temper when he's frightened, and he's been
          frightened for two years.
      - about: [finch, doctor]
        asks: ["What do you think of the doctor?"]
        says: >-
          Our treasurer. He owes money to people I wouldn't let carry a hod. Don't be taken in by the wobble; he's
          strong in the wrist.
      - about: [nora, daughter, photograph]
        asks: ["Do you know his daughter?"]
        says: I offered her a place in my office once. She checked the wages and found I was underpaying the others.
      - about: [mother, underwall, cottages, room, hill]
        asks: ["Did you grow up in Underwall?"]
        says:
          - if: {flag: verrall_broken}
            text: She tells the neighbours her Connie built it. You try asking her to move. No, she didn't see me.
          - I got out of Underwall at fourteen, with a cough. I don't discuss it.
      - about: [sniper, rifle, rifleman, gunman, marksman, gun, shot, shooting, shoot, bullet, rusk, roof, net loft,
                cartridges, hat]
        asks: ["Did you hear the shooting?"]
        says:
          - if: {flag: wall_clear}
            text: Gone home, has he? Twenty pounds for three nights and a gull. Somebody's been had.
          - if: {knows: shot_at}
            text: >-
              And he missed? Then that's what was ordered. I shouldn't count on the order staying the same. People go
              up when the first offer's refused.
          - if: {knows: rifle_on_roof}
            text: >-
              A man on a roof to mind a hatch. A padlock's one and nine. Whoever did that was too frightened to cost
              it.
          - I've heard bangs. I live on the other side of the island, on purpose.
      - about: [unsigned note, note, viktor]
        asks: ["Did you write this note?", "Do you deal with Viktor?"]
        says:
          - if: {seen: note}
            text: >-
              Capitals, and it calls him the clerk. Any of us can put a note under Viktor's door. I'd have wanted a
              receipt for the twenty pounds, but then I'd know you'd think so.
          - Any of us can put a note under Viktor's door. That's what he's for.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [Somebody has put a bomb under my car.]
        if: {any: [{knows: car_tampered}, {knows: bomb_found}]}
        says:
          - if: {flag: bomb_safe}
            text: >-
              Four sticks, for a Morris Eight. One would have done. Look at how it was wired, if you've any sense;
              everybody signs their work.
          - >-
            Under your car. Is the little girl still down there? Then what are you doing here? We all have keys to the
            store. I've used gelignite, the Captain's cleared wrecks with it, and the doctor was at Anzio. It's a very
            capable committee.
      - about: [sluice key, iron key, weapon, murder weapon, key, keys]
        asks: ["Who has keys to the sluice?"]
        says:
          - if: {seen: sluice_key}
            text: >-
              I had three cast, all alike. Don't ask to see mine. We each mislaid one on Wednesday, as soon as we
              thought what it might look like.
          - We have one each for the sluice and one each for the store. It saves trusting anybody.
      - about: [smoking, smoke, cigarette, cigarettes, sweets]
        asks: ["Do you smoke?", "Do you eat sweets?"]
        says: Forty a day. I never touch sweets, they're bad for you.
      - about: [cigarette ends, butts, stubs, sweet papers, wrappers, litter, stove]
        needs: mark_habit
        says: >-
          Was there a name on any of them? Then it's a habit you've found, and we've two between the three of us.
          Mine's forty a day.
      - about: [stick, walk, hand, handed]
        asks: ["Which hand do you use?", "Do you walk with a stick?"]
        says: >-
          They tied my left hand to the chair at school, so now I have two. I've never leaned on anything in my life.
      - about: [footprints, prints, tracks, gumboots]
        asks: ["Are those your footprints?"]
        needs: mark_walk
        says: >-
          In the new patch? Three days and it's not gone off. That's the mix again. You've watched me walk since you
          came in; do your own sum.
      - about: [lamb, club, doorman, password]
        asks: ["Do you own this club?"]
        says: I bought the club to have somewhere to sit. Lamb came with it.
      - about: [door book, signed out]
        asks: [The door book says otherwise.]
        if: {any: [{knows: signed_out}, {knows: lamb_saw}]}
        says:
          - if: {flag: verrall_broken}
            text: Four hours and five minutes. I pay that man, and he couldn't even round it down.
          - Lamb writes what he sees. If you think it contradicts me, confront me. I don't pay on a hint.
      - about: [who are you, yourself, name, job, work]
        says: Constance Verrall. Verrall Cement. It was my husband's name, and I've done more with it.
      - about: [did you kill him, kill sallow, guilty, confess]
        asks: ["Did you kill him?"]
        says: No. But I'd say that at the same price either way.
      - about: [see, saw, seen, witness, notice, prove, vouch]
        asks: ["Did you see anything that night?", "Can anybody vouch for you?"]
        says: Nothing, and nobody saw me. If I'd known I should need a witness I'd have hired one.
      - about: [tea, cocoa, flask]
        asks: ["What did he keep in his flask?"]
        says: Edwin drank tea. He had the same flask at the infants', or one very like it.
      - about: [enemies, motive, hated, quarrel]
        asks: ["Did he have any enemies?"]
        says: Anybody who ever rounded up.
      - about: [husband, firm, business, men]
        asks: ["How is your business doing?", "How did you come to run the firm?"]
        says: He left me a lorry and an overdraft. There are forty men on the books now, and they all have children.
      - about: [sallow, edwin, clerk, victim, death, accident, drowning, body]
        asks: ["How well did you know Sallow?", "What sort of man was he?", "What happened to the tide clerk?"]
        label: Sallow
        says:
          - if: {knows: murder}
            text: >-
              We shared a desk at the infants', and he told Miss when I copied. He thought she'd want to know.
              Forty-five years, and he never did learn that people don't.
          - >-
            We shared a desk at the infants'. He told Miss when I copied. He wasn't spiteful, he just thought she'd
            want to know.
    rules:
      - on: give
        target: [cigarette_ends, sweet_papers]
        narrate: She asks whether you found a name on any of them, and goes back to her column.

  finch:
    name: Dr Finch
    aliases: [finch, doctor, dr, surgeon, treasurer]
    pronoun: he
    known: true
    location: club
    presence: Dr Finch is at the card table, losing to himself.
    description: >-
      Long, grey and charming, like a heron that has been let down. His left hand stays in his lap while the right
      deals, taps a cigarette and unwraps a peppermint. For the decanter he goes on a steel-tipped umbrella, as far as
      the carpet and back.
    details:
      peppermint, peppermints, sweets: For the breath. It is like putting a doily on a drain.
      umbrella, stick: It has not been opened in years. It is there for the hip.
      cigarette, ash, hand, hands, fingers: >-
        The fingers of the right are yellow to the knuckle. They shake, until they pick something up.
      decanter: He has marked the level, and keeps having to mark it again.
    persona: >-
      The island's doctor, gentle, funny and never sober, in debt at cards. He wants to be forgiven without having to
      say what for.
    traits: [a frayed bow tie, a whiff of ether, beautiful manners, pouched eyes, ash down his waistcoat]
    threshold: 15
    immediate_threshold: 10
    alertness: 6
    owners: board
    tools: [NPC_memorize, shift_attitude]
    greeting:
      - if: {vars: {accused: finch}}
        text: I'm told one is allowed cigarettes. I've been asking about the other thing.
      - {if: {flag: finch_broken}, text: My confessor. Do sit. I've nothing left but symptoms.}
      - >-
        A new face, and what a bad colour. Finch. Do you play? Three shillings a hand, and you may ask me things while
        I lose.
    deflects:
      - Not my field. Very little is.
      - I should take two aspirin and forget about it.
      - Do you know, I believe I knew that once.
    remarks:
      theft: They say you pick things up. It's a recognised condition.
      attack: I hear you've been making work for me.
      kindness: Someone tells me you were kind. Do be careful, it's how I started.
      deceit: They say you {deed}. Do join us, there's a chair.
    reactions:
      - if: {flag: verrall_broken, not: {flag: finch_broken}}
        once: true
        says: Poor Connie. I do hope you aren't going round the table.
      - on: attack
        line: Not the face, if you can help it. It's all that holds the rest up.
      - on: trade
        line:
          - You have the look of someone who stops when ahead. How ghastly.
      - on: talk
        line:
          - I brought half this island into the world. They've never reproached me.
          - Is it getting light? No. Good.
          - Do go on. It's like hearing one's own notes read out.
          - I'd offer you a drink but I seem to have had it.
    stakes:
      - id: the_baby
        on: [bluff, threaten]
        if: {knows: finch_alibi}
        stat: nerve
        difficulty: 8
        won:
          says: >-
            Oh, don't. I bruise so. It may have been Sunday's baby. It was Sunday's. You'd better confront me, I can't
            do it by myself.
          reveals: born_sunday
        lost:
          says: How frightening. I shall feel that in the morning, with everything else.
        exposed: &second_opinion
          after: 15
          if: {here: finch}
          says: >-
            You made that up, didn't you? I do it to patients. I'm afraid I've told everybody; I was so pleased to have
            noticed something.
          do: *board_told
      - id: the_certificate
        on: [bluff, threaten]
        if: {not: {knows: dry_lungs}}
        stat: nerve
        odds: {if: {any: [{knows: tide_out}, {knows: wound}, {knows: teetotal}]}, add: 3, why: the certificate is wrong}
        won:
          says: >-
            I knew somebody would come. It's about the certificate, of course. There was no sign of drowning. I looked
            quite hard, from where I was.
          reveals: dry_lungs
        lost:
          says: I'm sure you're right. I've signed it, though, and I never read things twice.
        exposed: *second_opinion
      - id: the_key
        on: [plead, promise, bribe]
        if: {located: {bureau_key: finch}}
        price: 3
        odds:
          - {if: {flag: finch_broken}, why: he has begun confessing}
          - {if: {knows: wall_rotten}, why: his patients sleep under that wall}
        won:
          says: >-
            You've a dreadful bedside manner; it quite goes home. This opens the bureau. I shall say I lost it at cards,
            and nobody will doubt me.
          do: {give: bureau_key}
        lost:
          says: I'd love to be the sort of man that worked on. Play me for something instead.
    yields:
      - to: pretence
        if: {located: {bureau_key: finch}}
        sure: true
        narrate: >-
          The doctor is beside you at once, quite sober, with two fingers on your wrist. It is the best work he has done
          in years, and while he is doing it his waistcoat pocket hangs open an inch from your other hand.
        do: {give: bureau_key}
    topics:
      - about: [tuesday, alibi, whereabouts, where he was, where were you, eight, night, evening]
        asks: ["Where were you on Tuesday night?", "Where were you when Sallow died?",
               "Can you account for your movements?"]
        label: Tuesday night
        says: At a confinement, in Underwall. The Gedge baby. Six until nearly midnight, and both of us exhausted.
        again:
          - {if: {flag: finch_broken}, text: The coal shed. I could show you the dent.}
          - The Gedge baby. Charming child. Had a head.
        reveals: finch_alibi
        confronted:
          says:
            - if: {vars: {culprit: finch}}
              text: >-
                Sunday, was it? Then I'd better say. I did set out. I thought of him down there with his little flask
                of cocoa, being fair, and I stopped for something to face it on. I woke in my own coal shed, with no
                one to vouch for me but the coal.
            - >-
              Sunday, was it? Then I'd better say. I did set out. I thought of him down there with his little flask of
              tea, being fair, and I stopped for something to face it on. I woke in my own coal shed, with no one to
              vouch for me but the coal.
          reveals: finch_story
          do: {set: {finch_broken: true}, xp: 2}
      - about: [certificate, drowning, lungs, murder, body, post mortem]
        asks: ["Did he really drown?", "Why did you falsify the certificate?", "Did you examine the body properly?"]
        label: the certificate
        if: {any: [{knows: tide_out}, {knows: wound}, {knows: blood}, {knows: teetotal}, {knows: sober}]}
        says: >-
          Ah. You've been checking. No, there was no sign of drowning, and no drink. I didn't turn him over. It was
          going to be so much better for all three of us if he had drowned, and I have always liked to give good news.
        reveals: dry_lungs
      - about: [certificate, drowning, lungs, body, post mortem, murder]
        asks: ["What was the cause of death?", "Did he really drown?", "Did you examine the body?"]
        if: {not: [{knows: tide_out}, {knows: wound}, {knows: blood}, {knows: teetotal}, {knows: sober}]}
        says: A classic drowning. He'd had a drop, poor fellow. Unless you know of something that says otherwise?
        reveals: drank
      - about: [drink, drinking, drunk, sober, teetotal, pledge, pledge card]
        asks: ["Had he been drinking?", "Was he drunk that night?"]
        if: {not: [{knows: teetotal}, {knows: sober}]}
        says: He'd had a drop, poor fellow. It's on the certificate, so it must be so.
        reveals: drank
      - about: [tide, low water, low tide, tide table, chart, tide gauge, mud]
        asks: ["How could he drown with the tide out?", There was no water by the quay that night.]
        needs: tide_out
        says: >-
          Out, was it? I thought the steps looked long. No, he hadn't drowned. I wrote deep water because it's such a
          comfortable phrase.
        reveals: dry_lungs
      - about: [wound, skull, head, blow, hole, injury]
        asks: ["How do you explain the hole in his head?", Somebody hit him from behind.]
        needs: wound
        says: >-
          Behind the ear, and square? Then he knew nothing about it, if that's any use. It is to me. No, he didn't
          drown. I didn't turn him over, because I knew there'd be another side.
        reveals: dry_lungs
      - about: [blood, stain, spectacles, glasses]
        asks: ["Why is there blood inside the wall?", "Where were his spectacles?"]
        needs: blood
        says: >-
          Scalps do bleed. I noticed he hadn't his spectacles, and that he hadn't drowned, and I went home and noticed
          a bottle.
        reveals: dry_lungs
      - about: [drink, drinking, drunk, teetotal, pledge, pledge card, sober]
        asks: ["Why did you say he was drunk?", He never touched a drop.]
        if: {any: [{knows: teetotal}, {knows: sober}]}
        says: >-
          Not a drop, and not drowned either. I put that he smelt of drink. Somebody on those steps certainly did.
        reveals: dry_lungs
      - about: [watch, pocket watch]
        asks: ["How did you fix the time of death?"]
        if: {seen: pocket_watch}
        says: I took the time of death from it. It's the only accurate thing on the certificate, and it's his.
      - about: [gauge house, hut, burglary, ransacked]
        asks: ["Who ransacked his hut?"]
        says: I went past on Wednesday. It looked like something I'd operated on.
      - about: [oilskin, board oilskin, coat]
        asks: ["Do you own an oilskin?"]
        says: >-
          We were each given one. I look like a banana in mine, but so does everybody. That's rather the beauty of
          them.
      - about: [wall, sea wall, underwall]
        asks: ["Is the sea wall safe?", "What can you tell me about the new wall?"]
        label: the sea wall
        says: >-
          I only did the sums. I go down to Underwall to listen to their chests, and I find I'm listening to the wall.
      - about: [concrete, lump, lump of wall, crack, sand]
        asks: [The wall is crumbling.]
        needs: sand
        says: >-
          Oh, put it away. I've seen bone like that, in very old ladies. They're perfectly well until they turn over
          in bed.
      - about: [level book, levels, eleven inches, sinking]
        asks: [The wall has sunk eleven inches.]
        needs: sinking
        says: Eleven inches in two years. If it were a patient I should be asking whether it had family.
      - about: [cash book, ledger, cement, accounts, money, fraud, bureau, debts]
        asks: ["Who keeps the accounts?", "May I see the books?"]
        says:
          - if: {knows: cement_sold}
            text: Mine went on that table in fourteen months. I should like to say I enjoyed it.
          - >-
            There are the accounts, and then there are the ones in the bureau. I have a key. I'd stake it, if anyone
            would play; I've staked everything else.
      - about: [committee, meeting, invitation, carbon, letter, carbon paper, gallery, sluice]
        asks: ["Who is on the Committee?", "Did Sallow ask to meet you?", "Did you get a note from him?"]
        label: the Committee
        says: Such a polite note. "Something you ought to see." I've used the phrase myself, holding an X-ray.
      - about: [patience, figures, notebook, woman]
        asks: ["Who is Patience?"]
        says: >-
          I've been through the register back to 1860. Two Prudences and a Charity. There is no Patience on this
          island, as I could have told them.
      - about: [brandreth, captain, harbourmaster]
        asks: ["Is something wrong with the Captain?"]
        says: I mustn't discuss a patient. But don't wave to him and then take offence.
      - about: [verrall, mrs verrall, constance]
        asks: ["What do you think of Mrs Verrall?"]
        says: She has a heart. I've heard it. It's very regular.
      - about: [nora, daughter, photograph]
        asks: ["Do you know his daughter?"]
        says: I put four stitches in her eyebrow when she was six. She counted them.
      - about: [sniper, rifle, rifleman, gunman, marksman, gun, shot, shooting, shoot, bullet, rusk, roof, net loft,
                cartridges, hat]
        asks: ["Did you hear the shooting?"]
        says:
          - if: {flag: wall_clear}
            text: You got him down? I'm so glad. I could hear that cough from the surgery.
          - if: {knows: shot_at}
            text: >-
              At you? Let me look. No, you've the usual number of holes. Do stay off the quay; I couldn't face another
              certificate.
          - if: {knows: rifle_on_roof}
            text: >-
              Some poor boy on the slates, in this. One of us is doing dreadful things, and we dine together and pass
              the salt.
          - I did hear a bang or two. I generally do, about this time.
      - about: [unsigned note, note, viktor]
        asks: ["Do you deal with Viktor?", "Did you write this note?"]
        says:
          - if: {seen: note}
            text: >-
              An accident, it says. Well, it's what we all hoped. I don't know where I'd have found twenty
              pounds, but then I never do know.
          - Viktor lets me have things on credit. It's the cruellest thing I know of him.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [Somebody has put a bomb under my car.]
        if: {any: [{knows: car_tampered}, {knows: bomb_found}]}
        says:
          - if: {flag: bomb_safe}
            text: And you've all your fingers. May I count? It's so seldom I get to.
          - >-
            Oh, no. Not with people in it. I did a morning of those at Anzio, and one never finds enough to be any
            use. Do walk. We all have the key to that store, you know, and I wish we hadn't.
      - about: [sluice key, iron key, weapon, murder weapon, key, keys]
        asks: ["Who has keys to the sluice?"]
        says:
          - if: {seen: sluice_key}
            text: >-
              Yes, that would do it. About two pounds, and all at one end. We were each presented with one. I dropped
              mine in the creek on Wednesday, to be safe.
          - We all have the same keys. It was thought to be democratic.
      - about: [smoking, smoke, cigarette, cigarettes, sweets, peppermints]
        asks: ["Do you smoke?", "Do you eat sweets?"]
        says: Cigarettes for the nerves and peppermints for the patients. Whichever pocket I get to first.
      - about: [cigarette ends, butts, stubs, sweet papers, wrappers, litter, stove]
        needs: mark_habit
        says: >-
          I leave a trail of both sorts, I'm afraid, like a paperchase. Whichever you found, it might be me. You'll
          want a second opinion.
      - about: [umbrella, stick, hip, limp, walk, hand, handed]
        asks: ["Why do you carry an umbrella?", "What happened to your leg?", "Which hand do you use?",
               "What's the matter with your hand?", "Can you use your left hand?"]
        says: >-
          A bit of Anzio in the hip. I can't cross a room without the brolly. The right hand's still good, oddly.
          Nobody's told it.
      - about: [footprints, prints, tracks, gumboots]
        asks: ["Are those your footprints?"]
        needs: mark_walk
        says: >-
          Gait's very diagnostic. I can't go three yards without the brolly, so look for its little full stops. Either
          they're there or I'm not.
      - about: [bandage, first aid, my injury, health, doctoring, help, arm, cheek]
        asks: ["Can you patch me up?", "I've been hurt, will you look at it?"]
        if: {health: ..9}
        says: Oh, let me. Hold still. There. I'm really rather good, it's such a waste.
        do: {health: 6}
      - about: [cards, pontoon, game, gambling]
        asks: ["What are you playing?", "Why do you play cards all evening?"]
        says: I find that if I keep playing, the evening can't get on to the next thing.
      - about: [who are you, yourself, name, job, work]
        asks: ["Are you the doctor?"]
        says: Aubrey Finch, M.B. I see them in and I see them out. In between I'm treasurer of things.
      - about: [did you kill him, kill sallow, guilty, confess]
        asks: ["Did you kill him?"]
        says: Not professionally, which makes a change. He never let me treat him.
      - about: [who killed him, who killed sallow, killer, murderer, who did it, suspect]
        asks: ["Who do you think killed him?"]
        says: One of three dear old friends, I suppose. I keep looking round the table and getting to myself.
      - about: [see, saw, seen, witness, notice, prove, vouch]
        asks: ["Did you see anything that night?"]
        says: By eight in the evening I generally see two of everything, and can swear to neither.
      - about: [tea, cocoa, flask]
        asks: ["What did he keep in his flask?"]
        says: Tea, always. I told him it would tan his insides, and he asked for the figures.
      - about: [baby, gedge, confinement, birth card]
        asks: ["Was the baby a boy or a girl?"]
        if: {not: {flag: finch_broken}}
        says: A girl, I'm nearly sure. If you think I have the day wrong you must confront me; I never take a hint.
      - about: [baby, gedge, confinement, coal, shed]
        if: {flag: finch_broken}
        says: It was a real baby, only Sunday's. And it's a real shed. I'm hardly making anything up.
      - about: [enemies, motive, hated, quarrel]
        asks: ["Did he have any enemies?", "Did you dislike him?"]
        says: He made one feel measured. It isn't a motive, or there'd be no tailors.
      - about: [anzio, war]
        asks: ["What did you do in the war?"]
        says: I was rather good there. There wasn't time to be anything else.
      - about: [sallow, edwin, clerk, victim, death, accident]
        asks: ["How well did you know Sallow?", "What sort of man was he?", "What happened to the tide clerk?"]
        label: Sallow
        says:
          - if: {knows: murder}
            text: >-
              He came once a year to tell me my scales were out. He'd have lived to ninety, you know. It's a dreadful
              thing to see a good constitution wasted.
          - Never ill. He came once a year to tell me my scales were out.
    rules:
      - on: give
        target: [cigarette_ends, sweet_papers]
        narrate: He says that he leaves all sorts of things in all sorts of places, and so does everybody.

rules:
  - on: [say, tell]
    words: [lying, liar]
    guessable: true
    if:
      at: [office, club]
      not: [{disproved: brandreth_alibi}, {disproved: verrall_alibi}, {disproved: finch_alibi}]
    refuse: Saying so is only rudeness. When you have something that proves it, CONFRONT them.
  # Only one who has made the slip can be taxed with it. It counts once the player knows what the flask held.
  - on: [confront, ask, tell]
    target: brandreth
    words: [cocoa, flask]
    guessable: true
    if: {flag: brandreth_broken, vars: {culprit: brandreth}}
    narrate: The barley sugar stops clicking.
    do:
      say:
        brandreth: Did I say cocoa? It is a figure of speech. In the Navy. Good night to you.
      set: {taxed: true}
  - on: [confront, ask, tell]
    target: verrall
    words: [cocoa, flask]
    guessable: true
    if: {flag: verrall_broken, vars: {culprit: verrall}}
    narrate: She stops pacing. You watch her go back over the sum and find the place.
    do:
      say: {verrall: "Did I say that? Tea, cocoa. It was a cold night, and I suppose I guessed."}
      set: {taxed: true}
  - on: [confront, ask, tell]
    target: finch
    words: [cocoa, flask]
    guessable: true
    if: {flag: finch_broken, vars: {culprit: finch}}
    narrate: He turns up the next card, and looks at it for a long time.
    do:
      say:
        finch: Oh dear. I do talk, don't I? I expect somebody told me. I can't think who.
      set: {taxed: true}
  - on: play
    if: {at: club, money: ..2}
    refuse: It is three shillings a hand, and the doctor has been stuck with IOUs before, mostly his own.
  - on: play
    if: {at: club, vars: {hands_played: 5+}}
    refuse: The doctor turns out his pockets for you. There is a tongue depressor.
  - on: play
    if: {at: club}
    do:
      - add: {hands_played: 1}
        check:
          stat: nerve
          difficulty: 7
          success:
            - narrate:
                - He twists on nineteen. He looks quite peaceful as it goes wrong.
                - You stick on fifteen and watch him go past you like a train.
              money: 3
            - if: {located: {bureau_key: finch}}
              say: {finch: "And this, I think I said. No, take it. I should like it to have been bad luck."}
              give: bureau_key
          failure:
            - narrate: He wins, and apologises.
              money: -3

events:
  slip_proved:
    if: {flag: taxed, knows: cocoa}
    do: {learn: slip}
