"""How the player stands with people, and what that does to prices."""

from tui_rpg.world import tables as t
from tui_rpg.world.state import State
from tui_rpg.world.talk_tables import DISCOUNTS, LEVERAGE

_WORDS = ("hostile", "hostile", "cold", "cold", "wary", "neutral", "warm", "friendly", "friendly", "devoted", "devoted")
_PRICE_STEP = 0.1


def bounded(attitude: int) -> int:
    return max(-5, min(5, attitude))


def manner(state: State, mind: str) -> int:
    """The attitude that shows, a model's sway included."""
    if mind in state.world.npcs and state.get(t.BEHAVIOUR, mind) == "hostile":
        return -5
    return bounded(state.get(t.ATTITUDE, mind) + state.get(t.SWAY, mind))


def goodwill(state: State, mind: str) -> int:
    """The attitude that opens gates and mouths. A model can raise it but not lower it, so it can't bar the story."""
    return bounded(state.get(t.ATTITUDE, mind) + max(0, state.get(t.SWAY, mind)))


def compliance(state: State, npc: str) -> int:
    """How far they will oblige: their goodwill, and whatever the player has won from them besides."""
    return bounded(goodwill(state, npc) + state.get(LEVERAGE, npc))


def attitude_word(attitude: int) -> str:
    return _WORDS[attitude + 5]


def price(state: State, thing: str) -> int | None:
    asked, seller = state.world.things[thing].price, state.get(t.OWNER, thing)
    if not asked or seller is None:
        return asked
    return _asked(state, asked, seller)


def _asked(state: State, asked: int, seller: str) -> int:
    usual = max(1, round(asked * (1 - _PRICE_STEP * goodwill(state, seller))))
    haggled = state.get(DISCOUNTS, seller)
    return max(1, usual - (haggled and max(1, round(asked * _PRICE_STEP * haggled))))


def offer(state: State, thing: str, buyer: str) -> int:
    """What a buyer pays. It is never more than they would sell it for."""
    definition = state.world.things[thing]
    worth = definition.value or (definition.price or 0) // 2
    paid = round(worth * (1 + _PRICE_STEP * goodwill(state, buyer)))
    if definition.price:
        paid = min(paid, _asked(state, definition.price, buyer))
    return max(1, paid) if worth else 0


def money(state: State, amount: int) -> str:
    currency = state.world.definition.currency
    return f"{amount} {currency.one if amount == 1 else currency.many}"
