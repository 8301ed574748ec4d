import { sortBy } from 'es-toolkit';
import { type ReactNode, useEffect, useState } from 'react';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { playSound } from '@/ui/shared/arena/sounds';
import { DUTIES, dutyIn } from '../duty';
import { shownGames } from '../id-set';
import { useOwnGames } from '../use-own-games';
import { useTabTitle } from '../use-tab-title';
import { GameNotice, newsOf } from './game-notice';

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
  const [dismissed, setDismissed] = useState<string[]>([]);
  const games = useOwnGames();
  const all = sortBy(games, [(game) => DUTIES.indexOf(dutyIn(game))]).flatMap((game) => {
    const news = newsOf(game);
    return news ? [{ game, news, key: `${game.id} ${dutyIn(game)}` }] : [];
  });

  // A result that was seen on its own page is no news afterwards.
  const seen = all.find(
    ({ game, key }) => game.status === 'FINISHED' && onPage.includes(game.id) && !dismissed.includes(key),
  );
  if (seen) setDismissed([...dismissed, seen.key]);

  // Nothing may cover the timer or the weapons while a round runs.
  const playing = games.some((game) => dutyIn(game) === 'play' && onPage.includes(game.id));
  const notices = all.filter(
    ({ game, key }) => !playing && !onPage.includes(game.id) && !dismissed.includes(key),
  );
  const urgent = notices.find(({ game }) => game.format === 'LIVE');
  const urgentKey = urgent?.key;
  useTabTitle(urgent?.news ?? null);
  useEffect(() => {
    if (urgentKey) playSound('lock');
  }, [urgentKey]);

  return (
    <aside
      aria-label="Notices"
      aria-live="polite"
      className="fixed inset-x-3 z-20 flex flex-col gap-3 max-sm:top-2 sm:right-6 sm:bottom-6 sm:left-auto sm:w-96"
    >
      {notices.slice(0, MAX_SHOWN).map(({ game, news, key }) => (
        <GameNotice key={key} game={game} news={news} onDismiss={() => setDismissed([...dismissed, key])} />
      ))}
    </aside>
  );
}
