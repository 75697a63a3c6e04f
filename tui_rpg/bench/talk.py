"""`tui-rpg bench talk`: says each line of a file to a character, and writes the replies as JSON lines to be judged."""

import argparse
import json
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tui_rpg import settings
from tui_rpg.errors import Unusable
from tui_rpg.llm.connect import connect
from tui_rpg.session.results import Arrived
from tui_rpg.session.session import Session
from tui_rpg.textfile import read_text
from tui_rpg.world.loader import load_world
from tui_rpg.world.messages import Message

_LARGEST = 1_000_000


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg bench talk", description=__doc__)
    parser.add_argument("world", metavar="WORLD")
    parser.add_argument("lines", type=Path, metavar="FILE", help="one line of play to a line")
    parser.add_argument("--after", nargs="*", default=[], metavar="COMMAND", help="played first: west 'talk to Peg'")
    parser.add_argument("--model", default="none")
    options = parser.parse_args(args)
    lines = [line for line in read_text(options.lines, _LARGEST).splitlines() if line.strip() and line[0] != "#"]
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Session.start(load_world(options.world), Path(folder) / "talk.db", seed=7)) as session,
    ):
        for command in options.after:
            if session.submit(command).outcome != "done":
                raise Unusable(f"{command!r} could not be done")
        start, late = session.head.id, list[Message]()
        session.listener = lambda update: late.extend(update.messages) if isinstance(update, Arrived) else None
        session.use_model(connect(settings.load({"model": options.model})), patient=True)
        for line in lines:
            late.clear()
            began = time.perf_counter()
            result = session.submit(line)
            session.wait()
            replies = [
                {"type": each.type, "speaker": each.speaker, "source": each.source, "content": each.content}
                for each in (*result.messages, *late)
            ]
            seconds = round(time.perf_counter() - began, 3)
            record = {
                "line": line,
                "outcome": result.outcome,
                "replies": replies,
                "readings": session.readings(),
                "seconds": seconds,
            }
            sys.stdout.write(json.dumps(record, ensure_ascii=False) + "\n")
            session.travel(start)  # every line is tried at the same moment
    return 0
