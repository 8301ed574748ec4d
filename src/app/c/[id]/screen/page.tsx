import type { ReactNode } from 'react';
import { clubMetadata, type ClubRouteProps, requireClub } from '@/ui/features/clubs/load-club';
import { Wall } from '@/ui/features/clubs/wall/wall';
import { ClubWallDocument } from '@/ui/shared/api/generated/graphql';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { Words } from '@/ui/shared/words/words';

export const generateMetadata = clubMetadata;

export default async function WallRoute(props: ClubRouteProps): Promise<ReactNode> {
  const { club } = await requireClub(ClubWallDocument, props);
  return (
    <Words parts={['clubs', 'reasons', 'shared']}>
      <ApiProvider>
        <Wall key={club.id} initial={club} />
      </ApiProvider>
    </Words>
  );
}
