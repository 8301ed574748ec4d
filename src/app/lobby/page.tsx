import type { ReactNode } from 'react';
import { MyClubs } from '@/ui/features/clubs/my-clubs';
import { Lobby } from '@/ui/features/lobby/lobby';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('lobby.lobby', 'lobby.description');

export default function LobbyPage(): ReactNode {
  return (
    <Words parts={['ladder', 'lobby', 'reasons', 'shared', 'situations']}>
      <ApiProvider>
        <Lobby clubs={<MyClubs />} />
      </ApiProvider>
    </Words>
  );
}
