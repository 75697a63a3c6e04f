"""The format of a kit: the written parts from which adventures in one setting are made. See docs/kits.md."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from tui_rpg.world.fields import Definition, Id, Many, Name, Prose

Zone = Literal["outside", "public", "private", "service"]
Floor = Literal["lower", "ground", "upper"]
Depth = Literal["edge", "wild", "deep"]
Approach = Literal["force", "cutting", "fire", "water", "digging", "reach", "squeezing", "covering", "jamming"]
Knack = Literal["locks", "strength", "agility", "charm"]
Handling = Literal["push", "pull", "turn", "knock", "rub"]
Lines = Annotated[Many[Prose], Field(min_length=1)]
Three = Annotated[Many[Prose], Field(min_length=3, max_length=3)]


class KitPart(Definition):
    SLOTS: ClassVar[tuple[str, ...]] = ()
    """What `$` may stand for in its text, and in that of the parts inside it."""


class Article(KitPart):
    name: Name
    article: Literal["a", "an", "some", "the", "none"] | None = None
    aliases: Many[Name] = ()
    description: Prose


class Fixture(Article):
    presence: Prose


class Implement(Article):
    used: Prose


class Paper(Article):
    text: Prose


class Spot(Article):
    where: Name


class Smudge(KitPart):
    name: Name
    worn: Prose
    source: Prose


class Place(KitPart):
    name: Name
    aliases: Many[Name] = ()
    description: Prose
    details: dict[Name, Prose] = {}
    sound: Prose
    smell: Prose
    traits: Lines
    spot: Spot
    curio: Article


class Chamber(Place):
    SLOTS = ("site", "master")

    zone: Zone
    floor: Floor = "ground"
    at: Name
    doing: Name
    noise: Name
    trace: Smudge


class Site(KitPart):
    SLOTS = ("site", "master")

    name: Name
    what: Name
    suits: Lines
    arrival: Prose
    sealed: Prose
    approach: Chamber
    hall: Chamber


class Riposte(KitPart):
    to: Lines
    says: Prose


class Person(KitPart):
    SLOTS: ClassVar[tuple[str, ...]] = ("name",)

    role: Name
    called: Name
    aliases: Many[Name] = ()
    pronoun: Literal["he", "she", "they", "it"]
    voice: Id
    persona: Prose
    description: Prose
    presence: Prose
    traits: Lines
    greeting: Prose
    account: Prose
    wish: Prose
    chat: Lines
    replies: Many[Riposte] = ()


class Want(KitPart):
    item: Article
    asks: Prose
    thanks: Prose


class Secret(KitPart):
    fact: Prose
    doing: Name
    proof: Article
    admits: Prose
    further: Prose = ""


class Grudge(KitPart):
    fact: Prose
    proof: Paper
    admits: Prose
    further: Prose = ""
    confesses: Prose


class Resident(Person):
    SLOTS = ("name", "site", "master")

    station: Literal["family", "guest", "staff"]
    gossip: Prose
    belonging: Article
    want: Want
    secret: Secret
    grudge: Grudge
    afterwards: Prose


class Revelation(KitPart):
    fact: Prose
    proof: Paper


class Master(Person):
    SLOTS = ("name", "site")

    suits: Lines
    known_for: Prose
    wrong: Prose
    corpse: Prose
    hidden: Revelation


class Officer(Person):
    SLOTS = ("name", "site", "master", "accused")

    brief: Prose
    unconvinced: Prose
    arrests: Prose


class Guard(Person):
    SLOTS = ("name", "site", "master")

    challenge: Prose
    alarm: Prose
    fooled: Prose
    want: Want


class Patron(Person):
    hires: Prose
    pleased: Prose
    crossed: Prose


class Sidekick(Person):
    knack: Knack
    offers: Prose
    joins: Prose
    balks: Prose
    afterwards: Prose


class Rival(Person):
    taunts: Three
    reason: Prose
    relents: Prose


class Local(Person):
    want: Want


class Hero(KitPart):
    kind: Literal["mystery", "heist", "expedition"]
    description: Prose
    intro: Prose


class Occasion(KitPart):
    SLOTS = ("site", "master")

    name: Name
    text: Prose


class Weapon(Article):
    wound: Prose
    gap: Fixture
    stained: Prose


class Timepiece(Article):
    SLOTS = ("hour", "master")

    tells: Prose


class Finale(KitPart):
    title: Name
    text: Prose


class Prize(KitPart):
    SLOTS = ("site", "master", "patron")

    title: Name
    suits: Lines
    item: Article
    why: Prose
    truth: Prose
    proof: Paper
    excuse: Prose = ""
    otherwise: Prose
    delivered: Finale
    withheld: Finale


class Door(Article):
    key: Article


class Strongbox(Fixture):
    code: Name
    words: Many[Name] = ()
    breaker: Implement


class Alarm(Fixture):
    trips: Prose
    control: Fixture
    off: Prose
    foil: Implement
    yields: Many[Approach]
    improvised: Prose


class BackWay(Fixture):
    travel: Prose
    rumour: Prose


class Disguise(Article):
    passes_as: Name


class Diversion(Fixture):
    verb: Handling
    effect: Prose
    heard: Name


class Trick(KitPart):
    part: Article
    verb: Handling
    told: Prose
    fact: Prose
    works: Prose


class Obstacle(Fixture):
    SLOTS = ("way", "name")

    blocked: Prose
    cleared: Prose
    yields: Many[Approach]
    improvised: Prose
    tool: Implement
    trick: Trick | None = None
    knack: Knack
    helped: Prose


class Beast(Fixture):
    SLOTS = ("way",)

    blocked: Prose
    bait: Implement
    told: Prose
    drawn_off: Prose
    beaten: Prose


class Terrain(KitPart):
    id: Id
    name: Name
    depth: Depth
    suits: Lines
    arrival: Prose
    places: Many[Place]
    locals: Many[Local] = ()
    obstacles: Many[Obstacle] = ()
    beasts: Many[Beast] = ()


class Goal(KitPart):
    SLOTS = ("patron", "rival", "name")

    title: Name
    suits: Lines
    terrain: Id
    need: Prose
    ask: Prose
    sanctum: Place
    prize: Fixture | None = None
    captive: Person | None = None
    story: Prose
    truth: Prose
    signs: Annotated[Many[Fixture], Field(min_length=3, max_length=3)]
    dilemma: Prose
    altar: Fixture
    verb: Handling
    home: Finale
    otherwise: Finale
    late: Finale


class Deadline(KitPart):
    name: Name
    told: Prose
    warnings: Three


class Unseen(KitPart):
    name: Name
    persona: Prose
    traits: Lines


class Spirit(Unseen):
    haunts: Literal["house", "wild"]
    greets: Prose
    prayer: Prose
    misdeed: Prose
    kindness: Prose


class Muse(Unseen):
    started: Prose
    advanced: Three
    stuck: Prose
    completed: Prose


class NameStock(KitPart):
    women: Many[Name] = ()
    men: Many[Name] = ()
    family: Many[Name] = ()


class Heading(Definition):
    """What kit.yaml holds, which is enough to choose between kits."""

    format: Annotated[int, Field(ge=1, le=1)]
    title: Name
    extends: Id | None = None
    suits: Lines
    voice: Prose = ""
    currency: dict[Literal["one", "many"], Name] = {}
    hours: Many[Name] = ()
    names: NameStock = NameStock()


class Kit(Heading):
    _base: "Kit | None" = None

    heroes: Many[Hero] = ()
    spirits: Many[Spirit] = ()
    muses: Many[Muse] = ()
    lights: Many[Article] = ()
    patrons: Many[Patron] = ()
    companions: Many[Sidekick] = ()

    sites: Many[Site] = ()
    rooms: Many[Chamber] = ()
    occasions: Many[Occasion] = ()
    doors: Many[Door] = ()
    masters: Many[Master] = ()
    residents: Many[Resident] = ()

    officers: Many[Officer] = ()
    weapons: Many[Weapon] = ()
    timepieces: Many[Timepiece] = ()

    prizes: Many[Prize] = ()
    strongrooms: Many[Chamber] = ()
    strongboxes: Many[Strongbox] = ()
    guards: Many[Guard] = ()
    alarms: Many[Alarm] = ()
    back_ways: Many[BackWay] = ()
    disguises: Many[Disguise] = ()
    passes: Many[Paper] = ()
    diversions: Many[Diversion] = ()

    goals: Many[Goal] = ()
    terrains: Many[Terrain] = ()
    wayfarers: Many[Local] = ()
    rivals: Many[Rival] = ()
    deadlines: Many[Deadline] = ()

    def extending(self, base: "Kit") -> "Kit":
        """With the other's parts after its own, and the other's settings where it has none."""
        names = {key: (*getattr(self.names, key), *getattr(base.names, key)) for key in NameStock.model_fields}
        parts = {key: (*getattr(self, key), *getattr(base, key)) for key in Kit.keys() - Heading.keys()}
        settings = {key: getattr(self, key) or getattr(base, key) for key in ("voice", "currency", "hours")}
        kit = self.model_copy(update={"names": NameStock(**names), **parts, **settings})
        kit._base = base
        return kit

    def inherited(self) -> Iterator[KitPart]:
        for key in Kit.keys() - Heading.keys() if self._base else ():
            yield from getattr(self._base, key)
