'use client';

import clsx from 'clsx';
import { useAnimate } from 'framer-motion/mini';
import { type ReactNode, useEffect } from 'react';
import type { Seat } from '@/lib/seats';
import { Hand } from './hand';
import { prefersReducedMotion } from './motion';
import { type Move, moveFor, MOVES } from './moves';
import { type ArenaPhase, shownRound } from './types';

/** One side's arm, acting out the phase. */
export function Fighter({ seat, phase }: { seat: Seat; phase: ArenaPhase }): ReactNode {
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
        {/* The fist of someone too slow turns grey, lest it pass for rock. */}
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
