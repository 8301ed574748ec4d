import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AllGames } from '@/ui/features/history/all-games';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';

export const metadata: Metadata = { title: 'Games' };

export default async function GamesPage(props: QueryProps): Promise<ReactNode> {
  return <AllGames query={await queryOf(props)} />;
}
