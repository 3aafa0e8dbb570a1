// The line beside the buttons. It tells what is under way, or else how the code stands.

import { $, data, say } from "./page.js";
import { reloadForNewExport } from "./visit.js";

export class Status {
  #work; #standing; #tasks = []; #remark;
  #isLoading = true;

  // `standing` gives what there is to say of the code as it is, if anything.
  constructor(work, standing) {
    this.#work = work;
    this.#standing = standing;
    work.addEventListener("change", () => this.remark());
    this.show();
  }

  loaded() {
    this.#isLoading = false;
    this.show();
  }

  // It stays until the next edit or task.
  remark(text, state = "ready") {
    this.#remark = text && { text, state };
    this.show();
  }

  refuse(text) {
    this.remark(text, "failed");
  }

  async fail(error, toResume) {
    if (await reloadForNewExport(data.settings.version, this.#work, toResume)) return;
    this.#isLoading = false;
    this.refuse(`${say("failed")} (${error.message})`);
  }

  // Gives the answer, or undefined if the task was stopped or has failed.
  async during(text, promise, toResume) {
    const task = { text };
    this.#tasks.push(task);
    this.remark();
    try {
      const answer = await promise;
      this.#isLoading = false;
      return this.#tasks.includes(task) ? answer : undefined;
    } catch (error) {
      if (this.#tasks.includes(task)) await this.fail(error, toResume);
    } finally {
      this.#tasks = this.#tasks.filter((each) => each !== task);
      // After whoever waited has dealt with the answer.
      setTimeout(() => this.show());
    }
  }

  stopAll() {
    this.#tasks = [];
    this.show();
  }

  get isBusy() {
    return this.#tasks.length > 0;
  }

  show() {
    const idle = this.#isLoading ? "loading" : "ready", task = this.#tasks.at(-1);
    const { state, text } = task ? { ...task, state: "checking" } : this.#remark || { state: idle, text: this.#standing() ?? say(idle) };
    $("work").dataset.state = state;
    if ($("status").textContent !== text) $("status").textContent = text;
    $("unsaved").textContent = this.#work.isUnsaved ? say("unsaved") : "";
  }
}
