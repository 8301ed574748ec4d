import type { ReactNode } from 'react';
import { League } from '@/ui/features/workshop/league/league';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('workshop.league');

export default async function LeaguePage(props: QueryProps): Promise<ReactNode> {
  return (
    <Words parts={['reasons', 'workshop']}>
      <League query={await queryOf(props)} />
    </Words>
  );
}
