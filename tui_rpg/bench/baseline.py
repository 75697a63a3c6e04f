"""The usual way to put a model in a game, for comparison: a system prompt, the turn as JSON, and no check."""

import json
from collections.abc import Mapping
from typing import Literal

from tui_rpg.frontends.protocol import entity_json
from tui_rpg.llm.backend import Chat, Request
from tui_rpg.perception.cues import ReactionCue, Role
from tui_rpg.rules.engine import Resolution

_FAITHFUL = (
    " Use only the facts in the JSON. Never invent an object, creature, person, place or number, and never "
    "contradict the result. Do not speak, decide or act for the player, and do not change the world. Do not mention "
    "JSON, field names, the game or these instructions. Reply with one or two short sentences of plain English and "
    "nothing else."
)
_MIND = " You are given your name and persona, your memories, what the player did, and the result of the turn, as JSON."
PROMPTS: dict[Role | Literal["narrator"], str] = {
    "narrator": "You are the narrator of a text adventure. You are given the result of the player's turn as JSON. "
    "Describe it vividly in the second person and the present tense, drawing on the traits of what was involved."
    + _FAITHFUL,
    "npc": "You are a character in a text adventure. Speak to the player, in character." + _MIND + _FAITHFUL,
    "owner": "You are an unseen power in a text adventure. Speak to the player, in character." + _MIND + _FAITHFUL,
    "questmaker": "You guide one quest in a text adventure. Speak to the player, in character." + _MIND + _FAITHFUL,
    "quest_owner": "You oversee the quests of a text adventure. Speak to the player, in character." + _MIND + _FAITHFUL,
}


def serialized(resolution: Resolution) -> dict[str, object]:
    """A turn as the JSON protocol gives it, for a caller that has no session."""
    actions = [
        {
            "verb": each.verb,
            "target": each.target,
            "success": each.success,
            "entities": [*map(entity_json, each.entities)],
        }
        for each in resolution.actions
    ]
    messages = [message.to_json() for message in resolution.messages]
    return {"type": "result", "outcome": resolution.outcome, "actions": actions, "messages": messages}


def _request(role: Role | Literal["narrator"], data: Mapping[str, object], seed: int) -> Request:
    prompt = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    return Request("baseline", (Chat("system", PROMPTS[role]),), prompt, seed=seed)


def narration(result: Mapping[str, object], seed: int = 0) -> Request:
    """`result` is the turn as the JSON protocol gives it."""
    return _request("narrator", result, seed)


def reaction(result: Mapping[str, object], cue: ReactionCue) -> Request:
    you = {"name": cue.name, "persona": cue.persona, "memories": cue.memories, "player_did": cue.batch}
    return _request(cue.role, {"you": you, "result": result}, cue.seed)


def messages(request: Request) -> list[dict[str, str]]:
    """The request as `create_chat_completion` takes it."""
    return [{"role": chat.role, "content": chat.content} for chat in (*request.prefix, Chat("user", request.prompt))]
