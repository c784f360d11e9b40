// The settings: their choices come from Describe, and their values go into a request.

import { $, make } from "./dom.js";

// The units that every server has, with the slider's range. Plugins' units take that of words.
const UNITS = {
  words: { label: "words", min: 5, max: 500, step: 5, value: 100 },
  sentences: { label: "sentences", min: 1, max: 30, step: 1, value: 3 },
  characters: { label: "characters", min: 20, max: 3000, step: 20, value: 600 },
  ratio: { label: "% of text", min: 1, max: 100, step: 1, value: 20 },
};

const owners = new Map(); // the component behind each <option> and postprocessor's checkbox
const options = []; // { component, option, field, row }

export function offer(components) {
  for (const [value, { label }] of Object.entries(UNITS)) $("unit").add(new Option(label, value));
  for (const component of components) {
    addChoice(component, components);
    for (const option of component.options) addOption(component, option);
  }
  const [detect, ...languages] = $("language").options;
  $("language").replaceChildren(detect, ...languages.sort((a, b) => a.text.localeCompare(b.text)));
  $("language").value = "";
  $("postprocess").hidden = !$("postprocess").elements.length;
  const readers = components.filter(({ kind }) => kind === "reader");
  $("formats").textContent = readers.map(({ name }) => name).join(", ");

  $("unit").addEventListener("input", resetLength);
  $("slider").addEventListener("input", () => ($("amount").value = $("slider").value));
  $("amount").addEventListener("input", () => ($("slider").value = $("amount").value));
  $("form").addEventListener("input", showWhatApplies);
  resetLength();
  showWhatApplies();
}

/** The request's fields, but for its documents. A control that does not apply is left out. */
export function settings() {
  const value = (id) => ($(id).disabled ? "" : $(id).value.trim().toWellFormed());
  const [unit, amount] = [$("unit").value, Number($("amount").value)];
  const changed = options.filter(({ row, field }) => !row.hidden && field.value !== field.dataset.unset);
  return {
    ...Object.fromEntries(["method", "objective", "language", "compressor", "query"].map((id) => [id, value(id)])),
    limit: { custom: { unit, value: unit === "ratio" ? amount / 100 : amount } },
    postprocess: postprocessors().map((box) => box.value),
    options: Object.fromEntries(changed.map(({ option, field }) => [option.name, field.value])),
  };
}

function addChoice(component, components) {
  const { kind, name, distribution, help } = component;
  const shared = components.some((other) => other !== component && other.kind === kind && other.name === name);
  const value = shared ? `${distribution}:${name}` : name;
  if (kind === "postprocessor") {
    const box = make("input", { type: "checkbox", value });
    $("postprocess").append(make("label", { title: help }, box, value));
    owners.set(box, component);
  } else if (["method", "objective", "language", "compressor", "unit"].includes(kind)) {
    const choice = make("option", { value, title: help }, kind === "language" ? languageLabel(name, value) : value);
    $(kind).add(choice);
    // The default compressor is only what `compress` would pick; compression starts off.
    if (component.isDefault && kind !== "compressor") choice.selected = true;
    owners.set(choice, component);
  }
}

function languageLabel(tag, value) {
  const known = /^[a-z]{2,3}$/.test(tag) && new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(tag);
  return known ? `${known} (${value})` : value;
}

function addOption(component, option) {
  if (option.type === "file" && !option.choices.length) return; // the operator named no file
  const unset = option.defaultValue ?? "";
  const choices = option.type === "bool" ? ["false", "true"] : option.choices;
  const field = choices.length
    ? make("select", {}, ...[...new Set([unset, ...choices])].map((each) => new Option(each || "Default", each)))
    : make("input", { value: unset });
  field.id = `option-${options.length}`;
  field.dataset.unset = unset;
  const row = make("div", {}, make("label", { htmlFor: field.id }, option.name), field, make("small", {}, option.help));
  $("options").append(row);
  options.push({ component, option, field, row });
}

function resetLength() {
  const { min, max, step, value } = UNITS[$("unit").value] ?? UNITS.words;
  Object.assign($("slider"), { min, max, step, value });
  $("amount").value = value;
}

const chosen = (id) => ($(id).disabled ? undefined : owners.get($(id).selectedOptions[0]));
const postprocessors = () => [...$("postprocess").querySelectorAll(":checked")];

function showWhatApplies() {
  $("objective").disabled = !chosen("method")?.accepts.includes("objective");
  const ranker = chosen("objective") ?? chosen("method");
  // Never disabled: a query that cannot be honoured should be an error, not be ignored.
  const takesQuery = ranker?.accepts.includes("query");
  $("query").placeholder = takesQuery ? "Optional: what to look for" : `${ranker?.name} takes no query`;

  const used = ["method", "objective", "language", "compressor", "unit"].map(chosen);
  used.push(...postprocessors().map((box) => owners.get(box)));
  const mayParse = chosen("compressor") || postprocessors().length;
  for (const { component, row } of options) {
    row.hidden = !(component.kind === "parser" ? mayParse : used.includes(component));
  }
  $("options").hidden = options.every(({ row }) => row.hidden);
}
