import type { ApolloClient } from '@apollo/client';
import { useApolloClient, useSubscription } from '@apollo/client/react';
import { clsx } from 'clsx';
import { noop } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import {
  MatchesPageDocument,
  type PairingFragment,
  StageFeedDocument,
  type TableRowFragment,
} from '@/ui/shared/api/generated/graphql';
import { queryAllPages } from '@/ui/shared/lists/download';
import { nameText } from '@/ui/shared/players/name';
import { EntrantName } from '../entrant-name';
import type { RoomProps } from '../formats/view';

interface Result {
  won: boolean;
  /** Won and lost. Null for a walkover. */
  rounds: (number | null)[] | null;
}

/** Undefined if the two have not met. */
type ResultOf = (row: TableRowFragment, opponent: TableRowFragment) => Result | undefined;

export function resultsIn(matches: PairingFragment[]): ResultOf {
  const results = new Map<string, Result>();
  for (const { outcome, players, winnerSeat, scores } of matches) {
    if (!outcome) continue;
    const ids = players.map(({ id }) => id);
    results.set(ids.join(), { won: winnerSeat === 0, rounds: scores });
    results.set(ids.toReversed().join(), { won: winnerSeat === 1, rounds: scores?.toReversed() ?? null });
  }
  // Removed entrants have no rank, and all have the same id.
  return (row, opponent) =>
    row.rank && opponent.rank ? results.get([row.user.id, opponent.user.id].join()) : undefined;
}

export function readMatches(client: ApolloClient, code: string): Promise<PairingFragment[]> {
  return queryAllPages(client, MatchesPageDocument, { code }, ({ tournament }) => tournament?.matches);
}

/** The stage in play comes live. The earlier ones are read again as each stage begins. */
function useMatches({ code, stage }: RoomProps['room']): PairingFragment[] {
  const client = useApolloClient();
  const live = useSubscription(StageFeedDocument, { variables: { code } }).data?.stageUpdated ?? [];
  const [earlier, setEarlier] = useState<PairingFragment[]>([]);
  useEffect(() => {
    let wanted = true;
    readMatches(client, code).then((matches) => wanted && setEarlier(matches), noop);
    return () => void (wanted = false);
  }, [client, code, stage]);
  return [...earlier, ...live];
}

export function CrossTable({ room, rows }: RoomProps & { rows: TableRowFragment[] }): ReactNode {
  const t = useTranslations();
  const resultOf = resultsIn(useMatches(room));
  const textOf = (result?: Result): string | undefined =>
    result && (result.rounds?.join('–') ?? t(`tournaments.shortColumns.${result.won ? 'wins' : 'losses'}`));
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
                  {textOf(resultOf(row, opponent))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
