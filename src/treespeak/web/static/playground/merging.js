// A three-way merge of flat JSON trees, whose nodes are matched by id.

const isObject = (value) => value?.constructor === Object;
const keysOf = (...objects) => [...new Set(objects.flatMap((each) => Object.keys(each ?? {})))];

export function same(one, other) {
  if (!isObject(one) || !isObject(other)) return JSON.stringify(one) === JSON.stringify(other);
  return keysOf(one, other).every((key) => same(one[key], other[key]));
}

function mergedValue(own, from, to) {
  if (same(own, from)) return to;
  if (!isObject(own ?? from)) return own;
  const pairs = keysOf(own, to).map((key) => [key, mergedValue(own?.[key], from?.[key], to?.[key])]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

// Each node with its heads as ids, since places in the list differ from tree to tree.
function byId({ nodes }) {
  return new Map(nodes.map((node) => [node.id, withHeads(node, (place) => nodes[place - 1]?.id ?? 0)]));
}

function withHeads(node, renamed) {
  const others = node.extra_heads?.map(([head, relation]) => [renamed(head), relation]);
  return { ...node, head: renamed(node.head), extra_heads: others?.filter(([head]) => head) };
}

// `tree` with what changed between `from` and `to`. Where both changed a thing, `tree` prevails.
export function merged(tree, from, to) {
  const [own, old, made] = [tree, from, to].map(byId);
  // A node that comes back may find that its id has been given to another.
  let last = Math.max(...own.keys(), ...old.keys(), ...made.keys());
  const returning = new Map([...made.keys()].filter((id) => !old.has(id)).map((id) => [id, own.has(id) ? ++last : id]));
  const rows = [];
  for (const [id, node] of own) {
    if (old.has(id) && made.has(id)) rows.push(mergedValue(node, old.get(id), made.get(id)));
    else if (!same(node, old.get(id))) rows.push(node);
  }
  for (const [id, free] of returning) {
    rows.push({ ...withHeads(made.get(id), (head) => returning.get(head) ?? head), id: free });
  }
  // What hangs from a node that has gone goes too.
  const below = (id) => rows.filter((row) => row.head === id).flatMap((row) => [row, ...below(row.id)]);
  const nodes = below(0), placeOf = (id) => nodes.findIndex((node) => node.id === id) + 1;
  const version = Math.max(tree.version, to.version);
  return { ...tree, version, parses: to.parses, nodes: nodes.map((node) => withHeads(node, placeOf)) };
}
