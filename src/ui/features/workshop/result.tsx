import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { tallyOutcomes } from '@/lib/bots/outcomes';
import { Badge } from '@/ui/shared/kit/badge';
import { Lead } from './lead';
import { LeadChart } from './lead-chart';
import { luckIn, verdictOn } from './luck';
import { MATCH_ROUNDS } from '@/lib/bots/limits';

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
