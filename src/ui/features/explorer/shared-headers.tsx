import { tryParseJSONC, useGraphiQL } from '@graphiql/react';
import { attempt } from 'es-toolkit';
import { useEffect } from 'react';
import { tokenIn } from './token';

/** Makes the Headers pane one for all tabs and for the history, so that only typing changes who is speaking. */
export function SharedHeaders({ onToken }: { onToken: (token: string | null) => void }): null {
  const editor = useGraphiQL((state) => state.headerEditor);
  useEffect(() => {
    if (!editor) return;
    let typed = editor.getValue();
    const listening = editor.onDidChangeModelContent(({ isFlush }) => {
      // A flush is GraphiQL putting in another tab's text.
      if (isFlush) return queueMicrotask(() => editor.getValue() !== typed && editor.setValue(typed));
      typed = editor.getValue();
      // Nothing is sent while the text is unreadable.
      const [unreadable, headers] = attempt(() => tryParseJSONC(typed));
      if (!unreadable) onToken(tokenIn(headers ?? undefined));
    });
    return () => listening.dispose();
  }, [editor, onToken]);
  return null;
}
