import json
import textwrap

import pytest

from tests.session.test_model_queue import INN
from tui_rpg.session import pasting

WRAPPED = [
    "I beg Lou not to|burn the boat",
    "i would never|hit lou",
    "i promise that i won't|steal the mug",
    "I tell Lou that the raiders|attack the inn at dawn",
    "tell lou|I will kill him",
    'say "give me the mug.|Drop it now"',
    "put the lamp|in the box",
    "put lamp in|the box",
    "give the mug to|Lou",
    "hand the mug over to old|Finn",
    "take the brass|lamp",
    "ask Mrs.|Verrall about the book",
    "If you are lying,|leave",
    "i lean across the bar and quietly explain why people who borrow boats|break things",
    "I pick up the lamp and|carry it to the|yard.",
]
LISTS = [
    "take lamp|east|i|x mug|n",
    "turn lamp on|go in|in|look",
    "Take the lamp|Go east|Inventory|Where am I?",
    "I take the lamp|I go east|north",
    "take the lamp|journal|status|quests|about",
    "say hello|drop mug|yes|light lamp|quietly open the door",
    "ask Lou about boat|Lou, hello|attack Lou",
    "I wait.|drop the mug",
    "i|take that|undo",
]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_wrapped_sentence_is_one_command_and_a_list_stays_a_list(newline):
    for text in WRAPPED:
        assert pasting.commands(text.replace("|", newline) + newline) == [text.replace("|", " ")]
    for text in LISTS:
        assert pasting.commands(text.replace("|", newline)) == text.split("|")


def test_bullets_blank_lines_and_hyphens():
    text = "1. ask Lou about the well-\n   worn coat\n2. go to\n\n- east!\n> look"
    assert pasting.as_one_line(text) == "ask Lou about the well-worn coat. go to. east! look"


def test_prose_is_whole_at_any_width():
    sentence = "I tell Lou that my brothers never attack inns, burn boats or take mugs from tired people."
    for width in range(12, 80):
        assert pasting.commands(textwrap.fill(sentence, width)) == [sentence], width


def test_the_protocol_reads_line_breaks_in_the_same_way(play):
    scene = play(INN)
    scene("take the\nlamp\neast")
    assert [action["target"] for action in scene.reply["actions"]] == ["lamp", "east"], json.dumps(scene.reply)
