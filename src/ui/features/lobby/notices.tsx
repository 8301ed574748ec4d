import { sortBy } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { hasEnded } from '@/lib/game/state';
import { housePlayerCalled } from '@/lib/house/roster';
import type { MessageKey } from '@/lib/words/catalogue';
import { MarkEndingSeenDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { AnswerButtons } from '@/ui/shared/games/answer-buttons';
import { dismissed, eventIn, shownGames, useChime, useChimingTab } from '@/ui/shared/games/attention';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { DUTIES, dutyIn, opponentIn, type Outline, placeToPlay, termsOf } from '@/ui/shared/games/outline';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Icon } from '@/ui/shared/kit/icon';
import { Panel } from '@/ui/shared/kit/panel';
import { useStored } from '@/ui/shared/kit/stored';
import { useTabTitle } from '@/ui/shared/kit/use-tab-title';
import { KindBadge } from '@/ui/shared/players/kind-badge';
import { Name } from '@/ui/shared/players/name';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { callFrom, newsOf, newsText } from './news';
import { useOwnGameFeed, useOwnGames, useUnseenEndings } from './own-games';

/** The rest wait their turn, and are all in the lobby. */
const MAX_SHOWN = 2;

export function Notices({ name }: { name: string }): ReactNode {
  return (
    <ApiProvider>
      <NoticeStack name={name} />
    </ApiProvider>
  );
}

function NoticeStack({ name }: { name: string }): ReactNode {
  const t = useTranslations();
  const onPage = shownGames.useIds();
  const path = usePathname();
  const closed = useStored(dismissed);
  useOwnGameFeed(name);
  const games = useOwnGames(name);
  // A tournament's page tells how its matches went.
  const unseen = useUnseenEndings().filter(({ tournamentCode }) => tournamentCode === null);

  // Notices hold off during a live game, except that a waiting person may interrupt a game against the house.
  const running = games.find((game) => dutyIn(game) === 'play' && onPage.includes(game.id));
  const mayInterrupt = (game: Outline): boolean =>
    !running ||
    (dutyIn(game) === 'ready' && housePlayerCalled(opponentIn(running)?.name ?? '') !== undefined);
  const isInTournamentOnPage = ({ tournamentCode }: Outline): boolean =>
    tournamentCode !== null && path.startsWith(tournamentPath(tournamentCode));
  const isNews = (game: Outline): boolean =>
    mayInterrupt(game) &&
    !onPage.includes(game.id) &&
    !isInTournamentOnPage(game) &&
    !closed.includes(eventIn(game));
  const calls = sortBy(games.filter(isNews), [(game) => DUTIES.indexOf(dutyIn(game))]).flatMap((game) => {
    const news = callFrom(game);
    return news ? [{ game, news }] : [];
  });
  const endings = unseen.filter(isNews).map((game) => ({ game, news: newsOf(game) }));

  const [first] = calls;
  useTabTitle(first ? newsText(t, first.news, first.game) : null);
  useChimingTab();
  useChime(calls.map(({ game }) => eventIn(game)));

  return (
    <aside
      aria-label={t('notices.notices')}
      aria-live="polite"
      // Weapons are at the foot of the screen, so where there are any, one small notice lies over the header.
      className="fixed inset-x-3 bottom-2 z-20 flex flex-col gap-3 sm:right-6 sm:bottom-6 sm:left-auto sm:w-96 playing:top-0.5 playing:bottom-auto playing:*:not-first:hidden"
    >
      {[...calls, ...endings].slice(0, MAX_SHOWN).map(({ game, news }) => (
        <GameNotice key={eventIn(game)} game={game} news={news} />
      ))}
    </aside>
  );
}

function GameNotice({ game, news }: { game: Outline; news: MessageKey }): ReactNode {
  const t = useTranslations();
  const markSeen = useAction(MarkEndingSeenDocument);

  const opponent = opponentIn(game);

  async function dismiss(): Promise<void> {
    if (!hasEnded(game) || (await markSeen.send({ gameId: game.id }))) dismissed.add(eventIn(game));
  }

  return (
    <Panel className="animate-pop p-3! playing:px-2! playing:pt-1! playing:pb-2! playing:shadow-none!">
      <p className="overflow-clip text-lg/tight font-extrabold wrap-anywhere playing:text-sm/4">
        {t.rich(news, { name: () => <Name>{opponent?.name}</Name> })}{' '}
        {opponent && <KindBadge user={opponent} />}
      </p>
      <p className="text-sm text-muted playing:text-xs/4">{termsOf(t, game)}</p>
      <div className="mt-2 flex flex-wrap gap-2 playing:mt-0.5">
        <Response game={game} />
        <Button
          size="small"
          aria-label={t('notices.dismiss')}
          title={t('notices.dismiss')}
          busy={markSeen.pending}
          className="ml-auto"
          onClick={() => void dismiss()}
        >
          {!markSeen.pending && <Icon name="close" />}
        </Button>
      </div>
      {markSeen.problem && (
        <p role="alert" className="mt-2 font-bold">
          {markSeen.problem.message}
        </p>
      )}
    </Panel>
  );
}

function Response({ game }: { game: Outline }): ReactNode {
  const t = useTranslations();
  if (dutyIn(game) === 'answer') return <AnswerButtons game={game} />;
  const variant = game.status === 'CANCELLED' ? 'secondary' : 'primary';
  return (
    <LinkButton size="small" variant={variant} href={placeToPlay(game)} prefetch={false}>
      {game.status === 'FINISHED' ? t('notices.seeTheResult') : t('notices.goToGame')}
    </LinkButton>
  );
}
