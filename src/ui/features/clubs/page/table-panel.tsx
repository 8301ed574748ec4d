import type { ApolloClient } from '@apollo/client';
import { useSubscription } from '@apollo/client/react';
import { kebabCase } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { COUNTED_GAMES_A_DAY, POINTS } from '@/lib/club/rules';
import type { Translate } from '@/lib/words/catalogue';
import {
  ClubTableFeedDocument,
  type ClubTableFragment,
  ClubTablePageDocument,
} from '@/ui/shared/api/generated/graphql';
import { Button } from '@/ui/shared/kit/button';
import { Checkbox } from '@/ui/shared/kit/fields';
import { Empty, Loading } from '@/ui/shared/kit/loading';
import { Panel } from '@/ui/shared/kit/panel';
import { saveCsv } from '@/ui/shared/kit/save-file';
import { Segmented } from '@/ui/shared/kit/segmented';
import { DownloadButton, queryAllPages } from '@/ui/shared/lists/download';
import { type ClubProps, type Period, PERIODS } from '../club';
import { Champion, COLUMNS, Month, Table } from '../results';

const TOP_ROWS = 10;
const OPTIONS = PERIODS.map((value) => ({ value, label: `clubs.periods.${value}` as const }));

interface View {
  period: Period;
  previous: boolean;
  /** The cursors that led to the page on show. Null while only the top rows are. */
  cursors: (string | null)[] | null;
}
const FIRST_VIEW: View = { period: 'THIS_MONTH', previous: false, cursors: null };

interface TablePanelProps extends ClubProps {
  /** This month's table, as the server rendered it. */
  initial: ClubTableFragment;
  className: string;
}

export function TablePanel({ club, initial, className }: TablePanelProps): ReactNode {
  const t = useTranslations();
  const [view, setView] = useState(FIRST_VIEW);
  const { period, previous, cursors } = view;
  const { data } = useSubscription(ClubTableFeedDocument, {
    variables: { id: club.id, period, previous, after: cursors?.at(-1) },
    fetchPolicy: 'no-cache',
  });
  const table = data?.clubUpdated.table ?? (view === FIRST_VIEW ? initial : undefined);
  const myId = club.me.user.id;
  const rows = table?.nodes.filter(
    ({ member }, index) => cursors ?? (index < TOP_ROWS || member.user.id === myId),
  );
  const turnTo = (next: View['cursors']): void => setView({ ...view, cursors: next });

  return (
    <Panel
      title={t('clubs.table')}
      className={className}
      actions={
        <div className="max-sm:w-full max-sm:*:w-full max-sm:[&_label]:px-1.5 max-sm:[&_label]:text-base">
          <Segmented
            label={t('clubs.period')}
            options={OPTIONS}
            value={period}
            onChange={(chosen) => setView({ ...FIRST_VIEW, period: chosen })}
          />
        </div>
      }
    >
      <div className="text-lg">
        {!rows && <Loading />}
        {rows?.length === 0 && <Empty title={t('clubs.noGames')}>{!previous && t('clubs.firstWin')}</Empty>}
        {rows && rows.length > 0 && <Table rows={rows} myId={myId} />}
      </div>
      <div className="mt-4 flex flex-wrap items-center gap-3">
        {!cursors && table && table.nodes.length > TOP_ROWS && (
          <Button size="small" onClick={() => turnTo([])}>
            {t('clubs.showAll')}
          </Button>
        )}
        {cursors && cursors.length > 0 && (
          <Button size="small" onClick={() => turnTo(cursors.slice(0, -1))}>
            {t('shared.previous')}
          </Button>
        )}
        {cursors && table?.pageInfo.hasNextPage && (
          <Button size="small" onClick={() => turnTo([...cursors, table.pageInfo.endCursor])}>
            {t('shared.next')}
          </Button>
        )}
        {period !== 'ALL_TIME' && (
          <Checkbox
            label={t(`clubs.previousPeriods.${period}`)}
            checked={previous}
            onChange={({ target }) => setView({ period, previous: target.checked, cursors: null })}
          />
        )}
        <DownloadButton
          size="small"
          className="max-sm:grow sm:ml-auto"
          save={(client) => saveTable(t, client, club.id, view)}
        >
          {t('clubs.downloadCsv')}
        </DownloadButton>
      </div>
      <p className="mt-4 text-sm text-muted">
        {t('clubs.tableRules', { ...POINTS, games: COUNTED_GAMES_A_DAY, zone: club.timeZone })}
      </p>
      <PastWinners club={club} />
    </Panel>
  );
}

async function saveTable(
  t: Translate,
  client: ApolloClient,
  id: string,
  { period, previous }: View,
): Promise<void> {
  const variables = { id, period, previous };
  const rows = await queryAllPages(client, ClubTablePageDocument, variables, ({ club }) => club?.table);
  const headings = [t('clubs.rank'), t('clubs.member'), ...COLUMNS.map((key) => t(`clubs.columns.${key}`))];
  const cells = rows.map((row) => [row.rank, row.member.name, ...COLUMNS.map((key) => row[key])]);
  const name = kebabCase(previous ? period.replace('THIS', 'LAST') : period);
  await saveCsv([headings, ...cells], `roshambo-club-${name}.csv`);
}

function PastWinners({ club: { pastWinners } }: ClubProps): ReactNode {
  const t = useTranslations();
  if (pastWinners.length === 0) return null;
  return (
    <>
      <h3 className="mt-5 mb-2 font-display text-xl">{t('clubs.pastWinners')}</h3>
      <ul className="grid grid-cols-2 gap-2 lg:grid-cols-3">
        {pastWinners.map(({ month, member, points }) => (
          <li key={month} className="rounded-xl bg-sunken px-3 py-2">
            <p className="text-sm text-muted">{month && <Month firstDay={month} />}</p>
            <Champion name={member.name} />
            <p className="text-sm text-muted">{t('clubs.pointCount', { count: points })}</p>
          </li>
        ))}
      </ul>
    </>
  );
}
