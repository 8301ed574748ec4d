import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { situationInEnglish } from '../words/english';
import { Refusal } from '../refusal';
import { WEAPONS } from '../weapons';
import { correspondenceGame, liveGame } from './create';
import { dueAt, expire, resume } from './deadlines';
import { cancel, resign } from './leave';
import { revealedCount } from './moves';
import { join, ready } from './seating';
import { selectWeapon } from './select';
import { hasEnded } from './state';
import { viewFor } from './view';

const [HOST, GUEST, STRANGER] = [1, 2, 3];
const at = (ms) => new Date(ms);
const START = at(0);
const opening = { id: 'game', hostId: HOST, guestId: GUEST, serverSeats: [false, false], now: START };
function view(game, viewer) {
  const shown = viewFor({ game, host: { name: 'Ann' }, guest: { name: 'Bob' } }, viewer, START);
  const opened = (round) => round && { ...round, sealedText: round.sealedText() };
  return { ...shown, revealedRounds: shown.revealedRounds().map(opened), lastRound: opened(shown.lastRound) };
}
const invitation = (scoreLimit = 2) => liveGame(opening, { scoreLimit, roundSeconds: 5, listed: false });
const live = (scoreLimit) =>
  ready(ready(join(invitation(scoreLimit), GUEST, START), HOST, START), GUEST, START);
const long = (totalRounds) => ({ ...live(), scoreLimit: null, totalRounds });
const byMail = (rounds = 2) => correspondenceGame(opening, rounds);
const choose = (game, user, letter, round = null) =>
  selectWeapon(game, user, { weapon: WEAPONS.find((weapon) => weapon[0] === letter), round }, START);

/** Plays rounds written as "RS R- --": the host's letter, then the guest's, with "-" for no choice. */
function play(game, rounds) {
  return rounds.split(' ').reduce((before, [host, guest]) => {
    let after = host === '-' ? before : choose(before, HOST, host);
    if (guest === undefined) return after;
    after = guest === '-' ? after : choose(after, GUEST, guest);
    return host === '-' || guest === '-' ? expire(after, dueAt(after), START) : after;
  }, game);
}

function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof Refusal) return error.code;
    throw error;
  }
}

test.each([
  [live(2), 'RS', 'ACTIVE', null, 'Round 2: Ann leads 1–0.'],
  [live(2), 'RS RP', 'ACTIVE', null, 'Round 3: level at 1–1.'],
  [live(2), 'RS RR RP SP', 'FINISHED', 'SCORE_LIMIT', 'Ann beat Bob 2–1.'],
  [live(2), '-R -S', 'FINISHED', 'SCORE_LIMIT', 'Bob beat Ann 2–0.'],
  [live(2), '-- -- RR -- --', 'ACTIVE', null, 'Round 6: level at 0–0.'],
  [live(2), 'RS -- -- --', 'CANCELLED', 'ABANDONED', 'The game was cancelled because nobody played on.'],
  [live(9), 'R- R- R- R- R-', 'ACTIVE', null, 'Round 6: Ann leads 5–0.'],
  [long(4), 'RS RS RS', 'ACTIVE', null, 'Round 4: Ann leads 3–0.'],
  [long(4), 'RS RS RR RP', 'FINISHED', 'ALL_ROUNDS_PLAYED', 'Ann beat Bob 2–1.'],
  [long(2), 'RS RP', 'FINISHED', 'ALL_ROUNDS_PLAYED', 'Ann and Bob drew 1–1.'],
  [long(20), 'R- R- R- R- RR R-', 'ACTIVE', null, 'Round 7: Ann leads 5–0.'],
  [long(20), '-R -R -R -R -R', 'FINISHED', 'RESIGNED', 'Ann resigned, so Bob won.'],
  [byMail(2), 'RS R', 'ACTIVE', null, 'Waiting for Bob to play.'],
  [byMail(2), 'RS RP', 'FINISHED', 'ALL_ROUNDS_PLAYED', 'Ann and Bob drew 1–1.'],
  [byMail(3), 'RR RR RP', 'FINISHED', 'ALL_ROUNDS_PLAYED', 'Bob beat Ann 1–0.'],
])('game %#: the rounds decide the result', (game, rounds, status, endReason, message) => {
  const shown = view(play(game, rounds), null);
  expect([shown.status, shown.endReason, situationInEnglish(shown.situation)]).toEqual([
    status,
    endReason,
    message,
  ]);
});

test.each([
  ['RR', null],
  ['RS', 0],
])('a live game stops after 500 rounds (first %s)', (first, winnerSeat) => {
  const almost = play(live(2), first + ' RR'.repeat(498));
  expect(almost.status).toBe('ACTIVE');
  expect(play(almost, 'RR')).toMatchObject({
    status: 'FINISHED',
    endReason: 'ALL_ROUNDS_PLAYED',
    winnerSeat,
  });
});

