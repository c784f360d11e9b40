"""The 75 features that need a parser. The list is our reconstruction: the paper gives none."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count, groupby, islice

import numpy as np

from museec import Floats, Job, NotInstalledError
from museec_plugins.muse.grammar import Reading, read
from museec_plugins.muse.metrics import METRICS, Terms, Titles
from museec_toolkit.terms import CountMatrix
from museec_toolkit.words import number

_BATCH = 200  # sentences whose parses are held at once


@dataclass
class LinguisticFeature:
    name: str

    def score(self, job: Job) -> Floats:
        parsed = job.shared(_Parsed)
        if self.name in parsed.values:
            return parsed.values[self.name]
        prefix, _, metric = self.name.partition("_")
        return METRICS[metric](parsed.terms[prefix])


class _Parsed:
    """A job's sentences and titles, parsed once for all the features."""

    def __init__(self, job: Job) -> None:
        document, sources = job.analysis.document, job.documents
        sentences = _read(
            job, [(job.source(i).language, job.text(i)) for i in range(len(document))]
        )
        titles = _read(job, [(source.language, source.title or "") for source in sources])

        seen = Counter(each.lemmas for sentence in sentences for each in sentence.expressions)
        for reading in (*sentences, *titles):
            kept = [each for each in reading.expressions if each.certain or seen[each.lemmas] > 1]
            reading.terms["mwe"] = [each.lemmas for each in kept]
            places = [place for each in kept for place in each.places]
            reading.values["mwe_count"] = len(kept)
            reading.values["mwe_share"] = len(set(places)) / max(reading.words, 1)
            reading.values["mwe_length"] = len(places) / max(len(kept), 1)

        self.values: dict[str, Floats] = {
            name: np.array([sentence.values[name] for sentence in sentences], np.float64)
            for name in sentences[0].values
        }
        self.terms: dict[str, Terms] = {}
        for prefix in sentences[0].terms:
            rows = [sentence.terms[prefix] for sentence in sentences]
            numbers, distinct = number(list(chain.from_iterable(rows)))
            owners = np.arange(len(rows)).repeat([len(row) for row in rows])
            self.terms[prefix] = Terms(
                CountMatrix(owners, numbers, (len(rows), len(distinct))),
                Titles.number(
                    (each.terms[prefix] for each in titles), dict(zip(distinct, count()))
                ),
                document,
            )

        entities = self.terms["entity"].matrix
        firsts = np.unique(entities.terms, return_index=True)[1]
        self.values["entity_new"] = entities.row_sums(
            np.isin(np.arange(len(entities.terms)), firsts)
        )
        commonest = entities.frequency.argmax() if len(entities.frequency) else -1
        self.values["entity_top"] = entities.row_sums(entities.terms == commonest)


def _read(job: Job, texts: Sequence[tuple[str, str]]) -> list[Reading]:
    """Parse each (language, text)."""
    readings: list[Reading] = []
    for language, group in groupby(texts, key=lambda pair: pair[0]):
        parser = job.parser(language)
        if parser is None:
            raise NotInstalledError(
                f"MUSE's linguistic features need a parser, and there is none for {language!r}; "
                "install one, or use a model of the basic features"
            )
        while batch := [text for _, text in islice(group, _BATCH)]:
            readings += map(read, parser.parse(batch, language))
    return readings
