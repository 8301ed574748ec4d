'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { SECOND } from '@/lib/time';
import {
  LeaveTournamentDocument,
  type RoomFragment,
  TakeBreakDocument,
} from '@/ui/shared/api/generated/graphql';
import { ActionButton } from '@/ui/shared/forms/action-button';
import { Confirm } from '@/ui/shared/forms/confirm';
import type { EmbeddedGame } from '@/ui/shared/games/embedded-game';
import { Badge } from '@/ui/shared/kit/badge';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { useAfter, useWakeLock } from '@/ui/shared/kit/hooks';
import { Notice } from '@/ui/shared/kit/notice';
import { ConnectionBanner } from '@/ui/shared/viewer/connection-banner';
import { PauseReason } from '../controls';
import { FORMATS } from '../formats';
import type { RoomProps } from '../formats/view';
import { useFrozen, useRoom } from '../hooks';
import { StageMatches } from '../match-card';
import { LiveJoinForm, WaitingToStart } from './entry';
import { Finish } from './finish';
import { Heading } from './heading';
import { HostTools, Invitation } from './host-tools';
import { Poster } from './poster';
import { Standings } from './standings';

/** How long the winner's hand stays up before the podium takes its place. */
const VICTORY_MS = 2.5 * SECOND;
/** The podium comes after this long even if the last game never loads. */
const LONGEST_WAIT_MS = 10 * SECOND;

/** A tournament's page, for its host, its entrants and anyone watching. Key it by the code and the viewer. */
export function Room({ initial, Game }: { initial: RoomFragment; Game: EmbeddedGame }): ReactNode {
  const t = useTranslations();
  const room = useRoom(initial);
  const { code, status, paused, myMatch, amHost, amRemoved } = room;
  const { Player } = FORMATS[room.format];
  const takingPart = takesPart(room);
  const gameId = takingPart ? myMatch?.game?.id : undefined;

  // The server knows a result before the hands have shown it, and the page must not give it away.
  const [shownGameId, setShownGameId] = useState<string>();
  const shown = gameId === undefined || gameId === shownGameId;
  const me = useFrozen(room.me, !shown && Boolean(myMatch?.outcome)) ?? room.me;
  const betweenGames = useAfter(VICTORY_MS, shown) || gameId === undefined;
  const overdue = useAfter(LONGEST_WAIT_MS, status === 'FINISHED');
  const atPodium = status === 'FINISHED' && (initial.status === 'FINISHED' || betweenGames || overdue);
  const inPlay = status === 'RUNNING' || (status === 'FINISHED' && !atPodium);
  const showGame = !betweenGames || !(paused || me?.resting);
  useWakeLock(takingPart && (status === 'OPEN' || inPlay));
  // A host may have scrolled down to Start, and the timer and the weapons must be in view.
  const ownGameId = room.me?.out || myMatch?.outcome ? undefined : gameId;
  useEffect(() => {
    if (ownGameId) scrollTo(0, 0);
  }, [ownGameId]);
  const cameToWatch = useSearchParams().has('watch') && !me;
  const wantsOverview = cameToWatch || amHost || !room.canEnter;

  return (
    <div className="flex flex-col gap-5">
      <ConnectionBanner />
      <Heading room={room} badge={inPlay && <ProgressBadge room={room} />} compact={inPlay && takingPart} />
      {amRemoved && <Notice kind="warning">{t('tournaments.room.removed')}</Notice>}
      {status === 'OPEN' && cameToWatch && <Notice>{t('tournaments.room.watchingBeforeStart')}</Notice>}
      {status === 'OPEN' && (
        <div className={clsx('grid grid-cols-1 items-start gap-6', amHost && 'md:grid-cols-2')}>
          {amHost && <Invitation room={room} />}
          <div className="grid grid-cols-1 gap-6">
            {!amRemoved && (me ? <WaitingToStart room={room} /> : <LiveJoinForm room={room} />)}
            {amHost && <HostTools room={room} />}
          </div>
        </div>
      )}
      {inPlay && paused && betweenGames && <PausePoster room={room} />}
      {inPlay && takingPart && me && (
        <Player
          room={room}
          me={me}
          game={
            gameId &&
            showGame && (
              // It keeps its room while it loads, so that "Take a break" does not jump to where the weapons will be.
              <div className={clsx('flex flex-col gap-5', !shown && !me.out && 'min-h-96 squat:min-h-0')}>
                <Game key={gameId} id={gameId} code={code} onShown={setShownGameId} />
              </div>
            )
          }
          outcome={(shown && myMatch?.outcome) || null}
        />
      )}
      {inPlay && !takingPart && <Watching room={room} wantsOverview={wantsOverview} />}
      {status === 'CANCELLED' && (
        <Notice
          kind="warning"
          actions={
            <LinkButton href="/tournaments" size="small">
              {t('tournaments.tournaments')}
            </LinkButton>
          }
        >
          {t('reasons.TOURNAMENT_CANCELLED')}
        </Notice>
      )}
      {atPodium && <Finish room={room} />}
      {amHost && (takingPart || atPodium) && (inPlay || atPodium) && <HostTools room={room} />}
      {(inPlay || atPodium) && (
        <Footer
          room={room}
          startsOpen={!me && wantsOverview}
          mayLeave={takingPart && status === 'RUNNING' && !me?.out}
        />
      )}
    </div>
  );
}

