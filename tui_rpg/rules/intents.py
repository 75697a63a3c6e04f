"""What a typed clause comes to. The parser reads a line once, into these, and the rules act on nothing else."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tui_rpg.perception.talk import TalkView
from tui_rpg.world.talk import Move, SpokenAct

Standing = Literal["strange", "person", "thing", "place"]
"""What a subject is, if the character has come across it."""
PropKind = Literal["seen", "scenery", "body", "clothes", "stuff", "missing"]
"""`scenery` is only mentioned, `stuff` is implied by the place, and `missing` is neither perceived nor implied."""
Unproven = Literal["", "deed", "thing", "place", "result"]
Purpose = Literal["", "distraction", "concealment", "discovery"]
ATTEMPT = "attempted"


@dataclass(frozen=True)
class Intent:
    """`target` and `second` are ids from the view; `target` may be a direction."""

    verb: str
    target: str | None = None
    second: str | None = None
    text: str = ""
    """The player's free words, to be shown or remembered. The rules never look inside them."""
    stealthy: bool = False
    """Done quietly, secretly, or by sneaking."""
    amount: int | None = None
    """The number that went with it: coins, minutes, or turns to undo."""
    keywords: frozenset[str] = field(default=frozenset(), compare=False)
    """The phrases that the world's rules listen for, of which the free words hold these."""
    terms: frozenset[str] = field(default=frozenset(), compare=False)
    """The stems of the free words, for picking out a stat, a quest or a goal."""
    facts: tuple[str, ...] = field(default=(), compare=False)
    """The learned facts that the free words touch on."""
    warned: str = field(default="", compare=False)
    """The thing that the player was warned of losing or harming, and said yes."""
    otherwise: "Attempt | None" = field(default=None, compare=False, repr=False)
    """The same words for the referee, should the verb have no answer of its own."""

    @property
    def deed(self) -> "Intent":
        """What is to be done, by whoever is to do it."""
        return self

    @property
    def others(self) -> tuple[str | None, ...]:
        """Who and what it involves, besides the deed's target."""
        return (self.second,)


@dataclass(frozen=True)
class Command(Intent):
    """A verb that the engine or the world defines."""


@dataclass(frozen=True)
class Query(Intent):
    """About the game, and free of time."""


Verdict = Literal["fits", "misses", ""]
"""What a second reader made of a doubt, if anything."""


class Doubt(NamedTuple):
    """A written reply that the reader could neither choose nor rule out."""

    says: str
    odds: float


@dataclass(frozen=True)
class Meaning:
    """What some spoken words come to."""

    act: SpokenAct = "chat"
    kind: str = ""
    """The kind of speech, if it could be told."""
    sure: bool = False
    """Of the kind, and so enough to stake something on."""
    probable: bool = False
    """Enough for a move where the author has said what it can win."""
    asking: bool = False
    terse: bool = False
    """The words are only a subject, as in `ask Tom about the key`."""
    subject: str = ""
    """As the listener would say it back."""
    about: str | None = None
    """The subject's id in the view, if it has one."""
    standing: Standing = "strange"
    gist: str = ""
    """A few of the words, to be said back before an answer that would fit many others."""
    theme: str = ""
    """What the words touch on, where their kind says little of them."""
    by_form: bool = False
    """Nothing that was written seemed to answer the words, so the kind is only that of their grammar."""
    loosely: bool = False
    """The topic is on their subject, and may not be what they ask."""
    evasive: bool = False
    """They ask something that it most likely doesn't answer."""
    leaning: Move | None = None
    """A gentle move that the words might be, which is enough where it has something to win."""
    doubting: bool = False
    """Some part of them calls the listener's word into question."""
    doubt: Doubt | None = None
    topic: str | None = None
    reply: str | None = None
    """The listener's own answer to this very remark, by its id."""
    fact: str | None = None
    """The learned fact that the words state."""
    cited: tuple[str, ...] = ()
    """The learned facts that they state or appeal to."""
    name: str = ""
    """What the speaker gives as their own."""
    hearer: str | None = None
    """Who answers, even if the words were said to the air."""
    further: "Meaning | None" = None
    """A question in the line that the answer to the rest would pass over."""
    considered: tuple[tuple[str, float], ...] = ()
    """The likeliest kinds, with their odds."""


@dataclass(frozen=True)
class Speech(Intent):
    """Something said, to the `target` or to the air."""

    order: Command | None = None
    """What the listener is told to do."""
    reported: bool = field(default=False, compare=False)
    """The words follow a verb, as in `ask Tom if he is well`, and are not those that would be spoken."""
    meaning: Meaning = field(default=Meaning(), compare=False)
    reread: Callable[[TalkView], "Intent"] | None = field(default=None, compare=False, repr=False)
    """Asks the parser again, for when a rule has opened a topic between the saying and the answer."""

    @property
    def deed(self) -> Intent:
        return self.order or self

    @property
    def others(self) -> tuple[str | None, ...]:
        return (self.order.second, self.target) if self.order else (self.second,)


@dataclass(frozen=True)
class Prop:
    """Something that an attempt names."""

    kind: PropKind
    word: str
    id: str | None = None
    """If `seen`, its id in the view. For `scenery`, that of the thing whose description mentions it, if any."""
    part: str = field(default="", compare=False)
    """The words name only this much of it: a chest's `lid`, someone's `sleeve`."""
    supposed: bool = field(default=False, compare=False)
    """Nothing mentions it, but such a place would have one. It overcomes no obstacle."""


@dataclass(frozen=True)
class Attempt(Intent):
    """An action that no verb covers. Its verb is `ATTEMPT`, and `text` is what it writes or shapes."""

    move: str = ""
    subject: Prop | None = None
    means: Prop | None = None
    place: Prop | None = None
    link: str = ""
    """The preposition: `under`, `over`."""
    word: str = ""
    """The player's verb, if it is an everyday one."""
    doubt: Unproven = ""
    """What the rules can't answer for in the wording, which is then told only as tried."""
    wording: str = ""
    """The clause as it may be told back: `twirl your cane`. The rules never look inside it."""
    aim: str = ""
    """Its purpose, likewise: `to catch the light`."""
    stock: str = ""
    """The verb that the words would otherwise have been, whose rules still come first."""
    prelude: bool = False
    """More of the line follows, so nobody remarks on it yet."""
    purpose: Purpose = ""
    dupe: Prop | None = None
    """Whom the purpose names."""
    party: Prop | None = None
    """Whom the deed names, in whatever role."""
