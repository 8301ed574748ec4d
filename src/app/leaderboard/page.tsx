import type { ReactNode } from 'react';
import { Leaderboard } from '@/ui/features/rankings/leaderboard';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('rankings.leaderboard');

export default async function LeaderboardPage(props: QueryProps): Promise<ReactNode> {
  return (
    <Words parts={['rankings', 'reasons']}>
      <Leaderboard query={await queryOf(props)} />
    </Words>
  );
}
