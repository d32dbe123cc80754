// Taking the tree away.

import { showListing } from "./code.js";
import { download } from "./files.js";
import { $, on } from "./state.js";

const FILE = "tree.jsonl";

export function showSaving(tree, model) {
  $("json").textContent = `${JSON.stringify(tree)}\n`;
  $("command").textContent = `treespeak realise ${FILE} --lang ${model}`;
}

async function copy(holder, status) {
  try {
    await navigator.clipboard.writeText(holder.textContent);
    status.textContent = "Copied.";
  } catch {
    // A page that is not on loopback or HTTPS has no clipboard.
    holder.closest("details")?.setAttribute("open", "");
    getSelection().selectAllChildren(holder);
    status.textContent = "The browser refused. The text is selected, for you to copy.";
  }
}

export function listenToSaving() {
  on("copy", "click", () => copy($("json"), $("copied")));
  on("copy-code", "click", () => copy($("listing"), $("code-note")));
  on("notation", "change", showListing);
  on("download", "click", () => download(FILE, $("json").textContent));
}
