// Checking: the score, the report below the editor, and its marks in the code.

import { $, data, element, say } from "./page.js";
import { Places } from "./places.js";
import { archived, areSame, keepCheck, keyOf, lastCheck } from "./storage.js";

const { exercise, language, version, tests } = data.settings;
const KEY = keyOf(exercise, "feedback");

export class Feedback {
  #work; #editor; #onStep; #shown; #places; #links = [];

  // `onStep` gets the id of a case, how many of its steps to run, and its title.
  constructor(work, editor, onStep) {
    this.#work = work;
    this.#editor = editor;
    this.#onStep = onStep;
    this.#shown = lastCheck(exercise, data.starters, tests);
    editor.addMarks(() => this.#marks());
    work.addEventListener("change", () => this.#links.forEach((update) => update()));
    $("feedback").onclick = ({ target }) => {
      const hash = target.closest("a")?.hash ?? "";
      if (hash.startsWith("#group-")) $(hash.slice(1)).open = true;
    };
  }

  get report() {
    return this.#shown?.report;
  }

  get standing() {
    if (!this.#shown || this.#shown.isOutdated) return undefined;
    const { texts, score, state } = this.#shown;
    if (!areSame(texts, this.#work.texts)) return say("changed");
    return state === "unchecked" ? say("nothingChecked") : `${score}: ${say(state)}`;
  }

  // Shows the last check again. False if its code is unchanged, but its feedback has to be made anew:
  // it is in the other language, or of an earlier export.
  async restore() {
    const check = this.#shown, kept = check && (await archived(KEY));
    if (!check || check !== this.#shown) return true;
    const fits = kept?.language === language && kept.version === version && areSame(kept.texts, check.texts);
    if (fits) this.#show(kept);
    return fits || !areSame(check.texts, this.#work.texts);
  }

  take({ score, state, report, files, marks, stepless }, texts) {
    const check = { texts, score, state, report, files, marks, stepless, language, version, tests };
    keepCheck(exercise, check);
    archived(KEY, () => check);
    this.#show(check);
  }

  clear() {
    keepCheck(exercise);
    this.hide();
  }

  hide() {
    [this.#shown, this.#links] = [null, []];
    $("feedback").replaceChildren();
    $("feedback").hidden = $("report").hidden = true;
    this.#editor.redraw();
  }

  #show(check) {
    const page = new DOMParser().parseFromString(check.report, "text/html"), section = $("feedback");
    [this.#shown, this.#places] = [check, new Places(check.texts, this.#work)];
    section.replaceChildren(...page.querySelectorAll(".verdict, main > :not([aria-labelledby=code])"));
    section.append(section.querySelector("[aria-labelledby=parts]"), $("tests").parentNode);
    section.hidden = $("report").hidden = false;
    this.#links = [...section.querySelectorAll("a[href^='#line-']")].map((anchor) => {
      const [, file, line] = anchor.hash.split("-").map(Number);
      return this.#places.link(anchor, check.files[file], line, this.#editor);
    });
    this.#links.forEach((update) => update());
    for (const example of section.querySelectorAll("[data-case]")) {
      if (!check.stepless.includes(example.dataset.case)) this.#addStepButton(example);
    }
    showReplays(section);
    this.#editor.redraw();
  }

  #addStepButton(example) {
    const title = (example.querySelector(".paste") ?? example.querySelector(".name, :scope > code, pre"))?.textContent ?? "";
    const onclick = () => this.#onStep(example.dataset.case, Number(example.dataset.steps ?? 0), title);
    example.append(element("button", { className: "step-through", onclick }, say("stepThrough")));
  }

  // What was said of a line may no longer hold once it is edited.
  #marks() {
    const { marks = [], files } = this.#shown ?? {};
    return marks.toReversed().flatMap(({ file, line, note }) => {
      const now = this.#places.now(files[file], line);
      return now ? [{ file: files[file], line: now.line, kind: now.isSame ? "mistake" : "edited", note: now.isSame ? note : "" }] : [];
    });
  }
}
