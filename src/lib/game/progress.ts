import { leaderOf, scoresOf } from '../round';
import type { Seat } from '../seats';
import { after, SECOND } from '../time';
import { MISSED, revealedRounds } from './moves';
import type { EndReason, GameState } from './state';
import { LEAD_IN_MS } from './timing';

const MAX_LIVE_ROUNDS = 500;
const EMPTY_ROUNDS_TO_ABANDON = 3;

/** Every change goes through here, so the version always grows. */
export function changed(game: GameState, changes: Partial<GameState>): GameState {
  return { ...game, ...changes, version: game.version + 1 };
}

export function roundLengthMs(game: GameState): number {
  return LEAD_IN_MS + (game.roundSeconds ?? 0) * SECOND;
}

export function roundOpening(game: GameState, now: Date): Partial<GameState> {
  return { roundEndsAt: after(now, roundLengthMs(game)) };
}

export function ending(endReason: EndReason, winnerSeat: Seat | null, now: Date): Partial<GameState> {
  return {
    status: endReason === 'CANCELLED' || endReason === 'ABANDONED' ? 'CANCELLED' : 'FINISHED',
    endReason,
    winnerSeat,
    endedAt: now,
    readyUntil: [null, null],
    owingSince: [null, null],
    roundEndsAt: null,
    expiresAt: null,
  };
}

/** What follows once a live round has both its moves: the end of the game, or the next round. */
export function afterLiveRound(game: GameState, now: Date): Partial<GameState> {
  const rounds = revealedRounds(game);
  const scores = scoresOf(rounds);
  if (scores.some((score) => score === game.scoreLimit)) return ending('SCORE_LIMIT', leaderOf(scores), now);
  if (game.moves.every((moves) => moves.endsWith(MISSED.repeat(EMPTY_ROUNDS_TO_ABANDON)))) {
    return ending('ABANDONED', null, now);
  }
  if (rounds.length >= MAX_LIVE_ROUNDS) return ending('ALL_ROUNDS_PLAYED', leaderOf(scores), now);
  return roundOpening(game, now);
}

export function afterLastCorrespondenceMove(game: GameState, now: Date): Partial<GameState> {
  const scores = scoresOf(revealedRounds({ ...game, status: 'FINISHED' }));
  return ending('ALL_ROUNDS_PLAYED', leaderOf(scores), now);
}
