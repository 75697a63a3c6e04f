"""Buying and selling."""

from tui_rpg.english import series
from tui_rpg.perception import scope, serializer, standing
from tui_rpg.rules import character, moving
from tui_rpg.rules.actions.carrying import held, kept_within
from tui_rpg.rules.carrying_out import instead
from tui_rpg.rules.registry import verb
from tui_rpg.rules.talk import ploys
from tui_rpg.rules.turn import Action, Failed, Noun, Refused, Turn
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
    "buy|purchase|order|take|get TARGETS for|with|at SUM",
    "buy|purchase|order TARGETS from|off SECOND for|with|at SUM",
    "pay|offer|bid|give|spend|hand_over SUM for|on TARGETS",
    "pay|offer|give|hand SECOND SUM for TARGETS",
    "pay|offer|give|hand SUM to SECOND for TARGETS",
    "pay SECOND for TARGETS",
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
    state.set(t.PARTNER, "", seller)
    turn.report(action, f"You buy {target} from {turn.noun(seller)}.")
    character.change_money(turn, -price)


@verb(
    "sell",
    "sell|pawn TARGETS",
    "sell|pawn TARGETS to SECOND",
    "sell SECOND TARGETS",
    "sell|pawn TARGETS for|at SUM",
    "sell|pawn TARGETS to SECOND for|at SUM",
    "sell SECOND TARGETS for|at SUM",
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
    if kept := kept_within(turn, target.id):
        inside = "" if kept[0] == target.id else f", which is in {target}"
        raise Refused(f"You had better hold on to {turn.noun(kept[0])}{inside}.")
    _willing(turn, action, buyer)
    if not (offer := standing.offer(state, target.id, buyer)):
        raise Refused(f"{turn.noun(buyer).The} would give you nothing for {target}.")
    _empty(turn, target)
    moving.place(turn, target.id, buyer)
    turn.state.set(t.OWNER, target.id, buyer)
    turn.report(action, f"You sell {target} to {turn.noun(buyer)}.")
    character.change_money(turn, offer)


def _empty(turn: Turn, holder: Noun) -> None:
    """The price is for the thing alone, so the player keeps what they know to be in it."""
    state = turn.state
    seen = [id for id in state.contents(holder.id) if state.get(t.SEEN, id) is not None]
    if not (loose := [id for id in seen if id in turn.world.things and turn.world.things[id].takeable]):
        return
    named = series(str(turn.noun(id)) for id in loose)
    if state.get(t.LOCKED, holder.id):
        raise Refused(f"{holder.is_} locked, with {named} inside.")
    turn.say(f"(first taking {named} from {holder})", aside=True)
    for id in loose:
        moving.place(turn, id, PLAYER)


@verb(
    "pay",
    "pay|tip|pay_off TARGET",
    "pay TARGET TEXT",
    "pay|give|hand|offer|slip|toss|throw|lend|tip|pass|flip TARGET with? SUM",
    "pay|give|hand|hand_over|offer|slip|toss|throw|lend|donate|pass|put|drop|insert|place SUM over? to|in|into TARGET",
    past="offered {target} money",
    type="trade",
    target="person",
    roles=("costly",),
)
def pay(turn: Turn, action: Action) -> None:
    if action.target.thing:
        return instead(turn, action, "buy", action.target)
    state, person, amount = turn.state, action.target, action.intent.amount
    if not (person.npc and person.npc.speaks and turn.world.has_money):
        raise Refused(f"{person.does('wants')} no money from you.")
    if not scope.awake(state, person.id):
        raise Refused(f"{person.is_} in no state to notice.")
    purse = standing.money(state, state.get(t.MONEY))
    if amount is None:
        raise Refused(f"{person.does('wants')} no money from you. To give some anyway, say how much: you have {purse}.")
    if not 0 < amount <= state.get(t.MONEY):
        raise Refused(f"You have only {purse}.")
    wares = [each for each in serializer.view(state).entities if each.price == amount and not each.carried]
    wares = [each for each in wares if state.get(t.OWNER, each.id) == person.id]
    if len({each.name for each in wares}) == 1:
        turn.say(f"(for {wares[0].the})", aside=True)
        return instead(turn, action, "buy", turn.noun(wares[0].id, wares[0]), person)
    if ploys.stake_for(turn, person.id, "bribe"):
        return instead(turn, action, "bribe", person)
    action.addressee, action.past = person.id, f"gave {person} {standing.money(state, amount)}"
    turn.say(f"{person.The} takes the money, and puts it away.")
    return character.change_money(turn, -amount)


@verb(
    "count_money",
    "count|count_out|count_up|check|examine|x|look_at SUM",
    "check|look_in my purse|wallet",
    group=GROUP,
    meta=True,
    questions=(
        "how much|many SUM do|have i have|got left|on_me?",
        "how much|many SUM i have got? left|on_me?",
        "do|have i have|got? any|enough SUM",
    ),
)
def count_money(turn: Turn, action: Action) -> None:
    if not turn.world.has_money:
        raise Refused("Money plays no part in this story.")
    turn.say(f"You have {standing.money(turn.state, turn.state.get(t.MONEY))}.", "system")
