import type { ReactNode } from 'react';
import { type Translate, useT } from '#words';
import { describeSituation } from '@/ui/shared/games/situation';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { wasTakenUp } from '../ending';
import { isPaired } from '../outline';
import type { Game } from './game';
import { Rematch } from './rematch';
import type { OnlinePlay } from './use-online-play';

export function Result({ play: { game, seat } }: { play: OnlinePlay }): ReactNode {
  const t = useT();
  return (
    <section aria-label={t('Result')} className="mx-auto flex w-full max-w-xl flex-col gap-4 text-center">
      {!isPaired(game) && !game.invited && <p className="text-lg">{whyNoGame(t, game)}</p>}
      <div className="flex flex-wrap items-center justify-center gap-3">
        <Rematch game={game} />
        <LinkButton href="/lobby" variant={seat === null || !wasTakenUp(game) ? 'primary' : 'secondary'}>
          {t('New game')}
        </LinkButton>
      </div>
      {game.status === 'FINISHED' && (
        <ul className="flex flex-wrap justify-center gap-x-6 gap-y-1">
          {game.players.map(({ user, ratingChange }) => (
            <li key={user.id}>
              <PlayerLink user={user} />{' '}
              {ratingChange !== null && (
                <Badge tone={ratingChange > 0 ? 'green' : 'plain'}>
                  {t('{change} rating', {
                    change: ratingChange.toLocaleString(t.language, { signDisplay: 'always' }),
                  })}
                </Badge>
              )}
            </li>
          ))}
        </ul>
      )}
      {game.unrated && <p className="text-sm text-muted">{describeSituation(t, game.unrated)}</p>}
    </section>
  );
}

function whyNoGame(t: Translate, { endReason }: Game): string {
  if (endReason === 'ABANDONED') return t('This invitation has expired: nobody took it up in time.');
  return t('This invitation was withdrawn, so its link no longer works.');
}
