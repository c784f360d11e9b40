"""The server's log: a JSON object a line, on standard error."""

import json
import logging
import sys
from contextlib import suppress
from datetime import UTC, datetime


def log(event: str, **fields: object) -> None:
    time = datetime.now(UTC).isoformat(timespec="milliseconds")
    with suppress(OSError):  # a full disk or a closed pipe should not fail the call
        sys.stderr.write(json.dumps({"time": time, "event": event, **fields}) + "\n")


class LibraryLog(logging.Handler):
    """Libraries' warnings in the same form. Their tracebacks could quote a request."""

    def emit(self, record: logging.LogRecord) -> None:
        cause = {"error": type(record.exc_info[1]).__name__} if record.exc_info else {}
        log("warning", logger=record.name, detail=record.getMessage(), **cause)
