// Run, and the prompt. Neither has anything to do with a check or its score.

import { CommandLine } from "./command-line.js";
import { asSaved } from "./files.js";
import { Interpreter } from "./interpreter.js";
import { $, element, say } from "./page.js";
import { lineName, Places } from "./places.js";
import { Screen } from "./screen.js";
import { areSame } from "./storage.js";

// Running the file itself. Quotes keep the words of one argument together.
const fileCommand = () => ({ code: "", typed: "", arguments: [...$("arguments").value.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map((found) => found[1] ?? found[2] ?? found[0]) });
const TERMINAL_CODES = /\x1b\[[0-9;?]*[A-Za-z]/g; // for colours and the cursor

export class Console {
  #work; #editor; #checker; #status;
  #screen = new Screen();
  #line = new CommandLine((text) => this.#take(text));
  #links = [];
  #typedAhead = [];
  #next; // an interpreter that has started already, so that a second run does not wait
  // The latest Python: { interpreter, texts, asMain, commands }, with each command's `code` and what
  // was `typed` while it ran. The first is the file itself, and has no code.
  #session = null;

  constructor({ work, editor, checker, status }) {
    [this.#work, this.#editor, this.#checker, this.#status] = [work, editor, checker, status];
    work.addEventListener("change", () => this.#links.forEach((update) => update()));
    this.#setState("idle");
  }

  async run() {
    this.#screen.clear();
    [this.#links, this.#typedAhead] = [[], []];
    if (!(await this.#start(true))) return;
    const isSilent = !$("screen").textContent && $("drawing").hidden;
    this.#screen.writeLine("remark", say(isSilent ? "endedSilently" : "ended"));
    this.#goOn();
  }

  stop() {
    if (this.#line.state === "idle") return;
    this.#screen.writeLine("remark", say("stopped"));
    this.#end();
  }

  // What to step through: the command that is being typed, or else the last one, or else the program.
  toStepThrough() {
    const code = this.#line.command, file = fileCommand();
    const { asMain, commands } = this.#session ?? { asMain: !code, commands: [file] };
    if (!code) return { asMain, commands };
    return this.#isCurrent ? { asMain, commands: [...commands, { code, typed: "" }] } : { asMain: false, commands: [file, { code, typed: "" }] };
  }

  get #isCurrent() {
    return !!this.#session?.interpreter && areSame(this.#session.texts, this.#work.texts);
  }

  #setState(state) {
    this.#line.state = state;
    this.#screen.flush();
    // Not for someone who has gone back to the code.
    if (this.#session && areSame(this.#session.texts, this.#work.texts)) $("console").scrollIntoView({ block: "nearest" });
  }

  async #start(asMain) {
    this.#session?.interpreter?.end();
    const interpreter = this.#next ?? new Interpreter(this.#checker), { texts } = this.#work;
    interpreter.onMessage = (kind, content) => this.#show(kind, content);
    [this.#next, this.#session] = [null, { interpreter, asMain, texts, commands: [fileCommand()] }];
    const saved = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, asSaved(text)]));
    const isAlive = await this.#await(interpreter.load(saved, asMain, this.#session.commands[0].arguments));
    if (isAlive) this.#next = new Interpreter(this.#checker);
    return isAlive;
  }

  // True if that Python is still there afterwards.
  async #await(finished) {
    const session = this.#session;
    this.#setState("running");
    const isAlive = await finished.catch((error) => void this.#status.fail(error, session.asMain ? "run" : ""));
    if (session !== this.#session) return false;
    if (isAlive) this.#setState("idle");
    else this.#end();
    return isAlive;
  }

  #end() {
    this.#session.interpreter?.end();
    [this.#session.interpreter, this.#typedAhead] = [null, []];
    this.#setState("idle");
  }

  // As in a terminal, what is typed early waits for its turn. Null ends the input.
  #take(text) {
    this.#typedAhead.push(...(text !== null && this.#line.state === "asking" ? text.split("\n") : [text]));
    this.#goOn();
  }

  #goOn() {
    if (!this.#typedAhead.length || this.#line.state === "running") return;
    const text = this.#typedAhead.shift();
    if (this.#line.state === "asking") this.#answer(text);
    else if (text?.trim()) this.#enter(this.#line.remember(text));
    else this.#goOn();
  }

  #answer(line) {
    if (line !== null) {
      this.#session.commands.at(-1).typed += `${line}\n`;
      this.#screen.write("typed", `${line}\n`);
    }
    this.#setState("running");
    this.#session.interpreter.type(line);
  }

  async #enter(code) {
    if (!this.#isCurrent) {
      this.#screen.writeLine("remark", say(this.#session?.interpreter ? "afresh" : "loadsFirst"));
      if (!(await this.#start(false))) return;
    }
    this.#screen.writeLine("command", `>>> ${code.replaceAll("\n", "\n... ")}`);
    this.#session.commands.push({ code, typed: "" });
    if (await this.#await(this.#session.interpreter.run(code))) this.#goOn();
  }

  #show(kind, content) {
    const screen = this.#screen;
    if (kind === "printed") for (const each of content) screen.write(each.kind, each.content.replace(TERMINAL_CODES, ""));
    if (kind === "drawing") screen.draw(content);
    if (kind === "error") this.#showError(content);
    if (kind === "cannotAsk") screen.writeLine("remark", say("cannotAsk"));
    if (kind === "status" || kind === "ended") screen.writeLine("remark", content === undefined ? say("crashed") : say("exited", { status: content }));
    if (kind === "asks") {
      this.#setState("asking");
      // Not away from someone who is typing code: those keystrokes would go astray.
      if (this.#isCurrent) $("command").focus();
      this.#goOn();
    }
  }

  #showError({ places, text }) {
    const { texts } = this.#session, moved = new Places(texts, this.#work);
    const lines = places.flatMap(([file, line]) => {
      const anchor = element("a", { href: "#editor" }, lineName(texts, file, line));
      this.#links.push(moved.link(anchor, file, line, this.#editor));
      return [anchor, `: ${texts[file].split("\n")[line - 1]?.trim() ?? ""}\n`];
    });
    this.#links.forEach((update) => update());
    this.#screen.writeLine("errors", ...lines, text.trimEnd());
  }
}
