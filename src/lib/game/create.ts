import { isHouse } from '../house/roster';
import { LONG_MATCH_ROUNDS, ROUND_SECONDS, SCORE_LIMIT, TOTAL_ROUNDS } from '../limits';
import { Refusal } from '../refusal';
import { otherSeat } from '../seats';
import { after } from '../time';
import { requireWithin } from '../within';
import { requireSeat } from './checks';
import {
  type Basics,
  type CorrespondenceGame,
  type EndedGame,
  type GameState,
  hasEnded,
  houseIsIn,
  type Length,
  type Paired,
  setsWon,
  type Seating,
  type UnfinishedGame,
  type WaitingGame,
} from './state';
import { IDLE_MS } from './timing';

export const DEFAULT_LIVE_SETTINGS = { scoreLimit: 3, roundSeconds: 5 };

/** What a new game takes from the world outside. */
export interface Birth {
  id: string;
  /** Random text, from which the salts are made if the game has seals. */
  secret: string;
  now: Date;
}

export interface Opening extends Birth {
  hostId: number;
  guestId: number | null;
  friendly?: boolean;
}

export interface LengthSettings {
  scoreLimit?: number | null;
  totalRounds?: number | null;
}

export interface LiveSettings extends LengthSettings {
  roundSeconds: number;
  listed: boolean;
}

export function parseLength(
  { scoreLimit = null, totalRounds = null }: LengthSettings,
  defaultScoreLimit: number,
): Length {
  if (totalRounds === null)
    return {
      scoreLimit: requireWithin('scoreLimit', scoreLimit ?? defaultScoreLimit, SCORE_LIMIT),
      totalRounds,
    };
  if (scoreLimit !== null) throw new Refusal('TWO_LENGTHS');
  return { scoreLimit, totalRounds: requireWithin('totalRounds', totalRounds, LONG_MATCH_ROUNDS) };
}

function basics(opening: Opening): Basics {
  const { id, hostId, guestId, friendly = false, now } = opening;
  if (hostId === guestId) throw new Refusal('OPPONENT_IS_SELF');
  return {
    id,
    version: 1,
    hostId,
    friendly: friendly || houseIsIn(opening),
    sealSecret: null,
    fixture: null,
    moves: ['', ''],
    setsBefore: [0, 0],
    rematchOf: null,
    createdAt: now,
  };
}

export function liveGame(opening: Opening, settings: LiveSettings): WaitingGame {
  const { hostId, guestId } = opening;
  const listed = settings.listed && guestId === null;
  const seating: Seating =
    guestId !== null && isHouse(guestId) ? { guestSeated: true, guestId } : { guestSeated: false, guestId };
  return {
    ...basics(opening),
    sealSecret: isHouse(hostId) === isHouse(guestId) ? null : opening.secret,
    format: 'LIVE',
    listed,
    ...parseLength(settings, DEFAULT_LIVE_SETTINGS.scoreLimit),
    roundSeconds: requireWithin('roundSeconds', settings.roundSeconds, ROUND_SECONDS),
    ...seating,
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
  if (game.fixture) throw new Refusal('MATCH_HAS_NO_REMATCH');
  if (!hasEnded(game)) throw new Refusal('REMATCH_TOO_SOON');
  if (!game.guestSeated) throw new Refusal('NOBODY_JOINED');
}

/** A new game like `previous`, with the caller first and the sets carried over. */
export function rematchOf(previous: EndedGame & Paired, userId: number, birth: Birth): UnfinishedGame {
  const seat = requireSeat(previous, userId);
  const guestId = seat === 0 ? previous.guestId : previous.hostId;
  const opening = { ...birth, hostId: userId, guestId, friendly: previous.friendly };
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
