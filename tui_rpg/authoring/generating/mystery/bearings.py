"""What everyone can say alike, whoever did it: the way about, where the others are, and how the evening went."""

from tui_rpg.authoring.generating.acquaintance import Speaker, occasion_words, tell_the_way, tell_whereabouts
from tui_rpg.authoring.generating.cast import topic
from tui_rpg.authoring.generating.handling import keywords
from tui_rpg.authoring.generating.mystery.case import Casebook
from tui_rpg.authoring.generating.parts import Occasion


def add_bearings(case: Casebook, occasion: Occasion) -> None:
    draft = case.draft
    people: list[Speaker] = [case.officer, *case.suspects.values()]
    tell_the_way(draft, case.house, people, case.house.rooms)
    for who in people:
        for them in (each for each in people if each is not who):
            place = case.place(draft[them.id]["location"])
            tell_whereabouts(draft, who, them, case.say("is_now", **them.slots, **place))
        says = case.say("officer_occasion" if who is case.officer else "of_occasion", first=case.when(0))
        asks = [f"How did {occasion.name} go?", f"What happened at {occasion.name}?", f"When was {occasion.name}?"]
        topic(draft, who, [*occasion_words(occasion), *keywords(occasion.text)[:3]], says, asks=asks)
        says = case.aside("body_lies", **case.place(case.night.body))
        topic(draft, who, ["corpse"], says, asks=["Where is the body?", "Where was the body found?"])
