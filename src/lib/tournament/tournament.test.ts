import { countBy, groupBy, range, sumBy, uniq } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, dueAt, takeResults } from './advance';
import { newCode, parseCode } from './code';
import { enter, expel, leave } from './entry';
import { cancel, open, sequelTo, start } from './lifecycle';
import { MAX_IDLE_MS, STAGE_PAUSE_MS } from './limits';
import { awaitedCount, carryOn, pause, setResting } from './pauses';
import { unplayed as unplayedBy } from './results';
import { parseTitle } from './settings';
import { championOf, standingsOf } from './standings';
import { gamesUnderWay, isUnderWay, playersOf, presentIn } from './state';

const SEEDED = { seed: 18, numRuns: 40 };
const START = new Date(0);
const SETTINGS = { name: 'Cup', scoreLimit: 2, roundSeconds: 5, showUpSeconds: 30, minutes: null };
const refusal = (reason) => expect.objectContaining({ reason });

let games = 0;
const world = (now = START) => ({ now, newGameId: () => `game ${(games += 1)}` });
const run = (tournament, endings = [], now = START) =>
  advance(takeResults(tournament, new Map(endings), now), world(now));
const opening = (seed = 'seed') => ({ code: 'CODE', seed, hostId: 1000, createdAt: START });
const join = (tournament, userId) => enter(tournament, { userId }, START);
const joined = (format, count, seed) =>
  range(1, count + 1).reduce(join, open(opening(seed), { ...SETTINGS, format }));
const begun = (format, count, seed) => run(start(joined(format, count, seed), START));
const unsettled = ({ matches }) => matches.filter(isUnderWay);
const tableOf = (tournament) => standingsOf(tournament).table.map((row) => ({ ...row, ...row.score }));
const winnerOf = (tournament) => championOf(tournament, standingsOf(tournament));

const played = (first, second, resigned = false) => ({
  scores: [first, second],
  winnerSeat: first === second ? null : Number(second > first),
  forfeits: [first < second, second < first].map((lost) => (lost && resigned ? 'GAVE_UP' : null)),
});
const unplayed = (...showedUp) => ({ ...unplayedBy(showedUp), showedUp });
const lowerIdWins = ({ firstId, secondId }) => (firstId < secondId ? played(2, 0) : played(0, 2));

/** One stage, and the interval after it. If it pauses itself, the host carries on. */
function playStage(tournament, endingOf) {
  const endings = unsettled(tournament).map((match) => [match.gameId, endingOf(match)]);
  const settled = run(tournament, endings);
  if (settled.status !== 'RUNNING') return settled;
  return settled.pause ? carryOn(settled, world()) : run(settled, [], dueAt(settled));
}

function playOut(tournament, endingOf) {
  return tournament.status === 'RUNNING' ? playOut(playStage(tournament, endingOf), endingOf) : tournament;
}

const anyEnding = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(fc.nat(3), fc.nat(3)).map(([first, second]) => played(first, second)) },
  fc.tuple(fc.boolean(), fc.boolean()).map((showedUp) => unplayed(...showedUp)),
);

/** Every state of a tournament in which games end a few at a time, in any way, while entrants leave. */
const anyCourse = (format, sizes) =>
  fc
    .tuple(sizes, fc.string(), fc.infiniteStream(anyEnding), fc.infiniteStream(fc.noBias(fc.nat(9999))))
    .map(([size, seed, endings, dice]) => {
      const roll = (sides) => dice.next().value % sides;
      const course = [begun(format, size, seed)];
      for (let now = course[0]; now.status === 'RUNNING'; now = course.at(-1)) {
        const left = roll(4) === 0 ? leave(now, roll(size) + 1) : now;
        const ended = gamesUnderWay(now.matches).filter(() => roll(4) > 0);
        const results = ended.map((id) => [id, endings.next().value]);
        course.push(now.pause ? run(carryOn(now, world())) : run(left, results, dueAt(now) ?? START));
      }
      return course;
    });

const knockouts = anyCourse(
  'KNOCKOUT',
  fc.oneof(fc.integer({ min: 2, max: 40 }), fc.integer({ min: 2, max: 512 })),
);
const roundRobins = anyCourse('ROUND_ROBIN', fc.integer({ min: 2, max: 32 }));
const holds = (courses, check) =>
  fc.assert(
    fc.property(courses, (course) => void check(course)),
    SEEDED,
  );

