import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Leaderboard } from '@/ui/features/rankings/leaderboard';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';

export const metadata: Metadata = { title: 'Leaderboard' };

export default async function LeaderboardPage(props: QueryProps): Promise<ReactNode> {
  return <Leaderboard query={await queryOf(props)} />;
}
