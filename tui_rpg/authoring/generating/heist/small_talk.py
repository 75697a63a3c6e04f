"""What each person says of the prize, the place and the people, where they have no lead to give."""

from collections.abc import Sequence

from tui_rpg.authoring.generating.cast import CastMember, topic
from tui_rpg.authoring.generating.heist.job import HeistJob, Layer
from tui_rpg.authoring.generating.heist.strongbox import Hoard
from tui_rpg.authoring.generating.parts import Occasion, Person


def add_small_talk(job: HeistJob, hoard: Hoard, occasion: Occasion, wrong: str, layers: Sequence[Layer]) -> None:
    draft, say = job.draft, job.say
    patron, companion, master, site = job.patron, job.companion, job.master, job.layout.house.site
    household: list[CastMember[Person]] = [*job.residents, *job.guards]
    prize = [*job.words(hoard.prize), "prize"]
    doubt = job.note("doubt", [patron.id])

    topic(draft, master, [*prize, *job.words(patron.id)], say("master_on_prize"), reveals=[doubt], label="the prize")
    topic(draft, companion, [*prize, *job.words(patron.id)], say("companion_on_patron"), label="$patron")
    topic(draft, patron, job.words(companion.id), say("patron_on_companion", **companion.slots))
    knack = ["knack", "skill", "talent", "help", "yourself"]
    says = f"{companion.part.offers} {say('knack_once')}"
    topic(draft, companion, knack, says, label="what you can do", asks=["What can you do?", "How can you help?"])
    for who in (patron, companion, *job.residents):
        topic(draft, who, job.words(master.id), job.voiced(who, job.text(wrong)), reveals=[wrong], label="$master")
    for who in job.guards:
        topic(draft, who, job.words(master.id), job.aside("guard_on_master"))
    for who in household:
        onward = job.aside("ask_of_strongroom", strongroom=job.the(job.layout.strongroom))
        kept = f"{job.aside('resident_on_prize')} {onward}"
        topic(draft, who, prize, job.aside("guard_on_defences") if who in job.guards else kept)
        topic(draft, who, job.words(patron.id), job.aside("on_patron"))
    for who in (master, *household):
        topic(draft, who, job.words(companion.id), job.aside("on_companion", **companion.slots))

    devices = [layer for layer in layers if layer.subject not in draft.section("npcs")]
    guarded_words = [word for layer in devices for word in (*job.words(layer.subject), *layer.words)]
    for who in (master, *job.guards):
        topic(draft, who, [*guarded_words, "defences", "security"], job.aside("guard_on_defences"))
    for guard in job.guards:
        for who in (master, patron, companion, *household):
            always = [each for each in draft[who.id]["topics"] if not (each.get("if") or each.get("needs"))]
            spoken_of = any(draft.typed(guard.id) in each["about"] for each in always)
            if who is not guard and not spoken_of:
                topic(draft, who, job.words(guard.id), job.aside("on_guard", **guard.slots))
    for who in (master, patron, companion, *household):
        topic(draft, who, [site.name.removeprefix("the "), "house", "this place"], job.aside("on_site", what=site.what))
        words = [occasion.name.removeprefix("the "), "tonight", "occasion", "party"]
        topic(draft, who, words, job.aside("on_occasion", occasion=occasion.name), asks=["What is going on tonight?"])
