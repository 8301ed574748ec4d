import { maxBy } from 'es-toolkit';
import { Refusal } from '../refusal';
import { bellHasRung, readClock } from './clock';
import { requireNotOver } from './entry';
import type { World } from './formats/format';
import {
  entrantOf,
  isDeserted,
  type Match,
  playersOf,
  presentIn,
  type RunningTournament,
  type TournamentState,
  withEntrant,
} from './state';

function requireRunning(tournament: TournamentState): asserts tournament is RunningTournament {
  requireNotOver(tournament);
  if (tournament.status === 'OPEN') throw new Refusal('TOURNAMENT_NOT_BEGUN');
}

/** Holds back new games and the clock. After the bell there is nothing to hold back. */
export function pause(tournament: TournamentState, now: Date): TournamentState {
  requireRunning(tournament);
  if (tournament.pause?.cause === 'HOST' || bellHasRung(tournament)) return tournament;
  return { ...readClock(tournament, now), pause: { cause: 'HOST', since: now } };
}

/** Ends a pause, and calls the players of each deserted match to a new game. */
export function carryOn(tournament: TournamentState, { now, newGameId }: World): TournamentState {
  requireRunning(tournament);
  if (!tournament.pause) return tournament;
  const recalled = new Set(tournament.matches.filter(isDeserted).flatMap(playersOf));
  return {
    ...readClock(tournament, now),
    pause: null,
    entrants: tournament.entrants.map((one) => (recalled.has(one.userId) ? { ...one, resting: false } : one)),
    matches: tournament.matches.map((match): Match =>
      isDeserted(match) ? { ...match, gameId: newGameId(), forfeits: [null, null] } : match,
    ),
  };
}

/** How many more absentees must come back to end a pause that their absence caused. Null without such a pause. */
export function awaitedCount(tournament: TournamentState): number | null {
  if (tournament.status !== 'RUNNING' || tournament.pause?.cause !== 'ABSENCE') return null;
  const absentees = new Set(tournament.matches.filter(isDeserted).flatMap(playersOf));
  const present = presentIn(tournament);
  const awaited = tournament.entrants.filter(({ userId }) => absentees.has(userId) && present.has(userId));
  const majority = Math.min(awaited.length, Math.floor(awaited.length / 2) + 1);
  return Math.max(0, majority - awaited.filter(({ resting }) => !resting).length);
}

/** Rings the bell now. */
export function endEarly(tournament: TournamentState, now: Date): TournamentState {
  if (tournament.minutes === null) throw new Refusal('NOT_AN_ARENA');
  if (tournament.status === 'FINISHED' || bellHasRung(tournament)) return tournament;
  requireRunning(tournament);
  return { ...tournament, pause: null, clock: { leftMs: 0, readAt: now } };
}

/** Only an arena has breaks, but in any format an absentee can say that they are back. */
export function setResting(
  tournament: TournamentState,
  userId: number,
  resting: boolean,
  now: Date,
): TournamentState {
  requireNotOver(tournament);
  const entrant = entrantOf(tournament, userId);
  if (entrant?.status !== 'ENTERED') throw new Refusal('NOT_PLAYING');
  if (resting && tournament.minutes === null) throw new Refusal('NOT_AN_ARENA');
  if (entrant.resting === resting) return tournament;
  const freeAt = maxBy([now, entrant.freeAt ?? now], Number);
  return withEntrant(tournament, userId, () => ({ resting, freeAt }));
}
