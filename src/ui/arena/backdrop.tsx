import type { ReactNode } from 'react';

/** The red corner and the blue corner, split by a bolt. Fills a positioned parent. */
export function Backdrop(): ReactNode {
  return (
    <div aria-hidden className="absolute inset-0 -z-1">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" className="size-full">
        <path d="M0 0H100V100H0Z" className="fill-red" />
        <path
          d="M52 -5L48.5 52L51.5 48L48 105H105V-5Z"
          className="fill-blue stroke-ink"
          strokeWidth={5}
          strokeLinejoin="round"
          vectorEffect="non-scaling-stroke"
        />
      </svg>
      <div className="absolute inset-0 bg-[repeating-conic-gradient(at_50%_55%,#fff2_0_7.5deg,#fff0_0_15deg)]" />
    </div>
  );
}
