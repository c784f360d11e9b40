"""Plain text and JSON output."""

import io
import json
from dataclasses import dataclass

from museec import Component, Formatter, Option, Summary, hookimpl


class Text:
    def format(self, summary: Summary) -> str:
        return summary.text


@dataclass
class Json:
    ranking: bool
    texts: bool

    def format(self, summary: Summary) -> str:
        data = summary.to_dict(ranking=self.ranking, texts=self.texts)
        # With an indent, `dumps` would hold every small piece in a list: 100 MB on a long book.
        json.dump(data, output := io.StringIO(), ensure_ascii=False, indent=2)
        return output.getvalue()


@hookimpl
def museec_formatters() -> list[Component[Formatter]]:
    options = [
        Option("ranking", bool, True, "List every sentence with its rank and score."),
        Option("texts", bool, False, "Include the documents' texts, which the offsets refer to."),
    ]
    return [
        Component("text", "The summary alone.", Text),
        Component("json", "The summary with offsets, ranks and scores.", Json, options),
    ]
