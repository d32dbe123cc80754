// Showing the state. All text reaches the page as text nodes.

import { call } from "./api.js";
import { showCode } from "./code.js";
import { showAdding, showFields, showMoving } from "./editor.js";
import { headOf, isEdited } from "./edits.js";
import { showSaving } from "./saving.js";
import { alternative, remark, writeOriginal, writeSentence } from "./sentence.js";
import { $, amend, complain, current, enqueue, examplesOf, future, languageOf, past, state } from "./state.js";
import { boxOf, drawTree, markChosen } from "./tree.js";

const ALTERNATIVES = 5, LONG_SENTENCE = 90, MOST_FAULTS = 20;
const HINTS = {
  built: "The grammar supplies agreement and function words, or says why it cannot.",
  parsed: "Only what a change touches is said again. If a phrase hangs from the wrong word, move it.",
  deep: "This is a task's tree, so the deep model chooses whatever is left out.",
  shallow: "Every word is a node here, so change each word that must agree.",
};
const NO_NODE = { fields: [], takes: ["root"] };
const main = document.querySelector("main");

let options = { nodes: [] }; // the reply of /api/v1/options for the tree that is shown

// The words of a name are one node here.
export const formOf = (id) => options.nodes.find((each) => each.id === id || each.parts.includes(id));
const byModel = () => !["built", "parsed"].includes(options.kind);

export function showControls() {
  const { styles, grammar, tracks, parser, name } = languageOf();
  if ($("style").dataset.language !== state.language) {
    $("style").dataset.language = state.language;
    $("style").replaceChildren(new Option("Well edited", ""), ...styles.map((each) => new Option(each)));
    const own = Object.assign(new Option("Your own", ""), { disabled: true });
    $("example").replaceChildren(...examplesOf().map((each, place) => new Option(each.name, place)), own);
  }
  for (const id of ["language", "style", "example"]) $(id).value = state[id];
  $("lift").checked = state.lift;
  $("lifting").hidden = !grammar && !tracks.includes("deep");
  $("parsing").hidden = !parser;
  $("templates").hidden = !parser || !grammar;
  $("new").hidden = !grammar;
  $("no-parser").hidden = Boolean(parser) || !grammar;
  $("unparsed").textContent = name;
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

export async function goTo(which, chosen, line) {
  amend({ which, chosen });
  await show();
  if (line) pointAt(line);
}

export function pointAt(line) {
  const area = $("text"), lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  area.scrollTop = (line - 2) * parseFloat(getComputedStyle(area).lineHeight);
}

export function showInputError({ message, line }) {
  complain(null);
  $("faults").replaceChildren();
  $("remarks").replaceChildren();
  $("input-error").textContent = (line ? `Line ${line}: ` : "") + message;
  main.classList.add("stale");
  if (line) pointAt(line);
  $("input-error").scrollIntoView({ block: "nearest" });
}

export function choose(id, keepTyping = false) {
  const form = formOf(id) ?? options.nodes[0] ?? NO_NODE;
  state.chosen = form.id;
  markChosen($("tree"), form.id);
  showFields($("everyday"), $("more"), form, keepTyping);
  const below = options.nodes.filter(({ id }) => current() && headOf(current().tree, id)?.id === form.id);
  showAdding($("adding"), form, below.map(({ role }) => role));
  showMoving($("moving"), form, options, current()?.tree);
  $("drop").disabled = form === NO_NODE || form === options.nodes[0];
  underline();
}

function underline() {
  const ids = [state.chosen, ...(formOf(state.chosen)?.parts ?? [])];
  for (const part of $("sentence").children) {
    part.classList.toggle("chosen", ids.some((id) => part.matches(`[data-node~="${id}"]`)));
  }
}

function showResult(result) {
  const writing = { lang: state.language, dir: languageOf().direction };
  const parsed = options.kind === "parsed";
  writeSentence(Object.assign($("sentence"), writing), result, !parsed, result.changes);
  writeOriginal(Object.assign($("original"), writing), result);
  $("sentence").classList.toggle("long", result.text.length > LONG_SENTENCE);
  $("before").hidden = !isEdited(current()) || !result.original;
  $("legend").hidden = !$("before").hidden || !$("sentence").querySelector("mark");
  const warning = ({ kind, text }) => (kind === "parse" ? `Edits may go wrong: ${text}.` : `Unknown label on ${text}`);
  const remarks = [
    ...result.guesses.map(({ text, node }) => remark(`Guessed: ${text}`, () => choose(node))),
    ...result.warnings.map((each) => remark(warning(each), () => choose(each.node))),
  ];
  $("remarks").replaceChildren(...remarks.slice(0, MOST_FAULTS));
  $("ranking").hidden = !byModel() && result.nbest.length < 2;
  $("ranked-by").textContent = byModel() ? "best first, with their scores" : "the same meaning, in another order";
  const ranked = result.nbest.map((each) => alternative(each, result, writing, byModel()));
  $("alternatives").replaceChildren(...ranked);
  underline();
}

// Returns the sentence, if there is one.
async function realise(style) {
  const sentence = current(), untouched = !isEdited(sentence);
  const request = { language: state.language, style, trees: [sentence.tree], nbest: ALTERNATIVES };
  try {
    const [result] = (await call("realise", { ...request, original: untouched ? null : sentence.original })).results;
    if (untouched && state.source) sentence.original = result.text;
    showResult(result);
    main.classList.remove("stale");
    complain(null);
    return result.text;
  } catch (error) {
    main.classList.add("stale");
    $("remarks").replaceChildren();
    if (untouched) clearSentence();
    complain(error, !untouched);
  }
}

function clearSentence() {
  for (const id of ["sentence", "remarks"]) $(id).replaceChildren();
  for (const id of ["before", "legend", "ranking"]) $(id).hidden = true;
}

function showNothing() {
  options = { nodes: [] };
  clearSentence();
  complain(null);
  $("tree").replaceChildren();
  $("about").textContent = "empty";
  $("hint").textContent = "Begin with the verb. Then add its subject, its object and the rest.";
  $("style").disabled = true;
  choose();
}

export async function show(keepTyping = false) {
  showControls();
  main.classList.toggle("empty", !current());
  if (!current()) return showNothing();
  const { tree } = current(), afresh = !state.chosen;
  options = await call("options", { language: state.language, tree }).catch((error) => {
    main.classList.add("stale");
    throw error;
  });
  $("tree").setAttribute("lang", state.language);
  const size = drawTree($("tree"), tree, formOf, languageOf().direction === "rtl");
  choose(state.chosen, keepTyping);
  if (afresh) {
    const [root, frame] = [boxOf($("tree"), state.chosen), $("canvas")].map((each) => each.getBoundingClientRect());
    $("canvas").scrollLeft += root.x + root.width / 2 - frame.x - frame.width / 2;
  }
  $("about").textContent = `${options.kind}, ${size} node${size > 1 ? "s" : ""}; choose one to change it`;
  $("hint").textContent = HINTS[options.kind] ?? "";
  $("style").disabled = !byModel();
  const style = (byModel() && state.style) || null;
  showSaving(tree, style ?? state.language);
  await showCode(tree, options.kind, languageOf(), await realise(style));
}
