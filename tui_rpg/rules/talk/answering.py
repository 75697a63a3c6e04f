"""Chooses the answer to something said: a topic, a social move, a memory, or a written line for its kind."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast, get_args

from tui_rpg.english import mentions, series
from tui_rpg.perception import names, scope, serializer, standing, talk, ways
from tui_rpg.rules import deeds, knowledge, moving, quests
from tui_rpg.rules.carrying_out import matching
from tui_rpg.rules.intents import Speech
from tui_rpg.rules.talk import banks, listeners, memory, ploys, stock, topics
from tui_rpg.rules.turn import Action, Failed, Noun, Turn
from tui_rpg.world import dice
from tui_rpg.world import tables as t
from tui_rpg.world.talk import Move, SpokenAct
from tui_rpg.world.talk_tables import NAMES_GIVEN, THREADS

MOVES: dict[str, Move] = {move: move for move in get_args(Move)}
_MOST_WARES = 4
_UNDERTAKINGS = ("will_bring", "offer_help")


def respond(turn: Turn, action: Action, npc: str) -> None:
    _answer(turn, action, npc)
    if (further := action.meaning.further) and npc in scope.company(turn.state):
        _answer(turn, replace(action, intent=replace(cast(Speech, action.intent), meaning=further)), npc)


def _answer(turn: Turn, action: Action, npc: str) -> None:
    meaning, thread = action.meaning, turn.state.get(THREADS, npc)
    mark = dice.number(0, action.text.casefold()) % 10**9
    turn.state.set(
        THREADS,
        npc,
        thread._replace(heard=mark, tick=turn.state.get(t.TICK), stumped=thread.stumped and meaning.by_form),
    )
    if meaning.name and meaning.act != "introduce":
        turn.state.set(NAMES_GIVEN, npc, turn.state.get(NAMES_GIVEN, npc) or meaning.name)
    if meaning.fact:
        _pass_on(turn, action, npc, meaning.fact)
    if topics.confront(
        turn, npc, action.text, None if meaning.act == "challenge" or meaning.doubting else meaning.cited
    ):
        return
    move = MOVES.get(meaning.act) if meaning.probable and meaning.act != "promise" else None
    move = move or ploys.implied(turn, action, npc)
    stake = ploys.stake_for(turn, npc, move) if move and not meaning.asking else None
    if not (meaning.sure or move == "haggle" or (stake and move != "threaten")):  # a threat costs even when it wins
        move, stake = None, None
    # A threat, or a move with something to win, is played even if it names a topic: `The mayor sent me.`
    staked = stake or (move == "threaten" and not meaning.asking)
    if _undertake(turn, action, npc) or _quote(turn, action, npc) or (not staked and raise_topic(turn, action, npc)):
        return
    if not turn.world.npcs[npc].speaks:
        turn.deflected = True
        _dumb(turn, action, npc)
        return
    if meaning.subject and (meaning.about or not meaning.by_form):
        turn.state.set(THREADS, npc, turn.state.get(THREADS, npc)._replace(subject=meaning.subject, topic=""))
    if move:
        ploys.attempt(turn, action, npc, move)
    elif meaning.fact:
        banks.say(turn, npc, "news_heard", action.text)
    elif not _replied(turn, action, npc) and not ((special := _BY_ACT.get(meaning.act)) and special(turn, action, npc)):
        again = (
            mark == thread.heard
            and thread.tick != turn.state.get(t.TICK)
            and meaning.act in ("ask", "tell", "request")
            and not meaning.terse
        )
        if not (again and banks.say(turn, npc, "repeated", action.text)):
            stock.answer(turn, action, npc)


def raise_topic(turn: Turn, action: Action, npc: str) -> bool:
    """Answers with the topic that the words raise, if they raise one."""
    topic = topics.by_id(turn, npc, action.meaning.topic)
    # To bring up again, in a sentence of one's own, a story that has been disproved is to challenge it.
    if topic and not action.meaning.terse and topics.is_exploded(turn, npc, topic):
        return topics.confront(turn, npc, action.text)
    topic = topics.opened_by(turn, npc, action.meaning.fact, action.text, topic) or topic
    remark = action.meaning.kind and not (action.meaning.asking or action.meaning.terse or action.meaning.fact)
    if topic and remark and topics.is_stale(turn, npc, topic):
        return False
    if topic and not action.meaning.terse and topics.would_echo(turn, npc, topic):
        # A question about an answer wants more than the answer again.
        return not (action.meaning.loosely or action.meaning.act == "where") and banks.say(
            turn, npc, "nothing_more", action.text
        )
    if topic:
        lead = banks.phrase(turn, npc, "briefly_unsure", action.text) if action.meaning.evasive else ""
        topics.discuss(turn, action, npc, topic, lead)
        if action.meaning.act == "where" and not mentions(
            turn.state.get(THREADS, npc).answer, _last_seen(turn, action)
        ):
            banks.say(
                turn, npc, "where_last", action.text, subject=action.meaning.subject, way=_last_seen(turn, action)
            )
    return topic is not None


def greet(turn: Turn, action: Action, npc: str) -> None:
    if text := turn.text(turn.world.npcs[npc].greeting):
        turn.count(t.LINES_SAID, dice.number(0, text))
        listeners.answer(turn, npc, text, "tell", action.text)
    elif not turn.world.npcs[npc].speaks:
        _dumb(turn, action, npc)
    elif not memory.greet_by_name(turn, npc, action.text):
        banks.say(turn, npc, "greeting", action.text, loose=not banks.has_own(turn, npc, "greeting"))


def shown(turn: Turn, action: Action, npc: str) -> None:
    """The answer to a thing held out."""
    thing, state = action.target, turn.state
    proofs = [id for id, known in state.rows(t.FACTS).items() if known and thing.id in known.sources]
    if topics.confront(turn, npc, "", [*proofs, *(thing.thing.reveals if thing.thing else ())]):
        return
    if thing.seen and (topic := topics.by_name(turn, npc, thing.seen.name, thing.seen.aliases)):
        topics.discuss(turn, action, npc, topic)
        return
    turn.deflected = True
    if not banks.say(turn, npc, "thing_shown", subject=thing.the):
        _dumb(turn, action, npc)


def acknowledge(turn: Turn, action: Action, person: Noun, key: str) -> None:
    """A word from someone whom a kindness or a slight is aimed at, unless the author has written one."""
    if not (person.npc and person.id in scope.company(turn.state)) or any(matching(turn, action, "after")):
        return
    if not any(action.verb.name in each.on for each in turn.world.npcs[person.id].reactions):
        banks.say(turn, person.id, key)


def offers(turn: Turn, npc: str | None = None) -> list[str]:
    """The quests on offer. Given someone, only those that concern them or nobody in particular."""
    found = []
    for id, quest in turn.world.quests.items():
        people = [each for each in quest.involves if each in turn.world.npcs]
        if turn.state.get(t.QUESTS, id).status == "offered" and (npc is None or npc in people or not people):
            found.append(id)
    return found


def _dumb(turn: Turn, action: Action, npc: str) -> None:
    if not (text := turn.text(turn.world.npcs[npc].deflects)):
        raise Failed(f"{turn.noun(npc).The} looks at you, and offers no opinion.")
    listeners.answer(turn, npc, text, "deflect", action.text)


def _pass_on(turn: Turn, action: Action, npc: str, fact: str) -> None:
    overheard = not action.private and scope.noise(turn.state) == "quiet"
    for each in scope.present(turn.state, turn.state.here) if overheard else [npc]:
        knowledge.teach(turn, each, [fact])
    memory.keep(turn, npc, "claim", text := turn.text(turn.world.facts[fact].text))
    if not action.meaning.topic:  # whose answer shows what they took from it
        turn.say(f"You tell {turn.noun(npc)}: {text}")


def _undertake(turn: Turn, action: Action, npc: str) -> bool:
    """A yes or a promise takes on the quest that is on offer."""
    quest = next(iter(offers(turn, npc)), "") if action.meaning.act in ("agree", "promise") else ""
    if not quest:
        return False
    topic = topics.by_id(turn, npc, action.meaning.topic)
    if topic and not topics.heard(turn, npc, topic):
        topics.discuss(turn, action, npc, topic)
    else:
        banks.say(turn, npc, "promise_won", action.text)
    if action.meaning.act == "promise":
        memory.keep(turn, npc, "promise", action.text, quest)
    quests.start(turn, quest)
    return True


def _quote(turn: Turn, action: Action, npc: str) -> bool:
    meaning, state = action.meaning, turn.state
    wanted = meaning.act in ("price", "wares") or meaning.kind in ("can_i_have", "i_need")
    ware = serializer.view(state).by_id.get(meaning.about or "") if wanted else None
    if ware is None or ware.price is None or state.get(t.OWNER, ware.id) != npc:
        return False
    state.set(THREADS, npc, state.get(THREADS, npc)._replace(subject=ware.the, topic=""))
    return banks.say(turn, npc, "price_quoted", action.text, subject=ware.the, price=standing.money(state, ware.price))


def _replied(turn: Turn, action: Action, npc: str) -> bool:
    """Each is given once, and after that the kind of speech is answered."""
    reply = next((each for each in talk.replies(turn.state, npc) if each.id == action.meaning.reply), None)
    text = turn.text(reply.says) if reply else ""
    if not text or turn.count(t.LINES_SAID, dice.number(0, text)):
        return False
    if action.meaning.act == "tell":
        memory.keep(turn, npc, "claim", action.text)
    listeners.answer(turn, npc, text, "deflect", action.text)
    return True


def _greeted(turn: Turn, action: Action, npc: str) -> bool:
    """Their greeting, whenever it has something new in it."""
    restore = turn.mark()
    text = turn.text(turn.world.npcs[npc].greeting)
    news = bool(text) and not turn.counted(t.LINES_SAID, dice.number(0, text))
    restore()
    if news:
        greet(turn, action, npc)
    return news


def _hello(turn: Turn, action: Action, npc: str) -> bool:
    return _greeted(turn, action, npc) or memory.greet_by_name(turn, npc, action.text)


def _concern(turn: Turn, action: Action, npc: str) -> bool:
    if banks.has_own(turn, npc, action.meaning.kind):
        return False
    if topic := topics.foremost(turn, npc):
        topics.discuss(
            turn, action, npc, topic, banks.phrase(turn, npc, "aside", action.text, subject=topic.label or "")
        )
    return topic is not None or _greeted(turn, action, npc)


def _follow_on(turn: Turn, action: Action, npc: str) -> bool:
    if topic := topics.sequel(turn, npc, strays=action.meaning.act == "more"):
        topics.discuss(turn, action, npc, topic)
        return True
    if action.meaning.act == "why":
        return False
    if turn.state.get(THREADS, npc).topic:
        return banks.say(turn, npc, "nothing_more", action.text)
    return _concern(turn, action, npc)


def _introduced(turn: Turn, action: Action, npc: str) -> bool:
    if action.meaning.name:
        memory.learn_name(turn, npc, action.meaning.name, action.text)
    return bool(action.meaning.name)


def _players_name(turn: Turn, action: Action, npc: str) -> bool:
    name = turn.state.get(NAMES_GIVEN, npc)
    return banks.say(turn, npc, "name_recalled" if name else "name_unknown", action.text, name=name)


def _identity(turn: Turn, action: Action, npc: str) -> bool:
    named = not names.guise(turn.state, npc) and names.true_article(turn.state, npc) == "none"
    if not named or banks.has_own(turn, npc, action.meaning.kind):
        return False
    return banks.say(turn, npc, "own_name", action.text, speaker=names.name(turn.state, npc))


def _remember(turn: Turn, action: Action, npc: str) -> bool:
    return memory.recall(turn, npc, action.text, "bluff", "slight") or memory.greet_by_name(turn, npc, action.text)


def _recalling(*sorts: memory.Sort) -> Callable[[Turn, Action, str], bool]:
    def recall(turn: Turn, action: Action, npc: str) -> bool:
        return memory.recall(turn, npc, action.text, *sorts) or banks.say(turn, npc, "nothing_told", action.text)

    return recall


def _wares(turn: Turn, action: Action, npc: str) -> bool:
    state = turn.state
    on_sale = [e for e in serializer.view(state).entities if e.price is not None and state.get(t.OWNER, e.id) == npc]
    if not on_sale:
        return banks.say(turn, npc, "nothing_for_sale", action.text)
    priced = dict.fromkeys(f"{each.a} at {standing.money(state, each.price or 0)}" for each in on_sale)
    return banks.say(turn, npc, "wares_listed", action.text, wares=series(list(priced)[:_MOST_WARES]))


def _whereabouts(turn: Turn, action: Action, npc: str) -> bool:
    """They tell only what the character could work out: that it is in sight, or the first step of a known way."""
    state, meaning, view = turn.state, action.meaning, serializer.view(turn.state)
    known = next((each for each in view.known if each.id == meaning.about), None)
    if known is None and meaning.about not in view.by_id:
        return False
    if meaning.about in view.by_id:
        return banks.say(turn, npc, "where_here", action.text, subject=meaning.subject)

    def trodden(room: str) -> list[tuple[str, str]]:
        return [(way, to) for way in turn.world.rooms[room].exits if (to := ways.remembered(state, room, way))]

    fixed = known and known.room and known.kind in ("room", "scenery", "surface")
    if steps := moving.route(state.here, known.room, trodden) if fixed and known and known.room else None:
        return banks.say(turn, npc, "where_way", action.text, subject=meaning.subject, way=steps[0])
    if place := _last_seen(turn, action):
        return banks.say(turn, npc, "where_last", action.text, subject=meaning.subject, way=place)
    return banks.say(turn, npc, "where_unsure", action.text, subject=meaning.subject)


def _last_seen(turn: Turn, action: Action) -> str:
    """The place where the character last saw whoever is asked after, if that is somewhere else."""
    known = {each.id: each for each in serializer.known(turn.state)}
    sought = known.get(action.meaning.about or "")
    elsewhere = sought and sought.kind == "actor" and sought.room != turn.state.here
    return known[sought.room].the if sought and elsewhere and sought.room in known else ""


def _promised(turn: Turn, action: Action, npc: str) -> bool:
    """A promise is only rolled for where it is meant to win something."""
    if not action.meaning.sure:
        return False
    memory.keep(turn, npc, "promise", action.text)
    refused = topics.by_id(turn, npc, turn.state.get(THREADS, npc).topic)
    errand = action.meaning.kind in _UNDERTAKINGS  # to take one on is not to bargain
    wanted = (ploys.stake_for(turn, npc, "promise") and not errand) or (refused and topics.withheld(turn, npc, refused))
    if wanted or standing.goodwill(turn.state, npc) < 0:
        ploys.attempt(turn, action, npc, "promise")
        return True
    return False


def _insulted(turn: Turn, action: Action, npc: str) -> bool:
    if action.meaning.sure:
        stock.answer(turn, action, npc)
        if not memory.held(turn, npc, "slight"):
            deeds.shift(turn, npc, -1)
        memory.keep(turn, npc, "slight", action.text)
    return action.meaning.sure


def _told(turn: Turn, action: Action, npc: str) -> bool:
    memory.keep(turn, npc, "claim", action.text)
    return False


_BY_ACT: dict[SpokenAct, Callable[[Turn, Action, str], bool]] = {
    "greet": _hello,
    "concern": _concern,
    "more": _follow_on,
    "why": _follow_on,
    "introduce": _introduced,
    "own_name": _players_name,
    "identity": _identity,
    "remember": _remember,
    "recall": _recalling("claim", "promise", "slight"),
    "recall_promise": _recalling("promise"),
    "wares": _wares,
    "price": _wares,
    "where": _whereabouts,
    "promise": _promised,
    "insult": _insulted,
    "tell": _told,
}
"""Each says whether it answered. If not, a line for the kind does."""
