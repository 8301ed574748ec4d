import type { ReactNode } from 'react';
import { countOf, formatCount, formatShare } from '@/ui/shared/kit/format';
import { RatingValue } from '../rating-value';
import { Stat } from '../stat';
import type { Standing } from './load-player';

export function Figures({ user, rank, ratingRank }: Standing): ReactNode {
  const { wins, losses, draws } = user;
  return (
    <dl className="grid grid-cols-2 gap-4 sm:gap-6 md:grid-cols-4">
      <Stat
        label="Rank"
        note={rank ? `Win ratio ${formatShare(wins, wins + losses)}` : 'Unranked until a win or a loss'}
      >
        {rank ? `#${formatCount(rank)}` : '–'}
      </Stat>
      <Stat
        label="Record"
        note={[countOf(wins, 'win'), countOf(losses, 'loss', 'losses'), countOf(draws, 'draw')].join(', ')}
      >
        {wins}–{losses}–{draws}
      </Stat>
      <Stat label="Rating" note={ratingRank ? `#${formatCount(ratingRank)} by rating` : 'Not settled yet'}>
        <RatingValue rating={user.rating} />
      </Stat>
      <Stat label="Streak" note={`Best: ${countOf(user.bestStreak, 'win')} in a row`}>
        {formatCount(user.streak)}
      </Stat>
    </dl>
  );
}
