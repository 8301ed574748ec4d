import { requireWithin, ROUND_SECONDS, SCORE_LIMIT, TOTAL_ROUNDS } from '../limits';
import { Refusal } from '../refusal';
import { otherSeat } from '../seats';
import { after } from '../time';
import { requireSeat } from './checks';
import { type GameState, hasEnded, setsWon } from './state';
import { IDLE_MS } from './timing';

export const DEFAULT_LIVE_SETTINGS = { scoreLimit: 3, roundSeconds: 5 };

interface Opening {
  id: string;
  hostId: number;
  guestId: number | null;
  now: Date;
}

export interface LiveSettings {
  scoreLimit: number;
  roundSeconds: number;
  listed: boolean;
}

function blankGame({ id, hostId, guestId, now }: Opening): GameState {
  if (hostId === guestId) throw new Refusal('OPPONENT_IS_SELF');
  return {
    id,
    version: 1,
    format: 'LIVE',
    status: 'WAITING',
    hostId,
    guestId,
    guestSeated: false,
    listed: false,
    totalRounds: null,
    scoreLimit: null,
    roundSeconds: null,
    moves: ['', ''],
    readyUntil: [null, null],
    owingSince: [null, null],
    roundEndsAt: null,
    expiresAt: null,
    setsBefore: [0, 0],
    rematchOf: null,
    rematchId: null,
    winnerSeat: null,
    endReason: null,
    ratingChanges: null,
    createdAt: now,
    endedAt: null,
  };
}

export function liveGame(opening: Opening, settings: LiveSettings): GameState {
  const listed = settings.listed && opening.guestId === null;
  return {
    ...blankGame(opening),
    listed,
    scoreLimit: requireWithin('scoreLimit', settings.scoreLimit, SCORE_LIMIT),
    roundSeconds: requireWithin('roundSeconds', settings.roundSeconds, ROUND_SECONDS),
    expiresAt: after(opening.now, listed ? IDLE_MS.listed : IDLE_MS.unlisted),
  };
}

export function correspondenceGame(opening: Opening, totalRounds: number): GameState {
  return {
    ...blankGame(opening),
    format: 'CORRESPONDENCE',
    status: 'ACTIVE',
    guestSeated: true,
    totalRounds: requireWithin('totalRounds', totalRounds, TOTAL_ROUNDS),
    owingSince: [opening.now, opening.now],
    expiresAt: after(opening.now, IDLE_MS.correspondence),
  };
}

/** A new game like `previous`, with the caller first and the sets carried over. */
export function rematchOf(previous: GameState, userId: number, id: string, now: Date): GameState {
  const seat = requireSeat(previous, userId);
  if (!hasEnded(previous)) throw new Refusal('REMATCH_TOO_SOON');
  if (!previous.guestSeated) throw new Refusal('NOBODY_JOINED');
  const { totalRounds, scoreLimit, roundSeconds } = previous;
  const opening = { id, hostId: userId, guestId: seat === 0 ? previous.guestId : previous.hostId, now };
  const game =
    scoreLimit && roundSeconds
      ? liveGame(opening, { scoreLimit, roundSeconds, listed: false })
      : correspondenceGame(opening, totalRounds ?? 1);
  return {
    ...game,
    rematchOf: previous.id,
    setsBefore: [setsWon(previous, seat), setsWon(previous, otherSeat(seat))],
  };
}
