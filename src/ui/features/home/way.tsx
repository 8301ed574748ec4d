import clsx from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Weapon } from '@/lib/weapons';
import { Hand } from '@/ui/shared/arena/hand';
import { type Tone, TONES } from '@/ui/shared/kit/tones';

interface WayProps {
  href: string;
  title: string;
  weapon: Weapon;
  tone: Tone;
  children: ReactNode;
}

/** One way to play, a click away. */
export function Way({ href, title, weapon, tone, children }: WayProps): ReactNode {
  return (
    <Link
      href={href}
      className={clsx(
        'group flex min-h-28 min-w-0 items-center gap-3 overflow-clip rounded-2xl border-3 py-4 pr-4 shadow-poster transition-transform hover:-translate-y-1 md:min-h-36',
        TONES[tone],
      )}
    >
      <Hand
        arm
        weapon={weapon}
        seat={tone === 'gold' ? 1 : 0}
        facing="right"
        className="w-28 shrink-0 origin-left -rotate-6 transition-transform group-hover:-rotate-16 xl:w-18"
      />
      <div className="min-w-0 wrap-anywhere">
        <h2 className="font-display text-2xl md:max-xl:text-3xl">{title}</h2>
        <p className="leading-snug font-semibold">{children}</p>
      </div>
    </Link>
  );
}
