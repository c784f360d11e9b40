import json
import os
import subprocess
import sys

import pytest

import museec
from toys import SAMPLE


def run(*arguments, stdin=b"", **environment):
    command = [sys.executable, "-m", "museec", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, env=os.environ | environment)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_a_file_gives_the_librarys_summary_and_nothing_else():
    expected = museec.summarize(SAMPLE.read_text(), words=40).text
    assert run("summarize", SAMPLE, "--words", 40) == (0, expected + "\n", "")


def test_exact_mode_prints_only_the_summary():
    settings = {"objective": "bigram", "options": {"poly.exact": True}}
    expected = museec.summarize(SAMPLE.read_text(), **settings).text
    arguments = "--objective", "bigram", "-o", "poly.exact=true"
    assert run("summarize", SAMPLE, *arguments) == (0, expected + "\n", "")


def test_standard_input_works_in_any_locale():
    text = "מי ניצח? הקבוצה ניצחה!"
    result = run("summarize", "-", stdin=text.encode(), PYTHONIOENCODING="ascii")
    assert result == (0, text + "\n", "")


def test_json_offsets_index_each_file(tmp_path):
    other = tmp_path / "other.txt"
    other.write_text("Ferries resume on Friday.")
    _, output, _ = run("summarize", SAMPLE, other, "--format", "json", "--method", "lead")
    data = json.loads(output)
    assert [each["name"] for each in data["documents"]] == [str(SAMPLE), str(other)]
    texts = [SAMPLE.read_text(), other.read_text()]
    assert {each["document"] for each in data["sentences"]} == {0, 1}
    for each in data["ranking"]:
        assert texts[each["document"]][each["start"] : each["end"]] == each["text"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["sumarize"], "unknown command 'sumarize'; available: "),
        (["summarize", "absent.txt"], "absent.txt: No such file"),
        (["summarize", sys.executable], "binary"),
        (["summarize", SAMPLE, "--words", "0"], "above 0"),
        (["summarize", SAMPLE, "--words", "ten"], "not a valid integer"),
        (["summarize", SAMPLE, "--words", "5", "--ratio", "0.1"], "give one limit"),
        (["summarize", SAMPLE, "--format", "xml"], "available: html, json, text"),
        (["summarize", SAMPLE, "-o", "poly.exact"], "NAME=VALUE"),
    ],
)
def test_bad_input_gets_one_line_and_a_failure(arguments, cause):
    status, output, errors = run(*arguments)
    assert status != 0
    assert output == ""
    assert cause in errors
    assert errors.count("\n") == 1


def test_summarizing_opens_no_socket():
    script = f"""
import sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and print(event))
import museec
museec.summarize([museec.read({str(SAMPLE)!r}), "הגשר נפתח היום.", "افتتح الجسر اليوم."])
"""
    assert subprocess.check_output([sys.executable, "-c", script]) == b""
