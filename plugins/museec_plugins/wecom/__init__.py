"""WECOM: shorten sentences by dropping the parts that they can do without."""

from museec import Component, Compressor, hookimpl, lazy


@hookimpl
def museec_compressors() -> list[Component[Compressor]]:
    text = "Drop the least valuable asides and clauses, so that more fits."
    return [Component("wecom", text, lazy(f"{__name__}.compressor:Wecom"))]
