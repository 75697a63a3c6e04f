"""What else the suspects can be asked or talked into: each other, the dead, and whatever turns up."""

from tui_rpg.authoring.generating.acquaintance import about_them, follow_up, tell_standing
from tui_rpg.authoring.generating.cast import grant, on_mention, topic
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.handling import keywords
from tui_rpg.authoring.generating.mystery.case import Casebook
from tui_rpg.authoring.generating.mystery.testimony import Witness

_OWN_MOTIVE = ["Did you have any reason to want $master dead?", "Did you hate her?", "Did you hate him?"]
_QUARREL = [
    "Did you have an argument with $master?",
    "What was your quarrel about?",
    "I hear you quarrelled with $master.",
]
INHERITANCE = ["inheritance", "inherit", "heir", "legacy", "the will", "money"]
WHO_GAINS = [
    "Who gains by the death?",
    "Who benefits from the will?",
    "Who inherits?",
    "Was there a will?",
    "Who gets the money?",
]
_HARD = 10
"""The same for whatever there is to win, so that the odds don't show who is lying."""


def interview(case: Casebook, who: str) -> None:
    witness = Witness(case, who)
    witness.testify()
    _victim(case, who)
    _people(case, who, witness)
    _own_things(case, who, witness)
    _other_things(case, who)
    _pressure(case, who, witness)
    me = case.suspects[who]
    follow_up(case.draft, me, me.part.secret, case.facts[f"secret/{who}"])
    follow_up(case.draft, me, me.part.grudge, case.facts[f"grudge/{who}"])


def words(case: Casebook, thing: str) -> list[str]:
    entry = case.draft[case.things[thing]]
    return [entry["name"], *entry["aliases"]]


def victim_words(case: Casebook) -> list[str]:
    return [case.victim.name, *case.victim.aliases, "victim", "deceased"]


def tip(case: Casebook, key: str, thing: str, **slots: str) -> Data:
    """A passage that points to a thing, until it has been found."""
    text = case.say(key, **case.lying(thing), **slots)
    return {"also": True, "if": {"not": {"seen": case.things[thing]}}, "text": text}


def _victim(case: Casebook, who: str) -> None:
    draft, me, grudge = case.draft, case.suspects[who], case.facts[f"grudge/{who}"]
    about = ["grudge", "quarrel", "argument", *words(case, f"paper/{who}"), "motive", *victim_words(case)]
    about += [each for each in keywords(me.part.grudge.fact) if each not in me.name.lower().split()]
    asks = [*_OWN_MOTIVE, *_QUARREL, me.part.grudge.fact]
    asks += [f"I'm sorry about the {each}." for each in keywords(me.part.grudge.fact)[:2]]
    topic(draft, me, about, me.part.grudge.admits, id="grudge", asks=asks, needs=grudge)
    about, unknown = ["quarrel", "argument", "quarrelled", "argue", "grudge"], {"not": {"knows": grudge}}
    topic(draft, me, about, case.say("had_words"), asks=[*_OWN_MOTIVE, *_QUARREL], if_=unknown)
    theirs = {key: case.victim.slots[key] for key in ("him", "his")}
    habit = [tip(case, "victim_habit", "truth", **theirs)] if list(case.suspects).index(who) % 2 else []
    asks = ["What was $master like?", "What did you think of $master?", "Did you get on with $master?"]
    topic(draft, me, victim_words(case), [case.say("of_victim"), *habit], label="the victim", asks=asks)
    topic(draft, me, INHERITANCE, case.aside("of_will"), asks=WHO_GAINS)
    tell_standing(draft, me)


