import Link from 'next/link';
import type { ReactNode } from 'react';
import { MuteButton } from '@/ui/shared/arena/mute-button';
import { LinkButton } from '@/ui/shared/kit/button';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { gamePath } from '@/ui/shared/games/game-path';
import { signInPath } from '../start/start-form';
import { Card } from './card';
import type { Game } from './game';

export function Watching({ game }: { game: Game }): ReactNode {
  const viewer = useViewer();
  const [host, guest] = game.players;
  return (
    <Card>
      <p className="text-center">
        {game.invited && (
          <>
            The free seat is kept for <PlayerLink user={game.invited} />, so you are watching.
          </>
        )}
        {host && guest && (
          <>
            Both seats are taken, so you are watching <PlayerLink user={host.user} /> and{' '}
            <PlayerLink user={guest.user} />.
          </>
        )}{' '}
        {!viewer && (
          <Link href={signInPath(gamePath(game))} prefetch={false} className="link">
            Your game? Sign in.
          </Link>
        )}
      </p>
      <div className="flex justify-center gap-2">
        <LinkButton size="small" href="/lobby">
          Find a game
        </LinkButton>
        <MuteButton />
      </div>
    </Card>
  );
}
