import type { ReactNode } from 'react';
import { Home } from '@/ui/home/home';
import { HomeStandings } from '@/ui/rankings/home-standings';

export default function HomePage(): ReactNode {
  return (
    <Home>
      <HomeStandings />
    </Home>
  );
}
