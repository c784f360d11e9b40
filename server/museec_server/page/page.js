// Keeps the report in step with the form.

import { acceptFiles, documents } from "./documents.js";
import { $, make } from "./dom.js";
import { clearReport, showReport } from "./report.js";
import { offer, settings } from "./settings.js";

const TYPING_PAUSE = 300; // milliseconds
const SLOW = 1000; // milliseconds before a call can be stopped

let stale = false; // the form has changed since the last call began
let running = null; // the AbortController of the call in flight
let result = null; // the response on show
let leftOut = []; // messages about files that could not be added
let typing = null; // the timer that waits for a pause in typing

async function call(path, init) {
  let response, body;
  try {
    response = await fetch(path, init);
    body = await response.json();
  } catch {
    throw new Error(init?.signal.aborted ? "Stopped." : "The server does not answer. Is museec serve still running?");
  }
  if (!response.ok) throw new Error(body.error.message);
  return body;
}

/**
 * One call at a time, and then one more for the form as it is by then. So answers cannot overtake
 * each other, and a moving slider neither fills the queue nor has workers killed by cancelling.
 */
async function update() {
  clearTimeout(typing);
  typing = null;
  stale = true;
  if (running) return;
  $("report").ariaBusy = "true";
  while (stale) {
    stale = false;
    running = new AbortController();
    const slow = setTimeout(() => {
      $("status").textContent = "Summarizing…";
      $("stop").hidden = false;
    }, SLOW);
    try {
      await show(await summarize(running.signal));
    } catch (error) {
      if (!stale) await show(null, error.message);
    }
    clearTimeout(slow);
    $("stop").hidden = true;
  }
  running = null;
  $("report").ariaBusy = String(typing !== null);
}

async function summarize(signal) {
  const request = { documents: documents(), ...settings(), format: "html" };
  if (!request.documents.length) return null;
  const headers = { "Content-Type": "application/json" };
  return call("v1/summarize", { method: "POST", headers, body: JSON.stringify(request), signal });
}

/** An error takes the report's place: an old summary beside new settings would mislead. */
async function show(response, error) {
  await (response ? showReport(response.formatted) : clearReport());
  result = response;
  const count = response?.sentences.length;
  $("status").textContent = response ? `${count} sentence${count === 1 ? "" : "s"} chosen` : "";
  $("retry").hidden = !error;
  $("copy").disabled = $("save").disabled = !response;
  $("error").replaceChildren(...[...leftOut, error].filter(Boolean).map((text) => make("p", {}, text)));
}

function edited(event) {
  if (event.target === $("picker")) return;
  leftOut = [];
  if (!event.inputType) return update();
  $("report").ariaBusy = "true";
  clearTimeout(typing);
  typing = setTimeout(update, TYPING_PAUSE);
}

async function copy() {
  await navigator.clipboard.writeText(result.text);
  $("status").textContent = "Copied";
}

function save() {
  const href = URL.createObjectURL(new Blob([result.formatted], { type: "text/html" }));
  make("a", { href, download: "report.html" }).click();
  URL.revokeObjectURL(href);
}

$("form").addEventListener("submit", (event) => event.preventDefault());
try {
  const { components, limits } = await call("v1/describe");
  offer(components);
  acceptFiles(limits.maxMessageBytes, (problems) => {
    leftOut = problems;
    update();
  });
  $("form").addEventListener("input", edited);
  $("stop").addEventListener("click", () => running.abort());
  $("retry").addEventListener("click", update);
  // These two vanish when they have done their job.
  for (const id of ["stop", "retry"]) $(id).addEventListener("click", () => $("slider").focus());
  $("copy").addEventListener("click", copy);
  $("save").addEventListener("click", save);
  update(); // for what was typed meanwhile
} catch (error) {
  $("error").textContent = error.message;
}
