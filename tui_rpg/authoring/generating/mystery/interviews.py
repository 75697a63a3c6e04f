"""What else the suspects can be asked or talked into: each other, the dead, and whatever turns up."""

from tui_rpg.authoring.generating.cast import grant, topic
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.mystery.case import Casebook
from tui_rpg.authoring.generating.mystery.testimony import Witness

_OWN_MOTIVE = ["Did you have any reason to want $master dead?", "Did you hate her?", "Did you hate him?"]
_HARD = 10
"""The same for whatever there is to win, so that the odds don't show who is lying."""


def interview(case: Casebook, who: str) -> None:
    witness = Witness(case, who)
    witness.testify()
    _people(case, who, witness)
    _own_things(case, who, witness)
    _other_things(case, who)
    _pressure(case, who, witness)


def words(case: Casebook, thing: str) -> list[str]:
    entry = case.draft[case.things[thing]]
    return [entry["name"], *entry["aliases"]]


def victim_words(case: Casebook) -> list[str]:
    return [case.victim.name, *case.victim.aliases, "victim", "deceased"]


def _people(case: Casebook, who: str, witness: Witness) -> None:
    draft, me, order = case.draft, case.suspects[who], list(case.suspects)
    about = ["grudge", *words(case, f"paper/{who}"), "quarrel", "motive", *victim_words(case)]
    topic(draft, me, about, me.part.grudge.admits, id="grudge", asks=_OWN_MOTIVE, needs=case.facts[f"grudge/{who}"])
    says = f"{case.say('of_victim')} {case.say('victim_habit', **case.lying('truth'))}"
    asks = ["What was $master like?", "Did you get on with $master?", *_OWN_MOTIVE]
    topic(draft, me, [*victim_words(case), "quarrel", "grudge"], says, label="the victim", asks=asks)
    for other, them in case.suspects.items():
        if other != who:
            tip = case.say("paper_tip", **case.lying(f"paper/{other}"), **them.slots)
            unread = {"also": True, "if": {"not": {"seen": case.things[f"paper/{other}"]}}, "text": tip}
            seen = witness.concerning(other)
            now = case.say("is_now", **them.slots, **case.place(draft[other]["location"]))
            says = f"{seen['says']} {them.part.gossip} {now}".strip()
            topic(draft, me, [them.name, *them.aliases], [says, unread], label=them.name, reveals=seen["reveals"])
    rival = order[order.index(who) - 1]
    slots = case.lying(f"paper/{rival}") | case.suspects[rival].slots
    about = ["who did it", "killer", "motive", "enemies", "murderer", "suspect"]
    asks = ["Who do you think killed $master?", "Who do you think killed her?", "Who killed him?", "Who had a reason?"]
    asks += ["Who gains by the death?", "Who benefits from the will?"]
    topic(
        draft,
        me,
        about,
        f"{case.say('points_at', **slots)} {case.say('paper_tip', **slots)}",
        label="who did it",
        asks=asks,
    )
    topic(draft, me, ["guilty", "confess"], case.say("denies"), asks=["Did you kill her?", "Did you kill him?"])
    asks = ["When did you last see the victim alive?", "Who found the body?", "What happened?"]
    says = case.say("of_death", **case.place(case.night.body))
    topic(draft, me, ["death", "murder", "body", "crime", "alive"], says, asks=asks)
    topic(draft, me, [case.officer.name, *case.officer.aliases], case.say("of_officer", **case.officer.slots))
    topic(draft, me, ["marks", "clothes", "stains"], case.say("of_marks"))


