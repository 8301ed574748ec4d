import { TimeoutError, withTimeout } from 'es-toolkit';
import { useEffect, useState } from 'react';
import { TOO_SLOW } from '@/lib/bots/fault';
import type { Match } from '@/lib/bots/match';
import { HOUSE } from '@/lib/house/roster';
import type { MatchOrder } from './match-worker';

export interface Test {
  source: string;
  /** In the order of the house. The first with a fault is the last. */
  matches: Match[];
  status: 'running' | 'done' | 'failed';
}

/** The latest test against the house, and a function that starts another. */
export function useTest(): [Test | null, (source: string) => Promise<void>] {
  const [runner] = useState(() => new MatchRunner());
  const [test, setTest] = useState<Test | null>(null);

  useEffect(() => {
    runner.warmUp();
    return () => runner.close();
  }, [runner]);

  async function start(source: string): Promise<void> {
    if (test?.status === 'running') return;
    const matches: Match[] = [];
    const show = (status: Test['status']): void => setTest({ source, matches: [...matches], status });
    try {
      for (const { key } of HOUSE) {
        show('running');
        const match = await runner.play({ source, house: key });
        matches.push(match);
        if (match.faults[0]) break;
      }
      show('done');
    } catch {
      show('failed');
    }
  }

  return [test, start];
}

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
class MatchRunner {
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