describe('any tournament', () => {
  test('ends, never gives anyone two games at once, and never reopens a match', () => {
    holds(fc.oneof(knockouts, roundRobins), (course) => {
      const last = course.at(-1);
      expect(last.status).toBe('FINISHED');
      for (const state of course) {
        const playing = unsettled(state).flatMap(playersOf);
        expect(uniq(playing)).toHaveLength(playing.length);
        expect(state.matches.every((match, at) => !match.outcome || match === last.matches[at])).toBe(true);
      }
    });
  });

  test('is left as it is by results that it has counted', () => {
    holds(fc.oneof(knockouts, roundRobins), (course) => {
      const state = course[course.length >> 1];
      const again = state.matches.flatMap(({ outcome, gameId }) => (outcome ? [[gameId, played(9, 0)]] : []));
      expect(run(state, again)).toBe(state);
    });
  });

  test('pauses between stages, but not before naming the winner', () => {
    const first = begun('KNOCKOUT', 3);
    const paused = run(first, [[gamesUnderWay(first.matches)[0], played(2, 0)]]);
    expect(run(paused, [], new Date(STAGE_PAUSE_MS - 1)).stage).toBe(1);
    const final = run(paused, [], new Date(STAGE_PAUSE_MS));
    expect(final).toMatchObject({ stage: 2, status: 'RUNNING' });
    expect(run(final, [[gamesUnderWay(final.matches)[0], played(2, 0)]]).status).toBe('FINISHED');
  });

  test('lapses if it is never started', () => {
    const waiting = joined('KNOCKOUT', 2);
    expect(run(waiting, [], new Date(MAX_IDLE_MS - 1))).toBe(waiting);
    expect(run(waiting, [], new Date(MAX_IDLE_MS)).status).toBe('CANCELLED');
  });
});

describe('a knockout', () => {
  test('has its byes in the first stage, and splits the room in half for the final', () => {
    holds(fc.integer({ min: 2, max: 512 }), (size) => {
      const ended = playOut(begun('KNOCKOUT', size), lowerIdWins);
      const { matches, entrants, stage } = ended;
      const byes = matches.filter(({ outcome }) => outcome === 'BYE');
      expect(byes.filter((bye) => bye.stage > 1)).toEqual([]);
      expect(byes).toHaveLength(2 ** stage - entrants.length);
      expect(matches.filter((match) => match.stage === 1).flatMap(playersOf)).toHaveLength(entrants.length);

      const beforeFinal = tableOf({ ...ended, matches: matches.slice(0, -1), status: 'RUNNING' });
      const [one, other] = beforeFinal.filter(({ cheersFor }) => cheersFor === null);
      expect(one.fans + other.fans).toBe(entrants.length - 2);
      expect(Math.abs(one.fans - other.fans)).toBeLessThanOrEqual(1);
    });
  });

  test('makes everyone who is beaten a fan of someone who is not', () => {
    holds(knockouts, (course) => {
      for (const standings of course.slice(-6).map(tableOf)) {
        const crowds = countBy(standings, ({ cheersFor }) => cheersFor);
        expect(standings.map(({ fans }) => fans)).toEqual(standings.map(({ userId }) => crowds[userId] ?? 0));
        expect(standings.filter(({ fans, cheersFor }) => fans > 0 && cheersFor !== null)).toEqual([]);
      }
    });
  });

  test('ranks by the stage reached', () => {
    holds(knockouts, (course) => {
      const standings = tableOf(course.at(-1));
      const reach = ({ match, out }) => match.stage + Number(!out);
      const further = (one) => standings.filter((other) => reach(other) > reach(one)).length;
      expect(standings.map(({ rank }) => rank)).toEqual(standings.map((one) => further(one) + 1));
    });
  });

  test('never sends on someone who has left', () => {
    holds(knockouts, (course) => {
      for (const [index, state] of course.slice(1).entries()) {
        const present = presentIn(course[index]);
        const made = state.matches.slice(course[index].matches.length).flatMap(playersOf);
        expect(made.filter((userId) => !present.has(userId))).toEqual([]);
      }
    });
  });

  test('gives a bye to the next opponent of two who are removed, and them no place', () => {
    const first = begun('KNOCKOUT', 4);
    const [doomed, other] = first.matches.map(playersOf);
    const ended = playOut(doomed.reduce(expel, first), (match) =>
      match.slot === 0 ? unplayed(false, true) : played(2, 0),
    );
    expect(ended.matches.at(-1)).toMatchObject({ stage: 2, outcome: 'BYE', winnerId: other[0] });
    expect(tableOf(ended).map(({ userId, rank }) => rank && userId)).toEqual([...other, null, null]);
    expect(tableOf(ended).map(({ rank }) => rank)).toEqual([1, 2, null, null]);
  });

  test('moves the runner-up into the place of a removed champion, and has none if both finalists go', () => {
    const ended = playOut(begun('KNOCKOUT', 4), lowerIdWins);
    const [champion, runnerUp] = tableOf(ended).map(({ userId }) => userId);
    expect(tableOf(expel(ended, champion)).map(({ rank }) => rank)).toEqual([1, 2, 2, null]);
    expect(winnerOf(expel(ended, champion))).toBe(runnerUp);
    expect(winnerOf([champion, runnerUp].reduce(expel, ended))).toBeNull();
  });

  test('shares latecomers out among those with the fewest fans, and they follow the winners', () => {
    const late = [5, 6, 7, 8].reduce(join, begun('KNOCKOUT', 4));
    expect(tableOf(late).map(({ fans }) => fans)).toEqual([1, 1, 1, 1]);
    expect(tableOf(playOut(late, lowerIdWins))[0]).toMatchObject({ userId: 1, fans: 7 });
  });

  test('gives everyone the same chance of a bye, and of winning a lot', () => {
    const seeds = range(900).map(String);
    const byes = countBy(seeds, (seed) => begun('KNOCKOUT', 3, seed).matches.find((m) => m.outcome).firstId);
    const lots = countBy(seeds, (seed) => {
      const [{ winnerId, firstId }] = playOut(begun('KNOCKOUT', 2, seed), () => played(1, 1)).matches;
      return String(winnerId === firstId);
    });
    for (const userId of [1, 2, 3]) expect(Math.abs(byes[userId] - 300)).toBeLessThan(50);
    expect(Math.abs(lots.true - 450)).toBeLessThan(50);
  });

  test.each([
    ['a draw', played(1, 1), 2],
    ['two absentees', unplayed(false, false), 0],
    ['an abandoned game', unplayed(true, true), 0],
  ])('settles %s by lot', (_, ending, draws) => {
    const ended = playOut(begun('KNOCKOUT', 2), () => ending);
    expect(ended.matches[0]).toMatchObject({ outcome: 'LOT', winnerId: tableOf(ended)[0].userId });
    expect(sumBy(tableOf(ended), (standing) => standing.draws)).toBe(draws);
  });
});

