import type { Range } from '../limits';
import { DAY, SECOND } from '../time';
import type { TournamentFormat } from './state';

export const ENTRANTS = {
  KNOCKOUT: { min: 2, max: 512 },
  ROUND_ROBIN: { min: 2, max: 32 },
  ARENA: { min: 2, max: 1000 },
} satisfies Record<TournamentFormat, Range>;

/** Entrants and latecomers together, so that Play again always has a format that holds them. */
export const MAX_GUESTS = ENTRANTS.ARENA.max;

export const TOURNAMENT_NAME_LENGTH = { min: 1, max: 60 } satisfies Range;
export const SHOW_UP_SECONDS = { min: 5, max: 600 } satisfies Range;
export const ARENA_MINUTES = { min: 1, max: 120 } satisfies Range;

/** Open and running ones, for one host. */
export const MAX_HOSTED_TOURNAMENTS = 10;
/** One that waits this long to be started or carried on is cancelled. */
export const MAX_IDLE_MS = 7 * DAY;

/** Long enough to show the last reveal and the result. */
export const STAGE_PAUSE_MS = 5 * SECOND;
export const ARENA_REST_MS = 4 * SECOND;

export const DEFAULT_TOURNAMENT = { scoreLimit: 2, roundSeconds: 5, showUpSeconds: 30 };
export const DEFAULT_ARENA_MINUTES = 10;

/** Replaces a title that the operator took down. */
export const REMOVED_TITLE = '[removed]';
