"""Messages in protobuf's JSON form, with errors that quote no value."""

import json
import re

from google.protobuf import json_format
from google.protobuf.message import Message

import museec
from museec_server.v1 import summarizer_pb2 as pb

# protobuf names the fields on the way to a fault, and then may quote the document.
_FAULT = re.compile(
    r"(?P<path>(?:Failed to parse \w+ field: )*)"
    r'(?:Message type "[\w.]+" has no field named "(?P<unknown>\w{2,30})" at )?'
)
_NOT_BASE64 = re.compile(r"[^A-Za-z0-9+/=_\r\n-]")


def decode(data: bytes) -> pb.SummarizeRequest:
    try:
        fields = json.loads(data)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise museec.InputError(f"the request is not valid JSON at {place}") from None
    except (ValueError, RecursionError):
        raise museec.InputError("the request is not valid JSON in UTF-8") from None
    if not isinstance(fields, dict):
        raise museec.InputError('the request must be a JSON object with "documents"')
    try:
        request = json_format.ParseDict(fields, pb.SummarizeRequest())
    except Exception as error:  # not always a ParseError: a huge number overflows, for one
        raise museec.InputError(_explain(error)) from None
    # protobuf skips what is not base64, so a data: URL would be summarized as gibberish.
    for index, document in enumerate(request.documents):
        if document.file and _NOT_BASE64.search(fields["documents"][index]["file"]):
            raise museec.InputError("a file must be in base64", f"documents[{index}].file")
    return request


def encode(message: Message) -> bytes:
    fields = json_format.MessageToDict(message, always_print_fields_with_no_presence=True)
    return json.dumps(fields, ensure_ascii=False).encode() + b"\n"


def _explain(error: Exception) -> str:
    fault = _FAULT.match(str(error))
    assert fault
    path = ".".join(re.findall(r"parse (\w+)", fault["path"])) or "the request"
    if fault["unknown"]:
        return f"{path} has no field {fault['unknown']!r}"
    return f"{path} has a value that summarizer.proto does not allow"