/** Whether the viewer has games to play, or a player to cheer for. */
function takesPart({ me, amRemoved }: RoomFragment): boolean {
  return me !== null && !me.left && !amRemoved && !(me.late && !me.cheersForName);
}

function ProgressBadge({ room }: RoomProps): ReactNode {
  const t = useTranslations();
  const { Progress } = FORMATS[room.format];
  return (
    <Badge tone="gold">
      {room.paused && <span>{t('tournaments.paused')} ·</span>}
      <Progress room={room} />
    </Badge>
  );
}

function PausePoster({ room }: RoomProps): ReactNode {
  const t = useTranslations();
  const { code, pausedBy, me } = room;
  return (
    <Poster tone="gold" title={t('tournaments.paused')}>
      <p>
        <PauseReason room={room} />
      </p>
      {pausedBy === 'ABSENCE' && me?.resting && (
        <ActionButton
          mutation={TakeBreakDocument}
          variables={{ code, resting: false }}
          variant="danger"
          size="large"
        >
          {t('tournaments.room.imBack')}
        </ActionButton>
      )}
    </Poster>
  );
}

function Watching({ room, wantsOverview }: RoomProps & { wantsOverview: boolean }): ReactNode {
  const t = useTranslations();
  const { me, status, amHost, amRemoved, canEnter } = room;
  const mayJoin = status === 'RUNNING' && !amRemoved && (canEnter || (!me && !amHost));
  return (
    <>
      {amHost && <HostTools room={room} />}
      {mayJoin && <LiveJoinForm room={room} />}
      {me && !mayJoin && !amRemoved && (
        <Notice>{t(me.left ? 'tournaments.room.left' : 'tournaments.room.watching')}</Notice>
      )}
      {/* A guest who is about to play has no use for everyone else's games. */}
      {(wantsOverview || !mayJoin) && <StageMatches room={room} />}
    </>
  );
}

interface FooterProps extends RoomProps {
  /** Whether the standings show without being asked for. */
  startsOpen: boolean;
  mayLeave: boolean;
}

function Footer({ room, startsOpen, mayLeave }: FooterProps): ReactNode {
  const t = useTranslations();
  const [showStandings, setShowStandings] = useState(startsOpen);
  return (
    <>
      <div className="flex flex-wrap justify-center gap-3">
        <Button size="small" aria-expanded={showStandings} onClick={() => setShowStandings(!showStandings)}>
          {t(showStandings ? 'tournaments.room.hideTheStandings' : 'tournaments.room.showTheStandings')}
        </Button>
        {mayLeave && (
          <Confirm
            opener={{ children: t('tournaments.room.leaveTheTournament'), size: 'small' }}
            title={t('tournaments.room.leaveTheTournamentQuestion')}
            mutation={LeaveTournamentDocument}
            given={{ code: room.code }}
            submit={t('tournaments.room.yesLeave')}
          >
            <p>{t('tournaments.room.leaveWarning')}</p>
          </Confirm>
        )}
      </div>
      {showStandings && <Standings room={room} />}
    </>
  );
}
