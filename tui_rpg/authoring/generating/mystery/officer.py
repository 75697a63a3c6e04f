"""The officer, who weighs whether there is evidence and not whether the player has read it rightly."""

from collections.abc import Sequence

from tui_rpg.authoring.generating.acquaintance import about_them
from tui_rpg.authoring.generating.cast import topic
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.mystery.case import Casebook
from tui_rpg.authoring.generating.mystery.inquiry import Requirement
from tui_rpg.authoring.generating.mystery.interviews import INHERITANCE, WHO_GAINS, tip, victim_words, words
from tui_rpg.authoring.generating.mystery.testimony import hour_words
from tui_rpg.english import series


def brief(case: Casebook, needs: Sequence[Requirement]) -> None:
    """The rules of the game go into the journal on first entering the hall."""
    draft, officer, night = case.draft, case.officer, case.night
    slots = case.place(night.body) | {"hall": case.place(case.house.hall)["room"]}
    rules = [case.fact(key, slots) for key in ("window", "rule_marks", "rule_word")]
    draft[case.house.hall]["first"] = [{"say": {officer.id: officer.part.brief}}, {"learn": rules}]
    progress = [*_lacking(case, needs), case.say("ready")]
    draft[officer.id]["greeting"] = [
        {"if": {"not": case.knows("wound")}, "text": f"{officer.part.greeting} {case.say('begin', **slots)}"},
        *progress,
    ]
    later = [case.say("officer_waits", **officer.slots) for _ in range(3)]
    draft[officer.id]["presence"] = [{"if": {"not": case.knows("wound")}, "text": officer.part.presence}, *later]
    _findings(case)
    about = ["case", "evidence", "who did it", "killer", "progress", "proof", "investigation"]
    asks = ["What should I do next?", "What do you need from me?", "Do I have enough?"]
    asks += ["What do we have so far?", "Is it enough to arrest anyone?", "Is that enough?", "What is still missing?"]
    asks += ["Where do we stand?", "Can we make an arrest yet?"]
    topic(draft, officer, about, progress, label="the case", asks=asks)
    places = " ".join(
        case.say("is_now", **them.slots, **case.place(draft[who]["location"])) for who, them in case.suspects.items()
    )
    topic(
        draft,
        officer,
        ["suspects", "everyone", "household", "witness"],
        places,
        label="the suspects",
        asks=["Where is everybody?"],
    )
    finding = case.say("officer_finding")
    about = ["death", "murder", "body", "what happened", "time", "hour", "wound"]
    topic(
        draft,
        officer,
        about,
        [
            {
                "if": case.knows("hour"),
                "text": f"{case.say('death_settled', **slots, hour=case.when(night.hour))} {finding}",
            },
            f"{case.say('officer_death', **slots)} {finding}",
        ],
        label="the death",
        asks=["Who found the body?", "How did she die?", "How did he die?", "What was the cause of death?"],
    )
    hours = case.say("officer_hours", hours=series(draft.kit.hours))
    asks = [f"What do you mean by {case.when(hour)}?" for hour in night.window] + ["How do you tell the time here?"]
    topic(draft, officer, ["hours", "evening", *map(case.when, night.window)], hours, asks=asks)
    asks = ["Why are there two possible times of death?", "Why can't you tell exactly when it happened?"]
    asks += ["Why $early or $late?", "How do you know the time of death?", "Can't you narrow the time down?"]
    settled = {"also": True, "if": case.knows("hour"), "text": case.say("agrees_since", hour=case.when(night.hour))}
    about = ["two times", "two hours", "uncertain", "narrow down"]
    topic(draft, officer, about, [case.say("officer_window"), settled], asks=asks)
    topic(draft, officer, ["marks", "traces", "clothes", "stains"], case.say("officer_marks"), label="marks")
    topic(draft, officer, ["alibi", "lies", "liars", "stories"], case.say("officer_word"), label="alibis")
    topic(draft, officer, ["motive", "grudge", "enemies"], case.say("officer_motive"), label="motives")
    topic(draft, officer, INHERITANCE, case.say("officer_will"), asks=WHO_GAINS)
    says: object = [case.say("officer_victim"), tip(case, "officer_habit", "truth")]
    topic(draft, officer, victim_words(case), says, label="the victim")
    for who, them in case.suspects.items():
        says = f"{them.part.gossip} {case.say('is_now', **them.slots, **case.place(draft[who]['location']))}"
        ready = {"if": {"all": [each.met for each in needs]}, "text": case.aside("invites", **them.slots)}
        topic(draft, officer, [them.name, *them.aliases], [ready, says], asks=about_them(them))
    _exhibits(case)


