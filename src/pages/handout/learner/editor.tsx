import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSay } from "../speaking.ts";

interface Props {
  language: keyof typeof LANGUAGES;
  text: string;
  onChange(text: string): void;
  /** The line of an error. A new object scrolls to it again, and with `takesFocus` puts the cursor there. */
  pointer: Pointer | undefined;
  /** A number's path, which takes the pointer's place. */
  lit: readonly LitLine[] | undefined;
  /** Where each language's history waits while another is open. */
  states: Map<string, EditorState>;
  onFile(file: File): void;
}

export interface LitLine {
  readonly line: number;
  readonly class: string;
  readonly note: string;
}

export interface Pointer {
  readonly line: number;
  readonly takesFocus?: boolean;
}

const LANGUAGES = { python: [python(), indentUnit.of("    ")], javascript: [javascript()] };
const PRINTS = { python: "print", javascript: "console.log" };

const UNTIL_ANOTHER_KEY = 1e9;

const BASICS: Extension = [
  ...[
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    syntaxHighlighting(classHighlighter),
  ],
  // Ctrl+Enter is the page's, for Check.
  keymap.of([
    { key: "Mod-Enter", run: () => true },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    indentWithTab,
  ]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({
    "aria-describedby": "editor-keys",
    tabindex: "0",
  }),
  // Someone who is only tabbing through the page passes through. Tab indents once they have typed or clicked.
  EditorView.domEventHandlers({
    focus: (_, view) => view.setTabFocusMode(UNTIL_ANOTHER_KEY),
    click: (_, view) => view.setTabFocusMode(false),
    // A file is opened, and not typed in.
    drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
  }),
];

const [pointing, wording] = [new Compartment(), new Compartment()];

export function Editor({ language, text, onChange, pointer, lit, states, onFile }: Props): JSX.Element {
  const { screen } = useSay();
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef({ text, onChange });
  latest.current = { text, onChange };

  useLayoutEffect(() => {
    const view = new EditorView({
      doc: latest.current.text,
      extensions: [BASICS, LANGUAGES[language], pointing.of([]), wording.of([])],
      state: states.get(language),
      parent: parent.current as HTMLElement,
      dispatchTransactions(transactions) {
        view.update(transactions);
        const edited = transactions.some(({ docChanged }) => docChanged) && view.state.doc.toString();
        if (edited !== false && edited !== latest.current.text) latest.current.onChange(edited);
      },
    });
    editor.current = view;
    return () => {
      states.set(language, view.state);
      view.destroy();
    };
  }, [language]);

  useLayoutEffect(() => {
    const words = [
      placeholder(screen.placeholder(PRINTS[language])),
      EditorView.contentAttributes.of({ "aria-label": screen.yourProgram }),
    ];
    editor.current?.dispatch({ effects: wording.reconfigure(words) });
  }, [screen]);

  // Text from a file or another tab comes as an edit, so that it can be undone.
  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    if (text !== view.state.doc.toString())
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
  }, [text]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    const { doc } = view.state;
    const lineAt = (line: number) => doc.line(Math.max(1, Math.min(line, doc.lines)));
    const lines = lit ?? (pointer ? [{ line: pointer.line, class: "faulty", note: screen.lookHere }] : []);
    const marks = lines.map(({ line, note, ...rest }) =>
      Decoration.line({ ...rest, attributes: { "data-note": note } }).range(lineAt(line).from),
    );
    const marked = EditorView.decorations.compute(["doc"], (state) =>
      Decoration.set(state.doc === doc ? marks : [], true),
    );
    const shown = lines.find((each) => each.class.includes("now")) ?? lines[0];
    view.dispatch({
      effects: [
        pointing.reconfigure(marked),
        ...(shown ? [EditorView.scrollIntoView(lineAt(shown.line).from)] : []),
      ],
    });
    if (!pointer?.takesFocus || lit) return;
    view.dispatch({ selection: { anchor: lineAt(pointer.line).to } });
    view.focus();
  }, [pointer, lit, screen]);

  function drop({ dataTransfer }: DragEvent): void {
    if (dataTransfer?.files[0]) onFile(dataTransfer.files[0]);
  }

  // biome-ignore lint/a11y/noStaticElementInteractions: "Open a file" does the same without a pointer
  return <div class="editor" ref={parent} onDrop={drop} />;
}
