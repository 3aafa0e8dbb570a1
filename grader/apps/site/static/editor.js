import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

// The classes of the report's style sheet.
const colours = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: tags.string, class: "s" },
  { tag: tags.number, class: "n" },
  { tag: tags.comment, class: "c" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], class: "f" },
]);

// The editor indents with spaces, and Python allows no mix.
export const withSpaces = (code) => code.replace(/^\t+/gm, (tabs) => "    ".repeat(tabs.length));

export function createEditor(parent, doc, onChange) {
  const view = new EditorView({
    parent,
    doc,
    extensions: [
      pythonLanguage, syntaxHighlighting(colours), indentUnit.of("    "), indentOnInput(),
      lineNumbers(), history(), bracketMatching(), EditorView.lineWrapping, EditorView.clipboardInputFilter.of(withSpaces),
      // Ctrl+Enter is the page's.
      keymap.of([{ key: "Mod-Enter", run: () => true }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-labelledby": "solution", "aria-describedby": "keys", tabindex: 0 }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
      // A dropped file is the page's too; the editor would paste it into the code.
      EditorView.domEventHandlers({ drop: (event) => event.dataTransfer.files.length > 0 }),
    ],
  });
  return {
    get text() {
      return view.state.doc.toString();
    },
    set text(insert) {
      if (insert !== this.text) view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    },
    showLine(number) {
      const { from, to } = view.state.doc.line(Math.min(number, view.state.doc.lines));
      view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
      view.focus();
    },
  };
}
