"""What a mind is told about itself and the player, and the words that its reply is made to begin with."""

import re

from tui_rpg.english import capital, series, words
from tui_rpg.perception.cues import ReactionCue
from tui_rpg.storyteller.profiles import ModelProfile
from tui_rpg.storyteller.prompting import clip
from tui_rpg.storyteller.roles import TASKS
from tui_rpg.storyteller.truth.lexicon import entry, lemmas, wordset

_ROUTINE = wordset("went came crept looked examined waited listened read searched did tried talked spoke greeted")
_SPOKEN = wordset("said told asked")
_MANNERS = {
    "hostile": "angrily",
    "cold": "coldly",
    "wary": "sternly",
    "warm": "warmly",
    "friendly": "warmly",
    "devoted": "fondly",
}
_FOND = ("warm", "friendly", "devoted")
_SLIGHT = re.compile(
    r"\b(not|never|\w+n['’]t) (trust|like|believe|need|want) you\b|\b(hate|despise) you\b|"
    r"\byou\b.*\b(fool|idiot|coward|stupid|useless|ugly|boring|rude)\b",
    re.IGNORECASE,
)
_OPENINGS = {
    "remark": ("Did you just", "Why did you", "Must you"),
    "deflect": ("I don't know", "Couldn't", "I've never heard", "I have no idea", "I wouldn't know", "Can't help"),
    "refuse": ("I won't", "I'd rather not", "That's my"),
    "tell": ("That's all I", "Take care", "Now, if you'll", "Good luck"),
}
_CURT = ("That's all you", "Now leave", "Don't think")


def _weight(deed: str) -> int:
    """A guess at how much a deed deserves comment."""
    verb = "".join(words(deed)[:1])
    if verb in _ROUTINE | _SPOKEN or deed.startswith("got "):
        return int(verb in _SPOKEN)
    grave = any(entry(lemma).verb.get(kind, 0) >= 4 for lemma in lemmas(verb) for kind in ("harm", "ruin", "transfer"))
    return 3 if grave else 2


def _deeds(cue: ReactionCue, most: int) -> tuple[list[str], str]:
    """The weightiest of the batch in their order, and apart from them the one to respond to."""
    batch = [clip(deed, 150) for deed in reversed(dict.fromkeys(reversed(cue.batch)))]
    if cue.heard and not (batch and clip(cue.heard, 40).lower() in batch[-1].lower()):
        batch.append(f'said "{clip(cue.heard, 140)}"')
    if not batch:
        return [], ""
    ranked = sorted(range(len(batch)), key=lambda at: (_weight(batch[at]), at))
    chief = ranked[-1] if cue.act in ("remark", None) else len(batch) - 1
    others = [at for at in ranked if at != chief][-most:]
    # Routine is cheap to leave out, and every word of it is read by a slow model, which may then remark on it.
    routine = [at for at in others if not _weight(batch[at])][: None if _weight(batch[chief]) > 1 else -1]
    return [batch[at] for at in sorted(others) if at not in routine], batch[chief]


def _recalled(memory: str, player: str) -> str:
    found = re.fullmatch(rf"(?:I (?:saw|heard) that )?(?:{re.escape(player)}|[Tt]he stranger) (.*)", memory)
    return f"Once the stranger {found[1]}" if found else f'Remembered: "{memory}"'


def situation(cue: ReactionCue, profile: ModelProfile) -> str:
    """What changes least comes first, since whatever matches the role's last prompt is not read again."""
    lines = [f"{_name(cue)}: {clip(cue.persona, profile.persona)}".rstrip()]
    if voice := cue.voice[: profile.voice]:
        lines.append("Talks like this: " + " ".join(f'"{clip(line, 120)}"' for line in voice))
    lines += [_recalled(clip(memory, 100), cue.player) for memory in cue.memories[: profile.memories]]
    if cue.goal:
        lines.append(f"Still to do: {clip(cue.goal, 100)}")
    room = profile.persona // 3
    for asked, answer in cue.exchanges[-profile.exchanges :] if profile.exchanges else ():
        lines += [f'The stranger said: "{clip(asked, room)}"'] if asked else []
        lines.append(f'{_name(cue)} said: "{clip(answer, room)}"')
    earlier, last = _deeds(cue, profile.deeds)
    if earlier:
        lines.append(f"Earlier the stranger {series(earlier)}.")
    if last:
        lines.append(f"Just now the stranger {last}.")
    return "\n".join(lines)


def _name(cue: ReactionCue) -> str:
    return capital(clip(cue.name, 48))


def prompt(cue: ReactionCue, profile: ModelProfile, task: str) -> str:
    # An attitude given as a fact gets recited, so it is given as a way of speaking.
    manner = f" {_MANNERS[cue.attitude]}" if cue.attitude in _MANNERS else ""
    if task == "chat" and cue.attitude in _FOND and _SLIGHT.search(cue.heard):
        manner = ", a little hurt"  # told to be warm, a small model takes an insult for a compliment
    if task == "omen":
        manner = f" ({clip(cue.sign, 90)})" if cue.sign else ""
    return f"{situation(cue, profile)}\n{TASKS[task].format(name=_name(cue), manner=manner)}"


def openings(cue: ReactionCue, task: str, profile: ModelProfile) -> tuple[str, ...]:
    """One for each candidate. A small model that has begun `Did you just` rarely goes on to another subject."""
    options = _CURT if task == "tell" and cue.attitude in ("hostile", "cold", "wary") else _OPENINGS.get(task, ())
    last = cue.exchanges[-1][1] if cue.exchanges else ""
    fresh = [option for option in options if not last.startswith(option)] or [""]
    fresh = fresh[cue.seed % len(fresh) :] + fresh[: cue.seed % len(fresh)]
    if task == "remark" and (cue.role != "npc" or not profile.guided):
        return ("",)
    if task == "remark" and any(_weight(deed) > 1 for deed in _deeds(cue, profile.deeds)[0]):
        fresh.insert(cue.seed % 2, "First you")
    return ("", *fresh) if task == "deflect" and profile.guided else tuple(fresh)


def focus(cue: ReactionCue) -> str:
    """What a reply should be about."""
    return cue.heard or _deeds(cue, 1)[1]


def is_routine(cue: ReactionCue) -> bool:
    return not cue.heard and not any(map(_weight, cue.batch))


def summary(cue: ReactionCue, profile: ModelProfile) -> str:
    """For a choice of tool, which needs no voice and no talk."""
    earlier, last = _deeds(cue, profile.deeds)
    lines = [f"{_name(cue)}: {clip(cue.persona, profile.persona)}".rstrip()]
    lines += [] if profile.guided else [_recalled(clip(each, 100), cue.player) for each in cue.memories]
    lines += [f"Still to do: {clip(cue.goal, 100)}"] if cue.goal else []
    return "\n".join((*lines, f"The stranger {series((*earlier, last))}."))
