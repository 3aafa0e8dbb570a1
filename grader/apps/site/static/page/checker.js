// The page's side of the checker's worker. Code that hangs where Python can't be interrupted costs
// the worker. A new one then does the call again, reading the jobs that were already run from a journal.

const GRACE = 1500; // ms past a step's limit

export class Checker {
  #settings; #onProgress; #worker; #loading; #loaded; #settle; #watchdog;
  #queue = Promise.resolve();
  #stops = 0;
  #isBusy = false;

  constructor(settings, onProgress) {
    this.#settings = { ...settings };
    for (const key of ["pyodide", "bundle", "files"]) this.#settings[key] = new URL(settings[key], location).href;
    this.#onProgress = onProgress;
  }

  // Gives { image, dataFiles }, from which a console starts.
  async load() {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("../python/checker-worker.js", import.meta.url));
      this.#loading = this.#send({ settings: this.#settings, earlier: this.#loaded }, []);
    }
    return (this.#loaded = await this.#loading);
  }

  // The same, without waiting for a worker that is starting again.
  async loaded() {
    return this.#loaded ?? this.load();
  }

  // Calls a method of `Session` in runtime/session.py. Gives null if it was stopped.
  call(method, ...args) {
    const stops = this.#stops;
    const answer = this.#queue.then(async () => {
      for (const journal = []; ; ) {
        await this.load();
        if (stops !== this.#stops) return null;
        this.#isBusy = true;
        const answer = await this.#send({ method, args, journal }, journal).finally(() => (this.#isBusy = false));
        if (answer !== "hung") return answer;
      }
    });
    this.#queue = answer.catch(() => {});
    return answer;
  }

  whenIdle() {
    return this.#queue;
  }

  // Ends the call that is under way, and those that wait. Loading goes on.
  stop() {
    this.#stops++;
    if (this.#isBusy) this.#end(null);
  }

  #end(answer) {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = null;
    this.#isBusy = false;
    this.#settle(answer);
  }

  #send(message, journal) {
    return new Promise((resolve, reject) => {
      let limit;
      this.#settle = resolve;
      const fail = (cause) => (reject(new Error(cause)), this.#end());
      this.#worker.onerror = (event) => (event.preventDefault(), fail(event.message ?? "checker-worker.js"));
      this.#worker.onmessageerror = () => fail("messageerror");
      this.#worker.onmessage = ({ data }) => {
        clearTimeout(this.#watchdog);
        if (data.began) {
          limit = data.began;
          journal.push({ chunks: [], ending: "hung", seconds: 3 * limit });
        }
        if (data.chunk) journal.at(-1).chunks.push(data.chunk);
        if (data.ended) Object.assign(journal.at(-1), data.ended);
        if (this.#isBusy && (data.began || data.chunk)) this.#watchdog = setTimeout(() => this.#end("hung"), 1000 * limit + GRACE);
        if (data.progress) this.#onProgress(data.progress);
        if (data.answer) resolve(data.answer);
        if (data.error) fail(data.error);
      };
      this.#worker.postMessage(message);
    });
  }
}