describe('a round robin', () => {
  /** Plays out results written as { '1 2': ending }, with the lower id in the first seat. */
  const table = (count, results, seed) =>
    tableOf(
      playOut(begun('ROUND_ROBIN', count, seed), ({ firstId, secondId }) => {
        const ending = results[`${firstId} ${secondId}`];
        if (ending) return ending;
        const { scores, showedUp, forfeits } = results[`${secondId} ${firstId}`];
        return scores
          ? played(...scores.toReversed(), forfeits.includes('GAVE_UP'))
          : unplayed(...showedUp.toReversed());
      }),
    );
  const order = (...given) => table(...given).map(({ userId }) => userId);

  test('pairs everyone with everyone once, and has each of an odd number sit out once', () => {
    holds(roundRobins, (course) => {
      const { matches, entrants } = course.at(-1);
      const { length } = entrants;
      const { 1: byes = [], 2: pairs } = groupBy(matches.map(playersOf), (players) => players.length);
      expect(uniq(pairs.map((pair) => pair.toSorted().join()))).toHaveLength((length * (length - 1)) / 2);
      expect(pairs).toHaveLength((length * (length - 1)) / 2);
      expect(uniq(byes.flat())).toHaveLength(length % 2 === 1 ? length : 0);

      const standings = tableOf(course.at(-1));
      expect(standings.map(({ rank }) => rank)).toEqual(range(1, length + 1));
      expect(uniq(standings.map(({ wins, draws, losses }) => wins + draws + losses))).toEqual([length - 1]);
      expect(sumBy(standings, ({ netRounds }) => netRounds)).toBe(0);
      const points = standings.map(({ wins, draws }) => wins + draws / 2);
      expect(points).toEqual(points.toSorted((one, other) => other - one));
    });
  });

  test('puts fewer forfeits before net rounds, and leaves whoever forfeited out of net rounds', () => {
    expect(
      table(3, { '1 2': played(9, 0), '2 3': played(1, 0), '1 3': unplayed(false, true) }),
    ).toMatchObject([
      { userId: 2, points: 1, forfeits: 0, netRounds: 1 },
      { userId: 3, points: 1, forfeits: 0, netRounds: -1 },
      { userId: 1, points: 1, forfeits: 1, netRounds: 0 },
    ]);
  });

  test('has the same order whether or not the last stays to lose', () => {
    const others = { '1 2': played(2, 1), '2 3': played(2, 0), '1 3': played(0, 2), '1 4': played(2, 0) };
    for (const ending of [played(2, 0), unplayed(true, false)])
      expect(order(4, { ...others, '2 4': ending, '3 4': ending })).toEqual([2, 3, 1, 4]);
  });

  test('gives a removed leader no place, and moves the others up', () => {
    const ended = expel(playOut(begun('ROUND_ROBIN', 3), lowerIdWins), 1);
    expect(tableOf(ended)).toMatchObject([
      { userId: 2, rank: 1 },
      { userId: 3, rank: 2 },
      { userId: 1, rank: null },
    ]);
    expect(winnerOf(ended)).toBe(2);
  });

  test('does not let an early resignation outrank a heavy defeat', () => {
    expect(order(3, { '1 2': played(5, 0, true), '1 3': played(90, 0), '2 3': played(1, 1) })).toEqual([
      1, 3, 2,
    ]);
  });

  test('parts those still level by their games with each other, and then by lot', () => {
    const [win, loss] = [played(1, 0), played(0, 1)];
    const headToHead = { '1 2': loss, '1 3': win, '1 4': win, '2 3': win, '2 4': loss, '3 4': win };
    const seeds = range(20).map(String);
    expect(uniq(seeds.map((seed) => order(4, headToHead, seed).join()))).toEqual(['2,1,3,4']);
    expect(uniq(seeds.map((seed) => order(2, { '1 2': played(1, 1) }, seed).join()))).toHaveLength(2);
  });

  test.each([
    ['two absentees', unplayed(false, false)],
    ['an abandoned game', unplayed(true, true)],
  ])('counts %s as two losses', (_, ending) => {
    const lost = { losses: 1, points: 0, forfeits: 1 };
    expect(table(2, { '1 2': ending })).toMatchObject([lost, lost]);
  });

  test('takes two absences in a row for leaving, and makes no more games for whoever has left', () => {
    const gamesOfFirst = (absentIn) =>
      playOut(begun('ROUND_ROBIN', 6), (match) =>
        absentIn.includes(match.stage) ? unplayed(match.firstId !== 1, match.secondId !== 1) : played(2, 0),
      ).matches.filter((match) => match.gameId && playersOf(match).includes(1));
    expect(gamesOfFirst([1, 3])).toHaveLength(5);
    expect(gamesOfFirst([2, 3])).toHaveLength(3);
  });
});

