import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { Lobby } from '@/ui/features/online/lobby/lobby';

export const metadata: Metadata = {
  title: 'Lobby',
  description: 'Find an opponent, challenge a friend or watch a game of rock-paper-scissors.',
};

interface Props {
  searchParams: Promise<{ challenge?: string | string[] }>;
}

export default async function LobbyPage({ searchParams }: Props): Promise<ReactNode> {
  const [challenged] = [(await searchParams).challenge].flat();
  return (
    <ApiProvider>
      <Lobby challenged={challenged} />
    </ApiProvider>
  );
}
