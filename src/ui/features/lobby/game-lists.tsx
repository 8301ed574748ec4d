import { sortBy, uniqBy } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import type { MessageKey, Translate } from '@/lib/words/catalogue';
import { WaitWithCpuButton } from '@/ui/features/lobby/quick-start';
import { TakeSeatDocument } from '@/ui/shared/api/generated/graphql';
import { useMayPlay } from '@/ui/shared/forms/start-form';
import { AnswerButtons, useTakeSeat } from '@/ui/shared/games/answer-buttons';
import { gamePath, playerPath } from '@/ui/shared/games/game-path';
import {
  type Duty,
  dutyIn,
  type EndKind,
  endKindOf,
  opponentIn,
  type Outline,
  placeToPlay,
  termsOf,
} from '@/ui/shared/games/outline';
import { useOwnGames, useUnseenEndings } from '@/ui/shared/games/own-games';
import { Badge } from '@/ui/shared/kit/badge';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Link } from '@/ui/shared/kit/link';
import { Empty, Loading } from '@/ui/shared/kit/loading';
import { Problem } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

const LABELS: Record<Duty | EndKind, MessageKey> = {
  play: 'lobby.yourMove',
  ready: 'lobby.yourMove',
  answer: 'lobby.challengesYou',
  move: 'lobby.yourMove',
  finished: 'lobby.resultReady',
  declined: 'lobby.declined',
  withdrawn: 'lobby.withdrawn',
  cancelled: 'lobby.cancelled',
  expired: 'lobby.expired',
  wait: 'lobby.waiting',
  none: 'lobby.finished',
};

const ORDER = Object.keys(LABELS);

interface Row extends Outline {
  state: keyof typeof LABELS;
}

function needsViewer({ state }: Row): boolean {
  return ORDER.indexOf(state) <= ORDER.indexOf('finished');
}

function actionFor(t: Translate, row: Row): string {
  if (row.state === 'finished') return t('lobby.seeTheResult');
  return needsViewer(row) ? t('shared.play') : t('shared.open');
}

export function OwnGames({ name, loading }: { name: string; loading: boolean }): ReactNode {
  const t = useTranslations();
  const ended = useUnseenEndings()
    .filter(({ tournamentCode, status }) => !tournamentCode || status === 'FINISHED')
    .map((game): Row => ({ ...game, state: endKindOf(game) }));
  const running = useOwnGames(name).map((game): Row => ({ ...game, state: dutyIn(game) }));
  const rows = uniqBy([...ended, ...running], ({ id }) => id);
  return (
    <Panel
      title={t('lobby.yourGames')}
      actions={
        <Link href={playerPath(name)} className="link">
          {t('lobby.pastGames')}
        </Link>
      }
    >
      <GameList
        games={loading ? undefined : sortBy(rows, [({ state }) => ORDER.indexOf(state)])}
        empty={<Empty title={t('lobby.noOwnGames')}>{t('lobby.noOwnGamesHint')}</Empty>}
        who={(game) => {
          const opponent = opponentIn(game);
          return (
            <>
              {opponent ? (
                <PlayerLink {...opponent} />
              ) : (
                <b>{game.listed || game.clubId ? t('lobby.openGame') : t('lobby.privateLink')}</b>
              )}{' '}
              <Badge tone={needsViewer(game) ? 'gold' : 'plain'}>{t(LABELS[game.state])}</Badge>
            </>
          );
        }}
        actions={(game) =>
          game.state === 'answer' ? (
            <AnswerButtons game={game} />
          ) : (
            <LinkButton
              size="small"
              variant={needsViewer(game) ? 'primary' : 'secondary'}
              href={placeToPlay(game)}
            >
              {actionFor(t, game)}
            </LinkButton>
          )
        }
      />
    </Panel>
  );
}

export function OpenGames({ games }: { games: Outline[] | undefined }): ReactNode {
  const t = useTranslations();
  const viewer = useViewer();
  const router = useRouter();
  const seat = useTakeSeat(TakeSeatDocument);
  const mayPlay = useMayPlay();
  const [wanted, setWanted] = useState<string>();

  async function join(game: Outline): Promise<void> {
    if (seat.pending) return;
    setWanted(game.id);
    if (await seat.send({ gameId: game.id })) router.push(gamePath(game));
  }

  return (
    <Panel title={t('lobby.openGames')}>
      <Problem of={seat.problem} className="mb-4" />
      <GameList
        games={games?.filter(({ mySeat }) => mySeat === null)}
        empty={
          <Empty title={t('lobby.nobodyIsWaiting')} actions={<WaitWithCpuButton />}>
            {t('lobby.noOpenGamesHint')}
          </Empty>
        }
        who={({ players: [host] }) => host && <PlayerLink {...host} />}
        actions={(game) =>
          viewer ? (
            <Button
              size="small"
              variant="primary"
              disabled={!mayPlay}
              busy={seat.pending && wanted === game.id}
              onClick={() => void join(game)}
            >
              {t('shared.join')}
            </Button>
          ) : (
            // The game's own page asks for a name.
            <LinkButton size="small" variant="primary" href={gamePath(game)}>
              {t('shared.join')}
            </LinkButton>
          )
        }
      />
    </Panel>
  );
}

export function LiveGames({ games }: { games: Outline[] | undefined }): ReactNode {
  const t = useTranslations();
  return (
    <Panel title={t('lobby.gamesToWatch')}>
      <GameList
        games={games}
        empty={<Empty title={t('lobby.allQuiet')}>{t('lobby.noLiveGamesHint')}</Empty>}
        who={({ players: [host, guest] }) =>
          host &&
          guest && (
            <>
              <PlayerLink {...host} />{' '}
              <span className="mx-1 font-display whitespace-nowrap">
                {host.score}–{guest.score}
              </span>{' '}
              <PlayerLink {...guest} />
            </>
          )
        }
        actions={(game) => (
          <LinkButton size="small" href={gamePath(game)}>
            {t('shared.watch')}
          </LinkButton>
        )}
      />
    </Panel>
  );
}

interface GameListProps<Game> {
  /** Undefined while they load. */
  games: Game[] | undefined;
  empty: ReactNode;
  who: (game: Game) => ReactNode;
  actions: (game: Game) => ReactNode;
}

function GameList<Game extends Outline>({ games, empty, who, actions }: GameListProps<Game>): ReactNode {
  const t = useTranslations();
  if (!games) return <Loading />;
  if (games.length === 0) return empty;
  return (
    <ul className="-m-2 max-h-112 divide-y-2 divide-line/15 overflow-y-auto px-2">
      {games.map((game) => (
        <li key={game.id} className="flex flex-wrap items-center gap-x-3 gap-y-2 py-3">
          <div className="min-w-0 grow basis-36">
            <p className="text-lg/snug">{who(game)}</p>
            <p className="text-sm text-muted">{termsOf(t, game)}</p>
          </div>
          {actions(game)}
        </li>
      ))}
    </ul>
  );
}
