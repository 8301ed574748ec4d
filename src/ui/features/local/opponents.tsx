import { useTranslations } from 'next-intl';
import { type ReactNode, useId } from 'react';
import { HOUSE, type HousePlayer } from '@/lib/house/roster';
import { Rung } from '@/ui/shared/ladder/rung';

interface OpponentsProps {
  chosen: HousePlayer;
  beaten: readonly string[];
  onChoose: (player: HousePlayer) => void;
}

/** The ladder as radio buttons. */
export function Opponents({ chosen, beaten, onChoose }: OpponentsProps): ReactNode {
  const t = useTranslations();
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={t('local.opponent')}
      className="grid w-full max-w-md grid-cols-5 gap-0.5 squat:grid-cols-2"
    >
      {HOUSE.map((player) => (
        <label key={player.key} className="relative min-w-0 rounded-xl hover:bg-sunken">
          <Rung player={player} beaten={beaten.includes(player.name)} current={player === chosen} />
          <input
            type="radio"
            name={name}
            checked={player === chosen}
            onChange={() => onChoose(player)}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-xl"
          />
        </label>
      ))}
    </div>
  );
}
