// The files of one exercise, saved at each keystroke, and the same in every tab that has them open.
//
// Only a tab's own edits make it write. Browsers take a moment to pass a write on, so two tabs can
// still overwrite each other. The record therefore counts the edits that it has `seen` of each tab,
// and a tab makes those that are missing once more.

import { areSame, keyOf, read, textsIn, withTexts, write } from "./storage.js";
import { merged } from "./text.js";

const PATIENCE = 30_000; // ms that an edit is remembered for
const MOST_TABS = 20;

// Sends "change" when the texts have changed, in whatever way, or could not be saved.
export class Work extends EventTarget {
  isUnsaved = false;
  #key; #starters; #wasStored = false;
  #tab = `tab-${Math.random().toString(36).slice(2, 10)}`;
  #edits = [];
  #count = 0;

  constructor(exercise, starters) {
    super();
    this.#key = keyOf(exercise);
    this.#starters = this.texts = starters;
    this.#settle();
    addEventListener("storage", ({ key }) => (key ?? this.#key) === this.#key && this.#settle());
    for (const event of ["pageshow", "focus"]) addEventListener(event, () => this.#settle());
  }

  edit(texts) {
    const changed = Object.entries(texts).filter(([name, text]) => text !== this.texts[name]);
    for (const [name, after] of changed) {
      this.#edits.push({ number: ++this.#count, time: performance.now(), name, before: this.texts[name] ?? "", after });
    }
    this.#settle({ ...this.texts, ...texts });
  }

  #settle(own = this.texts) {
    const record = read(this.#key), [before, wasUnsaved] = [this.texts, this.isUnsaved];
    this.#edits = this.#edits.filter(({ time }) => performance.now() - time < PATIENCE);
    const missing = this.#edits.filter(({ number }) => number > (record?.seen?.[this.#tab] ?? 0));
    // Storage that was full, or was emptied, has nothing to follow.
    const isAhead = this.isUnsaved || (this.#wasStored && !record);
    this.texts = isAhead ? own : textsIn(record, this.#starters);
    for (const { name, before, after } of isAhead ? [] : missing) this.texts[name] = merged(before, after, this.texts[name] ?? "");
    if (missing.length || isAhead) this.isUnsaved = !write(this.#key, this.#record(record));
    this.#wasStored ||= !!record || missing.length > 0;
    if (!areSame(before, this.texts) || !areSame(own, this.texts) || wasUnsaved !== this.isUnsaved) this.dispatchEvent(new Event("change"));
  }

  #record(earlier) {
    const others = Object.entries(earlier?.seen ?? {}).filter(([tab]) => tab !== this.#tab);
    const seen = Object.fromEntries([...others.slice(-MOST_TABS), [this.#tab, this.#count]]);
    return { ...withTexts(earlier, this.texts, this.#starters), seen };
  }
}
