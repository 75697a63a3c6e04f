"""Talk. The rules pick the speech act and find authored words for it; a model may only reword the harmless ones."""

import re
from dataclasses import replace

from rapidfuzz.distance import OSA

from tui_rpg.english import STOP_WORDS, mentions, stems, words
from tui_rpg.perception import names, recall, scope, serializer, standing
from tui_rpg.perception.conditions import believes, disproved, holds
from tui_rpg.perception.cues import SpeechAct
from tui_rpg.perception.text import render
from tui_rpg.rules import knowledge, quests
from tui_rpg.rules.turn import Action, Failed, Noun, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.messages import Message
from tui_rpg.world.minds import Topic, TopicAnswer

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
    (
        r"^(\w+ ){0,3}(thanks?|cheers|grateful|obliged)\b( for .*| you for .*|( \w+){0,4})$",
        ("You're welcome.", "Don't mention it."),
    ),
    (r"\b(bye|goodbye|farewell|good ?night|see you)\b", ("Goodbye, then.", "Mind how you go.")),
    (r"\b(sorry (to hear|for your)|condolences|poor (you|thing)|(that|how) (terrible|awful|sad))\b", ("Thank you.",)),
    (r"\b(sorry|apolog\w+|forgive)\b", ("Well. We'll see.", "So you say.")),
    (
        r"\bhow( are you| do you do| have you been| (is|was|has) your day| is it going| it going)\b",
        ("Well enough.", "I've been worse."),
    ),
    (r"\b(don'?t worry|cheer up|it(s| is)? (ok|okay|all ?right)|good luck|well done)\b", ("That's kind of you.",)),
    ("", ("If you say so.", "Hm.", "Is that so?")),
)
_HELLO = re.compile(r"(hello|hi|hey|hail|greetings|howdy|(good )?(morning|afternoon|evening)|good day)\b")
_QUESTION = re.compile(r"(who|what|where|when|why|how|which|is|are|do|does|did|can|could|will|would|have|has|tell)\b")
_PROMISED = ("I'll hold you to that.", "I hope you mean it.", "I'd be glad of that.")
_PROMISE = re.compile(
    r"\b(i (promise|swear)|(i'?ll|i will|i can|i shall|let me|i'?m going to|i'?d (love|like|be \w+) to|"
    r"happy to|glad to)( \w+)? (help|find|look|search|bring|get|fetch|do|try|take|sort|fix|see|keep|track|catch)|"
    r"count (me in|on me)|"
    r"leave (it|that) (to|with) me|i'?m (in|on it)$)\b"
)
_ASSENT = re.compile(r"(yes|yeah|yep|aye|ok|okay|sure|all ?right|of course|certainly|gladly|deal|agreed|very well)\b")
_DEMURRAL = re.compile(r"\b(not|never|won'?t|can'?t|cannot|no(?! (problem|worries))|maybe|later|but|if)\b")
_CONCERN = re.compile(
    r"\bwhat(s| is)? (wrong|the matter|up|going on|happening|the trouble|the problem|troubling)\b|"
    r"\bwhat happened$|\b(can|may) i help\b|\bneed (any |some )?help\b|\bany news\b|"
    r"\bare you (ok|okay|all ?right)\b|\b(tell me more|go on)$"
)
_PRICE = re.compile(r"\b(how much|price|cost|costs|cheaper|discount|(take|accept) \w+ \w+ for)\b")
_CHALLENGE = re.compile(
    r"\b(liar|you lied?|stop lying|you('?re| are| were|'ve been) lying|a lie|(not|isn'?t) true|the truth)\b"
)
_WHO = re.compile(r"\b(who are you|your name)$")
_OTHERS = frozenset(("they", "their", "them", "he", "his", "she", "her", "its"))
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
    if scope.noise(state) == "deafening" and action.verb.earshot != "loud":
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
    if _CHALLENGE.search(plain) and confront(turn, npc, text):
        return
    found = topic_for(turn, npc, text) or (_foremost(turn, npc) if _CONCERN.search(plain) else None)
    promised = is_promise(text)
    agreed = offers(turn, npc)[:1] if promised or _assents(text) else []
    if promised or agreed:
        if found and not turn.counted(t.TOPICS_ASKED, npc, found[0]):
            discuss(turn, action, npc, found, text)
        else:
            _stock(turn, npc, _PROMISED, "chat", text)
        for quest in agreed:
            quests.start(turn, quest)
    elif _PRICE.search(plain) and (quote := _quote(turn, npc, text)):
        answer(turn, npc, quote, "tell", text)
    elif found:
        discuss(turn, action, npc, found, text)
    elif _CONCERN.search(plain) or _WHO.search(plain) or (_HELLO.match(plain) and not asking):
        greet(turn, npc, text)
    else:
        pattern, lines = next((pattern, lines) for pattern, lines in _SMALL_TALK if re.search(pattern, plain))
        if not pattern and (asking or is_question(text)):
            deflect(turn, npc, text)
        else:
            _stock(turn, npc, lines, "chat", text)


