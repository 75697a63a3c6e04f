"""The last choice: facing the patron with the truth, and handing the prize over or keeping it."""

from tui_rpg.authoring.generating.cast import topic
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.handling import keywords
from tui_rpg.authoring.generating.heist.job import HeistJob, flag, unless
from tui_rpg.authoring.generating.heist.strongbox import Hoard
from tui_rpg.english import sentences

_SPOKEN = ["say", "tell", "ask", "talk", "apologize"]


def add_choice(job: HeistJob, hoard: Hoard) -> tuple[str, str, str]:
    """Returns the endings: delivered, withheld, and caught for good."""
    draft, patron, story, meeting = job.draft, job.patron, job.prize, job.layout.meeting
    delivered = draft.add("endings", "delivered", {"title": story.delivered.title, "text": story.delivered.text})
    withheld = draft.add("endings", "withheld", {"title": story.withheld.title, "text": story.withheld.text})
    jailed = draft.add("endings", "held", {"title": job.say("loss_title"), "text": job.say("loss"), "kind": "loss"})
    laden, aware = {"has": hoard.prize}, {"knows": hoard.truth}
    ready = laden | aware | {"at": meeting}
    draft[hoard.truth]["do"] = [{"narrate": story.otherwise}]
    handed = {"say": {patron.id: patron.part.pleased}, "set": {"chosen": True}, "move": {hoard.prize: patron.id}}
    draft.extend(patron.id, "rules", {"on": "give", "target": hoard.prize, "do": handed | {"end": delivered}})
    crossing: list[Data] = [
        {"say": {patron.id: patron.part.crossed}},
        {"narrate": f"{story.otherwise} {job.say('resolved')}", "set": {"chosen": True}, "end": withheld},
    ]
    kept = {"event": draft.add("events", "kept", {"do": crossing})}
    name, prize = draft.typed(patron.id).upper(), draft.typed(hoard.prize).upper()
    choice = f"(GIVE {prize} TO {name}, or KEEP {prize} and take the other course.)"
    _keeping(job, hoard, ready, kept)

    prompt = {"narrate": [{"if": aware, "text": choice}, f"(GIVE {prize} TO {name}.)"]}
    pressed = [{"say": {patron.id: job.say("hand_it_over")}}, prompt]
    draft.extend(patron.id, "rules", {"on": "show", "target": hoard.prize, "if": unless(aware), "do": pressed})
    draft[patron.id]["greeting"].insert(0, {"if": laden, "text": job.say("hand_it_over")})
    _facing(job, hoard, choice)
    asks = ["Here it is.", "I have got it.", "We did it.", "Where is my money?"]
    about = ["delivery", "fee", "reward", *job.words(hoard.prize)]
    topic(draft, patron, about, job.say("hand_it_over"), asks=asks, if_=laden, do=prompt)
    draft.add("events", "choice", {"if": ready, "do": {"narrate": f"{job.say('choice')} {choice}"}})
    unread = {"say": {job.companion.id: job.say("read_it", thing=job.the(hoard.proof))}}
    draft.add("events", "unread", {"if": laden | {"at": meeting} | unless(aware), "do": unread})
    return delivered, withheld, jailed


def _keeping(job: HeistJob, hoard: Hoard, ready: Data, kept: Data) -> None:
    """Plain words settle it at once. Whatever only seems to mean it is asked about first."""
    draft, patron, meeting = job.draft, job.patron, job.layout.meeting
    laden, keeping = {"has": hoard.prize}, {"on": "withhold", "target": [hoard.prize, patron.id]}
    draft.section("verbs")["withhold"] = {
        "words": ["keep", "refuse", "double-cross"],
        "help": "keep THING: decide not to hand it over",
        "reply": "Nobody is asking you for {target}.",
    }
    names = ["it", *(f"the {each}" for each in job.words(hoard.prize))]
    plainly = [
        f"{verb} {name}" for verb in ("I'm keeping", "I am keeping", "I'll keep", "I will keep") for name in names
    ]
    spoken = {"on": _SPOKEN, "guessable": True, "do": kept}
    draft.data["rules"] = [
        keeping | {"if": ready, "do": kept},
        keeping | {"if": laden | {"knows": hoard.truth}, "refuse": job.say("keep_later")},
        keeping | {"if": laden, "refuse": job.say("keep_why", thing=job.the(hoard.proof))},
        spoken | {"words": plainly, "if": ready},
        spoken | {"words": ["yes", "I mean it", "last word"], "if": ready | flag("refusing")},
    ]
    relented = {"set": {"refusing": False}, "say": {patron.id: job.say("hand_it_over")}}
    draft.data["rules"].append(spoken | {"words": ["no"], "if": ready | flag("refusing"), "do": relented})
    asks = [
        "I am not giving it to you.",
        "You can't have it.",
        "The deal is off.",
        "It is going to its rightful owners.",
    ]
    asks += ["I won't hand it over.", "I am taking it to somebody else."]
    asked = [{"set": {"refusing": True}}, {"narrate": f"(Say YES, or KEEP {draft.typed(hoard.prize).upper()}.)"}]
    topic(draft, patron, ["refusing", "keeping", "keep"], job.say("patron_refused"), asks=asks, if_=ready, do=asked)
    leaving = {"on": ["leave", "flee"], "if": ready}
    draft.extend(meeting, "rules", leaving | {"once": True, "refuse": job.say("walk_away")}, leaving | {"do": kept})


def _facing(job: HeistJob, hoard: Hoard, choice: str) -> None:
    draft, story, known = job.draft, job.prize, [hoard.truth]
    about = ["truth", "lie", "lied", *job.words(hoard.proof), *job.words(hoard.prize)]
    about += keywords(f"{story.truth} {story.proof.text}")
    asks = ["You lied to me.", "Did you know?", "Why didn't you tell us?", "I know the truth.", "Is it true?"]
    asks += [f"I have read {job.the(hoard.proof)}.", "Were you really going to do that?", story.truth]
    asks += sentences(story.proof.text)
    says = f"{story.excuse} {job.say('patron_presses')}" if story.excuse else job.say("patron_faced")
    keys = {"needs": known, "label": "the truth"}
    topic(draft, job.patron, about, says, asks=asks, again=job.say("patron_faced"), do={"narrate": choice}, **keys)
    asks = ["What should I do?", "What would you do?", "Should we hand it over?", "Do you think we should keep it?"]
    asks += [
        "Should we give $prize to $patron?",
        "Should we give it to someone else instead?",
        "Do you think we should give $prize to somebody else instead?",
    ]
    leaning = job.say(draft.rng.choice(("companion_would_keep", "companion_would_give")))
    topic(
        draft,
        job.companion,
        ["choice", "keep", *about],
        f"{leaning} {job.say('companion_on_truth')}",
        asks=asks,
        **keys,
    )
