// CodeMirror, as the editor's view. Each file keeps its own cursor and undo history.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, countColumn, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { change } from "./text.js";

const DEEPEST_HANGING = 20; // columns; a phone has few more

// The classes of the report's style sheet.
const colours = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: tags.string, class: "s" },
  { tag: tags.number, class: "n" },
  { tag: tags.comment, class: "c" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], class: "f" },
]);

// Python allows no mix of tabs and spaces, so the editor indents as the file does.
const usesTabs = (doc) => /:[ \t]*(#.*)?\n+([ \t])/.exec(doc.sliceString(0, 20_000))?.[2] === "\t";
const indentation = indentUnit.compute(["doc"], ({ doc }) => (usesTabs(doc) ? "\t" : "    "));

// Pasted code gets the file's indentation. A tab inside a string is part of that string.
function pasted(text, state) {
  if (usesTabs(state.doc) || !/^\t/m.test(text)) return text;
  const { from, to } = state.selection.main;
  const tree = pythonLanguage.parser.parse(state.sliceDoc(0, from) + text + state.sliceDoc(to));
  return text.replace(/^\t+/gm, (tabs, at) => {
    const node = tree.resolveInner(from + at, 1);
    return /String$/.test(node.name) ? tabs : "    ".repeat(tabs.length);
  });
}

// The rest of a line that wraps stands further in than its start.
const hanging = EditorView.decorations.of((view) => {
  const lines = [];
  for (let at = view.viewport.from; at <= view.viewport.to; ) {
    const line = view.state.doc.lineAt(at), columns = countColumn(/^\s*/.exec(line.text)[0], 4);
    // A multiple of four, since tab stops count from there.
    const style = `--hanging: ${Math.min(4 * Math.floor(columns / 4) + 4, DEEPEST_HANGING)}ch`;
    lines.push(Decoration.line({ attributes: { style } }).range(line.from));
    at = line.to + 1;
  }
  return Decoration.set(lines);
});

const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update(shown, { effects, changes, newDoc }) {
    const given = effects.find((each) => each.is(setMarks));
    return given ? Decoration.set(given.value.flatMap((each) => decorations(each, newDoc)), true) : shown.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

function decorations({ line: number, kind, note, from, to }, doc) {
  const line = doc.line(Math.min(number, doc.lines));
  const whole = Decoration.line({ class: `cm-${kind}`, attributes: note ? { "data-note": note } : {} }).range(line.from);
  if (from === undefined || !line.length) return [whole];
  const start = Math.min(from, line.length - 1), end = Math.min(Math.max(to, start + 1), line.length);
  return [whole, Decoration.mark({ class: "cm-spot" }).range(line.from + start, line.from + end)];
}

const isFromOutside = Annotation.define();

export function codeView(parent, onType) {
  const extensions = [
    pythonLanguage, syntaxHighlighting(colours), indentation, indentOnInput(), EditorView.clipboardInputFilter.of(pasted),
    lineNumbers(), history(), bracketMatching(), EditorView.lineWrapping, hanging, marks,
    // These two are the page's.
    keymap.of([{ key: "Mod-Enter", run: () => true, shift: () => true }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
    EditorView.contentAttributes.of({ "aria-labelledby": "solution", "aria-describedby": "keys", tabindex: 0 }),
    EditorView.updateListener.of(({ transactions, state }) => {
      if (transactions.some((each) => each.docChanged && !each.annotation(isFromOutside))) onType(state.doc.toString());
    }),
    // A dropped file is the page's too; the editor would paste it into the code.
    EditorView.domEventHandlers({ drop: (event) => event.dataTransfer.files.length > 0 }),
  ];
  const view = new EditorView({ parent }), states = new Map();
  let shownFile, shownMarks;
  const lineAt = (number) => view.state.doc.line(Math.min(number, view.state.doc.lines));

  return {
    show(file, text, given) {
      if (file !== shownFile) {
        states.set(shownFile, view.state);
        view.setState(states.get(file) ?? EditorState.create({ doc: text, extensions }));
        [shownFile, shownMarks] = [file, undefined];
      }
      const before = view.state.doc.toString(), described = JSON.stringify(given);
      if (before === text && described === shownMarks && !given.length) return;
      shownMarks = described;
      const annotations = [isFromOutside.of(true), Transaction.addToHistory.of(false)];
      view.dispatch({ changes: before === text ? [] : change(before, text), effects: setMarks.of(given), annotations });
    },
    select(anchor, head, withFocus) {
      const within = (at) => Math.min(at, view.state.doc.length);
      view.dispatch({ selection: { anchor: within(anchor), head: within(head) }, scrollIntoView: withFocus });
      if (withFocus) view.focus();
    },
    goTo(number) {
      const { from, to } = lineAt(number);
      view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
      view.focus();
    },
    reveal(number) {
      const { top, bottom } = view.lineBlockAt(lineAt(number).from), { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop + 24 || bottom > scrollTop + clientHeight - 24) view.scrollDOM.scrollTop = top - clientHeight / 3;
    },
  };
}
