# Parts with no setting, for people and things that a premise or a card brings, and that no kit has.
# They are written as a kit's are. `$role` is what the person is, and `$thing` the prize, which may be plural.
people:
  - voice: plain
    persona: A level-headed $role who listens before speaking.
    description: $name takes you in from the shoes upwards, and keeps the result private.
    presence: $name stands a little apart, missing nothing.
    traits: [a steady look, folded arms, clothes that have come a long way]
    greeting: I'm $name. You look as if you had questions, so you may as well begin.
    account: $name. The $role, if you need something to put after it.
    wish: A week in which nothing needs explaining.
    chat:
      - I hear less than you'd think. People lower their voices.
      - You walk like somebody counting.
      - Don't mind me. I'm only seeing how it comes out.
  - voice: weary
    persona: A tired $role who has seen this sort of thing before.
    description: $name has the look of having slept, once, and meaning to try it again.
    presence: $name has found something to lean on.
    traits: [heavy eyelids, a long breath out, a collar gone soft]
    greeting: $name. Forgive me if I don't make a speech of it.
    account: I am the $role. It was not my first idea.
    wish: To sit down, and have nobody find me.
    chat:
      - Nothing is new. Some of it is recent.
      - You have a great deal of energy. It passes.
      - Wake me if it gets worse.
  - voice: brisk
    persona: A quick, practical $role with no patience for ceremony.
    description: $name is already half turned towards the next thing, and you are in the way of it.
    presence: $name is pacing out the same few yards.
    traits: [quick steps, drumming fingers, sleeves pushed back]
    greeting: $name. Yes? Short words, if you have them.
    account: The $role. Somebody has to be, and the others were slow.
    wish: For people to do what they said, on the day that they said.
    chat:
      - If there were news I'd have acted on it.
      - Still here? So am I. It's a scandal.
      - Think while you walk. It can be done.
  - voice: gentle
    persona: A soft-spoken $role who notices when people are unhappy.
    description: $name has a way of waiting for the end of your sentence, which makes you want to have a better one.
    presence: $name looks up as you come, and makes room.
    traits: [a low voice, still hands, a half smile]
    greeting: I'm $name. You've had a long day, I think, and it isn't over.
    account: They know me as the $role. It covers most of it.
    wish: I should like everyone to get home. It isn't a large ambition.
    chat:
      - Only that people aren't sleeping.
      - You can stop for a moment, you know.
      - Have you eaten? Nobody thinks well without.

