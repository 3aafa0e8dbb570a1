// The report's stepper, beside the editor. The editor shows its line, and memory.js its variables.

import { drawMemory } from "./memory.js";
import { $, say } from "./page.js";
import { Places } from "./places.js";
import { areSame } from "./storage.js";

export class Stepping {
  #work; #editor; #checker; #status;
  #shown = null; // { texts, files, places, opener, own }
  #at = null; // the file and the line of the step that is shown

  constructor({ work, editor, checker, status }) {
    [this.#work, this.#editor, this.#checker, this.#status] = [work, editor, checker, status];
    editor.addMarks(() => [this.#now()].filter(Boolean).map((now) => ({ ...now, kind: "step" })));
    work.addEventListener("change", () => ($("outdated").hidden = !this.#shown || areSame(this.#shown.texts, work.texts)));
    $("steps").addEventListener("step", ({ detail }) => this.#onStep(detail));
    $("close-stepping").onclick = () => this.close(true);
    $("stepping").addEventListener("keydown", ({ key }) => key === "Escape" && this.close(true));
    $("more-input").onsubmit = (event) => (event.preventDefault(), this.#goOnWith($("more-input").elements[0]));
  }

  throughCase(id, steps, title) {
    return this.#record(title, "step_through_case", [id, steps]);
  }

  // See `Console.toStepThrough`.
  async throughOwn(own, start) {
    const title = own.commands.at(-1).code || say("program");
    await this.#record(title, "step_through_own", [own.asMain, own.commands], own, start);
  }

  close(givesFocusBack) {
    if (givesFocusBack) this.#shown?.opener.focus();
    this.#shown = this.#at = null;
    $("stepping").hidden = true;
    $("steps").replaceChildren();
    this.#editor.redraw();
  }

  async #record(title, method, args, own, start) {
    const { texts } = this.#work, opener = (start && this.#shown?.opener) || document.activeElement;
    const answer = await this.#status.during(say("recording"), this.#checker.call(method, texts, ...args));
    if (!answer) return;
    if (answer.refusal) return this.#status.refuse(answer.refusal), $("status").scrollIntoView({ block: "nearest" });
    this.#shown = { ...answer, texts, own, opener, places: new Places(texts, this.#work) };
    $("stepped").textContent = title.length > 300 ? `…${title.slice(-300)}` : title;
    $("stepping").hidden = false;
    $("outdated").hidden = areSame(texts, this.#work.texts);
    $("steps").innerHTML = answer.html;
    if (start) this.#slider.value = start;
    showReplays($("steps"));
    $("editor").scrollIntoView({ block: "start" });
    $("steps").querySelector("button[value='1']").focus({ preventScroll: true });
  }

  // The run is seeded, so with one more line of input it takes the same steps up to here.
  #goOnWith(field) {
    const { asMain, commands } = this.#shown.own, last = commands.at(-1);
    const longer = [...commands.slice(0, -1), { ...last, typed: `${last.typed}${field.value}\n` }];
    field.value = "";
    this.throughOwn({ asMain, commands: longer }, this.#slider.valueAsNumber);
  }

  get #slider() {
    return $("steps").querySelector("[type=range]");
  }

  #now() {
    const now = this.#at && this.#shown.places.now(...this.#at);
    return now && { file: this.#at[0], line: now.line };
  }

  #onStep({ state, earlier, hasLine }) {
    const [file, line] = state.line.split("-").map(Number), { needsInput, ending, files } = this.#shown;
    const isLast = this.#slider.value === this.#slider.max;
    this.#at = hasLine ? [files[file], line] : null;
    const now = this.#now();
    if (now) this.#editor.reveal(now.file, now.line);
    else this.#editor.redraw();
    $("more-input").hidden = !(isLast && needsInput);
    $("ending").textContent = isLast && !needsInput ? ending : "";
    drawMemory($("memory"), state, earlier);
  }
}
