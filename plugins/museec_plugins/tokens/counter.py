"""Count tokens with the `tokenizers` library."""

from collections.abc import Sequence
from pathlib import Path

from museec import InputError, NotInstalledError, SettingError

_OPTION = "tokens.tokenizer"


class TokenCounter:
    def __init__(self, tokenizer: Path | None) -> None:
        if tokenizer is None:
            raise SettingError(f"a tokens limit needs the option {_OPTION}=FILE", _OPTION)
        try:
            from tokenizers import Tokenizer
        except ImportError:
            raise NotInstalledError("a tokens limit needs: pip install 'museec[tokens]'") from None
        try:
            self._tokenizer = Tokenizer.from_file(str(tokenizer))
        except Exception as error:  # the library raises nothing narrower
            raise InputError(f"{tokenizer} is not a tokenizer.json: {error}", _OPTION) from None
        # A file may ask for either, and each would falsify the count.
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()

    def measure(self, texts: Sequence[str]) -> list[int]:
        # The library refuses lone surrogates, which a str may hold.
        clean = [text.encode(errors="replace").decode() for text in texts]
        return [len(self._tokenizer.encode(text, add_special_tokens=False)) for text in clean]
