// The playground's state, and what each control does to it. All text reaches the page as text nodes.

import { call, edited, withField } from "./api.js";
import { addition, showAdding, showFields } from "./editor.js";
import { FILE_SENTENCES, download, firstSentences } from "./files.js";
import { alternative, remark, writeOriginal, writeSentence } from "./sentence.js";
import { boxOf, drawTree, markChosen } from "./tree.js";

const ALTERNATIVES = 5, LONG_SENTENCE = 90, MOST_FAULTS = 20, FILE = "tree.jsonl";
const HINTS = {
  built: "The grammar supplies agreement and function words, or says why it cannot.",
  parsed: "Only what a change touches is said again. A wrong parse can give a wrong edit.",
  deep: "This is a task's tree, so the deep model chooses whatever is left out.",
  shallow: "Every word is a node here, so change each word that must agree.",
};
const CONTROLS = ["language", "style", "example", "text", "typed"];
const $ = (id) => document.getElementById(id);
const main = document.querySelector("main");

let offer; // the reply of /api/v1/languages
// All that Undo brings back: the values of CONTROLS, `lift`, the `source` that was read, its
// `sentences` and `faults`, `which` sentence is shown, and the id of its `chosen` node.
let state = { sentences: [], faults: [], which: 0, style: "", example: "", text: "", typed: "" };
const past = [], future = [];
let options; // the reply of /api/v1/options for the tree that is shown
let typing; // the token of the field whose typing made this state
let queue = Promise.resolve(), waiting = 0;

const language = () => offer.languages.find((each) => each.code === state.language);
const examples = () => [...language().examples, ...language().further_examples];
const current = () => state.sentences[state.which];
const formOf = (id) => options.nodes.find((each) => each.id === id);
const byModel = () => !["built", "parsed"].includes(options.kind);

// Steps run one at a time, so that each edit starts from the tree that the last one left.
function enqueue(step) {
  main.setAttribute("aria-busy", ++waiting > 0);
  queue = queue
    .then(step)
    .catch(complain)
    .finally(() => main.setAttribute("aria-busy", --waiting > 0));
}

function complain(error, undoable = false) {
  $("error").textContent = error?.message ?? "";
  $("refusal").hidden = !error;
  $("take-back").hidden = !undoable;
}

// Text that was typed or pasted belongs to the state that is left, whether or not it was read.
const withDrafts = () => ({ ...state, text: $("text").value, typed: $("typed").value });

function advance(changes, token = null) {
  const before = withDrafts();
  if (!token || token !== typing) past.push(before);
  future.length = 0;
  typing = token;
  state = { ...before, ...changes };
  showControls();
}

async function travel(from, to) {
  if (!from.length) return;
  to.push(withDrafts());
  state = from.pop();
  typing = null;
  showControls();
  await show();
}

function showControls() {
  const { styles, grammar, tracks, parser, name } = language();
  if ($("style").dataset.language !== state.language) {
    $("style").dataset.language = state.language;
    $("style").replaceChildren(new Option("Well edited", ""), ...styles.map((each) => new Option(each)));
    const own = Object.assign(new Option("Your own", ""), { disabled: true });
    $("example").replaceChildren(...examples().map((each, place) => new Option(each.name, place)), own);
  }
  for (const id of CONTROLS) if ($(id).value !== state[id]) $(id).value = state[id];
  $("lift").checked = Boolean(state.lift);
  $("lifting").hidden = !grammar && !tracks.includes("deep");
  $("parsing").hidden = !parser;
  $("no-parser").hidden = Boolean(parser) || !grammar;
  $("no-parser").firstElementChild.textContent = name;
  const names = state.sentences.map(({ tree }, place) => `${place + 1}: ${tree.nodes[0].lemma.slice(0, 24)}`);
  $("which").replaceChildren(...names.map((each) => new Option(`Sentence ${each}`)));
  $("which").selectedIndex = state.which;
  $("which").hidden = names.length < 2;
  for (const [id, states] of [["undo", past], ["redo", future]]) {
    $(id).setAttribute("aria-disabled", !states.length);
  }
  const faults = state.faults.slice(0, MOST_FAULTS).map(({ text, line, tree, node }) => {
    const place = line ? `Line ${line}` : `Sentence ${tree}`;
    return remark(`${place}: ${text}`, () => enqueue(() => goTo(tree - 1, node, line)));
  });
  $("faults").replaceChildren(...faults);
  $("input-error").textContent = $("note").textContent = $("copied").textContent = "";
}

