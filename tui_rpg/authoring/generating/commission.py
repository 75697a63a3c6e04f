"""From what the player asks for to a world's folder."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from threading import Event

from tui_rpg.authoring.generating import guests, kits, premises
from tui_rpg.authoring.generating.draft import Length
from tui_rpg.authoring.generating.dressing import Dresser, Wardrobe
from tui_rpg.authoring.generating.making import Adventure, Design, drafted, prove
from tui_rpg.authoring.generating.plots import Kind
from tui_rpg.authoring.generating.slots import PremiseReader
from tui_rpg.authoring.generating.stock import Misfit
from tui_rpg.authoring.new_files import any_yaml, write_all
from tui_rpg.errors import Unusable
from tui_rpg.llm.backend import ModelError
from tui_rpg.llm.connect import connect
from tui_rpg.settings import Settings
from tui_rpg.storyteller.profiles import profile_for

MOST_DEALS = 60
MOST_PROOFS = 6


class Abandoned(Exception):
    pass


@dataclass(frozen=True)
class Commission:
    """What is left out is chosen by the premise, or else by the seed."""

    premise: str = ""
    kind: Kind | None = None
    kit: str = ""
    length: Length = "standard"
    seed: int | None = None
    companions: Sequence[Path] = ()
    """Character cards, as are the suspects."""
    suspects: Sequence[Path] = ()
    model: Settings | None = None


@dataclass
class Proceedings:
    """All that it is told is fit for someone who has yet to play."""

    tell: Callable[[str], None] = lambda stage: None
    cancel: Event = field(default_factory=Event)
    notes: list[str] = field(default_factory=list)
    """What the player should know afterwards."""

    def reach(self, stage: str) -> None:
        self.go_on()
        self.tell(stage)

    def go_on(self) -> None:
        if self.cancel.is_set():
            raise Abandoned


@dataclass(frozen=True)
class Made:
    design: Design
    adventure: Adventure
    failed_proofs: int


def make(commission: Commission, progress: Proceedings) -> Made:
    """Writes nothing. Raises Unusable or Abandoned."""
    design = _designed(commission, progress)
    progress.reach("Laying out the places, the people and the plot")
    failed, reason = 0, ""
    for deal in range(MOST_DEALS):
        adventure = None
        try:
            progress.go_on()
            adventure = drafted(design, deal)
            progress.reach("Playing it through, to prove that it can be won")
            prove(adventure)
            progress.go_on()
            return Made(design, adventure, failed)
        except Misfit as misfit:
            failed, reason = failed + bool(adventure), str(misfit)
        if failed == MOST_PROOFS:
            break
    raise Unusable(f"The {design.kit.title} kit made no {design.kind} that can be won. The last try ended: {reason}")


def _designed(commission: Commission, progress: Proceedings) -> Design:
    premise = premises.tidied(commission.premise)
    if premise and not premises.is_english(premise):
        progress.notes.append("The premise doesn't read as English, the game's only language, so this is a surprise.")
        premise = ""
    if commission.suspects and commission.kind not in (None, "mystery"):
        raise Unusable("Only a mystery has suspects. Make it a mystery, or cast the card as a companion.")
    cards = guests.read_cards(commission.companions, commission.suspects)
    progress.reach("Choosing a setting")
    seed = secrets.randbelow(10**6) if commission.seed is None else commission.seed
    folder = kits.find(commission.kit) if commission.kit else premises.kit_for(premise, Random(f"kit/{seed}"))
    kind = commission.kind or ("mystery" if commission.suspects else premises.kind_for(premise, Random(f"kind/{seed}")))
    wardrobe = Wardrobe(kits.load(folder), Random(f"dress/{seed}"))
    invited = [guests.invite(wardrobe, sort, card) for sort, card in cards]
    progress.notes += [guests.left_out(guest.card) for guest in invited]
    if premise and commission.model:
        _dress(wardrobe, kind, premise, seed, commission.model, progress)
    finish = partial(guests.bring_to_life, invited)
    return Design(wardrobe.kit, kind, seed, commission.length, premise, wardrobe.favoured, finish)


def _dress(wardrobe: Wardrobe, kind: Kind, premise: str, seed: int, settings: Settings, progress: Proceedings) -> None:
    if not (backend := connect(settings)):
        return
    with closing(backend):
        try:
            progress.reach("Waking the model")
            backend.warm((), progress.cancel)
            if "dressing" not in (profile := profile_for(backend, settings)).jobs:
                return
            slots = PremiseReader(backend, premise, progress.cancel, seed, writes=not profile.guided)
            steps = Dresser(wardrobe, slots).steps(kind)
            for number, step in enumerate(steps, 1):
                progress.reach(f"Reading the premise, {number} of {len(steps)}")
                step()
        except ModelError as error:
            progress.go_on()
            progress.notes.append(f"{str(error).rstrip('.')}. The kit's own people and places stand in.")


def require_room(folder: Path) -> None:
    """Raises Unusable unless a world can be made there."""
    try:
        if taken := next((each for each in (folder, *folder.parents) if each.exists() and not each.is_dir()), None):
            raise Unusable(f"{taken}: this is a file; name a new or empty folder")
        if taken := any_yaml(folder):
            raise Unusable(f"{taken}: this file is there already; choose a new or empty folder")
    except (OSError, ValueError) as error:
        raise Unusable(f"{folder}: can't be made into a world's folder: {error}") from error


def deliver(made: Made, folder: Path) -> None:
    require_room(folder)
    try:
        write_all(folder, made.adventure.files)
    except OSError as error:
        raise Unusable(f"{error.filename or folder}: can't be written: {error.strerror}") from error
