// The editor, with a tab for each file. It is a plain text area until CodeMirror has arrived.

import { $, element } from "./page.js";

export class Editor {
  #work; #view; #markers = [];

  constructor(work) {
    this.#work = work;
    this.#view = plainView($("plain"), (text) => this.#onType(text));
    this.open(Object.keys(work.texts)[0]);
    work.addEventListener("change", () => this.redraw());
    $("tabs").onkeydown = (event) => this.#onKey(event);
  }

  async upgrade() {
    const { codeView } = await import("./code-view.js");
    const { selectionStart: anchor, selectionEnd: head } = $("plain"), hadFocus = document.activeElement === $("plain");
    this.#view = codeView($("editor"), (text) => this.#onType(text));
    this.redraw();
    this.#view.select(anchor, head, hadFocus);
    $("plain").remove();
  }

  // `marks` gives a list of { file, line, kind, note, from, to } each time that it is asked.
  addMarks(marks) {
    this.#markers.push(marks);
  }

  open(file) {
    this.file = file;
    this.redraw();
  }

  goTo(file, line) {
    this.open(file);
    this.#view.goTo(line);
  }

  // Without taking the focus, or moving the page.
  reveal(file, line) {
    this.open(file);
    this.#view.reveal(line);
  }

  redraw() {
    const marks = this.#markers.flatMap((each) => each()), names = Object.keys(this.#work.texts);
    if (!names.includes(this.file)) this.file = names[0];
    this.#view.show(this.file, this.#work.texts[this.file], marks.filter(({ file }) => file === this.file));
    if (names.length > 1 || !$("tabs").hidden) this.#showTabs(names, marks);
  }

  #onType(text) {
    this.#work.edit({ [this.file]: text });
  }

  #showTabs(names, marks) {
    const tabs = $("tabs");
    if (names.join() !== [...tabs.children].map((tab) => tab.textContent).join()) {
      tabs.replaceChildren(...names.map((name, index) => element("button", { id: `tab-${index}`, role: "tab", onclick: () => this.open(name) }, name)));
    }
    for (const tab of tabs.children) {
      const isOpen = tab.textContent === this.file;
      Object.assign(tab, { ariaSelected: isOpen, tabIndex: isOpen ? 0 : -1 });
      tab.classList.toggle("has-mistake", marks.some(({ file, kind }) => file === tab.textContent && ["mistake", "syntax"].includes(kind)));
      if (isOpen) $("editor").setAttribute("aria-labelledby", tab.id);
    }
    $("editor").role = "tabpanel";
    tabs.hidden = false;
  }

  #onKey(event) {
    const tabs = [...$("tabs").children], at = tabs.indexOf(event.target);
    const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    tabs.at(next).click();
    tabs.at(next).focus();
  }
}

function plainView(area, onType) {
  area.oninput = () => onType(area.value);
  area.readOnly = false;
  return {
    show(file, text) {
      if (text === area.value) return;
      const { selectionStart, selectionEnd } = area;
      area.value = text;
      area.setSelectionRange(selectionStart, selectionEnd);
    },
    goTo(line) {
      const end = area.value.split("\n").slice(0, line).join("\n").length;
      area.focus();
      area.setSelectionRange(end, end);
    },
    reveal() {},
  };
}
