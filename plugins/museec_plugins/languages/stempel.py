"""pystempel's stemmer, with its table in plain dicts, which is three times as quick.

The table is a chain of tries of word endings. Each gives the next part of a patch, which edits the
word from its end. A patch is pairs of a command and a letter: `-` skips, `D` deletes, `R` replaces
and `I` inserts. After `-` and `D`, the letter is a count, with `a` for 1.
"""

import gzip
import importlib.resources
import io
from functools import cache, lru_cache
from typing import Any

# pystempel imports this name, which Python 3.13 dropped.
vars(importlib.resources).setdefault("Resource", str)

from pystempel import Stemmer  # type: ignore[import-untyped]  # noqa: E402
from pystempel.egothor import apply_patch  # type: ignore[import-untyped]  # noqa: E402
from pystempel.streams import DataInputStream  # type: ignore[import-untyped]  # noqa: E402

# A letter leads to a part of a patch, or to none, and to the node for the letter before it.
Node = dict[str, tuple[str, "Node"]]

_LAST_PART = "*"


def load() -> Stemmer:
    # Its own loader draws a progress bar on standard error.
    table = importlib.resources.files("pystempel.data.original") / "stemmer_20000.tbl.gz"
    return Stemmer.from_stream(DataInputStream(io.BytesIO(gzip.decompress(table.read_bytes()))))


@cache
def tries() -> list[Node]:
    return [_as_dicts(trie) for trie in load().stemmer_trie.tries]


def lemma(word: str) -> str:
    """What pystempel makes of the word, which may be nothing."""
    letters = word[::-1]
    patch = previous = ""
    left = len(word)
    for node in tries():
        part = ""
        for letter in letters:
            if letter not in node:
                break
            found, node = node[letter]
            part = found or part
        if not part or part == _LAST_PART:
            break
        if previous and part[0] == previous[-2] and part[0] in "-D":
            break
        if part[0] == "-":
            left -= _reach(previous) + _reach(part)
            if left < 0:
                break
            if left:
                letters = word[left - 1 :: -1]
        patch += part
        previous = part
    reach = _reach(patch) or 1
    return word[:-reach] + _patched(word[-reach:], patch)


def _as_dicts(trie: Any) -> Node:
    nodes: list[Node] = [{} for _ in trie.rows]
    for node, row in zip(nodes, trie.rows, strict=True):
        for letter, cell in row.cells.items():
            part = trie.cmds[cell.cmd] if cell.cmd >= 0 else ""
            node[letter] = part, nodes[cell.ref] if cell.ref >= 0 else {}
    root: Node = nodes[trie.root]
    return root


@lru_cache(maxsize=4096)
def _reach(patch: str) -> int:
    """How many of a word's last letters the patch passes over."""
    pairs = zip(patch[::2], patch[1::2], strict=True)
    return sum(ord(count) - ord("a") + 1 if do in "-D" else do == "R" for do, count in pairs)


@lru_cache(maxsize=4096)
def _patched(ending: str, patch: str) -> str:
    letters = list(ending)
    apply_patch(letters, patch)
    return "".join(letters)
