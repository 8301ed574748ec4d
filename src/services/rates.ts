import { type IRateLimiterOptions, type RateLimiterAbstract, RateLimiterRes } from 'rate-limiter-flexible';
import type { RateLimit } from '@/lib/reasons/requests';
import { Refusal } from '@/lib/refusal';

/** Each is above what real use brings: a bot playing flat out, or a full tournament behind one address. */
export const RATE_LIMITS = {
  userOperations: { points: 30_000, seconds: 10 },
  ipOperations: { points: 180_000, seconds: 10 },
  userGames: { points: 120, seconds: 60 },
  ipGames: { points: 6000, seconds: 60 },
  signUps: { points: 700, seconds: 600 },
  ipPasswords: { points: 150, seconds: 600 },
  namePasswords: { points: 10, seconds: 600 },
  accountPasswords: { points: 100, seconds: 3600 },
  recipientMail: { points: 5, seconds: 3600 },
  ipMail: { points: 100, seconds: 3600 },
  exports: { points: 10, seconds: 600 },
  tournaments: { points: 100, seconds: 600 },
  codeGuesses: { points: 300, seconds: 600 },
  cheers: { points: 50, seconds: 10 },
} satisfies Record<RateLimit, object>;

export type LimiterFactory = (options: IRateLimiterOptions) => RateLimiterAbstract;

export class Rates {
  private readonly limiters = new Map<string, RateLimiterAbstract>();

  /** Without a factory nothing is limited. */
  constructor(createLimiter: LimiterFactory | null) {
    if (!createLimiter) return;
    for (const [name, { points, seconds }] of Object.entries(RATE_LIMITS)) {
      this.limiters.set(name, createLimiter({ keyPrefix: name, points, duration: seconds }));
    }
  }

  spend(limit: RateLimit, key: string | number, points = 1): Promise<unknown> | undefined {
    return this.limiters
      .get(limit)
      ?.consume(key, points)
      .catch((error: unknown) => {
        throw error instanceof RateLimiterRes ? overLimit(limit, error.msBeforeNext) : error;
      });
  }

  /** Refuses if `spend` has been refused, and takes nothing. */
  async requireUnspent(limit: RateLimit, key: string | number): Promise<void> {
    const limiter = this.limiters.get(limit);
    const used = await limiter?.get(key);
    if (limiter && used && used.consumedPoints > limiter.points) throw overLimit(limit, used.msBeforeNext);
  }

  async refund(limit: RateLimit, key: string | number): Promise<void> {
    await this.limiters.get(limit)?.reward(key, 1);
  }
}

function overLimit(limit: RateLimit, waitMs: number): Refusal {
  const retryAfterSeconds = Math.max(1, Math.ceil(waitMs / 1000));
  return new Refusal('OVER_RATE', { limit, ...RATE_LIMITS[limit], retryAfterSeconds });
}
