"""Measure WECOM. `python benchmarks/compression.py --help` lists the measurements."""

import json
import random
import re
import time
from collections import defaultdict
from difflib import SequenceMatcher
from pathlib import Path

import click
import numpy as np

import museec
from museec_toolkit.corpora import read_corpus
from museec_toolkit.evaluation import settings_for
from museec_toolkit.rouge import rouge

PATH = click.Path(exists=True, path_type=Path)


@click.group()
def main() -> None:
    pass


def summarize(record, **settings) -> museec.Summary:
    return museec.summarize(record.documents, **record.settings(settings))


def shortened(summary: museec.Summary) -> list[tuple[str, str]]:
    """Each compressed sentence, with its source."""
    pairs = [
        (each.text, " ".join(summary.documents[each.document].text[each.start : each.end].split()))
        for each in summary.sentences
    ]
    return [(text, source) for text, source in pairs if text != source]


@main.command()
@click.argument("corpora", nargs=-1, type=PATH)
@click.option("--method", "methods", multiple=True, default=[museec.DEFAULT_OBJECTIVE])
def quality(corpora: list[Path], methods: list[str]) -> None:
    """ROUGE-1 and ROUGE-2 F, or the share of answers kept, without and with compression."""

    def score(record, summary: museec.Summary) -> list[float]:
        if record.answers:
            return [float(any(answer in summary.text for answer in record.answers))]
        scores = list(rouge(summary.text, record.references, summary.language).values())
        return [scores[0].f, scores[1].f]

    for path in corpora:
        records = read_corpus(path)
        for method in methods:
            settings = settings_for(method, museec.default_summarizer())
            plain = np.array([score(each, summarize(each, **settings)) for each in records])
            summaries = [summarize(each, compress=True, **settings) for each in records]
            gains = np.array(list(map(score, records, summaries))) - plain
            share = sum(len(shortened(s)) for s in summaries) / sum(
                len(s.sentences) for s in summaries
            )
            figures = "  ".join(
                f"{before.mean():.3f} {gain.mean():+.4f} "
                f"±{1.96 * gain.std() / len(gain) ** 0.5:.4f}"
                for before, gain in zip(plain.T, gains.T, strict=True)
            )
            click.echo(f"{path.stem:14} {method:9} {figures}  {share:.0%} of sentences shortened")


@main.command()
@click.argument("gold", type=PATH)
@click.option("--ratio", type=float, help="Force cuts with this limit. Without, all sentences fit.")
def deletions(gold: Path, ratio: float | None) -> None:
    """How often people deleted the words that WECOM deletes, on Clarke and Lapata's corpus."""
    articles = defaultdict(list)
    for line in gold.read_text(encoding="utf-8").splitlines():
        record = json.loads(line)
        article, _, number = record["id"].rpartition(".")
        articles[article].append((int(number), untokenize(record["text"]), record["summaries"][0]))
    rows = []  # by word: we deleted it, a person did, we shortened its sentence
    for sentences in articles.values():
        _, texts, references = zip(*sorted(sentences), strict=True)
        document = museec.Document.from_sentences(texts, language="en")
        limit = {"ratio": ratio} if ratio else {"sentences": len(texts)}
        summary = museec.summarize(document, compress=True, **limit)
        human = {text: untokenize(short) for text, short in zip(texts, references, strict=True)}
        for sentence in summary.sentences:
            source = document.text[sentence.start : sentence.end]
            words = list(re.finditer(r"\w+", source))
            short = re.findall(r"\w+", human.get(source, source).lower())
            matcher = SequenceMatcher(None, [word[0].lower() for word in words], short, False)
            kept = {a + i for a, _, size in matcher.get_matching_blocks() for i in range(size)}
            for place, word in enumerate(words):
                at = sentence.start + word.start()
                ours = not any(start <= at < end for start, end in sentence.spans)
                rows.append((ours, place not in kept, sentence.text != source))
    ours, theirs, touched = np.array(rows).T
    agreed, chance = theirs[ours].mean(), theirs.mean()
    click.echo(f"WECOM deleted {ours.sum()} of {len(ours)} words; people deleted {agreed:.1%} too")
    click.echo(f"by chance {chance:.1%}, so {agreed / chance:.2f} times as often")
    click.echo(f"by chance within the sentences that WECOM shortened {theirs[touched].mean():.1%}")


def untokenize(text: str) -> str:
    text = text.replace("`` ", "“").replace(" ''", "”").replace("` ", "‘").replace("( ", "(")
    return re.sub(r" ([,.;:?!)%']|n't)", r"\1", text).strip()


@main.command()
@click.argument("corpora", nargs=-1, type=PATH)
@click.option("--count", default=100)
@click.option("--seed", default=0)
@click.option("--words", type=int, help="A limit in place of each record's own.")
@click.option("--seen", type=PATH, multiple=True, help="An earlier sample, not to be repeated.")
def sample(corpora: list[Path], count: int, seed: int, words: int | None, seen: list[Path]) -> None:
    """Compressed sentences to read, taken from each corpus in turn, one to a summary.

    Those that lost only a dateline or a citation are passed over, as too easy.
    """
    generator = random.Random(seed)
    earlier = {line[3:] for path in seen for line in path.read_text(encoding="utf-8").splitlines()}

    def compressions(path: Path):
        records = read_corpus(path)
        for record in generator.sample(records, len(records)):
            if pairs := [
                (text, source)
                for text, source in shortened(summarize(record, compress=True, words=words))
                if text != re.sub(r"^.{0,30}\(\w+\)| ?\[[\d, –-]+\]", "", source).strip()
                and source not in earlier
            ]:
                yield path.stem, *generator.choice(pairs)

    streams, number = [compressions(path) for path in corpora], 0
    while streams and number < count:
        stream = streams.pop(0)
        if found := next(stream, None):
            streams.append(stream)
            earlier.add(found[2])
            number += 1
            click.echo(f"{number}. {found[0]}\n   {found[2]}\n → {found[1]}")


@main.command()
@click.argument("corpus", type=PATH)
def speed(corpus: Path) -> None:
    """CPU time for 4,000 words of an English corpus, against parsing them all."""
    text = "\n\n".join(each.text for record in read_corpus(corpus) for each in record.documents)
    words = re.findall(r"\S+\s*", text)

    def seconds(work, *arguments, **settings) -> float:
        times = []
        for _ in range(5):
            start = time.process_time()
            work(*arguments, **settings)
            times.append(time.process_time() - start)
        return min(times)

    article = "".join(words[:4000])
    job = museec.default_summarizer().prepare(article, language="en")
    sentences = [job.text(index) for index in range(len(job.analysis))]
    whole = seconds(job.parser("en").parse, sentences, "en")
    ours = seconds(museec.summarize, article, language="en", compress=True)
    click.echo(f"4,000 words: {ours * 1e3:.0f} ms, {ours / whole:.2f} of parsing them all")


if __name__ == "__main__":
    main()
