// The documents: the pasted text, and files that are picked or dropped.

import { $, make } from "./dom.js";

const files = new Map(); // each list item's document

export function documents() {
  const text = $("text").value.toWellFormed();
  const pasted = text.trim() ? [{ text, name: files.size ? "Pasted text" : "" }] : [];
  return [...pasted, ...files.values()];
}

/** Calls `changed` when files come or go, with a message for each that was left out. */
export function acceptFiles(maxMessageBytes, changed) {
  async function add(chosen) {
    const problems = [];
    for (const file of chosen) {
      // JSON carries three bytes as four. Checking first saves reading a huge file.
      const room = maxMessageBytes - [...files.values()].reduce((sum, each) => sum + each.file.length, 0);
      if ((file.size * 4) / 3 > room) {
        problems.push(`${file.name} was left out: with it, the request would be over ${maxMessageBytes.toLocaleString("en")} bytes`);
        continue;
      }
      try {
        list({ name: file.name, file: await base64(file) }, changed);
      } catch {
        problems.push(`${file.name} was left out: it is a folder, or cannot be read`);
      }
    }
    changed(problems);
  }

  $("choose").addEventListener("click", () => $("picker").click());
  $("picker").addEventListener("change", () => {
    add([...$("picker").files]);
    $("picker").value = ""; // so that the same file can be picked again
  });
  for (const type of ["dragover", "dragleave", "drop"]) {
    window.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") add([...event.dataTransfer.files]);
    });
  }
}

function list(entry, changed) {
  const remove = make("button", { type: "button", ariaLabel: `Remove ${entry.name}` }, "×");
  const item = make("li", {}, make("bdi", {}, entry.name), remove);
  remove.addEventListener("click", () => {
    files.delete(item);
    item.remove();
    $("choose").focus();
    changed([]);
  });
  files.set(item, entry);
  $("files").append(item);
}

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
