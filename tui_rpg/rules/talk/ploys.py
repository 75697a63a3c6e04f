"""Social moves: a roll, and what it wins or costs."""

from tui_rpg.english import stems
from tui_rpg.perception import names, scope, serializer, standing, ways
from tui_rpg.perception.conditions import holds
from tui_rpg.rules import character, checks, deeds
from tui_rpg.rules.talk import banks, listeners, memory, odds, topics
from tui_rpg.rules.turn import Action, Asked, Turn
from tui_rpg.world import dice
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.talk import Move, Stake, TopicAnswer
from tui_rpg.world.talk_tables import DISCOUNTS, LEVERAGE, PLOYS, THREADS, WARINESS, Ploy

_HAGGLED = 2
"""Tenths off."""
_FOUND_OUT = range(12, 60)
"""With no stake, a bluff is found out after this many ticks, unless the draw is past `_GOT_AWAY`."""
_GOT_AWAY = 40
_DECEIT = -2


def stake_for(turn: Turn, npc: str, move: Move) -> Stake | None:
    return next((each for each in turn.world.npcs[npc].stakes if move in each.on and holds(turn.state, each.if_)), None)


def implied(turn: Turn, action: Action, npc: str) -> Move | None:
    """A move that the words only suggest, where it has something to win: to a doorman, a trade given is a bluff."""
    meaning = action.meaning
    written = meaning.reply or (meaning.topic and not meaning.loosely)
    if meaning.asking or meaning.fact or (written and not meaning.leaning):
        return None
    own = {*stems(f"{names.name(turn.state, PLAYER)} {turn.text(turn.world.definition.player.description)}")}
    posing = meaning.kind == "i_am_a" and meaning.sure and own.isdisjoint(stems(meaning.subject)[-1:])
    move = "bluff" if posing and meaning.subject else meaning.leaning
    return move if move and stake_for(turn, npc, move) else None


def attempt(turn: Turn, action: Action, npc: str, move: Move) -> None:
    stake = stake_for(turn, npc, move)
    action.type = "talk"
    if _moot(turn, action, npc, move, stake):
        return
    key, edges = f"{npc}/{move}/{stake.id if stake else ''}", odds.modifiers(turn, action, npc, move, stake)
    # The dice are those of the first try, so a second can differ only by what the player has since brought to it.
    purpose = f"{names.handle(turn.state, npc)}/{move}"
    rolled = checks.rolled(turn, odds.stat(turn, move, stake), dice.two_dice(turn.state.seed, "ploy", purpose), edges)
    edge, before = rolled.total - sum(rolled.dice), turn.state.get(PLOYS, key)
    if before and (before.won or edge <= before.edge):
        banks.say(turn, npc, "tried_already", action.text)
        return
    needed = odds.difficulty(move, stake)
    won = rolled.total >= needed
    checks.show(turn, rolled, needed, "success" if won else "failure")
    turn.state.set(PLOYS, key, Ploy(won, edge, turn.state.get(t.TICK), action.text[:100]))
    (_win if won else _lose)(turn, action, npc, move, stake)


def _moot(turn: Turn, action: Action, npc: str, move: Move, stake: Stake | None) -> bool:
    """Answers a move that has nothing to win, or nothing behind it."""
    state, offered = turn.state, action.intent.amount
    if move == "bribe":
        if not state.get(t.MONEY) or (offered or 0) > state.get(t.MONEY):
            return banks.say(turn, npc, "bribe_empty", action.text)
        if not offered or offered < 0:
            example = f"bribe {names.name(state, npc)} with {standing.money(state, min(2, state.get(t.MONEY)))}"
            raise Asked(f"How much do you offer? Say, for instance: {example}.")
        if stake and offered < stake.price:
            return banks.say(turn, npc, "bribe_small", action.text)
    if stake:
        return False
    if move == "haggle" and not _wares(turn, action, npc):
        return banks.say(turn, npc, "nothing_for_sale", action.text)
    if move == "apologise" and not (odds.misdeeds(turn, npc) or memory.held(turn, npc, "slight", "bluff")):
        return banks.say(turn, npc, "apologise_needless", action.text)
    return False


def _wares(turn: Turn, action: Action, npc: str) -> list[str]:
    """What they sell, with whatever was named or last spoken of first."""
    state = turn.state
    named = (action.meaning.about, *(noun.id for noun in (action.object, action.second) if noun))
    subject = state.get(THREADS, npc).subject
    on_sale = [each for each in serializer.view(state).entities if each.price and state.get(t.OWNER, each.id) == npc]
    return [each.id for each in sorted(on_sale, key=lambda each: (each.id not in named, each.the != subject))]


