import { setTimeout as sleep } from 'node:timers/promises';
import { Cron } from 'croner';
import type { Logger } from 'pino';
import { Outage } from '@/db/core/errors';

export type Job = (stopping: AbortSignal) => unknown;

/** A slow mail server must not hold up a stop. What is cut short is leased, and taken up again later. */
const STOP_WAIT_MS = 5000;

/** Background work. A job never overlaps itself, and one that fails runs again next time. */
export class Jobs {
  private readonly stopping = new AbortController();
  private readonly planned: (() => Promise<void>)[] = [];
  private loops: Promise<void>[] = [];

  constructor(private readonly log: Logger) {}

  every(ms: number, name: string, job: Job): void {
    this.planned.push(() => this.loop(() => ms, name, job));
  }

  onCron(pattern: string, timezone: string, name: string, job: Job): void {
    const cron = new Cron(pattern, { timezone });
    // Timers cannot wait longer than about 24 days; a pattern that rare just runs early once.
    const waitMs = (): number => Math.min((cron.msToNext() ?? Infinity) + 1, 2 ** 31 - 1);
    this.planned.push(() => this.loop(waitMs, name, job));
  }

  /** Starts the jobs that have been added so far. */
  start(): void {
    this.loops = this.planned.map((loop) => loop());
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.race([Promise.all(this.loops), sleep(STOP_WAIT_MS, null, { ref: false })]);
  }

  private async loop(waitMs: () => number, name: string, job: Job): Promise<void> {
    // A signal for each loop, as Node warns of many listeners on one.
    const signal = AbortSignal.any([this.stopping.signal]);
    while (await sleep(waitMs(), true, { signal }).catch(() => false)) {
      try {
        await job(signal);
      } catch (error) {
        // An outage is logged once, where it is noticed.
        if (!(error instanceof Outage)) this.log.error({ err: error, job: name }, 'A background job failed');
      }
    }
  }
}
