import type { ReactNode } from 'react';
import { clubMetadata, requireClub } from '@/ui/features/clubs/load-club';
import { ClubPage } from '@/ui/features/clubs/page/club-page';
import { ClubToShowDocument } from '@/ui/shared/api/generated/graphql';
import type { RouteProps } from '@/ui/shared/lists/query';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { Words } from '@/ui/shared/words/words';

export const generateMetadata = clubMetadata;

export default async function ClubRoute(props: RouteProps<'id'>): Promise<ReactNode> {
  const { club } = await requireClub(ClubToShowDocument, props);
  return (
    <Words parts={['clubs', 'reasons', 'shared', 'situations']}>
      <ApiProvider>
        <ClubPage key={`${club.id} ${club.me.user.id}`} initial={club} />
      </ApiProvider>
    </Words>
  );
}
