import { TimeoutError, withTimeout } from 'es-toolkit';
import { TOO_SLOW } from '@/lib/bots/fault';
import type { Match } from '@/lib/bots/match';
import type { MatchOrder } from './match-worker';

/** The budget of work stops all but a few built-ins long before these, even on a slow phone. */
const LIMITS_MS = { throw: 4000, match: 30_000 };
const ENDED: Match = { moves: ['', ''], faults: [TOO_SLOW, null], logs: [[], []] };

function nextMessage<Message>(worker: Worker): Promise<Message> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Message>) => resolve(data);
    worker.onerror = () => reject(new Error('The worker failed.'));
  });
}

async function matchFrom(worker: Worker): Promise<Match> {
  const message = await withTimeout(() => nextMessage<Match | 'working'>(worker), LIMITS_MS.throw);
  return message === 'working' ? matchFrom(worker) : message;
}

/** Plays one match at a time in a worker, and replaces a worker that hangs or fails. */
export class MatchRunner {
  private running: { worker: Worker; ready: Promise<unknown> } | null = null;

  /** Fetches the engine ahead of the first match. */
  warmUp(): void {
    this.open().ready.catch(() => this.close());
  }

  /** Rejects if the engine cannot be loaded. */
  async play(order: MatchOrder): Promise<Match> {
    const { worker, ready } = this.open();
    try {
      await ready;
      worker.postMessage(order);
      return await withTimeout(() => matchFrom(worker), LIMITS_MS.match);
    } catch (error) {
      this.close();
      if (error instanceof TimeoutError) return ENDED;
      throw error;
    }
  }

  close(): void {
    this.running?.worker.terminate();
    this.running = null;
  }

  private open(): { worker: Worker; ready: Promise<unknown> } {
    if (this.running) return this.running;
    const worker = new Worker(new URL('./match-worker.ts', import.meta.url), { type: 'module' });
    return (this.running = { worker, ready: nextMessage(worker) });
  }
}
