"""Run the examples of one Markdown page in the working directory: `python run_page.py PAGE`.

`python` blocks share one namespace. In `console` blocks, each `$ ` line is a command for a shell
of its own, and the lines below it are what it prints, standard error included. There, `...`
matches anything and white space is free. A command may fail only if a `museec:` error is shown.
"""

import doctest
import re
import subprocess
import sys
import types
from pathlib import Path

from markdown_it import MarkdownIt

# A command goes on after a line that ends in a backslash.
_COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)


def examples(page):
    """The language, first line number and text of each block that is run."""
    return [
        (token.info.split()[0], token.map[0] + 2, token.content)
        for token in MarkdownIt().parse(page.read_text("utf-8"))
        if token.type == "fence" and token.info.split()[:1] in (["python"], ["console"])
    ]


def run_console(block, where):
    before, *parts = _COMMAND.split(block)
    if before.strip():
        sys.exit(f"{where}: a console block must start with `$ `")
    for command, expected in zip(parts[::2], parts[1::2], strict=True):
        done = subprocess.run(
            command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
        )
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        same = doctest.OutputChecker().check_output(expected, done.stdout, flags)
        if not same or bool(done.returncode) != expected.startswith("museec:"):
            sys.exit(
                f"{where}: $ {command}\nThe page shows:\n{expected}\n"
                f"It exited with {done.returncode} and printed:\n{done.stdout}"
            )


def run(page):
    # A real module, as in a script: dataclasses and pickle look their classes up in it.
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    for language, line, block in examples(page):
        if language == "python":
            exec(compile("\n" * (line - 1) + block, page, "exec"), vars(module))
        else:
            run_console(block, f"{page}:{line}")


if __name__ == "__main__":
    run(Path(sys.argv[1]))
