// The page's side of the worker. Code that hangs where Python can't be interrupted costs the worker.
// A new one then does the check again, reading the jobs that were already run from a journal.

const GRACE = 1500; // ms past a step's limit

export class Checker {
  #settings; #onProgress; #worker; #loaded; #settle; #watchdog;
  #queue = Promise.resolve();

  constructor(settings, onProgress) {
    this.#settings = { ...settings };
    for (const key of ["pyodide", "bundle", "files"]) this.#settings[key] = new URL(settings[key], location).href;
    this.#onProgress = onProgress;
  }

  load() {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("worker.js", import.meta.url));
      this.#loaded = this.#send({ settings: this.#settings }, []);
    }
    return this.#loaded;
  }

  // Calls a method of `Session` in grader/browser.py. Gives null if it was stopped.
  call(method, ...args) {
    const answer = this.#queue.then(async () => {
      for (const journal = []; ; ) {
        let answer = await this.load();
        if (answer) answer = await this.#send({ method, args, journal }, journal);
        if (answer !== "hung") return answer;
      }
    });
    this.#queue = answer.catch(() => {});
    return answer;
  }

  stop(answer = null) {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = null;
    this.#settle?.(answer);
  }

  #send(message, journal) {
    return new Promise((resolve, reject) => {
      let limit;
      this.#settle = resolve;
      const fail = (cause) => (reject(new Error(cause)), this.stop());
      this.#worker.onerror = (event) => fail(event.message ?? "worker.js");
      this.#worker.onmessage = ({ data }) => {
        clearTimeout(this.#watchdog);
        if (data.began) {
          limit = data.began;
          journal.push({ chunks: [], ending: "hung", seconds: 3 * limit });
        }
        if (data.chunk) journal.at(-1).chunks.push(data.chunk);
        if (data.ended) Object.assign(journal.at(-1), data.ended);
        if (data.began || data.chunk) this.#watchdog = setTimeout(() => this.stop("hung"), 1000 * limit + GRACE);
        if (data.progress) this.#onProgress(data.progress);
        if (data.answer) resolve(data.answer);
        if (data.error) fail(data.error);
      };
      this.#worker.postMessage(message);
    });
  }
}
