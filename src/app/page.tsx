import type { ReactNode } from 'react';
import { Home } from '@/ui/features/home/home';
import { QuickStartBar } from '@/ui/features/online/start/quick-start';
import { HomeStandings } from '@/ui/features/rankings/home-standings';

export default function HomePage(): ReactNode {
  return (
    <Home online={<QuickStartBar />}>
      <HomeStandings />
    </Home>
  );
}
