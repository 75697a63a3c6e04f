"""Turns a kit's people into characters."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from tui_rpg.authoring.generating import entries
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.parts import Person, Want
from tui_rpg.authoring.generating.pronouns import FORMS
from tui_rpg.english import STOP_WORDS, fold, words

P = TypeVar("P", bound=Person)
P_co = TypeVar("P_co", bound=Person, covariant=True)
SPOKEN = ["say", "tell", "ask", "ask_for"]
_IN_FULL = {"dr": "doctor", "prof": "professor", "rev": "reverend", "capt": "captain", "sgt": "sergeant"}


@dataclass(frozen=True)
class CastMember(Generic[P_co]):
    id: str
    name: str
    part: P_co
    """With `$name` filled in."""

    @property
    def slots(self) -> dict[str, str]:
        """For wording about them. There is no `$he`, since `they` would need other verbs."""
        him, his = FORMS[self.part.pronoun]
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
    draft.pronouns[name] = part.pronoun
    return CastMember("", name, entries.filled(part, {"name": name}))


def on_first_names(draft: WorldDraft, *people: CastMember[Person]) -> None:
    """Only for those who have no title."""
    draft.given |= {who.name: who.name.split()[0] for who in people if who.part.called == "$given $family"}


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
    lines = {
        "who_are_you": text.account,
        "your_work": text.account,
        "your_wishes": text.wish,
        "any_news": list(text.chat),
    }
    replies = [{"to": list(reply.to), "says": reply.says} for reply in text.replies]
    replies.append(
        {"to": ["What do you do here?", "What is your job?", f"Are you the {text.role}?"], "says": text.account}
    )
    draft.section("banks")[id] = {"voice": text.voice, "lines": lines, "replies": replies}
    draft.played_by[id] = part
    return CastMember(id, who.name, text)


def topic(draft: WorldDraft, who: CastMember[Person], about: list[str], says: Any, **keys: Any) -> None:
    """`if_` stands for `if`. A walkthrough raises it with `Route.ask` and the first of `about`."""
    keys = {key.removesuffix("_"): value for key, value in keys.items()}
    draft.extend(who.id, "topics", {"about": list(dict.fromkeys(map(str.lower, about))), "says": says} | keys)


def on_mention(draft: WorldDraft, who: CastMember[Person], thing: str, when: Data, do: object, **keys: Any) -> None:
    """Whatever else the line says, they take up the thing, by any name that nothing else has."""
    others = [each for id, each in draft.section("things").items() if id != thing]
    shared = {name for each in others for name in (each["name"], *each.get("aliases", ()))}
    names = [draft[thing]["name"], *(each for each in draft[thing]["aliases"] if each not in shared)]
    draft.extend(who.id, "rules", {"on": SPOKEN, "words": names, "guessable": True, "if": when, "do": do} | keys)


def grant(draft: WorldDraft, who: CastMember[Person], want: Want, thing: str, *reward: Data, lies: str = "") -> Data:
    """They speak of their want, and give the reward for the thing. Returns the condition that they have it.

    `lies` is where they think that it is: `in the library`.
    """
    met: Data = {"located": {thing: who.id}}
    about = [want.item.name, *want.item.aliases, "favour"]
    asks = ["Is there anything I can do for you?", "What do you want?", "Have you lost something?"]
    asks += ["What would it take to get you on my side?", "What would it take to win you over?"]
    asks += ["Is there something I can help you with?"]
    where = [f"Where did you last see the {want.item.name}?", f"Where should I look for the {want.item.name}?"]
    where += [f"Where did you lose your {want.item.name}?", "Where did you last have it?"]
    keys: Data = {"label": "a favour", "if_": {"not": met}}
    if lies:
        gone = {"not": {"located": {thing: draft[thing]["location"]}}}
        lead = [
            {"if": gone, "text": draft.aside("common.you_found_it", thing=want.item.name)},
            draft.say("common.last_had", thing=want.item.name, lies=lies),
        ]
        offers = ["I'll fetch it.", "I'll find it for you.", "I'll keep an eye out for it.", "Leave it to me."]
        keys["follow_ups"] = [{"to": offers, "says": draft.aside("common.will_look", thing=want.item.name)}]
        topic(draft, who, about, want.asks, asks=asks, again=lead, **keys)
        eager = {"say": {who.id: draft.aside("common.you_have_it", thing=want.item.name)}}
        on_mention(draft, who, thing, {"has": thing}, eager)
        topic(draft, who, [want.item.name, "last had", *want.item.aliases], lead, asks=where, if_={"not": met})
    else:
        topic(draft, who, about, want.asks, asks=[*asks, *where], **keys)
    thanks = {"move": {thing: who.id}, "say": {who.id: want.thanks}, "attitude": {who.id: 2}, "xp": 2}
    deed = {"deed": {"kind": "kindness", "text": draft.say("common.kindness", thing=want.item.name), "weight": 1}}
    draft.extend(
        who.id, "rules", {"on": ["give", "show"], "target": thing, "once": True, "do": [thanks, deed, *reward]}
    )
    draft[thing]["keep"] = True
    return met