residents:
  - station: guest
    gossip: $name came with one bag, and has never been seen to open it in company.
    belonging: {name: marked glove, aliases: glove, description: A left glove. The name inked inside the cuff is $name.}
    want:
      item: {name: knotted charm, aliases: charm, description: Three knots and a bead. It has been held a great deal.}
      asks: I've mislaid a knotted charm. It does nothing, and I find that I can't do without it.
      thanks: That's the one. Now I can go back to not believing in it.
    secret:
      fact: $name was never invited to $site, and got in on somebody else's name.
      doing: practising another person's signature
      proof: {name: practice sheet, aliases: signatures, description: "One signature, forty times, improving. The first try begins $name, and is struck out."}
      admits: Nobody asked me here. I had nowhere else to be, and the real guest had a cold.
    grudge:
      fact: $master turned away someone whom $name loved, who did not live long afterwards.
      proof:
        name: returned appeal
        aliases: appeal
        description: Folded small, and opened only once.
        text: $name begs a month's shelter for a sick friend. Across it, $master has written No.
      admits: I asked for a month, for someone who had about that long. I have not forgiven the answer.
      confesses: I only wanted to hear the name said. I said it three times, and $master asked me how it was spelt.
    afterwards: $name left by the front door, under the right name.
  - station: guest
    gossip: $name asks what things cost, and then goes very quiet.
    belonging: {name: engraved token, aliases: token, description: "Thumb-worn, and pierced for a cord. One side says $name."}
    want:
      item: {name: small likeness, aliases: [likeness, portrait], description: "A face, the size of a thumbnail, about to laugh."}
      asks: I had a small likeness with me, of someone at home. I keep reaching for it.
      thanks: There you are. No, not you. But thank you.
    secret:
      fact: $name has no money at all, and has been living on what can be pocketed at meals.
      doing: eating what I had hidden up my sleeve
      proof: {name: bundle of crusts, aliases: [crusts, bundle], description: "Three days' leavings, tied up in a cloth marked $name."}
      admits: I haven't had the price of a meal for a month. I would rather have been taken for a murderer.
    grudge:
      fact: $master took all that $name had saved, for a venture that never existed.
      proof:
        name: worthless receipt
        aliases: receipt
        description: Handsomely made out.
        text: Received of $name, the whole sum, to be returned threefold. $master has added, on the back, Will not make trouble.
      admits: It was eleven years' saving, and $master called it a lesson.
      confesses: I asked for half. Then a quarter. Then $master offered me my fare home, and counted it twice.
    afterwards: $name was given a hot meal by the kitchen, and stayed to wash up for six years.
  - station: guest
    gossip: $name always takes the seat that faces the door.
    belonging: {name: labelled pouch, aliases: pouch, description: "Empty, with a snapped string. The label says, If found, $name."}
    want:
      item: {name: tin whistle, aliases: whistle, description: "Dented, and short of one note."}
      asks: There's a tin whistle of mine somewhere about. Nobody else has complained of the loss.
      thanks: I shan't play it. That is your reward.
    secret:
      fact: $name ran away from a sworn duty, and is being looked for.
      doing: cutting the badges off my old coat
      proof: {name: cut badges, aliases: badges, description: "Three, with the threads still in them. The name on the back of each is $name."}
      admits: I was told to stand somewhere and I left. Everyone who stayed is in a song.
    grudge:
      fact: $master had found out where $name came from, and was charging for silence.
      proof:
        name: rising tally
        aliases: tally
        description: A column of figures, each larger than the last.
        text: $name, for discretion. Paid. Paid. Paid late. Doubled. Told that next time I shall write to them.
      admits: I paid every time. $master always said thank you, and I could have borne it otherwise.
      confesses: It had doubled again. I said there was no more, and $master began, quite kindly, to write to them.
    afterwards: $name went back to face it, and found that nobody had noticed.

companions:
  - knack: agility
    offers: I can climb, and I can get through a gap. Say follow me, and I shall.
    joins: Good. You think, and I'll do the parts that are high up.
    balks: No. Ask me something that I could tell people about afterwards.
    afterwards: $name tells the story often, and has lately begun to leave you in.
  - knack: strength
    offers: If a thing needs lifting or leaning on, that's me. Say follow me.
    joins: Lead on. Point at anything that's in the way.
    balks: I've the back for it, but not the stomach.
    afterwards: $name was stiff for a week, and asked when the next one would be.
  - knack: charm
    offers: People like me, and I can keep them at it for as long as you need. Say follow me.
    joins: With pleasure. Try to look as though we were expected.
    balks: I could talk anybody into that but myself.
    afterwards: $name still hears from several of the people whom you got past.
  - knack: locks
    offers: I understand catches, hinges and anything with a spring in it. Say follow me.
    joins: Right. Don't touch anything that clicks.
    balks: That's not a thing I can undo afterwards, so no.
    afterwards: $name kept one small spring, and won't say what it came out of.

masters:
  - known_for: For years, nothing at $site was settled until $name, the $role, had heard of it. Few people enjoyed the wait.
    wrong: $name grew rich on what frightened people handed over.
    corpse: $name looks smaller than the stories, and rather put out.
    hidden:
      fact: $name had resolved to give it all back, and had told nobody.
      proof:
        name: unsent apology
        aliases: apology
        description: Much crossed out.
        text: I have made a list of what I owe, and it is longer than my life. I shall begin tomorrow. $name.
  - known_for: Everybody at $site had a story about $name, the $role. They told them with the door shut.
    wrong: $name broke a promise that a great many people had been living on.
    corpse: $name lies with one hand out, as though to stop an interruption.
    hidden:
      fact: $name had been ruined for years, and had gone hungry to keep everyone else in their places.
      proof:
        name: true accounts
        aliases: accounts
        description: Kept in a very small hand, to save room.
        text: Everyone's wages, paid. Everyone's keep, paid. Against the name of $name, for three years, nothing.

