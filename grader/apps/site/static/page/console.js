// Run, and the prompt. Neither has anything to do with a check or its score.

import { asSaved } from "./files.js";
import { Interpreter } from "./interpreter.js";
import { $, element, say } from "./page.js";
import { Places } from "./places.js";
import { Screen } from "./screen.js";
import { areSame } from "./storage.js";

export class Console {
  #work; #editor; #checker; #status;
  #screen = new Screen();
  #links = [];
  // The Python that is alive: { interpreter, texts, asMain, commands }, with each command's `code`
  // and what was `typed` while it ran. The first is the file itself, and has no code.
  #session = null;
  #lastRun = "";
  #entered = [];
  #recalled = 0;
  #draft = "";

  constructor({ work, editor, checker, status }) {
    [this.#work, this.#editor, this.#checker, this.#status] = [work, editor, checker, status];
    work.addEventListener("change", () => this.#links.forEach((update) => update()));
    $("prompt").onsubmit = (event) => (event.preventDefault(), this.#submit());
    $("command").onkeydown = (event) => this.#onKey(event);
    $("command").oninput = () => this.#setCommand($("command").value);
    $("end-input").onclick = () => this.#answer(null);
    this.#setState("idle");
  }

  get isBusy() {
    return this.#state !== "idle";
  }

  async run() {
    this.#screen.clear();
    this.#links = [];
    $("console").scrollIntoView({ block: "nearest" });
    const session = this.#newSession(true);
    if (!(await this.#start(session))) return;
    const isSilent = !$("screen").textContent && $("drawing").hidden;
    this.#screen.writeLine("remark", say(isSilent ? "endedSilently" : "ended"));
  }

  stop() {
    if (this.isBusy) this.#screen.writeLine("remark", say("stopped"));
    if (this.isBusy) this.#end();
  }

  // What to step through: the command that is typed, or else the last one, or else the program.
  toStepThrough() {
    const typed = this.#state === "asking" ? "" : $("command").value.trimEnd(), session = this.#session;
    const last = this.#entered.at(-1), isAlive = session && areSame(session.texts, this.#work.texts);
    const { asMain, commands } = isAlive ? session : { asMain: false, commands: [{ code: "", typed: "" }] };
    if (typed) return { asMain, commands: [...commands, { code: typed, typed: "" }] };
    if (isAlive) return { asMain, commands };
    if (last && this.#lastRun === null) return { asMain, commands: [...commands, { code: last, typed: "" }] };
    return { asMain: true, commands: [{ code: "", typed: this.#lastRun ?? "" }] };
  }

  get #state() {
    return $("work").dataset.console;
  }

  #setState(state) {
    const isAsking = state === "asking";
    $("work").dataset.console = state;
    $("command").ariaLabel = say(isAsking ? "input" : "prompt");
    $("command").placeholder = say(isAsking ? "typeInput" : state === "running" ? "running" : "typeCall");
    this.#screen.flush();
  }

  #newSession(asMain) {
    this.#end();
    const interpreter = new Interpreter((kind, content) => this.#show(kind, content));
    if (asMain) this.#lastRun = "";
    return (this.#session = { interpreter, asMain, texts: this.#work.texts, commands: [{ code: "", typed: "" }] });
  }

  #start(session) {
    const texts = Object.fromEntries(Object.entries(session.texts).map(([name, text]) => [name, asSaved(text)]));
    return this.#await(session, session.interpreter.start(this.#checker.loaded(), texts, session.asMain));
  }

  // True if that Python is still there afterwards.
  async #await(session, finished) {
    this.#setState("running");
    const isAlive = await finished.catch((error) => void this.#status.fail(error, session.asMain ? "run" : ""));
    if (session !== this.#session) return false;
    if (isAlive) this.#setState("idle");
    else this.#end();
    return isAlive;
  }

  #end() {
    this.#session?.interpreter.end();
    this.#session = null;
    this.#setState("idle");
  }

  #submit() {
    const text = $("command").value;
    if (this.#state === "asking") this.#answer(text);
    else if (this.#state === "idle" && text.trim()) this.#enter(withoutPrompts(text));
  }

  #answer(line) {
    const command = this.#session.commands.at(-1);
    if (line !== null) {
      command.typed += `${line}\n`;
      this.#screen.write("typed", `${line}\n`);
      this.#setCommand("");
    }
    if (!command.code && this.#session.asMain) this.#lastRun = command.typed;
    this.#setState("running");
    this.#session.interpreter.type(line);
    $("command").focus();
  }

  async #enter(code) {
    this.#recalled = this.#entered.at(-1) === code ? this.#entered.length : this.#entered.push(code);
    this.#lastRun = null;
    this.#setCommand("");
    let session = this.#session;
    if (!session || !areSame(session.texts, this.#work.texts)) {
      if (session) this.#screen.writeLine("remark", say("afresh"));
      if (!(await this.#start((session = this.#newSession(false))))) return;
    }
    this.#screen.writeLine("command", `>>> ${code.replaceAll("\n", "\n... ")}`);
    session.commands.push({ code, typed: "" });
    await this.#await(session, session.interpreter.run(code));
  }

  #show(kind, content) {
    const screen = this.#screen;
    if (kind === "output" || kind === "errors") screen.write(kind, content);
    if (kind === "drawing") screen.draw(content);
    if (kind === "error") this.#showError(content);
    if (kind === "cannotAsk") screen.writeLine("remark", say("cannotAsk"));
    if (kind === "status" || kind === "ended") screen.writeLine("remark", content === undefined ? say("crashed") : say("exited", { status: content }));
    if (kind === "asks") {
      this.#setState("asking");
      // Not away from someone who is typing code: those keystrokes would go astray.
      if (areSame(this.#session.texts, this.#work.texts)) $("command").focus();
    }
  }

  #showError({ places, text }) {
    const { texts } = this.#session, moved = new Places(texts, this.#work);
    const lines = places.flatMap(([file, line]) => {
      const anchor = element("a", { href: "#editor" }, say(Object.keys(texts).length > 1 ? "lineOf" : "line", { file, line }));
      this.#links.push(moved.link(anchor, file, line, this.#editor));
      return [anchor, `: ${texts[file].split("\n")[line - 1]?.trim() ?? ""}\n`];
    });
    this.#links.forEach((update) => update());
    this.#screen.writeLine("errors", ...lines, text.trimEnd());
  }

  #onKey(event) {
    const { value, selectionStart: at } = $("command"), isAsking = this.#state === "asking";
    if (event.isComposing) return;
    if (event.key === "Enter" && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      const indent = isAsking ? null : nextIndent(value);
      if (indent === null) this.#submit();
      else this.#setCommand(`${value}\n${indent}`);
    }
    if (event.key === "d" && event.ctrlKey && isAsking) event.preventDefault(), this.#answer(null);
    const step = { ArrowUp: value.slice(0, at).includes("\n") ? 0 : -1, ArrowDown: value.slice(at).includes("\n") ? 0 : 1 }[event.key];
    const wanted = this.#recalled + step;
    if (step && !isAsking && wanted >= 0 && wanted <= this.#entered.length) {
      event.preventDefault();
      if (this.#recalled === this.#entered.length) this.#draft = value;
      this.#setCommand(this.#entered[(this.#recalled = wanted)] ?? this.#draft);
    }
  }

  #setCommand(text) {
    if ($("command").value !== text) $("command").value = text;
    $("command").rows = Math.min(text.split("\n").length, 8);
  }
}

// As at Python's prompt, a block goes on until an empty line. Null if the command is complete.
function nextIndent(text) {
  const last = text.split("\n").at(-1), indent = /^\s*/.exec(last)[0];
  if (/:\s*$/.test(last)) return `${indent}    `;
  return indent && last.trim() && /:\s*\n/.test(text) ? indent : null;
}

// An example may be pasted from the statement, with its prompts and its answers.
function withoutPrompts(text) {
  const prompted = text.trim().startsWith(">>>") && text.split("\n").filter((line) => /^\s*(>>>|\.\.\.)( |$)/.test(line));
  return (prompted ? prompted.map((line) => line.trimStart().slice(4)).join("\n") : text).trim();
}
