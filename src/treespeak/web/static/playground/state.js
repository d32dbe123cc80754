// The page's state, with its history, kept for as long as the tab is open.

import { call } from "./api.js";

const STORED = "treespeak-playground", VERSION = 1, STORED_STEPS = 20;
// The controls in which people write. What they hold is part of the state, read or not.
export const DRAFTS = ["text", "typed"];
export const $ = (id) => document.getElementById(id);

export let offer; // the reply of /api/v1/languages
// All that Undo brings back: the controls' values, which of DRAFTS is `unread`, the `source` that
// was read, its `sentences` (see edits.js) and `faults`, `which` is shown, and its `chosen` node.
export let state = { sentences: [], faults: [], which: 0, style: "", example: "", lift: false };
export const past = [], future = [];
let typing; // the token of the field whose typing made this state
let queue = Promise.resolve(), waiting = 0;

export const languageOf = (code = state.language) => offer.languages.find((each) => each.code === code);
export const examplesOf = (code) => [...languageOf(code).examples, ...languageOf(code).further_examples];
export const current = () => state.sentences[state.which];
const withDrafts = () => ({ ...state, ...Object.fromEntries(DRAFTS.map((id) => [id, $(id).value])) });

function become(next) {
  state = next;
  for (const id of DRAFTS) if ($(id).value !== (state[id] ?? "")) $(id).value = state[id] ?? "";
}

// A change that Undo passes over.
export const amend = (changes) => become({ ...withDrafts(), ...changes });

// A step for Undo. Those with the same token count as one.
export function advance(changes, token = null) {
  if (!token || token !== typing) past.push(withDrafts());
  future.length = 0;
  typing = token;
  amend(changes);
}

export function travel(from, to) {
  if (!from.length) return;
  to.push(withDrafts());
  typing = null;
  become(from.pop());
}

export function complain(error, undoable = false) {
  $("error").textContent = error?.message ?? "";
  $("refusal").hidden = !error;
  $("take-back").hidden = !undoable;
}

// Steps run one at a time, so that each edit starts from the tree that the last one left.
export function enqueue(step) {
  const main = document.querySelector("main");
  main.setAttribute("aria-busy", ++waiting > 0);
  queue = queue
    .then(step)
    .catch(complain)
    .finally(() => {
      if (--waiting === 0) store();
      main.setAttribute("aria-busy", waiting > 0);
    });
}

// What a control holds is taken at the event, as an earlier step may yet change it.
export function on(id, kind, step, take = () => $(id).value) {
  $(id).addEventListener(kind, (event) => {
    if (kind === "submit") event.preventDefault();
    const taken = take(event);
    enqueue(() => step(taken));
  });
}

function store() {
  if (!state.language) return;
  for (const steps of [STORED_STEPS, 0]) {
    const recent = (states) => states.slice(Math.max(0, states.length - steps));
    try {
      const kept = { version: VERSION, state: withDrafts(), past: recent(past), future: recent(future) };
      return sessionStorage.setItem(STORED, JSON.stringify(kept));
    } catch {
      // The browser's store is full, or switched off.
    }
  }
  $("note").textContent = "The browser will not store this, so a reload would lose it.";
}

// Asks the server what it offers. Returns whether there was a state to go on from.
export async function begin() {
  offer = await call("languages");
  if (!offer.languages.length) throw new Error("No model is installed.");
  addEventListener("pagehide", store);
  let kept;
  try {
    kept = JSON.parse(sessionStorage.getItem(STORED));
  } catch {
    return false;
  }
  const usable = (each) => languageOf(each.language);
  if (kept?.version !== VERSION || !usable(kept.state)) return false;
  past.push(...kept.past.filter(usable));
  future.push(...kept.future.filter(usable));
  become(kept.state);
  return true;
}
