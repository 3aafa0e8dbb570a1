// What a student has written and scored, kept in the browser. Courses on one host stay apart.
//
// In local storage, for each exercise:
//   grader:COURSE:NAME         { code, files, seen }. `code` is the file of an exercise that has
//                              only one, and `files` has a project's by name. See work.js for `seen`.
//                              Format 1 also has { checked, score, correct } here; they are only read.
//   grader-score:COURSE:NAME   { texts, score, state, tests } of the last check; `tests` is a digest.
//   grader-name:COURSE:        { name } for the zip of an assignment.
// Earlier versions and feedback are large, and must never take the room of code: they are in IndexedDB.

export const root = new URL("../../..", import.meta.url);
export const keyOf = (exercise, kind = "grader") => `${kind}:${root.pathname}:${exercise}`;

// Null if there is nothing, or nothing that can be read.
export function read(key) {
  try {
    const record = JSON.parse(localStorage.getItem(key));
    return typeof record === "object" ? record : null;
  } catch {
    return null;
  }
}

// False if the browser has no room, or allows no storage.
export function write(key, record) {
  try {
    localStorage.setItem(key, JSON.stringify(record));
    return true;
  } catch {
    return false;
  }
}

// The text of each file. One that the exercise no longer asks for stays, so that it is not lost.
export function textsIn(record, starters) {
  const main = typeof record?.code === "string" ? { [Object.keys(starters)[0]]: record.code } : {};
  return { ...starters, ...main, ...record?.files };
}

// What is still the starter is left out, so that a teacher's new starter takes its place.
export function withTexts(record, texts, starters) {
  const written = Object.entries(texts).filter(([name, text]) => text !== (starters[name] ?? ""));
  const isSingle = Object.keys(texts).length === 1;
  return { ...record, code: isSingle ? written[0]?.[1] : undefined, files: isSingle ? undefined : Object.fromEntries(written) };
}

// Each exercise of this site for which there is a record, also if it is no longer exported.
export function storedExercises() {
  try {
    const start = keyOf("");
    return Object.keys(localStorage).filter((key) => key.startsWith(start)).map((key) => key.slice(start.length)).sort();
  } catch {
    return [];
  }
}

export const areSame = (one, other) => Object.keys({ ...one, ...other }).every((name) => (one[name] ?? "") === (other[name] ?? ""));

export function releasedCheck(exercise, starters) {
  const { checked, score, correct } = read(keyOf(exercise)) ?? {};
  if (typeof checked !== "string") return null;
  return { texts: textsIn({ code: checked }, starters), score, state: correct ? "correct" : "incorrect" };
}

// It has `isOutdated` if the teacher has changed the tests since.
export function lastCheck(exercise, starters, tests) {
  const check = read(keyOf(exercise, "grader-score")) ?? releasedCheck(exercise, starters);
  return check?.texts ? { ...check, isOutdated: (check.tests ?? tests) !== tests } : null;
}

export const keepCheck = (exercise, { texts, score, state, tests } = {}) => write(keyOf(exercise, "grader-score"), { texts, score, state, tests });

// Gives what is kept under the key, after `change` if there is one; undefined if that fails.
export async function archived(key, change) {
  const settled = (request, event) => new Promise((resolve, reject) => Object.assign(request, { [event]: resolve, onerror: reject, onabort: reject }));
  try {
    const opening = indexedDB.open("grader");
    opening.onupgradeneeded = () => opening.result.createObjectStore("archive");
    await settled(opening, "onsuccess");
    const transaction = opening.result.transaction("archive", change ? "readwrite" : "readonly");
    const store = transaction.objectStore("archive");
    let value;
    store.get(key).onsuccess = ({ target }) => {
      value = change ? change(target.result) : target.result;
      if (change) store.put(value, key);
    };
    await settled(transaction, "oncomplete").finally(() => opening.result.close());
    return value;
  } catch {
    return undefined;
  }
}
