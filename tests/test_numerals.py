"""Numbers and codes in words."""

import pytest

from tui_rpg import numerals
from tui_rpg.english import words


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("ten", 10),
        ("Twenty-five", 25),
        ("0", 0),
        ("a hundred and five", 105),
        ("nineteen hundred", 1900),
        ("two thousand three hundred and forty-one", 2341),
        ("3 thousand", 3000),
        ("a", None),
        ("ten four", None),
        ("²", None),
        ("9" * 5000, None),
        ("", None),
    ],
)
def test_a_number(text, value):
    assert numerals.number(words(text) if text.isascii() else [text]) == value


def test_a_number_ends_where_its_words_do():
    assert numerals.number_at(words("wait twenty five minutes"), 1) == (25, 2)
    assert numerals.number_at(words("one hundred and a lamp")) == (100, 2)


@pytest.mark.parametrize(
    "text",
    ["5 5 0 8", "5-5-0-8", "five five oh eight", "Double five, zero, eight", "fifty-five oh eight", "5,508",
     "five thousand five hundred and eight", "Five. Five. Nought. Eight"],
)  # fmt: skip
def test_a_code_reads_the_same_however_it_is_written(text):
    assert numerals.in_digits(f"Try {text} now") == "try 5508 now"
    assert "5508" in numerals.codes(f"It is {text}. Two guards know it.")
    assert text in numerals.keywords("5508", [text])


def test_a_code_keeps_its_order_and_its_noughts():
    assert numerals.keywords("two one nine", ["nine one two", "912"]) == {"219"}
    assert numerals.in_digits("oh four two") == numerals.in_digits("042") == "042"
    assert numerals.in_digits("Oh, one more thing") == "oh, 1 more thing"
    assert numerals.codes("nine one two") == {"912"}
