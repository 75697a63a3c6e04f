"""Speaking, to someone or to the air."""

from dataclasses import replace

from tui_rpg.english import capital, mentions, series
from tui_rpg.perception import names, scope, serializer
from tui_rpg.rules import conversation, knowledge, quests
from tui_rpg.rules.carrying_out import carry_out, instead, matching
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Asked, Noun, Refused, Turn
from tui_rpg.world import tables as t

GROUP = "People"
_REMEMBERED = 120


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
    conversation.greet(turn, conversation.listener(turn, action, action.target))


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
    roles=("addressed", "reversible"),
)
def ask(turn: Turn, action: Action) -> None:
    if not action.text.strip():
        return instead(turn, action, "talk", action.target)
    npc = conversation.listener(turn, action, action.target)
    return conversation.respond(turn, action, npc, action.text, asking=True)


@verb(
    "ask_for",
    "ask|beg TARGET for TEXT",
    "ask|beg for TEXT",
    "request|demand|beg|borrow TEXT from|of TARGET",
    "ask for TEXT from TARGET",
    "ask to borrow|have TEXT",
    past="asked {target} for {text}",
    type="talk",
    target="person",
    touches=False,
    like=("ask",),
    narrated=False,
    roles=("addressed",),
    phrase="ask {target} for {text}",
)
def ask_for(turn: Turn, action: Action) -> None:
    npc = conversation.listener(turn, action, action.target)
    view = serializer.view(turn.state)
    for thing in view.inside(names.handle(turn.state, npc)):
        named = any(mentions(action.text, name) for name in (thing.name.split()[-1], *thing.aliases))
        if named and not thing.owned:
            return instead(turn, action, "take", turn.noun(thing.id, thing))
    return conversation.respond(turn, action, npc, action.text, asking=True)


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
    npc = conversation.listener(turn, action, action.target)
    _pass_on(turn, action, npc, knowledge.meant(turn, action.text) or conversation.news(turn, action.text))


def _pass_on(turn: Turn, action: Action, npc: str, fact: str | None) -> None:
    if fact is None:
        return conversation.respond(turn, action, npc, action.text, asking=False)
    overheard = not action.private and scope.noise(turn.state) == "quiet"
    for each in scope.present(turn.state, turn.state.here) if overheard else [npc]:
        knowledge.teach(turn, each, [fact])
    turn.say(f"You tell {turn.noun(npc)}: {turn.text(turn.world.facts[fact].text)}")
    if conversation.confront(turn, npc, action.text, proof=fact):
        return None
    return conversation.respond(turn, action, npc, action.text.replace("?", ""), asking=False)


def _utter(turn: Turn, action: Action, manner: str) -> None:
    text = action.text.strip().strip('"“”').strip()
    if not text and manner != "shout":
        raise Asked(f"What do you want to {manner}?")
    person = action.object if action.object and action.object.kind == "actor" else None
    if person:
        conversation.listener(turn, action, person)
        action.type = "talk"
    quoted = f', "{capital(text)}{"" if text[-1:] in ".!?" else "."}"' if text else "."
    turn.say(f"You {manner}{f' to {person}' if person else ''}{quoted}", echo=True)
    npc = person.id if person else _bystander(turn, text) if text and not action.private else None
    if npc:
        _be_heard(turn, action, person or turn.noun(npc), text)
    if npc and manner == "say" and (action.topic or (person and conversation.is_greeting(text))):
        _count_as(turn, action, "ask" if action.topic else "talk", person or turn.noun(npc), text)


def _be_heard(turn: Turn, action: Action, person: Noun, text: str) -> None:
    """Words said to someone also set off the world's rules for telling, asking or talking, whichever they come to."""
    fact = conversation.news(turn, text)

    def reply(turn: Turn, _: Action) -> None:
        _pass_on(turn, action, person.id, fact)

    def taken_as(name: str) -> Action:
        # Marked free, so that rules for any action at all are not followed a second time.
        return replace(action, verb=replace(turn.verbs[name], perform=reply, free=True), object=person)

    awaited = any(found.rule.words for found in matching(turn, taken_as("tell"), "instead"))
    asking = conversation.is_question(text) or conversation.topic_for(turn, person.id, text)
    twin = taken_as("tell" if fact or awaited else "ask" if asking else "talk")
    if any("say" in found.rule.on for when in ("before", "after") for found in matching(turn, twin, when)):
        reply(turn, twin)
    else:
        carry_out(turn, twin)


def _count_as(turn: Turn, action: Action, name: str, person: Noun, text: str) -> None:
    """Words that raise a topic come to the same as asking about it, though they are remembered as they were said."""
    action.type = action.type or action.verb.type
    action.past = f'said "{text[:_REMEMBERED]}" to {person}'
    action.verb, action.object = turn.verbs[name], person


def _bystander(turn: Turn, text: str) -> str | None:
    """Words said to the air are answered by whoever the player was talking to, or by the only one who could."""
    state = turn.state
    company = [npc for npc in scope.company(state) if turn.world.npcs[npc].speaks]
    if scope.noise(state) == "deafening":
        return None
    if (partner := state.get(t.PARTNER)) in company:
        return partner
    invites = conversation.is_question(text) or conversation.is_greeting(text)
    invites = invites or conversation.is_promise(text) or bool(conversation.news(turn, text))
    return company[0] if len(company) == 1 and (invites or conversation.topic_for(turn, company[0], text)) else None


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
    npc = conversation.listener(turn, action, action.target)
    if conversation.confront(turn, npc, action.text):
        return
    if topic := conversation.topic_for(turn, npc, action.text):
        conversation.discuss(turn, action, npc, topic, action.text)
    else:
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
    if target.npc and target.seen and conversation.confront(turn, conversation.listener(turn, action, target), ""):
        return
    raise Refused(f"You have nothing to accuse {target} of, here and now.")


@verb(
    "topics",
    "topics|subjects",
    "topics|subjects for? TARGET",
    help="topics: ideas for what to ask",
    group=GROUP,
    meta=True,
    touches=False,
)
def topics(turn: Turn, action: Action) -> None:
    state = turn.state
    company = [npc for npc in scope.company(state) if turn.world.npcs[npc].speaks]
    chosen = action.object.id if action.object else state.get(t.PARTNER)
    if not company:
        raise Refused("There is nobody here to ask.")
    for npc in [chosen] if chosen in company else company:
        subjects = conversation.subjects(turn, npc)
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
    offered = conversation.offers(turn)
    if not offered:
        raise Refused("Nobody has offered you anything.")
    titled = [id for id in offered if action.text and mentions(turn.world.quests[id].title, action.text)]
    quests.start(turn, (titled or offered)[0])
