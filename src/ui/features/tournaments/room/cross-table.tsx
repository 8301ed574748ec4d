import { useQuery, useSubscription } from '@apollo/client/react';
import { clsx } from 'clsx';
import { noop, unionBy } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import {
  MatchesPageDocument,
  type MatchesPageQuery,
  type PairingFragment,
  StageFeedDocument,
  type TableRowFragment,
} from '@/ui/shared/api/generated/graphql';
import { UNTIL_ANSWERED } from '@/ui/shared/api/retry';
import { nameText } from '@/ui/shared/players/name';
import { EntrantName } from '../entrant-name';
import type { RoomProps } from '../formats/view';

interface Result {
  won: boolean;
  /** Won and lost. Null for a walkover. */
  rounds: (number | null)[] | null;
}

/** Null if they have not met, and for removed entrants, who all have the same id. */
export function resultAgainst(
  matches: PairingFragment[],
  row: TableRowFragment,
  opponent: TableRowFragment,
): Result | null {
  if (row === opponent || row.rank === null || opponent.rank === null) return null;
  const seatIn = ({ players }: PairingFragment, { user }: TableRowFragment): number =>
    players.findIndex(({ id }) => id === user.id);
  const match = matches.find((each) => each.outcome && seatIn(each, row) >= 0 && seatIn(each, opponent) >= 0);
  if (!match) return null;
  const seat = seatIn(match, row);
  return {
    won: match.winnerSeat === seat,
    rounds: match.scores && (seat === 0 ? match.scores : match.scores.toReversed()),
  };
}

/** The stage in play comes live. The earlier ones are read again, page by page, as each stage begins. */
function useMatches({ code, stage }: RoomProps['room']): PairingFragment[] {
  const live = useSubscription(StageFeedDocument, { variables: { code } }).data?.stageUpdated ?? [];
  const { data, fetchMore } = useQuery(MatchesPageDocument, { variables: { code }, context: UNTIL_ANSWERED });
  const read = useEffectEvent(async () => {
    let after: string | null = null;
    do {
      const page: { data?: MatchesPageQuery } = await fetchMore({
        variables: { after },
        updateQuery: ({ tournament: held }, { fetchMoreResult: { tournament } }) => ({
          tournament: tournament && {
            ...tournament,
            matches: {
              ...tournament.matches,
              nodes: unionBy(
                tournament.matches.nodes,
                held?.matches.nodes ?? [],
                (match) => `${match.stage} ${match.slot}`,
              ),
            },
          },
        }),
      });
      const pageInfo = page.data?.tournament?.matches.pageInfo;
      after = pageInfo?.hasNextPage ? pageInfo.endCursor : null;
    } while (after);
  });
  const loaded = data !== undefined;
  useEffect(() => void (loaded && read().catch(noop)), [loaded, stage]);
  return [...live, ...(data?.tournament?.matches.nodes ?? [])];
}

export function CrossTable({ room, rows }: RoomProps & { rows: TableRowFragment[] }): ReactNode {
  const t = useTranslations();
  const matches = useMatches(room);
  const textOf = (result: Result | null): string | null =>
    result &&
    (result.rounds?.join('–') ??
      t(result.won ? 'tournaments.room.winsShort' : 'tournaments.room.lossesShort'));
  return (
    <div tabIndex={0} role="group" aria-label={t('tournaments.room.crossTable')} className="overflow-x-auto">
      <table className="text-center whitespace-nowrap tabular-nums [&_:is(td,th)]:border [&_:is(td,th)]:border-line/25 [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-1">
        <thead>
          <tr>
            <th scope="col" className="text-left">
              {t('tournaments.room.player')}
            </th>
            {rows.map(({ name, rank }, index) => (
              <th key={index} scope="col" title={nameText(t, name)}>
                {rank ?? '–'}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              <th scope="row" className="sticky left-0 max-w-48 bg-surface text-left">
                <span className="flex gap-2">
                  {row.rank} <EntrantName entrant={row} />
                </span>
              </th>
              {rows.map((opponent, column) => (
                <td key={column} className={clsx(opponent === row && 'bg-line/25')}>
                  {textOf(resultAgainst(matches, row, opponent))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
