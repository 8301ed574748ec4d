import { Agent, type IncomingMessage, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { noop } from 'es-toolkit';
import { type Request, type Response, Router } from 'express';
import { createProxyServer, proxyUpgrade } from 'httpxy';
import type { Logger } from 'pino';
import sirv from 'sirv';
import { MINUTE, SECOND, YEAR } from '@/lib/time';
import type { RendererOptions } from './renderer';
import { startThread, type Thread } from './thread';

export interface Pages {
  development: boolean;
  handle(request: Request, response: Response): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

interface Options {
  apiUrl: string;
  log: Logger;
  /** Called when the thread keeps ending, and is replaced no more. */
  onGiveUp: () => void;
}

const MAX_ENDS_IN_A_MINUTE = 5;
/** The build has compressed them, and a file's name changes with its content. */
const ASSETS = { brotli: true, gzip: true, immutable: true, maxAge: YEAR / SECOND };

/**
 * Runs Next in a thread of its own, and replaces that if it ends. In this one a render would hold up moves,
 * and Next's hooks on every promise and date would nearly double their cost.
 */
export async function openPages(
  options: RendererOptions,
  { apiUrl, log, onGiveUp }: Options,
): Promise<Pages> {
  const { directory, development } = options;
  let thread = startThread(options, apiUrl, log);
  await thread.ready;
  let closing = false;
  let recentEnds: number[] = [];

  async function replaceWhenEnded({ ended }: Thread): Promise<void> {
    const cause = await ended;
    if (closing) return;
    const now = performance.now();
    recentEnds = [...recentEnds.filter((at) => at > now - MINUTE), now];
    if (recentEnds.length >= MAX_ENDS_IN_A_MINUTE) {
      log.fatal({ err: cause }, `The thread that renders pages ended ${recentEnds.length} times in a minute`);
      return onGiveUp();
    }
    log.error({ err: cause }, 'The thread that renders pages ended and is being replaced');
    thread = startThread(options, apiUrl, log);
    thread.ready.catch(noop);
    void replaceWhenEnded(thread);
  }
  void replaceWhenEnded(thread);

  // The proxy's own agent has a cap on sockets, which slow readers could fill.
  const proxy = createProxyServer({ agent: new Agent({ keepAlive: true }) });
  const router = Router();
  if (!development) router.use('/_next/static', sirv(join(directory, '.next/static'), ASSETS));
  router.use((request, response) =>
    thread.ready
      .then((target) => proxy.web(request, response, { target }))
      .catch(() => answerUnavailable(response)),
  );
  return {
    development,
    handle: (request, response) => void router(request, response, () => answerUnavailable(response)),
    upgrade(request, socket, head) {
      // Only hot reloading has a use for one.
      if (!development) return void socket.destroy();
      thread.ready
        .then((target) => proxyUpgrade(target, request, socket, head))
        .catch(() => socket.destroy());
    },
    close() {
      closing = true;
      return thread.close();
    },
  };
}

/** For a request that was under way when the thread ended. */
function answerUnavailable(response: ServerResponse): void {
  if (response.headersSent) return void response.destroy();
  response
    .writeHead(503, { 'content-type': 'text/plain', 'cache-control': 'no-store', 'retry-after': '1' })
    .end('This page could not be shown just now. Reload it in a moment.\n');
}
