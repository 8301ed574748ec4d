import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { cache, type ReactNode } from 'react';
import { isolate } from '@/lib/isolate';
import type { MessageKey, Translate } from '@/lib/words/catalogue';
import {
  type HistoryGameFragment as Game,
  UnseenResultsDocument,
  type UnseenResultsQuery,
} from '../api/generated/graphql';
import { serverQuery } from '../api/server-query';
import { Badge } from '../kit/badge';
import { LinkButton } from '../kit/button';
import { useAge } from '../kit/format';
import { LocalTime } from '../kit/local-time';
import { LinkProgress } from '../kit/progress';
import type { Tone } from '../kit/tones';
import { nameText } from '../players/name';
import { PlayerLink } from '../players/player-link';
import { loadViewer } from '../viewer/load-viewer';
import { gamePath } from './game-path';
import { type Named, sidesOf } from './outline';
import { ScoreBox } from './score-box';
import { describeSituation } from './terms';

interface Perspective {
  /** Whose wins and losses these are, on a player's page. */
  playerId?: string;
  viewerId?: string;
}

export async function GameList({
  games,
  ...perspective
}: { games: Game[] } & Perspective): Promise<ReactNode> {
  const unseen = await loadUnseenEndings();
  return (
    <ul className="@container divide-y-2 divide-line/15">
      {games.map((game) => (
        <GameRow
          key={game.id}
          game={game}
          unseen={unseen.some(({ id }) => id === game.id)}
          {...perspective}
        />
      ))}
    </ul>
  );
}

interface GameRowProps extends Perspective {
  game: Game;
  /** The viewer played in it, and has yet to see how it ended. */
  unseen: boolean;
}

function GameRow({ game: whole, unseen, playerId, viewerId }: GameRowProps): ReactNode {
  const t = useTranslations();
  const ageOf = useAge();
  const secret = unseen && whole.status === 'FINISHED';
  const game = secret ? { ...whole, winner: null, endReason: null } : whole;
  const [host, guest] = sidesOf(game);
  const [verdict, tone] = secret
    ? ([t('shared.resultReady'), 'gold'] as const)
    : verdictOf(t, game, playerId);
  const isOwn = [host, guest].some((side) => side && side.user.id === viewerId);
  const action = secret ? 'shared.watch' : actionFor(game, isOwn);
  const hasScore = game.status === 'FINISHED' || (game.status === 'ACTIVE' && game.format === 'LIVE');
  const moment = game.endedAt ?? game.createdAt;
  const change = secret ? null : game.players.find(({ user }) => user.id === playerId)?.ratingChange;
  return (
    <li className="grid grid-cols-[1fr_auto] items-center gap-x-4 gap-y-2 py-3 first:pt-0 last:pb-0 @3xl:grid-cols-[3fr_2fr_auto]">
      <div className="col-span-2 grid grid-cols-[1fr_auto_1fr] items-center gap-2 @3xl:col-span-1">
        <Side side={host} game={game} className="text-right" />
        <p className="flex text-xl">
          <ScoreBox game={game} secret={secret || !hasScore} />
        </p>
        <Side side={guest} game={game} />
      </div>
      <div className="text-sm text-muted">
        <p className="flex flex-wrap items-center gap-x-2">
          <Badge tone={tone}>{verdict}</Badge>
          {game.voided && <Badge tone="red">{t('shared.voided')}</Badge>}
          {game.friendly && <Badge>{t('shared.friendly')}</Badge>}{' '}
          {change != null && <RatingChange change={change} />}{' '}
          <LocalTime moment={moment} form="full" className="whitespace-nowrap">
            {ageOf(moment)}
          </LocalTime>
        </p>
        <p className="mt-0.5">{shortTermsOf(t, game)}</p>
        {playerId && game.unrated && !game.friendly && <p>{describeSituation(t, game.unrated)}</p>}
      </div>
      <LinkButton
        href={gamePath(game)}
        size="small"
        variant={action === 'shared.play' ? 'primary' : 'secondary'}
        aria-label={t('shared.gameLink', {
          action: t(action),
          host: isolate(host && nameText(t, host.name)),
          guest: isolate(guest ? nameText(t, guest.name) : t('shared.anyone')),
        })}
        className="min-w-20"
      >
        {t(action)}
        <LinkProgress />
      </LinkButton>
    </li>
  );
}

function Side({ side, game, className }: { side?: Named; game: Game; className?: string }): ReactNode {
  const t = useTranslations();
  return (
    <p className={clsx('min-w-0', className)}>
      {side ? <PlayerLink {...side} /> : <span className="text-muted italic">{t('shared.openSeat')}</span>}
      {side && side.user.id === game.winner?.id && <span className="sr-only"> {t('shared.winner')}</span>}
    </p>
  );
}

function RatingChange({ change }: { change: number }): ReactNode {
  const t = useTranslations();
  return (
    <b className={clsx('text-base', change < 0 ? 'text-danger' : 'text-success')}>
      <span className="sr-only">{t('shared.rating')} </span>
      {change < 0 ? `−${-change}` : `+${change}`}
    </b>
  );
}

function verdictOf(t: Translate, { status, winner }: Game, playerId?: string): [string, Tone] {
  if (status === 'WAITING') return [t('shared.waiting'), 'blue'];
  if (status === 'ACTIVE') return [t('shared.inPlay'), 'gold'];
  if (status === 'CANCELLED') return [t('shared.cancelled'), 'plain'];
  if (!winner) return [t('shared.draw'), 'plain'];
  if (!playerId) return [t('shared.finished'), 'green'];
  return winner.id === playerId ? [t('shared.won'), 'green'] : [t('shared.lost'), 'red'];
}

function actionFor({ status }: Game, isOwn: boolean): MessageKey {
  if (status === 'FINISHED') return 'shared.replay';
  if (status === 'CANCELLED') return 'shared.open';
  if (isOwn) return 'shared.play';
  return status === 'ACTIVE' ? 'shared.watch' : 'shared.open';
}

function shortTermsOf(t: Translate, { format, scoreLimit, totalRounds, endReason }: Game): string {
  const terms =
    totalRounds === null
      ? t('shared.liveToScore', { scoreLimit: scoreLimit ?? '' })
      : t(format === 'LIVE' ? 'shared.liveRounds' : 'shared.correspondenceRounds', { rounds: totalRounds });
  return endReason === 'RESIGNED' ? t('shared.endedByResignation', { terms }) : terms;
}

type Ending = NonNullable<UnseenResultsQuery['viewer']>['unseenEndings'][number];

/** The games whose end the visitor has yet to see. */
export const loadUnseenEndings = cache(async (): Promise<Ending[]> => {
  if (!(await loadViewer())) return [];
  return (await serverQuery(UnseenResultsDocument, {})).viewer?.unseenEndings ?? [];
});
