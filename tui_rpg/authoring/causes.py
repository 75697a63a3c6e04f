"""Where one mistake puts many things out of reach, finds that one, and the endings that it costs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tui_rpg.authoring.outline import Finding
from tui_rpg.english import series
from tui_rpg.perception.recall import DEATH
from tui_rpg.solver.graph import Node, Prospects
from tui_rpg.solver.model.whole import WorldModel


@dataclass(frozen=True, eq=False)
class Suspect:
    """Something that is out of reach, through a fault of its own or another's."""

    sign: Node
    """Reached if all is well with it."""
    cure: tuple[Node, ...]
    """What would be reached if it were mended."""
    explain: Callable[[Prospects], Finding]


def roots(model: WorldModel, given: Sequence[Node], suspects: Sequence[Suspect]) -> Iterator[Finding]:
    """Those that stay out of reach with all the others mended. Of several that bar each other, the earliest."""
    mended = dict.fromkeys(suspects)

    def survey(without: Sequence[Suspect]) -> Prospects:
        left_out = set(without)
        return model.before_the_start(*given, *(node for each in mended if each not in left_out for node in each.cure))

    def sift(group: Sequence[Suspect]) -> None:
        found = survey(group)
        for each in group:
            if each.sign in found:
                del mended[each]
        if len(group := [each for each in group if each in mended]) > 1:
            sift(group[len(group) // 2 :])
            sift(group[: len(group) // 2])

    if suspects:
        sift(suspects)
    every = survey(()) if mended else ()
    for suspect in mended:
        found = survey([suspect])
        finding = suspect.explain(found)
        lost = [id for id, node in model.endings.items() if node not in found and node in every and id != DEATH]
        if lost and finding.key[:-1] != ("endings",):
            cost = f"the ending{'s' * (len(lost) > 1)} {series(map(repr, lost))}"
            finding = Finding(
                finding.key, f"{finding.message.rstrip('.?')}. Until then, nothing reaches {cost}", "error"
            )
        yield finding
