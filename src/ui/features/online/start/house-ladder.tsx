'use client';

import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { HOUSE } from '@/lib/house/roster';
import { Badge } from '@/ui/shared/kit/badge';
import { Icon } from '@/ui/shared/kit/icon';
import { Panel } from '@/ui/shared/kit/panel';
import { Spinner } from '@/ui/shared/kit/spinner';
import { TONES } from '@/ui/shared/kit/tones';
import { HouseFace } from '@/ui/shared/players/house-face';
import { HOUSE_LINES } from '@/ui/shared/players/house-lines';
import { nextToBeat, PlayHouse, useBeatenHouse } from './play-house';

export function HouseLadder(): ReactNode {
  const t = useT();
  const beaten = useBeatenHouse();
  const next = nextToBeat(beaten);
  return (
    <Panel
      title={t('Beat the house')}
      actions={
        <Badge tone={next ? 'plain' : 'green'}>
          {t('{count} of {total} beaten', { count: beaten.length, total: HOUSE.length })}
        </Badge>
      }
    >
      <ol className="grid gap-3 md:grid-cols-5">
        {HOUSE.map((player) => (
          <li key={player.key} className="grid">
            <PlayHouse player={player}>
              {({ busy, ...button }) => (
                <button
                  type="button"
                  aria-busy={busy}
                  {...button}
                  className={clsx(
                    'group relative flex cursor-pointer items-center gap-3 rounded-xl border-3 p-3 text-left shadow-button transition-transform hover:-translate-y-1 md:flex-col md:text-center',
                    TONES[player === next ? 'gold' : 'plain'],
                  )}
                >
                  <HouseFace
                    player={player}
                    className="size-14 transition-transform group-hover:-rotate-6 md:size-20"
                  />
                  <span className="min-w-0">
                    <span className="block font-display text-xl">
                      {player.name} {busy && <Spinner />}
                    </span>{' '}
                    <span className="block text-sm/tight">{t(HOUSE_LINES[player.key])}</span>
                  </span>{' '}
                  {beaten.includes(player.name) && (
                    <Badge tone="green" className="absolute -top-3 -right-2 rotate-6">
                      <Icon name="check" />
                      {t('Beaten')}
                    </Badge>
                  )}
                </button>
              )}
            </PlayHouse>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
