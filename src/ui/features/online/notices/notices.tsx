import { sortBy } from 'es-toolkit';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { housePlayerCalled } from '@/lib/house/roster';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { useStored } from '@/ui/shared/kit/stored';
import { DUTIES, dutyIn } from '../duty';
import { shownGames } from '../id-set';
import { opponentIn, type Outline } from '../outline';
import { useOwnGames } from '../use-own-games';
import { useTabTitle } from '@/ui/shared/kit/use-tab-title';
import { useUnseenEndings } from '../use-unseen-endings';
import { dismissed, eventIn } from './dismissed';
import { GameNotice } from './game-notice';
import { callFrom, newsOf } from './news';
import { useChime, useChimingTab } from './use-chime';

/** The rest wait their turn, and are all in the lobby. */
const MAX_SHOWN = 2;

export function Notices(): ReactNode {
  return (
    <ApiProvider>
      <NoticeStack />
    </ApiProvider>
  );
}

function NoticeStack(): ReactNode {
  const t = useT();
  const onPage = shownGames.useIds();
  const path = usePathname();
  const closed = useStored(dismissed);
  const games = useOwnGames();
  const unseen = useUnseenEndings();

  // Nothing may cover the timer or the weapons while a round runs, except that a person outranks the house.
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
    const news = callFrom(t, game);
    return news ? [{ game, news }] : [];
  });
  const endings = unseen.filter(isNews).map((game) => ({ game, news: newsOf(t, game) }));

  useTabTitle(calls[0]?.news ?? null);
  useChimingTab();
  useChime(calls.map(({ game }) => eventIn(game)));

  return (
    <aside
      aria-label={t('Notices')}
      aria-live="polite"
      className="fixed inset-x-3 bottom-2 z-20 flex flex-col gap-3 sm:right-6 sm:bottom-6 sm:left-auto sm:w-96"
    >
      {[...calls, ...endings].slice(0, MAX_SHOWN).map(({ game, news }) => (
        <GameNotice key={eventIn(game)} game={game} news={news} />
      ))}
    </aside>
  );
}
