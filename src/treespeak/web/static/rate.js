"use strict";
// The rating pages. This file is also pasted into the Mechanical Turk template, where a dollar
// sign before a brace is a placeholder, so it has no template literals.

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

function sliderForm(state) {
  const slider = element("input", {
    id: "score", class: "slider", type: "range", min: 0, max: 100, value: 0, autocomplete: "off",
  });
  const shown = element("output", { for: "score", "aria-hidden": "true" }, "0 / 100");
  // A slider left alone is not a score of 0, or pressing Enter twice would give one.
  let touched = false;
  const touch = () => {
    touched = true;
    shown.textContent = slider.value + " / 100";
  };
  slider.addEventListener("input", touch);
  slider.addEventListener("pointerdown", touch);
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
    keys: "Keys: 1 for 10, 2 for 20 … End for 100. Arrows adjust. Enter goes on.",
    press(key) {
      if (/^[0-9]$/.test(key)) slider.value = 10 * key;
      else if (key !== "Home" && key !== "ArrowLeft") return;
      touch();
      slider.focus();
    },
    read: () => touched
      ? { score: Number(slider.value) }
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
      const at = Math.max(0, questions.findIndex((each) => each.contains(document.activeElement)));
      questions[at].querySelectorAll("input")[index].checked = true;
      const next = questions[Math.min(at + 1, questions.length - 1)];
      (chosen(next) ?? next.querySelector("input")).focus();
    },
    read: () => questions.every(chosen)
      ? Object.fromEntries(criteria.map((name, index) => [name, chosen(questions[index]).value]))
      : "Please answer both questions.",
  };
}

function postEditingForm(state) {
  const { reference, text } = state.item;
  const characters = [...text];
  const editor = element("textarea", {
    ...textAttributes(state, ""), id: "editor", rows: 2, maxlength: 2 * text.length + 2000,
    spellcheck: "false", autocapitalize: "off", autocorrect: "off", autocomplete: "off",
  }, text);
  const list = element("div", {});
  // An edit keeps its categories while the rater goes on typing in the same place.
  const categories = new Map();
  let edits = [];

  function row(edit) {
    const chosen = categories.get(edit.start) ?? new Set();
    categories.set(edit.start, chosen);
    const removed = characters.slice(edit.start, edit.end).join("").trim();
    const change = element("p", textAttributes(state, ""));
    if (removed) change.append(element("del", {}, removed), " ");
    if (edit.text.trim()) change.append(element("ins", {}, edit.text.trim()), " ");
    // The words on either side tell apart the two halves of a move.
    const left = characters.slice(0, edit.start).join("").match(/\S{1,12}$/u) ?? [""];
    const right = characters.slice(edit.end).join("").match(/^\S{1,12}/u) ?? [""];
    change.prepend(left[0], " ");
    change.append(right[0]);
    const boxes = Object.entries(state.categories).map(([name, title]) => {
      const label = option("checkbox", "", name, title);
      const box = label.firstChild;
      box.checked = chosen.has(name);
      box.addEventListener("change", () => box.checked ? chosen.add(name) : chosen.delete(name));
      return label;
    });
    return element("div", { class: "edit", role: "group", "aria-label": change.textContent },
      change, element("div", { class: "options" }, ...boxes));
  }

  function update() {
    edits = findEdits(text, editor.value);
    list.replaceChildren(...(edits.length ? edits.map(row) : [
      element("p", { class: "muted" }, "No edits. If the text needs none, go on."),
    ]));
    editor.style.height = "auto";
    editor.style.height = editor.scrollHeight + 4 + "px";
  }
  editor.addEventListener("input", update);
  return {
    nodes: [
      caption("What the text should mean"),
      sentence(state, reference, "grey"),
      element("label", { class: "label", for: "editor" }, "Edit this text as little as you can"),
      editor,
      element("div", { class: "question" },
        element("span", { class: "statement" }, state.statements.edits), list),
    ],
    focus: editor,
    keys: "Keys: Tab and Space tick the boxes. Ctrl+Enter goes on.",
    shown: update,
    read() {
      if (!editor.value.trim()) return "The text cannot be empty.";
      const marked = edits.map((edit) => ({ ...edit, categories: [...categories.get(edit.start)] }));
      return marked.every((edit) => edit.categories.length)
        ? { text: editor.value, edits: marked }
        : "Tick at least one reason for each edit.";
    },
  };
}

const FORMS = { slider: sliderForm, preference: preferenceForm, "post-editing": postEditingForm };

// Lead a rater through their items. `source.state()` and `source.send(submission, warn)` resolve
// to the state to show next; `source.finished(state)` gives the nodes of the last page.
async function rate(root, source) {
  const alert = element("p", { class: "alert", role: "alert" });
  const warn = (message) => { alert.textContent = message; };
  root.replaceChildren(alert);
  let state;
  try {
    state = await source.state(warn);
  } catch (error) {
    return warn(error.message);
  }
  const count = element("span", { class: "muted", id: "count", role: "status" });
  const progress = element("progress", { max: state.total, "aria-label": "Progress" });
  const instructions = element("details", { class: "card" },
    element("summary", {}, "Instructions"),
    element("ul", {}, ...state.instructions.map((line) => element("li", {}, line))));
  instructions.open = state.done === 0;
  const card = element("section", { class: "card" });
  const next = element("button", { type: "button", id: "next" }, "Next");
  document.title = state.title;
  root.replaceChildren(
    element("div", { class: "heading" }, element("h1", {}, state.title), count),
    progress, instructions, card);
  let form;
  let started;

  function show() {
    warn("");
    progress.value = state.done;
    if (!state.item) {
      form = undefined;
      count.textContent = state.total + " of " + state.total + " done";
      instructions.hidden = true;
      card.replaceChildren(element("h2", {}, "Thank you"), ...source.finished(state));
      return;
    }
    count.textContent = state.done + 1 + " of " + state.total;
    form = FORMS[state.form](state);
    card.replaceChildren(...form.nodes, alert,
      element("div", { class: "actions" }, element("span", { class: "muted keys" }, form.keys), next));
    form.shown?.();
    window.scrollTo(0, 0);
    form.focus.focus({ preventScroll: true });
    started = performance.now();
  }

  async function submit() {
    if (next.disabled) return;
    const answer = form.read();
    if (typeof answer === "string") return warn(answer);
    const seconds = Math.round((performance.now() - started) / 100) / 10;
    // With nothing to change, a second click or key press would pass the next text unread.
    if (answer.edits?.length === 0 && seconds < 0.4) return;
    next.disabled = true;
    try {
      state = await source.send({ number: state.done + 1, answer, seconds }, warn);
      instructions.open = false;
      show();
    } catch (error) {
      warn(error.message);
    }
    next.disabled = false;
  }

  next.addEventListener("click", submit);
  document.addEventListener("keydown", (event) => {
    if (!form || event.isComposing) return;
    if (event.key === "Enter" && !event.target.closest("summary")) {
      event.preventDefault();
      if (!event.repeat && (state.form !== "post-editing" || !isPlain(event) || event.target === next)) {
        submit();
      }
    } else if (isPlain(event)) {
      form.press?.(event.key);
    }
  });
  show();
}
