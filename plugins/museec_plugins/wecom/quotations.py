"""Find quotations, which are never cut."""

import re

from museec import Span

_MARKS = re.compile(r"""``|''|["“”„«»「」『』״'‘’‚]""")
_OPENERS = {"``", "“", "„", "«", "「", "『"}
_SINGLE = set("'‘’‚")
_STRAIGHT = set('"״')


def find_quotations(text: str) -> list[Span]:
    """The outermost quotations. One that opens before the text starts at -1, and one that does
    not close ends past the text."""
    found: list[Span] = []
    opened: list[re.Match[str]] = []
    for mark in _MARKS.finditer(text):
        opens = _opens(mark, opened[-1][0] if opened else "")
        if opens:
            opened.append(mark)
        elif opens is not None:
            start = opened.pop().start() if opened else -1
            if not opened:
                found.append(Span(start, mark.end()))
    return [*found, Span(opened[0].start(), len(text) + 1)] if opened else found


def _opens(mark: re.Match[str], innermost: str) -> bool | None:
    """Whether a mark opens or closes a quotation, or None for the one in `don't` or `צה"ל`.

    Spacing decides where it can, since “ and » open in one language and close in another.
    """
    before = mark.string[mark.start() - 1 : mark.start()] or " "
    after = mark.string[mark.end() : mark.end() + 1] or " "
    if (before.isspace() or before in "([") and not after.isspace():
        return True
    if mark[0] in _SINGLE:
        return False if innermost in _SINGLE and not after.isalnum() else None
    if not before.isspace() and (after.isspace() or after in ".,;:)"):
        return False
    if mark[0] in _STRAIGHT:
        return None if before.isalpha() and after.isalpha() else innermost not in _STRAIGHT
    return mark[0] in _OPENERS
