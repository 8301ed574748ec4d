import clsx from 'clsx';
import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import { luckIn, runningLead } from './luck';

const STEPS = 100;

interface LeadChartProps {
  /** W, L or T for each round. */
  outcomes: string;
  /** The class that fills the area under the line. */
  fill: string;
  className: string;
}

/** The lead as the match went on, over the band that luck explains. The figures stand beside it, so it is decoration. */
export function LeadChart({ outcomes, fill, className }: LeadChartProps): ReactNode {
  const leads = runningLead(outcomes);
  const reach = 1.15 * luckIn(outcomes.length);
  const [top, bottom] = [Math.max(reach, ...leads), Math.min(-reach, ...leads)];
  const pointsOf = (leadAt: (round: number) => number, every = 1): string[] =>
    range(0, STEPS + 1, every).map(
      (step) => `${step},${-Math.round(leadAt((step * outcomes.length) / STEPS))}`,
    );
  const line = pointsOf((round) => leads[Math.round(round)] ?? 0).join(' ');
  const band = [...pointsOf(luckIn, 4), ...pointsOf((round) => -luckIn(round), 4).reverse()].join(' ');

  return (
    <svg
      aria-hidden
      viewBox={`0 ${-top} ${STEPS} ${top - bottom}`}
      preserveAspectRatio="none"
      className={clsx('overflow-visible *:[vector-effect:non-scaling-stroke]', className)}
    >
      <polygon points={`${line} ${STEPS},0`} className={fill} />
      <polygon points={band} className="fill-text/15" />
      <path d={`M0 0H${STEPS}`} strokeDasharray="3 4" className="stroke-text/50" />
      <polyline
        points={line}
        strokeLinejoin="round"
        strokeLinecap="round"
        className="fill-none stroke-text stroke-[2.5]"
      />
    </svg>
  );
}
