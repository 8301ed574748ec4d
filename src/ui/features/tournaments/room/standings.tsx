import { useApolloClient, useSubscription } from '@apollo/client/react';
import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState, useTransition } from 'react';
import type { MessageKey } from '@/lib/words/catalogue';
import { StandingsFeedDocument, type TableRowFragment } from '@/ui/shared/api/generated/graphql';
import { Button } from '@/ui/shared/kit/button';
import { Loading } from '@/ui/shared/kit/loading';
import { Panel } from '@/ui/shared/kit/panel';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { EntrantName } from '../entrant-name';
import { FORMATS } from '../formats';
import type { Column, RoomProps } from '../formats/view';
import { CrossTable } from './cross-table';
import { downloadCsv } from './csv';

const ROWS_ON_A_PAGE = 50;

const HEADINGS: Record<Column, [title: MessageKey, short: MessageKey]> = {
  points: ['tournaments.room.points', 'tournaments.room.pointsShort'],
  wins: ['tournaments.room.wins', 'tournaments.room.winsShort'],
  draws: ['tournaments.room.draws', 'tournaments.room.drawsShort'],
  losses: ['tournaments.room.losses', 'tournaments.room.lossesShort'],
  netRounds: ['tournaments.room.netRounds', 'tournaments.room.netRoundsShort'],
};

/** It subscribes for as long as it is shown, so show it only to those who ask. */
export function Standings({ room }: RoomProps): ReactNode {
  const t = useTranslations();
  const client = useApolloClient();
  const { columns, hasCrossTable } = FORMATS[room.format];
  const [crossed, setCrossed] = useState(false);
  const [saving, save] = useTransition();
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
        <Button
          size="small"
          className="ml-auto"
          busy={saving}
          onClick={() => saving || save(() => downloadCsv(t, client, room))}
        >
          {t('tournaments.room.downloadCsv')}
        </Button>
      </div>
    </Panel>
  );
}

function Table({ rows, columns }: { rows: TableRowFragment[]; columns: Column[] }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const myId = useViewer()?.user.id;
  return (
    <table className="w-full tabular-nums [&_:is(td,th)]:p-1.5">
      <thead className="border-b-3 border-line font-display **:font-normal">
        <tr>
          <th scope="col" aria-label={t('tournaments.room.rank')}>
            #
          </th>
          <th scope="col" className="w-full text-left">
            {t('tournaments.room.player')}
          </th>
          {columns.map((column) => (
            <th key={column} scope="col" className="text-right whitespace-nowrap">
              <abbr title={t(HEADINGS[column][0])} className="no-underline">
                {t(HEADINGS[column][1])}
              </abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="divide-y-2 divide-line/15">
        {rows.map((row, index) => (
          <tr key={index} className={clsx(row.user.id === myId && 'bg-gold/25')}>
            <td className="text-center font-display">{row.rank}</td>
            <th scope="row" className="max-w-0 text-left">
              <EntrantName entrant={row} />
            </th>
            {columns.map((column) => (
              <td key={column} className={clsx('text-right', column === 'points' && 'font-bold')}>
                {format.number(row[column])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
