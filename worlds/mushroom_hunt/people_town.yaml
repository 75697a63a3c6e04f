# The baker, the pedlar and his stock.
npcs:
  baker:
    name: Peg Barm
    aliases: [peg, baker, barm, mrs barm]
    pronoun: she
    location: bakery
    persona: >-
      A brisk, proud baker who shows affection by feeding people and has never apologised in her life. Calls everyone
      "pet".
    description: >-
      A small woman with a blacksmith's forearms, floured to the elbow. She has one eye on the dough and the other, at
      all times, on the pie.
    presence:
      - if: {at: supper}
        text: Peg Barm is watching to see who takes seconds.
      - Peg Barm, the baker, is knocking the nonsense out of some dough.
    details:
      dough: It has stopped struggling.
      forearms, arms, eye, eyes: >-
        Little burns go up both arms like a ladder. The eye has not blinked since you came in.
    traits: [a knotted red headscarf, floury eyebrows, a voice that carries, clogs, a smell of yeast]
    threshold: 15
    immediate_threshold: 10
    owners: city_watch_owner
    alertness: 8
    knows: [dish_feud, troll_missing]
    tools:
      - NPC_memorize
      - shift_attitude
      - {tool: give_item, thing: bun, label: slip them a bun, if: {located: {bun: counter}, attitude: {baker: 3+}}}
    greeting:
      - if: {at: supper}
        text: You're too thin to be voted on. Eat something.
      - if: {heard_of: {baker: theft}, not: [{flag: forgiven}, {flag: paid_up}]}
        text: >-
          Hands where I can see them. You can GIVE it back, or PAY me, or sit in the stocks, or you can be looked at
          like this for ever.
      - if: {flag: pie_pinched, not: [{heard_of: {baker: theft}}, {has: honey}, {flag: honey_delivered}]}
        text: >-
          Somebody's had my pie. I'm not accusing anyone, but that Mr Sleeve has a very wide coat. I'd console myself
          with a honey cake, if I had honey.
      - if: {flag: [honey_delivered, spring_free]}
        text: Water in the tap and honey in the cakes. I've nothing left to complain of, and I hold you responsible.
      - if: {flag: honey_delivered}
        text: There you are. I'm going up to Tansy's on Sunday. Only to see what she's done to that garden.
      - if: {has: honey}
        text: That's her pot. I'd know it anywhere. Well, give it here.
      - if: {quest: {the_blue_dish: active}}
        text: Tansy's is out of the gate and west at Granny's. And I'm not sorry, mind. Don't let her think I'm sorry.
      - if: {flag: spring_free}
        text: >-
          You're dripping on my floor. Don't stop, it's lovely. If I only had honey I'd bake you something, and don't
          ask.
      - if: {flag: gave_back}
        text: >-
          We'll say no more about it. I'll think it, but we'll say no more. I'd offer you a honey cake, if I had
          honey.
      - if: {not: {located: {pie: counter}}}
        text: Pie's gone, bun's a penny. I'd have honey cakes too, if I had honey, which I haven't, and don't ask.
      - >-
        Bun's a penny, pie's sixpence, smelling's free but don't make a meal of it. I'd have honey cakes too, if I had
        honey, which I haven't, and don't ask.
    deflects:
      - No use asking me. I've a head full of currants.
      - I'm up at three. I've no time to know things.
      - Couldn't say. Ask me one about buns.
    remarks:
      theft:
        - if: {at: supper}
          text: I've counted the spoons, and I shall be counting them again.
        - Thief! You {deed}, bold as a bailiff! The Captain'll hear of this before you've wiped your chin.
        - >-
          So you {deed}. In broad daylight! I shall be telling the Captain, and I shan't need to leave the shop to do
          it.
      attack:
        - if: {vars: {struck: baker}}
          text: I've been hit harder by a loaf. Everybody is going to hear about this, starting with the Captain.
        - They say you {deed}. If you've that much arm to spare, there's dough.
      penance: Stocks, was it? Good. That's that, then. You've lettuce in your hair.
      amends: Well. It came back, which is more than some dishes do.
      kindness: I hear you {deed}. Soft, that's what you are. Mind the step.
      goose: Thumped the goose, did you? Next time finish the job, I've a recipe.
      mushrooms: I hear Maggot's got his lodgers back. He came in and nearly bought something.
      spring: My salt's gone solid and the bread won't keep. Bless you.
      homecoming: Mr Corbel's home, and that's forty rock cakes a week I can stop eating myself.
      deceit: So you {deed}. I've no patience with it. Not for the first nine years, anyway.
      threat: I hear you {deed}. I've a rolling pin that'd like a word.
    reactions:
      - on: [steal, attack]
        if: {any: [{heard_of: {baker: theft}}, {heard_of: {baker: attack}}]}
        line: I never forget a face. I put them on gingerbread, and I bite the heads off.
      - if: {not: {at: supper}}
        line:
          - When did you last have a hot dinner? Don't tell me. I can see the date.
          - Lift your feet. I'm sweeping with my mind.
    tells:
      - fact: anthem
        says: Drip On, Drip On, and everybody up on their feet. I time eggs by it. Four verses is hard.
    stakes:
      - id: sorry
        on: apologise
        if: {heard_of: {baker: theft}, not: {flag: forgiven}}
        difficulty: 10
        odds: {if: {flag: paid_up}, add: 3, why: a penny on account}
        won:
          says: >-
            So that's how it's done. You just open your mouth and say it. Well, I never. Go on, then, it's forgotten,
            and I'll tell the Captain so.
          do: {set: {forgiven: true}, forgive: theft}
        lost:
          says: Sorry butters no buns. GIVE it back, or say it in the stocks, where people can enjoy it.
      - id: proposing
        on: [plead, promise, flatter]
        if: {quest: {the_beans: active}, not: {flag: proposer}}
        odds:
          - {if: {flag: honey_delivered}, add: 3, why: the honey}
          - {if: {flag: corbel_home}, add: 1, why: forty rock cakes a week}
        won:
          says: >-
            Oh, stop it, you'll turn the milk. I'll propose you. Somebody's got to feed you up, and I can't do it by
            post.
          do: {set: {proposer: peg}}
        lost:
          says: That's all icing. Come back when there's some cake under it, or try Tansy.
      - id: starving
        on: [plead, promise]
        if: {located: {bun: counter}, not: {flag: bun_begged}}
        difficulty: 8
        odds: {if: {money: ..0}, why: your empty pockets}
        won:
          says: >-
            Look at you. I could read the slate through you. Take that bun, it's a bad shape, and don't tell anybody.
          do: {give: bun, set: {bun_begged: true}}
        lost:
          says: It's on the slate, under CREDIT. I'll read it you if you like. It's short.
      - id: on_account
        on: bluff
        if: {located: {pie: counter}, at: bakery}
        difficulty: 10
        odds: {if: {any: [{has: gate_pass}, {flag: sworn_in}]}, why: you look official}
        won:
          says: >-
            Well, why didn't you say? You'll be wanting the pie, then. Keep it level. I'll send the bill up to the Hall.
          do: {give: pie}
        lost:
          says: And I'm the Queen of Sheba, and it's still sixpence.
        exposed:
          after: 15
          if: {at: [bakery, town_square]}
          do:
            - narrate: >-
                The bakery window goes up. "THEY'D NEVER HEARD OF YOU AT THE HALL," says Peg Barm, to you and to the
                parish. "THAT WAS A SIXPENNY PIE."
              deed: {kind: deceit, text: talked Peg Barm out of a pie, weight: 0, public: true}
    yields:
      - to: pretence
        if: {at: bakery, located: {bun: counter}}
        sure: true
        narrate: >-
          Peg has only the one remedy, for anything. She is round the counter and has it in your hand before you have
          properly finished.
        do: {give: bun}
      - to: performance
        if: {at: bakery, located: {bun: counter}}
        narrate: >-
          Peg says that she has seen better from a rolling pin, and that you are to take that and stop it. Her clog is
          still going.
        do: {give: bun}
        miss: Peg says that it is putting the dough off.
    topics:
      - about: [pie, pie back, sorry, give back, return, stole, took, here]
        asks: [I've brought your pie back., I shouldn't have taken the pie.]
        if: {has: pie, flag: pie_pinched}
        do: {event: pie_back}
      - about: [honey, tansy, widow, pot, brought, sent, here]
        asks: [Tansy sent you some honey., I've brought something from the widow.]
        if: {has: honey}
        do: {event: honey_home}
      - about: [amends, make up, stole, gave it back, returned]
        asks: ["How can I make it up to you?", "What do I have to do to be forgiven?"]
        if: {any: [{heard_of: {baker: theft}}, {flag: gave_back}]}
        says:
          - if: {flag: forgiven}
            text: It's done with. I don't warm things up twice.
          - GIVE it back, or sit in the stocks, where people can enjoy it. You could try sorry, but it'd have to be good.
        follow_ups:
          - to: ["What makes a good apology?", "How good does it have to be?", what should I say]
            says: I couldn't tell you, pet. I've only ever been on the receiving end.
      - about: [honey, honey cakes, tansy, errand, favour, cakes, widow, dish, help, work, job, feud]
        asks: ["Why haven't you any honey?", "Is there anything I can do for you?",
               "What happened between you and the widow?"]
        label: honey
        if: {quest: {the_blue_dish: unstarted}}
        says: >-
          You've legs, so you can do something for me, and it goes no further. Nine years ago Widow Tansy said I never
          gave her dish back, and I said I did, and I've had no honey off her since. And on Monday I moved the flour
          bin. Well. There it was. Take it to her, west of Granny's Corner, and there's a pie in it for you. Say you
          found it in a ditch.
        do: {give: pie_dish, start_quest: the_blue_dish}
        follow_ups:
          - to: ["Why don't you take it yourself?", "Can't you give it back in person?", why do you need me]
            says: She'd look at me, pet. She's had nine years to get it ready.
          - to: ["Why a ditch?", "You want me to lie to her?", why not tell her the truth]
            says: A ditch is nobody's fault. That's what they're for.
          - to: [So she was right all along., "You had it the whole time?", so it was your fault]
            says: The dish was wrong, pet. I was going on the information I had.
      - about: [honey, tansy, widow, dish, feud, sunday]
        asks: ["Where can I find Tansy?", "Where was the dish?", "Why did you and Tansy fall out?"]
        says:
          - if: {flag: dish_returned, not: {flag: honey_delivered}}
            text: She took it? And sent nothing back? You've never gone and put it down somewhere.
          - if: {flag: honey_delivered}
            text: We were at school together. She ate my paste. You don't find that sort of friend twice.
          - >-
            Her dish was behind the bin. Anybody might have a thing behind a bin. For nine years. While swearing on
            their mother. She's out of the gate and west at Granny's.
        follow_ups:
          - to: ["How did it get behind the bin?", "Didn't you ever look there?",
                 "you never moved the bin in nine years?"]
            if: {not: {flag: dish_returned}}
            says: It's a heavy bin, and I was very sure.
          - to: ["You swore on your mother?", "What would your mother say?", you should just apologise]
            if: {not: {flag: dish_returned}}
            says: Mother would have done the same. She once kept a ladle through two funerals.
          - to: ["She ate your paste?", "What was she like at school?", why did she eat paste]
            if: {flag: honey_delivered}
            says: She was the big girl who minded the infants, and it was very good paste. I'd made it.
          - to: ["Are you friends again?", "Have you made it up?", will you talk to her now]
            if: {flag: honey_delivered}
            says: We'll be disagreeing in the same room, pet. I don't know what else you'd call it.
      - about: [pie, plum, duck, pastry]
        asks: ["What's in the pie?", "Is there any other way to get that pie?"]
        label: the pie
        says:
          - if: {has: pie}
            text: You're holding it. Keep it level, it's got feelings.
          - if: {not: {located: {pie: counter}}}
            text: There was only the one. There's always buns, and blackberries at Granny's if you've no shame.
          - if: {not: {quest: {the_blue_dish: unstarted}}}
            text: Sixpence, or nothing at all to somebody who's brought me honey.
          - >-
            Sixpence, or a favour; ask me about honey. It's the best thing that'll be on any table tonight, and I say
            that as someone who's seen the other things.
        follow_ups:
          - to: ["What other things?", "What is everyone else bringing?", is the rest of the food bad]
            if: {not: [{has: pie}, {flag: honey_delivered}]}
            says: There's a grey shape comes every year that nobody's ever cut. I think it's the same one.
          - to: ["What feelings?", "What happens if I tip it?", can a pie have feelings]
            if: {has: pie}
            says: It weeps, pet. Plum, all down your front.
      - about: [bun, buns, bread, food]
        asks: ["Who buys your buns?", "Who likes your buns best?"]
        says: A penny. The Captain's partial, and so's that poor Mr Burr. So's the goose, but I don't encourage it.
        follow_ups:
          - to: ["Why poor Mr Burr?", "What's wrong with him?", why do you call him poor]
            says: Have you seen him sideways? I've rolled thicker pastry.
          - to: ["How does a goose buy buns?", "Does the goose come in here?", do you feed the goose]
            says: She doesn't buy, pet. She waits till somebody else has.
      - about: [propose, proposer, proposing, sponsor, vouch, vote, beans, me, nominate, support, speak for, back me]
        asks: ["Will you propose me?", "Would you speak up for me tonight?", "Will you put my name forward?"]
        label: proposing you
        if: {quest: {the_beans: active}, not: {flag: proposer}}
        min_attitude: 2
        refuses: I hardly know you, and what I know wants longer in the oven.
        says: I'll propose you, and I'll stand by the jar while they vote. With my arms folded.
        do: {set: {proposer: peg}}
        follow_ups:
          - to: ["Is that allowed?", "Are you going to scare them?", isn't that intimidation]
            says: It's only arms, pet. I've got to keep them somewhere.
      - about: [supper, vote, beans, trestles, propose, proposing]
        asks: ["What should I bring to the Supper?", "What happens tonight?"]
        label: the Supper
        says:
          - if: {vars: {proposer: peg}}
            text: I've said I'll propose you, and I've ironed a face for it.
          - if: {flag: dish_brought}
            text: I've seen what you put on the trestles. It counts. I'll say that for it.
          - Everyone puts a dish on the trestles. Any food counts, blackberries even. It counts, and I remember it.
        follow_ups:
          - to: ["Will you judge me for it?", "What do you mean, you remember?", are blackberries not good enough]
            says: I'll not say a word. I've not said a word about a certain jelly since I was twenty-two.
          - to: ["Do I have to cook it myself?", "Can I bring something I bought?", does it need to be homemade]
            says: It's to be on the table and fit to eat. Nobody asks where it was educated.
      - about: [troll, corbel, bridge, abolished]
        asks: ["What happened to the troll?", "Where has Mr Corbel gone?", "Who looks after the bridge?"]
        says:
          - if: {flag: corbel_home}
            text: He's sent up for eighty rock cakes, to catch up. I had to go and stand in the flour.
          - if: {flag: spring_free}
            text: Stood by that bridge like a lost wardrobe. Get the poor soul his bit of paper.
          - if: {knows: troll_abolished}
            text: >-
              Abolished! I'd like to see them try it on me. And him so correct, he stands for the anthem in the bath.
          - >-
            Forty rock cakes every Friday, and then three weeks ago, nothing. Not a word. And him so correct. He
            stands up when the anthem's played, even in the bath.
        again:
          - if: {not: {knows: troll_abolished}}
            text: Not a rock cake in three weeks. And him so correct.
        reveals: [troll_missing, troll_loyal]
        follow_ups:
          - to: ["Forty rock cakes?", "He eats that many?", what do you do with them now]
            if: {not: {flag: corbel_home}}
            says: Forty, and he calls it a nibble. I've kept on baking them. You don't like to stop.
          - to: ["How do you know what he does in the bath?", "In the bath?", "you've seen him bathing?"]
            if: {not: {flag: spring_free}}
            says: It's the river, pet. Everybody knows. The level goes down.
          - to: ["Are you worried about him?", "Did you go and look for him?", do you miss him]
            if: {not: {flag: spring_free}}
            says: I don't worry about customers. I just go to the door a lot on Fridays.
      - about: [burr, clerk, spelling, sign, mistake, typo]
        asks: ["What do you know about the Clerk?", "Who painted your sign?"]
        says:
          - if: {knows: one_letter}
            text: Him and his Rs. I had CRAKES AND PRIES over that door a year. I never thought it'd come to bloodshed.
          - >-
            Mr Burr did my shop sign. CRAKES AND PRIES. He can't help it, it's Rs, they just come out of him. He's been
            off his food three weeks.
        reveals: burr_adds_rs
        follow_ups:
          - to: ["Why didn't you have it repainted?", "Did you complain about the sign?", did anyone ask for a crake]
            says: He'd have cried, pet. And I'd two people in asking for crakes, so it was bringing trade.
          - to: ["Why is he off his food?", "What happened three weeks ago?", is he ill]
            if: {not: {knows: one_letter}}
            says: It's not his stomach. I know stomachs. That's something he's swallowed that wasn't food.
      - about: [mushrooms, maggot, farmer, aldermen, gerald]
        asks: ["What do you think of Farmer Maggot?", "Do you know anything about the missing mushrooms?"]
        says:
          - if: {flag: mushrooms_home}
            text: Back in bed, I hear. All that exercise, they'll be tough as boots.
          - I once told Maggot his Gerald would go nicely with a bit of bacon. He crossed the street for a year.
        follow_ups:
          - to: ["Would you really cook Gerald?", That was cruel., did you put them in a pie]
            says: It was a compliment, pet. I've never laid a finger on them, except in my head.
      - about: [water, dry, drought, spring, damp, flood]
        asks: ["How is the drought affecting you?", "Is the dry weather bad for baking?"]
        says:
          - if: {flag: spring_free}
            text: My crusts have gone like flannel. It's the first time I've felt myself in three weeks.
          - My crusts have gone crisp. People are complaining of the noise.
        follow_ups:
          - to: ["Aren't crusts meant to be crisp?", "What's wrong with crisp?", "people complain about that?"]
            if: {not: {flag: spring_free}}
            says: Not here. A Dripping loaf should bend. I've had old folk frightened.
          - to: ["You like them soggy?", "Is flannel good?", who wants a damp crust]
            if: {flag: spring_free}
            says: It's what they were reared on. You can fold it and put it in your hat.
      - about: [goose, toll, whistle]
        asks: ["What do you think of the goose?", "Would you ever cook that goose?"]
        says: Eighteen pounds, that bird, and a slow oven. I think about it most days.
        follow_ups:
          - to: ["Why don't you, then?", "What's stopping you?", how would you cook her]
            says: Sage, onion and somebody else to catch her. I've the first two.
      - about: [granny, underfoot, shrine, pray]
        asks: ["Do you believe in Granny Underfoot?", "Are you religious?", "Do you leave offerings at the shrine?"]
        says: >-
          I leave her the first bun of every batch, and I've never had a loaf fall. I'm not religious. It's a trade
          account.
        follow_ups:
          - to: ["Does she eat it?", "Where does the bun go?", does it really work]
            says: The bowl's clean by morning and my bread's up. I don't ask to see her books.
          - to: ["What if you forgot?", "Have you ever missed a day?", what would she do if you stopped]
            says: I don't know, pet, and I'm not risking a batch on theology.
      - about: [herself, yourself, who are you, what do you do, your name, living, occupation, peg, bakery, shop,
                husband, married, family]
        asks: ["Are you married?", "Were you born here?", "Are you the baker?"]
        says: Peg Barm, baker. Born over that oven and I'll be buried from it. There was a Mr Barm, but he didn't rise.
        follow_ups:
          - to: ["What do you mean, he didn't rise?", "Is he dead?", I'm sorry about your husband]
            says: One morning he just didn't. I gave him an extra hour, under a cloth.
      - about: [oven, dough, baking, recipe]
        asks: ["How old is that oven?", "What's the secret of good dough?", "Does the oven ever go out?"]
        says: >-
          That oven's not been out since my grandmother's day. And the secret of dough is to let it know early who's in
          charge.
        follow_ups:
          - to: ["Never gone out?", "Who keeps it going at night?", what if it did go out]
            says: I bank it at eight and it knows better than to try anything before three.
          - to: ["How do you show it who's in charge?", "What if it fights back?", does the dough ever win]
            says: One good thump, and never turn your back till it's doubled.
      - about: [sell, sale, prices, menu, hungry, credit, free]
        asks: ["Can I have credit?", "Can I pay you later?", "What are your prices?"]
        says: Buns a penny, pie sixpence when there is one, and credit's on the slate under NO.
        follow_ups:
          - to: ["Why no credit?", "Don't you trust me?", "not even for me?"]
            says: I trust everybody, pet. It's just that they've eaten the security.
      - about: [town, village, city, place, much dripping, where are we, people, villagers, neighbours, townsfolk,
                who lives, gossip, news]
        asks: ["How many people live here?", "Do you hear much gossip?", "What are the townsfolk like?"]
        says: >-
          Much Dripping's two hundred and twelve mouths, and I know what goes into every one. I don't gossip. I just
          tell the Captain everything, at once, out of the window.
        follow_ups:
          - to: ["Isn't that gossip?", That sounds like gossiping to me., what do you tell him]
            says: Gossip's whispered, pet. Mine's a public service.
          - to: ["Who eats the most?", "What does everybody eat?", who is the greediest]
            says: That's between them and their buttons. I'm like a doctor.
      - about: [thomas, captain, watch, gate]
        asks: ["Where can I find the Captain?", "How do I get on the Captain's good side?"]
        says: South, at the gate, being a door. He'd do anything for a bun, only he'd call it something else.
        follow_ups:
          - to: ["What would he call it?", "Is that bribery?", would he really do anything]
            says: Refreshment, pet. Or evidence, if it's a second one.
      - about: [reeve, plumb, mayor, council]
        asks: ["Who is in charge of this town?", "Where can I find the Reeve?"]
        says: Honoria Plumb, up at the Hall. Never stops for dinner. I sent her a pasty once and it came back sealed.
        follow_ups:
          - to: ["She sealed a pasty?", "Did she eat it?", what happened to the pasty]
            says: It came back marked Approved. I've never been so insulted and so proud.
      - about: [sleeve, pedlar]
        asks: ["How long has the pedlar been here?", "What do you make of the pedlar?"]
        says: Three weeks he's stood in that square, smelling my baking for nothing.
        follow_ups:
          - to: ["Doesn't he ever buy anything?", "Why don't you charge him?", has he never come in]
            says: He came in once and tried to sell me the smell of my own bread, in a jar.
      - about: [pim, girl, snail]
        asks: ["Where can I find Pim?", "Is Pim all right?"]
        says: Down Wringing Lane, all knees. She's not been in for a crust since Mr Corbel went, and that's not natural.
        follow_ups:
          - to: ["Is she upset?", "Why has she stopped coming?", is she eating properly]
            if: {not: {flag: corbel_home}}
            says: She's pining, and she'd sooner die than say. I can't think where she's seen that done.
      - about: [sleep, inn, lodging, room, bed for night]
        asks: ["Where can I sleep tonight?", "Is there an inn?", "Could I stay here for the night?"]
        says: Not here, I've dough in all the beds. Maggot's got a loft.
        follow_ups:
          - to: ["Why is there dough in the beds?", "Where do you sleep, then?", "you keep dough in your bed?"]
            says: It's the warmest place. I get in at the edge, and by three there's no room, so I'm never late.
      - about: [help, errand, favour, work, job]
        asks: ["What was my errand again?", "What did you want me to do?"]
        says:
          - if: {flag: honey_delivered}
            text: You've done enough. Any more and I'd have to be grateful.
          - You've got your errand. Dish to Tansy, and anything she sends, back to me.
        follow_ups:
          - to: ["What will she send?", "What if she sends nothing?", will she be angry]
            if: {not: {flag: honey_delivered}}
            says: She'll send something, if it's only a remark. Carry it level, whichever.
      - about: [how are you, how do you do, feel, feeling]
        says: Hot, busy and on my feet. Never better.
      - about: [thanks, thank]
        says: Never mind thanks. Eat something.
      - about: [goodbye, bye, farewell]
        says: Mind the step, and shut the door. You're letting the smell out.
    rules:
      - {on: give, target: pie, if: {flag: pie_pinched}, do: {event: pie_back}}
      - {on: give, target: bun, if: {flag: bun_pinched}, do: {event: bun_back}}
      - {on: apologize, if: {has: pie, flag: pie_pinched}, do: {event: pie_back}}
      - {on: attack, when: before, do: {set: {struck: baker}}}
      - {on: [give, show], target: honey, do: {event: honey_home}}
      - on: pay
        if: {heard_of: {baker: theft}, money: 1+, not: [{flag: paid_up}, {flag: forgiven}]}
        do:
          - say:
              baker: A penny. On account. Well, it's more than I got from the last one, and he was a bishop.
            money: -1
            set: {paid_up: true}
            attitude: {baker: 1}

  pedlar:
    name: Mr Sleeve
    aliases: [sleeve, pedlar, peddler, merchant, trader]
    pronoun: he
    location: town_square
    persona: >-
      A cheerful, shameless travelling pedlar who would sell anything to anyone, and calls them "friend". Quick
      patter.
    description: >-
      A narrow man in a wide coat, most of which is stock. He came to sell umbrellas, and is bearing up. You can BUY
      from him, or SELL.
    presence:
      - if: {at: supper}
        text: Mr Sleeve is selling people their own spoons.
      - if: {flag: spring_free}
        text: Mr Sleeve is selling umbrellas with both hands.
      - Mr Sleeve, a pedlar, leans on a cart of unsold umbrellas.
    details:
      coat, stock: It clinks when he breathes.
      cart: Two hundred umbrellas and a donkey's worth of harness. The donkey has gone on ahead to look for work.
    traits: [a gold tooth, fingerless gloves, a pencil behind each ear, a smell of mothballs, eyes that price things]
    threshold: 20
    immediate_threshold: 10
    buys: true
    alertness: 10
    tools: [NPC_memorize, shift_attitude]
    greeting:
      - if: {at: supper}
        text: Sold out, friend! Every last brolly. If they black-bean you, I'm sorry to say I shall still be happy.
      - if: {has: maggots_prize_mushrooms}
        text: Is that a Speckled Alderman in your coat? Friend. Before you do anything honest, ask me about mushrooms.
      - if: {attitude: {pedlar: ..-2}}
        text: Cash first, friend, and stand where I can count you.
      - if: {flag: spring_free}
        text: You beautiful creature. I've sold ninety umbrellas since the gutters started, and that's indoors.
      - if: {not: {flag: met_sleeve}}
        text: >-
          Morning, friend! New in town? Then here's a free sample. Don't just TALK to folk, ASK them ABOUT things. ASK
          SLEEVE ABOUT TOWN, for instance. It's the only thing here that costs nothing.
      - Lantern, fourpence. Pepper, a penny. Conversation, complimentary.
      - Still here, friend? So's the stock.
    deflects:
      - Clean out of answers, friend. Could get you one by Thursday.
      - You've got me there, friend, and there's no charge for that.
      - Couldn't tell you, friend. I'm only here for the money.
    remarks:
      theft: Light fingers, friend? No judgement, but being seen is so amateur.
      attack:
        - if: {vars: {struck: pedlar}}
          text: That's the stock you're bruising, friend. All breakages will be talked about.
        - So you {deed}. Can I interest you in a bandage, for next time?
      spring: They're saying that was you, friend, with the water. I could kiss you, at cost.
      homecoming: A troll back in residence! Do you know what size of umbrella he takes?
      kindness: I hear you {deed}. And charged nothing. It's people like you that ruin a market.
      amends: You had the goods, and you took them back? Friend, that is the wrong way round.
      penance: Lovely stocks, friend. I sold him the lettuce.
      goose: You beat the goose? My trousers thank you.
      mushrooms: Gave them back! For threepence! I had to go and lie under the cart.
      deceit: I hear you {deed}. The trick, friend, is to have left.
    reactions:
      - on: [steal, attack]
        line: Mind the stock, friend!
      - if: {not: {at: supper}}
        line:
          - You've the look of someone who needs an umbrella. Never mind the weather. I mean as a person.
          - You're getting a lot of wear out of this square, friend. I'm thinking of charging.
          - Busy, busy. If you find anything old and smelly on your travels, I pay cash.
    stakes:
      - id: on_approval
        on: [plead, promise]
        if: &lantern_unsold {located: {lantern: pedlar}, knows: hill_is_wet, not: {flag: spring_free}}
        odds: {if: {flag: briefed}, why: rain would sell umbrellas}
        won:
          says: >-
            You're going to get the water back? With my two hundred umbrellas standing here? Take the lantern, friend.
            It's not a gift, it's an investment.
          do: {give: lantern}
        lost:
          says: Beautiful, friend. I'd buy it myself, if I thought I could sell it on. Fourpence.
      - id: licence
        on: [bluff, threaten]
        if: {located: {lantern: pedlar}, at: town_square}
        difficulty: 10
        odds: {if: {flag: sworn_in}, add: 3, why: you are a Special Constable}
        won:
          says: >-
            No need to go into the paperwork, friend. Have a lantern. I'm always giving them away, it's a nervous thing.
          do: {give: lantern}
        lost:
          says: Friend, I've sold that one myself, and mine had a better finish.
        exposed:
          after: 20
          if: {here: pedlar, at: town_square}
          says: >-
            Done! Me! By an amateur! I'm telling everyone, friend, it's too good to keep. And I'll have what you've got
            towards that lantern.
          do: {if: {money: 4+}, money: -4, else: {if: {money: 1+}, money: -1}}
    topics:
      - about: [town, village, city, place, much dripping, where are we, dripping, advice, help, here, people,
                villagers, neighbours, townsfolk, who lives]
        asks: ["What sort of place is this?", "Any advice for a stranger?", "What are the people like here?"]
        label: the town
        says: >-
          Nice place, but it talks. Do a kindness or pinch a pie, and if one of them sees it they've all seen it. And
          tonight they vote on whether you stop. Everybody here wants something, so ask. QUESTS will list your
          errands, and JOURNAL what you've picked up.
        again: >-
          This town talks, and tonight it votes. Be seen being nice, friend. That was the free sample; repeats are the
          same size.
        reveals: beans_vote
        follow_ups:
          - to: ["Why do they vote on me?", "What if I lose the vote?", can they really throw me out]
            says: Their town, friend, their beans. Lose, and it's the open road, which I can recommend to nobody.
          - to: ["What does everybody want?", "Who should I ask first?", what sort of things do they want]
            says: Mostly something back, friend. Start with whoever looks gloomiest, it's east.
          - to: ["What do you want, then?", "And what about you?", does that include you]
            says: Two hundred customers with wet heads, friend. I'm a simple man.
      - about: [mushrooms, aldermen, gerald, offer, deal, duke]
        asks: ["How could I make some money?", "What would you give for the mushrooms?"]
        label: easy money
        says:
          - if: {flag: mushrooms_home}
            text: Five pounds, friend, and you tucked them in. I can't discuss it.
          - >-
            I know a duke's cook who'd give five pounds for Maggot's mushrooms. If they should come your way, SELL them
            to me and we'll split it, and be over the hill by teatime. You'd not be able to come back, of course. But
            who'd want to?
        again:
          - if: {not: {flag: mushrooms_home}}
            text: Five pounds, split, and no coming back. SELL them to me. The offer stands, which is more than they do.
        reveals: sleeve_offer
        follow_ups:
          - to: ["Which duke?", "Who is this cook?", why would a cook pay that much]
            if: {not: {flag: mushrooms_home}}
            says: No names, friend. He's a man with a very large pan and a master who's tired of swan.
          - to: [That would be stealing., I couldn't do that to Maggot., "no, they belong to the farmer"]
            if: {not: {flag: mushrooms_home}}
            says: Quite right, friend, and it does you credit. The credit's worth about threepence.
          - to: ["Did you take them?", So you've got a motive., have you got them in your coat]
            if: {not: {flag: mushrooms_home}}
            says: If I had, friend, would I be stood here with two hundred umbrellas?
      - about: [wares, sale, buy, sell, selling, goods, prices, trade]
        asks: ["What are you selling?", "Have you anything useful?"]
        label: his wares
        says: >-
          Lantern, fourpence, for dark places. Pepper, a penny, shifts anything with a nose. Umbrella, twopence,
          alarms poultry. And I buy. Cheese especially.
        again: Lantern, pepper, umbrella. Same stock, friend, only older.
        follow_ups:
          - to: ["Why would I alarm poultry?", "What poultry?", how does it scare birds]
            says: It goes up sudden and it's bigger than they are, friend. You'll know the occasion when it bites you.
          - to: ["Why cheese?", "What do you want cheese for?", where would I find cheese]
            says: The older the better, friend. It's the only line where going off puts the price up.
      - about: [lantern, light, lamp, dark, caves]
        asks: ["Does the lantern work?", "Who had the lantern before?"]
        says: One careful owner, who fell down a hole. He hadn't lit it. BUY LANTERN, then LIGHT it, that's my advice.
        follow_ups:
          - to: ["Was he all right?", "What happened to him?", "how did you get it, then"]
            says: Right as rain, friend. He handed it up to me, and I said I'd go for a rope.
          - to: ["Does it need oil?", "How long does it burn?", do I need matches]
            says: All found, friend. Flint's built in and it'll outlast your nerve.
      - about: [pepper]
        asks: ["What is the pepper for?", "Why would I want pepper?"]
        says: THROW that at anyone sitting down, friend, and they won't be.
        follow_ups:
          - to: ["Who would I throw it at?", "Why would I do that?", isn't that a bit cruel]
            says: I only supply, friend. But there's always somebody sitting where you'd rather they weren't.
      - about: [umbrellas, water, dry, drought, rain, umbrella, cart, flood]
        asks: ["Why is it so dry?", "How is the umbrella trade?"]
        says:
          - if: {flag: spring_free}
            text: Look at it come down! That's not water, friend, that's turnover.
          - >-
            Wettest town in the kingdom, they told me. I arrived three weeks ago, at ten past two. It stopped at
            quarter past.
        reveals: town_dry
        follow_ups:
          - to: [So it's your fault., "Did you cause the drought?", that's quite a coincidence]
            if: {not: {flag: spring_free}}
            says: I've wondered, friend. If I could do it on purpose I'd be selling it to cricket clubs.
          - to: ["Who told you that?", "Who said it was wet?", were you lied to]
            if: {not: {flag: spring_free}}
            says: The man who sold me the umbrellas, friend. The galling part is he was telling the truth.
          - to: ["Are your prices going up?", "How many have you sold?", you'll be rich now]
            if: {flag: spring_free}
            says: I've been too busy to put the prices up, friend. It's the one cloud on the day, bar the clouds.
      - about: [maggot, farmer, farm, yard, job, work, card]
        asks: ["Who put up the advertisement?", "Where is the farm?", "Who wants a mushroom picker?"]
        says: It's Farmer Maggot who wants a picker, friend. East of here. Follow the sighing.
        follow_ups:
          - to: ["Why is he sighing?", "What's wrong with him?", is he always like that]
            says: It's his natural note, friend, but he'll tell you the particulars. Allow time.
      - about: [gate, thomas, captain, guard, watch]
        asks: ["Where is the gate?", "Can the Captain be bribed?"]
        says: The gate's south, with the Captain in it. Incorruptible. I've tried everything but buns.
        follow_ups:
          - to: ["What did you try?", "Why not buns?", why were you bribing him]
            says: Buns have to be bought, friend, from somebody else. A man has his principles.
      - about: [propose, proposer, vote, beans, supper]
        asks: ["Will you propose me?", "Do you get a vote?"]
        says: Householders only, friend, and I live in a coat. Try the farmer, or the old girl with the bees.
        follow_ups:
          - to: ["You live in a coat?", "Doesn't a coat count?", don't you want to settle down]
            says: I applied, friend. They said it wanted a chimney.
      - about: [troll, corbel, goose, bridge, toll]
        asks: ["Is there a toll on the bridge?", "What do you know about the troll?"]
        says:
          - if: {flag: corbel_home}
            text: >-
              Troll's in, toll's off, and the goose is still collecting. There's a bird I could go into business with.
          - >-
            Reeve told me herself she'd done away with the toll. Try telling the goose. Cost me a penny and the seat
            of these trousers.
        reveals: reeve_meant_toll
        follow_ups:
          - to: ["What happened to your trousers?", "Did she bite you?", "the goose took your trousers?"]
            if: {not: {flag: corbel_home}}
            says: She took the penny coming and the seat going, friend. It's why I lean on the cart.
          - to: ["Why is the goose collecting it?", "Why pay if there's no toll?", does the Reeve know]
            says: Saw a gap in the market, friend, and stood in it. I've nothing but respect.
      - about: [peg, baker, pie, bun, bakery]
        asks: ["Where is the bakery?", "Where can I get a pie?"]
        says: >-
          Peg Barm, west of here. Marvellous pies. Never takes her eye off them, unless she thinks something's burning.
        follow_ups:
          - to: ["Are you telling me to steal one?", "Have you tried that?", why would she think something's burning]
            says: I'm telling you nothing, friend. It's a character sketch.
      - about: [reeve, plumb, burr, clerk, hall, noticeboard]
        asks: ["Where is the Moot Hall?", "Who runs the town?", "Have you got a licence?"]
        says: >-
          Moot Hall's north. The Clerk writes it and the Reeve seals it, and she'll seal anything. I've a licence here
          to sell umbrellas, and another to be Archdeacon.
        follow_ups:
          - to: ["Are you really an Archdeacon?", "How did you get that?", what does an Archdeacon do]
            says: It was in the same pile, friend. I can't marry you, but I can inspect your roof.
          - to: ["Doesn't she read them?", "Anything at all?", could I get something sealed]
            says: She's a busy woman, friend. I'd not lean on that desk in a good waistcoat.
      - about: [cheese]
        asks: ["Would you buy some cheese?"]
        says: A real Dripping Blue? SELL it me. I know a man who strips paint.
        follow_ups:
          - to: ["Strips paint?", "Is it that strong?", what's a Dripping Blue]
            says: Local cheese, friend. He just takes it into the room and reads the paper outside.
      - about: [himself, yourself, who are you, what do you do, your name, living, occupation, sleeve, coat]
        asks: ["What's up your sleeve?", "What is your trade?"]
        says: Sleeve, friend, travelling in umbrellas and sundries. Nothing up it. That's the family motto.
        follow_ups:
          - to: ["Is there really nothing up it?", Show me your sleeve., what about the other one]
            says: The motto only covers the left, friend.
      - about: [stocks]
        asks: ["What are the stocks for?"]
        says: >-
          My stock's a lantern, pepper and umbrellas. The town's stocks are for sitting in when you've been caught at
          something. Mine's the better value.
        follow_ups:
          - to: ["Have you been in them?", "Were you ever caught?", are they comfortable]
            says: Only as a visitor, friend. Best seat in the square, and I did good business from it.
      - about: [bell, trestles, tables]
        asks: ["What are the tables for?", "What is the bell for?"]
        says: >-
          That's for the Supper tonight. Everyone puts a dish on the trestles, the newest stranger rings the bell, and
          then they vote on you. I'd look keen.
        follow_ups:
          - to: ["Am I the newest stranger?", "Why don't you ring it?", why does a stranger ring it]
            says: You've three weeks' freshness on me, friend. It's so there's somebody to blame for the potatoes.
          - to: ["How do I look keen?", "Is this keen enough?", what does keen look like]
            says: Eyebrows up, friend, and carry something. It's got me into four weddings.
      - about: [pump, frog, plaque, anthem]
        asks: ["Why is the pump dry?", "What does the plaque say?"]
        says:
          - if: {flag: spring_free}
            text: Running like a dream, that pump. The plaque's the town anthem, and I've had an offer for the screws.
          - >-
            The pump's been dry three weeks, friend. The plaque on it's the town anthem. Sing that and they all have to
            stand; I use it to see who's sitting on money.
        follow_ups:
          - to: ["Does that work?", "Who was sitting on money?", do they really all stand]
            if: {not: {flag: spring_free}}
            says: Like a row of skittles in reverse, friend. So far I've found a button.
      - about: [sleep, inn, lodging, room, bed for night, roof, winter, stay]
        asks: ["Where can I sleep tonight?", "Is there an inn?"]
        says: >-
          No inn, friend, and the underside of the cart's taken. The farmer's got a loft, east of here, if the town
          votes to keep you.
        follow_ups:
          - to: ["Who's under the cart?", "Taken by whom?", can't we share]
            says: Me, friend, and I'm a very difficult landlord.
      - about: [donkey, harness]
        asks: ["Where is your donkey?", "What pulls your cart?"]
        says: Gone on ahead, friend. We agreed that one of us should have prospects.
        follow_ups:
          - to: [You mean he ran away., "Will he come back?", where has he gone]
            says: Ran is strong, friend. He gave a fortnight's notice, with his ears.
      - about: [pim, snail, girl]
        asks: ["Do you know the girl with the snails?"]
        says: The child in Wringing Lane? Don't bet with her, friend. She owns a wheel of this cart.
        follow_ups:
          - to: ["How did she win a wheel?", "You lost to a child?", which wheel]
            says: Near side, friend. I had a tip from a man who knew the snail.
      - about: [tansy, widow, bees]
        asks: ["Where does Widow Tansy live?"]
        says: Out of the gate and west. I went to sell her a bee, and came away having bought it.
        follow_ups:
          - to: ["How much did you pay?", "What did you do with the bee?", how did she manage that]
            says: Twopence, friend, and it flew straight home. I'd give anything for a line like that.
      - about: [granny, shrine]
        asks: ["Where is the shrine?", "Who is Granny Underfoot?"]
        says: A stone in a shawl, just outside the gate. Gives things away to anyone who prays. You can't compete.
        follow_ups:
          - to: ["What does she give away?", "Have you tried praying?", does it really work]
            says: Whatever you're short of, they say. I tried it, friend, and got a feeling I should be ashamed.
      - about: [how are you, how do you do, feel, feeling]
        says:
          - if: {flag: spring_free}
            text: Soaked and solvent, friend!
          - Two hundred umbrellas in a drought, friend, and still smiling. It's the tooth, it won't go in.
      - about: [thanks, thank]
        says: No charge, friend. Don't tell anyone.
      - about: [goodbye, bye, farewell]
        says: Come again, friend. Bring money, it'll be company for you.
    rules:
      - {on: attack, when: before, do: {set: {struck: pedlar}}}
      - {on: talk, when: after, do: {set: {met_sleeve: true}}}
      - on: [sell, give]
        target: maggots_prize_mushrooms
        if: {not: {flag: sale_warned}}
        do:
          - say:
              pedlar: >-
                Fifty shillings each way, and we leave this minute, for good. It'll break the old boy's heart, but
                he's been expecting that. SELL them once more and it's a deal.
            set: {sale_warned: true}
      - on: [sell, give]
        target: maggots_prize_mushrooms
        do: {event: walked_out, end: sold_out}

things:
  lantern:
    name: lantern
    aliases: [lamp]
    location: pedlar
    price: 4
    provides_light: true
    description: >-
      A tin lantern that lights itself with a flint when you ask it firmly. It has a dent the shape of the bottom of a
      hole.
    details:
      dent, flint: The flint is good. The dent is historical.
    traits:
      - a handle squeaking at every step you take
      - a top blackened by years of honest soot
      - a smell of old fat clinging to the tin
      - a little door that shuts on the second try
      - thin sides rattling whenever you change hands
  umbrella:
    name: black umbrella
    aliases: [umbrella, umbrellas, brolly]
    location: pedlar
    price: 2
    description: When you OPEN it, it goes up with a noise like a swan being told bad news.
    traits:
      - a spring much stronger than the job requires
      - black cloth fading to green along the folds
      - one rib bent from an argument with the wind
      - a handle worn smooth by a lifetime of rain
      - a tip worn down by pointing at things
    rules:
      - on: [open, use]
        if: {at: bridge, has: umbrella, not: {flag: goose_passed}}
        narrate: >-
          WHUMP. The goose finds herself facing a much larger, blacker goose, and remembers an appointment on the
          parapet.
        do: {set: {goose_passed: true, goose_beaten: true}}
      - on: [open, use]
        if: {has: umbrella}
        narrate:
          - if: {flag: spring_free}
            text: >-
              WHUMP. For a moment you are the only dry thing for miles. It feels like bad manners, and you put it down
              again.
          - WHUMP. It keeps off the dry very nicely. You furl it again.
  pepper:
    name: twist of pepper
    aliases: [pepper]
    location: pedlar
    price: 1
    description: Enough for one enormous sneeze.
    traits:
      - blue paper twisted tight, for everyone's safety
      - a smell making your nose itch from arm's length
      - a few grains escaping however you hold it
      - a dry rustle whenever you move it
      - paper so thin that you hold it well away
    rules:
      - on: [smell, eat, taste]
        narrate: When you can see again, you are facing the other way.
