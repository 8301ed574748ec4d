import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/loading';
import { Name } from '@/ui/shared/players/name';
import { type Board, boardAddress } from './board';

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
          search: () => <Name className="wrap-anywhere">{board.search}</Name>,
        })}
      </Empty>
    );
  }
  if (board.previous) return <Empty title={t('rankings.nobodyWasRanked')} />;
  if (board.players === 'BOTS') {
    return (
      <Empty
        title={t('rankings.noBots')}
        actions={
          <LinkButton href="/explorer" prefetch={false}>
            {t('rankings.exploreTheApi')}
          </LinkButton>
        }
      >
        {t('rankings.noBotsHint')}
      </Empty>
    );
  }
  return (
    <Empty
      title={t('rankings.nobodyRanked')}
      actions={
        <LinkButton href="/lobby" prefetch={false} variant="primary">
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
