// The code that builds the sentence.

import { call } from "./api.js";
import { $ } from "./state.js";

const WIDTH = 88;
let listings = {};

// JSON with each object on one line, if it fits.
function laidOut(value, indent = "") {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? "[]" : "{}", inner = `${indent}  `;
  const label = (key) => (Array.isArray(value) ? "" : `${JSON.stringify(key)}: `);
  const items = Object.entries(value).map(([key, each]) => label(key) + laidOut(each, inner));
  const line = open + items.join(", ") + close;
  if (!line.includes("\n") && indent.length + line.length < WIDTH) return line;
  return `${open}\n${items.map((each) => inner + each).join(",\n")}\n${indent}${close}`;
}

export const builtText = () => listings.JSON;
export const showListing = () => ($("listing").textContent = listings[$("notation").value] ?? "");

// `said` is the tree's sentence, if it has one.
export async function showCode(tree, kind, language, said) {
  $("code").hidden = !language.grammar || !["built", "parsed"].includes(kind);
  if ($("code").hidden) return;
  let note = "";
  listings = {};
  try {
    const { python, json } = await call("code", { language: language.code, tree });
    const lines = ["from treespeak import load", "from treespeak.build import *", "", `tree = ${python}`];
    lines.push(`print(load("${language.code}")(tree).text)`);
    listings = { Python: `${lines.join("\n")}\n`, JSON: `${laidOut(json)}\n` };
    // An edit can reach words that the options alone would leave as they are.
    const [{ text }] = (await call("realise", { language: language.code, trees: [json] })).results;
    if (text !== said) note = `This code says: ${text}`;
  } catch (error) {
    note = said ? error.message : "";
  }
  showListing();
  $("code-note").textContent = note;
  $("copy-code").hidden = !listings.JSON;
  $("as-built").hidden = !listings.JSON || kind !== "parsed";
}
