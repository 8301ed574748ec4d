import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { RankingOrder } from '@/lib/ranking';
import type { MessageKey } from '@/lib/words/catalogue';
import type { LeaderboardRowFragment as Ranking } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { formatShare, type Formatter } from '@/ui/shared/kit/format';
import { TONES } from '@/ui/shared/kit/tones';
import { PlayerLink } from '@/ui/shared/players/player-link';

interface Column {
  title: MessageKey;
  /** Stands for the title on a phone. */
  short?: MessageKey;
  /** A phone has room for this column only when the table is sorted by it. */
  sorts?: RankingOrder;
  cell: (ranking: Ranking, format: Formatter) => ReactNode;
}

const COLUMNS: Column[] = [
  { title: 'rankings.wins', short: 'rankings.winsShort', cell: ({ wins }, format) => format.number(wins) },
  {
    title: 'rankings.losses',
    short: 'rankings.lossesShort',
    cell: ({ losses }, format) => format.number(losses),
  },
  {
    title: 'rankings.draws',
    short: 'rankings.drawsShort',
    cell: ({ draws }, format) => format.number(draws),
  },
  {
    title: 'rankings.winRatio',
    short: 'rankings.ratio',
    sorts: 'RECORD',
    cell: ({ wins, losses }, format) => formatShare(format, wins, wins + losses),
  },
  { title: 'rankings.rating', sorts: 'RATING', cell: ({ user }) => <RatingValue rating={user.rating} /> },
];

const MEDALS = [TONES.gold, TONES.blue, TONES.red];

function columnClasses({ sorts }: Column, order: RankingOrder): string {
  return clsx(
    'min-w-7 text-right whitespace-nowrap',
    sorts && (sorts === order ? 'font-bold' : '@max-xl:hidden'),
  );
}

interface RankingTableProps {
  caption: string;
  order: RankingOrder;
  rows: Ranking[];
  /** The viewer's row: marked where it falls, or else added at the foot. */
  own?: Ranking | null;
}

export function RankingTable({ caption, order, rows, own }: RankingTableProps): ReactNode {
  const t = useTranslations();
  const isOwn = ({ user }: Ranking): boolean => user.id === own?.user.id;
  return (
    <div className="@container">
      <table className="w-full text-sm tabular-nums @xl:text-lg [&_:is(td,th)]:px-1 [&_:is(td,th)]:py-2 @xl:[&_:is(td,th)]:px-3">
        <caption className="sr-only">{caption}</caption>
        <thead className="border-b-3 border-line font-display tracking-wide **:font-normal">
          <tr>
            <Heading title={t('rankings.rank')} short="#" className="w-0" />
            <Heading title={t('rankings.player')} className="text-left" />
            {COLUMNS.map((column) => (
              <Heading
                key={column.title}
                title={t(column.title)}
                short={column.short && t(column.short)}
                className={columnClasses(column, order)}
              />
            ))}
          </tr>
        </thead>
        <tbody className="divide-y-2 divide-line/15">
          {rows.map((row) => (
            <Row key={row.user.id} ranking={row} order={order} isOwn={isOwn(row)} />
          ))}
        </tbody>
        {own && !rows.some(isOwn) && (
          <tfoot className="border-t-3 border-dashed border-line">
            <Row ranking={own} order={order} isOwn />
          </tfoot>
        )}
      </table>
    </div>
  );
}

function Heading({
  title,
  short,
  className,
}: {
  title: string;
  short?: string;
  className: string;
}): ReactNode {
  return (
    <th scope="col" className={className}>
      {short && (
        <span aria-hidden data-short={short} className="before:content-[attr(data-short)] @xl:hidden" />
      )}
      <span className={short && '@max-xl:sr-only'}>{title}</span>
    </th>
  );
}

function Row({
  ranking,
  order,
  isOwn,
}: {
  ranking: Ranking;
  order: RankingOrder;
  isOwn: boolean;
}): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { rank, user } = ranking;
  const medal = rank && MEDALS[rank - 1];
  return (
    <tr className={clsx(isOwn && 'bg-gold/25')}>
      <td className="text-center font-display text-base @xl:text-xl">
        {rank ? (
          <span
            className={clsx(
              medal && [
                'inline-grid size-7 -rotate-6 place-content-center rounded-full border-2 @xl:size-9',
                medal,
              ],
            )}
          >
            {format.number(rank)}
          </span>
        ) : (
          <>
            <span aria-hidden>–</span>
            <span className="sr-only">{t('rankings.unranked')}</span>
          </>
        )}
      </td>
      <th scope="row" className="text-left font-normal">
        <PlayerLink user={user} /> {isOwn && <Badge tone="gold">{t('rankings.you')}</Badge>}
      </th>
      {COLUMNS.map((column) => (
        <td key={column.title} className={columnClasses(column, order)}>
          {column.cell(ranking, format)}
        </td>
      ))}
    </tr>
  );
}

export function RatingValue({ rating }: { rating: { value: number; settled: boolean } }): ReactNode {
  const t = useTranslations();
  if (rating.settled) return rating.value;
  return (
    <span title={t('rankings.notSettledYet')}>
      {rating.value}
      <span aria-hidden>?</span>
      <span className="sr-only"> {t('rankings.notSettled')}</span>
    </span>
  );
}
