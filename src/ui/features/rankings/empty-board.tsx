import type { ReactNode } from 'react';
import { countOf } from '@/ui/shared/kit/format';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/empty';
import { type Board, boardAddress } from './board';

export function EmptyBoard({ board }: { board: Board }): ReactNode {
  if (board.search) {
    return (
      <Empty
        title="Nobody found"
        actions={<LinkButton href={boardAddress({ ...board, search: '' })}>Show everyone</LinkButton>}
      >
        No name starts with “<bdi className="wrap-anywhere">{board.search}</bdi>”.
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
