import pytest

import museec


@pytest.fixture
def outline():
    """Read a file and list its blocks, with "# " before each heading."""

    def read(source, media_type=None):
        document = museec.read(source, media_type)
        return [
            "# " * (kind == "heading") + document.text[start:end]
            for start, end, kind in document.blocks
        ]

    return read
