import { createRequire } from 'node:module';
import { Mutex } from 'es-toolkit';
import type { Piscina } from 'piscina';
import { type Fault, TOO_SLOW } from '@/lib/bots/fault';
import { STALL_MS } from '@/lib/bots/limits';
import { forfeited, type PlayedMatch } from '@/lib/bots/outcomes';
import { Refusal } from '@/lib/refusal';
import { MINUTE, SECOND } from '@/lib/time';
import type { Weapon } from '@/lib/weapons';
import type { BotRunner, MatchOrder, ThrowOrder } from '@/services/bots/runner';
import { TurnTimer } from './bot-turn-timer';

/** One thread that does one task at a time. It exists only from its first task until it has been idle for a while. */
class Lane {
  private readonly turn = new Mutex();
  private readonly closing = new AbortController();
  private pool: Piscina | undefined;

  constructor(private readonly task: 'play' | 'choose') {}

  /** The answer is null if the thread had to be ended. The wait for a turn is not counted. */
  async run<Answer>(order: object): Promise<{ answer: Answer | null; spentMs: number }> {
    await this.turn.acquire();
    const stalled = new AbortController();
    const [startedAt, cpuAtStart] = [performance.now(), process.cpuUsage()];
    const spentMs = (): number => Math.ceil(performance.now() - startedAt);
    const watchdog = setInterval(() => {
      // Time in which other programs had the processor is not the bot's.
      const { user, system } = process.cpuUsage(cpuAtStart);
      if (Math.min(spentMs(), (user + system) / 1000) >= STALL_MS) stalled.abort();
    }, SECOND / 4);
    try {
      const pool = (this.pool ??= await openPool());
      const signal = AbortSignal.any([stalled.signal, this.closing.signal]);
      return { answer: (await pool.run(order, { name: this.task, signal })) as Answer, spentMs: spentMs() };
    } catch (error) {
      if (stalled.signal.aborted) return { answer: null, spentMs: spentMs() };
      throw this.closing.signal.aborted ? new Refusal('NODE_STOPPING') : error;
    } finally {
      clearInterval(watchdog);
      this.turn.release();
    }
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.pool?.destroy();
  }
}

async function openPool(): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: createRequire(import.meta.url).resolve('#bot-worker'),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: MINUTE,
    env: {},
    recordTiming: false,
  });
}

/** Throws in games have a thread apart from the league's matches, so that nobody waits for the league. */
export class BotThreads implements BotRunner {
  private readonly matches = new Lane('play');
  private readonly throws = new Lane('choose');

  async play(order: MatchOrder): Promise<PlayedMatch & { spentMs: number }> {
    const timer = new TurnTimer();
    const { answer, spentMs } = await this.matches.run<PlayedMatch>({ ...order, times: timer.times });
    if (answer) return { ...answer, spentMs };
    const slower = timer.slowerOver(spentMs);
    if ('house' in order.contenders[slower]) throw new Error('This machine is too busy to finish a match.');
    return { ...forfeited((seat) => seat === slower), spentMs };
  }

  async choose(order: ThrowOrder): Promise<Weapon | Fault> {
    return (await this.throws.run<Weapon | Fault>(order)).answer ?? TOO_SLOW;
  }

  async close(): Promise<void> {
    await Promise.all([this.matches.close(), this.throws.close()]);
  }
}
