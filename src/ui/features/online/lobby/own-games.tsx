import { sortBy, uniqBy } from 'es-toolkit';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/empty';
import { Panel } from '@/ui/shared/kit/panel';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { playerPath } from '@/ui/shared/players/player-path';
import { type Duty, dutyIn } from '../duty';
import { gamePath } from '@/ui/shared/games/game-path';
import { type Outcome, outcomeOf } from '../ending';
import { opponentIn, type Outline } from '../outline';
import { AnswerButtons } from '../start/answer-buttons';
import { useOwnGames } from '../use-own-games';
import { useUnseenEndings } from '../use-unseen-endings';
import { GameList } from './game-list';

const LABELS: Record<Duty | Outcome, string> = {
  play: 'Your move',
  ready: 'Your move',
  answer: 'Challenges you',
  move: 'Your move',
  finished: 'Result ready',
  declined: 'Declined',
  withdrawn: 'Withdrawn',
  cancelled: 'Cancelled',
  expired: 'Expired',
  wait: 'Waiting',
  none: 'Finished',
};

/** The order of the list. */
const STANDINGS = Object.keys(LABELS);

interface Row extends Outline {
  standing: keyof typeof LABELS;
}

function needsViewer({ standing }: Row): boolean {
  return STANDINGS.indexOf(standing) <= STANDINGS.indexOf('finished');
}

function actionFor(row: Row): string {
  if (row.standing === 'finished') return 'See the result';
  return needsViewer(row) ? 'Play' : 'Open';
}

export function OwnGames({ name, loading }: { name: string; loading: boolean }): ReactNode {
  const ended = useUnseenEndings().map((game): Row => ({ ...game, standing: outcomeOf(game) }));
  const running = useOwnGames().map((game): Row => ({ ...game, standing: dutyIn(game) }));
  const rows = uniqBy([...ended, ...running], ({ id }) => id);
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
        games={loading ? undefined : sortBy(rows, [({ standing }) => STANDINGS.indexOf(standing)])}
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
              <Badge tone={needsViewer(game) ? 'gold' : 'plain'}>{LABELS[game.standing]}</Badge>
            </>
          );
        }}
        actions={(game) =>
          game.standing === 'answer' ? (
            <AnswerButtons game={game} />
          ) : (
            <LinkButton
              size="small"
              variant={needsViewer(game) ? 'primary' : 'secondary'}
              href={gamePath(game)}
              prefetch={false}
            >
              {actionFor(game)}
            </LinkButton>
          )
        }
      />
    </Panel>
  );
}
