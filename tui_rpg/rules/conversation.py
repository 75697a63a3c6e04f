"""Talk. The rules pick the speech act and find authored words for it; a model may only reword the harmless ones."""

import re
from dataclasses import replace

from tui_rpg.english import stems, words
from tui_rpg.perception import names, scope, serializer, standing
from tui_rpg.perception.conditions import believes, disproved, holds
from tui_rpg.perception.cues import SpeechAct
from tui_rpg.rules import knowledge
from tui_rpg.rules.turn import Action, Failed, Noun, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.messages import Message
from tui_rpg.world.minds import Answer, Topic

MAX_EXCHANGES = 2
_KEPT = 160
_GREETINGS = {
    "cold": ("What do you want?", "You again."),
    "neutral": ("Yes?", "Hello there.", "What can I do for you?"),
    "warm": ("Good to see you.", "Ah, it's you! What can I do for you?"),
}
_DEFLECTIONS = ("I couldn't tell you about that.", "That means nothing to me.", "You'd have to ask someone else.")
_REFUSALS = ("I've nothing to say to you about that.", "Why should I tell you?")
_SMALL_TALK = (
    (r"\b(thanks?|cheers|grateful|obliged)\b", ("You're welcome.", "Don't mention it.")),
    (r"\b(bye|goodbye|farewell|good ?night|see you)\b", ("Goodbye, then.", "Mind how you go.")),
    (r"\b(sorry|apolog\w+|forgive)\b", ("Well. We'll see.", "So you say.")),
    (r"\bhow (are|do) you\b", ("Well enough.", "I've been worse.")),
    ("", ("If you say so.", "Hm.", "Is that so?")),
)
_HELLO = re.compile(r"(hello|hi|hey|hail|greetings|howdy|(good )?(morning|afternoon|evening)|good day)\b")
_QUESTION = re.compile(r"(who|what|where|when|why|how|which|is|are|do|does|did|can|could|will|would|have|has|tell)\b")
_SELF = frozenset(("you", "yourself", "himself", "herself", "themselves", "themself", "itself"))
_ABOUT_SELF = frozenset((word,) for word in _SELF - {"you"})


def listener(turn: Turn, action: Action, noun: Noun) -> str:
    """The NPC who is being spoken to, if they can answer."""
    state = turn.state
    if noun.npc is None:
        raise Refused(
            "You mutter to yourself." if noun.id == "player" else f"{noun.does('has', 'have')} nothing to say."
        )
    if not scope.awake(state, noun.id):
        raise Refused(f"{noun.is_} {'past answering' if state.get(t.DEAD, noun.id) else 'fast asleep'}.")
    if scope.noise(state) == "deafening" and action.verb.name != "shout":
        raise Refused("You can't make yourself heard in this din. You would have to shout.")
    address(turn, action, noun.id)
    return noun.id


def address(turn: Turn, action: Action, npc: str) -> None:
    action.addressee = npc
    turn.state.set(t.PARTNER, "", npc)
    turn.state.set(t.UNNOTICED, "", False)
    if (mask := names.guise(turn.state, npc)) and mask.introduces:
        knowledge.identify(turn, npc)


def greet(turn: Turn, npc: str, heard: str = "") -> None:
    definition = turn.world.npcs[npc]
    if text := turn.text(definition.greeting):
        answer(turn, npc, text, "tell", heard)
        return
    manner = standing.manner(turn.state, npc)
    _stock(turn, npc, _GREETINGS["cold" if manner < 0 else "warm" if manner > 0 else "neutral"], "chat", heard)


def respond(turn: Turn, action: Action, npc: str, text: str, asking: bool) -> None:
    """Answers the player's own words. `asking` says that they are a question, whatever their form."""
    plain = " ".join(words(text))
    if found := topic_for(turn, npc, text):
        discuss(turn, action, npc, found, text)
    elif _HELLO.match(plain) and not asking:
        greet(turn, npc, text)
    else:
        pattern, lines = next((pattern, lines) for pattern, lines in _SMALL_TALK if re.search(pattern, plain))
        if not pattern and (asking or is_question(text)):
            deflect(turn, npc, text)
        else:
            _stock(turn, npc, lines, "chat", text)


def is_question(text: str) -> bool:
    return "?" in text or bool(_QUESTION.match(" ".join(words(text))))


def is_greeting(text: str) -> bool:
    return bool(_HELLO.match(" ".join(words(text))))


def deflect(turn: Turn, npc: str, heard: str) -> None:
    """The same for what they don't know, what the character hasn't learned of, and what doesn't exist."""
    if text := turn.text(turn.world.npcs[npc].deflects):
        answer(turn, npc, text, "deflect", heard, replaceable=True)
    else:
        _stock(turn, npc, _DEFLECTIONS, "deflect", heard)


def discuss(turn: Turn, action: Action, npc: str, found: tuple[int, Topic], heard: str) -> None:
    number, topic = found
    action.topic = topic.about[0] if topic.about else None
    if topic.min_attitude is not None and standing.goodwill(turn.state, npc) < topic.min_attitude:
        if text := turn.text(topic.refuses):
            answer(turn, npc, text, "tell", heard)
        else:
            _stock(turn, npc, _REFUSALS, "refuse", heard)
        return
    repeat = turn.count("topic", npc, number)
    _deliver(turn, npc, topic, (turn.text(topic.again) if repeat else "") or turn.text(topic.says), heard, not repeat)


