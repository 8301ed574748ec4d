import { useSubscription } from '@apollo/client/react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { SECOND } from '@/lib/time';
import { ARENA_MINUTES, DEFAULT_ARENA_MINUTES } from '@/lib/tournament/limits';
import { TakeBreakDocument, TopMatchFeedDocument } from '@/ui/shared/api/generated/graphql';
import { ActionButton } from '@/ui/shared/forms/action-button';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { NumberField } from '@/ui/shared/kit/fields';
import { useAfter } from '@/ui/shared/kit/hooks';
import { JoinCard } from '@/ui/shared/sharing/join-card';
import { Countdown } from '../countdown';
import { PlacePoster, Poster } from '../room/poster';
import { isOnARun, RunFlame } from '../run-flame';
import { LiveTable } from '../screen/live-table';
import type { FormatView, PlayerProps, RoomProps, ScreenProps } from './view';

const ROWS_ON_SCREEN = 12;
/** How long the big screen stays on a result before it moves to another game. */
const RESULT_MS = 1.5 * SECOND;

export const ARENA: FormatView = {
  // An opponent who is not there should not cost much of the clock.
  showUpSeconds: 15,
  columns: ['points', 'wins', 'draws', 'losses'],
  Fields,
  Progress,
  Player,
  Screen,
  PodiumNote,
};

function Fields(): ReactNode {
  const t = useTranslations();
  return (
    <NumberField
      label={t('tournaments.minutes')}
      name="minutes"
      defaultValue={DEFAULT_ARENA_MINUTES}
      {...ARENA_MINUTES}
    />
  );
}

function Progress({ room: { remainingMs, paused } }: RoomProps): ReactNode {
  const t = useTranslations();
  return <Countdown ms={remainingMs ?? 0} stopped={paused} atZero={t('tournaments.timesUp')} />;
}

function Player(props: PlayerProps): ReactNode {
  const t = useTranslations();
  const { room, game, outcome } = props;
  const inGame = room.myMatch !== null && !outcome;
  const resting = room.me?.resting === true;
  return (
    <>
      {game}
      {!inGame && room.status === 'RUNNING' && <BetweenGames {...props} />}
      {Boolean(room.remainingMs) && (
        <ActionButton
          mutation={TakeBreakDocument}
          variables={{ code: room.code, resting: !resting }}
          variant={resting ? 'primary' : 'secondary'}
          size={resting && !inGame ? 'large' : 'medium'}
          className="mx-auto"
        >
          {t(resting ? 'tournaments.playOn' : 'tournaments.takeABreak')}
        </ActionButton>
      )}
      {resting && inGame && (
        <p role="status" className="text-center text-muted">
          {t('tournaments.breakAfterGame')}
        </p>
      )}
    </>
  );
}

function BetweenGames({ room: { remainingMs, paused, myMatch }, me, outcome }: PlayerProps): ReactNode {
  const t = useTranslations();

  function whatNext(): string | null {
    if (remainingMs === 0) return t('tournaments.lastGames');
    if (me.resting) return t('tournaments.breakHint');
    if (paused) return null;
    if (outcome === 'WALKOVER') return t('tournaments.opponentAbsent');
    return t('tournaments.findingOpponent');
  }

  if (!myMatch)
    return (
      <Poster tone="green" weapon="SCISSORS" title={t('tournaments.youreIn')}>
        {whatNext()}
      </Poster>
    );
  return (
    <PlacePoster me={me}>
      {isOnARun(me) && remainingMs !== 0 && (
        <p className="flex items-center gap-2 text-lg font-extrabold">
          <RunFlame run={me.run} />
          {t('tournaments.nextWinDouble')}
        </p>
      )}
      <p>{whatNext()}</p>
    </PlacePoster>
  );
}

function Screen({ room, Game }: ScreenProps): ReactNode {
  const t = useTranslations();
  const { code, entrantCount, remainingMs } = room;
  const live = useSubscription(TopMatchFeedDocument, { variables: { code } }).data?.tournamentUpdated;

  // The top game changes as the table moves, but one that is on screen stays until its end has been seen.
  const [gameId, setGameId] = useState<string>();
  const [shownId, setShownId] = useState<string>();
  const mayChange = useAfter(RESULT_MS, shownId === gameId) || gameId === undefined;
  const topGameId = live?.topMatch?.game?.id;
  if (mayChange && topGameId && topGameId !== gameId) setGameId(topGameId);

  return (
    <div className="grid min-h-0 grow grid-cols-[1fr_46rem] gap-6 pb-5">
      <div className="flex min-w-0 flex-col justify-between">
        <LiveTable
          code={code}
          rows={ROWS_ON_SCREEN}
          showRuns
          className={entrantCount <= 8 ? 'text-[2.1rem]' : 'text-[1.55rem]'}
        />
        <p className="text-center lettering text-3xl">
          {t('tournaments.arenaProgress', { players: entrantCount, games: live?.gamesInPlay ?? 0 })}
        </p>
      </div>
      <div className="flex min-h-0 flex-col justify-between gap-3">
        <div className="grid min-h-0 grow [zoom:0.88] content-start">
          {gameId && <Game key={gameId} id={gameId} code={code} watching onShown={setShownId} />}
        </div>
        <JoinCard
          code={code}
          path={tournamentPath(code)}
          title={t(remainingMs === 0 ? 'tournaments.scanToFollow' : 'tournaments.scanToPlay')}
        >
          {t('tournaments.arenaScoring')}
        </JoinCard>
      </div>
    </div>
  );
}

function PodiumNote({ room }: RoomProps): ReactNode {
  const [first, second] = room.podium;
  const t = useTranslations();
  return first && first.points === second?.points && t('tournaments.arenaTieBreak');
}
