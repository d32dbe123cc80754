// Files in and out.

export const FILE_SENTENCES = 20;

// A whole treebank is over the limits, so this gives its first sentences, and whether there are more.
export async function firstSentences(file, mostLetters) {
  const start = new Uint8Array(await file.slice(0, 2).arrayBuffer()).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[start] ?? "utf-8";
  let bytes = file.stream();
  if (start === "31,139") bytes = bytes.pipeThrough(new DecompressionStream("gzip"));
  const reader = bytes.pipeThrough(new TextDecoderStream(encoding, { fatal: true })).getReader();
  let text = "";
  try {
    for (let piece; text.length < mostLetters && !(piece = await reader.read()).done; ) {
      text += piece.value;
    }
    await reader.cancel();
  } catch {
    throw new Error(`${file.name} is damaged, or is not UTF-8 text.`);
  }
  text = text.replace(/\r\n?/g, "\n");
  const breaks = /^\s*\{.*\}\s*\n/.test(text) ? /\n(?=\{)/g : /\n\s*\n(?=\S)/g;
  const cut = [...text.matchAll(breaks)][FILE_SENTENCES - 1]?.index;
  return { text: text.slice(0, cut), more: Boolean(cut) };
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/jsonl" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
