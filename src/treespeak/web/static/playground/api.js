// Calls to the API.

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
