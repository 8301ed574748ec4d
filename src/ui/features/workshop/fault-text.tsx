import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Fault, faultValues } from '@/lib/bots/fault';

/** Where a bot stopped, and why. */
export function FaultText({ fault }: { fault: Fault }): ReactNode {
  const t = useTranslations();
  const { line, round, detail, max } = faultValues(fault);
  return (
    <>
      {fault.reason !== 'BOT_TOO_SLOW' && (
        <b>{line === null ? t('workshop.atRound', { round }) : t('workshop.atLine', { line, round })} </b>
      )}
      {t(`reasons.${fault.reason}`, { detail, max: max ?? 0 })}
    </>
  );
}
