import { useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { sealOf } from '@/lib/seal';
import type { Weapon } from '@/lib/weapons';
import { Badge } from '../kit/badge';
import { Icon } from '../kit/icon';

export interface OpenedSeal {
  round: number;
  /** As it was shown before the player chose. Null in a replay, if this browser never saw it. */
  seal: string | null;
  text: string;
  /** What was then thrown. */
  weapon: Weapon | null;
}

interface SealCheckProps {
  /** Of the throw that is still hidden. */
  seal: string | null;
  opened: OpenedSeal | null;
}

const SHOWN_DIGITS = 8;

/** Shows that the machine threw first, and checks that it kept to it. */
export function SealCheck({ seal, opened }: SealCheckProps): ReactNode {
  const t = useTranslations();
  if (!seal && !opened) return null;
  const lastSeal = opened && (opened.seal ?? sealOf(opened.text));
  const kept = opened && sealOf(opened.text) === lastSeal && opened.text.startsWith(`${opened.weapon}:`);
  const keptKey = opened?.seal ? 'ring.sealKept' : 'ring.sealFits';
  const verdict = opened && (
    <Badge tone={kept ? 'green' : 'red'}>
      <Icon name={kept ? 'check' : 'close'} />
      {t(kept ? keptKey : 'ring.sealBroken', {
        round: opened.round,
        seal: lastSeal?.slice(0, SHOWN_DIGITS) ?? '',
      })}
    </Badge>
  );
  const rows = [
    [t('ring.seal'), seal],
    [t('ring.lastSeal'), lastSeal],
    [t('ring.itsText'), opened?.text],
  ];
  return (
    <details data-testid="seal" className="mx-auto w-full max-w-xl text-sm">
      <summary className="mx-auto flex min-h-8 w-fit cursor-pointer items-center gap-1 rounded-lg link">
        <Icon name="lock" />
        {t('ring.sealedThrow')}
        {/* A broken seal must be seen without asking. */}
        {opened && !kept && verdict}
      </summary>
      <div className="mt-2 flex flex-col items-start gap-2 rounded-xl bg-sunken p-3">
        {kept && verdict}
        <p>{t('ring.sealExplanation')}</p>
        <dl className="wrap-anywhere">
          {rows.map(
            ([label, value]) =>
              value && (
                <Fragment key={label}>
                  <dt className="mt-1 font-bold">{label}</dt>
                  <dd>
                    <code className="select-all">{value}</code>
                  </dd>
                </Fragment>
              ),
          )}
        </dl>
      </div>
    </details>
  );
}
