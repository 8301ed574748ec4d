'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Page } from '@/ui/shared/kit/page';
import { reloadIfUpgraded } from '@/ui/shared/site/reload-if-upgraded';

export interface ErrorProps {
  error: Error;
  retry: () => void;
}

/** It has no drawing, as every page carries its script. */
export default function ErrorPage({ error, retry }: ErrorProps): ReactNode {
  useEffect(() => void reloadIfUpgraded(error), [error]);
  const t = useTranslations();
  return (
    <Page narrow title={t('frame.somethingWentWrong')} lead={t('frame.crashHint')}>
      <div className="flex flex-wrap gap-3">
        <Button variant="primary" onClick={() => retry()}>
          {t('frame.tryAgain')}
        </Button>
        <LinkButton href="/">{t('frame.home')}</LinkButton>
      </div>
    </Page>
  );
}