def _findings(case: Casebook) -> None:
    """What the officer makes of being told the hour, the place and the weapon."""
    night = case.night
    slots = case.place(night.scene) | {"hour": case.when(night.hour)}
    hour, place = (
        case.say("heard_hour", **slots),
        case.say("heard_moved" if "moved" in night.twists else "heard_place", **slots),
    )

    def finding(key: str, says: object, about: list[str], *asks: str) -> None:
        topic(case.draft, case.officer, about, says, needs=case.facts[key], asks=list(asks))

    killed = [f"{who} was killed {slots['at']}" for who in ("$master", "The victim", case.victim.part.pronoun)]
    told = [f"{each}{when}." for each in killed for when in ("", f" at {slots['hour']}")]
    both = [place, {"also": True, "if": case.knows("hour"), "text": hour}]
    about = ["scene", "moved", "dragged", "scuffs", "struggle"]
    finding(
        "place", both, about, *told, *["The body was moved."] * ("moved" in night.twists), "Where was $master killed?"
    )
    about = ["time of death", *hour_words(slots["hour"])]
    finding(
        "hour",
        hour,
        about,
        f"$master was killed at {slots['hour']}.",
        f"It happened at {slots['hour']}.",
        f"I know when {case.victim.part.pronoun} died.",
        "When did $master die?",
    )


def _lacking(case: Casebook, needs: Sequence[Requirement]) -> list[Data]:
    return [{"if": {"not": each.met}, "text": case.say(f"lacks_{each.key}")} for each in needs]


def _exhibits(case: Casebook) -> None:
    draft, officer, night = case.draft, case.officer, case.night

    def exhibit(thing: str, key: str, *more: str, reveals: str = "", asks: Sequence[str] = ()) -> None:
        seen = {"seen": case.things[thing]}
        says: list[Data | str] = [case.aside(key)]
        if key in ("sound", "officer_slip"):  # these ask for more on the hour
            says.insert(0, {"if": case.knows("hour"), "text": case.say("agrees", hour=case.when(night.hour))})
        topic(
            draft,
            officer,
            [*words(case, thing), *more],
            says,
            if_=seen,
            reveals=case.facts.get(reveals),
            asks=list(asks),
        )

    exhibit("timepiece", "tampered" if "faked" in night.twists else "sound", reveals="tampered")
    exhibit("weapon", "officer_weapon", "weapon")
    topic(draft, officer, ["weapon"], case.say("officer_no_weapon"), label="the weapon")
    exhibit("slip", "officer_slip")
    exhibit("truth", "officer_truth")
    for who in case.suspects:
        framed = who == night.framed
        thing = f"belonging/{who}"
        name = case.lying(thing)["thing"]
        asks = [f"I think the {name} was planted to frame {case.names(who)}.", f"Could the {name} have been planted?"]
        exhibit(thing, "arranged" if framed else "officer_dropped", reveals="arranged" * framed, asks=asks)
        exhibit(f"paper/{who}", "officer_paper")
        exhibit(f"proof/{who}", "officer_proof")


def hear_accusations(case: Casebook, needs: Sequence[Requirement], charge: str) -> None:
    """The right name and a wrong one get the same answers, until the `charge` event."""
    draft, officer = case.draft, case.officer.id
    draft.data["vars"] = {"pending": "nobody", "accused": "nobody"}
    open_case = {"vars": {"accused": "nobody"}}
    rules: list[Data] = draft.data.setdefault("rules", [])

    def accusing(target: str, condition: Data, **keys: object) -> None:
        rules.append(
            {"on": "accuse", "target": target, "id": f"accuse_{len(rules)}", "if": {"all": [open_case, condition]}}
            | keys
        )

    elsewhere = case.say("accuse_elsewhere", **case.officer.slots, **case.place(case.house.hall))
    for who in case.suspects:
        # With a lie to answer for, accusing them to their face confronts them.
        caught = {"disproved": case.noted[case.first_story(who)], "not": {"knows": case.noted[case.last_story(who)]}}
        private = {"here": who, "not": [{"here": officer}, *[caught] * (who in case.night.covers)]}
        accusing(who, private, do=[{"say": {who: case.aside("denies")}}, {"narrate": elsewhere}])
        accusing(who, {"not": [{"here": officer}, {"here": who}]}, refuse=elsewhere)
    hearing = {"here": officer}
    unproved = f"{case.officer.part.unconvinced} {case.say('too_early')}"
    refusal = [{"say": {officer: unproved}}, {"say": {officer: _lacking(case, needs)}}]
    for who, them in case.suspects.items():
        unmotived = {"say": {officer: case.aside("lacks_motive", **them.slots)}}
        accusing(who, hearing | {"not": {"all": [each.met for each in needs]}}, do=refusal)
        accusing(who, hearing | {"not": case.knows(f"grudge/{who}")}, do=unmotived)
        pending, charged = hearing | {"vars": {"pending": who}}, {"set": {"accused": who}, "event": charge}
        accusing(who, pending, do=charged)
        doubt = {"say": {officer: case.aside("are_you_sure", **them.slots)}, "set": {"pending": who}}
        accusing(who, hearing, do=[doubt, {"narrate": case.aside("to_confirm", **them.slots)}])
        reasons = {"on": ["say", "tell"], "words": ["because", "yes"], "guessable": True, "id": f"grounds_{who}"}
        rules.append(reasons | {"if": {"all": [open_case, pending]}, "do": charged})
    accusing(officer, open_case, refuse=case.say("accuse_officer"))
    left = {"not": [hearing, {"vars": {"pending": "nobody"}}]}
    draft.add("events", "thought_better", {"if": left, "every": 1, "do": {"set": {"pending": "nobody"}}})
