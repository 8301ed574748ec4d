import type { ReactNode } from 'react';
import { Home } from '@/ui/features/home/home';
import { HouseLadder, QuickStartBar } from '@/ui/features/lobby/quick-start';
import { HomeStandings } from '@/ui/features/rankings/home-standings';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { Words } from '@/ui/shared/words/words';

export default function HomePage(): ReactNode {
  return (
    <Words parts={['lobby', 'reasons', 'shared', 'situations']}>
      <Home
        online={
          <ApiProvider>
            <QuickStartBar />
            <HouseLadder />
          </ApiProvider>
        }
      >
        <HomeStandings />
      </Home>
    </Words>
  );
}
