import { msg } from '@/lib/words/message';
import { titled } from '@/ui/shared/words/load';
import type { ReactNode } from 'react';
import { Leaderboard } from '@/ui/features/rankings/leaderboard';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';

export const generateMetadata = titled(msg('Leaderboard'));

export default async function LeaderboardPage(props: QueryProps): Promise<ReactNode> {
  return <Leaderboard query={await queryOf(props)} />;
}
