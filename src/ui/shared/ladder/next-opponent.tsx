import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { HousePlayer } from '@/lib/house/roster';
import { Button, LinkButton } from '../kit/button';
import { HouseFace } from '../players/house-face';
import { nameTag } from '../players/name';

interface NextOpponentProps {
  player: HousePlayer;
  onClick: () => void;
  disabled?: boolean;
  busy?: boolean;
}

export function NextOpponent({ player, ...button }: NextOpponentProps): ReactNode {
  const t = useTranslations();
  return (
    <Button variant="primary" className="w-full animate-pop gap-3 px-3! py-2 text-left!" {...button}>
      <HouseFace player={player} className="size-14 squat:hidden" />
      <span>
        <span className="block text-2xl/7 squat:text-lg/5">
          {t.rich('ladder.next', { name: nameTag(player.name) })}
        </span>{' '}
        <span className="block font-sans text-sm/tight font-semibold tracking-normal">
          {t(`ladder.lines.${player.key}`)}
        </span>
      </span>
    </Button>
  );
}

/** Stands in for the next opponent once all are beaten. */
export function LadderTop(): ReactNode {
  const t = useTranslations();
  return (
    <LinkButton href="/today" variant="primary" className="w-full animate-pop flex-col gap-0! px-3! py-2">
      <span className="text-2xl/7 squat:text-lg/5">{t('ladder.allBeaten')}</span>{' '}
      <span className="font-sans text-sm/tight font-semibold tracking-normal">{t('ladder.tryToday')}</span>
    </LinkButton>
  );
}
