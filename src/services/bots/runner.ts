import type { Sql } from '@/db/core/sql';
import { readPolicy } from '@/db/operator/policy';
import type { Fault } from '@/lib/bots/fault';
import type { Contender } from '@/lib/bots/match';
import type { PlayedMatch } from '@/lib/bots/outcomes';
import type { Sight } from '@/lib/house/sight';
import { Refusal } from '@/lib/refusal';
import type { Pair } from '@/lib/seats';
import type { Weapon } from '@/lib/weapons';

export interface MatchOrder {
  contenders: Pair<Contender>;
  seed: string;
}

export interface ThrowOrder {
  source: string;
  /** Each seat in each game has its own. */
  seed: string;
  sight: Sight;
}

/** Runs bots away from the thread that serves games. A bot that has to be ended gets `TOO_SLOW`. */
export interface BotRunner {
  play(order: MatchOrder): Promise<PlayedMatch & { spentMs: number }>;
  choose(order: ThrowOrder): Promise<Weapon | Fault>;
}

/** The operator's policy is read at each use, so a change holds on every node at once. */
export async function isHosting(sql: Sql): Promise<boolean> {
  return (await readPolicy(sql)).hostsBots;
}

export async function requireHosting(sql: Sql): Promise<void> {
  if (!(await isHosting(sql))) throw new Refusal('BOT_HOSTING_OFF');
}
