"""Lines that show a model how someone talks."""

from collections.abc import Iterator
from itertools import chain, islice

from tui_rpg.perception import names
from tui_rpg.rules.turn import Turn
from tui_rpg.speech import library
from tui_rpg.world import dice
from tui_rpg.world import tables as t
from tui_rpg.world.talk import Bank
from tui_rpg.world.talk_tables import VOICES

_MOST = 6


def sample(turn: Turn, npc: str) -> tuple[str, ...]:
    """A line of the world's that has not been said may hold a secret. A shared voice's can't."""
    bank = turn.world.definition.banks.get(npc)
    own = bank.guise if bank and names.guise(turn.state, npc) else bank
    heard = (text for text in _texts(own) if turn.counted(t.LINES_SAID, dice.number(0, text))) if own else ()
    voice = (own and own.voice) or turn.state.get(VOICES, names.handle(turn.state, npc))
    shared = islice(_texts(library.voices(turn.world, voice)[-1]), 0, None, 7) if voice else ()
    return tuple(islice(chain(heard, shared), _MOST))


def _texts(bank: Bank) -> Iterator[str]:
    return (line.text for lines in bank.lines.values() for line in lines if not (line.mood or "{" in line.text))