def _own_things(case: Casebook, who: str, witness: Witness) -> None:
    draft, me, secret = case.draft, case.suspects[who], case.facts[f"secret/{who}"]
    about = [*words(case, f"proof/{who}"), "secret"]
    topic(draft, me, about, me.part.secret.admits, id="secret_2", needs=secret)
    errand = case.say("true_errand", **case.place(case.night.secret_room(who)) | {"doing": me.part.secret.doing})
    keys = {"needs": case.facts[f"proof/{who}"], "reveals": secret}
    topic(draft, me, about, f"{errand} {me.part.secret.admits}", id="secret", **keys)
    about, seen = words(case, f"belonging/{who}"), {"seen": case.things[f"belonging/{who}"]}
    if who == case.night.framed:
        says = case.say("missed", **case.place(case.night.calls["pick_up"]))
        topic(draft, me, about, says, reveals=case.facts["missed"], if_=seen)
    else:
        topic(draft, me, about, case.say("mine"), if_=seen)
    if who == case.reticent:
        reward = _thawing(case, who, witness)
    else:
        grudge = {"says": me.part.grudge.admits, "reveals": [case.facts[f"grudge/{who}"]]}
        reward = _telling(who, case.say("confides"), grudge)
    grant(draft, me, me.part.want, case.things[f"want/{who}"], reward)
    draft[who]["topics"][-1]["again"] = case.say("last_had", **case.lying(f"want/{who}"))


def _thawing(case: Casebook, who: str, witness: Witness) -> Data:
    return _telling(who, case.say("thaws"), witness.noticed) | {"set": {witness.thawed: True}}


def _telling(who: str, opening: str, answer: Data) -> Data:
    return {"say": {who: f"{opening} {answer['says']}"}, "rumor": answer["reveals"]}


def _other_things(case: Casebook, who: str) -> None:
    draft, me = case.draft, case.suspects[who]
    says = case.say("kept", **case.place(case.night.calls["fetch"]))
    about, heard_of = [*words(case, "weapon"), "weapon"], {"any": [case.knows("gap"), case.knows("stained")]}
    topic(draft, me, [*about, *words(case, "gap")], says, id="weapon", reveals=case.facts["kept"], if_=heard_of)
    topic(draft, me, ["weapon", "wound"], case.say("no_weapon"), id="wound")
    topic(draft, me, words(case, "timepiece"), case.say("of_timepiece"), if_={"seen": case.things["timepiece"]})
    topic(
        draft,
        me,
        [*words(case, "slip"), "appointment"],
        case.say("of_slip"),
        asks=["Did you write this note?"],
        needs=case.facts["slip"],
    )
    for other, them in case.suspects.items():
        if other != who:
            for kind, key in (("belonging", "theirs"), ("proof", "perhaps_theirs"), ("paper", "their_business")):
                thing = f"{kind}/{other}"
                topic(draft, me, words(case, thing), case.say(key, **them.slots), if_={"seen": case.things[thing]})
            want = f"want/{other}"
            says = case.say("want_tip", **case.lying(want), **them.slots)
            topic(draft, me, words(case, want), says, if_={"not": {"seen": case.things[want]}})


def _pressure(case: Casebook, who: str, witness: Witness) -> None:
    grudge, stakes = case.facts[f"grudge/{who}"], list[Data]()
    if who == case.reticent:
        says = f"{case.say('thaws')} {witness.noticed['says']}"
        won = witness.noticed | {"says": says, "do": {"set": {witness.thawed: True}}}
        moves = ["plead", "flatter", "bribe", "promise", "threaten", "bluff"]
        stakes.append({"id": "first", "on": moves, "if": {"not": {"flag": witness.thawed}}, "won": won})
        politely = {"on": ["ask", "ask_for", "say", "tell", "plead"], "words": "please", "guessable": True}
        asked = {"flag": witness.refused, "not": {"flag": witness.thawed}}
        case.draft.extend(who, "rules", politely | {"if": asked, "do": _thawing(case, who, witness)})
    odds = [{"if": case.knows(f"dropped/{who}"), "why": "what they dropped"}]
    hard = {"on": ["bluff", "threaten", "plead"], "difficulty": _HARD, "odds": odds}
    if witness.lies:
        story = case.first_story(who)
        won = {"says": case.say("wavers", **case.told(story)), "reveals": case.facts[f"wavered/{who}"]}
        stakes.append({"id": "second", "if": {"knows": case.noted[story]}, "won": won} | hard)
    won = {"says": case.suspects[who].part.grudge.admits, "reveals": grudge}
    case.draft[who]["stakes"] = [*stakes, {"id": "third", "if": {"not": {"knows": grudge}}, "won": won} | hard]
