import type { ReactNode } from 'react';
import { ClubTournaments, Tournaments } from '@/ui/features/tournaments/index/tournaments';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('tournaments.tournaments', 'tournaments.description');

export default async function TournamentsRoute(props: QueryProps): Promise<ReactNode> {
  const { club } = await queryOf(props);
  return (
    <Words parts={['reasons', 'shared', 'tournaments']}>
      {club ? <ClubTournaments id={club} /> : <Tournaments />}
    </Words>
  );
}
