import { mapValues } from 'es-toolkit';
import type { RateLimit } from './reasons';

/** Each allows for heavy real use: a bot playing flat out, or a full tournament behind one address. */
export const RATE_LIMITS = {
  userOperations: { points: 30_000, seconds: 10 },
  ipOperations: { points: 300_000, seconds: 10 },
  userGames: { points: 120, seconds: 60 },
  ipGames: { points: 6000, seconds: 60 },
  signUps: { points: 1200, seconds: 600 },
  ipPasswords: { points: 150, seconds: 600 },
  namePasswords: { points: 10, seconds: 600 },
  accountPasswords: { points: 100, seconds: 3600 },
  recipientMail: { points: 5, seconds: 3600 },
  ipMail: { points: 100, seconds: 3600 },
  exports: { points: 10, seconds: 600 },
  tournaments: { points: 100, seconds: 600 },
  codeGuesses: { points: 300, seconds: 600 },
  deviceGuesses: { points: 50, seconds: 600 },
  cheers: { points: 50, seconds: 10 },
  userBots: { points: 30, seconds: 600 },
  ipBots: { points: 600, seconds: 600 },
  adminGuesses: { points: 20, seconds: 600 },
} satisfies Record<RateLimit, object>;

const SOCKET_LIMITS = {
  socketsPerIp: 1500,
  socketsPerUser: 50,
  operationsPerSocket: 250,
  /** Low enough that `ipOperations` lets all of an address's subscriptions start again after a restart. */
  subscriptionCostPerIp: 5_000_000,
};

/** What an operator can raise or lower. Infinity is no limit. */
export type Allowances = Record<RateLimit | keyof typeof SOCKET_LIMITS, number>;

export const DEFAULT_ALLOWANCES: Allowances = {
  ...mapValues(RATE_LIMITS, ({ points }) => points),
  ...SOCKET_LIMITS,
};