test.each([
  ['a stranger moves', () => choose(live(), STRANGER, 'R'), 'FORBIDDEN'],
  ['a stranger moves in an ended game', () => choose(play(live(1), 'RS'), STRANGER, 'R'), 'FORBIDDEN'],
  ['an invited user moves', () => choose(invitation(), GUEST, 'R'), 'FORBIDDEN'],
  ['the host moves before the start', () => choose(invitation(), HOST, 'R'), 'BAD_REQUEST'],
  ['a second choice names no round', () => choose(play(live(), 'R'), HOST, 'R'), 'CONFLICT'],
  ['a choice is changed', () => choose(play(live(), 'R'), HOST, 'P', 1), 'CONFLICT'],
  ['a choice is changed after the end', () => choose(play(live(1), 'RS'), HOST, 'P', 1), 'CONFLICT'],
  ['a live move runs ahead', () => choose(play(live(), 'R'), HOST, 'P', 2), 'BAD_REQUEST'],
  ['a missed round is filled in', () => choose(play(live(), '-R'), HOST, 'P', 1), 'BAD_REQUEST'],
  ['the round is 0', () => choose(play(live(), 'RR'), HOST, 'R', 0), 'BAD_REQUEST'],
  ['one move too many is mailed', () => choose(play(byMail(1), 'R'), HOST, 'R'), 'BAD_REQUEST'],
  ['a stranger takes a reserved seat', () => join(invitation(), STRANGER, START), 'FORBIDDEN'],
  ['a stranger joins a full game', () => join(live(), STRANGER, START), 'CONFLICT'],
  [
    'a declined invitation is taken up',
    () => join(cancel(invitation(), GUEST, START), GUEST, START),
    'BAD_REQUEST',
  ],
  ['a player cancels after the opponent chose', () => cancel(play(live(), 'R'), GUEST, START), 'BAD_REQUEST'],
  ['a player cancels after an empty round', () => cancel(play(live(), '--'), HOST, START), 'BAD_REQUEST'],
  ['a player cancels after only their own choice', () => cancel(play(live(), 'R'), HOST, START), undefined],
  [
    'a player cancels by mail, one move from the end',
    () => cancel(play(byMail(), 'RS R'), GUEST, START),
    undefined,
  ],
  ['a player resigns by mail', () => resign(byMail(), HOST, START), 'BAD_REQUEST'],
  ['a player resigns before the start', () => resign(invitation(), HOST, START), 'BAD_REQUEST'],
])('when %s, the refusal is', (_, action, code) => {
  expect(refusalOf(action)).toBe(code);
});

describe('a round that opened at 0 and ends at 7000', () => {
  test.each([
    ['is open through its grace', 7299, 0, ['R', ''], 7000],
    ['closes after it', 7300, 0, ['R', '-'], 14_300],
    ['closes when found 2 s late', 9300, 0, ['R', '-'], 16_300],
    ['starts afresh when found later', 9301, 0, ['R', ''], 16_301],
    ['starts afresh just after an outage', 7300, 1000, ['R', ''], 14_300],
  ])('%s', (_, now, servingSince, moves, endsAt) => {
    expect(expire(play(live(), 'R'), at(now), at(servingSince))).toMatchObject({
      moves,
      roundEndsAt: at(endsAt),
    });
  });

  test.each([
    ['goes on after an outage that ended before it opened', 0, 7000],
    ['starts afresh at once after an outage within it, however much time is left', 1, 7500],
  ])('%s', (_, servingSince, endsAt) => {
    expect(resume(play(live(), 'R'), at(500), at(servingSince))).toMatchObject({
      moves: ['R', ''],
      roundEndsAt: at(endsAt),
    });
  });
});

describe('whatever is done, in any order', () => {
  const user = fc.constantFrom(HOST, GUEST, STRANGER);
  const step = fc.oneof(
    {
      weight: 20,
      arbitrary: fc.tuple(user, fc.constantFrom(...'RPS')).map(
        ([id, letter]) =>
          (game) =>
            choose(game, id, letter),
      ),
    },
    { weight: 2, arbitrary: fc.constant((game) => expire(game, dueAt(game) ?? START, START)) },
    {
      weight: 1,
      arbitrary: fc.tuple(user, fc.constantFrom(cancel, resign)).map(
        ([id, leave]) =>
          (game) =>
            leave(game, id, START),
      ),
    },
  );

  /** Checks each step of random games, from the state before it to the state after. */
  function check(invariant) {
    const games = fc.property(
      fc.constantFrom(live(3), byMail(4)),
      fc.array(step, { maxLength: 40, size: 'max' }),
      (first, steps) => {
        steps.reduce((before, act) => {
          let after = before;
          refusalOf(() => (after = act(Object.freeze(before))));
          invariant(before, after);
          return after;
        }, first);
      },
    );
    fc.assert(games, { seed: 2, numRuns: 150 });
  }

  test('moves are only ever added, versions rise with changes, and an ended game stays as it is', () => {
    check((before, after) => {
      expect(after.moves.map((moves, seat) => moves.startsWith(before.moves[seat]))).toEqual([true, true]);
      expect(after.version).toBe(before.version + Number(after !== before));
      if (hasEnded(before)) expect(after).toBe(before);
    });
  });

  test("changing a hidden weapon changes nobody else's view", () => {
    const turn = (letters) => letters.replace(/./g, (letter) => ({ R: 'P', P: 'S', S: 'R' })[letter]);
    check((_, game) => {
      for (const [seat, opponent] of [GUEST, HOST].entries()) {
        const [own, shown] = [game.moves[seat], revealedCount(game)];
        const altered = {
          ...game,
          moves: game.moves.with(seat, own.slice(0, shown) + turn(own.slice(shown))),
        };
        for (const viewer of [opponent, STRANGER, null])
          expect(view(altered, viewer)).toEqual(view(game, viewer));
      }
    });
  });
});
