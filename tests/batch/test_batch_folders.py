import gzip
import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import museec
from museec_plugins.batch.command import batch
from museec_plugins.batch.inputs import Item
from museec_plugins.batch.outputs import open_folder, open_jsonl
from museec_plugins.batch.work import File

SAMPLES = Path(__file__).parent / "samples"


def test_each_file_gets_its_own_summary_and_bad_ones_are_reported(bench):
    long_name = "x" * 250
    bench.write_folder(
        {
            "a.txt": "Rain fell all day. Roads closed.",
            "a.md": "Snow fell all night. Schools closed.",
            "deep/a.txt": "הגשר נפתח היום שוב. התנועה חזרה.",
            ".hidden": "Nobody asked for this.",
            long_name: "This name leaves no room for an ending.",
        }
    )
    source = bench.folder / "in"
    (source / "bad\n\x1b[2J.txt").write_bytes(bytes(range(256)) * 4)
    (source / "dangling.txt").symlink_to("nowhere")
    (source / "deep" / "loop").symlink_to("..")
    os.mkfifo(source / "pipe")
    result = bench.batch("in", "out", "--words", "4")
    assert bench.summaries() == {
        "a.txt.summary.txt": "Rain fell all day.",
        "a.md.summary.txt": "Snow fell all night.",
        "deep/a.txt.summary.txt": "הגשר נפתח היום שוב.",
    }
    assert result.returncode == 1
    assert result.stderr.endswith("3 summarized, 0 already done, 4 failed\n")
    for name in ("bad\\n\\x1b[2J.txt", "dangling.txt", "pipe", long_name):
        assert f"museec: in/{name}: " in result.stderr


def test_a_rerun_redoes_exactly_what_changed(bench):
    bench.write_folder({f"{number}.txt": text for number, text in enumerate(bench.texts(5))})
    bench.batch("in", "in/out")  # its summaries must not be taken for input the next time
    out, edited = bench.folder / "in/out", bench.folder / "in/0.txt"
    before = edited.stat()
    edited.write_text(edited.read_text().replace("crates", "grapes"))
    os.utime(edited, ns=(before.st_atime_ns, before.st_mtime_ns))
    (out / "1.txt.summary.txt").write_text("Depot 1 shi")
    (out / "2.txt.summary.txt").unlink()
    (bench.folder / "in/3.txt").write_bytes(bytes(range(256)) * 4)
    assert "3 summarized, 1 already done, 1 failed" in bench.batch("in", "in/out").stderr
    texts = bench.texts(5, grapes=0)
    assert bench.summaries("in/out") == {f"{n}.txt.summary.txt": texts[n] for n in (0, 1, 2, 4)}

    assert "4 summarized, 0 already" in bench.batch("in", "in/out", "--words", "4").stderr
    assert bench.summaries("in/out")["4.txt.summary.txt"] == "Depot 4 shipped crates."
    (bench.site / "scripted-1.dist-info/METADATA").write_text("Name: scripted\nVersion: 2\n")
    assert "4 summarized, 0 already" in bench.batch("in", "in/out", "--words", "4").stderr


def test_a_file_that_batch_did_not_write_is_never_replaced(bench):
    bench.write_folder({"sub/a": "Rain fell.", "sub/a.summary.txt": "My own notes."})
    (bench.folder / "out").mkdir()
    (bench.folder / "out/sub").symlink_to("../in/sub")
    assert "is in the way" in bench.batch("in", "out").stderr
    assert (bench.folder / "in/sub/a.summary.txt").read_text() == "My own notes."


def test_json_files_equal_the_library_and_take_the_formatter_options(bench):
    text = bench.texts(1)[0]
    bench.write_folder({"a.txt": text})
    bench.batch("in", "out", "--format", "json", "-o", "json.texts=true", "--method", "poly")
    summary = museec.summarize(museec.read(text.encode(), name="a.txt"), language="en")
    written = json.loads(bench.summaries()["a.txt.summary.json"])
    assert written == summary.to_dict(ranking=True, texts=True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("in in", "is, or holds, the input"),
        ("in link", "is, or holds, the input"),
        ("in .", "is, or holds, the input"),
        ("in in/new.jsonl", "is inside, the input"),
        ("in notes.txt", "is a file"),
        ("in.jsonl in.jsonl", "is inside, the input"),
        ("in.jsonl twin.jsonl", "is inside, the input"),
        ("in.jsonl notes.txt", "in the way"),
        ("in.jsonl in", "Is a directory"),
        ("notes.txt out", "use museec summarize"),
        ("in.jsonl.gz out", "packed with gzip"),
        ("in out --method nope", "unknown method"),
        ("in out --media-type a/b", "unknown reader"),
        ("in out -o json.texts=true", "no effect"),
        ("in.jsonl out --format text", "JSONL output is JSON"),
        ("in.jsonl out --media-type text/plain", "not for JSONL"),
        ("in out --scheduler foo://127.0.0.1", "cannot reach the scheduler"),
        ("in out --scheduler tcp://127.0.0.1:1 --workers 2", "for local runs"),
    ],
)
def test_a_bad_request_is_refused_before_anything_is_written(
    bench, monkeypatch, arguments, message
):
    def contents():
        return {path: path.is_file() and path.read_bytes() for path in bench.folder.rglob("*")}

    monkeypatch.chdir(bench.folder)
    bench.write_folder({"a.txt": "Rain fell."})
    bench.write_jsonl(["Rain fell."])
    Path("notes.txt").write_text("My own notes.")
    Path("in.jsonl.gz").write_bytes(gzip.compress(Path("in.jsonl").read_bytes()))
    Path("link").symlink_to("in")
    Path("twin.jsonl").hardlink_to("in.jsonl")
    before = contents()
    with pytest.raises(museec.MuseecError, match=message):
        batch.main(arguments.split(), standalone_mode=False)
    assert contents() == before


def test_output_of_format_version_1_is_recognised_as_finished(tmp_path):
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    item = Item("storm.txt", None, File("storm.txt", b""), "0123456789abcdef0123456789abcdef")
    with open_folder(tmp_path / "folder-1", "txt") as output:
        assert output.finished(item) == "The port closed after the storm."
    with open_jsonl(str(tmp_path / "lines-1.jsonl")) as output:
        assert json.loads(output.finished(item))["text"] == "The port closed after the storm."


def test_output_of_a_newer_format_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / ".museec-batch.sqlite")) as ledger:
        ledger.execute("PRAGMA user_version = 2")
    lines = tmp_path / "out.jsonl"
    lines.write_text('{"kind": "batch", "version": 2}\n')
    for output in (open_folder(tmp_path, "txt"), open_jsonl(str(lines))):
        with pytest.raises(museec.InputError, match="format version 2"), output:
            pass
    assert lines.read_text() == '{"kind": "batch", "version": 2}\n'
