"""Read a job's sentences for mentions, parsing each only when it is asked for."""

import re
from collections.abc import Iterator
from functools import lru_cache

from museec import Job, Parser
from museec_plugins.anaphora.background import Background
from museec_plugins.anaphora.mentions import Mention
from museec_plugins.anaphora.people import People
from museec_plugins.anaphora.things import Things

_WINDOW = 10  # sentences before a pronoun's own
_LONGEST = 1_000  # characters. A longer sentence is a table or a transcript, and parses badly
_QUOTATION = 5_000  # characters searched for the mark that opened a quotation
_BACKGROUND = 20_000  # characters

# Straight marks open where no word comes before. An apostrophe after s closes only if need be.
_QUOTES = [
    re.compile(r"""(?P<opens>[“„«]|``|(?<![^\s(\[—–:'‘-])"(?=\S))|[”»"]|''"""),
    re.compile(r"""(?P<opens>‘|(?<![^\s(\[—–:"“-])'(?=[^\W\d]))|(?<=[^\ss])['’](?!\w)"""),
]


class Reading:
    def __init__(self, job: Job, parser: Parser) -> None:
        self._job = job
        self._parser = parser
        self.mentions = lru_cache(maxsize=2 * _WINDOW)(self._mentions)

    def earlier(self, index: int) -> Iterator[list[Mention]]:
        """The mentions of the sentences before this one, nearest first. A heading has none."""
        analysis = self._job.analysis
        first = index - min(_WINDOW, int(analysis.position[index]))
        for other in reversed(range(first, index)):
            if analysis.section[other] != analysis.section[other + 1]:
                yield []
            yield self.mentions(other)

    def previous(self, index: int) -> list[Mention]:
        """The mentions of the sentence before, if it is in the same paragraph."""
        analysis = self._job.analysis
        same = (
            analysis.position[index] and analysis.paragraph[index - 1] == analysis.paragraph[index]
        )
        return self.mentions(index - 1) if same else []

    def background(self, index: int) -> Background:
        source, end = self._job.source(index), self._job.span(index).end
        return Background(f"{source.title or ''}\n{source.text[max(end - _BACKGROUND, 0) : end]}")

    def _mentions(self, index: int) -> list[Mention]:
        """A sentence's mentions, with offsets into its document."""
        start, end = self._job.span(index)
        if end - start > _LONGEST:
            return [Mention("noun", start, end, "anyone", None, "topic")]
        text = self._job.source(index).text[start:end]
        [parse] = self._parser.parse([text], "en")
        mentions = []
        for found in (*People(text, parse).mentions(), *Things(text, parse).mentions()):
            mention = found._replace(start=start + found.start, end=start + found.end)
            if self._quoted(index, mention.start):
                mention = mention._replace(quoted=True, role="other")
            mentions.append(mention)
        return mentions

    def _quoted(self, index: int, position: int) -> bool:
        """Whether a quotation is open. It may have opened in an earlier sentence."""
        text = self._job.source(index).text
        for pattern in _QUOTES:
            marks = list(pattern.finditer(text, max(position - _QUOTATION, 0), position + 1))
            if marks and marks[-1]["opens"]:
                return True
        return False
