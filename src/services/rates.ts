import { mapValues } from 'es-toolkit';
import { type IRateLimiterOptions, type RateLimiterAbstract, RateLimiterRes } from 'rate-limiter-flexible';
import { type Allowances, RATE_LIMITS } from '@/lib/allowances';
import type { RateLimit } from '@/lib/reasons';
import { Refusal } from '@/lib/refusal';

export type LimiterFactory = (options: IRateLimiterOptions) => RateLimiterAbstract;

export class Rates {
  private readonly limiters: Record<RateLimit, RateLimiterAbstract | null>;

  constructor(
    createLimiter: LimiterFactory,
    private readonly allowances: Allowances,
  ) {
    this.limiters = mapValues(RATE_LIMITS, ({ seconds }, limit) =>
      allowances[limit] === Infinity
        ? null
        : createLimiter({ keyPrefix: limit, points: allowances[limit], duration: seconds }),
    );
  }

  spend(limit: RateLimit, key: string | number, points = 1): Promise<unknown> | undefined {
    return this.limiters[limit]?.consume(key, points).catch((error: unknown) => {
      throw error instanceof RateLimiterRes ? this.refusal(limit, error) : error;
    });
  }

  /** Refuses if `spend` has been refused, and takes nothing. */
  async requireUnspent(limit: RateLimit, key: string | number): Promise<void> {
    const used = await this.limiters[limit]?.get(key);
    if (used && used.consumedPoints > this.allowances[limit]) throw this.refusal(limit, used);
  }

  async refund(limit: RateLimit, key: string | number): Promise<void> {
    await this.limiters[limit]?.reward(key, 1);
  }

  private refusal(limit: RateLimit, { msBeforeNext }: RateLimiterRes): Refusal {
    const [points, { seconds }] = [this.allowances[limit], RATE_LIMITS[limit]];
    const retryAfterSeconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
    return new Refusal('OVER_RATE', { limit, points, seconds, retryAfterSeconds });
  }
}
