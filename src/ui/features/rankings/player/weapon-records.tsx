import { sumBy } from 'es-toolkit';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { WeaponRecord } from '@/lib/profile';
import { formatShare } from '@/ui/shared/kit/format';
import { Empty } from '@/ui/shared/kit/loading';
import { Hand } from '@/ui/shared/ring/hand';

const OUTCOMES = [
  ['won', 'bg-green'],
  ['drawn', 'bg-cream'],
  ['lost', 'bg-red'],
] as const;

export function WeaponRecords({ records }: { records: WeaponRecord[] }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const total = sumBy(records, ({ thrown }) => thrown);
  const most = Math.max(...records.map(({ thrown }) => thrown));
  if (total === 0)
    return <Empty title={t('rankings.profile.noThrows')}>{t('rankings.profile.noThrowsHint')}</Empty>;
  return (
    <ul className="flex flex-col gap-5">
      {records.map((record) => (
        <li key={record.weapon} className="flex items-center gap-3">
          <Hand weapon={record.weapon} seat={1} facing="right" className="w-16 shrink-0 sm:w-24" />
          <div className="min-w-0 grow">
            <p className="flex flex-wrap items-baseline justify-between gap-x-2">
              <span className="font-display text-xl">{t(`ring.weapons.${record.weapon}`)}</span>{' '}
              <span>
                {t.rich('rankings.profile.throwShare', {
                  share: () => <b>{formatShare(format, record.thrown, total)}</b>,
                  total,
                })}
              </span>
            </p>
            <div
              aria-hidden
              style={{ width: `${(100 * record.thrown) / most}%` }}
              className="my-1 flex h-5 min-w-5 divide-x-2 divide-line overflow-clip rounded-full border-2 border-line"
            >
              {OUTCOMES.map(
                ([outcome, fill]) =>
                  record[outcome] > 0 && (
                    <span key={outcome} className={fill} style={{ flexGrow: record[outcome] }} />
                  ),
              )}
            </div>
            <p className="text-sm text-muted">{t('rankings.profile.weaponRecord', { ...record })}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
