import glicko2 from 'glicko2-lite';

export interface Rating {
  rating: number;
  ratingDeviation: number;
  ratingVolatility: number;
}

export const FIRST_RATING: Rating = { rating: 1500, ratingDeviation: 350, ratingVolatility: 0.06 };

/** Keeps two accounts from farming rating off each other. Days are UTC. */
export const RATED_GAMES_A_DAY = 5;

const SETTLED_DEVIATION = 110;
const TAU = 0.5;

/** One Glicko-2 rating period. A score is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function rate(player: Rating, results: readonly { opponent: Rating; score: number }[]): Rating {
  const { rating, rd, vol } = glicko2(
    player.rating,
    player.ratingDeviation,
    player.ratingVolatility,
    results.map(({ opponent, score }) => [opponent.rating, opponent.ratingDeviation, score]),
    { tau: TAU },
  );
  return { rating, ratingDeviation: rd, ratingVolatility: vol };
}

export function isSettled({ ratingDeviation }: Rating): boolean {
  return ratingDeviation <= SETTLED_DEVIATION;
}
