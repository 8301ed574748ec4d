import { range, sumBy, uniq } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../time';
import { advance, takeResults } from '../advance';
import { tick, timeLeft } from '../clock';
import { enter, leave } from '../entry';
import { open, start } from '../lifecycle';
import { ARENA_REST_MS } from '../limits';
import { carryOn, pause, setResting } from '../pauses';
import { unplayed } from '../results';
import { standingsOf } from '../standings';
import { isUnderWay, playersOf, seatOf } from '../state';
import { pairContenders, REMATCH_WAIT_MS } from './arena-pairing';

const SEEDED = { seed: 28, numRuns: 200 };

/** An arena with a clock that the test turns. */
class Room {
  ms = 0;
  servingSince = new Date(0);
  games = 0;

  constructor(size, { minutes = 10, house = [] } = {}) {
    const opened = open({ seed: 'seed', createdAt: this.now }, { format: 'ARENA', minutes });
    const add = (state, userId) => enter(state, { userId, isServerPlayer: house.includes(userId) }, this.now);
    this.state = range(1, size + 1).reduce(add, opened);
    this.do(start);
  }

  get now() {
    return new Date(this.ms);
  }

  get world() {
    return { now: this.now, newGameId: () => `game ${(this.games += 1)}` };
  }

  get playing() {
    return this.state.matches.filter(isUnderWay);
  }

  do(rule = (state) => state) {
    this.state = advance(rule(tick(this.state, this.now, this.servingSince), this.now), this.world);
  }

  wait(ms) {
    for (const end = this.ms + ms; this.ms < end; this.do()) this.ms += SECOND;
  }

  end({ gameId }, result) {
    this.do((state, now) => takeResults(state, new Map([[gameId, result]]), now));
  }

  row(userId) {
    return standingsOf(this.state).byUser.get(userId);
  }
}

const played = (winnerSeat) => ({
  winnerSeat,
  scores: [0, 1].map((seat) => (seat === winnerSeat ? 2 : 0)),
  forfeits: [null, null],
  idle: [false, false],
});

describe('pairing', () => {
  const anyWait = fc.oneof(fc.constant(null), {
    weight: 4,
    arbitrary: fc.integer({ min: -4, max: 14 }).map((s) => s * SECOND),
  });

  /** Last opponents come from a history of games, so they are as tangled as they can really be. */
  const anyRoom = fc
    .tuple(
      fc.array(anyWait, { minLength: 2, maxLength: 12 }),
      fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 12 }),
    )
    .map(([waits, history]) => {
      const room = waits.map((waitedMs, place) => ({ userId: place, place, waitedMs, lastOpponentId: null }));
      for (const [one, other] of history.map((pair) => pair.map((at) => room[at % room.length])))
        if (one !== other) [one.lastOpponentId, other.lastOpponentId] = [other.userId, one.userId];
      return room;
    });

  const isFree = ({ waitedMs }) => waitedMs !== null && waitedMs >= 0;
  const justMet = ([one, other]) =>
    one.lastOpponentId === other.userId || other.lastOpponentId === one.userId;
  const holds = (check) =>
    fc.assert(
      fc.property(anyRoom, (room) => void check(room, pairContenders(room))),
      SEEDED,
    );

  test('gives a game only to those who are free, and one each', () => {
    holds((_, pairs) => {
      expect(pairs.flat().every(isFree)).toBe(true);
      expect(uniq(pairs.flat())).toHaveLength(2 * pairs.length);
    });
  });

  test('leaves nobody waiting who has someone new to meet', () => {
    holds((room, pairs) => {
      const left = room.filter((one) => isFree(one) && !pairs.flat().includes(one));
      expect(left.length).toBeLessThanOrEqual(2);
      if (left.length === 2) expect(justMet(left)).toBe(true);
    });
  });

  test('repeats a game only for two alone, or after a wait in which nobody else came free', () => {
    holds((room, pairs) => {
      for (const pair of pairs.filter(justMet)) {
        expect(room.filter((one) => !pair.includes(one) && one.waitedMs !== null)).toEqual([]);
        if (room.length > 2) expect(pair.every(({ waitedMs }) => waitedMs >= REMATCH_WAIT_MS)).toBe(true);
      }
    });
  });

  test('leaves out, of strangers, only the one who has waited least', () => {
    holds((room) => {
      const free = room.filter(isFree).map((one) => ({ ...one, lastOpponentId: null }));
      const paired = pairContenders(free).flat();
      const left = free.filter((one) => !paired.includes(one)).map(({ waitedMs }) => waitedMs);
      expect(left).toEqual(free.length % 2 ? [Math.min(...free.map(({ waitedMs }) => waitedMs))] : []);
    });
  });

  const placesOf = (lastOpponents) =>
    pairContenders(
      lastOpponents.map((lastOpponentId, place) => ({ userId: place, place, waitedMs: 0, lastOpponentId })),
    )
      .map((pair) =>
        pair
          .map(({ place }) => place)
          .sort()
          .join(''),
      )
      .sort();

  test('takes neighbours in the table, and splits a pair rather than leave two out', () => {
    expect(placesOf(Array(6).fill(null))).toEqual(['01', '23', '45']);
    expect(placesOf([1, 0, 3, 2, 5, 4])).toEqual(['02', '14', '35']);
  });
});

