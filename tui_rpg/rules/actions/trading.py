"""Buying and selling."""

from tui_rpg.perception import scope, standing
from tui_rpg.rules import character, moving
from tui_rpg.rules.actions.carrying import held
from tui_rpg.rules.carrying_out import instead
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Failed, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER

GROUP = "People"
_NO_CUSTOM = -4
"""Someone who likes the player this little won't trade."""


def _willing(turn: Turn, action: Action, trader: str) -> None:
    action.addressee = trader
    if standing.goodwill(turn.state, trader) <= _NO_CUSTOM or turn.state.get(t.BEHAVIOUR, trader) == "hostile":
        raise Failed(f"{turn.noun(trader).The} will not trade with you.")


@verb(
    "buy",
    "buy|purchase|order|pay_for TARGETS",
    "buy|purchase|order TARGETS from|off SECOND",
    past="bought {target}",
    help="buy bread, sell ring: prices follow what people think of you",
    group=GROUP,
    type="trade",
    target="for_sale",
    second="person",
    roles=("costly",),
    phrase="buy {target} from {second}",
)
def buy(turn: Turn, action: Action) -> None:
    state, target = turn.state, action.target
    seller = state.get(t.OWNER, target.id) if target.thing else None
    if seller is None or seller not in scope.company(state) or (price := standing.price(state, target.id)) is None:
        raise Refused(f"Nobody here is selling {target}.")
    _willing(turn, action, seller)
    if price > state.get(t.MONEY):
        raise Refused(f"{target.does('costs')} {standing.money(state, price)}, and you have {state.get(t.MONEY)}.")
    moving.place(turn, target.id, PLAYER)
    turn.report(action, f"You buy {target} from {turn.noun(seller)}.")
    character.change_money(turn, -price)


@verb(
    "sell",
    "sell|pawn TARGETS",
    "sell|pawn TARGETS to SECOND",
    "sell SECOND TARGETS",
    past="sold {target}",
    type="trade",
    target="held",
    second="person",
    grave=True,
    holds=True,
    roles=("costly",),
    phrase="sell {target} to {second}",
)
def sell(turn: Turn, action: Action) -> None:
    state, target = turn.state, held(turn, action)
    asked = [action.second.id] if action.second else scope.company(state)
    buyer = next((npc for npc in asked if npc in scope.company(state) and turn.world.npcs[npc].buys), None)
    if buyer is None:
        raise Refused(f"{action.second.is_} not buying." if action.second else "Nobody here is buying.")
    if target.thing and target.thing.keep:
        raise Refused(f"You had better hold on to {target}.")
    _willing(turn, action, buyer)
    if not (offer := standing.offer(state, target.id, buyer)):
        raise Refused(f"{turn.noun(buyer).The} would give you nothing for {target}.")
    moving.place(turn, target.id, buyer)
    turn.state.set(t.OWNER, target.id, buyer)
    turn.report(action, f"You sell {target} to {turn.noun(buyer)}.")
    character.change_money(turn, offer)


@verb(
    "pay",
    "pay|tip|pay_off TARGET",
    "pay|tip TARGET TEXT",
    past="offered {target} money",
    type="trade",
    target="person",
    roles=("costly",),
)
def pay(turn: Turn, action: Action) -> None:
    if action.target.thing:
        return instead(turn, action, "buy", action.target)
    raise Refused(f"{action.target.does('wants')} no money from you.")
