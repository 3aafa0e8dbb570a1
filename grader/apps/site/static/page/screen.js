// What the console shows. Of endless output it keeps the end.

import { $, element } from "./page.js";

const MOST_CHARACTERS = 60_000, MOST_LINES = 2000;

export class Screen {
  #waiting = [];
  #isDue = false;
  #svg = "";

  clear() {
    this.#waiting = [];
    $("screen").replaceChildren();
    this.draw("");
  }

  // The kind is a class of the style sheet.
  write(kind, ...parts) {
    this.#waiting.push(element("span", { className: kind }, ...parts));
    if (!this.#isDue) setTimeout(() => this.flush(), 40);
    this.#isDue = true;
  }

  // On a line of its own.
  writeLine(kind, ...parts) {
    const last = (this.#waiting.at(-1) ?? $("screen").lastChild)?.textContent ?? "\n";
    this.write(kind, last.endsWith("\n") ? "" : "\n", ...parts, "\n");
    this.flush();
  }

  flush() {
    const screen = $("screen"), isAtEnd = screen.scrollHeight - screen.scrollTop < screen.clientHeight + 40;
    screen.append(...this.#waiting);
    [this.#waiting, this.#isDue] = [[], false];
    this.#trim(screen);
    if (isAtEnd) screen.scrollTop = screen.scrollHeight;
  }

  // The SVG is the report's, in which a student's text stays text.
  draw(svg) {
    $("drawing").hidden = !svg;
    if (svg === this.#svg) return;
    $("drawing").innerHTML = this.#svg = svg;
    $("drawing").firstChild?.setAttribute("aria-label", $("drawing").dataset.label);
  }

  #trim(screen) {
    let [characters, lines] = [MOST_CHARACTERS, MOST_LINES];
    for (const part of [...screen.children].reverse()) {
      if (characters <= 0 || lines <= 0) {
        part.remove();
        continue;
      }
      const kept = part.textContent.slice(-characters).split("\n").slice(-lines - 1), text = kept.join("\n");
      characters -= Math.max(text.length, 10); // each part costs the browser some time too
      lines -= kept.length - 1;
      if (text.length < part.textContent.length) [part.textContent, lines] = [text, 0];
    }
    screen.classList.toggle("cut", characters <= 0 || lines <= 0);
  }
}