describe('an arena', () => {
  test('scores 2 for a win, 4 from the third in a row and 1 for a draw, which ends the run', () => {
    const room = new Room(2);
    const points = [...'WWWWDWLW'].map((letter) => {
      const [match] = room.playing;
      room.end(match, played(letter === 'D' ? null : seatOf(match, letter === 'W' ? 1 : 2)));
      room.wait(ARENA_REST_MS);
      return room.row(1).score.points;
    });
    expect(points).toEqual([2, 4, 8, 12, 13, 15, 15, 17]);
    expect(room.state.matches).toMatchObject([{ slot: 8 }]);
  });

  test('scores nothing for a walkover, and rests the absentee until they are back', () => {
    const room = new Room(2);
    const [match] = room.playing;
    const before = room.state.entrants.map(({ score }) => score);
    room.end(match, unplayed([true, false]));
    room.wait(MINUTE);
    expect(room.state.entrants.map(({ score }) => score)).toEqual(before);
    expect(room.playing).toEqual([]);
    room.do((state, now) => setResting(state, match.secondId, false, now));
    expect(room.playing).toHaveLength(1);
  });

  test('orders by points, fewer games, net rounds and lot', () => {
    const { state } = new Room(5);
    const totals = [
      [2, 2, 9],
      [2, 1, 0],
      [2, 1, 1],
      [4, 9, -9],
      [2, 1, 0],
    ];
    const entrants = totals.map(([points, losses, netRounds], at) => ({
      userId: at,
      position: -at,
      score: { points, wins: 0, draws: 0, losses, netRounds },
    }));
    expect(standingsOf({ ...state, entrants }).table.map(({ userId }) => userId)).toEqual([3, 2, 4, 1, 0]);
  });

  test('starts no game after the bell, and counts those under way', () => {
    const room = new Room(3, { minutes: 1 });
    room.wait(MINUTE);
    room.do((state, now) => enter(state, { userId: 4 }, now));
    const [match, ...others] = room.playing;
    expect([room.state.status, room.row(4).status, others]).toEqual(['RUNNING', 'LATE', []]);
    room.end(match, played(1));
    expect(room.state.status).toBe('FINISHED');
    expect(room.row(match.secondId).rank).toBe(1);
  });

  test('lets someone who left come back to their points', () => {
    const room = new Room(2);
    room.end(room.playing[0], played(null));
    room.do((state, now) => enter(leave(state, 1), { userId: 1 }, now));
    expect(room.row(1)).toMatchObject({ status: 'ENTERED', score: { points: 1 } });
  });

  test('pairs house players with each other only when nobody else has entered', () => {
    expect(new Room(4, { house: [2, 3, 4] }).playing).toMatchObject([{ firstId: 1 }]);
    expect(new Room(4, { house: [1, 2, 3, 4] }).playing).toHaveLength(2);
  });

  test('loses no time to a pause, a restart or a machine that slept', () => {
    const room = new Room(2, { minutes: 1 });
    room.wait(10 * SECOND);
    room.do(pause);
    room.wait(MINUTE);
    room.do((state) => carryOn(state, room.world));
    room.ms += 3 * SECOND;
    room.servingSince = room.now;
    room.do();
    room.ms += MINUTE;
    room.do();
    room.wait(5 * SECOND);
    expect(timeLeft(room.state, room.now)).toBe(45 * SECOND);
  });

  test('never gives anyone two games, counts each once, and keeps nobody waiting longer than one game', () => {
    const LONGEST_GAME_MS = 20 * SECOND;
    const lengths = fc.infiniteStream(fc.noBias(fc.integer({ min: 3, max: LONGEST_GAME_MS / SECOND })));
    const check = (size, seconds) => {
      const room = new Room(size, { minutes: 3 });
      const endsAt = new Map();
      while (room.state.status === 'RUNNING') {
        const players = room.playing.flatMap(playersOf);
        expect(uniq(players)).toHaveLength(players.length);
        const waits = room.state.entrants
          .filter(({ userId }) => !players.includes(userId))
          .map(({ freeAt }) => room.now - freeAt);
        if (timeLeft(room.state, room.now) > 0)
          expect(Math.max(...waits)).toBeLessThanOrEqual(LONGEST_GAME_MS + ARENA_REST_MS);
        for (const match of room.playing) {
          if (!endsAt.has(match.gameId)) endsAt.set(match.gameId, room.ms + seconds.next().value * SECOND);
          if (endsAt.get(match.gameId) <= room.ms) room.end(match, played(match.slot % 2));
        }
        room.wait(SECOND);
      }
      expect(sumBy(room.state.entrants, ({ score }) => score.wins)).toBe(room.games);
    };
    fc.assert(fc.property(fc.oneof(fc.constant(5), fc.integer({ min: 2, max: 25 })), lengths, check), {
      ...SEEDED,
      numRuns: 30,
    });
  });
});
