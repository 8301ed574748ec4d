import type { ReactNode } from 'react';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { wasTakenUp } from '../ending';
import { isPaired } from '../outline';
import type { Game } from './game';
import { Rematch } from './rematch';
import type { OnlinePlay } from './use-online-play';

const SIGNED = new Intl.NumberFormat('en', { signDisplay: 'always' });

export function Result({ play: { game, seat } }: { play: OnlinePlay }): ReactNode {
  return (
    <section aria-label="Result" className="mx-auto flex w-full max-w-xl flex-col gap-4 text-center">
      {!isPaired(game) && !game.invited && <p className="text-lg">{whyNoGame(game)}</p>}
      <div className="flex flex-wrap items-center justify-center gap-3">
        <Rematch game={game} />
        <LinkButton href="/lobby" variant={seat === null || !wasTakenUp(game) ? 'primary' : 'secondary'}>
          New game
        </LinkButton>
      </div>
      {game.status === 'FINISHED' && (
        <ul className="flex flex-wrap justify-center gap-x-6 gap-y-1">
          {game.players.map(({ user, ratingChange }) => (
            <li key={user.id}>
              <PlayerLink user={user} />{' '}
              {ratingChange !== null && (
                <Badge tone={ratingChange > 0 ? 'green' : 'plain'}>
                  {SIGNED.format(ratingChange)} rating
                </Badge>
              )}
            </li>
          ))}
        </ul>
      )}
      {game.unratedReason && <p className="text-sm text-muted">{game.unratedReason}</p>}
    </section>
  );
}

function whyNoGame({ endReason }: Game): string {
  if (endReason === 'ABANDONED') return 'This invitation has expired: nobody took it up in time.';
  return 'This invitation was withdrawn, so its link no longer works.';
}
