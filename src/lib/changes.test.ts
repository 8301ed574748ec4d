import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packResult, unpackResult } from './changes';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

test('any run of results comes out as it went in, and no earlier result is altered', () => {
  // Few keys and values, so that neighbours often have the same shape.
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, 'a', false),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', 'a'), tie('value')),
    ),
  }));
  const check = fc.property(fc.array(fc.record({ data: value })), (results) => {
    const [subscription, received] = [{}, []];
    for (const result of results)
      received.push(unpackResult(received.at(-1), overTheWire(packResult(subscription, result))));
    expect(received).toEqual(results);
  });
  fc.assert(check, { seed: 1 });
});

test('only what differs is sent again', () => {
  const subscription = {};
  const game = (score) => ({ data: { id: 'a', players: [{ name: 'Ann' }, { name: 'Bob', score }] } });
  expect(packResult(subscription, game(0))).toEqual(game(0));
  expect(packResult(subscription, game(1))).toEqual({
    extensions: { change: { data: { players: { 1: { score: [1] } } } } },
  });
});