describe.each(['KNOCKOUT', 'ROUND_ROBIN'])('pausing a %s', (format) => {
  const deserting = (count, state = begun(format, 8)) =>
    unsettled(state).reduce(
      (next, { gameId }, index) =>
        run(next, [[gameId, index < count ? unplayed(false, false) : played(2, 0)]]),
      state,
    );
  const outcomes = ({ matches }) => matches.map(({ outcome }) => outcome);

  test('holds back the next stage, and cancels it after a week', () => {
    const held = deserting(0, pause(begun(format, 8), START));
    expect(run(held, [], new Date(MAX_IDLE_MS - 1))).toBe(held);
    expect(run(held, [], new Date(MAX_IDLE_MS)).status).toBe('CANCELLED');
    expect(playStage(carryOn(held, world()), lowerIdWins).stage).toBe(2);
  });

  test('happens by itself when most matches are deserted, with nothing decided by it', () => {
    expect(deserting(2).pause).toBeNull();
    expect(outcomes(deserting(2))).not.toContain(null);
    expect(deserting(3).pause.cause).toBe('ABSENCE');
    expect(outcomes(deserting(3))).toEqual([null, null, null, 'PLAYED']);
  });

  test('ends when most absentees are back, and is not repeated in that stage', () => {
    const paused = deserting(3);
    const absentees = paused.matches.slice(0, 3).flatMap(playersOf);
    const back = (count) =>
      absentees.slice(0, count).reduce((state, id) => run(setResting(state, id, false, START)), paused);
    expect(awaitedCount(back(3))).toBe(1);
    expect(unsettled(back(4))).toHaveLength(3);
    expect(outcomes(deserting(3, back(4)))).not.toContain(null);
  });

  test('gives a walkover against an absentee who then leaves', () => {
    const paused = deserting(4);
    const { firstId, secondId } = paused.matches[0];
    expect(run(leave(paused, firstId)).matches[0]).toMatchObject({ outcome: 'WALKOVER', winnerId: secondId });
  });
});

