import { tryParseJSONC, useGraphiQL } from '@graphiql/react';
import { attempt, omitBy } from 'es-toolkit';
import { useEffect } from 'react';

const isAuthorization = (name: string): boolean => name.trim().toLowerCase() === 'authorization';

/** The token in the Headers pane, with or without "Bearer". Null if there is no such header. */
function tokenIn(headers: Record<string, unknown> = {}): string | null {
  const [, value] = Object.entries(headers).find(([name]) => isAuthorization(name)) ?? [];
  return value === undefined
    ? null
    : (typeof value === 'string' ? value : '').replace(/^\s*bearer\b/i, '').trim();
}

/** The headers, with their token as the API reads it. */
export function withBearer(headers: Record<string, string> = {}): Record<string, string> {
  const token = tokenIn(headers);
  const others = omitBy(headers, (_, name) => isAuthorization(name));
  return { ...(others as typeof headers), ...(token !== null && { authorization: `Bearer ${token}` }) };
}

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
