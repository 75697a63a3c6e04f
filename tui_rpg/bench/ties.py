"""How long the model takes to break a tie between two readings of some speech. A part of `tui-rpg bench latency`."""

from collections.abc import Sequence
from statistics import median

from tui_rpg.session.session import Session
from tui_rpg.session.walkthroughs import Step
from tui_rpg.store.save import LoggedCall

_REMARKS = (
    "that's a fine way to spend a morning",
    "I suppose you've seen a few like me come through",
    "my feet are killing me and it isn't even noon",
    "you don't look like you believe a word of it",
    "I wouldn't trust that lot as far as I could throw them",
    "it's all the same to me in the end",
    "some people have all the luck round here",
    "you'd think somebody would have done something by now",
    "I never was much good at this sort of thing",
    "well that explains a great deal",
    "my aunt used to say the very same",
    "there must be easier ways to earn a crust",
    "I could get used to a place like this",
    "don't let me keep you from anything",
    "and there I was thinking it would be simple",
    "you've got an answer for everything",
)


def measure(session: Session, steps: Sequence[Step]) -> str:
    """Says each remark to the first person whom the walkthrough addresses. The reader is sure of some by itself."""
    for step in steps:
        session.submit(step.line)
        session.skip()
        if any(pending.addressed for pending in step.resolution.pending):
            break
    start, ties = session.head.id, dict[str, LoggedCall]()
    for remark in _REMARKS:
        session.submit(f'say "{remark}"')
        session.skip()
        ties |= {call.prompt: call for call in session.calls(5) if call.why == "hear"}
        session.travel(start)
    timed = list(ties.values())[1:]  # the first has to read the instructions too
    if not timed:
        return "there was none; it takes the reader, and someone to talk to"
    seconds, tokens = [call.seconds for call in timed], median(call.new_tokens for call in timed)
    return f"median {median(seconds):.2f} s, longest {max(seconds):.2f}, of {len(timed)}, reading {tokens:.0f} tokens"
