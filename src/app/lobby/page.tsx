import type { ReactNode } from 'react';
import { msg } from '@/lib/words/message';
import { Lobby } from '@/ui/features/lobby/lobby';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { titled } from '@/ui/shared/words/load';

export const generateMetadata = titled(
  msg('Lobby'),
  msg('Find an opponent, challenge a friend or watch a game of rock-paper-scissors.'),
);

export default function LobbyPage(): ReactNode {
  return (
    <ApiProvider>
      <Lobby />
    </ApiProvider>
  );
}