async function goTo(which, chosen, line) {
  state = { ...withDrafts(), which, chosen };
  showControls();
  await show();
  if (line) pointAt(line);
}

function choose(id, keepTyping = false) {
  if (!current()) return;
  const form = formOf(id) ?? options.nodes[0];
  state.chosen = form.id;
  markChosen($("tree"), form.id);
  const apply = (...given) => enqueue(() => setField(...given));
  showFields($("everyday"), $("more"), form, apply, keepTyping);
  showAdding($("adding"), form);
  $("drop").disabled = form === options.nodes[0];
  underline();
}

function underline() {
  for (const part of $("sentence").children) {
    part.classList.toggle("chosen", part.matches(`[data-node~="${state.chosen}"]`));
  }
}

function showResult(result) {
  const writing = { lang: state.language, dir: language().direction };
  const parsed = options.kind === "parsed";
  writeSentence(Object.assign($("sentence"), writing), result, !parsed, result.changes);
  writeOriginal(Object.assign($("original"), writing), result);
  $("sentence").classList.toggle("long", result.text.length > LONG_SENTENCE);
  $("before").hidden = !current().steps.length;
  $("legend").hidden = !$("before").hidden || !$("sentence").querySelector("mark");
  const remarks = [
    ...result.guesses.map(({ text, node }) => remark(`Guessed: ${text}`, () => choose(node))),
    ...result.warnings.map(({ text, node }) => remark(`Unknown label on ${text}`, () => choose(node))),
  ];
  $("remarks").replaceChildren(...remarks.slice(0, MOST_FAULTS));
  $("ranking").hidden = !byModel() && result.nbest.length < 2;
  $("ranked-by").textContent = byModel() ? "best first, with their scores" : "the same meaning, in another order";
  const ranked = result.nbest.map((each) => alternative(each, result, writing, byModel()));
  $("alternatives").replaceChildren(...ranked);
  underline();
}

async function realise() {
  const sentence = current(), untouched = !sentence.steps.length;
  const request = { language: state.language, style: (byModel() && state.style) || null };
  $("command").textContent = `treespeak realise ${FILE} --lang ${request.style ?? state.language}`;
  try {
    const original = untouched ? null : sentence.original;
    const reply = await call("realise", { ...request, trees: [sentence.tree], nbest: ALTERNATIVES, original });
    if (untouched) sentence.original = reply.results[0].text;
    showResult(reply.results[0]);
    main.classList.remove("stale");
    complain(null);
  } catch (error) {
    main.classList.add("stale");
    $("remarks").replaceChildren();
    if (untouched) $("sentence").replaceChildren();
    complain(error, !untouched);
  }
}

async function show(keepTyping = false) {
  if (!current()) return main.classList.add("stale");
  const { tree } = current(), size = tree.nodes.length, afresh = !state.chosen;
  options = await call("options", { language: state.language, tree });
  $("tree").setAttribute("lang", state.language);
  drawTree($("tree"), tree, (id) => formOf(id).role, language().direction === "rtl");
  choose(state.chosen, keepTyping);
  if (afresh) {
    const [root, frame] = [boxOf($("tree"), state.chosen), $("canvas")].map((each) => each.getBoundingClientRect());
    $("canvas").scrollLeft += root.x + root.width / 2 - frame.x - frame.width / 2;
  }
  $("about").textContent = `${options.kind}, ${size} node${size > 1 ? "s" : ""}; choose one to change it`;
  $("hint").textContent = HINTS[options.kind] ?? "";
  $("style").disabled = !byModel();
  $("json").textContent = `${JSON.stringify(tree)}\n`;
  await realise();
}

