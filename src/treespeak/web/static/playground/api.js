// Calls to the API, and the edits of one sentence.

export async function call(route, body) {
  const headers = { "Content-Type": "application/json" };
  const request = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`api/v1/${route}`, request).catch(() => {
    throw new Error("The server does not answer. Is `treespeak serve` still running?");
  });
  const reply = await response.json().catch(() => ({ error: `HTTP status ${response.status}` }));
  if (reply.error) throw Object.assign(new Error(reply.error), { line: reply.line, tree: reply.tree });
  return reply;
}

// A sentence is { tree, steps }. A step is { change, key, before }: the request's own keys, the
// field that it set, if any, and the tree that it was made to. None of them is ever altered.
export async function edited(sentence, language, change, key) {
  const { tree } = await call("edit", { language, tree: sentence.tree, ...change });
  return { ...sentence, tree, steps: [...sentence.steps, { change, key, before: sentence.tree }] };
}

// The sentence as if a field had never been set. An option can displace others, as a command does
// the tense, and this brings them back when it is changed again.
async function without(sentence, language, key) {
  const first = sentence.steps.findIndex((step) => step.key === key);
  if (first < 0) return sentence;
  const tree = sentence.steps[first].before;
  const later = sentence.steps.slice(first).filter((step) => step.key !== key);
  // A node that was made since might get another id the second time.
  if (!later.every(({ change }) => tree.nodes.some((node) => node.id === change.node))) return sentence;
  let replayed = { ...sentence, tree, steps: sentence.steps.slice(0, first) };
  try {
    for (const step of later) replayed = await edited(replayed, language, step.change, step.key);
  } catch {
    return sentence;
  }
  return replayed;
}

export async function withField(sentence, language, node, field, value) {
  const key = `${node} ${field.name}`;
  const base = await without(sentence, language, key);
  const { nodes } = await call("options", { language, tree: base.tree });
  const own = nodes.find((each) => each.id === node)?.fields.find((each) => each.name === field.name);
  if (`${own?.value ?? ""}` === `${value ?? ""}`) return base;
  const set = field.feature ? { features: { [field.name]: value } } : { [field.name]: value };
  return edited(base, language, { node, set }, key);
}
