'use client';

import { clsx } from 'clsx';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { REASONS } from '@/lib/reasons';
import { SECOND } from '@/lib/time';
import { LeaveTournamentDocument, type RoomFragment } from '@/ui/shared/api/generated/graphql';
import { Confirm } from '@/ui/shared/forms/confirm';
import type { EmbeddedGame } from '@/ui/shared/games/embedded-game';
import { liveTerms } from '@/ui/shared/games/terms';
import { Badge } from '@/ui/shared/kit/badge';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { useAfter } from '@/ui/shared/kit/use-after';
import { useWakeLock } from '@/ui/shared/kit/use-wake-lock';
import { Name } from '@/ui/shared/players/name';
import { ConnectionBanner } from '@/ui/shared/viewer/connection-banner';
import { FORMATS } from '../formats';
import type { RoomProps } from '../formats/view';
import { useFrozen, useRoom } from '../hooks';
import { StatusBadge } from '../status-badge';
import { JoinForm, WaitingToStart } from './entry';

// A guest who has come to join needs none of these yet.
const Invitation = dynamic(() => import('./host-tools').then((module) => module.Invitation));
const HostTools = dynamic(() => import('./host-tools').then((module) => module.HostTools));
const Standings = dynamic(() => import('./standings').then((module) => module.Standings), {
  loading: () => null,
});
const Finish = dynamic(() => import('./finish').then((module) => module.Finish), { loading: () => null });

/** How long the winner's hand stays up before the podium takes its place. */
const VICTORY_MS = 2.5 * SECOND;
/** The podium comes after this long even if the last game never loads. */
const LONGEST_WAIT_MS = 10 * SECOND;

/** A tournament's page, for its host, its entrants and anyone watching. Key it by the code and the viewer. */
export function Room({ initial, Game }: { initial: RoomFragment; Game: EmbeddedGame }): ReactNode {
  const t = useT();
  const room = useRoom(initial);
  const { code, status, myMatch, amHost, amRemoved } = room;
  const { Player, Spectator } = FORMATS[room.format];
  const takingPart = room.me !== null && !room.me.left && !amRemoved;
  const gameId = takingPart ? myMatch?.game?.id : undefined;

  // The server knows a result before the hands have shown it, and the page must not give it away.
  const [shownGameId, setShownGameId] = useState<string>();
  const shown = gameId === undefined || gameId === shownGameId;
  const me = useFrozen(room.me, !shown && Boolean(myMatch?.outcome));
  const celebrated = useAfter(VICTORY_MS, shown);
  const overdue = useAfter(LONGEST_WAIT_MS, status === 'FINISHED');
  const atPodium = status === 'FINISHED' && (initial.status === 'FINISHED' || celebrated || overdue);
  const inPlay = status === 'RUNNING' || (status === 'FINISHED' && !atPodium);
  useWakeLock(takingPart && (status === 'OPEN' || inPlay));

  return (
    <div className="flex flex-col gap-5">
      <ConnectionBanner />
      <Heading room={room} inPlay={inPlay} compact={inPlay && takingPart} />
      {amRemoved && <Notice kind="warning">{t('The host removed you from this tournament.')}</Notice>}
      {status === 'OPEN' && (
        <div className={clsx('grid grid-cols-1 items-start gap-6', amHost && 'md:grid-cols-2')}>
          {amHost && <Invitation room={room} />}
          <div className="grid grid-cols-1 gap-6">
            {!amRemoved && (me ? <WaitingToStart room={room} /> : <JoinForm room={room} />)}
            {amHost && <HostTools room={room} />}
          </div>
        </div>
      )}
      {inPlay && takingPart && me && (
        <Player
          room={room}
          me={me}
          game={gameId && <Game key={gameId} id={gameId} code={code} onShown={setShownGameId} />}
          outcome={(shown && myMatch?.outcome) || null}
        />
      )}
      {inPlay && !takingPart && (
        <>
          {!amRemoved && !amHost && (
            <Notice>
              {t(
                me
                  ? 'You left, or missed two matches in a row, so you are watching.'
                  : REASONS.TOURNAMENT_BEGUN.say,
              )}
            </Notice>
          )}
          <Spectator room={room} />
        </>
      )}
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
      {atPodium && <Finish room={room} />}
      {(inPlay || atPodium) && (
        <Footer room={room} mayLeave={takingPart && status === 'RUNNING' && !me?.out} />
      )}
    </div>
  );
}

/** A compact one is a single line, so that the weapons stay in view on a phone. */
function Heading({ room, inPlay, compact }: RoomProps & { inPlay: boolean; compact: boolean }): ReactNode {
  const t = useT();
  const { name, Progress } = FORMATS[room.format];
  const terms = liveTerms(t, room);
  return (
    <div className={clsx(compact && '-mb-3 squat:sr-only')}>
      <div className="flex items-center justify-between gap-3">
        <h1
          className={clsx(
            'min-w-0 font-extrabold',
            compact ? 'truncate text-lg' : 'pt-2 text-3xl wrap-anywhere sm:text-5xl',
          )}
        >
          <Name>{room.name}</Name>
        </h1>
        {inPlay ? (
          <Badge tone="gold">
            <Progress room={room} />
          </Badge>
        ) : (
          <StatusBadge status={room.status} />
        )}
      </div>
      {!compact && (
        <p className="mt-1 text-muted">{`${t(name)} · ${room.friendly ? t('{terms}, friendly', { terms }) : terms}`}</p>
      )}
    </div>
  );
}

function Footer({ room, mayLeave }: RoomProps & { mayLeave: boolean }): ReactNode {
  const t = useT();
  const [showStandings, setShowStandings] = useState(room.me === null);
  return (
    <>
      <div className="flex flex-wrap justify-center gap-3">
        <Button size="small" aria-expanded={showStandings} onClick={() => setShowStandings(!showStandings)}>
          {t(showStandings ? 'Hide the standings' : 'Show the standings')}
        </Button>
        {mayLeave && (
          <Confirm
            opener={{ children: t('Leave the tournament'), size: 'small' }}
            title={t('Leave the tournament?')}
            mutation={LeaveTournamentDocument}
            given={{ code: room.code }}
            submit={t('Yes, leave')}
          >
            <p>{t('You forfeit the matches that you have left, and cannot come back.')}</p>
          </Confirm>
        )}
      </div>
      {showStandings && <Standings room={room} />}
      {room.amHost && <HostTools room={room} />}
    </>
  );
}
