"""The words of talk that tells nothing. A word that is missing from these costs only a true sentence.

`WEIGHTY`, `POINTING` and `ASSENT` work the other way: they are small words that would otherwise pass.
"""

from tui_rpg.storyteller.truth.lexicon import wordset
from tui_rpg.storyteller.truth.tagging import INTERJECTIONS, NEGATIONS

# Verbs that tell of nothing but the talk itself and how one takes it.
STANCE = wordset(
    "think suppose guess reckon believe know understand wonder doubt mean mind care hope wish expect imagine see hear "
    "listen say tell ask talk speak answer discuss thank appreciate like love enjoy prefer hate dislike want need "
    "feel seem look sound matter suit bother worry trust beg excuse pardon forgive welcome help try manage concern "
    "agree remember recall forget judge flatter interest please joke kid complain learn meet argue call respect "
    "trifle tolerate approve"
)
KNOWING = wordset("know hear see meet recall remember say tell understand idea clue sure certain aware familiar think")
REPORTING = wordset("say ask tell mention talk speak")
PRAISING = wordset("like love admire")
BEHAVING = wordset(
    "mind watch stop leave move go come stay wait keep put get run make let bear hold calm sit rest behave carry "
    "state hurry speak waste touch push start cheer work"
)
"""Orders that send the listener nowhere and give them nothing, as long as they name nothing new."""
IDIOMS = (
    *("take care", "take it easy", "take your time", "have a good", "have a nice", "eye on you", "keep to myself"),
    *(
        "ring a bell",
        "it goes",
        "keep that in mind",
        "get by",
        "catch that",
        "small talk",
        "going to lie",
        "no matter",
        "of course not",
        "how you go",
        "you are done",
        "got to go",
        "how do you do",
        "thing to do",
        "kind words",
        "thing to say",
    ),
    *("stand for that", "should not have done that", "shame on you", "have a nerve", "wrong with you", "how dare you"),
    *("what have you done", "what are you doing", "what were you thinking", "stand for it", "all ears"),
    *("waste my time", "wasting my time", "have you know", "what do you think you are doing", "getting at"),
    *("how are you", "how have you been", "what brings you", "doing well", "doing fine", "doing all right", "no idea"),
)
# Words that settle guilt, life and death, ownership, a bargain, a time or a place, whatever the grammar round them.
WEIGHTY = wordset(
    "confess confession admit guilty guilt blame innocent fault responsible culprit crime murder murderer killer dead "
    "death alive secret promise swear vow oath deal bargain owe debt yours mine free gift reward price cost hurt "
    "wounded ill sick married gone missing yesterday tomorrow tonight ago north south east west northeast northwest "
    "southeast southwest upstairs downstairs uphill downhill upstream downstream yonder nearby beyond mile ahead "
    "twice family kin left straight far near behind outside inside"
)
OTHERS = wordset("he she they him her them his their someone somebody everyone everybody")
POINTING = (
    *("the one", "only one", "chosen one", "your right", "is for", "for your", "welcome back", "stay the"),
    *("no charge", "this way", "that way", "over there", "my word", "here you"),
)
AMBIENT = wordset(
    "day night morning evening afternoon weather time life world people folk thing way matter point idea question "
    "answer word name talk company same rest truth moment trouble thought kind sort bit lot business pleasure air "
    "place luck best worst manner cold rain subject offer compliment concern one mood shame nerve nonsense mess fuss "
    "story tale joke sense surprise pity behaviour behavior attitude feeling request notion act remark chatter peace "
    "silence noise chill comfort"
)
LISTENER = wordset(
    "friend stranger lad lass sir madam dear traveller traveler fool guest visitor fellow thief man woman person "
    "troublemaker nuisance pest rascal scoundrel rogue disgrace menace brute lout character soul pet"
)
ASSENT = wordset(
    "yes aye yeah no nope nay certainly sure surely indeed course right true correct exactly absolutely definitely "
    "agree okay alright wrong false lie gladly"
)
FILLERS = INTERJECTIONS | wordset("well now then so sorry dear really")
ACCEPTING = wordset("know remember recall believe thank thanks sorry glad congratulation welcome")
DECLINING = NEGATIONS | wordset("sorry rather myself private business affair pardon excuse")


OPINIONS = wordset(
    "good bad better best worse worst nice fine great lovely wonderful kind polite rude strange odd funny silly "
    "foolish stupid clever wise brave bold curious interesting interested boring busy tired weary sure certain sorry "
    "glad happy afraid careful quiet long short big little small hard easy difficult simple welcome fair honest "
    "serious important useful helpful own right wrong true cold warm familiar aware able ashamed impressed pleased "
    "surprised worried grateful proud new other first much more enough next usual pleasant terrible ready nervous "
    "friendly nasty careless reckless clumsy lively cheeky impudent insolent shameless shameful disgraceful dreadful "
    "awful horrible wicked naughty childish ridiculous absurd peculiar mad daft tiresome annoying noisy loud restless "
    "daring mischievous troublesome suspicious amusing charming delightful sweet generous thoughtful sensible wasteful "
    "unusual unwise unkind unnecessary improper proper mysterious puzzling confusing confused impressive remarkable "
    "scary dangerous cruel heartless greedy fascinating exciting intriguing real such poor "
    "gentle risky lazy idle wild"
)
"""What may be said of anyone or anything without its being news. So may the name of an emotion."""
SWEEPING = wordset("all everything nothing anything something")
