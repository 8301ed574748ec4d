import { useSubscription } from '@apollo/client/react';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { hasEnded } from '@/lib/game/state';
import { housePlayerCalled } from '@/lib/house/roster';
import type { Seat } from '@/lib/seats';
import { ContenderOnlineDocument } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { HouseFace } from '@/ui/shared/players/house-face';
import { KindBadge } from '@/ui/shared/players/kind-badge';
import type { OnlinePlay } from './use-online-play';

/** The badges under a name in the arena. */
export function SideStatus({ play, seat }: { play: OnlinePlay; seat: Seat }): ReactNode {
  const t = useT();
  const { game, moves } = play;
  const player = game.players[seat];
  const user = player?.user ?? game.invited;
  if (!user) return null;
  const mine = seat === play.seat;
  const house = housePlayerCalled(user.name);
  const isFan = play.seat === null && game.tournamentCode !== null;
  const live = game.format === 'LIVE';
  const ready = game.status === 'WAITING' && player?.ready;
  return (
    <div
      className={clsx(
        'flex flex-wrap items-center gap-1 *:text-xs/5 @2xl:*:text-sm/6',
        seat === 1 && 'justify-end',
      )}
    >
      {mine && <Badge tone="gold">{t('You')}</Badge>}
      {house && <HouseFace player={house} className="size-9 @2xl:size-14" />}
      <KindBadge user={user} />
      {ready && <Badge tone="green">{t('Ready')}</Badge>}
      {live && !mine && !house && !isFan && !ready && !hasEnded(game) && <Presence name={user.name} />}
      {!live && game.status === 'ACTIVE' && (
        <Badge>
          {t.rich('{count} of {total}<wide> chosen</wide>', {
            count: mine ? moves.chosen.length : player?.hiddenMoves,
            total: game.totalRounds,
            wide: (text) => <span className="@max-md:sr-only">{text}</span>,
          })}
        </Badge>
      )}
    </div>
  );
}

function Presence({ name }: { name: string }): ReactNode {
  const t = useT();
  const { data } = useSubscription(ContenderOnlineDocument, { variables: { name }, fetchPolicy: 'no-cache' });
  if (!data) return null;
  return (
    <Badge aria-live="polite">
      <span className={clsx('size-2.5 rounded-full border-2', data.onlineUpdated && 'bg-green')} />
      {data.onlineUpdated ? t('Connected') : t('Disconnected')}
    </Badge>
  );
}
