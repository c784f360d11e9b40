"""File readers."""

from museec import Component, Reader, hookimpl, lazy


@hookimpl
def museec_readers() -> list[Component[Reader]]:
    return [
        Component(
            "text",
            "Plain text.",
            lazy(f"{__name__}.text:TextReader"),
            aliases=["text/plain", ".txt"],
        )
    ]
