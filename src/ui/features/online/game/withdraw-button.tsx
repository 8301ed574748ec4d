import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { CancelGameDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { Button } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';

/** Ends a game that nobody has joined. Nothing is lost, so nothing is asked. */
export function WithdrawButton({ gameId, children }: { gameId: string; children: ReactNode }): ReactNode {
  const router = useRouter();
  const cancel = useAction(CancelGameDocument);

  async function withdraw(): Promise<void> {
    if (await cancel.send({ gameId })) router.push('/lobby');
  }

  return (
    <>
      <Button size="small" disabled={!useHydrated()} busy={cancel.pending} onClick={() => void withdraw()}>
        {children}
      </Button>
      {cancel.problem && <Notice kind="error">{cancel.problem.message}</Notice>}
    </>
  );
}
