import type { ReactNode } from 'react';
import { MatchGame } from '@/ui/features/game/game-page';
import { Room } from '@/ui/features/tournaments/room/room';
import type { RoomFragment } from '@/ui/shared/api/generated/graphql';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';

export function LiveRoom({ initial }: { initial: RoomFragment }): ReactNode {
  return (
    <ApiProvider>
      <Room initial={initial} Game={MatchGame} />
    </ApiProvider>
  );
}
