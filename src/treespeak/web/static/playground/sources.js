// Where trees come from: examples, typed sentences, pasted text and files.

import { call } from "./api.js";
import { builtText } from "./code.js";
import { isEdited, unedited } from "./edits.js";
import { FILE_SENTENCES, firstSentences } from "./files.js";
import { $, DRAFTS, advance, amend, complain, current, examplesOf, languageOf, offer, on, state } from "./state.js";
import { show, showControls, showInputError } from "./view.js";

// Shows these trees in place of the present ones, as one step.
export function open(trees, changes = {}) {
  const fresh = { example: "", source: null, unread: null, faults: [], which: 0, chosen: null };
  advance({ ...fresh, ...changes, sentences: trees.map(unedited) });
  return show();
}

// Reads the input, or with `parse` the typed sentence, with these changes to the state.
async function read(changes, parse = false) {
  const next = { ...state, text: $("text").value, typed: $("typed").value, ...changes };
  const { grammar, tracks } = languageOf(next.language);
  const lift = next.lift && !parse && (grammar || tracks.includes("deep"));
  const source = { language: next.language, text: parse ? next.typed : next.text, lift, parse };
  const { trees, warnings } = await call("read", source);
  const faults = warnings.filter(({ kind }) => kind === "label" || trees.length > 1);
  // Only the text has lines, so it is said as it stands to find where a tree is refused.
  if (!parse && (trees.length > 1 || trees[0].nodes[0].built)) {
    await call("realise", source).catch(({ message, line, tree }) => faults.push({ text: message, line, tree }));
  }
  await open(trees, { ...changes, source, faults });
}

// Returns whether the input was good. If not, the changes to the controls still hold.
async function readInput(changes) {
  try {
    await read(changes);
    return true;
  } catch (error) {
    (Object.keys(changes).length ? advance : amend)({ ...changes, unread: "text" });
    showControls();
    showInputError(error);
    return false;
  }
}

async function readTyped(changes) {
  // The first sentence waits for the parser to load.
  $("parse").textContent = "Parsing…";
  await read(changes, true).finally(() => ($("parse").textContent = "Parse"));
  return true;
}

// The same input again keeps its edits.
async function submit(parse) {
  const { source } = state, text = $(parse ? "typed" : "text").value;
  if (source?.text === text && source.parse === parse && source.language === state.language) {
    amend({ unread: null });
    await show();
    if (isEdited(current())) $("note").textContent = "The input is the same, so your edits are kept.";
  } else if (!(await (parse ? readTyped({}) : readInput({})))) {
    return;
  }
  // The result is at the top, and faults in the input are under it.
  if (state.faults.length) $("faults").scrollIntoView({ block: "nearest" });
  else scrollTo({ top: 0 });
}

// People write first and choose the language after, so what is their own goes with them.
async function useLanguage(language) {
  const changes = { language, style: "" }, { unread, source } = state, { parser, grammar } = languageOf(language);
  if (unread === "text" && $("text").value.trim()) return readInput(changes);
  if ((unread === "typed" || source?.parse) && $("typed").value.trim()) {
    const failure = parser && (await readTyped(changes).then(() => null, (error) => error));
    if (parser && !failure) return;
    await useExample({ ...changes, unread: "typed" }, 0);
    return complain(failure);
  }
  if (state.example || source?.parse || !(current() || grammar)) return useExample(changes, 0);
  if (source && current().tree.parses) return readInput(changes);
  const sentences = state.sentences.map((each) => ({ ...each, original: null }));
  advance({ ...changes, sentences, source: source && { ...source, language }, faults: [] });
  await show();
}

export function useExample(changes, place) {
  return readInput({ ...changes, example: `${place}`, text: examplesOf(changes.language)[place]?.text ?? "" });
}

// The box is about CoNLL-U, so a tree from elsewhere stays as it is.
async function useLift(lift) {
  const text = $("text").value, shown = state.source && !state.source.parse;
  if (/^\d+\t/m.test(text) && (shown || state.unread === "text")) return readInput({ lift, example: state.example });
  advance({ lift });
  showControls();
}

async function loadFile(file) {
  const { text, more } = await firstSentences(file, offer.limits.bytes);
  if (await readInput({ text, example: "" })) scrollTo({ top: 0 });
  if (more) $("note").textContent = `Only the first ${FILE_SENTENCES} sentences were loaded.`;
}

export function listenToSources() {
  on("language", "change", useLanguage);
  on("example", "change", (place) => useExample({}, place));
  on("lift", "change", useLift, () => $("lift").checked);
  on("input", "submit", () => submit(false));
  on("parsing", "submit", () => submit(true));
  on("new", "click", async () => {
    await open([], { text: "" });
    $("adding").elements.word.focus();
  });
  on("as-built", "click", async () => {
    if (await readInput({ text: builtText(), example: "" })) scrollTo({ top: 0 });
  });
  on("file", "change", (file) => file && loadFile(file), () => {
    const [file] = $("file").files;
    $("file").value = "";
    return file;
  });
  $("open").addEventListener("click", () => $("file").click());
  for (const id of DRAFTS) $(id).addEventListener("input", () => (state.unread = id));
  $("text").addEventListener("input", () => ($("example").value = state.example = $("note").textContent = ""));
  $("text").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) $("input").requestSubmit();
  });
}
