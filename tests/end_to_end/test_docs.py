"""The examples in the README and the docs really run. run_page.py has the rules."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def run_page(page, folder):
    shutil.copytree(ROOT / "examples", folder / "examples")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return subprocess.run(
        [sys.executable, Path(__file__).with_name("run_page.py"), page],
        cwd=folder,
        env=os.environ | {"PATH": path, "PYTHONUTF8": "1", "COLUMNS": "100"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(page, tmp_path):
    done = run_page(page, tmp_path)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("markdown", "complaint"),
    [
        ("```python\nx = 1\n```\n\n- item\n\n  ```python\n  assert x == 2\n  ```", "line 8"),
        ("```console\n$ echo one two\none three\n```", "one two"),
        ("```console\n$ echo surprise\n```", "surprise"),
        ("```console\n$ exit 3\n...\n```", "exited with 3"),
        ("```console\necho forgotten\n```", "must start with"),
    ],
)
def test_a_wrong_example_fails(markdown, complaint, tmp_path):
    (tmp_path / "page.md").write_text(markdown + "\n")
    done = run_page(tmp_path / "page.md", tmp_path)
    assert done.returncode == 1
    assert complaint in done.stderr


def test_blocks_run_in_order_and_only_python_and_console_do(tmp_path):
    (tmp_path / "page.md").write_text(
        "```python\nopen('note', 'w').write('one two three')\n```\n"
        "```sh\nexit 1\n```\n```text\nnot code\n```\n"
        "```console\n$ cat \\\n  note\none ...\nthree\n$ cp note copy\n```\n"
    )
    done = run_page(tmp_path / "page.md", tmp_path)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "copy").read_text() == "one two three"


@pytest.mark.parametrize("name", ["museec_figures.py", "pyproject.toml"])
def test_the_tutorial_builds_the_example_that_is_installed_in_tests(name):
    example = (ROOT / "examples/plugins/museec-figures" / name).read_text("utf-8")
    assert example in (ROOT / "docs/plugin-tutorial.md").read_text("utf-8")
