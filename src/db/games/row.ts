import type { Game } from '@/entities/game';
import { basicsOf, type GameState, hasEnded, isInRound } from '@/lib/game/state';

/** A game as its table holds it: every field of every format and status, null where it does not apply. */
export type GameRow = Omit<Game, 'position' | 'host' | 'guest'>;

const NEITHER = [null, null] as const;

export function rowOf(game: GameState): GameRow {
  const live = game.format === 'LIVE' ? game : null;
  const beingFilled = game.format === 'CORRESPONDENCE' && game.status === 'ACTIVE' ? game : null;
  const waiting = game.status === 'WAITING' ? game : null;
  const finished = game.status === 'FINISHED' ? game : null;
  const ended = hasEnded(game) ? game : null;
  return {
    format: game.format,
    status: game.status,
    guestId: game.guestId,
    guestSeated: game.guestSeated,
    listed: live?.listed ?? false,
    scoreLimit: live && live.scoreLimit,
    roundSeconds: live && live.roundSeconds,
    totalRounds: game.totalRounds,
    readyUntil: waiting?.readyUntil ?? NEITHER,
    accepted: 'accepted' in game && game.accepted,
    owingSince: beingFilled?.owingSince ?? NEITHER,
    roundEndsAt: isInRound(game) ? game.roundEndsAt : null,
    expiresAt: (waiting ?? beingFilled)?.expiresAt ?? null,
    winnerSeat: finished && finished.winnerSeat,
    ratingChanges: finished && finished.ratingChanges,
    voided: finished?.voided ?? false,
    cancelledBy: game.status === 'CANCELLED' ? game.cancelledBy : null,
    endReason: ended && ended.endReason,
    endedAt: ended && ended.endedAt,
    rematchId: ended && ended.rematchId,
    // Last: V8 is many times slower at adding fields to an object that began as a spread.
    ...basicsOf(game),
  };
}

/** Only `rowOf` writes rows, so what a format and status need is there. */
export function stateOf(row: GameRow): GameState {
  const { guestSeated, guestId } = row;
  return { ...basicsOf(row), ...termsIn(row), guestSeated, guestId, ...progressIn(row) } as GameState;
}

function termsIn({ format, listed, scoreLimit, roundSeconds, totalRounds }: GameRow): Partial<GameRow> {
  return format === 'LIVE'
    ? { format, listed, scoreLimit, totalRounds, roundSeconds }
    : { format, totalRounds };
}

function progressIn(row: GameRow): Partial<GameRow> {
  const { status, expiresAt, endReason, endedAt, rematchId } = row;
  switch (status) {
    case 'WAITING':
      return { status, readyUntil: row.readyUntil, expiresAt };
    case 'ACTIVE':
      return row.format === 'LIVE'
        ? { status, roundEndsAt: row.roundEndsAt }
        : { status, accepted: row.accepted, owingSince: row.owingSince, expiresAt };
    case 'FINISHED':
      return {
        status,
        endReason,
        endedAt,
        rematchId,
        winnerSeat: row.winnerSeat,
        ratingChanges: row.ratingChanges,
        voided: row.voided,
      };
    case 'CANCELLED':
      return { status, endReason, endedAt, rematchId, cancelledBy: row.cancelledBy, accepted: row.accepted };
  }
}
