"""Says what bars the way to something, in the words of a condition."""

from tui_rpg.solver.graph import Node, Prospects
from tui_rpg.solver.model.claims import StateClaim
from tui_rpg.solver.model.whole import WorldModel

_PHRASES = {
    "met": "the words {!r} to have been heard or read",
    "learned": "the fact {!r} to be learned",
    "revealed": "{!r} to be found",
    "used": "a rule that runs once to be unspent",
    "objective": "the objective {!r} to be done",
}


def blocker(model: WorldModel, survey: Prospects, node: Node) -> str:
    """The nearest thing that it needs and that is out of reach. Empty if nothing at all leads to it."""
    bodies = {model.placed(id): id for id in model.world.bodies}
    pending, seen = [node], {node}
    for each in pending:
        if each != node and each in model.claim_of:
            return f"it needs {_described(model.claim_of[each])}, which never comes about"
        if each != node and each in bodies:
            return f"it needs {bodies[each]!r} to be at hand, which it never is"
        fresh = [child for child in survey.children(each) if child not in survey and child not in seen]
        seen.update(fresh)
        pending += fresh
    return ""


def _described(claim: StateClaim) -> str:
    match, kind, subject = claim.match, claim.kind, claim.subject
    if kind in _PHRASES:
        return _PHRASES[kind].format(subject)
    if match.equals == 0:
        text, wanted = f"{'flag' if kind == 'vars' else kind}: {subject or 'true'}", claim.negated
    else:
        value = "..".join("" if each is None else str(each) for each in (match.low, match.high))
        value = value if match.equals is None else str(match.equals)
        kind = "quest" if kind == "stage" else kind
        text, wanted = f"{kind}: {f'{{{subject}: {value}}}' if subject else value}", not claim.negated
    return f"`{text}`" if wanted else f"`not: {{{text}}}`"
