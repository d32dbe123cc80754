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

// `apply` gets a token that stays the same while the control keeps the focus, if this was typing.
function row(made, apply) {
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
    apply(field, value, typed && field.type !== "feature" ? visit : null);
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
export function showFields(everyday, more, form, apply, keepTyping) {
  const nameOf = (field) => `${form.id} ${field.name} ${field.label} ${field.type}`;
  for (const [holder, isMore] of [[everyday, false], [more, true]]) {
    const fields = form.fields.filter((field) => field.more === isMore);
    const names = fields.map(nameOf);
    for (const label of [...holder.children]) if (!names.includes(label.dataset.name)) label.remove();
    fields.forEach((field, place) => {
      const kept = [...holder.children].find((each) => each.dataset.name === names[place]);
      const label = kept ?? row(field, (...given) => apply(form.id, ...given));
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

export function showAdding(adding, form) {
  const { role, kind, word, second, conjunction } = adding.elements;
  adding.parentElement.hidden = !form.takes.length;
  if (!kind.options.length) kind.append(...Object.keys(BUILDERS).map((each) => new Option(each)));
  if (form.takes.join() !== [...role.options].map((each) => each.value).join()) {
    const named = (each) => (each === "member" ? "next in a list" : each);
    role.replaceChildren(...form.takes.map((each) => new Option(named(each), each, false, each === "modifier")));
  }
  const [hint, key, secondHint] = BUILDERS[kind.value];
  word.placeholder = hint;
  second.placeholder = secondHint ?? "";
  second.previousElementSibling.textContent = key ? key[0].toUpperCase() + key.slice(1) : "";
  second.parentElement.hidden = second.disabled = !key;
  conjunction.parentElement.hidden = conjunction.disabled = role.value !== "member";
}

// The keys of /api/v1/edit that add the phrase in the form.
export function addition(adding) {
  const { role, kind, word, second, conjunction } = adding.elements;
  const key = BUILDERS[kind.value][1];
  const phrase = { [kind.value]: word.value.trim(), ...(key && { [key]: second.value.trim() }) };
  if (role.value === "member") return { add: phrase, coordinate: conjunction.value.trim() };
  return role.value === "modifier" ? { add: phrase } : { set: { [role.value]: phrase } };
}
