import { groupBy, orderBy, sumBy } from 'es-toolkit';
import { stageCount } from './pairings';
import { type Entrant, fieldOf, type Match, playersOf, type TournamentState } from './state';

export interface Standing extends Entrant {
  /** Null before the start, and in a knockout for whoever may yet go further. */
  rank: number | null;
  out: boolean;
  wins: number;
  draws: number;
  losses: number;
  points: number;
  forfeits: number;
  netRounds: number;
  fans: number;
  /** The user who carries this one's hopes now. */
  cheersFor: number | null;
  /** Their latest, settled or not. */
  match: Match | null;
}

/** Best first; before the start, in the order of joining. */
export function standingsOf(tournament: TournamentState): Standing[] {
  const byUser = new Map(fieldOf(tournament).map((entrant) => [entrant.userId, blank(entrant)]));
  const of = (userId: number): Standing => byUser.get(userId) as Standing;
  for (const match of tournament.matches) playersOf(match).forEach((id, seat) => tally(of(id), match, seat));
  const standings = [...byUser.values()];
  if (tournament.stage === 0) return standings;
  return tournament.format === 'KNOCKOUT'
    ? rankKnockout(tournament, standings, of)
    : rankRoundRobin(tournament.matches, standings);
}

function blank(entrant: Entrant): Standing {
  const counts = { wins: 0, draws: 0, losses: 0, points: 0, forfeits: 0, netRounds: 0, fans: 0 };
  return {
    ...entrant,
    ...counts,
    rank: null,
    out: entrant.status !== 'ENTERED',
    cheersFor: null,
    match: null,
  };
}

/** 1, a half or 0. A drawn game is a draw even where a lot then picks who goes on. */
function pointsIn({ outcome, winnerId, scores }: Match, userId: number): number {
  const drawn = scores !== null && (outcome === 'LOT' || winnerId === null);
  return drawn ? 0.5 : Number(outcome !== 'BYE' && winnerId === userId);
}

function tally(standing: Standing, match: Match, seat: number): void {
  standing.match = match;
  if (match.outcome === null || match.outcome === 'BYE') return;
  const points = pointsIn(match, standing.userId);
  const [first, second] = match.scores ?? [0, 0];
  standing.points += points;
  standing[points === 1 ? 'wins' : points === 0 ? 'losses' : 'draws'] += 1;
  standing.forfeits += Number(match.forfeits[seat] !== null);
  standing.netRounds += seat === 0 ? first - second : second - first;
}

function rankKnockout(
  { matches, format, status }: TournamentState,
  standings: Standing[],
  of: (userId: number) => Standing,
): Standing[] {
  const stages = stageCount(format, standings.length);
  // From the last match back, so that a winner's own fate is known by the time that the loser follows it.
  for (const match of matches.toReversed()) {
    const { winnerId, stage } = match;
    const loserId = playersOf(match).find((id) => id !== winnerId);
    if (winnerId === null || loserId === undefined) continue;
    const cheersFor = of(winnerId).cheersFor ?? winnerId;
    Object.assign(of(loserId), { out: true, cheersFor, rank: 2 ** (stages - stage) + 1 });
    of(cheersFor).fans += 1;
    if (stage === stages && status === 'FINISHED') Object.assign(of(winnerId), { out: false, rank: 1 });
  }
  return orderBy(standings, [({ rank }) => rank ?? 0, 'forfeits', 'position'], ['asc']);
}

/** The draw's order is the lot that parts those who are level in all else. */
function rankRoundRobin(matches: readonly Match[], standings: Standing[]): Standing[] {
  const levelOf = ({ points, forfeits, netRounds }: Standing): string => `${points} ${forfeits} ${netRounds}`;
  const levels = groupBy(standings, levelOf);
  const contenders = standings.map((standing) => {
    const level = new Set(levels[levelOf(standing)]?.map(({ userId }) => userId));
    const between = matches.filter((match) => {
      const players = playersOf(match);
      return players.includes(standing.userId) && players.every((id) => level.has(id));
    });
    return { standing, ...standing, headToHead: sumBy(between, (match) => pointsIn(match, standing.userId)) };
  });
  return orderBy(
    contenders,
    ['points', 'forfeits', 'netRounds', 'headToHead', 'position'],
    ['desc', 'asc', 'desc', 'desc', 'asc'],
  ).map(({ standing }, index) => ({ ...standing, rank: index + 1 }));
}
