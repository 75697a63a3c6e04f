"""Which words are English, and what parts of speech they can be."""

from tui_rpg.morphology import senses as senses


def is_word(word: str) -> bool:
    return bool(senses(word))


def infinitive(word: str) -> str:
    """`take` for `took` or `taking`. Any other word is returned as it is."""
    return senses(word).get("verb", word)


def is_adverb(word: str) -> bool:
    """An adverb of manner, which a command can do without."""
    if len(word) < 5 or not word.endswith("ly"):
        return False
    parts = senses(word)
    return ("adv" in parts and "verb" not in parts) or (not parts and (is_word(word[:-2]) or is_word(word[:-3] + "y")))


def is_participle(word: str) -> bool:
    return word.endswith("ing") and infinitive(word) != word
