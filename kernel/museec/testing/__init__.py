"""Contract checks for plugin authors, to call from any test framework.

check("language", "uk", ["Перше речення. Друге речення."])
check("objective", "keywords", options={"keywords.terms": "harbour"})
"""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from museec.components import quote
from museec.documents import Document
from museec.engine import Summarizer, default_summarizer
from museec.errors import PluginError, SettingError
from museec.registry import Options
from museec.testing import contracts
from museec.testing.trial import BreachError, Trial, require, snapshot

__all__ = ["CHECKED_KINDS", "check"]

_CONTRACTS: dict[str, Callable[[Trial, Any], object]] = {
    "language": contracts.language,
    "objective": contracts.objective,
    "compressor": contracts.compressor,
    "postprocessor": contracts.postprocessor,
    "method": contracts.method,
    "solver": contracts.solver,
    "detector": contracts.detector,
    "unit": contracts.unit,
    "reader": contracts.reader,
    "formatter": contracts.formatter,
    "feature": contracts.feature,
    "parser": contracts.parser,
}
CHECKED_KINDS = tuple(_CONTRACTS)

# Each has broken some summarizer. Offsets in bytes, in UTF-16 or into a cleaned copy all show.
_AWKWARD = (
    "The harbour\n\nThe port, which opened in 1902, closed after the storm. It lost two cranes.\n"
    "\nRepairs\n\nDr. Lee said that crews would mend the cranes by May. Ferries resume on Friday.",
    "  A hard-wrapped\r\nline ends here.\t Two  spaces\u00a0follow.\r\n\r\nNo stop at the end",
    "🙂 Cafe\u0301 𝒜 opens. İstanbul's ﬁrst Straße \u200fis shut 👍🏽. Nobody minds.",
    "הַגֶּשֶׁר נפתח היום. افتُتح الجسـر اليوم. 今天下雨。比赛取消了",
    "The port closed. The port closed. The port closed.",
    "so we met and agreed to ship " * 6,
    "It is. So it is. . .",
    "Word",
    "?!",
    " \n",
    "",
)


def check(
    kind: str,
    name: str,
    samples: Iterable[str | Document | bytes] = (),
    *,
    language: str = "en",
    options: Options | None = None,
    summarizer: Summarizer | None = None,
) -> None:
    """Raise `PluginError` if a component breaks the contract of its kind.

    It is tried on your `samples`, which are in `language`, and on awkward texts of ours.
    A reader is tried on `samples` alone: the bytes of files that it should read.
    """
    if kind not in _CONTRACTS:
        known = ", ".join(_CONTRACTS)
        raise SettingError(f"there is no check for {quote(kind)}; available: {known}", "kind")
    engine = summarizer or default_summarizer()
    trial = Trial(engine, kind, name, name if kind == "language" else language, options or {})
    inputs: list[Any] = list(samples)
    if kind != "reader":
        inputs = [each if isinstance(each, Document) else Document(each) for each in inputs]
        inputs += [*map(Document, _AWKWARD), Document.from_sentences(["ok. next item", "ship it"])]
    elif not inputs:
        raise SettingError("checking a reader takes the bytes of a sample file", "samples")

    def attempt(given: Any, earlier: object = None) -> object:
        where = f"on {quote(getattr(given, 'text', given))}"
        try:
            result = [snapshot(_CONTRACTS[kind](trial, given))]
            require(earlier in (None, result), "give the same result each time, in any thread")
        except BreachError as breach:
            raise PluginError(f"the {kind} {name!r} must {breach}; it did not {where}") from None
        except Exception as error:
            error.add_note(f"raised while checking the {kind} {name!r} {where}")
            raise
        return result

    results = list(map(attempt, inputs))
    # Again in another order, and all at once, since one object serves every call and thread.
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(attempt, inputs[::-1], results[::-1]))
