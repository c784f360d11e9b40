import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

# A method that notes each call, and stalls, fails or crashes when its text says so.
PLUGIN = """
import os, signal, time
from pathlib import Path
import numpy as np
import museec

HERE = Path(__file__).parent

class Scripted:
    def rank(self, job):
        text = job.documents[0].text
        with open(HERE / "calls", "a") as calls:
            calls.write(f"{os.getpid()} {job.text(0)}\\n")
        while "STALL" in text and not (HERE / "go").exists():
            time.sleep(0.02)
        if "CRASH" in text:
            os.kill(os.getpid(), signal.SIGKILL)
        if "RAISE" in text:
            print("chatter", flush=True)
            raise KeyError("bug")
        count = len(job.analysis)
        return museec.Ranking(np.arange(count), np.zeros(count))

@museec.hookimpl
def museec_methods():
    return [museec.Component("scripted", "For tests.", Scripted)]
"""


class Bench:
    """A folder in which `museec batch` runs as a real process, with the plugin installed."""

    def __init__(self, folder):
        self.folder, self.site, self.started = folder, folder / "site", []
        info = self.site / "scripted-1.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text("Name: scripted\nVersion: 1\n")
        (info / "entry_points.txt").write_text("[museec]\nscripted = scripted\n")
        (self.site / "scripted.py").write_text(PLUGIN)
        (self.site / "calls").touch()

    def start(self, *arguments, **options):
        environment = os.environ | {"PYTHONPATH": str(self.site)}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(
            [sys.executable, "-m", *arguments],
            cwd=self.folder,
            env=environment,
            encoding="utf-8",
            **pipes | options,
        )
        self.started.append(process)
        return process

    def start_batch(self, *arguments, **options):
        flags = ["--method", "scripted", "--language", "en"]
        return self.start("museec", "batch", *flags, *arguments, **options)

    def batch(self, *arguments, feed=None, **options):
        process = self.start_batch(*arguments, **options)
        output, errors = process.communicate(feed, timeout=180)
        assert "Traceback" not in errors
        return subprocess.CompletedProcess(arguments, process.returncode, output, errors)

    def texts(self, count, **marks):
        """`texts(9, STALL=4)` puts that word in the fifth text."""
        texts = [f"Depot {number} shipped crates. The rest came later." for number in range(count)]
        for word, number in marks.items():
            texts[number] = texts[number].replace("crates", word)
        return texts

    def write_jsonl(self, texts):
        lines = (json.dumps({"id": number, "text": text}) for number, text in enumerate(texts))
        (self.folder / "in.jsonl").write_text("\n".join(lines) + "\n")

    def write_folder(self, files):
        for name, text in files.items():
            path = self.folder / "in" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")

    def lines(self, name="out.jsonl"):
        return [json.loads(line) for line in (self.folder / name).read_bytes().splitlines()]

    def summaries(self, name="out"):
        folder = self.folder / name
        files = (path for path in folder.rglob("*") if path.is_file())
        return {
            path.relative_to(folder).as_posix(): path.read_text("utf-8").removesuffix("\n")
            for path in files
            if not path.name.startswith(".museec-batch")
        }

    def calls(self):
        """The process and first sentence of each call so far."""
        lines = (self.site / "calls").read_text().splitlines()
        return [(int(line.split()[0]), line.partition(" ")[2]) for line in lines]

    def stalled_worker(self, batch):
        def stalled():
            assert batch.poll() is None, batch.stderr.read()
            return [pid for pid, text in self.calls() if "STALL" in text]

        return self.wait_for(stalled)[0]

    def release(self):
        (self.site / "go").touch()

    def wait_for(self, condition):
        deadline = time.monotonic() + 120
        while not (result := condition()):
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return result


@pytest.fixture
def bench(tmp_path: Path):
    bench = Bench(tmp_path)
    yield bench
    for process in bench.started:
        process.kill()
        process.wait()
