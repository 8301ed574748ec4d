import type { ReactNode } from 'react';
import { useT } from '#words';
import { useSocketStatus } from './api-provider';
import { Notice } from '../kit/notice';

/** Floats, so that nothing moves under a player's finger. */
export function ConnectionBanner(): ReactNode {
  const t = useT();
  if (useSocketStatus() !== 'lost') return null;
  return (
    <Notice
      kind="error"
      className="pointer-events-none fixed inset-x-3 bottom-2 z-30 mx-auto w-fit shadow-poster"
    >
      {t('Connection lost. Reconnecting…')}
    </Notice>
  );
}
