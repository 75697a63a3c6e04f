"""The usual way to put a model in a game, for comparison: a system prompt, the turn as JSON, and no check."""

import json
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from tui_rpg.english import sentence_ends
from tui_rpg.frontends.protocol import entity_json
from tui_rpg.llm import llamacpp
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


def first_request(resolution: Resolution) -> Request:
    """The call that would answer this turn first."""
    if spoken := [pending.cue for pending in resolution.pending if pending.cue.act]:
        return reaction(serialized(resolution), spoken[0])
    return narration(serialized(resolution), resolution.narration.seed if resolution.narration else 0)


class PlainChat:
    """llama-cpp-python as it comes, except that a model that would think is told not to."""

    def __init__(self, path: str, threads: int) -> None:
        llamacpp.make_importable()
        from llama_cpp import Llama

        self._model = Llama(
            path, n_ctx=4096, n_threads=threads, n_threads_batch=threads, n_gpu_layers=-1, verbose=False
        )
        self._thinks = "/no_think" in self._model.metadata.get("tokenizer.chat_template", "")
        self.first_sentence(replace(narration({}), max_tokens=1))  # brings the weights in

    def first_sentence(self, request: Request) -> float:
        """Seconds until it is whole."""
        begun, text = time.perf_counter(), ""
        chats: Any = messages(request)
        chats[0]["content"] += " /no_think" * self._thinks
        chunks: Any = self._model.create_chat_completion(
            chats,
            max_tokens=request.max_tokens,
            temperature=request.temperature,
            seed=request.seed % 2**31,
            stream=True,
        )
        for chunk in chunks:
            text += chunk["choices"][0]["delta"].get("content") or ""
            if any(sentence_ends(text)):
                break
        return time.perf_counter() - begun

    def close(self) -> None:
        self._model.close()
