import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { RankingOrder } from '@/lib/ranking';
import type { LeaderboardRowFragment as Ranking } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { formatShare } from '@/ui/shared/kit/format';
import { Empty } from '@/ui/shared/kit/loading';
import { type Column, RankTable } from '@/ui/shared/lists/rank-table';
import { nameTag } from '@/ui/shared/players/name';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { type Board, boardAddress } from './board';

interface RankingTableProps {
  caption: string;
  order: RankingOrder;
  rows: Ranking[];
  /** The viewer's row: marked where it falls, or else added at the foot. */
  own?: Ranking | null;
}

export function RankingTable({ caption, order, rows, own }: RankingTableProps): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const isOwn = ({ user }: Ranking): boolean => user.id === own?.user.id;
  // A phone has room for the win ratio or the rating, and shows the one that the table is sorted by.
  const sortedBy = (column: RankingOrder): string => (column === order ? 'font-bold' : '@max-xl:hidden');
  const columns: Column<Ranking>[] = [
    ...(['wins', 'losses', 'draws'] as const).map((count) => ({
      title: t(`rankings.columns.${count}`),
      short: t(`rankings.shortColumns.${count}`),
      className: 'min-w-7',
      cell: (row: Ranking) => format.number(row[count]),
    })),
    {
      title: t('rankings.winRatio'),
      short: t('rankings.ratio'),
      className: clsx('whitespace-nowrap', sortedBy('RECORD')),
      cell: ({ wins, losses }) => formatShare(format, wins, wins + losses),
    },
    {
      title: t('rankings.rating'),
      className: sortedBy('RATING'),
      cell: ({ user }) => <RatingValue rating={user.rating} />,
    },
  ];
  return (
    <div className="text-sm sm:text-lg">
      <RankTable
        caption={caption}
        words={{ rank: t('rankings.rank'), name: t('rankings.player'), unranked: t('rankings.unranked') }}
        columns={columns}
        rows={rows}
        footRow={rows.some(isOwn) ? null : own}
        isOwn={isOwn}
        nameCell={(row) => (
          <>
            <PlayerLink user={row.user} /> {isOwn(row) && <Badge tone="gold">{t('rankings.you')}</Badge>}
          </>
        )}
      />
    </div>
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

export function EmptyBoard({ board }: { board: Board }): ReactNode {
  const t = useTranslations();
  if (board.search) {
    const narrowed = board.players === 'PEOPLE' || board.players === 'BOTS';
    return (
      <Empty
        title={t('rankings.nobodyFound')}
        actions={
          <>
            {narrowed && (
              <LinkButton href={boardAddress({ ...board, players: 'EVERYONE' })}>
                {t('rankings.searchEveryone')}
              </LinkButton>
            )}
            <LinkButton href={boardAddress({ ...board, search: '' })}>{t('rankings.clearSearch')}</LinkButton>
          </>
        }
      >
        {t.rich(narrowed ? 'rankings.noMatchHere' : 'rankings.noMatch', {
          search: nameTag(board.search, 'wrap-anywhere'),
        })}
      </Empty>
    );
  }
  if (board.previous) return <Empty title={t('rankings.nobodyWasRanked')} />;
  if (board.players === 'BOTS') {
    return (
      <Empty
        title={t('rankings.noBots')}
        actions={<LinkButton href="/explorer">{t('rankings.exploreTheApi')}</LinkButton>}
      >
        {t('rankings.noBotsHint')}
      </Empty>
    );
  }
  return (
    <Empty
      title={t('rankings.nobodyRanked')}
      actions={
        <LinkButton href="/lobby" variant="primary">
          {t('rankings.findAnOpponent')}
        </LinkButton>
      }
    >
      {board.order === 'RATING'
        ? t('rankings.ratingHint')
        : t('rankings.minGamesHint', { count: board.minGames ?? 1 })}
    </Empty>
  );
}
