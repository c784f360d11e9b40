"""From a request message to a call of the library."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, cast

import museec
from museec_server.config import MAX_NAME_CHARACTERS, MAX_OPTION_CHARACTERS, MAX_SENTENCES, Config
from museec_server.offsets import Unit
from museec_server.response import to_response
from museec_server.v1 import summarizer_pb2 as pb
from museec_toolkit.file_options import split_options

_BLOCK_KINDS: dict[int, Literal["paragraph", "heading", "sentence"]] = {
    pb.BLOCK_KIND_UNSPECIFIED: "paragraph",
    pb.BLOCK_KIND_PARAGRAPH: "paragraph",
    pb.BLOCK_KIND_HEADING: "heading",
    pb.BLOCK_KIND_SENTENCE: "sentence",
}


def summarize(
    engine: museec.Summarizer, config: Config, request: pb.SummarizeRequest
) -> pb.SummarizeResponse:
    if not request.documents:
        raise museec.InputError("give at least one document", "documents")
    registry, unit = engine.registry, Unit(request.offset_unit)
    formatter = registry.find("formatter", request.format) if request.format else None
    options = {
        label: _option(registry, config, label, value)
        for label, value in sorted(request.options.items())
    }
    settings, own = split_options(_settings(request, options), registry, formatter)
    if not any(document.file for document in request.documents):
        for label in own:
            if all(offer.kind == "reader" for offer, _ in registry.option(label)):
                raise museec.SettingError(f"{label} has no effect: no document is a file", label)

    documents = _documents(engine, engine.plan(**settings), request, unit, own)
    job = engine.prepare(documents, **settings)
    if len(job.analysis) > MAX_SENTENCES:
        most = MAX_SENTENCES
        raise museec.TooLargeError(f"a request holds at most {most:,} sentences", "documents")
    summary = engine.run(job)
    response = to_response(summary, unit, request.include_ranking, request.include_texts)
    if formatter:
        response.formatted = registry.create(formatter, own).format(summary)
    return response


def _option(registry: museec.Registry, config: Config, label: str, value: str) -> str | Path:
    if len(value) > MAX_OPTION_CHARACTERS:
        most = MAX_OPTION_CHARACTERS
        raise museec.TooLargeError(f"{label} holds at most {most:,} characters", label)
    if not any(option.type is Path for _, option in registry.option(label)):
        return value
    # A client's value is only ever a key of this table, so it cannot reach the disk.
    files = config.models.get(label, {})
    if value not in files:
        raise museec.SettingError(
            f"{label} takes a name that `museec serve --model` gave to a file; "
            f"available: {', '.join(files) or 'none'}",
            label,
        )
    return files[value]


def _settings(request: pb.SummarizeRequest, options: dict[str, Any]) -> museec.Settings:
    limits = {field.name: value for field, value in request.limit.ListFields()}
    if custom := limits.pop("custom", None):
        try:
            limits["limit"] = museec.Limit(custom.unit, custom.value).check()
        except museec.SettingError as error:
            raise museec.SettingError(str(error), "limit.custom") from None
    names = ("language", "detector", "method", "objective", "query")
    settings = {
        **limits,
        **{name: getattr(request, name) or None for name in names},
        "truncate": request.truncate,
        "compress": request.compressor or request.compress,
        "postprocess": list(request.postprocess),
        "options": options,
    }
    return cast(museec.Settings, settings)


def _documents(
    engine: museec.Summarizer,
    plan: museec.Plan,
    request: pb.SummarizeRequest,
    unit: Unit,
    options: dict[str, Any],
) -> Iterator[museec.Document]:
    # One at a time, so that the engine stops reading files once their text is over its limit.
    for index, message in enumerate(request.documents):
        try:
            if message.language:
                plan.find_language(message.language)  # here, to blame the right document
            yield _document(engine, message, unit, options)
        except (museec.InputError, museec.SettingError) as error:
            if error.field not in options:
                part = "media_type" if error.field == "reader" else error.field or "file"
                error.field = f"documents[{index}].{part}"
            raise


def _document(
    engine: museec.Summarizer, message: pb.Document, unit: Unit, options: dict[str, Any]
) -> museec.Document:
    text, data = message.text, message.file
    title, name, language = message.title or None, message.name or None, message.language or None
    if len(message.name) > MAX_NAME_CHARACTERS:
        most = MAX_NAME_CHARACTERS
        raise museec.TooLargeError(f"a name holds at most {most:,} characters", "name")
    if bool(text) + bool(message.sentences) + bool(data) > 1:
        raise museec.InputError("give only one of text, sentences and file", "text")
    if message.media_type and (text or message.sentences):
        raise museec.InputError("media_type goes only with file", "media_type")
    if message.blocks and (data or message.sentences):
        raise museec.InputError("blocks go only with text", "blocks")
    if data or message.media_type:
        read = engine.read(data, message.media_type or None, name=name, options=options)
        return replace(read, title=title or read.title, language=language or read.language)
    if message.sentences:
        return museec.Document.from_sentences(message.sentences, title, name, language)
    return museec.Document(text, title, name, language, _blocks(message, unit))


def _blocks(message: pb.Document, unit: Unit) -> list[museec.Block] | None:
    if not message.blocks:
        return None
    if any(block.kind not in _BLOCK_KINDS for block in message.blocks):
        known = ", ".join(pb.BlockKind.keys())
        raise museec.InputError(f"unknown kind of block; available: {known}", "blocks")
    edges = (edge for block in message.blocks for edge in (block.start, block.end))
    at = unit.to_code_points(message.text, edges)
    return [museec.Block(at[b.start], at[b.end], _BLOCK_KINDS[b.kind]) for b in message.blocks]
