import type { ReactNode } from 'react';
import { DeadLink } from '@/ui/features/game/game-page';
import { Words } from '@/ui/shared/words/words';

export default function DeadLinkRoute(): ReactNode {
  return (
    <Words parts={['game', 'habits', 'ladder', 'reasons', 'ring', 'shared', 'situations']}>
      <DeadLink />
    </Words>
  );
}
