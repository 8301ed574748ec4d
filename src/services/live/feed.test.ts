import { expect, test } from 'vitest';
import { LatestFeed } from './feed';

test('a slow reader gets the latest item of each key, not a queue', async () => {
  const feed = new LatestFeed(() => undefined);
  for (const item of ['a1', 'b1', 'a2', 'a3']) feed.put(item[0], () => item);
  const reads = [feed.next(), feed.next(), feed.next()];
  await feed.return();
  expect((await Promise.all(reads)).map(({ value }) => value)).toEqual(['a3', 'b1', undefined]);
});

test('one that fails to open lets go of what it listens to', async () => {
  let listening = true;
  await expect(
    new LatestFeed(() => (listening = false)).open(() => Promise.reject(new Error('no'))),
  ).rejects.toThrow('no');
  expect(listening).toBe(false);
});
