"""Readers for plain text, Markdown, HTML, PDF and Word."""

from museec import Component, Reader, hookimpl, lazy

_WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"


@hookimpl
def museec_readers() -> list[Component[Reader]]:
    return [
        Component(
            "text",
            "Plain text, and files whose content shows another type.",
            lazy(f"{__name__}.text:TextReader"),
            aliases=["text/plain", ".txt"],
        ),
        Component(
            "markdown",
            "Markdown, without its markup and code.",
            lazy(f"{__name__}.markdown:MarkdownReader"),
            aliases=["text/markdown", "text/x-markdown", ".md", ".markdown"],
        ),
        Component(
            "html",
            "The article on a web page.",
            lazy(f"{__name__}.html:HtmlReader"),
            aliases=["text/html", "application/xhtml+xml", ".html", ".htm", ".xhtml"],
        ),
        Component(
            "pdf",
            "PDF with a text layer.",
            lazy(f"{__name__}.pdf:PdfReader"),
            aliases=["application/pdf", ".pdf"],
        ),
        Component(
            "word",
            "Word 2007 and later.",
            lazy(f"{__name__}.word:WordReader"),
            aliases=[_WORD, ".docx"],
        ),
    ]
