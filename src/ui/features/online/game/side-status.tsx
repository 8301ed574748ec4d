import { useSubscription } from '@apollo/client/react';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { hasEnded } from '@/lib/game/state';
import type { Seat } from '@/lib/seats';
import { ContenderOnlineDocument } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import type { OnlinePlay } from './use-online-play';

/** The badges under a name in the arena. */
export function SideStatus({ play, seat }: { play: OnlinePlay; seat: Seat }): ReactNode {
  const { game, moves } = play;
  const player = game.players[seat];
  const user = player?.user ?? game.invited;
  if (!user) return null;
  const mine = seat === play.seat;
  const live = game.format === 'LIVE';
  const ready = game.status === 'WAITING' && player?.ready;
  return (
    <div className={clsx('flex flex-wrap gap-1 *:text-xs/5 @2xl:*:text-sm/6', seat === 1 && 'justify-end')}>
      {mine && <Badge tone="gold">You</Badge>}
      {user.isBot && <Badge>Bot</Badge>}
      {ready && <Badge tone="green">Ready</Badge>}
      {live && !mine && !ready && !hasEnded(game) && <Presence name={user.name} />}
      {!live && game.status === 'ACTIVE' && (
        <Badge>
          {mine ? moves.chosen.length : player?.hiddenMoves} of {game.totalRounds}
          <span className="@max-md:sr-only"> chosen</span>
        </Badge>
      )}
    </div>
  );
}

function Presence({ name }: { name: string }): ReactNode {
  const { data } = useSubscription(ContenderOnlineDocument, { variables: { name }, fetchPolicy: 'no-cache' });
  if (!data) return null;
  return (
    <Badge aria-live="polite">
      <span className={clsx('size-2.5 rounded-full border-2', data.onlineUpdated && 'bg-green')} />
      {data.onlineUpdated ? 'Connected' : 'Disconnected'}
    </Badge>
  );
}
