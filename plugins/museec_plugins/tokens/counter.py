"""Count tokens with the `tokenizers` library."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from museec import MAX_FILE_BYTES, InputError, NotInstalledError, SettingError, TooLargeError

_OPTION = "tokens.tokenizer"


class TokenCounter:
    def __init__(self, tokenizer: Path | None) -> None:
        if tokenizer is None:
            raise SettingError(f"a tokens limit needs the option {_OPTION}=FILE", _OPTION)
        try:
            from tokenizers import Tokenizer
        except ImportError:
            raise NotInstalledError(
                'a tokens limit needs, in museec\'s source folder: pip install ".[tokens]"'
            ) from None
        if tokenizer.stat().st_size > MAX_FILE_BYTES:
            raise TooLargeError(f"{tokenizer} is over the limit of {MAX_FILE_BYTES:,} bytes")
        try:
            # A file may ask for truncation, padding or dropout, and each would falsify the count.
            data = json.loads(tokenizer.read_bytes()) | {"truncation": None, "padding": None}
            data["model"].pop("dropout", None)
            loaded: Any = Tokenizer.from_str(json.dumps(data))
            # Release 1.0 added a step, and many programs that share our environment need 0.2x.
            self._tokenizer = loaded.compile() if hasattr(loaded, "compile") else loaded
        except Exception as error:  # the library raises nothing narrower
            raise InputError(f"{tokenizer} is not a tokenizer.json: {error}", _OPTION) from None

    def measure(self, texts: Sequence[str]) -> list[int]:
        # The library refuses lone surrogates, which a str may hold.
        clean = [text.encode(errors="replace").decode() for text in texts]
        try:
            return [len(self._tokenizer.encode(text, add_special_tokens=False)) for text in clean]
        except Exception:  # its message may quote the document
            raise InputError("the tokenizer cannot encode this text", _OPTION) from None
