"""How a call fails. This is the only place that chooses status codes."""

import re
import traceback
from dataclasses import dataclass
from pathlib import Path

import museec
from museec_server.config import Config

# By reason: first those of museec's errors, then the server's own. Any other is INTERNAL.
_CODES = {
    museec.SettingError.reason: "INVALID_ARGUMENT",
    museec.InputError.reason: "INVALID_ARGUMENT",
    # Not RESOURCE_EXHAUSTED, which invites a retry.
    museec.TooLargeError.reason: "INVALID_ARGUMENT",
    museec.NotInstalledError.reason: "FAILED_PRECONDITION",
    museec.TimeLimitError.reason: "DEADLINE_EXCEEDED",
    "OVERLOADED": "RESOURCE_EXHAUSTED",
    "NO_WORKERS": "UNAVAILABLE",
    "DEADLINE": "DEADLINE_EXCEEDED",
    "CANCELLED": "CANCELLED",
    "OTHER_SITE": "PERMISSION_DENIED",
    "NOT_JSON": "INVALID_ARGUMENT",
}
# By reason, or else by code. Any other is 500.
_HTTP_STATUSES = {
    museec.TooLargeError.reason: 413,
    "NOT_JSON": 415,
    "INVALID_ARGUMENT": 400,
    "FAILED_PRECONDITION": 400,
    "PERMISSION_DENIED": 403,
    "RESOURCE_EXHAUSTED": 429,
    "UNAVAILABLE": 503,
    "DEADLINE_EXCEEDED": 504,
}
# Trailers hold the message three times, and clients drop the status when they pass 8 KB.
_MAX_MESSAGE_BYTES = 1200
_ABSOLUTE_PATH = re.compile(r"""(?<![^\s'"`(=])/[^\s'"`):;,]+""")


@dataclass(frozen=True)
class Failure:
    """A status for the client. `detail` is for the operator's log alone."""

    reason: str
    message: str
    field: str = ""
    detail: str = ""

    @property
    def code(self) -> str:
        """The name of the gRPC status code."""
        return _CODES.get(self.reason, "INTERNAL")

    @property
    def http_status(self) -> int:
        return _HTTP_STATUSES.get(self.reason) or _HTTP_STATUSES.get(self.code, 500)


STOPPING = Failure("NO_WORKERS", "the server is stopping")


def to_failure(error: Exception, config: Config) -> Failure:
    """What a client and the log may learn of an exception."""
    if isinstance(error, museec.MuseecError):
        # By class, since a plugin's subclass may have a reason of its own.
        reasons = (getattr(each, "reason", None) for each in type(error).__mro__)
        if reason := next((each for each in reasons if each in _CODES), None):
            return Failure(reason, _public(str(error), config), _field_path(error.field))
        failed, detail = error.reason, str(error)
    else:
        # A stray exception's text may quote the document, so only its type and place are kept.
        frames = traceback.extract_tb(error.__traceback__)
        places = (f"{Path(each.filename).name}:{each.lineno} {each.name}" for each in frames[-6:])
        failed, detail = museec.PluginError.reason, f"{type(error).__name__} in {', '.join(places)}"
    return Failure(failed, "a plugin failed; the server's log has the cause", detail=detail)


def _public(message: str, config: Config) -> str:
    for files in config.models.values():
        for name, path in files.items():
            message = message.replace(str(path), name)
    message = _ABSOLUTE_PATH.sub("<path>", " ".join(message.split()))
    return _clip(message, _MAX_MESSAGE_BYTES)


def _field_path(field: str | None) -> str:
    """The request's field for an argument that the library names."""
    match field or "":
        case "words" | "characters" | "sentences" | "ratio" | "tokens":
            return f"limit.{field}"
        case "postprocessor":
            return "postprocess"
        case "solver" | "parser" | "feature":  # only options name these
            return "options"
        case "formatter":
            return "format"
        case label if "." in label and not label.startswith(("limit.", "documents[")):
            return f'options["{label}"]'
        case other:
            return _clip(other, 100)


def _clip(text: str, size: int) -> str:
    data = text.encode(errors="replace")
    return data[:size].decode(errors="ignore") + "..." * (len(data) > size)