function keep(sentence, chosen, token) {
  advance({ sentences: state.sentences.with(state.which, sentence), chosen }, token);
  return show(Boolean(token));
}

async function setField(node, field, value, token) {
  if (!formOf(node)) return;
  const made = field.type === "feature"
    ? edited(current(), state.language, { node, set: { features: value } })
    : withField(current(), state.language, node, field, value);
  const sentence = await made.catch((error) => {
    choose(state.chosen, Boolean(token));
    throw error;
  });
  await keep(sentence, state.chosen, token);
}

async function add(node, change) {
  const known = new Set(current().tree.nodes.map((each) => each.id));
  const sentence = await edited(current(), state.language, { node, ...change });
  const added = sentence.tree.nodes.filter((each) => !known.has(each.id));
  $("adding").elements.word.value = "";
  await keep(sentence, added[0]?.id ?? node);
}

async function drop(node) {
  const { nodes } = current().tree, target = nodes.find((each) => each.id === node);
  if (!target?.head) return;
  const sentence = await edited(current(), state.language, { node, drop: true });
  await keep(sentence, nodes[target.head - 1].id);
  boxOf($("tree"), state.chosen).focus({ preventScroll: true });
}

function pointAt(line) {
  const area = $("text"), lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  area.scrollTop = (line - 2) * parseFloat(getComputedStyle(area).lineHeight);
}

// Reads the input with these changes to the state, as one step. Returns whether the input was good.
async function read(changes, parse = false) {
  const next = { ...withDrafts(), ...changes };
  const { grammar, tracks } = offer.languages.find((each) => each.code === next.language);
  const lift = Boolean(next.lift) && !parse && (grammar || tracks.includes("deep"));
  const source = { language: next.language, text: parse ? next.typed : next.text, lift, parse };
  let reply;
  try {
    reply = await call("read", source);
  } catch (error) {
    if (parse) throw error;
    if (Object.keys(changes).join() !== "example") advance(changes);
    $("faults").replaceChildren();
    $("input-error").textContent = (error.line ? `Line ${error.line}: ` : "") + error.message;
    main.classList.add("stale");
    if (error.line) pointAt(error.line);
    $("input-error").scrollIntoView({ block: "nearest" });
    return false;
  }
  const faults = reply.warnings;
  if (reply.trees.length > 1 && !parse) {
    await call("realise", source).catch(({ message, line, tree }) => faults.push({ text: message, line, tree }));
  }
  const sentences = reply.trees.map((tree) => ({ tree, steps: [] }));
  advance({ ...changes, source, sentences, faults, which: 0, chosen: null });
  await show();
  return true;
}

// The same input again keeps its edits.
async function submit(parse) {
  const { source } = state, text = $(parse ? "typed" : "text").value;
  const same = source?.text === text && source.parse === parse && source.language === state.language;
  if (same) {
    state = withDrafts();
    showControls();
    await show();
    if (current().steps.length) $("note").textContent = "The input is the same, so your edits are kept.";
  } else if (!(await read({ example: "" }, parse))) {
    return;
  }
  // The result is at the top, and faults in the input are under it.
  if (state.faults.length) $("faults").scrollIntoView({ block: "nearest" });
  else scrollTo({ top: 0 });
}

function useLanguage(code) {
  const changes = { language: code, style: "" };
  const own = $("example").value === "" && !state.source?.parse && $("text").value.trim();
  if (own) return read({ ...changes, example: "" });
  const [example] = offer.languages.find((each) => each.code === code).examples;
  return read({ ...changes, example: example ? "0" : "", text: example?.text ?? "", typed: "" });
}

