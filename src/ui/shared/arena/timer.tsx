'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { useT } from '#words';
import { playSound } from './sounds';

function secondsUntil(deadline: number): number {
  return Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
}

/** Long countdowns tick aloud only near their end. */
const AUDIBLE_SECONDS = 5;

/** Reads the clock at every tick, so a stalled frame cannot stretch it. Key it by its deadline. */
export function Timer({ deadline }: { deadline: number }): ReactNode {
  const t = useT();
  const [seconds, setSeconds] = useState(() => secondsUntil(deadline));

  useEffect(() => {
    const ticker = setInterval(() => setSeconds(secondsUntil(deadline)), 40);
    return () => clearInterval(ticker);
  }, [deadline]);

  useEffect(() => {
    if (seconds > 0 && seconds <= AUDIBLE_SECONDS) playSound('tick');
  }, [seconds]);

  return (
    <span role="timer" aria-label={t('Seconds left')}>
      <span key={seconds} className="block animate-pop" suppressHydrationWarning>
        {seconds}
      </span>
    </span>
  );
}
