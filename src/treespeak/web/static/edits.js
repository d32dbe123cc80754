"use strict";
// What a post-editor has changed, word by word. Spacing and capitals are not edits.

// Scripts written without spaces are compared a character at a time.
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
const LETTERS = "(?:(?![" + UNSPACED + "])[\\p{L}\\p{M}\\p{N}])+";
const TOKEN = new RegExp(LETTERS + "(?:['’]" + LETTERS + ")*|\\S", "gu");
const CHARACTER = new RegExp("[" + UNSPACED + "]", "u");

function tokens(text) {
  return [...text.matchAll(TOKEN)].map((found) => ({
    word: found[0].normalize().toLowerCase(),
    start: found.index,
    end: found.index + found[0].length,
    mark: !/[\p{L}\p{N}]/u.test(found[0]),
  }));
}

// The shortest runs of tokens from `old[i]` and `now[j]` that spell the same, as their two ends.
function sameLetters(old, now, i, j) {
  let [one, other] = [old[i++].word, now[j++].word];
  while (one !== other) {
    if (other.startsWith(one) && old[i]) one += old[i++].word;
    else if (one.startsWith(other) && now[j]) other += now[j++].word;
    else return undefined;
  }
  return { i, j, word: one };
}

// Both lists of tokens, with one token for words that were only joined or split, as "do n't" is
// in "don't". The runs chosen are those that leave the most letters unchanged.
function ignoreSpacing(old, now) {
  const best = Array.from({ length: old.length + 1 }, () => new Int32Array(now.length + 1));
  const through = (run) => run ? run.word.length + best[run.i][run.j] : -1;
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      best[i][j] = Math.max(through(sameLetters(old, now, i, j)), best[i + 1][j], best[i][j + 1]);
    }
  }
  const joined = [[], []];
  let [i, j] = [0, 0];
  while (old[i] && now[j]) {
    const run = sameLetters(old, now, i, j);
    if (through(run) === best[i][j]) {
      joined[0].push({ ...old[i], word: run.word, end: old[run.i - 1].end });
      joined[1].push({ ...now[j], word: run.word, end: now[run.j - 1].end });
      ({ i, j } = run);
    } else if (best[i + 1][j] === best[i][j]) joined[0].push(old[i++]);
    else joined[1].push(now[j++]);
  }
  return [[...joined[0], ...old.slice(i)], [...joined[1], ...now.slice(j)]];
}

// The cheapest steps from `old` to `now`. A step has a token `from`, a token `to` or both, and
// `at`, the number of old tokens before it.
function align(old, now, cost) {
  const best = Array.from({ length: old.length + 1 }, () => new Float64Array(now.length + 1));
  const choices = (i, j) => [[old[i], now[j]], [old[i], undefined], [undefined, now[j]]]
    .filter(([from, to], kind) => kind ? from || to : from && to)
    .map(([from, to]) => ({ from, to, at: i, total: cost(from, to, i) + best[i + !!from][j + !!to] }))
    .reduce((one, other) => other.total < one.total - 1e-9 ? other : one);
  for (let i = old.length; i >= 0; i--) {
    for (let j = now.length; j >= 0; j--) if (old[i] || now[j]) best[i][j] = choices(i, j).total;
  }
  const steps = [];
  for (let i = 0, j = 0; old[i] || now[j]; i += !!steps.at(-1).from, j += !!steps.at(-1).to) {
    steps.push(choices(i, j));
  }
  return steps;
}

// A step's name stays the same while the rater edits other words, so ticks are filed under it.
function stepName(from, to, at) {
  return at + (from ? ">" : "+") + " " + (to?.word ?? "");
}

function likeness(one, other) {
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared++;
  return shared / Math.max(one.length, other.length);
}

