"""A companion whom the player asked for comes along, and remarks on what is found."""

from tui_rpg.authoring.generating.acquaintance import about_them, tell_the_way
from tui_rpg.authoring.generating.cast import cast, topic
from tui_rpg.authoring.generating.mystery.case import Casebook
from tui_rpg.authoring.generating.mystery.interviews import victim_words
from tui_rpg.authoring.generating.parts import Sidekick

_FINDS = ("wound", "slip", "scuffs", "gap", "stained", "hour", "truth", "marks", "grudge", "secret", "unmarked")


def add_sidekick(case: Casebook) -> None:
    draft = case.draft
    if not any(isinstance(part, Sidekick) for part in draft.favoured):
        return
    friend = cast(draft, draft.stock.one(draft.kit.companions), case.house.approach, behaviour="follow", attitude=3)
    draft.data["intro"] += f"\n\n{case.say('sidekick', **friend.slots)}"
    for key, fact in case.facts.items():
        if (find := key.partition("/")[0]) in _FINDS:
            draft.extend(fact, "do", {"say": {friend.id: case.say(f"aside_{find}")}})
    about = ["case", "who did it", "killer", "murder", "evidence", *victim_words(case)]
    topic(draft, friend, about, case.say("aside_case"), label="the case")
    for them in case.suspects.values():
        topic(draft, friend, [them.name, *them.aliases], them.part.gossip, asks=about_them(them))
    tell_the_way(draft, case.house, [friend], case.house.rooms)
    draft.data["rules"].append({"on": "accuse", "target": friend.id, "refuse": case.say("accuse_sidekick")})
    draft.data["epilogue"].append([friend.part.afterwards])
