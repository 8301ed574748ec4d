import { after } from '../time';
import { nextTickAt } from './clock';
import { FORMATS } from './formats';
import type { World } from './formats/format';
import { cancel, hasEnoughEntrants, start } from './lifecycle';
import { MAX_IDLE_MS } from './limits';
import { awaitedCount, carryOn } from './pauses';
import type { GameResult } from './results';
import { isUnderWay, type TournamentState } from './state';

/** Counts the results of games that have ended. One that has been counted already is passed over. */
export function takeResults(
  tournament: TournamentState,
  byGame: ReadonlyMap<string, GameResult>,
  now: Date,
): TournamentState {
  if (tournament.status !== 'RUNNING') return tournament;
  return tournament.matches.filter(isUnderWay).reduce((state, match) => {
    const result = byGame.get(match.gameId);
    return result ? FORMATS[state.format].settle(state, match, result, now) : state;
  }, tournament);
}

/** Does all that is due, and gives the same tournament if that is nothing. Each new `gameId` needs its game made. */
export function advance(tournament: TournamentState, world: World): TournamentState {
  const next = step(tournament, world);
  return next === tournament ? tournament : advance(next, world);
}

/** When time alone will next change the tournament. */
export function dueAt(tournament: TournamentState): Date | null {
  if (tournament.status === 'OPEN') {
    const { startsAt, createdAt } = tournament;
    return startsAt && hasEnoughEntrants(tournament) ? startsAt : after(startsAt ?? createdAt, MAX_IDLE_MS);
  }
  if (tournament.status !== 'RUNNING') return null;
  const { pause, nextStageAt } = tournament;
  return pause ? after(pause.since, MAX_IDLE_MS) : (nextStageAt ?? nextTickAt(tournament));
}

function step(tournament: TournamentState, world: World): TournamentState {
  const due = dueAt(tournament);
  const isDue = due !== null && due <= world.now;
  if (tournament.status === 'OPEN' && isDue)
    return tournament.startsAt && hasEnoughEntrants(tournament)
      ? start(tournament, world.now)
      : cancel(tournament);
  if (tournament.status !== 'RUNNING') return tournament;
  if (tournament.pause && isDue) return cancel(tournament);
  const next = FORMATS[tournament.format].proceed(tournament, world);
  return next === tournament && awaitedCount(tournament) === 0 ? carryOn(tournament, world) : next;
}
