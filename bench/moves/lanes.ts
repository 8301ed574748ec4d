import { range } from 'es-toolkit';

const SET_UP_AT_ONCE = 16;

/** Runs `work` on every item, so many at a time, and gives the results in order. */
export async function inLanes(items, work, lanes = SET_UP_AT_ONCE) {
  const results = [];
  const queue = items.entries();
  await Promise.all(
    range(lanes).map(async () => {
      for (const [index, item] of queue) results[index] = await work(item);
    }),
  );
  return results;
}
