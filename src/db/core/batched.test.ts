import { expect, test, vi } from 'vitest';
import { batched } from './batched';

test('what arrives during a batch leaves together after it, even if it failed', async () => {
  const batches = [];
  const double = batched(
    (items) => new Promise((resolve, reject) => batches.push({ items, resolve, reject })),
  );
  const first = Promise.allSettled([double(1), double(2)]);
  await vi.waitUntil(() => batches.length === 1);
  const second = [double(3)];
  await new Promise(setImmediate);
  second.push(double(4));
  expect(batches.map(({ items }) => items)).toEqual([[1, 2]]);

  batches[0].reject(new Error('away'));
  expect((await first).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(batches[1].items).toEqual([3, 4]);
  batches[1].resolve([6, 8]);
  expect(await Promise.all(second)).toEqual([6, 8]);
});
