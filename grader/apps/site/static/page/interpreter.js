// The page's side of a console's worker: one Python, from its start until it is ended.

import { root } from "./storage.js";
import { controller } from "./visit.js";

export class Interpreter {
  // Gets the kind and the content of all that Python shows or asks.
  onMessage;
  #worker; #mailbox; #settle; #started;
  #isEnded = false;
  #keyboard = new URL(`keyboard/${Math.random().toString(36).slice(2)}`, root).href;

  constructor(checker) {
    this.#started = this.#start(checker);
    this.#started.catch(() => {}); // `load` says so
  }

  // This and `run` give true once Python is ready for the next command, and false if it has ended.
  async load(texts, asMain, words) {
    const files = Object.keys(texts);
    return (await this.#started) && this.#send({ files: texts, command: { main: files[0], files, as_main: asMain, arguments: words } });
  }

  run(code) {
    return this.#send({ command: { code } });
  }

  // Null ends the input.
  type(line) {
    if (this.#mailbox) navigator.serviceWorker.controller.postMessage({ keyboard: this.#keyboard, line });
    else this.#worker.postMessage({ line });
  }

  end() {
    this.#isEnded = true;
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#settle?.(false);
  }

  async #start(checker) {
    const { image, dataFiles } = await checker.loaded();
    this.#mailbox = "Suspending" in WebAssembly ? null : await controller();
    if (this.#isEnded) return false;
    this.#worker = new Worker(new URL("../python/console-worker.js", import.meta.url));
    return this.#send({ image, files: dataFiles, keyboard: this.#mailbox && this.#keyboard });
  }

  #send(message) {
    return new Promise((resolve, reject) => {
      if (this.#isEnded) return resolve(false);
      this.#settle = resolve;
      const fail = (cause) => (reject(new Error(cause)), this.end());
      this.#worker.onerror = (event) => (event.preventDefault(), fail(event.message ?? "console-worker.js"));
      this.#worker.onmessage = ({ data: { kind, content } }) => {
        if (kind === "done") return resolve(true);
        if (kind === "failed") return fail(content);
        this.onMessage(kind, content);
        if (kind === "ended") this.end();
      };
      this.#worker.postMessage(message);
    });
  }
}
