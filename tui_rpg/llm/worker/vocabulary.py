"""A loaded model's tokens, and the texts that they spell."""

import ctypes
from functools import cache
from typing import Any

import llama_cpp


class Vocabulary:
    def __init__(self, model: Any) -> None:
        self._vocab: Any = llama_cpp.llama_model_get_vocab(model)
        self.size = llama_cpp.llama_vocab_n_tokens(self._vocab)
        self.bos = llama_cpp.llama_vocab_bos(self._vocab)
        self.eos = llama_cpp.llama_vocab_eos(self._vocab)
        self.adds_bos = llama_cpp.llama_vocab_get_add_bos(self._vocab)
        self.endings = frozenset(t for t in range(self.size) if llama_cpp.llama_vocab_is_eog(self._vocab, t))
        self.piece = cache(self._piece)

    def plain(self, text: str) -> list[int]:
        """Tokens for text that is only data, whatever it spells."""
        tokens = []
        for token in self._tokenize(text, special=False):
            # llama.cpp still recognises "user-defined" markers such as <think>, so those are spelt out.
            if self.is_marker(token):
                marker = self.spelling(token)
                tokens += self._tokenize(marker[:1], special=False) + self._tokenize(marker[1:], special=False)
            else:
                tokens.append(token)
        return tokens

    def markers_in(self, text: str) -> dict[str, int]:
        """The control tokens that a chat template's own text spells."""
        return {self.spelling(token): token for token in self._tokenize(text, special=True) if self.is_marker(token)}

    def is_marker(self, token: int) -> bool:
        kinds = llama_cpp.LLAMA_TOKEN_ATTR_CONTROL | llama_cpp.LLAMA_TOKEN_ATTR_USER_DEFINED
        return bool(llama_cpp.llama_vocab_get_attr(self._vocab, token) & kinds and self.piece(token).strip())

    def swallows_space(self, token: int) -> bool:
        return bool(llama_cpp.llama_vocab_get_attr(self._vocab, token) & llama_cpp.LLAMA_TOKEN_ATTR_RSTRIP)

    def spelling(self, token: int) -> str:
        return self.piece(token).decode("utf-8", "replace") if token >= 0 else ""

    def _piece(self, token: int) -> bytes:
        buffer = ctypes.create_string_buffer(1024)
        size = llama_cpp.llama_token_to_piece(self._vocab, token, buffer, len(buffer), 0, True)
        return buffer.raw[: max(0, size)]

    def _tokenize(self, text: str, *, special: bool) -> list[int]:
        data = text.encode("utf-8", "replace")
        tokens = (llama_cpp.llama_token * (3 * len(data) + 8))()
        return list(
            tokens[: llama_cpp.llama_tokenize(self._vocab, data, len(data), tokens, len(tokens), False, special)]
        )
