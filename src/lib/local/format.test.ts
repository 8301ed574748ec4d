import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decode, encode, type Format } from './format';
import { DEFAULT_KEYS, KEYS_FORMAT } from './keys';
import { CPU_LEVEL_FORMAT, SETS_WON_FORMAT, SETTINGS_FORMAT } from './settings';

// Browsers hold these very strings. Add to them; never change them.
const STORED: [Format<unknown>, string, string][] = [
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
  ],
  [CPU_LEVEL_FORMAT, 'roshambo.cpu-level', '{"version":1,"value":"adaptive"}'],
];

describe.each(STORED.map(([format, key, text]) => ({ format, key, text })))(
  '$key',
  ({ format, key, text }) => {
    it('reads what the first release stored', () => {
      expect(format.key).toBe(key);
      expect(decode(format, text)).toEqual(JSON.parse(text).value);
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