def confront(turn: Turn, npc: str, heard: str) -> bool:
    """Puts a disproved lie to its teller. Says whether there was one."""
    state = turn.state
    lies = [
        (number, topic, fact)
        for number, topic in enumerate(turn.world.npcs[npc].topics)
        for fact in topic.reveals
        if disproved(state, fact) and turn.counted("topic", npc, number)
    ]
    if not lies:
        return False
    number, topic, _ = min(lies, key=lambda lie: turn.counted("confronted", npc, lie[0]))
    first = not turn.count("confronted", npc, number)
    if topic.confronted:
        _deliver(turn, npc, topic.confronted, turn.text(topic.confronted.says), heard, first)
    else:
        answer(turn, npc, "All right. That wasn't true. I've no more to say about it.", "tell", heard)
    return True


def topic_for(turn: Turn, npc: str, text: str) -> tuple[int, Topic] | None:
    """The topic that the words fit best. One that can't be asked yet is treated as if it were not there."""
    spoken = _with_other_names(turn, npc, text)
    own = set(stems(names.name(turn.state, npc)))
    best: tuple[tuple[int, ...], int, Topic] | None = None
    for number, topic in askable(turn, npc):
        phrases = [phrase for phrase in (*topic.about, topic.label) if phrase and knowledge.mentions(spoken, phrase)]
        if fitting := [
            stems(phrase) for phrase in phrases if phrase == topic.label or _learned_of(turn, topic, phrase)
        ]:
            # Using someone's name is most often only a way to address them.
            matched = {word for phrase in fitting for word in phrase}
            typed = matched.intersection(stems(text))
            rank = (bool(matched - own - _SELF), len(typed), max(map(len, fitting)))
            if best is None or rank > best[0]:
                best = (rank, number, topic)
    return best and best[1:]


def askable(turn: Turn, npc: str) -> list[tuple[int, Topic]]:
    state = turn.state
    return [
        (number, topic)
        for number, topic in enumerate(turn.world.npcs[npc].topics)
        if all(believes(state, fact) or disproved(state, fact) for fact in topic.needs)
        and holds(state, topic.if_)
        and any(_learned_of(turn, topic, phrase) for phrase in topic.about)
    ]


def subjects(turn: Turn, npc: str) -> list[tuple[str, bool]]:
    """What to suggest asking about, each with whether it was asked. Only labels show that a topic exists."""
    found: dict[str, bool] = {}
    for number, topic in askable(turn, npc):
        asked = bool(turn.counted("topic", npc, number))
        if topic.label:
            found.setdefault(topic.label, asked)
    return list(found.items())


def answer(turn: Turn, npc: str, text: str, act: SpeechAct, heard: str, replaceable: bool = False) -> None:
    speaks = turn.world.npcs[npc].speaks
    turn.speak(npc, text, act, heard[:_KEPT], replaceable and speaks)
    if text and speaks:
        _note(turn, npc, heard, text)


def reword(turn: Turn, mind: str, heard: str, stand_in: Message | None, speech: str) -> None:
    """Shows a model's words. They teach the character nothing, since nothing may depend on them."""
    if message := turn.speech(mind, speech):
        turn.messages.append(replace(message, source="model"))
        kept = turn.state.get(t.EXCHANGES, mind)
        if stand_in and kept and kept[-1] == (heard, stand_in.content[:_KEPT]):
            turn.state.set(t.EXCHANGES, mind, (*kept[:-1], (heard, speech[:_KEPT])))


def _deliver(turn: Turn, npc: str, reply: Answer, text: str, heard: str, first: bool) -> None:
    told = " ".join(turn.text(turn.world.facts[fact].text) for fact in reply.reveals)
    if not (text or told or (reply.do and first)):
        deflect(turn, npc, heard)
    answer(turn, npc, text or ("" if reply.do else told), "tell", heard)
    for fact in reply.reveals:
        knowledge.learn(turn, fact, "rumored", "told", npc)
    if first:
        outer, turn.source = turn.source, npc
        turn.run(reply.do)
        turn.source = outer


def _stock(turn: Turn, npc: str, lines: tuple[str, ...], act: SpeechAct, heard: str) -> None:
    if not turn.world.npcs[npc].speaks:
        raise Failed(f"{turn.noun(npc).The} looks at you, and offers no opinion.")
    answer(turn, npc, turn.vary(*lines), act, heard, replaceable=True)


def _note(turn: Turn, npc: str, heard: str, said: str) -> None:
    exchanges = (*turn.state.get(t.EXCHANGES, npc), (heard[:_KEPT], said[:_KEPT]))
    turn.state.set(t.EXCHANGES, npc, exchanges[-MAX_EXCHANGES - 1 :])


def _with_other_names(turn: Turn, npc: str, text: str) -> str:
    """Asking about the lantern is asking about the oil lamp, and asking Tom about himself is asking about Tom."""
    extra = [names.name(turn.state, npc), "yourself himself herself"] if words(text)[-1:] in _ABOUT_SELF else []
    for known in serializer.known(turn.state):
        if known.id != names.handle(turn.state, npc) and any(knowledge.mentions(text, each) for each in known.aliases):
            extra.append(known.name)
    return " ".join((text, *extra))


def _learned_of(turn: Turn, topic: Topic, phrase: str) -> bool:
    """False for a name that the character has never come across, whatever the player remembers."""
    state, name = turn.state, stems(phrase)
    if all(state.get(t.WORDS, word) for word in name):
        return True
    if bearers := turn.world.named.get(name) or (topic.reveals and turn.world.sorts.get(name)):
        return any(
            state.get(t.HEARD_OF, id) or (state.get(t.SEEN, id) is not None and not names.guise(state, id))
            for id in bearers
        ) or any(knowledge.mentions(" ".join((k.name, *k.aliases)), phrase) for k in serializer.known(state))
    # A name may belong to no entity. It is taken for one if it has a capital both here and in the answer.
    told = (*topic.says, *(passage for fact in topic.reveals for passage in turn.world.facts[fact].text))
    return not (phrase[0].isupper() and any(phrase in passage.text for passage in told))
