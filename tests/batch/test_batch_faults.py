import json
import os
import resource
import signal
import subprocess

import psutil
import pytest


def ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def write_input(bench, kind, texts):
    """The command's arguments, and a function that reads back the summaries, sorted."""
    if kind == "jsonl":
        bench.write_jsonl(texts)
        return ("in.jsonl", "out.jsonl"), lambda: sorted(line["text"] for line in bench.lines())
    bench.write_folder({f"{number}.txt": "" for number in range(len(texts))})
    # In the order that the system lists them, which is the order that batch takes them in.
    bench.write_folder(dict(zip(os.listdir(bench.folder / "in"), texts, strict=True)))
    return ("in", "out"), lambda: sorted(bench.summaries().values())


@pytest.mark.parametrize("kind", ["jsonl", "folder"])
def test_after_kill_9_a_rerun_does_only_the_rest(bench, kind):
    texts = bench.texts(12, STALL=8)
    paths, summaries = write_input(bench, kind, texts)
    first = bench.start_batch(*paths, "--workers", "2")
    bench.stalled_worker(first)
    bench.wait_for(lambda: len(written(bench, kind)) == 8)
    assert "another batch is writing" in bench.batch(*paths).stderr
    workers = psutil.Process(first.pid).children()
    first.kill()
    bench.wait_for(lambda: all(map(ended, workers)))
    assert summaries() == sorted(texts[:8])

    if kind == "jsonl":
        with open(bench.folder / "out.jsonl", "ab") as file:
            file.write(b'{"kind": "batch", "version": 1, "text": "\xd7')  # as a power cut leaves it
    bench.release()
    calls = len(bench.calls())
    assert bench.batch(*paths).returncode == 0
    assert summaries() == sorted(texts)
    assert len(bench.calls()) == calls + 4


def written(bench, kind):
    if kind == "jsonl":
        return (bench.folder / "out.jsonl").read_bytes().split(b"\n")[:-1]
    return [path.name for path in (bench.folder / "out").glob("*.txt")]


@pytest.mark.parametrize("kind", ["jsonl", "folder"])
def test_a_full_disk_leaves_nothing_half_written_and_a_rerun_resumes(bench, kind):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (70_000, 70_000))

    texts = bench.texts(200)
    paths, summaries = write_input(bench, kind, texts)
    result = bench.batch(*paths, preexec_fn=small_disk)
    done = summaries()
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "cannot write out" in result.stderr
    assert set() < set(done) < set(texts)
    assert f" {len(done)} already done, 0 failed" in bench.batch(*paths).stderr
    assert summaries() == sorted(texts)


def test_a_document_that_crashes_its_worker_fails_alone(bench):
    texts = bench.texts(400, CRASH=70)
    bench.write_jsonl(texts)
    result = bench.batch("in.jsonl", "out.jsonl", "--workers", "2")
    assert [line.get("text") for line in bench.lines()] == [*texts[:70], None, *texts[71:]]
    assert "line 71: it crashed its worker" in result.stderr


def test_a_document_that_hangs_is_given_up(bench):
    bench.write_jsonl(bench.texts(1, STALL=0))
    assert "took over 1 seconds" in bench.batch("in.jsonl", "-", "--timeout", "1").stderr


def test_other_workers_go_on_while_one_is_busy_and_ctrl_c_ends_them_all(bench):
    bench.write_jsonl(bench.texts(4, STALL=0))
    process = bench.start_batch("in.jsonl", "out.jsonl", "--workers", "2")
    bench.wait_for(lambda: len(bench.calls()) == 4)
    workers = psutil.Process(process.pid).children()
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=120)[1].strip() == "museec: interrupted"
    assert process.returncode == 130
    bench.wait_for(lambda: all(map(ended, workers)))


def test_a_dask_cluster_finishes_the_job_though_a_worker_is_killed(bench):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    local += ["--scheduler-file", "scheduler.json"]
    bench.start("distributed.cli.dask_scheduler", *local, "--port", "0", **quiet)
    for _ in range(2):
        flags = ["--no-nanny", "--nthreads", "1", "--local-directory", "scratch"]
        bench.start("distributed.cli.dask_worker", *local, *flags, **quiet)
    file = bench.folder / "scheduler.json"
    bench.wait_for(lambda: file.exists() and file.read_text().endswith("}"))
    address = json.loads(file.read_text())["address"]

    texts = bench.texts(150, STALL=75)
    bench.write_jsonl(texts)
    process = bench.start_batch("in.jsonl", "out.jsonl", "--scheduler", address)
    victim = bench.stalled_worker(process)
    assert victim in [each.pid for each in bench.started[1:3]]
    os.kill(victim, signal.SIGKILL)
    bench.release()
    assert process.wait(timeout=180) == 0
    assert bench.batch("in.jsonl", "local.jsonl").returncode == 0
    assert bench.lines() == bench.lines("local.jsonl")
    assert [line["text"] for line in bench.lines()] == texts

    # The worker that is left still runs the plugin's old release.
    (bench.site / "scripted-1.dist-info/METADATA").write_text("Name: scripted\nVersion: 2\n")
    assert "differ" in bench.batch("in.jsonl", "out.jsonl", "--scheduler", address).stderr
