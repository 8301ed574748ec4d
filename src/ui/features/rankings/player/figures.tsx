import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { PlayerProfileFragment } from '@/ui/shared/api/generated/graphql';
import { formatShare } from '@/ui/shared/kit/format';
import { Panel } from '@/ui/shared/kit/panel';
import { Stat } from '@/ui/shared/kit/stat';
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

export function HeadToHead({
  wins,
  losses,
  draws,
}: NonNullable<PlayerProfileFragment['headToHead']>): ReactNode {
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
