import type { ReactNode } from 'react';

const BLUE_CORNER = 'M52 -5L48.5 52L51.5 48L48 105H105V-5Z';

/** The red corner and the blue corner, split by a bolt. Fills a positioned parent. */
export function Backdrop(): ReactNode {
  return (
    <div aria-hidden className="absolute inset-0 -z-1 bg-red *:absolute *:size-full">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path d={BLUE_CORNER} className="fill-blue" />
      </svg>
      <div className="bg-[repeating-conic-gradient(#fff2_0_7.5deg,#fff0_0_15deg)] mask-[radial-gradient(#0000_4%,#000_40%)]" />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path
          d={BLUE_CORNER}
          className="fill-none stroke-ink stroke-5"
          strokeLinejoin="round"
          vectorEffect="non-scaling-stroke"
        />
      </svg>
    </div>
  );
}
