import { sortBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { useStored } from '@/ui/shared/kit/stored';
import { DUTIES, dutyIn } from '../duty';
import { shownGames } from '../id-set';
import type { Outline } from '../outline';
import { useOwnGames } from '../use-own-games';
import { useTabTitle } from '../use-tab-title';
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
  const onPage = shownGames.useIds();
  const closed = useStored(dismissed);
  const games = useOwnGames();
  const unseen = useUnseenEndings();

  // Nothing may cover the timer or the weapons while a round runs.
  const playing = games.some((game) => dutyIn(game) === 'play' && onPage.includes(game.id));
  const isNews = (game: Outline): boolean =>
    !playing && !onPage.includes(game.id) && !closed.includes(eventIn(game));
  const calls = sortBy(games.filter(isNews), [(game) => DUTIES.indexOf(dutyIn(game))]).flatMap((game) => {
    const news = callFrom(game);
    return news ? [{ game, news }] : [];
  });
  const endings = unseen.filter(isNews).map((game) => ({ game, news: newsOf(game) }));

  useTabTitle(calls[0]?.news ?? null);
  useChimingTab();
  useChime(calls.map(({ game }) => eventIn(game)));

  return (
    <aside
      aria-label="Notices"
      aria-live="polite"
      className="fixed inset-x-3 z-20 flex flex-col gap-3 max-sm:top-2 sm:right-6 sm:bottom-6 sm:left-auto sm:w-96"
    >
      {[...calls, ...endings].slice(0, MAX_SHOWN).map(({ game, news }) => (
        <GameNotice key={eventIn(game)} game={game} news={news} />
      ))}
    </aside>
  );
}
