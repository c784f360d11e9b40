"""What each group of features adds to MUSE: ROUGE F over Lead, for several seeds.

    python benchmarks/muse_features.py TRAIN.jsonl TEST.jsonl basic basic,linguistic

Each text is parsed once, which makes this far quicker than `museec train` for every row.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np

import museec
from museec_toolkit.corpora import read_corpus
from museec_toolkit.model_files import write_model
from museec_toolkit.rouge import rouge

SEEDS = range(3)
ENGINE = museec.default_summarizer()


def examples(path):
    return [
        museec.Example(
            ENGINE.prepare(each.documents, **each.settings({"method": "lead"})), each.references
        )
        for each in read_corpus(path)
    ]


def scores(method, test):
    """ROUGE-1 and ROUGE-2 F for each example."""
    rows = []
    for job, references in test:
        chosen = sorted(museec.select(job, method.rank(job)), key=lambda extract: extract.index)
        found = rouge(" ".join(each.text for each in chosen), references, job.documents[0].language)
        rows.append([found["rouge-1"].f, found["rouge-2"].f])
    return np.array(rows)


def trained(train, features, seed, path):
    trainer = ENGINE.registry.get("trainer", "muse", {"muse.features": features, "muse.seed": seed})
    write_model(path, trainer.train(train, lambda line: None))
    return ENGINE.registry.get("method", "muse", {"muse.model": path})


def main(train_path, test_path, *feature_sets):
    train, test = examples(train_path), examples(test_path)
    lead = scores(ENGINE.registry.get("method", "lead"), test)
    with tempfile.TemporaryDirectory() as folder:
        for features in feature_sets:
            methods = (trained(train, features, seed, Path(folder, "model.json")) for seed in SEEDS)
            margins = np.array([scores(method, test) - lead for method in methods])
            first, second = margins.mean(axis=(0, 1))
            by_seed = " ".join(f"{each:+.3f}" for each in margins[:, :, 0].mean(axis=1))
            print(
                f"{features:26} ROUGE-1 {first:+.3f} ({by_seed})  ROUGE-2 {second:+.3f}", flush=True
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
