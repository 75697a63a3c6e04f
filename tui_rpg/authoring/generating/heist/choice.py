"""The last choice: facing the patron with the truth, and handing the prize over or keeping it."""

from tui_rpg.authoring.generating.cast import topic
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.handling import keywords
from tui_rpg.authoring.generating.heist.job import HeistJob, flag, unless
from tui_rpg.authoring.generating.heist.strongbox import Hoard
from tui_rpg.english import sentences, stems, words
from tui_rpg.world.matter import is_physical

_SPOKEN = ["say", "tell", "ask", "talk", "apologize"]
_REFUSALS: tuple[str, ...] = (
    "keeping",
    "I keep",
    "won't give",
    "not giving",
    "won't hand",
    "not handing",
    "can't have",
)
_REFUSALS += ("not getting", "won't get", "deal off", "other course", "taking")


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
        {"narrate": job.say("resolved"), "set": {"chosen": True}, "end": withheld},
    ]
    kept = {"event": draft.add("events", "kept", {"do": crossing})}
    name, prize = draft.typed(patron.id).upper(), draft.typed(hoard.prize).upper()
    choice = f"(GIVE {prize} TO {name}, or KEEP {prize} and take the other course.)"
    _keeping(job, hoard, ready, kept)

    prompt = {"narrate": [{"if": aware, "text": choice}, f"(GIVE {prize} TO {name}.)"]}
    offered = [{"set": {"yielding": True, "refusing": False}}, {"narrate": f"(Say YES, or GIVE {prize} TO {name}.)"}]
    asks = ["It's yours.", "Here, take it.", "You can have it.", "You get it."]
    asks += ["A deal is a deal.", "I'll stick to our bargain."]
    sure = job.say("patron_offered")
    topic(draft, patron, ["yielding"], sure, asks=asks, if_=laden, do=offered, again=job.aside("hand_it_over"))
    draft.section("banks")[patron.id]["lines"]["gift"] = [
        {"if": laden | unless(flag("refusing")), "text": job.aside("hand_it_over")},
        {"if": laden | flag("refusing"), "text": job.aside("patron_refused")},  # which a yes would still answer
    ]
    agreed = {"on": _SPOKEN, "words": ["yes"], "guessable": True, "if": laden | flag("yielding")}
    withdrawn = {"set": {"yielding": False}, "say": {patron.id: job.aside("hand_it_over")}}
    draft.extend(
        patron.id, "rules", agreed | {"do": handed | {"end": delivered}}, agreed | {"words": ["no"], "do": withdrawn}
    )
    willing = {"if": ready | flag("faced"), "do": [{"say": {patron.id: sure}}, *offered]}
    draft.extend(patron.id, "rules", agreed | willing)
    pressed = [{"say": {patron.id: job.aside("hand_it_over")}}, prompt]
    draft.extend(patron.id, "rules", {"on": "show", "target": hoard.prize, "if": unless(aware), "do": pressed})
    draft[patron.id]["greeting"].insert(0, {"if": laden, "text": job.aside("hand_it_over")})
    _facing(job, hoard, choice)
    asks = ["Here it is.", "I have it.", "I have got it.", "We did it.", "Where is my money?"]
    about = ["delivery", "fee", "reward", *job.words(hoard.prize)]
    topic(draft, patron, about, job.aside("hand_it_over"), asks=asks, if_=laden, do=prompt)
    draft.add("events", "choice", {"if": ready, "do": {"narrate": f"{job.say('choice')} {choice}"}})
    unread = {"say": {job.companion.id: job.say("read_it", thing=job.the(hoard.proof))}}
    draft.add("events", "unread", {"if": laden | {"at": meeting} | unless(aware), "do": unread})
    return delivered, withheld, jailed


