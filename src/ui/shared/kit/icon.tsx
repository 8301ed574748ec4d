import type { ReactNode } from 'react';

const SPEAKER = 'M3 10v4h3l5 4V6l-5 4z';

const PATHS = {
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4 13l5 5L20 7',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  play: 'M7 5v14l12-7z',
  pause: 'M8 5v14M16 5v14',
  restart: 'M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14.5',
  settings: 'M3 7h18M3 17h18M9 4v6M15 14v6',
  sound: `${SPEAKER}M16 9.5a4 4 0 0 1 0 5M19.5 6.5a9 9 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
};

export type IconName = keyof typeof PATHS;

/** Decoration only: the control it sits in carries the name. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 24 24" className="size-[1.15em] shrink-0 fill-none stroke-current stroke-3">
      <path d={PATHS[name]} strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  );
}
