import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Weapon } from '@/lib/weapons';
import type { OwnEntryFragment } from '@/ui/shared/api/generated/graphql';
import { type Tone, TONES } from '@/ui/shared/kit/tones';
import { Hand } from '@/ui/shared/ring/hand';

interface PosterProps {
  tone: Tone;
  title: ReactNode;
  /** A hand to show above the title. */
  weapon?: Weapon;
  children?: ReactNode;
}

/** A large status message for one entrant. */
export function Poster({ tone, title, weapon, children }: PosterProps): ReactNode {
  return (
    <div
      role="status"
      className={clsx(
        'mx-auto flex w-full max-w-xl animate-pop flex-col items-center gap-2 overflow-clip rounded-3xl border-4 bg-[repeating-conic-gradient(#fff3_0_7.5deg,#fff0_0_15deg)] p-4 text-center font-semibold wrap-anywhere shadow-poster **:outline-ink',
        TONES[tone],
      )}
    >
      {weapon && <Hand weapon={weapon} seat={0} className="my-4 w-32 -rotate-70" />}
      <h2 className="font-display text-3xl sm:text-4xl">{title}</h2>
      {children}
    </div>
  );
}

export function PlacePoster({ me, children }: { me: OwnEntryFragment; children: ReactNode }): ReactNode {
  const t = useTranslations();
  const { rank, points } = me;
  return (
    <Poster
      tone={rank === 1 && points > 0 ? 'gold' : 'blue'}
      title={t('tournaments.room.placeAndPoints', { rank: rank ?? '', points })}
    >
      {children}
    </Poster>
  );
}
