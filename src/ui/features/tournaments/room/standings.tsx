import { useSubscription } from '@apollo/client/react';
import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { StandingsFeedDocument, type TableRowFragment } from '@/ui/shared/api/generated/graphql';
import { Button } from '@/ui/shared/kit/button';
import { Loading } from '@/ui/shared/kit/loading';
import { Panel } from '@/ui/shared/kit/panel';
import { DownloadButton } from '@/ui/shared/lists/download';
import { RankTable } from '@/ui/shared/lists/rank-table';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { EntrantName } from '../entrant-name';
import { FORMATS } from '../formats';
import type { Column, RoomProps } from '../formats/view';
import { CrossTable } from './cross-table';
import { downloadCsv } from './csv';

const ROWS_ON_A_PAGE = 50;

/** It subscribes for as long as it is shown, so show it only to those who ask. */
export function Standings({ room }: RoomProps): ReactNode {
  const t = useTranslations();
  const { columns, hasCrossTable } = FORMATS[room.format];
  const [crossed, setCrossed] = useState(false);
  const [cursors, setCursors] = useState<(string | null)[]>([]);
  const { data } = useSubscription(StandingsFeedDocument, {
    variables: { code: room.code, first: ROWS_ON_A_PAGE, after: cursors.at(-1) },
  });
  const { nodes, pageInfo } = data?.tournamentUpdated.standings ?? {};
  return (
    <Panel title={t('tournaments.standings')}>
      {nodes &&
        (crossed ? <CrossTable room={room} rows={nodes} /> : <Table rows={nodes} columns={columns} />)}
      {!nodes && <Loading />}
      <div hidden={!nodes} className="mt-4 flex flex-wrap gap-2">
        {cursors.length > 0 && (
          <Button size="small" onClick={() => setCursors(cursors.slice(0, -1))}>
            {t('tournaments.room.previous')}
          </Button>
        )}
        {pageInfo?.hasNextPage && (
          <Button size="small" onClick={() => setCursors([...cursors, pageInfo.endCursor])}>
            {t('tournaments.room.next')}
          </Button>
        )}
        {hasCrossTable && (
          <Button
            size="small"
            aria-pressed={crossed}
            variant={crossed ? 'primary' : 'secondary'}
            onClick={() => setCrossed(!crossed)}
          >
            {t('tournaments.room.crossTable')}
          </Button>
        )}
        <DownloadButton size="small" className="ml-auto" save={(client) => downloadCsv(t, client, room)}>
          {t('tournaments.room.downloadCsv')}
        </DownloadButton>
      </div>
    </Panel>
  );
}

function Table({ rows, columns }: { rows: TableRowFragment[]; columns: Column[] }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const myId = useViewer()?.user.id;
  return (
    <RankTable
      dense
      caption={t('tournaments.standings')}
      words={{ rank: t('tournaments.room.rank'), name: t('tournaments.room.player') }}
      rows={rows}
      isOwn={({ user }) => user.id === myId}
      earnsMedal={({ points }) => points > 0}
      nameCell={(row) => <EntrantName entrant={row} />}
      columns={columns.map((column) => ({
        title: t(`tournaments.columns.${column}`),
        short: t(`tournaments.shortColumns.${column}`),
        className: clsx('whitespace-nowrap', column === 'points' && 'font-bold'),
        cell: (row: TableRowFragment) => format.number(row[column]),
      }))}
    />
  );
}
