import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Weapon } from '@/lib/weapons';
import { LinkButton } from '../kit/button';
import { Hand } from '../ring/hand';

interface MishapProps {
  title: string;
  weapon: Weapon;
  actions: ReactNode;
  children: ReactNode;
}

export function Mishap({ title, weapon, actions, children }: MishapProps): ReactNode {
  const t = useTranslations();
  return (
    <div className="flex flex-col items-center gap-4 py-8 text-center">
      <div className="size-48 overflow-clip rounded-full border-4 border-ink bg-gold shadow-poster">
        <Hand arm weapon={weapon} seat={0} className="size-full -rotate-80" />
      </div>
      <h1 className="font-display text-4xl sm:text-6xl">{title}</h1>
      <p className="max-w-prose text-lg text-muted">{children}</p>
      <div className="flex flex-wrap justify-center gap-3">
        {actions}
        <LinkButton href="/">{t('frame.home')}</LinkButton>
      </div>
    </div>
  );
}
