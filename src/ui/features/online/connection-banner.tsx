import type { ReactNode } from 'react';
import { useSocketStatus } from '@/ui/shared/viewer/api-provider';
import { Notice } from '@/ui/shared/kit/notice';

/** Floats, so that nothing moves under a player's finger. */
export function ConnectionBanner(): ReactNode {
  if (useSocketStatus() !== 'lost') return null;
  return (
    <Notice
      kind="error"
      className="pointer-events-none fixed inset-x-3 top-2 z-30 mx-auto w-fit shadow-poster"
    >
      Connection lost. Reconnecting…
    </Notice>
  );
}
