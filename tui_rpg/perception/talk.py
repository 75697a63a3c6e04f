"""What there is to talk about, for the parser to read speech against."""

from tui_rpg.world.state import State


class TalkView:
    def __init__(self, state: State) -> None:
        self._state = state

    @property
    def passwords(self) -> frozenset[str]:
        return self._state.world.passwords
