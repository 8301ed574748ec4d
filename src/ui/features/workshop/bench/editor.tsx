import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Annotation, Prec } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { CODE_COLOURS } from '../code-colours';

const THEME = EditorView.theme(
  {
    // Under 16px, a phone zooms in when the editor is tapped.
    '&': { height: '100%', fontSize: '16px' },
    '&.cm-focused': { outline: '3px solid var(--color-gold)', outlineOffset: '-3px' },
    '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '1.55' },
    '.cm-foldGutter': { display: 'none !important' },
    '.cm-content': { padding: '12px 0' },
    '.cm-gutters': { background: 'var(--color-ink)', color: '#a195b5', border: 'none' },
    '.cm-lineNumbers .cm-gutterElement': { padding: '0 6px 0 10px' },
    '.cm-activeLine, .cm-activeLineGutter': { background: 'transparent' },
    '&.cm-focused :is(.cm-activeLine, .cm-activeLineGutter)': { background: '#ffffff12' },
    '.cm-cursor': { borderLeft: '2px solid var(--color-gold)' },
    '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': { background: '#1552b0' },
    '.cm-line:has(.cm-lintRange-error)': {
      background: '#ff625040',
      boxShadow: 'inset 4px 0 var(--color-red)',
    },
  },
  { dark: true },
);

/** Marks a change that came from the props, and so is not the author's typing. */
const GIVEN = Annotation.define<boolean>();

interface EditorProps {
  source: string;
  onChange: (source: string) => void;
  /** Ctrl+Enter, or ⌘+Enter. */
  onRun: () => void;
  /** The line at which the bot stopped. */
  faultyLine: number | null;
}

export function Editor({ source, onChange, onRun, faultyLine }: EditorProps): ReactNode {
  const t = useTranslations();
  const [label, stoppedHere] = [t('workshop.source'), t('workshop.stoppedHere')];
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const changed = useEffectEvent(onChange);
  const run = useEffectEvent(onRun);
  const currentSource = useEffectEvent(() => source);

  useEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: currentSource(),
      extensions: [
        basicSetup,
        javascript(),
        syntaxHighlighting(CODE_COLOURS),
        THEME,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        Prec.high(keymap.of([{ key: 'Mod-Enter', run: () => (run(), true) }])),
        keymap.of([indentWithTab]),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((one) => one.annotation(GIVEN))) changed(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [label]);

  useEffect(() => {
    const doc = view.current?.state.doc;
    if (doc && doc.toString() !== source)
      view.current?.dispatch({
        changes: { from: 0, to: doc.length, insert: source },
        annotations: GIVEN.of(true),
      });
  }, [source]);

  useEffect(() => {
    const editor = view.current;
    if (!editor) return;
    const { state } = editor;
    if (faultyLine === null) return editor.dispatch(setDiagnostics(state, []));
    // An error at the end of the source, such as a missing bracket, is put on the last line that holds anything.
    const lastLine = state.doc.lineAt(state.doc.toString().trimEnd().length).number;
    const { from, to } = state.doc.line(Math.min(faultyLine, lastLine));
    editor.dispatch(setDiagnostics(state, [{ from, to, severity: 'error', message: stoppedHere }]), {
      effects: EditorView.scrollIntoView(from, { yMargin: 60 }),
    });
  }, [faultyLine, stoppedHere]);

  return <div ref={parent} translate="no" className="h-full" />;
}
