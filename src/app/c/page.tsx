import type { ReactNode } from 'react';
import { Clubs } from '@/ui/features/clubs/entrance/clubs';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('clubs.title', 'clubs.description');

export default function ClubsRoute(): ReactNode {
  return (
    <Words parts={['clubs', 'reasons', 'shared']}>
      <Clubs />
    </Words>
  );
}
