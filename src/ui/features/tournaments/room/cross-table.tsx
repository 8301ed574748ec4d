import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { clsx } from 'clsx';
import { noop } from 'es-toolkit';
import { type ReactNode, useEffect, useState, useTransition } from 'react';
import { type Translate, useT } from '#words';
import {
  type BoardFragment,
  MatchesPageDocument,
  type PairingFragment,
  type StandingFragment,
} from '@/ui/shared/api/generated/graphql';
import { UNTIL_ANSWERED } from '@/ui/shared/api/retry';
import { Button } from '@/ui/shared/kit/button';
import { Loading } from '@/ui/shared/kit/loading';
import { saveCsv } from '@/ui/shared/kit/save-file';
import { Rival } from '../rival';
import { nameOf } from '../words';

async function fetchMatches(
  client: ApolloClient,
  code: string,
  after?: string | null,
): Promise<PairingFragment[]> {
  const { data } = await client.query({
    query: MatchesPageDocument,
    variables: { code, after },
    fetchPolicy: 'no-cache',
    context: UNTIL_ANSWERED,
  });
  const { nodes = [], pageInfo } = data?.tournament?.matches ?? {};
  return pageInfo?.hasNextPage
    ? [...nodes, ...(await fetchMatches(client, code, pageInfo.endCursor))]
    : nodes;
}

/** One entrant's result against each, in the order of the standings. Removed entrants cannot be told apart. */
function resultsOf(
  t: Translate,
  { user }: StandingFragment,
  standings: StandingFragment[],
  matches: PairingFragment[],
): string[] {
  const own = matches.filter(({ outcome, players }) => outcome && players.some(({ id }) => id === user.id));
  return standings.map(({ user: opponent }) => {
    const [match, another] = own.filter(
      ({ players }) => opponent.id !== user.id && players.some(({ id }) => id === opponent.id),
    );
    if (!match || another) return '';
    const seat = match.players.findIndex(({ id }) => id === user.id);
    if (match.scores) return `${match.scores[seat]}–${match.scores[1 - seat]}`;
    return t(match.winnerSeat === seat ? 'W|wins' : 'L|losses');
  });
}

export function CrossTable({ code, board }: { code: string; board: BoardFragment }): ReactNode {
  const t = useT();
  const client = useApolloClient();
  const [matches, setMatches] = useState<PairingFragment[]>();
  const standings = board.leaders.nodes;
  useEffect(
    () => void fetchMatches(client, code).then(setMatches, noop),
    [client, code, board.stage, board.status],
  );
  if (!matches) return <Loading />;
  return (
    <div tabIndex={0} role="group" aria-label={t('Cross table')} className="overflow-x-auto">
      <table className="text-center whitespace-nowrap tabular-nums [&_:is(td,th)]:border [&_:is(td,th)]:border-line/25 [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-1">
        <thead>
          <tr>
            <th scope="col" className="text-left">
              {t('Player')}
            </th>
            {standings.map(({ user, rank }, place) => (
              <th key={place} scope="col" title={nameOf(t, user)}>
                {rank}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((standing, place) => (
            <tr key={place}>
              <th scope="row" className="sticky left-0 max-w-48 bg-surface text-left">
                <span className="flex gap-2">
                  {standing.rank} <Rival user={standing.user} />
                </span>
              </th>
              {resultsOf(t, standing, standings, matches).map((result, column) => (
                <td key={column} className={clsx(column === place && 'bg-line/25')}>
                  {result}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function CsvButton({ code, standings }: { code: string; standings: StandingFragment[] }): ReactNode {
  const t = useT();
  const client = useApolloClient();
  const [busy, run] = useTransition();

  async function download(): Promise<void> {
    const matches = await fetchMatches(client, code);
    const heads = [
      t('Rank'),
      t('Player'),
      t('Points'),
      t('Wins'),
      t('Draws'),
      t('Losses'),
      t('Forfeits'),
      t('Net rounds'),
    ];
    const rows = standings.map((standing) => {
      const { rank, user, points, wins, draws, losses, forfeits, netRounds } = standing;
      return [
        rank,
        nameOf(t, user),
        points,
        wins,
        draws,
        losses,
        forfeits,
        netRounds,
        ...resultsOf(t, standing, standings, matches),
      ];
    });
    saveCsv([[...heads, ...standings.map(({ user }) => nameOf(t, user))], ...rows], `roshambo-${code}.csv`);
  }

  return (
    <Button size="small" busy={busy} onClick={() => busy || run(download)}>
      {t('Download CSV')}
    </Button>
  );
}
