import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useT } from '#words';
import type { Round } from '@/lib/round';
import type { Weapon } from '@/lib/weapons';
import { type Message, msg } from '@/lib/words/message';

const NOISES: Record<Weapon, Message> = { ROCK: msg('CRUNCH!'), PAPER: msg('WHAP!'), SCISSORS: msg('SNIP!') };

const BURST =
  'M50 2l8 15 17-12-1 17 23-1-14 14 15 13-22 1 4 17-19-10-10 13-8-14-20 11 4-17-24-3 15-12L4 19l22 2-2-17 18 13z';

/** The comic-book burst where the winner's blow lands. */
export function Impact({ round: { weapons, winnerSeat } }: { round: Round }): ReactNode {
  const t = useT();
  const weapon = winnerSeat === null ? null : weapons[winnerSeat];
  if (!weapon) return null;
  return (
    <svg
      aria-hidden
      viewBox="0 0 100 72"
      className={clsx(
        'absolute top-[-8%] z-2 w-[calc(var(--hand)*0.5)] animate-impact motion-reduce:hidden',
        winnerSeat === 0 ? 'left-[58%] rotate-8' : 'right-[58%] -rotate-8',
      )}
    >
      <path d={BURST} className="fill-gold stroke-ink" strokeWidth={2.5} strokeLinejoin="round" />
      <text x={50} y={41} fontSize={15} textAnchor="middle" className="fill-ink font-display">
        {t(NOISES[weapon])}
      </text>
    </svg>
  );
}
