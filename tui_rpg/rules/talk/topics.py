"""What a world's author wrote for people to say: greetings, topics, facts that they will tell, and lies."""

from collections.abc import Collection

from tui_rpg.english import mentions, stems
from tui_rpg.perception import names, standing, talk
from tui_rpg.perception.conditions import disproved
from tui_rpg.perception.talk import TalkView
from tui_rpg.rules.talk import banks, keywords, listeners
from tui_rpg.rules.turn import Action, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.talk import Topic, TopicAnswer
from tui_rpg.world.talk_tables import THREADS


def by_id(turn: Turn, npc: str, id: str | None) -> Topic | None:
    """Only if it can be raised now, whoever proposed it."""
    return next((topic for topic in talk.topics(turn.state, npc) if topic.id == id), None) if id else None


def by_name(turn: Turn, npc: str, name: str, aliases: tuple[str, ...]) -> Topic | None:
    """The topic that a thing raises by being shown."""
    open_now = TalkView(turn.state).topics(names.handle(turn.state, npc))
    found = keywords.hits(open_now, name) or keywords.hits(open_now, " ".join(aliases))
    fitting = keywords.best(found, name, names.name(turn.state, npc))
    return by_id(turn, npc, fitting.id) if fitting else None


def opened_by(turn: Turn, npc: str, fact: str | None, said: str, raised: Topic | None) -> Topic | None:
    """The unheard topic that needs a fact just told and is on its subject, unless `raised` needs it too."""
    if fact is None or (raised and fact in raised.needs):
        return None
    fresh = {each.id for each in talk.topics(turn.state, npc) if fact in each.needs and not heard(turn, npc, each)}
    open_now = [each for each in TalkView(turn.state).topics(names.handle(turn.state, npc)) if each.id in fresh]
    told = " ".join((said, turn.text(turn.world.facts[fact].text), *turn.world.facts[fact].aliases))
    fitting = keywords.best(keywords.hits(open_now, told), said, names.name(turn.state, npc))
    return by_id(turn, npc, fitting.id) if fitting else None


def heard(turn: Turn, npc: str, topic: Topic) -> bool:
    return bool(turn.counted(t.TOPICS_ASKED, npc, topic.id))


def labels(turn: Turn, npc: str) -> list[tuple[str, bool]]:
    """What to suggest asking about, each with whether it was asked. Only labels show that a topic exists."""
    found: dict[str, bool] = {}
    for topic in talk.topics(turn.state, npc):
        if topic.label:
            found.setdefault(topic.label, heard(turn, npc, topic))
    return list(found.items())


def foremost(turn: Turn, npc: str) -> Topic | None:
    """What someone brings up when asked what is the matter: the first listed subject that commits nobody."""
    return next((each for each in _unheard(turn, npc) if each.label), None)


def sequel(turn: Turn, npc: str, strays: bool) -> Topic | None:
    """What follows from their last answer: more on the same subject, or if it `strays`, what the answer mentioned."""
    thread = turn.state.get(THREADS, npc)
    last = next((topic for topic in turn.world.topics(npc) if topic.id == thread.topic), None)
    if last is None:
        return None
    view = {each.id: each.phrases for each in TalkView(turn.state).topics(names.handle(turn.state, npc))}
    own = keywords.SELF.union(stems(names.name(turn.state, npc)))
    # A topic that an earlier one shadows is not the one that applies, so it is never volunteered.
    fresh = [each for each in _unheard(turn, npc) if not _shadowed(turn, npc, each)]
    for text, among in ((thread.subject, fresh), (thread.answer, [each for each in fresh if each.label and strays])):
        for topic in among:
            if any(mentions(text, each) and own.isdisjoint(stems(each)) for each in view[topic.id]):
                return topic
    return None


def _unheard(turn: Turn, npc: str) -> list[Topic]:
    return [topic for topic in talk.topics(turn.state, npc) if not heard(turn, npc, topic) and not topic.do]


def _shadowed(turn: Turn, npc: str, topic: Topic) -> bool:
    first = next(each for each in talk.topics(turn.state, npc) if set(topic.about[:1]) <= set(each.about))
    return bool(topic.says) and first is not topic


