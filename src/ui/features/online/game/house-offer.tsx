import type { ReactNode } from 'react';
import { useT } from '#words';
import { HOUSE } from '@/lib/house/roster';
import { Button } from '@/ui/shared/kit/button';
import { HouseFace } from '@/ui/shared/players/house-face';
import { nextToBeat, PlayHouse, useBeatenHouse } from '../start/play-house';

/** For a player whom nobody has joined. Their game stays in the lobby. */
export function HouseOffer(): ReactNode {
  const t = useT();
  const player = nextToBeat(useBeatenHouse()) ?? HOUSE[4];
  return (
    <div role="status" className="flex animate-pop flex-col gap-3 rounded-xl bg-sunken p-3">
      <p className="flex items-center gap-3">
        <HouseFace player={player} className="size-14" />
        {t('Nobody yet. Play the house, and we will keep looking for a person.')}
      </p>
      <PlayHouse player={player}>
        {(button) => (
          <Button variant="primary" {...button}>
            {t('Play {name}', { name: player.name })}
          </Button>
        )}
      </PlayHouse>
    </div>
  );
}
