"use strict";

// Scripts written without spaces are compared a character at a time.
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
const TOKEN = new RegExp("(?:(?![" + UNSPACED + "])[\\p{L}\\p{M}\\p{N}])+|\\S", "gu");

// The spans that turn `before` into `after`, as {start, end, text}, in code points of `before`.
// Changes of spacing between tokens are not edits.
function findEdits(before, after) {
  const old = [...before.matchAll(TOKEN)];
  const now = [...after.matchAll(TOKEN)];
  // common[i][j] is the length of the longest common subsequence of old[i:] and now[j:].
  const common = Array.from({ length: old.length + 1 }, () => new Uint16Array(now.length + 1));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      common[i][j] = old[i][0] === now[j][0]
        ? common[i + 1][j + 1] + 1
        : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const edits = [];
  const points = (index) => [...before.slice(0, index)].length;
  let oldFrom = 0;
  let nowFrom = 0;
  const closeGap = (oldTo, nowTo) => {
    const text = after.slice(nowFrom, nowTo);
    if (before.slice(oldFrom, oldTo).trim() || text.trim()) {
      edits.push({ start: points(oldFrom), end: points(oldTo), text });
    }
  };
  for (let i = 0, j = 0; i < old.length && j < now.length;) {
    if (old[i][0] === now[j][0]) {
      closeGap(old[i].index, now[j].index);
      oldFrom = old[i].index + old[i++][0].length;
      nowFrom = now[j].index + now[j++][0].length;
    } else if (common[i + 1][j] >= common[i][j + 1]) {
      i++;
    } else {
      j++;
    }
  }
  closeGap(before.length, after.length);
  return edits;
}