def _people(case: Casebook, who: str, witness: Witness) -> None:
    draft, me, order = case.draft, case.suspects[who], list(case.suspects)
    for other, them in case.suspects.items():
        if other != who:
            seen = witness.concerning(other)
            says = [
                f"{them.part.gossip} {seen['says']}".strip(),
                tip(case, "paper_tip", f"paper/{other}", **them.slots),
            ]
            keys = {"label": them.name, "reveals": seen["reveals"], "asks": about_them(them)}
            topic(draft, me, [them.name, *them.aliases], says, **keys)
            witness.vouch(other)
    rival = case.suspects[order[order.index(who) - 1]]
    about = ["who did it", "killer", "motive", "enemies", "murderer", "suspect"]
    asks = ["Who do you think killed $master?", "Who do you think killed her?", "Who killed him?", "Who had a reason?"]
    says = [case.say("points_at", **rival.slots), tip(case, "paper_tip", f"paper/{rival.id}", **rival.slots)]
    topic(draft, me, about, says, label="who did it", asks=asks)
    topic(draft, me, ["guilty", "confess"], case.aside("denies"), asks=["Did you kill her?", "Did you kill him?"])
    asks = ["When did you last see the victim alive?", "Who found the body?", "What happened?"]
    found = case.say("of_death", **case.place(case.night.body))
    topic(draft, me, ["death", "murder", "body", "crime", "alive"], found, asks=asks)
    topic(draft, me, [case.officer.name, *case.officer.aliases], case.aside("of_officer", **case.officer.slots))
    topic(draft, me, ["marks", "clothes", "stains"], case.aside("of_marks"), asks=["What is that on your clothes?"])


def _own_things(case: Casebook, who: str, witness: Witness) -> None:
    draft, me, secret = case.draft, case.suspects[who], case.facts[f"secret/{who}"]
    about = [*words(case, f"proof/{who}"), "secret"]
    topic(draft, me, about, me.part.secret.admits, id="secret_2", needs=secret)
    errand = case.say("true_errand", **case.place(case.night.secret_room(who)) | {"doing": me.part.secret.doing})
    keys = {"needs": case.facts[f"proof/{who}"], "reveals": secret}
    topic(draft, me, about, f"{errand} {me.part.secret.admits}", id="secret", **keys)
    _belonging(case, who)
    if who == case.reticent:
        reward = _thawing(case, who, witness)
    else:
        grudge = {"says": me.part.grudge.admits, "reveals": [case.facts[f"grudge/{who}"]]}
        reward = _telling(who, case.say("confides"), grudge)
    grant(draft, me, me.part.want, case.things[f"want/{who}"], reward, lies=case.lying(f"want/{who}")["at"])


def _belonging(case: Casebook, who: str) -> None:
    draft, night, key = case.draft, case.night, f"belonging/{who}"
    thing, slots, told = case.things[key], case.lying(key), []
    if who == night.framed:
        says, told = case.say("missed", **case.place(night.calls["pick_up"])), [case.facts["missed"]]
    else:
        says = case.say("mine_by_body" if night.dropped[who] == night.body else "mine", **slots)
    name, place = slots["thing"], "beside the body" if night.dropped[who] == night.body else slots["at"]
    asks = [f"Is this {name} yours?", f"I believe this {name} is yours.", f"I found your {name} {place}."]
    asks += [f"What was your {name} doing {place}?", f"What was it doing {place}?"]
    asks += [f"When did you lose your {name}?", f"Where did you lose your {name}?", f"How did your {name} get there?"]
    topic(draft, case.suspects[who], words(case, key), says, asks=asks, reveals=told, if_={"seen": thing})
    answer = {"say": {who: says}, "rumor": told}
    on_mention(draft, case.suspects[who], thing, {"seen": thing}, answer, once=True)
    draft.extend(who, "rules", {"on": "tell", "fact": draft[thing]["reveals"], "do": answer})
    draft.extend(who, "rules", {"on": "show", "target": thing, "do": [{"witness": draft[thing]["reveals"]}, answer]})
    back = {"say": {who: f"{says} {case.say('returned', **slots)}"}, "move": {thing: who}, "attitude": {who: 1}}
    noted = {"witness": draft[thing]["reveals"], "rumor": told}
    draft.extend(who, "rules", {"on": "give", "target": thing, "do": [back, noted]})


