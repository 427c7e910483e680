// A code editor that shows a fault where it is. Tab is left to move the focus.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Text, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fault } from "../engine/types";

const MODES = { toml, python, javascript };
const fromOutside = Annotation.define<true>();

interface Props {
  text: string;
  mode: keyof typeof MODES;
  label: string;
  hint?: string;
  fault?: Fault | null;
  onChange(text: string): void;
}

export function Editor({ text, mode, label, hint = "", fault, onChange }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef({ text, onChange });
  latest.current = { text, onChange };

  useLayoutEffect(() => {
    const extensions = [
      lineNumbers(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      indentUnit.of("    "),
      placeholder(hint),
      StreamLanguage.define(MODES[mode]),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions[0]?.annotation(fromOutside)) latest.current.onChange(state.doc.toString());
      }),
    ];
    const view = new EditorView({ doc: latest.current.text, extensions, parent: parent.current as HTMLElement });
    editor.current = view;
    return () => view.destroy();
  }, [mode, label, hint]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.toString() === text) return;
    const annotations = [fromOutside.of(true), Transaction.addToHistory.of(false)];
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, annotations });
  }, [text]);

  useLayoutEffect(() => {
    const view = editor.current;
    view?.dispatch(setDiagnostics(view.state, diagnostics(view.state.doc, fault)));
  }, [fault]);

  return <div class="editor" ref={parent} />;
}

function diagnostics(text: Text, fault: Fault | null | undefined): Diagnostic[] {
  if (!fault?.place) return [];
  const line = text.line(Math.min(fault.place[0], text.lines));
  const before = [...line.text].slice(0, fault.place[1] - 1).join("").length;
  const word = /^[\w"-]*/.exec(line.text.slice(before))?.[0].length || 1;
  const from = line.from + before;
  return [{ from, to: Math.min(from + word, line.to), severity: "error", message: fault.cause ?? fault.message }];
}
