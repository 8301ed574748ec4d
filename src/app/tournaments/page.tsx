import type { ReactNode } from 'react';
import { Tournaments } from '@/ui/features/tournaments/index/tournaments';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('tournaments.tournaments', 'tournaments.description');

export default function TournamentsRoute(): ReactNode {
  return (
    <Words parts={['reasons', 'shared', 'tournaments']}>
      <Tournaments />
    </Words>
  );
}
