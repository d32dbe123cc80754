"use strict";
// The rating pages.

// In milliseconds: how long after Next a tap is taken for the second of a double tap.
const DOUBLE_TAP = 500;

const FORMS = {
  slider: sliderForm, preference: preferenceForm, "post-editing": postEditingForm, rewriting: rewritingForm,
};

// Unsent writing, kept for one item of one link. A browser may deny storage; only this is lost then.
function drafts(state) {
  const key = "treespeak draft " + location.href;
  const item = JSON.stringify([state.done, state.item]);
  const attempt = (action) => { try { return action(); } catch {} };
  const saved = attempt(() => JSON.parse(localStorage.getItem(key)));
  return {
    saved: saved?.item === item ? saved : {},
    save: (draft) => attempt(() => localStorage.setItem(key, JSON.stringify({ ...draft, item }))),
    clear: () => attempt(() => localStorage.removeItem(key)),
  };
}

// Lead a rater through their items. `source.state()` and `source.send(submission, warn)` resolve
// to the state to show next, with any `warning`; `source.finished(state)` gives the last page.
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
  const fields = element("fieldset", {});
  fields.addEventListener("input", () => form.draft && draft.save(form.draft()));
  let form;
  let draft;
  let started;

  function show() {
    warn(state.warning ?? "");
    progress.value = state.done;
    if (!state.item) {
      form = undefined;
      count.textContent = state.total + " of " + state.total + " done";
      instructions.hidden = true;
      card.replaceChildren(element("h2", {}, "Thank you"), alert, ...source.finished(state));
      return;
    }
    count.textContent = state.done + 1 + " of " + state.total;
    draft = drafts(state);
    form = FORMS[state.form](state, draft.saved);
    fields.replaceChildren(...form.nodes);
    card.replaceChildren(fields, alert,
      element("div", { class: "actions" }, element("span", { class: "muted keys" }, form.keys), next));
    form.shown?.();
    window.scrollTo(0, 0);
    form.focus.focus({ preventScroll: true });
    started = performance.now();
  }

  async function submit(tapped) {
    if (next.disabled) return;
    const answer = form.read();
    if (typeof answer === "string") return warn(answer);
    const seconds = Math.round((performance.now() - started) / 100) / 10;
    // The answer that is being sent is final, so the form must not seem to take another.
    const lock = (locked) => { next.disabled = fields.disabled = locked; };
    lock(true);
    try {
      state = await source.send({ number: state.done + 1, answer, seconds }, warn);
    } catch (error) {
      lock(false);
      form.focus.focus();
      return warn(error.message);
    }
    lock(false);
    draft.clear();
    instructions.open = false;
    if (tapped) {
      root.style.pointerEvents = "none";
      setTimeout(() => { root.style.pointerEvents = ""; }, DOUBLE_TAP);
    }
    show();
  }

  next.addEventListener("click", () => submit(true));
  keepScrollKeys();
  document.addEventListener("keydown", (event) => {
    if (!form || event.isComposing) return;
    if (event.key === "Enter" && !event.target.closest("summary")) {
      event.preventDefault();
      if (!event.repeat && (!form.draft || !isPlain(event) || event.target === next)) {
        submit(false);
      }
    } else if (isPlain(event) && !next.disabled && !(event.repeat && event.key.length === 1)) {
      form.press?.(event.key, event.timeStamp);
    }
  });
  show();
}
