"""Speaking, to someone or to the air."""

from dataclasses import replace

from tui_rpg.english import series, stems
from tui_rpg.perception import names, scope, serializer
from tui_rpg.rules import quests
from tui_rpg.rules.carrying_out import carry_out, instead, matching
from tui_rpg.rules.registry import verb
from tui_rpg.rules.talk import answering, listeners, ploys, topics
from tui_rpg.rules.turn import Action, Asked, Noun, Refused, Turn
from tui_rpg.world import tables as t

GROUP = "People"
_REMEMBERED = 120
_UNANSWERED = {
    "say": ("You say it aloud. Nobody answers.", "Your words go unanswered."),
    "whisper": ("You whisper it, for your own ears only.",),
    "shout": ("Your shout rings out. No answer comes.", "You shout. Nobody answers."),
}
_MOVE_VERBS = {move: move for move in ("bluff", "threaten", "flatter", "plead", "haggle", "promise")}
"""Accusing and paying are too grave to be read into words that only sound like them."""


@verb(
    "talk",
    "talk|speak|chat|converse to|with TARGET",
    "talk|speak|chat|greet|address|hail|interview|question|interrogate TARGET",
    "have|start|begin|strike_up|make a? quick|little? chat|word|talk|conversation|small_talk with TARGET",
    "introduce myself to TARGET",
    "get|catch TARGET 's attention",
    past="spoke to {target}",
    help="talk to Tom",
    group=GROUP,
    target="person",
    touches=False,
    narrated=False,
    roles=("addressed", "reversible"),
    phrase="talk to {target}",
)
def talk(turn: Turn, action: Action) -> None:
    answering.greet(turn, action, listeners.listener(turn, action, action.target))


@verb(
    "ask",
    "ask|question|quiz|interrogate|query|press|consult|grill|a TARGET about|regarding|concerning|on|re TEXT",
    "ask TARGET TEXT",
    "ask|inquire|enquire|talk|a about|after|regarding TEXT",
    "ask TEXT",
    "talk|speak|chat|inquire|enquire|check to|with|of TARGET about|regarding TEXT",
    "discuss|bring_up|mention|raise TEXT with|to TARGET",
    "ask|inquire|enquire|talk about TEXT to|with|from TARGET",
    "find_out|learn from TARGET TEXT",
    "see if|what|whether TARGET knows TEXT",
    "press|ask|pump TARGET for details|information|news|more about|on|of TEXT",
    "find_out|learn|hear|see|know what TARGET knows|thinks|has_to_say|can_tell_me about|of TEXT",
    past="asked {target} about {text}",
    help="ask Tom about the key, or just type what you would say",
    group=GROUP,
    type="talk",
    target="person",
    touches=False,
    narrated=False,
    roles=("addressed", "asking", "reversible"),
)
def ask(turn: Turn, action: Action) -> None:
    if not action.text.strip():
        return instead(turn, action, "talk", action.target)
    return _reply(turn, action, listeners.listener(turn, action, action.target))


@verb(
    "ask_for",
    "ask|beg TARGET for TEXT",
    "ask|beg for TEXT",
    "request|demand|beg|borrow TEXT from|of TARGET",
    "ask for TEXT from TARGET",
    "ask to borrow|have TEXT",
    "lend|loan|spare me|us TEXT",
    past="asked {target} for {text}",
    type="talk",
    target="person",
    touches=False,
    like=("ask",),
    narrated=False,
    roles=(
        "addressed",
        "asking",
        "wanting",
    ),
    phrase="ask {target} for {text}",
)
def ask_for(turn: Turn, action: Action) -> None:
    npc = listeners.listener(turn, action, action.target)
    thing = serializer.view(turn.state).by_id.get(action.meaning.about or "")
    if thing and thing.holder == names.handle(turn.state, npc) and thing.portable and not thing.owned:
        return instead(turn, action, "take", turn.noun(thing.id, thing))
    return answering.respond(turn, action, npc)