async function loadFile(file) {
  const { text, more } = await firstSentences(file, offer.limits.bytes);
  if (await read({ text, example: "" })) scrollTo({ top: 0 });
  if (more) $("note").textContent = `Only the first ${FILE_SENTENCES} sentences were loaded.`;
}

async function copy() {
  try {
    await navigator.clipboard.writeText($("json").textContent);
    $("copied").textContent = "Copied.";
  } catch {
    // A page that is not on loopback or HTTPS has no clipboard.
    $("json").parentElement.open = true;
    getSelection().selectAllChildren($("json"));
    $("copied").textContent = "The browser refused. The JSON is selected, for you to copy.";
  }
}

function listen() {
  // What a control holds is taken at the event, as an earlier step may yet change it.
  const on = (id, kind, step, take = () => $(id).value) =>
    $(id).addEventListener(kind, (event) => {
      if (kind === "submit") event.preventDefault();
      const taken = take(event);
      enqueue(() => step(taken));
    });
  const nodeAt = (event) => parseInt(event.target.closest("[data-node]")?.dataset.node);
  on("language", "change", useLanguage);
  on("example", "change", (example) => read({ example, text: examples()[example].text }));
  on("style", "change", (style) => (advance({ style }), show()));
  on("which", "change", (which) => goTo(which, null), () => $("which").selectedIndex);
  on("lift", "change", (lift) => read({ lift }), () => $("lift").checked);
  on("input", "submit", () => submit(false));
  on("parsing", "submit", () => {
    // The first sentence waits for the parser to load.
    $("parse").textContent = "Parsing…";
    return submit(true).finally(() => ($("parse").textContent = "Parse"));
  });
  on("adding", "submit", (given) => add(...given), () => [state.chosen, addition($("adding"))]);
  // The second click of a double click would remove the head, which the first has chosen.
  on("drop", "click", drop, (event) => event.detail < 2 && state.chosen);
  on("undo", "click", () => travel(past, future));
  on("redo", "click", () => travel(future, past));
  on("take-back", "click", async () => {
    if (!$("take-back").hidden) await travel(past, future);
    $("undo").focus({ preventScroll: true });
  });
  on("revert", "click", async () => {
    const { steps: [first], original } = current();
    if (first) await keep({ tree: first.before, steps: [], original }, state.chosen);
    $("undo").focus({ preventScroll: true });
  });
  on("file", "change", (file) => file && loadFile(file), () => {
    const [file] = $("file").files;
    $("file").value = "";
    return file;
  });
  on("copy", "click", copy);
  on("download", "click", () => download(FILE, $("json").textContent));
  $("open").addEventListener("click", () => $("file").click());
  $("adding").addEventListener("change", () => showAdding($("adding"), formOf(state.chosen)));
  $("text").addEventListener("input", () => ($("example").value = state.example = $("note").textContent = ""));
  $("text").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) $("input").requestSubmit();
  });
  for (const id of ["tree", "sentence"]) {
    $(id).addEventListener("click", (event) => nodeAt(event) && choose(nodeAt(event)));
  }
  // Listening on the SVG itself would make it a stop for the Tab key.
  $("canvas").addEventListener("focusin", (event) => nodeAt(event) && choose(nodeAt(event)));
  $("canvas").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    $("fields").querySelector("input")?.focus();
    $("fields").querySelector("input")?.select();
  });
  $("editor").addEventListener("keydown", (event) => {
    if (event.key === "Escape") boxOf($("tree"), state.chosen).focus();
  });
}

enqueue(async () => {
  offer = await call("languages");
  if (!offer.languages.length) throw new Error("No model is installed.");
  const sorted = [...offer.languages].sort((a, b) => a.name.localeCompare(b.name));
  $("language").replaceChildren(...sorted.map(({ name, code }) => new Option(name, code, false, code === "en")));
  $("text").value = "";
  listen();
  await useLanguage($("language").value);
  past.length = 0;
  showControls();
});
