// What formats share that are played one stage after another.
import { perSeat } from '../../seats';
import { after } from '../../time';
import { STAGE_PAUSE_MS } from '../limits';
import { type GameResult, settled, unplayed, withResult } from '../results';
import {
  fieldOf,
  finished,
  isDeserted,
  isUnderWay,
  type Match,
  playersOf,
  presentIn,
  type RunningTournament,
  seatOf,
  type TournamentState,
} from '../state';
import { type Format, newMatch, withMatch, withPlayers, type World } from './format';

interface StageRules extends Pick<Format, 'hasFans' | 'stageCount' | 'rank'> {
  /** The players in each slot of the next stage: two, one for a bye, or none. */
  pair(tournament: RunningTournament): number[][];
  /** Completes a bye, or a match that has no winner. */
  decide(tournament: RunningTournament, match: Match): Match;
}

const WORTH = { win: 1, draw: 0.5 };
const ABSENCES_TO_LEAVE = 2;

export function inStages(rules: StageRules): Format {
  return {
    ...rules,
    defaultMinutes: null,
    admitsLate: () => false,
    // A deserted match is held back, as it may turn out that the whole room was away.
    settle: (tournament, match, result) =>
      result.scores === null && result.winnerSeat === null
        ? withMatch(tournament, { ...match, forfeits: result.forfeits })
        : record(rules, tournament, match, result),
    proceed: (tournament, world) => proceed(rules, tournament, world),
    featured: matchesOfStage,
  };
}

function matchesOfStage({ matches, stage }: TournamentState): Match[] {
  return matches.filter((match) => match.stage === stage);
}

function proceed(rules: StageRules, tournament: RunningTournament, world: World): TournamentState {
  const { stage, pause, nextStageAt, stageRecalled } = tournament;
  const games = matchesOfStage(tournament).filter(({ gameId }) => gameId !== null);
  const deserted = games.filter(isDeserted);
  const allSettled = games.every(({ outcome }) => outcome !== null);
  if (allSettled && stage === rules.stageCount(fieldOf(tournament).length)) return finished(tournament);
  const reduced = deserted.reduce((state, match) => walkOver(rules, state, match) ?? state, tournament);
  if (pause || reduced !== tournament) return reduced;
  if (!stageRecalled && deserted.length > games.length / 2) return pauseFor(deserted, tournament, world.now);
  if (games.some(isUnderWay)) return tournament;
  if (!allSettled) return deserted.reduce((state, match) => giveUp(rules, state, match), tournament);
  if (!nextStageAt)
    return { ...tournament, nextStageAt: after(world.now, games.length > 0 ? STAGE_PAUSE_MS : 0) };
  return nextStageAt > world.now ? tournament : openStage(rules, tournament, world);
}

function pauseFor(deserted: Match[], tournament: RunningTournament, now: Date): RunningTournament {
  const away = new Set(deserted.flatMap(playersOf));
  const entrants = tournament.entrants.map((one) => (away.has(one.userId) ? { ...one, resting: true } : one));
  return { ...tournament, entrants, pause: { cause: 'ABSENCE', since: now }, stageRecalled: true };
}

function giveUp(rules: StageRules, tournament: RunningTournament, match: Match): RunningTournament {
  return record(rules, tournament, match, unplayed(perSeat((seat) => match.forfeits[seat] !== 'ABSENT')));
}

function record(
  rules: StageRules,
  tournament: RunningTournament,
  match: Match,
  result: GameResult,
): RunningTournament {
  // Whoever has now stayed away too often leaves first, so that no lot can send them on.
  const thinned = withPlayers(tournament, match, ({ score, status }, seat) => {
    const hasGone = result.forfeits[seat] === 'ABSENT' && score.absences + 1 >= ABSENCES_TO_LEAVE;
    return { resting: false, status: hasGone && status === 'ENTERED' ? 'LEFT' : status };
  });
  const decided =
    result.winnerSeat === null ? rules.decide(thinned, settled(match, result)) : settled(match, result);
  // A drawn game is a draw even where a lot then picks who goes on.
  const winnerSeat = result.scores ? result.winnerSeat : seatOf(decided, decided.winnerId);
  return withPlayers(withMatch(thinned, decided), match, ({ score }, seat) => ({
    score: withResult(score, { ...result, winnerSeat }, seat, WORTH),
  }));
}

/** Settles a match without a game if either player has left. */
function walkOver(rules: StageRules, tournament: RunningTournament, match: Match): RunningTournament | null {
  const present = presentIn(tournament);
  const stayed = perSeat((seat) => present.has(playersOf(match)[seat] as number));
  return stayed.every(Boolean) ? null : record(rules, tournament, match, unplayed(stayed));
}

function openStage(rules: StageRules, tournament: RunningTournament, world: World): RunningTournament {
  const next = { ...tournament, stage: tournament.stage + 1, nextStageAt: null, stageRecalled: false };
  const opened = rules
    .pair(tournament)
    .flatMap(([one, other = null], slot) => (one === undefined ? [] : newMatch(next, slot, one, other)));
  return opened.reduce<RunningTournament>(
    (state, match) => {
      if (match.secondId === null) return withMatch(state, rules.decide(state, { ...match, outcome: 'BYE' }));
      return walkOver(rules, state, match) ?? withMatch(state, { ...match, gameId: world.newGameId() });
    },
    { ...next, matches: [...next.matches, ...opened] },
  );
}
