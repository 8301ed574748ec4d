'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';
import { Button } from '@/ui/shared/kit/button';
import { Mishap } from '@/ui/shared/site/mishap';
import { reloadIfUpgraded } from '@/ui/shared/site/reload-if-upgraded';

export interface ErrorProps {
  error: Error;
  retry: () => void;
}

export default function ErrorPage({ error, retry }: ErrorProps): ReactNode {
  useEffect(() => void reloadIfUpgraded(error), [error]);
  const t = useTranslations();
  return (
    <Mishap
      title={t('frame.somethingWentWrong')}
      weapon="ROCK"
      actions={
        <Button variant="primary" onClick={() => retry()}>
          {t('frame.tryAgain')}
        </Button>
      }
    >
      {t('frame.crashHint')}
    </Mishap>
  );
}
