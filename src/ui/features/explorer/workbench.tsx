import 'graphiql/setup-workers/webpack';
import 'graphiql/style.css';
import './plain-http-clipboard';
import './workbench.css';
import { tryParseJSONC, useGraphiQL } from '@graphiql/react';
import {
  createTransport,
  type Transport,
  type TransportRequest,
  type TransportResponse,
} from '@graphiql/toolkit';
import { Repeater } from '@repeaterjs/repeater';
import { attempt, omitBy, pick } from 'es-toolkit';
import { GraphiQL, HISTORY_PLUGIN, QUERY_BUILDER_PLUGIN } from 'graphiql';
import { getOperationAST, OperationTypeNode, parse } from 'graphql';
import { createClient, type RequestParams } from 'graphql-sse';
import { type ReactNode, useEffect, useMemo } from 'react';
import { CLIENT_HEADER, CLIENTS } from '@/lib/page-protocol';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { EXAMPLES } from './examples';
import { explorerStorage } from './storage';

const PLUGINS = [HISTORY_PLUGIN, QUERY_BUILDER_PLUGIN];

/** GraphiQL takes itself for the whole page, but this one has a banner and a footer already. */
function dropLandmarks(inside: HTMLElement | null): void {
  inside
    ?.closest('.workbench')
    ?.querySelectorAll('[role=banner], [role=contentinfo]')
    .forEach((bar) => bar.removeAttribute('role'));
}

interface WorkbenchProps {
  onToken: (token: string | null) => void;
  onAnswered: () => void;
}

export function Workbench({ onToken, onAnswered }: WorkbenchProps): ReactNode {
  const transport = useMemo(() => createExplorerTransport(onAnswered), [onAnswered]);
  return (
    <div className="workbench h-full">
      <GraphiQL
        transport={transport}
        storage={explorerStorage}
        shouldPersistHeaders={false}
        defaultTabs={EXAMPLES}
        defaultEditorToolsVisibility="variables"
        plugins={PLUGINS}
        forcedTheme="system"
        brand={<b ref={dropLandmarks}>GraphiQL</b>}
      >
        <SharedHeaders onToken={onToken} />
      </GraphiQL>
    </div>
  );
}

const isAuthorization = (name: string): boolean => name.trim().toLowerCase() === 'authorization';

/** The token in the Headers pane, with or without "Bearer". Null if there is no such header. */
function tokenIn(headers: Record<string, unknown> = {}): string | null {
  const [, value] = Object.entries(headers).find(([name]) => isAuthorization(name)) ?? [];
  return value === undefined
    ? null
    : (typeof value === 'string' ? value : '').replace(/^\s*bearer\b/i, '').trim();
}

/** The headers, with their token as the API reads it. */
function withBearer(headers: Record<string, string> = {}): Record<string, string> {
  const token = tokenIn(headers);
  const others = omitBy(headers, (_, name) => isAuthorization(name));
  return { ...(others as typeof headers), ...(token !== null && { authorization: `Bearer ${token}` }) };
}

/** Makes the Headers pane one for all tabs and for the history, so that only typing changes who is speaking. */
function SharedHeaders({ onToken }: { onToken: (token: string | null) => void }): null {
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

type Fields = Record<string, unknown>;

const ENDPOINT = {
  url: '/graphql',
  supportedMethods: ['POST' as const],
  enableIncrementalDelivery: false,
  // With this, signing up a bot never replaces the player's cookie.
  headers: { [CLIENT_HEADER]: CLIENTS.explorer },
};

/** Speaks as whoever is signed in, unless the Headers pane holds a token. */
function createExplorerTransport(onAnswered: () => void): Transport {
  function send(typed: TransportRequest): ReturnType<Transport['send']> {
    const request = { ...typed, headers: withBearer(typed.headers) };
    const credentials = request.headers.authorization ? 'omit' : 'same-origin';
    const [, kind] = attempt(() => getOperationAST(parse(request.query), request.operationName)?.operation);
    if (kind === OperationTypeNode.SUBSCRIPTION) return subscribe(request, credentials, onAnswered);

    const http = createTransport({ ...ENDPOINT, fetch: (url, init) => fetch(url, { ...init, credentials }) });
    return (http.send(request) as Promise<TransportResponse>).then((response) => {
      onAnswered();
      // A mutation may have signed this browser in or out.
      if (credentials !== 'omit' && kind === OperationTypeNode.MUTATION) announceViewerChange();
      // GraphiQL shows "Connection error" for whatever is not `ok`, but a GraphQL error is an answer.
      return { ...response, ok: response.ok || Object.hasOwn(Object(response.body) as object, 'errors') };
    });
  }
  return { ...createTransport(ENDPOINT), send };
}

/** An event stream takes the same headers as a query, and works where WebSockets are blocked. */
function subscribe(
  request: TransportRequest,
  credentials: RequestCredentials,
  onEnd: () => void,
): AsyncIterable<TransportResponse> {
  const client = createClient({ url: ENDPOINT.url, headers: request.headers, credentials });
  const startedAt = performance.now();
  return new Repeater(async (push, stop) => {
    client.subscribe<Fields, Fields>(
      pick(request, ['query', 'variables', 'operationName']) as RequestParams,
      {
        next: (body) =>
          void push({ ok: true, body, timing: { totalMs: performance.now() - startedAt }, size: {} }),
        error: stop,
        complete: stop,
      },
    );
    await stop;
    client.dispose();
    onEnd();
  });
}
