'use client';

import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { useHydrated } from './hooks';

const FORMS = {
  date: { dateStyle: 'long' },
  minute: {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  },
  full: { dateStyle: 'long', timeStyle: 'short' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

interface LocalTimeProps {
  moment: string;
  form?: keyof typeof FORMS;
  /** Shown in its place, which leaves the time itself to a tooltip. */
  children?: ReactNode;
  className?: string;
}

/** A moment in the reader's own time zone. The server does not know that, so it renders UTC. */
export function LocalTime({ moment, form = 'date', children, className }: LocalTimeProps): ReactNode {
  const timeZone = useHydrated() ? undefined : 'UTC';
  const language = useLocale();
  const text = new Date(moment).toLocaleString(language === 'en' ? 'en-GB' : language, {
    ...FORMS[form],
    timeZone,
  });
  // Node and the browser may punctuate a date differently, and the key replaces whichever text the server sent.
  return (
    <time
      key={timeZone}
      dateTime={moment}
      title={children ? text : undefined}
      className={className}
      suppressHydrationWarning
    >
      {children ?? text}
    </time>
  );
}
