import { minBy, sortBy } from 'es-toolkit';
import { Refusal } from '../refusal';
import { FORMATS } from './formats';
import { ENTRANTS, MAX_GUESTS } from './limits';
import { lotOf } from './lots';
import { NO_SCORE } from './results';
import { standingsOf } from './standings';
import {
  type Entrant,
  entrantOf,
  fieldOf,
  isOver,
  type OpenTournament,
  type RunningTournament,
  type TournamentState,
  withEntrant,
} from './state';

export function requireNotOver(
  tournament: TournamentState,
): asserts tournament is OpenTournament | RunningTournament {
  if (tournament.status === 'FINISHED') throw new Refusal('TOURNAMENT_OVER');
  if (tournament.status === 'CANCELLED') throw new Refusal('TOURNAMENT_CANCELLED');
}

export type Applicant = Pick<Entrant, 'userId' | 'isServerPlayer'> & Partial<Pick<Entrant, 'name'>>;

export function newEntrant(
  { userId, isServerPlayer, name = null }: Applicant,
  position: number,
  status: Entrant['status'] = 'ENTERED',
): Entrant {
  return {
    userId,
    name,
    isServerPlayer,
    position,
    status,
    score: NO_SCORE,
    resting: false,
    freeAt: null,
    fanOf: null,
  };
}

/** An entrant with their place in the draw, free to play from now. */
export function drawn({ seed }: TournamentState, entrant: Entrant, now: Date): Entrant {
  return { ...entrant, position: lotOf(seed, 'draw', entrant.userId), freeAt: now };
}

export function withEntrants<State extends TournamentState>(tournament: State, entrants: Entrant[]): State {
  return { ...tournament, entrants: sortBy(entrants, ['position', 'userId']) };
}

export function isTakingEntries(tournament: TournamentState): boolean {
  const { status, format } = tournament;
  return status === 'RUNNING' ? FORMATS[format].admitsLate(tournament) : status === 'OPEN';
}

/** The names that a user cannot take. That of someone who was removed is free again. */
export function namesBesides({ entrants }: TournamentState, userId: number): string[] {
  return entrants.flatMap(({ userId: id, name, status }) =>
    id === userId || name === null || status === 'BARRED' || status === 'REMOVED' ? [] : name,
  );
}

/** Someone who comes too late to play becomes a latecomer, whom Play again brings along. A name is fixed from the start. */
export function enter(tournament: TournamentState, applicant: Applicant, now: Date): TournamentState {
  const [{ entrants, format }, { userId, name }] = [tournament, applicant];
  const current = entrantOf(tournament, userId);
  const status = current?.status;
  if (status === 'BARRED' || status === 'REMOVED') throw new Refusal('REMOVED_FROM_TOURNAMENT');
  if (status === 'ENTERED' && tournament.status === 'OPEN' && name && name !== current?.name)
    return withEntrant(tournament, userId, () => ({ name }));
  if ((status === 'ENTERED' || status === 'LATE') && tournament.status !== 'CANCELLED') return tournament;
  requireNotOver(tournament);
  const mayPlay = isTakingEntries(tournament);
  if (status === 'LEFT') {
    if (!mayPlay) throw new Refusal('TOURNAMENT_BEGUN');
    return withEntrant(tournament, userId, () => ({ status: 'ENTERED', resting: false, freeAt: now }));
  }

  const max = mayPlay ? ENTRANTS[format].max : MAX_GUESTS;
  if (entrants.filter((one) => one.status !== 'BARRED').length >= max)
    throw new Refusal('TOURNAMENT_FULL', { max });
  const entrant = newEntrant(applicant, (entrants.at(-1)?.position ?? 0) + 1);
  if (tournament.status === 'OPEN') return withEntrants(tournament, [...entrants, entrant]);
  const arrival: Entrant = mayPlay
    ? entrant
    : { ...entrant, status: 'LATE', fanOf: leastCheered(tournament) };
  return withEntrants(tournament, [...entrants, drawn(tournament, arrival, now)]);
}

function leastCheered(tournament: TournamentState): number | null {
  if (!FORMATS[tournament.format].hasFans) return null;
  const stillIn = standingsOf(tournament).table.filter(({ out }) => !out);
  return minBy(stillIn, ({ fans }) => fans)?.userId ?? null;
}

/** Someone with a place in the draw forfeits what remains. Anyone else leaves no trace. */
export function leave(tournament: TournamentState, userId: number): TournamentState {
  const status = entrantOf(tournament, userId)?.status;
  if (isOver(tournament) || (status !== 'ENTERED' && status !== 'LATE')) return tournament;
  if (hasPlaceInDraw(tournament, userId)) return withEntrant(tournament, userId, () => ({ status: 'LEFT' }));
  return { ...tournament, entrants: tournament.entrants.filter((entrant) => entrant.userId !== userId) };
}

/** Like leaving, but for good, and it hides the name. That is of use after the end too. */
export function expel(tournament: TournamentState, userId: number): TournamentState {
  const current = entrantOf(tournament, userId)?.status;
  if (!current) throw new Refusal('NOT_AN_ENTRANT');
  const status = hasPlaceInDraw(tournament, userId) ? 'REMOVED' : 'BARRED';
  return current === status ? tournament : withEntrant(tournament, userId, () => ({ status }));
}

function hasPlaceInDraw(tournament: TournamentState, userId: number): boolean {
  return tournament.stage > 0 && fieldOf(tournament).some((entrant) => entrant.userId === userId);
}
