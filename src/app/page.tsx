import type { ReactNode } from 'react';
import { Home } from '@/ui/home/home';
import { QuickStartBar } from '@/ui/online/start/quick-start';
import { HomeStandings } from '@/ui/rankings/home-standings';

export default function HomePage(): ReactNode {
  return (
    <Home online={<QuickStartBar />}>
      <HomeStandings />
    </Home>
  );
}
