"""Compare our ROUGE with rouge-score's: python benchmarks/rouge_agreement.py ENGLISH.jsonl..."""

import sys

from rouge_score.rouge_scorer import RougeScorer

import museec
from museec_toolkit.corpora import read_corpus
from museec_toolkit.rouge import rouge

scorer = RougeScorer(["rouge1", "rouge2", "rougeL"], use_stemmer=True)
for path in sys.argv[1:]:
    records, worst = read_corpus(path), 0.0
    for record in records:
        text = museec.summarize(record.documents, **record.settings({})).text
        ours = rouge(text, record.references, "en", "best")
        for name, theirs in scorer.score_multi(record.references, text).items():
            pairs = zip(ours[f"rouge-{name[-1].lower()}"], theirs, strict=True)
            worst = max(worst, *(abs(one - other) for one, other in pairs))
    print(f"{path}: {len(records)} records, largest difference {worst:.1e}")
