// Editing one sentence. Each function gives a new one, and alters none.
//
// A sentence is { tree, start, settings, original }: its tree as it stands, the tree that Revert
// brings back, what setting each field last did, and the text of `start`.

import { call } from "./api.js";
import { merged, same } from "./merging.js";

export const unedited = (tree) => ({ tree, start: tree, settings: [] });
export const isEdited = ({ tree, start }) => !same(tree.nodes, start.nodes);
export const rowOf = (tree, id) => tree.nodes.find((each) => each.id === id);
export const headOf = (tree, id) => tree.nodes[rowOf(tree, id)?.head - 1];

export async function edited(sentence, language, change) {
  const { tree } = await call("edit", { language, tree: sentence.tree, ...change });
  return { ...sentence, tree, settings: sentence.settings.filter(({ node }) => rowOf(tree, node)) };
}

// An option can displace others, as a command does the tense, or "it" a noun's adjectives. So when
// a field is changed again, what its last value did is first taken out of the tree.
export async function withField(sentence, language, node, field, value) {
  const alike = (one, other) => `${one ?? ""}` === `${other ?? ""}`;
  const { name } = field, last = sentence.settings.find((each) => each.node === node && each.name === name);
  const valueIn = async (tree) => {
    const { nodes } = await call("options", { language, tree });
    return nodes.find((each) => each.id === node)?.fields.find((each) => each.name === name)?.value;
  };
  const stands = last && alike(last.value, await valueIn(sentence.tree));
  const before = stands ? merged(sentence.tree, last.after, last.before) : sentence.tree;
  const base = { ...sentence, tree: before, settings: sentence.settings.filter((each) => each !== last) };
  if (alike(await valueIn(before), value)) return edited(base, language, { node });
  const set = field.feature ? { features: { [name]: value } } : { [name]: value };
  const { tree, settings } = await edited(base, language, { node, set });
  return { ...sentence, tree, settings: [...settings, { node, name, value: await valueIn(tree), before, after: tree }] };
}

// To move a parsed phrase corrects the parse that the edits started from, and they are kept.
export async function moved(sentence, language, change) {
  const { tree, start } = sentence;
  if (![change.node, change.head].every((id) => rowOf(start, id)?.parse)) return edited(sentence, language, change);
  const corrected = (await call("edit", { language, tree: start, ...change })).tree;
  const again = (each) => merged(each, start, corrected);
  const settings = sentence.settings.map((each) => ({ ...each, before: again(each.before), after: again(each.after) }));
  if (!isEdited(sentence)) return { ...sentence, ...unedited(corrected) };
  return edited({ ...sentence, tree: again(tree), start: corrected, settings }, language, { node: change.head });
}
