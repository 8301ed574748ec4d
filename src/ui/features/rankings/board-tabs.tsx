import type { ReactNode } from 'react';
import type { RankingPeriod } from '@/lib/calendar';
import type { PlayerKind } from '@/lib/ranking';
import { FilterTabs } from '@/ui/shared/lists/filter-tabs';
import { type Board, boardAddress, MIN_GAMES } from './board';

const PERIODS: [string, RankingPeriod][] = [
  ['Today', 'TODAY'],
  ['This week', 'THIS_WEEK'],
  ['This month', 'THIS_MONTH'],
  ['All time', 'ALL_TIME'],
];

const KINDS: [string, PlayerKind][] = [
  ['People', 'PEOPLE'],
  ['Bots', 'BOTS'],
  ['Everyone', 'EVERYONE'],
];

export function PeriodTabs({ board }: { board: Board }): ReactNode {
  const tabs = PERIODS.map(([label, period]) => ({
    label,
    href: boardAddress({
      ...board,
      period,
      previous: false,
      order: period === 'ALL_TIME' ? board.order : 'RECORD',
    }),
    current: period === board.period && !board.previous,
  }));
  return <FilterTabs label="Periods" tabs={tabs} />;
}

export function KindTabs({ board, shown }: { board: Board; shown: PlayerKind }): ReactNode {
  const tabs = KINDS.map(([label, players]) => ({
    label,
    href: boardAddress({ ...board, players }),
    current: players === shown,
  }));
  return <FilterTabs label="Players" tabs={tabs} />;
}

export function ViewTabs({ board }: { board: Board }): ReactNode {
  const { minGames = MIN_GAMES.usual } = board;
  const views: [string, Board][] = [
    ['Record', { ...board, order: 'RECORD', minGames: undefined }],
    [`${minGames}+ games`, { ...board, order: 'RECORD', minGames }],
    ['Rating', { ...board, order: 'RATING', minGames: undefined, period: 'ALL_TIME', previous: false }],
  ];
  const tabs = views.map(([label, view]) => ({
    label,
    href: boardAddress(view),
    current: boardAddress(view) === boardAddress(board),
  }));
  return <FilterTabs label="Views" tabs={tabs} />;
}
