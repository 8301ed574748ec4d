import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { RankingPeriod } from '@/lib/calendar';
import type { PlayerKind } from '@/lib/ranking';
import type { MessageKey } from '@/lib/words/catalogue';
import { FilterTabs } from '@/ui/shared/lists/filter-tabs';
import { type Board, boardAddress, MIN_GAMES } from './board';

const PERIODS: [MessageKey, RankingPeriod][] = [
  ['rankings.today', 'TODAY'],
  ['rankings.thisWeek', 'THIS_WEEK'],
  ['rankings.thisMonth', 'THIS_MONTH'],
  ['rankings.allTime', 'ALL_TIME'],
];

const KINDS: [MessageKey, PlayerKind][] = [
  ['rankings.people', 'PEOPLE'],
  ['rankings.bots', 'BOTS'],
  ['rankings.everyone', 'EVERYONE'],
];

export function PeriodTabs({ board }: { board: Board }): ReactNode {
  const t = useTranslations();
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
  return <FilterTabs label={t('rankings.periods')} tabs={tabs} />;
}

export function KindTabs({ board, shown }: { board: Board; shown: PlayerKind }): ReactNode {
  const t = useTranslations();
  const tabs = KINDS.map(([label, players]) => ({
    label: t(label),
    href: boardAddress({ ...board, players }),
    current: players === shown,
  }));
  return <FilterTabs label={t('rankings.players')} tabs={tabs} />;
}

export function ViewTabs({ board }: { board: Board }): ReactNode {
  const t = useTranslations();
  const { minGames = MIN_GAMES.usual } = board;
  const views: [string, Board][] = [
    [t('rankings.record'), { ...board, order: 'RECORD', minGames: undefined }],
    [t('rankings.mingamesGames', { minGames }), { ...board, order: 'RECORD', minGames }],
    [
      t('rankings.rating'),
      { ...board, order: 'RATING', minGames: undefined, period: 'ALL_TIME', previous: false },
    ],
  ];
  const tabs = views.map(([label, view]) => ({
    label,
    href: boardAddress(view),
    current: boardAddress(view) === boardAddress(board),
  }));
  return <FilterTabs label={t('rankings.views')} tabs={tabs} />;
}
