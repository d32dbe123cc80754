// Drawing a flat JSON tree as SVG, and moving through it by keyboard.

const GAP = 8, LEVEL_GAP = 24, LINE = 14, MARGIN = 6;
const LINE_LETTERS = 14, LEMMA_LETTERS = 24;
// A wide tree shrinks to fit, but no further than this: past it, it scrolls.
const SMALLEST = 0.75;
// What a node records of its making, which is no option.
const NOTES = ["role", "singular", "counted", "yields", "latest", "untagged", "was", "whole", "vague", "dummy", "graded"];

function shape(parent, name, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return parent.appendChild(made);
}

function clip(text) {
  const letters = [...text];
  return letters.length > LEMMA_LETTERS ? letters.slice(0, LEMMA_LETTERS - 1).join("") + "…" : text;
}

function wrap(items) {
  const lines = [];
  for (const item of items) {
    const joined = `${lines.at(-1)} ${item}`;
    if (lines.length && joined.length <= LINE_LETTERS) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}

function drawBox(svg, node, { role, fields: [{ value: lemma }] }) {
  const features = Object.entries(node.features ?? {}), pins = Object.entries(node.pins ?? {});
  const switches = Object.entries(node.options ?? {}).filter(([name, value]) => value && !NOTES.includes(name));
  const details = [...features, ...pins, ...switches].map(([name, value]) => `${name}=${value}`);
  const label = [lemma, role, node.upos ?? node.xpos ?? "", ...details].join(" ");
  const attributes = { role: "button", tabindex: -1, "data-node": node.id, "aria-label": label };
  const group = shape(svg, "g", attributes);
  shape(group, "title").textContent = label;
  const frame = shape(group, "rect", { rx: 6 });
  // "Yes" says nothing without its feature's name.
  const values = [...features, ...switches].map(([name, value]) => (["Yes", true].includes(value) ? name : value));
  const lines = [
    ["relation", role, 15],
    ["lemma", lemma, 18],
    ...wrap([node.upos ?? node.xpos ?? "", ...values]).map((text) => ["tags", text, LINE + 1]),
    ...pins.map(([name, value]) => ["pin", name === "position" ? `at ${value}` : `“${value}”`, LINE]),
  ];
  let y = 0;
  const texts = lines.map(([kind, text, step]) => {
    const line = shape(group, "text", { class: kind, y: (y += step) });
    line.textContent = clip(text);
    return line;
  });
  return { node, group, frame, texts, height: y + 7, below: [], offset: 0 };
}

// Packs subtrees as closely as their outlines allow (Reingold and Tilford, 1981).
// Returns the subtree's [left, right] at each level, measured from its top box.
function pack(box) {
  const outline = [];
  for (const child of box.below) {
    const own = pack(child);
    const shared = own.slice(0, outline.length);
    child.offset = Math.max(0, ...shared.map(([left], level) => outline[level][1] + GAP - left));
    own.forEach(([left, right], level) => {
      outline[level] = [outline[level]?.[0] ?? left + child.offset, right + child.offset];
    });
  }
  const middle = (box.below.at(-1)?.offset ?? 0) / 2;
  for (const child of box.below) child.offset -= middle;
  return [[-box.width / 2, box.width / 2], ...outline.map((ends) => ends.map((x) => x - middle))];
}

// Returns the number of boxes. `formOf` gives the same form for each word of a name.
export function drawTree(svg, tree, formOf, rightToLeft) {
  const focused = svg.contains(document.activeElement) && document.activeElement.dataset.node;
  svg.replaceChildren();
  const edges = shape(svg, "path");
  const boxes = tree.nodes.filter(({ id }) => formOf(id).id === id).map((node) => drawBox(svg, node, formOf(node.id)));
  for (const box of boxes) {
    box.width = Math.max(36, ...box.texts.map((text) => text.getComputedTextLength())) + 12;
    box.above = boxes.find(({ node }) => node === tree.nodes[box.node.head - 1]);
    box.above?.below.push(box);
  }
  // Dependents are in no order, but boxes should stay put from one edit to the next.
  for (const box of boxes) box.below.sort((a, b) => (a.node.id - b.node.id) * (rightToLeft ? -1 : 1));
  const root = boxes.find((box) => !box.above);
  const ends = pack(root).flat();
  const width = Math.max(...ends) - Math.min(...ends) + 2 * MARGIN;
  let y = MARGIN, path = "";
  for (let level = [root]; level.length; level = level.flatMap((box) => box.below)) {
    level.forEach((box, place) => {
      const { above } = box;
      box.x = above ? above.x + box.offset : MARGIN - Math.min(...ends);
      box.y = y;
      box.group.setAttribute("transform", `translate(${box.x} ${y})`);
      const frame = { x: -box.width / 2, width: box.width, height: box.height };
      for (const [key, value] of Object.entries(frame)) box.frame.setAttribute(key, value);
      if (above) {
        path += `M${above.x} ${above.y + above.height}V${y - LEVEL_GAP / 2}H${box.x}V${y}`;
      }
      const moves = {
        ArrowUp: above,
        ArrowDown: box.below[0],
        ArrowLeft: level[place - 1],
        ArrowRight: level[place + 1],
      };
      box.group.addEventListener("keydown", (event) => {
        if (!(event.key in moves) || event.altKey) return;
        event.preventDefault();
        moves[event.key]?.group.focus();
      });
    });
    y += Math.max(...level.map((box) => box.height)) + LEVEL_GAP;
  }
  edges.setAttribute("d", path);
  svg.setAttribute("viewBox", `0 0 ${width} ${y - LEVEL_GAP + MARGIN}`);
  Object.assign(svg.style, { maxWidth: `${width}px`, minWidth: `${width * SMALLEST}px` });
  if (focused) boxOf(svg, focused)?.focus({ preventScroll: true });
  return boxes.length;
}

export function boxOf(svg, id) {
  return svg.querySelector(`[data-node="${id}"]`);
}

export function markChosen(svg, id) {
  for (const group of svg.querySelectorAll("g")) {
    const chosen = Number(group.dataset.node) === id;
    group.setAttribute("aria-pressed", chosen);
    group.setAttribute("tabindex", chosen ? 0 : -1);
  }
}