def is_question(text: str) -> bool:
    return "?" in text or bool(_QUESTION.match(" ".join(words(text))))


def is_promise(text: str) -> bool:
    plain = " ".join(words(text))
    found = _PROMISE.search(plain)
    return bool(found) and "?" not in text and not _DEMURRAL.search(plain[found.start() if found else 0 :])


def _assents(text: str) -> bool:
    plain = " ".join(words(text))
    return bool(_ASSENT.match(plain)) and len(words(text)) < 5 and not ("?" in text or _DEMURRAL.search(plain))


def offers(turn: Turn, npc: str | None = None) -> list[str]:
    """The quests on offer. Given someone, only those that concern them or nobody in particular."""
    found = []
    for id, quest in turn.world.quests.items():
        people = [each for each in quest.involves if each in turn.world.npcs]
        if turn.state.get(t.QUESTS, id).status == "offered" and (npc is None or npc in people or not people):
            found.append(id)
    return found


def news(turn: Turn, text: str) -> str | None:
    """The learned fact that a statement comes to. One word in common is chance, unless it is the fact's own alias."""
    if is_promise(text) or (is_question(text) and not re.search(r",\s*[\w']+ \w+\?$", text)):
        return None
    typed, rated = set(stems(text)) - STOP_WORDS, []
    for place, id in enumerate(recall.learned(turn.state)):
        fact = turn.world.facts[id]
        shared = len(typed.intersection(stems(render(turn.state, fact.text, 0))))
        named = sum(mentions(text, alias) for alias in fact.aliases)
        if named or (shared > 1 and shared * 3 >= len(typed)):
            rated.append((shared + 2 * named, place, id))
    return max(rated)[2] if rated else None


def _foremost(turn: Turn, npc: str) -> tuple[str, Topic] | None:
    """What someone brings up when asked what is the matter: the first listed subject that commits nobody."""
    fresh = (found for found in askable(turn, npc) if not turn.counted(t.TOPICS_ASKED, npc, found[0]))
    return next((found for found in fresh if found[1].label and not found[1].do), None)


def _quote(turn: Turn, npc: str, text: str) -> str:
    for thing in serializer.view(turn.state).entities:
        named = any(mentions(text, name) for name in (thing.name.split()[-1], *thing.aliases))
        if named and thing.price is not None and turn.state.get(t.OWNER, thing.id) == npc:
            return f"For {thing.the}, {standing.money(turn.state, thing.price)}. That's my price."
    return ""


def is_greeting(text: str) -> bool:
    return bool(_HELLO.match(" ".join(words(text))))


def deflect(turn: Turn, npc: str, heard: str) -> None:
    """The same for what they don't know, what the character hasn't learned of, and what doesn't exist."""
    lines = turn.world.npcs[npc].deflects
    if text := turn.text(lines):
        # An author's set of lines beats a small model's, until they start to come round again.
        worn = len(lines) == 1 or turn.count(t.DEFLECTIONS, npc) >= len(lines)
        answer(turn, npc, text, "deflect", heard, replaceable=worn)
    else:
        _stock(turn, npc, _DEFLECTIONS, "deflect", heard)


def discuss(turn: Turn, action: Action, npc: str, found: tuple[str, Topic], heard: str) -> None:
    number, topic = found
    action.topic = topic.about[0] if topic.about else None
    if topic.min_attitude is not None and standing.goodwill(turn.state, npc) < topic.min_attitude:
        if text := turn.text(topic.refuses):
            answer(turn, npc, text, "tell", heard)
        else:
            _stock(turn, npc, _REFUSALS, "refuse", heard)
        return
    repeat = turn.count(t.TOPICS_ASKED, npc, number)
    _deliver(turn, npc, topic, (turn.text(topic.again) if repeat else "") or turn.text(topic.says), heard, not repeat)


def confront(turn: Turn, npc: str, heard: str, proof: str | None = None) -> bool:
    """Puts a disproved lie to its teller. Says whether there was one. Given a `proof`, only a lie that it undoes."""
    state = turn.state
    lies = [
        (topic.id, topic, fact)
        for topic in turn.world.npcs[npc].topics
        for fact in topic.reveals
        if disproved(state, fact) and turn.counted(t.TOPICS_ASKED, npc, topic.id)
        if proof is None
        or (proof in turn.world.facts[fact].disproved_by and not turn.counted(t.LIES_CONFRONTED, npc, topic.id))
    ]
    if not lies:
        return False
    number, topic, _ = min(lies, key=lambda lie: turn.counted(t.LIES_CONFRONTED, npc, lie[0]))
    first = not turn.count(t.LIES_CONFRONTED, npc, number)
    if topic.confronted:
        _deliver(turn, npc, topic.confronted, turn.text(topic.confronted.says), heard, first)
    else:
        answer(turn, npc, "All right. That wasn't true. I've no more to say about it.", "tell", heard)
    return True


