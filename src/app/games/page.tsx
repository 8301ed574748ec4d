import type { ReactNode } from 'react';
import { AllGames } from '@/ui/features/history/all-games';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { titled } from '@/ui/shared/words/words';

export const generateMetadata = titled('history.games');

export default async function GamesPage(props: QueryProps): Promise<ReactNode> {
  return <AllGames query={await queryOf(props)} />;
}
