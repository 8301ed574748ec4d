import { requireWithin, ROUND_SECONDS, SCORE_LIMIT, TOTAL_ROUNDS } from '../limits';
import { Refusal } from '../refusal';
import { otherSeat } from '../seats';
import { after } from '../time';
import { requireSeat } from './checks';
import {
  type Basics,
  type CorrespondenceGame,
  type EndedGame,
  type GameState,
  hasEnded,
  type Paired,
  setsWon,
  type UnfinishedGame,
  type WaitingGame,
} from './state';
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

function basics({ id, hostId, guestId, now }: Opening): Basics {
  if (hostId === guestId) throw new Refusal('OPPONENT_IS_SELF');
  return { id, version: 1, hostId, moves: ['', ''], setsBefore: [0, 0], rematchOf: null, createdAt: now };
}

export function liveGame(opening: Opening, settings: LiveSettings): WaitingGame {
  const listed = settings.listed && opening.guestId === null;
  return {
    ...basics(opening),
    format: 'LIVE',
    listed,
    scoreLimit: requireWithin('scoreLimit', settings.scoreLimit, SCORE_LIMIT),
    roundSeconds: requireWithin('roundSeconds', settings.roundSeconds, ROUND_SECONDS),
    guestSeated: false,
    guestId: opening.guestId,
    status: 'WAITING',
    readyUntil: [null, null],
    expiresAt: after(opening.now, listed ? IDLE_MS.listed : IDLE_MS.unlisted),
  };
}

export function correspondenceGame(
  opening: Opening & { guestId: number },
  totalRounds: number,
): CorrespondenceGame {
  return {
    ...basics(opening),
    format: 'CORRESPONDENCE',
    totalRounds: requireWithin('totalRounds', totalRounds, TOTAL_ROUNDS),
    guestSeated: true,
    guestId: opening.guestId,
    status: 'ACTIVE',
    owingSince: [opening.now, opening.now],
    expiresAt: after(opening.now, IDLE_MS.correspondence),
  };
}

export function requireRematchable(game: GameState, userId: number): asserts game is EndedGame & Paired {
  requireSeat(game, userId);
  if (!hasEnded(game)) throw new Refusal('REMATCH_TOO_SOON');
  if (!game.guestSeated) throw new Refusal('NOBODY_JOINED');
}

/** A new game like `previous`, with the caller first and the sets carried over. */
export function rematchOf(
  previous: EndedGame & Paired,
  userId: number,
  id: string,
  now: Date,
): UnfinishedGame {
  const seat = requireSeat(previous, userId);
  const opening = { id, hostId: userId, guestId: seat === 0 ? previous.guestId : previous.hostId, now };
  const game =
    previous.format === 'LIVE'
      ? liveGame(opening, previous)
      : correspondenceGame(opening, previous.totalRounds);
  return {
    ...game,
    rematchOf: previous.id,
    setsBefore: [setsWon(previous, seat), setsWon(previous, otherSeat(seat))],
  };
}
