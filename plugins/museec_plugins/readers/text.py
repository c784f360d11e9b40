"""Plain text, in whichever encoding it was saved."""

import chardet

from museec import Document, InputError


class TextReader:
    def read(self, data: bytes) -> Document:
        encoding = chardet.detect(data)["encoding"]
        if encoding is None:
            raise InputError("this is a binary file, not text")
        return Document(data.decode(encoding))