def _thawing(case: Casebook, who: str, witness: Witness) -> Data:
    return _telling(who, case.say("thaws"), witness.noticed) | {"set": {witness.thawed: True}}


def _telling(who: str, opening: str, answer: Data) -> Data:
    return {"say": {who: f"{opening} {answer['says']}"}, "rumor": answer["reveals"]}


def _killed_with(case: Casebook) -> str:
    return f"Do you know what {case.victim.part.pronoun} was killed with?"


def _other_things(case: Casebook, who: str) -> None:
    draft, me = case.draft, case.suspects[who]
    says = case.aside("kept", **case.place(case.night.calls["fetch"]))
    about, heard_of = [*words(case, "weapon"), "weapon"], {"any": [case.knows("gap"), case.knows("stained")]}
    asks = [
        "Where was the $weapon kept?",
        _killed_with(case),
        "Who could have taken the $weapon?",
        "Did you touch the $weapon?",
        "What was the murder weapon?",
    ]
    keys = {"id": "weapon", "reveals": case.facts["kept"], "if_": heard_of, "asks": asks}
    topic(draft, me, [*about, *words(case, "gap"), "wound"], f"{says} {case.say('untouched')}", **keys)
    asks = [
        "What was $master killed with?",
        _killed_with(case),
        "Do you know what the weapon was?",
        "What was the murder weapon?",
    ]
    topic(draft, me, ["weapon", "wound"], case.aside("no_weapon"), id="wound", asks=asks, if_={"not": heard_of})
    topic(draft, me, words(case, "timepiece"), case.aside("of_timepiece"), if_={"seen": case.things["timepiece"]})
    topic(
        draft,
        me,
        [*words(case, "slip"), "appointment"],
        case.aside("of_slip"),
        asks=["Did you write this note?"],
        needs=case.facts["slip"],
    )
    for other, them in case.suspects.items():
        if other != who:
            for kind, key in (("belonging", "theirs"), ("proof", "perhaps_theirs"), ("paper", "their_business")):
                thing = f"{kind}/{other}"
                topic(draft, me, words(case, thing), case.aside(key, **them.slots), if_={"seen": case.things[thing]})
            want = f"want/{other}"
            says = case.say("want_tip", **case.lying(want), **them.slots)
            topic(
                draft,
                me,
                words(case, want),
                says,
                if_={"located": {case.things[want]: draft[case.things[want]]["location"]}},
            )


def _pressure(case: Casebook, who: str, witness: Witness) -> None:
    grudge, stakes = case.facts[f"grudge/{who}"], list[Data]()
    if who == case.reticent:
        says = f"{case.say('thaws')} {witness.noticed['says']}"
        won = witness.noticed | {"says": says, "do": {"set": {witness.thawed: True}}}
        moves = ["plead", "flatter", "bribe", "promise", "threaten", "bluff"]
        stakes.append({"id": "first", "on": moves, "if": {"not": {"flag": witness.thawed}}, "won": won})
        politely = {"on": ["ask", "ask_for", "say", "tell", "plead"], "words": "please", "guessable": True}
        asked = {"flag": witness.refused, "not": {"flag": witness.thawed}}
        case.draft[who]["rules"].insert(0, politely | {"if": asked, "do": _thawing(case, who, witness)})
    odds = [{"if": case.knows(f"dropped/{who}"), "why": "what they dropped"}]
    hard = {"on": ["bluff", "threaten", "plead"], "difficulty": _HARD, "odds": odds}
    if witness.lies:
        story = case.first_story(who)
        won = {"says": case.say("wavers", **case.told(story)), "reveals": case.facts[f"wavered/{who}"]}
        stakes.append({"id": "second", "if": {"knows": case.noted[story]}, "won": won} | hard)
    won = {"says": case.suspects[who].part.grudge.admits, "reveals": grudge}
    case.draft[who]["stakes"] = [*stakes, {"id": "third", "if": {"not": {"knows": grudge}}, "won": won} | hard]
