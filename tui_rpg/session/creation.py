"""Character creation by question and answer, for front ends that have only a prompt."""

from dataclasses import replace

from tui_rpg.english import fold, words
from tui_rpg.rules.character import Character
from tui_rpg.world.definition import Origin
from tui_rpg.world.world import World


class Interview:
    """Asks for a name, an ancestry and a profession. Points are spent afterwards, with `train`."""

    def __init__(self, world: World) -> None:
        creation = world.definition.creation
        assert creation
        self.character = Character()
        options = {"race": creation.races, "profession": creation.professions}
        self._open: list[tuple[str, dict[str, Origin]]] = [("name", {}), *(pair for pair in options.items() if pair[1])]

    @property
    def done(self) -> bool:
        return not self._open

    def question(self) -> str:
        key, options = self._open[0]
        if key == "name":
            return "What is your name? (Type cancel to stay as you are.)"
        choices = [f"{n}. {each.name}: {each.description}".rstrip(": ") for n, each in enumerate(options.values(), 1)]
        return "\n".join([f"Choose your {'background' if key == 'race' else key}, by name or number:", *choices])

    def answer(self, text: str) -> None:
        """An answer that names no option leaves the question open."""
        key, options = self._open[0]
        typed = set(words(text))
        named = [
            id
            for n, (id, each) in enumerate(options.items(), 1)
            if typed and (typed <= set(words(each.name)) or fold(text.strip()) in (str(n), fold(id)))
        ]
        if key == "name" or len(named) == 1:
            self.character = replace(self.character, **{key: named[0] if named else text})  # type: ignore[arg-type]
            self._open.pop(0)
