import type { ReactNode } from 'react';
import { Workshop } from '@/ui/features/workshop/bench/workshop';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('workshop.title', 'workshop.lead');

export default async function WorkshopPage(props: QueryProps): Promise<ReactNode> {
  return (
    <Words parts={['ladder', 'reasons', 'shared', 'workshop']}>
      <ApiProvider>
        <Workshop query={await queryOf(props)} />
      </ApiProvider>
    </Words>
  );
}
