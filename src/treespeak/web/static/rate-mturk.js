"use strict";

// On Mechanical Turk the whole batch is in the page, and all its answers are posted at the end.
(async () => {
  const root = document.getElementById("rating");
  const bytes = Uint8Array.from(atob(root.dataset.payload), (each) => each.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const { items, ...briefing } = await new Response(unpacked).json();
  const query = new URLSearchParams(location.search);
  const assignment = query.get("assignmentId");
  const key = ["treespeak", root.dataset.batch, assignment, query.get("workerId")].join(" ");
  let answers = [];
  // A frame may be denied storage. Only resuming is lost then.
  try { answers = JSON.parse(localStorage.getItem(key)) ?? []; } catch {}
  const state = () =>
    ({ ...briefing, done: answers.length, total: items.length, item: items[answers.length] });
  const field = document.getElementById("answers");
  const button = document.getElementById("submitButton");

  // The requester site puts a form round a template; a page posted through the API has none.
  if (!field.form) {
    const action = (query.get("turkSubmitTo") ?? "") + "/mturk/externalSubmit";
    document.body.append(element("form", { method: "post", action },
      element("input", { type: "hidden", name: "assignmentId", value: assignment }),
      root, field, button));
  }
  field.form.addEventListener("submit", (event) => {
    if (!field.value) event.preventDefault();
  });

  rate(root, {
    state,
    send({ answer, seconds }) {
      if (assignment === "ASSIGNMENT_ID_NOT_AVAILABLE") {
        throw new Error("This is a preview. Accept the task to begin.");
      }
      answers.push({ answer, seconds });
      try { localStorage.setItem(key, JSON.stringify(answers)); } catch {}
      return state();
    },
    finished() {
      // ASCII passes through Mechanical Turk and spreadsheets unchanged.
      field.value = JSON.stringify(answers).replace(/[^ -~]/g,
        (each) => "\\u" + each.charCodeAt(0).toString(16).padStart(4, "0"));
      button.hidden = false;
      return [element("p", {}, "Press Submit to hand in your answers."), button];
    },
  });
})();