patrons:
  - hires: I asked three people before you, and they all had sensible reasons.
    pleased: You did it. I had got so used to the other idea that I don't know where to look.
    crossed: I expect you had your reasons. I shall try to find them interesting.
  - hires: They tell me that you finish things. I have had my fill of people who begin them.
    pleased: So it can be done. I shall be unbearable about that.
    crossed: I sent you because you had a mind of your own. I see that now.

rivals:
  - taunts:
      - You too? Then I'll leave you some footprints.
      - You've kept up. I had been relying on your good sense.
      - One of us has come a long way for the view.
    reason: There are people waiting for me as well. Did you think that you had the only ones?
    relents: Go on, then. If you get it wrong, I shall have been about to get it right.

prizes:
  - why: $master has the $thing, and no right to. I want nothing but to see the matter put straight.
    truth: $patron helped $master to get the $thing from people who could not spare the loss, and was cheated of a share.
    proof:
      name: signed bargain
      aliases: bargain
      description: Two signatures, each watching the other.
      text: $patron to find out where they keep the $thing, and $master to do the rest. Halves. The owners are nobody, and will not be believed.
    otherwise: The people who were robbed are named on the back. You could walk past $patron, and take them what is theirs.
    delivered:
      title: Halves
      text: >-
        $patron pays you in full, and looks at the $thing as one looks at a won argument. Somewhere there are people who
        will never know how nearly they had a visitor. You sleep well enough. It is only that you remember the address.
    withheld:
      title: The Long Way Round
      text: >-
        It takes two days to find them, and they don't open the door at first. Nobody thanks you; they just keep touching
        the $thing. You have no fee, and two enemies who know each other. You walk back whistling, on the shady side.
  - why: While $master has the $thing, nobody can say no to anything. Bring me that, and it is over.
    truth: $patron has no wish to end what $master does with the $thing, and means only to take over.
    proof:
      name: rejected offer
      aliases: offer
      description: Kept, by the look of it, for reading aloud at dinner.
      text: You are too soft with them. Sell me the $thing, and I will get twice as much out of them in a year. $patron.
    otherwise: You could walk past $patron, and leave the $thing where everybody will see and nobody can own.
    delivered:
      title: Under New Management
      text: >-
        There is dancing when the news gets out, and $patron is carried shoulder high. The first demands arrive in a
        month, better worded than the old ones. Yours comes with a discount, for services.
    withheld:
      title: Common Property
      text: >-
        You leave the $thing in the most public place that you know, at the busiest hour. The argument over what to do
        next goes on for years, and everybody has a say in it. $patron has a say about you, and you find it wise to travel.

