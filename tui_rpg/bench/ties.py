"""How long the model takes to settle a doubt of the reader's. A part of `tui-rpg bench latency`."""

from collections.abc import Sequence
from statistics import median
from threading import Event

from tui_rpg.llm.backend import Backend
from tui_rpg.perception import serializer
from tui_rpg.perception.talk import TalkView
from tui_rpg.rules.intents import Doubt
from tui_rpg.session.walkthroughs import Step
from tui_rpg.storyteller import hearing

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


def measure(backend: Backend, steps: Sequence[Step]) -> str:
    """Asks whether each remark is answered by a line from the banks of the walkthrough's characters.

    Those are the only lines that a tie is ever over.
    """
    states = (step.resolution.state for step in steps)
    banks = (TalkView(state).replies(person.id) for state in states for person in serializer.view(state).people)
    written = [*dict.fromkeys(reply.says for bank in banks for reply in bank if reply.says)]
    replies = written[:: max(1, len(written) // len(_REMARKS))]
    backend.warm([hearing.warm_request()], Event())
    calls = [
        call
        for remark, reply in zip(_REMARKS, replies, strict=False)
        for call in hearing.judge(backend, remark, Doubt(reply, 0.5), Event())[1]
    ]
    if not calls:
        return "there was none, as nobody in the walkthrough has a bank"
    seconds, tokens = [call.seconds for call in calls], median(call.new_tokens for call in calls)
    return f"median {median(seconds):.2f} s, longest {max(seconds):.2f}, of {len(calls)}, reading {tokens:.0f} tokens"