def _keeping(job: HeistJob, hoard: Hoard, ready: Data, kept: Data) -> None:
    """The command settles it at once. Speech may be misread, so the patron asks whether it is meant."""
    draft, patron, meeting = job.draft, job.patron, job.layout.meeting
    laden, keeping = {"has": hoard.prize}, {"on": "withhold", "target": [hoard.prize, patron.id]}
    draft.section("verbs")["withhold"] = {
        "words": ["keep", "refuse", "double-cross"],
        "help": "keep THING: decide not to hand it over",
        "reply": "Nobody is asking you for {target}.",
    }
    draft.data["rules"] = [
        keeping | {"if": ready, "do": kept},
        keeping | {"if": laden | {"knows": hoard.truth}, "refuse": job.say("keep_later")},
        keeping | {"if": laden, "refuse": job.say("keep_why", thing=job.the(hoard.proof))},
    ]
    asked = [
        {"say": {patron.id: job.aside("patron_refused")}, "set": {"refusing": True, "yielding": False}},
        {"narrate": f"(Say YES, or KEEP {draft.typed(hoard.prize).upper()}.)"},
    ]
    relented = {"set": {"refusing": False}, "say": {patron.id: job.aside("hand_it_over")}}
    spoken, refusing = {"on": _SPOKEN, "guessable": True}, ready | flag("refusing")
    draft.extend(
        patron.id,
        "rules",
        spoken | {"words": ["yes"], "if": refusing, "do": kept},
        spoken | {"words": ["no"], "if": refusing, "do": relented},
        spoken | {"words": [*_REFUSALS, *_other_course(job, hoard)], "if": ready, "do": asked},
        spoken | {"words": ["no"], "if": ready | flag("faced") | unless(flag("yielding")), "do": asked},
    )
    asks = [
        "The deal is off.",
        "It isn't yours.",
        "It is going to its rightful owners.",
        "I am taking it to somebody else.",
    ]
    asks += [
        each.replace("You could", "I am going to") for each in sentences(job.prize.otherwise) if "You could" in each
    ]
    topic(draft, patron, ["refusing"], None, asks=asks, if_=ready, do=asked, again=job.aside("patron_refused"))
    leaving = {"on": ["leave", "flee"], "if": ready}
    draft.extend(meeting, "rules", leaving | {"once": True, "refuse": job.say("walk_away")}, leaving | {"do": kept})


def _other_course(job: HeistJob, hoard: Hoard) -> list[str]:
    """The words in which it is offered, less those in which the patron might only be faced with the truth."""
    story = job.prize
    told = stems(" ".join((story.truth, story.why, story.proof.text, *job.words(hoard.proof), *job.words(hoard.prize))))
    return [each for each in keywords(story.otherwise) if stems(each)[0] not in told and is_physical(each)]


def _facing(job: HeistJob, hoard: Hoard, choice: str) -> None:
    draft, story, known = job.draft, job.prize, [hoard.truth]
    about = ["truth", "lie", "lied", *job.words(hoard.proof), *job.words(hoard.prize)]
    telling = [each for each in keywords(f"{story.truth} {story.proof.text}") if each not in words(" ".join(about))]
    about += telling
    asks = ["You lied to me.", "Did you know?", "Why didn't you tell us?", "I know the truth.", "Is it true?"]
    asks += [f"I have read {job.the(hoard.proof)}.", "Were you really going to do that?", story.truth]
    asks += sentences(story.proof.text)
    says = f"{story.excuse} {job.say('patron_presses')}" if story.excuse else job.say("patron_faced")
    keys, unfaced = {"needs": known, "label": "the truth"}, {"knows": hoard.truth} | unless(flag("faced"))
    faced = {"set": {"faced": True}, "narrate": choice}
    raised = {"on": _SPOKEN, "words": telling, "guessable": True, "if": unfaced}
    draft.extend(job.patron.id, "rules", *[raised | {"do": [{"say": {job.patron.id: says}}, faced]}] * bool(telling))
    answer = [{"if": flag("faced"), "text": job.say("patron_faced")}, says]
    topic(draft, job.patron, about, answer, asks=asks, do=faced, **keys)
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
