"""A player who types at random, for soaking the engine."""

from random import Random

from tui_rpg.perception.views import View

_ALONE = ("look", "search", "scan", "wait", "listen", "hide", "pray", "flee", "go back", "dance", "take all", "accept")
_TO_A_THING = (
    *("take", "take", "examine", "examine", "drop", "open", "close", "unlock", "read", "search", "eat", "drink"),
    *("wear", "remove", "light", "extinguish", "push", "pull", "use", "steal", "buy", "sell", "break", "climb"),
)
_TO_A_PERSON = ("talk to", "talk to", "examine", "confront", "pickpocket", "pay", "attack", "accuse")
_TWO = ("put {} in {}", "put {} on {}", "give {} to {}", "show {} to {}", "use {} on {}", "throw {} at {}")


def random_line(view: View, dice: Random) -> str:
    things = [each.name for each in view.entities if each.kind not in ("actor", "detail", "lock")]
    people = [each.name for each in view.people]
    held = [each.name for each in view.inventory]
    luck = dice.random()
    if luck < 0.25:
        way = dice.choice([exit.id for exit in view.exits] or ["north", "south", "east", "west", "up", "down"])
        return f"{dice.choice(('go', 'go', 'go', 'sneak'))} {way}"
    if luck < 0.40 and people:
        return f"ask {dice.choice(people)} about {dice.choice(view.known).name}"
    if luck < 0.48 and people:
        return f"{dice.choice(_TO_A_PERSON)} {dice.choice(people)}"
    if luck < 0.58 and held:
        return dice.choice(_TWO).format(dice.choice(held), dice.choice(things + people))
    if luck < 0.90 and things:
        return f"{dice.choice(_TO_A_THING)} {dice.choice(things)}"
    return dice.choice(_ALONE)
