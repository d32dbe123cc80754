"use strict";
// The forms in which a rater scores or chooses.

// Strings among the children become text nodes, so a sentence is never read as HTML.
function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function textAttributes(state, classes) {
  // A browser that translates the sentences would spoil the experiment.
  return { class: "text " + classes, lang: state.language, dir: state.direction, translate: "no" };
}

function sentence(state, text, classes = "") {
  return element("p", textAttributes(state, classes), text);
}

function caption(text) {
  return element("span", { class: "label" }, text);
}

function option(type, name, value, label) {
  return element("label", { class: "option" }, element("input", { type, name, value }), label);
}

function isPlain(event) {
  return !event.ctrlKey && !event.metaKey && !event.altKey;
}

// Each form gives its nodes, the control to focus, a hint on keys, and `read`, which returns the
// answer, or a string saying what is missing.

// In milliseconds: how soon a digit must follow another to be part of the same number.
const TYPING = 2000;

function sliderForm(state) {
  const slider = element("input", {
    id: "score", class: "slider", type: "range", min: 0, max: 100, value: 0, autocomplete: "off",
  });
  const shown = element("output", { for: "score", "aria-hidden": "true" }, "0 / 100");
  // A slider left alone is not a score of 0, or pressing Enter twice would give one.
  let score;
  const preview = (value = score ?? 0) => {
    slider.value = value;
    shown.textContent = slider.value + " / 100";
  };
  const set = (value) => {
    preview(value);
    score = Number(slider.value);
  };
  followPointers(slider, preview, set);
  let typed = { digits: "", at: 0 };
  const { reference, text } = state.item;
  return {
    nodes: [
      ...(reference === undefined ? [] : [sentence(state, reference, "grey")]),
      sentence(state, text, "rated"),
      element("div", { class: "question" },
        element("span", { class: "muted" }, "How much do you agree?"),
        element("label", { class: "statement", for: "score" }, state.statements.score),
        slider,
        element("div", { class: "scale" },
          element("span", { class: "muted" }, "Strongly disagree"),
          shown,
          element("span", { class: "muted" }, "Strongly agree"))),
    ],
    focus: slider,
    keys: "Keys: type the score; 7 alone is 70, and 07 is 7. ← and → adjust. Enter goes on.",
    press(key, at) {
      if (key === "Shift") return; // French keyboards need it for each digit
      const digit = /^[0-9]$/.test(key);
      const longer = at - typed.at < TYPING ? typed.digits + key : key;
      typed = { digits: !digit ? "" : /^(..?|100)$/.test(longer) ? longer : key, at };
      if (digit) set(Number(typed.digits.padEnd(2, "0")));
      else if (key === "ArrowLeft") set(slider.value);
      else return;
      slider.focus();
    },
    read: () => score !== undefined
      ? { score }
      : "Set the slider first. To give 0, tap the slider or press 0.",
  };
}

function preferenceForm(state) {
  const { before, after, first, second } = state.item;
  const context = (texts) => texts.length ? [sentence(state, texts.join(" "), "context")] : [];
  const version = (name, text) =>
    element("div", { class: "version" }, caption(name), sentence(state, text));
  const criteria = Object.keys(state.statements);
  const questions = criteria.map((name) =>
    element("div", { class: "question", role: "radiogroup", "aria-labelledby": name },
      element("span", { class: "statement", id: name }, state.statements[name]),
      element("div", { class: "options" },
        option("radio", name, "first", "A"),
        option("radio", name, "neither", "Neither"),
        option("radio", name, "second", "B"))));
  const chosen = (question) => question.querySelector(":checked");
  return {
    nodes: [
      ...context(before),
      element("div", { class: "versions" }, version("Version A", first), version("Version B", second)),
      ...context(after),
      ...questions,
    ],
    focus: questions[0].querySelector("input"),
    keys: "Keys: A, N or B answers each question in turn. Enter goes on.",
    press(key) {
      const index = ["a", "n", "b"].indexOf(key.toLowerCase());
      if (index < 0) return;
      // A key changes an answer only when there is no question left to answer.
      const focused = questions.find((each) => each.contains(document.activeElement));
      const open = () => [focused ?? [], questions].flat().find((each) => !chosen(each));
      const question = open() ?? focused ?? questions.at(-1);
      question.querySelectorAll("input")[index].checked = true;
      const next = open() ?? question;
      (chosen(next) ?? next.querySelector("input")).focus();
    },
    read: () => questions.every(chosen)
      ? Object.fromEntries(criteria.map((name, index) => [name, chosen(questions[index]).value]))
      : "Please answer both questions.",
  };
}