def discuss(turn: Turn, action: Action, npc: str, topic: Topic, lead: str = "") -> None:
    """`lead` is said first, if there is an answer to lead up to."""
    state = turn.state
    action.topic = topic.about[0] if topic.about else None
    thread = state.get(THREADS, npc)._replace(
        subject=topic.label or action.topic or "", topic=topic.id, answer="", told=""
    )
    state.set(THREADS, npc, thread)
    if withheld(turn, npc, topic):
        if text := turn.text(topic.refuses):
            listeners.answer(turn, npc, text, "tell", action.text)
        else:
            banks.say(turn, npc, "topic_refused", action.text)
    elif _owned_up(turn, npc, topic):
        banks.say(turn, npc, "lie_dropped", action.text)
    else:
        repeat = turn.count(t.TOPICS_ASKED, npc, topic.id)
        text = (turn.text(topic.again) if repeat else "") or turn.text(topic.says)
        turn.state.set(THREADS, npc, thread._replace(answer=text, told=topic.id))
        _deliver(turn, npc, topic, f"{lead} {text}" if lead and text else text, action.text, not repeat)


def is_stale(turn: Turn, npc: str, topic: Topic) -> bool:
    """It has been heard, and its answer can't have changed since."""
    return heard(turn, npc, topic) and not any(each.if_ for each in topic.says)


def would_echo(turn: Turn, npc: str, topic: Topic) -> bool:
    """It would be answered in the very words of their last answer."""
    thread, restore = turn.state.get(THREADS, npc), turn.mark()
    same = thread.topic == topic.id and (turn.text(topic.again) or turn.text(topic.says)) == thread.answer
    restore()
    return same and bool(thread.answer)


def withheld(turn: Turn, npc: str, topic: Topic) -> bool:
    return topic.min_attitude is not None and standing.compliance(turn.state, npc) < topic.min_attitude


def _owned_up(turn: Turn, npc: str, topic: Topic) -> bool:
    """It would repeat a lie that they have been confronted with."""
    caught = (each for each in turn.world.topics(npc) if turn.counted(t.LIES_CONFRONTED, npc, each.id))
    return any(fact in topic.reveals and disproved(turn.state, fact) for each in caught for fact in each.reveals)


def lies(turn: Turn, npc: str) -> list[tuple[Topic, str]]:
    """What they have told the player that has since been disproved."""
    told = (topic for topic in turn.world.topics(npc) if heard(turn, npc, topic))
    return [(topic, fact) for topic in told for fact in topic.reveals if disproved(turn.state, fact)]


def is_exploded(turn: Turn, npc: str, topic: Topic) -> bool:
    """It would repeat a lie that the player has disproved, and has not yet put to them."""
    return any(
        fact in topic.reveals and not turn.counted(t.LIES_CONFRONTED, npc, told.id) for told, fact in lies(turn, npc)
    )


def undone(turn: Turn, npc: str, proofs: Collection[str]) -> list[Topic]:
    """Their lies that these facts undo, and that have not yet been put to them."""
    return [
        topic
        for topic, fact in lies(turn, npc)
        if not turn.counted(t.LIES_CONFRONTED, npc, topic.id)
        and any(proof in proofs for proof in turn.world.facts[fact].disproved_by)
    ]


def confront(turn: Turn, npc: str, said: str, proofs: Collection[str] | None = None) -> bool:
    """Puts a disproved lie to its teller. Says whether there was one. Given `proofs`, only a lie that they undo."""
    open_lies = [topic for topic, _ in lies(turn, npc)] if proofs is None else undone(turn, npc, proofs)
    if not open_lies:
        return False
    topic = min(open_lies, key=lambda each: turn.counted(t.LIES_CONFRONTED, npc, each.id))
    first = not turn.count(t.LIES_CONFRONTED, npc, topic.id)
    turn.state.set(THREADS, npc, turn.state.get(THREADS, npc)._replace(told=""))
    if topic.confronted:
        _deliver(turn, npc, topic.confronted, turn.text(topic.confronted.says), said, first)
    else:
        banks.say(turn, npc, "lie_admitted", said)
    return True


def _deliver(turn: Turn, npc: str, reply: TopicAnswer, text: str, said: str, first: bool) -> None:
    told = " ".join(turn.text(turn.world.facts[fact].text) for fact in reply.reveals)
    if not (text or told or (reply.do and first)):
        banks.say(turn, npc, "nothing_more", said)
    listeners.answer(turn, npc, text or ("" if reply.do else told), "tell", said)
    listeners.follow_up(turn, npc, reply, effects=first)
