"""Score the anaphora postprocessor: `python benchmarks/anaphora.py GUM.conllu GAP.tsv`.

Each sentence is given to it as a summary of its own, so that every antecedent is missing.
"""

import csv
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import museec

PERSONAL = {"he", "him", "his", "she", "her", "hers"}
THIRD_PERSON = PERSONAL | {"it", "its", "they", "them", "their", "theirs"}


class Word(NamedTuple):
    text: str
    start: int
    pos: str
    head: int  # index in the document
    relation: str


@dataclass
class Annotated:
    name: str
    text: str = ""
    blocks: list[museec.Block] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    chains: dict[str, list[range]] = field(default_factory=lambda: defaultdict(list))

    def names(self, mention: range) -> set[str]:
        """The words of a mention's own name: none for "Lee's father", whose head is no name."""
        words = self.words
        head = next(index for index in mention if words[index].head not in mention)
        parts = [index for index in mention if words[index].head == head]
        flat = [index for index in parts if words[index].relation == "flat"]
        return {words[index].text for index in [head, *flat] if words[index].pos == "PROPN"}


def read_gum(path: str) -> Iterator[Annotated]:
    for source in Path(path).read_text("utf-8").split("# newdoc id = ")[1:]:
        document = Annotated(source.partition("\n")[0])
        opened = defaultdict(list)
        for paragraph in re.split(r"^# newpar$", source, flags=re.MULTILINE)[1:] or [source]:
            start = len(document.text)
            for line in paragraph.splitlines():
                if re.match(r"\d+[\t-]", line):
                    _read_word(document, line.split("\t"), opened)
            heading = re.search(r"^# newpar_block = head\b", paragraph, re.MULTILINE)
            kind = "heading" if heading else "paragraph"
            document.blocks.append(museec.Block(start, len(document.text), kind))
            document.text += "\n\n"
        yield document


def _read_word(document: Annotated, row: list[str], opened: dict[str, list[int]]) -> None:
    number, form, _, pos, _, _, head, relation, _, notes = row
    if "-" in number:  # "didn't", whose words follow
        document.text += form + " " * ("SpaceAfter=No" not in notes)
        opened["parts"] = [len(document.text.rstrip()) - len(form), int(number.split("-")[1])]
        return
    if opened["parts"]:
        start, last = opened["parts"]
        opened["parts"] = [start + len(form), last] if int(number) < last else []
    else:
        start = len(document.text)
        document.text += form + " " * ("SpaceAfter=No" not in notes)
    index = len(document.words)
    governor = index + int(head) - int(number) if int(head) else -1
    document.words.append(Word(form, start, pos, governor, relation))
    marks = re.search(r"(?:^|\|)Entity=([^|]*)", notes)
    for opens, alone, closes in re.findall(
        r"\((\d+)[^()]*(\))?|(\d+)\)", marks[1] if marks else ""
    ):
        if opens:
            opened[opens].append(index)
        if alone or closes:
            document.chains[opens or closes].append(range(opened[opens or closes].pop(), index + 1))


def substitutions(job: museec.Job) -> Iterator[museec.Substitution]:
    anaphora = job.get("postprocessor", "anaphora")
    for index in range(len(job.analysis)):
        if THIRD_PERSON & set(re.findall(r"\w+", job.text(index).lower())):
            yield from anaphora.process(job, [job.extract(index)])[0].substitutions


def prepare(document: museec.Document) -> museec.Job:
    return museec.default_summarizer().prepare(document, language="en", sentences=1)


def last_word(name: str) -> str:
    return re.findall(r"\w+", re.sub(r"['’]s$", "", name))[-1]


def score_gum(document: Annotated) -> Counter[str]:
    job = prepare(museec.Document(document.text, blocks=document.blocks))
    made = {each.start: each.text for each in substitutions(job)}
    counts = Counter(made=len(made))
    for chain in document.chains.values():
        names = {last_word(name) for mention in chain for name in document.names(mention)}
        named, previous = False, -1
        for mention in sorted(chain, key=lambda mention: mention.start):
            word = document.words[mention.start]
            pronoun = len(mention) == 1 and word.text.lower() in THIRD_PERSON
            sentence = job.analysis.starts.searchsorted(word.start, "right")
            right = pronoun and word.start in made and last_word(made[word.start]) in names
            counts["right"] += right
            # One is wanted where a pronoun is its sentence's first mention of someone named.
            if pronoun and named and sentence != previous:
                counts["wanted"] += 1
                counts["covered"] += right
                if word.text.lower() in PERSONAL:
                    counts.update(personal=1, personal_covered=right)
            named, previous = named or bool(document.names(mention)), sentence
    return counts


def score_gap(row: dict[str, str]) -> Counter[str]:
    job, offset = prepare(museec.Document(row["Text"])), int(row["Pronoun-offset"])
    index = int(job.analysis.starts.searchsorted(offset, "right")) - 1
    [extract] = job.get("postprocessor", "anaphora").process(job, [job.extract(index)])
    true = [key for key in "AB" if row[f"{key}-coref"] == "TRUE"]
    counts = Counter(
        wanted=any(int(row[f"{key}-offset"]) < job.span(index).start for key in true), pronouns=1
    )
    for made in [each.text for each in extract.substitutions if each.start == offset]:
        name = set(re.findall(r"\w+", re.sub(r"['’]s$", "", made)))
        others = {key: set(re.findall(r"\w+", row[key])) for key in "AB"}
        same = [key for key, other in others.items() if name <= other or other <= name]
        # Where the answer is neither of GAP's two names and ours is a third, GAP cannot judge.
        if true or same:
            counts.update(made=1, right=bool(same) and set(same) <= set(true))
        else:
            counts.update(unjudged=1)
    return counts


def share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / max(whole, 1):.1%})"


def report_gum(label: str, documents: list[Annotated]) -> None:
    counts = sum(map(score_gum, documents), Counter())
    print(
        f"GUM, {label}: right {share(counts['right'], counts['made'])}; "
        f"coverage of he and she {share(counts['personal_covered'], counts['personal'])}, "
        f"of all third-person pronouns {share(counts['covered'], counts['wanted'])}"
    )


def report_gap(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        counts = sum(map(score_gap, rows), Counter())
    print(
        f"GAP, {counts['pronouns']} pronouns: right {share(counts['right'], counts['made'])}, "
        f"{counts['unjudged']} more unjudged; coverage of those whose answer is in an earlier "
        f"sentence {share(counts['right'], counts['wanted'])}"
    )


if __name__ == "__main__":
    match sys.argv[1:]:
        case [gum, gap]:
            documents = list(read_gum(gum))
            report_gum("development half", documents[::2])
            report_gum("held-out half", documents[1::2])
            report_gap(gap)
        case _:
            sys.exit(__doc__)
