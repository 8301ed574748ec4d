import { msg } from '@/lib/words/message';
import { titled } from '@/ui/shared/words/load';
import type { ReactNode } from 'react';
import { AllGames } from '@/ui/features/history/all-games';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';

export const generateMetadata = titled(msg('Games'));

export default async function GamesPage(props: QueryProps): Promise<ReactNode> {
  return <AllGames query={await queryOf(props)} />;
}
