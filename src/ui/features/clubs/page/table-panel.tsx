import { useApolloClient, useSubscription } from '@apollo/client/react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState, useTransition } from 'react';
import { COUNTED_GAMES_A_DAY, POINTS } from '@/lib/club/rules';
import {
  ClubTableFeedDocument,
  type ClubTableFragment,
  ClubTablePageDocument,
} from '@/ui/shared/api/generated/graphql';
import { UNTIL_ANSWERED } from '@/ui/shared/api/retry';
import { Button } from '@/ui/shared/kit/button';
import { Checkbox } from '@/ui/shared/kit/fields';
import { Empty, Loading } from '@/ui/shared/kit/loading';
import { Panel } from '@/ui/shared/kit/panel';
import { saveCsv } from '@/ui/shared/kit/save-file';
import { Segmented } from '@/ui/shared/kit/segmented';
import { allPages } from '@/ui/shared/lists/all-pages';
import { type ClubProps, type Period, PERIODS } from '../club';
import { Champion, Month } from '../honours';
import { COLUMNS, Table } from '../table';

const TOP_ROWS = 10;
const OPTIONS = PERIODS.map((value) => ({ value, label: `clubs.periods.${value}` as const }));

interface View {
  period: Period;
  previous: boolean;
  /** The cursors that led to the page on show. Null while only the top rows are. */
  cursors: (string | null)[] | null;
}
const FIRST_VIEW: View = { period: 'THIS_MONTH', previous: false, cursors: null };

/** `initial` is this month's table, as the server rendered it. */
export function TablePanel({
  club,
  initial,
  className,
}: ClubProps & { initial: ClubTableFragment; className: string }): ReactNode {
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
        <CsvButton id={club.id} period={period} previous={previous} />
      </div>
      <p className="mt-4 text-sm text-muted">
        {t('clubs.tableRules', { ...POINTS, games: COUNTED_GAMES_A_DAY, zone: club.timeZone })}
      </p>
      <PastWinners club={club} />
    </Panel>
  );
}

function CsvButton(table: { id: string } & Omit<View, 'cursors'>): ReactNode {
  const t = useTranslations();
  const client = useApolloClient();
  const [saving, save] = useTransition();

  async function download(): Promise<void> {
    const rows = await allPages(async (after) => {
      const { data } = await client.query({
        query: ClubTablePageDocument,
        variables: { ...table, after },
        fetchPolicy: 'no-cache',
        context: UNTIL_ANSWERED,
      });
      return data?.club?.table;
    });
    const headings = [
      t('clubs.rank'),
      t('clubs.member'),
      ...COLUMNS.map((each) => t(`clubs.columns.${each}`)),
    ];
    const cells = rows.map((row) => [row.rank, row.member.name, ...COLUMNS.map((each) => row[each])]);
    const period = table.period.toLowerCase().replace('this_', table.previous ? 'last-' : 'this-');
    await saveCsv([headings, ...cells], `roshambo-club-${period.replace('_', '-')}.csv`);
  }

  return (
    <Button
      size="small"
      className="max-sm:grow sm:ml-auto"
      busy={saving}
      onClick={() => saving || save(download)}
    >
      {t('clubs.downloadCsv')}
    </Button>
  );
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
