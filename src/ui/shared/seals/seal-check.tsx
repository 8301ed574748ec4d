import { Fragment, type ReactNode } from 'react';
import { useT } from '#words';
import { sealOf } from '@/lib/seal';
import type { Weapon } from '@/lib/weapons';
import { msg } from '@/lib/words/message';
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

const VERDICTS = {
  matched: msg('Round {round} matched its seal'),
  unseen: msg('Round {round} fits the seal {seal}'),
  broken: msg('Round {round} broke its seal'),
};

/** Shows that the machine threw first, and checks that it kept to it. */
export function SealCheck({ seal, opened }: SealCheckProps): ReactNode {
  const t = useT();
  if (!seal && !opened) return null;
  const lastSeal = opened && (opened.seal ?? sealOf(opened.text));
  const kept = opened && sealOf(opened.text) === lastSeal && opened.text.startsWith(`${opened.weapon}:`);
  const rows = [
    [t('Seal of the hidden throw'), seal],
    [t('Last seal'), lastSeal],
    [t('Its text'), opened?.text],
  ];
  return (
    <details data-testid="seal" className="mx-auto w-full max-w-xl text-sm">
      <summary className="flex min-h-10 cursor-pointer flex-wrap items-center justify-center gap-2 rounded-lg">
        {seal && (
          <Badge>
            <Icon name="lock" />
            {t('Sealed throw')} <code>{seal.slice(0, SHOWN_DIGITS)}</code>
          </Badge>
        )}
        {opened && (
          <Badge tone={kept ? 'green' : 'red'}>
            <Icon name={kept ? 'check' : 'close'} />
            {t(kept ? VERDICTS[opened.seal ? 'matched' : 'unseen'] : VERDICTS.broken, {
              round: opened.round,
              seal: lastSeal?.slice(0, SHOWN_DIGITS),
            })}
          </Badge>
        )}
        <span className="link">{t('How to check')}</span>
      </summary>
      <div className="mt-2 rounded-xl bg-sunken p-3">
        <p>
          {t(
            'Before you choose, you are shown the SHA-256 of your opponent’s weapon and a random salt. After the reveal, put the text into any SHA-256 tool: the result is that seal, so the weapon was not changed.',
          )}
        </p>
        <dl className="mt-2 wrap-anywhere">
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