def _reply(turn: Turn, action: Action, npc: str, key: str, authored: TopicAnswer | None, ware: str = "") -> None:
    if text := turn.text(authored.says) if authored else "":
        listeners.answer(turn, npc, text, "tell", action.text)
    else:
        banks.say(
            turn,
            npc,
            key,
            action.text,
            subject=ware and names.the(turn.state, ware),
            price=ware and standing.money(turn.state, standing.price(turn.state, ware) or 0),
        )


def _win(turn: Turn, action: Action, npc: str, move: Move, stake: Stake | None) -> None:
    state, ware = turn.state, ""
    barred, refused = _barred(turn, npc), topics.by_id(turn, npc, state.get(THREADS, npc).topic)
    refused = refused if refused and topics.withheld(turn, npc, refused) else None
    if move == "haggle" and not stake:
        state.set(DISCOUNTS, npc, _HAGGLED)
        ware = _wares(turn, action, npc)[0]
    key = "promise_won" if move == "haggle" and stake else f"{move}_won"
    _reply(turn, action, npc, key, stake.won if stake else None, ware)
    if move == "bribe":
        character.change_money(turn, -(action.intent.amount or 0))
    elif move == "threaten":  # giving way is not forgiving
        _offend(turn, action, npc, move)
    elif move == "apologise":
        memory.forget(turn, npc, "slight", "bluff")
        state.set(WARINESS, npc, 0)
        deeds.shift(turn, npc, max(0, min(2, turn.world.npcs[npc].attitude - state.get(t.ATTITUDE, npc))))
    elif move == "flatter" and not stake:
        deeds.shift(turn, npc, 1)
    if stake:
        listeners.follow_up(turn, npc, stake.won)
        return
    state.set(LEVERAGE, npc, max(state.get(LEVERAGE, npc), odds.TERMS[move].leverage))
    slack = odds.TERMS[move].offence if move == "threaten" else None
    if barred and not _barred(turn, npc, slack[2] if slack else 0):
        turn.say(f"{turn.noun(npc).The} will let you pass.")
    wanted = topics.by_id(turn, npc, action.meaning.topic) or refused
    if wanted and not topics.withheld(turn, npc, wanted):
        topics.discuss(turn, action, npc, wanted)


def _barred(turn: Turn, npc: str, change: int = 0) -> bool:
    """Whether they would stop the player here, for want of liking."""
    compliance = standing.compliance(turn.state, npc) + change
    return any(
        exit.guard == npc and (not holds(turn.state, exit.if_) or not exit.if_) and compliance < exit.min_attitude
        for exit in ways.exits(turn.state).values()
        if exit.if_ is None or "min_attitude" in exit.model_fields_set
    )


def _lose(turn: Turn, action: Action, npc: str, move: Move, stake: Stake | None) -> None:
    _reply(turn, action, npc, f"{move}_lost", stake.lost if stake else None)
    if odds.TERMS[move].offence:
        _offend(turn, action, npc, move)
    else:
        turn.say(f"{turn.noun(npc).The} will be harder to talk round now.", "system")
    turn.state.add(WARINESS, npc)
    if stake:
        listeners.follow_up(turn, npc, stake.lost)


def _offend(turn: Turn, action: Action, npc: str, move: Move) -> None:
    offence = odds.TERMS[move].offence
    assert offence
    action.deed = (offence[0], offence[1].format(npc=turn.noun(npc)), offence[2])
    if move in ("threaten", "accuse"):
        memory.keep(turn, npc, "slight", action.text)


def expose(turn: Turn) -> None:
    """A bluff that worked is found out in its own time, and then gets about as any misdeed does."""
    state = turn.state
    for key, ploy in sorted(state.rows(PLOYS).items()):
        npc, move, stake_id = key.split("/")
        if not (ploy and move == "bluff" and ploy.won) or ploy.exposed or state.get(t.DEAD, npc):
            continue
        stake = next((each for each in turn.world.npcs[npc].stakes if each.id == stake_id), None)
        since = state.get(t.TICK) - ploy.tick
        if stake:
            due = stake.exposed is not None and since > stake.exposed.after and holds(state, stake.exposed.if_)
        else:
            due = dice.pick(_FOUND_OUT, state.seed, "found out", names.handle(state, npc)) <= min(since, _GOT_AWAY)
        if due:
            state.set(PLOYS, key, ploy._replace(exposed=True))
            _found_out(turn, npc, ploy, stake)


def _found_out(turn: Turn, npc: str, ploy: Ploy, stake: Stake | None) -> None:
    spoken = bool(stake and stake.exposed and stake.exposed.says) and npc in scope.company(turn.state)
    if stake and stake.exposed:
        turn.speak(npc, turn.text(stake.exposed.says))
        listeners.follow_up(turn, npc, stake.exposed)
    else:
        turn.state.set(LEVERAGE, npc, 0)
    memory.keep(turn, npc, "bluff", ploy.words, raised=spoken)
    deeds.commit(turn, "deceit", f"lied to {names.the(turn.state, npc)}", _DECEIT, [npc])
