"""Stands in for the model process. The model file says how to load, and each prompt how to misbehave."""

import os
from pathlib import Path
from queue import SimpleQueue
from threading import Event

from tui_rpg.llm.pipe import Parent

orders = SimpleQueue()
parent = Parent(orders.put)
habit = Path(orders.get()["path"]).read_bytes()
if b"crash" in habit:
    os._exit(1)
if b"hang" in habit:
    Event().wait()
print("chatter from a native library")
parent.send("ready", threads=1, gpu=False, context=2048)
while True:
    order = orders.get()
    if order["type"] == "cancel":
        continue
    prompt = order.get("request", {}).get("prompt", "")
    if prompt == "crash":
        os._exit(1)
    if prompt == "hang":
        Event().wait()
    for word in prompt.split():
        parent.send("text", id=order["id"], text=word, written_tokens=1, finished=False)
    parent.send("done", id=order["id"], text=prompt, written_tokens=1)
