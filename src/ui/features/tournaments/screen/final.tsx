import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import type { BoardFragment, RivalFragment } from '@/ui/shared/api/generated/graphql';
import { Rival } from '../rival';
import type { LiveMatch } from '../use-room';

const NAMES_IN_A_CROWD = 14;

/** The hands, between the two halves of the room. `children` is the arena. */
export function Final({
  match,
  board,
  children,
}: {
  match: LiveMatch;
  board: BoardFragment;
  children: ReactNode;
}): ReactNode {
  // The result makes everyone the winner's fan, so the crowds stay as they were before it.
  const [standings, setStandings] = useState(board.leaders.nodes);
  if (board.status === 'RUNNING' && standings !== board.leaders.nodes) setStandings(board.leaders.nodes);
  return (
    <div className="flex min-h-0 grow flex-col gap-3">
      <div className="mx-auto w-full max-w-[76rem]">{children}</div>
      <div className="grid min-h-0 grow grid-cols-2 gap-20 overflow-clip">
        {match.players.map(({ id }, seat) => (
          <Crowd
            key={seat}
            size={standings.find(({ user }) => user.id === id)?.fans ?? 0}
            fans={standings
              .filter(({ cheersFor }) => cheersFor?.id === id)
              .slice(0, NAMES_IN_A_CROWD)
              .map(({ user }) => user)}
            cheers={match.cheers[seat] ?? 0}
          />
        ))}
      </div>
    </div>
  );
}

function Crowd({ size, fans, cheers }: { size: number; fans: RivalFragment[]; cheers: number }): ReactNode {
  const t = useT();
  return (
    <div data-testid="crowd" className="min-w-0 pt-1 text-center">
      <p key={cheers} className="animate-pop lettering text-4xl">
        {t('{fans, plural, one {# fan} other {# fans}}, {cheers, plural, one {# cheer} other {# cheers}}', {
          fans: size,
          cheers,
        })}
      </p>
      <ul
        key={`${cheers} cheers`}
        className="mt-1 flex h-18 flex-wrap content-start justify-center gap-1.5 overflow-hidden pt-1.5"
      >
        {fans.map((user, place) => (
          <li
            key={place}
            style={{ animationDelay: `${(place * 37) % 200}ms` }}
            className="flex h-7.5 max-w-56 animate-jump items-center rounded-lg border-2 border-ink bg-cream px-2 text-xl"
          >
            <Rival user={user} />
          </li>
        ))}
      </ul>
    </div>
  );
}
