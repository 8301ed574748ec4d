import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { MAX_LOG_LINES } from './limits';
import { type Contender, type Match, playMatch } from './match';
import { outcomesFor, tallyOutcomes } from './outcomes';

const engine = await WebAssembly.compile(
  readFileSync(createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm')),
);

/** The body starts on line 3. */
function bot(body: string, top = ''): Contender {
  return { source: `${top}\nfunction choose(history) {\n${body}\n}` };
}

const ROCK = bot('return " Rock "');
const DICE = bot('return ["rock", "paper", "scissors"][Math.floor(Math.random() * 3)]');

function play(first: Contender, second = ROCK, seed = 'seed'): Promise<Match> {
  return playMatch(engine, [first, second], seed);
}

test('a seed repeats a match, and each side has chances of its own', async () => {
  const match = await play(DICE, DICE);
  expect(await play(DICE, DICE)).toEqual(match);
  expect((await play(DICE, DICE, 'another')).moves[0]).not.toBe(match.moves[0]);
  for (const count of Object.values(tallyOutcomes(outcomesFor(match, 0))))
    expect(Math.abs(count - 333)).toBeLessThan(50);
  expect(await play(DICE, { house: 'echo' })).toEqual(await play(DICE, { house: 'echo' }));
});

test('a bot has its variables and its history, whatever it does to the list', async () => {
  const { moves, logs, faults } = await play(
    bot(
      `console.log(++calls, history.length, history[0], new Set([1]));
       console.log(history.reverse().pop());
       return calls === 1 ? 'paper' : 'scissors';`,
      'let calls = 0;',
    ),
  );
  expect([moves[0].slice(0, 3), faults]).toEqual(['PSS', [null, null]]);
  expect(logs[0][8]).toEqual({ round: 5, text: '5 4 {"mine":"PAPER","theirs":"ROCK"} [1]' });
  expect(logs[0]).toHaveLength(MAX_LOG_LINES);
});

test('a bot has no clock, no host and nothing of another bot or match', async () => {
  const names = 'Date performance setTimeout fetch process require std os WebAssembly mark'.split(' ');
  const spy = bot(
    'throw 0',
    `console.log(${JSON.stringify(names)}.filter((name) => name in globalThis)); mark = 1;`,
  );
  const logs = [...(await play(spy, spy)).logs, ...(await play(spy, spy)).logs];
  expect(logs.flat().map(({ text }) => text)).toEqual(['[]', '[]', '[]', '[]']);
});

test.each([
  ['return (', { reason: 'BOT_SYNTAX', line: 4 }],
  [
    '\nreturn history[0].mine',
    { reason: 'BOT_THREW', line: 4, detail: expect.stringContaining('TypeError') },
  ],
  ['throw "\\ud800 no"', { reason: 'BOT_THREW', detail: expect.stringMatching(/^\ufffd+ no$/) }],
  ['throw { get stack() { for (;;); } }', { reason: 'BOT_THREW' }],
  ['choose = 1; return "rock"', { reason: 'BOT_WITHOUT_CHOOSE', round: 2 }],
  ['return "lizard"', { reason: 'BOT_BAD_WEAPON', detail: '"lizard"' }],
  ['return 1', { reason: 'BOT_BAD_WEAPON', detail: '1' }],
  ['', { reason: 'BOT_BAD_WEAPON', detail: 'undefined' }],
  ['try { for (;;); } catch { return "rock"; }', { reason: 'BOT_THROW_BUDGET' }],
  ['new Promise(() => { for (;;); }); return "rock"', { reason: 'BOT_THROW_BUDGET', round: 1 }],
  ['/(a+)+$/.test("a".repeat(50) + "b")', { reason: 'BOT_THROW_BUDGET', line: 3 }],
  ['for (let i = 0; i < 1e5; i++); return "rock"', { reason: 'BOT_MATCH_BUDGET', round: 100 }],
  ['return choose(history)', { reason: 'BOT_STACK', line: 3 }],
  ['JSON.parse("[".repeat(1e5))', { reason: 'BOT_STACK' }],
  ['new Uint8Array(32 * 2 ** 20)', { reason: 'BOT_MEMORY', line: 3 }],
  ['for (;;) globalThis.kept = [globalThis.kept, 1, 2, 3, 4, 5, 6]', { reason: 'BOT_MEMORY' }],
])('%j is a fault', async (body, fault) => {
  expect((await play(bot(body))).faults).toMatchObject([fault, null]);
});

test('a fault loses the rounds that remain, and two at once tie them', async () => {
  const tiring = bot('return history.length < 10 ? "paper" : null');
  const match = await play(tiring);
  expect(tallyOutcomes(outcomesFor(match, 0))).toEqual({ won: 10, lost: 990, tied: 0 });
  expect(tallyOutcomes(outcomesFor(match, 1))).toEqual({ won: 990, lost: 10, tied: 0 });
  expect(outcomesFor(await play(tiring, tiring), 1)).toBe('T'.repeat(1000));
});
