// Taking the tree away.

import { download } from "./files.js";
import { $, on } from "./state.js";

const FILE = "tree.jsonl";

export async function showSaving(tree, kind, model) {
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
  on("download", "click", () => download(FILE, $("json").textContent));
}
