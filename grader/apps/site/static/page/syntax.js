// Shows a syntax error while the student types. It is Python's own, so it is never a false alarm.

import { $, element } from "./page.js";
import { lineName, Places } from "./places.js";

const PAUSE = 600; // ms without a keystroke

export function watchSyntax(work, editor, checker) {
  const known = new Map(); // for each file: its text, and the error in that
  let timer, isAsking = false;

  const errors = () => [...known].flatMap(([file, { text, error }]) => {
    const now = error.line && error.places.now(file, Math.min(error.line, text.split("\n").length));
    return now?.isSame ? [{ ...error, file, line: now.line }] : [];
  });

  function show() {
    const error = errors().find(({ file }) => file === editor.file) ?? errors()[0];
    const where = error && lineName(work.texts, error.file, error.line);
    const onclick = (event) => (event.preventDefault(), editor.goTo(error.file, error.line));
    const parts = error ? [element("a", { href: "#editor", onclick }, where), error.title ? `: ${error.title}. ` : ": ", element("code", {}, error.message)] : [];
    if (element("p", {}, ...parts).textContent !== $("syntax").textContent) $("syntax").replaceChildren(...parts);
  }

  const unread = () => Object.entries(work.texts).find(([file, text]) => file.endsWith(".py") && known.get(file)?.text !== text);

  async function ask() {
    if (isAsking || !unread()) return;
    isAsking = true;
    try {
      await checker.load();
      await new Promise((resolve) => setTimeout(resolve, 50)); // a check that is waiting goes first
      await checker.whenIdle();
      const [file, text] = unread() ?? [];
      const error = file && (await checker.call("syntax_error", file, text));
      if (error) known.set(file, { text, error: { ...error, places: new Places({ [file]: text }, work) } });
      editor.redraw();
      show();
      askSoon();
    } catch {
      // The next check will say that Python is not there.
    } finally {
      isAsking = false;
    }
  }

  function askSoon() {
    clearTimeout(timer);
    timer = setTimeout(ask, PAUSE);
  }

  editor.addMarks(() => errors().map(({ file, line, column, endColumn }) => ({ file, line, kind: "syntax", from: Math.max(column - 1, 0), to: endColumn - 1 })));
  work.addEventListener("change", () => (show(), askSoon()));
  askSoon();
}
