import { useSubscription } from '@apollo/client/react';
import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { SECOND } from '@/lib/time';
import { ARENA_MINUTES, DEFAULT_ARENA_MINUTES } from '@/lib/tournament/limits';
import { msg } from '@/lib/words/message';
import { TakeBreakDocument, TopMatchFeedDocument } from '@/ui/shared/api/generated/graphql';
import { NumberField } from '@/ui/shared/kit/fields';
import { useAfter } from '@/ui/shared/kit/use-after';
import { ActionButton } from '../buttons';
import { Countdown } from '../countdown';
import { StageMatches } from '../match-card';
import { PlacePoster, Poster } from '../room/poster';
import { isOnARun, RunFlame } from '../run-flame';
import { JoinCard } from '../screen/join-card';
import { LiveTable } from '../screen/live-table';
import type { FormatView, PlayerProps, RoomProps, ScreenProps } from './view';

const ROWS_ON_SCREEN = 12;
/** How long the big screen stays on a result before it moves to another game. */
const RESULT_MS = 1.5 * SECOND;

export const ARENA: FormatView = {
  name: msg('Arena|tournament format'),
  summary: msg(
    'Up to {max, number} players win as many games as they can before the bell. Come late, take a break: nobody is ever out.',
  ),
  lateJoin: msg('The bell has rung. Join, and you are in if the host plays again.'),
  // An opponent who is not there should not cost much of the clock.
  showUpSeconds: 15,
  columns: ['points', 'wins', 'draws', 'losses'],
  Fields,
  Progress,
  Player,
  Spectator: StageMatches,
  Screen,
  PodiumNote,
};

function Fields(): ReactNode {
  const t = useT();
  return (
    <NumberField
      label={t('Minutes')}
      name="minutes"
      defaultValue={DEFAULT_ARENA_MINUTES}
      {...ARENA_MINUTES}
    />
  );
}

function Progress({ room: { remainingMs, paused } }: RoomProps): ReactNode {
  const t = useT();
  return <Countdown ms={remainingMs ?? 0} stopped={paused} atZero={t('Time’s up!')} />;
}

function Player(props: PlayerProps): ReactNode {
  const t = useT();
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
          {t(resting ? 'Play on' : 'Take a break')}
        </ActionButton>
      )}
      {resting && inGame && (
        <p role="status" className="text-center text-muted">
          {t('Your break starts after this game.')}
        </p>
      )}
    </>
  );
}

function BetweenGames({ room: { remainingMs, paused, myMatch }, me, outcome }: PlayerProps): ReactNode {
  const t = useT();

  function whatNext(): string | null {
    if (remainingMs === 0) return t('The bell has rung. The last games are finishing.');
    if (me.resting) return t('You are on a break, and get no games until you play on.');
    if (paused) return null;
    if (outcome === 'WALKOVER') return t('Your opponent did not show up. Finding you another…');
    return t('Finding your next opponent…');
  }

  if (!myMatch)
    return (
      <Poster tone="green" weapon="SCISSORS" title={t('You’re in!')}>
        {whatNext()}
      </Poster>
    );
  return (
    <PlacePoster me={me}>
      {isOnARun(me) && remainingMs !== 0 && (
        <p className="flex items-center gap-2 text-lg font-extrabold">
          <RunFlame run={me.run} />
          {t('Your next win counts double!')}
        </p>
      )}
      <p>{whatNext()}</p>
    </PlacePoster>
  );
}

function Screen({ room, Game }: ScreenProps): ReactNode {
  const t = useT();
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
          {t(
            '{players, plural, one {# player} other {# players}}, {games, plural, one {# game} other {# games}} in play',
            {
              players: entrantCount,
              games: live?.gamesInPlay ?? 0,
            },
          )}
        </p>
      </div>
      <div className="flex min-h-0 flex-col justify-between gap-3">
        <div className="grid min-h-0 grow [zoom:0.88] content-start">
          {gameId && <Game key={gameId} id={gameId} code={code} watching onShown={setShownId} />}
        </div>
        <JoinCard code={code} title={t(remainingMs === 0 ? 'Scan to come along!' : 'Scan and jump in!')}>
          {t('A win is 2 points. After two in a row, each is 4.')}
        </JoinCard>
      </div>
    </div>
  );
}

function PodiumNote({
  room: {
    podium: [first, second],
  },
}: RoomProps): ReactNode {
  const t = useT();
  return (
    first &&
    first.points === second?.points &&
    t('Level on points? Fewer games go first, then net rounds, then the lot.')
  );
}
