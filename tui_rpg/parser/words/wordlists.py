"""The small words of English that the parser knows in every world."""

from tui_rpg.parser.reading import Words


def listed(text: str) -> frozenset[str]:
    return frozenset(text.split())


class Phrases:
    """A set of phrases, written with `_` between the words of each."""

    def __init__(self, text: str) -> None:
        self._phrases = {tuple(phrase.split("_")) for phrase in text.split()}
        self._firsts = {phrase[0] for phrase in self._phrases}
        self._longest = max(map(len, self._phrases))
        self.words = frozenset(word for phrase in self._phrases for word in phrase)

    def __contains__(self, words: Words) -> bool:
        return words in self._phrases

    def at(self, words: Words, start: int = 0) -> int:
        """The length of the longest phrase that begins there, or 0."""
        if start < len(words) and words[start] in self._firsts:
            for size in range(min(self._longest, len(words) - start), 0, -1):
                if words[start : start + size] in self._phrases:
                    return size
        return 0


ARTICLES = listed("the a an some this that these those my your our his her its their yon yonder said")
EVERY = listed("all every each both everything")
ANY = listed("any either another whichever")
ORDINALS = {
    "first": 0,
    "1st": 0,
    "former": 0,
    "second": 1,
    "2nd": 1,
    "third": 2,
    "3rd": 2,
    "fourth": 3,
    "4th": 3,
    "fifth": 4,
    "5th": 4,
    "last": -1,
    "latter": -1,
}
SELF = Phrases("me myself self yourself my_self us ourselves my_body my_character")
EXCEPT = Phrases(
    "except except_for but but_not apart_from aside_from other_than besides excluding excepting save save_for bar "
    "barring with_the_exception_of minus and_not not"
)
PREPOSITIONS = Phrases(
    "in on at by from off of with using to into onto upon inside within under underneath beneath behind beside near "
    "over above below across through toward against around along atop out out_of off_of next_to close_to in_front_of "
    "on_top_of inside_of from_inside from_under from_off past between round down up"
)
RELATIVES = listed("that which who whom i you we")
PARTICLES = listed("up down back out over around round here there away again too right along forward ahead aside")
QUESTION_WORDS = listed("what where who whom whose when why how which")
AUXILIARIES = listed("is are am was were do does did can could will would shall should may might have has had must")
SUBJECTS = listed("i we you")
NEGATIONS = listed("not never neither nor")
YES = Phrases(
    "yes y yeah yep yup yea aye sure ok okay yes_please please please_do do_it go_ahead go_on correct right "
    "that_is_right exactly indeed of_course yes_do_it yes_i_do i_do absolutely definitely confirm"
)
NO = Phrases(
    "no n nope nah nay no_thanks no_thank_you cancel never_mind nevermind nvm forget_it neither none nothing "
    "do_not not_that nobody no_one"
)
AGAIN = Phrases(
    "g again repeat once_more do_it_again do_that_again try_again one_more_time same_again repeat_that try_that_again"
)

REMARKS = Phrases(
    "am are was have feel felt think know hope guess suppose believe need want like love hate remember sense fear "
    "time_for it_is it_looks it_seems there_is there_are this_is that_is something someone somebody since because "
    "as while before without instead_of rather_than although now_that though once when being no nope nah wow great "
    "good cool"
)
"""How a clause begins when it only says how things are."""

STEALTHY = listed(
    "quietly silently stealthily secretly sneakily furtively covertly discreetly surreptitiously noiselessly "
    "soundlessly slyly unnoticed unseen sneak creep tiptoe slink skulk"
)
MANNER = Phrases(
    "please just now first next also too again back then very really quite rather right_now right_away at_once "
    "once_more as_well instead anyway already fast hard harder tight aloud out_loud a_bit a_little a_while a_moment "
    "for_a_bit for_a_while for_a_moment for_a_second for_a_minute for_me for_now for_myself with_me behind_me "
    "after_me straight all_the_way wide somehow thanks thank_you lol ok okay i_guess i_think i_suppose if_i_can "
    "if_possible if_you_can if_you_please if_i_may if_you_would unnoticed unseen up_close in_detail in_one_go "
    "one_by_one by_hand on_tiptoe on_foot this_time after_all real_quick quick closer more some_more once twice "
    "will_you would_you shall_we of_course the_hell the_heck the_fuck on_earth exactly for_size anymore "
    "from_now_on in_tow from_top_to_bottom two_at_a_time after_them after_him after_her after_it"
)
"""Words that a command means the same without, wherever they stand."""

