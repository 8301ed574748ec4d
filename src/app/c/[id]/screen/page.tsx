import type { ReactNode } from 'react';
import { clubMetadata, requireClub } from '@/ui/features/clubs/load-club';
import { Wall } from '@/ui/features/clubs/wall';
import { ClubWallDocument } from '@/ui/shared/api/generated/graphql';
import type { RouteProps } from '@/ui/shared/lists/query';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { Words } from '@/ui/shared/words/words';

export const generateMetadata = clubMetadata;

export default async function WallRoute(props: RouteProps<'id'>): Promise<ReactNode> {
  const { club } = await requireClub(ClubWallDocument, props);
  return (
    <Words parts={['clubs', 'reasons', 'shared']}>
      <ApiProvider>
        <Wall key={club.id} initial={club} />
      </ApiProvider>
    </Words>
  );
}
