import { sumBy } from 'es-toolkit';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { WeaponRecord } from '@/lib/profile';
import { formatShare } from '@/ui/shared/kit/format';
import { Empty } from '@/ui/shared/kit/loading';
import { Panel } from '@/ui/shared/kit/panel';
import { Stat } from '@/ui/shared/kit/stat';
import { Hand } from '@/ui/shared/ring/hand';
import { RatingValue } from '../ranking-table';
import type { RankedPlayer } from './load-player';

export function Figures({ user, rank, ratingRank }: RankedPlayer): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { wins, losses, draws } = user;
  const suspendedNote = user.suspended ? t('rankings.profile.unrankedSuspended') : null;
  const rankNote = rank
    ? t('rankings.profile.winRatioShare', { share: formatShare(format, wins, wins + losses) })
    : t('rankings.profile.unrankedHint');
  const ratingNote = ratingRank
    ? t('rankings.profile.rankByRating', { rank: format.number(ratingRank) })
    : t('rankings.notSettledYet');
  return (
    <dl className="grid grid-cols-2 gap-4 sm:gap-6 md:grid-cols-4">
      <Stat label={t('rankings.rank')} note={suspendedNote ?? rankNote}>
        {rank ? `#${format.number(rank)}` : '–'}
      </Stat>
      <Stat label={t('rankings.record')} note={t('rankings.profile.recordInWords', { wins, losses, draws })}>
        {wins}–{losses}–{draws}
      </Stat>
      <Stat label={t('rankings.rating')} note={suspendedNote ?? ratingNote}>
        <RatingValue rating={user.rating} />
      </Stat>
      <Stat
        label={t('rankings.profile.streak')}
        note={t('rankings.profile.bestStreak', { count: user.bestStreak })}
      >
        {format.number(user.streak)}
      </Stat>
    </dl>
  );
}

export function HeadToHead({ wins, losses, draws }: Record<'wins' | 'losses' | 'draws', number>): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  return (
    <Panel title={t('rankings.profile.headToHead')}>
      {wins + losses + draws === 0 ? (
        <p className="text-muted">{t('rankings.profile.neverMet')}</p>
      ) : (
        <dl className="grid grid-cols-3 gap-2 *:px-1 *:shadow-none sm:gap-4">
          <Stat label={t('rankings.profile.youWon')} tone="red">
            {format.number(wins)}
          </Stat>
          <Stat label={t('rankings.profile.drawn')}>{format.number(draws)}</Stat>
          <Stat label={t('rankings.profile.theyWon')} tone="blue">
            {format.number(losses)}
          </Stat>
        </dl>
      )}
    </Panel>
  );
}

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
