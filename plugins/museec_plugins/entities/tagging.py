"""Tag each sentence as it now reads, so that offsets hold whatever an earlier step did to it."""

from collections.abc import Sequence
from dataclasses import replace

from museec import Entity, Extract, Job, NotInstalledError, Parser


class Entities:
    def process(self, job: Job, extracts: Sequence[Extract]) -> list[Extract]:
        languages = sorted({job.source(extract.index).language for extract in extracts})
        parsers = {language: _parser(job, language) for language in languages}
        tagged = []
        for extract in extracts:
            language = job.source(extract.index).language
            [parse] = parsers[language].parse([extract.text], language)
            # An earlier step's marks stand: it may know more, as anaphora does of its names.
            new = [each for each in parse.entities if not _overlaps(each, extract.entities)]
            tagged.append(replace(extract, entities=tuple(sorted([*extract.entities, *new]))))
        return tagged


def _parser(job: Job, language: str) -> Parser:
    if parser := job.parser(language):
        return parser
    raise NotInstalledError(
        f"entities needs a parser for the language {language!r}: install a spaCy pipeline for it, "
        "point the option spacy.folder at one, or add a parser plugin",
        "postprocess",
    )


def _overlaps(entity: Entity, others: Sequence[Entity]) -> bool:
    return any(other.start < entity.end and entity.start < other.end for other in others)
