import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { CancelGameDocument } from '@/ui/shared/api/generated/graphql';
import { useSend } from '@/ui/shared/api/use-send';
import { Button } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { useAttempt } from '../use-attempt';

/** Ends a game that nobody has joined. Nothing is lost, so nothing is asked. */
export function WithdrawButton({ gameId, children }: { gameId: string; children: ReactNode }): ReactNode {
  const send = useSend();
  const router = useRouter();
  const { attempt, error } = useAttempt();

  async function withdraw(): Promise<void> {
    await send(CancelGameDocument, { gameId });
    router.push('/lobby');
  }

  return (
    <>
      <Button size="small" disabled={!useHydrated()} onClick={() => attempt(withdraw)}>
        {children}
      </Button>
      {error && <Notice kind="error">{error.message}</Notice>}
    </>
  );
}
