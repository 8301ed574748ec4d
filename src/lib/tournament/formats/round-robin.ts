import { groupBy, orderBy, range, sumBy } from 'es-toolkit';
import { netRoundsIn } from '../results';
import { fieldOf, type Match, playersOf } from '../state';
import { numbered, type TableRow } from './format';
import { inStages } from './stages';

function stageCount(entrants: number): number {
  return entrants % 2 === 0 ? entrants - 1 : entrants;
}

/** Everyone plays everyone. */
export const roundRobin = inStages({
  stageCount,
  hasFans: false,

  // The circle method: the circle turns once a stage, and its head meets whoever is outside it, or sits out.
  pair(tournament) {
    const drawn = fieldOf(tournament).map(({ userId }) => userId);
    const size = stageCount(drawn.length);
    const at = (offset: number): number => drawn[(tournament.stage + offset + size) % size] as number;
    const across = range(1, (size + 1) / 2).map((offset) => [at(offset), at(-offset)]);
    return [...across, [at(0), ...drawn.slice(size)]];
  },

  decide: (_, match) => match,

  rank({ matches }, rows) {
    const among = (group: TableRow[], { userId }: TableRow): Match[] => {
      const ids = new Set(group.map((row) => row.userId));
      return matches.filter(
        (match) => playersOf(match).includes(userId) && playersOf(match).every((id) => ids.has(id)),
      );
    };
    // A walkover has no rounds, so counting a quitter's other matches would favour those who met them early.
    const neverForfeited = rows.filter(({ score }) => score.forfeits === 0);
    const netted = rows.map((row) => {
      const net = (match: Match): number => netRoundsIn(match, match.firstId === row.userId ? 0 : 1);
      return { ...row, score: { ...row.score, netRounds: sumBy(among(neverForfeited, row), net) } };
    });
    const levels = groupBy(netted, levelOf);
    const headToHead = (row: TableRow): number =>
      sumBy(among(levels[levelOf(row)] ?? [], row), ({ winnerId }) =>
        winnerId === null ? 0 : winnerId === row.userId ? 1 : -1,
      );
    return numbered(
      orderBy(
        netted,
        [
          ({ score }) => score.points,
          ({ score }) => score.forfeits,
          ({ score }) => score.netRounds,
          headToHead,
          'position',
        ],
        ['desc', 'asc', 'desc', 'desc', 'asc'],
      ),
    );
  },
});

function levelOf({ score: { points, forfeits, netRounds } }: TableRow): string {
  return `${points} ${forfeits} ${netRounds}`;
}
