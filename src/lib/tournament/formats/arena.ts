import { maxBy, orderBy, uniq } from 'es-toolkit';
import { after, msBetween } from '../../time';
import { bellHasRung } from '../clock';
import { ARENA_REST_MS, DEFAULT_ARENA_MINUTES } from '../limits';
import { settled, withResult } from '../results';
import {
  type Entrant,
  finished,
  isUnderWay,
  latestMatches,
  playersOf,
  type RunningTournament,
} from '../state';
import { type Contender, pairContenders } from './arena-pairing';
import { type Format, newMatch, numbered, withMatch, withPlayers } from './format';

const WINS_TO_DOUBLE = 2;
const FEATURED_PLACES = 10;

/** Everyone plays as many games as they can before the bell. It has one stage, whose slots count its matches. */
export const arena: Format = {
  defaultMinutes: DEFAULT_ARENA_MINUTES,
  hasFans: false,
  stageCount: () => 1,
  admitsLate: (tournament) => !bellHasRung(tournament),

  settle: (tournament, match, result, now) =>
    withPlayers(withMatch(tournament, settled(match, result)), match, ({ score, resting }, seat) => {
      const worth = { win: score.run >= WINS_TO_DOUBLE ? 4 : 2, draw: 1 };
      return {
        score: result.scores ? withResult(score, result, seat, worth) : score,
        resting: resting || (result.idle[seat] && !bellHasRung(tournament)),
        // Never at once: the result must be saved before a new match can push this one out of the state.
        freeAt: maxBy([after(result.endedAt ?? now, ARENA_REST_MS), after(now, 1)], Number),
      };
    }),

  proceed(tournament, { now, newGameId }) {
    const { matches, pause, stage } = tournament;
    if (stage === 0) return { ...tournament, stage: 1 };
    if (bellHasRung(tournament)) return matches.some(isUnderWay) ? tournament : finished(tournament);
    const pairs = pause ? [] : pairContenders(contendersIn(tournament, now));
    if (pairs.length === 0) return tournament;
    const firstSlot = (matches.at(-1)?.slot ?? -1) + 1;
    const made = pairs.map(([one, other], index) => ({
      ...newMatch(tournament, firstSlot + index, one.userId, other.userId),
      gameId: newGameId(),
    }));
    // Keeping only each player's latest match makes the last hour as quick as the first minute.
    const all = [...matches, ...made];
    const latest = new Set(latestMatches({ ...tournament, matches: all }).values());
    return { ...tournament, matches: all.filter((match) => latest.has(match)) };
  },

  rank: (_, rows) => numbered(bestFirst(rows)),

  featured: (_, table) => uniq(table.slice(0, FEATURED_PLACES).flatMap(({ match }) => match ?? [])),
};

function bestFirst<Row extends Entrant>(rows: readonly Row[]): Row[] {
  const games = ({ score }: Row): number => score.wins + score.draws + score.losses;
  return orderBy(
    rows,
    [({ score }) => score.points, games, ({ score }) => score.netRounds, 'position', 'userId'],
    ['desc', 'asc', 'desc', 'asc', 'asc'],
  );
}

function contendersIn(tournament: RunningTournament, now: Date): Contender[] {
  const latest = latestMatches(tournament);
  const present = tournament.entrants.filter(({ status }) => status === 'ENTERED');
  const hasPeople = present.some(({ isServerPlayer }) => !isServerPlayer);
  return bestFirst(present).flatMap(({ userId, isServerPlayer, resting, freeAt }, place) => {
    if (resting) return [];
    const match = latest.get(userId);
    return {
      userId,
      place,
      waitedMs: match && isUnderWay(match) ? null : msBetween(freeAt ?? now, now),
      lastOpponentId: (match && playersOf(match).find((id) => id !== userId)) ?? null,
      needsPerson: isServerPlayer && hasPeople,
    };
  });
}
