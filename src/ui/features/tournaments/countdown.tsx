'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { DAY, SECOND } from '@/lib/time';
import { LocalTime } from '@/ui/shared/kit/local-time';
import type { RoomProps } from './formats/view';

interface CountdownProps {
  /** The time left as the server has just told it. The device's own clock may be wrong, so it only measures from there. */
  ms: number;
  stopped?: boolean;
  atZero: ReactNode;
  /** Puts the clock in a sentence. */
  children?: (clock: ReactNode) => ReactNode;
}

export function Countdown(props: CountdownProps): ReactNode {
  return <RunningCountdown key={props.ms} {...props} />;
}

function RunningCountdown({ ms, stopped, atZero, children = (clock) => clock }: CountdownProps): ReactNode {
  const [seconds, setSeconds] = useState(Math.ceil(ms / SECOND));
  useEffect(() => {
    if (stopped) return;
    const end = Date.now() + ms;
    const timer = setInterval(() => setSeconds(Math.ceil((end - Date.now()) / SECOND)), SECOND / 5);
    return () => clearInterval(timer);
  }, [ms, stopped]);
  if (seconds <= 0) return atZero;
  // "00:04:05" becomes "4:05".
  const digits = new Date(seconds * SECOND)
    .toISOString()
    .slice(11, 19)
    .replace(/^0(0:0?)?/, '');
  return children(
    <time
      translate="no"
      data-testid="clock"
      style={{ width: `${digits.length}ch` }}
      className="inline-block text-center whitespace-nowrap"
    >
      {digits}
    </time>,
  );
}

/** For a tournament that starts by itself. */
export function StartTime({ room: { startsAt, startsInMs } }: RoomProps): ReactNode {
  const t = useTranslations();
  if (startsAt === null || startsInMs === null) return null;
  if (startsInMs === 0) return t('tournaments.startsWhenEnough');
  if (startsInMs > DAY - SECOND)
    return t.rich('tournaments.startsOn', { time: () => <LocalTime moment={startsAt} form="minute" /> });
  return (
    <Countdown ms={startsInMs} atZero={t('tournaments.startsWhenEnough')}>
      {(clock) => t.rich('tournaments.startsIn', { clock: () => clock })}
    </Countdown>
  );
}