describe('entering', () => {
  test('twice is harmless, even after the start', () => {
    for (const state of [joined('KNOCKOUT', 2), begun('KNOCKOUT', 2)]) expect(join(state, 1)).toBe(state);
  });

  test.each([
    ['TOURNAMENT_FULL', () => join(joined('ROUND_ROBIN', 32), 33)],
    ['TOURNAMENT_FULL', () => join(joined('KNOCKOUT', 512), 513)],
    [
      'TOO_MANY_FOR_FORMAT',
      () => sequelTo(joined('KNOCKOUT', 33), opening(), { format: 'ROUND_ROBIN' }, Boolean),
    ],
    ['TOURNAMENT_BEGUN', () => join(leave(begun('KNOCKOUT', 4), 1), 1)],
    ['TOURNAMENT_CANCELLED', () => join(cancel(joined('KNOCKOUT', 2)), 1)],
    ['REMOVED_FROM_TOURNAMENT', () => join(leave(expel(joined('KNOCKOUT', 2), 1), 1), 1)],
    ['TOO_FEW_ENTRANTS', () => start(expel(joined('KNOCKOUT', 2), 1), START)],
  ])('is refused as %s', (reason, attempt) => expect(attempt).toThrow(refusal(reason)));

  test('a sequel keeps latecomers and those who missed a match, and keeps out those who were removed', () => {
    const ended = playOut(expel(leave(join(begun('KNOCKOUT', 8), 9), 1), 2), (match) =>
      playersOf(match).includes(3) ? unplayed(match.firstId !== 3, match.secondId !== 3) : played(2, 0),
    );
    const sequel = sequelTo(ended, opening('other'), {}, (userId) => userId !== 4);
    expect(sequel).toMatchObject({ status: 'OPEN', seed: 'other', matches: [] });
    expect(
      tableOf(sequel)
        .map(({ userId }) => userId)
        .sort(),
    ).toEqual([3, 5, 6, 7, 8, 9]);
    expect(() => join(sequel, 2)).toThrow(refusal('REMOVED_FROM_TOURNAMENT'));
  });
});

describe('what people type', () => {
  test('a code is made without look-alikes, and spells nothing', () => {
    const spelling = ['9kkkty', 'fdjxxx', 'mfckjq', 'jd4mnq', 'hw7fjq', 'xdyk3m', 'jcn7xq', 'r4p3dq'];
    const texts = ['0o1il2z5s6g8buaek', ...spelling, '0o1il2z5s6g8buae3mx79cd'];
    expect(newCode(() => texts.shift())).toBe('3MX79C');
  });

  test.each(['k3mx79', ' K3M X79\n', 'k3m-x79', 'K3M–X79', 'Ｋ３Ｍ　Ｘ７９'])('%j is a code', (typed) =>
    expect(parseCode(typed)).toBe('K3MX79'),
  );

  test.each(['', 'K3MX7', 'K3MX7O', 'K3MX79C', 'K3MX7\0'])('%j is no code', (typed) =>
    expect(parseCode(typed)).toBeNull(),
  );

  test.each(["Ann & Bob's <wedding> 👩‍❤️‍👨", '=1+1', 'じゃんけん大会', '🏆'.repeat(60)])('%j is a name', (name) =>
    expect(parseTitle(` ${name} `, 'TOURNAMENT')).toBe(name),
  );

  test.each([
    [' \u200b', 'TOURNAMENT_NAME_LENGTH'],
    ['x'.repeat(61), 'TOURNAMENT_NAME_LENGTH'],
    ['two\nlines', 'TOURNAMENT_NAME_UNPRINTABLE'],
    ['nul\0', 'TOURNAMENT_NAME_UNPRINTABLE'],
    ['half \ud83c', 'TOURNAMENT_NAME_UNPRINTABLE'],
    ['\u202eturned', 'TOURNAMENT_NAME_UNPRINTABLE'],
  ])('%j is refused as a name', (typed, reason) =>
    expect(() => parseTitle(typed, 'TOURNAMENT')).toThrow(refusal(reason)),
  );
});
