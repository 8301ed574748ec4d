import { minBy, orderBy } from 'es-toolkit';
import type { Pair } from '../../seats';
import { SECOND } from '../../time';

/** An arena's entrant who wants games. */
export interface Contender {
  userId: number;
  /** In the table. */
  place: number;
  /** Null during a game, and negative while its result is still being shown. */
  waitedMs: number | null;
  lastOpponentId: number | null;
  /** House players finish a game with each other at once, so they would run away with the table. */
  needsPerson: boolean;
}

type MayMeet = (one: Contender, other: Contender) => boolean;

/** How long two who have just met wait for someone else to finish a game. */
export const REMATCH_WAIT_MS = 10 * SECOND;

const mayMeet: MayMeet = (one, other) => !(one.needsPerson && other.needsPerson);

const areNewToEachOther: MayMeet = (one, other) =>
  mayMeet(one, other) && one.lastOpponentId !== other.userId && other.lastOpponentId !== one.userId;

/** The games to make now. */
export function pairContenders(contenders: readonly Contender[]): Pair<Contender>[] {
  const free = contenders.filter(({ waitedMs }) => waitedMs !== null && waitedMs >= 0);
  const { pairs, unpaired } = pairNearest(
    orderBy(free, ['waitedMs', 'place'], ['desc', 'asc']),
    areNewToEachOther,
  );
  if (pairs.length > 0) return withLastTwo(pairs, unpaired);

  const busy = contenders.filter(({ waitedMs }) => waitedMs === null || waitedMs < 0);
  if (busy.some(({ waitedMs }) => waitedMs !== null)) return [];
  const done = unpaired.filter(({ waitedMs }) => busy.length === 0 || (waitedMs ?? 0) >= REMATCH_WAIT_MS);
  return pairNearest(done, mayMeet).pairs;
}

/** Each in turn takes the nearest in the table. */
function pairNearest(
  queue: Contender[],
  allowed: MayMeet,
): { pairs: Pair<Contender>[]; unpaired: Contender[] } {
  // With an odd number the last in the queue is chosen last, so that nobody is passed over for a newcomer.
  const spare = queue.length % 2 === 1 ? queue.at(-1) : undefined;
  const waiting = new Set(queue);
  const pairs: Pair<Contender>[] = [];
  for (const one of waiting) {
    const candidates = [...waiting].filter((other) => other !== one && allowed(one, other));
    const nearest = minBy(candidates, (other) =>
      other === spare ? Number.MAX_VALUE : Math.abs(other.place - one.place),
    );
    if (!nearest) continue;
    pairs.push([one, nearest]);
    waiting.delete(one);
    waiting.delete(nearest);
  }
  return { pairs, unpaired: [...waiting] };
}

/** Two who are left over because they have just met get a game each by splitting another pair. */
function withLastTwo(pairs: Pair<Contender>[], [one, other]: Contender[]): Pair<Contender>[] {
  if (!one || !other) return pairs;
  const splits = pairs.flatMap((pair) =>
    [pair, [pair[1], pair[0]] as const]
      .filter(([first, second]) => areNewToEachOther(one, first) && areNewToEachOther(other, second))
      .map(([first, second]) => ({ pair, first, second })),
  );
  const split = minBy(
    splits,
    ({ first, second }) => Math.abs(first.place - one.place) + Math.abs(second.place - other.place),
  );
  if (!split) return pairs;
  return [...pairs.filter((pair) => pair !== split.pair), [one, split.first], [other, split.second]];
}
