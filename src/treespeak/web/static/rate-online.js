"use strict";

// Ask until the server answers. It stores an answer once, however often that is sent.
async function ask(path, options, warn) {
  for (let wait = 250; ; wait = Math.min(2 * wait, 5000)) {
    try {
      const response = await fetch(location.pathname + path, {
        ...options, signal: AbortSignal.timeout(20000),
      });
      if (response.status < 500) return { status: response.status, body: await response.json() };
    } catch {
      // A lost connection is tried again, like a failing server.
    }
    warn("The server cannot be reached. Keep this page open; it will go on trying.");
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

function accepted({ status, body }) {
  if (status !== 200) throw new Error(body.error);
  return body;
}

rate(document.getElementById("rating"), {
  state: async (warn) => accepted(await ask("/state", {}, warn)),
  async send(submission, warn) {
    const reply = await ask("/answers", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(submission),
    }, warn);
    if (reply.status !== 409) return accepted(reply);
    const warning = "Your last answer was not saved, as that item had already been answered in "
      + "another tab or on another device.";
    return { ...await this.state(warn), warning };
  },
  finished(state) {
    if (state.completion) {
      if (!state.warning) location.assign(state.completion);
      return [
        element("p", {}, "All your answers are saved."),
        element("p", {}, element("a", { href: state.completion }, "Go back to complete the study")),
      ];
    }
    return [
      element("p", {}, "All your answers are saved. Your completion code is:"),
      element("p", { class: "code" }, state.code),
      element("p", { class: "muted" }, "Give it to the organiser. This link will show it again."),
    ];
  },
});
