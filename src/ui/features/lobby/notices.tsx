import { useApolloClient, useSubscription } from '@apollo/client/react';
import { noop, sortBy } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import { type ComponentProps, type ReactNode, useEffect } from 'react';
import { hasEnded } from '@/lib/game/state';
import { housePlayerCalled } from '@/lib/house/roster';
import type { MessageKey } from '@/lib/words/catalogue';
import {
  ClubTournamentsDocument,
  type ClubTournamentsSubscription,
  KeepHouseWinsDocument,
  MarkEndingSeenDocument,
} from '@/ui/shared/api/generated/graphql';
import { UNTIL_ANSWERED } from '@/ui/shared/api/retry';
import { type Action, useAction } from '@/ui/shared/api/use-action';
import { AnswerButtons } from '@/ui/shared/games/answer-buttons';
import { dismissed, eventIn, shownGames, useChime, useChimingTab } from '@/ui/shared/games/attention';
import { clubPath, tournamentPath } from '@/ui/shared/games/game-path';
import { DUTIES, dutyIn, opponentIn, type Outline, placeToPlay, termsOf } from '@/ui/shared/games/outline';
import { useOwnGameFeed, useOwnGames, useUnseenEndings } from '@/ui/shared/games/own-games';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Panel } from '@/ui/shared/kit/panel';
import { useStored } from '@/ui/shared/kit/stored';
import { useTabTitle } from '@/ui/shared/kit/use-tab-title';
import { storedProgress } from '@/ui/shared/ladder/progress';
import { Name, nameTag } from '@/ui/shared/players/name';
import { KindBadge } from '@/ui/shared/players/player-link';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { callFrom, newsOf, newsText } from './news';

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
  const onPage = useStored(shownGames);
  const path = usePathname();
  const closed = useStored(dismissed);
  useOwnGameFeed(name);
  useKeepProgress();
  const games = useOwnGames(name);
  // A tournament's page tells how its matches went.
  const unseen = useUnseenEndings().filter(({ tournamentCode }) => tournamentCode === null);

  // Notices hold off during a live game, except that a waiting person may interrupt a game against the house.
  const running = games.find((game) => dutyIn(game) === 'play' && onPage.includes(game.id));
  const mayInterrupt = (game: Outline): boolean =>
    !running ||
    (dutyIn(game) === 'ready' && housePlayerCalled(opponentIn(running)?.user.name ?? '') !== undefined);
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

  const noticeOf = (props: ComponentProps<typeof GameNotice>): ReactNode => (
    <GameNotice key={eventIn(props.game)} {...props} />
  );
  const tournaments = useAnnouncedTournaments()
    .filter(() => !running)
    .map((tournament) => <TournamentNotice key={announcementOf(tournament)} tournament={tournament} />);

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
      {[...calls.map(noticeOf), ...tournaments, ...endings.map(noticeOf)].slice(0, MAX_SHOWN)}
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
    <NoticeCard
      headline={
        <>
          {t.rich(news, { name: nameTag(opponent?.name) })} {opponent && <KindBadge user={opponent.user} />}
        </>
      }
      detail={termsOf(t, game)}
      onDismiss={() => void dismiss()}
      dismissal={markSeen}
    >
      <Response game={game} />
    </NoticeCard>
  );
}

function Response({ game }: { game: Outline }): ReactNode {
  const t = useTranslations();
  if (dutyIn(game) === 'answer') return <AnswerButtons game={game} />;
  const variant = game.status === 'CANCELLED' ? 'secondary' : 'primary';
  return (
    <LinkButton size="small" variant={variant} href={placeToPlay(game)}>
      {game.status === 'FINISHED' ? t('notices.seeTheResult') : t('notices.goToGame')}
    </LinkButton>
  );
}

type Announced = ClubTournamentsSubscription['clubTournamentsUpdated'][number];

/** A tournament is announced when it is made, and again when it starts. */
function announcementOf({ code, status }: Announced): string {
  return `${code} ${status}`;
}

/** The tournaments of the viewer's clubs that they could enter, and have not yet looked at. */
function useAnnouncedTournaments(): Announced[] {
  const path = usePathname();
  const closed = useStored(dismissed);
  const { data } = useSubscription(ClubTournamentsDocument, {
    skip: !useViewer()?.clubs.length,
    fetchPolicy: 'no-cache',
  });
  const fresh = (data?.clubTournamentsUpdated ?? []).filter(
    (each) => each.canEnter && !each.me && !each.amHost && !closed.includes(announcementOf(each)),
  );
  const onPage = fresh.find(({ code }) => path.startsWith(tournamentPath(code)));
  useEffect(() => {
    if (onPage) dismissed.add(announcementOf(onPage));
  }, [onPage]);
  // The club's own page has it at the top.
  return fresh.filter((each) => each !== onPage && path !== clubPath(each.club?.id ?? ''));
}

function TournamentNotice({ tournament }: { tournament: Announced }): ReactNode {
  const t = useTranslations();
  const { code, name, club, status } = tournament;
  return (
    <NoticeCard
      headline={t.rich(status === 'OPEN' ? 'notices.tournamentComing' : 'notices.tournamentOn', {
        name: nameTag(name),
      })}
      detail={<Name>{club?.name}</Name>}
      onDismiss={() => dismissed.add(announcementOf(tournament))}
    >
      <LinkButton size="small" variant="primary" href={tournamentPath(code)}>
        {t('shared.join')}
      </LinkButton>
    </NoticeCard>
  );
}

interface NoticeCardProps {
  headline: ReactNode;
  detail: ReactNode;
  onDismiss: () => void;
  /** What dismissing sends, if the server must hear of it. */
  dismissal?: Pick<Action<unknown, never>, 'pending' | 'problem'>;
  /** The buttons that answer it. */
  children: ReactNode;
}

function NoticeCard({ headline, detail, onDismiss, dismissal, children }: NoticeCardProps): ReactNode {
  const t = useTranslations();
  return (
    <Panel className="animate-pop p-3! playing:px-2! playing:pt-1! playing:pb-2! playing:shadow-none!">
      <p className="overflow-clip text-lg/tight font-extrabold wrap-anywhere playing:text-sm/4">{headline}</p>
      <p className="text-sm text-muted playing:text-xs/4">{detail}</p>
      <div className="mt-2 flex flex-wrap gap-2 playing:mt-0.5">
        {children}
        <Button
          size="small"
          icon="close"
          title={t('frame.dismiss')}
          busy={dismissal?.pending}
          className="ml-auto"
          onClick={onDismiss}
        />
      </div>
      {dismissal?.problem && (
        <p role="alert" className="mt-2 font-bold">
          {dismissal.problem.message}
        </p>
      )}
    </Panel>
  );
}

/** Puts this browser's wins over the house on the viewer's account. If that is refused, the next visit tries again. */
function useKeepProgress(): void {
  const client = useApolloClient();
  const userId = useViewer()?.user.id;
  const progress = useStored(storedProgress);

  useEffect(() => {
    const { beaten, keptBy } = progress;
    if (!userId || keptBy !== null || beaten.length === 0) return;
    client
      .mutate({ mutation: KeepHouseWinsDocument, variables: { names: [...beaten] }, context: UNTIL_ANSWERED })
      .then(() => storedProgress.get() === progress && storedProgress.set({ beaten, keptBy: userId }))
      .catch(noop);
  }, [client, userId, progress]);
}
