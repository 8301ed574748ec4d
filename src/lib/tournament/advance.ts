import { perSeat } from '../seats';
import { after } from '../time';
import { ABSENCES_TO_LEAVE, STAGE_PAUSE_MS } from './limits';
import { houseSecond, nextPairings, stageCount } from './pairings';
import { absences, type Ending, settle, settleBye } from './settle';
import { awaitedGames, fieldOf, type Match, playersOf, type TournamentState } from './state';

export interface World {
  now: Date;
  /** By game, for those that have ended. */
  endings: ReadonlyMap<string, Ending>;
  newGameId: () => string;
}

/**
 * Does all that results and time call for, and gives the same tournament if that is nothing, so that
 * running it twice is harmless. A match that it adds with a `gameId` needs that game made.
 */
export function advance(tournament: TournamentState, world: World): TournamentState {
  const next = step(tournament, world);
  return next === tournament ? tournament : advance(next, world);
}

function step(tournament: TournamentState, world: World): TournamentState {
  const { status, dueAt, format, stage, matches } = tournament;
  if (dueAt !== null) {
    if (dueAt > world.now) return tournament;
    return status === 'OPEN'
      ? { ...tournament, status: 'CANCELLED', dueAt: null }
      : openStage(tournament, world);
  }
  if (status !== 'RUNNING') return tournament;

  const awaited = awaitedGames(tournament);
  if (awaited.some((id) => world.endings.has(id))) return dropAbsentees(takeResults(tournament, world));
  if (awaited.length > 0) return tournament;
  if (stage === stageCount(format, fieldOf(tournament).length)) return { ...tournament, status: 'FINISHED' };
  const worthShowing = matches.some((match) => match.stage === stage && match.gameId !== null);
  return { ...tournament, dueAt: after(world.now, worthShowing ? STAGE_PAUSE_MS : 0) };
}

function takeResults(tournament: TournamentState, { endings }: World): TournamentState {
  const matches = tournament.matches.map((match) => {
    const ending = match.outcome === null && match.gameId !== null && endings.get(match.gameId);
    return ending ? settle(tournament, match, ending) : match;
  });
  return { ...tournament, matches };
}

function dropAbsentees(tournament: TournamentState): TournamentState {
  const missed = absences(tournament.matches);
  const entrants = tournament.entrants.map((entrant) =>
    entrant.status === 'ENTERED' && (missed.get(entrant.userId) ?? 0) >= ABSENCES_TO_LEAVE
      ? { ...entrant, status: 'LEFT' as const }
      : entrant,
  );
  return { ...tournament, entrants };
}

function openStage(tournament: TournamentState, { newGameId }: World): TournamentState {
  const stage = tournament.stage + 1;
  const present = new Set(
    tournament.entrants.filter(({ status }) => status === 'ENTERED').map(({ userId }) => userId),
  );
  const opened = nextPairings(tournament).map((pairing, slot): Match => {
    const [firstId, secondId] = houseSecond(pairing);
    const match: Match = { stage, slot, firstId, secondId, ...UNSETTLED };
    if (secondId === null) return settleBye(tournament, match);
    if (playersOf(match).every((id) => present.has(id))) return { ...match, gameId: newGameId() };
    const showedUp = perSeat((seat) => present.has(seat === 0 ? firstId : secondId));
    return settle(tournament, match, { finished: false, showedUp });
  });
  return { ...tournament, stage, dueAt: null, matches: [...tournament.matches, ...opened] };
}

const UNSETTLED = {
  gameId: null,
  outcome: null,
  winnerId: null,
  scores: null,
  forfeits: [null, null],
} as const;
