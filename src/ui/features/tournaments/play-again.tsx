import type { ReactNode } from 'react';
import { useT } from '#words';
import { PlayAgainDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { Button } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';

/** Every open page of the tournament then goes to the new one, this one too. */
export function PlayAgain({ code }: { code: string }): ReactNode {
  const t = useT();
  const { send, pending, problem, result } = useAction(PlayAgainDocument);
  return (
    <>
      <Button
        variant="primary"
        size="large"
        busy={pending || result !== undefined}
        onClick={() => void send({ code })}
      >
        {t('Play again')}
      </Button>
      {problem && <Notice kind="error">{problem.message}</Notice>}
    </>
  );
}
