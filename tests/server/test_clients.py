"""Clients that are not Python."""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

import museec

ROOT = Path(__file__).parents[2]
BUF = Path(sysconfig.get_path("scripts"), "buf")


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("reflection", ["grpc-v1", "grpc-v1alpha"])
def test_buf_curl_makes_the_minimal_call_through_reflection(server, reflection):
    text = (ROOT / "examples/lighthouse.txt").read_text("utf-8")
    output = run(
        *(BUF, "curl", "--protocol", "grpc", "--http2-prior-knowledge"),
        *("--reflect-protocol", reflection),
        *("-d", json.dumps({"documents": [{"text": text}], "limit": {"words": 100}})),
        f"http://{server.address}/museec.v1.SummarizerService/Summarize",
    )
    got, expected = json.loads(output), museec.summarize(text, words=100)
    assert got["text"] == expected.text
    assert [(each["document"], each["start"], each["end"]) for each in got["sentences"]] == [
        (0, each.start, each.end) for each in expected.sentences
    ]


@pytest.mark.skipif(not (shutil.which("node") or os.environ.get("CI")), reason="needs Node.js")
def test_the_node_example_slices_hebrew_and_emoji_by_the_offsets(server, tmp_path):
    example = tmp_path / "examples/node"
    shutil.copytree(ROOT / "protos", tmp_path / "protos")
    shutil.copytree(ROOT / "examples/node", example, ignore=shutil.ignore_patterns("node_modules"))
    run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline", cwd=example)
    assert len(run("node", "summarize.js", server.address, cwd=example).splitlines()) == 2

    (example / "text").write_text("הגשר 🌉 נפתח היום. כולם 😀 שמחו מאוד.", "utf-8")
    assert run("node", "summarize.js", server.address, "text", cwd=example).splitlines() == [
        "0-18\tהגשר 🌉 נפתח היום.",
        "19-37\tכולם 😀 שמחו מאוד.",
    ]
