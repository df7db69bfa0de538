"""From a reply's tokens to its text, alike in the reward and in evaluation."""

import re
from collections.abc import Iterable
from typing import Any

from face_eval.solvers.reading.delimiters import delimiter_spans

# Without these, a call to a tool would read as an answer.
_MARKS_A_CALL = re.compile(r"tool[_▁]call|function_call|python_tag|DSML", re.IGNORECASE)


class ReplyDecoder:
    """Drops special tokens, such as padding and the end of a turn, unless they delimit reasoning."""

    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        added = [token.content for token in tokenizer.added_tokens_decoder.values() if token.special]
        special = [text for text in {*added, *tokenizer.all_special_tokens} if not _MARKS_A_CALL.search(text)]
        longest_first = sorted(special, key=len, reverse=True)
        self._special = re.compile("|".join(map(re.escape, longest_first)))

    def texts(self, sequences: Iterable[Any], **_: object) -> list[str]:
        """Takes the place of a tokenizer's `batch_decode`."""
        return [self._text(ids) for ids in sequences]

    def _text(self, ids: Any) -> str:
        text = self._tokenizer.decode(ids, skip_special_tokens=False, clean_up_tokenization_spaces=False)
        # One delimiter can be several tokens, of which some also end a turn, as gpt-oss's <|end|> does.
        delimiters = delimiter_spans(text)

        def kept(token: re.Match[str]) -> str:
            return token[0] if any(token.start() in span for span in delimiters) else ""

        return self._special.sub(kept, text)
