"""Turns a kit's people into characters."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from tui_rpg.authoring.generating import entries
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.parts import Person, Want
from tui_rpg.english import STOP_WORDS, fold, words

P = TypeVar("P", bound=Person)
P_co = TypeVar("P_co", bound=Person, covariant=True)
_IN_FULL = {"dr": "doctor", "prof": "professor", "rev": "reverend", "capt": "captain", "sgt": "sergeant"}
_FORMS = {"he": ("him", "his"), "she": ("her", "her"), "they": ("them", "their"), "it": ("it", "its")}


@dataclass(frozen=True)
class CastMember(Generic[P_co]):
    id: str
    name: str
    part: P_co
    """With `$name` filled in."""

    @property
    def slots(self) -> dict[str, str]:
        """For wording about them. There is no `$he`, since `they` would need other verbs."""
        him, his = _FORMS[self.part.pronoun]
        return {"name": self.name, "role": self.part.role, "him": him, "his": his}

    @property
    def aliases(self) -> list[str]:
        """Their role, and the words of their name that are theirs alone."""
        own = [word for word in self.name.split() if word not in self.part.called.split()]
        own += [_IN_FULL[word] for word in words(self.name) if word in _IN_FULL]
        every = (*own, self.part.role, *self.part.aliases)
        return list({fold(each): each for each in every if fold(each) not in (fold(self.name), *STOP_WORDS)}.values())


def named(draft: WorldDraft, part: P) -> CastMember[P]:
    """Someone who is spoken of, and isn't in the world. They have no id."""
    name = draft.stock.name(part)
    return CastMember("", name, entries.filled(part, {"name": name}))


def cast(draft: WorldDraft, part: P, room: str | None, **keys: Any) -> CastMember[P]:
    who = named(draft, part)
    text = who.part
    npc = {
        "name": who.name,
        "aliases": who.aliases,
        "article": "none" if who.name[0].isupper() else None,
        "pronoun": text.pronoun,
        "location": room,
        "persona": text.persona,
        "description": text.description,
        "presence": text.presence,
        "traits": list(text.traits),
        "threshold": 12,
        "immediate_threshold": 10,
        "tools": ["NPC_memorize", "shift_attitude"],
        "greeting": [text.greeting],
        "reactions": [{"once": True, "line": line} for line in text.chat[1:]],
    }
    id = draft.add("npcs", who.name, npc | keys)
    lines = {"who_are_you": text.account, "your_work": text.account, "your_wishes": text.wish, "any_news": text.chat[0]}
    replies = [{"to": list(reply.to), "says": reply.says} for reply in text.replies]
    draft.section("banks")[id] = {"voice": text.voice, "lines": lines, "replies": replies}
    draft.played_by[id] = part
    return CastMember(id, who.name, text)


def topic(draft: WorldDraft, who: CastMember[Person], about: list[str], says: Any, **keys: Any) -> None:
    """`if_` stands for `if`. A walkthrough raises it with `Route.ask` and the first of `about`."""
    keys = {key.removesuffix("_"): value for key, value in keys.items()}
    draft.extend(who.id, "topics", {"about": list(dict.fromkeys(map(str.lower, about))), "says": says} | keys)


def grant(draft: WorldDraft, who: CastMember[Person], want: Want, thing: str, *reward: Data) -> Data:
    """They speak of their want, and give the reward for the thing. Returns the condition that they have it."""
    met: Data = {"located": {thing: who.id}}
    about = [want.item.name, *want.item.aliases, "favour"]
    asks = ["Is there anything I can do for you?", "What do you want?", "Have you lost something?"]
    asks += [f"Where did you last have the {want.item.name}?", f"Where should I look for the {want.item.name}?"]
    asks += [f"Where did you lose your {want.item.name}?", "Is there something I can help you with?"]
    topic(draft, who, about, want.asks, label="a favour", asks=asks, if_={"not": met})
    thanks = {"move": {thing: who.id}, "say": {who.id: want.thanks}, "attitude": {who.id: 2}, "xp": 2}
    deed = {"deed": {"kind": "kindness", "text": draft.say("common.kindness", thing=want.item.name), "weight": 1}}
    draft.extend(
        who.id, "rules", {"on": ["give", "show"], "target": thing, "once": True, "do": [thanks, deed, *reward]}
    )
    draft[thing]["keep"] = True
    return met
