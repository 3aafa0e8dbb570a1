// The keyboard. A key presses, or goes into, the element that has it as its `data-key`.
import { close, focusLine, writeOn } from "./comments.js";
import { abandon, isLeaving, pressInTurn } from "./saving.js";

const BOXES = "input:not([type=radio], [type=checkbox], [type=range]), textarea, select";

function walk(step) {
  const rows = [...document.querySelectorAll("[data-row]")];
  const at = rows.indexOf(document.activeElement);
  rows[Math.max(0, Math.min(at + step, rows.length - 1))]?.focus();
}

// While the next page loads, a key that was meant for it must not act on this one.
let leftAt = -Infinity;
addEventListener("beforeunload", () => (leftAt = performance.now()));
addEventListener("pageshow", () => (leftAt = -Infinity));

const find = (key) => document.querySelector(`[data-key="${CSS.escape(key)}"]`);

function press(key) {
  if (performance.now() - leftAt < 2000 || isLeaving()) return;
  if (key === "u") return pressInTurn(() => find(key));
  const target = find(key);
  if (target?.matches(BOXES)) {
    target.closest("details")?.setAttribute("open", "");
    target.focus();
    if (target.matches("input")) target.select();
  } else if (target) target.click();
  else if (key === "l") focusLine();
  else if (key === "j" || key === "k") walk(key === "j" ? 1 : -1);
}

// Someone may start a comment without opening a box, and the `u` in it must undo nothing.
const PAUSE = 500; // longer than between two letters of a word
let heldUndo = 0;

/** Gives whether there was one. */
function dropUndo() {
  const wasHeld = Boolean(heldUndo);
  clearTimeout(heldUndo);
  heldUndo = 0;
  return wasHeld;
}

function undo(isOnLine) {
  if (Date.now() - Number(sessionStorage.typedAt) < PAUSE) return;
  if (dropUndo()) press("u");
  if (isOnLine) heldUndo = setTimeout(() => dropUndo() && press("u"), PAUSE);
  else press("u");
}

function type(key, target) {
  const isOnLine = target.matches(".line > button");
  if (key === "u") return undo(isOnLine);
  sessionStorage.typedAt = Date.now(); // the next letter may come on another page
  const start = dropUndo() ? "u" : "";
  const isShortcut = !/\p{L}/u.test(key) || "jkl".includes(key) || find(key);
  if (isOnLine && (start || !isShortcut)) writeOn(target, start + key);
  else press(key);
}

/** From one item of the rubric to the next. After the last, the keys are free again. */
function goOn(box) {
  const boxes = [...document.querySelectorAll("[data-at-once] .number")];
  const next = boxes[boxes.indexOf(box) + 1];
  next ? next.select() : box.blur();
  next?.focus();
}

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const isCommand = event.ctrlKey || event.metaKey;
  if (key === "Enter" || key === "Escape") delete sessionStorage.typedAt;
  if (key === "Escape" && target.form) {
    if (target.form.matches(".composer")) close(target.form);
    else if (target.form.dataset.failed) abandon(target.form);
    if (document.activeElement === target) target.blur();
  } else if (key === "Enter" && isCommand && target.form) {
    target.form.requestSubmit();
  } else if (key === "Enter" && target.matches("[data-at-once] .number")) {
    if (target.form.dataset.failed) target.form.requestSubmit();
    goOn(target);
  } else if (key.length === 1 && /\S/.test(key) && !(isCommand || event.altKey || target.matches(BOXES))) {
    if (!(event.repeat && key === "u")) type(key, target);
  } else {
    return;
  }
  event.preventDefault();
});

document.addEventListener("focusin", ({ target }) => target.matches(BOXES) && dropUndo());

// The numbers beside the code of "Try a fix".
function number(box) {
  const count = box.value.split("\n").length;
  box.rows = count + 1;
  box.previousSibling.textContent = Array.from({ length: count }, (_, at) => at + 1).join("\n");
}
document.querySelectorAll(".editor textarea").forEach((box) => {
  box.addEventListener("input", () => number(box));
  number(box);
});
