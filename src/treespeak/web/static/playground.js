// The playground's state and its calls to the API. All text reaches the page as text nodes.

import { showEditor } from "./playground-editor.js";
import { boxOf, drawTree, markChosen } from "./playground-tree.js";

const ALTERNATIVES = 5, FILE_SENTENCES = 20, LONG_SENTENCE = 90;
const HINTS = {
  deep: "Agreement and function words follow a change. A pin takes a choice away from the model.",
  shallow: "Every word is a node here, so change each word that must agree.",
};
const $ = (id) => document.getElementById(id);
const main = document.querySelector("main");

let offer; // the reply of /api/v1/languages
let histories = []; // for each sentence of the input, its tree after each edit
let chosen; // the id of the node in the editor
let queue = Promise.resolve(), waiting = 0;

const language = () => offer.languages.find((each) => each.code === $("language").value);
const versions = () => histories[$("which").selectedIndex] ?? [];
const current = () => versions().at(-1);

async function call(route, body) {
  const headers = { "Content-Type": "application/json" };
  const request = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`api/v1/${route}`, request).catch(() => {
    throw new Error("The server does not answer. Is `treespeak serve` still running?");
  });
  const reply = await response.json().catch(() => ({ error: `HTTP status ${response.status}` }));
  if (reply.error) throw Object.assign(new Error(reply.error), { line: reply.line });
  return reply;
}

// Steps run one at a time, so that each edit starts from the tree that the last one left.
function enqueue(step) {
  main.setAttribute("aria-busy", ++waiting > 0);
  queue = queue
    .then(() => ($("error").textContent = ""))
    .then(step)
    .catch((error) => ($("error").textContent = error.message))
    .finally(() => main.setAttribute("aria-busy", --waiting > 0));
}

function writeSentence(holder, sentence) {
  Object.assign(holder, { lang: language().code, dir: language().direction });
  holder.replaceChildren();
  sentence.tokens.forEach((token, place) => {
    const nodes = token.words.map((number) => sentence.words[number - 1].node);
    const part = document.createElement(nodes.includes(null) ? "mark" : "span");
    part.textContent = token.text;
    const own = nodes.filter((id) => id !== null);
    if (own.length) part.dataset.node = own.join(" ");
    holder.append(part, token.space_after && place + 1 < sentence.tokens.length ? " " : "");
  });
}

// Embolden the stretch where an alternative departs from the best sentence, if it is a small part.
function pointOutChange(parts, sentence, best) {
  const [own, other] = [sentence, best].map(({ tokens }) => tokens.map((each) => each.text));
  const first = own.findIndex((text, place) => text !== other[place]);
  const last = own.findLastIndex((text, place) => text !== other[place + other.length - own.length]);
  if (first < 0 || last - first >= own.length / 2) return;
  for (const part of parts.slice(first, last + 1)) part.classList.add("changed");
}

function alternative(sentence, _, [best]) {
  const [item, words, score] = ["li", "span", "span"].map((tag) => document.createElement(tag));
  words.className = "words";
  writeSentence(words, sentence);
  pointOutChange([...words.children], sentence, best);
  score.className = "muted";
  score.textContent = sentence.score.toFixed(2).replace("-", "−");
  item.append(words, score);
  return item;
}

function choose(id) {
  const tree = current();
  const node = tree.nodes.find((each) => each.id === id) ?? tree.nodes[0];
  chosen = node.id;
  markChosen($("tree"), chosen);
  showEditor($("fields"), tree, node, language().code, offer.labels, (edited, set) =>
    enqueue(() => edit({ node: edited, set })),
  );
  $("drop").disabled = node.head === 0;
  underline();
}

function underline() {
  for (const part of $("sentence").children) {
    part.classList.toggle("chosen", part.matches(`[data-node~="${chosen}"]`));
  }
}

async function realise() {
  const style = $("style").value || null;
  const request = { language: language().code, style, trees: [current()], nbest: ALTERNATIVES };
  const { results: [result] } = await call("realise", request).catch((error) => {
    main.classList.add("stale");
    throw error;
  });
  main.classList.remove("stale");
  writeSentence($("sentence"), result);
  $("sentence").classList.toggle("long", result.text.length > LONG_SENTENCE);
  $("legend").hidden = !result.words.some((word) => word.node === null);
  $("alternatives").replaceChildren(...result.nbest.map(alternative));
  underline();
}

function show() {
  const tree = current(), size = tree.nodes.length;
  $("tree").setAttribute("lang", language().code);
  drawTree($("tree"), tree, language().direction === "rtl");
  choose(chosen);
  $("about").textContent = `${tree.track}, ${size} node${size > 1 ? "s" : ""}; choose one to change it`;
  $("hint").textContent = HINTS[tree.track] ?? "";
  $("undo").disabled = versions().length < 2;
  $("json").textContent = JSON.stringify(tree).replaceAll('{"lemma"', '\n  {"lemma"');
  return realise();
}

