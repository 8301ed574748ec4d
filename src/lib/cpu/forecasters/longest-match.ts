import type { Move, Turn } from '../moves';
import { only } from '../tally';
import type { Forecaster } from './forecaster';
import type { Lens } from './lenses';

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
export function longestMatch(lens: Lens): Forecaster {
  const past: PastRound[] = [];
  let previous: Turn | undefined;

  return (turn) => {
    const symbol = lens.see(turn, previous ?? turn);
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
