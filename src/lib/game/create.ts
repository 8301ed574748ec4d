import { LONG_MATCH_ROUNDS, ROUND_SECONDS, SCORE_LIMIT, TOTAL_ROUNDS } from '../limits';
import { Refusal } from '../refusal';
import type { Pair } from '../seats';
import { after } from '../time';
import { requireWithin } from '../within';
import type { Basics, CorrespondenceGame, Length, Seating, WaitingGame } from './state';
import { IDLE_MS } from './timing';

export const DEFAULT_LIVE_SETTINGS = { scoreLimit: 3, roundSeconds: 5 };

/** What a new game needs that a pure rule cannot make: its id, its secret and the time. */
export interface NewGameBase {
  id: string;
  /** Random text, from which the salts are made if the game has seals. */
  secret: string;
  now: Date;
}

export interface Opening extends NewGameBase {
  hostId: number;
  guestId: number | null;
  /** Whether the server throws for the host and for the guest. */
  serverSeats?: Pair<boolean>;
  friendly?: boolean;
  isPrivate?: boolean;
  clubId?: string | null;
  groupNames?: Pair<string | null>;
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
  const { id, hostId, guestId, friendly = false, isPrivate = false, clubId = null, now } = opening;
  const { serverSeats = [false, false] } = opening;
  if (hostId === guestId) throw new Refusal('OPPONENT_IS_SELF');
  return {
    id,
    version: 1,
    hostId,
    friendly: friendly || serverSeats.includes(true) || clubId !== null,
    audience: clubId === null ? 'EVERYONE' : 'CLUB',
    clubId,
    groupNames: opening.groupNames ?? [null, null],
    isPrivate: isPrivate || clubId !== null,
    serverSeats,
    sealSecret: null,
    fixture: null,
    moves: ['', ''],
    setsBefore: [0, 0],
    rematchOf: null,
    createdAt: now,
  };
}

export function liveGame(opening: Opening, settings: LiveSettings): WaitingGame {
  const { guestId } = opening;
  const game = basics(opening);
  const [hostIsServer, guestIsServer] = game.serverSeats;
  const listed = settings.listed && guestId === null && !game.isPrivate;
  const seating: Seating =
    guestId !== null && guestIsServer ? { guestSeated: true, guestId } : { guestSeated: false, guestId };
  return {
    ...game,
    sealSecret: hostIsServer === guestIsServer ? null : opening.secret,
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
    accepted: false,
    owingSince: [opening.now, opening.now],
    expiresAt: after(opening.now, IDLE_MS.correspondence),
  };
}
