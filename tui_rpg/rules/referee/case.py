"""One attempt before the referee, with the steps that every ruling is made of: reach, tools, a roll, a cost."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import product

from tui_rpg.english import indefinite
from tui_rpg.perception import scope, traces
from tui_rpg.rules import character, checks, moving, tracing
from tui_rpg.rules.carrying_out import hold, matching
from tui_rpg.rules.checks import Result
from tui_rpg.rules.intents import Attempt
from tui_rpg.rules.referee import pieces
from tui_rpg.rules.referee.pieces import Piece
from tui_rpg.rules.turn import Action, Asked, Failed, Refused, Turn, Warned
from tui_rpg.world import dice
from tui_rpg.world import tables as t
from tui_rpg.world.fields import ANY, PLAYER
from tui_rpg.world.matter import MEDIUM
from tui_rpg.world.traces import JOINTS, MISSES, PERCH, Trace, TraceKind

EASY, FAIR, HARD = 6, 8, 10
RIGHT_TOOL = 2
_SLOW = 3
_WORTH_TELLING, _ELABORATE = 4, 6
_SHORTFALLS = {
    "place": ("You end up no further than where you began.", "A step or two shows that you can't get there that way."),
    "thing": ("Nothing remarkable comes of it.", "Nothing out of the ordinary happens."),
    "deed": ("Nothing remarkable comes of it.", "It makes no lasting difference."),
    "result": ("It is more than you can manage, and things stay as they were.",),
}


class Case:
    def __init__(self, turn: Turn, action: Action, attempt: Attempt) -> None:
        self.turn, self.action, self.attempt = turn, action, attempt
        self.subject, self.means, self.place = (
            pieces.of_prop(turn, prop) for prop in (attempt.subject, attempt.means, attempt.place)
        )
        self.verb, self.link = attempt.word or attempt.move, attempt.link
        self.loud = False
        """It made enough of a stir to turn heads."""
        self._costly = ""
        """The stat of a roll that succeeded at a cost which is yet to be paid."""

    def it(self, question: str) -> Piece:
        """The subject, which the move can't do without."""
        if self.subject is None:
            raise Asked(f"What do you want to {question}?")
        return self.subject

    @property
    def tool(self) -> Piece | None:
        """The means, unless that is only the player's own body."""
        return self.means if self.means and self.means.sort != "body" else None

    @property
    def using(self) -> str:
        return f" with {self.means}" if self.means else ""

    @property
    def company(self) -> list[Piece]:
        """Those who are seen to be here and awake, whoever was named or is being talked to first."""
        here = [self.person(id) for id in scope.company(self.turn.state)]
        others = (pieces.of_prop(self.turn, each) for each in (self.attempt.dupe, self.attempt.party))
        named = {each.whole or each.id for each in (self.subject, self.place, *others) if each}
        partner = self.turn.state.get(t.PARTNER)
        return sorted(here, key=lambda each: (each.id not in named, each.id != partner))

    def person(self, id: str) -> Piece:
        return Piece(**vars(self.turn.noun(id)))

    def vary(self, *wordings: str) -> str:
        state = self.turn.state
        return dice.pick(wordings, state.seed, "ruling", wordings[0], self.attempt.wording, state.get(t.TICK))

    def say(self, *wordings: str) -> None:
        text = self.vary(*wordings)
        self.echo(text) if self._quotes(text) else self.turn.say(text)

    def _quotes(self, text: str) -> bool:
        return bool(self.attempt.wording) and self.attempt.wording in text

    def echo(self, text: str) -> None:
        """For a sentence with the player's own words in it."""
        self.turn.say(text, quotes=True)

    def deed(self, otherwise: str) -> str:
        """The player's own account of it. It is only a try unless the rules can answer for every word."""
        attempt = self.attempt
        return self.a_try if self.unproven else f"You {self._told if attempt.wording else otherwise}."

    @property
    def a_try(self) -> str:
        return f"You {'try to ' * (self.attempt.word != 'try')}{self.attempt.wording}."

    @property
    def _told(self) -> str:
        return f"{self.attempt.wording} {self.attempt.aim}".strip()

    @property
    def is_elaborate(self) -> bool:
        return len(self.attempt.wording.split()) >= _ELABORATE

    def effort(self, otherwise: str, sure: bool = True) -> str:
        """The player's own account, if it says more than the move does. Unless `sure`, it claims nothing."""
        if len(self.attempt.wording.split()) < _WORTH_TELLING:
            return otherwise
        return self.deed("") if sure else self.a_try

    @property
    def unproven(self) -> bool:
        return bool(self.attempt.wording and self.attempt.doubt)

    def fall_short(self) -> None:
        """What comes of a try that the rules can't answer for."""
        self.say(*_SHORTFALLS[self.attempt.doubt])

    def refuse(self, *wordings: str) -> Refused:
        return Refused(self.vary(*wordings))

    def did(self, past: str, type: str = "use_item") -> None:
        """`attack` is scored as an attack, whatever comes of it."""
        self.action.past, self.action.type = past, "" if self.action.verb.type == "attack" else type

    def leave(self, piece: Piece, kind: TraceKind, text: str, by: Piece | None = None, words: str = "") -> None:
        key = PLAYER if piece.own else piece.id
        tracing.leave(self.turn, key, Trace(kind, text, by.id if by and by.thing else "", words))

    def bears(self, piece: Piece, *kinds: TraceKind) -> Trace | None:
        return traces.find(self.turn.state, PLAYER if piece.own else piece.id, *kinds)

    def touch(self, piece: Piece, stretch: bool = False) -> None:
        """Refuses what can't be got at. With `stretch`, a long tool or a throw will do for what is overhead."""
        turn, id = self.turn, piece.whole or piece.id
        if piece.has("far"):
            raise self.refuse(f"{piece.is_} far beyond your reach.", f"No arm was ever long enough for {piece}.")
        if id in turn.world.bodies and traces.distant(turn.state, id):
            raise Refused(f"{piece.is_} out of reach.")
        stretch = stretch or bool(self.tool and self.tool.has("long"))
        if piece.has("high") and not (stretch or turn.state.get(PERCH)):
            raise Refused(f"{piece.is_} too high to reach. You would need something to stand on, or something long.")
        if piece.thing and (barrier := scope.barrier(turn.state, piece.id)):
            raise Refused(f"{turn.noun(barrier).is_} closed, with {piece} inside.")
        if holder := pieces.bearer(turn, piece):
            raise Refused(f"{turn.noun(holder).The} has {piece}, and is not about to let you at {piece.it}.")

    def take(self, piece: Piece) -> None:
        """Gets a tool or a material to hand. A real one is taken in the usual way, so the world's rules apply."""
        if piece.own:
            return
        self.touch(piece)
        if piece.loose:
            hold(self.turn, piece)
        elif piece.npc:
            raise Refused(f"{piece.The} would have something to say about being put to that use.")
        elif piece.has("arms") or (piece.whole in self.turn.world.npcs and piece.matter.size <= MEDIUM):
            raise Refused(f"{piece.is_} not yours to use.")
        elif not piece.has("flame", "wet", "smear") and (piece.has("fixed") or piece.matter.weight == "immense"):
            raise Refused(f"You can't pick up {piece} to use {piece.it}.")

    def disturb(self, piece: Piece) -> None:
        """Before a loose thing is shifted or spoilt. If a rule guards its being taken, that is not got round."""
        self.touch(piece)
        if piece.loose and not scope.carried(self.turn.state, piece.id):
            rules = matching(self.turn, Action(self.turn.verbs["take"], piece), "instead")
            if any(ANY not in found.rule.on for found in rules):
                hold(self.turn, piece)

    def find(self, fits: Callable[[Piece], object], nearby: bool = False) -> Piece | None:
        """The named means, or else something carried that fits, which is announced."""
        if self.means is None:
            near = pieces.around(self.turn) if nearby else []
            self.means = next(filter(fits, (*pieces.at_hand(self.turn), *(p for p in near if not p.loose))), None)
            self.turn.say(f"(with {self.means})" if self.means else "", aside=True)
        elif fits(self.means):
            self.take(self.means)
        return self.means if self.means and fits(self.means) else None

    def help_from(self, *tags: str) -> dict[str, int]:
        """The right tool helps, and any hard one helps a little."""
        tool = self.tool
        if tool is None or self.bears(tool, "blunted"):
            return {}
        return {tool.word or tool.the: RIGHT_TOOL if tool.has(*tags) else int(tool.matter.hard)}

    def roll(
        self, stat: str, difficulty: int, modifiers: Mapping[str, int] | None = None, sure: bool = False, way: str = ""
    ) -> Result:
        """The dice depend on what is tried and how, so only a change of approach rolls again."""
        turn, state = self.turn, self.turn.state
        key = f"{self.attempt.move}/{self.subject.id if self.subject else state.here}"
        way = f"{self.tool.id if self.tool else ''}/{way}"
        missed = state.get(MISSES, key)
        earlier = {"earlier tries": len({each.rpartition("/")[0] for each in missed} - {way})}
        stat = stat if stat in turn.world.stats else "perception"
        rolled = checks.rolled(
            turn, stat, dice.two_dice(state.seed, "attempt", key, way), {**(modifiers or {}), **earlier}
        )
        bonus = rolled.total - sum(rolled.dice)
        if (tried := f"{way}/{bonus}") in missed:
            raise self.refuse(
                f"You have tried that{self.using}, and it would go the same way. Try another tool or approach.",
                f"It didn't work{self.using} before, and nothing has changed. You need a different way at it.",
            )
        short = difficulty - rolled.total
        result: Result = "success" if short <= 0 else "cost" if sure or short <= checks.NEAR_MISS else "failure"
        wins = sum(one + two + bonus >= difficulty for one, two in product(range(1, 7), repeat=2))
        checks.show(turn, rolled, difficulty, result, round(100 * wins / 36))
        if result == "failure":
            state.set(MISSES, key, (*missed, tried))
        self._costly = stat if result == "cost" else ""
        return result

    def miss(self, past: str, *wordings: str) -> Failed:
        self.did(past, self.action.type or "use_item")
        return self.fail(*wordings)

    def fail(self, *wordings: str) -> Failed:
        self.say(*wordings)
        return Failed("")

    @property
    def ticks(self) -> int:
        """How long it will have taken, once its cost is paid."""
        return _SLOW if self._costly not in ("", "might") else self.action.ticks

    def free(self) -> None:
        """The roll's cost is in its wording."""
        self._costly = ""

    def pay(self) -> None:
        """The cost of a near miss. It never kills, and never uses up a thing."""
        if not self._costly:
            return
        turn, tool = self.turn, self.tool
        costs = ["time", *["noise"] * (not self.loud)]
        costs += ["harm"] * (turn.state.get(t.HEALTH, PLAYER) > 2 and not turn.world.definition.hide.health)
        costs += ["tool"] * bool(tool and tool.loose and tool.matter.hard and not self.bears(tool, "blunted"))
        cost = self.vary(*costs) if self._costly == "might" else "time"
        if cost == "tool" and tool:
            harm = "bent" if tool.has("metal") else "split at the end" if tool.has("wood") else "chipped"
            self.leave(tool, "blunted", f"{tool.is_} {harm}, and of less use as a tool.")
            self.say(f"{tool.does('comes')} out of it {harm}.")
        elif cost == "harm":
            self.say("You skin your knuckles doing it.", "Something in your shoulder will remember that tomorrow.")
            character.change_health(turn, -1)
        elif cost == "noise":
            self.say("It makes far more noise than you meant it to.", "The racket must carry a good way.")
            self.noise()
        else:
            self.say("It took several goes, and longer than you had hoped.", "That was slow work, and cost you time.")
            self.action.ticks = _SLOW

    def noise(self) -> None:
        """Nothing this loud is done by stealth, and it wakes nobody whom the story has put to sleep."""
        self.loud, self.action.stealth = True, None
        self.turn.state.set(t.UNNOTICED, "", False)
        self.turn.state.set(t.COVER, "", None)

    def offend(self, piece: Piece, past: str, gravity: int = 1, type: str = "use_item") -> None:
        """Spoiling what is somebody's, or everybody's, is a deed. One's own things are one's own affair."""
        self.did(past, type)
        owner, id = pieces.owner(self.turn, piece), piece.whole or piece.id
        mine = piece.own or piece.loose or (id in self.turn.world.things and self.turn.state.get(t.HANDLED, id))
        wild = piece.sort == "stuff" or piece.has("ground", "earth", "plant", "liquid")
        if owner or not (mine or wild or gravity < 1):
            self.action.victim = owner
            self.action.deed = ("rudeness" if piece.npc else "damage", past, -max(1, gravity if owner else 1))
        else:
            self.did(past)

    def warn(self, piece: Piece, fate: str = "be the end of") -> None:
        """Before a thing is lost for good.

        Every thing gets the same warning. One kept for those that the story needs would tell which they are.
        """
        if not piece.thing:
            return
        if piece.thing.keep:
            raise Refused(f"You stop yourself. You are going to need {piece}, and had better keep {piece.it} whole.")
        if piece.thing.closable and self.turn.state.get(t.LOCKED, piece.id):
            self.turn.state.set(t.SEEN_LOCKED, piece.id, True)
            raise Failed(f"{piece.is_} locked, and you think better of it while there is no knowing what is inside.")
        if self.action.intent.warned != piece.id:
            question = f"That would {fate} {piece}, for good, and the story may yet need {piece.it}."
            raise Warned(f"{question} Do it anyway? (yes or no)", replace(self.action.intent, warned=piece.id))

    def destroy(self, piece: Piece, remains: str = "") -> None:
        """Whatever was in it or tied to it is left behind."""
        turn = self.turn
        if not piece.thing:
            return self.leave(piece, "remains", remains) if remains and piece.sort != "stuff" else None
        for inner in turn.state.contents(piece.id):
            moving.place(turn, inner, turn.state.here)
        turn.state.set(JOINTS, piece.id, None)
        turn.state.set(t.LIT, piece.id, False)
        moving.place(turn, piece.id, None)
        turn.state.set(t.SEEN, piece.id, "")
        return tracing.leave(turn, f"{turn.state.here}#", Trace("remains", remains)) if remains else None

    def put_down(self, piece: Piece) -> None:
        if piece.loose:
            moving.place(self.turn, piece.id, self.turn.state.here)

    def spent(self, piece: Piece) -> None:
        """Refuses scenery that has been destroyed already."""
        if not piece.thing and (gone := self.bears(piece, "remains")):
            raise Refused(gone.text)


def lacking(piece: Piece) -> Refused:
    word = piece.word
    some = word if pieces.is_mass(word) else indefinite(word)
    return Refused(f"That would take {some}. You have none, and can see none here that you could use.")
