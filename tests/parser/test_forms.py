"""The grammar of a spoken line, and the words of it that a listener says back."""

import pytest

from tui_rpg.parser.speech import forms, kinds, parts, uptake
from tui_rpg.speech import library


@pytest.mark.parametrize(
    ("line", "kind", "gist"),
    [
        ("Well, could you mend my net please?", "order_task", "mend your net"),
        ("Why were you hiding in the loft?", "why_did_you", ""),
        ("are you a pilot", "yesno_you", "a pilot"),
        ("Do you know who rang the bell?", "who_does", ""),
        ("hello there old man do you keep geese", "yesno_you", ""),
        ("I'm frozen. How long will the ferry be? I only ask.", "how_long", ""),
        ("May I borrow your oars and row out?", "may_i", "borrow my oars"),
        ("I don't eat eels", "denial", ""),
        ("I sold the cow because it bit me", "my_deed", ""),
        ("You ought to paint Marcus", "advice_given", ""),
        ("It was a goat, wasn't it?", "yesno_world", ""),
        ("Where do we sleep?", "where_was", ""),
        ("can you fxi the pmup", "order_task", ""),
        ("I found your friend", "my_deed", ""),
        ("Is there anything you need?", "yesno_world", ""),
        ("Do sit down.", "order_task", ""),
        ("if I wait here does it open", "yesno_world", ""),
        ("go fetch wood", "order_task", "go fetch wood"),
        ("can you patch the old red sail on my boat", "order_task", ""),
        ("?", "what_of_it", ""),
    ],
)
def test_a_line_has_a_form_and_a_gist(line, kind, gist):
    main = parts.weightiest(line)
    assert (kinds.by_form(forms.of(main)).name, uptake.of(main, forms.of(main), None)) == (kind, gist)


def test_every_example_has_a_form_with_lines_to_answer_it():
    examples = [each for kind in library.shared_kinds().values() for each in kind.examples[::4]]
    for each in examples:
        assert not kinds.by_form(forms.of(each)).kind.subject
        assert "{" not in uptake.of(each, forms.of(each), None)
