import { Refusal } from '../refusal';
import { after } from '../time';
import { requireNotOver, requireOpen } from './entry';
import { ENTRANTS, UNSTARTED_MS } from './limits';
import { byLot } from './lots';
import { absences } from './settle';
import { type Entrant, fieldOf, type TournamentSettings, type TournamentState } from './state';

export interface Opening {
  code: string;
  seed: string;
  hostId: number;
  now: Date;
}

export function open({ code, seed, hostId, now }: Opening, settings: TournamentSettings): TournamentState {
  return {
    ...settings,
    code,
    seed,
    hostId,
    version: 1,
    status: 'OPEN',
    stage: 0,
    dueAt: after(now, UNSTARTED_MS),
    nextCode: null,
    createdAt: now,
    entrants: [],
    matches: [],
  };
}

/** Makes the draw. The first stage is due at once. */
export function start(tournament: TournamentState, now: Date): TournamentState {
  requireOpen(tournament);
  const joined = fieldOf(tournament).map(({ userId }) => userId);
  const { min } = ENTRANTS[tournament.format];
  if (joined.length < min) throw new Refusal('TOO_FEW_ENTRANTS', { min });
  const drawn = byLot(tournament.seed, 'draw', joined);
  const entrants = [
    ...tournament.entrants
      .filter(({ status }) => status === 'BARRED')
      .map((one) => ({ ...one, position: 0 })),
    ...drawn.map((userId, index): Entrant => ({ userId, position: index + 1, status: 'ENTERED' })),
  ];
  return { ...tournament, status: 'RUNNING', dueAt: now, entrants };
}

export function cancel(tournament: TournamentState): TournamentState {
  if (tournament.status === 'CANCELLED') return tournament;
  requireNotOver(tournament);
  return { ...tournament, status: 'CANCELLED', dueAt: null };
}

/** Another like it, with those who stayed to their last match. Whoever was removed is still kept out. */
export function sequelTo(
  previous: TournamentState,
  opening: Opening,
  mayPlay: (userId: number) => boolean,
): TournamentState {
  if (previous.status !== 'FINISHED') throw new Refusal('TOURNAMENT_NOT_FINISHED');
  const missed = absences(previous.matches);
  const entrants = previous.entrants.flatMap((entrant): Entrant[] => {
    const { status, userId } = entrant;
    if (status === 'REMOVED' || status === 'BARRED') return [{ ...entrant, status: 'BARRED' }];
    return status === 'ENTERED' && !missed.get(userId) && mayPlay(userId) ? [entrant] : [];
  });
  return { ...open(opening, previous), entrants };
}
