import { setImmediate as nextTurn } from 'node:timers/promises';
import DataLoader from 'dataloader';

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
