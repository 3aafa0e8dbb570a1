// The field in which a student types a command, or the input that their code asks for.

import { $, say } from "./page.js";

const PLACEHOLDERS = { idle: "typeCall", running: "running", asking: "typeInput" };

export class CommandLine {
  #entered = [];
  #recalled = 0;
  #draft = "";

  // `onEnter` gets what was typed, or null for the end of the input.
  constructor(onEnter) {
    const enter = (text) => {
      if (text !== null) this.#text = "";
      $("command").focus();
      onEnter(text);
    };
    $("prompt").onsubmit = (event) => (event.preventDefault(), enter(this.#text));
    $("end-input").onclick = () => {
      if (this.#text) enter(this.#text);
      enter(null);
    };
    $("command").onkeydown = (event) => event.isComposing || this.#onKey(event);
    $("command").oninput = () => this.#fit();
  }

  // `idle`, `running`, or `asking` for input.
  get state() {
    return $("work").dataset.console;
  }

  set state(state) {
    $("work").dataset.console = state;
    $("command").ariaLabel = say(state === "asking" ? "input" : "prompt");
    $("command").placeholder = say(PLACEHOLDERS[state]);
  }

  // The one that is being typed, if any.
  get command() {
    return this.state === "asking" ? "" : withoutPrompts(this.#text);
  }

  // For the arrow keys. Gives the command in that text.
  remember(text) {
    const command = withoutPrompts(text);
    const kept = command.includes("\n") ? `${command}\n` : command; // a block that is complete
    if (this.#entered.at(-1) !== kept) this.#entered.push(kept);
    this.#recalled = this.#entered.length;
    return command;
  }

  get #text() {
    return $("command").value;
  }

  set #text(text) {
    $("command").value = text;
    this.#fit();
  }

  #fit() {
    $("command").rows = Math.min(this.#text.split("\n").length, 8);
  }

  #onKey(event) {
    const { key, ctrlKey, metaKey, shiftKey, target } = event, isAsking = this.state === "asking";
    const [before, after] = [this.#text.slice(0, target.selectionStart), this.#text.slice(target.selectionStart)];
    const act = (action) => (event.preventDefault(), action());
    if (key === "Enter" && !(ctrlKey || metaKey || shiftKey)) {
      const indent = isAsking ? null : nextIndent(this.#text);
      act(() => (indent === null ? $("prompt").requestSubmit() : (this.#text += `\n${indent}`)));
    }
    if (key === "d" && ctrlKey && isAsking) act(() => $("end-input").click());
    if (key === "ArrowUp" && !isAsking && !before.includes("\n")) act(() => this.#recall(-1));
    if (key === "ArrowDown" && !isAsking && !after.includes("\n")) act(() => this.#recall(1));
  }

  #recall(step) {
    const wanted = this.#recalled + step;
    if (wanted < 0 || wanted > this.#entered.length) return;
    if (this.#recalled === this.#entered.length) this.#draft = this.#text;
    this.#text = this.#entered[(this.#recalled = wanted)] ?? this.#draft;
  }
}

// As at Python's prompt, a block goes on until an empty line. Null if the command is complete.
function nextIndent(text) {
  const last = text.split("\n").at(-1), indent = /^\s*/.exec(last)[0];
  if (/^[^#]*:\s*$/.test(last)) return `${indent}    `;
  return indent && last.trim() && /:\s*\n/.test(text) ? indent : null;
}

// An example may be pasted from the statement, with its prompts and its answers.
function withoutPrompts(text) {
  const prompted = text.trim().startsWith(">>>") && text.split("\n").filter((line) => /^\s*(>>>|\.\.\.)( |$)/.test(line));
  return (prompted ? prompted.map((line) => line.trimStart().slice(4)).join("\n") : text).trim();
}
