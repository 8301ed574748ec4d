import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@/lib/refusal';
import { SECOND } from '@/lib/time';
import { refusalInEnglish } from '@/lib/words/english';
import { refusalBody } from './error-handler';

const DRAIN_MS = 4 * SECOND;

/** The HTTP server. It listens before the rest is ready, so that a port in use is reported at once. */
export class DrainableServer {
  readonly server = createServer(
    { keepAliveTimeout: 65 * SECOND, requestTimeout: 30 * SECOND },
    (request, response) => {
      this.answering.add(response.once('close', () => this.answering.delete(response)));
      if (this.draining) response.setHeader('connection', 'close');
      this.handle(request, response);
    },
  );

  draining = false;
  private readonly answering = new Set<ServerResponse>();

  private handle: RequestListener = ({ url }, response) => {
    const refusal = new Refusal('NODE_STARTING');
    const isApi = url?.startsWith('/graphql');
    response
      .writeHead(503, {
        'retry-after': '1',
        refresh: '1',
        'content-type': isApi ? 'application/json' : 'text/plain',
      })
      .end(isApi ? refusalBody(refusal) : `${refusalInEnglish(refusal)}\n`);
  };

  open(app: RequestListener): void {
    this.handle = app;
  }

  async drain(): Promise<void> {
    this.draining = true;
    // A page that is being rendered still needs this port for the API.
    await this.answered();
    this.server.close();
    await this.answered();
    this.server.closeAllConnections();
  }

  private async answered(): Promise<void> {
    const closings = [...this.answering].map((response) => once(response, 'close'));
    await Promise.race([Promise.allSettled(closings), sleep(DRAIN_MS, null, { ref: false })]);
  }
}
