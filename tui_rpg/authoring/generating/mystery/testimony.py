"""What the suspects say of the night: where they were, what they noticed, and what they say when caught out."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from tui_rpg.authoring.generating.cast import SPOKEN, topic
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.mystery.case import Casebook
from tui_rpg.authoring.generating.mystery.evidence import Alibi, Fall, Noise, Sighting, Statement, claim
from tui_rpg.authoring.generating.mystery.night import HOURS

_WHERE = [
    "Where were you last night?",
    "What were you doing when it happened?",
    "Can anyone confirm that?",
    "Who were you with?",
]
_WHAT = ["Did you see anyone?", "Did you hear anything?", "Did you notice anything unusual last night?"]
_SENSES = ("hear anyone", "hear anybody", "hear anything", "see anyone", "see anything", "notice anything")


def note_statements(case: Casebook) -> None:
    """In the journal they all take one form, so that they can be compared."""
    for told in case.every(Statement):
        text = case.say(f"fact_{_kind(told)}", **case.told(told))
        case.noted[told] = case.record(f"statement/{len(case.noted)}", text)


def _kind(told: Statement) -> str:
    if isinstance(told, Alibi):
        return "together" if told.company else "alone"
    return type(told).__name__.lower()


class Witness:
    def __init__(self, case: Casebook, who: str) -> None:
        self._case, self._who, self._member = case, who, case.suspects[who]
        self.lies = who in case.night.covers
        self.owned: Data = {"knows": case.noted[case.last_story(who)]}
        self.refused, self.thawed = f"pressed_{who}", f"obliged_{who}"
        self._confronted = self._admission() if self.lies else {}
        self.noticed = self._noticed(case.observations(who, withheld=False))

    def testify(self) -> None:
        case, night = self._case, self._case.night
        words = ["alibi", "whereabouts", "last night", "evening", "movements", "story", "vouch", "confirm", "alone"]
        self._account("alibi", words, night.window, opening=self.manner("opens"), label="last night", asks=_WHERE)
        self._sights()
        self._sounds()
        for hour in HOURS:
            self._account(f"hour_{hour}", [*hour_words(case.when(hour)), "alibi"], [hour])
        hazy = self._hazy()
        for room in case.house.rooms:
            self._room(room, room == hazy)

    def _hazy(self) -> str:
        """A killer who moved the body can't account for one mark, so everyone is vague about one."""
        night, path = self._case.night, self._case.night.where[self._who]
        if "moved" not in night.twists or self._who == night.culprit:
            return ""
        rooms = sorted(night.marks(self._who) - {path[hour] for hour in night.window})
        return night.scene if night.scene in rooms else self._case.draft.rng.choice(rooms or [""])

    def manner(self, moment: str) -> str:
        return self._case.say(f"{moment}_{self._member.part.voice}")

    def concerning(self, other: str) -> Data:
        """When they freely say that they saw that person."""
        night = self._case.night
        honest = [claim(night, self._who, hour) for hour in night.window if not (self.lies and hour == night.hour)]
        told: list[Statement] = [each for each in honest if other in each.company]
        told += [each for each in self._volunteered() if isinstance(each, Sighting) and each.who == other]
        return {"says": self._spoken(told), "reveals": self._facts(told)}

    def vouch(self, other: str) -> None:
        """Whether they saw that person at either of the hours that matter."""
        case, night, who, them = self._case, self._case.night, self._who, self._case.suspects[other]
        asks = [f"Did you see {them.name} last night?", f"Were you with {them.name}?"]
        asks += [f"Where was {them.name} last night?", f"Can you vouch for {them.name}?"]
        about, unseen = [them.name, f"vouch for {them.name}", *them.aliases], case.say("unseen", **them.slots)

        def answer(id: str, owned: bool, **keys: Any) -> None:
            stories = [claim(night, who, hour, amended=owned and hour == night.hour) for hour in night.window]
            noticed = [*case.observations(who, withheld=False), *(case.observations(who, True) if owned else ())]
            told: list[Statement] = [each for each in stories if other in each.company]
            told += [each for each in noticed if isinstance(each, Sighting) and each.who == other]
            if not owned and self.lies and case.first_story(who) in told:
                keys["confronted"] = self._confronted
            self._topic(id, about, self._spoken(told) or unseen, reveals=self._facts(told), asks=asks, **keys)

        if who == case.reticent:
            self._topic(f"vouch_{other}_0", about, asks=asks, **self._refusal)
        if self.lies:
            answer(f"vouch_{other}_2", True, if_=self.owned | self._willing())
        answer(f"vouch_{other}", False, if_=self._willing() | ({"not": self.owned} if self.lies else {}))

    def _sounds(self) -> None:
        case = self._case
        heard = [each for each in case.every(Statement) if isinstance(each, Noise | Fall) and each.teller == self._who]
        if heard:
            asks = ["Could you tell who it was?", "Who did you hear?", "Did you recognise the voice?"]
            asks += [f"Could you tell who it was {case.place(each.room)['at']}?" for each in heard]
            told = {"any": [{"knows": case.noted[each]} for each in heard]}
            self._topic("whose", ["who it was", "voice"], case.say("only_heard"), asks=asks, if_=told)

    def _volunteered(self) -> list[Statement]:
        return [] if self._who == self._case.reticent else self._case.observations(self._who, withheld=False)

    def _topic(self, id: str, about: list[str], says: Any, **keys: Any) -> None:
        topic(self._case.draft, self._member, about, says, id=id, **keys)

    def _spoken(self, told: Sequence[Statement]) -> str:
        case, lines = self._case, []
        for before, each in zip((None, *told), told, strict=False):
            key = _kind(each)
            if isinstance(each, Alibi) and each.room == case.house.hall:
                key = "in_hall"
            elif isinstance(each, Alibi) and isinstance(before, Alibi) and each.room == before.room:
                key = f"still_{key}"
            lines.append(case.say(key, **case.told(each)))
        return " ".join(lines)

    def _facts(self, told: Sequence[Statement]) -> list[str]:
        return [self._case.noted[each] for each in told if each in self._case.noted]

    def _account(
        self,
        id: str,
        about: list[str],
        hours: Sequence[int],
        opening: str = "",
        more: Sequence[Statement] = (),
        **keys: Any,
    ) -> None:
        """If it holds their lie, a truer one takes its place once they have owned up."""
        case, night = self._case, self._case.night
        told = [*(claim(night, self._who, hour) for hour in hours), *more]
        if self.lies and night.hour in hours:
            amended = [case.last_story(self._who) if hour == night.hour else told[n] for n, hour in enumerate(hours)]
            lines = [self._second_story() if each.hour == night.hour else self._spoken([each]) for each in amended]
            self._topic(f"{id}_2", about, " ".join(lines), reveals=self._facts(amended), if_=self.owned, **keys)
            keys |= {"confronted": self._confronted, "if_": {"not": self.owned}}
        self._topic(id, about, f"{opening} {self._spoken(told)}".strip(), reveals=self._facts(told), **keys)

    def _second_story(self) -> str:
        slots = self._case.told(self._case.last_story(self._who)) | {"doing": self._member.part.secret.doing}
        return self._case.say("second_story", **slots)

    def _room(self, room: str, hazy: bool) -> None:
        case, night, who = self._case, self._case.night, self._who
        part = case.house.rooms[room]
        trace = part.trace.name
        id, about = f"room_{room}", [part.name, trace, trace.split()[-1], *part.aliases, "alibi", "witness"]
        asks = [f"Were you {part.at} last night?", f"What were you doing {part.at}?"]
        asks += [f"How did you get that {trace} on you?", f"Why is there {part.trace.worn}?"]
        if room == case.house.hall:
            self._topic(id, about, case.say("hall", **case.place(room)), asks=asks)
            return
        seen = [each for each in self._volunteered() if each.room == room]
        hours = [hour for hour in HOURS if claim(night, who, hour).room == room]
        if self.lies and room == night.secret_room(who) and night.hour not in hours:
            self._topic(f"{id}_3", about, self._second_story(), if_=self.owned, asks=asks)
        if hours and not hazy:
            self._account(id, about, hours, more=seen, asks=asks)
        else:
            denial = case.say(
                "vague" if room in night.marks(who) else "crowded_in" if room == night.body else "never",
                **case.place(room),
            )
            self._topic(id, about, f"{denial} {self._spoken(seen)}".strip(), reveals=self._facts(seen), asks=asks)

    def _noticed(self, told: Sequence[Statement]) -> Data:
        return {"says": self._spoken(told) or self._case.say("noticed_nothing"), "reveals": self._facts(told)}

    def _sights(self) -> None:
        case, who = self._case, self._who
        about = ["saw", "witness", "noise", "heard", "seen", "see", "hear", "notice", "anything unusual"]
        rooms = case.house.rooms.values()  # all of them, since where they really were may be a secret
        from_a_room = [f"{sense} {part.name.lower()}" for part in rooms for sense in _SENSES]

        def answer(id: str, says: str, if_: Data, **keys: Any) -> None:
            """A question that names a room would otherwise be taken for one about their alibi."""
            self._topic(id, about, says, label="what they saw or heard", asks=_WHAT, if_=if_, **keys)
            do = {"say": {who: says}, "rumor": keys.get("reveals")} | keys.get("do", {})
            rule = {"on": SPOKEN, "words": from_a_room, "guessable": True, "if": if_, "do": do}
            case.draft.extend(who, "rules", rule)

        if who == case.reticent:
            answer("saw_0", **self._refusal)
        if later := case.observations(who, withheld=True):
            every = sorted((*case.observations(who, withheld=False), *later), key=lambda each: each.hour)
            answer("saw_2", **self._noticed(every), if_=self.owned | self._willing())
        answer("saw", **self.noticed, if_=self._willing())

    @cached_property
    def _refusal(self) -> Data:
        says = f"{self._case.say('reticent')} {self._member.part.want.asks}"
        return {"says": says, "if_": {"not": {"flag": self.thawed}}, "do": {"set": {self.refused: True}}}

    def _willing(self) -> Data:
        return {"flag": self.thawed} if self._who == self._case.reticent else {}

    def _admission(self) -> Data:
        """The killer's is like anyone's: a real secret, and a room that bears it out."""
        case, night, who = self._case, self._case.night, self._who
        secret = case.facts[f"secret/{who}"]
        lines = [self.manner("caught"), self._second_story(), self._member.part.secret.admits]
        reveals = [case.noted[case.last_story(who)], secret]
        if night.shield and who in night.shield:
            slots = {"name": case.names(night.shield[0]), "other": case.names(night.shield[1])}
            lines.append(case.say("shielding" if who == night.shield[0] else "shielded", **slots))
            reveals.append(case.facts.get("shield") or case.fact("shield", slots))
        lines.append(case.say("look_there", **case.lying(f"proof/{who}")))
        if later := case.observations(who, withheld=True):
            lines += [case.say("one_thing_more"), self._spoken(later)]
        again = {"if": self.owned, "text": case.say("owned_already", **case.told(case.last_story(who)))}
        return {"says": [again, " ".join(lines)], "reveals": [*reveals, *self._facts(later)]}


def hour_words(hour: str) -> list[str]:
    """`ten o'clock` is also `ten`, and `half past ten` is `ten thirty`."""
    short = hour.removeprefix("the ").removesuffix(" o'clock")
    return [hour, short, *([f"{short.removeprefix('half past ')} thirty"] if short.startswith("half past ") else [])]
