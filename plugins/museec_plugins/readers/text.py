"""Plain text. Standard input and misnamed files also come here, so other types are passed on."""

import re

from museec import Document, InputError, lazy
from museec_plugins.readers.inputs import decode

_SIGNATURES = {
    b"%PDF-": "pdf:PdfReader",
    b"PK\x03\x04": "word:WordReader",
    b"\xd0\xcf\x11\xe0": "word:WordReader",
}
_HTML = re.compile(
    r"\s*+(?:<\?xml[^>]*+>\s*+|<!--.*?-->\s*+)*+"
    r"<(?:!doctype\s++html|html|head|meta|title|body|main|article|section|div|h[1-6]|p)[\s>]",
    re.IGNORECASE | re.DOTALL,
)
# These decode as text, but a summary of them would be mostly markup.
_UNREADABLE = {
    "RTF": re.compile(r"\{\\rtf"),
    "PostScript": re.compile(r"%!PS"),
    "XML": re.compile(r"\s*+<\?xml\s"),
    "a web archive (MHTML)": re.compile(r"(?:.++\n){1,8}Content-Type: multipart/related"),
}


class TextReader:
    def read(self, data: bytes) -> Document:
        # Careless web servers put a line break or a byte order mark before a file.
        opening = data[:1024].lstrip(b"\xef\xbb\xbf \r\n")
        for signature, reader in _SIGNATURES.items():
            if opening.startswith(signature):
                return _pass_on(data, reader)
        text = decode(data)
        if _HTML.match(text):
            return _pass_on(data, "html:HtmlReader")
        for kind, start in _UNREADABLE.items():
            if start.match(text):
                raise InputError(f"this is {kind}; save it as plain text, HTML, PDF or .docx")
        return Document(text)


def _pass_on(data: bytes, reader: str) -> Document:
    document: Document = lazy(f"{__package__}.{reader}")().read(data)
    return document
