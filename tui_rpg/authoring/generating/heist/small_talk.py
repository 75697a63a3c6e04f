"""What each person says of the prize, the place and the people, where they have no lead to give."""

from collections.abc import Sequence

from tui_rpg.authoring.generating.acquaintance import (
    Speaker,
    about_them,
    ask_the_way,
    occasion_words,
    tell_the_way,
    tell_whereabouts,
)
from tui_rpg.authoring.generating.cast import CastMember, topic
from tui_rpg.authoring.generating.heist.crew import SPENT
from tui_rpg.authoring.generating.heist.job import HeistJob, Layer
from tui_rpg.authoring.generating.heist.mark import PRYING
from tui_rpg.authoring.generating.heist.strongbox import Hoard
from tui_rpg.authoring.generating.parts import Occasion, Person


def add_small_talk(job: HeistJob, hoard: Hoard, occasion: Occasion, wrong: str, layers: Sequence[Layer]) -> None:
    draft, say = job.draft, job.say
    patron, companion, master, site = job.patron, job.companion, job.master, job.layout.house.site
    household: list[CastMember[Person]] = [*job.residents, *job.guards]
    prize = [*job.words(hoard.prize), "prize"]
    doubt = job.note("doubt", [patron.id])

    about = [*prize, *job.words(patron.id)]
    topic(
        draft,
        master,
        about,
        say("master_on_prize"),
        reveals=[doubt],
        label="the prize",
        do=PRYING,
        asks=["Do you keep anything valuable here?"],
    )
    topic(draft, companion, [*prize, *job.words(patron.id)], say("companion_on_patron"), label="$patron")
    topic(draft, patron, job.words(companion.id), say("patron_on_companion", **companion.slots))
    knack = ["knack", "skill", "talent", "help", "yourself"]
    offer = [{"if": SPENT, "text": job.aside("knack_spent")}, say(f"own_{companion.part.knack}")]
    asks = ["What can you do?", "How can you help?", "What exactly can you do for me tonight?", "What works only once?"]
    topic(draft, companion, knack, offer, label="what you can do", asks=asks)
    for who in (patron, companion, *job.residents):
        says: object = [{"if": {"knows": wrong}, "text": say("master_again")}, job.voiced(who, job.text(wrong))]
        topic(draft, who, job.words(master.id), says, reveals=[wrong], label="$master", asks=about_them(master))
    _plan(job)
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
    for who in (master, *job.guards):
        # The master has a boast to make of the strongroom.
        guarded = [each for each in devices if who is not master or each.subject != job.layout.strongroom]
        guarded_words = [word for layer in guarded for word in (*job.words(layer.subject), *layer.words)]
        topic(
            draft,
            who,
            [*guarded_words, "defences", "security"],
            job.aside("guard_on_defences"),
            do=PRYING if who is master else None,
        )
    everyone = [master, patron, companion, *household]
    for guard in job.guards:
        says = f"{say('on_guard', **guard.slots)} {guard.part.persona}"
        for who in (each for each in everyone if each is not guard):
            topic(draft, who, [guard.name, f"character of {guard.name}", *guard.aliases], says, asks=about_them(guard))
    for who in everyone:
        topic(draft, who, [site.name.removeprefix("the "), "house", "this place"], job.aside("on_site", what=site.what))
        _occasion(job, who, occasion)
    _bearings(job, everyone)


def _plan(job: HeistJob) -> None:
    asks = ["What do you think of the plan?", "How would you go about it?", "What's the plan?", "Can we pull this off?"]
    laden = {"if": {"visited": job.layout.strongroom}, "text": job.say("plan_late")}
    says = [laden, job.say(f"plan_{job.companion.part.knack}")]
    topic(job.draft, job.companion, ["plan", "chances", "approach"], says, label="the plan", asks=asks)


def _occasion(job: HeistJob, who: Speaker, occasion: Occasion) -> None:
    draft, words, slots = job.draft, occasion_words(occasion), {"occasion": occasion.name}
    key = "host_on_occasion" if who is job.master else "on_occasion"
    topic(draft, who, [*words, "tonight"], job.say(key, **slots), asks=["What is going on tonight?"])
    asks = [f"When does {occasion.name} begin?", f"What time is {occasion.name}?", "When does it all end?"]
    asks += [f"When does the {each} begin?" for each in words[1:] if each != "occasion"]
    hour = {"hour": draft.kit.hours[-2]} if draft.kit.hours else {"hour": "the very end"}
    topic(draft, who, [words[0], "timetable", *words[1:]], job.aside("occasion_when", **slots, **hour), asks=asks)


def _bearings(job: HeistJob, everyone: Sequence[Speaker]) -> None:
    """Only those who live here will say how the private rooms lie, and nobody the way to the strongroom."""
    draft, layout, house = job.draft, job.layout, job.layout.house
    private = [room for room in layout.wing if room != layout.strongroom]
    tell_the_way(draft, house, everyone, [*house.grounds, *layout.front], job.barred[:1])
    tell_the_way(draft, house, job.residents, private, job.barred[:1])
    for who in (each for each in everyone if each not in job.residents):
        says = job.aside("way_private", first=job.the(layout.spine[0]))
        for room in private:
            ask_the_way(draft, house, who, room, says)
    for them in (job.master, *job.residents, *job.guards):
        if them is job.patrol:
            says = job.say("patrol_somewhere", **them.slots, first=job.the(layout.spine[0]))
        else:
            says = job.say("whereabouts", **them.slots, at=job.where(them.id))
        for who in (each for each in everyone if each is not them):
            tell_whereabouts(draft, who, them, says)
