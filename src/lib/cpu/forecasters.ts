import {
  fade,
  highest,
  mirror,
  type Move,
  only,
  rotate,
  stepsBetween,
  type Tally,
  tallyOf,
  total,
  type Turn,
} from './moves';

/** Weights from 0 to 1 for the next move, or null for no opinion. */
export type Forecast = Tally | null;

/** Is told each round in turn, and answers with a forecast of the opponent's next move. */
export type Forecaster = (turn: Turn) => Forecast;

/** Forecasts our own move instead: what an opponent who used this forecaster would expect of us. */
export function mirrored(forecaster: Forecaster): Forecaster {
  return (turn) => forecaster(mirror(turn));
}

/** Reduces a round to one of a few symbols. */
interface Encoding {
  symbols: number;
  encode(turn: Turn, previous: Turn): number;
}

const step = (turn: Turn, previous: Turn): Move => stepsBetween(previous.opponent, turn.opponent);
const outcome = (turn: Turn): Move => stepsBetween(turn.own, turn.opponent);

export const ENCODINGS = {
  theirs: { symbols: 3, encode: (turn) => turn.opponent },
  ours: { symbols: 3, encode: (turn) => turn.own },
  both: { symbols: 9, encode: (turn) => turn.own * 3 + turn.opponent },
  steps: { symbols: 3, encode: step },
  outcomes: { symbols: 3, encode: outcome },
  stepsAndOutcomes: { symbols: 9, encode: (turn, previous) => step(turn, previous) * 3 + outcome(turn) },
} satisfies Record<string, Encoding>;

/** The move that the next one is measured from, so that "one step up" is learnt once for all three moves. */
type Anchor = (turn: Turn) => Move;

export const ANCHORS = {
  rock: () => 0,
  theirs: (turn) => turn.opponent,
  ours: (turn) => turn.own,
  sum: (turn) => rotate(turn.own, turn.opponent),
} satisfies Record<string, Anchor>;

/** Is told each round in turn, and answers with a number for the situation that the game is now in. */
type Context = (turn: Turn) => number;

/** The last few rounds, as their symbols. */
export function lastRounds(length: number, encoding: Encoding): Context {
  const situations = encoding.symbols ** length;
  let situation = 0;
  let previous: Turn | undefined;
  return (turn) => {
    situation = (situation * encoding.symbols + encoding.encode(turn, previous ?? turn)) % situations;
    previous = turn;
    return situation;
  };
}

/** The place in a cycle of so many rounds, for players who keep a rhythm. */
export function placeInCycle(length: number): Context {
  let place = 0;
  return () => (place = (place + 1) % length);
}

/** Added to every total, so that one observation is not yet a certainty. */
const SMOOTHING = 2;

/**
 * Counts what the opponent has done in each situation, and expects more of the same.
 * `retention` is the share of a situation's counts that survives each new observation.
 */
export function counter(context: Context, anchor: Anchor, retention: number): Forecaster {
  const bySituation: Tally[] = [];
  let counts: Tally = [0, 0, 0];
  let origin: Move = 0;

  return (turn) => {
    fade(counts, retention);
    counts[stepsBetween(origin, turn.opponent)] += 1;

    counts = bySituation[context(turn)] ??= [0, 0, 0];
    origin = anchor(turn);
    const observations = total(counts);
    if (observations === 0) return null;
    return tallyOf((move) => counts[stepsBetween(origin, move)] / (observations + SMOOTHING));
  };
}

/** How many rounds are searched, which bounds the time and the memory of a throw. */
const WINDOW = 1000;
/** Matches this long count as equally sure, so the most recent of them wins. */
const CONVINCING_LENGTH = 20;

interface PastRound {
  symbol: number;
  move: Move;
  /** For how many rounds the history before this one matches the latest history. */
  matched: number;
}

/** Finds the longest earlier stretch that looks like the latest rounds, and expects what came next. */
export function longestMatch(encoding: Encoding): Forecaster {
  const past: PastRound[] = [];
  let previous: Turn | undefined;

  return (turn) => {
    const symbol = encoding.encode(turn, previous ?? turn);
    previous = turn;
    past.push({ symbol, move: turn.opponent, matched: 0 });
    if (past.length > WINDOW) past.shift();

    let best: PastRound | undefined;
    let carried = 0;
    for (const round of past) {
      const extended = round.symbol === symbol ? Math.min(round.matched + 1, CONVINCING_LENGTH) : 0;
      round.matched = carried;
      carried = extended;
      if (round.matched >= (best?.matched ?? 1)) best = round;
    }
    return best ? only(best.move, best.matched / CONVINCING_LENGTH) : null;
  };
}

/** Gives the opponent's move of so many rounds ago. The models learn which way they turn from it. */
export function echo(roundsAgo: number): Forecaster {
  const recent: Move[] = [];
  return (turn) => {
    recent.push(turn.opponent);
    const move = recent.length === roundsAgo ? recent.shift() : undefined;
    return move === undefined ? null : only(move);
  };
}

/** Gives the opponent's last move, in one situation only. */
export function reflex(context: Context, situation: number): Forecaster {
  return (turn) => (context(turn) === situation ? only(turn.opponent) : null);
}

/** A guess at a player's next move, and how well the earlier guesses did. */
export class ScoredGuess {
  guess: Move | null = null;
  /** What it would have won by expecting its guess, and its guess rotated by one and by two steps. */
  readonly scores: Tally = [0, 0, 0];

  /** `retention` is the share of a score that survives each round. */
  score(played: Move, retention: number): void {
    fade(this.scores, retention);
    if (this.guess === null) return;
    // Expecting the move played wins, and expecting one step further loses.
    const right = stepsBetween(this.guess, played);
    this.scores[right] += 1;
    this.scores[rotate(right, 1)] -= 1;
  }
}

/**
 * Imitates an opponent who tries several forecasts on us, in every rotation, and follows the most successful.
 * Is told each round with those forecasts, and answers with the move that such an opponent expects of us.
 */
export function secondGuesser(retention: number): (turn: Turn, forecasts: readonly Forecast[]) => Forecast {
  const guessers: ScoredGuess[] = [];
  return (turn, forecasts) => {
    let expected: Forecast = null;
    let topScore = 0;
    for (const [index, forecast] of forecasts.entries()) {
      const guesser = (guessers[index] ??= new ScoredGuess());
      guesser.score(turn.own, retention);
      guesser.guess = forecast && highest(forecast);
      const steps = highest(guesser.scores);
      if (guesser.guess === null || guesser.scores[steps] <= topScore) continue;
      topScore = guesser.scores[steps];
      expected = only(rotate(guesser.guess, steps));
    }
    return expected;
  };
}
