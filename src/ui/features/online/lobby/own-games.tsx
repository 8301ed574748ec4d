import { sortBy, uniqBy } from 'es-toolkit';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { type Translate, useT } from '#words';
import { type Message, msg } from '@/lib/words/message';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/empty';
import { Panel } from '@/ui/shared/kit/panel';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { playerPath } from '@/ui/shared/players/player-path';
import { type Duty, dutyIn } from '../duty';
import { type Outcome, outcomeOf } from '../ending';
import { opponentIn, type Outline, placeToPlay } from '../outline';
import { AnswerButtons } from '../start/answer-buttons';
import { useOwnGames } from '../use-own-games';
import { useUnseenEndings } from '../use-unseen-endings';
import { GameList } from './game-list';

const LABELS: Record<Duty | Outcome, Message> = {
  play: msg('Your move'),
  ready: msg('Your move'),
  answer: msg('Challenges you'),
  move: msg('Your move'),
  finished: msg('Result ready'),
  declined: msg('Declined'),
  withdrawn: msg('Withdrawn'),
  cancelled: msg('Cancelled'),
  expired: msg('Expired'),
  wait: msg('Waiting'),
  none: msg('Finished'),
};

/** The order of the list. */
const STANDINGS = Object.keys(LABELS);

interface Row extends Outline {
  standing: keyof typeof LABELS;
}

function needsViewer({ standing }: Row): boolean {
  return STANDINGS.indexOf(standing) <= STANDINGS.indexOf('finished');
}

function actionFor(t: Translate, row: Row): string {
  if (row.standing === 'finished') return t('See the result');
  return needsViewer(row) ? t('Play') : t('Open');
}

export function OwnGames({ name, loading }: { name: string; loading: boolean }): ReactNode {
  const t = useT();
  const ended = useUnseenEndings().map((game): Row => ({ ...game, standing: outcomeOf(game) }));
  const running = useOwnGames().map((game): Row => ({ ...game, standing: dutyIn(game) }));
  const rows = uniqBy([...ended, ...running], ({ id }) => id);
  return (
    <Panel
      title={t('Your games')}
      actions={
        <Link href={playerPath(name)} prefetch={false} className="link">
          {t('Past games')}
        </Link>
      }
    >
      <GameList
        games={loading ? undefined : sortBy(rows, [({ standing }) => STANDINGS.indexOf(standing)])}
        empty={
          <Empty title={t('No games on the go')}>{t('Your games and challenges wait for you here.')}</Empty>
        }
        who={(game) => {
          const opponent = opponentIn(game);
          return (
            <>
              {opponent ? (
                <PlayerLink user={opponent} />
              ) : (
                <b>{game.listed ? t('Open game') : t('Private link')}</b>
              )}{' '}
              <Badge tone={needsViewer(game) ? 'gold' : 'plain'}>{t(LABELS[game.standing])}</Badge>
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
              href={placeToPlay(game)}
              prefetch={false}
            >
              {actionFor(t, game)}
            </LinkButton>
          )
        }
      />
    </Panel>
  );
}
