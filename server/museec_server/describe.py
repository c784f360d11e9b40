"""The answer to Describe."""

from pathlib import Path

import museec
from museec_server.config import MAX_OPTION_CHARACTERS, MAX_SENTENCES, Config
from museec_server.v1 import summarizer_pb2 as pb

_OUT_OF_REACH = {"command", "trainer"}
_DEFAULTS = {
    ("method", museec.DEFAULT_METHOD),
    ("objective", museec.DEFAULT_OBJECTIVE),
    ("compressor", museec.DEFAULT_COMPRESSOR),
    ("detector", museec.DEFAULT_DETECTOR),
}


def describe(config: Config) -> pb.DescribeResponse:
    registry = museec.Summarizer(allow=config.plugins, prefer=config.prefer).registry
    return pb.DescribeResponse(
        version=museec.__version__,
        components=[
            _component(offer, registry, config)
            for offer in registry.offers
            # A fallback is out of reach once its own distribution has a dedicated plugin.
            if offer.kind not in _OUT_OF_REACH and _answers(offer, registry, offer.distribution)
        ],
        limits=pb.ServerLimits(
            max_message_bytes=config.max_message_bytes,
            max_documents=museec.MAX_DOCUMENTS,
            max_characters=museec.MAX_CHARACTERS,
            max_sentences=MAX_SENTENCES,
            max_query_characters=museec.MAX_QUERY_CHARACTERS,
            max_option_characters=MAX_OPTION_CHARACTERS,
            max_seconds=config.max_seconds,
            workers=config.workers,
            queue=config.queue,
            stream_window=config.stream_window,
        ),
        failed_plugins=[f"{each.distribution}:{each.plugin}" for each in registry.failures],
    )


def _answers(offer: museec.Offer, registry: museec.Registry, distribution: str = "") -> bool:
    """Whether a request for this component's name gets this component."""
    try:
        return registry.find(offer.kind, f"{distribution}:{offer.component.name}") is offer
    except museec.SettingError:
        return False


def _component(offer: museec.Offer, registry: museec.Registry, config: Config) -> pb.Component:
    component = offer.component
    return pb.Component(
        kind=offer.kind,
        name=component.name,
        help=component.help,
        distribution=offer.distribution,
        aliases=sorted(component.aliases),
        accepts=sorted(component.accepts),
        options=[
            _option(f"{component.name}.{each.name}", each, config) for each in component.options
        ],
        is_default=(offer.kind, component.name) in _DEFAULTS and _answers(offer, registry),
    )


def _option(label: str, option: museec.Option, config: Config) -> pb.Option:
    if option.type is Path:
        # No default: it would be a path on the server.
        names = list(config.models.get(label, ()))
        return pb.Option(name=label, type="file", help=option.help, choices=names)
    default = None if option.default is None else str(option.default)
    return pb.Option(
        name=label,
        type=option.type.__name__,
        help=option.help,
        default_value=default.lower() if default and option.type is bool else default,
        minimum=option.minimum,
        maximum=option.maximum,
        choices=option.choices,
    )
