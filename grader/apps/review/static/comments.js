// Commenting on a line, and picking a comment from the bank.
import { abandon, discard, send } from "./saving.js";

const lineButtons = () => [...document.querySelectorAll(".line > button")];
const shown = (form) => [...form.querySelectorAll(".bank button:not([hidden])")];
let opened = 0;

/** Only one line is a stop for Tab; the arrows reach the others. */
export function focusLine(step = 0) {
  const buttons = lineButtons();
  const at = buttons.findIndex((button) => button.tabIndex === 0);
  const next = buttons[Math.max(0, Math.min(at + step, buttons.length - 1))];
  next?.focus();
}

function openOn(line) {
  const place = line.id.replace("line-", "");
  const open = [...document.querySelectorAll(".composer[data-added]:not([data-sending])")].filter((each) => each.elements.line);
  const failed = open.find((each) => each.matches("[data-outdated]"));
  let form = open.find((each) => !each.matches("[data-outdated]") && each.elements.line.value === place);
  if (!form) {
    open.filter((each) => !each.dataset.unsaved).forEach(discard);
    form = document.querySelector("#line-composer form").cloneNode(true);
    Object.assign(form, { id: `on-line-${++opened}` }).dataset.added = "yes";
    form.elements.line.value = place;
    form.elements.text.setAttribute("aria-label", line.firstChild.getAttribute("aria-label"));
    line.after(form);
    if (failed) {
      for (const name of ["text", "points"]) form.elements[name].value = failed.elements[name].value;
      form.dataset.unsaved = "yes";
      abandon(failed);
    }
  }
  form.elements.text.focus();
}

/** For a marker who starts to write on a line without opening its box. */
export function writeOn(button, text) {
  openOn(button.parentElement);
  const box = document.activeElement;
  box.value += text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

export function close(form, how = abandon) {
  const place = form.elements.line?.value;
  const hadFocus = form.contains(document.activeElement);
  how(form);
  form.querySelectorAll(".bank [hidden]").forEach((button) => (button.hidden = false));
  if (hadFocus && place) document.querySelector(`#line-${place} > button`)?.focus();
  else if (hadFocus) document.activeElement.blur();
}

/** The box is free at once, so that the next keys do not depend on how long saving takes. */
function submit(form, button) {
  if (form.dataset.added) {
    close(form, () => (form.hidden = true));
    return send(form, button);
  }
  const isTyping = document.activeElement.matches("textarea, input");
  const copy = form.cloneNode(true); // it shows if the comment is not saved
  Object.assign(copy, { id: `${form.id}-${++opened}`, hidden: true }).dataset.added = "yes";
  form.after(copy);
  send(copy, copy.elements[[...form.elements].indexOf(button)], form);
  close(form, discard);
  if (isTyping) form.elements.text.focus();
}

document.addEventListener("submit", (event) => {
  if (!event.target.matches(".composer")) return;
  event.preventDefault();
  submit(event.target, event.submitter);
});
document.addEventListener("click", (event) => {
  const { target } = event;
  // By the second click of two, another comment of the bank may be under the mouse.
  if (event.detail > 1 && target.closest(".composer button")) return event.preventDefault();
  const line = target.closest(".line");
  if (line && (target.matches("button") || getSelection().isCollapsed)) openOn(line);
  if (target.matches(".composer [type=reset]")) close(target.form);
});
document.addEventListener("sent", ({ target }) => close(target, discard));
// Unless the marker has moved on, the next keys are a correction, and no shortcuts.
document.addEventListener("refused", ({ target: { elements } }) => {
  if (!elements.line || !document.activeElement.matches(`#line-${elements.line.value} > button`)) return;
  (elements.points.value ? elements.points : elements.text).focus();
});
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".line > button")) lineButtons().forEach((each) => (each.tabIndex = each === target ? 0 : -1));
});
document.addEventListener("input", ({ target }) => {
  if (!target.matches(".composer textarea")) return;
  const words = target.value.toLowerCase().split(/\s+/);
  for (const button of target.form.querySelectorAll(".bank button")) {
    button.hidden = !words.every((word) => button.textContent.toLowerCase().includes(word));
  }
});
document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  const isTyping = target.matches(".composer textarea");
  if (step && target.matches(".line > button")) {
    focusLine(step);
  } else if (step && target.matches(".bank button")) {
    const buttons = shown(target.form);
    (buttons[buttons.indexOf(target) + step] ?? (step < 0 ? target.form.elements.text : target)).focus();
  } else if (step > 0 && isTyping && target.selectionEnd === target.value.length && shown(target.form).length) {
    shown(target.form)[0].focus();
  } else if (key === "Enter" && isTyping && !event.shiftKey && !event.isComposing) {
    if (target.value.trim() || target.form.elements.points.value) target.form.requestSubmit();
    else close(target.form);
  } else {
    return;
  }
  event.preventDefault();
});
lineButtons()[0]?.setAttribute("tabindex", 0);
