'use client';

import clsx from 'clsx';
import { useAnimate } from 'framer-motion/mini';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';
import type { Round } from '@/lib/round';
import type { Seat } from '@/lib/seats';
import { Hand } from './hand';
import { type Move, moveFor, MOVES, prefersReducedMotion } from './moves';
import { type RingPhase, shownRound } from './types';

/** One side's arm, acting out the phase. */
export function Fighter({ seat, phase }: { seat: Seat; phase: RingPhase }): ReactNode {
  const [arm, animate] = useAnimate<HTMLDivElement>();
  const round = shownRound(phase);
  const weapon = round?.weapons[seat];
  const move = moveFor(phase, seat);
  const deadline = phase.kind === 'countdown' ? phase.deadline : null;

  useEffect(() => {
    if (prefersReducedMotion()) return;
    const { transform, ...timing }: Move = MOVES[move];
    const animation = animate(arm.current, { transform }, { ...timing, ease: 'easeInOut' });
    // Start part-way through a pump, so that the fists come down on each second and on the deadline.
    if (deadline !== null)
      animation.time =
        timing.duration - ((Math.max(0, deadline - performance.now()) / 1000) % timing.duration);
    return () => animation.cancel();
  }, [animate, arm, move, deadline, round?.number]);

  return (
    <div
      className={clsx('relative w-1/2', seat === 1 && '-scale-x-100', round?.winnerSeat === seat && 'z-1')}
    >
      <div
        ref={arm}
        data-testid={`hand-${seat}`}
        data-weapon={weapon ?? undefined}
        data-move={move}
        className="mr-[4%] ml-auto w-[min(100%,var(--hand))] origin-[-30%_57%] will-change-transform"
      >
        {/* The fist of someone too slow turns grey, so that it is not taken for rock. */}
        <Hand
          arm
          seat={seat}
          facing="right"
          weapon={weapon ?? 'ROCK'}
          className={clsx(weapon === null && 'grayscale')}
        />
      </div>
    </div>
  );
}

const BURST =
  'M50 2l8 15 17-12-1 17 23-1-14 14 15 13-22 1 4 17-19-10-10 13-8-14-20 11 4-17-24-3 15-12L4 19l22 2-2-17 18 13z';

/** The comic-book burst where the winner's blow lands. */
export function Impact({ round: { weapons, winnerSeat } }: { round: Round }): ReactNode {
  const t = useTranslations();
  const weapon = winnerSeat === null ? null : weapons[winnerSeat];
  if (!weapon) return null;
  const noise = t(`ring.noises.${weapon}`);
  return (
    <svg
      aria-hidden
      viewBox="0 0 100 72"
      className={clsx(
        'absolute top-[-8%] z-3 w-[calc(var(--hand)*0.5)] animate-impact motion-reduce:hidden',
        winnerSeat === 0 ? 'left-[58%] rotate-8' : 'right-[58%] -rotate-8',
      )}
    >
      <path d={BURST} className="fill-gold stroke-ink" strokeWidth={2.5} strokeLinejoin="round" />
      <text
        x={50}
        y={41}
        fontSize={Math.min(15, 112 / noise.length)}
        textAnchor="middle"
        className="fill-ink font-display"
      >
        {noise}
      </text>
    </svg>
  );
}
