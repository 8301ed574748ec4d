'use client';

import clsx from 'clsx';
import { useAnimate } from 'framer-motion/mini';
import { type ReactNode, useEffect } from 'react';
import { prefersReducedMotion } from './moves';

const COLOURS = ['bg-gold', 'bg-cream', 'bg-green', 'bg-gold rounded-full'];

/** Multiples of irrational numbers scatter evenly, and alike on the server and in the browser. */
const PIECES = Array.from({ length: 36 }, (_, index) => ({
  left: Math.round(((index * Math.SQRT2) % 1) * 100),
  luck: (index * Math.PI) % 1,
  colour: COLOURS[index % COLOURS.length],
}));

/** Confetti over a positioned parent that clips it. */
export function Celebration(): ReactNode {
  const [sky, animate] = useAnimate<HTMLDivElement>();

  useEffect(() => {
    if (prefersReducedMotion()) return;
    const falls = PIECES.map(({ luck }, index) =>
      animate(
        `:scope > :nth-child(${index + 1})`,
        {
          transform: [
            'translate(0, 0) rotate(0deg)',
            `translate(${(luck - 0.5) * 20}cqw, 120cqh) rotate(${(luck - 0.5) * 1600}deg)`,
          ],
        },
        { duration: 1.5 + luck, delay: (index % 9) * 0.13, repeat: 1, ease: 'linear' },
      ),
    );
    return () => falls.forEach((fall) => fall.cancel());
  }, [animate]);

  return (
    <div
      ref={sky}
      aria-hidden
      data-testid="celebration"
      className="[container-type:size] pointer-events-none absolute inset-0 z-1"
    >
      {PIECES.map(({ left, colour }, index) => (
        <span
          key={index}
          className={clsx('absolute -top-8 h-4 w-3 border-2 border-ink sm:h-6 sm:w-4', colour)}
          style={{ left: `${left}%` }}
        />
      ))}
    </div>
  );
}
