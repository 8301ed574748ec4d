import glicko2 from 'glicko2-lite';
import { after, DAY, msBetween } from './time';

interface Estimate {
  rating: number;
  /** As it stood at `idleSince`. See `deviationAt`. */
  ratingDeviation: number;
  ratingVolatility: number;
}

export interface Rating extends Estimate {
  /** The last rated game; null before the first. */
  idleSince: Date | null;
  /** Whether it is on the board. Stored, not worked out from the time, as the standings count it. */
  settled: boolean;
  /** When it leaves the board unless there is another rated game; null if it has never settled. */
  settledUntil: Date | null;
}

export const FIRST_RATING: Rating = {
  rating: 1500,
  ratingDeviation: 350,
  ratingVolatility: 0.06,
  idleSince: null,
  settled: false,
  settledUntil: null,
};

/** Keeps two accounts from farming rating off each other. Days are UTC. */
export const RATED_GAMES_A_DAY = 5;
export const RATING_HISTORY_LENGTH = 100;

const SETTLED_DEVIATION = 110;
const LEAST_DAYS_LISTED = 30;
/** What each whole idle day adds to the square of the deviation. */
const VARIANCE_A_DAY = 100;
const TAU = 0.5;

/** One Glicko-2 rating period. A score is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function rate(player: Estimate, results: readonly { opponent: Estimate; score: number }[]): Estimate {
  const { rating, rd, vol } = glicko2(
    player.rating,
    player.ratingDeviation,
    player.ratingVolatility,
    results.map(({ opponent, score }) => [opponent.rating, opponent.ratingDeviation, score]),
    { tau: TAU },
  );
  return { rating, ratingDeviation: rd, ratingVolatility: vol };
}

/** The deviation grows while a player is idle, up to that of a newcomer. */
export function deviationAt({ ratingDeviation, idleSince }: Rating, now: Date): number {
  const idleDays = idleSince ? Math.floor(msBetween(idleSince, now) / DAY) : 0;
  if (idleDays <= 0) return ratingDeviation;
  return Math.min(Math.sqrt(ratingDeviation ** 2 + VARIANCE_A_DAY * idleDays), FIRST_RATING.ratingDeviation);
}

export function afterGame(player: Rating, opponent: Rating, score: number, at: Date): Rating {
  const aged = (rating: Rating): Estimate => ({ ...rating, ratingDeviation: deviationAt(rating, at) });
  const estimate = rate(aged(player), [{ opponent: aged(opponent), score }]);
  const settled = player.settledUntil !== null || estimate.ratingDeviation <= SETTLED_DEVIATION;
  const settledUntil = settled ? after(at, daysListed(estimate) * DAY) : null;
  return { ...estimate, idleSince: at, settled, settledUntil };
}

function daysListed({ ratingDeviation }: Estimate): number {
  const daysWithinLimit = Math.floor((SETTLED_DEVIATION ** 2 - ratingDeviation ** 2) / VARIANCE_A_DAY) + 1;
  return Math.max(daysWithinLimit, LEAST_DAYS_LISTED);
}