@verb(
    "tell",
    "tell|inform|warn|remind|notify TARGET about|of|that TEXT",
    "tell|inform|warn TARGET TEXT",
    "tell about TEXT",
    "report|explain|confess TEXT to TARGET",
    "explain|report to TARGET TEXT",
    "let TARGET know TEXT",
    past="told {target} about {text}",
    help="tell Tom about the letter: pass on something that you have learned",
    group=GROUP,
    type="talk",
    target="person",
    touches=False,
    narrated=False,
    roles=("addressed",),
)
def tell(turn: Turn, action: Action) -> None:
    _reply(turn, action, listeners.listener(turn, action, action.target))


def _reply(turn: Turn, action: Action, npc: str) -> None:
    """Words that amount to a challenge or a social move set off the world's rules for that, if it has any."""
    meaning, person = (
        action.meaning,
        turn.noun(npc, serializer.view(turn.state).by_id.get(names.handle(turn.state, npc))),
    )
    challenging = meaning.act == "challenge" or topics.undone(turn, npc, meaning.cited)
    name = "confront" if challenging else _MOVE_VERBS.get(meaning.act) if meaning.sure and not meaning.topic else None
    if name and any(matching(turn, twin := _taken_as(turn, action, name, person), "instead")):
        listeners.address(turn, action, npc)
        carry_out(turn, twin)
    else:
        answering.respond(turn, action, npc)


def _taken_as(turn: Turn, action: Action, name: str, person: Noun) -> Action:
    """The same words under another verb. It is marked free, so that rules for any action are not followed twice."""

    def reply(turn: Turn, twin: Action) -> None:
        action.intent = twin.intent
        _reply(turn, action, person.id)

    return replace(action, verb=replace(turn.verbs[name], perform=reply, free=True), object=person)


def _utter(turn: Turn, action: Action, manner: str) -> None:
    if not action.text.strip(' "“”') and manner != "shout":
        raise Asked(f"What do you want to {manner}?")
    person = action.object if action.object and action.object.kind == "actor" else None
    if person:
        listeners.listener(turn, action, person)
        action.type = "talk"
    hearer = person or _bystander(turn, action)
    if hearer is None:
        turn.say(turn.vary(*_UNANSWERED[manner]), echo=True)
        return
    _be_heard(turn, action, hearer)
    if manner == "say" and (action.topic or (person and action.meaning.act == "greet")):
        # It comes to the same as asking or talking, though it is remembered as it was said.
        action.type = action.type or action.verb.type
        action.past = f'said "{action.text[:_REMEMBERED]}" to {hearer}'
        action.verb, action.object = turn.verbs["ask" if action.topic else "talk"], hearer


def _be_heard(turn: Turn, action: Action, person: Noun) -> None:
    """Words said to someone also set off the world's rules for telling, asking or talking, whichever they come to."""
    meaning = action.meaning
    turn.state.set(t.PARTNER, "", person.id)
    awaited = any(found.rule.words for found in matching(turn, _taken_as(turn, action, "tell", person), "instead"))
    name = "tell" if meaning.fact or awaited else "ask" if meaning.asking or meaning.topic else "talk"
    twin = _taken_as(turn, action, name, person)
    if any("say" in found.rule.on for when in ("before", "after") for found in matching(turn, twin, when)):
        _reply(turn, action, person.id)
    else:
        carry_out(turn, twin)


def _bystander(turn: Turn, action: Action) -> Noun | None:
    """Whoever answers words said to the air."""
    npc = names.real(turn.state, action.meaning.hearer or "")
    audible = not action.private and scope.noise(turn.state) != "deafening"
    return turn.noun(npc) if audible and npc in scope.company(turn.state) else None


@verb(
    "say",
    "say|answer|reply|respond|announce|exclaim|declare|utter|recite TEXT",
    "say|answer|reply TEXT to TARGET",
    "say|reply|respond to TARGET TEXT",
    past='said "{text}"[ to {target}]',
    help='say hello, whisper "meet me later" to Tom, shout',
    group=GROUP,
    target="person",
    touches=False,
    narrated=False,
    roles=("voiced",),
)
def say(turn: Turn, action: Action) -> None:
    _utter(turn, action, "whisper" if action.private else "say")


