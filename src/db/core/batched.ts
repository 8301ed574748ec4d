import { setImmediate as nextTurn } from 'node:timers/promises';
import DataLoader from 'dataloader';
import { memoize } from 'es-toolkit';

/** Runs one batch at a time. Whatever arrives in the meantime leaves together as the next. */
export function batched<Item, Result>(
  run: (items: readonly Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  let running: Promise<unknown> | null = null;
  const loader = new DataLoader<[Item], Result>(
    async (boxes) => {
      const results = run(boxes.map(([item]) => item));
      running = Promise.allSettled([results]).then(() => (running = null));
      // The next batch leaves before this one is answered, so that the database and this process work at once.
      return nextTurn(await results);
    },
    { cache: false, batchScheduleFn: (dispatch) => void (running ?? nextTurn()).then(dispatch) },
  );
  // Boxed, as DataLoader refuses a call without an argument.
  return (item) => loader.load([item]);
}

/** Those who ask together with equal arguments share one read. */
export function shared<Args extends unknown[], Result>(
  read: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  const readAll = batched((calls: readonly Args[]) => {
    const readOnce = memoize((args: Args) => read(...args), { getCacheKey: JSON.stringify });
    return Promise.all(calls.map((args) => readOnce(args)));
  });
  return (...args) => readAll(args);
}
