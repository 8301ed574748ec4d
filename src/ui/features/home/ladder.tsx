'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { opponentFor } from '@/lib/house/ladder';
import { HOUSE } from '@/lib/house/roster';
import { Link } from '@/ui/shared/kit/link';
import { useBeaten } from '@/ui/shared/ladder/progress';
import { Rung } from '@/ui/shared/ladder/rung';

export function Ladder({ onAccount }: { onAccount: string[] }): ReactNode {
  const t = useTranslations();
  const beaten = useBeaten(onAccount);
  return (
    <section
      aria-labelledby="ladder"
      className="rounded-2xl border-3 border-line bg-surface p-2 pt-1 shadow-poster md:p-3 md:pt-2"
    >
      <h2 id="ladder" className="mb-1 px-1 font-display text-xl md:text-2xl">
        {t('ladder.title')}
      </h2>
      <ol className="grid grid-cols-5 gap-0.5 md:gap-2">
        {HOUSE.map((player) => (
          <li key={player.key} className="min-w-0">
            <Link
              href={`/play?against=${player.key}`}
              title={t(`ladder.lines.${player.key}`)}
              className="block h-full rounded-xl transition-transform hover:-translate-y-1"
            >
              <Rung
                player={player}
                beaten={beaten.includes(player.name)}
                current={player === opponentFor(beaten)}
              />
            </Link>
          </li>
        ))}
      </ol>
    </section>
  );
}
