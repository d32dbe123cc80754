// The forms for one node. /api/v1/options says what their fields are, so nothing here knows a language.

const TYPING_PAUSE = 350;
// The builder's functions, each with a hint, and the key and hint of any second argument.
const BUILDERS = {
  noun: ["lemma"],
  name: ["name"],
  pronoun: ["subject form"],
  verb: ["lemma"],
  adjective: ["lemma"],
  adverb: ["lemma"],
  verbatim: ["any text"],
  numeral: ["1234.5"],
  ordinal: ["3"],
  money: ["42.50", "currency", "EUR"],
  measure: ["2.5", "unit", "kilometer"],
  percent: ["0.25"],
  date: ["2027-03-03"],
  time: ["14:30"],
};
// Those that take no preposition as modifiers.
const UNMARKED = ["adjective", "adverb", "ordinal"];

function valueOf(control, field) {
  if (field.type === "switch") return field.choices[+control.checked][0];
  if (field.type === "choice") return field.choices[control.selectedIndex][0];
  const text = control.value.trim();
  if (!text) return null;
  if (field.type === "feature") {
    const [name, ...value] = text.split("=").map((part) => part.trim());
    return { [name]: value.join("=") };
  }
  return field.type === "number" && `${+text}` === text && isFinite(text) ? +text : text;
}

// A change is told by a "field" event. If it was typing, its token stays the same for one visit.
function row(made, node, holder) {
  const label = document.createElement("label");
  const control = document.createElement(made.type === "choice" ? "select" : "input");
  label.append(made.label, control);
  control.name = made.label;
  control.setAttribute("aria-label", made.label);
  if (made.type === "switch") control.type = "checkbox";
  const typed = !made.choices.length;
  if (typed) {
    const placeholder = made.type === "feature" ? "Name=Value" : "";
    Object.assign(control, { type: "text", dir: "auto", spellcheck: false, placeholder });
    control.setAttribute("autocapitalize", "off");
  }
  let timer, visit = {};
  const send = () => {
    clearTimeout(timer);
    const { field } = control, value = valueOf(control, field);
    if (typed && control.value.trim() === control.sent) return;
    if (value === null && (field.required || field.type === "feature")) return;
    if (field.type === "feature") control.value = "";
    control.sent = control.value.trim();
    const token = typed && field.type !== "feature" ? visit : null;
    holder.dispatchEvent(new CustomEvent("field", { bubbles: true, detail: { node, field, value, token } }));
  };
  control.addEventListener("change", send);
  control.addEventListener("focus", () => (visit = {}));
  if (typed && made.type !== "feature") {
    control.addEventListener("input", (event) => {
      clearTimeout(timer);
      if (!event.isComposing) timer = setTimeout(send, TYPING_PAUSE);
    });
  }
  return label;
}

function fill(control, field) {
  control.field = field;
  if (field.type === "switch") {
    control.checked = Boolean(field.value);
  } else if (field.type === "choice") {
    const shown = field.choices.map(([, text]) => text).join();
    if (shown !== [...control.options].map((each) => each.text).join()) {
      control.replaceChildren(...field.choices.map(([value, text]) => new Option(text, value ?? "")));
    }
    control.selectedIndex = field.choices.findIndex(([value]) => value === field.value);
  } else {
    control.value = control.sent = `${field.value ?? ""}`;
  }
}

// A node's controls are kept while it is chosen, and the one in use never moves, so that typing
// is not disturbed. It keeps text that is not sent yet, and with `keepTyping` any text.
export function showFields(everyday, more, form, keepTyping) {
  const nameOf = (field) => `${form.id} ${field.name} ${field.label} ${field.type}`;
  for (const [holder, isMore] of [[everyday, false], [more, true]]) {
    const fields = form.fields.filter((field) => field.more === isMore);
    const names = fields.map(nameOf);
    for (const label of [...holder.children]) if (!names.includes(label.dataset.name)) label.remove();
    fields.forEach((field, place) => {
      const kept = [...holder.children].find((each) => each.dataset.name === names[place]);
      const label = kept ?? row(field, form.id, holder);
      label.dataset.name = names[place];
      if (!kept) holder.insertBefore(label, holder.children[place] ?? null);
      const control = label.lastElementChild;
      const typing = control === document.activeElement && control.type === "text";
      const unsent = control.value.trim() !== control.sent;
      if (!(kept && typing && (keepTyping || unsent))) fill(control, field);
    });
  }
  more.parentElement.hidden = !more.children.length;
}

