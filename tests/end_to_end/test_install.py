"""Install museec and the example plugins as a user would, and use them outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from importlib import metadata
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLES = [ROOT / "examples/plugins" / name for name in ("museec-figures", "museec-ukrainian")]
UV = os.environ.get("UV") or shutil.which("uv")
# Nothing may lead back to the checkout or to its environment.
VARIABLES = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("PYTHON", "MUSEEC_", "VIRTUAL_ENV", "GIT_"))
} | {"PYTHONUTF8": "1"}

pytestmark = pytest.mark.skipif(not UV and not os.environ.get("CI"), reason="uv is not on PATH")

FIGURES = "Ремонт вул. Набережної коштував 40 млн грн і тривав 18 місяців."
TEXT = (
    "Новий міст через річку відкрили для трамваїв. "
    "Мостом над річкою тепер їздять нові трамваї та автобуси. "
    f"{FIGURES} Мешканці міста давно чекали на цей міст."
)
PYTHON_USER = """
import json, museec
text = open("text.txt").read()
summary = museec.summarize(text, sentences=1, objective="figures", options={"figures.share": 0.9})
print(json.dumps(summary.to_dict() | {"file": museec.__file__}))
"""
GRPC_USER = """
import grpc, json, sys
from google.protobuf.json_format import MessageToDict
from museec_server.v1 import summarizer_pb2 as messages, summarizer_pb2_grpc as services
stub = services.SummarizerServiceStub(grpc.insecure_channel(sys.argv[1]))
described = stub.Describe(messages.DescribeRequest(), wait_for_ready=True, timeout=120)
request = messages.SummarizeRequest(
    documents=[{"text": open("text.txt").read()}],
    limit={"sentences": 1},
    objective="figures",
    options={"figures.share": "0.9"},
)
answer = stub.Summarize(request, wait_for_ready=True, timeout=120)
print(json.dumps([MessageToDict(described), MessageToDict(answer)]))
"""


@pytest.fixture
def run(tmp_path):
    """Run a command in a folder that holds text.txt and an empty environment, `env`."""

    def run(*command):
        done = subprocess.run(
            command, cwd=tmp_path, env=VARIABLES, capture_output=True, encoding="utf-8", timeout=900
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    (tmp_path / "text.txt").write_text(TEXT, "utf-8")
    # The versions under test, which uv also has in its cache.
    installed = metadata.distributions(path=[sysconfig.get_path("purelib")])
    pins = [f"{each.name}=={each.version}" for each in installed]
    (tmp_path / "pins.txt").write_text("\n".join(pin for pin in pins if "museec" not in pin))
    run(UV, "venv", "--no-project", "--python", sys.executable, "env")
    return run


def install(run, *requirements):
    run(UV, "pip", "install", "--python", "env", "--constraints", "pins.txt", *requirements)


def summarize(run, *flags):
    command = ("env/bin/museec", "summarize", "text.txt", "--sentences", "1")
    return run(*command, "--objective", "figures", "-o", "figures.share=0.9", *flags)


def ask_server(run, folder):
    address = "unix:museec.sock"
    command = ["env/bin/museec", "serve", "--listen", address, "--workers", "1"]
    with subprocess.Popen(command, cwd=folder, env=VARIABLES) as server:
        try:
            return json.loads(run("env/bin/python", "-c", GRPC_USER, address))
        finally:
            server.terminate()


def test_the_wheel_and_both_examples_work_through_every_interface(run, tmp_path):
    run(UV, "build", "--python", sys.executable, "--out-dir", "dist", ROOT)
    install(run, *tmp_path.glob("dist/*.whl"), "pytest")
    # Without extras or plugins, as most people install it: every data file must have come along.
    for flags in ([], ["--method", "muse"], ["--format", "html"]):
        assert "Skerrow" in run(
            "env/bin/museec", "summarize", ROOT / "examples/lighthouse.txt", *flags, "--ratio", "1"
        )

    copies = [shutil.copytree(example, tmp_path / example.name) for example in EXAMPLES]
    install(run, *copies)
    listing = json.loads(run("env/bin/museec", "plugins", "--format", "json"))
    assert set(listing["distributions"]) == {"museec", "museec-figures", "museec-ukrainian"}
    assert listing["failures"] == []
    run("env/bin/pytest", "--import-mode=importlib", *copies)

    from_python = json.loads(run("env/bin/python", "-c", PYTHON_USER))
    assert Path(from_python["file"]).is_relative_to(tmp_path)
    from_command = json.loads(summarize(run, "--format", "json"))
    described, from_server = ask_server(run, tmp_path)
    for result in (from_python, from_command, from_server):
        assert (result["text"], result["language"]) == (FIGURES, "uk")
        assert result["documents"][0]["preprocessor"].endswith("uk")
        assert result["signature"] == from_python["signature"]
    (figures,) = [each for each in described["components"] if each["name"] == "figures"]
    assert figures["distribution"] == "museec-figures"
    assert figures["options"][0]["name"] == "figures.share"


def test_museec_and_the_examples_install_from_a_git_url(run, tmp_path):
    # A repository of the files as they are now: the checkout's own lacks uncommitted changes.
    run(UV, "build", "--sdist", "--python", sys.executable, "--out-dir", "dist", ROOT)
    with tarfile.open(*tmp_path.glob("dist/*.tar.gz")) as archive:
        archive.extractall(tmp_path / "source", filter="data")
    (source,) = (tmp_path / "source").iterdir()
    settings = ("user.name=test", "user.email=test@localhost", "commit.gpgsign=false")
    git = ["git", "-C", source, *(word for each in settings for word in ("-c", each))]
    for command in (["init"], ["add", "."], ["commit", "-m", "Everything"]):
        run(*git, *command)

    url = f"git+{source.as_uri()}"
    plugins = [f"{url}#subdirectory={example.relative_to(ROOT)}" for example in EXAMPLES]
    install(run, url, *plugins)
    assert summarize(run) == FIGURES + "\n"
