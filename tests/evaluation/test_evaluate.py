import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from scipy import stats

import museec
from browser import chromium, page  # noqa: F401
from museec import Document, Limit
from museec_plugins.evaluation.evaluate import evaluate as command
from museec_toolkit.corpora import Record, read_corpus
from museec_toolkit.evaluation import evaluate
from museec_toolkit.oracle import oracle_summary
from museec_toolkit.rouge import rouge
from museec_toolkit.scores import estimate

SAMPLE = str(Path(__file__).parent / "samples/harbour.jsonl")


def run(*arguments):
    return CliRunner().invoke(command, arguments, catch_exceptions=False)


def test_rows_hold_the_mean_scores_of_what_the_library_returns():
    result = evaluate(SAMPLE, ["gillick"])
    assert list(result.rows) == ["lead", "gillick", "oracle"]
    scores = []
    for record in read_corpus(SAMPLE):
        settings = {"objective": "gillick", "limit": record.limit, "language": record.language}
        summary = museec.summarize(record.documents, **settings)
        scores.append(rouge(summary.text, record.references, record.language)["rouge-su4"])
    row = result.rows["gillick"]["rouge-su4"]
    assert (row.precision, row.recall, row.score.mean) == pytest.approx(np.mean(scores, axis=0))
    lead = result.rows["lead"]["rouge-su4"]
    assert row.margin.mean == pytest.approx(row.score.mean - lead.score.mean)
    assert "lang:varies|method:poly|objective:gillick|limit:varies" in result.signatures["gillick"]


def test_the_oracle_finds_the_sentences_that_the_reference_is_made_of():
    oracle = evaluate(SAMPLE, ["lead"], combine="best").rows["oracle"]
    assert oracle["rouge-2"].by_record == [1, 1, 1]


@pytest.mark.parametrize("truncate", [False, True])
@pytest.mark.parametrize("unit", ["words", "characters", "sentences"])
def test_the_oracle_keeps_the_limit(unit, truncate):
    record = read_corpus(SAMPLE)[0]
    length = {"words": lambda text: len(text.split()), "characters": len}
    length["sentences"] = lambda text: text.count(".")
    for size in range(1, 70, 3):
        job = museec.default_summarizer().prepare(
            record.documents, method="lead", language="en", truncate=truncate, **{unit: size}
        )
        assert 0 < length[unit](oracle_summary(job, record.references, (), "en")) <= size


def test_truncate_cuts_lead_at_the_limit_and_a_given_limit_wins():
    text = "Rain fell hard. Roads closed early today."
    records = [Record("a", [Document(text)], ["Rain fell hard. Roads"], "en", Limit("words", 50))]
    whole, cut = (evaluate(records, ["lead"], words=4, truncate=each) for each in (False, True))
    assert whole.rows["lead"]["rouge-1"].recall == 3 / 4
    assert cut.rows["lead"]["rouge-1"].score.mean == cut.rows["oracle"]["rouge-1"].score.mean == 1
    assert "limit:4w|fill:truncate" in cut.signatures["lead"]


def test_intervals_are_paired_and_agree_with_scipy():
    random = np.random.default_rng(1)
    base = random.uniform(0.1, 0.8, 60)
    better = base + random.normal(0.02, 0.01, 60)
    values = {name: {"m": np.tile(f, (3, 1)).T} for name, f in (("a", base), ("b", better))}
    result = estimate(values, "a", seed=0)["b"]["m"]
    for ours, sample, error in ((result.score, better, 5e-3), (result.margin, better - base, 3e-4)):
        theirs = stats.bootstrap([sample], np.mean, method="percentile", rng=random)
        assert ours[1:] == pytest.approx(tuple(theirs.confidence_interval), abs=error)
    assert result == estimate(values, "a", seed=0)["b"]["m"] != estimate(values, "a", 1)["b"]["m"]


def test_a_query_corpus_gets_the_share_of_answers_kept():
    documents, limit = [Document("Rent rose. The roof\nleaks badly.")], Limit("sentences", 1)
    records = [
        Record(query, documents, (), "en", limit, query, [answer])
        for query, answer in (("roof", "roof\nleaks"), ("rent", "Rent rose"))
    ]
    result = evaluate(records, ["salience"])
    shares = {name: row["answer-kept"].score.mean for name, row in result.rows.items()}
    assert (result.measures, shares) == (["answer-kept"], {"lead": 0.5, "salience": 1, "oracle": 1})
    with pytest.raises(museec.SettingError, match=r"record 'roof': .* takes no query"):
        evaluate(records, ["gillick"])
    assert (
        evaluate(records, ["gillick"], queries=False).rows["gillick"]["answer-kept"].score.mean
        == 0.5
    )


def test_an_option_goes_only_to_the_rows_that_use_it():
    options = {"frequent_sequences.support": 0.5}
    result = evaluate(SAMPLE, ["frequent_sequences", "tf"], options=options)
    assert ["support:0.5" in each for each in result.signatures.values()] == [False, True, False]
    with pytest.raises(museec.SettingError, match="no row uses"):
        evaluate(SAMPLE, ["tf"], options=options)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"methods": ["nope"]}, "unknown method or objective"),
        ({"methods": {"oracle": {}}}, "is taken"),
        ({"against": "nope"}, "against must be one of"),
        ({"wrds": 5}, "unknown setting"),
        ({"seed": -1}, "seed must"),
    ],
)
def test_a_bad_argument_is_an_error(arguments, message):
    with pytest.raises(museec.SettingError, match=message):
        evaluate(SAMPLE, **arguments)


def test_the_command_gives_the_library_figures_as_a_table_and_as_json():
    row = "--objective tf --sentences 1"
    flags = [SAMPLE, "--method", "gillick", "--row", row, "--words", "9", "--against", "gillick"]
    rows = {"gillick": {"objective": "gillick"}, row: {"objective": "tf", "sentences": 1}}
    expected = evaluate(SAMPLE, rows, words=9, against="gillick")
    assert "limit:1s" in expected.signatures[row]
    data = json.loads(run(*flags, "--format", "json").stdout)
    assert (data["version"], data["corpora"]) == (1, [{"corpus": SAMPLE, **expected.to_dict()}])
    table = run(*flags, "--progress")
    assert str(expected) in table.stdout
    assert "0/3" in table.stderr


def test_the_output_may_not_be_the_corpus(tmp_path):
    corpus = shutil.copy(SAMPLE, tmp_path)
    with pytest.raises(museec.SettingError, match="the input"):
        run(corpus, "--output", corpus)
    assert read_corpus(corpus) == read_corpus(SAMPLE)


def test_the_page_draws_each_interval_to_scale_and_shows_names_as_text(tmp_path, page):  # noqa: F811
    corpus = str(shutil.copy(SAMPLE, tmp_path / "<img src=x>.jsonl"))
    output = tmp_path / "page.html"
    run(corpus, "--method", "tf", "--format", "html", "--output", str(output))
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(output.as_uri())
    assert requests == [output.as_uri()]
    assert corpus in page.inner_text("h2")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    scores = [row["rouge-1"].score for row in evaluate(corpus, ["tf"]).rows.values()]
    plots = page.locator("table").first.locator("tbody td:nth-of-type(2) svg").all()
    for plot, score in zip(plots, scores, strict=True):
        drawn = plot.evaluate(
            """svg => [svg.children[2].cx, svg.children[1].x1, svg.children[1].x2]
                .map(x => x.baseVal.value / svg.getBoundingClientRect().width)"""
        )
        assert drawn == pytest.approx(np.array(score) / scores[-1].high, abs=0.01)