def topic_for(turn: Turn, npc: str, text: str) -> tuple[str, Topic] | None:
    """The topic that the words fit best, and then one not yet heard.

    One that can't be asked yet is treated as if it were not there.
    """
    spoken = _with_other_names(turn, npc, text)
    own = set(stems(names.name(turn.state, npc)))
    best: tuple[tuple[int, ...], str, Topic] | None = None
    taken: list[set[str]] = []
    of_others = _OTHERS.intersection(words(text)) and not {"you", "your", *_SELF} & {*words(spoken)}
    for number, topic in askable(turn, npc):
        phrases = [phrase for phrase in (*topic.about, topic.label) if phrase and _raises(spoken, phrase)]
        if of_others and is_question(text) and not _SELF.isdisjoint(topic.about):
            phrases = [phrase for phrase in phrases if stems(phrase) != ("name",)]
        if fitting := [
            stems(phrase) for phrase in phrases if phrase == topic.label or _learned_of(turn, topic, phrase)
        ]:
            # Using someone's name is most often only a way to address them.
            matched = {word for phrase in fitting for word in phrase}
            typed = matched.intersection(stems(text))
            # Of topics that answer to the same words, the author's first is the one that applies.
            fresh = matched not in taken and not turn.counted(t.TOPICS_ASKED, npc, number)
            earned = matched not in taken and bool(topic.needs)
            taken.append(matched)
            rank = (bool(matched - own - _SELF), len(typed), max(map(len, fitting)), fresh, earned)
            if best is None or rank > best[0]:
                best = (rank, number, topic)
    return best[1:] if best else _topic_by_noun(turn, npc, text)


def _topic_by_noun(turn: Turn, npc: str, text: str) -> tuple[str, Topic] | None:
    """Asking about nothing but `the mill` or `the captian` is asking about the one old mill, or the captain."""

    def near(phrase: tuple[str, ...], typed: tuple[str, ...]) -> bool:
        if len(phrase) == 1 == len(typed) and len(phrase[0]) > 4 and sorted(phrase[0]) == sorted(typed[0]):
            return OSA.distance(phrase[0], typed[0]) == 1
        return len(phrase) == 2 and phrase[1:] == typed

    fitting = [
        (number, topic)
        for number, topic in askable(turn, npc)
        if any(near(stems(p), stems(text)) and _learned_of(turn, topic, p) for p in topic.about)
    ]
    return fitting[0] if len(fitting) == 1 else None


def _raises(text: str, phrase: str) -> bool:
    """A phrase of small words, such as `me` or `who are you`, must be more than scattered through the text."""
    wanted, said = words(phrase), words(text)
    if not STOP_WORDS.issuperset(wanted):
        return mentions(text, phrase)
    if len(wanted) == 1:
        return said[:1] == wanted == said[-1:] or said[-2:] == ("about", *wanted)
    return f" {' '.join(wanted)} " in f" {' '.join(said)} "


def askable(turn: Turn, npc: str) -> list[tuple[str, Topic]]:
    state = turn.state
    return [
        (topic.id, topic)
        for topic in turn.world.npcs[npc].topics
        if all(believes(state, fact) or disproved(state, fact) for fact in topic.needs)
        and holds(state, topic.if_)
        and any(_learned_of(turn, topic, phrase) for phrase in topic.about)
    ]


def subjects(turn: Turn, npc: str) -> list[tuple[str, bool]]:
    """What to suggest asking about, each with whether it was asked. Only labels show that a topic exists."""
    found: dict[str, bool] = {}
    for number, topic in askable(turn, npc):
        asked = bool(turn.counted(t.TOPICS_ASKED, npc, number))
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


def _deliver(turn: Turn, npc: str, reply: TopicAnswer, text: str, heard: str, first: bool) -> None:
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
        if known.id != names.handle(turn.state, npc) and any(mentions(text, each) for each in known.aliases):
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
        ) or any(mentions(" ".join((k.name, *k.aliases)), phrase) for k in serializer.known(state))
    # A name may belong to no entity. It is taken for one if it has a capital both here and in the answer.
    told = (*topic.says, *(passage for fact in topic.reveals for passage in turn.world.facts[fact].text))
    return not (phrase[0].isupper() and any(phrase in passage.text for passage in told))
