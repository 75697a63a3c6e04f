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
        follow_ups:
          - to: ["Can anybody bear that out?", was anyone with you, so you were alone]
            if: {not: {flag: brandreth_broken}}
            says: I do not keep a witness on the premises. An officer's word used to be thought sufficient.
          - to: ["All evening, on one log?", what takes so long to write, "you never once went out?"]
            if: {not: {flag: brandreth_broken}}
            says: It is a full log, and I am a slow writer. I have nothing to add to my statement.
          - to: [I'm sorry about your sight., that's a dreadful thing to be told, that must have been a hard walk home]
            if: {flag: brandreth_broken}
            says: I do not require sympathy. It was decent of you. Do not do it again.
          - to: ["Will the oculist confirm it?", that leaves you time to get back, so nobody saw you after seven]
            if: {flag: brandreth_broken}
            says: >-
              He can speak for me until seven. After that there is a mile of causeway, and it does not give evidence.
          - to: ["Why did you lie to me?", why not say so at once, what were you hiding it for]
            if: {flag: brandreth_broken}
            says: A harbourmaster who cannot see the harbour. I would sooner have been suspected, and now I have both.
          - to: ["What were you counting?", counting what, how did you find your way]
            if: {flag: brandreth_broken}
            says: Paces. There are two thousand and ninety in the causeway, and it is wet on either side of them.
      - about: [murder, murdered, killer, murderer, who killed sallow, who killed him, who did it, killing]
        asks: ["Do you think that he was murdered?", This was no accident.]
        says:
          - if: {knows: murder}
            text: >-
              Very well, murder. I have had three nights at this window to think of another word for it. Get on and
              find your man, if it is a man.
          - Murder is a word for the mainland. Here we have the sea, and it has always been sufficient.
        follow_ups:
          - to: ["You think it could be a woman?", "if it is a man?", do you mean Mrs Verrall]
            if: {knows: murder}
            says: I mean nothing. I was being exact; it is catching.
          - to: ["You've known for three nights?", so you suspected all along, why didn't you say anything]
            if: {knows: murder}
            says: I did not know. I stood in the way of knowing and hoped that it would alter course.
          - to: ["Sufficient for what?", you can't blame the sea for everything, does the sea take many]
            says: One or two a winter. We have never had to look further, and we are not equipped to.
      - about: [wound, skull, head, blow, hole, injury]
        asks: [He was struck on the back of the head.]
        needs: wound
        says: >-
          From behind. I was told he had not a mark on him, and I was glad to be told. Square, you say? Half the
          ironwork in a harbour is square.
        follow_ups:
          - to: ["Who told you he was unmarked?", told by whom, why were you glad]
            says: Finch. I was glad because I wished it to have been easy for him. And for us; I do not deny it.
          - to: ["What sort of ironwork?", name me something square, what could have done it]
            says: Spikes, shackle pins, keys, cranks. Walk along the quay and you will fall over six. I do.
      - about: [blood, stain, spectacles, glasses]
        asks: [I found blood inside the wall.]
        needs: blood
        says: >-
          Inside the wall? Then he kept his appointment. He would. Were the spectacles broken? He was helpless without
          them. That is a filthy thing, to be left in the dark.
        follow_ups:
          - to: ["What appointment?", who was he meeting, so you knew he'd be there]
            says: >-
              He had asked the Committee to attend him. All three; I will not have it thought that I was singled out.
          - to: [You sound as if you know about the dark., why does that upset you so, you feel that strongly]
            says: I have stood a great many night watches. That is all that need be said.
      - about: [certificate, death certificate, verdict]
        asks: ["Did you read the death certificate?", "Do you believe the verdict?"]
        says: Finch wrote it and I was shown where it said drowning. One does not ask a surgeon for his working.
        follow_ups:
          - to: ["Shown? Didn't you read it?", why were you only shown, you didn't read it yourself]
            says: I read what is necessary. I have a staff for the rest, or I had.
      - about: [pledge, pledge card, drink, drinking, drunk, teetotal, sober]
        asks: ["Had he been drinking?", "Was Sallow a drinker?"]
        says:
          - if: {any: [{knows: teetotal}, {knows: sober}]}
            text: >-
              I know he did not drink. He toasted the Armistice in water, and told me the temperature. I heard it said
              of him, and I let it be said.
          - The doctor says he had been drinking. It is not for me to smell a man's breath.
        follow_ups:
          - to: ["Do you believe that?", is that like him, who started that story]
            says: It is on the certificate. I did not put it there, and I did not ask to have it taken off.
          - to: ["Why did you let it be said?", you let them blacken his name, that was shabby of you]
            if: {any: [{knows: teetotal}, {knows: sober}]}
            says: It was convenient. I have disrated men for less.
      - about: [watch, pocket watch]
        asks: ["When did his watch stop?"]
        if: {seen: pocket_watch}
        says: Ten past eight, they tell me. If that watch said so, then something happened at ten past eight.
        follow_ups:
          - to: ["What happened, then?", what do you think happened, "something other than a fall?"]
            says: The watch stopped. I go no further than the instrument.
      - about: [gauge house, hut, burglary, ransacked]
        asks: ["Who ransacked his hut?"]
        says: >-
          Turned over, I hear. Board property, and every drawer on the deck. Whoever it was had not been taught to
          stow.
        follow_ups:
          - to: ["So it wasn't a sailor?", does that rule you out, "you'd have been tidier?"]
            says: I should like to think so. But I have seen a commodore look for his teeth, and it was much the same.
          - to: ["What were they looking for?", what did he keep there, was anything missing]
            says: Figures. He had nothing else. It would be like burgling a sum.
      - about: [oilskin, board oilskin, coat]
        asks: ["Who wears the Board's oilskins?", "Do you own an oilskin?"]
        says: We have issued forty. The Committee drew one each for the opening. It rained on the Minister.
        follow_ups:
          - to: ["Where's yours?", may I see your oilskin, did you wear it on Tuesday]
            says: >-
              On a peg, like the other thirty-nine. They are not marked, and I could not swear that it is the one I
              drew.
          - to: ["Which Minister?", what did the Minister say, what was the opening like]
            says: Works, or it may have been Fuel. He called it a bulwark, and asked for the lavatory.
      - about: [tide, low water, low tide, tide table, chart, tide gauge, mud]
        asks: ["What was the tide doing that night?"]
        says:
          - if: {knows: tide_out}
            text: >-
              Low water, was it? Then he fell later, and his watch was wrong. It would be the first time, I grant you.
          - It comes in and it goes out. We employed a man to go into it further.
        follow_ups:
          - to: ["You're the harbourmaster, you must know.", you of all people knew the tide,
                 how could you not know that]
            says: >-
              I know what I am told by the tide clerk. On Wednesday there was nobody to tell me, and I did not
              enquire.
          - to: [His watch was never wrong., you don't believe that, that's a feeble explanation]
            if: {knows: tide_out}
            says: No. It is what I have, however, and I am making it do.
      - about: [wall, sea wall, underwall]
        asks: ["Is the sea wall safe?", "What can you tell me about the new wall?"]
        label: the sea wall
        says:
          - if: {knows: wall_rotten}
            text: >-
              I signed for it as inspected. I walked the whole length and looked straight at it. It seemed very white.
          - Finest on the coast. A Minister opened it. It is closed this week for routine purposes.
        follow_ups:
          - to: ["What routine purposes?", why this week, when will it reopen]
            if: {not: {knows: wall_rotten}}
            says: Routine ones. If they could be described they would not be routine.
          - to: ["You call that an inspection?", how could you miss it, you signed without checking]
            if: {knows: wall_rotten}
            says: I call it what I signed. You may call it what you like; I expect that I have been there before you.
      - about: [concrete, lump, lump of wall, crack, sand]
        asks: [The wall is crumbling.]
        needs: sand
        says: That came out with a finger? I had a ship once that was mostly paint. We did not put families in her.
        follow_ups:
          - to: ["What happened to that ship?", did she sink, which ship was that]
            says: >-
              She was sold to Greeks, and I am told is still afloat. One cannot count on that sort of luck with a
              wall.
          - to: ["What will you do about it?", those families must be moved, will you warn them]
            says: It wants an order from somebody whose signature is still worth having. Try the coroner.
      - about: [level book, levels, eleven inches, sinking]
        asks: ["Did he tell you that the wall was sinking?"]
        needs: sinking
        says: >-
          Eleven inches. He told me at four, and again at seven. I said I would look into it. That was a manner of
          speaking.
        follow_ups:
          - to: ["Why didn't you act?", and you did nothing, you were warned twice]
            says: To act I should have had to say why. I put it off a day at a time, like a letter to a widow.
      - about: [cash book, ledger, cement, accounts, money, fraud]
        asks: ["What did you do with the money?", "Did you take a share?"]
        needs: cement_sold
        says: >-
          A third. I have not spent it. It is for a person to read to me, afterwards. We all took it, so you will not
          pick one of us out by that.
        follow_ups:
          - to: ["Read to you?", why would you need a reader, after what]
            if: {not: {flag: brandreth_broken}}
            says: After I retire. I am fond of being read to. Pass on.
          - to: ["Will you give it back?", where's the money now, was it worth it]
            says: It is in a tin trunk, and the Crown may have it. I have never liked being in the room with it.
          - to: ["Whose idea was it?", who suggested it first, were you talked into it]
            says: It was not proposed. It was more that nobody left the room.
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
        follow_ups:
          - to: ["What did he want to show you?", what did the note say, weren't you curious]
            says: It said, something I ought to see. I have been sent that signal before, and it was never good news.
          - to: ["Did either of the others go?", did you discuss it with them, do you think one of them went]
            says: We agreed that nobody should. I cannot answer for other ships.
          - to: ["Have you still got his note?", may I see it, what did you do with it]
            says: It went in the stove. That is not concealment, it is filing.
      - about: [patience, figures, notebook, woman]
        asks: ["Who is Patience?", "Do you know anyone called Patience?", "Where did he leave his figures?"]
        says: >-
          Some woman. Finch has been through the parish register and can't find her. If you do, that book is Board
          property.
        reveals: fancy_woman
        follow_ups:
          - to: ["Why do you want the book so badly?", what's in that book, why is it Board property]
            says: It was written in the Board's time with the Board's ink. What is in it is beside the point.
          - to: ["Sallow had a woman?", do you really believe that, he doesn't sound the type]
            says: It is always the quiet ones. I had a purser with three, and he collected stamps.
      - about: [verrall, mrs verrall, constance]
        asks: ["What do you think of Mrs Verrall?"]
        says: Has more brains than the rest of the island and has never once left them at home.
        follow_ups:
          - to: ["Do you trust her?", are you afraid of her, is she capable of murder]
            says: I would trust her to get a ship in on time. I would not ask what she had put over the side.
      - about: [finch, doctor]
        asks: ["Is the doctor any good?"]
        says: Good surgeon, before lunch. Some years now since he had a before lunch.
        follow_ups:
          - to: ["Why do you keep him on?", "and he's your treasurer?", so his certificate's worthless]
            says: He is the only one we have. One does not put the compass overboard because it swims in spirit.
      - about: [nora, daughter, photograph]
        asks: ["Have you met his daughter?"]
        says: Brought the note round herself. Stood just there and breathed at me.
        follow_ups:
          - to: ["Did she say anything?", was she angry, what did she look like]
            says: >-
              She said that there was no need for a reply, only attendance. She has his voice. I did not notice her
              face.
      - about: [club, password, word, lamb]
        asks: ["What is the password for the club?"]
        says: I can never remember the damned thing. I have to keep it written up somewhere.
        follow_ups:
          - to: ["Written up where?", is it in this room, where do you keep it]
            says: If I knew that I should not need to write it up. Somewhere large.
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
        follow_ups:
          - to: ["You don't recall?", somebody gave the order, "whose orders, then"]
            says: Somebody's. There are three of us who can give one, and we have given up asking each other.
          - to: ["Aren't you going to stop it?", "a rifle, in your harbour?", people could be killed]
            if: {not: {flag: wall_clear}}
            says: I cannot countermand an order that nobody admits to. It is the beauty of the arrangement.
      - about: [unsigned note, note]
        asks: ["Did you write this note?"]
        if: {seen: note}
        says: >-
          Read it to me. The light is bad. So. Twenty pounds and no signature. I have always signed things; it has
          been my whole trouble.
        follow_ups:
          - to: ["Why did I have to read it to you?", the light seems fine to me, can't you read it yourself]
            if: {not: {flag: brandreth_broken}}
            says: It is a poor bulb. I have spoken to the Board about it.
          - to: ["What have you signed?", what trouble, what do you regret signing]
            says: Whatever was put in front of me. It is how one gets to be chairman.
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
        follow_ups:
          - to: ["Which three?", who has keys to the store, who could get at the explosives]
            says: Mrs Verrall, the doctor and myself. I see how that sounds.
          - to: ["Do you know how to make a bomb?", have you handled gelignite, could you have wired it]
            says: >-
              I have cleared wrecks. Anybody on this coast over forty can blow something up; it is our one
              accomplishment.
      - about: [sluice key, iron key, weapon, murder weapon, key, keys, key rack]
        asks: ["Who has keys to the sluice?", "Where is your key?"]
        says:
          - if: {seen: sluice_key}
            text: >-
              Out of the mud? That is one of ours. They are not numbered, and mine is not to hand. Nor, you will find,
              is anybody's.
          - We each hold a sluice key and a key to the wreck store. Mine are somewhere. Things are, these days.
        follow_ups:
          - to: ["You've lost your key?", that's convenient, when did you last have it]
            says: It is not lost. It is not to hand. In the Service there is a difference of about a month's pay.
          - to: ["What's in the wreck store?", what's the sluice for, what do they open]
            says: >-
              The sluice lets the drains out, and the store holds what we clear wrecks with. Neither is open to
              visitors.
      - about: [smoking, smoke, cigarettes, sweets, barley sugar]
        asks: ["Do you smoke?", "Do you eat sweets?"]
        says: Gave up tobacco in 'forty-six. It takes my whole sweet ration and my sister's.
        follow_ups:
          - to: ["Doesn't your sister mind?", poor woman, "you take her ration too?"]
            says: She says that it is cheap at the price. She remembers the first fortnight.
          - to: ["Could I have one?", spare me a barley sugar, may I see the wrapper]
            says: They are counted. It is plain cellophane, if that is what you are fishing for.
          - to: ["Never tempted?", not even one cigarette, why did you give up]
            says: Hourly. I said that I would stop, in front of a signalman, and there it is.
      - about: [cigarette ends, butts, stubs, sweet papers, wrappers, litter, stove]
        needs: mark_habit
        says: >-
          Dropped in his hut? He would have had a fit. Half the Navy could have left those. You can hear for yourself
          what I keep in my mouth.
        follow_ups:
          - to: ["Were you in his hut?", when were you last in the gauge house, did you drop them]
            says: I inspect all the Board's premises, in principle. You will get no more from me by pointing at litter.
      - about: [stick, blackthorn, leg, limp, walk, hand, handed]
        asks: ["Which hand do you use?", "Why do you carry a stick?"]
        says: >-
          Left-handed, always was. The stick is for bad days and strange ground. Anywhere I have paced out I can do
          without it, and I have paced out most of this island.
        follow_ups:
          - to: ["Why do you pace things out?", "paced out?", why count your steps]
            if: {not: {flag: brandreth_broken}}
            says: A navigator likes to know his distances. It is a hobby.
          - to: ["Did you have it with you on Tuesday?", was Tuesday a bad day, do you need it inside the wall]
            says: I generally have it by me. Whether it was up or down on a given evening I do not log.
      - about: [footprints, prints, tracks, gumboots]
        asks: ["Are those your footprints?"]
        needs: mark_walk
        says: >-
          Board gumboots; we all have them. As to the gait, I go with a stick or without, according to the ground. I
          know that is no help. It is not meant to be.
        follow_ups:
          - to: [You're being obstructive., why won't you help, that's very convenient]
            says: I am not obliged to lay your guns for you. I have told you how I walk.
      - about: [viktor, coroner, thackray, sergeant, dunnock]
        says: Useful, in the way that a bilge pump is. One doesn't have it to dinner.
        follow_ups:
          - to: [That's rather snobbish., you don't think much of them, who do you have to dinner]
            says: Nobody dines with me. It saves drawing distinctions.
      - about: [who are you, yourself, name, job, work]
        asks: ["How long have you been harbourmaster?"]
        says: >-
          Brandreth. Harbourmaster nineteen years, less six with the convoys. Chairman of the Wall Committee, for my
          sins.
        follow_ups:
          - to: ["What sins?", which sins are those, have you many]
            says: It is an expression. I had not expected to be asked for the manifest.
      - about: [did you kill him, kill sallow, guilty, confess]
        asks: ["Did you kill him?"]
        says: I have lost men, and written to their mothers. I will not be asked that by a civilian.
        follow_ups:
          - to: [That isn't a no., just answer the question, "yes or no, Captain"]
            says: No, then. You will get the same from all three of us, so I do not see that you are any further on.
          - to: ["What did you write to them?", how many letters, that must have been hard]
            says: That it was instantaneous and he was popular. I had it down to eleven lines.
      - about: [eyes, sight, blind, going blind, oculist]
        asks: ["Is something wrong with your eyes?"]
        if: {not: {flag: brandreth_broken}}
        says: There is nothing the matter with my eyes. Who has been talking?
        follow_ups:
          - to: ["Nobody, I just noticed.", you're not looking at me, I worked it out myself]
            if: {not: {flag: brandreth_broken}}
            says: Then you may un-notice it. I look where I choose.
      - about: [eyes, sight, blind, going blind, oculist, lynn]
        asks: ["How much can you see?"]
        if: {flag: brandreth_broken}
        says: >-
          From the edges in. I have about a porthole left. If the Board hears of it I am ashore for good, so I learn
          the quays by counting.
        follow_ups:
          - to: ["Can nothing be done?", is there no cure, what did the oculist say]
            says: He said that I should take up something with my hands. Two guineas.
          - to: ["Who else knows?", does your sister know, does the doctor know]
            says: Finch, who has been decent. My sister has moved the furniture back against the walls and said nothing.
          - to: [Your secret's safe with me., I won't tell the Board, I needn't mention it]
            says: You will do what you must. But I am obliged to you for the thought.
      - about: [see, saw, seen, witness, notice, prove, vouch]
        asks: ["Did you see anything that night?", "Can anybody vouch for you?"]
        says: I saw nothing and I can produce nobody. Make what you like of it.
        follow_ups:
          - to: [That looks bad for you., then you've no alibi, you see how that sounds]
            says: I am aware of how it looks. I have been in worse positions, though generally with more company.
      - about: [log, harbour log, gap, window, office]
        asks: ["May I see the harbour log?", "Why is there a gap in the log?"]
        says:
          - if: {flag: brandreth_broken}
            text: Six hours blank. I could have made them up; it was only wind. I found I could not lie to the log.
          - >-
            The log is a Board document. If you think you have found something in it, confront me with it like an
            officer.
        follow_ups:
          - to: ["Why couldn't you make it up?", why not just fill it in, "you lied to me but not to a book?"]
            if: {flag: brandreth_broken}
            says: You are a passing stranger. Somebody may need that wind in fifty years.
          - to: ["May I read it, then?", is it secret, I'd like a look at Tuesday's page]
            if: {not: {flag: brandreth_broken}}
            says: It lies open, as the regulations require. I cannot prevent you from having eyes.
      - about: [tea, cocoa, flask]
        asks: ["What did he keep in his flask?"]
        says: Tea. He took that flask everywhere. Stewed, no sugar, thirty-one years.
        follow_ups:
          - to: ["Did you ever share it?", did he offer it round, what was it like]
            says: Once, in a gale. It was like being told off from the inside.
      - about: [enemies, motive, hated, quarrel]
        asks: ["Did he have any enemies?", "Did you quarrel with him?"]
        says: He was never insubordinate. He simply went on being right at one.
        follow_ups:
          - to: [That must have been maddening., did you ever lose your temper with him, did you shout at him]
            says: Frequently. He would wait until I had finished and then give the figure again.
      - about: [convoy, convoys, war, ships, murmansk, ribbons]
        asks: ["What did you do in the war?", "Did you ever lose a ship?"]
        says: Forty-one ships, and I brought home forty-one. It was a good while ago.
        follow_ups:
          - to: [That's something to be proud of., "not one lost?", how did you manage it]
            says: I kept them closed up and I did not sleep. The rest was fog, for which I was decorated.
          - to: ["What's changed since?", why do you say a good while ago, "you're not that man now?"]
            says: One knew which side the enemy was. It is a great simplification.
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
        follow_ups:
          - to: ["Why was it wearing?", didn't you like him, what was he like to work with]
            says: Imagine sharing a cabin with a plumb line. I would give a good deal to be irritated by him tomorrow.
          - to: [He knew that quay too well to fall., he could see perfectly well, "who can't see the edge?"]
            if: {not: {knows: murder}}
            says: It is a dark quay and there is no rail. I spoke generally.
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
          - You needn't look at me like that. I was born in Underwall. You could hear the sea through the pillow.
          - You'll have me down as hard. Do you know what damp does to a child's chest?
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
        follow_ups:
          - to: ["Who saw you here?", can anyone confirm that, was the doctor with you]
            if: {not: {flag: verrall_broken}}
            says: I don't take a register. It's my club, and I don't expect to be stared at in it.
          - to: ["What were you doing for six hours?", "all evening, in one room?", you never stepped out at all]
            if: {not: {flag: verrall_broken}}
            says: There's always adding-up. I've given you my figure, and you can check it like anybody's.
          - to: ["Only your mother?", what about everybody else down there, you'd save her and leave the rest]
            if: {flag: verrall_broken}
            says: Yes. I've said it once, so that you needn't. It's what I was standing there looking at.
          - to: ["Four hours, in that cold?", "nobody saw you in all that time?", that's hard to believe]
            if: {flag: verrall_broken}
            says: It's a poor story. If I were making one up I'd have put a witness in it and sat down.
          - to: ["Why didn't you knock?", what stopped you going in, why couldn't you tell her]
            if: {flag: verrall_broken}
            says: She'd have asked what was wrong with where she is.
      - about: [murder, murdered, killer, murderer, who killed sallow, who killed him, who did it, killing]
        asks: ["Do you think that he was murdered?"]
        says:
          - if: {knows: murder}
            text: >-
              Then it was somebody who lost their head. You may think that lets me out. I should like to think so too.
          - >-
            If he was killed it was by somebody who lost their head. You may think that lets me out. I should like to
            think so too.
        follow_ups:
          - to: ["Do you ever lose your head?", does it let you out, why only like to think so]
            says: I've not yet. But nobody has, till they do; it's like subsidence.
          - to: ["Who would lose theirs?", which of the others panics, who do you mean]
            says: Either, on the right evening. I'd not give a reference for anyone this week.
      - about: [tide, low water, low tide, tide table, chart, tide gauge, mud]
        asks: [The tide was out that night.]
        needs: tide_out
        says: >-
          Low water. Yes, I looked it up on Wednesday. I thought, somebody's going to check that, and then I thought,
          no, that was Edwin.
        follow_ups:
          - to: ["And you said nothing?", so you knew on Wednesday, why didn't you tell the coroner]
            says: Nobody asked me for it. I don't deliver what's not been ordered.
      - about: [wound, skull, head, blow, hole, injury]
        asks: [He was struck on the back of the head.]
        needs: wound
        says: >-
          One blow, from behind? Then he'd turned his back to explain something. He always did. I used to flick ink at
          it.
        follow_ups:
          - to: [You sound fond of him., do you miss him, were you friends as children]
            says: I was used to him. At my age that's the dearer article.
          - to: ["How do you know it was one blow?", I never said how many, who told you he'd turned his back]
            says: I'm estimating. He was a small man, and it wouldn't take two.
      - about: [blood, stain, spectacles, glasses]
        asks: [I found blood inside the wall.]
        needs: blood
        says: >-
          In my gallery. It won't come out, you know; that mix drinks anything. He'd had those spectacles since the
          Jubilee.
        follow_ups:
          - to: ["Your gallery?", when were you last down there, "you know the place well, then"]
            says: I built it. I know it as you'd know a bad tooth, without going to look.
          - to: ["What's wrong with the mix?", why does it drink, "what do you mean, that mix"]
            says: It's thirsty. Put your thumb on it and draw your own conclusions; I'm not doing your job as well.
      - about: [certificate, death certificate, verdict]
        asks: ["Do you believe the death certificate?"]
        says: Aubrey's work. I wouldn't have passed it in an apprentice. I passed it in Aubrey because it suited.
        follow_ups:
          - to: ["Why did it suit you?", suited whom, so you knew it was false]
            says: An accident has no questions in it. I didn't know it was wrong, I only knew it was cheap.
      - about: [pledge, pledge card, drink, drinking, drunk, teetotal, sober]
        asks: ["Had he been drinking?"]
        says:
          - if: {any: [{knows: teetotal}, {knows: sober}]}
            text: >-
              Of course he wasn't drunk. That was a trimming, and I'd have left it off. A lie should be no bigger than
              the hole.
          - So the doctor says, and he's the authority.
        follow_ups:
          - to: ["Whose trimming was it?", who added the drink, so what was the hole]
            if: {any: [{knows: teetotal}, {knows: sober}]}
            says: Aubrey's, I should think. He writes what he knows.
          - to: ["An authority on drink?", do you believe him, "that's a joke, I take it"]
            says: I don't make jokes, I make remarks. He's put in the hours.
      - about: [watch, pocket watch]
        asks: ["Who gave him the watch?"]
        if: {seen: pocket_watch}
        says: >-
          The girl bought him that out of eleven shillings a week. See she gets it. That isn't sentiment, it's title.
        follow_ups:
          - to: [That's kind of you., you do have a heart, why do you care who gets it]
            says: It's not kindness. I can't bear to see a thing on the wrong shelf.
      - about: [gauge house, hut, burglary, ransacked]
        asks: ["Who ransacked his hut?"]
        says: >-
          Ten minutes' work and nothing found, I'm told. That's what comes of doing a job in a hurry. I should know.
        follow_ups:
          - to: ["Who told you nothing was found?", how do you know it took ten minutes, you seem well informed]
            says: >-
              If it had been found, people would have stopped asking for it. The rest I had from the woman who does my
              floors.
          - to: ["What did you do in a hurry?", why should you know, which job was that]
            says: Every builder's got one. It's generally the one with her name on.
      - about: [oilskin, board oilskin, coat]
        asks: ["Do you own an oilskin?"]
        says: I've one in the porch. So has the Captain, so has Aubrey, so has the man who does the drains.
        follow_ups:
          - to: ["Is yours wet?", when did you last wear it, may I see it]
            says: Everything in a porch on Ansey is wet. You're welcome to go and wring it.
      - about: [wall, sea wall]
        asks: ["Is the sea wall safe?", "Did you build the wall?"]
        label: the sea wall
        says:
          - if: {knows: wall_rotten}
            text: It would have done for an ordinary twenty years. I costed it on ordinary years.
          - On time and under estimate. You won't find another in England.
        follow_ups:
          - to: ["How did you get it under estimate?", where did you save the money, did you cut corners]
            if: {not: {knows: wall_rotten}}
            says: Good buying. It's all a builder ever says, so you needn't write it down.
          - to: ["What about a bad year?", and if it isn't an ordinary year, you gambled with their lives]
            if: {knows: wall_rotten}
            says: Then I was out in my costing. I've had that thought, generally about four in the morning.
      - about: [concrete, lump, lump of wall, crack, sand]
        asks: [The wall is crumbling., "What is in the concrete?"]
        needs: sand
        says: >-
          Nine to one, and beach sand at that. It should be three. Don't wave it about, I know what it is. I can tell
          from here by the colour.
        follow_ups:
          - to: ["What does nine to one mean?", three what, explain that to me]
            says: Shovels of sand to shovels of cement. At three it's a wall. At nine it's a beach stood on end.
          - to: ["Can it be mended?", could you put it right, what would it cost to fix]
            says: Take it down and start again. Two summers, and it hasn't got two winters.
      - about: [level book, levels, eleven inches, sinking]
        asks: [The wall has sunk eleven inches.]
        needs: sinking
        says: Eleven? I made it nine. Then it's eleven. Did he say which tide? No, don't tell me. Yes, do.
        follow_ups:
          - to: ["You measured it too?", so you knew it was sinking, how long have you known]
            says: Since the spring. I went along it with a string, at night, like a burglar.
          - to: [The next big one., it goes this winter, it won't see out January]
            says: Yes. I thought it might be. I'd been hoping he'd carry a one.
      - about: [cash book, ledger, cement, accounts, money, fraud, bureau]
        asks: ["Why did you take the cement?", "Where did the money go?"]
        needs: cement_sold
        says: >-
          Forty men on my books and no work coming. It began as one lorry. That'll get all three of us five years, and
          it doesn't tell you who to hang.
        follow_ups:
          - to: ["How many lorries in the end?", how did one become so many, why didn't you stop]
            says: Nothing fell down. That's the trouble with the first one, it's such an encouragement.
          - to: ["Did the men know?", were your workers in on it, didn't the labourers notice]
            says: They mixed what they were told, and looked at me. Some of them live there.
          - to: [That's a motive for murder., he was going to expose you, five years is worth killing for]
            says: It's three motives, all the same size. I told you it doesn't help.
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
        follow_ups:
          - to: ["You think one of you went anyway?", "what do you mean, how quickly", who agreed first]
            says: It came out together, like a response in church. I've never known us agree on a sandwich.
          - to: ["Why not just go and listen?", why did you all refuse, what were you afraid he'd show you]
            says: If you've been shown a thing you can't say you haven't seen it. It's the first rule of contracting.
      - about: [patience, figures, notebook, woman]
        asks: ["Who is Patience?"]
        says: >-
          Edwin, with a woman? He'd have had to calibrate her. But if that book turns up, Viktor has instructions, and
          they run to three figures.
        follow_ups:
          - to: ["Why is it worth so much?", what's in the book, that's a lot for a notebook]
            says: It's worth what it'd cost me. That's all any price is.
          - to: ["Are you trying to buy me?", is that an offer, what if I found it]
            says: I'm mentioning the state of the market. What you do about it is between you and your coat.
      - about: [brandreth, captain, harbourmaster]
        asks: ["What do you think of the Captain?"]
        says: >-
          He'll sign anything if you put his finger on the line. He has a temper when he's frightened, and he's been
          frightened for two years.
        follow_ups:
          - to: ["Frightened of what?", what happened two years ago, why is he scared]
            says: Ask him. I only know it from the outside, where the shouting is.
          - to: ["Have you seen him violent?", how bad is the temper, could he kill a man]
            says: I've seen him break a chair that was in his way. He apologised to it afterwards.
          - to: ["Why do you have to put his finger on the line?", can't he find it himself,
                 doesn't he read what he signs]
            says: He's above reading. It's been a great convenience, and I've not looked into it.
      - about: [finch, doctor]
        asks: ["What do you think of the doctor?"]
        says: >-
          Our treasurer. He owes money to people I wouldn't let carry a hod. Don't be taken in by the wobble; he's
          strong in the wrist.
        follow_ups:
          - to: ["Are you saying he did it?", "strong enough to kill?", why tell me that]
            says: I'm giving you the specification. I did the same for the Captain, and they'll do it for me.
          - to: ["Who does he owe?", how much does he owe, what sort of people]
            says: Men in Lynn with small moustaches. They've started coming over on the bus.
      - about: [nora, daughter, photograph]
        asks: ["Do you know his daughter?"]
        says: I offered her a place in my office once. She checked the wages and found I was underpaying the others.
        follow_ups:
          - to: ["Were you underpaying them?", what did you do about it, did you put it right]
            says: By fourpence. I made it up and withdrew the offer.
      - about: [mother, underwall, cottages, room, hill]
        asks: ["Did you grow up in Underwall?"]
        says:
          - if: {flag: verrall_broken}
            text: She tells the neighbours her Connie built it. You try asking her to move. No, she didn't see me.
          - I got out of Underwall at fourteen, with a cough. I don't discuss it.
        follow_ups:
          - to: ["Why won't you discuss it?", was it so bad there, what was it like growing up there]
            if: {not: {flag: verrall_broken}}
            says: Six in a bed, and the wall side was a punishment. There, I've discussed it.
          - to: [She's proud of you., you'll have to tell her some time, will you try again]
            if: {flag: verrall_broken}
            says: I know she is. I could have managed it if she'd been ashamed of me, like other people's.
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
        follow_ups:
          - to: ["Didn't you wonder what the bangs were?", "that's all you have to say?", why on purpose]
            says: I paid a good deal to live where I needn't wonder about noises.
          - to: ["Did you order it?", was it you who hired him, who's paying for it]
            if: {knows: rifle_on_roof}
            says: You'd get a no from whichever of us had, so I shan't waste one. Look at who gets value for money.
      - about: [unsigned note, note, viktor]
        asks: ["Did you write this note?", "Do you deal with Viktor?"]
        says:
          - if: {seen: note}
            text: >-
              Capitals, and it calls him the clerk. Any of us can put a note under Viktor's door. I'd have wanted a
              receipt for the twenty pounds, but then I'd know you'd think so.
          - Any of us can put a note under Viktor's door. That's what he's for.
        follow_ups:
          - to: ["Have you ever put one there?", what do you use him for, what has he done for you]
            says: Lorries, nylons, and a part for the mixer. He's dear, but he doesn't remember things.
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
        follow_ups:
          - to: ["Are you threatening me?", so any of you could have, you know a lot about explosives]
            says: I'm telling you that it doesn't narrow it. I'd want to know, in your place.
      - about: [sluice key, iron key, weapon, murder weapon, key, keys]
        asks: ["Who has keys to the sluice?"]
        says:
          - if: {seen: sluice_key}
            text: >-
              I had three cast, all alike. Don't ask to see mine. We each mislaid one on Wednesday, as soon as we
              thought what it might look like.
          - We have one each for the sluice and one each for the store. It saves trusting anybody.
        follow_ups:
          - to: ["Where's yours now?", show me your key, can you produce it]
            says: Not tonight, and nor can the others. You may make what you like of that, divided by three.
          - to: ["Don't you trust them?", why not trust each other, that's a sad way to run things]
            says: I trust them to be what they are. It's the only sort that's ever paid me.
      - about: [smoking, smoke, cigarette, cigarettes, sweets]
        asks: ["Do you smoke?", "Do you eat sweets?"]
        says: Forty a day. I never touch sweets, they're bad for you.
        follow_ups:
          - to: ["And forty a day isn't?", that's a lot of cigarettes, you'll ruin your lungs]
            says: I had my lungs ruined for nothing, as a child. This way I get something for it.
          - to: ["What brand?", where do you buy them, may I see the packet]
            says: Whatever Viktor has. I smoke them down past the name.
      - about: [cigarette ends, butts, stubs, sweet papers, wrappers, litter, stove]
        needs: mark_habit
        says: >-
          Was there a name on any of them? Then it's a habit you've found, and we've two between the three of us.
          Mine's forty a day.
        follow_ups:
          - to: ["Which two habits?", who has which, what do the others do]
            says: >-
              I smoke, the Captain sucks sweets, and Aubrey's never been able to choose between two things in his
              life.
      - about: [stick, walk, hand, handed]
        asks: ["Which hand do you use?", "Do you walk with a stick?"]
        says: >-
          They tied my left hand to the chair at school, so now I have two. I've never leaned on anything in my life.
        follow_ups:
          - to: ["So you're really left-handed?", which do you prefer, which would you hit with]
            says: Whichever's nearer. It's a great saving on a scaffold.
          - to: [That was cruel of them., "they tied you to a chair?", did it hurt]
            says: It was the only thing that school gave me that I've used.
      - about: [footprints, prints, tracks, gumboots]
        asks: ["Are those your footprints?"]
        needs: mark_walk
        says: >-
          In the new patch? Three days and it's not gone off. That's the mix again. You've watched me walk since you
          came in; do your own sum.
        follow_ups:
          - to: ["Why hasn't it set?", what patch, who laid the patch]
            says: We patched the landing, for the look of it. It wants cement to set, and it's had mostly encouragement.
      - about: [lamb, club, doorman, password]
        asks: ["Do you own this club?"]
        says: I bought the club to have somewhere to sit. Lamb came with it.
        follow_ups:
          - to: ["Why not give him a chair?", you keep that man standing all night, his feet are killing him]
            says: A doorman sitting down is only a man in a lane. I'd be paying for nothing.
          - to: [But you never sit., you haven't sat down once, "somewhere to sit?"]
            says: I like to know that I could.
      - about: [door book, signed out]
        asks: [The door book says otherwise.]
        if: {any: [{knows: signed_out}, {knows: lamb_saw}]}
        says:
          - if: {flag: verrall_broken}
            text: Four hours and five minutes. I pay that man, and he couldn't even round it down.
          - Lamb writes what he sees. If you think it contradicts me, confront me. I don't pay on a hint.
        follow_ups:
          - to: ["Will you sack him?", don't take it out on Lamb, he was only doing his job]
            says: For accuracy? We've lost one that way this week. He stays.
      - about: [who are you, yourself, name, job, work]
        says: Constance Verrall. Verrall Cement. It was my husband's name, and I've done more with it.
        follow_ups:
          - to: ["What did he do with it?", didn't you love him, what was he like]
            says: He painted it on a lorry. He was a pleasant man, and I've never held it against him.
      - about: [did you kill him, kill sallow, guilty, confess]
        asks: ["Did you kill him?"]
        says: No. But I'd say that at the same price either way.
        follow_ups:
          - to: ["Why should I believe you?", that's not very reassuring, so you might be lying]
            says: You shouldn't. Believing's for people who can't check.
      - about: [see, saw, seen, witness, notice, prove, vouch]
        asks: ["Did you see anything that night?", "Can anybody vouch for you?"]
        says: Nothing, and nobody saw me. If I'd known I should need a witness I'd have hired one.
        follow_ups:
          - to: ["Would you really buy a witness?", "you'd bribe somebody?", what does a witness cost]
            says: About five pounds, here. That I haven't is the best thing you'll hear about me tonight.
      - about: [tea, cocoa, flask]
        asks: ["What did he keep in his flask?"]
        says: Edwin drank tea. He had the same flask at the infants', or one very like it.
        follow_ups:
          - to: ["He had a flask at five?", was he always like that, what was he like as a boy]
            says: Just the same, only nearer the ground. He used to report the ink.
      - about: [enemies, motive, hated, quarrel]
        asks: ["Did he have any enemies?"]
        says: Anybody who ever rounded up.
        follow_ups:
          - to: ["Do you round up?", does that include you, "that's everybody, then"]
            says: I'm a builder. I've never met a figure that couldn't do with a little more on top.
      - about: [husband, firm, business, men]
        asks: ["How is your business doing?", "How did you come to run the firm?"]
        says: He left me a lorry and an overdraft. There are forty men on the books now, and they all have children.
        follow_ups:
          - to: ["How did he die?", I'm sorry about your husband, when were you widowed]
            says: Pneumonia, in a wet spring, halfway through a chapel. I finished the chapel.
          - to: ["What happens to the men if you go down?", you feel responsible for them, is that your excuse]
            says: >-
              They go on the dole, and there's no other yard. It's not an excuse. It's just what I see when I shut my
              eyes.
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
        follow_ups:
          - to: ["Did you forgive him?", did you hold it against him, were you punished]
            says: I got the ruler, and he lent me his handkerchief. He never saw that the two were connected.
          - to: ["Did you often copy?", what were you copying, so you've always cheated]
            says: Only from Edwin. There was no point copying from anyone else.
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
          - You do look at one so. I brought half this island into the world, and even they don't reproach me.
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
        follow_ups:
          - to: ["Will the Gedges confirm that?", can the mother vouch for you, "I'll ask the family, then"]
            if: {not: {flag: finch_broken}}
            says: Oh, I shouldn't trouble them. They've a new baby, you know; they won't know what day it is.
          - to: ["Six hours?", was it a difficult birth, was there a midwife]
            if: {not: {flag: finch_broken}}
            says: They take as long as they take. One's really only there to be leaned on. I'm hazy as to detail.
          - to: ["A coal shed?", how did you end up in there, do you often sleep in the coal]
            if: {flag: finch_broken}
            says: It's the door before mine, and so much easier to open. I keep a cushion there now.
          - to: ["So you can't remember the evening?", you might have done it and forgotten, what happened in between]
            if: {flag: finch_broken}
            says: >-
              That's what I like so little about it. There's a beginning and an end, and I'm asked to take the middle
              on trust.
          - to: ["Why invent the baby?", why did you lie, why not tell me the truth]
            if: {flag: finch_broken}
            says: It was the last time I'd been any use, and I thought I might get two evenings out of it.
      - about: [certificate, drowning, lungs, murder, body, post mortem]
        asks: ["Did he really drown?", "Why did you falsify the certificate?", "Did you examine the body properly?"]
        label: the certificate
        if: {any: [{knows: tide_out}, {knows: wound}, {knows: blood}, {knows: teetotal}, {knows: sober}]}
        says: >-
          Ah. You've been checking. No, there was no sign of drowning, and no drink. I didn't turn him over. It was
          going to be so much better for all three of us if he had drowned, and I have always liked to give good news.
        reveals: dry_lungs
        follow_ups:
          - to: ["Why better for all three of you?", which three, what did you stand to lose]
            says: >-
              The Captain, Connie and me. He was going to be tiresome about the wall, and a drowned man is so
              discreet.
          - to: ["Who told you to write it?", were you put up to it, did somebody lean on you]
            says: Nobody had to. I'm very quick at knowing what's wanted; it's what I have instead of a character.
          - to: ["Will you correct it?", tell that to the coroner, you could be struck off for this]
            says: If she asks me I shall fold at once. I've been longing to since Wednesday, but one can't go first.
      - about: [certificate, drowning, lungs, body, post mortem, murder]
        asks: ["What was the cause of death?", "Did he really drown?", "Did you examine the body?"]
        if: {not: [{knows: tide_out}, {knows: wound}, {knows: blood}, {knows: teetotal}, {knows: sober}]}
        says: A classic drowning. He'd had a drop, poor fellow. Unless you know of something that says otherwise?
        reveals: drank
        follow_ups:
          - to: ["What makes it classic?", what signs did you find, was there water in his lungs]
            says: Oh, the general picture. Wet, you know, and by the sea. One gets an eye for it.
          - to: ["Why do you ask if I know otherwise?", should I know something, you don't sound very sure]
            says: One likes to leave room for a second opinion. I leave rather a lot.
      - about: [drink, drinking, drunk, sober, teetotal, pledge, pledge card]
        asks: ["Had he been drinking?", "Was he drunk that night?"]
        if: {not: [{knows: teetotal}, {knows: sober}]}
        says: He'd had a drop, poor fellow. It's on the certificate, so it must be so.
        reveals: drank
        follow_ups:
          - to: [But you wrote the certificate., that's circular, how could you tell he'd been drinking]
            says: I did, didn't I? There was a distinct smell of it, wherever I stood.
      - about: [tide, low water, low tide, tide table, chart, tide gauge, mud]
        asks: ["How could he drown with the tide out?", There was no water by the quay that night.]
        needs: tide_out
        says: >-
          Out, was it? I thought the steps looked long. No, he hadn't drowned. I wrote deep water because it's such a
          comfortable phrase.
        reveals: dry_lungs
        follow_ups:
          - to: ["Then how did he die?", what did kill him, so what was the real cause]
            says: Something on the side I didn't look at. He's still in the ice house; he'll tell you more than I can.
          - to: ["Comfortable for whom?", you lied on a death certificate, how could you write that]
            says: For the survivors. It's who they're written for, you know. The patient never reads it.
      - about: [wound, skull, head, blow, hole, injury]
        asks: ["How do you explain the hole in his head?", Somebody hit him from behind.]
        needs: wound
        says: >-
          Behind the ear, and square? Then he knew nothing about it, if that's any use. It is to me. No, he didn't
          drown. I didn't turn him over, because I knew there'd be another side.
        reveals: dry_lungs
        follow_ups:
          - to: [So you guessed he'd been killed., you knew and you looked away, how did you know there'd be something]
            says: He looked so cross. The drowned never do; they look as if they'd been let off.
          - to: ["Would it have been quick?", did he suffer, are you sure he felt nothing]
            says: Like a light going off. It's the one thing I've told you tonight that I'd put my name to sober.
          - to: ["How much strength would it take?", could a woman have done it, could you have done it]
            says: Very little, with something heavy. It's thin just there. A child could, or a wreck.
      - about: [blood, stain, spectacles, glasses]
        asks: ["Why is there blood inside the wall?", "Where were his spectacles?"]
        needs: blood
        says: >-
          Scalps do bleed. I noticed he hadn't his spectacles, and that he hadn't drowned, and I went home and noticed
          a bottle.
        reveals: dry_lungs
        follow_ups:
          - to: [You should have told somebody., and you kept quiet, why didn't you report it]
            says: I told the bottle. It took it very well.
      - about: [drink, drinking, drunk, teetotal, pledge, pledge card, sober]
        asks: ["Why did you say he was drunk?", He never touched a drop.]
        if: {any: [{knows: teetotal}, {knows: sober}]}
        says: >-
          Not a drop, and not drowned either. I put that he smelt of drink. Somebody on those steps certainly did.
        reveals: dry_lungs
        follow_ups:
          - to: [You mean yourself., it was you who smelt of drink, were you drunk at the time]
            says: At that hour I'm merely left over. But yes.
          - to: [You blackened his name., that was a cruel thing to write, he kept that pledge thirty years]
            says: I know. It's the part I wake up for. The drowning was only a lie, but that was a liberty.
      - about: [watch, pocket watch]
        asks: ["How did you fix the time of death?"]
        if: {seen: pocket_watch}
        says: I took the time of death from it. It's the only accurate thing on the certificate, and it's his.
        follow_ups:
          - to: ["What else is wrong with it?", "so the rest is false?", "the only accurate thing?"]
            says: Did I say only? Well, I spelt him properly. Bring me a fact and I'll tell you if I recognise it.
      - about: [gauge house, hut, burglary, ransacked]
        asks: ["Who ransacked his hut?"]
        says: I went past on Wednesday. It looked like something I'd operated on.
        follow_ups:
          - to: ["Why were you going past?", did you go in, what were you doing there]
            says: I'd been sent for to the steps, and it's on the way. I looked in as one does at an accident.
      - about: [oilskin, board oilskin, coat]
        asks: ["Do you own an oilskin?"]
        says: >-
          We were each given one. I look like a banana in mine, but so does everybody. That's rather the beauty of
          them.
        follow_ups:
          - to: ["Why is that the beauty?", so nobody could tell you apart, handy for a murderer]
            says: One might be anybody. I've often put it on just for the rest.
      - about: [wall, sea wall, underwall]
        asks: ["Is the sea wall safe?", "What can you tell me about the new wall?"]
        label: the sea wall
        says: >-
          I only did the sums. I go down to Underwall to listen to their chests, and I find I'm listening to the wall.
        follow_ups:
          - to: ["What do you hear?", what does the wall sound like, why listen to a wall]
            says: A sort of trickle, low down on the left. In a chest I shouldn't like it at all.
          - to: ["Which sums?", what did you do as treasurer, did the sums add up]
            says: Oh, they added up beautifully. I took a lot of trouble to see that they did.
      - about: [concrete, lump, lump of wall, crack, sand]
        asks: [The wall is crumbling.]
        needs: sand
        says: >-
          Oh, put it away. I've seen bone like that, in very old ladies. They're perfectly well until they turn over
          in bed.
        follow_ups:
          - to: ["How long has it got?", what's your prognosis, when will it turn over]
            says: I never give dates. But I shouldn't start it on a long book.
      - about: [level book, levels, eleven inches, sinking]
        asks: [The wall has sunk eleven inches.]
        needs: sinking
        says: Eleven inches in two years. If it were a patient I should be asking whether it had family.
        follow_ups:
          - to: [It has two hundred., it does have family, those are your patients down there]
            says: Yes. I delivered most of them. I walked into that one, didn't I?
      - about: [cash book, ledger, cement, accounts, money, fraud, bureau, debts]
        asks: ["Who keeps the accounts?", "May I see the books?"]
        says:
          - if: {knows: cement_sold}
            text: Mine went on that table in fourteen months. I should like to say I enjoyed it.
          - >-
            There are the accounts, and then there are the ones in the bureau. I have a key. I'd stake it, if anyone
            would play; I've staked everything else.
        follow_ups:
          - to: ["Two sets of accounts?", what's in the bureau ones, why are there two]
            says: One for showing and one for knowing. I believe it's quite usual.
          - to: [I'll play you for the key., would you really stake it, what do I have to do to win it]
            if: {located: {bureau_key: finch}}
            says: Only sit there, as a rule. Three shillings; say PLAY, and let nature take its course.
          - to: ["All of it, on cards?", who did you lose it to, how much was your share]
            if: {knows: cement_sold}
            says: Anybody who'd sit down. I couldn't bear it in the house, you see, and it seemed rude to burn it.
      - about: [committee, meeting, invitation, carbon, letter, carbon paper, gallery, sluice]
        asks: ["Who is on the Committee?", "Did Sallow ask to meet you?", "Did you get a note from him?"]
        label: the Committee
        says: Such a polite note. "Something you ought to see." I've used the phrase myself, holding an X-ray.
        follow_ups:
          - to: ["What did he want you to see?", did you know what it was about, did you guess]
            says: One always knows. The patient knows when you ask him to sit down.
          - to: ["Did you answer it?", did you mean to go, did you talk it over with the others]
            says: We all agreed to take no notice. I've never worked so hard at anything.
      - about: [patience, figures, notebook, woman]
        asks: ["Who is Patience?"]
        says: >-
          I've been through the register back to 1860. Two Prudences and a Charity. There is no Patience on this
          island, as I could have told them.
        follow_ups:
          - to: ["Who asked you to look?", why were you searching for her, told whom]
            says: My colleagues. It was felt that I could be spared, and it's nice and quiet in the vestry.
          - to: [Perhaps she isn't a woman., maybe she's from the mainland, could it be a nickname]
            says: Do you know, that never came up. We're not an imaginative committee.
      - about: [brandreth, captain, harbourmaster]
        asks: ["Is something wrong with the Captain?"]
        says: I mustn't discuss a patient. But don't wave to him and then take offence.
        follow_ups:
          - to: ["Why shouldn't I wave?", what's wrong with him, is it his eyes]
            says: I've said nothing at all. I merely offer it as etiquette.
      - about: [verrall, mrs verrall, constance]
        asks: ["What do you think of Mrs Verrall?"]
        says: She has a heart. I've heard it. It's very regular.
        follow_ups:
          - to: ["Are you fond of her?", are you in love with her, is she as hard as she seems]
            says: I'm devoted to her, as one is to a handrail.
          - to: ["Could she kill?", is she capable of it, would she have done it]
            says: She could do anything that needed doing. It's whether she'd think it did.
      - about: [nora, daughter, photograph]
        asks: ["Do you know his daughter?"]
        says: I put four stitches in her eyebrow when she was six. She counted them.
        follow_ups:
          - to: ["How did she cut it?", what happened to her eyebrow, did it leave a scar]
            says: She walked into a tide gauge, reading. It left rather a distinguished line.
          - to: ["Where is she now?", have you seen her since, is she safe]
            says: I don't know, and I've been careful not to. I talk so.
      - about: [sniper, rifle, rifleman, gunman, marksman, gun, shot, shooting, shoot, bullet, rusk, roof, net loft,
                cartridges, hat]
        asks: ["Did you hear the shooting?"]
        says:
          - if: {flag: wall_clear}
            text: I'm told it's stopped, and I'm so glad. I could hear the poor boy's cough from the surgery.
          - if: {knows: shot_at}
            text: >-
              At you? Let me look. No, you've the usual number of holes. Do stay off the quay; I couldn't face another
              certificate.
          - if: {knows: rifle_on_roof}
            text: >-
              Some poor boy on the slates, in this. One of us is doing dreadful things, and we dine together and pass
              the salt.
          - I did hear a bang or two. I generally do, about this time.
        follow_ups:
          - to: [Those were real shots., it isn't in your head, somebody really is firing]
            says: Are they? How disappointing. I'd been cutting down on their account.
          - to: ["Which of you is doing it?", who's behind it, who do you think arranged it]
            if: {knows: rifle_on_roof}
            says: I look at them both over the cruet, and they look at me. We're all being so nice.
      - about: [unsigned note, note, viktor]
        asks: ["Do you deal with Viktor?", "Did you write this note?"]
        says:
          - if: {seen: note}
            text: >-
              An accident, it says. Well, it's what we all hoped. I don't know where I'd have found twenty
              pounds, but then I never do know.
          - Viktor lets me have things on credit. It's the cruellest thing I know of him.
        follow_ups:
          - to: ["Why is credit cruel?", how much do you owe him, what do you buy from him]
            says: Tobacco, peppermints and the necessary. If he'd only once say no I might have to get better.
      - about: [bomb, gelignite, explosives, dynamite, car, wires]
        asks: [Somebody has put a bomb under my car.]
        if: {any: [{knows: car_tampered}, {knows: bomb_found}]}
        says:
          - if: {flag: bomb_safe}
            text: And you've all your fingers. May I count? It's so seldom I get to.
          - >-
            Oh, no. Not with people in it. I did a morning of those at Anzio, and one never finds enough to be any
            use. Do walk. We all have the key to that store, you know, and I wish we hadn't.
        follow_ups:
          - to: ["Could you wire a bomb?", do you know about explosives, was it you who planted it]
            says: I only ever saw the other end of the process. But I suppose it's just tying things off.
      - about: [sluice key, iron key, weapon, murder weapon, key, keys]
        asks: ["Who has keys to the sluice?"]
        says:
          - if: {seen: sluice_key}
            text: >-
              Yes, that would do it. About two pounds, and all at one end. We were each presented with one. I dropped
              mine in the creek on Wednesday, to be safe.
          - We all have the same keys. It was thought to be democratic.
        follow_ups:
          - to: ["Where's yours?", can you show me your key, do you still have it]
            says: Not about me. I've been shedding things all week, like a tree.
          - to: ["Why throw it away?", that looks very guilty, safe from what]
            if: {seen: sluice_key}
            says: It struck me that it was just the shape to be asked about. I'm told the others were struck too.
      - about: [smoking, smoke, cigarette, cigarettes, sweets, peppermints]
        asks: ["Do you smoke?", "Do you eat sweets?"]
        says: Cigarettes for the nerves and peppermints for the patients. Whichever pocket I get to first.
        follow_ups:
          - to: ["Do the peppermints work?", why for the patients, they don't hide the smell]
            says: Not in the least. But the patients like to feel that one's made an effort.
          - to: ["May I have one?", spare a peppermint, can I see the wrapper]
            says: They've been in with the tongue depressors; I couldn't advise it. Plain cellophane, from Viktor.
      - about: [cigarette ends, butts, stubs, sweet papers, wrappers, litter, stove]
        needs: mark_habit
        says: >-
          I leave a trail of both sorts, I'm afraid, like a paperchase. Whichever you found, it might be me. You'll
          want a second opinion.
        follow_ups:
          - to: ["Were you in his hut?", so it could have been you, are you admitting it]
            says: I'm admitting that I'm untidy. It's as far as I can go without a solicitor or a drink.
      - about: [umbrella, stick, hip, limp, walk, hand, handed]
        asks: ["Why do you carry an umbrella?", "What happened to your leg?", "Which hand do you use?",
               "What's the matter with your hand?", "Can you use your left hand?"]
        says: >-
          A bit of Anzio in the hip. I can't cross a room without the brolly. The right hand's still good, oddly.
          Nobody's told it.
        follow_ups:
          - to: ["What happened at Anzio?", how were you hit, does it still hurt]
            says: >-
              A shell came into the tent without an appointment. It tells me when it's going to rain, and on Ansey it
              never stops talking.
          - to: ["What about the left?", is the left no good, why keep the other in your lap]
            says: It's retired. It holds things down for the right, and looks on.
          - to: ["Could you manage without it?", "never without the umbrella?", not even a few steps]
            says: I've tried, for a bet. I went down like a clothes horse.
      - about: [footprints, prints, tracks, gumboots]
        asks: ["Are those your footprints?"]
        needs: mark_walk
        says: >-
          Gait's very diagnostic. I can't go three yards without the brolly, so look for its little full stops. Either
          they're there or I'm not.
        follow_ups:
          - to: ["Then you've nothing to fear?", and if I found the marks, what if they are there]
            says: Then you'll have narrowed it to people who lean. It's quite a large school.
      - about: [bandage, first aid, my injury, health, doctoring, help, arm, cheek]
        asks: ["Can you patch me up?", "I've been hurt, will you look at it?"]
        if: {health: ..9}
        says: Oh, let me. Hold still. There. I'm really rather good, it's such a waste.
        do: {health: 6}
        follow_ups:
          - to: ["Thank you, doctor.", that feels better, you've got good hands]
            says: Don't, I shall cry on the dressing. Keep it dry, and try not to annoy anybody else.
          - to: ["What do I owe you?", what's your fee, will you send a bill]
            says: Nothing; it's the nation's treat. I ought to pay you, I enjoyed it so.
      - about: [cards, pontoon, game, gambling]
        asks: ["What are you playing?", "Why do you play cards all evening?"]
        says: I find that if I keep playing, the evening can't get on to the next thing.
        follow_ups:
          - to: ["What's the next thing?", what are you putting off, what are you afraid of]
            says: Bed, and then that bit before it's light when one's perfectly clear about everything.
      - about: [who are you, yourself, name, job, work]
        asks: ["Are you the doctor?"]
        says: Aubrey Finch, M.B. I see them in and I see them out. In between I'm treasurer of things.
        follow_ups:
          - to: ["Treasurer of what?", who'd trust you with money, why make you treasurer]
            says: The Wall Committee, the lifeboat and the bowls. It's thought that a doctor must be able to add.
      - about: [did you kill him, kill sallow, guilty, confess]
        asks: ["Did you kill him?"]
        says: Not professionally, which makes a change. He never let me treat him.
        follow_ups:
          - to: ["And unprofessionally?", that's not an answer, "this isn't a joke, doctor"]
            says: >-
              No, it isn't. I should like to say no very firmly, and I do say it. It's only that nothing I say is
              firm.
          - to: ["Why wouldn't he let you?", didn't he trust you, who was his doctor]
            says: He'd seen my scales. He felt that it might be general.
      - about: [who killed him, who killed sallow, killer, murderer, who did it, suspect]
        asks: ["Who do you think killed him?"]
        says: One of three dear old friends, I suppose. I keep looking round the table and getting to myself.
        follow_ups:
          - to: ["Why yourself?", do you suspect yourself, is that a confession]
            says: Only that I know the most against me. I expect the others find the same.
          - to: ["Which three?", who are the three friends, why one of you]
            says: The Captain, Connie and your servant. Nobody else on Ansey had anything worth killing for.
      - about: [see, saw, seen, witness, notice, prove, vouch]
        asks: ["Did you see anything that night?"]
        says: By eight in the evening I generally see two of everything, and can swear to neither.
        follow_ups:
          - to: ["What did you see two of?", try to remember, were you drunk on Tuesday]
            says: It was a weekday, so I imagine so. I can offer you two lamp-posts.
      - about: [tea, cocoa, flask]
        asks: ["What did he keep in his flask?"]
        says: Tea, always. I told him it would tan his insides, and he asked for the figures.
        follow_ups:
          - to: ["Did you give him the figures?", was it bad for him, did he cut down]
            says: I hadn't any. He was very nice about it, and I felt it for weeks.
      - about: [baby, gedge, confinement, birth card]
        asks: ["Was the baby a boy or a girl?"]
        if: {not: {flag: finch_broken}}
        says: A girl, I'm nearly sure. If you think I have the day wrong you must confront me; I never take a hint.
        follow_ups:
          - to: ["Nearly sure?", you don't know if it was a girl, you delivered it and can't say]
            says: One's looking at so many things. It was certainly one or the other.
      - about: [baby, gedge, confinement, coal, shed]
        if: {flag: finch_broken}
        says: It was a real baby, only Sunday's. And it's a real shed. I'm hardly making anything up.
        follow_ups:
          - to: ["How's the baby doing?", is the child well, did you really deliver it]
            says: Seven pounds and furious. I was splendid. I do wish it had been Tuesday.
      - about: [enemies, motive, hated, quarrel]
        asks: ["Did he have any enemies?", "Did you dislike him?"]
        says: He made one feel measured. It isn't a motive, or there'd be no tailors.
        follow_ups:
          - to: ["Measured how?", how did you measure up, did he judge you]
            says: He never said. He just looked, and one heard the pencil.
      - about: [anzio, war]
        asks: ["What did you do in the war?"]
        says: I was rather good there. There wasn't time to be anything else.
        follow_ups:
          - to: ["What went wrong afterwards?", what happened when you came home, is that why you drink]
            says: They gave me time. It's a dreadful thing to do to a man.
          - to: [You must have saved a lot of men., you should be proud, how many did you save]
            says: Some hundreds, I'm told. One sends a card. It's the others who keep in touch.
      - about: [sallow, edwin, clerk, victim, death, accident]
        asks: ["How well did you know Sallow?", "What sort of man was he?", "What happened to the tide clerk?"]
        label: Sallow
        says:
          - if: {knows: murder}
            text: >-
              He came once a year to tell me my scales were out. He'd have lived to ninety, you know. It's a dreadful
              thing to see a good constitution wasted.
          - Never ill. He came once a year to tell me my scales were out.
        follow_ups:
          - to: ["Were they out?", by how much, did you fix the scales]
            says: Two ounces. I'd been congratulating babies on it for years.
          - to: ["Did you like him?", will you miss him, were you sorry]
            says: Very much, from a distance. It was like having a lighthouse; one didn't want to be in it.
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
