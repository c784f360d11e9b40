import hashlib
import io
import subprocess
import sys
import tarfile
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

import museec
from museec_plugins.spacy_parser import models

ARCHIVE = "spacy-model-xx_tiny-1.0-0.conda"


def museec_models(*arguments):
    command = [sys.executable, "-m", "museec", "models", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def tar_zst(name):
    """A tar of one empty file, in a Zstandard frame of one uncompressed block."""
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w") as tar:
        tar.addfile(tarfile.TarInfo(name))
    block = (len(data.getvalue()) << 3 | 1).to_bytes(3, "little")
    return b"\x28\xb5\x2f\xfd\x00\x38" + block + data.getvalue()


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("MUSEEC_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


@pytest.fixture
def tiny(tmp_path):
    (tmp_path / "noarch").mkdir()
    path = tmp_path / "noarch" / ARCHIVE
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("info-tiny.tar.zst", tar_zst("info/index.json"))
        archive.writestr("pkg-tiny.tar.zst", tar_zst("site-packages/xx_tiny/xx_tiny-1.0/meta.json"))
    return models.Model("xx_tiny", "1.0", "0", hashlib.sha256(path.read_bytes()).hexdigest())


@pytest.fixture
def channel(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_installs_running_at_once_leave_one_whole_model(home, tiny, channel):
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(models.install, [tiny] * 3, [channel] * 3))
    found = sorted(path.relative_to(home).as_posix() for path in home.rglob("*"))
    assert found == ["xx_tiny-1.0", "xx_tiny-1.0/meta.json"]


def test_a_download_with_the_wrong_hash_leaves_nothing(home, tiny, channel):
    with pytest.raises(museec.InputError, match="SHA-256"):
        models.install(tiny._replace(sha256="0" * 64), channel)
    assert not list(home.iterdir())


def test_a_failed_download_is_one_line_and_leaves_nothing(home, channel):
    result = museec_models("install", "en", "--channel", channel)
    assert result.returncode == 1
    assert result.stderr.splitlines()[-1].startswith(f"museec: cannot download {channel}")
    assert not list(home.iterdir())


def test_models_that_are_present_are_not_fetched_again(channel):
    result = museec_models("install", "en", "DE", "--channel", channel)
    assert result.returncode == 0
    assert [line[:3] for line in result.stdout.splitlines()] == ["en:", "de:"]


def test_an_unknown_language_is_refused_before_any_download(home, channel):
    result = museec_models("install", "en", "he", "--channel", channel)
    assert result.returncode == 1
    assert "'he'; available: en, de" in result.stderr
    assert not home.exists()


def test_summarizing_without_the_model_gives_the_command_and_fetches_nothing(home):
    with pytest.raises(museec.NotInstalledError, match=r"run: museec models install de$"):
        museec.summarize("Es regnet.", language="de", method="lead", postprocess=["entities"])
    assert not home.exists()


def test_a_missing_extra_gives_both_commands(home, monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(museec.NotInstalledError) as caught:
        museec.summarize("He left.", language="en", method="lead", postprocess=["anaphora"])
    assert str(caught.value).endswith('pip install ".[syntax]" && museec models install en')
