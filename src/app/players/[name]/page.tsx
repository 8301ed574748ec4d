import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { isolate } from '@/lib/isolate';
import { loadPlayer } from '@/ui/features/rankings/player/load-player';
import { Player } from '@/ui/features/rankings/player/player';
import { queryOf, type RouteProps } from '@/ui/shared/lists/query';
import { Words } from '@/ui/shared/words/words';

export async function generateMetadata({ params }: RouteProps<'name'>): Promise<Metadata> {
  return { title: isolate((await loadPlayer((await params).name)).user.name) };
}

export default async function PlayerPage(props: RouteProps<'name'>): Promise<ReactNode> {
  return (
    <Words parts={['reasons']}>
      <Player player={await loadPlayer((await props.params).name)} query={await queryOf(props)} />
    </Words>
  );
}
