"""From a summary to a response message."""

from collections.abc import Iterable, Mapping

import museec
from museec_server.offsets import Unit
from museec_server.v1 import summarizer_pb2 as pb


def to_response(
    summary: museec.Summary, unit: Unit, ranking: bool, texts: bool
) -> pb.SummarizeResponse:
    ranked = summary.ranking if ranking else ()
    edges = [_edges(source.headings) for source in summary.documents]
    for each in ranked or summary.sentences:
        edges[each.document] += _edges([each, *each.spans, *each.substitutions])
    tables = [
        unit.from_code_points(source.text, offsets)
        for source, offsets in zip(summary.documents, edges, strict=True)
    ]
    response = pb.SummarizeResponse(
        text=summary.text, language=summary.language, signature=summary.signature
    )
    for source, at in zip(summary.documents, tables, strict=True):
        message = response.documents.add(
            name=source.name,
            title=source.title,
            language=source.language,
            preprocessor=source.preprocessor,
            text=source.text if texts else None,
        )
        for start, end in source.headings:
            message.headings.add(start=at[start], end=at[end])
    for each in summary.sentences:
        _fill(response.sentences.add(), each, tables[each.document], unit)
    for each in ranked:
        _fill(response.ranking.add(), each, tables[each.document], unit)
    return response


def _fill(
    message: pb.Sentence, sentence: museec.Sentence, at: Mapping[int, int], unit: Unit
) -> None:
    message.document = sentence.document
    message.start, message.end = at[sentence.start], at[sentence.end]
    message.text, message.cut = sentence.text, sentence.cut
    message.rank, message.score = sentence.rank, sentence.score
    for start, end in sentence.spans:
        message.spans.add(start=at[start], end=at[end])
    for start, end, text in sentence.substitutions:
        message.substitutions.add(start=at[start], end=at[end], text=text)
    if sentence.entities:
        within = unit.from_code_points(sentence.text, _edges(sentence.entities))
        for start, end, kind, text in sentence.entities:
            message.entities.add(start=within[start], end=within[end], type=kind, text=text)


def _edges(
    ranges: Iterable[museec.Span | museec.Sentence | museec.Substitution | museec.Entity],
) -> list[int]:
    return [edge for each in ranges for edge in (each.start, each.end)]