// Keeps the choice if it is still there.
function offerChoices(select, pairs, usual) {
  if (pairs.join() === [...select.options].map(({ value, text }) => [value, text]).join()) return;
  select.replaceChildren(...pairs.map(([value, text]) => new Option(text, value, false, value === usual)));
}

const rolePairs = (roles) => roles.map((each) => [each, each === "member" ? "next in a list" : each]);

// `filled` has the roles of the node's dependents.
export function showAdding(adding, form, filled) {
  const { role, kind, word, second, conjunction, preposition } = adding.elements;
  const first = form.takes.includes("root");
  adding.parentElement.hidden = !form.takes.length;
  offerChoices(kind, Object.keys(BUILDERS).map((each) => [each, each]), "noun");
  if (first !== role.parentElement.hidden) kind.value = first ? "verb" : "noun";
  adding.parentElement.open ||= first;
  offerChoices(role, rolePairs(form.takes), form.role === "root" && !filled.length ? form.takes[0] : "modifier");
  role.parentElement.hidden = first;
  const [hint, key, secondHint] = BUILDERS[kind.value];
  word.placeholder = hint;
  second.placeholder = secondHint ?? "";
  second.previousElementSibling.textContent = key ? key[0].toUpperCase() + key.slice(1) : "";
  second.parentElement.hidden = second.disabled = !key;
  conjunction.parentElement.hidden = conjunction.disabled = role.value !== "member";
  preposition.parentElement.hidden = role.value !== "modifier" || UNMARKED.includes(kind.value);
}

// Takes the phrase out of the form, as the keys of /api/v1/edit that add it, with a way to put it back.
export function takeAddition(adding) {
  const { role, kind, word, second, conjunction, preposition } = adding.elements;
  const key = BUILDERS[kind.value][1], written = [word.value, preposition.value];
  const phrase = { [kind.value]: word.value.trim(), ...(key && { [key]: second.value.trim() }) };
  if (!preposition.parentElement.hidden && preposition.value.trim()) phrase.preposition = preposition.value.trim();
  word.value = preposition.value = "";
  const putBack = () => ([word.value, preposition.value] = written);
  if (role.value === "member") return [{ add: phrase, coordinate: conjunction.value.trim() }, putBack];
  return [["modifier", "root"].includes(role.value) ? { add: phrase } : { set: { [role.value]: phrase } }, putBack];
}

// A parsed phrase may go under one of its own words, which then takes its place.
export function showMoving(moving, form, { kind, nodes: forms }, tree) {
  const { head, role } = moving.elements, rows = new Map(tree?.nodes.map((each) => [each.id, each]));
  const row = rows.get(form.id), above = (each) => tree.nodes[each.head - 1];
  const inside = (each) => Boolean(each) && (each === row || inside(above(each)));
  const parts = forms.flatMap((each) => each.parts);
  const fits = (each) => (row.parse ? each.parse && each !== row : !inside(each)) && !parts.includes(each.id);
  const heads = forms.filter((each) => fits(rows.get(each.id))).sort((a, b) => a.id - b.id);
  moving.parentElement.hidden = !heads.length;
  if (!heads.length) return;
  const lemma = (each) => each.fields[0].value;
  const name = (each) => {
    const twins = heads.filter((other) => lemma(other) === lemma(each));
    return twins.length > 1 ? `${lemma(each)} (${twins.indexOf(each) + 1}, ${each.role})` : lemma(each);
  };
  offerChoices(head, heads.map((each) => [each.id, name(each)]), above(row)?.id);
  const { takes } = heads.find((each) => `${each.id}` === head.value);
  const roles = [...takes.filter((each) => each !== "member"), ...(row.parse ? ["member"] : [])];
  offerChoices(role, rolePairs(roles.length ? roles : ["modifier"]), "modifier");
  role.parentElement.hidden = !["built", "parsed"].includes(kind);
}
