// The form for one node. Each field turns its value into the options of /api/v1/edit.

const TYPING_PAUSE = 350;
const CLAUSE = ["Tense", "Aspect", "Mood", "ClauseType"];
const OFFERED = {
  deep: { NOUN: ["Number", "Definite"], PROPN: ["Number"], PRON: ["Person", "Number"], ADJ: ["Degree"] },
  shallow: {},
};
// The values that deep trees use, which are fewer than UD's.
const DEEP_VALUES = {
  Tense: ["Pres", "Past", "Fut"],
  Aspect: ["Prog", "Perf", "PerfProg"],
  Mood: ["Pot", "Nec", "Cnd", "Imp"],
  ClauseType: ["Dec", "Int", "Exc"],
  Number: ["Sing", "Plur"],
  Definite: ["Def", "Ind"],
  Degree: ["Pos", "Cmp", "Sup"],
  Person: ["1", "2", "3"],
};
const NEGATIONS = ["not", "n't", "n’t", "never"];

function featureFields(node, track, clause, language, labels) {
  const own = node.features ?? {};
  const offered = [...(clause ? CLAUSE : []), ...(OFFERED[track]?.[node.upos] ?? [])];
  // French and Spanish have more tenses and moods.
  const few = (name) => track === "deep" && (language === "en" || !["Tense", "Mood"].includes(name));
  return [...new Set([...offered, ...Object.keys(own).sort()])].map((name) => {
    const known = Object.hasOwn(labels.features, name) && track in OFFERED;
    const values = known && ((few(name) && DEEP_VALUES[name]) || labels.features[name]);
    return {
      label: name,
      value: own[name],
      choices: values && ["", ...values],
      options: (value) => ({ features: { [name]: value || null } }),
    };
  });
}

function newFeature(text) {
  const [name, ...value] = text.split("=").map((part) => part.trim());
  return text ? { features: { [name]: value.join("=") } } : null;
}

function fieldsOf(tree, node, language, labels) {
  const { track } = tree, pins = node.pins ?? {}, features = node.features ?? {};
  const deep = track === "deep";
  const clause = deep && (node.upos === "VERB" || "Tense" in features || "Mood" in features);
  const place = tree.nodes.indexOf(node) + 1;
  const field = (label, name, value, choices) => ({
    label, value, choices, live: !choices, options: (given) => (given ? { [name]: given } : null),
  });
  const pin = (name, choices) => ({
    label: name[0].toUpperCase() + name.slice(1),
    value: pins[name],
    choices: choices && ["", ...choices],
    live: !choices,
    options: (given) => ({ [name]: name === "position" && +given ? +given : given || null }),
  });
  const negated = tree.nodes.some((each) => each.head === place && NEGATIONS.includes(each.lemma));
  const englishClause = clause && language === "en";
  return [
    field("Lemma", "lemma", node.lemma),
    track in OFFERED && field("Word class", "upos", node.upos ?? "_", labels.upos),
    node.head > 0 && field("Relation", "relation", node.relation, labels.relations[track]),
    { heading: "Features" },
    ...featureFields(node, track, clause, language, labels),
    englishClause && {
      label: "Negated",
      value: negated ? "Yes" : "",
      choices: ["", "Yes"],
      options: (value) => ({ negated: Boolean(value) }),
    },
    { label: "Add", placeholder: "Name=Value", options: newFeature },
    { heading: "Pins" },
    (pins.preposition || (deep && node.head > 0)) && pin("preposition"),
    (pins.conjunction || (clause && node.head > 0)) && pin("conjunction"),
    (pins.modal || englishClause) && pin("modal", language === "en" && labels.modals),
    (pins.voice || (deep && node.upos === "VERB")) && pin("voice", ["active", "passive"]),
    node.head > 0 && pin("position", ["before", "after", "first", "last"]),
    pin("form"),
  ].filter(Boolean);
}

function row(field, apply) {
  const made = document.createElement(field.heading ? "h3" : "label");
  made.append(field.heading ?? field.label);
  if (field.heading) return made;
  const control = made.appendChild(document.createElement(field.choices ? "select" : "input"));
  control.name = field.label;
  control.setAttribute("aria-label", field.label);
  if (!field.choices) {
    const placeholder = field.placeholder ?? "";
    Object.assign(control, { type: "text", dir: "auto", spellcheck: false, placeholder });
    control.setAttribute("autocapitalize", "off");
  }
  let timer;
  const send = () => {
    clearTimeout(timer);
    const value = control.value.trim(), options = field.options(value);
    if (!options || value === control.dataset.sent) return;
    control.dataset.sent = value;
    if (field.placeholder) control.value = "";
    apply(options);
  };
  control.addEventListener("change", send);
  if (field.live) {
    control.addEventListener("input", (event) => {
      clearTimeout(timer);
      if (!event.isComposing) timer = setTimeout(send, TYPING_PAUSE);
    });
  }
  return made;
}

// Controls are kept while the node's fields stay the same, so that typing is not disturbed.
export function showEditor(holder, tree, node, language, labels, apply) {
  const fields = fieldsOf(tree, node, language, labels);
  const layout = JSON.stringify([node.id, fields.map((each) => [each.label, !each.choices])]);
  const active = holder.contains(document.activeElement) ? document.activeElement : null;
  const typed = active?.type === "text" && holder.dataset.node === `${node.id}` ? active.value : null;
  if (holder.dataset.layout !== layout) {
    Object.assign(holder.dataset, { layout, node: node.id });
    holder.replaceChildren(...fields.map((each) => row(each, (options) => apply(node.id, options))));
  }
  fields.forEach((field, place) => {
    const control = holder.children[place].firstElementChild;
    if (!control) return;
    const value = String(field.value ?? ""), inUse = field.label === active?.name;
    const choices = field.choices && [...new Set([...field.choices, value])];
    if (choices && choices.join() !== [...control.options].map((each) => each.value).join()) {
      control.replaceChildren(...choices.map((each) => new Option(each || "–", each)));
    }
    control.dataset.sent = value;
    const shown = inUse && typed !== null ? typed : value;
    if (control.value !== shown) control.value = shown;
    if (inUse) control.focus({ preventScroll: true });
  });
}
