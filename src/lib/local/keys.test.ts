import { expect, it } from 'vitest';
import { DEFAULT_KEYS, rebind } from './keys';

const firstRock = { seat: 0, weapon: 'ROCK' } as const;

it.each(['KeyQ', 'KeyA', 'Digit1', 'Numpad4', 'ArrowLeft', 'Slash'])('binds %s', (code) => {
  expect(rebind(DEFAULT_KEYS, firstRock, code)).toEqual({
    kind: 'bound',
    keys: [{ ...DEFAULT_KEYS[0], ROCK: code }, DEFAULT_KEYS[1]],
  });
});

it.each(['Space', 'Escape', 'Tab', 'Enter', 'NumpadEnter', 'ShiftLeft', 'F5', ''])(
  'keeps "%s" free',
  (code) => {
    expect(rebind(DEFAULT_KEYS, firstRock, code)).toEqual({ kind: 'reserved' });
  },
);

it('says who holds a key that is taken', () => {
  expect(rebind(DEFAULT_KEYS, firstRock, 'KeyK')).toEqual({
    kind: 'taken',
    by: { seat: 1, weapon: 'PAPER' },
  });
});
