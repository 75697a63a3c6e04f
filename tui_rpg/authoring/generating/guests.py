"""Casts imported character cards in a new adventure."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tui_rpg.authoring.generating import stand_ins
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.dressing import Wardrobe
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.parts import Person, Resident, Sidekick
from tui_rpg.authoring.generating.stand_ins import Somebody
from tui_rpg.authoring.generating.stock import Misfit
from tui_rpg.authoring.importing.cards import Card
from tui_rpg.authoring.importing.casting import Casting
from tui_rpg.authoring.importing.reading import read
from tui_rpg.errors import Unusable
from tui_rpg.world.loader import world_from_data


@dataclass(frozen=True)
class Guest:
    card: Card
    part: Person


def read_cards(companions: Sequence[Path], suspects: Sequence[Path]) -> list[tuple[type[Person], Card]]:
    if len(suspects) > (most := stand_ins.how_many(Resident)):
        raise Unusable(f"At most {most} cards can be cast as suspects.")
    if len(companions) > 1:
        raise Unusable("An adventure has one companion. `tui-rpg import --companion` can add more to it afterwards.")
    wanted: list[tuple[type[Person], Path]] = [(Sidekick, each) for each in companions]
    wanted += [(Resident, each) for each in suspects]
    cards: list[tuple[type[Person], Card]] = []
    for sort, path in wanted:
        if not isinstance(card := read(path), Card):
            raise Unusable(f"{path}: this is a lorebook, and only a character can be cast. `tui-rpg import` adds lore.")
        if not card.speaks:
            raise Unusable(
                f"{path}: {card.name} doesn't speak, and the part has lines. `tui-rpg import` adds them as they are."
            )
        if any(card.name == other.name for _, other in cards):
            raise Unusable(f"{path}: {card.name} has a part already")
        cards.append((sort, card))
    return cards


def invite(wardrobe: Wardrobe, sort: type[Person], card: Card) -> Guest:
    roles = ("companion",) if sort is Sidekick else ("visitor", "newcomer", "traveller")
    role = next(
        each for each in roles if each == roles[-1] or all(getattr(p, "role", "") != each for p in wardrobe.favoured)
    )
    part = wardrobe.stand_ins.person(sort, Somebody(role, card.name, card.pronoun))
    wardrobe.favour(stand_ins.LISTS[sort], part)
    return Guest(card, part)


def left_out(card: Card) -> str:
    parts = (
        *card.left_out,
        *["its greetings and scenario, which belong to another story"] * bool(card.greetings or card.scenario),
    )
    return f"Cast {card.name}." + f" Left out: {'; '.join(parts)}." * bool(parts)


def bring_to_life(guests: Sequence[Guest], draft: WorldDraft, data: Data) -> None:
    """Gives each the card's own persona, looks, voice, lines and lore, beside what the plot has them say."""
    if not guests:
        return
    casting = Casting(world_from_data({"id": "draft"} | data))
    for guest in guests:
        if not (id := next((id for id, part in draft.played_by.items() if part is guest.part), None)):
            raise Misfit(f"{guest.card.name} got no part")
        made = casting.character(guest.card, data["player"]["location"])
        npc, own, bank = data["npcs"][id], casting.data["npcs"][made], casting.data["banks"][made]
        npc["aliases"] = list(dict.fromkeys((*own.get("aliases", ()), *npc.get("aliases", ()))))
        npc["persona"] = own.get("persona", npc["persona"])
        npc["topics"] = [*npc.get("topics", ()), *own.get("topics", ())]
        if "description" in own:
            npc["description"] = _replaced(
                npc["description"], guest.part.description.replace("$name", npc["name"]), own["description"]
            )
        lines = {kind: said for kind, said in bank.get("lines", {}).items() if kind != "greeting"}
        data["banks"][id] |= {"voice": bank["voice"], "lines": data["banks"][id]["lines"] | lines}
    if "vars" in casting.data:
        data["vars"] = data.get("vars", {}) | casting.data["vars"]


def _replaced(text: object, old: str, new: str) -> object:
    """A plot may have added to a description, or made it a list of passages."""
    if isinstance(text, list):
        return [_replaced(each, old, new) for each in text]
    if isinstance(text, dict):
        return text | {"text": _replaced(text["text"], old, new)}
    return str(text).replace(old, new)
