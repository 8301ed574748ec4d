'use client';

import { type ReactNode, useEffect } from 'react';
import { useT } from '#words';
import { SECOND } from '@/lib/time';
import type { RoomFragment } from '@/ui/shared/api/generated/graphql';
import { Backdrop } from '@/ui/shared/arena/backdrop';
import { Celebration } from '@/ui/shared/arena/celebration';
import { playSound } from '@/ui/shared/arena/sounds';
import type { EmbeddedGame } from '@/ui/shared/games/embedded-game';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { LinkButton } from '@/ui/shared/kit/button';
import { useAfter } from '@/ui/shared/kit/use-after';
import { useWakeLock } from '@/ui/shared/kit/use-wake-lock';
import { Name } from '@/ui/shared/players/name';
import { ConnectionBanner } from '@/ui/shared/viewer/connection-banner';
import { PlayAgain } from '../buttons';
import { FORMATS } from '../formats';
import type { RoomProps } from '../formats/view';
import { useRoom } from '../hooks';
import { Podium } from '../podium';
import { SignUp } from './sign-up';

/** Long enough for the last round and the winner's hand to be seen. */
const BEFORE_PODIUM_MS = 4.5 * SECOND;

/** For a projector. The stylesheet scales this page so that it is always at least 80 by 45 rem. */
export function Screen({ initial, Game }: { initial: RoomFragment; Game: EmbeddedGame }): ReactNode {
  const t = useT();
  const room = useRoom(initial, '/screen');
  const { status, amHost } = room;
  const view = FORMATS[room.format];
  const atPodium = useAfter(BEFORE_PODIUM_MS, status === 'FINISHED') || initial.status === 'FINISHED';
  const inPlay = status === 'RUNNING' || (status === 'FINISHED' && !atPodium);
  useWakeLock(true);

  return (
    <div
      data-screen
      className="fixed inset-0 isolate z-10 flex flex-col gap-4 overflow-clip px-8 pt-5 text-ink"
    >
      <Backdrop />
      <ConnectionBanner />
      <div className="z-2 flex items-center gap-5">
        <h1 className="mr-auto min-w-0 -rotate-1 truncate rounded-2xl bg-ink px-6 text-5xl/snug font-extrabold text-cream">
          <Name>{room.name}</Name>
        </h1>
        <OwnMatchCall room={room} />
        {inPlay && (
          <p
            key={room.stage}
            className="shrink-0 rotate-2 animate-pop rounded-2xl border-4 border-ink bg-gold px-6 font-display text-5xl/tight"
          >
            <view.Progress room={room} />
          </p>
        )}
        {atPodium && amHost && !room.nextCode && <PlayAgain room={room} />}
      </div>
      <div className="flex min-h-0 grow flex-col">
        {status === 'OPEN' && <SignUp room={room} />}
        {status === 'CANCELLED' && <p className="m-auto lettering text-8xl">{t('Cancelled')}</p>}
        {inPlay && <view.Screen room={room} Game={Game} />}
        {atPodium && (
          <>
            <Celebration />
            <p role="status" className="text-center lettering text-7xl">
              {t('We have a champion!')}
            </p>
            <div className="mt-auto text-[1.5rem]">
              <Podium room={room} />
            </div>
          </>
        )}
      </div>
    </div>
  );
}

/** Calls a host who also plays. Their game opens in another tab, as the room would see their moves here. */
function OwnMatchCall({ room: { code, me, myMatch } }: RoomProps): ReactNode {
  const t = useT();
  const gameId = me && !me.out && !me.cheersFor && !myMatch?.outcome ? myMatch?.game?.id : undefined;
  useEffect(() => {
    if (gameId) playSound('lock');
  }, [gameId]);
  if (!gameId) return null;
  return (
    <LinkButton
      href={tournamentPath(code)}
      target="roshambo-match"
      prefetch={false}
      className="shrink-0 animate-throb"
    >
      {t('Host, your match is on!')}
    </LinkButton>
  );
}
