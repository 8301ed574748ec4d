import type { Range } from '../limits';
import { DAY, SECOND } from '../time';
import type { TournamentFormat } from './state';

export const ENTRANTS = {
  KNOCKOUT: { min: 2, max: 512 },
  ROUND_ROBIN: { min: 2, max: 32 },
} satisfies Record<TournamentFormat, Range>;

export const TOURNAMENT_NAME_LENGTH = { min: 1, max: 60 } satisfies Range;
export const SHOW_UP_SECONDS = { min: 5, max: 600 } satisfies Range;

/** Open and running ones, for one host. */
export const MAX_HOSTED_TOURNAMENTS = 10;
export const UNSTARTED_MS = 7 * DAY;

/** Long enough to show the last reveal and the result. */
export const STAGE_PAUSE_MS = 5 * SECOND;
export const ABSENCES_TO_LEAVE = 2;

export const DEFAULT_TOURNAMENT = { scoreLimit: 2, roundSeconds: 5, showUpSeconds: 30 };
