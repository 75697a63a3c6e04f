"""The JSON protocol: one object a line, and exactly one reply to each."""

import json
import time
from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import Any, BinaryIO, TextIO

from tui_rpg.frontends import streams
from tui_rpg.frontends.replies import Replies
from tui_rpg.perception.journal import search, search_people
from tui_rpg.perception.views import EntityView
from tui_rpg.rules.recounting import Performed
from tui_rpg.session import pasting
from tui_rpg.session.results import Result
from tui_rpg.session.session import Session

Json = dict[str, Any]


class _Malformed(Exception):
    pass


class Protocol:
    def __init__(self, replies: Replies, debug: bool) -> None:
        self.replies, self.session, self.debug = replies, replies.session, debug
        self.finished = False

    def opening(self, notes: Iterable[str] = ()) -> Json:
        return self._result(lambda: self.replies.opening(notes))

    def answer(self, line: bytes | None) -> Json:
        try:
            request = _parsed(line)
            if request.get("type") == "input":
                text = pasting.as_one_line(_field(request, "text"))
                return self._result(lambda: self.replies.to(text))
            if request.get("type") == "query":
                query = _field(request, "query")
                return {"type": "query_response", "query": query} | _query(self.session, query, request)
            raise _Malformed('"type" must be "input" or "query"')
        except _Malformed as error:
            return {"type": "error", "message": str(error)}

    def _result(self, play: Callable[[], Result]) -> Json:
        start = time.perf_counter()
        result = play()
        self.finished = result.quit
        reply: Json = {
            "type": "result",
            "turn": result.turn,
            "outcome": result.outcome,
            "actions": [_action(action) for action in result.actions],
            "messages": [message.to_json() for message in result.messages],
        }
        if self.debug:
            reply["debug"] = self.session.truth(result) | {"seconds": round(time.perf_counter() - start, 4)}
        return reply


def run(replies: Replies, notes: Iterable[str], source: BinaryIO, sink: TextIO, debug: bool) -> None:
    def write(reply: Json) -> None:
        # Unicode's own line separators are escaped, since some readers split on them.
        text = json.dumps(reply, ensure_ascii=False).replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")
        sink.write(text + "\n")
        sink.flush()

    protocol = Protocol(replies, debug)
    write(protocol.opening(notes))
    for line in streams.lines(source):
        write(protocol.answer(line))
        if protocol.finished:
            return


def entity_json(entity: EntityView) -> Json:
    """What doesn't apply is left out."""
    return {key: value for key, value in vars(entity).items() if value is not None and key not in ("the", "a")}


def _action(action: Performed) -> Json:
    fields: Json = {"verb": action.verb, "target": action.target, "success": action.success}
    return (
        fields | ({"topic": action.topic} if action.talk else {}) | {"entities": [*map(entity_json, action.entities)]}
    )


def _parsed(line: bytes | None) -> Json:
    if line is None:
        raise _Malformed(f"the line is longer than the limit of {streams.MAX_LINE_BYTES:,} bytes")
    try:
        request = json.loads(line.decode("utf-8"))
    except UnicodeDecodeError as error:
        raise _Malformed("the line is not UTF-8") from error
    except (ValueError, RecursionError) as error:
        raise _Malformed(f"the line is not JSON: {error}") from error
    if not isinstance(request, dict):
        raise _Malformed("a request is a JSON object")
    return request


def _field(request: Json, key: str, default: str | None = None) -> str:
    if not isinstance(value := request.get(key, default), str):
        raise _Malformed(f'this request needs "{key}", as a string')
    return value


def _query(session: Session, query: str, request: Json) -> Json:
    view = session.view()
    if query == "location":
        return {
            "room": entity_json(view.room),
            "light": view.light,
            "noise": view.noise,
            "entities": [entity_json(each) for each in view.entities if not each.carried],
            "exits": [entity_json(each) for each in view.exits],
        }
    if query == "inventory":
        return {"entities": [entity_json(each) for each in view.entities if each.carried]}
    if query == "entity":
        found = view.by_id.get(_field(request, "id"))
        return {"entity": entity_json(found) if found else None}
    if query == "journal":
        if (by := request.get("by", "quest")) not in ("quest", "person"):
            raise _Malformed('"by" must be "quest" or "person"')
        return {
            "groups": [asdict(each) for each in search(session.journal_groups(by), _field(request, "search", ""))],
            "facts": [asdict(each) for each in session.journal()],
            "quests": [asdict(each) for each in session.quests()],
        }
    if query == "people":
        return {"people": [asdict(each) for each in search_people(session.dossiers(), _field(request, "search", ""))]}
    if query == "status":
        return {"status": asdict(session.status()), "opinions": [asdict(each) for each in session.opinions()]}
    if query == "map":
        return {"rooms": [asdict(each) for each in session.atlas()]}
    raise _Malformed('"query" must be location, inventory, entity, journal, people, status or map')
