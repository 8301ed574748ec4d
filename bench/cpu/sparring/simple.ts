import { type Move, payoff, rotate, stepsBetween } from '../../../src/lib/cpu/moves';
import { highest, lowest, type Tally } from '../../../src/lib/cpu/moves';
import { anyMove, type Bot, countsOf, drawFrom, last } from './bot';

export function cycle(moves: readonly number[]): Bot {
  return () => (mine) => rotate(0, moves[mine.length % moves.length] ?? 0);
}

export function biased(odds: Tally): Bot {
  return (random) => () => drawFrom(odds, random);
}

/** Stays, steps up or steps down from its last move with these odds. */
export function stepper(odds: Tally): Bot {
  return (random) => (mine) => rotate(last(mine), drawFrom(odds, random));
}

export function follower(steps: number, roundsAgo = 1): Bot {
  return () => (_, theirs) => rotate(last(theirs, roundsAgo), steps);
}

export function recital(text: string): Bot {
  return cycle([...text].map((letter) => letter.charCodeAt(0)));
}

/** Plays de Bruijn sequences, a new one each time: every run of `order` moves comes once in each. */
export function deBruijn(order: number): Bot {
  return (random) => {
    const runs = 3 ** order;
    const queue: Move[] = [];
    const tour = (): void => {
      const unused = new Set(Array.from({ length: runs }, (_, run) => run));
      const visit = (run: number): void => {
        const first = anyMove(random);
        for (const move of [first, rotate(first, 1), rotate(first, 2)]) {
          const next = (run * 3 + move) % runs;
          if (!unused.delete(next)) continue;
          visit(next);
          queue.push(move);
        }
      };
      visit(0);
    };
    return () => {
      if (queue.length === 0) tour();
      return queue.pop() ?? 0;
    };
  };
}

export const winStayLoseShift: Bot = () => (mine, theirs) =>
  rotate(last(mine), payoff(last(mine), last(theirs)) > 0 ? 0 : 1);

/** Keeps its own three counts level. */
export const flat: Bot = () => (mine) => lowest(countsOf(mine));

/** Expects its rival to keep the three counts level. */
export const antiFlat: Bot = () => (_, theirs) => rotate(lowest(countsOf(theirs)), 1);

export function beatFavourite(window = Infinity): Bot {
  return () => (_, theirs) => rotate(highest(countsOf(theirs.slice(-window))), 1);
}

/** Expects the step that its rival has taken most often, or least often. */
export function antiRotation(pick: (counts: Tally) => Move): Bot {
  return () => {
    const steps: Tally = [0, 0, 0];
    return (_, theirs) => {
      steps[stepsBetween(last(theirs, 2), last(theirs))] += 1;
      return rotate(last(theirs), pick(steps) + 1);
    };
  };
}

/** Every other move is random, and the rest follow from it and the round's number. */
export const foxtrot: Bot = (random) => (mine) =>
  mine.length % 2 === 0 ? anyMove(random) : rotate(last(mine), mine.length);

/** Plays its rival's last move, plus `ownShare` times its own, plus an offset that wanders. */
export function drifter(ownShare: number, changeChance: number): Bot {
  return (random) => {
    let offset = 0;
    return (mine, theirs) => {
      if (random() < changeChance) offset += 1;
      return rotate(last(theirs), ownShare * last(mine) + offset);
    };
  };
}

/** Plays the sum of the last two moves, plus an offset that changes when it has been losing. */
export const addShift: Bot = () => {
  let offset = 0;
  let form = 0;
  return (mine, theirs) => {
    form = Math.min(0, form + payoff(last(mine), last(theirs)));
    if (form < -3) [offset, form] = [offset + 1, 0];
    return rotate(last(mine), last(theirs) + offset);
  };
};
