import type { ReactNode } from 'react';
import { useT } from '#words';
import type { PlayerProfileFragment } from '@/ui/shared/api/generated/graphql';
import { formatShare } from '@/ui/shared/kit/format';
import { Panel } from '@/ui/shared/kit/panel';
import { Stat } from '@/ui/shared/kit/stat';
import { RatingValue } from '../ranking-table';
import type { RankedPlayer } from './load-player';

export function Figures({ user, rank, ratingRank }: RankedPlayer): ReactNode {
  const t = useT();
  const { wins, losses, draws } = user;
  const suspendedNote = user.suspended ? t('Not ranked while suspended') : null;
  const rankNote = rank
    ? t('Win ratio {share}', { share: formatShare(t, wins, wins + losses) })
    : t('Unranked until a win or a loss that counts');
  const ratingNote = ratingRank
    ? t('#{rank} by rating', { rank: t.count(ratingRank) })
    : t('Not settled yet');
  return (
    <dl className="grid grid-cols-2 gap-4 sm:gap-6 md:grid-cols-4">
      <Stat label={t('Rank')} note={suspendedNote ?? rankNote}>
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
      <Stat label={t('Rating')} note={suspendedNote ?? ratingNote}>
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

export function HeadToHead({
  wins,
  losses,
  draws,
}: NonNullable<PlayerProfileFragment['headToHead']>): ReactNode {
  const t = useT();
  return (
    <Panel title={t('Head to head')}>
      {wins + losses + draws === 0 ? (
        <p className="text-muted">{t('You two have not finished a game that counts yet.')}</p>
      ) : (
        <dl className="grid grid-cols-3 gap-2 *:px-1 *:shadow-none sm:gap-4">
          <Stat label={t('You won')} tone="red">
            {t.count(wins)}
          </Stat>
          <Stat label={t('Drawn')}>{t.count(draws)}</Stat>
          <Stat label={t('They won')} tone="blue">
            {t.count(losses)}
          </Stat>
        </dl>
      )}
    </Panel>
  );
}
