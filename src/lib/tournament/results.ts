import { MISSED, revealedCount, scoresIn } from '../game/moves';
import type { EndedGame } from '../game/state';
import { otherSeat, type Pair, perSeat, type Seat, SEATS } from '../seats';
import { type Match, playersOf, type Score } from './state';

/** How a match's game ended. */
export interface GameResult extends Pick<Match, 'scores' | 'forfeits'> {
  winnerSeat: Seat | null;
  /** Whether each seat threw no weapon at all. */
  idle: Pair<boolean>;
  /** Missing unless it finished. */
  endedAt?: Date;
}

export const NO_SCORE: Score = {
  wins: 0,
  draws: 0,
  losses: 0,
  points: 0,
  forfeits: 0,
  netRounds: 0,
  run: 0,
  absences: 0,
};

export function resultOf(game: EndedGame): GameResult {
  if (game.status === 'CANCELLED') return unplayed(game.fixture?.showedUp ?? [false, false]);
  const { winnerSeat, endReason, moves, endedAt } = game;
  return {
    winnerSeat,
    endedAt,
    scores: scoresIn(moves, revealedCount(game)),
    forfeits: perSeat((seat) => (endReason === 'RESIGNED' && seat !== winnerSeat ? 'GAVE_UP' : null)),
    idle: perSeat((seat) => moves[seat] !== '' && moves[seat].replaceAll(MISSED, '') === ''),
  };
}

/** A game that was called off although both showed up was abandoned in play. */
export function unplayed(showedUp: Pair<boolean>): GameResult {
  const winnerSeat = SEATS.find((seat) => showedUp[seat] && !showedUp[otherSeat(seat)]) ?? null;
  return {
    winnerSeat,
    scores: null,
    forfeits: perSeat((seat) => (seat === winnerSeat ? null : showedUp[seat] ? 'GAVE_UP' : 'ABSENT')),
    idle: perSeat((seat) => seat !== winnerSeat),
  };
}

export function settled(match: Match, { winnerSeat, scores, forfeits }: GameResult): Match {
  const winnerId = winnerSeat === null ? null : (playersOf(match)[winnerSeat] ?? null);
  return { ...match, outcome: scores ? 'PLAYED' : 'WALKOVER', winnerId, scores, forfeits };
}

export function netRoundsIn({ scores }: Pick<Match, 'scores'>, seat: Seat): number {
  return scores ? scores[seat] - scores[otherSeat(seat)] : 0;
}

/** Adds a game to the totals of one seat. */
export function withResult(
  score: Score,
  result: GameResult,
  seat: Seat,
  worth: { win: number; draw: number },
): Score {
  const won = result.winnerSeat === seat;
  const drew = result.winnerSeat === null && result.scores !== null;
  return {
    wins: score.wins + Number(won),
    draws: score.draws + Number(drew),
    losses: score.losses + Number(!won && !drew),
    points: score.points + (won ? worth.win : drew ? worth.draw : 0),
    forfeits: score.forfeits + Number(result.forfeits[seat] !== null),
    netRounds: score.netRounds + netRoundsIn(result, seat),
    run: won ? score.run + 1 : 0,
    absences: result.forfeits[seat] === 'ABSENT' ? score.absences + 1 : 0,
  };
}
