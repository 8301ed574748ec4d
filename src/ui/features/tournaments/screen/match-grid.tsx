import { clsx } from 'clsx';
import { chunk } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { SECOND } from '@/lib/time';
import type { LiveMatch } from '../hooks';
import { MatchCard } from '../match-card';

const ON_A_PAGE = 30;
const PAGE_MS = 4 * SECOND;

/** A stage too large for a bracket. Pages turn until the matches still in play fit on one. */
export function MatchGrid({ matches }: { matches: LiveMatch[] }): ReactNode {
  const t = useTranslations();
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);

  const real = matches.filter(({ outcome }) => outcome !== 'BYE');
  const running = real.filter(({ outcome }) => !outcome);
  const pages = chunk(real.length <= ON_A_PAGE || running.length === 0 ? real : running, ON_A_PAGE);
  const page = pages[turns % pages.length] ?? [];
  return (
    <>
      <ul
        aria-label={t('tournaments.matches')}
        className={clsx(
          'grid min-h-0 grow content-center gap-[0.9em]',
          page.length > 16 ? 'grid-cols-5 text-[1.2rem]' : 'grid-cols-4 text-[1.8rem] [--row:1.9em]',
        )}
      >
        {page.map((match) => (
          <li key={match.slot} className="min-w-0">
            <MatchCard match={match} />
          </li>
        ))}
      </ul>
      <p className="pb-4 text-center lettering text-4xl">
        {t('tournaments.screen.progress', { left: matches.length + running.length, running: running.length })}
      </p>
    </>
  );
}
