// An arena's clock. It is stored as time left rather than as a deadline, so pauses and outages take none of it.
import { after, msBetween, SECOND } from '../time';
import type { RunningTournament, TournamentState } from './state';

/** Each tick also pairs whoever has come free. */
const TICK_MS = SECOND / 2;
/** A clock that nobody has read for this long shows that the server was away. */
const OUTAGE_MS = 5 * SECOND;

/** Null without a clock. */
export function timeLeft({ clock, pause }: RunningTournament, now: Date): number | null {
  if (!clock) return null;
  return pause ? clock.leftMs : Math.max(0, clock.leftMs - Math.max(0, msBetween(clock.readAt, now)));
}

export function bellHasRung(tournament: TournamentState): boolean {
  return tournament.status === 'RUNNING' && tournament.clock?.leftMs === 0;
}

/** Null while the clock stands still. */
export function nextTickAt({ clock, pause }: RunningTournament): Date | null {
  return clock && clock.leftMs > 0 && !pause ? after(clock.readAt, Math.min(TICK_MS, clock.leftMs)) : null;
}

export function readClock(tournament: RunningTournament, now: Date): RunningTournament {
  const leftMs = timeLeft(tournament, now);
  return leftMs === null ? tournament : { ...tournament, clock: { leftMs, readAt: now } };
}

/** Runs the clock up to now. `servingSince` is when this node started or last regained the database. */
export function tick(tournament: TournamentState, now: Date, servingSince: Date): TournamentState {
  if (tournament.status !== 'RUNNING') return tournament;
  const { clock } = tournament;
  const due = nextTickAt(tournament);
  if (!clock || !due || due > now) return tournament;
  const interrupted = clock.readAt < servingSince || msBetween(clock.readAt, now) > OUTAGE_MS;
  return interrupted ? { ...tournament, clock: { ...clock, readAt: now } } : readClock(tournament, now);
}
