import type { ReactNode } from 'react';
import { useT } from '#words';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/empty';
import { Name } from '@/ui/shared/players/name';
import { type Board, boardAddress } from './board';

export function EmptyBoard({ board }: { board: Board }): ReactNode {
  const t = useT();
  if (board.search) {
    const narrowed = board.players === 'PEOPLE' || board.players === 'BOTS';
    return (
      <Empty
        title={t('Nobody found')}
        actions={
          <>
            {narrowed && (
              <LinkButton href={boardAddress({ ...board, players: 'EVERYONE' })}>
                {t('Search people and bots')}
              </LinkButton>
            )}
            <LinkButton href={boardAddress({ ...board, search: '' })}>{t('Show the whole table')}</LinkButton>
          </>
        }
      >
        {t.rich(narrowed ? 'No name here starts with “{search}”.' : 'No name starts with “{search}”.', {
          search: <Name className="wrap-anywhere">{board.search}</Name>,
        })}
      </Empty>
    );
  }
  if (board.previous) return <Empty title={t('Nobody was ranked here')} />;
  if (board.players === 'BOTS') {
    return (
      <Empty
        title={t('No bot is ranked here yet')}
        actions={
          <LinkButton href="/explorer" prefetch={false}>
            {t('Explore the API')}
          </LinkButton>
        }
      >
        {t('Any program can sign up and play.')}
      </Empty>
    );
  }
  return (
    <Empty
      title={t('Nobody is ranked here yet')}
      actions={
        <LinkButton href="/lobby" prefetch={false} variant="primary">
          {t('Find an opponent')}
        </LinkButton>
      }
    >
      {board.order === 'RATING'
        ? t('A rating takes a dozen games or more to settle.')
        : t('Win or lose {count, plural, one {# online game} other {# online games}} to take a place.', {
            count: board.minGames ?? 1,
          })}
    </Empty>
  );
}
