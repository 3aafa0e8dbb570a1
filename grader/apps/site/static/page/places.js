// Where the lines of some earlier text are now. Feedback, tracebacks and steps all speak of those.

import { element, say } from "./page.js";
import { movedLines } from "./text.js";

// The file is only named in a project.
export const lineName = (texts, file, line) => say(Object.keys(texts).length > 1 ? "lineOf" : "line", { file, line });

export class Places {
  #then; #work; #known = {};

  constructor(texts, work) {
    this.#then = texts;
    this.#work = work;
  }

  // { line, isSame }, or null if that line is gone.
  now(file, line) {
    const text = this.#work.texts[file];
    if (text === undefined || this.#then[file] === undefined) return null;
    if (this.#known[file]?.text !== text) this.#known[file] = { text, lines: movedLines(this.#then[file], text) };
    return this.#known[file].lines[line - 1] ?? null;
  }

  // Makes the link lead to that line. Call what this gives after each edit.
  link(anchor, file, line, editor) {
    const note = element("span", { className: "moved" });
    anchor.append(note);
    anchor.onclick = (event) => {
      event.preventDefault();
      const now = this.now(file, line);
      if (now) editor.goTo(file, now.line);
    };
    return () => {
      const now = this.now(file, line);
      note.textContent = now?.line === line ? "" : ` (${say(now ? "nowAt" : "gone", now ?? {})})`;
    };
  }
}
