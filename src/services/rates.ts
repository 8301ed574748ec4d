import { type IRateLimiterOptions, type RateLimiterAbstract, RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '@/lib/refusal';

/** Each is above what real use brings: a bot playing flat out, or a class of 30 behind one address. */
export const RATE_LIMITS = {
  userOperations: { points: 30_000, seconds: 10, of: 'operation points for one user' },
  ipOperations: { points: 90_000, seconds: 10, of: 'operation points from one address' },
  userGames: { points: 120, seconds: 60, of: 'new games left unfinished by one user' },
  ipGames: { points: 6000, seconds: 60, of: 'new games from one address' },
  signUps: { points: 100, seconds: 600, of: 'sign-ups from one address' },
  ipPasswords: { points: 150, seconds: 600, of: 'password attempts from one address' },
  namePasswords: { points: 10, seconds: 600, of: 'password attempts for one name from one address' },
  accountPasswords: { points: 100, seconds: 3600, of: 'password attempts for one name' },
  recipientMail: { points: 5, seconds: 3600, of: 'messages to one e-mail address' },
  ipMail: { points: 100, seconds: 3600, of: 'messages asked for from one address' },
  exports: { points: 10, seconds: 600, of: 'downloads by one user' },
};
export type RateLimit = keyof typeof RATE_LIMITS;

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

  async refund(limit: RateLimit, key: string | number): Promise<void> {
    await this.limiters.get(limit)?.reward(key, 1);
  }
}

function overLimit(limit: RateLimit, waitMs: number): Refusal {
  const { points, seconds, of } = RATE_LIMITS[limit];
  const retryAfterSeconds = Math.max(1, Math.ceil(waitMs / 1000));
  return new Refusal(
    'RATE_LIMITED',
    `The limit is ${points} ${of} in ${seconds} s. Try again in ${retryAfterSeconds} s.`,
    {
      retryAfterSeconds,
    },
  );
}
