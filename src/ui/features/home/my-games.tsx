import clsx from 'clsx';
import { sortBy } from 'es-toolkit';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { MessageKey } from '@/lib/words/catalogue';
import { HomeGamesDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { DUTIES, type Duty, dutyIn, opponentIn, placeToPlay } from '@/ui/shared/games/outline';
import { Link } from '@/ui/shared/kit/link';
import { TONES } from '@/ui/shared/kit/tones';
import { FreshOnReturn } from '@/ui/shared/lists/fresh-on-return';
import { Name } from '@/ui/shared/players/name';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';

const LABELS: Record<Duty, MessageKey> = {
  play: 'lobby.yourMove',
  ready: 'lobby.yourMove',
  answer: 'lobby.challengesYou',
  move: 'lobby.yourMove',
  wait: 'lobby.waiting',
  none: 'lobby.resultReady',
};

/** The rest are in the lobby. */
const MAX_SHOWN = 2;

/** The viewer's most pressing games. Nothing if there are none, or if the API cannot say. */
export async function MyGames(): Promise<ReactNode> {
  const [t, viewer] = await Promise.all([getTranslations(), loadViewer()]);
  if (!viewer || viewer.user.suspended) return null;
  const answer = await serverQuery(HomeGamesDocument, { name: viewer.user.name }).catch(() => null);
  const results = answer?.viewer?.unseenEndings.filter(({ status }) => status === 'FINISHED') ?? [];
  const games = sortBy(
    [...(answer?.userGames.nodes ?? []), ...results],
    [(game) => dutyIn(game) === 'wait', (game) => DUTIES.indexOf(dutyIn(game))],
  );
  return (
    <>
      <FreshOnReturn renderingId={crypto.randomUUID()} />
      {games.length > 0 && (
        <section aria-labelledby="my-games" className="min-w-0">
          <div className="mb-1 flex items-baseline justify-between gap-3">
            <h2 id="my-games" className="font-display text-xl">
              {t('lobby.yourGames')}
            </h2>
            {games.length > MAX_SHOWN && (
              <Link href="/lobby" className="link">
                {t('home.moreGames', { count: games.length - MAX_SHOWN })}
              </Link>
            )}
          </div>
          <ul className="grid auto-cols-fr grid-flow-col gap-3">
            {games.slice(0, MAX_SHOWN).map((game) => (
              <li key={game.id}>
                <Link
                  href={placeToPlay(game)}
                  className={clsx(
                    'block rounded-xl border-3 px-3 py-1 shadow-button transition-transform hover:-translate-y-0.5',
                    TONES[dutyIn(game) === 'wait' ? 'plain' : 'gold'],
                  )}
                >
                  <Name className="block truncate leading-5 font-extrabold">
                    {opponentIn(game)?.name ?? t(game.listed ? 'lobby.openGame' : 'lobby.privateLink')}
                  </Name>{' '}
                  <span className="block truncate text-sm">{t(LABELS[dutyIn(game)])}</span>
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
