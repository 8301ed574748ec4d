import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { loadUnseenEndings } from '@/ui/shared/games/game-list';
import { gamePath } from '@/ui/shared/games/game-path';
import { LinkButton } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';

/** A game that is in the records, but whose end the viewer has yet to watch. With `playerId`, one of that player's. */
export async function loadUnseenResult(playerId?: string): Promise<{ id: string } | undefined> {
  return (await loadUnseenEndings())
    .filter(({ status, friendly }) => status === 'FINISHED' && !friendly)
    .find(({ players }) => !playerId || players.some(({ user }) => user.id === playerId));
}

interface SpoilerGuardProps {
  unseen?: { id: string };
  children: ReactNode;
}

/** Folds away figures that would tell the viewer how the `unseen` game ended. */
export function SpoilerGuard({ unseen, children }: SpoilerGuardProps): ReactNode {
  const t = useTranslations();
  if (!unseen) return children;
  return (
    <div className="flex flex-col gap-3">
      <Notice
        kind="warning"
        actions={
          <LinkButton href={gamePath(unseen)} size="small">
            {t('rankings.watchTheGame')}
          </LinkButton>
        }
      >
        {t('rankings.spoilerWarning')}
      </Notice>
      <details>
        <summary className="w-fit cursor-pointer py-2 font-bold">{t('rankings.showThemAnyway')}</summary>
        <div className="mt-2 flex flex-col gap-6">{children}</div>
      </details>
    </div>
  );
}
