"""`museec batch`."""

import mimetypes
import os
import sqlite3
import sys
from collections import Counter
from contextlib import AbstractContextManager, closing
from functools import partial
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

import museec
from museec import InputError, SettingError
from museec_plugins.batch import ledger, outputs
from museec_plugins.batch.inputs import Item, count_items, read_items
from museec_plugins.batch.pools import LocalPool, Pool, Work
from museec_plugins.batch.running import run
from museec_plugins.batch.work import Failure, Recipe, summarize_all
from museec_toolkit.command_line import setting_flags, to_settings
from museec_toolkit.file_options import split_options
from museec_toolkit.output_files import check_apart
from museec_toolkit.progress import progress_bar

DEFAULT_TIMEOUT = 600


@click.command()
@click.argument("source", metavar="INPUT", type=click.Path(exists=True, allow_dash=True))
@click.argument("output", metavar="OUTPUT")
@click.option("--format", "format_name", metavar="NAME", help="In a folder: text, json or html.")
@click.option("--media-type", metavar="TYPE", help="The files' type, if their names don't tell.")
@click.option(
    "--workers", type=click.IntRange(1, 1024), metavar="N", help="[default: one for each core]"
)
@click.option(
    "--timeout",
    type=click.IntRange(1, 1_000_000),
    metavar="SECONDS",
    help=f"Give up on a document after this long. [default: {DEFAULT_TIMEOUT}]",
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@click.option("--progress/--quiet", default=None, help="A progress bar. [default: on a terminal]")
@setting_flags()
def batch(
    source: str,
    output: str,
    format_name: str | None,
    media_type: str | None,
    workers: int | None,
    timeout: int | None,
    scheduler: str | None,
    progress: bool | None,
    **flags: Any,
) -> None:
    """Summarize each file of a folder into a folder, or each line of JSONL into JSONL.

    A folder goes into JSONL if OUTPUT ends in .jsonl. - is standard input or output.
    Run the same command again to resume. The exit status is 1 if any document failed.
    """
    from_folder = os.path.isdir(source)
    to_folder = from_folder and output != "-" and not output.lower().endswith(".jsonl")
    _check_paths(source, output, to_folder)
    if media_type and not from_folder:
        raise SettingError("--media-type is for a folder of files, not for JSONL")
    recipe = _recipe(to_settings(flags), format_name, media_type, to_folder)
    signature = recipe.signature()
    work = partial(summarize_all, recipe, signature)
    shown = sys.stderr.isatty() if progress is None else progress
    counts = Counter[str]()
    try:
        with (
            closing(_pool(work, scheduler, workers, timeout)) as pool,
            _output(output, recipe, to_folder) as store,
        ):
            outcomes = run(read_items(source, signature), store.finished, pool)
            total = count_items(source) if shown else None
            for item, outcome, known in progress_bar(outcomes, "summarizing", shown, total):
                stored = store.write(item, outcome)
                if isinstance(stored, Failure):
                    tqdm.write(_report(source, item, stored), sys.stderr)
                counts["failed" if isinstance(stored, Failure) else "old" if known else "new"] += 1
    except sqlite3.Error as error:
        raise InputError(f"cannot write {output}: {ledger.explain(error)}") from None
    except BrokenPipeError:
        raise  # click ends quietly, as `| head` expects
    except OSError as error:
        raise InputError(f"cannot write {output}: {error.strerror}") from None
    if progress is not False:
        totals = f"{counts['new']:,} summarized, {counts['old']:,} already done"
        click.echo(f"{totals}, {counts['failed']:,} failed", err=True)
    sys.exit(1 if counts["failed"] else 0)


def _check_paths(source: str, output: str, to_folder: bool) -> None:
    if not output:
        raise SettingError("the output's name is empty")
    if to_folder:
        # The output may lie inside the input, where its ledger marks it to be passed over.
        if Path(source).resolve().is_relative_to(Path(output).resolve()):
            raise SettingError(f"the output folder {output} is, or holds, the input {source}")
        if os.path.isfile(output):
            raise SettingError(f"{output} is a file; a folder goes into a folder or a .jsonl file")
    elif output != "-":
        check_apart(Path(output), ["/dev/stdin" if source == "-" else source])
    if os.path.isfile(source) and (packer := mimetypes.guess_type(source)[1]):
        raise SettingError(f"{source} is packed with {packer}; unpack it, or pipe it in as -")
    ending = Path(source).suffix.lower()
    if os.path.isfile(source) and museec.default_summarizer().registry.has("reader", ending):
        raise SettingError(f"{source} is not a folder or .jsonl; for one file use museec summarize")


def _recipe(
    given: museec.Settings, format_name: str | None, media_type: str | None, to_folder: bool
) -> Recipe:
    registry = museec.default_summarizer().registry
    if not to_folder and format_name not in (None, "json"):
        raise SettingError(f"JSONL output is JSON; --format {format_name} is for a folder")
    name = format_name or ("text" if to_folder else "json")
    settings, kept = split_options(given, registry, registry.find("formatter", name))
    if not to_folder:
        kept.setdefault("json.ranking", False)  # it is as long as the input
    # A cluster's workers have their own working directories.
    options = museec.default_summarizer().plan(**settings).options
    settings["options"] = {
        label: value.absolute() if isinstance(value, Path) else value
        for label, value in options.items()
    }
    return Recipe(settings, name, media_type, kept)


def _pool(work: Work, scheduler: str | None, workers: int | None, timeout: int | None) -> Pool:
    if scheduler is None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        return LocalPool(work, workers or cores or 1, timeout or DEFAULT_TIMEOUT)
    if workers or timeout:
        raise SettingError("--workers and --timeout are for local runs, not for --scheduler")
    if not scheduler.strip():
        raise SettingError("the scheduler's address is empty")
    from museec_plugins.batch.cluster import ClusterPool

    return ClusterPool(work, scheduler)


def _output(output: str, recipe: Recipe, to_folder: bool) -> AbstractContextManager[outputs.Output]:
    if not to_folder:
        return outputs.open_jsonl(output)
    name = recipe.formatter.rpartition(":")[2]
    return outputs.open_folder(Path(output), "txt" if name == "text" else name)


def _report(source: str, item: Item, failure: Failure) -> str:
    origin = f"{source}, line {item.line}" if item.line else os.path.join(source, item.id)
    text = f"museec: {origin}: {failure.message}"
    # A file's name may hold line breaks, or a terminal's control codes.
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def command() -> click.Command:
    return batch
