"""A worker process.

It reads a `Config` and answers None once it is warm, or with a line saying why it cannot start.
Then it answers each encoded request with an encoded response or a `Failure`.
"""

import faulthandler
import gc
import math
import os
import select
import signal
import threading
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from google.protobuf.message import DecodeError

import museec
from museec_server import convert, frames, json_form
from museec_server.config import Config
from museec_server.status import Failure, to_failure
from museec_server.v1 import summarizer_pb2 as pb

# Longer than its limit, so that summarizing it loads the solver.
_SAMPLE = (
    "The river rose in the night and closed the old bridge. Crews worked on the bridge until dawn. "
    "The town opened its school to families from the river bank. By noon the river had fallen. "
    "Engineers will inspect the old bridge before the town opens it again."
)


def main() -> None:
    # A supervisor may signal every process of the service, but only the pool knows when to stop.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)  # SIG_IGN would pass to the programs we start
    requests, replies = _take_standard_streams()
    threading.Thread(target=_die_with_parent, args=[requests], daemon=True).start()

    def reply(message: object) -> None:
        replies.write(frames.pack(message))
        replies.flush()

    config: Config = frames.read(requests)
    try:
        engine = _warm_engine(config)
    except Exception as error:
        stray = f"a plugin failed while a worker started: {error!r}"
        reply(str(error) if isinstance(error, museec.MuseecError) else stray)
        return
    gc.freeze()  # what is loaded by now stays, so collections need not walk it
    reply(None)
    while True:
        request = frames.read(requests)
        # Ends an orphan that is stuck in native code, where no Python thread can run.
        signal.alarm(math.ceil(config.max_seconds) + 5)
        reply(_answer(engine, config, request))
        signal.alarm(0)


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keep the pipes to ourselves. What plugins print could garble replies or log a document."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    faulthandler.enable(os.dup(2))  # a crash in native code still shows where it happened
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    # The pool learns of our death when this pipe closes, so no plugin's child may keep it open.
    os.register_at_fork(after_in_child=lambda: os.dup2(nowhere, replies.fileno()))
    return requests, replies


def _die_with_parent(requests: BinaryIO) -> None:
    watch = select.poll()
    watch.register(requests, select.POLLHUP)
    watch.poll()
    os.killpg(os.getpid(), signal.SIGKILL)  # the group that the pool made for us and our children


def _warm_engine(config: Config) -> museec.Summarizer:
    engine = museec.Summarizer(allow=config.plugins, prefer=config.prefer)
    with suppress(museec.SettingError):  # the operator may have left out the default plugins
        engine.summarize(_SAMPLE, words=20)
        engine.summarize("Guten Tag.")  # plain English does not load the language detector
    for label, files in config.models.items():
        owners = [offer for offer, option in engine.registry.option(label) if option.type is Path]
        if not owners:
            raise museec.SettingError(f"--model: the option {label} does not take a file")
        for offer in owners:
            for path in files.values():
                engine.registry.create(offer, {label: path})
    for path in config.warm:
        try:
            convert.summarize(engine, config, json_form.decode(path.read_bytes()))
        except Exception as error:
            raise museec.SettingError(f"--warm {path}: {error}") from None
    return engine


def _answer(engine: museec.Summarizer, config: Config, request: frames.Request) -> bytes | Failure:
    try:
        answer = convert.summarize(engine, config, _decode(request))
        response = json_form.encode(answer) if request.is_json else answer.SerializeToString()
    except Exception as error:
        return to_failure(error, config)
    if len(response) > config.max_message_bytes:
        message = f"the response would be over the limit of {config.max_message_bytes:,} bytes"
        return Failure(museec.TooLargeError.reason, message)
    return response


def _decode(request: frames.Request) -> pb.SummarizeRequest:
    if request.is_json:
        return json_form.decode(request.data)
    try:
        return pb.SummarizeRequest.FromString(request.data)
    except DecodeError:
        raise museec.InputError("the request is not protobuf with text in UTF-8") from None


if __name__ == "__main__":
    main()
