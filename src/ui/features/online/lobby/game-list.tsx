import type { ReactNode } from 'react';
import { useT } from '#words';
import { Loading } from '@/ui/shared/kit/loading';
import { type Outline, termsOf } from '../outline';

interface GameListProps<Game> {
  /** Undefined while they load. */
  games: Game[] | undefined;
  empty: ReactNode;
  who: (game: Game) => ReactNode;
  actions: (game: Game) => ReactNode;
}

export function GameList<Game extends Outline>({
  games,
  empty,
  who,
  actions,
}: GameListProps<Game>): ReactNode {
  const t = useT();
  if (!games) return <Loading />;
  if (games.length === 0) return empty;
  return (
    <ul className="-m-2 max-h-112 divide-y-2 divide-line/15 overflow-y-auto px-2">
      {games.map((game) => (
        <li key={game.id} className="flex flex-wrap items-center gap-x-3 gap-y-2 py-3">
          <div className="min-w-0 grow basis-36">
            <p className="text-lg/snug">{who(game)}</p>
            <p className="text-sm text-muted">{termsOf(t, game)}</p>
          </div>
          {actions(game)}
        </li>
      ))}
    </ul>
  );
}
