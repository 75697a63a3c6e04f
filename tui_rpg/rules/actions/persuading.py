"""Social moves, made by name. Words that only amount to one reach the same roll through `say`."""

from tui_rpg.perception import scope, serializer
from tui_rpg.rules.registry import verb
from tui_rpg.rules.talk import answering, listeners, memory, ploys, topics
from tui_rpg.rules.turn import Action, Asked, Noun, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.talk import Move

_GROUP = "People"


def _move(move: Move, name: str, *forms: str, past: str, like: tuple[str, ...] = (), help: str = "") -> None:
    @verb(
        name,
        *forms,
        past=past,
        help=help,
        group=_GROUP,
        type="talk",
        target="person",
        touches=False,
        like=like,
        narrated=False,
        roles=("addressed",),
        provokes=move == "threaten",
    )
    def perform(turn: Turn, action: Action) -> None:
        npc = listeners.listener(turn, action, action.target)
        # An author's topic for an apology, say, is their word on the matter.
        if topic := topics.by_name(turn, npc, f"{move} {name}", ()):
            topics.discuss(turn, action, npc, topic)
        elif not turn.world.npcs[npc].speaks:
            answering.greet(turn, action, npc)
        else:
            if move == "promise":
                memory.keep(turn, npc, "promise", action.text)
            ploys.attempt(turn, action, npc, move)


_move(
    "bluff",
    "bluff",
    "bluff|fool|trick|deceive|con|hoodwink|lie_to|bluff_my_way_past TARGET",
    "bluff|fool|trick|lie_to TARGET that|about|with|by|into TEXT",
    "pretend|claim to TARGET TEXT",
    past="spun {target} a tale",
    help="bluff, threaten, flatter, plead with, bribe, apologise to Tom; or just say it",
)
_move(
    "threaten",
    "threaten",
    "threaten|intimidate|bully|menace|blackmail|browbeat|lean_on TARGET",
    "threaten|intimidate|blackmail TARGET with|into|over|about TEXT",
    past="threatened {target}",
    like=("curse",),
)
_move(
    "flatter",
    "flatter",
    "flatter|praise|compliment|charm|butter_up|sweet_talk TARGET",
    "flatter|praise|compliment TARGET on|for|about TEXT",
    past="flattered {target}",
    like=("thank",),
)
_move(
    "plead",
    "plead",
    "plead_with|beg|implore|beseech|entreat|appeal_to|persuade|convince|coax|reason_with TARGET",
    "plead_with|implore|persuade|convince|coax TARGET to|that TEXT",
    past="pleaded with {target}",
)
_move(
    "bribe",
    "bribe",
    "bribe|buy_off TARGET",
    "bribe TARGET with? SUM",
    "offer TARGET a bribe of SUM",
    "offer TARGET a bribe",
    past="offered {target} a bribe",
    like=("pay",),
)
_move(
    "apologise",
    "apologize",
    "apologize|apologise",
    "apologize|apologise to TARGET",
    "apologize|apologise for TEXT",
    "apologize|apologise to TARGET for TEXT",
    past="apologized to {target}",
)
_move("promise", "promise", "promise TARGET TEXT", "swear|vow to TARGET TEXT", past="made {target} a promise")


@verb(
    "haggle",
    "haggle|bargain|barter|negotiate over|about|for|on TARGET",
    "haggle|bargain|barter|negotiate with SECOND over|about|for|on TARGET",
    "haggle|bargain|beat|talk SECOND down over|on|for TARGET",
    "haggle|bargain|barter|negotiate with TARGET",
    "haggle|bargain|barter",
    past="haggled[ over {target}]",
    help="haggle: try for a better price",
    group=_GROUP,
    type="trade",
    target="for_sale",
    second="person",
    touches=False,
    narrated=False,
)
def haggle(turn: Turn, action: Action) -> None:
    ploys.attempt(turn, action, listeners.listener(turn, action, _seller(turn, action)), "haggle")


def _seller(turn: Turn, action: Action) -> Noun:
    state, named = turn.state, [noun for noun in (action.second, action.object) if noun]
    if person := next((noun for noun in named if noun.npc), None):
        return person
    wares = [noun.id for noun in named if noun.thing] or [e.id for e in serializer.view(state).entities if e.price]
    sellers = [npc for npc in scope.company(state) if any(state.get(t.OWNER, id) == npc for id in wares)]
    if not sellers:
        raise Refused("Nobody here has a price to beat down.")
    if len(sellers) > 1 and state.get(t.PARTNER) not in sellers:
        raise Asked("Haggle with whom?")
    return turn.noun(state.get(t.PARTNER) if len(sellers) > 1 else sellers[0])
