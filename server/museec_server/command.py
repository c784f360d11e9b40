"""`museec serve`."""

import asyncio
import logging
import math
import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

import museec
from museec_server.config import Config
from museec_server.logs import LibraryLog

_HTTP = "127.0.0.1:8080"
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _setting(flag: str, metavar: str, text: str, **details: Any) -> Callable[[Any], Any]:
    """A flag and its variable: --max-seconds is also MUSEEC_MAX_SECONDS."""
    variable = "MUSEEC_" + flag.removeprefix("--").replace("-", "_").upper()
    shown: dict[str, Any] = {"show_envvar": True, "show_default": True}
    return click.option(flag, metavar=metavar, help=text, envvar=variable, **shown | details)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@click.command()
@_setting("--listen", "ADDRESS", "HOST:PORT or unix:PATH.", default="127.0.0.1:50051")
@_setting(
    "--http",
    "[HOST:PORT]",
    f"Serve a web page and JSON calls on loopback, at {_HTTP} if given no address.",
    is_flag=False,
    flag_value=_HTTP,
)
@_setting("--monitor", "HOST:PORT", "Serve /metrics, /healthz and /livez over HTTP.")
@_setting("--workers", "N", "Worker processes.", type=click.IntRange(1, 1024), default=_cores())
@_setting("--queue", "N", "Requests that may wait.", type=click.IntRange(0, 10_000), default=128)
@_setting(
    "--max-seconds",
    "S",
    "The longest that a worker spends on one request.",
    type=click.FloatRange(0.001, 86_400),
    default=60.0,
)
@_setting(
    "--max-message-bytes",
    "N",
    "The largest request or response.",
    type=click.IntRange(1024, 2**30),
    default=32 * 2**20,
)
@_setting(
    "--grace-seconds",
    "S",
    "How long calls in flight may go on after SIGTERM.",
    type=click.FloatRange(0, 86_400),
    default=25.0,
)
@_setting("--tls-cert", "FILE", "The server's certificate chain, in PEM.", type=_FILE)
@_setting("--tls-key", "FILE", "Its private key.", type=_FILE)
@_setting("--tls-client-ca", "FILE", "Require client certificates signed by these.", type=_FILE)
@_setting(
    "--model",
    "OPTION:NAME=PATH",
    "Let clients set a file option by name, as in muse.model:news=news.json. Repeatable.",
    multiple=True,
)
@_setting(
    "--warm",
    "FILE",
    "A request in JSON that each worker runs before it serves. Repeatable.",
    type=_FILE,
    multiple=True,
)
@_setting("--plugins", "NAMES", "Load only these distributions or distribution:plugin names.")
@_setting("--prefer", "NAMES", "The distributions that win when several claim a name.")
def serve(**flags: Any) -> None:
    """Serve summaries over gRPC, and with --http as a web page, until SIGTERM or Ctrl-C."""
    if os.name != "posix":
        raise museec.MuseecError("the server needs Linux or macOS; on Windows use WSL or Docker")
    for name in ("max_seconds", "grace_seconds"):
        if math.isnan(flags[name]):  # click's ranges let it through
            raise museec.SettingError(f"--{name.replace('_', '-')} must be a number")
    # gRPC reads these on import. Its own log is not JSON, and workers start by exec, not by fork.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")
    from museec_server import lifecycle, listening, tls

    if flags["http"] is not None and not listening.is_loopback(flags["http"]):
        raise museec.SettingError(f"--http takes a loopback address, such as {_HTTP}")
    if flags["http"] and flags["tls_client_ca"]:
        raise museec.SettingError("--http would admit callers that --tls-client-ca keeps out")
    config = Config(
        workers=flags["workers"],
        queue=flags["queue"],
        max_seconds=flags["max_seconds"],
        max_message_bytes=flags["max_message_bytes"],
        plugins=_names(flags["plugins"]),
        prefer=_names(flags["prefer"]),
        models=_models(flags["model"]),
        warm=flags["warm"],
    )
    credentials = tls.credentials(flags["tls_cert"], flags["tls_key"], flags["tls_client_ca"])
    listen, monitor, grace = flags["listen"], flags["monitor"], flags["grace_seconds"]
    logging.basicConfig(handlers=[LibraryLog()])
    asyncio.run(lifecycle.serve(config, listen, credentials, monitor, flags["http"], grace))


def _names(text: str | None) -> list[str] | None:
    return (text or "").replace(",", " ").split() or None


def _models(entries: Iterable[str]) -> dict[str, dict[str, Path]]:
    models: dict[str, dict[str, Path]] = defaultdict(dict)
    for entry in entries:
        if not (match := re.fullmatch("([^:=]+):([^=]+)=(.+)", entry)):
            raise museec.SettingError(
                f"--model takes OPTION:NAME=PATH, such as muse.model:news=news.json, not {entry!r}"
            )
        label, name, path = match.groups()
        if name in models[label]:
            raise museec.SettingError(f"--model names {label}:{name} twice")
        models[label][name] = Path(os.path.expanduser(path)).absolute()
    return dict(models)


def command() -> click.Command:
    return serve
