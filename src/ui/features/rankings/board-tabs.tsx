import type { ReactNode } from 'react';
import { useT } from '#words';
import type { RankingPeriod } from '@/lib/calendar';
import type { PlayerKind } from '@/lib/ranking';
import { type Message, msg } from '@/lib/words/message';
import { FilterTabs } from '@/ui/shared/lists/filter-tabs';
import { type Board, boardAddress, MIN_GAMES } from './board';

const PERIODS: [Message, RankingPeriod][] = [
  [msg('Today'), 'TODAY'],
  [msg('This week'), 'THIS_WEEK'],
  [msg('This month'), 'THIS_MONTH'],
  [msg('All time'), 'ALL_TIME'],
];

const KINDS: [Message, PlayerKind][] = [
  [msg('People'), 'PEOPLE'],
  [msg('Bots'), 'BOTS'],
  [msg('Everyone'), 'EVERYONE'],
];

export function PeriodTabs({ board }: { board: Board }): ReactNode {
  const t = useT();
  const tabs = PERIODS.map(([label, period]) => ({
    label: t(label),
    href: boardAddress({
      ...board,
      period,
      previous: false,
      order: period === 'ALL_TIME' ? board.order : 'RECORD',
    }),
    current: period === board.period && !board.previous,
  }));
  return <FilterTabs label={t('Periods')} tabs={tabs} />;
}

export function KindTabs({ board, shown }: { board: Board; shown: PlayerKind }): ReactNode {
  const t = useT();
  const tabs = KINDS.map(([label, players]) => ({
    label: t(label),
    href: boardAddress({ ...board, players }),
    current: players === shown,
  }));
  return <FilterTabs label={t('Players')} tabs={tabs} />;
}

export function ViewTabs({ board }: { board: Board }): ReactNode {
  const t = useT();
  const { minGames = MIN_GAMES.usual } = board;
  const views: [string, Board][] = [
    [t('Record'), { ...board, order: 'RECORD', minGames: undefined }],
    [t('{minGames}+ games', { minGames }), { ...board, order: 'RECORD', minGames }],
    [t('Rating'), { ...board, order: 'RATING', minGames: undefined, period: 'ALL_TIME', previous: false }],
  ];
  const tabs = views.map(([label, view]) => ({
    label,
    href: boardAddress(view),
    current: boardAddress(view) === boardAddress(board),
  }));
  return <FilterTabs label={t('Views')} tabs={tabs} />;
}
