"""The guards that hold for every unit, in every language."""

import re
from itertools import islice

from museec import Job, Span
from museec_plugins.wecom.asides import dateline_length, is_clutter
from museec_plugins.wecom.quotations import find_quotations
from museec_plugins.wecom.sentences import Sentence
from museec_plugins.wecom.wordlists import LISTS

_MOST_UNITS = 12  # in a sentence; ordering them takes quadratic time
_LOOK_BACK = 2000  # characters, for a quotation that opened in an earlier sentence
_LOOK_AHEAD = 20_000  # characters, for a use of an abbreviation
# A legal duty or definition holds only with every one of its words.
_BINDING = re.compile(r"\bshall\b|\b[Tt]he terms? .* (?:means?|includes?)\b")
_SHORT_NAME = re.compile(r"""[(（]["“„«]?([^\W\d][^\s()（）"”“»]*(?: \w+)?)["”“»]?[)）]""")


def safe_units(sentence: Sentence) -> list[Span]:
    """Those of its units that a sentence can lose and still say nothing new, in order."""
    if not sentence.units:
        return []
    text, lists = sentence.text, LISTS[sentence.language]
    binding = _BINDING.search(text)
    before = _paragraph_before(sentence.job, sentence.index)
    quotations = [(a - len(before), b - len(before)) for a, b in find_quotations(before + text)]

    def is_safe(unit: Span) -> bool:
        inside = text[unit.start : unit.end]
        if unit.start == 0:  # here a "but" contrasts with another sentence
            inside = inside[dateline_length(text) :].removeprefix("But ")
        return not (
            any(start < edge < end for start, end in quotations for edge in unit)
            or not (_is_balanced(text[: unit.start]) and _is_balanced(inside))
            or (binding and not is_clutter(text, unit))
            or lists.guards(inside)
            or _defines_name(sentence, inside)
        )

    return list(islice(filter(is_safe, sorted(set(sentence.units))), _MOST_UNITS))


def _is_balanced(text: str) -> bool:
    return sum(map(text.count, "(（[")) == sum(map(text.count, ")）]"))


def _paragraph_before(job: Job, index: int) -> str:
    analysis, first = job.analysis, index
    start = int(analysis.starts[index])
    while (
        analysis.position[first]
        and analysis.paragraph[first - 1] == analysis.paragraph[index]
        and start - analysis.starts[first - 1] < _LOOK_BACK
    ):
        first -= 1
    return job.source(index).text[analysis.starts[first] : start]


def _defines_name(sentence: Sentence, inside: str) -> bool:
    """Whether a unit has a bracketed word or two that the document uses again: "(WHO)"."""
    start = sentence.job.span(sentence.index).start
    source = sentence.job.source(sentence.index).text[start : start + _LOOK_AHEAD]
    return any(source.count(name.removesuffix("s")) > 1 for name in _SHORT_NAME.findall(inside))
