import Link from 'next/link';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { MuteButton } from '@/ui/shared/arena/mute-button';
import { LinkButton } from '@/ui/shared/kit/button';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { gamePath, tournamentPath } from '@/ui/shared/games/game-path';
import { signInPath } from '@/ui/shared/forms/start-form';
import { Card } from '@/ui/shared/kit/card';
import type { Game } from './game';

export function Watching({ game }: { game: Game }): ReactNode {
  const t = useT();
  const viewer = useViewer();
  const [host, guest] = game.players;
  return (
    <Card>
      <p className="text-center">
        {game.invited &&
          t.rich('The free seat is kept for {invited}, so you are watching.', {
            invited: <PlayerLink user={game.invited} />,
          })}
        {host &&
          guest &&
          t.rich('Both seats are taken, so you are watching {host} and {guest}.', {
            host: <PlayerLink user={host.user} />,
            guest: <PlayerLink user={guest.user} />,
          })}{' '}
        {!viewer && (
          <Link href={signInPath(gamePath(game))} prefetch={false} className="link">
            {t('Your game? Sign in.')}
          </Link>
        )}
      </p>
      <div className="flex flex-wrap justify-center gap-2">
        <LinkButton size="small" href="/lobby">
          {t('Find a game')}
        </LinkButton>
        {game.tournamentCode && (
          <LinkButton
            size="small"
            variant="primary"
            href={tournamentPath(game.tournamentCode)}
            prefetch={false}
          >
            {t('Go to the tournament')}
          </LinkButton>
        )}
        <MuteButton />
      </div>
    </Card>
  );
}
