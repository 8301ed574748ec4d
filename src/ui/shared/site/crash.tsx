'use client';

import { type ReactNode, useEffect } from 'react';
import { useT } from '#words';
import { Button } from '../kit/button';
import { Mishap } from './mishap';
import { reloadIfUpgraded } from './reload-if-upgraded';

export interface CrashProps {
  error: Error;
  retry: () => void;
}

export function Crash({ error, retry }: CrashProps): ReactNode {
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