function showAfresh() {
  chosen = null;
  const done = show(), canvas = $("canvas");
  const root = boxOf($("tree"), chosen).getBoundingClientRect();
  const frame = canvas.getBoundingClientRect();
  canvas.scrollLeft += root.x + root.width / 2 - frame.x - frame.width / 2;
  return done;
}

async function edit(change) {
  const edited = versions();
  const { tree } = await call("edit", { tree: edited.at(-1), ...change }).catch((error) => {
    choose(chosen);
    throw error;
  });
  edited.push(tree);
  await show();
}

function pointAt(line) {
  const area = $("text"), lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  area.scrollTop = (line - 2) * parseFloat(getComputedStyle(area).lineHeight);
}

// Returns whether the input was good.
async function read() {
  const lift = $("lift").checked && !$("lifting").hidden;
  $("input-error").textContent = "";
  try {
    const { trees } = await call("read", { language: language().code, text: $("text").value, lift });
    histories = trees.map((tree) => [tree]);
    const names = trees.map((tree, place) => `${place + 1}: ${tree.nodes[0].lemma.slice(0, 24)}`);
    $("which").replaceChildren(...names.map((name) => new Option(`Sentence ${name}`)));
    $("which").hidden = trees.length < 2;
  } catch (error) {
    $("input-error").textContent = (error.line ? `Line ${error.line}: ` : "") + error.message;
    main.classList.add("stale");
    if (error.line) pointAt(error.line);
    $("input-error").scrollIntoView({ block: "nearest" });
    return false;
  }
  await showAfresh();
  return true;
}

async function submit() {
  // The result and any error of the model are at the top.
  if (await read()) scrollTo({ top: 0 });
}

function useExample() {
  const example = language().examples[$("example").value];
  if (example) $("text").value = example.text;
  $("note").textContent = "";
  return read();
}

function useLanguage(keepText) {
  const { styles, examples, tracks } = language();
  $("style").replaceChildren(new Option("Well edited", ""), ...styles.map((each) => new Option(each)));
  const own = Object.assign(new Option("Your own", ""), { disabled: true });
  const listed = examples.map(({ track }, place) => new Option(track[0].toUpperCase() + track.slice(1), place));
  $("example").replaceChildren(...listed, own);
  $("example").value = keepText || !examples.length ? "" : 0;
  $("lifting").hidden = !tracks.includes("deep");
  return useExample();
}

// A whole treebank is over the limits, so take its first sentences and say so.
async function loadFile(file) {
  const start = new Uint8Array(await file.slice(0, 2).arrayBuffer()).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[start] ?? "utf-8";
  let bytes = file.stream();
  if (start === "31,139") bytes = bytes.pipeThrough(new DecompressionStream("gzip"));
  const reader = bytes.pipeThrough(new TextDecoderStream(encoding, { fatal: true })).getReader();
  let text = "";
  try {
    for (let piece; text.length < offer.limits.bytes && !(piece = await reader.read()).done; ) {
      text += piece.value;
    }
    await reader.cancel();
  } catch {
    $("input-error").textContent = `${file.name} is damaged, or is not UTF-8 text.`;
    return;
  }
  text = text.replace(/\r\n?/g, "\n");
  const breaks = /^\s*\{.*\}\s*\n/.test(text) ? /\n(?=\{)/g : /\n\s*\n(?=\S)/g;
  const cut = [...text.matchAll(breaks)][FILE_SENTENCES - 1]?.index;
  $("text").value = text.slice(0, cut);
  $("note").textContent = cut ? `Only the first ${FILE_SENTENCES} sentences were loaded.` : "";
  $("example").value = "";
  await submit();
}

function listen() {
  const on = (id, kind, step) => $(id).addEventListener(kind, () => enqueue(step));
  const nodeAt = (event) => parseInt(event.target.closest("[data-node]")?.dataset.node);
  on("language", "change", () => useLanguage($("example").value === "" && $("text").value.trim()));
  on("example", "change", useExample);
  on("style", "change", () => current() && realise());
  on("which", "change", showAfresh);
  on("lift", "change", submit);
  on("input", "submit", submit);
  on("drop", "click", () => edit({ node: chosen, drop: true }));
  on("undo", "click", () => versions().length > 1 && versions().pop() && show());
  on("file", "change", async () => {
    const [file] = $("file").files;
    $("file").value = "";
    if (file) await loadFile(file);
  });
  $("input").addEventListener("submit", (event) => event.preventDefault());
  $("open").addEventListener("click", () => $("file").click());
  $("text").addEventListener("input", () => ($("example").value = $("note").textContent = ""));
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
  $("fields").addEventListener("keydown", (event) => {
    if (event.key === "Escape") boxOf($("tree"), chosen).focus();
  });
}

enqueue(async () => {
  offer = await call("languages");
  if (!offer.languages.length) throw new Error("No model is installed.");
  const sorted = [...offer.languages].sort((a, b) => a.name.localeCompare(b.name));
  const options = sorted.map(({ name, code }) => new Option(name, code, false, code === "en"));
  $("language").replaceChildren(...options);
  listen();
  await useLanguage(false);
});
