"""Time the HTML report on growing inputs: `python benchmarks/report.py`.

With chromium on PATH, it also times opening each page and jumping to its last sentence.
"""

import shutil
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

import museec

SAMPLE = (Path(__file__).parent.parent / "examples/lighthouse.txt").read_text("utf-8")
INPUTS = {
    "1 document": [SAMPLE * 16],
    "1 long document": [SAMPLE * 370],
    "1 very long document": [SAMPLE * 3700],
    "the same with no line breaks": [" ".join((SAMPLE * 3700).split())],
    "1,000 documents": [SAMPLE[:560]] * 1000,
    "10,000 documents": [SAMPLE[:560]] * 10_000,
}


def browse(chromium: str, html: str) -> str:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "report.html")
        path.write_text(html, "utf-8")
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        last = html.rpartition('<a href="')[2].partition('"')[0]
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        seconds = []
        for address in (path.as_uri(), path.as_uri() + last):
            page.goto(address, timeout=0)
            page.screenshot(timeout=0)
            metrics = session.send("Performance.getMetrics")["metrics"]
            seconds += [each["value"] for each in metrics if each["name"] == "TaskDuration"]
    return f"opens in {seconds[0]:.2f} CPU s, jumps in {seconds[1] - seconds[0]:.2f} CPU s"


def main() -> None:
    report = museec.default_summarizer().registry.get("formatter", "html")
    chromium = shutil.which("chromium")
    report.format(museec.summarize(SAMPLE, method="lead"))  # warm up
    for name, texts in INPUTS.items():
        summary = museec.summarize(texts, method="lead", language="en")
        start = time.process_time()
        html = report.format(summary)
        milliseconds = 1000 * (time.process_time() - start)
        words = sum(len(text.split()) for text in texts)
        print(
            f"{name}, {words:,} words: {milliseconds:,.0f} CPU ms, {len(html) / 1e6:.2f} MB",
            browse(chromium, html) if chromium else "no browser",
            sep="; ",
            flush=True,
        )


if __name__ == "__main__":
    main()
