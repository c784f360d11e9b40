"""The `tokens` limit: a summary's length as a language model counts it."""

from pathlib import Path

from museec import Component, LengthUnit, Option, hookimpl, lazy


@hookimpl
def museec_units() -> list[Component[LengthUnit]]:
    tokenizer = Option("tokenizer", Path, None, "A Hugging Face tokenizer.json file.")
    summary = "Tokens, counted with your tokenizer file."
    return [Component("tokens", summary, lazy(f"{__name__}.counter:TokenCounter"), [tokenizer])]
