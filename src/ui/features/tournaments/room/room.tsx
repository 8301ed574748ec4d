'use client';

import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { REASONS } from '@/lib/reasons';
import { isOver } from '@/lib/tournament/state';
import { LeaveTournamentDocument, type RoomFragment } from '@/ui/shared/api/generated/graphql';
import { Confirm } from '@/ui/shared/forms/confirm';
import type { EmbeddedGame } from '@/ui/shared/games/embedded-game';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { useWakeLock } from '@/ui/shared/kit/use-wake-lock';
import { Name } from '@/ui/shared/players/name';
import { ConnectionBanner } from '@/ui/shared/viewer/connection-banner';
import { usePlayOut } from '../use-play-out';
import { useRoom } from '../use-room';
import { rulesOf, stageName, STATUSES } from '../words';
import { Doorway } from './doorway';
import { Entry } from './entry';
import { Finish } from './finish';
import { Fortunes } from './fortunes';
import { HostTools } from './host-tools';
import { Onlooker } from './onlooker';
import { Removed } from './removed';
import { Results } from './results';

/** A tournament's one address, for its host, its entrants and anyone watching. Key it by the code and the viewer. */
export function Room({ initial, Game }: { initial: RoomFragment; Game: EmbeddedGame }): ReactNode {
  const t = useT();
  const { room, receive } = useRoom(initial);
  const { code, status, me, amHost } = room;
  const taking = me !== null && !me.left && !room.amRemoved;
  const gameId = taking ? room.myMatch?.game?.id : undefined;
  const { told, podiumIsDue, onShown } = usePlayOut(room, gameId);
  const underWay = status === 'RUNNING' || (status === 'FINISHED' && !podiumIsDue);
  useWakeLock(taking && !isOver(room));

  return (
    <div className="flex flex-col gap-5">
      <ConnectionBanner />
      <Heading room={room} compact={underWay && taking} />
      {room.amRemoved && <Removed room={room} />}
      {status === 'OPEN' && (
        <div className={clsx('grid grid-cols-1 items-start gap-6', amHost && 'md:grid-cols-2')}>
          {amHost && <Doorway room={room} />}
          <div className="grid grid-cols-1 gap-6">
            {!room.amRemoved && <Entry room={room} onChange={receive} />}
            {amHost && <HostTools room={room} />}
          </div>
        </div>
      )}
      {underWay && taking && (
        <>
          {gameId && <Game key={gameId} id={gameId} onShown={onShown} />}
          <Fortunes room={room} told={told} />
        </>
      )}
      {underWay && !taking && <Onlooker room={room} />}
      {status === 'CANCELLED' && (
        <Notice
          kind="warning"
          actions={
            <LinkButton href="/tournaments" size="small">
              {t('Tournaments')}
            </LinkButton>
          }
        >
          {t(REASONS.TOURNAMENT_CANCELLED.say)}
        </Notice>
      )}
      {podiumIsDue && <Finish room={room} />}
      {underWay && room.format === 'ROUND_ROBIN' && told && <Results room={room} />}
      {amHost && (underWay || podiumIsDue) && <HostTools room={room} />}
      {taking && status === 'RUNNING' && !me.out && (
        <div className="mx-auto">
          <Confirm
            opener={{ children: t('Leave the tournament'), size: 'small' }}
            title={t('Leave the tournament?')}
            mutation={LeaveTournamentDocument}
            given={{ code }}
            submit={t('Yes, leave')}
          >
            <p>{t('You forfeit the matches that you have left, and cannot come back.')}</p>
          </Confirm>
        </div>
      )}
    </div>
  );
}

/** During play it is one line, so that the weapons stay in view on a phone. */
function Heading({ room, compact }: { room: RoomFragment; compact: boolean }): ReactNode {
  const t = useT();
  const { name, status, stage } = room;
  const [label, tone] = STATUSES[status];
  return (
    <div className={clsx(compact && '-mb-3 squat:sr-only')}>
      <div className="flex items-center justify-between gap-3">
        <h1
          className={clsx(
            'min-w-0 font-extrabold',
            compact ? 'truncate text-lg' : 'pt-2 text-3xl wrap-anywhere sm:text-5xl',
          )}
        >
          <Name>{name}</Name>
        </h1>
        <Badge tone={compact ? 'gold' : tone}>
          {stage && (compact || status === 'RUNNING') ? stageName(t, room, stage) : t(label)}
        </Badge>
      </div>
      {!compact && <p className="mt-1 text-muted">{rulesOf(t, room)}</p>}
    </div>
  );
}
