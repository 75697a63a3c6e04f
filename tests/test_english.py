import pytest

from tui_rpg.english import looks_plural, sentences, singular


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


def test_irregular_plurals_meet_their_singulars_and_singulars_keep_their_last_letter():
    pairs = {"knives": "knife", "men": "man", "potatoes": "potato", "lives": "live", "boathooks": "boathook"}
    assert {word: singular(word) for word in pairs} == pairs
    assert all(singular(word) == word for word in ("lens", "canvas", "dice", "glass", "crisis", "", "a,b"))
    assert looks_plural("false teeth") and looks_plural("pliers") and not looks_plural("atlas")
