import type { ApolloClient } from '@apollo/client';
import { isolate } from '@/lib/isolate';
import type { Translate } from '@/lib/words/catalogue';
import {
  MatchesPageDocument,
  type PairingFragment,
  type RoomFragment,
  StandingsPageDocument,
  type TableRowFragment,
} from '@/ui/shared/api/generated/graphql';
import { UNTIL_ANSWERED } from '@/ui/shared/api/retry';
import { saveCsv } from '@/ui/shared/kit/save-file';
import { allPages, type Page } from '@/ui/shared/lists/all-pages';
import { nameText } from '@/ui/shared/players/name';
import { FORMATS } from '../formats';
import { resultAgainst } from './cross-table';

export async function downloadCsv(
  t: Translate,
  client: ApolloClient,
  { code, format }: RoomFragment,
): Promise<void> {
  const options = { fetchPolicy: 'no-cache', context: UNTIL_ANSWERED } as const;
  const rows = await allPages(async (after) => {
    const { data } = await client.query({
      query: StandingsPageDocument,
      variables: { code, after },
      ...options,
    });
    return data?.tournament?.standings;
  });
  const readMatches = async (after: string | null): Promise<Page<PairingFragment> | undefined> => {
    const { data } = await client.query({
      query: MatchesPageDocument,
      variables: { code, after },
      ...options,
    });
    return data?.tournament?.matches;
  };
  const [opponents, matches] = FORMATS[format].hasCrossTable ? [rows, await allPages(readMatches)] : [[], []];

  const headings = [
    t('tournaments.room.rank'),
    t('tournaments.room.player'),
    t('tournaments.room.points'),
    t('tournaments.room.wins'),
    t('tournaments.room.draws'),
    t('tournaments.room.losses'),
    t('tournaments.room.forfeits'),
    t('tournaments.room.netRounds'),
  ];
  const opponentHeadings = opponents
    .map(({ name }) => nameText(t, name))
    .flatMap((name) => [
      t('tournaments.room.roundsWonAgainst', { name: isolate(name) }),
      t('tournaments.room.roundsLostAgainst', { name: isolate(name) }),
    ]);
  const cellsOf = (row: TableRowFragment): (string | number | null)[] => [
    row.rank,
    nameText(t, row.name),
    ...[row.points, row.wins, row.draws, row.losses, row.forfeits, row.netRounds],
    ...opponents.flatMap((opponent) => resultAgainst(matches, row, opponent)?.rounds ?? [null, null]),
  ];
  await saveCsv([[...headings, ...opponentHeadings], ...rows.map(cellsOf)], `roshambo-${code}.csv`);
}
