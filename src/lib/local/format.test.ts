import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PROGRESS_FORMAT } from '../house/ladder';
import { decode, encode, type Format } from './format';
import { DEFAULT_KEYS, KEYS_FORMAT } from './keys';
import { OPPONENT_FORMAT, SETS_WON_FORMAT, SETTINGS_FORMAT } from './settings';

// Browsers hold these very strings. Add to them; never change them.
const STORED: [Format<unknown>, string, string, meaning?: unknown][] = [
  [
    SETTINGS_FORMAT,
    'roshambo.settings',
    '{"version":1,"value":{"names":["Zoë","李雷"],"scoreLimit":5,"roundSeconds":2,"manualStart":true}}',
  ],
  [
    KEYS_FORMAT,
    'roshambo.keys',
    '{"version":1,"value":[{"ROCK":"KeyQ","PAPER":"KeyW","SCISSORS":"KeyE"},{"ROCK":"ArrowLeft","PAPER":"Numpad2","SCISSORS":"Slash"}]}',
  ],
  [
    SETS_WON_FORMAT,
    'roshambo.sets-won',
    '{"version":1,"value":{"friend":[4,2],"random":[1,0],"adaptive":[0,7]}}',
    { friend: [4, 2], rocky: [0, 0], loopy: [0, 0], echo: [0, 0], random: [1, 0], mindReader: [0, 7] },
  ],
  [OPPONENT_FORMAT, 'roshambo.cpu-level', '{"version":1,"value":"adaptive"}', 'mindReader'],
  [OPPONENT_FORMAT, 'roshambo.cpu-level', '{"value":"random"}'],
  [PROGRESS_FORMAT, 'roshambo.ladder', '{"value":{"beaten":["@Rocky","@Mind reader"],"keptBy":"7"}}'],
];

describe.each(STORED.map(([format, key, text, meaning]) => ({ format, key, text, meaning })))(
  '$key',
  ({ format, key, text, meaning }) => {
    it('reads what a release stored', () => {
      expect(format.key).toBe(key);
      expect(decode(format, text)).toEqual(meaning ?? JSON.parse(text).value);
    });

    it.each(['', '{', 'null', '[]', '7', '{"value":"x"}', '{"value":[null,{}]}'])(
      'takes %j as the defaults',
      (damaged) => {
        expect(decode(format, damaged)).toEqual(decode(format, null));
      },
    );

    it('makes of any JSON a value that it can store and read back', () => {
      fc.assert(
        fc.property(fc.jsonValue(), (junk) => {
          const value = decode(format, encode(junk));
          expect(decode(format, encode(value))).toEqual(value);
        }),
        { seed: 1 },
      );
    });
  },
);

it('keeps the sound settings among damaged and unknown ones', () => {
  const text =
    '{"version":2,"value":{"names":["  Mary   Ann ",7],"scoreLimit":100,"roundSeconds":9,"theme":"x"}}';
  expect(decode(SETTINGS_FORMAT, text)).toEqual({
    names: ['Mary Ann', ''],
    scoreLimit: 3,
    roundSeconds: 9,
    manualStart: false,
  });
});

it.each(['KeyJ', 'Space'])('drops stored keys that put rock on %s', (code) => {
  expect(decode(KEYS_FORMAT, encode([{ ...DEFAULT_KEYS[0], ROCK: code }, DEFAULT_KEYS[1]]))).toEqual(
    DEFAULT_KEYS,
  );
});
