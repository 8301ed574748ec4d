import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '../kit/notice';
import { useSocketStatus } from './api-provider';

/** Floats, so that nothing moves under a player's finger. */
export function ConnectionBanner(): ReactNode {
  const t = useTranslations();
  if (useSocketStatus() !== 'lost') return null;
  return (
    <Notice
      kind="error"
      className="pointer-events-none fixed inset-x-3 bottom-2 z-30 mx-auto w-fit shadow-poster"
    >
      {t('frame.connectionLostReconnecting')}
    </Notice>
  );
}
