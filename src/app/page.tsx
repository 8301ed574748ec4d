import type { ReactNode } from 'react';
import { MyClubs } from '@/ui/features/clubs/my-clubs';
import { TodayCard } from '@/ui/features/daily/today-card';
import { Home } from '@/ui/features/home/home';
import { MyGames } from '@/ui/features/home/my-games';
import { loadBeaten } from '@/ui/shared/ladder/load-beaten';
import { Words } from '@/ui/shared/words/words';

export default async function HomePage(): Promise<ReactNode> {
  return (
    <Words parts={['daily', 'ladder']}>
      <Home beaten={await loadBeaten()} today={<TodayCard />}>
        <MyClubs />
        <MyGames />
      </Home>
    </Words>
  );
}
