// Sentences as text nodes, with their added and changed words marked.

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text }, className && { className });
}

// The API counts code points, and JavaScript's strings UTF-16 units.
const units = (text, points) => [...text].slice(0, points).join("").length;

export function writeSentence(holder, sentence, markAdded, changes = []) {
  const { text, tokens, words } = sentence;
  const spans = changes.map((span) => span.slice(2).map((end) => units(text, end)));
  holder.replaceChildren();
  let at = 0;
  for (const token of tokens) {
    const start = text.indexOf(token.text, at);
    if (start < 0) continue;
    const nodes = token.words.map((number) => words[number - 1].node);
    const part = element(markAdded && nodes.includes(null) ? "mark" : "span", token.text);
    const own = nodes.filter((id) => id !== null);
    if (own.length) part.dataset.node = own.join(" ");
    holder.append(text.slice(at, start), part);
    at = start + token.text.length;
    if (spans.some(([from, to]) => from < to && from < at && start < to)) part.className = "changed";
  }
  holder.append(text.slice(at));
}

export function writeOriginal(holder, { original, changes }) {
  const letters = [...(original ?? "")];
  holder.replaceChildren();
  let at = 0;
  for (const [start, end] of changes.filter(([from, to]) => from < to)) {
    holder.append(letters.slice(at, start).join(""), element("del", letters.slice(start, end).join("")));
    at = end;
  }
  holder.append(letters.slice(at).join(""));
}

// Embolden the stretch where an alternative departs from the best sentence, if it is a small part.
function pointOutChange(parts, sentence, best) {
  const [own, other] = [sentence, best].map(({ tokens }) => tokens.map((each) => each.text));
  const first = own.findIndex((text, place) => text !== other[place]);
  const last = own.findLastIndex((text, place) => text !== other[place + other.length - own.length]);
  if (first < 0 || last - first >= own.length / 2) return;
  for (const part of parts.slice(first, last + 1)) part.classList.add("changed");
}

export function alternative(sentence, best, writing, scored) {
  const item = element("li", ""), words = Object.assign(element("span", "", "words"), writing);
  writeSentence(words, sentence, true);
  pointOutChange([...words.children], sentence, best);
  item.append(words);
  if (scored) item.append(element("span", sentence.score.toFixed(2).replace("-", "−"), "muted"));
  return item;
}

// An item of a list of guesses or faults, which leads to its place.
export function remark(text, follow) {
  const item = element("li", ""), button = item.appendChild(element("button", text, "link"));
  button.type = "button";
  button.addEventListener("click", follow);
  return item;
}
