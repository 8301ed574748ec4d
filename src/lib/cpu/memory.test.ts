import { range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { seeded } from '../../../bench/cpu/seeded';
import { decode } from '../local/format';
import { addedSince, MEMORY_FORMAT, turnsIn, withRound } from './memory';
import { rememberingCpu } from '.';

describe('the memory', () => {
  it('reads what the first release stored', () => {
    expect(MEMORY_FORMAT.key).toBe('roshambo.cpu-memory');
    expect(turnsIn(decode(MEMORY_FORMAT, '{"version":1,"value":"RPSR"}'))).toEqual([
      { own: 0, opponent: 1 },
      { own: 2, opponent: 0 },
    ]);
  });

  it.each([null, '', '{"version":1,"value":"RP', '{"value":"RPS"}', '{"value":"RX"}', '{"value":["R","P"]}'])(
    'is empty when the stored text is %j',
    (text) => expect(decode(MEMORY_FORMAT, text)).toBe(''),
  );

  it('keeps the latest 500 rounds', () => {
    expect(withRound('PS'.repeat(500), 'ROCK', 'PAPER')).toBe(`${'PS'.repeat(499)}RP`);
    expect(MEMORY_FORMAT.read(`RR${'PS'.repeat(500)}`)).toBe('PS'.repeat(500));
  });

  it.each([
    ['nothing', 'RP', 'RP', ''],
    ['two rounds', 'RP', 'RPSSPR', 'SSPR'],
    ['a round, when full', 'PS'.repeat(500), `${'PS'.repeat(499)}RP`, 'RP'],
    ['a wipe', 'RP', '', null],
    ['a wipe and new rounds', 'RP', 'SSPR', null],
  ])('tells what was added: %s', (_, earlier, memory, added) => {
    expect(addedSince(earlier, memory)).toBe(added);
  });
});

describe('a Mind reader with a memory', () => {
  it('knows a returning player at its first throw', () => {
    expect(rememberingCpu(seeded(1))('SP'.repeat(20))).toBe('ROCK');
  });

  it('keeps up round by round', () => {
    const choose = rememberingCpu(seeded(1));
    const throws = range(30).map((rounds) => choose('PP'.repeat(rounds)));
    expect(new Set(throws.slice(15))).toEqual(new Set(['SCISSORS']));
  });

  it('knows nothing once the memory is wiped', () => {
    const choose = rememberingCpu(seeded(1));
    choose('SP'.repeat(20));
    expect(new Set(range(20).map(() => choose(''))).size).toBe(3);
  });
});
