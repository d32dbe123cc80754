// The template box: a sentence with slots, a field for each slot, and the text that they give.

import { call } from "./api.js";
import { $, state } from "./state.js";

let asked = 0;

function fieldFor([slot, example]) {
  const label = document.createElement("label"), input = document.createElement("input");
  Object.assign(input, { type: "text", name: slot, value: example, dir: "auto" });
  label.append(`${slot} `, input);
  return label;
}

// With `anew`, the sentence is read again, and each field gets its example.
async function fill(anew) {
  const mine = ++asked, inputs = anew ? [] : [...$("slots").querySelectorAll("input")];
  const values = Object.fromEntries(inputs.map(({ name, value }) => [name, value.trim() || null]));
  if (anew) Object.assign($("slots").dataset, { template: $("template").value, language: state.language });
  const reply = await call("fill", { ...$("slots").dataset, values }).catch((error) => ({ error }));
  if (mine !== asked) return;
  if (anew) $("slots").replaceChildren(...Object.entries(reply.slots ?? {}).map(fieldFor));
  $("filled").textContent = reply.text ?? "";
  $("fill-note").textContent = reply.error?.message ?? reply.guesses.join("; ");
}

export function listenToTemplate() {
  $("templating").addEventListener("submit", (event) => (event.preventDefault(), fill(true)));
  $("slots").addEventListener("input", () => fill(false));
}
