import clsx from 'clsx';
import { range } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { MATCH_ROUNDS } from '@/lib/bots/limits';
import { tallyOutcomes } from '@/lib/bots/outcomes';
import { Badge } from '@/ui/shared/kit/badge';
import { Lead } from './bot-facts';
import { luckIn, runningLead, verdictOn } from './luck';

const LOOKS = {
  wins: { tone: 'green', fill: 'fill-green' },
  loses: { tone: 'red', fill: 'fill-red' },
  luck: { tone: 'plain', fill: 'fill-gold' },
} as const;

interface ResultProps {
  face: ReactNode;
  name: ReactNode;
  /** W, L or T for each round. Null for a match that has not been played. */
  outcomes: string | null;
  /** Stands where the score will be. */
  meanwhile?: ReactNode;
}

/** One match: the opponent, the score, its chart, and whether luck explains it. */
export function Result({ face, name, outcomes, meanwhile }: ResultProps): ReactNode {
  const t = useTranslations();
  const tally = outcomes === null ? null : tallyOutcomes(outcomes);
  const verdict = tally && verdictOn(tally);
  return (
    <div className="grid min-h-19 grid-cols-[3rem_1fr_auto] grid-rows-[auto_1fr] gap-x-3">
      <div className="row-span-2 self-center *:size-12">{face}</div>
      <p className="col-span-2 flex min-w-0 flex-wrap items-baseline justify-between gap-x-2 leading-tight max-sm:flex-col">
        <span className="text-lg font-extrabold wrap-anywhere">{name}</span>{' '}
        {tally && <span className="text-sm text-muted">{t('workshop.tally', { ...tally })}</span>}
      </p>
      {outcomes && tally && verdict ? (
        <>
          <LeadChart outcomes={outcomes} fill={LOOKS[verdict].fill} className="mt-1.5 h-11 w-full" />
          <p className="flex min-w-18 animate-pop flex-col items-center justify-end font-display text-2xl/none">
            <Lead of={tally.won - tally.lost} />
            <Badge tone={LOOKS[verdict].tone} className="font-sans">
              {t(`workshop.verdicts.${verdict}`)}
            </Badge>
          </p>
        </>
      ) : (
        <p className="col-span-2 pt-1 text-muted">{meanwhile}</p>
      )}
    </div>
  );
}

export function LuckNote(): ReactNode {
  const t = useTranslations();
  return (
    <p className="text-sm text-muted">
      {t('workshop.luckNote', { margin: Math.floor(luckIn(MATCH_ROUNDS)), rounds: MATCH_ROUNDS })}
    </p>
  );
}

const STEPS = 100;

interface LeadChartProps {
  /** W, L or T for each round. */
  outcomes: string;
  /** The class that fills the area under the line. */
  fill: string;
  className: string;
}

/** The lead as the match went on, over the band that luck explains. The figures stand beside it, so it is decoration. */
function LeadChart({ outcomes, fill, className }: LeadChartProps): ReactNode {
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
