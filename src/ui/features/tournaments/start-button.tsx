import type { ReactNode } from 'react';
import { useT } from '#words';
import { StartTournamentDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { Button } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';

export function StartButton({ code, entrantCount }: { code: string; entrantCount: number }): ReactNode {
  const t = useT();
  const { send, pending, problem, result } = useAction(StartTournamentDocument);
  return (
    <>
      <Button
        variant="primary"
        size="large"
        disabled={!useHydrated()}
        busy={pending || result !== undefined}
        onClick={() => void (result ?? send({ code }))}
      >
        {t('Start with {count, plural, one {# player} other {# players}}', { count: entrantCount })}
      </Button>
      {problem && <Notice kind="error">{problem.message}</Notice>}
    </>
  );
}
