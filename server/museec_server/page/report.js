// The frame that holds the report.

import { $, make } from "./dom.js";

/** Swaps frames once the new one has loaded, which neither flickers nor fills the history. */
export async function showReport(html) {
  const old = $("report").querySelector("iframe");
  const frame = make("iframe", {
    title: "Report",
    sandbox: "allow-same-origin", // we can reach into it, but no script can run there
    srcdoc: `<base href="about:srcdoc">${html}`, // or its links would lead to this page
  });
  await new Promise((resolve) => {
    frame.onload = resolve;
    $("report").append(frame);
  });
  // A drag's events stay in the frame that it is over, where a dropped file would replace the page.
  for (const type of ["dragover", "dragleave", "drop"]) {
    frame.contentWindow.addEventListener(type, (event) => {
      const copy = new DragEvent(type, { dataTransfer: event.dataTransfer, cancelable: true });
      if (!window.dispatchEvent(copy)) event.preventDefault();
    });
  }
  if (old) keepPlace(old.contentDocument, frame.contentDocument);
  old?.remove();
}

export function clearReport() {
  $("report").querySelector("iframe")?.remove();
}

/** Keeps the reader's order of sentences, document and scrolling. */
function keepPlace(before, after) {
  after.getElementById(before.querySelector(":checked")?.id)?.click();
  if (before.title !== after.title) return; // other documents
  const shown = before.querySelector(".set article:has(:target) > div");
  if (shown) {
    const { scrollX, scrollY } = window;
    after.location.replace(`about:srcdoc#${shown.id}`);
    window.scrollTo(scrollX, scrollY);
  }
  const [from, to] = [before, after].map((each) => each.querySelectorAll("html, .scroll, .single, .set > div, article"));
  from.forEach(({ scrollLeft, scrollTop }, index) => to[index]?.scrollTo(scrollLeft, scrollTop));
}
