import type { ApolloClient } from '@apollo/client';
import { isolate } from '@/lib/isolate';
import type { Translate } from '@/lib/words/catalogue';
import { type RoomFragment, StandingsPageDocument } from '@/ui/shared/api/generated/graphql';
import { saveCsv } from '@/ui/shared/kit/save-file';
import { queryAllPages } from '@/ui/shared/lists/download';
import { nameText } from '@/ui/shared/players/name';
import { FORMATS } from '../formats';
import { readMatches, resultsIn } from './cross-table';

const COLUMNS = ['points', 'wins', 'draws', 'losses', 'forfeits', 'netRounds'] as const;

export async function downloadCsv(
  t: Translate,
  client: ApolloClient,
  { code, format }: RoomFragment,
): Promise<void> {
  const rows = await queryAllPages(
    client,
    StandingsPageDocument,
    { code },
    (data) => data.tournament?.standings,
  );
  const [opponents, matches] = FORMATS[format].hasCrossTable
    ? [rows, await readMatches(client, code)]
    : [[], []];
  const resultOf = resultsIn(matches);

  const headings = [
    t('tournaments.room.rank'),
    t('tournaments.room.player'),
    ...COLUMNS.map((column) => t(`tournaments.columns.${column}`)),
    ...opponents
      .map(({ name }) => nameText(t, name))
      .flatMap((name) => [
        t('tournaments.room.roundsWonAgainst', { name: isolate(name) }),
        t('tournaments.room.roundsLostAgainst', { name: isolate(name) }),
      ]),
  ];
  const lines = rows.map((row) => [
    row.rank,
    nameText(t, row.name),
    ...COLUMNS.map((column) => row[column]),
    ...opponents.flatMap((opponent) => resultOf(row, opponent)?.rounds ?? [null, null]),
  ]);
  await saveCsv([headings, ...lines], `roshambo-${code}.csv`);
}
