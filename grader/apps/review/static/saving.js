// Sends each form at once, one after the other, and says how that went.
import { morph } from "./morph.js";

const status = document.querySelector("#status");
const say = status.dataset;
let queue = Promise.resolve();
let waiting = 0;
let fading;
let wanted = null; // the link that waits for them

export const isLeaving = () => Boolean(wanted);

/** Gives whether all that was sent so far has been saved. */
async function settled() {
  while (waiting) await queue;
  return !document.querySelector("[data-failed]");
}

export function discard(form) {
  form.querySelector(".error")?.remove();
  for (const key of ["unsaved", "failed", "outdated"]) delete form.dataset[key];
  if (form.dataset.added) form.remove();
  else form.reset();
}

function tell(text, kind = "") {
  clearTimeout(fading);
  Object.assign(status, { textContent: text, className: kind });
  if (kind === "saved") fading = setTimeout(() => tell(""), text.length < 20 ? 2500 : 12000);
}

const made = (tag, properties) => Object.assign(document.createElement(tag), properties);
const parsed = (html) => new DOMParser().parseFromString(html, "text/html");
const fields = (form, button) => new URLSearchParams(new FormData(form, button));

function typedIn(form) {
  const typed = fields(form);
  typed.delete("version");
  return String(typed);
}

async function refresh() {
  const response = await fetch(location.href);
  if (response.status === 404) {
    // What this page was about is gone, as when a hand-in went to another student.
    if (status.matches(".saved")) sessionStorage.said = status.textContent;
    return location.assign(document.querySelector("[data-key=q]").href);
  }
  const fresh = parsed(await response.text());
  const wasWaiting = document.querySelector(".empty[data-waiting]");
  if (wasWaiting && !fresh.querySelector("[data-waiting]")) return location.reload();
  const rows = () => [...document.querySelectorAll("[data-row]")];
  const focused = document.activeElement;
  const row = rows().findLastIndex((each) => each.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING);
  for (const part of document.querySelectorAll("[data-live]")) morph(part, fresh.getElementById(part.id));
  if (!focused.isConnected) (rows()[row] ?? rows().at(-1))?.focus();
  keepWaiting();
}

function keepWaiting() {
  if (document.querySelector("[data-waiting]")) setTimeout(() => refresh().catch(keepWaiting), 500);
}

async function post(form, body) {
  // Read now, since the change before this one has given the form a new version.
  if (form.elements.version) body.set("version", form.elements.version.value);
  let response, text;
  try {
    const headers = { Accept: "application/json" };
    response = await fetch(form.getAttribute("action"), { method: "POST", body, headers });
    text = await response.text();
  } catch {
    return { message: say.unreachable };
  }
  const isJson = response.headers.get("Content-Type")?.includes("json");
  return { ok: response.ok, isOutdated: response.status === 409, ...(isJson ? JSON.parse(text) : { text, message: text.slice(0, 200) }) };
}

function fail(form, button, { message, version, isOutdated }) {
  const text = `${"shows" in form.dataset ? say.notDone : say.notSaved} ${message}`;
  const again = made("button", { type: "button", textContent: version ? say.anyway : say.again });
  const drop = made("button", { type: "button", textContent: say.discard });
  again.onclick = () => {
    // Only this button says that the other marker's change was seen.
    if (version) form.elements.version.value = version;
    send(form, button);
  };
  drop.onclick = () => abandon(form);
  const note = made("div", { className: "error", role: "alert" });
  again.hidden = Boolean(isOutdated && !version); // it would only be refused again
  note.append(made("span", { textContent: text }), made("br"), again, drop);
  form.append(note);
  form.hidden = false;
  form.closest("details")?.setAttribute("open", "");
  form.dataset.unsaved = form.dataset.failed = "yes";
  form.toggleAttribute("data-outdated", Boolean(isOutdated));
  tell(text, "refused");
  form.dispatchEvent(new Event("refused", { bubbles: true }));
}

export function abandon(form) {
  const hasFailed = form.dataset.failed;
  discard(form);
  if (hasFailed) tell("");
  if (hasFailed) queue = queue.then(refresh).catch(() => {});
}

function inTurn(task) {
  waiting++;
  queue = queue.then(task).finally(() => waiting--);
}

/** A copy of a form goes with the version of its original, which is kept up to date. */
export function send(form, button, original = form) {
  const [body, typed] = [fields(form, button?.form === form ? button : null), typedIn(form)];
  if (form.dataset.sending === String(body)) return; // Enter both changes a box and submits it
  form.dataset.sending = String(body);
  tell("slow" in form.dataset || "shows" in form.dataset ? say.working : say.saving);
  inTurn(() => deliver(form, button, body, typed, original));
}

/** For an undo, whose button says what it does only once all before it is saved. */
export function pressInTurn(find) {
  const failures = () => document.querySelectorAll("[data-failed]").length;
  const before = failures();
  inTurn(async () => {
    const button = find();
    if (!button || failures() > before) return; // what it was meant for was not saved
    tell(say.saving);
    await deliver(button.form, button, fields(button.form, button), typedIn(button.form), button.form);
  });
}

async function deliver(form, button, body, typed, original) {
  const answer = await post(original, body);
  if (answer.ok && answer.version && original.elements.version) original.elements.version.value = answer.version;
  delete form.dataset.sending;
  delete form.dataset.failed;
  form.querySelector(".error")?.remove();
  try {
    await (answer.ok ? succeed(form, answer, typed) : fail(form, button, answer));
    if (!("shows" in form.dataset || "reloads" in form.dataset || document.querySelector("[data-shows]"))) await refresh();
  } catch {
    // The change itself is saved, or has been reported. The page is only out of date.
  }
}

function succeed(form, answer, typed) {
  if ("reloads" in form.dataset) return setTimeout(() => location.reload());
  if ("shows" in form.dataset) {
    const outcome = parsed(answer.text).querySelector("#outcome");
    document.querySelector("#outcome").replaceWith(outcome);
    showReplays(outcome);
    return tell(outcome.querySelector("#would-be").innerText.replace("\n", " · "), "saved");
  }
  if (typedIn(form) === typed) {
    delete form.dataset.unsaved;
    if (form.matches(".composer")) form.dispatchEvent(new Event("sent", { bubbles: true }));
  }
  tell(answer.message, "saved");
}

document.addEventListener("submit", (event) => {
  if (event.target.getAttribute("method") !== "post" || event.target.matches(".composer")) return;
  event.preventDefault();
  send(event.target, event.submitter);
});
document.addEventListener("input", ({ target: { form } }) => {
  if (form?.getAttribute("method") === "post" && !("shows" in form.dataset)) form.dataset.unsaved = "yes";
});
document.addEventListener("change", ({ target: { form } }) => {
  if (form && "atOnce" in form.dataset) send(form);
});
// A link waits for what is being saved, so that the next page shows it.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !waiting || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  wanted = link.href;
  if ((await settled()) && wanted) location.assign(wanted);
  wanted = null;
});
addEventListener("beforeunload", (event) => {
  const isTyped = (form) => form.dataset.failed || [...form.querySelectorAll("textarea, input:not([type])")].some((box) => box.value !== box.defaultValue);
  if (waiting || [...document.querySelectorAll("[data-unsaved]")].some(isTyped)) event.preventDefault();
});
addEventListener("pageshow", (event) => event.persisted && refresh());
if (sessionStorage.said) tell(sessionStorage.said, "saved");
delete sessionStorage.said;
keepWaiting();