@verb(
    "whisper",
    "whisper|murmur|mutter TEXT",
    "whisper|murmur|mutter TEXT to TARGET",
    "whisper|murmur|mutter to TARGET TEXT",
    past='whispered "{text}"[ to {target}]',
    type="say",
    target="person",
    touches=False,
    like=("say",),
    narrated=False,
    roles=("voiced",),
    earshot="listener",
)
def whisper(turn: Turn, action: Action) -> None:
    _utter(turn, action, "whisper")


@verb(
    "shout",
    "shout|yell|scream|holler|bellow|call_out|cry_out|call",
    "shout|yell|scream|holler|bellow|call_out|cry_out|call TEXT",
    "shout|yell|scream|call_out TEXT at|to TARGET",
    "shout|yell|scream|call|call_out at|to TARGET",
    "shout|yell|scream|call_out at|to TARGET TEXT",
    past='shouted[ "{text}"][ at {target}]',
    type="say",
    target="person",
    touches=False,
    like=("say",),
    narrated=False,
    roles=("voiced",),
    earshot="loud",
    provokes=True,
)
def shout(turn: Turn, action: Action) -> None:
    _utter(turn, action, "shout")


@verb(
    "confront",
    "confront|challenge|contradict TARGET",
    "confront|challenge|contradict TARGET about|with|over|on TEXT",
    "call TARGET a liar",
    past="confronted {target}",
    help="confront Tom: put a lie that you have disproved to its teller",
    group=GROUP,
    type="talk",
    target="person",
    touches=False,
    narrated=False,
    roles=("addressed",),
    provokes=True,
)
def confront(turn: Turn, action: Action) -> None:
    npc = listeners.listener(turn, action, action.target)
    if not (topics.confront(turn, npc, action.text) or answering.raise_topic(turn, action, npc)):
        raise Refused(f"You have not caught {action.target} in any lie that you can prove.")


@verb(
    "accuse",
    "accuse|denounce|blame|arrest PLACE",
    "accuse|denounce|blame|arrest PLACE of|for|with TEXT",
    past="accused {target}",
    help="accuse Tom",
    group=GROUP,
    type="talk",
    target="person",
    grave=True,
    touches=False,
    far=True,
    narrated=False,
    roles=("addressed",),
    provokes=True,
)
def accuse(turn: Turn, action: Action) -> None:
    target: Noun = action.target
    if not (target.npc and target.seen):
        raise Refused(f"You have nothing to accuse {target} of, here and now.")
    if not topics.confront(turn, npc := listeners.listener(turn, action, target), ""):
        ploys.attempt(turn, action, npc, "accuse")


@verb(
    "topics",
    "topics|subjects",
    "topics|subjects for? TARGET",
    help="topics: ideas for what to ask",
    group=GROUP,
    meta=True,
    touches=False,
)
def topics_(turn: Turn, action: Action) -> None:
    state = turn.state
    company = [npc for npc in scope.company(state) if turn.world.npcs[npc].speaks]
    chosen = action.object.id if action.object else state.get(t.PARTNER)
    if not company:
        raise Refused("There is nobody here to ask.")
    for npc in [chosen] if chosen in company else company:
        subjects = topics.labels(turn, npc)
        fresh = [label for label, asked in subjects if not asked]
        asked = [label for label, asked in subjects if asked]
        ideas = f"about {series(fresh, 'or')}" if fresh else "about anyone or anything that you have come across"
        turn.say(
            f"You could ask {turn.noun(npc)} {ideas}." + (f" Already asked: {series(asked)}." if asked else ""),
            "system",
        )


@verb(
    "accept",
    "accept|agree",
    "accept|agree_to|take_on TEXT",
    "agree to help",
    past="agreed to help",
    help="accept: take on a quest that was offered",
    group=GROUP,
    type="wait",
    narrated=False,
)
def accept(turn: Turn, action: Action) -> None:
    offered = answering.offers(turn)
    if not offered:
        raise Refused("Nobody has offered you anything.")
    titled = [id for id in offered if (terms := action.intent.terms) and terms <= {*stems(turn.world.quests[id].title)}]
    quests.start(turn, (titled or offered)[0])
