"""The server's log: a JSON object a line, on standard error."""

import json
import sys
from contextlib import suppress
from datetime import UTC, datetime


def log(event: str, **fields: object) -> None:
    time = datetime.now(UTC).isoformat(timespec="milliseconds")
    with suppress(OSError):  # a full disk or a closed pipe should not fail the call
        sys.stderr.write(json.dumps({"time": time, "event": event, **fields}) + "\n")
