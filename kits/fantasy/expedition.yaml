goals:
  - title: The Apple of Evening
    suits:
      - Find a cure for the plague.
      - A magic herb will heal the sick.
      - The children of the village are dying of fever.
    terrain: hill
    need: >-
      The sweating sickness came with the first snow, and has gone through the houses in order, like a tax. Nineteen are
      down with it. The carpenter has stopped asking for measurements.
    ask: >-
      There's one real tree in the Hollow Hill, and one apple on it. A slice cures anything. Bring it back, and don't
      eat so much as a crumb while you're there.
    sanctum:
      name: Walled Garth
      aliases: [garth]
      description: >-
        A small, untidy garden, where it is actually autumn. One old tree leans on a crutch, over a gardener's trug.
      details:
        tree, crutch, garden: Cankered and mossy, and the only thing here that has ever been ill.
      sound: A leaf, landing.
      smell: Bonfires.
      traits: [honest decay, a robin, weather]
      spot:
        name: gardener's trug
        aliases: [trug]
        description: Full of twine and dead leaves.
        where: in the gardener's trug
      curio:
        name: pruning hook
        aliases: [pruner]
        description: Made of flint, since they cannot touch iron.
    prize:
      name: russet apple
      aliases: [russet]
      description: Small, rough and brown, and so real that it makes a dent in the light.
      presence: One russet apple hangs within reach.
    story: The apple from the Hollow Hill cures any sickness.
    truth: >-
      The apple is the tree's last. Eaten, it cures one village once; planted, it would bear for the whole north in
      seven years.
    signs:
      - name: orchard stone
        aliases: [stone]
        description: It shows one apple going into the ground, seven notches, and a crowd of people with baskets.
        presence: An orchard stone leans here, carved with pictures.
      - name: healer's grave
        aliases: [grave]
        description: >-
          The board says, I ate the last but one, and we were well. Then it came back, and I thought of the pips. They
          must be sown in the whole fruit.
        presence: A healer's grave is marked with a board.
      - name: empty seedbed
        aliases: [seedbed]
        description: Dug, walled and weeded for many years. A slate says, For the last apple, if anyone can bear to.
        presence: An empty seedbed has been made ready here.
    dilemma: >-
      The tree is dying, and there will be no more. Take the apple, and nineteen people get up from their beds. Or push
      it whole into the planting hole, and in seven years there is a cure for everyone, for good, and the nineteen must
      take their chance.
    altar:
      name: planting hole
      aliases: [hole]
      description: >-
        It goes through to real earth, on the outside of the hill. Push the soil in over the apple, and it is sown.
      presence: A planting hole has been dug, with the soil heaped ready.
    verb: push
    home:
      title: Nineteen Slices
      text: >-
        $patron cuts it with a thread, and by morning they are all asking for bacon. You are carried round the village.
        Some years later you hear that the sweat is in the next dale, and that they have sent someone to the hill.
    otherwise:
      title: Seven Years
      text: >-
        Eleven of the nineteen live. $patron takes you to see the other eight, and says their names. The tree comes up
        on the hillside, and in time people are carried to it from both coasts, but nobody from home will eat the fruit.
    late:
      title: A Bare Twig
      text: >-
        There is no apple for you to bring. The sickness leaves at the thaw, having had what it wanted, and $patron asks
        if you would help with the digging.

  - title: The Smith Under the Mountain
    suits:
      - Rescue a prisoner from a dragon.
      - Someone has been carried off by a monster.
      - Bring a captive home from the caves.
    terrain: delving
    need: >-
      The dragon came at harvest, looked over the whole village, and took the smith. Since then every broken thing has
      stayed broken. There is not a ploughshare fit for spring.
    ask: >-
      She's in the Worm's Delving, if she's anywhere. Bring her home. We can't plough without her, and it's very quiet.
    sanctum:
      name: Worm's Bedside
      aliases: [bedside]
      description: >-
        A flank goes up into the dark like a slate roof, rising and falling. A forge has been set up against it, beside
        a quenching trough.
      details:
        flank, dragon, worm, roof: >-
          Asleep. An old lance wound in it is closed with iron staples, and light leaks between them.
        forge: It needs no fuel.
      sound: Breathing, with a catch.
      smell: Hot iron and poultice.
      traits: [a sickroom hush, ladders, gold used as packing]
      spot:
        name: quenching trough
        aliases: [trough]
        description: A king's bath, by the crest.
        where: in the quenching trough
      curio:
        name: spoilt staple
        aliases: [staple]
        description: As long as your arm.
    captive:
      role: blacksmith
      aliases: [smith]
      called: $given $family
      pronoun: she
      voice: plain
      persona: Was stolen to do a job, and has got interested in it.
      description: Broad and blistered, with no fringe left.
      presence: $name is wiping her hands on a piece of cloth of gold.
      traits: [a scorched apron, a listening look, rivets in her mouth]
      greeting: Oh, it's you. Hold this.
      account: I was fetched to mend something. Nobody asked, but then nobody does at home.
      wish: To finish, and then my own bed.
      chat: ["It's only a stove, really.", "She says thank you, which is new.", "Who's been using my anvil?"]
    story: The dragon took the smith to eat or to enslave.
    truth: >-
      The dragon is splitting along an old wound, and the smith is stapling it shut. If the work stops for good, the
      dragon will burst and fire the high pastures.
    signs:
      - name: burnt splash
        aliases: [splash]
        description: >-
          Something dripped here from the sky, and the rock is still bubbling. One drop did this. There must be a lake
          of it inside her.
        presence: A burnt splash has eaten into the ground.
      - name: dropped pattern
        aliases: [pattern]
        description: >-
          A smith's drawing on a slate, of a long gash with staples across it. It says, Forty more, or she goes up and
          the hill with her.
        presence: A dropped pattern lies where it fell.
      - name: claw writing
        article: some
        aliases: [writing]
        description: Letters a yard high. SORRY. NEED MENDING. WILL RETURN HER.
        presence: Some claw writing is scored here.
    dilemma: >-
      The wound is half closed, and the rest is a year's work. Lead the smith home, and there will be ploughs in spring,
      and some day a fire over all the summer grazing. Or pull the bellows chain to tell her to carry on, and go back
      alone.
    altar:
      name: bellows chain
      aliases: [chain]
      description: Pull it, and the forge wakes, and the work goes on for another year.
      presence: A bellows chain hangs ready.
    verb: pull
    home:
      title: The Ring of the Anvil
      text: >-
        Every field is ploughed, and $patron cannot stop shaking your hand. The smith works with her door open, facing
        the mountain. In August the sky there goes white, and afterwards there is nowhere to summer the cattle, and she
        does not say anything.
    otherwise:
      title: Forty More Staples
      text: >-
        The village digs its fields with sticks, and goes hungry, and $patron lets it be known whose idea that was. The
        smith walks in the following spring. Something large passes over, quite slowly, and drops a bath.
    late:
      title: Cold Iron
      text: >-
        By the time that you could have brought her, it is past mattering. The mountain smokes for a month. $patron has
        the smithy shut up with everything where she left it.

  - title: The Wedding Party
    suits: [A whole wedding party has vanished., Find the missing villagers., Children were lured away by fairy music.]
    terrain: hill
    need: >-
      Thirty people set out for a wedding in the hungry end of last winter, behind a fiddler, and did not arrive. Their
      tracks went up to a hillside. Their cows have been shared out, but nobody likes to milk them.
    ask: They're in the Hollow Hill. Find the bride and lead her out, and the rest will follow, they always did.
    sanctum:
      name: Long Table
      aliases: [banquet]
      description: >-
        A table runs off into the dusk, with everything on it. Thirty people's cloaks lie in a heap, by a stack of
        wedding gifts.
      details:
        table, dusk: From the corner of your eye it is moss and puffballs. It seems to be nourishing.
        cloaks, heap: Thin, patched things. You had forgotten how bad last winter was.
      sound: Laughter, a little way off.
      smell: Roast goose.
      traits: [full cheeks, belts let out, nobody asking the time]
      spot:
        name: wedding gifts
        aliases: [gifts, stack]
        description: A spoon, half a cheese and other signs of sacrifice.
        where: among the wedding gifts
      curio:
        name: bride cake
        aliases: [cake]
        description: Mostly bark.
    captive:
      role: bride
      called: $given $family
      pronoun: she
      voice: gentle
      persona: Led her whole family into the hill on purpose, and would do it again.
      description: Plump and rosy, in a dress that was cut for someone starving.
      presence: $name is holding a wreath in her lap.
      traits: [split seams, a straw crown, counting heads]
      greeting: Oh. Is it morning? I did think it might be, by now.
      account: I was to be married. I looked at them all walking behind me, so thin, and I knew a door.
      wish: For there to be enough, somewhere real.
      chat: [Gran has had thirds., I know it's moss., "How were the ones who stayed?"]
    story: The hill folk lured the wedding party away with music.
    truth: >-
      The thirty went in by choice, so that the village's food would last for the rest. There is still not enough for
      them all.
    signs:
      - name: shoe cache
        aliases: [cache]
        description: Thirty pairs of winter boots, greased and labelled with the names of those who could use them.
        presence: A shoe cache has been left under a slab.
      - name: scratched sum
        aliases: [sum]
        description: >-
          So many sacks, so many mouths, so many weeks. It is worked again with thirty fewer mouths, and comes out.
        presence: A scratched sum covers a flat rock.
      - name: farewell post
        aliases: [post]
        description: Thirty marks, and the words, Nobody piped us. Don't come till there's a good harvest.
        presence: A farewell post has been driven in here.
    dilemma: >-
      Nobody stole them. They left so that the meal would go round, and it barely does now. Lead the bride out, and all
      thirty come home to short commons. Or turn the great hourglass and give them seven years more, at the end of which
      they may not wish to leave.
    altar:
      name: great hourglass
      aliases: [hourglass]
      description: The last grains are going. Turn it, and the feast runs another seven years.
      presence: A great hourglass stands among the dishes.
    verb: turn
    home:
      title: Thirty More for Supper
      text: >-
        They come down the hill blinking, and the whole village runs to meet them. The wedding is held that night.
        $patron divides the meal again, into smaller heaps, and by spring the oldest guests have quietly stopped taking
        theirs.
    otherwise:
      title: Another Reel
      text: >-
        You tell $patron that they are well, and why, and it is not forgiven you. Everyone at home lives to see the
        grass. The bridegroom goes up every evening and sits with his ear to the hill.
    late:
      title: The Door Grown Over
      text: >-
        The hill has shut, and is turf all through. $patron has the cows milked at last. On still nights there is a
        fiddle, and people close their shutters.

  - title: The Blood-Silver
    suits:
      - Recover a lost shipment of silver.
      - A caravan vanished on the mountain road.
      - Find the stolen ransom before war breaks out.
    terrain: barrow
    need: >-
      Six ponies left in autumn with the silver that was to end the feud, and none arrived. The other side has been very
      understanding, and has been seen buying spear shafts.
    ask: The tracks end at the Kings' Howe. Bring back that silver, or we'll be paying in sons.
    sanctum:
      name: Reckoning Chamber
      description: >-
        Six pack saddles are ranged along the wall. The drivers sit opposite, dead of cold, with a dinner bag between
        them and the air of having done right.
      details:
        saddles, wall: Unbuckled properly. The ponies were turned loose.
        drivers: One has his finger on a line of carving.
      sound: Metal, ticking.
      smell: Frost.
      traits: [no sign of a struggle, old scales, tidiness]
      spot:
        name: dinner bag
        aliases: [bag]
        description: They had shared it out evenly.
        where: in the dinner bag
      curio:
        name: pony bell
        aliases: [bell]
        description: Taken off, so that she would not be followed.
    prize:
      name: blood-silver
      article: some
      aliases: [silver]
      description: A sack of old rings, black in the grooves. It is heavier after dark.
      presence: The blood-silver sits in its sack.
    story: Robbers or the dead seized the silver on its way to end the feud.
    truth: >-
      The silver was dug from the Howe, and sets every house that holds it to killing. It began the feud, and the
      drivers were taking it back.
    signs:
      - name: driver's scrawl
        aliases: [scrawl]
        description: We have drawn knives on each other twice since noon, and we are brothers. It is the load.
        presence: A driver's scrawl runs across a stone.
      - name: dropped ring
        aliases: [ring]
        description: Old grave silver. Two stoats lie dead beside it, with their teeth in each other.
        presence: A dropped ring gleams on the ground.
      - name: feud stone
        aliases: [memorial]
        description: >-
          It lists five feuds, each paid off with the same silver, and each beginning in the house that was paid.
        presence: A feud stone stands here, closely lettered.
    dilemma: >-
      This silver has ended five feuds and started five. Carry it home, and your people have peace, and the other clan
      has the silver. Or push the offering slab shut on it, and go back with nothing to pay.
    altar:
      name: offering slab
      aliases: [slab]
      description: It covers the pit that the rings came from. Push it, and they are the dead's again.
      presence: An offering slab stands half open.
    verb: push
    home:
      title: Paid in Full
      text: >-
        It is weighed out before witnesses, and $patron shakes hands with a man who has no thumbs. Your dale has peace.
        Within two years the other clan has split down the middle, and you can see the smoke from the top field.
    otherwise:
      title: Paid in Kind
      text: >-
        With no silver, the price is met in land, and the best meadow goes. $patron never passes it without mentioning
        you. The peace is sour, grudging and ordinary, and it lasts.
    late:
      title: Spear Shafts
      text: >-
        The day for payment goes by. They come a week later, at dawn, quite apologetically, and $patron is left to begin
        a new list.

  - title: The One Who Knocks
    suits: [Lay a restless ghost., Lift an ancient curse from the clan., The dead walk at night and haunt the farm.]
    terrain: barrow
    need: >-
      Every night since harvest a dead woman has gone through the village, beating on each roof in turn. Nobody has
      slept. The cows are dry, and people have begun to say what they think of each other.
    ask: >-
      She lies in the Kings' Howe, and can't walk without her distaff. Bring it here and we'll burn it, and get some
      rest.
    sanctum:
      name: Spinner's Cell
      description: >-
        A plain side chamber, with a stone bed that has been got out of. Muddy footprints go to and fro past a wool
        basket.
      details:
        bed, chamber: The hollow in it is hardly cold.
        footprints: Bare, small and in a hurry.
      sound: Someone getting her breath.
      smell: Wet clay.
      traits: [worry, a shawl on a peg, worn heels]
      spot:
        name: wool basket
        aliases: [basket]
        description: Heaped with grey fleece.
        where: in the wool basket
      curio:
        name: clay whorl
        aliases: [whorl]
        description: Made by a child, for a present.
    prize:
      name: black distaff
      aliases: [distaff]
      description: Bog oak, battered at the end from knocking on roofs.
      presence: A black distaff leans by the bed.
    story: A spiteful ghost torments the village, and burning her distaff will stop her.
    truth: >-
      The ghost is trying to get the village to move. She died when the hillside above it fell, and it is about to fall
      again.
    signs:
      - name: old landslip
        aliases: [landslip]
        description: >-
          Under the stones are roof beams, of a village laid out just like yours. A picture on one shows a woman running
          from house to house, too late.
        presence: An old landslip has been cut through here.
      - name: muddy drawing
        aliases: [drawing]
        description: >-
          Done with a dead finger. It shows your own hill with a crack across it, and little people, and an arrow
          pointing away.
        presence: A muddy drawing has been left where you must see it.
      - name: measuring threads
        aliases: [threads]
        description: >-
          Grey wool, knotted to record the width of some crack, night after night. The last length is as long as your
          arm.
        presence: Some measuring threads are pegged out here.
    dilemma: >-
      She has no tongue left, and has been warning you the only way she can. Take the distaff, and the village sleeps,
      under a hill that may hold for years. Or knock on her bed to tell her to keep on, until they are driven from their
      homes in midwinter.
    altar:
      name: stone headboard
      aliases: [headboard]
      description: Knock on it, and she will know that she is understood, and go at it harder.
      presence: A stone headboard is dented with old blows.
    verb: knock
    home:
      title: A Good Night's Sleep
      text: >-
        It burns like any stick, and the village sleeps for two days. You tell them about the hill, and $patron says
        that it will certainly be looked at. Everyone is so much nicer now. You take a house some way off, and listen
        when it rains.
    otherwise:
      title: Notice to Quit
      text: >-
        She brings friends. By midwinter the last family has dragged its beds across the valley, cursing you, and two
        old people die of the move. The hill comes down in April on forty empty houses. $patron says that it might not
        have.
    late:
      title: Quiet at Last
      text: >-
        The knocking stops of itself, on a night of thaw. When you come over the ridge there is a long brown slope, and
        $patron, and those others who were light sleepers.

  - title: The Worm's Rent
    suits:
      - Slay the dragon in its lair.
      - A monster demands tribute from the valley.
      - Hunt the beast that eats our cattle.
    terrain: delving
    need: >-
      The dragon has had twelve cows every autumn for as long as anyone knows. This year there are only thirty in the
      dale. People have started to look at the twelve, and at their children, and do sums.
    ask: >-
      It keeps its heart outside its body, in a jar, at the bottom of the Worm's Delving. Bring me that jar. I have a
      mallet.
    sanctum:
      name: Deepest Door
      description: >-
        The workings end at a hole that the miners did not make. The dragon lies with her back jammed against it, asleep
        with her claws dug in, beside a midden of cow bones.
      details:
        hole, workings: Something on the other side is leaning, patiently.
        dragon, back, claws: Thin as a rake. Twelve cows is not very much.
      sound: Scratching, from beyond her.
      smell: Beef, and something colder.
      traits: [grooves where she has been pushed, no gold at all, endurance]
      spot:
        name: midden
        aliases: [bones]
        description: Every one has been cracked and gone over twice.
        where: in the midden
      curio:
        name: cow's tether
        aliases: [tether]
        description: You knew her. She was called Buttons.
    prize:
      name: heart jar
      aliases: [jar, heart]
      description: Stoneware, hot, and jumping slightly on its shelf.
      presence: The heart jar stands on a ledge, beating.
    story: The dragon takes the dale's cattle out of greed.
    truth: The dragon is holding shut a hole that the miners opened, and the twelve cows are her agreed wage.
    signs:
      - name: bargain stone
        aliases: [bargain]
        description: >-
          The top has been read often, and says TWELVE COWS YEARLY. Under the moss it goes on, FOR KEEPING THE DOOR.
        presence: A bargain stone stands half buried.
      - name: pale carcass
        aliases: [carcass]
        description: Something with too many elbows and no eyes, bitten in half. Only one got past her.
        presence: A pale carcass lies here, and nothing has touched it.
      - name: miners' warning
        aliases: [warning]
        description: >-
          It shows small figures fleeing from a hole, and then the same figures leading a dragon to it, with a cow.
        presence: A miners' warning is cut here in pictures.
    dilemma: >-
      She is a doorkeeper, and underpaid. Take the jar, and the dale keeps its cows, and must find out what is behind
      her and deal with it by itself. Or rub the bargain ring to renew the terms for a hundred years.
    altar:
      name: bargain ring
      aliases: [hoop]
      description: An iron hoop, bright where other hands have sworn. Rub it, and the dale is bound again.
      presence: A bargain ring is set in the rock.
    verb: rub
    home:
      title: Thirty Cows
      text: >-
        It takes $patron one blow, and the mountain shakes. Every child has milk that winter. In spring you lead forty
        men up with stone and mortar, and the wall that you build there has to be manned from then on, by people's sons.
    otherwise:
      title: The Rent
      text: >-
        You drive the twelve up yourself, since nobody else will speak to you. It is a dreadful winter. $patron sends
        the children south into service, and they grow up there, safe, complaining of the dragon.
    late:
      title: Arrears
      text: >-
        The matter is settled without you. One night there is a long cry from the mountain, and $patron is glad, and
        after that the dogs will not go out.

  - title: The Meal Quern
    suits: [Find food for a starving village., A famine in an endless winter., A magic mill that grinds out plenty.]
    terrain: delving
    need: >-
      The barley rotted standing and the herring went elsewhere. People have eaten the seed corn and the glue. It is a
      hundred days to the first nettles.
    ask: >-
      The dwarfs had a quern that gave meal with nothing put in. It's still in the Worm's Delving. It's heavy, but so's
      a coffin.
    sanctum:
      name: Miners' Mess
      aliases: [mess]
      description: >-
        Low tables stand in rows, white with old flour. A map of the world is cut in one wall, above a bread bin.
      details:
        tables, rows, flour: Barley, wheat, and some small white grain that you have never seen.
        map, wall, world: Far-off countries have been crossed out, one at a time.
      sound: A stone, turning over in its sleep.
      smell: New bread.
      traits: [plenty, chairs pushed back, shame]
      spot:
        name: bread bin
        aliases: [bin]
        description: Big enough for a shift of two hundred.
        where: in the bread bin
      curio:
        name: foreign weevil
        aliases: [weevil]
        description: Dead, and a long way from home.
    prize:
      name: meal quern
      aliases: [quern]
      description: Two grey stones and a peg. A little flour is always just falling from it.
      presence: The meal quern sits on a table by itself.
    story: The dwarfs' quern makes meal out of nothing.
    truth: >-
      The quern makes nothing. It takes its meal from the bins of strangers far away, the poorest first, since theirs
      are the least well shut.
    signs:
      - name: spilt meal
        article: some
        aliases: [meal]
        description: An old, caked heap. In it are a child's spoon and a scrap of sacking with foreign writing.
        presence: Some spilt meal has set hard here.
      - name: stranger's cairn
        aliases: [cairn]
        description: The slate says, He walked two years to ask who was emptying his village's jars. We had no answer.
        presence: A stranger's cairn stands by the way.
      - name: dwarf resolution
        aliases: [resolution]
        description: "Carried, by ninety to four: that it comes from somewhere, and that we go back to buying it."
        presence: A dwarf resolution is cut in a neat panel.
    dilemma: >-
      Every bowl that it fills is emptied somewhere else, among people you will never meet. Carry it home, and nobody
      you know will die. Or pull the strap on the miners' own iron rations, which are honest, horrible and about half
      enough.
    altar:
      name: ration sledge
      aliases: [sledge, strap]
      description: Loaded with grey biscuit. Pull it away, and the door that it props will shut on the quern for good.
      presence: A ration sledge stands propping a stone door.
    verb: pull
    home:
      title: Porridge for All
      text: >-
        It runs day and night, and the children get their faces back. $patron means to stop at the first nettles, and
        then at harvest. Now and then something comes out with the meal, a bead or a milk tooth, and is put on a shelf.
    otherwise:
      title: Half Enough
      text: >-
        The biscuit has to be soaked for two days. It brings most of the village through, and $patron, who knows what
        you left, goes to each burial and stands where you can see. Somewhere a woman lifts a lid, and it is all still
        there.
    late:
      title: The First Nettles
      text: >-
        You come home empty-handed to a very quiet street. $patron is alive, and is boiling a harness, and moves over to
        give you room.

  - title: The Oath Ring
    suits:
      - Break the power of a tyrant king.
      - Find the one thing that can defeat the dark lord.
      - Free the clans from an evil oath.
    terrain: barrow
    need: >-
      Every household in the north swore to the High King on one ring, and those who break that oath wither. He has
      since gone bad. Last month he asked for every second daughter, and people heard themselves say yes.
    ask: >-
      He's hidden the ring in the Kings' Howe. Bring it out, and we'll melt it, and then we'll see how he manages on
      affection.
    sanctum:
      name: Swearing Chamber
      description: >-
        A round vault, murmuring with every promise that was ever made on the ring. A witness chair faces the middle.
      details:
        vault, promise: You pick out your mother's voice, very young, saying that she will.
      sound: I will, I will, I do, I shall.
      smell: Warm gold.
      traits: [words with weight, a tightness at the wrist, old sincerity]
      spot:
        name: witness chair
        aliases: [chair]
        description: Stone, with a hollow under the seat.
        where: under the witness chair
      curio:
        name: broken troth
        aliases: [troth]
        description: Half a penny, gone black.
    prize:
      name: oath ring
      aliases: [ring]
      description: An arm-ring, worn thin by hands. It hums like a hive.
      presence: The oath ring lies on a pillar.
    story: Melting the ring will free the north from its oath to the High King.
    truth: >-
      Every oath in the north was sworn on the same ring. Melting it will also undo each truce, marriage and freeing of
      a thrall.
    signs:
      - name: truce pillar
        aliases: [pillar]
        description: Two clans promise here to stop burning each other, for as long as the ring is round.
        presence: A truce pillar stands here, with an axe buried at its foot.
      - name: freedman's marker
        aliases: [marker]
        description: I was a thrall and am sworn free, I and my children, while the ring lasts.
        presence: A freedman's marker has been set up with pride.
      - name: goldsmith's caution
        aliases: [caution]
        description: >-
          A picture of a ring with hundreds of threads tied to it, and one thick chain. Beneath: All or none, unless one
          will stand in for the rest.
        presence: A goldsmith's caution is scratched on a slate.
    dilemma: >-
      The king's oath is one among ten thousand. Take the ring to be melted, and they all go together. Or rub his name
      from the oath stone, which frees everyone from that vow alone, and brings the withering for it on your own right
      arm.
    altar:
      name: oath stone
      aliases: [name]
      description: The High King's name is on it, in soft red. Rub it out, and you are the one who broke faith.
      presence: An oath stone stands behind the pillar.
    verb: rub
    home:
      title: All Bets Off
      text: >-
        It runs like butter, and the High King is put down a well by his own cooks. $patron lights a bonfire. By summer
        four old feuds are up again, a number of wives have gone for a walk, and men with lists are calling on the
        freed.
    otherwise:
      title: The Left Hand
      text: >-
        The daughters come home, and the king is left shouting in an empty hall, from which he raises hired men and is a
        trouble for years. $patron wanted it finished. Your arm is like a dry stick, and you are learning to do buttons.
    late:
      title: Every Second Daughter
      text: >-
        The ring is gone beyond your reach, and the carts come on the day appointed. $patron helps to load them,
        weeping, with perfectly obedient hands.

  - title: The Harp of Summer
    suits: [Seek a legendary treasure., A quest for a magic harp., Win fame and gold from the elf king's hoard.]
    terrain: hill
    need: >-
      The dale has nothing that anybody wants, and the young people leave as soon as they can carry a bag. Once it had a
      harp that kings came to hear. There is still a peg for it.
    ask: >-
      The hill folk have our harp. It's gold, it plays itself, and it's in the Hollow Hill. Hang it on that peg again
      and we'll be a place.
    sanctum:
      name: Music Room
      description: >-
        The evening is made here. It comes off the strings in long gold lengths and drifts out through the arches, past
        a harper's stool.
      details:
        arches, evening, strings, lengths: Between one note and the next you glimpse a wet cave.
      sound: The tune that you have been hearing all along.
      smell: Hay, and being young.
      traits: [light with a grain, held breath, everything depending]
      spot:
        name: harper's stool
        aliases: [stool]
        description: The seat lifts, for music.
        where: inside the harper's stool
      curio:
        name: horn plectrum
        aliases: [plectrum]
        description: Not needed for some time.
    prize:
      name: golden harp
      aliases: [harp]
      description: Small enough to carry under a cloak. The strings go down by themselves, like grass under wind.
      presence: The golden harp is playing.
    story: The hill folk stole the dale's golden harp.
    truth: >-
      The harp was fairly sold, and its playing is all that holds back time in the hill. Every mortal guest there will
      come to their true age when it leaves.
    signs:
      - name: sale stone
        aliases: [sale]
        description: It records one harp, sold by the dale for three good harvests, which were had.
        presence: A sale stone has been turned to face away from home.
      - name: dusty clothes
        aliases: [clothes]
        description: >-
          A dancing dress, laid out in the shape of someone running, just where a tune would pass out of hearing.
        presence: Some dusty clothes lie here, with the shoes still laced.
      - name: guests' petition
        aliases: [petition]
        description: >-
          Two hundred names, in the spelling of six centuries. Whoever comes for the harp, we are alive while it plays.
        presence: A guests' petition is pinned up with thorns.
    dilemma: >-
      Two hundred stolen people are dancing to this, and most should have been dust long ago. Take the harp, and the
      dale has its wonder, and their evening ends. Or turn the tuning pin to keep it going another age, and go home with
      a tune in your head.
    altar:
      name: tuning pin
      aliases: [pin]
      description: The harp is going very slightly flat. Turn this, and it is good for five hundred years.
      presence: A tuning pin stands out from a post beside it.
    verb: turn
    home:
      title: The Peg Filled
      text: >-
        Kings do come, and need beds, and the young people stay to overcharge them. $patron dies content. You never go
        to listen. As you left the hill there was a sound behind you like a great many coats slipping off their hooks.
    otherwise:
      title: Something You Whistle
      text: >-
        $patron hears you out and takes down the peg. The dale goes on emptying, a family a year. You find that you can
        whistle eight bars that make people put down their work and think of June, and it gets you a supper here and
        there.
    late:
      title: An Empty Peg
      text: >-
        The harp is not for you after all. You hear of it later in the south, in a rich man's passage, with hats on it.
        $patron still dusts the peg.

  - title: The Key of Spring
    suits:
      - End a winter that has gone on too long.
      - Spring has not come and the people are starving.
      - Steal from the queen of the snows.
    terrain: winter
    need: >-
      It is the ninth of June, and the lambs are being born into drifts. The seed corn has been eaten, and then the
      thatch. People have started to be polite to each other, which is the last stage.
    ask: She's locked up the spring, and the key's in Winter's House. Bring it here, and we'll let it out ourselves.
    sanctum:
      name: Still Room
      description: >-
        A small, plain pantry, colder than anywhere, with a chair that has been sat in for months. One jar stands on a
        slate shelf.
      details:
        jar, chair, pantry, earth: Earth, with a black thread in it. It flinches from the lamp.
      sound: Something very small, scratching.
      smell: Nothing, with an effort.
      traits: [a worn cushion, a tally of days, tiredness]
      spot:
        name: slate shelf
        aliases: [shelf]
        description: Other jars have stood here, and left rings.
        where: on the slate shelf
      curio:
        name: old label
        aliases: [label]
        description: The Great Mortality, it says, and Got it in time.
    prize:
      name: green key
      aliases: [key]
      description: It has buds on it, and is wet.
      presence: A green key hangs on a nail.
    story: Winter has locked away the spring out of spite.
    truth: >-
      A plague lies frozen in the ground, and Winter is holding on until it is dead. It needs one more month, and a thaw
      now will wake it.
    signs:
      - name: frozen rat
        aliases: [rat]
        description: >-
          It died coming up out of the ground, black at the armpits. The frost has been laid on it in layers, on
          purpose, like bandages.
        presence: A frozen rat lies here, in a ring of thicker ice.
      - name: frost writing
        aliases: [writing]
        description: In ferns, a foot high. NOT YET. IT IS NOT DEAD YET. I AM SORRY ABOUT THE LAMBS.
        presence: Some frost writing has formed here.
      - name: plague stone
        aliases: [stone]
        description: >-
          It says that the sickness came with an early spring, out of the ground, and that the year it did not come the
          snow lay till July.
        presence: A plague stone leans here, with a hollow for vinegar.
    dilemma: >-
      The jar on the shelf has a piece of your own churchyard in it, and something in that is still just moving. She has
      been sitting up with it. Take the key, and there will be grass in a week, and in some houses a cough. Or turn the
      great hourglass, and give her the month, which some of the old will not see the end of.
    altar:
      name: great hourglass
      aliases: [hourglass]
      description: It runs with snow, and is nearly out. Turn it, and the winter has one month more.
      presence: A great hourglass stands on the floor.
    verb: turn
    home:
      title: Grass
      text: >-
        $patron turns it in the air, and you hear every gutter in the dale start at once. It is the loveliest spring
        that anyone remembers. In August there is a cough at the mill, and you are the only one who goes white.
    otherwise:
      title: The Thirteenth Month
      text: >-
        You bury nine in July, with pickaxes, and $patron does not ask you to the funerals. Then it thaws, and nothing
        happens, and goes on not happening. You cannot get anyone to be grateful for it.
    late:
      title: No Key
      text: >-
        The thaw comes when it comes, and owes nothing to you. There are a good many fewer to see it, and $patron has
        given away your chair.

  - title: The Boy in the Sledge
    suits:
      - A child was carried off by a witch.
      - Bring back a boy whose heart has been frozen.
      - My brother went away with a pale lady.
    terrain: winter
    need: >-
      He tied his toboggan to a white sledge in the market place, for a dare, and it did not stop. That was two years
      ago. His grandmother still lays his place, and has begun telling people that he is just coming.
    ask: >-
      She has him in Winter's House, and they say that she's put ice in his heart. Bring him home, and we'll thaw him.
    sanctum:
      name: Puzzle Floor
      description: >-
        A frozen lake, indoors, cracked into pieces that can be made to spell things. A small toboggan is parked at the
        edge.
      details:
        lake, pieces, edge, things: He has made every word but one, which is a girl's name.
      sound: Ice, sliding on ice.
      smell: Nothing.
      traits: [perfect order, blue fingers, no tears]
      spot:
        name: small toboggan
        aliases: [toboggan]
        description: It was built for two.
        where: under the small toboggan
      curio:
        name: girl's skate
        aliases: [skate]
        description: The strap is broken.
    captive:
      role: stolen boy
      aliases: [boy]
      called: Little $given
      pronoun: he
      voice: plain
      persona: Is perfectly comfortable, and would like to stay so.
      description: Blue-white and composed, with a neat parting.
      presence: $name is moving a piece of ice a quarter of an inch.
      traits: [frost on his lashes, a level voice, no fidgeting]
      greeting: Hello. You're from home. I remember it quite well.
      account: I do puzzles. She doesn't make me.
      wish: To go on like this.
      chat: [It doesn't hurt., I know what nine hundred nines are., I had a sister. It's an interesting fact.]
    story: Winter stole the boy, and froze his heart to keep him.
    truth: >-
      The boy asked to be frozen. He saw his sister drown and thinks it his fault, and the ice is all that stops him
      feeling it.
    signs:
      - name: frozen tear
        aliases: [tear]
        description: >-
          There is a row of them, a child's, getting smaller. Beside the last, in the snow, somebody has written PLEASE
          MAKE IT STOP, and somebody tall has knelt.
        presence: A frozen tear lies here, like a bead.
      - name: sledge track
        aliases: [track]
        description: >-
          It stops here, turns round towards the village, and waits. Small footprints get down, stand for a while, and
          get back on.
        presence: A sledge track has set hard here.
      - name: child's slate
        aliases: [slate]
        description: It says, I had her hand and I let go, forty times, like lines. The last few are much neater.
        presence: A child's slate has been dropped here.
    dilemma: >-
      He let go of her hand, and he has not had to know it for two years. Lead him home, and it will all be there
      waiting, with his grandmother, and he may get through it. Or knock on the ice bell to call the sledge, and leave
      him clever, calm and nine years old for good.
    altar:
      name: ice bell
      aliases: [bell]
      description: Knock on it, and she will come and take him further in, where nobody can be sent.
      presence: An ice bell hangs from nothing.
    verb: knock
    home:
      title: The Thaw
      text: >-
        It starts at the first gate, and you carry him the last mile, screaming. $patron asks what you have done to him.
        He does not speak for a year, and then one day he asks for an egg, and you are told that this is how it begins.
    otherwise:
      title: Nine
      text: >-
        You tell $patron that he is well, and it is true. His grandmother goes on laying the place. On very cold
        mornings there is long division on her window, all correct.
    late:
      title: Further In
      text: >-
        The lake is bare when anyone next sees it, and the pieces have been put away. $patron tells the old woman that
        he is just coming.

  - title: The First Fire
    suits:
      - Every hearth has gone out and must be relit.
      - Steal back fire from the gods.
      - Recover a sacred flame from a frozen hall.
    terrain: winter
    need: >-
      Every fire in the dale was lit from one that was lit from the first, and on midwinter night they all went out
      together. Flints give nothing. People are sleeping with the cattle, and eating their porridge raw.
    ask: She's taken the mother coal, and it's in Winter's House. Bring it back in something that won't burn.
    sanctum:
      name: Warm Corner
      description: >-
        One corner of the house is running with wet, and has been screened off with great care. There is a pair of long
        tongs, and a goat's manger.
      details:
        corner, house, tongs, goat, screen: >-
          She has been doing everything with them, from six feet away, and has lost some fingers.
      sound: A snuffle.
      smell: Milk and smoke.
      traits: [a puddle, "a lullaby, written out", "a goat, borrowed"]
      spot:
        name: goat's manger
        aliases: [manger]
        description: The goat has been told that it is temporary.
        where: in the goat's manger
      curio:
        name: ice rattle
        aliases: [rattle]
        description: She makes a new one each day.
    prize:
      name: mother coal
      aliases: [coal]
      description: The size of a loaf, and it has been red since before there were words.
      presence: The mother coal glows in a dish.
    story: Winter stole the first fire so that people would freeze.
    truth: >-
      Winter took the coal to keep a foundling alive, a human baby left out by someone in the dale. It is too weak to be
      moved, and nothing else there is warm.
    signs:
      - name: exposing stone
        aliases: [stone]
        description: >-
          A flat rock where such things are done. There is a scrap of dale weaving on it, and all round it the snow has
          been held back, as if by a skirt.
        presence: An exposing stone stands a little off the path.
      - name: melted handprint
        aliases: [handprint]
        description: >-
          Long and thin, and burnt deep into the ice, again and again. Somebody made of cold carried something hot this
          way, in a hurry, and kept having to change hands.
        presence: A melted handprint shows here.
      - name: goat's tether
        aliases: [tether]
        description: >-
          Snapped by frost. A nanny in milk was led off north, and a diamond of ice left in payment. What does Winter
          want with milk?
        presence: A goat's tether lies here.
    dilemma: >-
      It is in a drawer, in a nest of lost mittens, and she cannot even touch it. It will be fit to travel by spring.
      Take the coal, and four hundred people have fires tonight. Or push the drawer in close and bank the coal, and let
      them shiver until April for a child that one of them put out.
    altar:
      name: lined drawer
      aliases: [drawer]
      description: >-
        There is a baby in it, the colour of a candle. Push it up to the coal, and both stay here until spring.
      presence: A lined drawer has been pulled out and set on the floor.
    verb: push
    home:
      title: Smoke
      text: >-
        By dusk there is a thread from every roof, and $patron is frying something. You look at each woman in the dale,
        and one of them looks back. That year the snow is very quiet, and comes right up to your door, and stays there.
    otherwise:
      title: April
      text: >-
        It is a bad three months, and you are not forgiven for them. On the first soft morning there is a coal on the
        moot hill, and a fat child beside it in eleven mittens. $patron asks whose it is, and in the end it is yours.
    late:
      title: Cold Ashes
      text: >-
        Somebody from over the mountain sells the dale a light, at a price that it is still paying. $patron says that it
        does not burn the same.

rivals:
  - role: king's champion
    aliases: [knight]
    called: Sir $given
    pronoun: he
    voice: lofty
    persona: A famous hero with a retinue of none, who cannot afford to come second.
    description: Magnificent from the front. The back of the armour has been sold.
    presence: $name is standing with his back to something.
    traits: [half a suit of armour, a noble profile, a rumbling stomach]
    greeting: Ah, a member of the public.
    account: You will have heard the ballad. I am somewhat taller than it says.
    wish: To be able to turn round.
    chat:
      - My squire is following with the luggage.
      - I fast before a deed.
      - One does not do it for the reward. What is it, by the way?
    taunts:
      - Do follow, by all means. Somebody should see it.
      - Still with us? How plucky the lower orders are.
      - Stand aside. I beg you. I do not know how to do anything else.
    reason: Forty old servants live on my name. If I come home with nothing once more, they go on the road.
    relents: Go on, then. If you should be asked, I was holding off something enormous.

  - role: eldest sister
    aliases: [neighbour]
    called: $given $family
    pronoun: she
    voice: brisk
    persona: Sent by the next dale, which has the same trouble and got up earlier.
    description: Lean and strapped, with everything that she carries tied on twice.
    presence: $name is retying a strap without slowing down.
    traits: [double knots, a chewed route map, no small talk]
    greeting: You're the other lot. Thought you'd be faster.
    account: Next dale over. Same errand. Nothing personal.
    wish: Home by the new moon, with everyone still there.
    chat: [You pack like a bride., I sleep walking., That's your second rest.]
    taunts:
      - I'll leave the gates open for you.
      - I had breakfast here. Yesterday.
      - Go home. One of us has to tell them, and I've not got the words.
    reason: I've five brothers and sisters, and I told the smallest it would be all right. I don't say things twice.
    relents: Take it. Come by our dale after, with whatever's left. Don't dawdle.

  - role: wizard's pupil
    aliases: [prentice]
    called: $given the Unready
    pronoun: he
    voice: timid
    persona: Sent by a terrible master, and far more powerful than he has noticed.
    description: A gangling boy in a cut-down robe. Small stones rise as he passes, and he apologises to them.
    presence: $name is trying to get a pebble to go back down.
    traits: [floating gravel, bitten nails, sparks when he stammers]
    greeting: Oh no. Are you going there too?
    account: I'm only meant to do the grates. Everybody better has been turned into something.
    wish: A job with turnips.
    chat: [I didn't mean to do that., "Is it supposed to glow?", He can hear me when I think in capitals.]
    taunts:
      - I'm to tell you to despair. Sorry.
      - I seem to have got ahead. I sneezed.
      - Please stop. I don't know what I'll do, and I mean that I don't know.
    reason: He's got my mother in a bottle. He gives it a shake when I'm slow.
    relents: You have it. I've just thought, if I can do all this, I could probably do a cork.

  - role: treasure-seeker
    aliases: [fortune hunter]
    called: Lucky $given
    pronoun: she
    voice: sly
    persona: A professional who lets amateurs find the traps.
    description: Trim and smiling, with seven fingers and a very good coat.
    presence: $name is waiting politely for you to go first.
    traits: [a very good coat, seven fingers, other people's rope]
    greeting: After you. No, I insist.
    account: I recover things, often before they're lost.
    wish: To open a box and have it be enough.
    chat: ["I had a partner. Several, in instalments.", That looks safe. Try it., Maps are for selling.]
    taunts:
      - Lovely footprints you leave. So easy to read.
      - I moved a marker or two. Keeps you young.
      - Last stretch, sweetheart. This is where I generally stop being fun.
    reason: Those partners left children. Nine, in four towns, and they all think I'm an aunt in wool.
    relents: Oh, have it. I'll tell the nine that wool's had a bad year.

  - role: zealot
    aliases: [preacher]
    called: Deacon $family
    pronoun: he
    voice: dutiful
    persona: Is under orders to destroy or lock up every marvel, and secretly loves them.
    description: Gaunt and grey, with a sledgehammer carried like a baby.
    presence: $name is noting down something wonderful, for abolition.
    traits: [a hammer, a thick notebook, lingering looks]
    greeting: I must ask whether you are natural.
    account: I am sent to put an end to wonders. I have done sixty. I keep a description of each.
    wish: To be sent to one that I cannot find.
    chat:
      - There was a well that sang. In thirds.
      - It is for people's own good.
      - I draw them first. That is not forbidden.
    taunts:
      - Turn back, and I need not put you in the report.
      - I have been granted dry weather. Draw your conclusions.
      - I shall be there first, and I shall do my duty, and it will be beautiful.
    reason: >-
      My daughter followed a marvel into a lake. It was the loveliest thing I ever saw. Somebody has to go round after
      them.
    relents: I shall write that I was unable to locate it. Would you tell me, afterwards, what colour it was?

  - role: troll
    aliases: [trollwife]
    called: Old Mother $family
    pronoun: she
    voice: childlike
    persona: A troll who has heard that the thing is precious, and travels by night in a very large hat.
    description: Nine feet of mossy grandmother, under a hat like a haystack to keep off the sun.
    presence: $name is being a boulder, not very well.
    traits: [an enormous hat, a birch growing on one shoulder, slow delight]
    greeting: Hello, little soft. Are we racing?
    account: I am going to get the Thing. I don't know what it is. Everybody wants it, so it must be good.
    wish: To see a noon.
    chat: [I ate a bridge once., You go so quick and get so not far., I have a bird. It lives in my ear.]
    taunts:
      - I did one step. Now you do your hundred.
      - I am winning! Is this winning?
      - I will sit on you a bit if I must. I will be sorry.
    reason: >-
      My boy stayed out till sunrise. He is by the road with snow on him. I bring him all the good things, in case one
      works.
    relents: It is not for stone boys? Oh. You have it, then. Will you say hello to him, when you go by?

deadlines:
  - name: the closing of the passes
    told: The big snow's coming. Once it's down, nothing moves until April, you included.
    warnings:
      - A few dry flakes come by, looking the place over.
      - The air has gone yellow and still, and tastes of tin.
      - Your own tracks are filling as fast as you make them.

  - name: the dark of the moon
    told: It has to be done before the moon's gone. After that, other things have the right of way.
    warnings:
      - You feel the moon lose a paring, like a coin in a bad town.
      - Your shadow has got thin, and keeps close.
      - There is one thread of moon left, and something is picking at it.

  - name: the life candle
    told: We lit a candle when you swore, and the luck of the errand's in it. It isn't a long candle.
    warnings:
      - You smell hot wax, from a long way off.
      - Something in your chest gutters, and recovers.
      - The edges of things are going blue, as they do round a drowning wick.

  - name: the Wild Hunt
    told: The Hunt rides at the year's end, and takes up anyone it finds out of doors. They never get down again.
    warnings:
      - Far up, something like geese goes over, but geese do not bay.
      - A horn sounds, and all the hair on your arms answers.
      - Hoofbeats are coming, from a little above the ground.

  - name: the assembly's term
    told: The assembly gave us until it rises. After that the thing's forfeit, and you're an outlaw for trying.
    warnings:
      - By your count they will have got through the boundary cases.
      - They must be on to the stray cattle by now, which is near the end.
      - You can almost hear the benches being stacked.

  - name: the last sunrise
    told: The sun's going down for the winter in a few days. What's not done by then isn't done.
    warnings:
      - The day, wherever it is, has been noticeably short weight.
      - A chill goes through everything. The sun has barely cleared its bed.
      - You feel the last red edge of the year begin to slip.

wayfarers:
  - role: tinker
    called: $given $family
    pronoun: he
    voice: sly
    persona: Mends pots so that they last until he is over the hill.
    description: Hung all round with lids, like a cheap knight.
    presence: $name is tapping at somebody's kettle.
    traits: [solder burns, a clank at each step, quick eyes]
    greeting: Anything leaking? It will be.
    account: I go round in a seven-year ring. By then they've forgotten.
    wish: To see a place twice in one summer.
    chat: [I did a grail once. Only the handle., Every hole's a living., Dogs know me by descent.]
    want:
      item:
        name: small anvil
        aliases: [anvil]
        description: It has a spike, for sticking in stumps.
      asks: I've left my small anvil somewhere, and I'm using my knee.
      thanks: Good. Have you a pan? I'll do it properly, for once.

  - role: third son
    aliases: [son]
    called: Young $given
    pronoun: he
    voice: genial
    persona: Has two clever brothers and a kind heart, and is waiting for it to pay.
    description: Fifty, with a bundle on a stick.
    presence: $name is offering half his bread to a beetle.
    traits: [a spotted bundle, holes in both boots, hope]
    greeting: Good day! You aren't an old woman in disguise? Never mind, have some bread.
    account: I'm seeking my fortune. I've been kind to eleven hundred animals, and any day now.
    wish: Half a kingdom. A third, even.
    chat: [My brothers have done very well in wool., That ant will remember me., I always take the worse road.]
    want:
      item:
        name: mother's blessing
        aliases: [blessing]
        description: It is in a small bag, and weighs about as much as a cake would have.
      asks: I've lost my mother's blessing. I chose it instead of the cake.
      thanks: Oh, thank you! You'll find I turn up when you least expect it.

  - role: girl in iron shoes
    aliases: [girl]
    called: $given
    pronoun: she
    voice: brisk
    persona: Must wear out three pairs of iron shoes to win back her husband, and is beginning to wonder.
    description: Weathered and very strong in the calf.
    presence: $name is scuffing her feet on purpose.
    traits: [iron shoes, sparks, a ring on a string]
    greeting: Can't stop long. Is it gravel, the way you came?
    account: He was a bear, and I lit a candle. It's a long story, and I'm on the second pair.
    wish: To get there, and see if I still like him.
    chat:
      - I've been to the Moon's mother. No help.
      - He was better company as a bear.
      - Nobody's asked him to walk anywhere.
    want:
      item:
        name: iron file
        aliases: [file]
        description: Not strictly allowed.
      asks: I had a file, for the soles. It's slipped out of my stocking.
      thanks: That's a year saved. You saw nothing.

  - role: relic pedlar
    aliases: [pedlar]
    called: Brother $given
    pronoun: he
    voice: genial
    persona: Sells pieces of a saint, and has sold about four of him.
    description: Plump and dusty, with a tray that rattles.
    presence: $name is sorting knuckles by size.
    traits: [a tray on a strap, a tonsure growing out, mutton on his breath]
    greeting: Peace be with you! Have you any trouble that a toe might help?
    account: I carry Saint Ulf to those who can't get to him. He multiplies. It's the chief miracle.
    wish: To be sure about just one of them.
    chat:
      - This is his skull as a boy.
      - It cured a woman in Lent, and I was so frightened.
      - I never eat chops in company.
    want:
      item:
        name: true tooth
        aliases: [tooth]
        description: Brown, and the only one kept in wool.
      asks: There's one tooth I never sell, and it's gone through the tray.
      thanks: That's the one. It hums, you know. I wish it wouldn't.

  - role: goose drover
    aliases: [drover]
    called: Goody $family
    pronoun: she
    voice: gruff
    persona: Set out for market with two hundred geese, and is down to the ringleader.
    description: Tar on her boots and feathers in the tar.
    presence: $name is staring down a goose.
    traits: [a crook with a rag on it, pecked shins, down in her hair]
    greeting: Don't make eye contact with her.
    account: Drover. I walk them through tar and sand for shoes, and they walk me through everything else.
    wish: Michaelmas.
    chat:
      - Foxes had some. She had the rest, I think.
      - She knows the way and won't say.
      - A mile a day, and all of it sideways.
    want:
      item:
        name: goose crook
        aliases: [crook]
        description: It has a narrow neck, and bite marks.
      asks: She's hidden my crook. I know it was her.
      thanks: Right. Now we'll see who's going to market.

  - role: king's messenger
    aliases: [messenger]
    called: $given $family
    pronoun: they
    voice: weary
    persona: Has carried an urgent message for so long that both parties are dead.
    description: Lean as a rake, and leaning forward even at rest.
    presence: $name is getting a stone out of a shoe.
    traits: [a faded badge, a cleft stick, a stitch]
    greeting: Make way. No, don't bother.
    account: I have a message for the Earl. It says, Come at once.
    wish: A reply.
    chat:
      - There's a new Earl, but it doesn't seem meant for him.
      - I had a horse until the second year.
      - I've never read the back.
    want:
      item:
        name: cleft stick
        aliases: [stick]
        description: The cleft has been rebound many times.
      asks: I've lost my cleft stick. In the hand it's only a letter.
      thanks: Now it's urgent again. Thank you, I suppose.

  - role: apprentice witch
    aliases: [witch]
    called: Little $given
    pronoun: she
    voice: timid
    persona: Was sent out to gather one herb by moonlight, and daren't go back with the wrong one.
    description: A hat that rests on her ears, and a basket of everything.
    presence: $name is comparing a leaf with a drawing.
    traits: [a stuck-on wart, nettle rash, a toad in her hood]
    greeting: I could curse you, you know. Sorry. Hello.
    account: I'm in my first year. We've only done cackling.
    wish: To turn something into something.
    chat:
      - The toad's supervising.
      - I soured some milk, but it was August.
      - She says I've a nice nature and must work on it.
    want:
      item:
        name: bone sickle
        aliases: [sickle]
        description: Blunt, for beginners.
      asks: I've lost her bone sickle, and she'll know, she's probably this bush.
      thanks: Oh, may your hens lay. That's a curse gone wrong, but you're welcome to it.

  - role: off-duty Death
    aliases: [death]
    called: Old $given
    pronoun: he
    voice: gentle
    persona: Is the Death of one small parish, where nobody is ill, and has taken up walking.
    description: Very thin, in a borrowed straw hat.
    presence: $name is admiring the view, and it is wilting a little.
    traits: [a straw hat, a list with nothing on it, cold ankles]
    greeting: Don't get up. I'm not here for anybody.
    account: I only do Nether Swale. They've had a new well dug, and I'm hardly needed.
    wish: To be asked in, and for it to be just for tea.
    chat: ["You're not one of mine. You look well, though.", I never win at chess., "People are so nice, at the end."]
    want:
      item:
        name: whetstone
        description: Worn as thin as a wafer.
      asks: I've dropped my whetstone. It's unkind to go blunt.
      thanks: Thank you. I'll mention you to your own, if we meet.

  - role: booted cat
    aliases: [cat]
    called: Master $given
    pronoun: he
    voice: lofty
    persona: Made a miller's son a marquis, was not thanked, and is looking for another idiot.
    description: A cat, in boots that have been resoled.
    presence: $name is washing one ear, and missing nothing.
    traits: [a feathered hat, a game bag, whiskers]
    greeting: Have you any prospects? No? Excellent.
    account: I am in advancement. One tells a few lies and eats an ogre.
    wish: A client who remembers the fish.
    chat: [He has a lapdog now., "The boots are murder, but they open doors.", All this belongs to my master. Habit.]
    want:
      item:
        name: game bag
        aliases: [bag]
        description: It smells of partridge and fraud.
      asks: I have mislaid my game bag, and one cannot call on a king empty-pawed.
      thanks: Good. How do you feel about jumping in a river?

  - role: travelling judge
    aliases: [judge]
    called: Dame $given
    pronoun: she
    voice: dutiful
    persona: Rides the circuit settling disputes by ordeal, and warms the iron rather less for the innocent.
    description: A fur cap, and a face that has heard it all.
    presence: $name is listening to both sides of something.
    traits: [a bag of tongs, "a law book, unopened", shrewd eyes]
    greeting: Are you a party to anything? Then good day.
    account: Heaven decides. I only see to the fire.
    wish: One boundary that stays where it is put.
    chat: [The guilty always ask how hot., "I have hanged a pig, but it was represented.", Floating proves very little.]
    want:
      item:
        name: ordeal iron
        aliases: [iron]
        description: It has a cool end, known to her.
      asks: I have lost my ordeal iron, and am reduced to weighing evidence.
      thanks: The court is obliged. You are acquitted of the next thing.

  - role: swan brother
    aliases: [brother]
    called: Prince $given
    pronoun: he
    voice: gentle
    persona: Was turned back from a swan with one sleeve of the shirt unfinished, and does not like to complain.
    description: A slight young man, with a wing.
    presence: $name is preening, and stops when he sees you.
    traits: [a lopsided cloak, white down, an eye on the sky]
    greeting: Please don't be embarrassed. Everybody looks.
    account: My sister did wonders, in the time. It was nettles, you know.
    wish: Either one thing or the other.
    chat: ["I can go round in a circle, quite fast.", Autumn is difficult., "I can break a man's arm, I'm told."]
    want:
      item:
        name: nettle sleeve
        aliases: [sleeve]
        description: Half knitted, and still on the pins.
      asks: I have been trying to finish the sleeve myself, and I've dropped it.
      thanks: Thank you. It's slow, with the one hand.

  - role: minor prophet
    aliases: [prophet]
    called: Old $given
    pronoun: he
    voice: gruff
    persona: Sees the future with perfect accuracy, but only the dull parts.
    description: Wild hair, a goatskin and a look of tedium.
    presence: $name is waiting for something that he knows will not be much.
    traits: [a staff, rolled-up eyes, a yawn]
    greeting: You will have a stone in your shoe on Thursday.
    account: It comes on me like fire. Last time it was the price of turnips.
    wish: One falling empire.
    chat:
      - There will be a light drizzle.
      - A king shall arise, and go back to bed.
      - You are about to ask me something.
    want:
      item:
        name: seeing stone
        aliases: [stone]
        description: Grey, with a hole in it.
      asks: I have lost my seeing stone. I knew that I would.
      thanks: As foretold. It was not interesting then either.
