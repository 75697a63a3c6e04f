"""Plans a round of the house that gathers what the officer needs, and no more."""

from dataclasses import dataclass

from tui_rpg.authoring.generating.mystery.case import Casebook
from tui_rpg.authoring.generating.mystery.evidence import Proof, Statement
from tui_rpg.authoring.generating.route import Route


@dataclass(frozen=True)
class _Errand:
    room: str
    commands: tuple[str, ...] = ()
    after: tuple["_Errand", ...] = ()


def add_walkthroughs(case: Casebook) -> None:
    draft, night = case.draft, case.night
    route = Route(draft, case.house.approach)
    papers = [_read(case, f"paper/{who}") for who in case.suspects if case.thorough or who == night.culprit]
    _run(route, [*_scene(case), *_people(case), *papers])
    scapegoat = night.innocents[0]
    for ending, who, paper in (
        ("justice", night.culprit, ""),
        ("mercy", night.culprit, "truth"),
        ("mistake", scapegoat, f"paper/{scapegoat}"),
    ):
        rest = route.fork()
        _run(rest, [_read(case, paper)] if paper else [])
        rest.go(case.house.hall)
        rest.do("accuse {}", who)
        rest.do("accuse {}", who)
        rest.commands += ["mercy"] * (ending == "mercy")
        rest.ends(ending, case.endings[ending])


def _run(route: Route, errands: list[_Errand]) -> None:
    """Always to the nearest that is ready. Nothing is done twice."""
    left = list(dict.fromkeys(errands))
    while left:
        paths = route.draft.chart.paths(route.room)
        errand = min(
            (each for each in left if set(each.after).isdisjoint(left)), key=lambda each: len(paths[each.room])
        )
        route.go(errand.room)
        route.commands += [
            each for each in errand.commands if not (each.startswith("search") and each in route.commands)
        ]
        left.remove(errand)


def _at(case: Casebook, id: str, *commands: str, after: tuple[_Errand, ...] = ()) -> _Errand:
    return _Errand(case.draft[id]["location"], tuple(each.format(case.draft.typed(id)) for each in commands), after)


def _search(case: Casebook, thing: str, *then: str) -> _Errand:
    entry = case.draft[case.things[thing]]
    return _at(case, case.things[thing], f"search {case.draft.typed(entry['hidden']['near'])}", *then)


def _read(case: Casebook, thing: str) -> _Errand:
    return _search(case, thing, "read {}")


def _scene(case: Casebook) -> list[_Errand]:
    looks = {key: _at(case, case.things[key], "examine {}") for key in ("body", "timepiece", "scuffs", "gap")}
    errands = [*looks.values(), _read(case, "slip"), _search(case, "weapon")]
    doubted = ["timepiece"] * ("faked" in case.night.twists)
    if case.night.framed:
        doubted.append(token := f"belonging/{case.night.framed}")
        looks[token] = _at(case, case.things[token], "examine {}")
    for key in doubted:
        question = f"ask {{}} about {case.draft.typed(case.things[key])}"
        errands += [looks[key], _at(case, case.officer.id, question, after=(looks[key],))]
    return errands


def _people(case: Casebook) -> list[_Errand]:
    errands = []
    for who in case.suspects:
        errands.append(heard := _at(case, who, "examine {}", "ask {} about last night"))
        if who in case.night.covers:
            cover = _Errand(case.night.covers[who])
            errands += [cover, _at(case, who, "confront {}", after=(heard, cover))]
    for each in (each for who in case.night.innocents for each in case.reasoner.clearances(who)[0].rests_on):
        if isinstance(each, Proof):
            errands.append(_search(case, f"proof/{each.who}"))
        elif isinstance(each, Statement) and each in case.observations(each.teller, withheld=False):
            coaxing = ["say please to {}"] * (each.teller == case.reticent)
            errands.append(_at(case, each.teller, "ask {} about anything unusual", *coaxing))
    return errands
