"""Words meant for someone who is not plainly here."""

from tui_rpg.parser.commands import replies
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.nouns.assumptions import unperceived
from tui_rpg.parser.nouns.phrases import NounPhrase
from tui_rpg.parser.reading import Reading
from tui_rpg.parser.stages import Stages


def nobody(stages: Stages, whom: NounPhrase, surround: Surround) -> Reading:
    """The question or refusal for a listener who is not plainly here."""
    if whom.status == "ambiguous":
        return stages.concluder.choice(whom, surround)
    if whom.status == "absent":
        return stages.concluder.reply("refused", replies.absent(whom, stages.scope))
    return stages.concluder.groundless(unperceived(whom.phrase[-1:]))
