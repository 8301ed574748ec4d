import { chunk, memoize, minBy, orderBy, range, sumBy } from 'es-toolkit';
import { lotOf } from '../lots';
import { fieldOf, type Match, playersOf, presentIn, type TournamentState } from '../state';
import type { TableRow } from './format';
import { inStages } from './stages';

function stageCount(entrants: number): number {
  return Math.ceil(Math.log2(entrants));
}

/** Winners go on, and the others become their fans. Nobody who has left goes on. */
export const knockout = inStages({
  stageCount,
  hasFans: true,

  pair(tournament) {
    const { stage, matches } = tournament;
    const drawn = fieldOf(tournament).map(({ userId }) => userId);
    const slots = 2 ** (stageCount(drawn.length) - stage - 1);
    if (stage === 0) return spread(drawn, slots);
    const present = presentIn(tournament);
    const previous = matches.filter((match) => match.stage === stage);
    return range(slots).map((slot) =>
      previous
        .flatMap((match) => (nextSlot(match) === slot ? (match.winnerId ?? []) : []))
        .filter((userId) => present.has(userId)),
    );
  },

  decide(tournament, match) {
    const present = presentIn(tournament);
    const candidates = playersOf(match).filter((userId) => present.has(userId));
    const winnerId = minBy(candidates, (userId) => lotOf(tournament.seed, `stage ${match.stage}`, userId));
    if (winnerId === undefined) return match;
    return { ...match, winnerId, outcome: match.outcome === 'BYE' ? 'BYE' : 'LOT' };
  },

  rank(tournament, rows) {
    const survivors = survivorsOf(tournament, stageCount(rows.length));
    const followed = rows.map((row): TableRow => {
      const survivor = row.match?.outcome ? (survivors.get(row.match) ?? null) : row.userId;
      if (survivor !== row.userId) return { ...row, out: true, cheersFor: survivor };
      return tournament.status === 'FINISHED' ? { ...row, out: false, rank: 1 } : row;
    });
    const wentOn = countWhoWentOn(followed);
    const placed = followed.map((row) => {
      const hasPlace = row.out && row.match?.outcome && row.status !== 'REMOVED';
      const rank = hasPlace ? Math.ceil(wentOn(row.match.stage)) + 1 : row.rank;
      return { ...row, rank: row.status === 'REMOVED' ? null : rank };
    });
    const order = ({ status, rank }: TableRow): number => (status === 'REMOVED' ? Infinity : (rank ?? 0));
    return orderBy(placed, [order, ({ score }) => score.forfeits, 'position'], ['asc']);
  },
});

function nextSlot({ slot }: Match): number {
  return Math.floor(slot / 2);
}

/** Halving again and again spreads the byes evenly, so that each finalist comes from half of the room. */
function spread(drawn: number[], slots: number): number[][] {
  if (slots === 1) return [drawn];
  return chunk(drawn, Math.ceil(drawn.length / 2)).flatMap((half) => spread(half, slots / 2));
}

/** For each settled match, the player from its part of the bracket who is still in, if there is one. */
function survivorsOf(tournament: TournamentState, stages: number): Map<Match, number | null> {
  const present = presentIn(tournament);
  const byPlace = new Map(tournament.matches.map((match) => [`${match.stage} ${match.slot}`, match]));
  const survivors = new Map<Match, number | null>();
  // From the last match back, so that the next match's survivor is already known.
  for (const match of tournament.matches.toReversed()) {
    const { stage, winnerId } = match;
    const next = byPlace.get(`${stage + 1} ${nextSlot(match)}`);
    const goesOn = winnerId !== null && (next !== undefined || stage === stages || present.has(winnerId));
    survivors.set(match, next?.outcome ? (survivors.get(next) ?? null) : goesOn ? winnerId : null);
  }
  return survivors;
}

/** How many get further than a stage, removed entrants aside. A match under way will send one on. */
function countWhoWentOn(rows: TableRow[]): (stage: number) => number {
  const counted = rows.filter(({ status }) => status !== 'REMOVED');
  return memoize((stage: number) =>
    sumBy(counted, ({ match, out }) => {
      if (match?.stage !== stage) return Number((match?.stage ?? 0) > stage);
      return match.outcome ? Number(!out) : 0.5;
    }),
  );
}
