import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AllGames } from '@/ui/history/all-games';
import { queryOf, type QueryProps } from '@/ui/history/address';

export const metadata: Metadata = { title: 'Games' };

export default async function GamesPage(props: QueryProps): Promise<ReactNode> {
  return <AllGames query={await queryOf(props)} />;
}
