// How one text differs from another.

const MOST_COMPARISONS = 4e6;

// The one stretch of `before` that has to be replaced. It also takes two arrays.
export function change(before, after) {
  const shortest = Math.min(before.length, after.length);
  let from = 0, same = 0;
  while (from < shortest && before[from] === after[from]) from++;
  while (from + same < shortest && before.at(-1 - same) === after.at(-1 - same)) same++;
  return { from, to: before.length - same, insert: after.slice(from, after.length - same) };
}

// Makes the edit from `before` to `after` in a text that was changed elsewhere meanwhile.
// Where the two edits meet, nothing is deleted.
export function merged(before, after, other) {
  if (before === other) return after;
  const mine = change(before, after), theirs = change(before, other);
  const shift = other.length - before.length, end = theirs.to + shift;
  const [from, to] = mine.to <= theirs.from ? [mine.from, mine.to] : mine.from >= theirs.to ? [mine.from + shift, mine.to + shift] : [end, end];
  return other.slice(0, from) + mine.insert + other.slice(to);
}

// For each line of `before`: { line, isSame }, with its number in `after`; or null if it is gone.
export function movedLines(before, after) {
  const [then, now] = [before, after].map((text) => text.split("\n"));
  const moved = then.map(() => null);
  let [nextThen, nextNow] = [0, 0];
  for (const [from, to] of [...commonLines(then, now), [then.length, now.length]]) {
    for (const [old, edited] of editedLines(then.slice(nextThen, from), now.slice(nextNow, to))) {
      moved[nextThen + old] = { line: nextNow + edited + 1, isSame: false };
    }
    if (from < then.length) moved[from] = { line: to + 1, isSame: true };
    [nextThen, nextNow] = [from + 1, to + 1];
  }
  return moved;
}

// The positions of the lines that both have, in order.
function commonLines(then, now) {
  const { from, to, insert } = change(then, now), removed = then.slice(from, to);
  const middle = bestPairs(removed, insert, (one, other) => (one === other ? one.trim().length + 1 : 0));
  const same = (start, end, shift) => Array.from({ length: end - start }, (_, index) => [start + index, start + index + shift]);
  return [...same(0, from, 0), ...middle.map((pair) => pair.map((each) => from + each)), ...same(to, then.length, now.length - then.length)];
}

// Of lines that were replaced by others: which one each has become, going by what they share.
function editedLines(removed, added) {
  return bestPairs(removed, added, (one, other) => {
    const [old, edited] = [one.trim(), other.trim()], { from, to } = change(old, edited);
    const shared = old.length - (to - from);
    return removed.length === added.length ? shared + 1 : 3 * shared >= old.length ? shared : 0;
  });
}

// The pairs, in order, whose likeness adds up to the most.
function bestPairs(ones, others, likeness) {
  if (ones.length * others.length > MOST_COMPARISONS) return [];
  const best = Array.from({ length: ones.length + 1 }, () => new Uint32Array(others.length + 1));
  for (let i = ones.length - 1; i >= 0; i--) {
    for (let j = others.length - 1; j >= 0; j--) {
      best[i][j] = Math.max(best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + likeness(ones[i], others[j]));
    }
  }
  const pairs = [];
  for (let i = 0, j = 0; best[i][j]; ) {
    const worth = likeness(ones[i], others[j]);
    if (worth && best[i][j] === best[i + 1][j + 1] + worth) pairs.push([i++, j++]);
    else if (best[i][j] === best[i + 1][j]) i++;
    else j++;
  }
  return pairs;
}
