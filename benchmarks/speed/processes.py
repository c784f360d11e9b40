"""Start processes and read what they cost."""

import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from resource import RLIM_INFINITY
from typing import NamedTuple

MUSEEC = str(Path(sys.executable).with_name("museec"))
PATIENCE = 180  # seconds for any one call
NO_CAP = RLIM_INFINITY


class Exit(NamedTuple):
    status: int
    cpu: float
    elapsed: float
    megabytes: float
    errors: str


def launch(
    command: Sequence[str | Path], cap: int = NO_CAP, environment: Mapping[str, str] | None = None
) -> Exit:
    """Run a command to its end, with at most `cap` bytes of data."""
    launcher = [sys.executable, "-IS", Path(__file__).with_name("launch.py")]
    done = subprocess.run(
        [*launcher, str(PATIENCE), str(cap), *command],
        capture_output=True,
        text=True,
        check=True,
        env=environment,
    )
    status, cpu, elapsed, kilobytes = map(float, done.stdout.split())
    return Exit(int(status), cpu, elapsed, kilobytes * 1024 / 1e6, done.stderr)


def peak_megabytes(pid: int | str = "self") -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6
