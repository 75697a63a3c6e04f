"""Where one deed of a line ends and the next begins."""

from tui_rpg.english import singular
from tui_rpg.parser.attempts import cues, props
from tui_rpg.parser.clauses.tails import colouring
from tui_rpg.parser.reading import Words
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Tokens, trimmed, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, BODY, PARTICLES, SMALL_WORDS, Phrases, listed
from tui_rpg.world import kinds

REASONS = Phrases(
    "so in_order_to until till hoping trying because while whilst as_a_distraction as_a_diversion as_a_decoy "
    "for_attention which causing making looking_for checking searching listening feeling in_case where without "
    "since before when whenever ,_whether ready_to"
)
_WHETHER = listed("what which how if whether who")


def is_plain_verb(word: str, stages: Stages) -> bool:
    verb = lexicon.senses(word).get("verb") == word or cues.is_verb(word)
    return verb and word not in ARTICLES and not stages.scope.is_name(word)


def is_to_learn(said: Words) -> bool:
    """`... and see what happens` says why."""
    return said[0] in ("see", "watch") and not _WHETHER.isdisjoint(said[1:2])


def first_clause(core: Tokens, stages: Stages) -> tuple[Tokens, Tokens]:
    """It ends where the splitter says, or sooner if a verb that only the referee knows begins another."""
    clause, rest, joint = stages.split(core)
    while clause and rest and _goes_on(clause, rest, joint, stages):
        more, rest, joint = stages.split(rest)
        clause = tuple(token for token in core if token.start <= (more or clause)[-1].start)
    said = words_of(clause)
    for at in range(1, len(clause) - 1):
        if said[at] == "and" and said[at + 1] in ("when", "while", "as") and "i" in said[at + 3 : -1]:
            cut = said.index("i", at + 3)
            return (*trimmed(clause[:at]), *trimmed(clause[at + 1 : cut])), core[cut:]
        if said[at] == "and" and colouring(said, at - 1, stages.scope, stages.framer.verbs):
            continue
        if at > 1 and said[at] in ("and", ",") and _begins_a_deed(clause[at + 1 :], said[at], stages):
            return trimmed(clause[:at]), core[at + 1 :]
    return clause, rest


def _goes_on(clause: Tokens, rest: Tokens, joint: str, stages: Stages) -> bool:
    """What the splitter cut off is a reason or a manner: `..., acting drunk`, `... before they burn`."""
    after = words_of(rest[:2])
    if joint == "so":
        acted = cues.is_verb(clause[0].word) and not stages.is_command(rest)
        return acted or after[0] != "i" or after[-1] in ("look", "seem", "can", "will", "pass")
    if joint == "before":
        return after[0] in ("he", "she", "they", "it", "anyone")
    if joint not in (",", "and", "then") or after[0] == "i":
        return False
    if (
        after[0] in ("right", "without")
        or after in (("back", "again"), ("back", "before"), ("back", "in"))
        or (joint == "," and _is_a_pose(after))
        or lexicon.is_participle(after[0])
    ):
        return after[0] != "keeping"
    if is_to_learn(after):
        return not stages.is_command(rest) and not {"inside", "in", "under"} & {*words_of(rest)}
    first = stages.framer.unframe(rest).core[0]
    inflected = next(token for token in rest if token.start == first.start).word != first.word
    return inflected or (
        not (_begins_a_deed(rest, joint, stages) or stages.is_command(rest)) and after[0] in SMALL_WORDS
    )


def _is_a_pose(said: Words) -> bool:
    """`..., head bowed`, `..., open,`."""
    bodily = singular(said[0]) in BODY and ARTICLES.isdisjoint(said[1:2])
    return (
        bodily
        or said[0] in ("like", "ready")
        or said[:2] == ("first", "with")
        or (said[0] in props.RESULTS and said[1:2] in ((), (",",)))
    )


def _begins_a_deed(tokens: Tokens, joint: str, stages: Stages) -> bool:
    following = stages.framer.unframe(tokens).core or tokens
    said, typed = words_of(following), next(token.word for token in tokens if token.start == following[0].start)
    word = said[0]
    if typed != word or word in PARTICLES or is_to_learn(said):
        return False
    if joint == "," and (REASONS.at(words_of(tokens)) or _is_a_pose(said)):
        return False
    followed = len(said) > 1 and (said[1] in SMALL_WORDS or lexicon.is_adverb(said[1]))
    acts = cues.is_verb(word) or bool(kinds.verb(word).sort and lexicon.senses(word) == {"verb": word})
    verb = is_plain_verb(word, stages) or (lexicon.senses(word).get("verb") == word and said[1:2] == ("the",))
    acts = acts or (followed and word not in SMALL_WORDS and verb)
    return acts and (followed or not stages.scope.is_thing(word))
