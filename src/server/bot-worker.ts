// The thread in which hosted bots run. `bot-threads.ts` starts it, and ends it if a bot stalls.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { LRUCache } from 'lru-cache';
import { type Fault, TOO_SLOW } from '@/lib/bots/fault';
import { STALL_MS } from '@/lib/bots/limits';
import { playMatch } from '@/lib/bots/match';
import type { PlayedMatch } from '@/lib/bots/outcomes';
import { Sandbox } from '@/lib/bots/sandbox';
import { SeatedBot } from '@/lib/bots/seated';
import type { Weapon } from '@/lib/weapons';
import type { MatchOrder, ThrowOrder } from '@/services/bots/runner';
import { TurnTimer } from './bot-turn-timer';

const engine = await WebAssembly.compile(
  await readFile(createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm')),
);

/** Only a cache, and small because each may hold a bot's whole memory. */
const seated = new LRUCache<string, { bot: SeatedBot; spentMs: number }>({ max: 8 });

export async function play({
  contenders,
  seed,
  times,
}: MatchOrder & { times: SharedArrayBuffer }): Promise<PlayedMatch> {
  const timer = new TurnTimer(times);
  const { moves, faults } = await playMatch(engine, contenders, seed, (seat) => timer.turnTo(seat));
  return { moves, faults };
}

export async function choose({ source, seed, sight }: ThrowOrder): Promise<Weapon | Fault> {
  const known = seated.get(seed);
  const seat = known?.bot.canFollow(sight)
    ? known
    : { bot: new SeatedBot(await Sandbox.open(engine, source, seed)), spentMs: 0 };
  seated.set(seed, seat);
  const startedAt = performance.now();
  const answer = seat.bot.choose(sight);
  // Otherwise a bot could take nearly the whole limit for every throw.
  seat.spentMs += performance.now() - startedAt;
  return seat.spentMs > STALL_MS ? TOO_SLOW : answer;
}
