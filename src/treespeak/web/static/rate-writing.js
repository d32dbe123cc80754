"use strict";
// The forms in which a rater writes. `draft` holds what they had done before a reload.

function textEditor(state, text, longest) {
  const editor = element("textarea", {
    ...textAttributes(state, ""), id: "editor", rows: 2, maxlength: 2 * longest.length + 2000,
    spellcheck: "false", autocapitalize: "off", autocorrect: "off", autocomplete: "off",
  });
  editor.value = text;
  return editor;
}

function fitEditor(editor) {
  editor.style.height = "auto";
  editor.style.height = editor.scrollHeight + 4 + "px";
}

// Leaving a text alone takes a tick, or a second tap on Next would pass the next text unread.
function confirmation(label) {
  const node = option("checkbox", "", "", label);
  node.classList.add("confirm");
  return node;
}

function postEditingForm(state, draft) {
  const { reference, text } = state.item;
  const characters = [...text];
  const editor = textEditor(state, draft.text ?? text, text);
  const list = element("div", {});
  const question = element("span", { class: "statement" }, state.statements.edits);
  const fine = confirmation("The text needs no edits");
  let found = { ticks: draft.ticks };

  function describe(edit) {
    const removed = characters.slice(edit.start, edit.end).join("");
    // The words on either side show where the edit is.
    const left = characters.slice(0, edit.start).join("").match(/\S{1,12}(?=\s*$)/u) ?? [];
    const right = characters.slice(edit.end).join("").match(/\S{1,12}/u) ?? [];
    return [
      ...left,
      ...(removed ? [element("del", {}, removed)] : []),
      ...(edit.text.trim() ? [element("ins", {}, edit.text.trim())] : []),
      ...right,
    ].flatMap((part) => [part, " "]);
  }

  function row({ names, edits }) {
    const [first, second] = [...edits].sort((one, other) => one.place - other.place);
    const change = element("p", textAttributes(state, ""),
      ...describe(first), ...(second ? ["… ", ...describe(second)] : []));
    const options = element("div", { class: "options" },
      ...Object.entries(state.categories).map(([name, title]) => {
        const label = option("checkbox", "", name, title);
        label.firstChild.checked = found.ticks[names[0]].includes(name);
        return label;
      }));
    options.addEventListener("input", () => {
      const chosen = [...options.querySelectorAll(":checked")].map((box) => box.value);
      for (const name of names) found.ticks[name] = chosen;
    });
    return element("div", { class: "edit", role: "group", "aria-label": change.textContent },
      change, options);
  }

  function update() {
    found = findChanges(text, editor.value, found.ticks);
    list.replaceChildren(...(found.changes.length ? [question, ...found.changes.map(row)] : [fine]));
    fitEditor(editor);
  }
  editor.addEventListener("input", update);
  return {
    nodes: [
      caption("What the text should mean"),
      sentence(state, reference, "grey"),
      element("label", { class: "label", for: "editor" }, "Edit this text as little as you can"),
      editor,
      element("div", { class: "question" }, list),
    ],
    focus: editor,
    keys: "Keys: Tab and Space tick the boxes. Ctrl+Enter goes on.",
    shown: update,
    draft: () => ({ text: editor.value, ticks: found.ticks }),
    read() {
      if (!editor.value.trim()) return "The text cannot be empty.";
      const edits = markedEdits(found);
      if (editor.value.trim() === text.trim() && !fine.firstChild.checked) {
        return "Edit the text, or tick that it needs no edits.";
      }
      return edits.every((edit) => edit.categories.length)
        ? { text: editor.value, edits }
        : "Tick at least one reason for each edit.";
    },
  };
}

function rewritingForm(state, draft) {
  const { reference } = state.item;
  const editor = textEditor(state, draft.text ?? "", reference);
  const none = confirmation("There is no other way to say it");
  const wording = (text) => text.normalize().toLowerCase().replace(/[^\p{L}\p{M}\p{N}\p{S}]/gu, "");
  function update() {
    none.hidden = Boolean(editor.value.trim());
    fitEditor(editor);
  }
  editor.addEventListener("input", update);
  return {
    nodes: [
      sentence(state, reference, "grey"),
      element("label", { class: "label", for: "editor" }, state.statements.text),
      editor,
      none,
    ],
    focus: editor,
    keys: "Keys: Ctrl+Enter goes on.",
    shown: update,
    draft: () => ({ text: editor.value }),
    read() {
      const text = editor.value.trim();
      if (!text) return none.firstChild.checked ? { text } : "Write a sentence, or tick the box.";
      return ["", wording(reference)].includes(wording(text))
        ? "Please change the words or their order."
        : { text };
    },
  };
}
