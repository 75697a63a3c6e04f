"""The odds of each choice, from what a server tells of the tokens that its model passed over."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

RIVALS = 10
"""How many to ask for at each token."""


@dataclass(frozen=True)
class RatedToken:
    text: str
    rivals: Mapping[str, float]
    """The probabilities of the likeliest tokens in its place, itself among them."""


def parse(logprobs: Any) -> tuple[RatedToken, ...]:
    """They are an extra, so any that are malformed count as none."""
    try:
        return tuple(
            RatedToken(
                str(each["token"]), {str(one["token"]): _probability(one) for one in (*each["top_logprobs"], each)}
            )
            for each in logprobs["content"]
            if each["top_logprobs"]
        )
    except (LookupError, TypeError, OverflowError):
        return ()


def _probability(token: Mapping[str, Any]) -> float:
    return math.exp(min(0.0, token["logprob"]))


def odds(tokens: Sequence[RatedToken], chosen: str, choices: Sequence[str]) -> dict[str, float]:
    """Empty unless the tokens spell the chosen one.

    Only the path that the model took is known. Choices that leave it by the same token share that token's odds.
    """
    before, found, after = "".join(token.text for token in tokens).rpartition(chosen.strip() or "\0")
    if not found or chosen not in choices:
        return {}
    unwritten = {choice: before + choice.strip() + after for choice in choices}
    result, left = dict.fromkeys(choices, 0.0), 1.0
    for token in tokens:
        ways = {text: [each for each, rest in unwritten.items() if _begins(rest, text)] for text in token.rivals}
        taken = ways[token.text] or list(unwritten)
        if len(taken) < len(unwritten):
            shares = [(token.rivals[text], way) for text, way in ways.items() if way and text != token.text]
            unlisted = [each for each in unwritten if not any(each in way for way in ways.values())]
            at_most = max(0.0, min(*token.rivals.values(), 1 - sum(token.rivals.values())))
            shares += [(at_most, [each]) for each in unlisted]
            if not (total := token.rivals[token.text] + sum(share for share, _ in shares)):
                return {}
            for share, way in shares:
                for each in way:
                    result[each] += left * share / total / len(way)
            left *= token.rivals[token.text] / total
        unwritten = {each: unwritten[each][len(token.text) :] for each in taken}
    result[chosen] += left
    return result


def _begins(rest: str, text: str) -> bool:
    """The token that ends a reply has no text."""
    return rest.startswith(text) if text else not rest
