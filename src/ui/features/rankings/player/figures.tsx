import type { ReactNode } from 'react';
import { useT } from '#words';
import { formatShare } from '@/ui/shared/kit/format';
import { RatingValue } from '../rating-value';
import { Stat } from '@/ui/shared/kit/stat';
import type { Standing } from './load-player';

export function Figures({ user, rank, ratingRank }: Standing): ReactNode {
  const t = useT();
  const { wins, losses, draws } = user;
  return (
    <dl className="grid grid-cols-2 gap-4 sm:gap-6 md:grid-cols-4">
      <Stat
        label={t('Rank')}
        note={
          rank
            ? t('Win ratio {share}', { share: formatShare(t, wins, wins + losses) })
            : t('Unranked until a win or a loss')
        }
      >
        {rank ? `#${t.count(rank)}` : '–'}
      </Stat>
      <Stat
        label={t('Record')}
        note={t(
          '{wins, plural, one {# win} other {# wins}}, {losses, plural, one {# loss} other {# losses}}, {draws, plural, one {# draw} other {# draws}}',
          { wins, losses, draws },
        )}
      >
        {wins}–{losses}–{draws}
      </Stat>
      <Stat
        label={t('Rating')}
        note={ratingRank ? t('#{rank} by rating', { rank: t.count(ratingRank) }) : t('Not settled yet')}
      >
        <RatingValue rating={user.rating} />
      </Stat>
      <Stat
        label={t('Streak')}
        note={t('Best: {count, plural, one {# win} other {# wins}} in a row', { count: user.bestStreak })}
      >
        {t.count(user.streak)}
      </Stat>
    </dl>
  );
}
