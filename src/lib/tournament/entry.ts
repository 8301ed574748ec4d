import { Refusal } from '../refusal';
import { ENTRANTS } from './limits';
import { type Entrant, entrantOf, fieldOf, isOver, type TournamentState } from './state';

export function requireOpen({ status }: TournamentState): void {
  if (status === 'RUNNING') throw new Refusal('TOURNAMENT_BEGUN');
  requireNotOver({ status });
}

export function requireNotOver({ status }: Pick<TournamentState, 'status'>): void {
  if (isOver({ status }))
    throw new Refusal(status === 'FINISHED' ? 'TOURNAMENT_OVER' : 'TOURNAMENT_CANCELLED');
}

export function enter(tournament: TournamentState, userId: number): TournamentState {
  const { entrants, format } = tournament;
  const status = entrantOf(tournament, userId)?.status;
  if (status === 'BARRED' || status === 'REMOVED') throw new Refusal('REMOVED_FROM_TOURNAMENT');
  if (status === 'ENTERED' && tournament.status !== 'CANCELLED') return tournament;
  requireOpen(tournament);
  const { max } = ENTRANTS[format];
  if (fieldOf(tournament).length >= max) throw new Refusal('TOURNAMENT_FULL', { max });
  const position = (entrants.at(-1)?.position ?? 0) + 1;
  return { ...tournament, entrants: [...entrants, { userId, position, status: 'ENTERED' }] };
}

/** Before the start it leaves no trace. After it, it forfeits what remains. */
export function leave(tournament: TournamentState, userId: number): TournamentState {
  if (isOver(tournament) || entrantOf(tournament, userId)?.status !== 'ENTERED') return tournament;
  if (tournament.status === 'RUNNING') return withStatus(tournament, userId, 'LEFT');
  return { ...tournament, entrants: tournament.entrants.filter((entrant) => entrant.userId !== userId) };
}

/** Like leaving, but for good, and it hides the name. That is of use after the end too. */
export function expel(tournament: TournamentState, userId: number): TournamentState {
  if (!entrantOf(tournament, userId)) throw new Refusal('NOT_AN_ENTRANT');
  return withStatus(tournament, userId, tournament.stage === 0 ? 'BARRED' : 'REMOVED');
}

function withStatus(tournament: TournamentState, userId: number, status: Entrant['status']): TournamentState {
  const current = entrantOf(tournament, userId);
  if (current?.status === status || current?.status === 'BARRED') return tournament;
  const entrants = tournament.entrants.map((entrant) =>
    entrant === current ? { ...entrant, status } : entrant,
  );
  return { ...tournament, entrants };
}
