import itertools
import json

from museec_plugins.batch.inputs import Item
from museec_plugins.batch.running import run
from museec_plugins.batch.work import File


def test_lines_keep_their_order_and_bad_ones_name_their_number(bench):
    text = "Rain fell. Roads closed. Schools shut."
    lines = [
        json.dumps({"id": 7, "text": text, "limit": {"unit": "sentences", "value": 1}}),
        '{"id": "cut", "text": "Rain',
        "",
        json.dumps({"id": "set", "documents": ["Rain fell.", {"text": "Snow \ud800 fell."}]}),
        json.dumps({"id": "wrong", "text": 5}),
        json.dumps({"text": "It will RAISE."}),
        json.dumps({"id": 7, "text": "", "answers": {"unrelated": 1}}),
    ]
    result = bench.batch("-", "-", feed="\n".join(lines))
    output = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(line["id"], line["line"], line.get("text")) for line in output] == [
        (7, 1, "Rain fell."),
        (2, 2, None),
        ("set", 4, "Rain fell. Snow \ud800 fell."),
        ("wrong", 5, None),
        (6, 6, None),
        (7, 7, ""),
    ]
    assert output[4]["error"]["reason"] == "PLUGIN_FAILED"
    assert result.returncode == 1
    assert all(f"line {number}: " in result.stderr for number in (2, 5, 6))


def test_a_rerun_keeps_finished_records_wherever_they_have_moved(bench):
    texts = bench.texts(4)
    records = [json.dumps({"text": text}) for text in texts]
    (bench.folder / "in.jsonl").write_text("\n".join(records[1:]))
    bench.batch("in.jsonl", "out.jsonl")
    (bench.folder / "in.jsonl").write_text("\n".join(records[:3]))
    assert "1 summarized, 2 already done" in bench.batch("in.jsonl", "out.jsonl").stderr
    assert [(line["id"], line["text"]) for line in bench.lines()] == [*enumerate(texts[:3], 1)]
    assert not list(bench.folder.glob(".*"))


def test_a_limit_flag_is_a_change_even_when_it_equals_the_default(bench):
    record = {"text": "Rain fell. Roads closed.", "limit": {"unit": "words", "value": 2}}
    (bench.folder / "in.jsonl").write_text(json.dumps(record))
    bench.batch("in.jsonl", "out.jsonl")
    assert bench.lines()[0]["text"] == "Rain fell."
    bench.batch("in.jsonl", "out.jsonl", "--words", "100")
    assert bench.lines()[0]["text"] == record["text"]


def test_a_folder_can_go_into_jsonl(bench):
    bench.write_folder({"sub/a.txt": "Rain fell."})
    result = bench.batch("in", "out.jsonl", "--progress")
    assert [(line["id"], line["text"]) for line in bench.lines()] == [("sub/a.txt", "Rain fell.")]
    assert "0/1" in result.stderr


def test_reading_stays_a_bounded_way_ahead_of_writing():
    class Pool:
        def size(self):
            return 2

        def submit(self, tasks):
            return lambda: ["summary"] * len(tasks)

    for size, most in ((10, 600), (30_000_000, 3)):
        read = itertools.count()
        items = (Item(next(read), None, File("a", b""), size=size) for _ in range(10**9))
        written = [
            item.id for item, *_ in itertools.islice(run(items, lambda _: None, Pool()), 3000)
        ]
        assert written == list(range(3000))
        assert next(read) <= 3000 + most