AMBIENT = listed(
    "floor ground wall ceiling sky air roof rooftop shadow corner darkness dark gloom distance horizon cover "
    "surrounding scenery dirt dust earth weather sun moon star cloud wind silence side middle edge background"
)
"""What any place may be supposed to have."""
HERE = listed("room area place spot here around surrounding scene vicinity location everywhere environment chamber")
BODY = listed(
    "hand finger fist arm foot feet leg knee shoulder head neck face eye ear nose mouth lip teeth tongue back body "
    "waist wrist hip chest palm thumb hair throat pocket inventory belt bag pack backpack person belonging possession"
)
ABSTRACT = listed(
    "care caution force might strength effort haste ease gusto relish sigh smile grin nod flourish bow grunt thud "
    "bang click creak way time moment rest best worst cold chill warmth heat night day morning evening rain hunger "
    "thirst content inside outside other thing stuff trouble danger threat risk future journey trip road world "
    "permission blessing consent "
    "truth reason matter meantime end hell heck sake fun luck hope light noise sound smell taste view breath "
    "gift angle speed pace"
)
FLOURISHES = listed(
    "old little small big large heavy trusty nice lovely shiny dusty rusty tiny huge great good fine damn damned "
    "stupid bloody nearby nearest closest same whole entire tasty juicy delicious warm cozy cosy ripe fresh strange "
    "mysterious odd weird curious pretty beautiful handy sturdy thick battered worn ancient poor friendly kind "
    "remaining new precious cold sweet crisp soft dear young creaky narrow steep dark own"
)
"""Adjectives that players add for colour, without meaning another thing."""
PARTS = listed(
    "hunk morsel corner lid handle knob top side surface content inside interior outside front edge wick flame "
    "page cover label bite "
    "sip swig gulp drink taste piece bit slice chunk mouthful rest pair end base bottom back hinge latch face "
    "writing text word inscription handful bunch nibble whiff hold pocket frame blade hilt"
)
"""`the lid of the box` means the box."""
STAIRS = listed("stair step staircase stairway stairwell ladder flight")
WAYS = listed("exit way path passage road route direction opening doorway corridor trail")
LOOSE_SYNONYMS = tuple(
    map(
        listed,
        (
            "lamp lantern torch flashlight",
            "cloak cape coat jacket robe mantle overcoat",
            "box chest crate case trunk casket coffer",
            "bottle flask vial phial jug",
            "cup mug glass goblet tankard",
            "knife dagger blade",
            "sword blade sabre saber cutlass",
            "book tome volume journal diary ledger notebook",
            "note letter paper message parchment scroll",
            "bag sack pouch satchel purse",
            "rope cord line string twine",
            "table desk counter bench workbench",
            "door gate hatch trapdoor doorway",
            "hat cap helmet hood",
            "coin money gold cash",
            "stone rock pebble",
            "stick staff branch cane",
            "cupboard cabinet wardrobe closet locker",
            "boot shoe",
            "bread loaf",
            "rug carpet mat",
            "picture painting portrait",
            "shovel spade",
            "sofa couch",
            "chair seat stool",
            "sign notice signpost",
            "mushroom fungus toadstool",
        ),
    )
)
"""Near enough to offer one for another, never to assume it."""

SMALL_WORDS = frozenset().union(
    ARTICLES, EVERY, ANY, ORDINALS, RELATIVES, PARTICLES, QUESTION_WORDS, AUXILIARIES, NEGATIONS,
    SELF.words, EXCEPT.words, PREPOSITIONS.words, YES.words, NO.words, AGAIN.words, MANNER.words,
    listed(
        "and or then so if it them him he she they about for as because since while before after until unless "
        "whether without than anything something anyone someone anybody somebody everyone everybody else ones "
        "himself herself itself themselves mine yours oops hello hi hey hmm hm um uh oh ah ugh huh ooh alright "
        "although though whatever whoever despite during via bye goodbye sir madam 's "
        "one two three four five six seven eight nine ten"
    ),
)  # fmt: skip
