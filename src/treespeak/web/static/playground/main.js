// What the controls do to the tree, and the start. state.js keeps the state, and view.js shows it.

import { call } from "./api.js";
import { takeAddition } from "./editor.js";
import { edited, headOf, isEdited, moved, rowOf, unedited, withField } from "./edits.js";
import { listenToSaving } from "./saving.js";
import { listenToSources, open, useExample } from "./sources.js";
import { $, advance, begin, current, enqueue, future, languageOf, offer, on, past, state, travel } from "./state.js";
import { listenToTemplate } from "./template.js";
import { boxOf } from "./tree.js";
import { choose, formOf, goTo, show, showControls } from "./view.js";

function keep(sentence, chosen, token) {
  advance({ sentences: state.sentences.with(state.which, sentence), chosen }, token);
  return show(Boolean(token));
}

async function setField({ node, field, value, token }) {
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
  if (!current()) return open((await call("read", { language: state.language, trees: [change.add] })).trees);
  const sentence = await edited(current(), state.language, { node, ...change });
  const added = sentence.tree.nodes.find((each) => !rowOf(current().tree, each.id));
  await keep(sentence, added?.id ?? node);
}

async function drop(node) {
  const head = headOf(current().tree, node);
  if (!head) return;
  await keep(await edited(current(), state.language, { node, drop: true }), head.id);
  boxOf($("tree"), state.chosen).focus({ preventScroll: true });
}

function listen() {
  const nodeAt = (event) => parseInt(event.target.closest("[data-node]")?.dataset.node);
  // A double click is one press: by its second click the page may show another node or button.
  const ignoreRepeat = (event) => {
    if (event.detail < 2 || !event.target.matches("button:not(#undo, #redo)")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", ignoreRepeat, { capture: true });
  on("style", "change", (style) => (advance({ style }), show()));
  on("which", "change", (which) => goTo(which, null), () => $("which").selectedIndex);
  on("fields", "field", setField, (event) => event.detail);
  on(
    "adding",
    "submit",
    ([node, change, putBack]) => add(node, change).catch((error) => (putBack(), Promise.reject(error))),
    () => [state.chosen, ...takeAddition($("adding"))],
  );
  on(
    "moving",
    "submit",
    async (change) => keep(await moved(current(), state.language, change), change.node),
    ({ target: { elements } }) => ({ node: state.chosen, head: +elements.head.value, role: elements.role.value }),
  );
  on("drop", "click", drop, () => state.chosen);
  on("undo", "click", () => (travel(past, future), show()));
  on("redo", "click", () => (travel(future, past), show()));
  on("take-back", "click", async () => {
    if (!$("take-back").hidden) travel(past, future);
    await show();
    $("undo").focus({ preventScroll: true });
  });
  on("revert", "click", async () => {
    if (isEdited(current())) await keep(unedited(current().start), state.chosen);
    $("undo").focus({ preventScroll: true });
  });
  for (const id of ["adding", "moving"]) $(id).addEventListener("change", () => choose(state.chosen));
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
    if (event.key === "Escape") boxOf($("tree"), state.chosen)?.focus();
  });
}

enqueue(async () => {
  const resumed = await begin();
  const sorted = [...offer.languages].sort((a, b) => a.name.localeCompare(b.name));
  $("language").replaceChildren(...sorted.map(({ name, code }) => new Option(name, code)));
  listen();
  listenToSources();
  listenToSaving();
  listenToTemplate();
  if (resumed) return show();
  await useExample({ language: (languageOf("en") ?? sorted[0]).code }, 0);
  past.length = 0;
  showControls();
});
