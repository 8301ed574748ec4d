'use client';

import { type ReactNode, useEffect } from 'react';
import { useT } from '#words';
import { Button } from '@/ui/shared/kit/button';
import { Mishap } from '@/ui/shared/site/mishap';
import { reloadIfUpgraded } from '@/ui/shared/site/reload-if-upgraded';

export interface ErrorProps {
  error: Error;
  retry: () => void;
}

export default function ErrorPage({ error, retry }: ErrorProps): ReactNode {
  useEffect(() => void reloadIfUpgraded(error), [error]);
  const t = useT();
  return (
    <Mishap
      title={t('Something went wrong')}
      weapon="ROCK"
      actions={
        <Button variant="primary" onClick={() => retry()}>
          {t('Try again')}
        </Button>
      }
    >
      {t('This page could not be shown. Check your connection and try again.')}
    </Mishap>
  );
}
