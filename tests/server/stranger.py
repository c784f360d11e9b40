"""A third party's plugin, with every kind of bad habit. The tests install it for their servers."""

import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

import museec
from museec import Component, Option


@dataclass
class Trouble:
    """Does what its option says, then ranks the sentences last to first."""

    act: str
    gate: str

    def rank(self, job):
        text = job.documents[0].text
        if self.gate:
            Path(self.gate, str(os.getpid())).touch()
        match self.act:
            case "wait":
                while not Path(self.gate, "open").exists():
                    time.sleep(0.01)
            case "spin":  # in native code, holding the interpreter's lock
                re.fullmatch("(a+)+b", "a" * 100)
            case "spawn":
                child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
                Path(self.gate, str(child.pid)).touch()
                child.wait()
            case "crash":
                os._exit(3)
            case "raise":
                raise ValueError(text)
            case "print":
                print(text, flush=True)
                print(text, file=sys.stderr, flush=True)
            case "absent":
                raise museec.NotInstalledError(f"no model in {Path(__file__).parent}")
        order = np.arange(len(job.analysis))[::-1]
        return museec.Ranking(order, -np.arange(len(order), dtype=float))


class Stamp:
    """Puts a file's content before each sentence, and marks the last word as an entity."""

    def __init__(self, file):
        self.stamp = file.read_text("utf-8") if file else "😀"
        if not self.stamp:
            raise museec.InputError(f"{file} is empty")

    def process(self, job, extracts):
        return [self._stamp(each) for each in extracts]

    def _stamp(self, extract):
        text, start = self.stamp + extract.text[1:], extract.spans[0].start
        last = text.split()[-1]
        return replace(
            extract,
            text=text,
            substitutions=(museec.Substitution(start, start + 1, self.stamp),),
            entities=(museec.Entity(len(text) - len(last), len(text), "LAST", last),),
        )


class Vowels:
    def measure(self, texts):
        return [len(re.findall("[aeiou]", text)) for text in texts]


@dataclass
class Shout:
    loud: bool

    def read(self, data):
        return museec.Document(data.decode().upper() if self.loud else data.decode(), title="Own")


@museec.hookimpl
def museec_methods():
    options = [Option("act", str, "", "What to do."), Option("gate", str, "", "Where to signal.")]
    return [Component("trouble", "Misbehaves.", Trouble, options)]


@museec.hookimpl
def museec_postprocessors():
    return [Component("stamp", "Stamps.", Stamp, [Option("file", Path, None, "The stamp.")])]


@museec.hookimpl
def museec_units():
    return [Component("vowels", "Counts vowels.", Vowels)]


@museec.hookimpl
def museec_readers():
    options = [Option("loud", bool, False, "Use capitals.")]
    return [Component("shout", "Reads.", Shout, options, aliases=["text/x-shout", ".shout"])]
