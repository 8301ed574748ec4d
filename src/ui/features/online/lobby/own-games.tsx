import { sortBy } from 'es-toolkit';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/empty';
import { Panel } from '@/ui/shared/kit/panel';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { playerPath } from '@/ui/shared/players/player-path';
import { DUTIES, type Duty, dutyIn } from '../duty';
import { gamePath } from '@/ui/shared/games/game-path';
import { opponentIn, type Outline } from '../outline';
import { AnswerButtons } from '../start/answer-buttons';
import { useOwnGames } from '../use-own-games';
import { GameList } from './game-list';

const LABELS: Record<Duty, string> = {
  play: 'Your move',
  ready: 'Your move',
  answer: 'Challenges you',
  move: 'Your move',
  wait: 'Waiting',
  none: 'Finished',
};

function needsViewer(game: Outline): boolean {
  return DUTIES.indexOf(dutyIn(game)) < DUTIES.indexOf('wait');
}

export function OwnGames({ name, loading }: { name: string; loading: boolean }): ReactNode {
  const games = useOwnGames().filter(({ status }) => status !== 'CANCELLED');
  return (
    <Panel
      title="Your games"
      actions={
        <Link href={playerPath(name)} prefetch={false} className="link">
          Past games
        </Link>
      }
    >
      <GameList
        games={loading ? undefined : sortBy(games, [(game) => DUTIES.indexOf(dutyIn(game))])}
        empty={<Empty title="No games on the go">Your games and challenges wait for you here.</Empty>}
        who={(game) => {
          const opponent = opponentIn(game);
          return (
            <>
              {opponent ? (
                <PlayerLink user={opponent} />
              ) : (
                <b>{game.listed ? 'Open game' : 'Private link'}</b>
              )}{' '}
              <Badge tone={needsViewer(game) ? 'gold' : 'plain'}>{LABELS[dutyIn(game)]}</Badge>
            </>
          );
        }}
        actions={(game) =>
          dutyIn(game) === 'answer' ? (
            <AnswerButtons game={game} />
          ) : (
            <LinkButton
              size="small"
              variant={needsViewer(game) ? 'primary' : 'secondary'}
              href={gamePath(game)}
              prefetch={false}
            >
              {needsViewer(game) ? 'Play' : 'Open'}
            </LinkButton>
          )
        }
      />
    </Panel>
  );
}
