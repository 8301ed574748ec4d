'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';
import { SECOND } from '@/lib/time';
import { spacedCode } from '@/lib/tournament/code';
import type { RoomFragment } from '@/ui/shared/api/generated/graphql';
import type { EmbeddedGame } from '@/ui/shared/games/embedded-game';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { LinkButton } from '@/ui/shared/kit/button';
import { useAfter, useWakeLock } from '@/ui/shared/kit/hooks';
import { Name } from '@/ui/shared/players/name';
import { Backdrop } from '@/ui/shared/ring/backdrop';
import { Celebration } from '@/ui/shared/ring/celebration';
import { playSound } from '@/ui/shared/ring/sounds';
import { ConnectionBanner } from '@/ui/shared/viewer/connection-banner';
import { PauseButton, PauseReason } from '../controls';
import { StartTime } from '../countdown';
import { FORMATS } from '../formats';
import type { RoomProps } from '../formats/view';
import { useRoom } from '../hooks';
import { PlayAgain } from '../play-again';
import { Podium } from '../podium';
import { SignUp } from './sign-up';

/** Long enough for the last round and the winner's hand to be seen. */
const BEFORE_PODIUM_MS = 4.5 * SECOND;

const LONG_TITLE = 24;
const SIGN = 'shrink-0 rotate-2 animate-pop rounded-2xl border-4 border-ink bg-gold px-6 font-display';

/** For a projector. The stylesheet scales this page so that it is always at least 80 by 45 rem. */
export function Screen({ initial, Game }: { initial: RoomFragment; Game: EmbeddedGame }): ReactNode {
  const t = useTranslations();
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
        <h1
          className={clsx(
            'mr-auto min-w-0 -rotate-1 truncate rounded-2xl bg-ink px-6 leading-16 font-extrabold text-cream',
            room.name.length > LONG_TITLE ? 'text-3xl' : 'text-5xl',
          )}
        >
          <Name>{room.name}</Name>
        </h1>
        <OwnMatchCall room={room} />
        {status === 'RUNNING' && amHost && room.remainingMs !== 0 && <PauseButton room={room} />}
        {status === 'RUNNING' && room.remainingMs === null && (
          <p translate="no" className="shrink-0 lettering text-4xl tracking-wider">
            {spacedCode(room.code)}
          </p>
        )}
        {inPlay && (
          <p key={room.stage} className={clsx(SIGN, 'text-5xl/tight')}>
            <view.Progress room={room} />
          </p>
        )}
        {status === 'OPEN' && room.startsAt && (
          <p className={clsx(SIGN, 'text-4xl/snug')}>
            <StartTime room={room} />
          </p>
        )}
        {atPodium && amHost && !room.next && (
          <div className="max-w-140 shrink-0">
            <PlayAgain room={room} />
          </div>
        )}
      </div>
      <div className="flex min-h-0 grow flex-col">
        {status === 'OPEN' && <SignUp room={room} />}
        {status === 'CANCELLED' && (
          <p className="m-auto lettering text-8xl">{t('tournaments.statuses.CANCELLED')}</p>
        )}
        {inPlay && <view.Screen room={room} Game={Game} />}
        {inPlay && room.paused && (
          <div
            role="status"
            className="absolute top-[30%] left-1/2 z-50 w-200 -translate-x-1/2 -rotate-3 animate-pop rounded-3xl border-6 border-ink bg-gold px-10 py-5 text-center shadow-poster"
          >
            <p className="lettering text-8xl">{t('tournaments.paused')}</p>
            <p className="mt-2 text-3xl font-bold text-balance">
              <PauseReason room={room} />
            </p>
          </div>
        )}
        {atPodium && (
          <>
            <Celebration />
            <p role="status" className="text-center lettering text-7xl">
              {t(room.podium.length > 0 ? 'tournaments.championFound' : 'tournaments.noChampion')}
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
  const t = useTranslations();
  const gameId = me && !me.out && !me.cheersForName && !myMatch?.outcome ? myMatch?.game?.id : undefined;
  useEffect(() => {
    if (gameId) playSound('lock');
  }, [gameId]);
  if (!gameId) return null;
  return (
    <LinkButton href={tournamentPath(code)} target="roshambo-match" className="shrink-0 animate-throb">
      {t('tournaments.screen.hostMatchOn')}
    </LinkButton>
  );
}
