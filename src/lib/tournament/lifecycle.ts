import { Refusal } from '../refusal';
import { MINUTE } from '../time';
import { drawn, newEntrant, requireNotOver, withEntrants } from './entry';
import { ENTRANTS } from './limits';
import { parseSettings } from './settings';
import { fieldOf, type TournamentFormat, type TournamentSettings, type TournamentState } from './state';

/** What a new tournament takes from outside. */
export interface Opening {
  code: string;
  seed: string;
  hostId: number;
  createdAt: Date;
}

/** What Play again may change. */
export interface SequelChanges {
  format?: TournamentFormat | null;
  minutes?: number | null;
}

export function open(opening: Opening, settings: TournamentSettings): TournamentState {
  return { ...settings, ...opening, version: 1, status: 'OPEN', stage: 0, entrants: [], matches: [] };
}

export function hasEnoughEntrants(tournament: TournamentState): boolean {
  return fieldOf(tournament).length >= ENTRANTS[tournament.format].min;
}

/** Makes the draw and starts the clock. */
export function start(tournament: TournamentState, now: Date): TournamentState {
  requireNotOver(tournament);
  const { status, format, minutes, entrants } = tournament;
  if (status === 'RUNNING') throw new Refusal('TOURNAMENT_BEGUN');
  if (!hasEnoughEntrants(tournament)) throw new Refusal('TOO_FEW_ENTRANTS', { min: ENTRANTS[format].min });
  return {
    ...withEntrants(
      tournament,
      entrants.map((entrant) => drawn(tournament, entrant, now)),
    ),
    status: 'RUNNING',
    pause: null,
    clock: minutes === null ? null : { leftMs: minutes * MINUTE, readAt: now },
    nextStageAt: null,
    stageRecalled: false,
  };
}

export function cancel(tournament: TournamentState): TournamentState {
  if (tournament.status === 'CANCELLED') return tournament;
  requireNotOver(tournament);
  return { ...tournament, status: 'CANCELLED' };
}

/** Another like it, with all who have not left, latecomers too. Whoever was removed is still kept out. */
export function sequelTo(
  previous: TournamentState,
  opening: Opening,
  changes: SequelChanges,
  mayPlay: (userId: number) => boolean,
): TournamentState {
  const format = changes.format ?? previous.format;
  const minutes = changes.minutes ?? (format === previous.format ? previous.minutes : null);
  const settings = parseSettings({ ...previous, format, minutes, startsAt: null }, opening.createdAt);
  const entrants = previous.entrants.flatMap((entrant, index) => {
    const { status, userId } = entrant;
    if (status === 'REMOVED' || status === 'BARRED') return newEntrant(entrant, index, 'BARRED');
    return status !== 'LEFT' && mayPlay(userId) ? newEntrant(entrant, index) : [];
  });
  const sequel = { ...open(opening, settings), entrants };
  const [count, { max }] = [fieldOf(sequel).length, ENTRANTS[format]];
  if (count > max) throw new Refusal('TOO_MANY_FOR_FORMAT', { count, max });
  return sequel;
}
