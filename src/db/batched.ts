import DataLoader from 'dataloader';

/** Runs one batch at a time. Whatever arrives in the meantime leaves together as the next. */
export function batched<Item, Result>(
  run: (items: readonly Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  let running: Promise<unknown> = Promise.resolve();
  const loader = new DataLoader<Item, Result>(
    (items) => {
      const results = run(items);
      running = results.catch(() => undefined);
      return results;
    },
    { cache: false, batchScheduleFn: (dispatch) => void running.then(() => setImmediate(dispatch)) },
  );
  return (item) => loader.load(item);
}
