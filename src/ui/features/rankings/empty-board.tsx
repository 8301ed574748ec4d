import type { ReactNode } from 'react';
import { countOf } from '@/ui/shared/kit/format';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/empty';
import { Name } from '@/ui/shared/players/name';
import { type Board, boardAddress } from './board';

export function EmptyBoard({ board }: { board: Board }): ReactNode {
  if (board.search) {
    const narrowed = board.players === 'PEOPLE' || board.players === 'BOTS';
    return (
      <Empty
        title="Nobody found"
        actions={
          <>
            {narrowed && (
              <LinkButton href={boardAddress({ ...board, players: 'EVERYONE' })}>
                Search people and bots
              </LinkButton>
            )}
            <LinkButton href={boardAddress({ ...board, search: '' })}>Show the whole table</LinkButton>
          </>
        }
      >
        No name {narrowed && 'here '}starts with “<Name className="wrap-anywhere">{board.search}</Name>”.
      </Empty>
    );
  }
  if (board.previous) return <Empty title="Nobody was ranked here" />;
  if (board.players === 'BOTS') {
    return (
      <Empty
        title="No bot is ranked here yet"
        actions={
          <LinkButton href="/explorer" prefetch={false}>
            Explore the API
          </LinkButton>
        }
      >
        Any program can sign up and play.
      </Empty>
    );
  }
  return (
    <Empty
      title="Nobody is ranked here yet"
      actions={
        <LinkButton href="/lobby" prefetch={false} variant="primary">
          Find an opponent
        </LinkButton>
      }
    >
      {board.order === 'RATING'
        ? 'A rating takes a dozen games or more to settle.'
        : `Win or lose ${countOf(board.minGames ?? 1, 'online game')} to take a place.`}
    </Empty>
  );
}
