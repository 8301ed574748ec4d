import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { HousePlayer } from '@/lib/house/roster';
import { Icon } from '../kit/icon';
import { TONES } from '../kit/tones';
import { HouseFace } from '../players/house-face';
import { Name } from '../players/name';

interface RungProps {
  player: HousePlayer;
  beaten: boolean;
  /** The one who is being played, or is up next. */
  current: boolean;
}

/** One place on the ladder, to go inside a link or a label. */
export function Rung({ player, beaten, current }: RungProps): ReactNode {
  const t = useTranslations();
  return (
    <span
      className={clsx(
        '@container relative flex h-full flex-col items-center rounded-xl border-3 pt-1.5 pb-1 text-center',
        current ? `${TONES.gold} shadow-button` : 'border-transparent',
      )}
    >
      <HouseFace player={player} className="w-2/3 max-w-16" />
      <Name className="my-auto pt-0.5 font-display text-[clamp(0.75rem,19cqw,1.125rem)]/none">
        {player.name}
      </Name>
      {beaten && (
        <span
          className={clsx('absolute -top-1.5 -right-1.5 rounded-full border-2 p-0.5 text-xs', TONES.green)}
        >
          <Icon name="check" />
          <span className="sr-only"> {t('ladder.beaten')}</span>
        </span>
      )}
    </span>
  );
}
