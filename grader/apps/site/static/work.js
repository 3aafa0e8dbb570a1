// What a student has written and scored, kept in the browser. Courses on one host stay apart.

const course = new URL("../..", import.meta.url).pathname;
export const keyOf = (exercise) => `grader:${course}:${exercise}`;

export function kept(exercise) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(exercise))) ?? {};
  } catch {
    return {};
  }
}

// False if the browser has no room, or allows no storage.
export function keep(exercise, changes) {
  try {
    localStorage.setItem(keyOf(exercise), JSON.stringify({ ...kept(exercise), ...changes }));
    return true;
  } catch {
    return false;
  }
}
