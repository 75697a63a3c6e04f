import pytest

from tui_rpg.english import sentences


@pytest.mark.parametrize(
    "parts",
    [
        ["A ladder leads up.", "It is rotten."],
        ["Capt. Thomas and Mrs. Verrall wait by St. Anne's.", "Nobody speaks."],
        ['The sign says "Keep out."', "Nobody does!", "Why would they?"],
        ['"Halt!" he says.', "You halt."],
        ["The gauge reads 3.5 feet.", "J. Orde signed for it"],
        [],
    ],
)
def test_a_text_is_cut_at_the_ends_of_its_sentences(parts):
    assert list(sentences(" ".join(parts))) == parts