// The steps that change a word. The two halves of a move are each other's `partner`.
function changedSteps(before, after, ticks) {
  const [old, now] = ignoreSpacing(tokens(before), tokens(after));
  const same = (from, to) => !from || !to ? 1 : from.word === to.word ? 0 : Infinity;
  for (const { from, to } of align(old, now, same)) if (from && to) [from.kept, to.kept] = [to, from];
  for (const from of old.filter((each) => !each.kept)) {
    const to = now.find((each) => !each.kept && !each.moved && each.word === from.word);
    if (to) [from.moved, to.moved] = [to, from];
  }
  const steps = align(old, now, (from, to, at) => {
    if (from?.kept || to?.kept) return from && from.kept === to ? 0 : Infinity;
    // Of two ways to read a change, the one that the rater has ticked stands.
    const settled = ticks[stepName(from, to, at)]?.length ? 0.5 : 0;
    if (!from || !to) return 1 - settled;
    if (from.moved || to.moved || from.mark !== to.mark) return Infinity;
    return 1.9 - 0.3 * likeness(from.word, to.word) - settled;
  });
  steps.forEach((step, place) => { step.place = place; });
  const changed = steps.filter((step) => !step.from?.kept);
  for (const step of changed) {
    step.name = stepName(step.from, step.to, step.at);
    step.start = step.from?.start ?? old[step.at - 1]?.end ?? 0;
    step.end = step.from?.end ?? step.start;
    const moved = (step.from ?? step.to).moved;
    step.partner = moved && changed.find((each) => each.from === moved || each.to === moved);
  }
  for (const step of changed.filter((each) => each.from && each.partner)) {
    step.name = step.partner.name = step.at + "~ ";
  }
  return changed;
}

// The ticks for each step: its own, or those of the word that the rater was typing in its place.
function carryTicks(steps, ticks) {
  const gone = Object.keys(ticks).filter((name) => !steps.some((step) => step.name === name));
  const place = (name) => name.split(" ")[0];
  return Object.fromEntries(steps.map(({ name }) => {
    const earlier = name in ticks ? -1 : gone.findIndex((each) => place(each) === place(name));
    return [name, (earlier < 0 ? ticks[name] : ticks[gone.splice(earlier, 1)[0]]) ?? []];
  }));
}

// The changes that turn `before` into `after`, and `ticks` brought up to date. A change has the
// `names` that its ticks are filed under, and its `edits`: one, or the two halves of a move. An
// edit is {start, end, text}, in code points of `before`, with its `place` among all the edits.
function findChanges(before, after, earlierTicks = {}) {
  const steps = changedSteps(before, after, earlierTicks);
  const ticks = carryTicks(steps, earlierTicks);
  // Each replaced word is an edit. A run of added, dropped or moved words is one, unless its
  // words have different ticks.
  const joins = (last, step) => last && last.place + 1 === step.place
    && String(ticks[last.name]) === String(ticks[step.name])
    && (last.partner || step.partner
      ? last.partner?.place + 1 === step.partner?.place && !last.from === !step.from
      : [last, step].every((each) => CHARACTER.test((each.from ?? each.to).word))
        || !(last.from || step.from) || !(last.to || step.to));
  const runs = [];
  for (const step of steps) {
    if (!joins(runs.at(-1)?.at(-1), step)) runs.push([]);
    runs.at(-1).push(step);
  }
  const points = (index) => [...before.slice(0, index)].length;
  const edit = (run) => {
    const added = run.flatMap((step) => step.to ?? []);
    // With spaces round it, an edit made without the others does not join two words.
    const text = added.length ? " " + after.slice(added[0].start, added.at(-1).end) + " " : " ";
    return { start: points(run[0].start), end: points(run.at(-1).end), text, place: run[0].place };
  };
  const changes = runs.filter(([first]) => first.from || !first.partner).map((run) => ({
    names: run.map((step) => step.name),
    edits: run[0].partner ? [edit(run), edit(run.map((step) => step.partner))] : [edit(run)],
  }));
  return { changes, ticks };
}

// The edits as the server takes them.
function markedEdits({ changes, ticks }) {
  return changes
    .flatMap(({ names, edits }) => edits.map((edit) => ({ ...edit, categories: ticks[names[0]] })))
    .sort((one, other) => one.place - other.place)
    .map(({ place, ...edit }) => edit);
}
