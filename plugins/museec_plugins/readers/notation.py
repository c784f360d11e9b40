"""Formatting that changes what text says: superscripts, subscripts, formulas and strikes."""

import re

STRUCK_STYLE = re.compile(r"text-decoration(?:-line)?\s*+:[^;]{0,60}line-through", re.I)

_SIGNS = "0123456789+-−–=(), "
_FORMS = {
    "sup": dict(
        zip(
            _SIGNS + "abcdefghijklmnoprstuvwxyz",
            "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾, ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
            strict=True,
        )
    ),
    "sub": dict(
        zip(_SIGNS + "aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎, ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
    ),
}
_MARKS = {"sup": "^", "sub": "_"}
# An ordinal's ending, a word, "[1]" and "®" read truly on the line.
_HARMLESS = re.compile(r"[^\W\d_]{2}|\[|[^\da-zA-Zα-ω+−-]*$")
_ONE_TERM = re.compile(r"[\d.]*|[^\W\d_]|\([^()]*\)")
_MAX_SCRIPT = 24  # characters; more is small print


def shifted(text: str, position: str) -> str:
    """Running text that is set as "sup" or "sub"."""
    core = text.strip()
    if len(core) > _MAX_SCRIPT or _HARMLESS.match(core):
        return text
    return text.replace(core, script(core, position))


def script(text: str, position: str) -> str:
    """An exponent or index: "⁻³", or "^(0.5)" where Unicode lacks a character."""
    forms = _FORMS[position]
    if all(character in forms for character in text):
        return "".join(forms[character] for character in text)
    return _MARKS[position] + (text if len(text) == 1 else f"({text})")


def fraction(above: str, below: str) -> str:
    # In brackets, or "1½" would read "11/2".
    return f"({_term(above)}/{_term(below)})"


def root(text: str, degree: str = "") -> str:
    return f"{script(degree, 'sup')}√{_term(text)}"


def _term(text: str) -> str:
    return text if _ONE_TERM.fullmatch(text) else f"({text})"