goals:
  - need: >-
      Things have been going wrong here for a season, and people have stopped saying that it will pass. What they say now
      is that all would be well if they had the $thing.
    ask: Bring back the $thing. Others went, and the trail is theirs. I can tell you where it starts.
    prize: {presence: "Here, in plain sight after all this way, you see the $thing.", description: "After so much talk, you had expected to feel more."}
    story: People say that the $thing lay forgotten, and that nobody would be the poorer.
    truth: The last party found the $thing, and stayed, because a whole hidden settlement would die of the loss.
    signs:
      - name: turned marker
        aliases: marker
        presence: Somebody has set up a marker here, and somebody has turned it round.
        description: The last party's mark, twisted to point the wrong way. The same hand did both. They didn't want to be followed.
      - name: small footprints
        aliases: [footprints, prints]
        presence: A line of small footprints crosses your way.
        description: Children's, and fresh, where nobody is supposed to live. Beside them walks one of the last party's boots, slowly.
      - name: scratched message
        aliases: message
        presence: There is a message scratched here, at the height of a tired arm.
        description: We found the $thing. There are people here who need that more. Tell them at home that we failed.
    dilemma: >-
      The last party are here, thinner, among strangers who have nothing else to live by. Nobody bars your way. You can take
      the $thing home, or pull the cord that will bring down the way behind you, and go back with empty hands.
    altar:
      name: hanging cord
      aliases: cord
      presence: A cord hangs by the way out.
      description: Pull it as you leave, and nobody will find this place again, or the $thing.
    verb: pull
    home:
      title: What You Were Sent For
      text: >-
        They come out to meet you, and the $thing does all that was hoped. $patron asks whether you found any trace of the
        others. You say that it was a long way. Later on, a few strangers come down, asking for work, and you find them some.
    otherwise:
      title: Nothing to Report
      text: >-
        You tell $patron that there was nothing there. It is a hard year, and people get through it by means that they had
        not thought of while there was hope. You are known as the one who failed. Once, somebody leaves a child's shoe on your step, outgrown.
    late:
      title: Too Late
      text: By the time that you get there, it has been settled without you. The walk home is just as long, and there is nothing to carry.
  - need: >-
      It has been put off as long as it could be. Somebody must go after the $thing, and everyone has been very generous in
      thinking of you.
    ask: Find the $thing, and come straight back. Don't stop to wonder. That is what happened to the last one.
    prize: {presence: "In the very middle, where you can't miss the $thing, somebody has drawn a ring on the ground.", description: "Placed with care, by someone who then backed away."}
    story: People say that the trouble began when they lost the $thing.
    truth: The trouble began with the $thing, and the one who carried that away did it to save the rest.
    signs:
      - name: withered patch
        aliases: patch
        presence: There is a withered patch here, where something was once set down.
        description: Nothing has lived in it since. It is just the size that the $thing would be.
      - name: discarded wrappings
        aliases: wrappings
        presence: Some discarded wrappings lie to one side.
        description: Seven layers, each rotted from the inside. Nobody wraps a treasure like that. It is how one wraps a danger.
      - name: farewell note
        aliases: note
        presence: A farewell note has been left under a weight.
        description: They will call me a thief. Let them, so long as they never again have the $thing near the children.
    dilemma: >-
      The thief got this far, and lay down. All the harm came from the $thing, and at home they will never believe it. You can
      carry back what they asked for, or push the slab over and leave them to get well and hate you.
    altar:
      name: poised slab
      aliases: slab
      presence: A slab stands poised, as the thief left it.
      description: Push it, and it will cover the $thing for good. The thief had not the strength.
    verb: push
    home:
      title: By Popular Demand
      text: >-
        There is a feast. You tell them what you saw, and they tell you that you are tired. In the end $patron agrees to keep
        the $thing a little way off, under a roof of its own, and people go there when they need cheering up. They need it often.
    otherwise:
      title: The Second Thief
      text: >-
        You come home with nothing, and $patron doesn't speak to you again. Things mend slowly, by themselves, as everyone
        says. Your name is put beside the other one. It seems to you good company.
    late:
      title: Too Late
      text: It is over before you arrive, and not in any way that you would have chosen. You are told that you did your best.

rescues:
  - need: $name went out and has not come back. At first people kept a meal warm. Now they have begun to use the past tense.
    ask: Find $name, and don't come back alone. I can put you on the trail.
    story: People say that $name was carried off.
    truth: $name went willingly, as the price of everyone else's being left in peace.
    signs:
      - name: even footprints
        aliases: [footprints, prints]
        presence: A line of even footprints goes on ahead of you.
        description: One person's, unhurried. Nobody was dragging $name, or even walking alongside.
      - name: tidy camp
        aliases: camp
        presence: Somebody has left a very tidy camp.
        description: One sleeper, no guard, and a day's start to run in. $name got up and went on.
      - name: buried keepsake
        aliases: keepsake
        presence: A keepsake has been half buried here.
        description: It is wrapped in a scrap, on which $name has written, One of us or all of us. It wasn't hard. Don't send anyone.
    dilemma: >-
      $name is alive, and sorry to see you. There was a bargain: one stays, and the rest are let alone. You can lead $name home,
      and break it, or turn the tally stone and take a share of the years yourself.
    altar:
      name: tally stone
      aliases: [stone, tally]
      presence: A tally stone stands by itself.
      description: It bears one name. Turn it, and there is room on the other side for yours.
    verb: turn
    home:
      title: All of Us
      text: >-
        $patron holds on to $name for a long time. Then you tell them about the bargain, and what will be coming now. There is
        a silence, and somebody goes to see about the walls. It turns out that they would rather have been asked.
    otherwise:
      title: Turn and Turn About
      text: >-
        Half a year each. $name goes home first, with your messages. It is dull here more than it is dreadful, and on the day
        appointed you hear footsteps, early. In the third year, $patron comes to put down a name as well.
    late:
      title: Too Late
      text: When you get there, $name has been gone for a day, and this time there are no footprints.
