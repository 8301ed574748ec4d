import { maxBy } from 'es-toolkit';
import { type Move, MOVES, payoff, rotate } from '../../../src/lib/cpu/moves';
import { bestReply, highest, type Tally, tallyOf, total } from '../../../src/lib/cpu/moves';
import { anyMove, type Bot, drawFrom, last } from './bot';

type Watching = 'mine' | 'theirs' | 'both';

function recent(watching: Watching, length: number, mine: readonly Move[], theirs: readonly Move[]): string {
  const tail = (moves: readonly Move[]): string => moves.slice(Math.max(0, moves.length - length)).join('');
  return `${watching === 'theirs' ? '' : tail(mine)}/${watching === 'mine' ? '' : tail(theirs)}`;
}

/** Keeps count of what its rival played after each recent history, and answers with the present counts. */
function followers(watching: Watching, order: number, retention: number) {
  const table = new Map<string, Tally>();
  let counts: Tally = [0, 0, 0];
  return (mine: readonly Move[], theirs: readonly Move[]): Tally => {
    for (const move of MOVES) counts[move] = counts[move] * retention + Number(move === last(theirs));
    const key = recent(watching, order, mine, theirs);
    counts = table.get(key) ?? [0, 0, 0];
    table.set(key, counts);
    return counts;
  };
}

const ANSWERS = {
  likeliest: (counts) => rotate(highest(counts), 1),
  bestReply,
  sample: (counts, random) => rotate(drawFrom(counts, random), 1),
} satisfies Record<string, (counts: Tally, random: () => number) => Move>;

export function markov(
  watching: Watching,
  order: number,
  answer: keyof typeof ANSWERS = 'likeliest',
  retention = 1,
): Bot {
  return (random) => {
    const countsAfter = followers(watching, order, retention);
    return (mine, theirs) => {
      const counts = countsAfter(mine, theirs);
      return total(counts) === 0 ? anyMove(random) : ANSWERS[answer](counts, random);
    };
  };
}

/** Pools Markov counts of every order up to the longest, trusting the lopsided ones most. */
export function pooledMarkov(watching: Watching[], longest: number, retention = 1): Bot {
  return () => {
    const tables = watching.flatMap((side) =>
      Array.from({ length: longest + 1 }, (_, order) => followers(side, order, retention)),
    );
    return (mine, theirs) => {
      const pool: Tally = [0, 0, 0];
      for (const counts of tables.map((countsAfter) => countsAfter(mine, theirs))) {
        for (const move of MOVES) pool[move] += (counts[move] / (total(counts) + 1)) ** 2;
      }
      return bestReply(pool);
    };
  };
}

/** Beats what its rival played after the longest earlier match of the recent history. */
export function historyMatcher(watching: Watching, longest: number): Bot {
  return (random) => {
    const sequels = new Map<string, Move>();
    let keys: string[] = [];
    return (mine, theirs) => {
      for (const key of keys) sequels.set(key, last(theirs));
      keys = Array.from({ length: longest }, (_, shorter) =>
        recent(watching, longest - shorter, mine, theirs),
      );
      return rotate(keys.map((key) => sequels.get(key)).find((move) => move != null) ?? anyMove(random), 1);
    };
  };
}

/** A one-layer network over both players' last few moves, corrected whenever it guesses wrong. */
export function perceptron(lags: number): Bot {
  return () => {
    const weights: Tally[] = [];
    let active: Tally[] = [];
    let guess: Move = 0;
    return (mine, theirs) => {
      for (const weight of active) {
        weight[last(theirs)] += 1;
        weight[guess] -= 1;
      }
      const inputs = [...theirs.slice(-lags), ...mine.slice(-lags)];
      active = inputs.map((move, place) => (weights[place * 3 + move] ??= [0, 0, 0]));
      guess = highest(tallyOf((move) => active.reduce((sum, weight) => sum + weight[move], 0)));
      return rotate(guess, 1);
    };
  };
}

/** Plays what the bot would play in its rival's seat. */
export function inRivalsSeat(bot: Bot): Bot {
  return (random) => {
    const strategy = bot(random);
    return (mine, theirs) => strategy(theirs, mine);
  };
}

/**
 * Follows whichever of its bots, in whichever rotation, has scored best; once for each retention.
 * Unless it is stubborn, it throws at random whenever that has done better still.
 */
export function secondGuesser(bots: Bot[], retentions: number[], { stubborn = false } = {}): Bot {
  return (random) => {
    const strategies = bots.map((bot) => bot(random));
    const followLeaders = retentions.map(leaderFollower);
    const followBestFollower = leaderFollower(1);
    return (mine, theirs) => {
      const moves = strategies.map((strategy) => strategy(mine, theirs));
      const options = MOVES.flatMap((steps) => moves.map((move) => rotate(move, steps)));
      const finalists = followLeaders.map((follow) => follow(options, last(theirs)));
      return followBestFollower(stubborn ? finalists : [...finalists, anyMove(random)], last(theirs));
    };
  };
}

function leaderFollower(retention: number): (options: Move[], rivalsLast: Move) => Move {
  const entries: { move: Move; score: number }[] = [];
  return (options, rivalsLast) => {
    options.forEach((move, index) => {
      const entry = (entries[index] ??= { move: rivalsLast, score: 0 });
      entry.score = entry.score * retention + payoff(entry.move, rivalsLast);
      entry.move = move;
    });
    return maxBy(entries, (entry) => entry.score)?.move ?? 0;
  };
}
